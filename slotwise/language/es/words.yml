# General words of Spanish. en/words.yml explains each key. Words of messages are without accents.

# Gender, number, diminutives and superlatives come off. "Lápiz" meets "lápices" at its c, and
# "grises" loses the s that "gris" does.
endings:
  [[isimos, ""], [isimas, ""], [isimo, ""], [isima, ""], [amente, ""], [itos, ""], [itas, ""],
   [ito, ""], [ita, ""], [eses, ""], [esas, ""], [esa, ""], [ses, ""], [se, ""], [os, ""], [as, ""],
   [es, ""], [o, ""], [a, ""], [e, ""], [z, c], [s, ""]]

suffixes: >-
  amientos imientos amiento imiento aciones acion idades idad adores adoras adora ador ables able
  ibles ible erias eria istas ista iendo ando ados adas ado ada idos idas ido ida icos icas ico ica
  ar er ir an en

function_words: >-
  a aca ahi ahora al algo algun alguna algunas alguno algunos alla alli ambas ambos ante antes
  aquel aquella aqui asi aun bien buenas bueno buenos busco buscando cada como con cosa cual cuales
  cualquier cualquiera cuando cuanta cuantas cuanto cuantos da dame de del desde despues dime donde
  dos e el ella ellas ellos en entonces entre era eres es esa esas ese eso esos esta estaba estan
  estar estas este esto estos estoy favor fue gracias gustaria ha haber hacer hacia han has hasta
  hay he hola la las le les lo los mas me menos mi mia mio mis misma mismo mucha muchas mucho muchos
  muy nada necesito ni ningun ninguna ninguno no nos nosotras nosotros nuestra nuestro o ok os otra
  otras otro otros pa para pero podria por porfa porque pues puede pueden puedes puedo q que queria
  quien quienes quiero quisiera saber se sea ser seria si sin sobre solo somos son soy su sus tal
  tambien tampoco tan te teneis tenemos tener tenes tengo ti tiene tienen tienes tipo toda todas
  todo todos tu tus u un una unas uno unos usted ustedes va vale ver vos voy y ya yo
question_words: >-
  que q cual cuales quien quienes como cuando donde adonde cuanto cuanta cuantos cuantas hay tienen
  teneis tienes puedo puedes pueden podria
seeking_words: algo algun alguna alguno algunas algunos uno otro otra otros otras cual cuales
plural_signs: ellos ellas estos estas esos esas ambos ambas cada todos todas son
singular_signs: ella este esta esto ese esa eso
abbreviations: sr sra srta sres dr dra lic ing prof ud uds av avda aprox ej pag pág num núm ref tel
disjunctions: o u sino alternativamente
negators: "no nunca"
denials: "no sin ni"
negative_prefixes: in im des anti
additives: ademas tambien anade anadir agrega agregar suma otro otra aparte extra
conditionals: si
ends: [[min, max], [mín, máx], [minimo, maximo], [mínimo, máximo], [minima, maxima], [mínima, máxima]]
conjunctions: "y e ademas tambien luego pero & + , ; ."
linking_words: de del
degrees: [['\b(el|la|los|las) (?=(m[aá]s|menos|mejor|peor|mayor|menor))', ""]]

vague_words: >-
  rango principal total min max minimo maximo nivel clase numero nombre fecha valor cantidad por
  codigo info tipo estado media promedio permitido disponible incluido gratis admite abierto semana
  ano mes dia hora

spoken_names:
  sale: hora de salida
  llega: hora de llegada
  empieza: hora de inicio
  termina: hora de fin
  abre: hora de apertura
  cierra: hora de cierre
  tel: teléfono
  personas: número de personas
  adultos: número de adultos
  niños: número de niños
  huéspedes: número de huéspedes
  pasajeros: número de pasajeros
  noches: número de noches
  días: número de días
  plazas: número de plazas
  habitaciones: número de habitaciones
  baños: número de baños
  páginas: número de páginas
  estrellas: número de estrellas
  desde: origen
  hasta: destino

# These are words of columns' names, which keep their accents.
features:
  have: tiene con incluye
  be: es está esta son
  leading: apto apta para en sin de a abierto abierta disponible hecho hecha cerca
  adjectives: >-
    gratis vegano vegana vegetariano vegetariana halal kosher exterior interior remoto online nuevo
    nueva urgente directo directa picante activo activa público pública ecológico ecológica
    eléctrico eléctrica automático automática inalámbrico inalámbrica
  endings: able ible ado ido oso ivo
  padding: >-
    apto apta para en con de permitido permitida permitidos permitidas incluido incluida incluidos
    incluidas disponible
  verbs: {admite: admitir, acepta: aceptar, permite: permitir, ofrece: ofrecer, sirve: servir,
          necesita: necesitar, requiere: requerir, contiene: contener, vende: vender, lleva: llevar,
          usa: usar, habla: hablar, funciona: funcionar}

# A step's other genders and spellings reach it through `value_synonyms`.
scales:
  - gratis, barato, moderado, caro
  - diminuto, pequeno, mediano, grande, extra grande
  - ligero, medio, pesado
  - bajo, medio, alto
  - corto, medio, largo
  - lento, medio, rapido
  - facil, medio, dificil
  - principiante, intermedio, avanzado, experto
  - malo, regular, bueno, muy bueno, excelente
  - suave, medio, picante
  - bronce, plata, oro, platino
  - free, cheap, moderate, expensive
  - $, $$, $$$, $$$$
  - £, ££, £££, ££££
  - €, €€, €€€, €€€€
  - tiny, small, medium, large, extra large
  - xs, s, m, l, xl, xxl
  - light, mid weight, medium, heavy
  - low, medium, high
  - short, medium, long
  - slow, medium, fast
  - easy, medium, hard
  - beginner, intermediate, advanced, expert
  - poor, fair, standard, good, very good, excellent
  - mild, medium, hot
  - junior, medium, senior
  - bronze, silver, gold, platinum

value_synonyms:
  - gratis, gratuito, sin coste, sin costo, free
  - barato, economico, asequible, bajo coste, bajo costo, low cost, cheap
  - moderado, precio medio, gama media, razonable, medio, moderate
  - caro, costoso, de lujo, lujoso, gama alta, expensive
  - centro, centrico, central, centre
  - norte, north
  - sur, south
  - este, oriente, east
  - oeste, poniente, occidente, west
  - pequeno, chico, small
  - mediano, medio, intermedio, medium
  - grande, amplio, enorme, large
  - extra grande, xl
  - ligero, liviano
  - pesado, heavy
  - bajo, low
  - alto, elevado, high
  - corto, breve
  - largo, extenso
  - lento, slow
  - rapido, veloz
  - facil, sencillo, easy
  - dificil, complicado, hard
  - principiante, iniciacion, inicial, basico, beginner
  - avanzado, advanced
  - malo, deficiente
  - bueno, good
  - lunes, lun, monday
  - martes, tuesday
  - miercoles, mie, wednesday
  - jueves, jue, thursday
  - viernes, vie, friday
  - sabado, sab, saturday
  - domingo, dom, sunday

column_synonyms:
  - precio, coste, costo, tarifa, importe
  - cantidad, unidades
  - tamaño, medidas, dimensiones
  - dificultad, nivel
  - valoración, puntuación, calificación
  - teléfono, móvil, celular
  - correo, email, correo electrónico
  - internet, wifi

verb_synonyms:
  - reservar, apartar, agendar
  - pedir, comprar, encargar, ordenar
  - buscar, encontrar
  - cancelar, anular
  - cambiar, modificar
  - alquilar, rentar, arrendar

noun_synonyms:
  - producto, artículo
  - tienda, comercio
