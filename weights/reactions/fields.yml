# Messages about a table's column or a form's field, and about something else. Model-written and model-labelled.
- move: slot
  about: price
  about_it: |
    how much is it
    what's the damage
    nothing over 50 quid
    Could you tell me what it costs?
    something cheaper pls
  other: |
    how heavy is it
    what's the warranty
    nothing over 50 cm
    Could you tell me how to pay?
    something smaller pls
- move: slot
  about: rating
  about_it: |
    is it any good
    how many stars did people give it
    only well reviewed ones
    What do customers think of it?
    4.5 and up
  other: |
    is it any cheaper midweek
    how many people does it hold
    only nearby ones
    What's the hourly rate?
    age 4 and up
- move: slot
  about: address
  about_it: |
    where exactly is it
    what street
    what do i put in the satnav
    Please send the full address.
    which building am i going to
  other: |
    when exactly is it
    what's their email
    what do i bring
    Please send the price list.
    who am i seeing
- move: slot
  about: phone
  about_it: |
    what number do i ring
    how can i call them
    got their mobile?
    I'd rather speak to them, give me the digits
    tel no pls
  other: |
    what number bus goes there
    what are they called
    got their website?
    I'd rather write, give me the email
    is there mobile signal
- move: slot
  about: area
  about_it: |
    what part of town is it in
    somewhere in the north
    which neighbourhood
    I'd like to be near the centre
    east side pls
  other: |
    what kind of place is it
    somewhere with a pool
    which floor
    I'd like to be in by june
    cheap side pls
- move: slot
  about: weight
  about_it: |
    how heavy is it
    under 2 kg pls
    is it light enough to carry all day
    What does it weigh?
    how many grams
  other: |
    how tall is it
    under 2 metres pls
    is it a light colour
    What's the wait?
    how many watts
- move: slot
  about: opening time
  about_it: |
    when do they open
    how early can i get in
    what time do doors unlock in the morning
    Need one that's going by 7am
    from when are they there
  other: |
    when do they shut
    how late can i stay
    how long does a visit take
    Need one that's under 7 pounds
    what year were they founded
- move: slot
  about: closing time
  about_it: |
    when do they shut
    how late can i come
    open till when
    I finish at 8pm, will they still be there?
    what time do they lock up
  other: |
    when do they start in the morning
    how close is it
    open to kids?
    I have 8 people, will we fit?
    what time is my taxi
- move: slot
  about: duration
  about_it: |
    how long does it take
    is it a full day thing
    nothing over an hour
    How many minutes is the session?
    want a quick one
  other: |
    how long ago was it built
    is it a group thing
    nothing over a tenner
    What time does the session start?
    want an easy one
- move: slot
  about: size
  about_it: |
    do you have it in a medium
    im a 12
    how big is it
    XL pls
    Does it come any smaller?
  other: |
    do you have it in navy
    im after 12 of them
    how much is it
    wool pls
    Does it come any cheaper?
- move: slot
  about: colour
  about_it: |
    got it in red?
    what shades are there
    black or navy pls
    Is that green or more of a teal
    anything but beige
  other: |
    got it in large?
    what fabrics are there
    cotton or linen pls
    Is that new or used
    anything but nike
- move: slot
  about: material
  about_it: |
    what's it made of
    is it real leather
    solid wood only
    I want cotton, not polyester.
    which fabric
  other: |
    where's it made
    is it really that cheap
    dark blue only
    I want long, not cropped.
    which brand
- move: slot
  about: brand
  about_it: |
    who makes it
    samsung ones pls
    which manufacturer
    Is it a Bosch?
    any by adidas
  other: |
    who delivers it
    cordless ones pls
    which year
    Is it brand new?
    any in white
- move: slot
  about: email
  about_it: |
    how do i write to them online
    what's their e-mail
    got an inbox i can send photos to
    Where should I mail the PDF?
    mail id pls
  other: |
    how do i ring them
    what's their postcode
    got an instagram
    Where should I park?
    is the instructor male
- move: slot
  about: website
  about_it: |
    do they have a site i can look at
    link pls
    what's the url
    Where can I find them online?
    homepage?
  other: |
    do they have parking on site
    phone pls
    what's the wifi like
    Where can I find the entrance?
    home visits?
- move: slot
  about: postcode
  about_it: |
    what's the zip
    pin code of the branch?
    need the postal code for my satnav
    Is it in SW4 or SW9?
    the letters and numbers at the end of the address
  other: |
    what's the door code
    dress code?
    need a promo code
    Is it first class post?
    the number to call
- move: slot
  about: bedrooms
  about_it: |
    how many rooms to sleep in
    a 3 bed
    2bhk pls
    We need a room each for three kids plus ours
    is it a one or two bedder
  other: |
    how many loos
    a 3 month let
    2nd floor pls
    We need space for three cars
    is the bed comfy
- move: slot
  about: bathrooms
  about_it: |
    how many toilets
    need at least two showers
    2 bath minimum
    Is there more than one washroom?
    dont want to queue for the loo so two pls
  other: |
    how many beds
    need at least two parking spots
    2 year lease minimum
    Is there more than one entrance?
    is it near bath
- move: slot
  about: rent
  about_it: |
    how much a month
    what's it pcm
    max 1200 monthly
    What would I pay the landlord each week?
    something cheaper to live in
  other: |
    how much is the deposit
    what's the council tax band
    max 12 months
    When would I get the keys?
    something bigger to live in
- move: slot
  about: deposit
  about_it: |
    how much do i put down upfront
    what's the bond
    security amount?
    How much do they hold against damage?
    cant do more than 500 down
  other: |
    how much is it per month
    what's the notice period
    security cameras?
    How much storage is there?
    cant do more than 5 miles out
- move: slot
  about: floor area
  about_it: |
    how many square feet
    how big is the flat
    at least 70 sqm
    Is it spacious or poky?
    carpet area kitna hai
  other: |
    which floor is it on
    what area is it in
    at least 2 years lease
    Is it carpet or wood?
    how old is the building
- move: slot
  about: capacity
  about_it: |
    how many people does it hold
    will 120 guests fit
    need room for 40
    What's the maximum headcount?
    how many can it seat
  other: |
    how many hours do we get
    will 120 pounds cover it
    need it for the 14th
    What's the minimum spend?
    how many toilets
- move: slot
  about: mileage
  about_it: |
    how far has it been driven
    whats on the clock
    under 60k miles
    How many km has it done?
    odometer reading pls
  other: |
    how far away is the dealer
    whats the top speed
    under 6 grand
    How many owners has it had?
    reg number pls
- move: slot
  about: fuel type
  about_it: |
    petrol or diesel?
    what does it run on
    hybrid pls
    Does it take unleaded
    no diesels
  other: |
    manual or auto?
    what does it do to the gallon
    estate pls
    Does it have a big tank
    no vans
- move: slot
  about: year
  about_it: |
    how old is the car
    2019 or newer
    when was it built
    What plate is it, a 68?
    nothing before 2015
  other: |
    how fast is the car
    2000 or cheaper
    when can i see it
    What trim is it?
    nothing above 1.6 litres
- move: slot
  about: engine size
  about_it: |
    how many cc
    is it the 1.2 or the 1.6
    at least two litres under the bonnet
    What's the displacement?
    small motor pls, 1.0
  other: |
    how many seats
    is it the 3 door or the 5
    at least 400 litres in the boot
    What size are the wheels?
    small price pls
- move: slot
  about: battery life
  about_it: |
    how long does a charge last
    will it go all day unplugged
    need 10 hrs minimum between charges
    How soon does it run flat?
    runtime?
  other: |
    how long is the cable
    will it go in my bag
    need 16 gigs minimum
    How soon can it ship?
    lifetime warranty?
- move: slot
  about: storage
  about_it: |
    how many gb
    will it hold all my photos
    at least 1tb
    How big is the drive?
    256 gig or more
  other: |
    how many megapixels
    will it fit my pocket
    at least 120hz
    How big is the screen?
    which store has it
- move: slot
  about: screen size
  about_it: |
    how many inches is the display
    a 55" one
    how big is the picture corner to corner
    Want a larger panel than my 13 inch
    6.1 or 6.7?
  other: |
    how many hdmi ports
    a 4k one
    how bright is the picture
    Want a lighter one than mine
    oled or lcd?
- move: slot
  about: height
  about_it: |
    how tall is it
    will it go under a 90cm shelf
    how high does it stand
    Nothing above six foot
    floor to top measurement?
  other: |
    how wide is it
    will it take 90kg
    how high is the price
    Nothing above sixty pounds in cost
    front to back measurement?
- move: slot
  about: width
  about_it: |
    how wide
    will it fit a 60cm gap side to side
    what's it across
    Need a narrow one
    left to right measurement pls
  other: |
    how tall
    will it be here by friday
    what's it weigh
    Need a quiet one
    top to bottom measurement pls
- move: slot
  about: delivery time
  about_it: |
    how soon will it get here
    when would it arrive
    need it by friday
    How many days does shipping take?
    is it next day
  other: |
    how much is postage
    who's the courier
    need it in oak
    How many days do i have to return it?
    is it signed for
- move: slot
  about: delivery cost
  about_it: |
    how much is postage
    is shipping free
    what do you charge to send it
    P&P?
    dont want to pay more than a fiver for the courier
  other: |
    how long is postage
    is shipping tracked
    what do you charge to fit it
    RRP?
    dont want it left with a neighbour
- move: slot
  about: salary
  about_it: |
    what does it pay
    how much would i earn
    40k minimum
    CTC?
    Is the money decent
  other: |
    what does it involve
    how much holiday would i get
    40 hours maximum
    start date?
    Is the team big
- move: slot
  about: level
  about_it: |
    how advanced is it
    im intermediate
    is it for novices or experts
    Something around B2 please
    how hard is the course
  other: |
    how long is it
    im in leeds
    is it online or in person
    Something around 200 dollars please
    how big is the class
- move: slot
  about: teacher
  about_it: |
    who takes the class
    who's the instructor
    is it with maria
    I'd like Mr Okoro's sessions
    name of the tutor pls
  other: |
    who is the class for
    where's the studio
    is it with weights
    I'd like morning sessions
    name of the textbook pls
- move: slot
  about: start date
  about_it: |
    when does the course begin
    what day is the first lesson
    anything kicking off in september
    How soon does the next intake go?
    commencing when
  other: |
    when does the course finish
    what room is the first lesson
    anything for starters
    How soon must I pay?
    is it up to date
- move: slot
  about: language
  about_it: |
    is it in english
    what's it taught in, french?
    need a spanish speaking guide
    Do they do it in Hindi?
    which tongue is the commentary in
  other: |
    is it in england
    what's taught
    need a female guide
    Do they do it in winter?
    which bus is the tour on
- move: slot
  about: breed
  about_it: |
    what kind of dog is she
    is he a lab
    looking for a cockapoo
    What's he crossed with?
    any siamese or ragdolls
  other: |
    what kind of food is she on
    is he a boy
    looking for a young one
    What's he called?
    any that are chipped
- move: slot
  about: minimum age
  about_it: |
    how old do you have to be
    can a 7 year old do it
    is it 18+
    What's the youngest they'll take?
    my son's only twelve, allowed?
  other: |
    how tall do you have to be
    can a group of 7 do it
    is it 18 holes
    What's the fewest people they'll take?
    how old is the castle
- move: slot
  about: distance
  about_it: |
    how far is it
    within 5 miles pls
    is it walkable from here
    How many km away?
    the nearest one
  other: |
    how dear is it
    within 5 days pls
    is it open today
    How many rooms?
    the newest one
- move: slot
  about: check in time
  about_it: |
    when can we get into the room
    how early can we have the keys
    from what time can we arrive
    Is the room ready by 2?
    checkin from?
  other: |
    when must we be out
    how early is breakfast
    from what age are kids charged
    Is the room ready for a cot?
    can i check the price
- move: slot
  about: check out time
  about_it: |
    when do we have to leave the room
    what time must we be out by
    keys back by when
    Do we need to vacate by 10?
    how long can we stay on the last morning
  other: |
    when can we get the room
    what time does the pool shut
    keys or cards
    Do we need to strip the beds?
    how long is the walk to the beach
- move: slot
  about: flavour
  about_it: |
    what does it taste of
    chocolate pls
    is it lemon or vanilla
    Anything fruity?
    red velvet if u have it
  other: |
    what does it cost
    round pls
    is it one tier or two
    Anything eggless?
    a red ribbon if u have it
- move: slot
  about: servings
  about_it: |
    how many does the cake feed
    enough for 20?
    how many slices
    Need it to go round a class of thirty
    portions?
  other: |
    how many days does the cake keep
    ready for the 20th?
    how many calories
    Need it round, not square
    serve it chilled?
- move: slot
  about: ingredients
  about_it: |
    what's in it
    what do you make it with
    can i see what goes into the cream
    Does it contain palm oil?
    full list of contents pls
  other: |
    what's it cost
    when do you make it
    can i see a photo
    Does it come in a tube?
    full list of branches pls
- move: slot
  about: author
  about_it: |
    who wrote it
    anything by agatha christie
    whose book is that
    Is it a Pratchett?
    writer's name
  other: |
    who published it
    anything about sailing
    how long is that book
    Is it a hardback?
    main character's name
- move: slot
  about: genre
  about_it: |
    what sort of book is it
    i like thrillers
    is it a comedy or horror
    Any sci-fi?
    romance pls
  other: |
    what sort of condition is it in
    i like short ones
    is it paperback or hardback
    Any signed?
    large print pls
- move: slot
  about: condition
  about_it: |
    is it scratched or anything
    what state is it in
    mint only
    How worn is it?
    any dents or damage
  other: |
    is it boxed
    what state do you ship from
    black only
    What are your terms and conditions?
    any discount
- move: slot
  about: country of origin
  about_it: |
    where's it made
    is it from china
    british made only
    Which nation produces these?
    imported or local
  other: |
    what's it made of
    do you ship to china
    hand wash only?
    Which shop has these?
    original or a copy
- move: slot
  about: power
  about_it: |
    how many watts
    how strong is the motor
    at least 2kw
    What's the output?
    want something with more grunt
  other: |
    how many settings
    how long is the lead
    at least 2 litres
    What's the noise like?
    want something with more attachments
- move: slot
  about: energy rating
  about_it: |
    how efficient is it
    is it an A or a D
    what's the epc
    Will it guzzle electricity?
    low consumption ones pls
  other: |
    how do buyers rate it
    is it gas or electric
    what's the spin speed
    Will it fit under the counter?
    low noise ones pls
- move: slot
  about: departure time
  about_it: |
    when does it leave
    what time do we set off
    anything going after 9am
    I want the earliest one out.
    when's take off
  other: |
    when does it get in
    what platform do we go from
    anything under 90 quid
    I want the quiet coach.
    how long's the journey
- move: slot
  about: destination
  about_it: |
    where does it go
    somewhere in greece
    trips to lisbon?
    Where do we end up
    i want to get to york
  other: |
    where does it leave from
    sometime in june
    trips with a guide?
    When do we get back
    i want to sit by the window
- move: slot
  about: watering
  about_it: |
    how often does it need a drink
    is it a thirsty plant
    do i keep the soil damp
    Once a week enough with the can?
    how much water
  other: |
    how often does it need repotting
    is it a poisonous plant
    do i keep it in the sun
    Once a year enough for pruning?
    how much is it
- move: slot
  about: warranty length
  about_it: |
    how long is the guarantee
    how many years am i covered
    want at least 3 yrs cover
    When does the free repair period run out?
    12 months or 24?
  other: |
    how long is the cord
    how many years has it been out
    want at least 3 speeds
    When does the sale run out?
    12 volt or 24?
- move: slot
  about: nearest station
  about_it: |
    which tube stop is it by
    where do i get off the train
    closest metro?
    What's the local railway stop called
    want to be by clapham junction
  other: |
    which school is it by
    where do i leave the car
    closest supermarket?
    Is there a charging station
    want to be by a park
- move: slot
  about: discount
  about_it: |
    how much is knocked off
    what percent off
    any reduction on it
    What do I save?
    half price or better
  other: |
    how much is postage
    what percent cotton
    any reviews on it
    What do I get in the box?
    half size up
- move: slot
  about: people
  about_it: |
    actually make it five
    there'll be 3 of us
    just me
    me, my wife and our two boys
    sorry 6 people not 4
    we're a party of eight now
    one dropped out so seven
  other: |
    back in 10 minutes
    make it 5pm
    my son is 3
    we're at number 42
    sorry the 6th not the 4th
    budget's about 80
    ive asked you 3 times now
- move: slot
  about: guests
  about_it: |
    we're expecting around 60
    two adults
    no, 45 are coming
    Please put down 120 guests.
    only the two of us staying
    its gone up to ninety with the cousins
    4 pax
  other: |
    we're spending around 600
    two nights
    no, the 14th
    Please put us in room 12.
    only got 5% battery
    its our 25th anniversary
    4 stars
- move: slot
  about: nights
  about_it: |
    we'll stay for three
    just the one night
    make it a week
    no 4, we're staying on an extra day
    a fortnight pls
    Two sleeps, then we fly home.
    5 nts
  other: |
    there's three of us
    just the one room
    we arrive at 9 at night
    no 4 adults
    i stayed there 2 years ago
    Give me two secs.
    5 star pls
- move: slot
  about: quantity
  about_it: |
    i'll take 3
    just one
    make that a dozen
    x2
    no no, ten of them
    Change the quantity to 6 please.
    a couple will do
  other: |
    i'm a size 3
    just a sec, 2 mins
    deliver it on the 12th
    flat 2
    no more than ten pounds
    My order number is 6614.
    its for my 8 year old
- move: slot
  about: day
  about_it: |
    no, the 5th
    tomorrow
    can we do friday instead
    next tues pls
    Make the day 12 March.
    this saturday works
    sorry i meant the day after, thursday
  other: |
    no, 5 of us
    at half four
    i was born on 2 june 1979
    my last cut was in march
    Happy Friday!
    this took 20 minutes
    sorry, had a rotten monday
- move: slot
  about: arrival date
  about_it: |
    we get there on the 9th
    checking in friday
    from 3 august
    no we come a day earlier, the 2nd
    Arriving 14/10.
    landing tomorrow and coming straight over
    stay starts next monday
  other: |
    we leave on the 9th
    checking out friday
    for 3 adults
    no we want 2 rooms
    My card expires 10/28.
    i emailed you last tuesday
    dob 4 april 1990
- move: slot
  about: departure date
  about_it: |
    we leave on the 12th
    checking out sunday
    until 20 july
    no we head home a day later, the 8th
    Departure is 03/11.
    staying through to monday
    out on the 30th pls
  other: |
    we arrive on the 12th
    checking in sunday
    under 200 a night
    no there's 8 of us
    I was born 03/11/1975.
    rang you on monday about this
    room 30 pls
- move: slot
  about: time
  about_it: |
    half past two
    make it 4pm
    10:15
    no, an hour later, at six
    Could we say noon?
    quarter to 9 in the morning
    3ish
  other: |
    two of us
    make it the 4th
    brb 15 mins
    no, six tickets
    I've been up since 5am, sorry for typos
    its 9 high street
    this is the 3rd time ive asked
- move: slot
  about: date of birth
  about_it: |
    i was born 3 may 88
    14/02/1991
    dob 7 jan 2001
    no, 1978 not 1987
    My birthday is the 22nd of June, 1965.
    born on christmas day 1990
    sept 9th 1954
  other: |
    next tuesday morning
    tomorrow at 3
    book me in for 7 jan
    no, 2 people not 3
    I moved here in June 2019.
    card runs out 09/29
    this coming weekend
- move: slot
  about: age
  about_it: |
    im 34
    she's just turned seven
    42 yrs
    no he's 15, not 16
    I am sixty-one years old.
    aged 9
    nineteen last birthday
  other: |
    im at number 34
    she needs seven tickets
    42 dollars
    no at 15:00
    I have been a customer for six years.
    size 9
    back in nineteen mins
- move: slot
  about: amount
  about_it: |
    send 50
    £200
    make it seventy five dollars
    no, 1500 rupees
    I'd like to put twenty quid on it.
    amount should be 32.50
    a grand
  other: |
    send it on the 5th
    account ends 2004
    make it monday
    no, at 3pm
    I've been waiting twenty minutes.
    sort code is 00-00-00
    my gran is 90
- move: slot
  about: expiry date
  about_it: |
    runs out 08/28
    valid till march 2027
    exp 11/29
    no it ends in 2030, june
    The card is good through 01/27.
    it lapses next april
    says 05 31 under valid thru
  other: |
    i was born 08/08/82
    deliver it march 3rd
    cvv 123
    no it ends in 4242, the long number
    I opened the account in 2017.
    call me next tuesday
    charge 31 pounds
- move: slot
  about: return date
  about_it: |
    coming back on the 18th
    home again sunday
    i'll bring the car back on 2 june
    no, return on the 21st
    The inbound leg should be 5 Jan.
    flying back next friday
    drop it back tomorrow
  other: |
    going out on the 18th
    setting off sunday
    i'll need 2 child seats
    no, 21 kilos
    My licence was issued 5 Jan 2015.
    back in 5, kettle's on
    i passed my test last friday
- move: slot
  about: rooms
  about_it: |
    we need two
    just a single room
    make it 3 doubles
    one for us and one for the kids
    Four rooms, please.
    no only 1, we'll share
    book five, one each
  other: |
    we need two nights
    just a minute
    make it the 3rd
    we'll be there at one
    Fourth floor, please.
    no more than 100 a night
    we stayed in room 5 before
- move: slot
  about: children
  about_it: |
    two kids
    we've got one little one coming
    no under 16s with us
    3 children actually
    Our twins are coming too.
    a boy and a girl so 2
    add another kid, makes four
  other: |
    two adults
    we've got one dog coming
    no later than 16:00
    3 nights actually
    Our flight is at two.
    a double and a twin
    i came here 30 years ago as a kid
- move: slot
  about: adults
  about_it: |
    two grown ups
    me and my husband
    3 adults
    make it four over 18s
    Just myself, plus the kids.
    no, five of us are grown
    one more grown-up so 6
  other: |
    two toddlers
    me and my husband married in 2009
    3 nights
    make it the 18th
    Just give me ten minutes.
    no, five o'clock
    one more room
- move: slot
  about: tickets
  about_it: |
    four please
    2 seats
    i need six passes
    make it three tickets
    Just one for me.
    no 5, my sister's coming too
    a pair for the matinee
  other: |
    row four please
    2pm show
    i saw it six years ago
    make it the third of may
    Just one moment.
    no more than 50 each
    gate 7 right?
- move: slot
  about: pickup time
  about_it: |
    collect me at 7
    come for us at half five
    6.45am
    no, earlier, quarter past 4
    Have the cab here by noon.
    pick up 22:30
    fetch me in 20 minutes
  other: |
    collect me from 7 mill lane
    there's five of us
    6 bags
    no, terminal 4
    The last driver was 30 minutes late.
    flight lands back here on the 22nd
    is it under 20 quid
- move: slot
  about: delivery date
  about_it: |
    bring it on thursday
    have it here for the 16th
    tomorrow if poss
    no, deliver 2 dec
    Monday suits, I'm home then.
    send it to arrive on the 1st
    any chance of this sat
  other: |
    i ordered it last thursday
    have 16 sent
    flat 2b
    no, 2 boxes
    My birthday was 4 July 1980.
    send it 1st class
    i saw the advert on sat
- move: slot
  about: budget
  about_it: |
    up to 300
    cant go over 2k
    around fifty quid
    no, make the max 800
    I have 5 lakh to spend.
    between 100 and 150 dollars
    budget's 40
  other: |
    up to 30 guests
    cant go over 2 hours
    around five oclock
    no, make it the 8th
    I have 5 kids.
    between 10 and 15 miles
    i'm 40
- move: slot
  about: hours
  about_it: |
    we need it for three
    just an hour
    make it 2 and a half hrs
    no, four, the party will run on
    Ninety minutes should do.
    book a 5 hour block
    two hrs is plenty
  other: |
    we need it at three o'clock
    just one court
    make it the 2nd
    no, four players
    Ninety pounds is too much.
    i live 5 hours away
    been on hold two hrs
- move: slot
  about: house number
  about_it: |
    we're at 27
    number 114
    its 8b
    no, 61 not 16, the blue door
    Door no. 5
    the house is forty two
    i live at 3, next to the shop
  other: |
    we're 27 minutes away
    order 1140
    its for 8am
    no, 6 boxes not 16
    Come on the 5th
    the house is forty years old
    i have 3 dogs
- move: slot
  about: phone number
  about_it: |
    ring me on 07700 900123
    my mobile's 07700 900456
    202-555-0147
    no it ends 789, 07700 900789
    You can reach me at 020 7946 0018.
    text 0491 570 006
    new number is 555-0199
  other: |
    ring me after 6
    my order's 900456
    2025-05-14
    no it's 789 pounds
    You can reach me on Tuesday.
    i have an iphone 13
    house number is 199
- move: slot
  about: order number
  about_it: |
    its 48213
    ref AB-20931
    #77410
    no sorry, it ends 56, 90356
    The confirmation email says 100-4482.
    order no 5521
    receipt has ZX881 at the top
  other: |
    it cost 48.21
    ordered on the 20th
    i bought 7
    no sorry, size 6
    The email came 10 days ago.
    call me on 07700 900552
    waited 3 weeks now
- move: slot
  about: shoe size
  about_it: |
    im a 9
    42 eu
    make them a six and a half
    no, 10, the 9s pinched
    She takes a kids' 13.
    size 5 pls
    uk 7 us 8
  other: |
    im 29
    42 quid max
    make it six pairs
    no, the 10th
    She is 13 years old.
    5 stars pls
    i run 8 miles a day
- move: slot
  about: weight
  about_it: |
    the parcel's 3 kilos
    about 12 lbs
    500g
    no, it's heavier, 8kg
    He weighs 22 kg.
    im eleven stone
    scales say 4.2
  other: |
    the parcel's 30 cm long
    about 12 dollars
    5 boxes
    no, it's later, 8pm
    He is 2 years old.
    im at number eleven
    happy to wait 4 days
- move: slot
  about: bags
  about_it: |
    two suitcases
    just the one case
    make it 3 to check in
    no luggage at all
    We'll have four bags between us.
    add another holdall so 2
    one each, five pieces
  other: |
    two passengers
    just the one way
    make it 3pm
    seat 14c
    We'll be away four days.
    terminal 2
    i've flown five times with you
- move: slot
  about: start date
  about_it: |
    i can begin on the 1st
    from next monday
    kick it off 15 sept
    no, start a week later, the 22nd
    Cover should run from tomorrow.
    first day would be 3 jan
    as of today pls
  other: |
    it should finish on the 1st
    until next monday
    i was born 15 sept 1993
    no, 22 a month
    I sent the form yesterday.
    there'd be 3 drivers
    gimme 2 mins
- move: slot
  about: end date
  about_it: |
    finish on the 30th
    until friday
    last day is 8 aug
    no, run it through to the 14th
    It should stop on 31 December.
    wrap it up next wednesday
    end it 01/06
  other: |
    begin on the 30th
    starting friday
    last name has 2 Ls
    no, 14 pounds a week
    I was born on 31 December 1969.
    i phoned last wednesday
    card ends 0106
- move: slot
  about: annual income
  about_it: |
    i earn 32k
    about 45000 a year
    12 lpa
    no, before tax it's 51,000
    My salary is twenty eight thousand.
    i make 60 grand
    income roughly $70k
  other: |
    i want to borrow 32k
    about 45 hours a week
    12 years at the firm
    no, the house is worth 510,000
    My age is twenty eight.
    i pay 600 rent
    over 7 years pls
- move: slot
  about: description
  about_it: |
    tell me more about it
    what's it like
    give me a quick rundown
    Could you describe this one?
    any blurb on it
  other: |
    tell me the price
    what's it weigh
    give me their number
    Could you reserve this one?
    any left
- move: slot
  about: doors
  about_it: |
    is it a 3 or 5 door
    do the back passengers get their own way in
    want a four-dr
    How many doors has it got?
    2dr only pls
  other: |
    is it a 5 or 7 seater
    do the back passengers get airbags
    want a four wheel drive
    How many gears has it got?
    2 owners max pls
