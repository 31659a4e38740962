# Replies to a request for a person's name, with the name in brackets. Model-written and model-labelled.
- move: ask
  about: name
  answer: |
    [Oluwaseun Adeyemi]
    [priya]
    [Siobhán Ní Bhriain]
    [Nguyễn Thị Hạnh]
    [tom]
    [Dr. Anjali Deshpande]
    [Jean-Baptiste Moreau]
    [maria del carmen ortega]
    [王秀英]
    [Kwame Boateng]
    [J. R. Whitcombe]
    [fatima al-harbi]
    [Pieter van der Westhuizen]
    [Дмитрий Соколов]
    [sean o'driscoll]
    [Mrs Pemberton]
    [Yuki]
    [محمد عبد الرحمن]
    [KAREN DOYLE]
    [Łukasz Wiśniewski]
    [venkat]
    [Ana Luísa dos Santos]
    [김민준]
    [D'Andre Wilkins]
    [mr patel]
    [Þóra Guðmundsdóttir]
    [chinedu okafor]
    [Mehmet Yılmaz].
    [佐藤 花子]
    [Liz]
    [Annelise von Hagen]
    [k. subramanian]
    [Γιώργος Παπαδάκης]
    [Tevita Fonua]
    [becky]
    [Rev. Samuel Oduya]
    [राहुल वर्मा]
    [Mary-Kate Donnelly]
    [zhang wei]
    [Ahmad bin Ismail]
    [Søren Kjærgaard]
    [dave h]
    [נועה לוי]
    [Thandiwe Dlamini]
    [Prof Elaine McAllister]
    [giuseppe de luca]
    [สมชาย ใจดี]
    [Aroha Te Whiu]
    [TJ]
    [harpreet kaur]
    [Zsófia Kovács]
    [Marcus Ellery Jr.]
    [olena kovalenko]
    [Bui Van Long]
    [Ms. Okonkwo-Hale]
    [mo]
    [François Lefèvre]
    [முருகன்]
    [Tigist Alemayehu]
    [connor mcgrath]
    [Reza Ghorbani]
    [Ji-woo Han]
    [Xochitl]
    [abdi warsame]
    [Jiří Dvořák]
    [Miss Amelia Thorne]
    [সুমাইয়া আক্তার]
    [niamh]
    [Ramón de la Fuente]
    [A.K. Menon]
    [wanjiru kamau]
    [Keoni Kealoha]
    [STEVE]
    [Ioana Popescu]
    [lars-erik nyström]
    [Nino Beridze]
    [Արամ Հակոբյան]
    [jess n]
    [Maricel Dela Cruz]
    [Sir Alistair Fenwick]
    [bilal]
    [Eilidh MacInnes]
    [Bat-Erdene]
    [tenzin dolma]
    [Gustavo Henrique Pereira Lima]
    [N'Golo Traoré]
    [Rhys ap Gwilym]
    [sanjay gupta]
    [Ирина]
    [Aino Mäkelä]
    [Mx Robyn Tully]
    [deshawn]
    [Khadija El Amrani]
    [Ng Siew Ling]
    [greg kowalski]
    [Iñaki Etxeberria]
    [Smt. Lakshmi Rao]
    [Zoë]
    [m. haddad]
    [Nurlan Abenov]
    [Lucy St. Clair]
    [putri wulandari]
    [陳家豪]
    [Günther Weißmann]
    [Oisín]
    [dr chen]
    [Rasa Kazlauskaitė]
    [Ayesha Siddiqui]!
    [gaz]
    [Henry Loxley III]
    [nimal perera]
    [فاطمه حسینی]
    [Sokha Chea]
    [Anne-Sophie d'Aubigny]
    [mikey o’shea]
    [Dragan Jovanović]
    [Capt. R. Nair]
    [emeka]
    [Thiri Aung]
    [Yael Ben-David]
    [joao paulo]
    [Ngozi]
    [Femke ter Horst]
    [S Ramachandran]
    [LI NA]
    [Besnik Hoxha]
    [chloe papadopoulos]
    [Tariq ibn Khalid al Mansour]
    [たかはし]
    [Mr. & Mrs. Ferreira]
    [bao]
    [Cheyenne Yazzie]
    [Dilnoza Karimova]
    [mrs j atkinson]
    [Tapiwa Moyo]
    [Bjørn]
    [Prakash Bahadur Thapa]
    [kayleigh-ann roberts]
    [Mamadou Diallo]
    [Ewa]
    [April]
    [may]
    [June Whitaker]
    [august lindqvist]
    [January Collins]
    [Tom March]
    [april may]
    [Mrs May]
    [June]
    [Sipho September]
    [Friday Okoro]
    [sunday adebayo]
    [Tuesday Harmon]
    [Peter Monday]
    [wednesday clarke]
    [Dawn]
    [eve day]
    [Martin Weeks]
    [Summer]
    [autumn reed]
    [Mr Winter]
    [Holly Spring]
    [Sarah Noon]
    [ben morrow]
    [Joy Christmas]
    [Easter Mwangi]
    [Scarlett]
    [violet gray]
    [Mr Brown]
    [jake white]
    [Olive Green]
    [Dr Black]
    [hazel]
    [Indigo Marsh]
    [Sienna Gold]
    [red callahan]
    [Blue Hendricks]
    [Ms Silver]
    [Ruby]
    [pearl]
    [Jade Stone]
    [amber]
    [Crystal Waterman]
    [opal jenkins]
    [Diamond Price]
    [Jasper Flint]
    [coral]
    [Emerald Obi]
    [Kate North]
    [mr west]
    [Daniel East]
    [Jo South]
    [alan southern]
    [Miss Western]
    [Paris]
    [india]
    [Sydney Hall]
    [georgia banks]
    [Brooklyn]
    [chelsea park]
    [Austin Church]
    [Florence Street]
    [devon lane]
    [Adelaide Bridges]
    [Mike London]
    [dakota]
    [Savannah Fields]
    [Jordan Holland]
    [victoria york]
    [Phoenix]
    [Kenya Rivers]
    [Israel Mendez]
    [Mrs Ireland]
    [Emma French]
    [john english]
    [Mr Welsh]
    [German Alvarez]
    [claire irish]
    [Roman Dane]
    [Dutch Vandenberg]
    [Baker]
    [taylor cook]
    [Mason Carpenter]
    [hunter]
    [Mrs Butcher]
    [Cooper Farmer]
    [sam barber]
    [Dean Bishop]
    [Porter Mills]
    [Gail Gardener]
    [carter fisher]
    [Judy Nurse]
    [Will]
    [bill]
    [Mark Read]
    [sue]
    [Rob Waters]
    [pat]
    [Chase]
    [grant]
    [Drew Close]
    [Skip Dalton]
    [wade cross]
    [Will Power]
    [Don Call]
    [Neil Wait]
    [Carrie Cash]
    [Hope]
    [faith]
    [Grace Young]
    [patience]
    [Precious Ndlovu]
    [Blessing]
    [lucky singh]
    [Happy Mokoena]
    [Frank Small]
    [rich long]
    [Mr Short]
    [Ernest Strong]
    [sunny]
    [Gift Banda]
    [Comfort Asante]
    [Rusty Sharp]
    [Penny Little]
    [max]
    [Mrs Good]
    [Ian Best]
    [Rose]
    [daisy bell]
    [Ivy Wood]
    [river]
    [Sky Walker-Jones]
    [Robin Swift]
    [heather moss]
    [Storm]
    [Cliff House]
    [Guy Page]
    [Miles Early]
    [king]
    [Prince Appiah]
    [Destiny Love]
    [Do Van An]
    [Soon Yi Lim]
    [Can Demir]
    [Ray Rush]
    [November Ashe]
    [saturday ekong]
    [Beryl Shepherd]
    [Goodwill Tembo]
    [teal norman]
    my name is [Hannah Lindgren]
    it's [Raj]
    put it under [Okafor] please
    i'm [callum]
    name's [Doug Petrie]
    This is [Meera Krishnan].
    call me [Bex]
    myself [Ankit Sharma]
    under [Tanaka]
    the name is [Paolo Ricci]
    sure, [Leah Goldberg]
    [Mick Dunne] here
    [sofia reyes] thanks
    you can use [Nadia Hussain]
    its [jamal] m8
    Name: [Grigor Petrov]
    oh sorry, [Ellen Marsh]
    I am called [Amadou Sow]
    just [Kim] is fine
    make it out to [Ms Harriet Vane-Scott]
    book it in the name of [Luis Arroyo]
    yeah it's [Shaz]
    hi, i'm [Ingrid] 🙂
    [Tobias Kern] is the name
    that'd be [Wendell Pruitt]
    My good name is [Suresh Pillai]
    pop it down as [Gemma Ashworth]
    i go by [Kit]
    ok so my name is [yusuf demir]
    [Chiara] pls
    It will be under my wife's name, [Dina Farouk]
    everyone calls me [Bazza]
    me name's [Terry Cobb]
    I already told you, [Colin Meakin]
    Kindly note the name as [Mr. Vivek Joshi]
    stick it under [mcbride]
    my nmae is [Laura Finch]
    erm [Jodie Platt]
    for [Isabel Quintero]
    [Hiroshi Mori], thank you very much
    The booking should be for [Dr Helen Adeyinka].
    im [april]
    it's [May], like the month
    my name is [Friday Eze]
    put [Mr Green] on it
    name is [paris holloway]
    they call me [Sunny]
    i'm [Will], cheers
    under [French] please
    that's [Ruby West]
    use [Hope Baker] for this one
    yes my name is [June Park]
    [Summer] is my name
    this is [mark] speaking
    [Brown], as in the colour
    it's for my son, [Hunter]
    just write [Rose]
    go with [Bill Cook]
    hiya its [amber] x
    me llamo [Andrés Villalobos]
    je m'appelle [Camille Roux]
    mera naam [Pooja Yadav] hai
    my name [Tran Minh Duc]
    name of me is [Oksana Bondar]
    I am [李明]
    please write [Алексей Морозов]
    it is [سارة خليل]
    the name's [O'Halloran], mate
    g'day, [Lachlan Reeve] here
    howdy, this is [Billy Ray Tatum]
    Certainly. It is [Margaret Fotheringham].
    ugh fine. [Derek Simms]
    for the third time it's [ANITA ROWE]
    lol forgot that bit, [tasha]
    u can put [lewis k]
    nm is [farhan]
    mine's [Orla]
    you're talking to [Vince Marino]
    register it to [Bongani Khumalo]
    please address me as [Professor Iyer]
    reserve under [Van Dijk] if you would
    it should say [Catriona Baird]
    list me as [E. M. Sandoval]
    write down [Nikos Andreou]
    I'd like it under [Beaumont-Hughes]
    let's do [Jenna Kravitz]
    my partner [Eoin Tierney] is the one coming so use him
    Put my mum's name, [Sheila Dobbs]
    [Kofi Mensah], that's me
    [wei ling] 😊
    [Arjun] here bro
    [Patrice Dubois] would be the name
    [Nell Hardy] - ta
    [Zainab] should do
    right, [Graham Tuck]
    ah yes of course, [Miriam Adler]
    no problem, it's [Teo Marchetti]
    np [danny]
    okay 👍 [Lina Haddad]
    well my name is [Ruth Ann Pickens] dear
    good morning, my name is [Joseph Mutua]
    Hello sir I am [Md. Rafiqul Islam]
    sorry was on the phone. [Carys Bevan]
    sorry for the slow reply, i'm [Noor]
    [Stephen] with a ph
    it's [Katharine], with an a in the middle
    [Saoirse], pronounced seer-sha
    I'm [Jon] without the h
    you'll have me down as [Maggie Lomax]
    same as always, [Ron Eastwood]
    should be under [Fitzgerald]
    on my licence it's [Roberto Salas Vega]
    my married name is [Joanne Pryce], use that
    I prefer [Alex]
    friends call me [Dot] and so can you
    signed, [Edwin Clough]
    regards, [Neha Kulkarni]
    from [Tomasz Bielak]
    name - [ashok kumar]
    name=[Ollie Trent]
    my name? [Freya Dahl]
    who me? [Gus]
    oh the name, it's [Lorna McVey]
    The name you need is [Ibrahim Toure].
    in the name of [Sister Mary Benedict]
    hold it for [Yasmin Akhtar]
    save it as [pete w]
    enter [Hugo Brandt]
    please put down [Mrs. Eunice Abara] thank you
    It's going to be [Trevor Nash] collecting, so his name
    I'm known as [Chip Larsen]
    i am [Giulia] and thanks for being so quick
    tis [Fergal]
    aye it's [Morag Sinclair]
    yep, [Brad Kessler]
    alright then, [Simone Achterberg] it is
    could you put it under [Delgado]
    can you make it in the name of [Hye-jin Seo] please
    have it under [de Souza]
    my daughter's name is [Elsie Naylor], it's for her
    this side [Rohit Bansal]
    [Kavya Reddy] this side
    The undersigned is [T. Balakrishnan]
    thought i'd said, [neil armitage]
    as above, [Petra Novak]
    my english name is [Kevin Zhou]
    it's a long one: [Oluwadamilola Ogunbanjo-Whitfield]
    nice and easy, [Al Day]
    don't laugh, it's [Holly Berry]
    [Monday Osagie], yes that really is my name
    it's "[Tariq]"
    ummm put [jo]
    mark it for [Lena Fischer]
    name would be [Clyde Barrington]
    hey [Marisol] here!!
    happy to: [Owen Prosser]
    here you go, [Adaeze Nwosu]
    my name's [autumn] :)
    just use my surname, [Kaplan]
    [Nina Castell], and can you make it 4pm instead
    [tom briggs] 07700 900142
    it's [Aisha Rahman], is there parking?
    [Paul Nowak]. also change the day to thursday
    my name is [Lucia Ferrante] and my number is 202-555-0143
    [Greg], oh and it's 3 of us not 2
    [Wanda Pike], wanda.pike@example.com
    under [Chopra]. do you take amex?
    [June Carver], and make it july 3rd please
    [kelly shaw] how long will it take
    I'm [Omar Said], can I pay when I get there?
    [Bridget Foley] - actually could I have the blue one
    name [Sunil Mehta] mobile 07700 900377
    [Mr White], and I want it in black
    it's [dan] btw i need the large not medium
    [Esther Kimani]. Will I get a confirmation email?
    sorry i meant saturday. name is [Lee Horton]
    make that 10:30, and it's [Rosa Ibarra]
    [Victor Hale], 14 Larch Close
    can you text me a reminder? i'm [Shona Muir]
    [April Dunn] for the 6th of may instead
    [Hassan Jama] and please add a second one
    [meg oakley], call me on 01632 960518 if any probs
    [Anders Holm] here. what's the total?
    put [Tina Russo] and switch it to delivery
    [Frankie Lowe], is it ok if I'm ten minutes late
    my name is [Divya Nambiar], I would prefer the morning slot if possible
    [Carl Jessop]. wrong date by the way, should be the 19th
    0491 570 156, [Brooke Tanner]
    [Ming Zhao], do I need to bring ID
    [jade] and its for two nights not one
    It's [Walter Grimes], and I'll need wheelchair access.
    [Ines Carvalho] / ines.c@example.org / 555-0172
    quantity should be 5. [Rakesh Jain]
    [Polly Maddox], can I cancel later if I need to?
    i'm [zach], any student discount?
    [Heidi Baumann] and the north branch please rather than the central one
    [Sam Friday], but monday suits me better
    name's [Curtis Bell], email is cbell@example.net
    [Fiona Leung] - where exactly are you located
    [Abel Girma-Moore], gift wrap it too please
    before i forget its size 9 not 8, and im [rory]
    [Mrs Odell]. Is that price including VAT?
    [Lars Eklund], born 4 March 1981
    it's under [Napier], and could we push it back half an hour
    [Jasmine Cole] ph 555 0119
    [nasreen begum] can i have a lady doctor
    is it refundable? anyway the name is [Todd Whalen]
    [Eli Rosen], scrap the insurance though
    My name is [Beatriz Nogueira]. Can my husband collect it for me?
    [Gwen Parry], postcode's changed, I'll give you the new one
    [Ty Booker] and use the card on file
    [Sinead Kerr] x also do u open sundays
    you got the time wrong, i said 2. [Marek Zelenka]
    [Ola Bakare], order number 58213
    this is [Judith Crane], I'm bringing my dog, hope that's allowed
    [pablo], tomorrow not today ok
    [Yvonne Tate]; please send the receipt to yvonne@example.com
    I am [Gurdeep Gill], kindly change it to express shipping
    [Cass Winter], who will I be seeing?
    [Noel Hart] plus one child aged 6
    reach me on 07700 900861, name [Imogen Sayle]
    [Kenji Ito]. Could you read the details back to me?
    [Rita Moss] and i've got a voucher code SPRING10
  other: |
    help
    undo
    repeat
    go back
    back
    menu
    agent
    human please
    start over
    restart
    skip
    next
    yes
    no
    yeah
    nope
    ok
    okay
    thanks
    thank you
    cheers
    ta
    sure
    nah
    yes please
    no thanks
    hello
    hi
    why
    why?
    what
    pardon?
    sorry?
    how much
    price?
    2
    14
    three
    7
    250
    four people
    just one
    monday
    Tuesday
    next wednesday
    thursday instead
    Saturday morning
    tomorrow
    today
    tonight
    this weekend
    3rd june
    april 12
    5pm
    10:30
    half two
    midday
    9 am
    earlier
    later slot
    cheaper
    laptops
    running shoes
    sofas
    headphones
    haircut
    double room
    Winter Coats
    bigger size
    in blue
    medium
    delivery
    refund
    opening hours
    parking?
    show more
    other options
    first one
    the second
    change date
    edit time
    Operator
    Customer Service
    Track Order
    continue
    wrong
    correct
    not telling
    private
    anonymous
    again
    summary
    discount code
    Good Morning
    returns policy
    checkout
    my basket
    express shipping
    real person
    whose name?
    why do you need my name
    what do you need that for?
    do you want my full name or just the first
    does it have to match my ID?
    can I use a nickname
    is my name shared with anyone
    what's your name?
    who am I talking to
    are you a bot
    can i put it in someone else's name
    don't you already have it on file?
    my name or the person who's coming?
    can the name be changed afterwards
    will the name be printed on the label
    is a name really necessary
    how do you store my data
    I'd rather not say
    not giving you my name
    none of your business
    i don't give out personal details online
    prefer to stay anonymous thanks
    you don't need that
    no name please
    leave that blank
    can we skip this bit
    I am not comfortable sharing that
    i'll tell them when i get there
    I already told you
    you asked me that before
    it's on my account, look it up
    actually make it friday
    can we do 6 instead of 5
    change the time to quarter past four
    sorry, I meant next week
    make it for three people
    wait the date is wrong, it's the 22nd
    move it to June please
    could it be in May instead
    let's say the first of August
    put it down for Sunday
    put it on my card
    it's for tomorrow not today
    it's 2 adults and a baby
    i'm coming at noon now
    I'm going to need a bigger one
    i am looking for something cheaper
    this is the wrong size
    this is taking forever, get me a person
    call me instead
    call me on 07700 900254
    my number is 555-0187
    my email is kt88@example.com
    my address is 9 Orchard Row
    my budget is 300
    under 50 quid please
    under an hour if possible
    I want the green one instead
    swap it for the black pair
    do you have it in rose gold
    actually the amber one looked nicer
    can I get the grey rather than the white
    switch to the Victoria branch
    is there one nearer Chelsea
    deliver to Sydney instead
    I'd prefer the north side location
    do you ship to India
    show me flights to Paris
    any hotels in Florence?
    looking for a French tutor
    have you got pearl earrings
    find me a carpenter
    search for summer dresses
    what about ruby rings
    I need a barber too
    can i see the bill first
    will it arrive by the weekend
    may I change the colour
    mark it as urgent
    hope it's not too late to change the time
    is Sarah working that day?
    can I have Dr Patel instead
    i'd like Marco to do the cut
    is that with the same stylist as last time
    does Jenny still work there
    let me speak to your manager
    put me through to someone
    I want to talk to an actual human being
    can somebody ring me back
    go back a step
    undo that last thing
    say that again please
    can you repeat the question
    what have you got so far
    read me the details
    start again from the top
    take me back to the list
    show me the other ones again
    what were the options
    i don't understand
    what do you mean
    how does this work
    what can you do
    how many more questions are there
    how much is it going to be
    whats the total with shipping
    is there a deposit
    do I pay now or later?
    can i pay cash
    do u take paypal
    is tax included
    any offers on at the moment
    why is it so expensive
    what's your cancellation policy
    can I cancel later if something comes up?
    is there a fee for cancelling
    don't cancel it, I just want a different time
    what happens if I'm late
    what time do you close
    are you open on bank holidays
    where are you based
    how do i get there by bus
    is there somewhere to park
    is it wheelchair accessible
    are dogs allowed
    can I bring my kids along
    how long does the appointment last
    do I need to bring anything
    is it in stock
    does it come with a warranty
    what's it made of
    how heavy is it
    are batteries included?
    is that the newest model
    has it got good reviews
    whats the difference between the two
    which one did I pick
    what day did i say
    did you get the time right
    is that am or pm
    Kindly tell me the delivery charges
    Please do the needful and prepone it to 11
    pls share the price list
    is COD available
    i want change the day please
    is possible more cheap?
    sorry my english not good, explain again
    can you speak spanish
    hablas español?
    reckon you could do the arvo instead
    got anything a bit earlier mate
    y'all have anything on the 15th?
    any chance of an evening slot
    nah make it two of them
    add another one
    remove the extra cover
    drop it to one night
    we'll be staying till the 9th now
    only need it for 3 days
    upgrade me to the deluxe
    i'll go for the standard after all
    not that one, the one above it
    wrong item, I wanted the cordless
    hang on that's the wrong model
    I picked the automatic not the manual
    size 12 rather than 10
    can i collect it instead
    send it to my work address
    make it next day delivery
    use my other card
    I have a promo code
    apply SAVE20
    gift wrap it please
    oh and I need a child seat
    can you add breakfast to the room
    we need a cot as well
    ground floor if you have one
    show me tablets instead
    what else do you have
    anything under £40?
    do you sell phone cases
    i also need a printer
    let me look at the bikes first
    find something with a sea view
    got any 2 bed flats
    I'd like to see the waterproof ones
    search again with a higher budget
    cheapest first
    compare it with the other one
    where's my last order
    I want to return something I bought last week
    I need to reset my password
    can you check my other booking
    I'd like to make a complaint
    my parcel never turned up
    can i book a second one for my sister
    how do I join the loyalty scheme
    thanks so much for your help
    that's great thank you
    yes that's right
    yep all good
    no that's not it
    no no no
    ok go ahead
    sounds good to me
    hello are you still there
    good afternoon to you
    just book it already
    hurry up please
    why so many questions
    can't i just check out as a guest
    do i have to make an account
    is this chat secure
    will you send me spam
    send me a confirmation by text
    can you email me the quote
    I need an invoice for my company
    tmrw at 8 wud b better
    cn u do sat
    hw much 4 two
    chnage the date pls
    wrnog time
    NOT TUESDAY, WEDNESDAY
    I SAID FOUR
    Would you be so kind as to move it to the afternoon?
    Before I give you that, could you confirm the price?
    I have just realised I am away that week. Is the following one free?
    My husband says we need the bigger van. Can you change it?
    One question first. Do you deliver to flats with no lift?
    I'm a new customer, does that matter
    i'm a member, do I get money off
    I'm 67, is there a senior rate
    it's a gift, can you hide the price
    it's urgent, what's the soonest you have
    im in a wheelchair so need step free
    name your best price
    what's the name of the shop again
    what was that model called
    who's the instructor
    the name of the street is wrong
    half past nine works better
    from the 4th to the 11th
    between 2 and 4 please
    any day except monday
    same time as last month
    could you hold the price until payday
    is the oak finish darker than in the photo
    put the earlier date back
    I never asked for the premium package
    which floor is it on
    got any with a longer cable
    does the quote cover fitting as well
    we'd rather go in October
    let's look at rentals in Austin
    take the socks out of my basket
    you can have my email but not my name
    what's wrong with just a booking number
    can it be split over two cards
    make the second one a child ticket
    tell me more about the Windsor range
    any idea when the white is back in stock
  stop: |
    cancel
    stop
    forget it
    never mind
    nvm
    quit
    cancel this
    forget the whole thing
    i've changed my mind, don't bother
    don't want it any more
    scrap it
    leave it, i'll go elsewhere
    abort
    stop the booking please
    I no longer wish to proceed.
    nah forget it mate
    too many questions, I'm out
    if you need my name then forget it, cancel
    call it off
    let's not do this
    i give up
    drop the whole order
    cancle
    pls cancel dont need now
    Kindly cancel the request
    not going ahead after all
    on second thoughts I won't book
    can't be bothered, cancel it
    just found it cheaper somewhere else so no need
    STOP THIS NOW
    we've decided against it, sorry
    my plans fell through, please abandon this
    end this, i don't want to order
    i dont want continue
    no longer interested thanks
    sorry to waste your time but I'm not going to buy it
    actually don't book anything
    get me out of this form, I don't want it
    yeah nah I'll give it a miss
    I'm done with this, cancel everything
    wife says no so that's that, cancel
    please discard this application
    skip the whole thing, not needed
    ugh forget i asked
    I'll pass on the booking altogether
    let's just leave it there, I don't need one
    not worth the hassle, bye
    i wanna cancel
    turns out we already have one, so stop
    do not place this order
    nevermind ill just walk in someday
    can't afford it really, scrap that
    Please terminate this reservation process.
    changed my mind ❌
    this was a mistake, i don't want any of it
  unsure: |
    hmm
    um
    hang on
    one sec
    wait
    hold on a mo
    not sure
    dunno
    idk
    let me think
    erm...
    give me a minute
    brb
    just a moment please
    not sure whose name to use
    let me ask who's going
    i need to check how she spells it
    hmm mine or my husband's, let me think
    haven't decided who it'll be under
    let me ask my wife first
    bear with me
    two ticks
    maybe
    uhh good question
    I'll have to check
    still thinking
    gimme a sec
    one minute sir
    Kindly hold, I am checking
    can't remember which name I used
    let me find my card
    hold on someone's at the door
    i'm in two minds
    not certain yet
    might be me, might be my brother
    checking with my boss
    lemme see
    I don't know yet who will come
    just texting her to ask
    pause a sec, driving
    need a moment to look it up
    oh gosh, I'm not sure
    well...
    I suppose, hmm
    let me get my glasses
    w8
    hang about, looking for the paperwork
    please wait i ask my friend
    thinking 🤔
    I'd better double check with him
    could be either of us really
    no idea tbh
    back in five
    Allow me a moment to confirm with my colleague.
    waiting for my partner to reply
    er, let me see now
    i can't decide
    half a tick, kettle's on
    mm not 100% on that
    hold that thought
    it depends, I need to find out
    just working out who's paying
    still looking for it
    ooh, hadn't thought about that
    moment pls
  chatter: |
    asdfghjkl
    jjjjjj
    qwerty
    sdkfj sldkf
    hjkhjk
    zxcv bnm
    aaaaaaa
    fgfgfg dfd
    ;lkj;lkj
    wqeqwe
    Xkcvj Pqwrt
    nnnnmmm,,,
    ghfjdksl
    uiopuiop
    kjh87t6g
    .
    ...
    /////
    @#$%
    😂
    😂😂😂
    🙈
    🐶🐶
    🎉🎉
    🌧️☔
    🦄✨
    ¯\_(ツ)_/¯
    :P
    lol
    lmao
    haha
    hehehe
    achoo
    ouch
    oops
    brrr
    yawn
    la la la
    woohoo
    blah blah
    bruh
    zzz
    meow
    testing testing
    sorry wrong window
    oops that was meant for my sister
    cat walked on the keyboard
    my toddler had the phone
    pocket typing sorry
    Dave put the kettle on
    Max get off the sofa
    love you mum see you sunday
    Emma your taxi's outside
    night night babe x
    kids, shoes on NOW
    tell Jim I said happy birthday
    no not you, I'm talking to the dog
    honey where are my keys
    it's chucking it down here
    lovely weather today
    so cold in this office
    GOAL!!!
    come on England
    2-1 in the 89th minute unbelievable
    my tea's gone cold
    i'm starving
    im so tired
    this song is a banger
    phone's on 4 percent
    the wifi here is awful
    just saw a fox in the garden
    neighbour's drilling again
    ugh mondays
    can't believe it's nearly June
    my nan turns 90 this year
    there's a red kite over the house
    watching a French film with the sound off
    typing with one thumb lol
    spilled coffee all down my shirt
    train's just gone into a tunnel
    that was a big bang outside
    note to self buy milk
    the baby finally fell asleep
    Lorem ipsum dolor
    beep boop
    dum de dum
    what a day
    my back is killing me
    arre yaar this traffic
    strewth it's hot
- move: ask
  about: full name
  answer: |
    [Eleanor Jane Prescott]
    [mohammed imran qureshi]
    [José María Aguilar Ruiz]
    [Chukwuemeka Obinna Eze]
    [Anna-Lena Schröder]
    [Venkata Sai Krishna Gudipati]
    [PATRICK J. O'MALLEY]
    [Наталья Сергеевна Орлова]
    [siti nur aisyah binti hamid]
    [Lê Hoàng Phúc]
    [Dr. Miriam R. Feldstein]
    [欧阳晓雯]
    [Willem-Jan van den Broek]
    [leilani kahale]
    [Abdullah Al-Otaibi]
    [Ciarán Mac Giolla Phádraig]
    [박서연]
    [Maria da Conceição Tavares]
    [robert t. nakamura]
    [Nomvula Zanele Sithole]
    [Lily May Brown]
    [april rose carpenter]
    [Christian Noble]
    [Misty Dawn Hill]
    [Earl Grey Thompson]
    [charity goodluck]
    [Major Tom Fielding]
    [Sandy Shore]
    [Brook Forest]
    [Innocent Sunday Udo]
    [Carol Singer]
    [virginia west]
    [Art Painter]
    [Melody June Fox]
    [Lincoln Scott Gray]
    my full name is [Jonathan Peter Ashby]
    in full it's [Rebecca Louise Tennant]
    as per passport, [Srinivasan Raghavan Iyengar]
    legally I'm [Margarethe Ute Vogel]
    [Daniel Kwabena Osei] is the whole thing
    the full version is [Alexandra Ioana Munteanu]
    it's [jake ryan molloy]
    sure thing, [Latoya Renee Simmons]
    on my ID it says [Chan Tai Man]
    complete name is [Rodel Bautista Santos]
    That would be [Mr Charles Edward Lacey].
    with the middle name, [Amy Grace Winter]
    I am [Farida Nazarova], thank you
    here it is: [Mateus Oliveira da Silva]
    ok [Hamish Robert Gow]
    first and last is [Nora Lindell]
    birth certificate says [William Frost], so go with that
    full name [Shreya Anil Patil]
    brace yourself, [Maximilian Graf von Oberndorf]
    [Ana Kovač], no middle name
    please enter [Yousef Abu Saleh]
    officially [Theodora Blake]
    yes it is [Emmanuel Tetteh Quaye]
    you can write [Ayumi Kobayashi] there
    mine is [dylan st john]
    [Harriet Anne Poole], and the date should be the 8th
    [Javier Soto Marín], do you need my passport number too?
    [Kiran Devi Rao] 07700 900623
    it's [Louis Armand Petit], make it a return ticket please
    [Megan Clare Doherty], dob 17/09/1994
    [Idris Bello]. can you add a checked bag
    I'm [Sandra Kay Mullins] and my email's skm@example.com
    [tomás ó sé], will the accents print ok?
    change it to 2 tickets, full name [Priscilla Wong]
    [Adam North Bailey], how soon will I hear back
  other: |
    do you need my middle name too
    as it appears on my passport?
    surname first or last?
    is an initial enough
    I only want to give my first name
    should I include my title
    change the departure to the 3rd
    hold on, how much was the fee again
    i'd like the aisle seat instead
    show me the annual plan
  stop: |
    not giving all that, cancel the application
  unsure: |
    let me see how it's written on my passport
- move: ask
  about: first name
  answer: |
    [Aoife]
    [mustafa]
    [Jean-Luc]
    [Svetlana]
    [美咲]
    [oluwatobi]
    [Mary Beth]
    [Ra'ed]
    [SIDDHARTH]
    [Åsa]
    [प्रिया]
    [cj]
    [August]
    [june]
    [Sunday]
    [Violet]
    [sapphire]
    [Dallas]
    [Mercy]
    [chance]
    [Bob]
    [Harmony]
    [willow]
    [Angel]
    [Merry]
    [buddy]
    [Asia]
    first name's [Gareth]
    it's [Anneke]
    my given name is [Haruto]
    just [ed]
    [Joy], short and sweet
    I'm [Consuelo]
    christian name is [Bernard]
    oh, [Tamsin]
    people call me [Ginger]
    go with [Nico] please
    [Marc] with a c
    that's [Ifeoma] 😊
    hers is [Poppy]
    my first name is [May]
    put [Abhi]
    [Lorenzo], do you want the surname as well?
    [beth] and can we do 11 instead
    it's [Kwesi], number's 555-0164
    [Dawn], but make it the evening class
    [Anya]. is there a waiting list
    i'm [Rafi] and i need two tickets now
  other: |
    is a short version ok
    mine or my child's?
    why not just use my email
    beginners class instead please
    i won't be giving that out
  unsure: |
    hmm which one do I go by there
- move: ask
  about: surname
  answer: |
    [MacDougall]
    [o'rourke]
    [van der Merwe]
    [Krishnamurthy]
    [García Márquez-Soler]
    [Иванова]
    [ng]
    [Al-Sayed]
    [Szczepański]
    [de la Rosa]
    [田中]
    [FEATHERSTONE-HAUGH]
    [White]
    [march]
    [Fletcher]
    [North]
    [english]
    [Large]
    [Day]
    [Bright]
    [england]
    [Book]
    [Wise]
    [Still]
    surname is [Abernathy]
    last name [Yamamoto]
    it's [Green], no e on the end
    family name is [Huang]
    we're the [Hendersons]
    [Smyth] with a y
    my maiden name, [Kowalczyk]
    that'll be [Di Stefano]
    try [Lloyd-Evans]
    under [Summers]
    it is [Öztürk] thank you
    second name's [mcnulty]
    [Long], as in not short
    ours is [Banerjee]
    double barrelled, [Carey-Singh]
    look for [Tailor]
    my last name would be [Dufresne]
    yeah [Papadakis]
    [Whitlock], ref is KX4471
    [Okeke] and please move it to the 30th
    it's [Black], can you find the booking from that?
    [Sorensen], phone 01632 960774
    [rahimi] - also its 4 bags not 3
    last name [Bloom]. what time is check in
  other: |
    maiden or married?
    what is surname meaning
    can you search by reference instead
    go back, I spelt the last bit wrong
    does the hyphen matter
  stop: |
    oh leave it, I don't need this any more
- move: ask
  about: patient name
  answer: |
    [Doris Entwistle]
    [aarav malhotra]
    [Mr Kazimierz Bąk]
    [Maryam Noorzai]
    [Master Theo Quinlan]
    [esperanza ruiz]
    [Iris Page]
    [clay potter]
    [Mrs Olive Long]
    it's for my dad, [Harold Binns]
    the patient is [Zara Mahmood]
    my little boy [Finn Gallagher]
    me, [Denise Archer]
    patient's name is [Shri Mohan Lal]
    I'm booking for my neighbour [Edna Royle]
    she's called [Amara Diop]
    he is registered as [Nicholas Varga]
    I'm the patient, [Russell Payne]
    appointment is for [baby Noah Klein]
    on the medical card it's [Thi Lan Pham]
    our daughter, [Summer Ellis]
    [Arthur Penn], date of birth 2 Feb 1948
    [Leila Mansour], she's 7, can I stay in the room with her?
    it's [Glenn Foster] and mornings are better actually
    [Ivy Chen], does she need to fast beforehand
    [Mohsin Raza], call 07700 900095 with the results
  other: |
    is this confidential
    can I see Dr Morgan rather than the locum
    do you take my insurance
    make it a phone consultation
    is the hygienist in on fridays
    do I need a referral
    can i book two children in together
  stop: |
    feeling better now, no need for the appointment
  unsure: |
    let me check what name mum's registered under
- move: ask
  about: guest name
  answer: |
    [Ms Ingeborg Haugen]
    [rashid al falasi]
    [Céline Marchand]
    [Takumi Endo]
    [Eduardo Paz y Miño]
    [Sterling Woods]
    [rosemary guest]
    [Mr Holiday]
    the room is for [Gloria Stanhope]
    lead guest is [Matthias Huber]
    my colleague [Anil Thomas] will be staying
    checking in as [Mrs Bianchi]
    it's my mother-in-law, [Pauline Kettle]
    guest will be [Dr. Sun-hee Cho]
    put the reservation under [Lindiwe Zulu]
    that's me, [Joel Rasmussen]
    our speaker, [Prof. Adaora Ike]
    please welcome her as [Lady Carmichael]
    [Simon Achebe], arriving about 11pm
    [Carla Jensen] and can we have a twin rather than a double
    it's [Brett Spain], is the pool open?
    [Nadine Roth], add one more night please
    guest is [Yosef Amar], bill the company though
  other: |
    do you need all the guests or just one
    can someone else check in for me
    switch to the garden suite
    what time is checkout
    we're arriving on the 14th now
    anything closer to the station?
  stop: |
    trip's off, don't reserve the room
  unsure: |
    not sure yet which of the team is travelling
- move: ask
  about: account holder
  answer: |
    [MR D A HOLLIS]
    [Sunita R. Agarwal]
    [jean-pierre kabongo]
    [Mrs Oonagh McKeown]
    [Ελένη Νικολάου]
    [Penny Banks]
    [bill price]
    the account is in my husband's name, [Keith Marlow]
    holder is [Teresa Wójcik]
    it's mine, [Andre Baptiste]
    bills come addressed to [Mr S Chaudhry]
    card says [L M FORSYTH]
    should be my late father, [Alfred Noakes]
    registered to [Mei Fong Tan]
    I am the account holder, [Gordon Bright]
    my landlady [Vera Kuznetsova] holds it
    the name on the statement is [Ms C. Adjei]
    opened under [Ruben Ortiz]
    [Janet Cowell], account ending 4402
    [Faisal Karim], and change the payment date to the 1st
    it's [Moira West], can I be added as well?
    [Hank Dorsey]. why has the bill gone up
  other: |
    where do I find that on the bill
    what if it's a joint account
    can I do this on her behalf
    I'm not sharing that over chat
    put me on the unlimited plan instead
    what's my current balance
    get me someone in billing
  stop: |
    forget the switch, I'll stay as I am
  unsure: |
    might be in my ex's name, I'd have to look
