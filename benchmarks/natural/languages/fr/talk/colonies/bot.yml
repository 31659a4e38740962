format: 1
timezone: Europe/Paris
languages: [fr]
tables:
  sejours: {file: sejours.csv}
tasks:
  find: {search: sejours, about: trouver une colonie de vacances}
  book:
    about: inscrire des enfants à un séjour
    slots:
      sejour: {from: find}
      depart: {type: date, min: today}
      enfants: {type: integer, min: 1, max: 6}
      assurance: {type: yes/no}
      parent: {type: name}
    confirm: true
    save_to: bookings
faq:
  aides: {examples: [acceptez-vous les chèques vacances, peut-on utiliser les aides de la CAF], answer: "Nous acceptons les chèques-vacances ANCV et les aides VACAF, déduites de la facture."}
  encadrement: {examples: [qui encadre les enfants, les animateurs sont-ils diplômés], answer: "Tous nos animateurs ont le BAFA, avec un adulte pour huit enfants au plus."}
  trousseau: {examples: [que mettre dans la valise, y a-t-il une liste d'affaires à prévoir], answer: "La liste du trousseau vous est envoyée trois semaines avant le départ ; marquez tout le linge."}
  remboursement: {examples: [puis-je être remboursé, quelles sont les conditions d'annulation], answer: "Le remboursement est intégral jusqu'à 30 jours avant le départ ; ensuite, nous retenons la moitié du prix."}
