# Times of day. language/chart.py explains the rules, and language/times.py has their operations.

# The hour that opens the twelve in which a time with this word falls.
Half: {am|a.m|a.m.: 0, pm|p.m|p.m.: 12, p m: 12, a m: 0}
Part:
  morning|mornings: Daypart("05:00", "11:59", 0)
  lunchtime: Daypart("12:00", "14:00", 6)
  afternoon|afternoons: Daypart("12:00", "18:00", 12)
  evening|evenings: Daypart("17:00", "21:59", 13)
Night:
  night|nights: Daypart("18:00", "23:59", 17)
Tonight:
  tonight|tonite|2nite: Daypart("18:00", "23:59", 17)
InPart:
  in the? Part|Night: part
  at Night|Part: night
# People say "PST" all year, so a region's letters stand for whichever time it keeps that day.
Zone:
  utc|gmt: offset(0)
  utc|gmt + Number: offset(number)
  utc|gmt - Number: offset(-number)
  bst|uk|british: zone("Europe/London")
  cet|cest: zone("Europe/Paris")
  eet|eest: zone("Europe/Athens")
  et|est|edt|eastern: zone("America/New_York")
  ct|cst|cdt: zone("America/Chicago")
  mt|mst|mdt: zone("America/Denver")
  pt|pst|pdt|pacific: zone("America/Los_Angeles")
  central time: zone("America/Chicago")
  mountain time: zone("America/Denver")
  jst: zone("Asia/Tokyo")
  aest|aedt: zone("Australia/Sydney")
  ist: unclear()
  Zone standard|daylight? time: zone
  new Noun time: zone("new", noun)
  Noun Noun? time: zone(noun, noun2)

Minutes:
  /(?P<whole>[0-5]\d)/: numeral(whole)
Hour:
  Small: within(small, 1, 24)
  zero: 0
Sixtieth:
  Small: within(small, 10, 59)
Offset:
  a? quarter: 15
  half: 30
  Small|Figures minutes|minute|mins|min: small
Fives: {five: 5, ten: 10, twenty|20: 20, "twenty -? five": 25, "25": 25}
Digital:
  /(?P<hour>\d\d?):(?P<minute>\d\d)(:[0-5]\d)?/: dial(hour, minute)
Dial:
  Digital: digital
  /(?P<hour>[01]?\d|2[0-4])([.h]?(?P<minute>[0-5]\d))?/: dial(hour, minute)
  Hour: dial(hour)
  Hour -? Sixtieth: dial(hour, sixtieth)
  Hour oh|o Digit: dial(hour, digit)
  half Dial: past(dial, 30)
  Offset|Fives|Figures -? past -? Dial|Noon: past(dial, offset)
  Offset|Fives after Dial|Noon: past(dial, offset)
  Offset|Fives to|till|til|before|of Dial|Noon: past(dial, -offset)
Noon:
  12|twelve? noon|midday|mid-day: half(dial(12), 6)
  12|twelve? midnight: half(dial(12), 18)
Clock:
  Digital|Noon: digital
  Dial Half: half(dial, half)
  Dial o'clock|oclock: dial
  Dial o clock: dial
  Dial o'clock|oclock Half: half(dial, half)
  Offset -? past -? Dial|Noon: past(dial, offset)
  Offset to Dial|Noon: past(dial, -offset)
  Fives to Noon: past(noon, -fives)
  Clock InPart|Part: during(clock, inpart)
  at Dial InPart: during(dial, inpart)
  InPart|Part at|around|about Clock|Dial: during(clock, inpart)
Time:
  Clock|InPart|Part: clock
  Clock local|your time: clock
  Clock (? Zone )?: zoned(clock, zone)
  Clock Noun|my time: unclear()
MaybeTime:
  Dial|Night: dial
  Dial InPart|Part: during(dial, inpart)
  Dial Zone: zoned(dial, zone)
  Dial a: half(dial, 0)
  Dial p: half(dial, 12)
  /(?P<hour>[012]\d)[:.]?(?P<minute>[0-5]\d) ?(hours|hrs|h)/: dial(hour, minute)
  Figures Minutes: dial(figures, minutes)
  Figures Minutes Half: half(dial(figures, minutes), half)

Span:
  Measure: in_minutes(measure)
End:  # of a range
  Clock: clock
  Clock Zone: zoned(clock, zone)
Times:
  from? End|Dial To End: times(end, end2)
  from? End To Dial: times(end, dial)
  between End|Dial and End: times(end, end2)
  between End and Dial: times(end, dial)
  End|Dial or End: Alternatives(near(end, end2), end2)
  End or Dial: Alternatives(end, near(dial, end))
  Span Later: Change(span * later)
  Later by Span: Change(span * later)
MaybeTimes:
  from? Dial To Dial: times(dial, dial2)
  between Dial and Dial: times(dial, dial2)
  Dial or Dial: Alternatives(dial, near(dial2, dial))

DayPart:
  Tonight: at(calendar("day", 0, now), tonight)
  this Part: at(calendar("day", 0, now), part)
  last Night: at(calendar("day", -1, now), night)
  Date|Dates ,? Part|Night|InPart: at(date, part)
  the? Part|Night of Date: at(date, part)
When:
  DayPart|Date|Dates: daypart
  NthDay: resolve(written(day=nthday), now)
Moment:
  DayPart: daypart
  When ,|-|t? Time|Times: at(when, time)
  When ,? at|@ about|around? Time|Times|MaybeTime|MaybeTimes: at(when, time)
  DayPart around|about|for Time: at(daypart, time)
  DayPart around|about MaybeTime: at(daypart, maybetime)
  Time|Times ,? When: at(when, time)
  at|@ MaybeTime|MaybeTimes When: at(when, maybetime)
MaybeMoment:
  DayPart MaybeTime|MaybeTimes: at(daypart, maybetime)
  MaybeTime|MaybeTimes DayPart: at(daypart, maybetime)
