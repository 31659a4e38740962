# Dates. language/chart.py explains the rules, and language/dates.py has their operations.
# The full names of months and days come from CLDR.

misspelt: [Weekday, Month]  # not "mañana", which is one slip from "manzana"

written:  # by the bot, and in tables
  plain: "{day} de {month} de {year}"
  with_weekday: "{weekday} {day} de {month} de {year}"
  fillers: de del el º ro

# Tables keep their accents. "Mar" is left to March.
Weekday: {lun: 0, mie|mié|mier|miérc|miércoles: 2, jue: 3, vie|vier: 4, sab|sáb|sábado: 5, dom: 6}
Month: {ene: 1, feb: 2, mar: 3, abr: 4, may: 5, jun: 6, jul: 7, ago: 8, sep|sept|setiembre: 9,
        oct: 10, nov: 11, dic: 12}
NamedDay:
  anteayer|antier: -2
  antes de ayer: -2
  ayer: -1
  hoy dia?: 0
  ahora mismo: 0
  manana|maniana|mnn: 1
  pasado manana: 2
Coming:  # after its noun
  que viene|entra: 1
  proximo|proxima|entrante: 1
Before: {este|esta: 0, este|esta? proximo|proxima|prox: 1, pasado|pasada: -1}
After: {Coming: 1, pasado|pasada: -1}
Third: {principio|principios|primeros|comienzo|comienzos|inicio|inicios: 0, mediados|mitad: 1,
        fin|fines|final|finales|ultimos: 2}

Year:
  /(?P<whole>[12]\d{3})/: numeral(whole)
  Large: within(large, 1000, 2999)
ShortYear:
  /(?P<year>\d\d)/: full_year(year, now)
Figures:
  /(?P<whole>\d\d?)/: numeral(whole)
Day:
  Small|Figures: within(small, 1, 31)
  Ordinal: within(ordinal, 1, 1)
TheDay:
  el dia? Day: day
  dia Day: day

DayMonth:
  Day|TheDay de|-|/|.? Month: written(day=day, month=month)
  mar .? Day: unclear()  # martes, or marzo
  Month -|/? Day: written(day=day, month=month)
  nochebuena: written(day=24, month=12)
  dia de navidad: written(day=25, month=12)
  navidad: written(day=25, month=12)
  nochevieja: written(day=31, month=12)
  ano nuevo: written(day=1, month=1)
  dia|dias de reyes: written(day=6, month=1)
  san valentin: written(day=14, month=2)
Dated:
  DayMonth: daymonth
  DayMonth .? ,|-|/|de|del? Year: written(daymonth, year=year)
  Day -|/ Month -|/ ShortYear: written(day=day, month=month, year=shortyear)
  /(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)/: written(day=day, month=month, year=year)
  /(?<![\d/-])(?P<one>\d\d?)([-/.])(?P<other>\d\d?)\2(?P<year>\d{4}|\d\d)/: in_figures(one, other, year, now)
  /(?<![\d/])(?P<one>\d\d?)/(?P<other>\d\d?)(?!/\d)/: in_figures(one, other, year, now)
Written:
  el? Dated: dated
  el? dia? Weekday: written(weekday=weekday)
  el? este|proximo? Weekday ,|.? Dated: written(dated, weekday=weekday)
  el? este|proximo? Weekday ,? dia Day: written(day=day, weekday=weekday)
  el? dia Day: written(day=day)
  Month ,|-|de|del? Year: written(month=month, year=year)
  /(?P<year>[12]\d{3})[-/](?P<month>0\d|1[0-2])(?![-/]\d)/: written(month=month, year=year)
Numbered:  # its number may count something else: "el viernes 4 personas"
  el? este|proximo? Weekday Day: written(day=day, weekday=weekday)
  TheDay: written(day=theday)
Loose:  # a date only beside another, or where one is expected
  Numbered: numbered
  Day: written(day=day)
  Month: written(month=month)

Week:
  la? Before semana: calendar("week", before, now)
  la? semana After: calendar("week", after, now)
  la otra semana: unclear()  # the next in some countries, and some past one in others
WholeMonth:
  el? Before mes: calendar("month", before, now)
  el? mes After: calendar("month", after, now)
  en|este Month: resolve(written(month=month), now)
  en? el? mes de Month: resolve(written(month=month), now)
  en Month de|del? Year: resolve(written(month=month, year=year), now)
  el? proximo Month: beyond(written(month=month), 1, now)
  el pasado Month: beyond(written(month=month), -1, now)
  en? Month After: beyond(written(month=month), after, now)
OfMonth:
  de|del WholeMonth: wholemonth
  de|del mes: calendar("month", 0, now)
  de Month: resolve(written(month=month), now)
  de Month de|del? Year: resolve(written(month=month, year=year), now)
WholeYear:
  el? Before ano: calendar("year", before, now)
  el? ano After: calendar("year", after, now)
Weekend: {finde: 0, fin de semana: 0}
NextWeekend:  # that of the first Saturday after today
  el|este? proximo Weekend: beyond(written(weekday=5), 1, now)
  el|este? Weekend Coming: beyond(written(weekday=5), 1, now)
Days:
  Measure: in_days(measure)

Date:
  Written: resolve(written, now)
  Week|WholeMonth|WholeYear: week
  NamedDay: calendar("day", namedday, now)
  el dia de NamedDay: calendar("day", namedday, now)
  este mismo? Weekday: coming(weekday, now)
  el? Before Weekday: beyond(written(weekday=weekday), before, now)
  el|este? Weekday After: beyond(written(weekday=weekday), after, now)
  el otro Weekday: unclear()
  el proximo Dated: resolve(dated, now)
  el pasado Dated: beyond(dated, -1, now)
  el? Weekday de|,? Week: inside(written(weekday=weekday), week)
  Week ,? el? Weekday: inside(written(weekday=weekday), week)
  NextWeekend: weekend(following(shift(nextweekend, measure(2, "day")), -1))
  el|este? Weekend: weekend(calendar("week", 0, now))
  el? Weekend pasado: weekend(calendar("week", -1, now))
  el? pasado Weekend: weekend(calendar("week", -1, now))
  el? Weekend de Week: weekend(week)
  Day|TheDay de|del WholeMonth: inside(written(day=day), wholemonth)
  el? Ordinal Weekday OfMonth: inside(written(weekday=weekday), ofmonth, ordinal)
  el? ultimo Weekday OfMonth: inside(written(weekday=weekday), ofmonth, -1)
  DayMonth|Loose ,|de|del WholeYear: inside(daymonth, wholeyear)
  NamedDay ,? Written: inside(written, calendar("day", namedday, now))
  en Days: shift(calendar("day", 0, now), days)
  dentro de Days: shift(calendar("day", 0, now), days)
  de aqui|aca a|en Days: shift(calendar("day", 0, now), days)
  hace Days: shift(calendar("day", 0, now), -days)
  # Both ends are counted, so eight days are a week and fifteen are two.
  de|del? Date en ocho|8 dias?: shift(date, measure(1, "week"))
  de|del? Date en quince|15 dias?: shift(date, measure(2, "week"))
  Days despues de|del Date: shift(date, days)
  Days antes de|del Date: shift(date, -days)
  a? Third OfMonth: third_of(ofmonth, third)
  el? dia despues|siguiente de|del|a|al Date: shift(date, measure(1, "day"))
  el? dia antes|anterior de|del|a|al Date: shift(date, measure(-1, "day"))
  el Weekday despues|siguiente de|del|a|al Date: inside(written(weekday=weekday), following(date, 1))
  el Weekday antes|anterior de|del|a|al Date: inside(written(weekday=weekday), following(date, -1))
  el|la Weekday|dia|semana|Weekend despues|antes de|del la? Noun: unclear()
  cada Weekday: unclear()
  todos los Weekday: unclear()
MaybeDate:
  Loose: resolve(loose, now)
  el? ano? Year: years(year)
  ahora: calendar("day", 0, now)
  DayMonth de|del ShortYear: resolve(written(daymonth, year=shortyear), now)
  /(?P<one>\d\d?)[-.](?P<other>\d\d?)/: resolve(in_figures(one, other, year, now), now)
  los anos? Decade: decade(decade, now)
  anos Decade: decade(decade, now)
Decade:
  Tens: tens
  /(?P<whole>([12]\d)?\d0)/: numeral(whole)

Later: {despues: 1, mas tarde: 1, antes: -1, mas temprano|pronto: -1}
Postpone:
  retrasa|retrasar|retrasalo|retrasala|atrasa|atrasar|atrasalo|atrasala|aplaza|aplazar: 1
  adelanta|adelantar|adelantalo|adelantala: -1
Until: {al: 0, To: 0}
Last:  # of a range, but not the 30 of "hoy hasta 30 euros"
  al Day: written(day=day)
  Until Numbered: numbered
  Until Month: written(month=month)
Dates:
  de|del|desde? Written Until Written: dates(written, written2, now)
  de|del|desde? Written|Numbered|Date Last: dates(written, last, now)
  de|del|desde? Loose Until Written: dates(loose, written, now)
  del Day al Day: dates(written(day=day), written(day=day2), now)
  de|desde? Month To Month: dates(written(month=month), written(month=month2), now)
  de|del|desde? Date Until Written: dates(date, written, now)
  de|del|desde? Date Until Date: Between(date, date2)
  entre Written|Date y Written|Loose: dates(written, written2, now)
  entre Loose y Written: dates(loose, written, now)
  entre Numbered y Numbered: dates(numbered, numbered2, now)
  entre Month y Month: dates(written(month=month), written(month=month2), now)
  entre Date y Date: Between(date, date2)
  Day|TheDay o|u el? Dated: choice(dates(written(day=day), dated, now))
  el? Dated o|u Day|TheDay: choice(dates(dated, written(day=day), now))
  Date o|u Date: Alternatives(date, date2)
  Days Later: Change(days * later)
  Postpone Days: Change(days * postpone)
  el|al dia siguiente|despues: Change(measure(1, "day"))
  el dia anterior|antes: Change(measure(-1, "day"))
  la semana siguiente: Change(measure(1, "week"))
  la siguiente semana: Change(measure(1, "week"))
  la semana anterior: Change(measure(-1, "week"))
