stories:
  - story: no alerts
    steps: [{user: hello, intent: wave}, {action: utter_hello}, {intent: no}, {action: utter_quiet}]
  - story: a sale
    steps:
      - {intent: buy}
      - {action: ticket_form}
      - {active_loop: ticket_form}
      - {active_loop: null}
      - {action: action_sell}
