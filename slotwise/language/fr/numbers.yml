# Amounts. language/chart.py explains the rules, and language/numbers.py has their operations.
# Unit and Currency are the spellings in units.yml, and a Noun is any word that no rule has.

# Words beside a value that leave it as it is. Courtesies say nothing at all, fillers may hint at
# its slot ("pour 4", "à 4"), and what a preposition means is the span's operator.
courtesies: beaucoup etre il juste merci peut plait s seulement stp svp te vous
fillers: >-
  a alentours approximativement au autour aux d de disons du en env environ est exactement l la le
  les mettez mettons nous on peu pile plutot pour precises pres sera serons sommes total tout vers
prepositions: apres avant depuis des jusqu jusque partir compter tard tot
# "À $5" has no Australian dollars, and "un livre" is a book. The others have rules below.
not_units: [in, a$, mi, livre, s, l, m, h, hr, hrs, heure, heures]

# The models' features see each of these words as the other: "un" is nearly always an article.
features_as: {un: le, une: la}

# Words for Anyone, for a Person of some sort, and for a Companion of the speaker.
nouns:
  Anyone: >-
    personne personnes pers pax invite invites convive convives passager passagers voyageur
    voyageurs participant participants
  Person: >-
    adulte adultes enfant enfants bebe bebes gamin gamins gosse gosses ado ados adolescent
    adolescents senior seniors etudiant etudiants etudiante etudiantes homme hommes garcon garcons
  Companion: >-
    ami amis amie amies copain copains copine copines collegue collegues femme femmes mari epoux
    epouse conjoint conjointe compagnon compagne fils fille filles mere maman pere papa frere freres
    soeur soeurs

Doubtful: {un|une: 1, neuf: 9}  # alone, these are also "a" and "new"
Digit: {deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8}
Teen: {dix: 10, onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16,
       "dix -? sept": 17, "dix -? huit": 18, "dix -? neuf": 19}
Score: {soixante: 60, "quatre -? vingt|vingts": 80}  # a teen may follow
Tens: {vingt: 20, trente: 30, quarante: 40, cinquante: 50, Score: score, septante: 70,
       huitante|octante: 80, nonante: 90}
Joint: {"-": 0, "-? et -?": 0}
Scale: {mille|k: 1000, million|millions: 1000000, milliard|milliards|md|mds: 1000000000}
MoneyScale: {m: 1000000}
Round: {dizaine: 10, douzaine: 12, quinzaine: 15, vingtaine: 20, trentaine: 30, quarantaine: 40,
        cinquantaine: 50, soixantaine: 60, centaine: 100, millier: 1000}
Of: {de|d|d': 0}
Nth: {deuxieme: 2, troisieme: 3, quatrieme: 4, cinquieme: 5, sixieme: 6, septieme: 7, huitieme: 8,
      neuvieme: 9, dixieme: 10, onzieme: 11, douzieme: 12, treizieme: 13, quatorzieme: 14,
      quinzieme: 15, seizieme: 16, "dix -? septieme": 17, "dix -? huitieme": 18,
      "dix -? neuvieme": 19}
Ordinal:
  premier|premiere: 1
  second|seconde: 2
  Nth: nth
  Tens Joint? unieme: tens + 1
  Tens Joint? Nth: tens + nth
  vingtieme: 20
  trentieme: 30
  /(?P<whole>\d{1,4})( ?i?[eè]me| ?[eè]re|er|re|nde?|[eè]|ᵉʳ?)/: numeral(whole)

Numeral:
  /(?P<whole>[1-9]\d{0,2}([\s'’]\d{3}){1,5})([.,](?P<fraction>\d{1,9}))?/: numeral(whole, fraction)
  /(?P<whole>[1-9]\d{0,2}(\.\d{3}){1,5})(,(?P<fraction>\d{1,9}))?/: numeral(whole, fraction)
  /(?P<whole>\d{1,18})([.,](?P<fraction>\d{1,18}))?/: numeral(whole, fraction)
Minus:
  /(?<![\w).-])[-−](?=\d)/: -1
Small:  # up to 99, in words
  Digit|Teen|Tens: digit
  Tens -? Digit|Doubtful: tens + digit
  Tens Joint un|une: tens + 1
  Score -? Teen: score + teen
  Score Joint onze: score + 11
Decimals:
  Digit|Doubtful: digit / 10
  zero Digit|Doubtful: digit / 100
  Small: small / 100
Fraction:
  un|une? demi|demie: 0.5
  un? quart: 0.25
  trois|3 -? quarts: 0.75
  /½|1/2/: 0.5
  /¼|1/4/: 0.25
  /¾|3/4/: 0.75
Hundred:
  Digit|Teen|Doubtful -? cent|cents: within(digit * 100, 200, 1900)
  cent: 1 * 100
Hundreds:
  Hundred: hundred
  Hundred -? Small|Doubtful: followed(hundred, small)
Count:
  Small|Numeral|Hundreds: small
  zero: 0
  Small|Numeral|Doubtful et Fraction: small + fraction
  Numeral Fraction: numeral + fraction
  Small|Doubtful virgule Decimals: small + decimals
  zero virgule Decimals: decimals
Scaled:
  Count|Doubtful -? Scale: count * scale
  Fraction -? Scale: fraction * scale
  mille: 1 * 1000
Large:
  Scaled: scaled
  Scaled -? Small|Doubtful|Hundreds|Large: followed(scaled, small)
  Scaled et Fraction: unclear()
Number:
  Count|Large: count
  une petite|bonne? Round: round
  Count douzaines: count * 12
  Fraction -? douzaine: fraction * 12
Quantity:  # before what it counts
  Number|Doubtful: number
  une petite|bonne? Round Of: round
  Scaled Of: scaled

Unit:  # not in "2 s'il vous plaît" or "pour 2 l'après-midi"
  /s(?!['’]| il\b)/: '"s"'
  /l(?!['’]| apr)/: '"l"'
  /m(?!['’])/: '"m"'
Money:
  Quantity Currency: measure(quantity, currency)
  Currency Numeral|Scaled: measure(numeral, currency)
  Currency Numeral .-|.–: measure(numeral, currency)
  Numeral .-|.– Currency: measure(numeral, currency)
  Count MoneyScale Currency: measure(count * moneyscale, currency)
  Money et? Count centimes|centime|cts|ct: money + count / 100
  Quantity Currency Small|Cents: measure(quantity + small / 100, currency)
Cents:
  /(?P<whole>\d\d)/: numeral(whole)
Size:
  Quantity -|+? Unit: measure(quantity, unit)
  Fraction -|Of? Unit: measure(fraction, unit)
  une|1 livre: measure(1, "lb")
  Quantity m|metre|metres Cents|Sixtieth|Tens: measure(quantity + cents / 100, "m")
  Quantity kg|kilo|kilos Hundreds|Grams: measure(quantity + hundreds / 1000, "kg")
  Size et Fraction: size + fraction
  Size ,|et? Size: compound(size, size2)
Grams:
  /(?P<whole>\d{3})/: numeral(whole)
HourWord: {h|hr|hrs|heure|heures: 0}
Hours:  # kept apart from Size, since "de 4 à 20h" is no range of hours
  Quantity HourWord: measure(quantity, "h")
  Fraction -|Of? HourWord: measure(fraction, "h")
  Quantity HourWord et Fraction: measure(quantity + fraction, "h")
  Quantity HourWord Minutes|Sixtieth: measure(quantity * 60 + minutes, "min")
  Hours ,|et? Size: compound(hours, size)
Measure:
  Size|Hours: size
Nights:  # these count days, but "3 nuits à partir de vendredi" is no date
  Quantity nuit|nuits|nuitee|nuitees: measure(quantity, "jours")
  Size ,|et? Nights: compound(size, nights)

Speaker: {moi|moi-meme: people(1)}
And: {et|plus|+|&: 0}
My: {mon|ma|notre|son|sa: 0}
Several: {mes|nos|ses|les: 0}
Counted:
  Quantity -|+? Noun: measure(quantity, noun)
Someone:
  My Person|Companion: people(1)
  mes|nos parents: people(2)
  Several|des enfants|amis|amies|collegues|copains|copines: unclear()
  My|la famille: unclear()
Heads:
  Several? Number Person|Companion: people(number, person)
  Doubtful Person|Companion: people(doubtful, person)
  Someone: someone
Total:
  Quantity Anyone: people(quantity, anyone)
  un|une seul|seule Anyone: people(1, anyone)
Party:
  Total ,? dont|:|( Party|Heads: total
  Total ,|- Party: total
  Total ,? And Someone: unclear()  # "4 personnes et ma femme est végane"
  Total avec Party|Heads: unclear()  # they may be among them, or not
  Heads|Speaker|Total ,? And|avec Party|Heads|Speaker|Total: heads + party
  Heads ,? Party|Heads: heads + party
  Speaker , Party: speaker + party
  Speaker And Number autres?: speaker + number
  Number plus|+ Speaker|Heads: number + speaker

Amount:
  Party|Total|Money|Measure|Nights|Number: party
  Number Person|Companion: people(number, person)
  /^une?(?=\W*$)/: 1
  Numeral .-|.–: numeral
  Money|Measure par|/ Unit|HourWord|Noun|Anyone|nuit: money
  Money de? le|la|l' Unit|HourWord|nuit: money
  Minus Amount: -amount
  Number plus|+ Number: number + number2
MaybeAmount:
  Counted|Ordinal|Heads|Doubtful: counted
  Ordinal Noun: measure(ordinal, noun)
  juste|seulement|que? moi|moi-meme: people(1)
  moi|tout|toute? seul|seule|solo: people(1)
  un|une seul|seule: 1
  un|une seul|seule Noun: measure(1, noun)
  un|en couple: people(2)
  nous Digit: people(digit)
  une paire: 2
  aucun|aucune|rien: 0
  aucun|aucune|sans Noun|Person|Anyone: measure(0, noun)
  pas Of Noun|Person: measure(0, noun)
  aucun|aucune|sans idee|limite|preference|importance: unclear()
  pas Of idee|limite|preference|importance: unclear()
  Number Number: unclear()
  Counted|Party|Heads|Total ,? And Counted: unclear()
  Counted And Party|Heads|Total: unclear()
  # "2 à 50 €" may also be two at that price.
  Of? Number|Doubtful To UpperEnd|Number: amounts(number, upperend)

Dash:  # not the hyphen of "vingt-six"
  /(?<![a-z])-|-(?![a-z])|–|—/: 0
To: {Dash: 0, a|jusqu'a: 0}
UpperEnd:
  Total|Money|Size|Nights|Counted: total
Extra:  # not in "un de moins cher" or "2 hôtels de moins de 50 €"
  /(de|en) plus(?!\s+(?!(svp|stp|s|merci|pour|et|mais|donc|alors|finalement|sur|dans|[aà]|au|en|si)\b)\w)/: 1
  /(de|en) moins(?!\s+(?!(svp|stp|s|merci|pour|et|mais|donc|alors|finalement|sur|dans|[aà]|au|en|si)\b)\w)/: -1
  supplementaire|supplementaires: 1
Add: {ajoute|ajouter|ajoutez|rajoute|rajouter|rajoutez: 1,
      enleve|enlever|enlevez|retire|retirer|retirez: -1}
Adjust: {augmente|augmenter|augmentez|prolonge|prolonger|prolongez: 1,
         baisse|baisser|baissez|diminue|diminuer|diminuez|reduis|reduire|reduisez: -1,
         raccourcis|raccourcir|raccourcissez: -1}
Amounts:
  de? Amount Dash Amount|Counted: amounts(amount, amount2)
  Of Number|Doubtful To UpperEnd: amounts(number, upperend)
  Of? Money To Money: amounts(money, money2)
  Of Size To Size: amounts(size, size2)
  Of Hours To Hours: amounts(hours, hours2)
  entre Amount|Doubtful et|To Amount|Counted: amounts(amount, amount2)
  Amount|Doubtful ou Amount|Counted: choice(amounts(amount, amount2))
  Amount|Counted|Heads|Doubtful Extra: Change(amount * extra)
  un|une autre Anyone|Person: Change(people(1))
  une autre nuit: Change(measure(1, "jours"))
  Add Amount|Counted|Heads Extra?: Change(amount * add)
  encore Total|Nights: Change(total)
  Adjust Of Amount|Counted: Change(amount * adjust)
