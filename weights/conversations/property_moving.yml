# A Perth removalist, an Indian home-cleaning service and a UK shop for moving boxes and student room kit.
removalists:
  tables:
    crews:
      noun: moving package
      columns:
        package: [Quick Hop, Two Blokes, The Lot, Nullarbor, Baby Grand, Backload, White Glove, Office Shift, Bush Run, Little Ute]
        reach: [metro, regional, interstate, overseas]
        vehicle: [ute, van, truck, semi-trailer, container]
        handles: {several: [piano, pool table, artwork, safe, pot plants, motorbike]}
        svc_lvl: [transport only, load and unload, full pack]
        runs: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        men: 1..5
        load_m3: 3..90 {} m³
        hrly: 70..380 ${}
        insured: yes/no
        tail_lift: yes/no
        spiel: text
  forms:
    move:
      about: book a move
      slots: {package: crews, date: date, pickup: text, dropoff: text, stairs: yes/no, name: name, mobile: phone}
    claim:
      about: report damage
      slots: {job_no: code, item: text, value: money, moved_on: date, email: email}
  meanings: |
    reach=metro: across town; local; within Perth
    reach=regional: country WA; down south; Kalgoorlie; Albany
    reach=interstate: over east; to Sydney; Tassie
    reach=overseas: abroad; international; back to NZ
    vehicle=ute: tray back; pickup; Hilux
    vehicle=truck: pantech; lorry; eight tonner
    vehicle=semi-trailer: artic; big rig
    vehicle=van: Transit; Sprinter
    vehicle=container: sea box; forty foot
    vehicle=?: cargo bike; plane; barge
    handles=piano: pianola; upright; Steinway
    handles=pool table: billiards; snooker slate
    handles=artwork: paintings; sculptures; canvases
    handles=safe: gun cabinet; strongbox
    handles=pot plants: ferns; monstera; potted lemon tree
    handles=motorbike: Ducati; dirt bike
    handles=?: horses; spa bath; aquarium
    svc_lvl=full pack: box everything for me; won't lift a finger; wrap and pack
    svc_lvl=transport only: driver only; we do the lifting
    svc_lvl=load and unload: carry it in and out; muscle at both ends
    runs=Saturday: Sat; Satdy
    runs=Monday: Mon; first thing in the week
    runs=Wednesday: hump day; Weds
    men: blokes; movers; pairs of hands
    load_m3: cubes; how much fits
    hrly: rate; per hour
    insured: covered for breakage; transit cover
    tail_lift: hydraulic platform; lifter on the back
  conversations: |
    open> {greet}hey mate {find}moving [freo to scarborough](reach=metro), one bedder, reckon [12 cubes](load_m3 fits)
    offer> {ask}[whats the rate](hrly request) {policy}and do you charge depot to depot
    offer> {start:move}book us for [Sat the 9th](date)
    ask:pickup> {fill}[4/18 Ellen St Fremantle](pickup)
    ask:dropoff> {fill}[77 Pearl Pde Scarborough](dropoff)
    ask:stairs> {yes}yeah two flights sorry
    ask:name> {fill}[Brodie Mack](name)
    confirm> {yes}spot on

    open> {chat}Hubby's been posted with the navy again, third time in five years, and I'm 34 weeks pregnant with a toddler so I am not touching a single box this time. {find}We're going [over east](reach=interstate) and I want [you to wrap and box everything](svc_lvl=full pack).
    offer> {ask}Are we [covered if something smashes](insured request)?
    offer> {ask}[How many days does it take](@text request) to get there?
    offer> {find}Might need [more space](load_m3 more), {chat}he's got 3 surfboards and a kayak
    propose> {yes}Yes please

    open> {find}just need nan's [pianola](handles=piano) shifted
    list> {compare}[baby grand](package) or [white glove](package), whats the go
    list> {compare}which sends [more blokes](men highest)
    offer> {ask}has it got the [lifter on the back](tail_lift request)
    offer> {pick}that's the ticket

    open> {start:claim}your guys put a dirty great scratch in my [dining table](item)
    ask:job_no> {fill}[WM40218](job_no)
    ask:value> {fill}paid [$1,900](value) for it {chat}in 2021 at Freedom
    ask:moved_on> {fill}[last Friday](moved_on)
    ask:email> {fill}[shaz.m@example.com](email)
    confirm> {yes}yes {human}and I want the boss to ring me

    open> {find}bought a couch off marketplace, just need [a tray back](vehicle=ute) n [ill do the lifting](svc_lvl=transport only)
    offer> {ask}can they do [sundays](runs=Sunday request)
    offer> {find}anything [less per hour](hrly less)
    nomatch> {undo}righto the first one then
    offer> {start:move}[tomorrow](date) from [Morley](pickup) to [Bayswater](dropoff)
    ask:mobile> {fill}[0491 572 549](mobile)

    open> {policy}do I have to empty the drawers
    open> {policy}what if it's 42 degrees on the day
    open> {off}how do i redirect my mail

    open> {find}We're heading [home to Christchurch](reach=overseas) for good
    offer> {ask}Can my [Ducati](handles=motorbike request) go too?
    offer> {policy}Do you handle the biosecurity paperwork?
    offer> {describe}Walk me through that package
    offer> {thank}Choice, thanks

    open> {mine}truck was due at 7, it's quarter to 9. [WM55102](@reference). where are they
    done> {human}not good enough, put me onto dispatch

    open> {find}tree change to [Margaret River](reach=regional), got about forty [ferns and a potted lemon](handles=pot plants)
    ask:svc_lvl> {find}we'll box it, [you carry it in and out](svc_lvl=load and unload)
    offer> {ask}will they go down a [gravel driveway](@text request)
    offer> {why_this}why that over the others
    offer> {other}show me plan B

    open> {greet}Dear Sirs, {find}our practice is relocating within the city and has a [half-tonne strongbox](handles=safe). The work must take place on a [Saturday](runs).
    offer> {ask}[How many personnel](men request) attend?
    offer> {find}We would want [a larger team](men more), and [police-checked staff](@text).
    offer> {policy}Can you supply a certificate of currency?
    offer> {start:move}Kindly schedule it for [21 June](date). Both premises have lifts, so [no stairs](stairs not).
    ask:pickup> {fill}[Level 6, 140 St Georges Terrace](pickup)

    open> {change_mine}settlement's been pushed, can we go [the 16th](date) instead of [the 12th](date not)
    confirm> {yes}yep
    done> {no}nah all good {bye}cheers

    open> {ask}what's an [average hourly](hrly average) for [local](reach=metro) jobs
    offer> {ask}what [vehicles](vehicle options) do you run
    list> {find}our street's too skinny for a [big rig](vehicle=semi-trailer not)
    list> {count}how many options does that leave

    ask:dropoff> {unsure}ahh don't have the new address on me
    ask:dropoff> {fill}found it, [9 Jarrah Rd Kalamunda](dropoff)
    ask:stairs> {why}does that change the price or something
    ask:stairs> {no}all one level
    ask:name> {fill}[nguyen van minh](name), [0491 572 665](mobile)
    confirm> {no}nup {fill}[19 Jarrah Rd](dropoff), left off the 1

    open> {find}can you move [horses](handles=?)
    nomatch> {find}fair enough, forget [them](handles forget). just the [biggest](load_m3 highest) thing you've got
    offer> {ask}[how much does it hold](load_m3 request)
    offer> {chat}farm's been in the family since 1952 so there's a fair bit

    open> {cancel_mine}sale fell over, call off the move on [Monday](date)
    confirm> {yes}unfortunately yeah
    done> {policy}is the deposit gone

    open> {find}student, no car, no money, [cheapest](hrly lowest) pls 🙏
    offer> {ask}can i [ride along with the driver](@text request)
    offer> {ask}do they [help carry or just drive](svc_lvl request)
    offer> {find}can't do [weds](runs=Wednesday not) got prac
    propose> {no}gonna see if my cousin can first

    offer> {restart}scrub that, different job. {find}a [slate billiards table](handles=pool table), [under 200](hrly below) an hour
    offer> {ask}do they [re-level it after](@text request)
    offer> {find}has to have [breakage cover](insured)
    offer> {recap}what have you got written down

    open> {help}dunno what I need, can you point me the right way
    open> {list}what are all the packages
    list> {ask}[backload](package), [how far does it go](reach request) {ask}and [which days](runs request)
    offer> {repeat}come again

    ask:item> {fill}the [washing machine door](item), hanging off
    ask:job_no> {policy}how long do claims take
    ask:job_no> {fill}think it's [wm38871](job_no)
    ask:value> {fill}repair bloke quoted [340](value)
    confirm> {no}date's wrong
    change> {fill}it was [2 April](moved_on)

    open> {find}I'm a gallery owner with twelve [large canvases](handles=artwork); I need [air-ride suspension](@text)
    ask:reach> {find}[Price](hrly dontcare) isn't the issue. They're going [to Hobart](reach=interstate)
    offer> {ask}[What do they travel in](vehicle request)?
    offer> {find}Anything else with the same [level of service](svc_lvl same)?
    offer> {start:move}Go ahead and set it up
    ask:date> {stop}Hold off actually, the buyer's gone quiet

    open> {ask}do you still have the [Budget Buster](package=?) deal
    nomatch> {find}ok [three](@top) [best priced](hrly lowest) with at least [2 guys](men at_least)
    list> {ask}[middle](@position) one, [what special stuff can they take](handles request)
    offer> {find}don't need that many, [fewer hands](men less)

    open> {off}best suburb for young families?
    open> {policy}can I cancel 48 hours out without a fee
    open> {policy}do you take afterpay

    ask:date> {ask}before I commit, does [the lot](package) include [transit cover](insured request)
    offer> {resume}good, back to it
    ask:date> {fill}[Anzac Day](date) if you're working {chat}lease ends on the 26th
    ask:mobile> {fill}I'm [Kylie Rose](name)
    ask:mobile> {fill}[0491 573 087](mobile)
    confirm> {unsure}just checking with the other half

    open> {find}need a [pantech](vehicle=truck) or a [sprinter](vehicle=van or) on a [fri](runs=Friday)
    ask:hrly> {find}[150](hrly around) or thereabouts
    list> {pick}go the [second](@position)
    propose> {yes}yep {fill}[this Friday](date), [there's a spiral staircase](stairs)

    open> {mine}don't cancel, but what address have you got for the drop off
    done> {change_mine}yeah that's the old one, it's [31 Swan View Tce](dropoff)
    done> {thank}legend

    open> {chat}Sorry for long message, we came from Kerala two years back and now my wife got nursing job in the country hospital so we have to shift again with two kids. {find}It is [Geraldton](reach=regional), and I want them to [dismantle and refit beds](@text).
    ask:runs> {find}[Any day is ok](@asked dontcare)
    offer> {ask}[Charges](hrly request) how much
    offer> {other}One more option please
    offer> {start:move}Ok book. [Jomon Varghese](name), from [Cannington](pickup)

    open> {count}how many crews work [Sundays](runs=Sunday)
    list> {find}with a [hydraulic platform](tail_lift), {chat}did my back in on a fridge in '09
    offer> {find}[smaller load](load_m3 less) than that, we've sold most of it
    offer> {ask}they bring [blankets and straps](@text request)?

    open> {cancel_mine}drop claim [CL-209](@reference), found the missing box in the laundry 🤦
    done> {bye}sorry bout that, bye

    open> {find}anything by [plane](vehicle=?)
    nomatch> {off}what's a flight to Broome cost these days

    done> {start:move}need a second run for the shed stuff, [same pickup](pickup same) and [same drop off](dropoff same)
    ask:package> {fill}[little ute](package)'ll do
    ask:date> {fill}[Sunday](date)
    confirm> {yes}done deal

    open> {ask}[smallest and largest loads](load_m3 range) you do?
    offer> {find}not [Two Blokes](package not), {chat}had them in March and they smoked in my kitchen
    offer> {find}don't want [packing done for us](svc_lvl=full pack not), I'm fussy
    offer> {find}want a crew that's [careful with floorboards](@text)
    offer> {ask}is it [insured](insured request) {policy}and what's the excess

    open> {start:claim}I wish to report that a [gilt mirror](item) valued at [$2,400](value) arrived broken on [6 May](moved_on).
    ask:job_no> {unsure}I am looking for the invoice.
    ask:job_no> {fill}It reads [WM61007](job_no).
    ask:email> {fill}[e.castellano@example.com](email)
    done> {policy}Should I keep the pieces for an assessor?

    open> {off}can you disconnect my NBN
    open> {find}going [up to Kal](reach=regional) for a mine job, no more than [250/hr](hrly at_most), wouldn't knock back an [early start](@text)
    offer> {compare}how's that stack up against [bush run](package)
    list> {thank}beauty, ta

    open> {list}list all the [interstate](reach) packages
    offer> {similar}same deal with [more blokes](men more)
    offer> {reject}nah not that one mate
    offer> {similar}like that but a [truck](vehicle)

    open> {start:move}we get the keys [the 15th](date), can youse shift us
    confirm> {ask}what [date](date request)'d I give ya
    done> {no}nah that's the lot

    open> {list}show us every [metro](reach) option
    offer> {similar}similar that [fits more](load_m3 more)
    offer> {reject}that won't cut it, forget it

    open> {similar}like the [Backload](package) but [less per hour](hrly less)

    open> {start:move}lock in [Saturday](date) for [Shaz Miller](name)
    confirm> {ask}whose [name](name request)'s it under

    open> {human}can I have a yarn with someone in the office

home_cleaning:
  tables:
    services:
      noun: service
      columns:
        service: [Sparkle, Deep Dive, Move-In Fresh, Kitchen Rescue, Festival Special, Daily Didi, Sofa Spa, Tank Shine, After Party, Crystal]
        city: {several: [Mumbai, Delhi, Gurugram, Kolkata, Hyderabad, Ahmedabad]}
        covers: [whole home, kitchen, bathroom, upholstery, windows, water tank]
        method: [steam, machine scrub, hand wipe, shampoo]
        removes: {several: [grease, limescale, mould, pet hair, paint marks, dust mites]}
        freq: [one time, daily, weekly, monthly]
        staff: 1..6
        dur_hr: 1..9 {} hours
        mrp: 299..9999 ₹{}
        chem_free: yes/no
        female_crew: yes/no
        scope: text
  forms:
    book:
      about: book a cleaning
      slots: {service: services, date: date, time: time, address: text, pets: yes/no, name: name, phone: phone}
    redo:
      about: ask for a free re-clean
      slots: {booking_id: code, problem: text, date: date, pref: [same team, different team], phone: phone}
  meanings: |
    city=Mumbai: Bombay; Andheri; Powai
    city=Delhi: Dilli; Dwarka; Lajpat Nagar
    city=Gurugram: Gurgaon; GGN; Cyber City
    city=Kolkata: Calcutta; Salt Lake; Behala
    city=Hyderabad: Hyd; Gachibowli; Kondapur
    city=Ahmedabad: Amdavad; Bopal
    city=?: Jaipur; Lucknow; Kochi
    covers=whole home: full flat; entire house; every room
    covers=kitchen: rasoi; hob and chimney; cooking area
    covers=bathroom: washroom; commode; toilet
    covers=upholstery: couch; mattress; recliner
    covers=windows: glass panes; sliding shutters
    covers=water tank: Sintex; sump; overhead storage
    covers=?: car; lawn; swimming pool
    method=steam: hot vapour; high temperature sanitising
    method=machine scrub: rotary disc; floor buffer
    method=hand wipe: jhadu pocha; manual; cloth and bucket
    method=shampoo: foam wash; wet vacuum
    removes=grease: oil stains; tadka splatter; sticky film
    removes=limescale: hard water marks; white deposits; borewell salt
    removes=mould: fungus; black damp spots
    removes=pet hair: dog fur; cat shedding
    removes=paint marks: putty splashes; distemper drops
    removes=?: termites; cockroaches
    freq=daily: every morning; all seven days
    freq=one time: just once; single visit
    freq=weekly: every Sunday; once in seven days
    freq=monthly: every thirty days; twelve times a year
    staff: persons; team size
    dur_hr: time taken; how long
    mrp: charges; rate
    chem_free: no acid; organic products; non-toxic
    female_crew: lady cleaners; women staff
  conversations: |
    open> {greet}Hello {find}want [full flat](covers=whole home) cleaning in [Andheri](city=Mumbai) {chat}Diwali is on 1st and in-laws are landing
    offer> {ask}[How long it will take](dur_hr request) {ask}and [how many people come](staff request)
    offer> {find}Any [quicker](dur_hr less) one
    offer> {start:book}Ok send them [Sunday](date) [9 am](time)
    ask:address> {fill}[B-702, Sea Breeze, Lokhandwala](address)
    ask:pets> {no}No pets
    ask:phone> {fill}[90000 01177](phone)
    confirm> {yes}Haan theek hai

    open> {find}taps and tiles have gone [all white due to borewell water](removes=limescale)
    ask:city> {find}[Gachibowli](city=Hyderabad)
    offer> {ask}they use [acid or safe things](chem_free request)?
    offer> {ask}will it [spoil Italian marble](@text request)
    propose> {yes}ok book

    open> {chat}My maid went to her village for ten days in April and has still not returned, and I have back to back calls from morning so the house is in a terrible state. {find}I need somebody [every morning](freq=daily) for [jhadu pocha](method=hand wipe).
    offer> {find}I stay alone so [ladies only](female_crew) please
    offer> {ask}Will she [do the vessels also](@text request)?
    offer> {policy}Are they police verified? {policy}And what if she takes leave
    offer> {start:book}Start from [tomorrow](date), I am [Ritika Sen](name)
    ask:time> {fill}[7:30](time) sharp {chat}my standup is at 9

    open> {start:redo}Your people came yesterday and [fans are still dusty](problem). Send again
    ask:booking_id> {fill}[HC992014](booking_id)
    ask:pref> {fill}[Not those fellows, somebody else](pref=different team)
    ask:date> {fill}[Today](date) itself
    ask:phone> {why}You already have it no? Why again
    confirm> {yes}Yes

    open> {find}my lab [sheds like anything](removes=pet hair) on the [couch](covers=upholstery) 🐕
    offer> {ask}[how do they clean it](method request)
    offer> {ask}[drying time](@text request)?
    offer> {find}bit [cheaper](mrp less) possible
    offer> {pick}fine this

    open> {policy}Do I have to give bucket and stool or they bring
    open> {policy}Cash after service is ok?
    open> {off}how to remove haldi stain from kurta

    open> {compare}What is difference in [Sparkle](service) and [Deep Dive](service)
    list> {compare}Which one is [more economical](mrp lowest)
    offer> {ask}Is it available in [Calcutta](city=Kolkata request)
    offer> {describe}Tell fully what they do

    open> {mine}Team has not reached, slot was 10. Id [HC310556](@reference)
    done> {change_mine}I can't wait more, make it [4 pm](time)
    confirm> {yes}ok
    done> {human}And I want to complain to a supervisor

    open> {find}We have [newborn at home so nothing toxic](chem_free), [hot vapour](method=steam) type if you have
    list> {count}How many such
    list> {ask}[First](@position) one helps with [dust allergy](removes=dust mites request)?
    offer> {why_this}Why this is best according to you
    offer> {recap}What all did I mention

    open> {find}4 bachelors vacating, owner wont give deposit unless [rasoi](covers=kitchen) is clean, [2 yrs of oil](removes=grease) lol
    ask:city> {find}[ggn](city=Gurugram) sec 56
    offer> {ask}[kitna](mrp request)
    offer> {ask}[chimney filter](@text request) included?
    offer> {start:book}done bhai, [30th](date), name [ankit](name)
    ask:time> {unsure}ruko asking flatmates
    ask:time> {fill}[1 pm](time) nobody wakes before that

    open> {ask}Which [cities](city options) you operate
    list> {find}[Jaipur](city=?) not there?
    nomatch> {find}Then for my sister's place in [Amdavad](city=Ahmedabad)
    list> {list}Share entire menu
    list> {find}Only [2](@top) [costliest](mrp highest), it's a gift

    open> {cancel_mine}Water supply is cut in our society on [Saturday](date) so cancel the cleaning
    confirm> {yes}Ya cancel
    done> {policy}Amount will go to wallet or bank?

    open> {greet}Respected team, {chat}I am secretary of a housing society of 48 flats. {find}We require [Sintex and sump](covers=water tank) cleaning [once in thirty days](freq=monthly).
    offer> {ask}Whether [a certificate is issued](@text request) afterwards?
    offer> {find}We would prefer [additional manpower](staff more) so it finishes early.
    offer> {policy}Is any discount applicable on an annual contract?
    propose> {no}It has to be placed before the committee first.

    ask:address> {fill}[Flat 3C, Block AE, Salt Lake](address) {chat}opposite tank no. 4
    ask:pets> {yes}one cat but she hides
    ask:name> {ask}btw [Crystal](service) is for [which part of house](covers request)
    offer> {resume}achha ok, complete the booking
    ask:name> {fill}[Sourav Dutta](name)
    confirm> {no}Na na, {fill}[Tuesday](date) I told, not [Thursday](date not)

    open> {find}after monsoon [black fungus patches](removes=mould) have come in [washroom](covers=bathroom)
    offer> {ask}any [guarantee it won't return](@text request)
    offer> {other}anything else for this
    offer> {find}same [budget](mrp same) but with the [rotary disc machine](method=machine scrub)
    nomatch> {undo}ok previous was fine

    offer> {restart}Leave it, new requirement. {find}Interior work just finished, [putty and colour splashes](removes=paint marks) everywhere, [just once](freq=one time)
    ask:mrp> {find}Upto [6000](mrp at_most)
    offer> {ask}They will [take away the debris](@text request)?
    offer> {repeat}Sorry, repeat

    open> {help}what services, how to use this
    open> {ask}[rates](mrp range) are from how much to how much
    offer> {ask}[usually how many hours](dur_hr average) a job takes
    offer> {find}i have only [2 hrs](dur_hr at_most) free

    open> {find}Do you do [termite](removes=?) treatment
    nomatch> {off}Then give number of some pest control
    open> {find}Ok [glass and sliding shutters](covers=windows), we are on [22nd floor so outside also](@text)
    offer> {policy}If worker gets hurt who is responsible

    open> {change_mine}Pls change address to [14 Vinoba Puri, Lajpat Nagar](address), by mistake I gave office
    done> {thank}Shukriya {bye}bye

    open> {find}No [subscription that comes every week](freq=weekly not) please. And mother is asthmatic, can't bear [foam wash](method=shampoo not) smell
    ask:covers> {find}[Whatever you suggest](@asked dontcare)
    offer> {find}That's too many people in the house, [smaller team](staff less)
    offer> {ask}[Gents or ladies](female_crew request) will come?
    offer> {start:book}Alright schedule it
    ask:date> {stop}Wait, she is saying she will do herself. Forget it

    open> {ask}[Platinum Plus](service=?) package price?
    nomatch> {find}something around [2500](mrp around) that includes [balcony and pigeon droppings](@text)
    list> {compare}[festival special](service) vs [move in](service=Move-In Fresh), which is [longer](dur_hr highest)
    offer> {ask}[what stains](removes request) it can remove

    ask:problem> {fill}[Left water marks on all the mirrors](problem)
    ask:pref> {fill}They were polite, [those two only can come](pref=same team)
    ask:date> {policy}It is totally free no?
    ask:date> {fill}[Day after](date) then, call on [90000 04408](phone)
    confirm> {no}Id is not that
    change> {fill}[HC771203](booking_id)
    done> {no}Bas that's it

    open> {count}how many plans are there below [1000](mrp below)
    list> {find}in [Dilli](city=Delhi) or [gurgaon](city=Gurugram or)
    list> {find}[method](method dontcare) is not important
    list> {pick}take [last](@position) one
    propose> {unsure}thinking...

    open> {policy}Can I cancel one hour before
    open> {policy}Do you work on Holi
    open> {off}AC repair also you do or know someone
    open> {human}Customer care se baat karao

    open> {chat}had 30 ppl over last night for my bday and parents are back from Shirdi at 6 pm, there is cake on the ceiling, i am going to die. {find}[fastest](dur_hr lowest) [entire house](covers=whole home) thing u have
    offer> {ask}can they [get rid of smoke smell](@text request)
    offer> {find}send [more ppl](staff more) idc
    offer> {start:book}BOOK. [today](date) [12](time), [we have a beagle](pets)
    ask:address> {fill}[1104 Hiranandani Glen, Powai](address)
    confirm> {yes}yes yes hurry

    open> {mine}How many visits are left in my plan? I don't want to stop it
    done> {start:book}Also add one [Sofa Spa](service) at the [same address](address same)
    ask:date> {fill}[15th August](date)
    confirm> {yes}Right, {fill}only phone is changed, [90000 03946](phone)

    open> {find}[Organic](chem_free) and [women staff](female_crew) in [Bombay](city=Mumbai), below [500](mrp below)
    nomatch> {find}Ok take off the [organic](chem_free forget) condition
    offer> {ask}[How often](freq request) they come in this
    offer> {other}Next dikhao
    offer> {find}I don't mind paying [higher](mrp more) for [experienced people](@text)

    open> {cancel_mine}Stop my [Daily Didi](service) from next month, {chat}we are shifting to Canada
    done> {off}Do you buy old furniture

    open> {find}[car](covers=?) interior cleaning?
    nomatch> {ask}then which [areas of the house](covers options) you do
    list> {find}[mattress](covers=upholstery), and not that [Sofa Spa](service not) {chat}tried in Jan, useless
    offer> {ask}[rate](mrp request) n [duration](dur_hr request) pls

    open> {start:book}I want [Kitchen Rescue](service) for my father Mr. [Iqbal Ahmed](name), {chat}he is 81 and I am in Riyadh
    ask:date> {fill}Any day, say [Wednesday](date), after Zuhr so [2:30](time)
    ask:pets> {unsure}I think he feeds some strays, not sure
    ask:phone> {fill}His landline doesn't work. [90000 06120](phone)
    confirm> {yes}Ji, correct
    done> {thank}Much obliged

    open> {find}Need a team of minimum [3](staff at_least) who can [shift heavy almirahs](@text) and clean behind
    offer> {ask}Is [Kondapur](city=Hyderabad request) serviceable for it
    offer> {chat}Last company came at 11 and left by 12, took 3000
    offer> {bye}Ok will book later

    open> {off}aaj match kitne baje hai
    open> {find}[every Sunday](freq=weekly) [toilet](covers=bathroom) cleaning is there?
    offer> {ask}it tackles [hard water marks](removes=limescale request)? {policy}and can I skip a week when travelling
    propose> {yes}chalo start it

    open> {list}show all [kitchen](covers) services
    offer> {similar}same thing for [bathroom](covers)
    offer> {reject}don't want this one, {chat}last time they left stains
    offer> {similar}similar but finishing in [less time](dur_hr less)

    open> {start:book}guests are coming, send the team [tomorrow](date) [9am](time)
    confirm> {ask}what [timing](time request) is booked
    done> {no}nothing else ji

    open> {list}list all with [steam](method)
    offer> {reject}no not this package

    open> {similar}like [Crystal](service) but [lower price](mrp less)

    open> {start:book}can somebody come on [Saturday](date) for that
    propose> {no}no need, {bye}will check later

    open> {human}customer care executive please

    nomatch> {human}I want to talk to your supervisor

moving_kit_shop:
  tables:
    kit:
      noun: item
      columns:
        product: [Titan Box, Fresher Bundle, Wardrobe Carton, Squish Bags, Sack Truck, Bubble, Fragile Tape, Underbed Tub, Big Blue Bag, Blanket, Glass Divider, Marker]
        dept: [boxes, bags, protection, tools, storage]
        matl: [cardboard, plastic, fabric, steel, paper]
        colour: [brown, clear, blue, black, pink, grey]
        best_for: {several: [books, clothes, crockery, electronics, bedding, furniture]}
        cap_l: 5..250 {} litres
        wt_lim: 3..150 {} kg
        price: 1..45 £{}
        reuse: yes/no
        wproof: yes/no
        link: url
        desc: text
  forms:
    order:
      about: place an order
      basket: true
      slots: {items: kit, address: text, deliver_on: date, speed: [standard, next day, collect], name: name, email: email}
    buyback:
      about: sell used boxes back
      slots: {boxes: integer, condition: [like new, worn, damaged], pickup: date, postcode: code, name: name}
  meanings: |
    dept=boxes: cartons; packing cases
    dept=bags: holdalls; sacks; totes
    dept=protection: padding; cushioning; wrap
    dept=tools: trolleys; equipment; cutters
    dept=storage: organisers; tubs for keeping stuff
    dept=?: cleaning products; kitchenware; lighting
    matl=cardboard: double wall; corrugated; card
    matl=plastic: polythene; polypropylene
    matl=fabric: canvas; cloth; woven
    matl=steel: metal; iron
    matl=paper: tissue; newsprint; kraft sheets
    matl=?: wicker; bamboo; leather
    colour=clear: see-through; transparent
    colour=blue: navy; cobalt
    colour=pink: blush; rose; Barbie
    colour=grey: charcoal; slate; silver
    colour=brown: tan; buff
    colour=black: jet; goth
    colour=?: green; yellow; purple
    best_for=books: paperbacks; textbooks; manga
    best_for=clothes: jumpers; dresses; coats
    best_for=crockery: mugs; plates; china
    best_for=electronics: PS5; monitor; telly
    best_for=bedding: duvet; pillows; sheets
    best_for=furniture: sofa; chest of drawers; table
    best_for=?: bicycles; food
    cap_l: volume; how much it holds
    wt_lim: load rating; strength
    price: cost; how many quid
    reuse: use again; not single use
    wproof: keeps the rain out; water resistant
    link: product page; web address
  conversations: |
    open> {greet}hiii {chat}moving out of halls on the 28th n i have SO much stuff. {find}need smth for my [duvet n pillows](best_for=bedding)
    offer> {ask}do i need a [hoover to use it](@text request)
    offer> {add}ok [2](@quantity) of those
    offer> {add}n [5](@quantity) [titan boxes](product=Titan Box)
    offer> {start:order}checkout pls
    ask:address> {fill}[Flat 12C, Ranmoor House, Sheffield](address)
    ask:speed> {fill}[cheapest slow one](speed=standard) is fine
    confirm> {yes}yaa

    open> {find}whats gonna protect my [ps5 n monitor](best_for=electronics) on a megabus
    offer> {ask}will it survive [getting rained on](wproof request)
    offer> {find}needs to [keep water out](wproof) tbh its manchester
    offer> {ask}[how much](price request)
    offer> {add}bag it

    open> {add}[ten](@quantity) [wardrobe cartons](product=Wardrobe Carton), [3](@quantity) [fragile tape](product) and [a](@quantity) [marker](product)
    offer> {basket}whats that come to
    offer> {remove}yikes take off [6](@quantity) of the [wardrobe ones](product=Wardrobe Carton)
    offer> {policy}is there a student code
    propose> {yes}ye order it

    open> {chat}I am retiring from the history department after 31 years and have been told, rather briskly, that my office must be empty by Friday. {find}I need something that will bear [hardback volumes](best_for=books), at least [25 kg](wt_lim at_least).
    offer> {find}Have you anything [sturdier](wt_lim more)?
    offer> {ask}Does it have [handles](@text request)?
    offer> {add}I shall take [two dozen](@quantity).
    offer> {start:order}Please send them by [overnight courier](speed=next day) to Dr [Miriam Adler](name).
    ask:email> {fill}[m.adler@example.com](email)

    open> {find}want [see thru](colour=clear) so i can tell whats in it, has to [slide under a bed](@text)
    offer> {ask}[how much fits in](cap_l request)
    offer> {find}[bigger](cap_l more)
    offer> {find}do u do it in [green](colour=?)
    nomatch> {find}any [colour](colour dontcare) then

    open> {mine}wheres my order its been 5 days [MK20931](@reference) {chat}i move TOMORROW
    done> {human}i need a real person not this

    open> {start:buyback}done moving, u take boxes back right? got [18](boxes)
    ask:condition> {fill}[bit scuffed but fine](condition=worn)
    ask:pickup> {fill}[mon](pickup) {chat}im in lectures till 1
    ask:postcode> {fill}[LS6 1AB](postcode)
    ask:name> {fill}[yusuf ali](name)
    confirm> {no}wait {fill}its [16](boxes), cat claimed 2

    open> {find}tryna be eco so no [polythene](matl=plastic not), n smth i can [use again next yr](reuse)
    list> {count}how many things is that
    list> {describe}whats the [big blue bag](product)
    offer> {ask}[whats it made of](matl request) {ask}n does it [zip shut](@text request)
    offer> {add}[4](@quantity) pls

    open> {policy}do u deliver to uni halls reception
    open> {policy}can i return ones i dont use
    open> {off}how do i get blu tack marks off a wall

    open> {compare}[squish bags](product) or [underbed tub](product) for jumpers
    list> {compare}which [holds the most](cap_l highest)
    offer> {ask}send the [page](link request) so i can show my mum
    offer> {pick}shes says that one

    open> {find}how do i get a [chest of drawers](best_for=furniture) down the road w no car
    offer> {ask}[how heavy can it go](wt_lim request)
    offer> {find}£££ tho, anything [cheaper](price less)
    offer> {other}wat else
    offer> {why_this}how is that gonna help lol

    offer> {remove}get rid of the [bubble](product)
    offer> {add}swap in [3](@quantity) [blankets](product=Blanket)
    offer> {basket}show basket
    offer> {add}make the [tape](product=Fragile Tape) [5](@quantity)
    offer> {undo}no undo that

    open> {change_mine}omg i put my OLD address. [MK44870](@reference) needs to go to [6 Cemetery Ave](address)
    confirm> {yes}yes that one
    done> {thank}ty ur a star

    open> {greet}Hello dear {chat}I just arrived from Abuja for my masters with only 2 suitcases. {find}Do you have [a starter set for new students](@text), not above [£30](price at_most)
    offer> {describe}What is inside it
    offer> {add}Put [one](@quantity) for me
    offer> {start:order}I want to pay, I will [come and carry it myself](speed=collect)
    ask:deliver_on> {fill}[Saturday](deliver_on)
    ask:name> {fill}[Hauwa Bello](name)

    open> {ask}what [colours](colour options) do things come in
    list> {find}[barbie](colour=pink) obviously 💅 or [goth](colour=black or)
    list> {find}[3](@top) [cheapest](price lowest)
    list> {add}the [first](@position) one x[2](@quantity)

    open> {cancel_mine}cancel [MK10552](@reference) my dad got free boxes from tesco
    confirm> {yes}yep
    done> {policy}how long til the money's back

    open> {find}need [padding](dept=protection) for [mugs n plates](best_for=crockery), {chat}smashed 7 last year
    list> {ask}is [glass divider](product) [one use only](reuse request)
    offer> {find}same [price](price same) ish but [tissue](matl=paper)
    nomatch> {find}nvm the [material](matl forget)
    offer> {recap}what filters r on

    ask:deliver_on> {policy}do u do sunday delivery
    ask:deliver_on> {fill}ok [the 26th](deliver_on)
    ask:email> {why}whats the email for, i dont want newsletters
    ask:email> {add}oh wait add [another](@quantity) [marker](product)
    offer> {resume}k back to paying
    ask:email> {fill}[beth_w99@example.com](email)
    confirm> {no}no
    change> {fill}want it [tomorrow express](speed=next day)

    offer> {restart}ugh start over {find}[holdalls](dept=bags) that take [100L](cap_l fits)
    offer> {ask}ok as [hold luggage on a plane](@text request)? {chat}flying to Delhi on the 3rd
    offer> {find}not [navy](colour=blue not), everyone has that
    offer> {repeat}wait what did u say

    open> {help}wat can i do on here
    open> {ask}[price range](price range)? {ask}n what [sections](dept options) u got
    list> {list}just show everything
    list> {ask}[sack truck](product) - does it [fold flat](@text request)

    open> {ask}do u sell [command strips](product=?)
    nomatch> {find}or any [cleaning stuff](dept=?)
    nomatch> {off}is wilko still a thing

    open> {find}[cartons](dept=boxes) for about [a fiver](price around), i cant lift much so [smallest](cap_l lowest)
    offer> {add}[8](@quantity)
    offer> {remove}acc knock [a couple](@quantity) off
    offer> {start:order}buy
    ask:address> {stop}nvm my cards at home

    ask:condition> {fill}[never even unfolded them](condition=like new)
    ask:boxes> {unsure}lemme count
    ask:boxes> {fill}[eleven](boxes) {chat}bought 20 originally
    ask:postcode> {fill}[ng7 2rd](postcode), im [Tash Green](name)
    confirm> {yes}correct {policy}how much do i get per box

    open> {policy}whats the min for free postage
    open> {policy}can orders be cancelled once theyre placed
    open> {off}man with a van recs in leeds?

    open> {chat}so my stuffs going in my nans shed in Wales for the whole summer n last time everything came back smelling like a pond n a mouse had eaten my notes. {find}need [mouse proof](@text), def not [card](matl=cardboard not)
    ask:price> {find}[whatever it costs](@asked dontcare)
    offer> {ask}do they [stack](@text request) {ask}n [what colour](colour request) r they
    offer> {add}gimme [six](@quantity) n [1](@quantity) [bubble](product)
    offer> {basket}how many things have i got now

    open> {mine}did i order 10 or 20 boxes i genuinely cant remember
    done> {change_mine}ok can it come [friday](deliver_on) not [thurs](deliver_on not)
    done> {bye}k byee

    open> {ask}[avg cost](price average) of a [box](dept=boxes)?
    offer> {find}one for [hanging dresses n coats](best_for=clothes)
    offer> {find}smth [less huge](cap_l less), {chat}its going in a fiat 500
    offer> {other}another
    propose> {no}no not yet

    open> {greet}Good afternoon. {add}Our office requires [150](@quantity) of the [Titan Box](product) and [four](@quantity) [sack trucks](product=Sack Truck).
    offer> {remove}On reflection, please delete the [trucks](product=Sack Truck); {chat}facilities already own three.
    offer> {start:order}Kindly deliver to [Unit 2, Minster Court, York](address) on [11 March](deliver_on).
    ask:name> {fill}For the attention of [Colin Page](name).
    confirm> {yes}Approved, {fill}with the invoice to [accounts@example.com](email).

    open> {find}whats ur [strongest](wt_lim highest) thing thats [metal](matl=steel)
    offer> {ask}[whats it meant for](best_for request)
    offer> {find}dont need [waterproof](wproof dontcare) btw either ways fine
    offer> {chat}my housemate has one in grey n its lasted 3 yrs

    open> {count}how many bits under [£3](price below)
    list> {compare}[bubble](product) v [blanket](product) on [cost](price request)
    list> {add}[both](@position) lol
    offer> {remove}empty the whole basket actually

    open> {cancel_mine}dont bother collecting my boxes [tues](pickup), gave em to a neighbour
    done> {no}nope ta

    done> {start:order}forgot tape 🙄 new order, [same address](address same) [same email](email same)
    ask:items> {add}[2 rolls](@quantity) of [fragile tape](product)
    ask:speed> {ask}is it [easy to tear by hand](@text request)
    ask:speed> {fill}[normal post](speed=standard)
    confirm> {unsure}hmm is it worth the postage

    open> {find}i wouldnt mind [canvas](matl=fabric), smth [cute enough to leave out](@text), between [5](price at_least) n [15 quid](price at_most)
    offer> {find}in [charcoal](colour=grey)?
    offer> {human}can i chat to someone who's actually seen it

    open> {start:buyback}got [30ish](boxes) cartons, [some got soaked and ripped](condition=damaged), can u fetch them [next weds](pickup)
    ask:postcode> {fill}[B29 6BD](postcode)
    ask:name> {fill}[Chidi](name) {chat}ring the top bell its number 3
    done> {off}also do u know when bin day is
