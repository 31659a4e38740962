# An importer of world groceries, a comic shop and a dealer in garden machinery.
far_shelf_pantry:
  tables:
    groceries:
      noun: product
      columns:
        item: [Mama Rosa, Red Devil, Golden Crescent, Sunday Best, Abuela's Own, Cedar Grove, Lucky Star, Babushka, Island Fire, Harvest Moon]
        aisle: [sauce, pickle, sweets, drink, snack, flour, preserve]
        ctry: [Mexico, Turkey, Poland, Jamaica, Lebanon, Nigeria, Peru, Greece]
        taste: [hot, sweet, sour, smoky, salty, bitter]
        allergens: {several: [nuts, gluten, milk, sesame, soya, egg]}
        diet: {several: [vegan, halal, kosher, low sugar]}
        net_g: 50..2000 {} g
        kcal: 10..620 {} kcal
        price: 1..16 £{}
        bbe: date
        chilled: yes/no
        label: text
  forms:
    order:
      about: order groceries
      basket: true
      slots: {product: groceries, name: name, address: text, day: date, substitutes: yes/no, phone: phone}
  meanings: |
    aisle=sauce: salsa; condiment; marinade; ketchup; mole paste
    aisle=pickle: gherkins; sauerkraut; veg in brine; torshi; ferments
    aisle=sweets: candy; confectionery; lollies; bonbons; fudge
    aisle=drink: soda; pop; juice; beverage; cordial
    aisle=snack: crisps; nibbles; plantain chips; munchies; pretzels
    aisle=flour: masa; cornmeal; semolina; ground cassava; milled grain
    aisle=preserve: jam; marmalade; fruit spread; conserve
    aisle: department; kind of food; section; shelf
    allergens: allergy advice; may contain; intolerances; unsafe ingredients
    diet: dietary labels; who can eat it; suitability; certifications
    aisle=?: fresh meat; ice cream; noodles
    ctry=Mexico: Mexican; Oaxacan; from Jalisco; Yucatan
    ctry=Turkey: Turkish; Anatolian; Turkiye; from Izmir
    ctry=Poland: Polish; polski; from Krakow; Silesian
    ctry=Jamaica: Jamaican; Caribbean; West Indian; Montego Bay
    ctry=Lebanon: Lebanese; Levantine; Bekaa valley
    ctry=Nigeria: Nigerian; Naija; West African; Yoruba
    ctry=Peru: Peruvian; Andean; from Lima; Inca country
    ctry=Greece: Greek; Hellenic; Cretan; from Athens
    ctry=?: Thai; Moroccan; Portuguese
    taste=hot: fiery; spicy; picante; with a kick
    taste=sweet: sugary; syrupy; honeyed
    taste=sour: tangy; tart; sharp; vinegary
    taste=smoky: smoked; charred; barbecue flavour
    taste=salty: briny; salted; saline
    taste=bitter: like Campari; astringent; like black coffee
    taste=?: minty; floral; bland
    allergens=nuts: almonds; pistachio; cashew; walnuts
    allergens=gluten: wheat; barley; rye; spelt
    allergens=milk: dairy; lactose; whey; butter
    allergens=sesame: tahini; benne; til seeds
    allergens=soya: soy; soybean; edamame
    allergens=egg: albumen; yolk; eggs
    allergens=?: shellfish; celery; mustard
    diet=vegan: plant based; no animal products; cruelty free eating
    diet=halal: OK for Muslims; permitted in Islam; zabiha
    diet=kosher: hechsher; pareve; rabbi approved
    diet=low sugar: diabetic friendly; reduced sugar; barely sweetened
    diet=?: paleo; low FODMAP; Jain
    net_g: pack size; net weight; how much is in it; grams
    kcal: calories; energy; how fattening; cals
    price: cost; how much; spend
    bbe: best before; expiry; use by; shelf life
    chilled: refrigerated; kept cold; from the fridge
    ctry: origin; where it comes from; nationality
    taste: flavour; what it is like to eat; palate
  conversations: |
    open> {find}homesick for [Lagos](ctry=Nigeria), need [something to munch](aisle=snack)
    offer> {ask}is it the [real one from home or made here](@text request)
    offer> {find}dat one too small, [bigger bag](net_g more)
    offer> {add}oya give me [6](@quantity)
    offer> {start:order}let me pay
    ask:name> {fill}[Chidi Eze](name), [21 Rye Court, Peckham](address)
    ask:substitutes> {no}no swapping abeg
    confirm> {yes}correct

    open> {chat}My son is bringing his new girlfriend on Sunday, she's from Athens apparently, and I have been told not to make a fuss. {find}She is [coeliac](allergens=gluten not) and I want [something to pour over chicken](aisle=sauce).
    ask:taste> {find}Nothing that [burns your mouth](taste=hot not).
    offer> {ask}Does it have to [live in the fridge](chilled request)?
    offer> {ask}[How do you cook with it](@text request)? {ask}And [when does it go off](bbe request)?
    offer> {similar}Is there one of that type from [Greece](ctry)?
    offer> {add}A [single jar](@quantity), please.
    offer> {thank}Much obliged.

    open> {find}chilihead here. [face melting](taste=hot) stuff from [Kingston, yard style](ctry=Jamaica)
    offer> {ask}[extract or real peppers](@text request)
    offer> {reject}had it, weak
    offer> {compare}[red devil](item) v [island fire](item), whos got [more in the bottle](net_g highest)
    offer> {add}[island fire](item) x[2](@quantity)
    offer> {basket}cart?
    offer> {policy}min spend for free delivery

    open> {find}[treats to hand out to kids](aisle=sweets) for Eid so [permissible for muslims](diet=halal)
    offer> {find}one of them [carries an epipen for cashews](allergens=nuts not)
    offer> {ask}are they [individually wrapped](@text request)
    offer> {find}any with [fewer calories](kcal less)
    offer> {why_this}why that brand
    offer> {add}[a dozen](@quantity) {policy}can you do a vat receipt for the mosque
    offer> {remove}too many, knock off [four](@quantity)

    open> {find}[ogorki, dill cucumbers](aisle=pickle) like in [Warsaw](ctry=Poland)
    offer> {ask}they are [fermented or with vinegar](@text request)?
    offer> {find}I want which [makes face scrunch like lemon](taste=sour)
    offer> {other}show other
    offer> {ask}[how many gram](net_g request) and [what price](price request)
    offer> {start:order}I order this for [saturday](day)
    ask:phone> {fill}[07700 900645](phone) {chat}after 4 I am at work
    confirm> {no}no, {fill}better [friday](day)

    open> {mine}my box [FS7720](@reference) says delivered but theres nothing on the step
    open> {human}this is the 2nd time, i want a manager
    open> {change_mine}resend it on [monday](day) then
    done> {cancel_mine}and stop the other order i did last night
    done> {bye}thats all

    open> {ask}which [parts of the world](ctry options) do you cover
    list> {find}anything [Vietnamese](ctry=?)
    nomatch> {find}hm. [Machu Picchu land](ctry=Peru) then, a [fizzy pop](aisle=drink)
    offer> {ask}any [caffeine](@text request) in it
    offer> {find}hubby is [type 2 diabetic](diet=low sugar)
    nomatch> {undo}ok pretend i didnt say that
    offer> {pick}that one then

    open> {find}making [tortillas from scratch, need the masa](aisle=flour), at least [1kg](net_g at_least)
    offer> {ask}[nixtamalised](@text request)?
    offer> {find}[cheaper](price less) if u have
    offer> {similar}anything else like [Abuela's Own](item)
    list> {compare}[top](@position) and [bottom](@position) ones, which [keeps longer](bbe highest)
    offer> {add}in it goes
    offer> {off}convert 350f to celsius

    open> {greet}hey {find}i [dont eat anything from animals](diet=vegan) and im after [stuff to spread on toast](aisle=preserve)
    ask:ctry> {find}[anywhere](@asked dontcare)
    offer> {find}something with [rose petals or fig](@text)
    offer> {ask}any [tahini](allergens=sesame request) in there
    offer> {find}[smaller jar](net_g less), {chat}its only me since Sam moved to Turkey
    offer> {describe}whats the label say
    offer> {unsure}mmm dunno

    open> {find}[5](@top) [least fattening](kcal lowest) things u sell
    list> {ask}all five together [cost](price total) what
    list> {find}minus anything w [cheese or cream](allergens=milk not)
    list> {count}how many left
    list> {recap}what filters r on
    list> {restart}clear em {find}[beirut](ctry=Lebanon) or [istanbul](ctry=Turkey or) goodies
    list> {pick}[no. 2](@position)

    open> {start:order}could you send a [Golden Crescent](product) to my aunt at [9 Weir Road, Bolton](address)
    ask:name> {fill}[Leyla Demir](name)
    ask:day> {policy}do you deliver bank holidays
    ask:day> {fill}[day after tomorrow](day)
    ask:substitutes> {yes}sure anything close is fine
    ask:phone> {why}why the phone
    ask:phone> {stop}i dont have her number, cancel this

    open> {chat}doing a bbq for 14 on the 5th and last year everything was too salty. {find}want that [bonfire, chipotle sort of flavour](taste=smoky) for no more than [a fiver](price at_most)
    offer> {ask}[good on ribs](@text request)?
    offer> {find}guest of honour [keeps a strict Jewish kitchen](diet=kosher)
    nomatch> {find}the [flavour](taste forget) can go, the diet cant
    offer> {reject}oh not that, it split last time
    offer> {ask}what [allergy warnings](allergens request) on this one
    offer> {find}another from the [same place](ctry same) pls

    open> {ask}do u stock [Marmite](item=?)
    nomatch> {find}whats [good for a student care parcel](@text), [no refrigeration](chilled not)
    offer> {repeat}eh?
    offer> {list}full list plz
    list> {ask}[typical calories](kcal average) in those
    list> {compare}is [babushka](item) [cheaper](price lowest) than [lucky star](item)
    offer> {add}both, [Babushka](item) and [Lucky Star](item)

    open> {help}first time on here, what can you do
    open> {find}im not scared of [a bit of heat](taste=hot), [Tijuana](ctry=Mexico) style
    offer> {find}doesnt matter about [pack size](net_g dontcare) but [no tofu bean stuff](allergens=soya not)
    offer> {policy}what if the glass breaks in the post {policy}is your packaging recyclable
    offer> {off}whats the capital of bolivia
    confirm> {yes}go for it {thank}gracias

    open> {chat}got back from Crete on the 3rd and the weather here is unbearable. {find}craving something [briny like olives](taste=salty) to [go with a cold beer](@text)
    offer> {ask}[where is it from](ctry request) exactly
    offer> {ask}[bad for the waistline](kcal request)?
    offer> {similar}got a version with a [longer date](bbe more) on it
    offer> {add}[three](@quantity) then, and [a couple](@quantity) of [Cedar Grove](item)
    offer> {remove}scrap the [Harvest Moon](item) from earlier {basket}and tell me whats left

splash_page_comics:
  tables:
    books:
      noun: comic
      columns:
        title: [Nightjar, Iron Orchard, The Hollow, Captain Meridian, Lunch Break, Static, Moth Queen, Small Mercies, Zero Hour, Pip and Pickle]
        genre: [superhero, fantasy, horror, memoir, humour, detective, sci-fi, sport]
        tradition: [manga, American, Franco-Belgian, British, Korean]
        binding: [single issue, paperback, hardback, box set]
        aud: [children, teens, adults]
        warn: {several: [violence, swearing, nudity, drugs]}
        pub_yr: 1955..2025
        pp: 24..1200 {} pages
        grade: 1..10
        price: 3..450 £{}
        signed: yes/no
        synopsis: text
  forms:
    buy:
      about: buy comics
      basket: true
      slots: {comic: books, name: name, email: email, address: text, bag_and_board: yes/no}
    pull_list:
      about: set up a standing order for a series
      slots: {series: books, copies: integer, starting: date, collect: [weekly, monthly], name: name, phone: phone}
  meanings: |
    genre=superhero: capes; masked vigilantes; like Batman; Avengers type; superpowers
    genre=fantasy: wizards; elves; swords and magic; like Tolkien; quests
    genre=horror: creepy; ghosts; Lovecraftian; undead; spooky
    genre=memoir: autobiography; autobio; the author's own life; like Persepolis
    genre=humour: funny; gags; comedy; jokey strips
    genre=detective: whodunnit; noir; private eye; murder mystery; sleuthing
    genre=sci-fi: space opera; mecha; androids; dystopian future; aliens
    genre=sport: football; boxing; basketball; athletes
    genre=?: western; romance; cookery
    tradition=manga: Japanese; shonen; seinen; reads right to left
    tradition=American: US; stateside; Big Two; New York publishers
    tradition=Franco-Belgian: bande dessinee; BD; French; ligne claire; like Asterix
    tradition=British: UK; 2000 AD school; Beano style; homegrown
    tradition=Korean: manhwa; webtoon; from Seoul
    tradition=?: Italian fumetti; Chinese manhua; Argentine
    binding=single issue: floppies; singles; stapled monthly; one ish
    binding=paperback: TPB; softcover; trade; softback
    binding=hardback: HC; hardcover; casebound; stiff covers
    binding=box set: slipcase; boxed run; all volumes in a case
    binding=?: ebook; spiral bound; audiobook
    aud=children: kids; primary school; little ones; early readers
    aud=teens: YA; adolescents; secondary school; teenager
    aud=adults: grown-ups; mature readers; over eighteens
    warn=violence: gore; bloodshed; fighting; brutality
    warn=swearing: bad language; cursing; profanity; f-bombs
    warn=nudity: naked people; bare bodies; full frontal
    warn=drugs: narcotics; substance use; getting high
    warn=?: gambling; spiders; blasphemy
    pub_yr: publication date; when it was printed; age; era
    pp: page count; thickness; length; how long a read
    grade: condition; CGC number; state; how well kept
    price: cost; sticker; how much
    signed: autographed; inscribed; with a signature; sig
    aud: age group; readership; who it is for
    binding: format; edition; cover type
    warn: content notes; triggers; anything unsuitable
    genre: kind of story; subject; category
    tradition: school; where it is from; style of comics
  conversations: |
    open> {chat}I am a grandmother and completely out of my depth. {find}My grandson is [fourteen](aud=teens) and reads [those Japanese ones that go backwards](tradition=manga).
    ask:genre> {find}He likes [dragons and spells](genre=fantasy).
    offer> {ask}Is there any [foul language](warn=swearing request)? {chat}His mother is a vicar.
    offer> {ask}Is this the [first in the series](@text request)?
    offer> {find}Something [thicker](pp more) would last him the holiday.
    offer> {start:buy}I'll purchase that one.
    ask:bag_and_board> {why}Whatever would I need that for?
    ask:bag_and_board> {no}I think not.

    open> {find}[cape](genre=superhero) [floppies](binding=single issue) before [1970](pub_yr below), [8](grade at_least) or better
    offer> {ask}[slabbed or raw](@text request)
    offer> {ask}any [first appearances](@text request) in it? [ask](price request)?
    offer> {find}[cleaner copy](grade more)?
    offer> {compare}[Captain Meridian](title) and [Zero Hour](title), which [came out earlier](pub_yr lowest)
    offer> {policy}do you do layaway
    offer> {add}mine. add it

    open> {find}something to [creep me out at 2am](genre=horror) but im [squeamish about blood](warn=violence not)
    offer> {reject}read it last year
    offer> {find}id love [watercolour art](@text)
    offer> {similar}ooh. more like this, [hard covers](binding=hardback) tho
    offer> {ask}has the [artist scribbled their name in it](signed request)
    offer> {add}yes pls {basket}how much am i in for now
    offer> {remove}eek put [The Hollow](title) back

    open> {start:pull_list}can u save me every new [Nightjar](series) as it comes out
    ask:copies> {fill}[2](copies), one to read one to keep
    ask:collect> {fill}ill be in [every wednesday](collect=weekly)
    ask:starting> {fill}from [1 feb](starting) {chat}skint til then
    ask:name> {fill}[dex malhotra](name)
    confirm> {no}nope {fill}[once a month](collect=monthly) is more realistic than [weekly](collect not)
    confirm> {yes}yup

    open> {find}for my [6 year old](aud=children), a [reluctant reader, big pictures few words](@text)
    offer> {find}she likes [being silly and fart jokes](genre=humour)
    offer> {ask}[how many pages](pp request)
    offer> {find}[slimmer](pp less) or she wont start it
    offer> {why_this}why do u reckon shed like it
    offer> {add}[3](@quantity) copies, cousins too
    offer> {policy}do you gift wrap {policy}whens free comic day

    open> {greet}bonjour {find}I search albums in the style of [Tintin](tradition=Franco-Belgian) with [police enquiry](genre=detective)
    offer> {ask}it is [translated or in original language](@text request)?
    offer> {other}an other please
    offer> {find}[more old](pub_yr less), [same genre](genre same)
    offer> {pick}voila, this one
    propose> {yes}yes {fill}my name is [Thierry Blanc](name), [tblanc@example.com](email)
    ask:address> {fill}[5 Canal Walk, Chester](address)

    open> {mine}anything waiting in my pull box
    open> {change_mine}bump my standing order to [3](copies) copies
    done> {mine}and has [SP-118](@reference) shipped
    done> {policy}what happens if i dont collect for 2 months
    done> {bye}k bye

    open> {chat}my book club did a 700 page war novel in November and we all swore never again, so its my pick and I want to shake things up a bit. {find}a [true account of someones own life](genre=memoir), under [200 pages](pp below)
    offer> {ask}is it [terribly depressing](@text request)
    offer> {find}two members are prudes, [everyone keeps their clothes on](warn=nudity not) please
    offer> {compare}how does it stack up against [Small Mercies](title)
    list> {pick}we'll do [small mercies](title)
    propose> {unsure}let me poll the whatsapp group
    offer> {add}right [eight](@quantity) of them

    open> {find}[priciest](price highest) [autographed](signed) thing in the shop
    offer> {ask}[what nick is it in](grade request)
    offer> {reject}lol no
    offer> {find}back to earth, about [25](price around)
    offer> {find}and it neednt be [signed](signed dontcare)
    offer> {list}list em
    list> {ask}[oldest to newest](pub_yr range) whats the span

    open> {ask}u got [Watchmen](title=?)
    nomatch> {find}[giant robots in space](genre=sci-fi) in [trades](binding=paperback) then
    offer> {ask}[is the story finished](@text request) or still going
    offer> {similar}same vibe but [manhwa](tradition=Korean)
    nomatch> {undo}back
    offer> {find}unset [format](binding forget)
    offer> {count}total results?

    open> {start:buy}checkout w [Static](comic), [in a plastic sleeve](bag_and_board) pls
    ask:name> {fill}[Joy Christmas](name)
    ask:email> {ask}[what age is it meant for](aud request) btw
    ask:email> {resume}cool continue
    ask:email> {fill}[joyc@example.com](email) and its [2b Tanner St, York](address)
    confirm> {no}address is off
    change> {fill}[2d Tanner St, York](address)

    open> {ask}what [sorts of story](genre options) have you got
    list> {find}any [cowboy](genre=?) ones
    nomatch> {restart}from the top. {find}dad grew up on [Roy of the Rovers, footie](genre=sport), [UK stuff](tradition=British)
    ask:binding> {find}[i wouldnt know the difference](@asked dontcare)
    offer> {find}[big lettering](@text) would help, {chat}hes 81
    offer> {recap}whats that add up to, what did i say
    offer> {human}could i just speak to whoever runs the place

    open> {cancel_mine}close my pull list, moving to Spain
    done> {off}who would win hulk or godzilla
    open> {find}[3](@top) [chunkiest](pp highest) [slipcased sets](binding=box set) for [grown ups](aud=adults)
    list> {compare}which of those is [easiest on the pocket](price lowest)
    offer> {repeat}sry repeat
    offer> {describe}whats [moth queen](title) about
    ask:phone> {stop}actually no, exit this form

    open> {find}school librarian. nothing with [people getting stoned](warn=drugs not), published since [2015](pub_yr at_least)
    list> {ask}[mean price](price average)? {policy}and do schools get an account
    list> {find}ideally with a [girl as the lead](@text)
    offer> {find}[less costly](price less) if you can
    offer> {ask}[paper or hard](binding request)?
    offer> {thank}brilliant thanks for that

    open> {find}bf loves [spiderman and all that lycra stuff](genre=superhero), want one that [makes sense without reading 50 others](@text)
    offer> {ask}[when did it come out](pub_yr request)
    offer> {reject}pretty sure thats on his shelf already
    offer> {find}[newer](pub_yr more) is safer, {chat}he stopped buying in 2020
    offer> {start:pull_list}could he get each issue of that [monthly](collect), name is [Kofi Ansah](name)
    ask:phone> {fill}use mine so its secret, [07700 900133](phone)

cut_and_clear_machinery:
  tables:
    machines:
      noun: machine
      columns:
        model: [Badger 40, Whirlwind, Groundsman, Nipper, Titan Pro, Breeze, Woodchuck, Stripe Master, Hedgehog, Goat]
        type: [lawnmower, chainsaw, hedge trimmer, strimmer, leaf blower, shredder, pressure washer, tiller]
        pwr: [petrol, battery, mains, manual]
        duty: [domestic, estate, commercial]
        made: [Germany, Sweden, Japan, UK, USA]
        in_box: {several: [charger, spare blade, ear defenders, collector, harness]}
        wt_kg: 2..60 {} kg
        noise_db: 55..115 {} dB
        warr_yrs: 1..7 {} years
        price: 45..2800 £{}
        in_stock: yes/no
        overview: text
  forms:
    reserve:
      about: reserve a machine to collect
      slots: {machine: machines, day: date, assembled: yes/no, name: name, phone: phone}
    service:
      about: book a machine in for servicing
      slots: {job: [sharpen, full service, repair], fault: text, drop_off: date, time: time, name: name, email: email}
  meanings: |
    type=lawnmower: mower; grass cutter; Flymo; ride-on; rotary
    type=chainsaw: for felling trees; logging saw; top handle; for cutting firewood
    type=hedge trimmer: hedgecutter; for the leylandii; topiary clipper; for box and yew
    type=strimmer: weed whacker; line trimmer; whipper snipper; brushcutter
    type=leaf blower: garden vac; for autumn leaves; backpack blower
    type=shredder: chipper; mulch maker; branch muncher
    type=pressure washer: jet wash; Karcher; power hose; water blaster
    type=tiller: rotavator; cultivator; for turning soil; rototiller
    model: product name; what it is called; which machine
    type=?: log splitter; snow plough; generator
    pwr=petrol: gas; four-stroke; unleaded; pull-start engine
    pwr=battery: cordless; rechargeable; lithium; 36 volt
    pwr=mains: corded; plug-in; 240v; with a cable
    pwr=manual: hand powered; no motor; elbow grease; muscle power
    pwr=?: diesel; solar; propane
    duty=domestic: home use; back garden; household; DIY
    duty=estate: country house grounds; smallholding; acreage; paddocks
    duty=commercial: trade; contractor grade; professional; daily work use
    made=Germany: German; Stuttgart; Deutsch
    made=Sweden: Swedish; Scandinavian; Nordic
    made=Japan: Japanese; from Osaka; Nippon
    made=UK: British; English; built in Britain
    made=USA: American; stateside; Wisconsin built
    made=?: Chinese; Italian; Austrian
    in_box=charger: charging dock; power adaptor; recharge base
    in_box=spare blade: extra cutter; second knife; replacement edge
    in_box=ear defenders: earmuffs; hearing protection; ear cans
    in_box=collector: grass box; catcher; clippings bag
    in_box=harness: shoulder strap; sling; carrying straps
    in_box=?: gloves; oil; goggles
    wt_kg: weight; heft; kilos; how heavy
    noise_db: loudness; racket; decibels; din
    warr_yrs: guarantee; warranty; cover; years protected
    price: cost; outlay; how dear
    in_stock: available now; on the shelf; ready to take; got one in
    pwr: fuel; power source; what it runs on
    duty: class; grade of use; workload
    made: origin; where it is built; country
    in_box: accessories; what comes with it; extras
    type: kind of tool; what job it does; category
  conversations: |
    open> {find}[grass is up to my knees](type=lawnmower) and im [sick of running over the cable](pwr=mains not)
    ask:duty> {find}just a [semi with a little garden](duty=domestic)
    offer> {ask}does it [do stripes](@text request)
    offer> {ask}has it got a [bin for the cuttings](in_box=collector request) {ask}and [whats the bill](price request)
    offer> {find}one that makes [less of a din](noise_db less), {chat}next door has a 3 week old baby
    offer> {start:reserve}hold one for me til [saturday](day)
    ask:assembled> {yes}please, im hopeless with screws
    ask:name> {fill}[Bev Marsh](name)

    open> {find}[climbing saw](type=chainsaw), [2 smoke](pwr=petrol), [im an arborist so all day every day](duty=commercial)
    offer> {ask}[bar length](@text request)
    offer> {find}[lighter](wt_kg less)
    offer> {compare}[woodchuck](model) v [titan pro](model) on [guarantee](warr_yrs request)
    offer> {reject}had two of those seize, no ta
    offer> {ask}[nipper](model) [on the shelf today](in_stock request)?
    offer> {policy}trade discount?

    open> {chat}It's our anniversary on the 22nd and he says he doesn't want anything, which is what he said last year before sulking for a week over the socks. {find}He keeps moaning about [the green slime on the patio](type=pressure washer).
    offer> {ask}Could he [do the car with it](@text request) as well?
    offer> {find}I'd go to [£250](price at_most) and he trusts [anything from the land of BMW](made=Germany).
    offer> {why_this}Is there a reason you suggest that one?
    offer> {similar}Anything equivalent with a [longer guarantee](warr_yrs more)?
    offer> {pick}That's his present sorted.
    propose> {yes}Yes, {fill}under [Carol Finch](name), [01632 960377](phone).

    open> {start:service}mowers [blunt as a spoon, needs an edge putting on](job=sharpen)
    ask:drop_off> {fill}[tues](drop_off) [8am](time)
    ask:fault> {fill}[tears the grass and rattles a bit](fault)
    ask:name> {policy}how long will you have it
    ask:name> {fill}[stavros p](name)
    ask:email> {why}cant you just text
    confirm> {no}actually {fill}do the [whole works](job=full service) not just a [sharpen](job not)
    confirm> {yes}book it

    open> {find}the [privet](type=hedge trimmer) is out of control, im 74 so under [4kg](wt_kg below)
    ask:pwr> {find}[no wires, the kind you charge up](pwr=battery)
    offer> {ask}will it [reach the top without a ladder](@text request)
    offer> {ask}is the [thing to charge it](in_box=charger request) extra
    offer> {other}what other one is there
    offer> {describe}read me the details of that
    offer> {unsure}ill ask my daughter

    open> {mine}is my strimmer ready, ticket [4419](@reference)
    open> {change_mine}the other job, can i drop it [friday](drop_off) instead
    done> {cancel_mine}and release that blower you were holding, got one off my brother
    done> {policy}what time do you shut
    done> {thank}nice one {bye}see ya

    open> {find}I need machine for [make branches into small pieces](type=shredder)
    offer> {ask}[how thick branch it can eat](@text request)
    offer> {ask}it works [with what energy](pwr request)?
    offer> {find}must be one I can [take home today](in_stock)
    nomatch> {recap}what I have asked until now
    nomatch> {find}okay cancel the [stock](in_stock forget) condition
    offer> {start:reserve}keep it for [Andrei Popescu](name), I come [next week monday](day), [leave in box](assembled not)

    open> {find}[2](@top) [quietest](noise_db lowest) things for [shifting leaves](type=leaf blower)
    list> {compare}which is [heavier](wt_kg highest)
    offer> {find}want it to [suck as well as blow](@text)
    offer> {similar}is there a twin of that in [Volvo country](made=Sweden)
    nomatch> {find}[where its built](made dontcare) isnt a dealbreaker
    offer> {ask}[how long am i covered](warr_yrs request)
    offer> {off}how do i stop moles

    open> {ask}what [fuels](pwr options) can i choose from {count}and how many machines altogether
    list> {find}[solar](pwr=?)
    nomatch> {find}old school then, [nothing but my own two arms](pwr=manual)
    offer> {ask}[any good on a slope](@text request)
    offer> {reject}thats a toy. next
    offer> {restart}bin all that {find}we've [five acres and an orchard](duty=estate), need to [whack nettles and brambles](type=strimmer)
    offer> {find}with [a strap to take the weight](in_box=harness)

    open> {chat}took on plot 17 in October, solid couch grass. {find}need to [churn up the ground](type=tiller) for [300](price around) odd
    offer> {find}has to [fold to go in a hatchback](@text)
    offer> {find}[beefier, more weight](wt_kg more) on it, [same fuel](pwr same)
    offer> {undo}no go back to the one before
    offer> {policy}do you hire them out or only sell {policy}and can i spread the cost
    offer> {human}gimme someone in the workshop

    open> {ask}do you carry the [Honda Izy](model=?)
    nomatch> {similar}whats nearest the [Groundsman](model) but [not so spendy](price less)
    list> {ask}[noise from lowest to highest](noise_db range)?
    list> {describe}[fourth](@position) one
    offer> {compare}that or the [Goat](model), which [lasts longer under warranty](warr_yrs highest)
    offer> {repeat}say that again slower lol
    offer> {list}bring the whole lot back up

    open> {start:service}my saw [wont start and smells of fuel](fault), can you [fix](job=repair) it
    ask:drop_off> {fill}email is [hal@example.com](email)
    ask:drop_off> {ask}out of interest whats a new [Woodchuck](model) [go for](price request)
    ask:drop_off> {resume}ouch. back to the repair then
    ask:drop_off> {fill}[the 8th](drop_off)
    ask:time> {fill}school run permitting, [9.15](time)
    ask:name> {stop}hang on its just fired up, forget it

    open> {help}what do you know about
    open> {find}[british built](made=UK) or [yank](made=USA or), guaranteed [3 yrs](warr_yrs at_least) minimum
    list> {ask}[average spend](price average) for those
    list> {find}i cant abide [fumes and pull cords](pwr=petrol not)
    list> {pick}the [Breeze](model)
    propose> {no}just browsing today

    open> {find}a mower that [drives itself while i sit down](@text)
    offer> {ask}is it [safe around hedgehogs](@text request) {ask}and [will it wake the street](noise_db request)
    offer> {policy}if i reserve can i back out
    offer> {start:reserve}ok put my name on it
    ask:phone> {fill}[07700 900790](phone), thats the mobile not the house
    confirm> {yes}all good {off}also whats for tea

    open> {chat}church has 2 acres of graves and the volunteer who did it has moved to Devon. {find}we need to [tidy the edges round headstones](type=strimmer)
    offer> {ask}do you get [something for your ears](in_box=ear defenders request) with it
    offer> {find}the PCC would stretch to a [dearer](price more) one if its [Japanese](made=Japan)
    offer> {ask}could a pensioner [lift it](wt_kg request)
