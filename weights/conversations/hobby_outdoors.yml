# A tent shop, a firm that posts out hired trekking kit, and a national park's walking trails and huts.
tent_shop:
  tables:
    tents:
      noun: tent
      columns:
        tent: [Burrow, Stormcrow 2, Halfmoon, Big Top, Wisp, Cairn Pro, Homestead, Dormouse, Nomad 3, Porchlight]
        shape: [dome, tunnel, geodesic, bell, pop-up, tipi]
        fly_mat: [polyester, silnylon, canvas, dyneema]
        colour: [green, orange, sand, blue, grey]
        use: [festival, backpacking, family holiday, mountaineering]
        incl: {several: [footprint, pegs, repair kit, stove jack, midge net]}
        berth: 1..8
        wt_kg: 0.6..32 {} kg
        hh_mm: 1500..10000 {} mm
        price: 35..950 £{}
        blackout: yes/no
        blurb: text
  forms:
    order:
      about: order tents
      basket: true
      slots: {tent: tents, name: name, address: text, shipping: [standard, next day, collect], email: email}
    repair:
      about: send a tent in for repair
      slots: {part: [pole, zip, flysheet, groundsheet], drop_off: date, name: name, phone: phone}
  meanings: |
    shape=dome: igloo style; two crossing poles; rounded one
    shape=tunnel: hooped; long tube shape; caterpillar looking
    shape=geodesic: geo; semi-geo; lots of criss-cross poles
    shape=bell: glamping type; yurt-ish; Sibley
    shape=pop-up: self pitching; instant; throw it and it opens
    shape=tipi: teepee; wigwam; lavvu; pyramid
    shape=?: rooftop; hammock; A-frame
    fly_mat=polyester: poly; PU coated poly
    fly_mat=silnylon: siliconised nylon; ripstop nylon
    fly_mat=canvas: cotton; natural fibre; duck cloth
    fly_mat=dyneema: DCF; cuben fibre
    fly_mat=?: Gore-Tex; hemp; PVC
    colour=green: olive; forest; moss
    colour=orange: tangerine; amber
    colour=sand: beige; tan; oatmeal
    colour=blue: navy; cobalt
    colour=grey: charcoal; slate; gray
    colour=?: pink; purple; white
    use=festival: Glasto; a weekend of bands; Download
    use=backpacking: thru-hike; wild camps on foot; long distance walking
    use=family holiday: campsite with the kids; half term away
    use=mountaineering: alpine; summit camps; expedition
    use=?: carp fishing; beach shade; weddings
    incl=footprint: ground protector; undersheet
    incl=pegs: stakes; ground anchors
    incl=repair kit: patches; pole splint
    incl=stove jack: flue hole; chimney port
    incl=midge net: bug mesh; mosquito screen
    incl=?: mallet; carpet; lantern
    berth: how many it sleeps; capacity; man rating
    wt_kg: heaviness; trail weight; grams
    hh_mm: hydrostatic head; waterproof rating
    price: cost; damage; how dear
    blackout: dark bedroom; blocks the dawn; lie-in friendly
  conversations: |
    open> {chat}ok so long story but i borrowed my cousins tent for a party in a field and someone sat on it and now she wants it back for the 20th. {find}it was a [roundish](shape=dome) [beige](colour=sand) one, got anything like that
    list> {ask}how many [people go in](berth request) [number 2](@position)
    offer> {find}hers was [smaller](berth less)
    offer> {add}close enough she wont notice, ill have [1](@quantity)
    ask:name> {fill}[ellie may cross](name)
    ask:address> {fill}[22 Gorse Lane Buxton](address) {policy}is the box plain
    ask:shipping> {fill}[the slow cheap one](shipping=standard)
    ask:email> {fill}[elliemay07@example.com](email)

    open> {find}we go to [the same campsite in devon with the children](use=family holiday) every year and I'm sick of crawling so one [with proper headroom](@text)
    ask:fly_mat> {find}[I wouldnt know one from another](@asked dontcare)
    offer> {ask}is that the [long hooped](shape=tunnel request) type
    offer> {similar}is there a [posher pricier](price more) version
    offer> {compare}put it next to the [homestead](tent) for me

    open> {start:repair}Hi, the [outer](part=flysheet) has a foot long rip. I'm [Ibrahim Sesay](name) on [07700 900740](phone).
    ask:drop_off> {policy}Is there a charge just to look at it?
    ask:drop_off> {fill}In that case [tomorrow](drop_off)
    confirm> {yes}Spot on
    done> {no}No, that's me sorted

    open> {add}chuck [two](@quantity) [wisps](tent=Wisp) in and [one](@quantity) [cairn](tent=Cairn Pro)
    offer> {remove}on reflection lose the [cairn](tent=Cairn Pro) {basket}and tell me whats left
    offer> {start:order}checkout
    ask:name> {fill}[Søren Vestergaard](name), [soren.v@example.com](email)
    ask:address> {fill}ship to the office: [Unit 9, Mill Yard, Kendal](address)

    open> {off}how do i get a wasp out of my kitchen
    open> {off}ok whats a good name for a campervan

    open> {change_mine}ordered last night w normal delivery, any chance of bumping it to [overnight](shipping=next day)
    open> {cancel_mine}if not just refund me and dont send it

    open> {find}No [slate](colour=grey not) ones, they're so gloomy inside. Must come with [patches](incl=repair kit).
    list> {find}Which is the [biggest](berth highest)?
    offer> {ask}Would it [survive a Hebridean gale](@text request)?
    offer> {policy}Do you price match Go Outdoors?

    open> {policy}do u sell spare poles on their own or only thru repairs
    open> {policy}gift vouchers?

    open> {greet}evening. {find}after a [DCF](fly_mat=dyneema) shelter, sub [900g](wt_kg below), [solo](berth fits)
    offer> {ask}whats the [head](hh_mm request) on the fly {ask}and does it [pitch with trekking poles](@text request)
    offer> {find}hmm. anything that [shaves a few more grams](wt_kg less)
    nomatch> {pick}fair enough the [wisp](tent) wins then
    propose> {yes}yep

    open> {chat}I know nothing about camping, I'm 71 and have never slept outdoors in my life. {find}My granddaughter is off to [Glastonbury](use=festival) and I would like to get her something for no more than [eighty pounds](price at_most).
    offer> {ask}Is it [difficult to put up](@text request)?
    offer> {ask}And would she need to buy [the metal sticks that go in the ground](incl=pegs request) separately?
    offer> {add}Very well, [one](@quantity) of those please. {policy}Can you leave the price off the parcel?
    ask:name> {fill}Mrs [Winifred Achterberg](name)
    ask:address> {fill}It should go to her, at [14 Larch Rise, Otley](address)

    open> {find}hi yeah so theres me my wife and three kids so [five of us](berth fits) and we want one where [the sun doesnt wake the baby up](blackout)
    ask:shape> {find}[no idea whatever you think](@asked dontcare)
    list> {ask}can you [stand up inside](@text request) the [second](@position) one
    offer> {other}show me a different one {chat}my brother in law has that and I'd never hear the end of it

    open> {find}need a tent for [reading fest](use=festival) lol [cheapest](price lowest) u got
    offer> {find}ew not [orange](colour not)
    offer> {add}ok gimme [2](@quantity) {chat}ones for jess
    offer> {basket}wats in my bag rn
    offer> {remove}jess says shes got one take [1](@quantity) off

    open> {compare}Stuck between the [Stormcrow](tent=Stormcrow 2) and the [Cairn Pro](tent), which [keeps more rain out](hh_mm highest)?
    offer> {ask}[4 season or 3](@text request)?
    offer> {find}is there one in the [same fabric](fly_mat same) but [roomier](berth more)

    open> {mine}Order [TN-4471](@reference) was meant to be here Tuesday, any news?
    open> {human}That doesn't help. Is there somebody in the actual shop

    open> {start:repair}wind snapped one of my [hoops](part=pole) on Skye, can you lot fix it
    ask:drop_off> {fill}could bring it by [thursday](drop_off)
    ask:name> {policy}roughly how long do repairs take
    ask:name> {fill}[dougal reid](name), [07700 900214](phone)
    confirm> {no}no sorry {fill}[friday](drop_off) not [thursday](drop_off not)
    confirm> {yes}thats it
    done> {thank}ta {bye}see you then

    open> {find}Looking for a [glampy yurt sort of thing](shape=bell) with [a hole for the woodburner flue](incl=stove jack)
    offer> {ask}what's it [made of](fly_mat request) {ask}and could I [lift it](wt_kg request) on my own
    offer> {find}too much for my back, [weight](wt_kg lowest) matters most
    offer> {why_this}why've you picked that

    open> {find}do u sell [roof tents](shape=?)
    nomatch> {ask}ok what [styles](shape options) do u do
    list> {find}[teepee](shape=tipi) or [igloo](shape=dome or) then

    open> {policy}If I pitch it in the garden and hate it can it still go back?

    open> {find}I want tent for [climbing high mountain](use=mountaineering), must be minimum [5000 mm](hh_mm at_least) of waterproof
    ask:colour> {find}The [price](price dontcare) is not important for me
    offer> {ask}In which [shade](colour request) it comes? {policy}You are sending to Slovakia?

    open> {add}[Dormouse](tent) x[3](@quantity) and [a](@quantity) [Homestead](tent) please {chat}it's for 2nd Ilkley Scouts
    offer> {add}make the [Dormouse](tent) [four](@quantity)
    offer> {start:order}right, ring that up
    ask:shipping> {fill}we'll [swing by and fetch them](shipping=collect)
    ask:email> {why}What do you want an email for if I'm collecting?
    ask:email> {fill}fine, [akela@example.com](email)
    confirm> {unsure}hang on, checking with the treasurer
    confirm> {yes}she says go ahead

    open> {off}whats the forecast for snowdon sunday

    open> {chat}Our old blue tunnel finally died after 12 summers in Brittany and the children were honestly more upset than when the hamster went. {find}We need a replacement that sleeps [six](berth fits), ideally with [somewhere to leave muddy boots](@text).
    list> {ask}how much are we talking for the [last](@position) one, [money](price request) wise
    offer> {find}Ouch. Something [a bit kinder to the wallet](price less)?
    offer> {recap}remind me what I've asked for

    open> {find}something that [blends into the grass](colour=green) for stealth camps, [low profile](@text)
    offer> {find}I cant be doing with [cotton](fly_mat=canvas not), takes forever to dry
    offer> {ask}[groundsheet protector](incl=footprint request) in the bag?

    open> {ask}what do your tents [go for](price average) on average
    open> {count}how many are under [200 quid](price below)
    list> {list}lets see the lot

    open> {cancel_mine}pls cancel [88213](@reference) my mum said no

    open> {find}one of them ones you [chuck in the air and it puts itself up](shape=pop-up)
    offer> {ask}does it [fold back down without a fight](@text request)
    offer> {add}sold stick it in the basket
    ask:name> {fill}its [sunny gill](name) and send it [for tomorrow](shipping=next day)
    ask:address> {stop}oh wait i left my card at work forget it

    open> {help}not sure how this works, what can I ask you
    open> {find}ok your [three](@top) [lightest](wt_kg lowest)
    list> {compare}[first](@position) vs [third](@position)

    open> {find}going to the highlands in july and [I get eaten alive](incl=midge net), budget [300](price around) or thereabouts
    nomatch> {find}never mind the [budget](price forget) then
    offer> {ask}how many [bodies](berth request) fit

    open> {change_mine}I've moved house since ordering, can [TN-5020](@reference) go to [3 Quay Street, Whitby](address) instead

    open> {describe}tell me about the [big top](tent)
    offer> {ask}is it [dark in the mornings](blackout request) {policy}and do you do klarna
    offer> {restart}scrap all this actually. {find}what would suit [walking the Pennine Way](use=backpacking)
    offer> {repeat}sorry say that again

    open> {find}have you got the [Hilleberg Akto](tent=?)
    nomatch> {find}I wouldn't say no to a [geo](shape=geodesic) if it's between [250](price at_least) and [450](price at_most)
    offer> {other}what else

    open> {start:repair}the door [wont do up any more the teeth have gone](part=zip) my names [Orla Finnerty](name) i can drop it [on the 9th](drop_off)
    ask:phone> {ask}while im here what does a new [halfmoon](tent) [cost](price request)
    offer> {resume}no ill stick with getting mine mended carry on
    ask:phone> {fill}[0113 496 0788](phone)
    confirm> {yes}yes {fill}but its spelt [Orlaith Finnerty](name)

    open> {policy}do you have any pitched up in the shop to look at? {policy}open bank holiday monday?

    open> {find}gift for my boyfriend 🎁 he likes [navy](colour=blue), thats all ive got
    ask:use> {find}umm he [walks for days with a massive rucksack](use=backpacking)?
    offer> {ask}is that [ok in proper rain](hh_mm request)
    offer> {thank}lifesaver!! {add}add it

    open> {remove}take the [Porchlight](tent) out {add}and put [a](@quantity) [Nomad](tent=Nomad 3) in
    offer> {undo}oops no put it back how it was
    offer> {basket}What does that come to?

    open> {policy}would i be able to cancel if the trip falls through
    open> {off}also know any good ghost stories

    open> {find}[pink](colour=?) tent??
    nomatch> {find}ugh fine any [colour](colour dontcare), just [room for 4](berth fits)
    offer> {find}[same size](berth same) but [more waterproof](hh_mm more) {chat}last year we got flooded at 3am

    open> {mine}Don't cancel anything, I only want to know if my repair is finished. Ticket [R118](@reference).

    open> {ask}What's the spread of [weights](wt_kg range), lightest to heaviest?
    open> {find}Nothing over [2 kilos](wt_kg at_most) and it has to be [freestanding](@text)
    list> {pick}The [top](@position) one will do nicely
    propose> {no}Not yet, payday's the 28th

    open> {start:order}I'd like to buy the [Burrow](tent), [regular post](shipping=standard), for [Tomasz Wielgosz](name)
    ask:address> {fill}[t.wielgosz@example.com](email)
    ask:address> {fill}ah, the postal one. [Flat 2, 60 Canal Road, Leeds](address)
    confirm> {no}something's off there
    change> {fill}the delivery, make it [express](shipping=next day)
    confirm> {yes}Correct
    done> {policy}How long is the guarantee, by the way?

    open> {find}is there one [with two doors](@text) so i dont have to climb over him
    offer> {ask}whats it [meant for](use request) {ask}and [what comes with it](incl request)

    open> {policy}dofe discount?

    open> {start:repair}A fox has chewed through the [floor](part=groundsheet) of ours
    ask:drop_off> {unsure}let me look at the calendar
    ask:drop_off> {fill}we're away till the 2nd so say [4 June](drop_off)
    ask:name> {fill}Put it under [Hope Adeyemi](name), she's the one who'll bring it
    ask:phone> {fill}hers is [07700 900633](phone) I think
    confirm> {yes}Lovely

    open> {chat}my mate paid 600 for a canvas one and regrets it. {find}[ripstop nylon](fly_mat=silnylon) for me, something [that doesnt flap all night](@text)
    offer> {reject}not feeling it, next
    offer> {bye}ill have a think, cheers

    open> {list}list all the [tunnel](shape) tents
    offer> {similar}like that but [lighter](wt_kg less)
    offer> {reject}not that tent {chat}ours leaked
    offer> {similar}same design that [sleeps more](berth more)

    open> {start:order}get it out to me, [standard](shipping) is fine
    confirm> {ask}which [delivery option](shipping request) is ticked
    done> {no}no, all packed

    open> {list}the whole [canvas](fly_mat) range
    offer> {similar}a near twin that's [more waterproof](hh_mm more)
    offer> {reject}bin that one {find}show me a [dome](shape)

    open> {similar}like the [Burrow](tent) but [geodesic](shape)

    open> {start:order}that's the one, send it to [Euan Reid](name)
    confirm> {ask}read me the [name](name request) back

    open> {human}someone who's actually camped please, a person

trek_kit_hire:
  tables:
    kit:
      noun: item
      columns:
        item: [Toasty 900, Mule, Featherbed, Dragon Breath, Sherpa 65, Firefly, Biter, Cocoon, Daytripper, Third Leg]
        cat: [sleeping bag, rucksack, stove, sleeping mat, crampons, head torch, walking poles]
        fit: [men, women, child, unisex]
        seasons: {several: [spring, summer, autumn, winter]}
        depot: [Keswick, Fort William, Bangor, Sheffield]
        cond: [new, good, worn]
        wk_hire: 4..60 £{}
        dep: 10..200 £{}
        wt_g: 80..2600 {} g
        fly_ok: yes/no
        free_from: date
        descr: text
  forms:
    hire:
      about: hire a piece of kit
      slots: {item: kit, from: date, weeks: integer, damage_cover: yes/no, name: name, mobile: phone}
  meanings: |
    cat=sleeping bag: doss bag; mummy bag; down bag
    cat=rucksack: backpack; bergen; pack
    cat=stove: burner; Jetboil; camp cooker
    cat=sleeping mat: Thermarest; roll mat; air pad
    cat=crampons: ice spikes; boot claws; C2s
    cat=head torch: headlamp; Petzl light; hands-free flashlight
    cat=walking poles: hiking sticks; Lekis; trekking staffs
    cat=?: ice axe; boots; satellite phone
    fit=men: gents; male; blokes
    fit=women: ladies; female cut
    fit=child: junior; kids; youth
    fit=unisex: gender neutral; his or hers
    fit=?: dog; maternity
    seasons=winter: January; snow; sub-zero
    seasons=summer: July; heatwave; August holidays
    seasons=spring: Easter; April
    seasons=autumn: fall; October
    seasons=?: monsoon; dry season
    depot=Keswick: the Lakes; Cumbria
    depot=Fort William: Highlands; by Ben Nevis; Scotland
    depot=Bangor: Snowdonia; North Wales
    depot=Sheffield: the Peak; South Yorkshire
    depot=?: London; Exeter; Belfast
    cond=new: unused; still tagged
    cond=good: decent nick; lightly used
    cond=worn: tatty; battered; well loved
    cond=?: broken; refurbished
    wk_hire: weekly rate; rental charge
    dep: bond; security; money held
    wt_g: heft; load on my back
    fly_ok: allowed on a plane; airline safe
    free_from: next available; when it's back in
  conversations: |
    open> {chat}Bit of a panic, the airline has lost our luggage somewhere between Toronto and Manchester and we start the Coast to Coast in two days with just the clothes we stand in. {find}What [backpacks](cat=rucksack) are ready by [Thursday](free_from at_most)?
    list> {find}whichever we can grab in [south yorkshire](depot=Sheffield)
    offer> {ask}Is there a [rain cover](@text request) on it?
    offer> {start:hire}We'll take it, [Thursday](from), [two](weeks) weeks, under [Marie-Claude Gagnon](name)
    ask:damage_cover> {no}Our travel policy handles that
    ask:mobile> {fill}It's Canadian, [+1 416 555 0143](mobile)
    confirm> {yes}Perfect {thank}you've saved our holiday

    open> {find}my nephew wants [a jetboil or whatever theyre called](cat=stove) for [october](seasons=autumn) half term
    offer> {ask}is it [safe for a teenager](@text request) {ask}and [how heavy](wt_g request)
    offer> {find}id pay [a bit extra](wk_hire more) for a nicer one
    offer> {ask}is that one [unused](cond=new request)
    propose> {no}no ill ask his mother first

    open> {find}[headlamp](cat=head torch) with a [red light mode](@text), [tenner](wk_hire around) a week or so
    ask:fit> {find}its a torch, [who cares](@asked dontcare)
    offer> {reject}seen that one, hated it
    offer> {start:hire}yeah this ones better, sign me up
    ask:from> {fill}[21/10](from)
    ask:weeks> {fill}sorry [22/10](from), I misread the rota
    ask:weeks> {fill}[1](weeks) and [skip the waiver thing](damage_cover not)
    ask:name> {fill}[Guy Winter](name)

    open> {policy}are the sleeping bags cleaned between people? bit grim otherwise
    open> {policy}What ID do you need

    open> {mine}i sent everything back on monday has it arrived ref [KH0998](@reference)
    open> {change_mine}and on my next one swap the [mule](item not) for the [sherpa](item=Sherpa 65)

    open> {off}is altitude sickness dangerous
    open> {off}recommend a podcast for a long flight

    open> {count}number of things you stock in [junior](fit=child) sizes?
    list> {ask}whats the usual [weekly rate](wk_hire average) on those
    list> {find}leave out the [Toasty](item=Toasty 900 not), we've had it before
    list> {pick}[bottom](@position) one pls
    propose> {yes}mhm
    ask:from> {fill}her camp is the 8th so [the 7th](from) to be safe

    open> {find}i run cold, is there anything for [sub zero nights](seasons=winter) that isnt over [1.5kg](wt_g at_most)
    offer> {ask}[refundable bit](dep request) is how much?
    offer> {policy}do you do group rates for a uni club

    open> {chat}My son has announced he's doing his Bronze D of E and has handed me a list of 23 things, none of which I recognise and all of which he will use once. {find}Top of the list is a [big bag for his back](cat=rucksack), and he's [only thirteen](fit=child).
    offer> {ask}What do I [pay per week](wk_hire request)? {ask}And is there [money up front that I get back](dep request)?
    offer> {start:hire}That beats buying. We'd need it from [12 May](from) for [one](weeks) week.
    ask:damage_cover> {yes}Knowing him, absolutely
    ask:name> {fill}[Philippa Strand](name)
    ask:mobile> {fill}[07700 900871](mobile), but not during school pick up please
    confirm> {yes}All correct.

    open> {find}[doss bag](cat=sleeping bag), [comfort rating minus 15 or lower](@text)
    offer> {ask}[down or synthetic](@text request)
    offer> {find}got a [less bulky on the scales](wt_g less) one? {chat}porters cap us at 15kg
    offer> {ask}can it [go in the hold](fly_ok request)

    open> {find}hello i need the [spiky things for boots](cat=crampons) picking up [near ben nevis](depot=Fort William)
    offer> {ask}when are they [next in](free_from request)
    offer> {find}no good i need them by [the 3rd of february](free_from at_most)
    nomatch> {human}can i just speak to whoever runs the depot

    open> {policy}do i have to wash stuff b4 sending it back

    open> {find}smth to [boil noodles on](cat=stove) 🍜
    ask:depot> {find}[idc](@asked dontcare)
    offer> {ask}does it [come with gas](@text request)
    offer> {start:hire}bet, ill take it [this fri](from)
    ask:weeks> {fill}just [1](weeks)
    ask:damage_cover> {no}nahh
    ask:name> {fill}[kai](name)

    open> {mine}Has hire [KH2290](@reference) been posted? {chat}We fly to Kathmandu on the 14th.
    open> {change_mine}Also could you stretch it to [four](weeks) weeks

    open> {compare}[Mule](item) against the [Sherpa](item=Sherpa 65), whats the difference
    list> {compare}which has the [smaller bond](dep lowest)
    offer> {pick}that one then
    propose> {yes}go on {fill}starting [monday week](from)

    open> {find}I am searching [lamp for the forehead](cat=head torch), not too [used up](cond=worn not) please
    offer> {ask}How long the [battery is living](@text request)?
    offer> {ask}And in which town I [take it](depot request)?
    offer> {find}I have no car, so better [in Wales](depot=Bangor)

    open> {find}do you rent [ice axes](cat=?)
    nomatch> {ask}what [sort of gear](cat options) is there then
    list> {bye}ok not for me, bye

    open> {off}do i need a visa for tanzania

    open> {find}my [knees go on the way downhill and I want something to lean on](cat=walking poles)
    offer> {ask}what [nick](cond request) are they in
    offer> {find}I'd rather a pair [nobody's used before](cond=new)
    offer> {why_this}and what makes those the ones

    open> {start:hire}Book the [Featherbed](item) for [2](weeks) wks from [1 Aug](from), [no insurance](damage_cover not), name [Anselm Okoro](name)
    ask:mobile> {why}why d'you need that
    ask:mobile> {fill}[07700 900102](mobile)
    confirm> {no}wait {fill}[3](weeks) weeks, not [2](weeks not)
    confirm> {yes}yup
    done> {start:hire}and the [Cocoon](item) too, [same dates](from same) and [same name](name same)

    open> {find}what's [under a fiver](wk_hire below) a week
    list> {count}how many is that
    list> {describe}open the [fourth](@position)

    open> {cancel_mine}Trip's off, I've done my ankle. Please scrub booking [KH1875](@reference). {policy}Do I get the deposit straight back?

    open> {find}[ladies](fit=women) [pack](cat=rucksack) with [a short back length](@text) {chat}im 5 foot 1
    offer> {other}any others
    offer> {find}ok one from the [same branch](depot same) with [less to put down](dep less)
    nomatch> {undo}go back one

    open> {ask}if i took the [Firefly](item), [Dragon Breath](item) and [Cocoon](item) whats the [weight](wt_g total) all together
    list> {ask}and combined [hire cost](wk_hire total)

    open> {find}so we're camping [over new year](seasons=winter) dont ask why and last time the cold came straight up through the ground so I want one of those [blow up things you lie on](cat=sleeping mat)
    offer> {ask}is it [noisy when you roll over](@text request)
    offer> {find}one thats [wide enough for a side sleeper](@text)
    offer> {start:hire}ok reserve it
    ask:from> {fill}[december twenty ninth](from) for [a](weeks) week
    ask:damage_cover> {policy}what does the cover actually cover
    ask:damage_cover> {unsure}hmm dunno

    open> {help}what are you for
    open> {list}just show me everything

    open> {policy}What's the late fee if my flight home is delayed? {policy}And can I return to a different depot?

    open> {find}anything [I can take through airport security](fly_ok), [500g](wt_g at_most) tops
    list> {find}no [cookers](cat=stove not), hut's catered
    list> {recap}what filters have I got on
    list> {find}lose the [weight limit](wt_g forget)

    open> {describe}whats a [third leg](item) lol
    offer> {off}haha ok whats 15% of 340

    open> {find}is the [Osprey Atmos](item=?) one of yours
    nomatch> {find}no matter, any [bergen](cat=rucksack) cut for [a bloke](fit=men) or [gender neutral](fit=unisex or)
    ask:cond> {find}i dont care [where it's kept](depot dontcare), i'll get it posted
    offer> {ask}[what time of year](seasons request) is it good for

    open> {mine}cant remember what dates i booked

    open> {start:hire}can I get the [biter](item) put by for me
    ask:from> {fill}name's [Rhys ap Gwilym](name)
    ask:from> {fill}oh, [next Saturday](from)
    ask:weeks> {ask}hang on do they [fit B1 boots](@text request)
    offer> {stop}ah they won't then. bin the booking
    open> {thank}cheers anyway

    open> {find}[Two](@top) [lightest](wt_g lowest) bits of kit you hold [in the Lakes](depot=Keswick)?
    list> {ask}is the [first](@position) ok for [Easter](seasons=spring request)
    offer> {repeat}didnt catch that

    open> {find}dont mind if its [tatty](cond=worn), im [skint](wk_hire lowest)
    offer> {find}even [less](wk_hire less) than that?
    nomatch> {policy}any student deals

    open> {change_mine}hi its about [KH3301](@reference) the school moved the expedition so we need it from [the 19th](from) instead

    open> {chat}A friend who did Kilimanjaro in 2019 swears by you. {find}She told me to ask for a [mummy bag](cat=sleeping bag) that [packs down tiny](@text).
    offer> {ask}Is it [for a man or a woman](fit request), or doesn't that apply?
    offer> {restart}Sorry, she's just texted, ignore all that. {find}Apparently it's a [Thermarest](cat=sleeping mat) I need.
    offer> {pick}That looks the ticket.
    propose> {yes}Yes please
    ask:from> {fill}From [the first of September](from), and do [add the accident cover](damage_cover)
    ask:weeks> {fill}It's a 9 day climb so call it [two](weeks)

    open> {ask}[deposits](dep range) go from what to what
    open> {find}I can't have more than [£50](dep at_most) tied up

    open> {ask}where are your [pickup points](depot options)
    list> {find}nothing in [Bristol](depot=?)?
    nomatch> {policy}how much is postage then

    open> {start:hire}[daytripper](item) [tmrw](from) pls
    ask:weeks> {fill}[six](weeks)
    ask:damage_cover> {yes}ye {fill}and im [mei ling tan](name)
    ask:mobile> {policy}wait do u have to be 18
    ask:mobile> {resume}k where were we
    ask:mobile> {fill}[07700900455](mobile)
    confirm> {no}nope
    change> {fill}use my dads number [07700 900456](mobile)

    open> {cancel_mine}we bought our own in the end so wont be needing the hire

    open> {find}kit for [the August holidays](seasons=summer) that's [simple enough for a total beginner](@text)
    offer> {other}got a different suggestion
    offer> {human}is this a bot? i want a real one

park_trails:
  tables:
    trails:
      noun: trail
      columns:
        trail: [Miners Way, Long Drop, Ladder, Three Sisters, Heron Loop, Old Coffin Road, Skyline, Bluebell Amble, Devils Elbow, Salt Path]
        valley: [Eskmoor, Glenarra, Whitdale, Corrie Bay]
        grade: [easy, moderate, strenuous, scramble]
        terrain: [woodland, coast, ridge, lakeside, moor]
        sights: {several: [waterfall, ruins, deer, wildflowers, cave]}
        dist_km: 2..34 {} km
        asc_m: 10..1500 {} m
        hrs: 1..11 {} hours
        circ: yes/no
        dogs: yes/no
        gpx: url
        about: text
    huts:
      noun: hut
      columns:
        hut: [Shepherds Rest, Eyrie, Tin Roof, Lookout, Ferry House, Blackstone, Halfway, Snug]
        valley: [Eskmoor, Glenarra, Whitdale, Corrie Bay]
        facs: {several: [showers, drying room, kitchen, wifi]}
        bunks: 4..36
        ppn: 8..45 £{}
        dogs: yes/no
        warden_tel: phone
        info: text
  forms:
    permit:
      about: get a trail permit
      slots: {trail: trails, day: date, set_off: time, walkers: integer, leader: name, phone: phone}
    bunk:
      about: reserve bunks in a hut
      slots: {hut: huts, arrive: date, nights: integer, walkers: integer, leader: name}
  meanings: |
    grade=easy: gentle; a stroll; toddler level; undemanding
    grade=moderate: middling; intermediate; medium effort
    grade=strenuous: tough; a slog; lung buster
    grade=scramble: hands on rock; grade 1 clamber; nearly climbing
    grade=?: via ferrata; roped glacier
    terrain=woodland: forest; among trees; shady pines
    terrain=coast: seaside; clifftop; by the ocean
    terrain=ridge: arete; crest; knife edge
    terrain=lakeside: loch shore; round the tarn; reservoir bank
    terrain=moor: heather; peat bog; heath
    terrain=?: desert; canal towpath; city streets
    sights=waterfall: cascade; force; falls
    sights=ruins: old abbey; crumbling castle; archaeology
    sights=deer: stags; the rut; roe
    sights=wildflowers: orchids; meadows in bloom; botany
    sights=cave: cavern; grotto; pothole
    sights=?: puffins; lighthouse; hot springs
    valley=Corrie Bay: the bay; Corrie side
    valley=?: Borrowdale; Glencoe; Edale
    dist_km: length; mileage; how far
    asc_m: elevation gain; vert; uphill
    hrs: duration; walking time
    circ: loop; ends where it starts; round walk
    dogs: pooch welcome; with the collie
    gpx: route file; map download
    facs=showers: somewhere to wash; hot rinse
    facs=drying room: boot warmer; hang wet gear
    facs=kitchen: self catering; hob
    facs=wifi: internet; get online
    facs=?: sauna; bar; television
    bunks: beds; sleeping places
    ppn: nightly rate; cost a head
    warden_tel: number to ring; hut phone
  conversations: |
    open> {chat}Four of us from Hull, all retired posties, so we can still shift. {find:trails}What takes you [along the crest](terrain=ridge) and is done inside [six hours](hrs at_most)?
    offer> {chat}Keith's got a bad chest mind. {ask}Is there a [way to bail out halfway](@text request) {ask}and how much [climbing](asc_m request) in all
    offer> {start:permit}Right you are, [Tuesday](day) for the [4](walkers) of us {chat}Wednesday's dominoes
    ask:set_off> {fill}crack of dawn, [7](set_off) {policy}will the car park be unlocked by then

    open> {chat}hi im driving at the moment so sorry if this comes out wrong we did the waterfall one last time and the kids moaned the entire way round all six miles of it {find:trails}so this time something [dead easy](grade=easy) that [a pushchair can manage](@text)
    offer> {ask}is there much [uphill](asc_m request)
    offer> {find}[flatter](asc_m less) than that
    offer> {start:permit}okay get us a pass for that one [today](day) [two o clock](set_off)
    ask:walkers> {fill}[four](walkers) if you count the baby
    ask:leader> {fill}[priya raman](leader)
    ask:phone> {fill}[07700 900527](phone)
    confirm> {yes}yes thats all right

    open> {find:trails}fell runner, recceing. [loops](circ) of [25km](dist_km at_least) and up
    list> {compare}[skyline](trail) v [three sisters](trail) on [elevation](asc_m request)
    list> {ask}send the [track](gpx request) for [skyline](trail)
    offer> {ask}any [streams to refill from](@text request)
    offer> {find}something [similar in difficulty](grade same) but [further](dist_km more)

    open> {find:huts}I'm scared of [dogs](dogs not) so a hut without them, over by [the bay](valley=Corrie Bay)
    offer> {ask}What [amenities](facs request) has it got? {ask}Any [private rooms](@text request)?
    offer> {other}What's the alternative?
    offer> {pick}Yes, I prefer this
    propose> {yes}Please do {fill}for [the 30th of July](arrive)
    ask:nights> {fill}Was going to say 2 but let's do [5](nights)
    ask:walkers> {fill}[1](walkers), just myself

    open> {ask:trails}shortest to longest, what sort of [times](hrs range) are we looking at
    open> {find}we've only got [three hours](hrs at_most) before the ferry
    list> {find}not [Heron Loop](trail not), did it this morning

    open> {off}translate good morning into gaelic
    open> {off}wheres cheapest for petrol in france

    open> {policy}Who do I tell about a fallen tree across a path
    open> {policy}r bbqs banned

    open> {cancel_mine}Release our bunks for Saturday please, two of us have covid
    done> {mine}is the walking permit still standing though

    open> {find:trails}anything in [Glencoe](valley=?)
    nomatch> {ask}oh which [glens](valley options) do you cover
    list> {find}[glenarra](valley) i guess, one where [we wont meet a soul](@text)
    offer> {ask}whats it like [underfoot](terrain request) {policy}and do the rangers do guided walks
    propose> {no}just browsing thx

    open> {find:trails}want a big day out, [1000m](asc_m above)+ of vert, some [hands on rock](grade=scramble)
    offer> {ask}how [exposed](@text request) is the crux {ask}and got a [file for my garmin](gpx request)?
    offer> {find}anything with even [more up](asc_m more)
    offer> {start:permit}that'll do. permit for [sunday](day), [solo](walkers), away at [5.30am](set_off)
    ask:leader> {fill}[Ewan Strachan](leader)
    ask:phone> {fill}[07700 900318](phone) {chat}not that there's signal above 600m
    confirm> {yes}aye

    open> {chat}It's my mother's 80th on Saturday and she has always loved the park, she and Dad did the Skyline on their honeymoon, but she's had a hip done since. {find:trails}Is there [a gentle potter](grade=easy) with [benches along the way](@text)?
    offer> {ask}Does it [bring you back to the car](circ request)?
    offer> {find}A little [shorter](dist_km less) if at all possible
    offer> {thank}That's just right, thank you so much.

    open> {find:trails}whats the most instagrammable one w a [waterfall](sights) 📸
    offer> {ask}how [long does it take](hrs request)
    offer> {find}bro no. max [2 hrs](hrs at_most)
    offer> {policy}can u fly drones

    open> {find:huts}somewhere to sleep in [whitdale](valley) where we can [get our wet stuff dry](facs=drying room) theres [seven of us](bunks fits)
    offer> {ask}whats it [a head](ppn request)
    offer> {find:trails}and what walks go from that [same valley](valley same)
    list> {start:bunk}ok book the hut first [two](nights) nights from [the eighteenth](arrive)
    ask:walkers> {fill}like i said [seven](walkers)
    ask:leader> {fill}[bernadette o dowd](leader)

    open> {policy}Is wild camping allowed?

    open> {find:trails}We like walk [near to the sea](terrain=coast) with [our labrador](dogs)
    ask:grade> {find}We are fit but [not professional, something in middle](grade=moderate)
    offer> {ask}How many [kilometres](dist_km request) it has? {ask}Is possible to [swim](@text request)?
    offer> {find:huts}Also we need a hut what [accepts him](dogs), [not expensive](ppn lowest)

    open> {compare:trails}[ladder](trail) or [devil's elbow](trail=Devils Elbow), which is [quicker](hrs lowest)
    offer> {ask}whats there [to look at](sights request)
    offer> {other}meh. another

    open> {cancel_mine}Storm's coming in so we're pulling out, permit [P-7731](@reference)

    open> {find:trails}I get terrible vertigo so no [knife edges](terrain=ridge not) please
    ask:valley> {find}[Anywhere's fine](@asked dontcare), we have the van
    list> {find}the ones around [10k](dist_km around)
    list> {describe}More on the [middle](@position) one?

    open> {ask:huts}who do i [ring](warden_tel request) at the [eyrie](hut)
    offer> {ask}can i [get online](facs=wifi request) up there {chat}got a work call at 9 on monday
    offer> {find}a [bigger](bunks more) one then

    open> {off}who won the rugby

    open> {start:permit}I'm taking [14](walkers) Year 9s up [Miners Way](trail) and gather I have to register
    ask:day> {fill}[Wednesday 6th](day)
    ask:set_off> {fill}coach gets in at 9 so realistically [quarter to ten](set_off)
    ask:leader> {policy}Is there coach parking at the trailhead?
    ask:leader> {fill}Mr [Farouk Haddad](leader)
    ask:phone> {fill}school office, [01632 960114](phone)
    confirm> {yes}Yes, {fill}although with staff we're [16](walkers)
    done> {start:bunk}Now bunks at [Halfway](hut) for the [same number](walkers same), [same day](arrive same)

    open> {find:trails}where can we see [stags rutting](sights=deer)
    offer> {ask}[boggy](@text request)?
    offer> {find}I don't mind a [bit of heather](terrain=moor) {chat}we did 20 miles of it yesterday
    offer> {why_this}how come that one

    open> {count:huts}how many huts have [somewhere to wash](facs=showers)
    list> {ask}whats the typical [nightly charge](ppn average)

    open> {find:trails}any with [puffins](sights=?)
    nomatch> {find}ok [tumbledown old castles](sights=ruins) or [caverns](sights=cave or) {chat}my 8 year old is obsessed with dragons
    offer> {ask}is it [hard going](grade request)
    offer> {pick}we'll do that one
    propose> {unsure}not sure which day yet

    open> {mine}did my hut reservation go through, never got an email
    open> {human}Could a ranger call me

    open> {find:trails}[three](@top) [longest](dist_km highest) routes
    list> {ask}total [ascent](asc_m total) if I link them all up?
    list> {find}[point to point](circ not) only, Im getting the bus back

    open> {greet}morning {policy}what time do the gates shut {policy}and are the loos open in winter

    open> {start:bunk}need beds at [tin roof](hut) [tonight](arrive)
    ask:nights> {fill}were [three](walkers) people
    ask:nights> {fill}only the [one](nights)
    ask:leader> {fill}[River Stone](leader) {chat}yes really
    confirm> {no}hold on wrong hut
    change> {fill}[Ferry House](hut) rather than [Tin Roof](hut not)
    confirm> {yes}👍

    open> {find:trails}its boiling out so somewhere [under the trees](terrain=woodland) and [not much climbing](asc_m lowest) and id love it if there was [an ice cream van at the end](@text)
    nomatch> {find}okay drop the [trees](terrain forget)
    offer> {ask}can [the puppy come](dogs request)
    offer> {recap}what did i say i wanted again

    open> {change_mine}Can you push our start on [P-6604](@reference) back to [11](set_off)? {chat}Train from Crewe is late.

    open> {describe:trails}Why's it called [Old Coffin Road](trail)? Tell me more
    offer> {ask}[Which part of the park](valley request) is that in
    offer> {find:huts}Is there a bothy nearby, [same area](valley same), with [a hob](facs=kitchen)?
    offer> {find}Bit steep. [Cheaper](ppn less)?

    open> {help}first time here how do i use this
    open> {ask:trails}what [difficulty levels](grade options) are there
    list> {find}gimme a proper [lung buster](grade=strenuous)
    offer> {undo}actually no take that back 😅

    open> {find:trails}Is the [West Highland Way](trail=?) in your patch
    nomatch> {restart}Right, clean slate. {find}Something [round a loch](terrain=lakeside), no shorter than [8 km](dist_km at_least)
    list> {list}All of them please

    open> {policy}if it rains can we cancel the hut for free

    open> {start:permit}do the paperwork for [salt path](trail) for me
    ask:day> {fill}[day after tomorrow](day) [about eight](set_off)
    ask:walkers> {why}does it matter how many
    ask:walkers> {fill}me and the wife so [2](walkers)
    ask:leader> {ask:trails}is it [signposted](@text request) by the way
    offer> {resume}grand, back to the permit
    ask:leader> {stop}ach shes changed her mind leave it

    open> {find:huts}hut with a [sauna](facs=?)
    nomatch> {find}worth a try. one that's [quiet, no school parties](@text), less than [£20](ppn below)
    offer> {repeat}come again?
    offer> {ask}how many does it [sleep](bunks request)

    open> {off}can you write my geography homework on glaciers

    open> {mine}what time did I put down on permit [P-9012](@reference)
    open> {change_mine}add my sister so its [5](walkers) of us

    open> {find:trails}photographer here, after [orchids](sights=wildflowers), anywhere but [Eskmoor](valley not) {chat}shot it to death last June
    ask:grade> {find}[distance](dist_km dontcare) is no object
    offer> {find}and somewhere [good at sunrise](@text)
    offer> {bye}Got what I need. Ta-ra

    open> {policy}how much r permits
    open> {policy}cash ok?

    open> {compare:huts}How do [Snug](hut) and [Lookout](hut) compare?
    list> {start:bunk}We'll try [Snug](hut). [Friday](arrive), [four](walkers) adults.
    ask:nights> {fill}Leaving Monday, so that's [3](nights)
    ask:leader> {fill}[Ngozi Eze-Palmer](leader)
    confirm> {unsure}One moment while I ask the others
    confirm> {yes}They're happy. Confirm it.
