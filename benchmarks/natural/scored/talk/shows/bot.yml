format: 1
timezone: Europe/London
tables:
  shows: {file: shows.csv}
tasks:
  find: {search: shows, about: find a show at the arts centre}
  book:
    about: reserve tickets for a show
    slots:
      show: {from: find}
      date: {type: date, min: today}
      tickets: {type: integer}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: bookings
faq:
  parking: {examples: [where can I park, is there a car park], answer: "Use the Tannery Lane car park behind Wexcombe Arts Centre. It is free after 6pm."}
  refunds: {examples: [can I get a refund, can I exchange my tickets], answer: "We do not refund tickets, but will swap them for a credit note up to 48 hours before. Write to boxoffice@wexcombearts.example."}
  food: {examples: [can we eat there, do you have a bar or cafe], answer: "The Greenroom Kitchen serves meals and drinks from noon until late."}
  concessions: {examples: [do you do concessions, is there a student discount], answer: "Students and pensioners get 15% off with proof at the box office."}
