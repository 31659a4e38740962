format: 1
timezone: Europe/Paris
languages: [en, fr]
tables:
  watches: {file: watches.csv}
tasks:
  find: {search: watches, about: {en: find a second-hand watch, fr: trouver une montre d'occasion}}
  book:
    about: {en: book an appointment to try on a watch, fr: prendre rendez-vous pour essayer une montre}
    slots:
      watch: {from: find}
      day: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
    confirm: true
    save_to: bookings
faq:
  warranty:
    examples: [is there a warranty, how long is the guarantee, y a-t-il une garantie, combien de temps dure la garantie]
    answer: {en: "Every watch is guaranteed for 18 months, parts and labour.", fr: "Chaque montre est garantie 18 mois, pièces et main-d'œuvre."}
  trade_in:
    examples: [do you buy watches, can I trade in my watch, rachetez-vous les montres, faites-vous la reprise]
    answer: {en: "We buy and part-exchange watches after a free valuation in the shop.", fr: "Nous rachetons ou reprenons votre montre après une estimation gratuite en boutique."}
  address:
    examples: [where is the shop, what is your address, où se trouve la boutique, quelle est votre adresse]
    answer: {en: "We are at 17 rue des Remparts, Bordeaux.", fr: "Nous sommes au 17 rue des Remparts, à Bordeaux."}
  payment:
    examples: [how can I pay, can I pay in instalments, quels sont les moyens de paiement, peut-on payer en plusieurs fois]
    answer: {en: "By card or bank transfer, or in four interest-free instalments.", fr: "Par carte ou par virement, ou en quatre fois sans frais."}
