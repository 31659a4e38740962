# What columns are commonly about, and how people speak of each. The first that fits is taken.
#
#   signs      words in a column's name that point to it; none means any column of its types
#   types      the slot types it applies to;  measures  a kind of unit that also points to it
#   family     concepts that stand in for each other: "forget the budget" drops any price
#   names      other names for the column;  opposites  words for "no", in a yes/no column
#   lowest, highest, less, more    its superlatives and comparatives
#   low, high  adjectives that ask for an order, as "cheap" does where prices are numbers
#   questions  ways to ask for it;  phrases  ways to say {x}, a wanted value (see phrasings.yml)
#   before, later   phrases for a slot together with its {later} partner: "from here to there"
#   noun       whether a value can stand for the row itself, as in "a comedy"
#   anything   ways to say that any value will do
#   bare       what a bare answer means, if not the very value
#   say, ask   the bot's own phrase for a value, and its question

- signs: phone telephone tel mobile
  types: phone text pattern
  names: phone, phone number, number, telephone, telephone number, contact number, tel
  questions: ["how (do|can) i [(call|ring|phone|contact|reach)] (them|it)", "what number (do|can|should) i [(call|ring)]"]
- signs: email mail
  types: email text pattern
  names: email, e-mail, email address, mail
  questions: ["how (do|can) i [(email|write to)] them"]
- signs: postcode zip postal post
  types: text pattern category
  names: postcode, post code, postal code, zip, zip code, area code
- signs: address addr street
  types: text category
  names: address, street address, street, location, addy, directions
  questions: ["[where] (is|'s) {it}( located| exactly|)", "[where] (are they|can i find it)( located|)", "how do i [get there]", "what [street] is {it} on"]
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

- signs: salary wage pay income
  types: number integer
  names: salary, pay, wage
  lowest: lowest paid, worst paid
  highest: best paid, highest paid, highest paying
  questions: ["[how much] (does {it} pay|do they earn)"]
  phrases: ["(paying|earning|that pays|who earns) {x}"]
- signs: gross revenue sales takings earnings
  types: number integer
  lowest: lowest grossing
  highest: highest grossing, best selling, most successful
  questions: ["[how much] (money |)did {it} (make|earn|gross)"]
  phrases: ["that (made|earned|grossed) {x}"]
- signs: price cost fee fare rent tuition
  types: number integer
  measures: money
  family: price
  names: price, cost, budget, price limit, fare, rate, fee
  lowest: cheapest, least expensive, most affordable, lowest priced, least costly
  highest: most expensive, priciest, dearest, highest priced, costliest
  low: cheap, affordable, inexpensive, cheaper, not too expensive, less expensive
  high: expensive, pricey, fancy, more expensive
  less: cheaper than, less expensive than
  more: more expensive than, pricier than, dearer than
  questions: ["[how much] (is|'s) {it}", "[how much] (does|would|will) {it} cost", "what does {it} [cost]", "[how much]", "how [(expensive|pricey)] is {it}", "[how much] (do they charge|are they|is a ticket|would i pay)"]
  phrases: ["(for|costing|that costs|priced) {x}", "{x}", "{x}", "(i can|i want to|to) (spend|pay) {x}", "{x} (a night|each|a month|per person)"]
  anything: ["[money] is no (object|issue|problem)", "(i |)(don't care|doesn't matter) [how much]( it costs|)"]
  bare: at_most
  say: "costing {value}"
  ask: "What is the most you would like to pay?"
- signs: price cost budget fee
  types: category
  family: price
  names: price, price range, budget, cost, pricing, price point, prices
  low: cheaper, less expensive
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
- signs: area neighbourhood neighborhood district region quarter zone borough location city town country state county
  types: category
  names: area, part of town, location, neighbourhood, neighborhood, side of town, district, region, part of the city
  questions: ["[where] (is|'s) {it}( located|)", "[whereabouts] is {it}"]
  phrases: ["in (the |){x}", "in the {x}", "in the {x} (part|side|area|end|section) of (town|the city)", "in the {x} of (town|the city)", "(on|in) the {x} (side|area|part|end)", "(located|based|somewhere) in (the |){x}", "(near|around|close to) (the |){x}", "{x} (side|part) of town"]
  anything: ["[anywhere]", "[anywhere] (in town|in the city|is fine|will do)", "(i |)(don't care|don't mind|doesn't matter) [where]( it is|)"]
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
- signs: brand make manufacturer maker publisher distributor studio company airline operator producer
  types: category
  names: brand, make, maker, company
  questions: ["[who (makes|made|published|distributed|runs)] {it}"]
  phrases: ["(made |released |)by {x}", "from {x}"]
  say: "from {value}"
- signs: day weekday days
  types: category list
  names: day, day of the week
  questions: ["what [day] (is|does) {it}( run| on|)"]
  phrases: ["on {x}", "on {x}", "(for|this|next|on a) {x}", "{x}"]
  say: "on {value}"
- signs: language
  types: category list
  phrases: ["in {x}", "(who|that) speaks {x}", "speaking {x}"]
- signs: department team division
  types: category
  phrases: ["(in|from|who works in) (the |){x}", "(in|on) the {x} (team|department)"]
  say: "in {value}"
- signs: venue room building office campus floor
  types: category
  questions: ["[where] is {it}( held|)"]
  phrases: ["(at|in) (the |){x}"]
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
  say: "in the {value} {slot}"
- signs: type kind style class
  types: category list
  names: type, kind, category, sort
  noun: true
  say: "of the {value} {slot}"
  questions: ["what [(kind|type|sort)] (of {noun} |)is {it}"]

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
  high: well rated, highly rated, better rated, well reviewed
  more: better than
  less: worse than
  questions: ["how [good] is {it}", "how is {it} [rated]", "is {it} any [good]"]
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
  low: light, lightweight, lighter
  less: lighter than
  more: heavier than
  questions: ["how [heavy] is {it}", "(how much|what) does {it} [weigh]"]
  phrases: ["(weighing|that weighs) {x}"]
  say: "weighing {value}"
- signs: battery
  types: number integer
  names: battery life
  questions: ["how long does the [battery] last"]
- signs: duration runtime running minutes
  types: number integer
  measures: time
  names: duration, length, travel time, running time, journey time, runtime
  lowest: shortest, quickest, fastest
  highest: longest, slowest
  low: short, quick, shorter, faster
  high: long, longer
  less: shorter than, quicker than, faster than
  more: longer than
  questions: ["[how long] (is {it}|does {it} (take|last)|will {it} take)", "[how long] is the (trip|journey|ride)", "[how long]"]
  phrases: ["(that takes|lasting|taking|that lasts) {x}", "{x} long"]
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
  questions: ["how [(tall|high)] (is {it}|does {it} get)"]
  phrases: ["{x} (tall|high)"]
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
  low: small, smaller
  high: big, large, bigger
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
  questions: ["[how old] is {it}"]
  phrases: ["{x} years old", "aged {x}", "i('m| am) {x}( years old|)"]
- signs: year built founded published vintage released
  types: number integer
  names: year
  lowest: oldest, earliest
  highest: newest, latest, most recent
  low: old, older
  high: recent, newer
  less: older than, before, earlier than
  more: newer than, after, later than
  questions: ["what [year] (is|was) {it}( made| from|)", "[when] (was {it} (made|built|published|released)|did {it} come out)", "[how old] is {it}"]
  phrases: ["(from|in) {x}", "(made|built|published|released) (in |){x}", "{x}"]
  say: "from {value}"
- signs: people guests persons party covers passengers diners adults attendees travellers headcount
  types: integer number
  names: people, guests, persons, number of people, party size
  phrases: ["for {x}", "for {x}", "for {x} (people|persons|guests|adults|ppl)", "{x} (people|of us|guests|persons)", "(there are|there will be|there'll be|we are|we're|we'll be) {x}( of us| people|)", "(for |)a (party|group) of {x}", "party of {x}"]
  say: "for {value} {things}"
  ask: "For how many people?"
- signs: nights days weeks hours months
  types: integer number
  phrases: ["for {x} {m}", "{x} {m}", "staying {x} {m}"]
  say: "for {value} {things}"

- signs: leave leaves departure depart departs departing
  types: time
  names: departure time, leaving time, leave time
  lowest: earliest, first, soonest
  highest: latest, last
  questions: ["(when|what time) does {it} [(leave|depart|go)]"]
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
  phrases: ["(arriving|that arrives|to arrive|getting in|that gets in|getting there) {x}", "(i want to|i need to|i have to|it should|) (arrive|get there|be there) {x}", "(arrive|arrives) {x}"]
  later: true
  bare: at_most
  say: "arriving {when}"
  ask: "By what time do you need to arrive?"
- signs: close closes closing end ends finish until
  types: time
  names: closing time, end time
  highest: open latest
  questions: ["(when|what time) (does {it}|do they) [(close|end|finish|shut)]", "how [late] (is {it}|are they) open"]
  phrases: ["(closing|ending|that closes|that ends|that finishes) {x}"]
  later: true
  say: "ending {when}"
- signs: open opens opening
  types: time
  names: opening time
  lowest: earliest
  questions: ["(when|what time) (does {it}|do they) [open]"]
  phrases: ["(opening|that opens) {x}"]
  say: "opening {when}"
- types: time
  names: time, start time
  lowest: earliest, first, soonest
  highest: latest, last
  questions: ["[(when|what time)] (is {it}|does {it} (start|begin))"]
  phrases: ["{x}", "{x}", "{x}", "(starting|that starts) {x}"]
  say: "{when}"
- signs: release released published
  types: date
  names: release date, year, date
  lowest: oldest, earliest
  highest: newest, latest, most recent
  low: old, older
  high: recent, newer
  less: older than
  more: newer than
  questions: ["[when] (did {it} come out|was {it} (released|made|published))", "what [year] (is {it} from|was {it}|did {it} come out)"]
  phrases: ["(released|made|published|that came out) {x}", "{x}", "{x}"]
  say: "released {when}"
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
- signs: stock available availability
  types: boolean
  names: in stock, available
  opposites: sold out, unavailable, out of stock
- types: name
  names: name, full name
  phrases: ["(my name is|my name's|i'm|i am|this is|it's|the name is|name's|call me) {x}", "(under|under the name|in the name of|put it under|name) {x}"]
  say: "in the name of {value}"
  ask: "What name should I put?"
- types: email
  names: email, e-mail, email address
  phrases: ["{x}", "(email|mail|reach|contact) me (at|on) {x}", "send it to {x}"]
- types: phone
  names: phone, phone number, my number, mobile
  phrases: ["{x}", "(call|ring|reach|text) me (at|on) {x}", "my number is {x}"]
