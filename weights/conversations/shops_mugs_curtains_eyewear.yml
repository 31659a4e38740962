# A tableware shop, a curtain shop and a sunglasses shop.
laid_table:
  tables:
    ware:
      noun: piece
      columns:
        line: [Speckle, Willow Bank, Everyday, Kyoto, Harvest, Jubilee, Tide, Bistro, Campfire, Holly]
        piece: [mug, plate, bowl, teapot, wine glass, jug]
        mat: [porcelain, stoneware, glass, enamel, melamine, wood]
        colour: [white, blue, green, yellow, black, pink]
        orig: [England, Japan, Portugal, Denmark, Mexico, Poland]
        occ: [daily, formal, picnic, Christmas]
        safe_in: {several: [dishwasher, microwave, oven, freezer]}
        set_of: 1..12
        cap_ml: 100..1800 {} ml
        price: 4..160 £{}
        handmade: yes/no
        blurb: text
  forms:
    order:
      about: order tableware
      basket: true
      slots: {line: ware, name: name, address: text, date: date, wrapped: yes/no}
    registry:
      about: open a wedding gift list
      slots: {couple: name, wedding_day: date, guests: integer, email: email}
  meanings: |
    piece=mug: coffee cup; beaker; something for my brew; cocoa cup
    piece=plate: flat dish; platter; charger; to eat dinner off
    piece=bowl: for cereal; soup dish; for ramen; porringer
    piece=teapot: for brewing loose leaf; Brown Betty; pot with a spout and lid
    piece=wine glass: goblet; stemware; for Merlot; something to drink Chablis from
    piece=jug: pitcher; creamer; ewer; for pouring custard
    piece=?: egg cup; butter dish; cutlery
    mat=porcelain: fine china; bone china; Limoges type
    mat=stoneware: chunky pottery; Denby type; heavy glazed clay
    mat=glass: crystal; see-through; Pyrex; blown
    mat=enamel: coated tin; enamelware; Falcon style; enamelled steel
    mat=melamine: hard plastic; Melmac; resin
    mat=wood: acacia; olivewood; wooden; carved beech
    mat=?: slate; pewter; paper
    colour=white: snow; chalk; milky; alabaster
    colour=blue: cobalt; indigo; Delft; navy; cornflower
    colour=green: celadon; sage; jade; moss
    colour=yellow: mustard; primrose; saffron; lemon
    colour=black: ebony; jet; onyx; inky
    colour=pink: blush; rose; peony; salmon
    colour=?: orange; purple; gold
    orig=England: English; Stoke-on-Trent; Staffordshire; the Potteries; British
    orig=Japan: Japanese; Arita; Mino ware; from Tokyo
    orig=Portugal: Portuguese; from Lisbon; Algarve; from Porto
    orig=Denmark: Danish; from Copenhagen; Scandinavian; Nordic
    orig=Mexico: Mexican; Oaxacan; from Puebla
    orig=Poland: Polish; Boleslawiec; from Warsaw
    orig=?: French; Turkey; Thai
    occ=daily: weeknights; day to day; family meals; regular use
    occ=formal: for best; dinner parties; posh do; banquet
    occ=picnic: hamper; lunch in the park; eating on a blanket
    occ=Christmas: Xmas; festive; Yuletide; December 25th
    occ=?: Halloween; Easter
    safe_in=dishwasher: machine washable; no washing up by hand; top rack
    safe_in=microwave: nuke it; reheat in the micro; zap
    safe_in=oven: bake in it; Aga; ovenproof; gas mark 6
    safe_in=freezer: freezable; deep freeze; ice box
    safe_in=?: hob; open fire
    set_of: how many in the box; pack size; number of pieces
    cap_ml: capacity; volume; how much it holds
    price: cost; outlay; how much
    handmade: artisan; hand thrown; made by a person; craft; small batch by hand
  conversations: |
    open> {chat}Dad's 84 and his hands shake now. {find}Something [for his porridge](piece=bowl) that [won't skid off the tray](@text)
    offer> {ask}Could the carer [reheat in it](safe_in=microwave request)?
    offer> {similar}Another like that in [cornflower](colour=blue) and I'm sold

    open> {find}need a massive [thing for my morning brew](piece=mug), at least [500ml](cap_ml at_least)
    offer> {ask}can i [nuke it](safe_in=microwave request) when i forget about it
    offer> {ask}does the [handle fit four fingers](@text request)
    offer> {find}go [bigger](cap_ml more)
    offer> {similar}that but [mustard](colour=yellow)
    offer> {add}yep ill have [2](@quantity)
    ask:wrapped> {no}dont bother

    open> {greet}Good morning. {chat}My mother had a pink service, all gone now but one saucer. {find}I should like [fine bone china](mat=porcelain) [to keep for best](occ=formal).
    ask:orig> {find}From [Stoke](orig=England), if anyone there still makes it.
    offer> {ask}[How many come in the box](set_of request)?
    offer> {find}We are [eight](set_of fits) at table.
    offer> {ask}Has it [a gilt edge](@text request)?
    propose> {yes}I believe I will.
    ask:name> {fill}[Cynthia Vane](name)

    open> {find}[ramen](piece=bowl) night needs an upgrade, want [legit japanese](orig=Japan) n [thrown by an actual potter](handmade)
    list> {compare}[kyoto](line) or [tide](line) which [holds more](cap_ml highest)
    offer> {ask}do they [stack](@text request)
    offer> {reject}no good then, tiny cupboards
    offer> {ask}[how much r these](price request) {policy}what if they arrive smashed
    offer> {pick}k these

    open> {start:registry}We're getting married [September 6](wedding_day) and want people to buy from you!
    ask:couple> {fill}[Ngozi Hart](couple) {chat}he's useless at forms
    ask:guests> {fill}[120](guests) if his cousins come
    ask:email> {policy}Do we get a discount on what's left over?
    ask:email> {fill}[hartwedding@example.com](email)
    confirm> {fill}It's [110](guests) now, not [120](guests not)
    confirm> {yes}Perfect!

    open> {find}we take the kids [to the park with a hamper](occ=picnic) most sundays, want stuff that [bounces when dropped](@text)
    offer> {find}rather not [plasticky](mat=melamine not), what about that [old fashioned coated tin](mat=enamel)
    offer> {ask}does it [chip](@text request)
    offer> {other}owt else
    offer> {add}add [four](@quantity) [Campfire](line) and [one](@quantity) [Harvest](line)
    list> {ask}[cost](price total) altogether?

    open> {ask}what [colours](colour options) are in at the mo
    open> {find}[celadon](colour=green) or [indigo](colour=blue or), and I won't buy it unless it can [go in with the pots and pans on a cycle](safe_in=dishwasher)
    list> {count}leaves me how many
    list> {describe}[top](@position) one pls
    offer> {ask}does [cutlery leave grey marks](@text request)
    offer> {why_this}and you chose it because?

    open> {find}We stayed in a little place near Lisbon for our 25th and the lady served sangria out of this gorgeous thing and I've thought about it ever since, so a [pitcher](piece=jug), [Portuguese](orig=Portugal), about [£35](price around)
    offer> {ask}Does it [pour without dribbling](@text request)?
    offer> {similar}Something like it that [holds a bit less](cap_ml less)?
    offer> {start:order}I'd like it here for [the 2nd](date), [gift wrapped](wrapped)
    ask:address> {fill}[5 Glebe Close, Ely](address)
    confirm> {unsure}Just a tick, doorbell

    open> {find}[egg cups](piece=?)
    nomatch> {find}anything in [pewter](mat=?)
    nomatch> {restart}lets try again from nothing {find}[stemware](piece=wine glass) for [xmas dinner](occ=Christmas)
    offer> {ask}are the [stems fragile](@text request) {chat}uncle rob broke 3 last year
    offer> {find}[cheaper](price less) then, given rob
    offer> {reject}those look like petrol station freebies, no

    open> {mine}Order [LT3098](@reference), has it left you yet
    open> {change_mine}I'm away, push it to [the 27th](date)
    done> {off}how long do you roast a turkey
    done> {thank}ta muchly {bye}bye now

    open> {find}I'd like to [bake a crumble in it](safe_in=oven) then [stick leftovers in the deep freeze](safe_in=freezer)
    ask:colour> {find}[I'm easy](@asked dontcare)
    offer> {ask}[What's it made from](mat request), and [where](orig request)?
    offer> {compare}Is [Bistro](line) [less expensive](price lowest) than [Speckle](line)?
    offer> {repeat}Which did you say?
    propose> {no}I'll mull it over

    open> {basket}read back my basket
    list> {remove}i dont need the [Holly](line)
    list> {undo}no wait keep it
    list> {start:order}ok pay. [jamal wright](name)
    ask:address> {ask}is [Jubilee](line) [done by hand](handmade request)?
    offer> {resume}nice. continue checkout
    ask:date> {why}why do u need a date
    ask:date> {stop}cba, quit

    open> {find}Your [three](@top) [dearest](price highest) [pots for loose leaf](piece=teapot)
    list> {find}[Scandinavian](orig=Denmark), with [a built-in strainer](@text)
    nomatch> {find}Then disregard the [origin](orig forget)
    list> {ask}What [capacities](cap_ml range) do they cover, least to most?
    list> {compare}Set the [first](@position) against the [third](@position)
    list> {recap}What have I specified?

    open> {cancel_mine}please close our gift list, ref [WL-88](@reference)
    done> {human}id rather explain to a human being
    done> {policy}will guests get refunded automatically

    open> {help}how do i find things on here
    open> {similar}I collect [Willow Bank](line), what else is in that style but [Polish](orig=Poland)
    offer> {ask}is the [glaze lead free](@text request)
    offer> {find}[same colour](colour same), [more in the set](set_of more)
    offer> {add}stick it in
    confirm> {no}that address is my old one
    change> {fill}[22 Priory Rd, Lewes](address)

    open> {find}first flat!! need [things to eat dinner off](piece=plate) for [normal weeknights](occ=daily), under [20](price below)
    list> {find}not [jet](colour=black not), food looks weird on it. [material](mat dontcare) i dont mind
    list> {list}show all of those
    list> {ask}whats the usual [price](price average)
    list> {ask}has [Everyday](line) got [a lip so peas dont roll off](@text request)
    offer> {policy}free delivery threshold?
    propose> {yes}yes pls {fill}for [friday](date)

    open> {chat}It's our fifth anniversary on the 9th. {find}Tradition says something [carved from a tree](mat=wood), and she likes things [a bit wonky](@text)
    offer> {ask}Does it [need oiling](@text request)?
    offer> {reject}She has that very one already
    offer> {find}Or [chunky pottery](mat=stoneware), [from Oaxaca](orig=Mexico) maybe
    offer> {ask}[How much liquid does it take](cap_ml request)?
    offer> {similar}A match for that in [blush](colour=pink)?
    offer> {add}Wonderful, [just the one](@quantity)
    ask:wrapped> {yes}Oh go on, I can't wrap

drawn_curtains:
  tables:
    curtains:
      noun: pair
      columns:
        design: [Nightfall, Breeze, Chatsworth, Hedgerow, Loft, Starry, Regatta, Plush, Morning Mist, Croft]
        heading: [eyelet, pencil pleat, tab top, rod pocket]
        cloth: [velvet, linen, cotton, voile, wool]
        col: [grey, cream, blue, green, red, yellow, pink]
        pattern: [plain, floral, striped, checked, stars]
        room: [bedroom, living room, kitchen, kids room, bathroom]
        props: {several: [blackout, thermal, fire retardant, sound dampening, tiebacks]}
        drop_in: 36..108 {} inches
        w_in: 46..132 {} inches
        price: 14..320 ${}
        washable: yes/no
        notes: text
  forms:
    order:
      about: order curtains
      basket: true
      slots: {design: curtains, name: name, zip: code, hemming: yes/no, email: email}
    measure:
      about: book a home measuring visit
      slots: {day: date, time: time, windows: integer, name: name, phone: phone}
  meanings: |
    heading=eyelet: grommet; ring top; metal holes; punched rings
    heading=pencil pleat: gathered tape; hooks on a track; tape top; tight gathers
    heading=tab top: fabric loops; looped; hanging straps
    heading=rod pocket: slot top; pole slides through a sleeve; casing; channel top
    heading=?: pinch pleat; wave; goblet
    cloth=velvet: velour; plush pile; velveteen; velvety
    cloth=linen: flax; slubby flax weave; Belgian flax
    cloth=cotton: calico; percale; canvas; poplin
    cloth=voile: sheer; nets; gauzy; see-through; chiffon-like
    cloth=wool: tweed; woollen; from sheep; worsted
    cloth=?: silk; satin; burlap
    col=grey: gray; charcoal; dove; slate; pewter
    col=cream: ivory; ecru; off-white; eggshell; vanilla
    col=blue: navy; denim; powder; sapphire; midnight
    col=green: emerald; sage; olive; hunter
    col=red: burgundy; wine; crimson; cranberry
    col=yellow: ochre; mustard; buttery; lemon
    col=pink: blush; dusty rose; fuchsia; petal
    col=?: purple; black; orange
    pattern=plain: solid; no print; unpatterned; one color
    pattern=floral: flowers; botanical; chintz; roses; blossom
    pattern=striped: ticking; stripy; vertical lines; pinstripe
    pattern=checked: plaid; gingham; tartan; buffalo check
    pattern=stars: constellations; night sky; celestial
    pattern=?: paisley; polka dot; chevron
    room=bedroom: master; where I sleep; guest suite; boudoir
    room=living room: lounge; den; family room; parlor
    room=kitchen: over the sink; breakfast nook; by the stove
    room=kids room: nursery; playroom; my son's room; baby's window
    room=bathroom: loo; powder room; en suite; by the tub
    room=?: office; garage; conservatory
    props=blackout: blocks all light; pitch dark; room darkening; keeps sun out
    props=thermal: insulated; stops drafts; keeps heat in; energy saving
    props=fire retardant: flameproof; FR; meets fire code; won't catch light
    props=sound dampening: muffles traffic; acoustic; noise reducing
    props=tiebacks: holdbacks; sashes; cords to hold them open
    props=?: motorized; valance
    drop_in: length; how long; top to bottom; height
    w_in: width; how wide; across
    price: cost; dollars; how much
    washable: launderable; no dry cleaning; goes in the washer
  conversations: |
    open> {chat}Heating bill hit $380 in January. {find}Whatever [keeps the warmth in](props=thermal) for [the den](room=living room)
    offer> {ask}Is the [backing white from the street](@text request)?
    offer> {similar}Got a comparable pair that [spans more window](w_in more)?

    open> {chat}I'm an ER nurse, 7p to 7a. {find}I need it [pitch dark at noon](props=blackout) [where I sleep](room=bedroom)
    offer> {ask}Does [light leak round the edges](@text request)?
    offer> {find}Would love if they also [muffled the leaf blowers](props=sound dampening)
    offer> {ask}[How long are they](drop_in request)?
    offer> {find}Gotta be [longer](drop_in more)
    offer> {add}[Two](@quantity) sets please
    ask:hemming> {no}They can puddle, I don't care

    open> {find}Our cottage is [perishing with draughts](props=thermal). Something [tweedy](cloth=wool) would suit.
    ask:pattern> {find}A [tartan](pattern=checked), perhaps
    offer> {ask}Are they [too heavy for a plastic track](@text request)?
    offer> {similar}Is there one on those lines in [claret](col=red)?
    offer> {start:measure}Could a man come out and measure? There are [five](windows) windows.
    ask:day> {fill}Any time [Tuesday](day), {chat}Monday's my chiropodist
    ask:time> {fill}Say [two o'clock](time)
    confirm> {yes}That's the ticket.

    open> {find}want those [floaty sheer](cloth=voile) ones but so [neighbors cant see in](@text)
    offer> {ask}[how do they hang on the pole](heading request)
    offer> {find}i rent n only have a tension rod so [the kind it slides thru](heading=rod pocket)
    offer> {reject}giving grandma. no
    offer> {find}[eggshell](col=cream) [no print](pattern=plain)
    offer> {pick}obsessed, these

    open> {find}Decorating [the nursery](room=kids room) with a [night sky](pattern=stars) thing going on 🌙
    offer> {ask}Are they [flameproof](props=fire retardant request)? Any [cords a baby could grab](@text request)?
    offer> {ask}can they [go thru the washer](washable request)
    offer> {compare}[Starry](design) vs [Nightfall](design), which is [wider](w_in highest)
    offer> {add}add [Starry](design) {policy}do you send swatches
    ask:zip> {fill}[97214](zip)

    open> {ask}What [types of top](heading options) do you make?
    open> {find}[Grommets](heading=eyelet). I can't be fiddling with [hooks and tape](heading=pencil pleat not).
    list> {count}How many does that give me?
    list> {find}The slider is [96 inches](w_in fits) across
    list> {describe}Pull up [Loft](design).
    offer> {ask}Will they [fade in Arizona sun](@text request)?
    propose> {unsure}Let me go re-measure.

    open> {find}my mother in law is coming on the 20th for three weeks and last time she said our [lounge](room=living room) looked like a dentists waiting room so I want [emerald](col=green) [velour](cloth=velvet) and I want it to [look expensive](@text)
    offer> {ask}does [cat hair cling](@text request)
    offer> {find}ok look expensive but [be less so](price less)
    offer> {why_this}why these ones
    offer> {other}one more
    propose> {yes}lets go {fill}[Dee Kaplan](name), [with hemming](hemming)

    open> {find}got [paisley](pattern=?)
    nomatch> {find}[motorized](props=?) ones?
    nomatch> {restart}eh, erase all that {find}short ones for [over the sink](room=kitchen), [45 inches](drop_in at_most) or less
    offer> {ask}do they [soak up cooking smells](@text request)
    offer> {similar}kinda like that w [ticking lines](pattern=striped)
    offer> {reject}looks like pajamas, drop it

    open> {mine}What time is your measuring lady coming? Booking [DC-4471](@reference)
    open> {change_mine}Could she do [4:30](time)
    done> {policy}Is there a fee if I were to cancel?
    done> {thank}Appreciate it

    open> {find}I'm not paying a dry cleaner, so [launder at home](washable), and [roses or some such](pattern=floral)
    ask:col> {find}[Surprise me](@asked dontcare)
    list> {find}[Four](@top) [least expensive](price lowest)
    list> {compare}How does [Hedgerow](design) differ from [Chatsworth](design)?
    list> {ask}Does the [second](@position) include [the sashes to hold them open](props=tiebacks request)?
    offer> {repeat}Run that by me again?
    offer> {add}I'll get those.

    ask:name> {fill}[river castillo](name) / [river.c@example.com](email)
    ask:hemming> {ask}do the [breeze](design) ones [shrink](@text request)
    offer> {resume}k lets finish
    ask:hemming> {yes}ya
    confirm> {no}zip is wrong
    change> {fill}[11215](zip) not [11251](zip not)
    confirm> {yes}yup

    open> {basket}What's currently in my order?
    list> {remove}Cut [Regatta](design) by [one](@quantity)
    list> {ask}So the overall [price](price total) is?
    list> {undo}Put it back, sorry.
    list> {off}What paint goes with oak floors?
    list> {bye}I'll come back tonight.

    open> {find}hello, for window of [toilet](room=bathroom), must [not get mold from steam](@text)
    offer> {ask}[which textile](cloth request) is it
    offer> {find}[same textile](cloth same) but [more narrow](w_in less)
    offer> {find}not the [gray](col=grey not), is sad
    offer> {recap}what i told you until now?
    offer> {human}better I talk with person please

    open> {cancel_mine}Landlord put up blinds, so I won't need order [30277](@reference) after all
    done> {help}anything else you handle?
    done> {ask}just curious what [linen](cloth) [costs](price average) on average, and the [lengths](drop_in range) from shortest to longest

    open> {start:measure}can someone size up my bay [next thursday](day) at [9am](time)
    ask:windows> {fill}does a bay count as one? call it [3](windows)
    ask:phone> {why}is the number necessary
    ask:phone> {fill}[503-555-0166](phone)
    ask:name> {stop}my dad says he'll do it, call it off

    open> {similar}We have [Croft](design) upstairs; I want its partner downstairs in [ochre](col=yellow) or [dusty rose](col=pink or)
    nomatch> {find}Take the [color](col forget) out of it
    list> {list}Show each one
    list> {find}From [$80](price at_least) up to [$150](price at_most), [pattern](pattern dontcare) unimportant
    offer> {compare}Does [Plush](design) [hang lower](drop_in highest) than [Morning Mist](design)?
    offer> {policy}Do you install? {policy}Sell rods?
    propose> {no}Not until I've seen it

    open> {greet}hiya {chat}moved in 6 weeks ago still got a red bedsheet pinned up {find}anything with [the fabric loops](heading=tab top) in [navy](col=blue)
    offer> {ask}do they [slide easily](@text request)
    offer> {ask}[wot do they cost](price request)
    offer> {reject}for that money? not those
    offer> {find}plain old [calico](cloth=cotton) that [doesnt crease](@text)
    offer> {ask}[what room](room request) r they meant for
    offer> {add}beats a bedsheet, add
    ask:email> {fill}[ollie99@example.com](email)

glare_sunglasses:
  tables:
    sunglasses:
      noun: pair
      columns:
        frame: [Maverick, Audrey, Lennon, Breaker, Sprint, Capri, Minnow, Woodsman, Eclipse, Boulevard]
        shape: [aviator, round, square, cat eye, wraparound]
        frame_mat: [metal, acetate, wood, rubber, titanium]
        frame_col: [black, tortoiseshell, gold, silver, clear, red]
        lens: [grey, brown, green, blue, yellow]
        for: [men, women, children]
        good_for: {several: [driving, fishing, skiing, running, beach]}
        made: [Italy, Japan, France, China, USA]
        w_mm: 110..155 {} mm
        price: 10..340 £{}
        polarised: yes/no
        rx_ok: yes/no
        desc: text
  forms:
    order:
      about: order sunglasses
      basket: true
      slots: {frame: sunglasses, name: name, address: text, need_by: date, hard_case: yes/no, mobile: phone}
  meanings: |
    shape=aviator: pilot style; Top Gun; teardrop; cop shades
    shape=round: circular; hippie; Harry Potter shape; teashades
    shape=square: boxy; angular; straight edged; blocky
    shape=cat eye: winged; upswept; fifties flick; pointy corners
    shape=wraparound: curved round the face; visor style; shield; hugging the sides
    shape=?: heart; hexagon; oval
    frame_mat=metal: wire; steel; wire-rimmed; nickel alloy
    frame_mat=acetate: plastic; cellulose; zyl; glossy resin
    frame_mat=wood: bamboo; walnut; wooden; timber
    frame_mat=rubber: silicone; rubbery; bendy rubberised
    frame_mat=titanium: Ti; aerospace metal; beta-ti
    frame_mat=?: horn; carbon fibre
    frame_col=black: jet; onyx; noir; ebony
    frame_col=tortoiseshell: havana; mottled brown; torty; tortoise
    frame_col=gold: golden; gilt; brassy
    frame_col=silver: chrome; platinum; silvery
    frame_col=clear: transparent; crystal; see-through; colourless
    frame_col=red: cherry; scarlet; ruby
    frame_col=?: white; pink; purple
    lens=grey: smoke; gray tint; charcoal glass
    lens=brown: bronze tint; copper; sepia; tea coloured
    lens=green: G-15; bottle tint; olive glass
    lens=blue: ice tint; sapphire; aqua
    lens=yellow: lemon tint; canary; shooter's tint
    lens=?: rose tint; violet
    for=men: blokes; my brother; guys; gents; my husband
    for=women: ladies; my sister; gals; my mum
    for=children: kids; toddler; my seven year old; juniors
    good_for=driving: behind the wheel; motorway; in the car; trucking
    good_for=fishing: angling; spotting trout; bass boat; fly casting
    good_for=skiing: the slopes; piste; the Alps in winter; apres
    good_for=running: jogging; half marathon; parkrun; trail races
    good_for=beach: seaside; sunbathing; on the sand; the shore
    good_for=?: welding; cricket
    made=Italy: Italian; from Milan; Veneto
    made=Japan: Japanese; Sabae; from Fukui
    made=France: French; Jura; Parisian
    made=China: Chinese; Wenzhou; PRC
    made=USA: American; Californian; US built
    made=?: German; British; Korea
    w_mm: width; temple to temple; how broad; face fit
    price: cost; how much; tag
    polarised: polarized; anti-glare; cuts reflections; kills dazzle off water
    rx_ok: prescription; can be glazed; takes my script; varifocals; corrective lenses
  conversations: |
    open> {chat}She already owns 6 black pairs. {find}Birthday present for [my sister](for=women), [chrome](frame_col=silver) with an [aqua tint](lens=blue)
    offer> {ask}are the lenses [mirrored](@text request)
    offer> {similar}anything that looks the same for [fewer pounds](price less)
    offer> {compare}is [Capri](frame) [wider](w_mm highest) than [Audrey](frame)
    offer> {add}[Capri](frame) please {policy}can you hide the price on the slip

    open> {find}want the [top gun](shape=aviator) ones, [golden](frame_col=gold) rims
    offer> {ask}would they [suit a big nose](@text request)
    offer> {find}my heads huge so [broader](w_mm more)
    offer> {similar}these but with [bottle coloured glass](lens=green)
    offer> {add}sick, add
    ask:hard_case> {yes}yeah i sit on everything
    ask:need_by> {fill}[thurs](need_by) {chat}stag do in Prague fri

    open> {greet}Hello. {find}The low sun is dreadful [when I'm behind the wheel](good_for=driving), and I'd need [my varifocals put in](rx_ok).
    ask:for> {find}[Ladies'](for=women), please.
    offer> {ask}Do they [cut the dazzle off a wet road](polarised request)?
    offer> {ask}Are the [arms thin enough for hearing aids](@text request)?
    offer> {reject}Then they're no use to me.
    propose> {yes}Yes, those. {fill}[Patricia Lindo](name).
    ask:mobile> {why}I rarely switch it on, why do you ask?
    ask:mobile> {fill}[07700 900639](mobile)

    open> {find}out on the [bass boat](good_for=fishing) every weekend, need em to [float](@text) and [hug the sides of my face](shape=wraparound)
    offer> {ask}[what tint](lens request) are they
    offer> {find}[copper](lens=brown) reads the water better
    offer> {compare}[Breaker](frame) or [Sprint](frame), whats [easier on the wallet](price lowest)
    offer> {add}[couple](@quantity) of [Breaker](frame) {chat}lost 4 pair in lake fork this year
    offer> {policy}got a loss replacement deal?

    open> {find}[my 3 year old](for=children) snaps everything, got any [bendy silicone](frame_mat=rubber) ones
    offer> {ask}is there [a strap](@text request)
    offer> {find}shes tiny, [narrower](w_mm less)?
    offer> {similar}same in [cherry](frame_col=red) 🍒
    offer> {start:order}order those to [8 Fern Bank, Leek](address)
    ask:name> {fill}[holly day](name) yes really
    confirm> {yes}all correct

    open> {ask}what [shapes](shape options) do u have
    open> {find}the [winged fifties](shape=cat eye) kind in [havana](frame_col=tortoiseshell)
    list> {count}how many r there
    list> {describe}show [audrey](frame)
    offer> {ask}do they [snag in ur hair](@text request) when u push them up
    offer> {other}nxt
    offer> {pick}omg yes those

    open> {find}I came up in blisters from a cheap pair I got in Tenerife in 2015 and the dermatologist said it's nickel so ordinary [wire frames](frame_mat=metal not) are off the table but apparently [titanium](frame_mat) is safe
    offer> {ask}[Where are they produced](made request)?
    offer> {find}I hear [the Japanese](made=Japan) do it best, and I'd [pay more](price more)
    offer> {why_this}What puts this one first?
    offer> {ask}Are the [nose pads adjustable](@text request)?
    propose> {unsure}Tempted. Give me a moment.

    open> {find}[heart shaped](shape=?) for a festival
    nomatch> {find}[ray ban clubmaster](frame=?)?
    nomatch> {restart}fine new search {find}[little hippie circles](shape=round) w [lemon tint](lens=yellow) less than [25](price below)
    nomatch> {find}k no [budget](price forget)
    offer> {reject}i look like ozzy osbourne, nope
    offer> {find}[same lenses](lens same) but [boxy](shape=square)

    open> {mine}where are my sunnies, [GL8812](@reference)
    open> {change_mine}can u [add the case](hard_case) to that order
    done> {off}best bars in ibiza?
    done> {thank}legend {bye}peace

    open> {find}Off [to the slopes](good_for=skiing) at half term with [my husband](for=men), he needs some that [don't fog](@text)
    ask:frame_col> {find}[He wouldn't notice](@asked dontcare)
    list> {find}[Top two](@top) [priciest](price highest)
    list> {compare}What's the difference between them?
    list> {ask}Do the [Eclipse](frame) [fit under a helmet](@text request)? {policy}And can he exchange them?
    offer> {add}In they go

    open> {basket}whats in my bag rn
    list> {remove}bin the [capri](frame) {add}n add [boulevard](frame)
    offer> {ask}[total](price total)?
    offer> {undo}go back i liked it before
    ask:address> {ask}can [lennon](frame) [take my script](rx_ok request)
    offer> {resume}ok resume
    confirm> {fill}[no case](hard_case not) and [monday](need_by) instead of [sunday](need_by not)
    confirm> {stop}ah rent just came out, abort

    open> {ask}On average what do the [Italian](made=Italy) ones [cost](price average)?
    open> {find}[Milanese](made=Italy) or [Parisian](made=France or), [no branding on the arms](@text)
    list> {list}The complete list, please
    list> {ask}What [widths](w_mm range) do they come in, min and max?
    list> {find}Mine are roughly [140mm](w_mm around)
    offer> {recap}Recap my choices
    offer> {human}Is an optician available?

    open> {cancel_mine}rain forecast all fortnight lol cancel [GL9001](@reference)
    done> {policy}how many days till the money's back

    open> {help}um how does this go
    open> {similar}sat on my [Woodsman](frame) 😭 anything like em, still [timber](frame_mat=wood)
    offer> {ask}r the [hinges sprung](@text request)
    offer> {ask}how many mm [temple to temple](w_mm request)
    offer> {repeat}eh?
    offer> {compare}[minnow](frame) or [maverick](frame) for [a slimmer face](w_mm lowest)
    propose> {no}later maybe

    open> {chat}Did my first 10k in 58 minutes squinting the whole way. {find}Need some for [jogging](good_for=running) that [don't bounce](@text)
    offer> {find}never [see-through frames](frame_col=clear not), and I don't need [anti-glare](polarised dontcare) either way
    offer> {ask}any good [on the sand](good_for=beach request) too?
    offer> {find}[smoke](lens=grey) lenses, up to [70](price at_most)
    offer> {reject}Bit too Tour de France, lose those
    offer> {start:order}These I'll buy. [Emeka Stone](name), [07700 900782](mobile)
    confirm> {no}Something's off there
    change> {fill}The address, [14 Kiln Rd, Ware](address)

    open> {find}[jet](frame_col=black), [glossy plastic](frame_mat=acetate), [dark enough to hide a hangover](@text)
    offer> {ask}[price](price request)? and [american made](made=USA request)?
    offer> {policy}can i try before i buy
    ask:hard_case> {no}got loads already
