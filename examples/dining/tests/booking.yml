format: 1
clock: 2030-05-01 12:00   # a Wednesday
conversations:
  - name: books the restaurant on offer, after a correction and a yes
    turns:
      - user: any korean places?
        offer: {name: Seoul Kitchen}
      - user: book it
        acts: [noted, {act: ask, slot: people}]
      - user: three of us
      - user: next friday
        text: {contains: Friday 10 May 2030}
      - user: half past seven
      - user: Sam
        acts: [confirm]
      - user: no, make it five
        acts: [confirm]
        calls: []
      - user: yes
        text: {contains: reference}
        calls:
          - action: book_table
            values: {restaurant: Seoul Kitchen, people: 5, day: 2030-05-10, time: 19:30, name: Sam}
            outcome: ok
      - user: book another table
        acts: [propose]
        state: {book_table: {}}

  - name: refuses, explains, digresses and takes back
    turns:
      - user: book a table at Umi
      - user: "20"
        text: {contains: at most 12}
      - user: why do you need that?
        acts: [why, {act: ask, slot: people}]
      - user: can I bring my dog?
        acts: [faq, {act: ask, slot: people}]
      - user: "4"
      - user: undo
        state: {book_table: {restaurant: Umi}}
      - user: cancel
        state: {}

  - name: is honest when saving fails
    actions: {book_table: [failed, ok]}
    turns:
      - user: book a table at Umi for two people tomorrow at 8pm
        acts: [noted, take, {act: ask, slot: name}]
      - user: Sam
      - user: yes
        acts: [failed, retry]
      - user: yes please
        acts: [done, anything_else]
