format: 1
clock: 2030-05-01 12:00
conversations:
  - name: saturday with the dog
    turns:
      - user: "any walks this saturday"
        state: {"find_walk": {"Date": "2030-05-04"}}
        requested: []
      - user: "bringing the dog"
        state: {"find_walk": {"Date": "2030-05-04", "dogs_ok": true}}
        requested: []
        offer: {"Walk": "Smugglers Trail"}
      - user: "what time does it set off"
        state: {"find_walk": {"Date": "2030-05-04", "dogs_ok": true}}
        requested: ["Start time"]
        offer: {"Walk": "Smugglers Trail"}
      - user: "how do i book"
        state: {"find_walk": {"Date": "2030-05-04", "dogs_ok": true}}
        requested: ["Booking email"]
        offer: {"Walk": "Smugglers Trail"}
  - name: a new hip
    turns:
      - user: "mums just had her hip done so something easy"
        state: {"find_walk": {"Grade": "Easy"}}
        requested: []
      - user: "she loves history"
        state: {"find_walk": {"Grade": "Easy", "Theme": "History"}}
        requested: []
      - user: "shortest one"
        state: {"find_walk": {"Grade": "Easy", "Theme": "History"}}
        offer: {"Walk": "Gallows Lane"}
      - user: "when is it, what date"
        state: {"find_walk": {"Grade": "Easy", "Theme": "History"}}
        requested: ["Date"]
        offer: {"Walk": "Gallows Lane"}
  - name: foraging on a budget
    turns:
      - user: "forraging walks"
        state: {"find_walk": {"Theme": "Foraging"}}
        requested: []
      - user: "under £20"
        state: {"find_walk": {"Theme": "Foraging", "Cost pp (£)": {"below": 20}}}
        requested: []
      - user: "from fenwick"
        state: {"find_walk": {"Theme": "Foraging", "Cost pp (£)": {"below": 20}, "Meet at": "Fenwick"}}
        requested: []
        offer: {"Walk": "Hedgerow Harvest"}
      - user: "can dogs come"
        state: {"find_walk": {"Theme": "Foraging", "Cost pp (£)": {"below": 20}, "Meet at": "Fenwick"}}
        requested: ["dogs_ok"]
        offer: {"Walk": "Hedgerow Harvest"}
  - name: corrects the date
    turns:
      - user: "whats on 11th may"
        state: {"find_walk": {"Date": "2030-05-11"}}
        requested: []
      - user: "oops no the 12th of may"
        state: {"find_walk": {"Date": "2030-05-12"}}
        requested: []
      - user: "one that stops at a pub"
        state: {"find_walk": {"Date": "2030-05-12", "Pub stop": true}}
        requested: []
      - user: "photography"
        state: {"find_walk": {"Date": "2030-05-12", "Pub stop": true, "Theme": "Photography"}}
        requested: []
        offer: {"Walk": "Bluebell Hollow"}
  - name: in training
    turns:
      - user: "training for a charity hike, want a hard one"
        state: {"find_walk": {"Grade": "Hard"}}
        requested: []
      - user: "whats the longest"
        state: {"find_walk": {"Grade": "Hard"}}
        offer: {"Walk": "Skyline Challenge"}
      - user: "where do we meet"
        state: {"find_walk": {"Grade": "Hard"}}
        requested: ["Meet at"]
        offer: {"Walk": "Skyline Challenge"}
      - user: "how much"
        state: {"find_walk": {"Grade": "Hard"}}
        requested: ["Cost pp (£)"]
        offer: {"Walk": "Skyline Challenge"}
  - name: an evening out
    turns:
      - user: "something starting after 6pm"
        state: {"find_walk": {"Start time": {"above": "18:00"}}}
        requested: []
      - user: "wildlife"
        state: {"find_walk": {"Start time": {"above": "18:00"}, "Theme": "Wildlife"}}
        requested: []
      - user: "oakhurst"
        state: {"find_walk": {"Start time": {"above": "18:00"}, "Theme": "Wildlife", "Meet at": "Oakhurst"}}
        requested: []
        offer: {"Walk": "Badger Watch"}
      - user: "how far is it"
        state: {"find_walk": {"Start time": {"above": "18:00"}, "Theme": "Wildlife", "Meet at": "Oakhurst"}}
        requested: ["Dist. (km)"]
        offer: {"Walk": "Badger Watch"}
  - name: a distance range
    turns:
      - user: "between 8 and 12 km"
        state: {"find_walk": {"Dist. (km)": {"min": 8, "max": 12}}}
        requested: []
      - user: "no history ones, kids get bored"
        state: {"find_walk": {"Dist. (km)": {"min": 8, "max": 12}, "Theme": {"not": ["History"]}}}
        requested: []
      - user: "cheapest"
        state: {"find_walk": {"Dist. (km)": {"min": 8, "max": 12}, "Theme": {"not": ["History"]}}}
        offer: {"Walk": "Old Quarry Circuit"}
      - user: "how difficult is that"
        state: {"find_walk": {"Dist. (km)": {"min": 8, "max": 12}, "Theme": {"not": ["History"]}}}
        requested: ["Grade"]
        offer: {"Walk": "Old Quarry Circuit"}
  - name: no car
    turns:
      - user: "staying in saltby with no car so needs to start there"
        state: {"find_walk": {"Meet at": "Saltby"}}
        requested: []
      - user: "is there a pub stop on puffin point"
        state: {"find_walk": {"Meet at": "Saltby"}}
        requested: ["Pub stop"]
        offer: {"Walk": "Puffin Point"}
      - user: "and the price?"
        state: {"find_walk": {"Meet at": "Saltby"}}
        requested: ["Cost pp (£)"]
        offer: {"Walk": "Puffin Point"}
  - name: two towns
    turns:
      - user: "thornley or oakhurst"
        state: {"find_walk": {"Meet at": {"any": ["Thornley", "Oakhurst"]}}}
        requested: []
      - user: "nothing hard"
        state: {"find_walk": {"Meet at": {"any": ["Thornley", "Oakhurst"]}, "Grade": {"not": ["Hard"]}}}
        requested: []
      - user: "geology pls"
        state: {"find_walk": {"Meet at": {"any": ["Thornley", "Oakhurst"]}, "Grade": {"not": ["Hard"]}, "Theme": "Geology"}}
        requested: []
      - user: "dog friendly"
        state: {"find_walk": {"Meet at": {"any": ["Thornley", "Oakhurst"]}, "Grade": {"not": ["Hard"]}, "Theme": "Geology", "dogs_ok": true}}
        requested: []
        offer: {"Walk": "Old Quarry Circuit"}
  - name: the dog stays home
    turns:
      - user: "dog freindly photography walk"
        state: {"find_walk": {"dogs_ok": true, "Theme": "Photography"}}
        requested: []
      - user: "dogs dont matter now, my sisters having him"
        state: {"find_walk": {"dogs_ok": {"dontcare": true}, "Theme": "Photography"}}
        requested: []
      - user: "which is the longest"
        state: {"find_walk": {"dogs_ok": {"dontcare": true}, "Theme": "Photography"}}
        offer: {"Walk": "Three Tarns"}
      - user: "whats the email for it"
        state: {"find_walk": {"dogs_ok": {"dontcare": true}, "Theme": "Photography"}}
        requested: ["Booking email"]
        offer: {"Walk": "Three Tarns"}
  - name: away until june
    turns:
      - user: "were away til then so anything after 30 may"
        state: {"find_walk": {"Date": {"above": "2030-05-30"}}}
        requested: []
      - user: "moderate"
        state: {"find_walk": {"Date": {"above": "2030-05-30"}, "Grade": "Moderate"}}
        requested: []
      - user: "tenner max"
        state: {"find_walk": {"Date": {"above": "2030-05-30"}, "Grade": "Moderate", "Cost pp (£)": {"max": 10}}}
        requested: []
        offer: {"Walk": "Charcoal Burners Path"}
  - name: early bird
    turns:
      - user: "wildlife walk that starts before 8am"
        state: {"find_walk": {"Theme": "Wildlife", "Start time": {"below": "08:00"}}}
        requested: []
      - user: "at least 10k"
        state: {"find_walk": {"Theme": "Wildlife", "Start time": {"below": "08:00"}, "Dist. (km)": {"min": 10}}}
        requested: []
        offer: {"Walk": "Red Deer Trek"}
      - user: "date and meeting point?"
        state: {"find_walk": {"Theme": "Wildlife", "Start time": {"below": "08:00"}, "Dist. (km)": {"min": 10}}}
        requested: ["Date", "Meet at"]
        offer: {"Walk": "Red Deer Trek"}
  - name: tell me about the fossils
    turns:
      - user: "got any geology walks"
        state: {"find_walk": {"Theme": "Geology"}}
        requested: []
      - user: "tell me more about fossil beach"
        state: {"find_walk": {"Theme": "Geology"}}
        offer: {"Walk": "Fossil Beach"}
      - user: "ok to bring our spaniel?"
        state: {"find_walk": {"Theme": "Geology"}}
        requested: ["dogs_ok"]
        offer: {"Walk": "Fossil Beach"}
  - name: half term
    turns:
      - user: "visiting between 18 may and 26 may"
        state: {"find_walk": {"Date": {"min": "2030-05-18", "max": "2030-05-26"}}}
        requested: []
      - user: "meeting in fenwick"
        state: {"find_walk": {"Date": {"min": "2030-05-18", "max": "2030-05-26"}, "Meet at": "Fenwick"}}
        requested: []
      - user: "less than 5km"
        state: {"find_walk": {"Date": {"min": "2030-05-18", "max": "2030-05-26"}, "Meet at": "Fenwick", "Dist. (km)": {"below": 5}}}
        requested: []
        offer: {"Walk": "Bats by Torchlight"}
      - user: "start time?"
        state: {"find_walk": {"Date": {"min": "2030-05-18", "max": "2030-05-26"}, "Meet at": "Fenwick", "Dist. (km)": {"below": 5}}}
        requested: ["Start time"]
        offer: {"Walk": "Bats by Torchlight"}
  - name: changes the grade
    turns:
      - user: "hard walks from thornly"
        state: {"find_walk": {"Grade": "Hard", "Meet at": "Thornley"}}
        requested: []
      - user: "hmm on second thoughts make that easy"
        state: {"find_walk": {"Grade": "Easy", "Meet at": "Thornley"}}
        requested: []
      - user: "with a pub"
        state: {"find_walk": {"Grade": "Easy", "Meet at": "Thornley", "Pub stop": true}}
        requested: []
        offer: {"Walk": "Butterfly Bank"}
  - name: no pub
    turns:
      - user: "i dont drink so one without a pub stop"
        state: {"find_walk": {"Pub stop": false}}
        requested: []
      - user: "any theme is fine"
        state: {"find_walk": {"Pub stop": false, "Theme": {"dontcare": true}}}
        requested: []
      - user: "25th may"
        state: {"find_walk": {"Pub stop": false, "Theme": {"dontcare": true}, "Date": "2030-05-25"}}
        requested: []
      - user: "the one that starts earliest"
        state: {"find_walk": {"Pub stop": false, "Theme": {"dontcare": true}, "Date": "2030-05-25"}}
        offer: {"Walk": "Roman Ridge"}
  - name: a present
    turns:
      - user: "birthday treat for my wife, shes into foraging or photography"
        state: {"find_walk": {"Theme": {"any": ["Foraging", "Photography"]}}}
        requested: []
      - user: "saltby"
        state: {"find_walk": {"Theme": {"any": ["Foraging", "Photography"]}, "Meet at": "Saltby"}}
        requested: []
      - user: "whats the most expensive"
        state: {"find_walk": {"Theme": {"any": ["Foraging", "Photography"]}, "Meet at": "Saltby"}}
        offer: {"Walk": "Samphire Sands"}
      - user: "how many km is that"
        state: {"find_walk": {"Theme": {"any": ["Foraging", "Photography"]}, "Meet at": "Saltby"}}
        requested: ["Dist. (km)"]
        offer: {"Walk": "Samphire Sands"}
  - name: all at once
    turns:
      - user: "easy history walk on may 8th"
        state: {"find_walk": {"Grade": "Easy", "Theme": "History", "Date": "2030-05-08"}}
        requested: []
        offer: {"Walk": "Abbey Ruins Ramble"}
      - user: "how much is it and where does it start from"
        state: {"find_walk": {"Grade": "Easy", "Theme": "History", "Date": "2030-05-08"}}
        requested: ["Cost pp (£)", "Meet at"]
        offer: {"Walk": "Abbey Ruins Ramble"}
  - name: a bit further
    turns:
      - user: "up to 4km, got a toddler"
        state: {"find_walk": {"Dist. (km)": {"max": 4}}}
        requested: []
      - user: "actually up to 6 km is ok, ill bring the carrier"
        state: {"find_walk": {"Dist. (km)": {"max": 6}}}
        requested: []
      - user: "this sunday"
        state: {"find_walk": {"Dist. (km)": {"max": 6}, "Date": "2030-05-05"}}
        requested: []
      - user: "what time is the dawn chorus one"
        state: {"find_walk": {"Dist. (km)": {"max": 6}, "Date": "2030-05-05"}}
        requested: ["Start time"]
        offer: {"Walk": "Dawn Chorus"}
  - name: rules out towns
    turns:
      - user: "not saltby, been there loads"
        state: {"find_walk": {"Meet at": {"not": ["Saltby"]}}}
        requested: []
      - user: "and not thornley"
        state: {"find_walk": {"Meet at": {"not": ["Saltby", "Thornley"]}}}
        requested: []
      - user: "over 14 km"
        state: {"find_walk": {"Meet at": {"not": ["Saltby", "Thornley"]}, "Dist. (km)": {"above": 14}}}
        requested: []
        offer: {"Walk": "Roman Ridge"}
      - user: "do they stop for a pint"
        state: {"find_walk": {"Meet at": {"not": ["Saltby", "Thornley"]}, "Dist. (km)": {"above": 14}}}
        requested: ["Pub stop"]
        offer: {"Walk": "Roman Ridge"}
