# A Lagos event-hall agency, a Chennai wedding-hall service and a Manchester rehearsal studio.
lagos_halls:
  tables:
    halls:
      noun: hall
      columns:
        hall: [Grandeur, The Dome, Majesty Place, Victory Hall, Oasis, Balogun Pavilion, Crystal Marquee, Jubilee, Eko Terrace, Splendour]
        axis: [Ikeja, Lekki, Surulere, Victoria Island, Yaba, Festac]
        structure: [ballroom, marquee, garden, rooftop, auditorium]
        good_for: {several: [wedding, birthday, funeral reception, conference, church service, naming ceremony]}
        incl: {several: [generator, chairs, air conditioning, changing room, stage, bouncers]}
        cap: 50..2500
        hire_ngn: 250000..9000000 ₦{}
        car_slots: 10..500
        alc_ok: yes/no
        own_vendor: yes/no
        closes: time
        about: text
  forms:
    reserve:
      about: reserve a hall
      slots: {hall: halls, date: date, start: time, guests: integer, decor: yes/no, name: name, phone: phone}
    look:
      about: come and see a hall
      slots: {hall: halls, date: date, time: time, name: name}
  meanings: |
    axis=Ikeja: Alausa; near the airport; Allen Avenue
    axis=Victoria Island: VI; Adeola Odeku side
    axis=Lekki: Phase 1; Admiralty; after the toll gate
    axis=Yaba: near Unilag; Sabo; Akoka
    axis=Surulere: by National Stadium; Bode Thomas
    axis=Festac: Amuwo side; Mile 2
    axis=?: Ikorodu; Badagry; Abeokuta
    structure=marquee: big tent; canopy structure
    structure=garden: on grass; lawn; open field
    structure=rooftop: top of a building; skyline deck
    structure=ballroom: chandelier hall; hotel-style banquet room
    structure=auditorium: fixed tiered seats; lecture theatre
    structure=?: yacht; beach house; stadium
    good_for=wedding: trad; igba nkwu; nikkah
    good_for=funeral reception: burial party; celebration of life; final rites
    good_for=conference: seminar; AGM; summit
    good_for=church service: crusade; vigil; Sunday worship
    good_for=naming ceremony: baby's eighth day; ikomojade
    good_for=birthday: turning fifty; 21st bash
    good_for=?: boxing match; political rally
    incl=generator: gen; standby light; backup power
    incl=air conditioning: AC; chillers; cooling
    incl=bouncers: security men; crowd control
    incl=stage: podium; platform for the band
    incl=changing room: bridal suite; green room
    cap: heads; how many it can contain
    hire_ngn: rental fee; amount
    car_slots: parking; space for vehicles
    alc_ok: serve beer; drinks allowed; champagne permitted
    own_vendor: bring my caterer; outside decorator
    closes: shut-down time; when we must leave
  conversations: |
    open> {greet}Good afternoon o {find}I need hall for my [trad](good_for=wedding), we are expecting like [600](cap fits)
    ask:axis> {find}Around [Alausa](axis=Ikeja)
    offer> {ask}[What's the damage](hire_ngn request) {ask}and does it come with [gen](incl=generator request)
    offer> {find}Haba! Something [more pocket friendly](hire_ngn less)
    offer> {start:reserve}Ok book it for [December 14](date)
    ask:start> {fill}We'll write [12 noon](start) on the card {chat}but you know our people, it's 3 they'll come
    ask:decor> {no}My aunty is handling that
    confirm> {yes}Yes please

    open> {chat}We lost our father in March at the ripe age of 94 and the interment is in Ijebu, but most of his friends and our colleagues are here so we want to do something for them. {find}Which place is suitable for a [celebration of life](good_for=funeral reception)?
    list> {find}Big men are coming, so space for at least [200 cars](car_slots at_least)
    offer> {ask}Can we [serve beer and Hennessy](alc_ok request)
    offer> {ask}Is there a [VIP section](@text request)
    propose> {yes}Go ahead

    open> {find}turning [25 next month](good_for=birthday) 🥳 want [top of a building with skyline](structure=rooftop) vibes
    offer> {ask}[what time will they chase us](closes request)
    offer> {find}ahn ahn too early, one that closes [later](closes more)
    offer> {ask}is it [fine for pictures](@text request)
    offer> {start:look}lemme come check it [tmrw](date) by [4](time)
    ask:name> {fill}[temi coker](name)

    open> {policy}How much is caution fee and is it refundable
    open> {policy}Can we spray money inside
    open> {off}Where can I buy aso ebi in bulk

    open> {greet}Dear Sir/Madam, {find}our institute requires a venue for its [Annual General Meeting](good_for=conference) on [VI](axis=Victoria Island), preferably with [tiered seating](structure=auditorium).
    offer> {ask}Kindly state its [capacity](cap request).
    offer> {find}We shall need one that [takes more people](cap more).
    offer> {policy}Do you accept a purchase order?
    offer> {start:reserve}Please reserve it for [9th October](date) from [9am](start) for [450](guests) members.
    ask:name> {fill}Barr. [Ifeoma Nwosu](name), [0802 555 0149](phone)

    open> {mine}I've transferred the balance since morning, pls confirm. [HL-3390](@reference)
    done> {change_mine}Also guests have increased to [800](guests), {chat}my mother-in-law invited her whole village
    confirm> {yes}Exactly

    open> {find}We are Muslims so I prefer where [drinking](alc_ok not) is not even permitted, it's for [my baby's eighth day](good_for=naming ceremony)
    offer> {ask}Is there [somewhere to pray](@text request)
    offer> {ask}[Which side](axis request) is it
    offer> {find}Bring it to [Bode Thomas area](axis=Surulere)
    offer> {pick}This one is okay

    open> {compare}[Grandeur](hall) and [Splendour](hall), what's the difference
    list> {compare}Which can [contain more](cap highest)
    offer> {ask}Will they allow [my own caterer](own_vendor request)
    offer> {describe}Gist me about it

    open> {find}It's rainy season so I can't risk [open field](structure=garden not)
    list> {find}[Tent](structure=marquee) is not bad sha, as long as [chillers](incl=air conditioning) are working
    list> {count}How many remain
    list> {ask}The [second](@position) one, does [the road flood](@text request)
    offer> {other}Abeg show another

    ask:date> {fill}[Easter Saturday](date)
    ask:guests> {unsure}Hmm I can't say for now
    ask:guests> {fill}Just put [350](guests) {chat}we printed 200 cards
    ask:decor> {policy}How much do you people charge for decoration
    ask:decor> {yes}Oya add it
    ask:phone> {fill}[0809 555 0122](phone)
    confirm> {no}No o {fill}[2pm](start) not [10am](start not)

    open> {cancel_mine}The wedding is no longer holding. Cancel [HL-7718](@reference). {chat}Don't ask me why.
    confirm> {yes}I said yes
    done> {policy}When will I see my refund

    open> {find}Our ministry needs a place for [all-night vigil](good_for=church service) with [platform for the choir](incl=stage)
    ask:hire_ngn> {find}We can't pass [700k](hire_ngn at_most)
    offer> {ask}Will [neighbours complain of noise](@text request)
    offer> {why_this}What informed this choice
    propose> {no}Let me report to Daddy GO first

    open> {ask}What [areas](axis options) do you cover
    list> {find}You don't have for [Ikorodu](axis=?)?
    nomatch> {find}Ok [near Unilag](axis=Yaba) or [Festac](axis or)
    list> {find}Give me the [3](@top) [cheapest](hire_ngn lowest)
    list> {list}In fact show everything

    open> {find}I'm a planner, I work only with [my own vendors](own_vendor). Client wants [chandeliers and hotel feel](structure=ballroom) on [Admiralty](axis=Lekki)
    offer> {ask}Is there a [room for the bride to change](incl=changing room request) {ask}and [how high is the ceiling](@text request)
    offer> {policy}Do planners get commission
    offer> {find}Show me [pricier](hire_ngn more), she likes to oppress
    offer> {recap}Remind me the things I listed

    offer> {restart}Clear everything. {find}Small intimate thing, [80 heads](cap fits), [on grass](structure=garden)
    offer> {ask}Are [seats](incl=chairs request) provided or I'll rent
    offer> {find}Still too big, [smaller](cap less)
    nomatch> {undo}Ok reverse that

    open> {help}Wetin you fit do for me
    open> {ask}[Averagely how much](hire_ngn average) is hall in [Lekki](axis)
    offer> {chat}Chai. My sister paid 400k in 2016.
    offer> {ask}And [sizes](cap range) are from what to what

    open> {change_mine}INEC has fixed election on our date 😭 move us to [March 8](date)
    done> {human}I need to hear it from the manager's mouth

    open> {find}Last party area boys entered and carried the cooler of meat. I need [security men](incl=bouncers) and [a fenced compound](@text)
    ask:structure> {find}[Any one](@asked dontcare)
    offer> {ask}[How many vehicles](car_slots request) can park
    offer> {find}[More parking](car_slots more) in the same [price](hire_ngn same) range
    offer> {repeat}I didn't get you

    ask:hall> {fill}[Majesty](hall=Majesty Place)
    ask:date> {ask}Wait, [what and what comes with it](incl request)
    offer> {resume}Alright, continue
    ask:date> {fill}[Monday](date), I'll pass there from work like [5.30](time)
    ask:name> {why}Must I give name just to look
    ask:name> {fill}Mrs [Patience Etim](name)
    confirm> {yes}It's fine

    open> {ask}How much is [Landmark](hall=?)
    nomatch> {find}Ok your [biggest](cap highest) one
    offer> {ask}[What kind of building](structure request) is it
    offer> {start:reserve}Hold it for me
    ask:date> {stop}No vex, chairman just called that he has found a place

    open> {policy}Can I pay half now and half later
    open> {policy}If something happens can the booking be cancelled
    open> {off}Is third mainland bridge open

    open> {find}Somewhere for [boxing tournament](good_for=?)
    nomatch> {find}Remove the [event type](good_for forget), just find [1.5m](hire_ngn around) or so with [standby light](incl=generator)
    list> {compare}[Oasis](hall) or [Jubilee](hall), which [stays open longest](closes highest)
    offer> {policy}Who buys the diesel

    open> {mine}What time did we put for Saturday? Don't touch anything o, just asking
    done> {thank}You're a darling {bye}Bye for now

    open> {find}Not [The Dome](hall not), {chat}that's where my ex married last June
    ask:axis> {find}[Parking](car_slots dontcare) is not important, they're coming by bus. [Mile 2 side](axis=Festac)
    offer> {find}Grandma uses wheelchair so [ramp at the entrance](@text)
    offer> {other}Is that all you have

    done> {start:reserve}Book the [same hall](hall same) for the thanksgiving on [Sunday](date), [no decoration](decor not)
    ask:guests> {fill}[One fifty](guests)
    ask:start> {fill}[1 o'clock](start) {chat}church closes 12
    confirm> {no}Something is not correct
    change> {fill}Name should be Chief [Adewale Johnson](name)
    done> {no}Nothing more

    open> {count}How many of your halls allow [champagne and spirits](alc_ok)
    list> {find}And we must be able to stay till [midnight](closes at_least)
    list> {pick}I'll take the [topmost](@position)
    propose> {unsure}Let me ask my fiancé

    open> {cancel_mine}I can't come for that viewing [today](date) again, traffic is mad
    done> {start:look}Fix [Victory Hall](hall) for [Thursday](date) instead
    ask:time> {fill}[11](time) in the morning
    confirm> {yes}Correct, {fill}but it's my brother [Kelechi](name) that will come

    open> {off}Do you know a good MC
    open> {human}Is there no customer care number
    open> {ask}What [occasions](good_for options) do you cater for

    open> {chat}I'm planning this thing from Toronto with five hours time difference and my siblings in Lagos are not helping matters at all, everybody is just forming busy. {find}It's Mummy's [70th](good_for=birthday), I want [waterfront view](@text), below [4 million](hire_ngn below).
    offer> {ask}Are the [toilets neat](@text request) {policy}and can you send video of the place
    offer> {find}I no go refuse [AC](incl=air conditioning) o
    offer> {start:reserve}Take my details, [Funke Alabi](name), [300](guests) guests, [you people should decorate](decor)
    ask:date> {fill}[Boxing Day](date)

    open> {find}final year dinner for our dept, we're students so [as cheap as possible](hire_ngn lowest) abeg
    offer> {ask}can it [take](cap request) our whole set
    offer> {ask}is it ok for [seminar](good_for=conference request) in the morning too
    offer> {off}help me write sponsorship letter
    offer> {bye}we go talk

    open> {find}Hall on the mainland, [Ikeja](axis) precisely, between [1m](hire_ngn at_least) and [2.5m](hire_ngn at_most)
    list> {describe}Tell me about [Balogun](hall=Balogun Pavilion)
    offer> {ask}By [when must we pack out](closes request)
    offer> {thank}E se gan

    open> {start:look}Can I branch at [Eko Terrace](hall) this [Friday](date)? {chat}I have a meeting in Yaba by 10
    ask:time> {fill}Let's say [quarter past one](time)
    ask:name> {fill}[ebiere tamuno](name)
    confirm> {unsure}Hold on, my driver is saying something
    confirm> {yes}We're good

    open> {chat}Our old students association, 1994 set, is doing reunion and they made me organising secretary without my consent, so now everybody is calling my phone day and night. {find}Find me somewhere we can [pop champagne](alc_ok), near [National Stadium](axis=Surulere).
    offer> {ask}Is there [dance floor](@text request) {ask}and [boys to control the gate](incl=bouncers request)
    offer> {find}Which other one is [less costly](hire_ngn less), {chat}only 30 people have paid dues
    propose> {no}Make I table it in the group first

    open> {list}list all halls in [Lekki](axis)
    offer> {similar}something like this that takes [more guests](cap more)
    offer> {reject}Mummy has rejected that one
    offer> {similar}same standard but in [Ikeja](axis)

    open> {start:reserve}our wedding is [12 December](date), [400](guests) guests, keep it for us
    confirm> {ask}how many [guests](guests request) did I state
    done> {no}No, that's all for now sir

    open> {list}all the [marquee](structure) venues
    offer> {reject}not that hall, {chat}their generator failed at my cousin's own

    open> {similar}like [Grandeur](hall) with [more parking](car_slots more)

    open> {start:reserve}we want to use it from [noon](start) on [Saturday](date)
    propose> {no}not now, {bye}let me consult my people

    open> {human}let me speak to your oga

    offer> {human}I need the events manager on phone

wedding_halls:
  tables:
    halls:
      noun: hall
      columns:
        mahal: [Sri Valli Mahal, Lotus, Raja Rajeswari, Kalyan Gardens, Shanthi, Temple View, Annam Palace, Pearl, Vasantha Mandapam, Seashell]
        area: [T Nagar, Mylapore, Anna Nagar, ECR, Velachery, Tambaram]
        grade: [traditional mandapam, mini hall, convention centre, beach lawn]
        kitchen: [pure veg, non-veg allowed, halal]
        facil: {several: [lift, valet, homam pit, LED wall, genset, bridal suite]}
        seats: 80..2000
        guest_rms: 0..40
        rent_day: 35000..900000 ₹{}
        stn_km: 1..18 {} km
        ac: yes/no
        dj_ok: yes/no
        desc: text
  forms:
    block:
      about: block a date
      slots: {mahal: halls, function: [muhurtham, reception, engagement, baby shower, sixtieth], date: date, session: [morning, evening, full day], guests: integer, name: name, mobile: phone}
    rooms:
      about: book guest rooms at a hall
      slots: {mahal: halls, check_in: date, room_count: integer, extra_beds: yes/no, name: name}
  meanings: |
    area=T Nagar: Pondy Bazaar; Thyagaraya Nagar; Mambalam side
    area=Mylapore: Mylai; near Kapaleeshwarar; Luz corner
    area=ECR: East Coast Road; Mahabs route; Injambakkam
    area=Velachery: near Phoenix mall; Vijayanagar bus stand
    area=Tambaram: GST Road; near MCC
    area=Anna Nagar: Roundtana; Tower Park side
    area=?: Porur; Ambattur; Pondicherry
    grade=traditional mandapam: old-style choultry; chathiram; pillared
    grade=mini hall: small party room; compact function space
    grade=convention centre: huge modern complex; expo type
    grade=beach lawn: seaside; open air by the waves; on the sand
    grade=?: five star hotel; cruise ship
    kitchen=pure veg: saivam; no meat on the premises; Brahmin cooking
    kitchen=non-veg allowed: asaivam; mutton permitted; fish fry okay
    kitchen=halal: zabiha; as per Islamic rules
    kitchen=?: kosher; vegan only
    facil=lift: elevator; avoid steps
    facil=valet: drivers to park; car attendants
    facil=homam pit: sacred fire; havan kund; agni
    facil=LED wall: big screen; video backdrop
    facil=genset: power cut backup; DG; generator
    facil=bridal suite: makeup room; bride's chamber
    facil=?: helipad; swimming pool
    seats: crowd it holds; pax; chairs
    guest_rms: stay for relatives; bedrooms
    rent_day: tariff; hall charges
    stn_km: distance from the railway; how far from Central
    ac: air cooled; centralised cooling
    dj_ok: loud music; dance party; sangeet speakers
  conversations: |
    open> {greet}Vanakkam. {chat}My daughter's marriage is fixed and the boy's side is from Madurai. {find}We need a [chathiram type](grade=traditional mandapam) hall near [Kapaleeshwarar temple](area=Mylapore).
    ask:seats> {find}About [700 members](seats fits) will come
    offer> {ask}Is [sacred fire](facil=homam pit request) permitted inside?
    offer> {ask}[How many rooms](guest_rms request) for staying {ask}and [tariff](rent_day request)?
    offer> {start:block}Please hold [5th February](date) for the [thali tying](function=muhurtham)
    ask:session> {fill}Auspicious time is at dawn so [forenoon](session=morning)
    ask:name> {fill}[S. Ramanathan](name)
    confirm> {yes}Seri, correct

    open> {find}we want to get married [by the waves](grade=beach lawn) n have a [proper dance party](dj_ok) after
    offer> {ask}whats the [plan if it rains](@text request)
    offer> {policy}till what time music is allowed
    offer> {find}appa will faint seeing this rate, [lower](rent_day less) pls
    offer> {other}vera edhavadhu? anything else

    open> {find}For [nikah, food must be zabiha](kitchen=halal), and [separate seating for ladies](@text)
    list> {compare}[Pearl](mahal) and [Annam Palace](mahal) compare pannunga
    list> {compare}Which [holds bigger crowd](seats highest)
    offer> {start:block}Book for [walima](function=reception), [night time](session=evening)
    ask:date> {fill}[Second Sunday of June](date)
    ask:guests> {fill}[1200](guests) minimum
    ask:mobile> {fill}[90000 05582](mobile)

    open> {policy}EB and cleaning charges are extra?
    open> {policy}How much advance to be paid for blocking
    open> {off}Which are the muhurtham dates in Thai month

    open> {find}Function is in May, [without cooling people will melt](ac)
    ask:area> {find}[No particular place](@asked dontcare)
    offer> {ask}If [current goes](facil=genset request) what is the arrangement
    offer> {find}Need [some more rooms](guest_rms more), {chat}40 relatives are coming from Coimbatore
    offer> {pick}This is suitable

    open> {mine}I paid 50,000 advance on Monday, receipt not received. Booking no [KM2207](@reference)
    done> {human}Give manager's cell number

    open> {find}Just a [small party room](grade=mini hall) for [100 people](seats fits), within [50k](rent_day at_most)
    offer> {ask}[Where it is](area request)
    offer> {start:block}Ok for my wife's [valaikappu](function=baby shower) on [the 18th](date)
    ask:session> {unsure}I have to ask my mother
    ask:session> {fill}She says take [whole day](session=full day)
    confirm> {no}Date is wrong. {fill}[19th](date), {chat}18th is ashtami

    open> {chat}Last year at my nephew's wedding in Tambaram the dining was on the second floor and my 88 year old mother had to be carried up in a plastic chair, it was so embarrassing. {find}This time [elevator](facil=lift) is compulsory.
    list> {find}And we are orthodox, [meat should never have been cooked there](kitchen=pure veg)
    list> {describe}Say about the [first](@position)
    offer> {ask}[Dining hall is how big](@text request)?
    propose> {yes}Yes, {fill}for my [sashtiapthapoorthi](function=sixtieth)

    open> {chat}Our earlier hall in Velachery has been sealed by the Corporation just one month before the function and 900 invitations are already distributed, you can imagine my BP. {find}Urgently need any place where [fish fry can be served](kitchen=non-veg allowed).
    offer> {ask}It has [proper fire licence](@text request) no?
    offer> {find}Something with [bigger seating](seats more), {chat}office people also are coming
    offer> {start:block}Fix it immediately in the name of [Muthu Kumar](name), [evening party after the wedding](function=reception)
    ask:date> {fill}[Nov 10](date) {chat}wedding is on 9th at Tirupati
    ask:guests> {fill}[thousand](guests) approx
    ask:mobile> {fill}Note it, [90000 08815](mobile)
    confirm> {yes}Everything is proper

    open> {find}hall with [havan kund](facil=homam pit) on [GST road](area=Tambaram)
    list> {ask}in the [2nd](@position), [somebody will park our cars](facil=valet request)?
    offer> {ask}how many [bedrooms](guest_rms request) are attached {chat}we need to put up 3 vadhyars also
    offer> {chat}ok I will tell my husband, he comes at 8

    open> {start:rooms}Need [12](room_count) rooms at [Lotus](mahal) from [previous night, 22 Jan](check_in)
    ask:extra_beds> {yes}Yes lot of kids are there
    ask:name> {fill}[lakshmi narayanan](name)
    confirm> {fill}Make it [14](room_count), two more families confirmed
    confirm> {yes}Ok now
    done> {thank}Romba nandri

    open> {ask}In which [localities](area options) halls are available
    list> {find}[Porur](area=?) side?
    nomatch> {find}Then [Phoenix mall side](area=Velachery) or [Tambaram](area or)
    list> {count}How many are coming
    list> {list}Display all

    open> {find}Guests are all coming by train so within [3 km](stn_km at_most) of station
    offer> {find}Even [nearer](stn_km less) is there?
    offer> {ask}Can we make [mutton biryani](kitchen=non-veg allowed request)
    offer> {why_this}Why you are showing this first
    offer> {recap}What conditions I gave till now

    open> {cancel_mine}Due to a bereavement in the family we have to call off the function on [3rd March](date).
    confirm> {yes}Yes.
    done> {policy}Can the advance be adjusted for a later date?

    open> {find}Minister is attending, I want the [grandest](rent_day highest) [modern complex](grade=convention centre) with [drivers to park cars](facil=valet)
    offer> {ask}Is there a [separate VIP entry](@text request)
    offer> {ask}[Giant screen](facil=LED wall request)?
    offer> {human}My PA will speak to your owner, connect

    ask:function> {fill}[nichayathartham](function=engagement)
    ask:guests> {why}Why count is needed now itself
    ask:guests> {fill}roughly [250](guests)
    ask:name> {ask}one minute, is [Shanthi](mahal) [air conditioned](ac request)
    offer> {resume}good, proceed with booking
    ask:name> {fill}[Divya Joseph](name), [90000 06674](mobile)
    confirm> {unsure}wait, amma is checking the panchangam

    offer> {restart}Erase all, we'll start newly. {find}[Pondy Bazaar](area=T Nagar) area with [good parking](@text)
    offer> {ask}[How many can sit](seats request)
    offer> {find}It will look empty, [lesser capacity](seats less) is better
    offer> {undo}No no keep the old one
    offer> {repeat}Once more tell

    open> {ask}[Normal rate](rent_day average) for [ECR](area) halls is what
    offer> {ask}Overall [minimum and maximum seating](seats range)?
    offer> {ask}[Rooms](guest_rms total) all put together in [Anna Nagar](area) halls?
    offer> {chat}In Trichy we got for 60000 only, this city is too much

    open> {change_mine}Astrologer has changed the time, we need [evening](session) instead of [morning](session not). [KM5519](@reference)
    confirm> {yes}Aama
    done> {bye}Ok vechudren, bye

    open> {help}I am first time using this. Guide me
    open> {find}We are Punjabis settled here, need space for [baraat with horse](@text) and [dhol and loudspeakers](dj_ok)
    ask:kitchen> {find}[Veg only](kitchen=pure veg not) won't work for our crowd ji
    list> {find}[Top five](@top) by [most rooms](guest_rms highest)
    list> {pick}[Third](@position) one

    open> {ask}[Mayor Ramanathan hall](mahal=?) you are handling?
    nomatch> {find}Ok something approx [2 lakhs](rent_day around), [newly renovated](@text)
    offer> {ask}[What all facilities](facil request)
    offer> {find}Bride needs [her own makeup room](facil=bridal suite)
    nomatch> {find}Leave the [budget](rent_day forget) then

    open> {policy}Outside cook is allowed or we must take yours
    open> {policy}In case we cancel, what percent is deducted
    open> {off}Suggest a good nadaswaram party

    ask:room_count> {fill}[Eight](room_count) {chat}actually 30 persons but they will adjust
    ask:check_in> {policy}Checkout is 24 hours basis?
    ask:check_in> {fill}Then [Friday](check_in), [no need of additional cots](extra_beds not)
    confirm> {no}Hall name is wrong
    change> {fill}[Temple View](mahal)
    done> {no}That's all

    open> {find}I don't want [seaside](grade=beach lawn not), {chat}my cousin's pandal flew away in December
    ask:rent_day> {find}[Rooms](guest_rms dontcare) are not a concern, all are local. Below [1.5L](rent_day below)
    offer> {find}In the same [locality](area same), anything with [carved wooden pillars](@text)
    offer> {start:block}Block it
    ask:function> {stop}Sorry, girl's side is saying they will arrange. Drop it

    open> {count}How many halls can manage [1500 pax](seats fits)
    list> {ask}[Raja Rajeswari](mahal) is [how far from Egmore](stn_km request)
    offer> {ask}It's [which category](grade request) {ask}and [what food rule](kitchen request)
    propose> {no}Not now, will come in person

    open> {mine}Rooms are confirmed or not for Srinivasan family
    done> {change_mine}Reduce to [6](room_count), {chat}US cousins didn't get leave
    done> {thank}Thank you sir

    open> {find}elders want peace so no [DJ](dj_ok not) type halls, and [fan is enough, no AC](ac not)
    offer> {ask}is it [walkable from a temple](@text request)
    offer> {other}show next
    offer> {find}not this [Vasantha](mahal=Vasantha Mandapam not), we did akka's wedding there

    done> {start:rooms}Rooms also needed in the [same mahal](mahal same) on [same date](check_in same)
    ask:room_count> {fill}[20](room_count) nos
    ask:extra_beds> {no}Mats we will bring
    ask:name> {fill}Dr. [Anbu Selvan](name)
    confirm> {yes}Super

    open> {cancel_mine}Release the rooms under [RM884](@reference), we took a hotel
    open> {off}Tatkal opens at what time
    open> {policy}GST bill will be given?

    open> {chat}Hi, I'm in Melbourne and organising my own wedding remotely because my parents are quite elderly, and my fiancé's Aussie family of 25 has never been to India. {find}I'd love [western style bathrooms](@text) and at least [15 bedrooms](guest_rms at_least).
    offer> {ask}Would a [sangeet with speakers](dj_ok request) be okay?
    offer> {find}Happy to [spend extra](rent_day more) for something on the [Mahabs road](area=ECR)
    offer> {start:block}Let's hold it, [dawn to night](session=full day), [400](guests) people
    ask:date> {fill}[August 27](date) {chat}we land on the 20th
    confirm> {yes}Yep, {fill}and use dad's number [90000 02290](mobile)

    open> {find}any [five star hotel](grade=?) banquet?
    nomatch> {ask}then what [types](grade options) are there
    list> {find}no objection to [mini hall](grade) if it is near [Tower Park](area=Anna Nagar)
    offer> {describe}explain in detail

    open> {find}[Least rent](rent_day lowest) hall, simple register marriage lunch only
    offer> {ask}[Vessels and gas](@text request) they will give?
    offer> {compare}Between this and [Seashell](mahal) which is [closer to railway](stn_km lowest)
    offer> {off}What documents needed at sub registrar office
    offer> {bye}Varen

    open> {find}Hall for [350](seats fits) near [MCC college](area=Tambaram), must have [DG backup](facil=genset) {chat}last cyclone we had no power for 4 days
    offer> {ask}[Per day how much](rent_day request) {policy}and half day rate is there?
    propose> {yes}Haan do it

rehearsal_studios:
  tables:
    rooms:
      noun: room
      columns:
        room: [The Pit, Feedback, Green Room, Attic, Reverb, Hacienda, Cupboard, Big Muff, Studio Nine, Echo]
        site: [Ancoats, Salford, Hulme, Stockport]
        purpose: [band practice, recording, DJ booth, podcast, dance]
        backline: {several: [drum kit, bass amp, guitar amp, PA, piano, CDJs, turntables]}
        floor: [carpet, sprung wood, concrete, vinyl]
        quiet_day: [Monday, Tuesday, Wednesday, Thursday, Sunday]
        ppl: 1..20
        sz_m2: 4..80 {} m²
        p_hr: 5..45 £{}
        mirrors: yes/no
        gnd_flr: yes/no
        vibe: text
  forms:
    session:
      about: book a session
      slots: {room: rooms, day: date, from: time, hrs: number, engineer: yes/no, name: name, mob: phone}
    lockout:
      about: rent a room by the month
      slots: {room: rooms, band: text, members: integer, start: date, email: email}
  meanings: |
    site=Ancoats: by the Northern Quarter; New Islington
    site=Salford: MediaCity way; Chapel Street
    site=Hulme: near the unis; by MMU Birley
    site=Stockport: Stocky; SK1
    site=?: Bolton; Oldham; Didsbury
    purpose=band practice: jam; rehearse; run the set
    purpose=recording: lay down tracks; cut a demo; track vocals
    purpose=DJ booth: mixing; practise b2b; spin tunes
    purpose=podcast: talk show; interview series; pod
    purpose=dance: choreo; ballet; breaking
    purpose=?: photo shoot; pottery; film editing
    backline=drum kit: drums; shells and stands; kick and snare
    backline=bass amp: Ampeg; bass rig
    backline=guitar amp: Marshall; Fender Twin; half stack
    backline=PA: vocal speakers; mics and mixer
    backline=piano: keys; upright; baby grand
    backline=CDJs: Pioneers; USB decks
    backline=turntables: Technics; 1210s; record decks
    backline=?: harp; Hammond organ; theremin
    floor=sprung wood: bouncy boards; timber with give
    floor=concrete: bare cement; screed
    floor=carpet: rugs; soft pile
    floor=vinyl: lino; marley
    quiet_day=Monday: Mon; start of the week
    quiet_day=Wednesday: Weds; midweek
    ppl: how many fit; headcount
    sz_m2: floor space; dimensions
    p_hr: hourly; rate
    mirrors: see ourselves; reflective wall
    gnd_flr: easy load-in; no stairs
  conversations: |
    open> {greet}yo {find}need somewhere to [jam](purpose=band practice), [5 piece](ppl fits), our drummer [cant bring his own](backline=drum kit)
    offer> {ask}[how much an hr](p_hr request)
    offer> {find}we're skint, [owt cheaper](p_hr less)
    offer> {start:session}safe, [thurs](day) [7](from) for [3](hrs) hrs
    ask:engineer> {no}nah
    ask:name> {fill}[kieran](name) [07700 900701](mob)
    confirm> {yes}yh mint

    open> {find}wanna [practise mixing](purpose=DJ booth) b4 my first set 😬 {chat}its on the 14th in salford
    offer> {ask}has it got [pioneers](backline=CDJs request)
    offer> {find}actually i play wax so need [1210s](backline=turntables)
    offer> {ask}can i [record my mix](@text request) in there
    propose> {yes}yess

    open> {chat}so our uni society has a competition in Birmingham in 3 weeks and the SU has double booked us with the chess club AGAIN and we've been practising in a car park. {find}need space for [bhangra choreo](purpose=dance) for [14](ppl fits) where we can [see ourselves](mirrors)
    offer> {ask}[whats underfoot](floor request)
    offer> {find}cant do [cement](floor=concrete not) itll wreck our shins
    offer> {policy}do u do nus discount
    offer> {start:session}book us [sunday](day) pls, [Simran Kaur](name)
    ask:from> {fill}[midday](from)
    ask:hrs> {fill}[2 and a half](hrs)

    open> {policy}can we bring beers
    open> {policy}do u hire out cymbals
    open> {off}whats the chords to wonderwall

    open> {find}me n my mate r starting [a football talk show](purpose=podcast)
    ask:site> {find}[anywhere](@asked dontcare) on the tram
    offer> {ask}has it got [cameras for youtube](@text request)
    offer> {why_this}how come this one
    offer> {pick}sound, that one

    open> {mine}whats the door code for tonight, booking [RS808](@reference)
    done> {change_mine}n can we start at [8](from) not [7](from not), bassist is late as per
    confirm> {yes}ye

    open> {find}my cab weighs 40 kilos and im [not carrying it up any stairs](gnd_flr)
    list> {find}needs a [marshall](backline=guitar amp) for the other guy
    list> {compare}[the pit](room) or [feedback](room) which is [bigger](sz_m2 highest)
    offer> {ask}can u [park right outside](@text request)
    offer> {other}what other ones

    open> {start:lockout}we want our own room permanently so we can leave gear set up
    ask:room> {fill}[attic](room) if its going
    ask:band> {fill}[Wet Tuesday](band)
    ask:members> {fill}[4](members) {chat}was 5 till last week, long story
    ask:start> {fill}[payday, the 28th](start)
    ask:email> {fill}[wettuesdayband@example.com](email)
    confirm> {no}nah {fill}its [Wet Tuesdays](band) with an s

    open> {greet}Good morning. {find}I am preparing for a diploma recital and require a room with a [well-tuned upright or grand](backline=piano), [away from rock bands](@text).
    offer> {ask}On [which day is it least busy](quiet_day request)?
    offer> {find}I should prefer one that is quiet [midweek](quiet_day=Wednesday).
    offer> {start:session}I will take it on [the 6th](day) at [ten in the morning](from).
    ask:hrs> {fill}[Two](hrs) hours, and I [shan't need a technician](engineer not).
    confirm> {yes}Thank you, yes.

    open> {cancel_mine}singers lost her voice, bin [tonights](day) session
    done> {policy}do we get credit or is it just gone

    open> {find}tryna [lay down vocals](purpose=recording) for my EP, max [20 an hour](p_hr at_most)
    offer> {ask}[what mics](@text request) they got
    offer> {find}dont need all that space, [smaller](sz_m2 less)
    offer> {start:session}run it, n i need [someone on the desk](engineer)
    ask:day> {unsure}lemme check my shifts
    ask:day> {fill}[weds](day) {chat}im at maccies mon n tues

    open> {ask}where r ur [studios](site options)
    list> {find}none in [bolton](site=?)??
    nomatch> {find}k [near the unis](site=Hulme) or [ancoats](site or)
    list> {count}how many rooms is tht
    list> {describe}whats [big muff](room) like lol

    offer> {restart}nah wipe it. {find}just me on drums, [tiniest](sz_m2 lowest) room going
    offer> {ask}does it get [sweaty in summer](@text request)
    offer> {find}one w [aircon](@text) then
    nomatch> {undo}ok undo
    offer> {recap}what did i even ask for

    open> {help}wot is this
    open> {list}show us all the rooms
    list> {ask}[4th](@position) one, [how many can u get in](ppl request)
    offer> {find}need to squeeze [more bodies](ppl more) in, {chat}weve got a brass section now
    offer> {ask}[what gear](backline request) comes w it

    ask:from> {fill}[half 6](from)
    ask:mob> {why}wat u need my number for
    ask:mob> {ask}also is there an [ampeg](backline=bass amp request) in there
    offer> {resume}sick ok finish the booking
    ask:mob> {fill}[07700 900266](mob)
    confirm> {no}wrong
    change> {fill}room, we want [reverb](room)

    open> {find}ballet, so [boards with some give](floor=sprung wood) or [marley](floor=vinyl or)
    offer> {ask}is there a [barre](@text request) {ask}and a [mirrored wall](mirrors request)
    offer> {find}same [building](site same) but [more floor](sz_m2 more)?
    propose> {no}not rn

    open> {ask}whats ur [rates](p_hr range) lowest to highest
    offer> {ask}n [avg size](sz_m2 average)
    offer> {find}gimme the [2](@top) [cheapest](p_hr lowest) in [stocky](site=Stockport)
    list> {pick}[top](@position) one

    open> {human}the amp in room 9 is literally smoking can someone come
    open> {off}any venues looking for support acts

    open> {ask}is [the dungeon](room=?) still a thing {chat}used it in like 2014
    nomatch> {find}gutted. owt with [vocal speakers](backline=PA) where [doom metal volume is fine](@text)
    offer> {ask}[which site](site request)
    offer> {repeat}eh?
    offer> {start:lockout}wed want it monthly, were called [Grave Error](band), [3](members) of us
    ask:start> {stop}ah forget it the others say no

    open> {policy}how late r u open
    open> {policy}if we cancel the day before do we still pay
    open> {policy}were all 16 is that ok

    open> {find}hate [mirrors](mirrors not) they put me off, n no [carpet](floor not) i do tap
    ask:p_hr> {find}[tenner](p_hr around) ish
    nomatch> {find}ok sack off the [price](p_hr forget)
    offer> {other}nxt
    offer> {ask}is it [upstairs](gnd_flr request)

    open> {change_mine}can we add an hour so its [4](hrs) total, n get [a sound tech](engineer)
    confirm> {unsure}wait how much more is that
    confirm> {yes}go on then
    done> {thank}nice one {bye}in a bit

    open> {find}got a room for a [photoshoot](purpose=?)
    nomatch> {ask}what r they [set up for](purpose options) then
    list> {find}[location](site dontcare) dont matter just somewhere that [looks grungy](@text)
    offer> {ask}[how big](sz_m2 request) is it

    done> {start:session}same again next wk, [same room](room same) [same time](from same)
    ask:day> {fill}[tues](day) no sorry [monday](day)
    ask:name> {fill}put it under [blue](name) {chat}yes thats my actual name
    confirm> {yes}yep {fill}but only [1.5](hrs) hrs

    open> {mine}did ollie book us in for sat or did he forget again
    done> {chat}knew it. 3rd time this year

    open> {count}how many have [keys](backline=piano)
    list> {find}over [30 sq m](sz_m2 above), {chat}its a choir, we normally use a church in hulme
    list> {compare}diff between [echo](room) n [hacienda](room)
    list> {find}not [echo](room not) then
    offer> {ask}is it [meant for rehearsing or recording](purpose request)

    open> {cancel_mine}bands split up. end our monthly room, [LK-31](@reference)
    confirm> {yes}yeah 💔
    done> {off}wanna buy a bass

    open> {greet}Hello {chat}I am Afrobeats artist from Lagos, in UK for 2 weeks only. {find}I need your [best, most expensive](p_hr highest) studio to [cut a single](purpose=recording) near [MediaCity](site=Salford)
    offer> {ask}Is there [lounge for my guys](@text request) {policy}and will I get the stems same day
    offer> {start:session}Oya book [tomorrow](day), [8](hrs) hours
    ask:engineer> {yes}Of course
    ask:from> {fill}[2pm](from), I don't wake early

    open> {find}i work weekends so somewhere thats dead on a [mon](quiet_day=Monday), wouldnt hate a [bass rig](backline=bass amp)
    offer> {find}similar [price](p_hr same) w [a window](@text)?
    offer> {human}can i just bell someone
    offer> {bye}laters

    ask:members> {fill}[six](members) inc the manager
    ask:start> {policy}is there a deposit on monthlys
    ask:start> {fill}[1st nov](start)
    ask:email> {fill}use mine [aoife.k@example.com](email) {chat}nobody checks the band one
    done> {no}nah thats us

    open> {off}how do i get my song on spotify
    open> {find}under [15 quid](p_hr below) n [street level](gnd_flr), {chat}our keys player broke her ankle on friday
    list> {ask}[green room](room) [price](p_hr request)?
    offer> {thank}ta x

    open> {chat}right so the neighbours called the council on us after we did 4 hours of the same riff in my dads garage on sunday and now theres an actual letter. {find}wheres good to [run our set](purpose=band practice) near the [northern quarter](site=Ancoats)
    offer> {ask}is there a [kick n snare](backline=drum kit request) already {ask}n [whats it cost](p_hr request)
    offer> {find}wed pay [a few quid extra](p_hr more) for one that [doesnt stink](@text)
    offer> {start:session}stick us in for [an hour](hrs) on [the 2nd](day)
    ask:from> {fill}after college so [5.15](from)
    ask:name> {fill}[Dami Oyelaran](name)
    confirm> {no}oops {fill}not [5.15](from not), [5.45](from)

    open> {find}need a lil room for [breaking](purpose=dance), jus [2 of us](ppl fits)
    list> {describe}wots [cupboard](room) {chat}sounds tiny lmao
    offer> {ask}r the [ceilings high enough for flips](@text request)
    offer> {ask}[whens it emptiest](quiet_day request)
    propose> {unsure}mayb, ill ask jay

    open> {policy}is there lockers to leave a guitar overnight {policy}n do u take cash

    open> {list}all rooms at [Salford](site)
    offer> {similar}same setup but [bigger](sz_m2 more)
    offer> {reject}not that room it stinks
    offer> {similar}one like it for [recording](purpose)

    open> {start:session}can we get in [tues](day) from [7](from)
    confirm> {ask}how many [hours](hrs request) did i put
    done> {no}nah sound

    open> {list}list the [band practice](purpose) rooms
    offer> {similar}similar but [less an hour](p_hr less)
    offer> {reject}drummer says no to that one

    open> {similar}like the [Attic](room) but in [Hulme](site)

    open> {start:session}need [3](hrs) hours [sunday](day) to run the set
    confirm> {ask}what time do we [start](from request)

    open> {human}is the engineer there, want a word
