format: 1
clock: 2030-05-01 12:00
conversations:
  - name: conversation 1
    turns:
      - user: looking for a climber
        state: {find_plant: {plant_type: climber}}
        requested: []
      - user: full sun
        state: {find_plant: {plant_type: climber, LIGHT_REQ: full sun}}
        requested: []
      - user: evergreen pls
        state: {find_plant: {plant_type: climber, LIGHT_REQ: full sun, evergreen: true}}
        requested: []
        offer: {Common name: Star Jasmine}
      - user: how tall does it get
        state: {find_plant: {plant_type: climber, LIGHT_REQ: full sun, evergreen: true}}
        requested: ["Max ht (cm)"]
        offer: {Common name: Star Jasmine}

  - name: conversation 2
    turns:
      - user: something with purple flowers under 10 euros
        state: {find_plant: {Flower col.: purple, Price incl. VAT: {below: 10}}}
        requested: []
      - user: has to be safe for pets
        state: {find_plant: {Flower col.: purple, Price incl. VAT: {below: 10}, Pet safe: true}}
        requested: []
      - user: cheapest
        state: {find_plant: {Flower col.: purple, Price incl. VAT: {below: 10}, Pet safe: true}}
        offer: {Common name: Creeping Thyme}

  - name: conversation 3
    turns:
      - user: how much is the ruby camellia
        state: {}
        requested: [Price incl. VAT]
        offer: {Common name: Ruby Camellia}
      - user: when does it flower
        state: {}
        requested: [Flowers in]
        offer: {Common name: Ruby Camellia}
      - user: how do i look after it
        state: {}
        requested: [Care notes]
        offer: {Common name: Ruby Camellia}

  - name: conversation 4
    turns:
      - user: shrubs for shade
        state: {find_plant: {plant_type: shrub, LIGHT_REQ: shade}}
        requested: []
      - user: pink or white
        state: {find_plant: {plant_type: shrub, LIGHT_REQ: shade, Flower col.: {any: [pink, white]}}}
        requested: []
      - user: no taller than 80cm
        state: {find_plant: {plant_type: shrub, LIGHT_REQ: shade, Flower col.: {any: [pink, white]}, "Max ht (cm)": {max: 80}}}
        requested: []
        offer: {Common name: Dwarf Azalea}
      - user: is it pet safe
        state: {find_plant: {plant_type: shrub, LIGHT_REQ: shade, Flower col.: {any: [pink, white]}, "Max ht (cm)": {max: 80}}}
        requested: [Pet safe]
        offer: {Common name: Dwarf Azalea}

  - name: conversation 5
    turns:
      - user: red perennial
        state: {find_plant: {Flower col.: red, plant_type: perennial}}
        requested: []
        offer: {Common name: Coral Bells}
      - user: no sorry blue
        state: {find_plant: {Flower col.: blue, plant_type: perennial}}
        requested: []
        offer: {Common name: Meadow Cranesbill}
      - user: how much water does it need
        state: {find_plant: {Flower col.: blue, plant_type: perennial}}
        requested: [Watering]
        offer: {Common name: Meadow Cranesbill}

  - name: conversation 6
    turns:
      - user: perenials that flower in autum
        state: {find_plant: {plant_type: perennial, Flowers in: autumn}}
        requested: []
      - user: not pink
        state: {find_plant: {plant_type: perennial, Flowers in: autumn, Flower col.: {not: [pink]}}}
        requested: []
        offer: {Common name: Autumn Aster}
      - user: "price?"
        state: {find_plant: {plant_type: perennial, Flowers in: autumn, Flower col.: {not: [pink]}}}
        requested: [Price incl. VAT]
        offer: {Common name: Autumn Aster}
      - user: lovely thanks
        state: {find_plant: {plant_type: perennial, Flowers in: autumn, Flower col.: {not: [pink]}}}
        requested: []

  - name: conversation 7
    turns:
      - user: what trees do you have
        state: {find_plant: {plant_type: tree}}
        requested: []
      - user: dont care about the colour
        state: {find_plant: {plant_type: tree, Flower col.: {dontcare: true}}}
        requested: []
      - user: tallest one
        state: {find_plant: {plant_type: tree, Flower col.: {dontcare: true}}}
        offer: {Common name: Paper Birch}
      - user: what size pot does it come in
        state: {find_plant: {plant_type: tree, Flower col.: {dontcare: true}}}
        requested: ["Pot (l)"]
        offer: {Common name: Paper Birch}

  - name: conversation 8
    turns:
      - user: spring flowering
        state: {find_plant: {Flowers in: spring}}
        requested: []
      - user: no bulbs
        state: {find_plant: {Flowers in: spring, plant_type: {not: [bulb]}}}
        requested: []
      - user: and no trees
        state: {find_plant: {Flowers in: spring, plant_type: {not: [bulb, tree]}}}
        requested: []
      - user: yellow
        state: {find_plant: {Flowers in: spring, plant_type: {not: [bulb, tree]}, Flower col.: yellow}}
        requested: []
        offer: {Common name: Golden Forsythia}

  - name: conversation 9
    turns:
      - user: morning
        state: {}
        requested: []
      - user: herbs
        state: {find_plant: {plant_type: herb}}
        requested: []
      - user: my neighbour is mowing again so loud
        state: {find_plant: {plant_type: herb}}
        requested: []
      - user: low watering
        state: {find_plant: {plant_type: herb, Watering: low}}
        requested: []

  - name: conversation 10
    turns:
      - user: between 15 and 30 euro
        state: {find_plant: {Price incl. VAT: {min: 15, max: 30}}}
        requested: []
      - user: climber or shrub
        state: {find_plant: {Price incl. VAT: {min: 15, max: 30}, plant_type: {any: [climber, shrub]}}}
        requested: []
      - user: for partial shade
        state: {find_plant: {Price incl. VAT: {min: 15, max: 30}, plant_type: {any: [climber, shrub]}, LIGHT_REQ: partial shade}}
        requested: []

  - name: conversation 11
    turns:
      - user: is foxglove safe for pets
        state: {}
        requested: [Pet safe]
        offer: {Common name: Foxglove}
      - user: "what about coral bells, is that pet safe"
        state: {}
        requested: [Pet safe]
        offer: {Common name: Coral Bells}
      - user: what light does it need
        state: {}
        requested: [LIGHT_REQ]
        offer: {Common name: Coral Bells}

  - name: conversation 12
    turns:
      - user: "evergreen tree under €50"
        state: {find_plant: {evergreen: true, plant_type: tree, Price incl. VAT: {below: 50}}}
        requested: []
      - user: hm ok under 150 euros then
        state: {find_plant: {evergreen: true, plant_type: tree, Price incl. VAT: {below: 150}}}
        requested: []
        offer: {Common name: Silver Olive}
      - user: whats the article number
        state: {find_plant: {evergreen: true, plant_type: tree, Price incl. VAT: {below: 150}}}
        requested: [Art.-Nr.]
        offer: {Common name: Silver Olive}

  - name: conversation 13
    turns:
      - user: white bulbs
        state: {find_plant: {Flower col.: white, plant_type: bulb}}
        requested: []
        offer: {Common name: Woodland Snowdrop}
      - user: "forget all that, start again"
        state: {}
        requested: []
      - user: something that blooms in winter
        state: {find_plant: {Flowers in: winter}}
        requested: []
      - user: the shortest one
        state: {find_plant: {Flowers in: winter}}
        offer: {Common name: Woodland Snowdrop}

  - name: conversation 14
    turns:
      - user: need a plant that grows over 4m
        state: {find_plant: {"Max ht (cm)": {above: 400}}}
        requested: []
      - user: any type
        state: {find_plant: {"Max ht (cm)": {above: 400}, plant_type: {dontcare: true}}}
        requested: []
      - user: blue flowers
        state: {find_plant: {"Max ht (cm)": {above: 400}, plant_type: {dontcare: true}, Flower col.: blue}}
        requested: []
        offer: {Common name: Silk Wisteria}
      - user: is it evergreen
        state: {find_plant: {"Max ht (cm)": {above: 400}, plant_type: {dontcare: true}, Flower col.: blue}}
        requested: [evergreen]
        offer: {Common name: Silk Wisteria}

  - name: conversation 15
    turns:
      - user: tell me about the giant hosta
        state: {}
        offer: {Common name: Giant Hosta}
      - user: height and price
        state: {}
        requested: ["Max ht (cm)", Price incl. VAT]
        offer: {Common name: Giant Hosta}
      - user: what colour are the flowers
        state: {}
        requested: [Flower col.]
        offer: {Common name: Giant Hosta}

  - name: conversation 16
    turns:
      - user: plants that dont need much water
        state: {find_plant: {Watering: low}}
        requested: []
      - user: its a really sunny spot
        state: {find_plant: {Watering: low, LIGHT_REQ: full sun}}
        requested: []
      - user: max 6 euros
        state: {find_plant: {Watering: low, LIGHT_REQ: full sun, Price incl. VAT: {max: 6}}}
        requested: []

  - name: conversation 17
    turns:
      - user: shrub in a 5 litre pot
        state: {find_plant: {plant_type: shrub, "Pot (l)": 5}}
        requested: []
        offer: {Common name: Snowcap Hydrangea}
      - user: whats it cost
        state: {find_plant: {plant_type: shrub, "Pot (l)": 5}}
        requested: [Price incl. VAT]
        offer: {Common name: Snowcap Hydrangea}
      - user: any care tips
        state: {find_plant: {plant_type: shrub, "Pot (l)": 5}}
        requested: [Care notes]
        offer: {Common name: Snowcap Hydrangea}

  - name: conversation 18
    turns:
      - user: flowers in both summer and autumn
        state: {find_plant: {Flowers in: {all: [summer, autumn]}}}
        requested: []
      - user: pink
        state: {find_plant: {Flowers in: {all: [summer, autumn]}, Flower col.: pink}}
        requested: []
      - user: actually any colour will do
        state: {find_plant: {Flowers in: {all: [summer, autumn]}, Flower col.: {dontcare: true}}}
        requested: []
      - user: "most expensive?"
        state: {find_plant: {Flowers in: {all: [summer, autumn]}, Flower col.: {dontcare: true}}}
        offer: {Common name: Snowcap Hydrangea}

  - name: conversation 19
    turns:
      - user: pet friendly evergreen shrub at least 100 cm high
        state: {find_plant: {Pet safe: true, evergreen: true, plant_type: shrub, "Max ht (cm)": {min: 100}}}
        requested: []
        offer: {Common name: Ruby Camellia}
      - user: how often does it need watering
        state: {find_plant: {Pet safe: true, evergreen: true, plant_type: shrub, "Max ht (cm)": {min: 100}}}
        requested: [Watering]
        offer: {Common name: Ruby Camellia}
      - user: ok bye
        state: {find_plant: {Pet safe: true, evergreen: true, plant_type: shrub, "Max ht (cm)": {min: 100}}}
        requested: []

  - name: conversation 20
    turns:
      - user: got any climbers for shade
        state: {find_plant: {plant_type: climber, LIGHT_REQ: shade}}
        requested: []
        offer: {Common name: Marbled Ivy}
      - user: make that partial shade
        state: {find_plant: {plant_type: climber, LIGHT_REQ: partial shade}}
        requested: []
      - user: anything but yellow
        state: {find_plant: {plant_type: climber, LIGHT_REQ: partial shade, Flower col.: {not: [yellow]}}}
        requested: []
        offer: {Common name: Midnight Clematis}
      - user: how much is that
        state: {find_plant: {plant_type: climber, LIGHT_REQ: partial shade, Flower col.: {not: [yellow]}}}
        requested: [Price incl. VAT]
        offer: {Common name: Midnight Clematis}
