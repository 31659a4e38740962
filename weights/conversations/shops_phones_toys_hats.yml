# A second-hand phone shop, an outdoor toy shop and a hat shop.
handset_exchange:
  tables:
    phones:
      noun: phone
      columns:
        handset: [Nova 8, Pixie, Titan Max, Easy Talk, Halo, Fold Z2, Brick, Aria 12, Spark, Orbit Lite]
        os: [Android, iOS, basic]
        form: [slab, flip, foldable, rugged]
        grade: [new, excellent, good, fair]
        colour: [black, white, gold, blue, purple, green]
        feats: {several: [wireless charging, dual SIM, headphone jack, fingerprint reader, NFC, SD slot]}
        gb: 8..1024 {} GB
        scr_in: 2.0..7.6 {} inches
        batt_pct: 78..100 {}%
        price: 20..950 £{}
        unlocked: yes/no
        notes: text
  forms:
    buy:
      about: buy a phone
      basket: true
      slots: {handset: phones, name: name, address: text, email: email, insurance: yes/no}
    sell:
      about: trade in an old phone
      slots: {old_model: text, state: [working, cracked, dead], day: date, name: name, contact: phone}
  meanings: |
    os=Android: Google system; droid; Play Store; like a Samsung; Galaxy type
    os=iOS: Apple; iPhone; FaceTime and iMessage; App Store one
    os=basic: dumbphone; calls and texts only; no apps; feature phone; not smart
    os=?: Windows; BlackBerry; Linux
    form=slab: ordinary flat shape; candybar; normal rectangle; standard one piece
    form=flip: clamshell; snaps shut; Razr style; with a lid
    form=foldable: bendy screen; opens into a tablet; book style; folding display
    form=rugged: builder's phone; armoured; drop proof; military spec; toughened
    form=?: slider; watch phone
    grade=new: sealed; never used; boxed fresh; unopened; BNIB
    grade=excellent: mint; grade A; barely touched; flawless used
    grade=good: grade B; light wear; the odd mark; decent nick
    grade=fair: grade C; scuffed; well used; beaten up; tatty
    grade=?: for parts; water damaged
    colour=black: midnight; obsidian; jet; onyx; phantom
    colour=white: starlight; pearl; porcelain; snow
    colour=gold: champagne; golden; gilded; brassy
    colour=blue: navy; pacific; sky; sapphire; cobalt
    colour=purple: violet; lavender; lilac; amethyst
    colour=green: mint green; alpine; emerald; sage
    colour=?: red; pink; orange
    feats=wireless charging: Qi; charges on a pad; MagSafe; inductive
    feats=dual SIM: two numbers; work and personal lines; twin sim; second line
    feats=headphone jack: aux; 3.5mm; wired earphone socket; audio port
    feats=fingerprint reader: Touch ID; thumb unlock; finger scanner; opens with my print
    feats=NFC: contactless; tap to pay; Google Wallet; pay at the till with it
    feats=SD slot: memory card; microSD; expandable storage; TF card
    feats=?: stylus; FM radio; infrared
    gb: storage; memory; gigs; space for photos; capacity
    scr_in: display size; screen; diagonal; how big
    batt_pct: battery health; battery condition; cell wear
    price: cost; how much; asking; outlay
    unlocked: any network; SIM free; not tied to a carrier; open to all providers
  conversations: |
    open> {chat}My grandson had a gold one but he's taken it to Leeds. {find}I need one that [works with a hearing aid](@text), the [ordinary flat kind](form=slab)
    offer> {ask}[What are you asking for it](price request)?
    offer> {reject}Heavens, no. Not that one.
    offer> {similar}Is there anything resembling the [Easy Talk](handset) with [a larger screen](scr_in more)?
    offer> {ask}Does it [ring loudly](@text request)? {policy}And will someone set it up for me?
    offer> {pick}Then that is my choice.

    open> {find}I want [just calls and texts, none of that internet](os=basic), and [large buttons](@text).
    offer> {ask}Is it the sort that [snaps shut](form=flip request)?
    offer> {ask}Will it [take my Tesco card or any other](unlocked request)? {chat}I've had the same number since 1998.
    propose> {yes}Yes I'll have that.
    ask:name> {fill}[Wilfred Oduya](name)
    ask:insurance> {no}I never lose things.
    ask:email> {why}Must I? What is it for?
    ask:email> {human}Could somebody telephone me instead

    open> {find}all my friends r on [imessage](os=iOS) n i have [200](price at_most) from my bday
    ask:grade> {find}[bit bashed up](grade=fair) is fine itll be in a case
    offer> {ask}is the [camera good for tiktok](@text request)
    offer> {similar}same one but [lavender](colour=purple)?? 🙏
    offer> {ask}hows the [battery health](batt_pct request)
    offer> {add}adding it before mum changes her mind

    open> {chat}Third phone this year, last one went off a scaffold from 20 foot. {find}Need one [built for a building site](form=rugged) that does [work and home numbers](feats=dual SIM)
    offer> {ask}touchscreen [work with gloves](@text request)?
    offer> {find}[bigger display](scr_in more), I read drawings on it
    offer> {reject}that's a paving slab mate, no
    offer> {compare}[Brick](handset) v [Titan Max](handset), [cheapest](price lowest)?
    offer> {start:buy}do me the [Brick](handset) [with cover](insurance)
    ask:address> {fill}[Unit 3, Forge Yard, Dudley](address)

    open> {start:sell}what would you give me for a [galaxy s20](old_model), [screens smashed](state=cracked)
    ask:day> {policy}do you wipe the data
    ask:day> {fill}can drop in [saturday](day)
    ask:name> {fill}[destiny mbeki](name), [07700 900264](contact)
    confirm> {fill}tbh it [wont even turn on](state=dead) now
    confirm> {yes}yh

    open> {find}I've got 40,000 pictures of my dog so [256 gigs](gb at_least) minimum and it [takes a memory card](feats=SD slot)
    list> {find}the one with the [most space](gb highest)
    offer> {ask}is it [good in low light](@text request) {chat}he's a black lab
    offer> {find}could do with [spending less](price less)
    offer> {other}show a different one
    offer> {pick}yeah I like this

    open> {ask}what [conditions](grade options) do you sell
    open> {find}only [still sealed](grade=new) or [like mint](grade=excellent or), its a gift
    list> {count}how many've you got like that
    list> {describe}tell me abt the [Halo](handset)
    offer> {ask}can she [tap to pay](feats=NFC request) and is the [charger in the box](@text request)
    offer> {similar}any like it in [champagne](colour=gold)
    propose> {unsure}ummm need to check with my brother

    open> {find}Done with [Apple](os=iOS not). I want to [plug my old earphones in](feats=headphone jack) like a normal person.
    offer> {ask}How many [years of updates](@text request) left?
    offer> {find}Something [easier to hold, smaller](scr_in less)
    offer> {why_this}Explain why that one.
    offer> {ask}[How much storage](gb request), and [what nick is it in](grade request)?
    offer> {add}Fine. Add.

    open> {find}do u have [iphone 17](handset=?)
    nomatch> {find}a [blackberry](os=?)?
    nomatch> {restart}k start over {find}one of them that [opens out into a tablet](form=foldable)
    offer> {ask}can u [see the crease](@text request)
    offer> {reject}ew ok not that
    offer> {find}forget the [shape](form forget), just [sits on a pad to charge](feats=wireless charging)

    open> {mine}i sent my phone in a week ago, ref [HX5520](@reference), heard nothing
    open> {change_mine}also my contact is now [07700 900118](contact)
    done> {policy}how fast do you pay out
    done> {bye}alright laters

    open> {find}I am going back to Nigeria in December for two months and my cousin there will give me his MTN card so the phone must [work with any network](unlocked) and be [Google type](os=Android)
    ask:colour> {find}[Anyone](@asked dontcare)
    list> {find}battery above [90%](batt_pct above)
    list> {compare}Compare for me [first](@position) and [second](@position)
    list> {add}I take [2](@quantity) of [Nova 8](handset) {policy}can I pay small small, monthly?
    offer> {remove}Remove [one](@quantity) please

    open> {ask}whats the [price](price average) of a typical [droid](os=Android) here
    open> {ask}and [screens](scr_in range) go from what size to what
    open> {find}round about [6 inch](scr_in around), [unlocks with my thumb](feats=fingerprint reader)
    offer> {find}[same size](scr_in same) with [a healthier battery](batt_pct more)
    offer> {recap}whatve i asked for again
    offer> {undo}cancel that last thing i said

    ask:email> {fill}[l.novak@example.com](email) and its [Lena Novak](name)
    ask:address> {basket}hang on whats in the basket
    list> {resume}ok good, go on
    ask:insurance> {yes}better had, im clumsy
    confirm> {no}email has a typo
    change> {fill}[lena.novak@example.com](email)
    confirm> {yes}correct {thank}cheers

    open> {cancel_mine}Found my phone down the sofa! Don't send order [77104](@reference).
    done> {off}how do i get my whatsapp backup
    done> {help}what else do you do on here

    open> {similar}my [Pixie](handset) was perfect till it drowned, closest you have?
    offer> {ask}would this one [survive the loo](@text request)
    offer> {find}not [snow](colour=white not) it goes grubby. [obsidian](colour=black) pls
    offer> {compare}which has [more gigs](gb highest), this or the [Spark](handset)
    offer> {repeat}repeat that?
    propose> {no}not rn

    open> {find}[three](@top) [lowest priced](price lowest) that are [ok for a 11 year olds first phone](@text)
    list> {find}[storage](gb dontcare) isnt important
    list> {list}actually show all
    list> {ask}does [Orbit Lite](handset) do [parental controls](@text request) {policy}and whats the warranty
    offer> {start:sell}can i put my old [iPhone 8](old_model) towards it, [runs fine](state=working)
    ask:day> {fill}[the 21st](day), i mean not the [20th](day not) like i said on the phone
    ask:name> {stop}oh wait its my husbands, stop

    open> {greet}evening {find}something that [wont lag playing games](@text), [light wear](grade=good) is ok, [300](price at_least)-[500](price at_most)
    offer> {ask}does it [overheat](@text request)
    offer> {reject}read bad things about it, skip for good
    offer> {ask}[which system](os request) does that run
    offer> {similar}equivalent in [sapphire](colour=blue)
    offer> {policy}could i return it after 2 weeks {policy}do u take amex
    propose> {yes}do it {fill}[Raj Sandhu](name), [no insurance](insurance not)

backyard_play:
  tables:
    toys:
      noun: toy
      columns:
        toy: [Big Bounce, Zoomer, Splash Down, Pirate Lookout, Dune, Rocket, Wobble, Fairy Cottage, Comet, Mud Cafe]
        kind: [trampoline, scooter, slide, playhouse, sandpit, paddling pool, ride-on car]
        age_grp: [toddler, preschool, school age, teen]
        made_of: [wood, plastic, metal, fabric]
        color: [red, blue, pink, green, yellow, multicolor]
        theme: [pirates, space, dinosaurs, princess, animals]
        power: [none, battery, mains]
        comes_with: {several: [safety net, lid, helmet, pump, ground anchors]}
        max_lb: 40..300 {} lb
        price: 15..800 ${}
        indoor_ok: yes/no
        story: text
  forms:
    order:
      about: order toys
      basket: true
      slots: {toy: toys, parent: name, address: text, by_date: date, setup: yes/no, phone: phone}
  meanings: |
    color=red: ruby; crimson; ladybug
    color=blue: cobalt; cornflower; ocean
    theme=dinosaurs: raptors; stegosaurus; prehistoric
    theme=space: the moon; Buzz Lightyear; galaxies
    kind=trampoline: for bouncing; rebounder; jumping mat; tramp; thing to jump on
    kind=scooter: Razor type; kick along; stand-on with handlebars; Micro style
    kind=slide: chute; sliding board; slippery dip; climb up and whoosh down
    kind=playhouse: Wendy house; cubby; den; clubhouse; fort
    kind=sandpit: sandbox; digging pit; for sandcastles; sand table
    kind=paddling pool: kiddie pool; wading pool; splash tub; for splashing about
    kind=ride-on car: Power Wheels; mini jeep; Cozy Coupe; little truck to drive
    kind=?: kite; seesaw; zip line
    age_grp=toddler: 18 months; just walking; tot; one year old
    age_grp=preschool: pre-K; four year old; nursery age; threenager
    age_grp=school age: second grader; eight year old; elementary; primary kids
    age_grp=teen: fifteen year old; high schooler; adolescent; teenager
    age_grp=?: newborn; grown-ups
    made_of=wood: cedar; timber; pine; wooden; lumber
    made_of=plastic: resin; molded; PVC; polyethylene
    made_of=metal: steel; aluminum; galvanized; iron
    made_of=fabric: cloth; canvas; textile; tent material
    made_of=?: foam; cardboard
    color=red: fire truck; scarlet; cherry
    color=blue: navy; sky; royal; azure
    color=pink: Barbie; bubblegum; rose
    color=green: lime; grass; forest
    color=yellow: sunshine; lemon; school bus
    color=multicolor: rainbow; all colors; mixed brights
    color=?: purple; black; white
    theme=pirates: Jolly Roger; buccaneers; Captain Hook; treasure ships
    theme=space: astronauts; planets; NASA; aliens
    theme=dinosaurs: T-rex; Jurassic; dinos; triceratops
    theme=princess: Elsa; tiaras; Cinderella; Rapunzel
    theme=animals: farm critters; puppies; zoo; jungle creatures
    theme=?: superheroes; trains; robots
    power=none: kid powered; manual; no motor; unpowered
    power=battery: rechargeable; 12 volt; takes AAs; cordless
    power=mains: plugs in; wall outlet; extension cord
    power=?: gas; solar
    comes_with=safety net: enclosure; mesh sides; netting
    comes_with=lid: cover; top to keep cats out; closes up
    comes_with=helmet: head protection; crash hat; headgear
    comes_with=pump: inflator; blower; something to blow it up
    comes_with=ground anchors: stakes; tie-downs; pegs
    max_lb: weight limit; how heavy a kid; load
    price: cost; dollars; how expensive
    indoor_ok: inside use; in the playroom; works in the house
  conversations: |
    open> {chat}we spent 400 on a pink playhouse and she played with the box {find}so just [something to climb up and whoosh down](kind=slide), [no motor](power=none)
    offer> {ask}are the [steps grippy](@text request)
    offer> {similar}got a lookalike in [sunshine](color=yellow)
    offer> {ask}up to [how heavy a kid](max_lb request)
    offer> {reject}too wimpy, nix it
    offer> {compare}[dune](toy) vs [wobble](toy) which [sets me back more](price highest)
    offer> {add}fine [wobble](toy), in the cart

    open> {find}My kids are destroying the couch, they need [something to jump on](kind=trampoline) with [mesh around so nobody flies off](comes_with=safety net)
    offer> {ask}Are the [springs covered](@text request)?
    offer> {find}Their dad will get on it, he's [210 lbs](max_lb fits)
    offer> {ask}Does it have [stakes](comes_with=ground anchors request)? {chat}Our neighbor's ended up 3 streets over last April.
    offer> {add}Okay adding that.
    ask:setup> {yes}Yes, for the sake of my marriage
    ask:by_date> {fill}before [Memorial Day](by_date)

    open> {greet}Hello, {find}my great-grandson [has just started walking](age_grp=toddler) and I'd like something in [good honest timber](made_of=wood).
    ask:theme> {find}He's fond of [cows and ducks](theme=animals).
    offer> {ask}Is there any danger of [splinters](@text request)?
    offer> {similar}Have you one of that ilk at a [gentler price](price less)?
    propose> {yes}That would be grand.
    ask:parent> {fill}Address it to his mother, [Joy Whitlock](parent)
    ask:phone> {fill}[01632 960077](phone)

    open> {find}shes obsessed w [elsa](theme=princess) and wants a [wendy house](kind=playhouse) 👑
    offer> {ask}could it [live in her bedroom](indoor_ok request) over winter
    offer> {reject}its bigger than our kitchen lol no
    offer> {find}a [cloth](made_of=fabric) one that [packs into a bag](@text)
    offer> {add}yesss that {policy}do u giftwrap

    open> {find}[little jeep he can drive](kind=ride-on car), [rechargeable](power=battery), [fire truck color](color=red)
    offer> {ask}does it [go on grass](@text request) and is there a [remote for the parent](@text request)
    offer> {find}one that [takes more weight](max_lb more), hes a chunk
    offer> {compare}[Zoomer](toy) and [Comet](toy), which [carries the most](max_lb highest)
    offer> {pick}cool thats the winner
    propose> {unsure}hold on wife's calling

    open> {find}It's going to be 101 all week and the town pool is closed for repairs until the 15th and I have three kids climbing the walls so anything [they can splash around in](kind=paddling pool) for under [$50](price below)
    offer> {ask}do I get [something to inflate it](comes_with=pump request)
    offer> {ask}would [dog claws pop it](@text request)
    offer> {other}another option?
    offer> {start:order}need it [tomorrow](by_date), [55 Pecan Dr, Waco](address)
    ask:setup> {no}I can manage a pool

    open> {ask}what [themes](theme options) are there
    open> {find}[t-rex](theme=dinosaurs) or [astronauts](theme=space or), hes [in pre-k](age_grp=preschool)
    list> {count}how many matches
    list> {describe}what's the deal with [Dune](toy)
    offer> {ask}is there [a top to keep the cats out](comes_with=lid request)
    offer> {similar}like it but [lime](color=green)

    open> {find}We try to avoid [plastic](made_of not) and [anything needing batteries](power=battery not). Something [open-ended, Montessori-ish](@text).
    offer> {why_this}How does that meet what I said?
    offer> {ask}Is the [paint non-toxic](@text request)? [What ages](age_grp request) is it for?
    offer> {reject}Hmm, we'll exclude that.
    offer> {recap}Can you summarize my requirements?

    open> {find}u sell [kites](kind=?)
    nomatch> {find}anything [spiderman](theme=?)
    nomatch> {restart}ok new plan {find}[razor type thing](kind=scooter) for my [14 yr old](age_grp=teen)
    offer> {ask}can it [handle skatepark tricks](@text request)
    offer> {find}throw in that it needs [head protection](comes_with=helmet)
    nomatch> {find}ok lose the [age](age_grp forget) part
    offer> {add}[2](@quantity), his cousin will want one

    open> {mine}Birthday's Sunday and order [BP6619](@reference) says processing??
    open> {change_mine}Send it to grandma's then, [4 Elm St, Akron](address)
    done> {human}I'd feel better hearing that from a person

    open> {basket}cart check
    list> {remove}no more [Wobble](toy), {chat}aunt Jo got it already
    list> {add}put [Mud Cafe](toy) in its place
    offer> {ask}what's the [cost](price total) all in
    offer> {undo}actually reverse that
    offer> {start:order}finish up, I'm [Tomasz Reed](parent), [216-555-0102](phone)
    confirm> {fill}and [have your guys build it](setup)
    confirm> {yes}Confirmed

    open> {find}I run a daycare. [Five](@top) [sturdiest by weight limit](max_lb highest), please.
    list> {find}Only ones [usable inside on rainy days](indoor_ok)
    list> {ask}What do those [run](price range), bottom to top?
    list> {compare}Contrast [Rocket](toy) with [Pirate Lookout](toy).
    list> {ask}Can [Rocket](toy) be [sanitized with bleach](@text request)?
    offer> {policy}Do you accept purchase orders? {policy}Tax exempt?

    ask:address> {fill}[17 Juniper Way, Boise](address) {chat}gate code is 4412
    ask:by_date> {ask}wait does [splash down](toy) [need an outlet](power=mains request)
    offer> {resume}gotcha, back to it
    ask:by_date> {fill}[aug 9](by_date) not [aug 19](by_date not)
    ask:phone> {why}is that required
    confirm> {no}nope
    change> {stop}i'll redo it later, exit

    open> {cancel_mine}HOA says no. Pull the plug on [BP7001](@reference).
    done> {find}what about a [sandbox](kind=sandpit) thats [low enough to hide behind a fence](@text)
    ask:color> {find}[doesn't matter a bit](@asked dontcare)
    offer> {repeat}one more time?
    offer> {off}can an HOA even do that legally
    offer> {bye}oh well, night

    open> {help}im the uncle and i have no clue, how do i use this
    open> {find}shes [in 3rd grade](age_grp=school age), hates [bubblegum](color=pink not), loves [captain hook stuff](theme=pirates)
    offer> {ask}what do ppl [pay](price average) on average
    offer> {find}i wanna be the favorite so go [fancier, more $](price more)
    offer> {find}[material](made_of dontcare) idc, keep [that theme](theme same)
    list> {list}all of those
    list> {thank}ur a lifesaver

    open> {similar}The park has one like your [Splash Down](toy). Anything similar in [galvanized steel](made_of=metal)?
    offer> {ask}Does it [burn their legs in the sun](@text request)?
    offer> {find}[Rainbow](color=multicolor) if you have it, near [150](price around)
    offer> {compare}Is [Big Bounce](toy) [less](price lowest) than that?
    offer> {reject}We won't be wanting that one
    offer> {ask}[What's it constructed of](made_of request)?
    propose> {no}I'll hold off {policy}When's your next sale?

brim_and_band:
  tables:
    hats:
      noun: hat
      columns:
        hat: [Ascot Belle, Drover, Shelby, Riviera, Fisherman, Bogart, Snug, Outfield, Left Bank, Meadowlark]
        style: [fedora, flat cap, beanie, baseball cap, fascinator, cowboy, beret]
        mtl: [felt, straw, tweed, cashmere, cotton, leather]
        shade: [black, brown, grey, navy, cream, red, pink]
        wearer: [men, women, kids]
        season: [summer, winter, mid-season]
        ctry: [Ecuador, Ireland, France, Australia, USA, Scotland]
        extras: {several: [chin strap, ear flaps, feather, hat box, adjustable band]}
        brim_cm: 0..14 {} cm
        price: 12..290 £{}
        packable: yes/no
        descr: text
  forms:
    order:
      about: order hats
      basket: true
      slots: {hat: hats, head_cm: number, name: name, address: text, gift_note: yes/no}
  meanings: |
    shade=brown: mocha; coffee; mahogany
    shade=red: ruby; cherry; maroon
    wearer=men: my uncle; a bloke; the groom
    wearer=women: my mother; the bride; my wife
    ctry=Ireland: from Dublin; Kerry made
    style=fedora: Indiana Jones hat; gangster hat; trilby type; Sinatra style
    style=flat cap: Peaky Blinders; newsboy; bunnet; farmer's cap; ivy cap
    style=beanie: woolly hat; toque; bobble hat; watch cap; stocking cap
    style=baseball cap: snapback; trucker; ball cap; dad hat
    style=fascinator: headpiece; hatinator; little perching thing; on a comb
    style=cowboy: Stetson; western; ten gallon; rodeo hat
    style=beret: Che Guevara style; artist's hat; Basque cap
    style=?: top hat; bowler; sombrero
    mtl=felt: felted; pressed fur; beaver blend
    mtl=straw: raffia; toquilla; woven palm; seagrass
    mtl=tweed: Harris; herringbone cloth; Donegal weave
    mtl=cashmere: pashmina; fine goat hair; Kashmir yarn
    mtl=cotton: twill; canvas; chino cloth
    mtl=leather: hide; cowhide; kangaroo skin
    mtl=?: silk; nylon; velvet
    shade=black: jet; ebony; sable
    shade=brown: chocolate; tan; chestnut; walnut
    shade=grey: charcoal; slate; gray; pewter
    shade=navy: dark blue; midnight blue; marine
    shade=cream: ivory; ecru; off-white
    shade=red: scarlet; burgundy; claret
    shade=pink: blush; fuchsia; rose
    shade=?: green; yellow; orange
    wearer=men: gents; my dad; boyfriend; chaps
    wearer=women: ladies; my aunt; girlfriend; female
    wearer=kids: children; my five year old; little ones; juniors
    wearer=?: dogs; dolls
    season=summer: hot days; August; heatwave; sunny months
    season=winter: snow; freezing; January; bitter cold
    season=mid-season: spring; autumn; fall; in-between weather
    ctry=Ecuador: Ecuadorian; Montecristi; from Cuenca
    ctry=Ireland: Irish; from Galway; Eire
    ctry=France: French; Parisian; from the Pyrenees
    ctry=Australia: Aussie; from down under; outback made
    ctry=USA: American; Texan; stateside
    ctry=Scotland: Scottish; Hebridean; from the Highlands
    ctry=?: Italian; Peru; China
    extras=chin strap: cord under the chin; stampede string; ties on
    extras=ear flaps: covers the ears; lug warmers; fold-down sides
    extras=feather: plume; quill; pheasant trim
    extras=hat box: storage case; presentation carton; keepsake container
    extras=adjustable band: can be tightened; drawstring inside; one size with a buckle
    extras=?: veil; mosquito net
    brim_cm: brim width; peak; how far it sticks out
    price: cost; how dear; tag
    packable: crushable; rolls up; survives a suitcase; squashable
  conversations: |
    open> {chat}Left my grey one on the 8.15 to Waterloo. {find}A replacement, please, [the genuine Montecristi article](ctry=Ecuador), [smart enough for Lord's](@text)
    offer> {ask}Will it [yellow with age](@text request)?
    offer> {ask}And [the damage](price request)?
    offer> {similar}Ah. Its humbler relation, then, [for less](price less).
    offer> {reject}No, that's rather spivvy.
    offer> {compare}Of [Shelby](hat) and [Bogart](hat), which is the [costlier](price highest)?
    offer> {policy}Do you steam and reshape old ones?

    open> {find}my fella wants to look like [tommy shelby off peaky blinders](style=flat cap) 🙄
    ask:mtl> {find}that [herringbone stuff](mtl=tweed)
    offer> {ask}is it [actually irish](ctry=Ireland request)
    offer> {similar}one just like it in [charcoal](shade=grey)
    offer> {add}add that ta
    ask:head_cm> {fill}massive lol, [61](head_cm)
    ask:gift_note> {yes}aw yeah

    open> {chat}I've had two things removed from my scalp and the doctor was quite stern. {find}I need the [widest brim](brim_cm highest) you have for [a gentleman](wearer=men), for [the hot months](season=summer).
    offer> {ask}Does it [let the air through](@text request)?
    offer> {ask}Can it be [rolled up in a suitcase](packable request)?
    offer> {find}Perhaps a touch [narrower](brim_cm less), I look like a mushroom.
    propose> {yes}Very good. {fill}I measure [57.5](head_cm).
    ask:name> {fill}[Alastair Penhaligon](name)
    confirm> {yes}All in order.

    open> {find}Ladies Day on the 18th! need [one of those little perchy headpieces](style=fascinator) in [blush](shade=pink) with [a plume](extras=feather)
    offer> {ask}will it [stay put in fine hair](@text request)
    offer> {reject}my sister in law has it, so no
    offer> {find}something [more extravagant price wise](price more), why not
    offer> {ask}does it come [boxed for storing](extras=hat box request) {policy}do you hire them out
    offer> {pick}thats THE one

    open> {find}its [minus 20 here in Duluth](season=winter), want a [toque](style=beanie) that [doesnt itch](@text)
    offer> {ask}[whats it knit from](mtl request)
    offer> {find}anything with [bits that cover ur ears](extras=ear flaps)
    offer> {compare}[snug](hat) or [fisherman](hat), [lower price](price lowest)?
    offer> {add}[3](@quantity) of em {policy}yall ship to the US right
    ask:address> {fill}[620 Lake Ave, Duluth MN](address)

    open> {find}So I've been invited to my roommate's family ranch in Montana and I'm from Croydon and have never seen a horse up close but I'm told I need a [Stetson](style=cowboy) and I'd like it [not to look like fancy dress](@text)
    offer> {ask}has it got [a cord so it won't blow off](extras=chin strap request)
    offer> {similar}That, but [chestnut](shade=brown) and [Texan made](ctry=USA)
    nomatch> {find}ok the [country](ctry forget) can go
    offer> {why_this}what's the thinking behind this one
    propose> {unsure}might be too much, thinking

    open> {ask}Which [countries](ctry options) do you buy from?
    open> {find}Show me the [Aussie](ctry=Australia) ones, no [animal skin](mtl=leather not) though
    list> {count}Total number?
    list> {describe}Say more about [Drover](hat)
    offer> {ask}Does it [lose its shape in rain](@text request)?
    offer> {other}Let's see a different one

    open> {find}[top hat](style=?)?
    nomatch> {find}anything in [emerald](shade=?)
    nomatch> {restart}right, from scratch. {find}[Indiana Jones](style=fedora) job, [100](price at_most) max
    offer> {ask}how far does the [rim stick out](brim_cm request)
    offer> {reject}makes me look like a magician. never again
    offer> {find}[same style](style same), [woven palm](mtl=straw)
    offer> {add}thatll do, basket

    open> {find}[snapback](style=baseball cap) for [my 6 year old](wearer=kids), needs to [tighten at the back](extras=adjustable band)
    ask:shade> {find}[any](@asked dontcare), hell lose it in a week
    list> {find}[cheapest](price lowest) then
    offer> {ask}room for a [name label](@text request)?
    offer> {add}[five](@quantity) 😂
    offer> {remove}ok thats silly take [two](@quantity) away {basket}what now

    open> {mine}Any news of order [BB-208](@reference)?
    open> {change_mine}I remeasured, it should be [58](head_cm)
    done> {policy}Could I still cancel if it doesn't suit?
    done> {thank}Much obliged {bye}Goodbye

    open> {find}Bonjour, I look for [the hat of painters](style=beret), [for my girlfriend](wearer=women), [bordeaux](shade=red)
    offer> {ask}[From where](ctry request) it comes?
    offer> {find}I prefer if it is [from Paris](ctry=France), and [very soft](@text)
    offer> {compare}What difference between [Left Bank](hat) and [Meadowlark](hat)?
    list> {start:order}I command the [Left Bank](hat) [with a little card](gift_note)
    ask:head_cm> {why}Why you need this measure?
    ask:head_cm> {fill}I think [55](head_cm)

    ask:name> {fill}[august lindqvist](name), [3 Quay St, Oban](address)
    ask:gift_note> {ask}is the [Bogart](hat) [lined](@text request) by the by
    offer> {resume}onwards with the order
    ask:gift_note> {no}it's for myself
    confirm> {fill}[59](head_cm) not [56](head_cm not)
    confirm> {no}street's wrong too
    change> {fill}[3 Shore St, Oban](address)
    confirm> {stop}och, forget the whole thing

    open> {ask}what's a [cashmere](mtl) one [cost](price average) as a rule
    open> {find}[Highland made](ctry=Scotland), [dark blue](shade=navy) or [jet](shade=black or)
    list> {list}everything that fits pls
    list> {ask}[brims](brim_cm range) go from what to what
    list> {undo}go back one
    list> {recap}where had we got to

    open> {cancel_mine}wedding's been called off, so cancel the hat as well
    done> {off}know any good solicitors
    done> {human}is the milliner herself about

    open> {help}what can i do here exactly
    open> {similar}Grandad wore a [Riviera](hat) all his life. Something in its image, but [ecru](shade=cream)?
    offer> {ask}Would it [suit a round face](@text request)?
    offer> {find}It must [survive being squashed](packable); [season](season dontcare) is immaterial
    offer> {repeat}Sorry, what was that?
    offer> {compare}Which [shades more of the face](brim_cm highest), that or the [Drover](hat)?
    propose> {no}Not for the moment

    open> {greet}hey {chat}start chemo on the 12th so getting ahead of it {find}[two](@top) options that are [seam free inside](@text), for [autumn](season=mid-season), below [£45](price below)
    list> {ask}is the [first](@position) [ok to sleep in](@text request)
    offer> {find}wouldnt say no to [twill](mtl=cotton), and [a bit less money](price less)
    offer> {reject}not me at all that one
    offer> {add}this is nice, ill have it {policy}can i swap if the fit's wrong
