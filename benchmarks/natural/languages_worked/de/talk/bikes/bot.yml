format: 1
timezone: Europe/Berlin
languages: [en, de]
tables:
  bikes: {file: bikes.csv}
tasks:
  find: {search: bikes, about: {en: find a bike, de: ein Fahrrad finden}}
  book:
    about: {en: order a bike, de: ein Fahrrad bestellen}
    slots:
      bike: {from: find}
      collection: {type: date, min: today}
      quantity: {type: integer, min: 1, max: 6}
      insurance: {type: yes/no}
      customer: {type: name}
    confirm: true
    save_to: bookings
faq:
  warranty: {examples: [is there a warranty, how long is the guarantee], answer: {en: "Every bike has a warranty of 36 months.", de: "Auf jedes Rad geben wir 36 Monate Garantie."}}
  address: {examples: [where is the shop, what is your address], answer: {en: "We are at Erlenufer 12.", de: "Sie finden uns am Erlenufer 12."}}
  payment: {examples: [how do I pay, can I pay in instalments], answer: {en: "Pay on collection, by card or in interest-free instalments.", de: "Sie zahlen bei Abholung, mit Karte oder in zinsfreien Raten."}}
