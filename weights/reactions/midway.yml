# What customers say while the bot is helping with a task. Model-written and model-labelled.

# Any task: giving up, and asking for time.
- move: open
  stop: |
    forget it
    never mind
    cancel
    stop
    I've changed my mind, don't bother
    nvm
    let's just leave it there, I don't want to carry on
    this is taking too long, I give up
    Please discontinue this request.
    scrap the whole thing
    nah I'm out
    dont want it anymore
    I'll just ring the shop instead, drop this
    abort
    sorry for wasting your time, I'm not going ahead
    yeah nah, give it a miss
    Kindly leave it, not required now.
    I no want continue
    quit
    call it off
    too dear for me, I'll pass on the whole idea
    you know what, forget I asked
    ugh forget this
    can we stop, I don't need it after all
    my wife just sorted it elsewhere so no need
    bin it
    I'm done, this is useless
    cancel all this pls
    not interested any more
    let's abandon this
    cba with this, leave it
    On reflection I shall not be proceeding.
    end this
    i'll go somewhere else thanks
    STOP I DONT WANT IT
    no longer needed
    ditch it
    drop the whole request
    im gonna pass on all of it
    oh sod it, don't bother
    cancle
    pls stop the process
    I've decided not to after all
    too many questions, forget the whole thing
    get me out of this form
    we're not doing this anymore
    nevermind, found what I needed somewhere else
    I withdraw my enquiry
    throw all that away, I'm not going through with it
    let it be, I don't want now
    stuff it, can't be bothered
    exit
    plans just changed so none of this is needed
    don't go any further, I'm backing out
    🛑 stop this
    I'd rather not continue, thank you
    kill this
    that's enough, I'm not buying anything
    fuhgeddaboudit
    just cancel what we're doing
    boss says we don't need it, so scrap that
    ok I'm giving up on this
    leave it mate, not worth the hassle
    discard everything, I'm off
    is better I cancel all, thank you
    changed my mind about the whole thing
    no point carrying on then. cancel
    I'll do it in person, close this
    lets not
    skip the whole thing
    can't afford it so let's stop here
    forget about it, thanks anyway
    Do not proceed. I have made other arrangements.
    pack it in, I don't want it
    i started this by accident, cancel
    pull the plug
    this was a mistake, stop
    nope, done with this, bye
    please terminate this application
    we've gone off the idea
    count me out
    I'm going to knock this on the head
    dw about it, dont need it now
    cancel cancel cancel
    had enough, I'm taking my business elsewhere
    sorry, baby's screaming, just forget the whole thing
    actually I already have one so never mind
    halt, I don't wish to go on
    wipe it all, not doing it
    oh well, I'll do without
    frget it
    stop asking me things, I don't want it
    no thanks, I've lost interest
    we can drop this, problem solved itself
    I want to back out
    let's call it quits
    I won't be going through with this today or any day
    shut this down please
    leave it yaar, too much headache
    never mind all that, I'm not bothering
    I think we'll forget the idea altogether
    can you cancel this request for me
    scratch the lot
    not gonna happen, cancel it
    thanks but I've decided against the whole thing
    whatever. forget it
    I give up 😩
    just stop, I'll manage on my own
    don't finish it, I don't need it
    Please disregard my request entirely.
    sack it off
    nothing suits, so I'll leave it altogether
    after twenty minutes of this I no longer want it
    i wanna quit this
    no more, close the request
    it's off, we don't need to do this
    delete what I've entered and stop
    gonna bail on this, sorry
    I'm walking away from this one
    hubby said no so that's the end of that, cancel
    give over, I don't want it now
    I resign from this order
    let's can the whole thing
  unsure: |
    hang on
    one sec
    let me think
    hmm not sure yet
    give me a minute to decide
    wait
    Please bear with me while I check.
    need to look at my calendar first
    hold on, asking my wife what she prefers
    still deciding
    ummm
    gimme a mo
    I'm torn
    just checking, dont go anywhere
    Kindly wait, I am confirming with my family.
    thinking...
    can you hold on while I find out
    ooh tough one
    lemme see
    one moment please I must to think
    not made my mind up
    w8
    I'll have to look that up, hold on
    hmm 🤔
    bear with
    could go either way, let me mull it over
    pause a second, I'm reading through these
    I can't decide
    hang about, I'm working it out
    wait pls, finding the details
    good question, let me check
    I need a moment to consider
    just a tick
    let me run it past my partner
    dont rush me
    erm, dunno yet
    hold that thought
    weighing it up
    I'm in two minds
    sec, checking my rota
    May I have a little time to think it over?
    waiting for my friend to text back with the answer
    hmm maybe, maybe not
    let me have a proper look first
    hold your horses, still reading
    I'm not certain, give me a bit
    trying to remember
    stay with me, nearly decided
    uh let me figure that out
    hang on a sec I'm comparing them
    1 min, checking
    oh I don't know, let me think about it
    hold pls
    need to ask my manager before I answer
    decisions decisions
    wait wait I'm thinking
    just doing the maths
    hmmm hard to say
    let me dig out the paperwork
    please hold the line a moment
    still looking
    I'm on the fence here
    give us a second to have a think
    haven't worked that out yet
    hold up, lemme double check
    one minute ji, just seeing
    we're discussing it, hang tight
    not sure, I'd have to check
    ahh let me ponder
    don't close the chat, I'm still choosing
    mulling
    I need to sleep on it really
    wait a little, I search the information
    hang fire a minute
    let me get back to you on that in a moment
    umming and ahhing here sorry
    gotta think
    half a mo, looking in my diary
    I keep going back and forth
    just wait while I make up my mind

# Any task: asides with a stray value that is no wish.
- move: open
  chatter: |
    brb 5 mins, door
    kettle's on, back in two
    popping out to move the car, ten minutes
    afk 15
    my 3 o'clock just walked in
    nipping to the loo, 2 ticks
    gotta take the bins out, it's tuesday
    phone's on 4 percent lol
    off to get the washing in before 6
    someone's at the gate, back in 30 seconds
    the oven timer says 12 minutes
    school just rang about friday's trip
    stepping into a lift, 9th floor
    going through a tunnel for the next 3 miles
    had to let the dog out for the fourth time
    back, that call took 40 minutes
    sorry was on the phone to my aunt in Perth
    just ran up two flights of stairs
    my lunch break started at 1 and I still haven't eaten
    train's just pulled into Reading
    Dave put that down
    no Ellie, you've already had two
    mum it's in the second drawer on the left
    not you, I was talking to Raj
    babe did you feed the cat at 7
    Oliver shoes on NOW
    tell grandad the match starts at 3
    it's your turn to do the dishes Maya
    kids five more minutes then bed
    Sandra can you get line 2
    yeah mate the red one's mine, the keys are on the seat
    honey the remote's under the blue cushion
    leave your brother alone Kofi
    oi Steve you owe me a tenner
    no love, that's Monday's paper
    beta finish your homework by 8
    turn left here dad, LEFT
    Jo your taxi's outside
    shh Max, it's only the postman
    tell her I'll ring back after four
    ext 4417
    Tel ext. 203, Accounts Payable
    Sent from my iPhone 13
    Kind regards, Helen Marsh, Senior Analyst
    Best, Tom | Northern Region Sales | Floor 3
    Thanks & Regards, Anil Verma, Team Lead, Extn 5562
    Get Outlook for Android 14
    Out of office until Monday 9 June
    Office hours Mon to Thu 8 to 4, please consider the environment before printing
    Dr P. Lindqvist, Room 12B, Department of Geology
    -- Gemma, reception desk, x110
    This email and its 2 attachments are confidential
    Auto-reply: I am driving and will see your message in 20 minutes
    Proud winners of Best Small Employer 2019
    Sgt M. Doyle (retd.)
    it's 34 degrees here and I'm melting
    been raining since sunday
    six inches of snow outside
    sky's gone a weird orange
    wind's coming from the north, freezing
    they say thunder by 5
    minus 2 this morning brrr
    lovely sunset over the west side tonight
    third storm this month
    monsoon has reached Mumbai finally
    so grey out today
    dark by half four these days
    fog so thick I can't see number 18 across the road
    forecast said 80 percent chance of hail, and look, sunshine
    hottest March I can remember
    my 2 year old is drawing on the wall
    the twins are fighting over a green crayon
    Noah just lost his first tooth
    daughter's practising her French in the next room
    kids have been watching cartoons for 3 hours
    baby woke at 4 again
    my son's built a tower eleven blocks high
    teenager's still in bed at noon
    little one has painted the dog purple
    Amara got 9 out of 10 on her spellings
    all three of them have colds
    the boys are out the back playing cricket
    my eldest turns 16 soon, where does the time go
    toddler just posted 50p into the radiator
    she's singing that Italian song from school again
    Q3 revenue up 4.2% on prior year
    Preheat to 180C and grease a 20cm tin
    in 300 yards take the second exit
    Page 7 of 22
    Error 502 Bad Gateway
    =SUM(B2:B14)
    Your parcel from another seller was left in the porch at 10:42
    Chapter 5: The Spanish Armada
    Meeting moved to room 6, agenda attached
    milk, 6 eggs, brown bread, bin bags
    Arsenal 2 Everton 1
    Wordle 812 4/6
    knit 2 purl 2 to end of row
    [18:03] Karen: lol did you see his face
    Battery low, 10% remaining
    the 08:15 to Cardiff is delayed by approximately 12 minutes
    Figure 3 shows the mean rainfall by county
    IMG_2047.jpg
    You have walked 6,214 steps today
    def main(): return 0
    happy 40th Lisa!!! 🎉
    see you at the pub at 8 Gaz
    oops that was for Miguel
    love you, home by six x
    wrong chat, meant to send that to Aunty Bev
    Priya are you on the standup, we started at 9:30
    good luck on thursday sis
    can't believe she paid £90 for that haircut of hers, anyway wrong window
    night night Archie, nana loves you
    Ken I left the ladder round the east side of your shed
    paid 6 dollars for this coffee and it's cold
    petrol's gone up to 1.59 round here
    just found a twenty in my old coat
    my electric bill was 240 quid, daylight robbery
    won £5 on a scratchcard
    onions are 80 rupees a kilo now, imagine
    my neighbour's German shepherd is barking again
    watching a Danish crime thing, so good
    there's a Brazilian drum band going past the window
    my Irish gran used to say that
    the Japanese grand prix is on in the background
    new guy at work is Canadian, very polite
    eating leftover Chinese at my desk
    on day 212 of my Portuguese streak
    Australia are 140 for 6
    my Polish neighbour just brought round a cake
    a black cat just walked across my keyboard
    there's a yellow balloon stuck in our tree
    spilled tea on my white shirt
    huge brown spider on the ceiling
    my nails are still wet, bright pink
    some silver van's been blocking my drive all day
    the sock that turned my whole wash blue has been found
    two magpies on the fence
    geese flying south already
    upstairs have been drilling since 7am
    only slept 5 hours
    mondays eh
    thank god it's friday
    feels like a wednesday
    is it really half past two already, wow
    been up since five with this cough
    I'm on my third cuppa
    28 unread emails, kill me
    this bus has been stuck for 25 mins
    typing with one hand, sandwich in the other
    my laptop is nine years old and sounds like a jet
    ran 10k yesterday and can't feel my legs
    the clocks going back on sunday always throws me
    our street's had no water for two days
    I've sneezed eight times in a row
    Brenda from next door is waving at me
    that's Alan snoring, if you could hear it
    my cat's called Winston and he's judging me
    Fatima says hi
    ha my dentist is called Mr Payne
    radio's playing Elvis
    just saw a bloke dressed as Batman
    my cousin moved to Toronto last year
    brother's sending me beach pics from Bali, show off
    sat in a car park in Swindon, living the dream
    traffic's solid southbound
    they've dug up the high street for the 2nd time
    my left foot's gone to sleep
    sun's right in my eyes on this side of the carriage
    we're on platform 4 Jean, by the stairs
    table 3 in the report is wrong, Colin, fix it before sending
    yes two sugars please Pat
    channel 7, put it on channel 7
    it's 6 across, seven letters, starts with B
    alexa set a timer for 20 minutes
    hey siri call Mum
    ok google volume 3
    sit Bella. SIT. good girl
    bingo, 44!
    number 57 please to counter two
    the fire alarm test is every thursday at 11, so loud
    boss has been in that meeting for 2 hours
    3 more sleeps till my sister visits
    married 31 years and he still can't find the scissors
    my tomato plants are four feet tall
    lost 3 pounds this week yay
    the microwave clock's been flashing 12:00 since the power cut
    ice cream van at 9 in the morning, really
    level 88 and I died again
    episode 6 was wild no spoilers
    bread needs another quarter of an hour
    running the bath, back in 3
    off to pray, ten min
    smoko, back in five
    courier downstairs, 2 min
    sorry my colleague Ines came by my desk
    had to sign for next door's parcel, number 41
    got cut off for a minute there, only one bar
    back now, Harry had locked himself in the bathroom
    right, that's the 2pm pills taken
    power went for 45 minutes, inverter also dead
    excuse me, my chief is calling on the line 1
    my English teacher was from Scotland, she was very funny
    here in Madrid is holiday today, very quiet street
    neighbour's wedding band playing since three days
    the magpie's swooped me twice this arvo
    Go Bears! up by 14
    y'all it is 101 in Dallas
    he scored in the 89th minute!!
    just remembered it's Nan's birthday on the 12th, must ring her
    note to self: dentist tues, gym weds
    todo 1. laundry 2. email Frank
    reminder: recycling goes out Thursday night
    Slide 14, speaker notes, pause for laughter
    Invoice template v2 FINAL final
    Lot 36, a pair of Victorian candlesticks
    Gemini: a surprise awaits you on Saturday
    Breaking: French rail workers announce strike
    Now playing: track 9
    Missed call from Uncle Joe (2)
    Fwd: Fwd: 25 photos of otters
    Dear parents, Year 4 will need wellies on Monday
    take one tablet twice daily with water
    Flat 2's smoke alarm is chirping again
    Warm wishes, Yuki Tanabe (she/her)
    Cheers, Macca
    dial 9 for an outside line
    desk phone 3308 / hot desk Tuesdays
    Registered in England, a member of the Halden group since 1974
    my horoscope says my lucky colour is gold lol
    the printer at work has jammed 6 times today
    grandson's showing me his Mexican wrestling mask
    there are 14 pigeons on my balcony
    I've had hiccups for half an hour
    it was 1997 when I last saw snow like this
    rent went up 75 a month, joy
    whoa a helicopter heading east really low
    Zara no, we do not lick the window
    Pete says the barbecue's at his on Sunday, tell your mother
    hang the grey towels on the line would you Sam
    I said FOUR scoops Martin not fourteen
    driver bhaiya, right side, near the temple
    you're on mute Deborah
    lol my watch thinks I've been swimming for 9 minutes
    that Swedish bloke off the telly just walked past
    my tea's been sat there since eleven
    dog ate a whole orange sock
    half the office is off till January
    the moon's massive tonight, looks almost red
    wife's on nights till Wednesday so the house is quiet
    the lad's got football at ten so it's chaos here

# Any task: other asides.
- move: open
  chatter: |
    asdfghjkl
    lol
    oops wrong window
    achoo
    sorry that was the cat
    la la la
    ugh my back
    jjjjjjjjj
    who left the fridge open
    haha
    get down from there
    brb door
    my tea's gone cold
    *yawns*
    pocket typed sorry
    what a day
    🙃
    the dog is staring at me
    ,,,,..
    not you, sorry
    ow stubbed my toe
    its chucking it down
    somebody's car alarm is going off
    dum de dum
    I'm starving
    can you lot keep it down, I'm on the computer
    autocorrect hates me
    qwe rty
    where did I put my glasses
    oh they're on my head
    neighbours are arguing again
    my toddler had the phone
    zzz
    this chair is so squeaky
    is this thing dictating everything I comma oh no
    dinner's burning
    ooh a squirrel
    lorem ipsum dolor sit amet
    love you too hun
    bless you
    the wifi in this house honestly
    hahaha sorry something on tv
    I need a nap
    shut the door, it's freezing
    hjkl;'
    smells like someone's having a bonfire
    just dropped my phone in the cereal
    🐶🐶🐶
    that song's stuck in my head
    oh look it's stopped raining
    no you can't have a biscuit
    my keyboard is sticky
    typing on the bus, bumpy
    arre who switched off the fan
    crikey that was a big huntsman
    blah
    mmm coffee
    the baby's finally asleep
    this message has been scanned for viruses
    whoops butt dial
    talking to myself again
    stop it you two
    cancel your plans Jess we're going out, oops wrong person
    forget it Mark, I'm not lending you the car
    never mind the mess mum just come in
    the dog won't stop barking
    oh great, they've cancelled my favourite show
    put the kettle on will you
    hiccup
    my hands are freezing
    there goes the thunder
    ffs the printer
    xcvb nm
    why is there glitter everywhere
    sorry sneezing fit
    aaaand the lights just flickered
    work is dragging today
    I really should water that plant
    hm hm hmmm tra la
    sent with a screen reader
    eww what's that smell
    GOAL
    mosquitoes are eating me alive
    darling have you seen the charger
    the washing machine's walking across the kitchen
    my son is laughing at how slow I type
    ¯\_(ツ)_/¯
    here kitty kitty
    that was meant for the group chat
    crumbs all over the keys
    oof long week
    fire drill, typical
    hay fever is brutal this year
    you hang up, no you hang up
    the parrot has learned the doorbell
    meant to paste that in my notes
    pfft
    I'm just on the computer, I'll be down soon
    my mother is calling me from kitchen
    ah the sun's out
    knees aren't what they used to be
    who ate my yoghurt
    bloody seagulls
    tap tap tap
    screen's cracked so excuse the typos
    wow that lightning
    someone microwaved fish in the office
    careful, it's hot
    mind the step gran
    [sticker]
    oh no the pasta
    wheee
    roadworks outside are deafening
    I can hear the ice cream van
    good boy, who's a good boy
    just burnt my tongue
    ppppp
    nearly missed my stop there
    life eh
    gotta love hold music, I'm on with the bank at the same time
    the hamster's escaped again
    my glasses keep steaming up
    hush now, mummy's typing

# Any task: mentions cancelling, stopping or forgetting without giving up.
- move: open
  other: |
    can I cancel later if I need to
    what's the cancellation fee
    don't cancel
    no don't stop, keep going
    I don't mind which
    forget the colour, any will do
    never mind the price, show me the best
    I didn't say cancel
    is it free to cancel
    drop the size filter
    dont mind
    scrap the morning idea, afternoon is better
    how late can I back out
    I forgot to say it's for two people
    please don't forget the receipt
    stop showing me the expensive ones
    only ones with free cancellation
    I'm not giving up, just slow at typing, carry on
    cancel the extra but keep the rest
    forget tuesday, try wednesday
    what if I change my mind afterwards
    never mind delivery, I'll collect
    do you refund if you have to cancel
    I wouldn't mind a later one
    leave out the insurance
    Kindly explain the cancellation terms before we continue.
    no need to cancel anything, it's all correct
    ignore the budget I gave
    my last one got cancelled so I need a new one
    skip the gift wrap
    is there a bus stop nearby
    when do you stop taking orders for the day
    I keep forgetting, what was the second option
    nvm the brand, whichever is in stock
    if I stop halfway will it save my answers
    not cancelling, just asking
    I've changed my mind about the size, go large
    either's fine I really don't mind
    forget what I said about parking
    who do I call if I have to cancel on the day
    don't bother with the upgrade, basic is fine
    why did you stop? continue
    any cancellations for this week I could take
    can it be paused or stopped once it starts
    scratch that last bit, I meant 4
    I do NOT want to quit
    would I lose the deposit by cancelling
    take off the weekend requirement
    never mind my question, let's carry on
    is possible cancel after, without pay?
    i almost gave up but lets finish it
    forget the first one, tell me about the third
    doesn't matter about the rating anymore
    mind if I pay by card
    whats ur policy on no shows and cancelling
    don't drop my earlier choices
    I forgot my account password, can I go on without it
    cancel the filter on distance
    I'd hate to have to cancel so give me the flexible one
    we don't mind sharing
    lose the second person, it's only me
    how many days notice to call it off
    oh never mind, found the number, it's 58
    no I still want it
    stop suggesting that one, what else is there
    not fussed about the time
    bin the express option, standard will do
    does it auto renew or stop by itself
    I said never mind the extras, not never mind the order
    put me on the cancellation list too
    forget cheap, I want good
    can I stop by and see it first
    sorry I typed cancel by mistake, go on
    is cancelling done online or by phone
    leave the date as it is, change the time only
    I've given up on getting a saturday, any weekday then
    don't worry about the discount, go ahead without
    Should illness force us to withdraw, what would we owe?
    no preference, don't care
    my meeting was cancelled so I can do earlier now
    remove that last wish
    let's not stop now we're nearly there
    I don't mind paying a bit more
    forget near me, search everywhere
    how often do these get cancelled
    don't abandon it, I'm back and ready
    quit asking for my email, use my phone
    can one person drop out later without cancelling everyone
    nah forget blue, green
    before I forget, does it include tax
    the add-on I don't need anymore, the main thing I do
    wouldnt want it cancelled, so what do you need from me
    is there a cooling-off period if I regret it
    never mind who, anyone available
    stop at 100, that's my max
    pls dont cancel my request, network is slow here
    ditch the note I added
    are the nonrefundable ones cheaper
    whichever, I'm easy, don't mind at all

# Any task: a real wish or correction wrapped in chatter.
- move: open
  other: |
    sorry, dog was barking. friday please
    back now! make it 3
    kids are screaming lol anyway the cheaper one
    ugh this rain. do you deliver?
    Tom put that down. sorry. I need it by the 10th
    ok had to get the door, where were we, yes the blue
    morning is best. Sent from my iPhone
    phone's dying so quick, two adults
    my wife's just shouted through that it has to be after 5
    haha the cat sat on the laptop, I meant large not largggg
    long day. just show me what's under 40
    on the train so signal's bad, but I want the second one
    Please make it Thursday. Kind regards, Helen Marsh, ext 214
    oops wrong window before. my budget is 200
    it's boiling here 🥵 something near the centre pls
    sorry boss walked past, can we do next week
    baby's asleep finally so, the 14th, not the 4th
    right, tea made. what's the earliest you have
    excuse typos, on a bus. name is spelt Meghan
    the red one, oh and there goes the doorbell
    four of us. no Ellie not now
    10am works, gosh it's windy out
    lol my son says get the black so black it is
    just burnt the toast, anyway change it to pickup
    was on a call for 20 minutes sorry, I'd like the 2 o'clock
    power came back, kindly show the options in south zone
    mate it's been a shocker of a week, just give us the cheapest
    found my glasses! that should say 16 not 18
    neighbour popped round. can I pay monthly
    I have three kids climbing on me but I only need one
    sorry for my english, I want the more small
    GOAL!! sorry. saturday afternoon
    brb actually no first put me down for the standard
    spilled coffee everywhere, great. is there one in white
    my sister had one and never stops going on about it, so the same as the top result please
    wifi dropped. as I was saying, nothing over 75
    hiccups lol. can you repeat the choices
    not you Dave. yes you, bot, I want the later slot
    freezing in this office. anyway it's for my mum not me
    let me just move the cat. ok. north branch
    achoo! excuse me. half past six
    what a palaver with the school run, can we say 9:45 rather than 9
    waiting at the doctors so may vanish, but go with the premium
    the match is on at 3 so it has to be before that
    I get paid on the 28th so any day after
    my knee's playing up so ground floor only
    it's snowing, so delivery rather than collection
    sorry toddler grabbed the phone, ignore that, quantity is 2
    Thanks & Regards, Anil. PS please use my office address
    alexa stop. sorry, the medium one
    dinner's nearly ready so quickly, how much is it
    been up since 5, brain's mush, I meant june not july
    ha, just saw a fox in the garden. any in green?
    ok meeting's over. bump it to six people
    and we're back, fire drill. show me more
    grandson is helping me type this. We would like the Monday.
    sunday, sorry, was chewing
    blimey that thunder. does it come with a guarantee
    typing one handed with a baby, need something lightweight
    hubby's moaning about money again so keep it below 60
    mum says hi 😂 she wants the first one
    lost you in a tunnel. evening please
    sorry sorry, courier came. surname is Adeyemi
    traffic is mental, better make it an hour later
    oh the kettle's boiled. two of the small and one big
    that last message was for my brother. for you: weekdays only
    I'm rambling, it's been that sort of day, the point is I need it sooner
    my laptop restarted itself, typical. still want the grey
    quick before my boss comes back, anything on the 21st
    can't hear myself think with this drilling, give me the top rated
    just checked with Priya, she says 7
    lovely sunny day here! I'd like one with outdoor space
    nearly dropped my phone, yikes. no extras thanks
    eating lunch, excuse me. is tomorrow possible
    the twins have swimming on wednesdays so not wednesday
    ugh autocorrect, Leeds not leads
    go for option 2. right kids, coats on
    make it a week. oh no the pasta's boiling over
    I'd like the bigger size, sorry about the caps earlier my keyboard sticks
    put it under Novak. Get Outlook for iOS
    closer to town if possible, god this bus is slow
    under fifty quid. Bella get OFF the sofa
    can you do noon? sorry if I go quiet, patchy signal
    actually three, my cousin just texted, she never plans ahead
    the one with free returns, and now it's hailing, wonderful
    I want it in Spanish. hang on someone's knocking
    asdfg oops cat. 8pm
    so my neighbour, lovely woman, 84, swears by you lot, and I need the same for next tuesday
    it's our anniversary, 12 years can you believe, so the nicest you've got
    had a nightmare with the last company, long story, anyway I need a written quote
    rain stopped play so I'm free to do this now. start with the cheapest
    sorry fell asleep lol. yes the 5th
    aunty came for tea, sorry for delay. please change to evening batch
    magpies going off outside. reckon the arvo suits
    y'all this heat. got anything earlier in the day
    ok dog's walked, kids fed. card not cash
    whoops pasted my shopping list. I need 12 of them
    who moved my pen. never had this trouble. anyway postcode's wrong, let me redo it
    coughing my head off, sorry, could I speak to a person
    watching the cricket with one eye, did you say 30 or 13
    my daughter's rolling her eyes at me, she wants purple
    right I've parked. the east side one
    lift had no signal. add one child
    so tired 😴 whichever is quickest
    new phone, still getting used to it. I prefer the older model
    bit of a crisis at work but let's press on, 2 hours should do
    there's a wasp in here!! ok gone. the 11:15
    mother in law's visiting, pray for me, so make it five not four
    had to find my wallet, it was in the fridge, don't ask. do you take visa
    hello from rainy Glasgow, I'm after something for the weekend
    excuse the delay, I was seeing to the hens. The smaller will suffice.
    lmao my flatmate just fell off the chair. sort by price
    battery 3%, just pick the first available
    stop it Leo. sorry, can it be gift wrapped
    they're testing the alarms here. I said fourteen, one four
    ok the plumber's left, I can concentrate. what were the times again
    I is at work now, chief is near, please the friday
    good grief is that the time. tomorrow then, not today
    just got soaked walking home, anyway same address as before
    sorry, sneezed and hit send. the full name is Joanna Whitlock
    my horoscope said treat yourself so deluxe please 😄
    quiet at last. now, I need wheelchair access
    the telly's blaring. any with a discount
    one sec, Jamie, I'm typing. 6 nights
    that was the window cleaner. go back to the previous one
    oof, stairs. right. something a bit bigger than that
    we've got builders in, dust everywhere, so not before the 20th
    coffee's kicked in, let's do the early one
    Apologies, I was called away. Kindly amend the number to eight.
    my mate Baz reckons the second's rubbish so show me the third
    forgot it was bin day, had to run. can I get it in navy
    cute, my puppy's snoring. how long does it take
    phew found the email. the code is SPRING10
    hold music in my other ear, anyway monthly not yearly

# Any task: very terse answers and corrections.
- move: open
  other: |
    2
    friday
    blue
    tomorrow
    7pm
    no 3
    large
    cheaper
    north
    12
    tues
    the first
    half 4
    £50
    any
    both
    Patel
    morning
    not red
    1
    next week
    second one
    14th
    smaller
    italian
    two adults
    sat
    under 100
    noon
    sorry 5
    card
    weekends
    9.30
    black
    london
    asap
    just me
    3 nights
    later
    *thursday
    medium
    45 mins
    online
    june
    last one
    six
    $200 max
    west
    tonight
    4 not 2
    standard
    Maria
    an hour
    neither
    pickup
    10/11
    xl
    earlier
    white pls
    20
    mon or weds
    central
    no, green
    a dozen
    today
    option b
    5 stars
    arvo
    i meant 8
    cash
    french
    2 weeks
    bigger
    0
    sunday 11
    left
    monthly
    1500
    after 6
    premium
    grey
    3 kids
    oops 17
    downtown
    eleven
    same
    none
    march 3
    new
    pm
    500 rs
    more
    wed*
    one way
    silver
    x2
    nearest
    quarter to 9
    yes
    nope

- move: open
  about: book a haircut
  stop: |
    forget the haircut, I'll wear a hat
    I'll let it grow, cancel this
    my usual barber just texted back so never mind
    don't want a cut anymore
  unsure: |
    hmm short or long, let me think
    hang on, looking for the photo of the style
  chatter: |
    Ruby get that out of your mouth
    back in 4, pegging out sheets
    it's blowing a gale from the west
    Regards, Nadia, Payroll, ext 771
    my lad's been on that Xbox since 2
    bus fare's £2.80 now, shocking
    sneezed so hard I scared the cat
    mmmnnnb
    ooh the post's come
  other: |
    forget the blow dry, just the cut
    don't mind which stylist
    do you charge if I cancel same day
    sorry, hoover was on. a fade, saturday if poss
    my fringe is in my eyes and the kids are feral, anything today?
    ha my mum says I look like a sheep. add a beard trim
    trim
    4ish

- move: open
  about: find a hotel room
  stop: |
    we'll stay at my brother's, drop the search
    trip's off, no hotel needed
    all too pricey, I give up
  unsure: |
    wait, checking which dates I got off work
    let me show these to my husband first
  chatter: |
    the dishwasher's got 38 minutes left
    Finn, your blue bag is by the door
    my Greek colleague is telling a very long story
    rained all of Tuesday here
    Minutes of the meeting held 4 March, apologies from Sue
    off to feed the meter, 5 min
    my ears just popped
    lol the dog's dreaming
    who's whistling
  other: |
    only rooms I can cancel for free
    never mind the pool, parking matters more
    we don't mind a twin
    sorry, was paying the window cleaner. 3 nights from the 9th
    my husband snores like a tractor lol so two rooms
    back! somewhere on the east side please
    double
    4 star
    2 rooms

- move: open
  about: buy a laptop
  stop: |
    I'll get the old one repaired instead, forget it
    not buying a computer today after all, stop
    nah leave it, going to the shop to get one
  unsure: |
    hold on, finding out what specs my course needs
    hmm can't choose between those two
  chatter: |
    16 people in this carriage and all of them coughing
    Nico, dinner in ten
    my sister's dyed her hair silver
    just paid 500 for a boiler part, ouch
    Sent from my Galaxy S21
    grabbing a coffee, 3 mins
    the cat's in the printer tray
    wrong tab sorry
    yawn
  other: |
    forget touchscreen, don't need it
    can the order be cancelled before dispatch
    my old one keeps stopping so I need something reliable
    roommate's blasting music, sorry. at least 16 gigs
    just spilt juice on this one lol so under 700 and quick
    ok back from class, show me the lighter ones
    13 inch
    lenovo

- move: open
  about: book a doctor's appointment
  stop: |
    feeling better actually, don't bother
    I'll go to the walk-in, cancel this
    leave it, pharmacist sorted me out
    no appointment needed now thanks, stop
  unsure: |
    one moment, seeing when I can get off shift
    not sure which day yet, thinking
  chatter: |
    Countdown's on at ten past two
    Arthur the green bin, not the black
    next door are back from Turkey, very brown
    it was 3 degrees when I let the hens out
    Yours faithfully, E. Pemberton (Mrs)
    grandkids have eaten nine biscuits between them
    oh the budgie's out
    dropped my knitting
    llllll
  other: |
    ring me if you get a cancellation
    the cough won't stop, I need to be seen this week
    I don't mind a phone consultation
    sorry dear, the milkman called. Dr Shah if she's in
    little one's just been sick on the rug, make it for her not me
    hold music elsewhere drove me mad, anyway first thing monday
    thurs
    8:40

- move: open
  about: rent a car
  stop: |
    we'll use ubers, scrap the rental
    deposit's ridiculous, I'm out
    dad's lending me his so never mind
  unsure: |
    wait, checking when the flight lands
    hmm do we need the big one, let me think
  chatter: |
    Mia's counted 7 cows out the window
    gate 22 is miles away, walking
    Carlos, did you pack the charger
    this sandwich cost nine euros
    a Dutch hen party just sat down next to me
    heavy showers spreading north by Friday, says the telly
    my suitcase wheel squeaks
    tannoy is deafening
    hehe
  other: |
    drop the sat nav
    if my flight's cancelled do I still pay
    don't mind manual
    sorry, security queue. pick up at 11 not 10
    kids are arguing about who sits where, we need 7 seats
    jet lagged, ignore me, I meant Malaga
    automatic
    5 days
    suv

- move: open
  about: order flowers
  stop: |
    I'll pick some up at the market, forget it
    she doesn't deserve them, cancel
    stop, my sister's already sent some from us both
  unsure: |
    trying to remember what she likes
    give me a sec to think what to write
  chatter: |
    my highlighter's leaked yellow all over my hand
    Rose from HR is leaving, there's cake
    conference call in 6 minutes ugh
    Facilities helpdesk x2290
    parking was 12 dollars today
    fog didn't lift till noon
    stapler's vanished again
    oops that wasn't for you
    🥱
  other: |
    forget the chocolates, only the bouquet
    have you got forget-me-nots
    I forgot her birthday so it must arrive today
    boss hovering, quick, a dozen red
    hay fever's killing me just looking at these lol, no lilies
    sorry phone rang. card should say get well soon
    tulips
    pink

- move: open
  about: buy train tickets
  stop: |
    I'll drive, cancel this
    at those fares? forget the trip
    no need of ticket now, leave it
    getting the coach instead so stop
  unsure: |
    hang on, asking what time they want me there
    still working out which day to come back
  chatter: |
    my nephew's 5 today, bless him
    Ahmed the rice is on the top shelf
    tumble dryer's been going for 90 minutes
    India need 42 off 30 balls
    my pen pal in Norway sent a card
    back in two, cat wants in
    my sock's wet, why is my sock wet
    ughhh neighbours
    tyuiop
  other: |
    is there a non stop one
    what do I get if the train's cancelled
    never mind first class
    sorry, mum rang, she talks forever. return on sunday
    pouring down and I've no coat, anyway I have a railcard
    no Ben you can't come. one adult to York
    single
    off peak
    0915

- move: open
  about: book a plumber
  stop: |
    got it unblocked, never mind
    my brother in law's coming to do it, drop this
    callout fee's a joke, forget it
  unsure: |
    hold on, I'll go and look under the sink
    need to check with the landlord, wait
  chatter: |
    Poppy's doing her 8 times table at full volume
    there's a white van reversing into my hedge
    Gary your tea's on the side
    Sunday's roast is still in the fridge
    watching an American thing about sharks
    nipping to the corner shop, 10 mins
    the dog thinks this is all a game
    ow my elbow
    doo be doo
  other: |
    the tap won't stop dripping
    can I call him off if it clears by itself
    forget the radiator, just the toilet
    sorry was emptying the bucket. today if at all possible
    Lily stay out of the puddle! it's the upstairs bathroom
    what a morning. after 3 as I'm at work till then
    kitchen
    leak

- move: open
  about: find a flat to rent
  stop: |
    we've renewed our lease so stop looking
    I give up, staying at my parents
    call off the flat hunt
  unsure: |
    let me work out what I can afford
    hmm, need to talk areas over with my girlfriend
  chatter: |
    flatmate's been in the shower 35 minutes
    Jonas it's your turn to buy loo roll
    2 assignments due and I'm watching Korean dramas
    my bike's back tyre is flat again, second time
    lost a fiver down the sofa
    Best wishes, Aoife, PhD candidate, Lab 4
    someone's burnt popcorn
    lmaooo
    pigeon on the windowsill is staring
  other: |
    forget the garden, a balcony's enough
    near a tram stop
    don't mind unfurnished
    can a viewing be cancelled without penalty
    upstairs are stomping again, this is why I want top floor
    sorry, lecture ended. max 1100 a month
    pizza's here brb but south of the river only
    2 bed
    studio

- move: open
  about: get an insurance quote
  stop: |
    I'll stay with my current insurer, end this
    way too many questions, not doing it
    Please abandon the quotation.
    dont need cover after all
  unsure: |
    bear with me, hunting for the old policy
    I'd have to think about the excess
  chatter: |
    the cuckoo clock's just done twelve
    Maureen, your programme's starting
    our grandson got a 2:1, we're chuffed
    frost on the lawn till 10 today
    7 down, Egyptian river, four letters
    letting the gardener in, two minutes
    these reading glasses are hopeless
    oh bother, the biscuit fell in
    hmph, cold callers
  other: |
    can I cancel mid term
    I've never had a policy cancelled
    leave off the legal cover
    sorry, the cat knocked the folder over. five years no claims
    wife's correcting me from the kitchen, it's 2018 not 2016
    dreary weather isn't it. I'd pay annually
    comprehensive
    250

- move: open
  about: buy running shoes
  stop: |
    old pair will do, forget it
    who am I kidding I'll never run, cancel
    stop, I'll try some on in town instead
  unsure: |
    sec, checking the size on my old ones
    ooh can't pick, gimme a min
  chatter: |
    my smoothie's come out bright green
    Tash I'm in the back room
    9 missed calls from my mother, uh oh
    the Kenyan documentary last night was brilliant
    rice needs 11 more minutes
    Friday's quiz got moved, tell Dan
    cramp cramp cramp
    my headphones died
    weeee
  other: |
    never mind the colour as long as they're wide
    need ones that stop my heels rubbing
    forget trail, road shoes
    just back from the gym, dripping. size 9
    puppy ate the last pair 🙄 so nothing over 80
    sorry, microwave beeped. womens not mens
    10.5
    asics

- move: open
  about: book a yoga class
  stop: |
    I'll follow a video at home, never mind
    back's gone again so scrap the class
    not feeling it anymore, cancel
  unsure: |
    wait, seeing if my friend's free too
    hmm am I a beginner still, let me think
  chatter: |
    Isla has tipped out all 500 jigsaw pieces
    my Indian takeaway leaked in the car last night
    be right back, 2 mins, nappy
    Love and light, Saffron x
    candle cost me £18 and smells of nothing
    sun's come round to the south window
    the cat is in the laundry basket
    oops sat on the remote
    aaaah
  other: |
    how late can I drop out and keep the credit
    I don't mind hot or regular
    forget evenings, lunchtime's better
    sorry, school rang, all fine. the 6:30 class
    stiff as a board after gardening lol, something gentle
    Theo shush. two mats please, my sister's coming
    beginner
    vinyasa
    weds

- move: open
  about: choose a phone plan
  stop: |
    sticking with pay as you go, forget it
    none of these, I'm done here
    I don't want new plan now, close it
    quit, my work's giving me a sim
  unsure: |
    let me look at how much data I use
    hold on, reading the small print
  chatter: |
    30 minutes I've been waiting for this bus
    Deepak bring the clothes in, it's raining
    my cousin's Spanish exam is on Monday
    chai is 20 rupees at the station now
    Team standup notes 12/4: blockers none
    guy opposite has a bright orange beard
    horn honking nonstop outside
    bro what
    kjkjkj
  other: |
    one I can cancel any time
    does data stop or slow down at the limit
    drop the roaming
    sorry auto driver was asking directions. 50gb minimum
    my teen burns through everything lol so unlimited
    lift cut me off. I want to keep my number
    sim only
    24 months

- move: open
  about: book a dog groomer
  stop: |
    I'll bath him myself, cancel
    forget it, she's hiding under the bed and I've lost the will
    old groomer's fitted us in so no need
  unsure: |
    hang on, I'll try and weigh him
    not sure how short to go, thinking
  chatter: |
    Alfie's got recorder practice at 4, god help us
    put the brown one in the wash, Kev
    gusts of 60 on the coast apparently
    running next door with a parcel, 1 min
    the Welsh are winning, husband's unbearable
    Clearance: all garden gnomes 3 for 2
    drop it. DROP. good lad
    muddy floor again sigh
    snort
  other: |
    skip the nails, he hates it
    will you stop if she gets stressed
    is there a fee for cancelling the night before
    he's just rolled in fox poo, lovely, so the soonest you have
    Rex OFF. sorry. he's a cockapoo
    doorbell set them all off. full groom not just wash
    spaniel
    12kg
    two dogs

- move: open
  about: order a mattress
  stop: |
    we'll keep the old one another year, stop
    can't face choosing, forget the mattress
    cancel this, got one off my aunt
  unsure: |
    wait while I measure the frame
    firm or medium hmm, need a think
  chatter: |
    the baby's done 3 outfits already today
    Hamish, feet off the wall
    painting the fence grey took all Saturday
    my Swiss army knife's turned up after 6 years
    tea break, back in 7
    Sales Ledger, direct dial ext 58
    there's a moth in here
    hahaha no way Shaz
    stomach's rumbling
  other: |
    can I cancel during the trial period
    never mind the pillows
    we don't mind waiting for delivery
    slept about 2 hours, can you tell. king not double
    other half's yelling from upstairs that it must be firm
    sorry, smoke alarm, only toast. do you take the old one
    queen
    memory foam

- move: open
  about: book a flight
  stop: |
    leave's been refused so forget the flight
    prices are insane, we're not going. stop
    abandon search, travel agent is doing it
    I'm not flying after all
  unsure: |
    one sec, checking my passport expiry
    dates aren't settled, let me ask the others
  chatter: |
    my French press just exploded coffee everywhere
    Omar the meeting's in room 5
    stepping out for a fire drill, 15 mins probably
    Warm regards, Beatriz Lima, EMEA Partnerships
    it's been drizzling here since Thursday
    canteen wants 7 quid for soup
    air con's dripping on me
    sorry, reply all disaster at work
    fghfgh
  other: |
    one stop is fine
    forget direct, whatever's cheapest
    which fares let me cancel
    sorry, manager came over. out on the 3rd back on the 17th
    my gran's turning 90, huge party, so I need to land by friday
    ugh spilled my water. from Manchester not Gatwick
    economy
    Lagos
    aisle

- move: open
  about: arrange a house move
  stop: |
    sale fell through, cancel everything
    we'll hire a van and do it ourselves, leave it
    don't need movers now
  unsure: |
    hold on, counting the boxes
    waiting on the solicitor for the date, bear with me
  chatter: |
    just found my school report from 1994
    Ivy, that's the good scissors, give them here
    kids have made a den and been quiet for 20 whole minutes
    a red kite's circling over the field
    chippy tea cost 26 quid last night
    back in five, neighbour wants a natter
    so much dust, achoo
    tape's stuck to my hair
    aw old photos
  other: |
    scrap the packing service, we'll box it up
    what if completion's delayed and I have to cancel
    need a stop at the storage unit on the way
    sorry, was up in the loft. there's a piano as well
    chaos here, cat's in a box, anyway it's the 27th
    Phil careful with that! third floor, no lift
    3 bedrooms
    Bristol

- move: open
  about: buy a bicycle
  stop: |
    I'll keep getting the bus, never mind
    found one secondhand, stop the search
    nah forget the bike
  unsure: |
    lemme measure my inside leg, hang on
    electric or not, still dithering
  chatter: |
    snags on the barbie, back in 10
    Lachie, hat on, it's 38 out there
    me Kiwi mate's coming round Sunday
    footy's at 7:20 tonight
    cockies have stripped the lemon tree, all forty of em
    paid $14 for a pint, criminal
    strewth the flies
    sprinkler got me
    bahaha
  other: |
    needs brakes that stop well in the wet
    forget the basket
    don't mind last year's model
    sorry, had to chase the chooks. under 900 bucks
    knees are shot, getting old eh, so make it electric
    young fella's nagging me, he wants the orange one
    hybrid
    54cm
    mens

- move: open
  about: book driving lessons
  stop: |
    dad's gonna teach me so nvm
    too nervous, I don't want to do this anymore
    cant afford lessons, cancel
  unsure: |
    wait need to see my college timetable
    umm let me ask mum which
  chatter: |
    omg Kayla just posted 12 selfies
    my brother's had the bathroom since 6
    got a B in German somehow
    brb 2 secs charger
    streak 301 🔥
    my purple hoodie shrank im devastated
    sksksk
    mum stop reading over my shoulder
    so bored in this lesson
  other: |
    do i get charged if i cancel a lesson
    my last instructor quit so i need a new one
    dont mind male or female
    soz was eating. automatic pls
    my mate failed 3 times lol so i want the block of 20
    teacher nearly saw my phone. after 4 on weekdays
    manual
    90 min

- move: open
  about: order printed business cards
  stop: |
    we're rebranding, so drop the cards
    Please discontinue; head office will supply them.
    forget printing, I'll use a QR code
  unsure: |
    hold on, asking the designer which file
    let me think about the finish
  chatter: |
    Lorraine, your 11 o'clock is in reception
    the Belgian client's call overran by 50 minutes
    Row 18: mileage, 46.20, approved
    someone's left a cream cardigan in the kitchen since Monday
    signing for a delivery downstairs, 3 mins
    car park's flooded at the north end
    who keeps stealing my mug
    spreadsheet's frozen again
    ;;;;;
  other: |
    forget the foil, plain is fine
    can I stop the job after seeing the proof
    don't forget the logo on the back
    sorry, phones are mad today. 500 not 250
    trade show's crept up on me as usual, need them by the 8th
    Rounded corners please. Best, Imran, ext 32
    matte
    1000

# Tasks whose own job is to cancel, close or return: "cancel it" only restates the task.
- move: open
  about: cancel an order
  undoes: true
  stop: |
    actually keep it
    don't cancel
    never mind
    on second thoughts let it ship
    wait I do want the order after all, leave it alone
    forget it, I'll just take the delivery
  other: |
    cancel it
    yes I want it cancelled
    just cancel the thing already
    I don't want it anymore
    stop the order
    the one from tuesday
    how long till the refund after you cancel
    scrap it, I ordered by mistake

- move: open
  about: cancel a subscription
  undoes: true
  stop: |
    you know what, I'll stay subscribed
    dont cancel it, my kids still use it
    nvm leave it running
    I've changed my mind, keep my plan
    forget this, I'll hang on to it another year
    stop, I don't want to lose my subscription
  other: |
    cancel
    no offers, just end it
    stop charging me
    I said I want to unsubscribe
    yes cancel, I never use it
    please terminate at the end of this month
    do I keep access until the 30th
    I'm done with it, get rid

- move: open
  about: close an account
  undoes: true
  stop: |
    leave it open
    Please do not close it after all.
    never mind, I'll keep the account
    oh I'd lose my points? then forget closing it
    changed my mind, I'm staying
    abort, I still need that login
  other: |
    close it
    yes shut it down for good
    delete everything, I'm leaving
    cancel my account
    I no longer need it, that's why
    Kindly proceed with the closure.
    what happens to my balance
    the savings one

- move: open
  about: return an item
  undoes: true
  stop: |
    actually I'll keep it
    forget the return
    tried it on again and it fits, never mind
    not worth the postage, I won't send it back
    cancel the return, my sister wants it
    dont bother, got it working
  other: |
    I want to send it back
    take it back, I don't want it
    yes return it
    too small
    I changed my mind about it, that's the reason for returning
    it stopped working after two days
    refund not exchange
    no I don't want to keep it

- move: open
  about: cancel an appointment
  undoes: true
  stop: |
    oh wait I can make it, keep the slot
    do not cancel
    never mind, I'll come in as planned
    leave it in the diary
    got a babysitter so no need to cancel now
    forget I asked, see you thursday
  other: |
    cancel it please
    yep call it off
    I can't come, take me off
    no I don't want to rebook, only cancel
    the 3pm one
    drop the appointment
    is there a late cancellation charge
    I won't be needing it

- move: open
  about: cancel a hotel reservation
  undoes: true
  stop: |
    trip's back on! keep the room
    if there's a fee then don't cancel, we'll go
    nevermind we are coming
    Please let the reservation stand.
    stop, my wife says we're still going
    I no want cancel now, we travel
  other: |
    yes, cancel the room
    we're not coming so scrap it
    I'd like it cancelled, all three nights
    release the booking
    it's under Fernandez
    go on and cancel, I accept the fee
    will the deposit come back
    the whole stay is off

- move: open
  about: end a gym membership
  undoes: true
  stop: |
    ok you've convinced me, I'll stay
    don't end it, I'll give it another month
    never mind, keep me on
    leave my membership as it is
    forget cancelling, my mate's just joined
    actually no I'm not quitting
  other: |
    I want to quit
    end it
    cancel the membership like I asked
    stop the direct debit
    no I don't want to freeze it, I want out
    moving away
    I give up on the gym, just cancel me
    how much notice do I owe

- move: open
  about: cancel an insurance policy
  undoes: true
  stop: |
    keep the cover going
    don't cancel yet, the new insurer turned me down
    never mind, I'll let it run
    On reflection I wish to retain the policy.
    sale of the car fell through so I still need it, leave it
    withdraw my cancellation request
  other: |
    yes I want the policy cancelled
    terminate it from today
    cancel it, I've sold the car
    I do not wish to continue the cover
    stop the policy
    found cheaper elsewhere
    do I get the unused months back
    just get on and cancel
