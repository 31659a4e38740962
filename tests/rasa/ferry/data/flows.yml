version: "3.1"
rules:
  - rule: map
    steps: [{intent: map}, {action: utter_map}]
  - rule: open the form
    steps: [{intent: buy}, {action: ticket_form}, {active_loop: ticket_form}]
  - rule: sell
    condition: [{active_loop: ticket_form}]
    steps: [{action: ticket_form}, {active_loop: null}, {action: action_sell}]
stories:
  - story: greet
    steps: [{intent: wave}, {action: utter_hello}, {checkpoint: asked}]
  - story: declined
    steps: [{checkpoint: asked}, {intent: no}, {action: utter_quiet}]
  - story: accepted
    steps: [{checkpoint: asked}, {intent: yes}, {action: utter_loud}]
