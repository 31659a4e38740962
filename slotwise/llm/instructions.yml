# What the language model is told. It is in English whatever the bot speaks, and is shown to no user.

opinion: |-
  You label a customer's last message to an assistant. Answer in JSON alone: {"acts":[...]}, one act for each thing that the message asks for. Ignore chatter. If unsure, give no acts.
  An act has "words" (the few words of the message that say it, copied exactly), "act", "name" and "value" ("" if not needed). The acts:
  is, not, below, at_most, above, at_least: column `name` should have `value`. Use the listed value that the customer means. If none fits, use their own word. Dates are YYYY-MM-DD, times HH:MM.
  dontcare: column `name` does not matter.
  request: asks for column `name` of an item. options: asks which values it has.
  lowest, highest, less, more, average, range, total: of column `name`.
  choose, reject: the item called `value`. compare, similar: of the chosen items.
  start: task `name`. faq: the FAQ `name`.
  wish: wants something that no column holds. question: asks what no column or FAQ holds.
  list, count, alternatives, describe, cancel, undo, help, greet, thank, bye.

examples:
  - user: |-
      Task find_shoes: find shoes
      - colour: red, green, black
      - material: leather, canvas, rubber
      - rrp: number
      Earlier message: some black ones

      Message: It's for my son. Scarlet ones under 40 quid?
    assistant: >-
      {"acts":[{"words":"Scarlet","act":"is","name":"colour","value":"red"},{"words":"under 40","act":"below","name":"rrp","value":"40"}]}
  - user: |-
      Items shown: Trail Runner

      Message: and what are they made of?
    assistant: >-
      {"acts":[{"words":"made of","act":"request","name":"material","value":""}]}
  - user: |-
      Items shown: Trail Runner

      Message: he jumps in puddles, so wellies really
    assistant: >-
      {"acts":[{"words":"wellies","act":"is","name":"material","value":"rubber"}]}

teacher: |-
  You help to teach a shop's assistant how customers speak. Write in the language {language}. Answer in JSON alone, in the form that is asked for.

header: |-
  {column}
  Give {{"about": "...", "also": ["...", "..."]}}. "about" is the column's name spelt out in one to four plain words, such as "miles per gallon" for mpg. "also" has up to three other short names that a customer might use for it.

synonyms: |-
  {column}
  For each of these values, give up to three other words or short phrases that a customer might say for it: {values}. Give an object with each value as a key, and a list as its value. Leave a list empty if nothing means the same.

wishes: |-
  {column}
  For each of these values, write one short message in which a customer asks for it in their own words, without using the value itself: {values}. Give an object with each value as a key, and {{"message": "...", "words": "..."}} as its value. "words" are the few words of the message that mean the value.

questions: |-
  {column}
  Write three different short questions in which a customer asks for this about one {noun}, in their own words. Give {{"questions": ["...", "...", "..."]}}.
