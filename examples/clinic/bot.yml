# A made-up clinic, whose openings are in the week of 6 May 2030. Appointments go to saved.db.
format: 1
name: Riverside Clinic
timezone: Europe/London
documents: [handbook.md]

tables:
  openings:
    file: openings.csv
    join: {practitioner_id: practitioners, service_id: services}
  practitioners: {file: practitioners.csv}
  services: {file: services.csv}

tasks:
  find_opening:
    about: find an opening
    search: openings
    examples: [when can I be seen, do you have anything free]
    noun: opening
    label: [practitioner, day, time]
    slots:
      service: {type: category, values: {physiotherapy: [physio], vaccination: [jab, vaccine]}}
      practitioner: {type: category, also: [doctor]}
      day: {}
      time: {}
    answers:
      service_price: {about: price}
      service_minutes: {about: length, unit: minutes}
      practitioner_languages: {about: languages, type: list}
      practitioner_room: {about: room}

  book:
    about: book an appointment
    slots:
      opening: {from: find_opening}
      name: {type: name}
      email: {type: email, why: "With your reference, it lets you change or cancel later."}
    confirm: true
    save_to: appointments
    capacity: {limit: 1, per: [opening], starts: [day, time]}
    manage: {prove: [email]}
