format: 1
timezone: Europe/London
tables:
  sheds: {file: sheds.csv}
tasks:
  find: {search: sheds, about: find a shed or garden building}
  book:
    about: book a site survey
    slots:
      shed: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: surveys
faq:
  delivery: {examples: [do you deliver, how much is delivery], answer: "Delivery is free within 45 miles of the Hobb and Tansley yard at Nether Orwick."}
  planning: {examples: [do I need planning permission, do I have to tell the council], answer: "Most of our buildings count as permitted development. The surveyor will check yours."}
  guarantee: {examples: [is there a guarantee, what warranty do you give], answer: "Every building has a 12 year guarantee against rot and rust. See hobbandtansley.example."}
  survey_cost: {examples: [is the survey free, what does a site survey cost], answer: "The site survey is free with no obligation, and takes about half an hour."}
