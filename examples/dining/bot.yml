# Finds a restaurant in a made-up town, and books a table there. Bookings go to saved.db.
format: 1
name: Dining guide
timezone: Europe/London

tables:
  restaurants: {file: restaurants.csv}

tasks:
  find_restaurant:
    about: find a restaurant
    search: restaurants
    examples: [i need a place to eat, i want somewhere to eat, where can we have dinner]
    noun: restaurant
    label: name
    slots:
      food: {about: kind of food, also: [cuisine]}
      area: {about: part of town}
      price: {about: price}
      rating: {}
      terrace: {}
      parking: {}
    answers: [address, phone]

  book_table:
    about: book a table
    slots:
      restaurant: {from: find_restaurant}
      people: {type: integer, min: 1, max: 12}
      day: {type: date, min: today}
      time: {type: time, min: "12:00", max: "22:00"}
      name: {type: name, why: "The restaurant holds your table under that name."}
    confirm: true
    save_to: bookings

faq:
  dogs:
    examples: [can I bring my dog]
    answer: Dogs are welcome wherever there is a terrace.
  deposit:
    examples: [do I have to pay a deposit, is there a booking fee]
    answer: Booking is free, and there is no deposit.
