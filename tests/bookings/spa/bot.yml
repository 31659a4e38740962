name: Spa
timezone: UTC
pipeline: {nlu: payloads, dst: focus, policy: rules}
tables:
  openings: {file: openings.csv}
  rooms: {file: rooms.csv}
tasks:
  find:
    about: find an opening
    search: openings
    label: name
    slots: {therapist: {type: category}, day: {}, time: {}}
  lodge:
    about: find a room
    search: rooms
    label: name
    slots: {view: {type: category}, price: {}}
  book:
    about: book an appointment
    slots:
      opening: {from: find}
      email: {type: email}
      note: {type: text, default: none}
    confirm: true
    save_to: appointments
    capacity: {limit: 1, per: [opening], starts: [day, time]}
    manage: {prove: [email]}
  stay:
    about: book a room
    slots:
      room: {from: lodge}
      arrival: {type: date}
      nights: {type: integer}
      email: {type: email}
    confirm: true
    save_to: stays
    capacity: {limit: units, per: [room], during: [arrival, nights]}
    manage: {prove: [email]}
  dine:
    about: book a table
    slots:
      people: {type: integer}
      day: {type: date}
      time: {type: time, min: "18:00", max: "20:00"}
    confirm: true
    save_to: dinners
    capacity: {limit: 6, per: [day, time], takes: people}
    manage: {}
  rent:
    about: buy room keys
    slots:
      room: {from: lodge}
      copies: {type: integer}
    confirm: true
    save_to: sales
    capacity: {limit: units, per: [room], takes: copies}
  write:
    about: get the newsletter
    slots:
      address: {type: email}
    save_to: readers
