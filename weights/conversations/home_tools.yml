# A tool rental yard, a power tool supplier to the trades, and a Canadian snowblower dealer.
rent_a_rig:
  tables:
    equipment:
      noun: tool
      columns:
        tool: [Mole, Jackrabbit 60, Thumper, Skyhook 34, Beaver, Hydro 4000, Mud Hog, Smoothie, Groundhog, Badger Mini, Sparky]
        job: [digging, demolition, sanding, cleaning, lifting, compacting]
        pwr: [gas, diesel, electric, battery]
        yard: [Tulsa, Broken Arrow, Owasso, Sapulpa]
        lvl: [beginner, intermediate, pro]
        comes_with: {several: [trailer, safety gear, extension cord, spare bits]}
        day_rate: 25..480 ${}
        wt_lbs: 12..3800 {} lbs
        dep: 0..1000 ${}
        indoor_ok: yes/no
        next_avail: date
        notes: text
  forms:
    rent:
      about: reserve a tool
      slots: {tool: equipment, start: date, days: integer, pickup_time: time, waiver: yes/no, name: name, phone: phone}
    account:
      about: open a contractor account
      slots: {business: text, license_no: code, monthly_spend: money, owner: name, email: email}
  meanings: |
    job=digging: trenching; post holes; excavate
    job=demolition: bust up a slab; jackhammer; tear out
    job=sanding: refinish floors; strip varnish; smooth a deck
    job=cleaning: pressure wash; blast grime; degrease
    job=lifting: boom; hoist; reach the gutters
    job=compacting: tamp; pack down gravel; plate vibrator
    job=?: welding; mowing; pumping
    pwr=gas: unleaded; pull start; two stroke
    pwr=diesel: off-road red fuel; oil burner
    pwr=electric: corded; plugs in; 110
    pwr=battery: cordless; lithium; rechargeable
    pwr=?: propane; pneumatic; hand crank
    yard=Tulsa: midtown; the main city branch
    yard=Broken Arrow: BA; Rose District
    yard=Owasso: up 169; the north suburb
    yard=Sapulpa: Creek County; out Route 66
    yard=?: Bixby; Muskogee; Norman
    lvl=beginner: never done this; first timer; idiot proof
    lvl=intermediate: fairly handy; some experience
    lvl=pro: contractor grade; licensed operator; expert
    comes_with=trailer: towable; something to haul it on
    comes_with=safety gear: PPE; goggles and earmuffs; harness
    comes_with=extension cord: drop cord; power lead
    comes_with=spare bits: extra chisels; replacement tips
    comes_with=?: fuel can; ramps; operator
    day_rate: per day; rental fee; daily
    wt_lbs: heavy; pounds; weigh
    dep: money down; card hold; security
    indoor_ok: use inside; no fumes; in the basement
    next_avail: when it's free; back in the yard
  conversations: |
    open> {chat}Wife wants a fence before the in-laws bring their dog on the 4th and I got about two holes in with a shovel before I hit clay. {find}Need to [sink 30 post holes](job=digging).
    ask:lvl> {find}[never touched one in my life](lvl=beginner)
    offer> {ask}can [one guy run it alone](@text request)
    offer> {start:rent}put me down for [Saturday](start), [2](days) days
    ask:pickup_time> {fill}crack of dawn, [7](pickup_time)
    ask:waiver> {policy}whats the waiver cover
    ask:waiver> {yes}yeah better add it
    ask:name> {fill}[Dusty Harjo](name)
    ask:phone> {fill}[918-555-0134](phone)
    confirm> {yes}looks good boss

    open> {find}[jackhammer](job=demolition) [plug in](pwr=electric)
    offer> {ask}[daily](day_rate request)?
    offer> {ask}[extra chisels](comes_with=spare bits request) included?
    offer> {find}got a [lighter](wt_lbs less) one, {chat}im 61

    open> {greet}Howdy. {find}We're [refinishing the oak floors](job=sanding) upstairs, so it has to be [safe to run in the house](indoor_ok).
    offer> {ask}How [dusty](@text request) does it get? {ask}And [when's it free](next_avail request)?
    offer> {find}Anything that's back [sooner](next_avail less)?
    propose> {yes}Yes ma'am, reserve it.
    ask:start> {fill}[March 14](start)
    ask:days> {unsure}Gosh, I don't know how long it takes.
    ask:days> {fill}Call it [three](days).

    open> {policy}if I pick up Saturday and you're closed Sunday do I pay for both
    open> {policy}gotta bring it back full of fuel?

    open> {start:account}I'm in here every week, time I got set up on terms
    ask:business> {fill}[Tallchief Masonry LLC](business)
    ask:license_no> {fill}[OK-448120](license_no)
    ask:monthly_spend> {fill}probly [2 grand](monthly_spend), {chat}more in summer
    ask:owner> {fill}[Leonard Tallchief](owner)
    ask:email> {fill}send it to my daughter she does the books [ap@example.com](email)
    confirm> {yes}yessum

    open> {find}need to [pack down base for pavers](job=compacting), closest to [BA](yard=Broken Arrow)
    offer> {ask}[whats it weigh](wt_lbs request), {chat}its just me and a 2009 tacoma
    offer> {find}cant load more than [150](wt_lbs at_most)
    nomatch> {find}ok any [yard](yard dontcare) then
    offer> {pick}that'll work

    open> {mine}what time is contract [RR-2217](@reference) due back
    open> {change_mine}rain screwed us, need it [5](days) days total

    open> {find}yall rent [welders](job=?)?
    nomatch> {ask}what kinda [work](job options) do u have stuff for
    list> {find}ok the [power washing](job=cleaning) stuff
    list> {compare}[hydro 4000](tool) or [mud hog](tool) whats [cheaper](day_rate lowest)
    offer> {ask}will it [tear up cedar siding](@text request)

    open> {chat}I've got a painting crew of 4 starting a church steeple on Monday and my usual place just called to say their unit's down with a hydraulic leak. {find}I need to [get two men 30 feet up](job=lifting), and it's got to [come with a way to tow it](comes_with=trailer).
    offer> {ask}[How much do you hold on the card](dep request)?
    offer> {find}Anything with [less down](dep less)?
    offer> {start:rent}Book it, [Monday](start) [6:30am](pickup_time), under [Ignacio Ferreira](name).
    ask:days> {fill}[10](days)
    ask:waiver> {no}We carry our own insurance.

    open> {off}whats the number to call before you dig
    open> {off}do i need a permit for a shed in tulsa county

    open> {find}the fumes from [gas](pwr not) give me migraines, no [diesel](pwr not) either
    list> {count}how many's left
    list> {find}[three](@top) [lowest daily](day_rate lowest)
    list> {describe}whats the [last](@position) one do

    open> {cancel_mine}job fell thru, scratch my reservation for the mini ex
    confirm> {yes}yep scratch it
    done> {policy}do i get the deposit back

    open> {find}u have a [bobcat t66](tool=?)
    nomatch> {find}something that [fits thru a 36 inch gate](@text) for [trenching](job=digging)
    offer> {ask}[what's it run on](pwr request) {ask}and [which lot is it at](yard request)
    offer> {other}what else
    offer> {why_this}why would i want that one

    open> {human}lemme talk to Randy at the counter
    open> {help}well what can you do without him

    open> {find}I am doing this work twenty years, give me the [serious contractor machine](lvl=pro) for [break the concrete](job=demolition)
    offer> {find}[more heavy](wt_lbs more), this is toy
    offer> {ask}is possible use [in basement](indoor_ok request)?
    propose> {yes}ok {fill}from [tomorrow](start)
    ask:days> {fill}only [one](days)
    ask:name> {fill}[Bogdan Melnyk](name)
    confirm> {fill}not [tomorrow](start not), [friday](start)

    open> {ask}what do [deposits](dep range) run, least to most
    open> {find}im on a debit card so under [100](dep below) down
    list> {list}gimme the whole list
    list> {ask}does [thumper](tool) come w [earmuffs and goggles](comes_with=safety gear request)

    open> {policy}Do you deliver to the jobsite, and what's the charge?
    open> {policy}How old do you have to be? {chat}My son's 19 and he'd be picking up.

    open> {chat}so the HOA sent me a second letter about the green stuff on my driveway and I've got till the 30th or it's a 75 dollar fine {find}whats there to [blast that off](job=cleaning) for [60ish](day_rate around) a day
    offer> {ask}could a [total newbie](lvl=beginner request) handle it
    offer> {find}one thats [quiet enough for a sunday morning](@text)
    offer> {recap}whatve you got down for me

    open> {describe}what is a [groundhog](tool)
    offer> {ask}does it [go thru tree roots](@text request)
    offer> {find}something at the [same yard](yard same) but [cordless](pwr=battery)
    nomatch> {undo}nope go back

    open> {mine}I returned it Tuesday and there's still a hold on my card. [RR-1980](@reference).
    open> {human}Get me whoever handles billing.

    ask:license_no> {why}why do yall need my license number
    ask:license_no> {unsure}its out in the truck hang on
    ask:license_no> {fill}[PL07731](license_no)
    ask:monthly_spend> {fill}owner is [Shawna Little](owner) btw
    ask:monthly_spend> {fill}[$800](monthly_spend) or so
    confirm> {no}company names off
    change> {fill}its [Little & Daughters Plumbing](business)

    open> {find}anything out by [Bixby](yard=?)
    nomatch> {find}[Creek County](yard=Sapulpa) or [Owasso](yard or) then
    list> {find}needs to be ready by [the 10th](next_avail at_most)
    offer> {repeat}say again, compressor kicked on

    open> {compare}Walk me through the [Mole](tool) versus the [Badger Mini](tool).
    list> {compare}Which is the [heavier](wt_lbs highest) machine?
    offer> {ask}Will the [tracks wreck my lawn](@text request)?
    propose> {no}Not until I get the gas line marked.

    open> {find}im [pretty handy but no expert](lvl=intermediate), want to [strip a deck](job=sanding)
    ask:pwr> {find}[dont matter](@asked dontcare)
    offer> {ask}[whats thrown in](comes_with request) {policy}do i buy the sandpaper from you
    offer> {find}thats steep, [knock it down some](day_rate less)
    offer> {thank}preciate it

    open> {change_mine}Swap my Friday rental to the [Beaver](tool) and make pickup [9:30](pickup_time).
    confirm> {yes}That's it exactly.
    done> {bye}See y'all Friday.

    open> {off}how many bags of quikrete for a 10x10 pad
    open> {find}k. {chat}nearest outlet is 100 ft away {find}so i need one that includes a [drop cord](comes_with=extension cord)
    offer> {ask}will it [trip a 15 amp breaker](@text request)

    open> {start:rent}wanna grab the [sparky](tool) for [4](days) days, [no damage waiver](waiver not)
    ask:start> {ask}is that one [diesel](pwr request)
    offer> {resume}alright keep going w the reservation
    ask:start> {fill}[the 2nd](start)
    ask:pickup_time> {stop}hold up my neighbor has one. forget it

    open> {ask}Average [rental cost](day_rate average) for [excavating](job=digging) gear? {count}And how many machines at the [Tulsa](yard) branch?
    list> {find}I can go [200](day_rate at_least) to [350](day_rate at_most).
    list> {restart}Start me over, different job. {find}I need to [tamp a gravel drive](job=compacting).

    open> {policy}what happens if i break it
    open> {policy}can i cancel day-of if it storms

    open> {chat}Our scout troop is building a trail bridge for my son's Eagle project and we have 12 teenagers and about 300 dollars. {find}What's the [least expensive](day_rate lowest) thing that [works on a steep slope](@text)?
    offer> {ask}[How much skill does it take](lvl request)?
    offer> {find}Nothing [for licensed operators](lvl=pro not), please.
    offer> {policy}Any break for nonprofits?

    open> {cancel_mine}close out my contractor account application, went w another outfit
    open> {off}you hiring? wait no. tell me a joke instead

    open> {find}wouldn't turn down a [lithium](pwr=battery) one, for [hoisting drywall](job=lifting)
    offer> {find}on second thought nix the [power source](pwr forget), i want [non marking tires](@text)
    offer> {start:rent}lemme have it [next wed](start)
    ask:days> {fill}[seven](days) days, name's [kip](name), [539-555-0109](phone)
    ask:pickup_time> {fill}[quarter to 8](pickup_time)
    ask:waiver> {no}pass
    confirm> {yes}good {fill}eh actually [put the waiver on](waiver)

    open> {mine}do i have anything reserved? {chat}my partner said he called on the 3rd but he says a lot of things

    open> {chat}Me and my sister bought a 1950s ranch to flip and found pink tile set in two inches of mortar in all three bathrooms, we gave up on the hammer after an hour. {find}What'll [tear that out](job=demolition) [without a ton of vibration](@text)?
    offer> {ask}is it sitting in [midtown](yard=Tulsa request)
    offer> {start:account}we'll be renting a lot, can we open a house account for [Two Sisters Reno](business)
    ask:license_no> {fill}[GC-90216](license_no), and we'd spend about [$1,200](monthly_spend) a month
    ask:owner> {fill}[April Runningwater](owner)
    ask:email> {fill}[twosisters@example.com](email)
    confirm> {yes}All true
    done> {start:rent}now the [Jackrabbit](tool=Jackrabbit 60), starting [Thursday](start)

    open> {chat}last one I got from Owasso quit after 20 min {find}gimme a [pull start](pwr=gas) [tamper](job=compacting) thats [fairly new](@text)
    offer> {ask}[how much for the day](day_rate request) {policy}is there a 4 hour rate
    offer> {find}over [200 lb](wt_lbs above) would pack it better
    offer> {describe}let me see that one
    propose> {unsure}gotta check w the homeowner

    open> {chat}Tornado took half our pecan tree on the 6th. {find}Whichever thing you've got that's [available first](next_avail lowest) and can [put me up in the limbs](job=lifting).
    offer> {ask}Does it [level itself on uneven ground](@text request)?
    offer> {off}Will State Farm reimburse me for this?

    open> {list}list all the [digging](job) equipment
    offer> {similar}similar machine but [electric](pwr)
    offer> {reject}not that rig, {chat}it quit on me last job
    offer> {similar}like that with a [smaller deposit](dep less)

    open> {start:rent}I'd need it [Monday](start) for [three days](days)
    confirm> {ask}how many [days](days request) did I put
    done> {no}that's all, boss

    open> {list}everything that runs on [diesel](pwr)
    offer> {reject}no good {find}gotta be [lighter](wt_lbs less)

    open> {similar}like the [Beaver](tool) for [less a day](day_rate less)

    open> {start:rent}can I come get it at [7am](pickup_time)
    offer> {bye}good enough, that's all I need

    open> {human}let me talk to the rental counter

    nomatch> {human}who can I call, I want a person

torque_supply:
  tables:
    tools:
      noun: tool
      columns:
        sku_name: [Hornet, Bulldog 18, Rip Tide, Stubby, Woodpecker, Fury XR, Finisher, Gator, Journeyman, Little Giant, Torque Monster]
        cat: [drill, impact driver, circular saw, grinder, nailer, sander]
        brand: [Redline, Yellowjacket, Tealcraft, Festa]
        trade: {several: [electrician, plumber, carpenter, mechanic]}
        mfd: [USA, Japan, Germany, China]
        volts: 12..60 {} V
        rpm: 500..11000 {} rpm
        wt: 1..14 {} lb
        price: 49..899 ${}
        brushless: yes/no
        batt_incl: yes/no
        desc: text
  forms:
    order:
      about: order tools
      basket: true
      slots: {sku_name: tools, fulfil: [will call, jobsite delivery, UPS], need_by: date, po: code, name: name, cell: phone}
    claim:
      about: make a warranty claim
      slots: {sku_name: tools, fault: text, bought: date, receipt: yes/no, name: name, email: email}
  meanings: |
    cat=drill: bore holes; hole shooter; with a chuck
    cat=impact driver: sink lags; ugga dugga; screw gun
    cat=circular saw: Skilsaw; rip plywood; sidewinder
    cat=grinder: cutoff wheel; clean up welds; angle disc
    cat=nailer: nail gun; brad shooter; pin trim
    cat=sander: random orbit; smooth wood; palm
    cat=?: jigsaw; router; heat gun
    brand=Redline: the red ones; team red
    brand=Yellowjacket: the yellow and black; YJ
    brand=Tealcraft: the teal stuff; blue-green line
    brand=?: Ryobi; Hilti; Bosch
    trade=electrician: sparky; pull wire; IBEW
    trade=plumber: pipefitter; run drains; sweat copper
    trade=carpenter: framer; chippy; cabinet maker
    trade=mechanic: wrench on cars; auto tech; diesel shop
    trade=?: roofer; mason; glazier
    mfd=USA: American; stateside; domestic
    mfd=Japan: Japanese; Nagoya
    mfd=Germany: German; Stuttgart
    mfd=China: Chinese; PRC
    mfd=?: Taiwan; Switzerland; Mexico
    volts: voltage; battery platform
    rpm: speed; how fast it spins
    wt: weight; heft
    price: cost; what it goes for
    brushless: BL motor; no carbons to change; EC motor
    batt_incl: kit; comes with a pack; not a bare tool
  conversations: |
    open> {chat}Somebody cut the lock on my trailer Sunday night and cleaned me out, about 6 grand worth, and I've got a basement to frame Wednesday. {find}Start me with a [skilsaw](cat=circular saw).
    ask:brand> {find}all my chargers are [yellow and black](brand=Yellowjacket)
    offer> {ask}[bare tool or kit](batt_incl request)?
    offer> {add}add it {find}now a [nail gun](cat=nailer)
    offer> {add}[2](@quantity) of those
    offer> {start:order}ring it up, i'll [pick up at the counter](fulfil=will call) [tomorrow](need_by)
    ask:po> {fill}[HENSLEY-BSMT](po)
    ask:name> {fill}[Trevor Nakamura](name)
    ask:cell> {fill}[503-555-0171](cell)
    confirm> {yes}yep

    open> {find}first year [sparky](trade=electrician) apprentice, need something to [punch holes in studs](cat=drill)
    offer> {ask}[how much](price request)
    offer> {find}i make 19 an hour man. [cheaper](price less)
    offer> {ask}will it [fit between joists](@text request)
    offer> {policy}apprentice discount?

    open> {start:claim}My [Fury XR](sku_name) [let the smoke out](fault) on day three.
    ask:bought> {fill}[Last Monday](bought).
    ask:receipt> {yes}It's on the dash somewhere, yes.
    ask:name> {fill}[Colleen O'Rourke](name)
    ask:email> {fill}[corourke@example.com](email)
    confirm> {yes}Submit it.
    done> {policy}Do I get a loaner in the meantime?

    open> {find}[ugga dugga](cat=impact driver)
    list> {find}[fastest](rpm highest) [2](@top)
    list> {compare}whats diff between them
    list> {add}[top](@position) one

    open> {greet}Hi, {chat}I'm shopping for my husband's 50th and I know nothing, he has a garage full of things and spends every weekend under a 1969 Camaro. {find}What would [someone who wrenches on cars](trade=mechanic) like?
    ask:cat> {find}[I haven't the faintest, you choose](@asked dontcare)
    offer> {why_this}What makes that a good choice?
    offer> {ask}Does it [come in a nice case](@text request)? {policy}Can he exchange it if he already has one?
    offer> {find}It's a big birthday, I can [spend more](price more).
    propose> {yes}Oh, why not!

    open> {find}no [chinese](mfd=China not) junk. [japanese](mfd=Japan) or [german](mfd=Germany or)
    list> {count}how many
    list> {find}just ones with [no carbons to replace](brushless)
    list> {list}all of em

    open> {mine}PO [J-4471](@reference) eta?
    open> {change_mine}we moved sites, just [brown truck](fulfil=UPS) it to the shop

    open> {find}carry [hilti](brand=?)?
    nomatch> {ask}what [lines](brand options) do you carry
    list> {find}ive been burned by [the red ones](brand=Redline not)
    list> {find}need to [cut rebar and dress welds](cat=grinder)
    offer> {ask}[paddle switch](@text request)? {ask}[rpms](rpm request)?

    open> {off}what size wire for a 50 amp subpanel
    open> {help}then whats this chat for

    open> {chat}Had carpal tunnel surgery on both wrists last fall and I hang cabinets overhead most of the day, so by 2pm I'm done for. {find}Nothing over [3 lbs](wt at_most).
    offer> {ask}[What platform is it on](volts request)?
    offer> {find}Is there one with [more juice](volts more) at the [same weight](wt same)?
    nomatch> {undo}Never mind, go back to the other.
    offer> {pick}Yeah that's the one for me.

    open> {add}[6](@quantity) [Hornet](sku_name) [6](@quantity) [Stubby](sku_name) and [a](@quantity) [Gator](sku_name)
    offer> {remove}lose [two](@quantity) [hornets](sku_name=Hornet), {chat}2 guys just quit
    offer> {basket}total b4 tax
    offer> {start:order}[run it out to the site](fulfil=jobsite delivery), PO [88-1024](po)
    ask:need_by> {fill}[mon](need_by)
    ask:name> {fill}super is [DeShawn](name), [971-555-0140](cell)
    confirm> {fill}PO should be [88-1042](po)
    confirm> {yes}there ya go

    open> {compare}Is the [Woodpecker](sku_name) [lighter](wt lowest) than the [Finisher](sku_name)?
    offer> {ask}Does it [leave marks on soft trim](@text request)?
    offer> {ask}[Where do they build it](mfd request)?
    offer> {other}Show me a competitor.

    open> {policy}do yall sharpen blades
    open> {policy}what time does will call open {chat}I drive past at 5:40

    open> {find}i make cutting boards for etsy and want to [get them baby smooth](cat=sander), with [good dust collection](@text)
    offer> {describe}deets?
    offer> {find}is there a [fancy festa](brand=Festa) one lol
    offer> {ask}[whats it cost](price request) i'm scared
    propose> {no}HA no

    open> {cancel_mine}kill order [TS-30982](@reference), GC pulled the job
    confirm> {unsure}hang on he's calling me back
    confirm> {yes}yeah its dead. cancel

    open> {find}already own 8 packs so i dont want [batteries in the box](batt_incl not). [18v](volts)
    ask:cat> {find}whatever [brand](brand dontcare), something to [sink ledger lags](cat=impact driver)
    offer> {ask}is it the [BL motor](brushless request)
    offer> {find}one w [higher speed](rpm more)
    offer> {recap}what am i filtered on

    open> {find}need a [jigsaw](cat=?)
    nomatch> {find}or the [M18 Hackzall](sku_name=?)
    nomatch> {human}is there a guy there who knows tools

    open> {ask}What's a [drill](cat) [run](price average) on average these days? {ask}And what [voltages](volts range) do they cover?
    open> {find}I'm just a homeowner hanging shelves, so below [$100](price below) and it needs to [come with the battery](batt_incl).
    offer> {ask}Can it [handle brick](@text request)?
    offer> {add}I'll take it. {policy}Do you sell bits too?

    ask:fault> {fill}[chuck wobbles](fault) real bad {chat}and no i didnt drop it off a 12 ft ladder
    ask:bought> {fill}around [jan 20](bought)
    ask:receipt> {no}went thru the wash
    ask:name> {policy}will they still honor it without one
    ask:name> {fill}[efrain quiñones](name)
    ask:email> {why}what for the email
    ask:email> {fill}[eq.builds@example.com](email)
    confirm> {no}wrong tool
    change> {fill}its the [bulldog](sku_name=Bulldog 18) not the [journeyman](sku_name not)

    open> {off}whos the best guy for a tow in gresham
    open> {off}convert 7/16 to mm

    open> {chat}ok so I'm under a house right now talking to my phone there's 18 inches of clearance and a possum I'm pretty sure {find}I [run drain lines](trade=plumber) and I need the [lightest](wt lowest) thing that [has a bright work light](@text)
    offer> {repeat}what? read it again
    offer> {ask}will it [hold up to getting wet](@text request)
    offer> {add}put it on an order {start:order}and have it [dropped where I'm working](fulfil=jobsite delivery)
    ask:need_by> {fill}like [today](need_by)

    open> {mine}any word on warranty claim [WC-771](@reference)
    open> {change_mine}i found the [receipt](receipt) if that helps, update it

    open> {find}Our union hall prefers [stateside](mfd=USA) manufacturing. For [framers](trade=carpenter).
    list> {ask}[Who is](trade request) the [Journeyman](sku_name) intended for?
    offer> {find}Something of the [same make](brand same), between [150](price at_least) and [300](price at_most).
    offer> {add}We'll need [twenty](@quantity) for the graduating class.
    offer> {basket}Could you confirm what's in the order?

    open> {policy}is there a restock fee if i were to cancel a special order
    open> {policy}net terms available?

    open> {describe}[torque monster](sku_name)
    offer> {ask}will it [bust rusted lug nuts](@text request) {ask}and [how heavy](wt request)
    offer> {find}[not so heavy](wt less) plz
    offer> {restart}eh start again {find}[teal](brand=Tealcraft) [palm orbit](cat=sander)

    open> {start:order}just need to get the [rip tide](sku_name) ordered real quick
    ask:fulfil> {ask}wait is it [left blade](@text request)
    offer> {resume}k continue
    ask:fulfil> {fill}[ship it in a box](fulfil=UPS)
    ask:need_by> {fill}[end of the month](need_by)
    ask:po> {stop}boss says hold off. kill it

    open> {find}more than [20 volts](volts above), about [7000 rpm](rpm around), [kickback brake](@text)
    nomatch> {find}take the [speed](rpm forget) off
    offer> {ask}is it [american](mfd=USA request)
    offer> {thank}right on thanks

    open> {remove}I changed my mind about the [Little Giant](sku_name)
    offer> {add}bump the [gator](sku_name) up to [4](@quantity)
    offer> {bye}I'll finish this after lunch

    open> {find}good tools for [roofers](trade=?)
    nomatch> {ask}which [trades](trade options) do you cater to
    list> {find}whatever, something that [shoots brads](cat=nailer) and [works in the cold](@text)
    offer> {other}and the next one?

    open> {cancel_mine}Withdraw my claim, it was a dead battery and not the tool.
    done> {no}Nothing else, {thank}thanks.

    open> {human}ive asked 3 times for a callback
    open> {policy}do you match amazon {off}also whats the weather friday, pouring footings

    open> {chat}I teach high school shop and the district finally approved 1500 for new gear after I'd been asking since 2018. {find}I want a [saw for ripping sheet goods](cat=circular saw) with [safety features for kids](@text).
    offer> {find}[Brushed is fine, skip brushless](brushless not) if it's less.
    offer> {compare}Put it up against the [Rip Tide](sku_name) for [weight](wt request).
    offer> {start:order}Order it for [Mr. Adeyemi](name), we need it by [Sept 2](need_by).
    ask:fulfil> {fill}I'll [come by in person](fulfil=will call).
    ask:po> {unsure}The office hasn't issued one yet, give me a minute.
    ask:po> {fill}Here it is, [SD47-00918](po).
    confirm> {yes}Yes, {fill}and my cell is [541-555-0183](cell).

    open> {start:claim}this thing i bought on [may 5](bought) [wont hold a charge](fault), can i get it replaced
    ask:sku_name> {fill}the lil one, [stubby](sku_name)

    open> {chat}My old man swore by Redline for 40 years. {ask}Is the [Hornet](sku_name) [one of theirs](brand request)?
    offer> {find}Find me one that's [low vibration](@text), [250](price around) or so

    open> {chat}I do maintenance for a 200 unit apartment complex and corporate finally gave me a card, but it has a limit and it resets on the first so I have to be smart. {find}I need a [hole shooter](cat=drill) that's [one handed](@text), [175](price at_most) at the very most.
    offer> {ask}does a [pack come with it](batt_incl request)
    offer> {add}ok [a pair](@quantity), one for my helper
    offer> {basket}am I over 400
    offer> {remove}darn. back [one](@quantity) out
    offer> {start:order}finalize
    ask:fulfil> {fill}[I'm ten minutes away, I'll fetch it](fulfil=will call)
    ask:name> {fill}[Lupe Arredondo](name) {chat}same as on the card
    ask:cell> {fill}[360.555.0158](cell)
    confirm> {yes}thats correct

    open> {chat}saw a guy on youtube run one for 9 hrs straight {ask}is the [gator](sku_name) really [that tough](@text request)
    offer> {ask}[how fast does it spin](rpm request) {ask}and is it aimed at [pipefitters](trade=plumber request)
    offer> {find}whats the [strongest battery platform](volts highest) u got
    offer> {off}unrelated, can u do my quarterly taxes

northern_snow:
  tables:
    blowers:
      noun: snowblower
      columns:
        model: [Nor'easter, Flurry, Yukon 30, Whiteout, Husky, Drift Buster, Polar Pup, Avalanche, Squall, Sasquatch]
        stage: [single-stage, two-stage, three-stage]
        drive: [wheels, tracks, push]
        engine: [gas, battery, corded]
        surface: {several: [asphalt, gravel, interlock, deck]}
        extras: {several: [heated grips, headlight, power steering, drift cutters]}
        store: [Sudbury, Barrie, Thunder Bay, Ottawa]
        clear_w: 12..45 {} in
        throw_ft: 15..60 {} ft
        price: 179..5400 ${}
        elec_start: yes/no
        writeup: text
  forms:
    reserve:
      about: reserve a snowblower
      slots: {model: blowers, date: date, delivery: yes/no, down_payment: money, name: name, phone: phone}
    service:
      about: book a pre-season service with collection
      slots: {machine: text, package: [basic, full, overhaul], date: date, time: time, address: text, name: name}
  meanings: |
    stage=single-stage: one stage; paddle type; rubber auger
    stage=two-stage: dual stage; 2 stage; auger plus impeller
    stage=three-stage: triple; 3X; with the accelerator
    stage=?: plow blade; power broom
    drive=wheels: tires; wheeled
    drive=tracks: tank treads; caterpillar; crawler
    drive=push: not self propelled; muscle it yourself
    drive=?: ride-on; remote control
    engine=gas: petrol; four stroke; à essence
    engine=battery: cordless; lithium; rechargeable
    engine=corded: plug-in; runs off an extension
    engine=?: diesel; propane; PTO
    surface=asphalt: blacktop; paved; tarmac
    surface=gravel: crushed stone; dirt lane; unpaved
    surface=interlock: pavers; patio stones; cobbles
    surface=deck: wooden porch; balcony; composite boards
    surface=?: roof; lawn; pond ice
    extras=heated grips: hand warmers; warm handles
    extras=headlight: LED lamp; see before dawn
    extras=power steering: trigger turning; easy to turn
    extras=drift cutters: bank slicers; knife bars
    extras=?: cab; cup holder
    store=Sudbury: Nickel City; by the Big Nickel
    store=Barrie: Simcoe County; up the 400
    store=Thunder Bay: TBay; the Lakehead
    store=Ottawa: the capital; Kanata; Orleans
    store=?: Timmins; Kingston; Winnipeg
    clear_w: swath; bucket size; path per pass
    throw_ft: toss distance; how far it flings
    price: cost; what I'd pay
    elec_start: push button; key start; no pull cord
  conversations: |
    open> {chat}Cardiologist told me flat out no more shovelling after my little episode in January, and the kid next door has gone off to Western. {find}I need one I can [start without yanking a rope](elec_start).
    ask:surface> {find}It's a [crushed stone](surface=gravel) lane
    offer> {ask}Is it [easy to turn](extras=power steering request)?
    offer> {ask}[What's it worth](price request)? {policy}Seniors' discount?
    offer> {start:reserve}Put my name on it. [Doug Lahti](name).
    ask:date> {fill}Before the snow flies, [November 1](date)
    ask:delivery> {yes}You'd better, I only have the Buick.
    ask:down_payment> {fill}[500](down_payment)
    ask:phone> {fill}[807-555-0119](phone)
    confirm> {yes}Good stuff.

    open> {find}townhouse, tiny driveway, dont want to [mess with gas](engine=gas not)
    offer> {ask}does it [fold up for storage](@text request)
    offer> {find}even [narrower](clear_w less) is fine
    offer> {ask}ok on [pavers](surface=interlock request)?
    offer> {pick}k thats my fave

    open> {start:service}my [old Toro](machine) sat all summer with gas in it, can you guys come get it
    ask:package> {policy}whats the difference in the packages
    ask:package> {fill}go with [the middle one](package=full)
    ask:date> {fill}[oct 15](date)
    ask:time> {fill}[8:30](time) before I leave
    ask:address> {fill}[62 Tamarack Cres](address)
    ask:name> {fill}[Chantal Bélanger](name)
    confirm> {yes}oui

    open> {find}steep hill, want [tank treads](drive=tracks)
    list> {compare}[yukon](model=Yukon 30) or [sasquatch](model), which [chucks it farther](throw_ft highest)
    offer> {ask}can it [chew thru the plow ridge](@text request)
    offer> {find}anything [less of a mortgage payment](price less)

    open> {policy}do you store them over the summer
    open> {policy}does it come assembled and gassed up

    open> {chat}I do 22 driveways before 7am as a side hustle and last year I lost feeling in two fingers. {find}Must have [hand warmers](extras=heated grips) and [a lamp for the dark](extras=headlight).
    offer> {ask}[how big a bite does it take](clear_w request)
    offer> {find}[wider](clear_w more). time is money
    offer> {ask}[which shop has it](store request)
    propose> {yes}giver
    ask:date> {fill}[friday](date), [i'll haul it myself](delivery not)
    ask:down_payment> {fill}[a thousand](down_payment)

    open> {off}are the school buses cancelled today
    open> {off}is hwy 11 open

    open> {find}do you have [Ariens Deluxe](model=?)
    nomatch> {find}any [dual stage](stage=two-stage) at the [Lakehead](store=Thunder Bay) location
    list> {count}how many there
    list> {find}[three](@top) [best bargains](price lowest)
    list> {describe}run me through the [2nd](@position)

    open> {mine}You picked up my machine 3 weeks ago and there's 30 cm coming Thursday. Tag [S-618](@reference).
    open> {human}I want the service manager.

    open> {greet}Hello, {chat}this is our first winter, we arrived from Kerala in June and the neighbours are frightening us with stories. {find}Kindly suggest something [simple for a first time user](@text).
    ask:engine> {ask}What are the [power choices](engine options)?
    ask:engine> {find}[Rechargeable](engine=battery) sounds good.
    offer> {ask}Will it [work at minus 30](@text request)?
    offer> {why_this}May I know why this model?
    propose> {unsure}I will discuss with my wife and revert.

    open> {find}has to fit thru my [28 inch](clear_w at_most) shed door and fling at least [40 feet](throw_ft at_least)
    offer> {ask}[tires or treads](drive request)
    offer> {other}whats another
    offer> {undo}liked the first better, go back

    open> {change_mine}can the pickup be [next monday](date) instead, and bump me up to the [complete rebuild](package=overhaul)
    confirm> {yes}yep perfect

    open> {find}got a [ride on](drive=?)?
    nomatch> {find}then your [widest](clear_w highest) [triple](stage=three-stage)
    offer> {ask}[what bells and whistles](extras request) does it have
    offer> {repeat}sorry eh, one more time

    open> {chat}Just need to keep a path open for our 14 year old beagle, who refuses to go out if it's over his ankles. {find}It's for the [wooden back porch](surface=deck), and [plugging in](engine=corded) is no bother.
    offer> {ask}Will it [scratch the boards](@text request)?
    offer> {start:reserve}I'll come for it [Saturday](date).
    ask:delivery> {no}It'll fit in the Corolla.
    ask:down_payment> {why}Why is money needed up front?
    ask:down_payment> {fill}Alright, [$50](down_payment).
    ask:name> {fill}[Winter Osei](name), yes really

    open> {ask}whats the [price](price range) spread {ask}and typical [throw](throw_ft average)
    open> {find}ok [1500](price around) ballpark, [blacktop](surface=asphalt), double wide
    ask:stage> {find}[couldnt tell ya, whichever](@asked dontcare)
    offer> {find}i dont wanna [shove it myself](drive=push not)
    offer> {recap}whats my list look like now

    open> {cancel_mine}We sold the house and are off to Victoria, so I won't be needing reservation [N-4410](@reference).
    confirm> {yes}Yes, and good riddance to snow.
    done> {bye}Bye now

    open> {help}how's this work then
    open> {find}something in stock near [Kanata](store=Ottawa) that [wont wake the neighbours](@text)
    offer> {ask}[push button start](elec_start request)?
    offer> {find}one w the [same width](clear_w same) that [throws further](throw_ft more)

    open> {policy}if it doesnt snow can i return it lol
    open> {policy}Do you take e-transfer? {policy}Any layaway?

    open> {find}[timmins](store=?) store have any?
    nomatch> {find}i can drive to [nickel city](store=Sudbury) or [barrie](store or)
    list> {list}show me whats there
    list> {ask}the [husky](model), is it [gas](engine request)

    ask:machine> {fill}its a [Honda HS928](machine), {chat}bought it used off kijiji for 900
    ask:package> {fill}[just the oil and plug](package=basic)
    ask:date> {fill}[tuesday](date) at [2](time), [1045 Concession 6](address)
    ask:name> {fill}[moe haddad](name)
    confirm> {no}ah nope
    change> {fill}[wednesday](date), i work [tuesday](date not)
    confirm> {yes}there we go

    open> {compare}[Flurry](model), [Squall](model), [Polar Pup](model). Compare please.
    list> {ask}Does the [Squall](model) [clog in wet slush](@text request)?
    offer> {find}I've heard the [rubber paddle kind](stage=single-stage not) are useless here, so not those.
    offer> {thank}That's a help, thanks.

    open> {chat}so we're right on Georgian Bay and the wind piles it up four feet against the garage door every single night I'm not even exaggerating {find}I need those [bars that slice the banks](extras=drift cutters) and more than [26 inches](clear_w above)
    offer> {ask}is the [chute steel or plastic](@text request)
    offer> {find}[cost](price dontcare) isnt the issue, want one [built like a tank](@text)
    offer> {start:reserve}hold that for me and [bring it out](delivery) on [the 8th](date)
    ask:down_payment> {ask}wait [how many stages](stage request) is it
    offer> {resume}fine, on with the reservation
    ask:down_payment> {fill}[$750](down_payment)

    open> {mine}has my reserved blower come in yet
    open> {change_mine}new number for the file is [705-555-0162](phone)

    open> {off}whats a good recipe for tourtière
    open> {policy}sorry wrong chat. do u stock shear pins

    open> {find}Je veux une souffleuse [à essence](engine=gas), sorry my english, less than [2000$](price below)
    offer> {ask}she throw the snow [how far](throw_ft request)?
    offer> {find}with [cabin](extras=?) for the wind?
    nomatch> {find}ok forget the [accessory](extras forget)
    offer> {human}is there someone who speak french

    open> {start:service}time for the yearly once-over
    ask:machine> {unsure}hold on I'll go read the sticker
    ask:machine> {fill}[Craftsman 24 inch](machine)
    ask:package> {stop}y'know what, my son in law says he'll do it. never mind

    open> {describe}What can you tell me about the [Whiteout](model)?
    offer> {ask}[What kinds of driveway](surface request) is it good on?
    offer> {find}I don't trust [electric starters](elec_start not), one more thing to break.
    offer> {restart}Let's begin again. {find}[Wheeled](drive=wheels), [800](price at_least) to [1200](price at_most).
    propose> {no}I'll wait for a sale.

    open> {policy}Would I lose my down payment by cancelling?
    open> {mine}Don't cancel it, just tell me how much I put down on [N-3982](@reference).

    open> {count}how many [cordless](engine=battery) models
    list> {find}one that [shares batteries with a mower](@text) {chat}i have two 56 volt packs already
    offer> {ask}is it over in [simcoe county](store=Barrie request)
    offer> {find}maybe a [higher priced](price more) one would last longer
    offer> {other}and besides that?

    open> {cancel_mine}call off tomorrows pickup, got it running
    done> {off}whats the best beer for a garage

    open> {chat}I'm on the board of a 30 unit condo and our plow contractor quoted 11,000 for the season so we're going to try doing the walks ourselves. {find}Our sidewalks are [24 inches](clear_w fits) across and I want it done in one pass.
    offer> {ask}Could a [small woman handle it](@text request)? {policy}Do you give a lesson at delivery?
    propose> {yes}Let's proceed. {fill}The name is [Mei-Ling Fraser](name).
    ask:date> {fill}[December 1st](date)
    ask:delivery> {yes}Please.
    ask:phone> {fill}[613-555-0137](phone), evenings
    confirm> {fill}The deposit should read [300](down_payment), not [3000](down_payment not)!
    confirm> {yes}Much better.
    done> {start:service}Can I book next fall's tune-up now, under the [same name](name same)?

    open> {find}not against [tracks](drive), but no bigger than [30](clear_w at_most) wide
    offer> {ask}[warm handles](extras=heated grips request)? {chat}raynauds
    offer> {policy}how long's the engine warranty

    open> {chat}My mom's 84 and still insists on doing her own driveway in Barrie, and I'm in Calgary and can't talk her out of it, so the least I can do is keep the thing running. {start:service}Could you collect her [Cub Cadet](machine) for [the works, a total teardown](package=overhaul)?
    ask:date> {fill}She has bingo Mondays so [Thursday](date)
    ask:time> {fill}not too early. [11](time)
    ask:address> {fill}Her name's [Olive Stroud](name)
    ask:address> {fill}[9 Kempenfelt Dr](address)
    confirm> {unsure}Let me phone her and make sure
    confirm> {yes}She's grumbling but yes.

    open> {chat}buddy at the mine has a 32 inch Avalanche and says its overkill {find}i just want a [one stage](stage=single-stage) thats [light enough to hang on the wall](@text)
    offer> {ask}will it [pick up rocks on a dirt lane](surface=gravel request)
    offer> {find}somethin [less dear](price less) {policy}any demo units for sale
    offer> {compare}whats it got over the [polar pup](model)
    list> {pick}ok the [pup](model=Polar Pup)
    propose> {yes}sure why not
    ask:name> {fill}[reg toulouse](name)
