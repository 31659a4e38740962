# General words of English. Nothing here belongs to one table.

endings:  # the first that fits is replaced, to give a key that related words share
  [[ies, y], [sses, ss], [ss, ss], [ches, ch], [shes, sh], [xes, x], [ely, ""], [ly, ""],
   [ing, ""], [ed, ""], [es, ""], [s, ""], [e, ""]]

suffixes: ical ation ness ment ery ers ies ing ion ist ive ure al er ic ie y

function_words: >-
  a about above after again all also am an and another any anything anywhere are around as at be
  been before below between both but by can could d did do does don dont either else for from get
  give go good got great had has have he hello her here hey hi him his how i id if im in instead is
  it its just kind know like ll looking m many may me more most much must my need new next no none
  nor not nothing now of off ok okay on one ones only or other our out over please re s she should
  show so some something somewhere sort sure t tell than thank thanks that the their them then there
  these they thing this those to too two type under up us ve very want was we well were what whats
  when where which who why will with without would yes you your
question_words: what who how why when where which can could do does did is are will would should
seeking_words: any anything anywhere something somewhere one ones another other else which
# Whether a question is about several things, or about one.
plural_signs: they them their theirs these those both each all are
singular_signs: it its he him his she her hers that this
abbreviations: mr mrs ms dr st prof rev approx incl excl vs ref tel  # their full stop ends no sentence
disjunctions: or otherwise alternatively
negators: not never  # directly before a range, they turn it inside out
denials: "no not without"  # directly before a feature, they ask for rows that lack it
negative_prefixes: un non  # and so do these, on the feature's own name
additives: add also another extra more plus too well  # with one of these, a wish joins the earlier ones
conditionals: if  # between two values of a column, it makes the second a fallback
ends: [[min, max], [minimum, maximum]]  # before one name, they make two columns the ends of a range
conjunctions: "and plus also then but & + , ; ."
linking_words: of  # a name of two words cannot be turned round if it has one
# From a superlative to its comparative. The first that fits is replaced.
degrees: [['\b(the )?most\b', more], ['\b(the )?least\b', less], ['\bbest\b', better], ['\bworst\b', worse], ['est\b', er]]

# Too vague to name a column alone.
vague_words: >-
  range major main total min max level class number name date time value count per code info type
  status average avg sys allowed available friendly included free takes open
  week year month day hour

# Column names that are not nouns as they stand.
spoken_names:
  leave at: departure time
  leaves at: departure time
  leaves: departure time
  departs: departure time
  departs at: departure time
  arrive by: arrival time
  arrives: arrival time
  arrives at: arrival time
  starts: start time
  starts at: start time
  start: start time
  ends: end time
  ends at: end time
  opens: opening time
  opens at: opening time
  closes: closing time
  closes at: closing time
  phone: phone number
  tel: phone number
  addr: address
  stars: star rating
  dob: date of birth
  qty: quantity
  dept: department
  desc: description
  people: number of people
  guests: number of guests
  adults: number of adults
  children: number of children
  passengers: number of passengers
  nights: number of nights
  days: number of days
  tickets: number of tickets
  seats: number of seats
  rooms: number of rooms
  bedrooms: number of bedrooms
  bathrooms: number of bathrooms
  pages: number of pages
  doors: number of doors
  players: number of players
  from: starting point
  to: destination
  departure: departure point

features:
  have: has have with includes
  be: is are
  leading: ok in on for open allowed good suitable available made sold near
  adjectives: >-
    friendly accessible free available proof vegan vegetarian halal kosher organic outdoor outdoors
    indoor indoors outside inside remote online electric automatic spicy active new urgent direct
    wireless waterproof toxic poisonous evergreen hardy safe public private senior
  endings: able ible ed less proof ous ive
  padding: allowed available friendly included for in on good suitable permitted welcome ok with
  verbs: {takes: take, accepts: accept, allows: allow, offers: offer, serves: serve, needs: need,
          requires: require, supports: support, provides: provide, contains: contain, sells: sell,
          delivers: deliver, ships: ship, runs: run, works: work, uses: use, speaks: speak}

scales:
  - free, cheap, moderate, expensive
  - $, $$, $$$, $$$$
  - £, ££, £££, ££££
  - €, €€, €€€, €€€€
  - tiny, small, medium, large, extra large
  - xs, s, m, l, xl, xxl
  - light, mid weight, medium, heavy
  - low, medium, high
  - short, medium, long
  - slow, medium, fast
  - easy, medium, hard
  - beginner, intermediate, advanced, expert
  - poor, fair, standard, good, very good, excellent
  - mild, medium, hot
  - junior, medium, senior
  - bronze, silver, gold, platinum

value_synonyms:
  - cheap, inexpensive, budget, affordable, low cost, low priced, low price, economical, on a budget, cheapish, bargain
  - moderate, moderately priced, mid range, mid priced, medium priced, reasonably priced, reasonable, fair, medium, average, mid price
  - expensive, pricey, pricy, upscale, upmarket, high end, fancy, posh, luxury, luxurious, costly, premium, high priced, dear, swanky
  - centre, center, central, downtown, city centre, city center, town centre, town center, middle
  - north, northern, northside
  - south, southern, southside
  - east, eastern, eastside
  - west, western, westside
  - small, little, compact
  - large, big, huge, spacious
  - medium, mid, mid size, medium sized, average, moderate
  - extra large, xl
  - light, lightweight, light weight
  - mid weight, medium weight, middleweight
  - heavy, heavyweight, hefty
  - easy, simple, basic
  - hard, difficult, tough, challenging
  - beginner, novice, introductory, entry level, newbie
  - fast, quick, speedy, rapid
  - excellent, exceptional, outstanding, superb
  - standard, regular, normal, ordinary
  - inside, indoors, indoor
  - outside, outdoors, outdoor, open air, al fresco
  - guesthouse, bed and breakfast, b&b, bnb
  - flat, apartment
  - comedy, funny, humorous, humour, humor
  - horror, scary, frightening
  - romance, romantic, love story
  - science fiction, sci fi
  - animation, animated, cartoon
  - documentary, docu
  - thriller, suspense
  - children, kids, child, kid
  - men, male, man, gents, boy, guy, bloke
  - women, female, woman, ladies, girl, lady
  - fitness, exercise, workout, keep fit
  - mystery, detective, whodunnit, murder mystery
  - history, historical, historic
  - wildlife, nature
  - manual, stick shift
  - adult, grown up
  - senior, pensioner, elderly
  - teenager, teen, youth
  - baby, infant, newborn
  - rural, countryside
  - coast, seaside, coastal
  - finance, money, accounting
  - medical, health, healthcare
  - law, legal
  - technology, tech
  - annual, yearly
  - temporary, short term
  - new, brand new
  - vegetarian, veggie
  - barbecue, bbq, barbeque
  - grey, gray
  - theatre, theater
  - cinema, movie theater
  - football, soccer
  - petrol, gasoline, gas
  - automatic, auto
  - electric, ev
  - bicycle, bike
  - dog, puppy
  - cat, kitten
  - television, tv
  - used, second hand, pre owned
  - online, virtual, remote, remotely, from home, work from home, wfh
  - on site, in person, face to face, in the office, office based
  - full time, ft
  - part time, pt
  - mathematics, maths, math
  - information technology, it support
  - music, musical, concert, gig, live music
  - sport, sports, sporting
  - purple, violet
  - wood, wooden, timber
  - metal, metallic
  - gold, golden
  - sunny, full sun
  - shade, shady, shaded
  - evening, evenings, night
  - weekend, weekends
  - free, no charge, free of charge
  - wifi, wi-fi, internet
  - cafe, coffee shop
  - parking, car park
  - pool, swimming pool
  - autumn, fall
  - human resources, hr
  - united states, usa, america
  - united kingdom, uk, britain
  - monday, mon
  - tuesday, tue, tues
  - wednesday, wed, weds
  - thursday, thu, thur, thurs
  - friday, fri
  - saturday, sat
  - sunday, sun

column_synonyms:
  - internet, wifi, wi-fi, internet access
  - parking, car park, somewhere to park
  - pets, dogs, animals, pet, dog
  - kids, children, child, kid
  - pool, swimming pool
  - gym, fitness room
  - air conditioning, aircon, ac
  - wheelchair, wheelchair access, disabled access, step free access
  - bookings, reservations
  - delivery, deliveries
  - vegetarian, veggie
  - lift, elevator
  - garden, yard
  - business, work
  - business computing, business use, business
  - colour, color
  - memory, ram
  - processor, cpu
  - drive, storage, disk, hard drive
  - display, screen
  - graphics, gpu, graphics card
  - platform, operating system, os
  - warranty, guarantee
  - dimensions, dimension, measurements
  - department, dept, team
  - job title, role, position, job
  - speciality, specialty, specialisation
  - bedrooms, beds, bed, bedroom
  - bathrooms, baths, bath, bathroom
  - quantity, qty, amount
  - difficulty, level
  - gross, box office, takings, earnings
  - distributor, studio
  - gearbox, transmission
  - car, cars, vehicle, vehicles
  - bike, bikes, bicycles
  - sponsorship, sponsor, sponsored
  - hours per week, hours, weekly hours
  - contract, terms
  - light, sun, sunlight
  - water, watering
  - flower, bloom, flowering
  - fuel, fuel type
  - format, mode
  - gender, sex
  - condition, state
  - rate, price
  - ticket, tickets, entry
  - certified, qualified, accredited
  - verified, checked, vetted
  - refundable, refund, refunds
  - furnished, furniture
  - breakfast, morning meal
  - shipping, postage, delivery
  - subtitles, subs, captions
  - smoking, smoke, smokers
  - family, families
  - co op, cooperative, coop
  - complexity, difficulty
  - mileage, odometer

verb_synonyms:
  - book, reserve, get
  - order, buy, purchase, get
  - find, search for, look for, look up
  - cancel, end, stop, terminate
  - renew, extend
  - open, create, file, raise, submit, log
  - report, log, flag
  - schedule, arrange, set up, book
  - rent, hire, book
  - borrow, loan, take out
  - change, update, edit
  - track, trace, follow
  - return, send back
  - join, sign up for, register for

noun_synonyms:
  - movie, film
  - laptop, notebook, computer
  - car, vehicle
  - doctor, physician
  - employee, person, colleague
  - product, item
  - course, class
  - job, position, vacancy, role, opening
  - flat, apartment
  - bike, bicycle
  - trail, hike, walk
  - ferry, boat, sailing
  - bus, coach
  - teacher, tutor, instructor
  - house, home, property
  - book, novel
  - song, track
  - phone, mobile, handset
  - recipe, dish, meal
  - shop, store
