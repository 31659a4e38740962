# A merchant of cider and country wines, a shop for telescopes and binoculars and a sewing machine dealer.
press_and_demijohn:
  tables:
    bottles:
      noun: bottle
      columns:
        bottle: [Old Rascal's Aunt, Windfall, Kingston Gold, Hedgerow, Wassail, First Frost, Tipsy Wasp, Foxwhelp, Harvest Home, Moonraker]
        drink: [cider, perry, mead, elderflower wine, plum wine, apple brandy]
        region: [Somerset, Herefordshire, Normandy, Asturias, Wales, Vermont]
        sweetness: [dry, medium, sweet]
        fizz: [still, sparkling]
        goes_with: {several: [cheese, pork, fish, curry, dessert]}
        abv: 1..42 {}%
        vint: 2005..2025
        size_ml: 330..3000 {} ml
        price: 3..70 £{}
        vegan: yes/no
        tasting: text
  forms:
    order:
      about: order bottles
      basket: true
      slots: {bottle: bottles, name: name, address: text, day: date, over_18: yes/no, email: email}
    club:
      about: join the monthly bottle club
      slots: {plan: [taster, regular, cellar], months: integer, first_box: date, name: name, email: email}
  meanings: |
    drink=cider: scrumpy; cidre; sidra; fermented apple juice; cyder
    drink=perry: made from pears; poire; Babycham style; fermented pear juice
    drink=mead: honey wine; metheglin; what Beowulf drank; melomel
    drink=elderflower wine: from elder blossom; sambucus; hedgerow flower wine
    drink=plum wine: damson; umeshu style; greengage; from Victorias
    drink=apple brandy: calvados; applejack; distilled cider; eau de vie de pomme
    bottle: label; name on the front; brand
    sweetness=dry: bone dry; unsweetened; fully fermented out
    goes_with=pork: bacon; belly slices; chops; pulled shoulder
    goes_with=fish: seafood; haddock; kippers; sea bass
    drink=?: lager; gin; sake
    region=Somerset: Taunton; West Country; Glastonbury; the Mendips
    region=Herefordshire: Ledbury; Ross-on-Wye; Leominster; Much Marcle
    region=Normandy: French; Pays d'Auge; Norman; near Caen
    region=Asturias: Spanish; Gijon; Oviedo; Asturian
    region=Wales: Welsh; Monmouthshire; Cymru; Powys
    region=Vermont: American; New England; stateside; Green Mountains
    region=?: Kent; Ireland; Tasmania
    sweetness=dry: brut; no residual sugar; sec; austere
    sweetness=medium: demi-sec; in between; halfway; middling
    sweetness=sweet: doux; sugary; syrupy; luscious
    sweetness=?: salty; spicy
    fizz=still: flat; uncarbonated; no gas; bubble-free
    fizz=sparkling: bubbly; pet nat; carbonated; champagne method; effervescent
    fizz=?: nitro; frozen
    goes_with=cheese: cheddar; stilton; ploughman's; camembert; fondue
    goes_with=pork: hog roast; sausages; gammon; crackling; ham
    goes_with=fish: salmon; cod; trout; mackerel
    goes_with=curry: balti; korma; vindaloo; Indian food
    goes_with=dessert: pudding; crumble; afters; tarte tatin
    goes_with=?: steak; pizza; salad
    abv: strength; alcohol; how boozy; percentage; potency
    vint: vintage; year; age; when it was pressed
    size_ml: volume; how big; capacity; measure
    price: cost; how much; spend
    vegan: plant based; no isinglass; no animal finings; free of gelatine
    region: where it is from; origin; county; provenance
    goes_with: pairing; food match; what to eat with it
    fizz: carbonation; bubbles or not; mousse
    sweetness: sugar level; how dry; dosage
    drink: kind of drink; tipple; type; category
  conversations: |
    open> {find}proper [farmhouse scrumpy](drink=cider), [zummerzet](region=Somerset), [not a grain of sugar](sweetness=dry)
    offer> {ask}[wild yeast](@text request)? much [funk](@text request)?
    offer> {ask}[how much of a kick](abv request)
    offer> {find}got one thatll [knock me over harder](abv more)
    offer> {add}[6](@quantity) o them
    offer> {start:order}settle up
    ask:over_18> {yes}im 61 my lover
    ask:name> {fill}[Ron Apsey](name)

    open> {chat}My brother-in-law does battle re-enactments at weekends and has a drinking horn, which tells you everything, and I've drawn him in the family lottery this year. {find}What's [that stuff the Vikings drank](drink=mead)?
    offer> {ask}Is the [bottle nice enough for a present](@text request)?
    offer> {find}A [larger](size_ml more) one would look more generous.
    offer> {ask}[What would that run me](price request)? {policy}Can you leave the invoice out of the box?
    offer> {pick}Done, that's him ticked off.
    propose> {yes}Yes. {fill}It goes to [4 Barrow Hill, Thetford](address).
    ask:day> {fill}[The 21st](day) please, {chat}he's back from Wales on the 20th.

    open> {find}need something that [goes pop for a toast](fizz=sparkling), half the guests [dont touch animal products](vegan)
    ask:drink> {find}the [pear one](drink=perry)
    offer> {find}its a lunchtime do so [gentler on the alcohol](abv less)
    offer> {ask}would it suit [poached salmon](goes_with=fish request)
    offer> {add}[two dozen](@quantity) {policy}do you do sale or return
    offer> {remove}take [6](@quantity) off, some are driving
    offer> {basket}whats the running total

    open> {greet}hola {find}I miss the [sidra](drink=cider) of [north Spain](region=Asturias)
    offer> {ask}is for [pouring from high](@text request), like at home?
    offer> {ask}[from which year](vint request) is
    offer> {find}I prefer [more young](vint more)
    offer> {reject}no this I tasted and was vinegar
    offer> {similar}one parecido but [without gas](fizz=still)
    offer> {thank}muy bien thanks

    open> {start:club}sign my dad up for the box every month thing, [6](months) months
    ask:plan> {fill}the [smallest, just to try](plan=taster)
    ask:first_box> {fill}[15 june](first_box) {chat}fathers day ish
    ask:name> {policy}can he skip a month
    ask:name> {fill}[Winston Clarke](name)
    ask:email> {fill}mine, [jo.clarke@example.com](email). oh and [12](months) not [6](months not)
    confirm> {yes}thats grand

    open> {find}whats good with [a wedge of stilton](goes_with=cheese), [aged in oak](@text) if poss
    offer> {why_this}what makes it a match
    offer> {compare}[Foxwhelp](bottle) or [Kingston Gold](bottle), whichs [boozier](abv highest)
    offer> {find}anything [tooth rotting](sweetness=sweet not) gives me a headache
    offer> {other}and another option?
    offer> {ask}[wheres it hail from](region request)
    offer> {add}just the [one](@quantity)

    open> {mine}2 bottles missing from [PD-3390](@reference), are they coming separately
    open> {change_mine}move my next club box to [the 10th](first_box)
    done> {policy}does someone have to sign for it
    done> {cancel_mine}actually end the subscription, doctors orders
    done> {bye}its been fun

    open> {find}[calva](drink=apple brandy) from [france](region=Normandy), [2012](vint at_most) or earlier
    offer> {ask}[smooth or fiery](@text request)
    offer> {find}[longer in the tooth](vint less)?
    nomatch> {find}lose the [region](region forget)
    list> {ask}[prices](price range) low to high
    list> {pick}[first](@position)
    propose> {unsure}hmm thats a lot of money

    open> {ask}what [kinds of booze](drink options) do you do
    list> {find}no [prosecco](drink=?)?
    nomatch> {find}something that [tastes like a summer garden](@text) then, under [a tenner](price below)
    ask:sweetness> {find}[im easy](@asked dontcare)
    offer> {ask}[what do i eat with it](goes_with request)
    offer> {similar}is there anything along the lines of [Hedgerow](bottle) made of [damsons](drink=plum wine)
    offer> {recap}sorry what have i said so far

    open> {chat}had 4 pints of some Herefordshire stuff in 1994 and couldnt look at an apple for a decade. {find}so no [cider](drink not). having a [jalfrezi](goes_with=curry) tonight
    offer> {ask}do i [serve it cold](@text request)
    offer> {find}keep it to [5%](abv at_most) tops
    offer> {undo}eh undo, its friday
    offer> {list}line em all up
    list> {compare}[second](@position) against [fourth](@position)
    offer> {off}order me a taxi

    open> {add}[3](@quantity) [wassail](bottle) + [3](@quantity) [first frost](bottle)
    offer> {start:order}pay now, deliver [thurs](day)
    ask:over_18> {why}why do u ask
    ask:over_18> {yes}obviously
    ask:address> {ask}is [wassail](bottle) [for mulling](@text request) btw
    ask:address> {resume}k back to it
    confirm> {no}wrong {fill}name is [Ffion Price](name)
    confirm> {yes}iawn, yes

    open> {find}[3](@top) [weakest](abv lowest) you have, [welsh](region=Wales) or [american](region=Vermont or)
    list> {count}is that all, how many in total
    list> {describe}whats [tipsy wasp](bottle) like
    offer> {reject}dont like the sound of it
    offer> {restart}begin afresh. {find}[neither sweet nor dry](sweetness=medium) for [bangers and mash](goes_with=pork)
    offer> {find}[cheaper](price less) but from the [same county](region same)
    offer> {human}is the cidermaker about for a chat

    open> {ask}stock [Strongbow](bottle=?)?
    nomatch> {help}ok what CAN you help with
    open> {find}[size](size_ml dontcare) is immaterial, i want one thats [won a medal](@text)
    offer> {ask}is it [ok for plant based folk](vegan request)
    offer> {repeat}run that by me again
    offer> {ask}whats your [average strength](abv average)
    ask:plan> {stop}i dont want the club after all

    open> {find}after dinner, with [sticky toffee pud](goes_with=dessert), [little bottle](size_ml lowest)
    offer> {compare}is [Moonraker](bottle) [older](vint lowest) than [Windfall](bottle)
    offer> {ask}[how long does it keep once open](@text request) {ask}and [is it fizzy](fizz request)
    offer> {policy}mixed case discount? {policy}do you ship to jersey
    offer> {off}how do i prune a bramley

    open> {find}nan used to make one [from the white blossom in the lane](drink=elderflower wine), anything like it? [no bubbles](fizz=still)
    offer> {ask}has it got [sulphites](@text request)
    offer> {ask}[how much is in the bottle](size_ml request)
    offer> {add}lovely, [a pair](@quantity) {policy}can i add a card

clear_skies_optics:
  tables:
    optics:
      noun: instrument
      columns:
        model: [Kestrel 8, Light Bucket, Voyager, Little Dipper, Sentinel, Galileo Junior, Horizon, Owl, Deep Field, Pocket Pal]
        kind: [telescope, binoculars, spotting scope, monocular, microscope]
        best_for: [planets, galaxies, birds, boating, hunting, insects]
        lvl: [child, beginner, advanced]
        made: [Japan, Austria, Germany, China, USA]
        incl: {several: [tripod, case, phone adapter, solar filter, star chart]}
        ap_mm: 20..305 {} mm
        mag: 6..400 {}x
        wt_kg: 1..32 {} kg
        price: 25..4200 £{}
        wproof: yes/no
        write_up: text
  forms:
    order:
      about: buy an instrument
      basket: true
      slots: {instrument: optics, name: name, address: text, shipping: [economy, overnight], phone: phone}
    workshop:
      about: book a cleaning or alignment
      slots: {job: [clean, align, repair], item: text, day: date, loan_needed: yes/no, name: name, email: email}
  meanings: |
    kind=telescope: dob; refractor; Newtonian; SCT; stargazing tube
    kind=binoculars: bins; field glasses; binos; porro pair; roof prisms
    kind=spotting scope: fieldscope; spotter; hide scope; digiscoping rig
    kind=monocular: spyglass; one-eyed; half a binocular; single barrel
    kind=microscope: for slides; lab scope; stereo zoom; for seeing cells
    best_for=birds: garden feeders; puffins; birding; ducks and geese
    lvl=advanced: veteran observer; pro level; old hand
    incl=tripod: mount to rest it on; steady base; field legs
    kind=?: periscope; night vision goggles; rangefinder
    best_for=planets: Jupiter; Mars; planetary; Venus; Jovian moons
    best_for=galaxies: deep sky; DSOs; Andromeda; Whirlpool M51; spirals
    best_for=birds: twitching; waders; RSPB reserves; ornithology; raptors
    best_for=boating: marine; sailing; at sea; on deck; yachting
    best_for=hunting: deer stalking; shooting; game; glassing for elk
    best_for=insects: bugs; butterflies; beetles; entomology; minibeasts
    best_for=?: opera; aircraft; horse racing
    lvl=child: kids; junior; youngster; primary age
    lvl=beginner: novice; first timer; starter; newcomer
    lvl=advanced: expert; serious; seasoned; high end user
    made=Japan: Japanese; MIJ; from Nagoya
    made=Austria: Austrian; Tyrol; from Innsbruck
    made=Germany: German; Wetzlar; Jena
    made=China: Chinese; Kunming; PRC
    made=USA: American; Oregon built; stateside
    made=?: Russia; Portugal; Taiwan
    incl=tripod: legs; stand; three-legged support; sticks
    incl=case: bag; pouch; carry box; holdall
    incl=phone adapter: smartphone mount; iPhone clamp; mobile holder
    incl=solar filter: sun film; eclipse protection; Baader foil
    incl=star chart: planisphere; sky map; constellation guide
    incl=?: barlow; torch; batteries
    ap_mm: aperture; objective; lens diameter; light grasp; mirror size
    mag: magnification; power; zoom; how close it brings things
    wt_kg: weight; heft; portability; kilos
    price: cost; outlay; how dear
    wproof: waterproof; sealed; rainproof; submersible; IPX7
    kind: type; sort of optic; category
    best_for: purpose; use; what it is good at
    lvl: experience; who it suits; skill
    made: origin; where it is built; country
    incl: accessories; what is in the box; bundle; extras
  conversations: |
    open> {greet}Hi there. {find}My [seven year old](lvl=child) wants to see [the rings of Saturn](best_for=planets).
    offer> {ask}Can it be [set up without swearing at the manual](@text request)?
    offer> {ask}Does it come with [legs to stand on](incl=tripod request), {ask}and [how close does it zoom](mag request)?
    offer> {find}It may be a passing phase, so [less of an investment](price less).
    offer> {start:order}We'll get that, [quickest postage](shipping=overnight), {chat}birthday is on the 4th.
    ask:name> {fill}[Helena Marchetti](name)
    ask:phone> {fill}[01632 960754](phone)
    confirm> {yes}Correct, go ahead.

    open> {find}aperture fever has struck. [dob](kind=telescope) for [faint fuzzies](best_for=galaxies), [250mm](ap_mm at_least)+
    offer> {ask}[goto or push to](@text request)
    offer> {find}[bigger mirror](ap_mm more)
    offer> {ask}[can one bloke lift it](wt_kg request)
    offer> {compare}[light bucket](model) or [deep field](model), which is [less of a backbreaker](wt_kg lowest)
    offer> {add}[deep field](model). dont tell the wife
    offer> {policy}does it come in a plain box

    open> {chat}Since he retired my husband has started keeping a list in a little notebook and getting up at 5 to sit in a shed at Minsmere with other men. {find}He needs [the ones for both eyes](kind=binoculars) for [his warblers](best_for=birds).
    offer> {ask}He's never without his specs, are they [all right with glasses](@text request)?
    offer> {find}They must [survive a soaking](wproof).
    offer> {similar}Is there a pair like that which [weighs less on the neck](wt_kg less)?
    offer> {why_this}Why those in particular?
    offer> {pick}I'll trust you, those.
    propose> {yes}Please.

    open> {find}alpha glass only. [tyrolean](made=Austria) or [wetzlar](made=Germany or) [spotter](kind=spotting scope)
    list> {ask}any [colour fringing](@text request) on the [first](@position)
    offer> {ask}[objective](ap_mm request)?
    offer> {reject}looked thru one, overrated
    offer> {find}[more reach](mag more), [same type](kind same)
    offer> {find}want to [take pics with my iphone](incl=phone adapter) thru it
    offer> {unsure}need to sleep on it

    open> {start:workshop}dropped my [Nikon 8x42](item) and now i [see two of everything](job=align)
    ask:day> {fill}could bring them [monday week](day)
    ask:loan_needed> {yes}oh that would be great, {chat}off to Mull on the 12th
    ask:name> {fill}[robin swift](name)
    ask:email> {policy}do you quote before starting work
    ask:email> {fill}[rswift@example.com](email)
    confirm> {no}one thing {fill}make it [wednesday](day)
    confirm> {yes}ok

    open> {find}daughter keeps bringing in [woodlice and dead bees](best_for=insects), want the [thing scientists look down](kind=microscope)
    offer> {ask}has it got [its own light](@text request)
    offer> {ask}[what age or ability](lvl request) is it pitched at
    offer> {other}anything else in that line
    offer> {add}[2](@quantity), her brother will want one
    offer> {remove}he says he doesnt, remove [1](@quantity)
    offer> {basket}check my basket for me

    open> {mine}any news on job [CS-771](@reference)
    open> {change_mine}and upgrade yesterdays order to [next morning](shipping=overnight), {chat}first clear night in 3 weeks coming
    done> {policy}am i able to cancel if it clouds over lol
    done> {off}when is the next full moon
    done> {bye}clear skies

    open> {find}I am captain of small ferry, need for [use on the sea](best_for=boating), with [compass inside](@text)
    offer> {ask}if it falls in water [it will be not damaged](wproof request)?
    offer> {find}company rule, we cannot buy [from PRC](made=China not)
    offer> {ask}[where is manufactured](made request) this one
    offer> {start:order}ok I order for [Nikos Andreou](name), [Pier Office, Oban](address)
    ask:shipping> {fill}[slow cheap one](shipping=economy) is fine
    ask:phone> {why}why necessary my phone

    open> {find}[pirate style spyglass](kind=monocular) [60](price at_most) quid max
    offer> {find}must [slip in a jacket pocket](@text)
    offer> {compare}[pocket pal](model) vs [owl](model) [zoom](mag request)
    list> {reject}[owl](model not) is out
    offer> {ask}[pouch](incl=case request)?
    offer> {describe}specs
    offer> {add}gimme

    open> {chat}we're driving to Spain for the eclipse in August, 2 adults 1 dog. {find}need something you can [safely point at the sun](incl=solar filter), [never owned one before](lvl=beginner)
    ask:kind> {find}[you tell me, no preference](@asked dontcare)
    offer> {find}no more than [5 kilos](wt_kg at_most)
    nomatch> {find}fine ignore [weight](wt_kg forget)
    offer> {similar}what else resembles the [Voyager](model)
    list> {count}how many did you find
    list> {pick}[bottom](@position) one

    open> {ask}what [uses](best_for options) do you cater for
    list> {find}[plane spotting](best_for=?)
    nomatch> {restart}ok wipe. {find}[stalking roe at dusk](best_for=hunting), [good in low light](@text)
    offer> {find}[Japanese glass](made=Japan) preferably, [800](price around) or thereabouts
    offer> {undo}scrub that last
    offer> {recap}so whats still selected
    offer> {human}i want to ask an optician type person

    open> {find}your [two](@top) [most powerful](mag highest), ive been [imaging for 20 years](lvl=advanced)
    list> {ask}[combined cost](price total) if i had both
    list> {compare}which has the [wider lens](ap_mm highest)
    offer> {ask}does it [track for long exposures](@text request)
    offer> {find}skip the bundles with a [map of the constellations](incl=star chart not) thanks
    offer> {list}show the full set
    list> {ask}what do [weights](wt_kg range) vary between

    open> {ask}do u sell the [Seestar](model=?)
    nomatch> {find}anything [that works under city light pollution](@text), [cost](price dontcare) no issue
    offer> {repeat}huh
    offer> {ask}[whats it best at](best_for request) {policy}and can i try it in store
    offer> {start:workshop}while im here my old scope has [mould on the lens needing wiping off](job=clean)
    ask:item> {fill}[1980s Tasco refractor](item)
    ask:loan_needed> {no}can do without
    ask:name> {stop}its not worth it is it. leave it

    open> {cancel_mine}pull order [55120](@reference), found it cheaper sorry
    done> {help}what other stuff do u do
    open> {find}[stateside built](made=USA) with [a bag](incl=case) thrown in
    offer> {find}[lower power](mag less) so it doesnt shake
    offer> {off}whats my horoscope, im a leo {thank}ta

    open> {chat}safari in Kenya in July, 15kg luggage limit and my wife has claimed 14 of it. {find}[binos](kind=binoculars), [featherweight](wt_kg lowest)
    offer> {ask}will [dust get inside](@text request)
    offer> {reject}i had those and lost the eyecups in a week
    offer> {add}go with the [Kestrel 8](model) then

bobbin_and_treadle:
  tables:
    machines:
      noun: sewing machine
      columns:
        model: [Seamstress, Hummingbird, Iron Maiden, Patchwork 700, First Stitch, Duchess, Featherlight, Sailmaker, Monogram, Trusty]
        type: [mechanical, computerised, overlocker, embroidery, treadle, coverstitch]
        good_on: {several: [denim, silk, leather, jersey, quilts, canvas]}
        user: [beginner, hobbyist, trade]
        origin: [Switzerland, Japan, Sweden, Scotland, Taiwan]
        feat: {several: [needle threader, speed control, knee lift, free arm, thread cutter]}
        stitches: 1..600
        spm: 400..5500 {} spm
        wt_kg: 4..45 {} kg
        price: 79..6000 £{}
        used: yes/no
        comments: text
  forms:
    reserve:
      about: reserve a machine
      slots: {machine: machines, collect_on: date, deposit: money, name: name, phone: phone}
    home_visit:
      about: book a mechanic to visit
      slots: {problem: text, day: date, time: time, address: text, under_warranty: yes/no, name: name}
  meanings: |
    type=mechanical: dials and knobs; no screen; analogue; non-electronic
    type=computerised: digital; touchscreen; electronic; LCD
    type=overlocker: serger; overedger; four-thread; trims and neatens edges
    type=embroidery: monogramming; stitches logos; hoop machine; for motifs
    type=treadle: foot powered; no electricity; cast iron pedal; off grid
    type=coverstitch: coverlock; twin needle hemmer; cover hem
    good_on=denim: jean jackets; heavy twill; thick indigo seams
    good_on=silk: organza; georgette; bridal fabrics
    user=trade: tailoring business; alterations shop; commercial; production line
    type=?: knitting machine; loom; button press
    good_on=denim: jeans; dungarees; Levi's; selvedge
    good_on=silk: chiffon; satin; slippery fine fabric; charmeuse
    good_on=leather: hide; suede; belts and wallets; calfskin
    good_on=jersey: stretch knits; t-shirts; lycra; leggings
    good_on=quilts: patchwork; wadding; FMQ; batting layers
    good_on=canvas: sails; awnings; tents; tarpaulin
    good_on=?: fur; paper; neoprene
    user=beginner: novice; learner; never sewn; starter
    user=hobbyist: keen amateur; home dressmaker; weekend sewist; enthusiast
    user=trade: industrial; professional; workroom; factory
    origin=Switzerland: Swiss; Steckborn; from Geneva
    origin=Japan: Japanese; Tokyo built; Nippon
    origin=Sweden: Swedish; Scandinavian; Huskvarna
    origin=Scotland: Scottish; Clydebank; Kilbowie
    origin=Taiwan: Taiwanese; Taichung; from Taipei
    origin=?: Vietnam; Germany; Brazil
    feat=needle threader: threads itself; auto threading; no squinting at the eye
    feat=speed control: go-slow slider; tortoise setting; pace limiter
    feat=knee lift: hands-free foot raiser; leg lever; knee bar
    feat=free arm: for cuffs; sleeve arm; for tubes and trouser legs
    feat=thread cutter: auto snip; scissors button; trimmer
    feat=?: laser guide; wifi; walking foot
    stitches: patterns; programmes; stitch count; designs built in
    spm: speed; how fast; pace; stitches a minute
    wt_kg: weight; heft; kilos; how luggable
    price: cost; how much; ticket
    used: second hand; preloved; pre-owned; reconditioned
    type: kind of machine; sort; category
    good_on: fabrics; materials; what it can sew
    user: level; who it is for; experience
    origin: where it is made; country; built in
    feat: features; functions; gadgets; mod cons
  conversations: |
    open> {chat}my girlfriend binged all of sewing bee and now wants to make her own wedding guest dress by May. {find}shes [never threaded a needle](user=beginner), i have [200](price at_most) to spend
    ask:type> {find}[no clue, any](@asked dontcare)
    offer> {ask}will it [do buttonholes](@text request)
    offer> {ask}can you [make it go slow](feat=speed control request)
    offer> {find}we've no spare room so she'll be lifting it on and off the table, [not as heavy](wt_kg less)
    offer> {start:reserve}keep one back for me, ill come [sunday](collect_on)
    ask:deposit> {fill}[£30](deposit) ok?
    ask:name> {fill}[Callum Best](name)

    open> {find}need a [serger](type=overlocker) for [leggings and tees](good_on=jersey)
    offer> {ask}[air threading](@text request)? [diff feed](@text request)?
    offer> {find}[zippier](spm more)
    offer> {compare}[hummingbird](model) and [duchess](model), which [sews quicker](spm highest)
    offer> {reject}everyone in my fb group hates that one
    offer> {similar}like this but [preloved](used)
    offer> {policy}what guarantee on second hand

    open> {greet}Good morning, {find}at 82 I [cannot see the eye of the needle any more](feat=needle threader), and I will not have [a screen and menus](type=computerised not).
    offer> {ask}Is the [lamp good and bright](@text request)?
    offer> {find}I need only straight and zigzag, so [fewer patterns](stitches less) would do.
    offer> {ask}[Where are they made](origin request) nowadays? {chat}Mine came from Clydebank in 1961.
    offer> {pick}I shall have that.
    propose> {yes}Yes, dear. {fill}[Mrs Edith Lamb](name), [01632 960281](phone).
    ask:collect_on> {fill}My nephew can fetch it on [Thursday](collect_on).

    open> {find}i make [boat covers and awnings](good_on=canvas), [8 hrs a day in the workshop](user=trade)
    offer> {ask}[servo or clutch motor](@text request)
    offer> {find}got to have the [leg lever for the foot](feat=knee lift)
    offer> {ask}will it also go thru [cowhide](good_on=leather request) {ask}and [whats the ticket](price request)
    offer> {compare}[sailmaker](model) v [iron maiden](model)
    list> {pick}[iron maiden](model) \m/
    propose> {no}ill ring tomorrow with the card

    open> {start:home_visit}can someone come out, [its birdnesting underneath and skipping](problem)
    ask:day> {fill}[tomoz](day) any chance, [4ish](time)
    ask:address> {fill}[31 Loom Street, Oldham](address) {chat}ignore the dog
    ask:under_warranty> {unsure}umm let me dig out the receipt
    ask:under_warranty> {no}ran out in october typical
    ask:name> {policy}whats the call out charge
    ask:name> {fill}[nasreen akhtar](name)
    confirm> {yes}yes pls

    open> {find}starting an etsy doing [names on baby blankets and logos on hoodies](type=embroidery)
    offer> {ask}can i [load my own designs off usb](@text request)
    offer> {ask}[how many built in](stitches request)
    offer> {find}want [more designs](stitches more) but [same kind](type same)
    offer> {why_this}whyd you land on that
    offer> {find}my credit card says [cheaper](price less) 😅
    offer> {other}nxt

    open> {find}for my aunt in village, there is [no electricity, she use the feet](type=treadle)
    offer> {ask}[how many kilo](wt_kg request) for the cargo
    offer> {ask}the [table is included](@text request)?
    offer> {policy}you can pack in wooden crate for Ghana?
    offer> {start:reserve}please hold it, I pay [100 pounds](deposit) now
    ask:phone> {why}you will call me or what is it for
    ask:phone> {fill}[07700 900962](phone)
    confirm> {no}the deposit I change {fill}[50](deposit), not [100](deposit not)

    open> {mine}is the engineer still coming today, ref [BT406](@reference)
    open> {change_mine}can he make it [2pm](time) instead
    done> {mine}also please dont cancel my reservation, im just running late on collecting
    done> {cancel_mine}the second machine i put by for my sister can go back on sale though
    done> {thank}youre a star

    open> {find}[king size patchwork](good_on=quilts), need [loads of throat space](@text)
    offer> {find}and the [little scissors button](feat=thread cutter)
    offer> {similar}anything comparable thats [swiss](origin=Switzerland) or [scandi](origin=Sweden or)
    nomatch> {find}leave out the [features](feat forget) then
    list> {ask}what do those average [pricewise](price average)
    list> {describe}more about the [2nd](@position)
    offer> {reject}no, too plasticky

    open> {ask}which [fabrics](good_on options) can i search by
    list> {find}[fake fur](good_on=?) for cosplay
    nomatch> {find}[hemming jeans](good_on=denim) then, has to [get inside a trouser leg](feat=free arm)
    offer> {find}i dont want [somebody elses cast off](used not)
    offer> {undo}wait no, reverse that
    offer> {recap}what have you got noted
    offer> {list}everything that fits pls

    open> {chat}live in a flat with paper walls and sew at 11pm once the 2 kids are down. {find}want one thats [whisper quiet](@text), i [make my own clothes for fun](user=hobbyist)
    offer> {ask}does it chew up [chiffon](good_on=silk request)
    offer> {find}between [300](price at_least) and [550](price at_most)
    list> {count}how many in that bracket
    list> {find}[3](@top) [lightest](wt_kg lowest) of em
    list> {compare}is [featherlight](model) actually [lighter](wt_kg lowest) than [trusty](model)
    offer> {bye}night night

    open> {ask}got a [Singer 201](model=?)
    nomatch> {similar}whats your answer to the [Seamstress](model) with [just dials, no electronics](type=mechanical)
    offer> {ask}has it [had a previous owner](used request)
    offer> {restart}rub it all out {find}[built in Tokyo or thereabouts](origin=Japan), over [1000 spm](spm above)
    offer> {repeat}sorry again?
    offer> {human}can i speak with the mechanic directly
    offer> {off}how many metres for a circle skirt

    open> {start:home_visit}book a repair, [pedal does nothing](problem), [still covered by guarantee](under_warranty)
    ask:day> {ask}if its dead whats a [First Stitch](model) [cost](price request)
    ask:day> {resume}anyway the visit
    ask:day> {fill}[friday](day)
    ask:address> {fill}[same address](address same) you have for me
    change> {fill}the time, [8.45](time)
    confirm> {stop}oh it wasnt plugged in. never mind!!

    open> {help}how do i find stuff on here
    open> {find}[weight](wt_kg dontcare) doesnt bother me, i want [shop style twin needle hems](type=coverstitch)
    offer> {ask}[how fast does it run](spm request) {policy}and do you take my old one in part ex
    offer> {ask}whats the [spread of prices](price range) across the shop
    offer> {off}wheres the nearest cash machine

    open> {chat}our am dram wardrobe has 40 costumes to do by the 9th and the old Janome has finally gone bang. {find}something that copes with [suede waistcoats](good_on=leather) and [runs all day without overheating](@text)
    offer> {ask}[who is it meant for](user request), were all amateurs
    offer> {find}[slower](spm less) would be safer with our lot
    offer> {ask}does it [snip the ends for you](feat=thread cutter request)
