# A city-break hotel group, a finder of party venues, and a minibus and van hire firm.
places_city_hotels:
  tables:
    hotels:
      noun: hotel
      columns:
        hotel: [The Meridian, Canal House, Opera, Little Linden, Grand Central, Atelier, The Consul, Nook, Bellevue, Metropole]
        city: [Paris, Amsterdam, Rome, Prague, Lisbon, Vienna, Dublin]
        style: [boutique, business, budget, historic, aparthotel]
        loc: [old town, station, waterfront, airport]
        facs: {several: [pool, gym, roof terrace, parking, laundry, meeting room, spa]}
        stars: 2..5 {} stars
        rate_eur: 59..480 €{}
        score: 6..10
        ctr_km: 0..18 {} km
        bfast_inc: yes/no
        pets: yes/no
        descr: text
  forms:
    room:
      about: book a room
      slots: {hotel: hotels, check_in: date, nights: integer, room: [single, double, twin, family], late_out: yes/no, name: name, email: email}
  meanings: |
    city=Paris: Eiffel Tower; the Louvre; French capital; Montmartre; Parisian; France
    city=Amsterdam: Holland; Dutch; Rijksmuseum; the Dam; Netherlands; Anne Frank House
    city=Rome: Colosseum; the Vatican; Italy; eternal city; Trevi fountain; Roma
    city=Prague: Czech; Charles Bridge; Praha; Bohemia; Wenceslas Square
    city=Lisbon: Portugal; Lisboa; Alfama; Belem; Portuguese capital
    city=Vienna: Austria; Wien; Schonbrunn; Viennese; the Prater
    city=Dublin: Ireland; Temple Bar; the Liffey; Irish capital; home of Guinness
    city=?: Berlin; Madrid; Budapest
    style=boutique: small and stylish; designer; chic; individual; trendy
    style=business: corporate; executive; for a work trip; conference type
    style=budget: no frills; basic; economy; bare bones; cheap and cheerful
    style=historic: period building; old world; heritage; centuries old; former palace
    style=aparthotel: with a kitchenette; serviced flat; self catering; cook in the room
    style=?: capsule; hostel; resort
    loc=old town: medieval quarter; cobbled streets; Altstadt; ancient lanes
    loc=station: by the trains; railway terminus; near the platforms; Hauptbahnhof
    loc=waterfront: on the river; harbourside; quayside; canal view
    loc=airport: near the terminal; by departures; for an early flight; close to the runway
    loc=?: suburbs; financial district
    facs=pool: swim; a dip; do lengths; swimming baths
    facs=gym: workout; fitness suite; weights; cross trainer
    facs=roof terrace: rooftop; sky bar; deck up top; sundeck
    facs=parking: garage; bringing the car; valet; car space
    facs=laundry: wash clothes; dry cleaning; washing machine; shirts done
    facs=meeting room: boardroom; conference space; somewhere to see clients; seminar room
    facs=spa: massage; wellness; steam room; treatments; pampering
    facs=?: casino; creche; tennis court
    stars: class; official grade; category; how luxurious
    rate_eur: nightly price; room cost; tariff; per night
    score: reviews; guest rating; feedback; what people think
    ctr_km: how central; distance to the middle; far from the sights; way out
    bfast_inc: morning meal included; brekkie thrown in; B&B rate; free breakfast
    pets: dog friendly; bring the cat; animals allowed; pooch
    city: destination; which capital; where it is
    style: sort of hotel; vibe; character
    loc: neighbourhood; part of town; position
    facs=?: library; bowling alley; hairdresser
    style=?: motel; guest house
    loc=?: ski slopes; stadium; exhibition centre
  conversations: |
    open> {chat}It's our silver wedding in June and I've waited 25 years for him to think of it. {find}I want to see the [Eiffel Tower](city=Paris)
    ask:style> {find}Somewhere [small and chic](style=boutique)
    offer> {ask}[What do the reviews say](score request)? Have the rooms [little iron balconies](@text request)?
    offer> {find}Let's go [swankier](stars more), he's paying
    offer> {start:room}Book it, [June 12th](check_in), [three](nights) nights
    ask:room> {fill}[One big bed](room=double), we still like each other
    ask:late_out> {yes}Ooh a lie-in, yes
    ask:name> {fill}[Denise Hartley](name)

    open> {find}6am flight out of [schiphol](city=Amsterdam) need a bed [by the terminal](loc=airport)
    offer> {ask}[shuttle at 4am](@text request)?
    offer> {find}[cheaper](rate_eur less), im there 5 hrs
    offer> {start:room}[tonite](check_in) [just me](room=single) [1](nights) nt
    ask:email> {fill}[rk@example.com](email)
    confirm> {yes}go

    open> {find}We are pilgrims from Philippines, we like to stay in city of [the Pope](city=Rome)
    ask:style> {find}We will be long so better [we can cook our rice](style=aparthotel)
    offer> {ask}Can we [wash our clothes](facs=laundry request) there? And [how far to the middle](ctr_km request)?
    offer> {similar}Like this one po, but [more near](ctr_km less)
    offer> {policy}Is there city tax to pay?
    propose> {yes}Yes please
    ask:room> {fill}For [parents with two kids](room=family)
    ask:name> {fill}[Maria Luz Dimaculangan](name)

    open> {find}stag in [praha](city=Prague), [no frills](style=budget), under [80](rate_eur below)
    list> {compare}[nook](hotel) or [little linden](hotel) whats [more central](ctr_km lowest)
    offer> {ask}[brekkie](bfast_inc request) in that? [24hr reception](@text request)?
    offer> {reject}nah they banned our gaz
    offer> {other}next pls
    offer> {pick}that'll do pig
    propose> {unsure}need to get money off everyone first

    open> {mine}Could you check whether [HT77031](@reference) has two beds or one? {chat}I'm sharing with my boss.
    done> {change_mine}Then please, for pity's sake, switch it to two
    done> {policy}Can the invoice go to the company?
    done> {thank}Phew. Thanks.

    open> {chat}I'm doing the whole thing by rail this year as I've given up flying, 5 countries in a fortnight, and my case has a wonky wheel. {find}In [Austria](city=Vienna) I want to [fall off the train into bed](loc=station).
    offer> {ask}Is it [soundproofed](@text request)?
    offer> {find}I can't abide those [corporate boxes](style=business not)
    offer> {find}Give me [a former palace](style=historic) with [somewhere to do my lengths](facs=pool)
    nomatch> {find}Oh all right, the [facilities](facs forget) can go
    offer> {describe}What's its story?
    offer> {similar}And its counterpart in [Portugal](city=Lisbon) for the week after?
    offer> {recap}What am I down as wanting?

    open> {find}[berlin](city=?) this wkend
    nomatch> {ask}which [cities](city options) then
    list> {find}[ireland](city=Dublin). bringing [the car](facs=parking) + [our pug](pets)
    list> {count}how many {ask}n [rough avg a night](rate_eur average)
    list> {find}reviews [8](score at_least)+
    offer> {ask}is there [a park nearby for walkies](@text request)
    offer> {why_this}whys that the best
    offer> {off}wat time's the holyhead ferry

    open> {start:room}Dear sirs, I would reserve at [The Consul](hotel) from [8 September](check_in)
    ask:nights> {ask}One question before, there is [room for receive my clients](facs=meeting room request)?
    offer> {resume}Good, we proceed
    ask:nights> {fill}[Four](nights). {chat}The fair finish on 11th.
    ask:late_out> {no}Not necessary
    ask:name> {fill}[Zoltan Feher](name), [z.feher@example.com](email)
    confirm> {fill}Correction: [five](nights), not [four](nights not)
    confirm> {yes}I confirm

    open> {cancel_mine}strikes on, cant get there, kill booking [HT10448](@reference)
    done> {policy}does non refundable rly mean non refundable
    done> {human}manager pls

    open> {greet}Hiya! {find}Me and the girls want [cocktails up top with a view](facs=roof terrace) and [facials](facs=spa)
    ask:city> {find}[Anywhere with a runway](@asked dontcare)
    list> {find}Not the [cobbled bit](loc=old town not), we'll be in heels
    list> {compare}Which gets [better feedback](score highest), [Bellevue](hotel) or [Atelier](hotel)?
    offer> {ask}Is it [near the nightlife](@text request)? And [what'll it rush us](rate_eur request)?
    offer> {reject}Blimey, no chance
    offer> {find}Think more [150](rate_eur around), [same city](city same)
    offer> {undo}Actually put it back how it was

    open> {find}is [hotel splendide](hotel=?) part of ur chain
    nomatch> {similar}closest thing to [metropole](hotel) but [on the river](loc=waterfront)
    offer> {ask}can i [lift weights](facs=gym request) there
    offer> {find}light sleeper, need [blackout curtains](@text)
    offer> {start:room}ok that, [mon](check_in), [2 singles](room=twin)
    ask:email> {why}y do u need email
    ask:email> {stop}nah forget it ill walk in

    open> {help}How I can use this chat?
    open> {find}Give me [three](@top) with [best opinions](score highest), [morning food included](bfast_inc)
    list> {ask}The [second](@position) is [in which country](city request)?
    offer> {compare}Make comparison with [Grand Central](hotel)
    list> {repeat}One more time please
    list> {restart}I begin from zero. {find}Hotel [good for woman travelling alone](@text), near [Van Gogh museum](city=Amsterdam).
    list> {list}All the options
    list> {bye}Enough for today, bye

    open> {chat}My daughter stayed at the Opera in 2022 and raved. {find}I'd like to be by the [Colosseum](city=Rome) or failing that [Charles Bridge](city=Prague or)
    list> {ask}What do [rooms cost at either extreme](rate_eur range)?
    list> {find}[Stars](stars dontcare) mean nothing to me so long as there's [a kettle in the room](@text)
    list> {compare}Is [Canal House](hotel) [further out](ctr_km highest) than [The Meridian](hotel)?
    offer> {start:room}I'll plump for that, [same dates](check_in same) as I gave earlier
    confirm> {no}No, hold your horses
    change> {fill}The surname's got an e, [Joan Browne](name)
    confirm> {yes}There we are {policy}what time's check-in?

    open> {find}[allergic to cats n dogs](pets not) so one that bans em
    offer> {ask}r the [pillows feather](@text request)
    offer> {find}want [better reviews](score more) than that
    offer> {ask}[wat bit of town](loc request) {chat}got lost for 2 hrs in lisbon once
    propose> {no}just pricing up
    done> {mine}have i still got a room for new yrs

    open> {chat}Dad turns 70 in May and he's never been further than Rhyl. {find}He wants a pint [where they brew Guinness](city=Dublin)
    offer> {ask}Is there [a lift to every floor](@text request)?
    offer> {find}He'll sulk unless [his morning fry is in the price](bfast_inc)
    offer> {reject}Too modern for him, leave that out
    offer> {ask}[How's this one graded](stars request)? {policy}And can I pay on arrival?
    offer> {pick}That's got his name on it
places_party_venues:
  tables:
    venues:
      noun: venue
      columns:
        venue: [Tithe Barn, The Vaults, Skyline, Orangery, Scout Hut, Pump House, Regatta, Assembly, The Snug, Foxglove Meadow]
        vtype: [barn, ballroom, cellar, rooftop, marquee, village hall, boat]
        county: [Surrey, Essex, Sussex, Berkshire, Oxfordshire]
        suits: {several: [wedding, birthday, wake, conference, christening, prom]}
        equip: {several: [dance floor, projector, stage, kitchen, piano, cloakroom]}
        cap: 20..400
        hire_fee: 80..6500 £{}
        curfew: time
        byob: yes/no
        whlchr: yes/no
        pitch: text
  forms:
    enquire:
      about: hold a date at a venue
      slots: {venue: venues, date: date, guests: integer, layout: [banquet, rows, standing], budget: money, name: name, phone: phone}
  meanings: |
    vtype=barn: rustic beams; farm building; hay bales; old granary; oak framed
    vtype=ballroom: chandeliers; grand hall; gilded salon; Bridgerton style; palatial room
    vtype=cellar: underground; basement; crypt; undercroft; below stairs
    vtype=rooftop: up high; top of a building; sky terrace; above the city
    vtype=marquee: big tent; under canvas; tipi; pavilion tent; gazebo
    vtype=village hall: community centre; parish rooms; church hall; memorial hall
    vtype=boat: on the water; afloat; barge; paddle steamer; yacht
    vtype=?: castle; nightclub; museum
    county=Surrey: Guildford; Woking; Epsom; Dorking; Farnham
    county=Essex: Chelmsford; Colchester; Southend; Brentwood; Basildon
    county=Sussex: Brighton; Chichester; Eastbourne; Lewes; Hastings
    county=Berkshire: Reading; Windsor; Berks; Newbury; Ascot; Slough
    county=Oxfordshire: Oxon; Banbury; Henley; Witney; Bicester
    county=?: Kent; Hampshire; Dorset
    suits=wedding: getting married; tying the knot; nuptials; big day; nikah; reception after the vows
    suits=birthday: turning forty; 21st; bday; sweet sixteen; 80th
    suits=wake: after the funeral; send-off; memorial tea; celebration of life
    suits=conference: seminar; AGM; corporate day; symposium; sales kickoff
    suits=christening: baptism; naming day; wetting the baby's head; dedication
    suits=prom: leavers' ball; year 11 dance; school formal; graduation dance
    suits=?: auction; film shoot; boxing match
    equip=dance floor: boogie; room for a ceilidh; disco space; first dance
    equip=projector: slides; PowerPoint; big screen; show a video; beamer
    equip=stage: platform for the band; podium; dais; raised area
    equip=kitchen: ovens; cook on site; warm the food; prep area
    equip=piano: baby grand; keys; ivories; upright
    equip=cloakroom: coat check; hang jackets; leave bags
    equip=?: bouncy castle; photo booth; smoke machine
    cap: headcount; how many it holds; numbers; size
    hire_fee: price; rental; cost for the day; charge
    curfew: finish time; chucking out; music off; how late
    byob: own booze; bring our wine; no corkage; supply the drink
    whlchr: step free; accessible; ramps; disabled access
    county: area; whereabouts; location
    vtype: sort of space; style of building; kind of room
    suits: occasion; type of do; what it is good for; events
    equip: facilities; what is provided; kit; fittings
  conversations: |
    open> {find}we're [tying the knot](suits=wedding)!!! 💍 want [beams and hay bales](vtype=barn), about [120](cap fits) coming
    ask:county> {find}both families r round [chelmsford](county=Essex)
    offer> {ask}can we have [sparklers](@text request) n [when do they kick us out](curfew request)
    offer> {find}ew no [later](curfew more)
    offer> {start:enquire}omg hold [aug 23](date) for us
    ask:layout> {fill}[sit down meal on round tables](layout=banquet)
    ask:budget> {fill}dad says [5k](budget)
    ask:name> {fill}[amber stone](name) {chat}soon to be amber kowalski

    open> {chat}I lost my husband on the 2nd. {find}I need a room for people to come back to [after the crematorium](suits=wake), near [Woking](county=Surrey).
    offer> {ask}A lot of his friends are [on frames and in chairs](whlchr request). Would they get in?
    offer> {find}It sounds rather big. Something [more intimate](cap less).
    offer> {ask}Could we [show some photographs on a screen](equip=projector request)?
    propose> {yes}Yes, I think so. {fill}[Thursday week](date), perhaps [forty](guests).
    ask:phone> {fill}[01632 960845](phone)
    confirm> {yes}That's correct. {thank}You've been kind.

    open> {find}Hello, for [baptism of my daughter](suits=christening) we need place where aunties [can heat the food](equip=kitchen)
    ask:cap> {find}In our culture everybody comes, [200 person](cap fits)
    offer> {ask}We are allowed [bring own drinks](byob request)? And [play drums](@text request)?
    offer> {similar}Same like this but close to [Slough](county=Berkshire)
    offer> {policy}Deposit is how much percent?
    offer> {start:enquire}Keep it for [Mr Tesfaye Bekele](name)
    ask:layout> {repeat}I don't catch, ask again
    ask:layout> {fill}[No chairs, people walk around](layout=standing)

    open> {find}[turning 30](suits=birthday) n want somewhere [high up w city views](vtype=rooftop)
    offer> {ask}[£?](hire_fee request)
    offer> {reject}hahaha no
    offer> {find}ok realistic. [church hall type thing](vtype=village hall), [300](hire_fee at_most) max, [room to boogie](equip=dance floor)
    list> {compare}[scout hut](venue) or [pump house](venue) which [goes on latest](curfew highest)
    offer> {ask}does it [look grim inside](@text request)
    offer> {pick}fairy lights will fix it, thats the 1

    open> {change_mine}Numbers have crept up to 95 on [VN338](@reference), could you amend?
    done> {mine}And when does our hold run out?
    done> {policy}Do we need our own insurance? {off}Also, can you write a best man's speech?

    open> {chat}Muggins here has been landed with organising it again because I did it in 2023 and nobody else put their hand up. {find}It's our [AGM and sales day](suits=conference), [Henley](county=Oxfordshire) or [Reading](county=Berkshire or) way.
    list> {find}The MD wants [a raised bit to speak from](equip=stage) and [plenty of daylight](@text)
    list> {find}So obviously not [below ground](vtype=cellar not)
    list> {compare}Give me the pros and cons of [Assembly](venue) and [Orangery](venue)
    offer> {ask}Is it [walkable from a station](@text request)?
    offer> {start:enquire}Provisionally [14 November](date), [80](guests) delegates, [chairs facing the front](layout=rows)
    ask:budget> {why}Does telling you put the price up?
    ask:budget> {fill}[£2,000](budget) all in

    open> {find}any [castles](vtype=?)
    nomatch> {ask}wot [sorts of space](vtype options) u got
    list> {find}[chandeliers n that](vtype=ballroom), its for [yr 11 leavers](suits=prom)
    offer> {ask}somewhere to [dump coats](equip=cloakroom request)? can a [limo pull up outside](@text request)
    offer> {why_this}y this 1
    offer> {other}show another
    offer> {unsure}gotta ask miss

    open> {cancel_mine}The wedding's off. Please release the date and don't ask.
    done> {policy}Is any of the money recoverable?
    done> {bye}Right. Goodbye.

    open> {find}We imagine party [floating on river](vtype=boat), with [instrument for my uncle play Chopin](equip=piano)
    nomatch> {find}OK without [equipment](equip forget)
    offer> {ask}[How many guest can enter](cap request)?
    offer> {find}Need [bigger](cap more), but [price the same](hire_fee same)
    offer> {reject}No, I not like it
    offer> {restart}Delete all. {find}[Big white tent](vtype=marquee) near [Brighton](county=Sussex).
    offer> {describe}More informations please
    propose> {no}First I ask my fiance

    open> {start:enquire}is [the snug](venue) free on [nye](date), if so bagsy
    ask:guests> {ask}wait [where is it](county request) exactly
    offer> {resume}cool keep going
    ask:guests> {fill}[25](guests) give or take
    ask:name> {fill}[femi adebayo](name) [07700 900712](phone)
    confirm> {no}nope
    change> {fill}[35](guests) not [25](guests not), fat thumbs
    confirm> {yes}yep yep

    open> {greet}Hello love. {help}Talk me through what you do.
    open> {find}Our Stan [makes his own beer and wants to bring it](byob), and we'd like [a garden for the kiddies](@text)
    ask:county> {find}I don't mind what [sort of building](vtype dontcare)
    list> {count}How many's that come to? {ask}What do they [charge as a rule](hire_fee average)?
    list> {find}Just the [two](@top) [most reasonable](hire_fee lowest)
    list> {compare}Does the [first](@position) [hold more](cap highest) than the [other](@position)?
    offer> {recap}Read back what I've said, I've lost my thread
    offer> {human}I think I need a real person, love

    open> {find}went to a do at [Larch Lodge](venue=?), can i hire it
    nomatch> {similar}somethin w the feel of [tithe barn](venue) but [less spenny](hire_fee less)
    offer> {ask}can ppl [stay over](@text request)
    offer> {find}music til [1am](curfew at_least) minimum, [no neighbours to moan](@text)
    nomatch> {undo}ok take that off
    offer> {start:enquire}pencil it in
    ask:date> {stop}acc no we havnt got a date yet, leave it

    open> {chat}Our son had his 18th in Essex and we're still paying for the carpet. {find}This is a sedate [seventieth](suits=birthday) for [sixty](cap fits).
    list> {ask}What's your [dearest and cheapest](hire_fee range)?
    list> {find}Mother's [in a wheelchair](whlchr), and no [tents](vtype=marquee not) in February
    list> {list}Let me have the full set
    list> {ask}Is [Regatta](venue) [well heated](@text request), and [what occasions is it meant for](suits request)?
    offer> {compare}Would that or [The Vaults](venue) [come in lower](hire_fee lowest)?
    offer> {similar}One more in that style, round [Guildford](county=Surrey)

    open> {find}need a spot for our [nikah](suits=wedding) w [separate rooms for men n women](@text)
    ask:vtype> {find}[open to anything](@asked dontcare)
    offer> {ask}can our caterer [use the ovens](equip=kitchen request) {policy}n r viewings free
    offer> {start:enquire}hold it pls, [same number](phone same) u already have
    ask:date> {fill}[6 april](date) {chat}eid is the week before
    done> {mine}can u resend the confirmation

    open> {find}For choir party we search room with [good acoustic](@text) near [Banbury](county=Oxfordshire)
    offer> {ask}There is [keys for our accompanist](equip=piano request)? {chat}Her own weighs 30 kilo
    offer> {find}We are only amateurs, [more modest price](hire_fee less) please
    offer> {ask}[Until what hour](curfew request) we can sing?
    offer> {reject}So early, no, forget this place
    offer> {bye}I write again tomorrow
places_minibus_hire:
  tables:
    fleet:
      noun: vehicle
      columns:
        vehicle: [Workhorse, Shuttle 17, Nipper, Big Bertha, Crewmate, Voyager, Polar, Tipsy, Club Class, Atlas]
        body: [minibus, people carrier, panel van, luton, pickup, chiller]
        gbox: [manual, automatic]
        fuel: [diesel, petrol, electric]
        depot: [Leeds, Glasgow, Cardiff, Belfast, London]
        fitted: {several: [tow bar, tail lift, sat nav, roof rack, reversing camera, wheelchair ramp, air con]}
        seats: 2..17
        load_kg: 300..1500 {} kg
        day_gbp: 35..165 £{}
        min_age: 21..30
        eu_ok: yes/no
        notes: text
  forms:
    rent:
      about: rent a vehicle
      slots: {vehicle: fleet, from: date, collect_at: time, days: integer, waiver: yes/no, driver: name, mobile: phone}
  meanings: |
    body=minibus: small coach; team bus; school bus; mini coach; bus for the club
    body=people carrier: MPV; seven seater; Galaxy; minivan; big family car
    body=panel van: Transit; white van; Sprinter; tradesman's van; Vivaro
    body=luton: box van; removal van; box truck; house move lorry
    body=pickup: Hilux; open back; ute; flatbed; Ranger
    body=chiller: refrigerated; fridge van; reefer; cold storage; temperature controlled
    body=?: horsebox; limousine; HGV
    gbox=manual: stick shift; with a clutch; gearstick; three pedals; change gear myself
    gbox=automatic: auto; no clutch; two pedals; self shifting; DSG
    fuel=diesel: derv; TDI; black pump; oil burner
    fuel=petrol: unleaded; gasoline; gas; green pump; benzine
    fuel=electric: EV; battery; plug-in; zero emissions; rechargeable
    fuel=?: hydrogen; LPG
    depot=Leeds: Yorkshire; Bradford; Headingley; Wakefield; West Yorks
    depot=Glasgow: Scotland; Paisley; Clydeside; Govan; Lanarkshire
    depot=Cardiff: Wales; Caerdydd; Newport; the Valleys; Penarth
    depot=Belfast: Northern Ireland; Ulster; Lisburn; Antrim; NI
    depot=London: Croydon; Hackney; inside the M25; the Smoke; Wembley
    depot=?: Norwich; Plymouth; Dublin
    fitted=tow bar: hitch; pull a trailer; towing; tow ball; hook up a caravan
    fitted=tail lift: hydraulic platform; powered loader; lift at the back; tailgate hoist
    fitted=sat nav: GPS; navigation; maps built in; TomTom
    fitted=roof rack: bars on top; carry ladders; kayaks on the roof; top rails
    fitted=reversing camera: backup cam; rear view screen; help backing up; parking camera
    fitted=wheelchair ramp: accessible; roll in; WAV; disabled boarding
    fitted=air con: AC; cooling for the cab; climate control; cold air
    fitted=?: winch; dashcam; child seat
    seats: passengers; how many it carries; places; bums on seats
    load_kg: payload; weight it takes; carrying capacity; max load
    day_gbp: daily rate; price; hire cost; per day
    min_age: how old to drive; age limit; young drivers; youngest allowed
    eu_ok: take abroad; drive to France; continental cover; over the Channel; Europe
    gbox: transmission; gears; gearbox
    depot: branch; where to collect; pickup point
    fuel: what it runs on; fill up with; engine type
    fitted: extras; equipment; gadgets; options
    body: shape; vehicle class; sort of van; style
  conversations: |
    open> {chat}Our ladies' darts team have only gone and reached the final in Blackpool. {find}There's [fourteen](seats fits) of us setting off from [Bradford](depot=Leeds)
    offer> {ask}Can I drive it [on an ordinary licence](@text request)?
    offer> {find}I've [never used a clutch](gbox=automatic), is that a problem
    offer> {ask}Is there [room for all our cases](@text request), and [what's it come to a day](day_gbp request)?
    offer> {start:rent}We'll have it [Friday](from) for [three](days) days
    ask:waiver> {yes}With my parking? Definitely
    ask:driver> {fill}[Sue Ollerenshaw](driver)
    confirm> {yes}One hundred and eighty! Yes

    open> {find}moving flat need a [big box van](body=luton) in [hackney](depot=London)
    offer> {ask}has it got the [platform thing that goes up n down](fitted=tail lift request)
    offer> {ask}will a [king size mattress fit](@text request) {policy}n who pays congestion charge
    offer> {find}anythin [a few quid less](day_gbp less)
    offer> {start:rent}[sat](from) [8am](collect_at) [1](days) day
    ask:waiver> {no}ill risk it
    ask:mobile> {fill}[07700 900964](mobile)

    open> {find}Hi, my family visits from India, I need [big car with three rows](body=people carrier) for tour of [Scotland](depot=Glasgow)
    ask:gbox> {find}[Both are fine for me](@asked dontcare)
    offer> {ask}It is having [GPS](fitted=sat nav request)? And [low step for elderly](@text request)?
    offer> {similar}Kindly show same type with [more seating](seats more)
    offer> {policy}Indian licence is accepted?
    propose> {yes}Please do the needful
    ask:from> {fill}From [2nd August](from), [ten](days) days, driver [Venkatesh Iyer](driver)
    confirm> {fill}Make it [twelve](days), {chat}they have extended the ticket

    open> {find}got [900kg](load_kg fits) of oysters to get to a show, [has to stay cold](body=chiller)
    offer> {ask}can it [go over to france](eu_ok request)
    offer> {ask}can u [plug it in overnight](@text request)
    offer> {reject}useless to me then
    list> {compare}[polar](vehicle) n [atlas](vehicle) which [takes more weight](load_kg highest)
    offer> {pick}thats me

    open> {mine}wat time do i have to get it back, [MB4417](@reference)
    done> {change_mine}not gonna make that, extend til monday
    done> {policy}do i fill the tank
    done> {thank}sound {bye}bye

    open> {chat}I run a lunch club for the over 75s and our usual driver has gone to live in Portugal, so it's fallen to me, and I'm frankly terrified. {find}Two of ours [stay in their chairs to travel](fitted=wheelchair ramp).
    ask:depot> {find}We're up [the Rhondda](depot=Cardiff)
    offer> {find}I'd want [a screen for going backwards](fitted=reversing camera) and something [not too wide for lanes](@text)
    list> {compare}What separates [Shuttle 17](vehicle) from [Voyager](vehicle)?
    offer> {ask}[What do I put in it at the pumps](fuel request)?
    offer> {describe}Tell me everything, slowly
    offer> {policy}Is there a charity discount?
    propose> {unsure}I must put it to the committee

    open> {find}u hire [horseboxes](body=?)
    nomatch> {find}ok anythin that can [pull a trailer](fitted=tow bar), [hilux type](body=pickup)
    offer> {ask}is it [ok on a muddy field](@text request)
    offer> {ask}[how old dyou have to be](min_age request) {chat}my sisters 22 n might drive
    offer> {find}one w a [lower age limit](min_age less)
    offer> {why_this}y that
    offer> {other}any others
    offer> {undo}back 1

    open> {start:rent}I should like to reserve [Crewmate](vehicle) for [the 17th](from)
    ask:collect_at> {policy}How early do you open?
    ask:collect_at> {fill}[Half seven](collect_at) then
    ask:waiver> {ask}Sidetrack: has it [a gearstick](gbox=manual request)?
    offer> {resume}Splendid, on we go
    ask:driver> {fill}My son-in-law, [Piotr Zielinski](driver)
    confirm> {no}One slip. {fill}It's [the 18th](from), not [the 17th](from not).
    confirm> {yes}Quite right

    open> {cancel_mine}gigs been pulled so we dont need the van, [MB9052](@reference)
    done> {off}know any venues in leeds wanting a ska band
    done> {human}can i speak to whoever does refunds

    open> {find}For deliveries in centre I need [Transit or similar](body=panel van) that [runs on battery](fuel=electric)
    offer> {ask}[How many miles with one charge](@text request)?
    offer> {find}Is too little. OK no [battery](fuel=electric not), and must [carry more heavy](load_kg more)
    offer> {similar}This one is good, but you have in [Northern Ireland](depot=Belfast)?
    nomatch> {find}Forget the [branch](depot forget), I will travel
    offer> {recap}Tell me what I selected until now
    offer> {start:rent}I take it from [Monday](from)
    ask:mobile> {why}You will send advertising to this?

    open> {greet}alright {ask}where r ur [branches](depot options) {count}n how many [team buses](body=minibus) u got
    list> {find}uni surf club, need [bars on top for boards](fitted=roof rack), going [to spain](eu_ok)
    list> {find}no more than [110](day_gbp at_most) a day, [comfy on long drives](@text)
    list> {compare}[club class](vehicle) or [big bertha](vehicle), [most seats](seats highest)?
    offer> {ask}got [AC](fitted=air con request)? {chat}was 41 degrees last yr
    offer> {reject}we'd die, not that
    offer> {repeat}say again

    open> {help}Never hired before, where do I begin?
    open> {find}Only a few trips to the tip, so your [most economical](day_gbp lowest), and [easy to hose out](@text)
    offer> {ask}[Where would I fetch it from](depot request)?
    offer> {find}[That same branch](depot same), but one that takes [unleaded](fuel=petrol) or [derv](fuel=diesel or)
    list> {ask}What's a [middling sort of price](day_gbp average)?
    list> {start:rent}The [top](@position) one then, [tomorrow](from)
    ask:days> {stop}Oh, next door's just offered me his. Abandon ship.

    open> {find}is [the beast](vehicle=?) available had it last summer
    nomatch> {similar}nearest to [workhorse](vehicle) but [self shifting](gbox=automatic)
    offer> {ask}is it [under 2m tall](@text request) for the multistorey
    offer> {restart}change of plan wipe it {find}[3](@top) [biggest payloads](load_kg highest)
    list> {ask}[how many can they seat between em](seats total)
    list> {list}full list pls
    propose> {no}not rn

    open> {chat}We spent 300 on taxis at the last family do. {find}This time I'm driving all [eight](seats fits), from [Paisley](depot=Glasgow)
    list> {find}[Fuel](fuel dontcare) is neither here nor there but I'd like [sliding doors both sides](@text)
    list> {compare}Is [Nipper](vehicle) any [cheaper](day_gbp lowest) than [Tipsy](vehicle)?
    offer> {start:rent}Sort that out for me, [same driver](driver same) as my last hire
    ask:days> {fill}Och, just the [two](days)
    confirm> {yes}Aye
    done> {mine}Has my deposit from October come back yet?

    open> {find}shifting [half a tonne](load_kg fits) of slabs, want [an open back](body=pickup)
    offer> {ask}come with [ratchet straps](@text request)? {chat}lost a wardrobe on the a64 once
    offer> {ask}[stick or auto](gbox request)
    offer> {find}prefer [three pedals](gbox=manual) tbh
    offer> {policy}any mileage cap
    offer> {pick}ye that ones fine
