format: 1
timezone: Europe/London
tables:
  vans: {file: vans.csv}
tasks:
  find: {search: vans, about: find a campervan to hire}
  book:
    about: book a campervan
    slots:
      van: {from: find}
      pickup_date: {type: date, min: today}
      nights: {type: integer}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: bookings
faq:
  deposit: {examples: ["how much is the deposit", "do you take a security deposit"], answer: "Wanderwick Campers holds a £750 damage deposit on your card and releases it within a week of return."}
  drivers: {examples: ["is there a minimum age", "what licence do I need"], answer: "Drivers must be 25 or over and have held a full licence for two years."}
  mileage: {examples: ["is there a mileage limit", "can I take the van abroad"], answer: "Mileage is unlimited in the UK. For Europe we arrange a green card; write to hello@wanderwick.example."}
  cancellation: {examples: ["what is your cancellation policy", "can I get a refund"], answer: "You get a full refund if you cancel at least 28 days before pickup."}
