# Clear go-aheads to a confirmation, fitting any task. Model-written and model-labelled.

# Bare words and abbreviations
- move: confirm
  yes: |
    y
    k
    ok
    yup
    correct
    confirm
    yes
    yeah
    yep
    sure
    okay
    kk
    ya
    yah
    yea
    aye
    right
    confirmed
    proceed
    continue
    approved
    agreed
    accept
    affirmative
    absolutely
    definitely
    certainly
    exactly
    precisely
    indeed
    perfect
    fine
    good
    great
    alright
    totally
    ofc
    defo
    deffo
    yh
    ye
    yeh
    yuh
    mhm
    uh huh
    go
    deal
    bingo
    true
    roger
    lgtm
    y pls
    ok ty
    ya thx
    yes plz
    100%
    +1
    okie
    okey dokey
    yessir
    yes'm
    obviously
    gladly
    positive
    approve
    fs
    sg ty
    gr8 go 4 it
    k do it
    ye m8
    all gud
    YES
    Ok.
    yup yup
    of course
    please do
    do it
    go ahead
    that's it
    all correct

# Misspellings
- move: confirm
  yes: |
    yse
    yess
    yeas
    yes pleas
    yws
    ues please
    yed thats right
    tes go ahead
    yeha
    yeap
    yepp thats it
    yupp
    yas
    yeeees
    okk
    oky
    okya
    oki go
    okey is good
    corect
    correkt
    corrct thx
    coreect, proceed pls
    comfirm
    confrim
    conferm it
    confirmd
    cnfrm
    i confim
    go ahed
    go ahaed plz
    goahead
    go head
    procede
    proceeed
    plese procced
    thats rite
    thts right
    taht is correct
    that's rihgt
    absolutly
    definately
    defiantly yes
    shure
    sure thign
    suer go on
    perfact
    prefect, do it
    perfec
    sounds god
    soudns good to me
    looks gud
    loks fine
    alrite then
    allright
    exacly
    excatly that
    of corse
    ofcourse yes
    yesplease
    yes.thats.right
    y e s
    do ti
    pls doit
    aproved
    agreeed
    evrything is corect
    thatsfine
    yeh thas fine
    all gd thnx

# Emoji
- move: confirm
  yes: |
    👍
    👍👍👍
    👌
    ✅
    ✔️
    ☑️
    🆗
    💯
    👍🏽
    👍🏻😊
    👌🏾
    ✅✅
    👍🙏
    🙌👍
    👍🏿
    💯👌
    :thumbsup:
    (y)
    yes 😊
    yep 👍
    ok 👌 go
    ✅ all correct
    perfect 😍
    do it 🚀
    yesss 🎉🎉
    sure :)
    👍 go ahead
    that's the one 🎯
    yes pls 🙏
    looks great ❤️
    🟢 green light
    okay ^_^
    yeah lol 😂
    correct ;)
    sadly yes 😢
    ugh yes 🙄
    😎 lets do this
    deal 🤝
    spot on ✨
    yup <3

# Yeses that hold negative words
- move: confirm
  yes: |
    no problem, go ahead
    can't see anything wrong
    why not
    no changes
    don't see why not
    yes, can't wait
    no objections
    no objection from my side
    nothing to change
    nothing wrong there, carry on
    no complaints here, do it
    no issues, proceed
    no mistakes that i can see, go for it
    no errors
    not a problem, please continue
    no worries go for it
    no probs, yes
    np go ahead
    sure why not
    yeah why the hell not
    i can't fault it
    couldn't be more right
    couldn't agree more
    can't argue with that
    wouldn't change a thing
    don't change anything, it's perfect
    don't need to edit a thing
    no need to ask again, yes
    no need to double check, it's right
    no doubt about it, yes
    without a doubt
    no question, do it
    never been more sure
    i have no corrections
    nothing to add, go ahead
    nothing's missing, all good
    nothing else needed, just go ahead
    there is no mistake, please proceed
    not a single thing wrong with that
    you're not wrong, that's it
    no reason not to, go on
    i see no reason to wait, do it
    don't wait, go ahead
    don't hesitate, just do it
    don't stop now, finish it
    don't let me stop you
    don't mind at all, go ahead
    i don't have a problem with that
    i've got no issue with any of it
    haven't spotted any errors so yes
    didn't find anything wrong, confirm
    doesn't need any changes
    it doesn't get better than that, yes
    not bad at all, go for it
    no second thoughts, do it
    i won't change my mind, go ahead
    i haven't changed my mind, yes
    no regrets, let's go
    no turning back now, confirmed
    no time like the present, go
    no ifs or buts, yes
    say no more, do it
    no more questions, please go ahead
    no further changes required
    no amendments, thank you, proceed
    no edits. approved
    zero problems with that
    none of it needs fixing, go on
    neither of us has any objection, go ahead
    nothing to correct there
    no typos, all good
    can't think of anything i'd change, yes
    i cannot see any problem. Please continue
    cant say no to that
    how could i say no, go ahead
    i wouldn't have it any other way
    nothing would make me happier, yes
    that's a no brainer, yes
    no dramas, go for it
    no bother, fire away
    nae bother, on ye go
    no sweat, that works
    no hassle at all, that's fine by me
    not to worry, it's all correct
    yes no problem
    yes, nothing else
    yep no changes needed
    correct, no need to read it back again
    ok no worries do it
    yes I don't want anything different
    yeah that's right, i wasn't expecting it to be so quick
    yes, never thought it'd be this easy
    that's right, sorry i didn't reply sooner
    yes, I couldn't get through on the phone so this is great
    go ahead, i can't be doing with the app
    correct. I'm not good with computers but that's all right
    yes please, i don't want to forget
    do it, I won't have time later
    yes, can't thank you enough
    no no it's all correct, go ahead
    no that's perfect, go ahead
    no you got it right, carry on
    nah that's all good, go for it
    no yeah that's right
    nah yeah do it
    yeah nah yeah, go ahead mate
    nope nothing wrong, confirm it
    nothing is incorrect, you can do it
    no have problem, is ok
    is no mistake, all good
    no any changes, kindly proceed
    no issues at all ji, go ahead
    no cap thats perfect
    ain't nothing wrong with that
    not gonna lie that's perfect
    ngl looks spot on
    i'm not fussed about the rest, that's right, do it
    can't complain, go ahead
    why not, go on then
    why wouldn't it be, yes
    y not
    dont c y not
    I see nothing amiss.
    I have no reservations whatsoever, please proceed.
    nothing's stopping you, go
    there's nothing i'd alter
    not one mistake, well done, confirm
    you didn't miss anything
    you haven't got anything wrong, go ahead
    wasn't sure before but i am now, yes
    i was worried it'd be wrong but it's right
    thought there was a mistake but there isn't, go ahead
    never mind my moaning, that's correct
    no arguments from me
    you'll get no quarrel from me, go ahead
    yes, and no i'm not joking
    that's not a maybe, that's a yes
    i didn't say no, i said yes
    don't need to think about it, yes
    no need to check with anyone, i confirm
    yes it's no trouble

# Yeses that hold words of leaving, going, stopping or finishing
- move: confirm
  yes: |
    ok go
    yes thanks, bye
    go go go
    go on then
    off you go
    away you go
    good to go
    let's go
    go with that
    go right ahead
    it's a go
    all systems go
    ready to go, yes
    here we go, yes
    yep, gotta go now, cheers
    yes do it, i'm off to bed
    correct. goodbye
    that's right, see ya
    confirm and bye
    yes that's all, bye for now
    yep all good, ttyl
    go ahead, I have to leave for work
    yes, i'll leave it with you
    all correct, I'll leave you to get on with it
    ok do it, logging off now
    yes thanks, have a good night
    perfect go ahead, cya
    that's correct, cheerio
    yeah that's it, ta-ra
    yup, laters
    confirmed, over and out
    yes please, must dash
    right, do it, I'm heading out
    sure go ahead g2g
    yes and then we're done
    yes finish it off
    that's right, wrap it up
    ok let's get it over with
    correct, that's the end of it from me
    yes, then I'll get out of your hair
    go through with it
    yes go ahead, my stop is coming up
    please proceed. Good day to you
    yes ok thank you bye bye
    yep that's everything, take care
    do it and i'll be on my way
    looks right, signing off
    all fine, go ahead, closing the laptop now
    yes quick before my battery dies
    that's correct, I'm about to walk out the door
    go for it, night night
    yes, you can stop checking now
    stop asking and do it
    quit asking, it's a yes
    yep go ahead, peace out
    correct, enjoy your weekend, bye
    yes thats right i have to run
    ok confirm, ciao
    I'm happy to go with it
    get going then, it's right

# Idioms, slang and regional English
- move: confirm
  yes: |
    spot on
    bang on
    bob on that
    crack on
    right you are
    righto
    rightio, go ahead
    that's the ticket
    just the job
    that'll do nicely
    lovely jubbly, do it
    sound, go for it
    yeah sound mate
    smashing, go ahead
    tickety boo
    all hunky dory
    yes ta
    go on my son
    aye go on
    aye that's it pal
    aye, that'll dae
    och aye
    why aye man
    aye champion
    that's reet
    tidy, go for it
    proper job, carry on
    yeah safe, do it
    yeah bruv thats it
    calm, go ahead
    fill your boots
    that's grand
    grand so, work away
    ah go on so
    fire ahead
    that's the one, good man
    dead on
    too right
    too easy, go ahead
    yeah mate all good
    bloody oath
    she's right, go for it
    sweet as
    good as gold
    ripper, do it
    beauty, go ahead
    yep no wukkas
    chur bro thats it
    ka pai, go ahead
    ja that's right
    lekker, go for it
    yebo
    sharp sharp, do it
    ja no that's fine
    you bet
    you betcha
    heck yeah
    hell yes
    darn right
    damn straight
    sure thing
    sure is
    yes ma'am
    yes siree
    yessiree bob
    y'all got it right
    right on the money
    nailed it
    you got it
    hit the nail on the head
    10-4
    roger that, proceed
    copy, go ahead
    aye aye captain
    make it so
    make it happen
    let er rip
    pull the trigger
    knock yourself out
    be my guest
    have at it
    by all means
    full steam ahead
    you have the green light
    thumbs up from me
    works for me
    fine by me
    suits me
    i'm down
    i'm game
    bet
    aight bet
    fo sho
    yass
    yeppers
    yeppity yep
    okily dokily
    alrighty then
    totes
    abso-bloody-lutely
    indeedy
    correctamundo
    ding ding ding, correct
    we're golden
    that checks out
    say less, do it
    fr thats it
    lets gooo
    for sure eh
    give'r bud
    yes b'y
    haan ji
    haan yes correct
    theek hai, go ahead
    ji bilkul
    ok ji please proceed
    kindly do the needful
    yes yes correct only
    same is confirmed from my end
    ok boss do it
    yes yaar, go ahead
    achha ok, proceed
    all details are proper
    can lah
    ok can
    correct lah
    can can, go ahead
    yes po
    opo that is correct
    sige go ahead
    oya go ahead
    na so, e correct
    yes o
    no wahala, do am
    sawa, proceed
    yeah man, dat right
    ya mon
    si, correct
    oui that's it
    yalla do it
    tamam, ok
    da, is right
    sim, go ahead please
    claro, yes

# Second-language and formal
- move: confirm
  yes: |
    yes is correct
    it is right, you can make it
    all is good for me
    I am agree
    I am agree with all this informations
    yes I want
    ok for me
    for me is perfect
    please to continue
    yes you can do
    is ok, thank you very much
    everything it's correct
    yes you understand me good
    exactly this I wanted
    I give you my confirmation
    the datas are right
    ok make like this
    yes dear, go on
    very good sir, proceed
    sorry my english, yes all is correct
    this is how I want it, yes
    yes, so is right
    you wrote all correct
    good, do so please
    I accept this
    I confirm that the above is correct.
    That is accurate. Please proceed.
    I hereby confirm.
    You have my approval.
    Please go ahead as described.
    The details are in order.
    That is entirely satisfactory.
    You may proceed.
    Quite right.
    Quite so, do carry on.
    I should be grateful if you would.
    If you would be so kind, yes.
    Confirmed as per the above.
    I authorise that.
    I consent.
    Reviewed and approved.
    That reflects my request accurately.
    Kindly proceed on that basis.
    I am content for you to go ahead.
    The answer is yes.
    That would be most welcome.
    Please consider this my confirmation.
    All present and correct.
    Very well, proceed.
    Dear Sir or Madam, I confirm the details. Kind regards

# Impatient and grumpy
- move: confirm
  yes: |
    yes yes yes
    YES ALREADY
    just do it
    i said yes
    for the third time, yes
    how many times, YES
    get on with it
    hurry up and do it
    yes for god's sake
    ffs yes
    omg yes just do it
    yes obviously
    duh
    well yeah, that's what i typed
    that's literally what I just said, so yes
    finally, yes
    at last you've got it
    took you long enough, go ahead
    about time. confirm
    yes come on
    yes, i haven't got all day
    chop chop, do it
    yeah yeah get it done
    enough questions, go ahead
    fine. do it.
    ugh fine yes
    yes, this is taking forever
    correct, and what a palaver that was
    yes you useless machine
    i already confirmed, proceed
    CONFIRM CONFIRM CONFIRM
    DO IT NOW
    jesus christ yes
    yes!!!!!!!
    it's right, move it along
    less talk more action, go
    what are you waiting for, do it
    do i have to spell it out? Y-E-S
    yes. again. yes.
    still yes
    same answer as before, yes
    good grief, yes it's right
    hallelujah, that's correct
    ok ok ok go
    bro just confirm it
    yes, twenty minutes i've been at this
    right this time, go ahead
    stop faffing, it's correct
    yes damn it
    can we just get on with it, yes
    please just put it through already
    dont ask me again just do it
    your website is awful but yes that's right
    not happy about all these questions but yes, go ahead
    yes, before I lose the will to live
    it was right the first time and it's right now, do it
    sigh. yes
    get a move on then, all correct
    yes man how hard is it
    for crying out loud, go ahead

# Hesitation that ends in a firm yes
- move: confirm
  yes: |
    hmm... yes, go ahead
    umm yeah that's right
    er, yes
    let me see... yep all correct
    hang on... yes that's fine
    wait, let me read it. ok yes, do it
    one sec... ok checked, go ahead
    hold on, oh no it's fine, confirm
    i wasn't sure but yes, definitely
    hmm, ok, yes. final answer
    well... go on then
    oh what the heck, do it
    ah screw it, yes
    sod it, go ahead
    i've thought about it and yes
    had to think for a minute but yes please
    just checked with my wife and it's a yes
    asked my boss, he says go ahead, so confirmed
    ok i've looked at the calendar and that's right
    maybe... actually yes, definitely
    i think so. yes, i'm certain
    was going to change it but no, it's right, go ahead
    no wait, yes, that's correct
    uhh lemme check. yup
    mmm ok yes do it
    so, um, yeah, go for it
    right, let's see, yes yes that's all fine
    sorry, misread it at first. it's correct
    at first glance it looked off but it's right, proceed
    i keep dithering. yes. do it
    deep breath... confirm
    been going back and forth but I'm sure now, go ahead
    hmm is that right... yes it is
    do I want to? yes I do
    erm, reading it again, yep, spot on
    actually yes
    on second thoughts yes, go ahead
    you know what, yes
    ok after all that, yes
    i nearly said no but it's a yes
    give me a moment. Right, I've checked and it's all good
    bit nervous but yes, let's do it
    tough call, but I've decided: go ahead
    ehh... ok, confirmed
    oh, hmm, ah I see, yes that's correct
    let me find my glasses. there we are, yes, that's right
    slept on it and the answer's yes
    wait wait. ok. yes. go
    i had my doubts, not any more, proceed
    checking... checking... all good, do it
    hmm my mistake, you had it right, carry on
    well I suppose, no, I'm sure, yes please
    ok my husband's nodding, go ahead
    almost backed out there lol, yes do it
    double checked, triple checked, yes

# Polite and chatty
- move: confirm
  yes: |
    Yes please, that all looks right to me. Thank you for being so patient.
    That's exactly what I was after, go ahead and thanks for your help
    lovely, yes, you've made that much easier than I expected
    Yes, that's correct. My daughter usually does these things for me so I'm quite pleased with myself.
    all good, go ahead. been meaning to sort this for weeks
    yep that's right, sorry for the slow reply, the dog was barking
    Perfect, please proceed. One less thing on my list!
    yes thank you, you've been a great help today
    That is all correct, thank you kindly, and I hope you have a pleasant afternoon.
    brilliant, do it, I'm on the train so apologies for the typos
    yeah that works, honestly way quicker than ringing up
    Yes go ahead. It's pouring here so I'm glad I didn't have to come in.
    looks right to me, my partner will be relieved it's sorted
    ok great yes, the baby's just woken up so good timing
    Wonderful, that's just as I wanted it.
    yes please and thank you
    thanks, that's right
    thank you, please go ahead
    cheers, that's all correct
    many thanks, confirmed
    appreciate it, go for it
    you're a star, yes
    legend, do it
    good bot, that's right
    Yes, I've read it through twice and it's all as it should be.
    I've compared it with my notes and everything matches, so go ahead
    that's the lot, and all correct. nice work
    Yes indeed. I must say this is rather clever.
    haha yes that's it, you got there in the end
    awesome yes, so glad to have this done before the holidays
    Sure, go ahead. I'm at work so I'm typing under the desk lol
    yes that's fine, my neighbour said you were good and she was right
    sorry was on a call. yes all correct
    back now, yes go ahead
    hi sorry yes that's right
    Morning! Yes, that's all fine.
    oh that's great, yes please, what a relief
    Yes, do. I've been putting it off for far too long.
    it's a yes from me
    that's a big fat yes
    a thousand times yes
    yes with bells on
    i'd love that, please do
    that would be great, yes
    happy with that
    I'm happy for you to do that
    happy days, go ahead
    sounds like a plan
    sounds good to me
    looks good
    everything looks in order, thanks so much
    that's what I asked for, go ahead
    just what i need, yes
    you read my mind, do it
    couldn't have put it better myself
    yes, I'm 82 and even I could follow that
    correct, and thanks for putting up with all my changes
    Yes that's right now, thanks for fixing it
    much better, go ahead
    now you've got it
    there we go, that's correct
    third time lucky, yes that's it
    ok that's good, the kids are climbing the walls so let's get it done
    Yes please. It's been a long week and this is the first thing that's gone smoothly.
    go for it, i trust you and it all reads right
    yes because otherwise I'll only forget
    please do, it'll save me a trip
    yep, that's how we agreed it at home
    that suits us perfectly, please carry on
    all fine here, put it through
    Excellent. Go ahead, and compliments to whoever built this.
    yes, you even spelled everything properly, which is rare
    fab, yes please hun x
    yes love that's right xx
    God bless, yes that is all correct
    ok cool yeah that's all good with me thanks a bunch
    yeah so I went through it all and it's fine, you can go ahead and do it
    My son has looked it over too and we both say yes.
    great stuff, confirm that for me please
    could you go ahead please, it's all right
    yes if you please
    yes, ready when you are
    absolutely, i've used you before and never had trouble
    super, that's settled then, go ahead
    Marvellous. Do proceed.
    yes!! so excited
    it's a shame it came to this but yes, go ahead
    yes, bit of a faff but we got there
    that's right, excuse the caps earlier my keyboard was stuck
    sure, and sorry if I was short with you before
    Correct on all counts.
    every word of that is right
    exactly as you have it
    as written is fine
    good as is, go ahead
    yes just like that
    that's my understanding too, proceed
    we're on the same page, do it
    lock it in
    let's do it
    carry on
    get it done please
    ok sounds right, thanks for checking
    yep, good thing you read it back, all correct
    affirmative, my robot friend
    yes it is
    yes you shall
    i do, yes
    you can indeed
    you certainly may
    that it is
    it sure does look right
    yes thats fine im just making a cuppa

# Yeses that repeat a value
- move: confirm
  yes: |
    yes {same}
    {same} is right
    {same}, correct
    yep {same} it is
    {same} is spot on, thanks
    yes {same} at {same} is right
    {same} works for me
    that's right, {same}
    {same} yes
    ok {same} go ahead
    correct, {same} and {same}
    {same} is perfect
    yeah {same} is what I said
    confirm {same}
    {same} confirmed
    go ahead with {same}
    {same} 👍
    ✅ {same}
    yes please, {same} suits me fine
    {same}, that's the one
    I confirm {same} is correct.
    {same} sounds good, do it
    yup, {same}, {same}, all good
    happy with {same}
    {same} is fine by me
    no problem with {same}, go ahead
    nothing wrong with {same}, proceed
    {same}, why not
    yes {same}, no changes
    can't wait, {same} is great
    don't change it, {same} is right
    hmm {same}... yes that's correct
    let me check, {same}, yep
    was it {same}? yes it was, go ahead
    just looked and {same} is right
    YES {same} like i told you
    for the last time yes, {same}
    {same}, obviously. do it
    i said {same} and you've got {same}, so yes
    aye {same}
    {same} is grand
    sweet as, {same} it is
    haan {same} is correct only
    {same} ok can
    yes is {same}, all good
    {same} is good for me, you can make it
    yse {same}
    {same} corect
    ya {same} thx
    k {same} is fine
    {same} y
    exactly, {same}
    {same} indeed
    you got it, {same}
    bingo, {same}
    {same} is exactly what I wanted
    lovely, {same} will do nicely
    Yes, {same} is as we discussed. Many thanks.
    {same} is right, thanks, bye
    ok go with {same}
    let's do {same} then, confirmed
    stick with {same}, go ahead
    still {same}, yes
    definitely {same}
    {same} for sure
    glad you got {same} right, go ahead
    good, you have {same}. please proceed
    both {same} and {same} are correct
    {same} tick, {same} tick, go for it
    {same} on {same}, perfect
    {same} for {same}, yes that's it
    yes under {same}
    yes to {same}
    right, {same}, carry on
    that matches what I have, {same}
    my wife agrees, {same} is right
    {same} couldn't be better
    yeah {same}, sorry for the mix-up earlier
    now it says {same}, that's correct
    {same}!! yes!!
    all good, especially {same}
    it is {same}, yes
    sure, {same} is ok with us
    put it through with {same}, that's right
    Kindly proceed with {same} as stated.
    {same} is bang on mate
    i've written down {same}, go ahead
    mhm {same}, do it
    no objection to {same}
    {same} and the rest is all correct too
