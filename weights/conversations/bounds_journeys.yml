# An intercity railway, a lift-sharing board, a broker of empty charter flights, and a sail training trust.
# Most turns are searches with bounds and negation.
ridgeway_rail:
  tables:
    trains:
      noun: train
      columns:
        svc: [Early Riser, Pennine Flyer, Border Chief, Red Kite, Cathedral Express, Mercian, Night Owl, Severn Arrow]
        dest: [Leeds, Glasgow, Bristol, Cardiff, Newcastle, Norwich]
        cls: [standard, first, quiet coach]
        trav_dt: date
        dep: time
        arr: time
        jny_min: 45..390 {} min
        fare: 9..240 £{}
        seats_left: 1..60
        ontime_pct: 55..99 {}%
        direct: yes/no
        onbd: {several: [wifi, sockets, trolley, bike spaces]}
  forms:
    ticket:
      about: buy a ticket
      slots: {svc: trains, pax: integer, railcard: yes/no, name: name, email: email}
  meanings: |
    dest=Leeds: West Yorkshire; for Headingley; for Elland Road
    dest=Glasgow: Scotland; Clydeside; Glesga
    dest=Bristol: Temple Meads; Brizzle; for Clifton
    dest=Cardiff: Caerdydd; the Welsh capital; South Wales
    dest=Newcastle: the Toon; Tyneside; Geordie land
    dest=Norwich: Norfolk; East Anglia; for the Broads
    dest=?: Penzance; Dover; Paris
    cls=standard: second class; economy; cattle class
    cls=first: 1st; the posh seats; premium
    cls=quiet coach: silent carriage; no phones zone; hush car
    onbd=wifi: internet; wireless
    onbd=sockets: plugs; power outlets; somewhere to charge
    onbd=trolley: snack cart; refreshments
    onbd=bike spaces: cycle racks; room for a bicycle
    onbd=?: showers; cinema
    dep: leaves; pulls out
    arr: gets in; due at
    jny_min: how long it takes; travel time
    fare: ticket price; cost
    ontime_pct: punctuality; reliability
    direct: no changes; through train
  conversations: |
    open> {find}[Leeds](dest) on [thursday](trav_dt), i can't leave before [9.15](dep at_least) {chat}school run
    list> {find}and i dont want to be getting in any later than [1pm](arr at_most)
    list> {find}on time more than [85%](ontime_pct above) of the time pls
    offer> {ask}whats the [fare](fare request)
    offer> {start:ticket}fine book it, [one](pax) adult
    ask:railcard> {no}no it expired
    ask:name> {fill}[Priya Raman](name)

    open> {greet}Good morning. {find}There are [six of us](seats_left fits) for [Cardiff](dest), either [Friday](trav_dt) or [Saturday](trav_dt or), leaving after [ten](dep above).
    list> {find}I don't think any of us would be prepared to pay more than [£45](fare at_most) a head.
    list> {find}We wouldn't say no to a [tea trolley](onbd=trolley).
    offer> {find}I don't mind which [class](cls dontcare), but it must be upwards of [90 per cent](ontime_pct above) punctual.
    nomatch> {find}[80](ontime_pct at_least) at the very least, then.
    offer> {thank}That's very helpful.

    open> {find}before [7](dep below) or after [9.30](dep above) {chat}not doing rush hour again
    ask:dest> {find}[brizzle](dest=Bristol)
    list> {find}not the [mercian](svc not)
    list> {find}[4](seats_left at_least)+ seats left

    open> {chat}My mother is 84 and hasn't been on a train since Dad died. {find}She mustn't arrive in [Glasgow](dest) after [4pm](arr at_most), and she can't manage without a [through train](direct).
    offer> {find}Is there one which doesn't set off until [half past ten](dep at_least)?
    offer> {find}Never a [Monday](trav_dt not) or a [Wednesday](trav_dt not), those are her hospital days.
    offer> {policy}Can someone meet her with a wheelchair?
    offer> {pick}We'll go with that one.

    open> {find}train to [the toon](dest=Newcastle), nothing leaving between [12](dep below) and [3](dep above)
    list> {find}no more than [3 hours](jny_min at_most)
    list> {find}[30](fare around) quid or thereabouts
    nomatch> {find}im not fussy about [price](fare dontcare) then, just get me in before [8pm](arr below)

    open> {find}I don't want [first](cls not), leaving after [6pm](dep above)
    ask:dest> {find}[Norwich](dest), or failing that [Leeds](dest or)
    list> {find}not [sunday](trav_dt not), under [£60](fare below)
    offer> {ask}does it have [plugs](onbd=sockets request)
    offer> {other}show me another

    open> {find}Need [12 seats](seats_left fits) for a school party, departing no earlier than [8:45](dep at_least) and no later than [10:15](dep at_most).
    list> {find}Any date from [3 June](trav_dt at_least) onward, excluding [the 9th](trav_dt not).
    list> {find}Punctuality must not fall below [88%](ontime_pct at_least).
    list> {compare}Which is [quicker](jny_min lowest), the [Red Kite](svc) or the [Severn Arrow](svc)?
    offer> {policy}Do teachers travel free with a group?

    open> {find}anything after [10pm](dep above)
    list> {find}[night owl](svc) or [border chief](svc or) either is fine
    offer> {find}i cant check in till 7 so no point arriving before [7am](arr at_least)

    open> {chat}ok so the wedding is on the 14th and im not going up the same day, learned that the hard way. {find}[scotland](dest=Glasgow) some time before [the 14th](trav_dt below) but not before [the 11th](trav_dt at_least)
    list> {find}enough seats for [me and three others](seats_left fits)
    list> {find}wouldnt mind [the posh seats](cls=first) if its less than [120](fare below)
    nomatch> {find}[standard](cls) or [quiet coach](cls or) then
    offer> {start:ticket}do it
    ask:pax> {fill}[4](pax), [no railcards](railcard not)
    ask:email> {fill}[moira.k@example.com](email)

    open> {find}I want a trip longer than [two hours](jny_min above) {chat}I get my best work done on trains
    list> {find}Won't travel without [internet](onbd=wifi)
    list> {find}Skip anything that's on time less than [75 percent](ontime_pct at_least) of the time
    offer> {ask}When does it [pull out](dep request)?

    open> {find}[cardiff](dest) any day except [tues](trav_dt not)
    list> {find}arrive [11](arr at_least) earliest [2](arr at_most) latest
    nomatch> {find}ok arriving anytime past [11](arr above)
    list> {count}how many have over [20 seats](seats_left above) going

    open> {find}I'm away from [the 5th](trav_dt below) to [the 19th](trav_dt above) so nothing in that period, going to [Norfolk](dest=Norwich)
    list> {find}I'm no early bird, after [11](dep above) please
    list> {find}Fares above [seventy pounds](fare at_most) are out of the question
    offer> {why_this}Why that one?

    open> {find}[no changes](direct), over [90%](ontime_pct above) on time, in by [9](arr at_most)
    ask:dest> {find}[temple meads](dest=Bristol)
    offer> {find}dont care about [whats on board](onbd dontcare) but i do need [10](seats_left at_least) or more seats free
    offer> {find}something [later](dep more)

    open> {mine}has my refund gone through, ref [RW44821](@reference)

    open> {find}whats running to [leeds](dest) after [the 20th](trav_dt above)
    list> {find}avoid [december](trav_dt not) altogether
    list> {find}i never spend over [35](fare at_most) on that route
    list> {find}[two of us](seats_left fits) and our [bikes](onbd=bike spaces)
    nomatch> {find}forget the [price](fare forget)

    open> {greet}Hi there! {chat}We're visiting from Oregon and don't know the system at all. {find}Party of [five](seats_left fits), headed to [Newcastle](dest) around [noon](dep around), and we'd rather not be on board for more than [four hours](jny_min at_most).
    list> {find}Definitely not the [silent car](cls=quiet coach not), we have a toddler
    list> {find}[May 2nd](trav_dt), [3rd](trav_dt or) or [5th](trav_dt or) all work
    offer> {ask}How [reliable](ontime_pct request) is it?
    offer> {bye}Great, I'll talk to my husband. Bye now

    open> {find}get in before [8am](arr below) or else after [10](arr above), nobody can collect me in between
    list> {find}no [bristol](dest not) ones
    list> {find}min [70%](ontime_pct at_least) on time, max [£80](fare at_most)

    open> {chat}My shift doesn't finish till five. {find}Something later than [5.30](dep above) to [Glasgow](dest).
    offer> {find}No, it can't get in past [midnight](arr at_most)
    offer> {find}I can't say I'd object to [first](cls)
    offer> {ask}[How long](jny_min request) is that?
    propose> {unsure}hang on let me check my rota

    open> {find}the really cheap tickets are never refundable so show me fares above [£50](fare above)
    list> {find}but not above [£110](fare at_most)
    list> {find}neither [friday](trav_dt not) nor [sunday](trav_dt not)
    list> {pick}[second](@position) one

    open> {find}rugby team, [22](seats_left fits) lads, [caerdydd](dest=Cardiff), [sat](trav_dt)
    list> {find}kick off is at 3 so we cannot be arriving after [1](arr at_most)
    list> {find}and theres no way youll get that lot to a station before [8](dep at_least)
    offer> {policy}is it a dry train

    open> {find}Not sooner than [next Wednesday](trav_dt at_least), please, and not to [Norwich](dest not).
    list> {find}A journey of between [90](jny_min at_least) and [150 minutes](jny_min at_most).
    list> {find}Nothing but the [quiet coach](cls) will do.
    offer> {similar}The same sort of thing but departing after [two](dep above)?
    offer> {reject}No, I've had bad luck with that one.

    open> {find}i dont care [when it leaves](dep dontcare) as long as it arrives after [6pm](arr above)
    list> {find}[wifi](onbd) or [sockets](onbd or), one of the two at least
    list> {find}not a penny over [£28](fare at_most)
    nomatch> {find}about [40](fare around) then

    open> {find}Rule out departures from [16:00](dep below) to [18:30](dep above). Destination [Leeds](dest).
    list> {find}Punctuality better than [92](ontime_pct above).
    offer> {find}No fewer than [8 seats](seats_left at_least) remaining.
    offer> {start:ticket}Book [eight](pax) under [Harlow Associates](name).
    ask:railcard> {no}None.
    confirm> {yes}Correct.

    open> {find}why not [newcastle](dest), never been. [this weekend](trav_dt) or [next](trav_dt or)
    list> {find}leaving [10](dep at_least) or later
    list> {find}dont show me the ones that take over [200 mins](jny_min at_most)
    list> {find}[cheapest](fare lowest)

    open> {policy}can i take a dog

    open> {find}It isn't urgent, any time after [Easter](trav_dt above), for [three passengers](seats_left fits)
    ask:dest> {find}Anywhere bar [Glasgow](dest not) and [Cardiff](dest not)
    list> {find}Without going beyond [£55](fare at_most) each
    list> {find}Getting there [lunchtime](arr around) or so
    offer> {describe}Tell me a bit more

    open> {find}not b4 [7](dep at_least)
    list> {find}not after [9](dep at_most) either
    list> {find}>[80%](ontime_pct above) on time
    list> {recap}what have i said so far

    open> {chat}Last time I was stuck outside Crewe for 95 minutes and nobody said a word. {find}I refuse to get on anything with a record worse than [90%](ontime_pct at_least).
    list> {find}And I [won't be changing trains](direct).
    list> {find}Travel on or after [1 October](trav_dt at_least), though not [the 6th](trav_dt not) or [7th](trav_dt not).
    offer> {human}I'd like to speak to someone about my compensation.

    open> {find}either a quick hop under [an hour](jny_min below) or a proper long one over [4 hrs](jny_min above) so i can sleep
    list> {find}it doesnt have to be [direct](direct dontcare), less than [£25](fare below) matters more
    offer> {find}has it got to be that early? anything from [8.30](dep at_least) on
    offer> {thank}ta

    open> {find}seats for [2 adults and 2 kids](seats_left fits) to [bristol](dest), cant do [the 23rd](trav_dt not), after [3pm](dep above)
    list> {find}the kids wont last more than [2 and a half hours](jny_min at_most)
    nomatch> {undo}scrap that last bit
    list> {find}[tomorrow](trav_dt or) would do too, or [the day after](trav_dt or)

    open> {find}Trains leaving before [6am](dep at_least) aren't any use to me, there's no bus to the station
    list> {find}More than [30](seats_left above) empty seats, I don't like crowds
    offer> {ask}Is it [a through service](direct request)?

    open> {change_mine}need to move my ticket to [friday](trav_dt)

    open> {find}[Leeds](dest) or [Newcastle](dest or), dep after [14:00](dep above), arr before [19:00](arr below), [3 pax](seats_left fits), not [1st](cls=first not)
    list> {find}company wont reimburse [£100](fare below) or more
    list> {list}list them all
    list> {find}can't travel until [the 12th](trav_dt at_least) now

    open> {find}The interview's not till two, so arriving after [11.30](arr above) is plenty
    list> {find}I daren't risk one that's punctual less than [nine times in ten](ontime_pct at_least)
    list> {find}[Standard](cls), or the [hush car](cls=quiet coach or) if that's all there is

    open> {find}keep clear of [22 dec](trav_dt below) - [3 jan](trav_dt above), engineering works
    list> {find}space for a choir of [eighteen](seats_left fits)
    list> {find}we havent booked a hotel so arrival earlier than [noon](arr below), departure later than [6.30](dep above)

    open> {find}I need to finish a report, so the ride shouldn't be over in less than [100 minutes](jny_min at_least)
    list> {find}No [Saturdays](trav_dt not). After [4](dep above).
    list> {find}I'm not made of money, [£32](fare at_most) is the limit

    open> {find}[8am](dep) or [9am](dep or), [three](seats_left fits) tickets
    list> {find}nowt under [85](ontime_pct at_least) for reliability
    list> {find}wouldnt dream of going without [somewhere to charge](onbd=sockets)

lift_share_board:
  tables:
    rides:
      noun: ride
      columns:
        driver: [Marisol, Dwayne, Keiko, Tobias, Anjali, Big Ron, Femi, Colette]
        to_city: [Denver, Santa Fe, Salt Lake City, Omaha, Cheyenne, Moab]
        veh: [sedan, SUV, pickup, minivan]
        ride_dt: date
        lv: time
        eta: time
        open_seats: 1..6
        share_usd: 8..140 ${}
        stars: 2.5..5
        trips_done: 0..600
        veh_yr: 2003..2025
        smoking: yes/no
  forms:
    seat:
      about: request a seat
      slots: {driver: rides, riders: integer, pickup: text, name: name, cell: phone}
  meanings: |
    to_city=Denver: Mile High City; DEN; the Colorado capital
    to_city=Santa Fe: New Mexico; the City Different; NM
    to_city=Salt Lake City: SLC; Temple Square; the Utah capital
    to_city=Omaha: Nebraska; for Creighton; OMA
    to_city=Cheyenne: Wyoming; Frontier Days; WY
    to_city=Moab: Arches; Canyonlands; slickrock country
    to_city=?: Vegas; Phoenix; Boise
    veh=sedan: saloon; regular four door; Camry type
    veh=SUV: crossover; 4x4; Jeep type
    veh=pickup: truck; F-150; open bed
    veh=minivan: people carrier; MPV; sliding doors
    veh=?: motorcycle; limo; convertible
    lv: heads out; departure
    eta: gets there; arrival
    open_seats: room; spots left
    share_usd: gas money; chip in; contribution
    stars: rating; review score
    trips_done: experience; rides given
    veh_yr: model year; age of the car
    smoking: can light up; cigarettes allowed
  conversations: |
    open> {find}ride to [slc](to_city=Salt Lake City) [friday](ride_dt), im not out of class until [2](lv at_least)
    list> {find}driver over [4.5](stars above)
    list> {find}i literally do not have more than [40 bucks](share_usd at_most)
    offer> {ask}[what do they drive](veh request)
    offer> {start:seat}bet, request it
    ask:pickup> {fill}[north side of the library](pickup)
    ask:cell> {fill}[303 555 0142](cell)

    open> {chat}My daughter is 19 and has never done this before, and frankly I'm not thrilled. {find}I don't want her with anyone who has done fewer than [50 trips](trips_done at_least) or is rated under [4.8](stars at_least).
    list> {find}No car older than [2016](veh_yr at_least).
    list> {find}She is not to arrive after [9 PM](eta at_most).
    offer> {policy}Do you run background checks?
    offer> {ask}Is [smoking](smoking request) allowed in that one?

    open> {find}[3 of us](open_seats fits) + climbing gear to [moab](to_city), [truck](veh=pickup) or [suv](veh or)
    list> {find}leave before [6am](lv below) or after [7pm](lv above), too hot otherwise
    nomatch> {find}ok [departure time](lv dontcare) whatever but not [sunday](ride_dt not)
    offer> {pick}that works

    open> {find}anyone but [Big Ron](driver not)
    list> {find}[4 stars](stars at_least) and up
    list> {find}newer than [2018](veh_yr above)
    list> {find}[no smokers](smoking not), less than [$30](share_usd below)

    open> {greet}Hello, {find}I'm over from Leicester and haven't got a car, so I need a lift to [Santa Fe](to_city) after [the 8th](ride_dt above).
    list> {find}I shouldn't like to set off much earlier than [eight](lv at_least).
    list> {find}I wouldn't turn my nose up at a [people carrier](veh=minivan).
    offer> {ask}What would I [chip in for petrol](share_usd request)?
    offer> {find}Hmm. Nearer [fifty dollars](share_usd around), if possible.
    offer> {thank}Lovely, cheers.

    open> {find}[denver](to_city) but dont get me there between [4](eta below) and [6:30](eta above), i25 is a parking lot
    list> {find}room for [two](open_seats fits)
    list> {find}no newbies, more than [10 rides](trips_done above)
    offer> {other}who else

    open> {find}Need to be in [Omaha](to_city) no later than [Nov 26](ride_dt at_most), can't go before [the 23rd](ride_dt at_least)
    list> {find}We're a family of [four](open_seats fits) and we won't fit in a [sedan](veh not)
    list> {find}Rating shouldn't be lower than [4.2](stars at_least)
    list> {compare}[Anjali](driver) vs [Tobias](driver), who has [more trips](trips_done highest)?
    offer> {start:seat}Put us down with her, [4](riders) riders, name's [Delgado](name)
    ask:pickup> {fill}[King Soopers on Harmony](pickup)
    confirm> {yes}Yep

    open> {find}i dont smoke but i dont care about [smoking](smoking dontcare), just above [4.6 stars](stars above)
    ask:to_city> {find}[cheyenne](to_city) or [denver](to_city or)
    list> {find}[tonight](ride_dt), past [8](lv above)

    open> {find}finals run [dec 9](ride_dt below) thru [dec 13](ride_dt above) so any day outside of that
    list> {find}not tryna pay over [25](share_usd at_most)
    list> {find}and nothin that rolls out before [noon](lv at_least) lol
    nomatch> {find}fine [10am](lv at_least) at the earliest
    offer> {ask}whats their [rating](stars request)

    open> {find}Looking for a vehicle from [2020](veh_yr at_least) or later with a minimum of [3 open seats](open_seats at_least).
    list> {find}Exclude [pickups](veh=pickup not).
    list> {find}Arrival after [1 PM](eta above) but before [5 PM](eta below).
    list> {count}How many is that?

    open> {chat}last guy had 3.1 stars and now i know why. {find}never again under [4](stars at_least)
    list> {find}cant go wrong with [keiko](driver) or [femi](driver or)
    offer> {find}any day but [thursday](ride_dt not)
    offer> {describe}details?

    open> {find}I can't drive anymore, so I need a ride to [New Mexico](to_city=Santa Fe) that gets in before [3](eta below)
    list> {find}I can't climb up into a [truck](veh=pickup not) or one of those [Jeep things](veh=SUV not)
    list> {find}Somebody with [a hundred trips](trips_done at_least) or better
    offer> {ask}Would she [help with my walker](@text request)?
    propose> {yes}Yes please
    ask:name> {fill}[Loretta Haines](name)

    open> {find}band of [5](open_seats fits), [saturday](ride_dt), has to arrive by [4](eta at_most) for soundcheck
    nomatch> {find}[friday](ride_dt) or [thurs](ride_dt or) then
    list> {find}wouldnt hate it if we could [smoke](smoking)
    list> {find}[60](share_usd at_most) each tops

    open> {cancel_mine}i dont need the ride tomorrow anymore

    open> {find}the $10 rides always flake so over [$20](share_usd above) only
    list> {find}but it better not be more than [55](share_usd at_most)
    list> {find}leaving about [9](lv around)
    offer> {similar}like that but a car newer than [2015](veh_yr above)

    open> {find}Not in [January](ride_dt not) or [February](ride_dt not), I don't trust the passes. [Salt Lake](to_city=Salt Lake City).
    list> {find}I wouldn't go in anything other than an [SUV](veh).
    list> {find}Avoid drivers below [4.4](stars at_least) and cars from before [2012](veh_yr at_least).
    offer> {policy}What happens if the driver cancels for weather?

    open> {find}no [omaha](to_city not), no [cheyenne](to_city not), anywhere else, under [35](share_usd below)
    list> {find}after [the 15th](ride_dt above) {chat}dont get paid til then
    list> {find}[best rated](stars highest)
    offer> {reject}nah thats my ex lmao

    open> {find}I'd like to give a new driver a chance, someone without more than [5 trips](trips_done at_most)
    list> {find}Leaving from [7](lv at_least) to [11](lv at_most) in the morning
    list> {find}Not a [minivan](veh not), and above [3.5](stars above)
    offer> {ask}What [year](veh_yr request) is the car?

    open> {find}seats for [me and my brother](open_seats fits) to [arches](to_city=Moab)
    list> {find}campground gate doesnt open before 8 so eta after [8am](eta above)
    list> {find}[mon](ride_dt) [tue](ride_dt or) or [wed](ride_dt or)
    list> {find}anything over [$70](share_usd at_most) is a no
    offer> {unsure}lemme ask him

    open> {help}how does this work

    open> {find}either a beater from before [2008](veh_yr below) where nobody minds my muddy dog or something after [2021](veh_yr above) with rubber mats
    list> {find}the [rating](stars dontcare) doesnt matter, more than [2 seats](open_seats above) free does
    offer> {find}[cheaper](share_usd less)?

    open> {chat}My flight out of DIA is at 6:40 pm and I can't afford to miss it. {find}Under no circumstances can I get to [Denver](to_city) later than [3:30](eta at_most).
    list> {find}But I don't want to be sitting there all day either, so not earlier than [12:30](eta at_least).
    list> {find}Only drivers who have completed in excess of [200 rides](trips_done above).
    offer> {start:seat}Request [one](riders) seat please.
    ask:cell> {why}Who sees my number?
    ask:cell> {fill}[970-555-0118](cell)

    open> {find}[4.7](stars at_least)+ [2019](veh_yr at_least)+ [nonsmoking](smoking not)
    list> {find}not [today](ride_dt not)
    list> {find}lv after [5p](lv above)
    list> {pick}[last](@position) one

    open> {find}i work [9](lv below) to [5](lv above) so cant leave during that
    ask:to_city> {find}[wyoming](to_city=Cheyenne)
    list> {find}no need for a [fancy new car](veh_yr dontcare), just keep it below [$18](share_usd below)
    offer> {ask}when do we [get there](eta request)

    open> {find}Is there no one going to [Santa Fe](to_city) before [Tuesday](ride_dt below)?
    list> {find}It has to take [six people](open_seats fits)
    nomatch> {find}We could split up. Not less than [three](open_seats at_least) spots.
    list> {find}I'd be uneasy with a score that's anything short of [4.5](stars at_least)
    offer> {bye}OK, I'll be back later

    open> {find}not [colette](driver not) or [dwayne](driver not), nothing personal
    list> {find}somewhere in the [2014](veh_yr at_least)-[2022](veh_yr at_most) range
    list> {find}dont bother with rides after [march 3](ride_dt at_most)
    list> {restart}ugh start over

    open> {find}Money's not a problem, I want higher than [4.9](stars above) and over [300 trips](trips_done above)
    nomatch> {find}Drop the [trips](trips_done forget) thing
    offer> {find}I don't see why it couldn't be a [pickup](veh)
    offer> {why_this}why him

    open> {find}getting to [nebraska](to_city=Omaha) [6pm](eta around) give or take, [2 riders](open_seats fits), not the [weekend](ride_dt not)
    list> {find}my mom says i cant ride with anybody that doesnt have at least [25 trips](trips_done at_least)
    list> {find}and i cant be leaving after [10am](lv at_most)
    offer> {policy}venmo ok?

    open> {off}whats the snow report for vail

    open> {find}Rides starting [June 1](ride_dt at_least), but skip [June 10](ride_dt below) to [June 17](ride_dt above)
    list> {find}A [sedan](veh) is fine, so is a [minivan](veh or)
    list> {find}Nobody rated [3](stars above) or lower
    list> {find}I don't sleep in cars so leaving earlier than [4 PM](lv below)
    offer> {ask}How many [spots are left](open_seats request)?

    open> {find}no earlier than [6](lv at_least), no more than [$45](share_usd at_most), no less than [4 stars](stars at_least)
    list> {find}gotta hold [four](open_seats fits)
    offer> {find}cant do [the 2nd](ride_dt not), anything later than [the 4th](ride_dt above)?
    offer> {thank}thx

    open> {find}my shift isnt over til late, anything leaving past [11pm](lv above)
    list> {find}i get carsick in old cars, [2017](veh_yr at_least) at the oldest
    list> {find}[crossover](veh=SUV) or [van](veh=minivan or)
    list> {find}theres [3](open_seats fits) of us now btw

    open> {find}I'd just as soon not ride with somebody who hasn't got [twenty trips](trips_done at_least) behind them
    list> {find}Getting in ahead of [7 AM](eta below) or past [5 PM](eta above), my sister works days
    list> {find}Never on the [Sabbath](ride_dt not)
    list> {find}North of [4.3](stars above), south of [$50](share_usd below)

    open> {find}spring break starts [march 14](ride_dt at_least) so that day or after
    list> {find}no cap i need [5 seats](open_seats fits)
    list> {find}[moab](to_city) or [santa fe](to_city or) or [slc](to_city=Salt Lake City or) we dont care
    list> {find}no [2010](veh_yr above) or older cars

    open> {find}Don't match me with [Marisol](driver not). Over [75 rides](trips_done above), please.
    list> {find}Check-in doesn't start until [3](eta at_least), so I'd rather not show up sooner.
    list> {find}Can't say no to a [truck](veh=pickup), I've got a dresser to move.
    list> {find}It's not worth it to me if it's above [$65](share_usd at_most), the bus is that.

    open> {find}avoid [october](ride_dt not), [2](open_seats at_least) spots minimum
    list> {find}dont leave between [1am](lv below) and [5am](lv above) thats sketchy
    list> {find}rating greater than [4](stars above)
    list> {find}like [20](share_usd around) dollars ish

empty_leg_jets:
  tables:
    legs:
      noun: flight
      columns:
        acft: [Citation M2, Phenom 300, King Air 350, Challenger 605, Learjet 75, Falcon 7X, Pilatus PC-12, Hawker 900]
        to_apt: [Nice, Geneva, Ibiza, Faro, Milan, Edinburgh]
        cat: [turboprop, light jet, midsize, heavy]
        flt_date: date
        etd: time
        eta: time
        max_pax: 4..16
        hold_kg: 60..900 {} kg
        quote: 1900..38000 €{}
        yom: 1998..2025
        op_score: 5..10
        pets: yes/no
  forms:
    hold_leg:
      about: place a hold on a flight
      slots: {acft: legs, travellers: integer, catering: yes/no, lead_name: name, mobile: phone}
  meanings: |
    to_apt=Nice: Côte d'Azur; for Monaco; French Riviera
    to_apt=Geneva: GVA; Switzerland; for Verbier
    to_apt=Ibiza: Eivissa; the White Isle; Balearics
    to_apt=Faro: Algarve; Portugal; for Quinta do Lago
    to_apt=Milan: Linate; Lombardy; for Lake Como
    to_apt=Edinburgh: Scotland; EDI; for St Andrews
    to_apt=?: Dubai; Mykonos; Teterboro
    cat=turboprop: propeller plane; prop; twin prop
    cat=light jet: small jet; entry level jet; VLJ
    cat=midsize: medium jet; mid cabin; super mid
    cat=heavy: large cabin; long range; big jet
    cat=?: helicopter; seaplane; airliner
    etd: wheels up; take-off
    eta: touchdown; landing
    max_pax: seats; how many it carries
    hold_kg: luggage allowance; baggage capacity
    quote: charter price; all-in cost
    yom: year built; age of the airframe
    op_score: safety rating; operator audit
    pets: dogs in the cabin; animal friendly
  conversations: |
    open> {greet}Good afternoon. {find}My principal needs [Geneva](to_apt) for [seven](max_pax fits), wheels up not before [11:00](etd at_least).
    list> {find}He will not board anything built earlier than [2015](yom at_least).
    list> {find}Operator score above [8.5](op_score above), and no [propellers](cat=turboprop not).
    offer> {ask}[Baggage capacity](hold_kg request)?
    offer> {start:hold_leg}Please hold it in the name of [Lindgren](lead_name).
    ask:catering> {yes}Yes, light lunch.
    ask:mobile> {fill}[+44 7700 900412](mobile)

    open> {chat}never flown private, its my 40th and we're all chipping in. {find}[8 girls](max_pax fits) to [ibiza](to_apt), cant go above [9k](quote at_most) total
    nomatch> {find}ok up to [12k](quote at_most) but not in [august](flt_date not)
    list> {find}dont want to land before [2pm](eta at_least), villa wont be ready
    offer> {policy}can we bring our own fizz
    offer> {thank}omg thank you

    open> {find}[Faro](to_apt), [4](max_pax fits) golfers, about [180 kg](hold_kg fits) of clubs and bags
    list> {find}After [the 10th](flt_date above), before [the 20th](flt_date below)
    list> {find}I've nothing against a [turboprop](cat), show me those
    offer> {find}Anything [newer](yom more)?
    offer> {pick}That'll do.

    open> {find}We never fly without [the dogs](pets). [Nice](to_apt) or [Milan](to_apt or).
    list> {find}Not landing between [noon](eta below) and [four](eta above), the tarmac's too hot for their paws.
    list> {find}More than [6 seats](max_pax above), they like to spread out.
    offer> {ask}What [time does it take off](etd request)?

    open> {find}under [5000](quote below)
    list> {find}not the [king air](acft=King Air 350 not)
    list> {find}post [2010](yom above)
    list> {find}score [7](op_score at_least) min

    open> {chat}Our insurer has changed the key-person policy and it's a nuisance. {find}We aren't permitted to use any operator that's been audited at less than [9](op_score at_least).
    list> {find}Nor can the aircraft predate [2018](yom at_least).
    list> {find}[Midsize](cat) or [heavy](cat or), for a board of [eleven](max_pax fits).
    list> {compare}How does the [Falcon](acft=Falcon 7X) compare with the [Challenger](acft=Challenger 605) on [price](quote request)?
    offer> {policy}Can you invoice in dollars?

    open> {find}need to be wheels down in [scotland](to_apt=Edinburgh) before [9am](eta below) or, if it's the night before, after [8pm](eta above)
    list> {find}[Tuesday](flt_date) or [Wednesday](flt_date or)
    list> {find}I don't need [pets](pets dontcare), below [€8,000](quote below) is what counts
    offer> {other}Next

    open> {find}Touring band. [600kg](hold_kg fits) of backline and [9](max_pax fits) bodies to [Linate](to_apt=Milan)
    list> {find}we're not off stage until 11 so departing after [23:45](etd above)
    nomatch> {find}next morning then, just nothing earlier than [10](etd at_least)
    offer> {find}label wont sign off on more than [twenty grand](quote at_most)
    offer> {start:hold_leg}hold it
    ask:travellers> {fill}[9](travellers), [no food](catering not)

    open> {find}Anything to the [Riviera](to_apt=Nice), but stay clear of [May 12](flt_date below) through [May 24](flt_date above) {chat}the festival is a zoo
    list> {find}I wouldn't be opposed to a [large cabin](cat=heavy)
    list> {find}Ballpark [15,000](quote around)
    offer> {ask}What [year](yom request) is it?
    offer> {find}Too old. Later than [2019](yom above).

    open> {mine}is hold [EL-3092](@reference) still active

    open> {find}My wife is a nervous flyer and won't set foot in anything with fewer than [eight seats](max_pax at_least)
    list> {find}Safety rating [9.5](op_score at_least) or higher
    nomatch> {find}Anything better than [9](op_score above), then
    offer> {find}And not on [the 13th](flt_date not), don't ask
    offer> {ask}Is it [smooth in turbulence](@text request)?

    open> {find}[gva](to_apt=Geneva) [sat](flt_date) etd [0700](etd at_least)-[0930](etd at_most) [5pax](max_pax fits)
    list> {find}hold >[250kg](hold_kg above), skis
    list> {find}no [pilatus](acft=Pilatus PC-12 not) no [hawker](acft=Hawker 900 not)
    offer> {ask}[quote](quote request)?
    propose> {no}not yet

    open> {find}I'm not looking for a bargain. Show me what's over [€25,000](quote above).
    list> {find}Nothing smaller than [twelve seats](max_pax at_least).
    list> {find}I don't do mornings. After [1pm](etd above).
    offer> {describe}Go on, describe it.

    open> {find}Any date except [Christmas Eve](flt_date not) or [New Year's Eve](flt_date not), to [Switzerland](to_apt=Geneva)
    list> {find}The transfer driver can't meet us later than [5](eta at_most)
    list> {find}We're [two couples](max_pax fits) and the hold mustn't be under [200 kilos](hold_kg at_least)
    list> {find}Which [two](@top) are [cheapest](quote lowest)?
    list> {pick}The [Phenom](acft=Phenom 300).

    open> {find}i'm an aviation nerd, want something built before [2002](yom below) or brand new, after [2023](yom above)
    list> {find}cant beat a [learjet](acft=Learjet 75)
    offer> {find}[destination](to_apt dontcare) doesnt matter but no way am i paying north of [4k](quote at_most)
    nomatch> {chat}figures

    open> {find}Son has allergies so [no animals](pets not), and built after [2017](yom above)
    ask:to_apt> {find}[Algarve](to_apt=Faro) ideally, [Ibiza](to_apt or) at a push
    list> {find}School doesn't break up until [18 July](flt_date at_least), so from then
    list> {find}Taking off somewhere around [ten](etd around)
    offer> {policy}What if the owner cancels the leg?

    open> {find}Don't send me anything departing after [18:00](etd at_most) or costing over [€14k](quote at_most).
    list> {find}Or scoring under [8](op_score at_least).
    list> {count}How many left?
    list> {find}Not [Milan](to_apt not), more than [300 kg](hold_kg above) in the hold.

    open> {policy}what actually is an empty leg

    open> {find}wedding party of [fourteen](max_pax fits), for [lake como](to_apt=Milan), has to be on or before [6 Sept](flt_date at_most)
    offer> {find}the dresses and the rest come to [420 kilos](hold_kg fits)
    offer> {find}we dont want to get there too early either, not ahead of [the 3rd](flt_date at_least)
    offer> {start:hold_leg}ok reserve that
    ask:lead_name> {fill}[Ottavia Brandt](lead_name)
    confirm> {fill}its [13](travellers) not [14](travellers not), uncle dropped out
    confirm> {yes}perfect

    open> {find}Avoid the [2005](yom below) to [2009](yom above) builds, I've heard things
    list> {find}A [light jet](cat), or a [prop](cat=turboprop or) if need be
    list> {find}The price can't exceed [seven and a half thousand](quote at_most)
    offer> {why_this}Why is this your pick?

    open> {find}I have a meeting that won't end before three. Departure later than [4pm](etd above), landing no later than [7.30](eta at_most).
    ask:to_apt> {find}[Edinburgh](to_apt)
    offer> {find}It's [only me](max_pax fits), so nothing bigger than [6 seats](max_pax at_most)
    offer> {similar}Same but after [Thursday](flt_date above)

    open> {find}at least [10](max_pax at_least) seats, at least [500kg](hold_kg at_least), [2012](yom at_least) onwards
    list> {find}neither [ibiza](to_apt not) nor [faro](to_apt not)
    list> {find}between [18](quote at_least) and [26 thousand](quote at_most)
    list> {list}all of them please

    open> {chat}Bonjour, excuse my English. {find}I search a flight for [Nice](to_apt), not more late than [Friday](flt_date at_most), we are [3 persons](max_pax fits).
    list> {find}The note of safety not inferior to [8](op_score at_least).
    list> {find}I cannot leave [my cat](pets) behind, she comes also.
    offer> {ask}It [arrives at what hour](eta request)?
    offer> {bye}Merci, goodbye

    open> {find}anything cheaper than [3,000](quote at_least) makes me suspicious so leave those out
    list> {find}not [november](flt_date not), score over [7.5](op_score above)
    list> {find}[citation](acft=Citation M2) or [phenom](acft=Phenom 300 or)
    offer> {reject}not that one

    open> {find}The airport's shut to us from [13:00](etd below) until [15:30](etd above) for the air show, so take-off either side of that
    list> {find}Without dropping below [400 kg](hold_kg at_least) of baggage
    nomatch> {find}Never mind the [baggage](hold_kg forget)
    list> {find}I'd not want it any older than [2014](yom at_least), mind
    offer> {human}Can a broker ring me?

    open> {find}isn't there anything after [March 1st](flt_date above) with room for [ten](max_pax fits)?
    list> {find}I'm not saying it has to be new, just more recent than [2008](yom above)
    list> {find}never [heavy](cat not), the strip fees kill us
    offer> {ask}[pets ok](pets request)?

    open> {find}Landing [18:00](eta at_least) or after. [Sunday](flt_date) or [Monday](flt_date or). [€10k](quote at_most) ceiling.
    list> {find}No operators at [6](op_score above) or below.
    list> {find}Roughly [8](max_pax around) seats.
    list> {recap}Read that back.

    open> {cancel_mine}Release our hold on the Geneva flight, the trip's off

    open> {find}we've got [350 kg](hold_kg fits) of camera kit, no dogs or anything, so [pets](pets dontcare) irrelevant, and need to touch down earlier than [11](eta below)
    list> {find}shoot doesnt wrap til the 21st so after [the 21st](flt_date above)
    list> {find}production would never approve anything that came in over [16,500](quote at_most)
    offer> {find}one with a [bigger hold](hold_kg more)
    offer> {unsure}need to run it past the producer

    open> {find}not [friday](flt_date not), not before [9](etd at_least), not [nice](to_apt not)
    list> {find}seats above [7](max_pax above) but under [13](max_pax below)
    offer> {repeat}say again?

    open> {find}The chalet isn't ours before [14 February](flt_date at_least), so don't offer earlier dates
    list> {find}[Six adults and a nanny](max_pax fits), plus [310 kg](hold_kg fits) of luggage
    list> {find}We'd be perfectly happy with [midsize](cat), or [large cabin](cat=heavy or)
    list> {find}Not one of those [small jets](cat=light jet not), and younger than a [2016](yom above) build

    open> {find}crew rest means we cant lift before [0615](etd at_least)
    list> {find}on the ground after [0900](eta above) and before [1100](eta below)
    list> {find}audit score strictly greater than [8](op_score above)
    list> {find}[3rd](flt_date) or [4th](flt_date or), not the [5th](flt_date not)

    open> {find}Either something below [€3,500](quote below) that I pay for myself or above [€20,000](quote above) that the firm does
    list> {find}I see no reason not to bring [the labrador](pets)
    list> {find}At no point should the score dip under [7.5](op_score at_least)
    list> {find}No [June](flt_date not), no [July](flt_date not)

    open> {find}polo team, [12](max_pax fits), saddles and kit are [half a tonne](hold_kg fits)
    list> {find}match wont be done by 5 so later than [7pm](etd above)
    list> {find}sponsor says dont come back with anything less than a [2020](yom at_least)
    nomatch> {find}try [2017](yom at_least) and up

    open> {find}I wouldn't call myself picky but I do want in excess of [nine seats](max_pax above)
    list> {find}Steer clear of landings from [22:00](eta below) to [23:30](eta above)
    list> {find}[Portugal](to_apt=Faro), alternatively the [Balearics](to_apt=Ibiza or)
    list> {find}Let's not exceed [nineteen thousand](quote at_most)
    list> {find}Anything after [the bank holiday](flt_date above)

tall_ship_trust:
  tables:
    voyages:
      noun: voyage
      columns:
        ship: [Morning Star, Eliza Grey, Zeehond, Petrel, Lady Avalon, Stormcock, Maren, Good Intent]
        waters: [Hebrides, Brittany, Canaries, Baltic, Azores, Norway]
        rig: [barque, schooner, brig, ketch]
        sails_on: date
        home_on: date
        muster: time
        nts: 2..35 {} nights
        berth_fee: 220..4800 £{}
        berths_free: 1..24
        built: 1895..2018
        crew_rtg: 3..5
        aloft: yes/no
  forms:
    sign_on:
      about: sign on for a voyage
      slots: {ship: voyages, hands: integer, oilskins: yes/no, name: name, email: email}
  meanings: |
    waters=Hebrides: Western Isles; Skye and Mull; Scottish islands
    waters=Brittany: France; Breton coast; St Malo way
    waters=Canaries: Tenerife; Lanzarote; Gran Canaria
    waters=Baltic: Gotland; Swedish archipelago; Gulf of Finland
    waters=Azores: mid Atlantic; Horta; Portuguese islands
    waters=Norway: fjords; Lofoten; Bergen
    waters=?: Caribbean; Antarctica; Greek islands
    rig=barque: bark; three-masted square rigger; windjammer
    rig=schooner: topsail schooner; Bluenose type
    rig=brig: two-masted square rigger; snow
    rig=ketch: main and mizzen; Brixham trawler type
    rig=?: catamaran; junk; motor yacht
    sails_on: departure date; casts off
    home_on: return date; back in port
    muster: joining time; report aboard
    nts: length of trip; duration
    berth_fee: price; cost per person
    berths_free: bunks left; spaces
    built: launched; age of the ship
    crew_rtg: reviews; stars
    aloft: climbing the rigging; up the mast
  conversations: |
    open> {chat}I retired in April and my wife says I'm under her feet. {find}I'd like something longer than [a fortnight](nts above), not costing more than [£2,500](berth_fee at_most).
    list> {find}I've no head for heights so [no climbing the rigging](aloft not).
    list> {find}I mustn't be home any later than [20 September](home_on at_most).
    offer> {ask}When was she [launched](built request)?
    offer> {start:sign_on}Sign me on.
    ask:oilskins> {yes}I'd better, yes.
    ask:name> {fill}[Gordon Pellow](name)

    open> {find}[4 of us](berths_free fits), [fjords](waters=Norway) or [hebrides](waters or), after [june 20](sails_on above)
    list> {find}no shorter than [5 nights](nts at_least)
    list> {find}we're students so nothing over [700](berth_fee at_most)
    nomatch> {policy}are there bursaries

    open> {find}A proper old ship, nothing built after [1930](built at_most)
    list> {find}Can't resist a [barque](rig)
    list> {find}Rated higher than [4.5](crew_rtg above)
    offer> {find}My train doesn't get in until one, so joining can't be before [2pm](muster at_least)
    offer> {pick}She's the one.

    open> {find}not [july](sails_on not) or [august](sails_on not)
    list> {find}[7](nts at_least) to [10 nights](nts at_most)
    list> {find}anywhere but the [baltic](waters not)
    offer> {ask}[price](berth_fee request)

    open> {greet}Hi, {find}I run a scout troop and need bunks for [sixteen](berths_free fits), leaving no sooner than [July 22](sails_on at_least) and back before [August 30](home_on below).
    list> {find}They'd never forgive me if they couldn't [go up the mast](aloft).
    list> {find}Parents won't stretch past [£450](berth_fee at_most) each.
    offer> {policy}What's the minimum age?
    offer> {start:sign_on}Let's reserve [16](hands) places, [with waterproofs](oilskins).
    ask:email> {fill}[skip.4thtruro@example.org](email)
    confirm> {yes}All correct

    open> {find}either a taster under [4 nights](nts below) or go the whole hog, over [3 weeks](nts above)
    list> {find}dont mind [which rig](rig dontcare), above [4 stars](crew_rtg above)
    offer> {other}what else

    open> {find}I'm on call from [10 May](sails_on below) to [2 June](sails_on above), so departures outside those dates
    list> {find}I don't get seasick, so more than [12 nights](nts above) is what I'm after
    list> {find}Not the [Stormcock](ship not), done her twice
    list> {compare}[Maren](ship) or [Petrel](ship), which is [older](built lowest)?

    open> {find}For my qualifying miles the trip can't be less than [14 nights](nts at_least)
    list> {find}[brig](rig) or [barque](rig or), no [ketches](rig=ketch not)
    list> {find}and back by [1st Nov](home_on at_most) for the exam
    offer> {ask}do you get to [work aloft](aloft request)
    offer> {thank}cheers

    open> {chat}We're flying in from Boston and won't be at our best. {find}Boarding after [3 PM](muster above), space for [two](berths_free fits), around [$1,500](berth_fee around) apiece.
    ask:waters> {find}We wouldn't mind seeing the [Azores](waters)
    offer> {find}We'd prefer not to be on a ship that's any older than [1980](built at_least)
    offer> {ask}Are there [private cabins](@text request)?

    open> {mine}have you had my medical form? booking [TS7718](@reference)

    open> {find}winter sun, [tenerife](waters=Canaries) way, not over [christmas](sails_on not)
    list> {find}boss wont give me more than [9 nights](nts at_most)
    list> {find}cant start till [jan 6](sails_on at_least)
    offer> {find}bit [cheaper](berth_fee less)
    offer> {unsure}hmm not sure

    open> {find}Please leave out any ship with reviews below [4.3](crew_rtg at_least).
    list> {find}And any with fewer than [six](berths_free at_least) berths still open.
    list> {find}Sailing in [April](sails_on), [May](sails_on or) or [October](sails_on or).
    list> {count}How many of those are over [£1,000](berth_fee above)?

    open> {find}The house is let until the 15th so I can't come back before [15 March](home_on at_least)
    list> {find}Over [20 nights](nts above), under [three thousand](berth_fee below)
    nomatch> {find}Forget the [cost](berth_fee forget), you only live once
    offer> {describe}What's she like?

    open> {find}muster before [10](muster below) or after [4](muster above), the ferry over doesnt run midday
    list> {find}[me, my partner and our two teens](berths_free fits)
    list> {find}not [france](waters=Brittany not), less than [a week](nts below)
    offer> {policy}do you cater for coeliacs

    open> {find}I don't want a replica. Built before [1940](built below).
    list> {find}But not earlier than [1900](built at_least), I'd like it to float.
    list> {find}There's nothing I'd love more than a [schooner](rig).
    offer> {similar}Another like her, sailing later than [mid June](sails_on above)?
    offer> {reject}No, I don't care for that one.

    open> {find}[10](nts at_least)+ nights, [4.5](crew_rtg at_least)+ stars, max [1800](berth_fee at_most)
    list> {find}no [sunday](sails_on not) departures
    list> {find}home after [the 8th](home_on above)
    list> {pick}[first](@position)

    open> {chat}It's a present for my dad, he's 71 and won't admit it. {find}I don't think he should be at sea for longer than [six nights](nts at_most).
    list> {find}He won't hear of going anywhere except [the Western Isles](waters=Hebrides)
    list> {find}Not before his birthday, [9 May](sails_on at_least)
    offer> {ask}What time would he [report aboard](muster request)?
    propose> {no}Not yet, I need to ask my sister

    open> {find}Corporate group, headcount [20](berths_free fits), [two](nts) or [three nights](nts or)
    list> {find}Avoid [Mondays](sails_on not) and all of [March](sails_on not)
    list> {find}Vessel must be newer than [1990](built above) and not rated under [4](crew_rtg at_least)
    offer> {human}Who do I talk to about a whole-ship charter?

    open> {find}nothing in the [£1000](berth_fee below) to [£2000](berth_fee above) bracket, i either go cheap or blow the lot
    list> {find}without a start any earlier than [9am](muster at_least)
    list> {find}[longest](nts highest)
    offer> {why_this}how come that one

    open> {off}how do you tie a bowline

    open> {find}i havent sailed before, so under [5 nights](nts below) and over [4.6](crew_rtg above)
    list> {find}not gonna lie i really want to [climb the rigging](aloft)
    list> {find}about [400](berth_fee around)
    offer> {start:sign_on}yolo book me on, [just 1](hands)
    ask:oilskins> {no}got my own
    ask:name> {stop}actually wait cancel that

    open> {find}We can't get back between [the 12th](home_on below) and [the 16th](home_on above) as there's a rail strike
    list> {find}[Three](berths_free fits) adults
    list> {find}Neither the [Zeehond](ship not) nor the [Good Intent](ship not), thank you
    list> {find}It's hardly worth the drive for anything under [eight nights](nts at_least)
    offer> {ask}And it [returns when](home_on request)?

    open> {find}anything sailing after [next friday](sails_on above) with more than [10 bunks](berths_free above) empty
    list> {find}[eliza grey](ship) or [lady avalon](ship or) or [morning star](ship or)
    list> {find}joining no later than [noon](muster at_most)

    open> {find}I'd pay anything from [£800](berth_fee at_least) up, but the trip is not to run beyond [12 nights](nts at_most)
    list> {find}Never the [Canaries](waters not), I burn
    list> {find}No ships from [1960](built below) or later
    offer> {find}One with [better reviews](crew_rtg more)
    offer> {bye}I'll sleep on it. Goodnight

    open> {change_mine}can I swap my June voyage for the [Petrel](ship)

    open> {find}dont show me stuff leaving after [september](sails_on at_most), too rough
    list> {find}[lofoten](waters=Norway) or [gotland](waters=Baltic or), [5](berths_free fits) people, at least [a week](nts at_least)
    nomatch> {find}it doesnt need to be that [long](nts forget), but above [4.2](crew_rtg above) rated
    list> {ask}whats the [price range](berth_fee range)

    open> {find}Launched between [1905](built at_least) and [1925](built at_most), and not a [brig](rig not)
    list> {find}I can't be doing with dawn starts, later than [eleven](muster above)
    list> {find}Roughly [ten nights](nts around)
    offer> {find}[£1,900](berth_fee below) or more and I can't do it, I'm afraid
    offer> {thank}Most kind.

    open> {find}no less than [3](nts at_least) no more than [6 nights](nts at_most)
    list> {find}cabin space for [a couple](berths_free fits), [no mast climbing](aloft not), from [easter](sails_on at_least) on
    list> {find}my sister cant do [the 17th](sails_on not) and i cant do [the 24th](sails_on not)
    offer> {ask}how many [spaces](berths_free request) left on it

    open> {find}I can't get leave until [3 August](sails_on at_least) and I can't be away beyond [the 24th](home_on at_most)
    list> {find}More than [six nights](nts above) or it isn't a holiday
    list> {find}[Breton coast](waters=Brittany) or [Scottish islands](waters=Hebrides or)
    list> {find}Places for [three sisters](berths_free fits)

    open> {find}gap year! nothing shorter than [25 nights](nts at_least)
    list> {find}no way im missing out on [going up the mast](aloft)
    list> {find}nan is paying and said dont go over [3 grand](berth_fee at_most)
    list> {find}leaving after [results day](sails_on above)

    open> {find}Skip the ships built from [1950](built below) through [1985](built above), they've no character
    list> {find}Reviews north of [4.4](crew_rtg above)
    list> {find}I don't need hand-holding, but I do need at least [two](berths_free at_least) bunks
    list> {find}No [schooners](rig=schooner not) and no [Baltic](waters not)

    open> {find}stag do, [11](berths_free fits) blokes
    list> {find}[fri](sails_on) or [sat](sails_on or) start
    list> {find}nobody will be sober before [midday](muster at_least) so dont make it earlier
    list> {find}[300](berth_fee around) a head roughly, not over [3 nights](nts at_most)

    open> {find}Our flight home isn't until the 30th, so finishing later than [the 26th](home_on above)
    list> {find}We've never been disappointed by a [ketch](rig)
    list> {find}We'd feel safer on one launched since [2000](built at_least)
    list> {find}Don't include ones that fall short of [4 stars](crew_rtg at_least)

    open> {find}before [easter](sails_on below) or after [october half term](sails_on above), i cant stand crowds
    list> {find}above [15](berths_free above) spaces free
    list> {find}not [maren](ship not), over [8 nights](nts above)
    list> {find}it wont get past my wife at [£2000](berth_fee below) or over

    open> {find}Youth charity here. There'll be [nine](berths_free fits) including staff.
    list> {find}The award doesn't count anything under [four nights](nts at_least).
    list> {find}The minibus can't reach a port earlier than [10.30](muster at_least) or later than [3](muster at_most).
    list> {find}Not during [Ramadan](sails_on not), please.
    list> {find}[Barque](rig), [brig](rig or), either suits.

    open> {find}pricier than [1200](berth_fee above), the cheap ones are all hammocks
    list> {find}never been to the [azores](waters) so there
    list> {find}not home before [june 5](home_on at_least)
    list> {find}rating [4.8](crew_rtg at_least) or above
