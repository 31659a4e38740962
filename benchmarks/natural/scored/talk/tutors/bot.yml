format: 1
timezone: Europe/London
tables:
  tutors: {file: tutors.csv}
tasks:
  find: {search: tutors, about: find a private tutor}
  book:
    about: book a trial lesson
    slots:
      tutor: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      parent: {type: name}
      email: {type: email}
    confirm: true
    save_to: trials
faq:
  safeguarding: {examples: ["are your tutors DBS checked", "how do you vet tutors"], answer: "Every Quillbank tutor holds an enhanced DBS certificate and has given two references."}
  payment: {examples: ["how do I pay", "do you take cards"], answer: "We collect fees monthly by direct debit. Questions go to accounts@quillbank.example."}
  missed_lessons: {examples: ["what if we miss a lesson", "what is your cancellation policy"], answer: "Give us 24 hours notice and there is no charge; otherwise the full fee is due."}
  lesson_length: {examples: ["how long is a lesson", "is the trial free"], answer: "Lessons last 60 minutes. The first trial lesson is free."}
