# What columns are commonly about. The first that fits is taken; en/concepts.yml explains the keys.
# `signs` and `said_of` have no accents, and include English, as a table's headers may be in it.

- signs: telefon telefonnummer rufnummer handy handynummer phone telephone tel mobile
  types: phone text pattern
  is_personal: true
  names: telefon, telefonnummer, nummer, rufnummer, handynummer
  said_of: telefon telefonnummer rufnummer phone
  ask: "Wie lautet Ihre Telefonnummer?"
- signs: mailadresse email mail
  types: email text pattern
  is_personal: true
  names: e-mail, email, e-mail-adresse, mail, mailadresse
  ask: "Wie lautet Ihre E-Mail-Adresse?"
- signs: postleitzahl plz postcode zip postal
  types: text pattern category
  names: postleitzahl, plz
- signs: adresse anschrift strasse address addr street
  types: text category
  names: adresse, anschrift, straße
- signs: webseite internetseite website url web link homepage
  types: text
  names: webseite, website, homepage, link
- signs: beschreibung zusammenfassung description summary details notes
  types: text
  names: beschreibung, zusammenfassung, details
- signs: offnungszeiten oeffnungszeiten hours opening
  types: text category
  names: öffnungszeiten
- signs: gehalt lohn salary wage pay income
  types: number integer
  names: gehalt, lohn, bezahlung
  lowest: am schlechtesten bezahlt
  highest: bestbezahlte, am besten bezahlt
- signs: kaution anzahlung pfand deposit
  types: number integer
- signs: rabatt nachlass discount
  types: number integer
- signs: preis kosten gebuhr gebuehr miete kaltmiete warmmiete kaufpreis fahrpreis tagespreis stuckpreis eintritt tarif price cost fee fare rent charge
  types: number integer
  measures: money
  family: price
  bare: at_most
  names: preis, kosten, budget, gebühr
  lowest: günstigste, günstigsten, billigste, billigsten, preiswerteste
  highest: teuerste, teuersten
  less: günstiger als, billiger als
  more: teurer als
  low: günstig, billig, preiswert
  high: teuer
  say: "für {value}"
  ask: "Wie viel möchten Sie höchstens ausgeben?"
- signs: preis preisklasse preisniveau preiskategorie preisspanne preislage kosten price pricerange cost budget fee
  types: category
  family: price
  names: preis, preisklasse, preisniveau, preislage, budget
  lowest: günstigste, günstigsten, billigste, billigsten
  highest: teuerste, teuersten
  say: "in der Preisklasse {value}"
- signs: abfahrtsort startort abflugort start von departure origin
  types: category
  names: abfahrtsort, start
  said_of: abfahrtsort startort abflugort start von departure
  before: ["von {v} nach {later}"]
  say: "ab {value}"
  ask: "Wo möchten Sie starten?"
- signs: ziel zielort reiseziel ankunftsort nach destination
  types: category
  later: true
  names: ziel, zielort, reiseziel
  say: "mit Ziel {value}"
  ask: "Wohin möchten Sie?"
- signs: gegend lage stadtteil viertel bezirk stadt ort standort land bundesland location area neighbourhood neighborhood district region zone city town country
  types: category
  names: gegend, lage, stadtteil, viertel, bezirk, region, stadt, ort
  said_of: stadt ort city town
  say: "in {place}"
- signs: kuche kueche essen food cuisine
  types: category list
  names: küche, essen, art der küche
- signs: marke hersteller brand make manufacturer maker
  types: category
  names: marke, hersteller
  say: "von {value}"
- signs: tag wochentag day weekday
  types: category list
  names: tag, wochentag
- signs: farbe colour color
  types: category list
  names: farbe
  say: "in der Farbe {value}"
- signs: grosse groesse size
  types: category
  family: size
  names: größe
  lowest: kleinste, kleinsten
  highest: größte, größten
- signs: typ art kategorie sorte stil type kind category genre style
  types: category list
  noun: true
  names: typ, art, kategorie, sorte
- signs: kapazitat schlafplatze sitzplatze sitze belegung occupancy sleeps capacity seats
  types: integer
  names: kapazität, personen, plätze
  lowest: kleinste, kleinsten
  highest: größte, größten
- signs: sterne star
  types: number integer
  names: sterne
  lowest: wenigsten sterne
  highest: beste, besten, meisten sterne
  say: "mit {value} {things:dativ}"
- signs: bewertung punktzahl rating score review
  types: number integer
  names: bewertung, bewertungen, punktzahl
  lowest: schlechteste, am schlechtesten bewertet
  highest: beste, besten, bestbewertete, am besten bewertet
  less: schlechter als
  more: besser als
  high: gut bewertet
- signs: gewicht weight mass
  types: number integer
  measures: mass
  family: weight
  names: gewicht
  lowest: leichteste, leichtesten
  highest: schwerste, schwersten
  less: leichter als
  more: schwerer als
  low: leicht
- signs: dauer laufzeit fahrzeit spielzeit minuten duration runtime minutes
  types: number integer
  measures: time
  names: dauer, länge, laufzeit, fahrzeit
  lowest: kürzeste, kürzesten, schnellste, schnellsten
  highest: längste, längsten, langsamste
  less: kürzer als, schneller als
  more: länger als
  low: kurz, schnell
  high: lang
- signs: entfernung distanz strecke distance
  types: number integer
  names: entfernung, distanz
  lowest: nächstgelegene, am nächsten
  highest: weiteste, weitesten
  less: näher als
  more: weiter als
- signs: grosse groesse flache flaeche wohnflache volumen size area capacity volume
  types: number integer
  family: size
  names: größe, fläche
  lowest: kleinste, kleinsten
  highest: größte, größten
  less: kleiner als
  more: größer als
  low: klein
  high: groß, geräumig
- signs: alter mindestalter age
  types: number integer
  names: alter
  lowest: jüngste, jüngsten
  highest: älteste, ältesten
  less: jünger als
  more: älter als
- signs: jahr baujahr jahrgang erscheinungsjahr year built published vintage
  types: number integer
  is_year: true
  names: jahr, baujahr, jahrgang
  lowest: älteste, ältesten
  highest: neueste, neuesten, neuste
  less: älter als, vor
  more: neuer als, nach
  low: alt
  high: neu, aktuell
- signs: personen personenzahl personenanzahl gaste gaeste teilnehmer erwachsene reisende people guests persons party passengers adults
  types: integer number
  names: personen, leute, gäste, personenzahl
  said_of: personen personenzahl personenanzahl gaste anzahl people persons guests
  say: "für {value} {things}"
  ask: "Für wie viele Personen?"
- signs: nachte naechte tage wochen stunden monate ubernachtungen nights days weeks hours months
  types: integer number
  say: "für {value} {things}"
- signs: abfahrt abfahrtszeit abflug abflugzeit leave leaves departure depart
  types: time
  bare: at_least
  names: abfahrt, abfahrtszeit, abflug
  lowest: früheste, frühesten, erste
  highest: späteste, spätesten, letzte
  said_of: abfahrt abfahrtszeit leave leaves at departure time
  say: "mit Abfahrt {when}"
  ask: "Wann möchten Sie frühestens los?"
- signs: ankunft ankunftszeit arrive arrives arrival
  types: time
  later: true
  bare: at_most
  names: ankunft, ankunftszeit
  say: "mit Ankunft {when}"
  ask: "Wann müssen Sie spätestens ankommen?"
- signs: ende endzeit schliesst bis close closes closing end ends until
  types: time
  later: true
  names: ende, endzeit
- types: time
  names: uhrzeit, zeit, beginn
  lowest: früheste, frühesten, erste
  highest: späteste, spätesten, letzte
  said_of: uhrzeit zeit beginn time start
  say: "{when}"
  ask: "Um wie viel Uhr?"
- signs: geburtsdatum geburtstag geboren birth born birthday
  types: date
  is_personal: true
  said_of: geburtsdatum geburtstag date of birth
- signs: abreise abreisedatum ruckgabe ruckfahrt ende enddatum bis out return end until checkout
  types: date
  later: true
- types: date
  names: datum, tag
  lowest: früheste, frühesten, nächste, älteste
  highest: späteste, spätesten, neueste
  say: "{when}"
  ask: "Für welchen Tag?"
- signs: verfugbar lieferbar vorratig lager stock available availability
  types: boolean
  names: verfügbar, lieferbar, auf lager, vorrätig
  opposites: ausverkauft, vergriffen
- types: name
  is_personal: true
  names: name, vollständiger name
  say: "auf den Namen {value}"
  ask: "Auf welchen Namen?"
- types: email
  is_personal: true
  names: e-mail, email, e-mail-adresse, mail
  ask: "Wie lautet Ihre E-Mail-Adresse?"
- types: phone
  is_personal: true
  names: telefon, telefonnummer, nummer, handynummer
  ask: "Wie lautet Ihre Telefonnummer?"
