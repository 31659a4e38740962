# An island airline, a bike hire shop with its routes, and a fleet of canal boats for hire.
island_airline:
  tables:
    flights:
      noun: flight
      columns:
        flight: [Sunrise Hopper, Trade Wind, Pelican, Calypso, Reef Runner, Hummingbird, Late Shift, Frigate, Spice Link, Mailbag]
        dest: [Barbados, Jamaica, Trinidad, Martinique, Saint Lucia, Curaçao]
        acft: [jet, turboprop, seaplane]
        ops_days: {several: [Monday, Tuesday, Thursday, Friday, Saturday]}
        fare_incl: {several: [checked bag, seat choice, lounge, free changes, fast track]}
        std: time
        blk_min: 20..210 {} min
        usd: 59..480 ${}
        seats_left: 1..40
        nonstop: yes/no
        pets_cabin: yes/no
        rmks: text
  forms:
    fly:
      about: book a flight
      slots: {flight: flights, date: date, passengers: integer, bags: integer, name: name, born: date, email: email}
    assist:
      about: request special assistance
      slots: {booking_code: code, need: [wheelchair, unaccompanied child, visual, medical], companion: yes/no, name: name, phone: phone}
  meanings: |
    dest=Barbados: Bridgetown; BGI; Bim
    dest=Jamaica: Kingston; Montego Bay; MoBay
    dest=Trinidad: Port of Spain; Piarco; Trini
    dest=Martinique: Fort-de-France; Madinina; FDF
    dest=Saint Lucia: Castries; the Pitons; St Lucia
    dest=Curaçao: Willemstad; Kòrsou; the Dutch island
    dest=?: Cuba; Miami; Aruba
    acft=jet: Embraer; proper airliner; Airbus
    acft=turboprop: propeller plane; ATR; Dash 8
    acft=seaplane: floatplane; lands on water
    acft=?: helicopter; glider
    ops_days=Monday: Mon; lundi
    ops_days=Tuesday: Tue; mardi
    ops_days=Thursday: Thu; jueves
    ops_days=Friday: Fri; vendredi
    ops_days=Saturday: Sat; samedi
    ops_days=?: Sunday; Wednesday
    fare_incl=checked bag: hold luggage; big suitcase; 23 kilo allowance
    fare_incl=seat choice: pick where I sit; seat selection
    fare_incl=lounge: VIP waiting room; club access
    fare_incl=free changes: flexible ticket; rebook at no cost
    fare_incl=fast track: priority security; skip the line
    fare_incl=?: air miles; insurance
    std: take-off; departure
    blk_min: flying time; time in the air
    usd: airfare; ticket cost
    seats_left: availability; space remaining
    nonstop: direct; no layover
    pets_cabin: dog under the seat; animals on board
  conversations: |
    open> {find}need to reach [kingston](dest=Jamaica) [friday](ops_days), {chat}funeral is saturday 10am
    offer> {ask}it [go straight or it stopping](nonstop request)
    offer> {find}i want [no layover](nonstop)
    offer> {start:fly}book dat for [one](passengers)
    ask:bags> {fill}[2](bags) suitcase
    ask:name> {fill}[Delroy Campbell](name)
    ask:born> {fill}[4 march 1971](born)

    open> {greet}Bonjour {find}I must return to [Fort-de-France](dest=Martinique) with [my little dog on my knees](pets_cabin)
    offer> {ask}[At what time it takes off](std request)?
    offer> {find}There is not one [more early](std less)?
    offer> {policy}Which papers does the dog need?

    open> {policy}when does check in close
    open> {policy}can i carry rum in hand luggage {policy}n how heavy can the carry on be

    open> {start:assist}my mother cant walk far, she needs help at the airport
    ask:booking_code> {fill}[QX7L2M](booking_code)
    ask:need> {fill}somebody to [push her in a chair](need=wheelchair)
    ask:companion> {no}no she by herself
    ask:name> {fill}[Eulalie Joseph](name)
    ask:phone> {fill}call me not her, [758 555 0134](phone)
    confirm> {yes}yes please

    open> {chat}We are on honeymoon from Düsseldorf and my wife found out only yesterday that island planes can be very small, she has not slept. {find}Please nothing with [propellers](acft=turboprop not), we go to [see the Pitons](dest=Saint Lucia).
    offer> {ask}[How long are we in the air](blk_min request)?
    offer> {ask}Is this route [known for turbulence](@text request)?
    offer> {find}[Shorter](blk_min less) would be better for her nerves.

    open> {mine}is my flight delayed, code [HB3T9A](@reference)
    open> {change_mine}then put me on tmrw morning instead

    open> {find}[BGI](dest=Barbados) [cheapest](usd lowest)
    offer> {ask}[suitcase included](fare_incl=checked bag request)?
    offer> {find}need one with [hold luggage](fare_incl=checked bag)
    offer> {pick}fine. that

    open> {find}vuelos a [Cuba](dest=?)?
    nomatch> {ask}which [islands](dest options) you fly
    open> {find}[Willemstad](dest=Curaçao), for [5 persons](seats_left fits)
    offer> {ask}[how many places remain](seats_left request) {ask}and [price](usd request) of each

    open> {off}who won the cricket
    open> {off}is a hurricane coming this year u think

    open> {start:fly}Good night, I would like a seat on [Calypso](flight) for carnival
    ask:date> {fill}[February 27th](date)
    ask:passengers> {fill}Myself and my sister, [two](passengers)
    ask:bags> {fill}[Three](bags), {chat}the costumes alone are 15 kilos
    ask:name> {fill}[Anjali Ramkissoon](name)
    ask:born> {why}What you need my birthday for?
    ask:born> {fill}[19 July 1994](born)
    confirm> {yes}Everything right

    open> {find}meetings always overrun so i need a [flexible ticket](fare_incl=free changes) to [port of spain](dest=Trinidad)
    list> {find}after [5pm](std above)
    list> {compare}[late shift](flight) or [frigate](flight), whichever is [quicker](blk_min lowest)
    offer> {ask}[VIP room](fare_incl=lounge request) access?

    open> {cancel_mine}cruise changed its port so we dont need flight [RK5P0D](@reference), cancel both ppl
    done> {policy}do taxes get refunded at least

    open> {find}bucket list: a plane that [lands on the water](acft=seaplane) 🤩
    offer> {ask}does [everyone get a window](@text request)
    offer> {ask}[what days](ops_days request)
    propose> {yes}omg yes
    ask:date> {fill}[this thursday](date), [0](bags) bags

    open> {human}your people lost my suitcase 3 days now, give me a supervisor
    open> {mine}whats the status on [BAG88120](@reference)

    open> {ask}[fares](usd average) to [Jamaica](dest) usually run what
    open> {find}anything less than [150](usd below)?
    list> {count}how much flights is that
    list> {describe}the [first](@position)

    open> {find}we have 2 small kids and [must be able to choose seats together](fare_incl=seat choice)
    ask:dest> {find}[Bridgetown](dest=Barbados)
    list> {find}[mon](ops_days=Monday) or [tue](ops_days=Tuesday or)
    offer> {why_this}why u picked this flight
    offer> {other}lemme see the next

    open> {policy}Can I fly at 32 weeks pregnant?
    open> {policy}Do I need a return ticket to board?

    open> {start:assist}Booking [ZD4W8N](booking_code), my son is [9 and flies without adult](need=unaccompanied child)
    ask:companion> {no}No, that is the point
    ask:name> {fill}[Jean-Baptiste Pierre](name)
    ask:phone> {policy}Is there a charge for this service?
    ask:phone> {fill}[+509 3555 0112](phone)
    confirm> {no}Attends, the code
    change> {fill}it is [ZD4W8M](booking_code), with M

    open> {find}flight on [sunday](ops_days=?)
    nomatch> {find}[sat](ops_days=Saturday) then, [first one out](std lowest)
    offer> {ask}[what plane](acft request)
    offer> {repeat}sorry announcement was loud, again

    open> {help}wah yuh can do
    open> {list}show mi all di flights
    list> {find}not [Mailbag](flight not), {chat}it stop 4 times last Christmas
    list> {pick}[Pelican](flight) good

    open> {find}ok so my flight from london gets in at two and then I have to clear immigration and get my bag and recheck it which took ninety minutes last time so nothing before [half four](std at_least) and ideally with [priority through security](fare_incl=fast track)
    offer> {ask}does it go from [the same terminal as international](@text request)
    offer> {start:fly}take it, [june 8](date), [1](passengers) pax [1](bags) bag
    ask:email> {fill}[r.thistlewood@example.com](email)
    confirm> {fill}sorry [june 9](date), overnight flight
    confirm> {yes}correct now

    open> {compare}[Trade Wind](flight) versus [Reef Runner](flight)
    list> {ask}out on one back on the other, [fare](usd total) altogether?
    list> {ask}[where does](dest request) [reef runner](flight) land again

    open> {change_mine}name misspelt on ticket [LM2C6V](@reference), its Shaniqua with a q
    open> {thank}bless

    open> {find}im badly allergic to cats, so no [animals in the cabin](pets_cabin not)
    ask:dest> {find}[stops](nonstop dontcare) i dont mind, going [MoBay](dest=Jamaica)
    offer> {ask}[whats in the fare](fare_incl request)
    propose> {unsure}checking another airline one sec

    open> {find}you have flight [BW 415](flight=?)?
    nomatch> {find}or some with [helicopter](acft=?)
    nomatch> {restart}bueno from beginning. {find}a [normal big Airbus type](acft=jet), max [one hour](blk_min at_most)
    offer> {find}[same plane](acft same), [smaller price](usd less)

    open> {start:fly}[hummingbird](flight) [tomorrow](date) pls quick
    ask:passengers> {ask}wait r there even [seats](seats_left request)
    offer> {resume}ok go go continue
    ask:passengers> {fill}[3](passengers)
    ask:name> {stop}ugh ferry's running again, abort

    open> {off}need a rental car in barbados, know any
    open> {bye}later then

    open> {find}netball team, [14](seats_left fits) of us, [Piarco](dest=Trinidad), [thursday](ops_days), under [$120](usd below)
    nomatch> {recap}what all did i put
    nomatch> {find}leave off the [day](ops_days forget)
    offer> {find}one with [more seats open](seats_left more), {chat}some parents may come
    offer> {human}do u have a group desk i can speak to

    open> {ask}[flight times](blk_min range) go from what to what
    open> {find}the [3](@top) [longest](blk_min highest)
    list> {undo}no scratch that
    open> {find}one with [good views of the reefs](@text)
    offer> {ask}[which side should i sit](@text request)

    open> {policy}what if i wanted to cancel within 24h, is it free
    open> {mine}dont touch it yet. how many bags are on [TY9E1S](@reference)

    open> {find}I just want to escape, around [200 dollars](usd around)
    ask:dest> {find}[any island at all](@asked dontcare)
    offer> {reject}nah
    offer> {describe}ooh whats that one about
    propose> {no}not today, payday is friday

    open> {start:assist}I am [blind and travel with white cane](need=visual), I'd like someone to meet me
    ask:booking_code> {unsure}Give me a moment, my screen reader is slow
    ask:booking_code> {fill}[PN6G3K](booking_code)
    ask:companion> {yes}Yes my nephew comes along
    ask:name> {fill}[Wilhelmus Martina](name), number [+599 9 555 0150](phone)
    confirm> {yes}That is accurate
    done> {start:fly}I also need the return, [same name](name same), on [the 21st](date)

    open> {cancel_mine}take off the wheelchair request, dad's too proud
    done> {no}no that's it

    open> {find}which flight [takes surfboards](@text)
    offer> {ask}can my [puppy ride with me](pets_cabin request)
    offer> {find}[later](std more) in the day tho
    offer> {start:fly}alright sign up [Tiago Brandão](name), born [2 Jan 2000](born)
    ask:date> {fill}[next monday](date)

    open> {count}how many go [direct](nonstop)
    list> {find}anywhere apart from [Bim](dest=Barbados not), {chat}i live there
    list> {ask}is the [last](@position) one [usually on time](@text request)

    open> {off}how do i make my ears pop
    open> {policy}do u have a frequent flyer thing

    open> {find}wouldn't hurt to have the [lounge](fare_incl), and [good for a tight connection](@text)
    offer> {ask}[wheels up when](std request)
    propose> {yes}yes go on {fill}[2](passengers) adults
    ask:date> {fill}my email's [kd.alleyne@example.com](email)
    ask:date> {fill}[aug 1](date)

    open> {chat}I born in Barbados but I in Brooklyn thirty years now and my cousin getting married to a Lucian girl so the whole family have to move. {find}What you have for [Castries](dest=Saint Lucia)? {policy}I can use my US passport?
    list> {chat}The jet from New York was 640. {ask}[How much](usd request) for the [first](@position)? {ask}It have [a suitcase in that](fare_incl=checked bag request)?
    offer> {chat}I not a morning person since 1995. {find}Something [later](std more).
    offer> {start:fly}Put me for [the 12th](date). {chat}Wedding is the 14th.
    ask:bags> {chat}Everybody ask me to bring something, 5 blenders. {fill}[Three](bags).

    open> {chat}a pelican just stole my sandwich 😭 {find}flights to [trinidad](dest) {count}how many
    list> {chat}dog's staying w my aunt {ask}is the [2nd](@position) [direct](nonstop request) {ask}[how long](blk_min request)
    offer> {other}another {chat}boss thinks im sick til tuesday
    propose> {yes}yes {policy}do u take debit {chat}credit card maxed at 2000

    open> {chat}The minibus had a puncture and then the driver stopped to deliver a fish to somebody, and I can see the airport but we are not moving. {mine}Has boarding begun for [WV8R4C](@reference)? {policy}Can I go straight to the gate?
    open> {chat}Martinique is too nice, 29 degrees every day. {change_mine}Delay my return until Monday. {policy}What is the change fee?
    open> {chat}match got postponed to april {cancel_mine}cancel all 3 tickets {thank}thanks

    open> {chat}My father had his operation in Jamaica on the 3rd and the doctor says he may travel but he is not to be a hero about it. {start:assist}He needs [to bring his oxygen machine](need=medical). {policy}Do you want a doctor's letter?
    ask:companion> {yes}Yes I'm with him, {chat}my brother flies Friday
    ask:name> {chat}I am Denise. {fill}The passenger is [Aubrey Fontaine](name).
    confirm> {yes}That's right. {chat}He is 82 and already complaining.

    open> {chat}I fly a seaplane in Canada for work so this is a busman's holiday. {describe}Tell me about [Spice Link](flight). {ask}[Which days](ops_days request)?
    offer> {chat}Lounge at Toronto had 200 people in it. {ask}[Seats remaining](seats_left request)? {policy}Any airline staff rates?
    offer> {pick}That suits. {chat}Beats minus 20.

bike_hire:
  tables:
    bikes:
      noun: bike
      columns:
        bike: [Omafiets, Tulip, Bolt, Mule, Swift, Duo, Sprout, Dune Rider, Origami, Tailwind]
        type: [city, electric, cargo, tandem, racing, folding, child]
        frame: [small, medium, large]
        brakes: [hand, coaster, disc]
        comes_with: {several: [lock, basket, child seat, helmet, panniers, phone mount]}
        gears: 1..22
        kg: 7..45 {} kg
        day_eur: 8..60 €{}
        low_step: yes/no
        note: text
    routes:
      noun: route
      columns:
        route: [Waterland, Bulb Fields, Five Mills, Amstel Loop, Sea Breeze, Fort Line, Lazy Sunday, Heath]
        scenery: [windmills, flowers, beach, forest, villages]
        surface: [asphalt, gravel, cobbles]
        km: 8..95 {} km
        ride_h: 1..7 {} h
        car_free: yes/no
        gpx: url
        note: text
  forms:
    rent:
      about: rent a bike
      slots: {bike: bikes, date: date, pickup: time, days: integer, insurance: yes/no, name: name, phone: phone}
    rescue:
      about: call out roadside help
      slots: {tag_no: code, location: text, trouble: [flat tyre, chain, lost key, battery], phone: phone}
  meanings: |
    type=city: Dutch style; upright town bike; ordinary
    type=electric: e-bike; with a motor; pedelec
    type=cargo: bakfiets; box in front
    type=tandem: two riders; bicycle for two
    type=racing: road bike; drop bars; Rennrad
    type=folding: Brompton; collapsible
    type=child: kids' bike; junior
    type=?: scooter; unicycle; tricycle
    frame=small: petite; S; short rider
    frame=medium: M; average height
    frame=large: XL; very tall rider
    brakes=hand: levers; rim brakes
    brakes=coaster: back-pedal; foot brake
    brakes=disc: hydraulic; rotors
    comes_with=lock: chain and key; anti-theft
    comes_with=basket: front crate; wicker
    comes_with=child seat: toddler chair; baby carrier
    comes_with=helmet: head protection; casque
    comes_with=panniers: saddlebags; side bags
    comes_with=phone mount: holder for navigation; GPS clip
    comes_with=?: trailer; rain poncho
    gears: speeds; shifting
    kg: weight; heavy
    day_eur: daily rate; rental cost
    low_step: step-through; no crossbar
    scenery=windmills: molens; turning sails
    scenery=flowers: tulips; blooms
    scenery=beach: dunes; seaside
    scenery=forest: woods; trees
    scenery=villages: hamlets; little fishing towns
    scenery=?: mountains; vineyards
    surface=asphalt: tarmac; smooth paving
    surface=gravel: unpaved; dirt track
    surface=cobbles: pavé; bumpy stones
    km: distance; how far
    ride_h: time in the saddle; hours
    car_free: no traffic; cycle path only
    gpx: map file; track download
  conversations: |
    open> {greet}Ciao {find:bikes}I'm lazy, I want the bike [that pedals for me](type=electric)
    ask:frame> {find:bikes}I am [very short, 1.52](frame=small)
    offer> {ask:bikes}[how far goes the battery](@text request)
    offer> {start:rent}I take for [2](days) days from [tomorrow](date)
    ask:pickup> {fill}[9 and a quarter](pickup)
    ask:insurance> {yes}yes everyone says they steal here
    ask:name> {fill}[Chiara Lombardo](name)

    open> {start:rescue}help [tyre's completely pancake](trouble=flat tyre)
    ask:tag_no> {fill}sticker says [B217](tag_no)
    ask:location> {fill}[on the dike just past Durgerdam by a white church](location)
    ask:phone> {fill}[06 5550 1298](phone)
    confirm> {yes}yes come quick its raining

    open> {find:routes}We came from Indonesia specially for [tulips](scenery=flowers)
    offer> {ask:routes}[How far](km request) is it?
    offer> {find:routes}Wah too far. [Less kilometers](km less)?
    offer> {ask:routes}Can send the [map](gpx request)? {thank}Terima kasih

    open> {policy}do i need to leave passport as deposit
    open> {policy}what if i bring it back after u close {policy}is helmet the law here

    open> {chat}I rented from another shop on Monday and rode straight into a flower stall because nobody told me how you stop these things, there were 30 people filming. {find:bikes}So please, no [backwards pedalling to brake](brakes=coaster not).
    list> {find:bikes}Just a [regular upright one](type=city) with [a crate in front](comes_with=basket).
    offer> {ask:bikes}[How many speeds](gears request)?
    offer> {pick:bikes}Great, that's my ride.

    open> {mine}when do i have to be back, rental [R-3391](@reference)
    open> {change_mine}can i keep it 1 more day

    open> {find:bikes}two toddlers, want [the one with the big box in front](type=cargo)
    offer> {ask:bikes}is it [hard to steer](@text request) {ask:bikes}and [how heavy](kg request)
    offer> {find:routes}and a ride for them [away from any traffic](car_free), max [2 hours](ride_h at_most)
    offer> {ask:routes}[playground on the way](@text request)?

    open> {find:bikes}u rent [scooters](type=?)?
    nomatch> {ask:bikes}what [sorts](type options) then
    open> {find:bikes}haha the [one for two ppl](type=tandem)
    offer> {ask:bikes}[per day](day_eur request)?
    propose> {no}nah we'd break up

    open> {off}where can i buy wooden clogs
    open> {off}are anne frank tickets sold out

    open> {find:bikes}[Rennrad](type=racing), [hydraulic](brakes=disc), below [9 kg](kg below)
    offer> {find:bikes}something with [more gears](gears more)
    offer> {find:routes}and your [longest](km highest) route, only [smooth tarmac](surface=asphalt)
    offer> {ask:routes}is it [exposed to wind](@text request)
    offer> {start:rent}good. [Swift](bike), [Saturday](date), [8:00](pickup)

    open> {start:rent}I would like to lend a bicycle from you
    ask:bike> {fill}The [Tulip](bike)
    ask:date> {fill}For [three](days) days
    ask:date> {fill}Beginning [Wednesday](date)
    ask:insurance> {policy}What does the insurance cover?
    ask:insurance> {no}Then I risk it without
    ask:phone> {why}Must you have my number?
    ask:phone> {fill}[+45 20 55 50 17](phone)
    confirm> {yes}It's fine

    open> {find:bikes}had my hip done, [cant swing my leg over a bar](low_step)
    list> {find:bikes}the [lightest](kg lowest)
    offer> {why_this}whys that best for me
    offer> {ask:bikes}is the [saddle comfy](@text request)

    open> {cancel_mine}storm code orange, no way im cycling. cancel [R-7718](@reference)
    done> {policy}is weather a free cancel

    open> {compare:routes}[Waterland](route) or [Five Mills](route), which [takes longer](ride_h highest)
    offer> {ask:routes}[what do you see](scenery request) on it
    offer> {find:routes}I want the [molinos like Don Quijote](scenery=windmills)
    offer> {describe:routes}explain me the way

    open> {human}bike got stolen i need to talk to someone
    open> {policy}how much do i owe if its stolen

    open> {find:bikes}I'm [two metres tall](frame=large), and need [a holder for google maps](comes_with=phone mount)
    offer> {ask:bikes}[chain to secure it](comes_with=lock request) included?
    offer> {find:bikes}[same size](frame same) but [cheaper](day_eur less)
    propose> {yes}yup {fill}[today](date) at [1](pickup)
    ask:name> {fill}[Nikola Jovanović](name)

    open> {ask:bikes}[rates](day_eur range) low to high {ask:routes}n [avg distance](km average) of routes
    open> {count:routes}how many are under [25km](km below)
    list> {list:routes}lets see

    open> {find:routes}ride to [the sea and dunes](scenery=beach)
    ask:surface> {find:routes}no [bumpy old stones](surface=cobbles not), my bum is already sore
    offer> {ask:routes}do we [share road with cars](car_free request)
    offer> {similar:routes}anything else like it

    open> {start:rescue}I have problem with the bicycle
    ask:trouble> {fill}[The key is fallen in the canal](trouble=lost key)
    ask:tag_no> {unsure}Where is written... I look
    ask:tag_no> {fill}[C-088](tag_no)
    ask:location> {fill}[bridge at Prinsengracht 260](location)
    ask:phone> {stop}Oh! It was in my other pocket. Don't come, sorry

    open> {help}hoi what do i do here
    open> {find:bikes}something [for my 7 year old to ride](type=child), with [head protection](comes_with=helmet)
    offer> {ask:bikes}[how does it stop](brakes request)
    offer> {repeat}one more time?

    open> {find:bikes}so the plan is we take the train to Haarlem and ride back but someone said full size bikes need a special ticket and aren't allowed at rush hour so I guess one that [collapses like a Brompton](type=folding) for about [15 a day](day_eur around)
    offer> {ask:bikes}[quick to fold](@text request)?
    offer> {start:rent}cool. [friday](date), [1](days) day, [with cover](insurance)
    ask:name> {fill}[autumn reyes](name)
    confirm> {no}wait no
    change> {fill}[thursday](date) not [friday](date not)
    confirm> {yes}yes

    open> {find:routes}route with [mountains](scenery=?)
    nomatch> {find:routes}lol right. [woods](scenery=forest) or [little fishing towns](scenery=villages or)
    list> {find:routes}[off road dirt](surface=gravel), at least [40k](km at_least)
    nomatch> {find:routes}bin the [distance](km forget)

    open> {change_mine}swap my booking to an ebike, just saw the wind forecast
    open> {mine}is the pickup still 10

    open> {compare:bikes}[Bolt](bike) next to [Tailwind](bike), differences?
    list> {ask:bikes}renting both, [day price](day_eur total) sum?
    list> {ask:bikes}[what accessories](comes_with request) with [Bolt](bike)
    offer> {find:bikes}need [saddlebags](comes_with=panniers), {chat}going 4 days to Texel

    open> {policy}can u deliver bikes to our hotel
    open> {bye}doei

    open> {find:bikes}got a [VanMoof](bike=?)?
    nomatch> {find:bikes}anything that [doesn't scream tourist](@text)
    ask:type> {find:bikes}[no preference really](@asked dontcare)
    offer> {ask:bikes}[what size](frame request) is it
    offer> {other:bikes}different one

    open> {start:rent}[omafiets](bike) in 10 mins ok? so [11.20](pickup) [today](date)
    ask:days> {ask:bikes}can i ride it [in a skirt, like no crossbar](low_step request)
    offer> {resume}perf, keep booking
    ask:days> {fill}[1](days)
    ask:name> {fill}[Zsófi Nagy](name), [+36 30 555 0191](phone)
    confirm> {yes}igen
    done> {start:rent}and a [Swift](bike) for my bf, [same time](pickup same)

    open> {off}why are dutch people so tall
    open> {human}can i speak w the mechanic

    open> {find:bikes}with [a chair for baby](comes_with=child seat), [gears](gears dontcare) not important, up to [20 euro](day_eur at_most)
    list> {recap}what you have written from me?
    list> {find:bikes}frame [M](frame=medium)
    nomatch> {undo}take back this last
    list> {pick:bikes}[number one](@position)

    open> {find:routes}[2](@top) [shortest](km lowest) rides
    list> {find:routes}not [Amstel Loop](route not), {chat}did that on Sunday
    offer> {find:routes}could go [a bit longer in time](ride_h more)
    offer> {restart}ok wipe, new idea {find:routes}one [with a little ferry crossing](@text)

    open> {start:rescue}ebike [screen is dead, no power](trouble=battery), im at [Muiden castle car park](location), tag [E041](tag_no)
    ask:phone> {fill}[+1 604 555 0126](phone) whatsapp only
    confirm> {fill}tag is [E047](tag_no), mud on it
    confirm> {yes}right {policy}how long do u guys usually take

    open> {cancel_mine}call off the repair van, a nice man fixed the chain
    done> {thank}dankjewel

    open> {find:bikes}bike with [trailer](comes_with=?) for dog
    nomatch> {find:bikes}then something where [a dog can sit](@text)
    offer> {describe:bikes}how does it look
    propose> {unsure}I'm not sure he will stay inside

    open> {mine}did my deposit get released for [R-0952](@reference)
    open> {policy}do students get a discount

    open> {count:bikes}how many have [brake levers on the handlebar](brakes=hand)
    list> {ask:bikes}does [Mule](bike) have [lights](@text request)
    offer> {find:bikes}one that [weighs less](kg less)

    open> {find:routes}i dont hate [cobbles](surface), kinda like them. somewhere [to swim halfway](@text)
    offer> {ask:routes}[how many hours](ride_h request) for slow people
    offer> {off}and whats the water temperature in the north sea

    open> {start:rescue}pedals spin but nothing happens, [the oily metal thing came off](trouble=chain)
    ask:location> {fill}bike number is [T530](tag_no)
    ask:location> {fill}[vondelpark, near the big pond](location)
    ask:phone> {fill}use my friends, [06 5550 7741](phone) {chat}mine is at 2 percent
    confirm> {yes}ok we wait here

    open> {find:bikes}My father is 74 and proud, he needs [help of a motor](type=electric) but [it should not look like e-bike](@text)
    offer> {ask:bikes}[What is the tariff](day_eur request)?
    offer> {start:rent}Keep it for him on [Sunday](date), Mr. [Cemal Aydın](name)
    ask:insurance> {unsure}Hmm, he will say it's waste of money

    open> {chat}In Bogotá I ride a racing bike up a mountain each Sunday, but here I am with my girlfriend's parents and must look like a calm person. {find:bikes}A [typical Dutch one](type=city) please. {policy}Is there discount for several?
    list> {chat}I brought my own helmet. {ask:bikes}[Which brakes](brakes request) has the [first](@position)? {ask:bikes}[Price](day_eur request)?
    offer> {chat}Her father is 70 and hates beaches, he stays in hotel. {find:routes}For us a ride past [old mills](scenery=windmills).
    offer> {start:rent}Reserve [Omafiets](bike) for [Thursday](date). {chat}Wednesday is the museum.
    ask:pickup> {chat}They are ready at 7 always, {fill}but say [10](pickup).

    open> {chat}bought 50 tulip bulbs, customs will love that {find:routes}ride thru [the woods](scenery=forest) {count:routes}how many u got
    list> {chat}its a lazy sunday for me lol {describe:routes}whats [Heath](route) {ask:routes}[gpx](gpx request)?
    offer> {chat}did 30k yesterday n cant sit {ask:routes}[what's the ground like](surface request) {policy}do u have gel seats
    offer> {other:routes}next {chat}Mia's still doing her hair

    open> {chat}I parked it by a bridge next to a red bike, and now I understand that there are 1500 bridges and all have a red bike. {mine}Can you see where my rental [R-5846](@reference) is? {human}Or is there a person who can help?
    open> {chat}our train from Paris is 95 min late {change_mine}make our pickup later {policy}when do u close
    open> {chat}watched the traffic for 10 minutes and i choose life {cancel_mine}cancel my bike {bye}bye

    open> {chat}We were having such a nice day, we saw cows and a man selling cheese from a box with nobody watching the money. {start:rescue}Then [the back wheel lost all air](trouble=flat tyre). {policy}Is the repair free?
    ask:location> {chat}We started in Centraal at 9. {fill}Now we're at [Broek in Waterland, the bus stop](location).
    ask:tag_no> {chat}Mine is B101 and is fine, {fill}the broken one is [B114](tag_no).
    confirm> {yes}Yes. {chat}The cows are keeping us company.

    open> {chat}my car's electric so ive done my bit {compare:bikes}[Mule](bike) or [Duo](bike), which is [heavier](kg highest) {policy}can bikes go on the ferry
    offer> {chat}3 flights of stairs at the airbnb {ask:bikes}[lock](comes_with request) included? {ask:bikes}[gears](gears request)?
    propose> {unsure}hmm {chat}app says 80% rain at 2

canal_boats:
  tables:
    boats:
      noun: boat
      columns:
        boat: [Escargot, Belle Époque, Dragonfly, Marguerite, Slow Lane, Grand Cru, Héron Bleu, Pénélope, Willow, Corsaire]
        waterway: [Midi, Burgundy, Alsace, Brittany, Camargue]
        craft: [barge, cruiser, narrowboat, houseboat]
        power: [diesel, electric, hybrid]
        kit: {several: [bow thruster, sun deck, bikes, air con, plancha, cabin heater]}
        cabs: 1..5
        max_crew: 2..12
        loa_m: 8..20 {} m
        wk_eur: 790..5200 €{}
        licence_req: yes/no
        one_way: yes/no
        blurb: text
  forms:
    charter:
      about: hire a boat
      slots: {boat: boats, embark: date, nights: integer, crew: integer, experience: [none, some, lots], name: name, email: email}
    lesson:
      about: book a steering lesson
      slots: {day: date, time: time, learners: integer, name: name, phone: phone}
  meanings: |
    waterway=Midi: Carcassonne; Toulouse; Béziers
    waterway=Burgundy: Bourgogne; Dijon; Chablis country
    waterway=Alsace: Strasbourg; by the German border; Saverne
    waterway=Brittany: Bretagne; Breton; Redon
    waterway=Camargue: Aigues-Mortes; Rhône delta; flamingo marshes
    waterway=?: Loire; Seine; Thames
    craft=barge: péniche; converted freighter
    craft=cruiser: motor yacht; white fibreglass boat
    craft=narrowboat: long thin English one; slim canal boat
    craft=houseboat: floating cottage; cabin on a raft
    craft=?: sailboat; catamaran; canoe
    power=diesel: fuel engine; gasoil
    power=electric: battery; zero emission
    power=hybrid: dual drive; part battery part fuel
    power=?: steam; petrol
    kit=bow thruster: side propeller; docking aid
    kit=sun deck: place to tan; flybridge; roof terrace
    kit=bikes: vélos; cycles on board
    kit=air con: clim; cooling
    kit=plancha: griddle; outdoor grill
    kit=cabin heater: heating; warm at night
    kit=?: jacuzzi; washing machine
    cabs: bedrooms; cabins
    max_crew: people aboard; sleeps
    loa_m: length; how long the hull is
    wk_eur: weekly hire; price
    licence_req: permit needed; boating certificate
    one_way: drop off elsewhere; no return leg
  conversations: |
    open> {greet}Hi there {find}none of us has [any boating permit](licence_req not), we're [6](max_crew fits)
    ask:waterway> {find}near [Carcassonne](waterway=Midi)
    offer> {ask}is it [easy for total idiots to steer](@text request)
    offer> {find}get us one with [that side propeller for parking](kit=bow thruster)
    offer> {start:charter}beauty. [june 14](embark), [7](nights) nights
    ask:experience> {fill}[zip, zero, nada](experience=none)
    ask:name> {fill}[Bronwyn Achterberg](name)

    open> {greet}Guten Tag, {find}we search a boat by [Straßburg](waterway=Alsace) with [battery motor](power=electric)
    offer> {ask}[How long is the hull](loa_m request)?
    offer> {find}That is much for the locks. A [shorter](loa_m less) please.
    offer> {ask}[What is the week price](wk_eur request)? {policy}Is charging included?

    open> {policy}do we work the locks ourselves
    open> {policy}can you stop for the night anywhere {policy}is fishing allowed

    open> {chat}We are three couples from São Paulo who did a wine course together in the pandemic and promised that one day we would go to the source. {find}So it has to be [Bourgogne](waterway=Burgundy), with at least [3 bedrooms](cabs at_least).
    list> {compare}Between [Grand Cru](boat) and [Marguerite](boat), which has [more cabins](cabs highest)?
    offer> {ask}Each cabin has [its own bathroom](@text request)?
    offer> {ask}Has [bicycles](kit=bikes request) for go to the vineyards?
    propose> {yes}Fechado, yes!
    ask:embark> {fill}[20 September](embark)

    open> {human}we're stuck on mud and the engine is beeping, need the base NOW
    open> {mine}which base is my hire [CB-4402](@reference) with, whats their number

    open> {find}[cheapest](wk_eur lowest) tub for [2](max_crew fits)
    offer> {ask}[wheres it moored](waterway request)
    offer> {other}meh, next boat
    offer> {pick}ya thatll float

    open> {start:lesson}my husband thinks he knows how to drive it, he doesnt. can someone teach us
    ask:day> {fill}[saturday](day) before we set off
    ask:time> {fill}[2pm](time)
    ask:learners> {fill}the [two](learners) of us
    ask:name> {fill}[Gail Nakamura](name)
    ask:phone> {fill}[07700 900467](phone)
    confirm> {yes}lovely

    open> {find}boats on the [Loire](waterway=?)?
    nomatch> {ask}Which [canals](waterway options) have you?
    open> {find}The one with [flamingos and white horses](waterway=Camargue)
    offer> {ask}Has it [mosquito nets](@text request)?
    offer> {find}In August we [can't sleep without clim](kit=air con)

    open> {off}how do you say sorry i hit your boat in french
    open> {off}cheap flights to toulouse?

    open> {find}I [don't want to come back the same way, A to B only](one_way)
    list> {find}a real old [péniche](craft=barge), not [plastic yacht](craft=cruiser not)
    offer> {describe}Tell me her story
    offer> {policy}how do we get our car from the start

    open> {start:charter}We like to charter [Héron Bleu](boat), I [was 20 years in navy](experience=lots)
    ask:embark> {fill}[3rd May](embark)
    ask:nights> {fill}[Ten](nights)
    ask:crew> {fill}Me, wife, two grandsons: [4](crew)
    ask:name> {fill}[Stelios Andreou](name)
    ask:email> {why}Why email, you can't send letter?
    ask:email> {fill}[capt.stelios@example.com](email)
    confirm> {fill}Make [eleven](nights) nights.
    confirm> {yes}Affirmative.

    open> {cancel_mine}canal is closed for drought they say on news, so we renounce booking [CB-9017](@reference)
    done> {policy}do you refund when the canal closes

    open> {find}going in [late october so it'll be chilly at night](kit=cabin heater), [Bretagne](waterway=Brittany)
    offer> {ask}[how many can it take](max_crew request)
    offer> {find}need room for [more](max_crew more)
    offer> {why_this}whats the logic with that one

    open> {ask}[weekly prices](wk_eur range) cheapest to dearest pls
    open> {find}keep it to [1800](wk_eur at_most)
    list> {count}how many boats then
    list> {describe}[dragonfly](boat)

    open> {find}my teens will only come if they can [lie on top and tan](kit=sun deck)
    ask:craft> {find}[honestly any](@asked dontcare)
    offer> {ask}is there [wifi aboard](@text request) {ask}and [how many bedrooms](cabs request)
    offer> {find}[one more bedroom](cabs more) than that, they wont share

    open> {change_mine}our friends dropped out, can we downsize the boat on [CB-2756](@reference)
    open> {policy}is there an admin fee for that sort of thing

    open> {find}a [sailboat](craft=?) pls
    nomatch> {find}oh bridges, duh. the [long skinny english kind](craft=narrowboat)
    offer> {ask}[what's it run on](power request)
    offer> {find}cant stand the smell of [gasoil](power=diesel not)

    open> {help}What information can you give to me?
    open> {list}Show the entire fleet.
    list> {find}Only the [four](@top) [longest](loa_m highest).
    list> {ask}For the [second](@position), is a [captain's certificate](licence_req request) demanded?

    open> {find}hi sorry typing on the train my mum is turning seventy and she doesn't really like boats as such she likes sitting with a book so more of a [floating cottage](craft=houseboat) if that's a thing with [railings she can hold](@text)
    offer> {repeat}tunnel. send that again
    offer> {start:charter}pop it in my name, [Imogen Achebe](name)
    ask:embark> {unsure}need to check w my brothers
    ask:embark> {stop}theyre not answering, ill do it another day

    open> {policy}are dogs ok and do u have life jackets for them
    open> {policy}how much is the damage deposit

    open> {compare}[Escargot](boat) and [Slow Lane](boat), compare pls
    list> {ask}if we hire the two, [how many people](max_crew total) in all
    list> {pick}just [escargot](boat)
    propose> {no}no not booking yet

    open> {find}[half battery half fuel](power=hybrid), with [a griddle outside](kit=plancha), under [12m](loa_m below)
    nomatch> {recap}remind me of the list
    nomatch> {find}[length](loa_m forget) can go
    offer> {find}[same engine](power same), [less per week](wk_eur less)

    open> {mine}has the balance for [CB-6130](@reference) been taken
    open> {thank}merci {bye}à bientôt

    open> {start:charter}[willow](boat), [aug 2](embark), [5](crew) on board
    ask:nights> {ask}can we [leave it at another base](one_way request)
    offer> {resume}good to know. on with the form
    ask:nights> {fill}[4](nights)
    ask:experience> {fill}[did it once in holland](experience=some)
    ask:email> {fill}[oyvind.h@example.com](email)
    confirm> {no}nei
    change> {fill}boat should be [Corsaire](boat), not [Willow](boat not)
    confirm> {yes}now yes
    done> {start:lesson}add a lesson too, [same name](name same)

    open> {find}is [La Sirène](boat=?) still in the fleet, {chat}we had her in 2009
    nomatch> {find}something with a [jacuzzi](kit=?)
    nomatch> {restart}ok forget all, {find}a boat [with wooden interior and brass](@text)
    offer> {ask}[what type](craft request) of boat is she

    open> {off}can u write an out of office for me
    open> {human}I'd prefer telephone with an advisor

    open> {ask}[average hire](wk_eur average) on the [Midi](waterway)?
    open> {find}not [Toulouse side](waterway=Midi not) then, about [1500](wk_eur around)
    offer> {find}make it [Dijon](waterway=Burgundy) specifically
    nomatch> {undo}never mind that last one

    open> {find}I have the [licence](licence_req dontcare) so it's all the same, I want [a proper wheel and outside helm](@text)
    offer> {ask}[what's the equipment](kit request)
    offer> {similar}has she a sister ship
    propose> {unsure}Let me measure my courage

    open> {start:lesson}Steering class for [three](learners) ladies on [Monday](day) possible?
    ask:time> {policy}The instructor speaks English?
    ask:time> {fill}Then [ten thirty](time)
    ask:name> {fill}[Mei-Ling Ho](name), mobile [+65 8555 0143](phone)
    confirm> {no}Aiya wrong, {fill}[four](learners) ladies lah
    confirm> {yes}Can.

    open> {change_mine}we arrive late, shift our lesson to sunday morning
    open> {cancel_mine}actually just drop the lesson altogether

    open> {count}how many [motor yachts](craft=cruiser) do u have
    list> {find}with [2](cabs at_most) cabins or fewer, skip [Pénélope](boat not)
    offer> {ask}does it [fit under the low bridges](@text request)
    offer> {find}id spend [a little more](wk_eur more) for newer

    open> {policy}Supposing illness, may the hire be cancelled?
    open> {mine}We're all healthy, leave it standing. What hour is our boarding?

    open> {find}[Redon](waterway=Brittany) or [Saverne](waterway=Alsace or), [safe for a toddler](@text)
    list> {ask}[Belle Époque](boat) has [heating](kit=cabin heater request)?
    offer> {start:charter}we go for it, from [Easter Saturday](embark)
    ask:crew> {fill}[3](crew), {chat}well 2 and a half
    ask:name> {fill}[Oleksandr Bondar](name)

    open> {off}what wine goes with sunburn
    open> {find}lol. [biggest crew](max_crew highest) u can take on one boat
    offer> {ask}n [whats she cost](wk_eur request)

    open> {start:charter}Dobrý den, our office of [eight](crew) wants a week on the water as teambuilding
    ask:boat> {fill}We liked [Grand Cru](boat) on the photos
    ask:embark> {fill}It will be [6](nights) nights
    ask:embark> {fill}From [Monday 9 June](embark), {chat}our deadline is the 6th so we deserve it
    ask:experience> {why}Why do you want to know, is it a test?
    ask:experience> {fill}Then truthfully, [nobody ever steered anything](experience=none)
    ask:name> {fill}[Radka Šimková](name), invoices to [office.simkova@example.com](email)
    confirm> {unsure}The boss must nod, second
    confirm> {yes}He nodded

    open> {find}want to cruise [without fumes, zero emission](power=electric), and [somewhere to stow a kayak](@text)
    offer> {ask}do they [make u sit an exam for it](licence_req request)
    offer> {find}anything [longer](loa_m more)? {chat}kayak is 5m
    offer> {start:lesson}before deciding id like a go at the helm [thursday](day)
    ask:learners> {fill}only [1](learners), me
    ask:phone> {fill}[+353 20 915 0148](phone), its [cian](name)
    confirm> {yes}sound

    open> {chat}We did a narrowboat in Wales in 2012 and were nearly divorced at the third lock, but the memory has become golden with time. {find}Now we'd try [Alsace](waterway). {policy}Are the locks automatic in France?
    list> {chat}Our car is a diesel, I know, I know. {ask}[What engine](power request) has the [first](@position)? {ask}[How many cabins](cabs request)?
    offer> {chat}The children are 30 and 33 and not invited. {find}So [fewer cabins](cabs less).
    offer> {start:charter}We take her from [16 May](embark). {chat}I retire on the 1st.
    ask:nights> {chat}Last time was 14 and too long. {fill}[Seven](nights).

    open> {chat}wearing a burgundy jumper, its a sign {ask}which [regions](waterway options) u cover {policy}is fuel extra
    open> {chat}bikes we'll bring ourselves {find}[bretagne](waterway=Brittany) for [4](max_crew fits)
    offer> {chat}campsite was 900 last yr so {ask}[price](wk_eur request) {ask}[permit needed](licence_req request)?
    propose> {unsure}errr {chat}Kev hasnt paid me back from 2023

    open> {chat}The lock keeper went for lunch at twelve with us inside the lock and it is now quarter past two and we hear him singing. {change_mine}We'll need to return the boat later than booked. {policy}Is there a penalty per hour?
    open> {chat}Our TGV gets to Dijon at 13:20. {mine}Which base did we choose on [CB-3598](@reference)? {policy}Is there a taxi from the station?
    open> {chat}turns out my wife gets seasick in the bath {cancel_mine}cancel the july hire {bye}au revoir

    open> {chat}I drive a tram in Zürich for nineteen years, but there the rails make the steering, so I am humble about this. {start:lesson}I would like an instruction hour. {policy}What does it cost?
    ask:day> {chat}We embark Sunday, {fill}so [Saturday](day).
    ask:learners> {fill}[Two](learners). {chat}The other 3 only want to drink.
    confirm> {yes}Exactly so. {chat}I will be there 15 minutes early.

    open> {chat}had escargot last night, never again {describe}whats [Marguerite](boat) like {ask}[how long](loa_m request) is she
    offer> {chat}we're from Darwin so heat's nothing {ask}got a [barbie](kit=plancha request)? {policy}can ya swim in the canal
    offer> {other}show us another {chat}missus reckons we should see at least 5

    open> {list}Show all boats on the [Midi](waterway).
    offer> {similar}One like her with [more cabins](cabs more).
    offer> {reject}Not that boat; {chat}we ran her aground in 2019.
    offer> {similar}The same in [Burgundy](waterway)?

    open> {start:charter}We'd cast off on [7 June](embark) for [seven nights](nights).
    confirm> {ask}How many [crew](crew request) did I declare?
    done> {no}No, nothing besides.

    open> {list}all the [barge](craft) types
    offer> {similar}similar but [shorter](loa_m less)
    offer> {reject}my husband refuses that one

    open> {similar}like [Escargot](boat) but a [cruiser](craft)

    open> {start:charter}[six](crew) of us would like her from [Saturday](embark)
    confirm> {ask}What date do we [board](embark request)?

    open> {human}Could someone at the base call me?
