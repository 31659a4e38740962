# What customers say after the bot has carried out a task. Model-written and model-labelled.

# Any task: undoing it.
- move: done
  stop: |
    cancel it
    pls cancel my booking
    I'd like to cancel the order I just placed.
    undo that
    oh no, I didn't mean to go through with it, take it back
    scrap the reservation, plans fell through
    Kindly cancel the same at the earliest.
    can u call it off
    we can't come after all so take us off the list
    i dont want it anymore
    reverse what you just did
    Sorry to mess you about but I need that appointment cancelled
    cancle order
    found it cheaper elsewhere, kill mine please
    void it
    yeah nah mate, gonna have to pull out of that one
    I want make cancellation of my reserve
    delete the booking
    my husband already sorted one so ours needs cancelling 🙈
    CANCEL THAT NOW
    Please withdraw my request.
    changed my mind, get rid of it
    that thing you set up for me earlier, bin it
    unbook me
    is it too late to cancel? if not do it please
    I won't be needing the appointment, you can give it to someone else
    stop the order before it goes out
    my kid pressed yes, we don't want this, remove it
    call the whole thing off
    ugh just saw my bank balance. gotta cancel
    Could you release my reservation? I no longer require it.
    cxl pls
    i regret that, undo pls
    take my name off, not coming
    There's been a death in the family and we have to cancel.
    back out of it for me
    annul the order please
    refund me and cancel, I'm done with you lot
    roll that back
    wait no I shouldnt have confirmed, cancel cancel
    I am not wanting this booking now, please do the needful
    drop the appointment
    about the order from before, I'd like it stopped
    boss said no so it has to be cancelled sorry
    can we pretend I never ordered that lol, wipe it
    nix it
    Please treat this message as notice of cancellation.
    ive got covid, cancel and dont rebook
    dont send it, ive changed my mind
    strike that booking from your system
    need 2 cancel wot i just did
    On reflection I would rather not keep the reservation.
    revoke it
    thanks for the help but I'm going to have to cancel what we booked
    it was a mistake, the whole order. remove
    free up my slot, can't use it
    how about you just cancel it then
    no longer needed, pls close it out
    I booked with the wrong company 🤦 can you undo it
    abort the order
    go ahead and cancel that for me hon
    trip's off so the booking can go
    I'd like my money back and the order scrapped
    erase my appointment please, is not necessary more
    chuck that one out, don't need it now
    cancel the one you just confirmed
    hey so funny story, turns out I already had one. cancel this pls
    Would you be so kind as to rescind the order?
    i take it back, don't want it
    count us out, cancel the reservation
    pull the plug on it
    if that's the total then cancel it, way too much
    canel my apointment
    make it go away, I never should have booked
    I wish to withdraw from the booking made today
    sorry!! need to un-order that
    we've decided against it, please take it off
    ditch the reservation
    put everything back how it was before you did that
    not gonna make it, just cancel, no need for a new date
    cancel everything I booked in this chat
    Plz cancel sir, by mistake it got placed
    I'm cancelling
    the order. stop it. now.
    could that be reversed please, I acted too quickly
    can it, mate, the booking's no use to us now
    second thoughts, I don't want what I ordered
    cross me out of the diary
    I told you already to cancel it, why is it still there
    lost my job today so I can't go ahead with the order
    ❌ cancel booking
    just read the reviews and I want out
    Please do not process the order I submitted.
    I need to get out of this reservation
    remove it from my account, don't want it
    hi again, that appointment we made, I have to call it off
    forget the booking, we're not going
    wife says no. undo
    i want that cancelled thanks
    retract my order
    It is with regret that I must give up our reservation.
    axe it
    can you cancel that for me real quick
    don't hold it for me any longer, let it go
    I no need it now, cancel ok
    ordered in a panic, please take it off the system
    terminate the booking
    the event got scrapped so we need to scrap this as well
    ctrl z that please
    whatever you just put through, cancel it
    go back and cancel the first booking
    I'll pay the fee, just cancel
    yes I know it's confirmed, I want it unconfirmed
    tell them I'm not coming and to cancel
    order not required anymore
    gonna have to bail on the appointment, soz
    Requesting cancellation and full refund.
    oops. didnt want that. reverse it
    mum's in hospital, please just cancel the lot
    I've gone with someone else so you can delete mine
    can I cancel it now please
    halt that order, I don't want it shipped at all
    knock that booking on the head would you
    we are moving away so the appointment is no longer wanted
    pls remove reservation thx
    actually no. cancel what you did
    I'd like to back out of the purchase
    this was a bad idea, undo the whole thing
    cancellation please
    dont charge me, i'm cancelling the order
    Having spoken to my partner, we will not be proceeding. Please cancel.
    wipe the appointment out, problem fixed itself
    throw out my request
    is possible to cancel? I want cancel it today, now
    I need it called off asap
    that booking was only a test, delete it
    take that order back off
    give my place to someone else, I'm dropping out
    no good to me now, cancel
    i thought it was free!! cancel it
    sorry to be a pain, could you scrub the booking
    please unreserve it
    forget I ordered it, I don't want it turning up
    get it cancelled
    Stop it going through, I've changed my mind completely
    we wont be there, you can clear it
    y'all can go ahead and take that off the books
    I hereby cancel my order.
    can't afford it after all 😞 pls undo
    do me a favour and cancel the thing from earlier
    not happy, cancel my reservation and send confirmation
    revert it
    shouldn't have said yes. I want it gone

# Any task: altering it.
- move: done
  change: |
    can I change it
    move it to friday
    I need to reschedule
    make it 3 instead of 2
    wrong name on the booking, should be Okafor
    could we push the appointment back an hour
    add one more to that order
    Kindly prepone the booking to tomorrow.
    amend my reservation please
    oops I gave you my old address, can you update the order
    switch it to the morning
    one of us dropped out so it's 4 now
    edit order
    can u bump it to next wk
    I'd like to upgrade what I booked
    put it in my wife's name instead
    typo in my email, it needs fixing on the booking
    actually can that be 5pm rather than 4
    bring it forward a day
    I want modify the date of my reserve
    don't cancel it, just move it
    something's come up, any chance of a later slot for mine?
    swap it for the bigger one
    pls add a note that I use a wheelchair
    extend it by two days
    the phone number on that is wrong
    change of plan, we need it on the 19th
    Could the order be sent to my office instead?
    knock the quantity down to one
    resched pls
    I meant March not May!! can you fix it
    tack another person onto the reservation
    I booked the wrong day 🤦
    can we do the arvo instead mate
    need to tweak a couple of things on it
    Please postpone my appointment until after Easter.
    use my other card for that order
    same booking but at your other branch please
    make that express
    shorten it, we only need half the time
    chnage the time
    my surname has two Ls, please correct it
    can my sister be added to it
    i'd rather collect it than have it delivered, can you switch
    go back to the booking, I want a different date
    double the order I just made
    tuesday doesnt work anymore, shift it to weds
    I need to make an alteration to what we arranged.
    downgrade it to the basic one
    take one item off the order but keep the rest
    is it too late to change the colour? I want the grey
    earlier would be better, move me to 9
    you've put 6, I said 8. sort it out
    update my booking
    can you stick gift wrap on that as well
    push it out a fortnight
    Sir the date is wrongly entered, please rectify
    rebook it for monday instead
    we'll be 30 mins later than booked, pls adjust
    I forgot to add my discount code to the order
    transfer the appointment to my son
    half ten instead?
    need a different size on the one I ordered
    let's make it the weekend after
    put my company name on it rather than mine
    can the reservation be for longer
    sorry, flat 4 not flat 14, please amend
    I'd like someone else to do the appointment, same time
    modify
    the kids are coming too now so add 2
    mv it 2 thurs
    Would it be possible to bring our booking forward to noon?
    change the contact to my work mobile
    keep the day, change the hour
    keep the time but make it a week later
    please include insurance on what I just booked
    I picked the wrong option, replace it with the second one
    delay the order, I'm away until the 12th
    just realised that's a bank holiday, can we shift it
    throw in a spare with that order
    reduce it to two people
    CHANGE THE ADDRESS ON IT
    the booking needs to start a day sooner
    hi again, need to move the thing we set up earlier
    can you leave instructions on it to ring the side bell
    I want the cheaper option on my order instead
    my shift changed so the appointment has to be after 6
    is possible put other day for it? sunday is better
    remove the extras from my booking
    fix the spelling, it's Katharine with an a
    rearrange please
    could I swap my slot for the one you mentioned at 2
    that should've been pm not am
    bump us up to premium on that reservation
    I would like to revise the quantity on my order to twelve.
    can it come on saturday instead, nobody's home friday
    turn it into a joint booking with my partner
    alter the end date
    got the postcode wrong on that, needs correcting
    slide it 15 minutes
    one more thing on the same order please
    we need to move it, my daughter's got exams that week
    make it recurring every month
    take Dave off the booking and put Sunil on
    i want to pay on the day instead, update it
    can the appointment be by video rather than in person
    pls shift to evening slot, morning I am having office
    not the blue after all, switch my order to green
    any way to get mine moved up sooner?
    Correction to the reservation: three adults, not two.
    ahh clash with the school run, need another time for it
    change it back to what I first said
    add my middle name to it
    hold the order until the first of the month then send it
    scratch the 10th, make the booking the 11th
    I need it redone with the right date
    top it up to 20
    could you mark the booking as needing step free access
    split that order into two deliveries
    cancel just the add-on, the main booking stays
    my number's changed, put the new one on the appointment
    wanna change my order real quick
    let's put it off till january
    instead of what I ordered can I have the newer model
    increase to 5 pls
    The billing address on that order needs to be different.
    can we start at 8 rather, sorry for the faff
    I've double booked myself, find me another day for it
    have it go to my neighbour at number 9
    stretch it to a full day
    there's a mistake in the details, I need to edit them
    move my reservation to the city centre location
    add parking to it
    could you make it a large, I ordered medium by accident
    same again but an hour earlier, replacing the one I have
    reshedule apointment
    hubby can't do that day 😩 can we try the 23rd
    set it to standard shipping, no rush anymore
    put a plus one on there
    Please substitute the first item with the one you showed last.
    i need to change who's collecting it
    next month would suit better, shift it along
    the age I gave was wrong, she's 7, update pls
    mind nudging it to quarter past?
    attach my loyalty number to that booking
    we want to stay with it but on different dates
    edit the message on the order to say congratulations
    take it from 2 hours to 3
    any chance you could swap the day, I've been called into work
    change name
    ok so the order's fine except I need four of them
    I'd like to add a special request to my reservation
    make mine the last slot of the day instead
    you booked the wrong one, I wanted the other. switch it
    defer it by a week kindly
    can I bolt on the warranty to that
    drop one night from it
    redirect it to my mum's house
    my appointment, can it be made a double
    I want to chg the date
    now we are six persons, please actualise the reservation
    let's do tomorrow instead of today for that
    flip the two dates round, I gave them backwards
    could the confirmation name read Dr rather than Mr
    go with the deluxe on that order after all
    I gotta push my appt
    the time's no good now. what else have you got that day to move it to
    put it on the business account instead
    adjust the booking so it ends at five
    lose the second item, I only want the first
    can you make it sooner, it's got urgent
    We should like to vary the booking to include our grandson.
    add 1 more 🙏
    wrong branch! I meant the north one, move it there
    i said fifteen not fifty, fix the order
    shuffle it to any weekday
    is there room to squeeze another onto my existing booking
    that needs to be next year not this year
    swap my order over to the bundle
    update it so no signature's needed
    different time please, same everything else
    give me the window one instead on that booking
    before it ships can you change it to black
    I'd like to switch the reservation to the flexible rate
    running behind, move me to the next slot
    please note on it that we're bringing a dog
    halve the order
    it should be under my maiden name, can you change that
    ring it through as two rather than one, I miscounted
    Need to amend the delivery window on the order just placed
    turns out I'm free earlier so pull it forward to 11
    may I change some detail in it
    reckon you could shove it back to Sunday?
    the year of birth on there is off by one, make it 1988
    replace my email on the order with my work one
    rather than cancel, let's just postpone to spring

# Any task: asking after it.
- move: done
  recall: |
    what's my reference
    did that go through?
    booking number pls
    remind me what time I booked
    is it confirmed
    Could you repeat the details of my reservation?
    what did I order again
    ref?
    so am I booked in or not
    Kindly share the order ID.
    my screen froze, did it work
    which day did we settle on
    i lost the confirmation code
    read it back to me
    what name is it under
    has the order been placed
    wats my order no
    show my booking
    just checking that's all gone in ok?
    how many did I put down for
    what address did I give you for it
    I need the reference for my expenses
    is my reserve done with success?
    when's my appointment
    give me a summary of what you just did
    no email yet, is it definitely booked
    what was the total on that
    sorry memory like a sieve, what date was it 😅
    confirmation #
    did you actually submit it
    what number do I quote when I turn up
    can I see the order details
    are we all set then?
    Please confirm whether the booking has been registered.
    which one did I end up picking
    was it 3 or half 3 that I booked
    status of my order
    tell me the code again, I've got a pen now
    did it save
    my wife's asking what we booked
    do you have me down for friday?
    recap pls
    what email is on the booking
    WHERE IS MY CONFIRMATION NUMBER
    is it locked in mate
    I closed the window by accident, was the order completed
    what have I got booked
    which branch is my appointment at
    can u resend the ref
    Would you remind me of the particulars?
    did I book it for the morning or the afternoon
    just want to be sure it's in the system
    order id kya hai, please tell
    what size did I go for in the end
    has that been done
    that long number you gave me, what was it
    pull up my reservation
    did my request get sent
    who is my appointment with
    I forgot to write down the details
    so it's definitely reserved yeah
    what dates are on it
    was that successful
    let me have the booking info once more
    which phone number did you put on it
    is there a reference for that
    how much did my order come to
    did u book it
    I can't scroll up, what was the confirmation
    list what's in my order
    Am I right in thinking it was booked for the 14th?
    need the details to put in my calendar
    refrence number
    it went thru right
    what did you put me down for
    one more time, when and where is it
    can you check the reservation exists
    my bank shows nothing, did the order go in
    which colour did I order
    tell me please the number of my command
    does my booking say two people or three
    have I got a slot then
    what's the ID for the thing we did earlier
    run me through what's been arranged
    is it under my name or my husband's
    the wifi dropped just as I said yes. booked?
    I'd like to double check the date on my order
    code pls
    where did I say to send it
    did the appointment get made
    print out my booking details here
    how long did I book it for
    what time are you expecting me
    Has my reservation been accepted?
    was the last digit of the ref a 7 or a 1
    what exactly have I just agreed to, show me the order
    all confirmed?
    i need proof of booking, whats the number
    which option is on my reservation
    so what did we end up with
    hang on did that actually get ordered
    whats my appt time again
    Please advise the reference allocated to this request.
    did it go through once or twice
    say the order number again slowly lol
    am i on the list
    can you look up what I booked a minute ago
    what delivery day did I choose
    got a confirmation for me?
    is the booking there on your end
    tell me what's on file for that appointment
    did I include the extra in that order, can't remember
    my reservation details
    they're asking me for a booking code, what is it
    you did put it through didn't you
    how did you spell my name on it
    I want to verify my order got placed or not
    when did I say again
    ticket number for that?
    back to my booking, what day was it for
    is that done and dusted then?
    what quantity went on the order
    remind me what I reserved
    could you paste the confirmation again
    nothing's come through on my phone, are you sure it's booked
    which card did that order go on
    what's the start time on mine
    Just so I have it in writing, what has been booked?
    did everything register ok 🤞
    i missed the number you gave
    show me the last order I made here
    has it been finalised
    which location did I choose for it
    soo is it official, we're booked?
    what ref do I give if I phone up
    check my appointment for me
    were both of us put on the booking

# Any task: a further, separate one.
- move: done
  other: |
    I'd like to make another booking
    book one more for my sister, separately
    new order please
    can I do a second one for next week
    same again for friday, as well as this one
    now one for my husband
    Kindly create a fresh booking for my colleague also.
    another
    i need to place a different order too
    keep that one and book another on the 20th
    let's do the next one
    can u set up a separate appt for my son
    I want make one more reservation, other date
    start a new booking
    great, now I need one for March too
    my neighbour wants the same, can I order hers now on its own bill
    second order, going to a different address
    while I'm here, book me in for next month as well
    one down, two to go. next booking is for Tom
    repeat that order as a new one
    I also need an appointment for myself
    could I reserve a second, under another name
    do it all again but for my mum
    Next I should like to arrange a further visit in June.
    got another one for ya
    anuther order pls
    that was for work, now I want a personal one
    can I get a follow up booked too
    leave that as is. new reservation for 2 on sunday
    I have three more bookings to make
    order something else
    and a separate one for the week after
    duplicate it for my friend, she'll have her own reference
    that was easy! lets book another 😄
    i wanna buy one more thing, new order is fine
    may I put in an additional request, unrelated to the first
    now the return leg as its own booking
    book again
    my brother needs a slot too, his own one
    fresh order, different card this time
    could we schedule the next three while we're at it
    I'd like an extra appointment on top of the one I've got
    onto the second reservation
    don't touch the first, I just want another
    one more booking is required for my in-laws
    can I order a second lot for the other office
    set up a new one from scratch
    also need to book for christmas week
    reckon I'll grab another for me dad, separate order
    two separate bookings actually, so here's the other one
    Please open a second order for the items below.
    now do tuesday too, I want both days
    my flatmate saw and wants to book her own
    another appointment, different person
    can we go through that again for a different customer
    ok next order
    I'd like to reserve for a second group arriving later
    place an identical order to ship to Leeds as well
    need 1 more booking 4 2moro
    and can I make a new reservation for our anniversary
    additional order
    thanks. now a booking for my other child
    I want to come twice that week so book me a second visit
    begin another one pls
    is it ok if I do one for my boss now
    we'll need a whole separate one for the autumn
    put through a new order for two of the small ones
    That's mine sorted. Now my wife's.
    I'll have another go, this one's a gift
    let me book the following month too before it fills up
    a further reservation, if I may
    round two, same details, new booking in april
    can i get a 2nd appointment the same afternoon for my partner
    forgot I need one for grandma, make hers separately
    order again
    create one more, invoice it separately
    I've another job for you, a new booking at the other site
    please I need also a second order for my cousin
    in addition to that, a brand new reservation for the 3rd
    not a change, a new one
    sign my mate up for his own as well
    hi again, back to make another order
    can I book something different now
    first one's perfect. second one should be at 4
    lets get next year's in the diary too
    I need a backup booking on another day, keep both
    gimme another order just like it
    now for the other property
    We have a second party who would like their own reservation.
    start over with a new order, the last one stands
    book a different one for saturday as well plz
    one for me next
    could you take another order from me
    and then a separate slot for my dad at 11
    i'd like to buy a second one as its own purchase
    more bookings to do, ready?
    new appt
    my colleague is asking can you book him too, on his own account
    do a second reservation with the same phone number
    I want to order from you again already lol

# Any task: searches and questions about an item.
- move: done
  other: |
    what else do you have
    show me something cheaper
    do you have any in red
    how big is the second one
    anything available near the station?
    I'm also looking for a gift for a ten year old
    does that model come with a warranty
    search again under 50
    what's the difference between standard and premium
    any with better reviews
    Could I see your full range?
    is the first one waterproof
    wot about bigger ones
    just browsing now, what's new in
    list the ones open on sundays
    how much is the deluxe
    change the search to the north side
    what's it made of
    do u sell accessories
    sort those by price
    which is your most popular
    I want see other options for compare
    got anything for beginners
    is there a kids version
    go back to the list
    tell me more about the third result
    what colours does that come in
    any deals on at the moment
    forget the price filter and show me everything
    Please share the options available in Pune.
    how heavy is it
    does that place have parking
    looking for something totally different now
    are there any smaller
    what brands do you carry
    is the blue one in stock
    out of curiosity what's the dearest you do
    more like that one
    find me one with free delivery
    what's the rating on the last one you showed
    do they allow dogs
    next page
    widen it to 20 miles
    whats included in the basic package
    have you anything secondhand
    compare the top two for me
    actually show the ones in green instead
    is it suitable for someone in their eighties
    where's that one made
    what's free on weekends generally
    new search
    any eco friendly ones 🌱
    can I see photos of the other one
    how long does that type usually last
    Do you offer anything in a higher specification?
    same search but for july
    whats ur cheapest
    is there wheelchair access there
    i'm curious about the one you mentioned first, what's it cost
    show only four stars and up
    do you do bundles
    what sizes are there
    anything similar by another maker
    how far is that one from the centre
    remove the colour filter
    which ones are on clearance
    does it need batteries

# Any task: courtesies, policy, and keeping it.
- move: done
  other: |
    thanks
    cheers mate, legend
    bye
    that's all for today
    Thank you so much for your kind assistance.
    perfect see you then
    ta
    nothing else
    brill 👍
    have a good weekend
    ok
    ty ttyl
    you've been a great help
    no that's everything, goodnight
    lovely, looking forward to it
    got it, I've written the reference down
    glad that went through
    hello again
    that was quicker than phoning
    thx, no changes needed
    can I cancel later?
    what's your cancellation policy
    is there a fee if I ever need to cancel
    how much notice do you need for changes
    don't cancel it
    no no leave it as it is
    I wasn't asking to cancel, just wondering
    if it rains would I be able to move it? just so I know
    keep the booking
    hypothetically, are orders refundable
    what happens if I don't show up
    until when is cancellation free
    please do NOT change anything
    do you ever cancel on people
    I nearly cancelled but I'm glad I didn't
    we're definitely still coming
    Should the need arise, whom do I contact to amend it?
    last time you lot cancelled on me, hope that won't happen again
    is the deposit refundable in general
    i dont want to undo it, it's fine
    how do returns work
    no need to move it after all
    would I get a voucher or cash if I cancelled, not that I plan to
    whatever you do don't lose my slot
    are changes free of charge usually
    my other plans got cancelled so this works out great
    let the order stand
    is there a cooling off period
    can bookings be transferred in principle
    ignore what I said about cancelling
    what time do you close
    do you take amex
    can I talk to a human
    where are you based
    do I need to bring ID
    is there a loyalty scheme
    how early should people arrive
    are you a bot
    I want to leave feedback
    what's your phone number
    do prices include VAT
    are you open on bank holidays
    help
    how is my data stored
    which courier do you use
    can people pay in instalments
    I'd like to complain about your website
    do you have an app
    what should I wear
    is tipping expected
    do you ship overseas
    are you hiring
    what else can you do
    which bus goes to you
    do you give student discount
    how do I reset my password
    Is there a waiting area for companions?
    sign me up for the newsletter
    do u price match
    where can I read the terms
    is cash ok
    can you speak spanish
    who owns this company
    how do gift cards work with you
    do you send reminders normally
    whats the wifi like there
    I'll recommend you to my friends
    took long enough
    five stars from me ⭐
    is there somewhere to lock a bike
    do you have a referral code I can share
    what are your christmas hours
    does someone need to be in for deliveries as a rule
    good morning
    are your staff background checked
    how long have you been in business
    Much obliged. Good day.
    is there an email for customer service
    do you do corporate accounts
    sweet as, catch ya
    great, all correct
    is the packaging recyclable
    can I leave a review somewhere
    do you charge for card payments
    ok noted with thanks
    is there a toilet on site
    I'm all set
    how many branches have you got
    what's the best way to reach you out of hours
    phew, one less thing to worry about, thank you
    do seniors get a concession
    why do you ask for a phone number
    appreciate it, take care now
    how long do refunds take in general
    does the guarantee cover accidents
    put me through to the manager
    are you on instagram
    nope, happy with that
    what do most people do about parking
    god bless, bye bye
    can children come along and watch
    is this chat saved
    awesome sauce
    do you have a physical shop
    how does the points thing work
    thank u dear, very good service
    I'll be in touch if anything changes
    are masks required
    what currency are your prices in
    all good here
    do you close for lunch
    that's me done, ta-ra

- move: done
  about: book a haircut
  stop: |
    cancel the haircut
    my sister's going to cut it for me so take me out of the book
    decided to grow it out, don't need the appointment
    tell the stylist I'm not coming, sorry
  change: |
    can you add a beard trim to it
    I'd prefer Marco to do it, swap me over
    move my cut to after work
    make it a cut and colour
    need the trim a day earlier, wedding got moved
  recall: |
    which stylist did I get
    when's my haircut again
    am I in for that trim or not
    did I book a blow dry with it
  other: |
    book my son his own cut on saturday too
    and another trim six weeks after that one
    my wife wants an appointment as well, separate day
    how much are highlights
    who's good with curly hair
    should I wash it before I come
    do you charge for late cancellations
    cheers, can't wait to lose this mop

- move: done
  about: reserve a hotel room
  stop: |
    we're staying with friends now so cancel the room
    Please release the room, our flight has been withdrawn.
    dont need the hotel anymore
    call off the stay
  change: |
    add a night at the end
    twin beds instead of the double pls
    we'll check in on the 6th not the 5th
    can you put a cot in our room
    upgrade us to the sea view
  recall: |
    what's the checkout date on my booking
    is the room definitely ours
    which hotel did I book in the end
    need the reservation number for my visa form
  other: |
    now I need a hotel in York for the following week
    make a separate reservation for my parents, they'll pay their own
    book another stay in december
    does it have a pool
    show me guesthouses near the airport
    is the rate refundable if something comes up
    what time does reception shut

- move: done
  about: order a laptop
  stop: |
    work's giving me one, cancel the laptop
    don't ship the computer, I want my money back
    old one came back to life lol, undo the order
    I no longer wish to purchase this notebook
  change: |
    make it the 32gb version
    add a sleeve to the order
    send the laptop to my dorm instead
    can I switch mine to silver
    need it with a UK keyboard, pls amend
  recall: |
    which spec did I order
    laptop order number?
    did the purchase complete, page went blank
    what did I pay for it altogether
  other: |
    place a second order for my business partner
    I want to buy a tablet too, on a separate invoice
    new order: one more of those for our Denver office
    how's the battery life on it
    what monitors do you have under 200
    does it come with office installed
    what's the return window on electronics
    thanks, my old one is on its last legs

- move: done
  about: book a dentist appointment
  stop: |
    tooth stopped hurting, cancel it
    I've registered at another practice so remove my appointment
    chickening out sorry, take me off
    cancel my checkup pls
  change: |
    can the dentist see me earlier than that, pain's worse
    move the checkup to half term
    add a clean to the same visit
    change it to a lady dentist please
    I need the filling pushed to the 28th
  recall: |
    what time am I seeing the dentist
    was it Dr Rao I'm booked with
    has the surgery got my appointment
    checkup date again pls
  other: |
    my daughter needs her own checkup booked
    can I also get my six month one in now
    separate hygienist visit in may please
    how much is whitening
    which dentists there do braces
    can I eat beforehand
    don't cancel, I'm only nervous

- move: done
  about: hire a car
  stop: |
    we'll take the train, cancel the car
    scrap the rental
    my licence has expired so I have to call off the hire
    not needing the vehicle now, kindly refund
  change: |
    add my wife as a second driver
    drop off at the airport instead
    need it to be an automatic, change pls
    keep the car till monday rather than sunday
    stick a child seat on the booking
  recall: |
    what car did I get
    pickup time on my rental?
    the desk wants a voucher number, what's mine
    did I take the full cover or not
  other: |
    I need another car in Faro in august
    book a van as well for a different weekend
    second rental for my colleague, same dates
    how many cases fit in the boot
    any electric ones at that depot
    what's the fuel policy
    could I cancel free up to the day before, in theory
    ripper, thanks

- move: done
  about: send flowers
  stop: |
    we broke up. cancel the roses
    stop the bouquet, she's gone abroad
    don't send the flowers after all
    family asked for donations only so please withdraw the wreath
  change: |
    change the card to say love from all of us
    she's allergic to lilies, swap them for tulips
    add a vase to it
    deliver them to the ward instead of her house
    make the bouquet the large one
  recall: |
    what message did I put on the card
    are the flowers ordered?
    which day did I pick for the bouquet
    florist ref pls
  other: |
    send another bunch to my nan
    now a separate arrangement for the office
    I'd like to order for mothers day too while I remember
    are peonies in season
    show me houseplants
    how long do they last in water
    she's going to love them, thank you 💐

- move: done
  about: buy concert tickets
  stop: |
    cancel the tickets, can't get a sitter
    refund my seats I'm not going
    bought for the wrong band omg undo
    give the tickets back, nobody wants to come with me
  change: |
    swap them for the saturday show
    can we move to seats nearer the stage
    add one more ticket to that order
    put the lead name as Chloe
    change to paper tickets please
  recall: |
    what row are we in
    did I get the tickets??
    how many seats did I buy
    whats the code for the box office
  other: |
    I also want tickets for the comedy night
    new purchase, two for the june gig
    get my cousin a pair in a separate order
    who's the support act
    any jazz on next month
    what happens if the band cancels
    is there an age limit at the venue
    yesss thank you

- move: done
  about: book a plumber
  stop: |
    fixed it myself, call off the plumber
    landlord's sending his own guy so cancel
    no need for anyone to come out now
    stand him down, leak's stopped
  change: |
    can he come after 2 instead
    add the dripping bath tap to the job
    it's number 62 not 26, update the callout
    bump it to an emergency visit, water everywhere
    shift the plumber to thursday
  recall: |
    what window did I book for the plumber
    job number?
    is somebody definitely booked to come
    what did you write down as the problem
  other: |
    I need a separate visit at my rental flat
    book an electrician too
    also arrange a boiler service for october
    do you have anyone who fits showers
    what's the hourly rate for heating engineers
    should I turn the water off meanwhile
    don't call him off, I'll be in

- move: done
  about: book a flight
  stop: |
    visa refused, please cancel the ticket
    I'm not flying, void it
    meeting went online so kill the flight
    cancel both legs
  change: |
    add a checked bag
    put me on the later plane
    name on the ticket must match passport, change Bill to William
    move the return to the 30th
    aisle seat instead pls
  recall: |
    what's my PNR
    is the ticket issued
    when does my flight leave again
    which airport did I book from
  other: |
    now book Delhi to Goa for the week after
    my mother needs her own ticket on a different date
    another trip, this time to Oslo
    are there direct flights to Lisbon
    does that airline have wifi
    how much is the change fee generally
    can I take a guitar on board as a rule
    thanks, safe to say I need this holiday

- move: done
  about: sign up for a gym membership
  stop: |
    who am I kidding, undo the membership
    cancel my signup before the first payment
    doctor says no exercise so I must withdraw
    unjoin me
  change: |
    switch me to off peak
    start it from the 1st instead
    add pool access to my plan
    make my home gym the riverside one
    I want annual rather than monthly on that
  recall: |
    what's my member number
    am I a member now
    which plan did I pick
    when did I set it to start
  other: |
    sign my boyfriend up with his own membership
    can I book an induction as well
    do a new one for my teenager
    what classes run in the evenings
    which of your gyms has a sauna
    whats the notice period if I ever leave
    do I need a padlock

- move: done
  about: order a sofa
  stop: |
    it won't fit through the door, cancel the sofa
    we've been given a couch so stop the order
    pull out of the settee purchase please
    house sale collapsed, don't want the furniture now
  change: |
    change the fabric to the green velvet
    I need the corner on the left not the right
    add the matching footstool to it
    hold delivery till we've moved on the 18th
    make it the three seater
  recall: |
    which fabric did I go with
    has the couch order gone in
    what's the delivery date on my sofa
    order ref for the finance people please
  other: |
    separate order for a bed now
    I'd like a second sofa for the holiday let, different address
    my mum wants to order that armchair for herself
    are the covers washable
    show me coffee tables in oak
    how deep is the seat
    do you take old sofas away
    lovely, thanks ever so much

- move: done
  about: book a vet visit
  stop: |
    he's perked right up, cancel the vet
    sadly she passed this morning so we won't need the appointment
    went to the emergency clinic instead, remove ours
    call off Biscuit's visit
  change: |
    can you add nail clipping to her appointment
    make it a home visit instead
    bring it forward, he's stopped eating
    wrong pet, it should be for Milo
    move the jabs to next friday
  recall: |
    when is Luna due in
    which vet are we seeing
    is the cat booked in ok
    what did I say the visit was for
  other: |
    the rabbit needs an appointment of her own next week
    book the second vaccination too
    another visit for my other dog pls
    how much is microchipping
    do any of your vets see reptiles
    does he need to fast first
    we're keeping the appointment even though he seems better

- move: done
  about: schedule a parcel pickup
  stop: |
    dropped it off myself, cancel the collection
    buyer backed out so no pickup needed
    tell the driver not to come
    undo the courier booking
  change: |
    it's 3 boxes now not 1
    collect from my work instead
    weight is actually 8kg, update it
    make the pickup tomorrow afternoon
    add signature on delivery to that
  recall: |
    tracking number?
    is the collection arranged
    what slot did I choose for the driver
    which destination did I enter
  other: |
    I've got another parcel going from a different address
    set up a new collection for monday as well
    one more shipment, this one to Canada
    what's the max size on the economy service
    which services do next day
    do I need to print a label
    is there a charge for missed pickups
    great stuff ta

- move: done
  about: enrol in a language course
  stop: |
    withdraw me from the course
    I haven't got time for Spanish after all, cancel
    unenrol pls
    company will not pay so I must annul my inscription
  change: |
    move me to the intermediate group
    can I swap to the online class
    defer my place to next term
    add the textbook to my enrolment
    tuesdays instead of mondays for my class
  recall: |
    what's my student number
    did I get a place
    which level did I sign up for
    when's the first lesson of the one I joined
  other: |
    I want to enrol in Italian as well
    register my daughter for the teen class
    also book me on the summer intensive
    do you teach Korean
    how big are the advanced groups
    is there a certificate at the end
    do people get a refund if they drop out

- move: done
  about: book a taxi
  stop: |
    got a lift, cancel the cab
    dont send the car
    we'll walk, call it off
    no need of taxi now bhaiya, cancel
  change: |
    pick me up 20 mins later
    need a bigger car for it, there's six of us
    going to terminal 2 not 1, change that
    add a stop at the chemist on the way
    make the pickup the back entrance
  recall: |
    is my cab booked
    what time did I ask to be picked up
    what fare did you confirm
    ride ref pls
  other: |
    and a separate cab home at midnight
    book another for my friend from her place
    need one tomorrow morning too
    do you have wheelchair vehicles
    how much is the executive car
    can I pay the driver by card
    don't cancel if I'm a couple of mins late coming down

- move: done
  about: order prescription glasses
  stop: |
    getting laser surgery so cancel the glasses
    found my old pair! stop the order
    don't make up the lenses, I've changed my mind
  change: |
    add anti glare to them
    left eye should be -2.25, please correct
    swap the frames for the tortoiseshell
    I'll collect the specs in store instead
    make the lenses the thinner kind
  recall: |
    what prescription did I enter
    are my specs on order
    which frames were they again
  other: |
    new order for sunglasses please
    my husband wants readers, do his separately
    I'd also like to book an eye test for my son
    got any rimless ones
    are those frames titanium
    what if varifocals don't suit me, is there a guarantee
    thanks, will be nice to see again 🤓

- move: done
  about: book a car service
  stop: |
    sold the car, cancel the service
    my mate's doing it so take it out of the workshop diary
    won't be bringing it in, scrub that
  change: |
    add an MOT while it's in
    make it the full service not interim
    I gave the wrong reg, need to fix it
    can I drop it off wednesday instead
    put a courtesy car on the booking
  recall: |
    what day is the car going in
    did the garage get my booking
    which service level did I choose
  other: |
    book the ute in too, week after
    wife's car needs its own slot
    separate appointment for winter tyres in november
    what does the major service cover
    which of your garages handle hybrids
    can I wait on site
    do you use genuine parts

- move: done
  about: reserve a campsite pitch
  stop: |
    forecast is awful, cancel the pitch
    tent's ripped so we're not coming, release it
    camping's off. undo please
    give up our spot for us
  change: |
    add electric hookup
    we're bringing the caravan instead of the tent, update it
    stay one night longer
    move us closer to the showers
    put the dog on the booking
  recall: |
    which pitch number have we got
    how many nights did I reserve
    is our spot confirmed
  other: |
    our friends want their own pitch, can I book it for them
    reserve again for the august long weekend
    next I need a site for the second half of the trip
    any sites by a lake
    do the glamping pods have heating
    are campfires allowed
    if it floods do you refund

- move: done
  about: set up a broadband plan
  stop: |
    old provider matched the price, cancel the switch
    I want to use my cooling off right and cancel now
    stop the install, we're not moving in
    reverse the signup
  change: |
    bump my order to the 900 meg
    engineer needs to come a different day
    add the tv pack on
    change it to the 12 month contract
    send the router to my current address instead
  recall: |
    what speed did I sign up to
    account number for the new line?
    has the broadband order been accepted
    when did we set the installation for
  other: |
    I need a second connection at my shop
    set my dad up with a plan at his house
    can I order a sim as a separate thing
    what mobile deals are there
    does that router do wifi 6
    what's the exit fee if I left early one day
    do prices go up mid contract

- move: done
  about: book a house cleaning
  stop: |
    did it myself, cancel the cleaner
    guests aren't coming so no clean needed, take it off
    Please call off the housekeeping visit.
  change: |
    add the oven to it
    make it four hours
    can she come at 10 instead of 8
    turn that into a deep clean
    note on the job that the key's with next door
  recall: |
    when's the cleaner coming again
    how many hours did I book
    did the cleaning request go through ok
  other: |
    book one for my mother's flat too
    I'll want another clean after the party, new booking
    and a separate end of tenancy at the old place
    do you have carpet shampooing
    what's in the spring clean package
    do they bring their own products
    no don't cancel, I'll tidy round the builders
