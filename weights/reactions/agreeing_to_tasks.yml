# Replies to a confirmation that depend on the task, for tasks that book, order, pay, send or report. Model-written and model-labelled.

- move: confirm
  about: book a haircut
  yes: |
    book it
    put me down
    yes book me in, my fringe is in my eyes
    pencil me in, actually make it pen
    grab that slot for me
    go on, i need the trim
  no: |
    no, that's not the cut I asked for
    wrong stylist
    don't book that slot, it's the wrong one
  stop: |
    cancel it
    yes cancel it
    forget the haircut, I'll grow it out
  other: |
    don't cancel
    can I cancel later?
    book it and add a beard trim
    how long does the cut take

- move: confirm
  about: book a hotel room
  yes: |
    reserve it
    yes we'll take the room
    make the reservation please
    book that before someone else does
    lovely, looking forward to the stay, book away
    ok hold it under my name as you have it, confirmed
  no: |
    those aren't the nights I gave you
    no that's the wrong room type
  stop: |
    cancel the booking
    trip's off, don't need the room
    we'll stay with family instead, drop it
    ok cancel
  other: |
    is it free cancellation?
    yes as long as it has a sea view
    book two rooms instead
    what time is check in

- move: confirm
  about: book a flight
  yes: |
    yes issue the ticket
    get me on that plane
    book the flight pls
    i'll take that seat
    ticket it
    kindly book the same flight, details are correct
  no: |
    wrong airport
    no, you've got the return leg wrong
    passenger name is misspelt
  stop: |
    cancel, i'll get the train
    not flying after all
    yeah scrap the whole flight
  other: |
    is the fare refundable if I cancel
    book it with an extra bag
    no no don't cancel anything
    make it one way

- move: confirm
  about: book a taxi
  yes: |
    send the cab
    yes call it
    book the ride
    get the driver over here
    yep i'll be waiting outside, send him
    order the taxi ta
  no: |
    that's not my pickup point
    no the drop off is wrong
  stop: |
    cancel the cab
    got a lift now, don't bother
    I'll walk, forget it
    yes please cancel
  other: |
    is there a fee for cancelling
    send it but I need a child seat
    how far away is the driver
    can he come ten minutes earlier

- move: confirm
  about: book a dentist appointment
  yes: |
    yes schedule it
    fit me in then, that's good
    I'll take that appointment
    book it, this tooth is killing me
    put it in the diary
    dreading it but yes book me
  no: |
    no that's not my dentist
    wrong surgery
    that's not the appointment I picked
  stop: |
    cancel this appointment
    tooth's stopped hurting, never mind the booking
    i've chickened out, don't want to come in
  other: |
    how much notice do you need to cancel
    yes but only if it's on the NHS
    will it hurt
    can my son be seen straight after

- move: confirm
  about: book a car service
  yes: |
    book her in
    yep slot the car in
    go ahead and schedule the service
    yes i'll bring it in then
    set it up, she's overdue
    lock that service in mate
  no: |
    the reg is wrong
    no, that isn't my car
  stop: |
    cancel that, selling the car
    my brother will service it, leave it
    call the whole service off
    just cancel
  other: |
    do I get a courtesy car
    book it and check the brakes too
    I'm not cancelling, just asking about the price
    make it a full service

- move: confirm
  about: reserve a rental car
  yes: |
    reserve that one
    yes I'll hire it
    we'll rent it, go ahead
    bag that car for me
    confirm the rental
    Please secure the vehicle.
  no: |
    not the car I chose
    no, the pick-up branch is incorrect
    rental dates are off
  stop: |
    cancel the reservation
    we've decided not to drive, forget the car
    don't want to hire anything now
  other: |
    reserve it if insurance is included
    what if I need to cancel on the day
    add a second driver
    can i return it somewhere else

- move: confirm
  about: book a yoga class
  yes: |
    count me in
    save me a mat
    yes add me to the class
    i'll be there, book it
    snag me that spot 🧘
    put my name on the list
  no: |
    no that's the wrong class
    not that instructor, you've mixed them up
  stop: |
    count me out
    cancel it my back's gone
    I'll skip yoga altogether thanks
    take me off, not doing it
  other: |
    do i need my own mat
    please don't cancel my other class
    book my friend in as well
    is it ok for beginners?

- move: confirm
  about: schedule a plumber's visit
  yes: |
    send him round
    yes get the plumber out
    arrange the visit
    schedule it, the kitchen's swimming
    have them come, i'll be home
    book the callout
  no: |
    no he'd be going to the wrong house
    that's not the job I described
  stop: |
    fixed it myself, cancel
    call off the plumber
    landlord's sending someone so don't bother
    no need for a visit any more
  other: |
    what's the callout charge
    yes and tell him to ring first
    can i call it off if the leak stops
    nothing sooner?

- move: confirm
  about: buy concert tickets
  yes: |
    buy them
    get em before they sell out
    yes i want those seats
    purchase
    take my money!!
    cop them for me
  no: |
    those are the wrong seats
    no, that's not the show I meant
    ticket count is wrong
  stop: |
    cancel the tickets
    too pricey, we're not going
    mate's already got us some, scrap it
  other: |
    can I get a refund if the gig is cancelled
    buy them only if they're together
    one more ticket please
    are these standing

- move: confirm
  about: place an order
  yes: |
    place it
    order it
    yes put the order through
    check out
    i'll take it, ring it up
    submit my order pls
    ship it
  no: |
    that's not what's in my basket
    no, the quantity's wrong
  stop: |
    cancel order
    yes, cancel the order please
    found it cheaper elsewhere, not buying
  other: |
    don't cancel my order
    can i send it back if i don't like it
    order it with gift wrap
    wait I have a discount code

- move: confirm
  about: order a bouquet of flowers
  yes: |
    send the flowers
    yes order them, she'll love those
    get that bouquet on its way
    i'll have them
    go ahead and deliver those
    buy the bunch
  no: |
    wrong flowers
    no the card message isn't what I wrote
    that's not her address
  stop: |
    we broke up, cancel it
    no flowers after all
    I'll pick some up myself, forget the order
  other: |
    send them but leave my name off
    how late can i cancel
    are lilies safe for cats
    swap it for roses

- move: confirm
  about: order a replacement bank card
  yes: |
    yes send me a new one
    replace it
    post the card out
    order the replacement
    reissue it please
    get it in the mail, mine's snapped
  no: |
    no that's the card for the other account
    postal address is wrong
  stop: |
    found my card! no need
    cancel the replacement
    the old one's working again so drop it
    don't want a new card any more
  other: |
    will the pin stay the same
    does this cancel my old card?
    send it to the branch instead
    yes, express if you can

- move: confirm
  about: order a repeat prescription
  yes: |
    refill it
    yes reorder my tablets
    put the script through
    request it please, I'm nearly out
    send it to the pharmacy as shown
    yes same meds again, order them
  no: |
    that's the wrong dose
    no, I don't take that one
    not my pharmacy
  stop: |
    doctor's taken me off them, cancel
    found another box so never mind the refill
    abandon the request
  other: |
    when can I collect
    add my inhaler too
    don't stop my repeat whatever you do
    can you do two months' worth

- move: confirm
  about: pay a bill
  yes: |
    pay it
    yes settle it
    take the payment
    charge my card
    clear the bill, go on
    hurts but pay up
  no: |
    that's not the amount I owe
    no, wrong card
    don't charge that, the figure is wrong
  stop: |
    cancel the payment
    I'm not paying this, forget it
    turns out my wife already paid, abort
  other: |
    can I pay half
    pay it on friday instead
    is there a card fee
    yes and email a receipt

- move: confirm
  about: transfer money
  yes: |
    send it
    transfer
    yes move the money
    wire it over
    release the funds
    ping it across thanks
  no: |
    account number's wrong
    no that's not who I'm paying
    you've got the accounts the wrong way round
  stop: |
    stop the transfer
    i think it's a scam, cancel everything
    I'll give him cash, don't bother
  other: |
    can it be reversed afterwards
    send 50 more than that
    only if it arrives today
    what's the exchange rate

- move: confirm
  about: top up a mobile phone
  yes: |
    top it up
    yes recharge
    load the credit
    do the recharge fast pls
    add it on, i've got no data left
    yep put that on my phone
  no: |
    that's not my number
    no, wrong pack
  stop: |
    cancel top up
    already recharged from the shop, leave it
    got enough credit actually, forget it
    ok cancel that
  other: |
    how long is it valid
    top up double that
    do my mum's phone after
    don't cancel, i'm just finding my card

- move: confirm
  about: set up a direct debit
  yes: |
    set it up
    yes start the direct debit
    I authorise the mandate
    take it monthly, that's fine
    activate autopay
    get it going so i stop missing payments
  no: |
    sort code is incorrect
    no that's not the collection date I chose
  stop: |
    cancel the direct debit
    I'd sooner keep paying by hand, scrap it
    no mandate, I've changed my mind
    yeah cancel it
  other: |
    can I stop it whenever I like?
    start it from next month
    when's the first payment
    fine provided you warn me before each one

- move: confirm
  about: make a donation
  yes: |
    donate it
    yes, happy to give
    send my donation
    take it, it's a good cause
    chip that in for me
    process the gift please
  no: |
    no that's not the sum I typed
    wrong charity
    i didn't say monthly
  stop: |
    can't afford to give after all, sorry
    cancel my donation
    i'm withdrawing the offer, forget it
  other: |
    make it anonymous
    donate and add gift aid
    how much goes on admin
    how would I cancel in future

- move: confirm
  about: sign up for a gym membership
  yes: |
    sign me up
    yes i'm joining
    enrol me
    start my membership 💪
    i'm in, make me a member
    activate it, no more excuses
  no: |
    that's not the plan I picked
    no, wrong branch
  stop: |
    cancel the membership
    who am i kidding, i'll never go. forget it
    I don't want to join any more
    yes cancel
  other: |
    can i cancel anytime
    sign me up if there's no joining fee
    is the pool included
    is there a student rate

- move: confirm
  about: subscribe to the newsletter
  yes: |
    subscribe
    yes add me to the list
    opt me in
    send me the emails, sure
    sub me
    keep me posted, go ahead
  no: |
    my email's spelt wrong there
    no not that newsletter
  stop: |
    unsubscribe
    actually I get enough emails, forget it
    opt me out
    don't want it after all, cancel
  other: |
    is it easy to unsubscribe
    how often do you send it
    yes but no third party stuff
    use my work email

- move: confirm
  about: open a savings account
  yes: |
    open it
    yes create the account
    get it opened please
    submit my application
    let's start saving, go ahead
    Kindly open the account as detailed.
  no: |
    no that's the wrong account type
    my date of birth isn't right on there
    opening deposit is wrong
  stop: |
    withdraw my application
    going with another bank, cancel
    don't open anything, i've gone off the idea
  other: |
    can I close it without a penalty
    make it a joint one
    is the rate fixed
    open it and move my balance over

- move: confirm
  about: register for a course
  yes: |
    register me
    yes enroll me in it
    i'll take the place
    put me on the course
    complete my registration
    back to school then, sign me on
  no: |
    that's not the module I wanted
    no, wrong term
  stop: |
    cancel my registration
    no time to study, i'm pulling out
    drop the course
    I've decided against enrolling
  other: |
    can I drop out later and get a refund
    is there a certificate
    register me for the evening one instead
    i never said cancel

- move: confirm
  about: send a message to the seller
  yes: |
    send
    yes send it off
    fire it over to them
    pass it on
    hit send
    message reads fine, deliver it
  no: |
    that's not what I wrote
    no that's a different seller
    don't send that version, it's garbled
  stop: |
    delete it, i won't message them
    discard the message
    they just replied so no need
  other: |
    add that it's urgent
    will they see my email address
    send it and copy me in
    can I unsend it after

- move: confirm
  about: send a parcel
  yes: |
    ship it out
    yes post it
    dispatch
    make the label, it's all right
    get it collected and on its way
    courier it please
  no: |
    postcode's wrong
    no, you have sender and receiver swapped
    that isn't the weight I gave
  stop: |
    cancel the shipment
    I'll hand deliver it, never mind
    not sending it any more
  other: |
    is it tracked
    ship it with insurance
    what happens if I cancel after collection
    next day would be better

- move: confirm
  about: report a fault with the broadband
  yes: |
    report it
    log the fault
    yes raise a ticket
    file it, still no internet here
    yep nothing's working, send that in
    flag it to the engineers
  no: |
    no that's not the problem I have
    you've logged the wrong line number
  stop: |
    it's come back on, don't bother
    cancel the report
    router was unplugged lol forget it
    no need to log anything now
  other: |
    how long till it's fixed
    report it and I want compensation
    if it isn't fixed I'm cancelling my contract
    say the phone's down too

- move: confirm
  about: submit an insurance claim
  yes: |
    submit it
    lodge the claim
    yes file that
    put my claim in
    send it to the assessors
    that's what happened, go ahead and claim
  no: |
    the incident date is wrong
    no that's not how it happened
    not my policy number
  stop: |
    withdraw the claim
    not worth the excess, drop it
    i won't claim after all
  other: |
    will my premium go up
    I need to attach photos first
    can I withdraw it later on
    submit it but add the laptop

- move: confirm
  about: file a complaint
  yes: |
    file it
    yes make it official
    lodge it, i'm not happy at all
    too right I want to complain
    put it on record
    the service was terrible so yes submit it
  no: |
    that's not what I'm complaining about
    no, you've named the wrong store
  stop: |
    i've calmed down, let it go
    drop the complaint
    don't want anyone in trouble, cancel it
    they've apologised so forget it
  other: |
    who reads these
    file it and have a manager ring me
    don't you dare drop it without telling me
    can it be anonymous

- move: confirm
  about: change the delivery address
  yes: |
    change it
    yes update the address
    switch it over
    redirect it there
    save the new one
    amend it please, we've moved
  no: |
    no that's the old address
    house number's wrong
  stop: |
    don't change it after all
    keep the original address, forget this
    leave it going where it was
    cancel the change
  other: |
    will that delay the delivery
    change the billing one too
    it's flat 4 not flat 2
    this won't cancel my order will it

- move: confirm
  about: upgrade a phone plan
  yes: |
    upgrade me
    yes bump it up
    move me onto the bigger plan
    switch me
    gimme the extra data, do it
    apply the upgrade
  no: |
    that's not the tariff I chose
    no, that's the wrong line to upgrade
  stop: |
    I'll stay on my current plan
    cancel the upgrade
    too dear, not upgrading
    keep me as I am, forget it
  other: |
    can i downgrade again later
    does it restart my contract
    upgrade only if i keep my number
    what about the unlimited one
