format: 1
timezone: Europe/London
languages: [en, fr]
tables:
  photographers: {file: photographers.csv}
tasks:
  find: {search: photographers, about: find a photographer}
  book:
    about: book a photo shoot
    slots:
      photographer: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: bookings
faq:
  deposit: {examples: ["do I have to pay a deposit", "how much do I pay up front"], answer: {en: "We take a 25% deposit by bank transfer; the balance is due after the shoot.", fr: "Nous demandons un acompte de 25 % par virement ; le solde est à régler après la séance."}}
  cancellation: {examples: ["what is your cancellation policy", "can I get a refund if I cancel"], answer: {en: "Cancellation is free up to 72 hours before the shoot.", fr: "L'annulation est gratuite jusqu'à 72 heures avant la séance."}}
  weather: {examples: ["what if it rains", "what happens in bad weather"], answer: {en: "In bad weather, outdoor shoots are postponed at no charge.", fr: "En cas de mauvais temps, les séances en extérieur sont reportées sans frais."}}
  vouchers: {examples: ["do you sell gift vouchers", "can I give a shoot as a present"], answer: {en: "Gift vouchers are valid for 18 months and are sold at silverwren.example.", fr: "Nos bons cadeaux sont valables 18 mois et s'achètent sur silverwren.example."}}
