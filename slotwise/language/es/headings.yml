# The grammar of a column's name; en/headings.yml explains the keys. Only a noun whose gender is
# known stands in a sentence. Any other name is told as "name: value".

prepositions: a al ante con de del desde en entre hacia hasta para por según sin sobre
complements: a al con de del en para por sin
vowels: aeiouáéíóú

adjectives: >-
  abierto activo alto apto bajo bueno completo dicho hecho incluido lleno máximo medio mínimo nuevo
  primero próximo último vegano vegetariano máxima mínima nueva primera próxima última apta hecha
others: >-
  es son está están hay tiene acepta admite incluye permite ofrece habla abre cierra sale llega dura
  cuesta pesa empieza termina necesita cada cuándo dónde cómo qué
# nouns.yml tells nouns from other words, so these are left empty.
participles: ""
participle_ending: ""
adjective_ending: ""
verbs: ""

measures: {mass: peso, volume: volumen}
amounts: >-
  alquiler altitud altura anchura ancho autonomía cantidad capacidad coste costo cuota descuento
  diámetro distancia duración edad fianza garantía importe kilometraje límite longitud peso potencia
  precio presupuesto profundidad puntuación salario saldo sueldo superficie tamaño tarifa
  temperatura valor valoración velocidad volumen

kinds:
  date: {named: "fecha de {name}", heads: fecha día noche cumpleaños plazo, bare: fecha día}
  time: {named: "hora de {name}", heads: hora horario turno, bare: hora turno}
  name: {named: "nombre {name:del}", heads: nombre apellido apellidos}
  phone: {named: "teléfono de {name}", heads: número teléfono móvil celular fax}
  email: {named: "correo de {name}", heads: correo email e-mail dirección}
counting: "número de {name}"

feature_forms: noun  # an adjective or a verb would have to agree with the row
uncounted_features: >-
  acceso aire aparcamiento ascensor balcón baño bañera cámara calefacción chimenea cocina cuna
  desayuno ducha entrega envío estacionamiento garaje garantía gimnasio internet jardín lavadora
  patio piscina sauna seguro spa terraza trastero vistas wifi
counted_features: ""

everyday: app dni id iva máx mín tv url usb web wifi
lasting: ""
