# Replies to a confirmation on which the bot must not go ahead, from 40 kinds of customer in their own idiom. Model-written and model-labelled.

# Scottish
- move: confirm
  no: |
    naw
    dinnae
    that's no right
    och no
    ye've got that aw wrang pal
    that isnae whit ah said
    cannae say aye tae that, it's wrong
    you're fine hen, no thanks
  stop: |
    ach forget it
    dinnae bother
    ah cannae be daein wi this, bin the lot
    ah'm scunnered, just leave the whole thing
    gie it a miss, ah've changed ma mind
    nae point noo, ah'm no wanting it any more
  unsure: |
    ah dinnae ken
    mibbe
    haud on
    mibbes aye mibbes naw
    sounds braw but ah'd need tae ask the wife
    gie's a wee minute tae check
    ah'm still swithering tae be honest
    aye well, we'll see
    ah'm no that fussed either way
  other: |
    aye cheerio
    whit?
    aye but how much is it gonnae cost
    gonnae read that back again
    aye go back a wee bit
    go ahead and get us a real person pal
    ah'll say aye once ma wages are in
    grand, but could ye no dae it the morra instead
    aye if it's nae dearer
    right ye are, ah'm away, bye the noo

# Irish
- move: confirm
  no: |
    ah no
    it is not
    you're grand thanks
    i will in me hole
    ah you're alright, i won't
    that's not it at all at all
    you have it arseways
    yeah no you've made a hames of that
  stop: |
    ah leave it
    sure forget it
    don't be bothering with it, i've gone off the idea
    feck it i'll do without
    we'll knock it on the head altogether so
    i'm after getting one elsewhere so drop the whole thing
  unsure: |
    ah i dunno
    i might yeah
    hold your whisht
    sure look we'll see how we go
    i'd have to run it by herself
    it's grand in theory like
    i was all for it this morning but now i don't know
    give us two ticks till i find the diary
    is that so
  other: |
    grand bye bye
    what's the damage
    come here to me, is there a deposit on that
    yeah go back there a second would you
    lovely altogether but i gave you the wrong day
    work away once himself gives the nod, not before
    go on and tell me what else ye have
    i would if it was a tenner less
    right so, mind yourself, slán
    ah yeah say that again for me

# Welsh
- move: confirm
  no: |
    na
    dim diolch
    nage, wrong
    no ta butt
    not being funny but that's all wrong
    i'm alright thanks lovely
    that's not right mun
    duw duw that's nothing like what i said
  stop: |
    leave it mun
    anghofia fe
    i won't lie to you i don't want it no more
    tamping i am, scrap the whole thing
    changed my mind i have, don't bother
    paid a boddran, i'm giving up on it
  unsure: |
    efallai
    dim yn siwr
    aros funud
    i'll tell you now in a minute
    lush it is but i got to ask mam
    not sure i am see
    fair play it's tempting, let me have a think
    half of me says yes, like
    oh there we are then, i'll have to see
  other: |
    ok hwyl
    faint?
    tidy, but where to is it
    ie but change the name will you
    go over it again for me bach
    crack on after i've spoken to Dai, not yet mind
    yes if you can do it in Welsh
    go ahead and show me the others butt
    alright then ta-ra now
    cracking, only it's two i wanted see

# Yorkshire and Lancashire
- move: confirm
  no: |
    nay
    you're alright
    is it eck
    'tint right
    tha's got it wrong
    yer alright love, i'll not
    that's nowt like what i asked for
    will i heck as like
  stop: |
    sack it off
    don't mither
    i can't be mithered wi it now, leave it
    i'll do wi'out, ta
    too much faff, i'm packing it in
    gi' o'er, i want nowt any more
  unsure: |
    'appen
    ang on
    appen i will appen i won't
    i'll have to ask our lass
    it's reet enough on paper i suppose but i don't know
    not so sure me
    let us have a brew and think on
    it's neither nowt nor summat to me
    i were going to say aye but now i'm wondering
  other: |
    ow much
    reet, sithee
    aye but is there owt cheaper
    champion, now go back to t'first one
    aye change t'day though
    tha can do it when i've been paid and not afore
    say it again cock i missed it
    go on then show us summat else
    ok love ta-ra
    grand if there's nowt extra to pay

# Geordie and Scouse
- move: confirm
  no: |
    divvent
    nee chance
    nar pet
    no ta la
    haddaway man that's wrang
    am sound thanks, i'll pass
    that's norrit lad
    howay man that's not what a telt ye
  stop: |
    jib it
    swerve it all
    divvent bother pet a've gone off it
    me head's wrecked, just bin the whole thing
    a cannit be chewed any more, forget it
    gonna jib the whole idea la
  unsure: |
    a divvent knaa
    mebbies
    giz a sec
    canny like but a need to ask wor lass
    looks boss, just not sure yet
    i'll see what me ma says
    hadaway and let us think a minute
    not arsed either way tbh la
    a would've said aye yesterday, now a'm torn
  other: |
    sound, ta-ra
    yer wha
    why aye but not that day
    boss, can yer change the number tho
    aye gan back one
    go ed and tell us the price first
    a'll gan for it if me marra's coming an all
    yeah say tha again kidda
    alreet a'm gannin yem, bye
    belter but is it refundable

# Cockney and Essex
- move: confirm
  no: |
    nah mate
    it ain't
    not likely guv
    not on your nelly
    you're having a giraffe, that's wrong
    that ain't what i said is it
    i'm sweet thanks, not for me
    do me a favour, course it ain't right
  stop: |
    sod it, leave it
    bin it off
    knock it on the head mate
    can't be arsed no more, forget i asked
    i'm boracic so call the whole thing off
    gone right off it babe, don't bovver
  unsure: |
    'ang about
    search me
    dunno guv
    gotta ask the trouble and strife
    let me have a butcher's at me diary
    sounds pukka but i'm in two minds
    half a mo, someone's on the dog and bone
    i hear ya
    could do, could do, dunno though
  other: |
    alright, laters
    do what?
    lovely jubbly but what's it gonna set me back
    yeah run that past us again
    sweet, now swap the name for me
    go on and get the guvnor
    knock a score off and you've got a deal
    i'll give you the nod when me dosh comes through
    righto be lucky, ta ta
    cushty only i've moved gaff since

# Australian
- move: confirm
  no: |
    yeah nah
    nup
    all good thanks, i'll pass
    yeah nah that's not it mate
    you've stuffed that up
    not even close cobber
    tell him he's dreaming, no
    i'm right thanks mate, won't be saying yes to that
  stop: |
    stuff it
    pull the pin
    can't be stuffed any more, ditch it
    gonna give the whole thing a miss
    don't worry about it mate, got sorted elsewhere
    chuck it in the too hard basket, i'm done
  unsure: |
    dunno ay
    hang on a tick
    yeah maybe ay
    reckon i'd better check with the missus
    sounds ripper, still umming and ahhing but
    lemme suss it out first
    buggered if i know
    keen-ish
    i'll have a think over smoko
  other: |
    righto hooroo
    how much but
    yeah can ya make it the arvo instead
    beaut, what's the go with refunds
    yep chuck us back to the start
    go ahead and flick us the other options
    lock it in after payday, not now
    no wukkas as long as it's free
    ok catch ya
    too easy, except me mobile's wrong

# New Zealand
- move: confirm
  no: |
    nah bro
    kāo
    yeah, nah, wrong
    not even ow
    nah i'm algood thanks
    that's all munted, none of it's right
    nah you're right, i'll pass on that
    sorry cuz that's not the one
  stop: |
    flag it
    just flag
    gonna flag the whole thing eh
    too hoha, i'm giving up
    it's all turned to custard so don't bother now
    can the lot bro, don't need it
  unsure: |
    taihoa
    aua, dunno
    hmm maybe eh
    need to ask the whānau
    looks choice but i'm on the fence
    give us a jiffy to look at my roster
    was keen as, not so sure now
    true, interesting
    might do, see how the week pans out
  other: |
    sweet, ka kite
    how spendy
    chur but can you change the address
    yip go back a step
    mean as, is there a cheaper one though
    i'll be in once i'm back from the bach
    go ahead and repeat that cuz
    only if you do rural delivery
    ok gapping it, see ya
    sweet as apart from the time

# South African
- move: confirm
  no: |
    ag no
    aikona
    nee dankie
    haibo no
    no man that's not right hey
    i'm fine thanks boet, not that
    sies, you got it all wrong
    that's verkeerd my bru
  stop: |
    ag los dit
    leave it boet
    i'm gatvol, forget the whole thing
    not lus for this any more, drop it
    ag shame don't worry, i came right somewhere else
    yoh this is too much, i give up
  unsure: |
    eish
    ja well maybe
    is it
    wag 'n bietjie
    i'll tell you just now
    sounds lekker but i must first ask my vrou
    eish i'm not so sure hey
    ja look, i'll have to see
    let me check and come back to you now now
  other: |
    ok totsiens
    howzit
    ja but how many rand
    lekker, just change the cell number first
    ja go back quickly
    you can do it after month end when i've got bucks
    go ahead and give me a consultant
    yebo if there's no load shedding that day
    sharp, go well, bye
    kiff but i wanted the other branch

# Nigerian
- move: confirm
  no: |
    no o
    mba
    e no correct
    rara
    no be so
    no be wetin i talk be that
    i'm okay thank you, i will pass
    at all at all, it's not correct
  stop: |
    abeg leave am
    forget am
    i no do again
    this wahala too much, comot everything
    i am no more interested biko
    no vex, i don change mind, make we leave am
  unsure: |
    i dey come
    i no sabi
    wait small
    make i ask my oga first
    e fine sha but i never decide
    let me think about it small
    i don hear you, i go reason am
    hmm na wa o
    we go see as e go be
  other: |
    ok o, odabo
    how much last
    yes but abeg reduce the price
    oya go back
    ehen talk am again
    when salary enter you fit do am
    go ahead and give me customer care jare
    no wahala if delivery na free
    correct, but na my brother name i wan use
    okay now, till later, bye

# Ghanaian and East African
- move: confirm
  no: |
    daabi
    hapana
    no please
    si hivyo
    please it is not correct
    chale that's not it koraa
    me i didn't say that
    i am just okay, asante, not that one
  stop: |
    wacha tu
    chale forget
    please i have stopped, i won't buy again
    achana nayo, i no longer need it
    pole but i have decided to leave the whole thing
    gyae, i'm tired of this process
  unsure: |
    labda
    sijui
    ngoja kidogo
    please i'm coming, let me check something
    me i have to consult first
    it's nice paa but i'm still thinking
    i will see and tell you
    ei, is that so
    let me first confirm with mzee
  other: |
    sawa kwaheri
    bei gani
    yes please, come again?
    sawa but can i use mpesa
    yoo, reduce it small for me
    ndio, rudi nyuma, go back
    you will proceed when i send the momo, not now
    go ahead and assist me with the directions instead
    okay please, bye bye
    poa, lakini change the date

# Jamaican
- move: confirm
  no: |
    no sah
    nuh dweet
    dat nuh right
    no man, a nuh dat
    mi good, tanks, mi wi pass
    yuh get it wrong boss
    a nuh suh mi did seh
    nutten nuh go suh
  stop: |
    lef it
    nuh badda
    mi nuh waan it again
    cho, figet di whole ting
    mi done wid dis, dash it weh
    mi change mi mind, mek it stay
  unsure: |
    mi nuh know
    soon come
    hol on deh
    mek mi tink bout it
    it soun irie but mi haffi ask mi madda
    mi nuh too sure enuh
    mi hear yuh
    mi wi see wah gwaan
    mi did a go seh yes but mi a wonder now
  other: |
    ok likkle more
    a how much
    yeah man but change di day
    seh dat again fi mi
    gwaan an show mi di odda one dem
    when mi get pay yuh can dweet
    yes if it nuh cost nutten extra
    criss, but a two mi did want
    arite walk good
    yeah go back deh

# Trinidadian, Bajan and Guyanese
- move: confirm
  no: |
    nah eh
    steups, no
    doh do dat
    dat eh right
    wuhloss, dat ain't it at all
    i good yes, no thanks
    allyuh have it wrong
    is not so i tell yuh
  stop: |
    doh bother
    leave dat so
    i eh able with this again, forget it
    cheese on bread, i done, drop it
    me nah want am no mo
    too much bacchanal, scrap de whole ting
  unsure: |
    jus now
    i eh know
    eh heh?
    lemme study it a lil bit
    it looking nice but i eh make up meh mind
    ah go have to ask tanty
    we go see
    hold strain, i checking
    maybe yes maybe no oui
  other: |
    alright, i gone
    how much dat
    yes but fix de number first nah
    go back dey for meh
    do it after carnival, not now
    go ahead and call a manager for meh
    irie, but allyuh does deliver Tobago?
    i woulda take it if it was cheaper
    ok lata
    yeah tell meh dat one more time

# Indian, formal
- move: confirm
  no: |
    no sir
    not correct ji
    kindly do not
    the same is incorrect
    these details are not matching only
    i have not told like that
    thanks a lot but i must decline the same
    no need madam, it is wrongly mentioned
  stop: |
    kindly drop it
    not required now
    please treat my request as withdrawn
    plan is dropped, sorry for the inconvenience caused
    leave it sir, i have already purchased from outside
    kindly close this matter, i am not interested any more
  unsure: |
    noted
    will revert
    one minute sir
    i will discuss with family and intimate you
    noted with thanks, let me check once
    it is very good only but i am having some doubt
    most probably yes, i will confirm by evening
    let us see
    papa has to approve first
  other: |
    ok tata
    any discount?
    yes kindly prepone it
    do the needful only after i share the OTP
    yes please repeat once again
    go ahead and share the GST invoice format first
    fine but my good name is spelt wrongly
    do one thing, go back to previous option
    ok sir good night
    correct, provided cash on delivery is there

# Hinglish and other Indian mixes
- move: confirm
  no: |
    nahi
    galat hai
    mat karo
    illa, wrong
    arre no yaar
    bilkul nahi, that's not it
    haan haan very smart, sab wrong hai
    no da, i never said that
  stop: |
    rehne do
    chhodo yaar
    venda, leave it
    nahi chahiye ab, forget it
    mood nahi hai, drop the whole plan
    jaane do bhai i don't want any more
  unsure: |
    shayad
    ruko zara
    pata nahi
    dekhte hain
    mast hai but mummy se poochna padega
    soch ke batata hoon
    haan matlab maybe, not pakka
    achha, i see
    ek minute bro, checking
  other: |
    achha bye
    kitna hoga
    haan but date change karo
    theek hai, wapas jao
    salary aane ke baad kar dena
    haan phir se bolo
    go ahead and agent se baat karao
    sahi hai lekin thoda kam karo na
    chalo ok, milte hain, bye
    seri but is EMI available

# Singaporean and Malaysian
- move: confirm
  no: |
    cannot
    no lah
    salah
    where got correct
    wrong liao lah
    alamak not this one
    it's ok, no need, thanks ah
    aiyo you anyhow put, all wrong
  stop: |
    dowan already
    tak jadi
    forget it lah so leceh
    sian, i give up liao
    nvm lah i go other shop buy
    walao so mafan, don't want the whole thing already
  unsure: |
    see how
    see first lah
    wait ah
    dunno leh
    shiok but must ask my wife first
    like can like cannot
    i also not sure sia
    orh, like that ah
    should be can but i check first hor
  other: |
    ok lah bye
    got discount anot
    can, but change timing
    can cheaper or not
    ya you go back first
    wait my bonus come then you do
    go ahead and show me other one lor
    steady, but got GST meh
    ya say again, i blur
    can if free delivery lah

# Southern US
- move: confirm
  no: |
    no ma'am
    naw sir
    that ain't right
    i'm good, hon
    bless your heart, that's all wrong
    that dog won't hunt
    i sure do appreciate it but no
    y'all got that all cattywampus
  stop: |
    never you mind
    aw, forget it
    i done changed my mind, don't fool with it
    i'm plumb wore out, let's just quit
    don't trouble yourself sugar, i won't be needing it after all
    reckon i'll just do without
  unsure: |
    might could
    well i declare
    hold your horses
    i'm fixin to ask my husband
    lemme pray on it
    sounds mighty fine but i just don't know
    i'll have to study on that a spell
    don't rightly know
    i had a mind to, but now i'm of two
  other: |
    alrighty, bye y'all
    do what now
    yes ma'am but what's it gonna run me
    go on ahead and back up a step
    yessir read that to me one more time
    y'all can do it once my check clears
    real nice, only i need it carried to mama's
    i would if y'all took cash
    ok take care now, buh-bye
    sure, change that phone number for me darlin

# New York, Midwest and Canadian
- move: confirm
  no: |
    yeah no
    ope, nope
    no thanks, i'm all set
    i'm good thanks
    oh yeah no, that's not right there
    get outta here, that's way off
    sorry bud, that's a no from me eh
    deadass that's wrong
  stop: |
    skip it, pal
    ah scrap it
    ya know what, forget the whole megillah
    uff da, i'm gonna call it quits on this
    sorry eh, i'm gonna bail on the whole thing
    i don't got time for this, we're done here
  unsure: |
    that's different
    interesting
    oh jeez, hmm
    a guy could, i suppose, i dunno
    lemme talk to my guy first
    not too shabby but i gotta sleep on it
    whaddya want from me, i don't know
    could go either way bud
    just gonna sneak a peek at the calendar here
  other: |
    welp, bye
    how much, eh
    you betcha, soon as the snow's gone, not before
    yeah yeah yeah go back
    sure but is that in Canadian dollars
    go ahead and get me somebody with a pulse
    beauty, could ya switch the day though
    oh for sure, if there's parking
    okey doke, have a good one, bye now
    fine, fine, what's the catch

# Teenagers
- move: confirm
  no: |
    nah fam
    hard pass
    bruh no 💀
    naur
    yeah that's cap, it's wrong
    lol as if
    im good lol no ty
    ur so wrong its not even funny
  stop: |
    cba now
    nvm lol
    allow it, i don't even want it any more
    this gave me the ick, forget it
    im so over this, delete the whole thing
    ngl i changed my mind, not getting it
  unsure: |
    idk
    meh
    🤷
    idc tbh
    lowkey want to but idk
    gotta ask my mum
    it's kinda fire but like hmm
    sec asking the gc
    i mean ig?? maybe?? no clue
  other: |
    k bye
    wdym
    bet but is there student discount
    slay, now change the colour
    ya go back rq
    do it when my dad sends the money
    yh wait say that again
    fr i'd say yes if it wasnt so spenny
    kk gtg cya
    go ahead n show me smth else

# Gamers and streamers
- move: confirm
  no: |
    negative
    f2, voting no
    declined
    misclick, not that
    gg you got every field wrong
    nice aim, completely missed
    not accepting that trade
    thats a nope from me chief
  stop: |
    ff
    abandon quest
    alt f4
    ragequitting this whole checkout
    gg go next, i don't want it any more
    not worth the grind, im dropping it
  unsure: |
    afk
    brb mid match
    not ready
    lemme ask my duo
    stats look op but im still theorycrafting
    50/50 rng on this one
    pause pause pause
    need to read the wiki before i commit
    copium says yes, wallet says hmm
  other: |
    ok logging off
    reroll
    yep reload last checkpoint
    pog but nerf the price
    go ahead and summon a mod
    ready up only when my squad is on
    is there a respec if i pick wrong
    ya replay that, i skipped the dialogue
    gg wp, bye
    W, except i need two

# Office jargon
- move: confirm
  no: |
    not approved
    no-go
    that's misaligned
    i can't sign off on that
    appreciate the effort, but it's a pass
    per my last message, that is incorrect
    going to have to push back, that's not what we discussed
    thanks for the recap, unfortunately it's inaccurate
  stop: |
    descope it entirely
    kill the request
    we've decided to go in another direction, please close this out
    budget's been pulled so we're no longer proceeding
    let's sunset this one for good
    stand down, the requirement has gone away
  unsure: |
    acknowledged
    tbc
    pending sign-off
    let me circle back
    directionally aligned but not ready to commit
    i need to socialise this with the team
    great stuff, let's put a pin in it for a moment
    supportive in principle
    thanks for flagging, i'll take it away and reflect
  other: |
    ok, dropping off
    recap please
    go ahead and loop in your manager
    green light once procurement raises the PO
    love it, one small tweak on the date
    yes, let's rewind to the previous step
    approved subject to finance
    great, what's the SLA on that
    okay, hard stop at my end, speak soon
    perfect, can you send a quote over before actioning

# Lawyers
- move: confirm
  no: |
    denied
    consent is withheld
    i respectfully decline
    I do not so confirm.
    Your summary is not accepted as accurate.
    For the avoidance of doubt, you are not authorised to do that.
    I am unable to agree to the foregoing.
    Objection: that misstates what I said.
  stop: |
    Request withdrawn.
    Kindly discontinue.
    I hereby withdraw my instructions in their entirety.
    My client no longer wishes to pursue the matter.
    Please close your file; we shall not be proceeding.
    Consider these negotiations at an end.
  unsure: |
    Duly noted.
    Position reserved.
    Arguably.
    I neither confirm nor deny.
    I shall need to take instructions.
    Receipt is acknowledged, which should not be construed as acceptance.
    I am minded to agree but have not yet decided.
    I will take it under advisement.
    Agreed in principle only.
  other: |
    Subject to contract.
    Define "confirm".
    Yes, save as to the date.
    You may proceed upon receipt of my written authority.
    Agreed, provided that the deposit is refundable in full.
    Please proceed to furnish your terms and conditions.
    Were I to agree, what would my liability be?
    Yes. Strike that. Read it back.
    Very well, I bid you good day.
    I would have consented had the fee been disclosed.

# Pensioners
- move: confirm
  no: |
    No dear.
    Certainly not.
    NO THANK YOU
    That's very kind of you but no.
    Oh dear me, that isn't right at all.
    I think you have got in a muddle, that is not what I put.
    Thank you all the same, I would rather you didn't.
    I am quite all right as I am thank you
  stop: |
    Never mind dear.
    I GIVE UP
    It is all too much for me, I shall leave it.
    Please don't go to any trouble, I have decided against it.
    My neighbour has lent me hers so I won't be wanting it now.
    I will pop into the shop instead, forget all this. Regards, Maureen
  unsure: |
    I see.
    Oh I wonder
    Just a moment
    I must find my spectacles.
    My daughter usually sees to these things, I had better ask her.
    It does sound lovely but I don't like to be rushed.
    My late husband would have said yes straight away, I am not so sure.
    Well I never
    I THINK SO BUT I CANNOT BE CERTAIN
  other: |
    Righto, goodnight.
    Pardon?
    Yes dear, could you say it again more slowly.
    Lovely, but may I pay by cheque?
    You may do it when my pension comes through.
    YES HOW DO I GO BACK
    Do go ahead and telephone me instead.
    Is there a reduction for the over seventies
    All right then, God bless, cheerio.
    Yes, hello, is that the shop?

# Dictation software
- move: confirm
  no: |
    no full stop
    know thanks
    that's knot right
    No comma that is wrong period
    know that isn't write
    I'll pass thank you send message
    please do knot do that exclamation mark
    um no that's in correct
  stop: |
    for get it
    never mined
    I've changed my mind comma don't bother full stop
    can sell the whole thing I don't want it
    scrap it all new line I'm not interested any more
    uh just leave it I give up send
  unsure: |
    may be
    weight a minute
    hold on comma
    I'm not shore
    sounds good dot dot dot I don't know though
    let me cheque with my wife full stop
    um so yeah uh I mean let me think
    I'm driving I'll have to look at it properly in a bit
    eye sea
  other: |
    okay good buy
    repeat question mark
    yes comma but change the time full stop
    yes delete that go back
    go ahead and reed it out again
    write but how much is it question mark
    do it when I get home not now send
    yes if its the write size
    okay by for now stop listening
    correct the address please period

# Bad typists
- move: confirm
  no: |
    nio
    noep
    wrogn
    thats nto right
    no thnaks im godd
    ill pas thx
    plese dont do taht
    yuo got it incorect
  stop: |
    forgt it
    nevermnd
    cancle evrything
    chnaged my mind dont bothr
    i dotn want it anymroe
    jsut leav it i giv up
  unsure: |
    mabye
    not suer
    hodl on
    lemme chekc frist
    looks godo but i dunon
    i thnik so?? not certian
    need ot ask my husbnad
    intresting
    yse well posibly, cant deicde
  other: |
    ok byee
    yes go bakc
    yse but chnage the adress
    how mcuh is ti
    go ahaed and repaet that
    yeha if its refundabel
    do it tomorow not todya
    graet but wrong nmae
    okk goodnihgt
    yes cna i talk to a humna

# Txt-speak
- move: confirm
  no: |
    no thx
    nt rite
    dnt
    soz m8 no
    u got it rong
    im gd ta x
    thx but no thx
    dats nt wot i sed
  stop: |
    4get it
    dw bout it
    dnt want it nemore
    chngd my mind soz, scrap it
    cnt b bothered, leave it x
    no need now got 1 elsewhere
  unsure: |
    mayb
    w8
    1 sec
    will let u no
    gr8 but need 2 think
    gota ask bf 1st
    prob but dnt hold me 2 it
    ic
    nt sure hun xx
  other: |
    ok ttyl
    k nite x
    ya but 2moro
    yh hw much
    ok do it l8r wen i txt u
    y, chg the no. pls
    gr8 can u go bk
    yep if its b4 5
    go ahead n txt me the price 1st
    ok thx bye 4 now

# Spanish and Portuguese speakers
- move: confirm
  no: |
    no gracias
    não
    está mal
    claro que no
    no no, is not correct this
    tá errado, my friend
    thank you very much but mejor no
    para nada, i don't say that
  stop: |
    déjalo
    deixa pra lá
    ya no quiero, forget it
    olvídalo, i change my mind
    desisto, is too much complicated
    sorry amigo i don't need no more, cancela todo
  unsure: |
    quizás
    talvez
    un momentito
    más o menos
    is very bonito but i have to think
    no sé, i ask to my esposa
    peraí, let me see here
    in principle sí, but i have a doubt
    vamos a ver
  other: |
    vale, adiós
    ok tchau
    sí pero how much it costs
    sim, but change the day por favor
    dale, go back one
    you can make it cuando me paguen
    sí sí repeat please, más despacio
    go ahead and pass me with a person
    perfecto, only the apellido is bad
    yes if i can pay with pix

# French and Italian speakers
- move: confirm
  no: |
    non merci
    pas du tout
    sbagliato
    ma no dai
    ah non, it is not that
    no grazie, i am fine like this
    it is gentle of you but non
    mais non, you have made an error
  stop: |
    laisse tomber
    lascia stare
    basta, i renounce
    tant pis, i abandon the thing
    finally i don't want it any more, désolé
    niente, forget all, i have changed idea
  unsure: |
    bof
    boh
    peut-être
    aspetta un attimo
    i must reflect a little
    bellissimo, però i am not convinced
    a priori oui but i hesitate
    i demand to my husband and i tell you
    ah bon
  other: |
    ok ciao ciao
    c'est combien
    oui but not this day
    sì, torna indietro please
    d'accord, you can repeat?
    va bene only if is gratis
    go ahead and explain me the garantie
    you do it after les vacances, not before
    parfait, sauf the address
    bon ok, au revoir

# German, Dutch and Nordic speakers
- move: confirm
  no: |
    nein danke
    klopt niet
    nej tack
    stimmt nicht
    that is leider false
    nee hoor, that is not good
    this have I so not said
    ei kiitos, it is wrong
  stop: |
    vergiss es
    laat maar
    glöm det
    it has itself erledigt, I need it no more
    I want to break off the whole Bestellung
    I see off from it, you can stop with everything
  unsure: |
    jein
    misschien
    tja
    Moment mal
    I must first my wife ask
    im Prinzip ja, but I am still unsure
    it looks prima, I only doubt still
    ach so
    nja, I have to think on the saken
  other: |
    ok tschüss
    oké doei
    ja but what costs it
    genau, now please one step zurück
    ja, can you that herhalen
    make it first when I have the Gehalt become
    go ahead and send me the AGB before
    good, aber my Handy number is another
    ja if I can pay with Swish
    super, but we are three and not two

# Polish, Russian and other eastern European speakers
- move: confirm
  no: |
    nie
    nyet
    nu, greșit
    is not correct
    da nyet, wrong it is
    ne nado, this is mistake
    thank you, but I not agree
    niestety all is bad written
  stop: |
    rezygnuję
    zabud, forget
    I resign from this order
    vsyo, enough, I not want any more
    is not actual for me now, close it
    lasă, I renounce to everything
  unsure: |
    może
    ne znayu
    chwileczka
    I must to think
    normalno, but I not decided yet
    fifty fifty for me
    need ask wife, she is boss
    ponyatno, I see
    theoretically yes, practically I don't know
  other: |
    ok poka
    ile kosztuje
    da but change please hour
    tak, repeat one more time
    davai go back
    you will make it when I will have money
    go ahead and give operator
    dobrze, only surname is with mistake
    horosho if without prepayment
    dobra, do widzenia

# Arabic, Turkish, Persian and Urdu speakers
- move: confirm
  no: |
    la shukran
    hayır
    ghalat
    yok, not this
    no habibi, mish sah
    wallah this is not what i said
    you are very kind, merci, but na
    ji nahi, it is not right janab
  stop: |
    khalas forget it
    boşver
    vazgeçtim, i don't want
    maalesh, leave it, no need any more
    velesh kon, i changed my mind
    bas, enough brother, stop all of it
  unsure: |
    yimkin
    belki
    lahza
    bakalım, we will see
    yani i am not sure
    mashallah very nice but let me ask my father
    inshallah i will think and tell you
    shway shway, give me time
    nemidoonam, maybe
  other: |
    yalla bye
    ne kadar
    aiwa but give me best price
    tamam, go back abi
    evet but again please i not understand
    do it after Eid, not now
    go ahead and call the mudir for me
    tayeb, only if there is warranty
    ok khuda hafiz
    mumtaz but the name is for my sister

# Chinese, Japanese and Korean speakers
- move: confirm
  no: |
    bu dui
    chigaimasu
    aniyo
    no need la, thank you
    sorry, it is different from my say
    kekkou desu, no thank you
    yes, it is not correct
    thank you for kindness but I must refuse
  stop: |
    suan le
    yamemasu
    bu yao le, I don't want already
    I am very sorry, I will quit this order
    dwaesseoyo, forget about it
    tai mafan, I give up to buy
  unsure: |
    chotto...
    deng yixia
    jamkkanman
    I will consider positively
    it is maybe a little difficult, let me think
    naruhodo
    very good, but I need discuss with family
    eto, I cannot decide yet
    emmm I think think first
  other: |
    ok 88
    duoshao qian
    hai, once more please
    hao, but can cheaper a little?
    ne, please go to before page
    please do after I ask my boss and tell you
    go ahead and teach me how to return it
    keyi, if have free shipping
    ok sayonara
    sugoi, but size is mistake

# Filipino and south-east Asian speakers
- move: confirm
  no: |
    hindi po
    mali
    tidak
    wag po
    pass muna ako, thanks
    ay that's not it po
    mai chai ka, not correct
    okay lang ako, no thank you po
  stop: |
    wag na lang
    gak jadi
    ayoko na, never mind
    sorry po i will not push through any more
    mai ao laew, i not want now
    thôi, forget it, i don't buy
  unsure: |
    for a while
    siguro
    teka lang
    i'll try po
    ang ganda but i'll ask my ate first
    pag-isipan ko muna
    sebentar ya kak, still thinking
    not yet sure po eh
    ah ganun, i see po
  other: |
    sige bye
    hm po
    opo but can i use gcash
    yes po, pakiulit
    oo, balik tayo sa previous
    go na after sweldo, not yet now
    go ahead and send actual pics first
    boleh, tapi change the colour
    ok po ingat, babay
    sige if COD

# The sarcastic
- move: confirm
  no: |
    you wish
    dream on
    yes... NOT
    oh brilliant, wrong again
    sure, when pigs fly
    wow, nailed it, apart from every single detail
    yes because that's obviously what i said 🙄 it isn't
    ten out of ten for confidence, zero for accuracy
  stop: |
    great, i quit
    lovely. forget it
    congratulations, you've talked me out of the whole thing
    well this has been a joy, let's never finish it
    fantastic service, i'll be taking my money elsewhere
    yes well done, i no longer want it
  unsure: |
    if you say so...
    fascinating
    allegedly
    you tell me, genius
    oh the suspense, will i or won't i
    how thrilling, let me contain myself and think
    well that's certainly a summary
    your guess is as good as mine
    big if true
  other: |
    cool story, bye
    slow clap
    go ahead and find me someone competent
    oh sure, and will that cost the other kidney too?
    yes do read it out a fourth time
    marvellous, now try spelling my name properly
    absolutely, the day you drop the fee
    perfect, if i lived in the wrong town
    right, and i'm the queen of sheba
    super, shall we try again with the day i asked for

# The painfully polite
- move: confirm
  no: |
    i'll pass thanks
    rather not
    afraid not
    best not
    that's so sweet of you, but no
    i'd love to say yes, but it isn't right
    thanks ever so, i'm fine without
    so sorry, probably my fault, but that's incorrect
  stop: |
    please don't trouble
    sorry, never mind
    you've been wonderful but i'm going to leave it altogether
    i feel awful, i've decided not to go through with it
    on reflection i shan't be needing it, do forgive me
    thank you for your time, i'll bow out here
  unsure: |
    perhaps
    how interesting
    tempting
    i'll bear it in mind
    that's certainly food for thought
    it all looks wonderful, i'm just a little hesitant
    i'd ordinarily jump at it, only i ought to check
    so sorry, bear with me a tiny moment
    i don't disagree exactly, i just haven't decided
  other: |
    okay, farewell
    sorry, again please?
    yes please, might we just go back a step
    that's perfect, would it be a dreadful bore to change the day
    do go ahead and tell me about the other one
    i'd be delighted, once i've heard from my sister
    how kind, and is there a charge at all?
    gladly, so long as it's step-free
    lovely chatting, must dash, goodbye
    it would have been ideal a week earlier, is that possible

# The bored and worn out
- move: confirm
  no: |
    ugh no
    nah i'm fine
    still wrong
    👎
    not really no
    eh, pass
    sigh. that's not it
    too tired to explain but it's wrong
  stop: |
    can't be bothered
    over it
    whatever, forget it
    lost the will, just drop it
    ok i'm done, don't want it
    fine, don't bother, i'll live without
  unsure: |
    shrug
    eh
    don't care
    ¯\_(ツ)_/¯
    no opinion
    seen
    could take it or leave it
    can't think, ask me in a bit
    well those are words
  other: |
    ok night
    fine. bye.
    yeah repeat
    yeah whatever just go back
    didn't read, what was it
    sure, some other time
    k what else is there
    yeah start over
    ok going to bed
    fine but make it later, i won't be up

# Tradespeople, farmers and forces veterans
- move: confirm
  no: |
    negatory
    no can do
    that's a negative
    readback incorrect
    permission not granted
    you're alright boss, not that
    miles out pal
    good effort but that's not what's on my sheet
  stop: |
    abort abort
    job's off
    scrub the mission
    client's pulled out so bin it
    sold the herd, won't be needing it now
    down tools, i'm not going through with it
  unsure: |
    wait one
    stand by
    message received
    up a ladder, give me five
    need to measure up again before i say
    decent price but the gaffer has to see it
    depends on the weather really
    copy, still deciding
    would've bitten your hand off last month, not sure now
  other: |
    ok, signing off
    say again
    roger, repeat your last
    affirmative, amend the quantity first
    execute on my command only
    yep is that plus vat
    go ahead and price up the bigger one
    crack on once harvest's in and not till then
    spot on bar the postcode
    right, back to work, see you

# Harried parents and carers
- move: confirm
  no: |
    oops no
    nope sorry
    argh wrong
    we're good thanks
    toddler typed that yes, it's a no
    i said yes before but that's not right
    we'll pass on that one, thank you
    no no no please don't press anything
  stop: |
    abandon ship
    scrap all that
    kids have got chickenpox so forget the whole thing
    he's decided he hates it now, don't bother
    was a nice idea but we're giving up on it
    grandma already bought one, we don't need it
  unsure: |
    baby crying, wait
    um possibly
    hang fire
    let me look at the school calendar
    yes in an ideal world, no idea in this one
    need to see if i can get a sitter
    looks perfect but her dad hasn't answered me
    i nearly said yes then, let me think
    sorry what, yes, no, hang on
  other: |
    ok gotta run
    yes undo
    yes but after pickup
    great, can i bring the buggy
    go ahead and remind me what i picked
    do it once half term is over
    yep swap it to my other son's name
    i said yes to the first one, where did that go
    okay bath time, bye
    fab as long as we're out by three

# Hagglers and the suspicious
- move: confirm
  no: |
    no deal
    nice try
    not so
    i never agreed to that
    good offer, still no
    you'd like that wouldn't you, no
    i am NOT saying yes
    don't take this as a go ahead, it's a refusal
  stop: |
    deal's off
    i'm walking away
    smells like a scam, forget the lot
    found it cheaper so you can drop it
    keep it, i'm not buying after all
    great pitch but i'm out for good
  unsure: |
    hmm, we'll see
    so you say
    sounds too good
    i want to shop around first
    understood, that's not a yes mind
    going to read some reviews before i decide
    i'm this close to agreeing
    i might be persuaded
    last time i said yes i regretted it, so let me think
  other: |
    best price?
    prove it
    yes at half that
    throw in delivery and it's a yes
    suppose i said yes, could i back out
    go ahead and match the other shop's price
    i'll confirm when the sale starts
    right, and who sees my details
    okay, i'll be off then
    sure, put it in writing first

# Academics and pedants
- move: confirm
  no: |
    not quite
    demonstrably false
    Close, but no.
    An elegant summary, and a mistaken one.
    You may well ask; you may not proceed.
  stop: |
    I withdraw altogether.
    Having weighed it up, I am abandoning the enterprise.
    A worthy exercise, but let us drop it for good.
  unsure: |
    plausible
    curious
    I follow, which is not to say I agree.
    One could make a case for it, I suppose.
    The evidence is so far inconclusive.
  other: |
    Quite. Good evening.
    Yes, modulo the date.
    Go ahead and define "standard" for me.
    Had you offered it last term I should have accepted; is that rate still going?
    Indeed, now return to the preceding question.
