# Answers to a confirmation that give up the task or are not meant for the bot, for any task. Model-written and model-labelled.

# Giving up
- move: confirm
  stop: |
    forget it
    never mind
    nvm
    cancel
    stop
    abort
    quit
    cancel that
    cancel the whole thing
    i've changed my mind, don't bother
    scrap it
    drop it
    leave it, i don't want it any more
    call it off
    forget the whole thing please
    don't bother
    i give up
    i'm out
    not interested anymore
    no longer needed
    bin it
    ditch it
    nah forget about it
    no, cancel everything
    nope i'm done with this
    I no longer wish to proceed.
    Please disregard this request entirely.
    I have decided against it, thank you.
    On reflection I should like to withdraw.
    kindly cancel the process
    not required now, please close the request
    leave it yaar, i dont want
    please do the needful and drop this
    i no want anymore, cancel please
    i change my mind, finish this
    is not necessary now, forget
    can't be bothered, forget it
    sod it, i'll go without
    stuff it mate, not worth the hassle
    nah give it a miss
    screw this im going elsewhere
    too expensive, i'll pass on the whole thing
    found it cheaper somewhere else so cancel
    my plans fell through, scrap all that
    wife says no, so that's the end of that
    turns out i don't need it after all
    already sorted it by phone, you can drop this
    this is taking too long, i'm leaving it
    i'll just do it in the shop, cancel this
    STOP STOP STOP
    CANCEL IT
    cancle
    cancell pls
    forgt it
    nevermind sry
    stahp, dont want it
    cba anymore cancel
    pls stop this
    exit
    end this now
    kill it
    pull the plug
    let's not do this at all
    let's abandon this
    i'm backing out
    count me out
    deal's off
    i don't want to go through with it
    throw it all away, i'm not doing it
    delete all that and leave me alone
    sorry to waste your time, i won't be going ahead
    thanks anyway but i'll leave it altogether
    no thanks, i've gone off the idea
    actually i don't want any of this
    just forget i asked
    pretend i never started this
    wipe it, we're not doing it
    enough, i'm finished with this
    you keep getting it wrong so forget it
    three tries and still wrong. cancel. bye
    i can't afford it, please stop
    something's come up and i have to drop the whole idea
    we've decided not to
    boss pulled the budget, scrap the request
    ❌ cancel it all
    🛑 stop
    forget it 😤
    meh, not doing it after all
    hmm no let's scrap the lot
    wait no cancel the whole thing
    hang on, actually forget all of it
    could you just cancel this please
    can we forget the whole thing
    would you mind dropping it, i've had a change of heart
    i want to stop here
    i'd like to back out now
    i'm taking my business elsewhere
    not going ahead, close it
    shut this down
    discard
    withdraw my request
    i'll manage without, cheers
    no need any more
    skip the whole thing
    im over it, cancel
    lost interest tbh, drop it
    this was a mistake, stop everything
    i started this by accident, get rid of it
    my kid was messing with my phone, we don't want any of this
    wrong company sorry, cancel all this
    don't do it, not now not ever
    nothing for me after all, thanks
    let it go, i don't need it
    knock it on the head
    i'm going to pass altogether
    terminate this request
    to hell with it, i quit
    not happening, scrub it
    thought about it and no, i'm dropping it
    we'll leave it there, i won't be needing it
    no point now, cancel

# Giving up, after a yes or an ok
- move: confirm
  stop: |
    ok forget it
    ok never mind
    okay cancel
    ok stop
    yeah no forget it
    yeah nah scrap it
    yes actually no, cancel the whole thing
    yes... no. forget it, i don't want it
    yeah i've changed my mind, don't bother
    ok you know what, leave it, i'm done
    alright forget the whole thing
    fine, i give up
    fine, don't bother then
    right, i'm off, scrap it
    sure, whatever, just drop the whole thing
    yep that's right but i don't want it anymore
    correct, but i've decided not to go ahead at all
    looks right but cancel it anyway
    all accurate, sadly i no longer need it
    yes those are the details, and no, i'm not doing it. forget it
    ok nvm
    k forget it
    kk cancel all
    okay okay stop, i dont want this
    ok this is too much hassle, im out
    yeah let's not, i've gone off it
    yeah im gonna pass on this entirely
    yes well i've found another place so drop it
    ok thanks but i won't be needing it after all
    go ahead and forget the whole thing
    please do not continue, i withdraw
    yes sorry, plans changed, call it all off
    great, another error. forget it
    perfect, now i don't even want it. cancel
    oh brilliant. just stop, i'll go somewhere else
    good grief, scrap it
    cool but nah, not doing this anymore
    sounds good but i can't afford it so let's drop it
    ok sir leave it, not needed now
    ya ya leave it, i dont want it now
    okey i dont want more, stop
    yes but no, i abandon
    righto, bin the lot
    alrighty, never mind then
    yup changed my mind, ditch it
    Yes, that is what I asked for, but I now wish to withdraw the request.
    Very well, let us abandon the matter.
    ok so my husband already did it, drop this one
    yeah about that, we're not going ahead
    ok wait no, cancel everything
    do it. no. actually scrap the whole idea
    confirm... nope, i'm backing out for good
    yes hang on no i dont need it at all
    ok bye, not interested any more
    ok i quit
    sure. actually you know what, forget i asked
    right that's it, i've had enough, cancel
    okay i'm going to stop you there, i don't want it
    yeah don't worry about it, i'll go without
    ok no worries, forget the whole request
    yes i know i asked, but i want out
    yeh 4get it
    ok abort
    👍 actually no, scrap it all
    👌 never mind though, don't need it now
    fine fine, just end this, i'm not buying into it
    understood, in that case i'll drop it
    got it, then i don't want to continue
    ok at that price forget it
    yeah too late now, i don't need it
    agreed it's correct, but the whole thing's off
    true, but i've thought better of it. stop please
    yes it's all fine, it's me, i just don't want to any more
    okay let's call it quits
    alright mate can the whole thing
    ok pls close this, i am not proceeding
    {same} is right but forget it, i don't want it now
    yes {same}, but actually scrap the whole thing
    if it's {same} then it's no use to me. forget it all
    {same}? nah, i give up
    ok {same} was what i wanted but my plans are off, drop it
    yep nope, done with this, cancel
    absolutely not, and don't bother with the rest either
    of course it's wrong. forget it, i'll phone someone else
    yes thank you but I shan't be pursuing this
    ok enough
    sure sure, cancel this nonsense
    yea so im not doing this anymore
    okay, decision made: not going ahead, ever
    lovely, but i'll have to drop out altogether

# Said to someone else, with a yes or an ok in it
- move: confirm
  chatter: |
    yes mum i'm coming
    ok kids shoes on
    yeah babe it's in the fridge
    yes you can have one biscuit, ONE
    okay love you too, drive safe
    sure dave, leave it on my desk
    yep the bins go out tonight hun
    ok who left the tap running
    yes darling that's a lovely drawing
    go ahead and start the film without me guys
    alright buddy time for your bath
    yeah he's a labrador, he's very friendly
    good boy! yes you are! yes you are!
    ok google turn off the kitchen lights
    alexa yes play the next episode
    hey siri ok set a timer for ten minutes
    yes officer that's my car
    sorry that ok was for my son
    oops the yes was meant for another chat
    yes grandad the cricket's on channel 4
    ok team let's pick this up after standup
    yeah mate see you at footy
    correct, seven eights are fifty six, now do the next sum
    that's right sweetie, the cow says moo
    fine, wear the shorts, but don't tell me you're cold
    do it yourself Liam i'm busy
    sure you can borrow my charger sis
    yes driver left at the lights
    haan mummy ok i will eat later
    ok beta go and finish your homework
    yes yes i fed the cat already Maureen
    YES GOAL
    yesss what a catch
    ok ok i'm getting off the sofa, stop nagging Pete
    yep just leave the ladder by the shed, cheers Mick
    okay nan i'll ring you sunday
    yeah bro that boss fight was insane
    right you two, bed, now
    perfect, hold it there while i get the screwdriver
    go on then, fetch!
    yes Priya you're on mute
    ok honey the keys are on the hook
    sounds good Jen, i'll bring the wine
    no not you, i was saying yes to the postman
    (to my colleague) yeah the 3pm got moved
    absolutely Carol, she should never have married him
    yup dad the wifi password's the same
    ok class turn to page 40
    yes i'm on the train, i said I'M ON THE TRAIN
    sure thing neighbour, i'll water the tomatoes
    yeah put the kettle on would you love
    okay sweetheart mummy's just typing
    alright lads who's driving
    yes you may get down from the table Oscar
    ok doc, breathing in
    lol yes Tash he actually wore that
    yeah yeah i'll hoover in a minute woman
    si mama ya voy
    ok bye auntie give my love to uncle
    go for it Sam, jump, i'll catch you

# Asides, noises and wrong windows
- move: confirm
  chatter: |
    asdfghjkl
    jjjjjjjj
    qwerty
    ;lkj;lkj
    xcvb nm,
    fjdksla
    zzzzzzzzzzz
    aaaaaaasssd
    ppppp0000
    hgfhgf jhg
    /////
    [[[]]]
    mnbv7 6tg
    sorry cat on keyboard
    wrong window
    oops wrong chat
    that wasn't for you
    pocket typing lol
    achoo
    *cough*
    *yawns*
    la la la
    doo bee doo
    ouch my toe
    brrr it's freezing in here
    it's chucking it down outside
    wow that thunder
    the dog just stole my sock
    get off the table Milo
    who moved my glasses
    put that down!
    shut the door you're letting the heat out
    dinner's ready everyone
    Tom can you get the phone
    turn that music down
    has anyone seen the remote
    mind the step grandma
    stop hitting your brother
    no Bella, drop the slipper
    wait for me at the gate Ellie
    happy birthday Raj!! 🎂
    miss you loads xx
    omg did you see what she posted
    running 5 late, save me a seat Kim
    milk eggs bread washing up liquid
    note to self ring the plumber
    Dear Mr Hollis, please find attached the minutes
    git status
    =SUM(B2:B14)
    ls -la
    lorem ipsum dolor
    Sent from my iPhone
    my tea's gone cold
    there's a massive spider on the ceiling
    neighbour's drilling again
    this song is such a tune
    2 nil at half time, unbelievable
    the 47 bus just sailed past
    my nephew turned six on tuesday
    what a week it's been
    i really need a nap
    look a rainbow
    baby's finally asleep
    ugh mondays
    the sky's gone a weird orange
    just spilled coffee down my shirt
    someone's car alarm is going off
    pigeon on the balcony again
    and now the weather for the south east
    thanks for watching don't forget to subscribe
    twinkle twinkle little star
    beep boop
    meow
    🐶🐶
    🦆
    🌧️🌧️🌧️
    🎶🎶
    gg wp
    arre the power has gone in the whole street
    strewth it's a scorcher today
    y'all quit running in the house
    my battery always dies in the cold, funny that
    i think the washing machine's finished
    smells like someone's having a bonfire
    Gary your mother's on the landline
    pass us the blanket
    not on the carpet!!
    seven across, five letters, begins with P
    knit one purl two
    the Italians next door have got a new puppy

# Giving up, at more length
- move: confirm
  stop: |
    Yes, you have it all correct, and thank you for your patience. Seeing it written down, though, I've decided not to do it.
    ok so i just checked my account and there's no way, please forget all this
    yeah sorry, talked it over at home and we're going to leave it for good
    I've been at this twenty minutes. Cancel it, I'm done.
    right, well, my sister's just offered me hers so no need, scrap this
    okay thank you sir but my requirement is no longer there, kindly close
    yes is all correct but my trip is cancel so i don't need nothing now
    was going to say yes, but no, drop the whole thing
    fine. FINE. forget i ever came here
