# A visitor's desk for a made-up town: two tables, Python actions, an LSTM generator, a custom stage.
format: 1
name: Visitor desk
timezone: Europe/London

tables:
  hotels: {file: hotels.csv}
  sights: {file: sights.csv}

tasks:
  find_hotel:
    about: find a hotel
    search: hotels
    noun: hotel
    label: name
    slots: [area, price, stars, parking, pool]
    answers: [address, phone]

  find_sight:
    about: find something to see
    search: sights
    noun: sight
    label: name
    slots:
      kind: {about: kind of sight}
      area: {}
      price: {}
    answers: [address, opening_hours]

  book_room:
    about: book a room
    slots:
      hotel: {from: find_hotel}
      arrival: {type: date, min: today, about: arrival date}
      nights: {type: integer, min: 1, max: 14}
      breakfast: {type: yes/no}
      email: {type: email, why: "The hotel uses it to reach you about your stay."}
    confirm: true
    validate: check_room          # both are functions in actions.py
    action: book_room

  report_lost_item:
    about: report a lost item
    examples: [I have lost something]
    slots:
      description: {type: text, ask: "What does it look like?"}
      contact: {type: phone, about: contact number, optional: true}
    save_to: lost_items

faq:
  check_in:
    examples: [when can I check in, what time is check-out]
    answer: Every hotel checks in from 15:00, and checks out by 11:00.
  airport:
    examples: [how do I get to the airport]
    answer: The airport bus leaves Bridge Square every half hour.

responses:
  utter_booked:
    - {text: "Your room at {hotel} is booked, with a member's late check-out.", when: {member: true}}
    - Your room at {hotel} is booked.

pipeline:
  nlg: sclstm                     # varied wording; `responses` still win
  extra: ["stages:Membership"]
