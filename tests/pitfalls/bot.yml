# Forms on which other frameworks are known to go wrong.
timezone: UTC
tasks:
  book_table:
    about: book a table
    slots:
      cuisine: {values: [chinese, italian, french, mexican]}
      people: {type: integer, min: 1}
      seating: {values: [inside, outside]}
      wish: {type: text, about: special wish}
    confirm: true
    action: action_book_table
  book_flight:
    about: book a flight
    slots:
      origin: {values: [Porto, Oslo, Lima]}
      destination: {values: [Porto, Oslo, Lima]}
    save_to: flights
  open_ticket:
    about: open a ticket
    slots: {subject: {type: text}, details: {type: text}}
    save_to: tickets
  renew:
    about: renew my membership
    slots: {member_id: {pattern: 'M\d{4}'}}
    save_to: renewals
  cancel:
    about: cancel my membership
    slots: {member_id: {pattern: 'M\d{4}'}}
    confirm: true
    save_to: cancellations
  order_pizza:
    about: order a pizza
    slots:
      sauce: {values: [tomato, pesto, none]}
      crust: {values: [thin, deep]}
      address: {type: text, about: delivery address}
    confirm: true
    save_to: pizzas
  move_visit:
    about: move my appointment
    slots:
      date_of_birth: {type: date}
      new_time: {type: time}
    confirm: true
    save_to: moves
  get_quote:
    about: get a quote
    slots:
      insured: {type: yes/no}
      children: {type: integer, min: 0}
      email: {type: email}
    save_to: quotes
faq:
  opening_hours: {examples: [when does it open, what are your hours], answer: From noon.}
  opening_day: {examples: [when does it open, is the new branch ready], answer: In May.}
  parking: {examples: [do you have parking], answer: There is a car park behind the building.}
