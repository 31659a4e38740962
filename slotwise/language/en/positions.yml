# Places in a list. `before`, `after` and `forms` are explained in language/rewriting.py.
before:
  '[#.,!?()]': ' '
  '(?<!number)(?<!option)(?<!item)(?<!\bno)(?<!ty) one\b': ''
  '\b(the|that|very|number|no|option|item|result|choice|please|(in|on) (the|your) list)\b': ''
  '\b(former|top)\b': 'first'
  '\b(latter|bottom|final)\b': 'last'
  '\b(penultimate|next to last|last but|before last)\b': 'second last'
after:
  '(?<=\d)(st|nd|rd|th)\b': ''
  '[ -](to|from)[ -]|-(?=last)': ' '
  '^last\b': '1 last'

forms:
  position: '(?P<number>\d{1,4}) (?P<from_end>\ (?:last|end))? (?:\ [a-z]+)?'
