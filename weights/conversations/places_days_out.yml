# A guided walks company, a regional attractions desk, and a river boatyard with boats and trips.
places_guided_walks:
  tables:
    walks:
      noun: walk
      columns:
        walk: [Smugglers Way, Three Tarns, Bluebell Round, The Edge, Miners Trod, Dawn Chorus, Giants Steps, Monks Path, High Level, Ferry Loop]
        terrain: [cliffs, moorland, forest, riverbank, summit, streets]
        theme: [wildlife, history, geology, foraging, ghosts, photography]
        lvl: [easy, moderate, strenuous]
        wkday: [Tuesday, Thursday, Saturday, Sunday]
        en_route: {several: [toilets, pub, waterfall, castle, swim spot, stiles]}
        dist_mi: 2..16 {} miles
        asc_m: 0..1100 {} m
        fee: 6..45 £{}
        dogs_ok: yes/no
        sets_off: time
        notes: text
  forms:
    join:
      about: book places on a walk
      slots: {walk: walks, date: date, walkers: integer, poles: yes/no, name: name, mobile: phone}
  meanings: |
    terrain=cliffs: coast path; headlands; high above the sea; clifftop; sea stacks
    terrain=moorland: heather; the moors; peat and bog; open heath; grouse country
    terrain=forest: woods; under trees; woodland; pines; shady glades
    terrain=riverbank: beside the water; towpath; along the stream; water meadows; riverside
    terrain=summit: a peak; mountain top; trig point; bag a top; up a fell
    terrain=streets: urban; round town; pavements; city stroll; alleys and lanes
    terrain=?: sand dunes; caves; salt marsh
    theme=wildlife: birds; otters; nature; deer spotting; butterflies; twitching
    theme=history: Romans; heritage; the olden days; archaeology; medieval; Vikings
    theme=geology: rocks; fossils; ammonites; strata; minerals; ice age landforms
    theme=foraging: mushrooms; wild garlic; edible plants; wild food; berry picking
    theme=ghosts: spooky; haunted; paranormal; creepy tales; spectres
    theme=photography: camera; taking pictures; my Nikon; landscape shots; tripod
    theme=?: poetry; sketching; film locations
    lvl=easy: gentle; a stroll; beginner; an amble; undemanding; leisurely
    lvl=moderate: middling; intermediate; medium; a bit of effort; average fitness
    lvl=strenuous: tough; a real challenge; hardcore; gruelling; leg burner; arduous
    lvl=?: technical climbing; ultra
    wkday=Tuesday: Tues; day after Monday; Tue
    wkday=Thursday: Thurs; day before Friday; Thu
    wkday=Saturday: Sat; first day of the weekend; Saturdays
    wkday=Sunday: the Sabbath; Sun; last day of the weekend
    wkday=?: Monday; Wednesday
    en_route=toilets: loos; WC; comfort stop; spend a penny; restrooms
    en_route=pub: a pint; inn; beer stop; hostelry; boozer
    en_route=waterfall: falls; cascade; force; cataract
    en_route=castle: fortress; ruined keep; battlements; stronghold
    en_route=swim spot: a dip; wild swimming; plunge pool; bathing
    en_route=stiles: fences to climb; wall steps; ladders over walls
    en_route=?: gift shop; cable car; lighthouse
    dist_mi: length; how far; mileage; distance
    asc_m: climb; uphill; height gain; elevation; how hilly
    fee: price; cost; charge; ticket
    dogs_ok: bring the hound; pets; on a lead; puppy welcome
    sets_off: start time; when we meet; departure; kick-off
    lvl: difficulty; grade; how hard
    terrain: landscape; ground; scenery
    theme: subject; topic; focus
  conversations: |
    open> {chat}Doctor's told me to lose 2 stone and the wife's bought me boots, so here I am. {find}Start me on [nothing more than a potter](lvl=easy)
    ask:wkday> {find}[After church](wkday=Sunday) suits
    offer> {ask}Is there [much uphill](asc_m request)? And [anywhere to spend a penny](en_route=toilets request)?
    offer> {find}[Flatter](asc_m less) if you've got it, with [benches along the way](@text)
    offer> {start:join}Put me down before I change my mind
    ask:poles> {yes}I'd better borrow some
    ask:name> {fill}[Norman Tuck](name)
    confirm> {yes}God help me, yes

    open> {find}my 8yo is obsessed w [fossils](theme=geology)
    offer> {ask}can they [keep wot they find](@text request) {policy}n do kids pay full
    offer> {find}lil legs so [3 miles](dist_mi at_most) tops
    offer> {ask}[when do we meet](sets_off request)
    propose> {yes}yep {fill}[2](walkers) on [the 19th](date)
    ask:mobile> {fill}[07700 900233](mobile)

    open> {find}I am from Austria so I want [something what makes really tired](lvl=strenuous), up to [a mountain top](terrain=summit)
    offer> {find}This is for us a small hill. [More climbing](asc_m more) please
    list> {compare}[High Level](walk) or [Three Tarns](walk), which goes [more far](dist_mi highest)?
    offer> {ask}Is there [scrambling with hands](@text request)?
    offer> {similar}Exists one like this where I can [jump in water](en_route=swim spot) after?
    offer> {start:join}I sign in for [Saturday](date), [alone](walkers), I have [own sticks](poles not)
    ask:name> {fill}[Liesl Gruber](name)

    open> {find}anything [spooky](theme=ghosts) after [7pm](sets_off above) 👻
    offer> {ask}do [actors jump out](@text request) at u
    offer> {reject}done that one on a work do
    offer> {ask}does this 1 end at a [boozer](en_route=pub request), also [how much](fee request)
    offer> {pick}sold

    open> {policy}Do you still go if it's chucking it down?
    open> {mine}Only I'm booked for tomorrow and I've lost where we meet, [WK904](@reference)
    done> {change_mine}Could you move me to the week after instead
    done> {thank}Bless you {off}any tips for blisters?

    open> {find}I've [no head for heights by the sea](terrain=cliffs not) and Bertie our basset [has to come](dogs_ok)
    list> {find}He's too heavy to lift so no [fences to clamber over](en_route=stiles not)
    list> {compare}What's to choose between [Ferry Loop](walk) and [Monks Path](walk)?
    offer> {ask}Will there be [cows in the fields](@text request)? {chat}We were chased in 2021
    offer> {similar}One much like it but [in the shade of trees](terrain=forest)?
    offer> {why_this}What's the thinking behind that one?
    propose> {no}I'll leave it for the minute

    open> {find}u do [sketching](theme=?) walks?
    nomatch> {ask}what [subjects](theme options) then
    list> {find}go on the [camera](theme=photography) one, want [falls](en_route=waterfall) for long exposures
    offer> {ask}is the [pace slow enough for a tripod](@text request)
    offer> {find}[earlier](sets_off less) for the light
    offer> {other}whats the alternative
    offer> {undo}no prev one was better

    open> {start:join}There's [six](walkers) of us from the WI wanting [Bluebell Round](walk)
    ask:date> {fill}[April 28th](date), {chat}Jean's away till the 25th
    ask:poles> {policy}Is there a charge for those?
    ask:poles> {no}We'll manage without
    ask:name> {fill}Under [Mrs Gwen Prydderch](name)
    ask:mobile> {why}What do you want a mobile for?
    confirm> {fill}[Seven](walkers), I forgot to count myself
    confirm> {yes}That's right now

    open> {find}I like learn which [mushrooms I can eat](theme=foraging)
    ask:lvl> {find}[Not too soft not too hard](lvl=moderate)
    offer> {ask}[In which day](wkday request) it is? We [cook together after](@text request)?
    offer> {find}I have lessons on [Thurs](wkday=Thursday not), cannot
    nomatch> {find}Then [difficulty](lvl forget) you can delete
    offer> {describe}Explain me this walk
    offer> {bye}I will think, goodbye

    open> {cancel_mine}done my ankle, take me off sundays list
    done> {policy}refund or nah
    done> {human}can the guide msg me directly

    open> {chat}My brother's over from Canada for 10 days and he's seen all the towns, we did them last time, and he's the sort who can't sit still. {find}I'd like to show him [the heather out](terrain=moorland).
    list> {find}No shorter than [8 miles](dist_mi at_least), and he loves [anything Roman](theme=history)
    list> {ask}Does the [second](@position) pass [a ruined keep](en_route=castle request)?
    offer> {reject}No, scrub that one. {find}One we can [reach by bus](@text)?
    list> {compare}Is [The Edge](walk) [steeper going](asc_m highest) than [Miners Trod](walk)?
    offer> {recap}Where have we got to with my requirements?
    offer> {start:join}That'll do for the [pair](walkers) of us
    ask:date> {unsure}Let me shout up the stairs and ask him

    open> {find}[3](@top) [cheapest](fee lowest)
    list> {ask}if i did em all whats the [total miles](dist_mi total)
    list> {find}wanna see [otters n kingfishers](theme=wildlife) [along the water](terrain=riverbank)
    offer> {ask}r [binoculars provided](@text request) on [dawn chorus](walk)
    offer> {find}[same day](wkday same) but [not as long](dist_mi less)
    offer> {restart}forget all that {find}[round town on pavements](terrain=streets) for under [a tenner](fee below)
    list> {count}how many is tht

    open> {greet}Ey up {help}what can you do for me then
    open> {find}Is the [Devils Staircase](walk=?) running this year?
    nomatch> {similar}Owt on a par with [Giants Steps](walk)?
    offer> {ask}[How tough](lvl request) is it and [what's it like underfoot](terrain request)?
    offer> {find}I'm on my own so one that's [good for meeting people](@text)
    ask:theme> {find}[Don't care](@asked dontcare), nor about [the cost](fee dontcare)
    offer> {repeat}Eh?

    open> {start:join}2 things, sign me up for [smugglers way](walk) {policy}and is there parking at the start
    ask:date> {ask}whats ur [usual price](fee average) btw
    offer> {resume}k continue
    ask:date> {fill}[tues](date)
    ask:name> {fill}[tariq bell](name), [3](walkers) ppl
    confirm> {no}no
    change> {fill}[thurs](date) instead of [tues](date not)
    confirm> {stop}ah none of us can do it, ditch it

    open> {find}training for kilimanjaro, want [big height gain](asc_m highest) on [sat](wkday=Saturday) or [sun](wkday=Sunday or)
    list> {list}gimme everything
    list> {compare}[first](@position) n [second](@position) side by side pls
    offer> {ask}is there [phone signal](@text request) up there
    offer> {reject}not that then im on call
    offer> {similar}similar effort but [on the coast path](terrain=cliffs)
    done> {mine}am i on the waiting list for the 5th still

    open> {chat}Did 12 miles on Sunday and can barely get down the stairs. {find}Next time just [an amble](lvl=easy) with [a pint at the end](en_route=pub)
    offer> {ask}Will it be [muddy](@text request)? {chat}My boots are in Leeds
    offer> {ask}and [how far is it all told](dist_mi request)
    offer> {thank}champion
places_visitor_desk:
  tables:
    attractions:
      noun: attraction
      columns:
        attraction: [Deep Blue, Harcourt Hall, Wild Acres, The Mint, Thunder Valley, Echo Caverns, Spark, Puffing Billy, The Keep, Labyrinth]
        cat: [aquarium, stately home, zoo, theme park, science centre, steam railway, caves, gallery]
        town: [Aldwick, Brayford, Castleton, Denmouth]
        in_out: [indoor, outdoor, mixed]
        best_for: [toddlers, children, teenagers, adults]
        access: {several: [wheelchair, hearing loop, braille, quiet hour, baby change, sign language]}
        shut_on: [Monday, Tuesday, Sunday]
        adult_tkt: 0..48 £{}
        visit_hrs: 1..8 {} hours
        free_pkg: yes/no
        web: url
        about: text
  forms:
    tickets:
      about: buy entry tickets
      slots: {attraction: attractions, day: date, entry: time, adults: integer, kids: integer, gift_aid: yes/no, email: email}
  meanings: |
    cat=aquarium: sharks; fish tanks; sea life; jellyfish; underwater tunnel; octopus
    cat=stately home: mansion; manor house; country pile; like Downton; aristocrats' house
    cat=zoo: lions; giraffes; monkeys; wild animals; safari; meerkats
    cat=theme park: rollercoasters; rides; white knuckle; funfair; log flume
    cat=science centre: experiments; STEM; physics; hands-on tech; planets and robots
    cat=steam railway: old trains; locomotives; heritage line; choo choo; engines
    cat=caves: underground; stalactites; caverns; grotto; potholes
    cat=gallery: paintings; art; sculpture; portraits; old masters
    cat=?: ice rink; distillery; waxworks
    town=?: London; Eastleigh; Norbury
    in_out=indoor: under cover; out of the rain; inside; wet weather; with a roof
    in_out=outdoor: open air; fresh air; outside; al fresco; in the sunshine
    in_out=mixed: bit of both; inside and out; half and half; partly covered
    best_for=toddlers: tots; two year old; preschoolers; tinies; under fours
    best_for=children: primary age; eight year olds; juniors; school kids; Brownies
    best_for=teenagers: teens; fifteen year old; adolescents; secondary age; youths
    best_for=adults: grown-ups; pensioners; over 18s; couples; mature visitors
    access=wheelchair: ramps; step free; can't walk; mobility scooter; powerchair
    access=hearing loop: hearing aid; induction loop; T setting; hard of hearing
    access=braille: blind; tactile labels; raised print; read by touch
    access=quiet hour: autism friendly; sensory session; low noise time; relaxed opening
    access=baby change: nappies; changing table; diapers; changing mat
    access=sign language: BSL; signed tours; deaf interpreter; signing guide
    access=?: hoist; prayer room; large print
    shut_on=Monday: closed Mon; dark at the start of the week; not open Mondays
    shut_on=Tuesday: closed Tues; not open Tuesdays; Tue closure
    shut_on=Sunday: closed on the Sabbath; not open Sundays; Sun closure
    shut_on=?: Friday; Wednesday
    adult_tkt: admission; entry fee; price; cost to get in; entrance
    visit_hrs: time to allow; how long it takes; duration; length of visit
    free_pkg: park for nothing; no parking charge; complimentary car park; leave the car free
    web: website; link; homepage; URL
    cat: type of place; sort of attraction; kind of day out
    town: location; whereabouts; which place it is in
    best_for: age group; who it suits; aimed at
    access: disabled facilities; accessibility; special needs provision
    shut_on: closing day; day off; when it is not open
  conversations: |
    open> {find}its [tipping down](in_out=indoor) and ive got a [2yr old](best_for=toddlers) climbing the walls
    list> {find}she loves [fishies](cat=aquarium)
    offer> {ask}somewhere to [do a nappy](access=baby change request)? can i [take the buggy round](@text request)
    offer> {start:tickets}[today](day) [11am](entry) [1](adults) adult [1](kids) tot
    ask:gift_aid> {no}not working atm so no
    ask:email> {fill}[jadeyb@example.com](email)
    confirm> {yes}yes quick

    open> {greet}Good afternoon. {chat}We're stopping with my niece in Brayford until the 9th. {find}I do like [a nose round how the gentry lived](cat=stately home).
    offer> {ask}[Which day is it closed](shut_on request)? And are [the kitchens on show](@text request)?
    offer> {ask}My husband [wears hearing aids](access=hearing loop request), is he catered for?
    offer> {ask}[How long should we allow](visit_hrs request)?
    offer> {similar}Is there a comparable place that [takes less time](visit_hrs less)?
    offer> {policy}Do you do a rate for pensioners?
    propose> {no}We'll pay on the door, dear

    open> {find}My sons have [15 and 16 years](best_for=teenagers) and everything is boring for them
    offer> {reject}They say no to this
    offer> {find}Maybe [fast rides with loops](cat=theme park)?
    offer> {ask}[What costs the entrance](adult_tkt request) and [must I pay for the car](free_pkg request)?
    offer> {ask}The [queues are long](@text request)?
    propose> {yes}OK we buy
    ask:adults> {fill}[Two](adults), and the [two](kids) boys
    ask:gift_aid> {why}What is this, why you ask it?

    open> {find}skint til payday, whats [least to get in](adult_tkt lowest) round [denmouth](town)
    offer> {ask}can we [bring our own sarnies](@text request)
    offer> {find}want em to [run about in the fresh air](in_out=outdoor)
    list> {compare}[labyrinth](attraction) or [wild acres](attraction) which [kills more time](visit_hrs highest)
    offer> {ask}[link](web request)?
    offer> {thank}lifesaver x

    open> {chat}Bit of a long one, sorry. We tried the zoo last August and had to leave after 20 minutes because of the tannoy and the crowds, it was awful for everybody. {find}My lad's autistic and needs [a calm low-noise session](access=quiet hour).
    ask:cat> {find}He lives for [experiments and robots](cat=science centre)
    offer> {ask}Are there [flashing lights](@text request) at [Spark](attraction)?
    offer> {similar}What's the nearest thing to it in [Aldwick](town)?
    nomatch> {find}Okay, [where it is](town forget) needn't come into it
    offer> {start:tickets}Let's brave it, [Sunday](day) at [9.15](entry)
    ask:adults> {policy}Does a carer go free?
    ask:adults> {fill}Just the [one](adults) to pay for then

    open> {mine}tix never came thru, order [T55120](@reference)
    done> {change_mine}think i typod my email can u alter it
    done> {bye}sorted bye

    open> {find}Is there a [distillery](cat=?) hereabouts?
    nomatch> {ask}Then what [manner of places](cat options) are there?
    list> {find}[Paintings](cat=gallery) or [old locomotives](cat=steam railway or), but I'm claustrophobic so nothing [underground](cat=caves not)
    list> {compare}Compare [The Mint](attraction) and [Puffing Billy](attraction), would you
    offer> {ask}Can one [ride on the footplate](@text request)?
    offer> {describe}Do go on
    offer> {pick}Capital. That's my Thursday settled.

    open> {find}nan [cant walk so shes in her chair](access=wheelchair), we only have mon so not ones [shut that day](shut_on=Monday not)
    list> {find}shed like [gardens with roses](@text)
    offer> {ask}[which town](town request) n is it [under cover](in_out request)
    offer> {find}anything [not as steep on price](adult_tkt less)
    offer> {why_this}why dya think shed like that
    offer> {other}show us a different one
    offer> {recap}wat have i put in

    open> {start:tickets}I want make reservation in [Echo Caverns](attraction) for [four](adults) adult
    ask:day> {ask}First, it is [cold inside](@text request)?
    offer> {resume}OK we bring jacket, continue please
    ask:day> {fill}[Day after tomorrow](day)
    ask:entry> {fill}[14:30](entry)
    ask:kids> {fill}[Zero](kids)
    confirm> {fill}Sorry, [15:30](entry) is better, our train comes late
    confirm> {yes}Now is perfect

    open> {cancel_mine}The coach firm's let us down so the school won't be coming on Friday. Please void [T60781](@reference).
    done> {human}I'll need a named person for the bursar
    done> {policy}And do you issue VAT receipts?

    open> {find}Taking [the Brownies](best_for=children) out and they've voted for [lions and giraffes](cat=zoo)
    offer> {ask}Do they let you [handle any animals](@text request)?
    offer> {find}One of the girls is deaf and [uses BSL](access=sign language)
    offer> {find}Budget won't go past [£15](adult_tkt at_most), and I [refuse to pay to park](free_pkg) a minibus
    nomatch> {undo}Oh, undo that last bit
    offer> {start:tickets}Right, [18](kids) girls and [3](adults) leaders
    ask:day> {unsure}Hold on, Brown Owl's ringing
    ask:day> {stop}She's booked bowling without telling me. Never mind all this.

    open> {find}first date ideas, [no kiddy stuff, grown ups](best_for=adults), [something to talk about](@text)
    ask:town> {find}[wherever](@asked dontcare)
    list> {find}[2 hrs](visit_hrs around) ish in case its awful
    list> {compare}[the keep](attraction) vs [harcourt hall](attraction), [cheaper](adult_tkt lowest)?
    offer> {reject}lol no my mum works there
    offer> {similar}like it tho, somethin similar in [castleton](town)
    offer> {off}wat should i wear

    open> {help}Is this where I ask about days out?
    open> {count}How many have [labels a blind person can read](access=braille)?
    list> {ask}What do [tickets](adult_tkt range) vary between? {list}And name them all please.
    list> {ask}Is the [fourth](@position) one [all right with a guide dog](@text request)?
    offer> {repeat}My screen reader skipped that, once more?
    offer> {restart}Let's clear the decks. {find}Somewhere [part inside, part out](in_out=mixed).

    open> {find}is [dino kingdom](attraction=?) open
    nomatch> {find}anywhere w [dinosaurs](@text) then
    offer> {find}ur [2](@top) [longest days out](visit_hrs highest), [type](cat dontcare) irrelevant
    list> {ask}[both together](adult_tkt total) costs wot
    list> {compare}hows [thunder valley](attraction) differ from [deep blue](attraction)
    list> {start:tickets}[deep blue](attraction) pls, [same date](day same) as my other tix
    ask:gift_aid> {yes}sure im a taxpayer
    confirm> {no}hmm no

    open> {find}We want see [stalactites](cat=caves), and place [good for photos](@text)
    offer> {ask}[For what age](best_for request) it is? {policy}Exists a family pass?
    offer> {find}In [same town](town same), what is there for [longer visit](visit_hrs more)?
    offer> {reject}We were there already yesterday
    done> {mine}Ah, and my tickets for Saturday are for which hour?

    open> {chat}paid 40 quid at a theme park last wk n it rained all day. {find}somewhere [with a roof](in_out=indoor) this time
    offer> {ask}is there a [soft play](@text request) {chat}my sister in Aldwick reckons there was
    offer> {find}eldest is doing [Monet](cat=gallery) at school so maybe that
    offer> {ask}[wots the damage](adult_tkt request) {policy}n do u take apple pay
places_boatyard:
  tables:
    boats:
      noun: hire boat
      columns:
        boat: [Dabchick, Lady Jane, Ripple, Water Rat, Mayfly, Sundowner, Tranquillity, Bulrush, Swift]
        craft: [motor launch, punt, sailing dinghy, cabin cruiser, pedalo]
        power: [electric, diesel, wind, muscle]
        base: [Mill Quay, Abbey Lock, Town Bridge]
        aboard: {several: [toilet, canopy, fridge, hob, speaker, ramp]}
        max_ppl: 2..12
        hr_rate: 10..85 £{}
        dogs: yes/no
        remarks: text
    trips:
      noun: skippered trip
      columns:
        trip: [Seal Safari, Twilight, Locks and Weirs, Jolly Roger, Blue Note, Early Bird, Heritage Mile, Full Moon]
        focus: [nature, music, pirates, history, sunset]
        base: [Mill Quay, Abbey Lock, Town Bridge]
        runs: [Wednesday, Friday, Saturday, Sunday]
        mins: 40..240 {} minutes
        tkt: 7..39 £{}
        bar: yes/no
        outline: text
  forms:
    hire:
      about: hire a self-drive boat
      slots: {boat: boats, day: date, start: time, hours: integer, name: name, phone: phone}
    seats:
      about: book seats on a skippered trip
      slots: {trip: trips, day: date, passengers: integer, name: name}
  meanings: |
    craft=motor launch: day boat; picnic boat; little motorboat; runabout; open boat with an engine
    craft=punt: push with a pole; like at Cambridge; flat bottomed; gondola style; punting
    craft=sailing dinghy: sailboat; Wayfarer; small yacht; Laser; tack and jibe
    craft=cabin cruiser: with berths; Broads style; gin palace; boat with rooms; live-aboard
    craft=pedalo: pedal boat; swan boat; paddle with your feet; water bike
    craft=?: jet ski; kayak; hovercraft
    power=electric: battery; silent motor; zero emission; plug-in; e-boat
    power=diesel: fuel engine; combustion; derv; chugging engine; oil burner
    power=wind: under sail; breeze driven; canvas; sail powered
    power=muscle: human powered; own steam; manual; elbow grease; by our own effort
    power=?: petrol; coal fired
    base=Mill Quay: by the mill; the quayside; old watermill
    base=Abbey Lock: near the abbey; the lock; by the monastery
    base=Town Bridge: the bridge; in town; town centre landing
    base=?: Ferry Point; the marina
    aboard=toilet: loo; heads; WC; lavatory; privy
    aboard=canopy: shade; roof; rain cover; awning; hood
    aboard=fridge: keep drinks cold; cooler; chiller; icebox
    aboard=hob: boil a kettle; stove; gas ring; make a brew
    aboard=speaker: bluetooth; play tunes; stereo; sound system
    aboard=ramp: wheelchair boarding; roll on; step free; level access
    aboard=?: shower; television; barbecue
    focus=nature: wildlife; herons; birdlife; seals; animals
    focus=music: jazz; live band; singing; DJ; a gig afloat
    focus=pirates: buccaneers; treasure hunt; eye patches; swashbuckling; Captain Hook
    focus=history: heritage; the past; Victorian times; old wharves
    focus=sunset: dusk; golden hour; sundown; evening light
    focus=?: fishing; murder mystery; fireworks
    runs=Wednesday: midweek; Weds; Wed
    runs=Friday: Fri; end of the working week
    runs=Saturday: Sat; first day of the weekend
    runs=Sunday: Sun; the Sabbath
    runs=?: Monday; Thursday
    max_ppl: seats; how many it holds; capacity; room for
    hr_rate: hourly cost; price per hour; hire charge; rental
    dogs: pooch aboard; pets; bring the spaniel; canine crew
    mins: duration; how long; time on the water; length
    tkt: fare; price a seat; cost each; per person
    bar: drinks served; licensed; buy a beer; alcohol on sale
    base: departure point; where it is moored; landing stage
  conversations: |
    open> {chat}It's Mum's 80th on the 22nd and she grew up by the river. {find:boats}We'd like to drive ourselves, [nine](max_ppl fits) altogether
    list> {find}She'll need [a lav](aboard=toilet) and [keeping out of the sun](aboard=canopy)
    offer> {ask}Is it [easy for a total novice to steer](@text request)?
    offer> {similar}Do you have its like but [running on batteries](power=electric)? {chat}Fumes set her chest off
    offer> {start:hire}We'll have her from [noon](start) for [three](hours) hours
    ask:day> {fill}[The 22nd](day), as I say
    ask:name> {fill}[Lorraine Abbott](name)
    confirm> {yes}Lovely job

    open> {find:trips}any trips w a [live band](focus=music) where u can [get a beer](bar)
    offer> {ask}[wat nite](runs request) n [how much each](tkt request)
    offer> {ask}is there [room to dance](@text request)
    offer> {start:seats}[4](passengers) for [this fri](day)
    ask:name> {fill}[dec o'hanlon](name)
    confirm> {fill}[5](passengers) sry
    confirm> {yes}ya {policy}can we get on if were late

    open> {find:boats}I saw in Cambridge the boat [you push with long stick](craft=punt), you have it?
    offer> {ask}It is [easy to fall in](@text request)? {policy}You give life vests?
    offer> {reject}Hmm my girlfriend says not this one
    offer> {find}Then the one [with pedals like bicycle](craft=pedalo)
    offer> {ask}[Where we collect it](base request)?
    propose> {yes}Yes now please, {fill}for [1](hours) hour
    ask:name> {fill}[Mehmet Aksoy](name), [07700 900590](phone)

    open> {find:trips}My grandsons are never out of their [eye patches and cutlasses](focus=pirates), is there an outing for them? {find:boats}And separately a boat for me and Ted that'll [take our spaniel](dogs)
    list> {ask:trips}[How long does it go on](mins request), the [Jolly Roger](trip)?
    offer> {find}They'd never sit that long, anything [briefer](mins less)?
    offer> {ask}Do they [get wet](@text request)?
    offer> {compare:boats}And for us, is [Ripple](boat) or [Mayfly](boat) [lighter on the purse](hr_rate lowest)?
    offer> {pick}That's ours then
    propose> {unsure}I'll just check with their mother

    open> {change_mine}forecast is grim can we swap sat for sun, [BY2290](@reference)
    done> {mine}n how much is left to pay
    done> {off}whens high tide at dover
    done> {thank}ta muchly

    open> {find:boats}got any [jetskis](craft=?)
    nomatch> {find}lol ok [somethin fast](@text) then, gotta [blast our playlist](aboard=speaker)
    offer> {ask}can we [keep the cans cold](aboard=fridge request) {policy}r we allowed to drink
    offer> {find}need [more seats](max_ppl more), max [60](hr_rate at_most) an hr
    list> {compare}[sundowner](boat) v [swift](boat)
    offer> {why_this}y that over the others
    offer> {bye}ill ask the boys, in a bit

    open> {chat}I sailed a fair bit in my twenties, mostly off Hayling Island, then along came 3 children and a mortgage and that was that for thirty years. {find:boats}I'd love to [handle a mainsheet and tiller](craft=sailing dinghy) again.
    offer> {ask}Is she [clinker built](@text request)?
    offer> {find}I'd rather a [traditional wooden](@text) one, from [up by the abbey](base=Abbey Lock)
    nomatch> {find}Drop the [location](base forget) then
    offer> {describe}Tell me about her
    offer> {start:hire}Could I have her [Wednesday](day)?
    ask:start> {policy}Do you need to see a certificate?
    ask:start> {fill}[Ten](start), when the breeze fills in

    open> {find:trips}I want tour with captain for see [birds and seals](focus=nature)
    ask:runs> {find}I am free only [in middle of week](runs=Wednesday)
    list> {compare}[Seal Safari](trip) and [Early Bird](trip), what is [more long](mins highest)?
    offer> {ask}The [commentary is also in French](@text request)?
    offer> {similar}And a trip of this style but from [the mill](base=Mill Quay)?
    offer> {undo}No, return to before
    offer> {start:seats}[One](passengers) place, for [Aminata Diallo](name)
    ask:day> {repeat}Pardon?

    open> {cancel_mine}We won't make the evening cruise, car's conked out. Do release our seats.
    done> {policy}Would you honour them another week?
    done> {human}Put me through to the yard if you can

    open> {ask:boats}what [types of boat](craft options) u got {ask:trips}and whats the [price range](tkt range) on the guided ones
    list> {find:boats}im not [doing the work myself](power=muscle not) its my day off
    list> {find}one w [proper rooms inside](craft=cabin cruiser) where i can [make a brew](aboard=hob)
    offer> {ask}does [tranquillity](boat) [fit under the low bridge](@text request)
    offer> {find}[bit cheaper](hr_rate less) from the [same spot](base same)
    offer> {reject}nah looks knackered
    offer> {recap}list wot i asked for

    open> {start:hire}Is it possible to take [Lady Jane](boat) out [tomorrow](day) at [2pm](start)?
    ask:hours> {ask}Remind me [what she is an hour](hr_rate request)?
    offer> {resume}Fine, let's press on
    ask:hours> {fill}A [couple](hours)
    ask:phone> {why}Is the number in case we sink?
    ask:phone> {fill}[01632 960281](phone)
    confirm> {no}Not quite. {fill}[Dabchick](boat), sorry, not [Lady Jane](boat not).
    confirm> {yes}Aye aye

    open> {find:trips}anniversary, want to b on the water at [golden hour](focus=sunset) 🌅
    list> {find}[not full of stag dos](@text), [fri](runs=Friday) or [sat](runs=Saturday or)
    list> {compare}is [twilight](trip) [more £](tkt highest) than [full moon](trip)
    offer> {ask}can u [buy fizz on board](bar request)
    offer> {other}anything else
    offer> {start:seats}book for [2](passengers)
    ask:day> {stop}shes looking over my shoulder stop stop

    open> {greet}Ahoy! {help}I've no idea how to use this.
    open> {find:boats}My brother needs to [roll his wheelchair straight on](aboard=ramp)
    ask:craft> {find}[Whatever floats](@asked dontcare)
    list> {count}How many can do that? {ask}[What drives](power request) the [first](@position)?
    offer> {similar}Another like [Bulrush](boat) but [smaller](max_ppl less)?
    offer> {restart}Actually start again, he'd sooner be driven. {find:trips}A talk on [the Victorian wharves](focus=history), under [90 minutes](mins below).
    list> {list}Show me each of them
    propose> {no}Not just now, thanks

    open> {find:boats}is [Kingfisher](boat=?) still in ur fleet
    nomatch> {find}any [little open day boat w an engine](craft=motor launch), [good for fishing off](@text)
    list> {find}[2](@top) [roomiest](max_ppl highest)
    list> {ask}[avg per hr](hr_rate average)? n is [water rat](boat) ok w [pets](dogs request)
    offer> {start:hire}have that, [same name](name same) as last time
    ask:start> {fill}[8am](start) {chat}fish stop biting by 11
    done> {mine}so thats def in the diary yeah

    open> {chat}We hired a punt in Oxford in 1998 and I went straight in. {find:boats}So one with [a silent motor](power=electric), please
    offer> {ask}[How many will she carry](max_ppl request)? {chat}Not that we've many friends
    offer> {ask}Are the [seats cushioned](@text request)?
    offer> {similar}Her equivalent with [a hood for showers](aboard=canopy) would be ideal
    offer> {pick}Yes, she's the one
