format: 1
clock: 2030-05-06 10:30   # a Monday
conversations:
  - name: books, moves and cancels an appointment
    turns:
      - user: I need a physio appointment tomorrow
        offer: {practitioner: Mara Quist, time: 09:30}
      - user: yes please
      - user: Sam Reed
      - user: sam@example.com
        acts: [confirm]
      - user: "yes"
        saved: {appointments: [{opening_key: 106, name: Sam Reed}]}
      - user: could you move my appointment to Friday?
        offer: {day: 2030-05-10, time: 13:00}
      - user: "yes"
        text: {contains: [Tuesday, Friday]}
      - user: "yes"
        saved: {appointments: [{opening_key: 119, cancelled_at: null}]}
      - user: sorry, I have to cancel it after all
        acts: [confirm]
      - user: yes, cancel it
        saved: {appointments: [{opening_key: 119, cancelled_at: "*"}]}

  - name: looks an appointment up by its reference and email
    existing:
      appointments: [{reference: K7QM-4XRT, opening_key: 105, name: Jo, email: jo@example.com}]
    turns:
      - user: when is my appointment?
        acts: [{act: ask, slot: reference}]
      - user: it's K7QM-4XRT
        acts: [noted, {act: ask, slot: email}]
      - user: jo@example.com
        acts: [booking, can_amend]

  - name: cancels with the reference and email in one message
    existing:
      appointments: [{reference: K7QM-4XRT, opening_key: 105, name: Jo, email: jo@example.com}]
    turns:
      - user: please cancel booking K7QM-4XRT, my email is jo@example.com
        acts: [confirm]
      - user: "yes"
        saved: {appointments: [{cancelled_at: "*"}]}

  - name: answers from the handbook, and cancels nothing for a question
    turns:
      - user: is there a charge if I cancel?
        text: {contains: There is no charge for cancelling.}
      - user: what should I bring?
        text: {contains: photo identification}

  - name: cancels by reference, in a later conversation
    existing:
      appointments: [{reference: K7QM-4XRT, opening_key: 105, name: Jo, email: jo@example.com}]
    turns:
      - user: I need to cancel my appointment
        acts: [{act: ask, slot: reference}]
      - user: it's k7qm-4xrt
      - user: jo@example.com
        acts: [confirm]
      - user: yes
        saved: {appointments: [{cancelled_at: "*"}]}
