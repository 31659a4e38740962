format: 1
clock: 2030-05-01 12:00
conversations:
  - name: fills a basket, changes it, and checks out
    turns:
      - user: I'd like two navy Harbour Tees and a blue Camp Mug
        acts: [added, {act: ask, slot: size}]
      - user: medium
        text: {contains: £38.10}
      - user: make it three mugs
      - user: add a Deck Cap too
      - user: actually, take the tees out
      - user: what's in my basket?
        text: {contains: [Camp Mug, Deck Cap, £40.60], lacks: Harbour Tee}
      - user: I'd like to check out
      - user: Sam Reed
      - user: sam@example.com
      - user: 1 Quay Street
        acts: [basket, confirm]
      - user: "yes"
        saved: {orders: [{email: sam@example.com, total: 40.6}]}
      - user: I want to cancel my order
      - user: "yes"
        saved: {orders: [{cancelled_at: "*"}]}

  - name: finds by description, beside other wishes
    turns:
      - user: a jacket under £150 to keep me dry in the rain
        offer: {product: Storm Shell}
      - user: how much is it, and does it fit over a helmet?
        text: {contains: [£129, The hood fits over a helmet.]}

  - name: tells a parcel's status to its owner
    turns:
      - user: where is my parcel P1042?
        acts: [{act: ask, slot: email}]
      - user: ben@example.com
        text: {contains: on its way}

  - name: takes an order in plain words
    turns:
      - user: add two navy harbour tees and a blue camp mug
        acts: [added, {act: ask, slot: size}]
      - user: medium
        state: {order: {items: "1 × Camp Mug (blue), 2 × Harbour Tee (medium, navy)"}}
      - user: make the camp mug three
      - user: take out one harbour tee
      - user: what's in my basket?
        text: {contains: £39.55}
      - user: yes, that's all
        acts: [{act: ask, slot: name}]
      - user: Sam Reed
      - user: sam@example.com
      - user: 1 Quay Street, Oban
        acts: [basket, confirm]
      - user: yes
        saved:
          orders: [{name: Sam Reed, total: 39.55}]
          orders_lines: [{quantity: 3}, {quantity: 1}]

  - name: buys what a search found, and swaps its size
    turns:
      - user: do you have any jumpers?
        offer: {product: Skipper Jumper}
      - user: i'll take two
        acts: [{act: ask, slot: size}]
      - user: small please
      - user: no, large
        state: {order: {items: "2 × Skipper Jumper (large, navy)"}}
      - user: check out
        acts: [{act: ask, slot: name}]
