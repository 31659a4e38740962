format: 1
clock: 2030-05-01 12:00
conversations:
  - name: fills a basket, changes it, and saves the order with its lines
    turns:
      - user: '/add{"lines": [{"row": "Harbour Tee", "count": 2, "colour": "navy"}, {"row": "Camp Mug", "colour": "blue"}]}'
        acts: [added, {act: ask, slot: size}]
      - user: '/inform{"size": "medium"}'
        text: {contains: £38.10}
      - user: '/set_quantity{"row": "Camp Mug", "count": 3}'
      - user: '/remove{"row": "Harbour Tee", "count": 1}'
      - user: /affirm
        acts: [{act: ask, slot: name}]
      - user: '/order{"name": "Sam", "email": "sam@example.com", "address": "1 Quay Street"}'
        acts: [basket, confirm]
        text: {contains: £39.55}
      - user: /affirm
        saved:
          orders: [{email: sam@example.com, total: 39.55}]
          orders_lines:
            - {item: Camp Mug (blue), quantity: 3, amount: 24.6}
            - {item: "Harbour Tee (medium, navy)", quantity: 1, amount: 14.95}

  - name: sells no more than it has, and a cancelled order goes back on sale
    turns:
      - user: '/add{"row": "Trail Flask", "count": 3}'
        text: {contains: only 2}
      - user: '/order{"name": "Sam", "email": "sam@example.com", "address": "1 Quay Street"}'
      - user: /affirm
      - user: '/add{"row": "Trail Flask"}'
        text: {contains: sold out}
      - user: /order.cancel
      - user: /affirm
      - user: '/add{"row": "Trail Flask"}'
        acts: [added, subtotal, check_out]

  - name: tells a parcel's status to its owner alone
    turns:
      - user: '/track_parcel{"number": "P1042", "email": "ada@example.com"}'
        text: {lacks: on its way}
      - user: '/track_parcel{"number": "P1042", "email": "ben@example.com"}'
      - user: '/request{"slot": "status"}'
        text: {contains: on its way}
