format: 1
clock: 2030-05-01 12:00
conversations:
  - name: a new cook
    turns:
      - user: 'just moved out and cant boil an egg, any cooking classes for beginners'
        state: {find_course: {Subject Area: Cookery, Level: Beginner}}
        requested: []
      - user: weds is my only free night
        state: {find_course: {Subject Area: Cookery, Level: Beginner, Night: Wednesday}}
        requested: []
        offer: {Course Title: Sourdough Baking}
      - user: how much
        state: {find_course: {Subject Area: Cookery, Level: Beginner, Night: Wednesday}}
        requested: [Fee £]
        offer: {Course Title: Sourdough Baking}

  - name: after work
    turns:
      - user: i work late so it has to start after 7pm
        state: {find_course: {Starts at: {above: '19:00'}}}
        requested: []
      - user: music
        state: {find_course: {Starts at: {above: '19:00'}, Subject Area: Music}}
        requested: []
      - user: 'cheapest?'
        state: {find_course: {Starts at: {above: '19:00'}, Subject Area: Music}}
        offer: {Course Title: Community Choir}
      - user: what night is that on
        state: {find_course: {Starts at: {above: '19:00'}, Subject Area: Music}}
        requested: [Night]
        offer: {Course Title: Community Choir}

  - name: corrects the night
    turns:
      - user: whats on tuesdays
        state: {find_course: {Night: Tuesday}}
        requested: []
      - user: sorry thursdays i mean
        state: {find_course: {Night: Thursday}}
        requested: []
      - user: something arty
        state: {find_course: {Night: Thursday, Subject Area: Art}}
        requested: []
        offer: {Course Title: Wheel Throwing}
      - user: which campus
        state: {find_course: {Night: Thursday, Subject Area: Art}}
        requested: [Campus]
        offer: {Course Title: Wheel Throwing}

  - name: names a course
    turns:
      - user: 'when in the evening does jazz piano start, what time'
        state: {}
        requested: [Starts at]
        offer: {Course Title: Jazz Piano}
      - user: how many weeks is it
        state: {}
        requested: [No. of wks]
        offer: {Course Title: Jazz Piano}
      - user: can i email the teacher
        state: {}
        requested: [Tutor email]
        offer: {Course Title: Jazz Piano}

  - name: the boss is paying
    turns:
      - user: boss will only pay if its accredited. computer courses
        state: {find_course: {'Accredited?': true, Subject Area: Computing}}
        requested: []
      - user: no more than £250
        state: {find_course: {'Accredited?': true, Subject Area: Computing, Fee £: {max: 250}}}
        requested: []
      - user: shortest one
        state: {find_course: {'Accredited?': true, Subject Area: Computing, Fee £: {max: 250}}}
        offer: {Course Title: Excel Formulas}

  - name: excluded nights
    turns:
      - user: cant do mondays
        state: {find_course: {Night: {not: [Monday]}}}
        requested: []
      - user: 'or fridays, not those either'
        state: {find_course: {Night: {not: [Monday, Friday]}}}
        requested: []
      - user: advanced language class
        state: {find_course: {Night: {not: [Monday, Friday]}, Level: Advanced, Subject Area: Languages}}
        requested: []
        offer: {Course Title: Business German}

  - name: either campus
    turns:
      - user: 'riverside or old mill, i dont drive'
        state: {find_course: {Campus: {any: [Riverside, Old Mill]}}}
        requested: []
      - user: fitness stuff
        state: {find_course: {Campus: {any: [Riverside, Old Mill]}, Subject Area: Fitness}}
        requested: []
      - user: under 60 quid
        state: {find_course: {Campus: {any: [Riverside, Old Mill]}, Subject Area: Fitness, Fee £: {below: 60}}}
        requested: []
        offer: {Course Title: Tai Chi}
      - user: what date does it begin
        state: {find_course: {Campus: {any: [Riverside, Old Mill]}, Subject Area: Fitness, Fee £: {below: 60}}}
        requested: [First Class]
        offer: {Course Title: Tai Chi}

  - name: a price range
    turns:
      - user: diy courses between 150 and 300 pounds
        state: {find_course: {Subject Area: DIY, Fee £: {min: 150, max: 300}}}
        requested: []
      - user: intermedaite
        state: {find_course: {Subject Area: DIY, Fee £: {min: 150, max: 300}, Level: Intermediate}}
        requested: []
      - user: at northgate
        state: {find_course: {Subject Area: DIY, Fee £: {min: 150, max: 300}, Level: Intermediate, Campus: Northgate}}
        requested: []
        offer: {Course Title: MIG Welding}
      - user: is it accredited
        state: {find_course: {Subject Area: DIY, Fee £: {min: 150, max: 300}, Level: Intermediate, Campus: Northgate}}
        requested: ['Accredited?']
        offer: {Course Title: MIG Welding}

  - name: level stops mattering
    turns:
      - user: advanced art
        state: {find_course: {Level: Advanced, Subject Area: Art}}
        requested: []
        offer: {Course Title: Portraits in Oil}
      - user: hmm any level is fine actually
        state: {find_course: {Level: {dontcare: true}, Subject Area: Art}}
        requested: []
      - user: least expensive
        state: {find_course: {Level: {dontcare: true}, Subject Area: Art}}
        offer: {Course Title: Lino Printing}

  - name: away in the autumn
    turns:
      - user: 'im abroad for a while, need one starting after 31 october'
        state: {find_course: {First Class: {above: '2030-10-31'}}}
        requested: []
      - user: 4 weeks max
        state: {find_course: {First Class: {above: '2030-10-31'}, No. of wks: {max: 4}}}
        requested: []
      - user: on a monday
        state: {find_course: {First Class: {above: '2030-10-31'}, No. of wks: {max: 4}, Night: Monday}}
        requested: []
        offer: {Course Title: Vegan Suppers}

  - name: the longest
    turns:
      - user: whats the longest course you run
        state: {}
        offer: {Course Title: Network Security}
      - user: 'blimey. cost?'
        state: {}
        requested: [Fee £]
        offer: {Course Title: Network Security}
      - user: what level is it
        state: {}
        requested: [Level]
        offer: {Course Title: Network Security}

  - name: two named courses
    turns:
      - user: tell me about home plumbing
        state: {}
        offer: {Course Title: Home Plumbing}
      - user: what day is bike maintenance
        state: {}
        requested: [Night]
        offer: {Course Title: Bike Maintenance}
      - user: and where is it held
        state: {}
        requested: [Campus]
        offer: {Course Title: Bike Maintenance}

  - name: an early start
    turns:
      - user: anything that starts before 6pm
        state: {find_course: {Starts at: {below: '18:00'}}}
        requested: []
      - user: mon or tues
        state: {find_course: {Starts at: {below: '18:00'}, Night: {any: [Monday, Tuesday]}}}
        requested: []
      - user: cookery
        state: {find_course: {Starts at: {below: '18:00'}, Night: {any: [Monday, Tuesday]}, Subject Area: Cookery}}
        requested: []
        offer: {Course Title: Patisserie Masterclass}

  - name: everything at once
    turns:
      - user: beginner langauge course thursday riverside
        state: {find_course: {Level: Beginner, Subject Area: Languages, Night: Thursday, Campus: Riverside}}
        requested: []
        offer: {Course Title: Japanese Step One}
      - user: price and how many weeks pls
        state: {find_course: {Level: Beginner, Subject Area: Languages, Night: Thursday, Campus: Riverside}}
        requested: [Fee £, No. of wks]
        offer: {Course Title: Japanese Step One}

  - name: starts over
    turns:
      - user: music on wednesday
        state: {find_course: {Subject Area: Music, Night: Wednesday}}
        requested: []
        offer: {Course Title: Acoustic Guitar}
      - user: nah lets start over
        state: {}
        requested: []
      - user: exercise classes at northgate
        state: {find_course: {Subject Area: Fitness, Campus: Northgate}}
        requested: []
      - user: the cheaper one
        state: {find_course: {Subject Area: Fitness, Campus: Northgate}}
        offer: {Course Title: Mat Pilates}

  - name: not a beginner
    turns:
      - user: 'computing but not beginner level, ive done the basics'
        state: {find_course: {Subject Area: Computing, Level: {not: [Beginner]}}}
        requested: []
      - user: at least 10 weeks long
        state: {find_course: {Subject Area: Computing, Level: {not: [Beginner]}, No. of wks: {min: 10}}}
        requested: []
      - user: old mill campus
        state: {find_course: {Subject Area: Computing, Level: {not: [Beginner]}, No. of wks: {min: 10}, Campus: Old Mill}}
        requested: []
        offer: {Course Title: SQL Databases}
      - user: 'tutors email?'
        state: {find_course: {Subject Area: Computing, Level: {not: [Beginner]}, No. of wks: {min: 10}, Campus: Old Mill}}
        requested: [Tutor email]
        offer: {Course Title: SQL Databases}

  - name: raises the budget
    turns:
      - user: languages for less than £100
        state: {find_course: {Subject Area: Languages, Fee £: {below: 100}}}
        requested: []
      - user: fine make it up to £120
        state: {find_course: {Subject Area: Languages, Fee £: {max: 120}}}
        requested: []
        offer: {Course Title: Spanish for Holidays}
      - user: what time does it kick off
        state: {find_course: {Subject Area: Languages, Fee £: {max: 120}}}
        requested: [Starts at]
        offer: {Course Title: Spanish for Holidays}

  - name: an exact time
    turns:
      - user: 'retired and bored, dont care what subject, friday evenings'
        state: {find_course: {Subject Area: {dontcare: true}, Night: Friday}}
        requested: []
      - user: starting at 8pm
        state: {find_course: {Subject Area: {dontcare: true}, Night: Friday, Starts at: '20:00'}}
        requested: []
        offer: {Course Title: Kickboxing Drills}
      - user: 'how long does it run for, in weeks'
        state: {find_course: {Subject Area: {dontcare: true}, Night: Friday, Starts at: '20:00'}}
        requested: [No. of wks]
        offer: {Course Title: Kickboxing Drills}

  - name: a misspelt name
    turns:
      - user: how much is watercolor landscapes
        state: {}
        requested: [Fee £]
        offer: {Course Title: Watercolour Landscapes}
      - user: whens the first lesson
        state: {}
        requested: [First Class]
        offer: {Course Title: Watercolour Landscapes}

  - name: avoids a campus
    turns:
      - user: 'art or music, anywhere except old mill'
        state: {find_course: {Subject Area: {any: [Art, Music]}, Campus: {not: [Old Mill]}}}
        requested: []
      - user: a 12 week one
        state: {find_course: {Subject Area: {any: [Art, Music]}, Campus: {not: [Old Mill]}, No. of wks: 12}}
        requested: []
      - user: which costs the most
        state: {find_course: {Subject Area: {any: [Art, Music]}, Campus: {not: [Old Mill]}, No. of wks: 12}}
        offer: {Course Title: Portraits in Oil}
