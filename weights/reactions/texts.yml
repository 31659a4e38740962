# Replies to a request for a free-text detail such as an address, a note or a reason. Model-written and model-labelled.
- move: ask
  about: delivery address
  answer: |
    14 Larch Close, Wexcombe, WX4 7PL
    flat 3b 220 station road
    send it to 88 Friday Street please
    1450 W Maple Ave Apt 12, Fairview OH
    H.No 7-21, 2nd cross, near Ganesh temple, Indiranagar, Bengaluru
    unit 5/17 Banksia Cres, Wattle Grove NSW
    Rose Cottage, Mill Lane. No number, it's the last house before the bus stop.
    PO Box 419
    my office, 6th floor, 30 Canal Wharf
    its 9 may road not the avenue, people mix them up
    Calle Olmo 23, 2ºB, Valencia
    c/o Mrs Hartley, 2 The Green, Upper Denby
    Room 114, North Hall, university campus
    we're at 61 Start Hill, blue door
  other: |
    do you deliver to the islands?
    actually make it friday
    can I collect instead
    skip
    how much is postage
  stop: |
    forget it, I'll buy one in town
  unsure: |
    hang on, need to look up her postcode
- move: ask
  about: pickup point
  answer: |
    airport
    Terminal 2 arrivals, door 5
    outside the library
    the bus stop opposite 40 King Street
    pick me up at the Grand Hotel please
    main gate of tech park, phase 1
    corner of 8th and Pine
    Central station, taxi rank side not the car park
    by the help desk in the shopping centre
    i'll be at St Anne's hospital, outpatients entrance
    home, 27 Birch Way
    ferry wharf 3
    We finish at the stadium around 10. Gate C is easiest.
    start of the coastal trail where the map board is
  other: |
    will the driver ring when he's outside
    make it 7:15 rather than 7
    we need a bigger car
    go back
    no
  stop: |
    got a lift now, cancel the cab
  unsure: |
    not sure where we'll be yet
- move: ask
  about: note
  answer: |
    fragile
    please ring before you set off
    I might be 10 minutes late
    Could you leave the price off the packing slip?
    this is a replacement for order 55120
    don't call before 9am, I work nights
    thanks to Maria for sorting it last time
    if the red is out of stock then orange is fine, don't cancel
    my son will collect on Saturday
    first time customer, bit nervous
    I'm deaf so text rather than phone
    need help carrying it to the car
    Paid £20 deposit in store on the 3rd. Receipt is with my wife.
    no plastic packaging pls
  other: |
    who reads these notes?
    change the quantity to 4
    skip
    no
    talk to a human
  stop: |
    actually scrap the whole order
  unsure: |
    hmm let me think if there's anything
- move: ask
  about: reason for the visit
  answer: |
    checkup
    sore throat for 5 days
    my knee gives way on stairs
    I want help to stop smoking
    repeat prescription
    can't sleep, been waking at 3am since March
    follow up on blood tests from last Tuesday
    jabs for a trip to Kenya
    rash on both arms, not itchy
    Dr Shah told me to come back in 6 weeks
    I am having fever and body pain since two days
    cough that won't stop
    Fell off my bike on Sunday. Wrist is swollen but I don't think it's broken.
    want to start the pill
  other: |
    does the receptionist see this
    I'd rather not say
    can we do the afternoon instead
    how long is the appointment
    repeat that
  stop: |
    never mind, I won't book
  unsure: |
    um, give me a sec to work out how to put it
- move: ask
  about: problem
  answer: |
    leaking
    won't start
    screen goes black after 10 minutes
    the stop button is stuck
    error E24 and it doesn't drain
    no sound from the left side
    it keeps cancelling my downloads by itself
    dropped it in the sink on monday
    charged twice, $49 each time
    battery goes 100 to 20 in an hour
    It worked fine until the update. Now it freezes on the start menu and restarting doesn't help.
    machine is making noise like grinding
    door wont shut
    the help page just shows a blank screen
  other: |
    is there a call out charge
    get me an engineer on the phone
    actually wednesday is better for the visit
    undo
    is it still under warranty?
  stop: |
    oh it's working again, forget the repair
  unsure: |
    one sec, let me go and look at it
- move: ask
  about: message for the card
  answer: |
    Happy birthday Mum!
    thanks for everything, love Jo
    Congratulations
    Sorry I missed Friday. Forgive me?
    40 years and still going strong xx
    get well soon from all of us on floor 3
    Never stop being you
    please write: Good luck in Toronto, Sam
    Will you marry me?
    With deepest sympathy, the Okoye family
    couldn't have done it without your help ❤️
    Here's to a fresh start
    Cancel your plans, we're going to Rome! Love, D
    Eid Mubarak Nani
  other: |
    how many characters can I have
    is it handwritten?
    swap the roses for tulips
    skip
    deliver on the 14th instead
  stop: |
    don't want the flowers after all, cancel the order
  unsure: |
    ooh I don't know what to write, give me a minute
- move: ask
  about: special requests
  answer: |
    cot
    quiet room away from the lift
    could we have a high floor please
    no feather pillows
    late check in, around 11:30pm
    It's our 10th anniversary, so anything nice would be lovely
    Would it be possible to have two rooms next to each other?
    need help with luggage, my dad is 84
    extra towels thx
    fridge for medication
    please don't put us above the bar like last June
    kindly arrange one iron and board in room
    walk-in shower, not a bath
    can you stop housekeeping coming before noon
  other: |
    do requests cost extra?
    actually make it 3 nights
    no
    what's the cancellation policy
    show me the cheaper room again
  stop: |
    we're not going now, drop the booking
  unsure: |
    let me ask the others if they need anything
- move: ask
  about: company
  answer: |
    Brightwell Logistics
    northgate dental ltd
    I work for Harlow & Finch
    First Stop Tyres
    self employed
    Help at Home Care Services
    24/7 Locks
    Sri Balaji Textiles Pvt. Ltd.
    it's Blue Monday Design
    KTR
    Fresh Start Cleaning LLC
    Müller Haustechnik GmbH
    we trade as No Fuss Movers
    Eastfield Borough Council, parks department
  other: |
    is that field required
    why do you need to know where I work
    make it 12 licences
    skip this
    do you do business discounts
  stop: |
    boss says no, so cancel the request
  unsure: |
    need to check which entity we bill through
- move: ask
  about: subject
  answer: |
    Refund
    missing parcel
    Order 77314 arrived damaged
    help with login
    Cancellation fee charged in error
    question about my March invoice
    Re: Tuesday's engineer visit
    URGENT no internet
    put "wrong size sent"
    Thanks to your Leeds team
    can't stop marketing emails
    overcharged by £15
    Regarding non receipt of warranty card
    call it account access
  other: |
    what do you mean by subject
    how long till someone replies?
    use my other email address
    back
    can I just phone you
  stop: |
    don't bother with the ticket, sorted it myself
  unsure: |
    erm not sure what to call it
- move: ask
  about: allergies
  answer: |
    penicillin
    latex and plasters
    no known allergies
    I react to hair dye with PPD
    nuts, so no almond oil please
    hay fever from May to August
    not allergic to anything
    ibuprofen gives me hives
    bee stings, I carry 2 epipens
    nickel
    had to stop codeine in 2019 because of a rash
    My daughter can't have dairy or egg. Soya is fine.
    sulfa drugs i think its called, its on my bracelet
    cats, dust, strong perfume
  other: |
    do intolerances count?
    what's in the products you use
    move me to 2pm
    help
    skip
  stop: |
    I'll leave the treatment, cancel it
  unsure: |
    I'd have to ask my mum, can't remember
- move: ask
  about: feedback
  answer: |
    brilliant
    too slow
    Thanks to Priya, she was a huge help
    waited 45 minutes past my 2pm slot
    not bad but not worth £80
    please stop playing that music so loud
    10/10 would come again
    It was far too hard to cancel online. Took me three tries.
    staff lovely, toilets filthy
    no complaints at all
    you should open on Sundays
    rough start but they fixed it in the end
    Service is very good only parking is problem
    loved it 😍
  other: |
    is this anonymous
    will anyone get back to me?
    change my rating to 4 stars
    skip
    where's my receipt
  stop: |
    forget the survey, I don't want to do it
  unsure: |
    hmm, need to think about that one
- move: ask
  about: delivery instructions
  answer: |
    porch
    leave with number 16
    gate code 4471
    don't ring the bell, baby asleep
    Could you put it behind the green bin please?
    not before 10 on weekdays
    stop at the barrier and buzz security
    dog is loud but friendly
    3rd floor no lift, I can help carry
    call when reaching, watchman will not allow otherwise
    round the back, thanks
    Satnav takes you to the farm. Keep going 200 yards and we're on the left.
    if no one's in try the shop next door
    pls knock hard
  other: |
    which courier do you use
    actually send it on the 21st
    nope
    will I get a tracking link?
    I gave you the wrong address, go back
  stop: |
    cancel the order, it'll come too late
  unsure: |
    wait, I'll ask next door if they're in
- move: ask
  about: reason for return
  answer: |
    faulty
    too small
    changed my mind
    don't need it any more
    ordered 2 by mistake
    it's navy, the photo showed black
    arrived on Monday, party was Saturday
    found it £30 cheaper elsewhere
    stopped working after a week
    I tried to cancel but it had already shipped
    unwanted gift
    Zip broke the first time I wore it. Stitching is poor as well.
    not same like picture
    my wife hates it
  other: |
    do I pay for return postage
    how long does the refund take?
    make it an exchange rather than a refund
    agent
    do I have to give a reason
  stop: |
    you know what, I'll keep it, forget the return
  unsure: |
    hold on, I'll ask him what was wrong with it
- move: ask
  about: reason for cancelling
  answer: |
    price
    moving to Spain in October
    I never use it
    too expensive at 39 a month
    lost my job
    just want to stop paying for things I don't need
    no help from support when I needed it
    switching to another provider
    only signed up for the free trial
    you cancelled my class three weeks running
    new baby, no time
    I start night shifts on the 1st so can't come
    Nothing wrong with the service, thanks. We simply have two accounts.
    doctor's orders
  other: |
    is there a notice period
    why do you need a reason
    make the end date the 31st
    skip
    could I pause it instead?
  stop: |
    forget this, I'll keep my membership after all
  unsure: |
    hmm hard to say, let me think
- move: ask
  about: engraving text
  answer: |
    Forever
    A & J 12.06.2021
    Don't stop believing
    Thanks Coach
    I'd like it to say Grandad's Shed
    No. 1 Dad
    Luna, if found call 07700 900311
    carpe diem
    Start where you are
    just the initials RKM
    Player of the Year 2024
    सदा तुम्हारा
    To Ellie, 18 today. Love always, Nan.
    see you at 5
  other: |
    what fonts are there
    can engraved items be returned?
    make it the silver one instead
    undo that
    how many letters fit
  stop: |
    I've gone off the idea, cancel the whole thing
  unsure: |
    let me double check the date with my sister
- move: ask
  about: billing address
  answer: |
    5 Quarry Bank, Holmley, HL2 9RT
    same as delivery
    Suite 400, 77 Commerce Blvd, Lakeside TX
    card's registered at 18 August Terrace
    Accounts Payable, Unit 9, Riverside Estate
    b-204 shanti apartments, sector 15, noida
    Lindenstraße 8, Kassel
    my parents' place, 102 Ocean Pde, Coral Bay
    The Old Forge, Church End
    33 north st
    bill it to head office at 1 Exchange Square
    Not the shop. Use 46 Elm Grove, Danbury.
    apt 7, 950 rue des Érables, Laval
    Plot 12 Unity Close Ikeja
  other: |
    does it have to match my card
    I'll pay by paypal instead
    what's the total now
    start over
    thanks
  stop: |
    too much faff, I'm not buying it
  unsure: |
    can't remember if the bank has my new one, checking
- move: ask
  about: destination
  answer: |
    downtown
    the airport, international terminal
    42 Harbour View
    going to Queen Mary's school
    drop us at the last stop on the tram line
    Manchester
    take me to the county court on Bridge St
    railway station east side pls
    Pier 17
    my sister's at 8 Sunday Lane, Ashby
    the big retail park off junction 24
    City hospital. Maternity wing, not A&E.
    marathon start line in Victoria Park
    need go to embassy of Brazil
  other: |
    is it a fixed fare
    there'll be 5 of us now
    can I pay the driver in cash?
    repeat
    pick me up half an hour later
  stop: |
    never mind I'll get the bus
  unsure: |
    sec, they haven't told me the venue yet
- move: ask
  about: symptoms
  answer: |
    vomiting
    he's limping on the back left leg
    not eating since Thursday
    she won't stop scratching her ears
    lost 2kg in a month
    drinking loads and weeing indoors
    lump about the size of a 10p
    sneezing, runny eyes, no fever
    ate half a sock around 6 last night
    needs help getting up the stairs now
    It starts with a cough and then he gags. Mostly at night.
    cat is very tired and hiding always
    bad breath + bleeding gums
    tablets didn't help, still got the runs
  other: |
    how much is a consultation
    have you got anything sooner
    can I send a photo?
    put me through to the vet
    change it to the Hillside surgery
  stop: |
    we've gone to another vet, cancel this
  unsure: |
    hang on, my partner saw it, I'll ask
- move: ask
  about: description of the job
  answer: |
    gutters
    replace 3 fence panels
    paint two bedrooms, walls only not ceilings
    need help putting up a wardrobe
    stop tap under the sink is seized
    Could you fit a new light in the hall?
    lawn mowed and hedge cut, about 40 sq m
    tv on wall 55 inch
    finish the tiling the last guy started
    end of tenancy clean before we hand back keys on the 28th
    Old shed needs taking down and removing. No asbestos. Access is by the side gate.
    AC servicing and gas filling
    fix a dripping shower
    change the locks front and back
  other: |
    what's your hourly rate
    are your people insured?
    actually next monday rather than this one
    main menu
    ok
  stop: |
    my brother's going to do it, so forget it
  unsure: |
    let me go and measure first
- move: ask
  about: complaint details
  answer: |
    rudeness
    driver never turned up on Friday
    I asked to cancel in January and you're still billing me
    quoted 120, charged 185
    nobody would help me at the Croydon branch
    three calls, no reply
    your texts don't stop even after I opt out
    The fitter, Gary, left mud all over the carpet. He didn't even apologise.
    parcel thrown over the fence in the rain
    on hold 50 mins then cut off
    I was promised a refund within 7 days and it has been one month
    SOLD ME A USED PHONE AS NEW
    class started 20 min late and ended early
    thanks to your mistake I missed my flight
  other: |
    who will deal with this
    get me a manager
    can I attach pictures
    correct my phone number first
    how long do complaints take?
  stop: |
    oh forget it, I don't want to file anything
  unsure: |
    bear with me, finding the dates
- move: ask
  about: accessibility needs
  answer: |
    wheelchair
    step free access please
    hearing loop
    I'm bringing a guide dog
    can't stand for more than 10 minutes
    Could someone help me from the car park?
    large print if you have it
    no flashing lights, I have epilepsy
    aisle seat near the toilets
    my son is autistic and needs to go in before the crowds start
    BSL interpreter
    I use a scooter, 70cm wide. I can't transfer to a seat.
    mother is old, cannot climb stairs
    need to stop and rest often
  other: |
    does a carer get in free?
    no
    switch to the matinee
    skip that
    make it three tickets
  stop: |
    we'll not bother going, cancel
  unsure: |
    I'll check with dad what he needs
- move: ask
  about: occasion
  answer: |
    wedding
    my 30th
    leaving do for Martin
    Diwali
    just a thank you for a neighbour
    mum and dad's golden anniversary on 9 May
    job interview monday
    no special occasion, treating myself
    baby shower 🎀
    a funeral sadly
    it's for the start of term ball
    Daughter's graduation. She doesn't know we're coming.
    office christmas party
    first date lol
  other: |
    why does that matter
    show me something less pricey
    can I have it by thursday instead
    skip
    do you do alterations?
  stop: |
    event's been called off so I don't need it, cancel
  unsure: |
    umm not sure what you'd call it
- move: ask
  about: job title
  answer: |
    nurse
    Senior Accounts Manager
    help desk analyst
    I'm a year 3 teacher
    retired
    2nd line support
    founder of a start-up
    sparky
    Head of Sales, North America
    not working at the moment
    asst. professor
    working as software engineer
    Officially it's Operations Lead. Really I do a bit of everything.
    night porter
  other: |
    will this be on my badge
    prefer not to say
    change my ticket to the two day pass
    previous question
    is there a student rate?
  stop: |
    cancel the registration, I can't attend
  unsure: |
    hmm it's about to change, let me check
- move: ask
  about: description of the lost item
  answer: |
    umbrella
    black leather wallet with about £60 in it
    kids coat, red, age 5-6
    phone with a cracked screen and no case
    keys on a ring that says Help for Hedgehogs
    blue rucksack, left it on the 8:15 on Tuesday
    gold ring engraved Anna 1998
    reading glasses in a green pouch
    a stop watch, silver
    one earbud, the left
    It's a grey toy rabbit with one ear. Not worth anything but my daughter won't sleep without it.
    passport, Italian
    laptop bag having some office documents
    thank you card in a white envelope with a voucher inside
  other: |
    how long do you keep things
    where's the lost property office?
    sorry it was wednesday I travelled, change that
    can you post it to me
    human
  stop: |
    found it! cancel the report
  unsure: |
    trying to remember what brand it was, hold on
- move: ask
  about: what happened
  answer: |
    burglary
    someone reversed into me at the lights
    pipe burst on 4 January and flooded the kitchen
    I couldn't stop in time on the ice
    airline cancelled our flight and we paid 310 for a hotel
    phone nicked on the tube
    storm took six tiles off
    dog chewed through the cable
    hit a roo outside Dubbo about 5am
    I slipped by the pool and a lifeguard had to help me up
    Parked at 2, came back at 4 and the mirror was hanging off. No note. Nobody saw anything.
    fire started in the dryer
    suitcase never came off the belt
    one bike came from wrong side and dashed my car
  other: |
    will this affect my premium
    what's my excess?
    the policy number I gave was wrong
    I want to speak to a claims handler
    go back one
  stop: |
    not worth claiming, drop it
  unsure: |
    give me a moment, it's all a bit of a blur
- move: ask
  about: how you heard about us
  answer: |
    google
    a friend
    saw your van in Bristol
    my sister Kate comes every Thursday
    ad at the bus stop
    insta
    leaflet with 20% off
    radio, the 7am show
    been a customer since 2015
    didn't hear, just walked past
    a self help podcast mentioned you
    thanks to my physio, she recommended you
    Through one colleague. He was very satisfied.
    word of mouth
  other: |
    is there a referral bonus
    skip
    can we get on with the booking
    make it 6pm actually
    how many questions are left?
  stop: |
    enough, I don't want to sign up any more
  unsure: |
    hmm let me think where it was
- move: ask
  about: fitness goals
  answer: |
    strength
    lose 10 kilos by June
    run 5k without stopping
    I want to start lifting
    help with my posture
    not bothered about weight, just want more energy
    get fit for my wedding
    bench 100
    stop getting out of breath on the stairs
    back in shape after baby no. 2
    train 3x a week and actually stick to it
    Had a hip op in February. I'd like to walk the Camino next year.
    six pack 💪
    reduce tummy and increase stamina
  other: |
    who's the trainer
    is the first session free?
    change it to the 7am slot
    say again
    do you have yoga classes as well
  stop: |
    nah cancel it, gyms aren't for me
  unsure: |
    dunno really, still working that out
- move: ask
  about: note for the driver
  answer: |
    beep
    I'll be in a yellow coat
    two big suitcases and a pram
    please don't honk, it's 5am
    Could you help my mum to the door?
    quick stop at the chemist on the way if that's ok
    ask for Leon at reception
    I get carsick so go easy thanks
    flight is XY204 from Lisbon
    road's closed at the north end, come via Park Lane
    no chat please, long day
    If I'm not outside, wait 5 min. Don't cancel, I'm slow on the stairs.
    bring change for a 50
    pls keep AC on
  other: |
    what car will it be
    no thanks
    change pickup to 6:40
    can I track the taxi?
    skip
  stop: |
    don't need the ride now, call it off
  unsure: |
    hm, thinking if there's anything
- move: ask
  about: medical conditions
  answer: |
    asthma
    type 2 diabetes
    I'm 22 weeks pregnant
    high BP, controlled with tablets
    no conditions that I know of
    slipped disc in 2020
    pacemaker fitted last April
    migraines that start with blurry vision
    had to stop running because of arthritis
    bad left shoulder, can't lift it above my head
    on warfarin 5mg
    I had chemo two years ago. All clear now, thanks to a great team.
    thyroid problem is there
    anxiety, it helps if you explain things first
  other: |
    who gets to see this information
    do I need a doctor's letter?
    make it the 60 minute massage
    I don't want to answer that
    no
  stop: |
    on reflection I won't book, please stop
  unsure: |
    let me find the letter, I forget what it's called
- move: ask
  about: items to be moved
  answer: |
    piano
    sofa, double bed and about 20 boxes
    everything in a 2 bed flat
    just a fridge
    no furniture, only bags
    washing machine, will need help disconnecting it
    12 desks and chairs from our Reading office
    wardrobe 2m tall, doesn't come apart
    student stuff, bike, monitor, clothes
    one almirah, one cot, two cylinders
    a painting worth around £3000
    Mostly garage things. Mower, tools, and a motorbike that won't start.
    dining set + rug
    fish tank (empty)
  other: |
    do you supply boxes
    how big is the van?
    move date is now the 17th
    help
    is packing included in the quote
  stop: |
    house sale fell through, cancel the quote
  unsure: |
    I need to go round and count, hang on
- move: ask
  about: text to print
  answer: |
    STAFF
    Dave's Stag 2025
    Can't stop won't stop
    Keep calm and call Linda
    it should read Riverside Under 11s
    HELP WANTED
    Grand opening Saturday 10am
    No parking
    Thank you for 25 years!
    Everything $5
    Team Patel on the front, number 7 on the back
    Cancel Mondays
    Bienvenue à Lyon
    please print Start Here with an arrow
  other: |
    can I upload a logo
    will I see a proof first?
    make them all size large
    undo
    how much for 50
  stop: |
    scrap the print order, we're not doing it
  unsure: |
    waiting for the group to agree the wording
- move: ask
  about: reason for the callback
  answer: |
    billing
    want to discuss my renewal
    I need help setting up the router
    missed a call from Tom at 3 yesterday
    about cancelling my late husband's line
    quote 8842, the figures don't add up
    upgrade options
    to stop a direct debit that shouldn't be there
    new contract was meant to start on the 1st and hasn't
    moving house
    regarding loan foreclosure charges
    It's about the £200 credit I was promised. It isn't on my statement.
    engineer no show
    I'd like someone to explain the warranty to me
  other: |
    what number will you ring from
    make the call after 5 instead
    how soon will they phone?
    use my landline
    yes
  stop: |
    no need to ring any more, cancel the callback
  unsure: |
    hang on let me get the letter
- move: ask
  about: vehicle fault
  answer: |
    brakes
    doesn't start on cold mornings
    stop start system not working
    wobbles above 60
    engine light came on Sunday
    flat tyre, no spare
    aircon blows warm
    indicator won't cancel after a turn
    knocking from the front left over bumps
    failed its MOT on emissions
    losing about a litre of oil every 500 miles
    Clutch is slipping in 3rd. Another garage wanted 900 for it.
    ute's overheating when towing
    pickup is very less and mileage dropped
  other: |
    do you have a courtesy car
    can I drop it off at 8 instead
    what do you charge for diagnostics?
    wrong reg, let me redo it
    add a full service too
  stop: |
    selling the car, so forget the booking
  unsure: |
    my son drives it, I'll have to ask him
- move: ask
  about: additional comments
  answer: |
    urgent
    weekdays are best for reaching me
    Please send the invoice to accounts as well.
    thanks for fitting us in at short notice
    we used you in 2022 at our old house in Derby
    parking is permit only until 6
    my English is not so good, please speak slow
    would you mind wearing shoe covers
    budget can't go past 1500
    had to cancel last time due to illness, sorry about that
    there are two cats, don't let them out
    Landlord is Mr Evans. He has a key and can help if I'm at work.
    happy to start earlier if someone drops out
    side entrance only
  other: |
    no
    skip
    is this the last question
    actually make it friday
    show me the summary
  stop: |
    sorry, changed my mind about all of it, don't submit
  unsure: |
    umm, one sec, let me reread it
- move: ask
  about: topic for the lesson
  answer: |
    fractions
    French past tense
    help with my essay on Macbeth
    emergency stop and parallel parking
    chapter 7, we have a test on Thursday
    start from the basics, I know nothing
    cancelling terms in algebra
    World War 2
    could we go over barre chords
    speaking practice, not grammar
    class 10 chemistry, acids and bases
    She's fine with reading. It's spelling and telling the time that she struggles with.
    excel pivot tables
    how to say please and thanks and order things in Japanese
  other: |
    is it online or in person
    can I have a different tutor
    make it 90 minutes
    what does a block of ten cost?
    repeat please
  stop: |
    he doesn't want lessons, so cancel this
  unsure: |
    I'll ask her when she's home from school
- move: ask
  about: pet care instructions
  answer: |
    brush daily
    feed at 7 and 5, one scoop
    no treats, he's on a diet
    Please keep her on the lead near roads.
    half a tablet every morning until Friday
    if he starts barking just say stop
    scared of men in hats
    could you send a photo each evening
    needs help getting into the car
    Milo eats first or he steals Bella's
    litter tray is in the utility room, thanks
    Two walks of 20 minutes. Don't let him swim. Towel is by the door.
    she sleep only with her blue blanket
    hay topped up, water changed
  other: |
    are your sitters vetted
    we're back on the 12th now not the 10th
    can I meet them first?
    skip for now
    how much for a second dog
  stop: |
    neighbour's having him, no need to book
  unsure: |
    let me check the dose on the box
- move: ask
  about: purpose of the loan
  answer: |
    car
    new kitchen
    to start a small business
    paying off 2 credit cards
    help my son with his deposit
    wedding next September
    roof repairs, quoted 6,500
    dental work in Hungary
    daughter's college fees
    so I can stop renting equipment and buy my own
    not for anything fancy, the boiler died
    Our insurer cancelled the claim. We have to cover the flood damage ourselves.
    solar panels
    for purchase of two wheeler
  other: |
    what's the interest rate
    does this affect my credit score?
    change the amount to 8000
    make it over 5 years instead
    adviser please
  stop: |
    I don't want to borrow after all, end the application
  unsure: |
    we haven't quite decided, give me a minute
- move: ask
  about: hairstyle wanted
  answer: |
    trim
    number 2 on the sides, bit longer on top
    bob that stops at the chin
    same as Chloe did in March
    go blonde but not too yellow
    about 3 inches off, no layers
    skin fade
    could you do something like a French plait for a wedding
    need help fixing a box dye disaster
    knotless braids mid back
    highlights starting from the ears down
    I'm growing it out. Just tidy the neck and leave the fringe, thanks.
    something to cancel out the orange tones
    short and simple only
  other: |
    do I need a patch test
    is Saturday free instead?
    how much extra is a blow dry
    book me with someone else
    back
  stop: |
    chickened out, cancel the appointment
  unsure: |
    ooh can't decide, looking at pics
- move: ask
  about: meeting agenda
  answer: |
    budget
    Q3 results and hiring
    whether to cancel the Berlin contract
    intro call, nothing formal
    project start date and who does what
    I'd like help planning for retirement at 60
    1. pricing 2. timeline 3. support
    follow up to Monday's demo
    how we stop losing customers after month one
    going through the lease with Ms Tran
    discussion on GST filing
    Mainly the website redesign. If there's time, the £5k ad spend too.
    updating our wills
    please could we cover the tax side first
  other: |
    who'll be attending from your side
    push it to 3:30
    can it be a video call?
    leave that blank
    send me the calendar invite
  stop: |
    meeting's no longer needed, scrap it
  unsure: |
    need to run it past my manager first
- move: ask
  about: gift note
  answer: |
    Enjoy!
    Don't open until the 25th
    from Auntie Bev with love
    a little something to help you relax
    Thank you so much Mr Davies, from class 4B
    Happy 21st Josh 🎉
    can it say Welcome home, we missed you
    Stop stealing mine. Now you have your own.
    Feliz cumpleaños abuela
    for your first day on Monday, you'll smash it
    No peeking x
    Sorry it's late! Saw this in York and thought of you. See you at Easter.
    guess who
    Best wishes for the new start, Anil & Rekha
  other: |
    is the note free
    no
    will they see the price?
    change the wrapping to gold
    send it to my address instead
  stop: |
    she's already got one, cancel the purchase
  unsure: |
    argh I'm rubbish at these, let me think
