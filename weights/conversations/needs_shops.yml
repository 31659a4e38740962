# Customers who describe their situation: a fabric shop, a wetsuit shop, a dealer in old clocks, and a firewood yard.
bolt_end_fabrics:
  tables:
    fabrics:
      noun: fabric
      columns:
        design: [Marlowe, Tansy, Bramble Row, Okapi, Lido, Fenwick, Juniper, Sorrel, Dovecote, Halcyon]
        fibre: [cotton, linen, wool, silk, polyester, leather]
        ground: [red, blue, green, yellow, black, white, pink]
        motif: [plain, floral, stripe, check, spots, animal print]
        seasn: [summer, winter]
        mill_ctry: [Italy, Japan, India, Scotland, France]
        sew_lvl: [beginner, intermediate, expert]
        ppm: 4..95 £{}
        gsm: 40..620
        w_cm: 90..280
        mach_wash: yes/no
        stretch: yes/no
  forms:
    cut:
      about: order a cut length
      slots: {design: fabrics, metres: number, matching_thread: yes/no, name: name, email: email}
  meanings: |
    fibre=cotton: like a bedsheet; poplin; what jeans are made of
    fibre=linen: flax; woven from flax stalks
    fibre=wool: merino; off a sheep; worsted
    fibre=silk: dupion; spun from cocoons; habotai
    fibre=polyester: man-made; synthetic; from recycled bottles
    fibre=leather: hide; suede; nappa
    fibre=?: hemp; cork; bamboo
    ground=red: pillar box; ruby
    ground=blue: navy; cobalt
    ground=green: sage; emerald
    ground=yellow: buttercup; canary
    ground=black: jet; for mourning
    ground=white: snowy; bridal
    ground=pink: blush; flamingo
    motif=plain: solid; no print; one flat colour
    motif=floral: roses; ditsy daisies
    motif=stripe: Breton; like a deckchair
    motif=check: gingham; plaid; tartan
    motif=spots: polka dot; dotty
    motif=animal print: leopard; snakeskin look
    seasn=summer: for a heatwave; beach weather
    seasn=winter: for frosty mornings; January wear
    mill_ctry=Italy: woven near Milan; Tuscan
    mill_ctry=Japan: from Kyoto; Osaka mill
    mill_ctry=India: from Jaipur; Rajasthani
    mill_ctry=Scotland: Hebridean; from the Highlands
    mill_ctry=France: from Lyon; Provençal
    sew_lvl=beginner: first project; never threaded a needle
    sew_lvl=intermediate: a few garments in; middling sewer
    sew_lvl=expert: couture standard; master tailor
    ppm: price per metre; cost a yard; what it sells for; how dear; metre rate; the damage
    gsm: weight; how heavy the cloth is; heft; grams per square metre; ounces; how thick
    w_cm: width; selvedge to selvedge; how wide; across the roll; breadth; bolt width
    mach_wash: machine washable; goes in with the laundry; no dry cleaning; survives a forty degree cycle; bung it in the washer; easy to launder; takes a spin cycle
    stretch: has some give; elastic; springs back; with spandex in; moves with you; clingy and bouncy; four way give
  conversations: |
    open> {chat}my sister is the expert in the family, she does silk wedding dresses. {find}i've [only just unboxed my machine](sew_lvl=beginner) and want to make a skirt
    offer> {ask}will it [slide about under the needle](@text request)
    offer> {ask}what would [a metre set me back](ppm request)
    offer> {find}got one with [daisies](motif=floral) on
    offer> {start:cut}lovely ill have [2 metres](metres)
    ask:matching_thread> {yes}oh yes good thinking
    ask:name> {fill}[bea okonkwo](name)

    open> {find}[navy](ground=blue) [pinstripe](motif=stripe) [worsted](fibre=wool), [Italian](mill_ctry=Italy)
    offer> {ask}[Ounces](gsm request)?
    offer> {ask}Does it [hold a crease](@text request)?
    offer> {find}Drop the [pinstripe](motif forget). Something [with more body to it](gsm more).

    open> {find}My son has been cast as a [zebra](motif=animal print) in the school play and I found out tonight
    offer> {find}It only has to last one afternoon so [as little money as possible](ppm lowest)
    offer> {ask}Can I [glue it instead of sewing](@text request)?
    offer> {policy}Could I collect before 9 tomorrow?

    open> {greet}hello! {find}im making a dress for [a fortnight in the August heat](seasn=summer) {chat}last year i took all black and nearly died
    list> {find}something [that doesnt need ironing](@text)
    offer> {ask}can you [see my knickers through it](@text request)
    offer> {ask}and could i [chuck it in with the towels](mach_wash request)

    open> {find}I need material for a [gymnastics leotard, so it has to give](stretch)
    ask:ground> {find}She's mad about [Barbie](ground=pink) {chat}The club kit is green and she loathes it
    offer> {find}Any with [a bit of sparkle](@text)?
    offer> {ask}How far is it from [edge to edge](w_cm request)?

    open> {chat}Dad passed in the spring. He always wore loud checks, bless him. {find}I'd like to make a waistcoat from something [woven in the Highlands](mill_ctry=Scotland), where he grew up.
    offer> {ask}Is it [off a sheep](fibre=wool request)?
    offer> {ask}Would it [itch](@text request) through a shirt?
    offer> {pick}That one will do very nicely.

    open> {find}cheap n cheerful, under [£8](ppm below), [washable](mach_wash) [gingham](motif=check)
    offer> {find}actually not [gingham](motif=check not), its too school dress. [polka dots](motif=spots)
    offer> {ask}[how big are the dots](@text request)
    offer> {other}next

    open> {find}doing a [Santa suit](ground=red) for the village fete
    offer> {find}want it [plush and strokeable](@text)
    offer> {ask}does it [shed when you cut it](@text request)
    offer> {start:cut}ok [6m](metres) and [no thread](matching_thread not) ive got loads

    open> {find}I [trained on Savile Row](sew_lvl=expert) and have cut for thirty years, so show me the difficult stuff.
    list> {find}The one [from silkworms](fibre=silk), if there is such.
    offer> {ask}[Whose looms, which part of the world](mill_ctry request)?
    offer> {ask}Does it [water mark](@text request)?

    open> {find}anything for a coat i can wear [at the bus stop in January](seasn=winter)
    ask:fibre> {find}[no idea, whatever works](@asked dontcare)
    offer> {find}i have two cats so something [fur wont cling to](@text)
    offer> {ask}would it mean trips to the dry cleaner or can i [do it at home](mach_wash request)

    open> {chat}We had Italy booked but ended up in Tokyo for the honeymoon and I fell for the textiles. {find}Do you have anything [from around Kyoto](mill_ctry=Japan)?
    list> {find}[Indigo](ground=blue) ideally
    offer> {ask}Will the [dye rub off](@text request) on my sofa?
    offer> {ask}What's [printed on it](motif request)?

    open> {find}im vegan so no [animal hide](fibre=leather not). making a tote that can [take a load of library books](@text)
    offer> {find}[heftier](gsm more) than that
    offer> {ask}whats it [actually made from](fibre request)
    offer> {thank}ta

    open> {find}Covering a big table and I don't want a seam, so the [broadest](w_cm highest) you stock
    offer> {find}It should be [wipe clean](@text), we have a toddler
    nomatch> {find}Never mind the [wiping](@text forget), as long as it can [go through the washer](mach_wash)
    offer> {ask}Does it [shrink](@text request)?

    open> {find}[sage](ground=green) [flax](fibre=linen) pls
    offer> {similar}like that but [buttercup](ground=yellow)
    offer> {ask}is it [the kind that softens with age](@text request)
    offer> {policy}do you send swatches

    open> {chat}The bridesmaids are in pink and the groom's in blue. {find}I'm the [bride and I'm going traditional](ground=white) on colour
    offer> {find}It has to [fall in soft folds](@text), nothing stiff
    offer> {ask}Would [someone who's only made cushions cope](sew_lvl request) with it?
    offer> {unsure}Hmm let me talk to my mum

    open> {find}do you do [hemp](fibre=?)
    nomatch> {find}ok whatever [t shirts and bedsheets are made of](fibre=cotton) then
    list> {find}[no print at all](motif=plain), im going to embroider it
    list> {describe}tell me about the [third](@position)

    open> {compare}Of [Tansy](design) and [Sorrel](design), which is [kinder to my purse](ppm lowest)?
    offer> {ask}Has it [any give](stretch request)?
    offer> {ask}And what [time of year](seasn request) would you wear it?

    open> {find}i want to look like a [french sailor, lines going across](motif=stripe)
    offer> {find}needs to be [jersey-ish so it pulls over my head](stretch)
    offer> {ask}do the [edges curl](@text request)
    offer> {start:cut}gimme [1.5](metres)
    ask:name> {fill}[Remy Stott](name), [remy.stott@example.com](email)
    confirm> {fill}make it [1.8](metres) i always mess up a sleeve
    confirm> {yes}yep

    open> {find}Looking for a [washable](mach_wash) [hot-weather](seasn=summer) [rose print](motif=floral) for no more than [15 a metre](ppm at_most)
    list> {find}Those are all a bit granny. Forget the [flowers](motif forget), go for [block printed in Jaipur](mill_ctry=India)
    offer> {ask}Were the [workers paid fairly](@text request)?

    open> {find}my baby has eczema and i need something [really gentle on skin](@text)
    offer> {find}definitely nothing [man made](fibre=polyester not)
    offer> {ask}is it [organic](@text request)
    offer> {ask}[what shade](ground request) is it, my screen is rubbish

    open> {find}I'm in a goth band, you can guess: [dark as night](ground=black)
    offer> {find}in [cowhide](fibre=leather) for trousers
    offer> {ask}[whats the damage](ppm request)
    offer> {find}christ. ok scrap the [cowhide](fibre forget), anything [shiny](@text)

    open> {find}ive made a handful of things, [not a newbie but no pro](sew_lvl=intermediate) {chat}my beginner stuff was all cotton
    list> {count}how many is that
    list> {find}any of them [from Lyon or Paris](mill_ctry=France)
    offer> {ask}does it [fray like mad](@text request)

    open> {find}The nursery faces east and she wakes at five. I need something that [keeps the light out](@text).
    offer> {find}In a [sunshine](ground=yellow) colour, at least [140cm](w_cm at_least) across
    offer> {ask}Is it [flame retardant](@text request)?

    open> {mine}ordered 3m of the green last tues, [BE4471](@reference), any sign

    open> {find}making a [kilt](motif=check) for Burns night
    offer> {ask}[which clan](@text request) is that
    offer> {find}rather have it in [bottle](ground=green) than that, and over [300gsm](gsm above)
    offer> {why_this}why that one

    open> {find}Something [light as a feather](gsm lowest) for a scarf
    offer> {chat}My last one was red and I left it on a train in France. {find}This time [blush](ground=pink) or [snowy](ground=white or).
    offer> {ask}Does it [snag on rings](@text request)?

    open> {find}[leopard](motif=animal print) [lycra type](stretch) [synthetic](fibre=polyester)
    offer> {ask}ok in [chlorine](@text request)?
    offer> {reject}nah thats hideous

    open> {find}my daughter wants to be a [dalmatian, so dots](motif=spots) {chat}last year she was a tiger and that was bad enough
    offer> {ask}Is it [wide enough](w_cm request) to get a cape out of?
    offer> {find}She's changed her mind as I type. Lose the [dots](motif forget), she is now [Shrek](ground=green)
    offer> {policy}Can I return it if she changes it again

    open> {ask}which [countries](mill_ctry options) do you buy from
    list> {find}the [Tuscan](mill_ctry=Italy) ones, for [ski season](seasn=winter)
    offer> {ask}is it [flimsy or substantial](gsm request)

    open> {find}Reupholstering a chair the dog sleeps on. Must [stand up to claws](@text).
    offer> {find}I don't want anything [elasticky](stretch not), it'll sag
    offer> {ask}Will it [fade in a sunny window](@text request)?
    offer> {start:cut}Right, cut me [four metres](metres) of the [Fenwick](design)
    ask:matching_thread> {no}I've a drawer full
    ask:email> {fill}[h.lacey@example.org](email)

    open> {find}teaching my brownies to sew, [none of them has held a needle](sew_lvl=beginner), and we have [a tiny budget](ppm lowest)
    offer> {find}they want [postbox](ground=red) colour
    offer> {policy}any discount for groups

    open> {find}[lumberjack shirt](motif=check) fabric, [brushed and cosy](@text)
    offer> {find}hang on its for his birthday in july. [warm weather](seasn=summer) instead and forget [cosy](@text forget)
    offer> {ask}does it [breathe](@text request)

    open> {off}whats wrong with my bobbin it keeps jamming

    open> {find}I've a [funeral](ground=black) on Friday and nothing to wear. [Unpatterned](motif=plain), obviously.
    offer> {ask}Does it [crumple in the car](@text request)?
    offer> {policy}How fast is your post?

    open> {chat}I usually buy the Japanese ones. {find}Fancy a change though, something [from the subcontinent, Delhi way](mill_ctry=India) around [£12](ppm around)
    offer> {find}keep the [budget](ppm same) but [finer](gsm less)
    offer> {bye}I'll sleep on it, night

    open> {find}[merino](fibre=wool) in [burgundy](ground=red) that i can [put on a 30 cycle](mach_wash)
    nomatch> {find}ok [washing](mach_wash dontcare) doesnt matter, but [no bobbling](@text)
    offer> {ask}is [Dovecote](design) [tricky to work with](sew_lvl request)

    open> {chat}The sofa's green and the carpet's a sort of pink, don't ask. {find}I want cushions like a [deckchair](motif=stripe)
    offer> {find}in the colour of [a clear sky](ground=blue)
    offer> {ask}Could they [stay out in the rain](@text request)?
    offer> {ask}Is it [dear](ppm request)?

    open> {find}[habotai](fibre=silk) or similar for a pillowcase, its meant to be good for curly hair
    offer> {ask}is it [shiny on both sides](@text request)
    offer> {find}second thoughts i'd ruin it. [poplin](fibre=cotton), and [no handwashing, machine only](mach_wash)

    open> {find}Making pyjamas for [Christmas Eve](seasn=winter), it's my [first ever project](sew_lvl=beginner)
    list> {find}anything with [reindeer](@text) on
    offer> {ask}will it [ping back if you pull it](stretch request)

    open> {find}[Provençal](mill_ctry=France) [lemon](ground=yellow) [blossom print](motif=floral) for a tablecloth
    offer> {ask}Would [red wine come out](@text request) of it?
    offer> {find}I need it [broader](w_cm more) than that

    open> {find}biker jacket, so [proper hide](fibre=leather), [the thicker the better](gsm highest)
    offer> {ask}will i need [a special needle](@text request)

cold_water_wetsuits:
  tables:
    suits:
      noun: wetsuit
      columns:
        suit: [Selkie, Riptide Pro, Minnow, Baltic, Glide 2, Puffin, Undertow, Lagoon, Narwhal]
        use: [surfing, swimming, scuba, sailing, kayaking]
        seasn: [summer, spring, winter]
        age_grp: [toddler, child, teen, adult]
        sz_band: [petite, regular, tall, plus]
        mat: [neoprene, natural rubber, recycled]
        col: [black, orange, blue, pink, green]
        lvl: [novice, improver, pro]
        thk_mm: 1..7 {} mm
        rrp: 25..520 £{}
        hire_pw: 10..70 £{}
        hood: yes/no
  forms:
    fitting:
      about: book a fitting
      slots: {suit: suits, day: date, at: time, name: name, phone: phone}
  meanings: |
    use=surfing: catching waves; longboarding; paddling out to the break
    use=swimming: front crawl in a lake; triathlon; crossing the Channel
    use=scuba: wreck dives; with an air tank; PADI course
    use=sailing: dinghy racing; crewing a yacht; regatta
    use=kayaking: canoeing; running rapids; sit-on-top trips
    use=?: waterskiing; caving
    seasn=summer: July; the long school holidays; heatwave
    seasn=spring: Easter; April; when the daffodils are out
    seasn=winter: Boxing Day; January; ice on the beach
    age_grp=toddler: two year old; still in nappies; just walking
    age_grp=child: primary school; eight year old
    age_grp=teen: fifteen year old; doing GCSEs; high schooler
    age_grp=adult: grown-up; my husband; pensioner
    sz_band=petite: five foot nothing; tiny frame
    sz_band=regular: average build; standard fit
    sz_band=tall: lanky; six foot five; beanpole
    sz_band=plus: curvy; XXXL; big lad
    mat=neoprene: ordinary petroleum foam; chloroprene
    mat=natural rubber: plant based; tapped from trees; Yulex
    mat=recycled: made of old tyres; reclaimed
    col=black: jet; ninja
    col=orange: tangerine; like a traffic cone
    col=blue: navy; cobalt
    col=pink: fuchsia; bubblegum
    col=green: olive; lime
    lvl=novice: first lesson; never tried it
    lvl=improver: a couple of seasons in; past the basics
    lvl=pro: sponsored; national squad
    thk_mm: thickness; how many mil; how chunky; gauge; depth of the foam; how thin it is; millimetres
    rrp: price to buy; cost outright; ticket price; to own it; how dear; retail; purchase price
    hire_pw: weekly rental; to rent for seven days; hire charge; cost to borrow; per week; a week's loan; rental rate
    hood: covers your head; built-in balaclava; keeps ears warm; hooded; attached cap; stops brain freeze; head covering
  conversations: |
    open> {chat}my mates all surf but i cant stand up to save my life. {find}i just do [lengths of the lake](use=swimming)
    ask:seasn> {find}im doing the [new years day dip](seasn=winter) and carrying on from there
    offer> {ask}will it [keep my ears covered](hood request)
    offer> {ask}does it [rub your neck](@text request)
    offer> {start:fitting}can i try it on [saturday](day)
    ask:at> {fill}[11ish](at)
    ask:name> {fill}[Nell Prosser](name) [07700 900412](phone)
    confirm> {yes}thats it

    open> {find}She's [just turned two](age_grp=toddler) and goes blue after five minutes in the sea
    offer> {find}I want to spot her across the beach so [bright as a traffic cone](col=orange)
    offer> {ask}Can you [change a nappy without taking it all off](@text request)?
    offer> {ask}What if we only [borrow it for the week](hire_pw request)?

    open> {find}im [6ft6](sz_band=tall) and everything stops at my shins
    ask:use> {find}[catching waves](use=surfing) at croyde
    offer> {ask}[how many mil](thk_mm request)
    offer> {find}[beefier](thk_mm more) pls i feel the cold

    open> {find}[hooded](hood) [midwinter](seasn=winter) [drift dive](use=scuba) suit under [£400](rrp below)
    offer> {ask}Does it [compress much at depth](@text request)?
    offer> {find}Actually I own a separate one, so [no hood](hood not). I'd like [thigh pockets](@text) though.
    offer> {pick}Good, that one.

    open> {greet}Hi there. {chat}We went in August last time and didn't need anything. {find}This year it's Cornwall at [Easter](seasn=spring) with my [eight year old](age_grp=child).
    list> {find}One he can [get into by himself](@text)
    offer> {ask}Is there [room to grow](@text request)?
    offer> {policy}Do you buy them back once outgrown?

    open> {find}ive got my [very first lesson](lvl=novice) on sunday and no clue
    ask:use> {find}its [little boats with a mast](use=sailing) on the reservoir
    offer> {find}dont want to commit, whats [least to rent](hire_pw lowest)
    offer> {ask}do i [wear anything under it](@text request)

    open> {find}I try to avoid oil products. Is there one [made from tree sap](mat=natural rubber)?
    offer> {ask}Is it safe with a [latex allergy](@text request)?
    offer> {find}Ah. In that case not that. Something [made out of old tyres or bottles](mat=recycled) instead
    offer> {ask}And [to own it](rrp request)?

    open> {find}I'm a [size 24](sz_band=plus) and sick of shops having nothing {chat}my sister's petite and can pick up anything
    list> {find}something [flattering](@text), in [navy](col=blue)
    offer> {ask}can i [reach the zip](@text request) on my own
    offer> {policy}are the changing rooms private

    open> {find}i [race for the national squad](lvl=pro), need an [ironman](use=swimming) suit
    offer> {ask}is it [race legal](@text request)
    offer> {ask}[quick to strip in transition](@text request)?
    offer> {find}[price](rrp dontcare) is irrelevant, just the [thinnest](thk_mm lowest)

    open> {find}Lad's [in year 10](age_grp=teen) and has taken up [going down rapids with a paddle](use=kayaking)
    offer> {find}He won't be seen dead in [bubblegum](col=pink not)
    offer> {ask}Are the [knees reinforced](@text request)?
    offer> {ask}Which [months is it good for](seasn request)?

    open> {find}[lime](col=green) [kids](age_grp=child) suit for [july](seasn=summer)
    nomatch> {find}forget the [colour](col forget), just something with [sun protection](@text)
    offer> {ask}[how much to buy](rrp request)
    offer> {similar}same sort of thing for her brother whos [16](age_grp=teen)

    open> {find}do you have anything for [waterskiing](use=?)
    nomatch> {ask}what [sports](use options) do you cover then
    list> {find}eh the [board](use=surfing) ones will do

    open> {chat}Did my beginner course in Egypt in a hired pink thing. {find}Now I've [a couple of seasons behind me](lvl=improver) and want to see the [wrecks at Scapa with a tank on](use=scuba).
    offer> {ask}Is that [plain old petroleum foam](mat=neoprene request)?
    offer> {ask}Are the [seams taped](@text request)?
    offer> {compare}How does it stack up against the [Narwhal](suit)?

    open> {find}im [4 foot 11 and seven stone](sz_band=petite), [forty three years old](age_grp=adult), and keep getting sent to the childrens rail
    offer> {ask}is it [cut for boobs](@text request)
    offer> {find}does it come in [fuchsia](col=pink)
    offer> {thank}finally. thank you

    open> {find}I get awful ice cream headaches and want my [head covered](hood)
    offer> {ask}Can you still [hear people](@text request) in it?
    offer> {find}At least [5mm](thk_mm at_least), and no more than [30 a week](hire_pw at_most)
    nomatch> {find}Scrap the [weekly limit](hire_pw forget), I'll buy. Up to [£250](rrp at_most).

    open> {change_mine}need to move my fitting to [thursday](day)

    open> {find}for [my husband](age_grp=adult), he's [bang average build](sz_band=regular) {chat}our teenager is the tall one
    ask:use> {find}He [crews on a friend's yacht](use=sailing)
    offer> {ask}Does it [dry overnight](@text request)?
    offer> {ask}[What would he look like, colour wise](col request)

    open> {find}want to look like a [ninja](col=black) lol
    list> {find}one thats [fluffy inside](@text)
    offer> {ask}does it [stink after a while](@text request)
    offer> {other}what else

    open> {compare}[Selkie](suit) vs [Baltic](suit), which has [more rubber between me and the sea](thk_mm highest)
    offer> {ask}is it [aimed at people who know what theyre doing](lvl request)
    offer> {ask}would it [fit a beanpole](sz_band=tall request)

    open> {find}I've a dodgy shoulder so I need one that's [really flexible in the arms](@text)
    ask:use> {find}[Breaststroke in the river](use=swimming), very slowly
    offer> {ask}Will it [help me float](@text request)?
    offer> {start:fitting}I'd best come and try it.
    ask:day> {fill}Not Monday, that's my physio. [Wednesday](day) at [2pm](at).
    ask:phone> {why}What do you want that for?
    ask:phone> {fill}[01632 960118](phone)

    open> {find}[entry level](lvl=novice) [plant based](mat=natural rubber) [longboarding](use=surfing) suit, [XXXL](sz_band=plus)
    nomatch> {find}ok ditch the [plant thing](mat forget) but id like a [decent warranty](@text)
    offer> {ask}[seven days rental](hire_pw request) comes to?

    open> {chat}It's freezing today isn't it, proper winter. {find}I'm shopping ahead for the [six weeks school holidays](seasn=summer)
    ask:age_grp> {find}hes [18 months](age_grp=toddler)
    offer> {find}anything with [sharks or dinosaurs on](@text)
    offer> {policy}is postage free

    open> {find}taking the [canoe](use=kayaking) down the Wye in [April](seasn=spring)
    offer> {find}trips been moved to [December](seasn=winter), and now i want [my head kept warm](hood) too
    offer> {ask}is it [comfy to sit in all day](@text request)
    offer> {recap}what have i asked for so far

    open> {find}Student, [skint](rrp lowest), whatever you have
    offer> {ask}is it [second hand](@text request)
    offer> {ask}[what do people do in it](use request)
    offer> {reject}no thats no use to me

    open> {find}The lifeboat crew told me to wear [tangerine](col=orange) so boats can see me
    offer> {ask}Any [reflective bits](@text request)?
    offer> {find}I'd like it [less bulky](thk_mm less)
    offer> {ask}[What's it made out of](mat request)?

    open> {find}my granddaughter is [at primary school](age_grp=child) and has [never been in the sea](lvl=novice) {chat}her mum was a pro surfer would you believe
    offer> {find}she has sensory issues so [no scratchy labels](@text)
    offer> {policy}can we bring it back if she wont wear it

    open> {off}what time is high tide at Saunton

    open> {find}[olive](col=green) or [jet](col=black or), [extra long](sz_band=tall), roughly [4mm](thk_mm around)
    list> {describe}the [last](@position) one
    offer> {ask}[front or back zip](@text request)
    offer> {ask}and is there [anything over the head](hood request)

    open> {find}I [teach it for a living and compete](lvl=pro), in the water 300 days a year, so it has to [last](@text)
    offer> {find}[Money no object, your top one](rrp highest)
    offer> {policy}Trade discount?

    open> {find}doing my [PADI](use=scuba) in [august](seasn=summer)
    offer> {find}tell a lie ive cancelled that, its [board lessons in Newquay](use=surfing) now. and it must [pack small](@text)
    offer> {ask}is it [for grown ups](age_grp=adult request)
    propose> {no}not yet

    open> {ask}what do the [weekly hires](hire_pw range) go from and to
    offer> {find}something about [£20 a week](hire_pw around) for a [high schooler](age_grp=teen)
    offer> {ask}has it been [washed since the last person](@text request)

    open> {find}i get claustrophobic, [nothing over my head](hood not) and [loose round the throat](@text)
    offer> {ask}[how chunky](thk_mm request) is it
    offer> {human}can i just speak to someone in the shop

    open> {find}I'm [a big lad, 22 stone](sz_band=plus), and I've joined the [dinghy club](use=sailing)
    offer> {find}they race from [March to May](seasn=spring) {chat}summer is all cruising apparently
    offer> {ask}is the [seat padded](@text request)

    open> {find}[reclaimed material](mat=recycled), [cobalt](col=blue), for someone [past the basics but no champion](lvl=improver)
    offer> {ask}[where's it manufactured](@text request)
    offer> {bye}cheers bye

    open> {chat}I used to dive, and my wife still sails. {find}These days it's [crossing the bay doing front crawl](use=swimming)
    offer> {find}I only go in [June to August](seasn=summer), I'm not mad
    offer> {ask}Is there [a pocket for my car key](@text request)?
    offer> {ask}What's the [gauge](thk_mm request)?

    open> {find}[lanky](sz_band=tall) [fifteen year old](age_grp=teen), [first time](lvl=novice)
    offer> {find}he'll grow out of it by xmas so [lowest weekly rate](hire_pw lowest)
    offer> {ask}will he [look like a dork](@text request) (his words)
    offer> {policy}what if he rips a hired one

    open> {find}Going to Thurso in [February](seasn=winter) for the [big swells on my shortboard](use=surfing)
    offer> {ask}Does it [flush when you duck dive](@text request)?
    offer> {find}Needs an [attached balaclava](hood)
    offer> {find}And forget what I said on [time of year](seasn forget), I'd sooner have [the chunkiest](thk_mm highest)

    open> {find}im [curvy](sz_band=plus) and want [flamingo](col=pink) not boring [black](col not)
    offer> {ask}is it [eco, like from plants](mat=natural rubber request)
    offer> {find}[short legs and sleeves](@text) if you have it
    offer> {ask}what would i [pay to keep it](rrp request)

    open> {find}For my mother, who is [a pensioner](age_grp=adult) and [barely five foot](sz_band=petite)
    ask:use> {find}She's bought a [sit-on-top and a paddle](use=kayaking)
    offer> {ask}Is it [a struggle to peel off](@text request)?

    open> {find}the [ordinary foam](mat=neoprene) is fine, [standard fit](sz_band=regular), for when [the daffodils are out](seasn=spring)
    offer> {find}something [a bit less spendy](rrp less)
    offer> {ask}can it go in the [tumble dryer](@text request)

long_case_clocks:
  tables:
    clocks:
      noun: clock
      columns:
        lot: [The Ashby, Little Margaux, Old Hartmann, The Purser, Belvedere, Nightjar, The Provost, Linnea, Stationmaster]
        style: [longcase, mantel, wall, cuckoo, carriage, alarm]
        case_mat: [wood, brass, marble, glass, porcelain]
        orig: [England, France, Germany, Switzerland, USA, Sweden]
        era: [Georgian, Victorian, Art Deco, mid-century]
        dial_col: [white, black, gold, silver]
        sz: [small, medium, large]
        ask_gbp: 60..9500 £{}
        run_d: 1..400 {} days
        gtee_m: 3..36 {} months
        strk: yes/no
        ovhl: yes/no
  forms:
    viewing:
      about: arrange a viewing
      slots: {lot: clocks, day: date, at: time, name: name, email: email}
  meanings: |
    style=longcase: grandfather; floor standing; tallcase
    style=mantel: for above the fireplace; chimneypiece clock
    style=wall: hangs on a nail; schoolroom type; to hang up
    style=cuckoo: a bird pops out; chalet with pine cone weights
    style=carriage: with a handle on top; coach traveller's clock
    style=alarm: wakes you up; twin bell bedside
    style=?: sundial; hourglass; pocket watch
    case_mat=wood: mahogany; oak; walnut
    case_mat=brass: polished yellow metal; needs Brasso
    case_mat=marble: stone; Carrara
    case_mat=glass: crystal; see-through
    case_mat=porcelain: china; ceramic
    orig=England: London maker; from Yorkshire
    orig=France: Parisian; from Normandy
    orig=Germany: Black Forest; Bavarian
    orig=Switzerland: from Geneva; Swiss
    orig=USA: Connecticut made; American
    orig=Sweden: from Stockholm; Scandinavian
    era=Georgian: Jane Austen's day; 1780s; Regency
    era=Victorian: Dickensian; 1870s
    era=Art Deco: Gatsby; jazz age; between the wars
    era=mid-century: fifties; atomic age; Mad Men
    dial_col=white: snowy face; chalky face
    dial_col=black: ebony face; jet dial
    dial_col=gold: gilt face; champagne dial
    dial_col=silver: pewter-toned face; steely dial
    sz=small: dinky; fits in your palm
    sz=medium: middling; neither big nor little
    sz=large: enormous; imposing
    ask_gbp: asking price; what you want for it; cost; how dear; on the tag; the outlay
    run_d: how often it needs winding; days between winds; duration; power reserve; how long it goes; going period; time before it runs down
    gtee_m: warranty; guarantee; how long it's covered; months of cover; free repair period; how long you stand behind it
    strk: chimes; bongs; sounds the hours; striking; rings on the hour; ding dong; has a gong
    ovhl: overhauled; serviced; restored; been through the workshop; cleaned and oiled; reconditioned; movement rebuilt
  conversations: |
    open> {greet}Good morning. {chat}We already have a wall clock in the kitchen and a little brass thing upstairs. {find}There's a bare patch [above the fireplace, on the shelf](style=mantel).
    ask:era> {find}The house was built in [1875](era=Victorian) and I'd like it to match.
    offer> {ask}Does it [make a noise on the hour](strk request)?
    offer> {ask}How often would I [have to get the key out](run_d request)?
    offer> {start:viewing}May I come and see it on [Thursday](day)?
    ask:at> {fill}[Half past ten](at)
    ask:name> {fill}[Mrs Honor Pell](name)

    open> {find}my nan had one where [the little bird pops out](style=cuckoo) and i want my kids to have that
    offer> {ask}can you [shut it up at night](@text request)
    offer> {ask}has it [got the dancing people](@text request)
    offer> {ask}[what do you want for it](ask_gbp request)

    open> {find}[Parisian](orig=France) [jazz age](era=Art Deco) [stone](case_mat=marble) piece, up to [£900](ask_gbp at_most)
    offer> {ask}Any [chips or cracks](@text request)?
    offer> {find}On reflection leave out the [stone](case_mat forget). I want a [jet face](dial_col=black).
    offer> {ask}Is it [signed](@text request)?

    open> {find}I'm a terribly light sleeper and can't have [bonging](strk not)
    list> {find}and a [very soft tick](@text)
    offer> {ask}Would it [fit on a narrow shelf or is it a monster](sz request)?
    offer> {pick}Yes, I like that one

    open> {chat}Our 5th anniversary is coming up, we got married in Sweden. {find}Tradition says it should be [timber](case_mat=wood)
    list> {find}She's obsessed with [Jane Austen, so from her day](era=Georgian)
    offer> {ask}Could it be [engraved](@text request)?
    offer> {find}ouch. something [less ruinous](ask_gbp less)

    open> {find}want a [grandfather](style=longcase) for the hall
    offer> {find}cottage ceilings so it must [go under a low beam](@text)
    offer> {ask}has [someone been through the works](ovhl request)
    offer> {ask}and if it stops [how long am i covered](gtee_m request)
    offer> {policy}do you deliver and set it up

    open> {find}trying to keep my phone out of the bedroom, need something to [get me up for work](style=alarm)
    offer> {find}more [fifties diner](era=mid-century) looking
    offer> {ask}do the [hands glow in the dark](@text request)
    offer> {ask}is it [loud enough for a heavy sleeper](@text request)

    open> {find}My grandfather emigrated from [Bavaria](orig=Germany) and I'd love one from his homeland. {chat}He ended up in the USA, by way of England.
    list> {find}I have no surfaces left so it has to [hang from a hook](style=wall)
    offer> {ask}[How old](era request) is it?
    offer> {policy}Do you ship to Ohio?

    open> {find}I'm away a lot and forgetful so whichever [goes longest between winds](run_d highest)
    offer> {ask}Does it [keep good time](@text request)?
    offer> {ask}What's [the outside made of](case_mat request)?
    offer> {other}Any others?

    open> {find}i tinker, so i want a project. one you [havent serviced](ovhl not), [dirt cheap](ask_gbp lowest)
    offer> {ask}are [all the bits there](@text request)
    offer> {ask}[fusee or going barrel](@text request)
    offer> {policy}would you take an offer

    open> {find}Colleague's retiring. The classic thing, the little one with a [handle on top](style=carriage)
    offer> {find}The whip-round came to [£340](ask_gbp at_most) {chat}would have been 400 but accounts are tight
    offer> {ask}Does it [come in a box](@text request)?
    offer> {start:viewing}I'll pop in [tomorrow](day) at [1](at)
    ask:name> {fill}[Sunil Mehra](name)
    ask:email> {fill}[s.mehra@example.com](email)
    confirm> {yes}Correct

    open> {find}[dinky](sz=small) [swiss](orig=Switzerland) [gilt faced](dial_col=gold) one
    offer> {similar}like that but a [steely](dial_col=silver) face, all my jewellery is
    offer> {ask}[roman numerals](@text request)?

    open> {find}We've converted a barn and everything looks lost in it. It needs to be [enormous](sz=large).
    list> {find}I'd love to [hear the hours ring](strk) through the house
    offer> {ask}Would [underfloor heating harm it](@text request)?
    offer> {ask}[Where was it made](orig request)?

    open> {find}do you sell [sundials](style=?)
    nomatch> {find}ok something where [you can watch the cogs turn](@text)
    offer> {find}in a [crystal](case_mat=glass) case
    offer> {ask}is it [a pain to dust](@text request)

    open> {chat}Mother collects teapots, mostly English, some French. {find}I thought a clock in [china](case_mat=porcelain) would sit well among them.
    offer> {find}Her eyes are poor, so [big clear numbers](@text) on a [snowy face](dial_col=white)
    offer> {ask}Is the [key stiff to turn](@text request)? She has arthritis.
    offer> {unsure}I must ask my brother first.

    open> {find}props buyer here. scene is a [Gatsby party](era=Art Deco), needs to be [made stateside](orig=USA)
    offer> {find}director's changed it. now [Dickens](era=Victorian), and [country](orig dontcare) doesnt matter
    offer> {ask}does it [look good from the back](@text request)
    offer> {policy}do you hire by the day

    open> {compare}Between [The Ashby](lot) and [The Provost](lot), which is [covered for longer](gtee_m highest)?
    offer> {ask}Is it [mahogany](case_mat=wood request)?
    offer> {ask}Do you know [who owned it before](@text request)?

    open> {find}i got burned on ebay, so only ones [already cleaned and oiled](ovhl) with at least [a year](gtee_m at_least) of cover
    list> {find}[not too big not too little](sz=medium)
    list> {describe}whats the [second](@position) like
    offer> {ask}is the [dial original](@text request)

    open> {find}We lived in [Stockholm](orig=Sweden) for ten years and miss the clocks there
    offer> {ask}Is it the [curvy painted sort](@text request)?
    offer> {ask}Does it [stand on the floor](style=longcase request)?
    offer> {why_this}What made you pick it?

    open> {mine}I left a clock with you in May, ticket [C-208](@reference). Is it done?

    open> {find}my pub has a nautical theme, want something [i can shine up with Brasso](case_mat=brass)
    offer> {find}has to be [screwed up high where drunks cant reach](style=wall)
    offer> {ask}would it mind [damp and steam](@text request)
    offer> {ask}can it go [a full week without attention](run_d request)

    open> {find}[restored](ovhl) [chiming](strk) [oak](case_mat=wood) [tallcase](style=longcase)
    list> {find}by a [London or Yorkshire maker](orig=England)
    offer> {find}My wife has vetoed the chimes. [Silent](strk not) please, and with a [moon phase](@text).
    nomatch> {undo}Put that back how it was.

    open> {find}Buying as an investment really, something [likely to go up in value](@text)
    ask:style> {find}[I don't mind](@asked dontcare)
    offer> {find}Show me the [very top of your stock, pricewise](ask_gbp highest)
    offer> {ask}Is there [paperwork](@text request) with it?

    open> {find}flat is all teak and [Mad Men](era=mid-century) {chat}the building's Georgian but i ignore that
    offer> {find}i was picturing a [sunburst](@text)
    offer> {ask}[what colours the face](dial_col request)
    offer> {reject}nope not that one

    open> {find}it has to [fit in my hand luggage, so tiny](sz=small)
    offer> {ask}will it [survive a flight](@text request)
    offer> {policy}can i claim the VAT back

    open> {find}Something from the [Black Forest](orig=Germany) with [pine cone weights and a birdie](style=cuckoo)
    offer> {ask}Is it [hand carved](@text request)?
    offer> {find}One I'd [wind less often](run_d more)
    offer> {thank}Danke!

    open> {ask}What [periods](era options) do you carry?
    list> {find}Around the time of [Nelson and Trafalgar](era=Georgian), I think
    offer> {ask}Has it had [woodworm](@text request)?
    offer> {ask}And [the figure on the tag](ask_gbp request)?

    open> {off}how do i change the clock on my oven

    open> {find}i hate polishing so no [yellow metal](case_mat=brass not). {find}something for the [chimneypiece](style=mantel) around [200](ask_gbp around)
    offer> {find}we have a cat, it needs to be [hard to knock over](@text)
    offer> {ask}is it ready to go or does it [need work](ovhl request)

    open> {find}Dad worked in [Geneva](orig=Switzerland) most of his life and turns 80 soon
    offer> {find}Actually he was happier in his [Boston](orig=USA) years. Go with that, and something [dignified](@text)
    offer> {ask}Does it [play a tune](@text request)?
    propose> {yes}Yes please {fill}[the 14th](day)
    ask:at> {stop}Sorry, leave it, I've just seen I'm away

    open> {find}[Carrara](case_mat=marble) [1880s](era=Victorian) [fireplace](style=mantel) clock
    offer> {ask}could [one person lift it](@text request)
    offer> {find}same [period](era same) but [ceramic](case_mat=porcelain)

    open> {find}I'm nearly blind and [count the dings to know the time](strk)
    offer> {ask}Can you [open the front and feel the hands](@text request)?
    offer> {find}I'd want a [longer warranty](gtee_m more) than that
    offer> {repeat}Say that again please

    open> {cancel_mine}Please cancel Friday's viewing, I've bought one at auction

    open> {find}a [twin bell bedside](style=alarm) one with an [ebony dial](dial_col=black) under [£100](ask_gbp below)
    nomatch> {find}forget the [dial](dial_col forget), just make it [palm sized](sz=small)
    offer> {ask}has it got a [snooze](@text request)

    open> {chat}My first husband collected cuckoo clocks and I never want to see another. {find}I'd like a [tall one that stands in the corner](style=longcase).
    offer> {find}In [walnut](case_mat=wood), from the [Regency](era=Georgian)
    offer> {ask}Does it [come apart for moving](@text request)?
    offer> {ask}Is it [a daily chore to keep going](run_d request)?

    open> {find}like the ones in old [classrooms, up above the blackboard](style=wall)
    offer> {find}its for a recording studio so it [cant ding](strk not)
    offer> {ask}has it got a [second hand](@text request)
    offer> {ask}if it packs up [how long do you fix it free](gtee_m request)

    open> {find}[reconditioned](ovhl) [Connecticut](orig=USA) [shelf-over-the-fire](style=mantel) clock
    offer> {find}no wait, she said [Normandy](orig=France). and it should have [cherubs](@text)
    offer> {ask}is the face [gilt](dial_col=gold request)

    open> {find}I live on a narrowboat, space is [very tight](sz=small)
    offer> {ask}Will it [run if it's not level](@text request)?
    offer> {find}Something from [between the wars](era=Art Deco) would be fun
    offer> {ask}[What would it cost me](ask_gbp request)?

    open> {find}Hotel lobby, needs to be [imposing](sz=large) and [a talking point](@text)
    offer> {ask}Will it [wake the guests at midnight](strk request)?
    offer> {find}Drop the [size](sz forget), the architect now wants [see-through](case_mat=glass)

    open> {find}born in [1958](era=mid-century) and want one my own age {chat}i feel victorian some mornings
    offer> {ask}does it [take batteries](@text request)
    offer> {ask}[what sort of clock](style request) is it exactly

split_and_stack_logs:
  tables:
    loads:
      noun: load
      columns:
        product: [Hearth Classic, Ember Bag, Woodsman, Night Owl, Quick Catch, Pitmaster, Big Stack, Campers Net, Forge Mix]
        species: [oak, birch, ash, pine, apple]
        for_use: [stove, open fire, pizza oven, fire pit, smoker]
        pack: [small, medium, bulk]
        src: [Wales, Scotland, Latvia, Spain]
        zone: [city centre, coast, hills, suburbs]
        del_day: {several: [Monday, Tuesday, Wednesday, Friday, Saturday, Sunday]}
        gbp: 6..340 £{}
        mc_pct: 8..35 {}%
        len_cm: 15..50 {} cm
        kd: yes/no
        stk_svc: yes/no
  forms:
    order:
      about: order a delivery
      basket: true
      slots: {product: loads, address: text, name: name, phone: phone}
  meanings: |
    species=oak: the acorn tree; Quercus; what whisky barrels are made of
    species=birch: the one with white papery bark; Betula
    species=ash: Fraxinus; the tree hit by dieback
    species=pine: softwood; conifer; Christmas tree wood
    species=apple: fruitwood; orchard prunings; old cider trees
    species=?: eucalyptus; peat; coal
    for_use=stove: log burner; woodburner; cast iron box with a glass door
    for_use=open fire: inglenook; the grate; old fashioned hearth
    for_use=pizza oven: Ooni; baking margheritas; clay dome
    for_use=fire pit: brazier; campfire; marshmallows in the garden
    for_use=smoker: brisket; curing kippers; low and slow ribs
    pack=small: one evening's worth; an armful; a single net
    pack=medium: a few weeks' worth; mid-size
    pack=bulk: a whole winter's supply; truckload; full pallet
    src=Wales: Welsh; from Powys; Snowdonia grown
    src=Scotland: Highland; from Perthshire
    src=Latvia: Baltic; shipped from Riga
    src=Spain: Iberian; Andalusian
    zone=city centre: downtown; by the cathedral; middle of town
    zone=coast: seafront; by the harbour
    zone=hills: up on the moor; high ground
    zone=suburbs: outskirts; commuter estate
    del_day=Monday: first day of the working week; Mon
    del_day=Tuesday: Tues; day after Monday
    del_day=Wednesday: midweek; hump day
    del_day=Friday: last day of the working week; Fri
    del_day=Saturday: Sat; first day of the weekend
    del_day=Sunday: after church; roast dinner day
    gbp: price; cost; what I'd pay; how dear; the bill; charge per load
    mc_pct: moisture; water content; how damp; meter reading; wetness; percent water; how much sap is left
    len_cm: log length; how long the pieces are; cut size; end to end; billet length; inches long
    kd: kiln dried; oven dried; baked dry; force dried; been through the kiln; heat treated
    stk_svc: stacked for you; put away in the store; driver piles it up; stacking included; carried round and arranged; no lifting for me; neatly stowed by your crew
  conversations: |
    open> {chat}We ripped out the open fire last spring. {find}Now we've a little [cast iron thing with a glass door](for_use=stove) and nothing to put in it
    offer> {ask}Will the pieces [go in a 30cm firebox](len_cm request)?
    offer> {ask}Does it [blacken the glass](@text request)?
    offer> {add}OK [two](@quantity) of those
    offer> {start:order}and that's me done, check out
    ask:address> {fill}[4 Tanyard Lane, Holm](address)
    ask:name> {fill}[Gwen Harker](name)

    open> {find}got an [Ooni](for_use=pizza oven) for my birthday
    offer> {find}needs to [get screaming hot fast](@text)
    offer> {ask}[what tree](species request) is that
    offer> {ask}and [whats it come to](gbp request)

    open> {find}I'm 84 with a new hip, so I need your man to [put it all away](stk_svc) in the woodstore.
    ask:zone> {find}I'm on the [promenade, facing the sea](zone=coast). {chat}My daughter is up in the hills and never visits.
    offer> {ask}[When does the lorry come round](del_day request)?
    offer> {policy}Will he take a cheque?

    open> {find}[kiln dried](kd) [Welsh](src=Wales) [oak](species), [full pallet](pack=bulk)
    offer> {ask}[meter reading](mc_pct request)?
    offer> {find}[drier](mc_pct less)
    nomatch> {find}fine, drop [Welsh](src forget), but i want it [barkless](@text)

    open> {find}doing my first [brisket](for_use=smoker) this weekend
    list> {find}want something [out of an orchard](species=apple)
    offer> {ask}does it [taste sweet or bitter](@text request)
    offer> {ask}has it been [sprayed with anything](@text request)

    open> {chat}I work Monday to Friday and Sunday's football. {find}So [the first day of the weekend](del_day=Saturday) is all I can do.
    list> {find}Just [enough for one evening](pack=small)
    offer> {ask}Is it [easy to light](@text request)?
    offer> {pick}That'll do

    open> {find}kids want to [toast marshmallows in the garden](for_use=fire pit)
    offer> {find}something that [doesnt spit](@text), theyre only little
    offer> {ask}will the [smoke annoy next door](@text request)
    offer> {add}stick [3](@quantity) in the basket

    open> {find}We're [up on the moor](zone=hills) and get snowed in, so I want [the whole winter's supply in one go](pack=bulk)
    offer> {ask}Is it just tipped or [do they pile it up for you](stk_svc request)?
    offer> {policy}Can your truck manage a steep single track?
    offer> {find}Anything [kinder on the wallet](gbp less)?

    open> {find}i like the one with the [white papery bark](species=birch), its only for show in an alcove
    offer> {find}has to be [free of spiders and bugs](@text)
    offer> {ask}[how long are the bits](len_cm request)
    offer> {find}alcove's shallow, [25cm](len_cm at_most) max

    open> {find}Nothing [shipped over from the Baltic](src=Latvia not), thanks. Seems daft.
    list> {find}[Highland](src=Scotland) would be good
    offer> {ask}Do they [replant](@text request)?
    offer> {ask}Was it [baked or just left in the air](kd request)?

    open> {find}do you do [coal](species=?)
    nomatch> {find}whatever suits an [inglenook](for_use=open fire) then
    offer> {find}id like it to [smell nice](@text)
    offer> {find}and [big long](len_cm highest) logs its a huge grate

    open> {find}last lot from another firm just hissed. i want the [least water in it](mc_pct lowest) you have
    offer> {ask}[where was it grown](src request)
    offer> {ask}can i [keep it outside under a tarp](@text request)
    offer> {policy}whats your refund policy if its wet

    open> {find}[midweek](del_day=Wednesday) drop, [downtown](zone=city centre), [woodburner](for_use=stove) logs under [£90](gbp below)
    offer> {ask}is it [allowed in a smoke control area](@text request)
    offer> {find}shifts changed. [last day of the working week](del_day=Friday) now, and i need it [carried in and stacked](stk_svc)
    offer> {start:order}order it
    ask:address> {fill}[Flat 2, 19 Minster Yard](address)
    ask:phone> {fill}[07700 900733](phone) {chat}text dont ring ill be asleep
    confirm> {yes}go

    open> {chat}My father swore by ash and my neighbour says birch. {find}But I want [the tree acorns come from](species=oak).
    offer> {ask}Will it [stay in overnight](@text request)?
    offer> {compare}How does it compare with [Night Owl](product)?
    list> {pick}The [latter](@position).

    open> {mine}nobody came yesterday. order [LG3390](@reference)

    open> {find}no [softwood](species=pine not), the sweep told me off
    ask:pack> {find}not a single net and not a lorryload, [in between](pack=medium)
    offer> {ask}does it [leave much to clean out](@text request)
    offer> {ask}do you bring that one out to [the estates on the edge of town](zone=suburbs request)

    open> {find}Scout leader here. [Campfire](for_use=fire pit) for thirty and [hardly any funds](gbp lowest)
    offer> {ask}Could [a ten year old carry it](@text request)?
    offer> {add}[Six](@quantity) of the [Campers Net](product) please
    offer> {remove}Take [one](@quantity) off actually
    offer> {basket}What's that altogether?

    open> {find}We're only in [after church](del_day=Sunday)
    ask:zone> {find}a cul de sac [out past the ring road](zone=suburbs)
    offer> {find}I'd like it [without plastic wrapping](@text)
    offer> {ask}[How much wood](pack request) do you get, is it a lot?

    open> {find}i quite enjoy stacking it myself so [dont need that done](stk_svc not) {chat}cheaper than the gym
    list> {find}and ill season it myself too, [not oven dried](kd not)
    offer> {ask}[how wet](mc_pct request) is it now
    offer> {ask}is it [already split](@text request)

    open> {find}Had paella cooked over wood in Valencia and want [wood from that country](src=Spain)
    offer> {ask}[What's it meant to be burned in](for_use request)?
    offer> {find}Forget [where it's from](src forget), I mainly need [good embers for grilling](@text)
    offer> {other}Another?

    open> {compare}[Woodsman](product) or [Big Stack](product), which is [less damp](mc_pct lowest)
    offer> {ask}could it come [the day after Monday](del_day=Tuesday request)
    offer> {ask}will it [fit through a side gate](@text request)

    open> {find}i cure my own [kippers and bacon](for_use=smoker) {chat}got a stove indoors too but thats sorted
    offer> {find}[stubbier](len_cm less) pieces than that
    offer> {similar}anything like it in [fruitwood](species=apple)

    open> {find}[Conifer](species=pine), [an armful](pack=small), [heat treated](kd)
    offer> {ask}Is it [sticky with resin](@text request)?
    offer> {policy}Can I just pick it up from the yard?

    open> {off}know a good chimney sweep joke

    open> {find}I run a B&B [by the harbour](zone=coast) and changeover is [the start of the working week](del_day=Monday)
    offer> {find}Guests are useless so it must be [foolproof to get going](@text)
    offer> {policy}Can I have a standing order?
    offer> {thank}Grand, thanks

    open> {find}my wife has asthma so [as little smoke as poss](@text)
    ask:for_use> {find}its just [a grate and a chimney](for_use=open fire), no door
    offer> {ask}any [mould](@text request) on it
    offer> {find}under [15%](mc_pct below) if you have it

    open> {ask}what [kinds of tree](species options) have you got
    list> {find}the one thats all being felled for [dieback](species=ash), might as well use it
    offer> {ask}is it [from Powys or thereabouts](src=Wales request)
    offer> {why_this}why this bag

    open> {find}built a [clay dome for margheritas](for_use=pizza oven), need [thin sticks](@text) about [30cm](len_cm around)
    offer> {find}we're going into business with it so make that [a truckload](pack=bulk), and ignore the [length](len_cm forget)
    offer> {ask}is it [food safe](@text request)

    open> {change_mine}can you bring mine to [12 Orchard Rise](address) instead, its my mums

    open> {find}I'm eight months pregnant and [not lifting a single log myself](stk_svc)
    offer> {find}We're [right behind the cathedral](zone=city centre) {chat}moving to the coast next year, thank god
    offer> {ask}Will it [make a mess on the drive](@text request)?
    propose> {yes}Yes order it
    ask:name> {fill}[Imogen Sayle](name), [07700 900284](phone)
    confirm> {no}Wait no
    change> {fill}The surname is wrong, it's [Imogen Sale](name)

    open> {find}[Perthshire](src=Scotland) [silver bark](species=birch) for the [log burner](for_use=stove)
    nomatch> {find}ok [from Riga](src=Latvia) is fine
    offer> {ask}[how many hours does a log last](@text request)
    offer> {find}and no more than [120 quid](gbp at_most)

    open> {find}hosting bonfire night, i want [big flames and lots of crackle](@text)
    offer> {ask}is that [christmas tree type wood](species=pine request)
    offer> {find}can do [tues](del_day=Tuesday) or [hump day](del_day=Wednesday or)
    offer> {bye}right ill ask the committee, bye

    open> {find}we farm sheep [at 1200 feet](zone=hills). never in on [market day, thats weds](del_day=Wednesday not)
    list> {find}your [two](@top) [best priced](gbp lowest)
    list> {ask}does the [first](@position) [throw out much heat](@text request)

    open> {chat}We had the pizza oven going all summer. {find}Now it's for the [Jotul in the lounge](for_use=stove)
    offer> {find}Only [a few weeks' worth](pack=medium), we're moving soon
    offer> {ask}Will it [tar up the flue](@text request)?
    offer> {ask}Is it [bone dry or still a bit green](mc_pct request)?

    open> {find}[seafront](zone=coast) [sat](del_day=Saturday) delivery of [brazier](for_use=fire pit) wood
    offer> {ask}does it come with [kindling](@text request)
    offer> {find}party's now the [day after](del_day=Sunday), and i want it to [keep mozzies away](@text)
    offer> {add}fine, [4](@quantity) of them

    open> {find}My back's gone so I want it [stowed in the shed by your lads](stk_svc)
    ask:pack> {find}We heat the whole house on it, [as much as the lorry holds](pack=bulk)
    offer> {ask}Is it [weighed or sold by volume](@text request)?
    offer> {ask}And [the bill](gbp request)?

    open> {find}[low and slow ribs](for_use=smoker), want [old cider trees](species=apple)
    offer> {ask}do i need to [soak it first](@text request)
    offer> {find}cut [as short as you do](len_cm lowest)

    open> {find}I'd like to support the farms round [Snowdonia](src=Wales) {chat}the garage only sells Latvian
    offer> {ask}Is it [from storm-felled trees](@text request)?
    offer> {ask}[How far out do you take it](zone request)?
    offer> {find}We're in [a commuter estate](zone=suburbs)

    open> {find}need to burn it tonight so [force dried](kd), [one net](pack=small)
    offer> {ask}will it [go in the boot of a fiesta](@text request)
    offer> {find}lose the [net](pack forget) idea, just whatever's [least money](gbp lowest)
