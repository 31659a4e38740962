# A spice merchant, an Asian supermarket and an olive oil importer.
grocer_spice_merchant:
  tables:
    spices:
      noun: spice
      columns:
        spice: [Sumac, Tellicherry, Berbere, Pimentón, Mace, Gunpowder, Ancho, Ras el Hanout, Saffron, Long Pepper]
        form: [whole, ground, flakes, paste]
        src: [India, Turkey, Morocco, Mexico, Iran, Ethiopia, Spain]
        heat: [none, mild, hot, fierce]
        use_with: {several: [meat, fish, vegetables, rice, desserts, drinks]}
        traces: {several: [mustard, celery, sesame, nuts]}
        pack_g: 1..1000 {} g
        price: 2..40 £{}
        salt_free: yes/no
        harvested: date
        aroma: text
  forms:
    order:
      about: order spices
      basket: true
      slots: {spice: spices, container: [jar, tin, refill bag], address: text, name: name, email: email}
    blend:
      about: commission a custom blend
      slots: {blend_name: text, batch_kg: number, own_label: yes/no, ready_by: date, contact: name, phone: phone}
  meanings: |
    form=whole: unground; for my mortar; intact seeds
    form=ground: powder; milled; pulverised
    form=flakes: crushed; coarse bits; kibbled
    form=paste: wet; purée; in a squeezy tube
    form=?: extract; essential oil; fresh leaves
    src=India: Kerala; Indian; Kashmiri
    src=Turkey: Turkish; Urfa; Anatolian
    src=Morocco: Moroccan; Marrakech; Fez
    src=Mexico: Oaxacan; Mexican; Puebla
    src=Iran: Persian; Khorasan
    src=Ethiopia: Ethiopian; Addis
    src=Spain: Spanish; La Vera; Murcia
    src=?: Sri Lanka; Hungarian; Zanzibar
    heat=none: no burn at all; zero kick
    heat=mild: korma level; a gentle tingle
    heat=hot: madras level; a proper kick
    heat=fierce: blow your head off; volcanic; phaal
    use_with=meat: lamb chops; brisket rub; kebabs
    use_with=fish: salmon; sea bass
    use_with=vegetables: aubergine; roast cauliflower
    use_with=rice: biryani; pilaf; paella
    use_with=desserts: custard; crumble; ice cream
    use_with=drinks: chai; mulled wine; cocktails
    traces=sesame: tahini; til; benne
    traces=celery: celeriac; celery seed
    traces=nuts: almonds; pistachio
    traces=mustard: Dijon; sarson
    traces=?: lupin; sulphites
    pack_g: size; amount in a pack
    price: cost; what you charge
    salt_free: no sodium; unsalted
    harvested: crop date; when picked
  conversations: |
    open> {chat}Got back from Istanbul on Sunday and there was this sour purple stuff on every table that I'm now ruined without, and customs took the bag I bought. {find}What do you have that's [Turkish](src=Turkey)?
    list> {ask}is [sumac](spice) the [lemony one](@text request)
    offer> {ask}[how much do you get](pack_g request) in one
    offer> {add}[3](@quantity), I'm not messing about
    open> {start:order}checkout please, in [glass](container=jar)

    open> {find}I react badly to [tahini and anything related](traces=sesame not), also [celeriac](traces=celery not)
    ask:use_with> {find}it's for [sea bass](use_with=fish)
    offer> {ask}[What cross-contamination](traces request) is listed?
    offer> {policy}Do you clean the mill between batches?
    offer> {pick}Alright, I'm happy with that one

    open> {greet}oi oi {find}gimme something [volcanic](heat=fierce) {chat}mate at work reckons he can eat anything, theres 20 quid on it
    offer> {ask}[scovilles](@text request)?
    offer> {reject}weak. next
    propose> {yes}thats the one

    open> {start:blend}I sell jerky at markets and want my own rub made up, [5](batch_kg) kilos to start
    ask:blend_name> {fill}[Dusty Trail](blend_name)
    ask:own_label> {yes}yeah with our sticker on
    ask:ready_by> {fill}[May 2nd](ready_by) {chat}county show's on the 6th
    ask:contact> {fill}[Wes Tanaka](contact), [07700 900377](phone)
    confirm> {yes}bingo

    open> {policy}do you irradiate
    open> {policy}whats postage on one tiny packet
    open> {off}name all five spice girls

    ask:form> {find}[unground](form=whole), I've a pestle and I like the exercise
    ask:src> {find}[Kerala](src=India)
    offer> {ask}[when was it picked](harvested request)
    offer> {find}any from a [later crop](harvested more)?
    offer> {add}[one](@quantity) {chat}the jar I'm replacing says 2011

    open> {find}Kidneys are playing up so [no sodium](salt_free) whatsoever. Something for [roast cauliflower](use_with=vegetables).
    offer> {ask}[Will it burn my mouth](heat request)?
    offer> {find}[korma level](heat=mild) is my limit
    offer> {ask}any [potassium chloride](@text request) in it? {chat}consultant was very firm on the 3rd
    offer> {add}Thank you, [two](@quantity)

    open> {mine}[SP-6610](@reference). Two weeks. Is it coming by camel?
    open> {cancel_mine}Don't bother, I've made the tagine. Cancel.
    confirm> {yes}Yes, really.
    done> {human}Who do I write to about this

    open> {find}[persian](src=Iran) stuff for [pilaf](use_with=rice)
    offer> {ask}[cost](price request)
    offer> {chat}for ONE GRAM. my car cost 400 {find}anything [less ruinous](price less)
    offer> {ask}will it [turn things yellow](@text request)
    propose> {no}ill think

    ask:container> {fill}[the paper top-up pouch](container=refill bag) {chat}I've 30 of your jars already
    ask:address> {fill}[112 Cardamom Building, Shad Street](address)
    ask:name> {fill}[rosemary sage](name)
    ask:email> {fill}[rsage@example.com](email)
    confirm> {fill}it's [121 Cardamom Building](address), sorry
    confirm> {yes}right now, yes

    open> {compare}[Berbere](spice) and [Ras el Hanout](spice), aren't they basically the same
    list> {compare}which gives you [more in the bag](pack_g highest)
    offer> {ask}good on [lamb chops](use_with=meat request)?
    offer> {find}something else with the [same kick](heat same)

    open> {find}u got [asafoetida](spice=?)
    nomatch> {find}need [something oniony without onion](@text) {chat}fodmap, week 3, send help
    offer> {ask}is it [cut with wheat flour](@text request)
    offer> {describe}full details pls

    open> {chat}I make chai concentrate for a couple of farm shops, about sixty bottles a week, and buying little supermarket jars is getting faintly ridiculous. {find}For [hot drinks](use_with=drinks), packs of [500g](pack_g at_least) upwards.
    list> {find}[Powder](form=ground not) clogs my filter.
    offer> {find}Is there a [larger bag](pack_g more)?
    offer> {add}[Four](@quantity). {policy}Do I get a VAT invoice?

    open> {basket}whats in the bag
    open> {remove}i dont need [mace](spice) do i. take it out
    open> {add}[2](@quantity) [ancho](spice) + [1](@quantity) [pimenton](spice=Pimentón)
    open> {undo}wait undo

    open> {ask}what [heat levels](heat options) are there
    open> {find}[zero burn](heat=none) please, its for [custard](use_with=desserts)
    offer> {why_this}Really? In custard? Explain yourself
    offer> {ask}is it [powder or what](form request)

    open> {find}my mother she cook doro wat, I need from [Addis](src=Ethiopia), [real kick](heat=hot), not for English people
    offer> {ask}is [sun dried](@text request)?
    offer> {ask}[salt is inside](salt_free request) or no
    offer> {start:order}good, send [five](@quantity) to [8 Tern House, Leeds](address)
    ask:name> {fill}[Selam Tesfaye](name) {chat}mother is Almaz but she not answer door

    ask:blend_name> {unsure}oh god I hadn't thought of a name
    ask:blend_name> {fill}call it [Nana's No. 7](blend_name)
    ask:batch_kg> {policy}whats the smallest run you'll do
    ask:batch_kg> {fill}[2](batch_kg) then, [plain packs no branding](own_label not)
    ask:ready_by> {fill}[end of next month](ready_by)

    open> {change_mine}could [SP-7004](@reference) come in the [metal caddies](container=tin) {chat}kitchen's south facing and everything fades
    done> {mine}when's it due anyway
    open> {thank}smashing

    open> {find}[hungarian](src=?) paprika?
    nomatch> {find}[La Vera](src=Spain) will do, or [Oaxaca](src=Mexico or)
    list> {count}how many are we looking at
    list> {ask}is the [top one](@position) [smoked](@text request)
    offer> {add}have that

    open> {help}i dont understand what im meant to do here
    open> {find}[3](@top) [cheapest](price lowest) {chat}student, own 1 pan
    list> {ask}[what do i put it on](use_with request), the [second](@position)
    offer> {off}how long do u boil an egg

    open> {chat}My grandson has a mustard allergy and is with us for the whole of August, and I've only just discovered it hides in nearly every curry powder on earth. {find}So no [mustard](traces not), and [Moroccan](src=Morocco) if you can.
    offer> {ask}Are there [almonds](traces=nuts request) near it?
    offer> {other}Another, to be safe
    offer> {recap}You have noted the allergy? Read it back
    offer> {start:order}Then I'll order. [Mrs I. Lindqvist](name).

    ask:heat> {find}[any, i'm easy](@asked dontcare)
    ask:price> {find}about [a fiver](price around)
    offer> {find}[crushed](form=flakes) rather than [ground](form not)
    nomatch> {find}ok never mind about the [form](form forget)
    list> {list}all

    open> {ask}[Pack sizes](pack_g range): from what to what?
    open> {ask}What's a [typical spend](price average) per item?
    open> {policy}Is there a shop I can come and sniff things in? {chat}I'm in Bristol on the 15th.

    ask:email> {why}why email, are you going to spam me
    ask:email> {ask}also [where's it grown](src request), the [long pepper](spice)
    offer> {resume}k finish my order
    ask:email> {stop}no actually i'm not giving it. stop

    open> {find}something that [smells like christmas](@text) 🎄
    offer> {find}[smaller](pack_g less), i use it once a year
    offer> {ask}could it go in [mulled wine](use_with=drinks request)
    offer> {add}cute, [1](@quantity) {basket}am i at 15 quid yet

    open> {cancel_mine}Pull the plug on blend job [BL-19](@reference) {chat}my business partner has moved to Australia
    confirm> {unsure}unless you've already started it?
    confirm> {yes}no, go ahead and cancel
    done> {bye}that's me, cheers

    open> {find}nothing beats a [wet purée type](form=paste) for weeknights
    offer> {ask}does it [need the fridge](@text request)
    offer> {repeat}come again
    offer> {find}max [£4](price at_most) tho
    nomatch> {restart}right new plan {find}[kebab](use_with=meat) seasoning

    open> {policy}Are your growers paid above market
    open> {policy}i opened it and dont like it, can it go back
    open> {off}can turmeric cure my knee
    open> {human}get a person on

    confirm> {no}nah
    change> {fill}batch size, [10](batch_kg) not [1](batch_kg not) {chat}1 would last us til about tuesday
    confirm> {yes}correct {fill}and best number is [0117 496 0812](phone)
    done> {start:order}i also want to buy [two](@quantity) [tellicherry](spice), [same name](name same)

    open> {chat}so ive been given this cookbook where every recipe has 31 ingredients and the dinner is saturday and i have so far got salt {find}what do i need for a [biryani](use_with=rice) dont care [where its from](src dontcare)
    list> {compare}[saffron](spice) or [mace](spice) whichs [less](price lowest)
    offer> {ask}[how much would i use](@text request)
    offer> {add}fine [one](@quantity) of those and [one](@quantity) [gunpowder](spice)
    open> {remove}oh i have [gunpowder](spice), remove

    open> {find}Picked after [January](harvested above), nothing dusty
    list> {find}which is [freshest](harvested highest)
    offer> {ask}[how dear](price request) {ask}and is it [unsalted](salt_free request)
    offer> {find}I'd pay [more](price more) for a better grade
    offer> {pick}Yes. That.

    open> {mine}i think i got someone elses parcel, mine was [SP-7781](@reference) {chat}this has 2kg of fenugreek and a note for Clive
    open> {change_mine}resend mine to [Flat 6, 20 Dock Road](address)
    done> {policy}do i have to post clives back
    done> {no}no thats it

    open> {count}how many [Mexican](src=Mexico) things do you stock
    list> {find}under [100g](pack_g below), {chat}posting them to my sister in Oslo
    offer> {ask}is it [strong smelling through the packet](@text request)
    offer> {other}whats the alternative
    offer> {off}do norwegians like spicy food

    open> {find}I can't do [nightshades](@text) at all, what's left for me {chat}autoimmune thing, 2 years now
    offer> {describe}what's the story with [Tellicherry](spice)
    offer> {ask}fine on [aubergine](use_with=vegetables request)? {chat}for my husband obviously
    propose> {yes}yes please {fill}in a [tin](container)
    ask:address> {fill}[Pear Tree Farm, Long Marston](address) {chat}satnav will take you to the church, ignore it

    open> {start:blend}can you recreate my late dads masala if i send the recipe, i'm [Harpreet Gill](contact)
    ask:own_label> {no}no its just for family {chat}theres 14 of us cousins
    ask:ready_by> {fill}before [Vaisakhi, 13 April](ready_by)
    ask:phone> {fill}[07700 900519](phone) {policy}you wont sell it to anyone else will you
    confirm> {yes}yes. thank you, means a lot

    open> {chat}My uncle in Mexico used to post me a shoebox of chillies every Christmas until the post office worked out what the smell was. {find}These days I want [madras level](heat=hot), in [coarse bits](form=flakes).
    offer> {ask}[Which country's it out of](src request)? {chat}He'll ask, he rings every Sunday.
    offer> {ask}are the [seeds left in](@text request)
    offer> {add}[four](@quantity) {chat}I get through one in about 10 days
    open> {policy}will it fit through a letterbox

grocer_asian_market:
  tables:
    products:
      noun: product
      columns:
        product: [Golden Boat, Mama Kim, Lucky Cat, Three Crabs, Sakura Gold, Red Lantern, Lola's Own, Happy Panda, Mekong, Jade]
        aisle: [noodles, rice, sauces, snacks, dumplings, pickles, drinks]
        country: [China, Japan, Korea, Thailand, Vietnam, Philippines]
        storage: [ambient, chilled, frozen]
        alrg: {several: [soy, wheat, peanut, shellfish, egg, sesame]}
        diet: {several: [vegan, halal, low salt]}
        chilli_lvl: 0..5
        net_g: 40..10000 {} g
        price: 1..32 £{}
        msg: yes/no
        on_offer: yes/no
        label_text: text
  forms:
    delivery:
      about: order groceries
      basket: true
      slots: {product: products, date: date, slot: time, substitutes: yes/no, postcode: code, name: name}
    request_item:
      about: ask us to stock something
      slots: {wanted: text, cases: integer, notify_by: [text message, phone call, WeChat], name: name, phone: phone}
  meanings: |
    aisle=noodles: ramen; udon; vermicelli; pancit
    aisle=rice: jasmine grains; basmati; sushi grain
    aisle=sauces: condiments; hoisin; gochujang
    aisle=snacks: crisps; munchies; nibbles
    aisle=dumplings: gyoza; mandu; potstickers
    aisle=pickles: kimchi; fermented veg; tsukemono
    aisle=drinks: soda; something to sip; juice
    aisle=?: woks; fresh herbs; cosmetics
    country=China: Chinese; Sichuan; Cantonese
    country=Japan: Japanese; Osaka; Nippon
    country=Korea: Korean; Seoul; Busan
    country=Thailand: Thai; Bangkok; Isaan
    country=Vietnam: Viet; Saigon; Hanoi
    country=Philippines: Filipino; Pinoy; Manila
    country=?: Malaysian; Indonesia; Nepali
    storage=ambient: shelf stable; cupboard; no fridge needed
    storage=chilled: refrigerated; from the fridge
    storage=frozen: freezer; deep freeze
    alrg=shellfish: shrimp; oyster extract; prawn
    alrg=wheat: gluten; flour
    alrg=peanut: groundnut; satay nuts
    alrg=soy: soya; soybean
    alrg=egg: yolk; albumen
    alrg=?: milk; buckwheat
    diet=vegan: plant based; nothing from animals
    diet=halal: Muslim friendly; JAKIM certified
    diet=low salt: reduced sodium; heart friendly
    diet=?: kosher; keto
    chilli_lvl: spiciness; heat; how fiery
    net_g: weight; pack size
    price: cost; how much
    msg: monosodium glutamate; E621; Ajinomoto
    on_offer: discounted; on sale; special deal
  conversations: |
    open> {find}[ramen](aisle=noodles) like in the [kdramas](country=Korea) 😍
    ask:chilli_lvl> {find}[as fiery as it gets](chilli_lvl highest)
    offer> {ask}is it [the one from the tiktok challenge](@text request)
    offer> {add}omg [5](@quantity)
    open> {start:delivery}can it come [tonight](date)

    open> {greet}Kumusta po. {chat}I am nurse, just finish 4 night shifts and very homesick for the food of my lola. {find}Do you have [Pinoy](country=Philippines) [chichirya, crisps](aisle=snacks)?
    list> {describe}What is [Lola's Own](product)?
    offer> {ask}It's [on sale](on_offer request) po?
    offer> {add}[Ten](@quantity) please {chat}I share with the ward
    open> {thank}Salamat!

    open> {find}I need [condiments](aisle=sauces) with no [shrimp](alrg=shellfish not) hiding in them. My throat closes.
    offer> {ask}[Which allergens](alrg request) does that declare?
    offer> {ask}Is the [label in English](@text request)?
    offer> {reject}Then no. Next.
    offer> {pick}Fine, that.

    ask:date> {fill}[sunday](date) {chat}hotpot's at 7, 8 people coming
    ask:slot> {fill}[2pm](slot)
    ask:substitutes> {no}NO. {chat}last time you swapped tofu for soap
    ask:postcode> {fill}[ZZ15 3LP](postcode)
    ask:name> {fill}[Jiang Wen](name)
    confirm> {yes}ok correct

    open> {policy}r u open on lunar new year
    open> {policy}can i pay with alipay {policy}min spend for delivery?
    open> {off}how do you say thank you in cantonese

    open> {find}[gyoza](aisle=dumplings), [plant based](diet=vegan)
    offer> {ask}[freezer or fridge](storage request)?
    offer> {find}[bigger bag](net_g more) {chat}3 teenagers
    offer> {ask}can they go in the [air fryer](@text request)
    offer> {add}[4](@quantity) bags

    open> {start:request_item}Any chance you could get in [salted egg fish skin](wanted)? {chat}Had it in Singapore in 2018 and still dream about it.
    ask:cases> {fill}just [1](cases), I'm not an animal
    ask:notify_by> {fill}[sms](notify_by=text message)
    ask:name> {fill}[Bex](name)
    ask:phone> {fill}[07700 900146](phone)
    confirm> {fill}ok [2](cases) cases. I am an animal
    confirm> {yes}yes

    open> {mine}order [88-1023](@reference) where is driver
    open> {change_mine}i must go out, change to [8pm](slot)
    done> {policy}frozen thing will be still frozen?

    open> {chat}My mother is convinced that flavour powder gives her headaches, I've sent her four studies, and she's here until the 21st so I've given up. {find}Anything [Cantonese](country=China) without [E621](msg not).
    ask:aisle> {find}[whichever](@asked dontcare)
    list> {count}How many's that
    list> {ask}is the [third](@position) [reduced sodium](diet=low salt request) too?
    offer> {add}That'll shut her up, [two](@quantity)

    open> {find}[malaysian](country=?) stuff?
    nomatch> {find}[thai](country=Thailand) or [viet](country=Vietnam or) then but must be [muslim friendly](diet=halal)
    list> {compare}[Mekong](product) vs [Golden Boat](product) which [hotter](chilli_lvl highest)
    offer> {find}aiyo [less pedas](chilli_lvl less) can?
    offer> {add}can. [3](@quantity)

    open> {chat}I supply lunchboxes to a nursery, forty children a day, and my back will not take any more trips to the cash and carry. {find}[Jasmine grain](aisle=rice), a sack, [5kg](net_g at_least) or bigger.
    offer> {ask}Is it [this year's crop](@text request)? {ask}[What do you charge](price request)?
    offer> {policy}Will the driver carry it upstairs?
    offer> {start:delivery}[Six](@quantity) on [Monday](date) at [7.30am](slot)
    ask:substitutes> {yes}Any brand is fine, yes

    open> {find}whats [discounted](on_offer)
    list> {find}under [2 quid](price below) {chat}loan doesnt land til the 26th
    list> {find}and [no fridge needed](storage=ambient), flatmates steal
    list> {add}[8](@quantity) of the [first](@position)
    open> {basket}how much is that

    open> {find}coeliac. so no [gluten](alrg=wheat not). [Japanese](country=Japan).
    offer> {ask}[soya](alrg=soy request)?
    offer> {why_this}why this
    offer> {find}[same aisle](aisle same), [cheaper](price less)
    propose> {no}no

    ask:wanted> {fill}[fresh pandan leaves](wanted)
    ask:cases> {policy}do i have to buy the whole case if you get it
    ask:cases> {unsure}hmm thats a lot of pandan
    ask:cases> {stop}yeah no never mind, withdraw it

    open> {remove}take out [happy panda](product) {chat}kids have been awful, no treats til friday
    open> {remove}and [2](@quantity) of the [jade](product)
    open> {undo}ugh they apologised. put it back
    open> {basket}show me whats left

    open> {find}do you sell [woks](aisle=?)
    nomatch> {ask}what [sections](aisle options) does the shop have
    open> {find}[kimchi](aisle=pickles), [properly sour and aged](@text)
    offer> {ask}[where's it from](country request)
    offer> {ask}will it [explode in my bag](@text request)

    open> {cancel_mine}cancel [88-2210](@reference) pls my mum just turned up with 2 suitcases of food
    confirm> {yes}yep
    done> {off}how do i get a mother to go home

    open> {compare}what's the difference, [Red Lantern](product) and [Three Crabs](product)
    list> {ask}does [three crabs](product) have [ajinomoto](msg request) in
    offer> {ask}[how spicy](chilli_lvl request)
    offer> {find}i want [more heat](chilli_lvl more) than that
    offer> {start:delivery}k order it. [minh](name), [ZZ8 1DD](postcode)

    open> {chat}Hello, I'm 74 and my grandson has married a lovely girl from Osaka, and I want to have something in the house she'll recognise when they visit on the 3rd. {find}Something [she'd have had as a child](@text), from [Japan](country).
    offer> {repeat}I'm sorry, could you go over that again?
    offer> {ask}[What sort of thing](aisle request) is it? Does one [cook it](@text request)?
    offer> {add}I'll try [a couple](@quantity).
    open> {help}Now what do I press?

    ask:storage> {find}[deep freeze](storage=frozen) is fine, and [price](price dontcare) doesnt matter
    list> {find}no [groundnuts](alrg=peanut not) {chat}school rules, 2 kids in his class
    list> {list}show all
    list> {pick}[last](@position) one

    open> {find}have you got [Shin Ramyun](product=?)
    nomatch> {chat}An Asian supermarket without it. Bold. {find}[Udon](aisle=noodles) with heat [3](chilli_lvl at_least) or up.
    offer> {reject}Nope
    offer> {human}is there a staff member who's actually eaten any of this

    open> {ask}what do [sauces](aisle) [cost](price average) on average
    open> {count}how many [Korean](country=Korea) lines do u carry
    open> {find}[5](@top) [biggest](net_g highest) packs
    list> {ask}what do they [weigh all together](net_g total) {chat}im on a bike

    ask:slot> {ask}wait is [mama kim](product) [ok for vegans](diet=vegan request)
    offer> {resume}ok continue checkout
    ask:slot> {fill}[after work, 6.30](slot)
    ask:postcode> {why}why postcode, i ordered before
    ask:postcode> {fill}[zz3 9hh](postcode)

    open> {find}something [to sip](aisle=drinks) [with jelly bits in](@text)
    offer> {find}[from the fridge](storage=chilled) pls its 31 degrees
    offer> {ask}[how big](net_g request)
    offer> {find}[smaller](net_g less)
    offer> {add}ya [two](@quantity)

    open> {change_mine}for tomorrows delivery pls [allow swaps](substitutes) after all
    done> {mine}and has my special request for yuzu come in
    open> {bye}ok bye bye

    open> {find}anything [kosher](diet=?)
    nomatch> {ask}which [diets](diet options) do you label
    open> {find}ok [nothing from animals](diet=vegan), [Sichuan](country=China), [chilled](storage), around [£3](price around)
    nomatch> {recap}what am i asking for again
    nomatch> {find}the [chilled](storage forget) part can go

    confirm> {no}wrong day
    change> {fill}[Wednesday](date) not [Tuesday](date not) {chat}tuesday i have mahjong
    confirm> {yes}good {fill}name spell [Nguyen Thi Hoa](name)
    done> {no}no more

    open> {policy}is there parking
    open> {policy}something i bought was out of date, what do i do
    open> {off}whats the best kdrama on netflix rn
    open> {human}customer service pls

    open> {chat}ok so im doing a birthday hamper for my flatmate shes 21 on thursday and obsessed with anything pink or with a cat on it {find}what [munchies](aisle=snacks) have [cute packaging](@text)
    offer> {ask}any [egg](alrg request) in [lucky cat](product)? shes allergic
    offer> {find}ok nothing with [egg](alrg not)
    offer> {add}[3](@quantity) of that and [1](@quantity) [sakura gold](product)
    open> {start:delivery}deliver [weds](date) {chat}shes at uni til 5

    open> {find}I'm not scared of [MSG](msg), give me the stuff that has it
    list> {restart}oh wait wrong list, begin again {find}[hoisin type things](aisle=sauces) between [£2](price at_least) and [£5](price at_most)
    offer> {ask}how long does it [last once opened](@text request)
    propose> {yes}sure

    open> {start:request_item}our temple needs [mock duck in tins](wanted), [12](cases) cases, ring me
    ask:notify_by> {fill}[just ring](notify_by=phone call) {chat}I can't see texts without my glasses
    ask:name> {fill}[Somchai Rattana](name) [020 7946 0958](phone)
    confirm> {unsure}one moment I check with the abbot
    confirm> {yes}he says ok

    open> {mine}Charged twice for [88-3377](@reference). Explain.
    open> {policy}If I cancelled now would both come back?
    open> {cancel_mine}Then cancel the duplicate.
    confirm> {yes}Go.

    ask:country> {find}anywhere except [Thai](country=Thailand not) {chat}had it 4 nights running
    ask:chilli_lvl> {find}baby mouth here, [1](chilli_lvl at_most) max
    offer> {ask}[who can eat it, diet wise](diet request)
    offer> {other}anything else
    offer> {find}something [ready in five minutes](@text)

    open> {ask}how [spicy](chilli_lvl range) does the range get, lowest and highest
    open> {find}[mandu](aisle=dumplings) over [1kg](net_g above) {chat}church potluck, 50 aunties
    offer> {find}another brand at the [same price](price same)?
    offer> {policy}do you do bulk discounts
    offer> {off}also how many chairs fit in a nissan micra

    open> {chat}My Korean flatmate moved out in July and took with her everything that made my cooking taste of anything, and I never learned what any of it was called. {find}There was a [red paste in a tub](@text).
    offer> {ask}does it [live in the cupboard or the fridge](storage request) {chat}she had a whole 2nd fridge
    offer> {ask}is it [reduced at the moment](on_offer request) {chat}rent's gone up 200 without her
    offer> {add}ok [1](@quantity) {chat}ill send her a pic on saturday
    open> {policy}can i come in and show someone a photo {chat}i finish at 6

    open> {list}show all [noodles](aisle)
    offer> {similar}like this one but [more spicy](chilli_lvl more)
    offer> {reject}this one I don't want
    offer> {similar}you have similar from [Korea](country)?

    open> {start:delivery}please bring to my home [tomorrow](date) at [6pm](slot)
    confirm> {ask}what [time](slot request) I said?
    done> {no}no more, finish

    open> {list}I want see every product of [Japan](country)
    offer> {similar}same same but [bigger pack](net_g more)
    offer> {reject}not this, {chat}taste is not like home

    open> {similar}something like [Mama Kim](product) but [milder](chilli_lvl less)

    open> {start:delivery}can driver come [Saturday](date)? name is [Linh](name)
    confirm> {ask}which [date](date request) is written

    open> {human}I want talk with shop people

grocer_olive_oil:
  tables:
    oils:
      noun: oil
      columns:
        oil: [Kalamos, First Light, Sierra Alta, Nonna Pia, Everyday, Carthage, Quinta Velha, Old Grove, Istra, Liquid Gold]
        origin: [Greece, Italy, Spain, Portugal, Tunisia, Croatia]
        cultivar: [koroneiki, picual, arbequina, frantoio, chemlali]
        profile: [delicate, fruity, robust]
        pkg: [glass, tin, bag in box, ceramic]
        best_for: {several: [dressings, frying, dipping, baking, finishing]}
        vol_l: 0.25..20.0 {} L
        polyph: 120..950 {} mg/kg
        price: 8..160 £{}
        pdo: yes/no
        lab_report: url
        producer_note: text
  forms:
    order:
      about: order oil
      basket: true
      slots: {oil: oils, ship_to: text, pourer: yes/no, pay_by: [card, bank transfer, cash], name: name, email: email}
    adopt:
      about: adopt an olive tree
      slots: {trees: integer, certificate_name: name, start: date, gift: yes/no, email: email}
  meanings: |
    origin=Greece: Greek; Cretan; Peloponnese
    origin=Italy: Italian; Puglia; Umbrian
    origin=Spain: Andalusian; Jaén; Spanish
    origin=Portugal: Alentejo; Portuguese
    origin=Tunisia: Tunisian; Sfax; North African
    origin=Croatia: Istrian; Dalmatian; Croatian
    origin=?: Palestinian; California; Lebanon
    cultivar=koroneiki: koroneki; the little Greek olive
    cultivar=arbequina: arbequín; arbeqina
    cultivar=?: hojiblanca; taggiasca; coratina
    profile=delicate: mellow; soft; unobtrusive
    profile=fruity: appley; ripe tomato notes
    profile=robust: peppery; makes you cough; pungent
    pkg=glass: a normal bottle; dark green bottle
    pkg=tin: can; metal; tanica
    pkg=bag in box: with a tap; like a wine box
    pkg=ceramic: pottery; hand painted jug; stoneware
    pkg=?: spray; plastic squeezy; sachets
    best_for=dressings: vinaigrette; salads; mayonnaise
    best_for=frying: sautéing; chips; hot pan
    best_for=dipping: with bread; dunking
    best_for=baking: focaccia; in dough
    best_for=finishing: drizzling; a swirl on soup
    vol_l: size; litres; how much is in it
    polyph: antioxidants; phenolic count
    price: cost; what it goes for
    pdo: protected origin; DOP; certified designation
    lab_report: analysis; test results; certificate online
  conversations: |
    open> {chat}I heard a professor on a podcast say two spoonfuls a day and you'll live to a hundred, and I'm 58 so I'd better get a move on. {find}Which has the [most antioxidants](polyph highest)?
    offer> {ask}Can I [see the test results](lab_report request)?
    offer> {ask}Does it [burn going down](@text request)?
    offer> {add}[Three](@quantity) bottles.
    open> {start:order}I'll settle up by [Visa](pay_by=card)

    open> {find}just something for [chips](best_for=frying) that isnt a mortgage, [15](price at_most) tops
    offer> {ask}[how much is in it](vol_l request)
    offer> {find}[more litres](vol_l more) than that
    nomatch> {find}fine no [budget](price forget)
    offer> {chat}i remember when this was 4 quid {add}one then. [1](@quantity)

    open> {greet}Yassas! {find}Anything [Cretan](origin=Greece)? {chat}My yiayia had 200 trees and would spit at the Italian stuff.
    offer> {ask}[which olive](cultivar request)
    offer> {find}in a [big can](pkg=tin) like she had
    offer> {pick}That's the one, takes me right back

    open> {start:adopt}saw you can sponsor a tree, id like [2](trees) as a [present](gift)
    ask:certificate_name> {fill}[Olive Branch](certificate_name). {chat}that's honestly her name, she's 6 months old
    ask:start> {fill}her christening, [19 October](start)
    ask:email> {fill}[unclejoe@example.com](email) {policy}can we visit the tree?
    confirm> {yes}lovely, yes

    open> {policy}how do i know its not fake like on the news
    open> {policy}do you refill empties
    open> {off}is popeye still going

    ask:profile> {find}the kind that [makes you cough](profile=robust)
    ask:best_for> {find}[dunking bread](best_for=dipping)
    list> {compare}[Sierra Alta](oil) or [Old Grove](oil), which is [higher in phenols](polyph highest)
    offer> {ask}is it [DOP](pdo request)
    propose> {yes}then yes

    open> {chat}We've a zero waste shop in Frome with a row of dispensers and the oil one is empty by Wednesday every week. {find}I want the [boxes with a tap](pkg=bag in box), [10 litres](vol_l at_least) minimum.
    offer> {ask}[What does that run to](price request)? {policy}Any pallet pricing?
    offer> {find}Something [less dear](price less) in the [same size](vol_l same)?
    offer> {start:order}[Four](@quantity), to [Weigh to Go, 5 Cheap Street](ship_to), paying by [BACS](pay_by=bank transfer)
    ask:pourer> {no}No use to us
    ask:name> {fill}[Tamsin Okoro](name)

    open> {mine}My order [OL-451](@reference) arrived as a very fragrant wet box.
    open> {policy}What's your position on breakages?
    open> {human}I'd like to send photos to a living being.

    open> {find}i cant stand the [peppery](profile=robust not) ones. for [mayonnaise](best_for=dressings)
    offer> {ask}[how does it taste, mild or strong](profile request)
    offer> {other}hmm whats next
    offer> {why_this}and this is better how?
    offer> {add}ok [a bottle](@quantity)

    open> {find}Do you have [Palestinian](origin=?) oil
    nomatch> {ask}Where do you [import from](origin options)?
    open> {find}[North African](origin=Tunisia), then, [from a women's cooperative](@text) if possible
    offer> {describe}I'd like to read about it

    ask:ship_to> {fill}[The Granary, Stoke Row](ship_to) {chat}blue gate, 2 spaniels, both harmless
    ask:pourer> {yes}oh go on, throw a spout in
    ask:pay_by> {fill}[notes on the doorstep](pay_by=cash)
    ask:name> {fill}[Hugo de la Mare](name), [hugo@example.com](email)
    confirm> {no}On reflection {fill}[card](pay_by), not [cash](pay_by not)
    confirm> {yes}Capital

    open> {find}wedding present, [hand painted pottery](pkg=ceramic) type thing, [50ish](price around) {chat}they've already got 3 toasters
    offer> {ask}can the [bottle be reused](@text request)
    offer> {ask}[what country](origin request) is it
    offer> {find}maybe a [pricier](price more) one, shes my boss
    offer> {add}yep that

    open> {basket}Tell me what I've chosen
    open> {remove}Lose [one](@quantity) [Nonna Pia](oil)
    open> {add}and add [two](@quantity) [Istra](oil) {chat}we honeymooned in Rovinj in '09
    open> {undo}No, as you were

    open> {find}I have a severe nut allergy and need oil [pressed in an olives-only mill](@text).
    offer> {ask}Is it ever [blended with hazelnut oil](@text request)?
    offer> {ask}Is there an [analysis online](lab_report request)?
    offer> {find}And no [cans](pkg=tin not), I react to nickel as well.
    propose> {unsure}I'll read it first.

    open> {ask}what [olive varieties](cultivar options) do you carry
    open> {find}[hojiblanca](cultivar=?)?
    nomatch> {find}[picual](cultivar) or [arbequina](cultivar or)
    list> {count}how many of those
    list> {ask}[phenolic count](polyph request) on the [second](@position)?

    open> {cancel_mine}Stop my tree adoption. {chat}It's been 3 years and it never writes.
    confirm> {yes}Yes
    done> {thank}Ta {bye}bye

    open> {find}Bom dia, I look for azeite of [Alentejo](origin=Portugal) for put [on top of the soup](best_for=finishing)
    offer> {ask}is [from this harvest](@text request)?
    offer> {find}have one [more small](vol_l less)? {chat}I live alone, only 1 cupboard
    offer> {start:order}I buy. [Inês Carvalho](name)
    ask:ship_to> {repeat}what you asked?

    ask:origin> {find}[couldn't tell them apart](@asked dontcare)
    ask:pkg> {find}[an ordinary bottle](pkg=glass)
    list> {find}[best three](@top) by [lowest cost](price lowest)
    list> {pick}[Everyday](oil), it knows what it is

    open> {change_mine}Need [OL-530](@reference) redirected to [22 Marine Parade](ship_to) {chat}builders have had our door off since the 1st
    done> {change_mine}and [add the spout](pourer)
    done> {mine}so when should I expect it?

    open> {chat}so I make soap and lip balm for craft fairs about 300 bars a month and honestly nobody is going to taste it so dont sell me poetry {find}[largest](vol_l highest) container, [flavour](profile dontcare) irrelevant
    offer> {ask}is it [pomace](@text request)
    offer> {ask}[what's it come in](pkg request)
    offer> {add}[2](@quantity) {policy}do you deliver to the isle of wight

    open> {ask}What [sizes](vol_l range) do you go from and up to?
    open> {ask}[Mean polyphenols](polyph average) for the [Andalusian](origin=Spain) ones?
    open> {find}Only those above [500](polyph above).
    list> {list}Every one, please.
    list> {compare}Set the [first](@position) against the [last](@position).

    ask:trees> {fill}just [the one](trees)
    ask:certificate_name> {why}does it need a name on?
    ask:certificate_name> {fill}[Grandad Stavros](certificate_name)
    ask:gift> {no}no it's in his memory, send it to me
    ask:start> {fill}[straight away, today](start)

    open> {find}is [Filippo Berio](oil=?) here
    nomatch> {find}whats nearest, [mellow](profile=delicate) and [italian](origin=Italy)
    offer> {ask}alright for [focaccia](best_for=baking request)?
    offer> {find}anything else from that [same olive](cultivar same)
    propose> {no}not right now

    open> {help}what are you, a shop?
    open> {off}can i put olive oil in my ear
    open> {off}what about in a squeaky door
    open> {policy}how long does oil keep once its open

    open> {find}[protected designation](pdo), [Dalmatian](origin=Croatia), under [£10](price below)
    nomatch> {chat}A man can dream. {recap}What did I put?
    nomatch> {restart}Clean slate. {find}Something [appley](profile=fruity).
    offer> {ask}[What's it meant for](best_for request)?

    ask:pay_by> {ask}before that, [how big](vol_l request) is [liquid gold](oil) again
    offer> {resume}right carry on
    ask:pay_by> {policy}do you do paypal
    ask:pay_by> {stop}then i cant, cancel the checkout

    open> {chat}Bit of an odd one, the health visitor said to start the baby on solids at 6 months and put a little oil in his veg, and I'm a nervous wreck about everything. {find}Which is [grown without pesticides](@text)?
    offer> {find}[fewer polyphenols](polyph less) might be less bitter for him?
    offer> {ask}is the [lining BPA free](@text request)
    offer> {add}ok [1](@quantity) small {chat}he'll only throw it at the wall

    open> {mine}Is my tree alright? {chat}I saw there were fires near Kalamata on the 12th.
    open> {change_mine}Oh good. Could the certificate say [Maya Feld](certificate_name) now? {chat}I've gone back to my own name.
    done> {no}No, that's plenty

    open> {find}never met a [Puglian](origin=Italy) oil i didnt like
    offer> {ask}is it [unfiltered](@text request) {ask}and [whats it go for](price request)
    offer> {other}show me its rival
    offer> {compare}which is [the bigger bottle](vol_l highest), this or [First Light](oil)
    offer> {start:order}ill have [half a dozen](@quantity), [with pourers](pourer)

    confirm> {unsure}just checking with my wife
    confirm> {fill}she says [3](trees) trees, one per grandchild
    confirm> {yes}yes go ahead {fill}and use [pat.and.ray@example.com](email)
    done> {policy}Does it renew automatically?

    open> {find}got it in a [spray](pkg=?)
    nomatch> {find}ok [half a litre](vol_l at_most) or less for [salads](best_for=dressings) {chat}its for my desk, 4th floor, no kitchen
    offer> {ask}does the [cap drip](@text request)
    offer> {add}[1](@quantity) {basket}total pls
    open> {remove}and take the [carthage](oil) off, dunno how that got there

    open> {cancel_mine}I want out of order [OL-612](@reference), {chat}found it £6 cheaper at the market
    confirm> {no}hm no, theirs is last year's. keep it
    open> {policy}Do you price match though
    open> {human}ask the owner for me, or let me

    open> {count}How many carry the [DOP stamp](pdo)?
    list> {find}Leave out [Spanish](origin=Spain not), {chat}my cousin sends me 5 litres from Córdoba every winter
    list> {describe}What's [Quinta Velha](oil) like?
    offer> {ask}Nice [drizzled](best_for=finishing request) on ice cream?
    offer> {off}What's the weather in Lisbon in March?

    open> {start:adopt}Our office wants to do trees instead of Christmas cards this year, [25](trees) of them from [1 December](start)
    ask:certificate_name> {fill}[Baxter and Singh](certificate_name) {chat}we're accountants, there's 12 of us
    ask:gift> {yes}they're for clients so yes
    ask:email> {fill}[office@example.com](email)
    confirm> {no}not yet
    change> {fill}start date, [the 8th](start)


    open> {chat}I carried 4 litres back from Greece in a suitcase with all my linen, and I think you can guess the rest, so this year I'm buying it here. {find}Something for [vinaigrette](best_for=dressings).
    ask:price> {find}up to [twenty five](price at_most) {chat}the dry cleaning was 80
    offer> {ask}Is the [glass dark enough to keep by a window](@text request)?
    offer> {add}[Two](@quantity) {chat}Mother's coming on the 9th and always leaves with one
