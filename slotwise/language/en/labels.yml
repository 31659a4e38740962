# Descriptions of the labels that are no builder's own.

slots:
  "@position": the first second or last one
  "@asked": it does not matter

# These follow the bot's own slots, as a model knows its labels by place. Add new ones here.
last_slots:
  "@text": what it is like or is good for
  "@top": how many to show
  "@quantity": how many to buy

intents:
  plain: i would like that one
  out_of_scope: something unrelated
  request: does it have something else  # about a column that the table lacks
  alternatives: what else is there
  list: show me all of them
  count: how many are there
  describe: tell me about it
  recap: what have i asked for so far
  restart: start over
  cancel: cancel that
  resume: continue where we were
  undo: undo that
  repeat: say that again
  why: why do you need that
  help: what can you do
  human: talk to a person
  greet: hello
  thank: thank you
  bye: goodbye

# For a bot that has such a thing.
search_intents:
  compare: what is the difference between them
  similar: the same but different
  reject: not that one
  explain: why that one
  average: what is the average
  range: what is the range from lowest to highest
  total: what is the total added up
basket_intents:
  add: add it to my basket
  set_quantity: make it two of those
  remove: take it out of my basket
  basket: what is in my basket
document_intents:
  question: what is your policy

# What the shipped parser calls those that stand for no column. It was trained with these words.
pseudo_columns:
  "@position": place in list
  "@asked": whatever
  "@text": description
  "@top": how many shown
  "@quantity": quantity
  "@reference": reference
