format: 1
timezone: Europe/Berlin
languages: [de]
tables:
  obstbaeume: {file: obstbaeume.csv}
tasks:
  suchen: {search: obstbaeume, about: einen Obstbaum finden}
  reservieren:
    about: einen Obstbaum zur Abholung reservieren
    slots:
      baum: {from: suchen}
      abholtag: {type: date, min: today}
      anzahl: {type: integer, min: 1, max: 20}
      pflanzpfahl: {type: yes/no}
      name: {type: name}
    confirm: true
    save_to: bookings
faq:
  zeiten: {examples: [wie sind die Öffnungszeiten, wann haben Sie geöffnet], answer: "Wir haben montags bis samstags von 8 bis 18 Uhr geöffnet."}
  lieferung: {examples: [liefern Sie auch, kann man die Bäume schicken lassen], answer: "Wir liefern nicht. Alle Bäume holen Sie bei uns am Mühlenkamp 14 ab."}
  garantie: {examples: [gibt es eine Anwachsgarantie, was passiert wenn der Baum eingeht], answer: "Treibt ein Baum im ersten Jahr nicht aus, ersetzen wir ihn gegen Vorlage des Kassenbons."}
  zahlung: {examples: [wie kann ich bezahlen, nehmen Sie Karten], answer: "Sie zahlen bei der Abholung, bar oder mit Girocard."}
