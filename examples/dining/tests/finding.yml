format: 1
conversations:
  - name: narrows down, offers and answers
    turns:
      - user: i want italian food
        matches: 4
        acts: [count, {act: ask, slot: area}]
      - user: north
        offer: {name: Roma Piccola}
      - user: what's their number and address?
        requested: [phone, address]
        text: {contains: [01632 960102, 3 Alder Street]}

  - name: follows changes of mind
    turns:
      - user: chinese, not italian
        state: {find_restaurant: {food: chinese}}
      - user: actually make that thai
        state: {find_restaurant: {food: thai}}
      - user: the cheapest
        offer: {name: Bangkok Canteen}
      - user: what else?
        offer: {name: Lemongrass House}
      - user: start over
        state: {}

  - name: offers the nearest rows when nothing matches
    turns:
      - user: french food in the south
        matches: 0
        acts: [no_match, near_miss]
      - user: how tall do giraffes grow
        acts: [not_understood]
        state: {find_restaurant: {food: french, area: south}}

  - name: does not guess at an empty cell
    turns:
      - user: tell me about Olive & Thyme
        offer: {name: Olive & Thyme}
      - user: does it have parking?
        text: I do not know whether Olive & Thyme has parking.
