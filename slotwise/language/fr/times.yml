# Times of day. language/chart.py explains the rules, and language/times.py has their operations.

# The hour that opens the twelve in which a time with this word falls.
Half: {am: 0, pm: 12}
Part:
  matin|matinee|avant-midi: Daypart("05:00", "11:59", 1)
  apres-midi|aprem|apres-m|aprm: Daypart("12:00", "18:00", 12)
  apres midi: Daypart("12:00", "18:00", 12)
  soir|soiree: Daypart("17:00", "23:59", 15)
  debut de matinee: Daypart("05:00", "09:30", 1)
  fin de matinee: Daypart("10:30", "11:59", 1)
  debut Of apres-midi|aprem: Daypart("12:00", "15:00", 12)
  fin Of apres-midi|aprem|journee: Daypart("16:00", "19:00", 12)
  debut de soiree: Daypart("17:00", "20:00", 15)
  fin de soiree: Daypart("21:00", "23:59", 15)
Night:
  nuit: Daypart("18:00", "23:59", 17)
InPart:
  The|en|du|au Part: part
  de|dans The Part|Night: part
  le|du midi: Daypart("12:00", "14:00", 6)
Zone:
  utc|gmt: offset(0)
  utc|gmt + Number: offset(number)
  utc|gmt - Number: offset(-number)
  cet|cest: zone("Europe/Paris")
  heure francaise: zone("Europe/Paris")
  heure belge: zone("Europe/Brussels")
  heure suisse: zone("Europe/Zurich")
  heure de bruxelles: zone("Europe/Brussels")
  heure de geneve: zone("Europe/Zurich")
  heure de londres: zone("Europe/London")
  heure de|du montreal|quebec|l'est: zone("America/Toronto")
  heure Of Noun -? Noun?: zone(noun, noun2)

Minutes:
  /(?P<whole>[0-5]\d)(?<! \d\d(?= (pers|adulte|enfant)))/: numeral(whole)  # not in "20h 12 personnes"
Hour:
  Small|Doubtful: within(small, 1, 24)
  zero: 0
Sixtieth:
  Small: within(small, 10, 59)
Offset:  # from the hour
  et demie|demi: 30
  et|un? quart: 15
  et un quart: 15
  trois quarts: 45
  moins le|un? quart: -15
  moins Small|Figures: within(-small, -29, -1)
Noon:
  midi: half(dial(12), 6)
  minuit: half(dial(12), 18)
OnTheHour:
  /(?<!pendant )(?<!durant )12 ?(heures?|h)/: half(dial(12), 6)
  /(?<!pendant )(?<!durant )(?P<hour>[01]?\d|2[0-4]) ?(heures?|hrs?|h)/: dial(hour)
  Hour HourWord: dial(hour)
  Noon: noon
Plain:  # with no word for the part of the day
  OnTheHour: onthehour
  OnTheHour Minutes|Sixtieth|Offset: past(onthehour, minutes)
  OnTheHour cinq: past(onthehour, 5)
  /(?P<hour>\d\d?):(?P<minute>\d\d)(:[0-5]\d)?/: dial(hour, minute)
  /\d\d?h[6-9]\d/: unclear()
Early:  # figures follow the 24-hour clock: "7h30" is in the morning, unless the evening is named
  /(?<!pendant )(?<!durant )(?P<hour>[5-7]) ?[h:]( ?(?P<minute>[0-5]\d))?/: half(dial(hour, minute), 0)
  Early Offset: past(early, offset)
Dial:  # with no word for the hour either
  /(?P<hour>[01]?\d|2[0-4])(\.?(?P<minute>[0-5]\d))?/: dial(hour, minute)
  Hour: dial(hour)
Clock:
  Early: early
  Plain: plain
  Plain|Dial Half: half(plain, half)
  /12 ?h ?(\d\d )?du soir/: unclear()
  Plain InPart: during(plain, inpart)
  InPart|Part ,? a|vers Plain|Dial: during(plain, inpart)
  InPart ,? Plain: during(plain, inpart)
Time:
  Clock|InPart: clock
  Clock heure locale: clock
  Clock ,|(? Zone )?: zoned(clock, zone)
  Clock ,? heure Of Noun: unclear()
  dans|d'ici Span: unclear()
MaybeTime:
  Dial|Part|Night: dial  # not in "bonne soirée"
  Dial InPart: during(dial, inpart)
  Figures Minutes: dial(figures, minutes)

Span:
  Measure: in_minutes(measure)
End:  # of a range
  Clock: clock
  Clock Zone: zoned(clock, zone)
Pair:  # a range whose ends wait for a part of the day
  de? Plain To Plain: Between(plain, plain2)
  entre Plain|Dial et Plain: Between(plain, plain2)
  Plain ou Plain: Alternatives(plain, plain2)
Times:
  de? Plain To Plain du soir: times(plain, half(plain2, 15))
  entre Plain et Plain du soir: times(plain, half(plain2, 15))
  de? Early To Plain: times(early, plain)
  de? Plain To Plain: times(plain, plain2)
  de? End To End: times(end, end2)
  Dial Dash End: times(dial, end)
  entre End|Dial et End: times(end, end2)
  Early ou Plain: Alternatives(early, near(plain, early))
  End|Dial ou End: Alternatives(near(end, end2), end2)
  Span Later: Change(span * later)
  Move Of Span: Change(span * move)
MaybeTimes:
  de Dial a End|Dial: times(dial, end)  # "une table de 4 à 20h" is no range
  Dial Dash Dial: times(dial, dial2)
  entre End|Dial et Dial: times(end, dial)
  Dial ou Dial: Alternatives(dial, near(dial2, dial))

DayPart:
  This Part|Night: at(calendar("day", 0, now), part)
  a soir: at(calendar("day", 0, now), Daypart("17:00", "23:59", 15))  # in Canada
  la nuit derniere: at(calendar("day", -1, now), Daypart("18:00", "23:59", 17))
  Date|Dates ,? Part|InPart: at(date, part)
  le? DayName Part Step: at(beyond(written(weekday=dayname), step, now), part)
  The Part du|de Date: at(date, part)
When:
  DayPart|Date|Dates: daypart
  TheDay: resolve(written(day=theday), now)
  Numbered: resolve(numbered, now)
At: {a|vers|@: 0, aux alentours de: 0, autour de: 0}
Moment:
  DayPart: daypart
  ce midi: at(calendar("day", 0, now), half(dial(12), 6))
  DayPart ,|-? At|pour? Plain|Pair: at(daypart, plain)
  At? Plain|Pair ,? DayPart: at(daypart, plain)
  When ,|-? At? Time|Times: at(when, time)
  At Time ,? When: at(when, time)
  Times ,? When: at(when, times)
MaybeMoment:
  Time ,? When: at(when, time)  # "2h samedi" may be a length of time
  When ,? At MaybeTime: at(when, maybetime)  # and "samedi à 4" a party
  When ,? MaybeTimes: at(when, maybetimes)
  DayPart MaybeTime: at(daypart, maybetime)
