# A guitar shop, a school band instrument rental scheme, and a second-hand record shop.
guitar_shop:
  tables:
    guitars:
      noun: guitar
      columns:
        guitar: [Firefly, Old Faithful, Parlour 12, Banshee, Duende, Thumper, Jetstream, Little Wren, Midnight Special, Hornet V]
        kind: [electric, acoustic, classical, bass, ukulele]
        body_wd: [mahogany, alder, spruce, maple, koa]
        fin: [sunburst, black, natural, red, seafoam]
        pups: [single coil, humbucker, piezo, P90]
        origin: [USA, Mexico, Japan, Indonesia, Spain]
        genres: {several: [blues, metal, folk, jazz, country]}
        strs: 4..12
        scale_in: 13..35 {} in
        price: 45..3800 £{}
        lefty: yes/no
        desc: text
  forms:
    buy:
      about: buy guitars
      basket: true
      slots: {guitar: guitars, name: name, address: text, hard_case: yes/no, phone: phone}
    bench:
      about: book the guitar tech
      slots: {work: [restring, setup, refret, wiring], bring_in: date, time: time, name: name, phone: phone}
  meanings: |
    kind=electric: Strat style; solid body; plugs into an amp
    kind=acoustic: dreadnought; steel string; campfire strummer
    kind=classical: nylon string; flamenco; gut strung
    kind=bass: low end; P-bass; the deep one
    kind=ukulele: uke; tiny Hawaiian thing; George Formby
    kind=?: banjo; mandolin; sitar
    body_wd=mahogany: hog; sapele; khaya
    body_wd=spruce: Sitka; Adirondack; Engelmann
    body_wd=maple: flame top; birdseye; quilted
    body_wd=koa: Hawaiian wood; acacia
    body_wd=?: rosewood; cedar; walnut
    fin=sunburst: tobacco burst; three tone fade
    fin=black: ebony gloss; goth
    fin=natural: bare wood; unpainted; clear coat
    fin=red: candy apple; cherry
    fin=seafoam: surf green; minty
    fin=?: gold; pink; purple
    pups=single coil: SSS; singles; Tele twang pickups
    pups=humbucker: HH; PAFs; buckers
    pups=piezo: undersaddle; bridge transducer
    pups=P90: soapbar; dog ear
    pups=?: lipstick; gold foil
    origin=USA: American; stateside; MIA
    origin=Mexico: Mexican; MIM; Ensenada
    origin=Japan: Japanese; MIJ; Fujigen
    origin=Indonesia: Indo; Indonesian
    origin=Spain: Spanish built; Valencia
    origin=?: Korean; Canadian; Chinese
    genres=blues: BB King; twelve bar
    genres=metal: djent; Metallica; shredding
    genres=folk: Nick Drake; singer-songwriter
    genres=jazz: bebop; Wes Montgomery
    genres=country: Nashville; chicken picking
    genres=?: reggae; funk
    strs: string count; how many wires
    scale_in: nut to bridge; neck length
    price: tag; what it costs
    lefty: southpaw; left handed; cack-handed
  conversations: |
    open> {chat}so i play in church on sundays and the pastor says my old one sounds like a box of bees which is fair it cost forty pounds {find}i need a [steel string](kind=acoustic) that [goes straight into the desk](pups=piezo)
    offer> {ask}does it [feed back](@text request) {ask}and is it [plain wood to look at](fin=natural request)
    offer> {find}[six hundred](price at_most) is all the committee will give me {chat}the roof took the rest
    offer> {add}right that one {start:buy}and take me to the till
    ask:name> {fill}[blessing okafor](name) {policy}can the receipt say grace chapel
    ask:address> {fill}[30 hawthorn road luton](address)
    ask:phone> {fill}[07700 900419](phone) {chat}im on nights till the 9th so text dont ring

    open> {find}[candy apple](fin=red) [strat type](kind=electric)?? {chat}saw one on tiktok w 2 million likes
    list> {find}which is [least money](price lowest) {ask}n is it [ok for a beginner](@text request)
    offer> {ask}do they do it [for lefties](lefty request) {chat}my cousin might borrow it
    offer> {reject}mid. next

    open> {start:bench}Good morning. My late brother's guitar has [rusty old strings that want replacing](work=restring). {chat}It has sat in its case since 2011.
    ask:bring_in> {fill}The bus only runs on [Fridays](bring_in), getting in at [10.40](time)
    ask:name> {fill}[Edith Rasmussen](name). {policy}Can it be done while I wait?
    ask:phone> {fill}[01632 960877](phone)
    confirm> {yes}That is correct, {thank}and you've been very kind.

    open> {find}[Hawaiian wood](body_wd=koa), [7 strings](strs at_least) or above {chat}yes I know, nobody makes one
    nomatch> {find}Worth asking. Scrub the [timber](body_wd forget). {policy}Do you take custom orders?
    offer> {ask}[Fanned frets](@text request)? {ask}What [electronics](pups request)?
    offer> {add}Stick [one](@quantity) in the cart while I dither

    open> {find}got any [MIJ](origin=Japan) offsets w [soapbars](pups=P90)
    offer> {ask}[neck profile](@text request)? {ask}and [nut to bridge](scale_in request)
    offer> {find}need [longer](scale_in more), I tune down to C {chat}my 24 inch Jag flops like spaghetti
    offer> {ask}whats the [tonewood](body_wd request)
    offer> {add}ah the GAS has won. I'll have it
    ask:name> {fill}[Lorcan Pryce](name)
    ask:address> {fill}[81 Albion Terrace, Derby](address) {chat}not before 5, my partner mustn't see
    ask:hard_case> {yes}defo

    open> {chat}My daughter is 11 and has seen Taylor Swift twice this year and now nothing else will do, although she also said that about the pony. {find}I need [the hollow wooden sort you don't plug in](kind=acoustic), [as inexpensive as possible](price lowest).
    offer> {ask}Will it [hurt her fingers](@text request)?
    offer> {find}She [writes with her left hand](lefty), does that matter?
    offer> {policy}Does it come tuned? {policy}And could we return it after Christmas?
    offer> {add}Alright, [one](@quantity) please

    open> {find}whats good for [slipknot](genres=metal) 🤘 must be [all dark like my soul](fin=black)
    offer> {ask}does it have [a whammy bar](@text request)
    offer> {ask}[how many strings](strs request)
    offer> {find}i want [MORE](strs more)
    offer> {chat}i have like 60 quid from my nan {ask}[hm](price request) is it
    offer> {bye}lmao ok cya in 5 years

    open> {start:bench}hi my [strings are miles off the neck and it buzzes](work=setup) can your guy look at it
    ask:bring_in> {fill}ive got a gig saturday so [wednesday](bring_in)
    ask:time> {fill}after work [quarter past five](time)
    ask:name> {fill}[marcus bell](name) oh and my number is [07700 900702](phone)
    confirm> {yes}yeah man

    open> {compare}[Banshee](guitar) or [Jetstream](guitar)? Talk me through it
    list> {compare}which would [leave more in my bank](price lowest)
    offer> {ask}[where's it built](origin request)

    open> {policy}can i come in and just play stuff without buying

    open> {find}Buenas, I look for guitar with [nylon strings](kind=classical), made in [my country, España](origin=Spain)
    offer> {ask}The top is [solid or laminate](@text request)?
    offer> {find}You have one of [more high price](price more)? {chat}I play since 30 years
    offer> {pick}This one I like very much
    propose> {no}First I must touch it

    open> {mine}Ordered a bass on the 2nd, ref [GS-7710](@reference), and all I've had is the strap
    open> {human}I'd like to talk to an employee now please

    open> {find}do u do [banjos](kind=?)
    nomatch> {find}ok something that does [that nashville twang](genres=country) with [singles](pups=single coil)
    ask:fin> {find}[surprise me](@asked dontcare)
    offer> {why_this}go on then why that
    offer> {reject}not a fan of the headstock, another

    open> {add}[12](@quantity) of the [Little Wren](guitar) please {chat}they're for Year 4
    offer> {add}Sorry, two new children, so [14](@quantity)
    offer> {basket}What's the running total? {policy}Do schools get invoiced?
    offer> {start:buy}Let's put it through
    ask:name> {fill}[Ms Adaeze Nwosu](name), to [St Brendan's Primary, Kiln Lane, Stroud](address)
    ask:hard_case> {no}Goodness no, the budget won't bear it
    ask:phone> {fill}[01632 960301](phone)
    confirm> {yes}That's all in order

    open> {off}what are the chords to wonderwall

    open> {find}my band needs someone on [the low end](kind=bass) and apparently thats me now. something [for small hands](@text)
    offer> {find}in [that minty colour](fin=seafoam)?
    nomatch> {find}fine forget the [paint job](fin forget)
    offer> {find}a [shorter neck](scale_in less) would be even better
    offer> {recap}wait what have i put so far

    open> {ask}What [woods](body_wd options) can I choose between?
    list> {find}[Sitka](body_wd=spruce) or [hog](body_wd=mahogany or), for [fingerpicking Bert Jansch tunes](genres=folk)
    list> {ask}Does the [first](@position) have an [undersaddle](pups=piezo request)? {chat}I do an open mic on Thursdays
    offer> {find}Anything from the [same country](origin same) under [a grand](price below)?

    open> {cancel_mine}scratch my tech appointment, I sorted the truss rod myself

    open> {find}I get awful hum at our venue so [singles](pups=single coil not) are out
    list> {count}how many does that leave me
    list> {find}just the [American](origin=USA) ones
    list> {describe}lets hear about no. [2](@position)
    offer> {ask}is it [a back breaker over a 3 hour set](@text request)

    open> {start:bench}Frets on my '78 are [worn flat, needs new wire](work=refret). Could drop it [Monday](bring_in) at [9](time).
    ask:name> {policy}Do you do stainless?
    ask:name> {fill}[Ray](name). [07700 900866](phone).
    confirm> {no}Nope, {fill}[Tuesday](bring_in) - I forgot [Monday](bring_in not) is the dentist
    confirm> {yes}That's the one
    done> {start:bench}Stick my Tele in for [fresh strings](work=restring) as well, [same slot](time same)

    open> {help}not a musician. how can you help me
    open> {find}my dad's retiring and he loves [muddy waters](genres=blues), we've clubbed together [about 500](price around)
    offer> {ask}does it need [an amplifier, is it that type](kind request) {ask}what [colour](fin request) is it
    offer> {find}he'd prefer [the one that fades from brown to gold](fin=sunburst)
    offer> {thank}aw hes going to cry, thank you

    open> {policy}0% finance? {policy}and do you buy used gear

    open> {find}is there a [Les Paul](guitar=?) in
    nomatch> {find}anything with [PAFs](pups=humbucker) and a [flame top](body_wd=maple) then, [800](price at_least) to [1600](price at_most)
    offer> {ask}can it do [bebop](genres=jazz request)
    offer> {undo}ignore my last

    open> {remove}get rid of the [hornet](guitar=Hornet V) {add}ill have the [firefly](guitar) in its place
    offer> {basket}did that work whats in there
    offer> {start:buy}ok buy
    ask:name> {fill}[sky](name)
    ask:address> {unsure}uhh hold up asking if i can send it to my dads
    ask:address> {stop}he said no 😭 stop the order

    open> {change_mine}Is it too late to [have a flight case](hard_case) added to [GS-7802](@reference)?

    open> {find}one of those [tiny hawaiian things](kind=ukulele) for my mum she wants to join a group at the library
    ask:body_wd> {find}i dont mind [where its made](origin dontcare)
    offer> {ask}does it [stay in tune](@text request)
    offer> {repeat}sorry read that out again
    offer> {add}thatll do pop it in

    open> {ask}cheapest to dearest, what [money](price range) are we talking
    open> {find}show us your [3](@top) [most expensive](price highest) {chat}won 20 quid on a scratchcard, feeling flush
    list> {ask}what would those [come to](price total) together haha

    open> {off}is keith richards still alive
    open> {off}can you get me oasis tickets

    open> {find}[12 string](strs), [unpainted](fin=natural), with [a jangly Byrds sound](@text)
    offer> {ask}Available [southpaw](lefty request)?
    offer> {other}Any rival to it?
    offer> {restart}OK new idea, clear that. {find}[Solid bodies](kind=electric) out of [Ensenada](origin=Mexico).
    list> {list}Every one you have

    open> {start:bench}the [jack socket crackles and cuts out](work=wiring)
    ask:bring_in> {fill}im [Anouk de Vries](name)
    ask:bring_in> {fill}[14th](bring_in)?
    ask:time> {ask}unrelated but what [pickups](pups request) are in the [midnight special](guitar)
    offer> {resume}nice. right, my repair
    ask:time> {fill}[midday](time)
    ask:phone> {why}do you really need a number
    ask:phone> {fill}[07700 900135](phone)

    open> {mine}has the tech finished with my acoustic yet {chat}its the one with the Bowie sticker
    open> {change_mine}if hes not started id rather bring the other one in on [the 20th](bring_in)

    open> {policy}How do you pack them for the courier? I've heard horror stories.
    open> {policy}whats the warranty on necks

    open> {chat}I had a red Mexican one in 1994 and sold it to pay for a pram, and the baby in question has just turned 30, so I feel I'm owed. {find}Not [Indonesian](origin=Indonesia not) this time, and I'm not averse to [a bit of relic wear](@text).
    offer> {ask}What [styles of music](genres request) does it suit?
    offer> {find}Slightly [less eye-watering](price less) please
    offer> {start:buy}Done. Send it to [5 Tanner's Row, Lewes](address), [gig bag is fine, no case](hard_case not)
    ask:name> {fill}[Stephen Achebe](name)
    confirm> {no}There's a mistake
    change> {fill}It's number [15 Tanner's Row, Lewes](address)

    open> {cancel_mine}wife found out. need to reverse order [GS-7855](@reference)
    done> {policy}how many days for the refund

    open> {ask}wat does a [uke](kind=ukulele) [cost](price average) on avg
    open> {find}one thats [quiet enough for a flat](@text)
    offer> {add}add [2](@quantity) me n my gf r learning together
    offer> {remove}update. we broke up. remove [one](@quantity)

    open> {describe}Whats the story with [Old Faithful](guitar)
    offer> {ask}Any [cracks or repairs](@text request)? {policy}Would you hold it for a week?
    propose> {unsure}Hmm. Tempting but I'm torn

    open> {off}how do i get my neighbour to stop drumming
    open> {policy}parking near the shop?

    open> {list}show me all the [acoustic](kind) guitars
    offer> {similar}same vibe in [mahogany](body_wd)
    offer> {reject}nah that ones hideous
    offer> {similar}like it with a [shorter scale](scale_in less)

    open> {start:buy}sold. put it through for [Danny Reyes](name)
    confirm> {ask}what [name](name request) did i give u
    done> {no}nah thats it man

    open> {list}every [alder](body_wd) body u got
    offer> {reject}not that one {chat}played it, neck's a baseball bat

    open> {similar}poor man's [Banshee](guitar)? like it but [cheaper](price less)

    open> {start:buy}lets do it, im [kit](name)
    offer> {thank}sweet, cheers

    open> {human}can i talk to ur guitar tech

    offer> {human}get someone off the shop floor

band_rentals:
  tables:
    instruments:
      noun: instrument
      columns:
        stock: [Prelude, Cadet 200, Nightingale, Big Ben, Sonata, Bolero, Encore, Scholar II, Maestro, Pip]
        instr: [violin, cello, flute, clarinet, trumpet, saxophone, trombone]
        fam: [strings, woodwind, brass]
        size: [quarter, half, three-quarter, full]
        lvl: [beginner, intermediate, advanced]
        kit: {several: [case, bow, reeds, mute, music stand]}
        pcm: 7..65 £{}
        buyout: 90..2400 £{}
        min_mths: 1..12 {} months
        insured: yes/no
        avail: date
        notes: text
  forms:
    rental:
      about: start a rental
      slots: {stock: instruments, pupil: name, school: text, from: date, months: integer, email: email}
    collect:
      about: have an instrument collected
      slots: {agreement: code, day: date, window: [morning, afternoon, evening], damaged: yes/no, phone: phone}
  meanings: |
    instr=violin: fiddle; under the chin; vln
    instr=cello: violoncello; what Yo-Yo Ma plays; between the knees
    instr=flute: flautist's; silver one held sideways
    instr=clarinet: liquorice stick; Benny Goodman's; black with silver keys
    instr=trumpet: Miles Davis horn; three valve; tpt
    instr=saxophone: sax; alto; Lisa Simpson's
    instr=trombone: slidey one; bone; sackbut
    instr=?: harp; oboe; drum kit
    fam=strings: bowed; stringed
    fam=woodwind: winds; reed section
    fam=brass: colliery band; lip buzzing
    fam=?: percussion; keyboards
    size=quarter: 1/4; fourth size
    size=half: 1/2; fifty percent size
    size=three-quarter: 3/4; one below adult
    size=full: 4/4; adult; grown-up size
    size=?: 1/16; 7/8
    lvl=beginner: novice; never played; starter
    lvl=intermediate: grade 5; step-up; improver
    lvl=advanced: diploma; conservatoire; grade 8
    lvl=?: toy; museum
    kit=case: carry box; gig bag
    kit=bow: horsehair stick; arco stick
    kit=reeds: canes; Vandorens
    kit=mute: silencer; practice damper
    kit=music stand: sheet holder; desk for the score
    kit=?: metronome; rosin; tuner
    pcm: monthly fee; direct debit
    buyout: cost to own; purchase figure
    min_mths: tie-in; shortest term
    insured: covered for accidents; protected if dropped
    avail: ready date; when it's in
  conversations: |
    open> {chat}sorry doing this one handed at swimming lessons the older one did violin for 2 years and i still have nightmares {find}so for the little one something [you blow with a reed or whatever](fam=woodwind) for [an absolute starter](lvl=beginner)
    offer> {ask}can [small fingers reach the keys](@text request) {ask}and whats the [direct debit](pcm request)
    offer> {start:rental}fine do it shes [maisie thornton](pupil) {chat}shes just got her 25 metres by the way
    ask:school> {fill}[st lukes in heaton](school)
    ask:from> {fill}lessons begin on the tenth so [the eighth](from)
    ask:months> {fill}[four](months) {policy}does it just roll on after that

    open> {find}is there a [tpt](instr=trumpet) w a [practice damper](kit=mute) {chat}flat 6 keeps banging on the wall
    offer> {ask}is it [shiny or all dented](@text request) {policy}n can i take it on the school trip to spain
    offer> {find}one i can get [quicker](avail less)
    offer> {pick}ya that 1
    propose> {yes}ok {fill}[5](months) months, [Tyrese Campbell](pupil)

    open> {chat}A letter came home in the book bag, three weeks ago judging by the banana on it, saying Otis starts lessons on Monday. {find}He needs [the one with the slidey bit](instr=trombone) and has [never played a note](lvl=beginner).
    offer> {ask}What's that [each month](pcm request)? {ask}[How long are we tied in](min_mths request)?
    offer> {find}He gave up judo after a fortnight, so a [shorter commitment](min_mths less) if you have it
    offer> {ask}Is there [anything to make it quieter](kit=mute request) in the box?
    offer> {start:rental}Go ahead, for [Otis Blackwood](pupil)
    ask:school> {fill}[Fernhill Juniors](school)
    ask:from> {fill}[Monday](from), evidently
    ask:months> {fill}Let's be optimistic, [3](months)
    ask:email> {fill}[k.blackwood@example.com](email)

    open> {find}[4/4](size=full) [vc](instr=cello) suitable for [conservatoire auditions](lvl=advanced), [no wolf on the F sharp](@text) please
    offer> {ask}[Carved or ply](@text request)?
    offer> {ask}If I fall for it, what's the [figure to keep it](buyout request)? {policy}Does rent paid come off that?
    offer> {find}Is there a [better, dearer](pcm more) one at the [same level](lvl same)?

    open> {find}i wanna play the thing [lisa simpson has](instr=saxophone) 🎷
    ask:lvl> {find}[total noob](lvl=beginner)
    offer> {ask}is it [heavy to take on the bus](@text request)
    offer> {policy}can i sign up myself im 14
    propose> {unsure}lemme ask my mum first

    open> {start:collect}hello shes given up so can you come and take it away the agreement is [BR40117](agreement)
    ask:day> {fill}im in on [thursday](day) [before lunch](window=morning)
    ask:damaged> {yes}well theres a small dent where her brother stood on it
    ask:phone> {policy}will we be charged for that
    ask:phone> {fill}[07700 900248](phone)
    confirm> {yes}yes thats right
    done> {thank}thanks ever so

    open> {mine}When does my agreement [BR39902](@reference) run out?
    open> {change_mine}Could we take it up to [12](months) months, she's got an exam in July

    open> {find}teacher says he's outgrown the quarter and needs a [1/2](size=half) [fiddle](instr=violin)
    offer> {ask}does the [horsehair stick](kit=bow request) come too
    offer> {ask}[how soon](avail request) could we have it
    offer> {find}anything [sooner](avail less) {chat}concert is on the 12th
    offer> {pick}yes that
    propose> {yes}please {fill}his name is [Arjun Mehta](pupil)

    open> {off}how do you spell rhythm

    open> {find}Do you have a [harp](instr=?)?
    nomatch> {ask}What [instruments](instr options) are on offer, then?
    list> {find}We've a newborn so I can't face [brass](fam not)
    list> {find}Something [with a soft gentle sound](@text)
    offer> {why_this}Out of interest why that?

    open> {compare}[prelude](stock) and [sonata](stock) look identical to me
    list> {compare}which is [less to buy outright](buyout lowest)
    offer> {ask}are we [covered if its left on a train](insured request)

    open> {find}My daughter she want to learn [silver pipe you blow from the side](instr=flute). We can pay only [15 pound](pcm at_most) in month
    offer> {ask}She has short arms, it has [curved head](@text request)?
    offer> {start:rental}Ok we take. Start [1 October](from), for [six](months) month
    ask:pupil> {fill}[Zofia Wrona](pupil), she goes in [Holy Cross Academy](school)
    ask:email> {why}For what you need this?
    ask:email> {fill}[m.wrona@example.com](email)
    confirm> {yes}Yes is good

    open> {policy}are mouthpieces sterilised {policy}and do you deliver to the school directly

    open> {cancel_mine}I signed up last night but the school's lending us one, so please void it

    open> {count}how many [step-up](lvl=intermediate) models in the [winds](fam=woodwind)
    list> {ask}do [canes](kit=reeds request) come with the [second](@position)
    offer> {ask}[grenadilla or resin](@text request) {chat}my old B12 cracked in 2009
    offer> {other}let me see a competitor

    open> {find}he is the clumsiest child alive so it has to be [protected against accidents](insured) and come with [a hard box to carry it in](kit=case)
    ask:instr> {find}[honestly anything](@asked dontcare) he just wants to get out of maths
    offer> {recap}can you go over what i asked
    offer> {find}make it [no more than a tenner](pcm at_most)
    nomatch> {find}alright take the [price cap](pcm forget) off

    open> {human}Is Margaret there? I normally deal with her

    open> {start:rental}[Nightingale](stock) for [Fatima Al-Rashid](pupil) at [Queen's Park High](school), starting [after half term, the 4th](from)
    ask:months> {ask}What's the [least I can do](min_mths request) on it?
    offer> {resume}OK let's finish the application
    ask:months> {fill}[9](months)
    ask:email> {fill}[alrashid.family@example.com](email)
    confirm> {no}Sorry, wrong twin! {fill}[Layla Al-Rashid](pupil), not [Fatima](pupil not)
    confirm> {yes}Now it's right
    done> {start:rental}And the [Pip](stock) for [Fatima](pupil), [same school](school same), [same start](from same)

    open> {chat}I'm 63, just retired from the railway, and played in the works band as a lad until I discovered girls. {find}Fancy a go at [what Louis Armstrong played](instr=trumpet) again, [adult size](size=full).
    offer> {ask}Are the [valves in good order](@text request)?
    offer> {policy}Is the scheme only for children?
    offer> {find}I'd want to own it eventually, for [£400](buyout around) or so

    open> {ask}whats the average [monthly payment](pcm average)
    open> {find}[two](@top) with the [lowest tie in](min_mths lowest)
    list> {describe}more about the [first](@position) pls

    open> {off}my kid wont practise, any parenting tips
    open> {off}whats 7 times 8

    open> {start:collect}We're emigrating, so the cello needs picking up
    ask:agreement> {unsure}Oh heavens, it's in a packing box, bear with me
    ask:agreement> {fill}Found it! [BR38551](agreement)
    ask:day> {fill}We fly on the 30th so [the 28th](day)
    ask:window> {fill}[After six](window=evening)
    ask:damaged> {no}Not a scratch
    confirm> {no}Hmm, no
    change> {fill}[Just after lunch](window=afternoon) is safer

    open> {find}is the [yamaha YCL255](stock=?) on ur list
    nomatch> {find}any [liquorice stick](instr=clarinet) then, im [about grade 5](lvl=intermediate)
    offer> {ask}whats [included](kit request)
    offer> {find}smth [cheaper](pcm less), im paying w my paper round
    offer> {bye}k thx bye

    open> {policy}Can we swap sizes as she grows without starting a new contract?
    open> {policy}If we wanted to cancel early what would happen

    open> {find}need it by [5 September](avail at_most), [bowed](fam=strings), [one down from adult size](size=three-quarter)
    list> {list}everything matching please
    list> {find}not the [Scholar](stock=Scholar II not), her friend has that and they'd get mixed up
    offer> {repeat}One more time?

    open> {help}ive never rented anything like this where do i begin

    open> {change_mine}hes changing schools so deliver to [Oakridge Middle](school) instead its order [BR41200](@reference)
    open> {mine}and has the first payment been taken

    open> {find}[Drums or anything you hit](fam=?)?
    nomatch> {chat}Thank God. {find}Then something [that works with braces on his teeth](@text)
    offer> {ask}Which [section of the orchestra](fam request) is that in?
    offer> {reject}He's pulling a face. What else?
    offer> {undo}No, return to the one before

    open> {start:rental}sign us up for the [encore](stock)
    ask:pupil> {fill}for [ten](months) months
    ask:pupil> {fill}oh sorry [noah bright](pupil)
    ask:school> {fill}hes [home educated](school) {policy}is that allowed
    ask:from> {stop}actually my husband says his sister has one in the loft so leave it

    open> {ask}If I had the [Bolero](stock) and the [Cadet](stock=Cadet 200) for my two, what's the [monthly](pcm total) between them?
    list> {policy}Sibling discount?
    list> {ask}What [standard of player](lvl request) is the [Bolero](stock) aimed at?

    open> {find}gift for my niece, shes [four and tiny](size=quarter) and i want it to [look pretty](@text) {chat}her mother will hate me
    ask:fam> {find}[how long the contract is](min_mths dontcare) doesnt bother me
    offer> {ask}does it have [a thing to put the sheets on](kit=music stand request)
    offer> {policy}can i pay but have it sent to them in Cardiff

    open> {find}I've my own policy so [no cover](insured not) needed. [Diploma standard](lvl=advanced) [alto](instr=saxophone), [good altissimo](@text).
    offer> {ask}[Fractional or standard size](size request)? Daft question I know
    offer> {find}One with a [lower purchase figure](buyout less)?
    offer> {restart}Let me start over, I've confused myself

    open> {cancel_mine}dont send the van friday after all, hes decided he loves it again
    done> {chat}kids eh. 2 years of this. {bye}cheerio

    open> {policy}do u do repairs on instruments we own
    open> {policy}what day does the direct debit go out

    open> {start:collect}Return of [BR37764](agreement), [undamaged](damaged not), [next Tuesday](day)
    ask:window> {fill}[first thing](window=morning) {chat}I teach from 11
    ask:phone> {fill}[020 7946 0412](phone)
    confirm> {yes}Fine, {fill}but use [07700 900923](phone) on the day

    open> {ask}whats the top and bottom [price to buy](buyout range)
    open> {find}only ones i could own for under [250](buyout below)
    list> {find}[trumpet](instr) or [the bone](instr=trombone or) {chat}hes joining the salvation army band in january
    offer> {ask}has it [been serviced lately](@text request) {ask}and [when can it go out](avail request)
    offer> {start:rental}lovely we'll rent that from [the start of next month](from)

    open> {off}who wrote the four seasons
    open> {mine}I'm not cancelling, I just can't find which model we were given

    open> {find}nothing that locks me in beyond [3 months](min_mths at_most) {chat}we might be posted to Cyprus in spring
    list> {compare}[top](@position) two, the [second](@position) especially, how do they differ
    list> {pick}[Maestro](stock) I think
    propose> {no}not today

    open> {list}Please show all [woodwind](fam).
    offer> {similar}A comparable one for [less each month](pcm less)?
    offer> {reject}Her teacher said not that one.
    offer> {similar}similar with a [shorter minimum term](min_mths less)

    open> {start:rental}[Amara](pupil) starts lessons on [6 September](from) and will need it
    confirm> {ask}For how many [months](months request) did I say?
    done> {no}No, that covers it.

    open> {list}each [cello](instr) you rent
    offer> {similar}one like it that's [cheaper to buy outright](buyout less)
    offer> {reject}we'll give that one a miss

    open> {similar}anything equivalent to the [Bolero](stock)

    open> {start:rental}could we borrow one for [six months](months)
    confirm> {ask}what date does it [begin](from request)

    open> {human}I'd like to speak to someone in rentals

record_shop:
  tables:
    records:
      noun: record
      columns:
        title: [Blue Hours, Concrete Garden, Yes Please, Live at the Locarno, Dust, Night Bus, Sweet Nothing, Kingston Calling, Four Quartets, Static, Honey and Salt]
        artist: [The Marlows, Etta Vane, DJ Parallax, King Solomon Dub, Osei Trio, Gutter Saints]
        genre: [jazz, soul, punk, reggae, techno, classical, rock]
        fmt: [LP, 7 inch, 12 inch single, box set, cassette]
        grade: [mint, very good, good, poor]
        press: [UK, US, Japan, Jamaica, Germany]
        xtra: {several: [poster, lyric sheet, obi strip, autograph]}
        yr: 1956..2024
        price: 3..420 £{}
        orig: yes/no
        clip: url
        sleeve_notes: text
  forms:
    order:
      about: order records
      basket: true
      slots: {title: records, name: name, address: text, gift_wrap: yes/no, email: email}
    valuation:
      about: have a collection valued
      slots: {how_many: integer, visit: date, time: time, hoping_for: money, name: name, phone: phone}
  meanings: |
    genre=jazz: hard bop; Blue Note sound; Coltrane type
    genre=soul: Motown; northern; Stax
    genre=punk: hardcore; Sex Pistols sort; oi
    genre=reggae: roots; rocksteady; Bob Marley kind
    genre=techno: rave; Detroit electronic; Berghain
    genre=classical: orchestral; Beethoven; chamber music
    genre=rock: prog; Led Zep type; guitar bands
    genre=?: country; hip hop; K-pop
    fmt=LP: album; long player; 33
    fmt=7 inch: 45; seven; jukebox size
    fmt=12 inch single: maxi; twelve; extended mix
    fmt=box set: multi disc collection; boxed anthology
    fmt=cassette: tape; for a Walkman
    fmt=?: CD; 78; minidisc
    grade=mint: sealed; unplayed; flawless
    grade=very good: VG; light marks only
    grade=good: G; playable with crackle
    grade=poor: trashed; beater; scratched to bits
    press=UK: British; English pressing
    press=US: American; Stateside
    press=Japan: Japanese; Tokyo import
    press=Jamaica: JA; Jamaican; yard press
    press=Germany: German; Hanover plant
    press=?: Dutch; Brazilian; Italian
    artist=Etta Vane: Etta; Miss Vane
    artist=King Solomon Dub: King Solly; KSD
    artist=?: Beatles; Adele; Nirvana
    xtra=poster: fold-out picture; pin-up
    xtra=lyric sheet: printed words; libretto
    xtra=obi strip: paper sash; spine band
    xtra=autograph: signed; signature on the cover
    xtra=?: download code; sticker
    yr: release date; how old; vintage
    price: asking; cost
    orig: first pressing; OG; not a repress
    clip: sample; have a listen
  conversations: |
    open> {chat}Been digging since 1987 and I've had a want list on the fridge so long the ink's gone brown. {find}Any [northern](genre=soul) [sevens](fmt=7 inch) with [a proper stomper on the flip](@text)?
    list> {ask}Is the [top](@position) one [a first press or a boot](orig request)? {chat}Got stung for £90 at Wigan once.
    offer> {ask}Any [writing on the label](@text request)? {ask}How's it [graded](grade request)?
    offer> {similar}Same sort of thing for [fewer pounds](price less)?
    offer> {add}Mine. {policy}Do you post in stiffeners?

    open> {find}my bf likes [miles davis n stuff](genre=jazz) and its our 6 month 🥺
    offer> {ask}is it [romantic](@text request) {chat}he got me a 12 quid candle so not TOO romantic
    offer> {add}ok [1](@quantity) {basket}hows my total looking
    ask:name> {fill}[Noor](name) {policy}will it come before the 14th
    ask:address> {fill}[Room 212, Maple Halls, Norwich](address)
    ask:gift_wrap> {yes}omg yes
    ask:email> {fill}[noor.h@example.com](email) {chat}my uni one has like 4000 unread
    confirm> {yes}yesss {thank}ty

    open> {find}any [OG](orig) [JA](press=Jamaica) [45s](fmt=7 inch) in this week
    list> {find}nothing [trashed](grade=poor not), I play out
    offer> {ask}whats in the [deadwax](@text request) {ask}got a [sound sample](clip request)?
    offer> {find}anything [earlier](yr less) by the [same act](artist same)
    offer> {add}bag it
    offer> {basket}where am I up to

    open> {chat}My son has bought a record player, in this day and age, after making me take all mine to the tip in 1998. {find}He likes [that thumping stuff they play at raves](genre=techno) and I'd spend [twenty-five pounds](price around) or near it.
    offer> {ask}Is that [a big one or a little one](fmt request)?
    offer> {ask}There's no [swearing](@text request) on it, is there?
    offer> {start:order}I'll buy it, and [do it up in nice paper](gift_wrap) please
    ask:name> {fill}[Maureen Tilley](name)
    ask:address> {fill}[The Old Dairy, Church Street, Ludlow](address)
    ask:email> {why}Must I? I get so much rubbish
    ask:email> {fill}[maureen.t@example.com](email)
    confirm> {yes}Quite right

    open> {find}do u have [olivia rodrigo](artist=?)
    nomatch> {find}ok smth with [an aesthetic cover](@text) for my wall, dont even have a player lol
    ask:genre> {find}[literally doesnt matter](@asked dontcare)
    offer> {find}[cheaper](price less) it can be [scratched to death](grade=poor)
    offer> {add}slay. add

    open> {start:valuation}my uncle passed away and left a garage full of records maybe [two thousand](how_many) and i havent a clue what theyre worth
    ask:visit> {fill}the house goes on the market on the first so [this sunday](visit) if you can
    ask:time> {fill}[three](time) in the afternoon
    ask:hoping_for> {unsure}oh gosh i really couldnt say
    ask:hoping_for> {fill}[fifteen hundred](hoping_for) would cover the headstone
    ask:name> {fill}[colette moreau](name)
    ask:phone> {fill}[07700 900064](phone)
    confirm> {yes}yes thank you

    open> {policy}Do you grade visually or play-test?

    open> {find}[Hard bop](genre=jazz), [Tokyo import](press=Japan), [sash](xtra=obi strip) intact
    offer> {ask}[Mono or stereo](@text request)? {ask}[Condition](grade request)?
    offer> {reject}Own it already. Go on.
    offer> {ask}[First issue](orig request)?
    offer> {pick}That's the copy for me
    propose> {yes}Aye

    open> {mine}order [RS2209](@reference) says delivered but theres nothing on my step

    open> {find}It's my mum's 60th and I want something from the year she was born, [1965](yr). She loves [Motown](genre=soul).
    nomatch> {find}Anywhere from [1963](yr at_least) to [1969](yr at_most) then
    list> {ask}[Who sings](artist request) the [last](@position) one?
    offer> {ask}Are [the words printed inside](xtra=lyric sheet request)? {chat}She always gets them wrong
    offer> {add}Perfect, in it goes {policy}Can I add a card?

    open> {compare}[dust](title) or [static](title), which is [older](yr lowest)
    offer> {describe}give me the lowdown on it
    offer> {ask}[which country cut it](press request)

    open> {off}my turntable hums, is that the earth wire

    open> {add}[Night Bus](title), [Yes Please](title) and [two](@quantity) copies of [Concrete Garden](title) {chat}doubles for juggling
    offer> {remove}drop [yes please](title)
    offer> {basket}subtotal pls {policy}do you combine shipping
    offer> {start:order}cash me out
    ask:name> {fill}[Kwame Boateng](name), [Flat 9, 2 Rye Lane, London](address)
    ask:gift_wrap> {no}lol no
    confirm> {no}hold it {fill}[Flat 19, 2 Rye Lane, London](address)
    confirm> {yes}safe

    open> {find}I can't abide [Beethoven and all that](genre=classical not), anything else goes, so long as it's [still sealed](grade=mint)
    list> {count}What's the tally?
    list> {find}The [four](@top) [most recent](yr highest)
    list> {list}No, let me see the whole rack

    open> {cancel_mine}Turns out I've already got it. Twice. Pull order [RS2241](@reference) please

    open> {find}Hello from Brazil! I collect [British](press=UK) [oi and hardcore](genre=punk), specially [Gutter Saints](artist)
    offer> {ask}Is it [signed by the band](xtra=autograph request)? {policy}How much is the freight to São Paulo?
    offer> {find}Have some [more rare, more expensive](price more)?
    offer> {thank}Obrigado my friend

    open> {ask}what [formats](fmt options) do you deal in
    list> {find}no [CDs](fmt=?)?
    nomatch> {find}[tapes](fmt=cassette) then, {chat}my 1991 volvo still has a deck
    offer> {find}something [good for a long night drive](@text)
    offer> {why_this}whys that your pick

    open> {human}can i chat to the bloke with the beard who was in saturday

    open> {find}looking for [Dark Side of the Moon](title=?)
    nomatch> {find}any [prog](genre=rock) [albums](fmt=LP) from before [1975](yr below)
    offer> {ask}still got the [fold-out picture](xtra=poster request)?
    offer> {ask}any [seam splits or ringwear](@text request)
    offer> {find}is there one in [like condition](grade same) but [newer](yr more)

    open> {change_mine}forgot to tick [wrapping](gift_wrap) on [RS2300](@reference), can u add it

    open> {start:valuation}Thinning the herd. About [350](how_many) pieces, mainly library and exotica, want [£4k](hoping_for)
    ask:visit> {policy}Cash or store credit?
    ask:visit> {fill}[The 16th](visit), [6.30pm](time)
    ask:name> {fill}[Hiro Tanabe](name)
    ask:phone> {ask}Side note, what are you [asking](price request) for [Blue Hours](title)?
    offer> {resume}Steep. Back to selling you mine
    ask:phone> {fill}[07700 900781](phone)
    confirm> {repeat}Read that back once more

    open> {help}what sort of stuff can i ask
    open> {off}who was christmas number one in 1984

    open> {find}play me no wait find me something [mellow for sunday mornings](@text) like [bob marley](genre=reggae)
    ask:fmt> {find}i dont care about the [year](yr dontcare)
    offer> {ask}is there a way to [hear a bit](clip request)
    offer> {add}yeah go on then [one](@quantity) of them
    ask:name> {fill}[delroy grant](name)
    ask:address> {stop}hang on the dogs got out ill do this another time

    open> {policy}doing anything for record store day {policy}what time should i queue

    open> {find}Happy with a [repress](orig not), it's just a listening copy. [Osei](artist=Osei Trio) or [Etta](artist=Etta Vane or), [£15](price at_most) ceiling
    nomatch> {recap}Which of my conditions are in play?
    nomatch> {find}Lift the [ceiling](price forget)
    offer> {ask}[When did it come out](yr request)?

    open> {ask}whats a [boxed anthology](fmt=box set) usually [run to](price average)
    open> {find}the [priciest](price highest) one, its for my boss's leaving do {chat}there's 30 of us chipping in
    offer> {ask}does it [look impressive](@text request) {ask}what [kind of music](genre request) even is it
    offer> {reject}hmm he's not that cultured. different one

    open> {remove}i didnt mean to add [sweet nothing](title) twice, take [1](@quantity) out
    offer> {undo}ugh no undo
    offer> {remove}actually just clear the whole basket

    open> {mine}What day did I arrange for your buyer to come round?
    open> {change_mine}That clashes with a funeral in Leeds. [The 23rd](visit) instead?

    open> {policy}if it skips can i bring it back
    open> {policy}do you have a cleaning machine customers can use

    open> {find}[maxis](fmt=12 inch single) by [parallax](artist=DJ Parallax), [VG](grade=very good) will do
    list> {compare}[2nd](@position) against the [3rd](@position) on [cost](price request)
    list> {find}any on [coloured wax](@text)
    offer> {restart}sack that off. {find}whats in from [the States](press=US)

    open> {chat}Our first dance was in a village hall in 1979 and the DJ played something slow by them and neither of us can remember what it was, we've argued about it for decades. {find}What have you by [the Marlows](artist)?
    list> {describe}What's [Honey and Salt](title) like?
    offer> {ask}Has it [a slow one with a saxophone](@text request)?
    offer> {start:order}That must be it! Post it to [Gerald Finch](name) at [7 Weir View, Matlock](address)
    ask:gift_wrap> {yes}Oh, do
    ask:email> {fill}Not his, mine: [pam.finch@example.com](email)
    confirm> {yes}Yes dear
    done> {bye}Goodbye now

    open> {off}whats the wifi password at the pub next door
    open> {ask}what [years](yr range) does your stock cover

    open> {start:valuation}would u buy my old emo vinyls
    ask:how_many> {fill}like [40](how_many)? no [45](how_many)
    ask:visit> {fill}i want at least [200 quid](hoping_for) tho
    ask:visit> {fill}[sat](visit)
    ask:time> {fill}not early. [1pm](time)
    ask:name> {fill}[ash](name)
    confirm> {no}no wait
    change> {fill}[sunday](visit), i work [sat](visit not)

    open> {cancel_mine}I've decided I can't part with them, so call off the valuation
    open> {policy}Out of curiosity do you take 78s?

    open> {find}i wont say no to [a bit of crackle](grade=good) if its under [a fiver](price below)
    list> {find}skip the [German](press=Germany not) ones {chat}got burned on 3 of those at a fair in Utrecht
    offer> {ask}any [inserts](xtra request) with it
    offer> {add}throw in [3](@quantity) if you have them
    offer> {find}and something [for a kids party](@text)
    offer> {policy}can i click and collect

    open> {off}tell me a joke about drummers
    open> {policy}shut mondays?

    open> {list}all the [jazz](genre) in the racks
    offer> {similar}more in that vein but [earlier](yr less)
    offer> {reject}not that record, {chat}reminds me of my ex
    offer> {similar}anything that sounds like it

    open> {start:order}bag those up for [Lou Carter](name)
    confirm> {ask}what [name](name request)'s on the bag
    done> {no}no, wallet's empty

    open> {list}everything by [Etta Vane](artist)
    offer> {reject}can't stand that album

    open> {similar}if I like [Night Bus](title) what would I like

    open> {start:order}I'll pay now, [sam oduya](name)
    propose> {no}no, {bye}done digging for today

    open> {human}owner about?

    offer> {human}I'd like to ask the bloke behind the counter
