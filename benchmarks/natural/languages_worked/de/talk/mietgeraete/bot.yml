format: 1
timezone: Europe/Berlin
languages: [de]
tables:
  geraete: {file: mietgeraete.csv}
tasks:
  suchen: {search: geraete, about: ein Mietgerät finden}
  mieten:
    about: ein Gerät reservieren
    slots:
      geraet: {from: suchen}
      abholung: {type: date, min: today}
      tage: {type: integer, min: 1, max: 28}
      versicherung: {type: yes/no}
      kunde: {type: name}
    confirm: true
    save_to: bookings
faq:
  storno: {examples: [kann ich stornieren, was kostet eine Stornierung], answer: "Bis 24 Stunden vor der Abholung stornieren Sie kostenlos."}
  zeiten: {examples: [wie sind die Öffnungszeiten, wann haben Sie geöffnet], answer: "Wir haben täglich von 7:00 bis 18:30 Uhr geöffnet."}
  zahlung: {examples: [wie kann ich bezahlen, nehmen Sie Karten], answer: "Sie zahlen bei der Rückgabe, bar oder mit Girocard."}
