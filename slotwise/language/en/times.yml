# Times of day. `before`, `after` and `forms` are explained in language/rewriting.py.
before:
  '(?<![a-z])([ap])\.? ?m\b\.?|(?<=\d)([ap])\b': ' \1\2m'
  '[,!?@~]|\.(?!\d)': ' '
  '(?<![a-z])o['' ]?clock\b|-?ish\b': ' '
  '(\d[:.]?\d\d) ?(hours|hrs|h)$': '\1'
  '\b(12 |twelve )?(noon|mid-?day)\b': '12 noon'
  '\b(12 |twelve )?midnight\b': '12 midnight'
  '\b(tonight|tonite)\b': 'night'
  '\b(morning|afternoon|evening|night)s\b': '\1'
  '\b(a|at|about|around|approx|roughly|exactly|sharp|by|for|from|say|maybe|please|or so)\b': ''
  '\b(in|on|the|this|next|today|tomorrow|(mon|tues|wednes|thurs|fri|satur|sun)day)\b': ''
  '^(before|after|until|till|early|late|sometime)\b': ''
after:
  '\bhalf[ -](past )?': '30 minutes past '
  '\bquarter\b': '15'
  '\bafter\b': 'past'
  '\b(before|till?|of)\b': 'to'
  '(?<=\d) ?(mins?|minutes?)\b': ' minutes'
  ' oh (?=\d\b)': ' 0'
  '^oh (?=\d)': '0'
  '^(morning|afternoon|evening|night) (\d.*)': '\2 \1'
  '\b([ap]m|noon|midnight) (morning|afternoon|evening|night)$': '\1'

# The hour that opens the twelve in which a time with this word falls.
halves: {am: 0, pm: 12, morning: 0, afternoon: 12, evening: 13, night: 17, noon: 6, midnight: 18}

dayparts:
  morning: ["05:00", "11:59"]
  afternoon: ["12:00", "16:59"]
  evening: ["17:00", "21:59"]
  night: ["18:00", "23:59"]
  lunchtime: ["12:00", "14:00"]

forms:
  clock: >-
    (?P<hour>\d{1,2}?) (?: [:.h\ -]? (?P<minute>[0-5]\d) (?::[0-5]\d)? )? \ ?(?P<half>[a-z]+)?
  # Without "minutes", only a multiple of five: "7 to 9" is a range.
  offset: >-
    (?: (?P<round>5|10|15|20|25) | (?P<exact>[1-5]?\d)\ minutes )
    \ (?: past | (?P<to>to) ) \ (?P<hour>\d{1,2}) \ ?(?P<half>[a-z]+)?
