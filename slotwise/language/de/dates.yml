# Dates. language/chart.py explains the rules, and language/dates.py has their operations.
# The full names of months and weekdays come from CLDR.

misspelt: [Weekday, Month]  # the first spelling of a long name may have a letter wrong

written:  # by the bot, and in tables
  plain: "{day}. {month} {year}"
  with_weekday: "{weekday}, {day}. {month} {year}"
  fillers: am den dem der mo di mi do fr sa so

Weekday: {sonnabend: 5}
ShortWeekday: {mo: 0, di: 1, mi: 2, do: 3, fr: 4, sa: 5}
So: {so: 6}  # far more often it means "about"
Month: {jan|jänner|jaenner: 1, feb|febr|feber: 2, mär|mrz|märz|maerz: 3, apr: 4, jun: 6, jul: 7,
        aug: 8, sep|sept: 9, okt: 10, nov: 11, dez: 12}
NamedDay:
  vorgestern: -2
  gestern: -1
  heute|heut: 0
  # Not the morning, nor the greeting of "Morgen, ich suche ...".
  /(?<!guten )(?<!\bam )(?<!jeden )(?<!diesen )(?<!chsten )(?<!frühen )(?<!schönen )(?!^morgen[,!] (?!um |ab |gegen |\d|bitte))morgen/: 1
  übermorgen|uebermorgen: 2
Next:
  /n(ä|ae?)chste[mnrs]?/: 1
AfterNext:
  /(ü|ue?)bern(ä|ae?)chste[mnrs]?/: 2
Last:
  /(letzte|vorige|vergangene)[mnrs]?/: -1
This:
  /diese[mnrs]?/: 0
Coming:
  /kommende[mnrs]?/: 1
Step:
  Next|AfterNext|Last|This|Coming: next
  /vorletzte[mnrs]?/: -2
Third: {anfang: 0, mitte: 1, ende: 2}
Tenties: {fünfziger|fünfzigern: 50, sechziger|sechzigern: 60, siebziger|siebzigern: 70,
          achtziger|achtzigern: 80, neunziger|neunzigern: 90}

Year:
  /(?P<whole>[12]\d{3})/: numeral(whole)
  /['’](?P<year>\d\d)(?!\d)/: full_year(year, now)
ShortYear:
  /(?P<year>\d\d)/: full_year(year, now)
TheDay:  # without an article, the full stop of "4." may only end a sentence
  der|den|dem|zum|vom Ordinal: within(ordinal, 1, 31)
NthDay:
  TheDay|Ordinal: within(theday, 1, 31)
Day:
  NthDay: nthday
  der|den|dem? Figures: within(figures, 1, 31)
Figures:
  /(?P<whole>\d\d?)/: numeral(whole)

Undotted:  # "20.12", which may be a time or a price
  /(?P<day>[0-2]?\d|3[01])\.(?P<month>0?[1-9]|1[0-2])/: written(day=day, month=month)
DayMonth:
  Day -|/? Month: written(day=day, month=month)
  # "Um 9.10." is a time at the end of a sentence.
  /(?<!\bum )(?<!gegen )(?P<day>[0-3]?\d)\. ?(?P<month>0?[1-9]|1[0-2])\.(?!-(?! ?\d))/: written(day=day, month=month)
  heiligabend: written(day=24, month=12)
  Ordinal weihnachtstag|weihnachtsfeiertag: written(day=ordinal + 24, month=12)
  christtag: written(day=25, month=12)
  stefanitag|stephanstag: written(day=26, month=12)
  silvester|sylvester: written(day=31, month=12)
  neujahr|neujahrstag: written(day=1, month=1)
  dreikönigstag: written(day=6, month=1)
  valentinstag: written(day=14, month=2)
  allerheiligen: written(day=1, month=11)
  nikolaustag: written(day=6, month=12)
Dated:
  DayMonth: daymonth
  DayMonth .|,|-|/? Year: written(daymonth, year=year)
  Day -|/ Month -|/ ShortYear: written(day=day, month=month, year=shortyear)
  /(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)/: written(day=day, month=month, year=year)
  /(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)/: written(day=day, month=month, year=full_year(year, now))
  /(?<![\d/-])(?P<one>\d\d?)([-/])(?P<other>\d\d?)\2(?P<year>\d{4}|\d\d)/: in_figures(one, other, year, now)
  /(?<![\d/])(?P<one>\d\d?)/(?P<other>\d\d?)(?!/\d)/: in_figures(one, other, year, now)
  am|den|dem|vom|zum Undotted: undotted
  der|den|dem|vom|zum Dated: dated
Written:
  Dated: dated
  Weekday: written(weekday=weekday)
  Step? Weekday ,? Dated: written(dated, weekday=weekday)
  ShortWeekday|So .? ,? Dated: written(dated, weekday=shortweekday)
  Step? Weekday ,? NthDay: written(day=nthday, weekday=weekday)
  ShortWeekday .? ,? NthDay: written(day=nthday, weekday=shortweekday)
  Month .? Year: written(month=month, year=year)
  /(?P<year>[12]\d{3})[-/](?P<month>0\d|1[0-2])(?![-/]\d)/: written(month=month, year=year)
  /(?P<month>0?[1-9]|1[0-2])[./](?P<year>(19|20)\d\d)/: written(month=month, year=year)
Loose:  # a date only beside another, or where one is expected
  Day: written(day=day)
  Month: written(month=month)
  Undotted: undotted
  ShortWeekday|So: written(weekday=shortweekday)
# Weihnachten is the 24th to some and the 25th to others, and these rules cannot work out Easter.
Feast:
  /weihnachten|ostern|pfingsten|(oster|pfingst)(samstag|sonntag|montag)|kar(freitag|samstag)/: unclear()
  /gr(ü|ue?)ndonnerstag|rosenmontag|aschermittwoch|(christi )?himmelfahrt|fronleichnam/: unclear()

Week:
  in? der|die? Step woche: calendar("week", step, now)
WholeMonth:
  im|des? Step monat|monats: calendar("month", step, now)
  des monats: calendar("month", 0, now)
  im? Next|Coming Month: beyond(written(month=month), 1, now)
  im? Last Month: beyond(written(month=month), -1, now)
  im|This Month: resolve(written(month=month), now)
  im Month Year: resolve(written(month=month, year=year), now)
WholeYear:
  im? Step jahr|jahres: calendar("year", step, now)
  heuer: calendar("year", 0, now)
Days:
  Measure: in_days(measure)

Date:
  Written: resolve(written, now)
  Week|WholeMonth|WholeYear|Feast: week
  NamedDay: calendar("day", namedday, now)
  am NthDay: resolve(written(day=nthday), now)
  am ShortWeekday|So: resolve(written(weekday=shortweekday), now)
  am Date: date
  Next|Coming Weekday: beyond(written(weekday=weekday), 1, now)
  AfterNext Weekday: shift(beyond(written(weekday=weekday), 1, now), measure(1, "woche"))
  Last Weekday: beyond(written(weekday=weekday), -1, now)
  This Weekday: coming(weekday, now)
  Weekday|ShortWeekday ,? Week: inside(written(weekday=weekday), week)
  Week am|,? Weekday|ShortWeekday: inside(written(weekday=weekday), week)
  das|Coming? wochenende: weekend(calendar("week", 0, now))
  Step wochenende: weekend(calendar("week", step, now))
  NthDay WholeMonth: inside(written(day=nthday), wholemonth)
  Ordinal Weekday WholeMonth: inside(written(weekday=weekday), wholemonth, ordinal)
  Last Weekday WholeMonth: inside(written(weekday=weekday), wholemonth, -1)
  DayMonth|Loose ,? WholeYear: inside(daymonth, wholeyear)
  NamedDay ,? Dated: inside(dated, calendar("day", namedday, now))
  in Days: shift(calendar("day", 0, now), days)
  vor Days: shift(calendar("day", 0, now), -days)
  # Counted from a day, "acht Tage" are a week.
  Weekday in acht|8 tagen: shift(coming(weekday, now), measure(1, "woche"))
  NamedDay in acht|8 tagen: shift(calendar("day", namedday, now), measure(1, "woche"))
  Weekday in Days: inside(written(weekday=weekday), shift(coming(weekday, now), days))
  NamedDay in Days: shift(calendar("day", namedday, now), days)
  Days nach Date: shift(date, days)
  Days vor Date: shift(date, -days)
  Third WholeMonth: third_of(wholemonth, third)
  Third Month: third_of(resolve(written(month=month), now), third)
  Third Month Year: third_of(resolve(written(month=month, year=year), now), third)
  Third Week|WholeYear: unclear()
  Third der|des? woche|jahres: unclear()
  monatsende: third_of(calendar("month", 0, now), 2)
  am|den tag nach Date: shift(date, measure(1, "tag"))
  am|den tag vor Date: shift(date, measure(-1, "tag"))
  Weekday nach Dated: inside(written(weekday=weekday), following(resolve(dated, now), 1))
  Weekday vor Dated: inside(written(weekday=weekday), following(resolve(dated, now), -1))
  Weekday|woche|wochenende nach|vor Feast: unclear()
  Weekday darauf|drauf|danach|davor: unclear()
  jeden Weekday: unclear()
MaybeDate:
  Loose: resolve(loose, now)
  Year: years(year)
  jetzt|sofort: calendar("day", 0, now)
  Weekday Day: resolve(written(day=day, weekday=weekday), now)
  Weekday ,? Undotted: resolve(written(undotted, weekday=weekday), now)
  DayMonth ShortYear: resolve(written(daymonth, year=shortyear), now)
  /(?P<first>([12]\d)?\d0)ern?([ -]jahren?)?/: decade(first, now)
  Tenties jahre|jahren?: decade(tenties, now)

Later: {später|spaeter: 1, früher|frueher|eher: -1}
Afterwards: {danach|darauf|drauf: 1, davor|vorher|zuvor: -1}
Dates:
  von? Written To Written|Loose: dates(written, written2, now)
  von|vom? Loose To Dated: dates(loose, dated, now)
  von? Month To Written: dates(written(month=month), written, now)
  von? NthDay To NthDay: dates(written(day=nthday), written(day=nthday2), now)
  von? Month To Month: dates(written(month=month), written(month=month2), now)
  von? ShortWeekday To ShortWeekday|So: dates(written(weekday=shortweekday), written(weekday=shortweekday2), now)
  von? Date To Written: dates(date, written, now)
  von? Date To NthDay: dates(date, written(day=nthday), now)
  von? Date To Date: Between(date, date2)
  zwischen Written|Date und Written|Loose: dates(written, written2, now)
  zwischen Loose und Written: dates(loose, written, now)
  zwischen NthDay und NthDay: dates(written(day=nthday), written(day=nthday2), now)
  zwischen Month und Month: dates(written(month=month), written(month=month2), now)
  zwischen Date und Date: Between(date, date2)
  am? Day oder am? Dated: choice(dates(written(day=day), dated, now))
  am? Dated oder am? NthDay: choice(dates(dated, written(day=nthday), now))
  am NthDay oder am? NthDay: choice(dates(written(day=nthday), written(day=nthday2), now))
  Date oder Date: Alternatives(date, date2)
  um? Days Later|Afterwards: Change(days * later)
  Days nach hinten: Change(days)
  Days nach vorn|vorne: Change(-days)
  am|den tag Afterwards: Change(measure(afterwards, "tag"))
  die|der woche Afterwards: Change(measure(afterwards, "woche"))
  am|den? Next|folgenden tag: Change(measure(1, "tag"))
  am? folgetag: Change(measure(1, "tag"))
  am? vortag: Change(measure(-1, "tag"))
