# More messages sent midway through any task: asides with no wish in them, and wishes or questions that can look like asides. Model-written and model-labelled.
- move: open
  chatter: |
    brb 5 mins
    back in 10
    afk 2 min
    nipping to the loo
    popping out for 20 minutes
    kettle's boiling, back in 3
    off to move the car, 5 min
    doorbell brb
    gone for a smoke back in ten
    stepping out for a quarter of an hour
    just putting the bins out
    school run, back in 25
    grabbing a coffee, 4 mins
    away from desk 15 min
    ducking out for a tick
    going to hang the washing, two minutes
    back, that took 12 minutes
    sorry was away for half an hour
    ok im back
    lunch, back at 1
    taking the dog round the block, 10ish mins
    I am going for tea, 5 minutes only
    phone ringing brb
    nappy change, back in 6
    running downstairs for 30 secs
    bbs, oven timer
    standup starting, back in fifteen
    i go out 7 minutes and return
    just had a 40 minute phone call, phew
    off to find my charger
    ext 204
    extension 31
    x4417
    Accounts dept, ext. 12
    tell him to dial 9 first, Jan
    sandra's on extension 55 if you want her dave
    desk 14, second floor
    direct line ext 808
    my desk phone says ext 6 missed call
    internal 2290
    meeting's in room 12 guys
    room 305 has the projector
    they've moved us to conference room B
    sorry that was for the guy in room 8
    lecture hall 3 is freezing
    ward 7, bed 2, tell auntie
    gate 22 now boarding
    platform 4 apparently
    ticket 58 they just called, i'm 63
    order 66 lol
    PO 7731 is on your desk Martin
    they're shouting order 42 at the counter next to me
    invoice 1190 filed, oops wrong window
    locker 19 is jammed again at work
    page 47 of my novel and nothing's happened
    Sent from my iPhone
    Sent from Outlook for Android
    Kind regards, Helen
    Best, Tom W.
    -- Rajiv Menon, Senior Analyst
    Yours faithfully, G. Pemberton (Mrs)
    Dana Whitlock | Office Manager | ext 17
    Please consider the environment before printing this email
    This message is confidential and intended for the addressee only.
    Out of office until 4 March
    xx Jo
    Warm wishes, the Okafor family
    Get Yahoo Mail for mobile
    Lee Chan (he/him), Logistics
    sent from my tablet, excuse typos
    Auto-reply: I'm driving right now
    ~ live laugh love ~ Debbie
    Rgds, Anil
    Prof. M. Adler, Room 2.14, Dept of History
    Scanned for viruses by the company mail server
    wow it's 3 already
    is it only tuesday, ugh
    been up since 5
    mondays eh
    tgif
    can't believe it's october
    clock just struck nine
    slept till 11 today lol
    feels like a friday
    2am and i'm still awake
    last sunday was such a laugh
    the match kicked off at 8 last night
    my watch is 4 minutes fast
    dark by half four these days
    longest wednesday ever
    this year has flown
    bin day was yesterday oops
    i thought today was the 9th all morning
    news at ten is on
    my alarm went at 6:15 for no reason
    that 2 o'clock meeting could've been an email
    happy hump day
    saturday's crossword was brutal
    11:11 make a wish
    clocks went back and i'm all confused
    had a nap from 2 to 4, glorious
    we got in at midnight last thursday
    1998 was a good year
    nearly noon and still in pyjamas
    the 7:42 was late again this morning
    my sister just texted
    mum says hi
    kids are screaming lol
    hubby's snoring on the sofa
    my nan's watching her quiz show
    oliver put that down
    not you, talking to my son
    the twins have drawn on each other
    my brother thinks he can sing
    baby just sneezed, so cute
    dad's telling the same story for the 3rd time
    my daughter got 9 out of 10 in spelling
    wife's laughing at my typing
    grandad's lost his glasses, they're on his head
    KIDS. SHOES. NOW.
    my cousin rang from leeds earlier
    love you too hun, oops wrong chat
    mother in law has opinions today
    my nephew's doing a dinosaur impression
    uncle ji is forwarding good morning messages again
    emma your tea's on the side
    teenager has emerged from his cave
    the missus is on the phone to her mum
    my two are arguing over the remote
    aw my niece sent a drawing
    cat's on the keyboard
    dog's barking at nothing
    bella get down
    my parrot just said hello
    the puppy has hiccups
    hamster's on his wheel again
    there's a ginger cat staring at me
    who's a good boy
    both dogs are asleep on my feet
    kitten just fell off the chair, she's fine
    next door's rooster is at it
    three magpies on the fence
    my goldfish looks judgemental
    max, leave it!
    squirrel!
    a huge spider just ran past
    the black lab over the road is so sweet
    possum on the roof again
    luna brought me a sock
    rabbit's doing zoomies
    chucking it down here
    lovely and sunny out
    brr
    it's 34 degrees outside, crazy
    ooh thunder
    snowing!!
    so windy today
    what a grey morning
    double rainbow out my window 🌈
    monsoon has arrived here finally
    minus 2 when i woke up
    foggy as anything
    scorcher this arvo
    sky's gone all pink
    hail in april, honestly
    rained for 3 days straight
    sun's finally out
    nice weather for ducks
    leaves are turning orange already
    here is very cloudy today
    eating a sandwich as i type
    mmm biscuits
    just burnt my toast
    had thai last night, so good
    spilled my tea
    on my 3rd coffee
    someone's microwaving fish in the office
    this apple is so sour
    leftover pizza for breakfast, no regrets
    ate 6 cookies oops
    smells like curry next door
    mangoes are so sweet this year
    my pasta's boiling over
    crumbs everywhere
    that burrito was enormous
    vegemite toast, can't beat it
    chai break at the office
    colleague brought in greek pastries
    forgot my lunch on the bus lol
    chips were soggy
    my neighbour's italian, lovely man
    watching a korean drama
    the french are winning 2-0
    my boss is canadian and says sorry a lot
    duolingo is nagging me about spanish
    some german tourists just waved at me
    that irish bloke off the telly is hilarious
    india need 40 off 5 overs
    my old roommate was brazilian
    listening to swedish pop
    aussies all out for 180 haha
    just learned a japanese word for tired
    the polish lad at work got engaged
    got a postcard from portugal
    americans spell it color, funny
    reading a russian novel, so many names
    there's a mexican wave going round the stadium
    my dentist is dutch, very tall
    scottish accents are the best
    documentary about egypt on in the background
    left at the lights dave
    no mate second exit
    driver it's the next right
    sorry, giving someone directions
    straight on past the church, she can't miss it
    top drawer, on the left love
    satnav says recalculating
    a man just asked me the way to the library
    bhaiya left lena
    upstairs, third door, that's for the babysitter not you
    we're going over the bridge now
    just passed junction 15
    bus is going the long way round
    walked north instead of south like an idiot
    behind the sofa, look behind the sofa
    keep going keep going, sorry helping hubby park
    train's just gone through a tunnel
    follow the signs for the M6 mum
    two blocks down then hang a right, Carl
    your other left, kevin
    asdfgh
    jjjjjjj
    lalala
    achoo
    *yawns*
    oops dropped my phone
    wrong window
    pocket typed that
    haha autocorrect
    🐶🐶
    doo be doo
    ouch stubbed my toe
    zzz
    qwe123
    GOAL
    testing testing 1 2 3
    battery on 18%
    wifi's slow today
    my e key is sticky
    laptop sounds like a jet engine
    47 unread emails, yikes
    got wordle in 3
    10,000 steps done
    fire drill at work earlier
    someone's car alarm is going off
    neighbours are mowing again
    a red van just went by
    helicopter overhead
    this song's stuck in my head
    postman's wearing shorts
    found a fiver in my coat
    level 52 on candy crush
    episode 6 was wild
    number 9 bus just splashed someone
    my team lost 3-1
    the plant on my desk has a new leaf
    steve you're on mute
    can everyone see my slides, oops not here
    milk eggs bread, sorry that's my shopping note
    happy birthday sophie!! oh wrong person
    that was meant for gary
    the lady opposite has purple hair
    fireworks somewhere
    ice cream van's outside
    my horoscope says big week
    lost at chess in 14 moves
    just saw my old teacher mr hughes
    radio's playing abba
    7 across is giving me grief
    the moon is massive tonight
    builders across the street are singing
    only got 2 numbers on the lottery
    my friend in chicago just woke up
    typing with one thumb here
    office is so quiet
    ha, odd socks on
    there goes the 5 o'clock church bell
    flat 6 are having a party by the sound of it
    priya says the printer's working again
    channel 4 has adverts on forever
    my pen just ran out
    i had a dream about venice
    sirens going past
    whoops, that was my elbow
    dum de dum
    parcel guy at the gate, back in 2
    reception is ext 100, Maureen, not 101
    the swiss guy upstairs is yodelling again
    our tortoise has been asleep since thursday
    third left after the petrol station, sorry that was for my dad
  other: |
    the tap won't stop dripping
    i've got a bad knee
    we have a toddler
    it's for my mum's 80th
    i finish work at 5
    my husband uses a wheelchair
    i'm on a student budget
    we'll have the dog with us
    i don't drive
    my skin reacts to everything
    i'm left handed
    there's no lift in our building
    i'm 7 months pregnant
    it's our anniversary so something special
    i work nights
    my boiler's making a banging noise
    the kids break up on the 19th so after that
    im 6 foot 5
    we're flying out friday so it has to be before then
    i'm allergic to latex
    never done this before, total beginner
    money's tight this month
    my daughter's only 4
    i can't manage stairs
    we live on a boat so space is limited
    it's a gift for a ten year old
    i have to pick the kids up at 3
    my back's been killing me for weeks
    i only get sundays off
    we're coming by train
    my laptop won't turn on any more
    i've got really wide feet
    there'll be a pram with us
    dad's hard of hearing so somewhere quiet
    i'm vegan so no leather
    the wedding's on saturday and i've nothing to wear
    my hair's very thick and curly
    we've got two cats that scratch everything
    i get paid on the 28th so not before
    my english is not good, i prefer someone who speak portuguese
    i'm a pensioner, every penny counts
    the brakes squeal whenever i slow down
    my son's autistic and hates loud places
    nobody's home before 6
    i sleep really badly if there's traffic noise
    we're a family of five
    my old one just died so i need it fast
    i travel a lot so it has to be light
    my tooth has been aching since monday
    the hallway's only 70cm wide
    i'm terrified of needles
    my wife can't stand the colour yellow
    i've got arthritis in both hands
    it's going outside in all weathers
    we have church in the morning so afternoon
    i'm fasting till sunset, later is better
    my lunch break is 12 to 1, that's my only window
    she's just started running and needs something supportive
    the drain keeps backing up
    i have an electric car to charge
    my parents are senior citizens, ground floor is required
    got a job interview tomorrow and need to look sharp
    we don't land until 11pm
    i burn really easily
    it's for a funeral so nothing bright
    my eyesight's poor so big buttons
    our garden faces north and gets no sun
    i'm only in town till thursday
    he's a big lad, usually XXL
    the baby naps at 1 so avoid that
    i've just had hip surgery
    we rent so can't drill holes
    my phone screen's smashed
    i'm not very techy, simpler the better
    there's a smell of damp in the back bedroom
    i've only got cash
    i cycle everywhere so it needs to fold
    my partner snores, we'll need separate beds
    its for a hen do, about 12 of us
    i teach so term time is out
    my dog's nervous around men
    the aircon's blowing warm
    we're out bush with hardly any signal
    i have asthma so nothing scented
    my grandson's mad about dinosaurs, it's for him
    i'm locked out
    mornings are hopeless for me
    i'll have three big suitcases
    it's my first flat and i'm starting from nothing
    my shoulder seizes up when i lift it
    we're moving house on the 2nd and need it there by then
    company is paying so price is no issue
    she wears only gold, never silver
    i've got twins so two of everything
    the washing machine stops halfway through
    i live an hour away so not too early
    my guide dog comes everywhere with me
    i'm on call weekends so weekdays pls
    my roots are showing badly
    we're on our honeymoon, a nice view would be lovely
    the kitchen's all white so it should match
    my exam is in two weeks and i'm lost on algebra
    i'm doing a marathon in april and my shoes are shot
    my mother is observing purdah so lady staff only
    the car's pulling to the left
    we've got hardwood floors
    I am diabetic and cannot wait long between meals, so an early slot please.
    it's for my boss, can't look cheap
    i've lost a lot of weight and nothing fits
    last bus home is 9:40 so must be done by then
    my lad's outgrown his
    i mostly use it for video editing
    there are wasps in the loft
    we keep the sabbath so not saturday
    i'm claustrophobic
    got a newborn, can't really leave the house, so someone would have to come to me
    my nails break all the time
    i drive a van, it won't fit under a height barrier
    hubby's 50th, want to spoil him
    i have only 2000 rupees to spend
    my ears stick out and the in-ear kind fall out
    the radiators are stone cold upstairs
    i need it for uni in september
    we're both in our seventies and don't walk far
    i wear glasses so it has to go over them
    the puppy chews through anything soft
    my shift starts at 2 so before that
    i'm colour blind, labelled ones would help
    diwali is coming and i need it before the guests arrive
    the zip's gone on it
    i work from home so the internet has to be solid
    my teenager will be using it, he drops everything
    we've no outdoor space
    i bruise easily so go gentle
    my passport runs out next month and i need new photos
    the fridge is leaking all over the floor
    i'll be coming straight from the airport
    im tiny, 4 ft 11
    it's a surprise so she mustn't see the box
    our water's really hard round here
    i've a metal plate in my ankle you should know about
    my cat's stopped eating
    the in-laws are staying so we need an extra bed
    i'm dyslexic, a phone call is easier than forms
    we're saving for a house so the cheapest you have
    i sweat loads, needs to be breathable
    my wife is carrying, she cannot stand for long
    the ute's due for its rego check
    i've already got the charger, don't need another
    kid's party on sunday, twenty six-year-olds
    i get migraines from bright lights
    the door won't stop squeaking
    i'm away the whole of august
    he's retiring after 40 years and loves fishing
    my budget went down since the car broke, 100 tops
    i use an iphone so it has to work with that
    one of our group is deaf
    i've been playing for ten years so not the starter one
    roof's letting water in
    we have to be out by 10 for a flight
    i commute 30 miles each way, needs the range
    my daughter has eczema
    i look after my dad on tuesdays so any other day
    can't see the board at school, my son says
    i'm a side sleeper
    it's going in a very small bathroom
    my card's expired so i'd have to pay another way
    we are newly shifted to this area and need nearest branch
    i feel the cold terribly
    battery's flat by lunchtime every day
    i'm a nurse, on my feet 12 hours
    the neighbours complain about noise so a quiet model
    i don't have a printer
    it's her first birthday
    my beard's out of control
    we've got bikes with us that need storing
    i failed my test twice and need someone patient
    sorry dog was barking. anyway i can only do evenings
    raining again lol, which reminds me it must be waterproof
    back now. my mum's coming too and she has a walker
    kids are yelling sorry, we need room for all 3 of them
    just ate, so nothing strenuous for the next hour
    my sister's italian and would want the guide in her language
    ugh mondays. tuesday's my day off so then
    it's 38 degrees here, we won't survive without AC
    brb in 5 but put me down for the morning one
    cat knocked the last one off the shelf so something unbreakable
    i've a dodgy hip, is there much walking
    my heel hurts first thing every morning
    i'm new to the country and don't have a local licence yet
    the lawn's up to my knees
    we're expecting in june so need it set up by may
    my hands shake a bit, something easy to grip
    i'm going somewhere it hits minus 20
    granny will be on her own so it must be simple
    the toilet keeps running
    i've got a meeting at 4 i can't be late for
    mine's a 2014 diesel
    i have coeliac disease so check the ingredients for me
    we sleep in on weekends, nothing before eleven
    my girlfriend's into hiking and it's her birthday
    my piercings go funny with nickel
    school says it has to be plain black
    I've been made redundant, so I'd need to spread the payments.
    there's a crack right across the windscreen
    our driveway's too narrow for a lorry
    my little one's scared of clippers
    i'm recovering from a stroke and tire quickly
    it's just me, travelling alone
    the smoke alarm won't quit beeping
    i've spilt red wine down it
    we host a lot so it should seat eight
    i play in a band and it needs to be loud
    my visa appointment is 10am so documents must be ready before
    i can't lift anything heavy
    the wifi doesn't reach the back of the house
    my boy's got football till half 11
    i'm between sizes usually
    we'd be arriving with a caravan
    i have no email address, you'd have to post it
    it's for a charity raffle, so under twenty quid
    been stressed out of my mind, need something relaxing
    my key snapped in the lock
    i dye it at home and it's gone green
    my mate's on crutches and he's coming with us
    the recipient lives in new zealand
    i'm breastfeeding so it has to be safe for that
    we had a bad time with that brand before
    my neck's stiff from the desk
    i get off the ferry at 7
    our ceilings are really low
    she's 92 and can't get to you
    i always lose things so nothing pricey
    the twins start school monday and have no uniform
    my doctor told me low impact only
    i live on the 9th floor, it'd need carrying up
    i've got a long torso and tops ride up
    it's a black tie do
    we're on a prepay meter so low running costs matter
    i'm 16, if that makes a difference
    my hearing aid whistles with most headphones
    how much is it
    does it come in other colours
    is that in stock
    how long does it take
    what's included
    is it waterproof
    do you deliver to the islands
    how big is it exactly
    any discount for students
    whats the warranty like
    can i try it first
    is there a deposit
    who would be doing it
    are your people qualified
    does it hurt
    is it suitable for kids
    how long does the battery last
    where's it made
    do you take the old one away
    is fitting extra
    can i pay monthly
    what are the reviews like
    does it run small
    have you got a photo
    what time do you open saturday
    is that price per person
    do you come to the house
    is parking free
    how far in advance do i need to book
    what's the weight limit
    can it go in the dishwasher
    is it new or refurbished
    whats the difference between those two
    which one's most popular
    r there any hidden fees
    Is GST included in this rate?
    do you price match
    how soon could it get here
    does it need a subscription
    is there an age limit
    can i bring a friend to watch
    what happens at the first session
    do you supply the equipment
    is it real wood
    how many does it hold
    will it fade in the sun
    can you engrave it
    are spare parts easy to get
    does that cover labour
    is there a call out charge
    how often would it need servicing
    Could you tell me whether it is tested on animals?
    is cash on delivery available
    do ya do afterpay
    what voltage is it
    is it indoors or outdoors
    how many people in a class
    can i stop the plan whenever i like
    what if i need to cancel nearer the time
    does it switch off by itself
    is it any good for beginners
    how long will the results last
    do i need a referral
    are towels provided
    what sizes does it go up to
    is the cover removable
    do u have a showroom
    this one have bluetooth?
    why's that one so much dearer
    is there a minimum order
    can it be returned if opened
    when's it back in stock
    are you insured
    is there a waiting list
    does it come ready built
    what brand is that
    how much memory has it got
    is the quote free
    do you work public holidays
    would it fit in a hatchback
    is it safe around pets
    Might I ask how old the building is?
    whats the energy rating
    do you do gift vouchers
    can i get a sample
    how do i clean it
    is there a cheaper version
    does the offer end today
    will i get a tracking link
    is it the same as the one in your window
    do i have to be home for it
    how thick is the material
    can two people share one
    is there air conditioning
    anything i should do to prepare
    do they speak mandarin there
    how long's the contract
    what does the premium one add
    can it be done same day
    do you offer group rates
    it is original or copy?
    does the colour look like the picture
    is there a manual online
    what's the postage to tasmania
    how near is it to the centre
    will it shrink
    is weekend pricing different
    do i pay now or after
    got it in a matte finish?
