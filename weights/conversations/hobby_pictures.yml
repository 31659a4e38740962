# A used camera dealer, a lens hire house that also lets studios, and an art print shop.
used_cameras:
  tables:
    bodies:
      noun: camera
      columns:
        camera: [Orion 5D, Snap, Kestrel II, Pocket Rocket, Meridian X, Trip, Vista 6x6, Nimbus Z, Tough Nut, Instamate]
        type: [mirrorless, DSLR, compact, film, instant, action]
        sensor: [full frame, APS-C, micro four thirds, medium format]
        cond: [like new, excellent, well used, spares]
        good_for: {several: [wildlife, portraits, vlogging, travel, astro]}
        col: [black, silver, white, pink]
        mp: 8..102 {} MP
        shutter_ct: 200..250000
        g: 110..1400 {} g
        price: 40..4200 £{}
        wx_seal: yes/no
        remarks: text
  forms:
    buy:
      about: buy cameras
      basket: true
      slots: {camera: bodies, name: name, address: text, pay_by: [card, bank transfer, instalments], phone: phone}
    sell:
      about: sell us a camera
      slots: {gear: text, boxed: yes/no, asking: money, courier_day: date, name: name, email: email}
  meanings: |
    type=mirrorless: CSC; EVF body; MILC
    type=DSLR: digital reflex; flappy mirror; big traditional digital
    type=compact: point and shoot; digicam; pocket sized
    type=film: analogue; 35mm; takes rolls
    type=instant: Polaroid; Instax; prints on the spot
    type=action: GoPro; helmet cam; strap-on sports cam
    type=?: drone; camcorder; trail cam
    sensor=full frame: FF; FX; 36x24
    sensor=APS-C: crop; DX; 1.5x
    sensor=micro four thirds: MFT; m43; 2x crop
    sensor=medium format: MF; 645; Hasselblad size
    sensor=?: one inch; large format
    cond=like new: mint; pristine; barely touched
    cond=excellent: exc; faint marks; very tidy
    cond=well used: brassed; beaten up; battle scarred
    cond=spares: faulty; for parts; not working
    good_for=wildlife: birding; safari; animals
    good_for=portraits: headshots; faces; people pictures
    good_for=vlogging: YouTube; talking to camera; content creation
    good_for=travel: holidays; gap year; backpacking
    good_for=astro: Milky Way; stars; night sky
    good_for=?: underwater caves; microscopy; passport photos
    col=silver: chrome; panda; metallic
    col=pink: rose; Barbie; blush
    col=white: ivory; snow coloured
    col=?: green; gold; blue
    mp: resolution; pixel count
    shutter_ct: actuations; clicks; mileage
    g: weight; heft
    price: cost; outlay
    wx_seal: rainproof; splash resistant; gasketed
  conversations: |
    open> {chat}right so my phone storage has been full since 2021 and my daughters got a gymnastics final on the ninth and every picture i take of her is just a blur with a ponytail {find}i need one thats [quick enough for sport indoors](@text) and [fits in a handbag](type=compact)
    offer> {ask}can it [send pictures to my phone](@text request) {ask}and is it [scratched up or tidy](cond request)
    offer> {find}id go [a bit dearer](price more) if it helps
    offer> {start:buy}okay ill get that for [michelle adeyinka](name)
    ask:address> {fill}[forty two elm grove harlow](address) {policy}does someone have to be in
    ask:pay_by> {fill}can i do the [pay in three thing](pay_by=instalments)
    ask:phone> {fill}[07700 900385](phone)

    open> {find}[analogue](type=film) [645](sensor=medium format) w a [waist level finder](@text) {chat}got 40 rolls of expired portra in the freezer
    offer> {ask}[light seals redone](@text request)? {ask}[heft](g request)?
    offer> {find}must stay below [1.2kg](g below), I hike with it
    nomatch> {chat}physics wins again. {find}any [format](sensor dontcare) then
    offer> {add}that'll do me {policy}do you develop as well
    offer> {remove}ugh no, remove it, I promised myself no more cameras till 2027

    open> {find}[FF](sensor=full frame) [EVF body](type=mirrorless), under [30k](shutter_ct below) actuations, [dual card slots](@text) {chat}second shooter for 14 weddings this year
    offer> {ask}[IBIS](@text request)? {ask}[res](mp request)?
    offer> {find}any with [fewer clicks](shutter_ct less)
    offer> {ask}is it [gasketed](wx_seal request)
    offer> {start:buy}I'll have it, [spread over a few months](pay_by=instalments)
    ask:name> {fill}[Tamsin Okoye](name)
    ask:address> {fill}[Studio 4, Bell Lane, Frome](address)
    ask:phone> {fill}[07700 900612](phone)
    confirm> {yes}Yep all good

    open> {chat}My wife has taken up sitting in a hedge at 5am looking at finches and gets cross that her phone makes them look like dots. It's our ruby wedding in April. {find}What would be right for [birds](good_for=wildlife)?
    ask:sensor> {find}I'm afraid [that means nothing to me, pick any](@asked dontcare)
    offer> {ask}Would it [mind getting rained on](wx_seal request)?
    offer> {ask}Does it [come with the long zoomy part](@text request)?
    offer> {find}She has arthritic wrists so [not as heavy](g less) as that
    offer> {add}Very good, I'll take that one. {policy}Is there a guarantee on second-hand?

    open> {find}do u have those y2k [digicams](type=compact) everyone has
    ask:col> {find}[barbie](col=pink) 💅
    offer> {ask}do the pics look [grainy and vintage](@text request)
    offer> {find}[less megapixels](mp less) is better lol
    offer> {ask}[hw much](price request)
    offer> {add}omg ok add

    open> {start:sell}hi ive got [my late fathers nikon and two lenses](gear) and id like them to go to someone wholl use them
    ask:boxed> {yes}he kept every box he ever had
    ask:asking> {fill}the man at the club said [four fifty](asking)
    ask:courier_day> {fill}im home all day [monday](courier_day)
    ask:name> {fill}[ruth abelson](name) and its [ruth.a@example.com](email)
    confirm> {yes}yes thats fine
    done> {policy}when would i be paid

    open> {compare}[Kestrel](camera=Kestrel II) vs [Meridian](camera=Meridian X) for a nerd
    list> {compare}which has the [lower mileage](shutter_ct lowest)
    offer> {ask}any [dust or fungus](@text request)

    open> {mine}Has [UC-20931](@reference) left you yet? {chat}I sail for Norway on the 6th.

    open> {find}I want start [the YouTube channel](good_for=vlogging), with [screen that turns to me](@text). Budget is [400](price around) more or less
    offer> {ask}In what [state](cond request) it is?
    offer> {find}I prefer [like never touched](cond=like new)
    nomatch> {find}OK, [budget](price forget) we can remove
    offer> {policy}I can pay from bank in India?

    open> {off}how do i recover deleted photos off whatsapp

    open> {find}any [drones](type=?)
    nomatch> {find}k what about the ones u [stick on ur helmet](type=action) {chat}going bike park wales on the 19th
    offer> {ask}does it do [slow mo](@text request)
    offer> {other}got a diff one
    offer> {why_this}y this tho

    open> {find}Tinkerer here. Anything [dead or faulty](cond=spares) that [takes rolls](type=film)?
    list> {count}How many in the junk bin altogether?
    list> {ask}What would the lot [set me back](price total)?
    list> {add}Give me the [first](@position) and the [Trip](camera)
    offer> {basket}Let me see the order so far

    open> {policy}can I try it for a weekend and return it if we don't get on

    open> {find}for my nieces 13th the kind where [the photo comes out the front](type=instant)
    offer> {ask}is [the paper expensive](@text request) {ask}what [colours](col request) that one
    offer> {find}she hates [pink](col not) now apparently shes a goth
    offer> {add}thats more like it ill have [two](@quantity) her twin will kick off otherwise
    ask:name> {fill}[carol ann dempsey](name)
    ask:address> {fill}[12 beacon hill dover](address) ill pay on [my visa](pay_by=card)

    open> {cancel_mine}Please halt [UC-21007](@reference), the boiler's just gone

    open> {ask}which [sensor sizes](sensor options) have you got in
    list> {find}[m43](sensor=micro four thirds) or [crop](sensor=APS-C or), {chat}done with lugging full frame up Munros
    list> {find}[3](@top) [featheriest](g lowest)
    list> {describe}specs on the [2nd](@position)
    offer> {find}one with [that size sensor](sensor same) and [more pixels](mp more)

    open> {human}Your grading was way off and I want to complain to a person

    open> {start:sell}flogging [an X100V, 8k clicks](gear), [no packaging](boxed not), want [1100](asking)
    ask:courier_day> {policy}is it insured once your driver has it
    ask:courier_day> {fill}[weds](courier_day)
    ask:name> {fill}[Jonas Ek](name)
    ask:email> {fill}[jonas.ek@example.com](email)
    confirm> {no}nah hang on, checked ebay. {fill}[1250](asking) not [1100](asking not)
    confirm> {yes}send

    open> {find}is there a [Leica M6](camera=?) about
    nomatch> {find}didnt think so. something [chrome](col=silver) and [fully mechanical](@text)
    offer> {find}no objection to [a bit of brassing](cond=well used) btw
    offer> {ask}[meter working](@text request)?
    offer> {pick}she's the one
    propose> {unsure}give me ten minutes to talk myself into it

    open> {help}I don't know an f-stop from a bus stop, can you still help

    open> {chat}we've booked iceland for february, four nights, cost a fortune, and i'll be gutted if all i get is green smudges again {find}need something for [northern lights and stars](good_for=astro) with [24 megapixels](mp at_least) or better
    offer> {ask}how's the [battery in the cold](@text request)
    offer> {find}and it can't be more than [£900](price at_most)
    offer> {recap}so what are we filtering on now
    offer> {thank}brill ta

    open> {change_mine}Can the courier come [Friday](courier_day) instead for my sale [SQ-441](@reference)

    open> {remove}Take the [Snap](camera) off, I was only playing {add}and put in the [Nimbus](camera=Nimbus Z)
    offer> {basket}What's it at now?
    offer> {start:buy}Complete purchase
    ask:name> {fill}[Oluwaseun Bright](name), [07700 900154](phone)
    ask:pay_by> {policy}Is there a card surcharge?
    ask:pay_by> {fill}I'll do [BACS](pay_by=bank transfer)
    confirm> {no}Something needs altering
    change> {fill}The phone, it's [07700 900145](phone)

    open> {off}whats the best filter for instagram
    open> {off}can u photoshop my ex out of a pic

    open> {find}a level photography starts in sept n teacher says no [point n shoots](type=compact not), needs [manual mode](@text)
    ask:good_for> {find}mostly [my friends faces](good_for=portraits)
    offer> {find}[least £](price lowest) possible
    offer> {ask}[how many pics has it taken](shutter_ct request) {ask}is it [a proper mirror one](type=DSLR request)
    offer> {policy}student discount w unidays?

    open> {ask}What do [Hasselblad-size](sensor=medium format) bodies [sell for](price average) typically?
    open> {ask}And the [resolution](mp range), least to most?
    open> {find}North of [60MP](mp above), please. [Weight](g dontcare) is immaterial, it lives on a tripod.
    list> {list}The complete set, if you would

    open> {policy}do you do sensor cleaning while you wait
    open> {policy}are batteries and chargers always included

    open> {start:sell}would you be interested in buying a camera off me
    ask:gear> {fill}its [a canon something with a strap](gear)
    ask:boxed> {no}box is long gone
    ask:asking> {why}why do i have to name a price isnt that your job
    ask:asking> {ask}what are you [charging](price request) for that [orion](camera=Orion 5D) it looks like that
    offer> {resume}right back to mine then {fill}say [two hundred](asking)
    ask:courier_day> {stop}no you know what im keeping it

    open> {mine}did my gear arrive safely with you? dont cancel the sale, just nervous

    open> {find}[gap year](good_for=travel) camera for my son, he destroys everything, so [survives being dropped](@text)
    offer> {describe}Tell me a bit more
    offer> {repeat}Sorry, once more, I was on the other line
    offer> {reject}He'd never be seen with that. Alternatives?
    offer> {undo}On second thoughts bring the other back
    offer> {add}Into the basket

    open> {find}[very tidy](cond=excellent) [reflex](type=DSLR) from [200](price at_least) up to [350](price at_most)
    list> {ask}[how big is the chip](sensor request) in the [last](@position)
    offer> {restart}nah start again, wrong direction. {find}anything in [ivory](col=white)
    offer> {bye}lunch break over, bye

    open> {change_mine}I'm not in this week, redirect [UC-21150](@reference) to [c/o Patel News, 3 High Street, Ely](address)
    open> {cancel_mine}and withdraw my quote for the old body, my daughter wants it

    open> {add}[5](@quantity) [instamates](camera=Instamate) for the tables at our wedding {chat}120 guests god help us
    offer> {remove}fiancé says too many, [two](@quantity) fewer
    offer> {ask}could [a drunk uncle work it](@text request)
    offer> {start:buy}okay lets pay, [debit card](pay_by=card)
    ask:name> {fill}[Hattie Lam](name) {chat}for another 6 weeks anyway
    ask:address> {fill}[Rose Cottage, Pound Lane, Tring](address)
    confirm> {yes}I do 💍

    open> {policy}If I order and then see it cheaper elsewhere am I able to cancel?
    open> {off}what time is sunset in Tromsø

    open> {greet}hey there {find}studio only so i [dont need sealing](wx_seal not), just the [highest res](mp highest) you've got
    offer> {ask}does it [tether to capture one](@text request) {ask}and whats it [best suited to](good_for request)
    offer> {find}step down to something [not so ruinous](price less) {chat}accountant says 2 grand would be "brave"
    offer> {compare}hold that up against the [Vista](camera=Vista 6x6)
    propose> {no}leave it for now {policy}do you issue VAT invoices

    open> {list}every [mirrorless](type) body in stock
    offer> {similar}similar with [fewer clicks on it](shutter_ct less)
    offer> {reject}not that body, too battered
    offer> {similar}the [full frame](sensor) equivalent?

    open> {start:buy}I'll put it on my [card](pay_by)
    confirm> {ask}how did I say I'd [pay](pay_by request)
    done> {no}no further questions

    open> {list}all the [compact](type) ones
    offer> {reject}I'll pass on that {chat}never liked the menus

    open> {similar}like the [Orion 5D](camera) with [more resolution](mp more)

    open> {start:buy}mine please, [Yuki Mori](name)
    offer> {thank}got it, thanks

    open> {human}can I message whoever graded it

    nomatch> {human}escalate this to staff

lens_and_studio:
  tables:
    lenses:
      noun: lens
      columns:
        lens: [Nifty Fifty, Big White, Owl 85, Fishbowl, Allrounder, Bugeye 100, Vista 16, Cine Prime 35, Sniper 600, Pancake]
        class: [wide angle, standard, telephoto, macro, fisheye]
        mount: [Canon RF, Sony E, Nikon Z, Fuji X, PL]
        branch: [London, Manchester, Bristol]
        fl_mm: 8..800 {} mm
        wt_g: 120..3900 {} g
        day_rate: 9..140 £{}
        ois: yes/no
        tech: text
    studios:
      noun: studio
      columns:
        studio: [Loft, Black Box, Greenhouse, Cove, Garage, Parlour, Vault, Attic Two]
        branch: [London, Manchester, Bristol]
        backdrop: [white cyc, green screen, brick, blackout]
        amen: {several: [strobes, makeup station, kitchen, parking, lift]}
        sqft: 200..3000 {} sq ft
        max_crew: 3..40
        day_rate: 90..900 £{}
        daylight: yes/no
        tour: url
        about: text
  forms:
    rent:
      about: rent a lens
      slots: {lens: lenses, from: date, days: integer, waiver: yes/no, name: name, phone: phone}
    shoot:
      about: book a studio
      slots: {studio: studios, date: date, call_time: time, crew: integer, name: name, email: email}
  meanings: |
    class=wide angle: UWA; fits the whole room in; landscapes glass
    class=standard: normal; everyday; natural view
    class=telephoto: long glass; tele; brings far things close
    class=macro: close-up; 1:1; insects and rings
    class=fisheye: bulgy; 180 degree; skate video look
    class=?: tilt shift; anamorphic; probe
    mount=Canon RF: R5; EOS R; R6
    mount=Sony E: A7; FE; FX3
    mount=Nikon Z: Z6; Z9; Zf
    mount=Fuji X: X-T5; Fujifilm; XF
    mount=PL: Arri; Alexa; cinema mount
    mount=?: Pentax K; Leica M; L mount
    branch=London: the capital; Shoreditch; LDN
    branch=Manchester: Manc; Salford; up north
    branch=Bristol: the south west; Brizzle; near Bath
    branch=?: Glasgow; Birmingham; Dublin
    fl_mm: focal length; reach
    wt_g: heft; how heavy
    day_rate: daily charge; hire price
    ois: stabilised; VR; anti-shake
    backdrop=white cyc: infinity curve; seamless white; e-com background
    backdrop=green screen: chroma key; for keying; VFX wall
    backdrop=brick: industrial; warehouse look; exposed masonry
    backdrop=blackout: pitch dark; total light control
    backdrop=?: LED volume; wood panelling
    amen=strobes: flash heads; Profotos; lighting kit
    amen=makeup station: HMU area; glam mirror
    amen=kitchen: hob and oven; food prep
    amen=parking: space for the van; somewhere to leave the car
    amen=lift: elevator; no stairs to climb
    amen=?: shower; piano; smoke machine
    sqft: floor area; footprint
    max_crew: headcount allowed; people limit
    daylight: natural light; big windows; sunlit
    tour: walkthrough link; 360 view
  conversations: |
    open> {chat}We're a charity doing headshots for 30 people looking for work, all volunteers, and the church hall fell through this morning. {find:studios}What's the [least expensive](day_rate lowest) place with [lighting kit provided](amen=strobes)?
    offer> {ask}Can [twelve be in there at once](max_crew request)? {ask}Is there [somewhere to change](@text request)?
    offer> {start:shoot}We'll have it on [the 19th](date) please. {policy}Any charity rate?
    ask:call_time> {fill}First sitter's at 10, so [9.15](call_time)
    ask:crew> {fill}Never more than [12](crew) at a time
    ask:name> {fill}[Grace Abubakar](name) {chat}I'm the treasurer, Dawn in Bristol booked last time

    open> {find:lenses}wat lens makes [the background all blurry](@text) for my [fx3](mount=Sony E) {chat}well my dads fx3
    offer> {ask}has it got [anti shake](ois request) {ask}n [hw much a day](day_rate request)
    offer> {find}smth [less chonky](wt_g less)
    offer> {start:rent}calm, [2](days) days from [friday](from) {chat}its for my media coursework due on the 11th

    open> {find:lenses}[long glass](class=telephoto) for an [A7](mount=Sony E) IV, [400](fl_mm at_least) minimum {chat}RIAT is on the 18th
    offer> {ask}does it [take a 1.4x TC](@text request) {ask}[handholdable, what's it weigh](wt_g request)
    offer> {find}[more reach](fl_mm more)
    offer> {start:rent}yes that. [17 July](from), [3](days) days, [with the damage waiver](waiver)
    ask:name> {fill}[Colm Hegarty](name)
    ask:phone> {fill}[07700 900493](phone)
    confirm> {yes}Roger

    open> {chat}I make earrings at my dining table and my daughter says my Etsy pictures look like evidence from a crime scene, so she's lent me her camera. {find:lenses}I need whatever makes [tiny things look big and sharp](class=macro).
    ask:mount> {find}The front says [Fujifilm](mount=Fuji X)
    offer> {ask}My hands aren't steady. Does it [correct for wobble](ois request)?
    offer> {find:studios}Might you also have a little room with [lots of sunshine](daylight)? The [smallest](sqft lowest) is fine
    offer> {ask}What's that [for the day](day_rate request)?
    offer> {thank}I'll do my sums, thank you

    open> {find:lenses}need that [bulgy skate vid](class=fisheye) look
    ask:branch> {find}[manny](branch=Manchester)
    offer> {ask}will it [scratch if a board hits it](@text request) 😬
    offer> {policy}whats the excess if i break it {policy}n can u hire at 17

    open> {find:studios}hi were shooting a music video theres [fifteen](max_crew fits) of us and we need [the wall you can swap for anything in the edit](backdrop=green screen)
    offer> {ask}can we [be loud](@text request) {ask}and is there [anywhere for the van](amen=parking request)
    offer> {start:shoot}book it for [the twenty first](date) [eight in the morning](call_time)
    ask:crew> {fill}actually [sixteen](crew) the drummers bringing his mum
    ask:name> {fill}[remy laurent](name)
    ask:email> {fill}[remy@example.com](email)
    confirm> {yes}wicked
    done> {find:lenses}and a lens from the [same branch](branch same) for an [alexa](mount=PL)

    open> {policy}Does a weekend count as one day or two?

    open> {compare:lenses}[Owl](lens=Owl 85) or [Nifty Fifty](lens), which is [lighter](wt_g lowest)
    offer> {ask}[bokeh creamy or nervous](@text request)?
    offer> {find}anything for [that mount](mount same) a tad [wider](fl_mm less)
    offer> {pick}Bingo
    propose> {yes}please {fill}picking up [tomorrow](from)

    open> {mine}Is my hire [LH-8820](@reference) ready to collect? I'm outside

    open> {find:studios}Good day. We make catalogue of clothes, need [endless white wall](backdrop=white cyc) and [place for the visagiste](amen=makeup station)
    offer> {ask}How many [square feet](sqft request)?
    offer> {find}Too small, we need [more big](sqft more)
    offer> {ask}There is [video to see inside](tour request)?
    offer> {start:shoot}We reserve. Company contact is [Elif Yıldız](name)
    ask:date> {fill}[6 November](date), we are [9](crew) persons
    ask:call_time> {fill}At [7:30](call_time)

    open> {off}how many followers do i need to get verified

    open> {find:lenses}got a [tilt shift](class=?)
    nomatch> {find}ok then something to [get a whole bathroom in shot](class=wide angle) on my [R6](mount=Canon RF), estate agent work
    offer> {ask}much [distortion at the edges](@text request)?
    offer> {find}bit [cheaper per day](day_rate less) if poss, they only pay me 60 a house
    offer> {why_this}what's the thinking behind that one

    open> {cancel_mine}Client has ghosted. Kill the studio on Thursday, ref [ST-310](@reference). {policy}Do I lose the deposit?

    open> {ask:studios}what [cities](branch options) are you in
    list> {find}nothing in [Brum](branch=?)?
    nomatch> {find}I refuse to drive into [the capital](branch=London not), so either of the others
    list> {find}our model uses a wheelchair so [no stairs to deal with](amen=lift)
    list> {describe}walk me through the [first](@position)

    open> {start:rent}Can I get the [Big White](lens) for a safari
    ask:from> {fill}We fly on the 10th, so [the 9th](from)
    ask:days> {fill}a fortnight, [14](days)
    ask:waiver> {policy}Does your cover apply in Kenya?
    ask:waiver> {yes}Then definitely
    ask:name> {fill}[Prudence Vale](name), [01632 960228](phone)
    confirm> {no}Wait, jet lag. {fill}Make it [15](days) days
    confirm> {yes}Good to go

    open> {human}need a tech on the phone NOW, af is dead and the bride arrives in 20

    open> {find:studios}me n my friends wanna do a photoshoot for my 16th, somewhere [edgy warehouse vibes](backdrop=brick)
    offer> {ask}can we [bring glitter and balloons](@text request)
    offer> {ask}[how many of us r allowed](max_crew request)
    offer> {find}anything under [150](day_rate below) 🥲
    nomatch> {policy}can u do it by the hour

    open> {change_mine}Running over, I need to keep [LH-8901](@reference) for [5](days) days rather than [3](days not)

    open> {count:lenses}how many do you hold for the [Z9](mount=Nikon Z)
    list> {find}only [VR](ois) ones
    list> {find}and not above [1kg](wt_g at_most), it's going on a gimbal
    list> {recap}read my filters back
    list> {find}gimbal's stabilised anyway so strike the [VR](ois forget)

    open> {help}what can be done through this chat

    open> {find:lenses}its a present for my boyfriend a weekend with a fancy lens i dont know anything he just takes [normal pictures of everyday stuff](class=standard)
    ask:mount> {unsure}oh no hang on ill sneak a look
    ask:mount> {find}it says [pentax](mount=?)
    nomatch> {policy}do you do vouchers so he can sort it himself
    nomatch> {bye}ok thanks anyway bye

    open> {find:studios}Cookbook shoot. Must have [a working hob](amen=kitchen) and [north light](daylight), [1000 sq ft](sqft around) or thereabouts
    offer> {ask}Are [flash heads](amen=strobes request) part of the deal?
    offer> {reject}We used that for the last book. Somewhere fresh?
    offer> {compare}Side by side with the [Loft](studio), please
    list> {start:shoot}[Greenhouse](studio) it is. [Tuesday 4th](date), [9](call_time) sharp, crew of [6](crew)
    ask:name> {fill}[Bronwen Achterberg-Li](name)
    ask:email> {why}Is the email just for the invoice?
    ask:email> {fill}[accounts@example.com](email)
    done> {start:shoot}Add [Wednesday](date) too, [same room](studio same) and [same call](call_time same)

    open> {policy}what proof of address do first timers need
    open> {policy}out of hours drop box?

    open> {find:lenses}do you stock the [Sigma 18-35](lens=?)
    nomatch> {find}whatever's [good in a dark church](@text) then, [35mm](fl_mm at_least) to [85mm](fl_mm at_most)
    ask:branch> {find}[doesnt matter](@asked dontcare), courier it
    list> {list}all of em
    list> {ask}what [fitting](mount request) is the [fourth](@position)

    open> {off}write a caption for my sunset pic
    open> {off}is ai going to take my job

    open> {ask:lenses}[Vista](lens=Vista 16), [Allrounder](lens) and [Sniper](lens=Sniper 600) in one bag, what's the [load](wt_g total)?
    list> {ask}and the [daily](day_rate total) for all three

    open> {start:shoot}yeah can i get the [black box](studio) for a podcast
    ask:date> {fill}[three](crew) people
    ask:date> {fill}sorry [next friday](date)
    ask:call_time> {ask:studios}is it [soundproofed](@text request) though
    offer> {resume}sweet keep going with the booking
    ask:call_time> {fill}[two pm](call_time)
    confirm> {no}no thats not right
    change> {fill}it should be [saturday](date) and [midday](call_time)

    open> {mine}which studio did we have booked for the 12th, I've lost the confirmation
    open> {change_mine}ok shift the call to [10am](call_time), talent's on a late train from Leeds

    open> {find:studios}Light painting workshop, so [no windows at all](daylight not) and [pitch dark](backdrop=blackout)
    ask:branch> {find}I'm not precious about [floor area](sqft dontcare)
    offer> {find}One that [holds more people](max_crew more)? {chat}22 signed up already
    offer> {repeat}Didn't get that, send again
    offer> {restart}Let's bin this and start over

    open> {ask:studios}whats the going [day price](day_rate average) for a space
    open> {find}your [two](@top) [largest](sqft highest) in [the south west](branch=Bristol) or [Salford](branch=Manchester or)
    list> {find}can you [drive a car into](@text) any
    offer> {undo}no wait undo

    open> {start:rent}[pancake](lens) for [1](days) day on [sat](from), [no insurance thx](waiver not)
    ask:name> {fill}[bilal](name)
    ask:phone> {stop}oh my mate says i can borrow his. dw about it
    open> {policy}for next time, how near the day can u cancel for free

    open> {chat}My grandson's in the school play, third shepherd, and we're always stuck in row Z behind someone enormous. {find:lenses}I'd like something that [pulls the stage closer](class=telephoto) but is [discreet and quiet](@text).
    offer> {ask}[Which of your shops](branch request) has it?
    offer> {reject}It looks like a drainpipe. Is there another?
    offer> {ask}What's the [zoom number](fl_mm request) on this?
    propose> {no}No, I'll ask my son-in-law first

    open> {cancel_mine}rained off, wont need the lens tomorrow
    open> {off}good pubs near old street?

    open> {ask:lenses}[focal lengths](fl_mm range) run from what to what?
    open> {find}I wouldn't sniff at a [cinema mount](mount=PL) prime with [no focus breathing](@text) {chat}short film, 4 day shoot, zero budget
    offer> {ask}[geared for follow focus](@text request)? {policy}and do film students get a rate
    offer> {start:rent}pencil it in from [the 2nd](from)
    ask:days> {fill}[4](days) {chat}unless the lead gets tonsillitis again
    ask:waiver> {no}uni's policy covers us
    ask:name> {fill}[Ximena Rojas](name), mob [07700 900826](phone)
    confirm> {yes}that's a wrap

    open> {policy}are dogs allowed in the studios {policy}is there an assistant on site
    open> {ask:studios}what [facilities](amen request) does the [vault](studio) have {ask}and whats the [background](backdrop request)
    offer> {find}somewhere [cosy like a living room](@text) for newborn pics {chat}baby's due on the 3rd
    offer> {ask}is it [warm](@text request)
    offer> {pick}that ones perfect
    propose> {unsure}well it depends when she arrives really

art_prints:
  tables:
    prints:
      noun: print
      columns:
        title: [Low Tide, Hare at Dusk, Untitled No 4, Rush Hour, Lemons, The Bathers, Red Square, Home, Fern Study, Night Ferry]
        artist: [Mina Okabe, Tom Ferris, Lucia Brandt, Adebayo Cole]
        subj: [seascape, animals, abstract, city, botanical, figures]
        process: [giclee, screenprint, linocut, etching, risograph]
        palette: {several: [blue, green, yellow, red, monochrome]}
        orient: [portrait, landscape, square]
        w_cm: 15..140 {} cm
        edn: 10..500
        price: 20..850 £{}
        signed: yes/no
        story: text
  forms:
    order:
      about: order prints
      basket: true
      slots: {title: prints, frame: [unframed, oak, black, white], name: name, address: text, note: text, email: email}
    viewing:
      about: see a print at the gallery
      slots: {title: prints, day: date, time: time, name: name, phone: phone}
  meanings: |
    subj=seascape: waves; coastal; beach scene; nautical
    subj=animals: wildlife; creatures; foxes and hares
    subj=abstract: shapes and blobs; non-representational; Rothko-ish
    subj=city: urban; skyline; street scene
    subj=botanical: plants; floral; leaves
    subj=figures: people; nudes; life drawing
    subj=?: maps; cars; film posters
    process=giclee: archival inkjet; pigment print; digital reproduction
    process=screenprint: silkscreen; serigraph; Warhol method
    process=linocut: relief; block print; carved lino
    process=etching: intaglio; copper plate; aquatint
    process=risograph: riso; zine style duplicator
    process=?: lithograph; cyanotype; oil painting
    palette=blue: navy; indigo; azure
    palette=green: sage; emerald; olive
    palette=yellow: mustard; ochre; sunny
    palette=red: crimson; scarlet; ruby
    palette=monochrome: black and white; greyscale; no colour
    palette=?: purple; gold; neon pink
    orient=portrait: upright; tall and narrow; vertical
    orient=landscape: horizontal; wider than tall; panoramic
    orient=square: equal sides; 1:1
    orient=?: round; oval
    artist=Mina Okabe: Okabe; Mina
    artist=Adebayo Cole: Bayo; Cole
    artist=?: Banksy; Hockney; Monet
    w_cm: width; how far across; size
    edn: print run; how many were made; rarity
    price: cost; how dear
    signed: autographed; artist's pencil mark
  conversations: |
    open> {chat}hiya so ive drawn my manager in the office gift thing and all i know about him is he has 2 greyhounds and went to lisbon once {find}something [with creatures in](subj=animals) maybe for [thirty quid](price at_most) tops
    list> {ask}is the [first](@position) one [blokey enough](@text request) {ask}and what [size](w_cm request) is it
    offer> {reject}no hell think im flirting give me another
    offer> {add}safe enough [one](@quantity) of them {policy}can you get it here by the eighteenth
    ask:frame> {fill}[bare](frame=unframed) he can buy his own
    ask:name> {fill}[dean whitaker](name)
    ask:address> {fill}send it to work [second floor 8 park row leeds](address)
    ask:note> {fill}[from a secret admirer](note) no dont put that put [merry christmas](note)

    open> {find}Any [serigraphs](process=screenprint) with [a split fountain or overprinted layers](@text)? {chat}I pulled prints myself at Camberwell in the 80s.
    offer> {ask}[Deckled edge](@text request)? {ask}Is it [autographed](signed request)?
    offer> {find}One in the [same shape](orient same) with [a lot of crimson](palette=red)
    offer> {start:viewing}Let me view it on [the 7th](day) at [3pm](time). {chat}I'm up from Deal for the dentist anyway.
    ask:name> {fill}[Iris Montague](name), reachable on [01632 960645](phone)
    confirm> {yes}Quite. {thank}Much obliged.

    open> {find}is there one that looks like [a studio ghibli scene](@text) {chat}ive seen totoro like 40 times
    offer> {ask}is it [a riso](process=risograph request) {policy}do u do smaller postcard versions
    offer> {find}i dont need it [autographed](signed not) just make it [affordable](price lowest)
    offer> {add}yes that 🥹 {basket}show cart

    open> {find}I collect [intaglio](process=etching), runs of [50](edn at_most) or fewer, [pencilled by the artist](signed)
    offer> {ask}What [paper is it pulled on](@text request)? {ask}[Whose plate](artist request)?
    offer> {find}Something [scarcer](edn less) by the [same hand](artist same)?
    offer> {start:viewing}I'd want to see the plate tone in person. [Thursday](day)?
    ask:time> {fill}[Elevenish](time)
    ask:name> {fill}[Hugo de Lisle](name)
    ask:phone> {fill}[020 7946 0733](phone)
    confirm> {yes}Indeed

    open> {chat}My sister's just moved into a flat in Margate after a horrible year and every wall is magnolia. I've no taste at all, she's the arty one. {find}She likes [swimming in the sea](subj=seascape) and her sofa's [navy](palette=blue).
    offer> {ask}Is it [cheerful or gloomy](@text request)?
    offer> {ask}[How far across](w_cm request) is it?
    offer> {find}It's a big wall, go [larger](w_cm more)
    offer> {start:order}I'll send her that, in the [pale wood](frame=oak) frame
    ask:name> {fill}[Bridie Kavanagh](name)
    ask:address> {fill}[Flat 3, 27 Marine Drive, Margate](address)
    ask:note> {fill}[Here's to new walls, love Con](note)
    ask:email> {fill}Mine, so it stays a secret: [con.k@example.com](email)

    open> {find}need smth for my room thats [dark academia](@text), like [b&w](palette=monochrome)
    offer> {ask}[price](price request)? pls be cheap
    offer> {find}nope 😭 [25](price at_most) max
    offer> {policy}can i put it up w blu tack or will it wreck it
    offer> {add}adding it

    open> {find}hello its for the waiting room at our dental surgery so [something calming](@text) and definitely no [naked people](subj=figures not)
    ask:orient> {find}it goes above a long row of chairs so [wider than it is tall](orient=landscape)
    list> {ask}what [colours](palette request) are in the [third](@position)
    offer> {find}nothing [blood coloured](palette=red not) for obvious reasons
    offer> {add}well have [three](@quantity) we have three branches

    open> {policy}Is the glass UV protective? {policy}How long does framing add?

    open> {compare}Torn between [Lemons](title) and [Fern Study](title)
    list> {compare}which one's [wider](w_cm highest)
    offer> {ask}[how was it made](process request)

    open> {mine}order [AP-6021](@reference), its been 12 days, is it still at the framers

    open> {find}have u got any [banksy](artist=?)
    nomatch> {find}anything [streets and skyscrapers](subj=city) then, [silkscreen](process=screenprint) or [riso](process=risograph or)
    offer> {reject}bit corporate. next
    offer> {why_this}how did u land on this one
    offer> {pick}actually its growing on me, that one

    open> {off}how do I find a stud in a wall

    open> {find}Excuse me, I look picture with [flowers and leafs](subj=botanical) for my mother. In our culture [white and black](palette=monochrome not) is for funeral, so not this
    offer> {ask}The painter has [written her name](signed request) on it?
    offer> {policy}You can send in tube to Vietnam?
    offer> {add}I buy [one](@quantity)
    ask:frame> {fill}[Without, only paper](frame=unframed)
    ask:name> {fill}[Nguyen Thi Lan](name)

    open> {cancel_mine}We measured wrong and it won't fit the alcove. Please cancel [AP-6088](@reference).

    open> {ask}Who are your [artists](artist options)?
    list> {find}Let's see [Okabe](artist=Mina Okabe)
    list> {count}how many of hers are there
    list> {find}the [two](@top) [rarest](edn lowest)
    list> {describe}What's behind the [second](@position)?

    open> {add}gallery wall time! [Home](title), [Low Tide](title) and [a pair](@quantity) of [Red Square](title)
    offer> {basket}how bad is it
    offer> {remove}yikes. one [red square](title) is plenty, remove [1](@quantity)
    offer> {start:order}checking out, all in [ebony](frame=black)
    ask:name> {fill}[Poppy Field](name) {chat}my parents thought they were funny
    ask:address> {fill}[101 Cowley Road, Oxford](address)
    confirm> {no}ooh no {fill}[white](frame) frames not [black](frame not)
    confirm> {yes}gorgeous, yes

    open> {human}Can I talk to the curator

    open> {find}its for a nursery were due in august so [bunnies or foxes](subj=animals) in [soft sage](palette=green)
    offer> {ask}is it [a bit creepy](@text request) some of them are
    offer> {find}a [smaller](w_cm less) one it has to go over the changing table
    offer> {ask}is it [tall or wide](orient request)
    offer> {thank}aw lovely thanks

    open> {find}I don't want [an inkjet copy](process=giclee not), I want something a human being inked
    ask:subj> {find}[I'm open to anything](@asked dontcare)
    list> {find}[Carved block](process=linocut) ones, [£120](price around) give or take
    offer> {recap}Where have we got to, criteria-wise?
    offer> {find}Disregard the [price](price forget), it's my inheritance

    open> {change_mine}Could the card on [AP-6140](@reference) say [Happy 40th Dave](note)? I put 50th and he'll never forgive me

    open> {help}not sure what im meant to do here
    open> {off}whats the mona lisa worth

    open> {start:viewing}can i pop in and have a look at [night ferry](title) before i commit
    ask:day> {fill}[sat](day) about [half two](time)
    ask:name> {policy}is the gallery buggy friendly
    ask:name> {fill}[ayesha karim](name)
    ask:phone> {why}whats my number needed for
    ask:phone> {fill}[07700 900207](phone)
    confirm> {no}ah bother
    change> {fill}football's on, do [sunday](day)
    done> {start:viewing}get [rush hour](title) out as well, [same time](time same)

    open> {find}any [old maps](subj=?)
    nomatch> {ask}what [subjects](subj options) do you cover
    list> {find}he's an architect so maybe [just shapes and blocks](subj=abstract), [very minimal](@text)
    offer> {ask}[how many were printed](edn request) {ask}will it [go up in value](@text request)
    offer> {reject}He'd call that derivative. One more?

    open> {policy}what if it looks wrong once its on the wall
    open> {policy}do you frame things bought elsewhere

    open> {find}The gap between my windows is [42cm](w_cm at_most) and it needs to be [upright](orient=portrait)
    list> {list}Show the full selection
    list> {find}I've nothing against [mustard](palette=yellow), by the way, in fact I'd like some
    offer> {repeat}Say again?
    offer> {add}Reserve that in my basket

    open> {find}do you sell [The Great Wave](title=?)
    nomatch> {restart}never mind, different idea. {find}whats your [biggest](w_cm highest) [statement piece](@text)
    offer> {ask}[what is it of](subj request)
    propose> {no}no my landlord would die

    open> {start:order}I want to give [Hare at Dusk](title) to my teacher whos retiring
    ask:frame> {unsure}erm idk whats nicest
    ask:frame> {ask}whats the [cost](price request) w/o one
    offer> {resume}ok back to ordering {fill}[no frame](frame=unframed)
    ask:name> {fill}[Mr Osei](name)
    ask:address> {stop}i just realised i dont know where he lives lol stop

    open> {ask}On average what does a [Ferris](artist=Tom Ferris) [command](price average)?
    open> {ask}And [edition sizes](edn range), smallest and biggest?
    open> {find}Over [£300](price above) only, it's a corporate gift. [Colour scheme](palette dontcare) irrelevant.
    list> {undo}Retract that

    open> {mine}what time's my viewing? not cancelling, just forgot
    open> {change_mine}could I be cheeky and come at [4](time) instead

    open> {remove}lose [the bathers](title) my nan is gonna see this
    offer> {basket}whats left
    offer> {find}anything [instagram shaped](orient=square) w [good vibes](@text)
    offer> {bye}saving up, back soon xx

    open> {off}what colour should i paint my hallway
    open> {policy}are framed orders cancellable or is it too late once cut

    open> {chat}We met on the overnight boat to Santander in 2004, both being seasick, and it's our china anniversary but neither of us wants any more plates. {describe}Tell me about [Night Ferry](title).
    offer> {ask}Is it [based on a real ship](@text request)? {ask}Is it [one of Brandt's](artist=Lucia Brandt request)?
    offer> {find}Is there a companion in the [same technique](process same), a touch [less costly](price less)?
    offer> {add}Both, then. That and [Night Ferry](title).
    ask:frame> {fill}[Natural timber](frame=oak), and the name's [Marcus Oyelowo](name)
    ask:note> {fill}Write [Still queasy, still yours](note)
    ask:email> {fill}[m.oyelowo@example.com](email) {policy}Can delivery be timed for the 14th?
    confirm> {yes}Exactly so

    open> {cancel_mine}cant get to the gallery friday after all, free up the slot
    open> {policy}do you take submissions from new artists {chat}im 19 and at Falmouth

    open> {ask}[Lemons](title) and [Home](title) side by side, whats the [width](w_cm total) overall
    list> {find}[Bayo](artist=Adebayo Cole) has anything [for a kitchen](@text)? {chat}we just had it done, took 7 months
    offer> {ask}would [steam damage it](@text request) {policy}and do hanging bits come with it
    offer> {add}go on, [1](@quantity) {start:order}and finish up
    ask:name> {fill}[Greta Holm](name), [2 Maltings Court, Ware](address)
    ask:note> {fill}just put [from me to me](note) haha
    confirm> {yes}correct {fill}though use [greta.h@example.com](email) for updates
    done> {no}no thats all

    open> {list}show all [seascape](subj) prints
    offer> {similar}something with that mood but [wider](w_cm more)
    offer> {reject}not that, {chat}it'd clash with the sofa
    offer> {similar}similar by [Tom Ferris](artist)

    open> {start:order}I'll have it [unframed](frame)
    confirm> {ask}what did I pick for the [frame](frame request)
    done> {no}no that's plenty

    open> {list}everything [Mina Okabe](artist) has done
    offer> {similar}in the same spirit, [more affordable](price less)
    offer> {reject}that one leaves me cold, no

    open> {similar}like [Lemons](title) but [abstract](subj)

    open> {start:order}please send it to [Clara Voss](name)
    confirm> {ask}under which [name](name request)?

    open> {human}could I speak with the curator
