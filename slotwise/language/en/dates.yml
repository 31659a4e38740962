# Dates. `before`, `after` and `forms` are explained in language/rewriting.py.
before:
  '^(\d{4}-\d\d-\d\d)[t ]\d\d:\d\d.*': '\1'
  '[,!?]|\.(?!\d)': ' '
  '\b(at )?\d{1,2}((:\d\d)? ?[ap]m|:\d\d)\b| at \d{1,2}$': ''
  '\b(tom+or+ow|tom+[ao]r+ow?|tmrw?|tmw|2mor+ow?|2moro)\b': 'tomorrow'
  '\b(tonight|tonite|2day|2nite|tdy|(right )?now|this (morning|afternoon|evening))\b': 'today'
  '\blast night\b': 'yesterday'
  '\b(in the |at )?(morning|afternoon|evening|night|lunchtime|noon)\b': ''
  '\b(christmas|xmas) eve\b': 'december 24'
  '\b(christmas|xmas)( day)?\b': 'december 25'
  '\bboxing day\b': 'december 26'
  '\bnew year''?s eve\b': 'december 31'
  '\bnew year''?s day\b': 'january 1'
  '\bvalentine''?s( day)?\b': 'february 14'
  '\b(a|one) fortnight\b': '2 weeks'
  '\ba couple( of)?\b': '2'
  '\ban?(?= (day|week|month|year))': '1'
  '\bnineteen (fifties|sixties|seventies|eighties|nineties)': '\1'
  '\bfifties\b': '50s'
  '\bsixties\b': '60s'
  '\bseventies\b': '70s'
  '\beighties\b': '80s'
  '\bnineties\b': '90s'
  '\bnoughties\b': '00s'
  # Marks the century of a year in words, which would otherwise read as a day of the month.
  '\bnineteen (?=oh|ten|eleven|twelve|\w+teen|\w+ty\b)': '19~ '
  '\btwenty (?=oh|ten|eleven|twelve|\w+teen|\w+ty\b)': '20~ '
after:
  '~ oh ': '0'
  '~ ': ''
  '\b(the|of|on|for|please|during|around|about|maybe)\b': ''
  '^(by|before|after|since|from|until|till)\b': ''
  '(?<=\d)(st|nd|rd|th)\b': ''
  '(?<=\d)[-/]?(?=[a-z]{3})|(?<=[a-z]{3})[-/]?(?=\d)': ' '
  '\b(this )?coming\b|\bupcoming\b': 'this'
  '\bprevious\b': 'last'
  '\b(day|week|month|year)(s''?|''s)( time)?(?!\w)': '\1'
  '^day(?= (after|before))': '1 day'
  '^in (\d+ (day|week|month|year))( from today)?$': '\1 from today'
  '^(in|year|in year) ': ''
  ' ago$': ' before today'
  '^(\w+) after next$': '1 \1 after next \1'
  '^1 (weekend|\w+day) after': '1 week after'
  '^(next|this|last) week (\w+day)$': '\2 \1 week'
  '^(\w+day|tomorrow) week$': '1 week from \1'
  '^(\d+ week) (\w+day|tomorrow)$': '\1 from \2'

# Each name's other spellings. A long name is also known with one letter wrong.
weekdays:
  monday: [mon]
  tuesday: [tue, tues]
  wednesday: [wed, weds, wensday]
  thursday: [thu, thur, thurs]
  friday: [fri]
  saturday: [sat]
  sunday: [sun]
months:
  january: [jan]
  february: [feb]
  march: [mar]
  april: [apr]
  may: []
  june: [jun]
  july: [jul]
  august: [aug]
  september: [sep, sept]
  october: [oct]
  november: [nov]
  december: [dec]

days: {yesterday: -1, today: 0, tomorrow: 1}
steps: {last: -1, this: 0, next: 1}
units: {day: days, week: weeks, weekend: weekends, month: months, year: years}

forms:
  named_day: '(?P<day>[a-z]+)'
  weekday: '(?:(?P<step>last|this|next)\ )? (?P<weekday>[a-z]+)'
  weekday_of_week: '(?P<weekday>[a-z]+) \ (?P<step>last|this|next) \ week'
  calendar_unit: '(?P<step>last|this|next)? \ ? (?P<unit>weekend|week|month|year)'
  shifted: >-
    (?P<count>\d{1,4}) \ (?P<unit>day|week|month|year)
    \ (?: from | after | (?P<back>before) ) \ (?P<anchor>.+)
  with_weekday: '(?:this\ |next\ )? (?P<weekday>[a-z]+) \ (?P<date>.+)'
  year: '(?P<year>[12]\d{3} | ''\d\d)'
  decade: '''? (?P<decade>(?:[12]\d)?\d0) ''?s'
  month: '(?:(?P<step>last|this|next)\ )? (?P<month>[a-z]+) (?:\ (?P<year>\d{4}|''\d\d))?'
  day_month: '(?P<day>\d{1,2}) (?: \ (?P<month>[a-z]+) (?:\ (?P<year>\d{4}|''?\d\d))? )?'
  month_day: '(?P<month>[a-z]+) \ (?P<day>\d{1,2}) (?:\ (?P<year>\d{4}|''?\d\d))?'
  day_of_month: '(?P<day>\d{1,2}) \ (?P<step>last|this|next) \ month'
  iso: '(?P<year>\d{4}) [-/.] (?P<month>\d{1,2}) (?: [-/.] (?P<day>\d{1,2}) )?'
  numeric: '(?P<one>\d{1,2}) [-/.] (?P<other>\d{1,2}) (?: [-/.] (?P<year>\d{4}|\d\d) )?'
