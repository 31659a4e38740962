format: 1
timezone: Europe/London
tables:
  experiences: {file: experiences.csv}
tasks:
  find: {search: experiences, about: find a gift experience day}
  book:
    about: book an experience day
    slots:
      experience: {from: find}
      date: {type: date, min: today}
      customer: {type: name}
      email: {type: email}
      phone: {type: phone}
    confirm: true
    save_to: bookings
faq:
  voucher: {examples: [how does the voucher arrive, can you post it in a gift box], answer: "Larkspur Days vouchers are emailed at once, or posted in a gift box for 4.95."}
  exchange: {examples: [can they swap it for something else, can I exchange a voucher], answer: "Any unused voucher can be exchanged free of charge at larkspurdays.example."}
  weather: {examples: [what if the weather is bad, what happens if it is rained off], answer: "If the weather stops your day, we rebook you at no cost."}
  refunds: {examples: [can I get a refund, can I have my money back], answer: "We give a full refund within 30 days of purchase if the voucher is unused."}
