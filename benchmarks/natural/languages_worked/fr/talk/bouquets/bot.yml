format: 1
timezone: Europe/Paris
languages: [fr]
tables:
  bouquets: {file: bouquets.csv}
tasks:
  chercher: {search: bouquets, about: trouver un bouquet}
  commander:
    about: commander un bouquet
    slots:
      bouquet: {from: chercher}
      retrait: {type: date, min: today}
      quantité: {type: integer, min: 1, max: 20}
      emballage: {type: yes/no}
      client: {type: name}
    confirm: true
    save_to: bookings
faq:
  annulation: {examples: [puis-je annuler, est-ce remboursable], answer: "L'annulation est gratuite jusqu'à 48 heures avant le retrait."}
  livraison: {examples: [est-ce que vous livrez, livraison à domicile], answer: "Nous ne livrons pas : le retrait se fait au 8, rue des Tanneurs."}
  horaires: {examples: [quels sont vos horaires, à quelle heure fermez-vous], answer: "Nous sommes ouverts tous les jours de 9h à 19h30."}
