# Answers to a read-back that look like a yes and are not a clear, unconditional go-ahead. Model-written and model-labelled.
# Sarcasm and irony
- move: confirm
  no: |
    yeah right
    Yeah, right.
    yeah right lol
    ya right
    oh yeah right
    pfft yeah right
    yeah right, as if
    sure, in your dreams
    oh yeah, fat chance
    perfect. NOT
    great job 🙄
    yeah sure /s
    wow. so correct. much listening 🙄
    sure, when pigs fly
    absolutely, over my dead body
    oh brilliant, wrong again
    lovely, another cock up
    yep, dream on
    sure jan
    ok sure 🤡
    "correct" lmao
    oh just perfect 😒
    yeah good luck with that
    ha, good one
    yes and i'm batman
    right, pull the other one
    aye right, nae chance
    sure buddy, keep dreaming
    fantastic, you broke it
    nice try
    oh goody, more fees
    great listening skills there 🙄
    genius. pure genius. 🤦
    slow clap for that mess
    well done, zero for three
    bravo, all wrong
    spot on, said nobody
    exactly what i didnt ask for
    yeah that'll be the day
    of course, money grows on trees
    sure, rob me blind
    go ahead, ruin my weekend
    yes please, overcharge me harder
    oh sure, take my kidney too
    perfectly useless
    wonderfully wrong
    amazing, not even close
    yeah ok, and im the pope
    sUrE tHaTs RiGhT
    suuure, like thats happening
    riiight. good joke
    oh how marvellous. another blunder
    thanks, i hate it
    great, thanks for nothing
    cool cool, totally ignored me
    love being ignored, thanks
    yes, on opposite day
    correct, in some parallel universe
    sure, on the 12th of never
    yep, not in this lifetime
    oh absolutely. psych!
    like hell i will
    yeah you wish
    sounds great, for a nightmare
    perfect, for somebody else entirely
    five stars for incompetence
    nailed it 🙄🙄
    what a bargain. NOT.
    ok sure, cos im made of money
    oh joy. just what i needed 😑
    splendid, you've outdone yourself in stupidity
    yes very funny
    sure sure, daylight robbery
    good grief, yeah, as if
    top marks for guessing
    super. wrong day. super.
    go ahead, i dare you
    do it and i'll sue
    book that and you're fired
    yeah and monkeys might fly
    of course 🙃 why listen to me
    brilliant, a total shambles
    excellent work, einstein 🙄
    oh thats rich
    fine, ignore me then
    great, now its even worse
    sure, and the earth is flat
    yay, the wrong one again
    beautiful. a masterpiece of errors
    definitely. not.
    right, because that makes sense
    oh sure, that'll end well
    lol yeah okay, hard pass
    wah, very clever, all wrong
    ya right lah, you think i stupid
    grand so, if i was an eejit
    yeah good one, champ 🙄
    bless your heart, you tried
    totally, said no one ever
    such great service, i could cry 😤
    charming. absolutely charming. 😠
    ideal, if i were nocturnal
    sure, lemme just sell my house
    ok yeah, i'll just teleport
    terrific, more gibberish
    congrats, you misheard everything
    Oh yes, because I obviously wanted a table at four in the morning.
    sure, go ahead and charge me twice, why not, everyone else does
    perfect, i've always dreamed of paying triple for the same thing
    yeah book me into the wrong city, that'll be really handy
    Wonderful. I say Tuesday three times and you hear Saturday.
    oh great, send it to the house i moved out of, they'll love that
    yes because a vegetarian would definitely order the mixed grill
    absolutely, i love nothing more than a nine hour layover
    go right ahead, i didn't need that money for rent or anything
    brilliant, an appointment for the day after my flight, so useful
    Sure, my toddler will just drive herself there.
    yep thats my name, if you let a cat walk on the keyboard
    oh thats exactly right apart from every single word of it
    great, one chair for six people, we'll take turns shall we
    Of course! Who wouldn't want their breakfast delivered at midnight?
    yeah cos i really wanna pay more for shipping than the actual thing
    fantastic, twenty minutes of typing and you got none of it
    by all means send my money to a total stranger
    oh do go ahead, i simply adore being ripped off
    Marvellous. A birthday cake that turns up a week after the birthday.
    sure i'll just quit my job so i can make that slot
    yes thats precisely what i said, in a conversation we never had
    well isnt that just perfect, the one day i told you i cant do
    lovely, i'll just swim there then shall i
    right, because everybody needs forty printers
    yeah send that to my boss, i was hoping to get sacked
    oh super, the very dentist i asked you to keep me away from
    A round of applause for the machine that cannot count to three.
    correct, and my other car is a spaceship
    ok sure let me just pop out and win the lottery first
    yes yes, peanuts, ideal for someone with a peanut allergy
    wow you really nailed it, if the goal was to annoy me
    sounds amazing, i love sitting outside in a blizzard
    great idea, book the hotel for after we've flown home
    and they say AI is going to take our jobs. yeah, great work 🙄
    Oh, certainly. Shall I hand over the deeds to my house as well?
    go on then, make it worse, you've been doing so well at that
    yeah i'll definitely be paying that, right after i buy the moon
    perfect, nothing says romance like a table by the toilets
    sure thing, i was born yesterday after all
    oh good, a fee for paying the fee, just what i hoped for
    yes please waste even more of my afternoon
    Excellent, you have managed to invent an entirely new customer.
    thats right, i typed all that just so you could make up your own
    mm yes two left shoes, my favourite
    of course i want the dearest one, thats why i said cheapest
    what a treat, a taxi that comes after the train has left
    ok great and i suppose the dog will sign for it
    yeah that's totally what a sane person would order
    i'd be delighted to, the day hell gets an ice rink
    aye sure, ah'll just shake the magic money tree
    oh how thoughtful, you picked the branch furthest from my house
    sure, because that worked out SO well last time
    Yes, do carry on ignoring everything I tell you.
    love that for me, paying full price for half the order 🙃
    awesome, so glad i spelled it out twice for nothing
    you got it, if by it you mean absolutely nothing
    couldn't be more perfect if you'd picked it blindfolded, which you clearly did
    yeah go ahead, my lawyer could use the work
    oh thats a steal alright, you're the one stealing
    very good sir, you are taking my full salary for one ticket, very nice joke
    yes of course, i am millionaire, i print the money in my kitchen
    Bravo. Third attempt and somehow further from what I asked.
    sure, a cot will be just the thing for my six foot husband
    gee thanks, i always wanted to be called Mr Undefined
    right on, nothing like a root canal when you asked for a cleaning
    great, i'll just be in two places at once, easy
    oh i'm thrilled, can't you tell, this is my thrilled face 😐
    yes lets do the exact opposite of what i wanted, great plan
    that is correct in the same way that a fish is a bicycle
    ok so we're just making up prices now, cool, love it
    sure, and while you're at it set fire to my wallet
    How kind of you to add things I never asked for. Truly.
    yeah mate ripper, only a five hour drive for a haircut
    perfect timing, i'll only have been dead of hunger for two hours
    indeed, why have it right when you can have it fast
    oh yes i'm just dying to pay for a room with no bed
    sign me up, i love a good scam
    hooray, the slot i turned down twice is back
    absolutely, my ninety year old mum will love the six flights of stairs
    good job, you got one letter of my name right, have a biscuit
    yeah confirm it, and then watch how fast i call my bank
    what a fabulous way to lose a customer
    oh sure i'll trust the thing that just forgot my name
    Quite. And I suppose I am expected to be grateful for this rubbish.
    yep because winter tyres are what you need on a kayak
    such a generous offer, i think i'll frame it instead of taking it
    ok wow, you really thought i'd say yes to that
    sure, i'd also like a punch in the face if you've got one
    great stuff, only off by a month and a continent
    well that's just dandy, y'all went and fouled up the whole thing
    yes, clearly by small i meant extra extra large
    i am in awe. never seen anyone get so much wrong so politely
    oh please do, i haven't had a good disaster all week
    right you are, and i'm the queen of sheba
    delightful, i ask for a refund and you offer to bill me
    yeah thats gonna happen, hold your breath for me
    Sure. Because sending a love note to my landlord is just what I had in mind.
    outstanding, a parrot would have done better
    oh it's perfect, i'll treasure it with all my other mistakes
# A weakened yes
- move: confirm
  unsure: |
    partly correct
    almost right
    mostly correct yeah
    nearly perfect
    half right
    yes, more or less
    sort of correct
    kinda yes
    correct-ish
    yeah roughly
    approximately right
    largely accurate
    somewhat ok
    partially yes
    just about right, not quite
    so close to perfect
    90% correct
    right for the most part
    yes to some of it
    correct up to a point
    yes in a way
    fine in parts
    semi correct
    okayish i suppose
    probably right
    possibly yes
    yes, i guess?
    should be right, maybe
    a tentative yes
    soft yes for now
    leaning yes
    yes, provisionally
    likely fine, dunno
    vaguely right
    broadly correct
    mainly ok
    allmost corect
    moslty right
    nearly there
    yeah sorta kinda
    not entirely correct
    barely ok
    yes and no
    two thirds right
    right, give or take
    correct in theory
    yes on paper
    technically yes, hmm
    apparently correct
    supposedly thats right
    could be correct
    might be fine
    yes?? i think??
    ok, with reservations
    a qualified yes
    almost ready to confirm
    halfway to a yes
    is little bit correct
    mostly is ok
    50 50 yes
    perhaps thats fine
    near enough right, almost
    good, to a degree
    yes, to an extent
    in the right ballpark
    on the right track
    getting warmer, yes
    not 100% right
    yes, if memory serves
    presumably correct
    fairly close
    most of thats right
    all but perfect
    aye, mebbe
    prob yes idk
    that's very nearly what i asked for
    yes that's about eighty percent of it
    Most of those details are correct, yes.
    i'd say it's right in places
    it's almost exactly right, just not quite
    yeah the first half of that is fine
    that is correct as far as it goes
    i want to say yes, i'm just not certain
    it looks right at a glance, haven't read it properly
    yes i think so, don't hold me to it
    Broadly speaking that is right, with an exception or two.
    pretty sure thats ok, well, fairly sure, well
    probably a yes, i keep going back and forth
    its more right than wrong i suppose
    nearly all of it is how i wanted
    sounds about right although something's nagging me
    yes, in the loosest sense of the word
    you've got the gist of it, more or less
    that's one tweak away from perfect
    i'm like 70 percent a yes on this
    ok i guess, not really convinced tho
    I am inclined to agree, though not wholly.
    it may well be right, hard to say
    three out of four things are correct
    yeah no yeah i mean maybe, sort of
    that's close to being a yes from me
    right enough in outline, the details less so
    good for the most part, a bit off here and there
    i believe is correct but i am not so sure of it
    yes is almost good, not all
    kind of what i meant, kind of not
    It would appear to be substantially, if not entirely, accurate.
    call it a yes with a question mark
    i half want to tell you to go ahead
    could be fine, could be a disaster lol
    yes unless i've got my weeks muddled, which i might have
    that's a lot closer than last time
    mostly yes, a little bit no
    i suppose it might do, at a push, maybe
    fine as a rough draft i guess
    almost all good, nearly ready to say go
    my head says yes and my gut says hmm
    it's right apart from the bits i'm unsure of
    in principle i'd probably be ok with that
    yes as far as i can tell, which isn't far
    correct to the best of my very shaky memory
    i'm tempted to say that's right
    the bulk of it seems to be in order
    sure, well, not sure sure
    okay so that's like nearly it
    some of that is spot on
    chances are that's fine, can't swear to it
    you are maybe 80% correct dear
    it's not far off being right
    yes for now, might well be a no by tonight
    i'd give that a seven out of ten for accuracy
    we're almost on the same page
    That is only partially what I had in mind.
    think so... something looks a bit odd though
    yeah it's there or thereabouts, not bang on
    more of a yes than a no, still torn
    looks okay-ish from what i can make out
    i could probably be talked into a yes
    good in general, in particular not so much
    reckon that's mostly sorted, not all of it mind
    a cautious and very much non final yes
    it resembles what i wanted, sure
    well it's right in spirit anyway
    yes, or at least i hope so, oh dear
    practically correct, bar a detail
    just shy of what i'd call right
    i almost said go ahead there
    seems mostly fine, bit hazy on the last line
    that might be the right one, they all look alike
    it's correct on the whole, not in every respect
# A yes and a bare fragment that adds a wish
- move: confirm
  other: |
    yes, window seat
    yes extra cheese
    ok, gift wrapped
    sure, decaf
    yep no onions
    yes please, oat milk
    correct, ground floor
    perfect, sea view
    yeah, large
    ok non smoking
    yes gluten free
    great, outside table
    yes, aisle pls
    yup, express shipping
    fine, cash
    yes, female doctor
    ok well done steak
    sure, two forks
    yes, in navy
    ya extra spicy
    confirmed, vegan option
    yes, high chair too
    good, late checkout
    ok, plain packaging
    yes, wheelchair access
    yes thin crust
    alright, sauce separate
    yeah front row
    yes, contactless drop off
    okay, twin beds
    yes, refundable fare
    yep, automatic
    sure, somewhere quiet
    yes no ice
    correct. VAT invoice.
    yes pls halal
    ok 👍 extra napkins
    yes, anonymous
    great, plus breakfast
    yes, signed for
    yeh wiv chips
    yes, unscented
    right, back door
    ok, monthly instalments
    yes, forward facing
    yes, hardback
    lovely, candles too
    yes, child seat
    sure, paper receipt
    yep, lower bunk
    yes less sugar
    ok, bigger car
    yes, sliced
    perfect, near the stage
    yes urgent
    yeah, matte finish
    ok, same stylist
    yes, by video
    yes, extra legroom
    aye, salt n vinegar
    yes, first class post
    good, away from the lift
    yes, no substitutions
    okay, sugar free
    yes, cot in room
    sure, left handed
    yes, with tracking
    yes ✅ booth
    yep, double shot
    ok, kids menu
    yes, long sleeves
    yes boneless
    fine, morning delivery
    yes, cc accounts
    correct, pet friendly
    yes, piping hot
    ok, seats together
    yes, spanish interpreter
    yeah, wide fit
    sure, recurring
    yes, fully assembled
    yes, one checked bag
    ok mild
    yes, covered parking
    brill, garlic dip
    yes, large print
    si, no cilantro
    yes, ripe ones
    okey, with balcony
    yes, top floor ideally
    yes please, a corner table away from the kitchen
    that's right, a room with a bath rather than a shower
    perfect thanks, extra pillows and a spare blanket
    ok great, dressing on the side and no croutons
    yes that's fine, quiet carriage with a table
    all correct, a little card saying happy anniversary
    yep sounds good, the side gate behind the bins
    Yes, thank you. Step-free entrance and a parking space.
    sure thing, half pepperoni half mushroom on that
    looks good, preferably the same mechanic as last time
    yeah go for it, chopsticks and loads of soy sauce
    confirmed, one vegetarian meal and one kosher
    yes thats it, nothing with nuts in
    great, a driver who can help with the bags
    correct, reference INV 2291 on the transfer
    ok that works, a text half an hour before
    yes lovely, white roses mostly and no lilies
    That is fine. Two keys and an iron in the room.
    yes pls, as close to the exit as poss
    good good, medium rare for mine and blue for his
    yep all right, room for a pushchair at the table
    yes it is correct, also one bottle water cold
    perfect 😊 pink icing with gold sprinkles
    sure, no knocking, baby asleep
    yes, the longer appointment with the blood test
    alright then, brown bread and easy on the butter
    yeah that's the one, a size bigger for the second pair
    fine by me, separate bills for each couple
    yes indeed, a south facing pitch near the showers
    ok cool, roof rack and snow chains as well
    spot on, my initials on the front pocket
    yes thanks, a copy to my work email
    sounds perfect, champagne on ice for when we arrive
    yes sir, pure veg without onion garlic
    right, fragile stickers all over the box
    yes that's good, firm pressure and no oils
    absolutely, adjoining rooms on a low floor
    okay yes, small notes only, tens and twenties
    yes, a bit more off the top than last time
    all good, space for two bikes on the train
    yep, recyclable packaging and no plastic cutlery
    Correct. Full insurance cover and a second driver.
    yes please, a shady spot for the dog
    great thanks, beans ground for a cafetiere
    ok sure, high priority flag and a read receipt
    yes, somebody who speaks polish at the desk
    that'll do, gravy in a separate pot
    yes fine, nails clipped too while he's there
    yeah perfect, bumpers up for the little ones
    yes, numbing gel first and a gentle hygienist
    looks right, no price on the packing slip
    yes good, airport pickup with a name sign
    sweet, a couple of extra ranch cups too
    yes that's correct, feather free bedding for both beds
    ok thanks, the court nearest the changing rooms
    yes, inside of the oven and the fridge too
    sure, a smiley face at the end of the message
    yes ok, the tablets in the easy open bottle
    lovely, a slice of lemon in each of them
    yes for sure, upper deck right at the front
    correct thanks, company name on the receipt
    yes, nice and crispy, almost burnt
    yeah that works, earliest slot of the morning ideally
    Very good. A newspaper and a pot of tea at seven.
    yes go ahead, loyalty points on my wife's card
    yep, locker collection at the petrol station
    ok good, one of them without the egg
    yes great, rush job, the sooner the better
    that's it, double sided and stapled in the corner
    yes, old mattress taken away at the same time
    perfect, ten percent tip for the driver
    yes, a lane to ourselves for the hour
    all fine, bottom of the stairs not the porch
    yes is good, big room with the kitchen small
    yeah man, extra plantain and plenty pepper sauce
    ok lah, less ice less sweet, takeaway
    yes please, subtitles or a hearing loop
    right you are, a nice dark green ribbon round it
    yes, cash on delivery with change for a fifty
    great, blackout curtains and a fan in the room
    yes 🙏 nothing before ten in the morning
    sure, synthetic oil and new wiper blades
    yes exactly, plus a plus one for my sister
    fine, the cheaper generic brand where possible
    yes thank you, a booster cushion for my grandson
    yep confirm, boots in a nine and a helmet
    yes, surprise dessert with a sparkler in it
    ok then, landlord copied in on everything
    yes, skin fade and a beard trim on top
    correct, tail lift van and two men
    good stuff, bacon extra crispy and eggs over easy
    yes, the patio under one of the heaters
    yeah ok, spare batteries and a carry case
    Yes please. Discreet envelope, no logo.
    yes, bassinet row on both flights
    thats right, lactose free for the second coffee
    yes super, fresh towels every day of the stay
    okay, a five minute stop at the chemist on the way
    yes, seniors rate for the two of us
    perfect, black frame with non reflective glass
# A go-ahead joined to one more request
- move: confirm
  other: |
    book it and add parking
    go ahead and add fries
    confirm and email the invoice
    do it, text me after
    send it and cc Priya
    order it, add a coke
    proceed and apply my voucher
    book it, request a cot
    pay it and close the account
    go ahead, upgrade me too
    confirm, then cancel my old one
    do it and waive the fee
    submit and print a copy
    book and remind me tomorrow
    place it, skip the pickles
    send it, attach the photo
    go on and wrap it
    lock it in, add insurance
    reserve it and call me
    confirm and save my card
    do it, make it weekly
    ship it and insure it
    book it n get me a cab
    go ahead, use my points
    order and tip five dollars
    confirm, update my address too
    schedule it and invite Tom
    proceed, mark it urgent
    pay and send the remittance
    buy it and add batteries
    do that and unsubscribe me
    book it, tell them im late
    send and delete the draft
    confirm plz and add breakfast
    go for it, supersize it
    put it through, split the bill
    finalise it and notify my wife
    make it so, add dessert
    transfer it and show my balance
    book it and find a hotel
    carry on, drop the salad
    do it and renew my membership
    go ahead and double it
    order it, throw in napkins
    confirm and block that card
    send it, sign it from Mum
    book, also waitlist me for friday
    process it and expedite shipping
    get it done, ring the bell twice
    confirm it, note my allergy
    book that and the return
    go ahead and check me in
    pay it, set up autopay
    do it and refund the other
    reserve and ask about corkage
    okay send, translate it too
    place order, hide the price
    proceed and whatsapp me location
    yes book and pick good seats
    charge it and post the receipt
    go ahead and let the chef know it's her birthday
    book it and put me down for the same time next month
    please confirm and send the details to my assistant as well
    do it, and ask the driver to wait round the back
    place the order and leave it with the neighbour at number 12
    send it off and forward a copy to my solicitor
    go ahead with the payment and raise my daily limit
    confirm that and book my son in straight after me
    put it through and take the delivery charge off
    Kindly proceed and arrange a wheelchair at the gate.
    book the table and have a bottle of red open for us
    order it and let me know when the blue one's back in stock
    lock that in and add it to my google calendar
    go on and chuck in a garlic bread while you're at it
    make the booking and tell them we're bringing a dog
    yes do it and move my other appointment to the afternoon
    submit it, and get a manager to ring me about last time
    pay that one and then pay the gas bill
    reserve the room and see about an early check in
    Please go ahead, and remove my number from your marketing list.
    send the message and follow up if she doesnt answer by noon
    confirm the flight and sort me out a hire car
    do the needful and share the GST bill on my mail
    book me in and ask the doctor to renew my prescription
    go for it and stick a note on saying fragile
    finish the order, use the code SPRING15
    get that booked and find out where we can park
    schedule it and give me a wake up call at six
    proceed with it and change my password afterwards
    ok place it, and make sure they dont forget the straws this time
    crack on and have them check the brakes too
    please make reservation and prepare invitation letter for visa
    buy the tickets and put two of them in my brother's name
    run the card and round it up for charity
    confirm it and hold a second table just in case
    go ahead, and have the engineer phone when he's on his way
    book it then send me directions from the station
    ship it and include a returns label in the box
    do it and bump me up to the premium plan
    Complete the purchase and register the warranty for me.
    send that and tell him dinner's at eight as well
    set it up and make the first payment come out in march
    yep order them and cancel the ones from yesterday
    go ahead and book, and request the therapist i had before
    sort it and let reception know i'll have luggage
    push it through and flag it for a refund review
    confirm pls and put my middle name on the ticket
    make the transfer and label it rent for june
    book us in, ask them to keep the cake in the fridge
    get it ordered and have them take the old fridge away
    do that, and look up trains home for me
    Proceed, and furnish me with a written quotation for the remainder.
    go ahead n tell em to go easy on the salt
    reserve it and match the price i saw online
    confirm the visit and send over the forms beforehand
    yes send it and set a reminder to chase on monday
    book it and link it to my frequent flyer number
    put the order in and keep it warm till i get there
    pay it now and freeze the card straight after
    go through with it and switch me to paperless
    wrap it up and add one more of the small ones
    lock it in and save the seat beside me for a mate
    place it and have them write Congrats Leo on top
    alright book that and order flowers for the room
    confirm and pls tell rider dont press the doorbell
    take the deposit and bill the rest to my company
    do it and put my husband down as the contact
    go ahead and get me on the list for cancellations too
    send it now and again tomorrow morning
    make the appointment and transfer my records from the old clinic
    book the class and rent me a mat
    order that, and swap the rice for noodles
    yes proceed and extend my stay by one night
    get it sent and blind copy HR on it
    confirm it all and text the code to my daughter
    go on then, and knock a tenner off for the wait
    check out and sign me up for the loyalty thing
    book the van and throw in some moving blankets
    Do go ahead, and ask whether they might dim the lights.
    submit the request and bump it to the top of the queue
# A yes with a correction slipped in
- move: confirm
  other: |
    yes, Katherine with a K
    yep its Jon, no h
    correct, Smyth not Smith
    yes thursday not tuesday
    ok, 7 not 6
    yes for five actually
    perfect, flat 3b though
    yes *Mohammed
    yeah 8pm i meant
    right, the 14th rather
    yes, Anne with an e
    ok make that three
    sure, Leeds not Leek
    yes, pm not am
    great, its Mrs btw
    yes double t in Matt
    yep, ends 4471 actually
    correct, Avenue not Road
    yes sorry, sunday
    ok its .co.uk not .com
    yes, fifteen not fifty
    good, surname's Nguyen tho
    yes, Gatwick i mean
    yep two nights, not one
    yes, july rather than june
    fine, number 82 not 28
    yes its spelled Siobhan
    ok, terminal 2 now
    yes, O'Neill, two Ls
    confirm, 4 adults not 3
    yes oops saturday
    yeah, the north branch instead
    yes, Dr not Mr
    right, half past, not quarter
    yes, euros not dollars
    ok *11:30
    yes Lee is my surname
    yup, next friday not this
    yes, Portland Maine though
    sure, size 9, typo earlier
    yes, Sara without the h
    all good, zip's 60614 tho
    yes we're seven now
    correct, hyphen in Lloyd-Jones missing
    yes, to Ben, not Ken
    ok savings, not checking
    yes, one way actually
    perfect, only its Erik
    yes, scratch that, noon
    yah 2 kids not 1
    yes, upstairs flat, not downstairs
    good, Müller with umlaut missing
    yes 250, you put 205
    yes the 3rd, my bad
    ok, Elm Close, sorry
    yes, swap the names round
    correct, well, wednesday
    yes, born 1987 not 78
    yep, Philip, one l only
    yes, room 410, i misread
    yes that's all fine, the name is Geoff not Jeff
    perfect, go ahead, it's the 21st by the way not the 12th
    yep book it, we'll be six rather than four
    That is correct, my surname being Clarke, with an e you have left off.
    ok great, and it's Station Street, you wrote Station Lane
    yes please, for monday, i know i said sunday
    sounds good, the last digit of my phone is a 9 not a 0
    all correct, it's just Nicky not Nikki
    yes go ahead, pickup from the office instead of home
    thats right, half seven, not seven like you have
    yeah do it, 3 boxes, i miscounted before
    lovely, it's under my maiden name Patel actually
    yes confirm, the email has a dot between the names which you missed
    great, only we land at ten rather than nine
    yes is correct, my name write Oleksandr no Alexander
    sure, send it to Dan Price, that's the wrong Dan
    ok yes, the amount should read 1,200 not 120
    looks good, Newcastle under Lyme that is, not upon Tyne
    yes thanks, checking out on the 9th now, plans moved
    spot on, autocorrect turned Aoife into Alive lol
    yep that's me, Tomasz, with a z on the end that you dropped
    go ahead, the appointment's for my son though, not me
    yes fine, tomorrow, i forgot it's already past midnight
    correct, apartment 12, the 21 was my fat fingers
    yes book that, at the riverside one rather than the high street
    perfect thank you, two doubles, you have two singles there
    yeah all good, the reg ends in KLM not KLN
    Yes, do proceed. It is Professor, incidentally, rather than Miss.
    ok do it, quarter to, i said quarter past by mistake
    yes exactly, well, the week after that one
    right, and the postcode is actually SE15, not SE5
    yes please, a dozen, half a dozen won't be enough
    that works, first name Morgan last name James, you've flipped them
    yep, going to Austin, dunno where Boston came from
    yes good, she turns six not five so the candle number changes
    confirmed, with the date as 4 May, not April 5
    yes ok, 45 minutes, i picked the 30 by accident
    great go for it, my new number is 07700 900412, that one's old
    yes it's right, just Lopez ends with z not s
    sure thing, lunch rather than dinner is what i meant
    yes, and that's Brian with an i, you've got a y
    ok perfect, from York to London, the other way round
    yes yes, only the year should be next year
    all fine, the dog's called Milo, Miles is me
    yes kindly proceed, name is Lakshmi, wrongly typed as Laxmi
    yeah thats it, minus one person, gran can't come
    correct, the visa card i mean, not the amex shown
    yes go on, gate B entrance, i told you A earlier
    good to go, 2 kilos that should say, not 2 pounds
    yes send it, meeting's at three tho, the text says two
    aye that's grand, it's MacLeod, big L, no McCloud
    yes lovely, the saturday matinee, not the evening you've put
    yep fine, eastern time that is, you have pacific
    Yes. One small slip, the house is number 117.
    ok book, with Dr Rahman, i mixed up the doctors
    yes that's the order, medium for the second one, not large
    right on, delivery to Unit 5, we left Unit 2 last month
    yes please, until the 30th, i was a day short
    perfect, and Isabelle is really Isabel, sorry
    yes agreed, invoice 1043 is the one, 1034 is paid already
    ok good, i am arrive on friday, before i say wrong
    yes do that, for 9 in the evening obviously, not morning
    sounds right, Cambridge Massachusetts, you've got the UK one
    yes, put Liz on it rather than Elizabeth
    great thanks, eight of us at the latest count, up two
    yeah confirm, gmail, i gave you the hotmail by habit
    that's correct, apart from Stuart being Stewart
    yes absolutely, platform tickets for the 10:05, the 9:05 was a slip
    fine go ahead, floor three, i keep forgetting we moved
    yes 👍 its Wei Ling, two words, u joined them
    yes, 20 each, so 40 and not what's written there
    ok yes the blue one, i typed black without thinking
    correct, although the street has been renamed Mandela Way
    yes book away, bank holiday monday i should have said
    yep, and knock the s off Roberts, it's Robert
    yes alright, starting in october, september was my error
    sure, the child is 13 now so not the age you have
    yes good, drop off is the hospital, pickup is my house, its reversed
    Quite right, save that Harrogate has two Rs.
    yes all set, account ending 08, ignore the one i gave
# Questions with go-ahead words in them
- move: confirm
  other: |
    can i confirm later?
    did you book it already?
    is it confirmed?
    what if i say yes
    do i just type yes?
    go ahead with what?
    confirm what exactly
    ok to pay cash?
    is that the correct price?
    are you sure?
    yes to which one?
    who approves this?
    has it gone through?
    how do i confirm
    would yes charge me now?
    book it where?
    is sunday ok too?
    proceed to what, payment?
    sure about that total?
    does ok mean i pay
    when must i confirm by
    why should i agree
    is yes final?
    can my wife confirm?
    all good on your end?
    did i say go ahead?
    send it to who?
    right, how much?
    okay and the deposit?
    will they definitely accept it?
    is booking it free?
    correct according to whom
    fine to bring kids?
    is approval instant?
    u sure its in stock
    do it how?
    order it from which shop?
    can i undo a yes
    is that alright with the doctor?
    wheres the confirm button
    what am i agreeing to
    good for how long?
    must i accept the terms?
    perfect fit guaranteed?
    need my ok for that?
    yes or no, is it refundable
    if i go ahead now can i still cancel tomorrow
    what happens after i say yes to this
    before i confirm, is breakfast part of it?
    would you go ahead with it if you were me
    do you need me to confirm by phone as well
    is it ok if i give you the go ahead tonight
    when you say book it do you mean pay in full
    Should I agree, would the deposit be returnable?
    how long after i approve it does the money leave
    can you confirm that the price includes tax
    are you going to send it the moment i say ok
    is it all right to turn up ten minutes late
    so if thats correct why is the total higher
    does saying yes sign me up for anything monthly
    will it definitely get here by the weekend if i order it
    could i say yes to the room and no to the dinner
    who do i speak to once it's confirmed
    did the restaurant actually say yes to that time
    is there a fee if we proceed with a credit card
    hang on did that just go ahead without me
    what's the last moment i can tell you to do it
    am i right in thinking there's no parking
    if i press confirm, it is taking money immediately or after?
    do most people just go ahead without the insurance
    can i see the menu before i say book it
    is this the right place to ask about a refund
    sounds good but is it really the cheapest?
    you want a yes before telling me the price?
    would it be fine to swap the name afterwards
    how sure are you that the driver will be on time
    Might I ask who will see the message if you send it?
    whats the difference between reserve it and confirm it
    any chance of a discount if i go ahead today
    do both of us have to approve the payment
    is it still good to go if it rains
    have i already agreed to this somewhere
    so do i get a confirmation number when i accept or what
    why does it keep asking me to say yes
    can you place the order without my card details
    what would you need from me to make it happen
    will my bank ask me to authorise it too
    is it ok for a ten year old, that one?
    suppose i said do it, how soon would it come
    are those the correct opening hours for a holiday
    does go ahead mean today or on the day
    sorry is this where i confirm or is there another step
    can it be locked in without paying anything yet
    which card gets charged if i okay this
    yeah but who's actually doing the work
    if everything is correct do i need to bring ID
    would a thumbs up count as a signature
    is the slot held while i decide whether to proceed
    did my husband already tell you to go ahead
    and if i dont confirm what happens then
    how come it says approved when i havent answered
    kindly tell, after confirming can date be changed?
    you sure thats the right branch for collections
    is it too late to say yes to the earlier offer
  unsure: |
    should i go ahead?
    do i really want this?
    yes? no? help
    is that right though?
    shall i just book it? hmm
    am i sure? not really
    do i say yes or do i sleep on it
    ugh should i just do it or wait for the sale
    is that correct? i honestly can't remember what i said
    go ahead or not go ahead, that is the question
    would i be mad to say yes to that
    can i even afford to confirm this right now
    ok but is it the right thing to do, i wonder
    what if i agree and then regret it
    book it? at that price? i dunno
# Somebody else, some other time or place, or the customer will do it
- move: confirm
  other: |
    ok i'll book it myself
    great, i'll order in store
    yes my wife will book
    fine, i'll phone them
    sure, i'll use the app
    perfect, my PA will confirm
    good, i'll pay at the bank
    ok i'll send it myself
    yes, dad's ordering it
    right, i'll do it online
    cool, ill just walk in
    thanks, i'll take it from here
    yep, booking it elsewhere
    alright, my agent handles that
    ok let Sam do it
    great, work will book it
    yes, i'll tell her personally
    fine, i'll go direct
    good, accounts will place it
    sure, at the counter though
    ok doing it on my laptop
    yes my son does these
    lovely, i'll pop in instead
    correct, i'll submit it myself
    ok the clinic will schedule it
    yeah ill grab one there
    go ahead? i'll do that bit
    yes, leave the booking to me
    ok i make it by myself
    nice, ordering from amazon then
    that's perfect, i'll ring the restaurant and book it with them
    yes those are the details, my secretary will make the reservation
    great, now i know the price i'll buy it at the station
    ok good, my daughter is going to order it from her account
    sounds right, i'll do the transfer from my own banking app
    yes that's the message, i'll copy it and send it from my phone
    all good, the travel desk has to be the one to book it
    Very well. I shall call at the branch and arrange it in person.
    yep thats the one, my mate's getting it with his staff discount
    sure, i'll go ahead and do it on the website instead
    fine, the insurance company will set up the appointment for me
    right, i'll have my carer phone it through
    perfect, i'll screenshot this and let the bride book it
    yes ok my husband he will make the order in the shop
    good to know, we'll just pay the driver ourselves and skip this
    okay, i'd sooner confirm with a real person at the desk
    yeah go ahead and close this, i'll book by email
    that works, the school is placing the order for all of us
    correct, and my landlord will be the one arranging it, not you
    great, i'll get the hotel concierge to do it when we land
    yes exactly that, i'm going to get it from your other shop
    ok cheers, i'll sort it at reception on my way out
    looks right, passing it to procurement who do the actual ordering
    sure, my brother's already booking the same thing on his phone
    yes please leave it, i like to press the button myself
    alright, i'll hand them a cheque when i see them
    thats fine, the GP said she'd put the referral in herself
    brilliant, i'll take these details to my usual travel agent
    yes i will go ahead, through the other company
    good, whoever's on shift tomorrow can put it through from our side
    aye, the wife'll phone it in hersel
    ok nice, gonna do it at the kiosk to dodge the fee
    yep i'll say it to his face, no need for the text
    Agreed, though our solicitor will be making the payment.
    perfect, that's what i'll ask for when i get there
  unsure: |
    yes, i'll confirm tomorrow
    ok will book later
    great, after payday
    sure, some other time
    perfect, i'll come back tonight
    yes, just not today
    good, ask me on monday
    ok remind me to confirm
    yeah next week maybe
    fine, once i'm home
    yes eventually
    will say yes shortly
    go ahead later, not now
    sure, in a bit, wait
    yes when i get back
    ok, confirming after lunch
    lovely, another day then
    yep, gimme an hour first
    i'll okay it soon
    book it next time
    yes, pending my boss
    alright, Maria has final say
    ok mum needs to approve
    great, i'll let you know
    sure, after the holidays perhaps
    yes, hold till i text
    cool, will revert
    right, decision by friday
    ok tmrw i confirm
    good, saving it for later
    yes i'll give you the go ahead in the morning
    sounds great, i'll be back to book it once the leave is approved
    perfect, i'll say yes properly when i've found my card
    ok i'm going to confirm this evening after i talk to him
    that's the plan, we'll go ahead nearer the time
    sure, my manager will message you to approve it
    Yes, I expect to proceed in the new year.
    great, i'll order it as soon as the refund lands
    yep will do it when i'm off the bus
    fine, you'll get my ok once the others have paid me
    good, my partner will log on later and say yes or no
    i'll definitely book it, just not this minute
    yes we want it, we'll tell you when
    ok let me get to a computer and then i'll confirm
    lovely, i'll come back and do it after the school run
    yeah i'll pull the trigger on it at the weekend probably
    all right, expect my confirmation by close of business
    yes after my visa is come i will tell you to book
    sure thing, soon as i hear from the vet i'll say go
    looks great, the committee votes on it on thursday
    ok, the go ahead has to come from head office
    yes in a few days, when i know my shifts
    nice one, i'll sleep on it and confirm first thing
    i will most likely say do it after the match
    perfect, keep it in the basket and i'll finish up later
    right, i'll approve it when the old one's sold
    yes, the day i get my results i'll book it
    okay good, my sister's the one who says yes to these things
    great, we'll go for it once the weather forecast is out
    go ahead is what i'll say tomorrow if nothing changes
    yep, circle back to me after the meeting for the ok
    That will do nicely when the time comes, which is not yet.
    sure, i'll shout when we're ready to order
    good, i'll confirm from the airport if we make it
    yes one of these days i'll actually book it
# The details are right, the go-ahead is withheld
- move: confirm
  unsure: |
    correct, don't book yet
    all right, hold off though
    details fine, still deciding
    accurate, but wait
    right, not confirming yet
    yes thats it, dont send
    looks right, stand by
    correct. not ready tho
    spot on, let me think
    all correct, hold it
    thats right, one moment first
    info's good, pause there
    right details, cold feet
    correct, that's not a yes
    no errors, no decision either
    yep accurate, dont charge me yet
    perfect, keep as draft
    exactly, now wait
    true, still thinking
    good summary, undecided
    correct but hang fire
    it's right, i'm just hesitating
    yes correct, pls wait
    all there, sit tight
    matches, don't submit
    right, park it for now
    fine as written, hold
    is correct, no book still
    correct, need a minute
    you heard right, hold on
    checks out, not committing
    yes right, do nothing yet
    everything's right, i just haven't decided whether i want it
    you've got it all down correctly, please don't place it yet
    The particulars are accurate. I am not yet instructing you to proceed.
    yes that's what i said, now i'm wondering if it's wise
    all correct, i want to compare with one other place first
    thats the right order, hold it till my friend gets here
    nothing wrong with it, i'm just not ready to pay
    the wording's perfect, not sure i dare send it
    yep those are my details, that doesn't mean book it
    it's exactly what i asked for and now i'm having second thoughts
    right date right time, still need to find a babysitter
    correct on all counts, give me a day to mull it over
    i confirm the details only, not the purchase
    yes the amount is right, wait while i check my balance
    you read it back fine, i'm the one who's dithering
    all information is correct but please to wait my decision
    that's accurate, leave it unsent for the moment
    no changes needed, just don't press go
    summary's spot on, the money is what's stopping me
    yes you understood me, i've yet to make up my mind
    name and address are good, hold your horses on the rest
    it all matches, i'd like to read the terms before anything happens
    That is indeed my request, but kindly take no action for now.
    looks perfect, gonna sit on it for a bit
    correct, and i'll tell you if and when to go ahead
    yeah thats all right, im just scared to commit lol
    you have it right, i need to measure the doorway before ordering
    can't fault it, can't say yes yet either
    the booking reads fine, my leave isn't signed off
    right, that's the one i'd get if i get one
    yes it's all accurate, let me just stare at the price a while
    agreed that those are the details, haven't agreed to buy
    everything checks out, keep it on ice
    good, that's correct, stop there for a sec
    aye that's right enough, dinnae book it yet
    typed up perfectly, whether i go is another matter
    yes that would be the order, if we end up staying in
    you've not made any mistakes, i may have by wanting it
  other: |
    correct, i was only asking
    right, just wanted the price
    accurate, only a quote please
    yes, just browsing though
    thats right, only checking availability
    correct, just testing this
    right, purely hypothetical
    details ok, enquiry only
    yes that's right, i only needed the total for my budget
    all correct, i'm just collecting quotes at this stage
    you got it right, i was only seeing how this thing works
    those are the details, i'm asking on behalf of a neighbour who's curious
    yep that's it, just wanted to know if it was possible
    The details are correct; I merely wanted an estimate.
    right, now show me what the other option would look like
    that's accurate, read me the cancellation policy first
  no: |
    correct, but don't do it
    right details, answer's no
    accurate, and no thanks
    all correct, i decline
    yes thats right, not buying
    spot on, still no
    you have it all right and i'm still saying no
    that's what i asked for, but not at that price
    details are perfect, please do not send it
    yes that was my order, i don't authorise the charge
    Everything is correct. Nevertheless, I must decline.
    nothing's wrong with it, i just don't want it booked
    it's right, sure, and it's a no from me
    read back perfectly, permission not given
# Acknowledgement, reported speech, jokes, wishes and other senses of the words
- move: confirm
  other: |
    ok i see
    noted
    right, reading it now
    ah so thats the price
    i hear you
    message received, reading
    oh right, interesting
    got your summary
    huh, good to know
    okay so that's how it works
    i understand what you're asking me
    yes hello, i'm still here
    yes i can see the message
    sure is a lot of text
    right, so that's what you've got written down
    ok that came through twice on my screen
    she said yes, we're engaged!
    my friend always says book it
    the email said confirm here
    he goes "just do it" lol
    it says type yes
    last time i said yes and got the wrong thing
    the lady on the phone told me it was all fine
    my horoscope says say yes to everything today
    your advert says book it in seconds, ha
    i told the other company to go ahead and they vanished
    the sign outside said ok for dogs
    my kid keeps shouting yes at the phone
    someone typed ok on my phone, wasn't me
    the review said perfect, five stars, who knows
    yes is a great band
    knock knock
    just do it, nike lol
    ok computer, great album
    say the magic word first
    simon didn't say go ahead
    yes minister was a good show
    i'd say yes but then what would we talk about
    you ask that to all the customers i bet
    is this a proposal? you haven't even got a ring
    book em danno, always loved that show
    confirm or deny, sounds like a spy film
    wish i could say yes
    if only i could go
    would be nice, sigh
    i'd love to, in another life
    one can dream, right
    i wish everything was that easy to approve
    hope one day i can just say book it
    if i were rich it would be an instant yes
    would have been perfect last week
    oh to be someone who just says go ahead
    i got a parking fine
    fine weather today
    the fine print is tiny
    turn right at the lights
    my right knee hurts
    i know my rights
    be right back
    right now i'm driving
    serves me right for asking
    it's the door on the right
    i'm reading a good book
    you do everything by the book huh
    my book club meets there
    that's one for the books
    gotta go, doorbell
    go figure
    here we go again
    go away
    there you go again with the questions
    i'm always on the go these days
    let me have a go at reading that
    the light just went green, go go, sorry talking to my driver
    are you ok?
    i live in Tulsa OK
    ok google set a timer
    my cat's ok now thanks for asking
    i'm feeling fine, and you
    sure is hot out
    for sure the worst week i've had
    slow and sure, that's my nan
    i use Sure deodorant
    make sure you're listening
    my boss is such a yes man
    yesterday was a nightmare
    yes dear, in a minute, sorry that was for my wife
    practice makes perfect i guess
    a perfect stranger helped me with this app
    good morning
    good lord
    great scott
    my great aunt used to go there
    the printer's out of order
    my confirmation was at that church
    correct me if i'm wrong, you're a robot
    they went ahead of us in the queue
    it's a big deal for our family, this trip
    all right for some, eh
    absolutely pouring down here
