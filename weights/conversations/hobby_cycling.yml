# A bicycle shop, a seaside cycle hire stand, and an online seller of bike tyres.
bike_shop:
  tables:
    bikes:
      noun: bike
      columns:
        model: [Swift, Grit 2, Errand, Boulder FS, Origami, Tadpole, Col Nine, Packhorse, Rambler, Spark]
        type: [road, mountain, gravel, folding, cargo, hybrid, kids]
        frame_mat: [aluminium, carbon, steel, titanium]
        brk: [hydraulic disc, rim, coaster]
        paint: [red, black, teal, yellow, silver]
        fitted: {several: [mudguards, rack, lights, kickstand, basket]}
        gears: 1..24
        wt: 6.8..34 {} kg
        rrp: 180..6500 £{}
        elec: yes/no
        geo_pdf: url
        writeup: text
  forms:
    test_ride:
      about: book a test ride
      slots: {model: bikes, day: date, at: time, height_cm: integer, name: name, phone: phone}
    service:
      about: book a bike into the workshop
      slots: {job: [puncture, gear tune, wheel true, full service], day: date, loan_bike: yes/no, name: name, email: email}
  meanings: |
    type=road: racer; drop bar speed machine; sportive bike
    type=mountain: MTB; hardtail; enduro rig
    type=gravel: adventure bike; all-road; bikepacking
    type=folding: Brompton style; collapsible; folds for the train
    type=cargo: bakfiets; longtail; load hauler
    type=hybrid: flat bar commuter; town bike; city all-rounder
    type=kids: child's; junior; for a six year old
    type=?: tandem; unicycle; BMX
    frame_mat=aluminium: alloy; ali; 6061
    frame_mat=carbon: CF; composite; plastic fantastic
    frame_mat=steel: chromoly; Reynolds 853; 4130
    frame_mat=titanium: ti; 3Al 2.5V
    frame_mat=?: bamboo; magnesium
    brk=hydraulic disc: hydros; rotors; oil brakes
    brk=rim: calipers; V brakes; cantis
    brk=coaster: back pedal; foot brake
    brk=?: drum; rod
    paint=red: scarlet; crimson
    paint=black: stealth; murdered out
    paint=teal: turquoise; blue-green
    paint=yellow: mustard; lemon
    paint=silver: chrome; raw metal
    paint=?: lilac; white; brown
    fitted=mudguards: fenders; splash guards
    fitted=rack: pannier carrier; luggage carrier
    fitted=lights: lamps; dynamo set
    fitted=kickstand: prop stand; side leg
    fitted=basket: wicker on the front; shopping holder
    fitted=?: bell; child seat; lock
    gears: speeds; ratios
    wt: mass; how heavy
    rrp: ticket price; cost
    elec: e-bike; pedal assist; motorised
    geo_pdf: geometry chart; spec sheet
  conversations: |
    open> {chat}mine got stolen outside college on the 3rd, it was a red hybrid and i loved it. {find}insurance gave me [420](rrp at_most) so whats that get me
    list> {find}needs [something to stop the wet stripe up my back](fitted=mudguards) {policy}do u sell d locks too
    offer> {ask}is it [ali](frame_mat=aluminium request) {ask}and is it [nippy](@text request)
    offer> {start:test_ride}can i try it [fri](day) {chat}ive got a free period after 2
    ask:at> {fill}[2.30](at)
    ask:height_cm> {fill}[169](height_cm) {chat}was 165 at xmas still growing lol
    ask:name> {fill}[dev chaudhary](name)

    open> {greet}Afternoon. {chat}Sheila at number 12 bought a folding one from you and won't stop going on about it. {find}I'd like one that [gives you a push up the hills](elec), nothing over [22 kilograms](wt at_most).
    offer> {ask}Does the [battery come off for charging](@text request)? {policy}And who would mend it if it went wrong?
    offer> {find}What do I get if I [spend rather more](rrp more)? {chat}I can't take it with me, as my son keeps saying.
    offer> {reject}No, that looks like a motorbike. Try again.

    open> {start:service}its been in the shed since 2020 and wants [going over top to bottom](job=full service) {chat}im doing london to brighton in june god help me
    ask:day> {fill}any time really say [the twelfth](day) and i [wont need a spare bike](loan_bike not)
    ask:name> {fill}[frank castellanos](name) {policy}do i pay now or after
    ask:email> {fill}my wifes is [lucia.c@example.com](email) i dont have one

    open> {find}[bikepacking rig](type=gravel) with [rotors](brk=hydraulic disc) and [loads of mounting points](@text) {chat}Torino-Nice in September
    offer> {ask}[claimed mass](wt request)? {ask}[drivetrain, how many cogs](gears request)?
    offer> {chat}Heavier than my 2017 Croix de Fer. {compare}How's it look beside the [Grit 2](model)?
    list> {pick}The [former](@position), I reckon {policy}is a bike fit included

    open> {find}Any [ti](frame_mat=titanium) [all-road](type=gravel) builds on the floor? Want [clearance for 50s](@text)
    offer> {ask}[threaded BB](@text request)? {ask}and where's the [stack and reach chart](geo_pdf request)
    offer> {find}[Same material](frame_mat same), [less porky](wt less)
    nomatch> {start:test_ride}ok I'd like to throw a leg over the [Grit](model=Grit 2) on [Saturday](day)
    ask:at> {fill}after the club run, [1ish](at)
    ask:height_cm> {fill}[183](height_cm), long legs
    ask:name> {fill}[Callum Whitlock](name) [07700 900161](phone)
    confirm> {yes}bang on

    open> {chat}My husband turns 50 in March and has started watching the Tour de France and shaving his legs, which I'm told is normal. {find}I think he wants [the skinny fast kind with curly handlebars](type=road). I could stretch to [£1,500](rrp at_most).
    ask:frame_mat> {find}Oh goodness, [you choose](@asked dontcare)
    offer> {ask}Would his cycling friends [think it respectable](@text request)?
    offer> {find}Does it come in [cherry](paint=red)?
    offer> {policy}Can you hide it in the shop until the day? {policy}And swap it if the size is wrong?
    propose> {no}No no, it's a surprise, he mustn't come in

    open> {find}yo any [full sus](type=mountain) for [hitting jumps](@text)
    offer> {ask}[how much](rrp request)
    offer> {find}💀 im 15. way [cheaper](rrp less)
    offer> {ask}has it got [hydros](brk=hydraulic disc request)
    offer> {policy}can i pay monthly if my dad signs

    open> {start:service}hi my [back tyres gone flat again](job=puncture) can i bring it down [this afternoon](day)
    ask:loan_bike> {no}no i can walk
    ask:name> {fill}[joy mbeki](name)
    ask:email> {fill}[joym@example.com](email) all lower case
    confirm> {yes}yeah lovely
    done> {policy}what time do you shut

    open> {find}I live up four flights and need one that [collapses to go under my desk](type=folding)
    offer> {ask}What would I be [carrying up those stairs](wt request)?
    offer> {find}Has to be below [11kg](wt below)
    nomatch> {find}Fine, ignore what I said about [kilos](wt forget)
    offer> {pick}That's my bike.
    propose> {yes}Sure {fill}[Tuesday](day) lunchtime, [12:30](at)
    ask:height_cm> {why}How is that relevant?
    ask:height_cm> {fill}Oh I see. [158](height_cm)

    open> {mine}is my bike ready, job no [W5521](@reference)

    open> {find}we got rid of the car and i need to [haul two toddlers and the weekly shop](type=cargo) its very hilly so [with a motor](elec)
    offer> {ask}how [far on one charge](@text request)
    offer> {ask}does it [stand up by itself](fitted=kickstand request) while i load them
    offer> {other}whats the other option
    offer> {start:test_ride}can i have a go on it
    ask:day> {fill}its [hannah lindqvist](name) by the way
    ask:day> {fill}[next wednesday](day) at [ten](at) when theyre at nursery

    open> {compare}[Swift](model) or [Col Nine](model) - which has [more speeds](gears highest)?
    offer> {ask}what's the [tubing](frame_mat request)
    offer> {why_this}any reason to prefer it apart from that

    open> {off}whats a good stretch for a sore hamstring

    open> {find}do you stock [tandems](type=?)
    nomatch> {chat}shame, we had one in Utrecht in 1988. {find}Two ordinary [town bikes](type=hybrid) then, where you [stop by pedalling backwards](brk=coaster)
    list> {find}with [fenders](fitted=mudguards) naturally
    offer> {thank}Dank u wel

    open> {cancel_mine}cant make my test ride tomoz, take me off

    open> {find}My grandson is [turning five](type=kids) and loves [the colour of bananas](paint=yellow)
    offer> {ask}Can [stabilisers be put on](@text request)?
    offer> {ask}It hasn't got a [battery](elec request), has it?
    offer> {policy}Does it arrive assembled? I'm hopeless with a spanner.

    open> {ask}what [frame materials](frame_mat options) do you carry
    list> {find}I'll never trust [CF](frame_mat=carbon not) again after my last crash. [chromoly](frame_mat=steel) or [alloy](frame_mat=aluminium or)
    list> {count}leaves how many?
    list> {find}[top 3](@top) by [lowest price](rrp lowest)
    list> {describe}expand on the [second](@position)

    open> {start:service}[Indexing is all over the place, skips under load](job=gear tune). Any slot [Monday](day)? I'd [need a courtesy bike](loan_bike).
    ask:name> {fill}[Dr Wen Jiahao](name)
    ask:email> {policy}Ballpark labour rate?
    ask:email> {fill}[jiahao.wen@example.com](email)
    confirm> {no}Actually no. {fill}While it's in, do [the whole works](job=full service)
    confirm> {yes}Good.

    open> {policy}u do cycle to work scheme?
    open> {policy}and part ex

    open> {find}I want bicycle for go to work, [no electric](elec not), with [place for bags behind](fitted=rack)
    ask:paint> {find}How many [gears](gears dontcare) is not matter for me
    offer> {ask}It has the [lamps](fitted=lights request) already? {chat}I finish my shift at 11 in night
    offer> {recap}Please tell again what I have said

    open> {change_mine}Could my workshop slot move from [the 4th](day not) to [the 11th](day)

    open> {find}[singlespeed](gears) in [stealth](paint=black)
    offer> {ask}[flip flop hub](@text request)?
    offer> {reject}nah show me summat else
    offer> {undo}wait previous one

    open> {human}get me a mechanic not a chatbot

    open> {ask}ballpark, whats a bike [cost](rrp average) here
    open> {find}somewhere in the region of [700](rrp around) then, and [comfy for a bad back](@text)
    offer> {find}has anything got [a wider spread of gears](gears more) than that
    offer> {start:test_ride}I'll try before I buy
    ask:day> {unsure}erm, need to see my shifts
    ask:day> {stop}can't find the rota, let's not bother for now

    open> {find}is the [Trek Domane](model=?) in stock
    nomatch> {list}what HAVE you got
    list> {find}nothing with [old fashioned calipers](brk=rim not)
    list> {ask}[colour](paint request) of the [5th](@position)?

    open> {help}hello what do i type

    open> {start:service}hit a pothole and now the [front one wobbles like a pringle](job=wheel true)
    ask:day> {fill}[thurs](day)
    ask:loan_bike> {yes}oh if theres one going yes
    ask:name> {ask}is the loaner like the [errand](model), how many [speeds](gears request) has that got
    offer> {resume}cool anyway finish booking me in
    ask:name> {fill}[Teo Marchetti](name), mail is [teo@example.com](email)
    confirm> {repeat}can u show that once more
    confirm> {yes}sound

    open> {find}one with [a wicker thing on the front for my dachshund](fitted=basket) 🐶 in [turquoise](paint=teal)
    offer> {ask}is it [step through](@text request), i wear skirts
    offer> {find}cute!! is there a [lighter](wt less) one in [that colour](paint same)
    offer> {bye}gonna show my mum brb

    open> {policy}Is there a fee if I were to cancel a service on the day?

    open> {chat}I've been off the bike for 2 years after a knee op and the physio says ease back in, nothing like the carbon race thing I used to have. {find}So I wouldn't object to [a bit of pedal assist](elec), from [2k](rrp at_least) up to [3.5k](rrp at_most).
    list> {compare}How do the [first](@position) and [last](@position) stack up?
    list> {start:test_ride}Put me down for the [Spark](model), [9 April](day), [4pm](at). I'm [176](height_cm) cm.
    ask:name> {fill}[Alasdair Penhaligon](name)
    ask:phone> {fill}Landline alright? [01632 960552](phone)
    confirm> {no}The time's no good after all
    change> {fill}[Half past five](at)
    done> {start:test_ride}Could I ride the [Rambler](model) as well, [same day](day same)?

    open> {mine}what time am i down for on saturday {chat}my phone wiped itself
    open> {change_mine}make it [3pm](at) and the [boulder](model=Boulder FS) instead

    open> {off}who won paris roubaix in 2016
    open> {off}set a timer for 10 mins

    open> {find}[dearest](rrp highest) thing in the shop, just curious
    offer> {ask}what [stops it](brk request)
    offer> {restart}ok dream over, start from scratch. {find}[commuter](type=hybrid) that [won't attract thieves](@text)
    offer> {ask}what [extras are bolted on](fitted request)

    open> {policy}do you work on bikes bought elsewhere {policy}even ebike conversions

    open> {cancel_mine}Fixed it myself with YouTube so you can give away my slot, [W5610](@reference)
    done> {thank}cheers tho

    open> {find}at least [20 gears](gears at_least), [chrome looking](paint=silver)
    nomatch> {find}ok the [finish](paint dontcare) can be whatever
    offer> {ask}what [sort of riding](type request) is it for
    propose> {unsure}maybe, let me sleep on it

    open> {start:test_ride}My daughter [Amara](name) would like to try the [Tadpole](model)
    ask:day> {fill}[Sunday](day), as she has swimming on Saturday
    ask:at> {policy}Do you lend helmets for it?
    ask:at> {fill}[11.15](at) then
    ask:height_cm> {fill}she was [112](height_cm) at her last check up

    open> {mine}Just checking you've still got me in for a service, please don't cancel it, I'm only running late

    open> {ask}lightest to heaviest whats the [weight](wt range) span
    open> {off}can you do my tax return

    open> {list}all your [gravel](type) bikes
    offer> {similar}same thing in [carbon](frame_mat)
    offer> {reject}not that bike, {chat}mate snapped his
    offer> {similar}similar geometry but [lighter](wt less)

    open> {start:test_ride}could I take it round the block [Saturday](day)
    confirm> {ask}what [height](height_cm request) have you got for me
    done> {no}all good, nothing more

    open> {list}list the [steel](frame_mat) frames
    offer> {similar}that with [more gears](gears more)
    offer> {reject}count that one out

    open> {similar}like the [Grit 2](model) but under [£1200](rrp below)

    open> {start:test_ride}I'd want a spin on the [Spark](model), say [3pm](at)
    confirm> {ask}[when](at request) am I meant to turn up

    open> {human}can I get a mechanic on the line

seafront_cycle_hire:
  tables:
    fleet:
      noun: cycle
      columns:
        cycle: [Breeze, Double Act, Seagull, Dune Buggy, Minnow, Tailwind, Steady Eddie, Promenader, Crab]
        style: [cruiser, tandem, trike, fat bike, e-bike, handcycle]
        sz: [small, medium, large]
        stand: [Pier, Station, Harbour, Lighthouse]
        extras: {several: [helmet, lock, child seat, trailer, phone mount]}
        out_days: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        per_hr: 4..22 £{}
        max_load: 50..220 {} kg
        min_age: 5..18 {} years
        beach_ok: yes/no
        back_by: time
        remarks: text
  forms:
    rent:
      about: rent a cycle
      slots: {cycle: fleet, date: date, pickup: time, hours: integer, name: name, contact: phone}
    rescue:
      about: call out the van for a breakdown
      slots: {where: text, trouble: [flat tyre, chain off, dead battery, lost key], hire_no: code, contact: phone}
  meanings: |
    style=cruiser: sit up and beg; Dutch style; laid back upright
    style=tandem: bicycle made for two; two seater; twin saddle
    style=trike: three wheeler; tricycle; can't topple
    style=fat bike: balloon tyres; monster wheels; fatty
    style=e-bike: electric; battery powered; pedelec
    style=handcycle: arm powered; hand cranked; for a paraplegic rider
    style=?: scooter; go-kart; Segway
    sz=small: petite; S; little frame
    sz=medium: M; average height; mid size
    sz=large: L; tall rider; big frame
    sz=?: XXL; toddler
    stand=Pier: by the arcades; the jetty with the funfair
    stand=Station: off the train; railway
    stand=Harbour: marina; quayside; by the boats
    stand=Lighthouse: the beacon; out on the point
    stand=?: airport; castle; hospital
    extras=helmet: lid; head protection
    extras=lock: padlock; security chain
    extras=child seat: baby carrier; toddler chair
    extras=trailer: tow-along; buggy behind
    extras=phone mount: holder for my mobile; satnav bracket
    extras=?: bottle; poncho; speaker
    out_days=Saturday: Sat; Saturdays
    out_days=Sunday: Sun; the Sabbath
    out_days=Wednesday: midweek; Weds
    out_days=?: Tuesday; Thursday
    per_hr: hourly charge; tariff
    max_load: rider weight limit; what it bears
    min_age: youngest allowed; age limit
    beach_ok: on the sand; along the shore at low tide
    back_by: return deadline; curfew
  conversations: |
    open> {chat}hiya were in the caravan park till friday and the kids have been on their tablets for three days solid and ive had enough {find}have you got a [little frame](sz=small) one that a [nine](min_age at_most) year old is allowed on
    offer> {ask}will they [give her a crash hat](extras=helmet request) {ask}and has it got [gears](@text request)
    offer> {start:rent}do that for [tomorrow](date) {chat}today were at the aquarium
    ask:pickup> {fill}[eleven](pickup) for [two](hours) hours {chat}she wont last three
    ask:name> {fill}[stacey okonkwo](name) {policy}is there a toilet by your hut

    open> {chat}Last time we had the tandem from the Pier and nearly divorced. {find}Separate [pedelecs](style=e-bike) this year, please.
    offer> {ask}Will the [charge last to the headland and back](@text request)? {chat}It's about 18 miles.
    offer> {find}Is there one in the [same size](sz same) that's out on [the Sabbath](out_days=Sunday)?
    offer> {thank}Marvellous. {policy}Do you give out maps?

    open> {find}smth w [room for a surfboard](@text) {chat}my mate josh said u had one for 5 quid
    nomatch> {chat}classic josh. {find}whatevers at the [marina](stand=Harbour) then

    open> {greet}Ahoy! {find}It's our anniversary and we fancy [a bicycle made for two](style=tandem)
    offer> {ask}Is it [tricky for first timers](@text request)? {ask}What's [an hour](per_hr request) set us back?
    offer> {start:rent}Let's risk the marriage. [Today](date), from [2](pickup), for [three](hours) hours
    ask:name> {fill}[Mr and Mrs Kowalczyk](name)
    ask:contact> {fill}try mine, [07700 900281](contact)
    confirm> {yes}Splendid

    open> {start:rescue}help the [motor just cut out and the screens blank](trouble=dead battery) im [by the golf course](where)
    ask:hire_no> {unsure}one sec its on the tag somewhere
    ask:hire_no> {fill}[SF204](hire_no)
    ask:contact> {fill}[07700900919](contact) hurry its raining
    confirm> {yes}YES
    done> {policy}do i get that time refunded

    open> {find}can we ride any of them [on the actual sand](beach_ok)
    offer> {ask}[how old](min_age request) u gotta be
    offer> {find}my brothers only 12 so one for [younger](min_age less) ppl
    offer> {policy}do we need an adult there
    offer> {thank}tysm

    open> {chat}Dad had a stroke three years ago and he's done brilliantly, but two wheels is beyond him now and he hates being left on a bench while the rest of us go off. {find}Is there something [with three wheels](style=trike)?
    offer> {ask}He's a big man, [how much will it bear](max_load request)?
    offer> {find}We'd need one that [takes more](max_load more). He's [130 kilos](max_load fits).
    offer> {ask}Is it [easy to climb onto](@text request)?
    offer> {pick}That sounds like the one for him
    propose> {yes}Please.
    ask:date> {fill}[Father's Day](date)
    ask:pickup> {fill}He's slow in the mornings, [noon](pickup)

    open> {find}were [coming in on the train](stand=Station) on [saturday](out_days) what can we get there
    list> {find}needs [somewhere to strap the baby](extras=child seat)
    offer> {ask}when does it [have to be returned](back_by request)
    offer> {find}one we can keep out [later](back_by more)

    open> {policy}what happens if it gets nicked

    open> {find}got [segways](style=?)
    nomatch> {find}boo. the ones that [do the pedalling for u](style=e-bike) then
    ask:sz> {find}im [really tall](sz=large)
    offer> {ask}[how fast does it go](@text request) 😈
    offer> {start:rent}lemme get it for [2](hours) hrs
    ask:date> {fill}[2moro](date)
    ask:pickup> {fill}like [4](pickup)
    ask:name> {fill}[Zayn](name)

    open> {change_mine}We're having too much fun, can we extend [SF311](@reference) to [5](hours) hours

    open> {compare}whats between the [breeze](cycle) and the [promenader](cycle)
    list> {compare}just tell me whichs [easier on the pocket](per_hr lowest)
    offer> {ask}[where do i get it from](stand request)

    open> {off}when is high tide in Sydney

    open> {find}I use a wheelchair, do you have anything [I can crank with my arms](style=handcycle)
    offer> {ask}[Which days](out_days request) does it go out? {policy}Can I leave my chair with you?
    offer> {start:rent}Great. Reserve for [Imogen Baptiste](name), [Friday](date) [10am](pickup)
    ask:hours> {fill}[4](hours) should do, it's 12 miles to the point and back
    ask:contact> {fill}[07700 900377](contact)
    confirm> {yes}Yes, {fill}only make it [10.30](pickup)

    open> {cancel_mine}its chucking it down we wont be coming

    open> {find}Guten Tag, we search a [Holland bicycle, upright sitting](style=cruiser), near [the boats](stand=Harbour)
    offer> {ask}Becomes one a [padlock](extras=lock request) with it?
    offer> {find}For my wife one from the [same place](stand same) but [petite](sz=small)
    offer> {policy}Can we pay with euros?

    open> {ask}which [kiosks](stand options) are there
    list> {find}not the [one with the arcades](stand=Pier not), parking's a nightmare
    list> {find}and [six quid](per_hr at_most) an hour max
    list> {list}go on show all

    open> {start:rescue}we stopped for ice cream and now I [can't find the thing to unlock it](trouble=lost key)
    ask:where> {fill}[outside the lifeboat shed](where)
    ask:hire_no> {why}can't you just look me up
    ask:hire_no> {stop}oh! it was in my hat. never mind, stand down
    open> {bye}sorry, byee

    open> {find}something [that looks good in photos](@text) for a hen do {chat}theres 9 of us down from Wigan
    offer> {reject}bit plain, what else you got
    offer> {other}keep going
    offer> {describe}ooh say more about that
    offer> {policy}are we allowed to drink and ride

    open> {mine}hi i booked online under patel did it work

    open> {count}how many can I hang on to till at least [7pm](back_by at_least)
    list> {find}of those the [sturdiest, biggest weight limit](max_load highest)
    offer> {why_this}whys that come up

    open> {find}the ones with [massive chunky tyres](style=fat bike)
    ask:stand> {find}[wherever](@asked dontcare)
    offer> {ask}whats the [psi on them](@text request)
    offer> {ask}[lid](extras=helmet request) thrown in?
    propose> {no}nope only asking

    open> {human}the lad at the kiosk was rude to my wife, who's in charge

    open> {start:rent}id like the seagull no sorry the [tailwind](cycle) for [sunday](date) morning [nine thirty](pickup) please
    ask:hours> {policy}is there a day rate
    ask:hours> {fill}go with [six](hours)
    ask:name> {fill}[june summers](name)
    ask:contact> {fill}[07700 900048](contact)
    confirm> {no}no thats the wrong day
    change> {fill}[monday](date) its the bank holiday
    done> {start:rent}and the [minnow](cycle) for my boy at the [same time](pickup same)

    open> {find}We want to [tow the dog behind](extras=trailer), and we can't do [Sundays](out_days=Sunday not) because of church
    offer> {ask}Is that permitted [down on the shore](beach_ok request)?
    offer> {recap}Just run through my requirements
    offer> {find}Take off the bit about [days](out_days forget)

    open> {policy}Do you take a deposit or hold a passport?
    open> {policy}is the coast path traffic free all the way

    open> {find}is [Big Bertha](cycle=?) still going, we had her in 2015
    nomatch> {find}aw. something else [with a squashy saddle](@text) then
    offer> {ask}[frame size](sz request)?
    offer> {find}i dont need anything special, [average height](sz=medium) is me

    open> {help}what can u actually do lol
    open> {off}rate my fit

    open> {start:rescue}Hire [SF187](hire_no). [Ran over glass, rear's completely soft](trouble=flat tyre). Ring [07700 900590](contact).
    ask:where> {fill}I'd say [half a mile north of the caravan park](where)
    confirm> {no}One correction: {fill}it's [SF178](hire_no), not [SF187](hire_no not)
    confirm> {yes}Right
    done> {mine}How far off is the van now?

    open> {ask}if we have the [crab](cycle), [breeze](cycle) and [minnow](cycle) whats that [per hour](per_hr total) for the lot
    list> {ask}whats the [crab](cycle) exactly, what [kind](style request)
    offer> {find}anything [a bit less](per_hr less) than it

    open> {change_mine}traffic on the a30 is awful put us back to [one o clock](pickup)
    open> {cancel_mine}actually its not moving at all just call the whole thing off ref [SF402](@reference)

    open> {chat}I'm here for a conference until the 17th and have one free afternoon, and frankly if I see another slide deck I shall walk into the sea. {find}Anything going [midweek](out_days=Wednesday) with [a bracket for my iPhone](extras=phone mount)?
    ask:style> {find}Expenses are paying so [cost](per_hr dontcare) is irrelevant
    offer> {ask}Will it [get oil on my suit](@text request)?
    offer> {start:rent}Hold it for me
    ask:date> {fill}For [two](hours) hours
    ask:date> {fill}[Wednesday](date), as I said
    ask:pickup> {ask}Remind me of its [curfew](back_by request)?
    offer> {resume}Fine. On with the booking.

    open> {find}ur [2](@top) [cheapest](per_hr lowest)
    list> {pick}[1st](@position)
    propose> {yes}yh
    ask:date> {undo}wait no i meant the other one go back

    open> {find}can i pick one up at [the castle](stand=?)
    nomatch> {find}[out by the beacon](stand=Lighthouse) would do, or the [harbour](stand or)
    offer> {repeat}sorry the wind, what was that

    open> {policy}How late could we cancel without being charged? {chat}Forecast says 60% showers.

    open> {find}I don't want anything [with a battery](style=e-bike not), I came for the exercise. [Decent on hills](@text) though.
    offer> {restart}Hmm, wipe that and begin afresh
    open> {find}what has an age limit of [8](min_age at_most) or under
    offer> {ask}does it [have a bell](@text request) she loves a bell

    open> {off}best crabbing bait?
    open> {off}are you married

    open> {start:rescue}[the metal loop thing fell off the cogs](trouble=chain off) 😭
    ask:where> {fill}idk [near some blue beach huts](where)
    ask:hire_no> {fill}sticker says [SF066](hire_no)
    ask:contact> {human}can someone just ring me

    open> {mine}How much have I run up so far on [SF129](@reference)?
    open> {policy}can I drop it at a different stand

    open> {ask}how do the [hourly prices](per_hr range) vary
    open> {find}say [ten pounds](per_hr around) give or take, and [quiet, no rattles](@text)
    offer> {ask}what [bits and bobs come with it](extras request)
    offer> {policy}open in february?

    open> {list}what [tandem](style) ones are there, show all
    offer> {similar}one like that in [large](sz)
    offer> {reject}im not being seen on that thing
    offer> {similar}similar but [less per hour](per_hr less)

    open> {start:rent}we fancy a pedal for [two hours](hours) [this afternoon](date)
    confirm> {ask}how [long](hours request) did we take it for
    done> {no}no thats us

    open> {list}all the [small](sz) bikes
    offer> {reject}no not that {find}a [trike](style) would be safer

    open> {similar}like the [Minnow](cycle) for a [younger child](min_age less)

    open> {start:rent}can we grab the [Breeze](cycle) at [10](pickup)
    propose> {no}nah {bye}we'll wander down later

    open> {human}is anyone actually in the hut

    nomatch> {human}just let me talk to somebody

tyre_depot:
  tables:
    tyres:
      noun: tyre
      columns:
        tyre: [Razor, Mudlark, Marathon Man, Gravelly Hill, Velvet, Porcupine, Hardpack, Cobble 32, Bulldog, Whisper TR]
        whl: [700c, 650b, 29in, 26in, 20in]
        surface: [tarmac, mud, gravel, ice, rock]
        bead: [wire, folding, tubular]
        wall: [black, tan, white, reflective]
        made_in: [Germany, Italy, Taiwan, Japan, France]
        w_mm: 23..66 {} mm
        tpi: 27..320
        each: 12..85 £{}
        tlr: yes/no
        feat: {several: [puncture belt, e-bike rated, studs, recycled rubber]}
        review: text
  forms:
    order:
      about: order tyres
      basket: true
      slots: {tyre: tyres, name: name, postcode: code, add_tubes: yes/no, email: email}
    warranty:
      about: claim for a faulty tyre
      slots: {tyre: tyres, bought: date, miles: integer, fault: text, remedy: [refund, replacement], email: email}
  meanings: |
    whl=700c: standard road wheel; 28 inch; seven hundred
    whl=650b: 27.5; 584
    whl=29in: 29er; niner; wagon wheels
    whl=26in: 559; old school MTB size; twenty six
    whl=20in: BMX size; 406
    whl=?: 16 inch; 24 inch; 12 inch
    surface=tarmac: asphalt; paved roads; slicks
    surface=mud: slop; claggy fields; winter cross
    surface=gravel: fire roads; towpaths; loose chippings
    surface=ice: frozen lanes; snow; frost
    surface=rock: boulders; slabs; stony descents
    surface=?: sand; velodrome boards; turbo trainer
    bead=wire: rigid; steel hoop
    bead=folding: kevlar; aramid; rolls up
    bead=tubular: tubs; sew-ups; glue on
    bead=?: solid; airless
    wall=black: plain dark; all noir
    wall=tan: gumwall; skinwall; brown sides
    wall=white: cream; ivory
    wall=reflective: hi-vis strip; shines in headlights
    wall=?: red; blue; camo
    made_in=Germany: German; Deutsch
    made_in=Italy: Italian; from Milan
    made_in=Taiwan: Taiwanese; Taichung
    made_in=Japan: Japanese; Osaka
    made_in=France: French; Gallic
    made_in=?: British; Thai; American
    feat=puncture belt: flat protection; thorn proof; armoured
    feat=e-bike rated: ECE-R75; okay with a motor
    feat=studs: spikes; metal pins
    feat=recycled rubber: eco; reclaimed material
    feat=?: sealant; glow in the dark
    w_mm: width; how fat; section
    tpi: thread count; casing fineness
    each: unit price; cost apiece
    tlr: tubeless; no inner tube needed; runs sealant
  conversations: |
    open> {chat}Ran 25s at 110psi for twenty years and have finally been bullied into the modern era by the Sunday group. {find}[Slicks](surface=tarmac), [30mm](w_mm), [plain dark sides](wall=black).
    offer> {ask}Do they [seat with a track pump](@text request)? {chat}I don't own a compressor.
    offer> {add}[Two](@quantity). {policy}Will they be here before the 15th?

    open> {chat}my daughter has put these on her christmas list between a hoodie and a 40 pound candle {describe}what on earth is a [marathon man](tyre)
    offer> {ask}is that [price](each request) for one or a pair {ask}and is it [for muddy fields](surface=mud request)
    offer> {add}give me [2](@quantity) {chat}shes 17 and it could be worse
    ask:postcode> {fill}[NR2 9ZZ](postcode) {chat}we only moved from Ipswich in May so i had to check

    open> {find}anything [thorn proof](feat=puncture belt) for [28 inch](whl=700c) wheels {chat}farmer cut the hedges on monday, 3 flats since
    list> {find}[least expensive](each lowest) {ask}and is it [heavy as a hosepipe](@text request)

    open> {find}[27.5](whl=650b) [skinwalls](wall=tan), [tubeless](tlr), [47](w_mm around)ish
    offer> {ask}[thread count](tpi request)? {ask}[hookless compatible](@text request)?
    offer> {find}want a [finer casing](tpi more) than that
    offer> {add}yep, [pair](@quantity) of those
    offer> {start:order}and pay
    ask:name> {fill}[Niall Devereux](name) / [BS5 0QQ](postcode)
    ask:add_tubes> {no}obviously not
    ask:email> {fill}[niall.d@example.com](email)

    open> {chat}I'm buying for my wife who cycles to the hospital for her shifts and has rung me from a lay-by three times since October. I don't cycle. {find}I just want whatever [stops her getting flats](feat=puncture belt).
    ask:whl> {unsure}Hold on, I'll go and look in the shed
    ask:whl> {find}It says [700 x 35C](whl=700c) on the side
    offer> {ask}Does it [show up in car headlights](wall=reflective request)?
    offer> {ask}Could [a novice get it on the wheel](@text request)?
    offer> {add}I suppose she needs [two](@quantity), front and back

    open> {find}tyres for my [bmx](whl=20in) that r [good for skids](@text)
    offer> {find}any in [purple](wall=?)
    nomatch> {find}k forget [colour](wall forget)
    offer> {add}[1](@quantity) plz
    offer> {basket}total?
    offer> {policy}is postage free

    open> {start:warranty}My [Razor](tyre) has [a bulge in the sidewall](fault) after barely [200](miles) miles
    ask:bought> {fill}Receipt says [3rd March](bought)
    ask:remedy> {fill}I'd just like [my money back](remedy=refund)
    ask:email> {fill}[g.oyelaran@example.com](email)
    confirm> {no}Checked Strava, {fill}it's nearer [340](miles)
    confirm> {yes}Submit it
    done> {policy}Do you need the dead one posting back?

    open> {mine}tracking for [TD88410](@reference) hasnt moved in 4 days

    open> {find}cross season's here, need [tubs](bead=tubular) for [absolute slop](surface=mud)
    offer> {ask}[how wide](w_mm request) do they come up
    offer> {find}UCI limit, so no wider than [33](w_mm at_most)
    offer> {ask}[where are they manufactured](made_in request)
    offer> {add}[4](@quantity), I've a pit bike to do too

    open> {compare}[velvet](tyre) vs [whisper](tyre=Whisper TR) go
    list> {compare}which is [fatter](w_mm highest)
    offer> {reject}neither really. anything different

    open> {off}what pressure should my boiler be at

    open> {find}hello i ride to work all year in aberdeen and i came off twice last winter on [frozen puddles](surface=ice) so i want the ones with [little metal spikes](feat=studs)
    offer> {ask}are they [loud on a dry road](@text request)
    offer> {ask}and [what do they come to](each request)
    offer> {add}go on put [two](@quantity) in {start:order}and ill pay now
    ask:name> {fill}[morag innes](name)
    ask:postcode> {fill}[ab24 3zz](postcode)
    ask:add_tubes> {yes}aye may as well
    confirm> {yes}thats fine

    open> {find}Restoring a 1970s Colnago so it has to be [Italian](made_in=Italy), or at a push [French](made_in=France or)
    list> {find}The [skinniest](w_mm lowest) of them
    offer> {ask}Is the [logo discreet](@text request)?
    offer> {why_this}What made you suggest it?

    open> {cancel_mine}ordered the wrong size like an idiot, kill [TD90017](@reference)

    open> {ask}what [diameters](whl options) do you keep
    list> {find}no [16 inch](whl=?)? its for a brompton
    nomatch> {bye}ah well, laters

    open> {add}[3](@quantity) [Bulldog](tyre), [2](@quantity) [Hardpack](tyre)
    offer> {remove}knock [one](@quantity) [bulldog](tyre) off
    offer> {add}and bump [hardpack](tyre) up to [6](@quantity) {chat}club order, 5 of us going to Morzine
    offer> {basket}read me the cart
    offer> {policy}any bulk discount over ten?

    open> {find}[niner](whl=29in) front for [slabs and boulder fields](surface=rock), [soft compound](@text)
    offer> {find}go [wider](w_mm more)
    offer> {ask}will it [seal without a tube](tlr request)
    offer> {find}now a rear in the [same diameter](whl same) that [rolls quick](@text)

    open> {policy}Can I send back a tyre that's been mounted but not ridden?

    open> {find}I need tire for long travel in Asia, it must [roll up small in the bag](bead=folding). I prefer from [Japanese](made_in=Japan) factory
    ask:surface> {find}Mostly [asphalt](surface=tarmac)
    offer> {ask}How many [kilometers before is finished](@text request)?
    offer> {policy}You deliver to a hostel?

    open> {change_mine}wrong postcode on my order should be [LS7 4ZZ](postcode)

    open> {count}how many under [£25](each below)
    list> {find}cant stand [rigid beads](bead=wire not), my thumbs are ruined
    list> {describe}the [3rd](@position), details
    offer> {undo}back up a step

    open> {start:warranty}the tread's peeling off one you sold me and im not happy
    ask:tyre> {fill}the [cobble](tyre=Cobble 32)
    ask:bought> {fill}id like [a new one sent](remedy=replacement)
    ask:bought> {fill}about [two weeks ago](bought)
    ask:miles> {why}why does mileage come into it, it's faulty
    ask:miles> {fill}[90](miles) at a guess
    ask:fault> {fill}[tread coming away from the casing in a strip](fault)
    ask:email> {human}you know what, put me through to a manager

    open> {find}do you carry [Conti GP5000](tyre=?)
    nomatch> {find}anything [German](made_in=Germany) north of [120 tpi](tpi above) then
    offer> {find}[less spendy](each less)?
    offer> {pick}that'll be the one

    open> {help}im lost, how do i find the right one on here
    open> {find}well i mostly ride [canal towpaths](surface=gravel)
    ask:wall> {find}[couldnt care less](@asked dontcare)
    offer> {ask}is it [alright on an electric bike](feat=e-bike rated request)
    offer> {recap}what have i told you so far

    open> {off}write me a limerick about a puncture
    open> {off}now do one about my boss

    open> {find}Secret Santa for a colleague who's very into the environment, so [made from old tyres](feat=recycled rubber), [fifteen pounds](each at_most) is the office limit
    nomatch> {find}Oh, blow the [limit](each forget)
    offer> {policy}Is a tyre a strange present? Do you do gift cards instead
    offer> {remove}Empty that out of my basket if I added it

    open> {start:order}Send [a couple](@quantity) of [Mudlarks](tyre=Mudlark) to [Yusuf Demir](name), [with inners](add_tubes)
    ask:postcode> {fill}[M14 5ZZ](postcode)
    ask:email> {ask}just checking, what [rim size](whl request) is the mudlark
    offer> {resume}good, continue
    ask:email> {fill}[ydemir@example.com](email)
    confirm> {unsure}hmm give me a minute
    confirm> {yes}ok place it
    done> {thank}nice one

    open> {ask}mean [price](each average) across the range?
    open> {ask}and [widths](w_mm range), min to max
    open> {find}my frame takes [28mm](w_mm at_least) to [32mm](w_mm at_most). not bothered about [country of origin](made_in dontcare)
    list> {list}full list

    open> {mine}any decision on my claim [WC-204](@reference)
    open> {policy}how long do they normally take

    open> {find}[cream](wall=white) ones for my grans old shopper, its [twenty six inch](whl=26in) wheels
    offer> {ask}do they [go yellow](@text request) after a while
    offer> {repeat}pardon
    offer> {add}ok [both wheels](@quantity) please
    ask:name> {fill}[Bea](name)
    ask:postcode> {stop}oh shes saying she doesnt want them now. abort

    open> {find}I don't faff with [sealant](tlr not). Plain tyre, [grippy in the wet](@text).
    offer> {reject}Had those, they cut up. Next.
    offer> {ask}What [terrain](surface request) is this one designed for?
    offer> {restart}No, we're going in circles, reset

    open> {change_mine}Could you [pop some tubes in](add_tubes) with order [TD91225](@reference) before it ships
    open> {policy}whats the cutoff for same day dispatch

    open> {find}[five](@top) [widest](w_mm highest)
    list> {ask}which [sidewall](wall request) is the [fourth](@position)
    offer> {find}no reason not to go [Taiwanese](made_in=Taiwan), they make everything anyway
    offer> {add}basket it
    offer> {remove}and ditch the [porcupine](tyre) from earlier

    open> {policy}paypal?
    open> {policy}do you take old tyres for recycling {chat}got about 14 in the garage

    open> {start:warranty}Warranty pls. [Gravelly Hill](tyre), got it [1 June](bought), [blew off the rim at 40psi](fault), [12](miles) miles on it
    ask:remedy> {fill}[swap it](remedy=replacement)
    ask:email> {fill}actually [cash](remedy=refund) rather than a [swap](remedy=replacement not), I've lost faith
    ask:email> {fill}[lotte.v@example.com](email)
    confirm> {yes}all true

    open> {cancel_mine}Found them locally, so please withdraw yesterday's order
    open> {off}is it going to snow this week

    open> {chat}right so im doing lands end to john o groats in may with my brother who is much fitter than me and i need all the help i can get {find}what is the [fastest rolling](@text) thing youve got for [paved roads](surface=tarmac)
    offer> {ask}is it [kevlar or steel round the edge](bead request) {ask}any [protection built in](feat request)
    offer> {find}something [narrower](w_mm less) for the [same money](each same)
    offer> {add}ill take [three](@quantity) so ive a spare
    offer> {basket}whats in there now
    ask:name> {fill}[patrick ng](name) and the email is [png@example.com](email)
    confirm> {no}no
    change> {fill}surname its [patrick ang](name)
