format: 1
timezone: Europe/London
tables:
  wines: {file: wines.csv}
tasks:
  find: {search: wines, about: find a wine}
  book:
    about: order wine for click-and-collect
    slots:
      wine: {from: find}
      bottles: {type: integer}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: orders
faq:
  hours: {examples: ["when are you open", "what time do you shut"], answer: "Pellow & Garth is open Monday to Saturday, 10am to 7pm."}
  delivery: {examples: ["do you deliver", "can you post it to me"], answer: "We are collection only, from 14 Corn Street, Aldermoor. See pellowandgarth.example for a map."}
  discount: {examples: ["is there a case discount", "do you do bulk deals"], answer: "You get 10% off any six bottles or more, mixed as you like."}
  returns: {examples: ["can I return a bottle", "what if the wine is faulty"], answer: "Bring back any faulty or unopened bottle with your receipt within 30 days for a refund."}
