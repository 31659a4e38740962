# A search with an amount, a score, a time and a date, to put bounds on.
timezone: Europe/London
tables:
  tours: {file: tours.csv}
tasks:
  find_tour:
    about: find a tour
    search: tours
    noun: tour
    label: name
    slots:
      price: {}
      rating: {}
      departure_time: {}
      date: {}
      parking: {}
