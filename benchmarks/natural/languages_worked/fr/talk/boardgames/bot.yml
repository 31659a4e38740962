format: 1
timezone: Europe/London
languages: [fr]
tables:
  jeux: {file: jeux.csv}
tasks:
  find: {search: jeux, about: "trouver un jeu de société"}
  book:
    about: "réserver une table pour essayer un jeu"
    slots:
      jeu: {from: find}
      date: {type: date, min: today}
      heure: {type: time}
      client: {type: name}
      telephone: {type: phone}
      personnes: {type: integer}
    confirm: true
    save_to: bookings
faq:
  livraison: {examples: ["est-ce que vous livrez", "quels sont les frais de port"], answer: "Nous livrons en France, en Belgique et en Suisse par Colibri Colis, gratuitement dès 65 euros d'achat."}
  horaires: {examples: ["quels sont vos horaires", "quand la boutique est-elle ouverte"], answer: "Le Pion Voyageur est ouvert du mardi au samedi, de 10 h à 22 h."}
  retours: {examples: ["puis-je retourner un jeu", "faites-vous des remboursements"], answer: "Un jeu encore sous blister est repris pendant 28 jours, avec le ticket de caisse."}
  pieces: {examples: ["il manque une pièce dans ma boîte", "j'ai perdu un pion"], answer: "Écrivez à sav@pionvoyageur.example : nous envoyons la pièce de rechange sous huit jours."}
