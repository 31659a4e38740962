# A wool shop with yarns and patterns, an art materials shop's paints, and an aquarium livestock shop.
wool_shop:
  tables:
    yarns:
      noun: yarn
      columns:
        yarn: [Cloud, Fisherman, Bambino, Heather Moor, Silk Road, Everyday, Big Softie, Sock It, Gossamer, Harbour Cotton]
        wt: [lace, 4ply, DK, aran, chunky]
        fibre: [wool, alpaca, cotton, acrylic, silk, mohair]
        shade: [cream, grey, blue, pink, green, multi]
        spun_in: [Britain, Peru, Italy, Norway]
        m_per_ball: 40..800 {} m
        ndl_mm: 2..12 {} mm
        price: 2..28 £{}
        mach_wash: yes/no
        feel: text
    patterns:
      noun: pattern
      columns:
        pattern: [First Steps, Gansey, Weekender, Tea Time, Fox Paws, Snowdrop, Hug, Twisted Sister]
        makes: [jumper, hat, socks, shawl, blanket, toy]
        craft: [knitting, crochet]
        wt: [lace, 4ply, DK, aran, chunky]
        lvl: [beginner, intermediate, expert]
        techs: {several: [cables, colourwork, in the round, short rows]}
        balls: 1..16
        price: 0..9 £{}
        pdf: url
        intro: text
  forms:
    order:
      about: order yarn
      basket: true
      slots: {yarn: yarns, name: name, address: text, wind: yes/no, email: email}
  meanings: |
    wt=lace: cobweb; 2ply; finest thread
    wt=4ply: fingering; sock weight; four ply
    wt=DK: double knit; 8ply; light worsted
    wt=aran: worsted; 10ply
    wt=chunky: bulky; really thick; fat yarn
    wt=?: sport weight; jumbo roving
    fibre=wool: merino; sheep; BFL
    fibre=alpaca: suri; llama-ish; camelid
    fibre=cotton: plant based; mercerised; pima
    fibre=acrylic: synthetic; man-made; Stylecraft type
    fibre=silk: mulberry; tussah
    fibre=mohair: kid fluff; angora goat; fuzzy halo
    fibre=?: cashmere; bamboo; linen
    shade=cream: ecru; off white; undyed
    shade=grey: charcoal; silver; pewter
    shade=blue: denim; navy; sky
    shade=pink: rose; blush; fuchsia
    shade=green: moss; sage; bottle
    shade=multi: variegated; rainbow; self striping
    shade=?: orange; black; purple
    spun_in=Britain: UK; Yorkshire mill; Shetland
    spun_in=Peru: Peruvian; Andean
    spun_in=Italy: Italian; Biella
    spun_in=Norway: Norwegian; Scandi
    spun_in=?: Turkey; Iceland
    m_per_ball: yardage; meterage
    ndl_mm: needle size; hook size
    mach_wash: superwash; goes in the machine; easy care
    price: cost; how much a skein
    makes=jumper: sweater; pullover; jersey
    makes=hat: beanie; toque; bobble cap
    makes=socks: something for feet; bed stockings
    makes=shawl: wrap; stole
    makes=blanket: afghan; throw
    makes=toy: amigurumi; plushie; teddy
    makes=?: gloves; bag; bikini
    craft=knitting: two needles; knit and purl
    craft=crochet: with a hook; granny squares
    lvl=beginner: newbie; first project
    lvl=intermediate: done a few; improver
    lvl=expert: fiendish; advanced
    techs=cables: twists; plaited ropes
    techs=colourwork: Fair Isle; stranded; intarsia
    techs=in the round: circulars; seamless; magic loop
    techs=short rows: wrap and turn; German shaping
    balls: skeins needed; how much yarn it eats
    pdf: download; link to the file
  conversations: |
    open> {chat}Knit night has challenged me to use a colour that isn't grey, for the first time since 2016. {find:yarns}Anything in [fuchsia](shade=pink) that's [not too shouty](@text)?
    offer> {ask}What [gauge of yarn](wt request) is it? {ask}Does the [dye bleed](@text request)?
    offer> {add}[Seven](@quantity), before I lose my nerve
    offer> {start:order}Finalise it for [Kirsty Oyebanji](name) {policy}Can I pick up on Thursday rather than pay postage?
    ask:wind> {no}Leave them be, I like to squish them first

    open> {find:yarns}[fingering](wt=4ply) in [BFL or merino](fibre=wool), [superwash](mach_wash), with [a high twist for heels](@text)
    offer> {ask}[yardage](m_per_ball request)? {ask}does it [pool](@text request)?
    offer> {find}size 12 feet so I need [more on the skein](m_per_ball more)
    offer> {add}[2](@quantity) for the stash {chat}which is already in 3 rooms
    offer> {start:order}checkout before I add more, and [cake them for me](wind)
    ask:name> {fill}[Marit Solheim](name)
    ask:address> {fill}[9 Bobbin Lane, Hebden Bridge](address)
    ask:email> {fill}[marit.knits@example.com](email)
    confirm> {yes}yes ta

    open> {chat}My mum's in hospital for 3 weeks and bored rigid and has sent me out for "some nice wool" with no further instructions. I'm a plumber. {find:yarns}She likes [sort of denim colours](shade=blue).
    ask:wt> {find}[Haven't the foggiest, whichever](@asked dontcare)
    offer> {ask}Is it [scratchy](@text request)?
    offer> {ask}What [size sticks](ndl_mm request) would she need?
    offer> {find:patterns}Got instructions for [a woolly thing for your head](makes=hat) in that [same thickness](wt same)?
    offer> {ask}How many [lumps of wool does it take](balls request)?
    offer> {add:yarns}Right, [three](@quantity) of the wool then

    open> {find:patterns}i wanna make those [lil plushie frogs](makes=toy) off tiktok [w a hook](craft=crochet)
    ask:lvl> {find}[never done it in my life](lvl=beginner)
    offer> {ask}is there [a video to follow](@text request)
    offer> {find}any that r [free](price lowest) 🐸
    offer> {ask}[link](pdf request)?
    offer> {thank}ur the best

    open> {find:yarns}my granddaughter comes out in a rash with [anything off a sheep](fibre=wool not) and her mother [puts everything through the machine](mach_wash)
    list> {find}in a [soft rose](shade=pink) if you have it
    offer> {ask}does it [go bobbly](@text request)
    offer> {add}ill have [six](@quantity) balls {policy}will they all be the same dye lot
    ask:name> {fill}[jean mcallister](name)
    ask:address> {fill}[three the green alnwick](address)
    ask:wind> {no}no i like doing that myself in front of the telly

    open> {policy}can I return unused balls if I overbuy

    open> {compare:yarns}[Cloud](yarn) or [Gossamer](yarn) held double, thoughts?
    list> {compare}which gives [more metres](m_per_ball highest)
    offer> {ask}what's the [composition](fibre request) {ask}will it [shed on a black coat](@text request)

    open> {mine}my order [WS-1183](@reference) hasnt come and im about to lose at yarn chicken

    open> {find:patterns}I want a challenge. [Fair Isle](techs=colourwork) [pullover](makes=jumper), [properly fiendish](lvl=expert)
    offer> {ask}Are there [steeks](@text request)? {ask}Is it [worked on circulars](techs=in the round request)?
    offer> {find}One that [eats less yarn](balls less)? {chat}I've only 9 of the discontinued green.
    offer> {pick}That's going on the needles tonight
    offer> {find:yarns}And a contrast from [a Shetland or Yorkshire mill](spun_in=Britain), [undyed](shade=cream)

    open> {off}how do i get moths out of a wardrobe

    open> {find:yarns}any [cashmere](fibre=?)
    nomatch> {ask}what [fibres](fibre options) have you then
    list> {find}[suri](fibre=alpaca) or [mulberry](fibre=silk or), I deserve it
    offer> {ask}[how much a hank](price request)
    offer> {find}I don't deserve it that much. [Lower](price less)
    offer> {why_this}is there a reason it's this one

    open> {add:yarns}[10](@quantity) [Everyday](yarn) and [4](@quantity) [Big Softie](yarn) {chat}it's for the postbox topper, we're doing the D-Day landings
    offer> {add}Brenda says [12](@quantity) of the [Everyday](yarn)
    offer> {remove}and she's got [Big Softie](yarn) at home so leave that out
    offer> {basket}Can you read out what we have?
    offer> {start:order}Send it off then
    ask:name> {fill}[Wetherby WI](name)
    ask:address> {fill}care of me, [18 Spofforth Hill, Wetherby](address)
    confirm> {no}No, wait a tick
    change> {fill}Put my own name, [Olwen Price](name), or the postman will fret

    open> {human}is the lady who knows about tension there

    open> {find:yarns}Hello, in Australia we say [8ply](wt=DK), I don't know your name for it. Must be [from plants](fibre=cotton), I am vegan
    offer> {ask}[Where is it milled](spun_in request)?
    offer> {other}Show another one please
    offer> {ask}Is this good [for dishcloths](@text request)?
    offer> {add}Beauty, [a dozen](@quantity)

    open> {cancel_mine}Found 8 balls of the exact thing under the bed. Please cancel [WS-1220](@reference) and tell no one

    open> {find:patterns}baby due in 3 weeks so a [throw for the cot](makes=blanket) that [works up fast](@text)
    ask:craft> {find}[two needles](craft=knitting), never got on with the other
    offer> {find}and I loathe [those twisty plaits](techs=cables not)
    offer> {recap}so what've I ruled in and out
    offer> {find}no more than [5](balls at_most) balls either
    nomatch> {find}oh go on, any [amount of yarn](balls forget)

    open> {help}hiya what do u know about

    open> {find:yarns}[rainbow](shade=multi) yarn, the [rly fat](wt=chunky) kind 🌈
    offer> {ask}can u [arm knit](@text request) w it
    offer> {find}even [bigger needles](ndl_mm more)?
    offer> {add}[5](@quantity) pls
    offer> {basket}wait how much is that
    offer> {remove}LOL no take off [3](@quantity)

    open> {change_mine}Forgot to ask, could you [ball up the skeins](wind) on [WS-1251](@reference)? {chat}My swift broke on Sunday.

    open> {count:patterns}How many designs use [wrap and turn](techs=short rows)?
    list> {find}Only [wraps and stoles](makes=shawl)
    list> {describe}The [second](@position), please
    offer> {ask}[How difficult](lvl request) is it? {ask}[Charted or written](@text request)?
    offer> {repeat}Would you say that over?

    open> {policy}do you post to ireland {policy}whats the minimum for free p&p

    open> {find:yarns}do you stock [Rowan Felted Tweed](yarn=?)
    nomatch> {find}a sub then, [tweedy with flecks](@text), about [175m](m_per_ball around), on [4mm](ndl_mm)
    list> {list}everything that fits
    list> {find}minus the [Italian](spun_in=Italy not) ones, they split
    list> {undo}sorry put those back

    open> {start:order}id like to order [eight](@quantity) of the [fisherman](yarn) for [sean gallagher](name)
    ask:address> {ask:yarns}before i forget is that [alright in the washer](mach_wash request)
    offer> {resume}ah well ill risk it carry on
    ask:address> {fill}[the moorings pier road killybegs](address)
    ask:wind> {unsure}what does that mean im not sure
    ask:wind> {yes}oh right yes do that
    ask:email> {why}what would you be wanting that for
    ask:email> {fill}[sgallagher@example.com](email)
    confirm> {yes}grand

    open> {off}my cat swallowed something, is that bad
    open> {off}whats a 7 letter word for tangle

    open> {find:patterns}got a pattern for [a bikini](makes=?)
    nomatch> {find}ok [smth for ur feet](makes=socks), im [ok-ish, done a few things](lvl=intermediate)
    offer> {ask}[toe up or cuff down](@text request)
    offer> {reject}nah other one
    offer> {bye}cool gtg

    open> {ask:yarns}whats the average [ball price](price average) for [synthetics](fibre=acrylic)
    open> {find}charity knitting so under [£3](price below) and i dont give two hoots about [colour](shade dontcare)
    list> {find}[three](@top) with the [best yardage](m_per_ball highest)
    list> {add}[twenty](@quantity) of the [top](@position) one

    open> {policy}Do you sell needles and stitch markers too?
    open> {policy}if I ordered tonight could I still cancel in the morning

    open> {chat}I started a wedding shawl for my daughter when she got engaged in 2018, and there's since been a different fiancé, but I'm determined. {find:yarns}I need more [cobweb](wt=lace), and I'm not put off by [a fuzzy halo](fibre=mohair).
    offer> {ask}Can it be [unpicked without tears](@text request)?
    offer> {restart}No, I can't face it. Forget all that. {find:patterns}Something [mindless for the television](@text).
    offer> {ask}What does it [end up as](makes request)?

    open> {mine}which shade did i order last time, i need one more
    open> {change_mine}and send the current one to [Ward 6, St Mary's, Newport](address), im in for my hip

    open> {start:order}buy whats in my basket
    ask:name> {fill}[tilly](name) {chat}its my mums card tho shes said yes
    ask:address> {fill}[tilly.b@example.com](email)
    ask:address> {fill}ohh house address. [5 Wren Close Yeovil](address)
    ask:wind> {stop}actually dont, my nan says she has loads

    open> {ask:yarns}smallest to largest, what [needle sizes](ndl_mm range) do they call for
    open> {find}[Scandi](spun_in=Norway) [worsted](wt=aran) in [charcoal](shade=grey), between [6](price at_least) and [10 pounds](price at_most)
    offer> {ask}will it [felt](@text request) {chat}making slippers for 4 grown men
    offer> {find}another colour in the [same fibre](fibre same), [moss](shade=green) maybe
    propose> {yes}yes order it {fill}[Astrid Moe](name), [leave them as hanks](wind not)
    ask:address> {fill}[44 Fjord View, Lerwick](address)
    confirm> {no}typo, {fill}[4 Fjord View, Lerwick](address)
    confirm> {yes}all correct now
    done> {policy}do islands cost extra

    open> {cancel_mine}dont send it, ive frogged the whole thing in a rage
    open> {off}how do i calm down

    open> {chat}ok so i told my boyfriend id knit him something for xmas and its the 9th of december and i have never knitted {find:patterns}whats the [least yarn](balls lowest) thing for [a complete idiot](lvl=beginner)
    offer> {ask}what [thickness](wt request) do i buy {ask}and is it [doable in 2 weeks](@text request)
    offer> {compare}is it easier than [hug](pattern)
    list> {find:yarns}k now yarn, smth [that hides mistakes](@text)
    offer> {add}[a couple](@quantity) of them {policy}do u do next day
    ask:name> {fill}[Precious Dlamini](name)
    ask:email> {fill}[preshd@example.com](email) {chat}pray 4 me

    open> {describe:yarns}What's [Heather Moor](yarn) like in the hand?
    offer> {ask}Is it [Andean](spun_in=Peru request)? {policy}Could you post me a snip first?
    offer> {find}Is there a [finer-needled](ndl_mm less) cousin of it?
    propose> {no}I shall wait for the sample

    open> {policy}open sundays? {chat}coach trip's passing through on the 14th, 35 of us
    open> {remove:yarns}take [silk road](yarn) out of there before my husband sees {add}swap in [two](@quantity) [bambino](yarn)
    offer> {basket}does it look respectable now
    offer> {start:order}good, pay

paint_supplies:
  tables:
    paints:
      noun: paint
      columns:
        product: [Storm, Quin Gold, Little Dabs, Old Master Umber, Poppy, Ultra Deep, Street Can, Sap, Titan, Moonglow]
        medium: [watercolour, oil, acrylic, gouache, ink, spray]
        hue: [red, yellow, blue, green, brown, white, black]
        grade: [kids, student, artist]
        opac: [transparent, semi-opaque, opaque]
        pack: [tube, pan, bottle, can]
        works_on: {several: [paper, canvas, wood, fabric, glass]}
        ml: 2..500 {} ml
        dry_min: 2..4000 {} min
        price: 2..48 £{}
        nontox: yes/no
        sds: url
        notes: text
  forms:
    order:
      about: order paints
      basket: true
      slots: {product: paints, name: name, address: text, speed: [economy, express], phone: phone}
    send_back:
      about: return something
      slots: {order_no: code, product: paints, reason: [leaked, dried out, wrong item, unwanted], opened: yes/no, email: email}
  meanings: |
    medium=watercolour: aquarelle; washes; WC
    medium=oil: linseed based; Bob Ross type; oils
    medium=acrylic: polymer; heavy body; Liquitex sort
    medium=gouache: designers colour; bodycolour; poster style
    medium=ink: for a dip pen; calligraphy; sumi
    medium=spray: aerosol; graffiti; rattle
    medium=?: pastel; encaustic; egg tempera
    hue=red: crimson; vermilion; alizarin
    hue=yellow: ochre; lemon; gamboge
    hue=blue: ultramarine; cobalt; cerulean
    hue=green: viridian; Hooker's; emerald
    hue=brown: sienna; sepia; earth tone
    hue=white: zinc; titanium; for highlights
    hue=black: lamp; Mars; jet
    hue=?: violet; silver; neon orange
    grade=kids: toddlers; nursery; children's
    grade=student: college; budget range; for learners
    grade=artist: professional; top pigment load; extra fine
    opac=transparent: see-through; for glazing; sheer
    opac=semi-opaque: half covering; translucent-ish
    opac=opaque: full coverage; hides what's under; solid
    pack=tube: squeezy; like toothpaste
    pack=pan: little cake; half block; dry square
    pack=bottle: pourable; with a dropper
    pack=can: tin with a nozzle; canister
    pack=?: stick; marker; sachet
    works_on=paper: sketchbook; card; cold press
    works_on=canvas: stretched linen; easel painting
    works_on=wood: timber; MDF; furniture
    works_on=fabric: T-shirts; denim; textiles
    works_on=glass: jam jars; windows
    works_on=?: skin; metal; concrete
    ml: volume; how much is in it
    dry_min: open time; how soon it's touch dry
    price: cost; what it comes to
    nontox: safe if licked; harmless; no nasties
    sds: safety sheet; hazard data
  conversations: |
    open> {find}[extra fine](grade=artist) [aquarelle](medium=watercolour), [single pigment](@text), ideally a [PB29 ultramarine](hue=blue)
    offer> {ask}does it [granulate](@text request) {ask}and how's the [covering power](opac request)
    offer> {find}I refill my own palette so [squeezy](pack=tube) not [little cakes](pack=pan not)
    offer> {find}[bigger size](ml more)?
    offer> {add}[two](@quantity), I get through it like milk

    open> {chat}My husband retired in January and has been watching that American with the perm and the happy little trees, and I need him out of my kitchen. {find}What's [the sort Bob Ross uses](medium=oil)?
    ask:hue> {find}He'll be doing trees, so [leafy](hue=green)
    offer> {ask}Will it [stink the house out](@text request)?
    offer> {ask}[How long before it stops being wet](dry_min request)?
    offer> {find}Days! Is there nothing [quicker](dry_min less)?
    offer> {start:order}We'll try that. [No hurry on the postage](speed=economy).
    ask:name> {fill}[Valerie Hunt](name)
    ask:address> {fill}[Greenacre, Mill Road, Diss](address)
    ask:phone> {fill}[01632 960493](phone)
    confirm> {yes}Yes, that's us

    open> {find}wat can i use to paint my [jeans](works_on=fabric)
    offer> {ask}does it [come off in the wash](@text request)
    offer> {find}in [jet](hue=black) 🖤
    offer> {add}add [1](@quantity)
    offer> {find}also [graffiti](medium=spray) stuff
    offer> {policy}do u have to be 16 to buy that

    open> {start:send_back}hi the box arrived and the [poppy](product) had [burst all over everything](reason=leaked) it looks like a murder
    ask:order_no> {fill}its [PS55120](order_no)
    ask:opened> {no}no i never touched the lid
    ask:email> {fill}[n.farrukh@example.com](email)
    confirm> {yes}yes send that
    done> {policy}do i have to post the mess back to you

    open> {compare}[Storm](product) v [Moonglow](product), they look the same on screen
    list> {compare}which do you get [more of](ml highest)
    offer> {ask}is it [lightfast](@text request)

    open> {policy}do you do hand painted swatch cards

    open> {find}I run a [toddler](grade=kids) group and [half of it ends up in their mouths](nontox)
    offer> {ask}Have you a [hazard data sheet](sds request)? {chat}Ofsted are due on the 12th.
    offer> {find}I'd want [250ml](ml at_least) at the very least
    offer> {add}[Eight](@quantity) of those
    offer> {basket}What does that leave us at?
    offer> {remove}Petty cash won't stretch. [Two](@quantity) off, please.

    open> {mine}any eta on [PS55391](@reference)? deadline's friday and im out of white

    open> {find}got [pastels](medium=?)
    nomatch> {ask}so which [types of paint](medium options) is it you do
    list> {find}[designers colour](medium=gouache), one that [totally hides the layer below](opac=opaque)
    offer> {ask}does it [crack when thick](@text request)
    offer> {reject}used it, didn't rate it. another?
    offer> {why_this}what's so good about this one

    open> {off}how do you draw hands

    open> {find}I am making the icons on [panel of timber](works_on=wood), I need [colour of earth, sienna](hue=brown), [you see through it](opac=transparent)
    offer> {ask}It is [for professional or for school](grade request)?
    offer> {find}Give me [same colour](hue same) but [better, more expensive](price more)
    offer> {add}This. [3](@quantity) pieces
    ask:name> {fill}[Dimitrios Pappas](name)
    ask:address> {fill}[Flat 1, 70 Green Lanes, London](address), and [the fast post](speed=express)
    ask:phone> {why}Why telephone also?
    ask:phone> {fill}[07700 900571](phone)

    open> {cancel_mine}tutor changed the materials list AGAIN so bin order [PS55402](@reference)

    open> {find}turps gives me migraines so [oils](medium=oil not) are a no, but i want something that [stays wet longest](dry_min highest)
    offer> {ask}what [surfaces](works_on request) does it take to
    offer> {recap}what did i specify again
    offer> {pick}ok im going with this
    propose> {no}dont order yet ive more to find

    open> {add}[titan](product) x[4](@quantity), [sap](product) x[1](@quantity), [quin gold](product) x[1](@quantity)
    offer> {remove}scrap [sap](product), i can mix it
    offer> {start:order}pay now pls, [Lina Haddad](name)
    ask:address> {policy}can it go to a uni pigeonhole
    ask:address> {fill}[Fine Art Office, Kings Road, Newcastle](address)
    ask:speed> {fill}[asap](speed=express)
    confirm> {no}eek £8. {fill}[slow one](speed=economy) not [express](speed not)
    confirm> {yes}ok yes

    open> {human}I have a pigment question a robot won't manage. Person, please.

    open> {find}were doing [jam jar](works_on=glass) lanterns at brownies and it has to dry in [twenty minutes](dry_min at_most) before the parents come
    nomatch> {find}alright ignore the [drying](dry_min forget) ill bring a hairdryer
    offer> {ask}is it [safe for seven year olds to get on their hands](nontox request)
    offer> {find}in a [sunshine](hue=yellow) colour or [scarlet](hue=red or)
    list> {add}the [first](@position) one please [five](@quantity) of them

    open> {help}i dont get what im supposed to ask

    open> {start:send_back}You've [sent something I didn't order](reason=wrong item)
    ask:order_no> {unsure}Bear with, the slip's in the recycling
    ask:order_no> {fill}[PS54877](order_no)
    ask:product> {fill}What turned up is [Ultra Deep](product)
    ask:opened> {yes}Afraid so, I'd squeezed some out before I noticed
    ask:email> {ask}Is it any good, out of interest? What's it [worth](price request)?
    offer> {stop}More than what I paid! Forget the return, I'll keep it

    open> {count}how many in the [budget learner](grade=student) range
    list> {find}under [four quid](price below)
    list> {list}show me each
    list> {describe}whats [number 3](@position)

    open> {policy}Can aerosols be posted to the Isle of Man?
    open> {policy}do u price match jacksons

    open> {find}is [Winsor Violet](product=?) something you carry
    nomatch> {find}any [purple](hue=?) whatsoever?
    nomatch> {restart}Right, I'll mix it. Clean sheet. {find}[Alizarin](hue=red) please.
    ask:medium> {find}I'm easy on [container](pack dontcare)
    offer> {repeat}Run that by me again

    open> {change_mine}can you put a rush on [PS55460](@reference), [next day](speed=express), ill pay the difference

    open> {find}something [for my dip pen](medium=ink), doing 90 wedding envelopes, must be [waterproof once dry](@text)
    ask:hue> {find}[dont mind](@asked dontcare) {chat}the bride changes her mind hourly
    offer> {ask}does it [come with a dropper, or what's it in](pack request) {ask}will it [feather on cheap paper](@text request)
    offer> {find}a [smaller](ml less) one would do
    offer> {thank}perfect thanking you

    open> {off}whats the paint code for a 2012 fiesta
    open> {off}was van gogh left handed

    open> {ask}whats the [price](price range) spread on [professional](grade=artist) colours
    open> {find}[4](@top) [cheapest](price lowest) of those
    list> {ask}[sum](price total) of them?
    list> {undo}back a step pls

    open> {start:send_back}got [little dabs](product) for my bday n [i dont want it im 14 not 4](reason=unwanted)
    ask:order_no> {policy}what if i dont have the receipt
    ask:order_no> {fill}my aunt says [PS53300](order_no)
    ask:opened> {fill}[still sealed](opened not)
    ask:email> {fill}[zoe.draws@example.com](email)
    confirm> {no}nooo wrong
    change> {fill}number ends 01, [PS53301](order_no)
    done> {bye}thx byee

    open> {mine}has my refund gone through yet? returned it on the 2nd
    open> {policy}how long do i get to cancel an order normally

    open> {chat}I've been commissioned to do a 6 foot portrait of somebody's horse, and I've never done anything bigger than A4, and I've already spent the deposit. {find}I need [heavy body polymer](medium=acrylic) for [stretched linen](works_on=canvas), [200ml](ml around) sort of size.
    list> {compare}Is there much between the [first](@position) and the [second](@position)?
    list> {find}I'm not against [half covering](opac=semi-opaque) ones, that'd suit
    offer> {ask}Does it [darken as it dries](@text request)?
    offer> {start:order}Order that for me
    ask:name> {ask}Sorry, [how many mls](ml request) was it?
    offer> {resume}Fine, on we go {fill}[Rory MacAskill](name)
    ask:address> {fill}[The Bothy, Glen Road, Oban](address)

    open> {change_mine}i put my old address like a numpty its [77 cable street salford](address) now
    open> {cancel_mine}and the second order was a duplicate so get rid of that one

    open> {find}gift for a friend who does [urban sketching on trains](@text), the [little dry squares](pack=pan) I think?
    offer> {ask}is that [ok in a sketchbook](works_on=paper request) {ask}and what [colour](hue request) actually is it
    offer> {reject}she has every blue going. something else
    offer> {add}that plus [a](@quantity) [Moonglow](product) {policy}do you wrap?
    offer> {basket}check my basket for me

    open> {ask}typical [drying time](dry_min average) for the [rattle cans](medium=spray)?
    open> {find}want one with [low pressure for detail](@text), [zinc or titanium](hue=white) {chat}legal wall in Digbeth before you ask
    offer> {ask}[caps included](@text request)?
    offer> {find}[less wedge](price less)?
    offer> {add}[ten](@quantity) of em
    ask:name> {fill}[Kez](name), [07700 900038](phone)
    ask:speed> {fill}[whichever's free](speed=economy)

    open> {start:send_back}Order [PS52019](order_no): the [Umber](product=Old Master Umber) was [solid as a rock](reason=dried out) when I [took the cap off](opened)
    ask:email> {fill}[atelier.jb@example.com](email) {chat}Second time since March, I may add.
    confirm> {yes}Accurate.
    done> {start:send_back}The [Titan](product) as well, [same order](order_no same), [same fault](reason same).

    open> {off}can u do my art gcse annotation
    open> {policy}is there a trade account for schools {policy}and can we pay on 30 days

    open> {chat}my little boy is 5 and autistic and he loves mixing colours but he cannot stand anything with a smell we had to leave the dentist over it {find}so i need [odourless](@text) and [pourable](pack=bottle)
    offer> {ask}does it [wash out of school jumpers](@text request) {ask}is it [meant for children](grade=kids request)
    offer> {find}anything [the same type](medium same) in a [sky colour](hue=blue)
    offer> {add}one of each so thats [one](@quantity) of this {thank}thank you for being patient
    propose> {yes}yes go to payment
    ask:name> {fill}[samira noor](name)
    ask:address> {fill}[six orchard way keighley](address) {chat}dont knock he hates it
    ask:phone> {fill}[07700 900664](phone)
    confirm> {unsure}one second hes got the ketchup
    confirm> {yes}okay yes

    open> {greet}Good afternoon. {find}I want the real cadmium, so [toxic is what I'm after](nontox not), from [£15](price at_least) upwards.
    list> {ask}What [binder or medium](medium request) is the [last](@position)?
    offer> {policy}How should I dispose of the rags? {policy}Do you take empties?
    offer> {remove}Kindly take [Storm](product) out of my order while I think

    open> {list}show me every [blue](hue)
    offer> {similar}that colour but in [oil](medium)
    offer> {reject}not that one, {chat}it goes chalky
    offer> {similar}close to that but [quicker drying](dry_min less)

    open> {start:order}post them [economy](speed), no rush
    confirm> {ask}which [postage](speed request) is selected
    done> {no}no, back to the easel

    open> {list}all the [watercolour](medium) tubes
    offer> {similar}same paint, [bigger tube](ml more)
    offer> {reject}I really dislike that shade

    open> {similar}anything near [Poppy](product) but [cheaper](price less)

    open> {start:order}I'm ready to pay, it's [Ines Duarte](name)
    confirm> {ask}what [name](name request) will be on the parcel

    open> {human}is there a member of staff who paints I can talk to

aquarium_fish:
  tables:
    fish:
      noun: fish
      columns:
        fish: [Neon Tetra, Oscar, Clown, Bristlenose, Halfmoon Betta, Fancy Goldfish, Cherry Barb, Yellow Tang, Panda Cory, Angel, Figure Eight Puffer]
        water: [tropical, coldwater, marine, brackish]
        temper: [peaceful, semi-aggressive, aggressive]
        care: [easy, moderate, hard]
        zone: [top, middle, bottom]
        from: [South America, Asia, Africa, Pacific]
        eats: {several: [flake, pellets, live food, algae]}
        adult_cm: 2..35 {} cm
        min_l: 20..600 {} litres
        price: 1..95 £{}
        shoals: yes/no
        profile: text
  forms:
    reserve:
      about: reserve fish to collect
      basket: true
      slots: {fish: fish, collect: date, tank_litres: integer, cycled: yes/no, name: name, phone: phone}
    visit:
      about: book a tank maintenance visit
      slots: {job: [clean, water test, move, aquascape], day: date, time: time, address: text, name: name}
  meanings: |
    water=tropical: heated freshwater; warm community tank; trops
    water=coldwater: unheated; no heater; room temperature
    water=marine: saltwater; reef; sea fish
    water=brackish: estuary; slightly salty; mangrove
    water=?: pond; paludarium
    temper=peaceful: docile; gets on with everyone; community safe
    temper=semi-aggressive: a bit nippy; feisty; territorial at times
    temper=aggressive: predator; bully; killer
    care=easy: hardy; bulletproof; hard to kill
    care=moderate: some experience; middling upkeep
    care=hard: delicate; expert only; demanding
    zone=top: surface; upper level
    zone=middle: midwater; open water
    zone=bottom: substrate; floor dweller; on the gravel
    from=South America: Amazon; Brazilian; Rio Negro
    from=Asia: Thai; Borneo; Sri Lankan
    from=Africa: Malawi; Congo; rift lake
    from=Pacific: Hawaii; Fiji; Coral Sea
    from=?: Europe; Caribbean; North America
    eats=flake: the papery stuff in a tub; Aquarian
    eats=pellets: granules; sinking wafers
    eats=live food: bloodworm; brine shrimp; daphnia
    eats=algae: green slime; grazes the glass
    eats=?: bread; fruit
    adult_cm: full grown length; how big it gets
    min_l: tank size needed; volume required
    price: cost each; how much
    shoals: schooling; lives in a group; needs friends
  conversations: |
    open> {chat}won a goldfish at the fair on saturday n hes called kevin {find}need him a friend thats [chill](temper=peaceful) n ok [at room temp](water=coldwater)
    offer> {ask}will it [steal kevins food](@text request) {ask}does it [need a gang](shoals request)
    offer> {add}[2](@quantity) then {chat}naming them stuart and bob
    ask:collect> {fill}[sunday](collect) when my dads off
    ask:name> {fill}[alfie](name) {policy}can i pay in coins
    ask:phone> {stop}dad says kevin is enough. forget the reservation 😔

    open> {find}Stocking a [Rio Negro](from=South America) biotope, want a [schooler](shoals) for [midwater](zone=middle) that [tolerates pH 5.5](@text)
    offer> {ask}[Wild caught or tank bred](@text request)? {ask}[Max SL](adult_cm request)?
    offer> {add}[25](@quantity) of them
    offer> {find}Now something from the [same region](from same) for the [substrate](zone=bottom)
    offer> {add}and [eight](@quantity) of those {start:reserve}bag them for [Saturday](collect)
    ask:tank_litres> {fill}[240](tank_litres), [mature filter, running two years](cycled)
    ask:name> {fill}[Duncan Achterberg](name)
    ask:phone> {fill}[07700 900176](phone)
    confirm> {yes}Correct

    open> {chat}My daughter's 6 on Sunday and we've said no to a dog, a rabbit and a horse so this is where we've landed. I've killed every houseplant I've ever owned. {find}I need something [very hard to kill](care=easy) that [doesn't need a heater](water=coldwater).
    offer> {ask}Would it be alright in a bowl? [How much water](min_l request) does it need?
    offer> {find}HOW much? One that needs [less room](min_l less), please
    nomatch> {find}OK, I'll buy a heater, forget the [water type](water forget)
    offer> {ask}Will it [get lonely on its own](shoals request)? {ask}[How long do they live](@text request)?
    offer> {policy}Can we buy the tank and the fish on the same day?

    open> {find}do u have [nemo](fish=Clown)
    offer> {ask}can he go in [normal tap water](water request)
    offer> {find}oh. whats the [most savage predator](temper=aggressive) u got then
    offer> {ask}does it [eat worms n stuff](eats=live food request)
    offer> {ask}would it [bite my finger](@text request)
    offer> {chat}my mum said absolutely not {bye}bye

    open> {start:visit}hi were [moving house and the tank has to come with us](job=move) its four foot and im terrified
    ask:day> {fill}completion is [the twenty sixth](day)
    ask:time> {fill}van comes at ten so [eight](time)
    ask:address> {fill}from [eleven cedar drive woking](address)
    ask:name> {fill}[joanne pike](name) {chat}yes like the fish
    confirm> {yes}thats right
    done> {policy}are you insured if it cracks

    open> {policy}whats your guarantee if one dies in the first week

    open> {find}my glass is covered in [green slime, want something that eats it](eats=algae)
    offer> {ask}will it [leave my plants alone](@text request) {ask}and is it [ok with others](temper request)
    offer> {find}one that [stays smaller](adult_cm less)
    offer> {add}[a pair](@quantity) please
    ask:collect> {fill}[tmrw](collect) on my way home
    ask:tank_litres> {unsure}erm no clue its about 2 foot long
    ask:tank_litres> {fill}box says [54](tank_litres)
    ask:cycled> {yes}yeah had it since last xmas

    open> {compare}[Angel](fish) or [Oscar](fish)?
    list> {compare}which [grows larger](adult_cm highest)
    offer> {ask}what do you [feed](eats request) it

    open> {mine}are my fish out of quarantine yet, ticket [AQ-330](@reference)

    open> {find}Hello, I have [aquarium of the sea with corals](water=marine), [300 litre](min_l at_most). I want fish who [not eat the corals](@text)
    offer> {ask}He is [from which ocean](from request)?
    offer> {ask}And [how difficult](care request) for keep?
    offer> {reject}I had this one, he died. Other please
    offer> {why_this}Why you recommend him?

    open> {off}how long do you cook salmon for

    open> {find}any [axolotls](fish=?) 🥺
    nomatch> {find}ok smth [cute w a derpy face](@text) for my [30l](min_l at_most)
    ask:water> {find}[idk whatever](@asked dontcare)
    offer> {ask}[how much r they](price request)
    offer> {pick}i love him. him.
    propose> {yes}YES {fill}can get him [sat](collect)
    ask:cycled> {why}whats that got to do w anything
    ask:cycled> {no}no i only filled it yesterday

    open> {cancel_mine}Ich outbreak at home so I can't take new stock. Release [AQ-341](@reference) to someone else.

    open> {find}I've got guppies with long tails so no [fin nippers, nothing feisty](temper=semi-aggressive not)
    list> {find}and I'm squeamish, I won't handle [bloodworm](eats=live food not)
    list> {count}how many options is that
    list> {find}which [three](@top) are [tiniest](adult_cm lowest)
    list> {describe}tell me about the [last](@position)

    open> {add}[10](@quantity) [neons](fish=Neon Tetra), [6](@quantity) [pandas](fish=Panda Cory), [1](@quantity) [BN plec](fish=Bristlenose)
    offer> {basket}tally?
    offer> {remove}bit much bioload at once, [4](@quantity) fewer [neons](fish=Neon Tetra)
    offer> {start:reserve}hold them for [Wei Chen](name)
    ask:collect> {policy}how long will you hold them for
    ask:collect> {fill}[Thursday](collect)
    ask:tank_litres> {fill}[125](tank_litres)
    confirm> {no}sorry {fill}[Friday](collect), I'm in Leeds [Thursday](collect not)
    confirm> {yes}👌

    open> {human}my fish is swimming upside down I need a real person quick

    open> {ask}what [parts of the world](from options) do your fish come from
    list> {find}nothing [Caribbean](from=?)?
    nomatch> {find}[Thai](from=Asia) or [rift lake](from=Africa or) then, with [loads of colour](@text)
    offer> {ask}[where in the tank does it hang out](zone request)
    offer> {recap}what have we narrowed it to

    open> {start:visit}Our office tank is [filthy and needs a good scrub](job=clean) before clients visit
    ask:day> {fill}It's [Meridian House, 3rd floor, Croydon](address)
    ask:day> {fill}Sorry. [Monday](day), [7am](time) before staff arrive
    ask:name> {fill}Ask for [Chidi](name) at reception
    confirm> {no}Hang on
    change> {fill}Security don't open until [7.30](time)
    done> {start:visit}And come back on [the 30th](day) to [check the nitrates](job=water test), [same address](address same)

    open> {help}total newbie, what can you tell me
    open> {off}do fish sleep

    open> {find}ive kept fish forty years and im bored give me something [really demanding](care=hard) i dont mind [a bit of salt estuary style](water=brackish)
    offer> {ask}do the [teeth need trimming](@text request)
    offer> {find}is there a [bigger](adult_cm more) one for the [same water](water same)
    nomatch> {undo}okay go back to the last one
    offer> {add}ill have [three](@quantity)

    open> {change_mine}Car's in the garage, can I fetch [AQ-358](@reference) on [Tuesday](collect) instead

    open> {find}something [under a fiver](price below) that [swims near the surface](zone=top) and [won't jump out](@text)
    nomatch> {find}[swimming level](zone dontcare) isn't important really
    list> {list}show all of them
    list> {ask}does the [second](@position) take [the ordinary papery food](eats=flake request)
    offer> {repeat}sorry what?

    open> {policy}do you post fish or is it collection only {policy}and do you sell RO water

    open> {chat}Dad's in a home now and used to keep a huge marine tank in the 80s, and the manager says he can have a small one by his chair. He mostly just likes watching. {find}One [solitary, no group needed](shoals not) fish with [big flowing fins](@text).
    offer> {ask}Is it [simple for the carers](care=easy request)?
    offer> {start:reserve}Please put one aside for [the 3rd](collect)
    ask:tank_litres> {ask}What's the [smallest tank](min_l request) it'd be happy in?
    offer> {resume}Right, let's get on. {fill}It'll be [25](tank_litres) litres
    ask:name> {fill}[Helen Stavrou](name)
    ask:phone> {fill}[07700 900802](phone)

    open> {remove}take the [tang](fish=Yellow Tang) off, just measured and my tanks too short
    offer> {basket}so thats just what now
    offer> {restart}scrap it all, redoing my stocking plan

    open> {ask}whats the average [price](price average) of your [reef](water=marine) stock
    open> {find}something near [£30](price around) from [Fiji or Hawaii](from=Pacific)
    offer> {find}and [not quite so pricey](price less)
    offer> {thank}nice one cheers

    open> {policy}Will you take fish that have outgrown my tank?
    open> {policy}would I lose my deposit if I cancelled a reservation

    open> {start:visit}can someone [make my tank look like those japanese ones w rocks n moss](job=aquascape)
    ask:day> {fill}half term, so [27 oct](day)
    ask:time> {policy}how much is it tho
    ask:time> {stop}£200?? nah cancel that ill watch a tutorial

    open> {mine}what time is your chap coming tomorrow
    open> {change_mine}could he make it [after 2, say 2.30](time)? {chat}I've the chiropodist at 12

    open> {off}my cat keeps staring at me why
    open> {ask}what [adult sizes](adult_cm range) do you have from least to most

    open> {find}[heated freshwater](water=tropical) centrepiece, [12](adult_cm at_least) to [18cm](adult_cm at_most), [plays nice with others](temper=peaceful) {chat}lost my 9 year old gourami last week
    offer> {ask}[shrimp safe](@text request)? {ask}takes [granules](eats=pellets request)?
    offer> {reject}not grabbing me. next candidate
    offer> {compare}vs the [angel](fish)?
    propose> {no}I'll come and eyeball them first

    open> {cancel_mine}we've given the tank away so the monthly visit can stop
    done> {no}no nothing else

    open> {chat}hello im a teacher and year two have voted on a class pet and goldfish beat hamster by nineteen to eleven {add}so can i have [two](@quantity) of the [goldfish](fish=Fancy Goldfish)
    offer> {ask}can they be [left over a weekend](@text request) {ask}and [how big do they end up](adult_cm request)
    offer> {remove}oh crikey better take [one](@quantity) away
    offer> {start:reserve}okay reserve it
    ask:collect> {fill}[first day of term the fifth](collect)
    ask:tank_litres> {fill}the caretaker says [a hundred](tank_litres) and its [not been set up yet](cycled not)
    ask:name> {fill}[miss rahman](name)
    ask:phone> {fill}[01632 960719](phone) {policy}do you give schools a care sheet
    confirm> {yes}yes please

    open> {find}ive [kept a few things before so mid level](care=moderate) is fine. want one [with personality that recognises you](@text)
    offer> {ask}will it [fight](temper request) {chat}ive got 5 cherry barbs in there already
    offer> {find}one that needs [a bigger tank](min_l more) is ok too, upgrading in june
    offer> {add}put him in the basket {policy}when's your next delivery day

    open> {greet}alright {ask}[price](price total) for one each of [cherry barb](fish), [angel](fish) and [bristlenose](fish)?
    list> {find}and whats the [dearest](price highest) thing swimming {chat}my mate in Hull paid 400 for a stingray
    offer> {policy}can i bring a water sample in for testing
    offer> {off}ta. is the m62 shut tonight

    open> {list}list all the [peaceful](temper) fish
    offer> {similar}similar look but [stays smaller](adult_cm less)
    offer> {reject}nope not that one {chat}it ate my shrimp last time
    offer> {similar}a [coldwater](water) lookalike?

    open> {start:reserve}can you hold them till [saturday](collect)
    confirm> {ask}what [tank size](tank_litres request) did i put
    done> {no}no thats all the fish i can afford

    open> {list}everything [marine](water)
    offer> {reject}dont want that species

    open> {similar}like the [Angel](fish) but for a [smaller tank](min_l less)

    open> {start:reserve}keep those for me, they're going in a [120](tank_litres) litre
    offer> {thank}cool thanks

    open> {human}can i ask someone in the fish room

    offer> {human}need a real fishkeeper not a bot
