format: 1
clock: 2030-05-01 12:00
conversations:
  - name: a cat at home
    turns:
      - user: hiya we've got two cats so need a dog thats fine with them
        state: {find_dog: {'OK w/ cats?': true}}
        requested: []
      - user: a lab ideally
        state: {find_dog: {'OK w/ cats?': true, Breed: Labrador}}
        requested: []
      - user: a boy
        state: {find_dog: {'OK w/ cats?': true, Breed: Labrador, Sex: Male}}
        requested: []
        offer: {Dog Name: Biscuit}
      - user: how old is he
        state: {find_dog: {'OK w/ cats?': true, Breed: Labrador, Sex: Male}}
        requested: [Age (yrs)]
        offer: {Dog Name: Biscuit}

  - name: a quiet companion
    turns:
      - user: 'my mum is lonely since dad passed, looking for a low energy dog for her'
        state: {find_dog: {Energy: Low}}
        requested: []
      - user: under 10 kilos so she can lift it
        state: {find_dog: {Energy: Low, Wt kg: {below: 10}}}
        requested: []
      - user: which is the youngest
        state: {find_dog: {Energy: Low, Wt kg: {below: 10}}}
        offer: {Dog Name: Gus}

  - name: corrects the breed
    turns:
      - user: any huskies
        state: {find_dog: {Breed: Husky}}
        requested: []
      - user: 'actually no, german shepherds'
        state: {find_dog: {Breed: German Shepherd}}
        requested: []
      - user: female
        state: {find_dog: {Breed: German Shepherd, Sex: Female}}
        requested: []
        offer: {Dog Name: Sasha}
      - user: what does she weigh
        state: {find_dog: {Breed: German Shepherd, Sex: Female}}
        requested: [Wt kg]
        offer: {Dog Name: Sasha}

  - name: names a dog
    turns:
      - user: 'saw rocco on your facebook, is he alright with cats?'
        state: {}
        requested: ['OK w/ cats?']
        offer: {Dog Name: Rocco}
      - user: how much to adopt him
        state: {}
        requested: [Rehoming Fee (£)]
        offer: {Dog Name: Rocco}
      - user: when did he come in
        state: {}
        requested: [Date In]
        offer: {Dog Name: Rocco}

  - name: exclusions add up
    turns:
      - user: anything but a staffie
        state: {find_dog: {Breed: {not: [Staffie]}}}
        requested: []
      - user: no pugs either
        state: {find_dog: {Breed: {not: [Staffie, Pug]}}}
        requested: []
      - user: max £75
        state: {find_dog: {Breed: {not: [Staffie, Pug]}, Rehoming Fee (£): {max: 75}}}
        requested: []
        offer: {Dog Name: Tilly}

  - name: an age range
    turns:
      - user: dog between 2 and 4 years old
        state: {find_dog: {Age (yrs): {min: 2, max: 4}}}
        requested: []
      - user: must be toilet trained
        state: {find_dog: {Age (yrs): {min: 2, max: 4}, House trained: true}}
        requested: []
      - user: 'smallest by weight?'
        state: {find_dog: {Age (yrs): {min: 2, max: 4}, House trained: true}}
        offer: {Dog Name: Nutmeg}

  - name: either breed
    turns:
      - user: beagle or spaniel pls
        state: {find_dog: {Breed: {any: [Beagle, Spaniel]}}}
        requested: []
      - user: girls only
        state: {find_dog: {Breed: {any: [Beagle, Spaniel]}, Sex: Female}}
        requested: []
      - user: cheapest one
        state: {find_dog: {Breed: {any: [Beagle, Spaniel]}, Sex: Female}}
        offer: {Dog Name: Ivy}
      - user: is she housetrained
        state: {find_dog: {Breed: {any: [Beagle, Spaniel]}, Sex: Female}}
        requested: [House trained]
        offer: {Dog Name: Ivy}

  - name: sex stops mattering
    turns:
      - user: female greyhond
        state: {find_dog: {Sex: Female, Breed: Greyhound}}
        requested: []
      - user: tbh dont mind what sex
        state: {find_dog: {Sex: {dontcare: true}, Breed: Greyhound}}
        requested: []
      - user: needs to get on with my cat
        state: {find_dog: {Sex: {dontcare: true}, Breed: Greyhound, 'OK w/ cats?': true}}
        requested: []
        offer: {Dog Name: Ziggy}

  - name: a running partner
    turns:
      - user: i run every morning and want a high energy dog to come along
        state: {find_dog: {Energy: High}}
        requested: []
      - user: over 30kg
        state: {find_dog: {Energy: High, Wt kg: {above: 30}}}
        requested: []
      - user: whos the heaviest
        state: {find_dog: {Energy: High, Wt kg: {above: 30}}}
        offer: {Dog Name: Ranger}
      - user: what breed is that
        state: {find_dog: {Energy: High, Wt kg: {above: 30}}}
        requested: [Breed]
        offer: {Dog Name: Ranger}

  - name: the longest wait
    turns:
      - user: which dog has been with you the longest
        state: {}
        offer: {Dog Name: Bruno}
      - user: 'aw. how old?'
        state: {}
        requested: [Age (yrs)]
        offer: {Dog Name: Bruno}
      - user: any notes on him
        state: {}
        requested: [Notes]
        offer: {Dog Name: Bruno}

  - name: a senior
    turns:
      - user: 'id like to give an oldie a home, 10 years or older'
        state: {find_dog: {Age (yrs): {min: 10}}}
        requested: []
      - user: jack russel if you have one
        state: {find_dog: {Age (yrs): {min: 10}, Breed: Jack Russell}}
        requested: []
        offer: {Dog Name: Tilly}
      - user: whats the fee
        state: {find_dog: {Age (yrs): {min: 10}, Breed: Jack Russell}}
        requested: [Rehoming Fee (£)]
        offer: {Dog Name: Tilly}

  - name: raises the budget
    turns:
      - user: collie under 100 quid
        state: {find_dog: {Breed: Collie, Rehoming Fee (£): {below: 100}}}
        requested: []
      - user: ok under 150 then
        state: {find_dog: {Breed: Collie, Rehoming Fee (£): {below: 150}}}
        requested: []
        offer: {Dog Name: Hazel}
      - user: how energetic is she
        state: {find_dog: {Breed: Collie, Rehoming Fee (£): {below: 150}}}
        requested: [Energy]
        offer: {Dog Name: Hazel}

  - name: two named dogs
    turns:
      - user: tell me about mabel
        state: {}
        offer: {Dog Name: Mabel}
      - user: and how heavy is hector
        state: {}
        requested: [Wt kg]
        offer: {Dog Name: Hector}
      - user: 'his age?'
        state: {}
        requested: [Age (yrs)]
        offer: {Dog Name: Hector}

  - name: recent arrivals
    turns:
      - user: dogs that arrived after 15 april
        state: {find_dog: {Date In: {above: '2030-04-15'}}}
        requested: []
      - user: male
        state: {find_dog: {Date In: {above: '2030-04-15'}, Sex: Male}}
        requested: []
        offer: {Dog Name: Otis}
      - user: can he live with cats
        state: {find_dog: {Date In: {above: '2030-04-15'}, Sex: Male}}
        requested: ['OK w/ cats?']
        offer: {Dog Name: Otis}

  - name: all at once
    turns:
      - user: 'house trained male staffy, cat friendly'
        state: {find_dog: {House trained: true, Sex: Male, Breed: Staffie, 'OK w/ cats?': true}}
        requested: []
        offer: {Dog Name: Alfie}
      - user: 'age and weight?'
        state: {find_dog: {House trained: true, Sex: Male, Breed: Staffie, 'OK w/ cats?': true}}
        requested: [Age (yrs), Wt kg]
        offer: {Dog Name: Alfie}

  - name: starts again
    turns:
      - user: show me pugs
        state: {find_dog: {Breed: Pug}}
        requested: []
      - user: 'scrap all that, start again'
        state: {}
        requested: []
      - user: 'medium energy, at least 35 kg'
        state: {find_dog: {Energy: Medium, Wt kg: {min: 35}}}
        requested: []
      - user: the older one
        state: {find_dog: {Energy: Medium, Wt kg: {min: 35}}}
        offer: {Dog Name: Hector}

  - name: not lively
    turns:
      - user: 'nothing high energy please, my knees are shot'
        state: {find_dog: {Energy: {not: [High]}}}
        requested: []
      - user: landlord says 7kg max
        state: {find_dog: {Energy: {not: [High]}, Wt kg: {max: 7}}}
        requested: []
      - user: lowest adoption fee
        state: {find_dog: {Energy: {not: [High]}, Wt kg: {max: 7}}}
        offer: {Dog Name: Tilly}

  - name: breed does not matter
    turns:
      - user: 'younger than 3, any breed'
        state: {find_dog: {Age (yrs): {below: 3}, Breed: {dontcare: true}}}
        requested: []
      - user: 'already housebroken, we just had new carpets'
        state: {find_dog: {Age (yrs): {below: 3}, Breed: {dontcare: true}, House trained: true}}
        requested: []
      - user: a male one
        state: {find_dog: {Age (yrs): {below: 3}, Breed: {dontcare: true}, House trained: true, Sex: Male}}
        requested: []
        offer: {Dog Name: Scout}

  - name: asks two things
    turns:
      - user: is ziggy a boy or a girl
        state: {}
        requested: [Sex]
        offer: {Dog Name: Ziggy}
      - user: what kind of dog is he
        state: {}
        requested: [Breed]
        offer: {Dog Name: Ziggy}

  - name: a weight range
    turns:
      - user: somthing 15-20kg
        state: {find_dog: {Wt kg: {min: 15, max: 20}}}
        requested: []
      - user: cant pay more than 150 pounds
        state: {find_dog: {Wt kg: {min: 15, max: 20}, Rehoming Fee (£): {max: 150}}}
        requested: []
      - user: spaniel
        state: {find_dog: {Wt kg: {min: 15, max: 20}, Rehoming Fee (£): {max: 150}, Breed: Spaniel}}
        requested: []
        offer: {Dog Name: Marlowe}
      - user: how long has he been at the shelter
        state: {find_dog: {Wt kg: {min: 15, max: 20}, Rehoming Fee (£): {max: 150}, Breed: Spaniel}}
        requested: [Date In]
        offer: {Dog Name: Marlowe}
