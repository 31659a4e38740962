# The words that German tables, and the names of their columns, are written in. Lists add to the
# English ones. Cells and names keep their umlauts, so those words have both spellings.

cells:
  blank: [k.a., k. a., k/a, n.v., n. v., ./.]
  errors: ["#nv", "#wert!", "#bezug!", "#zahl!", "#überlauf!", "#kalk!"]
  missing: [unbekannt, nicht bekannt, keine angabe, keine angaben, ohne angabe, nicht angegeben,
            nicht verfügbar, nicht verfuegbar, keine daten, entfällt, entfaellt, fehlt, folgt, n.n.]
  nothing: [kein, keine, keiner, keins, ohne, auf anfrage]
  "yes": [ja, j, wahr]
  "no": [nein, falsch]
  free: [kostenlos, kostenfrei, gratis, umsonst, frei]
  total: [summe, gesamt, gesamtsumme, insgesamt, zwischensumme, endsumme, gesamtergebnis]
  negation: nicht

export:
  noun: Produkt

named_times: {mittag: "12:00", mitternacht: "00:00"}
clock_marks: [uhr]
hour_marks: [h]
head_comes_first: false

# What a column holds, by the words of its name. A compound is one word, so common ones are listed.
columns:
  label: [name, titel, bezeichnung, produktname, artikelname, artikelbezeichnung]
  weak_label: [produkt, artikel, modell, veranstaltung, betreff, überschrift, thema]
  name_part: [vor, nach, benutzer, datei]
  id: [id, kennung]
  position: [zeile, spalte, lfd]
  code: [referenz, kürzel, kuerzel, kennzeichen, durchwahl, artikelnummer, artikelnr, artnr,
         bestellnummer, bestellnr, kundennummer, kundennr, buchungsnummer, auftragsnummer,
         rechnungsnummer, seriennummer]
  numbering: [nummer]
  password: [passwort, passwörter, kennwort, kennwörter]
  secret: [geheimnis, geheimzahl, zugangscode, zugangsdaten, türcode, tuercode, sicherheitscode,
           api schlüssel, zugangsschlüssel, prüfziffer, kartennummer, kreditkarte,
           kreditkartennummer, kontonummer, passnummer, reisepassnummer, ausweisnummer,
           personalausweisnummer, sozialversicherungsnummer, versichertennummer, ahv nummer,
           steuer id, steuernummer, tan]
  phone: [telefon, telefonnummer, telefonnr, rufnummer, handy, handynummer, mobil, mobilnummer,
          festnetz, telefax, natel]
  email: [mail, mailadresse, emailadresse]
  user: [kunde, kunden, kundin, benutzer, nutzer, mitglied, gast, konto, mieter, abonnent, klient,
         schüler, kundennummer, kundennr, kundenname]
  contact: [adresse, anschrift, straße, strasse, hausnummer, plz, postleitzahl, webseite, kontakt,
            mail, mailadresse, emailadresse]
  coordinate: [breitengrad, längengrad, laengengrad, koordinaten]
  prose: [beschreibung, kurzbeschreibung, zusammenfassung, notiz, notizen, bemerkung, bemerkungen,
          anmerkung, anmerkungen, kommentar, kommentare, hinweis, hinweise, anleitung, handlung]
  count: [anzahl, menge, stückzahl, stueckzahl, sterne, bewertung, punkte, stufe, etage, stockwerk,
          rang, alter, zimmer, schlafzimmer, badezimmer, betten, plätze, plaetze, kinder, umstiege]
  money: [preis, preise, kosten, gebühr, gebuehr, gebühren, miete, kaltmiete, warmmiete, betrag,
          beitrag, gehalt, lohn, fahrpreis, einzelpreis, stückpreis, verkaufspreis, gesamtpreis,
          eintritt, kaution]
  time: [uhrzeit, zeit, beginn, start, ende, abfahrt, ankunft]
  length_of_time: [dauer, laufzeit, spielzeit, fahrzeit, länge, laenge]
  kind: [art, typ, kategorie, klasse, sorte]
  option: [attribut, eigenschaft]
  value: [wert]
  variant: [variante]
  former_price: [streichpreis, vergleichspreis]
  back_office: [einkaufspreis, veröffentlicht, steuerklasse, steuerstatus]
  stock: [bestand, lager, lagerbestand, vorrat, menge, verfügbarkeit, verfuegbarkeit]
  picture: [bild, bilder, foto, fotos]
  date: [datum, tag, termin, frist, fällig, geburtstag, geburtsdatum, geboren, erschienen,
         erstellt, geändert, beginn, ende, seit, bis, anreise, abreise, startdatum, enddatum,
         lieferdatum, bestelldatum]

# Columns that hold a person's name, less their spaces. The first of `whole` is the one added.
people:
  first: [vorname, rufname]
  last: [nachname, familienname, zuname]
  whole: [name, vollständigername, anzeigename]

capacities:
  always: [kapazität, kapazitaet, belegung, plätze, plaetze, sitzplätze, sitzplaetze, sitze,
           schlafplätze, schlafplaetze, portionen]
  most: [maximal, maximale, höchstens, bis]
  counted: [personen, pers, personenzahl, gäste, gaeste, erwachsene, kinder, teilnehmer,
            teilnehmerzahl, spieler, passagiere, gruppe, gruppengröße]
  neutral: [anzahl, zahl, der, zu, gesamt, zimmer, frei, freie, verfügbar, verfügbare]
  never: [mindestens, mind, minimal, gebucht, gebuchte, belegt, belegte, verkauft, verkaufte, pro]

per: pro
before_unit: in  # as in "Gewicht in kg"

# At the end of a column's name, each is a unit only after one of the words listed.
doubtful_units:
  min: [zeit, dauer, länge, laufzeit, fahrzeit, wartezeit, spielzeit, zubereitung]
  g: [gewicht, masse, menge, inhalt, eiweiß, fett, zucker, salz]
  m: [länge, laenge, höhe, hoehe, breite, tiefe, entfernung, distanz]
  l: [volumen, inhalt, fassungsvermögen]
  w: [leistung]
  h: [zeit, dauer, laufzeit, fahrzeit]
  ha: [fläche, flaeche]
  ps: [leistung]
  fr: [preis, kosten, miete]
  gr: [gewicht]
  tag: []
  woche: []
  monat: []
  jahr: []
  stunde: []
  sekunde: []

# None begins a longer word, which would be cut there. English ones that do stand for themselves.
abbreviations:
  {inkl: inklusive, mtl: monatlich, nr: nummer, std: stunden, stk: stück, zzgl: zuzüglich,
   alt: alt, est: est, len: len, sal: sal, tel: tel, tot: tot, vol: vol}
# Patterns, on a name's words with a space at each end.
abbreviated_phrases: {" art nummer ": " artikelnummer ", " p p ": " pro person ",
                      " anz ": " anzahl ", " pers ": " personen ", " tel $": " telefon "}


# In the name of a file or table, these do not say what a row is.
not_nouns: [daten, datenbank, tabelle, liste, blatt, mappe, datei, kopie, beispiel, neu, neue, alt,
            alle, meine, unsere, katalog, verzeichnis, bestand, übersicht, uebersicht, fahrplan,
            aktuell, bericht, unbenannt, der, die, das, und, für, von, titel, bezeichnung, nummer]
members: {personal: Mitarbeiter, speisekarte: Gericht, sortiment: Artikel, lager: Artikel,
          waren: Artikel, kleidung: Artikel}
default_noun: Ergebnis

# What `init` writes.
bot_name: "{noun}-Suche"
search_about: "{a_noun} finden"
private_about: "meine {nouns} ansehen"
