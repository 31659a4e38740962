format: 1
clock: 2030-05-01 12:00
conversations:
  - name: a budget and the lightest
    turns:
      - user: need a 2 man tent
        state: {find_tent: {max_occ: 2}}
        requested: []
      - user: under 250 quid
        state: {find_tent: {max_occ: 2, RRP: {below: 250}}}
        requested: []
      - user: whichever is lightest
        state: {find_tent: {max_occ: 2, RRP: {below: 250}}}
        offer: {Product Name: Skylark Duo}
      - user: is it in stock
        state: {find_tent: {max_occ: 2, RRP: {below: 250}}}
        requested: [inStock]
        offer: {Product Name: Skylark Duo}

  - name: a style and a feature
    turns:
      - user: hi looking for a tunnel tent with a porch
        state: {find_tent: {style: tunnel, features: porch}}
        requested: []
      - user: has to sleep at least 5
        state: {find_tent: {style: tunnel, features: porch, max_occ: {min: 5}}}
        requested: []
      - user: "cheapest?"
        state: {find_tent: {style: tunnel, features: porch, max_occ: {min: 5}}}
        offer: {Product Name: Homestead}

  - name: corrects the style
    turns:
      - user: dome tents
        state: {find_tent: {style: dome}}
        requested: []
      - user: sorry meant geodesic
        state: {find_tent: {style: geodesic}}
        requested: []
      - user: in green
        state: {find_tent: {style: geodesic, Colour: green}}
        requested: []
        offer: {Product Name: Stormcock}
      - user: how much is it
        state: {find_tent: {style: geodesic, Colour: green}}
        requested: [RRP]
        offer: {Product Name: Stormcock}

  - name: names a row
    turns:
      - user: how heavy is the ptarmigan
        state: {}
        requested: ["Packed Wt (kg)"]
        offer: {Product Name: Ptarmigan}
      - user: "and the price?"
        state: {}
        requested: [RRP]
        offer: {Product Name: Ptarmigan}
      - user: send me the link
        state: {}
        requested: [product_url]
        offer: {Product Name: Ptarmigan}

  - name: exclusions add up
    turns:
      - user: "something for 4 people, not a pop up"
        state: {find_tent: {max_occ: 4, style: {not: [pop-up]}}}
        requested: []
      - user: no tunnels either
        state: {find_tent: {max_occ: 4, style: {not: [pop-up, tunnel]}}}
        requested: []
      - user: only ones you have in stock
        state: {find_tent: {max_occ: 4, style: {not: [pop-up, tunnel]}, inStock: true}}
        requested: []
        offer: {Product Name: Woodsman}

  - name: two brands
    turns:
      - user: fellgate or norrvik
        state: {find_tent: {Brand: {any: [Fellgate, Norrvik]}}}
        requested: []
      - user: less than 2kg
        state: {find_tent: {Brand: {any: [Fellgate, Norrvik]}, "Packed Wt (kg)": {below: 2}}}
        requested: []
      - user: dont care about colour
        state: {find_tent: {Brand: {any: [Fellgate, Norrvik]}, "Packed Wt (kg)": {below: 2}, Colour: {dontcare: true}}}
        requested: []

  - name: a price range
    turns:
      - user: "what have you got between £100 and £200"
        state: {find_tent: {RRP: {min: 100, max: 200}}}
        requested: []
      - user: "3 person"
        state: {find_tent: {RRP: {min: 100, max: 200}, max_occ: 3}}
        requested: []
        offer: {Product Name: Sandpiper}
      - user: who makes that one
        state: {find_tent: {RRP: {min: 100, max: 200}, max_occ: 3}}
        requested: [Brand]
        offer: {Product Name: Sandpiper}
      - user: thanks
        state: {find_tent: {RRP: {min: 100, max: 200}, max_occ: 3}}
        requested: []

  - name: typos
    turns:
      - user: geodisic tent pls
        state: {find_tent: {style: geodesic}}
        requested: []
      - user: from norvik
        state: {find_tent: {style: geodesic, Brand: Norrvik}}
        requested: []
        offer: {Product Name: Tundra Pro}
      - user: how long is the warrenty
        state: {find_tent: {style: geodesic, Brand: Norrvik}}
        requested: [warranty_yrs]
        offer: {Product Name: Tundra Pro}

  - name: an aside
    turns:
      - user: "going to a festival, want a pop-up"
        state: {find_tent: {style: pop-up}}
        requested: []
      - user: ugh its raining again here
        state: {find_tent: {style: pop-up}}
        requested: []
      - user: with a blackout bedroom
        state: {find_tent: {style: pop-up, features: blackout bedroom}}
        requested: []
      - user: "max £60"
        state: {find_tent: {style: pop-up, features: blackout bedroom, RRP: {max: 60}}}
        requested: []
        offer: {Product Name: Swift}

  - name: the biggest
    turns:
      - user: do you sell bell tents
        state: {find_tent: {style: bell}}
        requested: []
      - user: which one sleeps the most
        state: {find_tent: {style: bell}}
        offer: {Product Name: Great Hall}
      - user: whats it weigh
        state: {find_tent: {style: bell}}
        requested: ["Packed Wt (kg)"]
        offer: {Product Name: Great Hall}

  - name: raises the budget
    turns:
      - user: "4 season tent under 250"
        state: {find_tent: {season_rating: 4, RRP: {below: 250}}}
        requested: []
      - user: ok make it under 400
        state: {find_tent: {season_rating: 4, RRP: {below: 400}}}
        requested: []
        offer: {Product Name: Stormcock}
      - user: what colour is it
        state: {find_tent: {season_rating: 4, RRP: {below: 400}}}
        requested: [Colour]
        offer: {Product Name: Stormcock}

  - name: two features
    turns:
      - user: i want a porch and a room divider
        state: {find_tent: {features: {all: [porch, room divider]}}}
        requested: []
      - user: any brand is fine
        state: {find_tent: {features: {all: [porch, room divider]}, Brand: {dontcare: true}}}
        requested: []
      - user: blue
        state: {find_tent: {features: {all: [porch, room divider]}, Brand: {dontcare: true}, Colour: blue}}
        requested: []

  - name: starts over
    turns:
      - user: red kestrel
        state: {find_tent: {Colour: red, Brand: Kestrel}}
        requested: []
        offer: {Product Name: Swift}
      - user: start again
        state: {}
        requested: []
      - user: cabin tent for 6
        state: {find_tent: {style: cabin, max_occ: 6}}
        requested: []
        offer: {Product Name: Albatross}

  - name: asks two things
    turns:
      - user: tell me about the harvest moon
        state: {}
        offer: {Product Name: Harvest Moon}
      - user: "price and weight?"
        state: {}
        requested: [RRP, "Packed Wt (kg)"]
        offer: {Product Name: Harvest Moon}
      - user: how many does it sleep
        state: {}
        requested: [max_occ]
        offer: {Product Name: Harvest Moon}

  - name: a weight limit
    turns:
      - user: backpacking so nothing heavier than 1.5 kg
        state: {find_tent: {"Packed Wt (kg)": {max: 1.5}}}
        requested: []
      - user: anything but orange
        state: {find_tent: {"Packed Wt (kg)": {max: 1.5}, Colour: {not: [orange]}}}
        requested: []
      - user: show me the cheapest one
        state: {find_tent: {"Packed Wt (kg)": {max: 1.5}, Colour: {not: [orange]}}}
        offer: {Product Name: Wren}

  - name: a warranty
    turns:
      - user: tents with at least 5 years warranty
        state: {find_tent: {warranty_yrs: {min: 5}}}
        requested: []
      - user: needs a snow skirt
        state: {find_tent: {warranty_yrs: {min: 5}, features: snow skirt}}
        requested: []
      - user: price doesnt matter
        state: {find_tent: {warranty_yrs: {min: 5}, features: snow skirt, RRP: {dontcare: true}}}
        requested: []

  - name: changes the size
    turns:
      - user: hello
        state: {}
        requested: []
      - user: campwise tent for two
        state: {find_tent: {Brand: Campwise, max_occ: 2}}
        requested: []
      - user: actually theres 3 of us
        state: {find_tent: {Brand: Campwise, max_occ: 3}}
        requested: []
        offer: {Product Name: Snoozebox}
      - user: what features does it have
        state: {find_tent: {Brand: Campwise, max_occ: 3}}
        requested: [features]
        offer: {Product Name: Snoozebox}

  - name: drops the colour
    turns:
      - user: grey dome
        state: {find_tent: {Colour: grey, style: dome}}
        requested: []
        offer: {Product Name: Heather Ridge}
      - user: actually any colour
        state: {find_tent: {Colour: {dontcare: true}, style: dome}}
        requested: []
      - user: no more than 150 pounds
        state: {find_tent: {Colour: {dontcare: true}, style: dome, RRP: {max: 150}}}
        requested: []

  - name: names a second row
    turns:
      - user: "is the nightjar in stock?"
        state: {}
        requested: [inStock]
        offer: {Product Name: Nightjar}
      - user: ok and how much is the moorhen
        state: {}
        requested: [RRP]
        offer: {Product Name: Moorhen}
      - user: what season rating is it
        state: {}
        requested: [season_rating]
        offer: {Product Name: Moorhen}

  - name: all at once
    turns:
      - user: "green or grey tent, sleeps 4, under £300"
        state: {find_tent: {Colour: {any: [green, grey]}, max_occ: 4, RRP: {below: 300}}}
        requested: []
      - user: in stock only
        state: {find_tent: {Colour: {any: [green, grey]}, max_occ: 4, RRP: {below: 300}, inStock: true}}
        requested: []
        offer: {Product Name: Nightjar}
      - user: what type of tent is that
        state: {find_tent: {Colour: {any: [green, grey]}, max_occ: 4, RRP: {below: 300}, inStock: true}}
        requested: [style]
        offer: {Product Name: Nightjar}
