# A jigsaw and puzzle shop, a dealer in electric bicycles and a seller of coffee machines and grinders.
missing_piece_puzzles:
  tables:
    jigsaws:
      noun: jigsaw
      columns:
        puzzle: [Harbour Lights, The Potting Shed, Rush Hour, Big Five, Starfield, Market Day, Last Post, Sweet Shop, Blue, Flying Scot]
        theme: [animals, seaside, trains, fine art, maps, space, food, Christmas, cities]
        mat: [cardboard, wood, acrylic, foam]
        shape: [rectangle, round, panorama, 3D]
        diff: [easy, moderate, hard]
        maker_ctry: [Germany, Netherlands, England, Spain, Poland]
        extras: {several: [poster, glue, sorting tray, frame]}
        pcs: 12..9000 {} pieces
        width_cm: 20..190 {} cm
        price: 6..140 £{}
        lg_pieces: yes/no
        picture: text
  forms:
    order:
      about: order jigsaws
      basket: true
      slots: {jigsaw: jigsaws, name: name, address: text, gift_note: text, email: email}
    photo_puzzle:
      about: have a photo made into a jigsaw
      slots: {pieces: integer, finish: [matt, gloss], needed_by: date, boxed: yes/no, name: name, email: email}
  meanings: |
    theme=animals: wildlife; kittens; safari; puppies; birds; creatures
    theme=seaside: beach huts; coastal; lighthouses; fishing village; sand and waves
    theme=trains: locomotives; railways; Mallard; stations; puffers
    theme=fine art: Van Gogh; old masters; Klimt; famous paintings; impressionists
    theme=maps: atlas; cartography; Ordnance Survey; globe charts; geography
    theme=space: galaxies; NASA; the moon; nebula; astronauts
    theme=food: doughnuts; fruit and veg; sweets; pizza; things to eat
    theme=Christmas: festive; Santa; xmas; nativity; yuletide
    theme=cities: skylines; Manhattan; urban; street scenes; Paris rooftops
    shape: outline; form; layout
    extras: add-ons; what else is in the box; freebies
    theme=?: dinosaurs; football; Disney
    mat=cardboard: card; blueboard; paperboard; chipboard
    mat=wood: wooden; birch ply; timber; laser-cut ply
    mat=acrylic: perspex; plexiglass; clear plastic
    mat=foam: EVA; squishy; spongy
    mat=?: metal; magnetic; cork
    shape=rectangle: oblong; standard landscape; four-cornered
    shape=round: circular; disc; no corners
    shape=panorama: panoramic; extra wide strip; letterbox
    shape=3D: three-dimensional; stands up; model you build
    shape=?: heart; hexagon; star
    diff=easy: gentle; simple; a doddle; undemanding
    diff=moderate: middling; medium; a fair challenge
    diff=hard: fiendish; impossible; brutal; tough
    maker_ctry=Germany: German; Ravensburg; Deutsch
    maker_ctry=Netherlands: Dutch; Holland; from Amsterdam
    maker_ctry=England: English; Cotswolds; Devon made
    maker_ctry=Spain: Spanish; Barcelona; Catalan
    maker_ctry=Poland: Polish; Gdynia; from Warsaw
    maker_ctry=?: Turkey; Canada; Japan
    extras=poster: guide print; reference sheet; fold-out picture
    extras=glue: adhesive; conserver; fixative
    extras=sorting tray: sorters; piece dishes; stacking trays
    extras=frame: mount; surround; wall hanger
    extras=?: roll mat; magnifier; lamp
    pcs: piece count; how many bits; number of parts
    width_cm: finished size; how wide; dimensions; table room
    price: cost; how much; spend
    lg_pieces: XL pieces; chunky bits; easy grip; oversized parts
    diff: challenge; trickiness; level
    theme: subject; image; scene
    mat: material; what it is cut from; stock
    maker_ctry: origin; where it is manufactured; nationality
  conversations: |
    open> {chat}Dad went into a home in September, he's 88 and was a signalman at Crewe, and the afternoons are very long for him. {find}Have you any with [steam engines](theme=trains) and [bits big enough for shaky hands](lg_pieces)?
    offer> {ask}Is the [picture babyish](@text request)? He'd be insulted.
    offer> {ask}[How much room does it take up](width_cm request)?
    offer> {find}His tray is tiny, so [narrower](width_cm less) please.
    offer> {start:order}Send him that one.
    ask:gift_note> {fill}[Full steam ahead, love Jan](gift_note)
    ask:address> {fill}[Room 12, Elm Lodge, Nantwich](address)
    confirm> {yes}That all looks right.

    open> {find}want one that'll [make me cry with frustration](diff=hard), [2000](pcs at_least) plus
    offer> {ask}[ribbon cut or random](@text request)? any [false fits](@text request)?
    offer> {find}pfft. [more bits](pcs more)
    offer> {reject}done that one twice
    offer> {compare}[blue](puzzle) or [starfield](puzzle), whichs [wider](width_cm highest)
    offer> {add}[blue](puzzle) in the basket
    offer> {policy}do you replace a lost piece

    open> {find}niece is mad about [lions and elephants](theme=animals), shes tiny so [soft squashy](mat=foam) pieces
    offer> {ask}[safe if she chews it](@text request)
    offer> {ask}[how many parts](pcs request) {policy}and will it come by the 19th
    offer> {find}[fewer](pcs less) than that
    offer> {similar}is there a sister one with [rockets and planets](theme=space) for her twin
    offer> {add}[1](@quantity) of that too
    offer> {basket}so whats in there now

    open> {start:photo_puzzle}can you turn our wedding pic into one, [500](pieces) bits
    ask:finish> {fill}[not shiny, flat](finish=matt)
    ask:needed_by> {fill}[14 feb](needed_by) obviously {chat}we got married on 2 june but still
    ask:boxed> {policy}does the photo need to be high res
    ask:boxed> {yes}yeah box it
    ask:name> {fill}[Tariq Hussain](name)
    confirm> {no}hmm {fill}go [1000](pieces) instead of [500](pieces not)
    confirm> {yes}love it

    open> {greet}hi hi {find}[monet or vermeer](theme=fine art) in [plywood](mat=wood)
    offer> {ask}does it have [whimsies](@text request)
    offer> {ask}[damage](price request)?
    offer> {find}oof. [less eye watering](price less), [same subject](theme same)
    offer> {why_this}why this over the others
    offer> {pick}ok sold on it
    propose> {no}after payday

    open> {find}anything but [reindeer and tinsel](theme=Christmas not), and [not acres of plain sky](@text)
    ask:diff> {find}[nothing too taxing, its to unwind](diff=easy)
    offer> {other}mm whats next
    offer> {ask}is there a [big copy of the image to work from](extras=poster request)
    offer> {find}id quite like a [circle](shape=round) for a change
    nomatch> {find}never mind the [shape](shape forget)
    list> {describe}what does the [second](@position) look like

    open> {mine}wheres [MP5501](@reference)
    open> {change_mine}make the note say [Happy 70th Nana](gift_note)
    done> {policy}can it be returned once the bags opened
    done> {cancel_mine}the photo one i ordered monday, cancel it, weve split up
    done> {human}and can a human confirm that

    open> {find}My colleague he loves [old charts of the world](theme=maps). Our collection is [35 pounds](price at_most).
    offer> {find}He will want to [stick it together](extras=glue) and [hang with border](extras=frame)
    offer> {ask}[in which country is produced](maker_ctry request)?
    offer> {similar}exists something alike from [Dutch](maker_ctry=Netherlands) company?
    offer> {start:order}I buy. [Mei Ling Tan](name), [mltan@example.com](email)
    ask:gift_note> {unsure}wait I ask the team
    ask:gift_note> {fill}[Good luck in Toronto from all of Floor 3](gift_note)

    open> {ask}what [subjects](theme options) are there {ask}and [piece counts](pcs range), min and max
    list> {find}[unicorns](theme=?)
    nomatch> {find}ok something that [glows in the dark](@text)
    offer> {ask}[is it tricky](diff request)
    offer> {reject}she'd hate that
    offer> {restart}new search {find}[piers and deckchairs](theme=seaside) or [skyscrapers](theme=cities or)
    list> {count}how many does that give

    open> {add}[Market Day](puzzle), [Rush Hour](puzzle) and [2](@quantity) [Sweet Shop](puzzle) pls
    offer> {remove}hmm no [rush hour](puzzle)
    offer> {start:order}take me to the till
    ask:name> {fill}[april may](name)
    ask:email> {why}is email compulsory
    ask:email> {ask}does [market day](puzzle) come with [trays to sort into](extras=sorting tray request)
    ask:email> {resume}k carry on checking out

    open> {chat}speed puzzling nationals are in April and my pb on a 500 is 52 mins. {find}need practice ones, [bright blocks of colour](@text), [german made](maker_ctry=Germany)
    list> {find}the [4](@top) [cheapest](price lowest)
    list> {ask}what do they [tot up to](price total)
    list> {ask}much [puzzle dust](@text request) with the [first](@position)?
    offer> {find}no [perspex](mat=acrylic not), too slippy
    offer> {undo}ignore that actually

    open> {find}coffee table is [70cm](width_cm at_most) so no wider
    ask:theme> {find}[i honestly dont mind](@asked dontcare)
    offer> {find}oh maybe [cupcakes and biscuits](theme=food)
    offer> {compare}has [The Potting Shed](puzzle) got [more pieces](pcs highest) than [Last Post](puzzle)
    offer> {recap}what am i filtering on
    offer> {list}see all
    list> {pick}[last](@position) one looks good

    open> {ask}have you got the [Wasgij](puzzle=?) one
    nomatch> {find}something you [build upwards into a model](shape=3D) then, [material](mat dontcare) doesnt matter
    offer> {ask}does it [light up](@text request)
    offer> {repeat}pardon
    offer> {similar}others in the mould of [Harbour Lights](puzzle)?
    offer> {off}7 letters, clue is perplex
    offer> {bye}cheerio

    open> {help}um hello what is this
    open> {find}family thing for a wet week in Wales, [not a pushover not a nightmare](diff=moderate), [1000](pcs around) ish
    offer> {find}a [long skinny one](shape=panorama) so we can all sit along it
    offer> {compare}[Big Five](puzzle) next to [Flying Scot](puzzle) please
    list> {ask}whats the [average cost](price average) of one that size
    offer> {policy}do you buy back finished ones {thank}thx
    ask:needed_by> {stop}gone off the photo idea

    open> {find}a [cosy cottage scene](@text) for my mum, [made over here in Yorkshire or similar](maker_ctry=England)
    offer> {ask}her eyes arent great, [are the bits oversized](lg_pieces request)
    offer> {find}she can manage a [bigger picture](width_cm more) than that
    offer> {off}whats a good name for a tortoise

volt_and_spoke:
  tables:
    ebikes:
      noun: e-bike
      columns:
        bike: [Tailwind, Mule, Pocket Rocket, Ridgeback X, Daisy, Courier, Summit, Glide, Nomad, Errand]
        style: [folding, cargo, mountain, road, city, trike]
        frame_mat: [aluminium, carbon, steel, titanium]
        motor: [mid-drive, rear hub, front hub]
        colour: [black, white, red, green, blue, silver]
        fitted: {several: [lights, mudguards, rack, lock, kickstand, child seat]}
        range_mi: 15..120 {} miles
        wt_kg: 11..42 {} kg
        load_kg: 90..220 {} kg
        price: 700..7500 £{}
        step_thru: yes/no
        review: text
  forms:
    test_ride:
      about: book a test ride
      slots: {bike: ebikes, day: date, time: time, own_helmet: yes/no, name: name, phone: phone}
    work_quote:
      about: get a cycle-to-work quote
      slots: {bike: ebikes, employer: text, months: integer, name: name, email: email}
  meanings: |
    style=folding: foldable; Brompton type; collapses; folder; packs down
    style=cargo: longtail; bakfiets; box bike; load hauler; for deliveries
    style=mountain: eMTB; off-road; enduro; full sus; for trails
    style=road: racer; drop bars; sportive; Tour de France type
    style=city: commuter; town bike; urban; sit up and beg; shopper
    style=trike: tricycle; three-wheeler; can't tip over; third wheel
    style=?: tandem; BMX; scooter
    frame_mat=aluminium: alloy; ally; 6061; aluminum
    frame_mat=carbon: CF; composite; carbon fibre; graphite weave
    frame_mat=steel: chromoly; Reynolds 531; cromo; hi-ten
    frame_mat=titanium: ti; 3Al-2.5V; Grade 9
    frame_mat=?: bamboo; magnesium; wood
    motor=mid-drive: crank motor; bottom bracket unit; centre mounted; between the pedals
    motor=rear hub: back wheel drive; pushes from behind; RWD
    motor=front hub: front wheel drive; pulls you along; FWD
    motor=?: friction roller; dual motor; petrol
    colour=black: stealth; jet; midnight
    colour=white: pearl; ivory; snow
    colour=red: scarlet; Ferrari colour; cherry
    colour=green: olive; British racing; mint
    colour=blue: navy; cobalt; azure
    colour=silver: chrome; bare metal look; brushed
    colour=?: pink; yellow; purple
    fitted=lights: lamps; headlight; for riding after dark; LEDs
    fitted=mudguards: fenders; splash guards; keeps spray off
    fitted=rack: pannier carrier; luggage frame; rear carrier
    fitted=lock: anti-theft; cafe lock; security ring
    fitted=kickstand: prop stand; side leg; stands by itself
    fitted=child seat: toddler carrier; kiddie chair; baby perch
    fitted=?: bell; mirror; phone mount
    range_mi: distance per charge; battery life; how far it goes; mileage
    wt_kg: weight; heft; kilos; how heavy
    load_kg: payload; rider limit; carrying capacity; max rider weight
    price: cost; rrp; outlay; damage
    step_thru: low entry; no crossbar; open frame; easy to mount
    style: type; kind of riding; category
    frame_mat: tubing; material; what it is built from
    motor: drive system; assist; power unit
    colour: paint; finish; shade
    fitted: accessories; equipment; what comes on it
  conversations: |
    open> {find}need one that [goes in the luggage rack on the train](style=folding)
    offer> {ask}could i [get it up 3 flights](wt_kg request)
    offer> {find}god no. [less of a lump](wt_kg less)
    offer> {ask}does the [battery come off to charge indoors](@text request)
    offer> {start:work_quote}can i get it thru salary sacrifice, i work for [Leeds City Council](employer)
    ask:months> {fill}[18](months)
    ask:name> {fill}[Anneka Roy](name) / [aroy@example.com](email)
    confirm> {yes}fire away

    open> {chat}I had my left hip done in March and my wife has been sailing off up the hills on hers for two years while I sit at home with the crossword. {find}I need one where I [don't have to swing my leg over](step_thru).
    ask:style> {find}Only for [pottering to the shops](style=city).
    offer> {ask}[How far before it goes flat](range_mi request)?
    offer> {find}Hers does better. One that [goes further](range_mi more), please, with a [comfy saddle](@text).
    offer> {start:test_ride}Might I have a go on it [Wednesday](day)?
    ask:own_helmet> {no}I shall need to borrow one.
    ask:time> {fill}[Ten thirty](time) suits.
    ask:name> {fill}[Gordon Bell](name)

    open> {find}[enduro rig for bike park laps](style=mountain), [crank drive](motor=mid-drive), [plastic fantastic CF](frame_mat=carbon)
    offer> {ask}[travel front and rear](@text request)? [mullet](@text request)?
    offer> {compare}[summit](bike) vs [ridgeback x](bike) whos got [longer legs on a charge](range_mi highest)
    offer> {reject}that things a barge, no
    offer> {similar}this but [murdered out](colour=black)
    offer> {policy}does chipping it void the warranty
    offer> {bye}safe

    open> {find}selling the second car, want to [haul two kids and the weekly shop](style=cargo)
    offer> {find}all in we're about [170kg](load_kg fits)
    offer> {ask}is the [seat for the little one](fitted=child seat request) included {policy}and do you do finance
    offer> {ask}can you get a [rain cover](@text request) for it
    offer> {find}anything that [hurts the bank less](price less)
    offer> {why_this}whys that one better for us
    offer> {pick}ok were going with it

    propose> {yes}yes lets {fill}[sat](day) at [11](time)
    ask:own_helmet> {yes}got my own
    ask:name> {fill}[Sade Williams-Obi](name)
    ask:phone> {policy}can the kids come on the ride
    ask:phone> {fill}[07700 900418](phone)
    confirm> {no}ah {fill}not [11](time not), swimming. [1pm](time)
    confirm> {yes}👍

    open> {find}i do deliveroo 9 hour in day, need minimum [80 miles](range_mi at_least), with [lamp](fitted=lights)
    offer> {ask}[how many hours for charging](@text request)
    offer> {find}money is problem, under [1800](price below)
    nomatch> {find}ok take away the [distance](range_mi forget)
    offer> {ask}it has [something against thief](fitted=lock request)?
    offer> {other}show more one
    offer> {unsure}i think about it

    open> {mine}what day did i put my test ride down for
    open> {change_mine}swap it to the [Nomad](bike), {chat}my mate says the Glide is for grannies
    done> {cancel_mine}tear up quote [VS-902](@reference) as well, HR said no
    done> {policy}do you service bikes bought elsewhere
    done> {thank}appreciated

    open> {find}mum has [no balance so three wheels](style=trike)
    offer> {ask}[will it go through a garden gate](@text request)
    offer> {ask}[what shade](colour request) is it
    offer> {find}she wont be seen dead in [scarlet](colour=red not)
    offer> {find}needs [somewhere to clip her panniers](fitted=rack)
    offer> {describe}give me the full rundown
    offer> {human}she'd like to talk to a real salesman

    open> {find}[lightest](wt_kg lowest) [drop bar](style=road) one that [doesnt look electric](@text)
    offer> {ask}[tubing](frame_mat request)?
    offer> {similar}equivalent in [ti](frame_mat=titanium)?
    nomatch> {find}[chromoly](frame_mat=steel) or [ally](frame_mat=aluminium or) then
    list> {compare}[1](@position) and [2](@position), [cheaper](price lowest) one?
    offer> {ask}[wheres the motor sit](motor request)
    offer> {find}not having it [in the front wheel](motor=front hub not)

    open> {ask}what [types](style options) do you sell
    list> {find}got a [unicycle](style=?) haha
    nomatch> {restart}seriously tho start again. {find}im [130 kilos](load_kg fits) and live up a [really steep hill](@text)
    ask:colour> {find}[couldnt care less](@asked dontcare)
    offer> {find}id feel safer with a [higher weight limit](load_kg more)
    list> {count}how many can take me
    list> {ask}and the [prices go from what to what](price range)

    open> {start:work_quote}need a bike2work certificate for the [Courier](bike) over [12](months) months
    ask:employer> {why}why do you need to know who i work for
    ask:employer> {fill}[Baxter & Lowe LLP](employer) {chat}until they find out i spend all day on here
    ask:name> {ask}has it got [fenders](fitted=mudguards request) tho
    ask:name> {resume}good, on with the quote
    ask:name> {fill}[same details](name same) as my test ride
    confirm> {stop}changed my mind, scrap it

    open> {chat}my last one got nicked outside the station, blue, 2 grand, had it 5 weeks. {find}want something [too ugly to steal](@text) around [£1200](price around)
    offer> {reject}too pretty lol
    offer> {compare}is the [mule](bike) [heavier](wt_kg highest) than the [errand](bike)
    offer> {find}[same style](style same) but [driven from the back wheel](motor=rear hub)
    offer> {undo}nah revert
    offer> {recap}where are we up to
    offer> {off}whats the non emergency police number

    open> {ask}is the [VanMoof S5](bike=?) something you have
    nomatch> {similar}ok whats most like the [Daisy](bike) in [mint](colour=green)
    offer> {ask}[can i ride it in a skirt, like no top bar](step_thru request)
    offer> {ask}is it [noisy](@text request)
    offer> {list}let me see every match
    list> {pick}the [Tailwind](bike) i think
    propose> {no}cant get in this month

    open> {help}how do i use this chat
    open> {find}[3](@top) with [best battery life](range_mi highest), [budget](price dontcare) no object
    list> {ask}[avg weight](wt_kg average)?
    list> {describe}open the [third](@position)
    offer> {repeat}missed that
    offer> {policy}do i need a licence {policy}how long is the battery guaranteed
    offer> {off}whos winning the cricket

    open> {find}present for my wife, she [hates getting a wet stripe up her back](fitted=mudguards) and likes [navy](colour=blue)
    offer> {ask}would it [suit someone 5 foot 1](@text request)
    offer> {find}happy to [spend more](price more) than that

crema_machine_co:
  tables:
    machines:
      noun: coffee machine
      columns:
        machine: [Piccola, Morning Glory, Duetto, Office Hero, Bambina, Atlas, Slow Sunday, La Nonna, Click]
        method: [espresso, pod, filter, bean-to-cup, stovetop, cold brew]
        finish: [stainless, black, cream, copper, red]
        made_in: [Italy, Switzerland, Netherlands, Australia, China]
        has: {several: [milk frother, timer, hot plate, pressure gauge, app]}
        tank_l: 1..5 {} litres
        width_cm: 10..55 {} cm
        heat_s: 3..900 {} seconds
        price: 20..3200 £{}
        refurb: yes/no
        blurb: text
    grinders:
      noun: grinder
      columns:
        grinder: [Pebble, Zero, Mill House, Crank, Silenzio, Workhorse, Dial, Trek]
        burr: [flat, conical, blade]
        drive: [hand, electric]
        finish: [stainless, black, cream, copper, red]
        noise_db: 40..90 {} dB
        hopper_g: 20..1200 {} g
        price: 18..900 £{}
        notes: text
  forms:
    order:
      about: buy a coffee machine
      basket: true
      slots: {machine: machines, name: name, address: text, deliver_on: date, take_old: yes/no, phone: phone}
    demo:
      about: book a showroom demonstration
      slots: {machine: machines, day: date, time: time, people: integer, name: name}
  meanings: |
    method=espresso: portafilter; E61; lever; barista style; nine bar
    method=pod: capsule; Nespresso; K-cup; Tassimo; little foil cups
    method=filter: drip; batch brewer; pour over; diner jug; Moccamaster type
    method=bean-to-cup: superautomatic; grinds and brews itself; fully automatic; B2C
    method=stovetop: moka; Bialetti; goes on the hob; macchinetta
    method=cold brew: steeped overnight; Kyoto tower; iced coffee maker; Toddy
    method=?: cafetiere; siphon; Turkish pot
    finish=stainless: inox; polished steel; chrome; shiny metal
    finish=black: matte dark; ebony; jet
    finish=cream: ivory; off-white; vanilla
    finish=copper: bronze tone; rose metal; penny coloured
    finish=red: scarlet; cherry; crimson
    finish=?: pink; green; blue
    made_in=Italy: Italian; Milanese; from Florence
    made_in=Switzerland: Swiss; from Zurich; Helvetic
    made_in=Netherlands: Dutch; Holland; from Utrecht
    made_in=Australia: Aussie; Melbourne built; from Sydney
    made_in=China: Chinese; Shenzhen; PRC
    made_in=?: Germany; Spain; America
    has=milk frother: steam wand; for lattes; foamer; cappuccino arm; microfoam
    has=timer: auto on; programmable start; schedule; alarm brew
    has=hot plate: keep warm; warming base; heated stand
    has=pressure gauge: manometer; bar dial; pump needle
    has=app: wifi; bluetooth; phone control; smart
    has=?: scales; water softener; radio
    tank_l: reservoir; water capacity; how often to refill
    width_cm: footprint; counter space; how wide; size
    heat_s: warm-up; time to ready; wait; start-up speed
    price: cost; rrp; how much; outlay
    refurb: reconditioned; second hand; ex-demo; pre-owned
    burr=flat: parallel discs; SSP; 64mm plates
    burr=conical: cone; Kony style; cone and ring
    burr=blade: whirly; chopper; propeller
    burr: cutters; grinding mechanism; what crushes the beans
    drive: how it is powered; operation; what turns it
    burr=?: roller; stone; ghost
    drive=hand: manual; wind-up; turn the handle; arm powered
    drive=electric: motorised; plug-in; mains; push button
    drive=?: solar; pedal; clockwork
    noise_db: loudness; racket; volume; decibels
    hopper_g: bean capacity; how much it holds; bin size
    method: brew style; kind of machine; how it makes coffee
    finish: colour; look; casing
    made_in: origin; where it is built; country
    has: features; functions; extras
  conversations: |
    open> {chat}I only drink tea so bear with me, it's for my daughter's new flat, she moves on the 28th. {find:machines}She wants [the George Clooney kind with the little capsules](method=pod).
    offer> {ask:machines}Will it do [the foamy milk](has=milk frother request)?
    offer> {find:machines}Her kitchen is a cupboard, is there a [slimmer](width_cm less) one?
    offer> {similar:machines}That one but in [a sort of ivory](finish=cream) would be perfect.
    offer> {start:order}I'll order it, to arrive on [the 29th](deliver_on).
    ask:address> {fill}[Flat 6, 18 Cable Street, Bristol](address)
    ask:take_old> {no}There's no old one to take.
    confirm> {yes}Lovely.

    open> {find:machines}want to [pull my own shots](method=espresso), [dual boiler with PID](@text) {find:grinders}plus a grinder with [flats](burr=flat)
    offer> {ask:grinders}hows the [retention](@text request)
    offer> {compare:grinders}[zero](grinder) vs [silenzio](grinder), [quieter](noise_db lowest)?
    offer> {ask:machines}on the [Duetto](machine), [how long from cold](heat_s request)
    offer> {find:machines}i leave at 6, need [faster warmup](heat_s less)
    offer> {add:machines}endgame. add
    offer> {policy}do you bench test before shipping

    open> {find:machines}office of 25, nobody will learn anything, needs to [grind and pour at one button](method=bean-to-cup)
    offer> {ask:machines}does it [clean itself](@text request)
    offer> {find:machines}[bigger reservoir](tank_l more), im not filling it hourly
    offer> {why_this:machines}justify that one, ive got to tell finance
    offer> {add:machines}[2](@quantity), one per floor
    offer> {basket}total?
    offer> {remove:machines}finance says lose [one](@quantity)

    open> {find:grinders}for camping so [no plug, i turn it myself](drive=hand)
    offer> {ask:grinders}[how many beans does it take](hopper_g request)
    offer> {ask:grinders}[fit inside an aeropress](@text request)?
    offer> {find:grinders}[cheaper](price less), but not those [whirly chopper](burr=blade not) ones
    offer> {reject:grinders}mates got that and the handle fell off
    offer> {find:machines}also a [pot for the gas ring](method=stovetop)
    offer> {pick:machines}thats the fella

    open> {start:demo}can me and my partner come see the [Atlas](machine) working
    ask:people> {fill}like i said [2](people)
    ask:day> {fill}[this friday](day) {chat}we're in town for a 3 o'clock dentist anyway
    ask:time> {fill}[12:30](time)
    ask:name> {policy}is the demo free
    ask:name> {fill}[Luca Honey](name)
    confirm> {no}not quite
    change> {fill}[3](people) of us, his mums coming

    open> {greet}buongiorno {find:machines}I trust only machines from [my country, Milano](made_in=Italy), [shiny steel](finish=stainless)
    offer> {ask:machines}there is [the needle for the bars](has=pressure gauge request)?
    offer> {ask:machines}the [boiler is brass](@text request)?
    offer> {find:machines}also [used but repaired](refurb) is good for me
    offer> {compare:machines}between [La Nonna](machine) and [Piccola](machine) who [costs more](price highest)
    offer> {other:machines}let me see another
    offer> {bye}ciao grazie

    open> {mine}[CM-6640](@reference) eta?
    open> {change_mine}nobody in thursday, bring it [friday](deliver_on)
    done> {policy}does limescale damage count under warranty
    done> {cancel_mine}i no longer need the demo slot
    done> {human}connect me to an engineer

    open> {find:machines}just want [a big jug like in american diners](method=filter) thats [ready when i wake up](has=timer)
    offer> {ask:machines}does it [stay warm after](has=hot plate request) {ask:machines}n [how much water goes in](tank_l request)
    offer> {find:machines}i refuse to [pair a coffee pot with my phone](has=app not)
    offer> {find:machines}[150](price at_most) absolute max
    nomatch> {recap}remind me of my conditions
    nomatch> {find:machines}drop the [price](price forget) one
    offer> {add:machines}fine ill take [one](@quantity)

    open> {ask:machines}what [colours](finish options) do machines come in {ask:grinders}and what do grinders [cost on average](price average)
    list> {find:machines}[teal](finish=?)?
    nomatch> {find:machines}[like a new penny](finish=copper) then, [retro looking](@text)
    offer> {find:grinders}and a grinder in the [same colour](finish same)
    offer> {ask:grinders}[will it wake the baby](noise_db request)
    offer> {find:grinders}needs to be [softer sounding](noise_db less)
    offer> {thank}ace

    open> {start:order}buying the [Bambina](machine), and pls [haul away my dead one](take_old)
    ask:name> {fill}[yusuf kaya](name)
    ask:phone> {why}whats the number for
    ask:phone> {fill}[07700 900507](phone)
    ask:deliver_on> {ask:machines}wait is it under my cupboards ok, [how wide](width_cm request)
    ask:deliver_on> {unsure}lemme find a tape measure
    ask:deliver_on> {resume}fits! continue
    ask:deliver_on> {fill}[monday](deliver_on) please, not [today](deliver_on not)

    open> {find:machines}[two](@top) [quickest to heat](heat_s lowest), nothing [second hand](refurb not)
    list> {compare:machines}side by side pls
    list> {describe:machines}the [latter](@position)
    offer> {ask:machines}[where do they build it](made_in request)
    offer> {similar:machines}any [swiss](made_in=Switzerland) equivalent
    offer> {reject:machines}hideous, never show me that again
    offer> {list:machines}whole list

    open> {chat}i spend 4.20 a day at Pret which my wife has helpfully worked out is over a grand a year. {find:machines}i only drink it [iced, steeped overnight](method=cold brew)
    ask:finish> {find:machines}[any](@asked dontcare)
    offer> {ask:machines}[dishwasher safe](@text request)?
    offer> {restart}forget everything {find:grinders}[motorised](drive=electric) grinder holding [250g](hopper_g at_least) or up
    list> {count:grinders}how many r there
    list> {ask:grinders}[loudness range](noise_db range)?
    list> {off}is coffee bad for blood pressure

    open> {ask:machines}do you have the [Gaggia Classic](machine=?)
    nomatch> {find:machines}whatever is [easy to get spare parts for](@text), [origin](made_in dontcare) irrelevant
    offer> {find:machines}narrower than [25 cm](width_cm below)
    offer> {undo}take that back
    offer> {repeat}what did you just say
    propose> {yes}sure why not
    ask:day> {stop}on second thoughts no demo

    open> {help}what sort of things can you answer
    open> {find:grinders}[cone burrs](burr=conical), [stepless](@text), [200](price around)ish
    offer> {similar:grinders}one like the [Workhorse](grinder) that [holds less](hopper_g less)
    offer> {policy}any black friday deals {policy}and can i pay in 3
    offer> {off}play some jazz

    open> {find:machines}leaving gift for a [flat white](has=milk frother) addict, ideally [built down under](made_in=Australia)
    offer> {ask:machines}is it [brand new or has someone had it](refurb request)
    offer> {find:machines}the whip round went well so we can go [pricier](price more)
