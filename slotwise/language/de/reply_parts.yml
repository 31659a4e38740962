# The pieces from which the bot builds the values of its replies; en/reply_parts.yml explains them.
# `ask_reference` and `errands` can take no form of nouns.yml.

"yes": ja
"no": nein
neither: oder
joints: {}
question_marks: "?"
having: "mit "
lacking: "ohne "
relative: "welche "
aside: ["(", "; ", ")"]

templates:
  quoted: "„{text}“"
  negated: "nicht {text}"
  lacked: "ohne {text}"
  more: "{count} weitere"
  ask_person: "Mit einem Mitarbeiter sprechen"
  lowest: "niedrigst{slot:en}"
  highest: "höchst{slot:en}"
  earliest: "frühest{slot:en}"
  latest: "spätest{slot:en}"
  lowest_of_two: "niedriger{slot:en}"
  highest_of_two: "höher{slot:en}"
  earliest_of_two: "früher{slot:en}"
  latest_of_two: "später{slot:en}"
  for: "{value} bei {rows}"
  choice: "{slot} ({values})"
  span: "{low} bis {high}"
  rate: "{amount} pro {per}"
  about: "etwa {value}"
  the: "{text:den}"
  known_for: "{rows} (bekannt für {count} davon)"
  variants_of: "{rows} (über {count} Varianten)"
  described: "{rows} mit anscheinend passender Beschreibung"
  unnamed: "{noun} ohne Namen"
  unknown: "{slot}: keine Angabe"
  one: "{match:einen}"
  compared: "{extreme} {slot}"
  money: "{amount} {unit}"
  signed: "{amount} {unit}"
  not_known: "keine Angabe"
  place: "{value}"
  booking: "Buchung"
  reference: "Referenz"
  ask_reference: "Wie lautet Ihre Referenz? Sie sieht etwa so aus: K7QM-4XRT."
  change_button: "Ändern"
  cancel_button: "Stornieren"
  change_yours: "{noun:ihren} ändern"
  cancel_yours: "{noun:ihren} stornieren"
  checkout_button: "Zur Kasse"
  basket_button: "Warenkorb anzeigen"
  add_button: "In den Warenkorb"
  remove_button: "{row} entfernen"
  keep_looking_button: "Weiter einkaufen"
  describe_button: "Mehr erfahren"
  another_button: "Etwas anderes zeigen"
  list_button: "Auswahl anzeigen"
  more_button: "Mehr anzeigen"
  compare_button: "Vergleichen"
  any_button: "Egal"
  loosen_button: "{slot}: egal"
  skip_button: "Überspringen"
  change_slot_button: "{slot}"
  drop_button: "Abbrechen"
  keep_button: "So lassen"
  today_button: "Heute"
  tomorrow_button: "Morgen"
  day_button: "{weekday}, {day}. {month}"
  total_heading: "Summe"
  line: "{line}: {amount}"
  lines: "{line}, je {price}: {amount}"
  count: "{value} {things}"
  named: "{slot} {value}"
  yes_or_no: "{slot}: ja oder nein"
  ticked: "{slot} ({value})"
  plain: "{slot}: {value}"
  related: "({slot}: {value})"
  doing: "({slot}: {value})"
  amount: "mit {slot:einem} von {value}"
  counted: "mit {value} {things:dativ}"
  any: "{slot}: egal"

errands:
  see: ["{a_noun} ansehen", "{noun} anzeigen", "{noun} prüfen", "was habe ich gebucht"]
  change: ["{a_noun} ändern", "{noun} ändern", "{noun} verschieben", "ich möchte umbuchen"]
  cancel: ["{a_noun} stornieren", "{noun} stornieren", "{noun} absagen"]

agreeing:
  be: [ist, sind]
  amounts_to: [beträgt, betragen]
  does: ["", ""]
  matching: [mit diesen Merkmalen, mit diesen Merkmalen]
  that_is: ["({text})", "({text})"]

features:
  noun: {"true": "mit {text}", "false": "ohne {text}", "is": "bietet {text}", "is not": "bietet {text:keinen}"}
  counted: {"true": "mit {text}", "false": "ohne {text}", "is": "hat {text:einen}", "is not": "hat {text:keinen}"}
  plain: &marked {"is": "ist als „{text}“ gekennzeichnet", "is not": "ist nicht als „{text}“ gekennzeichnet"}
  # headings.yml keeps these out of sentences.
  adjective: &bare {<<: *marked, "true": "{text}: ja", "false": "{text}: nein"}
  verb: *bare

bounds:
  number: {exact: "{}", min: "mindestens {}", above: "mehr als {}", max: "höchstens {}", below: "weniger als {}", between: "{} bis {}"}
  time: {exact: "um {} Uhr", min: "ab {} Uhr", above: "nach {} Uhr", max: "bis {} Uhr", below: "vor {} Uhr", between: "zwischen {} und {} Uhr"}
  date: {exact: "am {}", min: "ab dem {}", above: "nach dem {}", max: "bis zum {}", below: "vor dem {}", between: "zwischen dem {} und dem {}", within: "am {}"}
  year: {exact: "im Jahr {}", min: "ab {}", above: "nach {}", max: "bis {}", below: "vor {}", between: "zwischen {} und {}", within: "im Jahr {}"}
  plain: {exact: "{}", min: "{} oder später", above: "später als {}", max: "{} oder früher", below: "früher als {}", between: "{} bis {}"}
types:  # in the accusative
  integer: eine ganze Zahl
  number: eine Zahl
  date: ein Datum
  time: eine Uhrzeit
  boolean: ja oder nein
  email: eine E-Mail-Adresse
  phone: eine Telefonnummer
samples:
  integer: ["2"]
  number: ["2,5"]
  date: [morgen, 3. März]
  time: [19 Uhr, "09:30"]
  email: [name@example.com]
  phone: [030 23125 000]
  any_date: [3. März]
  birth_date: [3. März 1990]

running_on: für mit ohne in ab am um
common_places: ""
