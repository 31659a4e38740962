format: 1
timezone: Atlantic/Canary
languages: [en, es]
tables:
  excursions: {file: excursions.csv}
tasks:
  find: {search: excursions, about: {en: find an excursion, es: buscar una excursión}}
  book:
    about: {en: book an excursion, es: reservar una excursión}
    slots:
      excursion: {from: find}
      date: {type: date, min: today}
      people: {type: integer, min: 1, max: 12}
      insurance: {type: yes/no}
      customer: {type: name}
    confirm: true
    save_to: bookings
faq:
  refunds: {examples: [can I get a refund, what is the cancellation policy], answer: {en: "Cancel 24 hours ahead for a full refund.", es: "Si cancela con 24 horas de antelación, le devolvemos todo."}}
  office: {examples: [where is your office, what is your address], answer: {en: "We are at Calle Tabaiba 7.", es: "Estamos en la calle Tabaiba, 7."}}
  payment: {examples: [how do I pay, do you take cards], answer: {en: "Pay your guide on the day, by cash or card.", es: "Se paga al guía el mismo día, en efectivo o con tarjeta."}}
