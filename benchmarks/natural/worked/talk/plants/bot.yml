format: 1
timezone: Europe/London
tables:
  plants: {file: plants.csv}
tasks:
  find: {search: plants, about: find a plant}
  reserve:
    about: reserve plants for collection
    slots:
      plant: {from: find}
      quantity: {type: integer}
      date: {type: date, min: today}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: reservations
faq:
  delivery: {examples: ["do you deliver", "can you bring plants to my house"], answer: "Thrupp Hollow Nursery delivers within 15 miles for £6."}
  hours: {examples: ["what are your opening hours", "when are you open"], answer: "We are open Tuesday to Sunday, 9am to 5pm."}
  guarantee: {examples: ["are plants guaranteed", "what if my plant dies"], answer: "Hardy plants are guaranteed for two years. Send a photo and your receipt to hello@thrupphollow.example."}
  dogs: {examples: ["are dogs allowed", "can I bring my dog"], answer: "Dogs are welcome on a lead."}
