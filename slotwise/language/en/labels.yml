# Descriptions of the labels that every bot has.

slots:
  "@position": the first second or last one
  "@asked": it does not matter

intents:
  plain: i would like that one
  out_of_scope: something unrelated
  request: does it have something else  # about a column that the table lacks
  alternatives: what else is there
  list: show me all of them
  count: how many are there
  describe: tell me about it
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
