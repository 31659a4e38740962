format: 1
timezone: Europe/London
tables:
  animals: {file: animals.csv}
tasks:
  find: {search: animals, about: find an animal to adopt}
  book:
    about: book a meet-and-greet
    slots:
      animal: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      visitor: {type: name}
      email: {type: email}
    confirm: true
    save_to: visits
faq:
  hours: {examples: ["when are you open", "what are your visiting hours"], answer: "We are open Tuesday to Sunday, 11am to 4pm."}
  address: {examples: ["where are you", "how do I find you"], answer: "Thornbeck Animal Rescue is at 6 Pound Lane, Thornbeck. Directions are at thornbeckrescue.example."}
  home_check: {examples: ["do you do home checks", "how does adoption work"], answer: "After a meet-and-greet, a volunteer visits your home, usually within ten days."}
  included: {examples: ["what does the fee cover", "are they vaccinated"], answer: "Every animal is vet checked, and dogs, cats, rabbits and ferrets leave vaccinated and microchipped."}
