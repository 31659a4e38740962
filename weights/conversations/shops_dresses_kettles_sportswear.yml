# A dress shop, a kettle and toaster shop and a sportswear shop.
hemline_dresses:
  tables:
    dresses:
      noun: dress
      columns:
        dress: [Clementine, Willow, After Eight, Rosalind, Picnic, Juno, Marina, Tuesday, Odette, Fable]
        len: [mini, knee, midi, maxi]
        fabric: [cotton, linen, silk, wool, denim, polyester]
        colour: [black, white, red, blue, green, yellow, purple, orange]
        print: [plain, floral, spotted, striped, checked]
        slv: [sleeveless, short, long]
        season: [spring, summer, autumn, winter]
        fits: {several: [petite, tall, plus size, maternity]}
        price: 18..260 £{}
        stars: 2.5..5.0
        pockets: yes/no
        styling: text
  forms:
    order:
      about: order dresses
      basket: true
      slots: {dress: dresses, size: [small, medium, large], name: name, address: text, express: yes/no}
    fitting:
      about: book a fitting
      slots: {day: date, time: time, name: name, phone: phone}
  meanings: |
    len=mini: thigh length; micro; leggy; well above the knee
    len=knee: just to the kneecap; knee-skimming; on the knees
    len=midi: mid calf; tea length; halfway down the shin; ballerina length
    len=maxi: floor length; down to the ankles; full length; sweeping
    len=?: high-low; with a train
    fabric=cotton: poplin; seersucker; broderie; organic T-shirt stuff
    fabric=linen: flax; linnen; flaxen weave
    fabric=silk: charmeuse; pure mulberry; crepe de chine; silken
    fabric=wool: merino; woollen; tweed; lambswool
    fabric=denim: jean; jeans material; dungaree cloth
    fabric=polyester: synthetic; man-made; poly
    fabric=?: leather; velvet; latex
    colour=black: LBD; noir; jet; raven; inky
    colour=white: ivory; snow; pearl; chalk
    colour=red: scarlet; ruby; burgundy; poppy; maroon
    colour=blue: navy; periwinkle; cobalt; powder; sapphire
    colour=green: emerald; jade; sage; olive; mint
    colour=yellow: lemon; primrose; mustard; buttercup
    colour=purple: plum; aubergine; lavender; mauve; eggplant
    colour=orange: rust; tangerine; apricot; pumpkin
    colour=?: pink; silver; brown
    print=plain: solid; block colour; unpatterned; no design
    print=floral: flowery; ditsy; roses; blooms
    print=spotted: polka dot; dotty; spotty; dots
    print=striped: Breton; pinstripe; stripy; lines
    print=checked: gingham; plaid; tartan; chequered
    print=?: leopard; tie dye; paisley
    slv=sleeveless: strappy; bare arms; tank style; halter
    slv=short: cap sleeve; T-shirt arms; little sleeves
    slv=long: to the wrist; arms fully covered; full sleeve
    season=spring: Easter; April; springtime
    season=summer: heatwave; July; hot weather; summery
    season=autumn: fall; October; Thanksgiving; autumnal
    season=winter: Christmas; January; freezing weather; wintry
    fits=petite: I'm five foot; short women; small frame
    fits=tall: six footer; long torso; lanky
    fits=plus size: curvy; curve range; 3XL; fuller figure
    fits=maternity: pregnant; bump friendly; expecting; third trimester
    fits=?: kids; mens
    price: cost; tag; how spendy
    stars: rating; reviews; score
    pockets: somewhere for my phone; place to put my hands; pouches at the hip
  conversations: |
    open> {chat}divorce came through on the 3rd 🥂 {find}want something [scarlet](colour=red) that [turns heads](@text)
    offer> {ask}can i [do the zip up on my own](@text request)
    offer> {similar}that cut but in [charmeuse](fabric=silk)
    offer> {reject}bit much even for me
    offer> {add}there she is. add it

    open> {find}[im 7 months gone](fits=maternity) and melting, need something for [this heat](season=summer)
    ask:len> {find}[right to the floor](len=maxi), {chat}havent shaved my legs since may
    offer> {ask}could i [breastfeed in it](@text request) after
    offer> {similar}ooh has it got a sister in [lemon](colour=yellow)
    offer> {add}yes!! in the bag
    ask:size> {fill}[L](size=large)
    ask:express> {yes}the sooner the better

    open> {greet}Hello there. {find}At 68 I prefer [my arms covered to the wrist](slv=long), and nothing [up the thigh](len=mini not).
    list> {find}Which has the [best reviews](stars highest)?
    offer> {ask}Does it [need ironing](@text request)? And [what is the cloth](fabric request)?
    offer> {reject}Oh, I shouldn't like that.
    offer> {start:fitting}Might I come and try a few on [Thursday](day)?
    ask:time> {fill}My bus gets in at ten, so [half past ten](time).
    ask:name> {fill}[Maureen Castellanos](name)
    confirm> {yes}Splendid.

    open> {find}[LBD](colour=black) under [50](price below) w [somewhere for my phone](pockets)
    offer> {ask}does it [ride up when u dance](@text request)
    offer> {other}mmm what else
    offer> {compare}[juno](dress) or [after eight](dress) whats [rated better](stars highest)
    offer> {add}gimme [juno](dress) {policy}r returns free
    offer> {start:order}pay now, [next day pls](express)

    open> {chat}The bridesmaids are in green and the bride's mother has bagged navy. {find}So that leaves me [plum](colour=purple) or [rust](colour=orange or), for [late October](season=autumn)
    offer> {ask}[Where does the hem fall](len request)?
    offer> {find}I can stretch to [something dearer](price more) if it [hides a tummy](@text)
    offer> {ask}Can you wear [a normal bra](@text request) with it?
    propose> {unsure}Let me send a pic to my friend first

    open> {find}[I'm six foot one](fits=tall) and everything looks like a shirt on me
    ask:print> {find}love a [gingham](print=checked)
    nomatch> {find}ugh fine any [pattern](print dontcare)
    list> {count}how many we talking
    list> {describe}lemme see the [fourth](@position)
    offer> {ask}is it [see-through](@text request) in sunlight

    open> {ask}what [materials](fabric options) do you use
    open> {find}[synthetics](fabric=polyester not) make me sweat buckets, [flax](fabric=linen) would be ideal
    offer> {ask}what do [other buyers give it](stars request)
    offer> {find}one [people liked more](stars more)
    offer> {why_this}what's so special about this
    offer> {pick}ok you've convinced me

    open> {find}any [leopard](print=?)
    nomatch> {find}the [Bardot](dress=?) from your instagram?
    nomatch> {restart}never mind, fresh search {find}[polka dots](print=spotted), [mid calf](len=midi), [fifties feel](@text)
    offer> {ask}do you cut it for [curvy girls](fits=plus size request)
    offer> {similar}more in that vein, [poppy](colour=red) if possible
    offer> {add}[one](@quantity) of those and the [Picnic](dress) too
    list> {ask}what's the [price](price total) for both

    open> {mine}tracking for [HD77310](@reference) hasnt moved in 4 days
    open> {change_mine}if its not gone yet swap it to a [medium](size)
    done> {policy}can i cancel if its late
    done> {thank}ok ty {bye}byee

    open> {find}so my office has this party every year and last time I wore blue silk and spilled gravy down it in front of the CEO so this year something for [Christmas](season=winter) that [doesn't show stains](@text)
    offer> {reject}that's practically the same dress, no
    offer> {find}[jade](colour=green), and [not as costly](price less)
    offer> {ask}[what are the arms like](slv request) {policy}is there a size chart
    offer> {recap}what have I said so far

    ask:name> {fill}[summer okonkwo](name)
    ask:address> {ask}oh has the [willow](dress) got [pockets](pockets request)
    offer> {resume}yay ok carry on
    ask:address> {fill}[12b Canal Walk, Stroud](address)
    confirm> {fill}[small](size) not [medium](size not) {chat}ur stuff comes up big
    confirm> {yes}thats it

    open> {find}Hello, I want dress from [jeans material](fabric=denim), [I am only 150cm](fits=petite)
    offer> {ask}It is [stretchy](@text request)?
    offer> {find}[Same fabric](fabric same) but [with naked arms](slv=sleeveless)
    offer> {repeat}Please again, I did not understand
    offer> {human}Is possible speak with lady from shop?

    open> {basket}show my bag
    list> {remove}[Odette](dress) can go
    list> {undo}argh no i want it
    list> {compare}whats different about [Odette](dress) and [Fable](dress) anyway
    list> {remove}fine ditch the [first](@position) {start:order}and check me out
    ask:express> {no}regular post is fine
    ask:name> {stop}nope cant justify it, stop

    open> {find}[5](@top) [cheapest](price lowest) [flowery](print=floral) ones for [Easter Sunday](season=spring)
    list> {find}nothing below [4 stars](stars at_least)
    list> {ask}is [Rosalind](dress) [modest enough for church](@text request)
    offer> {find}take off the [rating](stars forget) limit
    list> {list}let me see every one

    open> {cancel_mine}Got flu, scrub my fitting on the 6th
    done> {start:fitting}put me down for [the 13th](day) instead, [same time](time same)
    ask:phone> {why}dont you have it already
    ask:phone> {fill}[07700 900455](phone)
    confirm> {no}not quite
    change> {fill}the time, [4.15](time)

    open> {help}can you actually help me choose
    open> {similar}I live in my [Marina](dress), want another like it but [Breton](print=striped)
    offer> {ask}[what time of year](season request) is it meant for
    offer> {compare}does it [cost more](price highest) than [Tuesday](dress)
    offer> {off}will it rain in Brighton at the weekend
    propose> {no}ill leave it

    open> {ask}what do your [merino](fabric=wool) ones [sell for](price average) in general
    open> {find}id spend [120](price around) or thereabouts, just never [ivory](colour=white not) {chat}i have twins aged 2
    offer> {ask}will it [bobble](@text request)
    offer> {policy}do you do alterations {policy}or gift cards
    propose> {yes}why not {fill}[Anh Pham](name), size [S](size=small)

morning_worktop:
  tables:
    appliances:
      noun: appliance
      columns:
        product: [Whistler, Crumb 4, Blitz, Barista Mini, Heritage, Crisp XL, Doughboy, Quiet One, Zest, Sunrise]
        cat: [kettle, toaster, blender, coffee machine, air fryer, stand mixer]
        finish: [steel, glass, plastic, copper]
        clr: [black, cream, red, grey, blue, green]
        style: [retro, modern, professional]
        coo: [Germany, Italy, China, Japan, UK, Switzerland]
        cond: [new, refurbished, ex-display, damaged box]
        funcs: {several: [timer, keep warm, auto shut-off, app control, defrost]}
        watts: 300..3000 {} W
        price: 14..560 £{}
        dw_safe: yes/no
        info: text
  forms:
    order:
      about: order appliances
      basket: true
      slots: {product: appliances, name: name, postcode: code, when: date, recycle_old: yes/no, email: email}
  meanings: |
    cat=kettle: water boiler; for making tea; jug that boils; hot water for a cuppa
    cat=toaster: browns bread; for crumpets; four slice; pop-up for bagels
    cat=blender: smoothie maker; liquidiser; Nutribullet type; for pureeing soup
    cat=coffee machine: espresso maker; bean to cup; for lattes; Nespresso type; cappuccino thing
    cat=air fryer: chips without oil; Ninja drawer thing; hot air cooker; oil-free crisper
    cat=stand mixer: KitchenAid type; kneads dough; for whipping meringue; bowl and beater
    cat=?: microwave; rice cooker; waffle iron
    finish=steel: stainless; brushed metal; inox; chrome
    finish=glass: see-through; transparent; Pyrex; borosilicate
    finish=plastic: polymer; ABS; moulded resin
    finish=copper: coppery; penny metal; hammered reddish metal
    finish=?: ceramic; wood; marble
    clr=black: onyx; jet; liquorice; midnight
    clr=cream: almond; ivory; buttermilk; magnolia
    clr=red: cherry; postbox; scarlet; cranberry
    clr=grey: slate; graphite; gray; dove
    clr=blue: duck egg; navy; cornflower; azure
    clr=green: pistachio; sage; mint; racing
    clr=?: pink; yellow; purple
    style=retro: vintage look; fifties; Smeg-like; old school; nostalgic
    style=modern: contemporary; sleek; minimalist; futuristic
    style=professional: commercial; chef grade; catering; pro
    coo=Germany: German; from Stuttgart; Bavarian; Teutonic
    coo=Italy: Italian; from Milan; Bologna built
    coo=China: Chinese; from Shenzhen; PRC
    coo=Japan: Japanese; from Osaka; Tokyo made
    coo=UK: British; English; from Sussex; Scottish
    coo=Switzerland: Swiss; from Zurich; Geneva made
    coo=?: Korean; American; Dutch
    cond=new: factory sealed; unused; pristine; never opened
    cond=refurbished: reconditioned; refurb; renewed; repaired and tested
    cond=ex-display: floor model; showroom piece; from the window; demo unit
    cond=damaged box: dented packaging; torn carton; crushed outer
    funcs=timer: countdown; delay start; set it for later; programmable clock
    funcs=keep warm: holds the temperature; stays hot; hot plate
    funcs=auto shut-off: turns itself off; safety cutout; boil dry protection
    funcs=app control: Alexa; smart; wifi; from my phone
    funcs=defrost: frozen setting; thaws; straight from the freezer
    funcs=?: built-in scales; radio
    watts: power; wattage; grunt; electricity draw
    price: cost; how much; spend
    dw_safe: dishwasher proof; no hand washing; goes in the Bosch with the plates
  conversations: |
    open> {chat}We've bought a narrowboat, 57 foot, bright green. {find}The inverter trips above [1000 watts](watts at_most) so nothing greedier than that
    offer> {ask}How long is the [flex](@text request)?
    offer> {reject}Won't reach. Strike it off.
    offer> {ask}[What's the outside made of](finish request) on this one
    offer> {similar}Could I see its like in [duck egg](clr=blue)
    offer> {add}That'll do nicely, pop it in

    open> {chat}Mum's 91 and getting forgetful. {find}She needs something to [boil water for her tea](cat=kettle) which [switches itself off](funcs=auto shut-off).
    offer> {ask}Is it [light to lift when full](@text request)?
    offer> {find}She'd want [magnolia](clr=cream) to match the cupboards
    offer> {ask}And it's [never been used](cond=new request), yes?
    propose> {yes}Lovely, yes. {fill}It's for [Edith Marsh](name) at [CT9 2LP](postcode)
    ask:recycle_old> {yes}Please, or she'll keep using it
    ask:email> {fill}Use mine, [r.marsh@example.com](email)

    open> {find}wanna make [protein shakes](cat=blender), gotta [crush ice](@text)
    offer> {find}[more grunt](watts more)
    offer> {ask}can the jug [go in the dishwasher](dw_safe request) cos i aint scrubbing
    offer> {reject}nah dead to me
    offer> {ask}[how much](price request) this 1
    offer> {add}calm, add it

    open> {find}I spend five pounds a day on [flat whites and want to do my own](cat=coffee machine). [Italian](coo=Italy), naturally.
    list> {find}I don't mind [a reconditioned one](cond=refurbished) or [the one off the shop floor](cond=ex-display or)
    offer> {ask}Does it [froth oat milk](@text request)? Can I [set it the night before](funcs=timer request)?
    offer> {similar}Is there a close cousin that's [more affordable](price less)?
    offer> {compare}Weigh up [Barista Mini](product) and [Sunrise](product) for me
    list> {pick}The [Sunrise](product), I reckon

    open> {find}that thing everyone does [chips in with no oil](cat=air fryer)
    ask:clr> {find}[couldnt care less](@asked dontcare)
    list> {find}[lowest electric](watts lowest) {chat}my bill was 210 last month
    offer> {ask}will a [whole chicken fit](@text request)
    offer> {other}and the next
    offer> {start:order}ill have it sent [monday](when)
    ask:postcode> {fill}[ng7 5dd](postcode)

    open> {ask}Where are your things [manufactured](coo options)?
    open> {find}I'd trust [the Swiss](coo=Switzerland) or [the Germans](coo=Germany or)
    list> {count}That comes to how many?
    list> {ask}And the [prices](price range) go from what to what?
    list> {describe}Go into the [third](@position) for me.
    offer> {ask}Are [spare parts obtainable](@text request)?

    open> {find}worried about microplastics so no [plastic](finish not), maybe one [you can see through](finish=glass)
    offer> {ask}does [limescale show](@text request) badly
    offer> {why_this}why this rather than the others
    offer> {similar}similar but [stainless](finish=steel)
    offer> {policy}how long is the guarantee
    propose> {unsure}erm not sure yet

    open> {find}we just redid the kitchen with a checkerboard floor and a jukebox my husband found in Ohio and now the only thing letting it down is what we [do the bagels in](cat=toaster) so something [1950s](style=retro) in [cherry](clr=red)
    offer> {ask}can it do bread [right out of the freezer](funcs=defrost request)
    offer> {reject}too bulbous, take it away
    offer> {find}[keep the style](style same), try [pistachio](clr=green)
    offer> {add}adorable, add that and a [Whistler](product)
    offer> {basket}what am i up to

    open> {find}any [microwaves](cat=?)
    nomatch> {find}something [Korean](coo=?) then
    nomatch> {restart}ok lets begin over {find}a machine to [knead my sourdough](cat=stand mixer), [chef grade](style=professional)
    offer> {ask}does it [walk across the counter](@text request)
    offer> {find}max [£300](price at_most) and over [800W](watts above)
    nomatch> {find}scrap the [wattage](watts forget)

    open> {mine}Could you check on order [MW/4410](@reference)? {chat}It's a wedding present for the 22nd.
    open> {change_mine}Bring it forward to [the 17th](when) if you can.
    done> {off}What does one write in a wedding card?
    done> {bye}Toodle-oo

    open> {compare}[heritage](product) or [quiet one](product), which is [more powerful](watts highest)
    offer> {ask}would it [wake a baby](@text request) in the next room
    offer> {ask}does it [stay hot](funcs=keep warm request) for night feeds
    offer> {add}[3](@quantity) please {chat}one for each granny
    offer> {remove}sorry minus [one](@quantity)
    ask:when> {fill}[wednesday](when)
    ask:recycle_old> {no}nothing to take

    open> {find}skint student here, [tatty packaging](cond=damaged box) doesnt bother me, [dirt cheap](price lowest)
    offer> {ask}[what even is it](cat request)
    offer> {find}needs to [fit on a tiny shelf](@text)
    offer> {undo}forget i said that
    offer> {policy}unidays? {policy}click n collect?

    ask:name> {fill}its [rich baker](name)
    ask:email> {why}are you going to spam me
    ask:email> {ask}also is the [Zest](product) [British built](coo=UK request)
    offer> {resume}good, finish the order
    confirm> {no}postcodes off by one
    change> {fill}[SE15 4ST](postcode)
    confirm> {yes}bang on

    open> {find}I'd like to [tell Alexa to start it](funcs=app control), [sleek](style=modern) looking, [graphite](clr=grey)
    list> {list}show them all
    list> {ask}what's the [wattage](watts average) on average
    list> {compare}[first](@position) versus [last](@position)
    list> {find}[condition](cond dontcare) makes no odds
    list> {recap}sum up what I'm after

    open> {cancel_mine}found it 20 quid less elsewhere so drop order [90311](@reference)
    done> {human}who do i complain to, put them on

    open> {similar}my [Crumb 4](product) finally blew up, whats nearest to it
    offer> {ask}are the [slots wide enough for doorstep bread](@text request)
    offer> {find}a [step up in price](price more) is ok, [Japanese](coo=Japan) even
    offer> {repeat}missed that
    offer> {start:order}buy it, and [collect the dead one](recycle_old), name [Zoltan Varga](name)
    confirm> {fill}[Saturday](when) please, [Friday](when not) I'm out
    confirm> {stop}oh hang it, the wife's already bought one

    open> {help}what sort of things can i ask
    open> {find}[two](@top) [most expensive](price highest) things that arent from [China](coo not)
    list> {ask}[what shade](clr request) is [Doughboy](product) and [what modes has it got](funcs request)
    offer> {find}i'd like it [left-hander friendly](@text)
    offer> {thank}youve been great

    open> {find}has to [go in with the dirty plates](dw_safe), [60](price around)ish
    ask:cat> {find}for [whizzing up soup](cat=blender)
    offer> {compare}is [Blitz](product) [cheaper](price lowest) than [Zest](product)
    propose> {no}not yet {policy}does it come with a UK plug

second_wind_sportswear:
  tables:
    kit:
      noun: item
      columns:
        item: [Tempo, Flow, Ridgeline, Deuce, Splash, Base Camp, Striker, Featherweight, Peloton Pro, Rest Day]
        garment: [leggings, shorts, t-shirt, jacket, hoodie, socks]
        sport: [running, yoga, football, tennis, cycling, swimming, hiking]
        dept: [men, women, boys, girls]
        sizes: {several: [XS, S, M, L, XL]}
        col: [black, white, orange, blue, pink, green]
        fab: [polyester, cotton, merino, bamboo, nylon]
        tech: {several: [reflective, quick dry, thermal, UV protection, zip pocket]}
        usd: 8..180 ${}
        pct_off: 0..60 {}%
        recycled: yes/no
        desc: text
  forms:
    checkout:
      about: order kit
      basket: true
      slots: {item: kit, size: [XS, S, M, L, XL], name: name, address: text, pickup: yes/no}
    team:
      about: get a quote for team kit
      slots: {club: text, players: integer, budget: money, needed: date, email: email}
  meanings: |
    garment=leggings: tights; stretchy pants; full length lycra; compression pants
    garment=shorts: short pants; half pants; cutoffs; five inch inseam
    garment=t-shirt: tee; short sleeve top; jersey; tshirt
    garment=jacket: windbreaker; shell; coat; anorak; cagoule
    garment=hoodie: hooded sweatshirt; hoody; pullover with a hood
    garment=socks: for my feet; no-shows; crew pair; anklets
    garment=?: sports bra; gloves; cap
    sport=running: jogging; marathon; parkrun; track; 10k
    sport=yoga: downward dog; vinyasa; sun salutations; Bikram
    sport=football: soccer; five-a-side; footie; goalkeeping
    sport=tennis: Wimbledon; mixed doubles; serve and volley
    sport=cycling: biking; on the saddle; road rides; MTB
    sport=swimming: laps; the pool; front crawl; lido
    sport=hiking: hill walking; trekking; rambling; Appalachian Trail
    sport=?: basketball; boxing; skiing
    dept=men: guys; my husband; gents; male; blokes
    dept=women: ladies; my wife; female; my mom
    dept=boys: my young son; grandson aged 8; little lad
    dept=girls: my little daughter; niece aged 9; schoolgirl
    dept=?: babies; dogs
    sizes=XS: extra small; tiniest; x-small
    sizes=S: small; sm; smallish
    sizes=M: medium; med; middle size
    sizes=L: large; lg; big
    sizes=XL: extra large; x-large; one up from large
    sizes=?: 4XL; XXS
    col=black: jet; blackout; onyx; coal
    col=white: snow; optic; chalk
    col=orange: tangerine; blaze; traffic cone; amber
    col=blue: navy; royal; cobalt; sky
    col=pink: fuchsia; magenta; rose; bubblegum
    col=green: lime; olive; forest; kelly
    col=?: red; purple; gray
    fab=polyester: poly; PET fibre; Dri-Fit material
    fab=cotton: pima; plain jersey knit; Egyptian
    fab=merino: wool; sheep fibre; Smartwool type
    fab=bamboo: panda food fabric; bamboo viscose; made from cane grass
    fab=nylon: polyamide; ripstop; Cordura
    fab=?: neoprene; down; silk
    tech=reflective: seen in the dark; catches headlights; shiny safety strips
    tech=quick dry: wicking; dries fast; doesn't stay soggy
    tech=thermal: insulated; fleece lined; keeps me warm
    tech=UV protection: UPF 50; sun safe; stops sunburn
    tech=zip pocket: secure place for keys; zippered stash; phone won't fall out
    usd: price; cost; dollars
    pct_off: discount; markdown; saving; reduction
    recycled: made from old bottles; reclaimed fibres; upcycled
  conversations: |
    open> {find}training for [my first marathon](sport=running) and I go out at 5am so [drivers need to see me](tech=reflective)
    ask:garment> {find}a [windbreaker](garment=jacket)
    offer> {ask}does it [rustle](@text request) a lot
    offer> {ask}u got it in a [medium](sizes=M request)?
    offer> {similar}like this just [traffic cone colored](col=orange)
    offer> {add}cart it
    ask:pickup> {yes}yeah ill swing by

    open> {greet}Hi! {find}[My 10 year old daughter](dept=girls) just made the [soccer](sport=football) team and needs [shorts](garment). {chat}Her brother plays tennis so we're broke.
    offer> {find}Anything with a [bigger markdown](pct_off more)?
    offer> {ask}Are there [itchy tags](@text request)? She's sensitive.
    offer> {add}I'll do [four](@quantity) pairs
    ask:size> {fill}[extra small](size=XS)
    ask:name> {fill}[Marisol Vega](name)
    confirm> {yes}Yep!

    open> {find}[tights](garment=leggings) for [vinyasa](sport=yoga) that r [squat proof](@text)
    list> {compare}[flow](item) or [tempo](item) which is [more on sale](pct_off highest)
    offer> {ask}do they [roll down at the waist](@text request)
    offer> {reject}then absolutely not
    offer> {find}no [fuchsia](col=pink not) either im not 12
    offer> {pick}ok these

    open> {find}[My husband](dept=men) is doing [the Pennine Way](sport=hiking) and always gets blisters. What have you got [for his feet](garment=socks)?
    offer> {ask}Are they [wool](fab=merino request)? And will they [keep him warm](tech=thermal request)?
    offer> {find}He'd want them [cushioned at the heel](@text)
    offer> {add}[Half a dozen](@quantity), please.
    offer> {policy}Can he exchange them once they're out of the packet?
    ask:address> {fill}[Rose Cottage, Edale](address)

    open> {start:team}we need matching shirts for [14](players) of us, [Eastside Otters](club)
    ask:budget> {fill}we raised [$600](budget) {chat}car wash last sunday lol
    ask:needed> {fill}oh make it [16](players), two more joined
    ask:needed> {fill}[march 8](needed)
    ask:email> {policy}can you print numbers on the back
    ask:email> {fill}[coach.b@example.com](email)
    confirm> {yes}good to go

    open> {ask}which [sports](sport options) do you cover
    open> {find}i do [laps outdoors](sport=swimming) and [burn really easy](tech=UV protection)
    offer> {ask}will [chlorine fade it](@text request)
    offer> {find}[less spendy](usd less) pls
    offer> {other}any more
    offer> {why_this}whyd that come up

    open> {find}I watched a documentary on Tuesday about the ocean and honestly I couldn't sleep so from now on I only want stuff [made of old bottles and nets](recycled), starting with a [tee](garment=t-shirt)
    ask:dept> {find}[ladies](dept=women)
    list> {count}how many you got
    list> {describe}more on [Featherweight](item)
    offer> {ask}does it [get stinky](@text request)
    offer> {similar}one like it in [forest](col=green), [same price](usd same)

    open> {find}[boxing](sport=?) stuff?
    nomatch> {find}[gloves](garment=?)?
    nomatch> {restart}bruh. reset {find}[hooded sweatshirt](garment=hoodie) [extra large](sizes=XL) [baggy](@text)
    offer> {ask}[price](usd request)? [fabric](fab request)?
    offer> {reject}mid. next
    offer> {add}ok this ones fire, add

    open> {mine}Did my order ship? It's [SW10442](@reference).
    open> {change_mine}I put the wrong size, should be [large](size=L)
    done> {mine}Don't cancel it, I only want to confirm the address on it
    done> {thank}Thanks a bunch {bye}have a good one

    open> {find}at least [30%](pct_off at_least) off, for [riding my bike](sport=cycling) to work, w [a spot for keys that shuts](tech=zip pocket)
    nomatch> {find}ok ignore the [discount](pct_off forget)
    offer> {ask}is the [seat padded](@text request)
    offer> {compare}how does it do against [Ridgeline](item)
    list> {ask}whats it [cost](usd total) if i get both
    propose> {unsure}ehh gimme a min

    open> {find}My club insists on [all white](col=white) for [doubles](sport=tennis). I'm 77 and I won't wear [cotton](fab not), it clings.
    offer> {ask}Will it [be dry by morning](tech=quick dry request) if I rinse it?
    offer> {ask}Has it [room for a spare ball](@text request)?
    offer> {repeat}Pardon?
    offer> {start:checkout}Post one to [Harold Finkel](name), [9 Birch Ct, Tampa](address).
    ask:size> {fill}[Medium](size=M), no longer a [large](size=L not)
    ask:pickup> {no}I don't drive.

    open> {basket}whats sitting in my cart
    list> {remove}pull the [Deuce](item) {add}and make [Striker](item) [2](@quantity)
    list> {undo}whoops undo
    ask:name> {ask}is [Base Camp](item) [for guys](dept=men request) btw
    offer> {resume}alright back to paying
    confirm> {no}address is old
    change> {fill}[301 W 5th St, Reno](address)
    confirm> {stop}actually im gonna bail

    open> {find}[3](@top) [deepest discounts](pct_off highest) for [my grandson whos 8](dept=boys)
    list> {find}he only wears [navy](col=blue) or [black](col or)
    list> {ask}[what sizes](sizes request) is the [second](@position) in
    offer> {find}must [survive knee slides](@text), no more than [25](usd at_most)
    offer> {recap}what've we got so far

    open> {cancel_mine}tore my ACL so cancel everything i ordered
    done> {policy}refund to card or store credit
    done> {off}how long is acl recovery
    done> {human}can i chat w a rep

    open> {help}whats this chat for
    open> {ask}avg [price](usd average) of ur [bamboo](fab) stuff
    open> {similar}something in the spirit of [Rest Day](item) but [polyamide](fab=nylon)
    offer> {find}[color](col dontcare) whatever, just under [$40](usd below)
    list> {list}list em
    list> {compare}[splash](item) n [deuce](item), whichs [cheaper](usd lowest)

    open> {start:team}price up kit for our netball side by [1 Sept](needed), about [£400](budget) to spend
    ask:club> {fill}[St Brigid's Belles](club)
    ask:players> {fill}[eleven](players) counting subs
    ask:email> {why}what do u do with it

    open> {chat}joined a gym jan 2nd, been twice {find}need a [top with short sleeves](garment=t-shirt) that [hides sweat patches](@text)
    offer> {ask}is it [clingy](@text request)
    offer> {reject}hard pass on that
    offer> {ask}how much is [knocked off](pct_off request) this one
    offer> {similar}got its double in [jet](col=black)
    offer> {add}ill grab [a couple](@quantity)
    ask:pickup> {no}mail it
