# Seeds and bulbs by post, an outfitter for dogs and a dealer in folk instruments.
packet_post_seeds:
  tables:
    seeds:
      noun: seed packet
      columns:
        variety: [Early Riser, Black Prince, Firecracker, Long Tom, Granny's Delight, Snowball, Red Baron, Marathon, Little Gem]
        crop: [tomato, chilli, squash, bean, lettuce, carrot, herb, onion]
        sow_in: {several: [spring, summer, autumn, winter]}
        site: [full sun, shade, under glass, container]
        lvl: [beginner, intermediate, expert]
        days_mat: 25..140 {} days
        seed_ct: 8..1500
        price: 1..7 £{}
        organic: yes/no
        notes: text
    bulbs:
      noun: bulb
      columns:
        cultivar: [Queen of Night, Jetfire, Pickwick, Ambassador, Apricot Parrot, Stargazer, Thalia, Cafe Royal]
        flower: [tulip, daffodil, crocus, allium, lily, dahlia]
        colour: [white, yellow, purple, red, pink, orange]
        ht_cm: 8..150 {} cm
        price: 3..19 £{}
        scented: yes/no
        about: text
  forms:
    order:
      about: order seeds
      basket: true
      slots: {packet: seeds, name: name, address: text, send_on: date, phone: phone}
    catalogue:
      about: request a printed catalogue
      slots: {edition: [vegetables, flowers], copies: integer, name: name, address: text, newsletter: yes/no}
  meanings: |
    crop=tomato: toms; beefsteak; cherry vine; pomodoro; for passata
    crop=chilli: habanero; jalapeno; hot peppers; scotch bonnet; chile
    crop=squash: butternut; marrow; gourd; zucchini; patty pan
    crop=bean: runners; borlotti; haricot; fava; legume
    crop=lettuce: cos; romaine; iceberg; butterhead; salad leaves
    crop=carrot: chantenay; Nantes; orange roots; what Bugs Bunny eats
    crop=herb: parsley; coriander; dill; thyme; chives
    crop=onion: shallots; scallions; syboes; for pickling brown skins
    sow_in: sowing time; season; planting window; when to start them
    site: position; aspect; where it grows; conditions
    lvl: difficulty; skill needed; how fussy it is
    crop=?: potato; sweetcorn; beetroot
    sow_in=spring: April; around Easter; March; springtime
    sow_in=summer: July; June; midsummer; August
    sow_in=autumn: fall; October; September; back end
    sow_in=winter: January; December; at Christmas; coldest months
    site=full sun: suntrap; south facing; bright all day; sunny
    site=shade: north facing; gloomy corner; beneath trees; shady
    site=under glass: polytunnel; cold frame; conservatory; cloche
    site=container: pots; tubs; window box; grow bag
    site=?: bog; hydroponic; rockery
    lvl=beginner: novice; foolproof; first go; newbie
    lvl=intermediate: some experience; middling; a few seasons in
    lvl=expert: advanced; old hand; tricky; show grower
    days_mat: time to harvest; maturity; how soon it crops; wait till picking
    seed_ct: how many in a packet; pack size; seed count
    organic: chemical free; Soil Association; untreated; bio
    price: cost; how much; outlay
    flower=tulip: tulipa; Dutch cup flowers; Darwin hybrids
    flower=daffodil: narcissus; jonquil; Welsh national flower; narcissi
    flower=crocus: croci; saffron flower; tommies
    flower=allium: ornamental garlic; drumsticks; globe heads
    flower=lily: lilium; Turk's cap; oriental trumpets; martagon
    flower=dahlia: dinnerplate tubers; cactus flowered; pompon tubers
    flower=?: snowdrop; hyacinth; gladiolus
    colour=white: ivory; snowy; cream
    colour=yellow: lemon; golden; buttery
    colour=purple: violet; mauve; plum
    colour=red: scarlet; crimson; pillar box
    colour=pink: blush; rosy; fuchsia
    colour=orange: tangerine; amber; marmalade
    colour=?: blue; green; brown
    ht_cm: height; how tall; stem length; stature
    scented: fragrant; perfumed; aromatic; smells nice
  conversations: |
    open> {greet}morning {find:seeds}ive [killed everything i ever planted](lvl=beginner) and only have [a balcony with pots](site=container)
    ask:crop> {find:seeds}something for [making pesto](crop=herb)
    offer> {ask:seeds}[how long til i can eat it](days_mat request)
    offer> {find:seeds}im impatient, anything [quicker](days_mat less)
    offer> {add:seeds}[two packets](@quantity) {policy}whats p&p
    offer> {start:order}thats me done, ring it up
    ask:name> {fill}[Rose Budd](name) {chat}yes really
    ask:send_on> {fill}hold it until [the 20th](send_on), im in Malta before that

    open> {find:bulbs}[daffs](flower=daffodil) no taller than [25cm](ht_cm at_most) {find:seeds}and some [carolina reaper type](crop=chilli) seed
    offer> {ask:seeds}[how many scovilles](@text request)
    offer> {reject:seeds}pfft too tame
    offer> {ask:seeds}[number per pkt](seed_ct request)?
    offer> {find:seeds}need a [bigger pack](seed_ct more)
    offer> {add:seeds}ok [3](@quantity)

    open> {chat}We lost Mum in February and she always had a border of red dahlias, which I could never face. {find:bulbs}For the grave I should like something [pure as snow](colour=white) that [comes back every year](@text).
    offer> {ask:bulbs}Does it have a [perfume](scented request)?
    offer> {find:bulbs}The churchyard is windy, so [lower growing](ht_cm less) would be wise.
    offer> {ask:bulbs}Will [deer leave it alone](@text request)?
    offer> {pick:bulbs}I shall go with that. {thank}You are kind.

    open> {find:seeds}[heirloom](@text) [maters](crop=tomato) for the [hoop house](site=under glass)
    offer> {ask:seeds}[cordon or bush](@text request)
    offer> {compare:seeds}[black prince](variety) / [long tom](variety), which [ripens first](days_mat lowest)
    offer> {similar:seeds}owt like it thats [grown without sprays](organic)
    offer> {add:seeds}add it {remove:seeds}ditch the [Snowball](variety)
    offer> {basket}read out my cart

    open> {find:bulbs}we have cats so [lilies](flower=lily not) are a no. want [sunshine colours](colour=yellow)
    offer> {why_this:bulbs}and thats the best match because?
    offer> {similar:bulbs}does it have a cousin in [lavender](colour=purple)
    offer> {other:bulbs}keep going
    offer> {find:bulbs}actually [any shade](colour dontcare), just give me the [tallest](ht_cm highest)
    offer> {policy}do they come with planting instructions

    open> {start:catalogue}can you post the paper book to my dad, he doesnt do computers
    ask:edition> {fill}the [veg](edition=vegetables) one
    ask:name> {fill}[Mr Harjit Gill](name), [3 Orchard Close, Telford](address)
    ask:copies> {fill}[1](copies) is plenty
    ask:newsletter> {no}god no
    confirm> {no}oops {fill}its [13 Orchard Close, Telford](address)
    confirm> {yes}now its right

    open> {find:seeds}what can go in the ground [in november](sow_in=autumn), plot [barely sees the sun](site=shade)
    list> {count:seeds}and thats how many
    list> {describe:seeds}say more on the [first](@position)
    offer> {ask:seeds}do [slugs go for it](@text request) {ask:seeds}and is it [hard to grow](lvl request)
    offer> {find:seeds}take off the [sowing time](sow_in forget)
    offer> {find:seeds}no [broad beans or runners](crop=bean not), got a freezer full

    open> {mine}paid on the 2nd, no seeds yet, number is [PP4471](@reference)
    open> {change_mine}can it go to [the Old Forge, Hexham](address) instead
    done> {policy}do u refund if nothing germinates
    done> {human}id rather explain to a person tbh

    open> {find:bulbs}please, the flower [famous from Amsterdam](flower=tulip), colour [like a peach or carrot](colour=orange)
    offer> {ask:bulbs}[how high it grows](ht_cm request)?
    offer> {find:bulbs}you have [less expensive](price less)? [same flower](flower same)
    offer> {policy}you can send to Northern Ireland? {chat}I move there 5 January
    offer> {bye}goodbye and good day

    open> {chat}year 3 teacher here, 28 kids. {find:seeds}they want [pumpkins](crop=squash), under [£3](price below) a pack
    offer> {find:seeds}one that [gets really enormous](@text)
    offer> {ask:seeds}[when do we plant](sow_in request) it
    offer> {add:seeds}[half a dozen](@quantity) of those and [one](@quantity) [Little Gem](variety)
    offer> {remove:seeds}make that no [little gem](variety) after all
    offer> {start:order}order under [Ms Kowalczyk](name), tel [01632 960440](phone)
    ask:address> {unsure}hold on need to look up the school postcode
    ask:address> {fill}[St Anne's Primary, Dock Rd, HU9 1AA](address)

    open> {ask:bulbs}what [colours](colour options) do the bulbs come in {ask:seeds}and which [veg](crop options) do you stock
    list> {find:bulbs}[bluebells](flower=?)?
    nomatch> {find:bulbs}fine, anything [the bees will love](@text)
    offer> {compare:bulbs}[Ambassador](cultivar) against [Pickwick](cultivar) for [height](ht_cm request)
    offer> {reject:bulbs}not keen on that, dont show it again
    offer> {restart}wipe all that. {find:seeds}[romaine](crop=lettuce) that [wont bolt](@text)

    open> {find:seeds}[top 3](@top) [slowest](days_mat highest) crops, i [exhibit at county level](lvl=expert)
    list> {ask:seeds}[cost for the lot](price total)
    list> {pick:seeds}[middle](@position) one
    propose> {yes}go on
    ask:phone> {why}you dont need my number to post seeds surely
    ask:phone> {stop}then forget it

    open> {cancel_mine}i ordered twice by accident pls kill [PP9902](@reference)
    done> {ask:seeds}is [Moneymaker](variety=?) one of yours
    nomatch> {find:seeds}any [spring onions or shallots](crop=onion) w at least [200](seed_ct at_least) seeds
    offer> {ask:seeds}[certified bio](organic request)?
    offer> {recap}where had we got to
    offer> {off}will it rain in stoke on saturday

    open> {find:bulbs}i want to [smell them from the back door](scented) and [cut them for vases](@text)
    ask:colour> {find:bulbs}[cerise](colour=pink) or [ruby](colour=red or)
    list> {ask:bulbs}[usual price](price average)?
    list> {compare:bulbs}is [thalia](cultivar) [shorter](ht_cm lowest) than [stargazer](cultivar)
    offer> {repeat}once more?
    offer> {start:catalogue}send us [two](copies) of your [flowers](edition) brochure and [sign me up for emails](newsletter)
    ask:name> {policy}is the brochure free
    ask:name> {fill}[bronwen ap rhys](name)

    open> {help}not sure what i can ask here
    open> {find:seeds}[root veg for the pony](crop=carrot), ready in [70 days](days_mat around) or so
    offer> {find:seeds}must [cope with heavy clay](@text)
    offer> {undo}scratch my last
    offer> {list:seeds}all of em please
    list> {off}how do i get rid of a wasps nest

    open> {chat}new build, garden is 6 metres of rubble and the bloke next door has prize tulips. {find:bulbs}i want [those big pompom onion things](flower=allium) over [a metre](ht_cm above)
    offer> {ask:bulbs}do they [need staking](@text request)
    offer> {similar:bulbs}and a matching one thats [cheaper](price less)
    offer> {find:seeds}also what veg likes a [baking hot south wall](site=full sun)
    offer> {ask:seeds}can u [save seed from it](@text request) {policy}and do you take paypal
    offer> {add:seeds}stick [Firecracker](variety) on my order
    offer> {thank}smashing

hound_outfitters:
  tables:
    gear:
      noun: item
      columns:
        product: [Rambler, Snug, Big Softie, Tug Boat, Night Owl, Puddle Jumper, Fortress, Houdini, Cloud Nine, Scout]
        cat: [harness, lead, bed, coat, crate, toy, bowl]
        dog_sz: [small, medium, large, giant]
        material: [leather, nylon, fleece, rubber, steel, hemp]
        colour: [black, red, blue, green, grey, orange]
        feat: {several: [reflective, waterproof, padded, foldable, non-slip]}
        max_dog_kg: 4..90 {} kg
        wt_g: 40..9000 {} g
        stars: 1..5
        price: 5..180 £{}
        mach_wash: yes/no
        details: text
  forms:
    order:
      about: buy dog gear
      basket: true
      slots: {item: gear, name: name, address: text, delivery: [courier, locker, pickup], email: email}
    fitting:
      about: book a fitting for a dog
      slots: {dog_name: text, day: date, time: time, nervous: yes/no, owner: name, phone: phone}
  meanings: |
    cat=harness: body straps; Y-front; chest rig; no-pull vest
    cat=lead: leash; long line; slip rope; tether
    cat=bed: basket; mattress; somewhere to sleep; cushion; donut
    cat=coat: jacket; mac; jumper; parka; outerwear
    cat=crate: cage; indoor kennel; pen; travel box
    cat=toy: ball; frisbee; squeaker; plaything; Kong
    cat=bowl: dish; feeder; something to drink from; dinner plate
    feat: features; selling points; what it does
    cat=?: muzzle; shampoo; clippers
    dog_sz=small: yorkie; pug; jack russell; shih tzu; pomeranian
    dog_sz=medium: beagle; springer; border collie; staffie; mid-sized
    dog_sz=large: golden retriever; alsatian; boxer; dobermann; big
    dog_sz=giant: mastiff; St Bernard; wolfhound; Leonberger; enormous
    material=leather: cowhide; bridle hide; suede; tanned
    material=nylon: webbing; Cordura; ripstop; synthetic strap
    material=fleece: sherpa; Polartec; fluffy fabric; fleecy
    material=rubber: latex; bouncy; rubbery
    material=steel: stainless; metal; wire; inox
    material=hemp: plant fibre; natural weave; hempen
    material=?: bamboo; ceramic; tweed
    colour=black: jet; ebony; noir
    colour=red: scarlet; burgundy; cherry
    colour=blue: navy; cobalt; sky
    colour=green: olive; forest; sage
    colour=grey: charcoal; slate; gray
    colour=orange: tangerine; blaze; rust
    colour=?: pink; purple; tartan
    feat=reflective: hi-vis; catches headlights; seen in the dark; Scotchlite
    feat=waterproof: rainproof; keeps the wet out; for downpours; showerproof
    feat=padded: cushioned; foam lined; quilted
    feat=foldable: collapsible; packs flat; pop-up; stows away
    feat=non-slip: grippy base; won't slide; anti-skid
    feat=?: heated; GPS tracking; cooling
    max_dog_kg: weight limit; how heavy a dog; load rating; rated for
    wt_g: heft; how much it weighs; grams
    stars: reviews; rating; feedback; what owners think
    price: cost; damage; how dear
    mach_wash: washable; goes in the washer; launder; forty degree cycle
    dog_sz: breed size; fit; sizing
    material: fabric; made from; stuff
  conversations: |
    open> {find}my [great dane](dog_sz=giant) needs [somewhere to kip](cat=bed)
    offer> {ask}can i [bung it in the hotpoint](mach_wash request)
    offer> {ask}any good for [arthritic hips](@text request)? {chat}hes 9 now bless him
    offer> {find}must hold [72kg](max_dog_kg fits)
    offer> {similar}one just like it in [charcoal](colour=grey)?
    offer> {start:order}well take it, [bring it to the door](delivery=courier)
    ask:name> {fill}[Fenella Drummond](name)
    confirm> {yes}yes {policy}how many days roughly

    open> {chat}Hi, my sister has just adopted a dog from Romania and I am more of a cat person, so I have no idea what any of this is called. {find}She wants [the thing that straps round the chest](cat=harness) that he [can't wriggle out of](@text).
    ask:dog_sz> {find}About like a [cocker spaniel](dog_sz=medium)
    offer> {ask}[Do people rate it](stars request)?
    offer> {find}I'd prefer one with [better reviews](stars more).
    offer> {policy}Can she exchange it if it doesn't fit?
    offer> {add}Pop that in my bag then.

    open> {find}[sausage dog](dog_sz=small) [raincoat](cat=coat) [shows up at night](feat=reflective)
    offer> {ask}[covers belly](@text request)?
    offer> {reject}he'd never wear that lol
    offer> {find}[less £](price less)
    offer> {ask}[colour](colour request)
    offer> {add}[1](@quantity) {start:order}n checkout
    ask:delivery> {fill}[inpost box](delivery=locker)
    ask:email> {fill}[dachsmum@example.com](email)

    open> {find}got a land shark who [destroys everything in minutes](@text), need [something to play fetch with](cat=toy)
    offer> {ask}does it [squeak](@text request), i work nights
    offer> {compare}[tug boat](product) or [scout](product) whats [lighter](wt_g lowest)
    offer> {find}he has a [latex](material=rubber not) allergy believe it or not
    offer> {other}show us a different one
    offer> {add}[four](@quantity) of them, he'll get through it
    offer> {remove}hm take [2](@quantity) back out

    open> {start:fitting}could I bring [Biscuit](dog_name) in to be measured on [Saturday](day)
    ask:time> {fill}first thing, [9](time) {chat}before the 3 kids have swimming
    ask:nervous> {yes}very, she shakes around men
    ask:owner> {policy}is there somewhere to park
    ask:owner> {fill}[Amara Nwosu](owner), [07700 900871](phone)
    confirm> {no}sorry {fill}[Sunday](day), not [Saturday](day not)
    confirm> {yes}thats the one

    open> {find}[leash](cat=lead), i dont buy [animal skin](material=leather not)
    ask:colour> {find}[he's colourblind so whatever](@asked dontcare)
    offer> {find}needs to [clip round my waist for canicross](@text)
    offer> {ask}[how big a dog will it take](max_dog_kg request) {ask}and [whats it made from](material request)
    offer> {find}want one [rated for a heavier dog](max_dog_kg more)
    offer> {pick}yep thatll do
    propose> {no}ill buy later {bye}cya

    open> {find}we travel by car to Poland with our [labrador](dog_sz=large), I need [cage](cat=crate) which [goes flat](feat=foldable)
    offer> {ask}it is [allowed in aeroplane](@text request) also?
    offer> {find}too heavy for me. [not so heavy](wt_g less) one please, [size the same](dog_sz same)
    nomatch> {find}ok remove the [features](feat forget)
    offer> {why_this}why this and no other

    open> {mine}has [HO-3306](@reference) been dispatched
    open> {change_mine}ill [come and get it](delivery=pickup) rather than wait in
    done> {cancel_mine}also we wont be needing tuesdays fitting
    done> {thank}ta muchly

    open> {find}she [wolfs her dinner and is sick](@text), is there a [dish](cat=bowl) for that? one that [doesnt skate across the tiles](feat=non-slip)
    offer> {find}[stainless](material=steel) if poss, [15](price around) quid ish
    offer> {describe}go on tell me about it
    offer> {similar}any lookalikes
    list> {compare}compare the [first](@position) and [third](@position)
    list> {add}ill have the [third](@position) {basket}what does that bring me to

    open> {ask}[cheapest and dearest](price range) of your [jackets](cat=coat)?
    list> {find}[two](@top) [best loved](stars highest) that [keep the rain off](feat=waterproof)
    list> {ask}is [Puddle Jumper](product) [cushioned inside](feat=padded request)
    offer> {find}dont mind paying [a bit extra](price more) for [navy](colour=blue) or [khaki](colour=green or)
    offer> {recap}whats my list of demands so far 😂
    offer> {unsure}ill have a think

    open> {find}do you sell [flea drops](cat=?)
    nomatch> {ask}what [kinds of stuff](cat options) then
    list> {off}is chocolate poisonous to hamsters
    open> {human}put me thru to the shop floor
    open> {policy}do you price match {policy}got a loyalty card?

    open> {start:order}I'd like to buy the [Cloud Nine](item) for [Jun Takeda](name)
    ask:address> {ask}just checking, [what does it cost](price request)?
    ask:address> {fill}[77 Heath Drive, Sutton](address) {chat}it's the house with the red door
    ask:email> {why}Will you be spamming me?
    ask:email> {add}Oh, and a [Snug](product) as well.
    ask:email> {resume}Right, where were we with the checkout
    confirm> {stop}My wife says she's already bought one. Abandon ship.

    open> {chat}old collar was black nylon and lasted 6 yrs. {find}this time want [bright like a traffic cone](colour=orange), no less than [4 stars](stars at_least)
    offer> {count}how many like that
    offer> {compare}does [night owl](product) [cost more](price highest) than [rambler](product)
    offer> {reject}anything but the [rambler](product not)
    offer> {restart}lets start from scratch {find}[cosy fluffy](material=fleece) things for a [chihuahua](dog_sz=small)
    offer> {find}she likes to [burrow under covers](@text)
    offer> {undo}no undo that

    open> {start:fitting}need an appointment to try harnesses, hes [not anxious](nervous not) at all
    ask:dog_name> {fill}[Major](dog_name)
    ask:day> {fill}im [ian moss](owner) by the way
    ask:day> {fill}[a week today](day) at [half 3](time)
    ask:phone> {repeat}what was that
    ask:phone> {fill}[01632 960902](phone)
    done> {policy}would i be charged if i had to cancel
    done> {off}recommend a dog friendly pub

    open> {chat}puppy comes home on the 12th, 8 weeks old, we are not remotely ready. {find}need a [den with a door to lock her in at night](cat=crate), shes a [whippet](dog_sz=medium)
    offer> {ask}has it got a [divider for while she grows](@text request)
    offer> {ask}[how many stars](stars request) {policy}and could it be here by friday
    offer> {reject}looks like a prison, no
    offer> {similar}how about the [Fortress](product) style but [not as dear](price less)
    offer> {add}fine add [one](@quantity), plus [2](@quantity) [Big Softie](product)
    offer> {remove}cant afford the [big softie](product) really, delete

    open> {find}hes a fox poo roller so it HAS to [survive the washing machine](mach_wash)
    list> {list}is that everything? show the rest
    list> {ask}the [2nd](@position), will it [smell after a swim](@text request)
    offer> {start:order}gimme. ill [swing by the shop](delivery=pickup) for it
    ask:name> {fill}[mo farouk](name)

reel_and_drone:
  tables:
    instruments:
      noun: instrument
      columns:
        model: [Lark, Old Smoky, The Clare, Minstrel, Gypsy Moth, Thistle, Session King, Willow, Piccolina, Journeyman]
        inst: [fiddle, banjo, accordion, bagpipes, whistle, harp, drum, ukulele]
        made_in: [Ireland, Scotland, Italy, USA, China, Germany]
        wood: [maple, walnut, mahogany, blackwood, spruce]
        lvl: [beginner, intermediate, professional]
        incl: {several: [case, strap, tuner, tutor book, pickup]}
        yr: 1905..2025
        wt_kg: 1..14 {} kg
        vol_db: 55..110 {} dB
        price: 20..6500 £{}
        left_hand: yes/no
        desc: text
  forms:
    approval:
      about: have an instrument sent on approval
      slots: {instrument: instruments, from: date, nights: integer, name: name, address: text, phone: phone}
    sell:
      about: offer an instrument for sale to the shop
      slots: {what: text, condition: [mint, worn, broken], hoping_for: money, name: name, email: email}
  meanings: |
    inst=fiddle: violin; played with a bow; Hardanger; under the chin
    inst=banjo: five-string; clawhammer; Earl Scruggs style; open-back; tenor jo
    inst=accordion: melodeon; button box; bellows and keys; bayan
    inst=bagpipes: uilleann; smallpipes; chanter and drones; gaita
    inst=whistle: pennywhistle; low D; flageolet; feadog
    inst=harp: clarsach; lever strings; telyn; the Guinness logo thing
    inst=drum: percussion; cajon; djembe; goatskin and tipper
    inst=ukulele: uke; Hawaiian four-string; ukelele; tiny guitar
    incl: accessories; extras; bundled bits; outfit
    inst: kind of instrument; family; what sort
    inst=?: saxophone; sitar; trumpet
    made_in=Ireland: Irish; Galway built; Eire; from Dublin
    made_in=Scotland: Scottish; Scots; Glasgow made; Highland
    made_in=Italy: Italian; Cremona; from Marche
    made_in=USA: American; Nashville; Appalachian; stateside
    made_in=China: Chinese; Shanghai; PRC
    made_in=Germany: German; Markneukirchen; Saxon; Bavarian
    made_in=?: Pakistan; Czech; Spain
    wood=maple: acer; birdseye; tiger flame
    wood=walnut: claro; juglans; black nut timber
    wood=mahogany: hog; khaya; sapele
    wood=blackwood: grenadilla; mpingo; ABW
    wood=spruce: sitka; Adirondack; Engelmann
    wood=?: koa; cherry; boxwood
    lvl=beginner: starter; entry level; never played; student grade; learner
    lvl=intermediate: step-up; improver; a few years in; grade five
    lvl=professional: pro; concert standard; touring; top flight
    incl=case: gig bag; something to carry it in; hardshell; flight box
    incl=strap: sling; shoulder harness; neck cord
    incl=tuner: Snark; clip-on pitch gadget; tuning aid
    incl=tutor book: method; teach yourself guide; lesson manual
    incl=pickup: piezo; electro; jack socket; amplifiable
    incl=?: stand; rosin; metronome
    yr: age; vintage; date built; how old
    wt_kg: weight; heaviness; kilos; heft
    vol_db: loudness; volume; decibels; projection; noise
    price: cost; ticket; what it goes for
    left_hand: lefty; left-handed; LH; cack-handed
    made_in: country; origin; where it is built
    wood: timber; tonewood; what it is carved from
    lvl: standard; ability; who it suits
  conversations: |
    open> {chat}my boyfriend is 30 next month and obsessed with some Scottish band. {find}he wants [the squeezy one with the buttons](inst=accordion), hes [never had a lesson](lvl=beginner)
    offer> {ask}[will the neighbours hear it](vol_db request)
    offer> {find}yikes. [quieter](vol_db less)?
    offer> {ask}is there a [book to learn from](incl=tutor book request) with it {policy}and do you do gift receipts
    offer> {start:approval}could we borrow it for [5](nights) nights to see
    ask:from> {fill}starting [the 11th](from)
    ask:name> {fill}[Niamh O'Dowd](name)
    confirm> {yes}grand

    open> {find}[prewar](@text) [5 string for bluegrass](inst=banjo), [US built](made_in=USA)
    offer> {ask}[original tone ring](@text request)?
    offer> {find}need a real cannon, [louder](vol_db more)
    offer> {compare}[old smoky](model) vs [journeyman](model) which is [older](yr lowest)
    offer> {ask}[hardshell](incl=case request) included? [weight](wt_kg request)?
    offer> {policy}trade ins?

    open> {greet}Good evening. {find}I should like [what the angels play](inst=harp), no heavier than [8 kg](wt_kg at_most), {chat}as I am 77 and live up two flights.
    offer> {ask}Would it [go in the back of a Fiesta](@text request)?
    offer> {similar}Have you something comparable in [walnut](wood)?
    offer> {ask}[Whereabouts was it built](made_in request)?
    offer> {pick}I believe that is my choice.
    propose> {yes}Please do. {fill}I am [Dorothy Vane](name) of [6 Abbey Mansions, Bath](address).
    ask:nights> {policy}Who pays the carriage if I return it?
    ask:nights> {fill}[Seven](nights), if I may.

    open> {find}[southpaw](left_hand) [violin](inst=fiddle) under [1k](price below)
    nomatch> {find}ok lift the [price cap](price forget)
    offer> {find}after a [dark mellow tone](@text)
    offer> {reject}tried that in your shop, didnt get on with it
    offer> {find}no [chinese factory](made_in=China not) stuff
    offer> {ask}[yr](yr request)

    open> {start:sell}clearing my late uncles house and found [an old concertina](what), would you buy it
    ask:condition> {fill}[bellows are split and it makes no sound](condition=broken)
    ask:hoping_for> {unsure}no idea honestly, give me a minute
    ask:hoping_for> {fill}[£150](hoping_for)? {chat}one went for 900 on ebay but that was mint
    ask:name> {fill}[gareth stone](name) [gstone@example.com](email)
    confirm> {no}change the amount
    change> {fill}[200](hoping_for)
    confirm> {yes}ok submit

    open> {find}the thing [men in kilts play at weddings](inst=bagpipes)
    ask:lvl> {find}not fussy about [wood](wood dontcare)
    ask:lvl> {find}she [plays for a living](lvl=professional)
    offer> {ask}are the [reeds set up already](@text request)
    offer> {why_this}whats so special about that set
    offer> {find}something [less ancient](yr more) from the [same country](made_in same)
    offer> {human}can one of your players call me

    open> {find}[bodhran](inst=drum) or [tin flute](inst=whistle or) for a kid, [60](price at_most) max
    list> {ask}which is [least noisy](vol_db lowest) 🙏
    offer> {ask}[suit small hands](@text request)?
    offer> {other}any others
    offer> {list}lay them all out
    list> {describe}the [last](@position) one, details

    open> {mine}when is my trial instrument due back
    open> {change_mine}can i stretch it to [10](nights) nights {chat}got a gig in Whitby on the 18th
    done> {policy}am i insured while ive got it
    done> {bye}sound, laters

    open> {find}I want [small guitar from Hawaii](inst=ukulele) that I can [connect to amplifier](incl=pickup)
    offer> {ask}[which tree](wood request) is it from
    offer> {similar}similar but [more cheap](price less)
    offer> {compare}what is different between [Lark](model) and [Willow](model)
    list> {start:approval}send me [Willow](instrument) for try, from [monday](from)
    ask:phone> {why}for what you need telephone
    ask:phone> {fill}[07700 900226](phone). and sorry, [tuesday](from) no [monday](from not)

    open> {ask}what [timbers](wood options) do you have {ask}and whats the [going rate on average](price average)
    list> {find}[grenadilla](wood=blackwood), made after [1990](yr above)
    list> {count}number of hits?
    list> {find}[3](@top) [lightest](wt_kg lowest)
    list> {reject}not the [thistle](model not), ever
    offer> {recap}sum up my filters

    open> {find}any [hurdy gurdy](inst=?)
    nomatch> {ask}or a [Stradivarius](model=?) lol
    nomatch> {restart}ok reset. {find}[castelfidardo](made_in=Italy) [box](inst=accordion) with [wet musette tuning](@text)
    offer> {find}shoulder's knackered so [easier to lift](wt_kg less)
    offer> {ask}do they make it [for lefties](left_hand request)
    offer> {off}whats the chords to wild rover

    open> {chat}been going to the tuesday session at the Crown for ages on a borrowed banjo and the owner wants it back, fair enough. {find}im [past the basics but no virtuoso](lvl=intermediate), [500](price at_least) to [900](price at_most)
    ask:inst> {find}[open to anything](@asked dontcare)
    offer> {find}must [stay in tune in a damp pub](@text)
    offer> {find}i wouldnt object to a [gig bag](incl=case)
    offer> {undo}disregard that
    offer> {compare}is [session king](model) [louder](vol_db highest) than [the clare](model) {ask}and [whats the damage](price request)
    offer> {thank}legend

    open> {cancel_mine}withdraw the mandolin i offered you, ref [RD208](@reference), im keeping it
    done> {start:sell}ive a [Hohner harmonica](what) though, [still sealed](condition=mint), want [forty quid](hoping_for)
    ask:name> {fill}[as last time](name same)
    ask:email> {policy}do you pay cash
    ask:email> {stop}nah dont bother then
    open> {off}set an alarm for 7

    open> {help}what am i meant to type
    open> {find}something [made in County Kerry](made_in=Ireland) thats [pretty enough to hang on a wall](@text)
    offer> {repeat}come again
    offer> {ask}[who's it aimed at](lvl request), learners?
    offer> {similar}a near match to [Minstrel](model) that has [something to sling it over my shoulder](incl=strap)
    offer> {ask}how far do the [ages](yr range) go back and forward

    open> {find}ceilidh band needs a [squeezebox](inst=accordion) out of [the Hohner factory in Trossingen](made_in=Germany)
    offer> {ask}[what key is it in](@text request)
    offer> {reject}no good to us
    offer> {find}something [further up the price list](price more) is fine, committees paying
    offer> {ask}[whats in the box with it](incl request)
    offer> {start:approval}lend it us for [3](nights) nights, goes to [Village Hall, Alnmouth](address)
    ask:from> {ask}hold up, [how many kilos](wt_kg request)
    ask:from> {resume}fine lets get on with the loan
