format: 1
name: Bike hire
timezone: Europe/London
tables:
  bikes: {file: bikes.csv}
tasks:
  find_bike:
    about: find a bike
    search: bikes
    label: name
    slots:
      type: {also: [style], values: {city: [town]}}
      price: {type: number, unit: "£"}
      electric: {}
    answers: [colour]
  hire_bike:
    about: hire a bike
    examples: ["rent it for [two](days) days"]
    slots:
      bike: {from: find_bike}
      days: {type: integer, min: 1, max: 14, ask: For how many days?}
      helmet: {type: yes/no, default: false}
    confirm: true
    save_to: hires
faq:
  locks: {examples: [does it come with a lock], answer: Every bike has a lock.}
responses:
  done: Hired. Your reference is {reference}.
