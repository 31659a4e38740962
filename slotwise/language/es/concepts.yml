# What columns are commonly about. The first that fits is taken; en/concepts.yml explains the keys.
# `signs` and `said_of` have no accents, and include English, as a table's headers may be in it.

- signs: telefono movil celular tfno phone telephone tel mobile
  types: phone text pattern
  is_personal: true
  names: teléfono, número de teléfono, número, móvil, celular
- signs: correo email mail
  types: email text pattern
  is_personal: true
  names: correo, correo electrónico, email, e-mail, mail
- signs: cp postcode zip postal
  types: text pattern category
  names: código postal, cp
- signs: direccion calle domicilio address addr street
  types: text category
  names: dirección, calle, ubicación, domicilio
- signs: enlace website url web link homepage
  types: text
  names: web, página web, sitio web, enlace
- signs: descripcion resumen detalles notas description summary details notes
  types: text
  names: descripción, resumen, detalles
- signs: horario apertura hours opening
  types: text category
  names: horario, horario de apertura
- signs: salario sueldo salary wage pay income
  types: number integer
  names: salario, sueldo
  lowest: peor pagado
  highest: mejor pagado, mejor pagada
- signs: fianza deposito deposit
  types: number integer
- signs: descuento rebaja discount
  types: number integer
- signs: precio coste costo tarifa alquiler importe cuota pvp price cost fee fare rent charge
  types: number integer
  measures: money
  family: price
  bare: at_most
  names: precio, coste, costo, presupuesto, tarifa
  lowest: más barato, más barata, más económico, más económica, menos caro, menos cara
  highest: más caro, más cara
  less: más barato que, más barata que, más barato de
  more: más caro que, más cara que, más caro de
  low: barato, barata, económico, económica, asequible
  high: caro, cara
  say: "por {value}"
  ask: "¿Cuánto quiere pagar como máximo?"
- signs: precio coste presupuesto tarifa price pricerange cost budget fee
  types: category
  family: price
  names: precio, rango de precios, gama de precios, presupuesto
  lowest: más barato, más barata, más económico, más económica
  highest: más caro, más cara
- signs: origen salida departure origin
  types: category
  names: origen, salida, punto de partida
  said_of: salida departure
  before: ["de {v} a {later}"]
  say: "desde {value}"
  ask: "¿Desde dónde sale?"
- signs: destino llegada destination
  types: category
  later: true
  names: destino
  say: "con destino a {value}"
  ask: "¿Adónde va?"
- signs: zona barrio distrito ciudad localidad municipio provincia pais ubicacion location area neighbourhood neighborhood district region zone city town country
  types: category
  names: zona, barrio, parte de la ciudad, ubicación, distrito, región, ciudad
  said_of: zona barrio distrito ciudad localidad municipio provincia city town
  say: "en {place}"
- signs: cocina comida food cuisine
  types: category list
  names: cocina, comida, tipo de comida, tipo de cocina
- signs: marca fabricante brand make manufacturer maker
  types: category
  names: marca, fabricante
  say: "de {value}"
- signs: dia day weekday
  types: category list
  names: día, día de la semana
- signs: colores colour color
  types: category list
  names: color
  say: "en color {value}"
- signs: tamano talla size
  types: category
  family: size
  names: tamaño, talla
  lowest: más pequeño, más pequeña
  highest: más grande
- signs: tipo categoria clase genero estilo type kind category genre style
  types: category list
  noun: true
  names: tipo, clase, categoría
- signs: capacidad aforo asientos occupancy sleeps capacity seats
  types: integer
  names: capacidad, personas, plazas
  lowest: más pequeño, más pequeña
  highest: más grande
- signs: estrellas star
  types: number integer
  names: estrellas, categoría
  lowest: menos estrellas
  highest: mejor, más estrellas
  say: "con {value} {things}"
- signs: valoracion puntuacion calificacion nota rating score review
  types: number integer
  names: valoración, puntuación, nota, opiniones
  lowest: peor, peor valorado, peor valorada
  highest: mejor, mejor valorado, mejor valorada
  less: peor que
  more: mejor que
  high: bien valorado, bien valorada
- signs: peso weight mass
  types: number integer
  measures: mass
  family: weight
  names: peso
  lowest: más ligero, más ligera, más liviano
  highest: más pesado, más pesada
  less: más ligero que, más ligera que
  more: más pesado que, más pesada que
  low: ligero, ligera, liviano
  say: "con un peso de {value}"
- signs: duracion minutos duration runtime minutes
  types: number integer
  measures: time
  names: duración, tiempo
  lowest: más corto, más corta, más rápido, más rápida
  highest: más largo, más larga, más lento, más lenta
  less: más corto que, más corta que, más rápido que
  more: más largo que, más larga que
  low: corto, corta, rápido, rápida
  high: largo, larga
- signs: distancia distance
  types: number integer
  names: distancia
  lowest: más cercano, más cercana, más cerca
  highest: más lejano, más lejana, más lejos
  less: más cerca de
  more: más lejos de
- signs: tamano superficie capacidad volumen size area capacity volume
  types: number integer
  family: size
  names: tamaño, superficie
  lowest: más pequeño, más pequeña
  highest: más grande
  less: más pequeño que, más pequeña que
  more: más grande que
  low: pequeño, pequeña
  high: grande, amplio, amplia
- signs: edad age
  types: number integer
  names: edad
  lowest: más joven
  highest: más viejo, más vieja, de más edad
  less: más joven que, menor de
  more: mayor de, mayor que
- signs: ano anio anada year built published vintage
  types: number integer
  is_year: true
  names: año
  lowest: más antiguo, más antigua, más viejo
  highest: más nuevo, más nueva, más reciente
  less: anterior a, antes de
  more: posterior a, después de
  low: antiguo, antigua
  high: reciente
- signs: personas comensales huespedes invitados pasajeros adultos asistentes people guests persons party passengers adults
  types: integer number
  names: personas, comensales, huéspedes, número de personas
  said_of: personas comensales numero de people persons guests
  say: "para {value} {things}"
  ask: "¿Para cuántas personas?"
- signs: noches dias semanas horas meses nights days weeks hours months
  types: integer number
  say: "para {value} {things}"
- signs: salida sale leave leaves departure depart
  types: time
  bare: at_least
  names: salida, hora de salida
  lowest: más temprano, más pronto, primero
  highest: más tarde, último
  said_of: hora de salida sale leave leaves at departure time
  say: "con salida {when}"
  ask: "¿A partir de qué hora puede salir?"
- signs: llegada llega arrive arrives arrival
  types: time
  later: true
  bare: at_most
  names: llegada, hora de llegada
  say: "con llegada {when}"
  ask: "¿A qué hora necesita llegar, como muy tarde?"
- signs: cierre cierra fin hasta close closes closing end ends until
  types: time
  later: true
  names: hora de cierre, cierre, fin
- types: time
  names: hora, hora de inicio
  lowest: más temprano, más pronto, primero
  highest: más tarde, último
  said_of: hora de inicio time start
  say: "{when}"
  ask: "¿A qué hora?"
- signs: nacimiento cumpleanos birth born birthday
  types: date
  is_personal: true
  said_of: fecha de nacimiento date of birth
- signs: vuelta regreso devolucion fin hasta out return end until checkout
  types: date
  later: true
- types: date
  names: fecha, día
  lowest: más pronto, próximo, próxima, más antiguo
  highest: más tarde, más reciente
  say: "{when}"
  ask: "¿Para qué día?"
- signs: disponible disponibilidad existencias stock available availability
  types: boolean
  names: disponible, en stock
  opposites: agotado, agotada
- types: name
  is_personal: true
  names: nombre, nombre completo
  said_of: nombre completo name
  say: "a nombre de {value}"
  ask: "¿A nombre de quién?"
- types: email
  is_personal: true
  names: correo, correo electrónico, email, e-mail
- types: phone
  is_personal: true
  names: teléfono, número de teléfono, móvil, celular
