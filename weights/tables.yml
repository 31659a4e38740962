# Invented tables, over which messages are generated for the shipped weights. None is of restaurants.
#
# The first column names a row. A column is a list of values to draw from, or:
#   LOW..HIGH [FORMAT]   a number      yes/no      date      time      phone      email      text
#   several: [...]       a cell that lists a few
# `tasks` and `faq` go into the table's bot file as they are.

cars:
  columns:
    model: [Astra, Corolla, Fiesta, Golf, Civic, Clio, Octavia, Mondeo, Leaf, Model 3, Yaris, Passat]
    make: [Ford, Toyota, Honda, Renault, Skoda, Volkswagen, Nissan, Kia]
    body_type: [hatchback, saloon, estate, SUV, convertible]
    fuel: [petrol, diesel, hybrid, electric]
    gearbox: [manual, automatic]
    colour: [black, white, silver, red, dark blue, green]
    price: 2500..38000 £{}
    mileage: 3000..140000
    year: 2008..2024
    seats: 2..7
    one_owner: yes/no
  tasks:
    book_test_drive:
      about: book a test drive
      slots: {car: {from: find_car}, day: {type: date}, time: {type: time}, name: {type: name}}
      confirm: true
flats:
  columns:
    property: [Mill Court, Rose Terrace, The Maltings, Quayside Loft, Elm House, Park View, Old Dairy]
    neighbourhood: [north, south, old town, riverside, city centre, harbour]
    rent_pcm: 500..2800 ${}
    deposit: 400..3000 ${}
    bedrooms: 1..5
    bathrooms: 1..3
    size_sqm: 25..160
    furnished: yes/no
    pets_allowed: yes/no
    available_from: date
    agent_phone: phone
  tasks:
    arrange_viewing:
      about: schedule a viewing
      slots: {flat: {from: find_flat}, date: {type: date}, email: {type: email}}
books:
  columns:
    title: [The Salt Road, Winter Orchard, A Quiet Machine, Nine Lives, Under the Ice, Red Harvest]
    author: [Ada Lindqvist, Tom Okoro, Mei Tanaka, Ruth Bell, J. P. Alvarez, Sam Whitlock]
    genre: [crime, fantasy, biography, romance, science fiction, history, poetry]
    language: [English, French, Spanish, German]
    format: [hardback, paperback, ebook, audiobook]
    pages: 90..900
    published: 1950..2024
    rating: 2.0..5.0
    in_stock: yes/no
    summary: text
  faq:
    fines: {examples: [what if I return it late, are there late fees], answer: A little.}
    opening_hours: {examples: [when are you open], answer: Every day.}
flights:
  columns:
    flight_no: [BX120, BX244, LM07, LM311, QA9, QA450, ZE88]
    origin: [Lisbon, Oslo, New York, Madrid, Dublin, San Diego, Prague]
    destination: [Lisbon, Oslo, New York, Madrid, Dublin, San Diego, Prague]
    airline: [Bluebird, Nordair, Sun Express, Atlas]
    date: date
    departs: time
    arrives: time
    stops: 0..2
    fare: 39..900 €{}
    cabin_class: [economy, premium economy, business]
    refundable: yes/no
buses:
  columns:
    service: [X1, X5, 22A, N7, 140, C3, 9B]
    from: [Ashby, Newport, Castle Hill, Airport, Weston, Kingsbridge]
    to: [Ashby, Newport, Castle Hill, Airport, Weston, Kingsbridge]
    days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    dep_time: time
    arr_time: time
    duration: 15..240 {} min
    ticket_price: 2.0..30.0 £{}
    takes_bikes: yes/no
    wheelchair_accessible: yes/no
doctors:
  columns:
    name: [Dr Amy Chen, Dr Omar Haddad, Dr Lucy Price, Dr Ivan Petrov, Dr Grace Obi, Dr Ken Ito]
    speciality: [cardiology, dermatology, general practice, paediatrics, psychiatry, neurology]
    city: [Boston, Denver, Austin, Portland, Salt Lake City]
    gender: [male, female]
    languages: {several: [English, Spanish, Mandarin, Arabic, Polish]}
    years_experience: 1..35
    fee: 40..300 ${}
    accepts_new_patients: yes/no
    online: yes/no
    phone: phone
    address: text
  tasks:
    book_appointment:
      about: book an appointment
      slots:
        doctor: {from: find_doctor}
        day: {type: date}
        time: {type: time}
        phone: {type: phone}
        reason: {type: text, optional: true}
      confirm: true
employees:
  columns:
    name: [Nora Blake, Raj Mehta, Li Wei, Carlos Vega, Hannah Roth, Femi Ade, Jo March]
    dept: [Legal, Support, Research, Human Resources, Design, Logistics]
    job_title: [analyst, team lead, engineer, director, assistant]
    office: [Berlin, Toronto, Cape Town, Singapore]
    manager: [Pat Doyle, Yuki Mori, Eve Stone]
    salary: 22000..140000 €{}
    hired: date
    skills: {several: [Java, accounting, public speaking, Photoshop, first aid, statistics]}
    remote: yes/no
    email: email
courses:
  columns:
    course: [Intro to Clay, Data Basics, Spanish One, Night Photography, Life Drawing, Home Wiring]
    subject: [art, computing, languages, music, science, business, mathematics]
    level: [beginner, intermediate, advanced]
    teacher: [Mr Hale, Ms Duarte, Dr Singh, Mrs Cole]
    day: [Monday, Tuesday, Wednesday, Thursday, Saturday]
    starts: time
    weeks: 2..24
    hours_per_week: 1..12
    fee: 0..600 £{}
    places_left: 0..20
    deadline: date
  tasks:
    enrol:
      about: join a course
      slots: {course: {from: find_course}, name: {type: name}, age: {type: integer, min: 16}}
phones:
  columns:
    product: [Nova 5, Nova 5 Pro, Pixelite, Aero Mini, Titan X, Fold One]
    brand: [Orbit, Kumo, Halden, Zenta]
    os: [Android, iOS]
    screen: 4.7..7.2 {} inch
    storage: 32..512 {} GB
    battery: 10..40 {} hours
    weight: 120..260 {} g
    price: 99..1400 ${}
    features: {several: [fast charging, dual sim, headphone jack, stylus, wide lens]}
    waterproof: yes/no
    warranty: 1..3 {} years
wines:
  columns:
    wine: [Casa Vieja, Blue Ridge Reserve, Monte Alto, Le Clos, Three Rivers, Stone Gate]
    type: [red, white, rosé, sparkling, dessert]
    country: [Chile, France, Italy, South Africa, New Zealand]
    grape: [merlot, malbec, chardonnay, pinot noir, riesling]
    vintage: 1998..2023
    abv: 8.0..15.5 {}%
    price: 6..120 £{}
    score: 70..99
    organic: yes/no
    notes: text
  tasks:
    order_wine:
      about: order a case
      slots:
        wine: {from: find_wine}
        quantity: {type: integer, min: 1, max: 24}
        gift_wrap: {type: boolean}
        postcode: {pattern: '[A-Z]{2}[0-9] [0-9][A-Z]{2}'}
pets:
  columns:
    name: [Biscuit, Luna, Max, Pepper, Olive, Ziggy, Mr Whiskers]
    animal_type: [dog, cat, rabbit, parrot, hamster]
    breed: [labrador, siamese, terrier, mixed, collie, lop]
    sex: [male, female]
    age: 0..14
    size: [small, medium, large]
    good_with_kids: yes/no
    vaccinated: yes/no
    adoption_fee: 20..250 ${}
    bio: text
trails:
  columns:
    trail: [Eagle Ridge, Lakeside Loop, Miners Way, Fern Valley, Black Peak, Coast Path]
    region: [Highlands, Lakes, West Coast, Dales, Border Hills]
    difficulty: [easy, medium, hard]
    distance: 2.0..42.0 {} km
    elevation: 20..1400 {} m
    duration: 1..9 {} hours
    best_season: [spring, summer, autumn, winter]
    dogs_allowed: yes/no
    parking: yes/no
games:
  columns:
    title: [Star Traders, Mole Hunt, Kingdom Come, Word Storm, Tiny Farms, Deep Dive]
    category: [strategy, party, puzzle, cooperative, trivia, card game]
    publisher: [Red Fox, Meeple Works, Tabletop Co]
    max_players: 2..10
    min_age: 4..18
    playing_minutes: 10..180
    RRP: 8..90 £{}
    rating: 4.0..9.5
    year: 1990..2024
clothes:
  columns:
    item: [Harbour Jacket, Trail Tee, City Coat, Linen Shirt, Merino Jumper, Wrap Dress]
    type: [jacket, shirt, dress, trousers, jumper, shoes]
    size: [XS, S, M, L, XL]
    color: [black, navy, pink, yellow, olive, cream, purple]
    material: [cotton, wool, leather, linen, polyester]
    audience: [men, women, children]
    price: 9..240 €{}
    discount: 0..60 {}%
    on_sale: yes/no
  tasks:
    return_item:
      about: return an order
      slots:
        order_number: {pattern: '[A-Z][0-9]{5}'}
        reason: {values: [too small, too large, damaged, changed my mind]}
        refund_to: {values: [card, voucher]}
      confirm: true
  faq:
    delivery: {examples: [how long does delivery take, do you ship abroad], answer: Three days.}
    payment: {examples: [can I pay by card], answer: Yes.}
cottages:
  columns:
    cottage: [Seal Cove, Honey Barn, The Lookout, Ivy Lodge, Puffin House, Moor End]
    county: [Devon, Cumbria, Fife, Norfolk, Kerry]
    sleeps: 2..14
    price_per_night: 60..480 £{}
    stars: 2..5
    amenities: {several: [hot tub, wood burner, garden, sea view, dishwasher, wifi]}
    distance_to_beach: 0.1..25.0 {} miles
    pet_friendly: yes/no
    website: text
  tasks:
    book_stay:
      about: book a stay
      slots:
        cottage: {from: find_cottage}
        check_in: {type: date}
        nights: {type: integer, min: 1, max: 21}
        guests: {type: integer, min: 1, max: 14}
        name: {type: name}
      confirm: true
shows:
  columns:
    title: [Hamlet Rewired, The Late Set, Swan Song, Brass Night, Puppet Moon, Open Mic]
    genre: [comedy, drama, opera, dance, jazz, musical]
    venue: [Corn Hall, The Lyric, Studio Two, Town Park]
    date: date
    start_time: time
    ticket_price: 0..95 ${}
    runtime: 45..200 {} min
    cast: {several: [Mia Ford, Leo Grant, Sofia Ruiz, Ben Ali]}
    subtitles: yes/no
    sold_out: yes/no
  tasks:
    buy_tickets:
      about: order tickets
      slots: {show: {from: find_show}, tickets: {type: integer, min: 1, max: 8}, email: {type: email}}
songs:
  columns:
    title: [Paper Boats, Hold On, Neon Rain, All I Need, Slow Train, Gold]
    artist: [The Larks, Nina Vale, DJ Orbit, Marco Polo Band, Kaya]
    genre: [rock, pop, hip hop, folk, classical, electronic]
    mood: [happy, calm, dark, upbeat, sad]
    year: 1965..2024
    duration: 2.0..9.0 {} min
    likes: 100..900000
    explicit: yes/no
gyms:
  columns:
    name: [Iron Works, Pulse, Flex Club, The Box, Urban Swim, Peak Form]
    area: [north, east, west, centre, suburbs]
    price_band: [cheap, moderate, expensive]
    opens: time
    closes: time
    facilities: {several: [sauna, pool, climbing wall, free weights, creche]}
    rating: 2.5..5.0
    open_weekends: yes/no
    phone: phone
    postcode: [AB1 2CD, EF3 4GH, JK5 6LM, NP7 8QR]
  tasks:
    freeze_membership:
      about: cancel a membership
      slots: {member_id: {pattern: 'M[0-9]{4}'}, end_date: {type: date}, comment: {type: text}}
tickets:
  columns:
    subject: [Printer offline, Cannot log in, Slow network, New laptop, Broken chair, Lost badge]
    status: [open, pending, resolved, closed]
    priority: [low, medium, high]
    assignee: [Dana, Tariq, Wen, Olga]
    category: [hardware, software, access, facilities]
    due: date
    hours_spent: 0..40
    urgent: yes/no
    description: text
  tasks:
    report_problem:
      about: report a problem
      slots: {problem: {type: text}, urgency: {values: [low, medium, high]}, floor: {type: integer}}
appliances:
  columns:
    model: [Whirl 700, EcoWash, Frost King, QuickDry 2, Silent Night, Turbo Max]
    kind: [washing machine, fridge, dryer, dishwasher, oven]
    manufacturer: [Bosk, Miela, Hotline, Arctic]
    energy_rating: [A, B, C, D]
    width_cm: 45..90
    height_cm: 60..200
    noise: 38..78
    power: 200..3000 {} W
    cost: 180..1600 €{}
    qty: 0..40
    built_in: yes/no
players:
  columns:
    name: [Ana Costa, Ike Mensah, Lars Berg, Yuto Sato, Kim Reid, Ali Demir]
    team: [Rovers, United, Harbour City, Athletic, Wanderers]
    position: [goalkeeper, defender, midfielder, striker]
    nationality: [Brazilian, Ghanaian, Swedish, Japanese, Turkish]
    age: 17..38
    height: 160..200 {} cm
    goals: 0..40
    born: date
    injured: yes/no
museums:
  columns:
    name: [Maritime Museum, Clock Tower, Botanic Garden, Toy House, Old Gaol, Science Dome]
    type: [museum, park, gallery, castle, zoo, theatre]
    district: [old town, north, docks, west end, university quarter]
    admission: 0..25 €{}
    founded: 1720..2015
    family_friendly: yes/no
    guided_tours: yes/no
    opening_hours: text
    address: text
    phone: phone
cities:
  columns:
    city: [Avalon, Port Royal, Santa Lucia, Newhaven, Kirkby, Zell]
    continent: [Europe, Asia, Africa, South America, Oceania]
    climate: [tropical, dry, temperate, polar]
    population: 20000..9000000
    altitude: 0..3500 {} m
    avg_temperature: 2..32
    coastal: yes/no
    visa_required: yes/no
bikes:
  columns:
    name: [Swift 3, Ridge Runner, Metro, Cargo Bee, Volt, Junior Zoom]
    style: [road, mountain, folding, hybrid, cargo]
    frame_material: [steel, aluminium, carbon]
    condition: [new, used, refurbished]
    gears: 1..27
    wt_kg: 7.0..28.0
    top_speed: 20..45 {} km/h
    hourly_rate: 3..25 ${}
    electric: yes/no
    branch: [Station Road, Marina, High Street]
  tasks:
    rent_bike:
      about: rent a bike
      slots:
        bike: {from: find_bike}
        start_time: {type: time}
        end_time: {type: time}
        extras: {type: list, values: [helmet, lock, child seat, lights], optional: true}
