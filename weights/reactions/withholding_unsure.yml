# Answers to a confirmation that hedge, stall or suspend a yes, for any task. Model-written and model-labelled.

# Weak or doubtful agreement
- move: confirm
  unsure: |
    i guess?
    probably
    think so
    maybe
    perhaps
    possibly yeah
    prob
    i suppose so...?
    yeah maybe
    ok i think
    should be? not certain though
    kinda
    sort of, yeah
    more or less i reckon
    yes probably
    erm yes i think?
    might be
    could be right, hard to say
    i believe so but don't hold me to it
    as far as i can remember, which isn't far
    most likely
    yeah... dunno
    leaning towards yes
    I'm about 70% on it
    fifty fifty tbh
    half of me says go for it
    yes and no
    ish
    yes-ish
    okayish i guess
    sure? idk
    ehh i mean i guess
    Presumably, though I couldn't swear to it.
    that sounds vaguely right
    seems ok but im not convinced
    i want to say yes
    tempted, not gonna lie, but still torn
    almost ready to say ok
    It may be correct, I am not having full confidence
    i think is correct but i no sure
    mostly yes only, but some doubt is there
    reckon so mate, couldn't tell ya for certain
    spose
    hopefully?
    i hope thats right, honestly no clue
    guess it could work
    probs yeah not 100%
    In principle yes, but I haven't made up my mind.
    a very tentative yes
    yeah nah maybe
    umm sure i guess??
    thats a definite maybe
    if i had to guess id say its right
    Quite possibly.
    i thiiiink so
    yeh mayb
    porbably
    i gues so, not realy sure
    could do i suppose, hmm
    alright... i think... hmm
    feels right but my memory is awful
    yes, or at least I think that's what we wanted
    fine maybe
    chances are it's ok
    i'd like to, just nervous about it
    not a no, not a yes either
    I'm inclined to agree, although I have my doubts.
    may be ok
    ok perhaps
    correct i think?? ugh
    well it's not wrong exactly
    theoretically yes
    um, potentially
    dunno, sounds alright i spose
    yep, well, probably
    sure, maybe, who knows
    i might go ahead
    we'll probably say yes in the end
    gut says yes, head says wait
    ok but im really not sure about this

# Plain doubt
- move: confirm
  unsure: |
    not sure
    idk
    dunno
    no idea honestly
    I can't decide
    on the fence
    im in two minds
    ugh decisions
    Hard to say.
    i don't know if i should
    having second thoughts here
    getting cold feet a bit
    now you've got me doubting myself
    couldn't tell you
    still undecided sorry
    I am little confused whether to proceed or not
    not totally sold
    something feels off but i cant put my finger on it
    i keep going back and forth
    can't remember what we agreed at home
    I really am not certain that this is what I want.
    beats me
    hmm tough one
    not sure i'm ready to commit
    im so bad at making up my mind lol
    unsure
    who knows
    i have a doubt still
    its a big step, i dont know
    wish i knew
    neither yes nor no at this point
    torn
    oh gosh i don't know now i see it written down
    nt sure tbh
    i cannot say yes with sureness
    bit iffy about it
    still weighing it up
    part of me wants to wait
    jury's still out
    am i doing the right thing here, argh

# A yes taken back or suspended
- move: confirm
  unsure: |
    ok wait
    yes.. actually hang on
    yes wait
    yeah hold on
    yep no wait
    sure, oh hang on a sec
    go ahead, wait wait wait
    ok ok hold up
    do it. actually no, let me think
    yes please! oh, one moment
    confirm... hmm actually not yet
    right, hang about
    Yes. Sorry, I spoke too soon, give me a minute.
    yea wait a min
    correct, oh hmm, maybe not
    okay pause
    alright hold your horses
    yes yes one second
    go for it ah no hold fire
    yup. wait. lemme look again
    sounds good actually hmm
    perfect, oh wait, is it
    I was about to say yes but now I'm not sure
    ok go... no dont, im still thinking
    y wait
    k hold on
    kk 1 sec
    yes (ignore that, still deciding)
    that yes was an accident, i need a moment
    Please proceed. Actually, please hold off for a moment.
    yeah do it hang on hang on
    fine. no. ugh. give me a sec
    yes sorry no sorry i dont know
    ok so wait
    great, oh, just a tick
    absolutely, well, hmm, let me think
    ya ya wait na
    ok one minute please sir
    yes but wait
    sure but hang on
    yess oh wait nooo let me check
    go on then. hmm. actually gimme two mins
    all good, oh hang on something's just occurred to me
    lets do it!! wait im panicking
    Agreed, although on reflection I'd like a little longer.
    yeah ok no hold that thought
    okey wiat
    yes hold
    ok stand by
    send it, no wait dont send it yet
    deal. erm. actually let me reread
    yes i mean maybe
    definitely. well, not definitely
    that's the one, oh wait now i'm doubting it
    ok go ahead WAIT
    yes ok hmm hmm not so fast
    righto, hang on a tic
    si, ah no, moment please
    of course, just hold on before you do
    confirmed - scratch that, need to double check
    yeah yeah gimme a sec first
    ok actually let me sit with it
    👍 wait
    ✅ oops hang on
    yes... or... hmm
    please do, oh bother, wait a mo
    good to go i think no hang on
    sure thing, ah, hold off a minute
    okay yes no maybe
    i said ok but hold it for now

# The details are right, but no go-ahead yet
- move: confirm
  unsure: |
    looks right, but don't send it yet
    correct but not yet
    details are fine, just not ready to go ahead
    that's all accurate. hold off for now though
    yes thats right dont do it yet
    all good but wait for my go
    right info, still deciding
    The particulars are correct; please do not proceed until I say so.
    yep that's it, don't press anything
    you've got it right, i just need a think
    nothing wrong with it, i'm just not there yet
    looks good hold it there
    ok but dont confirm yet
    fine so far, i'll tell you when
    spot on, but sit tight
    everything is correct only, kindly wait before submitting
    is good but not do now please
    yes to the details, not yet to doing it
    that's what i said yes, whether i want it is another matter
    summary's fine, decision pending
    it reads ok, give me a bit before you put it through
    great, park it for a minute
    matches what i told you, just hang fire
    no mistakes but i'm not saying go yet
    yeah thats correct im just not sure i wanna
    lovely, don't finalise just yet
    all correct, pause there
    ok noted, i will think
    i see it, not confirming yet
    understood, but that isn't a yes
    got it, let me mull it over
    sounds great, need a moment before i commit
    looks perfect and yet i'm hesitating
    true, but hold on
    exactly right. don't submit though, one more thing to check my end
    {same} is right but don't go ahead yet
    yes {same}, hold off a sec though
    {same} should be ok, let me make sure
    i think {same} works? need to look
    hmm {same}... maybe
    not sure about {same} now
    {same} probably, can't promise
    let me see if {same} suits first
    accurate yes, ready no
    good good but wait dont click
    its right, im just stalling
    happy with how it looks, not quite ready to pull the trigger
    thats fine but give me five before you do anything
    not yet
    not just yet please
    don't do anything for a minute
    nearly ready, not quite
    yes it's correct, no don't send it until i'm back
    info ok. go-ahead to follow

# Needs someone's approval
- move: confirm
  unsure: |
    need to ask my husband
    let me run it past the boss
    yes but i have to check with my wife first
    ok lemme ask mum
    looks fine, waiting on my manager to sign off
    my partner has the final say
    i'll have to get approval
    fine by me but it's not my decision
    gotta see what my roommate thinks
    I must consult my colleague before confirming.
    just texting my sister, hang on
    waiting for him to reply
    sure, well, she hasn't agreed yet so hold on
    I will discuss with family and revert
    need the ok from finance
    better ask the missus
    i'm happy, dad might not be. asking him now
    cant say yes without my gf
    let me ring my daughter, she deals with these things
    yep just need to clear it with work first
    i have to speak with my chief before
    the others haven't got back to me
    putting it in the group chat, one sec
    ok so my son says wait till he's had a look
    not authorised to confirm this myself, checking
    it's for my nan so i'd best ask her
    hubby's in a meeting, cant get an answer yet
    good for me, dunno about the rest of them, will find out
    client needs to approve first
    ill say yes once ive talked to my brother, not before
    my carer will be here soon and I'd like her to read it
    want a second opinion
    sir let me take permission from my father once
    pending sign off on our side
    i think yes but she'll kill me if i don't ask
    sounds alright, i'll see what the other half reckons
    checking w my friend brb
    we need to talk it over
    ok gonna show this to my flatmate first
    The committee has yet to agree, so I can't give the word.
    he's nodding.. no he's not, hang on
    yeah i should really ask before i do this
    awaiting a thumbs up from my supervisor
    someone else is paying so i have to check
    right, i'd better get my parents' ok

# Checking and stalling
- move: confirm
  unsure: |
    let me check
    hang on
    one sec
    wait
    hold on pls
    gimme a minute
    just a mo
    brb
    checking
    lemme look at my calendar
    two ticks
    bear with me
    reading it now
    Allow me a moment to go over this.
    let me double check that
    ok let me see
    yeah let me just verify
    sure, checking my diary first
    need to find my glasses before i agree to anything
    hold up im rereading
    thinking
    still thinking...
    let me have a think
    wait wait
    w8
    1 min
    sec
    hol up
    moment please i look
    kindly wait, I am verifying the same
    just pulling up my emails to compare
    ok looking
    i wrote it down somewhere, hold on
    need to check my bank balance first
    don't rush me
    slow down, i'm taking it in
    whoa hang on
    give us a sec mate
    alright let me get my head round it
    yes one moment i am checking
    before i say yes i need to look something up
    im driving, will read it properly when i pull over
    someone's at the door, hold off till i'm back
    on a call, answer in a bit
    let me make absolutely sure
    going through it line by line
    okay so let me think about this
    wait i check my papers
    right, just need to confirm something on my end
    let me confirm and tell you
    i'll check if that's correct
    need a min to see if it's ok
    lemme sleep on it
    hnag on
    jsut a sec
    let me chek
    pls hold
    stay there, i'll be right back with an answer
    doing the maths, one moment
    my rota's loading, hang tight
    I'd like to read the small print first.
    comparing with another one, two mins
    almost done checking
    time out, i need to think
    cool cool let me just look one more time

# Later
- move: confirm
  unsure: |
    later
    maybe later
    i'll confirm tomorrow
    ill let you know
    ok i'll get back to you
    not right now, perhaps this evening
    yes but later, i'll tell you when
    will decide after lunch
    give me till the morning to decide
    I shall come back to you on this shortly.
    probably yes, will say for sure tonight
    i will confirm by EOD
    tmrw maybe
    too tired to decide now
    need a day or two
    sounds good, i'll give you an answer after work
    let me think over the weekend
    will know more on monday
    cant commit until payday
    ok will update you
    i tell you after, ok
    in a bit
    soon, not this second
    gonna think about it and come back this arvo
    tbc
    TBD
    we'll see
    let's see how things go
    yeah i'll come back to it
    I'd rather decide once I'm home.
    you'll get my yes tomorrow most likely
    fine, i'll have a think and message later
    after some time I will tell
    waiting to hear about my shifts before i can say
    might do it next week, haven't decided
    l8r, still thinkin
    it's a yes eventually, just not this minute
    ok leave it with me
    i'll think about it thanks
    alright, i'll consider it
    need more time
    too early for me to say
    good to know, i'll decide in a while
    sure, i'll let u know either way
    hold that for now, i'll be back with a decision

# Agreement said as a question
- move: confirm
  unsure: |
    ok?
    yes?
    yeah?
    okay??
    sure?
    right?
    correct?
    yes...?
    um yes?
    fine?
    yep?
    k?
    alright..?
    i think?
    maybe?
    go ahead i guess??
    is it?
    is that right?
    is it right though
    should i?
    do i want to? hmm
    uh, ok...?
    yes??? i dont know
    sounds right?
    that's correct, isn't it? or is it
    er, sure?
    good, i guess?
    confirm?
    would that be right, i wonder
    it is correct or not, i don't know
    shall i, shan't i
    yeees?
    ya?
    looks ok??
    did i get that right, hmm

# Filler and emoji
- move: confirm
  unsure: |
    hmm
    hmmmmm
    hm ok hm
    um
    ummm
    uh
    uhhh well
    er
    erm...
    eh
    ehhh
    meh
    well
    well...
    so...
    ok so
    okay um
    yeah so um
    right, well, er
    ah hmm
    oh um
    i mean...
    let's see
    lets see now
    well yes but
    yes but
    ok but...
    yeah, although
    the thing is
    actually...
    yeah well, the thing is, um
    ...
    hmm hmm hmm
    ooh er
    welp, hmm
    how to put this
    ok and uh
    sure, except, hmm
    good question
    mmm dunno
    🤔
    🤷
    🤷‍♀️
    🤷‍♂️ maybe
    😕
    😬
    🫤
    🤨
    😐
    🧐
    ⏳
    ✋ wait
    🤔🤔🤔
    ok 🤔
    yes 🤷
    sure 😬 i think
    👍?
    👍👎
    yeah 😕 idk
    hmm 😅
    :/
    ok :/ not sure
    :-S
    ¯\_(ツ)_/¯
    *shrugs*
    *thinking*
    💭 one sec
    fine i guess?? 😩
    😶 uhh
    🤞 i think thats right

# Longer waverings
- move: confirm
  unsure: |
    Yes that all looks lovely, thank you so much. I'm just not going to say go until I've had a proper think.
    ok so i was sure five minutes ago and now im really not
    yeah it's exactly what i asked for. i always freeze at this bit, sorry
    Thank you for the summary. I need to review it before giving my consent.
    yes yes all fine, only my phone is about to die so hold it till i'm back
    honestly it's probably fine and i'm probably overthinking, but give me a minute
    great thanks, hold off for now
    perfect, not yet though
    please go ahead only when i message again, i am still checking
    i was going to say do it but my stomach just flipped
    sorry for my english, i must translate this first and then i answer
    looks bang on mate, just gotta suss a couple of things out before i commit
    Everything seems to be in order, and yet I find myself dithering.
    yep yep yep hmm no hold on
    cheers, i'll have a ponder
    i do want it, i just don't know if i should
    go ahead... is what i'd say if i was sure
    ok thats a yes from me, still waiting on the other two so dont do anything
    right, i've read it twice and i still can't decide
    yes in theory
    sure-ish
    correct afaik but lemme verify
    i mean yeah? but also no?
    dont take that as confirmation, im only thinking out loud
    ok one last look
    yes please wait
    please do hold on
    confirm later
    good, pause a sec
    all right, i need to sleep on this one
    fine i think, no, i don't know, sorry, long day
    it should be alright but i've been wrong before so let me look
    yes madam, two minutes, I am asking at home
    so close to saying yes
    okay i'm nearly there, just building up the nerve
    yeah could be
    ok possibly
    yes, well, that remains to be seen
    don't cancel, i just need a minute
    not saying no, only need longer
    no wait, let me think
    no idea if that's right, my wife gave me the details
    i'd love to, i'm just unsure about the timing of it all
    sounds about right but i'd want to check
    thumbs half up
    yes!!! omg wait no i havent checked yet
