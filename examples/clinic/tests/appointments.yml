# These use payloads, so they test the dialog apart from understanding.
format: 1
clock: 2030-05-06 10:30   # a Monday
conversations:
  - name: books, moves and cancels an appointment
    turns:
      - user: '/find_opening{"service": "physiotherapy", "day": "2030-05-07"}'
        offer: {practitioner: Mara Quist, time: 09:30}
      - user: '/book{"email": "sam@example.com"}'
      - user: '/inform{"task": "book", "name": "Sam"}'
        acts: [confirm]
        saved: {appointments: []}
      - user: /affirm
        matches: 0
        saved: {appointments: [{opening_key: 106, name: Sam}]}
      - user: '/amend{"day": "2030-05-10"}'
        offer: {day: 2030-05-10, time: 13:00}
      - user: /affirm
        text: {contains: [Tuesday, Friday]}
      - user: /affirm
        saved: {appointments: [{opening_key: 119, cancelled_at: null}]}
      - user: /revoke
        acts: [confirm]
      - user: /affirm
        saved: {appointments: [{opening_key: 119, cancelled_at: "*"}]}

  - name: offers nothing that is taken or past
    existing:
      appointments: [{reference: K7QM-4XRT, opening_key: 103}]
    turns:
      - user: '/list{"day": "2030-05-06"}'
        rows: [{practitioner: Dr Lindgren, time: 14:00}]

  - name: shows an appointment only to someone who proves it
    existing:
      appointments: [{reference: K7QM-4XRT, opening_key: 105, name: Jo, email: jo@example.com}]
    turns:
      - user: '/recall{"reference": "K7QM-4XRT", "email": "sam@example.com"}'
        acts: [not_proved, {act: ask, slot: reference}]
      - user: '/inform{"reference": "K7QM-4XRT", "email": "jo@example.com"}'
        acts: [booking, can_amend]

  - name: answers from the handbook
    turns:
      - user: '/question{"text": "is there parking?"}'
        text: {contains: free parking}
