format: 1
timezone: Europe/London
tables:
  cottages: {file: cottages.csv}
tasks:
  find: {search: cottages, about: find a holiday cottage}
  book:
    about: book a stay
    slots:
      cottage: {from: find}
      arrival: {type: date, min: today}
      nights: {type: integer}
      guests: {type: integer}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: bookings
faq:
  checkin: {examples: ["what time is check-in", "when do we have to leave"], answer: "Check-in is from 4pm and check-out is by 10am."}
  deposit: {examples: ["do you take a deposit", "when do I pay"], answer: "Hearth & Stile takes a 25% deposit, and the balance is due six weeks before arrival."}
  cancellation: {examples: ["what is your cancellation policy", "can I get a refund"], answer: "Cancel at least 28 days before arrival for a full refund: write to stays@hearthandstile.example."}
  linen: {examples: ["are sheets provided", "do we need to bring bedding"], answer: "Bed linen is included at every cottage, and beds are made up for you."}
