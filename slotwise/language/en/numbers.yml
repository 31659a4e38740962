# Amounts. `before`, `after` and `forms` are explained in language/rewriting.py.
before:
  '[.!?]+$': ''
  '−': '-'
  '(?<=\d) ?½': '.5'
  '½': '0.5'
  '\b(a )?(couple|pair)( of)?\b|^both\b': '2'
  '^((just|only|for) )*(me|myself|alone|solo|by myself|on my own)( only| please)?$': '1'
  '\b(a|my) (friend|colleague|partner|wife|husband|girlfriend|boyfriend|son|daughter)\b': '1'
  '^(none|nil|nought|nothing)( at all| please| thanks| of \w+)?$': '0'
  '^no(?! (one|idea|clue|limit|preference|thanks|more|less|fewer)\b)(?=( [a-z]+)?$)': '0'
  '^(a )?single\b|^once$': '1'
  '^twice$': '2'
  '\b(a )?fiver\b': '5'
  '\b(a )?tenner\b': '10'
  '\b(a|one) second\b': '1 sec'
after:
  '\b(minus|negative) (?=\d)': '-'
  '(?<=\d)(st|nd|rd|th|ish)\b': ''
  '\b3 quarters( of)? an?\b': '0.75'
  '\b(a )?quarter( of)? an?\b': '0.25'
  '(?<!and a )\bhalf( of)? an?\b': '0.5'
  '(?<!and a )\bhalf(?=[ -](hour|day|mile|kilo|dozen))': '0.5'
  '^(\D*)\ban? (?=dozen|grand)|^(?=dozen)': '\g<1>1 '
  '\b(0\.\d+) (?=\d)': '\1 × '
  '(\d|half) (?=10{2,12}\b)': '\1 × '

# Words that multiply the number before them. Those in `money_scales` do so only for money.
scales: {dozen: 12, k: 1000, grand: 1000, mil: 1000000, mn: 1000000, bn: 1000000000}
money_scales: {m: 1000000, b: 1000000000}

# Words that follow a number without being what it counts.
not_units: [
  a, an, and, at, by, each, for, from, if, in, is, ish, max, maximum, minimum, of, only, or,
  per, please, plus, thanks, then, to, tops, total, will, would,
]

forms:
  number: '\d{1,3}(?:,\d{2,3})*,\d{3}(?!\d)(?:\.\d+)? | \d+[.,]\d+ | (?<![\w.])\.\d+ | \d+'
  half: '\ and\ a\ half\b'
  article: '\ban?\ (?=[^\W\d])'
  with_speaker: '^(?:just\ )?(?:me|myself)\ (?:and|plus)\ | \ (?:and|plus)\ (?:me|myself|i)$'
  joiner: '[\s,]* (?:and)? \s*'
