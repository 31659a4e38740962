# A marquee firm with its furniture, a costume hire shop and a sound and lighting store.
canvas_and_pole:
  tables:
    marquees:
      noun: marquee
      columns:
        marquee: [Meadow, Big Top, Sail, Pagoda, Little Gem, Nomad, Orangery, Harvest, Pavilion]
        struct: [pole, frame, tipi, stretch, yurt]
        fabric: [canvas, PVC, clear]
        colour: [white, ivory, red, green, sand]
        ground: {several: [grass, tarmac, gravel, beach, decking]}
        seated_cap: 15..300
        hire_gbp: 220..5200 £{}
        build_hrs: 1..12 {} hours
        heated: yes/no
        gallery: url
        about: text
    furniture:
      noun: item
      columns:
        item: [Trestle, Round Table, Chiavari Chair, Bench, Festoon, Dance Floor, Bar, Hay Bale, Lantern]
        use: [seating, tables, lighting, flooring, serving]
        mat: [oak, steel, plastic, straw, glass]
        colour: [white, gold, black, natural]
        each: 2..320 £{}
        in_stock: 1..400
        info: text
  forms:
    reserve:
      about: reserve a marquee
      slots: {marquee: marquees, event_date: date, guests: integer, site: text, power: yes/no, name: name, email: email}
    extras:
      about: order furniture
      basket: true
      slots: {item: furniture, needed_on: date, postcode: code, name: name}
  meanings: |
    struct=pole: traditional; guy ropes; village fete style
    struct=frame: clearspan; aluminium skeleton; nothing in the middle
    struct=tipi: wigwam; teepee; cone shaped
    struct=stretch: Bedouin; freeform
    struct=yurt: ger; Mongolian
    struct=?: geodome; inflatable; gazebo
    fabric=canvas: cotton; sailcloth
    fabric=PVC: vinyl; wipe clean
    fabric=clear: see-through; transparent
    colour=ivory: cream; off-white
    colour=sand: beige; tan
    colour=green: sage; olive
    colour=gold: gilt; gilded
    colour=?: pink; navy
    ground=grass: lawn; field; paddock
    ground=tarmac: car park; asphalt; playground
    ground=gravel: shingle drive; chippings
    ground=beach: dunes; seaside
    ground=?: rooftop; ice
    use=seating: somewhere to sit; perches
    use=lighting: illumination; bulbs
    use=flooring: underfoot; boards
    use=serving: drinks counter; dishing up
    mat=oak: wooden; timber
    mat=steel: metal; stainless
    mat=?: velvet; wicker
    seated_cap: sit-down numbers; capacity
    hire_gbp: hire fee; cost
    build_hrs: set-up time; time to erect
    heated: warm; heaters
    each: unit price; apiece
    in_stock: quantity held; how many you own
  conversations: |
    open> {chat}Our daughter has announced she wants the reception at home, which is flattering until you realise it means my vegetable beds. {find:marquees}We need to seat [120](seated_cap fits) on [the paddock](ground=grass).
    list> {find}She's keen on the [old-fashioned sort with guy ropes](struct=pole), in [cream](colour=ivory).
    offer> {ask}[How long does it take to go up](build_hrs request)? {ask}Are there [photographs](gallery request)?
    offer> {start:reserve}We'd better bag it for [21 June](event_date).
    ask:site> {fill}[Glebe Farm, Little Tew](site), {chat}second gate after the 30 sign.
    ask:power> {no}Not out there, no. {policy}Do you hire generators?
    ask:name> {fill}[Hugh Pemberton](name), [hugh.p@example.com](email)
    confirm> {yes}Splendid.

    open> {find:marquees}[wigwam](struct=tipi) for [40](seated_cap fits)
    offer> {ask}can u have a [fire inside](@text request)
    offer> {ask}[£?](hire_gbp request)
    offer> {find}yikes. [less](hire_gbp less)
    offer> {find:furniture}and what have u got [to sit on](use=seating)
    list> {add}[12](@quantity) [bales](item=Hay Bale)

    open> {mine}wedding is TOMORROW and theres no tent. [CP-2208](@reference)
    open> {human}i need the crew boss's number not a chat

    open> {find:marquees}its going in the [staff car park](ground=tarmac) so it cant be [the kind with pegs and poles](struct=pole not)
    offer> {ask}how is it [held down](@text request) {chat}we get 50mph gusts here
    offer> {find}has to be [warm](heated), its december
    offer> {why_this}whats the reason for that one
    propose> {unsure}need sign off first

    open> {add:furniture}[10](@quantity) [round tables](item=Round Table) and [80](@quantity) [chiavari](item=Chiavari Chair)
    offer> {remove}knock [8](@quantity) [chairs](item=Chiavari Chair) off {chat}the Scottish lot arent coming
    offer> {basket}where am i up to
    offer> {start:extras}place it, for [3 may](needed_on)
    ask:postcode> {fill}[OX7 4JB](postcode)
    ask:name> {fill}[bronwen ash](name)
    confirm> {yes}yes thanks

    open> {policy}do you do a site visit first
    open> {policy}will it wreck the lawn {policy}and how many days is it up

    open> {find:marquees}i want to [see the stars through the roof](fabric=clear) ✨
    offer> {ask}does it [turn into a greenhouse](@text request) {chat}its august
    offer> {ask}[how many can eat in it](seated_cap request)
    offer> {find}[bigger](seated_cap more) in the [same material](fabric same)

    open> {find:marquees}got a [geodome](struct=?)
    nomatch> {ask}which [shapes](struct options) do you do
    open> {find}[bedouin](struct=stretch) or [mongolian](struct=yurt or)
    list> {compare}[sail](marquee) and [nomad](marquee), which [goes up quicker](build_hrs lowest)

    open> {change_mine}RSVPs are in and we're [95](guests) now {chat}invited 130, bit insulted
    confirm> {yes}yes

    open> {find:furniture}something to [light the place up](use=lighting), no [glass](mat not) {chat}20 toddlers
    offer> {ask}[how many have you got](in_stock request) {ask}and [how much apiece](each request)
    offer> {add}[half a dozen](@quantity) of those
    offer> {undo}no scratch that

    open> {off}what will the weather be on 12 july
    open> {off}know any good caterers

    open> {greet}Hello. {find:marquees}We make party for my father [by the sea on the sand](ground=beach), maybe [sixty](seated_cap fits) person. {chat}He has 70 years.
    offer> {ask}It has [sides for the wind](@text request)?
    offer> {start:reserve}I want this. Day is [9 August](event_date).
    ask:power> {repeat}Sorry, I don't catch it.
    ask:power> {yes}Yes is electricity in the hut.
    ask:email> {why}Email is necessary for what?
    ask:email> {fill}[yannis.k@example.com](email)

    open> {count:marquees}how many are under [a thousand](hire_gbp below)
    list> {find}not [plasticky vinyl](fabric=PVC not)
    list> {list}show
    list> {describe}[second](@position) one?

    open> {cancel_mine}The fete's been called off so we shan't want the marquee. {chat}First time since 1974.
    confirm> {yes}Regrettably.
    done> {policy}Might the deposit roll over to next year?

    open> {find:furniture}[wooden](mat=oak) [things to eat off](use=tables), rustic
    offer> {ask}[how many sit round](@text request) one
    offer> {add}[nine](@quantity) then, and [18](@quantity) [benches](item=Bench)
    offer> {basket}total so far? {policy}is delivery on top

    open> {help}where do i even begin
    open> {ask:marquees}what do marquees [cost](hire_gbp range), smallest to grandest
    open> {find}[2500](hire_gbp around) give or take
    ask:struct> {find}[no preference](@asked dontcare)
    offer> {other}lets see another

    open> {find:marquees}nothing [white](colour not), its a wake not a wedding {chat}he'd have hated it, he was a Forest fan for 60 years
    list> {find}oh is there a [scarlet](colour=red) one
    offer> {ask}would it stand on [chippings](ground=gravel request)
    offer> {pick}thats perfect for him
    propose> {yes}yes {fill}[next friday](event_date), [45](guests)

    open> {compare:marquees}[orangery](marquee) vs [pavilion](marquee)
    list> {ask}[capacity](seated_cap total) if you joined them
    list> {ask}is the orangery [toasty in winter](heated request)

    open> {start:reserve}Id like the [big top](marquee)
    ask:event_date> {fill}about [200](guests) guests
    ask:event_date> {ask}wait is it [stripy](@text request)
    offer> {resume}good. continue
    ask:event_date> {fill}[bank holiday monday](event_date)
    ask:site> {stop}farmers just pulled the field. stop everything

    open> {find:furniture}any [velvet](mat=?) sofas
    nomatch> {find}anything [gilded](colour=gold) then
    offer> {find}[cheaper](each less)? {chat}i need 150 of them
    offer> {ask}[whats it made of](mat request)

    open> {policy}If it's blowing a gale can you refuse to put it up, and could we then cancel?
    open> {mine}I see. Ours stands for now. What day does the crew arrive?

    open> {find:marquees}we only get the garden from noon so it must be up in [3 hours](build_hrs at_most) {chat}neighbour's lending it, long story
    list> {find}and [look nice in photos](@text)
    nomatch> {find}forget the [set up time](build_hrs forget)
    offer> {recap}what are my filters
    offer> {restart}clear them {find}[sage](colour=green) [cotton](fabric=canvas)

    open> {remove:furniture}ditch the [dance floor](item) {chat}nobody in my family dances
    offer> {add}add the [bar](item) instead
    offer> {remove}and [2](@quantity) fewer [lanterns](item=Lantern)
    offer> {start:extras}checkout [GL54 1AB](postcode)
    ask:needed_on> {fill}party's the 7th so [the 6th](needed_on)
    confirm> {no}not quite
    change> {fill}name is [Saoirse Lamb](name)

    open> {find:marquees}[3](@top) [largest](seated_cap highest)
    list> {ask}[colour](colour request) of the [third](@position)? {ask}and [what can it go on](ground request)
    offer> {find}dont mind about [heating](heated dontcare)
    offer> {thank}great ta

    open> {chat}Your lads left 14 pegs in my lawn and the mower found one on Sunday. {human}I would like to hear from the owner. {policy}Who pays for the blade?
    open> {bye}I'll wait for the call. Goodbye.

    open> {find:marquees}not the [Pagoda](marquee not), my sister had that {chat}and she'll say i copied
    offer> {find}one with [no supports in the middle](struct=frame) thats [wheelchair friendly](@text)
    offer> {ask}[what's the skin made from](fabric request) {find:furniture}also do you have [something to go underfoot](use=flooring)
    offer> {ask}is it [ok for heels](@text request)

    open> {change_mine}Could order [CP-7713](@reference) come on [Thursday](needed_on) instead? {chat}The florist wants in on Friday at 8.
    confirm> {no}Actually no, {fill}[Wednesday](needed_on).
    confirm> {yes}Yes.

    open> {ask:furniture}[average price](each average) per item?
    open> {find}[metal](mat=steel), you need to hold [100](in_stock at_least) or more
    ask:use> {find}[colour](colour dontcare) irrelevant
    ask:use> {find}[for pouring drinks](use=serving)
    nomatch> {bye}ill try elsewhere

    open> {off}help me do a seating plan, my parents are divorced
    open> {policy}ok do you set the furniture out or just dump it

    open> {describe:marquees}tell me about [little gem](marquee) {chat}garden's only 9m long
    offer> {ask}will it sit on [the wooden terrace](ground=decking request)
    offer> {find}anything [smaller](seated_cap less) still
    nomatch> {start:reserve}ok [little gem](marquee) it is, [14](guests) for lunch on [mothers day](event_date)
    ask:site> {fill}[5 Orchard Way](site)
    ask:power> {yes}extension lead from the kitchen
    confirm> {yes}lovely {fill}its [Kay Tanaka](name) btw
    done> {start:extras}now furniture, [same date](needed_on same)

    open> {cancel_mine}cancel the chairs only {chat}village hall is lending us 60
    done> {no}no nothing more {thank}thanks

    open> {find:marquees}we are a brewery doing a beer weekend and need something [that can take a battering from drunk people](@text), somewhere between [£1500](hire_gbp at_least) and [£3000](hire_gbp at_most), {chat}last year's was a 200 quid job off ebay and it ended up in the river
    list> {pick}[harvest](marquee)
    offer> {ask}can we [hang banners in it](@text request) {policy}do we need our own insurance
    offer> {other}whats the next best
    offer> {find}one thats [faster to put up](build_hrs less)

    open> {mine}whats the balance on my booking and when's it due
    open> {policy}bank transfer ok?

    open> {find:marquees}is there a [pink](colour=?) one {chat}shes 16 and its all pink
    nomatch> {find}[beige](colour=sand) and we'll [decorate it ourselves](@text)
    offer> {ask}[what kind of tent](struct request) is that
    propose> {no}let me show her first

    open> {add:furniture}need [four](@quantity) strings of [festoon](item) and [a](@quantity) [trestle](item)
    offer> {ask}is the festoon [rainproof](@text request)
    offer> {add}make the [trestles](item=Trestle) [3](@quantity)
    offer> {start:extras}go ahead, [ravi menon](name), [sat](needed_on)
    ask:postcode> {unsure}its my mums, checking
    ask:postcode> {fill}[cv36 4aa](postcode)
    confirm> {yes}👌

    open> {policy}how far do you travel {chat}we're in Shropshire, about 70 miles
    open> {policy}do you do toilets too
    open> {find:marquees}whats the [least expensive](hire_gbp lowest) thats [cosy](@text)
    offer> {find}id go [higher](hire_gbp more) for something special

    open> {chat}We had a yurt at my brother's 40th and everyone ended up standing outside it smoking, which taught me a lesson about spending money on these things. {find:marquees}I only want a plain [marquee with heaters](heated) for [thirty](seated_cap fits).
    offer> {chat}We're on a slope, about 1 in 10. {ask}Does it [need level ground](@text request)?
    offer> {start:reserve}Right, put a hold on it. {chat}Clocks go back that weekend.
    ask:event_date> {chat}Her birthday's really the 23rd but {fill}[25 October](event_date)
    ask:guests> {fill}[28](guests) {chat}2 have dropped out while I've been typing
    ask:email> {fill}[n.abbott@example.com](email), [Neil Abbott](name)
    ask:site> {fill}behind [the Plough at Enstone](site) {chat}landlord's called Meadow, funnily enough
    confirm> {yes}That's the lot.

dressing_up_box:
  tables:
    costumes:
      noun: costume
      columns:
        costume: [Flapper, Highwayman, Count, Gorilla, Cleopatra, Disco King, Santa, Viking, Musketeer, Banana, Duchess, Sheriff]
        period: [ancient, medieval, Georgian, Victorian, twenties, seventies]
        theme: [horror, animal, western, Christmas, comedy, royalty]
        sizes: {several: [child, small, medium, large, extra large]}
        main_col: [black, red, gold, green, purple, white]
        fab: [velvet, satin, leather, fur, sequins, wool]
        country: [Egypt, France, America, Norway, England]
        wkend_hire: 12..95 £{}
        dep: 10..120 £{}
        wig_inc: yes/no
        back_in: date
        desc: text
  forms:
    hire:
      about: hire costumes
      basket: true
      slots: {costume: costumes, size: [child, small, medium, large, extra large], pickup: date, nights: integer, name: name, phone: phone}
    fitting:
      about: come in to try things on
      slots: {day: date, time: time, people: integer, name: name}
  meanings: |
    period=ancient: Roman times; classical antiquity; BC
    period=medieval: Middle Ages; knights and castles
    period=Georgian: Regency; Bridgerton; Jane Austen
    period=Victorian: Dickensian; 1880s
    period=twenties: Gatsby; prohibition; jazz age
    period=seventies: ABBA; flares; 70s
    period=?: Tudor; eighties; wartime
    theme=horror: Halloween; scary; creepy
    theme=animal: zoo; creatures; wildlife
    theme=western: cowboy; Wild West; rodeo
    theme=Christmas: festive; Xmas; grotto
    theme=comedy: silly; daft; for a laugh
    theme=royalty: kings and queens; regal
    theme=?: sci-fi; circus
    sizes=child: kids; junior
    sizes=small: petite; S
    sizes=extra large: XL; plus size
    sizes=medium: M; average build
    main_col=red: crimson; ruby
    main_col=purple: violet; plum
    main_col=green: emerald; lime
    main_col=?: orange; silver
    fab=sequins: sparkly; spangled
    fab=fur: fluffy; furry
    fab=satin: silky; sheeny
    fab=leather: hide; suede
    fab=?: latex; denim
    country=Egypt: pharaohs; Nile
    country=France: Parisian; Versailles
    country=America: USA; Yankee
    country=Norway: Norse; Nordic
    country=?: Mexico; Japan
    wkend_hire: price; hire cost
    dep: bond; refundable bit
    wig_inc: hairpiece; comes with hair
    back_in: return date; next available
  conversations: |
    open> {find}[gatsby](period=twenties) party tonight, forgot, help
    ask:sizes> {find}[M](sizes=medium)
    offer> {ask}[hair](wig_inc request) come with it? {ask}[how much](wkend_hire request)
    offer> {start:hire}taking it, [today](pickup), [1](nights) night
    ask:name> {fill}[bex](name)
    ask:phone> {fill}[07700 900443](phone) {policy}what time do u shut
    confirm> {yes}yes omw

    open> {greet}Hello there, {chat}my wife has signed us up for a murder mystery at a hotel in Norfolk, I'm to be the colonel apparently, and I'd sooner have a tooth out. {find}It's set in [Dickens's day](period=Victorian) and I take an [XL](sizes=extra large).
    offer> {ask}Is it [comfortable to sit through dinner in](@text request)?
    offer> {find}I can't abide [wool](fab not), it brings me out in hives.
    offer> {start:fitting}I had better come and try it. [Thursday](day)?
    ask:time> {fill}[Twenty past two](time), {chat}after my podiatrist at 1.
    ask:people> {fill}[Two](people), she'll want to supervise.
    ask:name> {fill}[Bernard Coyle](name)

    open> {add}[3](@quantity) [musketeers](costume=Musketeer) and [1](@quantity) [banana](costume) for the stag
    offer> {add}make that [4](@quantity) [musketeers](costume=Musketeer) {chat}Deano's back in
    offer> {basket}whats on there
    offer> {policy}what if one comes back with beer on it
    offer> {start:hire}sound, check out
    ask:size> {fill}all [L](size=large)
    ask:pickup> {fill}[fri](pickup) for [3](nights) nights

    open> {mine}i returned it monday and youve still got my 40 quid. [DB661](@reference)
    open> {human}is Carol there

    open> {find}want to [frighten people](theme=horror)
    list> {find}in [blood colour](main_col=red) or [black](main_col or)
    offer> {ask}are [fangs](@text request) included
    offer> {reject}too obvious, next
    offer> {add}yep bag that

    open> {policy}do you clean them between people
    open> {policy}can you post them {chat}im in Truro {policy}and how do returns work

    open> {find}world book day tomorrow and ive just found the letter. [age 7](sizes=child). anything
    list> {find}[lowest price](wkend_hire lowest)
    offer> {ask}can he [go to the loo in it on his own](@text request)
    offer> {pick}fine that one

    open> {find}anything [star wars or sci fi](theme=?)
    nomatch> {ask}what [themes](theme options) do you stock
    open> {find}[yeehaw stuff](theme=western)
    offer> {ask}is there a [hat](@text request) {ask}and whats the [bond](dep request)
    offer> {find}[smaller deposit](dep less) pls {chat}overdrawn til the 28th

    open> {cancel_mine}party's off, host has flu, release my gorilla
    confirm> {yes}yep set him free

    open> {chat}Our office does a different country each year and last time we drew Norway and nobody made any effort whatsoever. {find}This year we've got [the land of the pharaohs](country=Egypt) and I intend to win.
    offer> {ask}[What shade](main_col request) is it? {ask}Does it run to a [petite](sizes=small request)?
    offer> {ask}[When's it next in the shop](back_in request)?
    offer> {find}That's too late, I need it [by the 10th](back_in at_most).
    nomatch> {find}Oh, drop the [country](country forget) then.

    open> {compare}[duchess](costume) or [cleopatra](costume)
    list> {compare}which ones [dearer](wkend_hire highest)
    offer> {ask}can u [dance in it](@text request)
    propose> {unsure}ahh i dont know

    open> {find}im vegan so no [hide](fab=leather not) or [fur](fab not)
    list> {find}something [sparkly](fab=sequins) from the [abba years](period=seventies)
    offer> {why_this}why this
    offer> {add}love it, [two](@quantity) {chat}me and my mum, shes 66

    open> {change_mine}can i swap to a [large](size) {chat}optimistic of me to say medium
    confirm> {yes}sadly yes
    done> {change_mine}and keep it [4](nights) nights

    open> {off}how do i do skeleton face paint
    open> {off}who played dracula first

    open> {find}i look for dress like in [bridgerton](period=Georgian), colour [violet](main_col=purple)
    offer> {ask}[from what textile](fab request) is it
    offer> {ask}has it [corset](@text request)? {chat}i must sing 2 hours
    offer> {start:fitting}can i come try [saturday](day) [11](time)
    ask:people> {repeat}again please?
    ask:people> {fill}only [1](people), [Oksana Hrytsenko](name)
    confirm> {yes}yes is right

    open> {remove}take out the [viking](costume) {add}put in the [sheriff](costume)
    offer> {undo}no wait put it how it was
    offer> {remove}remove [one](@quantity) [santa](costume) {chat}cant have 2, itd confuse the kids
    offer> {basket}show basket

    open> {count}how many come [with a hairpiece](wig_inc)
    list> {find}[30](wkend_hire at_most) or under
    list> {list}see all
    list> {describe}[4th](@position)

    open> {find}I've been roped into the [grotto](theme=Christmas) at the hospice and want one that's [not too hot under the lights](@text).
    offer> {ask}Is there [padding for the tummy](@text request)? {policy}Do you do a charity price?
    propose> {yes}Ho ho, yes.
    ask:pickup> {chat}It's on the 14th, {fill}so I'll collect [the 13th](pickup).
    ask:phone> {why}Is a number really needed?
    ask:phone> {fill}[01632 960267](phone)
    confirm> {no}No, you've the size wrong.
    change> {fill}[Large](size), not [small](size not).

    open> {help}how do i use this
    open> {find}something [daft](theme=comedy) i can [run a 10k in](@text)
    offer> {find}[cheaper](wkend_hire less), itll get sweaty
    offer> {policy}is there a cleaning fee

    open> {ask}what do [hire prices](wkend_hire range) go from {ask}and [typical deposit](dep average)
    open> {find}[five](@top) [poshest priced](wkend_hire highest)
    list> {ask}[what era](period request) is the [first](@position)
    offer> {find}others from the [same era](period same)

    open> {start:fitting}can [6](people) of us come try stuff
    ask:day> {policy}are you open sundays
    ask:day> {fill}[sat](day) then
    ask:time> {ask}btw does the [highwayman](costume) [have boots](@text request)
    offer> {resume}ok back to the appointment
    ask:time> {stop}actually nobody can agree, cancel this

    open> {find}[tudor](period=?)
    nomatch> {find}[knights and castles](period=medieval) is near enough
    ask:theme> {find}[whatever](@asked dontcare)
    offer> {ask}[where's it meant to be from](country request)
    offer> {restart}no start afresh {find}[fluffy](fab=fur) [zoo](theme=animal) things

    open> {policy}if my size turns out wrong can i cancel on the day
    open> {mine}keep it booked. what date did i put for pickup

    open> {chat}Went as the Count 3 years running and people have started to comment. {find}So anything but the [Count](costume not), and I don't want [a wig](wig_inc not), they itch.
    list> {find}Perhaps something [fit for a king](theme=royalty), [Versailles](country=France) maybe?
    offer> {recap}What have I asked for, again?
    offer> {ask}Could I [wear my glasses](@text request) with it?
    offer> {add}Add it, please.

    open> {chat}zip burst at 9pm in front of everyone {human}i want to talk to someone about it {policy}surely i dont pay for that
    open> {mine}its under [DB208](@reference)

    open> {find}couples thing, [something that goes as a pair](@text), round [50](wkend_hire around)
    ask:period> {find}[colour](main_col dontcare) doesnt matter
    ask:period> {find}[toga times](period=ancient)
    offer> {ask}[what sizes](sizes request)
    offer> {thank}ta {chat}ill ask him when hes back at 7

    open> {start:hire}[flapper](costume), [small](size), [31 dec](pickup), [2](nights) nights
    ask:name> {fill}[honey adeleke](name)
    ask:phone> {unsure}sec
    ask:phone> {fill}[07700900719](phone)
    confirm> {yes}yes {fill}no actually [30 dec](pickup)
    done> {start:fitting}can i try it first on [the 20th](day), [same name](name same)

    open> {describe}whats the [viking](costume) like
    offer> {ask}is the [axe real](@text request) lol
    offer> {find}any other [norse](country=Norway) stuff thats [back sooner](back_in less)
    nomatch> {bye}ok nvm bye

    open> {find}got anything in [orange](main_col=?) {chat}dutch themed do on the 27th
    nomatch> {find}[emerald](main_col=green) [silky](fab=satin) then, ill go as something else
    offer> {other}any more
    propose> {no}no thanks

    open> {cancel_mine}Please take off tomorrow's fitting for Okafor. {chat}Car's failed its MOT.
    done> {thank}Thanks. {bye}Bye now.

    open> {ask}what would the [deposits](dep total) add up to on [gorilla](costume) and [banana](costume)
    list> {add}ok [one](@quantity) [gorilla](costume)
    offer> {ask}can you [see out of it](@text request) {ask}can you [drink in it](@text request)
    offer> {find}whats [pricier](wkend_hire more) but [lighter to wear](@text)

    open> {off}whats a good excuse to skip a party
    open> {policy}whats the late fee
    open> {policy}do you sell off old stock

    open> {chat}we're a school putting on Bugsy Malone in March with a cast of 35 and a budget that wouldn't buy a round of drinks {find}what have you got thats [from the States](country=America) with a deposit below [£25](dep below)
    list> {ask}do the [first](@position) ones come in [kids sizes](sizes=child request) {policy}can we have them 2 weeks
    offer> {find}not fussed about [wigs](wig_inc dontcare)
    list> {add}[eight](@quantity) of the [top](@position) one
    offer> {start:hire}order under [Miss Chaudhry](name)
    ask:size> {fill}[junior](size=child)
    ask:nights> {fill}[14](nights)

    open> {chat}my boyfriends going in gold sequins from head to foot and has been planning it since about February so theres no point me trying to compete {find}i just want something [snowy coloured](main_col=white) and [not too revealing](@text)
    offer> {chat}im 5 foot 1 {ask}will it [drag on the floor](@text request)
    offer> {start:fitting}best try it. [weds](day) {chat}tuesday i have spanish
    ask:time> {chat}lunch hour is 1 to 2 so {fill}[ten past one](time)
    ask:name> {fill}[autumn reyes](name) {chat}he's booked separately under Luke
    ask:people> {fill}[1](people)
    confirm> {fill}hm [thursday](day) is safer {chat}boss is in Leeds then
    confirm> {yes}yep done

    open> {list}show all the [horror](theme) costumes
    offer> {similar}like that but [medieval](period)
    offer> {reject}I am not wearing that
    offer> {similar}similar with a [lower deposit](dep less)

    open> {start:hire}I'll fetch it [Friday](pickup) and keep it [two nights](nights)
    confirm> {ask}what [size](size request) did I ask for there
    done> {no}no, party time

    open> {list}every [western](theme) outfit
    offer> {similar}same idea, [cheaper](wkend_hire less)
    offer> {reject}not that {chat}Dave's going as that

    open> {similar}something along the lines of the [Viking](costume)

    open> {start:hire}need it in [child](size) for book day, [the 6th](pickup)
    offer> {thank}haha ok thanks

    open> {human}anyone in the shop I can talk to

loud_and_bright:
  tables:
    kit:
      noun: item
      columns:
        item: [Busker, Thunder, Radio Mic, Starlight, Mirror Ball, Haze, Beam 5K, Silent Disco, Club Decks, Follow Spot, Big Screen]
        dept: [speakers, microphones, lights, projection, effects, DJ gear]
        brand: [Bose, Yamaha, Shure, Pioneer, Epson, Martin]
        inputs: {several: [Bluetooth, XLR, HDMI, USB, jack]}
        suits: [speeches, house party, live band, cinema, theatre]
        setup_lvl: [easy, moderate, technician]
        rate_24h: 8..240 £{}
        crowd_max: 20..800
        watts: 10..4000 {} W
        batt: yes/no
        ip_rated: yes/no
        spec: text
  forms:
    rent:
      about: rent equipment
      basket: true
      slots: {item: kit, out_date: date, back_date: date, transport: [collect, courier, installed], name: name, email: email}
    engineer:
      about: book a technician
      slots: {date: date, call_time: time, hours: integer, venue: text, name: name}
  meanings: |
    dept=speakers: PA; subs; sound system; loudspeakers
    dept=microphones: mics; lapel; handheld
    dept=lights: uplighters; lamps; strobes
    dept=projection: beamer; show slides; projector
    dept=effects: smoke; fog; confetti cannon
    dept=DJ gear: turntables; CDJs; controller
    dept=?: staging; cameras; drum kits
    brand=?: JBL; Sennheiser; Sony
    inputs=Bluetooth: pair wirelessly; BT; stream from phone
    inputs=XLR: three pin; cannon plug
    inputs=HDMI: telly lead; laptop video cable
    inputs=USB: memory stick; thumb drive
    inputs=jack: aux; 3.5mm; headphone lead
    inputs=?: VGA; optical
    suits=speeches: toasts; lecture; eulogy
    suits=house party: flat warming; kitchen rave
    suits=live band: gig; rock group
    suits=cinema: movie night; film screening
    suits=theatre: play; drama; musical
    suits=?: podcast; fashion show
    setup_lvl=easy: plug and play; idiot proof; simple
    setup_lvl=moderate: some know-how; middling
    setup_lvl=technician: expert; needs a pro
    rate_24h: daily cost; price
    crowd_max: audience size; how many it covers
    watts: power; oomph
    batt: cordless; rechargeable; no socket needed
    ip_rated: weatherproof; rainproof; splash safe
  conversations: |
    open> {find}need a [sound system](dept=speakers) for [80](crowd_max fits) ppl that i can [play spotify to without wires](inputs=Bluetooth)
    offer> {ask}[hows the bass](@text request)
    offer> {find}[more oomph](watts more)
    offer> {add}[2](@quantity) of them
    offer> {start:rent}book out [sat](out_date) back [mon](back_date)
    ask:transport> {fill}[ill pick up](transport=collect)
    ask:name> {fill}[kieran](name) [kieran99@example.com](email)
    confirm> {yes}yh

    open> {chat}We're scattering my father's ashes on a hill in Shropshire with about 40 relatives, most of whom are deaf as posts. {find}I need to be heard [giving the eulogy](suits=speeches), and there is no electricity so it must be [rechargeable](batt).
    offer> {ask}Would it [survive a shower](ip_rated request)? {ask}Is it [light enough to carry uphill](@text request)?
    offer> {ask}And [could a duffer work it](setup_lvl=easy request)?
    propose> {yes}Yes, that's just the thing.
    ask:out_date> {fill}[Friday 2nd](out_date), returning on [the 5th](back_date).
    ask:transport> {fill}Could you [send it to me](transport=courier)? {chat}I gave up the car at 80.

    open> {mine}box arrived with no power lead. doors open at 7. [LB-9904](@reference)
    open> {human}tech support, a real one

    open> {find}[film night](suits=cinema) in the garden
    list> {find}has to take [the cable from my laptop to telly](inputs=HDMI)
    offer> {ask}does it [work before its fully dark](@text request) {chat}sunset's 9.20
    offer> {add}add that and the [big screen](item)
    offer> {basket}how much is all that

    open> {policy}are cables included
    open> {policy}is a weekend one day or two {policy}do i need ID

    open> {find}got any [JBL](brand=?)
    nomatch> {ask}[makes](brand options)?
    open> {find}[bose](brand) or [yamaha](brand or)
    list> {compare}[busker](item) v [thunder](item) which [covers more people](crowd_max highest)
    offer> {pick}ok that

    open> {start:engineer}Our sound man has broken his wrist, can you send somebody on [Saturday](date)?
    ask:call_time> {chat}Curtain's 7.30, {fill}so from [five](call_time).
    ask:hours> {fill}[Six](hours) should cover it.
    ask:venue> {fill}[The Playhouse, Corn Street](venue)
    ask:name> {fill}[Verity Long](name) {policy}What do they charge after midnight?
    confirm> {yes}All correct.

    open> {find}[fog](dept=effects) for halloween
    offer> {ask}will it [set off smoke alarms](@text request)
    offer> {ask}[per day](rate_24h request)?
    offer> {find}anything [less](rate_24h less) {chat}its for 6 kids and a dog
    nomatch> {bye}dry ice it is. bye

    open> {change_mine}bringing it back [tuesday](back_date) not [monday](back_date not) {chat}too hungover to drive
    confirm> {yes}ye {policy}whats that cost me

    open> {find}I am hopeless with technology so please nothing that [needs an expert](setup_lvl=technician not), I just want to [show my slides](dept=projection) to the gardening club.
    offer> {ask}Will it read [a memory stick](inputs=USB request)? {chat}My nephew put all 200 on one.
    offer> {why_this}Why do you suggest that particular one?
    offer> {describe}Could you explain it simply?
    offer> {thank}Thank you, that's much clearer.

    open> {add}[4](@quantity) [radio mics](item=Radio Mic), [1](@quantity) [follow spot](item)
    offer> {remove}drop [2](@quantity) [mics](item=Radio Mic) {chat}budget got cut 20%
    offer> {add}plus [a pair](@quantity) of [starlights](item=Starlight)
    offer> {undo}undo
    offer> {basket}whats left in it

    open> {off}make me a party playlist
    open> {off}how loud can i legally be after 11

    open> {find}hello, for our [rock group concert](suits=live band) we need with [three pin](inputs=XLR) connection
    ask:dept> {find}[for the singer to sing in](dept=microphones)
    offer> {ask}[which company](brand request) make it
    offer> {start:rent}we take, date [6 june](out_date)
    ask:email> {why}why email you need
    ask:email> {fill}[los.primos@example.com](email)
    ask:back_date> {fill}[7 june](back_date)

    open> {count}how much of your stuff is [ok in the rain](ip_rated)
    list> {find}just [uplighters and such](dept=lights)
    list> {list}list it
    list> {add}[ten](@quantity) of the [first](@position)

    open> {cancel_mine}neighbours found out. party cancelled. so is [LB-1276](@reference)
    confirm> {yes}yes 😞

    open> {find}[turntables](dept=DJ gear), not [yamaha](brand not), max [100](rate_24h at_most)
    offer> {ask}is it [the same as they have in clubs](@text request) {ask}[what plugs into it](inputs request)
    offer> {other}other options
    offer> {find}[same make](brand same) but [dearer](rate_24h more) is ok

    open> {help}what sort of thing can i ask
    open> {find}we've got a noise curfew so something that [wont annoy the village](@text) for [150](crowd_max fits) dancers
    offer> {ask}[how many headsets](@text request) do you get {policy}what if we lose a few
    propose> {unsure}let me ask the bride

    open> {ask}[wattage](watts range) min to max
    open> {find}generator's small, under [1000w](watts below)
    list> {find}[2](@top) [cheapest](rate_24h lowest)
    list> {ask}whats their [combined draw](watts total)

    open> {start:rent}i want the [mirror ball](item) [fitted by you](transport=installed)
    ask:out_date> {ask}does it [spin](@text request)
    offer> {resume}ace, carry on
    ask:out_date> {fill}im [dolores huang](name)
    ask:out_date> {fill}[the 18th](out_date)
    confirm> {no}nope
    change> {fill}ill [come and get it](transport=collect) actually {chat}just seen its 85 to fit

    open> {find}do you have [staging](dept=?)
    nomatch> {find}whatever you have for a [school play](suits=theatre) then
    ask:dept> {find}[anything really](@asked dontcare)
    list> {find}it doesnt need to be [cordless](batt dontcare)
    list> {recap}whats my search

    open> {policy}can i cancel if ticket sales are bad {chat}sold 11 of 200
    open> {mine}im not cancelling yet. what did i order again

    open> {chat}Had the Thunder off you at New Year and the police came twice, which I took as a compliment, but I've since moved to a flat with thin walls. {find}So not the [Thunder](item not) this time, just something for a [flat warming](suits=house party).
    offer> {find}Even [less power](watts less) than that.
    offer> {ask}Has it an [aux](inputs=jack request)?
    offer> {restart}Hmm, wipe the slate. {find}What [makes a room look nice](@text) for about [£30](rate_24h around)?

    open> {change_mine}get the engineer there for [3pm](call_time) instead, [same venue](venue same)
    confirm> {yes}good
    done> {no}thats all

    open> {compare}diff between [starlight](item) and [follow spot](item)?
    list> {ask}[how tricky](setup_lvl request) is the spot to rig
    offer> {find}i know a bit, [middling](setup_lvl=moderate) is fine
    offer> {repeat}didnt get that

    open> {chat}youve charged me 60 for a scratch that was already there, i have photos from the 4th {human}get me whoever does the invoices
    open> {policy}how do i dispute a charge formally

    open> {start:engineer}need a techie [22 nov](date) [4](hours) hrs
    ask:call_time> {unsure}not sure what time we get the hall
    ask:call_time> {stop}ill do this when i know

    open> {find}[plug and play](setup_lvl=easy), [pioneer](brand), [runs without a socket](batt)
    nomatch> {find}lose the [brand](brand forget)
    offer> {ask}[how long does the charge last](@text request) {ask}[how big a crowd](crowd_max request)
    offer> {find}need to reach [more people](crowd_max more) {chat}its a picket line, we're 300 strong
    offer> {add}that one

    open> {remove}get the [haze](item) out of my cart, venue said no
    offer> {remove}and the [decks](item=Club Decks) {chat}DJ's bringing his own now
    offer> {start:rent}ok pay
    ask:out_date> {fill}[thursday](out_date) to [sunday](back_date), [by van please](transport=courier)
    ask:name> {fill}[Abdi Warsame](name)
    confirm> {yes}confirm
    done> {start:engineer}can i have someone to run it too, [friday](date), [same name](name same)

    open> {ask}whats the [usual day rate](rate_24h average) {policy}and do students get money off
    open> {find}[most powerful](watts highest) thing you own
    offer> {ask}[whats it meant for](suits request)
    propose> {no}lol no just curious

    open> {off}my tv remote isnt working
    open> {greet}sorry hi {describe}what's the [beam](item=Beam 5K)
    offer> {ask}is the [fan noisy](@text request) {chat}its for a meditation class of 12
    offer> {other}maybe a different one

    open> {cancel_mine}We won't be needing the technician on the 9th, {chat}a parent has volunteered.
    done> {mine}The speakers are still booked though, yes?
    done> {thank}Super. {bye}Bye.

    open> {find}i do bingo at a care home every other tuesday and the residents keep saying they cant hear the numbers so i want something [that doesnt whistle near hearing aids](@text) and its got to be under [twenty five quid](rate_24h below)
    ask:dept> {find}dont care what [make](brand dontcare)
    ask:dept> {find}a [mic](dept=microphones) i suppose
    offer> {ask}is it [cordless](batt request) {policy}do you do long term hire
    offer> {start:rent}ill try it [next tues](out_date)
    ask:back_date> {fill}back [same day](back_date same)

    open> {policy}is your gear PAT tested {chat}council wants it in writing by friday
    open> {policy}where do i park to load
    open> {find}anything w [vga](inputs=?) {chat}laptop's from 2009
    nomatch> {policy}do you lend adapters

    open> {find}sports day, [weatherproof](ip_rated), at least [500 watts](watts at_least), [carries across a field](@text)
    list> {ask}[price](rate_24h request) of the [last](@position)
    offer> {add}[two](@quantity) please {chat}one for each end of the 100m
    offer> {basket}did that go in
    offer> {policy}can we pay by purchase order

    open> {chat}Lights are sorted, my cousin has a garage full of Martin stuff from when he ran a nightclub in 2005, most of which even works. {find}What I'm missing is something for [the toasts](suits=speeches), made by [Shure](brand) if you have it.
    offer> {chat}Father of the bride wanders about. {ask}[How far does it reach](@text request)?
    offer> {start:rent}OK, we'll go for it. {chat}That's job 31 of 50 ticked off.
    ask:out_date> {chat}Wedding's on the Saturday, {fill}so [Friday](out_date).
    ask:back_date> {fill}[Monday](back_date), {chat}we fly to Lisbon on Tuesday.
    ask:transport> {fill}[Have it posted](transport=courier), {chat}we're 45 minutes from you.
    ask:name> {fill}[Will Achebe](name)
    confirm> {unsure}Just rereading it.
    confirm> {yes}Yes, go.
