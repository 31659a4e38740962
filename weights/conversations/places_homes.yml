# A letting agent in a northern city, an agent for houses abroad, and a firm of quirky holiday lets.
places_letting_agent:
  tables:
    flats:
      noun: flat
      columns:
        building: [Cutlers Yard, The Maltings, Vantage, Albion Works, Park View, Foundry House, Chapel Mews, The Point, Velocity, Wharf End]
        district: [city centre, university quarter, riverside, hospital district, suburbs]
        ptype: [studio, maisonette, penthouse, basement, loft]
        furn: [furnished, unfurnished, white goods only]
        feats: {several: [lift, balcony, dishwasher, concierge, parking, bath]}
        beds: 1..4
        rent_pcm: 525..2100 £{}
        tram_min: 1..25 {} min
        pets_ok: yes/no
        bills_inc: yes/no
        details: text
  forms:
    viewing:
      about: arrange a viewing
      slots: {building: flats, day: date, time: time, mode: [in person, video], name: name, mobile: phone}
  meanings: |
    district=city centre: in town; downtown; central; middle of everything; by the main shops; CBD
    district=university quarter: near campus; by uni; student area; close to lectures; near the faculty
    district=riverside: waterfront; on the quay; by the water; along the towpath; embankment
    district=hospital district: near the infirmary; by A&E; close to the wards; next to the General
    district=suburbs: outskirts; leafy edge of town; suburban; further out; commuter belt
    district=?: airport; old town; industrial estate
    ptype=studio: bedsit; all in one room; single room flat; efficiency; micro flat
    ptype=maisonette: duplex; split level; two storeys; own staircase; upstairs and downstairs
    ptype=penthouse: top of the tower; rooftop luxury; sky apartment; swanky top floor
    ptype=basement: lower ground; below street level; cellar flat; underground; souterrain
    ptype=loft: warehouse conversion; New York style; converted mill; industrial style
    ptype=?: bungalow; houseboat; terraced house
    furn=furnished: comes with bed and sofa; fully kitted; move in with a suitcase; furniture provided; FF
    furn=unfurnished: empty; bare; bringing all my own; unfurn; nothing in it
    furn=white goods only: just appliances; fridge and washer only; only kitchen machines; cooker but no furniture
    feats=lift: elevator; no stairs to climb; step free to the door; ride up
    feats=balcony: terrace; outdoor space; somewhere to sit out; veranda; room for pots outside
    feats=dishwasher: no washing up; machine for plates; DW; does the pots
    feats=concierge: porter; doorman; front desk; someone to take parcels; manned reception
    feats=parking: car space; a bay; garage spot; somewhere for the van; off street
    feats=bath: tub; a soak; not just a shower; bathe the baby
    feats=?: swimming pool; sauna; cinema room
    beds: bedrooms; rooms to sleep in; BR; how many can have their own room
    rent_pcm: monthly cost; per month; rental; asking rent; what I'd pay
    tram_min: walk to the stop; public transport; transport links; time to the tram
    pets_ok: cat allowed; animal friendly; keep a dog; house rabbit; takes animals
    bills_inc: utilities covered; gas and electric in; all-in rent; energy included; heating paid
    district: neighbourhood; part of town; area; location
    ptype: style of flat; kind of place; layout
    feats: mod cons; perks; amenities
    furn: what is in it; furnishing; contents; how it is kitted out
    furn=?: serviced; carpets only
    details: write-up; the advert; listing text; blurb; full spec
  conversations: |
    open> {chat}starting as a staff nurse on the 6th. {find}need to b able to [walk to the wards](district=hospital district), [800](rent_pcm at_most) max
    ask:furn> {find}i [own literally a duvet and a kettle](furn=furnished)
    offer> {ask}is it [quiet in the daytime](@text request) {chat}ill be on nights
    offer> {ask}[gas n leccy](bills_inc request) on top? {policy}n how big is the deposit
    offer> {start:viewing}can i have a nosey round [tues](day)
    ask:time> {fill}after shift so [4.30](time)
    ask:name> {fill}[blessing moyo](name) [07700 900151](mobile)
    confirm> {yes}fab

    open> {find}Hello, I will make PhD and look for [one-room apartment](ptype=studio) [close to campus](district=university quarter)
    offer> {ask}It has [desk for study](@text request)?
    offer> {find}For my scholarship is too much, you have [lower](rent_pcm less)?
    offer> {policy}I have no guarantor in UK, is problem?
    propose> {yes}Yes, {fill}but I am still in Seoul so [by Zoom](mode=video)
    ask:day> {fill}[15 January](day), [9am](time) your time
    ask:name> {fill}[Park Ji-woo](name)
    ask:mobile> {why}Phone is really necessary?

    open> {chat}Well we've finally sold the house after 31 years, the children have all gone and I'm sick of doing the lawn, so we're going to rent while we think. {find}We've [a lorryload of our own furniture](furn=unfurnished).
    ask:beds> {find}[Two](beds at_least) at the very least
    list> {find}Geoff [can't be doing with stairs](feats=lift) and I'd love to [look out on the water](district=riverside)
    list> {compare}How does [Wharf End](building) measure up to [The Maltings](building)?
    offer> {ask}Could [our elderly tabby](pets_ok request) come?
    offer> {similar}Have you another in that vein with [a spot to sit outside](feats=balcony)?
    offer> {pick}Now that's more like us

    open> {find}want a [converted warehouse](ptype=loft) vibe w [big windows](@text)
    offer> {reject}viewed it last wk, stank of damp
    offer> {ask}this one got [somewhere for my car](feats=parking request)
    offer> {find}need [an extra bedroom](beds more) for wfh
    offer> {ask}[whats it a month](rent_pcm request) and hows the [broadband](@text request)
    offer> {why_this}thats way out why u showing me it
    offer> {undo}go back one

    open> {change_mine}stuck at work can we shove my viewing back an hr
    done> {mine}who am i meeting again, its [VW118](@reference)
    done> {thank}ta {bye}cya

    open> {find}Nothing [below street level](ptype=basement not) thanks, I've done my time in the dark
    ask:district> {find}I'm easy about [furniture](furn dontcare)
    ask:district> {find}[Right in the thick of town](district=city centre)
    list> {ask}What do people [generally pay](rent_pcm average) round there? {count}And how many have you got on?
    list> {find}I'm never in so [someone to sign for parcels](feats=concierge) would be a godsend
    list> {compare}[Vantage](building) or [Velocity](building), which is the [quicker walk to the stop](tram_min lowest)?
    offer> {describe}Give me the full spiel
    propose> {no}Not until payday

    open> {find}any [bungalows](ptype=?)
    nomatch> {ask}wat [kinds](ptype options) r there
    list> {find}the [upstairs downstairs](ptype=maisonette) sort, [out on the leafy edges](district=suburbs)
    offer> {ask}is there a [tub](feats=bath request) for the baby and a [good primary nearby](@text request)
    offer> {other}any more
    offer> {policy}do u accept universal credit
    offer> {human}can an actual agent call me

    open> {start:viewing}Any chance of getting inside [Chapel Mews](building) on [Saturday](day) at [eleven](time)?
    ask:mode> {fill}I'll [come along myself](mode=in person)
    ask:name> {ask}Sorry, [which end of town](district request) is it?
    offer> {resume}Right you are, where were we
    ask:name> {fill}It's [Will Power](name), {chat}yes I've heard them all
    confirm> {no}Ah.
    change> {fill}[Friday](day), not [Saturday](day not). [Same time](time same).
    confirm> {yes}That's the ticket

    open> {find}[3](beds) bed for sharers, we keep falling out over [the washing up](feats=dishwasher) lol
    list> {find}[one payment that covers utilities](bills_inc) n less than [1600](rent_pcm below)
    nomatch> {find}ok lose the [price cap](rent_pcm forget)
    list> {compare}is the [second](@position) [dearer](rent_pcm highest) than the [first](@position)
    offer> {ask}r the [bedrooms equal size](@text request)
    offer> {similar}more like that but [closer to a tram](tram_min less)
    offer> {recap}what did we say we wanted

    open> {cancel_mine}Found somewhere through a friend so you can give my Thursday slot away
    done> {policy}Do I get the holding fee back?
    done> {off}Know anyone who wants a second hand futon?

    open> {greet}Evening {find}what's your [priciest](rent_pcm highest) [rooftop pad](ptype=penthouse)
    offer> {ask}[how many rooms to sleep in](beds request), and [does it come kitted out](furn request)
    offer> {reject}Too flash, rule it out
    offer> {restart}Wipe that. {find}Somewhere I could [practise the cello without complaints](@text)
    offer> {find}I've got a [greyhound](pets_ok) as well. {chat}He's 9 and sleeps all day.
    offer> {start:viewing}I'd like a look
    ask:day> {unsure}Hmm, need my diary
    ask:day> {stop}I'll sort it another time

    open> {find}I saw on window advert for [Regent Court](building=?), is free still?
    nomatch> {similar}Then something same like [Park View](building) but with [only fridge and washing machine inside](furn=white goods only)
    offer> {ask}[How many minutes by foot to transport](tram_min request)?
    offer> {find}I prefer [south facing](@text), in [same neighbourhood](district same)
    offer> {repeat}Please write again
    offer> {policy}Contract is minimum how many months?

    open> {help}how's this work then
    open> {find}[4](@top) [lowest rents](rent_pcm lowest) within [10 mins](tram_min at_most) of a stop
    list> {ask}does [albion works](building) have [a porter](feats=concierge request)
    offer> {compare}that vs [the point](building)
    list> {start:viewing}ill see [the point](building), [2moro](day), [facetime](mode=video)
    ask:time> {fill}lunch, [1pm](time)
    ask:mobile> {fill}[07700900877](mobile)
    confirm> {yes}yh {policy}wat id do i need

    open> {chat}My son pays 950 in the centre and it's a shoebox. {find}I'd want something [cheap to heat](@text) at about [£700](rent_pcm around)
    ask:ptype> {find}[Makes no odds](@asked dontcare)
    list> {list}Let's have the whole list
    list> {ask}How [high and low do the rents go](rent_pcm range)?
    list> {find}Not [among all the students](district=university quarter not), mind
    offer> {ask}Has [Foundry House](building) had its [cladding sorted](@text request)?
    offer> {reject}Then I shan't touch it. {other}What's next?

    open> {mine}has the landlord confirmed my viewing or not
    done> {policy}if i was ill could i cancel on the day
    done> {find}also got owt [on the quayside](district=riverside) or [downtown](district=city centre or) as a backup
    list> {compare}which has [more bedrooms](beds highest) [cutlers yard](building) or [vantage](building)
    offer> {start:viewing}add that too, [same day](day same) [same number](mobile same)
    ask:time> {fill}[half 2](time)
    done> {thank}ur a star
places_homes_abroad:
  tables:
    homes:
      noun: property
      columns:
        listing: [Le Moulin, Casa Limon, Quinta Velha, Belvedere, Villa Daphne, Sunflower, La Grange, Trullo Bianco, Eagles Nest, Harmony]
        country: [France, Spain, Portugal, Italy, Greece, Bulgaria]
        kind: [farmhouse, villa, apartment, townhouse, chalet]
        locale: [coast, mountains, countryside, city]
        cond: [ruin, needs updating, renovated, new build]
        extras: {several: [pool, vineyard, garage, annexe, solar panels, air conditioning]}
        ask_eur: 18000..850000 €{}
        bdrm: 1..7
        plot_m2: 0..40000 {} m2
        airport_km: 8..160 {} km
        let_lic: yes/no
        particulars: text
  forms:
    trip:
      about: arrange an inspection trip
      slots: {listing: homes, date: date, party: integer, funding: [cash, mortgage, house sale], pickup: yes/no, name: name, email: email}
  meanings: |
    country=France: French; Dordogne; Provence; Brittany; Normandy; Limousin; the Loire
    country=Spain: Andalusia; Costa Blanca; Spanish; Alicante; Murcia; Valencia
    country=Portugal: Alentejo; the Algarve; Porto; Portuguese; Douro; Coimbra
    country=Italy: Tuscany; Puglia; Umbria; Abruzzo; Italian; Piedmont
    country=Greece: Crete; Greek; Peloponnese; Rhodes; Kefalonia; Zante
    country=Bulgaria: Bansko; Bulgarian; Varna; Sofia; Plovdiv
    country=?: Malta; Florida; Montenegro
    kind=farmhouse: finca; old farm; homestead; mas; cortijo
    kind=villa: detached holiday house; standalone modern house; luxury detached
    kind=apartment: flat; condo; apt; unit in a block
    kind=townhouse: terraced; row house; house in a street; mid terrace
    kind=chalet: ski lodge; alpine cabin; log house; A-frame
    kind=?: castle; cave house; mobile home
    locale=coast: seaside; by the Med; near a beach; seafront; maritime
    locale=mountains: alpine; high up; near the slopes; sierra; among peaks
    locale=countryside: rural; out in the sticks; among fields; middle of nowhere; rustic
    locale=city: urban; metropolitan; downtown; big town life
    cond=ruin: derelict; no roof; wreck; tumbledown; shell
    cond=needs updating: dated; tired; bit of DIY; cosmetic work; lick of paint
    cond=renovated: restored; done up; refurbished; modernised
    cond=new build: off plan; brand new; never lived in; just constructed
    extras=pool: somewhere to swim; piscine; morning dip; do lengths
    extras=vineyard: vines; make wine; grapes; winery
    extras=garage: lock-up; car under cover; indoor parking
    extras=annexe: granny flat; gite; guest wing; casita
    extras=solar panels: PV; own electricity; photovoltaic; off grid power
    extras=air conditioning: aircon; AC; cooling; climate control
    extras=?: stables; mooring; tennis court
    ask_eur: asking price; on the market for; cost; budget
    bdrm: bedrooms; beds; sleeping rooms
    plot_m2: land; acreage; grounds; size of garden
    airport_km: drive from the plane; distance to flights; airport run
    let_lic: tourist licence; can Airbnb it; rent to holidaymakers; rental permit
    cond: state of repair; work needed; shape it is in; how habitable
    locale: surroundings; setting; sort of spot; environment
    kind: style of building; property type; sort of house
    country: nation; where in Europe; whereabouts
    extras: features; what comes with it; perks
    locale=?: desert; lakeshore
    cond=?: half built; fire damaged
  conversations: |
    open> {chat}We've watched every episode of those place in the sun programmes and now Trevor's got his lump sum at 60 we thought why ever not. {find}We've lost our hearts to [the Dordogne](country=France).
    ask:kind> {find}An [old place with barns where they kept cows](kind=farmhouse)
    offer> {ask}[How much work does it want](cond request)? And is there [a village with a shop close by](@text request)?
    offer> {find}He's no handyman, it'd have to be [already done up](cond=renovated)
    offer> {similar}That, but with [separate quarters for my mother](extras=annexe)
    offer> {start:trip}We'd best fly out and see it, [both](party) of us
    ask:funding> {fill}It hangs on [selling ours in Kettering](funding=house sale)
    ask:pickup> {yes}That would be kind

    open> {find}[flat](kind=apartment) nr [alicante](country=Spain) i can [stick on airbnb](let_lic)
    list> {find}under [130k](ask_eur below)
    list> {compare}[harmony](listing) or [casa limon](listing) whichs the [shorter airport run](airport_km lowest)
    offer> {ask}[aircon](extras=air conditioning request)? [service charges](@text request)?
    offer> {reject}nope not paying that
    offer> {policy}wats ur commission
    offer> {bye}k laters

    open> {find}Good morning, I am from Netherlands and dream to [make my own wine](extras=vineyard) in [Toscana](country=Italy)
    offer> {ask}[How big is the ground](plot_m2 request)?
    offer> {find}I need [more land](plot_m2 more), also [own water source](@text)
    offer> {ask}And [what they ask for it](ask_eur request)? {policy}Must I have local bank account?
    propose> {yes}Gladly, {fill}on [4 March](date)
    ask:name> {fill}[Maarten van der Berg](name)
    ask:funding> {fill}[No loan, money is ready](funding=cash)
    confirm> {yes}It is right

    open> {find}im a builder so gimme a [total wreck](cond=ruin), [cheap as chips](ask_eur lowest)
    offer> {ask}[where even is that](country request)
    offer> {ask}can u [get a digger up the track](@text request)
    offer> {similar}same kinda state but in the [alentejo](country=Portugal)
    offer> {other}n another
    list> {compare}[biggest plot](plot_m2 highest) out of [quinta velha](listing) n [la grange](listing)
    offer> {pick}thats my project

    open> {mine}Could you confirm the dates you've got us down for? It's [INS4471](@reference).
    done> {change_mine}Our daughter wants to tag along so it needs altering to three
    done> {policy}Who pays for the hotel on these trips?
    done> {thank}Marvellous, much obliged

    open> {find}Have you anything on [Malta](country=?)?
    nomatch> {ask}Which [countries](country options) are you in?
    list> {find}[Crete](country=Greece) might do, if I can [walk down to the sea](locale=coast)
    offer> {find}I [swim every morning for my back](extras=pool) and I'd like it [all on one level](@text)
    offer> {ask}Is it [a long drive once you've landed](airport_km request)?
    offer> {find}Oh dear, [not so far](airport_km less) please
    offer> {describe}Read me the particulars
    propose> {unsure}I ought to run it by my son

    open> {find}[ski lodge](kind=chalet) round [bansko](country=Bulgaria), enough bedrooms for [4](bdrm at_least) couples
    offer> {ask}is it [walkable to the gondola](@text request) {off}also hows the snow this yr
    offer> {find}bit [less dosh](ask_eur less)
    offer> {why_this}how come that one
    offer> {start:trip}ok set up a visit [feb 10](date) [3](party) of us [dont need collecting](pickup not)
    ask:email> {fill}[stevo@example.com](email)
    confirm> {fill}[11th](date) soz not the [10th](date not)
    confirm> {yes}bang on

    open> {chat}Friends of ours bought in Spain in 2006 and had no end of bother. {find}So nothing [off-plan](cond=new build not) for us.
    ask:country> {find}[We're open to persuasion](@asked dontcare)
    ask:locale> {find}[Fields all round and not a neighbour in sight](locale=countryside)
    list> {count}How many does that leave? {ask}And the [average asking](ask_eur average)?
    list> {find}Say from [200,000](ask_eur at_least) up to [300,000](ask_eur at_most)
    list> {ask}Does the [third](@position) [generate its own electric](extras=solar panels request)?
    offer> {reject}We'll pass on it, then
    offer> {recap}Just run through our wish list again

    open> {find}I want live in [big town with metro and museums](locale=city), maybe [Porto](country=Portugal) or [Valencia](country=Spain or)
    ask:kind> {find}[House joined to others in the street](kind=townhouse)
    offer> {ask}There is [closed place for car](extras=garage request)?
    offer> {find}Important is [fast internet](@text), {chat}I work remote for company in Italy
    nomatch> {find}Remove the [house type](kind forget)
    offer> {policy}Buying gives me residence permit?
    offer> {human}I prefer speak with consultant by voice

    open> {cancel_mine}our buyer's pulled out so call off the trip, [INS3020](@reference)
    done> {chat}gutted tbh, 7 months wasted
    done> {policy}can u keep us on the mailing list

    open> {start:trip}When could someone show me round [Villa Daphne](listing)? Name's [Fergus McAteer](name)
    ask:date> {ask}First off, could I [legally let it to holidaymakers](let_lic request)?
    offer> {resume}Good, back to the arrangements
    ask:date> {fill}[The 2nd of May](date)
    ask:funding> {why}That's a bit personal, isn't it?
    ask:funding> {fill}I'd be [borrowing from the bank](funding=mortgage)
    ask:pickup> {no}I'll hire a car
    confirm> {stop}On reflection I'm rushing this. Scrub it.

    open> {find}is [chateau margot](listing=?) sold
    nomatch> {similar}anythin resembling [le moulin](listing) w [fewer bedrooms](bdrm less)
    offer> {ask}does it [flood](@text request)
    offer> {restart}start fresh {find}[up among the peaks](locale=mountains), dont mind [a lick of paint and a new kitchen](cond=needs updating)
    list> {compare}diff between [eagles nest](listing) and [belvedere](listing)?
    list> {undo}nah previous list

    open> {greet}Hello you. {help}What am I meant to type?
    open> {find}Show me your [three](@top) [grandest priced](ask_eur highest), just for a daydream
    list> {ask}[How many could sleep in their own room](bdrm request) at [Sunflower](listing)?
    offer> {find}I [wilt in the heat without cooling](extras=air conditioning), and I'd want [other Brits about](@text)
    offer> {find}Stick to [that country](country same), with [a smaller garden](plot_m2 less)
    offer> {repeat}Come again?
    offer> {off}Can you teach me a bit of Greek?

    open> {find}wanna [keep horses](@text), min [10000 m2](plot_m2 at_least)
    ask:country> {find}[condition](cond dontcare) is whatever
    ask:country> {find}not [french](country=France not), {chat}failed it at gcse
    list> {ask}whats the [price spread](ask_eur range) {list}n show every one
    list> {compare}is [trullo bianco](listing) [better value on price](ask_eur lowest) than the [last](@position) one
    offer> {start:trip}ill come out n look. [rhiannon lake](name), [rl@example.com](email)
    ask:party> {fill}[1](party)

    open> {find}We look for [detached modern house for holidays](kind=villa), [nobody lived there before](cond=new build)
    offer> {ask}Is [international school near](@text request)? {policy}And you recommend a lawyer?
    offer> {reject}My wife does not like this one.
    offer> {similar}Similar please, but on [Rhodes](country=Greece)
    propose> {no}Later maybe
    offer> {mine}Also my visit of last week request, it is approved?
places_quirky_lets:
  tables:
    lets:
      noun: hideaway
      columns:
        name: [The Nest, Puffin, Old Smokey, Moonrise, Badgers Holt, The Lookout, Driftwood, Hush, Tinkers Rest, Halcyon]
        type: [treehouse, yurt, lighthouse, railway carriage, windmill, houseboat, shepherds hut]
        cnty: [Devon, Northumberland, Suffolk, Powys, Fife, Kent]
        kit: {several: [hot tub, wood burner, wifi, barbecue, cot, sauna, telescope]}
        wc: [ensuite, compost, shared block]
        c_over: [Monday, Friday, Saturday]
        slps: 2..8
        per_nt: 70..340 £{}
        pub_mi: 0..6 {} miles
        dog: yes/no
        mains_elec: yes/no
        story: text
  forms:
    book:
      about: book a hideaway
      slots: {name: lets, from: date, nights: integer, people: integer, hamper: yes/no, guest: name, phone: phone}
  meanings: |
    type=treehouse: up in the branches; in the canopy; treetop cabin; in an oak; arboreal
    type=yurt: Mongolian tent; ger; round felt tent; under canvas; nomad tent
    type=lighthouse: keeper's tower; beacon; lamp room; light station
    type=railway carriage: old train; Pullman; sleeper coach; rolling stock; guard's van
    type=windmill: with sails; old corn mill; miller's tower; smock mill
    type=houseboat: barge; afloat; floating home; sleep on the water; moored boat
    type=shepherds hut: lambing wagon; hut on iron wheels; tin hut; little wheeled cabin
    type=?: igloo; double decker bus; cave
    cnty=Devon: Dartmoor; Exeter; Torquay; the south west; Salcombe; Devonian
    cnty=Northumberland: Hadrian's Wall; Bamburgh; Alnwick; the north east; Kielder; Lindisfarne
    cnty=Suffolk: Southwold; Aldeburgh; Ipswich; East Anglia; Constable country
    cnty=Powys: mid Wales; Brecon; Hay-on-Wye; Welsh; Elan Valley
    cnty=Fife: St Andrews; East Neuk; Scotland; Anstruther; north of the border
    cnty=Kent: Whitstable; garden of England; Canterbury; Margate; Dungeness
    cnty=?: Dorset; Cumbria; Shropshire
    kit=hot tub: jacuzzi; outdoor bubbles; whirlpool; spa bath outside
    kit=wood burner: log stove; real fire; fireside; burn logs
    kit=wifi: internet; broadband; get online; stream films
    kit=barbecue: BBQ; grill; barbie; cook over coals; braai
    kit=cot: crib; baby bed; somewhere for a newborn; bassinet
    kit=sauna: Finnish hot room; sweat cabin; banya; dry heat
    kit=telescope: see the planets; astronomy gear; look at Saturn
    kit=?: pizza oven; kayak; piano
    wc=ensuite: own bathroom; private flushing loo; indoor plumbing; proper toilet inside
    wc=compost: eco loo; long drop; sawdust toilet; dry toilet
    wc=shared block: communal showers; wash house; toilets with other guests
    c_over=Monday: Mon; start of the week; after the weekend
    c_over=Friday: Fri; end of the work week; last weekday
    c_over=Saturday: Sat; day after Friday; first day of the weekend
    c_over=?: Sunday; Thursday
    slps: room for; beds; how many it takes; capacity
    per_nt: nightly rate; cost; price; tariff
    pub_mi: walk to a pint; nearest inn; distance to the local
    dog: four legged friend; pooch; pets; bring the lab
    mains_elec: sockets; power; plug things in; on the grid; hairdryer works
    wc: toilet; loo situation; bathroom; washing facilities; sanitation
    wc=?: chemical toilet; bucket
    c_over: arrival day; turnaround; when stays begin; check-in day
    cnty: part of the country; location; shire; whereabouts
    kit: equipment; what is provided; gear; comforts
    type: sort of dwelling; structure; kind of place
  conversations: |
    open> {chat}proposing on the 14th, shes got no clue 🤫 {find}want somewhere [up in the branches](type=treehouse) w a [jacuzzi](kit=hot tub)
    offer> {ask}is it [overlooked](@text request)
    offer> {find}needs to be [properly romantic and secluded](@text)
    offer> {start:book}thats it. [feb 13](from), [2](nights) nights
    ask:hamper> {ask}wait [whats it a night](per_nt request)
    ask:hamper> {yes}yeah go big
    ask:guest> {fill}[kieran oduya](guest)
    confirm> {yes}lock it in {policy}will the email give it away

    open> {find}My grandson is potty about [trains](type=railway carriage), can one really sleep in one?
    ask:cnty> {find}Within reach of [Hadrian's Wall](cnty=Northumberland) ideally
    offer> {ask}What are the [lavatory arrangements](wc request)?
    offer> {find}Good heavens no, I draw the line at [sawdust in a bucket](wc=compost not)
    offer> {ask}Is it [safe for a six year old](@text request), and [will it take all of us](slps request)?
    offer> {similar}Something of that ilk with [more beds](slps more)
    offer> {pick}He'll be beside himself, that's our choice

    open> {find}Hi, we are [5 friends](slps fits) from Spain and want try the [Mongolian tent](type=yurt)
    offer> {ask}We can [charge the phones](mains_elec request) there?
    offer> {find}We are afraid of cold, so with [fire inside](kit=wood burner) please
    offer> {policy}Sheets and towels we must bring?
    propose> {yes}Vale, yes
    ask:from> {fill}We are [5](people), from [9 of November](from)
    ask:guest> {fill}[Nuria Etxeberria](guest), phone [07700 900406](phone)
    confirm> {no}One is not coming, {fill}put [4](people)

    open> {find}[whitstable](cnty=Kent) way, [staggering distance from a pint](pub_mi lowest)
    offer> {ask}can [the whippet](dog request) come
    offer> {reject}no good to us then
    list> {compare}[puffin](name) or [driftwood](name) whats [less per night](per_nt lowest)
    offer> {ask}[wot day do stays start](c_over request) n is there a [barbie](kit=barbecue request)
    offer> {find}need to arrive [straight from work at the end of the week](c_over=Friday)
    offer> {thank}nice 1

    open> {chat}I've a novel due at the publisher's in March and I've written about 40 pages, mainly because I keep looking at the news and cleaning the oven. {find}Find me somewhere with [no internet whatsoever](kit=wifi not).
    ask:type> {find}[Anything with a roof](@asked dontcare)
    offer> {ask}Has it [a table to write at](@text request)?
    offer> {find}Put me [further from the pub](pub_mi more), I know myself
    offer> {describe}Paint me a picture
    offer> {start:book}I'll take it for [ten](nights) nights, [no hamper](hamper not)
    ask:phone> {why}Must you have a number?
    ask:phone> {fill}Very well, [01632 960733](phone)

    open> {cancel_mine}kids have got chickenpox we cant come, [HD661](@reference)
    done> {policy}can we have credit instead of losing it
    done> {human}is there someone i can plead with

    open> {find}do you have an [igloo](type=?) in [dorset](cnty=?)
    nomatch> {ask}what [weird and wonderful sorts](type options) have you got
    list> {find}ooh [the one with sails](type=windmill) or [a keepers tower](type=lighthouse or), forget [the county](cnty forget)
    list> {compare}put [the lookout](name) next to [halcyon](name) for me
    offer> {ask}are the [stairs very steep](@text request)
    offer> {find}we've a [4 month old who needs somewhere to sleep](kit=cot)
    offer> {other}what else is there

    open> {find}I get queasy so nothing [that floats](type=houseboat not), and I must have [my own loo indoors](wc=ensuite)
    list> {find}Somewhere near [Hay for the bookshops](cnty=Powys), no more than [£160](per_nt at_most)
    offer> {why_this}Why's that come top?
    offer> {ask}[How far's the local](pub_mi request)? {policy}And what time can we get the keys?
    offer> {similar}Any chance of the same idea by [Southwold](cnty=Suffolk)?
    offer> {undo}No, I preferred it before
    propose> {unsure}Ooh, I don't know

    open> {mine}whats the keysafe code for our stay, booked under patel
    done> {change_mine}n can we tack on 1 more night
    done> {off}best route avoiding the m25?
    done> {bye}cool bye

    open> {find}My husband likes [to watch planets](kit=telescope), it is for his birthday. In [Scotland](cnty=Fife) if possible.
    offer> {ask}Can we arrive [without car](@text request)?
    offer> {find}Have you [little bit more economic](per_nt less)?
    offer> {reject}This one no, thank you
    list> {compare}[Moonrise](name) and [Hush](name), in which enter [more persons](slps highest)?
    offer> {start:book}Reserve this for [Mrs Farahnaz Karimi](guest)
    ask:from> {repeat}What was the question?
    ask:from> {fill}[Next Monday](from)

    open> {find}hen do, [8](slps fits) girls, somewhere we can [be loud](@text)
    list> {count}how many options {ask}n [avg price](per_nt average)
    list> {find}need [sockets for straighteners](mains_elec) obvs and not [queuing for communal showers](wc=shared block not)
    offer> {ask}got one of them [finnish sweat rooms](kit=sauna request)?
    offer> {start:book}yesss book
    ask:from> {fill}[july 18](from) {chat}weddings aug 2nd
    ask:nights> {stop}hold up bride wants ibiza now 🙄 cancel this form
    open> {policy}do u even allow hens for future ref

    open> {greet}How do. {find}Is [The Hobbit Hole](name=?) still going?
    nomatch> {similar}We liked [Tinkers Rest](name) last year, so its nearest match out on [Dartmoor](cnty=Devon)
    offer> {ask}Can you [swim in the river](@text request) there, and could I [check my emails](kit=wifi request)?
    offer> {find}[Similar money](per_nt same) but [a little tin hut on wheels](type=shepherds hut)
    offer> {recap}What have I asked for all told?
    offer> {restart}I've tied myself in knots, begin again

    open> {start:book}[old smokey](name) [this sat](from) [3](nights) nts
    ask:people> {fill}me + partner so [2](people)
    ask:hamper> {policy}whats in it
    ask:hamper> {no}we'll do a tesco run
    ask:guest> {fill}[river jones](guest)
    confirm> {no}wrong place
    change> {fill}meant [badgers holt](name)
    confirm> {yes}👍

    open> {help}Are you able to suggest things?
    open> {find}The [two](@top) [biggest](slps highest) that'll [have a muddy labrador](dog)
    list> {ask}Is the [first](@position) [fenced in](@text request)? {chat}He got out twice in Kent
    offer> {ask}Across the board, what's the [least and most per night](per_nt range)?
    list> {find}Roughly [£200](per_nt around), with [a sunset view](@text)
    list> {list}All of them, please
    list> {compare}Which is [nearer a hostelry](pub_mi lowest), [The Nest](name) or [Puffin](name)?
