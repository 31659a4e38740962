# Answers to a confirmation that correct, ask, quote, mock, greet, command or request, for any task. Model-written and model-labelled.

# Corrections with no yes
- move: confirm
  other: |
    make it 4
    friday instead
    no, 7pm
    actually the 23rd
    it's Katherine with a K
    i said tuesday
    wrong number, it's 07700 900881
    can we do the afternoon
    change the address
    should be two not three
    the email is meant to be jo@example.org
    sorry i meant next month
    nope, the small one
    8:45
    saturday
    three
    in grey
    I would prefer the later time, if you please.
    u spelt my name wrong its Siobhan
    not this week, the week after
    put it under Nakamura
    pls update mobile no.
    the date is mistake, i want 9 of may
    bit earlier
    one more than that
    i've moved, use 6 Alder Way
    oops typo, 31 not 13
    switch the two around
    no no the first one you showed me
    home address not work
    that's my old surname, i'm Brennan now
    lets go with the cheaper one
    you forgot the apartment number
    scratch the morning, evening's better
    half that amount
    FOR THE THIRD TIME IT IS MONDAY
    my bad, it's for five
    i want to edit the time
    there's a digit missing from the phone
    rather have it posted

# Questions
- move: confirm
  other: |
    how much
    what's the total
    is there a fee
    when?
    where is that
    which one
    why
    what?
    what do you mean
    how long will it take
    do you take paypal
    can i pay in instalments
    are you open on bank holidays
    is that the best price
    what name have you got
    did you get my email address
    is that this friday or next
    what time zone is that
    who will i be dealing with
    do i need to print anything
    is tax included
    Could you tell me whether this is covered by the guarantee?
    any offers on atm
    wats the damage
    how is my data stored
    why do you need my number
    is this a real person
    are you a bot
    is this site secure
    what are my other options
    nothing sooner?
    can somebody else collect
    what is the last date for the same
    how much it cost in euros
    is there step free access
    do you price match
    whats the difference between the two
    have you already done it?
    has it gone through
    didn't i already confirm
    why are you asking again
    is it ok to bring a child
    is it alright if i pay cash
    would it be fine to come early
    okay to use a gift card?
    right, where's the nearest branch
    sure about that price?
    correct me if i'm wrong but wasn't it cheaper yesterday
    good for how long?
    what am i agreeing to exactly
    can you confirm the price
    could you confirm which address you have
    how do i confirm
    do i have to decide now
    how long can you hold it for
    will the price go up if i wait
    what's your phone number
    does it matter that i'm abroad
    is there an age limit
    got a loyalty scheme?

# Questions about cancelling, and about what a yes does
- move: confirm
  other: |
    can i cancel later
    what's the cancellation policy
    is it free to cancel
    if i say yes can i still back out
    what happens if i say yes
    does yes mean i get charged
    will you take the money as soon as i confirm
    how would i cancel if something comes up
    is this final
    is it binding once i agree
    yes but can i cancel if i need to
    ok and how late can i cancel
    what if i change my mind
    do i lose the deposit if i pull out
    Were I to cancel, would I receive a full refund?
    is there a cooling off period
    can it be undone
    what happens if i say no
    if i don't confirm do i lose it
    so i just type yes?
    do i say ok or confirm
    after i press yes then what
    would going ahead affect my other one
    am i locked in
    cancellation charges are there or not
    if i cancel after, money come back?
    how much notice to call it off
    who do i ring to cancel
    i'm not cancelling, just want to know the fee if i did
    don't cancel, i only want to change the day
    does confirming sign me up to anything
    will a yes here send it straight away
    can i stop it once it's started
    sure, is cancelling done online or by phone
    any penalty for a no show
    say i go ahead and then get sick, what then
    is ok enough or do you need a signature
    does this count as a contract
    whats the refund situation
    wud i get a txt after sayin yes

# Quoted or hypothetical yeses
- move: confirm
  other: |
    i never said yes
    when did i say ok
    i would say yes if it were cheaper
    last time i said yes and got charged twice
    you want me to say yes without seeing the price?
    my friend said "just say yes" but i want to know the cost
    suppose i said yes, how soon would it happen
    it says reply yes to confirm, where do i reply
    the yes button isn't working
    i'd have said go ahead yesterday but now i need a different day
    "yes" is what you'd like to hear, i'd like the total first
    my earlier yes was about the email, not this
    by ok i meant i understood, show me the other ones
    hypothetically if i agreed would there be a deposit
    your colleague told me yes it's free, is it
    stop assuming i mean yes
    don't take this as a yes, but what's included
    i typed yes before and nothing happened, is the site broken
    the email said "confirmed" so why am i doing this again
    imagine i say sure, do i get a reference
    how do you say yes in french
    i wish i could say yes but the time needs changing
    a yes from me would need a better price
    he said ok to the other one, not this one
    who told you that was correct
    did you just take my hmm as a yes
    i can't find where to click ok
    normally i'd go ahead, today i need it split across two cards
    if i were to confirm, whose name goes on it
    saying yes got me spam last time, will it again

# Sarcasm and grumbling
- move: confirm
  other: |
    yeah right, like i'd pay that
    oh sure, because i love waiting three weeks
    oh perfect, the wrong day again
    great, you've misspelled it a second time
    yes, obviously i wanted it at 3 in the morning 🙄
    sure, and pigs might fly
    wow brilliant, not even close to the time i asked for
    oh yes please charge me double why don't you
    fantastic. did you read anything i wrote?
    yep, that's totally my name, well done, genius /s
    right, because that's what a sane person would want
    ok sure, and shall i hand over my house too
    lovely, another fee
    Oh, marvellous. Yet another question.
    absolutely, if i were a millionaire
    yeah sure let me just teleport there
    good one, now give me the real price
    of course, i just adore repeating myself. fix the date
    yes yes very clever, get me a person
    nice try
    you must be joking with that price
    congratulations, you got one out of three
    correct, in some parallel universe
    sure jan 🙄
    oh that's just great, so there's nothing on the weekend?
    this is the worst chat i have ever used
    you're not listening to me
    why is this so complicated
    a hundred of them, yeah, that's definitely what i meant 🤦
    cool cool so you just ignored my last message

# Bare thanks, greetings and goodbyes
- move: confirm
  other: |
    thanks
    thank you
    thx
    ty
    cheers
    ta
    many thanks
    thanks a lot
    Thank you for your help.
    much appreciated
    thanku sir
    gracias
    tysm
    cheers mate
    appreciate it
    thnks
    hi
    hello
    hey there
    hello?
    good morning
    Good afternoon.
    hiya
    g'day
    namaste
    yo
    hi again
    anyone there
    how are you
    evening
    👋
    bye
    goodbye
    see ya
    good night
    cya
    have a nice day
    take care
    thanks bye
    Kind regards

# Commands
- move: confirm
  other: |
    repeat that
    say again
    read it back to me please
    come again?
    pardon
    show me the details once more
    summary pls
    back
    previous step
    take back my last answer
    help
    help me please
    i need help understanding this
    what can you do
    menu
    options
    human
    agent please
    get me a real person
    I wish to speak to a member of staff.
    yes i want a human
    ok transfer me to someone
    connect me to customer care executive
    manager. now.
    can someone call me instead
    operator
    start over
    restart
    lets begin again from the top
    ok start again
    reset the form and ask me again
    yeah can we redo this from scratch
    edit
    let me change something
    speak spanish please
    use simpler words
    shorter please
    yes repeat it
    sure, show me the list again
    send me this chat by email
    break down the cost
    explain
    rpt pls
    show me a picture
    ok list everything you have on me
    put the times in 24 hour format

# New requests
- move: confirm
  other: |
    where's my last order
    i need to return something
    i want to make a complaint
    show me what's on sale
    do you sell gift cards
    book me in for a different thing as well
    i forgot my password
    update my billing address
    track my parcel
    looking for something under 30 quid
    can i get a copy of last month's invoice
    i was overcharged in march, look into it
    what have you got for kids
    I should also like to enquire about membership.
    find me one nearer the station
    are you hiring
    need a quote for a bulk order
    my discount code doesn't work
    check my balance
    refund status kindly tell
    i want see the catalogue
    the app keeps crashing, can you fix it
    got anything in leather
    first tell me your opening hours
    sort out my other booking before this one
    add a new card to my account
    i left my umbrella at your place, has it been handed in
    search again with a higher budget
    recommend me a present for a 10 year old
    ok now something completely different, do you do repairs
    yeah so my other problem is a missing delivery
    right, i also need to renew
    id like to leave a review
    how do i refer a friend
    let me see the top rated ones
    send me a brochure
    reschedule the one i made last week
    sign me up for stock alerts
    ok show me cheaper
    yesterday's order came damaged
