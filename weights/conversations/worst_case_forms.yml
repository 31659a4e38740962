# A florist, boarding kennels, visitor moorings, skip hire, a print shop and a guest house.
# Their forms count things beside columns with similar headers, and customers correct and interrupt them.
twine_street_florist:
  tables:
    bouquets:
      noun: bouquet
      columns:
        bouquet: [Sunday Best, Twelve Reds, Marmalade, Snowfall, Little Thanks, Hedgerow, Duchess, Blue Hour, Carnival, Quiet Morning]
        main_flwr: [rose, lily, tulip, sunflower, peony, carnation]
        palette: [red, white, pink, orange, purple, mixed]
        style: [hand-tied, hatbox, letterbox, wreath, posy]
        extras: {several: [vase, chocolates, card, balloon]}
        stem_qty: 5..50
        price: 14..120 £{}
        vase_days: 4..16 {} days
        scented: yes/no
        same_day: yes/no
        blurb: text
  forms:
    order:
      about: order flowers for delivery
      slots: {bouquet: bouquets, quantity: integer, deliver_on: date, address: text, name: name, phone: phone}
  meanings: |
    main_flwr=rose: long stem roses; David Austins; spray roses
    main_flwr=lily: stargazers; oriental lilies; longiflorum
    main_flwr=tulip: the Dutch spring ones; parrot tulips
    main_flwr=sunflower: helianthus; the big Van Gogh ones
    main_flwr=peony: paeonies; Sarah Bernhardts
    main_flwr=carnation: dianthus; sweet william type
    main_flwr=?: orchids; daffodils; freesias; gerberas
    palette=red: crimson; scarlet; ruby
    palette=white: ivory; snowy; cream
    palette=pink: blush; fuchsia; candyfloss colour
    palette=orange: tangerine; apricot; amber
    palette=purple: lilac; mauve; violet
    palette=mixed: rainbow; multicoloured; every colour going
    palette=?: black; green; gold
    style=hand-tied: wrapped bunch; gathered with string
    style=hatbox: in a round box; boxed arrangement
    style=letterbox: fits through the door; mail slot flowers; flat packed
    style=wreath: ring; circular tribute
    style=posy: nosegay; dainty little bunch
    style=?: corsage; garland; buttonhole
    extras=vase: something to stand them in; glass jar
    extras=chocolates: truffles; chocs; box of candy
    extras=card: handwritten note; gift message
    extras=balloon: helium; foil inflatable
    stem_qty: stem count; flowers per bunch
    price: cost; how dear
    vase_days: how long they last; vase life
    scented: fragrant; smells nice; perfumed
    same_day: sent out within hours; rush delivery
  conversations: |
    open> {start:order}[one](quantity) [Marmalade](bouquet) please
    ask:deliver_on> {fill}[14 March](deliver_on)
    ask:address> {policy}wait, where's your shop? {chat}might be quicker to walk round
    ask:address> {fill}no ok send it, [9 Alma Terrace, Hexham](address)
    ask:name> {fill}[Bea Okonjo](name)
    ask:phone> {why}why do you want my number
    ask:phone> {fill}[07700 900412](phone)
    confirm> {fill}she can't do [the 14th](deliver_on not), make it [16 March](deliver_on)
    confirm> {yes}yes that's it

    open> {greet}Good morning. {start:order}I should like to order [half a dozen](quantity) of the [Little Thanks](bouquet) for [July 18th](deliver_on). {chat}They are for the teaching assistants.
    ask:address> {fill}[St Bede's Primary, 2 Church Lane](address)
    ask:name> {policy}Hang on, can you invoice a school?
    ask:name> {fill}[Mrs Judith Arkwright](name)
    ask:phone> {fill}[01632 960118](phone). And [six](quantity not) was wrong, it's [seven](quantity), {chat}I forgot the caretaker.
    confirm> {yes}Quite right. {thank}Thank you.

    open> {find}need something [that smells amazing](scented) under [£45](price below)
    offer> {ask}[how many stems](stem_qty request) is that
    offer> {start:order}order [one](quantity)
    ask:deliver_on> {fill}[feb 2](deliver_on) to [31 Kiln Road](address)
    ask:name> {policy}why is delivery extra on sundays
    ask:name> {fill}[marcus tull](name)
    ask:phone> {fill}actually id rather have the [Duchess](bouquet) than the [Snowfall](bouquet not)
    ask:phone> {fill}[07700900877](phone)
    confirm> {yes}yep

    open> {ask}Does the [Hedgerow](bouquet) come with a [vase](extras request)? {start:order}I'd like to order [a pair](quantity) for [3 May](deliver_on).
    ask:address> {why}Why are you asking for an address already?
    ask:address> {fill}[The Old Forge, Wark](address)
    ask:name> {policy}Wait. If they turn up wilted do I get my money back?
    ask:name> {fill}[Helen Szabo](name), [07700 900553](phone)
    confirm> {fill}Swap the [Hedgerow](bouquet not) for [Quiet Morning](bouquet) please
    confirm> {yes}Lovely

    open> {start:order}[2x](quantity) [twelve reds](bouquet) [14 feb](deliver_on) {chat}dont ask
    ask:address> {policy}hang on does the sender name show on the label
    ask:address> {fill}[flat 3, 80 Percy St](address)
    ask:name> {stop}nah this is a terrible idea forget it

    open> {find}Do you have any [stargazers](main_flwr=lily)?
    list> {find}With at least [15 stems](stem_qty at_least), and they need to last [10 days](vase_days at_least) or more
    offer> {start:order}Great, send just [the one](quantity) on [October 9](deliver_on) to [1140 Maple Avenue](address)
    ask:name> {ask}wait are they [toxic to cats](@text request)
    ask:name> {fill}Shoot. Give me [Carnival](bouquet) instead of [Snowfall](bouquet not)
    ask:name> {fill}[Dana Whitcomb](name)

    open> {start:order}can i get [a dozen](quantity) [blue hour](bouquet) for [21st june](deliver_on) {chat}12 tables, 96 guests, 1 nervous breakdown
    ask:address> {policy}wait is there anywhere to park if we end up collecting
    ask:address> {fill}[Tithe Barn, Corbridge](address)
    ask:name> {fill}[priya nand](name)
    ask:phone> {fill}[21st june](deliver_on not) was wrong sorry its [20th june](deliver_on), we set up the day before
    ask:phone> {why}hang on what's the phone for
    ask:phone> {fill}[07700 900031](phone)
    confirm> {fill}make it [14](quantity) rather than [12](quantity not)
    confirm> {yes}yes!!
    done> {policy}do you take the jars away after

    open> {chat}My neighbour passed away on Sunday. {find}Something [ivory](palette=white), perhaps [a ring](style=wreath).
    offer> {ask}What does that [cost](price request)? {start:order}I'll order [one](quantity) regardless.
    ask:deliver_on> {fill}The funeral is [the 11th of November](deliver_on).
    ask:address> {unsure}One moment, I have it written down
    ask:address> {fill}[Dodds and Son, 4 Priory Row](address)

    open> {start:order}id like [a couple](quantity) of [Sunday Best](bouquet) sent [tuesday](deliver_on)
    ask:address> {fill}hm cant do [tuesday](deliver_on not) nobody in, make it [8 april](deliver_on)
    ask:address> {policy}why dont you deliver after 6, everyone works
    ask:address> {fill}[55 Dene View](address)
    ask:name> {recap}what have you got so far

    open> {find}whats your [cheapest](price lowest) that [goes through the door](style=letterbox)
    offer> {pick}that'll do
    propose> {yes}yes {fill}[three](quantity) of them, [1 December](deliver_on)
    ask:address> {policy}wait can they go to different houses
    ask:address> {fill}ok not [three](quantity not) then, just [one](quantity)

    open> {compare}Which [lasts longer](vase_days highest), [Duchess](bouquet) or [Carnival](bouquet)?
    offer> {ask}Is it [fragrant](scented request) {start:order}and can I get [two](quantity) delivered [Aug 30](deliver_on)?
    ask:address> {fill}[17 Orchard Close](address), name's [Tom Reilly](name)
    ask:phone> {why}Why does a florist need that?
    ask:phone> {human}I'd sooner talk to somebody in the shop

    open> {start:order}I want to send some flowers
    ask:bouquet> {find}anything with [paeonies](main_flwr=peony), not [blush](palette=pink not)
    offer> {start:order}ooh yes [one](quantity) of those
    ask:deliver_on> {fill}[May 27](deliver_on) {chat}she's 80 on the 28th
    ask:address> {policy}Hang on - will your driver go into a care home?

    open> {change_mine}order [FL2291](@reference), could it come [5 Sept](deliver_on) instead of [4 Sept](deliver_on not)
    done> {thank}ta

    open> {start:order}[Carnival](bouquet) [x4](quantity) for [10 Jan](deliver_on) pls
    ask:address> {fill}[Unit 6, Mill Yard](address)
    ask:name> {fill}[Oyelaran](name) [01632 960774](phone)
    confirm> {no}no
    change> {fill}the date. [10 Jan](deliver_on not) is no good, [17 Jan](deliver_on)
    confirm> {policy}wait do you take amex
    confirm> {yes}go

    open> {find}any [orchids](main_flwr=?)
    nomatch> {ask}what [colours](palette options) do you do then
    list> {find}[tangerine](palette=orange) with some [chocs](extras=chocolates)
    offer> {find}bit [fuller](stem_qty more)?
    offer> {start:order}put me down for [a single](quantity) bunch, [22 November](deliver_on)

    open> {start:order}Could I order [3](quantity) [Snowfall](bouquet) [6 December](deliver_on)
    ask:address> {ask}Hold on, [how long will they keep](vase_days request)?
    ask:address> {fill}Then I'd rather have [9 December](deliver_on) than [the 6th](deliver_on not)
    ask:address> {policy}Why can't I choose a delivery time?

    open> {mine}my mums flowers havent arrived, ref [FL1870](@reference)

    open> {ask}can the [duchess](bouquet) [go out within hours](same_day request) {start:order}i need to order [1](quantity) {chat}forgot our anniversary
    ask:deliver_on> {fill}[today](deliver_on)!!
    ask:address> {policy}wait whats your address ill run over
    ask:address> {stop}cancel this im coming in

    open> {list}show me the lot
    list> {describe}tell me about the [fourth](@position)
    offer> {reject}no too funereal
    offer> {start:order}Yes. [Two dozen](quantity) of these for our staff on [March 8](deliver_on).
    ask:address> {policy}Why is there no bulk discount?
    ask:address> {fill}Scrap [two dozen](quantity not), we'll have [18](quantity)

    open> {off}write me a poem for my girlfriend

    open> {start:order}[one](quantity) [Twelve Reds](bouquet) please, for [12 August](deliver_on)
    ask:address> {fill}[12 Garth End](address) {chat}lot of twelves I know
    ask:name> {why}wait, why my name? it's meant to be anonymous
    ask:name> {fill}[Owen Pryce](name)
    done> {start:order}and [one](quantity) [Little Thanks](bouquet) too, [same day](deliver_on same)
    done> {bye}cheers bye

    open> {start:order}send my nan [one](quantity) [carnival](bouquet) on [oct 4](deliver_on) {chat}shes 91
    ask:address> {policy}hang on do you go as far as alnwick
    ask:address> {fill}[6 Bondgate, Alnwick](address)
    ask:name> {fill}wait no, would rather have [Marmalade](bouquet) than [carnival](bouquet not)

    open> {ask}Is the [Quiet Morning](bouquet) [in a round box](style=hatbox request)? {start:order}I want [a couple](quantity) sent out [19 April](deliver_on).
    ask:address> {policy}Wait, what happens if no one answers the door?
    ask:address> {fill}Use my office, [200 Quayside](address). And [1](quantity) is plenty, not [2](quantity not).
    ask:name> {why}Hang on, whose name, and why do you need it?

highfold_boarding_kennels:
  tables:
    runs:
      noun: kennel
      columns:
        run: [Bramble, Paddock View, The Snug, Top Barn, Willow, Big Sky, Cosy Corner, Orchard Suite]
        dog_sz: [small, medium, large, giant]
        heat: [underfloor, heat lamp, radiator, unheated]
        block: [quiet, main, puppy]
        incl: {several: [food, webcam, bath, bedding, field play]}
        price_night: 18..58 £{}
        day_rate: 12..32 £{}
        max_dogs: 1..4
        min_nights: 1..5
        walks_pd: 1..4
        outdoor_run: yes/no
        notes: text
  forms:
    board:
      about: book an overnight stay for a dog
      slots: {run: runs, arrive: date, nights: integer, dog: name, jabs_ok: yes/no, phone: phone}
    daycare:
      about: book day care
      slots: {first_day: date, days: integer, drop_at: time, dog: name, phone: phone}
  meanings: |
    dog_sz=small: toy breed; chihuahua; lapdog; yorkie
    dog_sz=medium: cocker; beagle; middling sized
    dog_sz=large: labrador; german shepherd; golden retriever
    dog_sz=giant: great dane; newfoundland; wolfhound
    heat=underfloor: warm floor; heated tiles; UFH
    heat=heat lamp: infrared bulb; overhead warmer
    heat=radiator: central heating; rads
    heat=unheated: no heating; left cool
    heat=?: log burner; fan heater
    block=quiet: away from the barking; peaceful wing; calm side
    block=main: in with everyone else; the general wing
    block=puppy: nursery; youngsters' section; for pups
    block=?: cattery; quarantine
    incl=food: meals; kibble; dinners provided
    incl=webcam: live video; camera; watch him online
    incl=bath: wash; shampoo before home
    incl=bedding: blankets; vet bed; something to sleep on
    incl=field play: off lead time; romp in the meadow
    incl=?: swimming; nail clip; training
    price_night: nightly charge; overnight cost; per night
    day_rate: daycare price; daily charge; per day
    max_dogs: how many can share; capacity
    min_nights: shortest stay; minimum booking
    walks_pd: daily walks; how often he's taken out
    outdoor_run: own yard; outside space; open air pen
  conversations: |
    open> {start:board}Can I book [Bramble](run) for [5](nights) nights from [12 August](arrive)
    ask:dog> {fill}[Mabel](dog)
    ask:jabs_ok> {policy}wait, do you insist on kennel cough as well?
    ask:jabs_ok> {yes}yes she's had everything
    ask:phone> {fill}[07700 900264](phone)
    confirm> {fill}[5](nights not) was wrong, it's [6](nights) nights {chat}we land at midnight
    confirm> {yes}correct

    open> {find}something for a [lab](dog_sz=large), no more than [£30 a night](price_night at_most)
    offer> {start:board}ok book it, [10](nights) nights
    ask:arrive> {fill}[sept 3](arrive)
    ask:dog> {policy}hang on where actually are you, is it the farm past the garage
    ask:dog> {fill}[Diesel](dog)
    ask:jabs_ok> {why}why do you need to know that
    ask:jabs_ok> {no}not yet, vet's next week

    open> {start:daycare}need [3](days) days of daycare starting [4 November](first_day) {chat}builders in
    ask:drop_at> {fill}[7.45](drop_at)
    ask:dog> {policy}why do you shut so early on fridays
    ask:dog> {fill}[Pickle](dog)
    ask:phone> {fill}builders just texted. cant do [monday](first_day not), make it [6 November](first_day)
    ask:phone> {fill}[07700 900718](phone)
    confirm> {fill}and [four](days) days not [three](days not)
    confirm> {yes}thats the one

    open> {ask}Has [The Snug](run) got a [camera](incl=webcam request)? {start:board}I want to reserve it for [two](nights) nights on [March 21](arrive).
    ask:dog> {fill}[Sir Reginald](dog), {chat}Reggie to his friends
    ask:jabs_ok> {yes}Naturally.
    ask:phone> {why}Why must you have a telephone number? I shall be at sea.
    ask:phone> {fill}My daughter's is [01632 960345](phone)
    confirm> {fill}On reflection I would rather have [Orchard Suite](run) than [The Snug](run not).
    confirm> {policy}Wait, is the deposit returned if the cruise is called off?
    confirm> {yes}Very well, go ahead.

    open> {start:board}just [the one](nights) night please, [31 December](arrive) {chat}he hates fireworks
    ask:run> {find}whichever is [away from the barking](block=quiet)
    list> {pick}[first](@position) one
    ask:dog> {fill}[Otis](dog) and hes [fully vaccinated](jabs_ok)
    ask:phone> {policy}hang on are you open new years day for pick up

    open> {ask}what's [willow](run) [per night](price_night request)
    offer> {ask}and [per day](day_rate request)?
    offer> {start:daycare}daycare then, [a couple](days) of days from [Jan 15](first_day)
    ask:drop_at> {policy}wait is there parking or do i stop on the lane
    ask:drop_at> {fill}[8am](drop_at)
    ask:dog> {fill}[Juno](dog), [07700 900590](phone)
    confirm> {fill}swap [8am](drop_at not) for [9](drop_at)
    confirm> {yes}ye

    open> {greet}Hi there! {find}We have [two dogs](max_dogs fits) who need to bunk together, with [their own yard](outdoor_run)
    offer> {ask}What's the [minimum stay](min_nights request)? {start:board}We'd like to book [14](nights) nights starting [June 28th](arrive).
    ask:dog> {fill}[Biscuit and Gravy](dog)
    ask:jabs_ok> {policy}Why don't you accept titer tests? Our last place did.
    ask:jabs_ok> {yes}They're current, yes
    ask:phone> {fill}Oops, [June 28th](arrive not) was wrong, it's [July 28th](arrive)
    ask:phone> {fill}[202-555-0147](phone)

    open> {start:board}[top barn](run) [2 april](arrive) [7](nights) nights [Moss](dog)
    ask:jabs_ok> {yes}y
    ask:phone> {fill}[07700900102](phone)
    confirm> {no}nope
    change> {fill}swap [top barn](run not) for [big sky](run)
    confirm> {yes}ok
    done> {start:board}also [3](nights) nights [may 9](arrive), [same kennel](run same)

    open> {chat}I go in for my hip on the 9th and they say 4 days but you know hospitals. {start:board}Better book her in for [a dozen](nights) nights from [the 8th of October](arrive).
    ask:run> {find}She's a [little Yorkie](dog_sz=small) and likes a [warm floor](heat=underfloor)
    offer> {ask}Would she [get a cuddle](@text request)?
    offer> {pick}That sounds right for her.
    ask:dog> {policy}Hang on dear, do I get anything back if I'm home early?
    ask:dog> {fill}[Tuppence](dog)

    open> {find}any with a minimum stay under [3 nights](min_nights below)
    list> {count}how many is that
    list> {find}[cheapest](price_night lowest)
    offer> {start:board}[2](nights) nights then, [fri](arrive)
    ask:dog> {fill}no wait i cant do [fri](arrive not). [18 may](arrive)
    ask:dog> {why}why's his name matter

    open> {start:daycare}[one](days) day of day care please as a trial
    ask:first_day> {fill}[February 6](first_day) at [8:30](drop_at)
    ask:dog> {policy}Wait - do they have to be neutered?
    ask:dog> {stop}Ah. Never mind then.

    open> {cancel_mine}holiday's off, please cancel [HK408](@reference) {policy}do we lose the deposit

    open> {compare}[Willow](run) v [Paddock View](run), which gets [more walks](walks_pd highest)
    offer> {pick}that one then
    propose> {yes}please {fill}[23rd Dec](arrive), [4](nights) nights
    ask:dog> {ask}hang on is [food](incl request) included in that one
    ask:dog> {fill}[Noodle](dog)
    ask:jabs_ok> {policy}why is christmas charged double
    ask:jabs_ok> {fill}in that case id rather do [3](nights) nights than [4](nights not)

    open> {start:daycare}doggy daycare pls
    ask:first_day> {fill}[10 june](first_day) [5](days) days
    ask:drop_at> {why}why do u need a time
    ask:drop_at> {fill}[half 7](drop_at)
    ask:dog> {undo}no go back

    open> {change_mine}Booking [HK517](@reference): we need [9](nights) nights now, not [7](nights not)
    done> {thank}Brilliant, thanks

    open> {ask}is [cosy corner](run) ok for a [beagle](dog_sz=medium request) {start:board}and can i book it [nov 20](arrive)
    ask:nights> {fill}[half a dozen](nights) nights
    ask:dog> {policy}wait can i come and look round first
    ask:dog> {resume}ok carry on

    open> {find}day rate below [20](day_rate below) with [off lead time](incl=field play)
    offer> {other}what else
    offer> {start:daycare}Put him in for [8](days) days from [1st September](first_day)
    ask:drop_at> {fill}Hmm, [1st September](first_day not) won't work. [September 2nd](first_day), [8.15](drop_at).
    ask:dog> {policy}Hang on, what's your postcode for the satnav?

    open> {help}what can you do

    open> {start:board}I'd like [Big Sky](run) please
    ask:arrive> {fill}[Saturday 17 February](arrive) {chat}we're 3 hours away so it'll be afternoon
    ask:nights> {ask}[How much a night](price_night request) is it again?
    ask:nights> {fill}[11](nights) nights
    ask:dog> {fill}[Hector](dog)
    confirm> {fill}It says [Hector](dog not) but it's [Bella](dog) coming, my mistake
    confirm> {repeat}say that again?
    confirm> {yes}All good {bye}bye now

    open> {find}do you have a [cattery](block=?)
    nomatch> {off}who does round here

    open> {start:daycare}Could Ziggy come for [10](days) days, first one [March 10](first_day)
    ask:drop_at> {policy}Wait, can you give him his tablets at lunch?
    ask:drop_at> {fill}[10 am](drop_at)
    ask:dog> {fill}[Ziggy](dog)
    ask:phone> {fill}Sorry, I'd rather do [7](days) days than [10](days not)
    ask:phone> {why}And why is a number needed?

    open> {ask}[how many can share](max_dogs request) [paddock view](run) {start:board}i need to book [8](nights) nights from [25th july](arrive)
    ask:dog> {policy}why do they have to be collected by 10
    ask:dog> {fill}make it [9](nights) nights then not [8](nights not)
    ask:dog> {fill}[Rolo and Fudge](dog)
    ask:jabs_ok> {policy}hang on which vet do you use
    ask:jabs_ok> {yes}yep both done

saltmarsh_visitor_moorings:
  tables:
    berths:
      noun: mooring
      columns:
        berth: [Town Quay, Pontoon 4, Curlew, North Wall, Mill Pool, Hammerhead, Buoy 12, Ferry Steps, Eel Creek]
        kind: [finger pontoon, swinging buoy, alongside wall, piles]
        access: [all tide, half tide, high water]
        svcs: {several: [shore power, water, wifi, pump-out, showers]}
        price_night: 9..64 £{}
        max_loa: 6..22 {} m
        depth_lw: 0.4..4.5 {} m
        max_nights: 2..28
        walk_mins: 1..25 {} min
        gated: yes/no
        pilotage: text
  forms:
    stay:
      about: book a visitor mooring
      slots: {berth: berths, arrive: date, nights: integer, guests: integer, vessel: text, phone: phone}
    hardstanding:
      about: book a lift out and time ashore in the yard
      slots: {lift_on: date, days: integer, jet_wash: yes/no, vessel: text, name: name}
  meanings: |
    kind=finger pontoon: floating dock; marina slip; step-off floating berth
    kind=swinging buoy: mooring ball; pick-up float; swing mooring
    kind=alongside wall: against the stonework; wharf side; harbour wall
    kind=piles: between posts; fore and aft on pilings
    kind=?: anchorage; dry stack; boathouse
    access=all tide: come and go any time; never dries; 24 hour access
    access=half tide: three hours either side; from mid flood
    access=high water: top of the tide only; HW only
    svcs=shore power: electric hook up; 240v; plug in; mains
    svcs=water: tap; hose; fill the tanks
    svcs=wifi: internet; get online; wireless
    svcs=pump-out: empty the holding tank; black tank disposal
    svcs=showers: somewhere to wash; ablutions; bathhouse
    svcs=?: diesel; laundry; gas bottles
    price_night: harbour dues; overnight fee; nightly rate; dockage
    max_loa: longest boat; length limit; overall length
    depth_lw: draught; water at low tide; soundings
    max_nights: longest stay; stay limit; how long we can stop
    walk_mins: distance to town; stroll to the shops; how far on foot
    gated: locked access; keypad entry; secure
    pilotage: approach notes; how to get in
  conversations: |
    open> {start:stay}[Pontoon 4](berth) for [3](nights) nights from [6 July](arrive) please
    ask:guests> {fill}[2](guests) aboard
    ask:vessel> {policy}wait what channel do you listen on
    ask:vessel> {fill}[Morning Tern](vessel)
    ask:phone> {fill}[07700 900636](phone)
    confirm> {fill}forecast's gone foul. can't do [Saturday](arrive not), make it [8 July](arrive)
    confirm> {yes}affirmative

    open> {find}We're [11.5m](max_loa fits) and need [mains](svcs=shore power)
    offer> {ask}What's the [depth at low water](depth_lw request)? {start:stay}And book us in for [a couple](nights) of nights.
    ask:arrive> {fill}[August 19](arrive), [4](guests) of us
    ask:vessel> {why}Why do you need the boat's name?
    ask:vessel> {fill}[Second Wind](vessel)
    ask:phone> {policy}Hang on, where's the harbour office?
    ask:phone> {fill}[07700 900945](phone)
    confirm> {fill}We'd rather have [Hammerhead](berth) than [North Wall](berth not), {chat}the ladder's beyond my knees
    confirm> {yes}Spot on

    open> {start:hardstanding}want her lifted [15 October](lift_on) and [10](days) days ashore
    ask:jet_wash> {policy}why cant we do our own antifouling in your yard
    ask:jet_wash> {yes}yeah go on
    ask:vessel> {fill}[Grey Goose](vessel)
    ask:name> {fill}[10](days not) is wrong, its [20](days) days. {chat}just seen the rudder
    ask:name> {fill}[Alec Tremayne](name)
    confirm> {yes}aye

    open> {start:stay}[one](nights) night on [buoy 12](berth) [may 12](arrive)
    ask:guests> {why}why does it matter how many are on board
    ask:guests> {fill}just [the one](guests), singlehanded
    ask:vessel> {policy}wait is there a water taxi
    ask:vessel> {fill}swap [buoy 12](berth not) for [ferry steps](berth) then {chat}dinghy has a puncture
    ask:vessel> {fill}[Puffin II](vessel)

    open> {greet}Good day, {chat}we are a Dutch yacht coming from Ostend. {ask}Has [Town Quay](berth) [showers](svcs request)? {start:stay}We want to reserve [4](nights) nights from [22 June](arrive).
    ask:guests> {fill}We are [five](guests) persons
    ask:vessel> {fill}[Zeehond](vessel)
    ask:phone> {policy}Wait please, must we go first to customs?
    ask:phone> {fill}Sorry, [22 June](arrive not) was mistake, it is [23 June](arrive)
    ask:phone> {fill}[+31 6 5550 1234](phone)

    open> {find}anything under [£20 a night](price_night below) that [never dries](access=all tide)
    nomatch> {find}ok forget the [price](price_night forget)
    list> {compare}which of those is [nearest town](walk_mins lowest)
    offer> {start:stay}book that [20](nights) nights
    ask:arrive> {ask}hang on whats the [longest you can stay](max_nights request) on it
    ask:arrive> {fill}right [14](nights) instead of [20](nights not), from [1 aug](arrive)
    ask:guests> {policy}why do you charge for the dinghy separately

    open> {start:hardstanding}I need a haul-out
    ask:lift_on> {fill}[April 2](lift_on) for [5](days) days
    ask:jet_wash> {no}No thanks
    ask:vessel> {policy}Hang on, can I leave my truck in your lot all week?
    ask:vessel> {fill}[Reel Therapy](vessel), owner is [Hank Dubois](name)
    confirm> {no}Hold up, that's off
    change> {fill}I can't make [April 2](lift_on not). Put [April 9](lift_on).
    confirm> {yes}You got it
    done> {policy}Can I sleep aboard while she's on the hard?

    open> {ask}[how much](price_night request) is [Curlew](berth) {start:stay}id like to book [2](nights) nights
    ask:arrive> {fill}[the 30th of May](arrive)
    ask:guests> {fill}[a pair](guests) of us {chat}plus a spaniel
    ask:vessel> {policy}wait, do we get refunded if we're weatherbound and never arrive
    ask:vessel> {unsure}let me ask the skipper

    open> {find}Somewhere we can stop for at least [21 nights](max_nights at_least), with [keypad entry](gated)
    offer> {ask}Is it [sheltered in a south-westerly](@text request)?
    offer> {pick}We'll go with that.
    propose> {yes}Yes, {fill}[September 5th](arrive), [21](nights) nights, [3](guests) crew
    ask:vessel> {fill}[Halcyon of Dart](vessel)
    ask:phone> {why}Wait, who is going to be ringing me?
    ask:phone> {fill}[01632 960802](phone)
    confirm> {fill}[Three](guests not) was wrong, it's [two](guests). {chat}Our son has found something better to do.

    open> {mine}which berth did you give us, booking [M7734](@reference)

    open> {start:stay}[half a dozen](guests) of us coming on [Kittiwake](vessel), want a berth [27 july](arrive)
    ask:berth> {ask}what [types](kind options) are there
    list> {find}[floating dock](kind=finger pontoon), def not a [mooring ball](kind=swinging buoy not)
    list> {pick}the [last](@position) one
    ask:nights> {fill}[2](nights) nites
    ask:phone> {policy}hang on are bbqs allowed
    ask:phone> {fill}[07700 900389](phone)
    confirm> {yes}sorted

    open> {start:hardstanding}Just [one](days) day out of the water for a survey, [Thursday](lift_on)
    ask:jet_wash> {why}Why are you asking me that?
    ask:jet_wash> {fill}Fine, [blast the weed off](jet_wash). And the surveyor can't do [Thursday](lift_on not), make it [13 March](lift_on).
    ask:vessel> {policy}Why do you need 48 hours' notice to cancel a lift?
    ask:vessel> {human}Is the yard foreman about?

    open> {describe}tell me about [eel creek](berth)
    offer> {similar}like that but [deeper](depth_lw more)
    offer> {start:stay}[5](nights) nights [3 june](arrive) [2](guests) people
    ask:vessel> {fill}actually would rather come [june 10](arrive) than [june 3](arrive not), neaps
    ask:vessel> {policy}wait whats your street address, crew's joining by cab
    ask:vessel> {fill}[Sandpiper](vessel)

    open> {change_mine}we're on the quay now and want to stay on, [4](nights) nights rather than [2](nights not)
    done> {bye}cheers, out

    open> {ask}Can [Mill Pool](berth) take a [14 metre](max_loa fits) ketch? {start:stay}If so please reserve it for [October 1](arrive).
    ask:nights> {fill}[Seven](nights) nights
    ask:guests> {policy}Why is there a charge per head on top of the berth?
    ask:guests> {stop}No, leave it, we'll anchor off.

    open> {off}whats the wind doing in biscay

    open> {start:hardstanding}book the hoist [2nd nov](lift_on), [30](days) days in the yard, [no wash](jet_wash not)
    ask:vessel> {fill}[Dabchick](vessel)
    ask:name> {policy}hang on do you want to see my insurance
    ask:name> {fill}[mo farrant](name)
    confirm> {fill}swap the [30](days not) days for [45](days)
    confirm> {yes}good
    done> {start:stay}and [1](nights) night on [north wall](berth) before, [1st nov](arrive), [same boat](vessel same)

    open> {find}do you sell [diesel](svcs=?) on any of the berths
    nomatch> {find}just a [tap](svcs=water) then
    offer> {why_this}why that one
    offer> {ask}[nightly rate](price_night request)? {start:stay}reserve it for [tonight](arrive) anyway
    ask:nights> {fill}only [the one](nights)
    ask:guests> {restart}hang on start again

    open> {ask}what do your [fees](price_night range) go from and to
    list> {thank}Thanks, that's useful

    open> {start:stay}Reserve [Hammerhead](berth) please, [12](nights) nights, [Aug 12](arrive), [6](guests) on board
    ask:vessel> {policy}Hang on, do catamarans pay extra?
    ask:vessel> {fill}[Double Trouble](vessel)
    ask:phone> {fill}Swap [Aug 12](arrive not) for [Aug 14](arrive)
    ask:phone> {why}why a mobile when we've got VHF
    ask:phone> {fill}[07700 900277](phone)
    confirm> {yes}Roger that

    open> {start:hardstanding}boat needs to come out for [a couple](days) of days, seacock's weeping
    ask:lift_on> {policy}wait does the crane run weekends
    ask:lift_on> {fill}[17th of february](lift_on)
    ask:jet_wash> {fill}thinking about it id rather have [4](days) days than [2](days not)
    ask:jet_wash> {no}dont bother
    ask:vessel> {policy}hang on where do i park the trailer
    ask:vessel> {fill}[Wee Nancy](vessel)

tipwell_skips:
  tables:
    skips:
      noun: skip
      columns:
        skip: [Mini, Midi, Builder 6, Builder 8, Maxi, Big Lockup, Roll-On 20, Rubble Box, Garden Tub]
        waste: [household, hardcore, green, plasterboard, wood, metal]
        top: [open, lidded, netted]
        lorry: [narrow, standard, hook loader]
        cap_yd: 2..20 {} yd
        day_rate: 8..55 £{}
        min_days: 1..7
        max_tonnes: 1..12 {} t
        bag_qty: 20..220
        drop_door: yes/no
        info: text
  forms:
    hire:
      about: hire a skip
      slots: {skip: skips, qty: integer, drop_on: date, days: integer, on_road: yes/no, postcode: code, name: name}
  meanings: |
    waste=household: general junk; house clearance stuff; domestic trash; old carpets and clutter
    waste=hardcore: bricks; broken concrete; masonry; paving slabs
    waste=green: hedge cuttings; yard clippings; branches and turf
    waste=plasterboard: drywall; gypsum; sheetrock
    waste=wood: timber; pallets; lumber; floorboards
    waste=metal: scrap iron; steel offcuts; copper pipe
    waste=?: asbestos; tyres; paint tins; fridges
    top=open: uncovered; no lid; nothing over it
    top=lidded: enclosed; with a hard cover; shuts on top
    top=netted: mesh over it; cargo net
    lorry=narrow: slim truck; fits down an alley; small wagon
    lorry=standard: normal truck; ordinary wagon
    lorry=hook loader: roro truck; hooklift; roll-off truck
    lorry=?: grab; crane; tractor
    cap_yd: volume; cubic yards; size
    day_rate: daily cost; price per day; hire charge
    min_days: shortest hire; minimum period
    max_tonnes: weight limit; payload; how heavy a load
    bag_qty: bin bags it holds; sacks' worth; number of trash bags
    drop_door: barrow ramp; fold down end; walk-in; tailgate
  conversations: |
    open> {start:hire}[one](qty) [midi](skip) please
    ask:drop_on> {fill}[11 april](drop_on) for [5](days) days
    ask:on_road> {why}why do you need to know where its going
    ask:on_road> {no}no on the drive
    ask:postcode> {policy}wait can i put a mattress in
    ask:postcode> {fill}[DN4 7QP](postcode)
    ask:name> {fill}[Gaz Holroyd](name)
    confirm> {fill}swap the [midi](skip not) for a [builder 6](skip) {chat}wife's been in the loft
    confirm> {yes}sound

    open> {start:hire}[2x](qty) [Builder 8](skip) [3 March](drop_on) [10](days) days
    ask:on_road> {yes}yes
    ask:postcode> {policy}why does the permit take a week
    ask:postcode> {fill}then cant do [3 March](drop_on not), make it [10 March](drop_on). [S66 2LT](postcode)
    ask:name> {fill}[P Kowalczyk](name)
    confirm> {yes}ok send

    open> {find}I've got a heap of [broken concrete](waste=hardcore), about [4 tonnes](max_tonnes fits)
    offer> {ask}Has it got a [barrow ramp](drop_door request)? {start:hire}I'd like to hire it for [3](days) days.
    ask:qty> {fill}Just [the one](qty)
    ask:drop_on> {policy}Hang on, do I need to be home when it comes?
    ask:drop_on> {fill}[Friday 16th May](drop_on)
    ask:on_road> {fill}It'll be [on my own land](on_road not)
    ask:postcode> {fill}[DN10 5BA](postcode)
    confirm> {fill}[DN10 5BA](postcode not) was wrong, it's [DN10 5AB](postcode)
    confirm> {yes}That's right

    open> {greet}Hey, {start:hire}I need to rent [a couple](qty) of dumpsters for [7](days) days starting [October 14](drop_on)
    ask:skip> {find}whatever takes [sheetrock](waste=plasterboard)
    offer> {ask}what's that run [per day](day_rate request)
    offer> {pick}works for me
    ask:on_road> {policy}wait, who pays if your truck cracks my driveway?
    ask:on_road> {fill}put them [in the street](on_road)
    ask:postcode> {fill}I'd rather have [4](days) days than [7](days not), come to think of it

    open> {find}under [£15 a day](day_rate below)
    list> {find}needs to hold [40 bin bags](bag_qty fits)
    offer> {start:hire}order [one](qty) for [15](days) days
    ask:drop_on> {fill}[jan 6](drop_on)
    ask:on_road> {policy}hang on wheres your yard, could i just bring it to you
    ask:on_road> {stop}ill do that instead, bin the order

    open> {chat}We are clearing Mother's bungalow, 52 years of it. {start:hire}Please may I order [a pair](qty) of the [Maxi](skip) for [the 9th of September](drop_on).
    ask:days> {why}Why do you need to know how long? I really couldn't say.
    ask:days> {fill}Say [twelve](days) days.
    ask:on_road> {no}No, there's a forecourt.
    ask:postcode> {policy}Wait, is any of it recycled?
    ask:postcode> {fill}[LN8 3HW](postcode), and I'm [Rosalind Fitch](name).
    confirm> {no}Not quite.
    change> {fill}My brother can't do [the Monday](drop_on not), so make it [September 12](drop_on).
    confirm> {yes}Yes, thank you.

    open> {ask}is the [big lockup](skip) [enclosed](top=lidded request) {start:hire}need [1](qty) on site [22 aug](drop_on)
    ask:days> {fill}[28](days) days
    ask:on_road> {no}nah compound
    ask:postcode> {policy}why no trade accounts
    ask:postcode> {fill}[WF9 1DD](postcode)
    ask:name> {why}why u need my name its for the firm

    open> {start:hire}Parish clean-up needs [half a dozen](qty) [Garden Tub](skip) skips on [April 26](drop_on), [2](days) days only
    ask:on_road> {policy}Hang on, do you do a charity rate?
    ask:on_road> {fill}Then [five](qty) instead of [six](qty not), and [on the highway](on_road)
    ask:postcode> {recap}Can you run through what I've told you?
    ask:postcode> {fill}[YO8 9NE](postcode)

    open> {compare}difference between [builder 6](skip) and [builder 8](skip)?
    list> {pick}the [bigger](cap_yd highest) one
    propose> {yes}yeh {fill}[1](qty), [8 june](drop_on), [6](days) days
    ask:on_road> {ask}wait whats the [weight limit](max_tonnes request) on it
    ask:on_road> {fill}hmm would rather have the [rubble box](skip) than the [builder 8](skip not)

    open> {mine}skip was meant to be here at 8 where is it. [TW9052](@reference)
    done> {human}get me a person

    open> {find}can any take [asbestos](waste=?)
    nomatch> {policy}so what am i supposed to do with it

    open> {find}We're down a tight lane so it has to come on the [slim truck](lorry=narrow)
    offer> {ask}What's the [shortest hire](min_days request)?
    offer> {find}Any with a minimum of [2 days](min_days at_most) or less?
    offer> {start:hire}Good, [one](qty) of those for [two](days) days from [1 February](drop_on)
    ask:on_road> {policy}Why do you take payment up front?
    ask:on_road> {yes}It'll have to be, yes
    ask:postcode> {policy}Wait, do I have to move my car for the lorry to park?

    open> {start:hire}skip hire
    ask:skip> {fill}[mini](skip) [x3](qty)
    ask:drop_on> {fill}[dec 2](drop_on) {chat}3 flats 1 each
    ask:days> {fill}[a couple](days) of days
    ask:on_road> {fill}sorry [mini](skip not) was wrong its [midi](skip)
    ask:on_road> {unsure}hang on ill go and look

    open> {change_mine}Can't do [Wednesday](drop_on not) for the delivery any more, make it [19 November](drop_on). Ref [TW8816](@reference).
    done> {policy}Is there a charge for moving it?

    open> {ask}How many [bags](bag_qty request) does the [Midi](skip) hold, {start:hire}and can I book [one](qty) for [July 7](drop_on)?
    ask:days> {fill}[9](days) days
    ask:on_road> {no}No
    ask:postcode> {why}What's the postcode for?
    ask:postcode> {fill}[HU14 3RS](postcode)
    ask:name> {policy}hang on, refund if I cancel the night before?
    ask:name> {fill}[Imran Sadiq](name)
    confirm> {fill}not [9](days not) days, [6](days)
    confirm> {yes}👍
    done> {start:hire}and another [one](qty) on [July 21](drop_on), [same postcode](postcode same)

    open> {find}[biggest](cap_yd highest) you've got for [pallets](waste=wood)
    offer> {start:hire}we'll take [a dozen](qty) for the festival, [30th July](drop_on), [4](days) days
    ask:on_road> {policy}wait do you collect on bank holidays
    ask:on_road> {fill}change [4](days not) days to [5](days) then

    open> {cancel_mine}dont need the skip now, neighbour's letting me use his

    open> {list}what skips are there
    list> {describe}whats the [roll on](skip=Roll-On 20)
    offer> {find}god no, much [smaller](cap_yd less)
    offer> {ask}will it [fit in one parking space](@text request)
    offer> {start:hire}ok gimme [one](qty) [tomorrow](drop_on) for [1](days) day

    open> {off}know any good plasterers

    open> {start:hire}Can I order [a single](qty) [Rubble Box](skip) for [20 May](drop_on), [20](days) days
    ask:on_road> {policy}Wait, who sorts out the council licence, you or me?
    ask:on_road> {yes}Yes, outside the house
    ask:postcode> {why}Hang on, why do you need that now?
    ask:postcode> {fill}[DN22 6JQ](postcode)
    ask:name> {fill}[Shona Birtles](name)
    confirm> {fill}I'd rather have it [18 May](drop_on) than [20 May](drop_on not)
    confirm> {yes}Yep, book it

    open> {ask}whats the [daily cost](day_rate request) on a [maxi](skip) {start:hire}want to book [two](qty) for [14](days) days
    ask:drop_on> {fill}[sept 30](drop_on)
    ask:on_road> {policy}why cant i fill it above the sides
    ask:on_road> {fill}right [3](qty) then not [2](qty not)
    ask:on_road> {no}no weve got a yard
    ask:postcode> {policy}hang on whats your address for the purchase order
    ask:postcode> {fill}[S71 3HR](postcode)

    open> {start:hire}Just [the one](qty) [Garden Tub](skip) please, [June 3rd](drop_on)
    ask:days> {fill}[Three](days) days. {chat}It's only 2 conifers.
    ask:on_road> {fill}Oh, I can't do [Tuesday](drop_on not). Make it [June 5th](drop_on).

inkpot_lane_printers:
  tables:
    products:
      noun: product
      columns:
        product: [Gig Poster, Thesis Hardback, Order of Service, Trifold, Zine 24, Wall Calendar, Roller Banner, Site Plan, Course Manual, Postcard]
        size: [A6, A5, A4, A3, A1]
        finish: [gloss, matt, uncoated, linen]
        binding: [stapled, spiral, case bound, loose]
        opts: {several: [foil, lamination, hole punching, numbering]}
        gsm: 80..400 {} gsm
        unit_px: 0.1..75 £{}
        pack_qty: 1..250
        min_copies: 1..100
        lead_days: 1..10 {} days
        recycled: yes/no
        spec: text
  forms:
    print:
      about: order a print job
      slots: {product: products, copies: integer, needed_by: date, proof: yes/no, name: name, email: email}
  meanings: |
    size=A6: 105 by 148; quarter sheet
    size=A5: 148 by 210; half a normal sheet
    size=A4: ordinary printer paper size; 210 by 297
    size=A3: double a normal sheet; 297 by 420
    size=A1: 594 by 841; flip chart size
    size=?: A0; DL; square
    finish=gloss: shiny; high sheen; glossy
    finish=matt: no glare; flat coated; matte
    finish=uncoated: plain bond; natural paper; raw stock
    finish=linen: woven texture; cloth feel
    finish=?: pearlescent; metallic; velvet
    binding=stapled: saddle stitched; wire stitched through the fold
    binding=spiral: coil; wiro; ring bound
    binding=case bound: hard cover; buckram boards; like a library book
    binding=loose: unbound; separate sheets
    binding=?: glued spine; ribbon tied
    opts=foil: gold lettering; hot stamping
    opts=lamination: wipe clean; plastic coated; encapsulated
    opts=hole punching: drilled; ready for a binder
    opts=numbering: serial numbers; sequential digits
    gsm: paper weight; thickness
    unit_px: price each; cost per copy
    pack_qty: how many to a box; bundle size
    min_copies: smallest run; minimum order; MOQ
    lead_days: turnaround; how long it takes
    recycled: eco paper; post-consumer stock
  conversations: |
    open> {start:print}I need [3](copies) copies of the [Thesis Hardback](product) by [29 September](needed_by)
    ask:proof> {policy}wait, where are you? is it walkable from campus
    ask:proof> {yes}yes please
    ask:name> {fill}[Wenjing Luo](name)
    ask:email> {why}why do you need an email
    ask:email> {fill}[w.luo@example.org](email)
    confirm> {fill}[3](copies not) was wrong, it's [4](copies), {chat}the library wants one
    confirm> {yes}yes {thank}thank you so much

    open> {start:print}[a dozen](copies) [gig posters](product=Gig Poster) for [may 2](needed_by) {chat}we're on at the Fleece on the 17th
    ask:proof> {no}nah just print em
    ask:name> {policy}hang on can i pay cash when i get them
    ask:name> {fill}[Jonno](name) [jonno@example.com](email)
    confirm> {fill}cant get in on [friday](needed_by not), make it [1 may](needed_by)
    confirm> {yes}sweet

    open> {ask}What [paper weight](gsm request) is the [Order of Service](product)? {start:print}I'd like to order [80](copies) for [12th February](needed_by).
    ask:proof> {why}Why do you ask?
    ask:proof> {yes}Yes, I had better see it.
    ask:name> {policy}Wait, can I park outside? I shall have my father with me.
    ask:name> {fill}[Margaret Ellery](name)
    ask:email> {fill}I would rather have [100](copies) than [80](copies not). {chat}He knew everyone.
    ask:email> {fill}[m.ellery@example.com](email)

    open> {find}something [shiny](finish=gloss) that comes in packs of [50](pack_qty)
    offer> {start:print}order [200](copies)
    ask:needed_by> {fill}[June 20](needed_by)
    ask:proof> {policy}why do you only accept PDFs
    ask:proof> {fill}[skip the proof](proof not)
    ask:name> {fill}swap the [postcard](product not) for the [trifold](product)
    ask:name> {fill}[Carla Mendes](name)

    open> {start:print}[One](copies) [Roller Banner](product) please.
    ask:needed_by> {ask}What's the [turnaround](lead_days request) on it?
    ask:needed_by> {fill}[7 October](needed_by) then.
    ask:proof> {policy}Hang on. If the colours come out wrong, do you refund or reprint?
    ask:proof> {yes}I'll have one, yes.
    ask:name> {fill}[Dominic Achebe](name), [dom@example.net](email)
    confirm> {yes}Confirmed.
    done> {start:print}Also [250](copies) of the [Trifold](product), [same date](needed_by same).

    open> {start:print}[site plan](product) [2x](copies) by [tomorrow](needed_by)
    ask:proof> {no}no
    ask:name> {why}whats the name for
    ask:name> {fill}[Brandt](name)
    ask:email> {policy}wait what time do you open
    ask:email> {fill}[office@example.com](email)
    confirm> {no}wrong
    change> {fill}[6](copies) copies not [2](copies not)

    open> {find}I want something [coil bound](binding=spiral) that's ready within [3 days](lead_days at_most)
    offer> {ask}Can it be [wipe clean](opts=lamination request)? {start:print}Put me down for [half a dozen](copies).
    ask:needed_by> {fill}[January 13th](needed_by) {chat}the class of 24 starts on the 15th
    ask:proof> {fill}What am I saying. Not [half a dozen](copies not), [two dozen](copies).
    ask:proof> {policy}Why does shipping cost more than the printing?
    ask:proof> {yes}Sure

    open> {greet}hii {find}whats got the [lowest minimum order](min_copies lowest)
    offer> {find}on [eco paper](recycled) tho
    offer> {pick}ok that one
    propose> {yes}yes {fill}[a couple](copies) of copies to test
    ask:needed_by> {fill}[nov 8](needed_by)
    ask:proof> {policy}wait do u do student discount
    ask:proof> {fill}ooh then [30](copies) instead of [2](copies not)

    open> {start:print}Could you run off [40](copies) [Wall Calendars](product=Wall Calendar) for the allotment society
    ask:needed_by> {fill}[The 1st of December](needed_by)
    ask:proof> {yes}Please
    ask:name> {policy}Hang on, what's your address? I'll need to drop the photographs in.
    ask:name> {fill}[Ken Dalby](name)
    ask:email> {why}Why an email? Can't you just ring?
    ask:email> {fill}[kdalby@example.org](email)
    confirm> {fill}[1st of December](needed_by not) was wrong, the fair's earlier. It's [24 November](needed_by).
    confirm> {yes}Champion

    open> {mine}is job [P30418](@reference) ready

    open> {compare}[Postcard](product) or [Trifold](product), which is [cheaper each](unit_px lowest)?
    offer> {ask}[How many to a box](pack_qty request)?
    offer> {start:print}Let's do [1,000](copies) by [March 3](needed_by)
    ask:proof> {policy}Wait, are your prices before tax?
    ask:proof> {fill}Then I'd rather have [500](copies) than [1,000](copies not)
    ask:proof> {unsure}hmm let me check with my boss

    open> {start:print}can you print just [the one](copies) [zine 24](product)
    ask:needed_by> {ask}wait is there a [minimum](min_copies request) on that
    ask:needed_by> {policy}why do you charge a setup fee
    ask:needed_by> {stop}ugh ok dont bother

    open> {find}do you do anything [pearlescent](finish=?)
    nomatch> {ask}which [finishes](finish options) are there
    list> {find}[linen](finish) with [gold lettering](opts=foil), at least [300gsm](gsm at_least)
    offer> {start:print}Perfect, [120](copies) of those [14 April](needed_by)
    ask:proof> {fill}Sorry, can't do [the 14th](needed_by not), we're away. Make it [April 22](needed_by).

    open> {change_mine}I ordered [50](copies not) yesterday and it should be [150](copies), order [P30502](@reference)
    done> {bye}ok bye

    open> {ask}is the [site plan](product) [A1](size request) {start:print}i want to order [a pair](copies)
    ask:needed_by> {fill}[16th aug](needed_by) and [send me a proof first](proof)
    ask:name> {fill}[Ffion Rees](name)
    ask:email> {policy}hang on do you keep my files afterwards
    ask:email> {fill}[ffion@example.con](email)
    confirm> {fill}[ffion@example.con](email not) is wrong lol its [ffion@example.com](email)
    confirm> {yes}yup

    open> {start:print}I'd like to place a print order
    ask:product> {fill}[Course Manual](product), [25](copies) copies, [5 September](needed_by)
    ask:proof> {repeat}Sorry, what?
    ask:proof> {no}No need
    ask:name> {fill}Actually swap [5 September](needed_by not) for [2 September](needed_by)
    ask:name> {policy}Why aren't you open Saturdays any more?

    open> {count}how many [A5](size) things do you do
    list> {describe}what's the [second](@position) like
    offer> {ask}can you [write on it with biro](@text request)
    offer> {similar}same sort of thing but [thicker](gsm more)
    offer> {start:print}[75](copies) off please for [oct 31](needed_by)

    open> {off}my home printer says error 49 how do i fix it

    open> {find}posters or whatever, max [£2 each](unit_px at_most), [A3](size) or [A4](size or)
    offer> {reject}not that
    offer> {start:print}yeah order [one](copies) so i can see it

    open> {start:print}[Postcard](product) [x300](copies), need them [10 July](needed_by)
    ask:proof> {policy}wait can you fix my artwork if the bleed's wrong
    ask:proof> {yes}yes def
    ask:name> {fill}[10 July](needed_by not) was wrong, its [10 June](needed_by)
    ask:name> {fill}[Isla Moncrieff](name)
    ask:email> {why}hang on what do you use that for
    ask:email> {fill}[isla@example.net](email)

    open> {ask}Is the [Course Manual](product) [drilled](opts=hole punching request)? {start:print}Please print me [one](copies) by [August 25](needed_by).
    ask:proof> {no}No, thanks
    ask:name> {policy}Hang on, is there parking round the back?
    ask:name> {fill}[Glen Ostrowski](name)
    ask:email> {fill}Make it [a couple](copies) instead of [one](copies not)
    ask:email> {policy}Why don't you take checks?
    ask:email> {fill}[gleno@example.com](email)

larkrise_guest_house:
  tables:
    rooms:
      noun: room
      columns:
        room: [Foxglove, The Attic, Room 2, Harbour, Primrose, Coach House, Room 7, Linnet, Garden Room]
        bed: [single, double, twin, king, bunks]
        outlook: [sea, garden, street, hills]
        bathrm: [en suite, shared, private across hall]
        has: {several: [tv, desk, kettle, bathtub, balcony]}
        price_night: 48..175 £{}
        max_guests: 1..5
        min_nights: 1..3
        stairs: 0..42
        dogs_ok: yes/no
        descr: text
  forms:
    stay:
      about: book a room
      slots: {room: rooms, check_in: date, nights: integer, guests: integer, breakfast: yes/no, name: name, email: email}
  meanings: |
    bed=single: bed for one; solo bed; narrow bed
    bed=double: full size bed; four foot six; standard bed for a couple
    bed=twin: separate beds; two singles; a bed each
    bed=king: extra wide bed; five footer; kingsize
    bed=bunks: stacked beds; one above the other
    bed=?: four poster; futon; waterbed
    outlook=sea: ocean view; facing the water; see the waves
    outlook=garden: over the lawn; looks onto the flowerbeds
    outlook=street: facing the road; over the pavement
    outlook=hills: view of the fells; mountain side; looking at the moors
    outlook=?: castle; river; golf course
    bathrm=en suite: attached bathroom; loo in the room; ensuite
    bathrm=shared: communal washroom; used by other guests
    bathrm=private across hall: own bathroom over the landing; ours alone but down the corridor
    has=tv: telly; television
    has=desk: somewhere to work; writing table
    has=kettle: tea making things; hospitality tray
    has=bathtub: a proper soak; tub; roll top
    has=balcony: little terrace; somewhere to sit outside
    has=?: minibar; air con; safe
    price_night: tariff; nightly rate; cost per night
    max_guests: sleeps; occupancy; how many it takes
    min_nights: minimum stay; shortest booking
    stairs: steps to climb; how far up
    dogs_ok: pet friendly; bring the whippet
  conversations: |
    open> {start:stay}[Foxglove](room) for [2](nights) nights, [2](guests) guests, from [2 May](check_in) please
    ask:breakfast> {policy}wait, do you have parking?
    ask:breakfast> {yes}yes please
    ask:name> {fill}[Anneka Voss](name)
    ask:email> {fill}[anneka@example.com](email)
    confirm> {fill}Can't do [Friday](check_in not) after all, make it [3 May](check_in)
    confirm> {yes}Perfect

    open> {find}a room that sleeps [3](max_guests fits) for under [£110 a night](price_night below)
    offer> {start:stay}book it for [4](nights) nights
    ask:check_in> {fill}[August 11](check_in)
    ask:guests> {fill}[3](guests) like i said
    ask:breakfast> {policy}why does breakfast stop at 9
    ask:breakfast> {no}no then
    ask:name> {fill}id rather have [harbour](room) than [room 7](room not) if its free
    ask:name> {fill}[lee cartwright](name)

    open> {greet}Hello! {ask}Does [The Attic](room) have a [tub](has=bathtub request)? {start:stay}We'd love to book it [September 18](check_in) for [three](nights) nights.
    ask:guests> {fill}Just the [two](guests) of us {chat}It's our 30th anniversary, coming from Ohio
    ask:breakfast> {ask}Wait, [how many stairs](stairs request) is that?
    ask:breakfast> {fill}Oh my. Swap [The Attic](room not) for the [Garden Room](room).
    ask:breakfast> {yes}Absolutely
    ask:name> {policy}Hang on, what's your address? We need it for the rental car people.
    ask:name> {fill}[Patty Lindgren](name)
    ask:email> {why}Why do you need my email, will I get spam?
    ask:email> {fill}[pattyl@example.com](email)
    confirm> {yes}Looks great

    open> {start:stay}[one](nights) night [one](guests) person [room 2](room) [9 jan](check_in)
    ask:breakfast> {fill}[room only](breakfast not)
    ask:name> {policy}wait can i get in after 11pm
    ask:name> {fill}[S Baptiste](name) [sb@example.net](email)
    confirm> {fill}[9 jan](check_in not) was wrong its [9 feb](check_in)
    confirm> {yes}fine
    done> {policy}vat receipt?

    open> {chat}My sister and I come every year, though we missed 2023. {find}We need [a bed each](bed=twin) and like to [see the waves](outlook=sea).
    offer> {ask}What is the [tariff](price_night request)? {start:stay}Do book us in for [five](nights) nights.
    ask:check_in> {fill}From [the 14th of June](check_in), for [two](guests).
    ask:breakfast> {fill}[Full English for us both](breakfast).
    ask:name> {policy}Why have you started asking for deposits? Mrs Hale never did.
    ask:name> {fill}[Miss Enid Thorne](name)
    ask:email> {why}Whatever for?
    ask:email> {human}I think I had better speak to the landlady.

    open> {start:stay}can i book a room for [a couple](nights) of nights
    ask:room> {find}one where i can [bring the whippet](dogs_ok)
    list> {pick}[Linnet](room)
    ask:check_in> {fill}[27 oct](check_in)
    ask:guests> {fill}just [the one](guests)
    ask:breakfast> {policy}hang on is it refundable if i get called into work
    ask:breakfast> {fill}ok safer to do [1](nights) night than [2](nights not)

    open> {start:stay}There's [four](guests) of us wanting the [Coach House](room) [December 27](check_in), [6](nights) nights
    ask:breakfast> {ask}hang on [how many does it sleep](max_guests request)
    ask:breakfast> {fill}good cos [four](guests not) was wrong, it's [five](guests) with Nan
    ask:breakfast> {yes}yeah
    ask:name> {why}why do you need a name already im only looking
    ask:name> {stop}leave it for now

    open> {find}Which rooms have a minimum stay of only [1 night](min_nights)?
    list> {find}[Ensuite](bathrm=en suite), and not [facing the road](outlook=street not)
    offer> {pick}That'll do nicely
    propose> {yes}Yes, {fill}[1](nights) night, [March 15](check_in), [2](guests) adults
    ask:breakfast> {policy}Wait, can you do gluten free?
    ask:breakfast> {yes}Then yes
    ask:name> {fill}[Tariq Mahmood](name), [tariq.m@example.org](email)
    confirm> {no}Hmm, no
    change> {fill}We'd rather come [22 March](check_in) than [15 March](check_in not)
    confirm> {yes}Book it

    open> {mine}Just checking you have us down, ref [LG662](@reference)

    open> {ask}is [primrose](room) [quiet](@text request) {start:stay}want to reserve it [10](nights) nights from [4 nov](check_in) {chat}on a contract at the hospital
    ask:guests> {why}why does that matter if its per room
    ask:guests> {fill}[1](guests)
    ask:breakfast> {policy}why no weekly rate
    ask:breakfast> {fill}swap [10](nights not) nights for [5](nights), ill see how it goes

    open> {compare}[Harbour](room) or [Foxglove](room), which [costs less](price_night lowest)
    offer> {ask}has it got a [telly](has=tv request)
    offer> {start:stay}we'll have it, [the pair](guests) of us, [july 5th](check_in), [7](nights) nights
    ask:breakfast> {policy}hang on how far are you from the station
    ask:breakfast> {fill}no trains that day so cant do [sunday](check_in not), make it [6th july](check_in)
    ask:breakfast> {recap}what have i got now

    open> {change_mine}We're booked in for [Thursday](check_in not) but need to move it to [20 April](check_in)
    done> {change_mine}and [3](nights) nights instead of [2](nights not)
    done> {thank}you're a star

    open> {find}got a [four poster](bed=?)?
    nomatch> {find}your [priciest](price_night highest) then {chat}im proposing
    offer> {describe}tell me more
    offer> {start:stay}[2](nights) nights [feb 13](check_in) for [2](guests)
    ask:breakfast> {policy}wait could you put champagne in the room

    open> {start:stay}I wish to make a reservation
    ask:room> {fill}[Room 7](room) [7 June](check_in)
    ask:nights> {fill}[Half a dozen](nights) nights
    ask:guests> {policy}Wait, do babies stay free?
    ask:guests> {fill}[2](guests) guests then
    ask:breakfast> {fill}[Room 7](room not) was a slip, I meant [Room 2](room)
    ask:breakfast> {unsure}Let me think

    open> {cancel_mine}Sorry, we've both got flu and have to cancel this weekend

    open> {find}somewhere with [a writing table](has=desk), fewer than [10 steps](stairs below)
    offer> {other}any others
    offer> {ask}whats the [bathroom situation](bathrm request) {start:stay}and can you book me [3](nights) nights from [april 1](check_in)
    ask:guests> {policy}why is check out so early
    ask:guests> {fill}[one](guests)

    open> {off}will it rain on bank holiday monday

    open> {ask}whats the average [nightly rate](price_night average)
    list> {find}about [70](price_night around) would suit, not fussed about the [view](outlook dontcare)
    offer> {start:stay}go on, [a single](nights) night on [30 November](check_in)
    done> {bye}see you then

    open> {start:stay}Please book [Linnet](room), [8](nights) nights from [8th August](check_in), [1](guests) guest
    ask:breakfast> {policy}Hang on, is there anywhere to lock a bicycle?
    ask:breakfast> {yes}Yes, every day
    ask:name> {why}Why do you need my full name?
    ask:name> {fill}[Colm Devaney](name)
    ask:email> {fill}[Eight](nights not) was wrong, it's [nine](nights) nights
    ask:email> {fill}[colm.d@example.org](email)
    confirm> {policy}Wait, do I get the deposit back if the ferry's cancelled?
    confirm> {yes}Grand

    open> {ask}can the [coach house](room) take [4 people](max_guests fits) {start:stay}id like to book it [oct 24](check_in)
    ask:nights> {fill}[2](nights) nights
    ask:guests> {fill}[4](guests), {chat}kids are 6 and 11
    ask:breakfast> {policy}why do children pay full price
    ask:breakfast> {no}we'll skip it
    ask:name> {fill}ugh he cant do [saturday](check_in not), make it [oct 31](check_in)

    open> {start:stay}[3](guests) guests [3](nights) nights [Harbour](room) pls
    ask:check_in> {policy}wait whereabouts in town are you
    ask:check_in> {fill}[21 march](check_in)
    ask:breakfast> {fill}oh thats up the hill. would rather have [primrose](room) than [harbour](room not) {chat}mums knees
