# A council's parking permits and car parks, a county's recycling centres, and a licensing office.
council_parking:
  tables:
    permits:
      noun: permit
      columns:
        name: [Resident Annual, Second Car, Visitor Book, Carer Pass, Trade Day, Shopkeeper, Early Bird, Night and Weekend, Season Ticket]
        holder: [resident, visitor, carer, tradesperson, business, commuter]
        district: [Old Town, Seafront, Hospital, University, Station]
        vehicle: {several: [car, van, motorcycle, campervan]}
        fee: 0..900 £{}
        valid_days: 1..365 {} days
        wait_wks: 0..26 {} weeks
        transferable: yes/no
        conditions: text
    car_parks:
      noun: car park
      columns:
        name: [Cattle Market, The Maltings, Harbour, Priory Lane, Gasworks, Library, West Cliff, Corn Exchange]
        district: [Old Town, Seafront, Hospital, University, Station]
        layout: [multi-storey, open air, underground]
        facs: {several: [EV charging, toilets, CCTV, lift, disabled bays]}
        per_hr: 0.5..4 £{}
        bays: 20..800
        ht_lim_m: 1.8..4 {} m
        locks_at: time
        takes_cash: yes/no
        notes: text
  forms:
    apply:
      about: apply for a parking permit
      slots: {permit: permits, reg: code, address: text, start: date, applicant: name, email: email}
    challenge:
      about: challenge a parking ticket
      slots: {pcn: code, issued: date, grounds: [had a permit, machine broken, unclear signs, medical emergency], applicant: name, photos: yes/no}
  meanings: |
    holder=resident: householder; I live on the street; local occupant
    holder=visitor: guests; people coming to stay
    holder=carer: home help; district nurse; support worker
    holder=tradesperson: plumber; builder; contractor
    holder=business: shop owner; firm; local employer
    holder=commuter: drive in for work; daily traveller
    holder=?: diplomat; landlord; councillor
    district=Old Town: historic quarter; the cobbled bit
    district=Seafront: by the beach; promenade; near the pier
    district=Hospital: the infirmary; A and E; outpatients
    district=University: campus; student halls
    district=Station: by the trains; railway
    district=?: airport; retail park; stadium
    vehicle=car: hatchback; saloon; Golf
    vehicle=van: Transit; Luton; Berlingo
    vehicle=motorcycle: motorbike; Vespa; Harley
    vehicle=campervan: motorhome; RV; Dormobile
    vehicle=?: coach; lorry; trailer
    fee: permit price; charge
    valid_days: how long it lasts; validity
    wait_wks: waiting list; queue
    transferable: swap between vehicles; any registration
    layout=multi-storey: several levels; parking tower
    layout=open air: surface; outdoors; uncovered
    layout=underground: basement; below street level
    layout=?: valet; park and ride
    facs=EV charging: plug in; Tesla charger
    facs=toilets: loos; WC; conveniences
    facs=CCTV: security cameras; surveillance
    facs=lift: elevator
    facs=disabled bays: Blue Badge spaces; accessible parking
    facs=?: car wash; showers
    per_hr: hourly rate; tariff
    bays: spaces; capacity
    ht_lim_m: headroom; height barrier
    locks_at: closing time; gates shut
    takes_cash: coins; loose change
  conversations: |
    open> {chat}Some men came and painted lines down our road on Tuesday and now there's a sign, and I've been parking outside my own front door for 31 years without asking anybody. {find:permits}[I live here](holder=resident), in [the cobbled part](district=Old Town), so what do I need?
    offer> {ask:permits}[What do I have to pay](fee request)? {ask}And does it [guarantee me a space](@text request)?
    offer> {policy}Does anybody get it free, pensioners for instance?
    offer> {start:apply}Well, I haven't much choice, have I. Let's do it.
    ask:reg> {fill}[KX14 ZZP](reg)
    ask:address> {fill}[6 Tanner's Row](address)
    ask:start> {fill}Whenever the wardens begin, I think it's [the 1st](start).
    ask:applicant> {fill}[Reginald Amis](applicant)
    ask:email> {fill}My wife's is [p.amis@example.com](email).
    confirm> {yes}Yes, under protest.

    open> {find:car_parks}I've an appointment at [outpatients](district=Hospital) and I can't do those apps, so it has to [take coins](takes_cash).
    offer> {ask:car_parks}Are there [Blue Badge spaces](facs=disabled bays request)?
    offer> {ask:car_parks}[How much is it an hour](per_hr request)?
    offer> {find:car_parks}They always keep you waiting. Anywhere [less dear](per_hr less)?
    offer> {thank}That's a help, thanks.

    open> {start:challenge}I've been given a ticket and it isn't fair, [the meter wouldn't take my money](grounds=machine broken).
    ask:pcn> {fill}It says [WB40177265](pcn) on the yellow bag.
    ask:issued> {fill}[Saturday](issued), {chat}at 11.52, I'd only been gone eight minutes.
    ask:applicant> {fill}[Denise Okafor](applicant)
    ask:photos> {yes}I took one of the blank screen, yes.
    confirm> {policy}If I lose, will I have missed the half price?
    confirm> {yes}Then send it.

    open> {find:permits}im a [sparky](holder=tradesperson) doing a rewire, got a [transit](vehicle=van)
    ask:district> {find:permits}down [by the pier](district=Seafront)
    offer> {ask:permits}[how long dose it last](valid_days request)
    offer> {find:permits}need [longer](valid_days more) its a 3 week job
    offer> {ask:permits}can i [swap it to my mates van](transferable request)
    propose> {yes}ye sound

    open> {off}My bin wasn't emptied this morning.

    open> {chat}Mum has ladies coming in three times a day now and one of them got a ticket while she was helping her in the shower, which I think is disgraceful. {find:permits}Is there something for [home helps](holder=carer) that [any of their cars can use](transferable)?
    offer> {ask:permits}Do we [need a letter from the GP](@text request)?
    offer> {ask:permits}Is there [a queue for them](wait_wks request)?
    offer> {start:apply}Please get one for [22 Linden Grove](address), starting [tomorrow](start).
    ask:reg> {why}Why do you want a number plate when it's different cars?
    ask:reg> {fill}Use mine, then, [LD68 ZZA](reg).
    ask:applicant> {fill}[Sunita Rao](applicant)

    open> {find:car_parks}Where will a motorhome go that's [2.9 metres](ht_lim_m fits) tall?
    list> {find:car_parks}Preferably with [loos](facs=toilets).
    list> {compare:car_parks}Which is [bigger](bays highest), [Harbour](name) or [West Cliff](name)?
    offer> {ask:car_parks}Are we [allowed to sleep there](@text request)?
    offer> {other:car_parks}Then where else?

    open> {mine}I applied a month ago and I've nothing to put in my windscreen. Have I got a permit or not?
    open> {policy}Oh, are they all electronic now? How does the warden know?

    open> {find:car_parks}I finish late and I'm on my own, so I don't want anywhere [down in a basement](layout=underground not), and I'd like [security cameras](facs=CCTV).
    offer> {ask:car_parks}Is it [well lit](@text request)? {ask}[When do they shut the gates](locks_at request)?
    offer> {find:car_parks}That's too early, I need [later](locks_at more).
    offer> {why_this}And why that one?
    offer> {find:permits}Is there a permit for someone who [drives in to work every day](holder=commuter)?
    offer> {recap}What have you got me down as wanting?

    open> {change_mine}I've changed my car, so the permit needs to go on [YR23 ZZM](reg) instead of [YR11 ZZC](reg not).
    confirm> {yes}That's the new one, yes.

    open> {help}I'm not sure whether I want a permit or a car park. Can you guide me?
    open> {find:permits}My [son and his family come to stay](holder=visitor) a few times a year.
    offer> {describe:permits}How does that one work?
    offer> {ask:permits}Do the [unused ones expire](@text request)?
    offer> {repeat}I'm sorry, once more?

    open> {find:car_parks}is there one at the [airport](district=?)
    nomatch> {ask:car_parks}what [areas](district options) then
    open> {find:car_parks}[by the trains](district=Station), need to [plug the leaf in](facs=EV charging)
    offer> {ask:car_parks}dose it [fill up early](@text request)
    offer> {find:car_parks}one with [more spaces](bays more) then

    open> {cancel_mine}I've given up driving on the optician's advice, so I shan't need my permit any longer.
    done> {policy}Is there a refund on the part I haven't used?

    open> {count:permits}How many permits cover a [motorbike](vehicle=motorcycle)? {count:car_parks}And how many car parks are [outdoors](layout=open air)?
    list> {list:car_parks}Could you name them all?
    list> {ask:car_parks}What's the [usual hourly charge](per_hr average)?
    list> {ask:car_parks}And [how many spaces in all](bays total)?

    open> {human}I've had a letter from a bailiff about a ticket I never saw. I have to speak to someone.

    open> {find:permits}I [run the florist's](holder=business) near [the campus](district=University) and I'm forever running out to move the car, and last week I left a bride standing in the shop, so I'd pay up to [£400](fee at_most).
    offer> {find:permits}Is there one with [less of a wait](wait_wks less)?
    offer> {ask:permits}[What can I drive](vehicle request) on it?
    offer> {pick:permits}[Shopkeeper](name) it is.
    propose> {unsure}Let me just see to this customer.
    propose> {yes}Back now. Yes, {fill}the van's [BN70 ZZF](reg).

    open> {off}Can you tell me when my MOT is due?

    open> {start:challenge}hello i receive fine on [14 may](issued) but [my wife was giving birth](grounds=medical emergency)
    ask:pcn> {unsure}moment please i look for paper
    ask:pcn> {fill}[WB55092318](pcn)
    ask:applicant> {fill}[Abdirahman Warsame](applicant)
    ask:photos> {no}no only of the baby
    confirm> {no}sorry date is not good
    change> {fill}it was [15 may](issued), {chat}after midnight
    confirm> {yes}yes now ok

    open> {ask:permits}What's the [cheapest and dearest](fee range) a permit can be?
    open> {find:permits}Is there a [discount for low emission cars](@text) on any?
    offer> {find:permits}It's only a little [hatchback](vehicle=car), and I'm not a [tradesman](holder=tradesperson not).
    offer> {other:permits}Have you a different sort?
    offer> {undo}No, the earlier one, please.

    open> {policy}Is parking free on bank holidays?
    open> {policy}The man over the road puts cones out to save his space and has done for years, and everyone is too frightened of him to move them. Is he actually allowed to do that?

    open> {find:car_parks}I scraped the whole side of the car on a ramp once and I've not been in a [multi-storey](layout not) since. I'd like one [with nice wide spaces](@text).
    ask:district> {find:car_parks}[Anywhere, I can walk](@asked dontcare).
    list> {find:car_parks}The [two](@top) that are [cheapest](per_hr lowest).
    list> {ask:car_parks}Can I [pay with change](takes_cash request) at the [first](@position)?

    open> {ask:car_parks}What time does [Tesco](name=?) car park [close](locks_at request)?
    nomatch> {chat}Oh, I thought that was one of yours. {ask:car_parks}Is there [an elevator](facs=lift request) at [The Maltings](name)?
    offer> {ask:car_parks}And [how low is the barrier](ht_lim_m request)? {chat}We've a roof box.
    offer> {find:car_parks}I'd want [more headroom](ht_lim_m more), in the [same area](district same).

    open> {mine}any news on my appeal [CH-20931](@reference)

    open> {find:permits}Can I get a permit for a [trailer](vehicle=?)?
    nomatch> {find:permits}What about our [VW camper](vehicle=campervan), for [six months](valid_days at_least) or more?
    nomatch> {find:permits}Leave the [length of time](valid_days forget) out of it.
    offer> {ask:permits}[Who can have](holder request) that one?
    propose> {no}That's not us, so no.

    open> {start:apply}Our daughter has passed her test at the fourth attempt and bought herself a Corsa, so it looks as though we need the [Second Car](permit) permit from [Monday](start).
    ask:reg> {fill}[fe12 zzk](reg)
    ask:address> {ask:permits}Wait, [how much](fee request) is it?
    ask:address> {stop}She can pay for that herself. Don't go on with it.

    open> {greet}Morning. {find:car_parks}We're bringing Grandad to [the beach](district=Seafront) and want to be under [£1.50](per_hr below) an hour, open till at least [9pm](locks_at at_least).
    list> {describe:car_parks}What's [Gasworks](name) like?
    offer> {ask:car_parks}Is it [a steep walk back](@text request)?
    offer> {restart}Change of plan, scrap everything, it's raining. {find:car_parks}Somewhere [on several levels](layout=multi-storey) near [the historic quarter](district=Old Town).
    offer> {bye}Right, we're off. Bye.

    open> {off}what time is the last bus to the university
    open> {off}and who do i tell about a street light

    open> {policy}What proof of address do you take? All my bills are online.
    open> {policy}can i use it on a curtesy car while mines in the garage

    open> {start:challenge}I'm absolutely livid because [my permit was right there on the dashboard](grounds=had a permit) and your warden has ticketed me anyway, number [WB61230984](pcn), outside my own house, while I watched from the window.
    ask:issued> {fill}[Yesterday](issued).
    ask:applicant> {policy}Are they on commission?
    open> {resume}Hm. Let's get back to my challenge.
    ask:applicant> {fill}[Fiona Stark](applicant), and [I've got pictures](photos).
    confirm> {yes}Yes, and I expect an apology.
    done> {start:apply}I'd better renew my [Resident Annual](permit) while I'm here, [same name](applicant same).

    open> {cancel_mine}Please withdraw appeal [CH-21477](@reference). {chat}It turns out my husband did park on the zigzags.

    open> {find:permits}I work nights at [the infirmary](district=Hospital) and sleep all day, and it seems silly paying for daytime when I'm never there, so I'd like something [that only covers evenings](@text) for around [£100](fee around).
    list> {compare:permits}whats the diffrence between [early bird](name) and [night and weekend](name)
    list> {ask:permits}[where can i park](district request) with the [2nd](@position)
    offer> {find:permits}any thats [cheeper](fee less)? dont care about the [waiting list](wait_wks dontcare)
    offer> {start:apply}ok apply for me, [Joy Villanueva](applicant), [joy.v@example.com](email)
    ask:start> {fill}[1 nov](start)
    confirm> {fill}sorry [8 nov](start), im on leave on [the 1st](start not)

    open> {change_mine}We don't get the keys until later than we thought, so could the permit begin on [the 20th](start)?
    open> {mine}And what address have you got for it?

    open> {human}can i come in and see somebody face to face about this
    open> {policy}When is your office open?

    open> {find:car_parks}I only want to nip in and change my books, ten minutes at the most, and I resent paying for a whole hour, so is there one [with a free first half hour](@text)?
    offer> {ask:car_parks}is it [under cover or outside](layout request)
    offer> {find:car_parks}and one [thats near the shops](@text) {find:permits}oh and a [cheap](fee lowest) permit for [my guests](holder=visitor)

    open> {start:challenge}I have been back to look twice, and [the sign is completely buried in somebody's wisteria](grounds=unclear signs), so I really don't see how I was supposed to know, and I would like the fine looked at again.
    ask:pcn> {fill}its [wb70441892](pcn), from [the 2nd](issued)
    ask:applicant> {fill}[Laszlo Feher](applicant)
    ask:photos> {unsure}ill have to see if they came out
    ask:photos> {yes}yes got 3
    confirm> {yes}thats the lot

    open> {chat}We're coming to see our granddaughter graduate on the 18th and my husband gets very agitated if he doesn't know where he's parking at least a fortnight beforehand. {find:car_parks}What's there by [the student halls](district=University) with more than [200 spaces](bays above)?
    list> {ask:car_parks}[What facilities](facs request) has [Priory Lane](name) got?
    offer> {ask:car_parks}Can you [go out and come back on the same ticket](@text request)?
    offer> {find:car_parks}he wont use [a underground](layout=underground not) one
    offer> {pick:car_parks}We'll make for that one.
    offer> {off}Is there a nice hotel you'd suggest?

recycling_centres:
  tables:
    sites:
      noun: recycling centre
      columns:
        site: [Brickfields, Moor Lane, The Sidings, Fen End, Quarry Road, Greenway, Sandpit, Old Airfield, Riverside]
        town: [Norwich, Ipswich, Cambridge, Colchester, Peterborough]
        accepts: {several: [garden waste, rubble, paint, electricals, mattresses, tyres, asbestos, wood, clothes]}
        open_days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        veh_max: [car, van, trailer]
        opens: time
        shuts: time
        avg_q_min: 0..50 {} minutes
        bag_chg: 0..8 £{}
        reuse_shop: yes/no
        book_req: yes/no
        info: text
  forms:
    slot:
      about: book a visit to a recycling centre
      slots: {site: sites, day: date, time: time, reg: code, name: name, need_help: yes/no}
    bulky:
      about: have a bulky item collected
      slots: {what: text, pieces: integer, address: text, collect_on: date, left_at: [front garden, driveway, back lane], name: name, phone: phone}
  meanings: |
    town=Norwich: Norfolk; near Carrow Road
    town=Ipswich: Suffolk; on the Orwell
    town=Cambridge: by the colleges; Cherry Hinton
    town=Colchester: Essex; Wivenhoe way
    town=Peterborough: Pboro; Werrington
    town=?: Luton; Lincoln; Bedford
    accepts=garden waste: grass cuttings; hedge trimmings; leaves
    accepts=rubble: hardcore; broken bricks; old tiles
    accepts=paint: emulsion; tins of gloss; Dulux
    accepts=electricals: toaster; dead telly; WEEE; hoover
    accepts=mattresses: sprung bed top; memory foam
    accepts=tyres: worn Michelins; rubber off the wheels
    accepts=asbestos: corrugated garage roof sheets; old Artex
    accepts=wood: timber; fence panels; pallets
    accepts=clothes: textiles; old jumpers; garments
    accepts=?: fireworks; medicines; gas bottles
    open_days=Sunday: Sun; the day of rest
    open_days=Saturday: Sat; first day of the weekend
    open_days=Wednesday: midweek; Weds
    open_days=Monday: beginning of the week; Mon
    veh_max=car: hatchback; estate; runabout
    veh_max=van: Transit; Sprinter; Vivaro
    veh_max=trailer: towing; hitched on the back
    veh_max=?: tractor; lorry
    opens: opening time; first entry
    shuts: closing time; last entry
    avg_q_min: queue; waiting time
    bag_chg: fee per sack; DIY charge
    reuse_shop: second-hand store; tip shop
    book_req: appointment needed; reserve ahead
  conversations: |
    open> {chat}We've finally cleared out the shed, which my husband has been promising to do since the Jubilee, and I can't believe what was at the back of it. {find}Where will take [about twenty half-used tins of emulsion](accepts=paint)?
    ask:town> {find}We're just outside [Norwich](town).
    offer> {ask}Do I [need an appointment](book_req request)?
    offer> {ask}[What time do they close](shuts request), {ask}and is there [anyone to help lift](@text request)?
    offer> {start:slot}Put us down for [Saturday](day), then.
    ask:time> {fill}[Ten fifteen](time), if there's one free.
    ask:reg> {why}What do you want the registration for?
    ask:reg> {fill}[AU65 ZZR](reg)
    ask:name> {fill}[Pauline Cubitt](name)
    ask:need_help> {yes}Yes please, he's got a hernia.
    confirm> {yes}That's grand.

    open> {find}wheres open [sunday](open_days=Sunday) for [hedge clippings](accepts=garden waste)
    list> {find}with the [shortest queue](avg_q_min lowest)
    offer> {ask}[wheres that](town request)
    offer> {reject}too far, another
    offer> {thank}cheers

    open> {start:bulky}I've got [a three-seater settee](what) and no way of getting it anywhere.
    ask:pieces> {fill}Well, there's the armchair too, so [two](pieces).
    ask:address> {fill}[41 Rectory Road, Ipswich](address)
    ask:collect_on> {chat}The new one is coming from DFS on the 12th, between 7 and 1, and I don't want to be sitting on the floor in the meantime, {fill}so [the 13th](collect_on).
    ask:left_at> {policy}Won't they come in and get it? I'm 80.
    ask:left_at> {fill}My neighbour will drag it onto [the lawn by the gate](left_at=front garden).
    ask:name> {fill}[Iris Last](name), [01632 960855](phone)
    confirm> {yes}That's all right, yes.

    open> {policy}Do I have to prove I live in the county?
    open> {policy}Can I walk in? I haven't got a car.

    open> {find}I've ripped out the bathroom and have twelve sacks of [broken tiles and plaster](accepts=rubble), and I'll be in my brother's [Sprinter](veh_max=van).
    offer> {ask}[What do they charge a sack](bag_chg request)?
    offer> {find}That mounts up. Is there anywhere [that charges less](bag_chg less)?
    offer> {ask}Is there [a height barrier](@text request) there?
    offer> {pick}That's where I'll go.

    open> {off}Do you know anyone who'd put a new bathroom in?

    open> {chat}The man who came about the gutters went a funny colour when he saw our garage and told me not to touch it, and I've hardly slept. {find}Who deals with [those old grey corrugated roof sheets](accepts=asbestos)?
    offer> {ask}Does it [have to be double wrapped](@text request)?
    offer> {ask}[Which days](open_days request) can I go?
    offer> {human}I'd feel safer asking a person about this.

    open> {mine}I've booked the tip for some time this week but I've deleted the email. When is it?

    open> {find}Where can I get rid of [some old fireworks](accepts=?)?
    nomatch> {ask}What [sorts of rubbish](accepts options) do your sites take?
    open> {find}Well, I have [a dead microwave](accepts=electricals) too, and I'm in [Essex](town=Colchester).
    offer> {why_this}Why there, rather than anywhere else?

    open> {find}i start work at 9 so needs to open by [8](opens at_most) and i cant be doing with [booking](book_req not)
    list> {count}how many is that then
    list> {compare}wich opens [earlier](opens lowest) [moor lane](site) or [sandpit](site)
    offer> {ask}[how long will i be sat waiting](avg_q_min request)
    offer> {find}anywhere [quicker](avg_q_min less)

    open> {change_mine}It's forecast to pour on Wednesday, so can I move my slot to [Friday](day) at the [same time](time same)?
    confirm> {yes}Yes, that's better.

    open> {find}My late wife's things are too good to throw away and I'd like to think of somebody getting the use of them, so I'd prefer a place with [a second-hand shop](reuse_shop) that takes [coats and dresses](accepts=clothes).
    offer> {ask}Does [the money go to charity](@text request)?
    offer> {repeat}Forgive me, could you repeat it?
    propose> {unsure}I'm not sure I'm quite ready.
    propose> {no}No. Another time, perhaps.

    open> {help}whats this chat for
    open> {find}oh ok. got [4 bald michelins](accepts=tyres) to dump near [pboro](town=Peterborough)
    offer> {ask}is there [a limit on how many](@text request)
    offer> {start:slot}book me [tmrw](day) [2pm](time), reg [AE09 ZZT](reg)
    ask:name> {fill}[lewis king](name)
    ask:need_help> {no}nah im good
    confirm> {fill}make it [3pm](time) not [2](time not)
    confirm> {yes}ye

    open> {cancel_mine}A lad with a flatbed has just taken the washing machine off the drive, so you needn't send anybody on Thursday.
    done> {policy}Will I get my twenty-five pounds back?

    open> {find}Is there a tip in [Luton](town=?)?
    nomatch> {ask}Which [towns](town options) have one?
    open> {find}[Cambridge](town) or [Suffolk](town=Ipswich or), then, but I work [Mondays](open_days=Monday not).
    list> {describe}What's [The Sidings](site) like?
    offer> {ask}Do you have to [climb steps to reach the skips](@text request)?

    open> {off}How do I pay my council tax?

    open> {chat}The storm brought down the whole of the back fence and next door's dog has been in our kitchen twice. {find}I'll be [towing](veh_max=trailer) a load of [smashed panels and posts](accepts=wood).
    offer> {find}I'm hopeless at reversing, so somewhere [you can drive straight through](@text).
    offer> {find}And that stays open [later](shuts more).
    offer> {recap}What's that I've asked for altogether?
    offer> {find}Forget the [vehicle](veh_max forget), I'll do two trips without it.
    offer> {start:slot}Can I reserve a time there?
    ask:day> {fill}[The day after tomorrow](day).
    ask:time> {ask}[When do they open](opens request)?
    ask:time> {fill}[Half past eight](time), then.

    open> {policy}I always wash out my yoghurt pots and my son says I'm wasting my time because it all goes on a ship to Malaysia anyway. What really happens to everything once it leaves you?

    open> {start:bulky}Hello I need you take [old fridge and cooker](what), is [2](pieces) things, from [7 Mill Street, Colchester](address).
    ask:collect_on> {fill}[Tuesday](collect_on) is possible?
    ask:left_at> {fill}I put in [the small road behind house](left_at=back lane).
    ask:name> {fill}[Vasile Popa](name)
    ask:phone> {fill}[07700 900309](phone)
    confirm> {no}No, wait please.
    change> {fill}Is [3](pieces) things, {chat}wife says also the freezer.
    confirm> {yes}Yes is right.
    done> {start:bulky}And another collection next month for [wardrobe](what), [same address](address same).

    open> {ask}What's the [average wait](avg_q_min average) at your sites? {chat}I was 55 minutes last Easter.
    open> {find}Show me the [three](@top) [quietest](avg_q_min lowest).
    list> {ask}Would the [second](@position) take [a memory foam double](accepts=mattresses request)?
    offer> {find}Is there another in the [same town](town same)?
    offer> {undo}Oh, never mind, back to the one I had.

    open> {ask}Is [Mile Cross](site=?) open on [Saturdays](open_days=Saturday request)?
    nomatch> {list}It must have closed. Which ones are left?
    list> {ask}[What can I take](accepts request) to [Fen End](site)?
    offer> {ask}And [what am I allowed to turn up in](veh_max request)?

    open> {mine}I put the bed out at six this morning as instructed and it's now gone four and it's still there getting wet, with all the neighbours looking at it. Are they coming?
    open> {mine}[BK-77015](@reference)
    open> {human}Please get somebody to look into it, a real somebody.

    open> {greet}Hi. {find}I love a rummage, which ones [sell the stuff people leave](reuse_shop)?
    ask:open_days> {find}[Any day, I'm retired](@asked dontcare).
    list> {find}Ideally one [with lots of bikes and tools for sale](@text).
    offer> {reject}I've picked that one clean. Where else?
    offer> {bye}I'll get my coat. Ta-ta.

    open> {off}theres a rat in my compost bin what do i do

    open> {find}I won't pay more than [£3](bag_chg at_most) a bag for [hardcore](accepts=rubble), it's daylight robbery.
    nomatch> {ask}What do the [charges](bag_chg range) actually go between?
    open> {find}All right, never mind the [cost](bag_chg dontcare), just somewhere open after [5pm](shuts above).
    list> {compare}Is there much in it between [Brickfields](site) and [Quarry Road](site)?
    list> {restart}Clear that, I've had a better idea. {find}Where do they [give away free compost](@text)?

    open> {policy}Do I need to sort it all before I come?
    open> {policy}r kids allowed out of the car {policy}and what about dogs

    open> {start:slot}I'd like a slot at [Greenway](site) on [the 8th](day) at [11](time), name of [Oksana Hrytsenko](name).
    ask:reg> {policy}What if I come in a hire van and don't know the plate yet?
    ask:reg> {stop}I'll leave it until I've picked it up, then.

    open> {change_mine}Please keep my collection, I'm not cancelling, but it will be [where we park the car](left_at=driveway) and not in [the back lane](left_at=back lane not).
    confirm> {yes}Yes, {fill}and ring [07700 900472](phone) when they're near.

    open> {chat}My tenants have done a moonlight flit and left me four beds, a fish tank and what I can only describe as a shrine, and I've new people coming on the 1st. {find}Which site [takes waste from landlords](@text), including [mattresses](accepts)?
    offer> {ask}Can I [just roll up](book_req request)?
    offer> {find}I'd like one that [opens sooner](opens less) in the morning.
    propose> {yes}Yes, book it, {fill}for [Thursday](day).
    ask:time> {fill}[8am](time)
    ask:reg> {unsure}I'll have to go out and look, one sec.
    open> {resume}I'm back, can we finish booking?
    ask:reg> {fill}[EJ19 ZZW](reg), and I'm [Baljit Sandhu](name).

    open> {cancel_mine}cancel slot [TS-3308](@reference) car wont start

    open> {find}Can I bring a [tractor](veh_max=?)?
    nomatch> {find}The [Volvo estate](veh_max=car) it is. I don't mind [having to book](book_req dontcare), but not [Riverside](site not), it floods.
    offer> {ask}have they got [a shop](reuse_shop request) there

    open> {policy}Are you open over Christmas?
    open> {off}And when do the schools go back?

    open> {find}I've a computer with twenty years of bank statements and letters on it and I don't like to think of it sitting in a skip where anybody could fish it out, so I want somewhere that [destroys hard drives securely](@text).
    offer> {ask}Are they open [midweek](open_days=Wednesday request)?
    offer> {find}I can't sit in the car longer than [ten minutes](avg_q_min at_most) with my hip.
    offer> {ask}do they take [printers and that](accepts=electricals request) too

    open> {start:bulky}We inherited [an upright piano](what) with the house and nobody plays, and I've tried giving it away on Facebook for six months without so much as a nibble, so could you come for it on [3 March](collect_on)?
    ask:pieces> {fill}just the [one](pieces), its enough
    ask:address> {fill}[Yew Tree House, Church Lane, Histon](address)
    ask:left_at> {fill}on the [drive](left_at=driveway)
    ask:name> {fill}[Tom Bright](name)
    ask:phone> {fill}[07700 900588](phone) {policy}can they take it if its raining

    open> {find}need somewere for [a christmas tree](accepts=garden waste) thats open [friday](open_days) til about [6](shuts around)
    offer> {ask}is it [easy to find](@text request), my satnav is useless

    open> {chat}I drove all the way over last Tuesday with the car packed to the roof and the gates were locked, and I had to bring the whole lot home again and put it back in the hall. {ask}Is [Old Airfield](site) definitely open on [Thursday](open_days request)?
    offer> {ask}and [from wot time](opens request)
    offer> {find}is there one [thats not down a muddy track](@text) for [old shelves and a door](accepts=wood)
    propose> {yes}yes reserve it
    ask:day> {fill}[thursday](day) obviously, about [1](time)
    ask:reg> {fill}[AO17 ZZB](reg)
    ask:name> {fill}[Yolanda Grubb](name)

    open> {list}all the tips in [Norwich](town)
    offer> {similar}one like that with a [shorter queue](avg_q_min less)
    offer> {reject}not that site {chat}they turned me away last time
    offer> {similar}same facilities but takes a [van](veh_max)

    open> {start:slot}can I bring a load down [Sunday](day)
    confirm> {ask}what [time](time request)'s my slot
    done> {no}no that's it cheers

    open> {list}list the ones that allow a [trailer](veh_max)
    offer> {similar}somewhere similar in [Ipswich](town)
    offer> {reject}I'm not driving to that one

    open> {similar}like [Sandpit](site) but [less per bag](bag_chg less)

    open> {start:slot}I'll have the car full by [11](time) [tomorrow](day)
    confirm> {ask}and [which day](day request) have I got

    open> {human}I want to speak to a council officer

licensing_office:
  tables:
    licences:
      noun: licence
      columns:
        licence: [Skip Permit, Scaffold Licence, Street Trader, Busking Pass, Home Boarding, Private Hire Badge, Temporary Event Notice, HMO Licence, Tattoo Registration, Small Lottery, Street Party]
        category: [highways, trading, entertainment, animals, taxis, alcohol, housing, beauty, gambling]
        applicant: [individual, company, community group]
        docs_req: {several: [photo ID, DBS check, insurance, site plan, medical]}
        apply_via: {several: [online, post, in person]}
        fee_gbp: 0..1200 £{}
        proc_days: 1..90 {} days
        lasts_m: 1..60 {} months
        inspection: yes/no
        renewable: yes/no
        team_email: email
        guidance: text
  forms:
    apply:
      about: apply for a licence
      slots: {licence: licences, name: name, premises: text, needed_by: date, email: email, convictions: yes/no}
    advice:
      about: book time with a licensing officer
      slots: {how: [phone call, video call, town hall], day: date, time: time, name: name, phone: phone}
  meanings: |
    category=highways: on the road; blocking the pavement; kerbside works
    category=trading: market stall; selling in the street; pitch
    category=entertainment: live music; performing; juggling
    category=animals: dog sitting; kennels; pet minding
    category=taxis: minicab; Uber; cabbie
    category=alcohol: booze; running a bar; selling wine
    category=housing: bedsits; letting rooms; shared house
    category=beauty: piercing; microblading; inking
    category=gambling: raffle; tombola; fruit machines
    category=?: firearms; marriage; fishing
    applicant=individual: just myself; private person
    applicant=company: limited firm; corporate
    applicant=community group: PTA; residents' association; Scouts
    applicant=?: government body; overseas trust
    docs_req=photo ID: passport; driving licence
    docs_req=DBS check: criminal record check; CRB; police vetting
    docs_req=insurance: public liability; indemnity cover
    docs_req=site plan: scale drawing; layout map
    docs_req=medical: doctor's report; health exam
    docs_req=?: references; birth certificate
    apply_via=online: on the website; over the internet
    apply_via=post: paper form; by mail
    apply_via=in person: at the counter; face to face
    apply_via=?: fax; text message
    fee_gbp: cost; charge
    proc_days: turnaround; time to decide
    lasts_m: validity; how long it's good for
    inspection: officer visit; someone comes to check
    renewable: can be extended; rolls on
    team_email: contact address; who to write to
  conversations: |
    open> {greet}Good afternoon. {chat}I only want to get rid of an old kitchen, but the hire firm says that as we have no drive I've got to come to you first. {find}It's about [putting something on the road outside](category=highways).
    list> {pick}The [Skip Permit](licence), that sounds like it.
    offer> {ask}[How long do you take](proc_days request) to say yes? {ask}And [what's the charge](fee_gbp request)?
    offer> {ask}Does it [need lights on it at night](@text request)?
    propose> {yes}I'd better apply, yes.
    ask:name> {fill}[Graham Pocock](name)
    ask:premises> {fill}Outside [52 Albert Terrace](premises).
    ask:needed_by> {fill}They want to drop it on [the 17th](needed_by).
    ask:email> {fill}[g.pocock@example.com](email)
    ask:convictions> {why}For a skip? Why on earth do you ask that?
    ask:convictions> {no}Certainly not.

    open> {find}I'm on [the PTA](applicant=community group) and we want to [sell mulled wine](category=alcohol) at the Christmas fair.
    offer> {ask}[What would we have to send in](docs_req request)?
    offer> {find}We're also doing [a raffle with printed tickets](category=gambling). Is that another one?
    offer> {ask}Does it apply [if we only sell on the day](@text request)?
    offer> {recap}So where have I got to?

    open> {find}i wanna [drive for uber](category=taxis) what do i need
    offer> {ask}do i have to [see a doctor](docs_req=medical request)
    offer> {ask}is there [a knowledge test](@text request) {policy}and can i pay in installments
    offer> {start:apply}ok start it off, [Mohammed Rahman](name)
    ask:premises> {fill}[flat 9 kestrel house](premises)
    ask:needed_by> {fill}asap, say [1st feb](needed_by)
    ask:convictions> {yes}yes one from 2012 {policy}will that stop me

    open> {off}How do I renew my passport?

    open> {chat}I've been having a friend's Labrador while she's away and now three other people have asked, and somebody at the park said I could be prosecuted, which gave me a turn. {find}Do I need anything to [mind dogs in my own house](category=animals)?
    offer> {ask}Would [somebody come and look round](inspection request)?
    offer> {ask}[How long is it good for](lasts_m request)?
    offer> {start:advice}I'd like to talk it over with an officer before I do anything.
    ask:how> {fill}[Just ring me](how=phone call), that's easiest.
    ask:day> {fill}[Wednesday](day), around [midday](time).
    ask:name> {fill}[Rosemary Thyme](name), {chat}and I've heard all the jokes.
    ask:phone> {fill}[01632 960198](phone)
    confirm> {yes}That suits me.

    open> {mine}I sent my application in six weeks ago and the cheque has been cashed but I've had nothing back.
    open> {mine}The acknowledgement slip says [LIC/24/0913](@reference).

    open> {find}Is this where I get a [shotgun certificate](category=?)?
    nomatch> {ask}What [areas](category options) does your office deal with?
    open> {thank}I'll try the police, then. Thanks.

    open> {find}My lad is seventeen and wants to [play his guitar in the precinct](category=entertainment) on Saturdays, which is better than him playing it here, and he's only got his pocket money so it needs to be [cheap](fee_gbp lowest).
    offer> {ask}Can he [use an amplifier](@text request)?
    offer> {ask}Can he [do it on the website](apply_via=online request)?
    offer> {why_this}Are you sure that's the right one? Why that?
    propose> {no}No, he can fill it in himself.

    open> {policy}If you turn me down, do I get the fee back?
    open> {policy}And is there a way of appealing?

    open> {count}How many licences can be got within [two weeks](proc_days at_most)?
    list> {find}Ones that don't involve [a police check](docs_req=DBS check not).
    list> {find}I haven't a computer, I'm at the library, so it must be [a paper form](apply_via=post) or [over the counter](apply_via=in person or).
    list> {list}Put them all up, please.
    list> {describe}What is the [fourth](@position) for?

    open> {start:apply}We need a [Scaffold Licence](licence) for [14 Market Hill](premises) by [Monday](needed_by).
    ask:name> {fill}Put it under [Declan Furey](name), [office.furey@example.com](email).
    ask:convictions> {no}None.
    confirm> {no}Hang about, that's the wrong side of the street.
    change> {fill}It's [15 Market Hill](premises).
    confirm> {yes}Bang on.
    done> {start:apply}We'll want a [skip permit](licence) at the [same address](premises same).

    open> {help}I don't know if I even need a licence. Can you work that out?
    open> {find}I'm thinking of [letting the rooms in my house to five students](category=housing).
    offer> {ask}Would I need [fire doors](@text request)?
    offer> {ask}Good grief. [Who do I write to](team_email request) with questions?
    offer> {find}Is there a [less costly](fee_gbp less) way of going about it?
    offer> {repeat}Let me have that again, I'm writing it down.

    open> {cancel_mine}The wedding's moved to a hotel that has its own bar, so I want to withdraw the notice I put in.

    open> {find}hello, i make jewellery and i want [sell from small table in the street](category=trading), i am [only me, no company](applicant=individual)
    offer> {ask}i must have [public liability](docs_req=insurance request)?
    offer> {ask}and after finish i [can extend it](renewable request)?
    offer> {find}there is one for [more short time](lasts_m less)? i want only try
    offer> {other}show other please
    offer> {start:advice}better i come [to your building](how=town hall) and ask
    ask:day> {fill}[friday](day)
    ask:time> {fill}my name is [Marisol Quispe](name)
    ask:time> {fill}ah, [9:30](time)

    open> {off}Do I need planning permission for a conservatory?
    open> {human}Can you put me on to whoever would know?

    open> {ask}What's the [range of fees](fee_gbp range)? {ask}And [how long do they take on average](proc_days average)?
    open> {find}Which [three](@top) are [slowest](proc_days highest)? {chat}I'm writing a piece for the parish magazine.
    list> {compare}Does the [first](@position) or the [last](@position) [cost more](fee_gbp highest)?

    open> {chat}I've done nails from my spare room for six years and I've just been on a course in Manchester that cost me 2,000, so I want to do everything by the book. {find}What covers [microblading eyebrows](category=beauty)?
    offer> {ask}Do I [need a separate sink](@text request)?
    offer> {similar}is there a version without [an officer coming to the house](inspection not)
    nomatch> {undo}ok take that off
    offer> {start:apply}I suppose I'd best get the ball rolling.
    ask:name> {fill}[Chantelle Baptiste](name)
    ask:premises> {policy}Will my home address be published?
    ask:premises> {stop}Oh no, I'm not having that. Stop there until I've found a unit.

    open> {change_mine}The roofers have put us back a fortnight, so the date on [LIC/24/1188](@reference) should now be [30 June](needed_by).
    confirm> {yes}Correct, thank you.

    open> {find}Everybody on our close gets on so well since lockdown and we thought it would be nice to [shut the road for an afternoon and put tables out](@text), if it isn't a great palaver.
    offer> {ask}Is it [free](fee_gbp request)?
    offer> {ask}Would I have to draw [a map of where things go](docs_req=site plan request)?
    offer> {find}It's on the 8th, so we'd need something [faster](proc_days less).
    propose> {unsure}I'd want to knock on a few doors first.

    open> {ask}[How much](fee_gbp request) is a [TV Licence](licence=?) these days?
    nomatch> {off}Well, who do I ring about that?

    open> {find}We're [a limited firm](applicant=company) and I'm sick of reapplying, so I want whatever lasts over [two years](lasts_m above) and [can be rolled on](renewable).
    ask:category> {find}[Doesn't matter, show me any](@asked dontcare).
    list> {compare}Set [Street Trader](licence) against [Temporary Event Notice](licence) for me.
    list> {ask}[Who's eligible](applicant request) for [Street Trader](licence)?
    offer> {find}Anything that [runs for longer](lasts_m more)?
    offer> {find}Drop the bit about [renewing](renewable forget).

    open> {policy}There's a man selling perfume out of a suitcase outside Boots every Saturday and I pay a fortune for my pitch, so I'd like to know what you do about people who haven't got a licence at all.
    open> {policy}can complaints be anonymous

    open> {start:advice}could i get a [zoom](how=video call) with someone on [the 5th](day) at [4](time)
    ask:name> {fill}[ash wood](name)
    ask:phone> {fill}[07700 900761](phone)
    confirm> {unsure}er hang on checking my shifts
    confirm> {fill}im working [the 5th](day not), do [the 6th](day)
    confirm> {yes}yep thats good
    done> {bye}ok byee

    open> {find}Can I apply for anything [by text message](apply_via=?)?
    nomatch> {ask}What are the [ways to apply](apply_via options)?
    open> {find}[Over the internet](apply_via=online), then, but I have no [passport or driving licence](docs_req=photo ID not).
    offer> {ask}[What's that one to do with](category request)?
    offer> {restart}That's nothing like it. Can we start from the beginning? {find}I want to [collect for charity door to door](@text).

    open> {mine}Is my appointment with the officer at the town hall or on the phone? I can't remember what I ticked.
    open> {change_mine}Could we do it [by telephone](how=phone call)? {chat}The number 7 bus has been taken off.

    open> {policy}Do you send a reminder before a licence runs out?
    open> {policy}If I sell the business, does the licence go with it?

    open> {chat}Our bowls club is a hundred years old in August and the committee has got rather carried away, there's talk of a marquee and a man who does Elvis. {find}We're [a members' club run by volunteers](applicant=community group) and we'd like to [have a bar](category=alcohol), for less than [£50](fee_gbp below).
    offer> {ask}Is there [a limit on numbers](@text request)?
    offer> {ask}[How do I get the form to you](apply_via request)?
    offer> {start:apply}Let's do it now while I've got my glasses on. It's for [the Pavilion, Victoria Park](premises) on [16 August](needed_by).
    ask:name> {ask}Sorry, do they [inspect us](inspection request)?
    open> {resume}Very good. Proceed with the application.
    ask:name> {fill}[Major Hugh Fanshawe](name)
    ask:email> {fill}[bowls.sec@example.com](email)
    confirm> {yes}Shipshape, {fill}except it's [the 17th](needed_by).

    open> {cancel_mine}i dont need the advice call anymore my landlord explained it

    open> {off}whens the next council election
    open> {human}this is useless i want a officer

    open> {find}I've nothing against [being inspected](inspection), I'd welcome it, and I can go to about [£200](fee_gbp around), but it's nothing to do with [minicabs](category=taxis not).
    list> {find}It's something [I can do part time from home](@text) that I'm after.
    offer> {reject}No, I'm allergic to dogs. What else?
    offer> {find}Any others for the [same fee](fee_gbp same)?
    offer> {describe}Tell me what that entails.

    open> {policy}My English is not so good for official forms and last time I made mistake and lost the money, so I want to ask if you have interpreter or the forms in Polish language.

    open> {find}I've been offered a spot [selling Christmas wreaths by the war memorial](category=trading) but it's only for the four weekends in December and I have left it very late, so whichever is [quickest to come through](proc_days lowest).
    offer> {ask}can i [share it with my sister](@text request)
    offer> {ask}and wud i need [a crb](docs_req=DBS check request)
    offer> {find}i dont mind [how long it lasts](lasts_m dontcare) just something [with no queueing at the town hall](@text)
    propose> {yes}yes please {fill}im [Holly Berry](name)
    ask:premises> {fill}[Memorial Square](premises)
    ask:needed_by> {chat}The first market is on the 6th but I would like it in my hand a good few days before, because I know what I'm like, {fill}so [2 December](needed_by).

    open> {compare}Which one [stays valid longer](lasts_m highest), the [HMO Licence](licence) or the [Private Hire Badge](licence)?
    offer> {ask}is there [an adress i can email](team_email request) about it
    offer> {thank}much apreciated

    open> {start:advice}I've had a letter saying I'm in breach of condition 14 and I have read it over and over and I don't know what I'm supposed to have done, so I'd like an appointment on [Tuesday](day).
    ask:how> {fill}I'll [come in](how=town hall).
    ask:time> {fill}[2.15](time) or thereabouts
    ask:name> {fill}[Kostas Andreou](name), mobile [07700 900034](phone)
    confirm> {yes}Yes, see you then.
