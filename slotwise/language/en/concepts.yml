# What columns are commonly about, and how people speak of each. The first that fits is taken.
#
#   signs      words in a column's name that point to it; none means any column of its types
#   types      the slot types it applies to;  measures  a kind of unit that also points to it
#   family     concepts that stand in for each other: "forget the budget" drops any price
#   names      other names for the column;  opposites  words for "no", in a yes/no column
#   lowest, highest   its superlatives, from which "cheaper" and the like are made
#   less, more   its comparatives before an amount
#   low, high  adjectives that ask for an order, as "cheap" does where prices are numbers
#   questions  ways to ask for it;  phrases  ways to say {x}, a wanted value (see training_messages.yml)
#   verb, user_verb   what a row does with an amount, in three forms, and the user, in two
#   before, later   phrases for a slot together with its {later} partner: "from here to there"
#   before_noun   ways to say a value ahead of the row's noun, as in "a 3-bed flat"
#   noun       whether a value can stand for the row itself, as in "a comedy"
#   is_year    whether its numbers are years, and so earlier or later than one another
#   is_personal   whether a form asks for it as the user's own: "your date of birth"
#   anything   ways to say that any value will do
#   bare       what a bare answer means, if not the very value
#   say, ask   the bot's own phrase for a value, and its question
#   said_of    the words of the names that those two suit, if not all its signs and names

- signs: phone telephone tel mobile
  is_personal: true
  types: phone text pattern
  names: phone, phone number, number, telephone, telephone number, contact number, tel
  questions: ["how (do|can) i [(call|ring|phone|contact|reach)] (them|it)", "what number (do|can|should) i [(call|ring)]"]
- signs: email mail
  is_personal: true
  types: email text pattern
  names: email, e-mail, email address, mail
  questions: ["how (do|can) i [(email|write to)] them"]
- signs: postcode zip postal post
  types: text pattern category
  names: postcode, post code, postal code, zip, zip code, area code
- signs: address addr street
  types: text category
  names: address, street address, street, location, addy, directions
  questions: ["[where] (is|'s|s) {it}( located| based||)", "[where] are they( based|)", "[(where|wheres)]( {it}| {it} based|)", "[where] (is {it} exactly|can i find it)", "how do i [get there]", "what [street] is {it} on"]
- signs: website url web link homepage
  types: text
  names: website, site, link, url, web page
- signs: description summary synopsis overview details notes bio about
  types: text
  names: description, summary, details
  questions: ["what is {it} [about]", "what's {it} [like]"]
- signs: hours openhours opening
  types: text category
  names: opening hours, hours, opening times
  questions: ["[when] (is {it}|are they) open", "what time (does {it}|do they) [(open|close)]"]

- signs: salary wage pay income compensation stipend
  types: number integer
  names: salary, pay, wage
  lowest: lowest paid, worst paid
  highest: best paid, highest paid, highest paying
  high: well paid
  questions: ["[how much] (does {it} pay|do they earn|is {it}|would i (get|earn|make))", "what does {it} [pay]"]
  phrases: ["(paying|earning|that pays|who earns|pays|must pay) {x}", "{x}( a year| per annum||)"]
- signs: gross revenue sales takings earnings
  types: number integer
  lowest: lowest grossing
  highest: highest grossing, best selling, most successful
  questions: ["[how much] (money |)did {it} (make|earn|gross)"]
  phrases: ["that (made|earned|grossed) {x}"]
- signs: deposit
  types: number integer
  questions: ["how much [(upfront|up front|down)]"]
  phrases: ["{x} (deposit|upfront|down)"]
- signs: discount saving
  types: number integer
  highest: best deal, most discounted, biggest saving
  phrases: ["{x} off", "(discounted|reduced) (by |){x}"]
- signs: price cost fee fare rent tuition rrp msrp charge admission tariff
  types: number integer
  measures: money
  family: price
  names: price, cost, budget, price limit, fare, rate, fee
  lowest: cheapest, least expensive, most affordable, lowest priced, least costly
  highest: most expensive, priciest, dearest, highest priced, costliest
  low: cheap, affordable, inexpensive, not too expensive
  high: expensive, pricey, fancy
  less: cheaper than, less expensive than
  more: more expensive than, pricier than, dearer than
  questions: ["[how much] (is|'s) {it}", "what (do they|does {it}) [charge]", "[how much] (does|would|will) {it} cost", "what does {it} [cost]", "[how much]", "how [(expensive|pricey)] is {it}", "[how much] (do they charge|are they|is a ticket|would i pay)"]
  verb: ["(cost|cost|cost me|be priced|charge|come to)", "(costs|is priced|charges)", "(costing|priced|for)"]
  user_verb: ["(pay|spend|pay anything|be charged)", "(paying|spending)"]
  phrases: ["(for|costing|that costs|priced) {x}", "{x}", "{x}", "(i can|i want to|to) (spend|pay) {x}", "{x} (a night|each|a month|per person|an hour|a day|per hour)", "(my |)budget('s| is| of|) ({high}|{high}|{x})", "(i |)(can't|cannot|don't want to|won't) (pay|spend|afford) (more than|over) {high}", "(i've |i have |only ||)got {high} to spend"]
  anything: ["[money] is no (object|issue|problem)", "(i |)(don't care|doesn't matter) [how much]( it costs|)"]
  bare: at_most
  say: "costing {value}"
  ask: "What is the most you would like to pay?"
- signs: price cost budget fee
  types: category
  family: price
  names: price, price range, budget, cost, pricing, price point, prices
  lowest: cheapest, least expensive, most affordable, lowest priced
  highest: most expensive, priciest, fanciest
  questions: ["[how much] (is|'s) {it}", "[how much] does {it} cost", "how [(expensive|pricey)] is {it}"]
  phrases: ["in the {x} (price range|range|price bracket)", "{x} priced", "that is {x}( priced|)", "with {x} prices", "on the {x} side", "at a {x} price"]
  anything: ["[money] is no (object|issue|problem)", "(i |)(don't care|doesn't matter) [how much]( it costs|)"]
  say: "in the {value} price range"

- signs: departure origin from depart start pickup
  types: category
  names: origin, departure, starting point
  questions: ["[where] does {it} (leave|depart|start|go) from"]
  phrases: ["from {x}", "from {x}", "(leaving|departing|going|starting|that leaves|that departs) from {x}", "(leaving|departing|out of) {x}", "i('m| am| will be) (leaving|departing|coming|travelling) from {x}"]
  before: ["from {v} to {later}", "from {v} to {later}", "{v} to {later}", "to {later} from {v}", "between {v} and {later}", "(leaving|departing) (from |){v} (for|to|and going to|and arriving in) {later}"]
  said_of: departure from depart starting point
  say: "from {value}"
  ask: "Where are you leaving from?"
- signs: destination to dest arrival dropoff
  types: category
  names: destination
  questions: ["[where] (does {it} go|is {it} going)( to|)"]
  phrases: ["to {x}", "to {x}", "(going|heading|that goes|travelling) to {x}", "(arriving in|arriving at|into|bound for|for) {x}", "i('m going| need to get| want to go) to {x}"]
  later: true
  say: "to {value}"
  ask: "Where are you going?"
- signs: area neighbourhood neighborhood district region quarter zone borough location city town country state county province suburb branch
  types: category
  names: area, part of town, location, neighbourhood, neighborhood, side of town, district, region, part of the city, city, town
  questions: ["[where] (is|'s|s) {it}( located| based||)", "[whereabouts]( is {it}|)", "[where] are they( based|)", "[(where|wheres)]( {it}| {it} based|)"]
  phrases: ["in (the |){x}", "in the {x}", "in the {x} (part|side|area|end|section) of (town|the city)", "in the {x} of (town|the city)", "(on|in) the {x} (side|area|part|end)", "(located|based|somewhere) in (the |){x}", "(near|around|close to) (the |){x}", "{x} (side|part) of town"]
  anything: ["[anywhere]", "[anywhere] (in town|in the city|is fine|will do)", "(i |)(don't care|don't mind|doesn't matter) [where]( it is|)"]
  said_of: area neighbourhood neighborhood district region quarter zone borough location city town county province suburb part side of
  say: "in {place}"
- signs: food cuisine
  types: category list
  names: food, cuisine, type of food, kind of food, food type
  questions: ["what do they [serve]", "what [(food|kind of food|cuisine)] (do they|does {it}) (serve|do|have)"]
  phrases: ["(serving|that serves|that has|with|which serves|that does|offering) {x}( food| food| cuisine| dishes|)", "{x} (food|food|cuisine)", "(to eat|for) (some |){x}( food|)"]
  say: "serving {value} food"
- signs: director
  types: category list
  questions: ["[who (directed|made)] {it}"]
  phrases: ["(directed |made |)by {x}", "from {x}"]
  say: "directed by {value}"
- signs: author writer artist composer creator designer
  types: category list
  questions: ["[who (wrote|made|created)] {it}", "[who] is {it} by"]
  phrases: ["(written |)by {x}", "from {x}"]
  say: "by {value}"
- signs: teacher instructor tutor coach speaker host guide
  types: category list
  questions: ["[who (teaches|runs|leads|gives)] {it}"]
  phrases: ["(taught|run|led) by {x}", "(with|by) {x}"]
  say: "with {value}"
- signs: brand make manufacturer maker publisher distributor studio company airline operator producer carrier provider supplier vendor seller employer organiser organizer
  types: category
  names: brand, make, maker, company
  questions: ["[who (makes|made|published|distributed|runs|operates|sells)] {it}", "[(who|whos)] (is |){it} (by|from|with)"]
  phrases: ["(made |released |run ||)by {x}", "from {x}", "with {x}"]
  anything: ["(i |)(don't care|don't mind|doesn't matter) [who]( makes it| runs it| it's by|)"]
  said_of: brand make manufacturer maker publisher producer supplier
  say: "from {value}"
- signs: day weekday days night
  types: category list
  names: day, day of the week
  questions: ["what [(day|days)] (is|does) {it}( run| on|)", "[when] (are they|is {it}) (free|available|on)"]
  phrases: ["on {x}", "on {x}", "(for|this|next|on a) {x}", "{x}", "(free|available|running|that runs|who can do) (on |){x}"]
  anything: ["(i |)(don't care|don't mind|doesn't matter) [when]", "[whenever]"]
  say: "on {value}"
- signs: language speaks spoken
  types: category list
  names: language, languages
  questions: ["what (do they|does {it}) [speak]"]
  phrases: ["in {x}", "(who|that|must|can|has to) (speaks|speak) {x}", "speaking {x}", "{x}(-| )(speaking|speaker)"]
- signs: cast actors actor starring performer lineup
  types: category list
  questions: ["[who] (is|'s) (in|on) {it}", "[who (stars|plays|is playing)]( in {it}|)"]
  phrases: ["(with|starring|featuring) {x}", "with {x} in it"]
- signs: manager owner supervisor agent assignee
  types: category
  questions: ["[who (owns|manages|handles|is in charge of)] {it}"]
  phrases: ["(managed|owned|handled) by {x}", "(under|with|reporting to) {x}"]
- signs: features amenities facilities onboard extras equipment includes options ports connectivity
  types: list
  names: features, facilities, extras
  questions: ["what (does|do) {it} [(come with|include|offer)]", "what('s| is) [(included|on board|on offer)]"]
  phrases: ["(with|that has|must have|needs|has to have|including|comes with|and) (a |an ||){x}", "with {x}"]
  said_of: features amenities facilities extras equipment includes
  say: "with {value}"
- signs: ingredients allergens contains toppings
  types: list
  questions: ["what('s| is) [in] {it}", "what does {it} [contain]"]
  phrases: ["(with|containing|made with|that has) {x}"]
- signs: skills expertise requirements qualification qualifications
  types: category list
  questions: ["what do i need to [know]", "what (are they|is {it}) [(qualified|good)] (in|at)"]
  phrases: ["(with|using|that needs|who knows|needing|that uses) {x}", "i (know|have|can do) {x}"]
- signs: subject subjects topic topics theme speciality specialty specialism discipline tags
  types: category list
  names: subject, topic
  questions: ["what (do they|does {it}) [(teach|cover|do|specialise in)]", "what is {it} [about]"]
  phrases: ["(about|on|for|in|covering) {x}", "(who|that) (does|teaches|covers|specialises in) {x}", "(help with|to learn) {x}"]
  noun: true
- signs: colour color colours colors shade
  types: category list
  phrases: ["in {x}", "{x} (coloured|in colour)", "that comes in {x}"]
  say: "in {value}"
- signs: material fabric
  types: category list
  questions: ["what is {it} [made (of|from)]"]
  phrases: ["made (of|from) {x}", "in {x}"]
  say: "made of {value}"
- signs: nationality
  types: category
  questions: ["where (is {it}|are they) [from]"]
  phrases: ["from {x}", "who is {x}"]
- signs: audience suitable suits
  types: category list
  questions: ["[who] is {it} (for|aimed at)"]
  phrases: ["(for|aimed at|suitable for|good for) {x}"]
- signs: season seasons month months
  types: category list
  questions: ["[when] is {it}"]
  phrases: ["(in|during|for) (the |){x}"]
- signs: department team division
  types: category
  phrases: ["(in|from|who works in) (the |){x}", "(in|on) the {x} (team|department)"]
  say: "in the {value} {slot}"
- signs: venue room building office campus floor
  types: category
  names: venue, place, location
  questions: ["[(where|wheres)] (is |){it}( held| on| at||)"]
  phrases: ["(at|in) (the |){x}"]
  said_of: venue campus
  say: "at {value}"
- signs: rating certificate
  types: category
  phrases: ["rated {x}", "{x} rated", "with a {x} rating"]
- signs: weight
  types: category
  family: weight
  names: weight
  lowest: lightest
  highest: heaviest
  questions: ["how [heavy] is {it}"]
- signs: size
  types: category
  family: size
  lowest: smallest
  highest: biggest, largest
  questions: ["how [(big|large)] is {it}"]
- signs: difficulty level
  types: category
  lowest: easiest
  highest: hardest, toughest, most difficult
  questions: ["how [(hard|difficult)] is {it}"]
  phrases: ["for {x}", "at {x} level"]
- signs: genre category
  types: category list
  names: type, kind, category, sort
  questions: ["what [(kind|type|sort)] (of {noun} |)is {it}"]
  noun: true
  said_of: genre category
  say: "in the {value} {slot}"
- signs: type kind style class
  types: category list
  names: type, kind, category, sort
  noun: true
  questions: ["what [(kind|type|sort)] (of {noun} |)is {it}"]

- signs: occupancy sleeps capacity berths seats seating occupants
  types: integer
  names: capacity, people, persons, person, size
  lowest: smallest, fewest people
  highest: biggest, largest, roomiest, most people, sleeps the most, holds the most, seats the most
  less: smaller than
  more: bigger than
  questions: ["[how many] (people |)(does|can|will) {it} (sleep|seat|hold|fit|take)", "how many [people]( is {it} for|)", "how [big] is {it}"]
  phrases: ["(for|for|sleeps|seats|holds|fits|that sleeps|that seats|to sleep|to seat|to fit|room for|big enough for) {x}( people||)", "{x}( |-)(person|people|man|berth|seater|seat)", "(there are|there's|we are|we're) {x}( of us|)", "(has to|must|needs to) (sleep|seat|hold|fit) {x}"]
  before_noun: ["{v}( |-)(person|man|berth|seater)"]
- signs: left remaining spaces places spots stock inventory quantity vacancies
  types: integer
  names: availability
  questions: ["[how many] ((spaces|places|tickets|spots) |)(are |)(left|available|in stock)", "how many (do you have|have you got) [left]"]
  phrases: ["(with |){x} (left|available|in stock|spaces left|places left|tickets left)"]
- signs: experience tenure seniority
  types: number integer
  names: experience
  lowest: least experienced
  highest: most experienced
  high: experienced
  questions: ["how [experienced] (is {it}|are they)", "how much [experience]( do they (have|want|need)| do i need|)", "[how long] have they been (doing it|working|at it)"]
  phrases: ["(with |needing |who has |i have ||){x} (of |)experience"]
- signs: holiday holidays vacation
  types: number integer
  names: holidays, time off, leave, days off, vacation
- signs: warranty guarantee
  types: number integer
  questions: ["how long is the [(warranty|guarantee)]"]
  highest: longest warranty
- signs: bedrooms bedroom beds
  types: number integer
  before_noun: ["{v}( |-)(bed|bedroom)"]
  phrases: ["(with |){x} (beds|bedrooms|bed)"]
- signs: stops changes transfers connections layovers
  types: integer
  names: stops, changes
  lowest: most direct
- signs: players
  types: integer
  questions: ["[how many] (people |)can play"]
  phrases: ["for {x} (players|people)", "{x}( |-)player"]
- signs: serves servings portions yield
  types: integer
  lowest: smallest
  highest: biggest, largest, feeds the most, serves the most
  questions: ["[how many] (people |)does {it} (serve|feed)"]
  phrases: ["(for|serves|feeds|to feed) {x}( people|)"]
- signs: calories kcal energy
  types: number integer
  names: calories, cals, kcal
  lowest: lightest, healthiest
- signs: mileage odometer
  types: number integer
  names: mileage, miles
  questions: ["how many [miles] (has it done|on it|on the clock)"]
  phrases: ["(with |){x} on the clock", "that has done {x}"]
- signs: power wattage horsepower output
  types: number integer
  lowest: weakest, least powerful
  highest: most powerful, strongest
  high: powerful
  questions: ["how [powerful] is {it}"]
- signs: abv alcohol strength
  types: number integer
  lowest: weakest
  highest: strongest
  less: weaker than
  more: stronger than
  questions: ["how [strong] is {it}"]
- signs: temperature temp
  types: number integer
  lowest: coldest, coolest
  highest: warmest, hottest
  less: colder than
  more: warmer than, hotter than
  questions: ["how [(warm|hot|cold)] (is {it}|does {it} get)"]
- signs: width spread diameter
  types: number integer
  lowest: narrowest
  highest: widest
  less: narrower than
  more: wider than
  questions: ["how [wide] (is {it}|does {it} get)"]
  phrases: ["{x} (wide|across)"]
- signs: depth
  types: number integer
  lowest: shallowest
  highest: deepest
  more: deeper than
  questions: ["how [deep] is {it}"]
  phrases: ["{x} deep"]
- signs: noise decibels
  types: number integer
  lowest: quietest
  highest: loudest
  less: quieter than
  questions: ["how [(loud|noisy|quiet)] is {it}"]
- signs: star
  types: number integer
  names: stars, star, star rating, rating
  lowest: worst rated, lowest rated, fewest stars
  highest: best, best rated, highest rated, top rated, most stars
  questions: ["how many [stars] (does {it} have|is {it}|has {it} got|)", "how is {it} [rated]"]
  phrases: ["(with|that has|rated|) {x} (stars|star)", "with a {x} star rating", "rated {x}"]
  say: "with {value} {things}"
- signs: rating score review
  types: number integer
  names: rating, score, reviews
  lowest: worst, worst rated, lowest rated
  highest: best, best rated, highest rated, top rated, best reviewed
  high: well rated, highly rated, well reviewed
  more: better than
  less: worse than
  questions: ["how [good] is {it}", "how is {it} [rated]", "is {it} any [good]"]
  verb: ["(be rated|score)", "(is rated|scores)", "(rated|rated|scoring)"]
  phrases: ["rated {x}", "(scoring|that scored) {x}", "with {x} stars"]
- signs: votes popularity likes views downloads
  types: number integer
  lowest: least popular
  highest: most popular
- signs: weight mass
  types: number integer
  measures: mass
  family: weight
  names: weight
  lowest: lightest, least heavy
  highest: heaviest
  low: light, lightweight
  less: lighter than
  more: heavier than
  questions: ["how [heavy]( is {it}|)", "(how much does|what does|what's) {it} [weigh]"]
  verb: ["weigh", "weighs", "weighing"]
  user_verb: ["carry", "carrying"]
  phrases: ["(weighing|that weighs) {x}"]
  say: "weighing {value}"
- signs: battery
  types: number integer
  names: battery life
  questions: ["how long does the [battery] last"]
- signs: duration runtime running minutes prep wait
  types: number integer
  measures: time
  names: duration, length, travel time, running time, journey time, runtime
  lowest: shortest, quickest, fastest
  highest: longest, slowest
  low: short, quick
  high: long
  less: shorter than, quicker than, faster than
  more: longer than
  questions: ["[how long] (is {it}|does {it} (take|last)|will {it} take)", "[how long] is the (trip|journey|ride)", "[how long]"]
  verb: ["(take|last|run)", "(takes|lasts|runs)", "(taking|lasting)"]
  user_verb: ["(spend|wait)", "(spending|waiting)"]
  phrases: ["(that takes|lasting|taking|that lasts) {x}", "{x} long"]
  said_of: duration runtime running minutes length
  say: "lasting {value}"
- signs: distance
  types: number integer
  lowest: nearest, closest, shortest
  highest: farthest, furthest, longest
  less: closer than, shorter than
  more: further than, longer than
  questions: ["[how far] (away |)is {it}", "[how long] is {it}"]
  phrases: ["{x} (away|long)"]
- signs: height altitude elevation
  types: number integer
  lowest: shortest, lowest
  highest: tallest, highest
  less: shorter than, lower than
  more: taller than, higher than
  low: short, low
  high: tall
  questions: ["how [(tall|high|big)] (is {it}|does {it} (get|grow))"]
  phrases: ["{x} (tall|high|in height)", "(that grows|growing|reaching|that stays) (to |){x}"]
- signs: length pages
  types: number integer
  lowest: shortest
  highest: longest
  less: shorter than
  more: longer than
  questions: ["[how long] is {it}"]
- signs: size area capacity population volume sqft sqm
  types: number integer
  family: size
  names: size
  lowest: smallest
  highest: biggest, largest
  low: small
  high: big, large
  less: smaller than
  more: bigger than, larger than
  questions: ["how [(big|large)] is {it}"]
- signs: speed
  types: number integer
  lowest: slowest
  highest: fastest, quickest
  less: slower than
  more: faster than
  questions: ["how [fast] is {it}"]
- signs: age
  types: number integer
  lowest: youngest
  highest: oldest
  less: younger than
  more: older than
  names: age, age limit
  questions: ["[how old] (is {it}|are they|do you have to be)"]
  phrases: ["{x} years old", "aged {x}", "i('m| am) {x}( years old|)", "for (a |my |){x}( |-)year( |-)old"]
  said_of: age
  say: "aged {value}"
- signs: year built founded published vintage released
  types: number integer
  names: year
  lowest: oldest, earliest
  highest: newest, latest, most recent
  low: old
  high: recent
  less: older than, before, earlier than
  more: newer than, after, later than
  questions: ["what [year] (is|was) {it}( made| from|)", "[when] (was {it} (made|built|published|released)|did {it} come out)", "[how old] is {it}"]
  phrases: ["(from|in) {x}", "(made|built|published|released) (in |){x}", "{x}"]
  is_year: true
- signs: people guests persons party covers passengers diners adults attendees travellers headcount
  types: integer number
  names: people, guests, persons, number of people, party size
  phrases: ["for {x}", "for {x}", "for {x} (people|persons|guests|adults|ppl)", "{x} (people|of us|guests|persons)", "(there are|there will be|there'll be|we are|we're|we'll be) {x}( of us| people|)", "(for |)a (party|group) of {x}", "party of {x}"]
  said_of: people persons guests party size number of headcount covers
  say: "for {value} {things}"
  ask: "For how many people?"
- signs: nights days weeks hours months
  types: integer number
  questions: ["how many [{m}]( is {it}| a week|)"]
  phrases: ["for {x} {m}", "{x} {m}", "staying {x} {m}", "{x} {m} a (week|day)"]
  say: "for {value} {things}"

- signs: leave leaves departure depart departs departing
  types: time
  names: departure time, leaving time, leave time
  lowest: earliest, first, soonest
  highest: latest, last
  questions: ["(when|what time) does {it} [(leave|depart|go)]"]
  verb: ["(leave|depart|go)", "(leaves|departs|goes)", "(leaving|departing)"]
  user_verb: ["(leave|depart|go|travel|get away)", "(leaving|departing|travelling)"]
  phrases: ["(leaving|departing|that leaves|that departs|to leave) {x}", "(i want to|i need to|i'd like to|it should) (leave|depart|go) {x}", "(leave|depart|leaves) {x}", "{x}"]
  bare: at_least
  say: "leaving {when}"
  ask: "What is the earliest you could leave?"
- signs: arrive arrives arrival arriving
  types: time
  names: arrival time, arrival
  lowest: earliest arrival
  highest: latest arrival
  questions: ["(when|what time) (does|will) {it} [(arrive|get in|get there)]"]
  verb: ["(arrive|get in)", "(arrives|gets in)", "(arriving|getting in)"]
  user_verb: ["(arrive|get there|be there)", "(arriving|getting there)"]
  phrases: ["(arriving|that arrives|to arrive|getting in|that gets in|getting there) {x}", "(i want to|i need to|i have to|it should|) (arrive|get there|be there) {x}", "(arrive|arrives|gets in|lands) {x}", "(i have to|i need to|need to|must) be (there|in|back) {x}"]
  later: true
  bare: at_most
  say: "arriving {when}"
  ask: "By what time do you need to arrive?"
- signs: close closes closing end ends finish until
  types: time
  names: closing time, end time
  highest: open latest
  questions: ["(when|what time) (does {it}|do they) [(close|end|finish|shut)]", "how [late] (is {it}|are they) open"]
  verb: ["(close|end|finish)", "(closes|ends|finishes)", "(closing|ending)"]
  phrases: ["(closing|ending|that closes|that ends|that finishes) {x}"]
  later: true
  said_of: end ends finish time
  say: "ending {when}"
- signs: open opens opening
  types: time
  names: opening time
  lowest: earliest
  questions: ["(when|what time) (does {it}|do they) [open]"]
  verb: ["open", "opens", "opening"]
  phrases: ["(opening|that opens) {x}"]
  say: "opening {when}"
- types: time
  names: time, start time
  lowest: earliest, first, soonest
  highest: latest, last
  questions: ["[(when|what time)] (is {it}|does {it} (start|begin|kick off))", "[what time]"]
  verb: ["(start|begin|be)", "(starts|begins|is)", "(starting|beginning)"]
  user_verb: ["(start|come|get there)", "(starting|coming)"]
  phrases: ["{x}", "{x}", "{x}", "(starting|that starts|starts|beginning) {x}"]
  said_of: time start starts at
  say: "{when}"
- signs: release released published
  types: date
  names: release date, year, date
  lowest: oldest, earliest
  highest: newest, latest, most recent
  low: old
  high: recent
  less: older than
  more: newer than
  questions: ["[when] (did {it} come out|was {it} (released|made|published))", "what [year] (is {it} from|was {it}|did {it} come out)"]
  verb: ["be (released|made)", "(was released|came out)", "(released|made)"]
  phrases: ["(released|made|published|that came out) {x}", "{x}", "{x}"]
  say: "released {when}"
- signs: deadline closing closes due expiry expires expiration
  types: date
  names: deadline, closing date, due date, expiry date, cutoff
  lowest: soonest, most urgent, closing soonest
  highest: latest
  questions: ["[when] (does {it}|do applications|do they) (close|expire|end)", "[when] is {it} due"]
  phrases: ["(closing|due|expiring|that closes|that expires) {x}", "{x}"]
- signs: joined hired hire
  types: date
  lowest: longest serving
  highest: newest, most recent
  questions: ["[when] did (they|{it}) (join|start)"]
  phrases: ["(who joined|hired|who started) {x}"]
- signs: birth born birthday
  types: date
  lowest: oldest
  highest: youngest
  questions: ["when (was {it}|were they) [born]"]
  phrases: ["born {x}"]
  is_personal: true
  said_of: date of birth birthday dob
- signs: out return end until checkout
  types: date
  questions: ["[when] does {it} (end|finish)"]
  phrases: ["(until|till|to) {v}", "(leaving|returning|checking out|back|ending) {x}"]
  later: true
- types: date
  names: date, day
  lowest: earliest, soonest, next, oldest
  highest: latest, newest, most recent
  questions: ["[when] is {it}( on|)", "[when] does {it} (start|happen)"]
  phrases: ["{x}", "{x}", "{x}", "(starting|from|for|arriving) {v}"]
  before: ["(from |){v} (to|until|till) {later}"]
  say: "{when}"

- signs: outdoor outside terrace patio
  types: boolean
  names: outside, outdoors, outdoor, outdoor seating, terrace, patio
  opposites: inside, indoors, indoor
- signs: online remote virtual
  types: boolean
  names: online, remote, remotely, virtual, over video
  opposites: in person, face to face, on site
- signs: accessible accessibility wheelchair
  types: boolean
  names: wheelchair access, wheelchair accessible, step free, accessible, disabled access
- signs: toxic poisonous
  types: boolean
  names: toxic, poisonous, harmful
  opposites: safe, non toxic, harmless
- signs: soldout sold
  types: boolean
  opposites: available, still available
- signs: stock available availability
  types: boolean
  names: in stock, available
  opposites: sold out, unavailable, out of stock
- types: name
  is_personal: true
  names: name, full name
  phrases: ["(my name is|my name's|i'm|i am|this is|it's|the name is|name's|call me) {x}", "(under|under the name|in the name of|put it under|name) {x}"]
  say: "in the name of {value}"
  ask: "What name should I put?"
- types: email
  is_personal: true
  names: email, e-mail, email address
  phrases: ["{x}", "(email|mail|reach|contact) me (at|on) {x}", "send it to {x}"]
- types: phone
  is_personal: true
  names: phone, phone number, my number, mobile
  phrases: ["{x}", "(call|ring|reach|text) me (at|on) {x}", "my number is {x}"]
