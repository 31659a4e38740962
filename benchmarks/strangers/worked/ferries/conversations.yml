format: 1
clock: 2030-05-01 12:00
conversations:
  - name: a route and a day
    turns:
      - user: kilbrae to orsay
        state: {find_ferry: {From: Kilbrae, To: Orsay}}
        requested: []
      - user: friday
        state: {find_ferry: {From: Kilbrae, To: Orsay, Day: Friday}}
        requested: []
      - user: leaving after 5pm
        state: {find_ferry: {From: Kilbrae, To: Orsay, Day: Friday, Dep. time: {above: "17:00"}}}
        requested: []
        offer: {Sailing: KL107}
      - user: how much is it
        state: {find_ferry: {From: Kilbrae, To: Orsay, Day: Friday, Dep. time: {above: "17:00"}}}
        requested: [Adult fare]
        offer: {Sailing: KL107}

  - name: takes the car
    turns:
      - user: need to get to st edda
        state: {find_ferry: {To: St Edda}}
        requested: []
      - user: im bringing the car
        state: {find_ferry: {To: St Edda, takes_cars: true}}
        requested: []
      - user: cheapest one
        state: {find_ferry: {To: St Edda, takes_cars: true}}
        offer: {Sailing: PM403}
      - user: what day is that
        state: {find_ferry: {To: St Edda, takes_cars: true}}
        requested: [Day]
        offer: {Sailing: PM403}

  - name: the first of the day
    turns:
      - user: ferries from kilbrae on saturday
        state: {find_ferry: {From: Kilbrae, Day: Saturday}}
        requested: []
      - user: whats the earliest departure
        state: {find_ferry: {From: Kilbrae, Day: Saturday}}
        offer: {Sailing: KL205}
      - user: does it take cars
        state: {find_ferry: {From: Kilbrae, Day: Saturday}}
        requested: [takes_cars]
        offer: {Sailing: KL205}

  - name: corrects the day
    turns:
      - user: to tarsk on monday pls
        state: {find_ferry: {To: Tarsk, Day: Monday}}
        requested: []
        offer: {Sailing: PM301}
      - user: no wait wednesday
        state: {find_ferry: {To: Tarsk, Day: Wednesday}}
        requested: []
        offer: {Sailing: PM303}
      - user: when does it get in
        state: {find_ferry: {To: Tarsk, Day: Wednesday}}
        requested: [Arr. time]
        offer: {Sailing: PM303}

  - name: names a sailing
    turns:
      - user: what time does KL205 leave
        state: {}
        requested: [Dep. time]
        offer: {Sailing: KL205}
      - user: which berth
        state: {}
        requested: [Berth]
        offer: {Sailing: KL205}
      - user: how long does it take
        state: {}
        requested: ["Crossing (min)"]
        offer: {Sailing: KL205}

  - name: two days
    turns:
      - user: boat to great hallin
        state: {find_ferry: {To: Great Hallin}}
        requested: []
      - user: thursday or saturday
        state: {find_ferry: {To: Great Hallin, Day: {any: [Thursday, Saturday]}}}
        requested: []
      - user: not seasprint
        state: {find_ferry: {To: Great Hallin, Day: {any: [Thursday, Saturday]}, Operator: {not: [SeaSprint]}}}
        requested: []

  - name: must arrive in time
    turns:
      - user: i have to be in orsay before 10am
        state: {find_ferry: {To: Orsay, Arr. time: {below: "10:00"}}}
        requested: []
      - user: on monday
        state: {find_ferry: {To: Orsay, Arr. time: {below: "10:00"}, Day: Monday}}
        requested: []
        offer: {Sailing: KL101}
      - user: who runs it
        state: {find_ferry: {To: Orsay, Arr. time: {below: "10:00"}, Day: Monday}}
        requested: [Operator]
        offer: {Sailing: KL101}

  - name: typos
    turns:
      - user: from port maren to tarsk
        state: {find_ferry: {From: Port Marren, To: Tarsk}}
        requested: []
      - user: saterday
        state: {find_ferry: {From: Port Marren, To: Tarsk, Day: Saturday}}
        requested: []
        offer: {Sailing: PM307}
      - user: whats the fare
        state: {find_ferry: {From: Port Marren, To: Tarsk, Day: Saturday}}
        requested: [Adult fare]
        offer: {Sailing: PM307}
      - user: cheers
        state: {find_ferry: {From: Port Marren, To: Tarsk, Day: Saturday}}
        requested: []

  - name: the quickest
    turns:
      - user: going to st edda from port marren
        state: {find_ferry: {To: St Edda, From: Port Marren}}
        requested: []
      - user: any day is fine
        state: {find_ferry: {To: St Edda, From: Port Marren, Day: {dontcare: true}}}
        requested: []
      - user: "quickest crossing?"
        state: {find_ferry: {To: St Edda, From: Port Marren, Day: {dontcare: true}}}
        offer: {Sailing: PM407}

  - name: a window
    turns:
      - user: sunday sailings
        state: {find_ferry: {Day: Sunday}}
        requested: []
      - user: departing between 1pm and 5pm
        state: {find_ferry: {Day: Sunday, Dep. time: {min: "13:00", max: "17:00"}}}
        requested: []
      - user: with wifi
        state: {find_ferry: {Day: Sunday, Dep. time: {min: "13:00", max: "17:00"}, Onboard: wifi}}
        requested: []

  - name: an aside
    turns:
      - user: anything out of tarsk
        state: {find_ferry: {From: Tarsk}}
        requested: []
      - user: my sister just moved house lol
        state: {find_ferry: {From: Tarsk}}
        requested: []
      - user: under a fiver
        state: {find_ferry: {From: Tarsk, Adult fare: {below: 5}}}
        requested: []
        offer: {Sailing: TK302}

  - name: exclusions add up
    turns:
      - user: westline ferries to kilbrae
        state: {find_ferry: {Operator: Westline, To: Kilbrae}}
        requested: []
      - user: cant do monday
        state: {find_ferry: {Operator: Westline, To: Kilbrae, Day: {not: [Monday]}}}
        requested: []
      - user: not wednesday either
        state: {find_ferry: {Operator: Westline, To: Kilbrae, Day: {not: [Monday, Wednesday]}}}
        requested: []

  - name: turns the route round
    turns:
      - user: from orsay to kilbrae
        state: {find_ferry: {From: Orsay, To: Kilbrae}}
        requested: []
      - user: "oops other way round, kilbrae to orsay"
        state: {find_ferry: {From: Kilbrae, To: Orsay}}
        requested: []
      - user: sunday
        state: {find_ferry: {From: Kilbrae, To: Orsay, Day: Sunday}}
        requested: []
        offer: {Sailing: KL111}
      - user: can i take my car on it
        state: {find_ferry: {From: Kilbrae, To: Orsay, Day: Sunday}}
        requested: [takes_cars]
        offer: {Sailing: KL111}

  - name: a short crossing
    turns:
      - user: i get seasick so crossing under 40 mins
        state: {find_ferry: {"Crossing (min)": {below: 40}}}
        requested: []
      - user: leaving from orsay
        state: {find_ferry: {"Crossing (min)": {below: 40}, From: Orsay}}
        requested: []
      - user: dont mind which company
        state: {find_ferry: {"Crossing (min)": {below: 40}, From: Orsay, Operator: {dontcare: true}}}
        requested: []

  - name: two facilities
    turns:
      - user: one with a bar and cabins
        state: {find_ferry: {Onboard: {all: [bar, cabins]}}}
        requested: []
      - user: "£40 max"
        state: {find_ferry: {Onboard: {all: [bar, cabins]}, Adult fare: {max: 40}}}
        requested: []
      - user: thurs
        state: {find_ferry: {Onboard: {all: [bar, cabins]}, Adult fare: {max: 40}, Day: Thursday}}
        requested: []
        offer: {Sailing: PM403}
      - user: "departure and arrival time?"
        state: {find_ferry: {Onboard: {all: [bar, cabins]}, Adult fare: {max: 40}, Day: Thursday}}
        requested: [Dep. time, Arr. time]
        offer: {Sailing: PM403}

  - name: the last boat
    turns:
      - user: last ferry from orsay on sunday
        state: {find_ferry: {From: Orsay, Day: Sunday}}
        offer: {Sailing: OR108}
      - user: whats on board
        state: {find_ferry: {From: Orsay, Day: Sunday}}
        requested: [Onboard]
        offer: {Sailing: OR108}

  - name: starts over
    turns:
      - user: northern star tuesday
        state: {find_ferry: {Operator: Northern Star, Day: Tuesday}}
        requested: []
        offer: {Sailing: PM401}
      - user: "scrap that, start over"
        state: {}
        requested: []
      - user: tarsk to orsay
        state: {find_ferry: {From: Tarsk, To: Orsay}}
        requested: []
        offer: {Sailing: TK502}
      - user: how long is the crossing
        state: {find_ferry: {From: Tarsk, To: Orsay}}
        requested: ["Crossing (min)"]
        offer: {Sailing: TK502}

  - name: an exact time
    turns:
      - user: hi
        state: {}
        requested: []
      - user: "the 12:15 from kilbrae"
        state: {find_ferry: {Dep. time: "12:15", From: Kilbrae}}
        requested: []
        offer: {Sailing: KL103}
      - user: where does it go
        state: {find_ferry: {Dep. time: "12:15", From: Kilbrae}}
        requested: [To]
        offer: {Sailing: KL103}

  - name: changes the port
    turns:
      - user: car ferry to orsay on friday
        state: {find_ferry: {takes_cars: true, To: Orsay, Day: Friday}}
        requested: []
      - user: from kilbrae
        state: {find_ferry: {takes_cars: true, To: Orsay, Day: Friday, From: Kilbrae}}
        requested: []
        offer: {Sailing: KL107}
      - user: what about from port marren instead
        state: {find_ferry: {takes_cars: true, To: Orsay, Day: Friday, From: Port Marren}}
        requested: []
        offer: {Sailing: PM603}
      - user: what time does it leave
        state: {find_ferry: {takes_cars: true, To: Orsay, Day: Friday, From: Port Marren}}
        requested: [Dep. time]
        offer: {Sailing: PM603}

  - name: moves a bound
    turns:
      - user: isles co-op boats leaving before 9am
        state: {find_ferry: {Operator: Isles Co-op, Dep. time: {below: "09:00"}}}
        requested: []
        offer: {Sailing: TK304}
      - user: "hmm too early, make it leaving before 11am"
        state: {find_ferry: {Operator: Isles Co-op, Dep. time: {below: "11:00"}}}
        requested: []
      - user: how much is pm307
        state: {find_ferry: {Operator: Isles Co-op, Dep. time: {below: "11:00"}}}
        requested: [Adult fare]
        offer: {Sailing: PM307}
