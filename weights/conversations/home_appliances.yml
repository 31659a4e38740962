# A refrigerator dealer, a laundry store with its own repair technicians, and a vacuum cleaner shop.
fridge_depot:
  tables:
    fridges:
      noun: refrigerator
      columns:
        unit: [Glacier 28, Polar, Frostline, Big Chill XL, Dormie, Icehouse, Juneau, Crisp, Pantry Pro, Yeti Cave]
        config: [french door, side by side, top freezer, compact, chest]
        fin: [stainless, white, black, panel ready]
        mfr: [Norvale, Hansung, Brandt & Co, Keeler]
        coo: [USA, South Korea, Germany, Mexico]
        extras: {several: [ice maker, water dispenser, wifi, door alarm]}
        cu_ft: 3..31 {} cu ft
        width_in: 18..48 {} in
        kwh_yr: 190..780 {} kWh
        price: 159..5200 ${}
        garage_rdy: yes/no
        details: text
  forms:
    install:
      about: buy a refrigerator with delivery and installation
      slots: {unit: fridges, date: date, zip: code, floor: integer, water_line: yes/no, name: name, phone: phone}
    match:
      about: ask for a competitor's price to be matched
      slots: {unit: fridges, competitor: text, their_price: money, email: email}
  meanings: |
    config=french door: two doors up top and a drawer below; armoire style; three door
    config=side by side: split down the middle; SxS; freezer on the left
    config=top freezer: top mount; classic apartment kind; icebox above
    config=compact: mini; bar fridge; under the desk
    config=chest: deep freeze; lid lifts up; coffin style
    config=?: wine cooler; kegerator; walk-in
    fin=stainless: brushed steel; silver; SS
    fin=white: snow; bright appliance enamel
    fin=black: ebony; matte dark
    fin=panel ready: integrated; blends with cabinets; custom overlay
    fin=?: copper; bisque; retro mint
    mfr=Brandt & Co: Brandts; B&C
    mfr=?: Whirlpool; Frigidaire; Sub-Zero
    coo=USA: American; built in Kentucky; domestic
    coo=South Korea: Korean; out of Seoul
    coo=Germany: German; Bavarian engineering
    coo=Mexico: Mexican; Monterrey plant
    coo=?: Japan; Turkey; Sweden
    extras=ice maker: automatic cubes; nugget; no more trays
    extras=water dispenser: fill a glass from the door; filtered drinking spout
    extras=wifi: smart; app connected; works with Alexa
    extras=door alarm: beeps when ajar; left-open chime
    extras=?: touchscreen; coffee brewer
    cu_ft: capacity; interior space; how much it holds
    width_in: opening; across; cabinet gap
    kwh_yr: electricity use; efficiency; power draw
    price: cost; ticket; out the door
    garage_rdy: unheated space; handles extreme temps; for the shed
  conversations: |
    open> {chat}Came home from 9 days at the lake to a puddle on the floor and about 300 dollars of spoiled meat, the smell is unreal. {find}I need a fridge for a [33 inch](width_in at_most) opening.
    ask:config> {find}[I truly do not care](@asked dontcare) at this point
    offer> {ask}does it [make cubes](extras=ice maker request)
    offer> {start:install}good. how about [tomorrow](date)
    ask:zip> {fill}[55419](zip)
    ask:floor> {fill}[1st](floor)
    ask:water_line> {yes}yeah hook it up
    ask:name> {fill}[Karl Amundsen](name) [612-555-0139](phone)
    confirm> {yes}do it

    open> {find}beer fridge for the [unheated shop](garage_rdy)
    offer> {ask}[how much does it hold](cu_ft request)
    offer> {find}gonna need [more room](cu_ft more) than that lol
    offer> {ask}will it [take a keg](@text request)

    open> {greet}Hello. {find}I'm after a [Korean](coo=South Korea) model in [brushed steel](fin=stainless), ideally with [two doors on top and the freezer drawer underneath](config=french door).
    list> {compare}Could you contrast the [first](@position) with the [second](@position)?
    list> {compare}Which one [uses less electricity](kwh_yr lowest)?
    offer> {ask}Does it [show fingerprints](@text request)?
    propose> {unsure}I need to measure first.

    open> {start:match}[Lowes](competitor) has the [Polar](unit) for [$1,249](their_price), can you beat it
    ask:email> {fill}[dealhunter@example.com](email)
    confirm> {fill}my bad it was [1,294](their_price)
    confirm> {yes}yup
    done> {policy}how long til I hear back

    open> {policy}do you take the dead one away {policy}and do i have to empty it first

    open> {chat}husband got an elk 🦌 {find}we need a [deep freeze](config=chest) that'll take [15 cubic feet](cu_ft fits) of meat
    offer> {ask}is it gonna [spike my power bill](kwh_yr request)
    offer> {find}any [more efficient](kwh_yr less)
    offer> {ask}does the [lid lock](@text request)
    offer> {pick}ok I like that one best

    open> {mine}I have a delivery today, any ETA? ref [R8841](@reference)
    open> {change_mine}nobody will be home after 2, better move it to [Monday](date)

    open> {find}got [whirlpool](mfr=?)?
    nomatch> {ask}so what [brands](mfr options) then
    list> {find}had a [hansung](mfr not) and it died in 2 yrs, never again
    list> {find}whatever's [built in the states](coo=USA)
    offer> {why_this}and this is the best because?

    open> {find}I do NOT want my fridge [on the internet](extras=wifi not). I just want it cold.
    ask:fin> {find}Plain [white](fin).
    offer> {ask}[Who makes it](mfr request), and [where](coo request)?
    offer> {find}Is there one from the [same maker](mfr same) for [fewer dollars](price less)?

    open> {off}how long is cooked chicken good for
    open> {off}k give me a recipe for it

    open> {chat}I manage 24 units over on Lyndale and the owner is a real penny pincher, he sends back every invoice with red pen on it. {find}Show me your [five](@top) [lowest priced](price lowest) [basic apartment style with the freezer above](config=top freezer).
    list> {ask}Can the [door swing be reversed](@text request) on the [Crisp](unit)?
    offer> {policy}Do you have landlord accounts with net 30?
    offer> {start:install}Set one up for the [3rd](floor) floor, [no plumbing hookup](water_line not).
    ask:date> {fill}Tenant moves in on the 1st so [the 29th](date).
    ask:zip> {why}Why does the zip matter?

    open> {find}[mini](config=compact) for dorm under [200](price below)
    offer> {ask}is it [loud at night](@text request)
    offer> {other}others?
    offer> {find}my roomate wants [pink](fin=?)
    nomatch> {undo}nvm undo that

    open> {cancel_mine}The repair guy got the old one running, so I no longer need order [R7020](@reference).
    confirm> {yes}Correct, cancel.
    done> {thank}Sorry for the trouble, thanks.

    open> {find}Doing a kitchen for a client who wants it to [disappear into the cabinetry](fin=panel ready). Rough opening is [36](width_in at_most).
    offer> {ask}[exact width](width_in request)? {ask}is it [counter depth](@text request)?
    offer> {find}she'd prefer [German](coo=Germany), [money](price dontcare) is no object
    offer> {describe}send me the specs

    open> {help}how do i use this thing
    open> {find}my kids never shut the door so one that [beeps at them](extras=door alarm), and they can [fill their own bottles](extras=water dispenser)
    list> {count}how many options is that
    list> {ask}whats the [average](price average) run on those
    list> {find}yeesh. take off the [bottle filler](extras=water dispenser forget)

    open> {compare}[glacier 28](unit) or [big chill xl](unit) who [holds more](cu_ft highest)
    offer> {ask}would it be ok [out in the garage in january](garage_rdy request)
    propose> {no}no just asking

    open> {human}I've been on hold with your store for 40 minutes, is there a live person on here
    open> {mine}my fridge arrived dented, it's order [R9315](@reference), what's happening with it

    open> {find}we live off grid on solar, so max [350 kwh](kwh_yr at_most) a year
    offer> {find}anything that [runs fine off an inverter](@text)
    offer> {ask}[what color](fin request) is it {policy}do u deliver 90 miles out

    ask:date> {fill}[the day after thanksgiving](date)
    ask:floor> {fill}we are in [12](floor) floor, {chat}there is elevator but small
    ask:water_line> {unsure}I am not knowing if we have this pipe
    ask:water_line> {no}my son looked, there is not
    ask:name> {fill}[Nasrin Haidari](name)
    confirm> {no}is mistake
    change> {fill}zip code [55104](zip), not [55401](zip not)

    open> {ask}what [finishes](fin options) can I get {ask}and [how big](cu_ft range) do they go, smallest to largest
    list> {find}[matte dark](fin=black), at least [22](cu_ft at_least) cubes
    offer> {find}one thats [skinnier](width_in less)
    offer> {recap}wait what filters do I have on

    open> {chat}My mom is 81 and uses a wheelchair now, and she can't reach the top freezer on the one she's had since 1998. {find}The kind that's [split down the middle](config=side by side) would be easiest, with [easy to pull handles](@text).
    offer> {ask}[What features does it have](extras request)?
    propose> {yes}Yes, let's arrange it. {fill}It's going to [Dolores Whitfield](name).
    ask:date> {policy}Do they call ahead? She's slow getting to the door.
    ask:date> {fill}[Next Wednesday](date), then.
    ask:phone> {fill}Use mine rather than hers: [651-555-0172](phone)

    open> {policy}is the extended warranty worth it, what's it cover
    open> {policy}any utility rebates

    open> {start:match}saw the same one cheaper somewhere else
    ask:unit> {fill}the [juneau](unit)
    ask:competitor> {fill}some site called [ApplianceBarn](competitor)
    ask:their_price> {ask}remind me [what you charge](price request) for it
    offer> {stop}oh yours is lower. disregard lol

    open> {find}I'm looking for the [InstaView](unit=?)
    nomatch> {find}something else [app controlled](extras=wifi) then, [2500](price around)ish
    offer> {ask}does it have [cameras inside](@text request)
    offer> {find}go [pricier](price more), i want all the toys
    offer> {restart}actually clear everything. {find}[kegerator](config=?)?

    open> {change_mine}add the [water hookup](water_line) to my install please, {chat}plumber finished on the 8th
    done> {bye}thats all bye

    open> {find}can't do [silver](fin=stainless not), magnets dont stick
    list> {list}show the whole list
    list> {describe}the [bottom](@position) one
    offer> {repeat}come again?

    open> {off}whats 36 inches in cm
    open> {find}anyway [Keeler](mfr) or [Norvale](mfr or), between [30](width_in at_least) and [33 wide](width_in at_most)
    offer> {ask}is that one [mexican made](coo=Mexico request)

    open> {chat}we keep kosher and my in laws are over every friday night with like 15 people {find}so I need [sabbath mode](@text) and the [most space](cu_ft highest) you have
    offer> {ask}[cost](price request)? {policy}0% financing?
    offer> {start:match}hmm [Costco](competitor) is doing [3100](their_price) on it
    ask:email> {policy}do warehouse clubs even count for matching
    ask:email> {fill}[rivka.b@example.com](email)

    open> {mine}was my price match approved
    open> {cancel_mine}withdraw it, I bought elsewhere

    open> {find}tired of [filling ice trays](extras=ice maker)
    ask:config> {find}any [brand](mfr dontcare) is fine but not a [mini](config=compact not)
    offer> {find}similar [capacity](cu_ft same) with [gallon door bins](@text)?
    offer> {start:install}I'm ready to pull the trigger
    ask:date> {ask}oh wait is the [icehouse](unit) [noisy](@text request)
    offer> {resume}ok carry on w scheduling
    ask:date> {fill}[sat](date), zip [55337](zip), and switch it to the [icehouse](unit)

    open> {policy}What happens if it doesn't fit through my door when they get here?
    open> {policy}Is there a restocking charge if I cancel?
    open> {off}Are you able to renew my license tabs?

    open> {count}how many [german](coo=Germany) fridges you got
    list> {find}which is [easiest on the grid](kwh_yr lowest)
    offer> {ask}can it hold a [full sheet pan](@text request) {chat}I host 20 for Easter

    ask:their_price> {fill}[eight ninety nine](their_price) with free shipping
    ask:email> {fill}send it to [t.begay@example.com](email) thx
    confirm> {yes}all good {fill}except the store is [Menards](competitor)
    done> {start:install}may as well book the install too, [same fridge](unit same)
    ask:date> {human}ugh can someone just call me to do this

    open> {chat}I'm the office admin for a 40 person accounting firm and people keep leaving passive aggressive notes about whose yogurt is whose because there's no space. {find}We need north of [20 cu ft](cu_ft above) for the break room.
    ask:fin> {find}[surprise me](@asked dontcare)
    offer> {ask}Are the [shelves spill proof](@text request)? {ask}Is it [Energy Star level consumption](kwh_yr request)?
    offer> {other}What's behind door number two
    propose> {yes}That's fine, go ahead
    ask:date> {fill}after tax day, so [April 17](date)
    ask:zip> {fill}[55402](zip), [ninth](floor) floor
    ask:water_line> {no}Building won't allow it.
    ask:name> {fill}[Bo Vang](name) at reception
    confirm> {unsure}Let me double check with facilities

    open> {find}something with a [1950s diner vibe](@text) {chat}our stove is a white one from 1962
    offer> {ask}is the [freezer frost free](@text request)
    offer> {find}need it [a few inches wider](width_in more) to fill the gap
    offer> {compare}hows it differ from the [frostline](unit)

    open> {change_mine}I gave you the wrong floor on [R6604](@reference), we're on [2](floor)
    done> {policy}do i need to be there or can my teenager let them in
    done> {off}also whats a good name for a goldfish

    open> {find}chest freezer for the business, I mean the [kind where the lid lifts](config=chest), must swallow [10 cu ft](cu_ft fits) of ice cream
    offer> {thank}thats exactly it tysm

    open> {list}pull up all the [french door](config) models
    offer> {similar}same fridge in [black](fin)
    offer> {reject}not that one, {chat}reviews say the ice maker dies
    offer> {similar}comparable but [narrower](width_in less)

    open> {start:install}could your guys bring it [Tuesday](date)
    confirm> {ask}what [floor](floor request) did I tell you
    done> {no}nope, I'm all set

    open> {list}everything in [stainless](fin)
    offer> {similar}one like it that [uses less power](kwh_yr less)
    offer> {reject}my wife says no to that one

    open> {similar}like the [Crisp](unit) but [roomier](cu_ft more)

    open> {start:install}we're on floor [3](floor), come hook it up [Friday](date)
    confirm> {ask}what's the [install date](date request) showing

    open> {human}live agent

suds_and_service:
  tables:
    machines:
      noun: machine
      columns:
        machine: [Cascade 45, Tumble, Whisper, Mudroom Max, Twin Peak, Breeze, Old Faithful, Loft 24, Rapids]
        kind: [front load washer, top load washer, dryer, combo]
        fuel: [electric, gas, heat pump]
        cycles: {several: [steam, sanitize, quick wash, delicates]}
        drum: 2..9 {} cu ft
        noise_db: 42..74 {} dB
        price: 429..2300 ${}
        stackable: yes/no
        descr: text
    techs:
      noun: technician
      columns:
        tech: [Ray Dufresne, Mina Cho, Big Al, Hector Ruiz, Chance Walker, Priya Nair, Dmitri Volkov, Sunny]
        area: [Tacoma, Olympia, Puyallup, Gig Harbor]
        langs: {several: [Spanish, Korean, Russian, Hindi]}
        day_on: {several: [Monday, Wednesday, Friday, Saturday]}
        fuel: [electric, gas, heat pump]
        yrs_exp: 1..35 {} years
        callout: 59..140 ${}
        cell: phone
        bio: text
  forms:
    repair:
      about: book a repair visit
      slots: {tech: techs, problem: text, date: date, time: time, in_warranty: yes/no, name: name, phone: phone}
    buy:
      about: order laundry machines
      basket: true
      slots: {machine: machines, date: date, address: text, name: name, email: email}
  meanings: |
    kind=front load washer: porthole door; horizontal axis; HE side opening
    kind=top load washer: lid on top; with an agitator; no bending to load
    kind=dryer: tumbler; replaces the clothesline; gets clothes dry
    kind=combo: all in one; washes and dries; two-in-one
    kind=?: dishwasher; wringer; ironing press
    fuel=electric: 240 volt; four prong outlet; plug-in element
    fuel=gas: propane; LP; natural gas line
    fuel=heat pump: ventless; condensing; no duct needed
    fuel=?: solar; oil; wood fired
    cycles=steam: dewrinkle; vapor refresh
    cycles=sanitize: kills germs; extra hot for diapers; allergen
    cycles=quick wash: express; speed cycle; 15 minute load
    cycles=delicates: gentle; silks; lingerie
    cycles=?: dry cleaning; sneaker mode
    area=Tacoma: T-town; North End; Hilltop
    area=Olympia: Oly; by the capitol
    area=Puyallup: by the fairgrounds; South Hill
    area=Gig Harbor: across the Narrows; the peninsula
    area=?: Seattle; Yakima; Bremerton
    langs=Spanish: español; for my Mexican dad
    langs=Korean: hangugeo; grandma from Busan
    langs=Russian: po-russki; from Moscow
    langs=Hindi: parents from Delhi
    langs=?: Tagalog; Vietnamese; ASL
    day_on=Saturday: weekend; Sat
    day_on=Monday: start of the week; Mon
    day_on=Wednesday: midweek; hump day
    day_on=Friday: end of the workweek; Fri
    day_on=?: Sunday; Tuesday
    drum: tub size; load capacity
    noise_db: loudness; decibels; racket
    price: cost; how much
    stackable: one on top of the other; tower
    yrs_exp: seasoned; time in the trade
    callout: trip charge; diagnostic fee
  conversations: |
    open> {start:repair}help my washer [wont drain](problem) and its full of towels
    ask:tech> {find:techs}whoever covers [south hill](area=Puyallup)
    offer> {ask:techs}[whats the trip charge](callout request)
    propose> {yes}fine yes
    ask:date> {fill}[today](date) if humanly possible
    ask:time> {fill}[3:30](time), {chat}school pickup is at 2:50
    ask:in_warranty> {no}ha no its ancient
    ask:name> {fill}[kayleigh moss](name)

    open> {chat}Baby number three is due in May and we've decided to do cloth diapers this time, which my mother thinks is insane given how much laundry we already have. {find:machines}I need a setting that [really kills germs](cycles=sanitize).
    ask:kind> {find:machines}The kind [with the lid on top](kind=top load washer).
    offer> {ask:machines}[How big a load](drum request) can it take? {ask:machines}Is there a [child lock](@text request)?
    offer> {find:machines}We should go [bigger](drum more).
    offer> {add:machines}Great, add that.

    open> {find:machines}[dryer](kind), condo, [no way to run a vent](fuel=heat pump)
    offer> {ask:machines}can it [sit on top of the washer](stackable request)
    offer> {find:machines}[quieter](noise_db less) one?
    offer> {describe:machines}more info

    open> {find:techs}My dad will be the one home and he only [habla español](langs=Spanish)
    ask:area> {find:techs}[T-town](area=Tacoma)
    offer> {ask:techs}[What days does he work](day_on request)?
    offer> {start:repair}Book him for [Friday](date) at [9](time), dryer [makes a grinding sound](problem)
    ask:in_warranty> {unsure}I'd have to dig up the receipt
    ask:in_warranty> {yes}found it, still covered
    ask:name> {fill}[Ernesto Salazar](name)
    ask:phone> {fill}[253-555-0114](phone)
    confirm> {yes}Sí, perfect

    open> {policy}is the diagnostic waived if I go ahead with the repair
    open> {policy}do you service stuff bought somewhere else

    open> {mine}tech was supposed to be here at 10. job [W3318](@reference)
    open> {human}put me thru to dispatch

    open> {find:machines}price me a [propane](fuel=gas) [tumbler](kind=dryer) {find:techs}and who's licensed for [gas](fuel) hookups
    list> {compare:techs}[Big Al](tech) or [Ray](tech=Ray Dufresne), who's [been at it longer](yrs_exp highest)
    offer> {ask:techs}[how do I reach him](cell request)

    open> {find:machines}tiny house!! only have room for [one box that does both jobs](kind=combo)
    offer> {ask:machines}does it [run on a regular 120 outlet](@text request)
    offer> {ask:machines}[damage](price request)?
    offer> {find:machines}ouch. under [1200](price below)?
    nomatch> {find:machines}ok ignore the [budget](price forget)

    open> {off}how do you get sharpie out of a carpet
    open> {help}what ARE you for then

    open> {add:machines}I'll take a [Cascade 45](machine) and a [Tumble](machine)
    offer> {basket}What's that come to?
    offer> {remove:machines}Leave off the [Tumble](machine) for now, {chat}the old dryer has maybe a year left
    offer> {start:buy}Check me out.
    ask:date> {fill}[October 11](date)
    ask:address> {fill}[2207 N Proctor St](address), side door
    ask:name> {fill}[Leilani Kahale](name), [lkahale@example.com](email)
    confirm> {no}Wait, wrong day
    change> {fill}[the 12th](date)

    open> {find:techs}can only do [weekends](day_on=Saturday), im [across the narrows](area=Gig Harbor)
    offer> {find:techs}not [chance](tech=Chance Walker not) please, {chat}he came in march and it broke again in 2 days
    offer> {ask:techs}is she [ok with big dogs](@text request)
    offer> {find:techs}anyone with a [lower fee](callout less)

    open> {chat}I work nights at St. Joe's and the laundry closet shares a wall with my bed, and my wife does the wash at 10 in the morning right when I'm finally asleep. {find:machines}What's the [most silent](noise_db lowest) washer there is?
    offer> {ask:machines}Does it [shake on the spin](@text request)?
    offer> {why_this}How'd you land on that one?
    offer> {pick:machines}Alright, that's my pick.

    open> {cancel_mine}it was a sock in the pump 🤦 cancel the service call
    confirm> {yes}yes lol

    open> {find:machines}do you have [dishwashers](kind=?)
    nomatch> {find:machines}what about a [speed queen](machine=?)
    nomatch> {find:machines}just something with [real knobs and no computer](@text)
    offer> {ask:machines}[what settings](cycles request) does it have

    open> {ask:techs}which [towns](area options) do you go to {ask:techs}and what's the usual [service fee](callout average)
    list> {find:techs}nobody for [Bremerton](area=?)?
    nomatch> {bye}oh well

    open> {find:machines}[front loaders](kind=front load washer not) always get moldy on me so none of those. want an [express cycle](cycles=quick wash)
    list> {find:machines}[2](@top) [largest](drum highest)
    list> {compare:machines}compare those two
    list> {add:machines}the [second](@position) one pls
    offer> {undo}oops not that

    open> {change_mine}Could my repair be pushed to [1 pm](time)? It's ticket [W4002](@reference).
    open> {change_mine}And I'd rather have [Mina](tech=Mina Cho) if she's free.

    open> {find:techs}hello my babushka is alone at home and [she speaks only russki](langs=Russian), is there master for her
    offer> {ask:techs}[how long he is doing this job](yrs_exp request)
    offer> {ask:techs}he comes to [Oly](area=Olympia request)?
    propose> {yes}da please
    ask:problem> {fill}[water is coming from under the door](problem)
    ask:date> {fill}[monday](date). no sorry, [wednesday](date)
    ask:name> {why}for what you need name

    open> {chat}We outfit a 12 chair salon and go through a mountain of towels. {find:machines}Drum has to be over [7 cu ft](drum above), [240 volt](fuel=electric).
    offer> {ask:machines}Is it [rated for commercial use](@text request)?
    offer> {add:machines}Put me down for [a pair](@quantity)
    offer> {add:machines}hmm, [three](@quantity) {policy}is install included?

    open> {policy}do new hoses come with it or do I buy those
    open> {off}whats a fair allowance for a 10 year old

    open> {find:machines}i never iron so i want the thing that [puffs the wrinkles out](cycles=steam)
    ask:fuel> {find:machines}[either works](@asked dontcare)
    offer> {reject:machines}not feeling it, another
    offer> {find:machines}[same size drum](drum same) just [not as costly](price less)
    offer> {recap}whatd i ask for so far

    open> {count:techs}How many of your people have at least [10 years](yrs_exp at_least) in?
    list> {list:techs}Name them all.
    list> {ask:techs}Does [Sunny](tech) do [midweek](day_on=Wednesday request)?
    offer> {find:techs}I'd like someone [more seasoned](yrs_exp more) who [knows vintage Maytags](@text).

    ask:problem> {fill}so it starts fine and then it [stops halfway and flashes E21](problem) {chat}and I've already unplugged it like 5 times
    ask:date> {policy}how wide is the arrival window
    ask:date> {fill}[thurs](date) [8 in the morning](time)
    ask:phone> {stop}wait its working now. nevermind!!

    open> {mine}has the part for my dryer come in
    open> {mine}also what did I pay on invoice [77145](@reference)

    open> {describe:machines}whats the deal with [old faithful](machine)
    offer> {ask:machines}[how loud](noise_db request) {ask:techs}and does [hector](tech=Hector Ruiz) work on [ventless](fuel=heat pump request) units
    offer> {repeat}didnt catch that

    open> {find:machines}closet is narrow so they have to [go one above the other](stackable), about [900](price around) a piece
    offer> {ask:machines}safe for [my silk blouses](cycles=delicates request)?
    offer> {restart}Let me start from scratch. {find:techs}Maybe I'll fix mine. Who's [least expensive](callout lowest) to come look?
    offer> {thank}Appreciate it

    open> {basket}show cart
    offer> {remove:machines}theres 2 [breeze](machine) in there, delete [one](@quantity)
    offer> {start:buy}ok deliver [nov 3](date) to [88 Alder Way, Lacey](address)
    ask:name> {ask:machines}hang on is the [breeze](machine) [gas or electric](fuel request)
    offer> {resume}good, back to checkout
    ask:name> {fill}[jamal st. pierre](name)
    ask:email> {fill}[jsp@example.com](email)
    confirm> {yes}place it

    open> {policy}If I had to cancel the morning of, would I be charged?
    open> {policy}How long do you guarantee the labor?

    open> {chat}I'm a diesel mechanic and my coveralls come home so filthy that my wife has banned them from her machine, which is fair, it cost 1400. {find:machines}I want a second one that [handles grease and grit](@text), no more than [600](price at_most).
    offer> {find:machines}[noise](noise_db dontcare) is a non issue its going in the barn
    offer> {ask:machines}is it the [agitator type](kind=top load washer request)
    propose> {no}not til payday

    open> {ask:machines}cheapest to priciest, what do [machines cost](price range)
    open> {find:machines}we don't have a [gas line](fuel=gas not), and keep it below [55 decibels](noise_db below)
    list> {compare:machines}[whisper](machine) v [loft 24](machine) on [capacity](drum request)
    offer> {find:machines}any with [auto detergent dosing](@text)

    open> {off}set a timer for 40 min
    open> {off}are you single

    open> {cancel_mine}Landlord says he's supplying the machines, so please void purchase [L-5567](@reference).
    confirm> {unsure}Actually let me get that in writing from him first

    open> {find:techs}anyone speak [Tagalog](langs=?)
    nomatch> {find:techs}drop the [language](langs forget), just someone [patient with seniors](@text)
    offer> {ask:techs}[where's he based](area request)
    offer> {start:repair}have him come see my mom, [Corazon Bautista](name), [360-555-0187](phone). its [out of warranty](in_warranty not)
    ask:problem> {fill}[no heat](problem)
    confirm> {yes}right, {fill}only make it [11:15](time)
    done> {no}no more, {thank}salamat

    open> {human}is anybody really there or is this all automated
    open> {policy}what are the showroom hours on sat {policy}do you sell dented floor models

    open> {chat}My neighbor had Priya out on the 5th and raved. {ask:techs}Is [Priya Nair](tech) [factory certified](@text request)?
    offer> {find:techs}Someone else in [that area](area same) who's on [Mondays](day_on=Monday)?
    offer> {start:repair}They'll do. The [drum won't turn](problem).

    open> {greet}Morning! {chat}We're hosting two exchange students from Korea starting August 15 on top of our own three, and I did the math on laundry and nearly cried. {find:machines}Which washer [swallows a king comforter](@text)?
    offer> {ask:machines}[What's the tag on it](price request)? {policy}Will you cart off my old set?
    offer> {add:machines}Let's do it, plus the [Rapids](machine)
    offer> {start:buy}and I'm ready to wrap up
    ask:date> {fill}no rush, [August 8](date)
    ask:address> {fill}My email is [thebrandts@example.com](email)
    ask:address> {fill}Right, sorry. [5510 Soundview Dr](address)
    ask:name> {fill}[Autumn Brandt](name)
    confirm> {yes}Looks great!

    open> {start:repair}theres a [burning smell when the dryer runs](problem), need someone out [tonight](date) at [6](time)
    ask:tech> {fill}[dmitri](tech=Dmitri Volkov) did it last time, him
    ask:in_warranty> {no}expired in july of course
    ask:name> {fill}[cal okimoto](name) at [2535550199](phone)
    confirm> {fill}[6:30](time) not [6](time not), {chat}traffic on I-5
    confirm> {yes}k

    open> {find:techs}who comes out near the [state capitol](area=Olympia) for under [$90](callout below)
    offer> {ask:techs}[what languages](langs request) {ask:techs}and is he [background checked](@text request)
    offer> {other:techs}who else ya got

vac_shack:
  tables:
    vacuums:
      noun: vacuum
      columns:
        item: [Dust Devil 9, Scout, Featherweight, Maple Hound, Orbit, Gulp 12, Butler, Zip, Grand Duchess, Nimbus, Sidekick]
        form: [upright, canister, stick, robot, handheld, wet/dry]
        floors: {several: [carpet, hardwood, tile, concrete]}
        filt: [HEPA, foam, water]
        origin: [Germany, Canada, China, Malaysia]
        wt_lb: 2..28 {} lb
        run_min: 15..180 {} min
        price: 39..1499 ${}
        cordless: yes/no
        bagged: yes/no
        manual: url
        summary: text
  forms:
    checkout:
      about: order vacuums
      basket: true
      slots: {item: vacuums, method: [pickup, courier, mail], date: date, name: name, email: email}
    tuneup:
      about: drop a vacuum off for servicing
      slots: {make: text, issue: text, day: date, loaner: yes/no, max_spend: money, name: name, phone: phone}
  meanings: |
    form=upright: classic push kind; Hoover style; stands on its own
    form=canister: pull-behind; hose and tank on wheels; sled
    form=stick: slim wand; Dyson type; electric broom
    form=robot: Roomba; drives itself; autonomous
    form=handheld: Dustbuster; for the car seats; little crumb one
    form=wet/dry: Shop-Vac; sucks up floods; jobsite drum
    form=?: central system; backpack; steam mop
    floors=carpet: rugs; broadloom; shag
    floors=hardwood: oak planks; parquet; wood
    floors=tile: ceramic; porcelain; grout lines
    floors=concrete: cement; slab; garage floor
    floors=?: turf; gravel; pool liner
    filt=HEPA: allergy grade; traps pollen; asthma safe
    filt=foam: rinseable sponge; washable pad
    filt=water: liquid basin; Rainbow style
    filt=?: charcoal; UV
    origin=Germany: German; Deutsch
    origin=Canada: Canadian; homegrown; made here up north
    origin=China: Chinese; Shenzhen
    origin=Malaysia: Malaysian; Johor
    origin=?: England; Japan; Italy
    wt_lb: heft; heavy; lug around
    run_min: battery life; per charge
    price: cost; going for
    cordless: battery powered; rechargeable; no plug
    bagged: takes bags; disposable sacks
    manual: instructions; user guide
  conversations: |
    open> {find}want one of those that [drives around by itself](form=robot) while im at work
    offer> {ask}will it [avoid dog poop](@text request) {chat}puppy is 11 weeks
    offer> {ask}[how long between charges](run_min request)
    offer> {find}need it to [go longer](run_min more)
    offer> {add}sweet, bag it

    open> {chat}Our youngest was just diagnosed with asthma after two trips to emerg this winter, and the respirologist went through everything in the house with us. {find}She said to get [medical grade filtration](filt=HEPA) and one that [takes bags](bagged).
    ask:form> {find}[No preference](@asked dontcare).
    offer> {ask}Is it [fully sealed](@text request)? {ask}Does it do [broadloom](floors=carpet request)?
    offer> {start:checkout}We'll have it. I'll [come get it](method=pickup) [this afternoon](date).
    ask:name> {fill}[Anneke de Groot](name)
    ask:email> {fill}[anneke@example.com](email)
    confirm> {yes}Yes thank you

    open> {find}[shop vac](form=wet/dry) for [drywall dust](@text)
    offer> {ask}[weight](wt_lb request)
    offer> {add}[4](@quantity) of em for the crew
    offer> {start:checkout}[same day driver](method=courier) to site
    ask:date> {fill}[tues](date)

    open> {start:tuneup}my [Electrolux](make) [smells like burning rubber](issue), can you look at it
    ask:day> {fill}I could bring it [Saturday](day)
    ask:loaner> {yes}oh that'd be handy
    ask:max_spend> {fill}don't go past [$120](max_spend) without calling
    ask:name> {fill}[Gord Penner](name)
    ask:phone> {fill}[204-555-0146](phone)
    confirm> {yes}you betcha

    open> {policy}do you stock belts and bags for older kenmores
    open> {policy}where are you located {policy}open late thursdays?

    open> {greet}Good afternoon. {chat}I am 78 and had my shoulder replaced in February. {find}I cannot manage more than [six pounds](wt_lb at_most).
    offer> {ask}Must it be [plugged in](cordless request)?
    offer> {find}Is there one [lighter still](wt_lb less)?
    offer> {ask}Where might I read the [instructions](manual request)?
    offer> {human}I would sooner speak with the gentleman who owns the shop.

    open> {find}[dyson v15](item=?)
    nomatch> {find}whats ur closest [skinny wand type](form=stick) w a [laser or headlight](@text)
    list> {compare}[zip](item) vs [nimbus](item) [battery life](run_min request)
    offer> {pick}[nimbus](item) ftw

    open> {mine}is my vacuum fixed yet, claim tag [5521](@reference)
    open> {change_mine}you can go up to [200](max_spend) on the repair if needed

    open> {find}sick of [buying bags](bagged not). we have [oak floors](floors=hardwood) and [ceramic](floors=tile) in the kitchen
    offer> {ask}[what kind of filter](filt request)
    offer> {other}show me a diff one
    offer> {why_this}why that over the last
    offer> {undo}go back one

    open> {off}whats the windchill in winnipeg rn
    open> {find}brr. {chat}anyway the minivan is 90% goldfish crackers, {find}need a [lil dustbuster thing](form=handheld) for like [50](price around)
    offer> {ask}does it come with a [crevice tool](@text request)
    offer> {add}one for me and one for my sister so [2](@quantity)
    offer> {basket}whats the total w both

    open> {find}I try to avoid [Chinese](origin=China not) products. [Homegrown](origin=Canada) or [German](origin=Germany or).
    list> {count}And that leaves how many?
    list> {find}The [three](@top) [best priced](price lowest), please.
    list> {ask}[Where is](origin request) the [middle](@position) one from?

    open> {cancel_mine}ordered the wrong thing by accident, pls cancel [VS-908](@reference)
    done> {add}what i meant to get was the [scout](item)

    open> {find}do you do [central vac](form=?) systems
    nomatch> {ask}list the [types](form options) you carry
    list> {find}the one you [pull behind you with a hose](form=canister)
    offer> {ask}is the [cord retractable](@text request) {ask}and [how much is it](price request)
    propose> {no}nah too rich for me

    open> {chat}so I clean houses for a living about 4 a day and I'm up and down stairs constantly and I've tripped on the cord twice this month already {find}so it needs to be [battery](cordless) and last [an hour](run_min at_least) minimum
    offer> {ask}can you [swap the battery](@text request)
    offer> {find}whats the [step up](price more) from that
    offer> {policy}do pros get a discount

    open> {help}im lost
    open> {find}[2 huskies](@text). thats it thats the problem
    offer> {describe}go on
    offer> {ask}ok on [shag](floors=carpet request)?
    offer> {find}no [robots](form=robot not), they freak the dogs out

    open> {ask}Ballpark, what does a typical [upright](form) [set you back](price average)?
    open> {find}I'd spend from [250](price at_least) up to [450](price at_most).
    list> {compare}Is the [Butler](item) [heavier](wt_lb highest) than the [Grand Duchess](item)?
    offer> {repeat}Sorry, could you repeat that?

    ask:make> {fill}its a [shark](make) i think, {chat}got it as a wedding gift in 2017
    ask:issue> {fill}[brush doesnt spin](issue)
    ask:day> {policy}whats the turnaround usually
    ask:day> {fill}[tmr](day), [dont need a loaner](loaner not)
    ask:max_spend> {why}why are u asking my limit
    ask:max_spend> {fill}[sixty bucks](max_spend)
    confirm> {no}no hold up
    change> {fill}name is [fern](name) not [fran](name not)

    open> {remove}pull the [Orbit](item) from my order
    offer> {add}swap in [a couple](@quantity) [Sidekicks](item=Sidekick)
    offer> {start:checkout}done shopping
    ask:method> {fill}[Canada Post](method=mail), {chat}we're 3 hours north of you
    ask:date> {unsure}uhh one minute
    ask:date> {stop}my card's maxed, I'll do this another time

    open> {find}i want the one what [catches dirt in liquid](filt=water), like my aunt have in Poland
    offer> {ask}it is [difficult for cleaning after](@text request)?
    offer> {find}ok [filter](filt forget) is not so important. more important it is [not heavy](wt_lb lowest)
    offer> {thank}dziękuję, thank you

    open> {policy}Can I bring in some of my own dirt and try them in store?
    open> {policy}Do you take trade-ins? {chat}I have a 1974 Kirby.

    open> {find}for the [garage slab](floors=concrete)
    ask:form> {find}[where its made](origin dontcare) makes no difference, just has to [suck up water](form=wet/dry)
    offer> {ask}does the [gulp 12](item) [work as a blower too](@text request)
    offer> {recap}run thru my requirements
    offer> {add}yeah ill grab that

    open> {mine}tracking for [VS-1140](@reference) hasnt moved in 6 days
    open> {change_mine}can i switch to [collecting it myself](method=pickup)

    open> {off}can you recommend a cleaning lady
    open> {off}or a good true crime show

    open> {chat}I've got Home Assistant running 60 devices off a Pi in the basement and I refuse to add anything that phones home to some server. {find}Any [roomba-like](form=robot) with [local control and lidar](@text)?
    offer> {ask}link to the [docs](manual request)?
    offer> {find}anything with the [same runtime](run_min same) that's [cheaper](price less)
    list> {list}dump them all
    list> {restart}reset. {find}which has the [longest battery](run_min highest) overall

    open> {start:checkout}I know what I want, the [Maple Hound](item), [shipped by post](method=mail)
    ask:date> {fill}to arrive by [Dec 20](date), {chat}it's for my dad's 70th
    ask:name> {ask}does it [need bags](bagged request) btw
    offer> {resume}cool, finish the order
    ask:name> {fill}[Temperance Oduya](name) / [t.oduya@example.com](email)
    confirm> {yes}mhm {fill}wait use [courier](method)
    done> {bye}cheers

    open> {cancel_mine}Scratch my tune-up on Friday, I'm just going to replace the thing.
    open> {find}Nothing [rechargeable](cordless not), they always fade. Less than [15 lbs](wt_lb below).
    offer> {ask}[What surfaces is it meant for](floors request)?
    propose> {yes}Sure, ring it up.

    open> {ask}lightest and heaviest [weights](wt_lb range) you carry? {count}how many are [battery operated](cordless)
    list> {find}I don't hate the idea of a [rinse out sponge filter](filt=foam)
    offer> {find}one that [wont wake a napping baby](@text)
    offer> {ask}is it [malaysian](origin=Malaysia request)

    open> {policy}whats the return window if ive used it once
    open> {policy}free shipping threshold?
    open> {off}sing me a song

    open> {start:tuneup}I'd like to bring in my mother's [Filter Queen](make) on [the 9th](day)
    ask:issue> {fill}It has [lost nearly all its suction](issue).
    ask:loaner> {no}She won't miss it.
    ask:max_spend> {fill}My number is [431-555-0102](phone), by the way.
    ask:max_spend> {fill}Say [$85](max_spend).
    ask:name> {fill}[Noor Al-Sayed](name)
    confirm> {unsure}I should probably ask her before I commit.

    open> {basket}whats sitting in my basket
    offer> {remove}ditch the [featherweight](item) {find}and find me something [good on stairs](@text)
    offer> {find}anything [british](origin=?)
    nomatch> {human}agent

    open> {chat}Basement took 2 inches of water in the melt. {ask}Can the [Dust Devil 9](item) [handle liquids](form=wet/dry request)?
    offer> {find}Then one that can, [under a hundred and fifty](price below) please

    open> {chat}I look after the church hall and we've got a funeral lunch on the 6th and a rummage sale right after, and the one the ladies' auxiliary bought in 1995 has finally given up. {find}A [good old push-along Hoover sort](form=upright) would do us.
    offer> {ask}[How heavy is it to lug](wt_lb request)?
    offer> {find}The job takes [45 minutes](run_min fits), so it has to hold out that long.
    offer> {add}We'll take [one](@quantity). {policy}Can the treasurer pay by cheque?
    offer> {start:checkout}Put it in the name of [Ruth Friesen](name).
    ask:method> {fill}My grandson will [stop by with the truck](method=pickup).
    ask:date> {fill}[Wednesday](date), God willing
    ask:email> {fill}[halloffice@example.com](email)
    confirm> {yes}That's all in order.

    open> {find}somethin for [sawdust off my table saw](@text)
    offer> {ask}[hepa](filt request)?
    offer> {find}no [foam](filt not) ones they clog. {policy}u sell spare hoses?
    offer> {describe}lemme see pics of that one
    propose> {unsure}maybe. thinking

    open> {list}list all [stick](form) vacs
    offer> {similar}similar with [longer runtime](run_min more)
    offer> {reject}not that piece of junk
    offer> {similar}that but with [HEPA](filt)

    open> {start:checkout}I'll swing by for [pickup](method) [tomorrow](date)
    confirm> {ask}what [day](date request) did I put down
    done> {no}no I'm good

    open> {list}all the [canister](form) ones
    offer> {reject}skip that for good {chat}my mom's broke in a month

    open> {similar}like the [Orbit](item) only [lighter](wt_lb less)

    open> {start:checkout}ring me up, [Dana Fox](name)
    propose> {no}no thanks, {bye}that's it for now

    open> {human}representative

    offer> {human}operator please
