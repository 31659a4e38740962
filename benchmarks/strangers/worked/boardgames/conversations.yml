format: 1
clock: 2030-05-01 12:00
conversations:
  - name: a hen do
    turns:
      - user: "need a party game for my sisters hen do"
        state: {"find_game": {"Genre": "Party"}}
        requested: []
      - user: "has to take at least 10 players"
        state: {"find_game": {"Genre": "Party", "Max players": {"min": 10}}}
        requested: []
      - user: "under 20 quid"
        state: {"find_game": {"Genre": "Party", "Max players": {"min": 10}, "Price £": {"below": 20}}}
        requested: []
        offer: {"Title": "Whisper Chain"}
      - user: "have you got it in"
        state: {"find_game": {"Genre": "Party", "Max players": {"min": 10}, "Price £": {"below": 20}}}
        requested: ["in_stock"]
        offer: {"Title": "Whisper Chain"}
  - name: working together
    turns:
      - user: "my kids fight so something cooperative"
        state: {"find_game": {"Co-op?": true}}
        requested: []
      - user: "family game"
        state: {"find_game": {"Co-op?": true, "Genre": "Family"}}
        requested: []
      - user: "cheapest"
        state: {"find_game": {"Co-op?": true, "Genre": "Family"}}
        offer: {"Title": "Sock Monsters"}
      - user: "how long does it take"
        state: {"find_game": {"Co-op?": true, "Genre": "Family"}}
        requested: ["Play time (mins)"]
        offer: {"Title": "Sock Monsters"}
  - name: heavy strategy
    turns:
      - user: "heavy stratgy games"
        state: {"find_game": {"Complexity": "Heavy", "Genre": "Strategy"}}
        requested: []
      - user: "only ones you have in stock"
        state: {"find_game": {"Complexity": "Heavy", "Genre": "Strategy", "in_stock": true}}
        requested: []
        offer: {"Title": "Harbour Barons"}
      - user: "how many can play"
        state: {"find_game": {"Complexity": "Heavy", "Genre": "Strategy", "in_stock": true}}
        requested: ["Max players"]
        offer: {"Title": "Harbour Barons"}
      - user: "who makes it"
        state: {"find_game": {"Complexity": "Heavy", "Genre": "Strategy", "in_stock": true}}
        requested: ["Publisher"]
        offer: {"Title": "Harbour Barons"}
  - name: corrects the genre
    turns:
      - user: "fantasy"
        state: {"find_game": {"Genre": "Fantasy"}}
        requested: []
      - user: "no sorry mystery, he likes detective stuff"
        state: {"find_game": {"Genre": "Mystery"}}
        requested: []
      - user: "by ironwood"
        state: {"find_game": {"Genre": "Mystery", "Publisher": "Ironwood"}}
        requested: []
        offer: {"Title": "Cipher Street"}
      - user: "price?"
        state: {"find_game": {"Genre": "Mystery", "Publisher": "Ironwood"}}
        requested: ["Price £"]
        offer: {"Title": "Cipher Street"}
  - name: secret santa
    turns:
      - user: "secret santa at work, budget is £15"
        state: {"find_game": {"Price £": {"max": 15}}}
        requested: []
      - user: "a quiz type game"
        state: {"find_game": {"Price £": {"max": 15}, "Genre": "Trivia"}}
        requested: []
        offer: {"Title": "Time Liners"}
      - user: "is it co op"
        state: {"find_game": {"Price £": {"max": 15}, "Genre": "Trivia"}}
        requested: ["Co-op?"]
        offer: {"Title": "Time Liners"}
  - name: lunch break
    turns:
      - user: "something we can finish in under 30 mins"
        state: {"find_game": {"Play time (mins)": {"below": 30}}}
        requested: []
      - user: "not party games"
        state: {"find_game": {"Play time (mins)": {"below": 30}, "Genre": {"not": ["Party"]}}}
        requested: []
      - user: "no trivia either"
        state: {"find_game": {"Play time (mins)": {"below": 30}, "Genre": {"not": ["Party", "Trivia"]}}}
        requested: []
      - user: "quickest one?"
        state: {"find_game": {"Play time (mins)": {"below": 30}, "Genre": {"not": ["Party", "Trivia"]}}}
        offer: {"Title": "Sock Monsters"}
  - name: names a game
    turns:
      - user: "what do you have from foxglove"
        state: {"find_game": {"Publisher": "Foxglove"}}
        requested: []
      - user: "how much is canal kings"
        state: {"find_game": {"Publisher": "Foxglove"}}
        requested: ["Price £"]
        offer: {"Title": "Canal Kings"}
      - user: "is it complicated"
        state: {"find_game": {"Publisher": "Foxglove"}}
        requested: ["Complexity"]
        offer: {"Title": "Canal Kings"}
      - user: "what do the staff say about it"
        state: {"find_game": {"Publisher": "Foxglove"}}
        requested: ["Staff notes"]
        offer: {"Title": "Canal Kings"}
  - name: a price range
    turns:
      - user: "between £30 and £45"
        state: {"find_game": {"Price £": {"min": 30, "max": 45}}}
        requested: []
      - user: "strategy or fantasy"
        state: {"find_game": {"Price £": {"min": 30, "max": 45}, "Genre": {"any": ["Strategy", "Fantasy"]}}}
        requested: []
      - user: "whats the newest"
        state: {"find_game": {"Price £": {"min": 30, "max": 45}, "Genre": {"any": ["Strategy", "Fantasy"]}}}
        offer: {"Title": "Salt and Silk"}
      - user: "when did it come out"
        state: {"find_game": {"Price £": {"min": 30, "max": 45}, "Genre": {"any": ["Strategy", "Fantasy"]}}}
        requested: ["Released"]
        offer: {"Title": "Salt and Silk"}
  - name: any publisher
    turns:
      - user: "tin badger games in stock"
        state: {"find_game": {"Publisher": "Tin Badger", "in_stock": true}}
        requested: []
      - user: "actually dont care who the publisher is"
        state: {"find_game": {"Publisher": {"dontcare": true}, "in_stock": true}}
        requested: []
      - user: "which takes the most players"
        state: {"find_game": {"Publisher": {"dontcare": true}, "in_stock": true}}
        offer: {"Title": "Karaoke Chaos"}
  - name: a long weekend
    turns:
      - user: "cabin weekend coming up, want a game that lasts over 2 hours"
        state: {"find_game": {"Play time (mins)": {"above": 120}}}
        requested: []
      - user: "coop"
        state: {"find_game": {"Play time (mins)": {"above": 120}, "Co-op?": true}}
        requested: []
      - user: "fantasy n in stock"
        state: {"find_game": {"Play time (mins)": {"above": 120}, "Co-op?": true, "Genre": "Fantasy", "in_stock": true}}
        requested: []
        offer: {"Title": "Runekeep"}
      - user: "how much and how many players"
        state: {"find_game": {"Play time (mins)": {"above": 120}, "Co-op?": true, "Genre": "Fantasy", "in_stock": true}}
        requested: ["Price £", "Max players"]
        offer: {"Title": "Runekeep"}
  - name: not heavy
    turns:
      - user: "nothing heavy, its for my nan"
        state: {"find_game": {"Complexity": {"not": ["Heavy"]}}}
        requested: []
      - user: "she likes a murder mystery"
        state: {"find_game": {"Complexity": {"not": ["Heavy"]}, "Genre": "Mystery"}}
        requested: []
      - user: "made by northlight"
        state: {"find_game": {"Complexity": {"not": ["Heavy"]}, "Genre": "Mystery", "Publisher": "Northlight"}}
        requested: []
        offer: {"Title": "The Vanishing Clerk"}
      - user: "is that available"
        state: {"find_game": {"Complexity": {"not": ["Heavy"]}, "Genre": "Mystery", "Publisher": "Northlight"}}
        requested: ["in_stock"]
        offer: {"Title": "The Vanishing Clerk"}
  - name: recent releases
    turns:
      - user: "anything released after 1 jan 2030"
        state: {"find_game": {"Released": {"above": "2030-01-01"}}}
        requested: []
      - user: "medium complexity"
        state: {"find_game": {"Released": {"above": "2030-01-01"}, "Complexity": "Medium"}}
        requested: []
      - user: "family games only"
        state: {"find_game": {"Released": {"above": "2030-01-01"}, "Complexity": "Medium", "Genre": "Family"}}
        requested: []
        offer: {"Title": "Busy Burrows"}
  - name: raises the budget
    turns:
      - user: "fantasy game 25 pounds tops"
        state: {"find_game": {"Genre": "Fantasy", "Price £": {"max": 25}}}
        requested: []
        offer: {"Title": "Goblin Bazaar"}
      - user: "hmm ok go up to 40"
        state: {"find_game": {"Genre": "Fantasy", "Price £": {"max": 40}}}
        requested: []
      - user: "one where we all play on the same team"
        state: {"find_game": {"Genre": "Fantasy", "Price £": {"max": 40}, "Co-op?": true}}
        requested: []
        offer: {"Title": "Lantern Quest"}
  - name: competitive
    turns:
      - user: "competitive games only, no co-op"
        state: {"find_game": {"Co-op?": false}}
        requested: []
      - user: "from blue kettel"
        state: {"find_game": {"Co-op?": false, "Publisher": "Blue Kettle"}}
        requested: []
      - user: "priciest one"
        state: {"find_game": {"Co-op?": false, "Publisher": "Blue Kettle"}}
        offer: {"Title": "Salt and Silk"}
      - user: "what kind of game is it"
        state: {"find_game": {"Co-op?": false, "Publisher": "Blue Kettle"}}
        requested: ["Genre"]
        offer: {"Title": "Salt and Silk"}
  - name: tell me about llamas
    turns:
      - user: "light games pls"
        state: {"find_game": {"Complexity": "Light"}}
        requested: []
      - user: "tell me about llama drama"
        state: {"find_game": {"Complexity": "Light"}}
        offer: {"Title": "Llama Drama"}
      - user: "how long is a game"
        state: {"find_game": {"Complexity": "Light"}}
        requested: ["Play time (mins)"]
        offer: {"Title": "Llama Drama"}
  - name: all at once
    turns:
      - user: "in stock trivia game for at least 8 people, under £21"
        state: {"find_game": {"in_stock": true, "Genre": "Trivia", "Max players": {"min": 8}, "Price £": {"below": 21}}}
        requested: []
        offer: {"Title": "Brain Freeze"}
      - user: "whos the publisher"
        state: {"find_game": {"in_stock": true, "Genre": "Trivia", "Max players": {"min": 8}, "Price £": {"below": 21}}}
        requested: ["Publisher"]
        offer: {"Title": "Brain Freeze"}
  - name: money no object
    turns:
      - user: "husbands 40th, he collects ironwood games"
        state: {"find_game": {"Publisher": "Ironwood"}}
        requested: []
      - user: "price doesnt matter"
        state: {"find_game": {"Publisher": "Ironwood", "Price £": {"dontcare": true}}}
        requested: []
      - user: "the longest one to play"
        state: {"find_game": {"Publisher": "Ironwood", "Price £": {"dontcare": true}}}
        offer: {"Title": "Emberthrone"}
      - user: "do u have it in stock"
        state: {"find_game": {"Publisher": "Ironwood", "Price £": {"dontcare": true}}}
        requested: ["in_stock"]
        offer: {"Title": "Emberthrone"}
  - name: a time range
    turns:
      - user: "45 to 90 minutes"
        state: {"find_game": {"Play time (mins)": {"min": 45, "max": 90}}}
        requested: []
      - user: "anything except foxglove"
        state: {"find_game": {"Play time (mins)": {"min": 45, "max": 90}, "Publisher": {"not": ["Foxglove"]}}}
        requested: []
      - user: "co-operative strategy"
        state: {"find_game": {"Play time (mins)": {"min": 45, "max": 90}, "Publisher": {"not": ["Foxglove"]}, "Co-op?": true, "Genre": "Strategy"}}
        requested: []
        offer: {"Title": "Polar Station"}
      - user: "any staff notes on it"
        state: {"find_game": {"Play time (mins)": {"min": 45, "max": 90}, "Publisher": {"not": ["Foxglove"]}, "Co-op?": true, "Genre": "Strategy"}}
        requested: ["Staff notes"]
        offer: {"Title": "Polar Station"}
  - name: compares two
    turns:
      - user: "show me family games"
        state: {"find_game": {"Genre": "Family"}}
        requested: []
      - user: "is treetop rally in stock"
        state: {"find_game": {"Genre": "Family"}}
        requested: ["in_stock"]
        offer: {"Title": "Treetop Rally"}
      - user: "how many players is pickle panic"
        state: {"find_game": {"Genre": "Family"}}
        requested: ["Max players"]
        offer: {"Title": "Pickle Panic"}
  - name: two publishers
    turns:
      - user: "northlight or foxglove"
        state: {"find_game": {"Publisher": {"any": ["Northlight", "Foxglove"]}}}
        requested: []
      - user: "party game thats in stock"
        state: {"find_game": {"Publisher": {"any": ["Northlight", "Foxglove"]}, "Genre": "Party", "in_stock": true}}
        requested: []
        offer: {"Title": "Hat Trick"}
      - user: "whats it cost"
        state: {"find_game": {"Publisher": {"any": ["Northlight", "Foxglove"]}, "Genre": "Party", "in_stock": true}}
        requested: ["Price £"]
        offer: {"Title": "Hat Trick"}
