version: "3.1"
nlu:
  - intent: wave
    examples: |
      - hello
      - hi there
      - good morning
  - intent: yes
    examples: |
      - yes
      - yes please
      - sure
  - intent: no
    examples: |
      - no
      - no thanks
      - nope
  - intent: buy
    examples: |
      - I want a ticket
      - sell me a ticket to [Mull]{"entity": "port", "role": "to"}
      - a ticket to [Iona]{"entity": "port", "role": "to"} please
      - a ticket from [Oban]{"entity": "port", "role": "from"} to [Mull]{"entity": "port", "role": "to"}
  - intent: inform
    examples: |
      - to [Iona]{"entity": "port", "role": "to"}
      - to [Mull]{"entity": "port", "role": "to"}
      - 2 seats
      - three
  - intent: map
    examples: |
      - show me the map
      - is there a route map
  - intent: faq/dogs
    examples: |
      - can my dog come
      - are pets allowed
