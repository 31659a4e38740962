# A mail-order seller of films on disc, a gemstone jeweller and a broker of small boats.
disc_vault_films:
  tables:
    films:
      noun: film
      columns:
        title: [Salt Road, The Ninth Bell, Tomorrow, Paper Tigers, Cold Harbour, Marguerite, Dust, Orbit of Glass, Two Left Feet, The Lodger's Cat]
        genre: [horror, comedy, western, science fiction, romance, war, documentary, animation, crime, musical]
        ctry: [France, Japan, Italy, USA, South Korea, India, Sweden]
        fmt: [DVD, Blu-ray, 4K UHD, VHS]
        extras: {several: [commentary, booklet, deleted scenes, poster, interviews]}
        yr: 1931..2024
        run_min: 68..215 {} min
        score: 1..10
        price: 4..45 £{}
        subs: yes/no
        blurb: text
  forms:
    order:
      about: order films
      basket: true
      slots: {film: films, name: name, address: text, post: [standard, express, collect], gift_wrap: yes/no, email: email}
  meanings: |
    genre=horror: slasher; frightening; zombies; haunted house stuff; vampire flick; gory; creature feature
    genre=comedy: slapstick; a good giggle; screwball; spoof; hilarious; farce
    genre=western: gunslingers; wild west; oater; sheriffs and outlaws; saloon shootouts
    genre=science fiction: aliens; time travel; robots; SF; cyberpunk; futuristic
    genre=romance: love story; soppy; lovey-dovey; star-crossed lovers; romantic
    genre=war: WW2; soldiers; the trenches; D-Day; military
    genre=documentary: non-fiction; factual; docu; real footage
    genre=animation: stop motion; hand-drawn; claymation; animated; toons
    genre=crime: heist; mobsters; detective; noir; cops and robbers
    genre=musical: show tunes; sing-along; tap numbers; Broadway style
    extras: special features; bonus material; supplements; goodies
    genre: sort of film; category; type of story
    ctry: nationality; where it was shot; country of origin
    fmt: edition; medium; disc type; what it plays on
    title: name of the film; what it is called
    genre=?: martial arts; sword and sorcery; sports drama
    ctry=France: French; Gallic; nouvelle vague; Parisian
    ctry=Japan: Japanese; Kurosawa's homeland; from Tokyo; Toho
    ctry=Italy: Italian; Cinecitta; made in Rome
    ctry=USA: American; the States; stateside; US-made
    ctry=South Korea: Korean; from Seoul; K-cinema
    ctry=India: Indian; Hindi cinema; Tamil; Mumbai studios
    ctry=Sweden: Swedish; Scandi; Nordic; from Stockholm
    ctry=?: Mexican; Iranian; German
    fmt=DVD: standard def disc; SD disc; digital versatile disc
    fmt=Blu-ray: BD; bluray; blue ray; 1080p
    fmt=4K UHD: ultra HD; 2160p; HDR disc
    fmt=VHS: videotape; video cassette; for a VCR
    fmt=?: laserdisc; Betamax; digital download
    extras=commentary: yak track; director talking over it; audio comm
    extras=booklet: liner notes; printed essay; insert to read
    extras=deleted scenes: cut footage; bits they left out; unused scenes
    extras=poster: one-sheet; fold-out art; something for the wall
    extras=interviews: cast chats; talking heads; Q&A with the crew
    extras=?: soundtrack CD; storyboards; keyring
    yr: release date; when it came out; vintage; how old
    run_min: runtime; length; duration; how long it goes on
    score: rating; reviews; stars; what critics think
    price: cost; damage; how dear; rrp
    subs: captions; subtitled; SDH; words on screen
  conversations: |
    open> {greet}hello {chat}my grandad turns 84 on the 9th. {find}he'll watch anything with [cowboys](genre=western) in it
    ask:fmt> {find}he's only got the old [tape machine](fmt=VHS)
    offer> {ask}[how long does it go on](run_min request) and has it got the [words along the bottom](subs request)
    offer> {find}he'd nod off, a [shorter](run_min less) one please
    offer> {add}lovely, put that in {policy}do you post to the Isle of Man?
    offer> {start:order}right how do i pay for it
    ask:name> {fill}[Maureen Okoro](name)
    ask:gift_wrap> {yes}ooh yes please

    open> {find}any [italian](ctry=Italy) [splatter](genre=horror) on [blu](fmt=Blu-ray), pre [1980](yr below)
    list> {describe}[2nd](@position)
    offer> {ask}is it the [uncut print](@text request)
    offer> {similar}more in that vein but with a [chat track](extras=commentary)
    offer> {reject}own it already
    offer> {add}[2](@quantity) copies {basket}whats my total

    open> {chat}We watched a Swedish war thing last weekend that went on for three hours and my wife has still not forgiven me, so I am in the doghouse. {find}I need something that will [make her laugh](genre=comedy), no more than [100 minutes](run_min at_most).
    offer> {why_this}What made you pick that?
    offer> {find}Is there a [more recent](yr more) one with a [happy ending](@text)?
    offer> {compare}Which [went down better with critics](score highest), [Tomorrow](title) or [Two Left Feet](title)?
    offer> {pick}[Two Left Feet](title) it is.
    propose> {yes}Yes, {fill}and I will [fetch it from the shop](post=collect).

    open> {find}sleepover for 9 year olds, nothing [that'll give them nightmares](genre=horror not), [cartoons](genre=animation) ideally
    ask:ctry> {find}[they wont care](@asked dontcare)
    offer> {ask}does [the dog die](@text request) 😭
    offer> {other}what else
    offer> {find}one with [talking animals](@text), [same length](run_min same)

    open> {find}[3](@top) [oldest](yr lowest) [gangster](genre=crime) pics
    list> {compare}[first](@position) v [last](@position)
    list> {find}drop the [genre](genre forget). [hollywood](ctry=USA) only
    list> {count}how many is that
    list> {ask}[runtimes](run_min range) shortest to longest?

    open> {find}my mother she like very much the [bollywood](ctry=India) with [singing and dancing](genre=musical)
    offer> {find}must have [subtitle](subs) {chat}my husband is from France he not understand
    nomatch> {find}ok [which country](ctry dontcare) is not important
    offer> {ask}[what year](yr request) they make this
    offer> {start:order}i take it, send [fast as possible](post=express) to [8 Larch Way, Luton](address)
    ask:name> {fill}[sunita rao](name), [sunita.r@example.com](email)
    confirm> {yes}all is correct {thank}thank you

    open> {ask}got [Jaws](title=?)?
    nomatch> {find}anything [set at sea](@text) then
    offer> {reject}ugh no, hated that
    offer> {restart}start over. {find}[spaceships](genre=science fiction) in [4k](fmt=4K UHD)
    offer> {ask}hows the [transfer, any grain scrubbing](@text request)
    offer> {find}[cheaper](price less)

    open> {mine}order [DV-20418](@reference) still hasnt turned up {chat}its been 11 days
    open> {change_mine}can you redirect it to [Flat 2, 40 Mill Lane](address)
    open> {human}is there an actual member of staff there

    open> {add}[Dust](title) x[1](@quantity) and [Cold Harbour](title) x[3](@quantity)
    offer> {remove}lose [one](@quantity) [cold harbour](title)
    offer> {start:order}checkout
    ask:address> {policy}hang on are these region locked
    ask:address> {fill}[112 Quarry Bank, Leeds](address)
    ask:post> {fill}[normal post](post=standard) not [express](post not)
    ask:email> {why}what dyou want that for
    ask:email> {fill}[kez77@example.com](email)

    open> {ask}which [countries](ctry options) do you carry {policy}and is there a student discount
    open> {find}[japanese](ctry=Japan) or [korean](ctry=South Korea or), rated [8](score at_least)+
    offer> {ask}any [essay in the case](extras=booklet request)?
    offer> {similar}like [The Ninth Bell](title) only [older](yr less)
    offer> {unsure}hmm let me check my shelf

    open> {chat}secret santa, drew Dave from accounts who i have spoken to twice. {find}[tenner](price at_most) tops, he likes [true stories, Attenborough and that](genre=documentary)
    offer> {find}wouldnt say no to a [poster](extras) with it
    nomatch> {undo}ok ignore that last bit
    offer> {policy}can he swap it if hes seen it
    offer> {start:order}ill have it, [wrapped](gift_wrap), name's [Will Page](name)
    confirm> {no}wait no
    change> {fill}surname is spelt different, [Will Paige](name)

    open> {compare}[marguerite](title) or [salt road](title), whichs [over quicker](run_min lowest)
    offer> {ask}[where was it made](ctry request) n [how much](price request)
    offer> {off}whats on bbc2 tonight
    offer> {bye}ta ra

    open> {find}i cant stand [kissing and mush](genre=romance not), want a [big twist at the end](@text)
    ask:fmt> {find}dont mind the [price](price dontcare)
    ask:fmt> {find}[betamax](fmt=?) lol
    nomatch> {ask}what [formats](fmt options) DO you do
    list> {find}[dvd](fmt) then, between [1990](yr at_least) and [2005](yr at_most)
    offer> {recap}remind me what ive asked for

    open> {policy}If I preorder, am I allowed to cancel later on?
    open> {cancel_mine}Then please scrap order [88213](@reference), {chat}my sister has bought him the same thing.
    done> {ask}What does a disc [typically cost](price average) here?

    open> {help}how does this work
    open> {find}ur [longest](run_min highest) [battlefield epic](genre=war)
    offer> {ask}[ok for a 12 yr old](@text request)?
    offer> {find}need [better reviewed](score more) than that
    offer> {add}bag it {remove}and take [paper tigers](title) out
    ask:gift_wrap> {no}its for me so no
    ask:email> {stop}actually leave it, payday is friday

    open> {find}something in [black and white](@text) from [Bergman's country](ctry=Sweden)
    offer> {repeat}sorry say again
    offer> {list}show me the lot
    list> {ask}what would they [come to all together](price total)
    list> {pick}the [third](@position) will do nicely
    propose> {no}not yet {policy}when's the last posting day for Christmas

    open> {chat}doing a 1970s night for my flatmate whos just back from Japan. {find}whats good with [a bank robbery](genre=crime) and [car chases](@text)
    offer> {ask}[whos in it](@text request)
    offer> {ask}[any good](score request) though? {ask}what [bonus stuff](extras request) is on the disc
    offer> {similar}same idea but [in french](ctry=France)
    offer> {find}keep it below [two hours](run_min below)
    offer> {add}yeah chuck it in along with [Orbit of Glass](title)
    offer> {basket}whatve i got so far

    open> {find}wanna be [scared witless](genre=horror), [slow burn not jump scares](@text)
    offer> {reject}nah the remake is rubbish
    offer> {compare}is [dust](title) [newer](yr highest) than [the ninth bell](title)
    offer> {ask}im deaf, is it [captioned](subs request)
    offer> {start:order}sold. [next day](post=express) pls, [no wrapping](gift_wrap not)
    ask:name> {fill}[oluwaseun bello](name) {chat}buzzer 4 is broken btw
    ask:address> {ask}wait [what kind of disc](fmt request) is it again
    ask:address> {resume}fine, carry on with the order

facet_and_bail:
  tables:
    pieces:
      noun: piece
      columns:
        piece: [Dewdrop, Isolde, Ember, North Star, Little Wren, Cascade, Promise, Zenobia, Tidepool, Halo]
        type: [necklace, earrings, bracelet, brooch, anklet, cufflinks]
        mtl: [silver, yellow gold, rose gold, platinum, titanium]
        stone: [ruby, sapphire, emerald, pearl, amethyst, diamond, opal, amber]
        origin: [Sri Lanka, Australia, Colombia, Poland, Brazil, Canada]
        comes_with: {several: [gift box, certificate, polishing cloth, travel pouch]}
        ct: 1..9 {} ct
        wt_g: 2..48 {} g
        price: 35..2400 £{}
        engravable: yes/no
        ni_free: yes/no
        desc: text
  forms:
    viewing:
      about: book a viewing of a piece
      slots: {piece: pieces, day: date, time: time, guests: integer, name: name, phone: phone}
    repair:
      about: send jewellery for repair
      slots: {job: [restring, clasp, cleaning, reset stone], worth: money, insured: yes/no, name: name, email: email}
  meanings: |
    type=necklace: pendant; choker; locket; worn round the neck; lariat
    type=earrings: studs; hoops; huggies; for pierced ears; ear drops
    type=bracelet: bangle; wristwear; for her wrist; tennis band
    type=brooch: lapel pin; broach; pin for a coat; corsage pin
    type=anklet: ankle chain; payal; worn above the foot
    type=cufflinks: for French cuffs; shirt sleeve fasteners; cuff links
    mtl: metal; material; alloy; what the setting is
    stone: gemstone; jewel; rock; crystal
    origin: provenance; where it was mined; source; country
    comes_with: packaging; extras; accessories; what is included
    type: kind of jewellery; where you wear it; style of item
    type=?: tiara; nose ring; tie clip
    mtl=silver: sterling; 925; argentium; Ag
    mtl=yellow gold: classic gold; YG; buttery gold; traditional gold
    mtl=rose gold: pink gold; blush gold; RG; red gold
    mtl=platinum: plat; Pt950; PT
    mtl=titanium: Ti; aerospace metal; implant grade
    mtl=?: brass; pewter; palladium
    stone=ruby: red gem; July birthstone; pigeon blood; fortieth anniversary stone
    stone=sapphire: blue gem; September birthstone; cornflower stone; Princess Diana's stone
    stone=emerald: green gem; May birthstone; green beryl
    stone=pearl: akoya; from an oyster; June birthstone; freshwater cultured
    stone=amethyst: violet quartz; February birthstone; lilac gem
    stone=diamond: April birthstone; a girl's best friend; brilliants; ice
    stone=opal: October birthstone; rainbow flash; play of colour
    stone=amber: fossil resin; honey coloured; tree sap gem
    stone=?: turquoise; jade; onyx
    origin=Sri Lanka: Sri Lankan; Ratnapura; Ceylonese
    origin=Australia: Aussie; Coober Pedy; Lightning Ridge; Oz
    origin=Colombia: Colombian; Muzo; near Bogota
    origin=Poland: Polish; Gdansk; Baltic coast
    origin=Brazil: Brazilian; Minas Gerais; Bahia
    origin=Canada: Canadian; Yukon; Northwest Territories
    origin=?: Burmese; Zambian; Tahitian
    comes_with=gift box: presentation case; boxed; ready to give
    comes_with=certificate: cert; GIA report; proof it's real; grading papers
    comes_with=polishing cloth: buffing rag; something to shine it; cleaning wipe
    comes_with=travel pouch: drawstring bag; soft bag; jewellery roll
    comes_with=?: spare backs; display stand
    ct: carats; stone size; how big the gem is; tcw
    wt_g: grams; heft; heaviness; weight
    price: cost; spend; budget; outlay
    engravable: inscription; personalised; initials added; monogram
    ni_free: hypoallergenic; no nickel; for sensitive skin; won't irritate
  conversations: |
    open> {chat}I know nothing about jewellery, I fit boilers for a living, and we've been married 12 years on the 3rd of March. {find}She likes [the purple stones](stone=amethyst), something [to hang round her neck](type=necklace).
    ask:mtl> {find}the [pinky coloured gold](mtl=rose gold) i think
    offer> {ask}can you [put our names on the back](engravable request) {policy}and what if she hates it
    offer> {find}bit steep. anything [kinder on the wallet](price less)
    offer> {start:viewing}could i pop in [thursday](day) about [5](time) and look at it
    ask:guests> {fill}[just me](guests) {chat}its a surprise, she thinks im in Derby
    ask:name> {fill}[Craig Tulloch](name) [07700 900314](phone)
    confirm> {yes}spot on

    open> {find}[danglies for my ears](type=earrings), cheap metal [brings me out in a rash](ni_free)
    offer> {ask}[will they drag my lobes down](wt_g request)
    offer> {find}[lighter](wt_g less) pls
    offer> {reject}not those, they look like my nans
    offer> {similar}love these!! do u do them in [sterling](mtl=silver)

    open> {find}[ceylon](origin=Sri Lanka) [sapph](stone=sapphire) over [2ct](ct above) w/ [lab report](comes_with=certificate)
    offer> {ask}[heated or unheated](@text request)?
    offer> {find}[bigger rock](ct more), [same metal](mtl same)
    offer> {compare}[Zenobia](piece) vs [Halo](piece) on [carats](ct request)
    offer> {policy}do you do 0% finance {policy}or part exchange

    open> {greet}Good afternoon. {find}My parents have their [ruby](stone) wedding soon and Mum would like something to [pin on her jacket](type=brooch).
    offer> {ask}Is the [catch easy for arthritic fingers](@text request)?
    offer> {find}Perhaps something [shaped like a bird or a flower](@text).
    offer> {ask}And [what is it made of](mtl request)?
    offer> {pick}That is the one.
    propose> {unsure}I had better ask my brother first.

    open> {start:repair}my pearls snapped and went all over the kitchen, can you [thread them again](job=restring)
    ask:worth> {fill}gran had them valued at [£600](worth) {chat}that was 1998 mind
    ask:insured> {policy}how long do repairs take
    ask:insured> {yes}yes better had
    ask:name> {fill}[precious adeyemi](name)
    ask:email> {fill}oh and its more like [800](worth) not [600](worth not)
    ask:email> {fill}[p.adeyemi@example.com](email)
    confirm> {yes}yep send it {bye}byee

    open> {find}groom needs [those things that do up shirt sleeves](type=cufflinks) around [£120](price around)
    ask:stone> {find}[surprise me](@asked dontcare)
    offer> {find}he refuses to wear [yellow gold](mtl not)
    offer> {why_this}how come that pair
    offer> {find}any with [onyx](stone=?) maybe

    open> {find}daughter [was born in May so her birthstone](stone=emerald), max [300](price at_most)
    nomatch> {find}forget the [limit](price forget) for now
    offer> {ask}[where was it dug up](origin request)
    offer> {find}want one she can [wear swimming](@text)
    offer> {other}next
    offer> {ask}[boxed](comes_with=gift box request)?

    open> {mine}what time am i down for on saturday
    open> {change_mine}push it to [2.30](time) would you, {chat}the 10:15 train is cancelled
    done> {cancel_mine}and bin repair [R-5512](@reference), i fixed it myself

    open> {ask}what [gems](stone options) are there and whats the [price spread](price range)
    list> {find}the [two](@top) [dearest](price highest) from [down under](origin=Australia)
    list> {compare}which of them [weighs more](wt_g highest)
    offer> {similar}something along those lines for the [wrist](type=bracelet)
    offer> {off}whats bitcoin at today

    open> {find}I am vegan so I don't wear [anything out of an oyster](stone=pearl not). I search [chain for the foot](type=anklet)
    offer> {ask}it [makes a jingle when walking](@text request)?
    offer> {restart}no, we begin again please. {find}show [platinum](mtl) or [titanium](mtl or)
    list> {count}how many you have
    list> {describe}tell about [north star](piece)

    open> {start:viewing}id like to try on [Promise](piece) [tomorrow](day), there'll be [3](guests) of us
    ask:time> {ask}quick q, [how dear](price request) is it
    ask:time> {resume}ok back to the appointment
    ask:time> {fill}[elevenish](time)
    ask:name> {fill}[Hye-jin Seo](name)
    ask:phone> {why}is a number really necessary
    confirm> {no}no, {fill}[Ember](piece) rather than [Promise](piece not)
    confirm> {yes}perfect {policy}is there step free access

    open> {chat}my ex gave me a diamond one in 2019 and i sold it, good riddance. {find}treating myself to something [art deco](@text) under [500 quid](price below)
    offer> {find}honestly i could go [pricier](price more)
    offer> {reject}no thats too him
    offer> {ask}is [tidepool](piece) [ok on sensitive skin](ni_free request)
    offer> {human}can i talk to the jeweller herself

    open> {compare}whats the difference between [isolde](piece) and [cascade](piece)
    list> {pick}[the former](@position)
    propose> {yes}go ahead, {fill}[next monday](day)
    ask:time> {stop}oh never mind im away that week

    open> {find}that [orange stuff with insects trapped in](stone=amber), not bothered [what sort of item](type dontcare)
    offer> {find}[chunkier](wt_g more), and it has to [take an inscription](engravable)
    nomatch> {recap}what have i narrowed it to
    nomatch> {undo}go back a step
    offer> {ask}[average weight](wt_g average) of these?
    offer> {thank}cheers thats helped {policy}open sundays?

    open> {start:repair}the [fastener](job=clasp) has gone on my chain, worth about [£90](worth), [no insurance](insured not) needed
    ask:name> {fill}[same name](name same) as before
    ask:email> {fill}use my work one [t.novak@example.com](email)
    done> {mine}dont cancel my viewing btw, just checking its still on
    open> {off}can you write my best man speech

    open> {chat}my goddaughter graduates from Leeds in July, first in the family, and her mum is getting her a bracelet so I mustnt copy. {find}id thought [little studs](type=earrings) with a [deep blue stone](stone=sapphire)
    offer> {ask}are they [discreet enough for a hospital ward](@text request)
    offer> {ask}do I get [paperwork to prove its genuine](comes_with=certificate request)
    offer> {similar}very near. anything alike with a [tinier stone](ct less)
    offer> {compare}and of [Dewdrop](piece) and [Little Wren](piece) which would [set me back less](price lowest)
    offer> {start:viewing}put one aside for me to see on [the 6th](day)
    ask:time> {fill}[quarter past ten](time) and you can get me on [01632 960118](phone)
    ask:guests> {fill}[2](guests), my neighbour is driving

    open> {find}[925](mtl=silver) [bangle](type=bracelet) [20g](wt_g at_least) or more
    offer> {ask}[hallmarked](@text request)? [what gem](stone request)?
    offer> {find}want a [hammered finish](@text)
    offer> {reject}meh. no
    offer> {find}nothing [green](stone=emerald not), its unlucky in our family
    offer> {list}gimme everything that matches
    list> {pick}[number 4](@position) {policy}u ship to dubai?

slipway_brokerage:
  tables:
    boats:
      noun: boat
      columns:
        vessel: [Curlew, Second Wind, Patience, Mad Hatter, Sula, Knot Guilty, Whisper, Bonnie Jean, Osprey II, Dabchick]
        kind: [sailing dinghy, yacht, RIB, fishing boat, catamaran, speedboat]
        hull: [fibreglass, wood, aluminium, steel]
        lying: [Cornwall, Scotland, Wales, Norfolk, Ireland, Netherlands]
        engine: [diesel, petrol, electric]
        kit: {several: [chartplotter, toilet, cooker, heater, autopilot, VHF]}
        loa_m: 3..13 {} m
        built: 1962..2023
        berths: 1..8
        asking: 900..88000 £{}
        trailer: yes/no
        remarks: text
  forms:
    sea_trial:
      about: book a sea trial
      slots: {boat: boats, date: date, time: time, aboard: integer, name: name, mobile: phone}
    make_offer:
      about: make an offer on a boat
      slots: {boat: boats, amount: money, survey: yes/no, name: name, email: email}
  meanings: |
    kind=sailing dinghy: Laser; Topper; Wayfarer; Optimist; little open sailboat
    kind=yacht: sloop; ketch; keelboat; bilge keeler; sailing cruiser
    kind=RIB: rigid inflatable; Zodiac; rubber tubes round the side; Ribcraft
    kind=fishing boat: angling; potter; for catching bass; trawler
    kind=catamaran: twin hull; multihull; Hobie Cat; beach cat
    kind=speedboat: bowrider; ski boat; powerboat; for wakeboarding
    hull: construction; build material; what she is made from
    lying: whereabouts; where she is moored; home port; based
    engine: propulsion; fuel; power unit; auxiliary
    kit: equipment; gear; spec; electronics
    kind=?: narrowboat; hovercraft; jet ski
    hull=fibreglass: glassfibre; fiberglass; FRP; gelcoat
    hull=wood: timber; marine ply; carvel; mahogany; larch on oak
    hull=aluminium: alloy; ally; tinny; aluminum
    hull=steel: iron plate; corten; welded mild plate
    hull=?: ferrocement; carbon; kevlar
    lying=Cornwall: Cornish; Fowey; Penzance; Kernow
    lying=Scotland: Scottish; the Clyde; Oban; north of the border
    lying=Wales: Welsh; Anglesey; Cardiff; Pembrokeshire
    lying=Norfolk: Wroxham; Great Yarmouth; near Norwich
    lying=Ireland: Irish; Cork; Dublin Bay; Galway
    lying=Netherlands: Dutch; Friesland; Amsterdam; IJsselmeer
    lying=?: Greece; Kent; Brittany
    engine=diesel: oil burner; derv; runs on red; compression ignition
    engine=petrol: gasoline; unleaded; two-stroke
    engine=electric: Torqeedo; zero emission; plug-in; lithium drive
    engine=?: steam; LPG; hydrogen
    kit=chartplotter: GPS; satnav; map screen; MFD
    kit=toilet: loo; WC; porta potti; lavatory
    kit=cooker: stove; hob; gimballed oven; gas rings
    kit=heater: Eberspacher; Webasto; cabin heating
    kit=autopilot: tillerpilot; Autohelm; self-steering
    kit=VHF: marine radio; ship to shore; channel 16 set
    kit=?: radar; liferaft; fridge
    loa_m: length overall; how long; bow to stern; size
    built: age; launch year; vintage; when she was made
    berths: bunks; beds; sleeps; overnight capacity
    asking: price; cost; what the owner wants; money
    trailer: towable; road gear; trailable; on wheels
  conversations: |
    open> {find}[grp](hull=fibreglass) [sloop](kind=yacht), [9m](loa_m at_least) min, with [heads](kit=toilet)
    offer> {ask}any [osmosis](@text request)? and [what's the donk](engine request)
    offer> {find}got a [younger](built more) one
    offer> {compare}[sula](vessel) or [patience](vessel), which is [longer](loa_m highest)
    offer> {start:make_offer}tell him [18k](amount) [subject to survey](survey)
    ask:name> {fill}[Alasdair MacRae](name)
    ask:email> {fill}[amacrae@example.com](email)
    confirm> {yes}aye

    open> {chat}My husband retires in June after 41 years on the railway and I want him out from under my feet, frankly. {find}Is there something he could [go after mackerel in](kind=fishing boat)? We live near [Falmouth](lying=Cornwall).
    offer> {ask}Could he [manage it on his own](@text request)?
    offer> {find}It would need to be [smaller](loa_m less), and [come with the thing you tow it on](trailer).
    offer> {ask}[What are they wanting for it](asking request)?
    offer> {policy}Do you take a commission from the buyer? {policy}And can you deliver by road?
    offer> {thank}You have been very patient.

    open> {find}need to [sleep 5](berths fits), [two hulls](kind=catamaran) as the wife gets sick
    nomatch> {find}ok any [type](kind dontcare) so long as shes [steady in a chop](@text)
    offer> {reject}seen her, shes a wreck
    offer> {similar}that sort of thing but with [somewhere to boil a kettle](kit=cooker)
    offer> {start:sea_trial}can we take her out [on the 14th](date)
    ask:time> {fill}[4](aboard) of us coming
    ask:time> {fill}[10am](time) {chat}high waters at 11.40
    ask:mobile> {fill}[07700 900552](mobile)

    open> {find}[cheapest](asking lowest) thing to [pull a waterskier](kind=speedboat)
    offer> {ask}[how old](built request)
    offer> {ask}[engine hours](@text request)
    offer> {other}another
    offer> {find}nothing before [2010](built at_least)

    open> {find}im done with [varnishing planks](hull=wood not) never again. {find}[battery powered](engine=electric) for [the broads](lying=Norfolk)
    ask:kind> {find}[whatever floats](@asked dontcare) 😄
    offer> {find}will need to [fit under low bridges](@text)
    offer> {ask}[how many can kip aboard](berths request)
    offer> {find}[more bunks](berths more) but [same area](lying same)
    nomatch> {find}scrub the [motor](engine forget) requirement
    list> {describe}whats the [top](@position) one like

    open> {mine}has the owner come back on my offer, ref [SB771](@reference)
    open> {change_mine}up it to [£12,500](amount)
    done> {policy}if the survey is bad can i pull out and keep my deposit
    done> {bye}right, speak soon

    open> {greet}Hallo, {find}I look for [steel](hull) or [alu](hull=aluminium or) ship in [Holland](lying=Netherlands) until [60000](asking at_most)
    list> {ask}what is the [middle price](asking average) of those
    list> {ask}the [second](@position), she can [steer herself](kit=autopilot request)?
    offer> {pick}good, this one I want
    propose> {yes}yes please
    ask:date> {fill}[Friday](date), sorry not [Thursday](date not) like I told on the phone
    ask:name> {fill}[joost van den berg](name)
    ask:aboard> {fill}me and my son so [two](aboard)

    open> {find}kids did a week at sailing club, after a [mirror or topper type](kind=sailing dinghy) for about [1500](asking around)
    offer> {ask}[easy to right after a capsize](@text request)? {ask}[where is it kept](lying request)
    offer> {find}[Oban](lying=Scotland not) and all that is too far north for us
    offer> {why_this}why are you showing me this one
    offer> {list}just give me all of them

    open> {ask}is [Black Pearl](vessel=?) still for sale
    nomatch> {similar}whats closest to [Knot Guilty](vessel) for [less dosh](asking less)
    offer> {compare}put that next to [Mad Hatter](vessel) for me
    list> {reject}rule out [mad hatter](vessel not)
    offer> {human}get the broker to ring me

    open> {count}how many [ribs](kind=RIB) on the books {ask}and what [years](built range) do they span
    list> {find}dive club boat so [room for cylinders](@text) and a [radio to call the coastguard](kit=VHF)
    offer> {find}no [unleaded](engine=petrol not), cant get it at our harbour
    offer> {start:make_offer}we'd like to bid
    ask:amount> {unsure}one sec asking the treasurer
    ask:amount> {fill}she says [nine thousand](amount)
    ask:survey> {no}dont need one {chat}our Pete's a marine engineer
    confirm> {no}somethings wrong there

    change> {fill}boat should be [Osprey II](boat)
    confirm> {yes}thats it {fill}but send it to [divers@example.com](email)
    done> {start:sea_trial}and a test run in the [same boat](boat same) [sunday](date) at [noon](time)
    ask:aboard> {policy}do you supply lifejackets
    ask:aboard> {stop}drop it, well sort a date later

    open> {find}[houseboat](kind=?) in [Spain](lying=?)
    nomatch> {ask}so what [locations](lying options) are there
    list> {restart}clean slate. {find}[four](@top) [newest](built highest) under [8 metres](loa_m below)
    list> {compare}is [whisper](vessel) [dearer](asking highest) than [curlew](vessel)
    offer> {repeat}didnt catch that
    offer> {off}whats the shipping forecast for lundy

    open> {cancel_mine}call off tomorrows sea trial, {chat}its blowing 35 knots in Wales
    done> {help}what else can you do for me
    open> {find}a [project i can do up over winter](@text), dont care [how old](built dontcare)
    offer> {find}wouldnt mind a [heater](kit)
    offer> {policy}can i leave her in your yard till april
    offer> {recap}read my wishlist back
    offer> {off}know a good divorce lawyer haha

    open> {chat}sold my 32 footer in Cork last spring and have regretted it every weekend since, the garden has never looked so tidy. {find}show me what's [got sails and a cabin](kind=yacht) round [Pwllheli](lying=Wales)
    offer> {ask}when was the [rigging last replaced](@text request)
    offer> {ask}is there [owt to keep you warm below](kit=heater request)
    offer> {find}id want a [longer](loa_m more) boat than her
    offer> {similar}a sister ship with an [oil burning lump](engine=diesel) would be ideal
    offer> {start:sea_trial}get me out on her [wednesday](date), im [Tom Rivers](name)
    ask:time> {fill}after lunch, say [2](time)
    ask:mobile> {why}whos going to be ringing me

    open> {compare}which [sleeps more](berths highest), [Bonnie Jean](vessel) or [Second Wind](vessel)
    offer> {ask}could i [hitch her behind the car](trailer request) {ask}n whats she [built out of](hull request)
    offer> {reject}nope cross her off
    offer> {undo}whoops put her back
    offer> {find}somthing [good for living aboard](@text), [£40k](asking at_most) is the ceiling
    offer> {ask}[full inventory](kit request)?
    offer> {policy}is vat included in these {bye}gotta dash
