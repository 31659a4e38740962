format: 1
clock: 2030-05-01 12:00
conversations:
  - name: goes on from the row under discussion
    turns:
      - user: italian food in the centre
        offer: {name: Basil & Brick}
      - user: any area is fine
      - user: tell me about Roma Piccola
      - user: hmm, have you got anything cheaper?
        offer: {name: Forno Nove}
      - user: why that one?
        text: {contains: [Forno Nove, italian]}
      - user: what have I asked for so far?
        text: {contains: italian}

  - name: finds the same somewhere else, and passes over what was turned down
    turns:
      - user: tell me about Jade Lantern
      - user: the same but in the north
        offer: {name: Sichuan Pepper}
      - user: start over
      - user: the cheapest indian restaurant
        offer: {name: Tiffin Box}
      - user: not that one
        offer: {name: Saffron Door}

  - name: compares rows
    turns:
      - user: which is cheaper, La Vigna or Forno Nove?
        text: {pattern: '^Forno Nove.*£14.*£38'}
      - user: what's the difference between Umi and Noodle Moon?
        text: {contains: [east, centre, £35, £15]}
      - user: how much are Tiffin Box and Green Fig?
        text: {contains: [£11, £18]}

  - name: sums the matches up
    turns:
      - user: what are your three cheapest?
        rows: [{name: Tiffin Box}, {name: Bangkok Canteen}, {name: Golden Carp}]
      - user: what's the average price of the japanese ones?
        text: {contains: £25}
      - user: and the range of prices?
        text: {contains: [£15, £35]}

  - name: carries the day over from a finished booking
    turns:
      - user: '/book_table{"restaurant": "Umi", "people": 2, "day": "2030-05-17", "time": "19:00", "name": "Ana"}'
      - user: "yes"
      - user: book a table at Green Fig for 4 on the same day
        text: {contains: 17 May}
