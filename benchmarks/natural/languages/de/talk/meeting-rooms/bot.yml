format: 1
timezone: Europe/Berlin
languages: [en, de]
tables:
  rooms: {file: rooms.csv}
tasks:
  find:
    search: rooms
    about: {en: find a meeting room, de: einen Tagungsraum finden}
  book:
    about: {en: book a meeting room, de: einen Tagungsraum buchen}
    slots:
      room: {from: find}
      date: {type: date, min: today}
      start: {type: time}
      hours: {type: integer, min: 1, max: 10}
      catering: {type: yes/no}
      customer: {type: name}
    confirm: true
    save_to: bookings
faq:
  parking:
    examples: [is there parking, where can I leave my car]
    answer: {en: "Guests park free of charge in the underground car park of each building.", de: "Gäste parken kostenlos in der Tiefgarage des jeweiligen Hauses."}
  cancellation:
    examples: [what is the cancellation policy, can I get a refund]
    answer: {en: "You can cancel free of charge up to 72 hours before the start.", de: "Bis 72 Stunden vor Beginn können Sie kostenfrei stornieren."}
  opening:
    examples: [what are your opening hours, are you open at weekends]
    answer: {en: "We are open every day from 7am to 10pm.", de: "Wir haben täglich von 7 bis 22 Uhr geöffnet."}
  payment:
    examples: [how do I pay, do you take cards]
    answer: {en: "You pay afterwards by bank transfer or credit card.", de: "Sie zahlen im Nachhinein per Überweisung oder Kreditkarte."}
