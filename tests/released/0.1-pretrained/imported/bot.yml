format: 1
name: ferry
session:
  expire_after: 420
  carry_over: true
actions:
  optional: true
flows:
  map:
    aside: true
    steps:
      - {user: map}
      - {say: utter_map}
  open the form:
    aside: true
    steps:
      - {user: buy}
      - {start: ticket_form}
  sell:
    aside: true
    steps:
      - {done: ticket_form}
      - {call: action_sell}
  greet:
    steps:
      - {user: wave}
      - {say: utter_hello}
      - {user: "no"}
      - {say: utter_quiet}
  greet (2):
    steps:
      - {user: wave}
      - {say: utter_hello}
      - {user: "yes"}
      - {say: utter_loud}
  start over:
    steps:
      - {user: restart}
      - {restart: true}
tasks:
  ticket_form:
    slots:
      destination:
        type: text
        ask_with: utter_ask_destination
      seats:
        type: text
        ask_with: utter_ask_seats
slots:
  destination:
    from:
      - {entity: port.to}
  seats:
    from:
      - {entity: number}
  alerts: {}
responses:
  utter_hello:
    - text: Ahoy. Alerts?
      buttons:
        - {title: "No", payload: "/no"}
        - {title: "Yes", payload: "/yes"}
  utter_quiet:
    - {text: No alerts then.}
  utter_loud:
    - {text: Alerts it is.}
  utter_map:
    - {image: https://example.org/map.png}
  utter_ask_destination:
    - {text: Where to?}
  utter_ask_seats:
    - {text: How many seats?}
  not_understood:
    - {text: 'Sorry, I did not understand that.'}
faq:
  faq/dogs:
    examples:
      - can my dog come
      - are pets allowed
    answer: Dogs sail free.
entities:
  port: {}
  number:
    type: number
  port.to: {}
  port.from: {}
intents:
  wave:
    examples:
      - hello
      - hi there
      - good morning
  "yes":
    examples:
      - "yes"
      - yes please
      - sure
  "no":
    examples:
      - "no"
      - no thanks
      - nope
  buy:
    examples:
      - I want a ticket
      - sell me a ticket to [Mull](port.to)
      - a ticket to [Iona](port.to) please
      - a ticket from [Oban](port.from) to [Mull](port.to)
  inform:
    examples:
      - to [Iona](port.to)
      - to [Mull](port.to)
      - 2 seats
      - three
  map:
    examples:
      - show me the map
      - is there a route map
  faq: {}
  restart: {}
