format: 1
timezone: Europe/London
tables:
  pushchairs: {file: pushchairs.csv}
tasks:
  find: {search: pushchairs, about: find a pushchair}
  book:
    about: book a demo appointment
    slots:
      pushchair: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: demos
faq:
  delivery: {examples: ["do you deliver", "how long does delivery take"], answer: "Delivery is free and takes 3 to 5 working days."}
  finance: {examples: ["do you offer finance", "can I pay monthly"], answer: "You can spread the cost over six interest-free payments with Hollin Credit."}
  returns: {examples: ["what is your returns policy", "can I bring it back"], answer: "Unused pushchairs can be returned within 30 days; write to help@tinytrundle.example."}
  hours: {examples: ["when are you open", "what are your opening hours"], answer: "Tiny Trundle is open Monday to Saturday, 9:30 to 17:30."}
