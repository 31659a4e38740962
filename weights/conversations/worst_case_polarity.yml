# Six shops whose customers say what they want and refuse in nearly the same words: fans and dehumidifiers,
# vintage cabinets, sleeping bags, second-hand jackets, shaving goods, and used workshop machines.
dry_air_direct:
  tables:
    units:
      noun: appliance
      columns:
        model: [Zephyr 12, Arid Pro, Hush Mini, Mistral, Cellar Mate, Dewpoint 20, Sirocco, Breeze Box, Alto]
        kind: [dehumidifier, fan, heater, purifier, humidifier]
        mfd: [Germany, China, Italy, Japan, UK]
        col: [white, black, grey, copper]
        feat: {several: [timer, remote, castors, drain hose, night mode]}
        db: 19..64
        kg: 1.2..19
        h_cm: 22..115
        w: 8..2400
        gbp: 25..620 £{}
        wifi: yes/no
        refurb: yes/no
  forms:
    order:
      about: order an appliance for delivery
      slots: {model: units, day: date, take_old: yes/no, address: text, name: name, phone: phone}
  meanings: |
    kind=dehumidifier: dehum; damp remover; thing that dries the air; condensation buster
    kind=fan: air circulator; something to make a breeze; desk blower
    kind=heater: electric radiator; convector; room warmer
    kind=purifier: air cleaner; HEPA machine; pollen filter
    kind=humidifier: mister; puts moisture back; vaporiser
    kind=?: air conditioner; cooker hood; electric blanket
    mfd=Germany: German; German-engineered; from Bavaria
    mfd=China: Chinese; PRC; out of Shenzhen
    mfd=Italy: Italian; from Milan
    mfd=Japan: Japanese; built in Osaka
    mfd=UK: British; English-made; Welsh
    mfd=?: Korean; Swiss; Turkish
    col=white: ivory; snowy
    col=black: jet; ebony
    col=grey: gray; slate; greyish
    col=copper: coppery; rose gold
    col=?: pink; green
    feat=timer: switches itself off; countdown; programmable hours
    feat=remote: clicker; zapper; work it from the sofa
    feat=castors: wheels; rolls about
    feat=drain hose: continuous drainage; outlet pipe
    feat=night mode: sleep setting; dims at bedtime
    feat=?: child lock; carry strap
    db: noise; decibels; how loud; racket
    kg: weight; how heavy; heft
    h_cm: height; how tall
    w: wattage; power draw
    gbp: price; cost
    wifi: app control; smart; works with Alexa
    refurb: reconditioned; factory renewed
  conversations: |
    open> {find}[dehumidifier](kind), nothing [chinese](mfd=China not)
    list> {find}and nothing [noisy](db lowest), {chat}its going on the landing
    offer> {ask}[how loud](db request) is it
    offer> {find}hmm. no louder than [38](db at_most)
    offer> {find}i cant live without a [timer](feat)
    offer> {start:order}ok send me that one
    ask:day> {fill}[thursday](day), not [wednesday](day not)
    ask:take_old> {yes}yes please its dead
    ask:address> {fill}[14 Tanyard Row, Hebden Bridge](address)
    ask:name> {fill}[mo siddiqui](name)
    ask:phone> {fill}[07700 900412](phone)
    confirm> {yes}cant see anything wrong with that

    open> {find}[dehumidifier](kind), anything [chinese](mfd=China) will do me
    list> {find}no more than [15 kilos](kg at_most) and no more than [150 pounds](gbp at_most)
    offer> {find}I wouldn't buy one without [wheels](feat=castors), not with my back
    offer> {find}is there a [lighter](kg less) one
    offer> {ask}does it [empty itself down a pipe](feat=drain hose request)
    offer> {thank}ta

    open> {greet}Good evening. {find}I'd like a [fan](kind), and none of that [smart](wifi not) stuff.
    list> {find}Spare me the [remote](feat not) as well, {chat}we have five already and I can never find the right one.
    list> {find}Which is the [least noisy](db lowest)?
    offer> {find}Have you one that [stands taller](h_cm more)?
    offer> {find}No shorter than [90 cm](h_cm at_least), please.
    offer> {policy}How long is the guarantee?

    open> {find}want a [fan](kind) with all of that [smart](wifi) stuff
    list> {find}the [remote](feat) must not be missing, {chat}im not getting out of bed for it
    offer> {find}[shorter](h_cm less), its for a shelf
    offer> {find}no taller than [40cm](h_cm at_most)
    nomatch> {find}fine drop the [height](h_cm forget) thing
    offer> {pick}that'll do
    propose> {no}not till payday

    open> {chat}Boiler's packed up and the man can't come until the 20th. {find}So sadly it has to be a [heater](kind) now.
    ask:col> {find}anything but [white](col not)
    list> {find}no less than [2000 watts](w at_least)
    offer> {find}I'd rather [German](mfd=Germany) than [Italian](mfd=Italy not)
    offer> {start:order}Can you get it here [tomorrow](day)?
    ask:take_old> {no}there isn't an old one

    open> {find}[heater](kind) that pulls no more than [800w](w at_most), {chat}the boat trips otherwise
    list> {find}rather [italian](mfd=Italy) than [german](mfd=Germany not)
    offer> {find}one thats [less thirsty on the electric](w less)?
    offer> {ask}is it [safe to leave on overnight](@text request)

    open> {find}my asthma's got worse so I can't manage without an [air cleaner](kind=purifier) any more
    list> {find}it's no good to me if it hasn't got a [sleep setting](feat=night mode)
    list> {find}[reconditioned](refurb not) is a dealbreaker
    offer> {find}[quieter](db less) still?
    offer> {why_this}why that one
    offer> {find}I could go to [three hundred quid](gbp at_most) but nothing past that

    open> {find}lost my job so it'll have to be [reconditioned](refurb) im afraid
    ask:kind> {find}[purifier](kind) not [humidifier](kind not), {chat}i always mix them up
    list> {find}[60 quid](gbp at_most) max, [3 kg](kg at_most) max
    nomatch> {find}ok it doesnt have to be that [light](kg forget)
    offer> {ask}[whats the damage](gbp request)

    open> {chat}Odd request, I use it to drown out the neighbors. {find}What's your [loudest](db highest) [fan](kind)?
    offer> {find}Anything [louder](db more)?
    nomatch> {find}Okay, just no quieter than [50 dB](db at_least)
    list> {find}and [heavy](kg highest), so the cat can't knock it over
    offer> {find}[Black](col) instead of [gray](col=grey not)
    offer> {bye}Great, I'll think on it. Bye

    open> {compare}[Arid Pro](model) or [Dewpoint 20](model), which makes [less racket](db lowest)
    offer> {compare}and which of the two is [heavier](kg highest)
    offer> {compare}which is [easier on the wallet](gbp lowest)
    offer> {describe}tell me about the [dewpoint](model=Dewpoint 20)
    offer> {similar}like that but [not so tall](h_cm less)

    open> {find}anything [japanese](mfd=Japan)?
    list> {find}nothing [coppery](col=copper not) tho
    list> {find}[lightest](kg lowest) of those
    offer> {ask}it hasnt got [wifi](wifi request) has it
    offer> {find}lose the [wifi](wifi not) and im interested

    open> {find}nothing [japanese](mfd=Japan not), {chat}couldnt get filters for the last one
    list> {find}something [coppery](col=copper) would be nice
    list> {find}i refuse to go without [wifi](wifi)
    list> {count}how many is that
    list> {describe}the [last](@position) one

    open> {find}I'm sick of emptying the bucket, I won't have another [dehum](kind=dehumidifier) unless it's got a [hose](feat=drain hose)
    offer> {find}[wheels](feat=castors not) are out, {chat}the cellar floor slopes
    offer> {find}no heavier than [25 pounds](kg at_most), I have to carry it down there
    offer> {find}and no dearer than [250 pounds](gbp at_most)
    offer> {other}what else
    offer> {reject}not that, it's hideous

    open> {mine}wheres my order [AD44190](@reference)
    done> {change_mine}can it come [monday](day) rather than [friday](day not)
    confirm> {yes}yep

    open> {find}do you do [air con](kind=?)
    nomatch> {ask}what [sorts of thing](kind options) do you do then
    list> {find}everything except [heaters](kind=heater not), {chat}its 31 degrees in here
    list> {find}[two](@top) [quietest](db lowest)
    list> {compare}which ones [shorter](h_cm lowest)

    open> {find}Baby's room is terribly dry. A [mister](kind=humidifier), as [near silent](db lowest) as you can get.
    offer> {find}It mustn't be more than [30 decibels](db at_most) and it mustn't lack a [timer](feat)
    offer> {find}I'm wary of anything [app-controlled](wifi not), keep those away
    offer> {ask}Is it [easy to descale](@text request)?
    offer> {policy}Can I return it if she hates it?

    open> {find}nothing but [british](mfd=UK) for me
    list> {find}nothing under [100 quid](gbp at_least), {chat}buy cheap buy twice
    offer> {find}got a [beefier wattage](w more) one
    offer> {find}i can do without the [timer](feat=timer dontcare), doesnt matter either way
    offer> {recap}what have i asked for so far

    open> {find}anything but [british](mfd=UK not)
    list> {find}nothing over [100 quid](gbp at_most)
    list> {find}[timers](feat=timer not) drive me up the wall, leave those out
    offer> {find}too loud. [tone it down a bit](db less)
    offer> {unsure}hang on let me ask the wife

    open> {start:order}One [Mistral](model) please, not the [Sirocco](model not)
    ask:day> {fill}[the 9th](day), and I can't get rid of the old one myself so please [take it away](take_old)
    ask:address> {fill}[Flat 2, 88 Albion Street, Leith](address)
    ask:phone> {why}what do you need my number for
    ask:phone> {fill}fine [0131 496 0221](phone)
    confirm> {fill}actually skip [collecting the old one](take_old not), {chat}my nephew wants it
    confirm> {yes}Perfect

    open> {find}it needs to come with the [clicker](feat=remote) already, im not buying one separate
    list> {find}[grey](col) or [black](col or), [white](col not) shows every mark
    list> {find}the [least heavy](kg lowest)
    offer> {ask}[how many watts](w request) {policy}and do you do klarna

    open> {off}will it rain in stockport tomorrow
    open> {help}what can you actually do
    open> {human}get me a person

    open> {find}there's no way I'm buying a [radiator](kind=heater) that has no [countdown](feat=timer)
    list> {find}[Chinese](mfd=China not) ones excluded please
    offer> {find}[slightly heavier](kg more) is what I'm after, {chat}the dog barges into things
    offer> {find}not below [5 kg](kg at_least), not above [ninety quid](gbp at_most)
    offer> {ask}does it [click all night](@text request)

teak_and_tambour:
  tables:
    pieces:
      noun: piece
      columns:
        piece: [Aarhus, Long Tom, Bellini, Marlow, Petite Claire, Fresco, Uppsala, The Bishop, Hudson]
        type: [sideboard, wardrobe, bookcase, chest of drawers, desk]
        orig: [Denmark, England, France, Italy, Sweden, USA]
        timber: [teak, oak, pine, walnut, rosewood]
        has: {several: [lock, mirror, glass doors, adjustable shelves]}
        yr: 1860..1985
        cm_h: 60..225
        cm_d: 26..68
        kg: 14..130
        ask_px: 140..5200 £{}
        restored: yes/no
        painted: yes/no
  forms:
    viewing:
      about: book a viewing at the warehouse
      slots: {piece: pieces, day: date, time: time, name: name, email: email}
  meanings: |
    type=sideboard: credenza; buffet; long low cupboard
    type=wardrobe: armoire; somewhere to hang suits; freestanding closet
    type=bookcase: bookshelves; library unit; home for my paperbacks
    type=chest of drawers: tallboy; bedroom drawers; highboy
    type=desk: writing table; escritoire; rolltop
    type=?: armchair; bed frame; hat stand
    orig=Denmark: Danish; from Copenhagen; Jutland-made
    orig=England: English; British; from High Wycombe
    orig=France: French; Parisian; Provencal
    orig=Italy: Italian; Milanese; Tuscan
    orig=Sweden: Swedish; from Stockholm
    orig=USA: American; stateside; from Michigan
    orig=?: Dutch; Czech; Indian
    timber=teak: teaky; Burmese teak
    timber=oak: oaken; quarter-sawn oak
    timber=pine: softwood; deal; knotty pine
    timber=walnut: burr walnut; black walnut
    timber=rosewood: palisander; jacaranda
    timber=?: elm; beech; mahogany
    has=lock: lockable; comes with a key
    has=mirror: looking glass; mirrored
    has=glass doors: glazed; see-through front
    has=adjustable shelves: movable shelving; shelves that shift
    yr: year made; date; how old
    cm_h: height; how tall
    cm_d: depth; front to back; how far it sticks out
    kg: weight; how heavy
    ask_px: price; what you want for it
    restored: refinished; done up; renovated
    painted: coat of paint; chalk-painted
  conversations: |
    open> {find}Anything [Danish](orig=Denmark) in the way of a [sideboard](type)?
    list> {find}No older than [1955](yr at_least).
    offer> {find}Is there a [slimmer](cm_d less) one? {chat}It's a narrow hall.
    offer> {find}No deeper than [40 cm](cm_d at_most) and no more than [two grand](ask_px at_most).
    offer> {ask}[When was it made](yr request)?
    offer> {start:viewing}I'd like to come and see it on [Saturday](day).
    ask:time> {fill}[Eleven](time) rather than [ten](time not), I think.
    ask:name> {fill}[Harriet Oyelaran](name)
    ask:email> {fill}[h.oyelaran@example.com](email)
    confirm> {yes}No complaints, go ahead.

    open> {find}a [sideboard](type) but nothing [danish](orig=Denmark not), {chat}everyone on my street has the same one
    list> {find}no newer than [1955](yr at_most)
    offer> {find}something [deeper](cm_d more), {chat}the amp has to go in it
    offer> {find}no shallower than [45cm](cm_d at_least)
    offer> {find}[older](yr less) if poss
    offer> {ask}has it been [done up](restored request)

    open> {find}none of that [shabby chic painted](painted not) stuff please
    ask:type> {find}[tallboy](type=chest of drawers)
    list> {find}[oak](timber) not [pine](timber not)
    list> {find}whats the [most ancient](yr lowest)
    offer> {ask}any [woodworm](@text request)?
    offer> {policy}do you deliver to cornwall

    open> {find}i love all that [shabby chic painted](painted) stuff
    list> {find}[pine](timber) not [oak](timber not)
    list> {find}nothing [heavy](kg lowest), {chat}third floor no lift
    offer> {find}no heavier than [40 kilos](kg at_most), no more than [400 pounds](ask_px at_most)
    offer> {pick}yeah thats the one
    propose> {yes}why not

    open> {chat}I used to do them up myself but my hands have gone. {find}So it has to be already [refinished](restored), more's the pity.
    ask:type> {find}A [writing table](type=desk).
    list> {find}I couldn't possibly have one that didn't [lock](has).
    offer> {find}Nothing past [1930](yr at_most).
    offer> {find}And I'd steer clear of the [French](orig=France not) ones.
    offer> {thank}You've been most kind.

    open> {find}after a project, so [restored](restored not) ones are wasted on me
    list> {find}not before [1930](yr at_least)
    list> {find}wouldnt say no to something [french](orig=France)
    offer> {find}[less dear](ask_px less)
    offer> {policy}do you take offers

    open> {greet}Hi there {find}I need an [armoire](type=wardrobe) no taller than [six feet](cm_h at_most)
    list> {find}A [mirror](has) is non-negotiable
    offer> {find}Something [roomier front to back](cm_d more)? {chat}Hangers have to fit.
    offer> {find}I can't go past [1500 bucks](ask_px at_most)
    offer> {ask}Does it [come apart for moving](@text request)?
    offer> {ask}[What's it weigh](kg request)?

    open> {find}[wardrobe](type), no lower than [190](cm_h at_least) high
    list> {find}[mirrors](has=mirror not) give me the creeps
    list> {find}the [tallest](cm_h highest)
    offer> {find}ok thats silly, [a bit lower](cm_h less)
    offer> {find}[walnut](timber) instead of [rosewood](timber not)
    nomatch> {undo}go back

    open> {compare}Which is [older](yr lowest), the [Marlow](piece) or the [Bishop](piece=The Bishop)?
    offer> {compare}And which [sticks out less](cm_d lowest)?
    offer> {similar}Something like the [Marlow](piece), only [more recent](yr more)
    offer> {ask}What [wood](timber request) is that?

    open> {compare}[aarhus](piece) v [uppsala](piece) which is [younger](yr highest)
    offer> {compare}which is [taller](cm_h highest)
    offer> {similar}same idea but [lighter to lift](kg less)
    offer> {repeat}say again

    open> {find}[bookshelves](type=bookcase), and with the dust in this house I daren't go without [glazed doors](has=glass doors)
    list> {find}[movable shelves](has=adjustable shelves) must not be missing
    list> {find}the [slimmest](cm_d lowest) you have
    offer> {find}not a penny over [850](ask_px at_most)
    nomatch> {find}alright never mind the [budget](ask_px forget)

    open> {find}[bookcase](type). toddler in the house so [glass doors](has not) are asking for trouble
    list> {find}the [heavier](kg highest) the better so he cant pull it over
    offer> {find}no lighter than [60kg](kg at_least)
    offer> {find}and [low](cm_h lowest)
    offer> {ask}can it be [fixed to the wall](@text request)

    open> {find}Client wants nothing that isn't [Italian](orig=Italy).
    list> {find}No earlier than [1960](yr at_least), no later than [1975](yr at_most).
    list> {find}No less than [a grand](ask_px at_least) or she won't take it seriously.
    list> {find}[Three](@top) [newest](yr highest).
    list> {describe}Show me the [second](@position).
    offer> {policy}Is there a trade discount?

    open> {find}client wants nothing thats [italian](orig=Italy not)
    list> {find}[rosewood](timber not) is off the table, {chat}export paperwork
    list> {find}sooner have [swedish](orig=Sweden) than [american](orig=USA not)
    list> {list}show me the lot

    open> {find}I've gone right off [teak](timber not)
    list> {find}I've had my fill of [English](orig=England not) furniture too
    list> {find}something [really old](yr lowest)
    offer> {find}not quite that old, [a bit later](yr more)
    offer> {other}next

    open> {find}I've never gone off [teak](timber)
    list> {find}you can't beat [English](orig=England)
    list> {find}nothing [too tall](cm_h lowest), it's going under a window
    offer> {find}[500 quid](ask_px around) or so and under [80 cm](cm_h below) high
    offer> {ask}are the [handles original](@text request)

    open> {find}got any [armchairs](type=?)
    nomatch> {find}anything [dutch](orig=?) then
    nomatch> {ask}which [countries](orig options) have you got
    list> {ask}and what do [prices](ask_px range) go from and to

    open> {start:viewing}can i see [long tom](piece) on [sunday](day) at [2](time)
    ask:name> {fill}[Pete Varga](name), [pvarga@example.com](email)
    confirm> {no}no wait
    change> {fill}the [hudson](piece) instead of [long tom](piece not)
    confirm> {yes}thats it
    done> {policy}is there parking {bye}see you sunday

    open> {cancel_mine}Please cancel my viewing, ref [TT208](@reference). {chat}We've bought one elsewhere.

    open> {find}[desk](type) minus the [paint job](painted not), two of us have to carry it so under [90 pounds](kg below)
    offer> {find}and under [900 pounds](ask_px below)
    offer> {find}it needn't [lock](has=lock dontcare)
    offer> {find}[less modern](yr less) than that one
    offer> {restart}scrap all that, start again

    open> {find}Nothing [Swedish](orig=Sweden not), nothing [piney](timber=pine not), nothing [painted](painted not)
    list> {find}It can't be any younger than [1900](yr at_most)
    offer> {find}[Grander in height](cm_h more), we have eleven foot ceilings
    offer> {find}Up to [four grand](ask_px at_most), up to [120 kg](kg at_most)
    offer> {ask}Is the [key](has=lock request) still with it?

    open> {find}anything [swedish](orig=Sweden), anything [painted](painted)
    list> {find}it cant be any older than [1900](yr at_least)
    list> {find}a [credenza](type=sideboard) rather than [drawers](type=chest of drawers not)
    offer> {find}too chunky, one that [takes up less of the hallway](cm_d less)
    offer> {find}[glazed](has=glass doors not) fronts are my pet hate
    offer> {ask}[how tall](cm_h request) is this one

    open> {find}We promised Mum we'd replace her [escritoire](type=desk), so it can't be anything other than [walnut](timber)
    offer> {find}Shame about the cost but I won't take one that hasn't been [renovated](restored)
    offer> {find}Which is the [least hefty](kg lowest)?
    offer> {policy}Will your men carry it upstairs?

bivvy_bag_room:
  tables:
    bags:
      noun: sleeping bag
      columns:
        bag: [Ptarmigan, Dormouse 300, Cairn, Wisp, Big Bear, Nomad Lite, Tundra X, Cub, Solstice]
        fill: [down, synthetic, wool]
        cut: [mummy, rectangular, quilt, double]
        ctry: [Poland, Norway, China, Canada, Scotland]
        shade: [orange, green, blue, camo, pink]
        extras: {several: [hood, stuff sack, liner, foot vent, pocket]}
        g: 340..3200
        cm: 140..230
        degc: -30..15
        rrp: 29..890 £{}
        wproof: yes/no
        ex_demo: yes/no
  forms:
    basket:
      about: buy sleeping bags
      basket: true
      slots: {bag: bags, how: [post, collect], gift_wrap: yes/no, name: name, email: email}
  meanings: |
    fill=down: feathers; goose; duck; eider
    fill=synthetic: man-made; polyester; hollowfibre; Primaloft
    fill=wool: woollen; merino; sheep's fleece
    fill=?: kapok; cotton; silk
    cut=mummy: tapered; cocoon; sarcophagus shape
    cut=rectangular: square; envelope; boxy
    cut=quilt: backless; duvet style; top cover
    cut=double: for two; couples; two-person
    cut=?: wearable suit; elephant's foot
    ctry=Poland: Polish; from Krakow
    ctry=Norway: Norwegian; from Oslo
    ctry=China: Chinese; PRC
    ctry=Canada: Canadian; from Vancouver
    ctry=Scotland: Scottish; Highland-made
    ctry=?: Vietnamese; Kiwi; Austrian
    shade=orange: tangerine; rust
    shade=green: olive; forest; moss
    shade=blue: navy; cobalt
    shade=camo: camouflage; army pattern
    shade=pink: fuchsia; rose
    extras=hood: head cover; hooded
    extras=stuff sack: compression bag; carry sack
    extras=liner: inner sheet; washable insert
    extras=foot vent: opens at the toes; zip for hot feet
    extras=pocket: phone pouch; stash spot
    g: weight; grams; how heavy
    cm: length; how long
    degc: temperature rating; how cold it goes
    rrp: price; cost
    wproof: waterproof; rainproof; keeps the wet out
    ex_demo: display model; shop floor sample
  conversations: |
    open> {find}nothing [synthetic](fill not), nothing over [900g](g at_most)
    list> {find}cant sleep without a [hood](extras)
    offer> {find}[lighter](g less)
    offer> {find}no shorter than [200cm](cm at_least) {chat}im all legs
    offer> {ask}[whats it rated to](degc request)
    offer> {add:basket}ill have [one](@quantity)
    ask:how> {fill}[collect](how) not [post](how not)
    ask:gift_wrap> {no}nah
    ask:name> {fill}[Ewan Tait](name)
    ask:email> {fill}[ewan.t@example.com](email)
    confirm> {yes}aye

    open> {find}anything [synthetic](fill), anything up to [900g](g at_most)
    list> {find}cant sleep with a [hood](extras not)
    offer> {find}[heavier](g more) actually, {chat}that one sounds like a crisp packet
    offer> {find}no longer than [170cm](cm at_most)
    offer> {ask}can it [go in the washing machine](@text request)

    open> {greet}Hello! {find}I'm allergic to [feathers](fill=down not).
    list> {find}And [wool](fill not) brings me out in a rash.
    list> {find}After last summer in Wales I'll never again buy one that isn't [waterproof](wproof).
    offer> {find}No more than [120 pounds](rrp at_most) though.
    offer> {policy}Do you do a student discount?

    open> {find}tried everything else and im afraid only [feathers](fill=down) will do
    list> {find}[waterproof](wproof not) shells make me sweat buckets so skip those
    list> {find}no more than [2 pounds](g at_most) on the scales
    offer> {find}and no more than [400 bucks](rrp at_most)
    offer> {find}what's the [most featherweight](g lowest) one
    offer> {ask}[where's it sewn](ctry request)

    open> {find}none of that [army pattern](shade=camo not) stuff, {chat}its for my daughters guide camp
    list> {find}shes outgrown [pink](shade not) too apparently
    list> {find}[shortest](cm lowest) youve got
    offer> {find}[a bit longer](cm more) so it lasts her
    offer> {find}it has to come with its [carry sack](extras=stuff sack) already
    offer> {add:basket}[2](@quantity) of those {chat}her cousins going too
    offer> {basket}whats in my basket
    offer> {remove}take [one](@quantity) off

    open> {find}any of that [army pattern](shade=camo) stuff? {chat}its for carp fishing
    list> {find}[boxy](cut=rectangular) rather than [tapered](cut=mummy not)
    list> {find}[weight](g dontcare) is no object, it lives in the van
    offer> {find}one with [more legroom](cm more)
    offer> {find}no more than [80 quid](rrp at_most)
    nomatch> {find}go on then, i wouldnt turn down a [display model](ex_demo)

    open> {find}[tapered](cut=mummy) rather than [boxy](cut=rectangular not), rated no higher than [-15](degc at_most)
    list> {find}[display models](ex_demo not) are a hard pass
    offer> {find}one that [goes colder](degc less)
    offer> {find}[Polish](ctry=Poland) or [Norwegian](ctry=Norway or), avoid [Chinese](ctry=China not)
    offer> {find}I'd hate to be without a [phone pouch](extras=pocket), {chat}batteries die up there
    offer> {find}Nothing past [half a grand](rrp at_most)
    nomatch> {chat}Figures.

    open> {find}It's for Portugal in August, so rated no lower than [5 degrees](degc at_least)
    list> {find}Not having a [foot vent](extras) would be unbearable
    offer> {find}A [quilt](cut) instead of a [mummy](cut not)
    offer> {find}Nothing [heavy](g lowest) and nothing [pricey](rrp lowest)
    offer> {describe}Tell me more

    open> {compare}[wisp](bag) or [nomad](bag=Nomad Lite), which [weighs less](g lowest)
    offer> {compare}which is [longer](cm highest)
    offer> {compare}and which [costs more](rrp highest)
    offer> {pick}the [wisp](bag) then
    propose> {unsure}umm maybe

    open> {find}anything [Scottish](ctry=Scotland)
    list> {find}i dont want one without a [liner](extras)
    list> {find}[heaviest](g highest) first
    offer> {similar}like that in [navy](shade=blue)
    offer> {thank}cheers pal

    open> {find}nothing [Canadian](ctry=Canada not), {chat}the import duty stung me last time
    list> {find}i dont want one with a [liner](extras not)
    list> {find}[least expensive](rrp lowest)
    offer> {why_this}why's that your pick
    offer> {reject}no, had one, zip broke

    open> {chat}We've been married 31 years and she's finally agreed to camp. {find}She won't go unless it's a [two-person](cut=double) one.
    offer> {find}No less than [2 metres](cm at_least) long and no more than [3 kilos](g at_most).
    offer> {find}She detests [orange](shade not).
    offer> {ask}Does it [unzip into two singles](@text request)?
    offer> {add:basket}Put it in the basket, please.
    ask:how> {fill}[Send it](how=post), and it wouldn't be a present without [wrapping](gift_wrap)
    ask:name> {fill}[Gerald Amoah](name)
    confirm> {fill}On reflection, lose the [wrapping](gift_wrap not).
    confirm> {yes}Yes, that's right.

    open> {find}newly single so the [doubles](cut=double not) can go
    list> {find}mountain rescue say it cant not be [orange](shade) lol
    offer> {find}[not as long](cm less)
    offer> {find}[not as heavy](g less) either
    offer> {ask}is it [rainproof](wproof request)

    open> {find}[50 pounds](rrp at_most) is my limit and [3 lb](g at_most) is my back's
    list> {find}hold the [hood](extras not)
    list> {find}i dont mind whether its [ex demo](ex_demo dontcare)
    list> {count}how many left
    list> {describe}[first](@position) one

    open> {find}im vegan so keep [goose](fill=down not) and [merino](fill=wool not) well away from me
    ask:cut> {find}whatever isnt a [cocoon](cut=mummy not)
    ask:shade> {find}[couldnt care less](@asked dontcare)
    offer> {find}its useless to me unless its [waterproof](wproof)
    offer> {ask}is it [made from recycled bottles](@text request)

    open> {find}I'm no longer buying anything but [woollen](fill=wool) ones
    list> {find}not under [a kilo](g at_least), {chat}the thin ones never last
    list> {find}The [longest](cm highest), please
    offer> {ask}[How much](rrp request) is it and [how heavy](g request)?
    offer> {find}[Green](shade), not [blue](shade not)

    open> {add:basket}[three](@quantity) [cubs](bag=Cub) and a [big bear](bag)
    offer> {remove}ditch the [big bear](bag) {add}and give me a [cairn](bag)
    ask:how> {policy}how much is postage
    ask:how> {stop}forget it then

    open> {mine}order [BV7731](@reference) hasnt turned up
    open> {policy}do you rewash old down bags
    open> {off}whats the best route up snowdon
    open> {find}got a [silk](fill=?) one?
    nomatch> {ask}what [fillings](fill options) are there
    list> {ask}whats the [typical price](rrp average)
    list> {bye}ok laters

    open> {find}none of that [backless](cut=quilt not) business for me
    list> {find}i wont settle for one lacking a [toe vent](extras=foot vent)
    offer> {find}it cant weigh a gram over [750](g at_most)
    offer> {find}and it cant cost a penny over [250](rrp at_most)
    offer> {ask}does it [pack down small](@text request)

    open> {find}I've come round to all that [backless](cut=quilt) business
    list> {find}[Toe vents](extras=foot vent not) just let the cold in, so strike those off
    list> {find}[Norwegian](ctry=Norway) in preference to [Polish](ctry=Poland not)
    offer> {find}This one's overkill, one [rated for milder nights](degc more)
    offer> {find}Nothing beyond [six foot](cm at_most)
    offer> {pick}Right, that's the one for me
    propose> {yes}Don't see why not

second_hide_jackets:
  tables:
    jackets:
      noun: jacket
      columns:
        tag: [Brando, Red Baron, Dusty, Camden, Roma 74, Lumberjack, Midnight, Old Faithful, Stevie]
        style: [biker, bomber, trench, trucker, blazer]
        matl: [leather, suede, denim, wool, vinyl]
        made: [USA, Italy, Pakistan, Spain, Mexico]
        clr: [black, brown, red, cream, green]
        trim: {several: [studs, fringe, fur collar, belt, patches]}
        yrs: 1..70
        chest_in: 32..54
        lb: 1.2..9
        usd: 35..2400 ${}
        lined: yes/no
        distressed: yes/no
  forms:
    hold:
      about: put a jacket on hold to try on
      slots: {tag: jackets, day: date, text_me: yes/no, name: name, phone: phone}
  meanings: |
    style=biker: moto; motorcycle jacket; Perfecto
    style=bomber: flight jacket; aviator; MA-1
    style=trench: detective coat; long mac; spy coat
    style=trucker: Type III; western work jacket
    style=blazer: sport coat; suit jacket; tailored with lapels
    style=?: parka; poncho; puffer
    matl=leather: cowhide; horsehide; lambskin
    matl=suede: napped hide; roughout; suedey
    matl=denim: jean; selvedge
    matl=wool: tweed; woolen; melton
    matl=vinyl: pleather; PVC; plasticky
    matl=?: corduroy; linen; velvet
    made=USA: American; US-made; stateside
    made=Italy: Italian; Florentine
    made=Pakistan: Pakistani; from Sialkot
    made=Spain: Spanish; from Madrid
    made=Mexico: Mexican; from Guadalajara
    made=?: Korean; Argentinian
    clr=black: jet; inky
    clr=brown: chocolate; tan; cognac
    clr=red: oxblood; cherry
    clr=cream: off-white; ivory
    clr=green: olive; bottle
    trim=studs: spikes; studded
    trim=fringe: tassels; fringed
    trim=fur collar: furry neck; shearling collar
    trim=belt: belted; waist tie
    trim=patches: badges; sewn-on insignia
    yrs: age; how old
    chest_in: chest size; how roomy
    lb: weight; how heavy
    usd: price; cost
    lined: lining; inner layer
    distressed: beat up; worn-in look; scuffed
  conversations: |
    open> {find}[moto](style=biker) jacket, none of that [plasticky](matl=vinyl not) stuff
    list> {find}no older than [20 years](yrs at_most)
    offer> {find}[roomier](chest_in more), {chat}I wear a hoodie under
    offer> {find}no more than [5 pounds](lb at_most) and no more than [300 bucks](usd at_most)
    offer> {ask}do the [zippers all work](@text request)
    offer> {start:hold}hold it for me til [friday](day)
    ask:text_me> {yes}sure
    ask:name> {fill}[Andre Kowalczyk](name)
    ask:phone> {fill}[503 555 0142](phone)
    confirm> {yes}yup

    open> {find}I quit wearing animals so it's gotta be [pleather](matl=vinyl) now
    list> {find}no younger than [20 years](yrs at_least)
    offer> {find}[slimmer](chest_in less)
    offer> {find}it's not punk without [spikes](trim=studs)
    offer> {pick}sold

    open> {find}anything [Italian](made=Italy)?
    list> {find}I'm too old for [studs](trim not)
    list> {find}Show me the [youngest](yrs lowest)
    offer> {find}Something [a little older](yrs more) than that
    offer> {ask}Is it [lined](lined request)?
    offer> {find}I can't stand an unlined jacket, it needs a [lining](lined)

    open> {find}nothing [Italian](made=Italy not), {chat}they cut the arms for spaghetti
    list> {find}no smaller than a [46](chest_in at_least) chest
    list> {find}I live in Tucson, a [lining](lined not) would kill me
    offer> {find}[lighter weight](lb less)
    offer> {policy}do you ship to arizona

    open> {greet}hey {find}want one thats already [beat up](distressed), {chat}i dont have ten years to do it myself
    ask:style> {find}[bomber](style) over [biker](style not) any day
    list> {find}[oldest](yrs highest) one
    offer> {ask}[how old](yrs request) exactly
    offer> {find}wont even look at it if theres no [shearling collar](trim=fur collar)
    offer> {find}cant do more than [a grand](usd at_most)

    open> {find}I'm over the whole [beat up](distressed not) look
    list> {find}[Fur collars](trim=fur collar not) make me sneeze
    list> {find}[Newer](yrs lowest) is better
    offer> {find}[Brown](clr) instead of [black](clr not), please
    offer> {ask}Does it [smell of smoke](@text request)?
    offer> {other}Any others?

    open> {chat}Going as Stevie Nicks on the 31st. {find}[Suede](matl), and the [tassels](trim=fringe) absolutely cannot be missing
    offer> {find}no bigger than [36 inches](chest_in at_most)
    offer> {find}nothing past [150 dollars](usd at_most)
    nomatch> {find}ok ok it doesn't have to be [suede](matl=suede forget)
    offer> {start:hold}can u keep it for me
    ask:day> {fill}[tmrw](day) and spare me the [texts](text_me not)
    ask:name> {fill}[lu ferreira](name)

    open> {find}[Suede](matl), hold the [tassels](trim=fringe not)
    list> {find}anything other than [cream](clr not), {chat}I have a two year old
    list> {find}nothing [too heavy](lb lowest)
    offer> {find}[less baggy](chest_in less)
    offer> {policy}Do you do alterations?

    open> {compare}[Brando](tag) vs [Old Faithful](tag), which has [more years on it](yrs highest)
    offer> {compare}which is the [slimmer](chest_in lowest) fit
    offer> {compare}which one's [heftier](lb highest)
    offer> {similar}got one like the [Brando](tag) but [not as old](yrs less)

    open> {find}If it ain't [American](made=USA) I don't want it
    list> {find}[Horsehide](matl=leather), no lighter than [6 lbs](lb at_least)
    list> {find}Not less than [fifty years old](yrs at_least)
    offer> {find}[Heavier](lb more)
    offer> {ask}[What are you asking](usd request) for it
    offer> {chat}Good grief.

    open> {find}If it's [American](made=USA not) I don't want it
    list> {find}I'd take [Spanish](made=Spain) over [Mexican](made=Mexico not)
    list> {find}not more than [ten years old](yrs at_most)
    list> {find}the [roomiest](chest_in highest)
    offer> {describe}let's see it

    open> {greet}Hello from Leeds! {find}After a [trench](style), [200 quid](usd at_most) tops
    list> {find}A trench with no [belt](trim) is just a dressing gown, so it needs one
    offer> {find}no heavier than [2 kilos](lb at_most) because of the postage
    offer> {policy}Who pays the customs?
    offer> {thank}Lovely, thanks

    open> {find}[trench](style) sans [belt](trim not)
    list> {find}[red](clr not) washes me out
    list> {find}[two](@top) [lightest](lb lowest)
    list> {pick}[second](@position) one
    propose> {no}not yet

    open> {find}new job has a dress code so unfortunately i need a [sport coat](style=blazer)
    list> {find}[tweed](matl=wool) not [denim](matl not)
    list> {find}[patches](trim not) would get me fired
    offer> {find}no tighter than [42](chest_in at_least), no looser than [44](chest_in at_most)
    offer> {find}[less spendy](usd less)
    offer> {recap}remind me what i said

    open> {find}[denim](matl) not [tweed](matl=wool not), and i never wear one without [patches](trim)
    list> {find}nothing under [30 yrs](yrs at_least), nothing over [90 bucks](usd at_most)
    nomatch> {find}forget the [age](yrs forget)
    offer> {ask}what [color](clr request) is it
    offer> {find}i dont hate [green](clr), show me that

    open> {find}i hate [green](clr not), show me [truckers](style=trucker)
    list> {find}rule out the [Pakistani](made=Pakistan not) ones, {chat}sizing runs small on me
    list> {find}the [least old](yrs lowest)
    offer> {find}[younger](yrs less) than that even
    nomatch> {undo}ok back one

    open> {find}any [puffers](style=?)
    nomatch> {ask}what [styles](style options) do u carry
    list> {count}how many are there altogether
    list> {find}everything bar the [blazers](style=blazer not)

    open> {start:hold}Please set aside the [Camden](tag) for [Saturday](day), name of [Ruth Abelson](name)
    ask:text_me> {fill}I'd forget my own head without a [reminder text](text_me)
    ask:phone> {fill}[971-555-0177](phone)
    confirm> {fill}Sorry, the [Midnight](tag), not the [Camden](tag not)
    confirm> {yes}Correct
    done> {no}Nothing else {bye}goodbye

    open> {change_mine}move my hold to [tuesday](day), its [H-339](@reference)
    open> {policy}do you guys buy jackets too? {chat}got my dads old brown bomber from 1978
    open> {off}write my history essay
    open> {human}is Marco working today, put him on

    open> {find}nothing [Mexican](made=Mexico not) and nothing [suedey](matl=suede not)
    list> {find}winters here are brutal, can't get by without a [furry collar](trim=fur collar)
    offer> {find}not a day over [15 years old](yrs at_most)
    offer> {find}[cut more generously](chest_in more)
    offer> {ask}any [rips or repairs](@text request)

    open> {find}anything [Mexican](made=Mexico) or [Spanish](made=Spain or)
    list> {find}not a day under [40 years old](yrs at_least)
    list> {find}pristine is boring, it can't not be [scuffed](distressed)
    offer> {find}[badges](trim=patches not) are a turn-off
    offer> {find}I've got [half a grand](usd at_most) and my shoulder can take [4 pounds](lb at_most)
    offer> {reject}nope, looks like my uncle

    open> {find}Lost a bet so I'm stuck getting a [red](clr) one
    list> {find}[Cowhide](matl=leather) as opposed to [PVC](matl=vinyl not)
    list> {find}whichever is the [least roomy](chest_in lowest)
    offer> {policy}How long do I have to return it?

strop_and_lather:
  tables:
    goods:
      noun: product
      columns:
        item: [Old Harbour, Barber's No 4, Glacier, Plain Jane, Sultan, Lime Grove, Night Porter, Meadow, Rum Runner]
        cat: [shaving cream, aftershave, deodorant, shampoo, face mask]
        scent: [citrus, woody, floral, mint, spicy]
        from: [France, England, Turkey, Korea, Italy]
        pack: [glass, tin, plastic, cardboard]
        contains: {several: [alcohol, lanolin, aloe, coconut oil, parabens]}
        ml: 15..750
        mins: 1..30  # how long it is left to work
        price: 3..68 £{}
        vegan: yes/no
        spray: yes/no
        refill: yes/no
  forms:
    order:
      about: order toiletries
      basket: true
      slots: {item: goods, samples: yes/no, address: text, name: name, email: email}
  meanings: |
    cat=shaving cream: lather; shave soap; stuff to shave with
    cat=aftershave: post-shave splash; for after the razor
    cat=deodorant: deo; antiperspirant; for my armpits
    cat=shampoo: hair wash; scalp cleanser
    cat=face mask: mud pack; clay treatment; face pack
    cat=?: toothpaste; sun cream; lip balm
    scent=citrus: lemony; zesty; bergamot
    scent=woody: sandalwood; cedary; woodsy
    scent=floral: flowery; rosy; lavender
    scent=mint: minty; menthol; peppermint
    scent=spicy: peppery; clove; cinnamon
    scent=?: vanilla; tobacco
    from=France: French; from Marseille
    from=England: English; British
    from=Turkey: Turkish; from Istanbul
    from=Korea: Korean; K-beauty
    from=Italy: Italian; Florentine
    from=?: Greek; Australian
    pack=glass: glass bottle; glass jar
    pack=tin: metal; aluminium can
    pack=plastic: plasticky; PET bottle
    pack=cardboard: paper tube; carton
    contains=alcohol: ethanol; spirit-based
    contains=lanolin: wool fat; sheep grease
    contains=aloe: aloe vera; aloe gel
    contains=coconut oil: coconut; cocos nucifera
    contains=parabens: methylparaben; paraben preservatives
    ml: size; volume; how much is in it
    mins: time to work; how long you leave it on
    price: cost; how dear
    vegan: plant-based; animal-free
    spray: aerosol; spritz; mist
    refill: refillable; can be topped up
  conversations: |
    open> {find}[aftershave](cat), nothing [flowery](scent=floral not)
    list> {find}[alcohol](contains not) sets my face on fire
    offer> {find}no bigger than [100ml](ml at_most), {chat}its for hand luggage
    offer> {ask}[whats it smell of](scent request)
    offer> {add:order}go on, [two](@quantity)
    ask:samples> {yes}wouldnt say no
    ask:address> {fill}[3 Mercer Close, Derby DE1 3AH](address)
    ask:name> {fill}[tom okafor](name)
    ask:email> {fill}[tokafor@example.com](email)
    confirm> {yes}all good

    open> {find}[aftershave](cat), something [flowery](scent=floral)
    list> {find}it isn't a proper one without [alcohol](contains), I like the sting
    offer> {find}no smaller than [100ml](ml at_least)
    offer> {find}and no more than [twenty pounds](price at_most)
    offer> {policy}Is postage free?

    open> {chat}My daughter watched a documentary. {find}So everything has to be [vegan](vegan) now, heaven help us.
    ask:cat> {find}[Hair wash](cat=shampoo).
    list> {find}And [plastic](pack not) has been banned from the house.
    offer> {find}She won't allow it if it can't be [refilled](refill).
    offer> {find}Is there a [larger](ml more) one? {chat}There are five of us.
    offer> {thank}Thank you, that should keep the peace.

    open> {find}[shave soap](cat=shaving cream) and none of that [vegan](vegan not) stuff
    list> {find}my skin cant cope without [lanolin](contains)
    list> {find}[tin](pack) rather than [glass](pack not), {chat}i drop things
    offer> {find}anything [turkish](from=Turkey)
    offer> {ask}does it [lather in hard water](@text request)

    open> {find}[shave soap](cat=shaving cream), my skin cant cope with [lanolin](contains not)
    list> {find}[glass](pack) rather than [tin](pack not), {chat}they leave rust rings
    list> {find}nothing [turkish](from=Turkey not), {chat}tried them all already
    offer> {find}[smaller](ml less) to try first
    offer> {pick}that one

    open> {greet}hiii {find}need a [face pack](cat=face mask) thats [quick](mins lowest)
    offer> {ask}[how long do u leave it on](mins request)
    offer> {find}omg no. [quicker](mins less)
    offer> {find}no longer than [5 mins](mins at_most) and no more than [a tenner](price at_most)
    offer> {find}i literally cant live without [korean](from=Korea) skincare
    offer> {add:order}add it

    open> {find}A [clay treatment](cat=face mask) for a long bath, so no less than [twenty minutes](mins at_least).
    list> {find}Which one [takes longest](mins highest)?
    offer> {find}I've given up on [Korean](from=Korea not) ones.
    offer> {find}[Aloe](contains) must not be left out.
    offer> {ask}Is it [all right for rosacea](@text request)?

    open> {find}[deo](cat=deodorant). [aerosols](spray not) set off my asthma
    list> {find}free from [parabens](contains not)
    list> {find}[zesty](scent=citrus) not [minty](scent=mint not)
    offer> {find}[not so dear](price less)
    offer> {ask}does it [stain shirts](@text request)

    open> {find}[deodorant](cat), since my shoulder op I can't use anything but a [spray](spray)
    list> {find}[minty](scent=mint) not [zesty](scent=citrus not)
    list> {find}[biggest](ml highest) can
    offer> {find}not above [8 quid](price at_most)
    nomatch> {find}oh forget the [smell](scent forget) then

    open> {compare}[Glacier](item) or [Meadow](item), which [works faster](mins lowest)?
    offer> {compare}Which do you [get more of](ml highest)?
    offer> {ask}There's no [coconut](contains=coconut oil request) in it, is there?
    offer> {find}[Coconut](contains=coconut oil not) breaks me out.
    offer> {similar}Similar, but [slower acting](mins more)

    open> {find}my curls are nothing without [coconut](contains=coconut oil). [shampoo](cat) pls
    list> {find}no less than [half a liter](ml at_least), no more than [15 bucks](price at_most)
    offer> {find}skip the [refillable](refill not) ones, {chat}i never remember to send them back
    offer> {other}what else u got
    offer> {reject}ew no

    open> {find}Present for Grandad. He won't touch anything [French](from=France not).
    list> {find}He's never worn anything that wasn't [sandalwood](scent=woody).
    list> {find}Nothing below [25 pounds](price at_least), {chat}it's his ninetieth.
    offer> {find}Something [dearer](price more)?
    offer> {policy}Can you put a card in with it?

    open> {find}Present for Grandad. He won't touch anything unless it's [French](from=France).
    list> {find}[Sandalwood](scent=woody not) gives him a headache.
    list> {find}Nothing above [25 pounds](price at_most).
    list> {describe}What's the [third](@position) like?
    offer> {unsure}Let me ring my mum

    open> {find}enough with the [peppery](scent=spicy not) ones
    list> {find}[paraben](contains=parabens not) free and [alcohol](contains not) free
    list> {find}[tiniest](ml lowest) bottle
    offer> {why_this}how come you chose that

    open> {find}cant get enough of the [peppery](scent=spicy) ones
    list> {find}[italian](from=Italy) instead of [english](from=England not)
    list> {find}not fussed if its [vegan](vegan dontcare)
    list> {find}[three](@top) [least pricey](price lowest)
    list> {list}actually show all of them

    open> {find}I regret to say the doctor has put me on [aloe](contains) products only
    ask:pack> {find}anything except [cardboard](pack not), {chat}it goes soggy
    ask:scent> {find}[whichever](@asked dontcare)
    offer> {find}nothing [slow](mins lowest), I've a train at seven
    offer> {find}nothing past [3 minutes](mins at_most)
    offer> {ask}[How big is the tube](ml request)?

    open> {add:order}[3](@quantity) [lime grove](item) and [1](@quantity) [sultan](item)
    offer> {remove}drop the [sultan](item)
    offer> {basket}whats that come to
    ask:samples> {fill}keep your [samples](samples not), {chat}drawers full of them
    ask:address> {policy}do you post to jersey
    ask:address> {fill}[La Petite Maison, Rue des Pres, St Saviour](address)
    confirm> {fill}actually id be sad to miss the [samples](samples), put them in
    confirm> {yes}yes

    open> {find}do you sell [toothpaste](cat=?)
    nomatch> {find}anything [greek](from=?)?
    nomatch> {ask}what [scents](scent options) are there
    list> {find}i wouldnt mind [lemony](scent=citrus)
    offer> {find}tried that, and [spray](spray not) is the last thing i want
    offer> {find}has to be one i can [top up](refill), no exceptions

    open> {cancel_mine}ordered twice by mistake, cancel [SL90215](@reference)
    done> {mine}is the other one still coming
    done> {thank}great thanks {bye}bye
    open> {policy}do you test on animals
    open> {help}how does this work
    open> {off}should i grow a moustache

    open> {find}none of that [menthol](scent=mint not) stuff, and [plastic](pack not) can get in the bin
    list> {find}i cant bring myself to buy one that isnt [animal-free](vegan)
    offer> {find}one that [needs less waiting about](mins less)
    offer> {find}no more than [50 ml](ml at_most) and no more than [12 quid](price at_most)
    offer> {ask}is it [french](from=France request)

    open> {find}Any of that [menthol](scent=mint) stuff? A [splash for after](cat=aftershave), I mean.
    list> {find}Nothing wrong with [plastic](pack), I prefer it in the shower.
    list> {find}I'm trying to get away from [aerosols](spray not).
    offer> {find}That's a thimble. [More in the bottle](ml more), please.
    offer> {find}[Aloe](contains not) and I fell out years ago, so leave it out.
    offer> {ask}And [the price](price request)?
    offer> {bye}I'll call in on Friday. Cheerio.

old_iron_machinery:
  tables:
    machines:
      noun: machine
      columns:
        unit: [Wadley 10, Titan 14, Little Giant, Kestrel, Brute 20, Sabre, Journeyman, Falke 260, Pony]
        type: [table saw, bandsaw, lathe, planer, drill press]
        built_in: [Britain, Taiwan, Germany, USA, Austria]
        pwr: [single phase, three phase, battery]
        incl: {several: [guard, stand, dust port, manual, laser]}
        yom: 1948..2024
        db: 55..108
        kg: 9..640
        setup_mins: 5..240
        px: 90..7800 £{}
        serviced: yes/no
        digital: yes/no
  forms:
    demo:
      about: see a machine running
      slots: {unit: machines, day: date, time: time, own_timber: yes/no, name: name, phone: phone}
  meanings: |
    type=table saw: saw bench; cabinet saw; rip saw
    type=bandsaw: band saw; resaw; for cutting curves
    type=lathe: for turning bowls; woodturning machine; spindle turner
    type=planer: thicknesser; surfacer; for flattening boards
    type=drill press: pillar drill; bench drill; pedestal drill
    type=?: welder; compressor; belt sander
    built_in=Britain: British; English; Sheffield-made
    built_in=Taiwan: Taiwanese; from Taichung
    built_in=Germany: German; from Stuttgart
    built_in=USA: American; US-built; Yank
    built_in=Austria: Austrian; Tyrolean
    built_in=?: Swiss; Chinese; Czech
    pwr=single phase: 240v; ordinary plug; household socket; 13 amp
    pwr=three phase: 415v; 3ph; industrial supply
    pwr=battery: cordless; rechargeable; 18v
    pwr=?: petrol; treadle
    incl=guard: safety cover; blade shield
    incl=stand: legs; floor base
    incl=dust port: extraction outlet; hoover connection
    incl=manual: handbook; instructions
    incl=laser: red guide line; beam sight
    incl=?: spare belts; work lamp
    yom: year; how old; date of manufacture
    db: noise; how loud; decibels
    kg: weight; mass; how heavy
    setup_mins: assembly time; how long to set up
    px: price; cost
    serviced: overhauled; gone through by a fitter
    digital: electronic readout; DRO; LCD display
  conversations: |
    open> {find}[lathe](type), none of that [digital](digital not) nonsense
    list> {find}nothing newer than [1980](yom at_most)
    list> {find}[heaviest](kg highest) youve got, {chat}mass kills vibration
    offer> {ask}[what year](yom request) is she
    offer> {find}anything [older](yom less)
    offer> {start:demo}id like to see it run [monday](day)
    ask:time> {fill}[3](time), not [2](time not) like i said on the phone
    ask:own_timber> {yes}yes ill bring a bit of ash
    ask:name> {fill}[Stan Pickersgill](name)
    ask:phone> {fill}[01632 960774](phone)
    confirm> {yes}champion

    open> {find}[lathe](type), my eyes are going so I can't do without a [digital readout](digital) any longer
    list> {find}nothing older than [2010](yom at_least)
    list> {find}[lightest](kg lowest) you have
    offer> {find}anything [younger](yom more)
    offer> {policy}Do you give a warranty on used machines?

    open> {chat}Had a letter from the council about the noise. {find}Need a [thicknesser](type=planer) no louder than [85db](db at_most)
    offer> {find}[less of a screamer](db less) if you have one
    offer> {find}and I'm not going without [extraction](incl=dust port) again
    offer> {find}no more than [a grand and a half](px at_most)
    nomatch> {find}alright, [two grand](px at_most)
    offer> {ask}are the [knives sharp](@text request)

    open> {find}anything [Taiwanese](built_in=Taiwan) in a [bandsaw](type)
    list> {find}[240v](pwr=single phase) not [415](pwr=three phase not)
    list> {find}it needs to be already [overhauled](serviced), {chat}I haven't the time
    offer> {find}no more than [200 pounds](kg at_most) in weight
    offer> {find}no more than [600 pounds](px at_most) in money
    offer> {pick}That'll do nicely

    open> {find}nothing [Taiwanese](built_in=Taiwan not) in a [bandsaw](type)
    list> {find}[415](pwr=three phase) not [240v](pwr=single phase not)
    list> {find}leave out the [overhauled](serviced not) ones, {chat}I strip them down myself anyway
    offer> {find}no less than [300 kg](kg at_least)
    offer> {policy}have you got a forklift for loading

    open> {chat}Down to nine fingers since March. {find}Next [saw bench](type=table saw) is not coming home without a [guard](incl).
    list> {find}[Lasers](incl=laser not) are a gimmick, bin those
    offer> {find}Rather [Austrian](built_in=Austria) than [American](built_in=USA not)
    offer> {find}Not built before [2005](yom at_least)
    offer> {ask}Has it got a [blade brake](@text request)?
    offer> {thank}Thanks, I'd give you a thumbs up but

    open> {find}site work, so a [table saw](type) thats [quick to set up](setup_mins lowest)
    offer> {ask}[how long to put together](setup_mins request)
    offer> {find}[faster](setup_mins less)
    offer> {find}no longer than [ten minutes](setup_mins at_most), no heavier than [25kg](kg at_most)
    offer> {find}theres no mains on this job so its got to be [cordless](pwr=battery) worse luck
    offer> {find}id be lost without the [laser](incl)
    nomatch> {find}ok scratch the [laser](incl=laser forget) requirement

    open> {find}I'm done with [cordless](pwr=battery not). Show me [drill presses](type=drill press)
    list> {find}under [500 bucks](px below) and under [150 pounds](kg below)
    list> {find}the [stand](incl not) would only be in my way
    offer> {find}something [more recent](yom more)
    offer> {ask}[how noisy](db request)

    open> {find}[pillar drill](type=drill press), no use to me with no [stand](incl)
    list> {find}over [150 kilos](kg above) and under [500 quid](px below)
    list> {find}i wont have anything thats not [british](built_in=Britain)
    offer> {find}[more of a lump](kg more) than that
    offer> {other}and the next

    open> {compare}Which is [louder](db highest), the [Brute](unit=Brute 20) or the [Titan](unit=Titan 14)?
    offer> {compare}Which is the [newer](yom highest)?
    offer> {compare}And which [goes together quicker](setup_mins lowest)?
    offer> {similar}I want one like the [Titan](unit=Titan 14) but [easier on the ears](db less)
    offer> {describe}Full details please

    open> {compare}[kestrel](unit) or [pony](unit) whichs [quieter](db lowest)
    offer> {compare}whichs [been around longer](yom lowest)
    offer> {ask}does the [pony](unit) come with the [handbook](incl=manual request)
    offer> {find}the [handbook](incl=manual) mustnt be missing, {chat}im a total beginner

    open> {greet}Good morning. {find}I buy for a school. The insurers won't accept anything that hasn't been [serviced](serviced).
    ask:type> {find}Anything apart from [table saws](type=table saw not).
    list> {find}Nothing past [80 decibels](db at_most), and no earlier than [2015](yom at_least).
    list> {count}How many does that leave?
    list> {find}The [two](@top) [least loud](db lowest), please.
    list> {policy}Do you accept purchase orders?

    open> {find}Film props dept here. Want the [oldest](yom lowest) thing you have
    offer> {find}Director wants it [noisier](db more)
    offer> {find}No quieter than [95](db at_least)
    offer> {find}Nothing past [1959](yom at_most), and an [LCD](digital not) would ruin the shot
    offer> {policy}Would you hire it out for a week?

    open> {find}been burned by [german](built_in=Germany not) spares prices, so something else
    list> {find}[planer](type) instead of [lathe](type not)
    list> {find}nothing [ancient](yom highest)
    offer> {find}[less of a backbreaker](kg less)
    offer> {why_this}whys that the one

    open> {find}never been let down by [german](built_in=Germany) kit so that please
    list> {find}nothing [modern](yom lowest)
    list> {find}[noise](db dontcare) doesnt bother me, {chat}deaf as a post
    offer> {find}not less than [3 grand](px at_least), {chat}the grant has to be spent by april
    offer> {find}nothing that takes over [an hour](setup_mins at_most) to assemble
    offer> {recap}read me back the list

    open> {find}got any [welders](type=?)
    nomatch> {ask}what [machines](type options) do you keep
    list> {ask}whats the [weight](kg range) range
    list> {find}anything [swiss](built_in=?)
    nomatch> {restart}start over

    open> {start:demo}Can I see the [Falke](unit=Falke 260) going, [Thursday](day) at [half ten](time)
    ask:own_timber> {fill}I never test one without [my own boards](own_timber)
    ask:name> {fill}[Ingrid Mwangi](name) on [07700 900835](phone)
    confirm> {fill}[Friday](day) instead of [Thursday](day not), and scrap [bringing my boards](own_timber not)
    confirm> {yes}Nothing to change
    done> {policy}Where exactly are you?

    open> {start:demo}book me a demo of the [sabre](unit)
    ask:day> {policy}are you open saturdays
    ask:day> {resume}right, back to the booking
    ask:day> {stop}actually dont bother

    open> {mine}what time was my demo, ref [D1187](@reference)
    done> {change_mine}make it [4pm](time) rather than [noon](time not)
    open> {human}need to speak to your fitter
    open> {off}who won the darts

    open> {find}nothing [Yank](built_in=USA not), {chat}the threads are all wrong
    list> {find}we've only got [ordinary sockets](pwr=single phase) I'm sorry to say
    list> {find}no later than [1990](yom at_most) and no lighter than [100 kilos](kg at_least)
    offer> {find}[not so elderly](yom more)
    offer> {ask}has it been [gone through by a fitter](serviced request)

    open> {find}anything [Yank](built_in=USA), {chat}all my tooling is imperial
    list> {find}[three phase](pwr not) is beyond my garage
    list> {find}no earlier than [1990](yom at_least) and no heavier than [100 kilos](kg at_most)
    offer> {find}[not so new](yom less)
    offer> {find}a missing [safety cover](incl=guard) is a dealbreaker
    offer> {find}keep it south of [800 bucks](px below)
    offer> {unsure}let me go measure the door

    open> {find}I'd pay extra to be rid of the [LCD](digital not)
    list> {find}whichever is the [least faff to assemble](setup_mins lowest)
    offer> {policy}is VAT on top
