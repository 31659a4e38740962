format: 1
actions:
  action_sell: ok
conversations:
  - name: no alerts
    turns:
      - {user: hello, intent: wave, steps: [utter_hello]}
      - {user: "/no", steps: [utter_quiet]}
  - name: a sale
    turns:
      - {user: "/buy", steps: [action_sell], form: none, finish: [ticket_form]}
