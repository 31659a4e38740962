# Plain refusals of a confirmation, fitting any task. Model-written and model-labelled.

# Bare words, misspellings and emoji
- move: confirm
  no: |
    n
    no
    nope
    nah
    naw
    nay
    negative
    wrong
    incorrect
    false
    nuh uh
    noo
    nooooo
    NO
    No.
    no no no
    nop
    nopee
    npoe
    noep thats wrong
    nno
    na
    nahh
    nein
    non
    nahi
    nyet
    wrng
    worng
    rong
    wronggg
    incorect
    incorrct
    in correct
    not corect
    not rite
    thats wrog
    taht isnt right
    no its worng
    notright
    n o
    negatory
    nada, wrong
    nopers
    inaccurate
    untrue
    mistake
    error
    rejected
    denied
    disagree
    unconfirmed, it's wrong
    👎
    👎👎
    ❌
    ✖️
    🚫
    🙅
    🙅‍♂️
    👎🏽
    ❌❌❌
    no 😕
    nope 😬
    wrong 🤦
    ❌ not right
    nah 😂
    no :(
    👎 incorrect
    😡 NO
    :thumbsdown:

# Noes that hold positive words
- move: confirm
  no: |
    yeah no
    that's not right
    ok no
    yeah nah
    yeah, no, that's wrong
    yep that's wrong
    yes that's not correct
    okay that isn't it
    ok so that's wrong
    ok wait no
    right, no
    right, that's not what I said
    well no
    sure isn't
    absolutely not
    definitely not
    certainly not
    of course not
    totally wrong
    100% wrong
    exactly wrong
    perfectly wrong, well done
    not correct
    not ok
    not okay with that
    not good
    no good
    not fine
    not exactly
    not quite
    not quite right
    not true
    not accurate
    not approved
    not confirmed
    not agreed
    i don't agree
    i do not confirm
    can't confirm that
    i can't say yes to that
    I won't approve that, it's wrong
    i don't accept those details
    that isn't a yes, it's a no
    i never said yes to that
    i didn't agree to that
    doesn't look right
    doesn't look good to me
    that doesn't sound right at all
    that doesn't work for me
    that won't do
    far from correct
    nowhere near right
    anything but right
    hardly correct
    the opposite of right
    less than perfect, it's wrong
    good try but no
    nice try, wrong though
    great, you got it wrong
    brilliant, wrong again
    oh wonderful, that's all mixed up
    lovely, except it's wrong
    thanks but that's not it
    thank you, but no, it's incorrect
    please no, that's not right
    no please
    no thanks, that's wrong
    i'd love to say yes but it's wrong
    wish i could say that's right, it isn't
    would be great if it were correct, but it's not
    looks nice but it isn't what I asked for
    close but no
    almost, but no
    nearly right but not right
    don't go ahead with that, it's wrong
    do not proceed with those details
    don't confirm, there's a mistake
    not good to go
    it's not all good
    that's not alright
    not happy with that
    i'm sure that's wrong
    i'm positive that's not it
    I can confirm that is incorrect
    correct? no
    right? not at all
    is it ok? nope
    yes... wait no
    yep, oh hang on, no it isn't
    ok actually no that's wrong
    looks good, oh no it doesn't
    yes i mean no
    sorry i meant no, not yes
    sure, if you want it wrong. no
    yeah that's a no
    yeah you've messed that up
    ya no thats off
    haha ok no
    cool but wrong
    alright, that's incorrect
    indeed not
    truly not what I wanted
    fine it is not
    i really like you bot but that's wrong
    easy mistake to make, but no
    that's not the right one
    you haven't got it right
    none of that is correct
    nothing there is right
    not a single thing is ok
    not perfect, no
    not spot on at all
    this is not acceptable
    no, it needs correcting
    ok that needs fixing

# Plain, regional and second-language
- move: confirm
  no: |
    that's wrong
    no it isn't
    it's not
    that's not it
    no, that's a mistake
    you've got it wrong
    there's an error in there
    something's wrong there
    the details are off
    you misunderstood
    you misheard me
    you've mixed it up
    that's not what i asked for
    i didn't say that
    i never said that
    not what I meant
    not like that
    not that
    not that one
    no not those
    wrong one
    wrong details
    all wrong
    way off
    miles off
    not even close
    not at all
    no way
    no way jose
    no sir
    no ma'am
    no siree
    hell no
    heck no
    hard no
    big nope
    that's a negative
    no dice
    no can do, that's wrong
    that ain't it
    this ain't it chief
    that ain't right
    nah fam
    nah bruv thats wrong
    bruh no
    lol no
    lmao not even
    um no
    er, no
    hmm no that's wrong
    oh no, that's not it
    oops no
    whoa no
    wait no
    hang on, that's wrong
    hold up, those aren't my details
    actually no
    sorry no
    afraid not
    no mate
    nah mate you've stuffed that up
    yeah nah that's not it ay
    you've got the wrong end of the stick
    you've made a pig's ear of that
    that's all to pot
    that's back to front
    naw, that's no right
    nae, that's wrang
    ah no, that's not it at all at all
    ah here, no
    no love, that's not right
    nowt right about that
    y'all got that wrong
    swing and a miss
    off the mark
    you're off base there
    no ji
    nahi, this is wrong
    no no, it is not like that
    arre no yaar
    details are not proper
    this is not matching
    wrong only it is showing
    no lah
    cannot, wrong already
    wrong leh
    hindi po, that's wrong
    no be so
    e no correct
    no o
    eish no, that's wrong
    no man, dat nuh right
    is not correct
    no is wrong
    I am not agree
    you no understand me
    this not what i want say
    it have mistake
    no, is not good like this
    the informations are false
    you write it bad
    sorry, not is this
    no no, is error
    for me is not right
    not so
    i don't said this

# Formal, chatty and cross
- move: confirm
  no: |
    That is incorrect.
    I'm afraid that is not accurate.
    No, those details are not as I gave them.
    Regrettably there is an error in the above.
    That does not reflect my request.
    I am unable to confirm, as the details are wrong.
    The answer is no.
    With respect, you have that wrong.
    There appears to have been a misunderstanding; that is not correct.
    I must point out that this is mistaken.
    Unfortunately not.
    No, that is not in order.
    Apologies, but that summary is wrong.
    Kindly note the above is incorrect.
    Not as stated, no.
    I have checked and it does not match.
    no sorry, I think I confused you earlier, that's not right
    Oh dear, no. That isn't what I wanted at all.
    no that's wrong, probably my typing, I'm on the bus
    just read it back and no, it's not right
    I showed my wife and she spotted a mistake, so no
    glad you checked because that's wrong
    good job you asked, it isn't
    no, my fault, i gave you the wrong info
    sorry to be a pain but that's not correct
    ah, no, autocorrect has mangled it
    no, something got lost along the way
    I've looked at it twice and it's definitely off
    nope, that doesn't match what I've got written here
    thanks for trying, but you've got it muddled
    no dear, you have it all in a tangle
    hate to say it but no
    let me see... no, that's wrong
    one sec. checked. nope
    i thought it was fine at first but it's not
    no, we've got our wires crossed
    no, that's someone else's details
    not with those details, no
    no, there's a typo
    part of that is wrong
    one of those is incorrect
    no, half of it's wrong
    the last bit is wrong
    no, you've missed something
    NO THAT'S WRONG
    i said no
    for the third time, no
    how many times, it's WRONG
    still wrong
    still not right
    wrong again
    no, again
    ffs no
    omg no
    ugh no
    god no
    jesus, no, that's not it
    no you stupid machine
    you're not listening, that's wrong
    that is nothing like what i typed
    no idea where you got that from, it's wrong
    you just made that up
    rubbish, that's not what I said
    utter nonsense
    that's garbage, none of it matches
    no!!!!!
    wrong wrong wrong
    nope nope nope
    N. O.
    what? no
    huh? that's not what I told you
    seriously? no
    are you kidding, that's totally off
    obviously not
    clearly that's wrong
    ten minutes of this and it's still incorrect
    worse than last time
    you've botched it
    you screwed it up
    no and you know it
    sigh. no
    not in the slightest
    by no means

# Noes that repeat a value
- move: confirm
  no: |
    not {same}
    no not {same}
    {same} is wrong
    {same} isn't right
    i didn't say {same}
    i never asked for {same}
    {same}? no
    no, {same} is a mistake
    it's not {same}
    nope, {same} is incorrect
    {same} won't work
    {same} is no good
    definitely not {same}
    yeah no, not {same}
    ok but {same} is wrong
    who said {same}? that's wrong
    {same} ❌
    NOT {same}!!
    it shouldn't say {same}
    you put {same} and that's not it
    sorry, {same} isn't what I meant
    no {same} is not correct ji
    is not {same}, you have mistake
    {same} and {same} are both wrong
    neither {same} nor {same} is right
    the {same} part is off
    nah not {same} mate
    I'm afraid {same} is inaccurate.
    i told you it isn't {same}
    still says {same}, still wrong
    {same} doesn't suit, so no
    can't do {same}
    no idea where {same} came from, that's not right
    hmm {same}... no, that's wrong
    nt {same}
    {same} is a typo
    wrong, i don't want {same}
    {same} was my mistake, it's not that
    {same} at {same} is not what i asked for
    oh no, not {same}

# More noes that open as if they were a yes
- move: confirm
  no: |
    yeahhh that's not gonna be right
    yes, there's a mistake in it
    yes I've read it and it's wrong
    ok i checked, not correct
    okay no no no
    k thats wrong
    yup, you got it wrong
    sure doesn't match what i said
    right, well, that's a mess
    right idea, wrong details
    correct would be a stretch, no
    all good? far from it
    perfect it ain't
    good grief no
    good lord that's wrong
    great, another error
    fine until the end, then it's wrong
    go back, that's not right
    confirm? not with that mistake in it
    i agree it's wrong
    absolutely nothing like what I wanted
    definitely a mistake there
    exactly what i didn't ask for
    certainly isn't mine
    of course it's not right
    totally not it
    pretty sure i said something else. yes i did, that's wrong
    thanks for reading it back, it's incorrect
    cheers but you've got that wrong
    appreciate the effort, still a no
    I was about to say yes, but it's wrong
    ignore my ok, that isn't right
    hit y by accident, it's a no
    👍 oops wrong emoji, no
    so close to correct, but nope
    yes sir that is not the correct one
