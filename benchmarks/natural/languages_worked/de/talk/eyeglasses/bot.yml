format: 1
timezone: Europe/London
languages: [de]
tables:
  brillen: {file: brillen.csv}
tasks:
  find: {search: brillen, about: "eine Brille finden"}
  book:
    about: "einen Termin zur Anprobe buchen"
    slots:
      brille: {from: find}
      datum: {type: date, min: today}
      uhrzeit: {type: time}
      kunde: {type: name}
      telefon: {type: phone}
    confirm: true
    save_to: termine
faq:
  sehtest: {examples: ["machen Sie auch Sehtests", "was kostet ein Sehtest"], answer: "Der Sehtest ist bei Optik Lerchenblick kostenlos und dauert etwa zwanzig Minuten."}
  krankenkasse: {examples: ["zahlt die Krankenkasse etwas dazu", "kann ich ein Rezept einlösen"], answer: "Mit einer ärztlichen Verordnung rechnen wir den Festbetrag direkt mit Ihrer Kasse ab."}
  lieferzeit: {examples: ["wie lange dauert es, bis die Brille fertig ist", "wann kann ich meine Brille abholen"], answer: "Ihre Brille ist in der Regel nach sieben Werktagen fertig. Wir schicken Ihnen dann eine SMS."}
  garantie: {examples: ["gibt es Garantie", "was ist, wenn die Brille kaputtgeht"], answer: "Auf jede Fassung geben wir drei Jahre Garantie. Repariert wird in unserer eigenen Meisterwerkstatt."}
