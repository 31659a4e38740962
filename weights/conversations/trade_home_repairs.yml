# A plumbers' co-operative, an electrician's fixed-price list and a gadget repair shop.
plumbers_coop:
  tables:
    plumbers:
      noun: plumber
      columns:
        plumber: [Dave Flood, Marta Kowal, Ian Brook, Sunil Rao, Hope Adeyemi, Gareth Pugh, Will Mason, Carla Reis, Tom Banks, Yusuf Demir]
        trade: [boilers, drains, bathrooms, leaks, radiators, kitchens]
        area: [Headingley, Pudsey, Morley, city centre, Roundhay, Otley]
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        2nd_lang: [Polish, Hindi, Welsh, Portuguese, Turkish]
        callout: 30..95 £{}
        yrs_exp: 2..35 {} years
        gas_reg: yes/no
        ooh: yes/no
        next_free: date
        mob: phone
        bio: text
  forms:
    visit:
      about: book a plumber's visit
      slots: {plumber: plumbers, day: date, arrival: time, address: text, tenant: yes/no, name: name, phone: phone}
  meanings: |
    trade=boilers: combi; pilot light out; heating engineer; Worcester Bosch; flue
    trade=drains: sewer smell; jetting; clogged; manhole overflowing; rodding
    trade=bathrooms: ensuite; wet room; bidet fitting; new shower tray
    trade=leaks: burst pipe; drip; damp patch spreading; weeping joint
    trade=radiators: rads; power flush; thermostatic valves; needs bleeding
    trade=kitchens: dishwasher plumbed in; waste disposal unit; Belfast sink
    trade=?: septic tanks; swimming pools; guttering
    area=city centre: downtown; middle of town; central
    area=?: Wakefield; Harrogate; Bradford
    days=Monday: Mon; start of the working week
    days=Wednesday: Weds; Wednesdays
    days=Saturday: Sat; Saturdays
    days=Sunday: Sun; the day after Saturday
    2nd_lang=Polish: polski; from Poland; Warsaw born
    2nd_lang=Portuguese: Brazilian; from Lisbon
    2nd_lang=Welsh: Cymraeg; language of Wales
    2nd_lang=Turkish: from Ankara; Türkçe
    2nd_lang=?: Somali; French; Cantonese
    callout: fee to turn up; attendance charge; what he charges
    yrs_exp: time in the trade; how seasoned; experience
    gas_reg: Corgi; certified for gas; Gas Safe card
    ooh: 24 hour; night calls; after hours
    next_free: availability; first opening
    mob: contact number; cell
  conversations: |
    open> {find}[water coming through the ceiling](trade=leaks) need someone in [pudsey](area)
    offer> {ask}how [soon can he get here](next_free request)
    offer> {start:visit}fine send him [today](day)
    ask:address> {fill}[14 Cobden Terrace](address) {chat}hurry please
    ask:name> {fill}[joanne pike](name) [07700 900114](phone)
    ask:tenant> {no}no its my house
    confirm> {yes}YES

    open> {greet}Good morning. {chat}We got back from two weeks in Turkey on Sunday night to a freezing house, and my husband has been poking at it ever since with no luck. {find}Could you suggest somebody who can look at a [Vaillant showing a fault code](trade=boilers)?
    offer> {ask}Is she [legally allowed to touch gas](gas_reg request)? {ask}And what do I [pay for her to come out](callout request)?
    offer> {find}Goodness. Anyone [a bit more reasonable](callout less)?
    offer> {pick}He will do nicely.
    propose> {yes}Yes please, {fill}[Thursday](day) if he can.

    open> {find}[loo wont flush away](trade=drains)
    ask:area> {find}right [in town](area=city centre) by the station
    list> {compare}whos [cheaper](callout lowest), [first](@position) or [third](@position)
    offer> {ask}[number](mob request)?

    open> {mine}your man was due at 9 and its now half 11. where is he
    open> {mine}ref is [PL4471](@reference) {chat}ive took a morning off for this
    open> {human}get me someone in the office

    open> {find}my mother only understand [language of Poland](2nd_lang=Polish), she live in [Morley](area), is there plumber for her
    offer> {ask}[which days](days request) she is working
    offer> {start:visit}ok I make appointment for [next tuesday](day) [10 oclock](arrival)
    ask:name> {fill}put my mother, [Halina Wrobel](name)
    ask:phone> {why}why you need telephone
    ask:phone> {fill}ok is [07700 900562](phone)

    open> {policy}do you charge if you cant fix it
    open> {policy}is that with vat {policy}and can i pay by card

    open> {find}im at work all week so it has to be a [sat](days=Saturday) or [sun](days=Sunday or)
    list> {find}nobody with less than [10 years](yrs_exp at_least) behind them
    list> {describe}tell me about the [last](@position) one
    offer> {ask}does he [clean up after himself](@text request)
    offer> {other}hmm who else

    open> {find}anyone but [Dave Flood](plumber not) {chat}he came in March and left the place like a tip
    offer> {why_this}why her
    offer> {find}i want someone whos [been at it longer](yrs_exp more)

    open> {count}how many of you [come out at night](ooh)
    list> {list}names please
    list> {ask}whats the [call out](callout range) from and to

    open> {start:visit}can [Sunil](plumber=Sunil Rao) pop round [friday](day) at [2](arrival), its [8 Lidgett Grove](address)
    ask:tenant> {yes}yeah we rent
    ask:name> {fill}[Femi Oyelaran](name)
    ask:phone> {unsure}hang on new phone dont know it yet
    ask:phone> {fill}[07700 900871](phone)
    confirm> {no}no wait {fill}[monday](day) not [friday](day not)
    confirm> {yes}thats it {thank}cheers

    open> {find}do you have anyone out [Wetherby](area=?) way
    nomatch> {find}forget the [location](area forget) then, just someone for [a new en suite](trade=bathrooms)
    list> {find}preferably [good at tiling too](@text)
    offer> {ask}[how long has he been doing it](yrs_exp request)

    open> {cancel_mine}cancel tomorrow, brother in law sorted it
    done> {policy}i wont get billed will i
    done> {bye}ok ta ra

    open> {find}[rads are cold at the top](trade=radiators) and i cant stretch past [£50](callout at_most)
    ask:area> {find}dont mind [what day](days dontcare)
    ask:area> {find}[headingly](area=Headingley)
    offer> {find}someone else on the [same patch](area same) but [free sooner](next_free less)

    open> {off}whats the score in the leeds game
    open> {help}ok what DO you do

    open> {compare}My neighbour swears by [Ian Brook](plumber) but my sister had [Carla Reis](plumber) and wouldn't hear of anyone else, so could you put the two side by side for me?
    list> {ask}Would Carla [turn out on a Sunday](days=Sunday request)?
    offer> {start:visit}Lovely, let's get her in the diary.
    ask:day> {fill}I've the dentist on the 11th so shall we say [the 12th](day)
    ask:arrival> {policy}Before I say, do they ring when they're on the way?
    ask:arrival> {fill}Then [quarter past ten](arrival) would suit.

    open> {find}[three](@top) [most experienced](yrs_exp highest) you've got
    list> {ask}what [languages](2nd_lang options) do they have between them
    list> {find}the [Brazilian](2nd_lang=Portuguese) speaker

    open> {change_mine}need to push [PL2093](@reference) back to [4pm](arrival) {chat}school run
    confirm> {yes}yep

    open> {find}why has nobody got a [gas safe](gas_reg) engineer in [Otley](area) {chat}this is the 4th firm ive tried
    offer> {ask}can he [do 2am if it goes again](ooh request) {ask}and whats his [mobile](mob request)
    offer> {thank}finally. thanks

    open> {find}need a [washing machine plumbed in by the sink](trade=kitchens)
    ask:days> {find}[whenever](@asked dontcare)
    offer> {find}oh except [wednesdays](days=Wednesday not) im never in
    offer> {recap}what have i told you so far
    offer> {restart}scrap all that {find}who does [unblocking](trade=drains) in [roundhay](area)

    open> {start:visit}i need a plumber out
    ask:plumber> {ask}what does [will mason](plumber) [specialise in](trade request)
    offer> {resume}ok back to the booking {fill}[will](plumber=Will Mason) is fine
    ask:day> {fill}its [flat 3, 61 Town Street](address)
    ask:day> {fill}[tmrw](day)
    ask:arrival> {stop}leave it, landlord just texted hes sending his own

    open> {ask}whats the going [rate](callout average) for your lot
    open> {find}anyone under [40 quid](callout below) who [wont patronise me](@text)
    offer> {ask}is he [insured](@text request)

    open> {chat}Not an emergency, we've lived with it since Christmas. {find}There's a [tap that drips](trade=leaks) and I'd like somebody [happy around a nervous dog](@text), and [free before the 20th](next_free below) if possible.
    nomatch> {find}The [date](next_free dontcare) isn't important really.
    offer> {ask}[Whereabouts is she based](area request)?
    propose> {no}Not just yet, {chat}I'll talk to Malcolm first.

    open> {policy}how long is the work guaranteed {chat}the joint you did in june is wet again
    open> {human}no i want to complain to an actual manager

    open> {find}anyone speak [urdu](2nd_lang=?)
    nomatch> {find}[hindi](2nd_lang) would do at a push
    offer> {repeat}sorry say again
    offer> {ask}does he [do combis](trade=boilers request)

    open> {policy}if i book and it clears by itself can i cancel for free
    open> {start:visit}right book [Hope](plumber=Hope Adeyemi) for [the 6th](day) name of [summer bell](name) {chat}we're the house with 2 red cars
    ask:arrival> {fill}[8.30](arrival)
    ask:address> {fill}oh sorry yes [22 Queens Promenade](address)
    ask:tenant> {yes}its council so yes
    confirm> {yes}all good, {fill}use [07700 900233](phone) tho

    open> {find}who's [cheapest](callout lowest)
    offer> {find}no good, he has to be [on the gas register](gas_reg)
    offer> {undo}actually ignore that last bit
    offer> {ask}has he got [decent reviews](@text request)

    open> {mine}dont cancel anything i just want to check what time i booked
    open> {change_mine}can it be [gareth](plumber=Gareth Pugh) instead, [same day](day same)

    open> {find}hi yeah so im driving the [sink is backing up with brown water](trade=drains) and i need someone [thurs](days=Thursday) around [sixty pounds](callout around) {policy}do you do pensioner discount its for my dad
    list> {pick}[top](@position) one
    propose> {yes}go on
    ask:day> {fill}[this thursday](day) [midday](arrival)
    confirm> {no}thats wrong
    change> {fill}the time, make it [3](arrival)

    open> {off}can you do my tax return
    open> {off}know a good locksmith?

    open> {ask}which [parts of Leeds](area options) do you cover
    open> {find}[pudsey](area), and i dont need the [24hr thing](ooh dontcare)
    list> {find}someone [who explains what theyre doing](@text)
    offer> {other}next
    offer> {ask}does he [bring his own parts](@text request) {policy}or do i have to order them through you

    open> {compare}[tom banks](plumber) v [yusuf](plumber=Yusuf Demir) who can [come first](next_free lowest)
    offer> {start:visit}him then. [wed](day). [Patel](name)
    ask:arrival> {fill}first thing, [8am](arrival)
    confirm> {unsure}erm let me ask the wife
    confirm> {yes}she says ok
    done> {start:visit}also need him at my mums, [same day](day same), [5 Albion Close](address)

    open> {find}I'd rather have somebody [used to Victorian pipework](@text), and it can't be a [Monday](days not) because that's my hospital day.
    offer> {find}I don't mind paying for one who [charges more](callout more) if he's any good.
    offer> {ask}[When's his first gap](next_free request)?
    offer> {thank}You've been very helpful. {bye}Goodbye.

    open> {policy}what time does the office shut
    open> {cancel_mine}[PL8850](@reference) take it off the books {chat}waited 3 hrs last time not doing it again

    open> {find}[no hot water](trade=boilers) 😩 {chat}got a 6 week old baby here
    ask:area> {find}[morley](area)
    offer> {find}thats days away, who can come [earlier](next_free less)
    offer> {policy}is there a priority list for families

    open> {chat}I run a block of 12 flats in Pudsey but this one's for my own place. {find}The [gully outside the back door is overflowing](trade=drains) and I'm in [Roundhay](area).
    offer> {ask}Has he got [one of those cameras](@text request)?
    offer> {find}Try for a [lower fee](callout less), I don't care about [experience](yrs_exp dontcare).
    offer> {start:visit}Right, [Saturday](day) at [nine](arrival), and I'm [Howard Levy](name).
    ask:address> {fill}[The Old Forge, Park Avenue](address), it's the one with the green gate
    ask:tenant> {no}Owner.

    open> {off}how do i get red wine out of carpet
    open> {find}anyone who [does nights](ooh) and [turns up when he says](@text)
    list> {ask}has the [second](@position) one got any [turkish](2nd_lang request)
    offer> {pick}ill go with him
    propose> {no}no ill phone him myself {bye}night

    open> {describe}who is [marta](plumber=Marta Kowal)
    offer> {ask}what does she [speak](2nd_lang request) {ask}and can she [sign off a landlord gas cert](gas_reg request)
    offer> {find}any [women](@text) apart from her
    list> {count}how many is that

    open> {policy}Do I get a proper invoice for the insurance?
    open> {find}Good. I need a [heated towel rail swapped](trade=radiators), between [£35](callout at_least) and [£70](callout at_most).
    offer> {start:visit}Put me down for [14 November](day). {chat}I had Tom in 2019 and he was fine too.
    ask:name> {fill}It's [Mrs Eileen O'Rourke](name), with an apostrophe
    ask:phone> {fill}landline ok? [0113 496 0721](phone)

    open> {chat}i work in morley but thats not where the problem is. {find}house is in [otley](area), [puddle under the stopcock](trade=leaks)
    offer> {ask}[fee](callout request)? {ask}and is he about on [mondays](days=Monday request) {chat}last bloke wanted 120 just to look
    offer> {chat}my wife's Polish and she says thats a rip off even there. {find}find one [not so dear](callout less)
    offer> {start:visit}ok [the 9th](day) {chat}bins are out on the 8th so he'll get parked
    ask:arrival> {chat}i do the school run at 8.45 so {fill}[9.30](arrival)
    ask:name> {fill}[Stuart Lake](name) {chat}you might have me on file from 2020 {policy}do you keep records?

    open> {chat}The boiler is fine, before you ask, it was serviced in September and cost me £90. What's worrying me is the other thing. {find}I want [the bath taken out and a walk-in shower put in](trade=bathrooms) before my hip operation.
    list> {chat}Gareth did my friend Brenda's. {ask}What's the [second](@position) one's [track record in years](yrs_exp request)? {policy}And are estimates free?
    offer> {thank}Thank you, {chat}I'll mull it over at bridge on Wednesday.

    open> {chat}been on hold 40 mins on your landline {mine}has [PL3317](@reference) been assigned {policy}and will i get a text
    open> {change_mine}address should be [9 Ash Road](address) {chat}number 6 is my ex
    done> {chat}third leak since easter, this house is cursed {bye}bye

    open> {chat}tenant rang me at 6am from the Headingley flat, lovely. {count}how many of yours are [corgi](gas_reg) {ask}and what [trades](trade options) do they split into
    list> {chat}Saturday was a write off already. {pick}give me [carla](plumber=Carla Reis)

    open> {list}list everyone who does [boilers](trade)
    offer> {similar}someone as good with a [lower callout](callout less)
    offer> {reject}Not him. {chat}He left my kitchen flooded.
    offer> {similar}the same trade but round [Pudsey](area)

    open> {start:visit}can he come and look at it [tomorrow](day)
    confirm> {ask}what time's he [arriving](arrival request)
    done> {no}no, I'll go and find a bucket

    open> {list}all the plumbers in [Morley](area)
    offer> {reject}I won't have that one back

    open> {similar}someone like [Tom Banks](plumber) but [more experienced](yrs_exp more)

    open> {start:visit}I'm in from [half three](arrival) if he can call
    propose> {no}no, {bye}it's stopped dripping, that's all

    open> {human}there's water everywhere I need a PERSON

    offer> {human}can I speak to him or somebody in the office

sparks_price_list:
  tables:
    jobs:
      noun: job
      columns:
        job: [Extra Socket, Fuse Board Swap, Full Rewire, Car Charger, Safety Check, Downlights, Cooker Point, Smoke Alarms, Shed Supply, Extractor Fan, Floodlight]
        cat: [lighting, power, testing, security, ventilation]
        room: [kitchen, bathroom, garden, garage, bedroom, loft]
        prop_type: {several: [house, flat, shop, office, caravan]}
        visit_day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
        fixed_gbp: 55..4200 £{}
        dur_hrs: 1..40 {} hours
        wty_yrs: 1..10 {} years
        cert_incl: yes/no
        pwr_off: yes/no
        details: text
  forms:
    appointment:
      about: book an electrician
      slots: {job: jobs, date: date, window: [morning, afternoon, evening], postcode: code, parking: yes/no, name: name}
    quote:
      about: ask for a written quote
      slots: {work: text, bedrooms: integer, budget: money, name: name, email: email}
  meanings: |
    cat=lighting: lamps; pendants; dimmers; LEDs; chandelier
    cat=power: outlets; mains; plug points; ring main
    cat=testing: EICR; inspection; PAT; periodic report
    cat=security: CCTV; intruder alarm; burglar deterrent
    cat=ventilation: airflow; condensation; stuffy; air extraction
    cat=?: solar panels; aerials; broadband cabling
    room=kitchen: where we cook; galley; by the hob
    room=bathroom: washroom; shower room; loo
    room=garden: backyard; patio; outdoors; decking
    room=garage: lock-up; where the car lives
    room=bedroom: where I sleep; box room; nursery
    room=loft: attic; roof space; under the eaves
    room=?: cellar; conservatory; porch
    prop_type=house: semi; terrace; detached; cottage
    prop_type=flat: apartment; maisonette; bedsit
    prop_type=shop: store; retail unit; boutique
    prop_type=office: workplace; co-working space
    prop_type=caravan: static; mobile home; tourer
    prop_type=?: narrowboat; church; factory
    visit_day=Saturday: weekend; Sat
    visit_day=Tuesday: Tue; Tuesdays
    visit_day=?: Sunday; bank holiday
    fixed_gbp: price; the damage; charge
    dur_hrs: time on site; how long it takes
    wty_yrs: guarantee; cover period
    cert_incl: paperwork; Part P sign-off; certificate
    pwr_off: supply isolated; electric cut; outage
  conversations: |
    open> {ask}how much is a [new consumer unit](job=Fuse Board Swap) [all in](fixed_gbp request)
    offer> {ask}will we be [without electric](pwr_off request) {chat}ive got 2 freezers full
    offer> {ask}[how long for](dur_hrs request)
    offer> {start:appointment}ok get it booked
    ask:date> {fill}[3rd of june](date), [after lunch](window=afternoon)
    ask:postcode> {fill}[BS5 6QT](postcode)
    ask:parking> {no}its all permits round here
    confirm> {yes}correct

    open> {find}its [so dark i cant see to chop an onion](cat=lighting) in the [kitchen](room)
    offer> {ask}are they [dimmable](@text request)
    offer> {find}something [less pricey](fixed_gbp less) for the [same room](room same)

    open> {greet}Hello there. {chat}I've just inherited my aunt's place in Taunton and the letting agent has given me a list as long as your arm, eleven items in all. {find}One of them is having [the wiring inspected](cat=testing), and it's a [second floor apartment](prop_type=flat).
    offer> {ask}Do I get [something in writing to show the agent](cert_incl request)?
    offer> {policy}Can you collect keys from them? {policy}And are you NICEIC registered?
    propose> {yes}Please do.
    ask:date> {fill}Any chance of [Monday week](date)? The name is [Rosalind Achterberg](name).
    ask:window> {fill}Oh, [before noon](window=morning) I should think.

    open> {mine}nobody turned up. [EL-3302](@reference)
    open> {human}stop with the menus and put a person on

    open> {find}[next door got burgled](cat=security) what can you fit
    list> {find}for [out the back](room=garden)
    offer> {ask}will [cats set it off](@text request)
    offer> {ask}hows long it [covered if it packs in](wty_yrs request)
    offer> {find}anything with a [longer guarantee](wty_yrs more)

    open> {start:quote}can u price up [moving the meter and adding 6 sockets](work)
    ask:bedrooms> {fill}[3](bedrooms)
    ask:budget> {why}whats that got to do with you
    ask:budget> {fill}fine about [£900](budget)
    ask:email> {fill}[kev.doyle@example.com](email), [kev doyle](name)
    confirm> {yes}yh send it

    open> {find}i work from home so nothing where you [kill the mains](pwr_off not)
    list> {find}and done within [2 hrs](dur_hrs at_most)
    list> {list}show all of them
    list> {describe}[2nd](@position)

    open> {find}do you do [solar](cat=?)
    nomatch> {find}what about a [hot tub hookup](job=?)
    nomatch> {bye}useless. bye

    open> {compare}whats the difference between [safety check](job) and [full rewire](job)
    list> {ask}what would the pair [come to](fixed_gbp total)
    list> {chat}christ. ok
    list> {policy}can i pay monthly

    open> {find}[black mould and steamed up mirror](cat=ventilation) every time we shower
    ask:prop_type> {find}[end terrace](prop_type=house)
    offer> {ask}is it [noisy](@text request) {ask}and what [day](visit_day request) do you do those
    offer> {find}cant do [tuesdays](visit_day=Tuesday not)
    nomatch> {undo}take that back ill swap my shift

    open> {change_mine}Could my appointment be moved to the [evening](window)? {chat}They've put a meeting in at 2.
    confirm> {yes}Perfect, {thank}thanks ever so much.

    open> {start:appointment}tesla arrives on the 9th so i need the [ev charger](job=Car Charger) in on [the 7th](date)
    ask:window> {fill}[after work](window=evening)
    ask:postcode> {ask}wait does it [work with octopus tariffs](@text request)
    offer> {resume}k carry on
    ask:postcode> {fill}[ba2 3lr](postcode)
    ask:parking> {yes}big driveway
    ask:name> {fill}[Wei Ling Tan](name)

    open> {find}what can you do in a [static on a holiday park](prop_type=caravan)
    list> {count}how many under [150](fixed_gbp below)
    list> {find}[quickest](dur_hrs lowest)
    offer> {why_this}how come that one

    open> {off}how do i reset my netflix password
    open> {policy}fine. do you cover Weston

    open> {find}We're turning the [attic](room=loft) into a den for our fifteen year old and there's [nowhere to plug anything in](cat=power), {chat}he's got more screens than NASA.
    offer> {ask}Would that be [signed off for building control](cert_incl request)?
    offer> {find}I'd want it done [without chasing into the plaster](@text).
    offer> {start:quote}Perhaps send me an estimate first, to [h.lindqvist@example.com](email).
    ask:work> {fill}[four double sockets and a light in the roof space](work)
    ask:budget> {fill}We'd put aside [five hundred](budget), and it's a [four](bedrooms) bed

    open> {ask}what [sort of work](cat options) do you take on
    open> {find}[lights](cat=lighting) or [alarms and cameras](cat=security or), its for my [newsagents](prop_type=shop)
    list> {compare}of the [first](@position) and [second](@position) which is [over faster](dur_hrs lowest)

    open> {cancel_mine}we've sold the house so call off the rewire
    confirm> {yes}yes im sure
    done> {policy}when do i see my deposit again

    open> {find}i have problem in [place where is my car](room=garage), I want socket there
    ask:visit_day> {find}[all days is good](@asked dontcare)
    offer> {ask}[how many money](fixed_gbp request) please
    offer> {start:appointment}good, come [friday](date) [morning](window), I am [Dragan Ilic](name)
    ask:parking> {repeat}I not understand, again please
    ask:parking> {yes}ah yes have space

    open> {find}[two](@top) [cheapest](fixed_gbp lowest) jobs {chat}got a £100 voucher off you from the school raffle
    list> {pick}the [smoke detectors](job=Smoke Alarms)
    propose> {unsure}mmm maybe
    propose> {no}nah later

    open> {find}cant you come on a [weekend](visit_day=Saturday)
    list> {find}[wheres the cooker goes](room=kitchen), [with a certificate](cert_incl)
    nomatch> {find}drop the [day](visit_day forget) then
    offer> {other}any other

    open> {help}never used one of these, what do i type
    open> {find}something [safe for little fingers](@text) in the [kids room where they sleep](room=bedroom)
    offer> {ask}do you do it in [rented flats](prop_type=flat request)

    open> {start:appointment}[floodlight](job) [sat](date) [am](window=morning) [BS16 1QY](postcode)
    ask:name> {fill}[rob stone](name)
    confirm> {fill}sorry its [BS16 1QU](postcode)
    confirm> {recap}read it me one more time
    confirm> {yes}👍
    done> {bye}thats all

    open> {policy}is there a callout fee on top {policy}do you take the old stuff away
    open> {ask}and [how long](dur_hrs average) are you usually in the house for

    open> {find}Our accountancy firm has a [small suite with six desks](prop_type=office), and I need whatever comes with at least a [five year](wty_yrs at_least) guarantee.
    ask:cat> {find}The [price](fixed_gbp dontcare) is neither here nor there, it's on expenses.
    list> {find}Ideally something that [cuts our bills](@text).
    offer> {find}Is there one that [takes less time](dur_hrs less)?

    open> {mine}has my booking gone through? no email
    open> {change_mine}well the postcode on [EL-1187](@reference) is wrong it shd be [BS7 8NN](postcode)

    open> {find}[outside](room=garden) stuff
    list> {find}not the [floodlight](job not) already got one
    offer> {ask}do you [dig the trench](@text request) or me
    offer> {restart}start again {find}[bathroom](room) [spotlights](cat=lighting) about [300](fixed_gbp around)
    offer> {ask}[guarantee](wty_yrs request)?

    open> {start:appointment}need someone to wire the [oven in](job=Cooker Point) {chat}currys are delivering wednesday
    ask:date> {fill}day after so [thursday](date)
    ask:window> {fill}not [morning](window not), [pm](window=afternoon)
    ask:postcode> {stop}oh forget it currys say they do it for free

    open> {off}tell me a joke
    open> {off}whos the cheapest energy supplier at the moment

    open> {find}anything for a [cellar](room=?)
    nomatch> {find}ok never mind [which room](room dontcare), i want it [controlled from my phone](@text)
    offer> {find}a [bigger job](dur_hrs more) than that is fine
    offer> {describe}more info

    open> {policy}What would happen if I had to cancel the day before? {chat}My daughter's due on the 18th and I may have to dash to Cardiff.
    open> {ask}I see. Does the [fan](job=Extractor Fan) mean [switching everything off](pwr_off request), and what [would I owe](fixed_gbp request)?
    propose> {yes}Yes, let's, {fill}on [the 10th](date).
    ask:name> {fill}[Grace Winter](name), like the season
    confirm> {no}No, that's not right.
    change> {fill}I meant [the 10th of next month](date).

    open> {ask}[prices](fixed_gbp range) lowest to highest?
    open> {find}over [1000](fixed_gbp above)
    list> {ask}[where in the house](room request) is the [bottom](@position) one for
    offer> {find}[dearer](fixed_gbp more)?

    open> {chat}theres a burning smell from the board and its buzzing {human}can somebody RING me
    open> {policy}do you even do emergencies

    open> {find}selling up, buyer wants [proof the electrics are sound](cat=testing), [weds](visit_day=Wednesday) or [thurs](visit_day=Thursday or)
    offer> {ask}would it [apply to a bungalow](prop_type=house request)
    offer> {start:appointment}book it under [nkechi obi](name) {policy}do i need to be in
    ask:date> {fill}[17/4](date)
    confirm> {yes}yes {fill}but [evening](window) if poss
    done> {start:quote}and quote me for [whatever it fails on](work), [same name](name same)

    open> {cancel_mine}pls bin fridays booking
    done> {find}whats the [longest warranty](wty_yrs highest) on anything
    offer> {other}something different
    offer> {find}needs to be [weatherproof](@text) and [match brass fittings](@text)

    open> {greet}evening {describe}whats [shed supply](job) when its at home
    offer> {ask}is it a [full day](dur_hrs request) job
    offer> {mine}also what date have you got me down for the downlights
    offer> {thank}nice one

    open> {chat}The last lad we had charged 400 and left wires hanging out of the garage wall, so forgive me being fussy. {find}I'm after [more plugs](cat=power) [beside the bed](room=bedroom), nothing above [£120](fixed_gbp at_most).
    offer> {ask}Can I have the ones [with USB built in](@text request)?
    offer> {ask}Is that a [Friday](visit_day request) job?
    offer> {start:appointment}OK. Slot me in for [teatime](window=evening) on [the 28th](date).
    ask:name> {fill}[Declan Frost](name), postcode's [BS3 4EW](postcode)
    ask:parking> {yes}You can have my space, {chat}I'm out from 8.

    open> {start:quote}ballpark for [rewiring a 1930s semi](work)? got [4k](budget) tops
    ask:name> {fill}[amara](name)
    ask:email> {fill}[amara.j@example.com](email) {policy}how long till i hear
    ask:bedrooms> {fill}[two](bedrooms) and a cupboard basically
    confirm> {stop}actually dont send it, need to speak to the bank first

    open> {chat}Kitchen's all done, we spent 12 grand on it and I never want to see another tradesman. But needs must. {find}I keep tripping over things in the [roof space](room=loft) because [there isn't a single bulb up there](cat=lighting).
    offer> {ask}[What's the bill](fixed_gbp request), {ask}and [how many hours](dur_hrs request)? {chat}I'm on a half day Friday.
    offer> {chat}My brother in Bath paid 70. {find}Can you [come down a bit](fixed_gbp less) with something else?
    propose> {yes}OK then. {chat}Better than doing it myself like in 2018.
    ask:date> {chat}We're in Spain till the 6th. {fill}[The 8th](date)?
    ask:window> {fill}[early on](window=morning) {chat}the baby goes down at 1 {policy}will there be much drilling

    open> {chat}ive got a shop too but this is for home. {find}[cameras](cat=security) for a [semi](prop_type=house) {policy}do you supply the kit
    offer> {chat}2 vans nicked on our street since monday. {ask}does it [record at night](@text request)
    offer> {start:quote}email me a figure for [front and back cameras](work) {chat}im at work til 7 so dont ring

    open> {chat}Your Darren was here on the 3rd, nice lad, left his ladder. {mine}Has the certificate for [EL-2750](@reference) been sent? {policy}Does the council get a copy?
    open> {chat}Solicitor wants it by Thursday. {human}Could someone chase it for me?

    open> {chat}garden can wait til summer. {describe}tell me about [downlights](job) {ask}and is the [juice turned off](pwr_off request) for it
    offer> {chat}hmm ive got a fish tank with 30 tropicals {other}what else is there
    offer> {chat}ok thats given me something to think about over the weekend {thank}cheers

gadget_doctor:
  tables:
    repairs:
      noun: repair
      columns:
        repair: [Fresh Glass, Second Wind, Dry Out, Port Clean, Clear Shot, Loud and Clear, Rescue, Key Swap, Cool Down, Back Cover]
        device: [phone, tablet, laptop, console, smartwatch]
        make: {several: [Apple, Samsung, Google, Sony, Lenovo, Nintendo]}
        fault: [screen, battery, water damage, charging, camera, sound, overheating]
        branch: [High Street, Retail Park, Station, University]
        cost: 20..260 £{}
        tat_hrs: 1..96 {} hours
        oem_parts: yes/no
        drop_by: time
        info: text
    loaners:
      noun: loan phone
      columns:
        handset: [Brick, Pebble, Slate 5, Nova Mini, Workhorse, Lark, Orbit 8, Big Easy]
        os: [iOS, Android, basic]
        colour: [black, white, blue, red, gold]
        branch: [High Street, Retail Park, Station, University]
        dep: 10..150 £{}
        stor_gb: 4..256 {} GB
        nfc: yes/no
        remarks: text
  forms:
    dropoff:
      about: book a repair slot
      slots: {repair: repairs, day: date, time: time, backed_up: yes/no, name: name, mobile: phone}
    borrow:
      about: borrow a phone
      slots: {handset: loaners, from: date, nights: integer, name: name}
  meanings: |
    device=phone: mobile; cell; handset of mine
    device=tablet: iPad; Galaxy Tab; slate computer
    device=laptop: notebook; Chromebook; ultrabook
    device=console: Xbox; games machine; PS4
    device=smartwatch: wearable; Fitbit; wrist tracker
    device=?: drone; telly; printer
    make=Apple: iPhone; Mac; Cupertino
    make=Samsung: Galaxy; Z Flip
    make=Google: Pixel; Nexus
    make=Sony: Xperia; PlayStation
    make=Lenovo: ThinkPad; IdeaPad
    make=?: Huawei; Dell; Motorola
    fault=screen: cracked display; dead pixels; shattered
    fault=battery: drains fast; swollen cell; won't hold charge
    fault=water damage: got soaked; liquid spill; went swimming
    fault=charging: loose socket; lead won't go in
    fault=camera: fuzzy photos; lens scratched
    fault=sound: muffled speaker; no audio; crackly
    fault=overheating: runs hot; fan roaring
    fault=?: virus; forgotten passcode
    branch=University: campus; student union
    branch=Station: by the trains; railway
    branch=Retail Park: out of town; by the superstores
    branch=?: airport; harbour
    os=basic: dumbphone; calls and texts only
    os=?: Windows; BlackBerry
    colour=blue: navy; teal
    colour=red: crimson; cherry
    colour=?: green; purple
    cost: bill; price
    tat_hrs: turnaround; wait
    oem_parts: genuine components; official spares
    drop_by: cut-off; latest hand-in
    dep: security; money down
    stor_gb: memory; capacity
    nfc: contactless; tap to pay
  conversations: |
    open> {find:repairs}[dropped it in the bath](fault=water damage) help its a [galaxy](make=Samsung)
    offer> {ask}will i [lose my photos](@text request)
    offer> {ask}[when do i get it back](tat_hrs request) {find:loaners}and have you got a spare i can use
    list> {find}needs [tap to pay](nfc) i dont carry cards
    offer> {start:borrow}that one from [today](from) for [3](nights) nights
    ask:name> {fill}[chloe nguyen](name)
    confirm> {yes}ya

    open> {mine}is my laptop ready yet. ticket [R55190](@reference)
    open> {chat}you said 48 hours and that was last Tuesday {human}who runs this place, i want a word

    open> {greet}Hi, {chat}sorry to bother you, but my grandson came to stay for half term, he's only seven, and I turned my back for one minute. {find:repairs}The [iPad](device=tablet) now has [a spider's web right across the front](fault=screen).
    offer> {ask}Would you be using [the maker's own bits](oem_parts request)?
    offer> {ask}And [which of your shops](branch request) would I go to?
    offer> {start:dropoff}I could bring it in on [Wednesday](day) at about [eleven](time).
    ask:backed_up> {unsure}I honestly couldn't tell you.
    ask:backed_up> {yes}My daughter says it is.
    ask:name> {fill}[Maureen Tuck](name), and my number is [07700 900418](mobile).

    open> {find:repairs}[dead by lunchtime](fault=battery) every day
    ask:device> {find}my [mobile](device=phone)
    offer> {find}[faster](tat_hrs less) pls im on my break
    offer> {ask}[latest i can hand it in](drop_by request)

    open> {policy}do i need an appointment or can i walk in
    open> {policy}open sundays?

    open> {find:repairs}[ps5](device=console) [sounds like a jet and gets boiling](fault=overheating)
    offer> {ask}[damage](cost request)?
    offer> {find}lol no. [lower](cost less)
    nomatch> {bye}ill youtube it

    open> {find:loaners}got any loan phones that arent [android](os not)
    list> {find}[smallest deposit](dep lowest)
    offer> {ask}[how much can it hold](stor_gb request) {ask}does it [come with a charger](@text request)
    offer> {find}need [more space](stor_gb more) than that
    offer> {pick}thatll do

    open> {start:dropoff}book me a [port clean](repair) [tomorow](day) [1.15](time)
    ask:backed_up> {why}does that matter
    ask:backed_up> {no}no then
    ask:name> {fill}[Tariq](name)
    ask:mobile> {fill}well mines broke so use my gfs [07700 900655](mobile)
    confirm> {fill}[1.45](time) sorry not [1.15](time not)
    confirm> {yes}sorted

    open> {find:repairs}can u fix a [huawei](make=?)
    nomatch> {ask}what [brands](make options) then
    open> {find}my other ones a [pixel](make=Google), [pics all come out blurry](fault=camera)
    offer> {why_this}why r u showing me that

    open> {compare:repairs}[fresh glass](repair) vs [back cover](repair)
    list> {ask}[total](cost total) for both
    list> {policy}any discount for 2 at once

    open> {find:repairs}I commute, so it would have to be the one [where the trains are](branch=Station), and I can't get there any earlier than [6pm](drop_by at_least).
    list> {find}It's a [ThinkPad](make=Lenovo). {chat}Work gave it me in 2021 and don't want to know.
    offer> {ask}Is it [likely to be kept overnight](tat_hrs request)?
    offer> {find:loaners}Do you lend anything out from the [same shop](branch same)?

    open> {cancel_mine}it started working again so i dont need the 3pm slot
    done> {thank}ta

    open> {find:repairs}[nobody can hear me on calls](fault=sound)
    ask:branch> {find}[any](@asked dontcare)
    offer> {find}i wont have [knock off parts, genuine only](oem_parts)
    offer> {ask}does it [void my warranty](@text request)
    propose> {yes}ok {fill}[sat](day)
    ask:time> {policy}is there parking
    ask:time> {fill}[10ish](time)

    open> {off}whats the best phone contract for a teenager
    open> {help}what can i actually ask here

    open> {find:loaners}Dad is 84 and just wants [one with buttons that makes calls](os=basic), [easy to read](@text), while his is in with you.
    offer> {ask}What [do we have to leave as security](dep request)?
    offer> {find}He'd lose a [black](colour not) one down the sofa, anything [scarlet](colour=red)?
    offer> {start:borrow}We'll take it for [seven](nights) nights, in the name of [Alberto Fiore](name).
    ask:from> {fill}Starting [this Friday](from).
    confirm> {no}Hold on, no.
    change> {fill}Make it [ten](nights) nights.

    open> {count:repairs}how many things can you do inside [an hour](tat_hrs at_most)
    list> {find}[on campus](branch=University)
    list> {describe}whats the [first](@position)
    offer> {policy}student discount?

    open> {change_mine}running late can i make it [5.30](time) {chat}stuck on the A38
    confirm> {yes}yes yes

    open> {find:repairs}[have to wiggle the cable](fault=charging) to get anything, [iphone](make=Apple), max [£45](cost at_most)
    nomatch> {find}ugh remove the [price limit](cost forget)
    offer> {recap}what am i searching for again
    offer> {restart}wipe that {find}[switch](make=Nintendo) repairs

    open> {ask:repairs}typical [wait](tat_hrs average)?
    open> {ask:loaners}and the [deposits](dep range) go from what to what
    open> {find}[top 3](@top) for [memory](stor_gb highest)
    list> {compare}does [lark](handset) or [pebble](handset) [cost less up front](dep lowest)

    open> {start:dropoff}I want to bring my watch in
    ask:repair> {find:repairs}whats there for a [fitbit type thing](device=smartwatch)
    offer> {resume}right go back to booking it
    ask:day> {fill}im [Siobhan Keane](name)
    ask:day> {fill}[22nd](day)
    ask:time> {stop}dont bother, just seen a new ones only 60 quid

    open> {policy}Will your staff need my passcode? {policy}I'd also like to know what you do with my data.
    open> {find:repairs}Then I'd like something that's [done while I watch](@text).
    offer> {other}Is there an alternative?

    open> {find:repairs}[spilt coffee on](fault=water damage) my [macbook](make=Apple) {chat}dissertation due monday 😭
    offer> {ask}can u [get files off it](@text request)
    offer> {start:dropoff}coming [today](day) at [4](time), [priya shah](name), [07700 900902](mobile)
    ask:backed_up> {no}if it was i wouldnt be crying
    confirm> {yes}yes go
    done> {start:borrow}can i borrow the [slate](handset=Slate 5) too, [same name](name same)

    open> {find:loaners}is there not a [white](colour) or [champagne](colour=gold or) one
    list> {find}[64gb](stor_gb at_least) minimum
    offer> {ask}is that an [iphone](os=iOS request)
    offer> {undo}go back a step
    list> {list}just show me the lot

    open> {mine}what did i get quoted on [R20774](@reference) {chat}dont cancel it whatever you do
    open> {change_mine}ill come [thursday](day) instead

    open> {find:repairs}my computer [for the lap](device=laptop) is not good, but I no want [Rescue](repair not), I try already
    ask:fault> {find}[which shop](branch dontcare) is not important for me
    ask:fault> {find}it [burn my legs](fault=overheating)
    offer> {repeat}one more time pls
    offer> {ask}you do it for [Sony](make request)?

    open> {off}can you hack my exs instagram
    open> {off}ok whats the weather tomorrow

    open> {find:repairs}got a [virus](fault=?) i think
    nomatch> {human}is there a techie i can chat to

    open> {describe:repairs}explain [second wind](repair)
    offer> {ask}[what gadgets](device request) is it for {ask}and is it [original spares](oem_parts request)
    offer> {find}one i can [drop off later](drop_by more), [same problem](fault same)
    offer> {policy}how long do you guarantee it

    open> {find:repairs}something around [80](cost around) that [keeps it waterproof](@text) {find:loaners}plus a loaner that [runs whatsapp](@text)
    list> {ask}has the [workhorse](handset) got [contactless](nfc request)
    offer> {ask}[what shade](colour request) is it
    offer> {reject}nah another
    propose> {no}no ill manage without

    open> {policy}if i change my mind after you've opened it up do i still pay
    open> {start:dropoff}Very well. [Key Swap](repair), please, for [Mr J. Abernathy](name).
    ask:day> {fill}I'm away until the 4th, so [the 5th](day), at [twenty to three](time).
    ask:mobile> {fill}You can reach me on [07700 900037](mobile) any time after 9.
    confirm> {yes}That's all in order.
    done> {no}Nothing further. {bye}Good day.

    open> {cancel_mine}scrap the loan phone [L882](@reference), found my old one in a drawer
    done> {find:repairs}whats the [priciest](cost highest) fix you do, just curious
    offer> {find}and one [out by the big tesco and B&Q](branch=Retail Park) that [doesnt wipe anything](@text)

    open> {greet}yo {find:repairs}[lines all down the display](fault=screen) {chat}had it 3 weeks!!
    ask:make> {find}[xperia](make=Sony)
    offer> {ask}[how much](cost request) {policy}do u do klarna
    offer> {find}whatever is under [100](cost below) and [good enough to sell it on](@text)
    offer> {policy}can i post it to you

    open> {start:borrow}need a temporary phone [monday](from) for [a couple](nights) of nights
    ask:handset> {fill}the [brick](handset)
    ask:name> {fill}[sky](name)
    confirm> {yes}fine {fill}actually [orbit](handset=Orbit 8) rather than [brick](handset not)
    done> {mine}so whats my reference

    open> {chat}My son is 14 and swears he never touched it, which is what he said about the telly. {find:repairs}Anyway his [games thing under the TV](device=console) has [gone completely silent](fault=sound) and I'm sick of hearing about it.
    offer> {ask}will his [saved games survive](@text request)
    offer> {find}is there a [quicker turnaround](tat_hrs less) at the [high st](branch=High Street) shop
    offer> {start:dropoff}go on, [friday](day) lunchtime, say [12.30](time)
    ask:name> {fill}[bev](name) {chat}he can pay me back out of his paper round
    ask:backed_up> {no}doubt it

    open> {find:loaners}loaner for under a [tenner](dep below)?
    nomatch> {find}[20](dep at_most) then. dont care what [colour](colour dontcare)
    list> {ask}is the [top](@position) one [scratched up](@text request)
    offer> {policy}what if i break that too
    offer> {thank}k thx

    open> {chat}I used to be Samsung all the way until my daughter talked me round last Christmas, and now look where it's got me. {find:repairs}The [iPhone](make=Apple) [switches itself off at 40 percent](fault=battery) and I need it for work.
    offer> {chat}The kiosk at the station wanted £85. {ask}What's [yours](cost request)? {ask}And [how long are you keeping it](tat_hrs request)?
    offer> {find:loaners}I'd need a stand-in, [navy](colour=blue) or whatever, {chat}I get about 50 calls a day.
    offer> {start:borrow}Reserve that from [Tuesday](from). {chat}Monday I'm in Leeds.
    ask:nights> {fill}[2](nights) {chat}assuming you're quicker than the last lot, who took 9
    ask:name> {chat}Work account is under Pearson but {fill}put [Nadia Farouk](name)

    open> {chat}screens fine this time lol {find:repairs}its the [selfie lens](fault=camera) {policy}do i get money off for coming back
    ask:device> {find}[tablet](device) {chat}not that anyone takes pics on one except my nan
    offer> {chat}bus is at 4.10 {ask}[what times the cutoff](drop_by request)

    open> {chat}paid you 120 on the 2nd and its doing it again {policy}is that under warranty {mine}and can you pull up [R31006](@reference)
    open> {chat}i live 20 miles away you know {human}i want the manager
