name: Lodgings
languages: [en, es, de, fr]
tables:
  rooms: {file: rooms.csv}
tasks:
  find:
    search: rooms
    about: {en: find a room, es: buscar una habitación, de: ein Zimmer finden, fr: trouver une chambre}
    noun: room
    slots: [area, price, terrace, bedrooms]
    answers: [window faces]
  book:
    about: {en: book a room, es: reservar una habitación, de: ein Zimmer buchen, fr: réserver une chambre}
    slots:
      room: {from: find}
      day: {type: date, min: today}
      name: {type: name}
    confirm: true
    save_to: stays
faq:
  dogs:
    examples: [can I bring my dog, are pets allowed]
    answer: {en: Dogs are welcome., es: Admitimos perros., de: Hunde sind willkommen.}
  parking:
    examples: {es: [dónde puedo aparcar el coche], en: [where can I park my car]}
    answer: There is a car park behind the house.
chat:
  title: {en: Ask us, es: Pregúntenos}
