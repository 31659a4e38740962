# Questions and wishes about a yes/no column, and about other features. Model-written and model-labelled.
- move: slot
  about: parking
  about_it: |
    is there somewhere to leave the car
    we're driving down, will we get a space?
    do they have a car park
    needs parking pls
    Can guests park on site or is it a nightmare
  other: |
    is it wheelchair accessible?
    is there somewhere to leave our bags
    we're coming by train, is the station close?
    do they have a play park
    needs a lift pls
- move: slot
  about: wifi
  about_it: |
    can i get online there
    Is there internet in the rooms?
    wifi?
    i've got zoom calls all week so need a connection
    will my laptop be able to connect to the web
  other: |
    can i get a taxi there
    Is there a telly in the rooms?
    aircon?
    i've got work all week so need a desk
    will there be a socket by the bed
- move: slot
  about: in stock
  about_it: |
    have you got any left
    is it sold out??
    Kindly confirm whether this item is available at present.
    only show ones you actually have right now
    r these in stock
  other: |
    can it go in the washing machine
    is it waterproof??
    Kindly confirm whether this item carries a guarantee.
    only show ones that are reduced
    r these in fashion
- move: slot
  about: pets allowed
  about_it: |
    can i bring my dog
    we have a cat, is that a problem
    Would the landlord mind a rabbit?
    somewhere that takes animals
    not going anywhere without our spaniel 🐶
  other: |
    can i bring my kids
    i smoke, is that a problem
    Would the landlord mind if we painted?
    somewhere that takes cash
    not going anywhere without a pool 🏊
- move: slot
  about: delivery
  about_it: |
    can you bring it to my house
    do they ship
    I don't drive so it has to be sent to me
    will u drop it round or must i fetch it
    Is home delivery there?
  other: |
    can you put my name on it
    do they gift wrap
    I don't have tools so it has to come ready built
    will u refund me if it doesnt fit
    Is EMI option there?
- move: slot
  about: garden
  about_it: |
    is there a lawn out the back
    want a bit of grass for the kids
    does it have a backyard
    garden is a must
    I'd love my own patch outside to grow veg
  other: |
    is there a garage
    want a bath for the kids
    does it have a basement
    dishwasher is a must
    I'd love a real fire in the lounge
- move: slot
  about: outdoor seating
  about_it: |
    can we sit outside
    any tables on a terrace or patio?
    If it's sunny guests will want chairs in the open air
    somewhere with benches out in the courtyard
    al fresco possible?
  other: |
    can we park outside
    any high chairs?
    If it's hot guests will want air conditioning
    somewhere with a stage
    fireworks possible?
- move: slot
  about: vegan
  about_it: |
    is it plant based
    no animal products at all please
    My niece doesn't eat eggs, dairy or anything from animals. Can she have it?
    ok for vegans?
    anything in it that comes from an animal
  other: |
    is it gluten free
    no nuts at all please
    My niece loves unicorns. Can you put one on?
    ok for diabetics?
    any booze in it
- move: slot
  about: step free
  about_it: |
    is it wheelchair accessible?
    are there stairs to get in
    mum can't manage steps
    need level access or a ramp
    Could I roll straight in on a mobility scooter?
  other: |
    is it smoke free?
    are there tickets on the door
    mum can't hear well, is there a loop
    need somewhere to park
    Could I get in for free as a student?
- move: slot
  about: wheelchair accessible
  about_it: |
    my husband uses a chair, can he get in and around
    is there disabled access
    ramps and wide doors?
    Must be suitable for a wheelchair user.
    will i manage in my powerchair
  other: |
    my husband drives, can he leave the car there
    is there internet access
    showers and lockers?
    Must be suitable for toddlers.
    will i be allowed my own decorations
- move: slot
  about: pool
  about_it: |
    can we swim there
    kids want somewhere to splash about
    does the hotel have a swimming pool
    I like to do a few lengths every morning
    anywhere for a dip mate
  other: |
    can we work out there
    kids want bunk beds
    does the hotel have a snooker table
    I like a cooked breakfast every morning
    anywhere for a massage mate
- move: slot
  about: gym
  about_it: |
    is there a fitness room
    I need to work out while I'm away
    got treadmills n weights?
    one with a gym
    Can I lift in the mornings on site
  other: |
    is there a games room
    I need to print things while I'm away
    got a lift?
    one with a sauna
    Can I swim in the mornings on site
- move: slot
  about: breakfast included
  about_it: |
    do we get fed in the morning
    is brekkie part of the rate
    b&b rather than room only please
    Does the price cover the morning meal?
    will i pay extra for bfast
  other: |
    do we get the room cleaned in the morning
    is parking part of the rate
    twin rather than double please
    Does the price cover the tourist tax?
    will i pay extra for wifi
- move: slot
  about: air conditioning
  about_it: |
    is it AC room
    can you cool the room down, going in august
    aircon essential
    I can't sleep in heat, need something that blows cold air
    does it have a/c or just a fan
  other: |
    is it sea facing room
    can you black out the room, i sleep late
    kettle essential
    I can't sleep with noise, need a quiet one
    does it have a bath or just a shower
- move: slot
  about: sea view
  about_it: |
    can you see the ocean from the room
    want to wake up looking at the waves
    does it overlook the bay
    sea view pls
    Is the window facing the water?
  other: |
    can you smoke in the room
    want to wake up to breakfast in bed
    does it have a pool
    king bed pls
    Is the tap water drinkable?
- move: slot
  about: spa
  about_it: |
    can i get a massage there
    do they do facials and treatments
    looking for a pamper weekend
    Has it a wellness centre?
    wife wants a spa
  other: |
    can i get a haircut nearby
    do they do laundry
    looking for a golf weekend
    Has it a business centre?
    wife wants a balcony
- move: slot
  about: airport shuttle
  about_it: |
    will they pick us up from our flight
    is there a transfer from the terminal
    need a ride to the airport laid on by the hotel
    Does the hotel run a bus to departures?
    we land at 11, do they collect you
  other: |
    will they hold our bags after checkout
    can i pay by bank transfer
    need a wake up call
    Does the hotel hire out bikes?
    can u hear the planes at night
- move: slot
  about: lift
  about_it: |
    is there an elevator
    do i have to climb stairs to the 5th floor
    no walk-ups please
    building must have a lift
    Anything to take us up to our floor, my knees are bad
  other: |
    is there a doorman
    do i have to pay for heating
    no shared bathrooms please
    can someone give me a lift from the station
    Anywhere to lock my bike
- move: slot
  about: free cancellation
  about_it: |
    can i back out without paying
    is it refundable if plans change
    Only rates I can call off at no charge.
    do i lose my money if we dont go
    no fee to cancel right?
  other: |
    can i check out late
    is the wifi free
    Only rooms with a bath.
    do i need my passport to check in
    no fee for the cot right?
- move: slot
  about: family friendly
  about_it: |
    is it good for kids
    we've got a toddler and a 6yo, suitable?
    Are children welcome?
    somewhere the little ones will be happy
    ok to come with a baby
  other: |
    is it good for cyclists
    we've got a lab and a terrier, allowed?
    Are motorhomes welcome?
    somewhere with fast internet
    ok to come after midnight
- move: slot
  about: adults only
  about_it: |
    is it child free
    no screaming kids please
    over 18s only?
    I want a resort just for grown-ups
    will there be children running about
  other: |
    is it smoke free
    no carpets please
    card only?
    I want a resort right on the sand
    will there be lifeguards about
- move: slot
  about: 24 hour reception
  about_it: |
    is the front desk staffed all night
    we get in at 3am, will anyone be there
    need someone on the desk round the clock
    Does reception ever close?
    anybody to check me in in the small hours
  other: |
    is the gym open all night
    we get in by car, will there be a space
    need a desk in the room
    Do they host wedding receptions?
    anybody there who speaks french
- move: slot
  about: room service
  about_it: |
    can i get food brought up
    will they send a sandwich to my door
    in-room dining?
    I'd like to order dinner without leaving my bed
    do they do room service
  other: |
    can i get connecting rooms
    will they send a car to the airport
    in-room safe?
    I'd like an extra bed
    is there phone service up there
- move: slot
  about: smoking allowed
  about_it: |
    can i light up in the room
    I'm a smoker, is that ok
    are cigarettes permitted
    need one where i can have a ciggie indoors
    cigars alright inside?
  other: |
    can i have visitors in the room
    I'm a student, is that ok
    are barbecues permitted
    is there a smoke alarm
    dogs alright inside?
- move: slot
  about: en suite
  about_it: |
    does the room have its own bathroom
    i dont want to share a toilet
    attached washroom is there?
    ensuite only
    Is the shower down the corridor or private?
  other: |
    does the room have its own fridge
    i dont want a single bed
    geyser is there?
    honeymoon suite only
    Is the beach public or private?
- move: slot
  about: kitchen
  about_it: |
    can we cook our own meals
    is there a hob and oven
    self catering ideally
    Need somewhere to make dinner for the kids.
    has it got a kitchenette
  other: |
    can we wash our own clothes
    is there an iron
    ground floor ideally
    Need somewhere for the baby to sleep.
    has it got a balcony
- move: slot
  about: hot tub
  about_it: |
    is there a jacuzzi
    want to soak in the bubbles under the stars
    lodge with a hot tub
    Does it have one of those outdoor whirlpool things?
    heated spa bath on the deck?
  other: |
    is there hot water
    want to sit by a log fire
    lodge with a bbq
    Does it have one of those coffee pod things?
    heated floors?
- move: slot
  about: sauna
  about_it: |
    is there one of those finnish hot rooms
    I like a good sweat in the wooden cabin after skiing
    sauna?
    got a dry heat room
    somewhere with the hot coals and benches you steam in
  other: |
    is there a boot room
    I like a good swim after skiing
    tennis court?
    got a drying room for coats
    somewhere with a log pile and a fire pit
- move: slot
  about: cot available
  about_it: |
    is there a crib
    our baby needs somewhere to sleep
    do they supply a pack n play
    Must we bring our own travel cot?
    bed for a 6 month old?
  other: |
    is there a high chair
    our driver needs somewhere to eat
    do they supply towels
    Must we bring our own hairdryer?
    is it available in june
- move: slot
  about: ev charging
  about_it: |
    can i plug my tesla in
    we drive electric, can we top up overnight
    any car chargers on site
    Need a charge point for the Leaf.
    somewhere to juice up the van's battery
  other: |
    can i borrow a phone charger
    do they charge for towels
    any car wash on site
    Need a point of contact for the keys.
    somewhere to store skis
- move: slot
  about: beachfront
  about_it: |
    is it right on the sand
    want to step out the door onto the beach
    directly by the shore?
    No roads to cross to reach the sea please
    we're after one at the water's edge
  other: |
    is it right by the station
    want to step out the door into the shops
    direct flights?
    No stairs to reach the room please
    we're after one with a water slide
- move: slot
  about: all inclusive
  about_it: |
    are all meals and drinks covered
    dont want to spend a penny once we're there
    is it the wristband eat and drink what you like deal
    all inc only
    Food, booze, snacks, everything in the price?
  other: |
    are all rooms air conditioned
    dont want to be far from town
    is it the one with the kids club
    five star only
    Is it LGBT friendly?
- move: slot
  about: late checkout
  about_it: |
    can we keep the room till the afternoon
    flight's at 8pm, may we leave later than usual
    I want a lie in on the last day and not be kicked out at 10
    late check out possible?
    could we vacate at 2 instead
  other: |
    can we get the room early when we arrive
    is the bar open late
    I want clean sheets each day
    luggage storage possible?
    could we pay at the desk instead
- move: slot
  about: laundry service
  about_it: |
    can they wash my shirts
    will the hotel clean our clothes
    do u do dry cleaning for guests
    I'll need my things washed and pressed midweek
    laundry facility is there?
  other: |
    can they wash my car
    will the hotel clean our room daily
    do u do wake up calls
    I'll need a taxi midweek
    locker facility is there?
- move: slot
  about: balcony
  about_it: |
    can you step outside from the flat upstairs
    want a little terrace off the living room
    has it a veranda
    Balcony essential.
    any private outside ledge big enough for two chairs
  other: |
    can you see the river from the flat
    want a little study off the living room
    has it a loft
    Lift essential.
    any cupboard big enough for a hoover
- move: slot
  about: furnished
  about_it: |
    does it come with beds and a sofa
    i own no furniture
    is it empty or kitted out
    Fully furnished only please
    will I have to buy my own table, wardrobe etc
  other: |
    does it come with a parking spot
    i have no guarantor
    is it newly painted
    Top floor only please
    will I have to pay my own gas, electric etc
- move: slot
  about: bills included
  about_it: |
    does the rent cover gas and electric
    are utilities extra
    want one payment with water and power all in
    Do I pay for energy separately?
    all bills in?
  other: |
    does the rent go up each year
    is there a utility room
    want one with a power shower
    Do I need references?
    all double glazed?
- move: slot
  about: garage
  about_it: |
    is there a lock up for the car
    want to keep my motor indoors
    double garage ideally
    Has the house got an enclosed place for a vehicle with a door?
    somewhere under lock and key for the motorbike and car
  other: |
    is there a greenhouse
    want a separate dining room
    double bedrooms ideally
    Has the house got a burglar alarm?
    somewhere near a good mechanic
- move: slot
  about: dishwasher
  about_it: |
    will i have to do the washing up by hand
    is there a machine for the plates
    dishwasher y/n
    I refuse to scrub pots, needs the appliance
    something that does the dishes
  other: |
    will i have to go to the launderette
    is there a machine for coffee
    microwave y/n
    I refuse to cook on electric, needs gas
    a satellite dish?
- move: slot
  about: washing machine
  about_it: |
    can i do my laundry in the flat
    in-unit washer?
    dont want to trek to the launderette
    Is there something to wash clothes in?
    needs a washing machine
  other: |
    can i have a bath in the flat
    dishwasher?
    dont want to trek to the shops
    Is there somewhere to hang clothes, like a wardrobe?
    needs a freezer
- move: slot
  about: central heating
  about_it: |
    are there radiators throughout
    does it have a boiler that warms the whole house
    no plug in heaters, proper system pls
    GCH?
    Is every room heated in winter
  other: |
    are there carpets throughout
    is it central
    no damp pls
    CCTV?
    Is every room cooled in summer
- move: slot
  about: double glazing
  about_it: |
    are the windows single pane
    upvc sealed units?
    i want the two layer glass
    Is it double glazed
    has it got insulated windows or old draughty ones
  other: |
    are the windows south facing
    double bed?
    i want two bathrooms
    Is it double fronted
    has it got curtains or blinds
- move: slot
  about: fireplace
  about_it: |
    can we have a real fire
    is there a log burner
    want to curl up by the hearth
    Cottage with a wood stove in the lounge please
    open fire? 🔥
  other: |
    can we have a bbq
    is there a fire escape
    want to curl up in front of netflix
    Cottage with a gas cooker please
    open plan?
- move: slot
  about: students accepted
  about_it: |
    im at uni, will they rent to me
    Does the landlord take undergrads?
    we're 3 second years, ok?
    student lets only
    i'm doing a masters full time is that a dealbreaker
  other: |
    im a smoker, will they rent to me
    Does the landlord live there?
    we've 3 guinea pigs, ok?
    short lets only
    i play drums is that a dealbreaker
- move: slot
  about: bike storage
  about_it: |
    where would i keep my bicycle
    is there a cycle shed
    need a rack to lock my ride to
    Anywhere secure for two bikes?
    dont want to carry my brompton upstairs, is there a store for it
  other: |
    where would i put the bins
    is there a cycle lane to town
    need built in wardrobes
    Anywhere to hire two bikes?
    dont want to carry shopping upstairs, is there a lift
- move: slot
  about: concierge
  about_it: |
    is there a doorman
    someone at a desk downstairs to take parcels?
    want a portered block
    Does the building have a concierge
    staffed lobby preferred
  other: |
    is there a doorbell camera
    someone living above?
    want a new block
    Does the building have a roof terrace
    tiled floors preferred
- move: slot
  about: chain free
  about_it: |
    are the sellers waiting to buy somewhere
    no onward chain pls
    is it vacant possession
    I don't want to depend on the vendor's own purchase going through.
    any upward sales holding it up
  other: |
    are the sellers open to offers
    no flood risk pls
    is it freehold
    I don't want a house needing a new roof.
    any planning permission on it
- move: slot
  about: bathtub
  about_it: |
    can i have a soak
    is it shower only
    need a bath for the toddler
    Is there a tub?
    i like lying in bubbles after work so thats a must
  other: |
    can i have a bbq
    is it electric only
    need a stair gate for the toddler
    Is there a second loo?
    i like sitting outside after work so thats a must
- move: slot
  about: ground floor
  about_it: |
    is it at street level
    nothing upstairs please
    Is the flat on the bottom storey?
    want to be downstairs, not up any flights
    ground floor only
  other: |
    is it on a main street
    nothing with carpet please
    Is the floor heated?
    want to be near a playground
    one bedroom only
- move: slot
  about: machine washable
  about_it: |
    can it go in the washing machine
    is it dry clean only
    i dont do hand washing
    Will it survive a 40 degree cycle?
    want one i can just chuck in with the laundry
  other: |
    have you got any left
    is it itchy
    i dont do polyester
    Will it keep me dry?
    want one i can wear inside out
- move: slot
  about: waterproof
  about_it: |
    will it keep the rain out
    am i gonna get soaked in a downpour
    needs to be watertight
    Is this jacket waterproof?
    for wet scottish hikes so nothing that leaks
  other: |
    will it keep me warm
    am i gonna be seen in the dark
    needs to be lightweight
    Is this jacket washable?
    for work so nothing with a logo
- move: slot
  about: pockets
  about_it: |
    anywhere to put my phone in it
    does the dress have pockets!!
    i like somewhere to stick my hands
    Can I carry keys in these leggings?
    are those real pouches on the sides or sewn shut
  other: |
    any stretch in it
    does the dress have a lining
    i like long sleeves
    Can I tumble dry these leggings?
    are those real pearls on the front
- move: slot
  about: hood
  about_it: |
    does it cover your head
    want something to pull up over my hair when it rains
    only ones with a built in head covering
    Is there a bit that goes over the head or just a collar?
    has it a hood
  other: |
    does it cover your bum
    want something with a belt
    padded ones only
    Is there a zip or just buttons?
    is it good
- move: slot
  about: stretchy
  about_it: |
    is there any give in the fabric
    got elastane?
    I want jeans that move with me, not rigid
    do they stretch
    is the material elastic
  other: |
    is there any pattern on the fabric
    got a 32?
    I want jeans that sit high
    do they fade
    is the material organic
- move: slot
  about: reversible
  about_it: |
    can you wear it inside out
    is it two sided
    want one that flips to a different colour
    Does it work either way round?
    reversible ones pls
  other: |
    can you send it back
    is it two piece
    want one that folds into a bag
    Does it come in other colours?
    reflective ones pls
- move: slot
  about: lined
  about_it: |
    is there an inner layer
    does it have a lining
    want a slip built in under the skirt
    Is it just the one layer of cloth or is there fabric inside?
    fleece on the inside?
  other: |
    is there a matching top
    does it have stripes
    want a slit in the skirt
    Is it linen?
    zip on the side?
- move: slot
  about: non iron
  about_it: |
    does it crease
    can i wear it straight out the dryer without pressing
    wrinkle free shirts pls
    I hate ironing
    Will it come out of a suitcase smooth?
  other: |
    does it shrink
    can i wear it with cufflinks
    slim fit shirts pls
    I hate button down collars
    Will it show sweat?
- move: slot
  about: wide fit
  about_it: |
    i have broad feet
    do these come in EE
    Normal shoes pinch at the sides, are these roomier across?
    wide fitting only
    extra width for bunions?
  other: |
    i have wet feet all winter, do they leak
    do these come in tan
    Normal soles slip on ice, do these grip?
    lace ups only
    worldwide shipping?
- move: slot
  about: maternity
  about_it: |
    can i wear it while pregnant
    is there room for a bump
    im 7 months gone, need things cut for that
    Is this from the maternity range?
    for expecting mums?
  other: |
    can i wear it to a wedding
    is there room for a laptop
    im 6ft, need things cut long
    Is this from the summer range?
    for teenage boys?
- move: slot
  about: unisex
  about_it: |
    is it for men and women both
    can a guy wear it as well as a girl
    gender neutral pls
    unisex?
    Something either my son or daughter could use
  other: |
    is it one size
    can it be worn in the rain
    neutral colours pls
    uniform approved?
    Something that will last years
- move: slot
  about: on sale
  about_it: |
    is it reduced
    any discount on this one
    show me the marked down stuff
    Is there an offer running on it?
    bargains only, clearance etc
  other: |
    is it returnable
    any warranty on this one
    show me the new season stuff
    Is it made in Italy?
    cotton only, no blends
- move: slot
  about: returnable
  about_it: |
    can i send it back if it doesnt fit
    what if she hates it, refund?
    Only items I can return.
    is it final sale
    would you take it back if i change my mind
  other: |
    can i send it to a different address
    what if it rains, does it leak
    Only items made in the UK.
    is it real leather
    would you take amex
- move: slot
  about: gift wrap
  about_it: |
    can you do it up in nice paper
    its a present, will it come wrapped
    ribbon and a pretty box pls
    Do you offer gift wrapping?
    save me getting the sellotape out, can u make it look festive
  other: |
    can you engrave it
    its a present, can she exchange it
    next day pls
    Do you take gift vouchers?
    save me the trip, can u post it
- move: slot
  about: personalised
  about_it: |
    can you put her name on it
    want my initials on the front
    do u engrave
    Could it have a custom message printed?
    monogram possible?
  other: |
    can you put it in a gift box
    want the receipt left out
    do u deliver sundays
    Could I see it in person?
    bulk discount possible?
- move: slot
  about: handmade
  about_it: |
    is it made by hand
    not factory stuff please
    did an actual craftsperson make this
    Are these mass produced?
    artisan pieces only
  other: |
    is it hand wash
    not plastic stuff please
    is it second hand
    Are these fragile?
    large pieces only
- move: slot
  about: organic
  about_it: |
    is the cotton grown without pesticides
    soil association certified?
    only organic
    Was it farmed with no chemical sprays?
    GOTS cotton or the ordinary kind
  other: |
    is the cotton thick
    fire safety certified?
    only white
    Was it made locally?
    fitted sheet or the flat kind
- move: slot
  about: recycled
  about_it: |
    is it made from old bottles
    want reclaimed materials
    is this virgin plastic or reused
    Anything made out of waste?
    recycled fibres?
  other: |
    is it made in china
    want breathable materials
    is this hard plastic or soft
    Anything with an elastic waist?
    ok for cycling?
- move: slot
  about: fair trade
  about_it: |
    were the growers paid properly
    ethically sourced, no sweatshops pls
    Does it have the Fairtrade mark?
    do the workers get a decent wage
    i only buy if the farmers get a just price
  other: |
    were the dyes natural
    locally stocked pls
    Do you do trade accounts?
    do the colours run
    i only buy if postage is free
- move: slot
  about: cruelty free
  about_it: |
    is it tested on animals
    leaping bunny approved?
    nothing tried out on rabbits pls
    Does the brand do animal testing
    cruelty free makeup only
  other: |
    is it tested by dermatologists
    ok for oily skin?
    nothing with perfume pls
    Does the brand do refills
    paraben free makeup only
- move: slot
  about: fragrance free
  about_it: |
    is it unscented
    perfume gives me a rash, any in this?
    want one that smells of nothing
    Has it got added scent?
    no parfum pls
  other: |
    is it greasy
    sun gives me a rash, any spf in this?
    want one in a pump bottle
    Has it got retinol?
    no palm oil pls
- move: slot
  about: uv protection
  about_it: |
    do they block the sun's rays
    are the lenses uv400
    Will this stop my kid burning through the fabric?
    need upf 50
    any spf in it
  other: |
    do they fold up
    are the lenses scratch proof
    Will this dry quickly?
    need prescription ones
    any case with it
- move: slot
  about: bluetooth
  about_it: |
    can i pair it with my phone
    does it do BT
    Will my airpods connect to it?
    need bluetooth
    can it stream from my mobile without a cable
  other: |
    can i charge my phone from it
    does it come in blue
    Will it survive the shower?
    need a remote
    can it get fm radio
- move: slot
  about: wireless
  about_it: |
    is it cordless
    no cables pls
    does it have to be plugged into the pc to work
    I'm sick of leads all over my desk
    wireless mouse?
  other: |
    is it silent
    no rgb lights pls
    does it suit left handers
    I'm sick of tiny buttons
    is it worthless for gaming
- move: slot
  about: noise cancelling
  about_it: |
    do they block out the plane engine
    got ANC?
    want to shut out the office racket
    Will I still hear people around me on the train?
    noise cancelling is the main thing
  other: |
    do they have a mic
    can i cancel the order later
    want ones that stay in while running
    Will they work with an iPhone?
    bass is the main thing
- move: slot
  about: touchscreen
  about_it: |
    can i tap on the display
    does the screen respond to fingers
    want to swipe and pinch like a tablet
    Is it touch?
    dont want to use a mouse, just poke the screen
  other: |
    can i plug in a second display
    does the screen have a matte finish
    want a number pad
    how do i get in touch
    dont want a noisy fan
- move: slot
  about: rechargeable
  about_it: |
    do i have to keep buying batteries
    can you top it up by usb
    want a built in battery i can plug in
    Is it rechargeable?
    no disposable AAs please
  other: |
    do i have to keep buying filters
    can you dim it
    want a built in timer
    Is it refundable?
    no extra charges please
- move: slot
  about: batteries included
  about_it: |
    does it come with the AAs
    do i need to buy batteries separately
    Will it work out of the box or do I need some Duracells?
    cells in the pack?
    dont want xmas morning ruined cos theres no triple As in it
  other: |
    does it come with instructions
    do i need to buy the track separately
    Will it suit a three year old?
    stickers in the pack?
    dont want one that makes noise
- move: slot
  about: warranty
  about_it: |
    is it guaranteed
    what if it breaks in six months, am i covered
    Will the maker fix faults for free?
    only ones with a warranty
    any cover if it packs up
  other: |
    is it genuine
    what if im out when it arrives
    Will the maker's app work on android?
    only ones with a stand
    any cover to keep the dust off
- move: slot
  about: refurbished
  about_it: |
    is it brand new or reconditioned
    has someone owned it before
    happy with a renewed one
    refurb?
    Is this a used unit that's been done up?
  other: |
    is it unlocked
    has it got a charger
    happy with last year's colour
    5g?
    Is this the one in the advert?
- move: slot
  about: unlocked
  about_it: |
    will it take any sim
    is it tied to a network
    sim free pls
    Can I use it on Vodafone or is it stuck on EE?
    need one not bound to a carrier
  other: |
    will it take a memory card
    does it have face unlock
    scratch free pls
    Can I use it underwater?
    need one with a big battery
- move: slot
  about: dual sim
  about_it: |
    can i have two numbers on it
    does it take 2 sim cards
    want work and personal lines on one phone
    Is there a second slot for my India sim?
    dual sim only
  other: |
    can i have two apps side by side
    does it have 2 cameras
    want a stylus for work
    Is there a slot for an SD card?
    dual speakers only
- move: slot
  about: gps
  about_it: |
    can it track my route without a phone
    does it know where i am
    want my runs mapped
    Has it got satellite positioning?
    built in gps pls
  other: |
    can it track my sleep
    does it know my pulse
    want my texts on it
    Has it got an alarm?
    leather strap pls
- move: slot
  about: backlit keyboard
  about_it: |
    do the keys light up
    i type in the dark
    illuminated keys?
    Is the keyboard backlit
    need the letters to glow at night
  other: |
    do the keys click loudly
    i need uk layout
    numpad?
    Is it light to carry
    need the screen bright outdoors
- move: slot
  about: webcam
  about_it: |
    is there a camera for video calls
    will people be able to see me on teams
    built in cam?
    Need to show my face in online classes.
    does it have a webcam
  other: |
    is there an hdmi port
    will it run teams and excel together
    built in dvd?
    Need to browse the web on 4G.
    does it have a fingerprint reader
- move: slot
  about: voice control
  about_it: |
    does it work with alexa
    can i just tell it to turn on
    want to talk to it instead of pressing buttons
    Hey Google compatible?
    responds to spoken commands?
  other: |
    does it work on batteries
    can i set it on a timer
    want a volume knob
    Wall mountable?
    comes with a remote?
- move: slot
  about: dimmable
  about_it: |
    can you turn the brightness down
    will it work on a dimmer
    want to lower the light in the evenings
    Is it just on/off or adjustable?
    soft glow to full blast, can it do that
  other: |
    can you use it outdoors
    will it fit a bayonet socket
    want it to change colour
    Is it glass or plastic?
    bulb in the box?
- move: slot
  about: foldable
  about_it: |
    does it collapse flat
    needs to pack down for the boot
    can u fold it
    I'd like one that doubles up small to go under the bed
    does it hinge away when not in use
  other: |
    does it recline
    needs to hold 120kg
    is it affordable
    I'd like one with a cup holder
    does it rust
- move: slot
  about: assembly required
  about_it: |
    do i have to build it myself
    is it flat pack
    I'm useless with an allen key, does it come ready made?
    arrives in one piece?
    any putting together needed
  other: |
    do i have to collect it myself
    is it solid oak
    I'm clumsy, does it stain?
    arrives this week?
    any drawers
- move: slot
  about: dishwasher safe
  about_it: |
    do i have to wash it by hand
    can it go in with the plates on a hot cycle
    top rack ok?
    Only pans that survive the dishwasher.
    will the machine ruin these glasses
  other: |
    do i have to season it
    can it go in the microwave
    induction ok?
    Only pans with lids.
    will the freezer crack these
- move: slot
  about: microwave safe
  about_it: |
    can i nuke leftovers in it
    will it spark if i zap it
    ok in the micro?
    I want bowls for reheating in the microwave
    fine for 2 mins at 800w?
  other: |
    can i freeze leftovers in it
    will it leak in my bag
    ok in the dishwasher?
    I want bowls that stack
    fine for a baby to chew?
- move: slot
  about: induction compatible
  about_it: |
    will it work on my magnetic hob
    is the base magnetic
    need pans for an induction cooktop
    Our new stove only heats certain pans, the ones a magnet sticks to. These ok?
    IH ready?
  other: |
    will it go in the oven
    is it non stick
    need pans with glass lids
    Our cupboard is tiny. Do the handles come off?
    pfas free?
- move: slot
  about: automatic
  about_it: |
    does it change gear by itself
    i cant drive stick
    no clutch pls
    Is it a manual?
    auto box only
  other: |
    does it park by itself
    i cant do without aircon
    no diesels pls
    Is the owner's handbook there?
    hatchback only
- move: slot
  about: electric
  about_it: |
    is it an EV
    nothing that burns petrol
    does it run on battery alone
    I want a plug in, zero emissions
    fully electric?
  other: |
    is it an SUV
    nothing that's been crashed
    does it have electric windows
    I want a sunroof
    fully serviced?
- move: slot
  about: four wheel drive
  about_it: |
    is it a 4x4
    awd?
    need power to all the wheels for the farm track
    Is it only front driven or all four?
    4wd ute pls
  other: |
    is it a 4 door
    abs?
    need a spare wheel
    Is it left hand drive?
    dual cab ute pls
- move: slot
  about: sat nav
  about_it: |
    does it have built in maps
    will it give me directions
    navigation system?
    I get lost easily so need gps in the dash
    has it got satnav
  other: |
    does it have dab radio
    will it beep when i reverse
    alarm system?
    I get cold easily so need heated seats
    has it got a dashcam
- move: slot
  about: tow bar
  about_it: |
    can i hitch a caravan to it
    is there a ball on the back for a trailer
    need to hook up the horsebox
    towbar fitted?
    Does it have a hitch
  other: |
    can i put a roof box on it
    is there a camera on the back
    need a big boot for the dog
    bull bar fitted?
    Does it come with breakdown recovery
- move: slot
  about: heated seats
  about_it: |
    does it have bum warmers
    do the chairs warm up
    want a toasty backside on winter mornings
    Heated front seats?
    seat warmers r a must
  other: |
    does it have seven seats
    do the seats fold
    want a windscreen that defrosts itself
    Leather interior?
    cup holders r a must
- move: slot
  about: sunroof
  about_it: |
    is there a glass panel up top that opens
    moonroof?
    kids want to see the sky through the ceiling
    Panoramic roof preferred
    has it a sunroof
  other: |
    is there a roof rack
    sun visor mirror?
    kids want screens in the back
    Tinted windows preferred
    has it alloys
- move: slot
  about: service history
  about_it: |
    has it been looked after with stamps in the book
    fsh?
    Are there maintenance records?
    want proof of every garage visit
    logbook servicing all documented?
  other: |
    has it been in an accident
    hpi clear?
    Are there two keys?
    want finance on it
    rego paid?
- move: slot
  about: cruise control
  about_it: |
    can it hold the speed by itself
    want to take my foot off on the motorway
    has it got cruise
    Can I set it to 70 and leave it?
    adaptive speed keeping?
  other: |
    can it do bluetooth
    want low road noise on the motorway
    has it got climate control
    Can I take it to France?
    adaptive headlights?
- move: slot
  about: parking sensors
  about_it: |
    does it beep when you reverse near something
    pdc fitted?
    I need a warning before i back into a wall
    rear sensors?
    Has it got the bleepers in the bumper
  other: |
    does it come with a parking permit
    rain sensing wipers?
    I need a warning when the tyres are low
    rear wiper?
    Has it got scratches on the bumper
- move: slot
  about: isofix
  about_it: |
    can i clip a child seat in
    has it got the anchor points for a baby seat
    LATCH system?
    need isofix in the back
    Will my maxi cosi base click straight on
  other: |
    can i fit a pram in the boot
    has it got child locks
    start stop system?
    need usb in the back
    Will you fix the dent first
- move: slot
  about: unlimited mileage
  about_it: |
    can i drive as far as i like
    is there a cap on km
    doing a 2000 mile road trip, no per mile charges pls
    Do I pay extra past a certain distance?
    unlimited kms?
  other: |
    can my wife drive it as well
    is there an age limit
    doing a ski trip, need snow chains
    Do I bring it back full?
    good mpg?
- move: slot
  about: insurance included
  about_it: |
    am i covered if i crash it
    does the hire price have the damage waiver in
    need it to come insured
    Must I arrange my own policy?
    cdw part of the deal?
  other: |
    am i allowed to take it abroad
    does the hire price have fuel in
    need it to come with a baby seat
    Must I leave a deposit?
    second driver part of the deal?
- move: slot
  about: finance available
  about_it: |
    can i pay monthly
    do you do instalments
    EMI option is there?
    I'd like to spread the cost
    klarna or pcp or anything
  other: |
    can i test drive it
    do you do part exchange
    spare key is there?
    I'd like it valeted first
    is it still available
- move: slot
  about: online
  about_it: |
    can i do the course from home
    is it over zoom
    dont want to travel to a classroom
    Remote learning only please.
    do i have to attend in person
  other: |
    can i do the course with no experience
    is it hard
    dont want any exams
    Small groups only please.
    do i have to buy books
- move: slot
  about: certificate
  about_it: |
    do i get a piece of paper at the end
    will there be proof i completed it
    need something to show my employer i passed
    Is a diploma awarded?
    cert provided?
  other: |
    do i get a break in the middle
    will there be homework
    need something on saturdays
    Is the tutor a native speaker?
    lunch provided?
- move: slot
  about: beginner friendly
  about_it: |
    ive never done it before, is that ok
    do i need experience
    total newbie here
    Is it suitable for someone starting from scratch?
    for beginners?
  other: |
    ive got a bad back, is that ok
    do i need an apron
    evenings only here
    Is it starting in January?
    for women only?
- move: slot
  about: materials included
  about_it: |
    do i need to bring my own paints
    is the clay provided
    are books and supplies in the fee
    I don't want to buy any kit for the class.
    everything we use supplied?
  other: |
    do i need to bring id
    is lunch provided
    are exams in the summer
    I don't want a big class.
    everything in english?
- move: slot
  about: evening classes
  about_it: |
    can i come after work
    anything from 6pm on
    im only free at night
    Are there evening sessions?
    need lessons once the kids are in bed, 8ish
  other: |
    can i come with a friend
    anything for advanced
    im only after one to one
    Are there taster sessions?
    need lessons near the tube
- move: slot
  about: accredited
  about_it: |
    is it recognised by a professional body
    ofqual regulated?
    Does it have official approval from the board?
    want a properly accredited one
    UGC approved or not
  other: |
    is it taught by a professional
    can i pay by credit card
    Does it have a waiting list?
    want a short one
    hostel provided or not
- move: slot
  about: recorded
  about_it: |
    can i watch it back later
    if i miss a class is there a replay
    are sessions taped
    I need videos to catch up with afterwards
    recordings available?
  other: |
    can i ask questions during
    if i miss a class is there a refund
    are sessions long
    I need handouts in large print
    mentor available?
- move: slot
  about: exam
  about_it: |
    is there a test at the end
    do i have to sit a paper
    no exams pls i panic
    Will there be a timed final?
    any written assessment under test conditions
  other: |
    is there a party at the end
    do i have to bring a laptop
    no mornings pls
    Will there be a work placement?
    any examples of past students work
- move: slot
  about: free trial
  about_it: |
    can i try it before paying
    is the first session on the house
    want a no cost taster
    Do you give a demo class without charge?
    first month free?
  other: |
    can i freeze it while im away
    is the parking free
    want a family plan
    Do you give a student rate?
    first aid trained staff?
- move: slot
  about: vaccinated
  about_it: |
    has he had his jabs
    shots up to date?
    Is the puppy immunised against parvo?
    only ones that have had their injections
    vaccinations done?
  other: |
    has he been chipped
    pedigree papers?
    Is the puppy toilet trained?
    only ones that dont bark much
    flea treatment done?
- move: slot
  about: neutered
  about_it: |
    has she been spayed
    is he fixed
    desexed?
    I don't want surprise kittens, has she had the op
    has he had the snip
  other: |
    has she been wormed
    is he friendly
    declawed?
    I don't want a kitten, is she an adult
    has he had his jabs
- move: slot
  about: microchipped
  about_it: |
    is she chipped
    can a vet scan him if he gets lost
    has the id implant been done
    Microchip in already?
    does he have that tag under the skin
  other: |
    is she spayed
    can a vet see him before i buy
    has the tail been docked
    Collar included?
    does he have any skin problems
- move: slot
  about: good with children
  about_it: |
    is he ok around kids
    we have a 3 year old, will she be gentle
    need a dog that's safe with toddlers
    Has he lived with little ones?
    wont snap at my grandson will it
  other: |
    is he ok around cats
    we have a small flat, will she cope
    need a dog that can be left alone
    Has she had puppies?
    wont chew my sofa will it
- move: slot
  about: good with cats
  about_it: |
    will he chase my moggy
    we already have a tabby, would they get on
    cat tested?
    Must be able to live with our two Siamese.
    is she safe round kittens
  other: |
    will he pull on the lead
    we already have a baby, would that work
    hip scored?
    Must be able to travel in a car.
    is she safe round other dogs
- move: slot
  about: house trained
  about_it: |
    will he wee indoors
    does she use the litter tray
    potty trained?
    I can't be cleaning up puddles, want one who goes outside
    is he housebroken
  other: |
    will he sit and stay
    does she scratch furniture
    lead trained?
    I can't be doing with hair everywhere
    is he a guard dog
- move: slot
  about: hypoallergenic
  about_it: |
    will it set off my allergies
    i sneeze round most dogs
    need a breed ok for allergy sufferers
    Is she hypoallergenic?
    my son reacts to dander, is this one safe for him
  other: |
    will it need long walks
    i work all day
    need a breed ok for first timers
    Is she hyper?
    my son wants to teach tricks, is this one clever
- move: slot
  about: pedigree
  about_it: |
    is he purebred
    does she come with kennel club papers
    no crosses pls
    KC reg?
    Is the bloodline documented
  other: |
    is he weaned
    does she come with a blanket
    no barkers pls
    vet checked?
    Is he on dry food
- move: slot
  about: remote
  about_it: |
    can i work from home
    wfh?
    I don't want to go into an office
    Is the role location independent?
    could i do it from spain
  other: |
    can i work 3 days a week
    pension?
    I don't want to manage people
    Is the role permanent?
    could i start in may
- move: slot
  about: part time
  about_it: |
    can i do just a few days a week
    is it full time only
    looking for about 20 hrs
    Reduced hours roles please, I do the school run
    half days job
  other: |
    can i do it from home
    is it paid weekly
    looking for about 30k
    Junior roles please, I just graduated
    job with a van
- move: slot
  about: visa sponsorship
  about_it: |
    will they sponsor me
    i need a work permit from the employer
    H1B supported?
    I am not citizen, company can arrange right to work?
    skilled worker CoS offered?
  other: |
    will they train me
    i need a laptop from the employer
    401k matched?
    I am not graduate, can apply?
    do you take visa cards
- move: slot
  about: permanent
  about_it: |
    is it an ongoing job or a fixed contract
    no temp work pls
    does the role have an end date
    I want something open ended and long term
    perm?
  other: |
    is it an office job
    no night work pls
    does the role have a bonus
    I want something creative
    union?
- move: slot
  about: company car
  about_it: |
    do i get a vehicle with the job
    is a van provided
    Does the package include a motor?
    want a role with a company car
    will they give me wheels or do i use mine
  other: |
    do i get a phone with the job
    is there staff parking
    Does the package include dental?
    want a role with a big company
    will they give me a uniform
- move: slot
  about: pension
  about_it: |
    do they pay into a retirement scheme
    401k?
    is super on top
    Is there a workplace pension
    PF contribution is there?
  other: |
    do they pay overtime
    health plan?
    is commission on top
    Is there a workplace nursery
    cab facility is there?
- move: slot
  about: training provided
  about_it: |
    will they teach me the job
    do you learn as you go with someone showing you
    need an employer who'll train me up
    Is there a proper induction course?
    apprenticeship style, they show u the ropes?
  other: |
    will they pay for my train
    do you get tips
    need an employer near a bus route
    Is there a dress code?
    paid weekly?
- move: slot
  about: night shifts
  about_it: |
    would i be working overnight
    any graveyard hours
    i cant do 10pm to 6am
    Does the rota include nights?
    prefer to work while everyone sleeps
  other: |
    would i be working outdoors
    any heavy lifting
    i cant do sundays
    Does the pay include holiday?
    prefer to work in a team
- move: slot
  about: flights included
  about_it: |
    is the airfare in the price
    do i book my own plane tickets
    want a package with flights
    Does that cover getting there by air?
    or is it land only
  other: |
    is the hotel in the price
    do i need a visa
    want a package with excursions
    Does that cover tips?
    is the ferry rough
- move: slot
  about: guided
  about_it: |
    is there someone showing us round
    do we get a tour leader
    dont want to wander on my own, want an expert along
    Is it self-led or escorted?
    guided pls
  other: |
    is there somewhere to buy souvenirs
    do we get lunch
    dont want lots of walking
    Is it on if it rains?
    guide dogs ok?
- move: slot
  about: hotel pickup
  about_it: |
    will they collect us from where we're staying
    does the bus come to our accommodation
    need fetching from the resort
    Or must we make our own way to the start?
    pick up from hotel?
  other: |
    will they give us snorkels
    does the bus have a loo
    need a veggie lunch
    Or must we print the tickets?
    overnight hotel part of it?
- move: slot
  about: direct
  about_it: |
    is it nonstop
    do i have to change trains
    no layovers
    I want to go straight through without a connection
    any stopovers?
  other: |
    is it overnight
    do i have to reserve a seat
    no budget airlines
    I want a window
    any legroom?
- move: slot
  about: luggage included
  about_it: |
    can i check a bag for free
    is a suitcase in the fare
    hand baggage only or hold too?
    I need 23kg without paying extra
    do bags cost more
  other: |
    can i pick my seat for free
    is a meal in the fare
    economy only or business too?
    I need to change the name
    do infants cost more
- move: slot
  about: lunch included
  about_it: |
    do they feed us at midday
    should i pack sandwiches
    is there a meal halfway through the day out
    Want a tour where lunch is provided.
    food sorted around noon?
  other: |
    do they stop for photos
    should i pack a towel
    is there a toilet on the boat
    Want a tour that's back by five.
    entry tickets sorted?
- move: slot
  about: equipment provided
  about_it: |
    do i need my own wetsuit and board
    is the gear supplied
    we dont own helmets or harnesses
    Do they lend you the kit?
    all tackle laid on?
  other: |
    do i need to be a strong swimmer
    is the instructor qualified
    we dont have a car, is there a bus
    Do they take photos of you?
    all ages?
- move: slot
  about: pet safe
  about_it: |
    is it poisonous to cats
    my dog chews leaves, will it hurt him
    non toxic for animals pls
    Would it harm a rabbit that nibbled it?
    kitten proof plants, nothing that makes her ill
  other: |
    is it ok in shade
    my flat is cold, will it cope
    low watering pls
    Would it attract bees?
    pest proof plants, slugs eat everything
- move: slot
  about: frost hardy
  about_it: |
    will it survive winter outside
    can it take minus 5
    dont want to bring it in when it freezes
    Is it hardy?
    ok left out in the snow
  other: |
    will it survive a drought
    can it take clay soil
    dont want to prune it
    Is it hard to repot?
    ok in a hanging basket
- move: slot
  about: evergreen
  about_it: |
    does it keep its leaves all year
    will it go bare in winter
    nothing deciduous
    I want a hedge with foliage in every season
    evergreen?
  other: |
    does it flower
    will it grow fast
    nothing with thorns
    I want a hedge birds can feed on
    is the pot green
- move: slot
  about: shade tolerant
  about_it: |
    will it grow without much sun
    for a dark north facing corner
    ok in low light?
    My bathroom has a tiny window, would it cope with the gloom
    likes shade?
  other: |
    will it grow without much water
    for a windy seaside spot
    ok in chalk?
    My cat eats everything, would it hurt her
    what shade of pink
- move: slot
  about: scented
  about_it: |
    does it smell nice
    want fragrant roses
    any perfume to the flowers
    Will I get a whiff walking past?
    strong aroma pls
  other: |
    does it climb
    want yellow roses
    any thorns on the stems
    Will it come back each year?
    sent in a pot?
- move: slot
  about: drought tolerant
  about_it: |
    can it go weeks without water
    i always forget to water things
    for a bone dry bed
    Will it cope with a hosepipe ban?
    drought proof?
  other: |
    can it go near a draught
    i always kill things with frost
    for a shady bed
    Will it spread everywhere?
    deer proof?
- move: slot
  about: pot included
  about_it: |
    does it come in a planter
    do i get the container in the photo
    is the ceramic thing part of it
    Must I buy a pot separately?
    want one with its own holder, ready to display
  other: |
    does it come with care notes
    do i get plant food
    is it the size in the photo
    Must I mist it?
    want one that trails
- move: slot
  about: edible
  about_it: |
    can you eat the berries
    is the fruit ok to cook with
    want plants i can put in a salad
    Are the flowers edible?
    safe to munch the leaves myself?
  other: |
    can you grow it indoors
    is the blossom pink
    want plants for butterflies
    Are the roots invasive?
    slow growing?
- move: slot
  about: gluten free
  about_it: |
    ok for a coeliac?
    is there wheat in the sponge
    GF cakes pls
    My dad can't have barley, rye or normal flour.
    no gluten right
  other: |
    ok for a nut allergy?
    is there egg in the sponge
    two tier cakes pls
    My dad can't have milk.
    no gelatine right
- move: slot
  about: nut free
  about_it: |
    any almonds or peanuts in it
    my son is anaphylactic to cashews
    school says no nuts
    Safe for a hazelnut allergy?
    nothing with walnuts pls
  other: |
    any soya in it
    my son is coeliac
    school says no candles
    Safe to freeze?
    nothing with raisins pls
- move: slot
  about: dairy free
  about_it: |
    is there milk or butter in it
    im lactose intolerant
    no cream, no cheese, nothing from a cow
    Can someone with a milk allergy have a slice?
    non dairy frosting and sponge?
  other: |
    is there wheat in it
    im diabetic
    no fondant, no sprinkles
    Can someone collect it for me?
    chocolate frosting and sponge?
- move: slot
  about: eggless
  about_it: |
    is it made without eggs
    does the batter have egg
    my daughter's allergic to yolks and whites
    Kindly suggest egg free cakes only.
    no anda in it na?
  other: |
    is it made without sugar
    does the box have a handle
    my daughter's allergic to strawberries
    Kindly suggest photo cakes only.
    no rum in it na?
- move: slot
  about: sugar free
  about_it: |
    is it made with sweetener instead
    no added sugar pls
    unsweetened or stevia ones?
    Grandad is diabetic, is there one without the sweet stuff?
    zero sucrose?
  other: |
    is it made with real butter
    no food colouring pls
    square ones?
    Grandad is 90, can you pipe that on?
    is delivery free
- move: slot
  about: halal
  about_it: |
    is it permissible for muslims
    nothing haram in it?
    need halal certified
    Does it meet Islamic dietary rules?
    for an eid party so must be ok under our religious food laws
  other: |
    is it kosher
    nothing artificial in it?
    need it by friday
    Does it keep out of the fridge?
    for an office party so must be pre sliced
- move: slot
  about: contains alcohol
  about_it: |
    is there booze in the cake
    any rum or brandy in it
    we're teetotal
    Is the fruit soaked in liquor?
    alcohol free pls
  other: |
    is there coffee in the cake
    any marzipan on it
    we're coeliac
    Is the fruit fresh?
    soy free pls
- move: slot
  about: home visits
  about_it: |
    can you come to me
    does the stylist travel to your house
    im housebound so cant get to the salon
    Do they do call outs?
    mobile service at my flat?
  other: |
    can you do a saturday
    does the stylist do afro hair
    im nervous so want a woman
    Do they do patch tests?
    can i take the products home
- move: slot
  about: emergency callout
  about_it: |
    pipe's burst can someone come right now
    do they turn out at 2am for urgent jobs
    need a plumber who handles emergencies
    Is there a rapid response if the power goes?
    locked out, who does immediate jobs
  other: |
    can someone quote for a new bathroom
    do they tidy up after
    need a plumber who takes cards
    Is the work guaranteed?
    who does tiling as well
- move: slot
  about: insured
  about_it: |
    are they covered if they break something
    do they have public liability
    only tradesmen with insurance
    If he floods my kitchen is there a policy that pays?
    indemnity in place?
  other: |
    are they police checked
    do they bring a ladder
    only tradesmen with good reviews
    If he's late will he ring?
    vat registered?
- move: slot
  about: dbs checked
  about_it: |
    has the sitter had a background check
    police vetted?
    need someone with a clean criminal record check
    Does she hold a working with children clearance?
    enhanced disclosure?
  other: |
    has the sitter done first aid
    drives?
    need someone who can cook
    Does she speak Spanish?
    can i pay by check
- move: slot
  about: walk ins
  about_it: |
    can i just turn up
    do i need an appointment
    want a barber i can drop in to
    Is booking essential?
    ok to rock up on the day
  other: |
    can i walk there from the station
    do i need cash
    want a barber who does beards
    Is there a waiting area?
    ok to bring my dog
- move: slot
  about: accepts cards
  about_it: |
    can i pay with visa
    is it cash only
    contactless?
    I never carry notes, do they have a machine to tap
    take debit or amex?
  other: |
    can i pay in instalments
    is it members only
    loyalty stamps?
    I never remember, do they text reminders
    sell birthday cards?
- move: slot
  about: open sundays
  about_it: |
    can i come on a sunday
    are they shut the day after saturday
    need one trading both days of the weekend
    Open 7 days?
    sun opening?
  other: |
    can i come at 7am
    are they shut for lunch
    need one trading late on thursdays
    Open to non members?
    sun beds?
- move: slot
  about: free quote
  about_it: |
    do you charge to come and price the job
    is the estimate no cost
    want a no obligation price first without paying
    Will it cost me anything to have it looked at and costed?
    quotation free of charge?
  other: |
    do you take the rubbish away
    is the paint supplied
    want it done before easter
    Will it be noisy?
    free on tuesday?
- move: slot
  about: click and collect
  about_it: |
    can i order now and pick it up in store
    id rather fetch it from the branch
    curbside pickup?
    Can I reserve it and swing by?
    collection possible
  other: |
    can i order now and pay later
    id rather have it gift wrapped
    next day post?
    Can I collect points on it?
    installation possible
- move: slot
  about: installation
  about_it: |
    will you fit it for me
    does someone plumb it in
    need it set up and connected, not just dropped off
    Do your guys mount it on the wall?
    install service?
  other: |
    will you take the old one away
    does it come in silver
    can i pay in instalments
    Do your guys ring before coming?
    will it fit under a worktop
- move: slot
  about: projector
  about_it: |
    can we show slides on a big screen
    is there a beamer
    need to put a powerpoint up on the wall
    Does the room have a projector
    want to screen a film for the guests
  other: |
    can we write on a whiteboard
    is there a mic
    need to move the tables about
    Does the room have daylight
    want tea and coffee for the guests
- move: slot
  about: licensed bar
  about_it: |
    can guests buy drinks there
    do they serve alcohol
    want a hall with beer on tap
    Is there a bar?
    will we be able to get a glass of wine at the venue
  other: |
    can guests stay over
    do they allow confetti
    want a hall with a stage
    Is it licensed for ceremonies?
    will we be able to use the kitchen
- move: slot
  about: catering
  about_it: |
    do they do the food
    can the venue put on a buffet
    we need 80 guests fed
    Is there an in-house chef for events?
    catering available
  other: |
    do they do the flowers
    can the venue put on a dj
    we need 80 chairs
    Is there a cloakroom for events?
    marquee available
- move: slot
  about: dance floor
  about_it: |
    is there space for a boogie
    where would we do our first dance
    want room for a ceilidh
    Has it got a proper floor for dancing?
    somewhere guests can bust some moves 💃
  other: |
    is there space for coats
    where would we take photos
    want a room on the ground floor
    Has it got a piano?
    somewhere guests can smoke
- move: slot
  about: hearing loop
  about_it: |
    will my hearing aid pick up the sound
    is there a T coil system
    dad's hard of hearing, any assistive audio
    Induction loop fitted?
    anything to help partly deaf guests hear the speeches
  other: |
    will my wheelchair get through
    is there braille signage
    dad's got a blue badge, any bays
    Blackout blinds fitted?
    anything for guests to sit on outside
- move: slot
  about: baby changing
  about_it: |
    anywhere to change a nappy
    is there a diaper table in the restroom
    need somewhere to sort the little one's bum
    Do the loos have a fold down changing unit?
    baby change?
  other: |
    anywhere to warm a bottle
    is there a changing room for the players
    need somewhere to leave the buggy
    Do the loos have a hoist?
    can i change the date
- move: slot
  about: showers
  about_it: |
    can i wash after training
    somewhere to rinse off?
    i cycle in and arrive sweaty, need to get clean
    Are there showers
    hot water cubicles on the campsite for a scrub?
  other: |
    can i lock my stuff up
    somewhere to fill a bottle?
    i cycle in, need a rack
    Are there towels for hire
    electric hook up on the campsite?
- move: slot
  about: lockers
  about_it: |
    somewhere secure for my stuff while i swim
    can i lock my bag away
    where do valuables go
    Are there lockers?
    need a cubby with a key
  other: |
    somewhere to dry my hair after i swim
    can i bring a guest
    where do spectators go
    Are there lanes?
    need a creche
