# Amounts. language/chart.py explains the rules, and language/numbers.py has their operations.
# Unit and Currency are the spellings in units.yml, and a Noun is any word that no rule has.

# Words beside a value that leave it as it is. Courtesies say nothing at all, fillers may hint at
# its slot ("for 4", "at 4"), and what a preposition means is the span's operator.
courtesies: just maybe only please thank thanks you
fillers: >-
  about approx approximately around at during exactly for in ish it make of on roughly say sharp
  sometime the total us
prepositions: after before by early from late since till until
not_units: [in]

# The models' features see each of these words as the other, which is how they were trained.
features_as: {ones: one, fours: four, sevens: seven, tens: ten, thirds: "3.0", dozens: single,
              hundred: "100", hundreds: "100", thousand: "1000", thousands: "1000",
              millions: million, billions: billion, quarter: noon}

# Words for Anyone, for a Person of some sort, and for a Companion of the speaker.
nouns:
  Anyone: people person persons ppl pax guest guests diners passenger passengers travellers heads
  Person: >-
    adult adults child children kid kids baby babies infant infants toddler toddlers teen teens
    teenager teenagers senior seniors student students man men woman women boy boys girl girls
  Companion: >-
    friend friends mate mates colleague colleagues other others partner wife husband girlfriend
    boyfriend son sons daughter daughters mother mum mom father dad brother brothers sister sisters

Digit: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
Teen: {ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
       seventeen: 17, eighteen: 18, nineteen: 19}
Tens: {twenty: 20, thirty: 30, forty|fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
       ninety: 90}
Scale: {thousand|k|grand: 1000, million|mil|mn: 1000000, billion|bn: 1000000000,
        trillion: 1000000000000}
MoneyScale: {m: 1000000, b: 1000000000}
Nth: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9}
Ordinal:
  Nth: nth
  Tens -? Nth: tens + nth
  Numeral st|nd|rd|th: numeral
  tenth: 10
  eleventh: 11
  twelfth: 12
  thirteenth: 13
  fourteenth: 14
  fifteenth: 15
  sixteenth: 16
  seventeenth: 17
  eighteenth: 18
  nineteenth: 19
  twentieth: 20
  thirtieth: 30

Numeral:
  /(?P<whole>\d{1,3}(,\d{2,3}){0,5},\d{3})(\.(?P<fraction>\d{1,9}))?/: numeral(whole, fraction)
  /(?P<whole>\d{1,18})([.,](?P<fraction>\d{1,18}))?/: numeral(whole, fraction)
  /(?<![\w.])\.(?P<fraction>\d{1,9})/: numeral(whole, fraction)
Minus:
  /(?<![\w)-])[-−](?=[^\w\s]?\d)/: -1
  negative: -1
Small:  # up to 99, in words
  Digit|Teen|Tens: digit
  Tens -? Digit: tens + digit
Decimals:
  Digit: digit / 10
  zero|oh Decimals: decimals / 10
  Digit Decimals: (digit + decimals) / 10
Fraction:
  a|one? half: 0.5
  a|one? quarter: 0.25
  three|3 -? quarters: 0.75
  /½|1/2/: 0.5
  /¼|1/4/: 0.25
  /¾|3/4/: 0.75
Hundreds:
  Count hundred: count * 100
  a? hundred: 1 * 100
  Hundreds and? Small: followed(hundreds, small)
Count:
  Small|Numeral|Hundreds: small
  zero|nought|nil: 0
  a? couple|pair of?: 2
  Small|Numeral and? Fraction: small + fraction
  Small point Decimals: small + decimals
  zero|nought? point Decimals: decimals
Scaled:
  Count Scale: count * scale
  Fraction of? a Scale: fraction * scale
  a Scale: 1 * scale
  thousand: 1 * 1000
  million: 1 * 1000000
  billion: 1 * 1000000000
Large:
  Scaled: scaled
  Scaled and? Small|Hundreds|Large: followed(scaled, small)
Number:
  Count|Large: count
  Count dozen: count * 12
  Fraction a? dozen: fraction * 12
  a? dozen: 12

Money:
  Currency Number: measure(number, currency)
  Number Currency: measure(number, currency)
  Currency Number Currency: measure(number, currency2)
  Currency Count MoneyScale: measure(count * moneyscale, currency)
  Count MoneyScale Currency: measure(count * moneyscale, currency)
  a Currency: measure(1, currency)
  Money and? Count cents|cent|c|pence|p: money + count / 100
  Number Currency Small|Minutes: measure(number + small / 100, currency)
  Count cents|cent|¢: measure(count / 100, "$")
  Count pence|p: measure(count / 100, "£")
Inches:
  /in(?=\W*$)/: '"in"'  # in "15 in", but not in "4 in total"
Measure:
  Number -|+? Unit|Inches: measure(number, unit)
  a|an Unit: measure(1, unit)
  Fraction of? a|an|-? Unit: measure(fraction, unit)
  Number -? fortnight|fortnights: measure(number * 14, "days")
  a? fortnight: measure(14, "days")
  Measure and Fraction: measure + fraction
  Measure ,|and? Measure: compound(measure, measure2)
  Number h|hr|hrs|hour|hours Minutes: measure(number * 60 + minutes, "minutes")
  Number ft|foot|feet Count: measure(number * 12 + count, "inches")
Nights:  # these count days, but "3 nights from Friday" is no date
  Number -? night|nights: measure(number, "days")
  a night: measure(1, "days")
  Measure ,|and? Nights: compound(measure, nights)

Speaker: {me|myself: people(1)}
And: {and|plus|+|&: 0}
Counted:
  Number -|+? Noun: measure(number, noun)
Someone:
  a|an|my|our|his|her Person|Companion: people(1)
  my|our parents: people(2)
  my|our|the|some kids|children|friends|colleagues|family: unclear()
Heads:
  my|our|the? Number Person|Companion: people(number, person)
  Someone: someone
Total:
  Number Anyone: people(number, anyone)
  Number of us|them: people(number)
  a|my Anyone: people(1)
Party:
  Total ,|:|-|(|including|with Party|Heads: total
  Total ,? And Someone: unclear()  # "4 people and my wife is vegan"
  Heads|Speaker|Total ,? And Party|Heads|Speaker|Total: heads + party
  Heads ,? Party|Heads: heads + party
  Speaker , Party: speaker + party
  Speaker And Number: speaker + number
  Number plus|+ Speaker|Heads: number + speaker
  # Not in "2 adults and I need a cot".
  my|a Companion And i: people(2)
  my? Number Companion And i: people(number + 1)

Amount:
  Party|Total|Money|Measure|Nights|Number: party
  Number Person|Companion: people(number, person)
  Money|Measure a|an|per|each|/ Unit|Noun|Anyone|night|head: money
  Minus Amount: -amount
  minus Number|Measure: -number
  Number plus|+ Number: number + number2
MaybeAmount:
  Counted|Ordinal|Heads: counted
  just|only? me|myself|alone|solo: people(1)
  by myself: people(1)
  on my own: people(1)
  a? single|once: 1
  both|twice: 2
  a? fiver: 5
  a? tenner: 10
  no|none|nothing: 0
  none|nothing at all: 0
  no Noun|Person|Anyone: measure(0, noun)
  no idea|clue|limit|preference|thanks: unclear()
  Number Number: unclear()
  Counted|Party|Heads|Total ,? And Counted: unclear()
  Counted And Party|Heads|Total: unclear()

To: {to|-|–|—|till|til|until|through|thru: 0}
Sign:
  /more\b(?! (than|or)\b)/: 1
  /(less|fewer)\b(?! than\b)/: -1
  extra|additional|longer: 1
  shorter: -1
Things:  # what so many more are of
  Anyone|Person|Companion: people(1, anyone)
  Unit|Noun: measure(1, unit)
  night|nights: measure(1, "days")
  thing|things|time|times: unclear()
Amounts:
  from? Amount To Amount|Counted: amounts(amount, amount2)
  between Amount and|To Amount|Counted: amounts(amount, amount2)
  Amount or Amount|Counted: choice(amounts(amount, amount2))
  Amount|Counted Sign: Change(amount * sign)
  Number Sign Things: Change(things * number * sign)
  a|an Sign Things: Change(things * sign)
  another Anyone|Person: Change(people(1))
  another night: Change(measure(1, "days"))
  another hour: Change(measure(1, "hour"))
  another one: unclear()
  add|another|plus Amount|Counted|Heads more?: Change(amount)
  add Number more Things: Change(things * number)
  remove|drop|subtract Amount|Counted|Heads: Change(-amount)
  take off|away Amount|Counted|Heads: Change(-amount)
  minus Total|Heads|Nights: Change(-total)
  increase|extend|raise it? by Amount|Counted: Change(amount)
  decrease|reduce|shorten|lower it? by Amount|Counted: Change(-amount)
