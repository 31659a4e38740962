# Times of day. language/chart.py explains the rules, and language/times.py has their operations.

Morning: {morgen|früh|frueh: 'Daypart("05:00", "11:59", 0)'}
Part:
  vormittag: Daypart("08:00", "11:59", 0)
  mittag|mittagszeit: Daypart("12:00", "14:00", 6)
  nachmittag: Daypart("12:00", "18:00", 12)
  abend: Daypart("17:00", "21:59", 13)
Night:
  nacht: Daypart("18:00", "23:59", 17)
InPart:  # a bare noun is no time: "Guten Abend"
  morgens|frühmorgens: Daypart("05:00", "11:59", 0)
  vormittags: Daypart("08:00", "11:59", 0)
  mittags: Daypart("12:00", "14:00", 6)
  nachmittags: Daypart("12:00", "18:00", 12)
  abends: Daypart("17:00", "21:59", 13)
  nachts: Daypart("18:00", "23:59", 17)
  am frühen|späten? Part|Morning: part
  gegen|zu|zur|über Part: part
  in der Night|Morning: night
# A weekday and its part in one word.
DayMorning: {montagmorgen|montagfrüh: 0, dienstagmorgen|dienstagfrüh: 1,
             mittwochmorgen|mittwochfrüh: 2, donnerstagmorgen|donnerstagfrüh: 3,
             freitagmorgen|freitagfrüh: 4, samstagmorgen|samstagfrüh: 5,
             sonntagmorgen|sonntagfrüh: 6}
DayForenoon: {montagvormittag: 0, dienstagvormittag: 1, mittwochvormittag: 2,
              donnerstagvormittag: 3, freitagvormittag: 4, samstagvormittag: 5, sonntagvormittag: 6}
DayNoon: {montagmittag: 0, dienstagmittag: 1, mittwochmittag: 2, donnerstagmittag: 3,
          freitagmittag: 4, samstagmittag: 5, sonntagmittag: 6}
DayAfternoon: {montagnachmittag: 0, dienstagnachmittag: 1, mittwochnachmittag: 2,
               donnerstagnachmittag: 3, freitagnachmittag: 4, samstagnachmittag: 5,
               sonntagnachmittag: 6}
DayEvening: {montagabend: 0, dienstagabend: 1, mittwochabend: 2, donnerstagabend: 3,
             freitagabend: 4, samstagabend: 5, sonntagabend: 6}
DayNight: {montagnacht: 0, dienstagnacht: 1, mittwochnacht: 2, donnerstagnacht: 3, freitagnacht: 4,
           samstagnacht: 5, sonntagnacht: 6}
WeekdayPart:
  DayMorning: at(resolve(written(weekday=daymorning), now), Daypart("05:00", "11:59", 0))
  DayForenoon: at(resolve(written(weekday=dayforenoon), now), Daypart("08:00", "11:59", 0))
  DayNoon: at(resolve(written(weekday=daynoon), now), Daypart("12:00", "14:00", 6))
  DayAfternoon: at(resolve(written(weekday=dayafternoon), now), Daypart("12:00", "18:00", 12))
  DayEvening: at(resolve(written(weekday=dayevening), now), Daypart("17:00", "21:59", 13))
  DayNight: at(resolve(written(weekday=daynight), now), Daypart("18:00", "23:59", 17))
Zone:
  utc|gmt: offset(0)
  utc|gmt + Number: offset(number)
  utc|gmt - Number: offset(-number)
  mez|mesz|cet|cest: zone("Europe/Berlin")
  deutsche|deutscher zeit: zone("Europe/Berlin")
  österreichische|österreichischer zeit: zone("Europe/Vienna")
  schweizer zeit: zone("Europe/Zurich")

Hour:
  Small: within(small, 1, 24)
  "null": 0
HalfDayHour:  # the hour that "halb" and "viertel" lead up to
  Small|Figures: within(small, 1, 12)
Sixtieth:
  Teen|Tens|Trailing: within(teen, 0, 59)
  fünf|fuenf: 5
Offset:
  ein? viertel: 15
  Small|Figures minuten|minute|min: small
Fives:  # not the party of "für 10 ab 8"
  /(?<!f[üu]r )(?<!sind )(f(ü|ue?)nf|5)/: 5
  /(?<!f[üu]r )(?<!sind )(zehn|10)/: 10
  /(?<!f[üu]r )(?<!sind )(zwanzig|20)/: 20
Past: {nach|ab|über: 1, vor: -1}  # "ab" is Swiss, and "über" Austrian
Halfway:  # "halb drei" is 2:30
  halb HalfDayHour: past(dial(halfdayhour), -30)
# Who types figures writes 19:30 for the evening, so 7:30 is early unless a part of the day is said.
Early:
  /(?P<hour>[5-7]):(?P<minute>[0-5]\d)( ?uhr)?/: half(dial(hour, minute), 0)
Digital:
  /(?P<hour>\d\d?):(?P<minute>\d\d)(:[0-5]\d)?/: dial(hour, minute)
Dial:
  Digital|Halfway: digital
  /(?P<hour>[01]?\d|2[0-4])([.,h]?(?P<minute>[0-5]\d))?/: dial(hour, minute)
  Hour: dial(hour)
  Hour Teen|Tens: dial(hour, teen)
  Offset Past Dial|Midnight: past(dial, offset * past)
  Fives Past HalfDayHour: past(dial(halfdayhour), fives * past)
  # In the east, the south and Austria, "viertel neun" is 8:15 and "dreiviertel neun" 8:45.
  viertel HalfDayHour: past(dial(halfdayhour), -45)
  dreiviertel|3/4|¾ HalfDayHour: past(dial(halfdayhour), -15)
  drei viertel HalfDayHour: past(dial(halfdayhour), -15)
Midnight:
  mitternacht: half(dial(12), 18)
Clock:
  Digital|Halfway|Midnight: digital
  Dial uhr: dial
  Digital h: digital
  ein uhr Sixtieth?: dial(1, sixtieth)
  Hour|Figures uhr Sixtieth: dial(hour, sixtieth)
  Offset Past Dial|Midnight: past(dial, offset * past)
  Fives Past Halfway|Midnight: past(halfway, fives * past)
  viertel HalfDayHour: past(dial(halfdayhour), -45)
  dreiviertel HalfDayHour: past(dial(halfdayhour), -15)
  drei viertel HalfDayHour: past(dial(halfdayhour), -15)
  Clock InPart: during(clock, inpart)
  Clock früh|frueh: half(clock, 0)
  um|gegen Dial InPart: during(dial, inpart)
  um|gegen Dial früh|frueh: half(dial, 0)
  InPart|Part so? um|gegen|ab Clock|Dial: during(clock, inpart)
  InPart Clock: during(clock, inpart)
  früh|frueh um Clock|Dial: half(clock, 0)
Time:
  Early: early
  Clock|InPart: clock
  Clock ortszeit: clock
  Clock (? Zone )?: zoned(clock, zone)
  Clock Noun|meiner|unserer zeit: unclear()
MaybeTime:
  Dial|Part|Night: dial
  früh|frueh: Daypart("05:00", "11:59", 0)
  Dial InPart: during(dial, inpart)
  InPart Dial: during(dial, inpart)
  Dial früh|frueh: half(dial, 0)
  Dial Zone: zoned(dial, zone)
  Dial h: dial
  /(?P<hour>[01]?\d|2[0-4])\.(?P<minute>0\d|1[0-2])\./: dial(hour, minute)  # or a date
  Figures Trailing: dial(figures, trailing)

Span:
  Measure: in_minutes(measure)
End:  # of a range
  Early|Clock: early
  Clock Zone: zoned(clock, zone)
Times:
  von? Clock|Dial To Clock|Dial InPart: times(clock, during(clock2, inpart))
  InPart von? Clock|Dial To Clock|Dial: times(during(clock, inpart), clock2)
  InPart zwischen Clock|Dial und Clock|Dial: times(during(clock, inpart), clock2)
  zwischen Clock|Dial und Clock|Dial InPart: times(clock, during(clock2, inpart))
  von? End To End|Dial: times(end, end2)
  von? Dial To End: times(dial, end)
  zwischen End und End|Dial: times(end, end2)
  zwischen Dial und End: times(dial, end)
  End|Dial oder um? End: Alternatives(near(end, end2), end2)
  End oder um? Dial: Alternatives(end, near(dial, end))
  um? Span Later: Change(span * later)
  Span nach hinten: Change(span)
  Span nach vorn|vorne: Change(-span)
MaybeTimes:
  von? Dial To Dial h?: times(dial, dial2)
  zwischen Dial und Dial: times(dial, dial2)
  Dial oder Dial: Alternatives(dial, near(dial2, dial))

DayPart:
  Date|Dates Part|Night|Morning: at(date, part)
  Date|Dates ,? InPart: at(date, inpart)
  This Part|Night|Morning: at(calendar("day", 0, now), part)
  Last Night: at(calendar("day", -1, now), night)
  am Part|Morning des Dated: at(resolve(dated, now), part)
  am|This|Next|Coming? WeekdayPart: weekdaypart
  AfterNext|Last|Week WeekdayPart: unclear()
When:
  DayPart|Date|Dates: daypart
  TheDay: resolve(written(day=theday), now)
  ShortWeekday .?: resolve(written(weekday=shortweekday), now)
Moment:
  DayPart: daypart
  DayPart ,? so? um|gegen? Clock: at(daypart, clock)
  um? Clock ,? DayPart: at(daypart, clock)
  When ,|-? Time|Times: at(when, time)
  When ,? so? um|gegen|@ ca|etwa? Time|Times|MaybeTime|MaybeTimes: at(when, time)
  Time|Times ,? When: at(when, time)
  um|gegen MaybeTime|MaybeTimes When: at(when, maybetime)
MaybeMoment:
  DayPart MaybeTime|MaybeTimes: at(daypart, maybetime)
  MaybeTime|MaybeTimes DayPart: at(daypart, maybetime)
