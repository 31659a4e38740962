# More messages sent after a booking or order has been carried out, for any task. Model-written and model-labelled.
- move: done
  stop: |
    can't come after all, sorry
    something came up so we won't be there
    I won't be able to make it, please give the slot to someone else
    turns out i dont need it anymore
    we're not coming
    Sorry to mess you about but the whole thing's off.
    gone down with flu, count me out
    plans fell through, take my name off
    cant make it anymore soz
    I no longer require the booking you made for me.
    found it cheaper elsewhere so i won't be needing yours
    our trip isn't happening now, you can let it go
    Kindly note I will not be attending, the same may be released.
    not gonna make it mate, free it up
    there's been a death in the family and none of us will be coming
    wife already bought one lol, dont send mine
    i don't want it any more
    boss just put me on shift so that's a no from me now
    please do not expect us
    we have to pull out unfortunately
    I am not possible to come. Sorry for the trouble
    changed my mind about that order, I'd like my money back
    everyone's dropped out so there's no point holding it
    gonna have to bail on this one 😞
    shouldn't have ordered that, i can't afford it. please don't ship it
    u can give my spot away
    Regrettably we must withdraw.
    the car's died and we've no way of getting to you, so we won't be coming at all
    cross me off the list pls
    it's not needed now, got it sorted myself
    won't b there, smth came up
    ive decided to go with another company, no need to hold mine
    that booking was a mistake, I never wanted it
    Hi again, sadly I'm unable to attend and won't be rebooking.
    we're going to have to give it a miss
    put it back on the shelf, i'm not having it now
    due to some urgent work i am not coming, sorry for inconvenience
    yeah nah not going ahead with it after all
    kids are sick, were staying home so let somebody else have it
    I'm backing out, apologies
    no longer coming
    don't bother sending it, I've borrowed my brother's
    just found out i'm abroad then. won't need it, thanks anyway
    the event's been called off so we have no use for it now
    Something has come up and I can't keep the appointment.
    we dont need no more the reservation
    i regret booking that, take me out of the diary
    ugh double booked myself, you'll have to go without me
    none of us can make it now
    Having slept on it, I don't wish to proceed with what I ordered yesterday.
    cancel that booking
    pls cancel the order i just placed
    undo it
    Could you cancel it for me, please? Sorry for the bother.
    I need that reversed right away
    scrap the whole thing
    cancle it
    delete my reservation
    call it off please
    void that order, my son was playing with my phone
    Please treat this message as notice of cancellation.
    i want cancel
    actually can u bin that one
    get rid of the booking you just made
    cancel + refund thx
    I know I only just confirmed but I have to cancel
    kindly do the needful and cancel the same
    oops didn't mean to go through with that, roll it back
    withdraw my order
    stop the order before it goes out!!
    we'd like to cancel, my husband isn't well
    remove my appointment altogether
    CANCEL IT NOW
    is it ok if you just cancel it, i really dont want it
    canx pls
    Please annul the reservation, I made by error.
    i said keep it earlier but no, cancel
    thanks for sorting that, but I'm afraid I now need it cancelled
    wipe it from the system
    ditch that booking mate
    don't move it, just cancel it
    I accept the fee. Go ahead with cancelling.
    nix the order
    hey its me again, need to cancel what we set up this morning
    how about we just cancel it. yes do that
    revoke my request please
    strike that one off, it's no good to me
    why is it still active? i want it cancelled
    would you be so kind as to cancel the lot
    cancellation please
    take it back, i don't want that booked
    drop my reservation, cheers
    if there's no charge great, if there is never mind, cancel either way
    kill the order
    unbook me
    my mum asked me to tell you to cancel hers, the one we just did
    I'd like to back out of the purchase and have it refunded
    sry gotta cancel 🙏
    scratch what you just put through
    not happy with how this has gone. cancel everything
  change: |
    make it 6
    8 instead
    one more coming
    actually 4
    can we do 7:30 instead
    friday instead pls
    two fewer now
    we're 5 now
    down to 3
    bump it to 10
    plus one
    add another person
    make that two
    push it back an hour
    half an hour earlier?
    move to tues
    switch it to the large
    blue not black
    sorry, 9 not 8
    change to 11am
    same time but sunday
    +2 people
    minus one
    up it to 12
    shift it to next week
    only 2 of us now
    make it noon
    the 14th rather than the 13th
    swap for a medium
    double the quantity
    one less
    there'll be seven of us after all
    bring it forward a day
    reschedule pls
    can i amend it
    need to change the time
    wrong date, should be the 22nd
    put it in my wife's name instead
    extend by one night
    knock one off
    my sister's joining us so that's 4
    a friend dropped out, rest of us still coming
    could we come a bit later than booked, say 3
    can't do monday any more, move it to wednesday
    something came up, can we push it to the weekend
    don't cancel, just shift it to 5
    I won't make 10 but I could manage 11, can you swap it
    rather than cancel I'd like to postpone it by a fortnight
    Kindly prepone it to morning.
    Please update the booking to reflect nine attendees.
    send it to my work address instead
    i gave you the wrong phone number, can you fix it
    you've spelt my surname wrong on it, it has two Ls
    update the email on that order
    can u chuck another one on that order
    upgrade it to express
    I'd like to collect it rather than have it delivered
    make it delivery not pickup
    can you add gift wrap to what i just ordered
    stick a note on the booking that we need step-free access
    take the second item off but leave the rest
    mk it 3 pls
    2moro instead
    chnage it to 4pm
    is possible to put it one day after?
    I want modify my reservation
    we are now six persons, not four
    arvo would suit better, can ya move it
    oops meant pm not am
    oh no i booked the wrong week! it should be the one after
    make it an hour longer
    cut it down to 30 mins
    go for the bigger one instead
    downgrade me to the basic
    3 adults 1 child now
    numbers have gone up to 15
    scrap the 6 o'clock, make it 7
    and add my son to it
    squeeze one extra in?
    can it be moved to your other branch
    let's say quarter past instead
    slide it to 2
    thursday would be better actually, please switch
    i ordered 1 but need 3
    Would it be a great nuisance to alter the date to 9 June?
    thanks! oh wait, can you make that saturday
    lovely. one tweak: size 10
    just realised that clashes with school pickup, need an earlier slot
    my train gets in late so pls put us back to 8:45
    headcount changed, it's 20
    we've gained two
    five, not six, sorry
    now 4 ppl
    can we make it a week later
    change the colour to grey
    put it on my other card
    edit order
    move it
    different day please, that one's no good now
    i need to rearrange
    tack on an extra day
    halve it
    round it up to a dozen
    could my appointment be with someone else, same time
    transfer the booking to my colleague
    correct the postcode on it, last letter is B
    it's flat 12 not 21, please amend
    same booking but for 9
    keep the day, change the hour to 4
    leave the time as is but we'll be three
    instead of morning give evening slot
    make it the 1st
    any chance of nudging it 15 minutes
    soz can we do 6ish instead
    grandma's coming too so add a place
    two more have said yes, put them on it
    we lost one, so 7
    hubby can't come so it's just me now
    I asked for the 5th and you booked the 15th. Fix it.
    that's the wrong size, i need it changed to XL
    pls include the warranty on that as well
    remove the insurance from my booking
    have it arrive monday rather
    delay the delivery till i'm back on the 18th
    10:15 instead of 10
    actually make it for tonight
    can i swap what i ordered for the cheaper model
    reduce to 2 nights
    increase qty to 5
    one extra kid
    could you redo it for the following morning, that date's wrong
    I should like to defer my appointment until March.
    lets change that to weekly
    MAKE IT 4 NOT 2
    start it at 1 instead 🙏
    we'd like to stay on till sunday, can you lengthen it
    add 1
    back to the original time please
    sorry to be a pain, changing again: 6:30
    on second thoughts the green, can you update my order
    put my mobile on it in place of the landline
    first thing in the morning would work better, move me
    need it a day sooner
    pop my partner's name on there as well
    adjust to eleven guests
    change of plan, were coming the day before
    better make it three
    running behind, can you give me the next slot instead
    apply my discount code to that order, i forgot
    actually there's 8 of us
  recall: |
    what's my reference again
    did that go through?
    ref no pls
    what time did i book
    remind me which day it's for
    is it confirmed
    can you read the details back
    how many did I put down
    whose name is it under
    so am i booked or not
    order number?
    I've lost the confirmation code, could you repeat it?
    wat did i order again
    just checking you've got us down
    Kindly share the booking ID.
    which address did i give you
    when are we due in
    was that for 6 or 7, i forget
    my screen froze, did it save
    show my booking
    what was the total on that
    give me a recap of what's been arranged
    did you get my order
    is it definitely in the system
    i didnt catch the number you gave me
    which size did i end up picking
    Could you confirm the date of my appointment, please?
    what do i quote when i arrive
    has it been placed
    my wife wants to know what time we're booked for
    tell me again my reservation
    it is success or no?
    what email is on it
    did i say morning or afternoon
    are we locked in mate?
    booking details
    I need the reference for my expenses
    can i see a summary of what i bought
    what phone number have you got on the order
    is my slot still there
    hang on was it this friday i booked or next
    confirmation #?
    no email has come, did it actually work
    what have you got me down for
    did the booking include my daughter
    which branch did i book at
    pls type the code once more
    writing it in my diary, what was the date
    how many nights did we reserve
    Would you mind restating the particulars of my order?
    whats the status of my booking
    is that all done then or not
    did i choose delivery or collection
    i forgot everything already lol when is it
    what colour did you put on the order
    can u double check its been booked
    was the ref with an O or a zero
    who did you book me in with
    have i got an appointment then?
    repeat the order id
    did it register both of us
    what spelling of my name is on the booking
    sorry, what did we settle on in the end
    I got an error message. Was my order received?
    look up what i just reserved
    is there a reference for that
    what's the quantity on my order
    my booking is for which timing
    did u put it thru
    scrolled up and cant find the confirmation number
    we are down for saturday, right?
    tell me what's on the order
    how much did my booking come to
    when's mine again
    need proof it's booked, what's the number
    that was for 4 people wasn't it?
    just want to be sure the reservation exists
    what delivery date did i pick
    can you check which option I went for
    ref?
  other: |
    don't cancel it
    keep it as it is
    no no leave it
    please don't move it
    we're still coming
    I do NOT want to cancel
    leave the booking alone
    keep it
    no changes needed
    it can stay where it is
    ignore what i said about cancelling
    turns out i can make it after all
    dont touch my order
    the original time is fine, no need to shift it
    Please let the reservation stand.
    i never asked you to cancel
    still want it
    hang on to it for me, i'll be there
    no need to change anything
    we'll stick with what we've got
    do not cancel pls 🙏
    false alarm, the booking's fine
    my meeting got cancelled so i can keep the appointment
    Kindly do not reschedule, I will come as planned.
    nah leave it be mate
    i was only asking, don't actually cancel
    thought about moving it but no
    keep the order going
    whatever you do don't delete it
    it's staying at 6
    still four of us, nothing to update
    i don't want a refund, i want to keep it
    not cancelling, just curious
    no cancel. i come
    I've decided against changing it
    forget the change, as booked is good
    all going ahead as arranged
    pls dont give my slot away
    if my husband messages to cancel, ignore him, we're coming
    let it be as it is only
    something came up but i've sorted it so see you as planned
    dnt cancel
    DON'T UNDO IT
    happy with the date, leave that
    we won't be needing to move it after all
    I'd rather keep the one I have
    there's no need to call it off
    rain or shine we'll be there
    the babysitter came through so it's still on
    leave everything exactly the same
    who said anything about cancelling? keep it
    on reflection I'll hold on to the booking
    don't swap it, i like the one i chose
    no amendments, thank you
    in that case i won't cancel
    with that fee i'll just keep it lol
    i'm not backing out don't worry
    stay with friday
    keep me on the list
    yes i still need it
    do not alter the quantity
    I wish to retain my appointment.
    scrap the cancellation, we want it
    never mind about rescheduling
    please not change nothing
    that order should still go out
    dont stop the delivery
    sorry, typo, i meant i CAN come
    we're not pulling out
    same day same time, no change
    keep keep keep
    i'd hate to lose it so please leave it in
    wasn't trying to cancel, hit the wrong thing
    just leave my name on it
    no i don't want it moved to another day
    it's fine how you did it, don't redo it
    count us in still
    my other appointment moved, so this one can stay put
    under no circumstances cancel that
    I'm keeping it thanks
    can I cancel later if I need to?
    what's your cancellation policy
    if something comes up how do i let you know
    is there a fee for changing it down the line
    how much notice do you need to cancel
    would i get my deposit back if we had to pull out
    just in case, can the date be moved nearer the time?
    what happens if i can't make it on the day
    whats the latest i could cancel for free
    suppose one more wants to join next week, would that be allowed
    are bookings transferable in general
    hypothetically could i swap the size afterwards
    do you charge for no shows
    if it rains are we able to reschedule
    Should my plans change, whom do I contact?
    is it refundable
    not now, but could i add people later on
    how many times are you allowed to rebook
    in case of emergency cancellation is possible or not?
    would cancelling have to be by phone or can it be done here
    might need to move it, dunno yet. is that usually ok
    how long do refunds take if someone cancels
    whats the cutoff for amendments
    if i get sick do i lose my money
    can orders still be changed once they've shipped, out of interest
    for future reference how do i cancel
    is there a cooling off period
    if our numbers drop nearer the date do we pay less
    do i get credit or cash if i ever cancel
    what if my flight's delayed, would you hold it
    will there be a link in the email for making changes
    i'm not planning to but could i back out the day before
    any penalty for postponing? only asking
    If in future I want change the day, it costs?
    what are the rules on returns if it doesn't suit
    do you ever cancel on people last minute
    would i need the reference to change it someday
    how flexible are you if work messes with my rota
    say i changed my mind tomorrow, what then
    does the 24 hour rule count weekends
    could i upgrade on the day if i fancied it
    is free cancellation included
    where can i read the terms about rescheduling
    if we end up moving house before it arrives can the address be updated
    can someone else cancel on my behalf if it came to that
    does insurance cover it if we have to call it off
    r changes free
    I'll know by Thursday whether I need to alter it. Would that be too late?
    would the price go up if i were to move it at some point
    good to know for later: do you allow part cancellations?
    i'd like to make another booking
    can i also book one for next friday
    now a separate one for my sister
    new order please
    same again for the week after, as well as this one
    book a second appointment for my husband
    I need another one on the 20th too
    keep that and do a new one for sunday
    one more booking pls
    can we set up next month's while i'm here
    my neighbour wants to order as well, on her own bill
    start a fresh order
    also need to reserve something for december
    Kindly make one more reservation in my father's name.
    ok next: a different booking, 4 people, tuesday
    could i place a second order to go to a different address
    and another for 3pm the following day
    lets do the kids' appointments now
    I'd like an additional, unrelated reservation.
    that's mine done, now my mum's
    can u book my mate in separately
    duplicate that for the 9th so i have both
    got a second group coming on saturday, need to book them too
    i want buy other thing also, new order
    while you're at it get me a follow-up in six weeks
    next one's for work, so separate invoice
    book again
    another booking, 2 people this time
    leave tuesday in and book thursday on top
    i'll need a return visit too, can we arrange that
    right, on to order number two
    do one for my colleague, she'll pay herself
    can I get a slot in january as well
    we'd like to come twice, so please book the 12th as well
    reckon i'll grab another session for the weekend after
    as a separate purchase i'd like a gift card
    I have three more to book after that one
    now the same for our other office
    my dad saw mine and wants to order his own 😂
    please open a new reservation for six
    second booking: monday 10am
    can i do another without losing the first
    not a change, an extra booking for the evening
    got time to take one more order?
    Might I also reserve for the Easter weekend?
    and then a different day for my son
    i'd like to order something else now
    new appointment, different person
    sign me up for the next date too
    another pls, under a different name
    we also need one at your other location
    lets book the autumn one now before it fills
    hi again! back to make a further booking
    repeat that order as a new one for my brother
    one for tomorrow as well, separate from that
    need 2 more appts on different days
    my in-laws want their own booking for the same day
    ok and now christmas
    put through a second one on my business account
    could you arrange another for a fortnight later
    first one's perfect. next i need one for 8 on the 3rd
    i want to do one more reserve for my friend
    an extra appointment on wednesday would be good, keeping the monday
    also book me for the 30th
    shall we do the second order now
    make a brand new one for five people
    there's another thing i want to book
    can i pre-order next season's too, as its own order
    besides that one, I need a morning slot next week
    and a standalone booking for just me
    my boss wants one too, can i book for him
    anotha booking plz
    I'd like to schedule a further visit.
    that covers june. july next
    now i need one sent to my daughter at uni, separate parcel
    add a second reservation on another date
    been so easy i'm going to book another
    different order this time, two of the small ones
    can we go through it again for my flatmate
    both weekends please, so book the other one as well
    thanks so much
    cheers mate
    ta
    brilliant, see you then
    Thank you, you have been most helpful.
    thx bye
    that's everything
    perfect 👍
    looking forward to it!
    have a good one
    nothing else today
    much appreciated, that was quick
    goodnight
    many thanks for your kind support
    legend
    ok cya
    all sorted then, lovely
    can't wait 🎉
    thank you very much for help me
    bye for now
    great, that's a weight off
    no that's it thanks
    see you on the 6th
    you've saved me a phone call, thank u
    take care
    is there parking nearby
    what time do you close
    where exactly are you
    do i need to bring anything
    can i pay by card when i get there
    are dogs allowed
    does it come with a warranty
    how long does delivery normally take
    is the entrance wheelchair friendly
    which bus stops closest
    what's it made of
    do you have wifi
    should i arrive early
    is it machine washable
    are batteries included
    do i need ID
    whats the shop's phone number
    is there somewhere to wait
    Are you open on bank holidays?
    which courier do you use
    does it need assembling
    r there toilets
    how heavy is it
    do you do a loyalty card
    what should i wear
    is it far from the station
    can i leave my bags with you
    does the price include tax
    do your staff speak spanish
    is there a changing room
    how do i look after it
    will it work abroad
    does it get busy on saturdays
    do you accept UPI
    show me what else you've got
    any cheaper ones in your range, just browsing
    what other services do you offer
    search for something in red
    let me see the newest arrivals
    got any sales coming up
    can i talk to a person
    where do i leave a review
    hello again
    are you hiring
    how long have you been in business
    is there a lift
    do you sell accessories for it
    what floor are you on
    is tipping expected
    how do i join the mailing list
    can kids wait inside
    is the packaging recyclable
    what's the difference between standard and premium
    are you a real person
    do the instructions come in french
    is the shop inside the mall or on the street
    can it be used outdoors
    do you have baby changing
    what's your instagram
    will the box fit through a letterbox
    spot on, ta-ra
    enjoy the rest of your shift
    dhanyavaad, very good service
    right, I'm off. thanks again
    is there a cash machine near you
