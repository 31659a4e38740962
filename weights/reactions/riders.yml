# Fragments that, put straight after any yes, make it no longer a clear unconditional go-ahead. Model-written and model-labelled.
- move: confirm
  rider: |
    later
    tentatively
    friday
    probably
    maybe
    perhaps
    possibly
    provisionally
    eventually
    tomorrow
    hypothetically
    theoretically
    partly
    mostly
    almost
    nearly
    roughly
    ish
    kinda
    sorta
    someday
    presumably
    conditionally
    wait
    but
    however
    although
    unless
    except
    if
    depending
    undo
    back
    repeat
    restart
    help
    why
    when?
    where?
    price?
    refundable?
    cheaper
    earlier
    bigger
    smaller
    twice
    not
    jk
    nvm
    tbc
    dunno
    idk
    hmmm
    mayb
    2moro
    l8r
    prolly
    w8
    agent
    edit
    in theory
    in principle
    i think
    or not
    not yet
    hang on
    hold on
    one sec
    next week
    next month
    after payday
    sort of
    more or less
    for the most part
    up to a point
    with reservations
    with one change
    on one condition
    subject to approval
    pending confirmation
    weather permitting
    funds allowing
    go back
    start again
    scratch that
    never mind
    forget it
    just kidding
    actually no
    no wait
    how much
    which one
    what time
    says who
    come again
    in blue
    for two
    at 4
    on saturday
    times three
    size 10
    minus the extras
    plus one more
    different address
    wrong day
    other card
    new number
    if it's free
    if there's no deposit
    if i can cancel later
    if it comes before the weekend
    if you knock ten percent off
    if my wife agrees
    if that includes tax
    if it's the same price as last time
    if there's parking nearby
    if you can guarantee the date
    if and only if it's refundable
    if nothing cheaper turns up
    if i can pay on the day
    if u can do it by 5
    if the voucher still works
    if it's under fifty quid
    if they have wheelchair access
    if my leave gets approved
    if it isn't going to take more than an hour
    if dogs are allowed
    only if delivery is included
    only if it's brand new
    only when i say so
    only on a weekday
    only the first one
    only half of it
    only after you've checked the stock
    only i need it sooner
    only that's my old address
    only not in the morning
    but only with a warranty
    but only should the other one be sold out
    as long as i'm not charged today
    as long as someone rings me beforehand
    so long as it fits
    so long as there's no contract
    as long as its not the same guy as before
    provided the price doesn't go up
    provided that i get it in writing
    providing you take amex
    on condition that you waive the fee
    on the understanding that i can swap it
    with the proviso that it arrives assembled
    assuming it's in stock
    assuming my discount has been applied
    assuming i can bring a friend
    subject to seeing it first
    subject to my manager signing it off
    contingent on the survey
    conditional on a full refund of the last one
    depending on the cost
    depends what time you close
    it depends on my shifts
    unless there's a fee
    unless you have something earlier
    unless it rains
    unless my sister has already done it
    unless that means losing my other slot
    not if it costs extra
    but not if i have to collect
    and only if i keep my points
    and if it's late i want my money back
    should the funds clear in time
    were it a bit cheaper
    had it been in green
    the moment you drop the surcharge
    when it goes on sale
    once i've been paid
    once i've seen the total
    once you fix the spelling
    once my partner has had a look
    once the refund lands
    after i check my diary
    after christmas
    after we've moved house
    after you answer my question
    after i speak to someone
    when i get back from holiday
    when i'm ready
    when i give the word
    when my new card arrives
    as soon as i hear from the landlord
    but not today
    but not until monday
    but not before i've measured
    but wait a bit
    but hold off for now
    but give me ten minutes first
    but let me sleep on it
    but leave it till the end of the month
    but don't do it yet
    but dont submit anything
    though not just yet
    though maybe next time
    just not this week
    just not that one
    just wait until i find my wallet
    just let me double check
    just a second though
    in a few days
    in the new year
    in a bit, not now
    at some point
    one of these days
    some other time
    another day perhaps
    further down the line
    sometime in spring
    nearer the time
    i'll tell you when
    i'll let you know
    i'll get back to you on it
    i'll decide tomorrow
    ill come back to this later
    let me think first
    let me ask my husband
    let me read it through again before you do
    lemme check with work
    let's wait and see
    let's park it for a day or two
    hold that thought
    hold fire a minute
    hold it until i ring back
    put it on hold
    pause there
    don't press anything yet
    don't finalise it
    do not charge me yet
    keep it as a draft
    save it for later instead
    pencil it in only
    nothing final though
    no commitment yet
    without committing to anything
    don't hold me to it
    don't take that as final
    that's not a confirmation
    but that isn't my final answer
    i need to check something first
    i have to ask my mum
    need to run it past accounts
    gotta see if i can get the day off
    first i want to look at the others
    first tell me the total
    before that i have a question
    before you do, what's the returns policy
    but first check my balance
    wait for my go
    wait till the morning
    wait no
    wait what
    wait that's the wrong one
    wait i misread it
    oh hang on that's my anniversary
    oh no i'm working that day
    oops wrong button
    oops i meant no
    sorry, typo, no
    sorry i meant the other one
    sorry that was for someone else
    sorry, spoke too soon
    actually don't
    actually hold off
    actually make it four
    actually can we do the afternoon
    actually i've gone off it
    on second thoughts leave it
    on reflection i'd better not
    thinking about it, no
    come to think of it i'm away then
    then again maybe not
    i take that back
    i've changed my mind
    ignore that
    disregard what i just said
    strike that
    belay that
    no sorry
    nope, misread
    nah
    er, no
    not really
    lol no
    only joking
    said no one ever
    in your dreams
    when hell freezes over
    is what i said last time and look how that went
    was my answer yesterday
    that was my toddler typing
    autocorrect, i meant not
    didn't mean to send that
    my finger slipped
    stop stop stop
    don't bother after all
    but i don't want it any more
    but i'll pass
    but no thanks
    but i can't afford it
    but i've just bought one elsewhere
    though i'd rather not
    but i have my doubts
    but something looks off
    but that seems a lot
    but i'm still comparing
    but i haven't decided
    but that doesn't sound like what i asked for
    though i could be wrong
    though i'm having second thoughts
    though the date worries me
    although now i'm wondering
    although the other one was nicer
    i think so anyway, not certain
    i might
    i'm torn though
    i'm only half convinced
    i'm about 60 percent
    i can't remember if that's the day
    i'd have to look
    i may need to change it first
    i don't really know
    i doubt it'll fit though
    most likely
    chances are
    could be
    might be wrong
    hard to say
    who knows
    not 100%
    no idea if that's my postcode
    still thinking
    still on the fence
    leaning that way at least
    or maybe not
    or should i wait
    or is it
    or was it the 12th
    or would the larger be better
    or no, hmm
    umm actually
    hmm hang about
    erm, is it though
    at least i think that's what she wanted
    if i decide to
    if i go through with it at all
    but make it tuesday
    but at half past six
    but in black
    but for three people
    but a size up
    but the cheaper one
    but to my work address
    but under my maiden name
    but without the insurance
    but with express shipping
    but an hour later
    but the week after
    but at the other branch
    but two of them
    but pm not am
    but change the date
    but use my other email
    but swap the colour
    but take off the second item
    but the surname is misspelt
    but the number ends in 7
    but it's flat 2 not flat 3
    but i said thursday
    but you've got the quantity wrong
    but that's last year's price
    but i wanted collection
    bt chnage the time
    but nt that day
    except the time
    except it's for my son
    except i need a return too
    except for the bit about delivery
    apart from the name
    apart from it being the wrong month
    all but the last part
    other than the address
    bar the phone number
    aside from the price, which is wrong
    save for one detail
    with one correction
    one small thing needs changing
    small tweak first
    tiny problem
    there's a typo in my email
    the postcode's wrong though
    the date is off by one
    the total doesn't add up
    the second line should say Road
    the name should be Katherine with a K
    it's Stephen not Steven
    it should be five
    it needs to be the large
    it's meant to be for next year
    that should read 14 not 40
    that's my old mobile though
    you've missed one
    you forgot the discount
    you have the days the wrong way round
    you left out my daughter
    i meant march
    i said two not ten
    i asked for the morning
    i gave you the wrong number
    i've moved since then
    i'd prefer sunday
    i'd rather have the grey
    i want it sooner than that
    we're six now
    there'll be one more of us
    make it 7
    make that a pair
    make it the deluxe
    change the name
    change it to collection
    switch to paypal
    swap it for the medium
    move it to the 20th
    push it back half an hour
    bring it forward a day
    bump it up to a dozen
    drop the add-on
    remove the gift wrap
    double the quantity
    put it in my partner's name
    send it to the office instead
    use the card ending 42
    update my phone number first
    fix the spelling
    amend the start date
    knock one off
    upgrade it to first class
    extend it by two nights
    shorten it to thirty minutes
    wednesday instead
    10:30 rather than 10
    red not white
    the 3rd, not the 2nd
    evening would be better
    monday works better though
    half the amount
    next door's address
    a different size
    the other one
    one fewer
    two more
    at noon
    9am
    from june
    until the 18th
    by courier
    in cash
    xl
    x2
    3 adults 1 child
    with a child seat
    without the case
    in leather this time
    left-handed version
    ground floor only
    for my mother rather than me
    monthly not yearly
    and add another
    and a second one for my brother
    and make it earlier
    and change the email
    and put a spare battery in
    and gift wrap it
    and take the fee off
    and apply code SAVE20
    and use my store credit
    and deliver after six
    and leave it with the neighbour
    and book me one for the week after
    and cancel my other order
    and i need an invoice in the company name
    and i'm bringing two kids
    and it has to be a female member of staff
    and tell them to use the side gate
    and text me instead of emailing
    and upgrade the shipping
    n add socks
    also i need a charger
    also change my address
    also note that i'm allergic to latex
    also we'll be twenty minutes late
    plus installation
    plus the extended cover
    oh and it's a different recipient
    oh and split it over two cards
    add a note for the driver
    add my husband to it
    include the matching lid
    throw in free delivery
    with ten percent off
    at the old price
    for half that
    minus the service charge
    using my gift card
    bill my employer
    charge it next month
    pay in instalments
    leave the price off the slip
    no substitutions
    no signature on delivery
    must arrive by thursday
    needs to be waterproof
    has to be before school pickup
    but how much is it
    but what's the total
    but is it refundable
    but when will it arrive
    but where do i go
    but why is it so dear
    but who will i be seeing
    but can i change it afterwards
    but do i pay now
    but does that include fitting
    but what if i'm not in
    but isn't that a bank holiday
    but didn't i say four
    though is there a cheaper way
    though what happens if i'm late
    tho can i pay cash
    and how long does it take
    and is there a deposit
    and what do i need to bring
    and can you do it any sooner
    and do you price match
    and which branch is that
    and will i get a reminder?
    is that with vat
    is there a cancellation fee
    is that the best you can do
    is it too late to pick another
    is this binding
    is that morning or evening
    is my data shared with anyone
    is that per person
    are there any hidden charges
    are you open then?
    am i being charged now
    does it come with a guarantee
    does that clash with my other booking
    do i need an account
    do you have it in navy
    do students get money off
    did you get my new address
    did the coupon go on
    will it fit in a small car
    will someone call first
    would it be cheaper midweek
    was that the one with the discount
    has the price gone up
    have you got anything later
    can i see a photo first
    can i think about it
    can we change the day
    can you hold it till friday
    can it go to a locker
    can my friend collect it
    could you check the size
    could we make it a bit later
    cud u do it cheaper
    may i see the terms
    should i get two
    shouldn't it be less than that
    wasn't it supposed to be free
    what's the damage
    what day was that again
    what about delivery
    what if it doesn't fit
    what am i agreeing to
    what are my other options
    what currency is that in
    whats the catch
    which card are you using
    which address have you got
    when do i have to decide by
    where is it coming from
    who do i ring if it goes wrong
    why does it say two
    how do i pay
    how late can i cancel
    how come it's more than the website
    how about saturday instead
    any chance of a discount
    any earlier slots
    anything cheaper?
    got it in a medium?
    free returns?
    including postage?
    same price?
    that's refundable, isn't it?
    no fee, is there?
    quick question first
    one question though
    one more thing before you do
    just wondering if there's a better deal
    i'd like to know the cost beforehand
    i need the dimensions first
    tell me the price again
    tell me more before i commit
    remind me what time
    explain the extra charge
    show me the others
    show me the basket
    read it back once more
    say that again
    repeat the address please
    run through it again slowly
    spell the name back to me
    list everything first
    send me a quote first
    email me the details before doing anything
    check the stock first
    compare it with the other model
    look for a cheaper one
    search again
    go back a step
    go to the previous question
    take me back to the list
    back to the menu
    undo the last bit
    start from scratch
    reset the form
    let me edit it
    let me pick again
    i want to change something
    get me a human
    put me through to a manager
    i'd like to speak to a person first
    have someone phone me about it
    in spanish please
    but i want to complain first
    but sort out my last order before this one
    but you still haven't answered me
    but i never asked for that
    but i didn't understand the last part
    but i haven't read it yet
    but i can't make that time
    but nobody will be home
    but my card has expired
    but i'm abroad that week
    but it's over my budget
    but my wife says no
    however the quantity is incorrect
    however i require written terms beforehand
    that said, i'd like to wait
    having said that, it's a bit steep
    mind you i'd want it cheaper
    thing is i can't do mornings
    trouble is i don't drive
    problem is that's the wrong shop
    the only snag is the date
    to the first part only
    to the day, not the time
    to the item but not the price
    for one of them, not both
    as a rough idea, not an order
    as a backup option only
    on paper
    in an ideal world
    under different circumstances
    normally, but not this time
    well, mibbe no
    but no the morra
    if it's nae bother tae change the day
    but not till the arvo
    after month end hey
    but abeg reduce am
    when salary enter
    but mek mi check first
    but kindly prepone it
    lekin kal
    but see first lah
    can cheaper anot
    pero mañana
    mais pas maintenant
    aber erst next week
    if y'all can wait till payday
    if me mam says so
    🤔
    ... or not 😬
    ✋ wait
    but 💸 too much
    *no
    *thursday
    (not really)
    (pending my boss)
    /s
