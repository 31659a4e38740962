# Fragments that can precede or follow a clear yes without changing it. Model-written and model-labelled.

- move: confirm
  courtesy: |
    thanks
    thank you
    thanks a lot
    many thanks
    thanks so much
    thank you kindly
    ta
    ta very much
    ta muchly
    cheers
    cheers for that
    thx
    ty
    tysm
    tyvm
    thanx
    thnks
    thank u
    fanks
    thankyou!!
    THANK YOU SO MUCH
    thanks a million
    thanks a bunch
    thanks heaps
    thanks ever so
    much obliged
    much appreciated
    appreciate it
    appreciate you
    I really appreciate the help
    with gratitude
    I'm very grateful
    can't thank you enough
    thanks in advance
    thanks again
    thanks for your time
    thanks for sorting it
    thank you for your patience
    thanks for bearing with me
    big thanks
    a thousand thanks
    I owe you one
    you have my thanks
    my sincere thanks
    most kind of you
    that's very good of you
    eternally grateful
    thanking you
    good on ya
    good lookin out
    props
    kudos
    hats off to you
    bless you
    god bless
    bless up
    chur
    shot bru
    thanks for walking me through it
    gracias
    muchísimas gracias
    merci
    merci bien
    danke
    danke schön
    dziękuję bardzo
    dzięki
    grazie
    obrigado
    shukran
    شكرا
    谢谢
    xie xie
    arigato
    감사합니다
    salamat po
    dhanyavaad
    shukriya
    nandri
    asante sana
    diolch
    go raibh maith agat
    baie dankie
    ngiyabonga
    tack så mycket
    kiitos
    bedankt
    spasibo
    teşekkürler
    terima kasih
    mahalo
    ngā mihi nui
    cảm ơn
    efharisto poli
    thnak you
    thansk
    mate
    pal
    buddy
    bud
    bro
    bruv
    bruh
    dude
    man
    boss
    chief
    guv
    squire
    love
    luv
    pet
    hen
    duck
    bab
    hun
    darling
    dear
    my dear
    sweetheart
    sugar
    honey
    my lovely
    sir
    madam
    ma'am
    miss
    sirji
    bhai
    yaar
    oga
    amigo
    habibi
    mon ami
    fam
    bestie
    my friend
    my guy
    old chap
    young man
    captain
    champ
    legend
    big man
    cuz
    kiddo
    folks
    team
    y'all
    mr robot
    little bot
    kind stranger
    comrade
    m8
    sis
    partner
    😊
    🙂
    😀
    😁
    😄
    🥰
    😍
    🤗
    🙏
    🙏🏽🙏🏽
    🙌
    👏
    🎉
    🥳🎈
    ❤️
    💕
    💙
    💐
    🌸
    🌹
    ✨
    ⭐⭐⭐⭐⭐
    🔥
    😎
    🤩
    ☺️
    😇
    😘
    🫶
    🤙
    💪
    🌞
    😂
    🤣🤣
    😅
    😌
    👋
    💃
    :)
    :-)
    :D
    ;)
    =)
    ^_^
    <3
    x
    xx
    xoxo
    \o/
    (^o^)
    haha
    hahaha
    hehe
    heh
    lol
    lolol
    lmao
    rofl
    ha!
    teehee
    jajaja
    kkkkk
    mdr
    ㅋㅋㅋ
    xD
    bahaha
    *giggles*
    that made me chuckle
    I'm grinning here
    lol love it
    you're a star
    you're a lifesaver
    you've been so helpful
    great service
    what a service
    top notch help
    that was quick
    that was painless
    so easy
    easier than I expected
    wow that was fast
    you're the best
    you rock
    good bot
    clever little thing
    five stars from me
    10/10 service
    best chat I've used
    this beats waiting on hold
    much nicer than phoning
    you deserve a raise
    your boss should be proud
    I'll be telling my friends about you
    I wish every shop was this easy
    very efficient
    very professional
    you made that simple
    smooth as butter
    such a pleasure dealing with you
    you've been ever so patient
    I'm impressed
    whoever built this did well
    you lot never let me down
    always a pleasure
    lovely manners for a computer
    first class as usual
    you explained it so clearly
    quickest thing I've done all day
    no queue, what a treat
    keep up the good work
    you're a gem
    absolute hero
    you're worth your weight in gold
    technology is marvellous
    that's why I keep coming back
    better than my bank by miles
    fair play to you
    well done you
    so friendly
    more grease to your elbow
    phew
    what a relief
    thank goodness
    thank god for that
    finally
    at last
    that's a weight off
    one less thing to worry about
    I can relax now
    I'll sleep better tonight
    been dreading this for no reason
    that's my to-do list finished
    glad that's out of the way
    panic over
    and breathe
    such a load off my mind
    I was getting in a right state
    crisis averted
    alhamdulillah
    hallelujah
    my stress levels just dropped
    so glad I found you
    saved my bacon
    whew 😮‍💨
    that's been nagging at me for weeks
    yay
    woohoo
    wooo
    hooray
    yippee
    eek!
    can't wait
    so excited
    buzzing
    I'm stoked
    chuffed to bits
    over the moon
    thrilled
    really looking forward to it
    counting the days
    made my day
    this has made my week
    I'm so happy
    doing a happy dance
    omg omg
    hyped
    tickled pink
    like a kid at Christmas
    best news all day
    I'm made up
    what a time to be alive
    squeee
    pumped for this
    delighted altogether
    bye
    bye for now
    goodbye
    byeee
    see ya
    see you soon
    cheerio
    ta-ra
    toodles
    laters
    ttyl
    cya
    take care
    take it easy
    all the best
    have a good one
    have a lovely day
    have a great weekend
    enjoy your evening
    good night
    night night
    stay safe
    keep well
    mind how you go
    peace
    peace out ✌️
    ciao
    adios
    au revoir
    tschüss
    hasta luego
    slán
    hwyl
    walk good
    go well
    hooroo
    until next time
    have a blessed day
    happy holidays
    merry Christmas to you all
    happy new year
    Eid Mubarak
    happy Diwali
    hope your shift goes quickly
    wishing you a pleasant afternoon
    over and out
    gotta run
    lots of love
    hugs
    Kind regards
    Best regards
    Warm regards
    Regards
    Best
    Best wishes
    Warmly
    Sincerely
    Yours faithfully
    Yours sincerely
    Yours truly
    Respectfully
    Rgds
    BR
    KR, Tom
    Thanks and regards
    With every good wish
    Cordialement
    Mit freundlichen Grüßen
    Saludos
    Pozdrawiam
    Sent from my iPhone
    Sent from my iPad
    Sent from my Android phone
    Sent from my Galaxy
    Sent from Outlook for iOS
    Sent from my mobile, excuse the brevity
    Sent on the move
    Dictated but not read
    Typed with thumbs
    Best, Priya
    Regards, Mr Okafor
    Cheers, Dave
    Many thanks, Eleanor
    love from Nana
    - Sam
    ~ Jo ~
    Yours, Mrs Whitlock
    J. Marsh, Office Manager
    Anita | Accounts | she/her
    Warm wishes, the Novak family
    Col. Hartley (retired)
    Thanks & Regards, Rohit
    This message was scanned for viruses
    This email is confidential and intended only for the addressee
    Views expressed are my own
    sorry for the slow reply
    sorry, slow typist
    apologies for the delay
    excuse the typos
    pardon my spelling
    sorry for my English
    fat fingers, sorry
    sorry to keep you waiting
    soz, was afk
    my bad for the wait
    I type with one finger
    my thumbs are too big for this phone
    autocorrect hates me
    sorry about the caps
    forgive me, I'm new to this
    sorry, the doorbell went
    sorry, my signal dropped
    phone died, sorry
    apologies, I was on a call
    sorry, had to let the dog out
    I was hunting for my glasses
    sorry for rambling
    sorry for all the questions earlier
    my wifi is crawling today
    typing one-handed
    cracked screen, sorry
    the arthritis slows me down
    sorry, went through a tunnel
    didn't mean to leave you hanging
    sorry if I was short with you
    excuse the lack of punctuation
    sorry, the baby grabbed my phone
    I'm using voice typing
    my keyboard is sticking
    cold hands, slow typing
    sorry, only just saw this
    apologies for being a pain
    English is my third language
    sry, multitasking
    took me a while to find the send button
    it's for my mum
    it's a birthday present
    it's our anniversary
    it's a surprise for my wife
    I'm treating myself
    my sister recommended you
    a colleague told me about you
    I saw your advert on the bus
    I've been meaning to do this for ages
    we've just moved to the area
    I've been a customer for years
    first time using you
    my daughter will be so pleased
    the kids are going to love it
    my husband will be amazed I managed it
    I just got paid
    I've been saving up
    it's been a long week
    I've earned it
    new year, new me
    you only live once
    life's too short
    no time like the present
    I'm on my lunch break
    I'm on the train home
    just walking the dog
    doing this from the sofa
    still in my pyjamas
    the cat is sitting on my laptop
    it's pouring down here
    lovely sunny day here
    freezing out today
    the kettle's just boiled
    time for a cuppa
    off to bed now
    off to pick up the kids
    back to work for me
    just finished a night shift
    I'm retired so I have the time
    my grandson set this up for me
    I'm not very good with computers
    never used one of these chats before
    I hate making phone calls
    saves me a trip into town
    you're just round the corner from me
    I like to support local
    my neighbour swears by you
    I'm trying to be more organised
    I always leave things to the last minute
    I've written it in my diary
    it's going on the fridge calendar
    I'd forget my head if it wasn't screwed on
    my memory is like a sieve
    I promised my dad I'd do it
    it's to celebrate my new job
    just passed my exams
    we're expecting our first baby
    I turn sixty this year
    my old one lasted fifteen years
    the in-laws will be impressed
    my flatmate is jealous already
    been looking at it all month
    it's my day off
    the match is about to start
    I need a nap after all this admin
    look at me being a grown-up
    that's my good deed for the day
    mum always said I was the organised one
    my partner usually does these things
    I'm in the waiting room so had a spare minute
    greetings from Glasgow
    hello from sunny Brisbane
    all the way from Lagos
    the whole family says hi
    the dog says woof
    the house is quiet for once
    coffee is finally kicking in
    Friday feeling
    what a day it's been
    small wins
    onwards and upwards
    good things come to those who wait
    better late than never
    something to look forward to
    I've told everyone at work already
    the garden can have me back now
    it means a lot to me
    you've cheered me right up
    cheers mate
    thanks love x
    ta duck
    thank you sir 🙏
    thanks hun 😘
    cheers pal, you're a legend
    thanks boss, have a good one
    haha thanks buddy
    aw thank you so much ❤️
    ty bestie ✨
    lol cheers bro
    much obliged, ma'am
    thanks a mill, you're very good
    ta pet, mind how you go
    thank you dear, God bless
    cheers big ears
    thanks, that was so easy
    phew, thanks a ton
    yay thank youuu
    thanks and sorry for the faff
    thank you ji, have a nice day
    gracias amigo 😊
    merci, bonne soirée
    thanks po, ingat
    shukran habibi 🌹
    thank you o, God bless you
    respect, boss
    thanks heaps, catch ya later
    'preciate y'all so much
    THANK YOU DEAR FROM DORIS
    thanks, you've been brilliant, bye now
    so grateful, honestly 🥹
    cheers, off to tell the missus
    thanks for the help, enjoy the rest of your day
    hehe can't wait, thank you!
    many thanks for your prompt assistance
    I am obliged to you for your trouble
    thank you for making a stressful day easier
    sorry for the wait and thanks for sticking with me
    you're an angel, take care xx
    gg, thanks
    o7
    thank you comma goodbye full stop
    tq tq
    thanks ah
    with thanks from all of us
    grateful as ever, speak soon
