format: 1
clock: 2030-05-01 12:00
conversations:
  - name: back to work
    turns:
      - user: "hi going back to work in sept and need someone for my 1yr old, we live in millbrook"
        state: {"find_childminder": {"Area": "Millbrook"}}
        requested: []
      - user: "shes allergic to cats and dogs so no pets"
        state: {"find_childminder": {"Area": "Millbrook", "Pets in home?": false}}
        requested: []
      - user: "whos cheapest"
        state: {"find_childminder": {"Area": "Millbrook", "Pets in home?": false}}
        offer: {"Childminder": "Farah Siddiqui"}
      - user: "can i have her number"
        state: {"find_childminder": {"Area": "Millbrook", "Pets in home?": false}}
        requested: ["Phone"]
        offer: {"Childminder": "Farah Siddiqui"}
  - name: spanish and the school run
    turns:
      - user: "spanish speaking childminder"
        state: {"find_childminder": {"Other language": "Spanish"}}
        requested: []
      - user: "has to do school pick ups"
        state: {"find_childminder": {"Other language": "Spanish", "school_run": true}}
        requested: []
      - user: "old town"
        state: {"find_childminder": {"Other language": "Spanish", "school_run": true, "Area": "Old Town"}}
        requested: []
        offer: {"Childminder": "Carmen Ruiz"}
      - user: "what does she charge"
        state: {"find_childminder": {"Other language": "Spanish", "school_run": true, "Area": "Old Town"}}
        requested: ["Rate (£/hr)"]
        offer: {"Childminder": "Carmen Ruiz"}
  - name: early shift
    turns:
      - user: "im a nurse on earlies, need somone who opens before 7am"
        state: {"find_childminder": {"Opens": {"below": "07:00"}}}
        requested: []
      - user: "eastfeild"
        state: {"find_childminder": {"Opens": {"below": "07:00"}, "Area": "Eastfield"}}
        requested: []
        offer: {"Childminder": "Agata Lis"}
      - user: "what time does she finish"
        state: {"find_childminder": {"Opens": {"below": "07:00"}, "Area": "Eastfield"}}
        requested: ["Closes"]
        offer: {"Childminder": "Agata Lis"}
  - name: corrects the area
    turns:
      - user: "anyone in larch hill"
        state: {"find_childminder": {"Area": "Larch Hill"}}
        requested: []
      - user: "sorry meant harbourside"
        state: {"find_childminder": {"Area": "Harbourside"}}
        requested: []
      - user: "most experienced one pls"
        state: {"find_childminder": {"Area": "Harbourside"}}
        offer: {"Childminder": "Dawn Pickering"}
      - user: "has she got any animals"
        state: {"find_childminder": {"Area": "Harbourside"}}
        requested: ["Pets in home?"]
        offer: {"Childminder": "Dawn Pickering"}
  - name: a budget
    turns:
      - user: "cant pay more than £6 an hour"
        state: {"find_childminder": {"Rate (£/hr)": {"max": 6}}}
        requested: []
      - user: "polish speaker would be great"
        state: {"find_childminder": {"Rate (£/hr)": {"max": 6}, "Other language": "Polish"}}
        requested: []
      - user: "with school run"
        state: {"find_childminder": {"Rate (£/hr)": {"max": 6}, "Other language": "Polish", "school_run": true}}
        requested: []
  - name: twins
    turns:
      - user: "got twins so need at least 2 places"
        state: {"find_childminder": {"Spaces free": {"min": 2}}}
        requested: []
      - user: "harbourside or old town"
        state: {"find_childminder": {"Spaces free": {"min": 2}, "Area": {"any": ["Harbourside", "Old Town"]}}}
        requested: []
      - user: "under 5 quid an hr"
        state: {"find_childminder": {"Spaces free": {"min": 2}, "Area": {"any": ["Harbourside", "Old Town"]}, "Rate (£/hr)": {"below": 5}}}
        requested: []
        offer: {"Childminder": "Bridget Kearns"}
      - user: "when can i drop them off from"
        state: {"find_childminder": {"Spaces free": {"min": 2}, "Area": {"any": ["Harbourside", "Old Town"]}, "Rate (£/hr)": {"below": 5}}}
        requested: ["Opens"]
        offer: {"Childminder": "Bridget Kearns"}
  - name: a recommendation
    turns:
      - user: "childminders eastfield"
        state: {"find_childminder": {"Area": "Eastfield"}}
        requested: []
      - user: "my friend uses gemma tull, how much is she"
        state: {"find_childminder": {"Area": "Eastfield"}}
        requested: ["Rate (£/hr)"]
        offer: {"Childminder": "Gemma Tull"}
      - user: "and how long has she been doing it"
        state: {"find_childminder": {"Area": "Eastfield"}}
        requested: ["Yrs exp"]
        offer: {"Childminder": "Gemma Tull"}
  - name: not old town
    turns:
      - user: "anywhere but old town"
        state: {"find_childminder": {"Area": {"not": ["Old Town"]}}}
        requested: []
      - user: "not millbrook either"
        state: {"find_childminder": {"Area": {"not": ["Old Town", "Millbrook"]}}}
        requested: []
      - user: "who stays open latest"
        state: {"find_childminder": {"Area": {"not": ["Old Town", "Millbrook"]}}}
        offer: {"Childminder": "Ursula Finch"}
      - user: "where is she based"
        state: {"find_childminder": {"Area": {"not": ["Old Town", "Millbrook"]}}}
        requested: ["Area"]
        offer: {"Childminder": "Ursula Finch"}
  - name: pets stop mattering
    turns:
      - user: "pet free house in larch hill"
        state: {"find_childminder": {"Pets in home?": false, "Area": "Larch Hill"}}
        requested: []
      - user: "actually not fussed about pets"
        state: {"find_childminder": {"Pets in home?": {"dontcare": true}, "Area": "Larch Hill"}}
        requested: []
      - user: "someone who speaks french"
        state: {"find_childminder": {"Pets in home?": {"dontcare": true}, "Area": "Larch Hill", "Other language": "French"}}
        requested: []
        offer: {"Childminder": "Ursula Finch"}
  - name: a price range
    turns:
      - user: "looking to spend between 6 and 7 pounds an hour"
        state: {"find_childminder": {"Rate (£/hr)": {"min": 6, "max": 7}}}
        requested: []
      - user: "10+ years experience"
        state: {"find_childminder": {"Rate (£/hr)": {"min": 6, "max": 7}, "Yrs exp": {"min": 10}}}
        requested: []
      - user: "in millbrook"
        state: {"find_childminder": {"Rate (£/hr)": {"min": 6, "max": 7}, "Yrs exp": {"min": 10}, "Area": "Millbrook"}}
        requested: []
        offer: {"Childminder": "Amara Okafor"}
      - user: "does she do the school run"
        state: {"find_childminder": {"Rate (£/hr)": {"min": 6, "max": 7}, "Yrs exp": {"min": 10}, "Area": "Millbrook"}}
        requested: ["school_run"]
        offer: {"Childminder": "Amara Okafor"}
  - name: late train
    turns:
      - user: "my train gets in late so they need to close after 7pm"
        state: {"find_childminder": {"Closes": {"above": "19:00"}}}
        requested: []
      - user: "harbour side"
        state: {"find_childminder": {"Closes": {"above": "19:00"}, "Area": "Harbourside"}}
        requested: []
        offer: {"Childminder": "Nadia Benali"}
      - user: "how many spaces has she got left"
        state: {"find_childminder": {"Closes": {"above": "19:00"}, "Area": "Harbourside"}}
        requested: ["Spaces free"]
        offer: {"Childminder": "Nadia Benali"}
  - name: urdu
    turns:
      - user: "does anyone speak urdu? its what we use at home"
        state: {"find_childminder": {"Other language": "Urdu"}}
        requested: []
      - user: "which one opens earliest"
        state: {"find_childminder": {"Other language": "Urdu"}}
        offer: {"Childminder": "Imran Qureshi"}
      - user: "phone no and hourly rate pls"
        state: {"find_childminder": {"Other language": "Urdu"}}
        requested: ["Phone", "Rate (£/hr)"]
        offer: {"Childminder": "Imran Qureshi"}
  - name: tell me about owen
    turns:
      - user: "need school runs doing, larch hill"
        state: {"find_childminder": {"school_run": true, "Area": "Larch Hill"}}
        requested: []
      - user: "tell me about owen prosser"
        state: {"find_childminder": {"school_run": true, "Area": "Larch Hill"}}
        offer: {"Childminder": "Owen Prosser"}
      - user: "any pets?"
        state: {"find_childminder": {"school_run": true, "Area": "Larch Hill"}}
        requested: ["Pets in home?"]
        offer: {"Childminder": "Owen Prosser"}
  - name: raises the budget
    turns:
      - user: "old town max 5.50 ph"
        state: {"find_childminder": {"Area": "Old Town", "Rate (£/hr)": {"max": 5.5}}}
        requested: []
      - user: "ok could stretch to 6.50"
        state: {"find_childminder": {"Area": "Old Town", "Rate (£/hr)": {"max": 6.5}}}
        requested: []
      - user: "must do school run tho"
        state: {"find_childminder": {"Area": "Old Town", "Rate (£/hr)": {"max": 6.5}, "school_run": true}}
        requested: []
        offer: {"Childminder": "Sana Mirza"}
  - name: either language
    turns:
      - user: "french or spanish speaking please"
        state: {"find_childminder": {"Other language": {"any": ["French", "Spanish"]}}}
        requested: []
      - user: "dont mind which area"
        state: {"find_childminder": {"Other language": {"any": ["French", "Spanish"]}, "Area": {"dontcare": true}}}
        requested: []
      - user: "lowest rate?"
        state: {"find_childminder": {"Other language": {"any": ["French", "Spanish"]}, "Area": {"dontcare": true}}}
        offer: {"Childminder": "Colin Yeats"}
      - user: "what langauge does he speak"
        state: {"find_childminder": {"Other language": {"any": ["French", "Spanish"]}, "Area": {"dontcare": true}}}
        requested: ["Other language"]
        offer: {"Childminder": "Colin Yeats"}
  - name: animal lover
    turns:
      - user: "my son adores animals so id like a minder who has pets"
        state: {"find_childminder": {"Pets in home?": true}}
        requested: []
      - user: "more than 20 yrs experience"
        state: {"find_childminder": {"Pets in home?": true, "Yrs exp": {"above": 20}}}
        requested: []
      - user: "were in harbourside"
        state: {"find_childminder": {"Pets in home?": true, "Yrs exp": {"above": 20}, "Area": "Harbourside"}}
        requested: []
        offer: {"Childminder": "Dawn Pickering"}
      - user: "how do i get hold of her"
        state: {"find_childminder": {"Pets in home?": true, "Yrs exp": {"above": 20}, "Area": "Harbourside"}}
        requested: ["Phone"]
        offer: {"Childminder": "Dawn Pickering"}
  - name: all at once
    turns:
      - user: "millbrook, school run, no pets, over 12 years experience"
        state: {"find_childminder": {"Area": "Millbrook", "school_run": true, "Pets in home?": false, "Yrs exp": {"above": 12}}}
        requested: []
        offer: {"Childminder": "Priya Raman"}
      - user: "what time does she open and close"
        state: {"find_childminder": {"Area": "Millbrook", "school_run": true, "Pets in home?": false, "Yrs exp": {"above": 12}}}
        requested: ["Opens", "Closes"]
        offer: {"Childminder": "Priya Raman"}
  - name: three children
    turns:
      - user: "need 3 or more spaces, ive got three under five"
        state: {"find_childminder": {"Spaces free": {"min": 3}}}
        requested: []
      - user: "polish"
        state: {"find_childminder": {"Spaces free": {"min": 3}, "Other language": "Polish"}}
        requested: []
      - user: "language doesnt matter actually"
        state: {"find_childminder": {"Spaces free": {"min": 3}, "Other language": {"dontcare": true}}}
        requested: []
      - user: "who has the most spaces"
        state: {"find_childminder": {"Spaces free": {"min": 3}, "Other language": {"dontcare": true}}}
        offer: {"Childminder": "Tomasz Wrobel"}
  - name: compares two
    turns:
      - user: "who have you got in old town"
        state: {"find_childminder": {"Area": "Old Town"}}
        requested: []
      - user: "does helene marchand have pets"
        state: {"find_childminder": {"Area": "Old Town"}}
        requested: ["Pets in home?"]
        offer: {"Childminder": "Helene Marchand"}
      - user: "whats fiona strachans number"
        state: {"find_childminder": {"Area": "Old Town"}}
        requested: ["Phone"]
        offer: {"Childminder": "Fiona Strachan"}
  - name: in by half seven
    turns:
      - user: "need them open by 7.30am"
        state: {"find_childminder": {"Opens": {"max": "07:30"}}}
        requested: []
      - user: "eastfield, weve just moved"
        state: {"find_childminder": {"Opens": {"max": "07:30"}, "Area": "Eastfield"}}
        requested: []
      - user: "at least 15 years in the job"
        state: {"find_childminder": {"Opens": {"max": "07:30"}, "Area": "Eastfield", "Yrs exp": {"min": 15}}}
        requested: []
        offer: {"Childminder": "Wendy Garrick"}
      - user: "how much per hour"
        state: {"find_childminder": {"Opens": {"max": "07:30"}, "Area": "Eastfield", "Yrs exp": {"min": 15}}}
        requested: ["Rate (£/hr)"]
        offer: {"Childminder": "Wendy Garrick"}
