# A New Zealand estate agent, a Nigerian developer of plots and homes, and a Pune new-flats broker.
nz_homes:
  tables:
    listings:
      noun: property
      columns:
        listing: [Tui Ridge, Harbour Light, The Orchard, Kowhai Cottage, Driftwood, Rimu Heights, Fernbank, Southerly, Pipi Lane, Homestead]
        town: [Tauranga, Rotorua, Whakatane, Papamoa, Te Puke, Katikati]
        prop_type: [house, unit, lifestyle block, holiday home, bare section]
        cladding: [weatherboard, brick, plaster, steel]
        sale_by: [auction, tender, fixed price, negotiation]
        extras: {several: [heat pump, double glazing, pool, sleepout, wood burner, solar]}
        beds: 1..6
        guide_k: 390000..1900000 ${}
        land_m2: 150..20000 {} m²
        freehold: yes/no
        tour_url: url
        write_up: text
  forms:
    viewing:
      about: arrange a private viewing
      slots: {listing: listings, day: date, time: time, preapproved: yes/no, name: name, cell: phone}
    appraisal:
      about: get a free appraisal of your own home
      slots: {address: text, bedrooms: integer, timeframe: [right away, within six months, just curious], day: date, name: name, email: email}
  meanings: |
    town=Rotorua: Rotovegas; by the geysers; the lakes district
    town=Tauranga: Tga; the port city
    town=Papamoa: Pap; Pap East
    town=Te Puke: kiwifruit capital; TP
    town=?: Hamilton; Taupo; Gisborne
    prop_type=holiday home: bach; crib; weekender
    prop_type=lifestyle block: hobby farm; few paddocks; small holding
    prop_type=bare section: vacant land; empty plot; somewhere to build
    prop_type=unit: flat; lock up and leave
    prop_type=house: standalone; detached family home
    prop_type=?: dairy farm; motel; retirement villa
    cladding=weatherboard: timber boards; wooden outside
    cladding=plaster: stucco; monolithic; rendered
    cladding=brick: masonry; clinker
    cladding=steel: corrugated iron; Colorsteel; metal clad
    cladding=?: straw bale; schist; log
    sale_by=auction: under the hammer; bidding
    sale_by=tender: sealed offers; closed envelope
    sale_by=fixed price: asking figure shown; buy now
    sale_by=negotiation: PBN; open to offers; haggle
    sale_by=?: mortgagee; rent to own
    extras=heat pump: aircon; reverse cycle
    extras=sleepout: cabin out the back; outside room
    extras=wood burner: log fire; fireplace
    extras=solar: PV; panels on the roof
    extras=double glazing: thermal windows; twin panes
    extras=?: tennis court; jetty
    beds: brm; rooms to sleep in
    guide_k: what the vendor wants; ballpark; budget
    land_m2: size of the grounds; site area
    freehold: fee simple; own the land outright
    tour_url: video walkthrough; 3D link
  conversations: |
    open> {greet}Kia ora {find}we're after a [bach](prop_type=holiday home), nothing over [800k](guide_k at_most)
    offer> {ask}Can you [hear the surf](@text request) from it?
    offer> {ask}is it going [under the hammer](sale_by=auction request)
    offer> {start:viewing}keen for a look [Labour Day](day)
    ask:time> {fill}[half past one](time) suits
    ask:preapproved> {yes}yip, ANZ sorted us last week
    ask:name> {fill}[Aroha Ngata](name)
    ask:cell> {fill}[021 555 0142](cell)

    open> {chat}We got badly burnt on a leaky place in Auckland in 2006, cost us 200 grand and very nearly the marriage, so you'll understand we're a bit twitchy. {find}Absolutely no [monolithic](cladding=plaster not).
    ask:town> {find}[Wherever really](@asked dontcare), we're retired
    list> {find}[single level](@text) would be good for the knees
    offer> {ask}What's it [built out of](cladding request)? {ask}And do we [own the land outright](freehold request)?
    offer> {thank}Lovely, thanks for that

    open> {find}want [room for a pony and some chooks](prop_type=lifestyle block)
    list> {ask}[how much dirt](land_m2 request) with the [second](@position)
    offer> {find}need [a fair bit more](land_m2 more) than that
    offer> {ask}[town water or tank](@text request)?
    propose> {yes}yeah go on aye

    open> {start:appraisal}wondering what our place would fetch these days
    ask:address> {fill}[14 Matai Grove, Bethlehem](address)
    ask:bedrooms> {fill}[three](bedrooms) plus a wee office
    ask:timeframe> {fill}oh [only being nosy](timeframe=just curious) {chat}neighbours got 1.1 in March
    ask:day> {fill}[next Thursday](day)
    ask:email> {why}am I going to get spammed if I give you that
    ask:email> {fill}[bev.and.col@example.com](email)
    confirm> {yes}good as gold

    open> {find}first home buyers here, [kiwisaver only stretches so far](guide_k lowest) 😅
    offer> {find}we cant do [bidding](sale_by=auction not) bank wont let us
    offer> {ask}[how many rooms](beds request)
    offer> {find}one with an [extra bedroom](beds more)? {chat}bub due in June
    offer> {policy}do yous give out the LIM for free

    open> {compare}[Driftwood](listing) or [Pipi Lane](listing), which sits on the [bigger site](land_m2 highest)
    offer> {ask}got a [video walkthrough](tour_url request)? {chat}I'm on the mines in WA till the 20th
    offer> {bye}chur, later

    open> {policy}What commission do you charge sellers?
    open> {policy}Can an Aussie citizen buy without overseas investment consent
    open> {off}where are mortgage rates heading do you reckon

    open> {find}[rotovegas](town=Rotorua), with [a cabin out back for the teenager](extras=sleepout)
    nomatch> {find}ok drop the [cabin](extras forget), just needs [4 brm](beds at_least) or more
    list> {count}how many's that leave
    list> {describe}tell us about [fernbank](listing)
    offer> {reject}mm not feeling it

    open> {mine}Just checking we're still on for Sunday, booking's under Fraser
    done> {change_mine}Could we go [an hour later, 3pm](time)? {chat}netball's run over
    confirm> {yes}sweet as

    open> {ask}what's the [going rate](guide_k average) in [Pap](town=Papamoa)
    offer> {ask}and [section sizes](land_m2 range), smallest to biggest?
    offer> {find}show me the [five](@top) [priciest](guide_k highest), a girl can dream
    list> {ask}does [harbour light](listing) have [somewhere to swim](extras=pool request)

    open> {find}looking for [empty land to build on](prop_type=bare section) round [Katikati](town) or [te puke](town or)
    offer> {ask}any [covenants](@text request) on it
    offer> {find}about [1000 squares](land_m2 around) would be ideal
    offer> {why_this}what made you go with that one

    ask:day> {fill}[Sat](day) at [10](time), name's [Sione Tuilagi](name)
    ask:preapproved> {no}not yet bro, seeing the broker monday
    ask:cell> {ask}oh and [what are they wanting for it](guide_k request)
    offer> {resume}algood, keep going
    ask:cell> {fill}[027 555 0199](cell)
    confirm> {no}hang on, {fill}[Sunday](day) not [Sat](day not), got league

    open> {find}sick of [wiping condensation off the windows](extras=double glazing) every morning
    list> {find}and i do love a [log fire](extras=wood burner)
    offer> {ask}which [part of the Bay](town request) is that in
    offer> {find}anything else in that [neck of the woods](town same) for [less coin](guide_k less)
    offer> {recap}read me back my wishlist

    open> {cancel_mine}We've gone unconditional elsewhere so please take us off for [Wednesday](day).
    done> {thank}You've been great though

    open> {find}anything in [Taupo](town=?)
    nomatch> {ask}which [towns](town options) do you do then
    list> {find}[whakatāne](town=Whakatane) then, no [cross lease or leasehold](freehold) rubbish
    offer> {pick}that's the one

    open> {help}Not much good with computers. What do I type?
    open> {find}Mum needs a [little lock up and leave](prop_type=unit), [close to a medical centre](@text)
    offer> {ask}Does it have [aircon](extras=heat pump request)
    offer> {repeat}Lost that, once more please
    offer> {human}Could one of the agents phone me instead

    open> {find}im a chippy so a [do-up](@text) doesnt scare me, [timber outside](cladding=weatherboard) pref
    ask:guide_k> {find}[550](guide_k at_least) to [650k](guide_k at_most)
    offer> {ask}[hows it being sold](sale_by request)
    offer> {find}rather one where i can [haggle](sale_by=negotiation)
    offer> {undo}actually nah put it back

    open> {start:appraisal}Dad passed in May and we need to [sell straight off](timeframe=right away). It's a [2](bedrooms) bedroom at [7B Totara St](address).
    ask:day> {unsure}I'd have to check with my sister
    ask:day> {fill}She says [the 19th](day)
    ask:name> {fill}[Margaret van der Berg](name), [mvdb@example.com](email)
    confirm> {no}Not quite.
    change> {fill}It's [7A Totara St](address)

    offer> {restart}clean slate please. {find}[standalone](prop_type=house) in [Tga](town=Tauranga) with [panels on the roof](extras=solar)
    list> {compare}put [tui ridge](listing) next to [southerly](listing) for me
    list> {find}not [Southerly](listing not), too exposed
    offer> {ask}is it [zoned for the boys college](@text request)

    open> {policy}how does a tender actually work
    open> {off}is the Kaimai road open
    open> {policy}are you open over the Christmas shutdown

    open> {find}we have 4 kids and all want their own room, so [five bedrooms](beds fits) counting ours
    ask:sale_by> {find}[outside material](cladding dontcare) I don't care, I just want [a number on the ad](sale_by=fixed price)
    offer> {find}is there a [flat lawn for a tramp](@text) at any of them
    offer> {other}what else ya got
    propose> {no}yeah nah

    open> {ask}has [Seaview Terrace](listing=?) sold?
    nomatch> {list}flick me everything that's on the market
    list> {pick}the [fourth](@position) looks like us
    propose> {yes}please, {fill}[tomorrow](day) if poss
    ask:time> {stop}oh hold fire, hubby's just said no

    open> {change_mine}appraisal [V-6612](@reference), need to move it to [Friday week](day), painters aren't finished
    done> {policy}should we be home for it

    open> {find}downsizing so [less garden the better](land_m2 lowest)
    offer> {find}[smaller again](beds less) bedroom wise
    offer> {ask}[what does it come with](extras request) in the way of heating etc
    offer> {start:viewing}Book me a walk through. I'm a [cash buyer so no bank approval](preapproved not).
    ask:name> {fill}[June Summers](name)

    open> {count}how many [brick](cladding) places under [a mill](guide_k below)
    list> {find}cut out the [sealed bid](sale_by=tender not) ones
    list> {ask}[kowhai](listing=Kowhai Cottage) - [fee simple](freehold request)?
    offer> {ask}does it [get afternoon sun](@text request)

    open> {mine}what name did my wife put the viewing under? ref's [V-3008](@reference)
    done> {policy}if it's hosing down can we cancel on the day

    open> {find}got any [dairy farms](prop_type=?)
    nomatch> {off}know what the milk payout is this season

    done> {start:viewing}may as well see [the orchard](listing) while we're out that way, [same day](day same) and [same number](cell same)
    ask:time> {fill}[2.45](time) {chat}lunch with the in-laws at 12
    confirm> {yes}ka pai

    open> {find}Hello, we are migrate from Korea. We look house with [mountain or sea view](@text), land more than [700m2](land_m2 above).
    offer> {find}I do not dislike [corrugated iron](cladding=steel), show me this
    offer> {ask}There is [link for see inside](tour_url request)?
    offer> {human}Do you have Korean speaking staff? I want to talk

    ask:timeframe> {fill}probably [come spring, few months off](timeframe=within six months)
    ask:address> {policy}this is definitely free eh
    ask:address> {fill}righto, [220 Wharawhara Road](address)
    confirm> {unsure}umm I think so??

    open> {cancel_mine}flag the appraisal, we're staying put
    confirm> {yes}yep bin it
    done> {bye}ka kite

    open> {off}can you recommend a fishing charter
    open> {ask}what [ways of selling](sale_by options) do you use {policy}and who pays for the marketing
    open> {find}rental investor, want something [already tenanted](@text) [round the 600 mark](guide_k around)
    offer> {find}could go [higher](guide_k more) for a better yield

    open> {chat}Sold our five bedroom in Wellington last month and we're living in the caravan at my daughter's in Rotorua, which is wearing thin for all concerned, truth be told. {find}What have you got in [the kiwifruit capital](town=Te Puke)?
    offer> {chat}My old man built with brick for 40 years. {ask}What's [on the outside](cladding request) of this?
    offer> {find}We'd need [a shed for the boat](@text), {chat}she's 6 metres
    offer> {ask}[Ballpark figure](guide_k request)? {policy}And what deposit do you take on the day?
    propose> {yes}May as well

    open> {start:appraisal}can someone come put a number on [3 Weka Place](address) on [Monday](day) {chat}homes site says 720 but thats rubbish
    ask:bedrooms> {fill}[4](bedrooms) {chat}was 3 till we did the garage in 2021
    ask:timeframe> {fill}[yesterday if I could](timeframe=right away) lol
    ask:name> {fill}[tama reid](name)
    confirm> {yes}chur thats it

    open> {chat}Drove past the Homestead sign on Tuesday, too grand for us. {find}Something [modest, two bedrooms](beds) and [not on a flood plain](@text)
    list> {compare}which of those has the [least lawn to mow](land_m2 lowest)
    offer> {chat}Ha, my sister in Papamoa would be jealous. {describe}Go on, tell me more
    offer> {find}nothing wrong with [weatherboard](cladding), lets stick to that
    offer> {thank}Tumeke {chat}I'll show the wife at 5 when she's home

    open> {list}all listings in [Tauranga](town) please
    offer> {similar}something like that with [more land](land_m2 more)
    offer> {reject}yeah nah not that one
    offer> {similar}similar place in [Rotorua](town)

    open> {start:viewing}could we have a nosey on [Sunday](day)
    confirm> {ask}what [time](time request) are we meeting the agent
    done> {no}nah sweet as

    open> {list}show every [lifestyle block](prop_type)
    offer> {similar}that with [an extra bedroom](beds more)
    offer> {reject}cross it off, {chat}it's on a flood plain

    open> {similar}we missed out on [Tui Ridge](listing), anything like it

    open> {start:viewing}keen to walk through at [1pm](time)
    propose> {no}not yet, {bye}we'll talk to the bank first

    open> {human}get the agent to flick me a call

naija_estates:
  tables:
    plots:
      noun: plot
      columns:
        estate: [Royal Palm, Goshen Gardens, Emerald Court, Unity Park, Canaan, Lagoon Crest, Harvest, Diamond Acres, Peace Haven]
        loc: [Ibeju-Lekki, Epe, Ibadan, Abuja, Asaba, Ikorodu]
        title_doc: [C of O, gazette, governor's consent, registered survey]
        use: [residential, commercial, farming]
        infra: {several: [perimeter fence, tarred road, drainage, electricity, borehole]}
        sqm: 300..4000 {} sqm
        price_ngn: 900000..60000000 ₦{}
        dry_land: yes/no
        instalment: yes/no
        details: text
    homes:
      noun: home
      columns:
        home: [The Ivory, Coral Villa, Onyx, Amber Terraces, Monarch, Cedar Mews, Pearl Heights, Sapphire]
        loc: [Ibeju-Lekki, Epe, Ibadan, Abuja, Asaba, Ikorodu]
        style: [bungalow, detached duplex, terrace, apartment]
        stage: [off plan, carcass, finished]
        bdrm: 1..6
        price_ngn: 18000000..350000000 ₦{}
        bq: yes/no
        details: text
  forms:
    inspection:
      about: book a site inspection
      slots: {estate: plots, date: date, people: integer, pickup: yes/no, name: name, phone: phone}
    subscribe:
      about: subscribe for a home
      slots: {home: homes, plan: [outright, six months, twelve months, mortgage], deposit: money, name: name, email: email}
  meanings: |
    loc=Abuja: FCT; the capital; Abj
    loc=Ibadan: Oyo State; IB city
    loc=Asaba: Delta State; across from Onitsha
    loc=Ibeju-Lekki: near Dangote refinery; free trade zone axis
    loc=Ikorodu: IKD; Ijede side
    loc=?: Port Harcourt; Kano; Enugu
    title_doc=C of O: certificate of occupancy; CofO
    title_doc=gazette: gazetted; published excision
    title_doc=registered survey: surveyor's plan; red copy
    title_doc=?: family receipt; power of attorney
    use=farming: agric; poultry; cassava planting
    use=commercial: plaza; filling station; shops
    use=residential: to build my house; for living
    use=?: cemetery; mining
    infra=electricity: light; NEPA; transformer
    infra=borehole: water supply; running tap
    infra=tarred road: asphalt access; paved streets
    infra=drainage: gutters; flood channels
    infra=perimeter fence: walled round; gated
    infra=?: golf course; helipad
    style=bungalow: no upstairs; one floor house
    style=detached duplex: standalone storey building; mansion
    style=apartment: flat; condo
    style=?: face me I face you; penthouse
    stage=finished: ready to move in; completed
    stage=carcass: shell; roofed but unplastered
    stage=off plan: not yet built; pre-construction
    sqm: land size; measurement
    price_ngn: how much; amount; cost in naira
    dry_land: no swamp; needs no sand filling
    instalment: pay small small; spread payment
    bdrm: rooms; sleeping rooms
    bq: boys quarters; maid's room
  conversations: |
    open> {greet}Good day sir/ma. {find:plots}I need land around [Dangote refinery](loc=Ibeju-Lekki) that I can [pay small small](instalment)
    offer> {ask:plots}[Which paper](title_doc request) does it have
    offer> {ask:plots}Hope [it's not swamp](dry_land request)?
    offer> {start:inspection}I want to go and see it by [Saturday](date)
    ask:people> {fill}We are [2](people), me and my surveyor
    ask:pickup> {yes}Yes o, I don't have car
    ask:name> {fill}[Chukwuemeka Obi](name)
    ask:phone> {fill}[0803 555 0117](phone)

    open> {chat}I have been in Houston 16 years and the last money I sent my cousin to buy land in Enugu, he used it to marry second wife, so now I'm doing things myself. {find:homes}I want a house that is [ready to pack into](stage=finished) in [the FCT](loc=Abuja).
    offer> {ask:homes}Does it come with [a room for house help](bq request)?
    offer> {policy}Can I pay in dollars {policy}and can my lawyer sign on my behalf?
    offer> {start:subscribe}Alright I'm ready, I will [pay everything at once](plan=outright)
    ask:name> {fill}Dr [Ngozi Eze](name)
    ask:email> {fill}[ngozi.eze@example.com](email)

    open> {find:plots}abeg which land [cheap pass](price_ngn lowest)
    offer> {ask:plots}[light](infra=electricity request) dey there?
    offer> {find:plots}e too small, I want [bigger](sqm more)
    offer> {ask:plots}na [how much](price_ngn request) be that one
    offer> {chat}Omo! una no go kill person

    open> {policy}Will omo onile disturb me after I buy
    open> {policy}Are you people registered with CAC
    open> {policy}How soon is allocation after payment?

    open> {find:plots}I want to start [poultry and plant cassava](use=farming), at least [2000sqm](sqm at_least)
    ask:loc> {find:plots}[Anywhere is okay](@asked dontcare) by me
    list> {ask:plots}Is there [water](infra=borehole request) in the [first](@position) one
    offer> {ask:plots}Can [trailer enter the place](@text request) in rainy season
    propose> {no}Not yet, let me tell my partner

    open> {mine}I paid since 3rd of March and I've not seen my documents. [RP/0442](@reference)
    done> {human}Give me your oga's line, I'm tired of this machine

    open> {find:homes}My mother is 78 and [can't be climbing staircase](style=bungalow), something in [Oyo state](loc=Ibadan)
    offer> {ask:homes}[How many rooms](bdrm request)
    offer> {find:homes}She doesn't need all that, [fewer](bdrm less) is okay
    offer> {find:plots}What of ordinary land in that [same town](loc same), let me compare
    list> {count:plots}How many do you have there

    open> {compare:plots}Between [Canaan](estate) and [Goshen](estate=Goshen Gardens) which one is [larger](sqm highest)
    offer> {describe:plots}Break it down for me
    offer> {pick:plots}I like this one

    open> {start:inspection}Pls put my name for [Unity Park](estate) inspection on [the 14th](date), [4](people) of us, [we'll come with our own vehicle](pickup not)
    ask:name> {fill}[blessing akpan](name)
    ask:phone> {fill}[0812 555 0164](phone) {chat}the Glo one is not going
    confirm> {no}Sorry o, {fill}we are now [5](people)
    confirm> {yes}Ehen, correct

    open> {find:plots}Only [certificate of occupancy](title_doc=C of O). I don't want to hear [gazette](title_doc not)
    list> {find:plots}Budget is [15m](price_ngn at_most) highest
    nomatch> {find:plots}Oya remove the [budget](price_ngn forget)
    list> {list:plots}Let me see all of them

    open> {ask:plots}Which [locations](loc options) do you have land
    list> {find:plots}Nothing in [PH](loc=?)?
    nomatch> {find:plots}Okay [Delta](loc=Asaba), for [shopping plaza](use=commercial), [facing the express](@text)
    offer> {why_this}Why this particular one

    open> {find:homes}[standalone storey building](style=detached duplex) with [boys quarters](bq) and [swimming pool](@text)
    offer> {ask:homes}[Have they completed it](stage request)?
    offer> {find:homes}I can't buy [something that is only on paper](stage=off plan not)
    offer> {other:homes}Show me another
    offer> {ask:homes}Is the [kitchen fitted](@text request)

    ask:plan> {fill}Spread it for [one year](plan=twelve months)
    ask:deposit> {fill}I can drop [5 million](deposit) now
    ask:email> {why}What do you need email for
    ask:email> {fill}ok [tundebakare@example.com](email)
    confirm> {unsure}Wait first, let me call my wife
    confirm> {yes}She has agreed. Proceed

    open> {change_mine}Fuel scarcity has spoilt my plan, pls shift my inspection to [upper Saturday](date)
    done> {thank}God bless you

    open> {ask:homes}On the average [what do your flats go for](price_ngn average)
    offer> {ask:plots}And for land, [least and highest price](price_ngn range)
    offer> {off}How much is dollar today at black market

    open> {find:plots}The place I'm staying now, once rain falls we use canoe. So I need [solid ground](dry_land) with [good gutters](infra=drainage)
    offer> {ask:plots}[Where exactly](loc request) is it
    offer> {find:plots}Not [Ikorodu](loc not) biko
    offer> {ask:plots}Are [people already living there](@text request)
    offer> {recap}What and what have I told you

    open> {cancel_mine}I'm no longer interested, cancel subscription [HM/2210](@reference) {policy}and how many percent will you deduct from refund
    confirm> {yes}Yes cancel am

    open> {help}Pls how does this thing work
    open> {find:homes}I need [flat](style=apartment) that will contain us, [3 bedroom](bdrm fits)
    ask:price_ngn> {find:homes}Like [45m](price_ngn around) thereabout
    list> {compare:homes}Difference between [Onyx](home) and [Sapphire](home)?
    list> {pick:homes}Give me [number one](@position)

    offer> {restart}Forget everything, let's start afresh. {find:homes}I want [the shell so I finish it to my taste](stage=carcass)
    offer> {find:homes}Is there one that [the money is lesser](price_ngn less)
    offer> {repeat}Come again?
    propose> {yes}No wahala

    ask:date> {policy}Is inspection free
    ask:date> {fill}Then [next tomorrow](date)
    ask:people> {ask:plots}Sorry, does [Harvest](estate) allow [part payment](instalment request)
    offer> {resume}Okay let's continue the booking
    ask:people> {fill}Just [one](people) person
    ask:pickup> {no}I'll find my way

    open> {ask:plots}I saw [Banana Island Phase 2](estate=?) on Instagram, how much
    nomatch> {find:plots}Ok give me [3](@top) of your [biggest](sqm highest) plots
    list> {ask:plots}If I buy all, [how many square metres](sqm total) altogether
    list> {ask:plots}and [the whole money](price_ngn total)?

    open> {off}Pls I need job, are you employing marketers
    open> {off}Who will win Arsenal match
    open> {bye}Later

    open> {find:plots}Something [to build my own house](use=residential) in [Epe](loc), [close to the new airport](@text)
    ask:title_doc> {find:plots}[Size](sqm dontcare) is not my problem, so long as [the governor has signed](title_doc=governor's consent)
    offer> {ask:plots}Is it [walled round](infra=perimeter fence request)
    offer> {find:homes}Do you have already built [terrace](style) there too
    nomatch> {undo}Leave that, return to the previous

    open> {start:subscribe}I wish to subscribe to [Amber Terraces](home) through [NHF loan](plan=mortgage)
    ask:deposit> {fill}My name is Alhaji [Musa Danjuma](name)
    ask:deposit> {fill}[₦12,000,000](deposit)
    confirm> {no}There's an error
    change> {fill}It's [Cedar Mews](home) I meant, not [Amber](home=Amber Terraces not)
    done> {no}That is all {thank}Nagode

    open> {mine}How much is remaining on my balance, I've paid three times
    done> {change_mine}Can you convert it to the [half year](plan=six months) plan, {chat}my contract money has entered

    open> {find:homes}I don't mind [off plan](stage) at all if it's [good for Airbnb](@text)
    offer> {ask:homes}[What type of building](style request) is it {ask:homes}and [when is delivery](@text request)
    offer> {find:homes}Let me see [costlier](price_ngn more) one, money is not issue
    offer> {start:subscribe}Lock it down for me sharp sharp
    ask:plan> {stop}Hmm. Leave it first, my spirit is not settled

    open> {count:homes}how many houses get [4 rooms](bdrm at_least) and above
    list> {describe:homes}yarn me about [monarch](home)
    offer> {find:homes}another one with [same number of rooms](bdrm same) but for [Lekki free zone](loc=Ibeju-Lekki)

    open> {policy}Where is your head office
    open> {policy}Must I start building immediately or I can keep it and resell
    open> {policy}Any ember month promo?

    open> {find:plots}Our church cooperative is looking for land below [8 million](price_ngn below) with [asphalt access](infra=tarred road). {chat}Pastor Femi referred us, he bought in Abuja.
    list> {ask:plots}[Peace Haven](estate), [what is it approved for](use request)
    offer> {ask:plots}[What have you put on ground](infra request) so far
    offer> {start:inspection}We shall inspect. [Twelve](people) members, [kindly provide the bus](pickup)
    ask:date> {fill}After service on [Sunday](date)
    confirm> {yes}Very correct, {fill}add phone [0701 555 0188](phone)

    open> {cancel_mine}I won't make that [Friday](date) inspection again, remove my name
    done> {human}Let one of your staff chat me on WhatsApp

    open> {find:plots}half plot, like [300sqm](sqm around), in a [fast developing area](@text)
    offer> {other:plots}Any other?
    offer> {ask:plots}what is the [measurement](sqm request) of this one
    offer> {find:plots}[smaller](sqm less) will do sef

    done> {start:inspection}Add [Lagoon Crest](estate) too, that [same date](date same)
    ask:name> {fill}Use [Goodluck Ibe](name)
    confirm> {yes}Na so
    done> {bye}Do have a lovely day

    open> {ask:homes}What [kinds of house](style options) do you build
    list> {find:homes}No [penthouse](style=?)?
    nomatch> {find:homes}Fine, anything with [24 hours security](@text)
    offer> {off}Can you help me check my NIN

    open> {chat}My landlord in Surulere just increased rent to 3.5m for ordinary two bedroom that the roof is leaking, and I told my wife this is the last year I will pay any man. {find:homes}Show me your [most affordable](price_ngn lowest) house.
    offer> {chat}My colleague got bungalow last December. {ask:homes}This one is [in which state](loc request)?
    offer> {find:homes}I have no use for [BQ](bq not), {chat}it's only the 3 of us
    offer> {start:subscribe}Give me the form, I'll start with [2.5m](deposit)
    ask:plan> {fill}[6 months](plan=six months) {chat}my ajo will mature in August
    ask:name> {fill}[Sunday Ogunleye](name)

    open> {greet}Good evening o {chat}I heard your advert on radio around 7 this morning. {find:plots}Any land with [transformer already](infra=electricity) in [IB city](loc=Ibadan)
    offer> {ask:plots}Is it [free from government acquisition](@text request) {chat}they demolished my uncle's own in Epe
    offer> {ask:plots}Will I [need to sand fill](dry_land request)
    propose> {unsure}Let me pray about it

    ask:estate> {fill}The [Diamond](estate=Diamond Acres) one {chat}I've seen Canaan before
    ask:date> {fill}[Wednesday](date) {chat}I'm flying back to Kano on Thursday
    ask:pickup> {yes}If it's available, why not
    confirm> {no}No be so, {fill}number is [0905 555 0130](phone)
    done> {thank}Una try well well {chat}I'll tell my 2 brothers about you

new_flats:
  tables:
    projects:
      noun: project
      columns:
        project: [Skyline Vista, Riverdale, Amara, Orchid Towers, Serenity, Kalpa Greens, The Crown, Sahyadri Heights, Elements, Palm Springs]
        micro_mkt: [Hinjewadi, Baner, Kharadi, Wakad, Hadapsar, Kothrud]
        status: [pre-launch, under construction, ready to move, resale]
        facing: [east, west, north, south]
        club: {several: [swimming pool, play area, jogging track, temple, EV charging, badminton court]}
        bhk: 1..4
        carpet_sft: 420..2100 {} sq ft
        all_in: 38..260 ₹{} lakh
        flr: 1..32
        cov_park: yes/no
        poss_dt: date
        highlights: text
  forms:
    site_visit:
      about: book a site visit
      slots: {project: projects, date: date, slot: time, cab: yes/no, name: name, mobile: phone}
    loan:
      about: check home loan eligibility
      slots: {employment: [salaried, self employed, retired, NRI], monthly_income: money, age: integer, tenure_yrs: integer, co_applicant: yes/no, name: name}
  meanings: |
    micro_mkt=Hinjewadi: Rajiv Gandhi IT park; Phase 3; Hinjawadi
    micro_mkt=Kharadi: near EON; World Trade Center side
    micro_mkt=Hadapsar: Magarpatta side; near Amanora
    micro_mkt=Kothrud: Karve Road; Paud Road
    micro_mkt=Baner: Balewadi High Street side; near Pashan link
    micro_mkt=?: Viman Nagar; Undri; Thane
    status=ready to move: RTM; OC received; immediate possession
    status=under construction: work going on; still being built
    status=pre-launch: early bird; not yet announced
    status=resale: second hand; from an owner; pre-owned
    status=?: bank auction; redevelopment share
    facing=east: sunrise side; purva; morning sun
    facing=west: sunset view; evening sun
    facing=north: uttar; Kuber direction
    facing=south: dakshin; southern door
    club=play area: swings and slides; kids' park; tot lot
    club=temple: mandir; place for darshan
    club=jogging track: running path; morning walk loop
    club=EV charging: plug for electric car; e-scooter point
    club=badminton court: shuttle; racquet game
    club=swimming pool: laps; somewhere to swim
    club=?: golf; cricket nets; theatre
    bhk: bedrooms; configuration
    carpet_sft: usable area; size; square feet
    all_in: package; total cost; ticket size
    flr: storey; how high up
    cov_park: basement car slot; stilt parking
    poss_dt: handover; when we get keys
  conversations: |
    open> {find}[2bhk](bhk) near [EON IT park](micro_mkt=Kharadi) within [85 lakhs](all_in at_most)
    offer> {ask}[usable area](carpet_sft request) how much
    offer> {find}slightly [more spacious](carpet_sft more) is there?
    offer> {ask}[keys by when](poss_dt request)
    propose> {yes}yes arrange
    ask:date> {fill}[this Sunday](date) first half, [11 am](slot)
    ask:cab> {no}we have own car
    confirm> {yes}done

    open> {greet}Namaskar. {chat}My brother-in-law booked in Wakad in 2017 and till date he has not got possession, paying both EMI and rent, whole family has seen his suffering. {find}So only [OC received](status=ready to move) for me.
    ask:micro_mkt> {find}Old Pune side, [Karve Road](micro_mkt=Kothrud) if you have
    offer> {ask}[Main door is which direction](facing request)?
    offer> {find}As per vastu [dakshin](facing=south not) is not allowed for us
    offer> {ask}[Corporation water or tanker](@text request)?

    open> {start:loan}how much loan can I get? I'm [working in Infosys](employment=salaried), in hand [1.2 lakh](monthly_income)
    ask:age> {fill}running [31](age)
    ask:tenure_yrs> {fill}[20](tenure_yrs) yrs
    ask:co_applicant> {yes}yes wife is also earning
    ask:name> {fill}[Saurabh Deshpande](name)
    confirm> {fill}take tenure [25](tenure_yrs) instead of [20](tenure_yrs not)
    done> {thank}great thx

    open> {policy}Any brokerage is there from buyer side?
    open> {policy}all projects are RERA registered no
    open> {policy}stamp duty is how much for ladies

    open> {find}want [sunrise from the balcony](facing=east), above [15th floor](flr above)
    list> {compare}[Amara](project) vs [Elements](project) which is [lighter on pocket](all_in lowest)
    offer> {find}go still [higher up](flr more)
    offer> {ask}will the [view get blocked later](@text request)
    offer> {pick}ok shortlisting this

    open> {mine}Cab has not come yet for my site visit, id [SV5521](@reference)
    done> {human}Call me immediately, we are standing on road with small baby

    open> {find}Parents will stay with us, they need [daily darshan](club=temple) and [a path for morning walk](club=jogging track)
    ask:bhk> {find}we need [three bedrooms](bhk fits) for everyone
    offer> {ask}On [which storey](flr request) is the unit
    offer> {find}Aai gets giddy, something [closer to ground](flr less)
    offer> {start:site_visit}Let us see it on [Gudi Padwa](date), [please send vehicle](cab)
    ask:slot> {fill}after puja, say [12:30](slot)

    open> {ask}[ticket size](all_in range) starts from what and goes till what
    offer> {ask}In [Baner](micro_mkt) [normally how big](carpet_sft average) are the flats
    offer> {count}and how many projects there

    open> {find}purely investment purpose, want [early bird](status=pre-launch) with [good rental demand](@text)
    ask:facing> {find}[no such preference](@asked dontcare)
    list> {find}[2](@top) [lowest priced](all_in lowest) only show
    list> {describe}elaborate on [1st](@position)
    offer> {off}or should I put in mutual funds instead

    open> {change_mine}Kindly postpone my visit from Saturday to [Monday](date), {chat}some guests have come suddenly
    confirm> {yes}ya that's right
    done> {bye}ok bye

    open> {find}just bought Nexon electric so [need a plug point in parking](club=EV charging)
    offer> {ask}car will be [under roof](cov_park request) or open?
    offer> {find}[basement slot](cov_park) is must, keep [area](micro_mkt same) as it is
    nomatch> {find}fine, leave the [charger](club forget)
    offer> {recap}summarise my requirement once

    ask:employment> {fill}I have [my own hardware shop](employment=self employed)
    ask:monthly_income> {why}Is it necessary to disclose
    ask:monthly_income> {fill}It varies, take [90,000](monthly_income)
    ask:co_applicant> {unsure}maybe son, not decided
    ask:age> {fill}I completed [52](age) in January {chat}wife is 48
    confirm> {no}No, name is wrong
    change> {fill}[Harpreet Singh Gill](name)

    open> {find}anything in [viman nagar](micro_mkt=?)
    nomatch> {ask}then which [localities](micro_mkt options) you deal in
    list> {find}[Magarpatta side](micro_mkt=Hadapsar) or else [kharadi](micro_mkt or)
    list> {list}share all options
    list> {ask}[Riverdale](project) [total package](all_in request)?

    open> {chat}I'm in Dubai since 2012 and planning to return once my daughter finishes her 10th, which is still some time away, so there is no hurry from my side. {find}Handover can be after [June 2027](poss_dt above), [work in progress](status=under construction) is fine.
    offer> {ask}What is the [builder's track record](@text request)?
    offer> {policy}Can registration be done through power of attorney?
    offer> {start:loan}Also check my eligibility as an [overseas Indian](employment=NRI), [applying alone](co_applicant not)
    ask:monthly_income> {fill}In rupees about [4.5 lakh](monthly_income)

    offer> {restart}cancel this search and begin new one, {find}[1 bhk](bhk) [second hand](status=resale) is enough
    offer> {why_this}any reason for recommending it
    offer> {reject}not liking, next
    offer> {ask}[monthly maintenance](@text request) kitna

    open> {help}what all I can ask here
    open> {find}my twins are 5, society should have [swings and slides](club=play area) n [school nearby](@text)
    list> {ask}does [serenity](project) have [place to swim](club=swimming pool request) also
    offer> {ask}[how many bedrooms](bhk request) {ask}and [is it built or not yet](status request)
    propose> {no}will discuss at home first

    open> {cancel_mine}Drop the site visit for [Orchid Towers](project). We finalised elsewhere.
    done> {policy}And please stop the marketing calls, how to opt out

    open> {find}minimum [1200 sqft](carpet_sft at_least), budget [1.5 cr](all_in around) plus minus
    ask:status> {find}[floor](flr dontcare) is no issue, but it must be [done and livable now](status=ready to move)
    offer> {find}can anything come [cheaper](all_in less) in the same [size](carpet_sft same)
    offer> {undo}no wait, earlier one was better
    offer> {repeat}tell the details again

    ask:project> {fill}[sahyadri](project=Sahyadri Heights)
    ask:date> {ask}before that, [where is it located](micro_mkt request)
    offer> {resume}hmm ok, back to visit booking
    ask:date> {fill}[26th Jan](date) since holiday
    ask:name> {fill}[priya nair](name) [90000 03311](mobile)
    ask:cab> {yes}if free then yes 😄
    confirm> {yes}correct, {fill}only make it [4 o clock](slot)

    open> {ask}[Lodha Belmondo](project=?) rate?
    nomatch> {off}ok what is gold rate today
    open> {find}show your most [luxurious](all_in highest) one with [private terrace](@text)
    offer> {ask}[what all is in clubhouse](club request)

    open> {find}office is in [phase 3](micro_mkt=Hinjewadi), I don't want to travel more
    offer> {find}can't tolerate [evening sun](facing=west not), flat becomes oven
    offer> {find}need it before [December](poss_dt below), {chat}marriage is fixed for 14 Feb
    nomatch> {find}any [handover date](poss_dt dontcare) then, what to do
    offer> {start:site_visit}can I see sample flat [today](date) itself
    ask:slot> {stop}arre meeting came up, skip it

    open> {policy}If I pay token and cancel later will it be returned
    open> {policy}which banks you have tie up with
    open> {off}translate this agreement to Marathi for me

    open> {compare}Kindly compare [The Crown](project), [Palm Springs](project) and [Skyline](project=Skyline Vista).
    list> {compare}Which will be [delivered soonest](poss_dt lowest)?
    offer> {ask}Is it [near the upcoming metro](@text request)?
    offer> {human}I would prefer to negotiate with your sales manager directly.

    open> {mine}what happened to my loan check, ref [LN8843](@reference)
    done> {change_mine}got increment, update salary to [1.45L](monthly_income)

    open> {find}I play [shuttle](club=badminton court) daily so that is non negotiable, [uttar](facing=north) entrance preferred
    list> {count}how many matched
    list> {find}remove [Kalpa](project=Kalpa Greens not), heard bad reviews
    offer> {find}one [with an additional room](bhk more) for wfh
    offer> {other}anything apart from this

    open> {start:loan}I am a [pensioner](employment=retired) aged [63](age), will any bank finance me
    ask:monthly_income> {fill}Pension is [Rs. 58,000](monthly_income)
    ask:tenure_yrs> {policy}What is the maximum they allow for seniors?
    ask:tenure_yrs> {fill}Put [seven](tenure_yrs) then
    ask:name> {fill}Col. [R. K. Menon](name)
    confirm> {yes}Affirmative.

    open> {find}got any [bank auction](status=?) flats
    nomatch> {find}ok [low density, less crowd](@text) type, not beyond [70L](all_in at_most)
    offer> {find}also [pet friendly society](@text) 🐶
    offer> {ask}which [directions](facing options) are available

    done> {start:site_visit}one more, [Amara](project) on the [same date](date same), [pickup not required](cab not)
    ask:slot> {fill}[5.30 pm](slot)
    ask:mobile> {fill}use husband's, [90000 09021](mobile)
    confirm> {unsure}1 min

    open> {cancel_mine}withdraw my loan enquiry pls, CIBIL is getting affected
    open> {mine}No need to cancel Sunday's visit, only tell me the timing
    open> {off}how is traffic on expressway now
    open> {thank}dhanyavaad {bye}good night

    open> {find}not keen on [somebody's used flat](status=resale not), and [wakad](micro_mkt) only
    offer> {ask}price is [all inclusive how much](all_in request) {policy}GST extra?

    open> {chat}We have seen some 15 projects in last three months, every weekend is going in this only, and everywhere the bedrooms are like matchbox, my wife is now refusing to come along. {find}Straight away show the [roomiest](carpet_sft highest) one.
    offer> {chat}Our current one is 650 sqft west facing. {ask}This one [gets sun from which side](facing request)?
    offer> {find}something [handed over sooner](poss_dt less) {chat}rent agreement is ending in March
    offer> {ask}[stilt parking](cov_park request) comes with it?
    propose> {yes}chalega, {fill}[Friday](date) {chat}Thursday I have fast

    open> {chat}My colleague Nitin paid 92 lakh in Baner. {ask}What is the [mean price](all_in average) across your projects?
    offer> {find}I want one near [Balewadi high street](micro_mkt=Baner) with [cross ventilation](@text)
    list> {pick}[middle one](@position) seems decent

    open> {start:loan}pls calculate EMI capacity for [Deepa Kulkarni](name), [govt school teacher](employment=salaried) {chat}SBI rejected us in 2022
    ask:age> {fill}she is [44](age)
    ask:monthly_income> {fill}[72k](monthly_income) {chat}will go up by 8 after next pay commission
    ask:co_applicant> {no}single name only
    ask:tenure_yrs> {fill}[fifteen](tenure_yrs) max
    confirm> {yes}barobar {policy}any processing fee?
    done> {no}nothing else {chat}will come to your Wakad office sometime

    open> {list}Kindly share all projects in [Baner](micro_mkt)
    offer> {similar}similar project but [ready to move](status)
    offer> {reject}This one we are not interested.
    offer> {similar}same type with [bigger carpet area](carpet_sft more)

    open> {start:site_visit}Can family come to see on [Sunday](date)?
    confirm> {ask}Which [slot](slot request) I have given?
    done> {no}No, that is all only.

    open> {list}full list of [under construction](status)
    offer> {reject}drop this one, {chat}builder reputation is not good

    open> {similar}anything like [Serenity](project) in [lesser budget](all_in less)

    open> {start:site_visit}we will reach the site by [11 am](slot)
    offer> {thank}ok noted, thanks

    open> {human}Please arrange callback from executive

    offer> {human}connect me to relationship manager
