# A handbag shop, a rug warehouse and an American barbecue store.
clasp_handbags:
  tables:
    bags:
      noun: bag
      columns:
        bag: [Margot, Sunday, Little Wren, Portobello, Ivy, Commuter, Delphine, Pebble, Hattie, Encore]
        style: [tote, clutch, crossbody, backpack, satchel]
        col: [black, brown, red, blue, green, pink, cream, gold]
        mat: [leather, suede, canvas, straw, velvet, nylon]
        made_in: [Italy, Spain, England, India, Morocco]
        occasion: [work, wedding, beach, evening, everyday]
        feats: {several: [zip top, laptop sleeve, detachable strap, key clip, bottle holder]}
        price: 25..380 £{}
        wt_g: 180..1300 {} g
        width_cm: 16..48 {} cm
        waterproof: yes/no
        descr: text
  forms:
    order:
      about: order bags
      basket: true
      slots: {bag: bags, name: name, address: text, deliver_on: date, gift_wrap: yes/no, email: email}
  meanings: |
    occasion=evening: the opera; after dark; a gala
    made_in=Spain: from Seville; Catalan
    style=tote: shopper; big open one with two handles; carryall; book bag shape
    style=clutch: one you hold in your hand; envelope bag; minaudiere; no handles at all
    style=crossbody: worn across the chest; sling; camera bag style; over-the-body
    style=backpack: rucksack; knapsack; on both shoulders; daypack
    style=satchel: old school bag shape; buckled flap type; briefcase style
    style=?: bum bag; holdall; bucket bag
    col=black: jet; noir; ebony; onyx
    col=brown: chestnut; cognac; chocolate; mocha; tan
    col=red: scarlet; cherry; crimson; pillar box
    col=blue: cobalt; navy; sapphire; cornflower
    col=green: emerald; olive; sage; forest
    col=pink: blush; fuchsia; rose; bubblegum
    col=cream: ivory; ecru; off-white; vanilla
    col=gold: golden; gilt; yellow metallic
    col=?: purple; orange; silver
    mat=leather: cowhide; calfskin; full grain; nappa
    mat=suede: nubuck; brushed hide; sueded
    mat=canvas: heavy cotton; sailcloth; cotton duck
    mat=straw: raffia; wicker; woven palm; basket weave
    mat=velvet: velour; plush; velvety
    mat=nylon: synthetic; ripstop; parachute fabric
    mat=?: cork; denim; satin
    made_in=Italy: Italian; from Florence; Tuscan; Milanese
    made_in=Spain: Spanish; from Madrid; Andalusian
    made_in=England: English; British made; from Somerset; UK made
    made_in=India: Indian; from Jaipur; Kolkata workshop
    made_in=Morocco: Moroccan; from Marrakech; North African
    made_in=?: France; Chinese; Portugal
    occasion=work: the office; job interview; meetings; nine to five
    occasion=wedding: bridal; bridesmaid; mother of the groom; nuptials
    occasion=beach: seaside; poolside; sunbathing; day on the sand
    occasion=evening: night out; cocktails; clubbing; black tie dinner
    occasion=everyday: daily use; errands; school run; day to day
    occasion=?: gym; hiking
    feats=zip top: zipper; zips shut; zipped closure
    feats=laptop sleeve: MacBook pocket; computer compartment; padded bit for a Chromebook
    feats=detachable strap: strap unclips; removable strap; strap comes off
    feats=key clip: hook for keys; keyring leash; fob loop
    feats=bottle holder: flask pocket; somewhere for my water; drink pouch
    feats=?: mirror; padlock
    price: cost; how dear; price tag; damage
    wt_g: heaviness; weight; grams
    width_cm: how wide; side to side; breadth
    waterproof: rainproof; keeps things dry; weatherproof; survives a downpour
  conversations: |
    open> {greet}Morning! {chat}I start at a law firm on the 9th {find}so I need something [for the office](occasion=work) with [a place for my MacBook](feats=laptop sleeve)
    offer> {ask}will it [stand up by itself](@text request) on the floor
    offer> {similar}like that but in [oxblood](col=red)?
    offer> {ask}is it [Italian](made_in=Italy request) {policy}and how long do I get to send it back
    propose> {yes}go on then
    ask:name> {fill}[Priyanka Rao](name)
    ask:address> {fill}it's [Flat 2, 18 Tanner Row, York](address) {chat}the one with the green door
    ask:gift_wrap> {no}no it's only for me

    open> {find}[rucksack](style=backpack) that [won't let the rain in](waterproof)
    offer> {reject}ugh no, thats hideous
    offer> {find}got a [lighter](wt_g less) one? {chat}my shoulder's been bad since march
    offer> {ask}what does it [come to on the scales](wt_g request)
    offer> {add}ok bung it in my basket

    open> {chat}My old black one has finally fallen apart after eleven years. {find}[My daughter is getting married](occasion=wedding) and I should like something small [to hold in one hand](style=clutch).
    ask:col> {find}The dress is navy so perhaps [ivory](col=cream), or [blush](col=pink or)
    list> {describe}Tell me about the [second](@position), please.
    offer> {ask}Would my [reading glasses go in it](@text request)?
    offer> {compare}Which is [dearer](price highest), the [Delphine](bag) or the [Encore](bag)?
    offer> {start:order}Please send the [Delphine](bag) to [Mrs Audrey Pym](name), to arrive by [3rd May](deliver_on)
    ask:email> {why}Whatever do you want that for?
    ask:email> {fill}Very well, [a.pym@example.com](email)

    open> {find}im vegan so [leather](mat not) and [suede](mat not) are out
    ask:style> {find}[whatevs](@asked dontcare) just keep it under [60 quid](price below)
    list> {find}which is [least money](price lowest)
    offer> {ask}wot [shade](col request) is it n wheres it [from](made_in request)
    offer> {other}next

    open> {find}something [raffia](mat=straw) for [lying by the pool](occasion=beach) {chat}we fly to spain on friday 🌞
    offer> {find}needs to be [wider](width_cm more), and [big enough for two towels](@text)
    nomatch> {find}fine drop the [material](mat forget)
    list> {compare}[pebble](bag) vs [sunday](bag)
    list> {add}[two](@quantity) of the [pebble](bag) and [one](@quantity) [ivy](bag)
    offer> {remove}actually lose the [ivy](bag) {basket}whats that leave me with

    open> {ask}What [countries](made_in options) do your purses come from?
    open> {find}The ones [out of Marrakech](made_in=Morocco) sound fun
    list> {count}how many is that {ask}and what do they [go for](price average) typically
    list> {find}show me the [three](@top) [roomiest side to side](width_cm highest)
    list> {pick}the [last](@position) one's my favorite

    open> {find}got pickpocketed in rome last yr so never again without [a proper zipper](feats=zip top), worn [across the body](style=crossbody)
    offer> {ask}does the [strap unclip](feats=detachable strap request)
    offer> {similar}anything along those lines only [less pricey](price less)
    offer> {why_this}why'd you pick that
    offer> {thank}ta {bye}ill have a think

    open> {find}do you stock the [Birkin](bag=?)
    nomatch> {find}lol ok anything [lilac](col=?)
    nomatch> {restart}start again. {find}[sparkly](@text) for [cocktails with the girls](occasion=evening)
    offer> {ask}is the [chain cold on your shoulder](@text request)
    offer> {reject}not feeling it {find}maybe [velour](mat=velvet)

    open> {mine}order [CL4471](@reference) still hasn't turned up
    open> {change_mine}can you redirect it to [6 Mill Lane, Otley](address)
    done> {policy}if I wanted to cancel would I be charged
    done> {human}I'd sooner talk to one of the staff

    open> {start:order}checkout pls, [wrapped](gift_wrap), name is [hope adeyemi](name)
    ask:bag> {fill}the [hattie](bag)
    ask:deliver_on> {fill}[thursday](deliver_on) not [weds](deliver_on not) {chat}im in leeds weds
    ask:address> {ask}wait is it [lined](@text request)
    offer> {resume}k back to the order
    ask:address> {fill}[41 Cope St Derby](address)
    confirm> {yes}all good

    open> {find}I wouldn't say no to a [cognac](col=brown) [satchel](style), [British made](made_in=England) if poss
    offer> {ask}how far is it [across](width_cm request)?
    offer> {find}[same colour](col same) but a [shopper](style=tote)
    offer> {ask}Would my papers [stay dry in a shower](waterproof request), and does it [scuff easily](@text request)?
    propose> {unsure}hmm let me ask my husband

    open> {find}hello i search bag for [school run and errands](occasion=everyday), maximum [90 pounds](price at_most)
    ask:mat> {find}[colour](col dontcare) is not important but must [wipe clean](@text)
    list> {compare}what is [more light](wt_g lowest), [Margot](bag) or [Commuter](bag)
    offer> {policy}you send to Poland? {policy}and can pay with klarna

    confirm> {no}no the email's wrong
    change> {fill}[jo.finch@example.com](email)
    confirm> {yes}yep {fill}oh and [skip the wrapping](gift_wrap not)
    done> {off}whats a good film for tonight

    open> {cancel_mine}Please cancel [CL9020](@reference), {chat}my sister bought me the same red one
    done> {policy}When does the refund land?

    open> {help}how does this work then
    open> {find}between [100](price at_least) and [200](price at_most), [no obvious logos](@text)
    list> {find}anything but [emerald](col=green not), {chat}I've got three already
    list> {undo}ignore that last bit
    list> {ask}which [fabrics](mat options) are there

    open> {similar}my mate has the [Portobello](bag) and I want similar without copying her, [cobalt](col=blue) maybe
    offer> {ask}anywhere to [hook my keys](feats=key clip request)?
    offer> {reject}nah rule that one out
    offer> {add}add the [Little Wren](bag) {policy}do you do student discount
    ask:name> {stop}oh leave it, payday's not till the 28th

    open> {find}im forever losing my drink so [a pocket for a flask](feats=bottle holder) and nothing over [700g](wt_g at_most)
    list> {ask}cheapest to dearest what's the [price spread](price range)
    list> {repeat}sorry say again
    list> {compare}how do the [first](@position) and [third](@position) differ
    list> {recap}remind me what I asked for

    open> {ask}is the [Sunday](bag) [real cowhide](mat=leather request) and [what would you wear it to](occasion request)
    offer> {policy}can you emboss initials
    offer> {add}I'll have [three](@quantity), {chat}one for each bridesmaid
    offer> {ask}whats the [cost](price total) of them all together
    ask:deliver_on> {fill}[next Monday](deliver_on), and email is [tess@example.com](email)

    open> {find}nan turns 80 and adores anything [Tuscan](made_in=Italy), she needs [a clasp that's easy to open](@text)
    offer> {ask}has it got [inside pockets](@text request)
    offer> {reject}she'd loathe it
    offer> {find}try [chocolate](col=brown) and [not as broad](width_cm less)
    offer> {compare}this or the [Ivy](bag), which [weighs more](wt_g highest)
    offer> {policy}can you leave the receipt out of the parcel

    open> {find}interview tmrw!! need to [look professional](occasion=work) 😬
    ask:col> {find}[jet](col=black), isn't that the safe choice
    offer> {ask}does it [close properly](feats=zip top request) {policy}can i collect today
    offer> {similar}is there a [sailcloth](mat=canvas) version
    offer> {pick}thats the one
    propose> {no}ill pay in store

warp_rug_warehouse:
  tables:
    rugs:
      noun: rug
      columns:
        rug: [Tabriz Dawn, Meadow, Harbour, Atlas Diamond, Biscuit, Konya, Drift, Old Library, Pompom, Saffron Road]
        fibre: [wool, jute, silk, cotton, polypropylene]
        colour: [grey, beige, red, blue, green, yellow, multicoloured]
        patt: [plain, striped, floral, geometric, animal print]
        shape: [rectangle, round, runner, square]
        origin: [Iran, Turkey, India, Belgium, Nepal]
        rooms: {several: [living room, bedroom, hallway, kitchen, nursery, outdoors]}
        len_cm: 90..400 {} cm
        pile_mm: 3..60 {} mm
        gbp: 30..1900 £{}
        mach_wash: yes/no
        about: text
  forms:
    buy:
      about: buy rugs
      basket: true
      slots: {rug: rugs, customer: name, postcode: code, day: date, underlay: yes/no, phone: phone}
    trial:
      about: try a rug at home
      slots: {rug: rugs, day: date, time: time, customer: name, phone: phone}
  meanings: |
    colour=grey: dove; graphite; pebble; smoke
    colour=red: scarlet; crimson; cherry
    patt=floral: peonies; tulips; chintz
    rooms=outdoors: porch; veranda; terrace
    fibre=wool: woollen; sheep's fleece; merino; lambswool
    fibre=jute: hessian; burlap; sacking; ropey plant fibre
    fibre=silk: silken; mulberry thread; from silkworms
    fibre=cotton: dhurrie cloth; T-shirt fabric; calico
    fibre=polypropylene: man-made; synthetic; plastic; poly
    fibre=?: cowhide; bamboo; viscose
    colour=grey: charcoal; slate; gray; pewter; ash
    colour=beige: oatmeal; sand; taupe; fawn
    colour=red: burgundy; ruby; claret; brick
    colour=blue: indigo; navy; duck egg; azure
    colour=green: moss; sage; olive; pistachio
    colour=yellow: mustard; ochre; lemon; buttercup
    colour=multicoloured: rainbow; every colour going; technicolour
    colour=?: pink; black; purple
    patt=plain: solid; unpatterned; one block of colour; no design
    patt=striped: stripy; lines; bands; ticking
    patt=floral: flowery; roses; botanical; blossoms
    patt=geometric: triangles; zigzags; hexagons; trellis
    patt=animal print: leopard; zebra; tiger; cheetah spots
    patt=?: tartan; paisley; polka dot
    shape=rectangle: oblong; rectangular; standard four by six shape
    shape=round: circular; circle; disc
    shape=runner: long and thin; narrow strip; long skinny one
    shape=square: equal sides; as wide as it is long; squarish
    shape=?: oval; heart shaped; half moon
    origin=Iran: Persian; Iranian; from Isfahan
    origin=Turkey: Turkish; Anatolian; from Istanbul
    origin=India: Indian; Rajasthani; from Agra
    origin=Belgium: Belgian; Flemish; from Ghent
    origin=Nepal: Nepalese; Nepali; from Kathmandu
    origin=?: Afghan; Moroccan; Egypt
    rooms=living room: lounge; sitting room; front room; by the sofa
    rooms=bedroom: beside the bed; master suite; where we sleep
    rooms=hallway: corridor; entryway; passage; foyer
    rooms=kitchen: by the cooker; in front of the sink; galley
    rooms=nursery: baby's room; next to the cot; by the crib
    rooms=outdoors: patio; decking; balcony; garden
    rooms=?: bathroom; garage
    len_cm: length; how long; end to end
    pile_mm: thickness; depth; how shaggy
    gbp: price; cost; outlay
    mach_wash: washable; goes in the washer; can be laundered
  conversations: |
    open> {find}after a [Persian](origin=Iran) for the [front room](rooms=living room)
    ask:colour> {find}sort of a [wine](colour=red) shade {chat}the curtains are green
    offer> {ask}Is it [knotted by hand](@text request)? And [how much](gbp request)?
    offer> {chat}Good grief. {similar}Something with that look for [a lot less](gbp less)?
    offer> {start:trial}Could we see it in our own house first, say [Saturday](day) at [11](time)
    ask:customer> {fill}[Gordon Achterberg](customer)
    ask:phone> {fill}[01632 960418](phone), {chat}it's a landline so let it ring
    confirm> {yes}That's correct.

    open> {chat}we have 2 labradors and a toddler {find}so it has to [go in the washing machine](mach_wash) and [hide muddy pawprints](@text)
    list> {find}none of the [oatmeal](colour=beige not) ones obviously
    list> {compare}[harbour](rug) or [drift](rug), which is [flatter](pile_mm lowest)
    offer> {ask}does it [slide about on laminate](@text request)
    offer> {add}sold, [2](@quantity) please

    open> {find}[long narrow thing](shape=runner) for the [corridor](rooms=hallway) at least [3 metres](len_cm at_least)
    offer> {find}[longer](len_cm more)
    offer> {reject}no that one wont do at all
    offer> {ask}whats it [woven from](fibre request) {policy}do u cut to size
    offer> {start:buy}right ill buy it, postcode [LS6 2QT](postcode)
    ask:underlay> {yes}yeah might as well
    ask:day> {fill}[the 14th](day)

    open> {find}[Sheep fibres](fibre=wool not) bring me out in a rash. What else is there for [next to my bed](rooms=bedroom)?
    ask:patt> {find}[No preference](@asked dontcare), so long as it's [soft on bare feet](@text)
    list> {find}the [shaggiest](pile_mm highest)
    offer> {ask}will it [shed](@text request)
    offer> {other}any others

    open> {find}[circular](shape=round) [rainbow](colour=multicoloured) rug to go [by the crib](rooms=nursery) 🥰 {chat}due april 2nd!
    offer> {ask}can i [throw it in the laundry](mach_wash request)
    offer> {similar}love it, is there a twin of it with [daisies on](patt=floral)
    nomatch> {find}ok never mind the [shape](shape forget)
    offer> {add}add to cart {basket}and show me the cart

    open> {ask}what [designs](patt options) do you carry
    open> {find}cant stand [leopard](patt=animal print not), [chevrons](patt=geometric) are more me
    list> {count}how many of them are there
    list> {describe}open up [atlas diamond](rug)
    offer> {ask}[where was it made](origin request) and is it ok [on a patio](rooms=outdoors request)

    open> {find}My wife and I went to Belgium in 1987 and never bought the rug we liked and now we've retired and redone the den I thought I'd surprise her with something [Anatolian](origin=Turkey) around [$600](gbp around)
    offer> {why_this}What made you choose that?
    offer> {compare}Put it next to the [Old Library](rug) for me
    list> {pick}I prefer [Konya](rug)
    propose> {no}Not just yet. {policy}Is the showroom open Sundays?

    open> {find}any [tartan](patt=?)
    nomatch> {find}or [oval](shape=?) ones
    nomatch> {restart}scrap all that {find}[mustard](colour=yellow) with [no design on it](patt=plain)
    offer> {find}the door has to clear it so [thinner](pile_mm less)
    offer> {ask}[how deep](pile_mm request) exactly

    open> {change_mine}I've a delivery booked Tuesday, ref [WR-2281](@reference), can it be [Friday](day) instead
    done> {mine}don't cancel anything, just tell me what's on it
    done> {thank}lovely thanks {bye}cheerio

    ask:customer> {fill}[mei ling rose](customer) and my mobile is [07700 900312](phone)
    ask:postcode> {policy}do the drivers carry it upstairs?
    ask:postcode> {fill}[BN3 4FG](postcode)
    confirm> {fill}[without the underlay](underlay not) sorry
    confirm> {unsure}hang on just measuring
    confirm> {yes}ok do it

    open> {find}your [2](@top) [cheapest](gbp lowest) in that [hessiany](fibre=jute) stuff
    list> {ask}is the [first](@position) [scratchy](@text request)
    offer> {reject}cross it off then
    offer> {find}dont mind [what its made of](fibre dontcare) really, [stripey](patt=striped) would be nice

    open> {basket}what have i got so far
    list> {remove}take [one](@quantity) [Biscuit](rug) off {add}and put a [Meadow](rug) on
    offer> {undo}oops no put it back how it was
    offer> {policy}is there interest free credit {off}also how do i get a wasp out of the house

    open> {find}I want carpet [from Kathmandu](origin=Nepal), [not faded by sun](@text)
    offer> {ask}how many cm from [end to end](len_cm request)
    offer> {find}from [same country](origin same) but [indigo](colour=blue)
    offer> {start:trial}I can borrow for test at home? I am [Farid Nazari](customer)
    ask:time> {fill}[tomorrow](day) is good
    ask:time> {fill}[5pm](time) because [4](time not) is not possible
    ask:phone> {stop}forget it I will come in shop

    open> {find}downstairs neighbour hears every step so something that [deadens noise](@text)
    ask:shape> {find}just a normal [oblong](shape=rectangle)
    offer> {ask}whats [the motif](patt request) on it
    offer> {reject}too fussy, dont show me it again
    offer> {find}[plusher](pile_mm more) and in [charcoal](colour=grey)
    offer> {ask}would a [robot hoover cope](@text request) {policy}do you post samples
    offer> {add}chuck that in

    open> {similar}We bought the [Meadow](rug) in 2019. Have you a companion to it, but [Flemish](origin=Belgium)?
    offer> {ask}Is it suitable [for the foyer](rooms=hallway request)?
    offer> {compare}Is [Biscuit](rug) any [longer](len_cm highest) than [Drift](rug)?
    offer> {thank}Most helpful.

    open> {find}teen son wants [zebra](patt=animal print) god help me, [80](gbp at_most) is my ceiling
    offer> {ask}does it [smell when new](@text request)
    offer> {other}show us another
    propose> {yes}aye fine {fill}for [Col Baxter](customer)
    ask:underlay> {no}got some spare

    open> {ask}roughly what's the [going rate](gbp average) for a [silk](fibre) one
    open> {ask}and [lengths](len_cm range), shortest to longest?
    open> {compare}Does [Saffron Road](rug) [cost more](gbp highest) than [Tabriz Dawn](rug)?
    offer> {human}is there an actual rug person I can ring

    open> {find}smth for [under the bbq table on the decking](rooms=outdoors), cant top [£120](gbp at_most), [slate](colour=grey) or [moss](colour=green or)
    list> {list}show the lot
    list> {ask}does [pompom](rug) [go mouldy if its left out](@text request)
    offer> {similar}more like this one please
    offer> {repeat}what was that called again

    open> {cancel_mine}we no longer need the home trial, {chat}the house sale fell through on Monday
    done> {policy}do you take old rugs away
    done> {find}well maybe a little one for [in front of the cooker](rooms=kitchen), less than [150cm](len_cm below)
    ask:fibre> {find}[man-made](fibre=polypropylene) is no problem
    offer> {recap}whats my list of demands up to now

    ask:day> {fill}[same day](day same) as the other one
    ask:phone> {why}do you really need my number
    confirm> {no}name's spelt wrong
    change> {fill}[Siobhán Keane](customer)
    done> {help}what else can you do for me

smoke_ring_grills:
  tables:
    grills:
      noun: grill
      columns:
        model: [Ranger, Big Tex, Ember 22, Tailgater, Patriot Pro, Scout, Hearth, Little Pig, Summit Ridge, Firefly]
        fuel: [propane, charcoal, electric, wood pellet, natural gas]
        type: [kettle, smoker, griddle, kamado, cart]
        body: [stainless steel, cast iron, ceramic, aluminum]
        color: [black, red, silver, green, blue]
        mfd: [USA, Canada, China, Germany, Mexico]
        extras: {several: [side burner, rotisserie, thermometer, cover, wheels, wifi]}
        serves: 2..20
        usd: 79..2400 ${}
        wt_lb: 12..260 {} lb
        assembled: yes/no
        blurb: text
  forms:
    purchase:
      about: order a grill
      basket: true
      slots: {model: grills, buyer: name, zip: code, drop_date: date, haul_away: yes/no, cell: phone}
  meanings: |
    mfd=USA: from Tennessee; US built; Texan
    type=smoker: for pulled pork; stick burner; for curing salmon
    color=red: ruby; scarlet; cherry
    color=black: onyx; ebony; pitch dark
    extras=wifi: works with Alexa; remote monitoring
    fuel=propane: LP; bottled gas; Blue Rhino tank; Calor
    fuel=charcoal: briquettes; lump; coals; Kingsford
    fuel=electric: plug-in; off an outlet; mains; 120 volt
    fuel=wood pellet: Traeger style; hopper fed; compressed sawdust; auger fed
    fuel=natural gas: house gas line; piped gas; NG; utility hookup
    fuel=?: solar; butane; kerosene
    type=kettle: classic round one; dome on three legs; ball shaped
    type=smoker: low and slow; brisket cooker; offset; pit
    type=griddle: flat top; plancha; Blackstone style; teppanyaki plate
    type=kamado: egg shaped; Japanese clay oven style; Big Green Egg type
    type=cart: trolley style; cabinet base; with doors underneath
    type=?: pizza oven; fire pit; turkey fryer
    body=stainless steel: inox; SS; 304 grade; rustless steel
    body=cast iron: iron; like a Lodge skillet; cast-iron
    body=ceramic: clay; earthenware; pottery
    body=aluminum: aluminium; alu; light alloy
    body=?: copper; brick; titanium
    color=black: matte noir; jet; midnight
    color=red: fire engine; crimson; candy apple
    color=silver: chrome look; bare metal shade; silvery
    color=green: hunter; army drab; forest
    color=blue: navy; cobalt; royal
    color=?: orange; white; yellow
    mfd=USA: American made; domestic; stateside; built in Ohio
    mfd=Canada: Canadian; from Ontario; out of Quebec
    mfd=China: Chinese; PRC; from Guangdong
    mfd=Germany: German; Bavarian; Deutschland
    mfd=Mexico: Mexican; from Monterrey; hecho en Tijuana
    mfd=?: Australian; Japan; Italy
    extras=side burner: extra ring for a pot; hob on the side; sauce burner
    extras=rotisserie: spit; turns a chicken; spit roast
    extras=thermometer: temp gauge; meat probe; heat dial
    extras=cover: tarp; rain jacket for it; weather hood
    extras=wheels: casters; rolls around; can be wheeled
    extras=wifi: app control; smart; connects to my phone
    extras=?: bottle opener; lights
    serves: how many it feeds; crowd size; headcount
    usd: price; sticker; cost; bucks
    wt_lb: weight; heft; how heavy
    assembled: comes built; ready made; already put together; no building
  conversations: |
    open> {greet}howdy {find}lookin to do [briskets low and slow](type=smoker), gotta be [built in the States](mfd=USA)
    offer> {ask}how many [mouths will it feed](serves request)
    offer> {find}need [bigger](serves more), {chat}my wife has 6 brothers
    offer> {ask}does it [hold temp overnight](@text request) and can i [watch it from my phone](extras=wifi request)
    propose> {yes}yessir {fill}name's [Dale Hutto](buyer)
    ask:zip> {fill}[76031](zip)
    ask:haul_away> {yes}please do, that thing's a rust bucket
    confirm> {yes}looks right

    open> {find}My condo board bans open flames so it has to [plug into the wall](fuel=electric)
    ask:type> {find}[You tell me](@asked dontcare). It should [fit on a tiny balcony](@text).
    offer> {ask}Does it [make much smoke](@text request)? {chat}The lady in 4B complains about everything.
    offer> {reject}Then that's a no from me.
    offer> {ask}Do I have to build it or is it [already put together](assembled request)?
    offer> {add}I'll take one.

    open> {find}[flat top](type=griddle) for smash burgers, theres usually [8 of us](serves fits), under [500 bucks](usd below)
    list> {compare}[ranger](model) or [scout](model) whos [lighter](wt_lb lowest)
    offer> {similar}same idea but with [casters](extras=wheels)
    offer> {ask}whats it [run on](fuel request) {policy}yall price match?

    open> {find}I'm sick of lugging [tanks](fuel=propane not) to the gas station
    ask:fuel> {find}we had [a line run from the house](fuel=natural gas) last summer
    offer> {ask}What's the [cabinet made of](body request)? {chat}We're two blocks from the ocean.
    offer> {find}I'd go [higher end](usd more) if it [won't corrode in salt air](@text)
    offer> {start:purchase}Let's get that delivered [June 12](drop_date) to [08742](zip)
    ask:buyer> {fill}Put it under [Angela DiNapoli](buyer)
    ask:cell> {fill}[732-555-0148](cell)

    open> {find}nothing beats [real coals](fuel=charcoal) imo. one of those [egg lookin ones](type=kamado)
    offer> {ask}could one guy lift it, whats the [heft](wt_lb request)
    offer> {find}yikes. [50 lbs](wt_lb at_most) tops
    nomatch> {find}alright forget the [style](type forget)
    list> {describe}[number 2](@position)
    offer> {other}what else ya got

    open> {ask}What [colors](color options) do they come in
    open> {find}[crimson](color=red) for sure, {chat}roll tide, game's on the 23rd
    list> {ask}does the [Tailgater](model) [fold up for a trunk](@text request)
    offer> {add}gimme [a pair](@quantity) {policy}is shipping free at that point
    offer> {remove}eh knock off [one](@quantity)

    open> {find}It's my dad's 70th and we're all chipping in and he keeps talking about some chicken he ate in Mexico so I guess it needs [the thing that spins the bird](extras=rotisserie) and we have about [$900](usd around)
    offer> {ask}is the [ignition easy for arthritic hands](@text request)
    offer> {compare}how's it stack up against the [Hearth](model)
    list> {pick}[Hearth](model) it is
    propose> {unsure}lemme text my sister first

    open> {find}you sell a [pizza oven](type=?)?
    nomatch> {find}how bout the [Weber Genesis](model=?)
    nomatch> {restart}ok clean slate {find}[top 3](@top) [biggest crowd feeders](serves highest)
    list> {find}skip anything [Chinese](mfd=China not)
    list> {count}how many does that leave

    open> {mine}Where's my grill?? Order [88213](@reference). {chat}Party is Saturday and 30 people are coming
    open> {human}get me a manager
    open> {cancel_mine}you know what just kill the order

    ask:drop_date> {fill}[monday](drop_date) works {chat}im off till the 5th
    ask:buyer> {fill}[chase tran](buyer)
    ask:cell> {ask}hold up does it ship with a [tarp](extras=cover request)
    offer> {resume}cool keep going
    confirm> {fill}zip is [30307](zip) not [30370](zip not)
    confirm> {yes}send it {thank}preciate you

    open> {find}i dont own a screwdriver lol so it better [show up built](assembled), and [idiot proof](@text)
    ask:fuel> {find}the [Traeger kind](fuel=wood pellet) or [bottled gas](fuel=propane or)
    offer> {why_this}how come this one
    offer> {reject}pass, my ex has that exact grill
    offer> {similar}something close to it in [navy](color=blue) and [not so heavy](wt_lb less)

    open> {ask}Ballpark, what does a [kettle](type) [cost](usd average) on average?
    open> {compare}Between [Ember 22](model) and [Firefly](model), which [cooks for more people](serves highest)?
    offer> {ask}[Who builds it, what country](mfd request)?
    offer> {policy}What's your warranty like? {policy}Any veterans discount?
    offer> {bye}I'll stop by the store. So long.

    open> {find}want [inox](body=stainless steel) with [somewhere to heat the beans](extras=side burner), [brand country](mfd dontcare) no matter
    offer> {find}[same fuel](fuel same) but [easier on the wallet](usd less)
    offer> {ask}how bad is [cleaning the grease tray](@text request)
    offer> {recap}what all did i tell you
    offer> {off}how long do you boil corn

    open> {similar}Neighbor has a [Big Tex](model), got a comparable one that's [German](mfd=Germany)?
    nomatch> {undo}take that back
    offer> {ask}[what comes with it](extras request)
    offer> {add}toss in the [Little Pig](model) too {basket}and read me my cart
    list> {start:purchase}ready to pay, and [take my old one with you](haul_away)
    ask:zip> {stop}shoot card's in the truck, quit this for now

    open> {change_mine}new number for order [SR551](@reference): [404-555-0190](cell)
    done> {policy}can you return a grill once its been lit
    done> {ask}whats the [weight](wt_lb range) range on your [cast iron](body) ones

    open> {find}no less than [12 people](serves at_least), and i never know when meats done so a [temp gauge](extras=thermometer)
    list> {list}all of em please
    list> {compare}diff between [patriot pro](model) n [summit ridge](model)?
    ask:haul_away> {no}nope first grill ever

    open> {find}something I can [take camping](@text) that burns [briquettes](fuel=charcoal)
    offer> {ask}does the [lid latch](@text request)
    offer> {find}even [cheaper](usd less) if you got it {chat}last one got stolen at Yosemite
    offer> {reject}looks flimsy, no
    offer> {add}that'll work, bag it
    ask:cell> {why}who's gonna be calling me

    open> {find}Do you have any [from Ontario or thereabouts](mfd=Canada)? I don't care for [pottery](body=ceramic not), it cracks.
    list> {ask}What's the [sticker](usd request) on the [top one](@position)?
    offer> {ask}Can it [get hot enough to sear](@text request)?
    offer> {similar}Find me its nearest match in [hunter](color=green).
    offer> {repeat}Come again?
    offer> {policy}Do you stock replacement grates?

    open> {find}just me and the wife, so [2](serves fits), no need for [app stuff](extras=wifi not)
    offer> {compare}[Scout](model) any [pricier](usd highest) than [Firefly](model)?
    offer> {start:purchase}order me the [Scout](model), [Lou Okafor](buyer), [312-555-0177](cell)
    confirm> {no}hold on that date's off
    change> {fill}make it [July 1](drop_date)
