# Needs that imply a value without naming it: a supermarket's ready meals, a phone and tablet shop, a hotel finder,
# a bicycle shop, a paint and flooring shop, and a children's party organiser.
pennywell_ready_meals:
  tables:
    meals:
      noun: ready meal
      columns:
        product: [Tikka Masala, Cottage Pie, Lasagne, Pad Thai, Chow Mein, Burrito Bowl, Fish Pie, Tarka Dal, Sunrise Hash, Risotto]
        cuisine: [Indian, Italian, Chinese, Mexican, Thai, British]
        protein: [chicken, beef, pork, lamb, fish]
        heat: [mild, medium, hot]
        meal: [breakfast, lunch, dinner]
        diet: {several: [vegan, vegetarian, halal, kosher, low salt, low sugar]}
        allergens: {several: [nuts, milk, egg, shellfish, soya, sesame]}
        gf: yes/no
        storage: [chilled, frozen, cupboard]
        micro_ok: yes/no
        serves: 1..6
        price: 1.5..14 £{}
  forms:
    order:
      about: order ready meals for delivery
      basket: true
      slots: {product: meals, day: date, slot: [morning, afternoon, evening], subs_ok: yes/no, name: name, phone: phone}
  meanings: |
    cuisine=Indian: desi; a ruby murray; goes with naan; like they make in Mumbai; Punjabi
    cuisine=Italian: spag bol; like nonna makes; a taste of Naples; pasta night
    cuisine=Chinese: Cantonese; for Lunar New Year; Szechuan; dim sum
    cuisine=Mexican: taco Tuesday; Cinco de Mayo; fajitas; like in Oaxaca
    cuisine=Thai: Bangkok street food; like we had in Phuket; tom yum
    cuisine=British: pub grub; Sunday roast; toad in the hole; good old English cooking
    cuisine=?: Ethiopian; Polish; Jamaican
    protein=chicken: chook; poultry; drumsticks
    protein=beef: steak; brisket; from a cow
    protein=pork: bangers; gammon; from a pig; bacon
    protein=lamb: mutton; from a sheep; hogget
    protein=fish: cod; salmon; catch of the day; oily for the omega 3
    protein=?: venison; rabbit
    heat=mild: korma level; can't handle spice; chilli wimp; gentle enough for a toddler; finds ketchup spicy
    heat=medium: a bit of a kick; middling spice; warm but bearable
    heat=hot: blow my head off; vindaloo level; chilli head; makes you sweat
    meal=breakfast: brekkie; first thing; when I wake up; instead of cereal
    meal=lunch: midday; for my noon break; al desko
    meal=dinner: supper; for tonight; evening meal; once the kids are in bed
    diet=vegan: plant based; no animal products; doing Veganuary; nothing from an animal at all
    diet=vegetarian: veggie; gave up meat; meat free Monday; lacto-ovo
    diet=halal: we're Muslim; for iftar; zabiha; for Eid
    diet=kosher: observant Jewish; for Shabbat; has a hechsher; the rabbi is coming
    diet=low salt: high blood pressure; watching my sodium; hypertension; DASH diet
    diet=low sugar: diabetic; type 2; watching my glucose; prediabetes
    diet=?: paleo; low FODMAP
    allergens=nuts: cashews; almonds; walnuts
    allergens=milk: dairy; lactose; cream and cheese
    allergens=egg: yolk; albumen
    allergens=shellfish: prawns; crab; crustaceans
    allergens=soya: tofu; edamame
    allergens=sesame: tahini; benne seed
    gf: coeliac; celiac safe; can't have wheat; gluten intolerant; crossed grain symbol
    storage=chilled: from the fridge aisle; refrigerated; keep in the fridge
    storage=frozen: for the deep freeze; rock solid till needed; to stock the freezer
    storage=cupboard: ambient; shelf stable; I have no fridge or freezer; for the pantry
    micro_ok: nuke it; ping meal; zap it; only have a microwave
    serves: portions; how many it feeds; mouths
    price: cost; how dear; the damage
  conversations: |
    open> {find}My daughter was diagnosed [coeliac](gf) last month. {chat}We're all still getting used to it. {find}What could I give her?
    list> {find}she [thinks black pepper is spicy](heat=mild) as well
    offer> {ask}is it made in a [separate factory](@text request)
    offer> {add}ok [two](@quantity) of those {policy}and is there a minimum spend

    open> {chat}just moved into halls, doing geography. {find}all we've got is a [microwave](micro_ok) and im [skint](price lowest)
    offer> {find}ppl keep robbing stuff so it needs to [live under my bed, not in a fridge](storage=cupboard)
    offer> {ask}is it [actually filling](@text request)
    offer> {add}gimme [6](@quantity)
    offer> {start:order}checkout
    ask:day> {fill}[thurs](day)
    ask:slot> {fill}lectures all day so [after dark](slot=evening)
    ask:subs_ok> {yes}yeah ill eat anything
    ask:name> {fill}[kofi brennan](name)

    open> {greet}Good morning. {find}The doctor says my [blood pressure is too high](diet=low salt) and I must be careful what I buy. {chat}I am 81.
    list> {find}It's [only me](serves fits) now, and I like [plain English](cuisine=British) cooking.
    offer> {ask}Is the lid [easy to peel off](@text request)? {chat}My hands aren't what they were.
    offer> {ask}And could it [go in the deep freeze](storage=frozen request)?
    offer> {policy}Will the driver carry it through to the kitchen?

    open> {find}fancy a [ruby murray](cuisine=Indian), one that'll [blow my head off](heat=hot)
    offer> {ask}does it [come with rice](@text request)
    offer> {find}[chook](protein=chicken) instead
    offer> {pick}sorted thatll do

    open> {find}Our new neighbours are [Muslim](diet=halal) and have just had a baby, I'd like to drop some food round {policy}and is there a way to add a gift note?
    offer> {find}It would need to stretch to [four](serves fits) people
    offer> {ask}How long does it [last once opened](@text request)?

    open> {find}[Italian](cuisine) cuisine, [dinner](meal) meals
    list> {find}my son carries an epipen for [cashews](allergens=nuts not)
    offer> {ask}any [tahini](allergens=sesame request) in it
    offer> {ask}what else is on the [allergy label](allergens request)
    offer> {other}hmm show me a different one

    open> {chat}Been to Thailand twice and Italy more times than I can count, but that's by the by. {find}What have you got under [£4](price below)?
    ask:cuisine> {find}[Surprise me](@asked dontcare)
    offer> {find}I'd want it [when I first get up](meal=breakfast)
    offer> {describe}Tell me a bit more

    open> {find}got talked into [veganuary](diet=vegan) by my girlfriend. help
    list> {find}something that [doesnt taste of cardboard](@text)
    offer> {find}[tofu](allergens=soya not) brings me out in a rash
    offer> {ask}[how many cals](@text request)
    offer> {thank}cheers

    open> {find}I'm [lactose intolerant](allergens=milk not), what can I have
    ask:meal> {find}its for [my midday break](meal=lunch)
    offer> {ask}can i [nuke it](micro_ok request)
    offer> {ask}will it [stink the office out](@text request)
    offer> {add}[5](@quantity) pls {chat}one for each day

    open> {find}Dad's [type 2](diet=low sugar) and I'm trying to [fill his freezer](storage=frozen) before I fly home. {chat}I live in Toronto.
    list> {find}He's always loved his [bangers](protein=pork)
    offer> {find}Anything [soft and easy to chew](@text)?
    offer> {start:order}Let's order that for [Monday](day)
    ask:slot> {fill}He naps after lunch so [before noon](slot=morning)
    ask:subs_ok> {no}No, he'd eat it without reading the label
    ask:name> {fill}[Gerald Whitcombe](name)
    ask:phone> {fill}[01632 960418](phone) {chat}let it ring, he's slow
    confirm> {yes}That's all correct

    open> {find}its [taco tuesday](cuisine=Mexican) and there r [5 of us](serves fits)
    offer> {find}[medium](heat) spice level
    offer> {ask}whats the [meat](protein request)
    offer> {find}ah my flatmate wont eat [cow](protein=beef not)

    open> {find}My in-laws are [Orthodox Jews](diet=kosher) and arrive on Friday. {chat}I am a dreadful cook.
    list> {find}Ideally one I could [pass off as homemade](@text).
    nomatch> {find}Never mind that. Is there a [salmon or cod](protein=fish) dish?
    offer> {policy}And is there a counter in the shop where I could ask someone?

    open> {find}any [ping meals](micro_ok) for [supper](meal=dinner) {policy}and is there free delivery
    list> {compare}[lasagne](product) or [cottage pie](product), which [feeds more](serves highest)
    offer> {ask}would that be ok for a [celiac](gf request)

    open> {chat}my brother is vegan and never shuts up about it. he's not coming thank god. {find}i want [steak](protein=beef)
    offer> {find}something a bit [posher looking](@text)
    offer> {ask}[damage](price request)?
    offer> {reject}at that price no chance

    open> {find}We're having people over for [Lunar New Year](cuisine=Chinese) and I'm cheating
    list> {find}one guest swells up if she touches [prawns](allergens=shellfish not)
    list> {count}how many does that leave
    list> {add}[three](@quantity) of the [first](@position) and [one](@quantity) [chow mein](product)
    offer> {basket}what am i up to

    open> {find}My teenager announced last night that she has [given up meat](diet=vegetarian). {chat}We'll see how long it lasts.
    ask:heat> {find}She likes [a bit of a kick, nothing mad](heat=medium)
    offer> {ask}Has it got [enough iron](@text request) in?
    offer> {similar}Something like that but [for less money](price less)

    open> {find}[frozen](storage) food, [lamb](protein) dishes
    list> {find}[wheat does terrible things to me](gf) btw
    nomatch> {find}ok forget the [lamb](protein forget)
    offer> {ask}is the [tray recyclable](@text request)

    open> {find}Need something for [iftar](diet=halal) that's [ready in five minutes](@text)
    offer> {ask}How [fiery](heat request) is it
    offer> {add}Put [4](@quantity) in {policy}and is there a late slot on Sundays

    open> {find}missing [Bangkok](cuisine=Thai) so much since we got back
    offer> {find}wife's a total [chilli wimp](heat=mild) tho
    offer> {ask}is there [egg](allergens request) in the noodles
    offer> {unsure}hang on let me ask her

    open> {chat}It's been a long week and the boiler's gone. {find}Just show me what's [comforting](@text).
    list> {describe}What's the [Fish Pie](product) like?
    offer> {ask}My oven's broken, can it be [zapped](micro_ok request)?

    open> {find}do you do [Jamaican](cuisine=?) food
    nomatch> {ask}what [countries](cuisine options) do you cover then
    list> {find}[desi](cuisine=Indian) stuff is fine, [from the fridge aisle](storage=chilled)

    open> {mine}order [PW88213](@reference) hasnt turned up

    open> {change_mine}can you move my delivery to [saturday](day), ill be at the dentist

    open> {find}Off sailing for a week with [no fridge or freezer](storage=cupboard) aboard. [Two](serves fits) crew.
    list> {find}We'll want [brekkie](meal=breakfast) mostly
    offer> {add}[Seven](@quantity) of them
    confirm> {remove}Actually knock [two](@quantity) off
    confirm> {no}Not quite, {fill}we need it [between lunch and teatime](slot=afternoon)
    done> {bye}No that's everything, bye

    open> {find}cardiologist told me to [watch my sodium](diet=low salt). I like [pasta](cuisine=Italian) {policy}and is there a senior discount
    offer> {why_this}why that one
    offer> {ask}is it ok for someone [diabetic](diet=low sugar request) too? {chat}my wife picks off my plate

    open> {off}how long do you boil an egg for

    open> {find}[gluten free](gf) options please, [mild](heat) heat, no more than [a fiver](price at_most)
    list> {list}show me the lot
    list> {pick}the [dal](product=Tarka Dal)
    propose> {no}not yet, {find}i also need one for a boy who [eats scotch bonnets for fun](heat=hot)

    open> {find}I [don't eat anything that comes from an animal](diet=vegan), not even honey, and I need something [for tonight](meal=dinner)
    offer> {ask}Any [palm oil](@text request)?
    offer> {policy}Do I get loyalty points on these?

    open> {chat}I run a nut stall on the market, funnily enough. {find}After a [Mexican](cuisine) style meal for [2](serves fits) persons
    offer> {find}my partner goes into anaphylaxis with [sesame](allergens=sesame not)
    offer> {ask}is it [greasy](@text request)
    offer> {add}just the [one](@quantity) to try

    open> {find}kitchen's ripped out for six weeks and we're living off [the Panasonic that goes ding](micro_ok)
    list> {find}kids only eat [nuggets and drumsticks](protein=chicken)
    offer> {ask}any [hidden veg](@text request) in it {policy}and is there a multibuy on

signal_box_mobiles:
  tables:
    devices:
      noun: device
      columns:
        model: [Nova 8, Pebble Mini, Slate 11, Anvil X, Lumen Pro, Easy 2, Sprout Tab, Vista Max, Orbit SE]
        type: [smartphone, tablet, basic phone, e-reader]
        os: [iOS, Android]
        colour: [black, white, blue, pink, green, gold]
        cond: [new, refurbished]
        aimed_at: [children, seniors, business, gamers]
        feat: {several: [dual SIM, stylus, wireless charging, NFC, headphone jack, card slot]}
        waterproof: yes/no
        unlocked: yes/no
        batt_hrs: 8..120
        storage_gb: 8..1024 {} GB
        price: 25..1400 £{}
  forms:
    reserve:
      about: reserve a device to collect
      slots: {model: devices, day: date, at: time, data_transfer: yes/no, name: name, email: email}
  meanings: |
    type=smartphone: touchscreen mobile; a phone with apps; cell that runs Instagram; pocket computer; a mobile for WhatsApp and maps
    type=tablet: big screen for the sofa; tab; a pad; ten inch touchscreen; for Netflix propped on the counter
    type=basic phone: dumbphone; brick; burner; just calls and texts; like my old 3310; digital detox
    type=e-reader: Kindle; Kobo; e-ink; just for novels; a library in my handbag
    type=?: smartwatch; pager; landline; satnav
    os=iOS: Apple; has FaceTime; iMessage; blue bubbles; AirDrop; everything's in iCloud
    os=Android: Google's system; Play Store; droid; green robot; sideload APKs; like a Samsung
    os=?: Windows; BlackBerry; Symbian
    colour=black: goth; jet; onyx; stealth
    colour=white: snow; pearl; ivory
    colour=blue: navy; sky; cobalt; sapphire
    colour=pink: Barbie; bubblegum; blush; flamingo
    colour=green: mint; olive; Shrek coloured; emerald
    colour=gold: champagne; 24 carat look; Midas
    colour=?: purple; orange; see-through
    cond=new: sealed; never been owned; fresh from the factory; BNIB
    cond=refurbished: second hand; pre-loved; reconditioned; refurb; had a previous owner
    aimed_at=children: for my six year old; kiddie; for a little one; still in primary school
    aimed_at=seniors: for my nan; pensioner; OAP; he's 88; elderly
    aimed_at=business: for the sales team; corporate; company issue; for work
    aimed_at=gamers: Fortnite; esports; for Genshin; PUBG addict
    feat=dual SIM: two numbers; two lines on one handset; a home and an abroad number
    feat=stylus: pen; for sketching; handwritten notes; S Pen
    feat=wireless charging: Qi; drop it on a mat; MagSafe; tops up without a cable
    feat=NFC: tap to pay; contactless; use it as my bank card
    feat=headphone jack: aux; 3.5mm; wired earbuds
    feat=card slot: microSD; expandable memory; takes a SanDisk
    feat=?: FM radio; infrared; projector
    waterproof: IP68; survives the bath; dropped the last one down the loo; for kayaking; dunkable
    unlocked: any network; SIM free; not tied to a carrier; I switch providers a lot
    batt_hrs: battery life; time between charges; juice; stamina
    storage_gb: gigs; room for photos; space; capacity
    price: cost; how much; what it sets me back
  conversations: |
    open> {find}My last two phones both [went down the toilet](waterproof). {chat}Don't ask. {find}What do you suggest?
    ask:os> {find}all my stuff is in [icloud](os=iOS)
    offer> {ask}does it [survive being dropped on tiles](@text request)
    offer> {start:reserve}hold one for me [tomorrow](day)
    ask:at> {fill}[5.15](at) after work
    ask:data_transfer> {no}the old one is dead so no point
    ask:name> {fill}[Priya Lomax](name)

    open> {greet}Hello there. {find}My mother is [89](aimed_at=seniors) and wants one that [only does calls and texts](type=basic phone).
    offer> {ask}Is the [ringer good and loud](@text request)?
    offer> {find}She forgets to plug things in, so whichever [goes longest between charges](batt_hrs highest).
    offer> {policy}Would somebody show her how to use it?

    open> {find}need a [burner](type=basic phone) for a festival, [dirt cheap](price lowest)
    offer> {ask}will it take [any networks sim](unlocked request)
    offer> {ask}has it got [snake](@text request) lol
    offer> {pick}sold

    open> {find}I'm after a [Kindle](type=e-reader) type thing, I do most of my reading [in the bath](waterproof)
    offer> {ask}Can I [borrow library books](@text request) on it?
    offer> {find}Is there a [pre-loved](cond=refurbished) one {policy}and is there a guarantee on those?

    open> {chat}I work at a bank and my husband's a plumber. {find}Looking for a [smartphone](type) in [blue](colour) colour
    list> {find}I'm sick of carrying two around, I've got [two numbers](feat=dual SIM)
    offer> {ask}how many [gigs](storage_gb request)
    offer> {find}hmm i take a lot of video, need [more room](storage_gb more)

    open> {find}long flight coming up with a [4 year old](aimed_at=children), need a [big screen thing for cartoons](type=tablet)
    offer> {find}everything she owns has to be [Barbie](colour=pink) coloured
    offer> {ask}can i [set time limits](@text request)
    offer> {ask}will it [last the flight](batt_hrs request)
    propose> {yes}yes please {fill}[saturday](day) at [10](at)

    open> {find}[Android](os) operating system, [refurbished](cond) condition, under [200](price below)
    list> {find}i never carry a wallet, i [tap to pay](feat=NFC) everywhere
    list> {compare}whats the difference between the [first](@position) and the [last](@position)
    list> {pick}go with the [orbit](model=Orbit SE)

    open> {find}everyone in the group chat roasts me for not having [blue bubbles](os=iOS)
    offer> {find}bro i have like [300](price at_most) max
    nomatch> {find}[second hand](cond=refurbished) is fine
    offer> {ask}is it [scratched up](@text request)
    offer> {policy}u do klarna?

    open> {find}I'm an illustrator and want to [sketch on the screen](feat=stylus) on the train. {chat}Currently getting through a pad a week.
    offer> {ask}How's the [colour accuracy](@text request)?
    offer> {ask}Could I put a [microSD](feat=card slot request) in it?
    offer> {similar}Anything similar with [longer battery life](batt_hrs more)?

    open> {find}I [change provider every few months](unlocked) chasing deals so bear that in mind
    ask:colour> {find}[couldnt care less](@asked dontcare) it goes in a case
    offer> {find}and im not giving up my [wired Sennheisers](feat=headphone jack)
    offer> {describe}full specs please

    open> {find}my lad [lives on Fortnite](aimed_at=gamers), what would he want {policy}and is there a trade in scheme
    offer> {ask}does it [get hot](@text request)
    offer> {find}hes going through a [goth](colour=black) phase
    offer> {unsure}ill have to check with his mum

    open> {chat}My grandchildren all have tablets and I can't see the attraction. {find}What's the [least expensive](price lowest) thing you sell?
    offer> {ask}Has it [belonged to somebody else](cond=refurbished request)?
    offer> {find}I'd rather it was [still sealed in the box](cond=new).
    offer> {thank}Thank you, most helpful.

    open> {find}We're kitting out [our field sales team](aimed_at=business). Our app is only on the [Play Store](os=Android).
    list> {find}The vans have those [Qi pads](feat=wireless charging) in the dash.
    offer> {ask}How many years of [security updates](@text request)?
    offer> {policy}Can you invoice us, and is there a bulk discount?
    offer> {human}I'd like to speak to an account manager.

    open> {find}i teach [kayaking](waterproof) and it'll be in my pocket all day
    offer> {find}something that [works with gloves on](@text)
    nomatch> {undo}scrap that last bit
    offer> {ask}what [colours](colour options) are there
    offer> {find}the [olive](colour=green) shade

    open> {find}doing a [digital detox, no apps](type=basic phone)
    offer> {ask}does it have an [fm radio](feat=? request)
    offer> {other}what else

    open> {find}Our daughter has moved to Perth and says we must get something with [FaceTime](os=iOS). {chat}She's a nurse out there.
    ask:type> {find}The [large flat sort you prop up on the table](type=tablet).
    offer> {ask}Is it [simple to set up](@text request)?
    offer> {start:reserve}We'll come in for it on [Wednesday](day).
    ask:at> {fill}The bus gets in at [twenty past eleven](at).
    ask:data_transfer> {fill}We'd want [our photos moved across](data_transfer), yes.
    ask:name> {fill}[Maureen Tull](name)
    ask:email> {why}Whatever do you need that for?
    ask:email> {fill}[m.tull@example.com](email)
    confirm> {yes}Quite right.

    open> {find}a [gold](colour) finish [smartphone](type) handset {policy}and is there parking by the shop
    offer> {ask}can i [just drop it on a mat to charge](feat=wireless charging request)
    offer> {ask}[how much](price request)

    open> {find}I split the year between Leeds and Lagos and keep [a line in each country](feat=dual SIM)
    list> {find}at least [256gb](storage_gb at_least) storage
    offer> {ask}is it [free to use on any carrier](unlocked request)
    offer> {find}one with a [really good camera at night](@text)

    open> {chat}dropped in last week and a nice lad called Sam served me. {find}do you sell [smartwatches](type=?)
    nomatch> {ask}what [kinds of thing](type options) do you do

    open> {find}I get through [three novels a week and the shelves are full](type=e-reader)
    offer> {ask}does it [light up](@text request)? {chat}my partner moans about the lamp
    offer> {find}in [pearl](colour=white) if poss
    offer> {reject}no thats ugly

    open> {cancel_mine}found it cheaper elsewhere, cancel [SB4410](@reference)

    open> {find}anything but [apple](os=iOS not), i like to [tinker](@text)
    list> {find}want to shove my [sandisk](feat=card slot) in it
    list> {find}top [3](@top) for [battery](batt_hrs highest)
    list> {ask}is the [anvil](model=Anvil X) [IP68](waterproof request)

    open> {find}[Grandad's in a care home](aimed_at=seniors) now and we want to be able to reach him. Around [£80](price around).
    offer> {ask}Is it [hearing aid compatible](@text request)?
    offer> {policy}Can we bring it back if he won't use it?

    open> {find}my car is ancient and only has an [aux lead](feat=headphone jack)
    offer> {find}[navy](colour=blue) or [black](colour or)
    offer> {start:reserve}put it aside, names [Tom Achterberg](name)
    ask:day> {fill}[today](day)
    confirm> {no}no {fill}make it [friday](day), thats payday
    done> {policy}do i need to bring id

    open> {off}can you find out whose number this is that keeps ringing me

    open> {find}I try never to buy anything [brand new](cond=new not), for the planet
    offer> {ask}can you [replace the battery yourself](@text request)
    offer> {ask}could I [use it at the tube barriers instead of my card](feat=NFC request)
    offer> {recap}what have i asked for so far

    open> {find}Something for my niece, she's [in Year 2](aimed_at=children) {policy}and is there gift wrapping?
    offer> {compare}Is that or the [Sprout Tab](model) [cheaper](price lowest)?

    open> {chat}My sister swears by Apple and my dad won't touch it. {find}I just need a [tablet](type) device, [128GB](storage_gb at_least) memory or more
    offer> {find}I like to [handwrite my lecture notes](feat=stylus)
    offer> {ask}can you [attach a keyboard](@text request)
    offer> {policy}and is there student discount

    open> {find}the charging port always breaks on mine, id rather [never plug a cable in](feat=wireless charging)
    list> {find}i [swim with it](waterproof) sometimes
    list> {find}something [small enough for one hand](@text)
    offer> {ask}is it a [droid](os=Android request)

    open> {find}just want a [brick like my old 3310](type=basic phone) {policy}and is there a repair counter
    offer> {find}going to put a [local sim in when i land](unlocked)
    offer> {pick}yeah that one

pillow_scout_hotels:
  tables:
    hotels:
      noun: hotel
      columns:
        hotel: [The Marlin, Ashgrove House, Skyway Inn, The Corn Exchange, Fellside Lodge, Hotel Juno, The Dunes, Larkin's, Bellevue]
        setting: [seaside, city centre, countryside, airport, mountains]
        board: [room only, breakfast, half board, all inclusive]
        suits: [families, couples, business, groups]
        facils: {several: [pool, gym, spa, wifi, air con, EV charger, bar]}
        step_free: yes/no
        pets: yes/no
        parking: yes/no
        desk_24h: yes/no
        stars: 1..5
        sleeps: 1..6
        rate_pn: 39..480 £{}
  forms:
    stay:
      about: book a room
      slots: {hotel: hotels, arrive: date, nights: integer, guests: integer, cot: yes/no, name: name, email: email}
  meanings: |
    setting=seaside: on the coast; bucket and spade; hear the waves; by the beach; sand between my toes; on the prom
    setting=city centre: downtown; in the thick of it; middle of town; CBD; steps from the shops and offices
    setting=countryside: out in the sticks; rural; fields and cows; middle of nowhere; among farms
    setting=airport: by the terminal; early flight; layover; next to departures; off a red-eye
    setting=mountains: alpine; for skiing; Munro bagging; up among the peaks; high altitude
    setting=?: desert; jungle; motorway services
    board=room only: no meals; just a bed; we'll eat out for everything; European plan
    board=breakfast: B&B; a fry-up thrown in; brekkie; morning meal included
    board=half board: DBB; dinner, bed and breakfast; demi-pension; two meals a day
    board=all inclusive: wristband; all food and drink paid for; all-in; never get my wallet out
    board=?: self catering; afternoon tea package
    suits=families: with the kids; toddlers in tow; child friendly; the whole brood
    suits=couples: honeymoon; anniversary; romantic; just me and the missus; babymoon
    suits=business: work trip; seeing clients; corporate; on expenses
    suits=groups: stag do; hen party; rugby tour; coach party
    facils=pool: a swim; do my lengths; a dip; packing my goggles
    facils=gym: treadmill; lift weights; leg day; fitness room
    facils=spa: massage; pampering; facials; sauna and steam
    facils=wifi: get online; Zoom calls; internet; check my email
    facils=air con: AC; climate control; can't sleep in the heat; cooled rooms
    facils=EV charger: plug in the Tesla; electric car; top up the Leaf; charging bay
    facils=bar: nightcap; a pint downstairs; cocktails; somewhere for a G&T
    facils=?: casino; golf course; tennis court
    step_free: wheelchair user; can't do stairs; mobility scooter; on crutches; Zimmer frame; level access; powerchair; just had both knees done
    pets: bringing the lab; dog friendly; the cat comes too; fur baby; four-legged guest; with our cockapoo
    parking: we're driving; somewhere for the car; a space for the van; own lot; coming by motorbike
    desk_24h: arriving at 3am; night porter; check in after midnight; reception never shuts; staffed round the clock
    stars: rating; class; grade; how posh
    sleeps: people per room; occupancy; how many fit
    rate_pn: nightly price; tariff; cost a night; room rate
  conversations: |
    open> {find}My husband has used a [wheelchair](step_free) since his stroke. {chat}This will be our first trip away in two years. {find}We'd love to [hear the waves](setting=seaside).
    offer> {ask}Is there a [seat in the shower](@text request)?
    offer> {ask}We'd be [driving down](parking request), is that all right there?
    offer> {start:stay}Please book it from [the 9th of June](arrive) for [four](nights) nights.
    ask:guests> {fill}Just the [two](guests) of us.
    ask:cot> {no}Goodness, no.
    ask:name> {fill}[Sylvia Marchetti](name)
    ask:email> {fill}[sylvia.m@example.com](email)
    confirm> {yes}Yes, thank you.

    open> {find}got a [6am flight](setting=airport) need somewhere to crash
    offer> {find}wont get there til [2 in the morning](desk_24h)
    offer> {find}[just a bed](board=room only), [cheapest](rate_pn lowest) u have
    offer> {ask}is it [soundproofed](@text request)

    open> {find}We never go anywhere without [our labrador](pets). Somewhere [out in the sticks](setting=countryside) please {policy}and is there a booking fee?
    list> {find}Just switched to a [Tesla](facils=EV charger) so that's a consideration
    offer> {ask}Is there [an enclosed garden](@text request)?
    offer> {pick}Sounds perfect

    open> {chat}My sister has three dogs and a pool, lucky thing. {find}Anyway I need a hotel for about [£90](rate_pn around).
    ask:setting> {find}[downtown](setting=city centre)
    offer> {find}I've got [Zoom calls](facils=wifi) all day
    offer> {ask}does the room have a [proper desk](@text request)

    open> {find}its our [10th anniversary](suits=couples) and she deserves some [pampering](facils=spa)
    offer> {find}go [posher](stars more)
    offer> {find}with a [four poster](@text)
    nomatch> {find}ok a [nice view](@text) then
    offer> {policy}can i cancel for free if the babysitter lets us down

    open> {find}organising my mates [stag](suits=groups), god help me
    list> {find}we'll want [a pint without leaving the building](facils=bar)
    list> {find}and we'll be [rolling in at 4am](desk_24h) so someone has to let us in
    offer> {ask}[how many to a room](sleeps request)
    offer> {ask}do they do a [fry up](board=breakfast request)

    open> {find}[seaside](setting) location, [half board](board) basis, [4](stars) star rating
    list> {count}how many is that
    list> {ask}does the [second](@position) take [cats](pets request)
    offer> {other}next one

    open> {greet}Hi! {find}We've got [three under seven](suits=families) and they've already [packed their armbands](facils=pool)
    offer> {find}I want to [pay once and never get my purse out](board=all inclusive)
    offer> {find}has to be one room for [five](sleeps fits)
    offer> {ask}is there a [kids club](@text request)
    propose> {yes}go on then {fill}[2 August](arrive), [7](nights) nights
    ask:cot> {fill}the youngest is [only 8 months](cot)
    ask:name> {fill}[Becca Oyelaran](name)

    open> {find}I'm [seeing clients](suits=business) Tuesday and I never skip [leg day](facils=gym)
    offer> {ask}How far to the [station](@text request)?
    offer> {find}Expenses cap is [150](rate_pn at_most) {policy}and is there a way to get a VAT receipt from you?

    open> {find}broke my ankle and im [on crutches](step_free) but still going to the wedding
    ask:setting> {find}[anywhere](@asked dontcare)
    offer> {find}i [cant sleep when its hot](facils=air con) either
    offer> {describe}whats it like

    open> {find}Planning a week of [Munro bagging](setting=mountains). We'll want [feeding morning and night](board=half board) but will be out for lunch.
    offer> {ask}Have they a [drying room](@text request)?
    offer> {ask}Would [a well behaved collie](pets request) be welcome?
    offer> {compare}How does it compare with [Fellside Lodge](hotel) on [price](rate_pn request)?

    open> {chat}I used to fly for a living so I've seen enough hotels to last a lifetime. {find}Just somewhere [quiet](@text) with [firm beds](@text).
    offer> {ask}What [grade](stars request) is it?
    offer> {reject}No, I've stayed there. Never again.

    open> {find}We're [coming in the van](parking), need a [B&B](board=breakfast) deal under [80](rate_pn below)
    offer> {ask}is there a [height barrier](@text request)
    offer> {similar}one like that but [on the prom](setting=seaside)

    open> {find}a [city centre](setting) hotel with [gym](facils) facilities {policy}and is there a loyalty scheme with you
    list> {find}not full of [screaming kids](suits=families not)
    offer> {ask}could i get a [massage](facils=spa request) there
    offer> {why_this}why are you pushing this one

    open> {find}Mum's on a [Zimmer frame](step_free) these days and won't be parted from [her Yorkie](pets)
    list> {find}She likes a [sherry in the lounge](facils=bar) of an evening
    offer> {ask}Is [somebody on duty all night](desk_24h request)?
    offer> {unsure}Let me run it past my brother

    open> {change_mine}booking [PS70412](@reference), can we make it [3](nights) nights
    done> {thank}brill ta

    open> {find}14 hour [layover](setting=airport), would kill for [a swim](facils=pool)
    offer> {ask}is there a [shuttle](@text request)
    offer> {start:stay}book it, [tonight](arrive), [1](guests) person
    ask:nights> {fill}[one](nights)
    ask:name> {stop}wait the airline just gave me a voucher, forget it

    open> {find}[Honeymoon](suits=couples)!!! we want to [ski](setting=mountains)
    offer> {find}[best rated](stars highest) you have {chat}his parents are paying
    offer> {ask}is there a [log fire](@text request)
    offer> {ask}what [meals](board request) do you get

    open> {find}anywhere with a [casino](facils=?)
    nomatch> {ask}what [amenities](facils options) can i search on

    open> {find}Our [Leaf will be nearly flat](facils=EV charger) by the time we arrive. {chat}We're visiting our son at university.
    ask:board> {find}He'll want taking out for every meal so [no food needed](board=room only)
    offer> {ask}[Tariff](rate_pn request)?
    offer> {find}A little [less than that](rate_pn less)

    open> {find}I'm secretary of a male voice choir and we have [a coachload](suits=groups) to put up {policy}and is there someone I can telephone about it?
    list> {find}Several of the basses [can't manage stairs](step_free).
    list> {list}Let me see them all.

    open> {off}will it rain in whitby on saturday

    open> {chat}Last place we stayed had a spa and a gym and we used neither. {find}I just want to look at [fields and sheep](setting=countryside)
    offer> {find}we are coming by train so [parking](parking dontcare) is irrelevant
    offer> {ask}could I [get my emails](facils=wifi request) there
    offer> {restart}can we start over

    open> {find}[pet friendly](pets) accommodation with [parking](parking) spaces
    offer> {ask}does it have [AC](facils=air con request) {policy}and is there a deposit to pay
    offer> {start:stay}reserve [the dunes](hotel) for [next friday](arrive)
    confirm> {no}nope
    change> {fill}its [3](guests) guests, my nephew's tagging along

    open> {find}The ferry doesn't dock till [well past midnight](desk_24h) and I'll be [on the motorbike](parking)
    offer> {ask}is it [locked up overnight](@text request)
    offer> {bye}ok ill think on it, night

    open> {find}The kids want a [bucket and spade](setting=seaside) week and my wife wants her [morning lengths](facils=pool)
    list> {find}[breakfast](board) meal plan, [3](stars at_least) stars or better
    offer> {ask}Do they have [interconnecting rooms](@text request)?
    offer> {ask}Anywhere to [plug the car in](facils=EV charger request)?
    propose> {no}Not yet, I need to get the time off

    open> {chat}I'm a wheelchair technician, off to a reunion. {find}Anything for [60](rate_pn at_most) or less?
    ask:setting> {find}[right in the thick of it](setting=city centre)
    offer> {find}somewhere [with a bit of history](@text)
    offer> {policy}and is there a pay on arrival option

    open> {find}my [cockapoo](pets) hates kennels so
    ask:suits> {find}its a [hen do](suits=groups), he's an honorary bridesmaid
    list> {find}the bride wants [facials](facils=spa)
    offer> {ask}can we [put decorations up](@text request)
    offer> {pick}yesss that one

    open> {find}I ride a [mobility scooter](step_free) and I [wilt above 25 degrees](facils=air con)
    offer> {ask}Is it [hilly round about](@text request)?
    offer> {find}Make it one of those [wristband](board=all inclusive) places

    open> {find}[business](suits) type hotel, [airport](setting) area {policy}and is there an app
    offer> {ask}got a [treadmill](facils=gym request)?
    offer> {ask}what about a [trouser press](@text request)

crank_and_sprocket:
  tables:
    cycles:
      noun: bicycle
      columns:
        bike: [Whippet, Badger 29, Tuck, Dray, Minnow, Towpath, Alto SL, Parkway, Flick]
        cat: [road, mountain, folding, cargo, city, BMX]
        power: [electric, pedal only]
        level: [beginner, intermediate, expert]
        age_grp: [toddler, child, teen, adult]
        frame: [aluminium, carbon, steel, bamboo]
        colour: [red, orange, green, blue, black, purple]
        equip: {several: [mudguards, lights, rack, child seat, lock, chain guard]}
        low_step: yes/no
        kg: 3..38 {} kg
        price: 70..5200 £{}
  forms:
    trial:
      about: book a trial ride
      slots: {bike: cycles, day: date, session: [morning, afternoon, evening], borrow_helmet: yes/no, name: name, phone: phone}
  meanings: |
    cat=road: racer; Tour de France style; for the club chaingang; skinny tyres and drops; for a triathlon
    cat=mountain: MTB; downhill; singletrack; rocks and roots; full susser
    cat=folding: Brompton; goes in the luggage rack; fits under a desk; packs down small; foldie
    cat=cargo: replaces the van; box bike; hauls the big shop; long john; carries a fridge
    cat=city: Dutch style; sit up and beg; pootling round town; shopper; like a Boris bike
    cat=BMX: skatepark; tricks and grinds; half pipe; stunt bike with pegs
    cat=?: recumbent; penny farthing; trike
    power=electric: e-bike; pedelec; help on the hills; with a battery; arrive without sweating; motor assisted
    power=pedal only: acoustic; analogue; leg power; no motor; nothing to charge
    level=beginner: never ridden; newbie; just learning; still wobbly; complete novice
    level=intermediate: a couple of seasons in; improver; past the basics; decent but no pro
    level=expert: I race nationally; semi pro; elite; seasoned competitor
    age_grp=toddler: two year old; just started walking; still in nappies; tot
    age_grp=child: seven year old; primary school; in third grade; lost her first tooth
    age_grp=teen: fifteen; doing GCSEs; high schooler; adolescent
    age_grp=adult: grown-up; I'm 45; for my wife; retired
    frame=aluminium: alu; alloy; aluminum
    frame=carbon: CF; composite; what F1 cars are made of
    frame=steel: cromo; Reynolds tubing; any welder can mend it
    frame=bamboo: panda food; cane; grown not mined
    frame=?: titanium; plastic
    colour=red: Ferrari; fire engine; postbox
    colour=orange: tangerine; pumpkin; easyJet coloured
    colour=green: Kermit; Hulk; lime
    colour=blue: Smurf; navy; Chelsea colours
    colour=black: Batman; stealth; jet
    colour=purple: Cadbury; violet; aubergine
    equip=mudguards: fenders; keeps the spray off; no wet backside
    equip=lights: riding after dark; night shifts; unlit lanes; lamps
    equip=rack: for panniers; luggage carrier; somewhere to strap a bag
    equip=child seat: baby on the back; nursery run; carry my little one
    equip=lock: Kryptonite; so it won't get nicked; shackle
    equip=chain guard: no oil on my trousers; enclosed drivetrain; keeps my skirt out of the cogs
    low_step: step-through; can't swing my leg over; no crossbar; hip replacement; easy to mount
    kg: weight; heft; how heavy
    price: cost; outlay; how much
  conversations: |
    open> {find}I had a [hip replacement](low_step) in the spring and can't get on my old one any more. {chat}It's a lovely green Raleigh, such a pity.
    offer> {find}We live at the top of a steep hill and I shall [need some help up it](power=electric)
    offer> {ask}Is the [saddle comfortable](@text request)?
    offer> {start:trial}Might I try it on [Thursday](day)?
    ask:session> {fill}[Straight after breakfast](session=morning) suits me
    ask:borrow_helmet> {no}I have my own, thank you
    ask:name> {fill}[Joan Pettifer](name)
    ask:phone> {fill}[01632 960772](phone)
    confirm> {yes}Splendid

    open> {find}want a [brompton](cat=folding) but cant afford one, [500](price at_most) tops
    offer> {find}i [finish work at midnight](equip=lights) btw
    offer> {ask}[how heavy](kg request) {policy}and is there a cycle to work scheme

    open> {find}my son's [14](age_grp=teen) and basically lives at the [skatepark](cat=BMX)
    offer> {ask}will it [take a battering](@text request)
    offer> {find}he says it has to be [stealth](colour=black)
    offer> {pick}thats the one

    open> {chat}My neighbour races every weekend and has about six carbon ones. {find}I've [never learned to ride](level=beginner) and I'm [38](age_grp=adult).
    offer> {ask}Can I get [both feet flat on the ground](@text request)?
    offer> {policy}Do you know anywhere that gives lessons?

    open> {find}signed up for a [triathlon](cat=road) after too many beers
    ask:level> {find}been at it [a couple of seasons, im ok not great](level=intermediate)
    offer> {find}anything [lighter](kg less)
    offer> {ask}is that [alu](frame=aluminium request)
    offer> {find}id rather [CF](frame=carbon) frame

    open> {find}I do the [nursery run](equip=child seat) and then on to the office, where I [can't turn up sweaty](power=electric)
    list> {find}I ride in a suit so [no oil on my trousers](equip=chain guard) please
    offer> {ask}What's the [range](@text request)?
    offer> {ask}Could I hang [panniers](equip=rack request) on it?
    propose> {yes}Yes, {fill}[Monday](day), [after work](session=evening)
    ask:borrow_helmet> {fill}I [don't own one yet](borrow_helmet)

    open> {find}[red](colour) colour, [steel](frame) frame, [city](cat) style
    list> {find}i live in manchester and im tired of [arriving with a wet arse](equip=mudguards)
    offer> {other}any others
    offer> {ask}[price](price request)?

    open> {greet}hiya {find}my little boy has [just turned 2](age_grp=toddler) and is obsessed with [the Hulk](colour=green)
    offer> {ask}does the [seat go up as he grows](@text request)
    offer> {ask}ill end up carrying it, whats it [weigh](kg request)
    offer> {policy}can you deliver before christmas

    open> {find}I [race at national level](level=expert), mostly [downhill](cat=mountain).
    offer> {ask}How much [travel on the fork](@text request)?
    offer> {find}[Acoustic](power=pedal only) only, obviously.
    offer> {compare}That against the [Badger](bike=Badger 29), which is [lighter](kg lowest)?

    open> {find}I'm a florist and want to [ditch the delivery van](cat=cargo) {policy}and is there any finance available
    offer> {find}last one got [nicked from outside the shop](equip=lock) so i need something to stop that
    offer> {ask}could i [put my logo on the side](@text request)
    offer> {describe}tell me everything

    open> {chat}Just back from two weeks in Spain, it rained the whole time. {find}What have you got between [£300](price at_least) and [£600](price at_most)?
    ask:cat> {find}Only for [pootling to the shops](cat=city)
    offer> {find}I always wear long skirts and [can't do a crossbar](low_step)
    offer> {find}Something [pretty and vintage looking](@text)

    open> {find}granddaughter is [in Year 3](age_grp=child), favourite colour is [Cadbury wrapper](colour=purple)
    offer> {find}she's [still very wobbly](level=beginner)
    offer> {ask}has it got [tassels](@text request)
    offer> {unsure}hmm let me measure her first

    open> {find}[electric](power) power, [adult](age_grp) size, [beginner](level) level
    list> {find}the [two](@top) [cheapest](price lowest)
    list> {ask}does the [parkway](bike) come with [fenders](equip=mudguards request)
    offer> {policy}and is there a free first service

    open> {find}I live on a narrowboat so it has to [pack down tiny](cat=folding), and I've [nowhere to charge anything](power=pedal only)
    offer> {ask}will it [rust](@text request)
    offer> {similar}same sort of thing in [tangerine](colour=orange)?
    nomatch> {find}any [colour](colour dontcare) then

    open> {find}Riding to Mongolia next year. Need a frame [any village welder can fix](frame=steel).
    list> {find}And [somewhere to strap the bags](equip=rack).
    offer> {ask}How many [bottle mounts](@text request)?
    offer> {start:trial}I'd like a spin on it [Saturday](day) [after lunch](session=afternoon)
    ask:name> {fill}[Ivo Standish](name), [07700 900342](phone)
    confirm> {no}Sorry, {fill}[Sunday](day)

    open> {find}do you do [trikes](cat=?)
    nomatch> {find}ok something [really stable](@text) that i [dont have to swing my leg over](low_step)
    offer> {ask}is it a [pedelec](power=electric request)
    offer> {thank}ta very much

    open> {find}hubby has gone full MAMIL, thinks he's [in the Tour](cat=road). {chat}It's cheaper than an affair I suppose.
    offer> {find}he'd want [Ferrari](colour=red) paintwork
    offer> {find}oof, [less spendy](price less)
    offer> {policy}do you do vouchers

    open> {mine}what time did i book my trial for

    open> {find}heard you have one made of [the stuff pandas eat](frame=bamboo)
    offer> {ask}does it [creak](@text request)
    offer> {ask}what [standard of rider](level request) is it for
    offer> {reject}nah too weird

    open> {find}my way home is all [unlit lanes](equip=lights) {policy}and is there a workshop on site
    ask:frame> {find}[no clue, any](@asked dontcare)
    offer> {find}tyres that [dont puncture](@text) would be nice
    offer> {repeat}sorry say that again

    open> {chat}I've got two teenagers and a mortgage, so be gentle. {find}It's for [me, a grown man](age_grp=adult), for [muddy singletrack](cat=mountain).
    offer> {find}Not [blue](colour not). {chat}I'm a United fan.
    offer> {ask}Is a [Kryptonite](equip=lock request) or similar thrown in?

    open> {cancel_mine}done my back in, please cancel the test ride [CS219](@reference)

    open> {find}My daughter's [doing her GCSEs](age_grp=teen) and wants to ride to school on one of those [sit up and beg](cat=city) bikes
    list> {ask}What do [prices](price range) go from and to?
    list> {pick}The [Towpath](bike) model I think
    propose> {no}No need, she's tried her friend's

    open> {off}who won the giro in 2019

    open> {find}knees are shot, I want [a motor](power=electric). under [20kg](kg below) weight
    offer> {ask}could my [baby ride on the back](equip=child seat request)
    offer> {ask}does it [fit on a car rack](@text request)
    offer> {help}what else can you help with

    open> {find}[mountain](cat) bike category, [aluminium](frame) material {policy}and is there somewhere to park
    list> {find}im a total [noob](level=beginner)
    offer> {why_this}how come that one
    offer> {bye}k laters

    open> {find}The train company only lets bikes on if they [go in the luggage rack](cat=folding). {chat}I've written to my MP.
    offer> {find}In winter I'm [out before dawn](equip=lights)
    offer> {ask}How [quickly does it fold](@text request)?
    offer> {policy}And is there a demo day coming up?

    open> {chat}my dad used to build steel frames in the 70s. {find}anyway whats good for around [800](price around)
    ask:cat> {find}joining the club [chaingang](cat=road)
    offer> {find}[black](colour) colourway
    offer> {ask}is it [tubeless ready](@text request)
    offer> {other}show me another

    open> {find}I do Deliveroo ten hours a day and [my legs need a battery](power=electric)
    list> {find}out in all weathers so [something to keep the spray off](equip=mudguards)
    offer> {ask}is it easy to get on and off, [no top bar](low_step request)
    offer> {ask}will it [hold its value](@text request)

    open> {find}hes [still in nappies](age_grp=toddler) but keeps stealing his sisters
    offer> {find}[smurf](colour=blue) colour if u have it
    offer> {ask}any [sharp bits](@text request) {policy}and is there a part exchange when he outgrows it

brush_and_board:
  tables:
    paints:
      noun: paint
      columns:
        paint: [Harbour Mist, Clotted Cream, Fern Hollow, Ember, Soot, Chalk Cliff, Sunday Best]
        hue: [white, grey, blue, green, yellow, red, black]
        sheen: [matt, satin, gloss]
        surface: [walls, wood, metal, masonry]
        exterior: yes/no
        low_voc: yes/no
        washable: yes/no
        tin_price: 9..85 £{}
    floors:
      noun: flooring
      columns:
        range: [Kielder, Sorrento, Cloud Nine, Foundry, Hearthside, Atlas Click]
        material: [carpet, vinyl, laminate, hardwood, tile, cork]
        room: {several: [bathroom, kitchen, bedroom, hallway, garage]}
        fit_lvl: [beginner, experienced, professional]
        pet_proof: yes/no
        anti_slip: yes/no
        ufh_ok: yes/no
        per_m2: 7..120 £{}
  forms:
    measure:
      about: book a home measuring visit
      slots: {day: date, part_of_day: [morning, afternoon, evening], rooms: integer, uplift: yes/no, name: name, phone: phone}
  meanings: |
    hue=white: snow; like fresh milk; brilliant and colourless
    hue=grey: anthracite; battleship; elephant coloured; pewter
    hue=blue: navy; like the sky; Wedgwood; denim
    hue=green: sage; olive; like a forest; avocado
    hue=yellow: sunshine; primrose; custard; like a New York cab
    hue=red: postbox; crimson; like a London bus
    hue=black: jet; like Number 10's door; pitch dark
    hue=?: pink; purple; copper
    sheen=matt: flat; no shine; chalky; doesn't reflect
    sheen=satin: soft sheen; slight lustre; halfway shiny
    sheen=gloss: mirror shine; wet look; lacquered; see my face in it
    surface=walls: plaster; drywall; Sheetrock; emulsion
    surface=wood: skirting boards; pine dresser; timber; baseboards
    surface=metal: Hammerite; radiators; iron railings; steel gate
    surface=masonry: brickwork; pebbledash; Sandtex; breeze blocks
    exterior: outdoors; weatherproof; out in the rain; for the garden; front of the house
    low_voc: no fumes; I'm pregnant; asthmatic; low odour; safe round a newborn
    washable: scrubbable; wipes clean; crayon comes off; sticky fingers
    tin_price: cost a tin; price per can
    material=carpet: shag pile; Axminster; wall to wall and fluffy; Berber
    material=vinyl: lino; LVT; Karndean; Amtico
    material=laminate: Pergo; photo of wood on fibreboard; Quick-Step
    material=hardwood: solid oak; real timber; parquet; can be sanded for generations
    material=tile: porcelain; ceramic; terracotta; laid with grout
    material=cork: like bottle stoppers; made from bark
    material=?: rubber; poured resin; sisal
    room=bathroom: en suite; the loo; round the tub; shower room
    room=kitchen: where we cook; by the oven; galley
    room=bedroom: where we sleep; the master; under the bunks
    room=hallway: entrance; corridor; inside the front door
    room=garage: where the car lives; under the motorbike
    fit_lvl=beginner: never done DIY; all thumbs; idiot proof
    fit_lvl=experienced: pretty handy; laid a few before; keen DIYer
    fit_lvl=professional: I fit floors for a living; trade only; time-served fitter
    pet_proof: stands up to claws; puppy accidents; we have two Alsatians; cat resistant
    anti_slip: grippy when wet; Mum keeps falling; R11; won't skid
    ufh_ok: underfloor heating; radiant heat; warm pipes in the screed
    per_m2: price a square metre; cost by area
  conversations: |
    open> {find:paints}I'm [seven months pregnant](low_voc) and determined to paint the box room myself
    ask:hue> {find}something like [sunshine](hue=yellow)
    offer> {ask}how many [coats](@text request) will it need
    offer> {ask}can you [wipe it down](washable request) {policy}and is there a tester pot service

    open> {find:floors}need some [lino](material=vinyl) for the [downstairs loo](room=bathroom)
    offer> {find}ive [never done any diy](fit_lvl=beginner) in my life
    offer> {ask}can it [go over the old tiles](@text request)
    offer> {ask}[how much a metre](per_m2 request)
    offer> {pick}yep thatll do

    open> {find:floors}We have [two German shepherds](pet_proof) and the current floor is wrecked. {chat}We only moved in in 2021.
    ask:room> {find}Just [inside the front door](room=hallway) and through to the stairs
    offer> {ask}Does it [show the dirt](@text request)?
    offer> {start:measure}Can someone come and measure?
    ask:day> {fill}[Next Tuesday](day)
    ask:part_of_day> {fill}I'm on nights so [not till the sun's gone down](part_of_day=evening)
    ask:rooms> {fill}[1](rooms)
    ask:uplift> {yes}Yes get rid of it
    ask:name> {fill}[Darren Szabo](name)

    open> {find:paints}got any [hammerite](surface=metal) type stuff, its for the [garden](exterior) gate
    offer> {find}[black](hue) colour, [gloss](sheen) finish
    offer> {ask}can it go [straight on rust](@text request)
    offer> {policy}what time you open sat

    open> {greet}Good afternoon. {find:floors}My father [has had two falls](anti_slip) getting [out of the shower](room=bathroom) and I want to change the floor.
    offer> {ask}Is it [cold underfoot](@text request)?
    offer> {ask}He has [heating pipes beneath](ufh_ok request), would that matter?
    offer> {policy}Do you have your own fitters?

    open> {chat}We did the kitchen in green last year and everyone loves it. {find:paints}Now I want a [navy](hue=blue) shade
    ask:surface> {find}its going on [new plaster](surface=walls)
    offer> {find}i [dont want any shine](sheen=matt) at all
    offer> {ask}does it [look purple under LEDs](@text request)

    open> {find:paints}my twins have [discovered crayons](washable). what paint do i need
    list> {find}one of them has [asthma](low_voc) too
    list> {find}whichever is [cheapest](tin_price lowest)
    offer> {thank}lifesaver thanks

    open> {find:floors}[Karndean](material=vinyl) or that kind of thing for [where we cook](room=kitchen) {policy}and is there a showroom I can visit?
    list> {compare}[Foundry](range) or [Atlas Click](range), which [costs less](per_m2 lowest)?
    offer> {ask}Would a [fridge dent it](@text request)?
    offer> {other}What else is there

    open> {find:floors}I [fit floors for a living](fit_lvl=professional), customer wants [solid oak](material=hardwood)
    offer> {find}shes got [wet UFH](ufh_ok) throughout
    offer> {ask}[board width](@text request)?
    offer> {policy}trade account, how do i open one

    open> {find:paints}The [pebbledash](surface=masonry) on [the front of the house](exterior) is looking very sorry for itself
    offer> {find}I was thinking [snowy](hue=white), like a Greek village
    offer> {ask}How many [years will it last](@text request)?
    offer> {ask}And the [cost of a tin](tin_price request)?
    offer> {find}Anything below [£40](tin_price below)?

    open> {find:floors}i want my toes to [sink into a deep pile](material=carpet) when i [get out of bed](room=bedroom)
    offer> {ask}would it survive a [kitten](pet_proof request)
    offer> {similar}like that but [pricier](per_m2 more), im treating myself
    offer> {describe}ooh tell me about it

    open> {find:paints}doing the [skirting boards](surface=wood), want [a bit of a sheen but not shiny shiny](sheen=satin)
    offer> {ask}does it [yellow over time](@text request)
    offer> {ask}does it [stink](low_voc request)
    offer> {find:floors}also need flooring, [laminate](material) material, about [£15](per_m2 around)

    open> {chat}My brother-in-law is a tiler but we don't speak. {find:floors}What floors do you have under [£30](per_m2 below)?
    ask:material> {find}[Open to anything](@asked dontcare)
    list> {find}It needs to [muffle noise for the flat below](@text)
    offer> {ask}How [hard is it to lay](fit_lvl request)?

    open> {find:paints}I'd like our door the colour of [a London bus](hue=red), so shiny [you can see your face in it](sheen=gloss)
    offer> {ask}Will it cope with [rain and frost](exterior request)?
    offer> {ask}How long until it's [dry enough to shut](@text request)?
    offer> {pick}Lovely, that one.

    open> {find:floors}something for [where i park the Porsche](room=garage)
    offer> {ask}do [oil stains come out](@text request)
    offer> {find}im [pretty handy, done a few floors](fit_lvl=experienced)
    offer> {reject}no looks cheap

    open> {find:paints}[grey](hue) paint, [matt](sheen) look, [wood](surface) surface {policy}and is there click and collect
    list> {count}how many
    list> {describe}the [third](@position)

    open> {find:floors}Our [puppy isn't house trained](pet_proof) yet, and no [shag pile](material=carpet not) obviously
    list> {find}the kids [come tearing in with wet feet and go flying](anti_slip)
    offer> {ask}can i use a [steam mop](@text request)
    offer> {start:measure}send someone [friday](day) [first thing](part_of_day=morning), [3](rooms) rooms
    ask:uplift> {fill}its [bare concrete already](uplift not)
    ask:phone> {fill}[07700 900518](phone)
    confirm> {yes}all good
    done> {policy}is the visit free

    open> {find:paints}any [lilac](hue=?)
    nomatch> {ask}what [shades](hue options) have you got then
    list> {find}[sage](hue=green) i suppose, for [drywall](surface=walls)

    open> {find:floors}We want [porcelain](material=tile) in the [en suite](room=bathroom). {chat}The builder starts on the 4th.
    offer> {find}In a [herringbone](@text) if there is one
    nomatch> {undo}Go back
    offer> {ask}Is it [grippy when wet](anti_slip request)?

    open> {change_mine}can the measuring man come [after lunch](part_of_day=afternoon) instead

    open> {find:paints}[radiators](surface=metal) need doing and [fumes give me migraines](low_voc)
    offer> {find}[anthracite](hue=grey) ideally
    offer> {ask}[brush or roller](@text request)?
    offer> {policy}can i return unopened tins

    open> {find:floors}I saw a floor made of [the same stuff as bottle stoppers](material=cork) on telly
    offer> {ask}which [rooms](room request) can it go in
    offer> {ask}is it [sustainable](@text request)
    offer> {unsure}hmm not sure my wife will go for it

    open> {off}how do i bleed a radiator

    open> {find:paints}Landlord here. Need something I can [scrub between tenants](washable), [white](hue), [as cheap as it comes](tin_price lowest).
    offer> {ask}[Coverage per litre](@text request)?
    offer> {find:floors}And a [Pergo](material=laminate) style floor for the [corridor](room=hallway).
    offer> {policy}Is there a discount over 100 metres?

    open> {chat}Retired in March and my wife has given me a list. {find:paints}First is the [timber](surface=wood) bench that [sits out in all weathers](exterior).
    offer> {ask}Do I need to [sand it first](@text request)?
    offer> {ask}How [shiny](sheen request) does it come up?
    offer> {bye}Right, I'll pop in. Cheerio.

    open> {find:floors}The plumber has just laid [heating loops in the screed](ufh_ok), what can go on top?
    list> {find}It's the bit [round the cooker and sink](room=kitchen)
    list> {find}I'm [all thumbs](fit_lvl=beginner) and laying it myself
    offer> {ask}Do I need [special tools](@text request)?
    offer> {policy}And is there a cutting service?

    open> {find:paints}we bring the [newborn](low_voc) home sunday and the room isnt done
    offer> {find}[primrose](hue=yellow) tone, just ordinary [emulsion](surface=walls)
    offer> {ask}will it [cover dark brown](@text request)

    open> {chat}We have a dog grooming business in town, but this is for my aunt's. {find:floors}A [carpet](material) floor covering, [bedroom](room) use.
    offer> {find}Something [moths won't eat](@text).
    offer> {ask}What's it [per square metre](per_m2 request)?
    offer> {similar}And similar in [parquet](material=hardwood)?

    open> {find:paints}need [sandtex](surface=masonry) or own brand equivalent {policy}and is there a colour matching machine
    offer> {find}[battleship](hue=grey)
    offer> {ask}can i [spray it](@text request)
    offer> {thank}nice one

jellybean_parties:
  tables:
    parties:
      noun: party
      columns:
        package: [Captain's Quest, Glitter Ball, Fizz Bang Lab, Royal Tea, Roar, Blast Off, Cup Final, Tiny Tumblers, Hocus Pocus]
        theme: [pirates, princesses, superheroes, dinosaurs, space, science, football, magic, disco]
        age_grp: [under 3s, 3 to 5, 6 to 9, 10 to 13]
        held: [at home, our hall, outdoors]
        time_of_day: [morning, afternoon, evening]
        food_opts: {several: [vegetarian, halal, nut free, gluten free, dairy free]}
        incl: {several: [bouncy castle, face painting, party bags, photographer, invitations]}
        wheelchair_ok: yes/no
        sensory_friendly: yes/no
        needs_mains: yes/no
        max_kids: 6..40
        price: 90..650 £{}
  forms:
    party:
      about: book a party
      slots: {package: parties, day: date, start: time, children: integer, catering: yes/no, name: name, phone: phone}
  meanings: |
    theme=pirates: Jack Sparrow; eye patches and parrots; buccaneers; walk the plank; Jolly Roger
    theme=princesses: Elsa; tiaras and gowns; Cinderella; Rapunzel; fairytale royalty
    theme=superheroes: Spider-Man; Marvel; capes and masks; Avengers; Batman
    theme=dinosaurs: T. rex; Jurassic; dino mad; wants to be a palaeontologist; stegosaurus
    theme=space: astronauts; NASA; planets and rockets; Buzz Lightyear; the moon landing
    theme=science: experiments; STEM; lab coats; little Einstein; test tubes
    theme=football: footie; soccer; Messi; Lionesses; penalty shoot-out
    theme=magic: conjuror; rabbit out of a hat; card tricks; abracadabra; Houdini
    theme=disco: DJ; boogie; dance floor; loves to dance; mirror ball
    theme=?: cowboys; mermaids; Minecraft; ponies
    age_grp=under 3s: first birthday; babies; turning two; barely walking
    age_grp=3 to 5: preschoolers; turning four; Reception class; pre-K
    age_grp=6 to 9: turning seven; Year 3; second graders; eighth birthday
    age_grp=10 to 13: tweens; turning twelve; middle schoolers; Year 7
    held=at home: in our living room; you come to us; at my place; round ours
    held=our hall: at your premises; your venue; we come to you; in your function room
    held=outdoors: in the park; open air; on the playing field; in the woods
    time_of_day=morning: before lunch; over by noon; 10am; straight after breakfast
    time_of_day=afternoon: after lunch; 2pm; two till four
    time_of_day=evening: after dark; 7pm; after dinner
    food_opts=vegetarian: no meat; veggie; meat free
    food_opts=halal: Muslim guests; zabiha; friends from the mosque
    food_opts=nut free: peanut allergy; EpiPen for cashews; no almonds
    food_opts=gluten free: coeliac; can't have wheat; GF
    food_opts=dairy free: lactose intolerant; milk allergy; CMPA
    incl=bouncy castle: inflatable; bounce house; moonwalk; something to jump on
    incl=face painting: tiger faces; butterflies on cheeks; kids' make-up artist
    incl=party bags: goody bags; favors; loot to take home
    incl=photographer: someone taking pictures; snaps; pro photos
    incl=invitations: invites; cards to hand out at school; RSVPs
    wheelchair_ok: powerchair; step free; uses a walking frame; ramp access
    sensory_friendly: autistic; hates loud noises; easily overwhelmed; ear defenders
    needs_mains: has to be plugged in; needs a socket; electricity required
    max_kids: headcount; how many children; guest limit
    price: fee; cost; what you charge
  conversations: |
    open> {find}My son is [autistic](sensory_friendly) and has never had a party he enjoyed. {chat}I'd really like this year to be different.
    ask:theme> {find}He can name every [moon of Jupiter](theme=space)
    offer> {find}He'd be happiest [in our own living room](held=at home)
    offer> {ask}Could he [meet the entertainer beforehand](@text request)?
    offer> {start:party}Let's book it for [14 March](day)
    ask:start> {fill}[11am](start)
    ask:children> {fill}only [five](children)
    ask:catering> {fill}I'll [do the food myself](catering not), he's very particular
    ask:name> {fill}[Helen Abara](name)
    ask:phone> {fill}[07700 900677](phone)
    confirm> {yes}Yes that's it

    open> {find}shes [turning 4](age_grp=3 to 5) and we've watched [Elsa](theme=princesses) 900 times
    offer> {find}her best friend is [coeliac](food_opts=gluten free)
    offer> {ask}does the actress [actually sing](@text request)
    offer> {ask}[how much](price request) {policy}and is there a deposit

    open> {chat}His big brother had a football one with you two years ago, it was great. {find}This one only cares about [T rexes](theme=dinosaurs)
    offer> {ask}is it [scary](@text request)
    offer> {find}we've invited the whole class so [30](max_kids fits) kids
    offer> {find}not having that lot in my house, [we'll come to you](held=our hall) {policy}and is there parking

    open> {find}[first birthday](age_grp=under 3s), she naps at 12 so [done before then](time_of_day=morning)
    offer> {find}she has a [cows milk allergy](food_opts=dairy free)
    offer> {find}id love [someone else to take the pictures](incl=photographer) for once
    offer> {pick}perfect

    open> {greet}Hello, {find}one of the guests uses a [powerchair](wheelchair_ok) and I don't want her left out
    ask:age_grp> {find}They're all [in Year 3](age_grp=6 to 9)
    list> {find}My daughter's always doing [experiments](theme=science) in the sink
    offer> {ask}Is it [very messy](@text request)?
    offer> {ask}Do they get [something to take home](incl=party bags request)?

    open> {find}[pirates](theme) theme, [afternoon](time_of_day) slot, [6 to 9](age_grp) age group
    list> {find}with a [bounce house](incl=bouncy castle)
    offer> {ask}do you need to [plug anything in](needs_mains request)
    offer> {find}we're [in the park](held=outdoors) and theres [no sockets](needs_mains not)
    offer> {policy}what happens if it rains

    open> {find}my [tween](age_grp=10 to 13) says everything is cringe but she [never stops dancing](theme=disco)
    offer> {find}wants it [after dark](time_of_day=evening) so it feels grown up
    offer> {ask}can she [choose the playlist](@text request)
    offer> {unsure}let me ask her highness

    open> {find}Most of the children coming are [from our mosque](food_opts=halal). About [twenty](max_kids fits) of them.
    list> {find}He thinks he's [Messi](theme=football)
    offer> {ask}Do they get [medals](@text request)?
    propose> {yes}Yes please, {fill}[Sunday the 8th](day) at [2](start)
    ask:catering> {yes}Definitely
    ask:name> {fill}[Yusuf Karim](name)

    open> {chat}I'm a science teacher and my wife's a vet, so weekends are precious. {find}What can you do for under [£200](price below)?
    ask:theme> {find}[He'll like anything](@asked dontcare)
    offer> {find}Something that [wears them out](@text)
    offer> {ask}Do the [parents have to stay](@text request)?

    open> {find}he wears his [spiderman](theme=superheroes) suit to bed. hes [7 next month](age_grp=6 to 9)
    offer> {find}has an epipen for [peanuts](food_opts=nut free) so thats non negotiable
    offer> {ask}do you do the [invites](incl=invitations request)
    offer> {find}bit [cheaper](price less)?
    nomatch> {chat}ugh ok, worth a try

    open> {find}I'm the grandmother. I'd like an old fashioned [rabbit out of a hat](theme=magic) sort of man to [come to the bungalow](held=at home).
    offer> {ask}Is it [a real rabbit](@text request)?
    offer> {ask}How [many children](max_kids request) can he manage?
    offer> {policy}Are your people police checked?
    offer> {thank}That's reassuring, thank you.

    open> {find}do you have a [minecraft](theme=?) party
    nomatch> {ask}what [themes](theme options) are there
    list> {find}anything but [tiaras](theme=princesses not)
    list> {compare}[blast off](package) vs [roar](package), which takes [more kids](max_kids highest)

    open> {find}We [don't eat meat](food_opts=vegetarian) as a family, and the twins are [preschoolers](age_grp=3 to 5) {policy}and is there a discount for twins?
    offer> {find}They both want to be [made up as tigers](incl=face painting)
    offer> {ask}Does it [wash off easily](@text request)?
    offer> {similar}Is there one like it [after lunch](time_of_day=afternoon)?

    open> {find}she [covers her ears at hand dryers](sensory_friendly) so it needs to suit that
    list> {find}and [no balloons](@text)
    offer> {ask}[where](held request) does it happen
    offer> {describe}walk me through it

    open> {change_mine}hi its booking [JB3307](@reference), we're up to [18](children) now sorry

    open> {find}[disco](theme) party package with [party bags](incl) included {policy}and is there a kitchen we can use
    offer> {ask}ok for a kid whos [lactose intolerant](food_opts=dairy free request)?
    offer> {other}anything else
    offer> {start:party}book the [glitter ball](package)
    ask:day> {fill}[sat 21st](day)
    confirm> {no}times wrong
    change> {fill}[half 4](start)

    open> {find}Ever since he saw [Jack Sparrow](theme=pirates) he's been burying my spoons
    ask:held> {find}[Fresh air](held=outdoors), please
    offer> {find}It's a farmer's field, [miles from a plug](needs_mains not)
    offer> {ask}Would his cousin manage with her [walking frame](wheelchair_ok request)?
    offer> {ask}[How long does it go on](@text request)?

    open> {chat}Her dad's away with the army till June. {find}I want to go all out, your [most expensive](price highest) one
    offer> {ask}what [ages](age_grp request) is it meant for
    offer> {find}no shes [starting middle school](age_grp=10 to 13)
    offer> {ask}would there be [pro photos](incl=photographer request) i could send him
    offer> {why_this}why do you recommend it

    open> {cancel_mine}chickenpox. have to call saturday off {policy}do we get the deposit back

    open> {find}need it [wrapped up by noon](time_of_day=morning), and they want [something to jump on](incl=bouncy castle)
    list> {count}how many have you got like that
    list> {ask}whats in the [first](@position) one, what do you [get with it](incl request)
    offer> {reject}no we had that last year

    open> {off}what should i buy a six year old who has everything

    open> {find}my little [palaeontologist](theme=dinosaurs) [cant have wheat](food_opts=gluten free)
    offer> {find}i cant face doing [goody bags](incl=party bags) myself
    offer> {find}id prefer a [female entertainer](@text)
    offer> {human}can i just ring someone

    open> {find}Joint do for my NCT group, the babies are all [turning two](age_grp=under 3s). [Eight](max_kids fits) of them.
    offer> {find}None of us has the space so [at your place](held=our hall)
    offer> {policy}And is there somewhere to change nappies?
    offer> {recap}Remind me what I've told you?
    offer> {bye}Great, I'll report back. Bye!

    open> {find}she wants to be an [astronaut](theme=space), budget [250](price around) ish {policy}and is there a travel charge
    offer> {ask}would it suit a child who [gets overwhelmed easily](sensory_friendly request)
    offer> {ask}what [time of day](time_of_day request) does it run

    open> {find}He's forever making us [pick a card](theme=magic). It's his [eighth birthday](age_grp=6 to 9).
    offer> {find}His little sister is in a [wheelchair](wheelchair_ok) so it has to work for her too
    offer> {ask}Does he get to [be the assistant](@text request)?
    offer> {policy}And is there tea and coffee for the grown ups?

    open> {chat}my nephew has a nut allergy but they're away that week anyway. {find}looking for a [science](theme) themed one, [morning](time_of_day) session
    offer> {find}can you do it [round ours](held=at home)
    offer> {ask}how much [floor space](@text request) do you need
    offer> {ask}will you want [an extension lead](needs_mains request)

    open> {find}she's had a [Lionesses](theme=football) shirt on since july
    ask:time_of_day> {find}[once they've had their lunch](time_of_day=afternoon)
    offer> {find}half her team are [veggie](food_opts=vegetarian)
    offer> {find}and i want it [not too competitive](@text)
    offer> {pick}ok thats the one
    propose> {yes}yep
    ask:day> {fill}[last saturday in may](day)
