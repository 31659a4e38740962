format: 1
timezone: Europe/Paris
languages: [en, fr]
tables:
  treatments: {file: spa.csv}
tasks:
  find: {search: treatments, about: {en: find a treatment, fr: trouver un soin}}
  book:
    about: {en: book a treatment, fr: réserver un soin}
    slots:
      treatment: {from: find}
      date: {type: date, min: today}
      people: {type: integer, min: 1, max: 6}
      bathrobe: {type: yes/no}
      customer: {type: name}
    confirm: true
    save_to: bookings
faq:
  cancel: {examples: [can I cancel, can I get a refund], answer: {en: "Cancelling is free until 24 hours before.", fr: "L'annulation est gratuite jusqu'à 24 heures avant."}}
  parking: {examples: [is there parking, where can I leave my car], answer: {en: "Park for free on Place des Mélèzes.", fr: "Le stationnement est gratuit place des Mélèzes."}}
  hours: {examples: [what are your opening hours, when do you close], answer: {en: "Open daily from 10:00 to 20:30.", fr: "Ouvert tous les jours de 10h à 20h30."}}
