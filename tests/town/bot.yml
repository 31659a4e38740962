# Has every kind of task and slot. It understands payloads alone, so it needs no training.
name: Town
timezone: UTC
pipeline: {nlu: payloads, dst: focus, policy: rules}
tables:
  places: {file: places.csv}
  hotels: {file: hotels.csv}
tasks:
  find:
    about: find a restaurant
    search: places
    noun: restaurant
    label: name
    slots: {food: {type: category}, area: {type: category}, price: {}, parking: {}}
    answers: [phone]
  lodge:
    about: find a hotel
    search: hotels
    label: name
    slots: {area: {type: category}, stars: {}, price: {type: category}}
  book:
    about: book a table
    slots:
      place: {from: find}
      people: {type: integer, min: 1, max: 12}
      day: {type: date, min: today, why: Tables are held by the day.}
    confirm: true
    save_to: bookings
  stay:
    about: book a room
    slots:
      hotel: {from: lodge}
      nights: {type: integer}
      late: {type: boolean}
      cot: {type: boolean}
    confirm: true
    action: action_do
  order:
    about: order a pizza
    slots:
      size: {values: [S, M, L]}
      sauce: {values: [tomato, none]}
      count: {type: integer, default: 1, max: 5}
      deliver: {type: yes/no}
      street: {type: text, when: {deliver: true}}
      note: {type: text, optional: true}
    action: action_do
  enrol:
    about: enrol
    slots:
      children: {type: integer, min: 0}
      weight: {type: number, unit: kg, max: 200}
      birthday: {type: date, max: today}
      time: {type: time, min: "09:00", max: "17:00"}
      sports: {type: list, values: [judo, golf, polo]}
      email: {type: email}
      mobile: {type: phone}
      code: {pattern: '[A-Z]{2}\d{2}'}
      member: {type: name}
    action: action_do
  garble: {action: action_garble}
faq:
  dogs: {examples: [can I bring my dog], answer: Dogs are welcome.}
