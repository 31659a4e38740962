# The pieces from which the bot builds the values of its replies; en/reply_parts.yml explains them.
# `ask_reference` and `errands` can take no form of nouns.yml.

"yes": sí
"no": "no"
neither: ni
joints: {"y": {'(?i)h?[ií](?![aeo])': e}, o: {'(?i)h?[oó]|8': u}}
question_marks: "¿?"
having: "con "
lacking: "sin "
relative: "que "
aside: ["(", "; ", ")"]

templates:
  quoted: "«{text}»"
  negated: "no {text}"
  lacked: "sin {text}"
  more: "{count} más"
  ask_person: "Hablar con una persona"
  lowest: "más baj{slot:o}"
  highest: "más alt{slot:o}"
  earliest: "más tempran{slot:o}"
  latest: "más tardí{slot:o}"
  lowest_of_two: "más baj{slot:o}"
  highest_of_two: "más alt{slot:o}"
  earliest_of_two: "más tempran{slot:o}"
  latest_of_two: "más tardí{slot:o}"
  for: "{value} para {rows}"
  choice: "{slot} ({values})"
  span: "{low} a {high}"
  rate: "{amount} por {per}"
  about: "aproximadamente {value}"
  the: "{text:el}"
  known_for: "{rows} (tengo el dato de {count})"
  variants_of: "{rows} (contando {count} variantes)"
  described: "{rows} cuya descripción parece encajar"
  unnamed: "{noun:un} sin nombre"
  unknown: "{slot}: sin datos"
  one: "{match:un}"
  compared: "{slot} {extreme}"
  money: "{amount} {unit}"
  signed: "{amount} {unit}"
  not_known: "sin datos"
  place: "el {value}"
  booking: "reserva"
  reference: "referencia"
  ask_reference: "¿Cuál es la referencia de su {noun}? Tiene un formato como K7QM-4XRT."
  change_button: "Cambiar"
  cancel_button: "Cancelar"
  change_yours: "cambiar {noun:su}"
  cancel_yours: "cancelar {noun:su}"
  checkout_button: "Finalizar el pedido"
  basket_button: "Ver mi cesta"
  add_button: "Añadir a la cesta"
  remove_button: "Quitar {row}"
  keep_looking_button: "Seguir mirando"
  describe_button: "Más información"
  another_button: "Ver otra opción"
  list_button: "Ver las opciones"
  more_button: "Ver más"
  compare_button: "Comparar"
  any_button: "Me da igual"
  loosen_button: "{slot}: me da igual"
  skip_button: "Omitir"
  change_slot_button: "{slot}"
  drop_button: "Cancelar"
  keep_button: "Dejarlo como está"
  today_button: "Hoy"
  tomorrow_button: "Mañana"
  day_button: "{weekday} {day} de {month}"
  total_heading: "Total"
  line: "{line}: {amount}"
  lines: "{line}, a {price} la unidad: {amount}"
  count: "{value} {things}"
  named: "{slot} {value}"
  yes_or_no: "{slot}: sí o no"
  ticked: "{slot} ({value})"
  plain: "{slot}: {value}"
  related: "({slot}: {value})"
  doing: "que {slot} {value}"
  amount: "con {slot:un} de {value}"
  counted: "con {value} {things}"
  any: "cualquier {slot}"

errands:
  see: ["consultar {a_noun}", "muéstreme mi {noun}", "cuándo es mi {noun}", "ver mi {noun}", "qué he reservado"]
  change: ["cambiar {a_noun}", "cambiar mi {noun}", "puedo modificar mi {noun}", "necesito cambiar la fecha"]
  cancel: ["cancelar {a_noun}", "cancelar mi {noun}", "quiero anular mi {noun}"]

agreeing:
  be: [es, son]
  amounts_to: [es de, son de]
  does: ["", ""]
  matching: [con estas características, con estas características]
  that_is: ["({text})", "({text})"]

features:
  noun: &had {"true": "con {text}", "false": "sin {text}", "is": "tiene {text}", "is not": "no tiene {text}"}
  counted: *had
  plain: &marked {"is": "figura como «{text}»", "is not": "no figura como «{text}»"}
  # headings.yml keeps these out of sentences.
  adjective: &bare {<<: *marked, "true": "{text}: sí", "false": "{text}: no"}
  verb: *bare

bounds:
  number: {exact: "{}", min: "al menos {}", above: "más de {}", max: "hasta {}", below: "menos de {}", between: "entre {} y {}"}
  time: {exact: "a las {}", min: "a partir de las {}", above: "después de las {}", max: "a las {} como muy tarde", below: "antes de las {}", between: "entre las {} y las {}"}
  date: {exact: "el {}", min: "a partir del {}", above: "después del {}", max: "hasta el {}", below: "antes del {}", between: "entre el {} y el {}", within: "el {}"}
  year: {exact: "en {}", min: "a partir de {}", above: "después de {}", max: "hasta {}", below: "antes de {}", between: "entre {} y {}", within: "en {}"}
  plain: {exact: "{}", min: "{} o después", above: "posterior a {}", max: "{} o antes", below: "anterior a {}", between: "de {} a {}"}
types:
  integer: un número entero
  number: un número
  date: una fecha
  time: una hora
  boolean: sí o no
  email: una dirección de correo electrónico
  phone: un número de teléfono
samples:
  integer: ["2"]
  number: ["2,5"]
  date: [mañana, 3 de marzo]
  time: ["19:00", "09:30"]
  email: [nombre@example.com]
  phone: [600 000 000]
  any_date: [3 de marzo]
  birth_date: [3 de marzo de 1990]

running_on: por para desde
common_places: norte sur este oeste centro noreste noroeste sureste suroeste casco antiguo histórico puerto
