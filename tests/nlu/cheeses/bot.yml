format: 1
tables:
  cheeses: {file: cheeses.csv}
tasks:
  find: {search: cheeses, about: find a cheese}
  reserve:
    about: reserve a cheese
    slots:
      cheese: {from: find}
      day: {type: date}
      name: {type: name}
    confirm: true
    save_to: reservations
faq:
  delivery: {examples: [do you deliver, how much is postage], answer: We post on Tuesdays.}
  hours: {examples: [when are you open, what time do you close], answer: From nine to five.}
