# The pieces from which the bot builds the values of its replies; en/reply_parts.yml explains them.
# `ask_reference` and `errands` can take no form of nouns.yml.
# The spaces before : ; ? ! and inside guillemets are no-break spaces.

"yes": oui
"no": non
neither: ni
joints: {}
question_marks: "? \_"
having: "avec "
lacking: "sans "
relative: "qui "
aside: ["(", " ; ", ")"]

templates:
  quoted: "« {text} »"
  negated: "pas {text}"
  lacked: "sans {text}"
  more: "{count} autres"
  ask_person: "Parler à un conseiller"
  lowest: "moins élevé{slot:e}"
  highest: "plus élevé{slot:e}"
  earliest: "moins {slot:tardif}"
  latest: "plus {slot:tardif}"
  lowest_of_two: "moins élevé{slot:e}"
  highest_of_two: "plus élevé{slot:e}"
  earliest_of_two: "moins {slot:tardif}"
  latest_of_two: "plus {slot:tardif}"
  for: "{value} pour {rows}"
  choice: "{slot} ({values})"
  span: "{low} à {high}"
  rate: "{amount} par {per}"
  about: "{value} environ"
  the: "{text:le}"
  known_for: "{rows} (j'ai l'information pour {count})"
  variants_of: "{rows} (en comptant {count} variantes)"
  described: "{rows} dont la description semble correspondre"
  unnamed: "{noun:un} sans nom"
  unknown: "{slot} : non renseigné"
  one: "{match:un}"
  compared: "{slot} {extreme}"
  money: "{amount} {unit}"
  signed: "{amount} {unit}"
  not_known: "non renseigné"
  place: "{value}"
  booking: "réservation"
  reference: "référence"
  ask_reference: "Quelle est la référence de votre {noun} ? Elle ressemble à K7QM-4XRT."
  change_button: "Modifier"
  cancel_button: "Annuler"
  change_yours: "modifier {noun:votre}"
  cancel_yours: "annuler {noun:votre}"
  checkout_button: "Valider le panier"
  basket_button: "Voir mon panier"
  add_button: "Ajouter au panier"
  remove_button: "Retirer {row}"
  keep_looking_button: "Continuer mes achats"
  describe_button: "En savoir plus"
  another_button: "Voir une autre option"
  list_button: "Voir les options"
  more_button: "Voir plus"
  compare_button: "Comparer"
  any_button: "Peu importe"
  loosen_button: "{slot} : peu importe"
  skip_button: "Passer"
  change_slot_button: "{slot}"
  drop_button: "Annuler"
  keep_button: "Ne rien changer"
  today_button: "Aujourd'hui"
  tomorrow_button: "Demain"
  day_button: "{weekday} {day} {month}"
  total_heading: "Total"
  line: "{line} : {amount}"
  lines: "{line}, à {price} l'unité : {amount}"
  count: "{value} {things}"
  named: "{slot} {value}"
  yes_or_no: "{slot} : oui ou non"
  ticked: "{slot} ({value})"
  plain: "{slot} : {value}"
  related: "({slot} : {value})"
  doing: "qui {slot} {value}"
  amount: "avec {slot:un} {value:de}"
  counted: "avec {value} {things}"
  any: "{slot} : peu importe"

errands:
  see: ["consulter {a_noun}", "voir {noun}", "afficher {noun}", "qu'est-ce que j'ai réservé"]
  change: ["modifier {a_noun}", "modifier {noun}", "déplacer {noun}", "je dois changer la date"]
  cancel: ["annuler {a_noun}", "annuler {noun}", "je ne pourrai pas venir"]

agreeing:
  be: [est, sont]
  amounts_to: [est de, sont de]
  does: ["", ""]
  matching: [avec ces critères, avec ces critères]
  that_is: ["({text})", "({text})"]

features:
  noun: {"true": "avec {text}", "false": "sans {text}", "is": "propose {text:le}", "is not": "ne propose pas {text:le}"}
  counted: {"true": "avec {text}", "false": "sans {text}", "is": "a {a_noun}", "is not": "n'a pas {text:de}"}
  plain: &marked {"is": "porte la mention « {text} »", "is not": "ne porte pas la mention « {text} »"}
  # headings.yml keeps these out of sentences.
  adjective: &bare {<<: *marked, "true": "{text} : oui", "false": "{text} : non"}
  verb: *bare

bounds:
  number: {exact: "{}", min: "au moins {}", above: "plus de {}", max: "au plus {}", below: "moins de {}", between: "{} à {}"}
  time: {exact: "à {}", min: "à partir de {}", above: "après {}", max: "au plus tard à {}", below: "avant {}", between: "entre {} et {}"}
  date: {exact: "le {}", min: "à partir du {}", above: "après le {}", max: "jusqu'au {}", below: "avant le {}", between: "entre le {} et le {}", within: "le {}"}
  year: {exact: "en {}", min: "à partir de {}", above: "après {}", max: "jusqu'en {}", below: "avant {}", between: "entre {} et {}", within: "en {}"}
  plain: {exact: "{}", min: "{} ou après", above: "après {}", max: "{} ou avant", below: "avant {}", between: "{} à {}"}
types:
  integer: un nombre entier
  number: un nombre
  date: une date
  time: une heure
  boolean: oui ou non
  email: une adresse e-mail
  phone: un numéro de téléphone
samples:
  integer: ["2"]
  number: ["2,5"]
  date: [demain, 3 mars]
  time: [19h, "09:30"]
  email: [nom@example.com]
  phone: [01 99 00 00 00]
  any_date: [3 mars]
  birth_date: [3 mars 1990]

running_on: pour à depuis
common_places: ""
