# The grammar of a column's name; en/headings.yml explains the keys. Only a noun whose gender is
# known stands in a sentence. Any other name is told as "name: value".

prepositions: >-
  ab am an auf aus bei bis für im in je mit nach ohne pro seit über um unter vom von vor zu zum zur
complements: der des je pro
vowels: aeiouyäöü

adjectives: ""
others: ""
# nouns.yml tells nouns from other words, so these are left empty.
participles: ""
participle_ending: ""
adjective_ending: ""
verbs: ""

measures: {mass: Gewicht, volume: Volumen}
amounts: >-
  abstand alter betrag bewertung breite budget dauer durchmesser entfernung fläche garantie gebühr
  gehalt geschwindigkeit gewicht größe höhe kapazität kaution kilometerstand länge leistung
  lieferzeit akkulaufzeit lohn menge miete preis fahrpreis stückpreis punktzahl rabatt summe
  temperatur tiefe verbrauch volumen weite wert zeit

kinds:
  date: {named: "", heads: datum tag termin frist, bare: datum tag termin}
  time: {named: "", heads: zeit uhr termin, bare: uhrzeit zeit termin}
  name: {named: "", heads: name}
  phone: {named: "", heads: nummer telefon handy}
  email: {named: "", heads: mail adresse}
counting: "Anzahl der {name}"
counted: zimmer schlafzimmer badezimmer fenster spieler teilnehmer mitarbeiter

feature_forms: noun  # an adjective or a verb would have to agree with the row
uncounted_features: frühstück garantie internet lieferung versand wlan zubehör
counted_features: >-
  anlage aufzug bad balkon bar dusche fitnessraum garage garten heizung kamera kamin keller
  klimaanlage küche parkplatz pool sauna terrasse versicherung

everyday: app id max min nr plz tv url usb wlan
lasting: ""
