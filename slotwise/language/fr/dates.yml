# Dates. language/chart.py explains the rules, and language/dates.py has their operations.

misspelt: [DayName, MonthName, NamedDay]  # the first spelling of a long name may have a letter wrong

written:  # by the bot, and in tables
  plain: "{day} {month} {year}"
  with_weekday: "{weekday} {day} {month} {year}"
  days: {1: 1er}
  fillers: er le à

# Every spelling, with the accents that tables have. The full names come from CLDR. The short ones
# are words too ("mer", "jeu", "sept"), so they count only beside figures.
Weekday: {lun: 0, mar: 1, mer|merc: 2, jeu: 3, ven|vend: 4, sam: 5, dim: 6}
Month: {janv|jan: 1, février|févr|fevr|fév|fev: 2, avr: 4, juil|juill: 7, août: 8, sept|sep: 9,
        oct: 10, nov: 11, décembre|déc|dec: 12}
DayName: {lundi: 0, mardi: 1, mercredi: 2, jeudi: 3, vendredi: 4, samedi: 5, dimanche: 6}
MonthName: {janvier: 1, fevrier: 2, mars: 3, avril: 4, mai: 5, juin: 6, juillet: 7, aout: 8,
            septembre: 9, octobre: 10, novembre: 11, decembre: 12}
NamedDay: {hier: -1, avant-hier: -2, avant hier: -2, demain|2main: 1, apres-demain: 2,
           apres demain: 2, aujourdhui|aujourd'hui|auj|ajd|maintenant: 0, aujourd hui: 0}
This: {ce|cet|cette: 0}
The: {le|la|l|l': 0}
Step: {dernier|derniere|passe|passee: -1, prochain|prochaine|pro: 1, qui vient: 1}
Third: {debut: 0, mi|milieu: 1, fin: 2}
WeekendWord: {weekend|week-end|we|w-e: 0, week end: 0}

Year:
  /(?P<whole>[12]\d{3})/: numeral(whole)
  Large: within(large, 1900, 2099)
ShortYear:
  /(?P<year>\d\d)/: full_year(year, now)
Figures:
  /(?P<whole>\d\d?)/: numeral(whole)
DayFigures:
  Figures: within(figures, 1, 31)
  1 er: 1
Day:
  DayFigures: dayfigures
  Small: within(small, 1, 31)
  premier: 1
  neuf: 9
TheDay:
  le Day: day

DayMonth:
  le? Day -|/? MonthName: written(day=day, month=monthname)
  le? DayFigures -|/? Month: written(day=dayfigures, month=month)
  noel: written(day=25, month=12)
  le? jour de noel: written(day=25, month=12)
  le|la? reveillon|veille de noel: written(day=24, month=12)
  la? saint|st -? sylvestre: written(day=31, month=12)
  le? reveillon du nouvel an: written(day=31, month=12)
  le? jour de l'|l an: written(day=1, month=1)
  la? saint|st -? valentin: written(day=14, month=2)
Dated:
  DayMonth: daymonth
  DayMonth .? ,|-|/? Year: written(daymonth, year=year)
  DayFigures -|/ Month -|/ ShortYear: written(day=dayfigures, month=month, year=shortyear)
  le? Numeric: numeric
Numeric:
  /(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)/: written(day=day, month=month, year=year)
  /(?<![\d/-])(?P<one>\d\d?)([-/.])(?P<other>\d\d?)\2(?P<year>\d{4}|\d\d)(?![-.]\d)/: in_figures(one, other, year, now)
  /(?<![\d/])(?P<one>\d\d?)/(?P<other>\d\d?)(?!/\d)/: in_figures(one, other, year, now)
  /(?<=\ble )(?P<one>\d\d?)\.(?P<other>\d\d)/: in_figures(one, other, year, now)
Written:
  Dated: dated
  DayName: written(weekday=dayname)
  le|ce? DayName ,? Dated: written(dated, weekday=dayname)
  Weekday .? Dated: written(dated, weekday=weekday)
  DayName ,? TheDay: written(day=theday, weekday=dayname)
  MonthName Year: written(month=monthname, year=year)
  /(?P<year>[12]\d{3})[-/](?P<month>0\d|1[0-2])(?![-/]\d)/: written(month=month, year=year)
  /(?<![\d/])(?P<month>0\d|1[0-2])/(?P<year>[12]\d{3})/: written(month=month, year=year)
Loose:  # a date only beside another, or where one is expected
  Day|TheDay: written(day=day)
  MonthName: written(month=monthname)
  Numbered: numbered
Numbered:  # no sure date, because of "samedi 2 personnes"
  le|ce? Weekday .? Day: written(day=day, weekday=weekday)

Week:
  cette semaine -ci?: calendar("week", 0, now)
  la? semaine Step: calendar("week", step, now)
  la prochaine semaine: calendar("week", 1, now)
WholeMonth:
  ce mois -ci|ci?: calendar("month", 0, now)
  le? mois Step: calendar("month", step, now)
  MonthName Step: beyond(written(month=monthname), step, now)
  en|courant MonthName: resolve(written(month=monthname), now)
  en|courant MonthName Year: resolve(written(month=monthname, year=year), now)
  le|au? mois Of MonthName: resolve(written(month=monthname), now)
  le|au? mois Of MonthName Year: resolve(written(month=monthname, year=year), now)
OfMonth:
  Of|du? WholeMonth: wholemonth
  du|de mois: calendar("month", 0, now)
  Of|-? MonthName: resolve(written(month=monthname), now)
  Of|-? MonthName Year: resolve(written(month=monthname, year=year), now)
WholeYear:
  cette annee: calendar("year", 0, now)
  The? an|annee Step: calendar("year", step, now)
Days:
  Size: in_days(size)

Date:
  Written: resolve(written, now)
  Week|WholeMonth|WholeYear: week
  NamedDay: calendar("day", namedday, now)
  # "Samedi prochain" is the first Saturday after today, and "samedi en huit" the one after that.
  le|ce? DayName Step: beyond(written(weekday=dayname), step, now)
  le prochain DayName: beyond(written(weekday=dayname), 1, now)
  ce DayName -ci?: coming(dayname, now)
  DayName en huit|8: shift(coming(dayname, now), measure(1, "week"))
  DayName en quinze|15: shift(coming(dayname, now), measure(2, "week"))
  le? DayName de|,? Week: inside(written(weekday=dayname), week)
  Week ,? le? DayName: inside(written(weekday=dayname), week)
  le|ce? WeekendWord Step: weekend(calendar("week", step, now))
  le prochain WeekendWord: weekend(calendar("week", 0, now))
  le|ce WeekendWord -ci?: weekend(calendar("week", 0, now))
  le WeekendWord du Dated: unclear()
  cette fin de semaine: weekend(calendar("week", 0, now))
  en|la? Third de semaine Step?: unclear()  # its "fin" is the weekend in Canada, and Friday in France
  en|le|la? Third de Week: unclear()
  le? Day du mois: resolve(written(day=day), now)
  le? Day du|de WholeMonth: inside(written(day=day), wholemonth)
  le? Ordinal DayName OfMonth: inside(written(weekday=dayname), ofmonth, ordinal)
  le? dernier DayName OfMonth: inside(written(weekday=dayname), ofmonth, -1)
  DayMonth|Loose ,|de? WholeYear: inside(daymonth, wholeyear)
  DayMonth prochain: resolve(daymonth, now)
  NamedDay ,? Dated: inside(dated, calendar("day", namedday, now))
  dans|d'ici Days: shift(calendar("day", 0, now), days)
  il? y a Days: shift(calendar("day", 0, now), -days)
  DayName dans Days: inside(written(weekday=dayname), following(shift(calendar("week", -1, now), days), 1))
  Days apres Date: shift(date, days)
  Days avant Date: shift(date, -days)
  en|le|la? Third OfMonth: third_of(ofmonth, third)
  le lendemain Of|du Date: shift(date, measure(1, "day"))
  la veille Of|du Date: shift(date, measure(-1, "day"))
  le DayName apres|suivant Date: inside(written(weekday=dayname), following(date, 1))
  le DayName avant|precedant Date: inside(written(weekday=dayname), following(date, -1))
  le? DayName d'apres|d'avant|suivant|precedent: unclear()
  le? DayName de|apres|avant paques|pentecote: unclear()
  chaque DayName: unclear()
MaybeDate:
  Loose: resolve(loose, now)
  Weekday: resolve(written(weekday=weekday), now)
  Year: years(year)
  DayMonth ShortYear: resolve(written(daymonth, year=shortyear), now)
  /(?P<one>\d\d?)[-.](?P<other>\d\d?)/: resolve(in_figures(one, other, year, now), now)
  les? annees Tens|Figures|Year: decade(tens, now)
  du Day au Day: dates(written(day=day), written(day=day2), now)
  entre TheDay et TheDay: dates(written(day=theday), written(day=theday2), now)
  TheDay ou TheDay: choice(dates(written(day=theday), written(day=theday2), now))

Later: {plus tard: 1, plus tot: -1}
Move: {repousse|repousser|repoussez|reporte|reporter|reportez|retarde|retarder|retardez: 1,
       recule|reculer|reculez: 1, avance|avancer|avancez: -1}
Until: {Dash: 0, au|jusqu'au: 0}
Dates:
  du|de? Written Until Written|Loose: dates(written, written2, now)
  du|de? Written To Written: dates(written, written2, now)
  du|de? Loose Until Written|Numbered: dates(loose, written, now)
  DayName - DayName: dates(written(weekday=dayname), written(weekday=dayname2), now)
  Of? MonthName To MonthName: dates(written(month=monthname), written(month=monthname2), now)
  du|Of? Date Until|To Written: dates(date, written, now)
  du|Of? Date au|jusqu'au Day: dates(date, written(day=day), now)
  du|Of? Date Until|To Date: Between(date, date2)
  entre Written|Date et Written|Loose: dates(written, written2, now)
  entre Loose et Written: dates(loose, written, now)
  entre MonthName et MonthName: dates(written(month=monthname), written(month=monthname2), now)
  entre Date et Date: Between(date, date2)
  Day|TheDay ou Dated: choice(dates(written(day=day), dated, now))
  Dated ou TheDay: choice(dates(dated, written(day=theday), now))
  Date ou Date: Alternatives(date, date2)
  Days Later: Change(days * later)
  Move Of Days: Change(days * move)
  le lendemain: Change(measure(1, "day"))
  le surlendemain: Change(measure(2, "day"))
  la veille: Change(measure(-1, "day"))
  l'avant-veille: Change(measure(-2, "day"))
  le jour d'apres|suivant: Change(measure(1, "day"))
  le jour d'avant|precedent: Change(measure(-1, "day"))
  la semaine d'apres|suivante: Change(measure(1, "week"))
  la semaine d'avant|precedente: Change(measure(-1, "week"))
