# A headphone and speaker shop, a luggage shop and a garden furniture centre.
earful_audio:
  tables:
    headphones:
      noun: pair
      columns:
        model: [Hush, Pulse 2, Studio One, Bean, Marathon, Nightjar, Clarity, Junior Jam, Vector X]
        fit: [over-ear, on-ear, in-ear, bone conduction]
        colour: [black, white, blue, pink, purple, silver]
        conn: [bluetooth, 3.5mm, USB-C, lightning]
        use: [sport, gaming, travel, calls, music production]
        feat: {several: [microphone, carry case, foldable, volume limit, fast charge]}
        batt_h: 5..70 {} hours
        price: 15..420 £{}
        anc: yes/no
        review: text
    speakers:
      noun: speaker
      columns:
        speaker: [Boulder, Pocket Rocket, Mantel, Lagoon, Block Party, Acorn, Duet, Tower 9]
        colour: [black, white, blue, red, orange]
        pwr: [rechargeable, mains, solar]
        watts: 3..200 {} W
        price: 20..500 £{}
        waterproof: yes/no
        review: text
  forms:
    order:
      about: order headphones
      basket: true
      slots: {model: headphones, name: name, email: email, address: text, extra_cover: yes/no}
    demo:
      about: book a listening demo of a speaker
      slots: {speaker: speakers, day: date, time: time, name: name}
  meanings: |
    use=sport: running; spin class; lifting weights
    use=gaming: Nintendo Switch; Call of Duty; Minecraft
    use=travel: on the plane; the Tube; backpacking
    use=calls: video conferences; FaceTime; ringing clients
    fit=over-ear: big cans; cups that go round the ear; full size; circumaural
    fit=on-ear: pads that rest on the ears; supra-aural; old Walkman style
    fit=in-ear: earbuds; buds; earphones; IEMs; like AirPods
    fit=bone conduction: Shokz type; sit on the cheekbone; through the skull
    fit=?: ear clip; sleep headband
    colour=black: stealth; jet; midnight; carbon
    colour=white: snow; pearl; arctic; chalk
    colour=blue: navy; sky; denim; cobalt
    colour=pink: rose; Barbie; candyfloss; blush
    colour=purple: violet; lilac; plum; lavender
    colour=silver: chrome; platinum; silvery
    colour=red: scarlet; ruby; cherry
    colour=orange: tangerine; amber; satsuma
    colour=?: green; gold; yellow
    conn=bluetooth: wireless; cordless; BT; no cable
    conn=3.5mm: aux; headphone jack; round plug; minijack
    conn=USB-C: type C; the oval Android plug; usbc
    conn=lightning: old iPhone plug; Apple 8 pin; iPhone 11 socket
    conn=?: optical; XLR
    use=sport: jogging; the gym; workouts; cycling
    use=gaming: Xbox; PS5; Fortnite; esports
    use=travel: flights; long haul; train journeys; commuting
    use=calls: Zoom; Teams meetings; phoning; call centre
    use=music production: mixing; mastering; making beats; recording
    use=?: swimming; sleeping
    feat=microphone: mic; can talk through them; boom
    feat=carry case: pouch; hard shell to keep them in; storage bag
    feat=foldable: collapsible; fold flat; hinged
    feat=volume limit: 85dB cap; can't go too loud; hearing safe
    feat=fast charge: quick top up; rapid charging; ten minute boost
    feat=?: RGB lights; heart rate sensor
    pwr=rechargeable: built-in battery; charge and go; lithium
    pwr=mains: wall socket; plug-in; corded; AC
    pwr=solar: sun powered; panel on top; photovoltaic
    pwr=?: wind-up; AA cells
    batt_h: playtime; battery life; time between charges; runtime
    price: cost; how pricey; RRP
    anc: noise cancelling; blocks out the world; active cancellation; cuts engine drone
    watts: loudness; output; oomph
    waterproof: splashproof; IP67; can get wet; shower safe
  conversations: |
    open> {chat}dropped my white ones in the canal on tuesday 🙃 {find:headphones}replacements, [cordless](conn=bluetooth), [good for tiny ears](@text)
    offer> {ask:headphones}can they [link to laptop and phone at once](@text request)
    offer> {reject:headphones}meh, bin that suggestion
    offer> {find:headphones}rather have the sort that [rest on top of ur ears](fit=on-ear)
    offer> {compare:headphones}is [junior jam](model) [less money](price lowest) than [bean](model)
    offer> {policy}got a shop in manchester?

    open> {find:speakers}Hosting 40 people on the 4th and I want the [most powerful](watts highest) thing with [its own battery](pwr=rechargeable)
    offer> {ask:speakers}Does it [take a karaoke mic](@text request)?
    offer> {similar:speakers}Same deal but [not so expensive](price less)?
    propose> {yes}Sure {fill}[Wednesday](day) at [noon](time)

    open> {greet}yo {find:headphones}need [buds](fit=in-ear) for [my morning 5k](use=sport) that [dont fall out](@text)
    offer> {ask:headphones}how long do they [go on one charge](batt_h request)
    offer> {find:headphones}i need [longer than that](batt_h more) tbh
    offer> {ask:headphones}they ok with [sweat](@text request)?
    offer> {add:headphones}bet, add em
    ask:extra_cover> {no}nah im good

    open> {chat}I'm off to Perth on the 19th to see my son, 22 hours. {find:headphones}I'd like to [shut out the engines](anc) and they must [pack down small](feat=foldable).
    list> {compare:headphones}What separates the [Hush](model) from the [Nightjar](model)?
    list> {ask:headphones}Is the [Hush](model) [comfortable with spectacles](@text request)?
    offer> {similar:headphones}Is there something comparable which [costs less](price less)?
    propose> {yes}Yes, I think so.
    ask:name> {fill}[Mr Desmond Achebe](name)
    ask:email> {fill}My daughter set it up, I believe it's [des1948@example.com](email)
    confirm> {yes}Quite right.

    open> {find:speakers}speaker for [singing in the shower](waterproof) lol
    ask:colour> {find:speakers}[tangerine](colour=orange) if u have it
    offer> {ask:speakers}can it [hang off a hook](@text request)
    offer> {find:speakers}anything [louder](watts more)
    offer> {reject:speakers}ew no not that
    offer> {find:headphones}also some [lilac](colour=purple) headphones {policy}is postage free over 50

    open> {find:headphones}my boy is on [Fortnite](use=gaming) all night and I worry about his ears so ones that [can't be turned up too far](feat=volume limit)
    offer> {ask:headphones}can his friends [hear him talk](feat=microphone request)
    offer> {ask:headphones}will they [survive being sat on](@text request) {chat}we're on pair number 3
    offer> {find:headphones}not [Barbie coloured](colour=pink not) he'd die
    offer> {add:headphones}get me [two](@quantity) so there's a spare
    offer> {basket}whats in there now

    open> {find:headphones}I always forget to charge things so no [wireless](conn=bluetooth not)
    ask:conn> {find:headphones}the [little round plug](conn=3.5mm)
    list> {find:headphones}[best three](@top) for [mixing tracks](use=music production)
    list> {describe:headphones}the [middle](@position) one
    offer> {ask:headphones}is the [bass hyped or flat](@text request)
    offer> {other:headphones}alternatives?

    open> {ask:speakers}how are your speakers [powered](pwr options)
    open> {find:speakers}theres no electric at the allotment so one that [runs off sunshine](pwr=solar)
    offer> {ask:speakers}[what's it cost](price request) and would [drizzle kill it](waterproof request)
    offer> {start:demo}could i come hear it [sunday](day) about [2ish](time)
    ask:name> {fill}[wren kowalski](name)
    confirm> {fill}better say [3](time) {chat}bus is only hourly
    confirm> {yes}perfect

    open> {find:headphones}got [AirPods Max](model=?)?
    nomatch> {find:headphones}anything in [lime](colour=?) then
    nomatch> {restart}wipe that {find:headphones}[big cans](fit=over-ear), [100](price at_least) to [250](price at_most)
    list> {ask:headphones}whats the [battery](batt_h average) like on average
    list> {compare:headphones}[vector x](model) and [studio one](model) which [dies first](batt_h lowest)
    offer> {why_this}any reason ur pushing that one

    open> {find:headphones}I wear hearing aids so nothing can go [inside the canal](fit=in-ear not), a chap at church has some that [buzz through the cheekbone](fit=bone conduction) and says they're marvellous
    offer> {ask:headphones}Are the [buttons large](@text request)?
    offer> {ask:headphones}[How do they connect](conn request) to the television?
    offer> {policy}May I return them if I don't get on with them?
    propose> {unsure}I'd better sleep on it.

    open> {mine}has [EA-30982](@reference) shipped
    open> {change_mine}send the updates to [kofi.b@example.com](email) from now on
    done> {off}whos headlining glasto
    done> {bye}k cya

    open> {compare:speakers}[Boulder](speaker) or [Block Party](speaker) for sheer [volume](watts highest)?
    offer> {ask:speakers}can you [pair two for stereo](@text request)
    offer> {similar:speakers}got that sort of thing in [snow](colour=white)
    offer> {find:speakers}[plug-in](pwr=mains) is fine, [cost](price dontcare) isnt an issue
    list> {pick:speakers}ill go with [mantel](speaker)
    propose> {no}no demo needed

    open> {find:headphones}i am all day in [Teams meeting](use=calls), need [not hot on ears](@text), company pay until [£150](price at_most)
    ask:fit> {find:headphones}[any is ok](@asked dontcare)
    offer> {ask:headphones}it has [pouch](feat=carry case request)? {policy}you give VAT invoice?
    offer> {start:order}ok i buy. [Oksana Hrytsenko](name), [7 Dock Road, Hull](address)
    ask:extra_cover> {why}what is this for
    ask:extra_cover> {yes}ok include

    open> {count:headphones}How many pairs take a [type C](conn=USB-C) cable {count:speakers}and how many speakers are [cherry](colour=red)
    list> {list:headphones}List the headphones
    list> {find:headphones}drop the [connector](conn forget) thing, just [rock bottom price](price lowest)
    offer> {reject:headphones}I've had those and they were rubbish
    offer> {similar:headphones}close to these but with [quick top-ups](feat=fast charge)

    list> {remove:headphones}get rid of the [Bean](model) {add:headphones}swap in [1](@quantity) [Clarity](model)
    offer> {undo}wait no revert
    ask:address> {ask:headphones}do the [pulse 2](model) [cancel noise](anc request) btw
    offer> {resume}right where were we
    ask:address> {fill}[Room 14, Elm Hall, Bath](address)
    confirm> {no}theres a mistake
    change> {fill}its [Jon](name) not [John](name not)
    confirm> {stop}ugh abandon it my card's frozen

    open> {cancel_mine}cant make thursdays demo, take me off
    done> {ask:speakers}what [wattages](watts range) do they span
    done> {find:speakers}one that [looks nice on a bookshelf](@text), no more than [30W](watts at_most)
    offer> {find:speakers}[same colour](colour same), [a bit more upmarket](price more)
    offer> {recap}what have u got noted
    offer> {human}can a real person take over

    open> {help}not sure what to ask here
    open> {find:headphones}my phones an [old iphone with the skinny socket](conn=lightning) and i want [no sound leaking](@text) on the bus
    offer> {ask:headphones}what [colours](colour request) that in
    offer> {repeat}huh
    offer> {compare:headphones}put em side by side w [marathon](model)
    list> {add:headphones}[marathon](model) x[1](@quantity) {thank}thx

    open> {find:headphones}wouldnt mind [40+ hours](batt_h at_least) and [navy](colour=blue) or [stealth](colour=black or), for [long haul](use=travel)
    offer> {ask:headphones}can you [replace the pads](@text request)
    offer> {policy}do u do trade ins {policy}what time do u shut
    ask:day> {fill}[fri](day), its for the [lagoon](speaker)
    ask:time> {fill}after work so [5.45](time)

carousel_luggage:
  tables:
    cases:
      noun: case
      columns:
        item: [Voyager, Hopper, Grand Tour, Nomad 40, Redeye, Trunkle, Diplomat, Weekender, Atlas, Skylark]
        kind: [suitcase, duffel, backpack, garment bag, trunk]
        size: [underseat, cabin, medium, large]
        shell: [polycarbonate, aluminium, polyester, leather, canvas]
        clr: [black, grey, blue, yellow, green, pink]
        for_who: [adults, children, business travellers, students]
        has: {several: [TSA lock, spinner wheels, expander, USB port, shoe pocket]}
        litres: 18..130 {} L
        kg: 0.6..7.5 {} kg
        cost: 29..650 ${}
        lifetime_wty: yes/no
        details: text
  forms:
    order:
      about: order luggage
      basket: true
      slots: {item: cases, name: name, ship_to: text, needed_by: date, monogram: yes/no}
    repair:
      about: book a luggage repair
      slots: {fault: [wheel, zip, handle, lining], drop_off: date, name: name, phone: phone}
  meanings: |
    clr=blue: cobalt; indigo; azure; royal
    clr=green: emerald; forest; sage
    clr=grey: charcoal; pewter; ash
    clr=yellow: lemon; buttercup; daffodil
    clr=pink: fuchsia; blush; bubblegum
    size=large: the family one; enormous; 32 inch; king size
    for_who=children: a preschooler; youngsters; a little boy
    for_who=business travellers: sales reps; consultants; corporate flyers
    kind=duffel: sports bag; sausage bag
    kind=suitcase: roller; trolley case; rollaboard; wheelie case
    kind=duffel: holdall; kit bag; gym bag shape; barrel bag
    kind=backpack: rucksack; on my back; knapsack
    kind=garment bag: suit carrier; dress cover; hanging bag
    kind=trunk: footlocker; steamer chest; tuck box
    kind=?: briefcase; vanity case; ski bag
    size=underseat: personal item; goes by my feet; free Ryanair bag
    size=cabin: carry-on; hand luggage; overhead bin; 55cm
    size=medium: mid-size; middling; in-between; M
    size=large: big; huge; jumbo; XL
    shell=polycarbonate: hard plastic; PC; Makrolon
    shell=aluminium: metal; aluminum; alloy; Rimowa style
    shell=polyester: synthetic fabric; 600 denier; poly cloth
    shell=leather: hide; cowskin; full grain
    shell=canvas: waxed cotton; duck cloth; tent cloth
    shell=?: carbon fibre; wicker; tweed
    clr=black: jet; onyx; coal
    clr=grey: gunmetal; graphite; gray; slate
    clr=blue: navy; marine; sky; petrol
    clr=yellow: canary; banana; sunshine; mustard
    clr=green: olive; mint; racing; lime
    clr=pink: magenta; flamingo; rose
    clr=?: red; white; purple
    for_who=adults: grown-ups; over 18s; a grown man
    for_who=children: kids; my six year old; little ones; toddler
    for_who=business travellers: work trips; execs; conferences; road warriors
    for_who=students: uni; college; freshers; undergrads
    for_who=?: pets; pilots
    has=TSA lock: combination; lockable; customs-approved padlock
    has=spinner wheels: four wheels; 360 casters; glides sideways
    has=expander: zips out bigger; expandable; extra gusset
    has=USB port: phone charger; charging socket; power bank hookup
    has=shoe pocket: sneaker compartment; boot section; place for trainers
    has=?: GPS tracker; cup holder; scales
    litres: capacity; volume; how much it holds; room inside
    kg: empty weight; heaviness; how light
    cost: price; dollars; what it runs
    lifetime_wty: guaranteed for life; forever warranty; covered for good
  conversations: |
    open> {chat}My blue one did 14 countries before it died. {find}Next one should be [soft synthetic](shell=polyester) with [an outside pocket for a passport](@text)
    offer> {ask}[How much fits inside](litres request)?
    offer> {reject}Not enough. Scratch it.
    offer> {compare}What about [Nomad 40](item) next to [Atlas](item), which is [heavier](kg highest)?
    offer> {ask}would easyjet count it as [hand luggage](size=cabin request)
    offer> {similar}and its equivalent in [mint](clr=green)?
    propose> {no}just browsing for now

    open> {start:repair}one of the [casters](fault=wheel) fell off in Lisbon, im [Grace Oyelaran](name)
    ask:drop_off> {fill}[friday](drop_off) {chat}i work till 2
    ask:phone> {fill}[212-555-0133](phone)

    open> {find}I refuse to check bags so it has to go [in the overhead bin](size=cabin)
    ask:shell> {find}[hard plastic](shell=polycarbonate) I guess
    offer> {ask}Does it [glide along beside you on four](has=spinner wheels request)? And what's it [weigh empty](kg request)?
    offer> {find}Anything [I'd have an easier time lifting](kg less)? {chat}I'm 5 foot 1.
    offer> {add}Great, that goes in the cart.
    ask:monogram> {yes}Ooh sure
    ask:needed_by> {fill}We leave the 20th so [the 18th](needed_by)

    open> {chat}everyone's is black and I took a stranger's home from Denver. {find}give me [canary](clr=yellow) or [flamingo](clr=pink or)
    list> {find}[biggest](litres highest) of those
    offer> {ask}does it [show scratches](@text request)
    offer> {reject}yeah no forget that one
    offer> {similar}this shape but [lockable](has=TSA lock)
    offer> {policy}do you ship to Hawaii

    open> {find}Something for [my granddaughter, she's five](for_who=children), that she can [ride on at the airport](@text)
    offer> {ask}Is the [Trunkle](item) [covered for life](lifetime_wty request)?
    offer> {ask}[How much do you want for it](cost request)?
    offer> {start:order}I'll order it. Send to [88 Larch Ave, Dayton OH](ship_to) please
    ask:name> {fill}[Bernadette Small](name)
    confirm> {yes}Yes dear {thank}thank you

    open> {start:repair}baggage handlers snapped the [bit you pull it by](fault=handle), can u sort it
    ask:drop_off> {policy}how long do repairs take
    ask:drop_off> {fill}[tues](drop_off) then
    ask:name> {fill}[iqbal chaudhry](name) [07700 900871](phone)
    confirm> {fill}sorry [monday](drop_off), cant do [tues](drop_off not)
    confirm> {yes}👍

    open> {find}best man in Tuscany and I need my [tux to hang, not fold](kind=garment bag)
    offer> {ask}somewhere for the [dress shoes](has=shoe pocket request)?
    offer> {find}got a [classier, pricier](cost more) one in [real hide](shell=leather)
    offer> {compare}[Diplomat](item) against [Redeye](item), go
    list> {pick}[former](@position) for me
    propose> {unsure}one sec checking my balance

    open> {find}[holdall](kind=duffel) for [starting uni](for_who=students), [70 litres](litres at_least) min, dont wanna spend over [80](cost at_most)
    nomatch> {find}ok lose the [price cap](cost forget)
    offer> {ask}does it [squash flat under a bed](@text request)
    offer> {other}whats the next one
    offer> {ask}[what fabric](shell request) is tht
    offer> {add}yh add it {policy}do u take paypal

    open> {ask}What [sizes](size options) are there?
    open> {find}Whatever Spirit counts as a [personal item](size=underseat)
    list> {count}And there are how many?
    list> {compare}Does [Hopper](item) or [Skylark](item) [hold more](litres highest)?
    offer> {ask}Can it [slip over a roller handle](@text request)?
    offer> {similar}I'd like one much the same in [gunmetal](clr=grey).

    open> {find}we always go out with one bag half empty and come home with forty pounds of my wifes souvenirs last time it was a whole lamp from Portugal so it needs to [zip out bigger](has=expander)
    ask:size> {find}[jumbo](size=large)
    offer> {find}[more room](litres more) still
    offer> {why_this}whys that the pick
    offer> {add}[2](@quantity) of them
    offer> {ask}whats the combined [weight](kg total)
    offer> {remove}hm take [1](@quantity) back out

    open> {find}do you do [ski bags](kind=?)
    nomatch> {find}anything with a [built in tracker](has=?)
    nomatch> {restart}from the top. {find}[metal](shell=aluminium), for [flying to client sites weekly](for_who=business travellers)
    offer> {ask}can I [charge my phone off it](has=USB port request)
    offer> {reject}too flashy. out.
    offer> {find}[same size](size same), [quiet on cobblestones](@text)

    open> {mine}is my case fixed yet, ticket [R-7745](@reference)
    open> {change_mine}need to move my drop off to [the 9th](drop_off)
    done> {off}do i need a visa for vietnam
    done> {bye}thats me done

    open> {find}I only buy things once. [Guaranteed forever](lifetime_wty) or don't bother.
    list> {ask}Low and high end on [price](cost range)?
    list> {find}[Four](@top) [lightest](kg lowest).
    list> {describe}Details on [Atlas](item).
    offer> {ask}Are the [wheels user-replaceable](@text request)?
    offer> {human}I'll finish this with an employee.

    open> {find}going [interrailing with it on my back](kind=backpack), anything except [olive](clr=green not) i dont want to look like a soldier
    offer> {ask}hows the [hip belt padding](@text request)
    offer> {find}slightly [smaller capacity](litres less), like [35l](litres around)
    offer> {recap}wait what filters r on
    offer> {find}[color](clr dontcare) doesnt matter actually
    list> {list}gimme everything

    ask:ship_to> {fill}my office, [200 Pine St Suite 4, Seattle](ship_to) {chat}porch pirates got the last 2 parcels
    ask:monogram> {no}leave it blank
    ask:needed_by> {basket}remind me what I'm buying
    list> {resume}fine, continue
    confirm> {no}Wrong person
    change> {fill}should be [Yusuf Demir](name)
    done> {help}what else are you good for

    open> {similar}Had a [Grand Tour](item) for 12 years, what's the closest thing in [waxed cotton](shell=canvas)
    offer> {ask}[who's it aimed at](for_who request)
    offer> {compare}is [Voyager](item) [cheaper](cost lowest) than [Weekender](item)
    offer> {policy}Supposing I cancel after it ships, what happens?
    offer> {repeat}didn't catch that

    open> {cancel_mine}trips off 😞 pls void order [66120](@reference)
    done> {find}tho my son needs a [footlocker](kind=trunk) for boarding school, [strong enough to sit on](@text)
    ask:clr> {find}[he won't care](@asked dontcare)
    offer> {ask}whats the [typical price](cost average) for those
    offer> {undo}go back a step

    open> {start:repair}My case [won't do up, the teeth have split](fault=zip). Can I bring it [tomorrow](drop_off)?
    ask:name> {fill}[same name](name same) as the order
    ask:phone> {why}Why a phone number?
    ask:phone> {stop}Never mind, I'll use tape.

    open> {find}[wheelie case](kind=suitcase), [mid size](size=medium), below [3kg](kg below), [navy](clr=blue)
    offer> {ask}is it [watertight on the tarmac](@text request) {policy}any sale coming up
    offer> {add}add this plus a [Hopper](item)

long_lawn_furniture:
  tables:
    furniture:
      noun: piece
      columns:
        range: [Henley, Siesta, Cove, Orchard, St Ives, Lazy Day, Provence, Nest, Balmoral, Terrace]
        type: [dining set, bench, lounger, sofa, swing seat, parasol]
        material: [teak, rattan, wrought iron, aluminium, recycled plastic]
        finish: [natural, grey, white, black, green]
        look: [modern, rustic, traditional, coastal]
        src: [Indonesia, Vietnam, Wales, France, Poland]
        inc: {several: [cushions, rain cover, side table, drinks holder]}
        seats: 1..10
        rrp: 45..2200 £{}
        lead_days: 1..42 {} days
        folds: yes/no
        copy: text
  forms:
    order:
      about: order garden furniture
      basket: true
      slots: {range: furniture, name: name, postcode: code, date: date, assembly: yes/no, slot: [morning, afternoon, evening]}
  meanings: |
    finish=grey: charcoal; pewter; graphite; ash
    finish=green: moss; forest; pistachio
    finish=white: pearl; milky; alabaster
    look=modern: Scandi; designer; futuristic
    look=traditional: Edwardian; heritage; Georgian
    look=coastal: maritime; beach hut; New England
    type=lounger: recliner; tanning bed for the lawn; pool chair
    type=sofa: L shape; loveseat; modular seating
    src=France: Parisian; from Normandy
    src=Indonesia: from Jakarta; Sumatran
    src=Wales: from Cardiff; Snowdonia made
    type=dining set: table and chairs; somewhere to eat outside; patio table; al fresco suite
    type=bench: park seat; memorial seat; garden pew
    type=lounger: sunbed; chaise; for sunbathing; steamer
    type=sofa: settee; couch; sectional; corner suite
    type=swing seat: hanging chair; porch glider; one that sways
    type=parasol: umbrella; sunshade; brolly; some shade
    type=?: gazebo; bar stool; fire pit
    material=teak: wooden; hardwood; timber; solid wood
    material=rattan: wicker; woven; cane; basketwork
    material=wrought iron: forged; blacksmith made; ironwork
    material=aluminium: aluminum; alu; light alloy
    material=recycled plastic: old milk bottles; polywood; reclaimed HDPE
    material=?: concrete; marble; glass
    finish=natural: unpainted; bare; untreated; raw
    finish=grey: anthracite; slate; dove; gray
    finish=white: chalk; ivory; snowy
    finish=black: ebony; jet; pitch
    finish=green: sage; bottle; olive
    finish=?: blue; terracotta; yellow
    look=modern: contemporary; sleek; minimalist; up to date
    look=rustic: farmhouse; rough hewn; country cottage; chunky and rural
    look=traditional: classic; Victorian; old fashioned; stately home
    look=coastal: seaside; nautical; Hamptons; beachy
    look=?: art deco; industrial
    src=Indonesia: Javanese; Balinese; Indonesian
    src=Vietnam: Vietnamese; from Hanoi; Saigon
    src=Wales: Welsh; from Powys; Cymru
    src=France: French; from Lyon; Gallic
    src=Poland: Polish; from Krakow; Gdansk
    src=?: Sweden; Italian; Brazil
    inc=cushions: seat pads; padding; pillows
    inc=rain cover: tarpaulin; winter sheet; protective hood
    inc=side table: little matching table; end table; occasional table
    inc=drinks holder: cup holder; slot for a beer; glass rest
    inc=?: footstool; heater
    seats: how many can sit; places; bums on seats
    rrp: price; cost; spend
    lead_days: wait; delivery time; how soon
    folds: collapsible; packs flat; foldaway; stows away
  conversations: |
    open> {greet}Good afternoon. {chat}I lost my husband in February and he loved the pond. {find}I'd like [a seat like the ones in the park](type=bench), in [proper timber](material=teak).
    offer> {ask}Is there [room for a plaque](@text request) on it?
    offer> {find}He was from Bangor, so [Welsh](src=Wales) would mean a lot.
    offer> {ask}[How long would I have to wait](lead_days request)?
    propose> {yes}Yes please. {fill}I shall need it [put together for me](assembly).
    ask:slot> {fill}[Before lunch](slot=morning) suits me best
    ask:name> {fill}[Olwen Price](name)

    open> {find}want to [eat outside](type=dining set) with the whole tribe, [nine](seats fits) when everyones home
    ask:material> {find}not [wicker](material=rattan not), cat shreds it
    offer> {ask}has it got a [hole for a brolly](@text request)
    offer> {find}ouch. [kinder on the bank account](rrp less)?
    offer> {reject}looks like a pub garden, no ta
    offer> {add}ah thats better, add it

    open> {find}[sunbed](type=lounger) ☀️ w [somewhere to put my gin](inc=drinks holder)
    offer> {ask}does it [go totally flat](@text request) n r the [pads](inc=cushions request) included
    offer> {similar}same vibe but [chalky](finish=white)
    offer> {add}his and hers so [2](@quantity)
    ask:postcode> {fill}[tr26 1ab](postcode)
    ask:date> {fill}[this sat](date) [after 6 at night](slot=evening)
    confirm> {yes}yasss

    open> {find}We've a new build and everything's very [clean lines and minimalist](look=modern), thinking [anthracite](finish=grey), an outdoor [settee](type=sofa)
    list> {compare}[Cove](range) and [Terrace](range): which [sits more people](seats highest)?
    offer> {ask}Can it [stay out all winter](@text request)?
    offer> {find}Party's on the 30th, so one that [arrives sooner](lead_days less)
    offer> {policy}Will they bring it through the house? {policy}And take the packaging?
    offer> {pick}That's our one I think

    open> {find}no storage at all in this flat so it has to [collapse down](folds), and only up to [£150](rrp at_most)
    ask:type> {find}[open to ideas](@asked dontcare)
    list> {count}how many options is that
    list> {describe}whats [Siesta](range) like
    offer> {ask}would it [blow off a 6th floor balcony](@text request)
    offer> {other}hmm keep going

    open> {ask}Which [styles](look options) do you offer?
    open> {find}Ours is an 1880s rectory, so [period](look=traditional), ideally [something a blacksmith made](material=wrought iron)
    offer> {ask}[Where does it hail from](src request)?
    offer> {similar}Have you a near relation of that, only [seating more](seats more)?
    offer> {why_this}On what grounds do you suggest it?
    propose> {no}Not today, thank you.

    open> {find}looking for a [pergola](type=?)
    nomatch> {find}ok just [something to keep the sun off](type=parasol) that [tilts](@text)
    offer> {ask}is the [base heavy enough](@text request)
    offer> {find}in [turquoise](finish=?)?
    nomatch> {find}remove the [colour](finish forget) then
    offer> {add}basket please {basket}how's it looking now

    open> {find}im 74 and done with sanding and oiling every spring my knees wont have it any more my neighbour has some [made out of old bottles](material=recycled plastic) and she just hoses it
    list> {ask}what would I [pay](rrp average) on average
    list> {find}one thats [easy to get up out of](@text)
    offer> {repeat}say that once more
    offer> {start:order}yes order that for [Ken Moss](name) at [NR11 6HP](postcode)
    ask:assembly> {no}my grandson will do it
    confirm> {unsure}wait while I find my diary

    open> {mine}been waiting in since 8, wheres [LL20458](@reference)
    open> {change_mine}just make it [tomorrow](date) [pm](slot=afternoon)
    done> {human}and i want someone to phone me, not a robot

    open> {find}a [hanging egg thing you rock in](type=swing seat), ideally [made in Bali](src=Indonesia)
    offer> {ask}whats the [max body weight](@text request)
    offer> {reject}that's not the one for me
    offer> {compare}[Nest](range) v [Lazy Day](range) on [price](rrp request)
    list> {add}the [2nd](@position)
    offer> {remove}oh wait delete it, partner says no

    open> {find}[quickest to get here](lead_days lowest) w a [tarp](inc=rain cover)
    offer> {ask}[what's it built from](material request)
    offer> {find}[same material](material same), more [Hamptons](look=coastal)
    offer> {undo}nope back up
    offer> {restart}clear everything {find}[farmhouse](look=rustic), [unpainted](finish=natural)
    list> {find}just the [two](@top) [priciest](rrp highest)

    open> {cancel_mine}Kindly call off our order, number [55102](@reference). {chat}The patio won't be laid until September.
    done> {policy}Is the deposit refundable?
    done> {off}Do you know what's eating my hostas?
    done> {bye}Good day to you.

    ask:date> {fill}[12 May](date) rather than the [11th](date not)
    ask:slot> {ask}does the [Provence](range) [pack flat](folds request) by the way
    offer> {resume}ok on with it
    ask:postcode> {why}whys that needed
    confirm> {no}one thing to fix
    change> {fill}surname, it's [Amara Nwosu-Bell](name)
    confirm> {stop}actually hold off, bin the form

    open> {find}within [a week](lead_days at_most), nothing shipped from [Hanoi way](src=Vietnam not), [French](src=France) or [Polish](src=Poland or) is fine
    list> {list}full list pls
    list> {ask}how do [waiting times](lead_days range) vary
    list> {compare}whats [orchard](range) got that [henley](range) hasnt
    list> {recap}run my criteria past me

    open> {help}first time on here what do i do
    open> {similar}saw the [Balmoral](range) at a friends, want that kind of thing in [sage](finish=green)
    offer> {ask}does it [get hot in the sun](@text request) {ask}and [how many does it take](seats request)
    offer> {find}[style](look dontcare) is whatever, but I never say no to a [little matching table](inc=side table)
    offer> {thank}brill cheers {policy}got a showroom?

    open> {chat}Next door have just got a grey one for 900 quid. {find}I want a [couch](type=sofa) that's [jet](finish=black) and [dries fast after rain](@text)
    offer> {ask}do the [covers zip off](@text request)
    offer> {reject}wife's pulled a face so no
    offer> {similar}anything related in [lightweight alloy](material=aluminium)
    offer> {compare}which'd [turn up first](lead_days lowest), that or [St Ives](range)
    offer> {add}stick [St Ives](range) on the order {policy}can i spread the payments
    ask:slot> {fill}[first thing](slot=morning) {chat}i start work at 1
    ask:assembly> {yes}god yes, I'm useless
