# Dates. language/chart.py explains the rules, and language/dates.py has their operations.

misspelt: [Weekday, Month, NamedDay]  # the first spelling of a long name may have a letter wrong

written:  # by the bot, and in tables
  months: January February March April May June July August September October November December
  weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  plain: "{day} {month} {year}"
  with_weekday: "{weekday} {day} {month} {year}"
  fillers: st nd rd th of the at

Weekday: {monday|mon: 0, tuesday|tue|tues: 1, wednesday|wed|weds|wensday: 2,
          thursday|thu|thur|thurs: 3, friday|fri: 4, saturday|sat: 5, sunday|sun: 6}
Month: {january|jan: 1, february|feb: 2, march|mar: 3, april|apr: 4, may: 5, june|jun: 6,
        july|jul: 7, august|aug: 8, september|sep|sept: 9, october|oct: 10, november|nov: 11,
        december|dec: 12}
NamedDay: {yesterday: -1, today|tdy|now: 0, tomorrow|tommorow|tomoro|tmrw|tmr|tmw|2moro|2morrow: 1}
Step: {last|previous: -1, this|coming|upcoming: 0, this coming: 0, next: 1}
Third: {start|beginning|early: 0, middle|mid: 1, end|late: 2}
Tenties: {fifties: 50, sixties: 60, seventies: 70, eighties: 80, nineties: 90, noughties: 0}

Year:
  /(?P<whole>[12]\d{3})/: numeral(whole)
  Scaled: within(scaled, 1000, 2999)
  Scaled and? Small: within(scaled + small, 1000, 2999)
  Teen|Tens Small: within(teen * 100 + small, 1910, 2099)
  Teen|Tens oh Digit: within(teen * 100 + digit, 1900, 2099)
  /['’](?P<year>\d\d)/: full_year(year, now)
ShortYear:
  /(?P<year>\d\d)/: full_year(year, now)
NthDay:
  the? Ordinal: within(ordinal, 1, 31)
Day:
  NthDay: nthday
  the? Small|Figures: within(small, 1, 31)
Figures:
  /(?P<whole>\d\d?)/: numeral(whole)

DayMonth:
  Day of|-|/|.? Month: written(day=day, month=month)
  Month .|-|/? Day: written(day=day, month=month)
  christmas|xmas day?: written(day=25, month=12)
  christmas|xmas eve: written(day=24, month=12)
  boxing day: written(day=26, month=12)
  new year's|years|year eve: written(day=31, month=12)
  new year's|years|year day: written(day=1, month=1)
  valentine's|valentines day?: written(day=14, month=2)
Dated:
  DayMonth: daymonth
  DayMonth .? ,|-|/|of|in? Year: written(daymonth, year=year)
  Day -|/ Month -|/ ShortYear: written(day=day, month=month, year=shortyear)
  /(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)/: written(day=day, month=month, year=year)
  /(?<![\d/-])(?P<one>\d\d?)([-/.])(?P<other>\d\d?)\2(?P<year>\d{4}|\d\d)/: in_figures(one, other, year, now)
  /(?<![\d/])(?P<one>\d\d?)/(?P<other>\d\d?)(?!/\d)/: in_figures(one, other, year, now)
Written:
  Dated: dated
  Weekday: written(weekday=weekday)
  this|next? Weekday ,|.? Dated: written(dated, weekday=weekday)
  this|next? Weekday ,? NthDay: written(day=nthday, weekday=weekday)
  Month ,|-|of? Year: written(month=month, year=year)
  /(?P<year>[12]\d{3})[-/](?P<month>0\d|1[0-2])(?![-/]\d)/: written(month=month, year=year)
Loose:  # a date only beside another, or where one is expected
  Day: written(day=day)
  Month: written(month=month)

Week:
  Step week: calendar("week", step, now)
  the? week after next: calendar("week", 2, now)
WholeMonth:
  Step month: calendar("month", step, now)
  of the month: calendar("month", 0, now)
  the? month after next: calendar("month", 2, now)
  next Month: beyond(written(month=month), 1, now)
  last Month: beyond(written(month=month), -1, now)
  this|in|of Month: resolve(written(month=month), now)
  in|of Month Year: resolve(written(month=month, year=year), now)
WholeYear:
  Step year: calendar("year", step, now)
  the? year after next: calendar("year", 2, now)
Days:
  Measure: in_days(measure)
  Days '|'s? time: days

Date:
  Written: resolve(written, now)
  Week|WholeMonth|WholeYear: week
  NamedDay: calendar("day", namedday, now)
  on NthDay: resolve(written(day=nthday), now)
  on Date: date
  next Weekday: inside(written(weekday=weekday), calendar("week", 1, now))
  last|previous Weekday: beyond(written(weekday=weekday), -1, now)
  Step Weekday: coming(weekday, now)
  Weekday of|,? Week: inside(written(weekday=weekday), week)
  Week on|,? Weekday: inside(written(weekday=weekday), week)
  the? Weekday after next: inside(written(weekday=weekday), calendar("week", 2, now))
  the? weekend: weekend(calendar("week", 0, now))
  Step weekend: weekend(calendar("week", step, now))
  the? weekend after next: weekend(calendar("week", 2, now))
  NthDay of the month: resolve(written(day=nthday), now)
  NthDay of? WholeMonth: inside(written(day=nthday), wholemonth)
  the? Ordinal Weekday of? WholeMonth: inside(written(weekday=weekday), wholemonth, ordinal)
  the? last Weekday of? WholeMonth: inside(written(weekday=weekday), wholemonth, -1)
  DayMonth|Loose ,|of? WholeYear: inside(daymonth, wholeyear)
  NamedDay ,? Dated: inside(dated, calendar("day", namedday, now))
  in Days: shift(calendar("day", 0, now), days)
  Days ago: shift(calendar("day", 0, now), -days)
  Days after Date: shift(date, days)
  Days before Date: shift(date, -days)
  in? Days from now: shift(calendar("day", 0, now), days)
  the? Third of|-? WholeMonth: third_of(wholemonth, third)
  the? Third -? Month: third_of(resolve(written(month=month), now), third)
  the? day after Date: shift(date, measure(1, "day"))
  the? day before Date: shift(date, measure(-1, "day"))
  the Weekday after Date: inside(written(weekday=weekday), following(date, 1))
  the Weekday before Date: inside(written(weekday=weekday), following(date, -1))
  the Weekday|day|week|weekend after|before Noun: unclear()
  every Weekday: unclear()
MaybeDate:
  Loose: resolve(loose, now)
  Year: years(year)
  Weekday Day: resolve(written(day=day, weekday=weekday), now)
  DayMonth ShortYear: resolve(written(daymonth, year=shortyear), now)
  /(?P<one>\d\d?)[-.](?P<other>\d\d?)/: resolve(in_figures(one, other, year, now), now)
  /['’]?(?P<first>([12]\d)?\d0)['’]?s/: decade(first, now)
  nineteen? Tenties: decade(tenties, now)
  # "For a week from Friday" may be a stay that begins on Friday.
  Days from|on? Date: shift(date, days)
  Date week: shift(date, measure(1, "week"))

Later: {later: 1, earlier|sooner: -1}
Dates:
  from? Written To Written|Loose: dates(written, written2, now)
  from? Loose To Written: dates(loose, written, now)
  from? NthDay To NthDay: dates(written(day=nthday), written(day=nthday2), now)
  from? Month To Month: dates(written(month=month), written(month=month2), now)
  from? DayMonth To Day ,? Year: dates(written(daymonth, year=year), written(day=day), now)
  from? Date To Written: dates(date, written, now)
  from? Date To NthDay: dates(date, written(day=nthday), now)
  from? Date To Date: Between(date, date2)
  between Written|Date and Written|Loose: dates(written, written2, now)
  between Loose and Written: dates(loose, written, now)
  between NthDay and NthDay: dates(written(day=nthday), written(day=nthday2), now)
  between Month and Month: dates(written(month=month), written(month=month2), now)
  between Date and Date: Between(date, date2)
  Day or Dated: choice(dates(written(day=day), dated, now))
  Dated or Day: choice(dates(dated, written(day=day), now))
  Date or Date: Alternatives(date, date2)
  Days Later: Change(days * later)
  Later by Days: Change(days * later)
  the day|night after: Change(measure(1, "day"))
  the day|night before: Change(measure(-1, "day"))
  the? next|following day: Change(measure(1, "day"))
  the previous day: Change(measure(-1, "day"))
  the week after: Change(measure(1, "week"))
  the week before: Change(measure(-1, "week"))
  the following week: Change(measure(1, "week"))
