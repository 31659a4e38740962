# More clear go-aheads at a read-back: idiomatic, formal, eager, negatively worded, polite, misspelt, terse, non-native and echoing. Model-written and model-labelled.
# Idioms and figures of speech
- move: confirm
  yes: |
    pull the trigger
    green light from me
    full steam ahead
    let her rip
    fire away
    seal the deal
    you're cleared for takeoff
    all systems go
    bang on, crack on
    thumbs up from here
    rubber stamp it
    take it away, maestro
    hit the button
    ring it up
    sold, to me
    done deal
    you've got a deal
    count me in
    sign me up
    put me down for it
    be my guest
    knock yourself out, book it
    work your magic
    do your thing
    let's roll
    roll with it
    run with that
    bombs away
    chocks away
    anchors aweigh, book it
    giddy up, order it
    bingo, go ahead
    bullseye, send it
    right on the money
    on the nose, do it
    just the ticket
    just what the doctor ordered
    that fits the bill
    ticks every box, go
    music to my ears, yes
    bob's your uncle, confirm
    right as rain, proceed
    good as gold, book it
    we're in business
    it's a go
    game on, lock it in
    set it in stone
    ink it in
    make it official
    nail it down
    wrap it up, i'll take it
    bag it and tag it
    punch it
    light the fuse, go
    send it on its way
    off you go, book it
    away you go then
    fill your boots, order it
    you have my blessing
    the ayes have it
    motion carried, proceed
    ten four, go ahead
    roger that, execute
    aye aye, make it happen
    that's a big ten-four
    shake on it, deal
    i'm game, do it
    i'm sold
    twist my arm, yes
    bring it on
    let's get cracking
    get the ball rolling
    press the big green button
    hammer down, sold
    final answer, lock it
    signed and sealed, send it
    stick it through
    bung it through mate
    whack it on the card
    go on, bang it in
    she's apples, book it
    sweet as, go for it
    too right, put it through
    grand, fire ahead
    sound, work away
    champion, get it booked
    tidy, do it
    lekker, go ahead
    bet, run it
    say less, book it
    lock and load
    we have liftoff, confirm
    darn tootin, order it
    you betcha
    amen to that, proceed
    that's the badger
    cooking with gas, go
    hunky dory, send it
    tickety boo, carry on
    ship shape, book away
    you hit the nail on the head, go ahead
    let's get this show on the road
    you've got the green light, off you go
    that's right up my street, book it
    took the words right out of my mouth, do it
    consider this my stamp of approval
    strike while the iron's hot and book it
    time to bite the bullet, put it through
    i'm taking the plunge, confirm it
    in for a penny in for a pound, go ahead
    let's put this one to bed, confirm
    sign on the dotted line for me, it's a yes
    all my ducks are in a row, go for it
    we're singing from the same hymn sheet, proceed
    that suits me down to the ground
    you've got it down to a T, book it
    the stars have aligned, make the booking
    put the pedal to the metal and order it
    set the wheels in motion please
    the coast is clear, send it through
    does a bear live in the woods? book it
    shut up and take my money
    that's the whole kit and caboodle, ring it up
    i'll put my money where my mouth is, charge it
    here goes, push the boat out, order it
    let's tie a bow on it and call it booked
    you have the all clear from me
    that gets two thumbs up, go on
    the ball's in your court now, book it
    it fits like a glove, put it through
    we're off to the races, confirm it
    houston, we are go for launch
    throw the switch igor, it's all correct
    so let it be written, so let it be done
    my mind's made up, pull the lever
    the die is cast, place the order
    i'm on board hook line and sinker, do it
    that's the ticket, get it in the diary
    grab it with both hands, yes book it
    snap it up for me please
    let's strike the deal right here, yes
    the i's are dotted and the t's crossed, submit it
    clean bill of health from me, go ahead
    passes with flying colours, send it
    that's a home run, lock it in
    back of the net, get it ordered
    slam dunk, put me down for that
    you're bang on the button, carry on
    right on target, fire when ready
    all aboard, let's get it booked
    i'll bite, go ahead and place it
    my arm is well and truly twisted, book it
    you had me at hello, confirm
    stick a fork in it, it's done, send it
    that's a wrap, put the order in
    let's call it a deal and get it done
    i give it the nod, on you go
    gets my vote, put it through
    the jury's back and it's a yes
    that's my cup of tea exactly, order it
    couldn't have put it better myself, send it
    you read my mind, go right ahead
    it's all plain sailing, go ahead and confirm
    take the ball and run with it
    hit the gas, we're good
    saddle up partner, book that thing
    that dog'll hunt, go ahead on
    fine as frog hair, y'all go ahead
    good enough for government work, submit it
    happy as a clam with that, do it
    that's the bee's knees, get it booked
    bite their hand off, yes book it
    go on, make my day and book it
    carpe diem, put it on the card
    fortune favours the bold, place the order
    i'm all in, chips on the table, confirm
    let the good times roll, book it
    onwards and upwards, send it off
    the sooner it's in the bag the better, go
    close the deal, i'm happy as larry
    everything's in apple pie order, proceed
    right you are guv, stick it in the book
    that'll do the trick, go ahead
    that hits the spot, order it up
    we have a winner, lock that one in
    you can take that yes to the bank
    wave your wand and make it happen
    open the floodgates, the answer is yes
    drop it in the post, it's word perfect
    give it the old heave ho into the system, all correct
# Formal and old-fashioned
- move: confirm
  yes: |
    Kindly proceed.
    Pray proceed.
    By all means.
    Very good. Carry on.
    I so authorise.
    Duly confirmed.
    I assent.
    You have my consent.
    Approved as stated.
    Quite so. Please continue.
    Indeed, do.
    Most certainly.
    That is satisfactory. Proceed.
    I concur entirely.
    Be it so.
    Let it be done.
    Capital. Book it.
    Splendid, do go ahead.
    Jolly good, carry on.
    Permission granted.
    Authorisation is given.
    I hereby confirm.
    Accepted in full.
    Agreed as read.
    Entirely in order.
    Please act accordingly.
    Proceed as outlined.
    Precisely so, thank you.
    Assuredly, yes.
    I should be delighted.
    With pleasure. Please do.
    Very well, proceed.
    That will do admirably.
    Just so. Go ahead.
    Verily, yes.
    Yea, let it stand.
    Indubitably. Book it.
    Confirmed, with thanks.
    I accept those terms.
    Please effect the payment.
    So ordered.
    Right ho, do.
    First rate. Proceed.
    Most agreeable. Please book.
    Do, by all means.
    My answer is affirmative.
    Execute as described.
    Reviewed and approved.
    Please finalise the arrangement.
    Gladly, good sir.
    I find the particulars to be in order. Please proceed.
    I should be much obliged if you would make the booking.
    You may take this as my formal confirmation.
    Please accept this message as authority to proceed.
    I am content for you to go ahead on that basis.
    The arrangements described meet with my full approval.
    That is entirely as I wished. Kindly see to it.
    I hereby authorise the transaction as set out above.
    Having read the foregoing, I confirm it is correct.
    Be so good as to place the order.
    I have the pleasure of confirming the reservation.
    We are pleased to accept and ask that you proceed.
    It would give me great pleasure if you did.
    The details are as I gave them. Do carry on.
    Dear Sir or Madam, I confirm the above. Yours faithfully.
    I write to confirm that you may go ahead.
    That would be most satisfactory, thank you kindly.
    You have understood me perfectly. Pray continue.
    I give my consent freely and in full.
    Please consider the matter approved and act upon it.
    All is as it should be. You may proceed.
    I should like that very much indeed, thank you.
    On behalf of the company, I approve the order.
    Kindly enter the appointment in your book as stated.
    My wife and I are happy to confirm those arrangements.
    By all means dispatch it, my good fellow.
    That is quite correct, and I thank you for your trouble.
    I am in complete agreement with the summary provided.
    You are at liberty to proceed forthwith.
    The sum is correct and I authorise its payment.
    Let the booking be made just as you describe.
    I would ask you to proceed as proposed.
    Further to your summary, please go ahead.
    This is to certify that the details are correct and approved.
    It is my wish that you do precisely that.
    An admirable arrangement. Please put it in hand.
    I am happy to give my approval herewith.
    Your proposal is accepted with gratitude.
    Do be a dear and put it through.
    Top hole, old bean, book away.
    I say, that's just the thing. Do proceed.
    Thou hast it right, go forth and book.
    It shall suit us very well. Please confirm it.
    I have examined the details and am wholly satisfied.
    Please proceed in accordance with the above.
    We confirm our acceptance of the order as summarised.
    I endorse the above and request that it be processed.
    You may send the message exactly as drafted.
    That accords with my instructions. Kindly carry them out.
    I would be grateful if you would now complete the booking.
    The answer, madam, is a most definite yes.
    Everything appears in perfect order; do go on and book.
    I acknowledge the details and instruct you to proceed.
    Consent is hereby given for the charge described.
    Quite right in every particular. Please submit it.
    I gladly avail myself of it. Please reserve.
    Thank you. That is acceptable and you may finalise it.
    If you would be so kind, yes.
    Much obliged. Please have it done as you say.
    Please treat this as my firm order.
    I am pleased to answer in the affirmative.
    So be it, and with my compliments.
    The undersigned agrees to the booking as read.
    That is my intention exactly. Please give effect to it.
    Very good of you. Do make the appointment.
    I stand by those details and wish to proceed.
    You have my leave to go ahead.
    It is agreed, then. Kindly conclude the matter.
    Yes, I thank you, that will answer very well.
    Approved for immediate processing. Kind regards.
# Enthusiastic
- move: confirm
  yes: |
    YES YES YES
    omg yes do it!!
    yesss book it 🎉
    heck yeah!
    oh absolutely yes!!
    woohoo go for it
    LETS GOOOO
    a thousand times yes
    yes please!!! 😍
    perfect perfect perfect
    love it, book it!
    yay! confirm!
    amazing, do it do it
    1000% yes
    oh hell yeah send it
    yes!! finally!!
    gimme gimme, yes
    brilliant!! go go go
    so yes. very yes.
    huge yes from me
    yippee, order it
    fab fab fab, yes
    absolutely love that, confirm
    YES MAAM
    wahey, get it booked
    yaaas lock it in
    oh my days yes
    best news ever, proceed
    totally!! 🙌
    yes yes a million yeses
    that's awesome, go ahead!
    eeee yes please
    get in! book it
    boom, confirmed 💥
    hooray, yes do!
    ooh yes lovely!
    sooo good, order it
    🔥🔥 do it
    stoked, lock it in
    buzzing, yes please!
    heck to the yes
    yes!!!!!!!!
    fantastic, send it!
    dream come true, yes
    oh YES that one
    absolutely positively yes
    100 percent, go!
    hallelujah, book it
    beautiful!! confirm!!
    ✅✅✅ yes!
    damn right, do it
    wooo yes pls
    obsessed. order it.
    yes with bells on
    magic! go ahead!
    oh wow perfect, yes
    YESSIR
    epic, make it happen
    thrilled, please book!
    yes baby yes 🥳
    omg that's exactly it, book it right now!!
    yes!! i've been wanting this for months, go ahead
    this is the best thing all week, confirm it
    oh that's wonderful, yes please, do it!
    i'm literally jumping up and down, yes
    YES that is perfect thank you so so much
    absolutely, i am so ready for this 🎉
    you beauty, that's the one, lock it in!
    aaah so excited, yes put it through
    yes please, i could kiss you right now
    that is music, pure music, yes book it!
    oh my gosh yes, the kids are gonna scream
    heck yes, order it, i'm starving and so happy
    biggest yes i have ever typed in my life
    yes yes go on, i'm grinning like an idiot
    how exciting!! yes, all correct, go!
    love love love it, send it off
    this is gonna be amazing, confirm!!
    woo, holiday here we come, book it ✈️
    YES. all of it. exactly like that.
    i'm over the moon, please go ahead
    perfect!!! you've made my whole day, do it
    oh brilliant, that's just what i hoped for, yes!
    yesss my dude, that's the order, send it
    chuffed to bits with that, get it booked
    a big fat yes from all of us!
    omg omg ok yes confirm confirm confirm
    that's incredible, i'll take it, go go
    so happy right now, yes please book
    yes indeedy, and what a treat it'll be!
    let's do this thing, i'm pumped 💪
    oh you star, yes, that's spot on!
    i have goosebumps, yes, place the order
    absolutely yes, best decision i've made all year
    fantastic stuff, go right ahead my friend!
    YEAH BUDDY that's what i'm talking about, book it
    yes with all my heart ❤️
    we're all cheering here, go ahead!
    ahh it's really happening, yes do it
    wonderful wonderful, put it straight through!
    that's perfect and i'm doing a happy dance, confirm
    yes please and thank you and hooray
    oh man that sounds so good, order it
    ten out of ten, yes, book that
    finally the one i wanted!! yes!!
    i'm so in, sign me right up
    yes!!! treat yourself day is ON
    deadly, that's class, go for it!
    gorgeous, just gorgeous, yes go ahead
    shouting YES from the rooftops over here
    oh happy day, do book it please
    this rules, hit confirm for me
    yes, and i mean that with maximum enthusiasm
    unreal, exactly what i was after, do it!
    my heart is so full, yes, send it 🥹
    awesome sauce, let's get that ordered
    yes yes, a hundred times over, go on
    that's the dream right there, lock it in
    whoop whoop, all correct, off we go
    super duper, yes please, book away!
# Negative words that do not negate
- move: confirm
  yes: |
    no problem, go ahead
    no worries, book it
    no objections, proceed
    no complaints, send it
    not a problem, confirm
    don't hesitate, order it
    can't argue, do it
    couldn't be better, yes
    nothing wrong there, go
    no doubt, yes
    never been surer, book
    can't say no, yes please
    no issues, confirmed
    not bad at all, book it
    wouldn't change a thing
    no edits, send
    no question, do it
    don't stop now, confirm
    nothing missing, go ahead
    no brainer, yes
    can't fault it, proceed
    zero problems, order it
    no regrets, do it
    without a doubt, yes
    no hesitation, book it
    don't see why not, go
    nothing to add, confirm
    no corrections, carry on
    not one mistake, send it
    couldn't agree more, proceed
    no qualms, go ahead
    no dramas, lock it in
    nae bother, book it
    no probs do it
    won't say no! order it
    you're not wrong, confirm
    no ifs or buts, yes
    don't delay, book it
    nothing else, just confirm
    no second thoughts, go
    never better, put it through
    ain't nothing wrong, send it
    no more questions, proceed
    can't lose, book it
    not half! yes please
    no errors, approved
    doesn't get better, yes
    no sweat, go for it
    wouldn't miss it, confirm
    no concerns here, submit
    i have no objection whatsoever, please proceed
    don't change a single thing, just book it
    there's nothing i'd alter, go right ahead
    no need to read it again, it's right, do it
    i can't think of anything better, order it
    not a thing out of place, send it through
    no reason to hang about, put it through
    i wouldn't have it any other way, confirm
    you haven't missed anything, go ahead
    never thought it'd be this easy, yes please
    i don't need to think about it, yes
    couldn't have asked for more, book it please
    no mistakes that i can see, so go ahead
    don't mind if i do, order it
    nothing would please me more, please book
    i'm not going to change my mind, confirm it
    can't see a single problem, on you go
    it's not every day i treat myself, yes do it
    no ifs no buts no maybes, book it
    don't keep me in suspense, place the order
    i won't be needing any changes, go ahead
    there is no doubt in my mind, yes
    nothing's stopping us, let's do it
    haven't been this sure in ages, confirm
    no time like the present, send it
    you didn't get a thing wrong, well done, proceed
    i don't want anything else, that's perfect, order it
    not gonna lie that's perfect, book it
    no need to double check with me, go
    won't find better than that, lock it in
    i never say no to pizza, order it
    neither of us has any complaints, go ahead
    don't worry, it's all correct, send it
    it couldn't suit me better, please confirm
    the price isn't an issue, go ahead
    i don't mind the early start at all, book it
    no hard feelings about the mix up, that's right now, go
    can't thank you enough, yes put it through
    none of it needs fixing, submit it
    not to worry, that time is fine, book it
    i've no quarrel with any of that, proceed
    don't let me hold you up, go ahead
    nothing more from me, make the booking
    i didn't expect it so cheap, yes please
    no way i'm missing this, book it
    wouldn't dream of cancelling, go ahead and confirm
    there isn't a word i'd change, send it
    i'm not fussed about the fee, pay it
    never mind my grumbling, it's right, do it
    no further amendments are required, kindly proceed
    ain't no reason to wait, order up
    can't get fairer than that, go on
    i shan't quibble, it's all correct, book it
    not a moment too soon, yes confirm
    don't think twice, just put it through
    no surprises there, all good, go ahead
    i cannot find any fault, please go ahead
    it's no trouble for me to get there, book it
    nobody here objects, so yes
    i'm no longer unsure, go ahead and book
    say no more, that's the one, order it
    nothing beats that, yes please
    that's not too late at all, confirm it
    you won't hear a no from me, do it
    i couldn't be happier with that, send it
    no need for anything fancy, that's fine as is, go
    don't you dare lose that slot, book it
    i wasn't joking, yes i really want it
    no strings from my side, it's a plain yes
    never had a smoother booking, confirm
# With thanks, compliments, looking forward or goodbye
- move: confirm
  yes: |
    yes, many thanks
    go ahead, cheers
    perfect, ta very much
    book it, thanks a million
    yes thank you kindly
    confirmed, have a good one
    yep, appreciate it
    do it, you're a star
    correct, thanks and bye
    yes please, take care
    lovely, see you there
    yes, looking forward!
    all good, cheerio
    send it, much appreciated
    yes, you legend
    great, book it, night night
    yes thanks, great service
    go for it, thx
    right, confirm, bless you
    yes ty bye
    please do, and thanks
    yes, you've been lovely
    order it, cheers pal
    that's it, thanks heaps
    yes, until then!
    confirm, good job
    yes, happy holidays
    spot on, thank you!
    yes pls, ur the best
    proceed, with my thanks
    yep, catch you later
    yes 🙏 so helpful
    book it, nice work
    yes, enjoy your evening
    correct, most grateful
    do it, lifesaver
    yes cheers, ta-ra
    go ahead, thanks again
    yes, counting the days
    perfect, confirm, goodbye
    yes, thanks for everything
    sure, thanks a bunch
    yes, that was painless
    approved, thanks team
    yes love, thank you
    all correct, god bless
    yeah thanks, see ya
    yes, good bot
    book it, gracias
    yes, merci!
    send it, top service
    yes, have a nice day
    confirm, thanks for waiting
    yep ta, bye now
    yes, roll on the weekend
    go on, thanks hun
    yes, really appreciate you
    that's right, cheers mate
    yes, all the best
    do it, quick work!
    yes please, stay safe
    ok book it, tysm
    yes, well done you
    exactly, thanks, talk soon
    yes, pleasure chatting
    good, go ahead, toodles
    yes, excited to visit
    confirm it, thank u sm
    yes thanks, sleep well
    please book, warm regards
    yes that's all correct, thanks so much for your help
    go ahead, you've made this really easy
    perfect, book it, and have a lovely weekend
    yes please, we're really looking forward to it
    that's right, thank you for being so patient with me
    send it through, you've been a great help today
    yes, and thanks for sorting it so quickly
    all good, go ahead, see you on the day
    confirm please, best customer service i've had in ages
    yes do it, i'll be recommending you to everyone
    Yes, that is right. Thank you and good afternoon.
    book it please, it'll be so nice to be back
    yep that's the order, cheers, my mouth's watering already
    go ahead and thank you for putting up with my typos
    yes, much quicker than phoning, thanks a lot
    correct, thanks, hope the rest of your day goes well
    please proceed, i'm very grateful for the assistance
    yes lovely, looking forward to meeting everyone
    do it, and thanks for explaining it all so clearly
    that's perfect, you're better than most humans, confirm
    yes thank you, that's a weight off my mind
    go for it, thanks, i'm off to bed now
    yes, put it through, and merry christmas to you all
    all correct, thanks ever so much, bye for now
    yes please, it's been a pleasure dealing with you
    book that, cheers, you've saved me a trip
    yes that's everything, thanks, have a great night
    confirmed, we'll see you all very soon
    yeah go ahead, appreciate you finding that slot
    yes, whoever built you did a good job
    great, order it, looking forward to trying it
    Yes please. You have been most courteous throughout.
    that's the one, thanks a ton, take it easy
    yes send it, thank you for wording it so nicely
    go ahead my dear, and thank you for your time
    yep all right, thanks, that's me done, bye
    yes, thank you, my mum will be delighted
    please book it, i've heard such good things about the place
    yes and a big thank you from the whole family
    correct, go ahead, keep up the good work
    yes, cheers for that, made my morning
    do it please, and all the best to you
    yes that's fine, thanks for bearing with me
    confirm, really smooth, wish every site was like this
    yes go ahead, already looking forward to the first bite
    perfect, thanks for fixing that, book it
    yes, thank you so much, you've been an absolute gem
    sounds great, put it through, speak soon
    yes please, what a friendly service this is
    that's all right, go ahead, happy new year
    yes, thanks, it'll be good to finally get it seen to
    book it, thank you, i'm counting down already
    yeah that's right, thanks buddy, have a good shift
    yes, pay it, and thanks for making it simple
    all in order, many thanks, and goodbye
    yes do, thank you, such a relief to have it sorted
    go ahead, five stars from me, cheers
    yes that's it exactly, clever thing, thank you
    please send it, thanks, you got the tone just right
    yes, ta, see you bright and early
    confirm that, thank you, always a pleasure
    yes, we can hardly wait, thanks again
    yep book it, thanks for the speedy replies
    yes please, and bless you for your kindness
    that's correct, thank you, over and out
    go ahead, grateful as ever, take care now
    yes, thanks, first time using this and it was great
    order it please, cheers, enjoy the sunshine
    yes, thanks a lot, it's going to be a lovely evening
    right, that's perfect, thank you, i'll let you get on
    yes, you've thought of everything, thank you
    Please confirm it. With sincere thanks and best wishes.
    yes mate, nice one, have a belter of a day
    yes thank y'all so much, have a blessed day
    do book it, thank you, it means a lot
    yes, good stuff, thanks for the help, later
    absolutely, thanks, looking forward to the parcel
    yes, that's grand, thanks a mill, mind yourself
    yes go ahead, sorry for all the questions and thank you
    perfect, confirm it, thanks and see you next time
# Very short and misspelt
- move: confirm
  yes: |
    yse
    yess pls
    yea go
    yeh ok
    yup yup
    ye do it
    yas
    yuh
    yepp
    yeap
    yip
    yis
    yus
    yesh
    yws
    yez
    yees
    yes plz
    yes pleas
    yes plese
    yes pelase
    ys pls
    y pls
    ya sure
    yah ok
    yeha
    yaeh
    yeahh
    yeppers
    yessum
    okk
    okie
    oki doki
    okey dokey
    okay go
    k do it
    kk go
    k book
    okya
    oaky do it
    ok go ahed
    go ahaed
    go ahad
    goahead
    go head
    g ahead pls
    go 4 it
    go fr it
    gofor it
    do itt
    doit
    do ti
    do eet
    pls do
    plz book
    bok it
    boook it
    book ti
    bookit
    book it thx
    confrim
    confirn
    comfirm
    confim
    cofirm
    confirmd
    confrimed
    cnfirm
    conferm
    cfm pls
    corect
    correkt
    corrct
    correcto
    crrect yes
    thats rite
    thats rihgt
    dats right
    thts it
    all gud
    al good
    all gd
    allgood go
    sounds gud
    snds good
    sounds goof
    looks gd
    lgtm
    perfet
    perfct
    prefect
    perf
    purrfect
    shure
    sur thing
    suree
    fo sho
    fs do it
    def yes
    deffo
    definately
    absolutly
    absolutley yes
    ofc
    of corse
    procede
    proceeed
    prceed pls
    aproved
    agred
    sned it
    send ti
    oder it
    ordr it pls
    exacly
    yes 👌
    👍👍 go
    ✔️ yes
    mhm yep
# Impatient or terse, and meant
- move: confirm
  yes: |
    yes. go.
    just book it already
    yes, hurry up
    i said yes
    yes, obviously
    get on with it
    yes for the third time
    do it now
    ugh, yes
    yes yes, come on
    fine. confirm.
    correct. next.
    just send it
    yes, stop asking
    YES already
    confirm, quickly
    go. now.
    yes ffs
    chop chop, book it
    finally. yes.
    enough, place the order
    still yes
    yes, move it along
    it's right, just go
    less talk, more booking
    yes, as i said
    book. it.
    again, yes
    quit stalling, order it
    yes, get it done
    right. do it. bye.
    yes, i'm busy, go
    about time, confirm
    jeez, yes
    just pay it
    yes, skip the speech
    come on, submit
    yep, be quick
    duh, yes
    for heaven's sake yes
    yes that's right, now please just get on with it
    i've already said yes twice, book it
    how many more times, yes, go ahead
    yes it's correct, i haven't got all day
    stop reading it back and just do it
    yes, quick, my battery's about to die
    for the love of god just place the order
    yes yes yes it's all fine, hurry
    took you long enough, put it through
    it was right the first time too, confirm
    look, it's correct, just send the thing
    yes, i'm about to go into a meeting, do it
    do i have to spell it out, y e s
    yes, can we please be done now
    just confirm it before the slot goes
    that's what i told you, so book it
    yes, and that's my final answer, go
    i wouldn't have asked if i didn't want it, yes
    ok ok ok just put it through
    yes, no more questions, just do it
    at last you've got it, go ahead
    my answer hasn't changed, it's yes
    come on then, what are you waiting for
    yes, i read it, it's fine, go
    please just finish this, it's all correct
    yes, the train's coming, book it quick
    good grief, yes, that is what i want
    i'm tired, it's right, order it
    enough checking, i'm sure, send it
    yes already, you don't need to ask again
    right, fine, correct, whatever you need to hear, book it
    yes, let's wrap this up, i'm driving soon
    hurry up and take the payment then
    that's it, yes, now get moving
    seriously yes, just press the button
    this took forever, but yes, confirm
    yes, spare me the recap and book
    for the last time, go ahead
    yep, get it over with please
    Yes. I believe I have been quite clear.
# Non-native
- move: confirm
  yes: |
    yes is correct
    ok you can make it
    all is right, do
    yes please to book
    i am agree
    is good, send
    yes, make the reserve
    please do the needful
    ok can
    can can, book lah
    yes correct only
    si, go ahead
    oui, is perfect
    ja, all correct
    da, confirm please
    sim, can book
    haan ji, book it
    hai, please do so
    tak, is ok
    evet, yes please
    ok po, go ahead
    yes, i confirm it all
    it's ok for me
    very good, make order
    yes i want this
    no have problem, book
    exact, thank you
    yes, it is so
    everything good, continue
    yes dear, proceed
    i accept, thanks you
    oya do it
    tamam, book it
    vale, confirm
    yes sir kindly book
    perfecto, do it please
    right, you can to send
    yes, go on please mister
    am okay with it
    is all true, confirm
    yes all the informations are correct, you can proceed
    i am agree with this, please make the booking
    thank you, is exactly what i am wanting
    yes please, you can do the command now
    for me is good, go ahead with it
    everything is in the order, please to confirm
    yes i have controlled the details and they are right
    ok my friend, you make it, thank you very much
    sorry for my english, yes it is all correct
    yes, please do the reservation like you wrote
    kindly proceed with the same, all details are proper
    yes that one is correct one, please book for me
    i give you my confirmation, thank you in advance
    it goes well for me, you can reserve
    yes, i am d'accord, send it please
    all is clear and right, please make the payment
    yes it passes me good, book it
    i read all and is no mistake, go
    please go ahead, i am very thanks for help
    yes yes, same like that, you do it
    this is right, i will be happy if you book
    ok i take it, please finish the order
    that's correct na, go ahead and book itself
    abeg go ahead, everything dey correct
    yes can, all correct already, thank you ah
    genau, that is right, you can it book
    yes, so is good, many thanks to you
    i confirm you that the datas are correct
    of course yes, make it please, very kind
    yes teacher, sorry, yes, all is right, book
    is perfect like this, don't change nothing, send
    yes i am sure hundred percent, do the order
    thanks god, now is correct, please confirm
    with pleasure i say yes to this booking
    you understood me good, please continue and book
    yes, please take care of it, sorry for trouble
    ok is fine for us, we wait it with joy
    naam, yes, all correct, shukran
    good, i have no any question, please proceed
    yes you may to send this message now
# Repeating what was read back
- move: confirm
  yes: |
    {same} people at {same}
    yes, {same} people at {same}, book it
    {same} at {same}, that's right
    yep, {same} on {same}
    {same} for {same}, go ahead
    correct, {same} to {same}
    {same}, {same}, yes
    {same}, {same}, {same}, all correct
    {same} {same} {same} {same} yep
    table for {same}, perfect
    {same} tickets, yes please
    {same} nights, correct
    yes send {same} to {same}
    pay {same}, go ahead
    {same} with {same}, confirmed
    yes under the name {same}
    {same} o'clock, lovely, book
    deliver to {same}, yes
    {same} of them, that's it
    from {same} to {same}, yes
    size {same}, correct, order it
    ok {same} it is, thanks
    yes, see you at {same}
    {same} is perfect, do it
    book {same} please, yes
    {same} guests, spot on
    yeah {same}, like you said
    {same} ✅ {same} ✅ go
    total {same}, fine, pay it
    that's me, {same}, confirm
    {same} sounds great, go
    yes yes {same}, correct
    Confirmed for {same}, thank you.
    {same} in {same}, exactly
    aye, {same} at {same}
    {same} adults, yep, book
    {same} is good for me
    lock in {same}
    right, {same} until {same}
    yes the {same} one
    {same}!! yes!! 🎉
    card ending {same}, yes
    pickup at {same}, all good
    {same} works great, thanks
    is correct, {same}, please book
    yes, a table for {same} at {same} on {same}
    {same} people, {same}, at {same}, under {same}, all correct
    that's right, {same} on {same} at {same}, go ahead
    perfect, {same} nights from {same}, please book it
    yes please send {same} to {same} from my {same} account
    correct, flying from {same} to {same} on {same}
    yep, {same} with {same} on {same} at {same}, see you then
    {same} at {same} is just what i wanted, thanks
    I confirm the appointment with {same} on {same}.
    go ahead with {same} for {same}, that's all right
    yes, {same} of the {same}, delivered to {same}
    all good, name is {same} and the number is {same}
    so {same} on {same} for {same}, yes, do it
    great, {same} in the morning on {same}, confirmed
    you've got it, {same} rooms for {same} guests
    yes pick me up at {same} and drop me at {same}, as you said
    that's the order, {same} and {same}, put it through
    {same} is the right address and {same} is the right day, go
    yes i'm happy to pay {same} for the {same}
    exactly, checking in {same} and out {same}
    book the {same} for {same} just like that
    ok so that's {same} at {same}, brilliant, go for it
    Yes, {same} at {same} will suit us very well.
    yeah the {same} in {same} is the one, order it
    {same} for the date, {same} for the time, both right
    lovely, we'll be there {same} at {same}, all {same} of us
    yes that message to {same} is fine, send it
    {same} tickets for {same} on {same} at {same}, yes please
    right, {same} a month starting {same}, i agree
    yes is good, {same} persons in {same}, thank you
    {same} was what i asked for and that's what you've got, confirm
    correct, the {same} branch at {same}, cheers
    please do, {same} on {same} is ideal
    yes, email is {same}, phone is {same}, all fine
    the {same} train to {same}, that's the one, book it
    i checked and {same} at {same} is right, go ahead
    yep {same} large and {same} small, send the order
    sounds good, {same} with {same}, looking forward to it
    yes transfer the {same}, {same} is the right person
    {same}, party of {same}, {same}, perfect, thank you
    absolutely, put {same} down for {same}
    Kindly proceed with {same} on {same} as stated.
    yes {same} is my name and {same} is the time, book
    good, {same} at {same} for {same} minutes, confirm it
    happy with {same} and happy with {same}, go on
    that's it, {same} seats in row {same}, grab them
    yes, collection from {same} on {same}, thanks a lot
    {same} to {same}, {same} passengers, {same}, yep all good
    ok great, {same} comes to {same}, charge it
    no changes, {same} at {same} is perfect
    yes mate, {same} for {same}, sorted
    you have it right, {same} on the {same}, please confirm
    {same} suits us and so does {same}, book away
    yes, the {same} service for my {same}, go ahead
    {same} and {same} and {same}, yes to all of it
