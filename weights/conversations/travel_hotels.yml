# A seaside hotel with a spa, a broker of airport hotels, and an agency for Japanese inns.
seafront_hotel:
  tables:
    rooms:
      noun: room
      columns:
        room: [Compass, Azulejo, The Lookout, Magnolia, Marinheiro, Coral, Old Library, Vasco Suite, Breeze, Alfazema]
        bed_cfg: [single, twin, double, bunks]
        outlook: [sea, garden, street, pool]
        wing: [main house, annexe, tower]
        amen: {several: [bathtub, air conditioning, kettle, safe, desk, minibar]}
        max_occ: 1..5
        sqm: 12..60 {} m²
        rate_pn: 65..340 €{}
        balcony: yes/no
        step_free: yes/no
        blurb: text
    treatments:
      noun: treatment
      columns:
        treatment: [Low Tide, Atlantic Glow, Basalt, Reset, Algae Cocoon, Pilgrim, Silk, Siesta]
        kind: [massage, facial, scrub, wrap, pedicure]
        scent: [lavender, citrus, mint, unscented]
        runs_on: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        mins: 20..120 {} min
        fee: 25..150 €{}
        preg_ok: yes/no
        step_free: yes/no
        blurb: text
  forms:
    stay:
      about: book a room
      slots: {room: rooms, arrival: date, nights: integer, guests: integer, parking: yes/no, name: name, email: email}
    spa:
      about: book a spa treatment
      slots: {treatment: treatments, day: date, time: time, name: name}
  meanings: |
    bed_cfg=single: bed for one; solo room; individual bed
    bed_cfg=twin: two separate beds; beds apart; a bed each
    bed_cfg=double: matrimonial; queen size; French bed
    bed_cfg=bunks: stacked beds; two-storey bed
    bed_cfg=?: waterbed; futon; hammock
    outlook=sea: oceanfront; facing the Atlantic; beach side
    outlook=garden: onto the lawn; greenery outside
    outlook=street: road side; over the avenue
    outlook=pool: poolside; over the swimmers
    outlook=?: mountain; golf course; vineyard
    wing=main house: principal building; central block
    wing=annexe: outbuilding; the extension
    wing=tower: turret; belvedere
    wing=?: boathouse; stables
    amen=bathtub: tub; somewhere to soak
    amen=air conditioning: aircon; climatisation
    amen=kettle: water boiler; tea making
    amen=safe: strongbox; locker for valuables
    amen=desk: workspace; writing table
    amen=minibar: little fridge; cold drinks in the room
    amen=?: fireplace; trouser press
    max_occ: sleeps; how many persons
    sqm: floor area; spacious
    rate_pn: nightly price; tariff
    balcony: terrace; veranda
    step_free: no stairs; accessible
    kind=massage: back rub; shiatsu
    kind=facial: face care; pore cleanse
    kind=scrub: exfoliation; gommage
    kind=wrap: envelopment; body mask
    kind=pedicure: toenails; foot care
    kind=?: haircut; waxing; acupuncture
    scent=citrus: lemony; grapefruit
    scent=unscented: fragrance free; odourless
    scent=mint: menthol; spearmint
    scent=?: rose; coconut
    runs_on=?: Tuesday; Thursday
    mins: duration; how long it lasts
    fee: charge; what I pay
    preg_ok: for mums to be; prenatal
  conversations: |
    open> {greet}Good evening, {find:rooms}I search a room with [matrimonial bed](bed_cfg=double) and view on the [ocean](outlook=sea)
    offer> {ask:rooms}how much it [makes for one night](rate_pn request)?
    offer> {find:rooms}ouf. you have something [less dear](rate_pn less) with the [same view](outlook same)?
    offer> {start:stay}ok I take it from [14 june](arrival) for [4 nights](nights)
    ask:guests> {fill}we are [2](guests), {chat}it is our 10 years of marriage
    ask:parking> {no}no we come by the train
    ask:name> {fill}[Maëlle Roussel](name)

    open> {find:rooms}room for me n a colleague, [not sharing a bed lol](bed_cfg=twin)
    offer> {ask:rooms}anywhere to [set up a laptop](amen=desk request)? {policy}n is the wifi free
    propose> {yes}ye
    ask:arrival> {fill}[tmrw](arrival)

    open> {chat}My mother has 84 years and last time in Madeira the hotel was a catastrophe for her. {find:rooms}She [moves with wheelchair](step_free) so we need a room where she can enter alone, and please not in the [annexe](wing not).
    list> {compare:rooms}which is [more big](sqm highest), [Magnolia](room) or [Coral](room)
    offer> {ask:rooms}the shower has [bars for holding](@text request)?
    offer> {human}I prefer explain this to somebody of the reception

    open> {find:treatments}my [shoulders are all knots](kind=massage) after the flight, what u got
    ask:scent> {find:treatments}[whichever](@asked dontcare)
    offer> {ask:treatments}[how long](mins request) and [how much](fee request)
    offer> {start:spa}put me down for [5pm](time) [today](day)
    ask:name> {fill}[dele akinola](name)
    confirm> {yes}spot on

    open> {mine}hello i have reservation [HT4471](@reference), is it confirmed? {chat}no email arrived to me
    open> {policy}and from what hour is the check in

    open> {find:rooms}[4 persons](max_occ fits) max [180 euro](rate_pn at_most)
    list> {describe:rooms}show the [2nd](@position)
    offer> {find:rooms}the kids are begging to [sleep one above the other](bed_cfg=bunks)
    nomatch> {find:rooms}ok leave out the [price limit](rate_pn forget)
    offer> {pick:rooms}that will do us

    open> {find:treatments}I am [six months expecting](preg_ok), which treatments I can make?
    list> {find:treatments}[lavender](scent not) gives me nausea at this moment
    list> {ask:treatments}[Silk](treatment) is on [which days](runs_on request)
    offer> {find:rooms}and for sleeping, a room where I can [lie in hot water](amen=bathtub)

    open> {off}what is the score of benfica
    open> {help}ok so what things you know to do

    open> {start:stay}Please reserve [The Lookout](room) for Mr [Takumi Endo](name), arriving [3 October](arrival).
    ask:nights> {fill}[Two](nights).
    ask:guests> {policy}Excuse me, is a baby counted as guest?
    ask:guests> {fill}Then [2 adults](guests).
    ask:parking> {yes}Yes, we have rental car.
    ask:email> {fill}[t.endo@example.com](email)
    confirm> {no}Sorry, mistake. {fill}[4 October](arrival), not [3rd](arrival not).

    open> {ask:rooms}what [views](outlook options) exist
    open> {find:rooms}one looking at the [mountains](outlook=?)
    nomatch> {find:rooms}then [trees and flowers](outlook=garden), or the [pool](outlook or) is also good
    list> {count:rooms}how many is that

    open> {cancel_mine}flight got scrapped, pls cancel tonights room ref [HT9020](@reference) {policy}do i get anything back

    open> {find:rooms}[cheapest](rate_pn lowest) thing u have, [just me](max_occ fits)
    offer> {ask:rooms}does it have [AC](amen=air conditioning request) {chat}its 38 degrees out here
    offer> {other:rooms}next
    offer> {why_this}y this one

    open> {find:rooms}I wouldn't say no to a [little terrace](balcony)
    ask:bed_cfg> {find:rooms}the [building](wing dontcare) is equal to me, but bed must be [king](bed_cfg=double)
    offer> {find:rooms}something [far from the lift noise](@text)
    offer> {recap}what I told you until now?

    open> {ask:rooms}between what and what go the [prices](rate_pn range) of rooms {ask:treatments}and the spa, [cost](fee average) in medium?
    open> {thank}obrigada {bye}tchau

    open> {change_mine}we booked for friday but the ferry is late, can u move us one day later
    open> {policy}is someone at the desk after midnight

    open> {find:treatments}something to [take off dead skin](kind=scrub), with [orange smell](scent=citrus)
    offer> {find:treatments}a [shorter](mins less) one? {chat}our bus goes at 3
    offer> {ask:treatments}is it [painful on sunburn](@text request)
    propose> {unsure}mm wait i ask my sister
    propose> {no}she says no

    open> {start:spa}can you fit me in for the [Basalt](treatment)
    ask:day> {fill}[half past ten](time) would be best
    ask:day> {fill}oh, [sunday](day)
    ask:name> {why}for what you need my name
    ask:name> {fill}fine, [Ingrid Solheim](name)
    confirm> {yes}ja correct {policy}do I bring my own towel?

    open> {find:rooms}bigger than [30 m2](sqm above) with [a place to lock passports](amen=safe)
    list> {find:rooms}only the [three](@top) [largest](sqm highest)
    list> {ask:rooms}the [last](@position) one, [what do i see from the window](outlook request)
    offer> {restart}no start from zero. {find:treatments}do you do [haircuts](kind=?)

    open> {describe:rooms}tell me about [breeze](room) {chat}my cousin was there in 2019
    offer> {ask:rooms}[how many can sleep](max_occ request)
    offer> {find:rooms}need one that takes [more ppl](max_occ more)
    offer> {ask:rooms}can we [sit outside](balcony request) in that one

    open> {find:rooms}is the [Presidential Suite](room=?) free
    nomatch> {find:rooms}whatever is your [most expensive](rate_pn highest) then, [good for a proposal](@text) 💍
    offer> {start:stay}lock it in
    ask:arrival> {fill}[feb 14](arrival), [1 night](nights), [2](guests) of us obv
    ask:parking> {stop}wait shes coming, abort

    open> {policy}dogs allowed? {policy}also do u take amex
    open> {off}can u translate "where is the pharmacy" to portuguese

    open> {find:rooms}hi so we land at nine and we have a car and my husband snores like tractor so honestly this time I want [each his own bed](bed_cfg=twin) and I cannot sleep with [traffic under the window](outlook=street not)
    offer> {ask:rooms}can i [boil water for tea](amen=kettle request) there
    offer> {repeat}say again pls

    open> {find:treatments}my [feet are destroyed](kind=pedicure) from the camino, under [50€](fee below)
    offer> {ask:treatments}they do it on [sat](runs_on=Saturday request)?
    propose> {yes}sim {fill}[this saturday](day) at [11](time)
    ask:name> {fill}is [Joon-ho Baek](name)
    confirm> {yes}👍
    done> {start:spa}one more, the [Siesta](treatment), [same day](day same)

    open> {compare:treatments}[Reset](treatment) vs [Low Tide](treatment)
    list> {ask:treatments}if i do both what is the [price](fee total) together
    list> {pick:treatments}the [first](@position) then

    open> {find:rooms}from [100](rate_pn at_least) to [150](rate_pn at_most), up in the [turret](wing=tower)
    offer> {find:rooms}actually [old main building](wing=main house), {chat}I saw a photo of the tower and it scared me
    offer> {undo}no take that back
    offer> {list:rooms}lemme see all of em

    open> {mine}what time did i book my massage for, i forgot
    open> {change_mine}make it an hour later pls

    open> {find:treatments}I have [allergy to all perfumes](scent=unscented). Something [for the face](kind=facial).
    offer> {ask:treatments}Are the creams [tested on animals](@text request)?
    offer> {other:treatments}Propose me another one.
    offer> {thank}Thank you, I will reflect.

    open> {start:stay}need a bed [tonight](arrival) asap
    ask:room> {ask:rooms}whats [coral](room) [go for](rate_pn request)
    offer> {resume}k back to the booking
    ask:room> {fill}[coral](room)
    ask:nights> {fill}jus the [1](nights)
    ask:email> {fill}[sunny.b@example.com](email) {chat}battery on 4%

    open> {find:rooms}room with [fireplace](amen=?)
    nomatch> {find:rooms}then just something [with old furniture and character](@text)
    offer> {ask:rooms}in [which part of the hotel](wing request) it is, and is there [a lift or ramp](step_free request)

    open> {policy}Is the city tax already inside the price?
    open> {find:rooms}Good. Around [120 per night](rate_pn around), I don't need [minibar](amen dontcare).
    list> {compare:rooms}Of [Compass](room) and [Azulejo](room) which one is [more economic](rate_pn lowest)?

    open> {human}real person pls
    open> {mine}dont cancel anything, i only wanna know what dates r on [HT1188](@reference)

    open> {find:treatments}at least [one hour](mins at_least) and [very relaxing, i want to fall asleep](@text)
    ask:kind> {find:treatments}anything except being [rolled up in seaweed](kind=wrap not)
    offer> {find:treatments}[longer](mins more) still
    offer> {ask:treatments}what does the oil [smell of](scent request)

    open> {start:stay}we would like to stay in [Alfazema](room) from [next Monday](arrival), [three people](guests), and [a place for the car](parking)
    ask:nights> {fill}hmm let us say [five](nights) {chat}after we go to Porto for 2 days
    ask:name> {fill}family name and first name is [Kowalczyk Beata](name)
    ask:email> {fill}[beata_k@example.com](email)
    confirm> {no}something is not right
    change> {fill}nights should be [6](nights)
    confirm> {yes}now is good

    open> {policy}if i would cancel 2 days before, is there penalty?
    open> {policy}can we leave luggages after checkout {off}and who is the president of portugal now

    open> {count:rooms}how many rooms [see the waves](outlook=sea)
    list> {find:rooms}with [balcony](balcony), and [a fridge for drinks](amen=minibar)
    offer> {ask:rooms}do you get the [sunset](@text request) from there
    offer> {find:rooms}similar [price](rate_pn same) but [roomier](sqm more)?

    open> {cancel_mine}I will not come to the facial of tomorrow, remove it please. {chat}I have fever 39
    done> {bye}that's all, adeus

    open> {off}need a plumber for my flat in leeds
    open> {greet}sorry wrong chat haha hi {find:rooms}got any [singles](bed_cfg=single)

    open> {start:stay}same as every year pls, the [old library](room), [aug 9](arrival)
    ask:nights> {fill}a full week so [7](nights)
    ask:parking> {fill}[no car](parking not) this time {chat}sold it in march
    ask:name> {fill}[Aoife Ní Bhriain](name)
    confirm> {unsure}gimme a sec to check the calendar
    confirm> {yes}grand so

    open> {start:spa}I want offer the [Algae Cocoon](treatment) to my wife, [Rosa Ferrante](name)
    ask:day> {fill}[Wednesday](day) when I am at golf
    ask:time> {fill}towards [15h30](time)
    confirm> {fill}put better [16h](time)

    open> {find:rooms}can i get one [over the swimming area](outlook=pool) so i can watch my teenagers
    offer> {ask:rooms}[how many square meters](sqm request)
    offer> {start:stay}reserve for [the 22nd](arrival)
    ask:guests> {fill}[three](guests) incl me

    open> {chat}At home in Winnipeg I look at a street all year and it is minus 30 there today. {find:rooms}Give me [water as far as I can see](outlook=sea) {policy}and tell me if you have beach towels.
    offer> {chat}my sister paid 90 in the annexe once but that was before covid. {ask:rooms}what's [this one come to](rate_pn request) {ask:rooms}and is it [roomy](sqm request)
    offer> {chat}I'm 61 and set in my ways, {find:rooms}I need [my morning tea made in the room](amen=kettle)
    offer> {start:stay}put me in from [March 9](arrival) {chat}I fly out of Canada on the 8th {policy}do you take a deposit?
    ask:guests> {chat}Harold passed two years ago so {fill}it's only [one](guests)

    open> {chat}we did a wrap in Budapest and I laughed so much they asked me to go out, my friend Dora still doesn't forgive me. {find:treatments}maybe better a [face cleaning](kind=facial) {ask:treatments}and [what it costs](fee request)
    offer> {chat}saturday we go to Sintra. {ask:treatments}is it given on [friday](runs_on=Friday request)? {policy}can non guests come also
    propose> {yes}ok yes {chat}she is nodding, first time in 3 days
    ask:time> {fill}[4pm](time) {chat}lunch is at 1 and we are slow

    open> {chat}hotel in lisbon gave us bunks, for a honeymoon!! {find:rooms}one [big bed for both](bed_cfg=double) pls {policy}n can we check out late
    list> {chat}her name is Coral funnily enough. {describe:rooms}show me [Breeze](room) {ask:rooms}does it [have a terrace](balcony request)
    offer> {chat}i work in a tower block 5 days a week lol {ask:rooms}[which building](wing request) is it
    offer> {thank}thx {chat}gotta ask the bank first

    open> {chat}Our taxi driver Nuno says the road is closed for a marathon until 2 and we are sitting with six bags in a petrol station. {mine}Is our room under [HT7302](@reference) kept? {policy}Is there another way to the entrance?
    open> {chat}my colleague stays 3 nights but I must fly early. {change_mine}shorten mine by a night {policy}and can you order a taxi for 5am
    open> {chat}the garden was lovely in may. {cancel_mine}but cancel our november stay {bye}goodbye

    open> {chat}I sell mint and lavender soap all day so I am immune. {find:treatments}something below [40 min](mins below) {count:treatments}how many are there
    list> {chat}Pilgrim is what my kids call me haha. {compare:treatments}is [Reset](treatment) or [Silk](treatment) [cheaper](fee lowest)
    offer> {chat}had 2 knee operations in 2021 {ask:treatments}can i [get there without stairs](step_free request) {policy}is the sauna free after

airport_stopover:
  tables:
    hotels:
      noun: hotel
      columns:
        hotel: [Runway Inn, Layover, SkyNest, The Hangar, Red Eye Lodge, Transit 24, Cloud Nine, Aviator Court, Snooze, Jetway House]
        airport: [Amsterdam, Istanbul, Dubai, Singapore, Frankfurt, Doha]
        zone: [airside, landside, off airport]
        rm_type: [capsule, standard, family, suite]
        facils: {several: [gym, prayer room, swimming pool, laundry, luggage storage, smoking area]}
        walk_min: 1..35 {} min
        usd_nt: 35..290 ${}
        score: 5..10
        shuttle: yes/no
        day_use: yes/no
        desk_tel: phone
        about: text
  forms:
    reserve:
      about: reserve a hotel for a stopover
      slots: {hotel: hotels, date: date, lands_at: time, travellers: integer, flight_no: code, name: name, mobile: phone}
  meanings: |
    airport=Amsterdam: Schiphol; AMS; the Dutch hub
    airport=Istanbul: IST; Turkey; Türkiye
    airport=Dubai: DXB; UAE; the Emirates
    airport=Singapore: Changi; SIN
    airport=Frankfurt: FRA; Germany; Rhein-Main
    airport=Doha: Hamad; Qatar; DOH
    airport=?: Heathrow; Bangkok; Addis Ababa
    zone=airside: behind security; in the transit area; without clearing immigration
    zone=landside: public side of the terminal; before the security check
    zone=off airport: in the nearby town; outside the airport grounds
    rm_type=capsule: sleep pod; nap box; cocoon
    rm_type=standard: regular room; ordinary; classic
    rm_type=family: parents plus children; with kids' beds
    rm_type=suite: with separate lounge; executive apartment
    rm_type=?: dormitory; bungalow
    facils=gym: weights; treadmill; workout
    facils=prayer room: musalla; chapel; place for salah
    facils=swimming pool: do some lengths; a dip
    facils=laundry: washing machine; clean my shirts
    facils=luggage storage: bag drop; left baggage
    facils=smoking area: somewhere for a cigarette; smokers' corner
    facils=?: casino; cinema; tennis court
    walk_min: distance to the terminal; on foot
    usd_nt: nightly rate; dollars
    score: guest rating; reviews
    shuttle: courtesy bus; free transfer van
    day_use: by the hour; daytime only
    desk_tel: reception number; ring them
  conversations: |
    open> {chat}missed my connection ugh. {find}stuck at [schiphol](airport=Amsterdam) need a bed
    ask:zone> {find}i [dont have schengen visa so cant exit](zone=airside)
    offer> {ask}[price](usd_nt request)
    offer> {start:reserve}book. [tonight](date). [1](travellers) person
    ask:flight_no> {fill}[KL872](flight_no)
    ask:name> {fill}[Harpreet Gill](name)

    open> {greet}Salam, {find}we have 9 hours in [Qatar](airport=Doha) and need [place for namaz](facils=prayer room)
    list> {find}we are [me, wife and three childs](rm_type=family)
    offer> {ask}can take it [only for afternoon](day_use request)?
    propose> {yes}yes please do

    open> {find}[pod](rm_type=capsule) [dxb](airport=Dubai)
    offer> {ask}[how far](walk_min request) from gates
    offer> {find}[closer](walk_min less)
    nomatch> {find}fine [any room type](rm_type dontcare)
    offer> {pick}yep that one

    open> {policy}if my plane is delayed do they hold the room
    open> {policy}I pay now or in the hotel? {chat}my card has limit 200 per day

    open> {chat}I am flying from Lagos to Toronto for my daughter graduation and the agent gave me a very bad ticket with fourteen hours of waiting. {find}The stop is in [Germany](airport=Frankfurt) and I would like to rest somewhere for not more than [110 dollars](usd_nt at_most).
    list> {ask}Does the [first](@position) [send a bus to collect people](shuttle request)?
    offer> {ask}And [what do other guests think of it](score request)?
    offer> {find}I would prefer one [better reviewed](score more).
    offer> {thank}God bless you.

    open> {cancel_mine}they rebooked me on a direct flight, kill booking [ZX81Q](@reference)
    done> {policy}how many days til refund shows

    open> {ask}which [airports](airport options) u cover
    open> {find}nothing at [heathrow](airport=?)?
    nomatch> {bye}useless to me then, cya

    open> {find}[changi](airport=Singapore), wanna [swim some laps](facils=swimming pool) b4 the long leg
    offer> {ask}is it [heated](@text request)
    offer> {other}what else
    offer> {compare}this [skynest](hotel) or [cloud nine](hotel), whos [rated higher](score highest)

    open> {start:reserve}I want to make a reservation in [Transit 24](hotel)
    ask:date> {fill}The night of [21 March](date), the plane arrives [23:40](lands_at)
    ask:travellers> {fill}Me and my father so [two](travellers)
    ask:flight_no> {unsure}One moment, I look the ticket
    ask:flight_no> {fill}it writes [TK 1854](flight_no)
    ask:mobile> {fill}[+90 555 010 4477](mobile)
    confirm> {yes}All is true.

    open> {find}hotel in [Turkey](airport=Istanbul) but no [coffin beds](rm_type=capsule not), im claustrophobic
    list> {find}needs [a real window](@text)
    offer> {ask}whats their [number](desk_tel request), ill ring them

    open> {mine}driver cant find my name, do i actually have a booking?? ref [PL55A](@reference)
    open> {human}get me an agent NOW

    open> {find}[top 3](@top) [best rated](score highest) in [the UAE](airport=Dubai)
    list> {ask}[rates](usd_nt request) for all of those
    list> {find}nothing north of [200](usd_nt at_most)
    list> {describe}more on the [middle one](@position)

    open> {find}I [cannot survive without cigarette](facils=smoking area), which hotel
    ask:airport> {find}[FRA](airport=Frankfurt)
    offer> {ask}it is [before or after passport control](zone request)?
    offer> {why_this}and why you choose me this

    open> {off}is gate B22 far from B40
    open> {off}can you check me in for my flight
    open> {help}then what are u for

    open> {start:reserve}[snooze](hotel) [thurs](date) [2 pax](travellers) flight [EK203](flight_no)
    ask:lands_at> {fill}[6.15am](lands_at)
    ask:name> {fill}[will power](name) {chat}yes thats really my name
    ask:mobile> {why}y do u need that
    ask:mobile> {fill}[07700 900318](mobile)
    confirm> {fill}oops [fri](date) not [thurs](date not), {chat}time zones are hard
    confirm> {yes}send it

    open> {find}baby vomited on everything we own, need somewhere to [wash clothes](facils=laundry) at [Hamad](airport=Doha)
    offer> {ask}do they lend [cots](@text request) {ask}and [how many mins on foot](walk_min request)
    offer> {find}any that [costs less](usd_nt less)
    propose> {no}not yet

    open> {ask}what is [typical price](usd_nt average) in [Singapore](airport)
    open> {count}and how many have less than [$80](usd_nt below)
    list> {list}put me the complete list

    open> {change_mine}My flight changed to SQ317 and arrives two hours more late, please update my reservation.
    open> {thank}Very kind.

    open> {find}only need [a few hours in the daytime](day_use), [amsterdam](airport), within [10 min](walk_min at_most) walk
    offer> {ask}can i [dump my suitcases](facils=luggage storage request) there after
    offer> {start:reserve}sold
    ask:date> {policy}hang on is it refundable
    ask:date> {stop}nah drop it then

    open> {find}the company pays so give me a [room with separate living room](rm_type=suite)
    ask:airport> {find}[Doha](airport) or [Dubai](airport or), {chat}secretary didn't decide yet, last year it was Istanbul
    list> {find}must be possible to [lift weights](facils=gym)
    offer> {policy}can you make invoice with VAT number

    open> {describe}[The Hangar](hotel), what is it like
    offer> {ask}do you [hear the planes](@text request)
    offer> {find}i need [proper soundproofing](@text), [same airport](airport same)
    offer> {ask}[what facilities](facils request) it has

    open> {find}is there [Hilton](hotel=?) in your system
    nomatch> {find}ok any [normal room](rm_type=standard) with note [8](score at_least) or superior
    ask:airport> {repeat}sorry what? i didnt catch
    ask:airport> {find}ah, [Estambul](airport=Istanbul)

    open> {find}i dont mind being [out in town](zone=off airport) as long as [they drive me to the terminal](shuttle)
    list> {find}[lowest price](usd_nt lowest) {chat}already spent 600 on this stupid trip
    offer> {ask}[which city](airport request) is that even in
    offer> {restart}lol no. wipe that. {find}[frankfurt](airport) only

    open> {start:reserve}hold a room for my boss at [Aviator Court](hotel)
    ask:date> {fill}her name is [Dr. Nasrin Farahani](name)
    ask:date> {fill}[the 9th](date)
    ask:lands_at> {fill}should touch down about [quarter to eight in the evening](lands_at)
    ask:travellers> {ask}has it a [fitness room](facils=gym request) by the way
    offer> {resume}good, continue where we were
    ask:travellers> {fill}[1](travellers)

    open> {policy}do i need transit visa to use your hotels
    open> {policy}my son is 17 and flies alone, he can check in?

    open> {compare}difference between [Layover](hotel) and [Red Eye Lodge](hotel)?
    list> {compare}which is [nearer](walk_min lowest)
    offer> {pick}going with [layover](hotel)
    propose> {yes}go {fill}for [dec 2](date)

    open> {find}about [70 bucks](usd_nt around), [in the terminal but on the public side](zone=landside)
    nomatch> {recap}remind me what filters i got on
    nomatch> {find}scratch the [70](usd_nt forget)
    offer> {find}not [jetway house](hotel not), {chat}had bedbugs there in may

    open> {mine}can u resend the details of my stay, phone died n i lost the mail
    open> {change_mine}also add 1 more person to it

    open> {find}somewhere with a [casino](facils=?) 🎰
    nomatch> {find}ok then [views of the runway](@text), {chat}my boy is 6 and crazy about A380
    offer> {ask}[what kind of room](rm_type request) is it
    offer> {other}show different one

    open> {greet}ni hao {find}I stay [Singapore](airport) one night, [shuttle](shuttle dontcare) is no need, I want [very near](walk_min lowest)
    offer> {ask}staff can [speak Mandarin](@text request)?
    offer> {start:reserve}OK help me order this one, name [Zhou Lifen](name)
    ask:mobile> {fill}my phone number is [+86 155 0100 2299](mobile), only wechat working
    confirm> {unsure}let me check with husband first
    confirm> {yes}he say ok {thank}xie xie

    open> {ask}[ratings](score range) go from what to what
    open> {find}better than [7](score above) pls
    list> {undo}oops ignore my last msg
    open> {find}[the Netherlands](airport=Amsterdam), [24 hour reception](@text)

    open> {cancel_mine}Visa was refused so I don't travel. Annul my reservation number [GH302](@reference).
    done> {off}do you know a good immigration lawyer

    open> {find}ok so im literally running to the gate they said the next flight is tomorrow morning i have no bag no toothbrush nothing just find me whatever in [istanbul](airport) under [ninety](usd_nt below)
    offer> {start:reserve}yes that, [today](date), cell is [202 555 0147](mobile)
    ask:flight_no> {fill}think its [PC1021](flight_no)
    confirm> {no}no wrong
    change> {fill}flight. its [PC1012](flight_no)

    open> {policy}is breakfast normally included {policy}and do u charge booking fee
    open> {find}[anywhere but Dubai](airport=Dubai not) lol, [sleeping cabin](rm_type=capsule) is fine
    list> {ask}can [number 3](@position) be rented [hourly](day_use request)

    open> {ask}[how much dollars](usd_nt request) is [Runway Inn](hotel)
    offer> {find}I can pay [more](usd_nt more) if it is nicer
    offer> {human}is there a human being who can call me back

    open> {mine}has my card been charged for [TT640](@reference) yet
    open> {policy}whats the latest i could cancel it if i had to
    open> {bye}k boarding now bye

    open> {off}convert 300 dirham to rupees
    open> {find}hotel where i [stay inside transit](zone=airside) and can [pray fajr](facils=prayer room)
    ask:airport> {find}[no preference](@asked dontcare), {chat}i didnt buy ticket yet
    list> {count}total how many options

    open> {start:reserve}our crew needs to crash at [Cloud Nine](hotel), [six](travellers) of us
    ask:date> {fill}[sunday](date), wheels down [0420](lands_at)
    ask:flight_no> {repeat}come again?
    ask:flight_no> {fill}oh [QR947](flight_no)
    ask:name> {fill}stick it under [Tuiasosopo](name)
    confirm> {yes}affirm
    done> {start:reserve}and again on [the 30th](date), [same hotel](hotel same)

    open> {find}i am not against a [capsule](rm_type), only it must be [safe for woman alone](@text)
    offer> {ask}the [shower is shared](@text request)?
    propose> {yes}bueno, reserve it
    ask:lands_at> {fill}i travel the [5 of july](date)
    ask:lands_at> {fill}at [midnight](lands_at) more or less
    ask:name> {fill}[ximena quispe](name), whatsapp [+51 955 501 033](mobile)

    open> {ask}what [room categories](rm_type options) do these places do
    open> {find}gotta be a [five minute](walk_min at_most) stroll tops, {chat}sprained my ankle in bali
    offer> {start:reserve}fine grab it for [tomorrow night](date)

    open> {chat}started in Singapore 19 hours ago, kid in 34C kicked me the whole way and now they say the onward plane has a technical problem. {find}bed in [Frankfurt](airport) pls {policy}will the airline voucher work with u
    list> {chat}the lounge wanted 60 for a shower, robbery. {ask}[how much](usd_nt request) is the [first](@position) {ask}n is it [inside security](zone=airside request)
    offer> {chat}i quit smoking in january so thats one less problem {find}just something [less of a walk](walk_min less)
    offer> {start:reserve}take it [tonight](date) {chat}new flight is 7.40 tomorrow
    ask:flight_no> {chat}was supposed to be LH400 {fill}but i came in on [LH779](flight_no)

    open> {greet}Hello dear, {chat}my son in Dubai normally arranges everything but he has a new baby of 2 weeks and I do not want to disturb him. {find}I change planes in [Istanbul](airport) and need a room. {policy}Can I pay cash?
    offer> {chat}I am 73. {ask}Will they [fetch me with a vehicle](shuttle request)? {ask}What is their [telephone](desk_tel request)?
    offer> {chat}My neighbour Mrs Perera slept in a capsule and still talks about it. {ask}[What sort of room](rm_type request) is this?
    propose> {unsure}Let me think, {chat}my glasses are in the other bag

    open> {chat}gym bro here, 6 days a week, but not this trip. {find}[highest rated](score highest) in [doha](airport) {ask}and [what it costs](usd_nt request)
    offer> {chat}Snooze is literally what i did thru my alarm lol {other}show another {policy}do u price match
    offer> {pick}this ones fine {chat}its only 5 hrs anyway

    open> {chat}We are in the queue of passport with maybe 300 people and one officer who is drinking tea. {change_mine}Tell the hotel we come much later, [KD882](@reference). {policy}Does the bus run at night?
    open> {chat}I see two charges of 140 on the card. {mine}Did I book double? {human}Better give me an agent.
    open> {chat}friend in amsterdam offered her sofa {cancel_mine}so drop my room {thank}ta

    open> {chat}I'm a nurse and do nights so i sleep anywhere. {count}how many [pods](rm_type=capsule) u got {ask}and [price](usd_nt range) span
    list> {chat}last yr it was Layover, it was ok. {describe}whats [Transit 24](hotel) like
    offer> {chat}my bags are checked thru to Manila {ask}can i have it [just 9 to 5](day_use request) {policy}do they give toothbrush

ryokan_agency:
  tables:
    inns:
      noun: inn
      columns:
        inn: [Tsukimi-so, Maple, Kawabata, Snow Lantern, Yumoto Kan, Crane, Hanaya, Still Water, Momiji-tei, Firefly]
        region: [Hokkaido, Kyoto, Hakone, Nagano, Kyushu]
        setting: [mountain, riverside, coast, town, forest]
        bath: {several: [open-air, private, communal, sauna, footbath]}
        bedding: [futon, western bed]
        staff_lang: {several: [English, Chinese, Korean, French]}
        jpy_pp: 8000..60000 ¥{}
        stn_km: 1..25 {} km
        built: 1750..2020
        tattoo_ok: yes/no
        web: url
        story: text
  forms:
    request_stay:
      about: request a stay at an inn
      slots: {inn: inns, check_in: date, nights: integer, adults: integer, robe_size: [small, medium, large], name: name, email: email}
    send_bags:
      about: forward luggage to an inn
      slots: {inn: inns, pickup_day: date, bags: integer, fragile: yes/no, phone: phone}
  meanings: |
    region=Hokkaido: Sapporo area; the northern island; Niseko
    region=Kyoto: Gion; the old capital; Arashiyama
    region=Hakone: Lake Ashi; Gora
    region=Nagano: Japanese Alps; Matsumoto; Hakuba
    region=Kyushu: Beppu; Fukuoka; Kagoshima
    region=?: Okinawa; Osaka; Shikoku
    setting=mountain: alpine; high up; among peaks
    setting=riverside: by a stream; on the bank
    setting=coast: seaside; by the ocean
    setting=town: urban; near shops
    setting=forest: woodland; among cedars
    setting=?: desert; farmland
    bath=open-air: rotenburo; outdoor tub; bathing under the sky
    bath=private: kashikiri; just for us; en-suite onsen
    bath=communal: public bath; shared with other guests
    bath=sauna: Finnish hot room; sweat cabin
    bath=footbath: ashiyu; soak for the feet
    bath=?: mud bath; sand bath
    bedding=futon: mattress on tatami; floor sleeping
    bedding=western bed: bed with legs; European bed
    bedding=?: hammock; bunk
    staff_lang=Chinese: Mandarin; putonghua
    staff_lang=Korean: hangugeo; language of Seoul
    staff_lang=French: francophone; français
    staff_lang=English: anglophone; inglés
    staff_lang=?: Russian; Thai
    jpy_pp: yen per head; cost each
    stn_km: distance from the train; remote
    built: age; year of construction
    tattoo_ok: ink friendly; allows body art
    web: homepage; site
  conversations: |
    open> {greet}Buongiorno! {find}We dream of a ryokan where to [bathe outside under the stars](bath=open-air)
    ask:region> {find}near [Sapporo](region=Hokkaido) if possible
    offer> {ask}my boyfriend has [a dragon on all the back](tattoo_ok request), they let him enter?
    offer> {find}then another where [tattoos](tattoo_ok) are no problem
    offer> {start:request_stay}bellissimo, we want to sleep there [12 January](check_in)
    ask:nights> {fill}[due](nights), sorry, two

    open> {find}my knees [cant get up from the floor](bedding=western bed) anymore
    list> {find}and not more far than [3 km](stn_km at_most) from station
    offer> {ask}are there [many stairs inside](@text request)
    offer> {ask}send me the [homepage](web request) {thank}danke

    open> {policy}What is the etiquette, must we be naked?
    open> {find}Oh. Then I am too shy for the [shared bath](bath=communal not), I want [one only for myself](bath=private).
    list> {find}The [two](@top) [least costly](jpy_pp lowest) please.
    list> {pick}I choose the [latter](@position).

    open> {start:send_bags}dont wanna drag suitcases on the shinkansen, can u ship them ahead
    ask:inn> {fill}[crane](inn)
    ask:pickup_day> {fill}[day after tomorrow](pickup_day), theres [3](bags)
    ask:fragile> {yes}yeah a teapot in one
    ask:phone> {fill}[090 5550 1823](phone)
    confirm> {yes}all good

    open> {find}[oldest](built lowest) inn u have
    offer> {ask}[when is it from](built request) {ask}n [wheres it at](region request)
    offer> {find}anything [nearer the train](stn_km less)

    open> {chat}I'm organising for my parents who are from Busan, they turn 70 this year and never went abroad without me. {find}It's important that someone at the inn [can talk with them in Korean](staff_lang=Korean), and they'd love to [hear the sea](setting=coast).
    offer> {ask}[How much per head](jpy_pp request)?
    offer> {policy}Can I pay from overseas on their behalf?
    propose> {yes}Please. {fill}[Two](adults) people, under [Park Sun-hee](name).
    ask:robe_size> {fill}They're both [quite petite](robe_size=small)

    open> {mine}i sent a request 3 days ago and nothing, number [RY-2207](@reference)
    open> {human}can a staff member look at it

    open> {find}ryokan in [Okinawa](region=?)
    nomatch> {ask}so which [areas](region options) are possible
    open> {find}[Beppu](region=Kyushu) side then, up to [20000 yen](jpy_pp at_most)
    list> {compare}[Hanaya](inn) against [Firefly](inn) on [distance](stn_km request)

    open> {off}how do i top up my suica card
    open> {off}write me a haiku about rain

    open> {find}somewhere [deep in the woods](setting=forest), [no tv, no crowds, total silence](@text)
    offer> {why_this}what made you pick it
    offer> {ask}do they [speak any english](staff_lang=English request)
    offer> {find}[language](staff_lang dontcare) doesnt matter actually, but make it [older](built less)

    open> {start:request_stay}Kindly do the needful for [Snow Lantern](inn), [4 adults](adults), [three nights](nights)
    ask:check_in> {fill}We shall be reaching on [28th November](check_in) itself
    ask:robe_size> {why}Why is this being asked?
    ask:robe_size> {fill}I see. [XL](robe_size=large)
    ask:name> {fill}Myself [Venkatesh Iyer](name), mail id [v.iyer@example.com](email)
    confirm> {yes}Yes, {fill}only make it [5](adults) adults, {chat}my brother-in-law is also joining from Pune
    done> {start:send_bags}Also have our baggage sent to the [same inn](inn same)

    open> {count}how many inns around [Gion](region=Kyoto)
    list> {ask}what's the [going rate](jpy_pp average) there
    list> {find}below [15k](jpy_pp below)
    nomatch> {find}ok never mind the [location](region forget)

    open> {cancel_mine}typhoon stopped all trains, we have to call off our stay at Maple

    open> {find}i want the real thing, [sleep on the tatami](bedding=futon), built before [1900](built below)
    offer> {describe}tell me its history
    offer> {ask}[what baths](bath request) are there
    offer> {reject}hm not feeling it, another
    offer> {pick}yesss this is the one 😍

    open> {policy}is tipping expected {policy}and what time must we arrive latest
    open> {policy}children under 6 accepted generally?

    open> {find}We are Finnish so no holiday without [löyly](bath=sauna) :)
    ask:setting> {find}[high in the peaks](setting=mountain) or [beside a stream](setting=riverside or)
    list> {ask}Is the [top one](@position) [long way from railway](stn_km request)?
    offer> {find}[Same surroundings](setting same) but [more modern](built more)

    open> {describe}[still water](inn)?
    offer> {ask}can u [see fuji](@text request) from it
    offer> {find}want one [with a fuji view](@text) near [lake ashi](region=Hakone)
    offer> {start:request_stay}get me in there [this sat](check_in)
    ask:nights> {stop}ah wait my pass expires friday, forget the booking

    open> {change_mine}Reservation [RY-0931](@reference): we wish to prolong by one night.
    open> {mine}And which robe size did I put?

    open> {find}je ne parle pas bien anglais, inn with [personnel francophone](staff_lang=French)?
    offer> {repeat}one more time please, slowly
    offer> {ask}it is [in city or in nature](setting request)?
    offer> {find}not [in city](setting=town not), {chat}we have already 5 nights in Tokyo

    open> {help}first time here, how does this work
    open> {list}just show everything
    list> {find}minus [Kawabata](inn not), {chat}stayed there on my last trip
    list> {ask}whats the spread of [prices](jpy_pp range)

    open> {start:send_bags}luggage delivery to [Yumoto Kan](inn), [one](bags) backpack, [nothing breakable](fragile not)
    ask:pickup_day> {policy}how many days it takes to arrive?
    ask:pickup_day> {fill}then [monday](pickup_day)
    ask:phone> {fill}i only have brazil number [+55 11 5550 0192](phone)
    confirm> {no}no no
    change> {fill}are [2](bags) bags, not [one](bags not)

    open> {find}after we see the snow monkeys we go skiing in [Hakuba](region=Nagano) and my wife says she will divorce me if there is no [hot water for tired feet](bath=footbath) so please find this
    offer> {ask}is there [ski storage](@text request)
    offer> {find}something [more pricey](jpy_pp more), {chat}she deserves
    propose> {unsure}maybe, not sure of dates

    open> {find}do you list [Hoshinoya](inn=?)
    nomatch> {find}anything with a [sand bath](bath=?)
    nomatch> {restart}reset pls {find}roughly [30,000](jpy_pp around) each, [honeymoon vibe](@text)

    open> {compare}is [Maple](inn) or [Momiji-tei](inn) [newer](built highest)
    offer> {ask}and can we [reserve the onsen just for two](bath=private request) there
    offer> {ask}[floor or normal bed](bedding request)?
    offer> {thank}arigato {bye}good night

    open> {find}[im covered in ink](tattoo_ok), [kyoto](region)
    nomatch> {find}[anywhere in japan](region dontcare) then
    list> {recap}what am i searching for right now
    list> {describe}open [no. 4](@position)

    open> {start:request_stay}id like to apply for a room
    ask:inn> {fill}the [tsukimi](inn=Tsukimi-so) one
    ask:check_in> {fill}[april 2](check_in) {chat}hoping for sakura, last year it peaked march 29
    ask:adults> {fill}[3](adults)
    ask:robe_size> {undo}wait undo that
    ask:adults> {ask}is it [expensive](jpy_pp request) actually
    offer> {resume}fine, carry on with the request

    open> {policy}Do you take commission on top of inn price?
    open> {policy}In case of sickness is cancelling free? {chat}I am only asking, nobody is sick
    open> {off}is yen going to get weaker

    open> {find}grandma only understands [Mandarin](staff_lang=Chinese), and she refuses [futons](bedding=futon not)
    ask:region> {find}[you decide](@asked dontcare)
    offer> {ask}is the [water sulphur smelling](@text request)
    offer> {find}[cheaper](jpy_pp less) have or not

    open> {mine}where are my suitcases, tracking [BG7714](@reference)
    open> {cancel_mine}and scrap the second pickup on the 19th, we carry those ourselves

    open> {find}I like to hike in, so minimum [10km](stn_km at_least) from any station
    list> {find}the [most remote](stn_km highest)
    offer> {start:request_stay}sign me up, [oct 8](check_in), [one night](nights)
    ask:robe_size> {fill}[M](robe_size=medium)
    ask:email> {fill}use [river.stone@example.com](email) and the name is [river stone](name)
    confirm> {yes}looks right to me

    open> {greet}sawasdee ka {find}have staff speak [Thai](staff_lang=?) mai
    nomatch> {find}[english](staff_lang) also can. want [near shopping street](setting=town)
    offer> {ask}have [website](web request) for see photo?
    offer> {human}can i chat with admin

    open> {ask}[Crane](inn) plus [Firefly](inn), one night each, [adds up to](jpy_pp total) what
    list> {policy}any discount for booking two inns
    list> {off}also whats a good anime to watch on the plane

    open> {change_mine}need to shift my bag pickup to wednesday, {chat}hotel in osaka let us stay longer
    done> {no}nothing else

    open> {find}not [down south on Kyushu](region=Kyushu not), too hot for me. nothing built after [1950](built at_most)
    list> {find}with [a moss garden](@text)
    offer> {ask}[who can they talk to, what languages](staff_lang request)
    propose> {no}no i only look today

    open> {start:request_stay}Hej, we decided for [Firefly](inn), coming at midsummer, [21 June](check_in)
    ask:nights> {fill}we are [2](adults) grown ups
    ask:nights> {fill}and [4](nights) nights I think
    ask:robe_size> {fill}[biggest you have](robe_size=large), {chat}I am 198 cm
    ask:name> {fill}[Torbjörn Ek](name)
    ask:email> {fill}[ek.tb@example.com](email)
    confirm> {no}hold on the inn is wrong, {fill}I meant [Hanaya](inn)

    open> {start:send_bags}takkyubin for [4](bags) cases pls, collect [friday](pickup_day)
    ask:fragile> {no}only dirty clothes haha
    ask:phone> {why}who is going to call me?
    ask:phone> {stop}i dont give number. leave it

    open> {find}i enjoy [soaking together with the locals](bath=communal), where is good
    list> {compare}[first](@position) and [third](@position), what is different
    list> {find}any with [a cat living there](@text) 🐈
    offer> {ask}will they turn me away for [a small ankle tattoo](tattoo_ok request)
    offer> {start:request_stay}then send them my request for [new years eve](check_in)

    open> {find}one where [monks used to stay or with a temple near](@text), in [Matsumoto](region=Nagano) direction
    offer> {ask}can we [soak outdoors in the snow](bath=open-air request)
    offer> {start:request_stay}ask them if they have room for [two](adults)
    ask:check_in> {fill}[feb 11](check_in), {chat}we leave Kyoto the 10th
    ask:name> {fill}[Thandeka Zulu](name)

    open> {chat}We had four nights in Kyoto with ten thousand other tourists and my husband now twitches when he sees a selfie stick. {find}Take us [among the cedars](setting=forest) {policy}and say if inns collect from the station.
    offer> {chat}At home we have a sauna nobody uses. {ask}Is there [a tub outside](bath=open-air request)? {ask}[How old](built request) is the house?
    offer> {chat}The train pass already took 50000 yen from each. {find}A [more modest price](jpy_pp less) please.
    offer> {start:request_stay}Ask for [2](nights) nights {chat}we fly home on the 27th
    ask:check_in> {chat}Today is the 19th, no? {fill}So [the 22nd](check_in).

    open> {chat}i studied chinese for 4 yrs, useless here lol. {find}inn in [hakone](region) {count}how many are there
    list> {chat}my dog's called Maple 🥹 {describe}but tell me abt [Kawabata](inn) {ask}n its [link](web request)
    offer> {chat}thinking of getting a tattoo in osaka after but thats after {ask}[how far from the train](stn_km request)
    offer> {policy}do inns have wifi usually {policy}can i pay by card there {chat}atm ate 10000 yesterday

    open> {chat}My company sends me to Sapporo each winter and I only ever see the meeting room and the airport, so this year I add private days. {find}I would like [Kyushu](region) for a change, [at the seaside](setting=coast).
    offer> {chat}I slept on futon as a student. {ask}[What do guests sleep on](bedding request) there? {ask}And [the rate](jpy_pp request)?
    propose> {no}Not yet, {chat}Mr Sato must first approve my leave.

    open> {chat}we bought 14 bowls in a pottery village, oops. {start:send_bags}need to send [2](bags) boxes on {policy}is there a weight limit
    ask:inn> {chat}we're at Crane right now {fill}they should go to [Still Water](inn)
    ask:phone> {fill}[080 5550 9034](phone) {chat}its a rental phone til the 30th

    open> {chat}The inn wrote me three paragraphs in Japanese and Google says something about a mountain and an apology. {mine}Is [RY-4418](@reference) accepted or not? {human}Can your colleague read it for me?
    open> {chat}my aunt from Lyon joins after all. {change_mine}add one adult to our stay {policy}is the price per person or room
    open> {chat}Nagano was the best 2 days of the trip {thank}thank you so much {bye}sayonara
