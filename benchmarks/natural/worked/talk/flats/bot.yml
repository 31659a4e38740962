format: 1
timezone: Europe/London
tables:
  flats: {file: flats.csv}
tasks:
  find: {search: flats, about: find a flat to rent}
  book:
    about: book a viewing
    slots:
      flat: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: viewings
faq:
  fees: {examples: ["do you charge fees", "are there any agency charges"], answer: "Pellam & Rooke charges tenants no admin fees. A week's rent holds a flat."}
  hours: {examples: ["what are your opening hours", "when are you open"], answer: "The office is open 9am to 5.30pm, Monday to Saturday."}
  referencing: {examples: ["what references do you need", "do I need a guarantor"], answer: "You need photo ID and a yearly income of 30 times the monthly rent, or a UK guarantor."}
  repairs: {examples: ["how do I report a repair", "who fixes things that break"], answer: "Repairs are handled by Fixwell Maintenance: repairs@pellamrooke.example."}
