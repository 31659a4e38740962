# A paint store, a flooring company with its own crews, and a lighting showroom.
second_coat:
  tables:
    paints:
      noun: paint
      columns:
        shade: [Sea Glass, Oatmeal, Barn Door, Fog, Lemon Drop, Midnight Oil, Fern Gully, First Snow, Adobe, Denim, Ballet]
        family: [white, gray, blue, green, red, yellow]
        sheen: [flat, eggshell, satin, semi-gloss, gloss]
        base: [latex, oil, chalk, epoxy]
        for_surf: {several: [drywall, wood, masonry, metal]}
        where: [interior, exterior]
        cov_sqft: 200..450 {} sq ft
        dry_hr: 1..24 {} hours
        per_gal: 22..115 ${}
        low_voc: yes/no
        self_prime: yes/no
        blurb: text
  forms:
    mix:
      about: order paint to be tinted
      basket: true
      slots: {shade: paints, ready_on: date, ready_at: time, job_name: text, name: name, phone: phone}
    consult:
      about: book a color consultation at home
      slots: {date: date, time: time, rooms: integer, address: text, pets: yes/no, name: name}
  meanings: |
    family=white: ivory; cream; alabaster
    family=gray: greige; charcoal; dove
    family=blue: navy; sky; periwinkle
    family=green: sage; olive; forest
    family=red: burgundy; crimson; brick tone
    family=yellow: buttery; mustard; sunny
    family=?: purple; orange; black
    sheen=flat: matte; no shine; ceiling finish
    sheen=eggshell: low luster; barely any glow
    sheen=satin: pearl; silky
    sheen=semi-gloss: semi; the usual trim finish
    sheen=gloss: mirror shine; lacquer look; wet look
    sheen=?: metallic; textured
    base=latex: water based; acrylic; soap and water cleanup
    base=oil: alkyd; solvent; mineral spirits cleanup
    base=chalk: shabby chic; Annie Sloan type
    base=epoxy: two part; resin with hardener
    base=?: limewash; milk paint; shellac
    for_surf=drywall: sheetrock; gypsum board; gyprock
    for_surf=wood: cabinets; cedar fence; baseboards
    for_surf=masonry: cinder block; stucco; concrete
    for_surf=metal: wrought iron; radiator; aluminum
    for_surf=?: glass; vinyl; fabric
    where=interior: indoors; bedroom walls; inside
    where=exterior: outdoors; siding; weather exposed
    cov_sqft: spread rate; how far a can goes
    dry_hr: recoat time; wait between coats
    per_gal: cost; a can; price
    low_voc: low odor; no fumes; safe when pregnant
    self_prime: paint and primer in one; skip the undercoat
  conversations: |
    open> {chat}I'm 33 weeks along and my husband swore he'd have the nursery done by Easter and, well, it's June. {find}I need something [without the fumes](low_voc), in a soft [sage](family=green).
    ask:sheen> {ask}What [finishes](sheen options) are there?
    ask:sheen> {find}The one with [just a hint of glow](sheen=eggshell)
    offer> {ask}Can you [scrub crayon off it](@text request)?
    offer> {add}[Two gallons](@quantity), please.
    offer> {start:mix}Can it be ready [tonight](ready_on) at [6](ready_at)?
    ask:job_name> {fill}Um, [baby's room](job_name)?
    ask:name> {fill}[Keisha Dunmore](name)
    ask:phone> {fill}[313-555-0128](phone)
    confirm> {yes}Yes!

    open> {find}[alkyd](base=oil) [semi](sheen=semi-gloss) for [baseboards](for_surf=wood)
    offer> {ask}[recoat](dry_hr request)?
    offer> {find}too slow. [quicker drying](dry_hr less)
    offer> {ask}does it [spray w/o thinning](@text request)
    offer> {add}[5](@quantity)

    open> {start:consult}My wife and I have been fighting over swatches for a month. Please send a referee.
    ask:date> {fill}[This Sunday](date) if they work weekends
    ask:time> {fill}[2:00](time)
    ask:rooms> {fill}Kitchen, den and hall, so [3](rooms)
    ask:address> {fill}[4471 Outer Dr](address)
    ask:pets> {yes}One very friendly pit bull
    ask:name> {fill}[Anthony Bellamy](name)
    confirm> {yes}That's us.

    open> {find}do u have [agreeable gray](shade=?)
    nomatch> {policy}can u color match other brands
    nomatch> {find}ok show me ur [greiges](family=gray)
    list> {describe}[fog](shade) pls
    offer> {ask}does it [go purple in north light](@text request)

    open> {chat}The city cited me for peeling paint on the garage and I have 30 days, it's from 1948 and I don't think it's been touched since. {find}It's [cinder block](for_surf=masonry), [out in the weather](where=exterior).
    offer> {ask}Can I [skip the undercoat](self_prime request)? {ask}[How far does a can go](cov_sqft request)?
    offer> {find}One can has to do [380 square feet](cov_sqft fits).
    offer> {pick}Fine by me.

    open> {policy}can i return tinted paint
    open> {policy}do you take old cans for disposal {chat}ive got like 15 in the basement

    open> {find}flipping a dresser, want that [shabby chic farmhouse](base=chalk) stuff in [ivory](family=white)
    offer> {ask}do i have to [wax it after](@text request)
    offer> {similar}any others like it
    offer> {why_this}whats so special abt this one
    propose> {yes}ok mix me one

    open> {mine}is the tint for the [7745](@reference) ticket done
    open> {change_mine}my guy cant get there til [4:30](ready_at)

    open> {find}My walls are full of bad patches and anything [mirror shiny](sheen=gloss not) shows every one. [Dead matte](sheen=flat) please.
    ask:family> {find}[Open to anything](@asked dontcare)
    list> {find}Your [five](@top) [best covering](cov_sqft highest).
    list> {compare}Set the [first](@position) against the [fifth](@position).
    list> {list}Actually, let me see every one.

    open> {off}how do i get paint out of a dogs fur
    open> {off}she's fine btw. is the vet on 8 mile open

    open> {chat}I turn about 10 rental units a month for a property company and they pay me by the unit, so every dollar in materials comes out of my pocket. {find}[Rock bottom price](per_gal lowest) for [sheetrock](for_surf=drywall).
    offer> {ask}does it [touch up without flashing](@text request)
    offer> {add}[fifteen](@quantity) gal {policy}do you sell it in fives
    offer> {add}and [3](@quantity) of [First Snow](shade) for ceilings
    offer> {basket}what am I at
    offer> {start:mix}tag it [Woodward Apts](job_name), I'll be in at [6:45](ready_at) [Monday](ready_on)
    ask:name> {fill}[Hussein Bazzi](name)

    open> {find}daughter wants her room [purple](family=?) 💜
    nomatch> {find}would she know if it was [periwinkle](family=blue) lol
    offer> {find}needs to [hide hot pink in one coat](@text)
    offer> {ask}[how much a can](per_gal request)
    offer> {find}for a 6 yr old?? [lower](per_gal less)

    open> {cancel_mine}Client changed her mind AGAIN. Don't tint order [8102](@reference), cancel it.
    confirm> {yes}Yes before they shake it

    open> {compare}[Denim](shade) or [Midnight Oil](shade), which [dries faster](dry_hr lowest)?
    offer> {ask}Is it OK for a [wrought iron railing](for_surf=metal request)?
    offer> {find}Give me another in the [same sheen](sheen same).
    offer> {undo}No, the last one. Back up.

    open> {help}first time here, what do I do
    open> {find}garage floor, the [two part](base=epoxy) kind
    offer> {ask}will [hot tires lift it](@text request) {ask}[how long til i can do coat 2](dry_hr request)
    propose> {no}not till spring

    open> {find}I refuse to [clean brushes with mineral spirits](base=oil not) ever again. And I want [primer built in](self_prime).
    ask:where> {find}[Hallway and stairs](where=interior)
    offer> {ask}Is it [smelly](low_voc request)?
    offer> {recap}Tell me again what I've specified?
    offer> {find}You can drop the [primer](self_prime forget) bit.

    open> {human}can i talk to the lady who helped me saturday
    open> {policy}what time does she start, when do you open

    open> {greet}Buenas, {find}I look paint for outside, [estuco](for_surf=masonry), color like [butter](family=yellow), maximum [45 dollar](per_gal at_most)
    nomatch> {find}ok until [60](per_gal at_most)
    offer> {ask}is good for [strong sun, no fading](@text request)?
    offer> {add}give me [eight](@quantity)
    offer> {remove}no wait, take out [two](@quantity), {chat}the back wall my cousin already paint
    offer> {start:mix}finish, I pay
    ask:ready_on> {fill}[mañana](ready_on)
    ask:ready_at> {fill}[7 and half](ready_at) in the morning

    open> {ask}what's a gallon [cost](per_gal average) on average {ask}and the shortest and longest [dry times](dry_hr range)
    open> {count}how many are [acrylic](base=latex)
    list> {find}of those, under [2 hours](dry_hr below)

    ask:rooms> {fill}whole house really, [seven](rooms)
    ask:address> {policy}is the consult free if I buy paint
    ask:address> {fill}[208 Lakepointe St](address), {chat}the gray one with 2 dead ferns on the porch
    ask:pets> {why}why does that matter
    ask:pets> {no}oh. no animals
    confirm> {no}the date's wrong
    change> {fill}[May 19th](date), and name is [Scarlett Nwosu](name)

    open> {find}front door. want [wet look](sheen=gloss) [burgundy](family=red)
    offer> {ask}can it go [outdoors](where=exterior request)
    offer> {find}is there a more [premium priced](per_gal more) line
    offer> {repeat}what was the name again

    open> {policy}Do you sell little sample pots?
    open> {policy}How do I get contractor pricing? {policy}Do you deliver to job sites?

    open> {chat}ok so our upstairs bathroom has no fan and 3 teenagers who take 40 minute showers and the ceiling is starting to grow spots {find}need [mildew resistant](@text) in [pearl](sheen=satin) or [semigloss](sheen=semi-gloss or)
    list> {ask}whats the [base](base request) on [sea glass](shade)
    offer> {add}one of that {thank}thank u

    open> {basket}Anything in my order yet?
    offer> {remove}Nix the [Lemon Drop](shade), it looked like a highlighter on the wall.
    offer> {add}I'll do [a gallon](@quantity) of [Oatmeal](shade) in its place.

    open> {find}any [limewash](base=?)
    nomatch> {restart}ok clean slate {find}something with a [moody library feel](@text) around [70](per_gal around)
    offer> {ask}[what color group](family request) is that technically
    offer> {find}one that [stretches further](cov_sqft more)?

    open> {mine}What day did I book the color lady for?
    open> {change_mine}Could we add the guest room, so [4](rooms) rooms?
    done> {bye}Wonderful, goodbye

    open> {start:mix}need more [Adobe](shade), ran out with one wall to go
    ask:ready_on> {fill}[today](ready_on)
    ask:ready_at> {ask}is [adobe](shade) the [eggshell](sheen request) one
    offer> {resume}good thats it, keep going
    ask:ready_at> {fill}[noon](ready_at)
    ask:job_name> {unsure}hold on my helper's yelling something
    ask:job_name> {stop}he found a full can in the van. scrap it

    open> {off}what color should I dye my hair
    open> {find}lol ok. i dont mind [oil](base) actually. for an [old radiator](for_surf=metal)
    offer> {ask}can it [take the heat](@text request)
    offer> {ask}[what else does it stick to](for_surf request)

    open> {chat}Our last place was all navy and I loved it but the realtor made us paint over it. {find}This time no [yellows](family=yellow not), somewhere from [40](per_gal at_least) to [65](per_gal at_most).
    ask:sheen> {find}The [base](base dontcare) is all the same to me, as long as it covers over [350](cov_sqft above)
    offer> {other}Hmm, next.
    propose> {unsure}I want to see it in daylight first.

    open> {policy}if i order and then chicken out can i cancel before its mixed
    open> {cancel_mine}also pls cancel the home visit, my sister's gonna help instead

    open> {find}paint for [vinyl shutters](for_surf=?)
    nomatch> {human}somebody there must know, get me a staff member

    confirm> {fill}phone is [248-555-0117](phone), you have the 1 and 7 flipped
    confirm> {yes}now we're good {fill}oh label it [Grosse Pointe porch](job_name)
    done> {start:consult}also get me a consultant out [Friday](date) at [10](time), [no pets](pets not)
    ask:name> {fill}[same name](name same) as the paint

    open> {chat}I'm directing the middle school musical and we have 14 flats to paint with parent volunteers by the 9th. {find}What [dries soonest](dry_hr lowest) and [won't glare under stage lights](sheen=flat)?
    offer> {ask}Does it [wash out of clothes](@text request)?
    offer> {find}Same [price](per_gal same) but in a [sky](family=blue) color?
    offer> {add}[Half a dozen](@quantity) should do it.

    open> {chat}We list the house on the 20th and our agent walked through, looked at my beloved red dining room, and just sort of sighed for a long time. {find}What's a [safe neutral that buyers like](@text)?
    ask:family> {find}[dove](family=gray) or [cream](family=white or) I guess
    offer> {ask}Is it [water based](base=latex request)? {policy}And do you lend out the big fan decks?
    offer> {start:consult}Honestly I'd like someone to come look at all [five](rooms) rooms.
    ask:date> {fill}[Wednesday](date), [right at 4](time)
    ask:address> {fill}[77 Cadieux Rd](address)
    ask:pets> {yes}A parrot, if that counts
    ask:name> {fill}[Lorraine Tkachuk](name)
    confirm> {unsure}Hmm, is that my dentist day... one sec
    confirm> {yes}No conflict, confirm it.

    open> {mine}how many gallons did i get on order [6630](@reference), {chat}trying to figure out if 2 more will finish the hall
    open> {mine}and did my wife already pick it up

    open> {chat}guy at the box store sold me junk in May and its already peeling {find}need real [siding](where=exterior) paint for [cedar](for_surf=wood)
    offer> {ask}can i [put it on when its 40 degrees out](@text request)
    offer> {find}same [color family](family same), [flat](sheen) tho
    offer> {ask}[whats the shine level](sheen request) on [barn door](shade)
    offer> {add}load me up w [ten](@quantity)
    offer> {off}u know anybody selling a 28 ft ladder

    open> {list}all the [gray](family) shades
    offer> {similar}that color in [satin](sheen)
    offer> {reject}no, that one looks like a hospital
    offer> {similar}close to it but [dries faster](dry_hr less)

    open> {start:mix}could you have it shaken up by [3pm](ready_at)
    confirm> {ask}[what time](ready_at request) will it be ready, did I say
    done> {no}nothing else, {thank}thx

    open> {list}list every [eggshell](sheen)
    offer> {similar}similar with [better coverage](cov_sqft more)
    offer> {reject}definitely not that color

    open> {similar}like [Denim](shade) but [flat](sheen)

    open> {start:mix}I'll grab the cans [Saturday](ready_on)
    confirm> {ask}and the [day](ready_on request) was?

    open> {human}can I chat with someone at the paint desk

underfoot_floors:
  tables:
    floors:
      noun: floor
      columns:
        style: [Homestead, Driftwood, Carrara Look, Cabin, Berber Classic, Saltillo, Ironside, Honey, Quiet Step, Plaza]
        mat: [hardwood, vinyl plank, tile, carpet, laminate, cork]
        tone: [light, medium, dark]
        rooms: {several: [kitchen, bathroom, basement, stairs]}
        src: [Canada, Spain, Brazil, USA]
        thick_mm: 4..20 {} mm
        wty_yr: 5..50 {} years
        psf: 1..16 ${}
        h2o_proof: yes/no
        descr: text
    crews:
      noun: crew
      columns:
        crew: [Novak Brothers, Level Best, Team Rosa, Tight Seam, Okoye & Son, Knee Deep, True North, Dovetail]
        mat: [hardwood, vinyl plank, tile, carpet, laminate, cork]
        zone: [north, south, east, west]
        works: {several: [weekdays, Saturdays, evenings]}
        stars: 3..5
        labor_sf: 2..12 ${}
        opens: date
        tearout: yes/no
        about: text
  forms:
    measure:
      about: book a free measurement
      slots: {date: date, time: time, sq_ft: integer, address: text, name: name, phone: phone}
    samples:
      about: have a sample mailed
      slots: {style: floors, zip: code, street: text, name: name, newsletter: yes/no}
  meanings: |
    mat=hardwood: solid oak; real wood; maple strip
    mat=vinyl plank: LVP; luxury vinyl; rigid core
    mat=tile: porcelain; ceramic; grouted
    mat=carpet: wall to wall; plush pile; broadloom
    mat=laminate: Pergo; printed fiberboard
    mat=cork: tree bark; wine stopper stuff
    mat=?: linoleum; terrazzo; rubber
    tone=light: blonde; pale; whitewashed
    tone=medium: caramel; mid brown; in-between
    tone=dark: espresso; ebony; deep stain
    rooms=kitchen: where we cook; galley
    rooms=bathroom: powder room; ensuite; by the tub
    rooms=basement: below grade; cellar; rec room downstairs
    rooms=stairs: steps; treads; staircase
    rooms=?: garage; patio; sauna
    src=Canada: Canadian; Quebec mill
    src=Spain: Spanish; Valencia
    src=Brazil: Brazilian; South American
    src=USA: American; Appalachian; domestic
    src=?: China; Portugal; India
    zone=north: northside; northern suburbs
    zone=south: southside; southern end
    zone=east: eastside; eastern part
    zone=west: westside; western burbs
    works=Saturdays: weekend; Sat
    works=evenings: after hours; nights
    works=weekdays: Monday to Friday; business days
    works=?: Sundays; holidays
    thick_mm: thickness; height; gauge
    wty_yr: guarantee; covered for
    psf: per square foot; material cost
    h2o_proof: handles spills; can get wet; flood safe
    stars: rating; reviews
    labor_sf: install rate; what they charge
    opens: next opening; start date
    tearout: rip up the old; demo; removal
  conversations: |
    open> {chat}The sump pump quit during that storm on the 17th and we had three inches of water over the carpet, insurance is cutting a check next week. {find:floors}What can go [below grade](rooms=basement) and [shrug off another flood](h2o_proof)?
    offer> {ask:floors}[What's it made of](mat request)? {ask:floors}Is it [cold on bare feet](@text request)?
    offer> {start:measure}Can somebody come size it up [Tuesday](date)?
    ask:time> {fill}[9:30](time) is good
    ask:sq_ft> {fill}I'm guessing [650](sq_ft)
    ask:address> {fill}[1733 Prairie View Ln](address)
    ask:name> {fill}[Beth Yoder](name), [317-555-0144](phone)
    confirm> {yes}All accurate.

    open> {find:floors}[LVP](mat=vinyl plank) [blonde](tone=light)
    offer> {ask:floors}[per foot](psf request)?
    offer> {find:floors}anything [beefier](thick_mm more)
    offer> {start:samples}mail me a piece
    ask:zip> {fill}[46220](zip)
    ask:street> {fill}[55 Broad Ripple Ave](street)
    ask:name> {fill}[river santos](name)
    ask:newsletter> {no}god no

    open> {find:crews}I already bought my [porcelain](mat=tile), just need someone to lay it, [northside](zone=north)
    offer> {ask:crews}will they [rip up the old stuff](tearout request)
    offer> {ask:crews}[when could they start](opens request)
    offer> {find:crews}too far out, anyone [earlier](opens less)
    offer> {pick:crews}them.

    open> {policy}do you move the furniture or do we {chat}there's a 500 lb piano
    open> {policy}can we stay in the house during install

    open> {greet}Good evening. {find:floors}My son's allergies rule out [wall to wall](mat=carpet not), and I've always dreamed of [solid oak](mat=hardwood).
    ask:tone> {find:floors}Not [espresso](tone=dark not), it shows every crumb.
    list> {compare:floors}Please compare [Homestead](style) and [Honey](style).
    list> {compare:floors}Which is [guaranteed longer](wty_yr highest)?
    offer> {ask:floors}Can it be [sanded and refinished](@text request)?
    offer> {find:crews}And who is your [best reviewed](stars highest) crew for it?

    open> {mine}installers were due at 8, its 10:40, job [F-2290](@reference)
    open> {human}get me the project manager

    open> {find:floors}do you have real [linoleum](mat=?)
    nomatch> {ask:floors}list your [materials](mat options)
    list> {find:floors}ooh the [wine stopper stuff](mat=cork)
    offer> {ask:floors}does it [dent from heels](@text request)
    offer> {ask:floors}ok [where we cook](rooms=kitchen request)?

    open> {chat}I own a nail salon and can't afford to close even one day, we're booked solid through prom season and rent's 4200. {find:crews}I need people who'll come [after hours](works=evenings).
    ask:zone> {find:crews}We're out in the [western burbs](zone=west)
    offer> {ask:crews}[What do they charge](labor_sf request)? {ask:crews}Do they [clean up after themselves](@text request)?
    offer> {find:crews}Somebody [more reasonable](labor_sf less)?
    offer> {why_this}Why them?

    open> {off}how do i stop my upstairs neighbor from stomping
    open> {find:floors}ok im the upstairs neighbor. need something that [deadens footsteps](@text)
    offer> {describe:floors}whats it look like
    offer> {other:floors}meh. more

    open> {change_mine}Need the measure guy at [1](time) rather than in the morning
    confirm> {yes}Thanks yes

    open> {find:floors}flip house, 1400 ft, cant go over [2.50](psf at_most) a foot
    list> {count:floors}how many choices
    list> {find:floors}[2](@top) [cheapest](psf lowest) {find:crews}and the [lowest labor](labor_sf lowest) crew
    offer> {ask:crews}[reviews](stars request) any good?

    open> {find:floors}I am renovating the [ensuite](rooms=bathroom), I like something [from Valencia](src=Spain), is my hometown
    offer> {ask:floors}it is [slippery when wet](@text request)?
    propose> {yes}yes, a sample please
    ask:zip> {fill}[46032](zip), street is [12 Monon Ct](street)
    ask:name> {fill}[Amparo Ferrer](name)
    ask:newsletter> {unsure}mmm how many emails, I don't know
    ask:newsletter> {yes}ok put me
    confirm> {fill}sorry I want the [Plaza](style), no the [Saltillo](style not)
    confirm> {yes}perfecto

    open> {policy}Is the estimate really free, no strings?
    open> {policy}What about leftover boxes, can those be returned?

    open> {chat}We have a 90 pound shepherd who takes corners like a race car and a toddler who pours out every cup she's handed. {find:floors}Give me [scratch proof](@text) with a [25 year](wty_yr at_least) warranty or better.
    offer> {ask:floors}What if [juice sits on it overnight](h2o_proof request)?
    offer> {find:floors}[Same shade](tone same), [a little less per foot](psf less)?
    offer> {recap}Where are we at with my requirements?

    open> {cancel_mine}the house sale fell apart so cancel the measure on friday
    confirm> {yes}yeah 😞
    done> {thank}thanks anyway

    open> {compare:crews}[novak](crew=Novak Brothers) vs [level best](crew), who can [get here first](opens lowest)
    offer> {ask:crews}do they do [weekends](works=Saturdays request) {ask:crews}and [herringbone](@text request)
    offer> {find:crews}want someone [rated higher](stars more)
    offer> {undo}nah revert that

    open> {find:floors}is [COREtec](style=?) something you stock
    nomatch> {find:floors}ok anything thinner than [6mm](thick_mm below), {chat}the dishwasher won't come out otherwise
    offer> {ask:floors}can it [go over existing tile](@text request)
    offer> {repeat}repeat plz

    open> {help}I'm overwhelmed. How does this chat work?
    open> {find:floors}Something [soft and plush](mat=carpet) for the [staircase](rooms=stairs).
    ask:tone> {find:floors}[I'm easy](@asked dontcare).
    offer> {ask:floors}[How long is it covered](wty_yr request)?
    propose> {no}No sample, I'd rather come in.

    ask:sq_ft> {why}isnt measuring YOUR job lol why ask me
    ask:sq_ft> {fill}fine like [1100](sq_ft)
    ask:address> {fill}can we do [thurs](date) instead of [weds](date not)
    ask:address> {fill}[840 E 54th](address)
    ask:name> {fill}[marcus tull](name)
    ask:phone> {fill}[3175550196](phone)
    confirm> {no}one thing
    change> {fill}time, [5pm](time)

    open> {ask:floors}what does [hardwood](mat) [average](psf average) {ask:crews}and whats the range on [install rates](labor_sf range)
    open> {find:floors}ok so [pergo type](mat=laminate) it is lol, [caramel](tone=medium), [3 bucks](psf around)ish
    list> {list:floors}everything u got
    list> {describe:floors}[4th](@position) one

    open> {off}what's my home worth
    open> {off}can you fix a squeaky ceiling fan

    open> {chat}I saw a documentary on the Amazon in 2019 and haven't been the same. {find:floors}Nothing [Brazilian](src=Brazil not). [Canadian](src=Canada) or [Appalachian](src=USA or) only.
    offer> {ask:floors}Is it [FSC certified](@text request)? {ask:floors}[Where exactly is it from](src request)?
    offer> {start:samples}Send a swatch to [Thandiwe Brooks](name) at [6 Holliday Park Rd](street), and [no mailing list](newsletter not).
    ask:zip> {fill}[46260](zip)

    open> {mine}my samples never showed up
    open> {change_mine}oh I bet I gave the wrong zip. its [46205](zip)

    open> {find:crews}any crew that works [sundays](works=?)
    nomatch> {find:crews}forget the [schedule](works forget), just [4.5](stars at_least) stars and up on the [eastside](zone=east)
    list> {count:crews}how many is it
    list> {find:crews}not [tight seam](crew not), {chat}they did my sisters and left a gap u could lose a quarter in

    open> {start:measure}id like a quote on my downstairs, about [900](sq_ft) sq ft
    ask:date> {ask:floors}first tho is [driftwood](style) [ok over radiant heat](@text request)
    offer> {resume}alright back to setting up the visit
    ask:date> {fill}[the 11th](date) [mid morning, say 10](time)
    ask:address> {stop}hmm my partner wants to wait till after the holidays. leave it

    open> {policy}do you finance {policy}whats the deposit
    open> {policy}if i back out after signing is there a penalty

    open> {chat}hi yes so I'm a GC and my regular floor guy broke his ankle Saturday playing softball of all things and I've got a closing coming up {find:crews}who can start by [August 4](opens at_most) and [handles demo](tearout)
    offer> {ask:crews}[what part of town](zone request) {ask:crews}and [what do they lay](mat request)
    offer> {other:crews}who else
    offer> {human}just have your scheduler call me

    open> {find:floors}doesnt need to be [waterproof](h2o_proof dontcare), want a [rustic barn look](@text)
    offer> {find:floors}with a [longer warranty](wty_yr more)
    offer> {restart}scratch everything {find:floors}whats ur [thickest](thick_mm highest)
    offer> {ask:floors}[which rooms](rooms request) is that for

    open> {cancel_mine}Please stop the sample order [S-771](@reference), I picked one up in the store.
    done> {no}No, that covers it. {bye}Have a good one.

    open> {chat}Dad's moving in with us in October and he's had two falls. {find:floors}I want [cushioned and non slip](@text), between [4](psf at_least) and [7 dollars](psf at_most).
    offer> {ask:floors}Is it a [pale](tone=light request) color? {chat}He sees contrast better.
    offer> {find:crews}Who installs on the [southern end](zone=south) during [normal business days](works=weekdays)?
    offer> {start:measure}Let's get measured. [Gwen Takahashi](name), [463-555-0111](phone).
    ask:date> {fill}[September 8](date)
    ask:time> {fill}Right after drop-off, [8:45](time)
    confirm> {yes}Yes, {fill}although it's nearer [400](sq_ft) feet than I said.

    open> {off}who sings that song thats like dancing on the ceiling
    open> {ask:crews}anyway which [areas](zone options) do the crews cover
    list> {find:crews}ill do my own demo so no [tear out](tearout not), labor less than [5](labor_sf below)
    offer> {describe:crews}background on these guys?

    open> {start:samples}can i get a lil square of [cabin](style) to look at
    ask:zip> {policy}do samples cost anything
    ask:zip> {fill}[47401](zip)
    ask:street> {fill}[301 S Dunn, apt B](street) and sure [sign me up for the emails](newsletter)
    confirm> {unsure}wait lemme make sure thats the right apt

    open> {chat}Pulled up the carpet hoping for oak like they always find on TV and instead got particle board and about 9,000 staples, so that was my weekend. {find:floors}What can I [click together myself](@text)?
    offer> {ask:floors}[how thick](thick_mm request) is it {policy}and do you rent the cutter
    offer> {find:floors}my wife's saying [ebony](tone=dark) now
    offer> {start:samples}she wants to see it in person, can u post a piece to [2020 Kessler Blvd](street)
    ask:zip> {fill}[46228](zip) {chat}our mailman always takes it to 2002
    ask:name> {fill}[Tomás Echeverría](name)
    ask:newsletter> {no}we get enough mail
    confirm> {yes}ship it

    open> {mine}Was quote [Q-5108](@reference) ever sent? {chat}Your fellow measured on the 2nd.
    open> {mine}And does it include the stairs?

    open> {chat}Our HOA only allows work 9 to 5 and they've fined us twice. {find:crews}I need [condo experience](@text) with [broadloom](mat=carpet).
    list> {find:crews}Just your top [three](@top) by [customer rating](stars highest).
    list> {ask:crews}Is [Dovetail](crew) on the [west](zone request) side?
    offer> {ask:crews}[Which days are they out](works request)?
    offer> {find:crews}Anyone else for the [same rate](labor_sf same)?
    propose> {yes}Yes, set up the measurement.
    ask:date> {fill}The super can let you in [on the 6th](date).
    ask:phone> {fill}Call him, not me: [317-555-0170](phone)

lumen_loft:
  tables:
    lights:
      noun: fixture
      columns:
        fixture: [Halo, Sputnik 8, Firefly, Wharf, Beacon, Tulip, Saturn, Schoolhouse, Ember, Versailles, Puck]
        type: [pendant, chandelier, sconce, floor lamp, flush mount, ceiling fan]
        metal: [brass, matte black, chrome, bronze]
        look: [modern, farmhouse, industrial, traditional, coastal]
        glow: [warm, neutral, daylight]
        ctrl: {several: [remote, app, motion sensor, pull chain]}
        lm: 200..6000 {} lumens
        dia_in: 4..60 {} in
        price: 24..2900 ${}
        dimmable: yes/no
        wet_rated: yes/no
        copy: text
  forms:
    cart:
      about: order light fixtures
      basket: true
      slots: {fixture: lights, bulbs: yes/no, ship_to: text, name: name, email: email}
    electrician:
      about: book an electrician to hang fixtures
      slots: {how_many: integer, ceiling_ft: number, date: date, time: time, name: name, phone: phone}
  meanings: |
    type=pendant: hangs over the island; single drop; on a cord
    type=chandelier: candelabra; many arms; crystal centerpiece
    type=sconce: wall mounted; either side of the mirror
    type=floor lamp: torchiere; standing light; arc by the couch
    type=flush mount: hugs the ceiling; boob light replacement
    type=ceiling fan: with blades; moves the air
    type=?: track lighting; desk lamp; string lights
    metal=brass: gold tone; golden
    metal=matte black: flat black; wrought iron look
    metal=chrome: shiny silver; mirror polished
    metal=bronze: oil rubbed; ORB; dark brown metal
    metal=?: copper; rattan; white
    look=modern: contemporary; sleek; minimalist
    look=farmhouse: Joanna Gaines; country; barn style
    look=industrial: warehouse; exposed pipe; factory
    look=traditional: classic; colonial; formal
    look=coastal: beachy; nautical; seaside
    look=?: art deco; boho; gothic
    glow=warm: 2700K; cozy amber; candle-like
    glow=neutral: 4000K; neither yellow nor blue
    glow=daylight: 5000K; bluish; like noon sun
    glow=?: RGB; blacklight
    ctrl=remote: clicker; handheld controller
    ctrl=app: smart; from my phone; HomeKit
    ctrl=motion sensor: comes on when you walk by; PIR; occupancy
    ctrl=pull chain: tug string; dangling cord switch
    ctrl=?: clapper; timer
    lm: brightness; output
    dia_in: across; width; span
    price: cost; tag
    dimmable: turn it down low; works with a slider
    wet_rated: rain safe; in the shower; outdoor rated
  conversations: |
    open> {chat}We finally finished the kitchen after 7 months of washing dishes in the bathtub and the last thing left is three bare wires poking out of the ceiling. {find}I need something to [hang over the island](type=pendant) in a [gold tone](metal=brass).
    offer> {ask}[How far across](dia_in request) is it? {ask}Is the [drop adjustable](@text request)?
    offer> {add}[Three](@quantity) please!
    offer> {start:cart}Take me to checkout.
    ask:bulbs> {yes}Might as well
    ask:ship_to> {fill}[19 Magnolia Terrace, Raleigh NC](ship_to)
    ask:name> {fill}[Courtney Abiodun](name)
    ask:email> {fill}[cabiodun@example.com](email)
    confirm> {yes}Yes ma'am
    done> {start:electrician}And I need someone to put up all [3](how_many)

    open> {find}replacing the [boob light](type=flush mount) in my hall
    ask:look> {find}[sleek](look=modern)
    offer> {find}[brighter](lm more), its a cave
    offer> {ask}does it [collect dead bugs](@text request)
    offer> {pick}sold on that one

    open> {find}porch light that [kicks on when someone walks up](ctrl=motion sensor) and can [take rain](wet_rated)
    offer> {ask}will it [rust in salt air](@text request) {chat}we're 2 blocks off the beach
    offer> {find}got something more [nautical](look=coastal)
    offer> {add}[a pair](@quantity)

    open> {policy}can I return a fixture once it's been wired in
    open> {policy}what if the glass shows up broken

    open> {greet}Hello there, {find}[bluish](glow=daylight not) light gives me migraines. I need [candle-like](glow=warm), and I must be able to [turn it way down](dimmable).
    ask:type> {find}One that [stands next to my armchair](type=floor lamp).
    offer> {ask}Does it [flicker at all](@text request)?
    offer> {ask}[How do you switch it on](ctrl request)?
    offer> {thank}You've been very kind.

    open> {start:electrician}got [2](how_many) fans in boxes and im not getting on that ladder
    ask:ceiling_ft> {fill}vaulted, [14](ceiling_ft) at the peak
    ask:date> {fill}[sat](date)
    ask:time> {policy}do they charge by the hour or per fixture
    ask:time> {fill}[11ish](time)
    ask:name> {fill}[buck lassiter](name)
    ask:phone> {fill}[919 555 0152](phone)
    confirm> {fill}its [3](how_many) fans, forgot the porch
    confirm> {yes}yup

    open> {find}[track lighting](type=?)
    nomatch> {ask}what [kinds of fixture](type options) do you do
    list> {find}the ones that [mount on the wall](type=sconce), [oil rubbed](metal=bronze)
    list> {count}how many in that finish
    list> {list}show

    open> {mine}[LL-9034](@reference) has been "processing" for 12 days
    open> {human}I'd like a human to look at it

    open> {chat}Our foyer is two stories and right now there's a builder grade thing up there that looks like an earring. My mother mentions it every Christmas. {find}I want a [big crystal showpiece](type=chandelier), no less than [36 inches](dia_in at_least).
    offer> {find}[Larger](dia_in more).
    offer> {ask}Dare I ask [the price](price request)?
    offer> {ask}Is it a [nightmare to clean](@text request)?
    propose> {unsure}I need a glass of wine and a think.

    open> {find}everything in my house is on [homekit](ctrl=app), want [RGB](glow=?)
    nomatch> {find}ok ditch the [color temp](glow forget)
    offer> {ask}does it [need a hub](@text request) {ask}[lumens](lm request)?
    offer> {other}alternatives
    offer> {why_this}reason for that pick?

    open> {off}why does my breaker keep tripping
    open> {off}how many electricians does it take to change a lightbulb

    open> {compare}[Wharf](fixture) or [Beacon](fixture): which [puts out more light](lm highest)?
    offer> {ask}Could it go [inside a shower](wet_rated request)?
    offer> {find}Anything in the [matching finish](metal same) that's [more petite](dia_in less)?
    offer> {undo}Strike that.

    open> {add}I'm the electrician on the Hillsborough job, need [24](@quantity) [Puck](fixture) and [4](@quantity) [Schoolhouse](fixture)
    offer> {remove}minus [6](@quantity) [pucks](fixture=Puck), {chat}found a case in the van
    offer> {basket}subtotal?
    offer> {start:cart}ship to [410 Churton St](ship_to), [no lamps, I stock my own](bulbs not)
    ask:name> {fill}[Vern Locklear](name)
    ask:email> {why}you gonna spam me? why the email
    ask:email> {fill}[locklear.elec@example.com](email)
    confirm> {no}Hold on
    change> {fill}address is [401 Churton St](ship_to)

    open> {find}bedroom gets so stuffy, need one [with blades](type=ceiling fan) and a [clicker](ctrl=remote) so i dont have to get up
    offer> {ask}does it [hum or wobble](@text request)
    offer> {find}[less expensive](price less) pls, {chat}daycare is 1600 a month
    offer> {recap}what did i say i wanted lol

    open> {cancel_mine}Found the same one at an estate sale! Cancel [LL-8821](@reference).
    confirm> {yes}I'm positive

    open> {find}I'm so over [the Joanna Gaines thing](look=farmhouse not), and no [shiny silver](metal=chrome not)
    list> {find}show me the [4](@top) [priciest](price highest)
    list> {describe}ooh the [third](@position)
    offer> {ask}[what style would you call that](look request)

    open> {help}what are my options on this chat
    open> {ask}Roughly [what do they cost](price average), your [chandeliers](type=chandelier)? {policy}Is there a trade program for designers?

    open> {find}hello, for my sewing I need light [same like sun at noon](glow=daylight), more than [3000 lumen](lm above)
    offer> {ask}the [neck can bend](@text request)?
    offer> {repeat}sorry please write again, my english slow
    offer> {add}ok I buy [one](@quantity)
    offer> {start:cart}how I can pay now
    ask:bulbs> {no}no I have already
    ask:name> {fill}[Nguyen Thi Lan](name)

    open> {change_mine}the painters are running over so move the electrician to [the 23rd](date)
    done> {policy}will he take the old fixtures with him

    open> {chat}converting an old tobacco warehouse into a tattoo studio, 16 foot ceilings, brick everywhere, opening in like 5 weeks god help me {find}want that [exposed pipe factory](look=industrial) thing in [flat black](metal=matte black)
    list> {compare}hows [ember](fixture) compare to [saturn](fixture) on [output](lm request)
    offer> {find}artists want [4000k](glow=neutral), [200](price around) each give or take
    offer> {add}[eight](@quantity) of em {basket}whats that run me

    open> {find}the [Arco](fixture=?) lamp, do you have it
    nomatch> {find}something that [looks like a sculpture](@text) then
    ask:metal> {find}[any of them](@asked dontcare)
    offer> {ask}is it ok on a [lutron slider](dimmable request)
    propose> {no}just browsing for now

    open> {policy}How long does shipping usually take?
    open> {policy}Do you rewire antique lamps? {chat}I have my grandmother's from 1930.

    open> {find}closet has no switch so it needs a [string you tug](ctrl=pull chain). under [50](price below)
    offer> {ask}[how bright](lm request)
    offer> {find}thats blinding, [dimmer](lm less) one
    offer> {restart}forget the closet. new search {find}[colonial](look=traditional) for a dining room

    ask:ceiling_ft> {unsure}no idea, let me find the tape
    ask:ceiling_ft> {fill}[8.5](ceiling_ft) feet
    ask:date> {ask}btw is the [tulip](fixture) [ok on a sloped ceiling](@text request)
    offer> {resume}k finish booking the guy
    ask:date> {fill}[monday](date) at [3](time), its [Esperanza Cruz](name)
    ask:phone> {stop}my brother just said hell do it for free so nvm

    open> {mine}Is my electrician confirmed for this week? Please don't cancel it, I only lost the text.
    open> {change_mine}And note that there are now [five](how_many) fixtures.

    open> {off}when does daylight saving end
    open> {bye}k gnite

    open> {ask}smallest to biggest, what [widths](dia_in range) do fans come in {ask}and which [finishes](metal options)
    list> {find}do any come in [copper](metal=?)
    nomatch> {find}[bronze](metal) or [brass](metal or), [44](dia_in at_least) to [52 inch](dia_in at_most)
    offer> {ask}can it [reverse for winter](@text request)

    open> {chat}My 3 year old has decided there's a wolf in the closet and none of us have slept since Tuesday. {find}What's the [faintest](lm lowest) light you sell, ideally [cute for a kid's room](@text)?
    offer> {ask}Is the color [cozy amber](glow=warm request)?
    offer> {add}Yes please, into the cart. {policy}Can I pick it up today?

    open> {remove}take the [versailles](fixture) off, who was i kidding
    offer> {add}ill have the [sputnik](fixture=Sputnik 8)
    offer> {human}can a designer look over my picks before i pay

    open> {policy}is it too late to cancel something once i get a tracking number
    open> {cancel_mine}ok then kill the sconce order from this morning

    open> {find}[style](look dontcare) is whatever, it's a rental, I just don't want anything [smart](ctrl=app not) for tenants to mess up
    offer> {find}with [bulbs that are easy to change](@text)
    offer> {describe}show me that
    propose> {yes}yeah order it {fill}to [88 Boylan Ave unit 2](ship_to)
    ask:bulbs> {yes}sure include them
    confirm> {yes}good to go {fill}name should be [J. Park Rentals](name)

    open> {chat}My neighbor has the Halo over her table and I covet it. {ask}What's the [Halo](fixture) [finished in](metal request)?
    offer> {find}I can't copy her. Similar [size](dia_in same), but [rain safe](wet_rated) for the pergola.
    offer> {off}Also what's a polite way to tell her that her dog barks all day?

    open> {chat}I do my makeup at 5:30 every morning under one sad yellow bulb and then get to the hospital and discover I look like a pumpkin. {find}I want a pair for [both sides of the mirror](type=sconce) with [flattering, even light](@text).
    ask:glow> {find}[not yellow, not blue, just plain](glow=neutral)
    offer> {ask}can it be [mounted upside down](@text request) {ask}is it [chrome](metal request)
    offer> {other}cute but what else
    offer> {add}yesss [2](@quantity) of these
    offer> {start:cart}pay now
    ask:bulbs> {unsure}uhh do I have any, let me look
    ask:bulbs> {yes}nope none, so yes
    ask:ship_to> {fill}[1500 Duke University Rd #K](ship_to)
    ask:email> {fill}[nursejo@example.com](email), and I'm [Jo Mbeki](name)

    open> {mine}one of the 4 boxes from [LL-7712](@reference) is missing, is it coming separately
    open> {policy}do you sell replacement shades on their own

    open> {chat}Inspector failed us on the 9th for a dark stairwell. {find}Need [2000 lumens](lm at_least) or better, and it [doesn't have to dim](dimmable dontcare).
    list> {compare}[firefly](fixture), [halo](fixture), which is [less dough](price lowest)
    offer> {start:electrician}can ur guy put [one](how_many) in [tomorrow](date), [12 ft](ceiling_ft) ceiling
    ask:time> {fill}reinspect is at 2 so [9 am](time)
    ask:name> {fill}[stavros](name)
    confirm> {yes}do it up

    open> {list}show me every [pendant](type)
    offer> {similar}same fixture in [brass](metal)
    offer> {reject}not that, {chat}too farmhouse
    offer> {similar}that look but [brighter](lm more)

    open> {start:cart}go ahead and send them to [Tess Romano](name)
    confirm> {ask}which [name](name request) did you take
    done> {no}no, that's the whole project

    open> {list}all your [chrome](metal) pieces
    offer> {reject}I hate that one

    open> {similar}like the [Wharf](fixture) but [smaller across](dia_in less)

    open> {start:cart}ready to pay, I'm [Omar Said](name)
    propose> {no}not now {bye}have a good one

    open> {human}is a lighting designer available

    offer> {human}hand me over to an associate
