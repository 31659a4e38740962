format: 1
clock: 2030-05-01 12:00
conversations:
  - name: a plumber
    turns:
      - user: 'im a plumber and my old one just died, need a panel van'
        state: {find_van: {Body Type: Panel}}
        requested: []
      - user: under 8k budget
        state: {find_van: {Body Type: Panel, Asking £: {below: 8000}}}
        requested: []
      - user: with aircon
        state: {find_van: {Body Type: Panel, Asking £: {below: 8000}, A/C: true}}
        requested: []
      - user: cheapest
        state: {find_van: {Body Type: Panel, Asking £: {below: 8000}, A/C: true}}
        offer: {Van: Berlingo Enterprise}

  - name: an electric van
    turns:
      - user: got anything electric
        state: {find_van: {Fuel: Electric}}
        requested: []
      - user: less than 20000 miles
        state: {find_van: {Fuel: Electric, Odometer (miles): {below: 20000}}}
        requested: []
      - user: merc
        state: {find_van: {Fuel: Electric, Odometer (miles): {below: 20000}, Make: Mercedes}}
        requested: []
        offer: {Van: eCitan Pro}
      - user: what they asking for it
        state: {find_van: {Fuel: Electric, Odometer (miles): {below: 20000}, Make: Mercedes}}
        requested: [Asking £]
        offer: {Van: eCitan Pro}

  - name: corrects the make
    turns:
      - user: renault tipper
        state: {find_van: {Make: Renault, Body Type: Tipper}}
        requested: []
        offer: {Van: Master Business}
      - user: oops meant ford
        state: {find_van: {Make: Ford, Body Type: Tipper}}
        requested: []
        offer: {Van: Transit One-Stop}
      - user: how many miles has it done
        state: {find_van: {Make: Ford, Body Type: Tipper}}
        requested: [Odometer (miles)]
        offer: {Van: Transit One-Stop}

  - name: names a van
    turns:
      - user: is the caddy maxi petrol or diesel
        state: {}
        requested: [Fuel]
        offer: {Van: Caddy Maxi}
      - user: what gearbox
        state: {}
        requested: [Trans.]
        offer: {Van: Caddy Maxi}
      - user: how do i get hold of the seller
        state: {}
        requested: [Seller contact]
        offer: {Van: Caddy Maxi}

  - name: a bad knee
    turns:
      - user: bad left knee so auto only
        state: {find_van: {Trans.: Automatic}}
        requested: []
      - user: crew cab
        state: {find_van: {Trans.: Automatic, Body Type: Crew Cab}}
        requested: []
      - user: lowest mileage
        state: {find_van: {Trans.: Automatic, Body Type: Crew Cab}}
        offer: {Van: Vito Premium}
      - user: what year is it
        state: {find_van: {Trans.: Automatic, Body Type: Crew Cab}}
        requested: [Yr]
        offer: {Van: Vito Premium}

  - name: excluded makes
    turns:
      - user: 'luton, not a renault'
        state: {find_van: {Body Type: Luton, Make: {not: [Renault]}}}
        requested: []
      - user: no citroens either
        state: {find_van: {Body Type: Luton, Make: {not: [Renault, Citroen]}}}
        requested: []
      - user: under 100k miles
        state: {find_van: {Body Type: Luton, Make: {not: [Renault, Citroen]}, Odometer (miles): {below: 100000}}}
        requested: []
        offer: {Van: Movano Prime}
      - user: has it got air con
        state: {find_van: {Body Type: Luton, Make: {not: [Renault, Citroen]}, Odometer (miles): {below: 100000}}}
        requested: [A/C]
        offer: {Van: Movano Prime}

  - name: a price range
    turns:
      - user: between 10 and 15 grand
        state: {find_van: {Asking £: {min: 10000, max: 15000}}}
        requested: []
      - user: 2025 or newer
        state: {find_van: {Asking £: {min: 10000, max: 15000}, Yr: {min: 2025}}}
        requested: []
      - user: petrol
        state: {find_van: {Asking £: {min: 10000, max: 15000}, Yr: {min: 2025}, Fuel: Petrol}}
        requested: []
        offer: {Van: Courier Sport}

  - name: either make
    turns:
      - user: vw or toyota
        state: {find_van: {Make: {any: [Volkswagen, Toyota]}}}
        requested: []
      - user: its for our scout group so a mini bus
        state: {find_van: {Make: {any: [Volkswagen, Toyota]}, Body Type: Minibus}}
        requested: []
        offer: {Van: Proace Verso}
      - user: when does the mot run out
        state: {find_van: {Make: {any: [Volkswagen, Toyota]}, Body Type: Minibus}}
        requested: [MOT Expiry]
        offer: {Van: Proace Verso}

  - name: gearbox stops mattering
    turns:
      - user: manual vauxhal
        state: {find_van: {Trans.: Manual, Make: Vauxhall}}
        requested: []
      - user: actually not fussed about the gearbox
        state: {find_van: {Trans.: {dontcare: true}, Make: Vauxhall}}
        requested: []
      - user: newest one you have
        state: {find_van: {Trans.: {dontcare: true}, Make: Vauxhall}}
        offer: {Van: Vivaro Life}

  - name: the cheapest of all
    turns:
      - user: skint. whats your cheapest van
        state: {}
        offer: {Van: Nemo LX}
      - user: 'mileage?'
        state: {}
        requested: [Odometer (miles)]
        offer: {Van: Nemo LX}
      - user: mot til when
        state: {}
        requested: [MOT Expiry]
        offer: {Van: Nemo LX}

  - name: no diesel
    turns:
      - user: 'no diesels, i drive into the clean air zone'
        state: {find_van: {Fuel: {not: [Diesel]}}}
        requested: []
      - user: '£5,000 tops'
        state: {find_van: {Fuel: {not: [Diesel]}, Asking £: {max: 5000}}}
        requested: []
        offer: {Van: Combo Cargo}
      - user: who makes that one
        state: {find_van: {Fuel: {not: [Diesel]}, Asking £: {max: 5000}}}
        requested: [Make]
        offer: {Van: Combo Cargo}

  - name: two named vans
    turns:
      - user: tell me about the relay plus
        state: {}
        offer: {Van: Relay Plus}
      - user: how much is the transit jumbo
        state: {}
        requested: [Asking £]
        offer: {Van: Transit Jumbo}
      - user: whats on the clock
        state: {}
        requested: [Odometer (miles)]
        offer: {Van: Transit Jumbo}

  - name: a long mot
    turns:
      - user: need the mot to run out after 1 march 2031
        state: {find_van: {MOT Expiry: {above: '2031-03-01'}}}
        requested: []
      - user: diesel manual
        state: {find_van: {MOT Expiry: {above: '2031-03-01'}, Fuel: Diesel, Trans.: Manual}}
        requested: []
      - user: toyota
        state: {find_van: {MOT Expiry: {above: '2031-03-01'}, Fuel: Diesel, Trans.: Manual, Make: Toyota}}
        requested: []
        offer: {Van: Proace Icon}

  - name: everything at once
    turns:
      - user: peugot automatic with a/c max 18000 quid
        state: {find_van: {Make: Peugeot, Trans.: Automatic, A/C: true, Asking £: {max: 18000}}}
        requested: []
        offer: {Van: Expert Professional}
      - user: year and mileage pls
        state: {find_van: {Make: Peugeot, Trans.: Automatic, A/C: true, Asking £: {max: 18000}}}
        requested: [Yr, Odometer (miles)]
        offer: {Van: Expert Professional}

  - name: starts again
    turns:
      - user: ford minibus
        state: {find_van: {Make: Ford, Body Type: Minibus}}
        requested: []
        offer: {Van: Tourneo Titanium}
      - user: forget all that start from scratch
        state: {}
        requested: []
      - user: tippers
        state: {find_van: {Body Type: Tipper}}
        requested: []
      - user: 'oldest?'
        state: {find_van: {Body Type: Tipper}}
        offer: {Van: Dyna 350}

  - name: raises the budget
    turns:
      - user: mercedes below 15k pounds
        state: {find_van: {Make: Mercedes, Asking £: {below: 15000}}}
        requested: []
      - user: ok could stretch to 16k
        state: {find_van: {Make: Mercedes, Asking £: {max: 16000}}}
        requested: []
        offer: {Van: Sprinter 314}
      - user: sellers email
        state: {find_van: {Make: Mercedes, Asking £: {max: 16000}}}
        requested: [Seller contact]
        offer: {Van: Sprinter 314}

  - name: a range of years
    turns:
      - user: something from 2021 to 2023
        state: {find_van: {Yr: {min: 2021, max: 2023}}}
        requested: []
      - user: 'crewcab, got to take the lads to site'
        state: {find_van: {Yr: {min: 2021, max: 2023}, Body Type: Crew Cab}}
        requested: []
        offer: {Van: Trafic Sport}
      - user: is it a manual
        state: {find_van: {Yr: {min: 2021, max: 2023}, Body Type: Crew Cab}}
        requested: [Trans.]
        offer: {Van: Trafic Sport}

  - name: any make
    turns:
      - user: 'starting a removals firm, luton van, any make will do'
        state: {find_van: {Body Type: Luton, Make: {dontcare: true}}}
        requested: []
      - user: nothing older than 2024
        state: {find_van: {Body Type: Luton, Make: {dontcare: true}, Yr: {min: 2024}}}
        requested: []
      - user: whichever has done fewest miles
        state: {find_van: {Body Type: Luton, Make: {dontcare: true}, Yr: {min: 2024}}}
        offer: {Van: Relay Plus}

  - name: either fuel
    turns:
      - user: petrol or electric
        state: {find_van: {Fuel: {any: [Petrol, Electric]}}}
        requested: []
      - user: '50,000 miles at most'
        state: {find_van: {Fuel: {any: [Petrol, Electric]}, Odometer (miles): {max: 50000}}}
        requested: []
      - user: most expensive one
        state: {find_van: {Fuel: {any: [Petrol, Electric]}, Odometer (miles): {max: 50000}}}
        offer: {Van: Buzz Commerce}
      - user: what does it run on
        state: {find_van: {Fuel: {any: [Petrol, Electric]}, Odometer (miles): {max: 50000}}}
        requested: [Fuel]
        offer: {Van: Buzz Commerce}

  - name: an exact year
    turns:
      - user: any 2022 vans
        state: {find_van: {Yr: 2022}}
        requested: []
      - user: 'over 100000 miles is what im after, just for parts'
        state: {find_van: {Yr: 2022, Odometer (miles): {above: 100000}}}
        requested: []
      - user: not a tipper
        state: {find_van: {Yr: 2022, Odometer (miles): {above: 100000}, Body Type: {not: [Tipper]}}}
        requested: []
        offer: {Van: Transit Jumbo}
      - user: price
        state: {find_van: {Yr: 2022, Odometer (miles): {above: 100000}, Body Type: {not: [Tipper]}}}
        requested: [Asking £]
        offer: {Van: Transit Jumbo}
