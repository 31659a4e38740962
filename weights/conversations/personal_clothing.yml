# An Irish knitwear mill, a British coat shop, and an American second-hand jeans shop for teenagers.
island_knitwear:
  tables:
    knits:
      noun: knit
      columns:
        style: [Inishmore, Honeycomb, Skipper, Blackberry, Achill, Trellis, Doolin, Harvest, Fastnet, Ladder]
        garment: [jumper, cardigan, waistcoat, poncho, scarf]
        fibre: [merino, cashmere, alpaca, lambswool, cotton]
        col: [cream, navy, green, grey, red, brown]
        knit_in: [Donegal, Galway, Kerry, Scotland, Peru]
        sizes: {several: [small, medium, large, extra large]}
        price_eur: 35..320 €{}
        wt_g: 150..1100 {} g
        lead_days: 1..28 {} days
        hand_knit: yes/no
        mach_wash: yes/no
        about: text
  forms:
    order:
      about: order knitwear
      basket: true
      slots: {item: knits, size: [small, medium, large, extra large], name: name, address: text, email: email, gift_box: yes/no}
    darning:
      about: send a knit in for mending
      slots: {damage: [hole, pulled thread, shrinkage, lost button], collect_on: date, pieces: integer, name: name, phone: phone}
  meanings: |
    garment=jumper: sweater; pullover; gansey; geansaí; woolly pully
    garment=cardigan: cardi; long sleeves and buttons down the front; cardy
    garment=waistcoat: sleeveless one; gilet; knitted vest
    garment=poncho: cape; armless wrap that goes over the head
    garment=scarf: muffler; something to wind round the neck
    garment=?: mittens; bobble hat; socks
    fibre=cashmere: goat hair; pashmina yarn; kashmir
    fibre=alpaca: llama type wool; huacaya
    fibre=cotton: plant fibre; nothing off an animal; vegan yarn
    fibre=lambswool: first shearing; from young sheep
    fibre=?: mohair; acrylic; angora
    col=cream: ivory; off white; báinín; ecru
    col=navy: dark blue; midnight; indigo
    col=green: moss; emerald; olive
    col=grey: charcoal; slate; gray
    col=red: crimson; scarlet; cherry
    col=brown: chocolate; turf coloured; chestnut
    col=?: pink; yellow; lilac
    knit_in=Donegal: Ardara; round Letterkenny; Tír Chonaill
    knit_in=Galway: Connemara; Clifden way
    knit_in=Kerry: the Kingdom; Killarney; Dingle
    knit_in=Scotland: Scottish; Hawick; the Highlands
    knit_in=Peru: Peruvian; Andean; South American
    knit_in=?: China; Wexford; Norway
    sizes=small: petite; S
    sizes=extra large: XL; the very biggest size
    price_eur: cost; how dear; the damage
    wt_g: heft; how heavy; grams
    lead_days: wait; time till dispatch; turnaround
    hand_knit: done on needles; made by a person; handmade
    mach_wash: goes in with the laundry; survives a wool cycle
  conversations: |
    open> {greet}Howya. {find}I'm after a [gansey](garment=jumper) in a [bottle](col=green) shade
    offer> {ask}would it [go in the machine](mach_wash request) {ask}and what's the [damage](price_eur request)
    offer> {find}ah here, have you anything [less dear](price_eur less)
    offer> {add}grand, throw that in the basket
    ask:size> {fill}he's a [L](size=large) I'd say
    ask:name> {fill}[Oisín Mac Giolla Bhríde](name)

    open> {chat}My mother turns 80 on the 3rd of May and we're all heading down to Kerry for it, the whole clan. {find}She feels the cold terribly so I was thinking of [something she can button up](garment=cardigan), and she's only [a wee slip of a thing](sizes=small).
    list> {describe}Tell me about the [second](@position) one please
    offer> {ask}Are the buttons [easy on arthritic fingers](@text request)?
    offer> {start:order}I'll take it so, and would you [put it in a nice box](gift_box)
    ask:address> {fill}[4 Chapel Lane, Ballinree, Co. Carlow](address)
    confirm> {yes}That's perfect, {thank}thanks a million

    open> {find}[anything off an animal brings me out in a rash](fibre=cotton)
    ask:col> {find}[sure whatever you have](@asked dontcare)
    list> {compare}which is [lighter](wt_g lowest), [doolin](style) or [trellis](style)
    offer> {pick}that'll do me

    open> {start:darning}the [moths have eaten through](damage=hole) [two](pieces) of mine, can ye do anything
    ask:collect_on> {policy}is there a charge for that first
    ask:collect_on> {fill}ok [wednesday week](collect_on)
    ask:name> {fill}[bridie furey](name) and the mobile is [087 555 0142](phone)
    confirm> {no}no wait {fill}theres [3](pieces), i found another
    confirm> {yes}thats it now

    open> {mine}Any sign of order [KN-20417](@reference)? {chat}It's been 9 days.
    open> {human}Is there an actual person in the mill I could have a word with

    open> {find}[scottish](knit_in=Scotland) [cashmere](fibre) under [200](price_eur below)
    nomatch> {find}never mind [where its from](knit_in forget) then
    offer> {ask}[colour](col request)?
    offer> {find}wouldn't say no to a [charcoal](col=grey) one
    offer> {ask}did [somebody's granny actually knit it](hand_knit request)

    open> {ask}what [yarns](fibre options) do ye work with
    list> {count}how many are [alpaca](fibre)
    list> {list}show us the lot

    open> {add}[2](@quantity) of the [Skipper](style) and [one](@quantity) [Harvest](style) please
    ask:size> {basket}hang on what have I in there now
    ask:size> {remove}lose the [harvest](style), {chat}my sister says she got him one in 2019
    ask:size> {fill}[medium](size)
    ask:email> {why}what do you want my email for
    ask:email> {fill}fair enough its [t.devane@example.com](email)

    open> {policy}Do you ship to Australia? {chat}My son's in Perth since January.
    open> {policy}and would he be stung for customs

    open> {find}do u do [mittens](garment=?)
    nomatch> {find}k smth [for round my neck](garment=scarf) then, [not itchy](@text)
    offer> {reject}nah next
    offer> {ask}[how soon wud it be sent](lead_days request)

    open> {find}Good evening, I am searching [pullover](garment=jumper) which is [made by hands](hand_knit), I can pay until [250 euro](price_eur at_most)
    offer> {ask}In [which place](knit_in request) it is produced?
    offer> {ask}What is [meaning of the stitch pattern](@text request)?
    propose> {unsure}One moment, I must ask to my wife

    open> {off}who won the hurling
    open> {help}right what are you good for so

    open> {compare}What's the difference between the [Honeycomb](style) and the [Blackberry](style)?
    list> {ask}Do they come in an [XL](sizes=extra large request)?
    list> {add}The [Honeycomb](style) for me, please.

    open> {cancel_mine}Scrap order [55120](@reference) please, {chat}I clicked twice like an eejit
    confirm> {yes}do yeah

    open> {find}anything bar [cream](col not), {chat}I've 3 kids and a red setter
    ask:garment> {find}a [cardi](garment=cardigan) or a [cape type thing](garment=poncho or)
    list> {find}it has to [survive the washer](mach_wash)
    offer> {why_this}why that one in particular
    offer> {find}is there a [heavier](wt_g more) one in the [same shade](col same)

    ask:gift_box> {no}no need, {chat}it's only for myself
    confirm> {fill}the size is wrong, [small](size) not [medium](size not)
    confirm> {yes}lovely stuff
    done> {bye}slán

    open> {find}your [three](@top) [dearest](price_eur highest) pieces
    list> {ask}whats the [last](@position) one [made of](fibre request)
    offer> {ask}does it [bobble after a few wears](@text request)

    open> {start:darning}My husband [put it through a boil wash and now it'd fit a doll](damage=shrinkage). Could you take a look at it?
    ask:pieces> {fill}Just the [one](pieces), thank God
    ask:collect_on> {fill}I'm at bingo on [Monday](collect_on not) so [Tuesday](collect_on)
    ask:phone> {stop}Actually leave it, it's past saving.

    open> {find}is the [Claddagh](style=?) still going
    nomatch> {find}something with [big chunky cables](@text) from [Connemara](knit_in=Galway) so
    offer> {repeat}sorry say that again
    offer> {start:order}yeah I'd like to buy that, in a [large](size), for [Declan Okafor](name)

    open> {ask}what would I pay [on average](price_eur average) for a [jumper](garment)
    open> {policy}do ye ever have a sale {policy}and is there a pensioner discount

    open> {chat}so we fly to boston on the 14th and i completely forgot to get anything for the cousins who are putting us up for the fortnight {find}i need whatever can leave you within [3 days](lead_days at_most)
    ask:fibre> {find}dunno, [price](price_eur dontcare) is no object anyway
    list> {find}[nothing bulky](wt_g lowest) as the case is full
    offer> {add}give me [four](@quantity) of those
    offer> {remove}take [one](@quantity) back out

    open> {change_mine}can you send [KN-31188](@reference) to my work instead of the house
    ask:address> {fill}[Unit 6, Quay Business Park, Sligo](address)
    confirm> {yes}yep

    offer> {restart}forget all that, clean slate. {find}[sleeveless](garment=waistcoat), [dark blue](col=navy)
    offer> {find}hmm no make it [chocolate](col=brown)
    offer> {undo}go back one
    offer> {recap}what have I told you so far

    open> {policy}If I ordered today could I still cancel tomorrow?
    open> {policy}And who pays the postage on a return

    open> {find}between [80](price_eur at_least) and [140](price_eur at_most) and no [peruvian](knit_in=Peru not) stuff {policy}also do you take revolut
    list> {pick}the [top](@position) one
    propose> {yes}ah go on
    ask:size> {fill}it's going to [19 Marian Terrace, Tuam](address)
    ask:size> {ask}is it [a snug fit or roomy](@text request)
    offer> {resume}ok back to the order
    ask:size> {fill}better go [XL](size=extra large)

    open> {off}can you recommend a B&B near the Cliffs of Moher

    open> {find}something [to wear out on the boat](@text) 🌊 about [150](price_eur around)
    offer> {ask}[what does it weigh](wt_g request)
    offer> {find}any that'd be [with me sooner](lead_days less)?
    offer> {thank}sound, cheers

    ask:name> {fill}Put it under [Mrs Hope Winter](name), {chat}that's my married name since 1974
    ask:email> {fill}My granddaughter set me up with [hopewinter@example.com](email)
    ask:gift_box> {yes}Oh yes, that would be nice
    confirm> {no}No, something's not right there
    change> {fill}The house is [12 Abbey Road, Ennis](address)

    open> {mine}dont cancel anything im only checking did my order go thru
    open> {policy}wat courier do yous use

    open> {find}have you a [mohair](fibre=?) one in [pink](col=?)
    nomatch> {find}Right. [Goat's wool](fibre=cashmere), drop the [colour](col forget)
    list> {ask}[prices](price_eur range) from what to what?
    list> {reject}none of those grab me

    open> {add}stick a [fastnet](style) in my bag {ask}and tell me [what sizes](sizes request) the [achill](style) comes in
    offer> {add}that as well
    offer> {basket}what's it all coming to
    offer> {start:order}ready to pay

    done> {start:darning}while I have you, [a button's come off](damage=lost button) my old one, [same name](name same) as before
    ask:phone> {fill}[091 555 018](phone)
    ask:collect_on> {unsure}em let me look at the calendar
    ask:collect_on> {fill}[the 22nd](collect_on) suits

    open> {find}I've [no patience for washing things by hand](mach_wash) and I'd like it [suitable for the office](@text)
    ask:sizes> {find}[middling](sizes=medium)
    offer> {ask}is that one from [the Kingdom](knit_in=Kerry request)? {chat}my people were from Tralee
    offer> {find}I'd spend [a bit more](price_eur more) for something special

    open> {off}write me a limerick about a sheep
    open> {policy}Can visitors tour the mill on a Saturday?

    open> {find}nothing over [500g](wt_g at_most), [for a summer evening](@text)
    list> {compare}[ladder](style) v [inishmore](style) on [cost](price_eur request)
    list> {remove}actually empty the [inishmore](style) out of my basket
    done> {no}no that's me done {bye}good luck

    ask:damage> {fill}the cat [snagged it and there's a big loop hanging](damage=pulled thread)
    ask:name> {fill}[Agnieszka Wrona](name)
    confirm> {yes}yes {fill}only use [085 555 0177](phone), the other is my old number

    open> {change_mine}I put down the wrong size last night, it should be [large](size)
    open> {human}ah this is hopeless, get someone to ring me

    open> {chat}I got a grey one off ye at the Ploughing in 2011 and I've it worn to a thread, the wife is threatening to put it in the dog's bed. {find}Would you have a [geansaí](garment=jumper) in a [porridge colour](col=cream) for me?
    offer> {ask}Is it [sheep or what](fibre request)? {policy}And can I pay by cheque?
    offer> {chat}The range does be lit from October. {find}Something [not as weighty](wt_g less) maybe
    offer> {start:order}Wrap it up. {chat}That's 2 jobs done today. {fill}[Mossie Hanrahan](name) is the name
    ask:size> {fill}I'm [18 stone, so the biggest going](size=extra large)
    ask:gift_box> {no}Yerra no {policy}will it fit in the letterbox

    open> {chat}my friend in Galway has your red poncho and never shuts up about it {find}what [scarves](garment=scarf) are [llama or whatever you call it](fibre=alpaca)
    list> {compare}would i be [waiting longer](lead_days highest) on the [achill](style) or the [ladder](style) {chat}im away from the 9th
    offer> {ask}does it [shed on a black coat](@text request) {ask}and [how many euro](price_eur request)
    offer> {add}pop [two](@quantity) in {basket}and tot it up for me

    open> {chat}It was my late father's, he wore it fishing out of Killybegs for 30 years. {start:darning}The [elbow is gone through](damage=hole) and I'd love to have it fixed.
    ask:collect_on> {fill}[Friday the 6th](collect_on), {chat}I'm in Dublin with the eye man the day before
    ask:name> {fill}[Nuala Breen](name) {policy}is it insured while you have it?
    ask:phone> {fill}[074 555 0191](phone), {chat}let it ring, I'm slow on the stairs
    confirm> {yes}That's all in order {policy}how long does the mending take as a rule

    open> {chat}saw ye on Nationwide last Wednesday {count}how many [hand done](hand_knit) ones have ye {ask}and what [shades](col options)
    list> {find}[wine-gum red](col=red), {chat}I'm a Cork woman after all
    offer> {ask}[what county's](knit_in request) it out of {ask}and is the [neck very high](@text request)
    propose> {no}I'll hold off, {chat}the car tax is due on the 1st

    open> {mine}did [KN-40552](@reference) leave yet {chat}the postman only comes up our lane 3 days a week
    open> {change_mine}if not would you [box it as a present](gift_box) {policy}and can a card go in with it
    confirm> {yes}deadly {bye}mind yourself

    open> {list}Show all the [cardigan](garment) styles.
    offer> {similar}That pattern in [cashmere](fibre)?
    offer> {reject}Not that one, {chat}it would swamp me.
    offer> {similar}one like it that's [ready sooner](lead_days less)

    open> {start:order}Knit me one in a [small](size), please.
    confirm> {ask}What [size](size request) did I ask for?
    done> {no}No, that's all, {bye}slán.

    open> {list}everything in [alpaca](fibre)
    offer> {similar}similar but a [lighter knit](wt_g less)
    offer> {reject}I don't like that one on the model, leave it

    open> {similar}like the [Doolin](style) as a [waistcoat](garment)

    open> {start:order}Have it made up for [Brid Walsh](name).
    confirm> {ask}And the [name](name request) you have is?

    open> {human}Could I speak to one of the knitters?

coat_shop:
  tables:
    coats:
      noun: coat
      columns:
        model: [Drizzle, Cairngorm, Commuter, Malvern, Squall, Pennine, Rambler, Whitby, Frost, Kielder, Porter]
        type: [parka, trench, puffer, duffle, cagoule, waxed jacket]
        cut_for: [men, women, children]
        shade: [black, yellow, khaki, blue, burgundy, beige]
        filling: [down, synthetic, fleece, unlined]
        feat: {several: [hood, inside pocket, reflective trim, underarm vents, belt]}
        rrp: 30..420 £{}
        hh_mm: 1500..28000 {} mm
        len_cm: 55..125 {} cm
        packable: yes/no
        restock: date
        blurb: text
  forms:
    buy:
      about: buy a coat
      basket: true
      slots: {coat: coats, chest: integer, postage: [standard, next day, collect], name: name, postcode: code, mobile: phone}
    reproof:
      about: book a coat in for reproofing
      slots: {branch: [Kendal, Bakewell, Stirling], drop_day: date, drop_time: time, wash_first: yes/no, name: name}
  meanings: |
    type=parka: long arctic coat; mod coat; fishtail
    type=trench: Burberry style; detective's mac; gabardine
    type=puffer: puffa; quilted; duvet coat; bubble jacket
    type=duffle: toggle coat; like Paddington's
    type=cagoule: kagool; windcheater; anorak
    type=waxed jacket: Barbour type; oilskin
    type=?: blazer; leather biker; gilet
    cut_for=men: gents; for my husband; blokes
    cut_for=women: ladies; for my wife; female fit
    cut_for=children: kids; junior; for the bairn
    shade=black: jet; ebony
    shade=yellow: mustard; canary; lemon
    shade=khaki: army green; olive drab
    shade=blue: cobalt; navy; royal
    shade=burgundy: wine; maroon; oxblood
    shade=beige: camel; stone; sand
    shade=?: orange; silver; white
    filling=down: feathers; goose; duck plumage
    filling=synthetic: Primaloft; polyester wadding; man-made padding
    filling=fleece: sherpa; borg inside
    filling=unlined: just a shell; no padding
    filling=?: sheepskin; silk
    feat=hood: keeps my hair dry; head cover
    feat=inside pocket: somewhere safe for a wallet; internal pouch
    feat=reflective trim: hi vis; shows in headlights
    feat=underarm vents: pit zips; armpit openings
    feat=belt: ties at the waist; cinches in
    rrp: price; what it sells for
    hh_mm: hydrostatic head; waterproof rating; how much rain it takes
    len_cm: length; how far down it comes
    packable: folds into itself; stuffs in a rucksack
    restock: back in; next delivery due
  conversations: |
    open> {find}[ladies](cut_for=women) [puffa](type=puffer), no [feathers](filling=down not)
    offer> {ask}[how far down the leg](len_cm request) does it come
    offer> {find}I want [longer](len_cm more) than that, {chat}I'm 5ft 11
    offer> {ask}has it got [something to go over my head](feat=hood request)
    propose> {yes}yes please
    ask:chest> {fill}[38](chest) last time I measured

    open> {chat}Started cycling to work in September to save on the train, 7 miles each way, and I've nearly been flattened twice on the ring road. {find}I need something [drivers can see in the dark](feat=reflective trim) that [won't rustle](@text).
    list> {find}whichever [keeps out the most rain](hh_mm highest)
    offer> {ask}does it [squash down into a pannier](packable request) {policy}and do you do cycle to work vouchers
    offer> {add}Bung it in the trolley

    open> {start:reproof}My old jacket's started letting water in, could I bring it to [Kendal](branch) on [Friday](drop_day)?
    ask:drop_time> {fill}[Quarter past ten](drop_time), after the dentist
    ask:wash_first> {yes}You'd better, {chat}it reeks of labrador
    ask:name> {fill}[Geoffrey Plum](name)
    confirm> {yes}All correct.
    done> {thank}Much obliged. {bye}Good day to you.

    open> {find}one like [paddington bear wears](type=duffle) for my [6 year old](cut_for=children) 🐻
    offer> {ask}aww [how much](rrp request)
    offer> {find}ouch. [forty quid](rrp at_most) tops
    nomatch> {find}ok it doesnt have to be that [style](type forget)

    open> {policy}how long have i got to send it back if it dont fit
    open> {policy}even with the tags off?

    open> {mine}Tracking says [CT88341](@reference) was delivered but there's nowt on my step
    open> {human}put me through to customer services

    open> {compare}[Squall](model) or [Drizzle](model), which is [more waterproof](hh_mm highest)?
    offer> {ask}Are the [seams taped](@text request)?
    offer> {ask}[When's it back in](restock request)?
    offer> {reject}Can't wait that long, what else is there

    open> {find}[barbour sort of thing](type=waxed jacket) for [me dad](cut_for=men)
    ask:shade> {find}[he wont care](@asked dontcare)
    list> {ask}wots [inside](filling request) the [1st](@position) one
    offer> {start:buy}sold. hes a [44](chest) and i need it [tomoz](postage=next day)
    ask:name> {fill}[kayleigh stubbs](name)
    ask:postcode> {fill}[dn4 7qx](postcode)
    ask:mobile> {fill}[07700 900318](mobile)

    open> {off}is it going to rain in Leeds this afternoon

    open> {find}Have you any [leather biker jackets](type=?)?
    nomatch> {ask}What [sorts](type options) do you stock, then?
    list> {find}A [detective-style mac](type=trench), in [camel](shade=beige), that [ties at the waist](feat=belt).
    offer> {pick}Yes, that's the very thing.

    open> {add}I'd like the [Rambler](model) x[2](@quantity) {policy}is delivery free over £100
    offer> {add}and a [whitby](model) for the missus
    offer> {remove}she's just said no, bin the [whitby](model)
    offer> {basket}read me the basket

    open> {find}minimum [20,000mm](hh_mm at_least) with [pit zips](feat=underarm vents)
    list> {count}how many does that leave
    list> {find}[two](@top) [least expensive](rrp lowest)
    list> {compare}put them side by side for me

    ask:branch> {fill}the [scottish one](branch=Stirling)
    ask:drop_day> {fill}[2pm](drop_time) would be ideal
    ask:drop_day> {fill}oh sorry, [this thurs](drop_day)
    confirm> {fill}ugh just remembered I'm on shift, [Saturday](drop_day) rather than [Thursday](drop_day not)
    confirm> {yes}aye

    open> {find}i look like death in [mustard](shade=yellow not) so not that
    ask:type> {find}the [colour](shade dontcare) isnt a big deal otherwise, just [warm enough for touchlines](@text)
    offer> {why_this}what made you choose it
    offer> {find}[same filling](filling same) but [shorter](len_cm less)

    open> {cancel_mine}Please call off my reproofing appointment, {chat}I've found a tin of wax in the shed.
    confirm> {yes}Quite sure.

    open> {find}hello i come to england for study and is always rain, i need coat [can fold small in bag](packable) not more than [60 pound](rrp at_most)
    offer> {ask}it is for [man or woman](cut_for request)?
    offer> {policy}student discount you have?
    offer> {start:buy}ok i buy. i [come to shop and take it](postage=collect)
    ask:name> {fill}my name [Nguyen Thi Lan](name)
    ask:mobile> {why}why is necessary phone?

    open> {ask}what's the [typical price](rrp average) of your [parkas](type=parka)
    list> {find}any in [wine](shade=burgundy) or [army green](shade=khaki or)
    list> {describe}more on the [Kielder](model)
    offer> {ask}is the [fur trim real](@text request)

    open> {help}not used one of these before, how does it work
    open> {list}just show me everything

    offer> {restart}Let's begin again. {find}Something [smart enough for a funeral](@text), in [black](shade).
    offer> {ask}Is there [anywhere to tuck a wallet](feat=inside pocket request)?
    offer> {add}I'll have one.
    ask:postage> {fill}[Ordinary post](postage=standard) is fine, {chat}it's not until the 28th.
    confirm> {unsure}Bear with me while I find my glasses.
    confirm> {yes}Yes, go ahead.

    open> {change_mine}need to push my slot back to [4.30](drop_time), ref [RP204](@reference)
    confirm> {yes}👍

    open> {find}looking for the [Snowdon](model=?) {chat}my mate's got it in blue
    nomatch> {find}nearest thing, [just a shell](filling=unlined), [100ish](rrp around)
    offer> {find}got anything that [copes with heavier rain](hh_mm more)
    offer> {repeat}eh?

    open> {policy}what's the guarantee on zips {policy}and do you repair other brands

    open> {chat}right so my daughter's doing her Duke of Edinburgh in April and the school sent a list as long as your arm and I've already spent 200 on boots {find}it says a [windcheater](type=cagoule) rated over [10000](hh_mm above)
    offer> {ask}[what colour's](shade request) that {ask}and [what extras has it got](feat request)
    offer> {reject}she'd never be seen in it, try another
    offer> {add}better, add [1](@quantity)

    ask:postcode> {fill}it's [LL57 2AB](postcode), we've only just moved
    ask:mobile> {policy}will the driver leave it with a neighbour
    ask:mobile> {resume}good, carry on
    ask:mobile> {fill}[07700 900644](mobile)
    confirm> {no}nope
    change> {fill}you've spelt me wrong, [Siân Prydderch](name)

    open> {off}how do I get red wine out of a carpet
    open> {off}worth a try. know any jokes

    open> {find}can't be doing with [hoods](feat=hood not), they blow off
    list> {find}and keep it below [90cm](len_cm below) as I'm in and out of the van
    list> {undo}scratch that last bit
    list> {recap}so where are we up to

    open> {start:buy}can I just order the [Frost](model) in a [40](chest), name's [Tunde Adebayo](name)
    ask:postage> {fill}[quickest you've got](postage=next day)
    ask:postcode> {stop}actually no, payday's not till Friday, abandon that

    open> {ask}Is the [Porter](model) [stuffed with goose](filling=down request)?
    offer> {ask}Can it be [tumble dried](@text request)?
    offer> {find}I shouldn't mind paying [rather more](rrp more) for one with a [sherpa lining](filling=fleece).
    propose> {no}Not just yet, thank you.

    open> {mine}what time did i say id drop the jacket off
    open> {policy}is there parking at the bakewell shop

    open> {find}[orange](shade=?) [kids](cut_for=children) coat
    nomatch> {find}[anything sunshiney](shade=yellow) then, with [room to grow](@text)
    offer> {add}[three](@quantity) pls {chat}triplets, pray for me
    offer> {basket}total?

    open> {ask}[shortest to longest](len_cm range), what do they run
    list> {find}the [most ankle-skimming](len_cm highest) one you do
    offer> {ask}would it be [ok for a dog walk in a gale](@text request)

    done> {start:reproof}oh and my wife's needs rewaxing too, [same day](drop_day same), [don't bother cleaning it](wash_first not)
    ask:branch> {fill}[Derbyshire](branch=Bakewell)
    ask:drop_time> {fill}[midday](drop_time)ish
    ask:name> {fill}she's [Harpreet Gill](name)

    open> {remove}theres a [malvern](model) in my cart i never put there, get rid
    open> {policy}do u do klarna

    open> {find}isn't there anything for [gents](cut_for=men) that's [a bit mod, bit Liam Gallagher](@text)
    ask:filling> {find}[man made](filling=synthetic), {chat}been vegan since 2016
    offer> {find}no [budget](rrp dontcare) really, is there one [in navy](shade=blue)
    offer> {thank}ta, {bye}I'll have a think

    open> {cancel_mine}I no longer want the coat I ordered on Sunday {policy}how long do refunds take
    confirm> {no}hmm no keep it actually

    ask:chest> {unsure}not sure, I'll get the tape
    ask:chest> {fill}[42](chest) over a jumper
    confirm> {yes}fine {fill}but I'll [pick it up myself](postage=collect)
    done> {mine}so when's it ready

    open> {chat}Left my black parka on the 17.42 to Crewe and lost property have been about as much use as a chocolate teapot, so here I am. {find}Fancy a change, one of them [toggle jobs](type=duffle), [fella's](cut_for=men)
    list> {ask}what's the [middle](@position) one [set me back](rrp request) {ask}and is it [padded with anything](filling request)
    offer> {find}owt in [oxblood](shade=burgundy)? {chat}blue's for City fans
    offer> {start:buy}champion, I'll have that. {policy}Do you take Amex
    ask:chest> {fill}[46](chest), {chat}was a 40 when I got wed
    ask:postage> {fill}[no rush, snail mail](postage=standard) {fill}and it's [CW2 6HR](postcode)

    open> {chat}we're off to Tromsø for 4 nights in feb {find}need [duck feather](filling=down) and [past the knee, long as poss](len_cm highest)
    offer> {ask}will it [go in hand luggage](packable request) {ask}does the [zip work with gloves on](@text request)
    offer> {chat}my sister paid 90 for hers. {find}anything [kinder to the bank balance](rrp less)
    offer> {add}fab, that one {basket}whats in there altogether now
    ask:name> {fill}[imogen st clair](name) {chat}no e on the end, everyone does it

    open> {start:reproof}Can you fit a rewax in at [Stirling](branch) about [11](drop_time)? {chat}I'm through from Falkirk for the dentist at 2 anyway.
    ask:drop_day> {fill}[The morn](drop_day) {policy}what does it cost, by the way
    ask:wash_first> {yes}Aye, it's boggin. {chat}Three lambings it's done.
    ask:name> {fill}[Fergus Dalgleish](name)
    confirm> {yes}Braw {policy}do I need to bring a receipt

    open> {compare}is the [Pennine](model) [dearer](rrp highest) than the [Cairngorm](model) {chat}my wife reckons there's £50 in it
    offer> {ask}has it [owt shiny for night time](feat=reflective trim request) {ask}and [when are more coming](restock request)
    offer> {chat}March is no good to man nor beast. {other}Show us another

    open> {chat}The yellow one I had from you in 2022 is still going strong. {find}Now my [little lad](cut_for=children) wants a [pac-a-mac](type=cagoule)
    list> {count}how many to choose from {ask}and what [colours](shade options)
    list> {pick}he's pointing at the [second](@position), {chat}he's 4 and knows his own mind
    propose> {yes}go for it {fill}we'll [fetch it from the shop](postage=collect)

    open> {mine}has [CT90217](@reference) shipped {policy}and do you deliver on sundays {chat}im on nights till the 12th

    open> {list}every [parka](type) you do
    offer> {similar}that coat but cut for [women](cut_for)
    offer> {reject}no I'd look like a bin bag in that
    offer> {similar}much the same but [longer](len_cm more)

    open> {start:buy}I'm a [42](chest) chest, send me one
    confirm> {ask}what [chest size](chest request) is down
    done> {no}no, that's me kitted out

    open> {list}list all coats for [children](cut_for)
    offer> {reject}not that {find}I want [more waterproof](hh_mm more)

    open> {similar}like the [Whitby](model) but [cheaper](rrp less)

    open> {start:buy}pop it in the post, [standard](postage)
    offer> {thank}fair enough, ta

    open> {human}I want to speak to someone about this

    offer> {human}real assistant please, not automated

teen_denim:
  tables:
    jeans:
      noun: pair
      columns:
        listing: [Homeroom, Skater 97, Dusty, Mall Rat, Rodeo, Static, Bleacher, Y2K Star, Sunday, Detention]
        leg: [baggy, skinny, flare, straight, cargo, shorts]
        wash: [light, dark, black, acid, white]
        rise: [low, mid, high]
        era: [eighties, nineties, noughties, modern]
        details: {several: [rips, embroidery, rhinestones, patches, button fly]}
        usd: 12..140 ${}
        waist_in: 23..42 {} in
        inseam: 3..36 {} in
        stretch: yes/no
        pics: url
        desc: text
  forms:
    checkout:
      about: order jeans
      basket: true
      slots: {pair: jeans, name: name, ship_to: text, email: email, promo: code, hem: yes/no}
    sell:
      about: sell us your old jeans
      slots: {how_many: integer, condition: [like new, worn, trashed], asking: money, payout: [cash, store credit], pickup: date, phone: phone}
  meanings: |
    leg=baggy: loose; oversized; JNCO type; wide and slouchy
    leg=skinny: skin tight; jeggings; drainpipes
    leg=flare: bell bottoms; bootcut; kick out at the ankle
    leg=straight: 501 shape; regular cut; stovepipe
    leg=cargo: combats; thigh pockets; utility
    leg=shorts: jorts; cutoffs; daisy dukes
    leg=?: overalls; skirt; sweatpants
    wash=light: pale blue; faded; baby blue
    wash=dark: indigo; raw; deep blue
    wash=black: jet; goth colored
    wash=acid: marbled; blotchy bleached
    wash=white: ivory; snow colored
    wash=?: pink; camo; brown
    rise=low: hip huggers; hipsters; sits on the hips
    rise=mid: medium waisted; just under the navel
    rise=high: above the belly button; ribcage; tall waistband
    era=eighties: 80s; Reagan years; 1986
    era=nineties: 90s; grunge days; 1995
    era=noughties: 2000s; y2k; McBling
    era=modern: recent; current; this decade
    era=?: seventies; fifties
    details=rips: distressed; shredded; torn knees
    details=embroidery: stitched designs; needlework
    details=rhinestones: bling; bedazzled; diamante
    details=patches: sewn on badges; appliques
    details=button fly: no zipper; buttons up
    usd: price; bucks; how much
    waist_in: waist size; around the middle
    inseam: leg length; inside leg
    stretch: spandex; elastane; has some give
    pics: photos; see what it looks like
  conversations: |
    open> {greet}yo {find}need some [super loose](leg=baggy) ones from the [90s](era=nineties)
    offer> {ask}[pic](pics request)?
    offer> {find}those r fire but im broke, anything [less](usd less)
    offer> {add}bet add em
    offer> {start:checkout}ok checking out
    ask:name> {fill}[jaylen brooks](name)
    ask:promo> {fill}[FALL15](promo) idk if it still works

    open> {chat}ok so my school has this dumb dress code and i already got written up 2 times this month and my mom said one more and she's taking my phone {find}so nothing with [holes in the knees](details=rips not)
    ask:leg> {find}[idc](@asked dontcare)
    list> {ask}do the [third](@position) ones [have any give](stretch request)
    offer> {ask}r the [pockets real or fake](@text request)

    open> {find}[jorts](leg=shorts)
    list> {find}under [25 bucks](usd below)
    list> {pick}[dusty](listing) ftw

    open> {start:sell}cleaned out my closet and i have like [6](how_many) pairs i wanna get rid of, [barely wore them](condition=like new)
    ask:asking> {fill}umm [$80](asking) for all?
    ask:payout> {policy}do u give more if i take credit
    ask:payout> {fill}then [gift card](payout=store credit)
    ask:pickup> {fill}[sunday](pickup) cuz i have practice [saturday](pickup not)
    ask:phone> {fill}[312-555-0164](phone)
    confirm> {yes}yuppp

    open> {mine}wheres my packageee 😭 its [D7731](@reference)
    open> {human}can i talk to a real human being pls

    open> {find}[y2k](era=noughties) [hip huggers](rise=low) w [bling on the butt](details=rhinestones)
    offer> {ask}omg [what size](waist_in request)
    offer> {find}noo i need a [bigger waist](waist_in more)
    nomatch> {find}fine forget the [sparkles](details forget)
    offer> {start:checkout}i NEED these. send to [88 Alder Ct, Dayton OH](ship_to)

    open> {off}can u do my algebra hw
    open> {help}lame. what CAN u do

    open> {compare}[rodeo](listing) vs [static](listing)
    list> {compare}which ones [longer in the leg](inseam highest)
    offer> {ask}[how old](era request) are they {ask}and do they [smell like thrift store](@text request)

    open> {find}Hello, I'm shopping for my granddaughter, who has asked for [bell bottoms](leg=flare). {chat}I had a white pair myself in 1972!
    ask:waist_in> {find}Her mother says about [27 inches](waist_in around).
    offer> {policy}Can she exchange them if I've got it wrong?
    propose> {yes}Then yes, let's.
    ask:email> {fill}[marjorie.k@example.com](email)
    ask:hem> {no}No, leave them be, she's tall.

    open> {add}put [mall rat](listing) and [bleacher](listing) in my cart
    offer> {basket}how much is all that
    offer> {remove}yikes drop [bleacher](listing)
    offer> {policy}is shipping free at least

    open> {find}im 6'4 so [34](inseam at_least) inseam or longer
    list> {find}and i cant stand [tight](leg=skinny not) ones
    list> {count}so how many is that
    list> {describe}lemme see the [first](@position)

    open> {find}u got [overalls](leg=?)
    nomatch> {find}what abt the ones w [big side pockets](leg=cargo) in [camo](wash=?)
    nomatch> {ask}bruh what [colors](wash options) DO u have
    list> {find}[faded](wash=light) ig

    ask:ship_to> {why}why do u need to know where i live lol
    ask:ship_to> {fill}oh duh. [410 W Pine St Apt 3, Tempe AZ](ship_to)
    ask:email> {fill}[xo.mari@example.com](email) and its [Marisol Quintero](name) btw
    confirm> {unsure}hold up asking my dad
    confirm> {yes}he said ok

    open> {cancel_mine}my mom saw the charge and shes MAD pls cancel [D9014](@reference)
    confirm> {yes}yes 💀

    open> {find}smth that [gives emo](@text), [black](wash) obv
    offer> {other}meh
    offer> {find}[same cut](leg same) but [sits above my belly button](rise=high)
    offer> {ask}[price](usd request) {policy}also do yall take cashapp

    open> {policy}r these washed before u sell them
    open> {policy}when do new drops go up

    open> {find}top [5](@top) [cheapest](usd lowest)
    list> {ask}if i got every one of those whats the [total cost](usd total)
    list> {add}just the [last](@position) one then

    offer> {restart}nvm start over {find}its decades day and i got the [80s](era=eighties) so [that blotchy bleach look](wash=acid)
    offer> {ask}do they [zip or button](details=button fly request)
    offer> {policy}would it get here by thurs
    propose> {no}nah too risky

    open> {start:sell}do u wanna buy my brothers jeans hes at college he wont notice
    ask:how_many> {fill}[four](how_many). no [five](how_many)
    ask:condition> {fill}ngl theyre [pretty destroyed](condition=trashed)
    ask:asking> {stop}wait he just texted, abort abort

    open> {find}i skate so they gotta [survive falling on concrete](@text) and [bend when i do](stretch)
    ask:rise> {find}[decade](era dontcare) doesnt matter to me
    offer> {why_this}y those
    offer> {find}got any [shorter](inseam less)? they'd drag

    open> {change_mine}i put my old address on my order 🤦 it should be [7 Birch Loop, Salem OR](ship_to)
    confirm> {yes}thats the one {thank}tysm

    open> {find}the [Prom Queen](listing=?) ones from ur tiktok
    nomatch> {find}ugh ok anything with [flowers stitched on](details=embroidery) or [sewn on badges](details=patches or)
    list> {list}all of em
    list> {ask}does [sunday](listing) have any [stains](@text request)

    open> {off}whats ur snap
    open> {off}do u think he likes me if he left me on read

    open> {chat}i got 50 for my birthday from my aunt in texas and i already spent some on boba and a phone case lol {find}so i literally cannot go past [32 dollars](usd at_most), [regular 501 type](leg=straight) is fine
    offer> {ask}[where do they sit](rise request) on u
    offer> {add}ill take em
    ask:hem> {yes}ya im short
    confirm> {fill}wait email is [dev.p09@example.com](email) not [dev.p90@example.com](email not)
    confirm> {yes}period
    done> {bye}byeee

    open> {ask}how much do [flares](leg=flare) [usually go for](usd average)
    list> {find}not gonna lie i dont hate [indigo](wash=dark)
    offer> {repeat}wait what

    ask:payout> {fill}[actual money](payout=cash) pls
    ask:pickup> {fill}[tmrw](pickup) after school
    confirm> {no}thats wrong
    change> {fill}i want [45](asking) for them

    open> {find}waist [30](waist_in at_least) to [32](waist_in at_most), no [spandex](stretch not)
    offer> {ask}[what brand](@text request) is the tag
    offer> {undo}oops undo that
    list> {recap}what filters do i have on rn

    open> {policy}if i order and change my mind can i cancel
    open> {policy}do i have to be 18 to sell

    open> {add}[2](@quantity) [homeroom](listing) {chat}me and my bestie are matching on friday
    ask:name> {fill}[Destiny](name)
    ask:ship_to> {ask}wait are they [pale or dark](wash request)
    offer> {resume}k keep going
    ask:ship_to> {remove}actually just take [1](@quantity) off she's being fake

    open> {mine}did my pickup get scheduled or no {chat}i did it at like 2am
    open> {change_mine}can u move it to [next monday](pickup)

    open> {find}anything [good for curvy hips](@text) thats not [super low](rise=low not)
    offer> {find}[longer](inseam more) tho so they stack
    offer> {ask}can i [see em on someone](pics request)
    offer> {start:checkout}ok buying, [Aaliyah Mensah](name), code [STUDENT10](promo), [dont shorten them](hem not)

    open> {find}[priciest](usd highest) pair u own, just curious
    offer> {chat}lmaooo thats 3 weeks of babysitting
    offer> {find}something [from like the last few years](era=modern) thats [lowkey and plain](@text)
    offer> {basket}is there anything in my bag already

    ask:condition> {fill}[used but fine](condition=worn)
    ask:phone> {fill}use my moms its [(503) 555-0119](phone)
    confirm> {yes}mhm {fill}oh make it [3](how_many) pairs
    done> {no}nope thats it

    open> {human}is there like a manager, {chat}the last pair had gum in the pocket
    open> {mine}and i still dont have the refund for [D6602](@reference)

    open> {chat}hiya im over from manchester on exchange till june and the airline lost my case so ive been in the same black leggings for 5 days which is grim {find}got any [drainpipes](leg=skinny)
    list> {ask}whats the [2nd](@position) pair [in dollars](usd request) {policy}and will a uk card work
    offer> {find}bit steep, summat [not so pricey](usd less) {chat}my host mum gives me 20 a week
    offer> {ask}r they [ripped](details=rips request) {ask}n [how long in the leg](inseam request)
    offer> {start:checkout}sorted ill have them {fill}im [Niamh Ashworth](name)
    ask:ship_to> {fill}[52 Juniper Dr, Boise ID](ship_to) {chat}i think, ive only lived here since tuesday
    ask:promo> {fill}[NEWBIE5](promo) {policy}can u use two codes at once

    open> {chat}my cousin has acid wash ones and i refuse to copy her {find}show me [snow colored](wash=white) with a [tall waistband](rise=high)
    list> {compare}is [rodeo](listing) or [detention](listing) [smaller round the middle](waist_in lowest)
    offer> {ask}are they [see through](@text request) {chat}learned that the hard way in 8th grade
    offer> {add}cart {basket}and whats my total now

    open> {chat}My son left for the Navy in August. {start:sell}I have [nine](how_many) pairs of his to pass on, [some with the tags still on](condition=like new).
    ask:asking> {fill}Would [$120](asking) be fair? {chat}They cost me 400.
    ask:payout> {fill}[A check or bills](payout=cash), please. {policy}Do you pay on the day?
    ask:pickup> {fill}[June 3](pickup), and call [614-555-0138](phone) first, {chat}we have 2 loud dogs
    confirm> {yes}Looks right. {policy}What happens to the ones you don't want?

    open> {count}how many [2000s](era=noughties) pairs rn {ask}and whats the [price spread](usd range)
    list> {find}only [bedazzled](details=rhinestones) {chat}concert is on the 18th and we have floor seats
    offer> {ask}[link to photos](pics request) pls {ask}is [any gem missing](@text request)
    offer> {chat}kayla has those exact ones 🙄 {other}different pair

    open> {mine}is [D8120](@reference) out for delivery {chat}im at my dads til sunday
    open> {change_mine}can it go to [301 Lake St, Erie PA](ship_to) then {policy}does that cost extra
    confirm> {yes}yess {thank}ur the best
    done> {no}all good {chat}gotta go its 4th period

    open> {list}show me alllll the [baggy](leg) ones
    offer> {similar}these but [black](wash)
    offer> {reject}ew not those 💀
    offer> {similar}same fit w a [longer inseam](inseam more)

    open> {start:checkout}ok im getting them, [maya](name)
    confirm> {ask}wait whats the [name](name request) say
    done> {no}no thats it tyy

    open> {list}every [flare](leg) u have
    offer> {similar}smth like that but [cheaper](usd less) im broke
    offer> {reject}nope {chat}my sister has that exact pair

    open> {similar}any like the [Rodeo](listing) in [light](wash)

    open> {start:checkout}need. send to [zoe park](name)
    confirm> {ask}who did i put as the [name](name request) lol

    open> {human}is there a real person i can dm
