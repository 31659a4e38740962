# Amounts. language/chart.py explains the rules, and language/numbers.py has their operations.
# Unit and Currency are the spellings in units.yml, and a Noun is any word that no rule has.
# A word with an umlaut also matches the bare vowel, but "ue" needs a spelling of its own.

# Words beside a value that leave it as it is. Courtesies say nothing at all, fillers may hint at
# its slot ("für 4", "um 4"), and what a preposition means is the span's operator.
courtesies: bitte danke dank vielen nur bloss vielleicht gern gerne mal halt eben also dann
fillers: >-
  am an auf ca circa das dem den der die es etwa fuer fur gegen genau im in insgesamt irgendwann
  kurz punkt rund sagen sind so um ungefaehr ungefahr uns wir zirka zu zum zur
prepositions: ab bis fruehestens fruhestens nach seit spaetestens spatestens vom von vor
not_units: [in, mi, fr]

# The models' features see each of these words as the other: most often, "ein" is an article.
features_as: {ein: der, eine: der, einem: der, einen: der, einer: der, eines: der, ne: der,
              nem: der, nen: der, ner: der, so: der}

# Words for Anyone, for a Person of some sort, and for a Companion of the speaker. Each Noun is one
# letter from a day or a month, and is not to be taken for a slip.
nouns:
  Anyone: >-
    person personen pers pax leute leuten gast gäste gästen gaeste gaesten teilnehmer teilnehmern
    teilnehmende reisende reisenden passagiere passagieren fahrgäste menschen köpfe
  Person: >-
    erwachsene erwachsenen erwachsener erw kind kinder kindern kids baby babys kleinkind kleinkinder
    kleinkindern jugendliche jugendlichen jugendlicher teenager senior senioren rentner student
    studentin studenten studierende schüler schülern schueler mann männer männern maenner frau
    frauen dame damen herren junge jungen jungs mädchen maedchen
  Companion: >-
    freund freunde freunden freundin freundinnen kollege kollegen kollegin kolleginnen partner
    partnerin frau mann ehefrau ehemann sohn söhne söhnen tochter töchter töchtern mutter mama vater
    papa bruder brüder schwester schwestern oma opa enkel enkelin begleitung begleitperson
  Noun: montage jaguar

One: {ein|eine|einem|einen|einer|eines|ne|nem|nen|ner: 1}  # or the article
Digit: {eins: 1, zwei|zwo: 2, drei: 3, vier: 4, fünf|fuenf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9}
Teen: {zehn: 10, elf: 11, zwölf|zwoelf: 12, dreizehn: 13, vierzehn: 14, fünfzehn|fuenfzehn: 15,
       sechzehn: 16, siebzehn: 17, achtzehn: 18, neunzehn: 19}
# A number is written as one word, and a rule cannot take a word apart.
Tens:
  {zwanzig: 20, einundzwanzig: 21, zweiundzwanzig: 22, dreiundzwanzig: 23, vierundzwanzig: 24,
   fünfundzwanzig|fuenfundzwanzig: 25, sechsundzwanzig: 26, siebenundzwanzig: 27,
   achtundzwanzig: 28, neunundzwanzig: 29, dreißig: 30, einunddreißig: 31, zweiunddreißig: 32,
   dreiunddreißig: 33, vierunddreißig: 34, fünfunddreißig|fuenfunddreißig: 35, sechsunddreißig: 36,
   siebenunddreißig: 37, achtunddreißig: 38, neununddreißig: 39, vierzig: 40, einundvierzig: 41,
   zweiundvierzig: 42, dreiundvierzig: 43, vierundvierzig: 44, fünfundvierzig|fuenfundvierzig: 45,
   sechsundvierzig: 46, siebenundvierzig: 47, achtundvierzig: 48, neunundvierzig: 49,
   fünfzig|fuenfzig: 50, einundfünfzig|einundfuenfzig: 51, zweiundfünfzig|zweiundfuenfzig: 52,
   dreiundfünfzig|dreiundfuenfzig: 53, vierundfünfzig|vierundfuenfzig: 54,
   fünfundfünfzig|fuenfundfuenfzig: 55, sechsundfünfzig|sechsundfuenfzig: 56,
   siebenundfünfzig|siebenundfuenfzig: 57, achtundfünfzig|achtundfuenfzig: 58,
   neunundfünfzig|neunundfuenfzig: 59, sechzig: 60, einundsechzig: 61, zweiundsechzig: 62,
   dreiundsechzig: 63, vierundsechzig: 64, fünfundsechzig|fuenfundsechzig: 65, sechsundsechzig: 66,
   siebenundsechzig: 67, achtundsechzig: 68, neunundsechzig: 69, siebzig: 70, einundsiebzig: 71,
   zweiundsiebzig: 72, dreiundsiebzig: 73, vierundsiebzig: 74, fünfundsiebzig|fuenfundsiebzig: 75,
   sechsundsiebzig: 76, siebenundsiebzig: 77, achtundsiebzig: 78, neunundsiebzig: 79, achtzig: 80,
   einundachtzig: 81, zweiundachtzig: 82, dreiundachtzig: 83, vierundachtzig: 84,
   fünfundachtzig|fuenfundachtzig: 85, sechsundachtzig: 86, siebenundachtzig: 87,
   achtundachtzig: 88, neunundachtzig: 89, neunzig: 90, einundneunzig: 91, zweiundneunzig: 92,
   dreiundneunzig: 93, vierundneunzig: 94, fünfundneunzig|fuenfundneunzig: 95, sechsundneunzig: 96,
   siebenundneunzig: 97, achtundneunzig: 98, neunundneunzig: 99}
HundredsWord:
  {hundert|einhundert: 1 * 100, zweihundert: 2 * 100, dreihundert: 3 * 100, vierhundert: 4 * 100,
   fünfhundert|fuenfhundert: 5 * 100, sechshundert: 6 * 100, siebenhundert: 7 * 100,
   achthundert: 8 * 100, neunhundert: 9 * 100, hundertzehn|einhundertzehn: 110,
   hundertzwanzig|einhundertzwanzig: 120, hundertdreißig|einhundertdreißig: 130,
   hundertvierzig|einhundertvierzig: 140,
   hundertfünfzig|hundertfuenfzig|einhundertfünfzig|einhundertfuenfzig: 150,
   hundertsechzig|einhundertsechzig: 160, hundertsiebzig|einhundertsiebzig: 170,
   hundertachtzig|einhundertachtzig: 180, hundertneunzig|einhundertneunzig: 190,
   zweihundertfünfzig|zweihundertfuenfzig: 250, dreihundertfünfzig|dreihundertfuenfzig: 350,
   vierhundertfünfzig|vierhundertfuenfzig: 450, fünfhundertfünfzig|fuenfhundertfuenfzig: 550,
   sechshundertfünfzig|sechshundertfuenfzig: 650, siebenhundertfünfzig|siebenhundertfuenfzig: 750,
   achthundertfünfzig|achthundertfuenfzig: 850, neunhundertfünfzig|neunhundertfuenfzig: 950}
Thousands:
  {tausend|eintausend: 1, zweitausend: 2, dreitausend: 3, viertausend: 4,
   fünftausend|fuenftausend: 5, sechstausend: 6, siebentausend: 7, achttausend: 8, neuntausend: 9,
   zehntausend: 10, zwölftausend|zwoelftausend: 12, fünfzehntausend|fuenfzehntausend: 15,
   zwanzigtausend: 20, dreißigtausend: 30, vierzigtausend: 40, fünfzigtausend|fuenfzigtausend: 50,
   sechzigtausend: 60, siebzigtausend: 70, achtzigtausend: 80, neunzigtausend: 90,
   hunderttausend: 100}
AndAHalf: {anderthalb|eineinhalb: 1.5, zweieinhalb: 2.5, dreieinhalb: 3.5, viereinhalb: 4.5,
           fünfeinhalb|fuenfeinhalb: 5.5, sechseinhalb: 6.5, siebeneinhalb: 7.5, achteinhalb: 8.5,
           neuneinhalb: 9.5}
Scale: {tausend|tsd|k: 1000, million|millionen|mio: 1000000, milliarde|milliarden|mrd: 1000000000}
MoneyScale: {m: 1000000}
Ordinal:
  /(?P<whole>\d{1,3})(\.|\.?s?te[mnrs]?)/: numeral(whole)
  /erste[mnrs]?/: 1
  /zweite[mnrs]?/: 2
  /dritte[mnrs]?/: 3
  /vierte[mnrs]?/: 4
  /f(ü|ue?)nfte[mnrs]?/: 5
  /sechste[mnrs]?/: 6
  /sieb(en)?te[mnrs]?/: 7
  /achte[mnrs]?/: 8
  /neunte[mnrs]?/: 9
  /zehnte[mnrs]?/: 10
  /elfte[mnrs]?/: 11
  /zw(ö|oe?)lfte[mnrs]?/: 12
  /dreizehnte[mnrs]?/: 13
  /vierzehnte[mnrs]?/: 14
  /f(ü|ue?)nfzehnte[mnrs]?/: 15
  /sechzehnte[mnrs]?/: 16
  /siebzehnte[mnrs]?/: 17
  /achtzehnte[mnrs]?/: 18
  /neunzehnte[mnrs]?/: 19
  /zwanzigste[mnrs]?/: 20
  /einundzwanzigste[mnrs]?/: 21
  /zweiundzwanzigste[mnrs]?/: 22
  /dreiundzwanzigste[mnrs]?/: 23
  /vierundzwanzigste[mnrs]?/: 24
  /f(ü|ue?)nfundzwanzigste[mnrs]?/: 25
  /sechsundzwanzigste[mnrs]?/: 26
  /siebenundzwanzigste[mnrs]?/: 27
  /achtundzwanzigste[mnrs]?/: 28
  /neunundzwanzigste[mnrs]?/: 29
  /drei(ß|ss)igste[mnrs]?/: 30
  /einunddrei(ß|ss)igste[mnrs]?/: 31

Numeral:
  /(?P<whole>[1-9]\d{0,2}([.'’\u00a0\u202f]\d{3}){1,5})([.,](?P<fraction>\d{1,2}))?/: numeral(whole, fraction)
  # With plain spaces, "2 250 g" may be two of 250 g.
  /(?P<whole>[1-9]\d{0,2}( \d{3}){1,5})(,(?P<fraction>\d\d))?(?= ?(€|eur|chf|fr))/: numeral(whole, fraction)
  /(?P<whole>[1-9]\d{0,2}( \d{3}){0,4} 0\d\d)/: numeral(whole)
  /(?P<whole>\d{1,18})([.,](?P<fraction>\d{1,18}))?/: numeral(whole, fraction)
NoCents:  # "20,-"
  /(?<=\d)[.,][-–—]{1,2}(?! ?\d)/: 0
Minus:
  /(?<![\w).,-])[-−](?=[^\w\s]?\d)/: -1
Small:  # up to 99, in words
  Digit|Teen|Tens: digit
Decimals:
  Digit: digit / 10
  null Decimals: decimals / 10
  Digit Decimals: (digit + decimals) / 10
FractionSign:
  /½|1/2/: 0.5
  /¼|1/4/: 0.25
  /¾|3/4/: 0.75
Fraction:
  FractionSign: fractionsign
  One? halbe|halbem|halben|halber|halbes: 0.5
  One? viertel: 0.25
  One? dreiviertel: 0.75
  drei viertel: 0.75
Hundreds:
  HundredsWord: hundredsword
  Small|Numeral hundert: small * 100
  Hundreds und? Small: followed(hundreds, small)
Count:
  Small|Numeral|Hundreds|AndAHalf: small
  "null": 0
  Numeral NoCents: numeral
  Numeral FractionSign: numeral + fractionsign
  Small und? einhalb: small + 0.5
  Small komma Decimals: small + decimals
  null komma Decimals: decimals
Scaled:
  Thousands: thousands * 1000
  Count|One|Fraction Scale: count * scale
Large:
  Scaled: scaled
  Scaled und? Small|Hundreds|Large: followed(scaled, small)
Number:
  Count|Large: count
  Count|One|Fraction dutzend: count * 12
  dutzend: 12
  # Any other long number in one word is asked for again.
  /((ein|zwei|drei|vier|f(ü|ue?)nf|sechs|sieben|acht|neun|zehn|elf|zw(ö|oe?)lf)\w*)?(hundert|tausend)\w*(eins|zwei|drei|vier|nf|sechs|sieben|acht|neun|zehn|lf|ig|hundert)|\w+(zehn|lf|ig|hundert)(tausend|hundert)/: unclear()

# Two figures that end a price or a time. In "19 Uhr 12 Personen" they begin something else.
Trailing:
  /(?P<whole>\d\d)(?!\.? ?(pers|pax|leut|gäst|gaest|erw|kind|mann|stück|stk|eur|€|%|x\b|uhr|min|tag|nächt))/: numeral(whole)
Money:
  Currency Number: measure(number, currency)
  Number|One .? Currency: measure(number, currency)
  Currency Count MoneyScale: measure(count * moneyscale, currency)
  Count MoneyScale Currency: measure(count * moneyscale, currency)
  fr .? Numeral NoCents: measure(numeral, "chf")
  Money und? Count cent|cents|ct|rappen|rp: money + count / 100
  Number|One Currency Teen|Tens|Trailing: measure(number + teen / 100, currency)
  Count cent|cents|ct: measure(count / 100, "€")
  Count rappen|rp: measure(count / 100, "chf")
Measure:
  Number -|+? Unit: measure(number, unit)
  One|Fraction Unit: measure(one, unit)
  One? viertelstunde: measure(15, "minuten")
  One? dreiviertelstunde: measure(45, "minuten")
  Measure ,|und? Measure: compound(measure, measure2)
  Number|One h|std|stunde|stunden Trailing: measure(number * 60 + trailing, "minuten")
  Number|One m|meter Tens|Trailing: measure(number * 100 + tens, "cm")
Overnight: {nacht|nächte|nächten|naechte|naechten|übernachtung|übernachtungen|uebernachtungen: 1}
Nights:  # these count days, but "3 Nächte ab Freitag" is no date
  Number|One Overnight: measure(number, "tage")
  Measure ,|und? Nights: compound(measure, nights)
Pieces:
  Number|One stück|stueck|stk|stck: number

My: {mein|meine|meinem|meinen|meiner|unser|unsere|unserem|unseren|unserer: 1}
Speaker:
  mich|mir: people(1)
  /ich(?=\s*([,.!+&]|und\b|plus\b|mit\b|$))/: people(1)  # not in "2 Kinder und ich brauche ein Bett"
And: {und|plus|sowie|+|&: 0}
Together: {zweit: 2, dritt: 3, viert: 4, fünft|fuenft: 5, sechst: 6, siebt|siebent: 7, neunt: 9,
           zehnt: 10, elft: 11, zwölft|zwoelft: 12}
Counted:
  Number -|+? Noun: measure(number, noun)
OneThing:
  One Noun: measure(1, noun)
Someone:
  My|den|die kinder|kindern|freunde|freunden|kollegen|familie: unclear()
  One|My Person|Companion: people(1)
  My eltern: people(2)
Heads:
  My|die|den? Number Person|Companion: people(number, person)
  Someone: someone
Total:
  Number|One Anyone: people(number, anyone)
  Number von uns: people(number)
  zu Together: people(together)
  zu acht: people(8)
Party:
  Total ,|:|-|(? davon|darunter|inklusive|inkl Party|Heads: total
  Total ,|:|-|( Party|Heads: total
  Total ,? And|mit Someone: unclear()  # "4 Personen und meine Frau isst vegan"
  Heads|Speaker|Total ,? And Party|Heads|Speaker|Total: heads + party
  Heads|Speaker mit Party|Heads: heads + party
  Heads ,? Party|Heads: heads + party
  Speaker , Party: speaker + party
  Speaker And Number: speaker + number
  Number plus|+ Speaker|Heads: number + speaker
  My|One Companion And ich: people(2)
  My? Number Companion And ich: people(number + 1)

Amount:
  Party|Total|Money|Measure|Nights|Pieces|Number: party
  Number Person|Companion: people(number, person)
  Money|Measure pro|je|im|am|die|/ Unit|Anyone|Overnight: money
  Money|Measure pro|je|/ Noun|stück: money
  Minus Amount: -amount
  minus Number|Measure: -number
  Number plus|+ Number: number + number2
MaybeAmount:
  One? paar Noun|Unit|Anyone|Person|Overnight?: unclear()  # a few, or a pair
  Number paar: number
  Ordinal Noun: ordinal
  Counted|OneThing|Ordinal|Heads|One: counted
  fr .? Numeral: measure(numeral, "chf")  # or Friday
  Numeral fr: measure(numeral, "chf")
  Together: people(together)
  nur? für|fuer? ich|mich|allein|alleine|solo: people(1)
  ich|mich allein|alleine: people(1)
  Number|One x|mal|er: number  # "3x", "ein 120er"
  einmal: 1
  beide|beiden|beides|zweimal: 2
  dreimal: 3
  viermal: 4
  fünfmal|fuenfmal: 5
  sechsmal: 6
  siebenmal: 7
  achtmal: 8
  neunmal: 9
  zehnmal: 10
  keine|kein|keinen ahnung|plan|limit|grenze|präferenz|problem: unclear()
  gar? kein|keine|keinen|keiner|keins|nichts|niemand: 0
  kein|keine|keinen|ohne Noun|Person|Anyone: measure(0, noun)
  Number Number: unclear()
  Counted|Party|Heads|Total ,? And Counted: unclear()
  Counted And Party|Heads|Total: unclear()

To:
  bis|-|–|—: 0
  bis zu|zum|einschließlich: 0
Sign:  # after an amount
  /mehr\b(?! (als|oder)\b)/: 1
  /weniger\b(?! als\b)/: -1
  extra|zusätzlich|zusaetzlich|dazu|länger|laenger: 1
  kürzer|kuerzer: -1
Additional:  # before a noun
  /(weitere|zus(ä|ae?)tzliche)[mnrs]?/: 1
Further:  # elsewhere, and in a question, "noch" means "still"
  /(^|(?<=und )|(?<=bitte )|(?<=kommt )|(?<=kommen ))noch(?!.{0,80}(\?|frei))/: 1
Things:  # what so many more are of
  Anyone|Person|Companion: people(1, anyone)
  Overnight: measure(1, "tage")
  frage|fragen|sache|sachen: unclear()
  Unit|Noun: measure(1, unit)
Amounts:
  von? Amount|One To Amount|Counted: amounts(amount, amount2)
  zwischen Amount|One und|To Amount|Counted: amounts(amount, amount2)
  Amount|One oder Amount|Counted: choice(amounts(amount, amount2))
  noch? Amount|Counted|Heads|OneThing|One Sign: Change(amount * sign)
  noch? Number|One Additional Things: Change(things * number)
  noch? Number|One Additional: Change(number)
  Additional Amount|Counted: Change(amount)
  Further Total|Heads|Nights: Change(total)
  plus|zusätzlich|zusaetzlich Amount|Counted|Heads: Change(amount)
  minus Total|Heads|Nights: Change(-total)
  um? Amount|Counted|Heads erhöhen|erhoehen|verlängern|verlaengern|hinzufügen: Change(amount)
  um Amount|Counted|Heads verringern|reduzieren|senken|kürzen|verkürzen: Change(-amount)
  Amount|Counted|Heads abziehen|streichen|entfernen: Change(-amount)
