# Times of day. language/chart.py explains the rules, and language/times.py has their operations.

# The hour that opens the twelve in which a time with this word falls.
Half: {am|a.m|a.m.: 0, pm|p.m|p.m.: 12, p m: 12, a m: 0}
# Alone, "mañana" is tomorrow, "tarde" is late, and "noche" may be what a price is for.
Morning:
  manana|mananas: Daypart("05:00", "11:59", 1)  # "las 12 de la mañana" is noon
Late:
  madrugada: Daypart("00:00", "05:59", 0)
  tarde: Daypart("12:00", "19:59", 12)
  noche: Daypart("19:00", "23:59", 17)
Part:
  Morning|Late: morning
  tardes: Daypart("12:00", "19:59", 12)
  noches: Daypart("19:00", "23:59", 17)
Midday:
  mediodia|dia: Daypart("12:00", "15:00", 6)
InPart:
  por|en|a la|las Part: part
OfPart:  # after an hour
  de la Part: part
  del Midday: midday
Zone:
  utc|gmt: offset(0)
  utc|gmt + Number: offset(number)
  utc|gmt - Number: offset(-number)
  cet|cest: zone("Europe/Paris")
  hora peninsular|espanola: zone("Europe/Madrid")
  hora de espana: zone("Europe/Madrid")
  hora canaria: zone("Atlantic/Canary")
  hora de canarias: zone("Atlantic/Canary")
  hora de Noun Noun?: zone(noun, noun2)

Minutes:
  /(?P<whole>[0-5]\d)/: numeral(whole)
Hour:
  Small: within(small, 1, 24)
  una: 1
  cero: 0
  /(?P<hour>0\d)/: hour  # kept as it is written, for its zero
  Figures: within(figures, 0, 24)
Sixtieth:
  Small|Figures: within(small, 10, 59)
  cinco|5: 5
Spelt:
  Small: within(small, 10, 59)
  cero Digit: digit
Offset:
  un? cuarto: 15
  Small|Figures minutos|minuto|min: within(small, 1, 59)
Hours: {h|hs|hr|hrs|horas: 0}
Digital:
  /(?P<hour>\d\d?):(?P<minute>\d\d)(:[0-5]\d)?/: dial(hour, minute)
Dial:
  Digital: digital
  /(?P<hour>[01]?\d|2[0-4])([.,'h]?(?P<minute>[0-5]\d))?/: dial(hour, minute)
  Hour: dial(hour)
  Hour y media: dial(hour, 30)
  Hour y|con Offset|Sixtieth: dial(hour, offset)
  Hour Spelt: dial(hour, spelt)
  Hour menos Offset|Sixtieth: past(dial(hour), -offset)
  Offset|Sixtieth para la|las Hour: past(dial(hour), -offset)
  Hour y pico|algo: unclear()
Noon:
  12|doce? mediodia: half(dial(12), 6)
  12|doce? medianoche: half(dial(12), 18)
Clock:
  Digital|Noon: digital
  Digital Hours: digital
  Dial Half: half(dial, half)
  Dial en punto: dial
  Offset para la|las Hour: past(dial(hour), -offset)
  Dial|Clock Hours? OfPart: during(dial, ofpart)
  Clock en punto: clock
TheHour:
  la|las Clock|Dial Hours?: clock
  la|las Figures Minutes: dial(figures, minutes)
AtHour:
  a TheHour: thehour
  a eso de TheHour: thehour
  a|al Noon: noon
Time:
  a la|las Hour y Sixtieth Anyone|Person: unclear()  # "a las 9 y 10 personas"
  Clock|AtHour|InPart: clock
  la|las Clock: clock
  la Morning: morning
  Clock|AtHour InPart: during(clock, inpart)
  InPart ,? Clock|AtHour: during(clock, inpart)
  InPart sobre|hacia|para|tipo TheHour|Dial: during(thehour, inpart)
  Clock|AtHour hora local: clock
  Clock|AtHour ,|(? Zone )?: zoned(clock, zone)
  Clock|AtHour hora de Noun: unclear()
MaybeTime:
  mas|muy tarde: unclear()
  buena tarde|noche: unclear()
  Dial|TheHour: dial
  Dial Hours: dial
  Dial|TheHour Zone: zoned(dial, zone)
  Figures Minutes: dial(figures, minutes)
  Figures Minutes Half: half(dial(figures, minutes), half)
  la|las|de Part: part
  Late: late

Span:
  Measure: in_minutes(measure)
End:  # of a range
  Clock: clock
  Clock Zone: zoned(clock, zone)
Times:
  # With an article, a range needs its "de": "el 9 a las 5" is a day and an hour.
  de|desde? End|Dial To End: times(end, end2)
  de|desde? End To Dial|TheHour: times(end, dial)
  de|desde TheHour|Dial To TheHour: times(thehour, thehour2)
  de|desde TheHour To End|Dial: times(thehour, end)
  entre End|TheHour y End|TheHour|Dial: times(end, end2)
  entre Dial y End|TheHour: times(dial, end)
  AtHour|TheHour|End|Dial o|u a? la|las? End: Alternatives(near(athour, end), end)
  AtHour|End o|u AtHour|TheHour|Dial: Alternatives(athour, near(athour2, athour))
  Span Later: Change(span * later)
  Postpone Span: Change(span * postpone)
MaybeTimes:
  de|desde? Dial To Dial Hours?: times(dial, dial2)
  entre Dial y Dial Hours?: times(dial, dial2)
  TheHour|Dial o|u TheHour|Dial: Alternatives(thehour, near(thehour2, thehour))

This:
  /esta/: 0  # and not "¿está mañana?"
DayPart:
  This Part: at(calendar("day", 0, now), part)
  anoche: at(calendar("day", -1, now), Daypart("19:00", "23:59", 17))
  Date|Dates ,? InPart|Late: at(date, inpart)
  Date|Dates de Late: at(date, late)
  Numbered InPart: at(resolve(numbered, now), inpart)
  la Part de|del Date: at(date, part)
  la Part del Day: at(resolve(written(day=day), now), part)
When:
  DayPart|Date|Dates: daypart
Moment:
  DayPart: daypart
  When ,|-|t? Time|Times: at(when, time)
  Numbered ,? AtHour: at(resolve(numbered, now), athour)
  When ,? sobre|hacia|para TheHour: at(when, thehour)
  When ,? a|tipo Clock: at(when, clock)
  Time|Times ,|de|del? When: at(when, time)
  AtHour del Day: at(resolve(written(day=day), now), athour)
MaybeMoment:
  DayPart tipo? MaybeTime|MaybeTimes: at(daypart, maybetime)
  When MaybeTimes: at(when, maybetimes)
  MaybeTime|MaybeTimes de? DayPart: at(daypart, maybetime)
