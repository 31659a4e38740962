# A tool hire counter, a van hire firm and a skip company.
handy_tool_hire:
  tables:
    tools:
      noun: tool
      columns:
        tool: [Wacker Plate, Big Breaker, Floor Sander, Mini Mixer, Tower, Turf Cutter, Jet Wash, Dehumidifier, Tile Saw, Chipper, Core Drill]
        job_cat: [demolition, gardening, decorating, cleaning, access, concreting]
        pwr: [mains, battery, petrol, diesel, manual]
        works_on: {several: [wood, brick, metal, tile, soil, stone]}
        skill_lvl: [beginner, competent, trade only]
        depot: [Swindon, Oxford, Newbury, Banbury]
        day_gbp: 8..140 £{}
        wt_kg: 2..160 {} kg
        noise_db: 40..112 {} dB
        fits_car: yes/no
        ppe_inc: yes/no
        notes: text
  forms:
    hire:
      about: hire tools
      basket: true
      slots: {tool: tools, from: date, days: integer, delivery: yes/no, name: name, phone: phone}
  meanings: |
    job_cat=demolition: knocking down; smashing up; ripping out
    job_cat=gardening: landscaping; lawn; hedges; allotment
    job_cat=decorating: painting; wallpapering; doing up a room
    job_cat=cleaning: grime; washing down; moss removal
    job_cat=access: working at height; scaffold; reach the gutters
    job_cat=concreting: cement; pouring a base; screed
    job_cat=?: welding; surveying; plumbing
    pwr=mains: plug in; corded; 240v
    pwr=battery: cordless; rechargeable; 18v
    pwr=petrol: two stroke; unleaded; gasoline
    pwr=diesel: derv; red fuel
    pwr=manual: hand operated; no motor; elbow grease
    pwr=?: compressed air; solar
    works_on=wood: timber; floorboards; oak; decking
    works_on=brick: masonry; breeze block
    works_on=metal: steel; rebar; iron railings
    works_on=tile: ceramic; porcelain
    works_on=soil: earth; dirt; clay ground
    works_on=stone: granite; flagstones; marble
    works_on=?: glass; plastic
    skill_lvl=beginner: novice; first timer; never done DIY
    skill_lvl=competent: fairly handy; some experience
    skill_lvl=trade only: professional; contractors
    depot=?: Reading; Bristol
    day_gbp: daily rate; hire charge
    wt_kg: heft; how heavy
    noise_db: racket; loudness
    fits_car: goes in the boot; hatchback friendly
    ppe_inc: goggles and gloves; safety gear; ear defenders
  conversations: |
    open> {find}need to [smash up an old path](job_cat=demolition) {chat}wife's been on at me since 2021
    offer> {ask}[what does it weigh](wt_kg request) {ask}will it [go in a fiesta](fits_car request)
    offer> {find}something [lighter](wt_kg less) {chat}did my back in last june
    offer> {add}ill have that
    offer> {start:hire}check out, [saturday](from) for [2](days) days
    ask:delivery> {no}ill fetch it
    ask:name> {fill}[gaz thorne](name) [07700 900205](phone)
    confirm> {yes}yep

    open> {greet}Hello, {chat}we pulled up the carpet in the front room expecting concrete and found the most beautiful thing underneath, and now my partner's watched 3 videos and thinks he's an expert. {find}What would do [old pine boards](works_on=wood), for people who've [never hired anything before](skill_lvl=beginner)?
    offer> {ask}Does it make [a lot of dust](@text request)? {ask}Do [masks and goggles](ppe_inc request) come with it?
    offer> {policy}Will someone show us how it works? {policy}What ID do we bring?
    offer> {add}Put [one](@quantity) in the basket, and a [Dehumidifier](tool) too.
    offer> {basket}What does that come to so far?

    open> {add}[2](@quantity) [wackers](tool=Wacker Plate) and [a](@quantity) [mixer](tool=Mini Mixer)
    offer> {remove}lose [one](@quantity) [wacker](tool=Wacker Plate) {chat}Steve's bringing his
    offer> {start:hire}thats it, [mon](from), [deliver to site](delivery)
    ask:days> {fill}[5](days) {chat}job was meant to be 3 but you know how it is
    ask:name> {fill}[K Singh](name)

    open> {mine}delivery was 7.30. its 10. ive got 3 lads stood about. [TH8841](@reference)
    open> {human}get the yard to ring me

    open> {find}theres no socket on the allotment so [plug in](pwr=mains not) is no use
    ask:job_cat> {find}[getting rid of a lawn](job_cat=gardening)
    offer> {ask}[what does it run on](pwr request)
    offer> {ask}[how much racket](noise_db request) {chat}bloke on plot 12 complains about everything
    offer> {find}[quieter](noise_db less)?

    open> {policy}do you charge for sundays {policy}whats the deposit
    open> {policy}what if i bring it back muddy

    open> {find}anything for [welding](job_cat=?)
    nomatch> {find}ok what cuts [steel](works_on=metal), [cordless](pwr=battery) pref
    offer> {why_this}why that
    offer> {other}show us another

    open> {chat}I'm 71 and my son in Oxford has forbidden me to go up a ladder again after what happened in the spring. {find}I need a safe way of [reaching the gutters](job_cat=access), from your [Banbury](depot) yard.
    offer> {ask}Can [one person put it up](@text request)?
    offer> {ask}And [the daily charge](day_gbp request)? {policy}Is a week cheaper?
    propose> {yes}Yes, I'll take it.
    ask:from> {chat}It's to rain till Wednesday, {fill}so [Thursday](from).
    ask:delivery> {yes}You'd better, {chat}I only have a Micra.
    confirm> {fill}Make it [four](days) days rather than [three](days not).

    open> {change_mine}keeping the breaker longer, make it [6](days) days {chat}hit a second slab under the first 🙃
    confirm> {yes}yes

    open> {compare}[big breaker](tool) or [core drill](tool) whats [louder](noise_db highest)
    offer> {ask}do i need to be [a pro to take it](skill_lvl=trade only request)
    offer> {find}then nothing [pros only](skill_lvl=trade only not), im [fairly handy](skill_lvl=competent) tho

    open> {find}[patio's gone green and slimy](job_cat=cleaning), under [30](day_gbp below)
    ask:depot> {find}[any of them](@asked dontcare) {chat}i drive past all 4
    offer> {ask}will it [blast the pointing out](@text request)
    offer> {add}add it {policy}what time do you open sat

    open> {off}do i need planning permission for a porch
    open> {off}recommend me a builder

    open> {basket}whats in my order
    offer> {remove}take the [chipper](tool) off {add}and stick the [turf cutter](tool) on
    offer> {undo}no undo that
    offer> {remove}get rid of the [jet wash](tool) {chat}borrowed one off number 14

    open> {find}i must cut [porcelain](works_on=tile) for bathroom, machine must [go in boot of car](fits_car)
    offer> {ask}it [use water](@text request)?
    offer> {ask}can cut also [marble](works_on=stone request)? {chat}my wife change her mind 2 times
    offer> {start:hire}ok i take from [tomorrow](from)
    ask:phone> {why}why number is needed
    ask:phone> {fill}[07700 900746](phone), name [Bogdan Rusu](name)

    open> {count}how many things at [swindon](depot) or [newbury](depot or)
    list> {find}that come with [the safety gear](ppe_inc)
    list> {list}list
    list> {add}[three](@quantity) of the [second](@position)

    open> {cancel_mine}rained off. cancel [TH2290](@reference) {chat}forecast is grim till the 19th
    done> {policy}any charge for that {bye}right ta

    open> {help}first time on here whats the drill
    open> {ask}what [kinds of job](job_cat options) do you do kit for {ask}and whats a [days hire](day_gbp average) on average
    open> {find}[laying a shed base](job_cat=concreting) {chat}8 by 6
    offer> {describe}tell me more

    open> {find}We're in a terrace with a newborn next door so it can't be over [80 decibels](noise_db at_most), and it has to [get through a narrow side gate](@text).
    list> {find}And [25 kilos](wt_kg at_most) is all I can lift.
    nomatch> {find}Oh, scrap the [weight](wt_kg forget), {chat}I'll bribe Dennis with 4 cans.
    list> {recap}So what am I down to?

    open> {start:hire}want to hire the [tower](tool)
    ask:from> {fill}for [7](days) days
    ask:from> {ask}hang on [which yard](depot request) is it at
    offer> {resume}ok keep going
    ask:from> {fill}[1st](from)
    ask:delivery> {stop}nah sack it, scaffolder's just rung back

    open> {find}[2](@top) [heaviest](wt_kg highest) things you have for [earth](works_on=soil)
    list> {ask}[weight](wt_kg total) of both? {chat}trailer's rated 750
    list> {pick}[first](@position)

    open> {find}got a [chainsaw](tool=?)
    nomatch> {find}something that [deals with branches](@text) then {chat}storm had our apple tree on tuesday
    offer> {ask}is it [unleaded](pwr=petrol request) {policy}does it come fuelled
    offer> {find}any [beefier](wt_kg more) with the [same engine type](pwr same)

    open> {policy}can i cancel on the morning if the plasterer lets me down
    open> {mine}leave it as it is for now. when's it due back

    open> {find}[stripping wallpaper and painting](job_cat=decorating) {chat}moved in on the 3rd, every room is peach
    ask:pwr> {find}dont care about [price](day_gbp dontcare)
    ask:pwr> {find}[corded](pwr=mains) is fine
    offer> {repeat}sorry?
    offer> {restart}start over {find}what [dries out a flooded room](@text)

    open> {add}[a couple](@quantity) of [dehumidifiers](tool=Dehumidifier) urgently {chat}washing machine emptied itself at 2am
    offer> {add}actually make that [3](@quantity)
    offer> {start:hire}done, [today](from), [10](days) days, [Melanie Cross](name)
    ask:delivery> {unsure}erm how big are they. one sec
    ask:delivery> {yes}yeah deliver
    confirm> {no}no
    change> {fill}[14](days) days {chat}insurance is paying

    open> {ask}[rates](day_gbp range) from what to what
    open> {find}[40](day_gbp around) or so, for [masonry](works_on=brick), [no fumes indoors](@text)
    offer> {find}[cheaper](day_gbp less) {chat}screwfix sell one for 99
    propose> {no}ill leave it

    open> {off}whats the square root of 144
    open> {chat}ok was just testing you. {find}anything at a [reading](depot=?) branch
    nomatch> {ask}where are your [yards](depot options)

    open> {chat}The mixer you sent on Friday had half a bag of set cement in it and I lost 2 hours chiselling. {human}I want to speak to whoever checks them. {policy}Do I get a day knocked off?
    open> {change_mine}And the contact number should be [07700 900358](phone), {chat}the other one's my foreman Lee.

    open> {find}something [hand powered](pwr=manual) {chat}last time i had a petrol one i took out a fence panel
    list> {compare}[first](@position) against [second](@position) pls
    list> {find}i dont need [gloves and that](ppe_inc dontcare), just [hard to break](@text)
    offer> {ask}[what materials](works_on request) is it for
    offer> {thank}cheers mate

    open> {describe}whats a [wacker plate](tool) for
    offer> {ask}would it [crack block paving](@text request)
    offer> {add}go on, [1](@quantity) {basket}and read me the list
    offer> {start:hire}finish up
    ask:from> {fill}[good friday](from)
    ask:name> {chat}account's my dads but {fill}[ellie marsh](name)
    confirm> {yes}thats right {policy}do i pay on collection
    done> {no}nothing else

    open> {cancel_mine}Please cancel the sander. {chat}We've decided on carpet after all, 900 quid later.
    confirm> {yes}Definitely.

    open> {find}no [derv](pwr=diesel not), and not the [Big Breaker](tool not), its overkill
    list> {find}[quietest](noise_db lowest)
    offer> {ask}[who's it suitable for](skill_lvl request)
    offer> {find}anything else at the [same depot](depot same) over [10kg](wt_kg above)
    list> {remove}oh and take [two](@quantity) of the [tile saws](tool=Tile Saw) out my basket

    open> {start:hire}[core drill](tool) [weds](from) [1](days) day no [delivery](delivery not) ill collect
    ask:name> {fill}[Chidi](name)
    ask:phone> {fill}[01632 960874](phone) {chat}office line, shut after 5
    confirm> {yes}ok {fill}[thurs](from) though
    done> {start:hire}need the [jet wash](tool) as well, [same dates](from same)

    open> {policy}do you do trade accounts
    open> {policy}is there damage waiver {chat}ive got a 17 year old helping
    open> {off}and whats the traffic like on the A34
    open> {bye}gotta go

    open> {chat}Right, the Swindon job's finished, thank God. {find}Next one's in [Oxford](depot) and I need whatever [won't wake a street at 7am](@text).
    list> {ask}Is the [last](@position) one [boot sized](fits_car request)? {ask}[Decibels](noise_db request)?
    offer> {other}Different one.
    offer> {find}Can go [dearer](day_gbp more), {chat}client's loaded.
    offer> {add}Have [two](@quantity) of those.

    open> {mine}have you got my deposit back to me yet {chat}dropped it off on the 6th
    open> {policy}how many days does that normally take
    open> {thank}fair enough thanks

    open> {find}Right so I've been told by the man who did our drive that what I really want is something to [flatten hardcore before slabs go down](@text), only I can't remember what he called it and he's not answering his phone.
    offer> {add}That's the beast. I'll have it plus [two](@quantity) [towers](tool=Tower).
    offer> {remove}No, what am I saying, no [towers](tool=Tower).
    offer> {basket}Is it just the one thing in there now?
    offer> {start:hire}Then let's get it reserved from [the 14th](from).
    ask:days> {fill}just the [1](days) I hope
    ask:delivery> {yes}If you would.

shift_it_vans:
  tables:
    vans:
      noun: van
      columns:
        van: [Nipper, Midi, Long Tom, Luton Lift, Tipper, Chiller, Crew Six, Shuttle, Spark, Mule]
        body: [panel, box, flatbed, minibus, refrigerated, pickup]
        gearbox: [manual, automatic]
        fuel: [diesel, petrol, electric, hybrid]
        kit: {several: [tail lift, sat nav, tow bar, reversing camera, roof rack, air con]}
        cover_in: {several: [France, Ireland, Spain, Germany, Netherlands]}
        pickup_pt: [airport, docks, town centre, ring road]
        per_day: 32..165 £{}
        payload_kg: 450..1600 {} kg
        seats: 2..17
        ulez_ok: yes/no
        comments: text
  forms:
    rental:
      about: hire a van
      slots: {van: vans, collect_on: date, collect_at: time, return_on: date, driver_age: integer, waiver: yes/no, name: name}
    damage:
      about: report damage
      slots: {reg: code, happened_on: date, what: text, driveable: yes/no, phone: phone}
  meanings: |
    body=panel: Transit type; white van; Sprinter style
    body=box: removals lorry; square back
    body=flatbed: dropside; open back lorry
    body=minibus: people carrier; team bus
    body=refrigerated: fridge van; cold storage; reefer
    body=pickup: ute; Hilux style; truck with a bed
    body=?: camper; horsebox; car transporter
    gearbox=manual: stick shift; with a clutch; geared
    gearbox=automatic: auto; two pedals; self shifting
    fuel=electric: EV; battery powered; zero emission
    fuel=petrol: unleaded; gas
    fuel=diesel: derv; oil burner
    fuel=hybrid: part electric; PHEV
    fuel=?: hydrogen; LPG
    kit=tail lift: hydraulic platform; powered ramp
    kit=sat nav: GPS; TomTom; built-in maps
    kit=tow bar: hitch; pull a trailer
    kit=reversing camera: rear view screen; backup cam
    kit=roof rack: bars on top; ladder carrier
    kit=air con: AC; climate control
    kit=?: winch; child seat
    cover_in=France: Calais; Normandy; French
    cover_in=Ireland: Dublin; Eire; Cork
    cover_in=Spain: Alicante; Costa del Sol
    cover_in=Germany: Berlin; Munich
    cover_in=Netherlands: Holland; Amsterdam; Dutch
    cover_in=?: Italy; Poland; Norway
    pickup_pt=airport: terminal; arrivals
    pickup_pt=docks: port; harbour; ferry
    pickup_pt=ring road: bypass; orbital
    per_day: daily price; rate
    payload_kg: carrying capacity; max load
    seats: passengers; how many it sits
    ulez_ok: clean air zone compliant; no emissions charge
  conversations: |
    open> {chat}landlord's given us till the 30th {find}need a [big square removals one](body=box) with [the platform that goes up and down](kit=tail lift)
    offer> {ask}can i [drive it on a normal licence](@text request) {ask}[price](per_day request)?
    offer> {start:rental}book for [the 29th](collect_on) back [the 30th](return_on)
    ask:collect_at> {fill}[7.30](collect_at)
    ask:driver_age> {fill}im [26](driver_age) {chat}27 in august
    ask:waiver> {yes}yeah ive seen me park
    ask:name> {fill}[Connor Blythe](name)
    confirm> {yes}good

    open> {greet}Good morning. {chat}I passed my test in America in 1998 and have managed to avoid learning gears ever since, much to my wife's amusement. {find}So I'd need one [without a clutch](gearbox=automatic), and we're taking furniture to [Normandy](cover_in=France).
    offer> {ask}[How much can it carry](payload_kg request)?
    offer> {find}I'd like one that [takes more](payload_kg more), {chat}there's a piano.
    offer> {policy}Do you provide the paperwork for the ferry? {policy}Is mileage capped?
    propose> {unsure}Let me check the crossing first.

    open> {start:damage}some idiot reversed into your van [this morning](happened_on)
    ask:reg> {fill}[KX71 PLO](reg)
    ask:what> {fill}[dent in the side door and the mirror's hanging off](what) {chat}i was in greggs for 2 minutes
    ask:driveable> {yes}it goes fine
    ask:phone> {fill}[07700 900931](phone) {policy}am i paying the excess for this
    confirm> {yes}submit

    open> {find}[11 of us](seats fits) going to a darts final
    offer> {ask}[room for bags](@text request)?
    offer> {ask}has it got [AC](kit=air con request) {chat}last year was 31 degrees and Barry fainted
    offer> {pick}thats the one

    open> {mine}im stood at your gate and its locked. [VH30417](@reference)
    open> {human}someone. anyone. now

    open> {find}going into london so it needs to be [clean air zone friendly](ulez_ok)
    ask:body> {find}just a [normal transit](body=panel)
    list> {find}[cheapest](per_day lowest)
    offer> {ask}[what do i fill it with](fuel request) {policy}do i bring it back full

    open> {policy}ive got 6 points is that a problem
    open> {policy}can my brother drive too {chat}hes 22

    open> {find}Our own has broken down with 400 tubs of ice cream due at a festival, so I need something that [keeps things cold](body=refrigerated) from [the port](pickup_pt=docks).
    nomatch> {find}I don't care [where I collect](pickup_pt dontcare).
    offer> {ask}Does it [go below freezing](@text request)?
    offer> {start:rental}[Today](collect_on), [2pm](collect_at), I'm [44](driver_age), [Marco Bellini](name).
    ask:return_on> {fill}[Monday](return_on), {chat}garage says ours will be done by Tuesday at worst.

    open> {find}[camper](body=?)?
    nomatch> {ask}what [types](body options) then
    open> {find}one i could [sleep in at a push](@text), not [battery powered](fuel=electric not)
    offer> {other}hm another

    open> {change_mine}completion slipped AGAIN. need it [friday](collect_on) not [wednesday](collect_on not)
    confirm> {yes}yes {chat}solicitors are on 250 an hour for this

    open> {compare}[midi](van) v [long tom](van)
    list> {compare}which [holds more weight](payload_kg highest)
    offer> {ask}will it [get under a 2m barrier](@text request)
    offer> {find}[same gearbox](gearbox same) but [less a day](per_day less)

    open> {find}I land at [arrivals](pickup_pt=airport) and then I drive to [Holland](cover_in=Netherlands), need [GPS](kit=sat nav) because my phone no work here
    offer> {ask}is ok also for [Berlin](cover_in=Germany request)?
    offer> {policy}my licence is from Brazil, is accepted?
    offer> {start:rental}so I reserve, [5 april](collect_on) until [12 april](return_on)
    ask:driver_age> {why}why you ask age
    ask:driver_age> {fill}I have [33](driver_age) years
    ask:waiver> {repeat}what? say again

    open> {off}how do i get a sofa round a corner
    open> {off}cheapest ferry to dublin?

    open> {find}got [a tonne](payload_kg fits) of sand to shift, want a [dropside](body=flatbed)
    offer> {ask}does it [tip](@text request) {ask}[how many can sit in it](seats request)
    offer> {why_this}whyd you pick it
    propose> {yes}yeah {fill}[tomorrow](collect_on) at [8](collect_at)

    open> {cancel_mine}we've broken up so im not moving in. cancel it
    confirm> {yes}yes
    done> {chat}4 years down the drain {policy}do i at least get the deposit

    open> {count}how many [autos](gearbox=automatic) have you got
    list> {find}with a [screen for backing up](kit=reversing camera)
    list> {list}all of them
    list> {describe}[1st](@position)

    open> {chat}My daughter's finishing at Leeds in June and has somehow acquired three years' worth of houseplants and a double bed, and guess who's been volunteered. {find}I'd like something [easy to drive for a nervous person](@text), no more than [£60](per_day at_most).
    ask:gearbox> {find}[I can manage either](@asked dontcare).
    offer> {ask}Would [a mattress go in flat](@text request)? {ask}And [where do I get it from](pickup_pt request)?
    offer> {find}I won't go near the [town centre](pickup_pt not), {chat}I got 2 bus lane fines there. {find}The one on [the bypass](pickup_pt=ring road) would do.
    offer> {recap}What's on my list now?

    open> {start:rental}[nipper](van) [sat](collect_on) [9](collect_at) to [sun](return_on)
    ask:driver_age> {fill}[jess oyelowo](name)
    ask:driver_age> {fill}oh [31](driver_age)
    ask:waiver> {policy}whats the excess without it
    ask:waiver> {no}ill chance it
    confirm> {no}wait
    change> {fill}[10](collect_at) {chat}im out friday night
    confirm> {yes}ya

    open> {find}need to [pull a boat trailer](kit=tow bar) to [cork](cover_in=Ireland)
    offer> {ask}is it a [stick shift](gearbox=manual request)
    offer> {find}any with [more seats](seats more) {chat}turns out Niall's coming
    nomatch> {undo}ok take that back he can get the bus

    open> {ask}[daily rates](per_day range) cheapest to dearest? {policy}and is there a weekend deal
    open> {find}[70](per_day around)ish, [EV](fuel=electric) or [part electric](fuel=hybrid or)
    offer> {ask}hows the [range on a charge](@text request)
    offer> {thank}ok thanks {chat}Bristol and back is 160 miles so ill think

    open> {help}what can you do for me
    open> {find}can i take one to [italy](cover_in=?)
    nomatch> {ask}which [countries](cover_in options) are allowed
    open> {find}[alicante](cover_in=Spain) could work {chat}my mates villa is there

    open> {start:damage}I'm terribly sorry but I've [scraped the roof on a car park barrier](what).
    ask:happened_on> {fill}[Yesterday](happened_on), {chat}I've not slept. 40 years without a claim.
    ask:reg> {unsure}I'll have to go out and look.
    ask:reg> {fill}It's [BD22 XRT](reg).
    ask:driveable> {no}I daren't, something's flapping.
    confirm> {yes}That's the sorry tale. {human}Could a person ring me too?

    open> {find}not the [Mule](van not) {chat}had it in feb, stank of fish
    list> {find}a [hilux sort of thing](body=pickup) with [bars on top for ladders](kit=roof rack)
    nomatch> {find}forget the [equipment](kit forget)
    offer> {ask}is it [clean air zone exempt](ulez_ok request)

    open> {policy}If the sale falls through could I cancel the night before?
    open> {mine}Right. Don't touch it, just tell me what time I said.
    open> {change_mine}Add [the damage waiver](waiver) to [VH11952](@reference), {chat}my husband's insisting on driving.

    open> {find}[top 3](@top) for [load](payload_kg highest)
    list> {ask}[average price](per_day average) of those
    list> {restart}nah reset {find}[team bus](body=minibus) for [14](seats fits)

    open> {start:rental}i need a van
    ask:van> {find}whichever is [good on fuel](@text)
    offer> {ask}[what extras](kit request) has it got
    offer> {resume}right finish my booking {fill}the [spark](van)
    ask:collect_on> {stop}oh hang on my dads lending me his. stop

    open> {off}sing me a song
    open> {policy}can i drop it back out of hours {policy}can i leave my car with you

    open> {describe}whats the [crew six](van)
    offer> {ask}[dog allowed](@text request) in it? {chat}shes a 9 year old lab
    offer> {find}dont need that many, [fewer seats](seats less)
    offer> {find}and [unleaded](fuel=petrol) {chat}i put the wrong stuff in a diesel once
    propose> {no}no ta

    open> {cancel_mine}scrub [VH77203](@reference) {chat}enterprise were 20 quid less
    done> {bye}see ya

    open> {chat}Band's got 5 dates in Germany next year but that's not this. {find}This is just a tip run, so under [£45](per_day below) and [one you don't mind getting dirty](@text).
    ask:body> {find}[Fuel](fuel dontcare) makes no difference.
    ask:body> {find}[Open backed lorry](body=flatbed) if there is one.
    nomatch> {find}OK, lift the [budget](per_day forget).
    offer> {policy}Do you do half days?

    open> {ask}how many could we [seat](seats total) with [shuttle](van) and [crew six](van) {chat}school trip, 21 kids
    list> {ask}has shuttle got [seatbelts on every seat](@text request)
    offer> {start:rental}Book it for [Mrs A. Kaplan](name), [8 July](collect_on).
    ask:return_on> {fill}[Same day](return_on same).
    ask:collect_at> {chat}Bell goes at 8.50, {fill}so [eight](collect_at).
    confirm> {yes}Yes, {fill}and add [the waiver](waiver).
    done> {mine}Will you send me the reference?

    open> {chat}you took 250 off my card on the 9th with no explanation {mine}whats that for
    open> {human}not good enough, i want a supervisor

    open> {find}van w at least [3 seats](seats at_least) [for long motorway runs](@text)
    list> {pick}[long tom](van)
    offer> {ask}[where can i take it abroad](cover_in request) {policy}is breakdown included
    offer> {other}any alternative
    offer> {find}from the [same branch](pickup_pt same) tho

    open> {greet}ey up {find}owt with a [winch](kit=?)
    nomatch> {off}know anyone who does recovery
    open> {chat}never mind, ive a tractor coming at 4 {bye}ta ra

    open> {find}its only boxes, maybe [500kg](payload_kg fits), {chat}mostly my late dad's books, about 2000 of them
    list> {compare}whats between the [second](@position) and [third](@position)
    list> {ask}is the [nipper](van) [low enough to load by myself](@text request)
    offer> {find}id [spend a bit more](per_day more) for comfort
    propose> {yes}yes please
    ask:name> {fill}[Penny Farthing](name) {chat}yes really

    open> {policy}minimum age?
    open> {policy}debit card ok for the deposit {chat}dont have a credit one since 2019

    open> {find}hi i bought a wardrobe on marketplace without measuring my car like an idiot and the woman wants it gone tonight so i need whatever you have [in the middle of town](pickup_pt=town centre) that [takes something 2m long](@text)
    offer> {ask}does it have [maps built in](kit=sat nav request)
    offer> {start:rental}grab it for [today](collect_on), [half 4](collect_at)
    ask:return_on> {fill}[tomorow](return_on) first thing
    ask:driver_age> {fill}just turned [twenty five](driver_age)
    ask:waiver> {no}dont need it
    ask:name> {fill}[mei sandhu](name)

    open> {list}all the [automatic](gearbox) vans
    offer> {similar}same van with [more seats](seats more)
    offer> {reject}not that one, {chat}I'd never park it
    offer> {similar}similar that [carries more](payload_kg more)

    open> {start:rental}I'd want it [Friday](collect_on) and bring it back [Monday](return_on)
    confirm> {ask}when's it [due back](return_on request)
    done> {no}no that's the lot pal

    open> {list}list every [box](body) van
    offer> {similar}like it but [cheaper a day](per_day less)
    offer> {reject}don't give me that one again

    open> {similar}something like the [Mule](van) in [manual](gearbox)

    open> {start:rental}I'm [27](driver_age), can I get it at [8am](collect_at)
    confirm> {ask}what [age](driver_age request) is on the form

    open> {human}depot staff please

skip_to_it:
  tables:
    skips:
      noun: skip
      columns:
        skip: [Mini, Midi, Builder, Maxi, Jumbo, Roll On, Hippo Bag, Lock Box, Wait and Load, Grab]
        takes: {several: [household, rubble, soil, green waste, timber, plasterboard, metal]}
        style: [open, enclosed, drop door, bag]
        district: [Bolton, Bury, Wigan, Salford, Rochdale]
        del_days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
        cu_yd: 2..40 {} yards
        price_inc_vat: 95..720 £{}
        hire_days: 1..28 {} days
        road_ok: yes/no
        next_drop: date
        guidance: text
  forms:
    order:
      about: order a skip
      slots: {skip: skips, drop_date: date, placement: [driveway, road, garden], address: text, name: name, phone: phone}
    collection:
      about: have a skip taken away
      slots: {job_no: code, date: date, swap: yes/no, name: name}
  meanings: |
    takes=household: general junk; clutter; old furniture; domestic rubbish
    takes=rubble: hardcore; bricks; broken concrete
    takes=soil: earth; muck; topsoil; clay
    takes=green waste: hedge clippings; branches; grass cuttings
    takes=timber: wood; pallets; fence panels
    takes=plasterboard: drywall; gypsum; Gyproc
    takes=metal: scrap iron; steel; old pipes
    takes=?: asbestos; tyres; paint
    style=open: no lid; uncovered; open topped
    style=enclosed: lockable; lidded; covered
    style=drop door: ramp end; walk in; fold down flap
    style=bag: sack; canvas; fabric
    style=?: compactor; wheelie bin
    district=Bolton: Horwich; Farnworth
    district=Bury: Ramsbottom; Prestwich
    district=Wigan: Standish; Hindley
    district=Salford: Eccles; the Quays
    district=Rochdale: Heywood; Littleborough
    district=?: Stockport; Oldham; Preston
    del_days=Saturday: weekend; Sat
    del_days=Monday: Mon; first day of the week
    del_days=Thursday: Thurs; Thursdays
    del_days=?: Sunday; Boxing Day
    cu_yd: size; capacity; volume
    price_inc_vat: cost; total with tax
    hire_days: how long I can keep it; hire period
    road_ok: on the street; kerbside; public highway
    next_drop: soonest delivery; availability
  conversations: |
    open> {find}skip for [bricks and broken slabs](takes=rubble) [eccles](district=Salford)
    offer> {ask}[how much](price_inc_vat request) {ask}[when can you get it here](next_drop request)
    offer> {start:order}get it dropped [weds](drop_date)
    ask:placement> {fill}[on the drive](placement=driveway) {chat}ill shift the 2 cars
    ask:address> {fill}[41 Monton Green](address)
    ask:name> {fill}[phil](name), [07700 900077](phone)
    confirm> {yes}aye

    open> {chat}We lost Mum in February and I've finally steeled myself to do the house, she was there 52 years and I don't think she ever threw away so much as a jam jar. {find}It's mostly [old furniture and general clutter](takes=household), in [Ramsbottom](district=Bury).
    offer> {ask}[How long may I keep it](hire_days request)?
    offer> {find}I'll need it [for longer](hire_days more), {chat}I can only get over on Sundays.
    offer> {policy}Can a fridge go in? {policy}What about mattresses?
    offer> {thank}Thank you, you've been kind.

    open> {start:collection}its full come and get it
    ask:job_no> {fill}[J40918](job_no)
    ask:date> {fill}[tomorrow](date) {chat}neighbours have put 3 tellys in it already
    ask:swap> {no}god no im done
    confirm> {yes}yes

    open> {mine}skip was promised before 10 and the builders are on day rate. wheres [J22761](@reference)
    open> {human}transport office. now please

    open> {find}one with [a lid i can padlock](style=enclosed) {chat}last time half of Wigan filled it overnight
    ask:district> {find}im in [horwich](district=Bolton)
    offer> {ask}can it [sit on the street](road_ok request) {policy}do you sort the permit
    offer> {find}[smaller](cu_yd less)?
    offer> {pick}go with that

    open> {find}[asbestos](takes=?) garage roof
    nomatch> {policy}so what am i meant to do with it
    open> {ask}what [sorts of waste](takes options) WILL you take

    open> {find}digging out a pond, [loads of clay](takes=soil), want to [barrow straight in](style=drop door)
    offer> {ask}can i [fill it to the top](@text request)
    offer> {ask}[how big](cu_yd request) is it {chat}hole's about 3m by 2
    offer> {find}go [a size up](cu_yd more)
    propose> {yes}yep {fill}[friday](drop_date), [on the lawn](placement=garden)

    open> {policy}how much is a council permit
    open> {policy}do i have to be home {chat}im on earlies, 6 til 2

    open> {compare}[midi](skip) or [builder](skip) for a bathroom rip out
    list> {ask}does the builder take [drywall](takes=plasterboard request)
    offer> {ask}[how many bin bags](@text request) is that roughly
    offer> {other}what else is there

    open> {change_mine}driveway's being tarmacked so itll have to go [on the street](placement=road)
    confirm> {yes}correct {policy}does that cost extra

    open> {greet}Hello love, {chat}my grandson's cut down the leylandii, all 14 of them, and gone back to university leaving it on the lawn. {find}I need rid of [a mountain of branches](takes=green waste) and I can't pay more than [£180](price_inc_vat at_most).
    ask:del_days> {find}[Any day suits](@asked dontcare), I'm always in.
    offer> {ask}Will it [mark my block paving](@text request)?
    offer> {start:order}Go on then. It's [Doris Hampson](name), [6 Chapel Fold](address).
    ask:drop_date> {fill}[Monday next](drop_date).
    ask:phone> {why}What's that for, love?
    ask:phone> {fill}[01632 960318](phone), {chat}let it ring, I'm slow.

    open> {off}what day is bin day
    open> {off}how much is copper going for

    open> {find}no drive so its got to be [allowed kerbside](road_ok), and [saturday](del_days) only
    list> {count}how many
    list> {find}[lowest price](price_inc_vat lowest)
    offer> {why_this}is that really the best match? why

    open> {cancel_mine}builder's done a runner so no skip needed. [J90335](@reference) {chat}with 2 grand of ours
    done> {policy}full refund?

    open> {find}i have [pallets and old fence](takes=timber), not much, maybe is enough [big sack](style=bag)?
    offer> {ask}[how many days](hire_days request) can stay
    offer> {ask}you come in [Heywood](district=Rochdale request)?
    offer> {start:order}ok i order. [Samir Haddad](name)
    ask:drop_date> {repeat}please repeat
    ask:drop_date> {fill}[20 august](drop_date)
    confirm> {no}no is mistake
    change> {fill}[21 august](drop_date) {chat}20 I am working

    open> {find}[stockport](district=?)
    nomatch> {ask}[areas](district options)?
    open> {chat}shame, its only 9 miles {bye}bye then

    open> {find}site clearance, [20 yards](cu_yd at_least) minimum, [scrap steel](takes=metal) and [hardcore](takes=rubble)
    offer> {ask}what [access does the wagon need](@text request) {ask}[which days](del_days request) do you run
    offer> {find}need it [sooner](next_drop less)
    nomatch> {find}ok drop the [size](cu_yd forget)
    list> {list}what have we got

    open> {start:collection}Could you [bring an empty when you take the full one](swap) on [Thursday](date)? Job [J17754](job_no).
    ask:name> {fill}[Hollis](name)
    confirm> {fill}Not [Thursday](date not), sorry, [Wednesday](date). {chat}Roofers are in on the 16th.
    confirm> {yes}That's it.
    done> {start:order}And I want a [Mini](skip) at the other site, [same name](name same).

    open> {help}never had a skip before no clue
    open> {find}something [for a garage clearout](@text) thatll [fit one parking space](@text)
    offer> {describe}explain that one
    offer> {ask}whats a skip [usually cost](price_inc_vat average) anyway {chat}my dad reckons 80 quid
    propose> {unsure}hmm gimme a min

    open> {find}cant have it [without a lid](style=open not), its next to a school
    list> {find}and i cant be there [mondays](del_days=Monday not) or [fridays](del_days=Friday not)
    offer> {recap}what did i say i wanted
    offer> {undo}actually cancel the last bit i said

    open> {ask}what [sizes](cu_yd range) do they go between
    open> {find}the [two](@top) [biggest](cu_yd highest)
    list> {ask}[cost](price_inc_vat total) for one of each
    list> {chat}thats more than my first car, a 1996 corsa

    open> {start:order}can i get a skip for [the 11th](drop_date)
    ask:skip> {ask}whats the [maxi](skip) [come in at](price_inc_vat request)
    offer> {resume}fine back to ordering {fill}[maxi](skip)
    ask:placement> {fill}address is [112 Bolton Road](address)
    ask:placement> {stop}forget it, hes saying he'll take it all to the tip himself

    open> {policy}could i cancel if it snows
    open> {mine}ok dont cancel. whens mine being collected {chat}been there 3 weeks

    open> {chat}Soil's all gone, the farmer had it. {find}What's left is [Gyproc offcuts](takes=plasterboard), and I want it here [by the 15th](next_drop at_most).
    offer> {ask}Can I [mix other stuff in](@text request)?
    offer> {find}Anything [the same size](cu_yd same) for [less](price_inc_vat less)?
    offer> {restart}Let's begin again. {find}What goes to [Standish](district=Wigan) on a [Thurs](del_days=Thursday)?

    open> {chat}your driver took out my gatepost at 7 this morning and drove off {human}who do i speak to
    open> {policy}are you insured for that {policy}and whats your complaints address

    open> {find}around [6 yards](cu_yd around), keep it [a fortnight](hire_days at_least)
    ask:district> {find}[shape](style dontcare) doesnt matter
    ask:district> {find}[prestwich](district=Bury)
    offer> {ask}is it [lockable](style=enclosed request)
    offer> {other}different one pls

    open> {describe}how does [wait and load](skip) work
    offer> {ask}will the [driver help lift](@text request) {chat}im 8 months pregnant
    offer> {find}is there one [where you do the loading](@text)
    offer> {start:order}yes!! [tues](drop_date), [outside on the road](placement=road), [Flat 2, 9 Quay St](address)
    ask:name> {fill}[temi adebayo](name)
    confirm> {yes}yes {fill}number is [07700 900584](phone)
    done> {thank}lifesaver

    open> {find}do you do a [compactor](style=?)
    nomatch> {find}anything bar the [Hippo Bag](skip not), {chat}mine split in 2022
    list> {find}below [300](price_inc_vat below) and [mostly recycled](@text)
    list> {compare}[top](@position) or [bottom](@position), which do i [get to keep longest](hire_days highest)

    open> {change_mine}wrong house number on [J60012](@reference)!! its [18 Moss Lane](address) {chat}81 is the vicar
    confirm> {yes}yes phew

    open> {off}can you write a note to my neighbour about his hedge
    open> {policy}what times do the wagons start {policy}can you give me an hours warning

    open> {start:collection}Pick up please, [J33480](job_no), [Ruth Bright](name)
    ask:date> {policy}is it ok if its a bit over the line
    ask:date> {fill}ok ill take some off. [saturday](date)
    ask:swap> {unsure}dunno, theres still the shed
    ask:swap> {yes}yeah go on another
    confirm> {recap}say it all back

    open> {find}im not paying over [250](price_inc_vat at_most) {chat}firm in Bury did it for 190 last spring
    list> {ask}[what can go in](takes request) the [second](@position) {ask}and [what type](style request) is it
    offer> {find}dont need it [on the highway](road_ok dontcare), got a yard. [tuesday](del_days) or [weds](del_days=Wednesday or)
    offer> {pick}thatll do me
    propose> {no}ill ring and book tomorrow

    open> {cancel_mine}ordered 2 by accident, kill the second one
    confirm> {yes}just the second yes
    done> {mine}so is the first still coming
    done> {bye}grand, ta

    open> {chat}I manage a charity shop and people will leave things outside when we're shut, we had 30 bags and a canoe on Monday. {find}Is there something [that keeps the rain and foxes out](@text) that we could have for [a full 28 days](hire_days at_least)?
    offer> {ask}[Where does it deliver to](district request)? {policy}Any reduction for charities?
    offer> {find}Perhaps [a shorter hire](hire_days less) would be wiser.
    offer> {ask}Is it [too high to lift things into](@text request)? {chat}My youngest volunteer is 68.
    offer> {thank}I'll put it to the committee, thanks.

    open> {policy}do you give a waste transfer note
    open> {find}ok [earliest available](next_drop lowest) anything {chat}kitchens coming out as we speak
    offer> {start:order}yes that. [7 Vine St](address). [drive](placement=driveway)
    ask:drop_date> {fill}[today](drop_date) if humanly possible

    open> {find}we've taken on an allotment that nobody has touched for years and under all the brambles there turns out to be [a load of rusty bedsteads and corrugated iron](takes=metal), its over in [Littleborough](district=Rochdale), what would you send
    offer> {ask}will it [get down a dirt track](@text request)
    offer> {start:order}ok lets have it [this sat](drop_date)
    ask:address> {fill}[plot 7, Canal Street allotments](address)
    ask:placement> {fill}[on the grass](placement=garden), not the [road](placement not)
    ask:phone> {fill}[07700 900126](phone) ask for [Bernie](name)
    confirm> {yes}smashing
