# More replies to being asked for a name: messages that only look like one, and names given beside a day, time or number. Model-written and model-labelled.
- move: ask
  about: name
  other: |
    april 12
    june 3rd
    may 20 please
    August 9
    12 april
    the 5th of june
    march 1st
    jan 14
    april the second
    early may
    end of august
    mid june instead
    sept 30
    Friday 13th
    Tuesday Morning
    next wednesday
    sunday week
    easter monday
    Christmas Eve
    boxing day
    new years day
    tomorrow arvo
    day after tomorrow
    make it april not may
    it's for june 18
    put it down for august 2
    dec 7 or 8
    sat 21st
    Thursday Next
    first week of july
    valentines day
    this weekend
    may bank holiday
    nov 11th pls
    sometime in autumn
    after diwali
    tonight
    mon or tue
    2 May
    labor day weekend
    half seven
    ten thirty
    Quarter Past Six
    7pm
    noon
    around eight
    six fifteen
    it's 4 o'clock i wanted
    first thing
    late afternoon
    18:45
    twenty to nine
    midday please
    nine am sharp
    put it at 11
    after five
    an hour later
    before dawn if possible
    about 2ish
    early evening
    in navy please
    rose gold
    the olive one
    can i have it in ruby red
    Forest Green
    make it amber
    i'd prefer the jade
    charcoal grey instead
    do you have it in violet
    sky blue not white
    ivory rather than cream
    the brown pair
    switch to scarlet
    is hazel an available shade
    Burnt Orange
    sage if you've got it
    i want black
    coral for the second one
    go with the silver
    does it come in cherry
    kelly green pls
    matt white finish
    the camden branch
    can i collect from victoria station
    deliver to florence
    is there one in sydney
    at your Austin store
    Milton Keynes branch please
    i'd rather go to the chelsea one
    ship it to georgia
    do you cover north adelaide
    near king's cross
    pick up at charlotte airport
    the one on george street
    change location to andheri west
    send to my office in lincoln
    Covent Garden
    how far is it from paddington
    are you in st albans
    the shop by albert park
    New Delhi
    closer to orlando if poss
    alice springs depot
    somewhere in san diego
    do you stock calvin klein
    the ralph lauren one
    i want the Bosch
    hugo boss instead
    have you got ted baker
    Samsung Galaxy
    swap it for the dyson
    is it genuine michael kors
    dr martens in a 6
    tommy hilfiger if available
    it's a ford focus btw
    any laura ashley prints
    make it the nike pair
    what about russell hobbs
    does it work with alexa
    the john deere model
    i'd like the tom ford fragrance
    not apple, android
    Land Rover Discovery
    kate spade bag please
    use the jo malone one
    can i pay with amex
    can i have sarah do it
    is marco working that day
    with Dr Patel please
    i'd like to see jenny again
    anyone but kevin
    book me with aisha
    does tom still work there
    ask lucy, she knows what i usually have
    put me through to Mr Harris
    same stylist as last time, i think she was called mia
    is raj available instead
    i want to speak to your manager Claire
    dave on the front desk promised me 10% off
    could nurse joy do the appointment
    prefer coach daniel
    who is better, anna or mei
    will it be pete delivering
    swap my instructor to hannah
    tell sophie i'll need a longer slot
    is Dr. Nguyen taking new patients
    get carlos to ring me
    am i talking to emma or a bot
    the billy bookcase
    i meant the Oxford shirt
    add the harry potter box set
    Chelsea Boots
    is the windsor chair still in stock
    mary janes in size 5
    the deluxe king
    one lazy susan as well
    go for the Aurora lamp
    do you have the jane austen collection
    the Madison sofa, not the Harper
    throw in an allen key
    i want the peter rabbit one
    swedish massage
    French Manicure
    the gold package
    two teddy bears
    is the stanley flask included
    a bunch of lily and iris
    the taylor swift vinyl
    can i get the murphy bed
    Garden Suite
    earl grey
    granny smith apples
    victoria sponge
    add some basil and rosemary
    Monterey Jack
    ginger biscuits too
    do you sell thai ingredients
    gluten free
    caesar dressing
    eggs benedict
    red velvet
    is it halal
    chicken tikka
    king edward potatoes
    pure veg only
    a wedge of brie
    black forest gateau
    Italian food
    sloppy joe mix
    masala dosa
    anzac biscuits
    Peach Melba
    make it four people
    actually two
    change the date first
    wrong time, i said 3
    size medium
    three adults one child
    can we do delivery instead
    different address please
    hang on the quantity should be 5
    i gave the wrong phone number
    use my work email
    only one night
    upgrade to first class
    express shipping
    Extra Large
    cash on delivery
    ground floor please
    sorry it's 6 of us not 5
    add gift wrap
    the cheaper one actually
    put it on the visa
    under fifty pounds
    it's for two
    i'm bringing a dog
    this is for pickup
    call me on the landline instead
    my postcode is wrong
    its a return not a single
    no insurance
    ninety minutes rather than sixty
    Twin Beds
    go back
    start over
    Customer Service
    real person please
    say again
    why do you need my name
    first name or full name?
    mine or my husband's?
    rather not say
    will it be printed on the label
    mark it as urgent
    bill me later
    grant me a discount and i'll tell you
    Many Thanks
    Good Evening
    price please
    opening hours
    october half term
    June Fifteenth
    five past four
    the teal version, if there is one
    is the richmond shop any nearer
    Under Armour
    was hoping to get olivia as my trainer
    Cumberland Sausage
    bump the order up to a dozen
    leave it with the concierge
  answer: |
    [Priya Nair], friday
    [Tom Baxter] 7pm
    [Lucy] for 4
    saturday, [Okafor]
    2 people, name's [Hannah Weiss]
    [Mohammed Iqbal] at half six
    under [Chen] for tomorrow
    its [dave] and we're 5
    [Rosa Delgado], april 12
    10am for [Gareth Pugh]
    [kim] x2
    put [Anjali Rao] down for tuesday
    [O'Brien], party of 6
    the 14th, under [Novak]
    [Sam Whitaker] - 3 tickets
    name is [Yuki Tanaka] and 11:30 is good
    [jess morgan] sunday pls
    for 8 under [Kowalski]
    myself [Rohit Deshmukh], coming on monday
    [Ingrid Larsen], two nights
    tonight, [Marcus]
    [Fatima Zahra] 9.15
    I'm [Colin Hurst], see you thursday
    three of us, [Abara]
    [beth] 2moro
    The name is [Eleanor Finch], for the 3rd of June.
    noon. [Diego Ramos].
    [Nguyen Van Minh] 4 persons
    book it as [Sully] for wed
    [April Dawson], may 6
    [June Park] on the 20th
    [May Lindqvist] for 2
    august 4th, name [August Keller]
    [Dawn Pritchard] at 8am
    it's [Mark], march 9
    [Jan Visser], jan 15
    [Tariq] / 6 / friday
    6:45 [Henderson]
    [Chloe Martin] size 8
    quantity 3, name [Imran Sheikh]
    [siobhan kelly] next sat
    me llamo [Lucia Ortega], for 5 pm
    [Walt] here, need it by the 10th
    that'd be [Bruce Tanner], monday arvo
    surname [Petrov], 2 adults
    [Amara Diallo] and make it 7
    quarter to five for [Neil]
    [Li Wei], 12th
    my name [Olga Sokolova], we come sunday
    [Jamal Carter] plus 1
    weds 3pm [Fiona McAllister]
    [Gupta] family, 9 of us
    just [Ben], 10 o'clock
    [Harriet Stone] for the morning of the 8th
    4 july, [Tyler Brooks]
    [mehmet yilmaz] 18:00
    Kindly book for [Lakshmi Subramanian] on 22nd.
    [Poppy], she's 6
    it's for my son [Ethan Cole], thursday after school
    [Zoe Adams], room 14
    one for [Kwame Mensah]
    [Rachel Goldberg] this weekend
    go with [Fitz], 8 sharp
    [Ana Paula Souza] dia 15
    tues, [Hollis]
    [Craig] 5ish
    twelve guests under [Montgomery]
    [Noor Haddad], the 1st if poss
    this is [Pete Sandoval], 2:30 works
    [Mei Ling] for three
    friday the 9th in the name of [Arthur Bellamy]
    [danny o'shea] 4 ppl
    [Sunita], tomorrow 11 am only
    9am, [Greta Holm], thanks
    [Jean-Luc Moreau] for 2 nights from monday
    stick it under [Macca] for sat
    [Isabel Reyes] 6/10
    we're the [Thompsons], all 7 of us
    [Hiro] at one
    reserve 2 for [Nadia Karim]
    [Owen Price], half past ten
    sunday morning - [Grace Adeyemi]
    [vikram] 3 nos
    I am [Stefan Bauer] and I arrive on 17 October.
    [Tess] n its for 4
    5 boxes, [Lorraine Tuck]
    [Abdul Rahman], after 6
    name: [Carla Bianchi], time: 14:20
    [Murphy] for eight at eight
    dec 23 [Holly Webb]
    [Kai], aged 12
    thursday's fine and it's [Monica Hale]
    [R. Singh] 7:15
    call me [Lou], i'll be in at 4
    [Esther Kamau] on the 30th please
    two seats for [Pavel]
    [bianca rossi] fri night
    midday tomorrow under [Ashworth]
    [Darnell Hayes], 1 person
    it'll be [Maureen] collecting at 3
    [Ji-woo Han] saturday 10
    for the 11th, [Callum Reid]
    [Ayesha] 😊 monday pls
    6 of them and the name's [Doyle]
    [Tomasz Wrona], week of the 5th
    my wife's name, [Helen Cartwright], for 7:30
    [Raj] 2pm thx
    bank holiday monday, [Simmons]
    [Freya Nicholls] x 10
    put [Oscar] for the 9 o'clock
    [Chidi Eze], evening of the 2nd
    hi its [natalie], 3 of us tonight
    [VICTOR LANE] TUESDAY
    1pm under the name [Farouk]
    [Bridget Shaw], 60 minutes
    feb 14 for [Luca]
    [Deepa Menon] with 2 kids
    last name [Alvarez], first thing wednesday
    [Hamish] for the 25th, cheers
    make it 4 and put [Yasmin Ali]
    [Connor Walsh] tmrw 8.30
    sure, [Patricia Owens], and sunday suits
    20 copies for [Leung]
    [Sven], ten past two
    I go by [Ronnie], friday at 5 is great
    [Marisol Vega] - nov 2
    3 nights, [Whitfield]
    [arjun kapadia] day after tomorrow
    oh sorry, [Gemma Royle]. still 6pm
    [Thandiwe Dube] for five people
    the 4:40 one, [Elliot]
    [Mary Anne Foster], Thursday the 16th
    its under [Brown], 2 of us
    [Ibrahim] 12 noon
    monday 9th, 10:00, [Katya Ivanova]
    [Shane] and 3 mates
    Please enter [Margaret Ellison] for Wednesday afternoon.
    [toby] sat 11
    number of people 4, name [Hassan Noor]
    [Wendy Zhou] before 5 if you can
    next tuesday for my dad, [Alan Birch]
    [Rhys], 2 pairs
    7 o clock name of [Jacobs]
    [Camille Dubois] le 8 mai
    [Nikhil] here, 6 members
    either day works, 3pm, [Erin Foley]
    [Joy Santos] on new year's eve
    for one, [Gus]
    [Adebayo], fri 19th, 4 adults
    easter sunday and the name is [Phoebe Marsh]
