format: 1
timezone: Europe/Madrid
languages: [en, es]
tables:
  boats: {file: boats.csv}
tasks:
  find: {search: boats, about: {en: find a boat to charter, es: buscar un barco de alquiler}}
  book:
    about: {en: book a boat, es: reservar un barco}
    slots:
      boat: {from: find}
      date: {type: date, min: today}
      departure: {type: time}
      passengers: {type: integer, min: 1, max: 12}
      customer: {type: name}
    confirm: true
    save_to: bookings
faq:
  fuel: {examples: [is fuel included, who pays for the petrol], answer: {en: "Fuel is paid separately on your return, according to use.", es: "El combustible se paga aparte a la vuelta, según el consumo."}}
  deposit: {examples: [is there a deposit, how much is the security deposit], answer: {en: "We hold a deposit of 600 euros on your card until the boat is returned.", es: "Retenemos una fianza de 600 euros en la tarjeta hasta la devolución del barco."}}
  weather: {examples: [what if the weather is bad, what happens if there is a storm], answer: {en: "If bad weather keeps you in port, we offer another date or a full refund.", es: "Si no se puede salir por mal tiempo, te ofrecemos otra fecha o el reembolso completo."}}
  hours: {examples: [what are your opening hours, when does the office close], answer: {en: "The office is open every day from 8:00 to 19:30.", es: "La oficina abre todos los días de 8:00 a 19:30."}}
