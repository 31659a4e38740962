format: 1
clock: 2030-05-01 12:00   # a Wednesday
conversations:
  - name: finds a sight, and books a hotel near it
    turns:
      - user: is there an aquarium?
        offer: {name: Deep Blue}
      - user: when is it open?
        text: {contains: 09:30 to 18:00}
      - user: a hotel in the same area
        state: {find_hotel: {area: harbour}}
      - user: the cheapest
        offer: {name: Anchor Lodge}
      - user: book that one
        state: {book_room: {hotel: Anchor Lodge}}
      - user: christmas day
        text: {contains: no hotel checks guests in on Christmas Day}
      - user: the day after tomorrow
      - user: 3 nights
      - user: no
      - user: Guest@Example.com
        acts: [confirm]
        calls: []
      - user: yes
        text: Your room at Anchor Lodge is booked. You check out on Monday 6 May.
        calls:
          - action: book_room
            values:
              hotel: Anchor Lodge
              arrival: 2030-05-03
              nights: 3
              breakfast: false
              email: guest@example.com

  - name: leaves a booking for another task, and comes back
    turns:
      - user: book a room at the Old Mint
      - user: I have lost something
        acts: [{act: ask, slot: description}]
      - user: what time is check out?
        acts: [faq, {act: ask, slot: description}]
      - user: a red umbrella
      - user: skip
        acts: [done, resume]
        calls: [{action: report_lost_item, values: {description: a red umbrella}}]
      - user: yes
        acts: [{act: ask, slot: arrival}]

  - name: knows a member from the host's metadata
    turns:
      - user: book a room at Kiln Yard
        metadata: {member: true}
      - user: tomorrow
      - user: two nights
      - user: yes please
      - user: guest@example.com
      - user: yes
        text: {contains: late check-out}
