name: <b>Shop</b>
timezone: UTC
pipeline: {nlu: payloads, extra: ["stages:Fragile"]}
session: {expire_after: 60, carry_over: false}
actions: {timeout: 30}
tables:
  places: {file: places.csv}
tasks:
  find: {search: places, label: name, slots: [food], answers: [phone]}
  book:
    slots: {people: {type: integer}, floor: {type: integer}}
    confirm: true
    save_to: bookings
  add: {slots: {amount: {type: integer, default: 1}}, action: action_add}
  remind: {slots: {seconds: {type: integer}}, action: action_remind}
faq:
  tea: {examples: [is the tea ready], answer: The tea is ready.}
