# Amounts. language/chart.py explains the rules, and language/numbers.py has their operations.
# Words are without accents, as tokens are. A /regular expression/ sees the accents.

courtesies: solo solamente nomas quiza quizas porfa porfavor porfis favor gracias pues
fillers: >-
  a al alrededor aprox aproximadamente como de del eso el en exactamente hacia justo la las los
  mismo para por seremos seriamos sobre somos son tipo total unas unos
prepositions: antes desde despues hasta luego partir pasadas
not_units: [in, mi, segundo, a$]  # "a $20" is no Australian price

nouns:
  Anyone: >-
    persona personas pers pax huesped huespedes comensal comensales pasajero pasajeros viajero
    viajeros invitados
  Person: >-
    adulto adultos adulta adultas nino ninos nina ninas nene nenes nena nenas peque peques crio
    crios menor menores bebe bebes adolescente adolescentes jubilado jubilados estudiante
    estudiantes hombre hombres mujer mujeres chico chicos chica chicas
  Companion: >-
    amigo amigos amiga amigas companero companeros companera companeras colega colegas acompanante
    acompanantes marido esposo esposa novio novia hijo hijos hija hijas madre mama padre papa
    hermano hermanos hermana hermanas
  # Nouns that some rule also has, and words that are one slip from the name of a month or a day.
  Noun: cuarto cuartos partes artes mates vienes mueves nueves salado sacado angosto dominio

# Also the articles, so alone they are only Maybe a number.
One: {un|una: 1}
Digit: {uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9}
Teen: {diez: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciseis: 16,
       diecisiete: 17, dieciocho: 18, diecinueve: 19}
Twenties: {veintiuno|veintiun|veintiuna: 21, veintidos: 22, veintitres: 23, veinticuatro: 24,
           veinticinco: 25, veintiseis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29}
Tens: {treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90}
Hundred:
  cien: 100
  doscientos|doscientas|docientos: 200
  trescientos|trescientas|trecientos: 300
  cuatrocientos|cuatrocientas: 400
  quinientos|quinientas: 500
  seiscientos|seiscientas: 600
  setecientos|setecientas: 700
  ochocientos|ochocientas: 800
  novecientos|novecientas: 900
  Digit cientos|cientas: digit * 100
Scale: {mil|k: 1000, millon|millones|mill: 1000000, billon|billones: 1000000000000}
MoneyScale: {m: 1000000}
Nth:
  primer|primero|primera: 1
  segundo|segunda: 2
  tercer|tercero|tercera: 3
  cuarto|cuarta: 4
  quinto|quinta: 5
  sexto|sexta: 6
  septimo|septima: 7
  octavo|octava: 8
  noveno|novena: 9
Ordinal:
  Nth: nth
  /(?P<whole>\d{1,3})\.?([ºª°]|(er|e?r[oa]|[dtmvn]?[oa])\b)/: numeral(whole)
  decimo|decima Nth: 10 + nth
  vigesimo|vigesima Nth: 20 + nth
  decimo|decima: 10
  undecimo|undecima: 11
  duodecimo|duodecima: 12
  vigesimo|vigesima: 20

# Spain writes 1.200,50 and Mexico 1,200.50, so either mark before three digits sets off thousands.
Numeral:
  /(?P<whole>[1-9]\d{0,2}([. \u00a0\u202f]\d{3}){1,5})([,'’](?P<fraction>\d{1,9}))?/: numeral(whole, fraction)
  /(?P<whole>[1-9]\d{0,2}(,\d{3}){1,5})(\.(?P<fraction>\d{1,9}))?/: numeral(whole, fraction)
  /(?P<whole>\d{1,18})([.,'’](?P<fraction>\d{1,18}))?/: numeral(whole, fraction)
Minus:
  /(?<![\w)-])[-−](?=[^\w\s]?\d)/: -1
Small:  # up to 99, in words
  Digit|Teen|Twenties|Tens: digit
  veinte: 20
  Tens y Digit|One: tens + digit
Decimals:
  Digit: digit / 10
  Small: small / 100
  cero Digit: digit / 100
Fraction:
  medio|media: 0.5
  /½|1/2/: 0.5
  /¼|1/4/: 0.25
  /¾|3/4/: 0.75
Quarters:  # alone, they may be rooms
  un? cuarto: 0.25
  tres|3 cuartos: 0.75
Hundreds:
  Hundred: hundred
  Hundred Small|One: hundred + small
  ciento Small|One: 100 + small
Count:
  Small|Numeral|Hundreds: small
  cero: 0
  Small|Numeral y Fraction: small + fraction
  /(?P<whole>\d{1,3}) ?(½| 1/2)/: numeral(whole) + 0.5
  Small coma|punto Decimals: small + decimals
  cero coma|punto Decimals: decimals
Scaled:
  Count|One|Fraction Scale: count * scale
  mil: 1 * 1000
  Count mil millones: count * 1000000000
  mil millones: 1 * 1000000000
  Count|One millon|millones y medio: (count + 0.5) * 1000000
  millon y medio: 1.5 * 1000000
  # How much these are depends on the country.
  Count|One|Fraction luca|lucas|palo|palos: unclear()
Large:
  Scaled: scaled
  Scaled Small|Hundreds|Large: followed(scaled, small)
Number:
  Count|Large: count
  Count|One|Fraction docena|docenas: count * 12
  una? docena y media: 18
  una decena: 10
Many:  # a number, where what it counts follows
  Number|One: number
  un par de: 2

Cents:
  /(?P<whole>\d\d)(?! ?([^\W\d]|%))/: numeral(whole)
  Small: within(small, 10, 99)
Money:
  Currency Number: measure(number, currency)
  Many Currency: measure(many, currency)
  Large de Currency: measure(large, currency)
  Currency Number Currency: measure(number, currency2)
  Currency Count MoneyScale: measure(count * moneyscale, currency)
  Count MoneyScale de? Currency: measure(count * moneyscale, currency)
  /(?P<whole>\d{1,9})([.,](?P<fraction>\d\d?))?e\b/: measure(numeral(whole, fraction), "€")
  Money y|con? Count centimos|centavos|cts: money + count / 100
  Many Currency con? Cents: measure(many + cents / 100, currency)
  Many Currency y medio: measure(many + 0.5, currency)
  Count centimos: measure(count / 100, "€")
  Count centavos: measure(count / 100, "$")
Measure:
  /\d,\d{3} ?(kg|kilos?|km|l|litros?|m|metros?)\b/: unclear()  # a decimal in Spain
  Many|Fraction -|+? Unit: measure(many, unit)
  Large|Quarters de Unit: measure(large, unit)
  Many quincena|quincenas: measure(many * 15, "días")
  Measure y Fraction|Quarters: measure + fraction
  Unit y Fraction|Quarters: measure(1 + fraction, unit)
  Measure ,|y|con? Measure: compound(measure, measure2)
  Number h|hr|hrs|hora|horas Minutes: measure(number * 60 + minutes, "minutos")
  Many m|metro|metros con? Cents: measure(many + cents / 100, "m")
Nights:  # these count days, but "3 noches desde el viernes" is no date
  Many sola? noche|noches: measure(many, "días")
  Measure ,|y? Nights: compound(measure, nights)

Speaker: {yo: people(1)}
And: {y|e|mas|+|&: 0}
Counted:
  Many -|+? Noun: measure(many, noun)
Someone:
  un|una|mi|su|nuestro|nuestra Person|Companion: people(1)
  mi|su pareja: people(1)
  mis|sus|nuestros padres|papas: people(2)
  mi|mis|nuestros|los|unos hijos|ninos|amigos|companeros|familia: unclear()
Heads:
  mis|nuestros|nuestras|los|las? Number Person|Companion: people(number, person)
  Someone: someone
Total:
  Many sola? Anyone: people(many, anyone)
  Number de nosotros|nosotras: people(number)
Party:
  Total ,|:|-|(|con|incluyendo|contando Party|Heads: total
  Total ,? And Someone|Speaker: unclear()  # "4 personas y mi mujer es vegana"
  Heads|Speaker|Total ,? And Party|Heads|Speaker|Total: heads + party
  Heads ,|con? Party|Heads: heads + party
  Speaker ,|con Party|Heads: speaker + party
  Speaker And Number mas?: speaker + number
  Number mas|+ Speaker|Heads: number + speaker

Amount:
  Party|Total|Money|Measure|Nights|Number: party
  Number Person|Companion: people(number, person)
  Money|Measure al|por|la|el|cada|/ Unit|Anyone|noche|cabeza: money
  Money|Measure por|cada|/ Noun: money
  Money|Measure a la semana|hora: money
  Minus Amount: -amount
  Number|Measure grados? bajo cero: -number
  Number mas|+ Number: number + number2
MaybeAmount:
  un|una momento|momentito|segundo|poco|poquito|rato|pregunta|duda|cosa: unclear()
  un par: unclear()  # two things, or one pair
  un par de Noun: unclear()
  Counted|Ordinal|Heads|One: counted
  Ordinal Noun: ordinal
  un|una solo|sola Noun?: measure(1, noun)
  solo? yo solo|sola?: people(1)
  voy|vengo|viajo solo|sola: people(1)
  para mi solo|sola?: people(1)
  una pareja: people(2)
  ambos|ambas: 2
  ninguno|ninguna|nada|nadie: 0
  ningun|ninguna|sin Noun|Person|Anyone: measure(0, noun)
  sin|ninguna limite|idea|preferencia: unclear()
  Number con Cents: number + cents / 100
  Number Number: unclear()
  Number y pico|tantos|algo: unclear()
  Counted|Party|Heads|Total ,? And Counted: unclear()
  Counted And Party|Heads|Total: unclear()

To: {a|hasta|-|–|—: 0}
# Before most words, "más" and "menos" compare: "uno más barato" is no change in a number.
Sign:
  /m[aá]s(?=\s*($|[^\w\s])|\s+(y|por|porfa|para|pero|en|al?|gracias|entonces)\b)/: 1
  /menos(?=\s*($|[^\w\s])|\s+(y|por|porfa|para|pero|en|al?|gracias|entonces)\b)/: -1
  extra|extras|adicional|adicionales: 1
Add:
  anade|anada|anadir|anademe|agrega|agregue|agregar|agregame|suma|sumale|sumar: 1
  aumenta|aumentar|alarga|alargar|amplia|ampliar: 1
  quita|quite|quitar|quitame|quitale|resta|restar|reduce|reducir|acorta|acortar: -1
Amounts:
  de|desde? Amount|One To Amount|Counted: amounts(amount, amount2)
  entre Amount|One y|To Amount|Counted: amounts(amount, amount2)
  Amount|One o|u Amount|Counted: choice(amounts(amount, amount2))
  Many vez|veces Sign: unclear()
  Amount|Counted|Heads|One Sign: Change(amount * sign)
  otro|otra Anyone|Person mas?: Change(people(1))
  otra noche mas?: Change(measure(1, "días"))
  otros|otras Amount|Counted mas?: Change(amount)
  otro|otra mas: unclear()
  Add Amount|Counted|Heads|One mas?: Change(amount * add)
