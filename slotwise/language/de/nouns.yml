# The gender and the plural of nouns, and the words that agree with them.

genders: m f n
# What a template gets by writing `{slot:den}`, or `{slot:Den}` to open a sentence. Each form is given
# for every gender in the singular, and then in the plural if that differs. {} is the noun, and
# {akkusativ} the noun in one of `cases`.
forms:
  der: der {}, die {}, das {}, die {}
  den: den {akkusativ}, die {}, das {}, die {}
  ein: ein {}, eine {}, ein {}, {}
  einen: einen {akkusativ}, eine {}, ein {}, {}
  einem: einem {dativ}, einer {}, einem {}, {dativ}
  keinen: keinen {akkusativ}, keine {}, kein {}, keine {}
  ihr: Ihr {}, Ihre {}, Ihr {}, Ihre {}
  ihren: Ihren {akkusativ}, Ihre {}, Ihr {}, Ihre {}
  welchen: welchen {akkusativ}, welche {}, welches {}, welche {}
  einzige: der einzige {}, die einzige {}, das einzige {}, die einzigen {}
  akkusativ: "{akkusativ}, {}, {}, {}"
  dativ: "{dativ}, {}, {}, {dativ}"
  artikel: den, die, das, die  # of the accusative, before an adjective
  einer: einer, eine, eines
  # Endings, as in "niedrigst{slot:en}" and "lieg{slot:t}".
  en: en, e, e, en
  t: t, t, t, en
indefinite: einen  # the form that `{a_noun}` has: it is the object in "einen Kurs finden"
stand_in: Wert für {}  # takes the article for a name whose gender is not known
# Changes to a noun, in the singular and in the plural. Only masculine ones are asked for the first.
cases:
  akkusativ: [&weak {'(?i)(name|kunde|kollege|experte)$': '\1n',
                     '(?i)(lieferant|patient|student|dozent|therapeut|produzent)$': '\1en'}, {}]
  dativ: [*weak, {'(?<=e)$|(?<=e[lr])$': n}]

capitals: true
compounds: true  # a word that ends in a known noun has its gender and its plural
linking: ab am an auf bei bis der des für im in je mit nach ohne pro vom von zum zur
complement: " pro "
plural_ending: e
# The longest ending that fits decides, here and in `endings`.
plurals: {"": e, e: en, iel: iele, ier: iere, el: el, en: en, er: er, ung: ungen,
          heit: heiten, keit: keiten, schaft: schaften, ion: ionen, tät: täten, enz: enzen,
          anz: anzen, erei: ereien, thek: theken, erin: erinnen}
endings: {ung: f, heit: f, keit: f, schaft: f, tion: f, sion: f, tät: f, enz: f, erei: f, thek: f,
          erin: f, logie: f, grafie: f, rapie: f}
# Tried where a word is not known as it is written.
respellings: {ae: ä, oe: ö, '(?<![aeq])ue': ü, 'itat$': ität, '(?i)^email$': E-Mail}

# Each noun's gender, and then its plural if `plurals` would not give it. A bot adds its own under
# `known` in languages/de/nouns.yml. One marked ? is kept out of sentences that need its gender.
known: {
  Abend: m, Abfahrt: f Abfahrten, Abfahrtszeit: f Abfahrtszeiten, Abgabe: f, Abo: n Abos,
  Abonnement: n Abonnements, Abreise: f, Abschluss: m Abschlüsse, Absender: m, Abstand: m Abstände,
  Abteilung: f, Adresse: f, Akku: m Akkus, Akkulaufzeit: f Akkulaufzeiten, Aktivität: f,
  Album: n Alben, Alkoholgehalt: m, Allergen: n Allergene, Alter: n, Anbieter: m, Anfang: m Anfänge,
  Angabe: f, Angebot: n, Ankunft: f Ankünfte, Ankunftszeit: f Ankunftszeiten, Anlage: f,
  Anliegen: n, Anreise: f, Anschluss: m Anschlüsse, Anschrift: f Anschriften, Anteil: m,
  Antrag: m Anträge, Antrieb: m, Antwort: f Antworten, Anzahl: f Anzahlen, Apartment: n Apartments,
  Apotheke: f, App: f Apps, Arbeit: f Arbeiten, Arbeitsspeicher: m, Aroma: n Aromen, Art: f Arten,
  Artikel: m, Arzt: m Ärzte, Aufenthalt: m, Aufgabe: f, Aufnahme: f, Auftrag: m Aufträge,
  Aufzug: m Aufzüge, Ausgabe: f, Auskunft: f Auskünfte, Aussicht: f Aussichten, Ausstattung: f,
  Ausweis: m, Auto: n Autos, Autor: m Autoren, Bad: n Bäder, Badezimmer: n, Bahn: f Bahnen,
  Bahnhof: m Bahnhöfe, Balkon: m, Bank: f Banken, Bar: f Bars, Batterie: f, Baum: m Bäume,
  Beginn: m, Behandlung: f, Beilage: f, Beitrag: m Beiträge, Berater: m, Bereich: m, Berg: m,
  Bericht: m, Beruf: m, Beschreibung: f, Besitzer: m, Bestand: m Bestände,
  Bestellnummer: f Bestellnummern, Bestellung: f, Besuch: m, Besucher: m, Betrag: m Beträge,
  Betreiber: m, Betrieb: m, Bett: n Betten, Bewertung: f, Bezirk: m, Bier: n, Bild: n Bilder,
  Bildschirm: m, Bildschirmgröße: f, Blick: m, Blume: f, Boot: n, Branche: f, Breite: f, Brot: n,
  Buch: n Bücher, Buchung: f, Budget: n Budgets, Büro: n Büros, Bus: m Busse, Café: n Cafés,
  Code: m Codes, Computer: m, Datum: n Daten, Dauer: f Dauern, Design: n Designs, Dienst: m,
  Dienstleistung: f, Display: n Displays, Dokument: n, Dollar: m Dollar, Dozent: m Dozenten,
  Druck: m, Drucker: m, Duft: m Düfte, Durchmesser: m, Dusche: f, E-Mail: f E-Mails,
  E-Mail-Adresse: f, Ebene: f, Eigentümer: m, Einkommen: n, Eintritt: m, Empfang: m Empfänge,
  Empfänger: m, Enddatum: n Enddaten, Ende: n, Endzeit: f Endzeiten, Energie: f, Entfernung: f,
  Erfahrung: f, Ergebnis: n Ergebnisse, Ersatzteil: n, Erscheinungsdatum: n Erscheinungsdaten,
  Erwachsene: "?", Essen: n, Etage: f, Etappe: f, Euro: m Euro, Event: n Events, Experte: m,
  Fach: n Fächer, Fachgebiet: n, Fähre: f, Fahrer: m, Fahrpreis: m, Fahrrad: n Fahrräder,
  Fahrt: f Fahrten, Fahrzeug: n, Fall: m Fälle, Farbe: f, Fehler: m, Fenster: n, Fernseher: m,
  Fettgehalt: m, Filiale: f, Film: m, Firma: f Firmen, Fitnessraum: m Fitnessräume, Fläche: f,
  Flasche: f, Flug: m Flüge, Fluggesellschaft: f, Form: f Formen, Format: n, Formular: n,
  Foto: n Fotos, Frage: f, Frist: f Fristen, Frühstück: n, Gang: m Gänge, Garage: f, Garantie: f,
  Garten: m Gärten, Gast: m Gäste, Gebäude: n Gebäude, Gebiet: n, Gebühr: f Gebühren,
  Geburtsdatum: n Geburtsdaten, Gegend: f Gegenden, Gehalt: n Gehälter, Geld: n Gelder, Gemeinde: f,
  Genre: n Genres, Gepäck: n, Gerät: n, Gericht: n, Geschäft: n, Geschenk: n,
  Geschlecht: n Geschlechter, Geschmack: m Geschmäcker, Geschwindigkeit: f, Getränk: n,
  Getriebe: n Getriebe, Gewicht: n, Glas: n Gläser, Grad: m, Gramm: n Gramm, Größe: f,
  Grund: m Gründe, Gruppe: f, Guthaben: n, Gutschein: m, Hafen: m Häfen, Halle: f, Halter: m,
  Handy: n Handys, Handynummer: f Handynummern, Haus: n Häuser, Haustier: n, Heizung: f, Helm: m,
  Hemd: n Hemden, Herkunft: f Herkünfte, Hersteller: m, Hilfe: f, Hinweis: m, Hof: m Höfe, Höhe: f,
  Holz: n Hölzer, Honorar: n, Hose: f, Hostel: n Hostels, Hotel: n Hotels, Hund: m, Hütte: f,
  Immobilie: f, Inhaber: m, Inhalt: m, Instrument: n, Interesse: n, Internet: n Internets, Jacke: f,
  Jahr: n, Jahrgang: m Jahrgänge, Job: m Jobs, Kabine: f, Kaffee: m Kaffees, Kalorie: f,
  Kamera: f Kameras, Kamin: m, Kapazität: f, Karte: f, Käse: m Käse, Kategorie: f, Katze: f,
  Kauf: m Käufe, Käufer: m, Kaution: f, Keller: m, Kennzeichen: n, Kilo: n Kilos,
  Kilometerstand: m Kilometerstände, Kind: n Kinder, Kino: n Kinos, Klasse: f, Kleid: n Kleider,
  Klima: n Klimas, Klimaanlage: f, Klinik: f Kliniken, Koffeingehalt: m, Koffer: m, Kollege: m,
  Komfort: m, Kommentar: m, Kontakt: m, Konto: n Konten, Konzert: n, Kosten: "?", Kraft: f Kräfte,
  Kraftstoff: m, Kredit: m, Kreis: m, Küche: f, Kuchen: m, Kunde: m, Künstler: m, Kurs: m,
  Kursleiter: m, Laden: m Läden, Lage: f, Lager: n, Lampe: f, Land: n Länder, Länge: f,
  Laptop: m Laptops, Last: f Lasten, Lauf: m Läufe, Lehrer: m, Leistung: f, Licht: n Lichter,
  Lied: n Lieder, Lieferant: m Lieferanten, Lieferdatum: n Lieferdaten, Lieferung: f,
  Lieferzeit: f Lieferzeiten, Limit: n Limits, Linie: f, Link: m Links, Liste: f, Liter: m,
  Lohn: m Löhne, Lokal: n, Mahlzeit: f Mahlzeiten, Mail: f Mails, Mantel: m Mäntel, Marke: f,
  Markt: m Märkte, Maschine: f, Maß: n, Massage: f, Material: n Materialien, Medikament: n,
  Menge: f, Menü: n Menüs, Merkmal: n, Messe: f, Meter: m, Methode: f, Miete: f, Minute: f,
  Mitarbeiter: m, Mitglied: n Mitglieder, Mittel: n, Modell: n, Monat: m, Monitor: m, Montage: f,
  Motor: m Motoren, Museum: n Museen, Musik: f Musiken, Muster: n, Nachname: m,
  Nachricht: f Nachrichten, Nacht: f Nächte, Name: m, Nationalität: f, Niveau: n Niveaus, Note: f,
  Notebook: n Notebooks, Notiz: f Notizen, Nummer: f Nummern, Nutzer: m, Objekt: n, Öl: n, Ort: m,
  Ortsteil: m, Paket: n, Park: m Parks, Parkplatz: m Parkplätze, Partner: m, Passagier: m,
  Patient: m Patienten, Person: f Personen, Pfand: n Pfänder, Pferd: n, Pflanze: f, Pflege: f,
  Phase: f, Pizza: f Pizzas, Plan: m Pläne, Platz: m Plätze, Police: f, Pool: m Pools,
  Postleitzahl: f Postleitzahlen, Prämie: f, Praxis: f Praxen, Preis: m, Preisklasse: f,
  Priorität: f, Probe: f, Problem: n, Produkt: n, Produzent: m Produzenten, Profil: n, Programm: n,
  Projekt: n, Prozent: n Prozent, Prozessor: m Prozessoren, Punkt: m, Punktzahl: f Punktzahlen,
  Quelle: f, Quote: f, Rabatt: m, Rad: n Räder, Rahmen: m, Rang: m Ränge, Rasse: f, Rate: f,
  Raum: m Räume, Rebsorte: f, Rechner: m, Rechnung: f, Referenz: f, Regal: n, Region: f,
  Regisseur: m, Reifen: m, Reihe: f, Reise: f, Reisende: "?", Reservierung: f, Resort: n Resorts,
  Restaurant: n Restaurants, Rezension: f, Rezept: n, Rolle: f, Roman: m, Route: f, Rückgabe: f,
  Rucksack: m Rucksäcke, Saal: m Säle, Saft: m Säfte, Saison: f Saisons, Salat: m, Saldo: m Salden,
  Satz: m Sätze, Sauna: f Saunen, Schaden: m Schäden, Schalter: m, Schein: m, Schicht: f Schichten,
  Schiff: n, Schlafzimmer: n, Schloss: n Schlösser, Schnitt: m, Schrank: m Schränke, Schuh: m,
  Schule: f, Schutz: m, Schwein: n, Schwierigkeit: f, Schwung: m Schwünge, Sehenswürdigkeit: f,
  Seite: f, Sekunde: f, Semester: n, Seminar: n, Sendung: f, Serie: f, Service: m Services,
  Shop: m Shops, Sitz: m, Sitzplatz: m Sitzplätze, Sitzung: f, Smartphone: n Smartphones,
  Sofa: n Sofas, Software: f Softwares, Sorte: f, Soße: f, Speicher: m, Speise: f, Spiel: n,
  Spieler: m, Spielzeug: n, Sport: m, Sprache: f, Sprung: m Sprünge, Stadion: n Stadien,
  Stadt: f Städte, Stadtteil: m, Stand: m Stände, Standort: m, Stärke: f, Start: m Starts,
  Startdatum: n Startdaten, Startzeit: f Startzeiten, Status: m Status, Stelle: f, Stern: m,
  Steuer: f Steuern, Stil: m, Stoff: m, Strand: m Strände, Straße: f, Strecke: f, Stück: n,
  Stückpreis: m, Student: m Studenten, Studio: n Studios, Stufe: f, Stuhl: m Stühle, Stunde: f,
  Suite: f, Summe: f, Suppe: f, System: n, Tablet: n Tablets, Tag: m, Tarif: m, Tasche: f,
  Team: n Teams, Technik: f Techniken, Tee: m Tees, Teilnahme: f, Teilnehmer: m, Telefon: n,
  Telefonnummer: f Telefonnummern, Temperatur: f Temperaturen, Termin: m, Terrasse: f,
  Test: m Tests, Text: m, Theater: n, Thema: n Themen, Therapeut: m Therapeuten, Ticket: n Tickets,
  Tiefe: f, Tier: n, Tisch: m, Titel: m, Ton: m Töne, Torte: f, Tour: f Touren, Trainer: m,
  Training: n Trainings, Transport: m, Treffer: m, Tür: f Türen, Typ: m Typen, Uhr: f Uhren,
  Uhrzeit: f Uhrzeiten, Umfang: m Umfänge, Umsatz: m Umsätze, Unterkunft: f Unterkünfte,
  Unternehmen: n, Unterricht: m, Urlaub: m, Ursprung: m Ursprünge, Variante: f, Veranstalter: m,
  Veranstaltung: f, Veranstaltungsort: m, Verbrauch: m Verbräuche, Verfahren: n, Verfügbarkeit: f,
  Verkäufer: m, Verlag: m, Versand: m, Versanddienst: m, Versicherung: f, Version: f,
  Vertrag: m Verträge, Video: n Videos, Viertel: n, Villa: f Villen, Volumen: n, Vorname: m,
  Vorteil: m, Wagen: m, Währung: f, Ware: f, Wasser: n, Webseite: f, Website: f Websites, Weg: m,
  Wein: m, Weite: f, Werk: n, Werkzeug: n, Wert: m, WLAN: n WLANs, Woche: f, Wochenende: n,
  Wochentag: m, Wohnung: f, Workshop: m Workshops, Wort: n Wörter, Wunsch: m Wünsche,
  Zahl: f Zahlen, Zahlung: f, Zahlungsart: f Zahlungsarten, Zeichen: n, Zeit: f Zeiten, Zelt: n,
  Zentrum: n Zentren, Zertifikat: n, Ziel: n, Zimmer: n, Zins: m Zinsen, Zone: f, Zubehör: n,
  Zuckergehalt: m, Zug: m Züge, Zugang: m Zugänge, Zugriff: m, Zusammenfassung: f,
  Zuschlag: m Zuschläge, Zustand: m Zustände, Zutat: f Zutaten, Zweck: m
}
