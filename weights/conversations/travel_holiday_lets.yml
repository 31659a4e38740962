# An agency for Scottish cottages, a Greek villa firm with transfers, and short-stay city flats.
highland_cottages:
  tables:
    cottages:
      noun: cottage
      columns:
        cottage: [Thistle, Old Smiddy, Tigh na Mara, Heather Brae, The Bothy, Rowan, Ferryman's, Curlew, Glen View, Puffin, Wee Hoose]
        area: [Skye, Cairngorms, Loch Ness, Orkney, Argyll]
        style: [croft, log cabin, barn, castle wing, lighthouse]
        heat: [wood stove, oil, electric, heat pump]
        feats: {several: [hot tub, dishwasher, EV charger, cot, fenced garden, games room]}
        c_over: [Friday, Saturday, Monday]
        slps: 2..12
        wk_rate: 350..2600 £{}
        shop_mi: 0..20 {} miles
        pets: yes/no
        wifi: yes/no
        write_up: text
  forms:
    let:
      about: book a cottage
      slots: {cottage: cottages, start: date, weeks: integer, party: integer, dog: yes/no, name: name, phone: phone}
    voucher:
      about: buy a gift voucher
      slots: {value: money, recipient: name, message: text, send_on: date, email: email}
  meanings: |
    area=Skye: Portree; the Cuillin; Fairy Pools
    area=Cairngorms: Aviemore; Braemar; the ski area
    area=Loch Ness: Nessie; Drumnadrochit; Fort Augustus
    area=Orkney: Kirkwall; Skara Brae; Orcadian
    area=Argyll: Oban; Kintyre; Inveraray
    area=?: Shetland; Edinburgh; the Borders
    style=croft: little whitewashed farmhouse; smallholder's house
    style=log cabin: timber lodge; wooden chalet
    style=barn: converted steading; old byre
    style=castle wing: turrets; laird's residence
    style=lighthouse: keeper's house; beacon tower
    style=?: windmill; houseboat; chapel
    heat=wood stove: log burner; real flames
    heat=oil: kerosene boiler; oil-fired
    heat=electric: storage heaters; plug-in radiators
    heat=heat pump: air source; geothermal
    heat=?: mains gas; coal
    feats=hot tub: jacuzzi; whirlpool
    feats=dishwasher: no washing up; machine for plates
    feats=EV charger: wallbox; plug in the Tesla
    feats=cot: crib; baby bed
    feats=fenced garden: enclosed yard; escape-proof lawn
    feats=games room: pool table; ping pong
    feats=?: swimming pool; piano
    c_over=Friday: Fri; last working day
    c_over=Saturday: Sat; first day of the weekend
    c_over=Monday: Mon; beginning of the working week
    c_over=?: Wednesday; Sunday
    c_over: changeover; arrival day
    slps: beds for; capacity
    wk_rate: rent; weekly cost
    shop_mi: nearest groceries; distance to a supermarket
    pets: dog friendly; animals welcome
    wifi: broadband; online
  conversations: |
    open> {greet}Hallo, {find}we look for a house for [six persons](slps fits) near [Portree](area=Skye)
    list> {find}it should have an [oven where you burn wood](heat=wood stove)
    offer> {ask}Are the [logs provided](@text request)?
    offer> {ask}On [which day begins the week](c_over request) there?
    offer> {start:let}Good, we rent it from [8 August](start)
    ask:weeks> {fill}a fortnight, [2](weeks)
    ask:dog> {no}No, he stays by Oma

    open> {find}[2 labs](pets) coming, one's [an escape artist so needs enclosing](feats=fenced garden)
    offer> {ask}[damage for the week](wk_rate request)?
    offer> {find}oof. [lower](wk_rate less)
    offer> {pick}thats more like it, that one

    open> {policy}Is the bed linen included or must we bring?
    open> {policy}how big is the deposit and when is the rest due

    open> {chat}My son is eight and has read eleven books on cryptozoology, we are coming all the way from Santiago de Chile mostly for him. {find}He must be able to [look for the monster](area=Loch Ness) every morning.
    offer> {ask}can you [see the water from the bedroom](@text request)
    offer> {ask}and [how far for buy milk](shop_mi request)
    offer> {find}[less far](shop_mi less) please, {chat}i am afraid to drive on left
    propose> {yes}yes let's do

    open> {start:voucher}wanna treat my folks to a stay but let them pick
    ask:value> {fill}[£400](value)
    ask:recipient> {fill}[Morag and Iain Bain](recipient)
    ask:message> {fill}[Happy 40th anniversary, go and put your feet up](message)
    ask:send_on> {fill}[june 12](send_on) to [bains@example.com](email)
    confirm> {fill}ach make it [500](value)
    confirm> {yes}aye

    open> {mine}whats the keysafe code for our booking [SC3318](@reference), standing outside in rain
    open> {human}can someone just ring me

    open> {find}i want to sleep like a [lord with towers and ghosts](style=castle wing)
    offer> {ask}[how many it takes](slps request)
    offer> {find}we need [bigger](slps more)
    nomatch> {find}[type of building](style dontcare) is not so important then
    list> {describe}the [fourth](@position)

    open> {find}anything on [Shetland](area=?)
    nomatch> {ask}[where](area options) DO you have places
    open> {find}close to [Skara Brae](area=Orkney) would work
    offer> {policy}do you arrange the ferry too

    open> {off}what tartan is my surname
    open> {off}when do northern lights come tonight

    open> {find}driving up in the [polestar so need to plug in](feats=EV charger)
    ask:area> {find}[aviemore](area=Cairngorms) or [oban](area=Argyll or)
    list> {compare}is [rowan](cottage) or [curlew](cottage) [handier for a shop](shop_mi lowest)
    offer> {ask}[broadband](wifi request)?

    open> {start:let}I would like to hire [Tigh na Mara](cottage), excuse my spelling
    ask:start> {fill}We are [four](party) adults
    ask:start> {fill}From [2nd of May](start), [one](weeks) week
    ask:dog> {yes}A very small one
    ask:name> {fill}[Wiktoria Zając](name)
    ask:phone> {why}Is telephone really necessary? My English is better in writing
    ask:phone> {fill}[+48 601 555 014](phone)
    confirm> {yes}Everything agrees.

    open> {find}digital detox. [no internet](wifi not), [no neighbours in sight](@text)
    list> {find}[furthest from any shop](shop_mi highest)
    offer> {why_this}whats so special about it
    offer> {ask}[how's it heated](heat request)

    open> {cancel_mine}We cannot come, UK refused the visa of my mother-in-law. Cancel [SC7045](@reference) please.
    done> {policy}Will you give a letter for the insurance?

    open> {find}hen do, [11 of us](slps fits), [bubbles outside](feats=hot tub) essential 🥂
    offer> {policy}do u even allow hen parties
    offer> {other}whats the other options
    offer> {find}keep it under [2k](wk_rate below)

    open> {ask}what does a week [cost](wk_rate average) typically on [Skye](area)
    open> {count}how many are at most [700 pounds](wk_rate at_most)
    list> {list}show

    open> {find}our flights only work if we [start on a saturday](c_over=Saturday)
    list> {find}and [baby needs somewhere to sleep](feats=cot), {chat}she is 7 months on friday
    offer> {ask}is there a [stair gate](@text request)
    offer> {start:let}ok go, [sept 13](start), [3](party) counting her

    open> {describe}[the bothy](cottage), whats the story
    offer> {ask}[what sort of building](style request) {ask}and [whereabouts](area request)
    offer> {find}something in the [same area](area same) but a [timber lodge](style=log cabin)
    propose> {unsure}hmm ill sleep on it

    open> {change_mine}pls add a dog to booking [SC1276](@reference), we just adopted
    open> {thank}ta much {bye}bye now

    open> {find}on vacation I want [a machine to wash the plates](feats=dishwasher), not my hands
    list> {find}and no [oil](heat not) heating, the smell makes me headache
    list> {find}your best [3](@top) by [low price](wk_rate lowest)
    list> {pick}[Puffin](cottage) has the cutest name so that

    open> {find}can one stay in a [windmill](style=?)
    nomatch> {find}or where the [keeper of the light](style=lighthouse) lived
    offer> {ask}does the [foghorn still sound](@text request)
    offer> {ask}[cats permitted](pets request)?

    open> {help}how do i use this thing
    open> {find}ok [wee whitewashed farmhouse](style=croft) for [2](slps fits)
    offer> {repeat}sorry missed that
    offer> {find}not [Thistle](cottage not) we did that one

    open> {start:let}book [glen view](cottage) [easter monday](start)
    ask:weeks> {ask}has it got [anything like a pool table](feats=games room request)
    offer> {resume}grand, back to it
    ask:weeks> {fill}[1](weeks), [5](party) people, [with the collie](dog)
    ask:name> {fill}[hope adeyemi](name)
    confirm> {no}thats not it
    change> {fill}cottage was meant to be [heather brae](cottage) not [glen view](cottage not)

    open> {policy}are midges bad in august, do your houses have nets
    open> {policy}do you do short breaks or only full weeks

    open> {find}hello yes I am calling well typing for my brother he is photographer from Lisbon he wants one month alone with [big windows and good light](@text) and he can spend something like [600](wk_rate around) each week
    offer> {ask}[what equipments](feats request) it has
    offer> {find}he needs [upload his photos](wifi)
    offer> {recap}which conditions you have noted

    open> {compare}[Old Smiddy](cottage) and [Ferryman's](cottage) side by side pls
    list> {ask}if we took both how many [beds](slps total) is that
    list> {compare}which is the [dearer](wk_rate highest)

    open> {find}[fri](c_over=Friday) arrival, within [5 miles](shop_mi at_most) of groceries, [Argyll](area)
    nomatch> {find}lose the [arrival day](c_over forget)
    offer> {undo}hm no put it back
    nomatch> {restart}lets begin over. {find}a [converted steading](style=barn)

    open> {mine}Have you received my bank transfer from Norway? It was for [SC8890](@reference)
    open> {change_mine}Also we would like to come one week earlier if free.

    open> {start:voucher}gift card [150 quid](value) for [Priya](recipient)
    ask:message> {unsure}uhh let me think
    ask:message> {policy}how long r they valid
    ask:message> {stop}only a year? nah leave it

    open> {find}do you still let [Bramble Cottage](cottage=?)
    nomatch> {find}shame. anything [a short walk from a sandy beach](@text)
    ask:area> {find}[im easy](@asked dontcare)
    offer> {ask}is there a [jacuzzi](feats=hot tub request) at that one

    open> {find}for ecological reason I prefer [air source heating](heat=heat pump)
    offer> {find}it is too large for us, a [smaller](slps less) one
    offer> {start:let}This I want. My name is [Élodie Marchal](name)
    ask:start> {fill}[11 October](start) {chat}after my exam of the 9th
    ask:party> {fill}[deux](party)
    confirm> {yes}Oui {policy}at what hour can we have the keys?

    open> {ask}[cheapest to dearest](wk_rate range), what are we looking at
    open> {find}my wife is [allergic so no houses that take animals](pets not)
    list> {find}more than [4](slps above) beds, [all on one floor](@text)
    offer> {ask}is [Wee Hoose](cottage) [ok for a wheelchair](@text request)

    open> {off}recommend a whisky under 40 quid
    open> {human}are u a robot? i want the owner

    open> {cancel_mine}pull the voucher i ordered yesterday, we broke up
    done> {no}no thats plenty

    open> {find}not [Skye](area not), too many tourists. [Good for hill walking](@text).
    offer> {other}Next one.
    offer> {ask}Is it a [Monday](c_over=Monday request) start?
    propose> {no}Not now, thanks.

    open> {start:let}can we grab [curlew](cottage) for hogmanay, [dec 27](start)
    ask:party> {fill}[8](party) maybe, {chat}2 are flaky
    ask:dog> {fill}[dog free](dog not) household
    ask:phone> {fill}[07700 900274](phone) ask for [Fraser Oyelaran](name)
    confirm> {yes}bang on
    done> {start:voucher}oh and a [£50](value) voucher sent [tomorrow](send_on)

    open> {mine}just checking my stay is still on, NOT cancelling
    open> {policy}what happens if snow blocks the road

    open> {start:voucher}Our colleague retires and the department collected [320 pounds](value) for a present
    ask:recipient> {fill}Professor [Hamid Rezaei](recipient)
    ask:message> {fill}Please write: [Thank you for thirty years of patience](message)
    ask:send_on> {fill}On his last day, [31 March](send_on)
    ask:email> {fill}Better to me, [g.lindqvist@example.com](email), {chat}he never reads mails
    confirm> {yes}That's how we want it.

    open> {find}we ski in [Braemar](area=Cairngorms) and kids want [table tennis for evenings](feats=games room)
    offer> {ask}somewhere to [dry the ski clothes](@text request)?
    offer> {find}[costs the same](wk_rate same) but [nearer to village store](shop_mi less), possible?
    offer> {start:let}take it for [3](weeks) weeks
    ask:start> {fill}[feb 7](start), not the [14th](start not) as i wrote in my email
    ask:name> {fill}surname [Tkachenko](name)

    open> {chat}We did Skye in 2017 and it rained for nine days, and still my wife has a picture of it as her phone background, so here we are again. {find}This time [Orkney](area). {policy}Is electricity metered?
    list> {chat}Our cat stays in Utrecht. {ask}[How many sleep](slps request) in the [first](@position)? {ask}Has it [internet](wifi request)?
    offer> {chat}At home we have a heat pump, very boring. {find}I want [to light a fire](heat=wood stove).
    offer> {start:let}Reserve from [5 July](start). {chat}The boat from IJmuiden is on the 3rd.
    ask:party> {chat}The boys are 22 and 24 and don't come with us anymore, {fill}so [2](party).

    open> {chat}boss gave me a 300 bonus, woo {find}somewhere w a [whirlpool](feats=hot tub) {ask}whats [average rent](wk_rate average)
    offer> {chat}my niece is called Rowan ha {ask}[where is it](area request) {policy}can u pay monthly
    offer> {chat}i work saturdays but can swap {ask}[changeover](c_over request)?
    offer> {other}got others {chat}kettle's on, no hurry

    open> {chat}There are forty sheep standing on the road and the farmer is nowhere, we have been here so long that the children gave them names. {mine}Until when can we collect the key for [SC5529](@reference)? {policy}Is there an emergency number?
    open> {chat}The castle we visit is only open Monday. {change_mine}Can we add two nights to our booking? {policy}Are single nights priced pro rata?
    open> {chat}dog needs a 2000 quid operation {cancel_mine}so the october week has to go {thank}sorry n thanks

    open> {chat}My teacher of English, Mrs Doyle, prepared me three years for free when I arrived from Aleppo and now I have my first salary. {start:voucher}I want to gift her a holiday. {policy}Can she use it for any house?
    ask:value> {chat}I earn 1900. {fill}Let it be [250](value).
    ask:send_on> {fill}[Friday](send_on) {chat}her birthday is Sunday
    confirm> {yes}Yes. {chat}She will cry I think.

    open> {chat}grew up in a barn, mum always said. {describe}whats [Puffin](cottage) like {ask}does it [take dogs](pets request)
    offer> {chat}we drive 11 hrs from Kent {ask}[nearest shop](shop_mi request)? {policy}do u leave milk n bread
    propose> {no}not yet {chat}Dave's rota comes out on the 1st

    open> {list}list all the cottages on [Skye](area)
    offer> {similar}somewhere like that which [sleeps more](slps more)
    offer> {reject}not that one, {chat}the track nearly killed our car
    offer> {similar}similar but [nearer a shop](shop_mi less)

    open> {start:let}could we have it from [10 May](start) for [two](weeks) weeks
    confirm> {ask}how many [of us](party request) did I say
    done> {no}no that's us, {bye}cheerio

    open> {list}every [log cabin](style)
    offer> {reject}too bleak, we won't take that

    open> {similar}we stayed at [Puffin](cottage), anything like it by [Loch Ness](area)

    open> {start:let}there'd be [five](party) of us coming up on [the 3rd](start)
    propose> {no}no, {bye}just daydreaming for now

    open> {human}is the owner contactable

    nomatch> {human}maybe a person could find me something

aegean_villas:
  tables:
    villas:
      noun: villa
      columns:
        villa: [Villa Eleni, Meltemi, Olive, Blue Door, Thalassa, Kyma, Fig Tree, Aeolos, White Pearl, Horizon]
        island: [Crete, Santorini, Corfu, Rhodes, Paros]
        pool: [infinity, heated, shared, plunge]
        look: [Cycladic, Venetian, modern, stone farmhouse]
        incl: {several: [daily cleaning, barbecue, gym, boat mooring, playground]}
        pax: 2..14
        beach_m: 20..3000 {} m
        eur_nt: 120..1500 €{}
        car_needed: yes/no
        gallery: url
        descr: text
    transfers:
      noun: transfer
      columns:
        transfer: [Easy Ride, Hermes, Family Shuttle, Poseidon, Sky Hop, Comfort, Big Group, Night Run]
        island: [Crete, Santorini, Corfu, Rhodes, Paros]
        vehicle: [saloon, minivan, coach, speedboat, helicopter]
        pax: 1..40
        dur_min: 10..120 {} min
        fare: 25..1200 €{}
        child_seat: yes/no
        descr: text
  forms:
    rent:
      about: rent a villa
      slots: {villa: villas, from: date, nights: integer, guests: integer, name: name, email: email}
    pickup:
      about: arrange a transfer
      slots: {transfer: transfers, date: date, time: time, guests: integer, flight: code, name: name}
  meanings: |
    island=Crete: Chania; Heraklion; Kriti; Cretan
    island=Santorini: Oia; Thira; the caldera
    island=Corfu: Kerkyra; the Ionian one; Paleokastritsa
    island=Rhodes: Lindos; Rodos; Faliraki
    island=Paros: Naoussa; Parikia
    island=?: Mykonos; Zakynthos; Kos
    pool=infinity: edgeless; spills into the horizon
    pool=heated: warm water; swimmable in winter
    pool=shared: communal; used by neighbours too
    pool=plunge: tiny dipping one; splash size
    pool=?: indoor; olympic
    look=Cycladic: white and blue; sugar cube
    look=Venetian: Italianate mansion; old palazzo
    look=modern: contemporary; glass and concrete
    look=stone farmhouse: rustic; country house
    look=?: Ottoman; art deco
    incl=daily cleaning: maid; housekeeping
    incl=barbecue: grill; braai
    incl=gym: fitness corner; dumbbells
    incl=boat mooring: jetty; berth
    incl=playground: swings; slide
    incl=?: tennis court; butler
    pax: headcount; how many it holds
    beach_m: walk to the sea; distance from the sand
    eur_nt: nightly rent; price per night
    car_needed: must drive; rental required
    gallery: photos; pictures
    vehicle=saloon: sedan; ordinary taxi
    vehicle=minivan: people carrier; MPV
    vehicle=coach: bus; autocar
    vehicle=speedboat: RIB; water taxi
    vehicle=helicopter: chopper; by air
    vehicle=?: limousine; donkey; tuk-tuk
    dur_min: journey time; how long the ride is
    fare: ride cost; charge
    child_seat: booster; baby chair
  conversations: |
    open> {greet}Kalimera! {find:villas}looking for those [white cube houses with blue shutters](look=Cycladic) in [Oia](island=Santorini)
    list> {find:villas}pool that [melts into the sea like on instagram](pool=infinity)
    offer> {ask:villas}[pics](gallery request)? {ask:villas}and [nightly](eur_nt request)?
    offer> {find:villas}😳 [more affordable](eur_nt less) pls
    offer> {start:rent}ok yes. [may 20](from), [5](nights) nights
    ask:guests> {fill}[2](guests)

    open> {find:transfers}landing [heraklion](island=Crete), [7 ppl](pax fits) loads of bags
    offer> {ask:transfers}[booster for a 4yo](child_seat request)?
    offer> {start:pickup}book it [saturday](date) [13:25](time)
    ask:flight> {fill}[U2 8215](flight)
    ask:name> {fill}[Niamh Costa](name)
    confirm> {yes}yep

    open> {policy}Is there security deposit and how it is returned?
    open> {policy}Can we make a small wedding in your villas

    open> {chat}We are three families from Tel Aviv, we travel together every Passover since the army, last year was Cyprus and it was so-so. {find:villas}This time we want [Rodos](island=Rhodes), one house for [13](pax fits), with [swings or something for the little ones](incl=playground).
    nomatch> {find:villas}Okay the [island](island dontcare) can be any.
    offer> {ask:villas}April is cold, the [pool is warmed](pool=heated request)?
    offer> {ask:villas}There is [a fence around the pool](@text request)?
    propose> {unsure}I need to ask in the group chat

    open> {find:villas}[neither of us drives](car_needed not)
    ask:island> {find:villas}[kerkyra](island=Corfu)
    offer> {ask:villas}[how far's the sea](beach_m request)
    offer> {find:villas}[closer](beach_m less), i want to roll out of bed onto sand
    offer> {find:transfers}and how do we get there from the airport, just a [normal taxi](vehicle=saloon)

    open> {mine}driver isnt here. ref [TR509](@reference). where is he
    open> {human}PHONE. HUMAN. PLEASE

    open> {find:villas}villa on [Mykonos](island=?)
    nomatch> {ask:villas}which [islands](island options) then
    open> {find:villas}[Naoussa](island=Paros) is nice they say. up to [400 a night](eur_nt at_most)
    list> {compare:villas}[Kyma](villa) or [Meltemi](villa), who is [nearest to beach](beach_m lowest)

    open> {start:rent}Dear Sirs, I wish to engage the [White Pearl](villa) for [ten nights](nights).
    ask:from> {fill}Commencing [1st September](from).
    ask:guests> {fill}We shall be [six](guests), {chat}although my nephew may visit on the 4th for lunch.
    ask:name> {fill}[Chief Emeka Obiora](name)
    ask:email> {fill}My secretary's address: [office.obiora@example.com](email)
    confirm> {yes}That is in order.
    done> {start:pickup}Kindly arrange the [Hermes](transfer) too, for the [same party](guests same).

    open> {off}teach me to say cheers in greek
    open> {off}whats a good spf for kids

    open> {find:transfers}[fastest](dur_min lowest) way possible, money no issue
    offer> {ask:transfers}[what is it, a car](vehicle request)?
    offer> {find:transfers}wife [wont fly in those rotor things](vehicle=helicopter not)
    offer> {ask:transfers}is it [bumpy](@text request)
    offer> {pick:transfers}fine that

    open> {find:villas}I want something [rustic, old stones](look=stone farmhouse), [among olive trees](@text)
    offer> {describe:villas}tell more
    offer> {ask:villas}can we [make asado](incl=barbecue request)? {chat}we are argentinos, is important
    offer> {similar:villas}and other similar?

    open> {change_mine}Our flight lands now at 22:10 instead, please inform the chauffeur, [TR771](@reference)
    open> {policy}is there night surcharge

    open> {find:villas}dont want to [swim with strangers](pool=shared not)
    list> {find:villas}and [someone who makes the beds each day](incl=daily cleaning)
    list> {count:villas}how many left
    list> {find:villas}[4](@top) [priciest](eur_nt highest)

    open> {ask:transfers}[fares](fare range) start and end where {ask:villas}and whats the [average night](eur_nt average) in a villa
    open> {thank}efharisto

    open> {find:villas}we come with our own sailing yacht so need [a place to tie up](incl=boat mooring)
    offer> {ask:villas}how [deep is the water at the jetty](@text request)
    offer> {ask:villas}on [which island](island request) is this
    offer> {why_this}why you show this first

    open> {start:pickup}need a ride to the airport [tmrw](date)
    ask:transfer> {ask:transfers}[how long](dur_min request) does [comfort](transfer) take
    offer> {resume}ok continue booking
    ask:transfer> {fill}[comfort](transfer) at [5.45am](time)
    ask:guests> {fill}[three](guests)
    ask:flight> {why}why, im leaving not arriving
    ask:flight> {fill}[A3 311](flight)
    confirm> {fill}[5.15](time) not [5.45](time not), im paranoid

    open> {cancel_mine}Because of the wildfires we decided to not go. Booking [VL2044](@reference) cancel.
    done> {policy}is it force majeure in your conditions?

    open> {find:villas}[minimalist, glass, architect style](look=modern), less than [300m](beach_m below) to water
    offer> {ask:villas}somewhere to [work out](incl=gym request)?
    offer> {find:villas}[same style](look same), [sleeps more](pax more)
    propose> {no}no just comparing for now

    open> {find:transfers}do u have a [limo](vehicle=?)
    nomatch> {ask:transfers}what [vehicles](vehicle options) r there
    open> {find:transfers}ooh arriving [by water](vehicle=speedboat) sounds fun
    offer> {ask:transfers}[cost](fare request)

    open> {describe:villas}my friend recommended [Fig Tree](villa)
    offer> {ask:villas}[can we manage without renting a car](car_needed request)
    offer> {ask:villas}[what comes with it](incl request)
    propose> {yes}lovely, yes {fill}from [July 6](from) for [7](nights)
    ask:name> {fill}[Sirpa Mäkelä](name)
    ask:email> {stop}Oh no, husband has booked Spain already. Stop this.

    open> {help}what u do
    open> {list:transfers}all transfers
    list> {find:transfers}under [€60](fare below)
    list> {describe:transfers}[top one](@position)

    open> {find:villas}so basically its my 30th and i dont want anything huge just me and my girlfriend and like a [tiny pool just to dip in](pool=plunge) and somewhere [you can watch the sun go down](@text) thats literally it
    offer> {ask:villas}is it [overlooked by other houses](@text request)
    offer> {find:villas}need it [totally private](@text)
    offer> {start:rent}yesss reserve for [two](guests)
    ask:from> {fill}[oct 3rd](from)

    open> {compare:transfers}[Easy Ride](transfer) vs [Family Shuttle](transfer)
    list> {compare:transfers}which [fits more](pax highest)
    offer> {find:transfers}we are a choir of [32](pax fits), so a [bus](vehicle=coach)
    offer> {find:transfers}one that [takes less time](dur_min less)?

    open> {policy}Tap water is drinkable in the houses? {policy}And air condition is extra charge?
    open> {bye}Spasibo, goodbye

    open> {find:villas}[Villa Athena](villa=?) still available?
    nomatch> {find:villas}it was an [old italian looking mansion](look=Venetian) near [Chania](island=Crete)
    offer> {ask:villas}[how many guests](pax request) max
    offer> {repeat}again pls

    open> {mine}i need invoice and address for [VL6120](@reference) for the visa appointment
    open> {change_mine}and correct the guests to 5

    open> {find:villas}budget [250](eur_nt at_least)-[450](eur_nt at_most), [tennis court](incl=?)
    nomatch> {find:villas}skip the [tennis](incl forget)
    list> {find:villas}no [Santorini](island not), {chat}6 cruise ships a day no thanks
    list> {recap}so whats my search now

    open> {find:transfers}travelling with [newborn, must be strapped properly](child_seat)
    ask:vehicle> {find:transfers}[makes no difference](@asked dontcare)
    offer> {ask:transfers}will the driver [wait if we are delayed](@text request)
    offer> {start:pickup}okay arrange for [Leila Haddad](name), flight [LH1752](flight)
    ask:date> {fill}[16 June](date), {chat}we go back on the 30th but that's later
    confirm> {no}the name is misspelled
    change> {fill}[Layla Haddad](name)

    open> {ask:villas}renting [Olive](villa) and [Blue Door](villa) at once, combined [per night](eur_nt total)?
    list> {ask:villas}[what kind of pool](pool request) has the [second](@position)
    offer> {pick:villas}we settle on [olive](villa)

    open> {find:villas}I don't mind [driving](car_needed dontcare), I want [far from bars and music](@text)
    offer> {find:villas}actually in [Lindos](island=Rhodes)
    nomatch> {undo}revert
    offer> {restart}clear it all {find:transfers}[people carrier](vehicle=minivan) on [corfu](island)

    open> {off}is the acropolis open on mondays
    open> {cancel_mine}dont need the return taxi on sunday anymore, got a hire car

    open> {start:rent}[thalassa](villa) [aug 10](from) [8](guests) adults go go go before someone else does
    ask:nights> {fill}[6](nights)
    ask:name> {fill}[marco de luca](name) / [mdl@example.com](email)
    confirm> {unsure}sec, checking leave dates
    confirm> {yes}confirmed!!

    open> {count:villas}How many houses have [warm pool](pool=heated)?
    list> {find:villas}About [500 metres](beach_m around) from beach is ideal, {chat}directly on it is too windy
    offer> {ask:villas}[Which architecture](look request)?
    offer> {reject:villas}Not my taste.

    open> {policy}can i pay in 3 instalments
    open> {policy}suppose we had to cancel a month before, what do we lose
    open> {human}id rather go over it with a sales person

    open> {find:transfers}something [with a driver who speaks russian](@text), [cheap](fare lowest)
    offer> {ask:transfers}[how many seats](pax request)
    propose> {yes}davai
    ask:time> {fill}we are [4](guests)
    ask:time> {fill}[nine in evening](time)

    open> {mine}what villa did i end up reserving, i looked at so many
    open> {ask:villas}right and does [Aeolos](villa) get [a maid](incl=daily cleaning request)
    offer> {find:villas}is there one [a notch pricier](eur_nt more) [with an outdoor cinema](@text)

    open> {start:rent}vorrei... I would like to block [Horizon](villa)
    ask:from> {fill}ferragosto, so [15 August](from)
    ask:nights> {policy}you have a minimum of nights in high season?
    ask:nights> {fill}allora [eight](nights)
    ask:guests> {fill}[nine](guests) with the nonna
    ask:email> {fill}[fam.esposito@example.com](email)
    confirm> {yes}va bene, {fill}but put the name [Gennaro Esposito](name)

    open> {chat}Everybody at my office goes to Santorini and posts the same photo with the same blue roof, and I have a reputation to be different. {find:villas}What is on [Paros](island)? {policy}Is there a ferry discount through you?
    list> {chat}My flat in Milan is 45 metres. {ask:villas}[How many fit](pax request) in the [second](@position)? {ask:villas}[Photos](gallery request)?
    offer> {chat}I pay a gym all year and never go. {find:villas}More useful a [grill](incl=barbecue).
    offer> {start:rent}Block it [9](nights) nights. {chat}I have 23 days of holiday to burn.
    ask:from> {chat}July is madness, {fill}so [2 September](from).

    open> {chat}last taxi guy charged us 90 and smoked the whole way {find:transfers}ride on [rhodes](island) for [5](pax fits) {policy}are prices fixed
    offer> {chat}kids are 14 n 16 now thank god {ask:transfers}[how long](dur_min request) {ask:transfers}[how much](fare request)
    propose> {yes}book {chat}hubby wanted the helicopter, dream on
    ask:time> {chat}we take off at 6 {fill}pickup should be [11.15](time)

    open> {chat}There is a goat in the garden since this morning, he has eaten one towel and the children want to take him to Poland. {human}Can the house manager call us? {mine}And which day is our checkout on [VL3381](@reference)?
    open> {chat}My parents liked Crete so much they stay 4 more days. {change_mine}Take two people off our return transfer. {policy}Does the fare go down?
    open> {chat}wedding's off. {cancel_mine}cancel the villa {policy}what do i get back

    open> {chat}I am architect and build modern boxes all the week for clients who want them, so on holiday I close my eyes. {describe:villas}Tell me of [Meltemi](villa). {ask:villas}[How near is the water](beach_m request)?
    offer> {chat}We had a heated pool in Spain and nobody swam. {ask:villas}[Which pool](pool request) here?
    offer> {chat}Olga can drive, I can't. {ask:villas}Is [a car necessary](car_needed request)? {policy}Do you rent them too?
    offer> {other:villas}One more to see. {chat}It's midnight in Almaty but never mind.

    open> {chat}turning 50 in june 😬 {count:villas}how many on [corfu](island) {ask:villas}n [price](eur_nt range) spread
    list> {chat}hate olives btw {pick:villas}[Kyma](villa) gets my vote
    propose> {unsure}hang on {chat}3 of the girls havent replied

city_flats:
  tables:
    flats:
      noun: flat
      columns:
        flat: [Tram Stop, Loft 21, Amber, Casa Fado, Old Town Nook, Velvet, Danube Light, The Printworks, Piccolo, Courtyard]
        city: [Lisbon, Prague, Budapest, Rome, Krakow, Seville]
        layout: [studio, one bedroom, two bedroom, penthouse]
        entry: [keybox, host meets you, door code, concierge]
        appl: {several: [washer, oven, air con, TV, coffee machine, iron]}
        flr: 0..8
        m2: 18..130 {} m²
        nightly: 38..260 €{}
        min_nts: 1..7 {} nights
        lift: yes/no
        smoke_ok: yes/no
        summary: text
  forms:
    book:
      about: book a flat
      slots: {flat: flats, check_in: date, check_out: date, guests: integer, arrival_time: time, name: name, phone: phone}
    fault:
      about: report something broken in a flat
      slots: {flat: flats, problem: text, urgent: yes/no, visit_time: time, phone: phone}
  meanings: |
    city=Lisbon: Lisboa; Alfama; Portugal
    city=Prague: Praha; Czechia; Charles Bridge
    city=Budapest: Hungary; Pest side; Hungarian capital
    city=Rome: Roma; Trastevere; by the Colosseum
    city=Krakow: Cracovia; Poland; Kazimierz
    city=Seville: Sevilla; Andalusia; Triana
    city=?: Vienna; Barcelona; Paris
    layout=studio: all in one room; bedsit; monolocale
    layout=one bedroom: 1BR; single separate sleeping room; T1
    layout=two bedroom: 2 bed; T2; a pair of bedrooms
    layout=penthouse: luxury top-floor place; ático
    layout=?: duplex; townhouse
    entry=keybox: lockbox; key safe
    entry=host meets you: in-person welcome; owner hands over keys
    entry=door code: keypad; PIN; smart lock
    entry=concierge: doorman; porter; front desk
    entry=?: key by post; fingerprint
    appl=washer: do laundry; washing machine
    appl=oven: roast; bake
    appl=air con: cooling; klima
    appl=TV: telly; watch the match
    appl=coffee machine: Nespresso; espresso maker
    appl=iron: press shirts; get creases out
    appl=?: microwave; tumble dryer
    flr: storey; how high up
    m2: surface; size
    nightly: rate; a night's price
    min_nts: shortest stay; minimum booking
    lift: elevator; ascensor
    smoke_ok: cigarettes allowed; smokers welcome
  conversations: |
    open> {find}need a flat in [Praha](city=Prague), [everything in one room](layout=studio) is enough
    offer> {ask}[which storey](flr request)? {ask}is there [elevator](lift request)
    offer> {find}[lower down](flr less) then, {chat}my suitcase is 30kg
    offer> {start:book}ok [thursday](check_in) to [sunday](check_out)
    ask:guests> {fill}[1](guests)
    ask:arrival_time> {fill}train gets in 6 so [7pm](arrival_time)

    open> {start:fault}hi [theres no hot water](problem) in [velvet](flat)
    ask:urgent> {yes}yes i have a job interview
    ask:visit_time> {fill}[8am](visit_time) latest
    ask:phone> {fill}[+36 20 555 0139](phone)
    confirm> {yes}ok hurry pls

    open> {greet}Olá boa tarde {find}I am from Brasil and want stay near [Alfama](city=Lisbon) with possibility to [wash my clothes](appl=washer)
    list> {find}until [80 euros](nightly at_most)
    offer> {ask}The [wall is thin, I hear neighbours](@text request)?
    offer> {ask}What is the [least days I can stay](min_nts request)?

    open> {policy}is cleaning fee on top
    open> {policy}why do u need passport scans from guests, is that legal

    open> {find}landing at 2am so i wanna just [punch in a PIN](entry=door code) n not meet anyone
    ask:city> {find}[cracovia](city=Krakow)
    offer> {ask}[rate](nightly request)
    propose> {yes}k
    ask:check_in> {fill}[nov 14](check_in)
    ask:check_out> {fill}[17th](check_out)

    open> {chat}My wife and me we are going to see the Pope with her parents, who are very traditional, and in Manila we all live together so a little privacy would be the real miracle. {find}Something in [Roma](city=Rome) with [separate room for each couple](layout=two bedroom) po.
    offer> {ask}Is it [near a metro](@text request)?
    offer> {find}Lola [cannot climb stairs](lift).
    offer> {pick}We like this one po. {thank}Salamat!

    open> {mine}where do i find the checkin instructions for [F-90332](@reference)
    open> {change_mine}also can i push checkout to the 9th

    open> {find}flats in [Vienna](city=?)?
    nomatch> {ask}which [cities](city options) do u do
    open> {find}[hungary](city=Budapest) is close enough
    list> {find}[biggest](m2 highest)

    open> {off}is uber legal in italy
    open> {off}i need to reset my gmail password

    open> {find}[Andalucía](city=Seville) in August, I will [melt without cooling](appl=air con)
    offer> {ask}is it in [the bedroom too or only salon](@text request)
    offer> {other}muéstrame otro, another one
    offer> {ask}can i [have a cigarette inside](smoke_ok request)

    open> {compare}[Amber](flat) or [Courtyard](flat), which has [more space](m2 highest)
    offer> {ask}[how do i get the keys](entry request)
    offer> {find}I'm bad with technology, I like when [a person welcomes me](entry=host meets you)
    offer> {why_this}is there a reason for this one

    open> {start:book}I want rent [Loft 21](flat) for [2](guests) person
    ask:check_in> {fill}Come [3 December](check_in) go [8 December](check_out)
    ask:arrival_time> {unsure}Not know yet, wait
    ask:arrival_time> {fill}Maybe [14:00](arrival_time)
    ask:name> {fill}[Nguyen Thi Mai](name)
    ask:phone> {fill}[+84 90 555 0177](phone)
    confirm> {no}Sorry go is wrong. {fill}Leave [9 December](check_out)
    confirm> {yes}Now is right. OK

    open> {find}asthma, so nowhere [people have been smoking](smoke_ok not)
    list> {find}only staying [1 night](min_nts at_most)
    list> {count}anything left?? how many
    list> {pick}[second](@position)

    open> {cancel_mine}conference moved online. drop reservation [F-11870](@reference)
    done> {bye}thats it, ciao

    open> {find}business trip, gotta [press my shirts](appl=iron) and i dont function without [espresso](appl=coffee machine)
    offer> {ask}[proper desk and chair](@text request)?
    offer> {policy}can u bill my company directly
    offer> {start:book}go ahead, in [mon](check_in) out [wed](check_out), [Anders Friis](name)

    open> {ask}how do [sizes](m2 range) vary {ask}and what's a [normal price](nightly average) for [Prague](city)
    open> {find}min [50 sqm](m2 at_least) there
    offer> {find}[larger](m2 more)

    open> {human}the neighbour is shouting at us in polish, can someone from your office talk to him
    open> {policy}what are the house rules about noise

    open> {find}i want to splash out, [the fancy one on the roof](layout=penthouse)
    offer> {describe}go on sell it to me
    offer> {ask}[doorman](entry=concierge request)?
    offer> {find}[same city](city same) but [less outrageous price](nightly less)

    open> {start:fault}something is broken
    ask:flat> {fill}we are in [The Printworks](flat)
    ask:problem> {fill}[the window of bathroom does not close](problem)
    ask:urgent> {no}can wait
    ask:visit_time> {why}why a time, must we be present?
    ask:visit_time> {stop}ah my son fixed it. never mind

    open> {find}higher than floor [3](flr above), [view over the roofs](@text)
    list> {ask}[which town](city request) is the [last](@position) in
    offer> {find}[higher up](flr more) even
    propose> {no}no dont book

    open> {find}have you [Casa Bonita](flat=?) i saw on airbnb
    nomatch> {find}something with [microwave](appl=?)
    nomatch> {find}ok where i can [roast a chicken](appl=oven)
    offer> {ask}[what else machines](appl request) inside

    open> {help}i am lost, what should i ask
    open> {list}give me the catalogue
    list> {describe}[Piccolo](flat) sounds cute
    offer> {ask}[how many rooms](layout request)

    open> {find}right so the match is on the saturday and we didnt get tickets so were gonna need [a screen to watch it on](appl=TV) theres four of us lads but well sleep anywhere as long as its [portugal](city=Lisbon) obviously
    list> {find}[2](@top) [cheapest](nightly lowest)
    list> {compare}diff between [first](@position) n [second](@position)
    list> {start:book}[tram stop](flat) then, [4](guests)
    ask:name> {fill}[Deano Marsh](name)

    open> {policy}Early check-in possible? {policy}If not, where to put bags?
    open> {mine}what arrival hour did I tell you for [F-55208](@reference)

    open> {find}i hate those [little lockboxes on railings](entry=keybox not)
    ask:city> {find}the [floor](flr dontcare) i dont care, city is [Rome](city) or [Seville](city or)
    list> {find}near [100](nightly around)
    offer> {recap}repeat my criteria

    open> {find}[1BR](layout=one bedroom) [Kazimierz](city=Krakow) below [45](nightly below)
    nomatch> {find}remove [max price](nightly forget)
    offer> {ask}[sqm](m2 request)
    offer> {find}not [old town nook](flat not)
    nomatch> {undo}ok bring it back

    open> {change_mine}One more friend joins, so we become 3 in Danube Light. Can you update?
    open> {policy}Is extra bed charged?

    open> {start:book}reserve [casa fado](flat)
    ask:check_in> {ask}wait has it [a/c](appl=air con request)
    offer> {resume}good, proceed with reserving
    ask:check_in> {fill}[jul 1](check_in) - [jul 5](check_out)
    ask:phone> {repeat}what was the question
    ask:phone> {fill}[+212 600 555 018](phone), [youssef el amrani](name)
    confirm> {yes}wakha, yes

    open> {find}somewhere [bright with plants, good for writing](@text)
    ask:city> {find}[surprise me](@asked dontcare)
    offer> {ask}is the [street noisy on weekends](@text request)
    offer> {restart}nope, from the top. {find}near [Charles Bridge](city=Prague), [with a bathtub](@text)

    open> {cancel_mine}i booked twice by accident, remove the second one [F-70415](@reference)
    open> {mine}the first is still there right

    open> {count}how many [studios](layout=studio) in total
    list> {ask}[prices](nightly request) of each
    list> {find}no [lift](lift dontcare) is not a problem, but [has to feel safe for solo woman](@text)
    offer> {other}one more suggestion

    open> {start:fault}URGENT [water coming thru the ceiling](problem) call [+48 512 555 090](phone)
    ask:flat> {fill}[amber](flat)
    ask:visit_time> {fill}now!! its [23:30](visit_time)
    confirm> {yes}YES
    done> {human}and get a manager on here

    open> {off}what should i name my travel blog
    open> {policy}do u give discount for a month stay
    open> {thank}appreciate it

    open> {find}we both [smoke, sorry](smoke_ok), and stay only [two nights](min_nts at_most)
    offer> {ask}is there [a balcony with chairs](@text request)
    offer> {start:book}d'accord we take, we arrive [Friday](check_in) near [18h](arrival_time)
    ask:check_out> {fill}[Sunday](check_out) {chat}Monday we work at 8
    ask:guests> {fill}like I said [two](guests)
    confirm> {no}attendez
    change> {fill}arriving [20h](arrival_time), the rest is good

    open> {ask}[Velvet](flat) and [Amber](flat) together make how many [square metres](m2 total)
    list> {compare}and which one lets me book [fewer nights](min_nts lowest)
    offer> {find}something [more compact](m2 less), i travel with only backpack

    open> {start:fault}Sorry to disturb, in [Courtyard](flat) [the fridge is warm and makes a noise](problem), it is [not emergency](urgent not)
    ask:visit_time> {fill}We return from museum at [five](visit_time)
    ask:phone> {fill}My Japanese one, [+81 80 5550 1144](phone)
    confirm> {fill}Please make it [half past five](visit_time) to be safe
    confirm> {yes}Yes, that's all correct. {thank}Sorry for the trouble.

    open> {find}me n my ex are still going lol so we'll be needing [a bedroom each](layout=two bedroom)
    ask:city> {find}[sevilla](city=Seville). not [Rome](city not), {chat}thats where he proposed
    offer> {ask}can we [let ourselves in with a keypad](entry=door code request)
    propose> {unsure}ugh i have to ask him
    propose> {yes}he says fine

    open> {chat}I was in Prague with a bachelor party ten years ago and remember nothing, now I travel with a wife and a guidebook like a serious person. {find}We need a flat in [Budapest](city). {policy}Is tourist tax extra?
    list> {chat}At home we are on floor 9. {ask}Has the [first](@position) [an elevator](lift request)? {ask}[How big](m2 request) is it?
    offer> {chat}We don't watch TV. {find}But she wants [to bake](appl=oven).
    offer> {start:book}Take it from [12 May](check_in). {chat}Our anniversary is 14th.
    ask:arrival_time> {chat}Plane lands 15:10, {fill}so at the door maybe [17:00](arrival_time).

    open> {chat}hostel had 16 beds n one socket, im done {find}[bedsit](layout=studio) in [lisbon](city) {ask}[avg price](nightly average)?
    offer> {chat}my mate Amber's coming for a day maybe {policy}can i have visitors {ask}[min stay](min_nts request)?
    offer> {chat}quit smoking 40 days ago 💪 {other}show me a diff one
    propose> {yes}yeah {chat}before i change my mind

    open> {chat}We came back from the flamenco at one in the night, very happy, and my father wanted to make a tea. {start:fault}Now [all the electricity is off](problem). {policy}Where is usually the fuse box?
    ask:flat> {chat}First we booked Piccolo but you moved us, {fill}it's [Loft 21](flat).
    ask:urgent> {yes}Yes, {chat}his insulin is in the fridge
    ask:phone> {fill}[+34 655 501 207](phone) {chat}I am awake until 3 anyway

    open> {chat}the keybox at our last place froze solid lol {mine}how do we get in for [F-28846](@reference) {policy}is there parking on the street
    open> {chat}Ryanair moved us from 9 to 6am, naturally. {change_mine}We arrive one day earlier now. {policy}Can I pay the difference by card?
    open> {chat}Rome will have to wait, exams moved to June. {cancel_mine}Cancel my stay. {bye}Arrivederci.

    open> {chat}my nonna was born in Seville {compare}anyway [Velvet](flat) or [Tram Stop](flat), whats [cheaper](nightly lowest) {policy}do u take paypal
    offer> {chat}i only own 2 shirts {ask}is there a [washing machine](appl=washer request) {ask}[which floor](flr request)
    offer> {thank}grazie {chat}ill show Marco tonight

    open> {list}all flats in [Lisbon](city)
    offer> {similar}like this one on a [lower floor](flr less)
    offer> {reject}not this flat, {chat}it's above a nightclub
    offer> {similar}the same kind in [Prague](city)

    open> {start:book}we'd stay [3 May](check_in) till [7 May](check_out)
    confirm> {ask}what's my [checkout](check_out request) date there
    done> {no}no, nothing more needed

    open> {list}show each [studio](layout)
    offer> {similar}similar but [more spacious](m2 more)
    offer> {reject}I don't want that one

    open> {similar}like [Loft 21](flat) at a [lower nightly rate](nightly less)

    open> {start:book}[three](guests) of us, we'd turn up about [9pm](arrival_time)
    confirm> {ask}which [arrival time](arrival_time request) did I tell you

    open> {human}can I message the host directly
