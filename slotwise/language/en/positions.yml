# Places in a list: 1 is the first, and -1 the last. language/chart.py explains the rules.

Place:
  Ordinal: within(ordinal, 1, 9999)
  former|top: 1
  last|latter|bottom|final: -1
  penultimate: -2
  next -? to -? last: -2
  one? before last: -2
  last but Small: -(small + 1)
  Ordinal -? to|from? -|the? last|end|bottom: within(-ordinal, -9999, -1)
  number|no|no.|option|item|result|choice|#? Small|Numeral: within(small, 1, 9999)
MaybePosition:
  that|this one: unclear()
  the Noun|other one: unclear()
  the|that? very? Place one|option|item|result|choice|Noun?: place
  MaybePosition in|on the|your list: maybeposition
