# Minimal pairs at the read-back of a booking or order: a clear yes, and a twin in much the same words that is no go-ahead. Model-written and model-labelled.
- move: confirm
  yes: |
    correct
    that's right!
    ok
    sure
    yep
    absolutely
    definitely!
    of course
    please do
    go ahead
    confirmed
    all good
    looks right
    spot on
    that works
    exactly
    quite right
    do it
    book it
    proceed
    agreed
    certainly, thank you
    i approve
    that's the one
    sounds good
    fine by me
    you got it right
    carry on
    i think that's perfect
    yes please
    that'll do
    👍
    all correct ✅
    hell yes
    make it so
    good to go
    affirmative, captain
    it is
    you may
    i'm in
  no: |
    incorrect
    absolutely not
    definitely not!
    of course not
    please don't
    no good
    looks wrong
    way off
    not exactly
    not quite right
    disagree
    certainly not, thank you
    i don't approve
    that's not the one
    you got it wrong
    that won't do
    👎
    not correct ❌
    hell no
    negative, captain
    it isn't
    you may not
  stop: |
    forget it
    bin it
    i'm out
  unsure: |
    that's right?
    ok...?
    unsure
    yep? maybe?
    confused
    that might work
    pause
    sounds good-ish
    fine by me, dunno about him
    hang on
    i think that's possibly ok
    got to go, will decide later
  other: |
    go back
    yes please, but later in the day
    make it sooner
- move: confirm
  yes: |
    perfect, my wife will love it
    yes, my husband has agreed
    boss says go ahead
    checked with mum and it's fine
    my partner's happy so go for it
    all good, i'll tell the kids
    dad said yes, so yes
    we both agree, put it through
    my manager signed it off, please proceed
    do it, my sister's going to be thrilled
    yep, already ran it past the missus
    That suits the whole family, thank you.
    go on then, the kids won't stop asking
    my flatmate says that's right and so do i
    Accounts have approved it. Please go ahead.
    yes it's a surprise for my nan
    correct, my son helped me fill it in
    she's nodding, book it
    no need to ask anyone, that's fine
    i don't care what he says, order it
    the others are all in, lock it in
    Yes. My daughter recommended you.
    confirm, my colleague double checked it
    great, that'll keep my mother in law happy
    wife approves 😄 go
    yes pls, hubby can thank me later
    Spoke to my brother, we are going ahead
    that's right, same as my friend had
    it's my decision and i say yes
    okay do it, father has given permission
    bf is paying so absolutely
    everyone's happy with that, send it
    yes, she'll be so pleased
    my carer read it out and it's all correct
    team's on board, confirm it
    go for it, i'll explain to him later
    yeah that's what grandad wanted
    heard back from her, it's a yes
    lovely, we can't wait
    yes that's for me, thanks
  no: |
    That suits none of the family, I'm afraid.
    my carer read it out and it's not correct
    nah that's not what grandad wanted
  stop: |
    forget it then, the kids have stopped asking
    the others have all dropped out, call it off
    wife vetoed it 😞 scrap it
    Spoke to my brother, we are not going ahead at all
  unsure: |
    perfect, my wife will decide
    yes, once my husband has agreed
    boss says hold off
    checking with mum if it's fine
    my partner's not home so give it an hour
    all good i think, i'll ask the kids
    dad said maybe, so maybe
    we don't both agree yet, bear with us
    my manager has to sign it off before you proceed
    don't do it yet, my sister's going to ring me back
    yep, well, better run it past the missus
    my flatmate says that's right but i'm not so sure
    Accounts haven't approved it. Please hold for now.
    correct? my son would know, he filled it in
    she's frowning, one sec
    need to ask someone if that's fine
    i don't know what he'll say if i order it
    will confirm after my colleague double checks it
    not yet pls, hubby can tell me later
    it's not my decision so i can't say yes
    okay wait, father has to give permission
    bf is paying so i'd have to ask
    is everyone happy with that, let me find out
    hmm, will she be pleased though
    team's on the fence, can't confirm yet
    might go for it, i'll talk to him later
    haven't heard back from her, it's a maybe
  other: |
    yes it's a surprise for my nan so leave her name off
    Yes. My daughter wants one as well, add hers.
    great, can my mother in law be added
    is that the same as my friend had
    lovely, but we can't wait that long
    no that's for my cousin, thanks
- move: confirm
  yes: |
    go ahead, no need to wait
    can't wait, book it
    why wait? do it
    don't wait, just put it through
    yes! worth the wait
    sorry for the wait, that's all correct
    wait, that's perfect! go ahead
    what are you waiting for, confirm it
    i've waited long enough, yes
    no point waiting, order it
    thanks for waiting, it's a yes
    yes i've been waiting all week for this
    hang on... yep all right, go ahead
    one sec. ok checked, that's correct
    let me see... yes, perfect
    hold on, reading. yep confirm
    nothing's holding me back, go
    no reason to hold off
    don't keep me waiting, yes
    right, done checking, go ahead
    Please proceed without delay.
    back now, sorry! yes do it
    i've slept on it and yes
    thought it over, let's do it
    i don't need more time, confirm
    no second thoughts, send it
    enough dithering, book it
    took me a minute but yes that's right
    had to find my glasses, all correct
    ready when you are, go ahead
    yes now please
    i won't wait for the sale, order it
    stop asking and book it
    don't stop now, finish it
    quick, confirm before my battery dies
    diary checked, that's fine
    payday came so go ahead
    yes, finally!
    no more stalling from me. yes.
    the wait is over, let's have it
  no: |
    wait, that's wrong! don't go ahead
  stop: |
    i've waited long enough, forget the whole thing
    no point ordering, drop it
    stop asking, i'm not booking anything
    stop now, don't finish it
  unsure: |
    go ahead, no, wait
    wait, can't book it yet
    do it? wait
    don't put it through, just wait
    sorry, wait, is that all correct
    i'm waiting for a text before i confirm it
    thanks for waiting, still thinking
    i'll be waiting till next week to decide on this
    yep all right... hang on
    ok one sec, checking that's correct
    yes, let me see...
    yep hold on, reading before i confirm
    something's holding me back tbh
    might be a reason to hold off
    keep it waiting, i'll be back
    right, not done checking, hold on
    Please delay before you proceed.
    back in five, sorry! don't do it yet
    i'll sleep on it and see
    let me think it over before we do it
    i need more time to confirm
    having second thoughts about sending it
    still dithering about booking it
    give me a minute to see if that's right
    have to find my glasses, can't tell if it's correct
    not ready yet, i'll say when
    not just now please, in a bit
    i might wait for the sale to order it
    will confirm later, my battery's dying
    diary unchecked, that may be fine
    payday's coming so maybe then
    yes, eventually, probably
    bit more stalling from me. sorry.
  other: |
    yes? how long is the wait
    the wait is too long, got anything quicker
- move: confirm
  yes: |
    nothing to change
    no changes, go ahead
    no mistakes there
    no problem, book it
    no worries, that's right
    no objections
    no complaints, send it through
    no doubt about it, yes
    nothing wrong with that
    nothing missing, confirm
    can't see any errors, go on
    couldn't be better
    not a thing out of place
    i wouldn't change a thing
    no further questions, proceed
    nothing else to add, that's it
    no typos, all good
    no issues here, carry on
    not bad at all, book it
    don't see why not
    i have no problem with that
    no need to read it again, it's right
    No corrections are required.
    never been more sure
    can't fault it, go ahead
    none of it needs fixing, confirm
    no ifs no buts, yes
    no extras needed, order as is
    zero edits from me, submit
    you haven't missed anything, go
    nothing's wrong, do it
    no arguments from me, put it in
    it's not a problem, that time is fine
    no hesitation, yes
    don't change anything, it's perfect
    no clashes so that's a yes
    I can find nothing amiss. Kindly confirm it.
    no probs go 4 it
    not one detail wrong, well done
    no notes. perfect
  no: |
    there's a mistake there
    no, problem, don't book it
    i object
    something wrong with that
    i can see errors in that
    not a thing is right
    issues here, don't carry on
    not right at all, don't book it
    i have a problem with that
    Corrections are required.
    all of it needs fixing
    nothing's right, don't
    no from me, don't put it in
    it's a problem, that time is not fine
    it clashes so that's a no
    I find something amiss. Kindly do not confirm it.
    no dont go 4 it
    one detail wrong, sorry
  unsure: |
    bit worried that's not right
    some doubt about it tbh
    could be better i suppose
    don't see why i should... hmm
    never been less sure
    lots of ifs and buts, not sure
    slight hesitation, um
  other: |
    one thing to change
    two changes, then go ahead
    i want to make a complaint before you send it through
    something's missing, add my middle name
    i would change the time
    one further question before you proceed
    something else to add, then that's it
    typo in my surname, otherwise all good
    no, read it again, i missed it
    can't read it, go over it again
    extras needed, don't order as is
    small edit from me before you submit
    you haven't missed anything, have you?
    don't change anything else, only the date
    add a note, then perfect
- move: confirm
  yes: |
    book it before i change my mind
    actually that's perfect
    actually yes, go ahead
    that's actually exactly what i wanted
    i haven't changed my mind, do it
    mind's made up, order it
    on second thoughts yes, put it through
    i was unsure but now it's a yes
    nearly said no but go on then
    thought it was wrong but it's right, confirm
    oh i misread, it's fine, go ahead
    my mistake, you're right, book it
    you know what, yes
    ah sod it, do it
    screw it, let's order
    never mind the cost, go ahead
    forget my doubts, it's a yes
    i almost gave up but yes that's it
    don't let me talk myself out of it, confirm
    I do still want it, yes.
    yes, i won't be backing out
    decided: going ahead
    after all that, yes please
    ok you've convinced me
    i'm sold, place it
    turns out i'm free, so book it
    plans haven't changed, go ahead
    do it quick before i chicken out
    looked elsewhere and yours is best, confirm
    not going to shop around, just order it
    no regrets, send it
    right first time actually
    i meant yes, sorry
    yes, final answer
    that settles it, go ahead
    i was going to leave it, but yes do it
    Having reconsidered, I am happy to proceed.
    actually no changes, confirm it
    not cold feet, just slow typing. yes
    well actually i love it, go
  no: |
    actually that's wrong
    that's not actually what i wanted
    nearly said yes but no
    thought it was right but it's wrong
    oh i misread, it's not fine
    wrong again actually
    i meant no, sorry
  stop: |
    book it, actually i changed my mind
    i have changed my mind, don't bother
    on second thoughts no, drop the whole thing
    you know what, forget it
    ah sod it, i won't bother
    screw it, i'm not ordering anything
    never mind, costs too much, i'm off
    forget my order, it's off
    i give up, that's it, bye
    i've talked myself out of it, leave it
    I don't want it any more.
    yeah i'm backing out
    don't need it after all, thanks
    turns out i'm abroad, so forget it
    plans have changed, call it all off
    sorry i'm chickening out, scrap it
    looked elsewhere and bought theirs, so don't bother
    that settles it, i'll go somewhere else
    i was going to do it, but no, leave it altogether
    Having reconsidered, I wish to withdraw my request.
  unsure: |
    yes, actually, hold on
    mind's not made up about ordering it
    it was a yes but now i'm unsure
    undecided about going ahead
    ok you've almost convinced me
    i'm not totally sold
    going to shop around before i order it
    might regret it, hmm
    yes, but that's not my final answer
    not slow typing, just cold feet. hmm
    well actually i'm torn
  other: |
    my mistake, i gave you the wrong day
    actually no, change it to the morning
- move: confirm
  yes: |
    yes, see you then
    great, see you then
    that's right, i'll be there
    perfect, it's in my diary
    yes, looking forward to it
    correct, thanks and goodbye
    yes thank you very much
    all fine, have a nice day
    cheers, go ahead
    good morning, yes that's right
    brilliant, that's me sorted, confirm it
    yep, you've been a great help
    ta, book that
    Thanks, that is all correct.
    lovely, pop it through
    yes please and thank you
    much appreciated, do proceed
    that's great, yes, bye for now
    confirmed, speak soon
    ok do it, night night
    yes that was easy
    super, roll on the day, book it
    count me in
    sign me up
    put me down for that
    it's a deal
    you're on
    i'll take it
    we have a winner, go ahead
    consider it agreed
    that's a yes from me
    happy with that
    suits me
    works for us, thanks
    yes, i'll keep an eye out for the confirmation
    Correct. Kind regards.
    please go ahead, and enjoy your weekend
    ace, thanks, lock that in
    bless you, yes that's it
    yes, five stars from me
  no: |
    no thank you, that's not it
    much appreciated, but that is incorrect
    no deal
    we have a problem, don't go ahead
    that's a no from me
    unhappy with that
    doesn't suit me
    won't work for us, thanks
    Incorrect. Kind regards.
  stop: |
    don't bother, i got it sorted elsewhere
    count me out
  unsure: |
    well, we'll see then
    great, we'll see
    that's right, i might be there, can't say yet
    perfect, if my diary's clear, let me look
    yes, looking into it
    Thanks, is that all correct?
    that's a maybe, let me think for now
    unconfirmed for now, will let you know soon
    ok i'll decide tomorrow, night night
    you're on hold a sec
    i'll take a look
    i'll consider it
  other: |
    thanks and goodbye
    thank you very much
    have a nice day
    cheers
    good morning, is anyone there
    you've been a great help
    ta, what's that
    lovely, put me through to a person
    yes that was easy, now do a second one
    super, move on a day and book it
    sign me out
    put me down for the one after that
    yes, and send the confirmation to my work email
    please go ahead, and are you open this weekend
    ace, thanks, does that lock me in
    bless you, you're very kind
    where do i leave five stars
- move: confirm
  yes: |
    why not? go ahead
    how could i say no?
    what's not to like? book it
    is the pope catholic? yes!
    do you even need to ask? of course
    who could resist? order it
    isn't that perfect? do it
    what can i say, it's spot on
    am i sure? absolutely
    is it right? yes it is
    shall you? yes you shall
    guess what? it's a yes
    how good is that! confirm
    didn't i already say yes? go
    how many times do i have to say yes
    would you be so kind as to go ahead?
    can you just book it please
    could you put that through for me? thanks
    what have i got to lose, yes
    where have you been all my life? yes please
    why didn't i do this sooner? go ahead
    right? perfect. book it
    you only live once, right? confirm
    need i say more? do it
    any reason not to? nope. go ahead
    why are we still talking, order it
    what more could i want? yes
    aren't you clever, that's all right
    who am i kidding, of course i want it
    do i want it? you bet
    correct!!
    that's everything, go ahead.
    so that's settled, book it
    it's the right one, yes
    you've got my details right
    that is what i asked for
    i should say so! yes
    we are good to go
    this is fine
    how easy was that? yes, confirm
  no: |
    is it right? no it isn't
  stop: |
    who am i kidding, i can't afford it, forget it
  unsure: |
    isn't that wrong? i can't tell
    what can i say, i'm not sure
    am i sure? not really
    shall you? good question
    guess so? i dunno
    right? or not? i forget
    any reason not to? maybe. let me think
    do i want it? hard to say
    correct??
    it's the right one, yes?
    is that what i asked for
    should i say yes
    are we good to go
    is this fine
  other: |
    why? what happens if i go ahead
    how do i say no?
    what's it like? before i book it
    is the price fixed? if so yes
    do you even need my number? what for
    who do i ring to order it
    how much is that? confirm the price
    didn't i already say the afternoon?
    how many times can i change it
    would you be so kind as to go over it again?
    can you just hold it please, without booking
    could you put that in writing for me first? thanks
    what have i got to pay
    where have you put my address? show me please
    why can't i get this sooner?
    you only charge once, right?
    need i pay more if you do it?
    why are we paying extra to order it
    what more do i get if i say yes
    aren't you a robot? get me a human
    that's everything? no other fees?
    so that's booked already?
    have you got my details right
    how easy is it to cancel if i confirm
- move: confirm
  yes: |
    yes if you please
    go ahead if you would
    if you don't mind, yes please
    book it if you'd be so kind
    if that isn't perfect i don't know what is. yes
    as if i'd say no! go on
    if you're asking me, it's a definite yes
    i checked if it's right and it is
    wondered if you'd get it, and you did. confirm
    even if it rains i'm happy, book it
    if anything it's better than i hoped, yes
    yes, and sorry if i was rude
    i'll kick myself if i don't, so yes
    if only everything was this simple. go ahead
    Do proceed, if you will.
    in case it wasn't clear: yes
    yes, whatever it costs
    no matter what, i want it, confirm
    as long as i've wanted this, obviously yes
    you provided the right details, go ahead
    yes, unconditionally
    since it's in stock, order it
    now that i know the price, yes
    yes because it's cheaper
    seeing as that time's free, grab it
    i accept the terms, proceed
    yes for good this time
    go ahead regardless
    yes either way
    i'm happy to pay that, confirm
    it's within budget so do it
    fine with or without, just book it
    yes, i know it's non refundable
    order it, i don't mind if it takes a while
    Confirmed, no strings.
    it's an outright yes
    sure, doesn't matter if it's early
    yes and if i may say, excellent service
    book it, i'd be daft if i didn't
    if memory serves i already said yes, so yes
  no: |
    as if i'd say yes to that! no
  unsure: |
    i don't know if that is perfect
    if you're asking me, i've no idea
    i'll check if it's right and come back
    if anything it's worse than i hoped, hmm
    i'll kick myself if it's wrong, so let me look
    yes for now, might change
    could go either way
    it's a tentative yes
    would i be daft if i booked it
    if memory serves that could be right
  other: |
    yes if it's free
    go ahead if you can do it cheaper
    if you don't charge a deposit, yes please
    book it if there's parking
    wondering if you'd price match before i confirm
    only if it doesn't rain, book it
    yes, and ring me if it's late
    only if everything is included, go ahead
    Do proceed, if you will waive the fee.
    in case it wasn't clear: i need two
    yes, depending what it costs
    no, what if i don't want it after i confirm
    as long as it's refundable, obviously yes
    provided i get the discount, go ahead
    yes, on one condition
    assuming it's in stock, order it
    once i know the price, yes
    yes when it's cheaper
    see if another time's free and grab that
    show me the terms before i proceed
    go ahead unless there's a surcharge
    i'm happy to pay half that, confirm
    keep it within budget and do it
    fine, but without the add-on
    yes, so long as it isn't non refundable
    order it, but not if it takes a while
    Confirmed, subject to a written quote.
    sure, if it's earlier
    yes and if i may ask, is tax included
- move: confirm
  yes: |
    pricey but yes
    a bit early but that's fine, book it
    not ideal but i'll take it
    took ages but it's right
    nothing but yes from me
    but of course!
    it's a lot but i deserve it, go ahead
    i'm nervous but do it
    yes, but you knew that already
    i hate chatbots but that's correct
    not my first choice but go ahead
    sorry to rush but yes, confirm
    i had doubts but they're gone, order it
    can't help but say yes
    small thing but it's made my day, yes
    long way to go but worth it, book me in
    money's tight but yes please
    i'd chat but i must dash, all correct
    all right, though i say so myself. confirm
    expensive, still, go for it
    yes despite the price
    Although it is dearer, I shall go ahead.
    however you got there, it's right
    anyway yes do it
    not cheap, not complaining, confirm
    odd name i know but it's spelt right, go on
    my typing's awful but you got it all
    last but not least, yes
    it's short notice but we'll manage, yes
    wish it was cheaper but fine, order it
    i'll be skint but who cares, go
    bit of a faff but that's it, submit
    wasn't expecting much but that's perfect
    i read it twice but it's all fine
    yes it's late but that suits me
    slow but accurate, go ahead
    may be silly but i want it, confirm
    could have gone elsewhere but yes, book
    i grumble but it's a yes
    no idea how you did it but that's right
  no: |
    took ages but it's wrong
    anything but that
    my typing's awful and you got it all wrong
    it's short notice and we won't manage, no
    wasn't expecting much but that's hopeless
    quick but inaccurate
  stop: |
    not ideal so i'll leave it altogether
    long way to go and not worth it, forget booking
    money's tight so let's drop it please
    anyway don't bother, i'm done
    too much of a faff, that's it, i quit
    should have gone elsewhere, bye, not booking
  unsure: |
    yes but pricey... let me think
    but, of course, i'd need to check
    it's a lot but do i deserve it, hmm
    i'm nervous, don't do it just yet
    sorry but don't rush me to confirm
    i have doubts but maybe i'll order it
    can't help but wonder
    i'd check but i must dash, decide later
    expensive, still thinking
    Although it is tempting, I shall have to reflect.
    not cheap, not sure, hmm
    i'll be skint, so who knows
    may be silly, do i even want it
    it's a yes but also kind of a no
    no idea if that's right
  other: |
    that's fine but a bit early, anything later
    yes, but i've moved house since
    i hate chatbots, get me someone real
    not my first choice, go back to the first one
    yes, small thing but the postcode's off by a letter
    all right, though i'd prefer a different colour
    yes except the price
    it's right, however i need an invoice
    odd name i know but it's spelt with a k
    yes, last but not least add insurance
    make it cheaper and fine, order it
    i read it twice but i don't understand it
    yes but later would suit me
- move: confirm
  yes: |
    sorry, yes
    sorry i was driving, go ahead
    sorry for the typos, that's correct
    apologies for the delay, please confirm it
    oops sorry, missed this. yes please
    sorry to be a pain, it's all fine now, book it
    sorry, phone died. do it
    soz yeah thats rite
    sorry for messing you about, i'll take it
    not sorry at all, order it 😂
    pardon me, yes that's right
    excuse the slow reply, all good
    my bad, it was right all along
    forgive the fuss, go right ahead
    just do it
    just right
    just what i needed, yes
    just book it already
    just checked, it's correct
    just say it's done, i confirm
    yes just as you have it
    just the job, put it through
    that's just perfect
    just that, yes
    i just want it ordered, so yes
    just go with that
    simply confirm it
    only too happy, go ahead
    one word: yes
    i only have one thing to say, book it
    just got paid, send it
    sorry, cat on keyboard. that's a yes
    I do apologise, I thought I had replied. Yes, that is correct.
    afraid of missing out so yes
    sorry yes yes go on
    just a yes from me
    sry was on mute lol, confirm
    just finish it off please
    sorry it took three goes, that's the one
    yes, just in time
  no: |
    sorry, no
    sorry, there's typos, that's not correct
    soz nah thats rong
    my bad, it was wrong all along
    just not right
    afraid that's not it so no
    sorry, three goes and that's still not the one
  stop: |
    sorry for messing you about, i won't be needing it
    sorry, not ordering at all 😬
    just drop it
    simply abandon it
    just call it off please
  unsure: |
    sorry i'm driving, will look in a bit
    sorry, phone's ringing. hold it
    just checking it's correct
    just a sec before you put it through
    that's just about right, maybe
    just browsing, not sure about that
    just let me see if i got paid
    sorry, someone at the door. two mins
    just a maybe from me
    sry on a call lol, confirm in a min
  other: |
    apologies, please delay it by a week
    oops sorry, missed that. repeat please
    sorry to be a pain, it's all fine bar the address
    pardon me, what was that
    excuse me, why the slow reply
    forgive the fuss, go right back to the start
    just what is it i'm saying yes to
    i just booked it already, didn't i?
    just say if it's done or not
    yes just not that size
    just one, not two
    i just want a quote, not an order
    only two, then go ahead
    one question: when
    i only have one thing to fix, the phone number
    I do apologise, I thought I had said next month. Please correct that.
    sorry what, go over that
    yes, just the time needs moving
- move: confirm
  yes: |
    yes {same} is right
    {same}, perfect
    {same} it is
    {same} works, book it
    yep {same} at {same}
    i did say {same}, go ahead
    {same} suits me fine
    can't beat {same}, confirm
    no problem with {same}, go on
    that's it, {same}
    {same} is exactly what i wanted
    under {same}, correct
    glad you had {same}, yes please
    keep it at {same} and confirm
    {same} and {same} both correct
    happy with {same}, thanks
    ooh {same}, lovely, do it
    {same}? perfect, go ahead
    i'm free {same} so yes
    yes, {same}, as i said
    nothing better than {same}, book
    go with {same}
    {same} is spelt right, go ahead
    I confirm {same}.
    {same} 👍 send it
    see you {same}, all correct
    yeah {same} is the one i meant
    {same} is not too late at all, yes
    wouldn't want anything but {same}, confirm
    stick with {same}, that's fine
    {same} is ok for me, please do
    checked and {same} is good
    right, {same}, put it in
    {same} as planned, yes
    sorry yes {same} is fine
    definitely {same}
    you've got {same}, that's right
    {same} for {same}, sounds great
    just {same}, yes, that's all
    {same} is still good, proceed
  no: |
    no {same} is wrong
    {same} it isn't
    i didn't say {same}
    {same} doesn't suit me
    can't do {same}, sorry
    no, problem with {same}
    {same} is exactly what i didn't want
    under {same}? incorrect
    no, not {same}, as i said
    {same} is spelt wrong
    {same} is too late, no
    wouldn't want {same}
  stop: |
    {same} has fallen through, forget it
  unsure: |
    {same}, perhaps
    {same} may work, don't book it yet
    hmm {same} at {same}?
    was it {same}
    not sure about {same}, thanks
    ooh {same}, tricky, let me look
    i may be free {same}, not certain
    I cannot yet confirm {same}.
    {same} 🤔 dunno
    we'll see about {same}
    need to check {same} is good
    right, {same}, let me put it to my wife
    possibly {same}
  other: |
    have you anything besides {same} please
    move it from {same} and confirm
    {same} is correct but the other needs changing
    {same}? is that the earliest
    is there nothing better than {same}
    go with anything but {same}
    yeah {same} but i meant the other branch
    stick another one on with {same}
    {same} is ok for me, please do a reminder too
    sorry why is it {same}
    you've got {same}, what else have you got
    {same} for {same}, how much is that
    not just {same}, there's more to add
    is {same} still available
- move: confirm
  yes: |
    Kindly do the needful.
    yes sir, all details are correct
    it is correct only, please proceed
    haan ji, book it
    ok ok no issue, go ahead
    same is confirmed from my side
    theek hai, confirm kar do
    please proceed with the same
    no doubts, you can book
    i have gone through it, all is fine
    yes yaar do it na
    no dramas, lock it in
    too easy, go for it
    sweet as, book it mate
    bloody oath that's right
    she'll be right, put it through
    beauty, that's the go
    good on ya, all correct
    aye that's grand
    go on so
    bang on, cheers pal
    sound, get it booked
    that's champion, crack on
    tidy, do it
    righto, off you go and book it
    yessir, y'all got it right
    you betcha
    sure thing, ring it up
    heck yeah let's roll
    yes is good for me, make please
    all is correct, i am agree
    i want this, you can to confirm
    sorry my english, yes it is right
    si, correct, thank you
    ja that is so right, please order
    oui, perfect for me
    can lah, go ahead
    ok no need change, do it
    lekker, book it just like that
    is ok, i take
  no: |
    no sir, all details are not correct
    nahi ji, don't book it
    bloody hell that's wrong
    yeah nah that's not it
    ach no that's wrong
    miles off, pal
    no sir, y'all got it mixed up
    no is not good for me, not make please
    is not correct, i am not agree
    no, no correct, thank you
    cannot lah, wrong
  stop: |
    rehne do, i don't want it now, leave it
    too hard, forget about it
    sack it off, not booking
    heck, let's just scrap it
    is ok, i don't need anymore
  unsure: |
    ok ok one minute, i am checking
    same is pending from my side
    i will go through it and revert
    wait yaar let me see na
    hold your horses before you lock it in
    reckon she'll be right? i'm not sure
    go on... so... hmm
    that's a puzzler, hang about
    tidy, i'll have a think
    righto, off i go to ask the wife
    you think?
    i think about this, after i confirm
    ja that is maybe right, i must look
  other: |
    Kindly do the needful and share the invoice.
    it is correct, only please change mobile number
    please prepone the same
    one doubt, can i pay later
    sweet as, how much mate
    good on ya
    sure, thing is i need it shipped elsewhere
    sorry my english, i no understand
    oui, but is possible another day for me
    ok need change, do again
    lekker, book another just like that as well
- move: confirm
  yes: |
    ya go 4 it
    k do it
    yh thats calm, book it
    ofc
    yass book it
    fr thats perfect
    ngl thats spot on
    lgtm
    bet, run it
    100%
    10/10 confirm
    yes plz thx
    yeh thts rite
    corect, go ahed
    yse please
    ok ok ok do it
    YES BOOK IT
    yesssss
    yup yup all gd
    omg yes
    lol yes obviously
    send it 🚀
    👌 perfect
    🙌 do it
    love it ❤️ order
    tbh thats exactly it
    def yes
    obvs, confirm
    say less, book it
    im down
    no cap thats right
    aight go ahead
    mhm, that's right
    uh huh, correct
    okie dokie
    gr8 thx confirm
    pls proceed asap
    ye sure y not
    kk book
    yep. done. go.
  no: |
    ngl thats way off
    0/10 wrong
    nah thts nt rite
    not corect, dont go ahed
    NO DONT BOOK IT
    omg no
    lol no obviously
    def no
    obvs not
    no thats not right bro
    nuh uh, incorrect
  stop: |
    nvm, drop it
    scrap it 🗑️
    nope. done. bye. forget it.
  unsure: |
    ya mayb l8r
    k gimme a sec
    yh idk tbh
    idk
    yass wait no hmm
    fr? is that right
    lemme look
    50/50
    ok ok ok let me think
    yeeeah... nooo... dunno
    yup um all gd i guess??
    🤷 perhaps
    ✋ hold it
    tbh thats roughly it maybe
    im kinda down, not sure
    aight hol up
    mmm, that's right is it
    okie... erm
    ye not sure y
    kk brb
  other: |
    yes plz + gift wrap thx
    yse please chnage the day
    love it ❤️ other colours?
    say that again b4 u book it
    gr8 thx
    pls call me asap
- move: confirm
  yes: |
    I confirm that the details are correct.
    Please proceed as outlined.
    That is entirely satisfactory.
    You have my authorisation.
    I should be grateful if you would go ahead.
    Everything appears to be in order; please continue.
    I hereby accept.
    By all means.
    Indeed it is.
    Very well, make the booking.
    I have no wish to amend anything. Proceed.
    Please treat this as my confirmation.
    The above is accurate.
    We would like to go ahead with the order.
    Approved for purchase.
    That would be most welcome, thank you.
    I am content with those arrangements.
    Precisely so.
    Kindly finalise it.
    It matches my records. Please submit.
    I see no reason not to proceed.
    This is acceptable to us.
    Reviewed and agreed.
    You are quite correct.
    Nothing would please me more. Do book it.
    I should like that very much.
    Duly confirmed, with thanks.
    Please place the order at your earliest convenience.
    My answer is in the affirmative.
    There is no need to consult me further; go ahead.
    I am pleased to confirm.
    That reflects our conversation exactly.
    Dear Sir or Madam, yes, that is right.
    All present and correct.
    Permission granted.
    Without reservation, yes.
    Let us proceed on that basis.
    I have read the summary and agree to it.
    It is as I requested.
    I trust you to take it from here. Confirmed.
  no: |
    That is entirely unsatisfactory.
    You do not have my authorisation.
    Something appears to be in error; please do not continue.
    I hereby decline.
    By no means.
    Indeed it is not.
    The above is inaccurate.
    Not precisely, no.
    It does not match my records.
    You are quite mistaken.
    My answer is in the negative.
    That does not reflect our conversation at all.
    Neither complete nor correct.
    Permission denied.
    We cannot proceed on that basis.
    It is not as I requested.
  stop: |
    Very well, I shall do without the booking.
    I have no wish to continue. Goodbye.
    We would like to abandon the order.
    I see no reason to proceed. Please close this request.
  unsure: |
    I cannot say whether the details are correct.
    Please do not treat this as my confirmation just yet.
    Awaiting approval for purchase.
    I am in two minds about those arrangements.
    This may be acceptable to us.
    Received and under review.
    I should like to consider that.
    Duly noted, I will consider.
    There is a need to consult further before going ahead.
    I am not yet in a position to confirm.
    With some reservations, perhaps.
    I am unsure I trust this enough to confirm.
  other: |
    Please proceed as outlined, with one amendment.
    I should be grateful if you would telephone me first.
    A discount would be most welcome, thank you.
    Kindly itemise it.
    A later date would please me more. Do book that.
    Please place the order for your earliest slot instead.
    Dear Sir or Madam, I wish to speak to a manager.
    I have not received the summary, please resend it.
- move: confirm
  yes: |
    yes for god's sake
    finally you got it right
    i said yes
    fine. book it.
    get on with it
    about time, go ahead
    ugh yes
    yes yes yes hurry up
    for the third time, that's correct
    whatever, just order it
    don't ask me again, do it
    i haven't got all day, confirm it
    obviously it's right, i just typed it
    less talk, more booking
    yes, not that you made it easy
    are you deaf? YES
    useless app but the details are right, go
    spare me the recap and place it
    enough questions, put it through
    hallelujah, that's it
    do i have to beg? book it
    yes, and that only took twenty minutes
    come on, confirm already
    i'm not repeating myself, it's correct
    let's get this over with, yes
    yes you daft machine
    quit stalling and submit it
    it was right the last time and it's right now
    chop chop, order it
    i don't need a human, just confirm it
    daylight robbery but go on
    sigh. yes. that.
    YES how hard can it be
    just press the button mate
    i'm tired, it's right, do it
    well done, you managed it. confirm
    yes before i lose the will to live
    no more faffing, book
    that's what i've been saying, yes
    right, fine, yes, go
  no: |
    you still haven't got it right
    i said no
    no no no listen
    for the third time, that's wrong
    obviously it's wrong, read what i typed
    no, not that
    are you deaf? NO
    good grief, that's not it
    come on, that's nowhere near
    wrong you daft machine
    it was wrong the last time and it's wrong now
    sigh. no. not that.
    WRONG how hard can it be
    well done, you mangled it
    that's not what i've been saying
  stop: |
    oh for god's sake forget it
    fine. don't. i'm leaving.
    get lost, i'm done with this
    whatever, just forget the order
    i haven't got all day, i'll go elsewhere
    no more talk, no booking, bye
    useless app, i'm giving up
    let's say this is over, i'm not buying
    quit, don't submit it
    daylight robbery, i'm out
    i've lost the will to live, cancel this
    no more, i'm through, stop
  unsure: |
    ugh dunno
    ask me again later
    whoa whoa, slow down
    don't press the button just yet mate
    i'm tired, i'll look at it tomorrow
    right, fine, well, um
  other: |
    about the time, can it be earlier
    give me the recap again before you place it
    a few questions before you put it through
    do i have to register to book it
    yes, and will it only take twenty minutes
    i'm not following, repeat it
    i need a human to confirm it
- move: confirm
  yes: |
    don't cancel, go ahead with it
    i won't need to cancel, book it
    no turning back now, confirm
    don't hesitate, do it
    don't bother checking again, it's right
    leave it as it is and confirm
    forget the recap, just book
    i can't say no to that
    i wouldn't miss it for the world, yes
    not gonna lie, that's perfect
    never better, go ahead
    i don't disagree, put it through
    you're not wrong, book it
    it's not a maybe, it's a yes
    that isn't a no, it's a big yes
    no no, it's fine, go ahead
    oh no that's totally right, carry on
    no yeah that's correct
    no way i'm passing that up, order it
    wouldn't have it any other way
    don't mind if i do
    can't argue with that, confirm
    couldn't agree more
    there's nothing stopping you, go
    not half! book it
    i'm not joking, i really want it, yes
    no rush but yes go ahead
    i don't want anything else, just this, confirm
    don't overthink it, place the order
    it doesn't get better than that, yes
    nope, nothing to fix, go ahead
    i never had a doubt, do it
    not to worry, that's all correct
    can't think of anything i'd change, book it
    i won't say no
    neither of us has a problem with it, confirm
    no take backs, i want it
    don't you dare lose it, confirm now
    nobody's cancelling anything, go ahead
    stop, you had me at the price. yes
  no: |
    i can't say yes to that, it's wrong
    i don't agree, don't put it through
    you're not right
    no no, it's not fine
    oh no that's totally wrong
    yeah no that's not correct
    no way, that's not my order
    can't agree with that
    couldn't agree less
    nope, needs fixing
    i never asked for that
    not to worry you, but that's all wrong
    neither of those is right
    don't you dare confirm that
  stop: |
    don't go ahead with it, cancel
    don't bother with it at all
    leave it, i'm not interested now
    forget the booking, just stop
    i'll give it a miss, thanks anyway
    not gonna buy, that's final
    never mind, don't go ahead
    there's nothing i want, stop
    i was joking, i don't really want it
    i don't want anything, not even this
    i take it back, i don't want it
    nobody's coming, cancel everything
    stop, you lost me at the price. not buying
  unsure: |
    i'm hesitant to do it
    it's not a yes, it's a maybe
    that isn't a no, i just need time
    don't know if i do
    no rush, i'll mull it over
    i'm overthinking it, give me a moment
    can't think straight, not sure whether to book it
    i won't say yet
  other: |
    if i need to cancel, can i
    can we turn back a step before i confirm
    could i have it another way
    not all, book half
    doesn't it get cheaper than that
- move: confirm
  yes: |
    yes, the date is right
    name's right, number's right, go
    address is correct, send it
    right day, right time, book it
    that's my email alright, confirm
    the total's what i expected, go ahead
    quantity is fine, order
    everything's right including the spelling
    all of it is correct
    every detail matches
    that's the right place, yes
    good price, i'll have it
    yes that's the card i want to use
    morning is what i wanted, confirm
    that slot's perfect, take it
    yes, that many
    both are right
    first line to last, it's all good
    you even got the postcode right, go on
    same as last time, lovely, confirm
    one is plenty, go ahead
    that's the cheaper one i picked, yes
    delivery's fine as shown, place it
    yes to all of that
    the lot, yes
    that's me, go ahead
    numbers add up, confirm
    exactly as written please
    keep everything and submit
    that's the new address, correct
    you fixed it, now book it
    now it's right
    much better, go ahead
    the change looks good, confirm
    yes that's the updated one
    timing couldn't be handier, yes
    order's complete, send it off
    that covers it, proceed
    right size, right colour, yes
    tick, tick, tick. confirm
  no: |
    right day, wrong time
    that's not my email
    no, not that many
    both are wrong
    you even got the postcode wrong
    that's not me
    numbers don't add up
    that's the old address, incorrect
    now it's worse
    order's incomplete, don't send it off
    tick, tick, cross. not right
  unsure: |
    most of it is correct i think
    nearly every detail matches
    yes to some of that
    a bit better, still not sure
  other: |
    yes, the date is right, the time isn't
    name's right, number's my old one
    address is correct, send it to my office though
    the total's more than i expected, why
    quantity is fine, order the bigger size
    everything's right excluding the spelling, it's double l
    where's the place, exactly
    best price? then i'll have it
    yes but use the other card
    morning is what i wanted, this says evening
    that slot's perfect, who's it with
    first line's good, last one should be flat 4
    same as last time would be better, use that
    one more, then go ahead
    is there a cheaper one i can pick
    delivery's fine but i'd rather collect
    the lot minus the last item
    exactly as written plus a spare please
    keep everything except the date
    fix it, then book it
    change it back, then confirm
    is that the updated one
    could the timing be any later
    does that cover returns
    right size, does it come in green
- move: confirm
  yes: |
    go ahead and book it
    yes place the order
    confirm please
    yes, send it
    ok put it through
    please book that for me
    yes that's all
    sure, go ahead, thanks
    yeah that's fine
    ok sounds great
    yes i'd like that
    looks good to me
    that's correct, thank you
    great, let's do that
    yes, continue
    alright then
    yes it's ok
    good, order that
    that is what i want
    i want to go ahead
    please submit
    okay, confirm the booking
    yes go on
    perfect thanks
    fine, go with it
    we'll have it
    yes reserve it
    yep that's everything
    all set, go
    let's go for it
    i'm happy, finish up
    you can go ahead now
    that will be fine
    yes do that
    right, book me in
    excellent, complete the order
    ok i confirm
    that's good, yes
    please go through with it
    yes buy it
  no: |
    nope that's not everything
  stop: |
    no, discontinue the whole thing
    okay, ditch the booking
  unsure: |
    yeah that's probably fine
    ok sounds plausible
    looks odd to me, dunno
    alright then, let me think
    it's ok i guess, not sure
    that is what i want, or is it
    i want to think ahead a bit first
    fine, or maybe not
    we'll have a chat about it
    almost set, hang on
    let's not be hasty
    you can go ahead in a minute, not yet
    that should be fine, i'd have to check
    ok i'll confirm tonight
    that's good... ish... hmm
  other: |
    go ahead and book it for a week later
    yes place the order twice
    confirm the price please
    yes, send me a photo first
    ok put it on hold till friday
    please explain that for me
    yes that's all, oh and a receipt please
    sure, go ahead, when will it come
    yes i'd like that in writing
    please correct that, thank you
    great, let's do that next month instead
    good, order something else
    please start over
    yes go on, what else do you need to know
    perfect thanks, how do i pay
    yes reserve it under a different name
    i'm happy, but first tell me the returns policy
    yes undo that last bit
    right, book my friend in instead
    excellent, add to the order
    please go through it with me
    yes, can i try it before i buy it
- move: confirm
  yes: |
    take my money
    shut up and book it 😂
    pull the trigger
    green light
    full steam ahead
    nailed it
    bingo, that's it
    you hit the nail on the head
    seal the deal
    let's make it official
    thumbs up from me
    music to my ears, go ahead
    right on the money
    hit it
    fire away, book it
    ship it
    i'm all in
    that ticks every box, confirm
    a thousand times yes
    bob's your uncle, do it
    the stars have aligned, book it
    go on, twist my arm, yes
    put it in ink
    the jury's back and it's a yes
    off the fence, order it
    let's take the plunge
    you read my mind, go ahead
    right as rain
    that's the ticket
    no brainer, yes
    all systems go
    wrap it up, i'm happy
    i'll bite, confirm
    done deal
    roger that, proceed
    here goes nothing, book it
    be my guest, go ahead
    my wallet says no but i say yes
    in for a penny, do it
    word perfect
  no: |
    botched it
    close but no cigar
    you got the wrong end of the stick
    thumbs down from me
    news to me, i never said that
    a thousand times no
    you misread me, don't go ahead
    wrong as can be
    word salad, none of that's right
  stop: |
    shut up and leave me alone, no booking
    pull the plug
    abandon ship
    the deal's off
    let's call it quits
    skip it, i don't want it
    the stars are against me, forget it
    abort mission
    i'll pass, close this
    this is going nowhere, forget it
    my heart says yes but my wallet says no so forget it
  unsure: |
    amber light, still deciding
    hold it
    hold fire on booking it
    i'm all in a muddle
    that ticks a few boxes, hmm
    bob's my uncle, i'll ask him first
    go on, give me a minute, i'm wavering
    it's only pencil for now, i'm undecided
    the jury's still out
    on the fence about ordering it
    not ready to take the plunge
    head scratcher, hmm
    not a done deal yet
    roger that, stand by
  other: |
    take my money off the gift card instead
    right, about the money, is there a deposit
    where's the ticket
    wrap it in gift paper and i'm happy
    can i bring a guest if i go ahead
    knock off a tenner and do it
- move: confirm
  yes: |
    Yes that's right. I've been meaning to do this for months. Thanks for making it painless.
    Just read it all through. No mistakes that I can see. Go ahead.
    My last one fell through so I'm relieved. Book it please.
    it's for our anniversary, she has no idea. yes go ahead
    Sorry, the baby woke up. I'm back now and it all looks right.
    I tried ringing but nobody answered. Anyway this is correct, confirm it.
    got the day off approved this morning so yes lock it in
    I compared three places. You weren't the cheapest but I trust you. Order it.
    not sure why i was worried, it's all there, go ahead
    I'm 82 and not good with these things. But that is right, dear. Please go ahead.
    on the train so signal's bad, but yes, confirm
    We talked it over last night. We're doing it. Yes.
    had a rubbish week and this cheers me up, do it
    The old one broke yesterday. I can't manage without. Yes, order it.
    i wrote it on the calendar already so it had better be a yes. book it
    Looks fine. I was expecting it to be more, to be honest. Go ahead.
    first time using you and so far so good, yes that's right
    Been a customer for years, never had a problem. Confirm away.
    i thought i'd put the wrong number but no, it's right. proceed
    That's the one I saw in the window. Lovely. I'll have it.
    Meeting starts in two minutes. It's correct. Submit it.
    ok so i checked the bank and there's enough, go for it
    I know I changed it three times. This time it's right. Book it.
    sitter's confirmed, car's sorted, nothing in the way. yes
    The reviews were mixed but I'll take my chances. Go ahead.
    my neighbour swears by you lot so yes, put it through
    I don't usually buy online. This was easy though. Yes please.
    measured twice, no surprises, order it
    Read it aloud to my husband. He didn't spot anything. Confirm.
    if you'd told me it was this quick i'd have done it ages ago. yes
    Oh good, I was afraid it had gone. Yes, grab it for me.
    birthday money's burning a hole in my pocket, go on and order
    Wasn't what I came for. I like it more, actually. Go ahead.
    dog's barking, kids are screaming, but yes that's all correct
    It says what I said. I don't know what else to tell you. Yes.
    Thanks for your patience. I know I asked a lot of questions. Please book it.
    work can do without me for once, confirm it
    I had the wrong tab open, ignore that. Yours is right. Proceed.
    saved up all year for this, no way am i stopping now, yes
    Well that's a weight off. All correct. Thank you so much.
  no: |
    Just read it all through. Two mistakes that I can see. Don't go ahead.
    Read it aloud to my husband. He spotted an error. It's not right.
  stop: |
    I compared three places. You weren't the cheapest so I went with another. No order.
    We talked it over last night. We're not doing it. Sorry to waste your time.
    had a rubbish week and can't face this, forget it
    The old one started working again. I can manage without. Drop the order.
    sitter's cancelled, car's dead, no way now. forget it
    I don't usually buy online. I'll go to a shop instead. Stop this please.
    if you'd told me it was this dear i'd never have started. forget it
    work can't do without me, so scrap it
    saved up all year but the boiler's gone, so i'm stopping now
  unsure: |
    I think that's right. I've been putting this off for months. Another day to think won't hurt.
    Sorry, the baby woke up. I'll be back to see if it all looks right.
    getting the day off approved this morning hopefully so don't lock it in yet
    not sure it's all there, i'm a bit worried
    on the train so signal's bad, will confirm from home
    i wrote something on the calendar already so i'd better look before you book it
    Meeting starts in two minutes. Haven't read it. Later.
    ok so i'll check the bank to see if there's enough
    The reviews were mixed and I don't like taking chances. Let me read a few more.
    my neighbour warned me about you lot so i'm hesitating
    only measured once, better do it again before i order
    birthday money hasn't come yet, not sure i should order
    dog's barking, kids are screaming, can't concentrate hang on
    It says a lot of things. I don't know what to tell you.
    I have another tab open that says different. Yours might be right. Hmm.
  other: |
    My last one fell through so I'm wary. Can you guarantee it?
    it's for our anniversary, she has no idea. yes but don't email the joint account
    I tried ringing but nobody answered. Can someone call me before I confirm it?
    I'm 82 and not good with these things. What do I press, dear?
    Looks fine. I was expecting it to be less, to be honest. Any vouchers?
    first time using you, is there a new customer offer
    Been a customer for years, never had a discount. Sort that and I'll confirm.
    i thought i'd put the right number but no, it ends in 7
    Is that the one I saw in the window? It was lovely.
    I know I changed it three times. One more time. Make it the day before.
    Oh good, I was afraid it had gone. How many are left?
    Wasn't what I came for. I liked the first more, actually. Go back.
    Thanks for your patience. I know I ask a lot of questions. Is there a fee to book it?
    Well that's a lot to take in. Say it more simply? Thank you so much.
- move: confirm
  yes: |
    i'm sure
    i know that's right
    positive, go ahead
    certain it's correct
    totally right
    it's completely fine
    clearly yes
    i do want it
    yes and yes
    more than happy, book it
    without question, yes
    i've decided to take it
    yes, really
    seriously, go ahead
    honestly it's perfect
    i'm saying yes
    it will do nicely
    i can make that, confirm
    that has to be a yes
    we're going with it
    tempted and giving in, order it
    i like it, book it
    i understand and agree
    good enough for me, go
    yes, i mean it
    right you are
    well, yes!
    oh yes
    hmm yes that's right, go ahead
    um yeah, book it please
    i reckon that's bang on, do it
    i guess i'm treating myself then! confirm
    maybe the best thing i've bought all year, yes
    probably the easiest yes ever
    i doubt i'll find better, book it
    don't know why you're asking, it's perfect
    nothing to think about, yes
    i'm past wondering, just order
    true, all of it. go ahead
    yes, full stop
  no: |
    false, all of it
  stop: |
    no, stop, fully, i don't want it
  unsure: |
    i'm not sure
    i hope that's right
    not positive, hold off
    fairly certain it's correct, but let me look
    partly right
    it's sort of fine
    unclear, maybe yes
    i do and i don't want it
    yes and no
    more or less happy, hmm
    i've yet to decide whether to take it
    oh, really?
    seriously? hmm
    honestly it's a toss up
    i'm leaning yes
    it would do, in theory
    i could make that, at a push, maybe
    that has to be checked
    we're toying with it
    tempted, i must admit
    i'd like to like it
    good enough? not convinced
    yes, i mean, i don't know
    right, are you sure
    well, yes, possibly
    oh, erm
    hmm is that right, i wonder
    um yeah, no, i mean, ugh
    i reckon that's in the ballpark
    i guess? i could treat myself? dunno
    maybe the best thing is to think on it
    probably a yes
    i doubt that's right
    don't know, is it perfect
    lots to think about
  other: |
    quick question, then yes
    i don't understand what i'm agreeing to
    i was just wondering how orders work
- move: confirm
  yes: |
    yes, i'll pay when it asks
    book it, i'll sort the rest myself
    confirm, i've made a note
    go ahead, i don't need a reminder
    yes, i know where you are
    that's fine, i'll be in all day
    do it, i've read the policy
    ok book it, i'm always early anyway
    yes this is the only one i need
    order it, i had one before and loved it
    correct, i've got my card ready
    yes, one less thing to worry about
    go ahead, i'll recommend you
    yes, i'll be back for more
    great, that's tomorrow's job done today. confirm
    please do, it saves me a trip
    yes, glad i asked
    it's right, i took a screenshot
    yep, cheaper than i thought too
    book it before someone else does
    yes while it's still available
    go ahead, the sooner the better
    fine as it stands, thanks
    yes, you remembered!
    confirm it and i'll get out of your hair
    do it and make my day
    say no more, order it
    yes, end of story
    that's it, we're done, confirm
    yes, no need for anything fancy
    good, i'd hate to miss out, book it
    yes that's my final order
    go ahead, i trust you
    that's right, nice and simple
    you can confirm, i'm not fussy
    yes please, what a relief
    approved, over to you
    yes, it's exactly like the picture
    go for it, life's too short
    yes, and that's a promise
  no: |
    no, glad you asked though
    wrong as it stands, thanks
    no, you forgot!
  stop: |
    leave it, i'll sort it all myself
    please don't, i'll make the trip and buy in person
    let someone else have it, i'm out
    bin it and i'll get out of your hair
    no more, end the order
    end this chat, i don't want it
    that's it, we're done here, i'm not booking
    no need for any of it now
    forget it, life's too short
  unsure: |
    one moment, i've not got my card ready
    i'll be back to say yes or no
    great, that's a job for tomorrow, i'll confirm then
    good, but i'd hate to rush it
    not approved yet, over to my boss
    maybe, but that's not a promise
  other: |
    yes, can i pay when it arrives
    confirm, and make a note that i'm deaf
    go ahead, i do need a reminder
    yes, tell me where you are
    that's fine, but i'm only in after three
    before you do it, what's the policy
    ok book it, can i come early though
    yes this is only the first one, i need three more
    i ordered one before, where is it
    yes, one more thing to ask about
    go ahead, or what do you recommend
    is it right? send me a screenshot
    yep, any cheaper for students
    yes if it's still on offer
    sooner would be better, any chance
    do it and make it next day
    is that my final total
    can i trust you with my card details
    that's right, now something for my son
    can you confirm it's not second hand
    yes please, what's the reference
    is it exactly like the picture
- move: confirm
  yes: |
    ok go
    yeah
    perfect
    accept
    right on
    gladly
    go for it
    lovely, yes
    that's it exactly
    sure is
    looks like a plan, do it
    ready to order, go ahead
    i'd love to, yes
    get it done
    it's all there, submit
    yes as discussed
    thats a go
    keep going, it's right
    okay by me
    best get it booked then
  no: |
    reject
    not on
    sadly not
    lovely, no
    sure isn't
    it's all over the place
    thats a no go
  stop: |
    ok quit
    i'd love to but i can't, so drop it
    get rid of it
  unsure: |
    yeah, dunno
    perhaps
    go for it? hmm
    looks like i need a plan b, hmm
    nearly ready to order
    yet to be discussed
    keep it open, i'm still reading
    okay, bear with me
    best get it checked first
  other: |
    what's it exactly
