# A city allotment association, a Wellington trust that lets artists' studios and hires out community halls, and an Abuja letting agent.
allotments:
  tables:
    plots:
      noun: plot
      columns:
        plot: [Bramble End, Long Acre, Robin's Patch, The Triangle, Gasworks 7, Sunny Bank, Foxglove, Railway Strip, Clover, Top Corner]
        site: [Moseley, Harborne, Bordesley Green, Erdington, Selly Oak]
        soil: [clay, sandy, loam, peaty]
        state: [ready to plant, overgrown, grassed over, raised beds]
        aspect: [full sun, part shade, shaded]
        has: {several: [shed, greenhouse, water butt, fruit trees, compost bins, pond]}
        area_m2: 30..300 {} m²
        rent_yr: 20..160 £{}
        tap_m: 2..90 {} m
        hens_ok: yes/no
        organic: yes/no
        sec_notes: text
  forms:
    tenancy:
      about: apply for a plot
      slots: {plot: plots, experience: [beginner, some, expert], concession: yes/no, postcode: code, name: name, email: email}
    walkround:
      about: be shown round a plot
      slots: {plot: plots, day: date, time: time, party: integer, name: name, phone: phone}
  meanings: |
    site=Selly Oak: by the uni; B29; Bournbrook
    site=Moseley: B13; by Cannon Hill Park
    site=Harborne: near the QE hospital; B17
    site=Erdington: north Brum; by Spaghetti Junction
    site=Bordesley Green: near Heartlands; B9
    site=?: Solihull; Kings Norton; Dudley
    soil=clay: heavy ground; sticky; claggy
    soil=sandy: light and free draining; gritty
    soil=loam: crumbly rich earth; friable
    soil=peaty: acidic; ericaceous; boggy black
    soil=?: chalk; volcanic
    state=ready to plant: already dug; cultivated; good to go
    state=overgrown: jungle; neglected; full of weeds
    state=grassed over: turfed; just lawn
    state=raised beds: no bending; waist-high planters
    aspect=full sun: suntrap; bright all day; south facing
    aspect=part shade: dappled; sun half the day
    aspect=shaded: gloomy; under trees; out of the sun
    has=shed: hut; tool store; somewhere for my spade
    has=greenhouse: glasshouse; grow under glass
    has=water butt: rain barrel; rainwater tank
    has=fruit trees: apples and plums; mini orchard
    has=compost bins: heap; rot down peelings
    has=pond: frogs; wildlife pool
    has=?: beehive; electric hookup; polytunnel
    area_m2: size; how much ground
    rent_yr: subs; annual fee
    tap_m: distance to water; how far to carry the can
    hens_ok: chickens; chooks; keep poultry
    organic: no sprays; pesticide free
  conversations: |
    open> {greet}hiya {chat}got obsessed w gardening tiktok n my windowsill is full. {find}any plots [by the uni](site=Selly Oak), [teeny](area_m2 lowest) one pls
    offer> {ask}is it [a jungle or alright](state request)
    offer> {find}i dont own a spade so it needs to be [already dug](state=ready to plant)
    offer> {start:tenancy}ok how do i get it
    ask:experience> {fill}[ive killed 3 basil plants thats it](experience=beginner)
    ask:concession> {yes}ya im a student
    ask:postcode> {fill}[b29 7ae](postcode)
    confirm> {yes}yep!!

    open> {chat}I have gardened for fifty years but had both knees replaced in the spring, and my consultant says that I may carry on provided I am sensible about it. {find}I need something with [no bending or kneeling](state=raised beds).
    offer> {ask}[How far must I carry a watering can](tap_m request)?
    offer> {find}That is too far. [Nearer](tap_m less), please.
    offer> {ask}Is there [a lavatory close by](@text request)?
    offer> {start:walkround}Might I see it on [Wednesday](day) at [half past ten](time)?
    ask:party> {fill}[Two](party); my son will drive me.
    ask:name> {fill}Mrs [Olive Thorne](name)

    open> {find}I want to grow ugu and scent leaf like back home so I need [somewhere under glass](has=greenhouse) and [plenty sun](aspect=full sun)
    ask:site> {find}[Any side](@asked dontcare), I have bus pass
    offer> {ask}[How much per year](rent_yr request) {policy}and can I sell what I harvest
    offer> {pick}I'll manage this one

    open> {find}wanna keep [a few chooks](hens_ok) {chat}had 6 back in Adelaide
    offer> {ask}much trouble with [foxes](@text request)?
    offer> {find}need [a bit more ground](area_m2 more) for a run
    offer> {policy}roosters allowed?
    propose> {yes}yeah go on

    open> {policy}Are bonfires permitted?
    open> {policy}What happens if I don't keep it tidy
    open> {off}why are my tomato leaves curling

    open> {find}no more [heavy claggy stuff](soil=clay not), {chat}broke 2 forks on my last plot in Dudley
    list> {find}[light and free draining](soil=sandy) or [loam](soil or)
    list> {compare}[clover](plot) or [foxglove](plot), which is [larger](area_m2 highest)
    offer> {ask}anywhere to [lock up tools](has=shed request)
    offer> {other}what else is free

    open> {mine}I applied in 2023, reference [AL-1142](@reference). Have I been forgotten?
    done> {change_mine}I have since moved, the postcode is now [B17 9QT](postcode)
    confirm> {yes}Yes that's it
    done> {thank}Most kind

    open> {find}I [won't have pesticides drifting onto my veg](organic), and I'd love [frogs](has=pond)
    offer> {ask}[Which allotments](site request) is it at
    offer> {find}I've a toddler, on second thoughts no [open water](has=pond not)
    offer> {why_this}What's special about this one
    offer> {recap}Where have we got to with my list

    open> {greet}Namaste {find}I want to grow methi and dhania, place near [Heartlands hospital](site=Bordesley Green), approx [100 sq metre](area_m2 around)
    offer> {ask}[Mitti is what type](soil request)
    offer> {ask}[Sunlight](aspect request) is coming properly?
    offer> {start:tenancy}Put my application. I was [farmer for 30 years in Punjab](experience=expert)
    ask:concession> {unsure}I don't know what is this, I will ask grandson
    ask:name> {fill}[Gurdev Singh](name)
    ask:email> {fill}His one is [harj.s@example.com](email)

    open> {ask}what [sites](site options) are there
    list> {find}nothing in [solihull](site=?)?
    nomatch> {find}[moseley](site) then, under [£60](rent_yr below)
    list> {count}how many's that
    list> {describe}tell me about [the triangle](plot)

    open> {cancel_mine}With regret I must give up my application; {chat}we are moving to Devon in June.
    confirm> {yes}Yes, please remove it.
    done> {bye}Goodbye, and good growing.

    open> {find}me n 3 housemates want a project, dont mind a [total wilderness](state=overgrown) if its [dirt cheap](rent_yr lowest)
    offer> {ask}any [knotweed](@text request)
    offer> {policy}can 4 ppl share one tenancy {policy}n can we have bbqs
    offer> {start:walkround}all [4](party) of us wanna look [sun](day)
    ask:time> {fill}not before [2](time) lol so 2
    ask:phone> {fill}[07700 900390](phone)
    confirm> {no}oh {fill}only [3](party), mo's working

    open> {find}I'm after [acid ground for blueberries](soil=peaty), [dappled light](aspect=part shade) is fine
    nomatch> {find}Never mind the [light](aspect forget) then
    offer> {ask}[What's been left on it](has request)
    offer> {find}Anything on the same [site](site same) with [apples or plums](has=fruit trees)
    nomatch> {undo}Take that last bit off

    open> {help}My daughter set this up for me. What does it do?
    open> {list}Let me see all the vacant ones.
    list> {ask}May one [keep poultry](hens_ok request) on the [third](@position)?
    offer> {repeat}I beg your pardon?
    offer> {human}Is there a secretary I could write to instead?

    ask:postcode> {why}why do you need to know where I live
    ask:postcode> {fill}oh ok [B23 6TH](postcode)
    ask:experience> {ask}quick q is [sunny bank](plot) [spray free](organic request)
    offer> {resume}great carry on
    ask:experience> {fill}[done a couple of seasons on my mum's](experience=some)
    ask:concession> {no}no I work full time
    confirm> {no}not quite
    change> {fill}surname, it's [Jade Okafor-Hill](name)

    open> {ask}What is the [usual subscription](rent_yr average)?
    offer> {ask}How much [land](area_m2 total) stands vacant altogether? {chat}I am preparing a note for the council's meeting on the 9th.
    offer> {ask}And the [extremes of size](area_m2 range)?
    offer> {thank}Splendid.

    offer> {restart}oh ignore all that, {find}somewhere [quiet where no one will chat to me](@text) in [north brum](site=Erdington)
    offer> {ask}is it [next to the road](@text request)
    offer> {find}thats a lot to dig, [less ground](area_m2 less)
    propose> {no}nah ill think

    open> {change_mine}it's chucking it down, can we do the look round [next Saturday](day) instead
    done> {policy}do I need wellies
    done> {no}no that's it

    open> {ask}is [plot 42](plot=?) free {chat}it was my grandad's till 1998
    nomatch> {find}aw. anything near the [QE](site=Harborne) with a [hut](has=shed)
    list> {find}[two](@top) [closest to a tap](tap_m lowest)
    list> {pick}the [first](@position) please
    propose> {yes}yes {fill}I'm [on pension credit](concession)

    open> {find}Our primary school would like room for [200 square metres](area_m2 fits) of beds, [safe for children](@text), with [a heap for peelings](has=compost bins).
    offer> {policy}Would we need our own insurance?
    offer> {ask}Could [a minibus park](@text request) there?
    offer> {start:walkround}Please arrange a visit.
    ask:day> {stop}Apologies, Ofsted have just rung. This will have to be dropped.

    open> {off}when do i plant garlic
    open> {policy}is there a key deposit
    open> {policy}if i give it up halfway thru the year do i get anything back

    open> {find}I burn in five minutes so I actually want it [out of the sun](aspect=shaded)
    ask:soil> {find}no idea about [soil](soil dontcare), just not more than [50 quid](rent_yr at_most)
    offer> {find}one with a [rain barrel](has=water butt) would be handy
    offer> {other}show another
    offer> {ask}[how big](area_m2 request) n [how much](rent_yr request)

    open> {mine}what time's my walk round, I wrote it on a seed packet and planted it
    done> {start:walkround}could I see [Long Acre](plot) too, [same morning](day same)
    ask:party> {fill}just [1](party) {chat}plus the dog, he's 12
    confirm> {yes}lovely, {fill}make it [11.30](time) though

    open> {find}any with a [beehive](has=?)
    nomatch> {ask}what [extras](has options) do plots come with then
    list> {find}I've nothing against [plain turf](state=grassed over), I'm going no-dig
    offer> {find}a [lower rent](rent_yr less) if poss

    open> {cancel_mine}cant come [tomoz](day) to see the plot sry, take me off
    open> {human}someone's nicked my wheelbarrow who do i speak to
    open> {off}whats a good recipe for 40 courgettes

    open> {count}how many allow [chickens](hens_ok)
    list> {find}exclude those actually, I'm [terrified of birds](hens_ok not)
    list> {compare}how do [Railway Strip](plot) and [Top Corner](plot) compare
    list> {find}not the [railway](plot=Railway Strip not) one, {chat}I drive trains 5 days a week
    offer> {ask}does it [get waterlogged](@text request)

    ask:name> {fill}[wei jie tan](name)
    ask:phone> {unsure}new sim, sec
    ask:phone> {fill}[07700 900584](phone)
    ask:day> {fill}[bank holiday monday](day), [3ish](time)
    confirm> {yes}perfect
    done> {bye}cya

    open> {start:tenancy}I should like to be considered for [Bramble End](plot). I am a [qualified head gardener](experience=expert) and [claim no discount](concession not).
    ask:email> {policy}How is the waiting list ordered?
    ask:email> {fill}[r.fairfax@example.com](email)
    ask:name> {fill}[Rowan Fairfax](name), of [B13 8DD](postcode).
    confirm> {unsure}One moment; I am reconsidering the size.

    open> {chat}my GP literally prescribed this, she said get outside twice a week and put your hands in some mud, and after the year I've had I'll try anything. {find}somewhere with [friendly neighbours who'll teach me](@text) and [nice crumbly earth](soil=loam)
    offer> {ask}is it [bright](aspect=full sun request) there
    offer> {find}similar [size](area_m2 same) but within [20m](tap_m at_most) of water
    offer> {describe}go on, describe it
    offer> {thank}thank you, really

    open> {off}will there be a frost tonight
    open> {find}[biggest](area_m2 highest) you have, I grow [giant pumpkins for shows](@text) {chat}came 2nd at Malvern
    offer> {ask}is there [a glasshouse](has=greenhouse request) {policy}and can manure be delivered
    propose> {no}not till I've seen the others

    open> {chat}We've just moved into a fourth floor flat with no balcony after twenty years with a big garden in Harborne, and my husband is pacing about like a caged bear. {find}Anything by [Cannon Hill Park](site=Moseley) that's a [proper suntrap](aspect=full sun)?
    offer> {ask}[What sort of ground](soil request) is it, {ask}and does it [need much clearing](state request)?
    offer> {find}He'd happily [pay more](rent_yr more) for one with [a bench](@text)
    offer> {start:walkround}Let's get him down there, [Thursday](day), he's [Des Winter](name)
    ask:time> {fill}[Nine](time) {chat}he's up at 5 anyway
    ask:phone> {fill}Best use mine, [07700 900913](phone)
    confirm> {yes}Smashing

    open> {list}what plots are there at [Moseley](site), all of them
    offer> {similar}one like it [nearer the tap](tap_m less)
    offer> {reject}not that plot, {chat}it's solid bindweed
    offer> {similar}similar size on [loam](soil)

    open> {start:tenancy}I'd like to take it on, I'm a [beginner](experience)
    confirm> {ask}what did I put for [experience](experience request)
    done> {no}no, off to buy a spade

    open> {list}list every [sandy](soil) one
    offer> {similar}much like that but [smaller](area_m2 less)
    offer> {reject}my back says no to that one

    open> {similar}anything like [Foxglove](plot) at [Harborne](site)

    open> {start:tenancy}put it in the name of [Win Clarke](name)
    offer> {thank}righto, thanks

    open> {human}can I speak to the site secretary

community_spaces:
  tables:
    studios:
      noun: studio
      columns:
        studio: [The Loft, Kiln Room, Southlight, Boiler House, Piwakawaka, Inkwell, Nest, Old Vault, Slipway]
        suburb: [Te Aro, Newtown, Petone, Miramar, Karori, Porirua]
        craft: [painting, ceramics, textiles, photography, jewellery, woodwork]
        kit: {several: [sink, kiln, extractor fan, darkroom, workbench, goods lift]}
        m2: 6..70 {} m²
        rent_wk: 40..320 ${}
        nbs_pct: 34..100 {}%
        shared: yes/no
        notes: text
    halls:
      noun: hall
      columns:
        hall: [Memorial Hall, Scout Den, St Anne's, Te Whare Iti, Bowling Club, Seaview Room, Drill Hall, The Annex]
        suburb: [Te Aro, Newtown, Petone, Miramar, Karori, Porirua]
        free_on: {several: [Tuesday, Thursday, Friday, Saturday, Sunday]}
        amen: {several: [kitchen, stage, trestle tables, sound system, playground, heating]}
        max_occ: 15..300
        per_hr: 10..85 ${}
        byo: yes/no
        wheelch: yes/no
        notes: text
  forms:
    studio_let:
      about: apply for a studio
      slots: {studio: studios, from: date, months: integer, portfolio: text, name: name, email: email}
    hall_hire:
      about: hire a hall
      slots: {hall: halls, date: date, start: time, finish: time, people: integer, nonprofit: yes/no, name: name}
  meanings: |
    suburb=Te Aro: Cuba Street; in town; Courtenay Place
    suburb=Petone: the Hutt; Jackson Street
    suburb=Miramar: near Weta; the peninsula; Wellywood
    suburb=Newtown: by the zoo; near the hospital
    suburb=Karori: by Zealandia; western hills
    suburb=Porirua: P-town; up by Titahi Bay
    suburb=?: Johnsonville; Island Bay; Kapiti
    craft=ceramics: pottery; throwing pots; clay
    craft=painting: oils; watercolours; canvases
    craft=textiles: weaving; sewing; quilting; raranga
    craft=photography: portraits on film; shoots; camera work
    craft=jewellery: silversmithing; making rings
    craft=woodwork: carving; whakairo; furniture making
    craft=?: glassblowing; welding; tattooing
    kit=sink: running water; wash brushes
    kit=kiln: firing; bisque oven
    kit=extractor fan: ventilation; clear fumes
    kit=darkroom: develop negatives; enlarger room
    kit=goods lift: freight elevator; hoist
    kit=?: laser cutter; printing press
    amen=kitchen: oven; heat up kai; boil the jug
    amen=sound system: speakers; PA
    amen=playground: swings; slide for the kids
    amen=heating: warm; heat pumps
    amen=stage: raised platform; somewhere to perform
    free_on=Saturday: Sat; Saturdays
    free_on=Thursday: Thurs; Thu
    m2: floor area; elbow room
    rent_wk: weekly cost; rent
    nbs_pct: earthquake rating; seismic score
    shared: with other artists; communal
    max_occ: how many it holds; fire limit
    per_hr: hourly hire; rate
    byo: bring our own wine; alcohol okay
    wheelch: accessible; ramp; mobility scooter
  conversations: |
    open> {greet}Kia ora {find:studios}I [throw pots](craft=ceramics) and need somewhere I can [fire them](kit=kiln)
    offer> {ask:studios}[What's the rent](rent_wk request) {policy}and is power on top
    offer> {find:studios}bit beyond me, anything [more affordable](rent_wk less)
    offer> {ask:studios}would I [have it to myself](shared request)
    offer> {start:studio_let}I'd like to put in for it from [Feb 1](from)
    ask:months> {fill}[twelve](months)
    ask:portfolio> {fill}just my insta, [@mudandmoss](portfolio)
    confirm> {yes}āe, that's right

    open> {chat}My boy's turning 5 and has invited his entire class without asking me, and we live in a two bedroom flat in Karori with a very nervous cat. {find:halls}Need a hall on a [Sat](free_on=Saturday) with [swings or a slide](amen=playground)
    offer> {ask:halls}would a [bouncy castle fit inside](@text request)
    offer> {ask:halls}can I [heat up sausage rolls](amen=kitchen request)
    offer> {start:hall_hire}book it, [the 23rd](date), [10](start) till [1](finish)
    ask:people> {fill}with parents, [45](people) god help me
    ask:nonprofit> {no}no just a mum
    ask:name> {fill}[Steph Lowe](name)

    open> {find:studios}just finished at Massey, i do [big oil canvases](craft=painting) n the turps means i need [decent ventilation](kit=extractor fan)
    ask:suburb> {find:studios}near [cuba st](suburb=Te Aro) ideally
    offer> {ask:studios}hows it rated for [earthquakes](nbs_pct request)
    offer> {find:studios}yikes. [safer](nbs_pct more) pls
    offer> {find:halls}also any halls in that [same bit of town](suburb same) for an opening night

    open> {find:halls}Our kapa haka group is [60 strong](max_occ fits) and practises [Thursdays](free_on=Thursday)
    list> {find:halls}somewhere [stomping won't upset anyone](@text)
    list> {compare:halls}[Drill Hall](hall) or [Memorial](hall=Memorial Hall), which is [less per hour](per_hr lowest)
    offer> {policy}Is there a rate for regular bookings
    propose> {yes}Yes please {fill}we're a [charitable trust](nonprofit)

    open> {policy}where do I pick up the key
    open> {policy}do we have to take our rubbish with us
    open> {off}is the cable car running

    open> {find:halls}21st, about [90](max_occ fits) ppl, we wanna [bring our own drinks](byo) n plug into [speakers](amen=sound system)
    offer> {ask:halls}is there a [noise curfew](@text request) at that one
    offer> {policy}how much is the bond
    offer> {other:halls}any other ones
    offer> {start:hall_hire}yeah that one, [friday 12th](date) from [7pm](start)
    ask:finish> {fill}[midnight](finish)
    confirm> {no}nah {fill}make it [110](people), {chat}the cuzzies from Gisborne are coming

    open> {mine}Has the panel looked at my studio application yet? [ST-204](@reference)
    done> {change_mine}Could you swap the link for [hanaweaves.example.com](portfolio)
    done> {thank}Ngā mihi nui

    open> {find:studios}I [shoot on film and develop my own](kit=darkroom)
    offer> {ask:studios}[how much elbow room](m2 request)
    offer> {find:studios}need it [bigger](m2 more) for backdrops, at least [25 square](m2 at_least)
    offer> {why_this}why's this the one you landed on
    offer> {pick:studios}ok I'm keen on it

    open> {greet}Good morning. {find:halls}The Residents' Association requires a room for its annual meeting. Several members use [mobility scooters](wheelch), and it must be [warm](amen=heating).
    ask:suburb> {find:halls}[By Zealandia](suburb=Karori), naturally.
    offer> {ask:halls}Is there a [hearing loop](@text request)?
    offer> {find:halls}We seldom attract a crowd; a [more compact](max_occ less) room would do.
    offer> {start:hall_hire}Please enter us for [Tuesday 8 July](date), [7.30 pm](start) to [9 pm](finish).
    ask:nonprofit> {yes}We are an incorporated society, yes.

    open> {ask:studios}what [disciplines](craft options) are the studios set up for
    list> {find:studios}no [glassblowing](craft=?)?
    nomatch> {find:studios}I also do a bit of [silversmithing](craft=jewellery), so that, with a [solid bench](kit=workbench)
    list> {count:studios}how many of those
    list> {describe:studios}what's [old vault](studio) like

    open> {cancel_mine}southerly's coming through so we've canned the fair, cancel the hall for [Sunday](date)
    confirm> {yes}yip
    done> {policy}can we get a credit

    open> {find:studios}I get lonely working at home so I'd like [other makers around](shared). I do [raranga and some sewing](craft=textiles)
    offer> {ask:studios}Is there [running water](kit=sink request) for soaking flax
    offer> {ask:studios}[Where's it based](suburb request)
    offer> {find:studios}[The Hutt](suburb=Petone) or [Porirua](suburb or) would be closer
    offer> {recap}What have I asked for again

    ask:start> {fill}doors at [6](start), {chat}show's at 7
    ask:finish> {policy}does pack down count in the hours
    ask:finish> {fill}then [10.30](finish)
    ask:people> {unsure}depends on ticket sales eh
    ask:people> {fill}put [120](people)
    ask:name> {fill}[ari cohen](name)
    confirm> {yes}choice

    offer> {restart}Right, different tack. {find:studios}A space for [carving](craft=woodwork) where [power tools are okay](@text)
    offer> {ask:studios}How would I get a slab upstairs, is there a [freight elevator](kit=goods lift request)
    offer> {find:studios}Can't [share](shared not), the dust drives people mad
    nomatch> {undo}Hm, back up a step
    offer> {repeat}Say again?

    open> {help}what's this chat for
    open> {ask:halls}[cheapest and dearest hire](per_hr range)? {ask:studios}and [what do studios average](rent_wk average)
    offer> {list:halls}list the halls
    list> {ask:halls}[which days](free_on request) is the [scout den](hall) going spare

    open> {change_mine}we need the hall an hour longer, till [5](finish). booking [HH-7731](@reference)
    confirm> {no}no that says am
    change> {fill}[5 pm](finish)
    done> {bye}sweet, see ya

    open> {find:halls}We are celebrating Diwali, need [platform for dance performances](amen=stage) and [folding tables](amen=trestle tables), not more than [$50 hourly](per_hr at_most)
    offer> {ask:halls}[How many persons](max_occ request) are allowed
    offer> {find:halls}Community has grown, we need [larger](max_occ more). {chat}Last year 180 came in Newtown
    offer> {policy}Can we light diyas or smoke alarm will go
    propose> {unsure}I'll confirm with the committee and revert

    open> {ask:studios}is [the Toi Poneke attic](studio=?) one of yours
    nomatch> {find:studios}ok your [3](@top) [cheapest](rent_wk lowest) then
    list> {compare:studios}[nest](studio) vs [inkwell](studio)
    list> {pick:studios}[second](@position) one
    propose> {yes}yep
    ask:from> {stop}ugh my CNZ grant just got declined, don't bother

    ask:portfolio> {why}do I really need one? I'm only a hobbyist
    ask:portfolio> {fill}ok [flickr, under gwen paints](portfolio)
    ask:months> {ask:studios}does [Southlight](studio) get [morning sun](@text request) by the way
    offer> {resume}lovely, let's keep going
    ask:months> {fill}[6](months) to see how I go
    ask:email> {fill}[gwen.t@example.com](email), [Gwen Tipene](name)
    confirm> {yes}Yes, {fill}but starting [after Easter, the 22nd](from)

    open> {policy}can I sleep in the studio
    open> {policy}how late can I cancel a hall
    open> {off}how do I price my paintings

    open> {find:halls}It's a recovery meeting so a venue where [booze](byo not) isn't allowed, with [a discreet entrance](@text)
    ask:free_on> {find:halls}[We're flexible](@asked dontcare)
    offer> {ask:halls}[What's it cost](per_hr request)
    offer> {find:halls}We run on koha so [lower](per_hr less) if at all possible
    offer> {human}Could I talk to the coordinator about a fee waiver

    open> {find:halls}anything in [Jville](suburb=?)
    nomatch> {find:halls}[near the zoo](suburb=Newtown) then, not [St Anne's](hall not) {chat}froze there last July
    offer> {ask:halls}[what's provided](amen request) {ask:halls}and is there [a ramp](wheelch request)
    offer> {describe:halls}full details please

    open> {mine}is our Tuesday slot still ours next term? not cancelling just paranoid
    done> {start:hall_hire}cool, add one extra on [the 30th](date), [same hall](hall same) and [same start](start same)
    ask:people> {fill}[18](people) {chat}usually 25 but it's school holidays
    confirm> {yes}yup

    open> {chat}I've been making props at the film studios on contract for nine years and now I want a wee bolthole for my own stuff where nobody can ask me to make another sword. {find:studios}Something [on the peninsula](suburb=Miramar), [150 a week](rent_wk around) or so.
    offer> {ask:studios}Can I [get in at 2am](@text request)?
    offer> {find:studios}Nothing under [67%](nbs_pct at_least), {chat}I was in Christchurch in 2011
    nomatch> {find:studios}Ok let go of the [suburb](suburb forget)
    offer> {other:studios}And the next?

    open> {cancel_mine}Giving notice on my studio application, pull it please, {chat}off to Melbourne like everyone else
    done> {off}want to buy an easel

    open> {count:halls}how many halls are free [Sundays](free_on=Sunday)
    list> {find:halls}[price](per_hr dontcare) no object, just the [biggest](max_occ highest)
    offer> {ask:halls}is the [floor ok for roller skates](@text request)
    offer> {ask:halls}could we have [a few wines](byo request) after
    propose> {no}not just yet

    open> {start:studio_let}hey can i apply for [the loft](studio), [3](months) months over summer, im [Manaia Ruru](name)
    ask:from> {fill}once exams r done, [nov 15](from)
    ask:email> {fill}[manaia.r@example.com](email) {chat}uni one expires in dec
    confirm> {no}oop {fill}[slipway](studio) not [the loft](studio not)
    done> {thank}chur

    open> {find:studios}i do [portrait shoots](craft=photography), wouldn't mind [white walls](@text), below [200](rent_wk below)
    offer> {ask:studios}[what equipment](kit request) is in there
    offer> {find:studios}[smaller](m2 less) is fine honestly
    offer> {policy}can clients visit

    open> {human}hall's locked and 40 people are standing in the rain, who do I ring
    open> {off}when's Matariki this year
    open> {ask:halls}which [parts of Welly](suburb options) have halls

    open> {find:halls}for a tangi, whānau coming from all over, need to [cook a big feed](amen=kitchen), up [Titahi Bay](suburb=Porirua) way
    offer> {ask:halls}can people [stay overnight on mattresses](@text request)
    offer> {start:hall_hire}we'll need it [tomorrow](date) from [8am](start)
    ask:people> {fill}could be [two hundred](people)
    ask:name> {fill}[Wiremu Parata](name)
    done> {no}that's all {thank}thank you for making it easy

    open> {find:halls}any with a [swimming pool](amen=?)
    nomatch> {find:halls}lol ok. board games club, [20 of us](max_occ fits), cant do [fridays](free_on=Friday not)
    list> {ask:halls}[hourly](per_hr request) for [the annex](hall)?
    offer> {find:studios}random but is there a studio for about the same [money](rent_wk same) as the one i saw earlier
    offer> {bye}mā te wā

    open> {find:studios}somewhere for [watercolours](craft=painting) where i can [rinse brushes](kit=sink) {chat}flatmates are over me using the bath
    list> {compare:studios}is [boiler house](studio) or [piwakawaka](studio) [sounder in a quake](nbs_pct highest)
    offer> {ask:studios}does it [get freezing in winter](@text request)
    offer> {start:studio_let}eh I'll wear a puffer. sign me up for [nine](months) months
    ask:from> {fill}[Monday after next](from)
    ask:name> {fill}[Teuila Brown](name) {chat}Tee for short
    confirm> {unsure}just doing the maths on my pay

abuja_lettings:
  tables:
    rentals:
      noun: apartment
      columns:
        property: [Zuma Court, Hilltop, Favour Lodge, Acacia Flats, Millennium View, Grace Villa, Baobab, Lakeside, Corpers Lodge, Aso Gardens]
        district: [Wuse, Maitama, Gwarinpa, Kubwa, Lugbe, Jabi]
        typ: [self contain, mini flat, block of flats, duplex, bungalow]
        power: [prepaid meter, estimated billing, solar inverter, central generator]
        feat: {several: [borehole, gateman, POP ceiling, wardrobe, water heater, parking]}
        rms: 1..5
        rent_pa: 350000..25000000 ₦{}
        svc_chg: 0..3000000 ₦{}
        cbd_min: 5..70 {} min
        furnished: yes/no
        ll_onsite: yes/no
        remark: text
  forms:
    inspect:
      about: inspect an apartment
      slots: {property: rentals, date: date, time: time, name: name, phone: phone}
    tenancy:
      about: fill the tenancy form
      slots: {property: rentals, move_in: date, occupants: integer, work: [civil servant, private sector, business owner, student], guarantor: yes/no, name: name, email: email}
  meanings: |
    district=Wuse: Zone 4; by Banex; Aminu Kano Crescent
    district=Maitama: embassy area; near Transcorp
    district=Gwarinpa: Gwarimpa; 3rd Avenue
    district=Kubwa: near NYSC camp; Byazhin side
    district=Lugbe: airport road; FHA side
    district=Jabi: by the lake mall; near the motor park
    district=?: Asokoro; Nyanya; Kuje
    typ=self contain: selfcon; studio; one room with toilet
    typ=mini flat: room and parlour; one bedroom with sitting room
    typ=block of flats: apartment building; flat upstairs
    typ=duplex: storey house; two floors to myself
    typ=bungalow: single floor house; no stairs
    typ=?: shop; warehouse; hostel bunk
    power=prepaid meter: buy my own units; token; pay as you go light
    power=estimated billing: crazy bill; unmetered
    power=solar inverter: panels and battery; sun power
    power=central generator: estate gen; shared Mikano
    feat=borehole: constant water; no mai ruwa
    feat=gateman: maiguard; security man
    feat=POP ceiling: plaster of Paris; decorative finish overhead
    feat=wardrobe: closet; fitted cupboard
    feat=water heater: hot bath; Ariston
    feat=parking: space for my car; carport
    feat=?: swimming pool; gym; elevator
    rms: bedrooms; number of rooms
    rent_pa: yearly amount; house rent
    svc_chg: maintenance levy; estate dues
    cbd_min: drive to town; commute to Secretariat
    furnished: with furniture; just bring my box
    ll_onsite: owner lives there; landlord in the compound
  conversations: |
    open> {greet}Gud pm {chat}I'm a corper just posted here from Calabar, allawee is 77k. {find}I need [selfcon](typ=self contain) [near camp](district=Kubwa)
    offer> {ask}[Hw much](rent_pa request)
    offer> {find}Ah! pls [lower](rent_pa less)
    offer> {policy}Can I pay 6 months {policy}and hw much is agency fee
    offer> {start:inspect}Lemme see it [2moro](date)
    ask:time> {fill}after CDS, [1pm](time)
    ask:name> {fill}[Edidiong Bassey](name), [0816 555 0103](phone)
    confirm> {yes}Yh

    open> {chat}Where I am now the landlord counts my visitors, locks gate by nine and came to knock last week because I was frying plantain at night. I have suffered. {find}I want where [the owner is not living in the compound](ll_onsite not).
    ask:typ> {find}[Room and parlour](typ=mini flat)
    offer> {ask}[How is the light](power request) there
    offer> {find}God forbid [crazy bill](power=estimated billing not)
    offer> {pick}This one is making sense

    open> {greet}Good day. {find}The Mission requires a [fully appointed](furnished) residence in the [embassy area](district=Maitama) for an incoming attaché with a family needing [four bedrooms](rms fits).
    offer> {ask}What is the [annual maintenance levy](svc_chg request)?
    offer> {ask}Does it have [a safe room or reinforced doors](@text request)?
    offer> {policy}Will the lease admit a diplomatic clause?
    offer> {start:inspect}Our security officer, [Lars Eriksen](name), will attend on [4 November](date).
    ask:time> {fill}[0900 hours](time).
    ask:phone> {fill}[0909 555 0155](phone)

    open> {find}I work remote for a US company so I need [panels and battery](power=solar inverter) and [strong network](@text)
    list> {compare}[Baobab](property) and [Lakeside](property), which has [lesser dues](svc_chg lowest)
    offer> {ask}Is [Starlink dish allowed](@text request)
    offer> {find}I need [one extra room](rms more) for office
    propose> {yes}Sure thing

    open> {policy}Do you collect inspection fee
    open> {policy}Do your landlords rent to single ladies
    open> {off}Where can I do passport renewal

    open> {find}I'm tired of [buying water from mai ruwa](feat=borehole)
    ask:district> {find}[Airport road](district=Lugbe) or [Gwarimpa](district=Gwarinpa or)
    list> {find}Not more than [1.2m](rent_pa at_most)
    list> {ask}[Number two](@position), [how long to reach Secretariat](cbd_min request)
    offer> {find}That go-slow will finish me, [closer](cbd_min less)

    open> {mine}I submitted form last week, has landlord approved? [TN/556](@reference)
    done> {change_mine}Pls correct occupants to [3](occupants), {chat}my niece is joining us from Jos
    confirm> {yes}Yes sir

    open> {start:tenancy}I've seen [Acacia](property=Acacia Flats) and I'm ready to pay, moving in [month end](move_in)
    ask:occupants> {fill}Me, my wife and 2 kids so [4](occupants)
    ask:work> {fill}I'm [with Ministry of Works](work=civil servant)
    ask:guarantor> {yes}My director will stand for me
    ask:name> {fill}Engr. [Yakubu Garba](name)
    ask:email> {fill}[ygarba@example.com](email)
    confirm> {no}No, {fill}it's [Yakubu Garuba](name)

    open> {ask}Which [districts](district options) do you have houses
    list> {find}What of [Asokoro](district=?)
    nomatch> {find}Ok [Banex side](district=Wuse), [2 bedroom](rms)
    list> {count}They are how many
    list> {list}Send all make I see

    open> {find}They have burgled me twice so there must be [maiguard](feat=gateman) and [space to keep my car inside](feat=parking)
    offer> {ask}Is the [street tarred](@text request)
    offer> {why_this}Why did you choose it for me
    offer> {other}Bring another one
    offer> {recap}List my conditions again

    open> {cancel_mine}Don't bother about [today's](date) inspection, {chat}another agent has given me a place in Jabi
    confirm> {yes}Yes remove it
    done> {policy}Will you refund the 5k

    open> {find}Newly wed 💍 we want [newly built](@text), with [plaster of paris](feat=POP ceiling), like [2.5m](rent_pa around)
    offer> {ask}Are [all rooms ensuite](@text request) {ask}and is there [hot water](feat=water heater request)
    offer> {find}Madam wants the same [area](district same) but with [closets](feat=wardrobe)
    nomatch> {undo}Ok return to the former one
    offer> {start:inspect}We'll come [Saturday](date) after sanitation, [10:30](time)

    ask:work> {fill}I [sell hair and run my own shop](work=business owner)
    ask:guarantor> {why}Guarantor for what again, when I'm paying cash
    ask:guarantor> {no}I don't have anybody in this town
    ask:occupants> {ask}Sorry, does [the landlord stay there](ll_onsite request)
    offer> {resume}Good. Let's finish the form
    ask:occupants> {fill}Only [1](occupants)
    confirm> {unsure}Give me small time

    offer> {restart}Abeg cancel all those ones, new search. {find}[Storey house to ourselves](typ=duplex) [by the lake](district=Jabi)
    offer> {ask}[How many rooms](rms request) is it
    offer> {find}We have our own chairs, no need for [furniture](furnished not)
    offer> {repeat}Pardon

    open> {ask}Roughly [what is rent going for](rent_pa average) in [Kubwa](district) now
    offer> {chat}Hmm. It was 300k when I came in 2018
    offer> {ask}And [service charge](svc_chg range), lowest to highest?
    offer> {off}When will this economy get better

    open> {help}I'm new here, what can you do
    open> {find}My dad had stroke so [single floor house](typ=bungalow), [near a hospital](@text)
    ask:rent_pa> {find}[Just show me first](@asked dontcare)
    list> {describe}Explain [Grace Villa](property)
    offer> {human}I'd rather discuss with the agent directly

    open> {change_mine}Meeting has held me, let's do [5pm](time) instead of [3](time not)
    done> {thank}Thanks boss

    open> {ask}That [Diamond Estate](property=?) flat on Jiji, is it still available
    nomatch> {find}Then the [four](@top) [nearest to town](cbd_min lowest)
    list> {find}Remove [Hilltop](property not), {chat}my friend stayed there 2 years, na wahala
    list> {pick}The [last](@position) one
    propose> {no}Not yet, salary never land

    open> {find}I like to [buy my own units](power=prepaid meter). I no get problem with [apartment building](typ=block of flats)
    offer> {ask}Is it [upstairs or down](@text request)
    offer> {find}Find one with [smaller service charge](svc_chg less)
    offer> {start:tenancy}Give me form
    ask:move_in> {stop}Wait o, my landlord just begged me to stay. Leave am

    open> {policy}Is caution deposit refundable
    open> {policy}If I pay and change my mind nko
    open> {off}How much is Bolt from Lugbe to Wuse

    open> {find}House with [swimming pool](feat=?)
    nomatch> {find}Forget the [pool](feat forget). Just your [most expensive](rent_pa highest) with [estate gen](power=central generator)
    offer> {ask}Can I [just bring my box and enter](furnished request)
    offer> {ask}[What else is inside](feat request)
    offer> {policy}Can I use it for shortlet

    ask:date> {fill}[Friday](date) after Jumat
    ask:time> {policy}Will your agent carry me or I'll meet him there
    ask:time> {fill}[Three thirty](time)
    ask:phone> {fill}Name is [aisha lawal](name)
    ask:phone> {fill}[0703 555 0176](phone) {chat}WhatsApp only, my mouthpiece is bad
    confirm> {no}It's not correct
    change> {fill}The house is [Zuma Court](property)

    open> {count}How many do you have below [800k](rent_pa below)
    list> {find}[Light arrangement](power dontcare) doesn't matter, but within [30 mins](cbd_min at_most) of town
    list> {compare}Compare [Favour Lodge](property) with [Corpers Lodge](property)
    list> {ask}[Favour](property=Favour Lodge) is in [which area](district request)

    open> {mine}Which time did I fix with your agent? I'm still coming o
    done> {start:inspect}Let him show me [Millennium View](property) that [same day](date same) also
    confirm> {yes}Perfect {fill}by [12](time)
    done> {bye}Later now

    open> {chat}My daughter just gained admission to Baze and I don't want her in hostel or following bad friends up and down, I'm in Port Harcourt and can't be checking on her. {find}I prefer where [the landlady lives there too](ll_onsite) and it's [a quiet, decent compound](@text).
    offer> {ask}Is there [security at the gate](feat=gateman request)
    offer> {find}She doesn't need so many rooms, [reduce it](rms less)
    offer> {start:tenancy}Fill it for her, [Tamara Briggs](name), [undergraduate](work=student), [I'll be her surety](guarantor)
    ask:move_in> {fill}[September 20](move_in) {chat}resumption is 25th
    confirm> {yes}That's fine

    open> {cancel_mine}Kindly withdraw my tenancy form [TN/610](@reference). {chat}I have been transferred to Kaduna.
    done> {human}Let your manager call me about my money

    open> {find}I need [shop](typ=?) for my POS business
    nomatch> {ask}So what [kinds](typ options) do you have
    list> {find}Anything but [one room with toilet](typ=self contain not), between [1m](rent_pa at_least) and [1.8m](rent_pa at_most)
    offer> {other}Next
    offer> {ask}[What type of house](typ request) is this one

    ask:work> {fill}[I work in a bank](work=private sector)
    ask:email> {unsure}Office or personal? Let me think
    ask:email> {fill}[segun.a@example.com](email)
    confirm> {yes}Submit it
    done> {no}No that's all {thank}Weldone

    open> {off}Pls borrow me 2k
    open> {find}[Cheapest](rent_pa lowest) place that [doesn't flood](@text), {chat}I lost my mattress and TV in Lugbe last August
    offer> {ask}[Water dey run](feat=borehole request)? {ask}And [total rent](rent_pa request)?
    offer> {find}I can [add small money](rent_pa more) for better one
    propose> {yes}Oya na

    open> {chat}Three of us from the same office want to join money and rent together because none of us can carry Abuja rent alone, we've been squatting in Kubwa since January. {find}Each person must have his own, so [3 rooms](rms fits), around [3rd Avenue](district=Gwarinpa).
    offer> {ask}Is it [token meter](power=prepaid meter request) {policy}and can the agreement carry all our names
    offer> {find}Any other for that same [amount](rent_pa same) with [big parlour](@text)
    offer> {start:inspect}We go come check am on [public holiday, October 1](date)
    ask:time> {fill}[8](time) before sun comes out
    ask:name> {fill}[Terver Iorliam](name) {chat}the other two will join by 9
    confirm> {yes}E correct

    open> {list}show me all the houses for [Wuse](district)
    offer> {similar}that same kind but in [Gwarinpa](district)
    offer> {reject}I no want that one
    offer> {similar}something like it with [lower service charge](svc_chg less)

    open> {start:inspect}can I come and see it on [Saturday](date)
    confirm> {ask}which [time](time request) did I talk
    done> {no}no, na all be that

    open> {list}list every [mini flat](typ)
    offer> {reject}not that place, {chat}the road is terrible

    open> {similar}like [Hilltop](property) but [more rooms](rms more)

    open> {start:inspect}I will be around by [2pm](time) [tomorrow](date) to check it
    confirm> {ask}remind me the [date](date request) abeg

    open> {human}I want to speak with the agent direct

    offer> {human}give me a human being biko
