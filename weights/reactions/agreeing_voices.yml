# Clear go-aheads in the voices of 50 kinds of customer, fitting any task. Model-written and model-labelled.

# Scottish
- move: confirm
  yes: |
    aye, book it pal
    och aye
    braw, go ahead
    aye that's grand hen
    dead right wee man
    batter in, aye
    aye nae bother
    that'll dae nicely
    pure magic, confirm it
    aye cheers big yin
    {same}, aye
    get it booked, son
    smashin, fire away
    aye fine that min
    bang on, ta doll
    aye that's the very dab, thanks a lot
    ye've got it right enough, pit it through
    on ye go then pal, ah'm happy wi that
    nothing wrang wi that at all, send it in
    aye go ahead, it's that dreich oot ah've been daein all ma wee jobs
    aye {same} is whit ah said, good on ye
    that's us sorted then, lock it in 🏴
    och that wis easy, aye sign me up
    dinnae change a thing, it's perfect
    aye please, ma maw will be fair chuffed
    ah've had a wee swatch and it's all correct
    yaldi!! get that reserved for us
    aye, ah ken it's right, away and submit it
    fit like, aye that's aa correct, cheers loon
    that suits me doon tae the ground, carry on

# Irish
- move: confirm
  yes: |
    grand, work away
    ah go on so
    tis, thanks a million
    sound, book it
    deadly, lash it through
    that's it exactly, boss
    yerra do
    fire ahead pet
    it is indeed ☘️
    gas, yeah confirm haha
    savage, lock it in
    bang on horse
    aye, dead on
    do, please god
    class, send her through
    ah that's grand altogether, you can put it through there
    sure go ahead, you're very good
    you have it right, fair play to you
    {same} is the one alright, good man yourself
    yeah work away there, the mammy will be delighted
    that'll do the finest, reserve it for me so
    go on go on go on, book it 😂
    not a bother on that, all correct, thanks a mill
    yes indeed, sign me up, you're a dote
    that's the job, stick it through like a good lad
    I'm after reading it twice and it's perfect
    yes that's right so it is, cheers big lad
    ah stop, that's brilliant, go ahead with it
    happy out with {same}, confirm away
    grand so, send it off and I'll go in out of the rain

# Welsh
- move: confirm
  yes: |
    tidy, book it
    ie, diolch
    yes bach
    lush, go ahead
    that's right butt
    ydy, perffaith
    iawn, confirm it
    cracking, do it mun
    aye, cheers drive
    spot on cariad x
    yes please, my lovely
    champion, crack on boyo
    proper tidy, yes
    correct, fair play
    ie plis 😊
    there's lovely, put it through for me
    I'm not gonna lie to you, that's perfect, book it
    right it is, every word, diolch yn fawr
    oh go on then butt, get it reserved
    yes {same}, that's the one see
    duw duw that was quick, yes send it
    all correct by there, thanks lovely
    yes mun, I said it's right 😄
    chuffed to bits I am, lock that in
    fair dos you've got the lot right, carry on
    ia, that's fine, Nain will be so pleased
    sign me up, tipping down here it is so you've cheered me up
    bendigedig, go ahead and register it
    happy with that I am, submit away
    that's tidy that is, confirmed, ta-ra

# Geordie
- move: confirm
  yes: |
    wey aye man
    aye pet
    canny, book it
    howay then, dee it
    champion, gan ahead
    aye that's reet
    belta, lock it in
    spot on hinny
    why aye, ta marra
    purely belter, confirm
    reet as rain, aye
    aye, cheers wor kid
    gan for it
    mint, hoy it through
    aye bonny lad 👍
    that's canny good that, get it booked pet
    aye {same} is reet, ta very much like
    nowt wrang with that man, send it
    howay man, aye, put it through already
    wor lass'll be ower the moon, gan ahead
    aye gan on, aa'm just on the metro gannin hyem
    ye've got it bang on there kidda
    divvent change owt, it's all correct
    eeh that's lovely pet, aye reserve it
    sign us up man, proper buzzin
    that'll dee for me, confirm it hinny
    aye it's geet perfect that like
    had a deek and it's aal reet, submit it
    aye please, the bairns are ganna love this
    nee bother at all, crack on and register us

# Yorkshire
- move: confirm
  yes: |
    aye, that'll do
    reight, book it
    champion, go ahead love
    that's reyt, ta
    grand, bung it through
    aye lad
    go on then, flower
    appen that's spot on
    yep ta duck
    tha's got it reight
    aye, gerrit booked
    suits me, cocker
    right enough, crack on
    aye, ta muchly lass
    proper job, that's right
    nowt wrong wi that, put it through love
    ey up that were quick, aye confirm it
    {same}, that's reight, good lad
    tha can go ahead wi that
    by eck that's grand, get it reserved
    aye send it, then I can put t'kettle on
    can't say fairer than that, sign us up
    I'm reight chuffed, lock it in pal
    it's all as it should be, so get on wi it
    aye go on, our lass has been mithering me all week
    ee that's just the ticket, submit it petal
    I've looked it ovver and it's reight
    yes love, it's silin down so I'm glad to do it from home
    aye to {same} and aye to t'rest on it
    that'll do for me old cock, book it, sithee

# Cockney
- move: confirm
  yes: |
    yeah, lovely jubbly
    sweet, book it guv
    cushty, go ahead
    bang on me china
    yes mate, diamond
    do it, treacle
    thassit, nice one geezer
    pukka, whack it through
    yus guvnor
    go on my son
    sorted, confirm it squire
    spot on darlin
    not arf, book it
    yeah ta sweetheart
    correct me old mucker
    had a butchers and it's all correct mate
    stick it through guv, bob's yer uncle
    would you adam and eve it, right first time, go ahead
    yeah {same}, that's the fella
    the trouble and strife'll be well pleased, lock it in
    ain't nuffin wrong wiv that, send it
    blimey that was quick, yeah put me down
    yeah go on, beats hanging on the dog and bone
    sweet as a nut, get it reserved
    that's the ticket sunshine, bung it in
    course it's right, you're a diamond
    yeah do the honours me old son
    all kosher that, submit it and be lucky
    gordon bennett that was easy, yeah sign us up
    I'll ave some of that, book it in, ta

# Australian
- move: confirm
  yes: |
    yeah mate, too easy
    bonza, book it
    ripper, lock it in
    too right
    yep, ta heaps
    go for it, legend
    bloody oath
    beauty, chuck it through
    spot on cobber
    yeah no wukkas
    reckon that's perfect, confirm
    yep goodo
    righto, do it champ
    deadset correct
    {same} yep, onya
    you little ripper, put it through
    no dramas, that's all correct mate
    lock it in Eddie 😂
    yeah go ahead, flat out like a lizard drinking here
    all good on my end, whack it in, cheers
    yep book it, the missus will be stoked
    fair dinkum that was easy, yeah sign me up
    {same} is bang on, good on ya
    that's the go, send it off mate
    happy as Larry with that, reserve it
    yeah that's right, sorry was out in the ute
    strewth you're quick, yep confirm it
    had a squiz and it's all spot on
    yes please, been meaning to do it all arvo
    go for your life mate, it's all correct

# New Zealand
- move: confirm
  yes: |
    sweet as, book it
    chur, go ahead
    yeah bro, mean
    āe, kia ora
    ka pai, confirm it
    choice, lock it in
    yip
    yup, churrr cuz
    hard out, do it
    tumeke, send it
    good as gold, yep
    yip yip, cheers team
    keen as, sign up
    skux, that's right
    correct, ngā mihi
    yeah that's all good bro, put it through
    yip {same} is the one, chur
    stoked as, go ahead and reserve it
    box of birds, everything's right, submit it
    āe that's correct, the whānau will be rapt
    too much bro, book that in for us
    yeah go for it, reception's a bit munted out in the wops sorry
    not even one mistake, mean, confirm it
    sweet as a nut cuz, chuck me on there
    tino pai, go right ahead e hoa
    yip do it, heaps easier than driving into town
    that's me all right, lock her in
    kia ora, yes those details are right
    cracker, just what I was after, send it through
    primo, happy with all of that, book away

# South African
- move: confirm
  yes: |
    ja, lekker
    yebo
    ja bru, book it
    sharp sharp, go ahead
    hundreds, confirm it
    ja dankie
    kiff, lock it in
    yebo yes, ngiyabonga
    100s boet, do it
    ja nee, that's right
    correct my china
    ewe, enkosi
    ja asseblief
    yes sisi 🙏🏾
    reg so, send it
    ja that's lekker, put it through for me
    {same} is right, baie dankie hey
    ag ja man, go ahead
    eish sorry, load shedding, yes it's all correct
    shame you've been so helpful, yes book it
    yoh that was fast, ja submit it
    all hundreds on my side bru, reserve it
    ja go for it, I'm sitting at the robots in a taxi
    jislaaik, perfect first time, confirm
    aweh my bru, sign me up
    that's one hundred percent right, shot hey
    ja well that's fine, you can book it for me
    yes please, my gogo is going to be so happy
    howzit, ja, {same} and all the rest is correct
    duidelik, make it so my broer

# Nigerian
- move: confirm
  yes: |
    yes o
    oya book it
    na so, correct
    abeg go ahead
    e correct, thanks
    yes ma
    oya now, proceed
    no wahala, confirm am
    correct guy, do am
    yes oga 🙏🏿
    sharp, run am
    beeni, ese
    ehen, that's it exactly
    send am jare
    it's correct sha
    everything dey correct, make you book am
    na {same} I talk, you get am well
    yes o, God bless you plenty
    oya put it through, I don happy
    you too much! go ahead and register me
    e don set, submit am abeg
    yes sir, it is very correct, well done
    sorry network dey misbehave, yes go ahead
    I don check am, nothing do am, confirm
    omo this thing fast o, yes lock it in
    na im be that, carry go
    yes please my dear, more grease to your elbow
    chai see better service, oya reserve it
    it is okay by me, kindly proceed, daalu
    yes na, my madam go like am well well

# Caribbean
- move: confirm
  yes: |
    yeah man, book it
    irie, go ahead
    yes boss, respect
    ya mon
    dat right
    yeah, bless up
    do it nuh
    criss, lock it in
    yes mi fren
    seen, send it through
    correct is right
    yes dahlin, tanks
    gwaan book it
    yes iyah 🇯🇲
    fi real, confirm it
    everyting correct, put it through fi mi
    a {same} mi seh, yuh have it right
    yeah man dat good, big up yuhself
    yes oui, go ahead and book dat one time
    nuttin nuh wrong wid it, send it
    yuh get it right, give thanks
    yes hoss, sign meh up, ah real glad
    mi happy wid dat, gwaan reserve it
    wuhloss dat was quick, yes confirm um
    yeah go through, mi deh pon di bus
    dat is it self, submit it
    yes please, mi granny a go love dis
    no problem man, do yuh ting and book it
    all ah dat correct, walk good
    yes sah, lock dat in, one love

# Indian
- move: confirm
  yes: |
    haan ji
    yes, kindly proceed
    correct only
    ji bilkul
    yes yaar, book it
    theek hai, confirm
    pakka, go ahead
    yes madam, thank you
    ok ji, do it
    sahi hai boss
    aama, correct
    yes yes, same only
    haan bhai kar do
    perfect sirji, submit 🙏
    {same} only, yes
    all details are correct, kindly do the needful
    yes please go ahead and book the same
    arre wah, so fast, yes confirm it
    {same} is correct itself, thank you so much dear
    I have checked from my end, you may proceed
    yes do the booking, I am out of station so replying late
    no issues at all, please register
    first class, put it through bhaiya
    achha yes, that is what I was telling
    Respected sir, the above is correct. Thanking you.
    yes yes go ahead, mummy will be too happy
    ekdum correct, lock kar do
    it is fine for me, please submit it as is
    superb ya, go ahead and reserve
    hundred percent correct, very much thankful

# Singaporean
- move: confirm
  yes: |
    can, book it
    yes lah
    correct liao
    ok can, go ahead
    confirm plus chop
    steady, proceed
    ya lor, that's right
    can can, thanks boss
    shiok, lock in
    swee, submit
    ok lah, do it
    yah correct, tq
    boleh, confirm
    on lah, book
    chope it, yes
    all correct one, you just put through
    ya {same} lah, never wrong
    wah so fast, ok go ahead
    confirm already, thank you ah
    yes can, I on the MRT so type slow
    no problem one, help me book
    correct what, faster submit lah
    steady pom pi pi, sign me up
    paiseh reply late, yes that's right
    I check already, everything ok, proceed
    like that can, reserve lor
    yes please, my ah ma sure happy
    aiyah of course correct, send lah
    double confirm, {same} is right
    solid sia, go ahead and register

# Filipino
- move: confirm
  yes: |
    opo
    yes po
    sige po, go ahead
    tama po, salamat
    oo, book na
    go na po
    correct po ma'am
    sige, confirm na
    yes po ate 😊
    ok na yan, proceed
    push na!
    yes kuya, thanks
    tumpak, submit it
    g na g, book
    yup po hehe
    yes po that's correct, maraming salamat
    {same} po, tama po
    all good po, please proceed with the reservation
    ay ang bilis, yes go ahead
    sige lang po, put it through
    yes ma'am/sir, everything is right
    I already checked it po, no mistakes, confirm
    opo, sorry for the late reply, traffic kasi
    okay na okay, register me na po
    yes please, my lola will be so happy hehe
    oo naman, lock it in
    that's the one po, God bless
    ayos! send it na, thank you so much
    paki book na po, it's all correct
    yes na yes, super excited ako

# Canadian
- move: confirm
  yes: |
    yep, thanks eh
    beauty, go ahead bud
    you betcha, book it
    oh for sure
    give'r
    yes b'y
    right on, confirm it
    sure thing, thanks buddy
    yup, skookum
    ouais, that's right
    oh yeah, perfect 🍁
    fill yer boots, yes
    correct, thanks a bunch
    best kind, book 'er
    yeah no, for sure
    sorry, yes, that's all correct, sorry for the wait
    oh yeah bud, send 'er through
    {same} is right on, thanks so much eh
    go ahead, I was just out shovelling the driveway
    that's a beauty, lock it in for me
    pitter patter, let's get at 'er, book it
    looks good from here in Moose Jaw, submit away
    yes me ducky, that's right as rain
    jeez that was painless, sure, sign me up
    you got 'er, put it through
    no worries at all, go ahead and reserve that
    yes please, beats going out in minus thirty
    top shelf bud, confirm it
    yep all good, just at the rink with the kids
    couldn't have said it better, register me, merci

# Southern US
- move: confirm
  yes: |
    yes ma'am
    yessir, book it
    sure is, hon
    go right ahead, sugar
    that's right, darlin
    yep, much obliged
    reckon that's it exactly
    sure nuff
    y'all go ahead
    yes'm, thank ya
    darn tootin
    git er done
    please do, sweet pea
    mighty fine, confirm it
    shoot yeah 🤠
    well that's just right as rain, put it on through
    yes ma'am {same}, you got it
    I do believe that's all correct, thank you kindly
    go on and book it, I'm tickled pink
    that'll do just fine, 'preciate y'all
    lord have mercy that was easy, yes sign me up
    ain't a thing wrong with it, send it on
    yes sir, I'm fixin to head to church so that's good timing
    that dog'll hunt, lock it in
    why yes it is, aren't you precious
    go ahead and reserve it, mama's gonna be so proud
    finer than frog hair, submit it
    {same} suits me just fine, y'all go on and confirm
    sure thing honey, have a blessed day
    you hit the nail on the head, partner, book 'er

# New York
- move: confirm
  yes: |
    yeah yeah, book it
    deadass correct
    yo, do it
    word, lock it in
    you got it, chief
    yeah boss, we good
    bada bing, confirm
    facts, send it
    sure, go 'head
    yep, good lookin out
    that's it, pal
    absolutely, my guy
    done deal, book
    yerrr, run it
    yeah, beautiful, thanks
    yeah it's right, c'mon, I got a train to catch
    put it through already, it's perfect
    {same}, that's what I said, go
    fuhgeddaboudit, it's perfect, book it
    listen, it's all correct, you're a mensch
    yeah go ahead, it's mad brick out and my thumbs are froze
    no complaints over here, send it through
    look at you, first try, confirm it
    yeah we're good, lost signal on the F train, my bad
    I'm tellin ya it's right, sign me up
    beautiful, gorgeous, reserve it
    yeah do it, my ma's been on my case for weeks
    good money, lock that in for me b
    fastest thing in this whole city, yeah submit
    oy, finally, yes, that's the one

# Teenagers
- move: confirm
  yes: |
    yh
    ya bet
    yesss slay
    fr book it
    yuh
    ye ty bestie
    bet, lock it in
    yas queen 💅
    ofc bruh
    yh calm, do it
    no cap thats right
    yeppers lol
    say less, confirm
    W, send it
    mhm yh tysm
    omg yes literally perfect book it rn
    yh thats right icl that was quick
    {same} yh thats the one fam
    lowkey so hyped, go ahead
    yes pls im acc screaming 😭😭
    u ate that, put it thru
    its giving correct, submit
    ya do it, soz was in class
    bro got it first try 💀 yeah confirm
    yeah ngl thats exactly it
    sign me up fr fr
    ong thats all right, reserve it
    yh go on my mums gonna be well happy lol
    yesyesyes lock it innnn
    understood the assignment, book it bestie

# Gamers
- move: confirm
  yes: |
    gg, confirm
    ready up, yes
    locked in, go
    pog, book it
    y, ty
    yes, glhf
    accept quest
    lfg, send it
    +1 do it
    ez, submit
    yep, ggwp
    full send o7
    confirmed, poggers
    *presses A to confirm*
    yes chat, correct
    sry was afk, yeah thats right
    all stats correct, lock it in
    {same} is the play, go go go
    speedrun any%, yes book it
    yeah put it through, im in a queue for ranked anyway
    best npc ever, sign me up
    10/10 no bugs, confirm
    yes, achievement unlocked: adulting
    clutch, go ahead and reserve it
    ready check passed, submit that
    yup do it, typing between rounds lol
    flawless victory, thats all correct
    leeeroy jenkins, book it!!
    thats the right loadout, send it m8
    yes to {same}, gg no re

# Software people
- move: confirm
  yes: |
    lgtm
    ship it 🚀
    ack, proceed
    approved, merge it
    true, go ahead
    200 OK, confirm
    sudo book it
    yep, commit
    sgtm, thx
    :+1: submit
    Y <enter>
    confirmed=true
    all green, deploy
    wfm, do it
    +2, land it
    reviewed, no comments, go ahead
    values match what I entered, submit it
    {same} parsed correctly, nice, proceed
    looks good to me, push it to prod
    no diff from what I wanted, book it
    yes, and kudos to whoever built this bot
    passes all my tests, lock it in
    correct, sorry for the latency, was in standup
    execute, I've checked every field
    that's the expected output, confirm
    yep send it, my build's still compiling anyway
    zero nits, put it through
    works as intended, register me
    affirmative, fellow computer, run it
    happy path all the way, reserve it :)

# Office jargon
- move: confirm
  yes: |
    approved, please action
    green light
    signed off, thanks
    aligned, proceed
    good to go, team
    confirmed, many thanks
    yes, let's execute
    agreed, please progress
    all correct. Best, Dana
    works for me, book
    happy to proceed
    rubber-stamped, go
    confirming as requested
    go-ahead given
    perfect, let's finalise
    Happy to sign off on this, please put it through.
    We're on the same page, lock it in.
    Confirming {same} works on my end. Kind regards.
    That ticks all the boxes, go ahead and submit.
    Per my last message, yes, that is correct.
    No further input from me, please proceed.
    Apologies, back-to-back meetings. Yes, book it.
    Let's pull the trigger on this one.
    Great, that's a quick win, get it over the line.
    You have my full buy-in, register me.
    Thanks for the swift turnaround, all details confirmed.
    Circling back to say yes, go ahead.
    {same} dovetails nicely with my diary, please confirm it.
    Ducks are in a row, send it through.
    Consider this my formal thumbs up 👍

# Military
- move: confirm
  yes: |
    affirmative
    roger, proceed
    aye aye, captain
    copy, all correct
    sir yes sir
    confirmed, out
    execute, execute
    good copy, send it
    cleared to proceed
    hooah, book it
    permission granted
    affirm, carry on
    oorah, lock it in
    that's a go
    readback correct
    Read back is correct, proceed as briefed.
    solid copy on {same}, you are go
    All present and correct. Put it through.
    lima charlie, go ahead and book
    Mission is a go, submit it.
    That's affirmative, good work soldier.
    squared away, confirm it, over and out
    You have your orders, reserve it.
    Yankee Echo Sierra, thank you
    Details verified. Fire when ready.
    bravo zulu, that's exactly right
    Shipshape and Bristol fashion, book it.
    Enlist me, everything checks out.
    Yes. Thirty years in the army and I never saw paperwork move so fast.
    green across the board, send it, chief

# Lawyers
- move: confirm
  yes: |
    I so confirm.
    Agreed and accepted.
    Duly approved.
    No objection; proceed.
    I consent.
    So stipulated.
    Confirmed unreservedly.
    That is accurate.
    You are authorised.
    I concur, thanks.
    Granted. Book it.
    Correct as stated.
    Kindly proceed accordingly.
    I do, counsel.
    Affirmed in full.
    I hereby confirm that the foregoing is true and correct.
    Please treat this message as my instruction to proceed.
    The particulars, including {same}, are agreed.
    Having reviewed the above, I am content for you to submit it.
    For the avoidance of doubt: yes.
    I have no amendments. Put it through.
    Let the record show that I said yes, haha.
    I answer in the affirmative and am obliged to you.
    Your summary accurately reflects my instructions; book it.
    Offer accepted, unconditionally and with thanks.
    Forgive the delay, I was in court. All correct.
    The truth, the whole truth and nothing but. Confirm it.
    I give my express consent to the registration.
    Read, understood and approved. Yours faithfully.
    The defence rests, go ahead and reserve it.

# Pensioners new to texting
- move: confirm
  yes: |
    YES PLEASE DEAR
    Yes.thank.you
    That is right love
    YES BOOK IT
    Quite correct, young man
    yes,,,thankyou
    Yes. From Maureen
    Please do dear x
    ALL CORRECT MY DEAR
    Yes thats lovely
    Righty ho, proceed
    yes   please   duckie
    Jolly good, carry on
    Yes indeed. Harold.
    Splendid, do book
    Dear Sir or Madam, Yes that is correct. Yours, Mrs Pemberton
    YES THAT IS RIGHT MY GRANDSON SHOWED ME HOW TO DO THIS
    Yes {same} is quite right thank you dear
    yes please go ahead i am 84 and not very quick at this
    That is all in order. LOL (lots of love) Nana
    I have got my glasses on now and yes it is correct
    Yes...put it through...thank you...so kind...
    yesthatisrightthankyou i cant find the space key
    Please book it. Isn't technology marvellous.
    Hello this is Stanley. Yes. Go ahead. Goodbye.
    YES {same} I HAVE WRITTEN IT ON THE CALENDAR
    That will do very nicely, you may send it off
    Yes dear do reserve it, you have been most patient with me
    I should like that very much, please put my name down
    yes it is right 🦆 sorry i did not mean the duck

# Dictation software
- move: confirm
  yes: |
    yes full stop
    Yes comma thanks
    correct period
    go ahead exclamation mark
    Yes please smiley face
    book it send message
    Yeah. Yeah, that's right.
    confirm it full stop
    that's write thank you
    Yes, pleas do.
    Okay yes send
    um yes go ahead
    Yep thumbs up emoji
    Sure, book it. Send.
    all correct new line
    yes comma that is correct comma thank you full stop
    Yeah go ahead and put that through I'm driving so I'm using the voice thing
    yes {same} is right period thanks period
    That's perfect exclamation point lock it in exclamation point
    Uh yeah that's all correct so yeah go ahead and book it thanks
    yes please submit it new paragraph kind regards
    Yes that's the won I wanted thank you
    Go a head and reserve it four me
    okay so I've listened to it read out and it's all right go ahead
    Yes sign me up heart emoji heart emoji
    Capital Y yes that is correct
    That is write, please confirm it, buy for now
    yes go ahead thank you very much stop dictation
    Yep. Sounds good. Do it. Thanks. Bye.
    yes register it sorry my hands are full so I'm talking to my watch

# Bad typists
- move: confirm
  yes: |
    yse please
    yeas thnaks
    go ahaed
    corect ta
    bok it pls
    yrs thats rigjt
    confrim
    yep[ cheers
    yess plz thx
    taht's right mate
    ues please
    submti it
    oka go ahed
    prefect, do ti
    y3s thanks
    yes thta is all corrcet thank yuo
    plese put it thruogh, fat fingers sory
    yeh {same} is rihgt
    lokc it in, thansk so mcuh
    sing me up, i mean sign lol
    yEs tHATS RIGHT oops caps
    all godo, go ahead adn book
    yes pleaee reserv it for me
    thats teh one, sned it
    yes.. evrything looks fien to me
    definately corect, regester me
    yed. yes. stupid keyboard
    go fro it, cracked screen sorrry
    absolutley, thats wat i wantd
    ye sthat sright than kyou

# Hurried parents
- move: confirm
  yes: |
    yes quick ta
    yep go, school run
    book it, baby's up
    y thx bye
    yes yes go
    correct, gotta dash
    do it, lifesaver
    confirm pls, hands full
    yep all right, running
    fine yes send
    {same} yep go
    yes!! finally, thanks
    lock it, ta x
    right, submit, cheers
    yup, one-handed sorry
    yes go ahead, toddler is climbing the bookcase
    all correct, put it through before the baby wakes up
    sorry nappy emergency, yes that's right
    yep book it, one less thing on my list
    yes {same} is perfect, fits round nursery pickup
    go for it, typing this from the swimming lesson
    thats right thanks, kids are screaming gotta go
    yes please, running on three hours sleep and you made it easy
    reserve it, the twins will be thrilled
    yep send it, at the school gates now
    looks right, do it, bath time calls
    sorry my 4yo had the phone. yes, confirm
    yes sign us up, bless you
    read it, it's right, go, late for football
    oh thank god, yes, book it

# Spanish speakers
- move: confirm
  yes: |
    sí, gracias
    si si, book it
    vale, go ahead
    claro que sí
    dale, confirm
    yes, is correct
    correcto amigo
    perfecto, send it
    sí por favor 🙏
    eso es, yes
    órale, do it
    de acuerdo, proceed
    yes jajaja thanks
    exacto, reserve it
    listo, yes please
    yes is all correct, muchas gracias
    I am agree, you can make the reservation
    sí, {same}, is what I want
    for me is perfect, go ahead please
    yes please, sorry for my english jeje
    all is good, adelante with it
    of course yes, put it through, un saludo
    que bien! yes, inscribe me
    I have revised the datas and they are correct
    yes, confirm it, I have much illusion for this
    venga, book it, you are very amiable
    está bien, send it like that
    yes my friend, no have any error
    así es, that is right, mil gracias
    yes do it, my abuela will be so content

# French speakers
- move: confirm
  yes: |
    oui merci
    oui, go ahead
    d'accord, book it
    c'est parfait, confirm
    yes, it's exact
    ouais, do it
    tout à fait
    yes, I validate
    bien sûr, yes
    voilà, that's it
    ok for me, merci
    allez-y, please
    nickel, send it
    oui oui, correct !
    exactement, thank you
    Yes it is good for me, you can reserve
    I confirm you that all is correct. Cordialement
    oui {same}, it is well that
    yes of course, thank you by advance
    It's perfect, I am d'accord, go
    super ! you can validate the inscription
    yes, excuse me for the delay of response
    all the informations are good, merci beaucoup
    ça marche, put it through
    yes please, I am impatient to have it, book
    oh là là so fast, yes confirm it
    that convenes me very well, proceed
    c'est bon, you can send, bonne journée
    yes it's this, mdr you understand better than my husband
    impeccable, {same} is right, lock it

# German speakers
- move: confirm
  yes: |
    ja, danke
    genau, book it
    jawohl
    ja bitte
    stimmt, go ahead
    yes, passt
    richtig, please confirm
    alles klar, proceed
    yes, correct so
    ja genau, thanks
    in Ordnung, submit
    jo, do it
    prima, send it
    korrekt. MfG
    yes gerne :-)
    Yes, this is so correct. Please book it.
    I have controlled all details and they are right.
    ja, {same} is correct, vielen Dank
    That goes in order, you can reserve.
    Yes please, I am looking forward already.
    Hereby I confirm. With friendly greetings
    Very efficient. Yes, put it through.
    From my side speaks nothing against it, go ahead.
    yes that fits, thank you for the fast answer
    All right so, please make the registration.
    wunderbar, exactly like this I wanted it
    Yes, sorry, my Handy was without battery.
    It is everything correct, you can it now send.
    na klar, sign me up
    Yes, I am with this einverstanden.

# Polish speakers
- move: confirm
  yes: |
    tak
    tak, dziękuję
    dobrze, book it
    tak tak, correct
    jasne, go ahead
    yes, is good
    zgadza się
    super, I confirm
    dokładnie, thanks
    okej, send it
    pewnie, do it
    yes please, pozdrawiam
    potwierdzam, thank you
    spoko, reserve it
    yes, exactly so xD
    yes, all is agree, please make reservation
    tak, {same} is good for me
    I checked and is no mistake, you can send
    yes of course, thanks from the mountain haha
    for me is ok, please to confirm
    Yes Mister, everything is correct
    dobra, put it through, dzięki
    yes I want, please write me in
    is exactly how I said, go ahead
    yes, sorry I answer late, I was in work
    very good, book this, wife will be happy
    oczywiście, you can submit form
    all data are correct, I greet warmly
    yes yes, it suits me, do like this
    świetnie, lock it, big thanks for help

# Chinese speakers
- move: confirm
  yes: |
    对, correct
    好的, go ahead
    yes, xie xie
    是的
    ok ok, please book
    dui, that's right
    可以, confirm
    没问题, submit it
    yes, no problem ^_^
    hao, do it
    right right right
    确认, thanks
    yes dear, correct
    係, 唔該
    嗯嗯 yes
    yes, information is all right, please help me book
    {same} is correct, 谢谢
    I already check, no wrong, you can submit
    ok I agree, thank you for your hard work
    yes please, sorry my English is not very well
    very good, just according to this, go ahead
    没错, this is what I want
    yes can reserve, trouble you, thanks
    hahaha so convenient, yes confirm it
    it is right, I am very satisfy
    yes, help me to register, wish you happy every day
    好, put it through, 辛苦了
    yes {same}, same as I said
    no need change, directly book it
    666 very fast, yes send it

# Arabic speakers
- move: confirm
  yes: |
    na'am, shukran
    aywa, book it
    نعم
    tamam, go ahead
    yalla, confirm
    yes habibi
    sah, correct
    akeed, do it
    yes my brother 🌹
    تمام, send it
    mashi, proceed
    mazboot, thanks
    ee na'am, right
    yes dear, mashkoor
    tayeb, reserve it
    yes it is correct, may God bless you
    aywa {same}, exactly this
    all is right alhamdulillah, please book
    yes please, thousand thanks for you
    tamam tamam, put it through ya basha
    I am agree on this, complete the registration
    yes my dear, you are very respectful, go ahead
    mia mia, everything correct, submit
    yalla bismillah, lock it in
    yes sure, sorry for late, I was in prayer
    correct 100%, jazak Allah khair
    mumtaz, make the booking please
    yes hhhhh you understand me fast
    it is good like this, confirm it, ya3tik el 3afye
    صحيح, that is right, thank you my friend

# Gushing
- move: confirm
  yes: |
    YES!!! 😍😍
    oh yes, wonderful!
    absolutely, you angel
    perfect perfect, book it!
    yes yes YES
    a thousand times yes
    divine, go ahead!
    eek, yes please!!
    love it, confirm 💖
    gorgeous, do it
    heavens, yes!
    fabulous darling, send it
    yay, lock it in!
    oh please do 🥹
    flawless, submit!! ✨
    Oh my goodness yes, that is absolutely perfect, thank you so so much!
    {same}!!! yes!!! I could not be happier
    you are an actual treasure, please put it through
    I'm doing a little dance in my kitchen, yes book it
    Yes with all my heart, this has made my whole year
    every single detail is right, you clever thing
    sign me up sign me up sign me up 🎉
    I could cry, it's exactly what I wanted, go ahead
    best service I have EVER had, yes confirm it
    oh how marvellous, do reserve it, I can hardly wait
    yes please you wonderful wonderful robot
    dream come true, send it off!! xoxo
    {same} is simply ideal, yes, bless your circuits
    ahhh I'm so excited I'm shaking, do it
    yes, a million thank yous and a big hug

# Grumpy
- move: confirm
  yes: |
    yes. obviously.
    just book it
    fine. confirm.
    YES already
    get on with it
    correct, finally
    ugh, yes
    I said yes
    yes, hurry up
    do it then
    right. send it.
    yes ffs
    about time. proceed
    hmph. correct.
    yes, good grief 🙄
    Yes it's right, same as it was the first time I typed it.
    just put the thing through
    {same}, yes, like I told you
    Took long enough. Book it.
    I hate these chat things but yes, that's correct
    yes, for the love of god, submit it
    It's right. Don't expect a medal.
    less chat more booking, yes
    Go ahead. In my day you spoke to a person.
    yes yes it's all correct, I haven't got all day
    That's twenty minutes I won't get back. Confirm it.
    nothing wrong with it for once, go on
    Yes. {same}. Correct. Do it.
    quit dithering and reserve it
    so many questions. yes, register me

# Sarcastic but clearly agreeing
- move: confirm
  yes: |
    yes, Sherlock
    correct, genius
    bravo, book it
    wow, yes, amazing 👏
    yes, your majesty
    gold star. confirm.
    shockingly, yes
    ding ding, correct
    yep, Captain Obvious
    miraculously right, proceed
    indeed, Einstein
    a miracle. do it
    yes, robot overlord
    congrats, that's right
    astonishing. yes, submit.
    Well done, you can read. Yes, book it.
    yes, {same}, the very thing I typed ten seconds ago
    Give the bot a prize, it's all correct.
    yes please, ideally before I die of old age
    Against all odds you've got it right, go ahead.
    Alert the press, the details are correct. Put it through.
    yes, I didn't type all that for the exercise
    slow clap. that's right, lock it in
    The suspense is killing me. Yes, confirm.
    Truly the future is here. Yes, send it.
    I've consulted the stars and they say yes, book it
    yes, and it only took one ice age
    My my, right on the first go. Sign me up.
    yes, do go ahead, O wise machine
    Nobel prize is in the post. It's correct, reserve it.

# Posh English
- move: confirm
  yes: |
    Rather! Do book.
    Quite so.
    Capital, carry on
    Yes, frightfully kind
    Spiffing, go ahead
    By all means
    Precisely, old bean
    Oh do, yes
    Top hole, confirm it
    Yah, absolutely
    Indeed it is
    Marvellous, pray proceed
    Just so, thanks awfully
    Tickety-boo, send it
    Certainly, dear boy
    That would be perfectly splendid, do put it through.
    {same} is quite right, how clever of you
    I should be most grateful if you would go ahead.
    Jolly good show, book it, there's a good chap
    Yes do, one has been meaning to for simply ages
    Absolutely bang on, thanks ever so
    I can't fault a word of it. Reserve away.
    Terribly sorry, was out with the dogs. Yes, all correct.
    What a hoot, yes, pop my name down
    That's the very thing, press on
    Yes please, Mummy will be thrilled to bits
    Nothing would please me more; do submit it.
    Right you are, full steam ahead, toodle-pip
    It all seems in apple-pie order, so yes.
    Goodness, how efficient. Confirm it, do.

# Scouse and Mancunian
- move: confirm
  yes: |
    yeah sound la
    boss, book it
    yis lad
    go 'ed
    sound, do it kidda
    yeah ta queen
    mint, confirm it
    buzzin, yes r kid
    top, send it
    dead right, girl
    yeah nice one cock
    sorted, go ahead mate
    yeah made up, ta
    mad fer it, book
    defo la 👍
    go 'ed lad put it through
    that's boss tha, lock it in
    yeah {same}, sound as a pound
    I'm made up with that, get it booked
    proper mint that, sign us up our kid
    yeah it's all right tha, ta very much queen
    is right lad, reserve it for us
    yeah go on, me ma's gonna be chuffed
    nowt up with that, bang it through
    dead easy that was, yeah confirm
    sorry la was on the bus, yeah that's correct
    top one, nice one, get it sorted
    yeah submit it, it's chuckin it down in Salford
    spot on that is kidder, crack on
    yeah deffo, {same} does me, ta-ra

# West Country and Midlands
- move: confirm
  yes: |
    ar, that's right
    proper job, book 'n
    yes my lover
    gert lush, go ahead
    bostin, do it
    ar, ta bab
    yes me duck
    tis right, me 'andsome
    ideal, confirm it
    ooh arr, yes
    yow got it, bab
    ansum, send it
    yes ta, me babber
    that's the badger
    ess, go on
    yes my lovely, that be all correct
    ar {same} is right, ta-ra a bit
    bostin that is, put it through our kid
    tis all as it should be, book it my bird
    go ahead me duck, it's black over Bill's mother's so I'm stopping in
    that's mint mind, lock it in
    yam spot on there, get it reserved
    right on pard, sign me up
    yes please, saves I driving the tractor into town
    there ay nothing wrong with that, send it
    gurt big yes from me
    ar go on then, our mom'll be dead pleased
    proper 'andsome, you carry on and submit that
    ayup, yes that's all right, cheers youth
    yes tis, and thank 'ee kindly

# Tradespeople and drivers
- move: confirm
  yes: |
    yep, bang it through
    10-4, book it
    spot on, chief
    yes boss, ta
    job's a good'un, confirm
    do it fella
    plumb right
    yeah crack on bud
    big ten-four, good buddy
    bob on, send it
    yep, on site, cheers
    that's the kiddie
    all square, go
    yes pal, nice one
    hammer down, book it
    yeah that's right, sorry up a ladder
    measured twice, it's correct, go ahead
    {same} is bang on mate, stick it through
    yep put it on, gloves on so keeping it short
    go ahead, just parked up in a lay-by
    no snags there, get it booked in
    that's a big affirmative driver, lock it down
    sound job, send it over the line mate
    yeah reserve it, beats queueing at the counter
    right first time, unlike my apprentice, confirm
    all good boss, covered in plaster here lol
    yep sign us up, back to the grind
    that'll do the job nicely, order it
    dead level, nothing to fix, submit
    yes mate {same}, cheers, keep on truckin

# Californian surfers and wellness folk
- move: confirm
  yes: |
    totally, dude
    rad, book it
    for sure, brah
    hella yes
    yeah man, stoked 🤙
    right on, send it
    yes, namaste
    gnarly, go ahead
    so aligned, yes
    sick, lock it in
    totes correct
    yes, so grateful ✨
    heck yeah broski
    yewww, do it
    100 percent, friend
    dude that's like totally right, go for it
    {same} is perfect, good vibes only
    that's a full body yes from me
    super stoked, put it through my guy
    yeah all good, just got out of the water
    the universe provides, book it 🌙
    like, literally exactly that, confirm
    yes please, sending you love and light
    no worries man it's all correct, reserve it
    epic, sign me up, shaka
    this resonates so much, go ahead and submit
    yeah bro, stuck on the 405 so this is clutch
    manifested it, yes, lock that in
    righteous, everything checks out amigo
    yes, with gratitude, register me

# Anxious and apologetic, but decided
- move: confirm
  yes: |
    yes please, sorry
    yes, sorry, correct
    that's right, phew
    please do, thank you!!
    um, yes, definitely
    oh! yes, go ahead
    yes 🙈 thanks
    correct, sorry again
    deep breath, book it
    yes, thank goodness
    confirm please, eep
    all right, yes, sorry!
    yes, so relieved
    sorry! yes! send!
    it is, thank you
    Sorry to be a bother, yes that's all correct.
    I've checked it three times and it's right, go ahead
    yes {same} is right, sorry for fussing earlier
    yes please book it, I hate phone calls so this is a relief
    apologies for the dithering, I'm sure now, put it through
    that's exactly it, thanks for being patient with me
    yes, submit it, I've been putting this off for months
    sorry sorry, I'm here, yes confirm
    I was so worried I'd mess it up but it's all right, send it
    yes please reserve it, sorry for all the typos
    okay, doing it, yes, sign me up
    it's correct, and sorry if I came across as rude
    what a weight off, yes go ahead
    my mind's made up, please register me
    yes that's right, first time doing this by myself

# Emoji and txt-speak
- move: confirm
  yes: |
    👍 book it
    ✅ yes
    yes 🙌🙌
    k do it thx
    👌 go ahead
    yep 💯
    ya pls 🙏
    cnfrm ty
    gr8 book it
    ok 👍👍 send
    y pls x
    🔒 it in
    yup lol 😂
    correct ✔️✔️
    {same} ✅👍
    yh m8 thats gr8 put it thru
    ys pls n thnk u
    all gd 4 me, go 4 it
    thx hun thats rite xx
    yep {same} is gd 4 me 😊
    u got it, bk it plz
    👏 yes 👏 book 👏 it 👏
    omw 2 work, yes confirm
    ok np, submit it, ttyl
    luv it sign me up 😘
    tht is rite, tyvm
    🟢 green light from me, go
    defo, cnt w8, reserve it
    yes ta c u l8r
    100% yes 🎯 send it thru

# Italian, Portuguese and Greek speakers
- move: confirm
  yes: |
    sì, grazie
    certo, book it
    va bene, go ahead
    sim, obrigada
    esatto!
    isso, confirm it
    perfetto, send
    pode ser, yes
    ναι, thanks
    beleza, do it
    sì sì, is right
    nai, efharisto
    tá certo, proceed
    yes kkkkk thanks
    entaxei, book please
    yes is all right, grazie mille
    sim, {same}, is this same
    allora yes, you can make the prenotation
    for me it's ok, I confirm all, ciao
    yes please, can do the reserve, valeu
    bravo, is exactly this, go on
    tudo certo, put it through my friend
    yes re, all correct, send it
    mamma mia how fast, yes register me
    with certainty, can confirm, um abraço
    yes I am of accord, proceed pure
    show de bola, lock it in
    everything is sosto, you can submit
    yes, thanks a lot for the disponibility
    claro, sign me up, I stay very happy

# Dutch and Nordic speakers
- move: confirm
  yes: |
    ja hoor
    klopt, book it
    ja tack
    prima, go ahead
    jep, kiitos
    ja takk, confirm
    precies, yes
    joo, correct
    jepp, send it
    helemaal goed, yes
    absolut, do it
    kyllä
    ja tak, perfect
    top, reserve it
    javisst, thanks
    Yes that knocks, as we say. It is correct.
    ja {same} is right, dank je wel
    It is correct. I have nothing to add.
    that sounds super, just book it, tusen takk
    yes, you may put it through, groetjes
    det stämmer, go ahead and submit
    Yes. For a Finn this is already a long conversation.
    is good so, sign me in
    yes please, I was on the bike so a bit late
    fint, everything is as it shall be, confirm
    akkoord, make it in order
    yes thanks, that was really smooth, mvh Lars
    kör på, it's all right
    {same} passes me fine, lock it in
    yes do that, have it good

# Japanese and Korean speakers
- move: confirm
  yes: |
    hai, onegaishimasu
    はい
    yes, arigatou
    ne, correct
    네, book it
    OK desu
    yes please m(_ _)m
    sou desu, yes
    맞아요, thanks
    yes ^^ go ahead
    daijoubu, please confirm
    yes ㅋㅋ do it
    hai, that's right
    ye, kamsahamnida
    yes, douzo proceed
    Yes, there is no mistake. Please proceed.
    {same} is correct. Thank you for your kindness.
    I confirmed the contents. Please make reservation.
    Yes please. I am sorry for my poor English.
    That is right, yoroshiku onegaishimasu
    yes I like it, please book, fighting!
    Sorry to keep you waiting. It is all correct.
    daebak so fast, yes send it
    Please go ahead as it is. I am looking forward.
    네네 that's right, register please
    Yes, it is perfect (^o^)
    Thank you for polite support. Please submit.
    it's okay with this content, put it through
    yes ㅠㅠ finally, thank you so much
    Exactly so. Please reserve, I appreciate.

# East and West African English
- move: confirm
  yes: |
    ndiyo, asante
    sawa, book it
    yes please, bwana
    sawa sawa, proceed
    poa, go ahead
    yes chale
    ehe, it's correct
    yoo, confirm it
    kabisa, that's right
    yes bossu
    it is so, medaase
    fiti, send it
    yes ssebo
    very correct, dear
    ndio, do it
    Yes it is very okay, kindly proceed.
    {same} is the one, asante sana
    me I am happy with it, just book
    chale everything be correct, put am through
    yes please, sorry my bundles had finished
    hakuna shida, go ahead and reserve
    you have captured it well, submit
    yes my sister, be blessed
    it's just fine, you register me
    eii that was fast paa, yes confirm
    yes go ahead, I am in a matatu on my way home
    please, it is correct, please, thank you
    imagine it's all right, lock it in
    webale, yes that is what I wanted
    yes {same} is okay by me, good day

# Ramblers and storytellers
- move: confirm
  yes: |
    yes, long story, book
    anyway, yes, go ahead
    so yeah, confirm it
    well, yes indeed
    right then, do it
    oh, that's correct, lovely
    yes, as it happens
    in short, yes
    aha, yes, that's it
    there we are, book
    good good, carry on
    yes, funnily enough
    now then, yes please
    all told, correct
    bottom line, send it
    Yes that's right. My neighbour used you last spring and hasn't stopped going on about it, so here I am.
    Go ahead and book it. I'd have done it sooner but the cat's been poorly and you know how it is.
    {same}, yes, which is funny because that's what my sister picked as well
    I was just saying to my husband how easy this is, and yes it's all correct
    Put it through, by all means. We only moved here recently and I'm still finding my feet.
    Well I've read it top to bottom with a cup of tea and I can't find a thing wrong, so confirm it
    Yes please. It's a treat to myself really, it's been that sort of a year.
    That's the one. Sorry I wandered off, the postman came and he does like a natter.
    Sign me up, as my old dad used to say, he who hesitates is lost
    It's all correct, which is more than I can say for my gas bill, go ahead
    Yes do reserve it, I've walked past your place for years and never once been in
    I used to work in a shop myself so I know good service, and yes that's right
    Lovely, submit it, and then I can get back to my tomatoes
    yes to {same}, I wrote it on the back of an envelope and it matches
    Send it off. The sun's just come out too, so that's two good things today.

# Sports fans and coaches
- move: confirm
  yes: |
    back of the net, yes
    get in! book it
    yes gaffer
    slam dunk, confirm
    touchdown, send it
    game on, do it
    yes coach
    bullseye, go ahead
    home run, book
    howzat, all correct
    play on, yes
    ace, lock it in
    let's gooo, submit
    yes skip, cheers
    nailed it, champ
    VAR has checked it and it's good, go ahead
    {same} is a winner, put it through
    yes book it, second half's about to start
    hole in one, that's all correct
    put me in coach, sign me up
    right down the middle, confirm it
    knocked it for six, yes reserve it
    yep that's right, sorry we just scored 😂
    final answer, lock it in ref
    ball's in your court and it's a yes from me
    take it over the try line, all correct
    personal best for admin, yes send it
    yes please, just off the treadmill and dripping
    lights out and away we go, book it
    man of the match, you are. register me

# Careful checkers who read it back
- move: confirm
  yes: |
    {same}, correct, thanks
    yes, {same} exactly
    {same} it is, book
    tick, tick, confirm
    checked, all accurate
    matches my notes, proceed
    verified, thank you
    word perfect, submit
    yep, {same}, lovely
    no errors, go ahead
    it all tallies
    double-checked, send it
    every digit correct
    spelled right too, yes
    right on all counts
    {same}, yes, and {same}, yes. Put it through.
    I have {same} written here as well, so go ahead
    Compared it with my diary and it agrees. Book it, please.
    let me see, {same}, yep, that's all as I gave it
    Went through it line by line, nothing to correct, thanks.
    you said {same} and that's precisely right, lock it in
    I proofread for a living and that is spotless, confirm it
    My wife read it too and we both say yes.
    good, you've got {same}, reserve it
    Took a screenshot for my records, all correct, submit.
    the i's are dotted and the t's are crossed, register me
    Read it aloud to be sure, and yes, that's what I want.
    It adds up, says this old bookkeeper. Send it in.
    just as I have it on my list, sign me up
    Everything is as we discussed, so please go ahead.
