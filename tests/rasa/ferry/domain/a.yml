version: "3.1"
session_config: {session_expiration_time: 7}
entities:
  - port: {roles: [from, to]}
  - number
slots:
  destination:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: port, role: to}]
  seats:
    type: float
    influence_conversation: false
    mappings: [{type: from_entity, entity: number}]
  alerts:
    type: categorical
    values: [on, off]
    mappings: [{type: custom}]
forms:
  ticket_form: {required_slots: [destination, seats]}
actions: [action_sell]
responses:
  utter_hello:
    - text: Ahoy. Alerts?
      buttons:
        - {title: No, payload: /no}
        - {title: Yes, payload: /yes}
  utter_quiet: [{text: No alerts then.}]
  utter_loud: [{text: Alerts it is.}]
  utter_map: [{image: "https://example.org/map.png"}]
  utter_ask_destination: [{text: "Where to?"}]
  utter_ask_seats: [{text: "How many seats?"}]
  utter_faq/dogs: [{text: Dogs sail free.}]
