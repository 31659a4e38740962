# Businesses with several tables that share columns: an island's visitor desk, a county's parks office,
# a skin clinic and a chain of garages, the last two with tables of openings.
skerry_isle_desk:
  tables:
    trips:
      noun: boat trip
      columns:
        trip: [Seal Circuit, Puffin Stack, Sunset Sail, Mackerel Run, Cave Dash, Lighthouse Landing]
        area: [North Haven, Old Town, Westsands, Kirk Bay]
        day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        price: 12..65 £{}
        departs: time
        craft: [RIB, yacht, launch]
        hrs: 1..6 {} hours
        dogs: yes/no
        about: text
    saunas:
      noun: sauna
      columns:
        sauna: [The Barrel, Driftwood, Ember Hut, Salt Box, Selkie]
        area: [North Haven, Old Town, Westsands, Kirk Bay]
        day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        price: 8..40 £{}
        heat: [wood, electric]
        seats: 2..14
        plunge: yes/no
        about: text
    markets:
      noun: market
      columns:
        market: [Quayside, Corn Hall, Makers Yard, Glebe Field, Net Loft]
        area: [North Haven, Old Town, Westsands, Kirk Bay]
        day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        sells: [crafts, produce, antiques, books]
        opens: time
        stalls: 6..80
        indoor: yes/no
        dogs: yes/no
  forms:
    tickets:
      about: book a boat trip
      slots: {trip: trips, date: date, people: integer, name: name, phone: phone}
  meanings: |
    area=North Haven: the north end; up north; top of the island
    area=Old Town: historic quarter; the old part
    area=Westsands: the west beach; west side
    area=?: the mainland; South Point
    day=Saturday: sat; saturdays
    day=Wednesday: weds; wed
    craft=RIB: speedboat; rigid inflatable; zodiac
    craft=yacht: sailboat; under sail
    craft=launch: motor boat; little cruiser
    craft=?: hovercraft; kayak
    heat=wood: log fired; real stove; wood burning
    heat=?: infrared; steam
    sells=crafts: handmade things; pottery and knits
    sells=produce: fruit and veg; local food; farmers
    sells=antiques: bric-a-brac; vintage; flea
    sells=books: paperbacks; second-hand reading
    plunge: cold dip; ice bath; cold tub
    indoor: under cover; out of the rain
    dogs: pet friendly; bring the collie
    hrs: duration; how long it takes
    price: cost; fare
    departs: sailing time; when it leaves
  conversations: |
    open> {find:trips}a boat trip on [saturday](day) from [kirk bay](area) {find:saunas}and a sauna on [sunday](day) under [£15](price below)
    list> {ask:trips}[what time](departs request) does the boat go
    offer> {find:markets}any market in the [same area](area same)
    offer> {ask}is it [under cover](indoor request) {policy}and is there a bus out there
    offer> {start:tickets}ok book the boat for [3](people)
    ask:name> {fill}[Isla Rennie](name)

    open> {find:saunas}sauna [westsands](area)
    offer> {find:trips}boats?
    list> {find}[same area](area same)
    offer> {ask}[price](price request)
    offer> {find:markets}markets [friday](day)

    open> {greet}Good afternoon. {chat}We come over on the ferry on the 9th for four nights. {find:markets}My wife would like an [antiques](sells) market in the [Old Town](area), {find:trips}and I should like to go out [under sail](craft=yacht) from [North Haven](area).
    list> {ask:markets}[Which day](day request) is her market?
    offer> {find:trips}Is there a sailing on that [same day](day same)?
    nomatch> {find}Try [Thursday](day), then. {policy}Do you refund if the weather turns?
    offer> {thank}Most helpful.

    open> {find:trips}[puffins](trip=Puffin Stack)
    offer> {ask}[dogs](dogs request)?
    offer> {find:markets}[dog friendly](dogs) market

    open> {chat}hen do, 9 of us, pray for me {find:saunas}need a sauna that fits [9](seats fits) with a [cold dip](plunge) {find:trips}and a [speedboat](craft=RIB) for max [30](price at_most) each
    list> {find:saunas}the sauna has to be [friday](day) {find:trips}boat [saturday](day)
    list> {ask:saunas}can we [take prosecco in](@text request)
    offer> {policy}do you do group discounts

    open> {find:markets}whats on [wednesday](day) market wise {ask}and [when does it open](opens request)
    offer> {find:saunas}and somewhere to get a sweat on after, [same part of the island](area same) [same day](day same)
    offer> {find}[cheaper](price less)?
    nomatch> {find}ok any [area](area dontcare)
    offer> {pick}that'll do

    open> {find:saunas}[wood fired](heat=wood)
    list> {compare}[barrel](sauna=The Barrel) or [selkie](sauna), which is [bigger](seats highest)
    offer> {find:trips}forget saunas for a sec, what boats leave after [2pm](departs above)
    list> {describe}tell me about the [second](@position)
    offer> {ask:saunas}back to the [selkie](sauna), [wheres](area request) that

    open> {find:trips}[cheapest](price lowest) boat {find:saunas}and [cheapest](price lowest) sauna
    list> {ask:trips}[how long](hrs request) is the trip {ask:saunas}and does the sauna have an [ice bath](plunge request)

    open> {find:markets}[books](sells)
    offer> {find}[indoor](indoor) [sunday](day)
    nomatch> {ask}what [days](day options) are there markets then

    open> {find:trips}We're off the cruise ship [Tuesday](day) and need something under [2 hours](hrs below). {policy}How far is your office from the dock?
    offer> {find:markets}Is there a [handmade goods](sells=crafts) market [that same day](day same)? {ask}[How many vendors](stalls request)?
    offer> {start:tickets}Let's reserve the boat. [Two](people) adults, [June 17](date).
    ask:name> {find:saunas}Oh, and is there a sauna in [Old Town](area)?
    offer> {resume}Okay, back to the tickets
    ask:name> {fill}[Walt Hendricks](name), [+1 503 555 0177](phone)
    confirm> {yes}Looks good

    open> {find:saunas}saunas
    ask:area> {find}[north end](area=North Haven)
    offer> {find:trips}and trips from [there](area same)
    list> {find}[morning](departs)

    open> {find:markets}[fruit n veg](sells=produce) on [sat](day=Saturday) {find:markets}and a [flea](sells=antiques) market on [sun](day=Sunday)
    list> {ask}are either in [kirk bay](area request)

    open> {find:trips}something where we'd [see dolphins](@text), not the [RIB](craft not) {chat}my back's gone {ask}and does it [have a loo](@text request)
    offer> {find:saunas}would a sauna be about the [same money](price same)? show me one
    offer> {policy}do I need to bring a towel

    open> {count:markets}how many markets in [old town](area) {count:saunas}and how many saunas in [westsands](area)
    list> {list:markets}list the markets
    list> {find:trips}now boats, [monday](day) or [tuesday](day or)

    open> {find:trips}[kirk bay](area) boats
    list> {find}under [20](price below)
    offer> {find:saunas}[same place](area same), sauna
    offer> {other}another
    offer> {bye}k bye

    open> {chat}Raining AGAIN. {find:markets}Any market [with a roof](indoor) on [Thursday](day), {find:saunas}or failing that a sauna for [four](seats fits) in [North Haven](area)? {policy}And what time do you close today?
    list> {describe:saunas}More on the sauna please
    offer> {ask}Are [children allowed](@text request)?

    open> {find:trips}[sunset sail](trip) [friday](day)
    offer> {start:tickets}book
    ask:people> {fill}[2](people) {policy}can we pay on the boat
    ask:phone> {fill}[07700 900633](phone)
    confirm> {yes}yes
    done> {find:saunas}sauna the [same day](day same) anywhere? {ask}[how much](price request) would it be

    open> {find:saunas}I search a sauna [with real fire](heat=wood) in [Westsands](area) for [Monday](day), {find:trips}and for my husband a boat [to catch fish](trip=Mackerel Run) on [Wednesday](day)
    list> {find:trips}no sorry, his boat also [Monday](day)
    nomatch> {find}then the [day](day dontcare) is equal for him
    offer> {ask}[From where](area request) it goes?
    offer> {find:saunas}Put my sauna in this [same village](area same)

    open> {find:markets}market
    ask:day> {find}[weds](day=Wednesday)
    offer> {find}[biggest](stalls highest) one {policy}and wheres the nearest cashpoint

    open> {find:saunas}[infrared](heat=?) sauna
    nomatch> {find:trips}meh. [hovercraft](craft=?)?
    nomatch> {ask}what [kinds of boat](craft options) then

    open> {find:trips}boat between [£20](price at_least) and [£35](price at_most) leaving before [11](departs below), {find:saunas}sauna no more than [a tenner](price at_most), {find:markets}and a [craft](sells=crafts) market
    list> {find:markets}market needs to be [westsands](area)
    offer> {find:trips}boat from the [same bit](area same) if poss
    offer> {recap}what have i asked for so far

    open> {ask:saunas}[driftwood](sauna) [price](price request)
    offer> {ask:markets}[quayside](market) [opening time](opens request)
    offer> {ask:trips}[cave dash](trip) [days](day request)

    open> {find:trips}which trips take [a labrador](dogs) {policy}and are dogs allowed on the beaches in July
    list> {pick}[Seal Circuit](trip) sounds right
    propose> {no}not yet, {find:markets}first find me a market in the [same area](area same) that'll [let him in](dogs) too
    offer> {find}one that opens [earlier](opens less)

    open> {find:saunas}[plunge pool](plunge) [saturday](day)
    list> {find}[old town](area)
    offer> {find:markets}what about markets, [same day](day same) but in [kirk bay](area)
    offer> {find:saunas}sorry saunas again. anything [roomier](seats more)

    open> {change_mine:trips}can my seal trip go to [the 20th](date) {find:saunas}and is there a sauna open [tuesdays](day=Tuesday)

    open> {find:trips}[longest](hrs highest) trip
    offer> {ask}is [lunch provided](@text request) {find:markets}if not wheres a [food](sells=produce) market the [same day](day same)

    open> {find:markets}[north haven](area) markets
    nomatch> {find:saunas}saunas then
    offer> {ask}[electric](heat request)? {policy}do u sell gift vouchers

    open> {find:trips}me and the kids want the [lighthouse](trip=Lighthouse Landing) on [thurs](day=Thursday) {find:saunas}while their dad does a sauna in [kirk bay](area), around [£12](price around)
    list> {ask:trips}are there [many steps](@text request) at the lighthouse
    offer> {start:tickets}book us on, [4](people) of us
    ask:date> {fill}[this thursday](date)
    confirm> {no}no {fill}[5](people), {chat}nana's coming

    open> {find:trips}[rib](craft) [sunday](day) [afternoon](departs)
    offer> {find:saunas}and a warm up afterwards in the [same harbour](area same), sauna i mean
    offer> {why_this}why that one
    offer> {restart}scrap all that {find:markets}[vintage](sells=antiques) markets

    open> {policy}is there left luggage {find:saunas}and a [two](seats fits) person sauna [near the ferry](@text)
    offer> {ask}[what days](day request)
    offer> {find:trips}boat on the [same day](day same), [short](hrs lowest) as possible
    offer> {thank}ace thanks

    open> {find:saunas}[cheap](price lowest) sauna
    offer> {find:trips}[yacht](craft)
    offer> {find:markets}[crafts](sells) [tuesday](day)

    open> {find:markets}Markets anywhere but [Old Town](area not), {find:trips}and boats any day except [Sunday](day not), please.
    list> {ask:trips}What do [fares](price range) run from and to?
    list> {find:markets}And of the markets, only those with over [30](stalls above) stalls.
    offer> {ask}Is there [parking](@text request) at it? {policy}Can I hire a bike from you?

    open> {find:trips}[seals](trip=Seal Circuit) [monday](day) {ask}[cost](price request)?
    offer> {find:saunas}[ember hut](sauna) [same day](day same)?
    nomatch> {find}[tuesday](day)
    offer> {human}can i just ring someone

    open> {find:saunas}sauna in [old town](area) [thursday](day) for [6](seats fits), {find:markets}[book](sells=books) market in [north haven](area) [friday](day)
    list> {find:markets}or do the market the [same day](day same) as the sauna
    offer> {ask}[how many stalls](stalls request) {policy}and do the buses run late
    offer> {find:trips}trips
    list> {find}[launch](craft) only

    open> {find:trips}[caves](trip=Cave Dash) [saturday](day) {ask}and will we [get soaked](@text request)
    offer> {find:markets}somewhere to buy [local cheese](sells=produce) in the [same area](area same)
    offer> {find}opening before [9](opens below)
    nomatch> {find}never mind the [time](opens forget)
    offer> {find:saunas}[electric](heat) sauna, [same day](day same)

    open> {find:markets}[antiques](sells)?
    offer> {ask}[day](day request)?
    offer> {find:saunas}[westsands](area) sauna [cheap](price lowest)
    offer> {policy}swimsuits required?

    open> {find:trips}Could you find us a [sailboat](craft=yacht) on [Sunday](day) for about [£40](price around), {find:saunas}and a [log fired](heat=wood) sauna on [Monday](day) for about [£20](price around)? {policy}Do you take American Express?
    list> {ask:trips}[Where does the boat leave from](area request)?
    offer> {find:saunas}We'd like the sauna in that [same area](area same).
    offer> {start:tickets}Please book the sail for [two](people).

    open> {find:saunas}[kirk bay](area) [ice bath](plunge)
    offer> {find:markets}[that area](area same) got a market? {ask}[dogs allowed](dogs request) in it?
    offer> {find:trips}[tuesday](day) boats

larkin_county_parks:
  tables:
    shelters:
      noun: picnic shelter
      columns:
        shelter: [Cottonwood, Heron Point, Big Oak, Lakeview, Miller Grove, Sycamore]
        area: [Northside, Downtown, Eastlake, River Bend]
        day: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        fee: 25..220 ${}
        cap: 12..200
        amen: {several: [grill, outlets, restrooms, playground]}
        ada: yes/no
        notes: text
    pools:
      noun: pool
      columns:
        pool: [Garfield, Splash Cove, Memorial, Tri-Park, Dunbar]
        area: [Northside, Downtown, Eastlake, River Bend]
        day: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        fee: 2..14 ${}
        setting: [indoor, outdoor]
        lanes: 0..10
        closes: time
        slide: yes/no
        ada: yes/no
    dropoffs:
      noun: drop-off site
      columns:
        site: [Depot Street, Fairgrounds, Route 9 Yard, Kessler Lot]
        area: [Northside, Downtown, Eastlake, River Bend]
        day: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        fee: 0..30 ${}
        takes: {several: [yard waste, paint, electronics, tires, mattresses]}
        closes: time
        id_req: yes/no
        ph: phone
  forms:
    reserve:
      about: reserve a picnic shelter
      slots: {shelter: shelters, date: date, from: time, guests: integer, name: name, email: email}
  meanings: |
    area=Downtown: city center; middle of town; central
    area=Northside: north end; up north
    area=Eastlake: east side; over by the lake
    area=River Bend: by the river; riverside
    amen=grill: barbecue; BBQ pit; somewhere to cook burgers
    amen=outlets: power; electric hookup; plugs
    amen=restrooms: bathrooms; toilets
    amen=playground: swings; jungle gym
    amen=?: wifi; fire pit
    setting=indoor: covered; inside
    setting=outdoor: open air; lido
    takes=yard waste: leaves; branches; grass clippings
    takes=electronics: old TV; e-waste; dead printer
    takes=paint: leftover latex; stain cans
    takes=mattresses: old bed; box spring
    takes=?: asbestos; concrete
    ada: wheelchair accessible; step free
    slide: waterslide; flume
    id_req: proof of residence; need a license
    cap: headcount; how many it holds
    fee: admission; charge
  conversations: |
    open> {find:shelters}need a pavilion for [40](cap fits) on [saturday](day) in [eastlake](area) {find:pools}and a pool with a [waterslide](slide) thats open [sunday](day)
    list> {find:pools}can the pool be in the [same area](area same) as the shelter
    offer> {ask}[how much to get in](fee request) {policy}and are floaties allowed
    offer> {start:reserve}ok reserve the shelter for [july 12](date)
    ask:from> {fill}[11am](from)
    ask:name> {fill}[Tasha Greene](name) [tgreene@example.com](email)
    confirm> {yes}yes maam

    open> {find:dropoffs}[paint](takes)
    list> {find}[northside](area) [saturday](day)
    offer> {ask}[closing time](closes request)
    offer> {find:pools}pool [same day](day same)

    open> {chat}Cleaning out my late mother's house and it's a lot. {find:dropoffs}Where can I take [an old TV](takes=electronics) on [Friday](day), {find:dropoffs}and where can I take [a box spring](takes=mattresses) on [Saturday](day)?
    list> {ask}Does the [first](@position) one [check residency](id_req request)? {chat}I live out of state.
    offer> {policy}Does the county do bulk pickup?

    open> {find:pools}[indoor](setting) pool
    list> {find}[downtown](area)
    offer> {ask}[lanes](lanes request)?
    offer> {find}open [later](closes more)

    open> {find:shelters}Family reunion, about [120](cap fits) people, need [power](amen=outlets) and [bathrooms](amen=restrooms). {policy}Is alcohol permitted in the parks?
    offer> {find:pools}Is there swimming in that [same part of town](area same) for under [$5](fee below)?
    offer> {find:dropoffs}And a dump site in the [same area](area same) that's open [Monday](day), for after.
    offer> {ask:shelters}Going back to the shelter, is it [wheelchair friendly](ada request)?

    open> {find:shelters}shelters [river bend](area)
    list> {find}w/ [bbq](amen=grill)
    offer> {find:pools}pools [there](area same)?
    nomatch> {find}ok [anywhere](area dontcare)

    open> {find:pools}[cheapest](fee lowest) [outdoor](setting) pool {find:shelters}and the [biggest](cap highest) shelter you have {policy}also do seniors get a discount
    list> {ask:shelters}whats the shelter [run](fee request)
    offer> {find}something [less pricey](fee less)

    open> {find:dropoffs}[tires](takes) [tuesday](day)
    nomatch> {ask}what [days](day options) can i
    list> {find}[thurs](day=Thursday) {ask}and whats their [number](ph request)

    open> {greet}Hello, {chat}we've just moved here from Leeds. {find:pools}I'm after an [open air](setting=outdoor) pool on the [north end](area=Northside), {find:dropoffs}and a tip that takes [hedge cuttings](takes=yard waste) on a [Sunday](day).
    list> {find:dropoffs}Could the tip be in the [same neighbourhood](area same)?
    offer> {ask}Is there a [charge](fee request)? {policy}And how do I get a residents' card?
    offer> {thank}Brilliant, cheers.

    open> {ask:pools}[garfield](pool) [hours](closes request)
    offer> {ask:shelters}[big oak](shelter) [capacity](cap request)
    offer> {find:dropoffs}[ewaste](takes=electronics)

    open> {find:shelters}5 yr olds bday, somewhere next to [swings](amen=playground), [60 bucks](fee at_most) tops {ask}and is it [shady](@text request)
    offer> {find:pools}if it rains whats an [inside](setting=indoor) pool on the [same side of town](area same)
    offer> {ask}does it have a [slide](slide request)
    offer> {start:reserve}ill risk the shelter. [may 3](date), [18](guests) kids
    ask:from> {policy}do i get my money back if it storms
    ask:from> {fill}[1](from)
    ask:email> {fill}[marisol.v@example.com](email)

    open> {find:pools}swimming [wednesday](day)
    list> {find}[accessible](ada)
    offer> {find:shelters}[accessible](ada) shelter too, [same day](day same)
    offer> {other}next

    open> {count:pools}how many pools are open past [7pm](closes above) {count:dropoffs}and how many dumps take [paint](takes)
    list> {list:pools}show the pools
    list> {compare}[dunbar](pool) vs [memorial](pool) who has [more lanes](lanes highest)

    open> {find:dropoffs}[concrete](takes=?)
    nomatch> {policy}so who do i call for that

    open> {find:shelters}Our church needs a shelter [Downtown](area) on [Sunday](day) for [75](cap fits), {find:pools}and the youth group wants a pool in [River Bend](area) on [Friday](day) that stays open until at least [8](closes at_least).
    list> {find:shelters}Change the shelter to [Northside](area).
    offer> {find:pools}[Same area](area same) for the pool, then.
    nomatch> {find}Drop the [closing time](closes forget).
    offer> {policy}Do nonprofits pay full price?

    open> {find:dropoffs}dump
    ask:takes> {find}[leaves](takes=yard waste) n stuff
    ask:area> {find}[whichever](@asked dontcare)
    offer> {find}[cheapest](fee lowest) {ask}do i [need id](id_req request)

    open> {find:pools}[most lanes](lanes highest) [monday](day)
    offer> {find:shelters}unrelated, picnic spot with a [fire pit](amen=?)?
    nomatch> {ask}what [amenities](amen options) do they come with
    list> {find}[grill](amen) then

    open> {mine:shelters}is my shelter confirmed, [R-88213](@reference) {find:pools}and whats a pool open [saturday](day) in [eastlake](area)
    offer> {ask:pools}[when do they close](closes request)

    open> {find:dropoffs}got a truckload of [branches](takes=yard waste) for [saturday](day) {find:pools}and promised the kids a [slide](slide) after, someplace [by the river](area=River Bend)
    list> {find:dropoffs}put the dump run in the [same area](area same) so im not driving all over
    offer> {ask}[how late](closes request) {policy}and are yall open memorial day
    offer> {thank}thx

    open> {find:shelters}[lakeview](shelter) [friday](day)
    offer> {similar}like that but [bigger](cap more)
    offer> {start:reserve}reserve it
    ask:date> {find:pools}wait is there a pool in the [same area](area same) first
    offer> {resume}ok good continue
    ask:date> {fill}[aug 8](date) at [noon](from)
    ask:guests> {fill}like [55](guests)
    confirm> {yes}correct
    done> {find:dropoffs}[mattress](takes=mattresses) disposal?

    open> {find:pools}pools
    list> {find:shelters}no sorry i meant shelters
    list> {find}under [$50](fee below) [eastlake](area)

    open> {find:pools}Which pools aren't [outdoors](setting=outdoor not)? {ask}And what's the [average admission](fee average)?
    list> {find:shelters}Now shelters: not [Downtown](area not), between [$40](fee at_least) and [$100](fee at_most).
    list> {describe}Details on the [last](@position) one.
    offer> {find:pools}Pools open the [same days](day same)?

    open> {find:dropoffs}[downtown](area) recycling
    offer> {ask}they take [tires](takes request)? {find:shelters}also need a gazebo thing [thursday](day) for [15](cap fits)
    offer> {ask:shelters}[outlets](amen request)?

    open> {chat}company picnic got dumped on me {find:shelters}top [3](@top) [largest](cap highest) shelters {policy}and can we bring a bounce house
    list> {pick}[Sycamore](shelter) i guess
    propose> {no}not yet gotta ask my boss
    offer> {find:pools}any pool for around [$6](fee around) in the [same district](area same) {ask}and is it [outdoors](setting=outdoor request)

    open> {find:pools}[splash cove](pool)
    offer> {ask}open [tuesday](day request)?
    offer> {find:dropoffs}[same day](day same), [paint](takes) drop off
    offer> {find}one with [no ID needed](id_req not)

    open> {find:shelters}necesito, sorry, I need shelter for [30](cap fits) person [Sunday](day) with [place for cook meat](amen=grill) {find:pools}and pool [Saturday](day), less of [4 dollars](fee below)
    list> {ask:shelters}the shelter is [in which zone](area request)?
    offer> {find:pools}pool in [same zone](area same) please
    offer> {policy}I can pay cash?

    open> {find:shelters}[restrooms](amen) [playground](amen)
    list> {find}[northside](area)
    offer> {find:dropoffs}dropoff sites
    list> {find}open after [5](closes above)

    open> {policy}when does pool season start {find:pools}and which ones are [on the east side](area=Eastlake)
    list> {find:shelters}shelters in the [same spot](area same), {find:dropoffs}and an [electronics](takes) site [downtown](area)
    list> {restart}ugh too much, start over
    open> {find:pools}just a [cheap](fee lowest) pool

    open> {cancel_mine:shelters}cancel our Cottonwood reservation, {chat}forecast is awful {find:pools}and find me an [indoor](setting) pool for [Saturday](day)
    offer> {ask}[fee](fee request)? {policy}can we bring a cooler
    offer> {bye}ok bye

    open> {find:dropoffs}[fairgrounds](site) [wednesday](day) {ask}[what do they accept](takes request)
    offer> {find:shelters}is there a shelter for the [same price](fee same) lol
    nomatch> {find}[cheapest](fee lowest) then
    offer> {ask}[where](area request)

    open> {find:pools}pool [thursday](day) [northside](area), {find:shelters}shelter [friday](day) [downtown](area)
    list> {find:shelters}shelter needs [plugs](amen=outlets) {chat}crockpots
    offer> {ask}[how many does it hold](cap request) {policy}and can we drive up to unload
    offer> {find:pools}switch the pool to the [same day](day same)
    offer> {ask}[indoor](setting request)?

    open> {find:dropoffs}[yard waste](takes) [sunday](day)
    offer> {find}one [downtown](area)
    nomatch> {find:pools}whatever. pools [eastlake](area)
    list> {find}[slide](slide)
    offer> {ask}is there a [height limit](@text request)

    open> {find:shelters}I'd like a [step free](ada) shelter for [25](cap fits) in [River Bend](area). {ask}Does it have [toilets](amen=restrooms request)? {policy}And how far ahead can I book?
    offer> {find:dropoffs}Separately, a site for [leftover latex](takes=paint) in the [same area](area same), under [$10](fee below).
    offer> {ask}[Which days](day request)?
    offer> {start:reserve}Thank you, now reserve that shelter for [September 20](date).
    ask:from> {fill}[10:30](from)

    open> {find:shelters}[cheapest](fee lowest) shelter
    offer> {find:pools}[outdoor](setting) [saturday](day)
    list> {find}[same neighborhood](area same) as the shelter
    offer> {other}any others

    open> {find:dropoffs}4 [tires](takes) to dump [monday](day) on the [north end](area=Northside) {find:dropoffs}and my dad has a [dead printer](takes=electronics) for [wednesday](day) in [river bend](area)
    list> {ask}[cost](fee request) for the [first](@position)
    offer> {policy}can i drop off for somebody else
    offer> {find:pools}swim after, [same day](day same)?

    open> {find:pools}[memorial](pool) [friday](day) {policy}do you have lockers
    offer> {find:shelters}picnic [that day](day same) for [12](cap fits)
    list> {find}[grill](amen)
    offer> {pick}perfect that one

clearwater_skin:
  tables:
    treatments:
      noun: treatment
      columns:
        service: [mole check, acne review, peel, laser, microneedling, wart removal, patch test]
        branch: [Harbourside, Clifton, Bath]
        price: 20..340 £{}
        mins: 10..90 {} min
        body_part: {several: [face, back, hands, legs]}
        downtime_d: 0..7 {} days
        numbing: yes/no
        info: text
    openings:
      noun: appointment
      columns:
        who: [Dr Rao, Dr Whitlock, Nurse Bea, Tomasz, Dr Adeyemi]
        service: [mole check, acne review, peel, laser, microneedling, wart removal, patch test]
        day: date
        time: time
        branch: [Harbourside, Clifton, Bath]
        mode: [in person, video]
        price: 20..340 £{}
        new_pts: yes/no
  forms:
    book:
      about: book an appointment
      slots: {who: openings, day: date, time: time, name: name, dob: date, phone: phone}
  meanings: |
    service=mole check: freckle that's changed; skin cancer screening; mole mapping
    service=acne review: spots; breakouts; zits
    service=peel: glycolic; acid resurfacing; chemical exfoliation
    service=laser: IPL; zapping hair; light treatment
    service=microneedling: dermapen; collagen induction; the tiny needles
    service=wart removal: verruca; freezing a wart off; cryo
    service=patch test: allergy test; sensitivity check
    service=?: botox; lip filler; tattoo
    branch=Harbourside: by the docks; waterfront
    branch=?: Cardiff; Swindon
    body_part=face: cheeks; forehead; chin
    body_part=legs: shins; thighs
    body_part=hands: fingers; knuckles
    mode=video: online; Zoom; remote
    mode=in person: face to face; at the clinic
    downtime_d: recovery; healing time
    numbing: anaesthetic cream; pain relief
    new_pts: first timers; not registered yet
    who: clinician; practitioner
    mins: length; how long it takes
  conversations: |
    open> {find:openings}any [mole check](service) appointments [thursday](day) [morning](time)
    list> {find}with [dr rao](who)
    offer> {ask}[how much](price request) {policy}and do you take bupa
    offer> {start:book}book it
    ask:name> {fill}[Helen Strand](name)
    ask:dob> {fill}[4/11/1968](dob)
    confirm> {yes}yes thanks
    done> {find:openings}anything for my son's [spots](service=acne review) the [same day](day same)

    open> {find:openings}[laser](service) [friday](day)
    list> {find}[afternoon](time)
    offer> {find}[later](time more)
    offer> {ask:treatments}do they [numb you](numbing request) for [laser](service)

    open> {greet}Hi, {find:openings}I need a [patch test](service) on [Monday](day) before [10](time below) {find:openings}and a [peel](service) on [Saturday](day) [afternoon](time). {policy}Is there parking?
    list> {find}Could the peel be at the [same branch](branch same)?
    offer> {ask}[Who's](who request) that with?
    offer> {ask:treatments}And what's the [recovery](downtime_d request) like after a [peel](service)?

    open> {find:treatments}what do you do for [scars](@text) on the [cheeks](body_part=face) under [£200](price below) {find:openings}and is [nurse bea](who) free [tomorrow](day)
    list> {describe:treatments}tell me about [microneedling](service)
    offer> {find:openings}slots for the [same treatment](service same) [next tuesday](day) [evening](time)?
    nomatch> {find}any [time](time dontcare) then
    offer> {start:book}ok ill take it

    open> {find:openings}[verruca](service=wart removal)
    list> {find}[bath](branch)
    list> {find}[soonest](day lowest)
    offer> {ask}[time](time request)?

    open> {chat}I've a thing on my shoulder that my wife doesn't like the look of. {find:openings}Could someone [look at a mole](service=mole check) [this week](day), preferably after [4pm](time above)? {ask}And would it be [face to face](mode=in person request)?
    offer> {find}I would rather not see [Dr Whitlock](who not).
    offer> {policy}Do I need a letter from my GP?
    offer> {start:book}Very well, put me down. [Gerald Munn](name).
    ask:phone> {fill}[0117 496 0533](phone)

    open> {find:openings}[tomasz](who) [saturday](day)
    nomatch> {ask}[what days](day options) is he in
    list> {find}[wed](day) [lunchtime](time)

    open> {find:treatments}[cheapest](price lowest) treatment at [clifton](branch) {find:openings}and the [earliest](time lowest) appointment at [harbourside](branch) on [the 14th](day)
    list> {ask:treatments}[how long](mins request) does the treatment take
    offer> {find:openings}can i get that in at the [same clinic](branch same) on [friday](day) [am](time)

    open> {find:openings}[zoom](mode=video) [acne](service=acne review) appt
    list> {find}[evening](time)?
    nomatch> {find}[tmrw](day) after [6](time above)
    offer> {ask}do they see [new patients](new_pts request) {policy}and can they prescribe over video

    open> {find:openings}My daughter and I want to come together. [Microneedling](service) for me [Friday](day) around [2](time around), {find:openings}and an [acne review](service) for her around [3](time around) the [same day](day same).
    list> {find}Both in [Bath](branch).
    list> {pick}The [first](@position) one works.
    propose> {yes}Yes please
    ask:name> {fill}[Carla Jimenez](name), born [March 2 1979](dob)

    open> {find:treatments}[botox](service=?)
    nomatch> {list}what do you do then
    list> {find}[legs](body_part)
    offer> {find:openings}availability?

    open> {find:openings}appointments [today](day)
    list> {count}how many are in the [afternoon](time)
    list> {pick}the [3.15](time)
    propose> {no}wait {ask}[which branch](branch request) is that

    open> {change_mine:openings}need to move my peel to [thursday](day) {find:openings}also has [dr adeyemi](who) got a [mole check](service) on [the 21st](day)
    offer> {find}[earlier](time less) in the day?
    offer> {thank}great ta

    open> {find:treatments}something with [no time off work](downtime_d lowest) for [dull skin](@text) {policy}and do you do payment plans
    offer> {ask}[cost](price request)
    offer> {find:openings}when could i have it, [mornings](time) only, {chat}i do school pickup
    list> {find}not [monday](day not)
    list> {compare}is the [first](@position) or [second](@position) [cheaper](price lowest)

    open> {find:openings}[peel](service) [clifton](branch) [tuesday](day)
    offer> {find}[same time](time same) on [wednesday](day)?
    offer> {find}[same person](who same) but at [harbourside](branch)
    nomatch> {undo}go back

    open> {ask:treatments}[laser](service) [price](price request)
    offer> {find:openings}[next available](day lowest)
    offer> {start:book}book

    open> {find:openings}hiya got owt for [freezing a wart](service=wart removal) [friday](day) between [12](time at_least) and [2](time at_most) {ask:treatments}and does it [hurt](@text request)
    offer> {find:openings}owt with [bea](who=Nurse Bea) instead {chat}she did me last one
    offer> {start:book}aye that one
    ask:dob> {why}what do you want that for
    ask:dob> {fill}[9 jan 91](dob)
    confirm> {no}no {fill}i said [half 12](time)

    open> {find:treatments}Which treatments are done in [Bath](branch) and take under [30 minutes](mins below)?
    list> {find:openings}And what openings do you have at that [same location](branch same) on [Monday](day) [evening](time)?
    list> {find}Only ones open to [first timers](new_pts). {policy}What's your cancellation policy?
    offer> {unsure}Let me check my calendar.

    open> {find:openings}[dr whitlock](who)
    list> {find}[video](mode)
    offer> {other}any other

    open> {find:openings}[allergy test](service=patch test) [tomorrow](day) [first thing](time lowest) {find:treatments}and a treatment for [sun spots](@text) on my [hands](body_part), [150](price at_most) max
    list> {ask:treatments}[how many days to heal](downtime_d request)
    offer> {find:openings}ok and an appointment for it [next week](day) with the [same doctor](who same)

    open> {find:openings}[saturday](day) [morning](time)
    ask:service> {find}[ipl](service=laser)
    offer> {ask}is that at [clifton](branch request) {policy}should i shave before

    open> {mine:openings}when is my appointment again {find:treatments}and do you do anything for the [back](body_part)
    list> {find:treatments}with [numbing cream](numbing)
    offer> {find:openings}could that go on the [same day](day same) as mine

    open> {chat}wedding is 6 sept and my chin has chosen violence {find:openings}who can see me about [breakouts](service=acne review) before [20 august](day below), [evenings](time) ideally
    list> {find}under [£80](price below)
    offer> {ask}[where](branch request) {ask}and [who](who request)
    offer> {start:book}yes grab it, [Nia Pritchard](name) [07700 900728](phone)
    confirm> {yes}yesss

    open> {find:openings}openings
    ask:service> {ask:treatments}what [services](service options) are there
    list> {find:openings}[mole mapping](service=mole check), [harbourside](branch) or [clifton](branch or)
    ask:day> {find}[any day](@asked dontcare) but [late afternoon](time)

    open> {find:openings}I would like appointment for [the small needles](service=microneedling) in [Thursday](day) at [17:00](time). {policy}Somebody speaks Polish there?
    nomatch> {find}And [Friday](day), [same hour](time same)?
    offer> {find:treatments}Exists some treatment [less expensive](price less) for [face](body_part)?
    offer> {find:openings}Good, for this one, [Friday](day) [morning](time)

    open> {find:treatments}treatments [bath](branch)
    list> {find:openings}slots [same place](branch same)
    list> {find}[last one of the day](time highest)
    offer> {bye}ill ring later bye

    open> {cancel_mine:openings}cancel tuesday, ref [CS4471](@reference), {find:openings}and show me [laser](service) on [thurs](day) [pm](time) instead
    list> {reject}not the [first](@position) one
    offer> {pick}fine

    open> {find:openings}[rao](who=Dr Rao) [monday](day) [morning](time) for me {find:openings}and [adeyemi](who=Dr Adeyemi) [wednesday](day) [afternoon](time) for my husband
    list> {ask}what do the two [come to](price total)
    list> {policy}can we pay on the day

    open> {find:treatments}[quickest](mins lowest) [face](body_part) thing {ask}and can i [wear makeup after](@text request)
    offer> {find:openings}[today](day) [1pm](time)?
    nomatch> {help}what can you actually do

    open> {find:openings}[microneedling](service) [monday](day) [evening](time)
    nomatch> {find}[tuesday](day) [evening](time)
    offer> {ask}[who with](who request) {ask:treatments}and will i be [red after](@text request)
    offer> {find:openings}[same day](day same) but [bath](branch)
    offer> {start:book}that one pls

    open> {find:treatments}[warts](service=wart removal)
    offer> {ask}[duration](mins request)
    offer> {find:openings}[friday](day) [am](time) slots
    list> {find}[nurse bea](who)

    open> {find:openings}Is there a [skin cancer screening](service=mole check) on [Wednesday](day) [afternoon](time) at the [waterfront](branch=Harbourside) clinic? {policy}And is the building wheelchair accessible?
    list> {find}No earlier than [2:30](time at_least), please.
    offer> {find:treatments}What other treatments does that [same branch](branch same) offer for under [£100](price below)?
    list> {ask}Does the [second](@position) use [anaesthetic](numbing request)?
    offer> {find:openings}Could I have it straight afterwards, [same day](day same)?

    open> {find:openings}[peel](service) [sat](day)
    list> {find}[cheapest](price lowest)
    offer> {policy}deposit?

    open> {find:openings}[online](mode=video) [acne review](service) [thursday](day) after [5](time above) {find:openings}then [in person](mode) [laser](service) [the 28th](day) in the [morning](time)
    list> {find}laser with [tomasz](who) if hes in
    offer> {ask}[price](price request)? {policy}any student discount
    offer> {start:book}book the laser
    ask:name> {fill}[jas sandhu](name)
    ask:dob> {find:openings}hang on is there one at [11](time) instead
    offer> {resume}yes that, carry on

    open> {find:treatments}treatments for [shins](body_part=legs) at [clifton](branch) {find:openings}and whatever [dr rao](who) has on [friday](day)
    list> {count:openings}how many of hers are before [noon](time below)
    list> {pick}[9.40](time)

    open> {find:openings}[patch test](service)
    ask:day> {find}[day after tomorrow](day), [mid morning](time)
    offer> {ask}[which clinic](branch request)
    offer> {find}[same time](time same), [harbourside](branch)?
    offer> {thank}lovely thank you

gasket_brothers_auto:
  tables:
    shops:
      noun: location
      columns:
        shop: [Elm Street, Airport Road, Westgate, Mill Plaza, Harbor Ave]
        area: [Midtown, Southfield, Brookdale, The Heights]
        open_days: {several: [weekdays, Saturday, Sunday]}
        bays: 2..12
        stars: 3.1..4.9
        shuttle: yes/no
        ev_cert: yes/no
        tel: phone
    slots:
      noun: opening
      columns:
        tech: [Marco, Dee, Big Jim, Priya, Anton]
        service: [oil change, brakes, alignment, inspection, tire rotation, AC recharge, diagnostic]
        day: date
        time: time
        area: [Midtown, Southfield, Brookdale, The Heights]
        price: 25..420 ${}
        est_min: 20..240 {} min
        wait_ok: yes/no
    loaners:
      noun: loaner
      columns:
        loaner: [Blue Civic, White Corolla, Gray Sienna, Red Bolt, Old Ranger]
        body: [sedan, minivan, hatchback, pickup]
        area: [Midtown, Southfield, Brookdale, The Heights]
        day: date
        price: 0..45 ${}
        seats: 2..8
        pets_ok: yes/no
        remarks: text
  forms:
    appt:
      about: schedule a service
      slots: {tech: slots, day: date, time: time, vehicle: text, name: name, cell: phone}
  meanings: |
    service=oil change: lube job; oil and filter; LOF
    service=brakes: pads and rotors; squeals when I stop; grinding pedal
    service=alignment: pulls to one side; tracking; crooked steering wheel
    service=inspection: state sticker; MOT; emissions test
    service=tire rotation: swap the tyres round; rotate the wheels
    service=AC recharge: blowing warm; aircon regas; freon
    service=diagnostic: check engine light; read the codes; scan
    service=?: bodywork; windshield; detailing
    area=Midtown: center of town; central
    area=The Heights: up the hill; heights
    body=minivan: people carrier; van
    body=pickup: truck; ute
    body=sedan: saloon; four door
    body=?: convertible; motorcycle
    shuttle: ride to work; courtesy bus; lift home
    ev_cert: works on electric cars; Tesla trained
    wait_ok: while I wait; stay in the lobby
    stars: rating; reviews
    tech: mechanic; technician
    est_min: how long it takes; turnaround
  conversations: |
    open> {find:slots}[oil change](service) [saturday](day) [morning](time)
    list> {find}[midtown](area)
    offer> {ask}can i [wait there](wait_ok request) {policy}and do you have wifi
    offer> {start:appt}book it
    ask:vehicle> {fill}[2016 Subaru Outback](vehicle)
    ask:name> {fill}[Greg Lindahl](name) [612-555-0188](cell)
    confirm> {yes}yup

    open> {find:slots}need [brakes](service) done [tuesday](day) in [southfield](area) {find:loaners}and a [minivan](body) loaner for under [$30](price below)
    list> {find:loaners}loaner has to be the [same day](day same) and [same area](area same) obviously
    offer> {ask}[dog ok](pets_ok request)?
    offer> {ask:slots}[how long](est_min request) will the brakes take

    open> {find:slots}[alignment](service)
    ask:day> {find}[thurs](day) [afternoon](time)
    list> {find}[dee](tech)
    offer> {ask}[price](price request)

    open> {greet}Good morning. {chat}I drive a Leaf and the last place wouldn't touch it. {find:shops}Which of your locations [works on electric cars](ev_cert) and opens [Sunday](open_days)? {policy}Do you honor AAA discounts?
    offer> {find:slots}Do you have an [inspection](service) in that [same area](area same) on [the 18th](day), before [noon](time below)?
    offer> {find:loaners}And a car to borrow the [same day](day same).
    nomatch> {ask:shops}Does the shop have a [shuttle](shuttle request), then?

    open> {find:slots}[check engine light](service=diagnostic) [today](day)
    nomatch> {find}[tomorrow](day) [first thing](time lowest)
    offer> {policy}is it safe to drive til then {find:loaners}and any loaners in [brookdale](area)

    open> {find:slots}two cars. [oil](service=oil change) for mine [monday](day) at [8](time) {find:slots}and [rotation](service=tire rotation) for my wifes [wednesday](day) after [5](time above)
    list> {find}can hers be with the [same mechanic](tech same)
    nomatch> {find}nvm [who](tech dontcare) does it
    offer> {start:appt}schedule that one
    ask:cell> {fill}[313 555 0164](cell)

    open> {find:loaners}loaner [truck](body=pickup)
    offer> {ask}[where](area request)
    offer> {find:slots}openings [there](area same) [friday](day)
    list> {find}[ac](service=AC recharge)

    open> {find:shops}[best rated](stars highest) shop in [the heights](area) {find:slots}and the [cheapest](price lowest) [inspection](service) in [midtown](area)
    list> {ask:shops}[phone number](tel request) for the shop
    offer> {find:slots}actually do the inspection in the [same neighborhood](area same) as that
    offer> {find}anything [sooner](day less)

    open> {chat}It's 98 degrees and I have a baby. {find:slots}Car's [blowing hot air](service=AC recharge), what've you got [today](day) in the [afternoon](time)? {ask}And [what'll it cost](price request)?
    offer> {start:appt}Take it. [Honda Fit](vehicle), [Amber Cole](name).
    ask:cell> {find:shops}Wait, which shops can [give me a ride home](shuttle)?
    list> {resume}Okay finish the booking
    ask:cell> {fill}[480-555-0131](cell)
    confirm> {yes}Yes

    open> {find:slots}[marco](tech) [friday](day)
    list> {find}[morning](time)
    offer> {find}[earlier](time less)?
    nomatch> {find}[big jim](tech) then

    open> {find:slots}Hello, I'd like to get the [tracking](service=alignment) done [Wednesday](day) [lunchtime](time), {find:loaners}and I'll want a courtesy car, a [saloon](body=sedan) if possible. {policy}Will you accept a UK licence?
    list> {ask:loaners}Is the car [an automatic](@text request)?
    offer> {find:slots}Could we do [Thursday](day) at the [same time](time same) instead?
    offer> {find:loaners}And the car on the [same day](day same), of course.

    open> {find:shops}locations
    list> {find}open [sundays](open_days=Sunday)
    offer> {find:slots}[oil](service=oil change) [same area](area same)
    list> {pick}[10:30](time)

    open> {find:slots}[windshield](service=?)
    nomatch> {ask}what [services](service options) do u do
    list> {find}[inspection](service) [sat](day) {policy}what do i need to bring

    open> {find:slots}it [squeals when i stop](service=brakes), anything [next monday](day) between [9](time at_least) and [11](time at_most) not with [anton](tech not)
    offer> {ask}[whos](tech request) on it {policy}and is there a warranty on pads
    offer> {find:loaners}got a loaner that seats [6](seats fits) in the [same part of town](area same)
    offer> {find}[cheaper](price less)
    nomatch> {chat}guess the kids are walking {start:appt}just book the brakes

    open> {count:slots}how many openings [tomorrow](day) [evening](time) {count:loaners}and how many loaners in [southfield](area)
    list> {list:slots}list the openings
    list> {ask}is the [second](@position) one [while you wait](wait_ok request)

    open> {ask:shops}[westgate](shop) [phone](tel request)
    offer> {find:slots}[rotation](service=tire rotation) [tuesday](day)
    offer> {find:loaners}loaners

    open> {change_mine:slots}push my appointment to [friday](day), conf [GB3092](@reference) {find:loaners}and i'll need a [hatchback](body) that day
    offer> {ask:loaners}[how much](price request) {policy}do i have to refill the tank

    open> {find:slots}My sticker expires Friday so I need an [emissions test](service=inspection) by [Thursday](day at_most), [mornings](time) only, {find:shops}and I want a location with at least [4.5](stars at_least) stars.
    list> {find:slots}Only openings in the [same area](area same) as that location.
    offer> {why_this}Why that one?
    offer> {start:appt}Fine, schedule it.
    ask:vehicle> {fill}[09 Buick LaCrosse](vehicle)
    confirm> {no}No, {fill}make it [9:30](time).

    open> {find:slots}[quickest](est_min lowest) [lube job](service=oil change) [while i wait](wait_ok)
    offer> {find}later on, like after [5:30](time above)
    offer> {thank}sweet thanks

    open> {find:loaners}[pet friendly](pets_ok) loaner [monday](day) {find:slots}[diagnostic](service) [monday](day) [am](time) {find:shops}shop w [shuttle](shuttle) in [brookdale](area)
    list> {describe:shops}more on the shop
    offer> {find:slots}move the diagnostic search to [that area](area same)

    open> {find:slots}[priya](tech)
    list> {find}[brakes](service) [weekend](day)
    nomatch> {find}forget the [day](day forget)
    offer> {ask}[when](day request) is it

    open> {policy}do you do fleet accounts {find:slots}and whats open for an [oil change](service) [early morning](time) on [the 2nd](day)
    list> {find:shops}which location has the [most bays](bays highest) {chat}we have 7 vans
    offer> {find:slots}ok [same area](area same) as that, [same day](day same)
    list> {human}easier if someone calls me

    open> {find:slots}car [pulls to the left](service=alignment), [brookdale](area) or [heights](area=The Heights or), under [120](price below)
    list> {compare}which is [faster](est_min lowest), [first](@position) or [third](@position)
    offer> {find:loaners}[cheapest](price lowest) loaner [same day](day same) {ask}does it have [a car seat](@text request)
    offer> {pick}ok that one

    open> {find:shops}[ev](ev_cert) [midtown](area)
    nomatch> {find}[southfield](area)
    offer> {ask}[rating](stars request)? {ask}open [saturday](open_days request)?
    offer> {find:slots}[sat](day) slots

    open> {mine:slots}is my truck done {find:slots}and can you fit my daughters car in for a [scan](service=diagnostic) [thursday](day) around [3](time around)
    offer> {find:slots}[later](time more), {chat}she has practice
    offer> {start:appt}that works, [kia soul](vehicle)
    ask:name> {stop}actually she says she'll call herself

    open> {find:slots}anything [today](day) in the [evening](time)
    nomatch> {policy}what time do you close
    nomatch> {find}[tomorrow](day) [midday](time), [oil and filter](service=oil change)
    offer> {find:shops}whats the shop in the [same area](area same) called {ask}and [how are the reviews](stars request)

    open> {find:loaners}[convertible](body=?) loaner lol
    nomatch> {find}[sedan](body) [wednesday](day)
    offer> {find:slots}and [pads and rotors](service=brakes) [same day](day same) [same location](area same), [afternoon](time)
    offer> {bye}ill think about it, later

    open> {find:slots}I need [freon](service=AC recharge) in [Southfield](area) on [Friday](day) [morning](time), {find:slots}and my neighbor needs an [inspection](service) in [Midtown](area) on [Saturday](day) [afternoon](time).
    list> {ask}[How much](price request) is the [first](@position)?
    offer> {policy}Is there a referral bonus?

    open> {find:slots}[inspection](service) [wednesday](day) [morning](time) {policy}do you do motorcycles too
    list> {find}[southfield](area)
    offer> {find:shops}does a shop in the [same area](area same) run a [courtesy bus](shuttle)
    offer> {ask}[number](tel request)?
    offer> {start:appt}book the inspection

    open> {find:loaners}[van](body=minivan) [friday](day)
    offer> {ask}[seats](seats request)
    offer> {find:slots}[brakes](service) [same day](day same)
    list> {find}before [10](time below)
    offer> {ask}[mechanic](tech request)?

    open> {chat}Driving to Denver on the 30th. {find:slots}I'd like a [tire rotation](service) on [the 27th](day) in the [afternoon](time) with [Dee](tech), {find:loaners}and a [four door](body=sedan) in [Midtown](area) for no more than [$20](price at_most).
    list> {ask:slots}What's the [turnaround](est_min request) on the rotation?
    offer> {find:loaners}That quick? Then I don't care about the loaner's [body style](body dontcare).
    offer> {policy}Do you top off fluids for free?

    open> {find:slots}[diagnostic](service) [asap](day lowest)
    offer> {ask}[time](time request)
    offer> {find}[evening](time)?
    nomatch> {find}ok [lunchtime](time)
    offer> {start:appt}grab it

    open> {find:shops}shop open [saturday](open_days) in [brookdale](area) {find:slots}and an [alignment](service) [monday](day) in [the heights](area)
    list> {find:slots}hm make the alignment [same area](area same) as the shop
    offer> {ask}[how much](price request) {policy}do you price match
    offer> {find:loaners}loaner [there](area same)?
    offer> {ask}is it [a stick shift](@text request)

    open> {find:slots}[anton](tech) [tomorrow](day)
    list> {find}[oil change](service)
    offer> {find}[same guy](tech same) [thursday](day) [pm](time)
    offer> {pick}good enough

    open> {find:slots}have you an [MOT](service=inspection) on [Tuesday](day) [late morning](time) {ask}and can I [stop in the waiting room](wait_ok request)
    offer> {find:shops}which branches have [4](stars at_least) stars or better
    list> {compare}[Elm Street](shop) or [Mill Plaza](shop), which is [better rated](stars highest)
    offer> {find:slots}MOT in [that area](area same) then, [same day](day same)

    open> {find:slots}[saturday](day) openings
    ask:service> {find}[aircon](service=AC recharge)
    list> {find}[latest](time highest)
    offer> {find:loaners}[hatchback](body) loaner
    offer> {thank}cool thx
