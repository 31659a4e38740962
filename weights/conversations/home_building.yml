# A lumber yard, a maker of doors and windows, and a plumbing supply house selling water heaters.
millbrook_lumber:
  tables:
    stock:
      noun: board
      columns:
        item: [Stud Select, Deck Master, Ranch Rail, Clearwater, Subfloor Plus, Heartwood, Picket, Big Beam, Shiplap, Utility, Cabinet Grade]
        species: [pine, cedar, oak, redwood, spruce, composite]
        use: [framing, decking, fencing, trim, sheathing]
        grd: [economy, standard, premium]
        mill: [British Columbia, Oregon, Georgia, Maine]
        certs: {several: [FSC, fire rated, kiln dried, ground contact]}
        len_ft: 4..24 {} ft
        on_hand: 0..2500
        each: 3..190 ${}
        treated: yes/no
        remarks: text
  forms:
    load:
      about: order a load of lumber
      basket: true
      slots: {item: stock, drop_date: date, site: text, forklift: yes/no, name: name, cell: phone}
    cut:
      about: have boards cut to size
      slots: {item: stock, pieces: integer, cut_in: number, pickup: date, time: time, name: name}
  meanings: |
    species=pine: SYP; southern yellow; ponderosa
    species=cedar: WRC; western red; the aromatic one
    species=oak: quartersawn; acorn tree hardwood
    species=redwood: sequoia; California heart
    species=spruce: SPF; whitewood; Sitka
    species=composite: Trex; plastic wood; recycled boards
    species=?: walnut; ipe; maple
    use=framing: stud walls; joists; rafters
    use=decking: porch floor; dock boards; back deck
    use=fencing: privacy panels; keep the dog in; corral
    use=trim: casing; baseboard; molding
    use=sheathing: roof deck panels; OSB; skin the walls
    use=?: firewood; pallets; carving
    grd=economy: number 3; cull; ugly is fine
    grd=standard: number 2; builder grade; ordinary
    grd=premium: clear; knot free; top shelf
    mill=British Columbia: BC; Canadian; Prince George
    mill=Oregon: Portland area; Willamette; OR
    mill=Georgia: down south; GA; peach state
    mill=Maine: New England; Down East
    mill=?: Sweden; Chile; Idaho
    certs=FSC: sustainably harvested; responsibly logged
    certs=fire rated: FRT; flame retardant; class A
    certs=kiln dried: KD; not green; low moisture
    certs=ground contact: buried in dirt; for posts in soil; UC4A
    certs=?: marine grade; formaldehyde free
    len_ft: how long; footer; span
    on_hand: in the yard; inventory; sticks available
    each: per stick; apiece; unit price
    treated: PT; pressure; green lumber with preservative
  conversations: |
    open> {chat}Inspector's coming Thursday and my guy miscounted, so I've got two walls standing and nothing to build the third with. {find}Need [SPF](species=spruce) for [stud walls](use=framing), [8 footers](len_ft).
    offer> {ask}[how many you sitting on](on_hand request)
    offer> {add}gimme [60](@quantity)
    offer> {start:load}truck it to [Lot 14, Hawk Ridge](site) [tomorrow](drop_date)
    ask:forklift> {yes}yeah bring the moffett
    ask:name> {fill}[Gus Pappas](name)
    ask:cell> {fill}[207-555-0124](cell)
    confirm> {yes}run it

    open> {find}redoing the [porch floor](use=decking) and i never want to stain anything again, so that [plastic wood](species=composite)
    offer> {ask}does it [get hot in the sun](@text request) {chat}kids are barefoot from May on
    offer> {ask}[per board](each request)?
    offer> {find}holy smokes. [cheaper](each less)
    offer> {undo}no go back, ill suck it up

    open> {start:cut}I don't own a saw. Could you chop some [Shiplap](item) down for me?
    ask:pieces> {fill}[Eighteen](pieces) pieces
    ask:cut_in> {fill}[47.5](cut_in) inches each
    ask:pickup> {policy}Is there a charge per cut?
    ask:pickup> {fill}[Saturday](pickup) around [9](time)
    ask:name> {fill}[Holly Wood](name), I know, I know
    confirm> {fill}Sorry, [46.5](cut_in). I measured again.
    confirm> {yes}Now it's good.

    open> {find}posts that can [sit in the dirt](certs=ground contact)
    ask:species> {find}[whatever lasts, dont care](@asked dontcare)
    offer> {find}[longer](len_ft more), frost line is 4 ft here
    offer> {ask}is it [PT](treated request)
    offer> {add}[22](@quantity)

    open> {policy}can i hand pick my boards or do you just load whatevers on top
    open> {policy}take back unused?

    open> {greet}Good morning. {chat}I'm building six raised beds for the elementary school garden, and a parent has already emailed me a 4 page article about arsenic. {find}So no [chemical preservatives](treated not), and I hear [the aromatic red wood from out west](species=cedar) resists rot.
    offer> {ask}Is it [splintery](@text request)? {ask}Is it [responsibly logged](certs=FSC request)?
    offer> {why_this}Why do you recommend that board in particular?
    offer> {policy}Do you ever donate to schools?
    propose> {unsure}I have to clear it with the PTA.

    open> {mine}wheres my load, ticket [L-8830](@reference), got 5 guys standing around
    open> {human}put the dispatcher on

    open> {find}any [walnut](species=?)
    nomatch> {ask}what [woods](species options) do u have
    list> {find}[quartersawn](species=oak), [no knots](grd=premium)
    offer> {ask}is it [surfaced on four sides](@text request) {ask}and [KD](certs=kiln dried request)?
    offer> {pick}thatll do nicely

    open> {chat}neighbors put in a hot tub 6 feet from my kitchen window and I have seen things {find}what do you have for a [privacy screen along the lot line](use=fencing)
    list> {find}[3](@top) [lowest per stick](each lowest)
    list> {compare}[picket](item) vs [ranch rail](item)
    offer> {find}need [300](on_hand fits) of them and i dont want to wait on a backorder
    offer> {add}yep [300](@quantity)
    offer> {basket}dare i ask the total

    open> {off}how far can a 2x8 span
    open> {off}ok whats lumber futures doing

    open> {find}With the tariffs I'm steering clear of [Canadian](mill=British Columbia not). [Down south](mill=Georgia) or [New England](mill=Maine or).
    list> {count}How many items does that cover?
    list> {list}Print them out for me.
    list> {ask}[Where's the mill](mill request) for [Utility](item)?

    open> {change_mine}site's a mud pit, hold the delivery til [monday](drop_date)
    confirm> {yes}ten four

    open> {find}chicken coop. [ugly is totally fine](grd=economy), under [6 bucks](each below)
    offer> {ask}are they [all warped](@text request)
    offer> {ask}[how long](len_ft request)
    offer> {find}i drive a prius so [shorter](len_ft less)
    offer> {start:cut}or just cut [10](pieces) of em to [60](cut_in) inches
    ask:pickup> {fill}[today](pickup)?
    ask:time> {fill}[3:15](time)

    open> {add}[40](@quantity) [Subfloor Plus](item), [8](@quantity) [Big Beam](item), [120](@quantity) [Stud Select](item)
    offer> {remove}take [2](@quantity) [beams](item=Big Beam) off, {chat}engineer revised the plans on the 3rd
    offer> {start:load}write it up
    ask:drop_date> {fill}[a week from friday](drop_date)
    ask:site> {fill}[end of Quarry Hill Rd, past the red barn](site)
    ask:forklift> {no}just dump it
    ask:name> {fill}[annie thibodeau](name) [2075550168](cell)
    confirm> {no}ope
    change> {fill}better do the [forklift](forklift) after all

    open> {help}never bought wood before, what can you do for me
    open> {find}I want to redo the [molding around my doors](use=trim) with something that [takes paint well](@text)
    offer> {describe}Can you describe it in plain English?
    offer> {other}What else might work?
    offer> {thank}Thanks for not making me feel dumb

    open> {cancel_mine}owner ran out of money. cancel [L-9012](@reference)
    confirm> {yes}afraid so

    open> {find}Commercial job, spec calls for [FRT](certs=fire rated) [roof panels](use=sheathing).
    offer> {ask}[What stamps does it carry](certs request)?
    offer> {find}Need one you've got [deeper inventory](on_hand more) on.
    offer> {repeat}Didn't get that, saw was running.
    offer> {policy}Can you email submittal sheets?

    open> {ask}whats a stick [go for](each average) on avg now {ask}and what [lengths](len_ft range) do you have
    open> {find}gotta clear a [19 ft](len_ft fits) span in one piece
    offer> {ask}will it [sag over time](@text request)

    open> {find}jefe want [the California heart wood](species=redwood) for the [dock](use=decking), between [12](len_ft at_least) and [16 feet](len_ft at_most)
    offer> {ask}is [number 2](grd=standard request) or what
    offer> {add}ok [seventy](@quantity) pieces
    offer> {start:load}you bring to [9 Lakeshore Ln](site)
    ask:drop_date> {unsure}wait I ask him
    ask:drop_date> {fill}he say [thursday](drop_date)
    ask:cell> {why}for why the phone
    ask:cell> {fill}[603-555-0141](cell), ask for [Wilmer](name)

    open> {policy}what's the minimum for free delivery
    open> {policy}how early does the yard open {policy}can I bring my dog

    open> {compare}Is [Heartwood](item) or [Clearwater](item) [more money](each highest)?
    offer> {find}Another in the [same species](species same), around [25](each around) apiece.
    offer> {ask}Would it [weather to a nice gray](@text request)?
    offer> {recap}List off what I've asked for.
    propose> {no}Just pricing today.

    open> {mine}are my cuts ready
    open> {change_mine}can you make it [24](pieces) pieces, {chat}i botched 4 already

    open> {find}do u stock [Azek](item=?)
    nomatch> {find}or anything [marine grade](certs=?)
    nomatch> {find}skip the [rating](certs forget), just something that [holds up to salt spray](@text)
    offer> {ask}[what kinda wood](species request) is that

    open> {chat}so my daughter's turning 8 and I promised a treehouse in a weak moment and now there's a countdown on the fridge that says 19 days {find}I need [pressure treated](treated) [joists](use=framing) longer than [10 feet](len_ft above)
    ask:grd> {find}the [mill](mill dontcare) doesnt matter but no [cull](grd=economy not)
    offer> {ask}do i need [special screws](@text request) with it
    offer> {add}ok [a dozen](@quantity) {policy}will you help me load

    open> {basket}whats on my ticket
    offer> {remove}pull all the [deck master](item)
    offer> {restart}heck just clear it and start over {find}[southern yellow](species=pine), [longest](len_ft highest) you got

    ask:pieces> {fill}[5](pieces), at [32](cut_in) inches
    ask:pickup> {ask}is the [cabinet grade](item) [smooth on both faces](@text request)
    offer> {resume}good, carry on with the cut list
    ask:pickup> {fill}[weds](pickup)
    ask:name> {stop}my neighbor just offered his miter saw so skip it

    open> {off}do you know a good roofer
    open> {human}is Earl working today, i'd rather deal w him

    open> {ask}How many boards [in the yard](on_hand total), all told, for [cedar](species)?
    open> {find}I wouldn't mind [Willamette Valley](mill=Oregon) stock, if it's [straight and stable](@text).
    offer> {ask}[What's it meant for](use request)?
    offer> {other}Try me on another.

    open> {policy}if it rains can i call off a delivery that morning
    open> {cancel_mine}And scrap the cutting job under Ferris, we went with metal.
    done> {bye}So long.

    open> {chat}I make Adirondack chairs and sell about 30 a summer at the farmers market. {find}Want [dry, not green](certs=kiln dried) stock that's [easy to carve and sand](@text), [15](each at_most) a board or less.
    list> {describe}the [second](@position) one there
    offer> {start:cut}have the shop rip me [48](pieces) at [22](cut_in)
    ask:pickup> {fill}[the 12th](pickup), [7:30](time)
    ask:name> {fill}[Eben Sockalexis](name)
    confirm> {yes}Ayuh. {fill}Make it [8](time) though.

    open> {find}not [trex](species=composite not), i like real wood. for a [corral](use=fencing)
    offer> {ask}will [horses chew it](@text request) {chat}i have a mare who cribs
    offer> {find}[same length](len_ft same) in a [costlier](each more) board?
    offer> {add}alright add [85](@quantity) {basket}and total me out
    propose> {yes}yes maam

    open> {mine}I was billed for 50 and counted 44 on [L-8604](@reference)
    open> {policy}do you offer contractor credit accounts
    open> {off}hows the fishing up there

    open> {chat}Tree came through the garage roof last night around 2. {find}Need [OSB or whatever covers a hole](use=sheathing), [most in stock](on_hand highest).
    offer> {ask}can it [get rained on for a week](@text request)
    offer> {add}[six](@quantity) sheets {start:load}and get it to [31 Pleasant St](site) [this afternoon](drop_date)
    ask:forklift> {unsure}i dont know, do i need one
    ask:name> {fill}[Fatuma Ali](name)

    open> {chat}My father built our camp in 1961 out of whatever washed up, and now that I've opened a wall I'm amazed it's stood this long. {find}Just [ordinary builder stuff](grd=standard) for [rafters](use=framing).
    offer> {ask}Is that [milled Down East](mill=Maine request)? {policy}Do you deliver to the islands?
    offer> {add}I'll need [thirty-two](@quantity).
    offer> {remove}Make it [four](@quantity) fewer, {chat}I forgot about the chimney.
    offer> {start:load}Drop it at [the ferry landing in Rockland](site).

    open> {list}give me all the [decking](use) boards
    offer> {similar}same board in [cedar](species)
    offer> {reject}not that stuff, {chat}it cups
    offer> {similar}like that but [longer](len_ft more)

    open> {start:load}drop it at the site [Monday](drop_date)
    confirm> {ask}what [day](drop_date request)'s the truck coming
    done> {no}that'll do it

    open> {list}everything you carry in [oak](species)
    offer> {similar}something close that you've got [more of](on_hand more)
    offer> {reject}scratch that one

    open> {similar}like the [Shiplap](item) but [cheaper](each less)

    open> {start:load}load it up for [Kowalski](name), [Wednesday](drop_date)
    confirm> {ask}whose [name](name request) is on the ticket

    open> {human}get me somebody in the yard

clearview_openings:
  tables:
    windows:
      noun: window
      columns:
        series: [Panorama, Cottage, Arctic 3, Breeze, Heritage, Skyline, Harbor, Quiet Street, Builder]
        op: [double hung, casement, slider, picture, bay, awning]
        frame: [vinyl, wood, fiberglass, aluminum]
        clr: [white, black, tan, bronze]
        glass: {several: [low-E, tempered, frosted, impact]}
        panes: 1..3
        lead_wks: 1..14 {} weeks
        price: 180..3200 ${}
        egress: yes/no
        detail: text
    doors:
      noun: door
      columns:
        door: [Fortress, Welcome, Craftsman, Veranda, Dutch Treat, Gale, Mudroom, Monterey]
        place: [front entry, patio, interior, garage]
        matl: [steel, wood, fiberglass, glass]
        clr: [white, black, tan, bronze]
        w_in: 24..108 {} in
        price: 90..6000 ${}
        prehung: yes/no
        pet_flap: yes/no
        detail: text
  forms:
    estimate:
      about: book an in-home estimate
      slots: {openings: integer, home: [house, condo, mobile home], date: date, time: time, address: text, name: name, phone: phone}
    reglaze:
      about: have broken glass replaced
      slots: {damage: text, date: date, insured: yes/no, claim_no: code, name: name, phone: phone}
  meanings: |
    op=double hung: sash; slides up and down; tilt-in
    op=casement: crank out; side hinged; swings open
    op=slider: glides sideways; horizontal gliding
    op=picture: fixed; doesn't open; one big view
    op=bay: bump out; with a seat; bow
    op=awning: top hinged; open in the rain
    op=?: skylight; jalousie; porthole
    frame=vinyl: PVC; uPVC; plastic
    frame=wood: pine; timber; stainable
    frame=fiberglass: pultruded; glass fiber
    frame=aluminum: metal; alloy
    frame=?: iron; composite
    clr=white: snow; bright classic
    clr=black: ebony; noir
    clr=tan: almond; beige; sandstone
    clr=bronze: dark brown; coffee
    clr=?: red; green
    glass=low-E: UV blocking; heat reflective; stops fading
    glass=tempered: safety; toughened
    glass=frosted: obscure; privacy; can't see in
    glass=impact: hurricane; Miami-Dade; storm rated
    glass=?: stained; bulletproof
    place=front entry: main entrance; street side
    place=patio: out to the deck; backyard access
    place=interior: bedroom; closet; between rooms
    place=garage: overhead; roll-up; for the cars
    place=?: cellar bulkhead; shower
    matl=steel: metal clad; galvanized
    matl=wood: mahogany; solid fir
    matl=glass: full lite; see-through
    matl=fiberglass: molded resin skin; Therma-Tru type
    panes: glazing layers; sheets of glass
    lead_wks: wait; turnaround
    price: cost; each
    egress: fire escape size; legal bedroom
    w_in: width; rough opening
    prehung: comes in its jamb; with frame and hinges
    pet_flap: doggy door; cat hatch
  conversations: |
    open> {chat}We can literally see the curtains move when it's windy and our heating bill for January was 540 dollars, the windows are original to 1972. {find:windows}I want [triple](panes) glazing.
    ask:op> {find:windows}The ordinary kind that [slide up and down](op=double hung)
    offer> {ask:windows}[How long's the wait](lead_wks request)? {ask:windows}Do they [tilt in for cleaning](@text request)?
    offer> {start:estimate}Let's get someone out to price all [14](openings).
    ask:home> {fill}It's a [split level ranch](home=house)
    ask:date> {fill}[Next Thursday](date)
    ask:time> {fill}[5:30](time) so we're both home
    ask:address> {fill}[612 Cardinal Dr](address)
    ask:name> {fill}[Pat Lindgren](name), [608-555-0136](phone)
    confirm> {yes}You got it.

    open> {start:reglaze}my kid put a [baseball through the living room window](damage)
    ask:date> {fill}[today](date) please its 20 degrees out
    ask:insured> {no}not worth the deductible
    ask:name> {fill}[Shanice Okoro](name)
    ask:phone> {fill}[414-555-0178](phone)
    confirm> {yes}yes
    done> {off}how long should i ground him

    open> {find:doors}need a way [out to the deck](place=patio) with a [doggy door](pet_flap) built in
    offer> {ask:doors}will a [raccoon get in](@text request)
    offer> {ask:doors}[how wide](w_in request)
    offer> {find:doors}[narrower](w_in less), opening's not that big
    offer> {pick:doors}yep that guy

    open> {find:windows}Finishing a basement and it has to count as a [legal bedroom](egress). [Crank out](op=casement).
    offer> {ask:windows}[Cost](price request)? {policy}Do you cut the concrete or is that on me?
    offer> {find:windows}Need it [quicker](lead_wks less), drywallers are booked.
    offer> {why_this}Why that series?

    open> {policy}is the estimate one of those 3 hour sales pitches
    open> {policy}do both spouses have to be there

    open> {greet}Good day. {chat}Our insurer in Fort Myers has given us until June 1 to upgrade or they drop us, and we lost the lanai in Ian as it is. {find:windows}We require [hurricane rated](glass=impact) units.
    ask:frame> {find:windows}Not [timber](frame=wood not), the termites would feast.
    list> {count:windows}How many qualify?
    list> {find:windows}The [three](@top) with the [shortest wait](lead_wks lowest), please.
    list> {compare:windows}Compare the [first](@position) and the [last](@position).
    offer> {find:doors}And a [main entrance](place=front entry) door that can [take high winds](@text).

    open> {mine}my windows were ordered 9 weeks ago, contract [CV-1187](@reference), anything?
    open> {human}i want to talk to whoever sold me these

    open> {find:windows}bathroom faces the neighbors so [nobody can see in](glass=frosted), and i'd like to [leave it cracked in the rain](op=awning)
    offer> {ask:windows}[whats the frame](frame request)
    offer> {other:windows}anything else
    offer> {undo}prev one

    open> {find:windows}do you do [skylights](op=?)
    nomatch> {ask:windows}what [styles](op options) then
    list> {find:windows}ooh the [bump out with a reading seat](op=bay)
    offer> {ask:windows}[how much](price request) {chat}my budget is like 12 dollars but a girl can dream
    propose> {no}lol no not now

    open> {chat}Someone kicked in our door on the 9th while we were at church and my wife hasn't slept properly since. {find:doors}I want [metal clad](matl=steel) and [very hard to force](@text).
    ask:clr> {find:doors}[Could not care less](@asked dontcare).
    offer> {ask:doors}Does it [come in its own jamb](prehung request)?
    offer> {start:estimate}Send somebody [tomorrow](date) at [8](time), just the [one](openings) door.
    ask:home> {fill}A [double wide](home=mobile home).
    ask:address> {fill}[Lot 37, Pine Acres](address)
    ask:phone> {why}Why do you need to call?
    ask:phone> {fill}[262-555-0110](phone). [Raymond Two Crow](name).

    open> {off}whats the best way to clean windows without streaks
    open> {off}how do i update windows 11

    open> {compare:doors}[Craftsman](door) or [Monterey](door), which is [wider](w_in highest)?
    offer> {ask:doors}Can it [be stained](@text request)? {ask:doors}Is it [real mahogany or similar](matl=wood request)?
    offer> {find:doors}Something in the [same material](matl same) but [easier on the budget](price less).
    offer> {describe:doors}Tell me about it.

    open> {change_mine}gotta move the estimate to [friday](date), kid has strep
    confirm> {yes}yes ty

    open> {find:windows}architect wants [noir](clr=black) [alloy](frame=aluminum) frames, [non operable](op=picture)
    offer> {ask:windows}is the glass [toughened](glass=tempered request)
    offer> {find:windows}[more layers of glass](panes more) available?
    offer> {recap}read back the spec
    offer> {find:windows}delete the [color](clr forget), he changed his mind

    open> {cancel_mine}Landlord's handling the broken pane after all, so cancel the glass guy.
    done> {thank}Thanks for understanding.

    open> {find:doors}hello, my father is coming in wheelchair, the [bedroom](place=interior) door must pass [34 inch](w_in fits) chair
    offer> {ask:doors}it is [light to push](@text request)?
    offer> {repeat}excuse me, again?
    offer> {policy}you also make the wall opening more big?
    propose> {yes}yes send the person

    open> {ask:windows}whats the average [price](price average) per window {ask:doors}and what do [doors run](price range), low to high
    open> {find:windows}rental property so [pvc](frame=vinyl), [300](price at_most) each tops
    list> {list:windows}show me all of those
    list> {ask:windows}does the [builder](series) [come with screens](@text request)

    open> {help}not sure what im supposed to ask
    open> {find:windows}we live under the flight path and the baby wakes up constantly, need [serious noise blocking](@text)
    offer> {ask:windows}[how many sheets of glass](panes request)
    offer> {find:windows}it should also [stop the couch fading](glass=low-E)
    offer> {thank}ok thats promising thanks

    ask:damage> {fill}[fogged up between the panes](damage) in the kitchen, {chat}been like that since 2022
    ask:date> {fill}no hurry, [the 25th](date)
    ask:insured> {unsure}I'd need to look at my policy
    ask:insured> {yes}ok yes they opened a claim
    ask:claim_no> {fill}[HO-7734-21](claim_no)
    ask:name> {fill}[Ingrid Solberg-Diaz](name)
    confirm> {no}The claim number's off
    change> {fill}ends in 12: [HO-7734-12](claim_no)

    open> {policy}Do you pull the permits? {policy}Are you lead-safe certified?
    open> {policy}Is the warranty transferable if we sell?

    open> {find:doors}got a [red](clr=?) one for the front
    nomatch> {find:doors}[coffee](clr=bronze) or [almond](clr=tan or) i guess, around [1500](price around)
    offer> {find:doors}dont want a [cat hatch](pet_flap not)
    offer> {other:doors}whats next in line

    open> {chat}We're in a historic district and the commission rejected our last application 5 to 2, one member actually used the word abomination. {find:windows}They'll never allow [plastic](frame=vinyl not). I need [true divided lights](@text).
    offer> {ask:windows}[What colors](clr request) does that one come in?
    offer> {compare:windows}How does it measure up to the [Heritage](series) on [lead time](lead_wks request)?
    offer> {start:estimate}I suppose I need a quote. [Twenty-two](openings) windows.
    ask:date> {ask:windows}One moment, is the [Cottage](series) [big enough to climb out in a fire](egress request)?
    offer> {resume}Good. Back to the appointment.
    ask:date> {fill}[May 6](date), [2 pm](time)

    open> {mine}what time is the glass repair
    open> {change_mine}my adjuster gave me a new number, [CL-90055](claim_no)

    open> {find:doors}[roll up for the cars](place=garage), over [96 in](w_in above)
    offer> {ask:doors}is it [insulated](@text request) {chat}i lift weights out there at 5am
    offer> {find:doors}show me a [higher dollar](price more) one
    offer> {restart}eh start over. {find:windows}[side to side gliders](op=slider)

    open> {find:windows}do you sell [Andersen 400](series=?)
    nomatch> {human}id like a salesperson to call me

    open> {start:estimate}how do i get a price on replacing my [3](openings) windows, im in a [high rise unit](home=condo)
    ask:date> {policy}do you deal with the condo board paperwork
    ask:date> {fill}[saturday](date) not [sunday](date not)
    ask:time> {fill}[10:45](time)
    ask:address> {stop}ugh just read the bylaws, windows are the buildings job. nevermind

    open> {off}can you help me appeal my property taxes
    open> {bye}ok then goodbye

    open> {find:doors}I'm hanging it in an existing frame so slab only, no [jamb](prehung not). Exactly [30"](w_in).
    ask:place> {find:doors}[Material](matl dontcare) is up to you. It's for a [closet](place=interior).
    offer> {ask:doors}Is it [bored for a knob](@text request)?
    offer> {find:doors}What's the [least expensive](price lowest)?

    open> {policy}do i have 3 days to cancel after signing
    open> {cancel_mine}good, then I'm cancelling [CV-1302](@reference)
    confirm> {unsure}wait, let me call my husband
    confirm> {no}he says keep it

    open> {chat}hey I'm at a job in Waukesha and the homeowner just added a dormer out of nowhere and I've got siders coming in three weeks {find:windows}what can I get in under [3 weeks](lead_wks below) in [plain snow](clr=white)
    offer> {ask:windows}[how does it open](op request) {ask:windows}and does it have a [nailing fin](@text request)
    offer> {find:windows}I've got nothing against [pultruded](frame=fiberglass) if its available
    offer> {policy}do you sell supply only to contractors

    open> {count:doors}how many [see through](matl=glass) doors do you carry
    list> {ask:doors}does the [veranda](door) have [blinds inside the glass](@text request)
    offer> {ask:doors}[wheres it meant to go](place request)
    offer> {find:doors}want one [a bit wider](w_in more), [2000](price at_least) to [3500](price at_most)

    open> {start:reglaze}Hail [cracked two upstairs panes](damage), and [it's going through insurance](insured).
    ask:date> {fill}Would [Monday](date) be possible?
    ask:claim_no> {fill}I'm [Dr. Hyun-woo Bae](name), sorry, should have said.
    ask:claim_no> {fill}The claim is [55-A902-77](claim_no).
    ask:phone> {fill}[920-555-0185](phone)
    confirm> {yes}Correct, {fill}although [Tuesday](date) is a little better.
    done> {start:estimate}While I'm at it, I'd like a quote on new doors, [same day](date same).

    open> {mine}Please don't cancel anything, I just want to confirm you have me down for the 14th.
    open> {policy}do you install in winter
    open> {off}why do birds keep flying into my window

    open> {chat}My sister got the Arctic 3 in tan for 900 apiece. {find:windows}I'd like [stained glass](glass=?) for the stair landing.
    nomatch> {find:windows}Fine, drop the [glass type](glass forget). Just something [round or arched](@text).
    offer> {describe:windows}Let me have a look.
    offer> {find:windows}Is there a [matching frame](frame same) version that's [less costly](price less)?
    propose> {unsure}Possibly. I'm torn.

    open> {find:doors}the kind where the [top half opens by itself](@text), for a farmhouse
    offer> {ask:doors}[price](price request) on the [dutch treat](door)
    offer> {ask:doors}can the [cat get through](pet_flap request) it
    propose> {no}eh no

    open> {chat}Our slider has been held shut with a broom handle since we moved in 6 years ago and my mother-in-law has started calling it the security system. {find:doors}Time for new [backyard access](place=patio) in that [molded resin](matl=fiberglass).
    offer> {ask:doors}Does it [glide with one finger](@text request)? {policy}Is install done in one day?
    offer> {start:estimate}Come have a look [on the 9th](date), we're at [48 Sumac Way](address).
    ask:openings> {fill}[two](openings) if you count the side door
    ask:name> {fill}[Niamh Castillo](name)

hot_water_supply:
  tables:
    heaters:
      noun: water heater
      columns:
        model: [Geyser 50, Endless, Shorty, Workhorse, Eco Max, Cabin Boy, Old Yeller, Titan 80, Sprite, Sunbeam]
        style: [tank, tankless, heat pump, point of use]
        fuel: [natural gas, propane, electric, solar]
        vent: [atmospheric, power vent, direct vent, ventless]
        branch: [Phoenix, Tucson, Flagstaff, Yuma]
        opts: {several: [wifi, leak shutoff, recirculation, self cleaning]}
        ppl: 1..8
        ht_in: 14..72 {} in
        wty: 3..15 {} years
        price: 149..3900 ${}
        rebate: yes/no
        spec_sheet: url
        notes: text
  forms:
    swap:
      about: have a water heater replaced
      slots: {model: heaters, location: [garage, attic, closet, basement], date: date, time: time, permit: yes/no, name: name, phone: phone}
    register:
      about: register a warranty
      slots: {model: heaters, serial: code, installed: date, paid: money, name: name, email: email}
  meanings: |
    style=tank: storage; conventional; the big cylinder
    style=tankless: on demand; instantaneous; never runs out
    style=heat pump: hybrid; pulls warmth from the air; HPWH
    style=point of use: under sink; for one faucet; mini
    style=?: boiler; indirect; pool heater
    fuel=natural gas: NG; city gas; off the meter
    fuel=propane: LP; bottled gas; pig in the yard
    fuel=electric: 240V; elements; no gas line
    fuel=solar: roof collectors; sun heated
    fuel=?: oil; wood; geothermal
    vent=atmospheric: B vent; up the chimney; natural draft
    vent=power vent: with a blower; fan assisted
    vent=direct vent: sealed combustion; concentric through the wall
    vent=ventless: no flue; no exhaust
    branch=Phoenix: PHX; the Valley; Maricopa County
    branch=Tucson: Old Pueblo; Pima County
    branch=Flagstaff: Flag; up north; by NAU
    branch=Yuma: by the California line; southwest corner
    branch=?: Prescott; Las Vegas; Kingman
    opts=wifi: app; smart; control from my phone
    opts=leak shutoff: auto valve; stops a flood
    opts=recirculation: recirc pump; no waiting at the tap
    opts=self cleaning: fights sediment; flushes itself
    opts=?: softener; backup battery
    ppl: household size; how many it serves
    ht_in: tall; headroom; clearance
    wty: guarantee; covered
    price: cost; how much
    rebate: tax credit; utility incentive; money back
    spec_sheet: cut sheet; PDF; technical data
  conversations: |
    open> {chat}Woke up to a river running out of the garage and down the driveway, the thing was 16 years old so I can't even be mad. {find}Need enough hot water for [five of us](ppl fits).
    ask:fuel> {find}we're on [city gas](fuel=natural gas)
    offer> {ask}[how much](price request) {policy}and can you do same day
    offer> {start:swap}ok get it in here [today](date)
    ask:location> {fill}its [next to where we park](location=garage)
    ask:time> {fill}[1](time) or whenever, asap
    ask:permit> {yes}yeah do it by the book
    ask:name> {fill}[Alma Betancourt](name)
    ask:phone> {fill}[602-555-0115](phone)
    confirm> {yes}yes please hurry

    open> {find}3 teenage daughters. i want the kind that [never runs out](style=tankless)
    offer> {ask}can it do [two showers and the dishwasher at once](@text request)
    offer> {find}one that [serves more people](ppl more)
    offer> {ask}any [tax credit](rebate request) on it
    offer> {pick}thats my baby

    open> {find}lowboy, [LP](fuel=propane), max [48](ht_in at_most) tall, [Flag](branch=Flagstaff) counter
    offer> {ask}[cut sheet](spec_sheet request)
    offer> {ask}[high altitude rated](@text request)?
    offer> {find}[shorter](ht_in less) if u got it
    nomatch> {undo}ok prior one

    open> {start:register}Plumber said I need to sign up online or the guarantee's no good.
    ask:model> {fill}The label says [Geyser 50](model).
    ask:serial> {unsure}Let me get my glasses.
    ask:serial> {fill}[Q4423B7710](serial)
    ask:installed> {fill}He put it in [last Friday](installed).
    ask:paid> {why}Why is the price any concern of yours?
    ask:paid> {fill}[$1,385](paid)
    ask:name> {fill}[Marvin Tso](name), [mtso@example.com](email)
    confirm> {yes}That is correct.

    open> {policy}do you sell to homeowners or trade only
    open> {policy}do you haul the old tank {policy}is that extra

    open> {greet}Hi! {chat}We put 22 panels on the roof last year and I'm on a mission to get the gas meter removed entirely, my husband thinks I've joined a cult. {find}I want the type that [pulls warmth out of the air](style=heat pump) and [gets utility money back](rebate).
    offer> {ask}Is it [noisy](@text request)? {ask}Can I [control it from my phone](opts=wifi request)?
    offer> {why_this}What put that one on top?
    offer> {find}Any with a [longer guarantee](wty more)?
    propose> {unsure}I have to win the argument at home first.

    open> {mine}is the installer still coming, its 3pm. [HW-4402](@reference)
    open> {human}4 days of cold showers. get me a manager

    open> {find}got any [boilers](style=?)
    nomatch> {ask}what [types](style options) do u sell
    list> {find}the [little under sink](style=point of use) one, {chat}its for my taco truck's hand sink, inspector comes the 8th
    offer> {ask}does it [plug into a normal outlet](@text request)
    offer> {thank}sweet gracias

    open> {chat}The last one let go in the attic while we were in San Diego and took out two ceilings, 31,000 in damage. {find}I want one that [shuts its own water off](opts=leak shutoff).
    ask:style> {find}[Whatever you think](@asked dontcare).
    offer> {ask}[How long is it covered](wty request)?
    offer> {start:swap}Book the install. It goes back [up under the roof](location=attic), unfortunately.
    ask:date> {fill}[The 16th](date), at [7](time) before it gets hot up there
    ask:permit> {policy}What does the permit run?
    ask:permit> {yes}Then yes.
    ask:name> {fill}[Christian Dior Jackson](name)

    open> {off}why does my water smell like eggs
    open> {off}is it safe to drink from the hose

    open> {find}no chimney to tie into so [natural draft](vent=atmospheric not) is out. [blower](vent=power vent) or [sealed combustion](vent=direct vent or)
    list> {count}how many
    list> {find}[2](@top) [lowest cost](price lowest)
    list> {compare}side by side
    list> {ask}[which branch](branch request) has the [first](@position)

    open> {change_mine}Can the plumber come at [2:30](time)? {chat}I have dialysis until 1.
    confirm> {yes}Bless you, yes.

    open> {find}do u have [Rinnai RU199](model=?)
    nomatch> {find}whatevers closest, [on demand](style=tankless) w a [recirc pump](opts=recirculation)
    offer> {ask}[how does it exhaust](vent request) {ask}and will it [run on half inch gas line](@text request)
    offer> {other}what else is on the shelf
    offer> {find}[same fuel](fuel same), [less $](price less)

    open> {compare}Which has the [better warranty](wty highest), the [Workhorse](model) or the [Titan 80](model)?
    offer> {ask}[How big a household](ppl request) is it for?
    offer> {find}It's only my wife and me now, so something for [fewer people](ppl less).
    offer> {describe}Fill me in on it.

    open> {cancel_mine}it was just the pilot light 😅 cancel the replacement
    confirm> {yes}yep
    done> {bye}have a good one

    open> {find}good morning, in my trailer [there is no gas, only the light company](fuel=electric), we are [3 persons](ppl fits), I have [600](price at_most) only
    offer> {ask}is in the store of [Yuma](branch request)?
    offer> {policy}can I pay in parts, every two week?
    propose> {yes}ok yes
    ask:location> {fill}in the [little cupboard by the hall](location=closet)
    ask:date> {fill}[saturday](date), {chat}other days I am in the lettuce from 4am
    ask:name> {fill}[Ofelia Montaño](name)
    confirm> {fill}the phone is [928-555-0127](phone), the other is my son

    open> {help}I don't know the first thing about these. What can you tell me?
    open> {find}Our water is so hard it leaves rocks in the kettle, so one that [fights sediment](opts=self cleaning).
    offer> {ask}Is the [anode easy to change](@text request)?
    offer> {repeat}I'm sorry, run that by me again?

    open> {ask}avg [price](price average) on a [conventional](style=tank)? {ask}and [warranty](wty range) min and max?
    open> {find}[10 yr](wty at_least) or better, about [1200](price around)
    list> {list}all
    list> {describe}[3rd](@position)

    open> {policy}Does installing it myself void the warranty?
    open> {policy}Any emergency service on Sundays?

    open> {find}anything at a [Prescott](branch=?) location
    nomatch> {find}I'll drive down to [the Valley](branch=Phoenix), not all the way to [Pima County](branch=Tucson not) though
    offer> {recap}what've I got so far
    offer> {find}take [location](branch forget) out of it, you can ship

    ask:serial> {fill}[zx-00918-a](serial) {chat}the 0s might be Os
    ask:installed> {fill}[aug 2](installed), paid [2100](paid) all in
    ask:name> {fill}[tank mcallister](name)
    ask:email> {fill}[tankmc@example.com](email)
    confirm> {no}model is wrong
    change> {fill}its an [endless](model), not a [sprite](model not)
    confirm> {yes}good now

    open> {chat}we've got a hunting cabin up past Happy Jack that we use maybe six weekends a year no power at all and I'm tired of heating a pot on the stove {find}need something on [bottled gas](fuel=propane) that [won't crack if it freezes](@text)
    offer> {ask}does it [light without electricity](@text request)
    offer> {find}dont need any [smart app](opts=wifi not) nonsense
    propose> {no}no ill put it in myself

    open> {mine}did my warranty registration go thru
    open> {change_mine}the install date on it should be [March 30](installed)

    open> {off}what temp is it in phoenix right now
    open> {find}lol. with that much sun shouldnt i just get [roof collectors](fuel=solar)
    offer> {ask}what happens on [cloudy days](@text request) {ask}and [whats the outlay](price request)
    offer> {restart}yikes. from the beginning. {find}[most basic cheap](price lowest) [240v](fuel=electric)

    open> {start:swap}I need the [Shorty](model) put in my [cellar](location=basement), [skip the permit](permit not)
    ask:date> {ask}how [tall](ht_in request) is it exactly
    offer> {resume}that clears. continue scheduling
    ask:date> {fill}[weds](date)
    ask:time> {stop}hang on my home warranty might cover this. dont book

    open> {find}Runs on [heating oil](fuel=?)?
    nomatch> {ask}Which [fuels](fuel options) are possible? {policy}And do you do conversions?
    list> {human}Have one of your plumbers ring me.

    open> {chat}I maintain a 12 unit building near the U of A and students take the longest showers known to man. {find}What's got the [biggest capacity](ppl highest), [commercial duty](@text)?
    ask:vent> {find}[Price](price dontcare) isn't my problem, it's the owner's. It goes [up the existing chimney](vent=atmospheric).
    offer> {ask}[What bells and whistles](opts request)?
    offer> {other}Runner up?
    offer> {compare}Stack it against [Old Yeller](model).

    open> {policy}if i book and then find it cheaper can i cancel free
    open> {cancel_mine}Please call off [HW-4519](@reference), the seller agreed to replace it before closing.

    open> {count}How many models [need no flue](vent=ventless)?
    list> {find}Shorter than [five feet](ht_in below) and covered more than [6 years](wty above).
    offer> {ask}Will it [keep up with a soaking tub](@text request)?
    offer> {find}I don't care if there's a [rebate](rebate dontcare). Show me a [pricier](price more) one.
    offer> {start:swap}Alright, schedule that for [Nov 12](date), name of [Odette Laurent](name).
    ask:time> {fill}[Quarter after 8](time)
    ask:permit> {unsure}I don't know, is that usual? Give me a moment.
    ask:phone> {fill}[520-555-0194](phone)
    confirm> {yes}Fine, {fill}but it's in the [closet](location), not the [garage](location not).
    done> {start:register}Can I register the warranty now for the [same unit](model same)?

    open> {chat}My brother in Tucson swears by tankless. {find}I'm not sold, I want [the big old cylinder](style=tank), [700](price at_least) to [1100](price at_most).
    offer> {ask}Is it [approved for mobile homes](@text request)?
    offer> {ask}[What does it burn](fuel request)?
    offer> {find}Got one the [same height](ht_in same) that [recovers fast](@text)?

    open> {mine}whats left owing on [HW-4288](@reference) {policy}do u take zelle
    open> {off}can u unclog a toilet over chat
    open> {policy}how often are you supposed to flush these, do you offer that

    open> {start:register}registering a [Sunbeam](model) for my customer, serial [SB77-30412](serial), went in [yesterday](installed)
    ask:paid> {fill}she paid [thirty two hundred](paid)
    ask:name> {fill}[Mrs. Eunice Begaye](name)
    ask:email> {fill}she doesnt have one, use the shop's [office@example.com](email)
    confirm> {yes}send er

    open> {chat}takes 3 full minutes to get warm water in the master bath, i timed it {find}want [hot right away at the tap](opts=recirculation)
    offer> {ask}does it [need a return line](@text request)
    offer> {ask}is the [eco max](model) a [hybrid](style=heat pump request)
    offer> {thank}cool, helpful

    open> {list}show all [tankless](style) units
    offer> {similar}equivalent in [propane](fuel)
    offer> {reject}don't want that model
    offer> {similar}same thing but [shorter](ht_in less), {chat}low ceiling

    open> {start:swap}ours burst, can you put a new one in [tomorrow](date)
    confirm> {ask}what [time](time request) is the plumber due
    done> {no}no that takes care of it

    open> {list}full list of [electric](fuel) heaters
    offer> {reject}not that, {find}I need a [longer warranty](wty more)

    open> {similar}like the [Sprite](model) for [more people](ppl more)

    open> {start:swap}it's in the [garage](location), come by at [8am](time)
    offer> {thank}alright, appreciate it

    open> {human}I need a live person right now

    nomatch> {human}have a technician call me
