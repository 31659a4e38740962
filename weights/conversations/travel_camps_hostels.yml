# A chain of backpacker hostels, a lakeside campsite with a kit shop, and an alpine club's huts.
backpacker_chain:
  tables:
    hostels:
      noun: hostel
      columns:
        hostel: [Wombat House, Drift, La Hamaca, Base Camp, Mango, Nomad's Rest, Pura Casa, The Attic, Tucan Azul, Sunrise, El Patio]
        country: [Mexico, Colombia, Peru, Argentina, Brazil, Costa Rica]
        vibe: [party, quiet, surf, work, eco]
        dorms: {several: [mixed, female only, male only, private]}
        extras: {several: [lockers, kitchen, rooftop, hammocks, hot showers, book swap]}
        bed_usd: 6..38 ${}
        ctr_km: 0..12 {} km
        n_beds: 14..220
        curfew: yes/no
        bkfst_incl: yes/no
        whatsapp: phone
        desc: text
  forms:
    bed:
      about: book a bed
      slots: {hostel: hostels, first_night: date, nights: integer, people: integer, bunk: [top, bottom], name: name, email: email}
    volunteer:
      about: apply to volunteer in exchange for a bed
      slots: {hostel: hostels, from: date, weeks: integer, skills: text, name: name}
  meanings: |
    country=Mexico: Oaxaca; Yucatan; CDMX; Mexican
    country=Colombia: Medellín; Cartagena; Bogotá
    country=Peru: Cusco; Lima; near Machu Picchu
    country=Argentina: Buenos Aires; Mendoza; Argentine
    country=Brazil: Rio; Florianópolis; Brasil
    country=Costa Rica: Tamarindo; Tico land; Monteverde
    country=?: Chile; Bolivia; Guatemala
    vibe=party: pub crawls; wild nights; fiesta
    vibe=quiet: tranquilo; early nights; peaceful
    vibe=surf: catch waves; board riders
    vibe=work: digital nomad; coworking; remote job
    vibe=eco: sustainable; solar powered; green
    vibe=?: luxury; religious
    dorms=mixed: co-ed; all genders
    dorms=female only: girls' room; women's dorm; no men
    dorms=male only: guys' room; men's dorm
    dorms=private: own room; no roommates
    dorms=?: family dorm; tent
    extras=lockers: lock up my stuff; secure cabinet
    extras=kitchen: self catering; stove; cook for myself
    extras=rooftop: roof deck; azotea
    extras=hammocks: hanging beds; somewhere to swing
    extras=hot showers: warm water; agua caliente
    extras=book swap: novel exchange; library shelf
    extras=?: jacuzzi; billiards
    bed_usd: per night; cost of a bunk
    ctr_km: central; distance to downtown
    n_beds: size of the place; capacity
    curfew: lockout; doors shut at night
    bkfst_incl: free morning meal; brekkie
    whatsapp: contact number; message them
  conversations: |
    open> {greet}yo {find}landing in [medellin](country=Colombia) in 2h, wanna [go out every night](vibe=party)
    offer> {ask}do they [lock the doors at some hour](curfew request)
    offer> {find}cant be dealing with a [curfew](curfew not)
    offer> {start:bed}bet. [3 nights](nights) from [tonite](first_night)
    ask:bunk> {fill}[up high](bunk=top) is fine
    ask:name> {fill}[kai](name)

    open> {find}I travel alone first time and I feel better [without men in the room](dorms=female only)
    ask:country> {find}I will be in [Cusco](country=Peru)
    offer> {ask}Is the [street safe in the dark](@text request)?
    offer> {ask}And the [water is warm for washing](extras=hot showers request)? {chat}In Bolivia was always cold.
    propose> {yes}Okay I want.
    ask:first_night> {fill}[6 of May](first_night) and I stay [five](nights) nights

    open> {find}under [10 bucks](bed_usd below) [anywhere](country dontcare)
    list> {find}[dirt cheapest](bed_usd lowest)
    offer> {ask}[where](country request) even is that {ask}and do i get [fed in the morning](bkfst_incl request)

    open> {policy}is there age limit? {chat}i am 52 but young in heart
    open> {policy}must i bring own sheets and towel

    open> {start:volunteer}heard u can stay free if u help out, how do i sign up
    ask:hostel> {fill}[drift](hostel) ideally
    ask:from> {fill}could begin [nov 1](from) and do like [6](weeks) weeks
    ask:skills> {fill}[painting murals and a bit of reception](skills)
    ask:name> {fill}[Noa Ben-David](name)
    confirm> {yes}sababa yes

    open> {chat}So my boss in Warsaw thinks I am still at home, and I have calls at 5 in the morning because of time difference, it's a long story. {find}I need a hostel made [for people with laptops and meetings](vibe=work), in [Buenos Aires](country=Argentina).
    offer> {ask}how [fast is the internet](@text request)
    offer> {find}and i need [a door i can close, no roommates](dorms=private)
    offer> {find}something [more central](ctr_km less) exists?

    open> {cancel_mine}met some ppl n going to the coast instead so bin my booking [BK7731](@reference) sry
    done> {thank}legend

    open> {find}hostels in [Guatemala](country=?)?
    nomatch> {ask}in what [countries](country options) you are
    open> {find}[Oaxaca](country=Mexico) then. i want [cook my own food](extras=kitchen)
    list> {describe}wats the [3rd](@position) like

    open> {compare}[mango](hostel) or [el patio](hostel), which is [smaller](n_beds lowest)
    offer> {ask}[how many beds](n_beds request) exactly
    offer> {find}even [tinier](n_beds less) if u have, {chat}last one had 200 people and one toilet
    offer> {pick}perfect, that

    open> {off}where can i buy sim card
    open> {off}is tap water ok in lima

    open> {find}bringing my board, [need waves](vibe=surf), [Brasil](country=Brazil) or [costa rica](country or)
    list> {count}how many u got
    list> {find}with [hammocks](extras) and max [20](bed_usd at_most)
    offer> {ask}can u [rent wetsuits](@text request) there

    open> {start:bed}Hello we are [4](people) friends from Korea want beds at [La Hamaca](hostel)
    ask:first_night> {fill}[August 17](first_night)
    ask:nights> {policy}We can extend later if we like it?
    ask:nights> {fill}Then first only [2](nights)
    ask:bunk> {fill}[Downside](bunk=bottom) please, {chat}my friend fell once
    ask:email> {fill}[minji.travel@example.com](email)
    confirm> {fill}Ah one friend is not coming. [3](people) people not [4](people not)
    confirm> {yes}Yes perfect!

    open> {mine}did my booking go thru, page froze
    open> {human}is there an actual person there

    open> {find}im too old for [beer pong till 4am](vibe=party not)
    list> {find}[peaceful](vibe=quiet), where i can [trade my finished novel](extras=book swap)
    offer> {why_this}why'd u suggest this
    offer> {other}gimme another

    open> {ask}[avg price](bed_usd average) in [peru](country)?
    open> {ask}and [distance to center](ctr_km range), min and max
    open> {find}ok within [2km](ctr_km at_most)

    open> {find}my camera got stolen last week so I really need [somewhere to lock things](extras=lockers)
    ask:vibe> {find}[dont care](@asked dontcare)
    offer> {policy}do u sell padlocks
    offer> {ask}got a [number i can text](whatsapp request) for them

    open> {change_mine}bus broke down, arriving 1 day later, ref [BK2209](@reference), dont give my bed away!!
    open> {policy}whats ur no show rule

    open> {find}I care about planet, is there one [with solar and compost](vibe=eco)
    offer> {describe}more details please
    offer> {find}[same style](vibe same) in [Colombia](country)
    nomatch> {undo}go back one step

    open> {find}is [Selina](hostel=?) one of yours
    nomatch> {find}k. somewhere w a [jacuzzi](extras=?)
    nomatch> {find}lol fine a [terrace on top of the building](extras=rooftop)
    list> {pick}[first](@position) 1

    open> {start:bed}bed at [sunrise](hostel) [fri](first_night)
    ask:nights> {ask}wait is [brekkie free](bkfst_incl request) there
    offer> {resume}sweet keep going
    ask:nights> {fill}[2](nights) n its only [1](people) person
    ask:email> {why}whats the email for, i dont want spam
    ask:email> {fill}[lachie99@example.com](email)

    open> {help}i dont understand what i write here
    open> {find}I want sleep in [Rio](country=Brazil), room [only for mans](dorms=male only)
    offer> {repeat}please write again
    offer> {ask}[how much money](bed_usd request) one night

    open> {find}we are a couple but [boys and girls together](dorms=mixed) is no problem, about [15 dolares](bed_usd around)
    list> {compare}compare me [The Attic](hostel), [Base Camp](hostel) and [Pura Casa](hostel)
    list> {ask}does [the attic](hostel) have [curtains on the bunks](@text request)
    offer> {find}bit [less $](bed_usd less)

    open> {policy}cash only or card ok {policy}and can i show up at 3am
    open> {bye}aight later

    open> {find}your [5](@top) [biggest](n_beds highest) hostels, {chat}im moving a rugby team of 31
    list> {ask}[beds](n_beds total) across all of them?
    list> {human}think i need ur groups manager tbh

    open> {start:volunteer}I would like to do work exchange in [Tucan Azul](hostel), I can [teach Italian and repair bicycles](skills)
    ask:from> {unsure}Boh, I don't know yet
    ask:from> {fill}Let's put [10 February](from)
    ask:weeks> {policy}How many hours per day volunteers must work?
    ask:weeks> {stop}Too much for me, I retire my application

    open> {find}not [mexico](country not), done it already. [easy to make friends](@text) pls
    list> {find}[morning food included](bkfst_incl)
    nomatch> {recap}wait what have i asked for
    nomatch> {find}drop the [breakfast](bkfst_incl forget) thing

    open> {mine}how much do i still owe on [BK5006](@reference)
    open> {change_mine}can u switch me to a lower bunk on it

    open> {describe}[wombat house](hostel) any good?
    offer> {ask}what [sort of crowd](vibe request) goes {ask}n is it [walkable to town](ctr_km request)
    offer> {find}id rather be [further out](ctr_km more) actually
    propose> {no}nah just browsing

    open> {find}hey so me and my sister are doing this big gap year thing and mum is paying for this one week because its her birthday present to us so we can go over [25](bed_usd above) a night for once and wed love [a dog or cat around](@text)
    offer> {ask}[what dorm types](dorms request) they got
    offer> {start:bed}do it for [two](people), name [Saoirse Quill](name)
    ask:first_night> {fill}[next tues](first_night)
    confirm> {no}nope
    change> {fill}the date, should b [wednesday](first_night)

    open> {off}tell me a joke im bored at the bus station
    open> {list}fine show all ur hostels
    list> {find}without [Nomad's Rest](hostel not)

    open> {find}[surf](vibe) [peru](country) [kitchen](extras)
    nomatch> {restart}start again. {find}just [Mendoza](country=Argentina)
    ask:vibe> {find}[price](bed_usd dontcare) not important, atmosphere should be [calm](vibe=quiet)
    offer> {ask}is there [stove to make pasta](extras=kitchen request)

    open> {cancel_mine}I am in hospital with food poison, not possible to come, please delete reservation
    open> {policy}deposit comes back in this case?

    open> {find}less than [40 beds](n_beds below), [colonial building](@text) if possible
    offer> {ask}[what amenities](extras request)
    offer> {start:bed}vale, apúntame, [from the 3rd](first_night)
    ask:people> {fill}only me, [uno](people)
    ask:name> {fill}me llamo [Iker Etxeberria](name)
    confirm> {yes}eso es {thank}gracias

    open> {count}number of places with a [womens dorm](dorms=female only)?
    list> {find}never hurts to have [lockers](extras) too
    list> {ask}the [bottom one](@position), any [bedbug reports](@text request)

    open> {mine}which hostel did i even book for saturday 😅
    open> {off}also whats the peso rate today

    open> {find}somewhere [near the bus terminal](@text) in [cartagena](country=Colombia)
    offer> {reject}seen it, no
    offer> {start:bed}ugh ok this one
    ask:first_night> {fill}[today](first_night). [lower](bunk=bottom) bed, not [top](bunk not)
    ask:name> {fill}[Temperance Moyo](name)
    confirm> {yes}yup {policy}do i need my passport at checkin

    open> {start:volunteer}im broke lol, does [base camp](hostel) need staff for [4](weeks) wks
    ask:from> {fill}whenever, say [monday](from)
    ask:skills> {fill}um [i play guitar and can clean](skills)
    ask:name> {fill}[Jesús Huamán](name), {chat}your manager Carla knows me from 2022
    confirm> {fill}could do [8](weeks) actually
    confirm> {yes}dale

    open> {find}[Tamarindo](country=Costa Rica) area, where I can [lie swinging with a book](extras=hammocks)
    offer> {ask}is it [crawling with mosquitos](@text request) in october
    offer> {find}for [that same money](bed_usd same) anything [bigger](n_beds more)?
    propose> {yes}sure why not
    ask:nights> {fill}i arrive [the 18th](first_night)
    ask:nights> {fill}[ten](nights)

    open> {policy}can my local friend visit me inside the hostel

    open> {chat}just did 22 hours on a bus from peru next to a man with a box of chicks and i smell like it. {find}hostel in [argentina](country) w [warm water](extras=hot showers) {policy}can i check in early
    list> {chat}i used to surf, not anymore {ask}whats the [vibe](vibe request) at the [2nd](@position) {ask}n [cost](bed_usd request)
    offer> {chat}met a guy Tom who paid 8 somewhere but he lies {find}[cheaper](bed_usd less) tho if u can
    offer> {start:bed}ok [4](nights) nights {chat}my visa's good for 90
    ask:name> {fill}[Runa Eriksdottir](name) {chat}everyone calls me Ice

    open> {chat}In Taiwan I am accountant, very quiet life, I quit in June and my mother thinks I am at a conference. {find}Now I want [dancing and loud people](vibe=party)! {ask}Which [countries](country options) have?
    list> {chat}I ate 3 mango today haha. {describe}Introduce [Sunrise](hostel) please
    offer> {chat}I never cook. {ask}[Breakfast](bkfst_incl request) is given? {ask}Can [come back at 4am](curfew request)?
    propose> {yes}Yes! {chat}First time in 31 years I do such thing

    open> {chat}my ex is working at Drift, awkward. {describe}whats [El Patio](hostel) like {policy}do staff move between hostels
    offer> {chat}walked 28km today {ask}[how far out](ctr_km request) is it {ask}got [somewhere to lock my pack](extras=lockers request)
    offer> {other}what else {chat}no rush, bus isnt til 9

    open> {chat}so the border guy kept us for five hours because of an apple in somebody's bag and now there's no more buses till thursday. {change_mine}push my booking back 2 days {policy}does that cost
    open> {chat}Colombia was amazing btw {mine}do i have a top or bottom bunk on [BK9914](@reference) {policy}is there laundry
    open> {chat}found a room for 5 dollars with a grandma {cancel_mine}so cancel mine {bye}chao

    open> {chat}I was barman 6 years in Cork. {start:volunteer}Any work going for a bed? {policy}Do volunteers get a day off?
    ask:hostel> {chat}I'm writing from Wombat House {fill}but I'd want [Pura Casa](hostel)
    ask:weeks> {fill}[Five](weeks) {chat}money runs out in about 7
    confirm> {yes}That's it {chat}mam will be thrilled {thank}thanks a mil

    open> {list}all hostels in [Colombia](country)
    offer> {similar}same vibe but in [Peru](country)
    offer> {reject}not that one, {chat}bedbugs apparently
    offer> {similar}like it but [closer to the centre](ctr_km less)

    open> {start:bed}we roll in [thursday](first_night), [2](people) of us, save us beds
    confirm> {ask}how many [nights](nights request) did i say
    done> {no}no, {thank}gracias

    open> {list}list the [surf](vibe) ones
    offer> {similar}similar but [smaller](n_beds less)
    offer> {reject}nah got kicked out of that one

    open> {similar}loved [Mango](hostel), where's like it

    open> {start:bed}can i crash there [3 nights](nights)
    confirm> {ask}which [bunk](bunk request) did i get down for

    open> {human}someone from reception pls

lake_campsite:
  tables:
    pitches:
      noun: pitch
      columns:
        pitch: [Birch, Seeblick 4, Otter Bank, Meadow, Far Corner, Linde 12, Pebble, Hilltop, Am Steg, Fox Hollow]
        unit: [tent, caravan, motorhome, yurt]
        ground: [grass, gravel, sand, concrete]
        shade: [full sun, partial, shaded]
        hookups: {several: [electric, water, drain, wifi]}
        max_len_m: 3..12 {} m
        wc_dist: 10..400 {} m
        eur: 12..75 €{}
        dogs: yes/no
        fire_ok: yes/no
        notes: text
    kit:
      noun: item
      columns:
        item: [Blue Flame, Night Owl, DryNest, Rock Peg, Cloud Mat, Glow, Polar 300, Buzz Off, Camp King, Little Chef]
        dept: [sleeping, cooking, lighting, furniture, repair, insect control]
        mat: [aluminium, steel, down, nylon, plastic]
        colour: [green, orange, blue, black]
        wt_g: 20..4000 {} g
        eur: 2..140 €{}
        in_stock: yes/no
        notes: text
  forms:
    camp:
      about: reserve a pitch
      slots: {pitch: pitches, arrive: date, nights: integer, campers: integer, plate: code, name: name}
    order:
      about: order camping kit to a pitch
      basket: true
      slots: {items: kit, day: date, time: time, name: name, phone: phone}
  meanings: |
    unit=tent: canvas; two-man dome; Zelt
    unit=caravan: towed trailer; Wohnwagen; tourer
    unit=motorhome: RV; campervan; camping-car
    unit=yurt: glamping; Mongolian ger
    unit=?: chalet; treehouse
    ground=grass: lawn; turf
    ground=gravel: chippings; small stones
    ground=sand: beachy; dune
    ground=concrete: paved; cement slab
    ground=?: bark; wooden decking
    shade=full sun: no trees overhead; sunny all day
    shade=partial: half and half; dappled
    shade=shaded: under trees; out of the heat
    hookups=electric: mains; EHU; power socket
    hookups=water: own tap; faucet
    hookups=drain: grey waste; sewer
    hookups=wifi: internet; WLAN
    hookups=?: satellite TV; piped gas
    max_len_m: vehicle length; how long a rig
    wc_dist: walk to the loos; sanitary block
    eur: price; fee
    dogs: pets; our labrador
    fire_ok: bonfire; burn logs
    dept=sleeping: bedding; airbed
    dept=cooking: stove; pots and pans
    dept=lighting: torch; lantern
    dept=furniture: folding chair; table
    dept=repair: patches; duct tape
    dept=insect control: mosquito spray; bug repellent
    dept=?: fishing; clothing
    mat=aluminium: alu; light alloy
    mat=steel: stainless; inox
    mat=down: feathers; goose fill
    mat=?: titanium; bamboo
    colour=green: olive; khaki
    colour=blue: navy; azure
    colour=?: pink; white
    wt_g: heavy; grams
    in_stock: on the shelf; available now
  conversations: |
    open> {greet}Goedemiddag, {find:pitches}we come with a [camper](unit=motorhome) of [7.4 meter](max_len_m fits)
    list> {find:pitches}we need [stroom, 230 volt](hookups=electric)
    offer> {ask:pitches}Is it [standing level](@text request)? {ask:pitches}And may [our teckel](dogs request) come with?
    offer> {start:camp}Prima, we reserve from [19 July](arrive)
    ask:nights> {fill}[fourteen](nights)
    ask:plate> {fill}[XK-482-P](plate)
    ask:name> {fill}Family [van den Broek](name)

    open> {find:kit}getting [eaten alive by mozzies](dept=insect control) help
    offer> {ask:kit}is it [ok for a toddler](@text request)
    offer> {add}[2](@quantity) of those
    offer> {start:order}bring em over at [7pm](time)
    ask:name> {fill}[shaz](name)

    open> {find:pitches}small [igloo tent](unit=tent), on something [soft and green](ground=grass)
    offer> {ask:pitches}[how far to the toilets](wc_dist request)
    offer> {find:pitches}too far for my bladder, [nearer](wc_dist less)
    offer> {pick:pitches}gut, this

    open> {policy}when is the barrier closed in the night
    open> {policy}can we swim in the lake {policy}is there washing machines

    open> {add}pls add [ten](@quantity) [rock pegs](item=Rock Peg) and [one](@quantity) [Glow](item)
    offer> {basket}whats in there now
    offer> {remove}take off [4](@quantity) of the [pegs](item=Rock Peg)
    offer> {start:order}thats it, checkout
    ask:day> {fill}[today](day) pls, {chat}storm coming at 6
    ask:phone> {fill}[0151 5550 1276](phone)
    confirm> {yes}yes quick

    open> {chat}Last summer in Croatia we had 41 degrees in the tent at eight in the morning and the children were crying, never again this. {find:pitches}We want a place [under big trees](shade=shaded) and where is allowed [to grill marshmallows on real flames](fire_ok).
    offer> {ask:pitches}[What costs it](eur request) the night?
    offer> {other:pitches}What is the alternative?
    offer> {find:kit}Also we miss [something to sit on](dept=furniture).

    open> {mine}which pitch number did we get? booking [C-8842](@reference)
    open> {change_mine}we'd like to stay on til monday instead

    open> {find:kit}froze last night, need [something warm to sleep in](dept=sleeping)
    list> {find:kit}no [feathers](mat=down not), vegan
    offer> {ask:kit}[weight](wt_g request)?
    offer> {find:kit}[lighter](wt_g less), im on a bike
    offer> {add}ok ill have it

    open> {find:pitches}have you [chalets](unit=?)
    nomatch> {ask:pitches}what [types of accomodation](unit options) then
    open> {find:pitches}we own no equipment so the [glamping thing](unit=yurt)
    offer> {ask:pitches}is there [heating inside](@text request)

    open> {off}how is the traffic on the A8
    open> {off}my car makes a clicking noise what could it be

    open> {compare:pitches}[Birch](pitch) or [Pebble](pitch), which takes the [longer](max_len_m highest) vehicle
    offer> {ask:pitches}[what surface](ground request)
    offer> {find:pitches}we're 5 tonnes, would sink in [sand](ground not). [paved](ground=concrete) or [gravel](ground or)
    list> {pick:pitches}[second](@position) is good

    open> {start:camp}je voudrais réserver [Hilltop](pitch), [3 nights](nights), [2 persons](campers)
    ask:arrive> {fill}the [1st August](arrive)
    ask:plate> {why}why the immatriculation?
    ask:plate> {fill}ah for the barrier. [GH-204-LM](plate)
    ask:name> {fill}[Yanis Belkacem](name)
    confirm> {no}non, {fill}it's [2nd August](arrive)
    confirm> {yes}voilà

    open> {find:kit}cant [see anything after dark](dept=lighting), max [15€](eur at_most)
    offer> {ask:kit}u actually [have it there](in_stock request)?
    offer> {ask:kit}does it [charge by usb](@text request)
    offer> {add}chuck [a pair](@quantity) in
    offer> {basket}total so far?

    open> {cancel_mine}forecast is rain all week, we are not coming. [C-1093](@reference)
    done> {policy}could the deposit be used next year

    open> {find:pitches}our solar panels need [sun the whole day](shade=full sun), so [electricity](hookups dontcare) is not necessary
    list> {find:pitches}[least expensive](eur lowest) of these
    offer> {why_this}why exactly this place
    propose> {unsure}I must discuss with my wife

    open> {ask:kit}[Blue Flame](item) is [made of what](mat request)
    offer> {find:kit}prefer [inox](mat=steel), for [making coffee and soup](dept=cooking)
    offer> {find:kit}got it in [pink](colour=?)?
    nomatch> {find:kit}[colour](colour forget) off then

    open> {human}there is wasps nest at pitch 12, i need the warden
    open> {thank}ok he's coming ty

    open> {count:pitches}how many spots allow [pets](dogs)
    list> {find:pitches}and [right at the water's edge](@text)
    offer> {describe:pitches}describe it a bit
    offer> {start:camp}we take. arrive [saturday](arrive), i am [Luka Horvat](name)
    ask:campers> {fill}2 big 2 small so [4](campers)

    open> {remove}i dont want the [Camp King](item) anymore
    offer> {add}put instead [Cloud Mat](item) x[3](@quantity)
    offer> {undo}no wait reverse that
    offer> {remove}just take out the [cloud mat](item)

    open> {ask:pitches}[pitch fees](eur range), lowest to highest? {ask:kit}and which [sections](dept options) has the shop
    open> {find:pitches}between [20](eur at_least) and [35 euros](eur at_most), we [tow a Hobby trailer](unit=caravan)
    list> {ask:pitches}has [Linde 12](pitch) an [own tap](hookups=water request)

    open> {policy}Are visitors permitted during the day?
    open> {policy}Is ACSI card accepted in September?

    open> {find:pitches}my son is [terrified of dogs](dogs not)
    ask:unit> {find:pitches}[tent](unit). and my daughter dies without [tiktok connection](hookups=wifi)
    nomatch> {recap}read me back the requirements
    nomatch> {find:pitches}she will survive, remove [internet](hookups forget)

    open> {find:kit}[tent ripped](dept=repair) 😩
    offer> {ask:kit}will it [stick in the wet](@text request) {ask:kit}[how much](eur request)
    propose> {yes}yes order
    ask:time> {fill}asap so like [2.30](time)
    ask:name> {stop}oh neighbour lent us some, dont bother

    open> {mine}ordered a lamp at 10 and still nobody came
    open> {cancel_mine}just cancel the lamp order

    open> {help}Was kann ich... sorry, what can I ask you?
    open> {list:kit}the whole shop please
    list> {find:kit}only what is [available right now](in_stock) and below [500 grams](wt_g below)
    list> {compare:kit}[Night Owl](item) and [Glow](item), which is [cheaper](eur lowest)

    open> {find:pitches}pitch [Sunset 9](pitch=?) like we had in 2016
    nomatch> {find:pitches}then any one [away from the playground](@text), not closer than [100 m](wc_dist at_least) to the toilet block
    offer> {ask:pitches}do we get [sun or shadow](shade request) there
    offer> {find:pitches}[same ground](ground same) but [bit of both](shade=partial)

    open> {start:camp}any chance of squeezing us in [tonight](arrive), we're 20 mins away
    ask:pitch> {ask:pitches}can u have a [campfire](fire_ok request) on [fox hollow](pitch)
    offer> {resume}cool, finish the reservation
    ask:pitch> {fill}[fox hollow](pitch) for [1](nights) night
    ask:plate> {unsure}its a rental hang on
    ask:plate> {fill}[M RT 5521](plate)
    confirm> {yes}correct see u soon

    open> {find:kit}the [three](@top) [lightest](wt_g lowest) things in [alu](mat=aluminium)
    list> {add}the [first](@position) and the [last](@position)
    list> {policy}can i return it if unopened

    open> {find:pitches}hello we are on the road since Poland my husband is driving I am typing our van is [nine metres](max_len_m fits) with the bike rack and the tank is full so we need somewhere to [let out the grey water](hookups=drain)
    offer> {ask:pitches}what is [maximum length](max_len_m request) on it
    offer> {find:pitches}give [longer](max_len_m more) for safety
    offer> {repeat}signal dropped, resend

    open> {find:kit}do u sell [fishing rods](dept=?)
    nomatch> {restart}nvm, new search {find:pitches}a spot [good for angling](@text)
    ask:ground> {find:pitches}[all the same to me](@asked dontcare)
    offer> {bye}cheers, ill ring tomorrow bye

    open> {ask:kit}what do [sleeping](dept) things [cost](eur average) on average
    open> {describe:kit}[Polar 300](item) info
    offer> {ask:kit}comes in [which colour](colour request)
    offer> {find:kit}rather [navy](colour=blue), and [less money](eur less)

    open> {off}who won tour de france stage today
    open> {change_mine}our number plate changed, we come with the other car, ref [C-6610](@reference)

    open> {start:order}deliver [a](@quantity) [Little Chef](item) to us [tomorrow](day)
    ask:time> {fill}my number is [+420 605 550 118](phone)
    ask:time> {fill}[8 in the morning](time)
    ask:name> {fill}[pavla dvořáková](name)
    confirm> {add}add also [DryNest](item)
    confirm> {yes}ano, yes

    open> {policy}quiet hours?
    open> {find:pitches}ok. around [25](eur around), [nice for stargazing](@text)
    offer> {ask:pitches}[what connections](hookups request) does it come with
    propose> {no}no ta

    open> {find:pitches}we don't mind [stones](ground=gravel), we sleep in the [VW California](unit=motorhome)
    list> {ask:pitches}[Meadow](pitch) is [for what kind of unit](unit request)?
    offer> {human}Can I telephone with the owner

    open> {mine}Please do not cancel us, we are only late. Is reservation [C-3007](@reference) still valid?
    open> {policy}until what time is reception there {off}and is there football on tv tonight

    open> {find:kit}something [khaki](colour=green), [packs down tiny](@text)
    offer> {other:kit}other options
    offer> {add}make it [5](@quantity) of that, {chat}we're 12 scouts but some have their own
    offer> {basket}read my cart

    open> {start:camp}Vi are [five](campers) and want [Am Steg](pitch) again
    ask:arrive> {fill}we drive from Aarhus thursday so with you [friday](arrive)
    ask:nights> {fill}[9](nights), no not [9](nights not), [10](nights)
    ask:plate> {fill}[DK 41 220](plate), owner [Mette Lund](name)
    confirm> {yes}tak, that is right
    done> {add}and have [two](@quantity) [Buzz Off](item) ready for us
    offer> {bye}vi ses

    open> {chat}We sold the caravan in April after 22 years because my husband cannot reverse it anymore without a family crisis. {find:pitches}Now we come with a [simple tent](unit=tent). {policy}Can the car stand next to it?
    list> {chat}Our dog stays with my daughter. {ask:pitches}Is [Meadow](pitch) [in the shadow](shade=shaded request)? {ask:pitches}[How much](eur request)?
    offer> {chat}In Italy they asked 58, can you imagine. {pick:pitches}This one is good for us.
    propose> {yes}Yes {fill}for [6](nights) nights {chat}then we go on to Salzburg
    ask:campers> {chat}Before we were always five, {fill}now [two](campers).

    open> {chat}kids threw our blue one in the lake, dont ask. {find:kit}need a [torch](dept=lighting) {policy}when does the shop shut
    offer> {chat}we're on pitch 40 by the gravel bit {ask:kit}is it [in stock](in_stock request) {ask:kit}n [waterproof](@text request)
    offer> {add}[2](@quantity) then {basket}whats that come to {chat}ive only 30 on me
    offer> {chat}wife found the 8 pegs under the seat {remove}so no [Rock Peg](item) {start:order}send the rest over

    open> {chat}The neighbours have a motorhome big like a hospital and they run a generator from seven and watch the television outside until midnight. {change_mine}We want to move our booking to another place. {human}Is the manager there?
    open> {chat}Hilltop was windy last time but ok. {mine}What did we book for August? {policy}Are pedal boats for rent?
    open> {chat}my mother fell, she is 88 {cancel_mine}we must cancel next week {policy}can we rebook in september

    open> {chat}I am welder so I see steel enough. {list:kit}Show the [cooking](dept) things {ask:kit}with [prices](eur request)
    list> {chat}we cycled 90 km today {compare:kit}[Blue Flame](item) or [Little Chef](item), what is [lighter](wt_g lowest)
    offer> {add}[one](@quantity) of this {chat}tomorrow is Jonas birthday, 12 already
    offer> {thank}danke {chat}sun is finally out {bye}tschüss

    open> {chat}our friends the Novaks have Birch from the 10th. {find:pitches}we want one with [mains plug](hookups=electric) {count:pitches}how many are left
    list> {chat}i get up 3 times a night {ask:pitches}[how near the loos](wc_dist request) is the [first](@position)

alpine_huts:
  tables:
    huts:
      noun: hut
      columns:
        hut: [Edelweiss, Rifugio Corvo, Gamsjoch, Marmot, Cabane du Lac, Three Peaks, Koča Zarja, Windgap, Steinbock, Last Light]
        land: [Austria, Italy, Switzerland, France, Slovenia]
        approach: [easy path, steep trail, via ferrata, glacier, cable car]
        service: [staffed, self-service, bivouac]
        has: {several: [showers, drying room, charging, blankets, phone signal]}
        alt_m: 1200..3600 {} m
        ascent_h: 1..8 {} h
        bunks: 6..140
        fee_eur: 10..68 €{}
        winter_rm: yes/no
        opens: date
        info: text
  forms:
    bunk:
      about: reserve bunks in a hut
      slots: {hut: huts, night: date, hikers: integer, eta: time, member: yes/no, name: name, mobile: phone}
    join:
      about: join the alpine club
      slots: {plan: [adult, youth, senior, family], start: date, name: name, email: email}
  meanings: |
    land=Austria: Tyrol; Österreich; Austrian
    land=Italy: Dolomites; Aosta; Italian
    land=Switzerland: Swiss; Valais; Bernese Oberland
    land=France: Chamonix; Savoie; French
    land=Slovenia: Triglav; Slovene; above Bled
    land=?: Germany; Norway; Spain
    approach=easy path: gentle stroll; wide flat track; beginner walk
    approach=steep trail: hard slog; switchbacks; stiff climb on foot
    approach=via ferrata: klettersteig; ladders and cables; iron way
    approach=glacier: over the ice; crampons; crevasses
    approach=cable car: gondola; lift; téléphérique
    approach=?: helicopter; road; cog railway
    service=staffed: with a warden; guarded; manned
    service=self-service: collect the key; look after yourselves
    service=bivouac: tin shelter; emergency box; bivvy
    service=?: hotel service; campsite
    has=showers: proper wash; douche
    has=drying room: dry wet boots; hang soaked clothes
    has=charging: sockets; plug in my phone
    has=blankets: duvets; covers provided
    has=phone signal: reception; 4G; mobile coverage
    has=?: sauna; television
    alt_m: elevation; how high
    ascent_h: hiking time; hours up
    bunks: sleeping places; size
    fee_eur: overnight charge; price
    winter_rm: off-season shelter; usable when closed
    opens: start of season; first day
  conversations: |
    open> {greet}Servus {find}which huts in [Tirol](land=Austria) can I reach with a [six year old who walks slowly](approach=easy path)
    list> {find}maximal [2 hours](ascent_h at_most) going up
    offer> {ask}Are there [animals to see](@text request)?
    offer> {start:bunk}Super, then [3](hikers) places on [Saturday](night)
    ask:eta> {fill}we are there latest [16 o'clock](eta)
    ask:member> {yes}yes since many years

    open> {find}[highest](alt_m highest) hut u got
    offer> {ask}[how do u get up](approach request) to it
    offer> {find}i dont own [crampons](approach=glacier not) so no
    offer> {find}bit [lower](alt_m less) maybe, {chat}got altitude sick at 3000 in nepal

    open> {policy}Is a sleeping bag liner obligatory?
    open> {policy}what discount have members {policy}and does the british club card count

    open> {start:join}how do i become one of you
    ask:plan> {fill}im [19 and a student](plan=youth)
    ask:start> {fill}from [1 jan](start)
    ask:name> {fill}[Anže Kovač](name)
    ask:email> {fill}[anze.k@example.com](email)
    confirm> {yes}ja

    open> {find}soaked thru, need a hut where [boots can dry overnight](has=drying room), [dolomites](land=Italy)
    offer> {ask}[how many hrs](ascent_h request) from valley
    offer> {find}[quicker](ascent_h less), light is going
    offer> {start:bunk}yes [tonight](night) [2](hikers) ppl eta [7.30pm](eta)
    ask:mobile> {fill}[+39 333 555 0164](mobile) {chat}1 bar only

    open> {cancel_mine}Because of thunderstorm warning we turn back. Please free our beds, [H-5512](@reference).
    done> {thank}Merci vielmal

    open> {chat}We are a group of retired teachers from Osaka, we have seen the Matterhorn only on calendars for forty years and now finally we come. {find}Our legs are not young so we hope for a [Swiss](land=Switzerland) hut reached [by ropeway](approach=cable car).
    offer> {ask}Is it possible to [wash the body with warm water](has=showers request)?
    offer> {ask}[From which day](opens request) does it operate?
    offer> {policy}Is payment by credit card possible in the mountains?
    propose> {unsure}We will consult together.

    open> {find}hut in [Norway](land=?)
    nomatch> {ask}which [nations](land options) do you have
    open> {find}take [around Triglav](land=Slovenia)
    list> {ask}[elevations](alt_m request) of these

    open> {compare}[Marmot](hut) vs [Windgap](hut) whats the [shorter walk](ascent_h lowest)
    offer> {ask}[anyone working there](service request) or is it empty
    offer> {find}want one [with a guardian](service=staffed)
    offer> {pick}ok thats our target

    open> {off}best boots for wide feet?
    open> {off}can you do my maths homework

    open> {find}I hate people. Just a [metal box on a ridge](service=bivouac), fewer than [12 beds](bunks below)
    offer> {ask}is there [a spring for water nearby](@text request)
    offer> {ask}[covers](has=blankets request) there or carry my own
    offer> {other}any other

    open> {start:bunk}Bonjour, a reservation for [Cabane du Lac](hut) the [24 août](night)
    ask:hikers> {fill}we will be [seven](hikers) with the guide
    ask:eta> {why}Why it matters when we arrive?
    ask:eta> {fill}D'accord, [17h](eta)
    ask:member> {no}Not me
    ask:name> {fill}[Océane Diallo](name), [06 39 98 01 22](mobile)
    confirm> {fill}pardon [eight](hikers), not [seven](hikers not)
    confirm> {yes}c'est bon

    open> {mine}are we on the list for steinbock on the 12th? {chat}my mate booked n he's useless
    open> {change_mine}add one more bunk to that

    open> {find}ski touring in february so it needs [a room left open off season](winter_rm)
    ask:land> {find}[wherever](@asked dontcare), we follow the snow
    list> {find}above [2500m](alt_m above)
    list> {count}leaves how many?

    open> {ask}[mean overnight price](fee_eur average) in [switzerland](land) pls
    open> {find}yikes. [not swiss](land=Switzerland not) then. [30](fee_eur at_most) tops
    offer> {why_this}how come that one

    open> {find}we have harness and helmets and want [ladders and steel cables](approach=via ferrata) on the way
    offer> {ask}is it [very exposed](@text request)
    offer> {find}[same country](land same), [higher](alt_m more)
    offer> {describe}go on, tell me about it

    open> {human}my friend didnt come down yet, i must speak to a person
    open> {policy}what is the office phone number

    open> {find}im on call for work so [must be reachable](has=phone signal) and [able to top up my battery](has=charging)
    nomatch> {find}[charging](has forget) can go, i'll take a powerbank
    offer> {ask}[price](fee_eur request) per bunk
    propose> {yes}reserve
    ask:night> {fill}[wed](night)
    ask:hikers> {stop}boss just called. scrap it

    open> {describe}What can you say on [Koča Zarja](hut)
    offer> {ask}[how many persons fit](bunks request) {ask}and [how high](alt_m request) it lies
    offer> {find}our school group is [45](bunks fits)
    list> {pick}we go with [Three Peaks](hut)

    open> {policy}can i pitch a tent next to a hut
    open> {policy}if weather is bad may one cancel without cost?
    open> {bye}ok pfiat di

    open> {find}the [Hörnli hut](hut=?)
    nomatch> {find}something I can [drive up to](approach=?)
    nomatch> {help}what CAN u find then

    open> {start:join}Membership for [me, husband and the kids](plan=family) please, beginning [next Monday](start)
    ask:name> {policy}is rescue insurance part of it?
    ask:name> {fill}[Magdalena Oprea](name)
    ask:email> {fill}[oprea.fam@example.com](email)
    confirm> {no}email has error
    change> {fill}[oprea.family@example.com](email)
    done> {start:bunk}now a night at [Edelweiss](hut), [same name](name same)

    open> {find}already open by [10 June](opens at_most), near [Chamonix](land=France)
    list> {find}[2](@top) [cheapest](fee_eur lowest)
    list> {compare}how do the [first](@position) and [second](@position) differ
    list> {describe}expand the [first](@position)

    open> {find}training for a race so gimme a [brutal uphill](approach=steep trail), [5h](ascent_h at_least) or more
    offer> {find}[longer](ascent_h more) 💪
    offer> {undo}ok that was ego, previous one
    offer> {ask}can u [see the sunrise](@text request) from it

    open> {change_mine}we r slower than planned, arriving 8pm not 5, booking [H-0478](@reference)
    open> {mine}did the warden get that?

    open> {find}we like to [fetch the key and manage ourselves](service=self-service)
    ask:approach> {find}[altitude](alt_m dontcare) is no matter but nothing with [climbing gear](approach=via ferrata not)
    offer> {ask}is [Gamsjoch](hut) usable [in December when closed](winter_rm request)
    offer> {recap}sum up my wishes

    open> {ask}[bunks](bunks total) in all your [Italian](land=Italy) huts together?
    open> {ask}and from lowest to highest what [altitudes](alt_m range)
    open> {list}list them me

    open> {start:bunk}[last light](hut), [sept 5](night), im [not a member](member not)
    ask:hikers> {ask}which [side of the border](land request) is it btw
    offer> {resume}right, where were we
    ask:hikers> {fill}[1](hikers)
    ask:name> {fill}[forest green](name)
    ask:mobile> {repeat}wot
    ask:mobile> {fill}[07700 900655](mobile)

    open> {find}hut with a [sauna](has=?)
    nomatch> {restart}alright clean slate {find}one [beside a lake](@text) at roughly [2000 metres](alt_m around)
    offer> {ask}[what comforts](has request) are there
    propose> {no}no only planning

    open> {off}will it snow in vienna at christmas
    open> {policy}dogs in the dormitories, yes or no

    open> {find}my father he did this tour in 1978 with my grandfather and now he is gone and I want to bring his photo up there, I only know it was in [Aosta valley](land=Italy) and they [walked roped across the ice](approach=glacier)
    list> {ask}is [Rifugio Corvo](hut) [an old stone building](@text request)
    offer> {start:bunk}it must be this. please keep me [one](hikers) bed
    ask:night> {fill}his birthday, [July 30](night)
    ask:eta> {fill}around [noon](eta)
    confirm> {yes}yes. {thank}thank you for helping

    open> {find}can't say I'd refuse a [shower](has=showers) after four days
    list> {find}but not [Steinbock](hut not), {chat}60 snorers in one room last time
    offer> {find}a [smaller](bunks less) hut, [cosy with a wood stove](@text)

    open> {cancel_mine}end my hut booking for friday, twisted knee
    open> {mine}and is my membership [M-20931](@reference) paid up

    open> {start:join}I am [pensioner, 71](plan=senior), I wish to enrol
    ask:start> {fill}[Today](start) if can
    ask:name> {fill}My name it is [Bogdan Petrov](name) and post is [bpetrov@example.com](email)
    confirm> {unsure}Wait I find my glasses
    confirm> {yes}Da, correct

    open> {find}[good base for climbing a summit](@text), under [€25](fee_eur below)
    offer> {ask}will my [mobile work](has=phone signal request) up there
    offer> {other}not convinced, what else is there
    offer> {human}could a club guide advise me instead of a bot

    open> {policy}do huts sell drinking water {policy}where do we leave rubbish
    open> {find}ok n which is [fastest to reach](ascent_h lowest)
    offer> {ask}[season start](opens request)?
    offer> {off}oh and order me a taxi to innsbruck

    open> {start:bunk}pls just book [Marmot](hut) for [tomorrow](night)
    ask:hikers> {fill}me + 3 = [4](hikers)
    ask:eta> {fill}[half 3](eta) if the knees hold
    ask:member> {unsure}i think mine lapsed?
    ask:member> {no}checked, expired
    ask:name> {fill}[Gethin ap Rhys](name)
    confirm> {yes}champion

    open> {count}are there many huts in [Savoie](land=France)
    list> {ask}do the rooms of [Edelweiss](hut) have [a view on the valley](@text request)

    open> {chat}I live in Rotterdam, four metres under the sea, and my training was the stairs of the parking garage since January. {find}I want to try a hut in [Slovenia](land). {policy}Do I need to be member?
    list> {chat}My brother did a glacier once and never stops telling. {ask}[What is the way up](approach request) for the [first](@position)? {ask}[How many hours](ascent_h request)?
    offer> {chat}At 45 I have nothing to prove. {find}[Less high](alt_m less) is okay.
    offer> {start:bunk}Note me for [August 12](night) {chat}the night train arrives the 11th
    ask:eta> {chat}I start at 7 {fill}so I guess [1pm](eta) up there

    open> {chat}saw 3 marmots n a steinbock today 😍 {find}need a hut [with a warden](service=staffed) {policy}do they sell maps
    offer> {chat}havent showered since tuesday, thriving {ask}is there [signal](has=phone signal request) {ask}[how much](fee_eur request)
    offer> {other}another {chat}Jo says she's been to that one
    propose> {yes}yes {chat}4 votes to 1

    open> {chat}We are sitting under a rock at 2100 metres since one hour because of hail and Pietro has only shorts. {change_mine}Move our night to tomorrow. {policy}Is there a number for weather advice?
    open> {chat}Austria was fully booked so we changed all plans. {mine}Which huts are now on my name? {policy}Must I print something?
    open> {chat}baby is coming 5 weeks early {cancel_mine}cancel my august bunks {bye}gotta run

    open> {chat}My grandfather was member from 1952 until he died and I found his card with all the stamps in a drawer last Sunday. {start:join}I would like to join as well. {policy}What is the yearly fee?
    ask:plan> {chat}My kids are not interested, {fill}so the [normal grown-up one](plan=adult).
    ask:name> {chat}He was Alois. {fill}I am [Verena Gruber](name).
    confirm> {yes}Stimmt. {chat}He would be happy.

    open> {chat}we're French but live in Madrid. {count}how many huts in [Italy](land) {ask}and their [average height](alt_m average)
    list> {chat}a cable car strike ruined last june {describe}tell me about [Windgap](hut) {ask}[when does it open](opens request)
    offer> {chat}i snore at 80 decibels, apologies in advance {ask}are there [small rooms](@text request)

    open> {list}Please list all huts in [Austria](land).
    offer> {similar}A similar hut with a [shorter ascent](ascent_h less)?
    offer> {reject}This hut we do not want.
    offer> {similar}like this but [higher](alt_m more)

    open> {start:bunk}We are [four](hikers) and would sleep there on [Saturday](night).
    confirm> {ask}Which [arrival time](eta request) did I write?
    done> {no}No, all is clear.

    open> {list}all with [easy path](approach)
    offer> {reject}Not that one, {chat}my wife has fear of heights.

    open> {similar}something like [Gamsjoch](hut) in [Italy](land)

    open> {start:bunk}we come up [tomorrow](night), arriving [5pm](eta)
    propose> {no}No, {bye}we wait for the weather. Servus.

    open> {human}Can I contact the hut warden?

    offer> {human}I want to ask a real mountain guide from your office
