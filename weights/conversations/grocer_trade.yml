# A dried goods wholesaler, a food packaging supplier and a European cured meat importer.
grocer_dry_wholesale:
  tables:
    lines:
      noun: line
      columns:
        line: [Medjool Jumbo, Nonpareil, Red Split, Jumbo Rolled, Kabuli, Golden Linseed, Royal White, Light Halves, Sun Sultana, Pumpkin AA]
        grp: [nuts, dried fruit, pulses, grains, seeds]
        coo: [USA, Turkey, India, Canada, Bolivia, China]
        grade: [premium, standard, broken]
        certs: {several: [organic, fairtrade, kosher, gluten free]}
        depot: [Bristol, Leeds, Glasgow]
        sack_kg: 1..25 {} kg
        per_kg: 1..24 £{}
        moq: 1..20
        lead_d: 1..21 {} days
        so2: yes/no
        spec: text
  forms:
    po:
      about: place a wholesale order
      basket: true
      slots: {line: lines, required: date, tail_lift: yes/no, po_number: code, buyer: name, phone: phone}
    account:
      about: open a credit account
      slots: {trading_as: text, structure: [sole trader, limited company, co-op], credit: money, years: integer, buyer: name, email: email}
  meanings: |
    grp=nuts: almonds; walnuts; cashews
    grp=dried fruit: raisins; dates; apricots
    grp=pulses: lentils; beans; dal; legumes
    grp=grains: oats; quinoa; cereals
    grp=seeds: flax; chia; pepitas
    grp=?: oils; sugar; spices
    coo=USA: Californian; American; the States
    coo=Turkey: Turkish; Izmir; Malatya
    coo=India: Indian; Gujarat
    coo=Canada: Canadian; Saskatchewan
    coo=Bolivia: Bolivian; Andean; altiplano
    coo=China: Chinese; Xinjiang
    coo=?: Iran; Chile; Vietnamese
    grade=premium: top notch; first class; best quality
    grade=standard: ordinary; regular; bog standard
    grade=broken: pieces; bits; seconds
    certs=organic: Soil Association; bio; unsprayed
    certs=fairtrade: ethically traded; fair to growers
    certs=kosher: KLBD; hechsher
    certs=gluten free: coeliac safe; GF
    certs=?: halal; Demeter
    depot=Bristol: south west; Avonmouth
    depot=Leeds: Yorkshire; West Yorks
    depot=Glasgow: Scotland; Clydeside
    depot=?: London; Belfast
    sack_kg: bag weight; case size
    per_kg: kilo price; rate
    moq: minimum order; fewest I can buy
    lead_d: wait; turnaround; how soon
    so2: sulphured; sulphites; E220
  conversations: |
    open> {chat}I make granola in my kitchen and somehow a chain of 14 shops has said yes, and I'm equal parts thrilled and about to be sick. {find}I need [oats](grp=grains), [coeliac safe](certs=gluten free).
    offer> {ask}What's the [fewest I can buy](moq request)? {ask}And [how soon](lead_d request)?
    offer> {find}Anything [quicker](lead_d less)
    offer> {add}[Eight](@quantity) sacks
    open> {start:po}I need it by [the 20th](required)
    ask:tail_lift> {yes}Yes, it's a terraced house, no forklift here

    open> {find}[almonds](grp=nuts), [bits are fine](grade=broken), going in a grinder
    offer> {ask}[rate](per_kg request)
    offer> {find}sharpen your pencil. [lower](per_kg less)
    nomatch> {chat}worth a try, the other lot quoted 6.10 {undo}go back
    offer> {add}[4](@quantity)

    open> {greet}Morning, Sal from the food co-op. {find}[Apricots or whatever fruit](grp=dried fruit) with no [E220](so2 not), {chat}we've 2 asthmatics on the committee
    list> {ask}Is [Sun Sultana](line) [oil dressed](@text request)?
    offer> {ask}[Which country](coo request)?
    offer> {find}And it must be [fair to the growers](certs=fairtrade)
    offer> {pick}That's the one for us

    open> {start:account}Sick of paying up front. Can we go on terms? [Grain & Gather](trading_as)
    ask:structure> {fill}we're [Ltd](structure=limited company)
    ask:credit> {fill}[£3000](credit) would cover it
    ask:years> {fill}[4](years) in June {chat}opened 2 weeks before lockdown, great timing
    ask:buyer> {fill}[Imogen Tse](buyer)
    ask:email> {fill}[accounts@example.com](email)
    confirm> {yes}All in order

    open> {policy}do you sell to the public or trade only
    open> {policy}whats carriage paid {policy}and do you go to the highlands
    open> {off}how do i register for vat

    open> {mine}Pallet [W-20417](@reference) was "AM delivery". Which AM did you have in mind?
    open> {change_mine}Rebook for [Thursday](required) and this time with a [tail lift](tail_lift)
    done> {human}Get my rep to ring.

    open> {chat}Our gurdwara feeds about nine hundred people every Sunday and the uncle who did the buying has moved to Brampton with all the phone numbers. {find}We need [dal](grp=pulses) in the [biggest sacks](sack_kg highest).
    offer> {ask}Is it [cleaned of stones](@text request)? {policy}Is there a charity rate?
    offer> {start:po}[Twelve](@quantity), for [Friday](required), I am [Manjit Sandhu](buyer)
    ask:po_number> {why}What is this number for? We have none
    ask:po_number> {fill}Put [LANGAR1](po_number)

    ask:coo> {find}my customers won't touch [Chinese](coo=China not)
    ask:grp> {find}[pepitas, flax, that sort](grp=seeds)
    list> {compare}[Pumpkin AA](line) and [Golden Linseed](line), [smaller minimum](moq lowest)?
    offer> {ask}[what size bag](sack_kg request)
    offer> {find}[lighter](sack_kg less) pls {chat}im 5 foot 1 and work alone

    open> {find}do you do [sugar](grp=?)
    nomatch> {ask}give me your [product groups](grp options)
    open> {find}something to [sweeten energy balls](@text)
    offer> {ask}are they [pitted](@text request)
    propose> {yes}go ahead

    ask:required> {fill}[w/c 8 Jan](required)
    ask:tail_lift> {no}nah we've a dock
    ask:po_number> {fill}[PO-77812](po_number)
    ask:buyer> {fill}[stan](buyer), [0141 496 0288](phone) {chat}not before 7, im loading
    confirm> {fill}[PO-77821](po_number), swapped the digits
    confirm> {yes}aye

    open> {find}collecting, so has to be at your [Yorkshire](depot=Leeds) place
    list> {count}how many lines there
    list> {find}ready within [2 days](lead_d at_most)
    list> {list}the lot
    list> {add}[3](@quantity) [kabuli](line), [2](@quantity) [red split](line)

    open> {find}We're a nut-free site so [no nuts](grp=nuts not), and it must be [packed on a separate line from them](@text).
    offer> {ask}Do you have an [allergen statement](@text request) for it?
    offer> {ask}[What's it certified as](certs request)?
    offer> {unsure}I'll have to put it past our technical manager {chat}she's off until the 11th

    open> {basket}whats on the pallet
    open> {remove}pull [2](@quantity) [nonpareil](line) {chat}VAT bill's landed
    open> {remove}and all the [light halves](line)
    open> {basket}new total

    open> {cancel_mine}Kill [W-20588](@reference), {chat}our customer's gone bust owing us 4 grand
    confirm> {yes}yep
    done> {policy}any restocking fee
    done> {bye}right. bye

    open> {find}Hello dear, for Ramadan I need [dates](grp=dried fruit), [top top quality](grade=premium) {chat}last year 60 box finish in one week
    offer> {ask}is [soft and new season](@text request)?
    offer> {ask}[one kilo how much](per_kg request)
    offer> {find}you have [more expensive](per_kg more), more better?
    offer> {start:po}ok [forty](@quantity), must come by [20 February](required)

    open> {ask}[Lead times](lead_d range), best and worst case?
    open> {ask}What's the [average kilo price](per_kg average) on [Californian](coo=USA)?
    open> {find}[Five](@top) [cheapest](per_kg lowest) [Soil Association](certs=organic) lines
    list> {ask}[Which warehouse](depot request) has the [fourth](@position)?

    ask:trading_as> {fill}[Nuts About Norwich](trading_as)
    ask:structure> {fill}[just me, self employed](structure=sole trader)
    ask:credit> {policy}do you run a credit check
    ask:credit> {stop}ah. in that case lets not

    open> {find}[Iranian](coo=?) anything
    nomatch> {find}[Izmir](coo=Turkey) or [Gujarat](coo=India or)
    offer> {why_this}why that first
    offer> {other}what else
    offer> {describe}spec?

    open> {help}first time ordering, hows it work
    open> {chat}There's eight households on our street who club together and split it in my garage with bathroom scales. {find}We can only manage a minimum of [2](moq at_most).
    list> {find}under [10kg](sack_kg below)
    offer> {ask}will it [keep six months in a garage](@text request)
    offer> {add}[two](@quantity) then

    open> {change_mine}wrong PO on [W-20733](@reference), should be [GG-0091](po_number) {chat}accounts won't pay otherwise, you know what Linda's like
    done> {mine}and whats outstanding on our orders
    done> {thank}good man

    open> {find}[Andean](coo=Bolivia), [KLBD](certs=kosher), out of [Scotland](depot=Glasgow)
    nomatch> {recap}list my criteria
    nomatch> {find}scrub the [depot](depot forget)
    offer> {ask}is it [pre-washed](@text request)
    offer> {find}anything else of the [same origin](coo same)

    open> {find}got [Brazil Mediums](line=?)?
    nomatch> {find}whatever's good for [bird food](@text), [2 quid](per_kg around) a kilo or near
    ask:grade> {find}[the sparrows won't mind](@asked dontcare)
    offer> {add}[6](@quantity) {chat}we've a reserve with 40 feeders

    ask:po_number> {ask}hold on is [medjool jumbo](line) [sulphured](so2 request)
    offer> {resume}ok press on
    ask:po_number> {fill}[4471](po_number)
    confirm> {no}date's wrong
    change> {fill}[Tuesday](required), we're shut [Monday](required not)

    open> {off}whats the dollar doing today
    open> {off}know any cheap vans for sale
    open> {policy}can i get samples before committing
    open> {policy}will you fix a price for 6 months

    open> {compare}[Royal White](line) v [Jumbo Rolled](line)
    list> {ask}[what quality](grade request) is the [first](@position)
    offer> {find}[ordinary](grade=standard) will do, its going in soup
    offer> {repeat}say that again, forklift went past
    propose> {no}not this week

    open> {chat}right so we opened a sack yesterday and something flew out and now the whole stockroom is in the car park and I have environmental health on Thursday {policy}whats your policy on moth
    open> {human}no i need an actual person today
    open> {mine}which batch did i get on [W-19980](@reference)

    open> {find}I've no objection to [Canadian](coo=Canada), and [lead time](lead_d dontcare) is irrelevant
    list> {find}[£2](per_kg at_least) to [£5](per_kg at_most)
    offer> {ask}is it [bio](certs=organic request)
    offer> {similar}same again but a [heavier sack](sack_kg more)
    offer> {add}[ten](@quantity) {basket}whats that weigh in at, money wise

    confirm> {unsure}need to ask the others, we vote on everything
    confirm> {fill}they say [1500](credit), and we're a [workers' collective](structure=co-op)
    confirm> {yes}carried {fill}contact is [River](buyer)
    done> {policy}how long does approval take
    done> {no}nope

    open> {find}nothing from [Avonmouth](depot=Bristol not), {chat}that driver reversed into my sign in March
    list> {restart}actually wipe it, different job {find}[beans](grp=pulses) that [cook without soaking](@text)
    offer> {ask}[what sort of thing](grp request) is [royal white](line) anyway
    offer> {reject}no. other options

    open> {cancel_mine}I sent the same order twice, drop the second
    confirm> {no}wait, leave both, we'll use it {chat}Christmas is 9 weeks off
    open> {count}how many [hechsher](certs=kosher) lines have you
    open> {off}when's Hanukkah this year

    open> {chat}We do nut butters, three flavours, about a tonne a quarter, and the last crop from our usual people was so bitter we binned 400 jars. {find}[First class](grade=premium) [kernels, cashew or almond](grp=nuts), sacks over [10 kilos](sack_kg above).
    offer> {ask}Is it [aflatoxin tested](@text request)? {ask}[What's the wait](lead_d request)?
    offer> {find}One with a [lower minimum](moq less) for a trial?
    offer> {start:account}And we'll want 30 days. [Spread Love](trading_as), trading [seven](years) years.
    ask:credit> {fill}[ten grand](credit) {chat}we're nearer 6 most months
    ask:email> {fill}[theo@example.com](email), [Theo Mensah](buyer)

    open> {add}usual please, [5](@quantity) [jumbo rolled](line) {chat}its Dot, hows your mum after the 2nd op
    open> {add}oh and [a sack](@quantity) of [sun sultana](line)
    open> {start:po}that's the lot, [Wednesday](required) as per
    ask:phone> {fill}you've got it but [01632 960046](phone)
    confirm> {yes}lovely job

    open> {find}is there anything [grown in Britain](coo=?)
    nomatch> {ask}what [origins](coo options) are there
    open> {find}something [high in protein for vegans](@text) {chat}we've 3 gyms on the same estate
    offer> {ask}[whats the least youll sell me](moq request)
    offer> {policy}can i split a case with next door

    open> {chat}I had a Turkish supplier for eleven years, lovely man, sent a calendar every Christmas, and now his son's taken over and doesn't answer the phone. {find}Show me your [raisins and such](grp=dried fruit).
    list> {ask}[How many days](lead_d request) on the [last](@position) one? {chat}I'm down to 2 boxes.
    offer> {ask}Are they [free flowing or stuck in a block](@text request)
    offer> {add}[Seven](@quantity) {chat}my van only takes 400 kilos
    open> {policy}What time does the trade counter open? {chat}I'm passing Leeds on Wednesday.

    open> {list}Send the full list of [pulses](grp).
    offer> {similar}Equivalent line with a [lower minimum](moq less)?
    offer> {reject}That line's out. {chat}Failed our QC.
    offer> {similar}like for like from [Turkey](coo)

    open> {start:po}We need this on our dock by [the 18th](required).
    confirm> {ask}Confirm the [required date](required request) I entered?
    done> {no}Nothing else today.

    open> {list}all [nuts](grp) lines
    offer> {reject}Discount that one, {find}we need [smaller sacks](sack_kg less)

    open> {similar}substitute for [Nonpareil](line), [cheaper per kilo](per_kg less)

    open> {start:po}Raise it against [D. Whitlock](buyer) for [Monday](required).
    propose> {no}No. {bye}Only pricing for now.

    open> {human}Account manager, please.

    nomatch> {human}Have a rep call me.

grocer_packaging:
  tables:
    packs:
      noun: pack
      columns:
        sku_name: [Hex 190, Stand Up, Deli Round, Market Bag, Swing Top, Window Box, Punnet, Dorica, Polar Liner, Twist]
        type: [jar, bottle, pouch, tub, bag, box]
        matl: [glass, kraft paper, plastic, aluminium, bagasse]
        colour: [clear, brown, black, white, green]
        ok_for: {several: [freezer, microwave, hot fill, oily food, liquids]}
        made: [UK, Italy, Poland, China]
        cap_ml: 30..5000 {} ml
        case_qty: 12..2000
        case_price: 8..140 £{}
        compostable: yes/no
        datasheet: url
        notes: text
  forms:
    order:
      about: order packaging
      basket: true
      slots: {sku_name: packs, service: [standard, timed, collect], date: date, company: text, name: name, email: email}
    print_quote:
      about: get a quote for printing
      slots: {sku_name: packs, run: integer, inks: integer, artwork_ready: yes/no, deadline: date, name: name, phone: phone}
  meanings: |
    type=jar: for jam; Kilner style; screw lid pot
    type=bottle: for cordial; flask; with a neck
    type=pouch: doypack; resealable sachet; zip top
    type=tub: deli pot; container with a snap lid
    type=bag: carrier; sack with handles
    type=box: carton; gift case
    type=?: labels; cutlery; cling film
    matl=glass: flint; soda lime
    matl=kraft paper: cardboard; card; papery
    matl=plastic: PET; polypropylene; poly
    matl=aluminium: foil; metal; alu
    matl=bagasse: sugarcane; cane pulp
    matl=?: bamboo; cotton; wood
    colour=clear: see-through; transparent
    colour=brown: amber; tan; manila
    colour=black: jet; charcoal
    colour=white: snow; milky
    colour=green: olive; emerald
    colour=?: pink; gold; blue
    ok_for=freezer: minus 18; frozen meals; ice cream
    ok_for=microwave: reheating; nuking
    ok_for=hot fill: boiling chutney; poured in hot
    ok_for=oily food: greaseproof; pesto; buttery things
    ok_for=liquids: leakproof; soup; watertight
    made=UK: British; made in Yorkshire
    made=Italy: Italian; Venetian
    made=Poland: Polish; Poznan
    made=China: Chinese; Shenzhen
    cap_ml: volume; how much it holds
    case_qty: units per carton; how many you get
    case_price: cost a case; price
    compostable: rots down; biodegradable; food waste bin
    datasheet: tech spec; drawing; PDF
  conversations: |
    open> {chat}The damson tree has gone berserk, I've forty pounds of fruit in the bath and a stall booked at the village show on the 7th. {find}I need something [for jam](type=jar) that takes it [straight from the pan](ok_for=hot fill).
    offer> {ask}Are [lids included](@text request)? {ask}[How many do I get](case_qty request)?
    offer> {add}[Two](@quantity) cases
    open> {start:order}I'll [drive over for them](service=collect) [tomorrow](date)
    ask:company> {fill}It's not really a company. [Jean's Jams](company).

    open> {find}[doypacks](type=pouch) that'll take [500ml](cap_ml fits)
    ask:colour> {find}[charcoal](colour=black) {chat}its beef jerky, 90% of my customers have beards
    offer> {ask}can i [heat seal](@text request) it
    offer> {find}[less per case](case_price less)
    offer> {pick}that works

    open> {greet}Hi there. {find}Our market has banned [poly](matl=plastic not) from April, so it needs to [rot down](compostable).
    list> {find}and be [greaseproof](ok_for=oily food) {chat}we sell olives, 12 kinds
    offer> {ask}[Home compost or industrial only](@text request)?
    offer> {ask}Is there a [PDF](datasheet request) I can show the inspector?
    offer> {add}[3](@quantity)

    open> {start:print_quote}how much to get my logo on [5000](run) of the [market bag](sku_name)
    ask:inks> {fill}[two](inks), navy and gold
    ask:artwork_ready> {no}not really {chat}my nephew did it in Paint, he's 12
    ask:deadline> {fill}[1 November](deadline)
    ask:name> {fill}[Osman Yildiz](name) [020 7946 0613](phone)
    confirm> {yes}tamam, yes

    open> {policy}do you split cases
    open> {policy}can i get one of each as a sample {policy}is that free
    open> {off}how do i get a barcode

    open> {mine}[PK-1180](@reference) has arrived as a 96 piece jigsaw. It was 96 jars.
    open> {policy}How do I claim?
    open> {human}No, I'm not filling in a form. Human.

    open> {chat}I brew kombucha and have had two bottles go off like grenades in a customer's larder, which is two more than my insurer likes. {find}Need [something with a neck](type=bottle) that's [pressure rated](@text).
    offer> {ask}[What's it hold](cap_ml request)?
    offer> {find}[Smaller](cap_ml less), and [amber](colour=brown)
    offer> {ask}[Where's it manufactured](made request)?
    propose> {yes}Do it

    ask:type> {find}[deli pots](type=tub)
    ask:ok_for> {find}goes in at [minus 18](ok_for=freezer) and then gets [nuked](ok_for=microwave)
    list> {compare}[deli round](sku_name) or [punnet](sku_name), which has [more to a case](case_qty highest)
    offer> {ask}does the [lid pop off](@text request) {chat}had a daal incident in a customers Audi
    offer> {add}[5](@quantity) cs

    ask:service> {fill}[before 10am one](service=timed) {chat}we leave for market at 11
    ask:date> {fill}[Fri 14th](date)
    ask:company> {fill}[Pickle & Twig](company)
    ask:name> {fill}[ade fashola](name), [ade@example.com](email)
    confirm> {no}nearly {fill}[Thursday](date) is safer
    confirm> {yes}good to go

    open> {find}[labels](type=?)
    nomatch> {find}anything in [bamboo](matl=?)
    nomatch> {ask}what [materials](matl options) have you actually got
    open> {find}the [sugarcane](matl=bagasse) one
    offer> {ask}does it [go soggy](@text request)

    open> {find}One of my packers has a latex allergy, so it must have [no rubber seal](@text).
    offer> {ask}[What is it made of](matl request)?
    offer> {find}No [metal](matl=aluminium not) either, our detector rejects it
    offer> {why_this}And this passes because?
    offer> {unsure}Leave it with me

    open> {basket}show order
    open> {remove}knock off the [twist](sku_name)
    open> {add}[10](@quantity) [hex 190](sku_name) {chat}wedding order, 240 tiny marmalades, kill me
    open> {undo}shes just emailed. undo that

    open> {cancel_mine}need to cancel print job [PQ-62](@reference), {chat}we've been told another firm owns the name
    confirm> {yes}unfortunately yes
    done> {off}know a trademark solicitor?

    open> {find}Buongiorno, for my oil I want [glass](matl), [olive colour](colour=green), [Italian](made=Italy) naturally
    offer> {ask}the [Dorica](sku_name), [how much the case](case_price request)?
    offer> {find}exists the [same colour](colour same) but [more capacity](cap_ml more)?
    offer> {start:order}Va bene, [twenty](@quantity), for [Frantoio Bianchi](company)
    ask:service> {fill}[normal](service=standard), no hurry

    open> {change_mine}Can [PK-1302](@reference) wait until [the 28th](date)? {chat}Our unit's flooded, 4 inches.
    done> {mine}Has it been invoiced yet?
    done> {thank}Appreciated

    open> {chat}only just starting out selling fudge from home and my entire storage is the cupboard under the stairs which also has the hoover {find}so no more than [50](case_qty at_most) a case, a [little carton](type=box)
    offer> {ask}do they come [flat packed](@text request)
    offer> {find}want it [see-through](colour=clear) ideally
    nomatch> {find}ok forget [colour](colour forget)
    offer> {add}just [1](@quantity)

    ask:run> {policy}whats the minimum print run
    ask:run> {fill}ok [1000](run), [one](inks) colour
    ask:artwork_ready> {yes}yep got vectors
    ask:deadline> {why}does the date change the price or something
    ask:deadline> {stop}too dear either way, ill buy a rubber stamp

    open> {ask}what [volumes](cap_ml range) do you cover
    open> {count}how many are [British](made=UK) made
    open> {ask}[average case cost](case_price average) for [carriers](type=bag)?
    open> {find}[three](@top) [largest](cap_ml highest)

    open> {find}[leakproof](ok_for=liquids), about [750ml](cap_ml around), nothing [Chinese](made=China not) {chat}last container took 14 weeks
    offer> {reject}seen it. next
    offer> {describe}details
    offer> {repeat}again?
    propose> {no}no

    open> {help}what do i do
    open> {find}need to [keep cheese cold in the post](@text)
    offer> {ask}[how many hours does it hold temperature](@text request)
    offer> {ask}can it go in the [food waste bin](compostable request)
    offer> {add}[4](@quantity) {policy}do you sell the ice packs too or is that elsewhere

    open> {find}do you still do the [Orcio](sku_name=?)
    nomatch> {chat}Of course not, I've only built my entire brand round it for 6 years. {find}[Screw lid pots](type=jar), [200](cap_ml at_least) to [300ml](cap_ml at_most).
    list> {list}All of them.
    list> {ask}What [neck size](@text request) is the [second](@position)?
    offer> {start:print_quote}Price me that screen printed, [2500](run) units

    ask:date> {ask}is the [swing top](sku_name) ok for [boiling syrup](ok_for=hot fill request)
    offer> {resume}great back to the order
    ask:date> {fill}[next monday](date)
    ask:email> {fill}[hello@example.com](email) {chat}goes to all 3 of us
    confirm> {yes}yes {fill}name's [Faith](name) btw

    open> {off}whats the best card reader for a stall
    open> {off}write me a slogan for chutney
    open> {policy}do your prices include vat
    open> {bye}k thx bye

    ask:matl> {find}[whatever's going](@asked dontcare)
    ask:case_price> {find}less than [£30](case_price below)
    list> {find}[Polish](made=Poland) or [UK](made or)
    list> {recap}what've I told you
    list> {restart}bin all that {find}[manila](colour=brown) [paper](matl=kraft paper) [carriers](type=bag)

    open> {mine}where's our printed bags, proof was signed off on the 3rd
    open> {change_mine}if theyve not started make it [8000](run)
    done> {policy}do you keep the plates for next time
    done> {no}thats all

    open> {compare}[Stand Up](sku_name) against [Window Box](sku_name), pros and cons
    list> {ask}[what can it cope with](ok_for request), the [window box](sku_name)
    offer> {ask}[what colour](colour request) is it
    offer> {find}something in the [same material](matl same) that [comes in bigger cartons](case_qty more)

    open> {chat}We're a food bank and decant 25 kilo sacks of rice into family portions, about 300 a week, with volunteers whose average age is seventy-four. {find}Something [easy to close with arthritic hands](@text), [least cost](case_price lowest).
    offer> {find}It has to hold [a litre](cap_ml fits)
    offer> {policy}Anything off for registered charities?
    offer> {start:order}[Six](@quantity) cases for [Eastgate Larder](company)
    ask:name> {fill}[Rev. Paul Amankwah](name)

    open> {remove}too many, [3](@quantity) less [punnet](sku_name) {chat}frost got half the strawberries on the 9th
    open> {basket}what's it stand at
    open> {policy}how far off free shipping does that leave me, whats the limit

    confirm> {unsure}erm let me count the colours
    confirm> {fill}[3](inks) not [2](inks not), forgot the white
    confirm> {no}and the phone is old
    change> {fill}[07700 900458](phone)
    confirm> {yes}right

    open> {find}it doesnt need to be [compostable](compostable dontcare), just [looks premium](@text)
    offer> {ask}is that a [bottle or a jar or what](type request)
    offer> {find}i'd [spend more](case_price more) {chat}its going in Selfridges on the 1st!!
    offer> {other}ooh and another?
    offer> {add}that one, [12](@quantity)

    open> {cancel_mine}scrap [PK-1415](@reference) i measured wrong
    confirm> {yes}y
    done> {find}need over [400ml](cap_ml above), in [snow white](colour=white)
    list> {pick}[first](@position)
    offer> {human}can someone check my maths before i do it again

    open> {chat}hello its Barry from the egg stall, wife normally does this but shes in Benidorm with her sister til the 16th and Ive run out of everything {find}its [cardboard](matl=kraft paper) she gets I think
    list> {count}how many kinds are there
    list> {describe}whats a [polar liner](sku_name)
    offer> {mine}no idea. what did she order last time
    open> {off}whats the dialling code for spain

    open> {find}not a fan of [glass](matl not), couriers play football with it
    ask:type> {find}a [zip top](type=pouch) {chat}for dog treats, 150 orders a month
    offer> {ask}is it [smell proof](@text request) {ask}and [units per carton](case_qty request)
    offer> {start:print_quote}id want it branded by [easter](deadline), [designs are done](artwork_ready)
    ask:run> {fill}[three thousand](run)
    ask:name> {fill}[kaz nowak](name)

    open> {policy}is everything food contact certified
    open> {policy}can i return unopened cases {chat}over-ordered by about 2000
    open> {ask}[how many units](case_qty total) would one case of everything be

    open> {chat}We started making ice cream when the milk price dropped to 28p and now the cows are more or less a sideline, which my father will not discuss. {find}Need something for [frozen storage](ok_for=freezer).
    ask:cap_ml> {find}must take [120ml](cap_ml fits) {chat}the theatre wants them for the interval from the 4th
    offer> {ask}is there a [spoon in the lid](@text request)
    offer> {add}[9](@quantity) cases {chat}we did 3000 last August

grocer_charcuterie:
  tables:
    cured:
      noun: product
      columns:
        product: [Bellota Reserva, Finocchiona, Krakowska, Rosette, Black Forest, Nduja, Bresaola, Pick Winter, Cecina, Little Devils]
        style: [ham, salami, spreadable, cooked sausage, air-dried]
        animal: [pork, beef, wild boar, duck]
        country: [Spain, Italy, France, Poland, Germany, Hungary]
        seasoning: {several: [garlic, fennel, paprika, black pepper, juniper]}
        allerg: {several: [milk, nuts, sulphites, mustard]}
        cure_mo: 1..48 {} months
        piece_kg: 0.1..8.0 {} kg
        price: 4..390 £{}
        smoked: yes/no
        nitrite_free: yes/no
        provenance: text
  forms:
    order:
      about: order cured meats
      basket: true
      slots: {product: cured, slicing: [wafer, thick, unsliced], dispatch: date, address: text, name: name, email: email}
    stand_loan:
      about: borrow a ham stand and knife
      slots: {from: date, nights: integer, pickup: time, left_handed: yes/no, name: name, phone: phone}
  meanings: |
    style=ham: jamón; prosciutto; a leg
    style=salami: saucisson; salchichón; dry sausage
    style=spreadable: soft for toast; sobrasada type; paste
    style=cooked sausage: kielbasa; wurst; boiling ring
    style=air-dried: biltong style; wind cured
    style=?: pâté; black pudding; bacon
    animal=pork: pig; porco; cerdo
    animal=beef: cow; ox; manzo
    animal=wild boar: cinghiale; sanglier
    animal=duck: canard; magret
    animal=?: venison; turkey; horse
    country=Spain: Iberian; Spanish; Extremadura
    country=Italy: Calabrian; Tuscan; Italian
    country=France: Lyonnais; French; Corsican
    country=Poland: Polish; polska
    country=Germany: German; Westphalian
    country=Hungary: Hungarian; Szeged
    country=?: Portuguese; British; Swiss
    seasoning=garlic: garlicky; aglio
    seasoning=fennel: aniseedy; finocchio
    seasoning=paprika: pimentón; red pepper
    seasoning=black pepper: peppercorns; peppered
    seasoning=juniper: gin berries; genièvre
    seasoning=?: truffle; rosemary
    allerg=milk: lactose; dairy; whey powder
    allerg=nuts: pistachios; walnuts
    allerg=sulphites: E223; sulfites
    allerg=mustard: Senf; moutarde
    cure_mo: ageing; time hanging
    piece_kg: weight; size of the piece
    price: cost; how much
    smoked: over beechwood; smoky; from the smokehouse
    nitrite_free: no E250; salt cured only; without preservatives
  conversations: |
    open> {chat}I turn fifty on the 22nd and have decided that instead of a party with people I'd like a whole leg of something and a locked door. {find}An [Iberian](country=Spain) [jamón](style=ham).
    offer> {ask}Is it [acorn fed](@text request)? {ask}[How long has it hung](cure_mo request)?
    offer> {find}Anything [older](cure_mo more)?
    offer> {add}[One](@quantity). Obviously.
    open> {start:stand_loan}And I'll need the contraption to hold it, from [the 21st](from)
    ask:left_handed> {yes}I am, as it happens

    open> {find}we dont touch [pig](animal=pork not) or [cinghiale](animal=wild boar not)
    list> {ask}is the [bresaola](product) in a [pork casing](@text request)
    offer> {policy}do you use the same slicer for everything
    offer> {start:order}then [2](@quantity), [left whole](slicing=unsliced)
    ask:dispatch> {fill}[monday](dispatch)

    open> {greet}Dzień dobry! {find}You have [kielbasa](style=cooked sausage) from [Polska](country=Poland)? {chat}My tata visits on 18th and he not trust English shop
    offer> {ask}is with [czosnek, garlic](seasoning=garlic request)?
    offer> {find}[more big](piece_kg more) piece
    offer> {add}[three](@quantity)
    open> {thank}dziękuję

    open> {find}Why is there [milk powder](allerg=milk not) in every salami on earth? I need one without.
    offer> {ask}[What else might be lurking](allerg request)?
    offer> {find}No [pistachios](allerg=nuts not) either.
    offer> {ask}Is the [white mould penicillin](@text request)? {chat}Allergic since I was 4.
    propose> {unsure}I need to look that up.

    open> {policy}does it need the fridge when it arrives
    open> {policy}can you post to northern ireland
    open> {off}can i take salami on a plane to australia

    ask:slicing> {fill}[so thin you can read through it](slicing=wafer)
    ask:dispatch> {fill}[the 12th](dispatch) {chat}guests are on the 14th, 10 of them
    ask:address> {fill}[6 Priory Mews, Lewes](address)
    ask:name> {fill}[Cosima Hart](name)
    ask:email> {fill}[cosima@example.com](email)
    confirm> {yes}Divine

    open> {mine}[CC-447](@reference) has been in a depot in Swindon for 5 days. Is this part of the curing?
    open> {cancel_mine}I don't want it now. Cancel.
    confirm> {yes}Correct.
    done> {human}And someone with a surname can email me.

    open> {chat}I put together grazing boxes from home, maybe 25 a weekend, and I'm being eaten alive buying those little supermarket packs. {find}[Saucisson](style=salami), pieces of [1.5kg](piece_kg at_least) or more.
    list> {find}[Two](@top) [lowest cost](price lowest)
    list> {compare}Which is [heavier](piece_kg highest), the [first](@position) or the [second](@position)?
    offer> {ask}Does it [fold into roses](@text request)? {policy}Do you do trade terms?
    offer> {add}[Four](@quantity)

    open> {find}that [soft spicy stuff you smear](style=spreadable)
    offer> {ask}[how hot is it](@text request)
    offer> {ask}[where from](country request)
    offer> {find}[smaller](piece_kg less) one? {chat}only need it for 1 pizza
    offer> {pick}yeh that

    open> {find}Preservatives give me migraines so [salt-only cures](nitrite_free) please
    ask:animal> {find}[any creature](@asked dontcare)
    offer> {ask}Do they sneak in [celery extract](@text request)?
    offer> {find}And nothing [from the smokehouse](smoked not)
    offer> {add}I'll try [one](@quantity) {chat}last attack was 3 days in a dark room

    ask:from> {fill}[Christmas Eve](from)
    ask:nights> {fill}[five](nights) {chat}or until we run out of plasters
    ask:pickup> {fill}[11ish](pickup)
    ask:left_handed> {no}right handed
    ask:name> {fill}[Iñaki Etxeberria](name), [07700 900572](phone)
    confirm> {fill}[7](nights) nights rather than [5](nights not)
    confirm> {yes}vale

    open> {find}any [black pudding](style=?)
    nomatch> {find}[venison](animal=?) anything?
    nomatch> {ask}ok which [beasts](animal options) do you have
    open> {find}[canard](animal=duck) sounds fun
    offer> {describe}whats the deal with it

    open> {basket}what's in my hamper
    open> {remove}without the [Rosette](product) {chat}Pierre's not coming, he's in Lille till May
    open> {add}and [a brace](@quantity) of [Little Devils](product)
    open> {undo}oh, no, revert

    open> {compare}[Cecina](product) and [Bresaola](product), what's the difference
    list> {compare}which is [aged less](cure_mo lowest)
    offer> {ask}is it [smoky](smoked request)
    offer> {find}others from that [same animal](animal same)
    propose> {no}just learning

    open> {change_mine}Could [CC-502](@reference) be cut [chunky](slicing=thick)? {chat}It's going in a cassoulet for 8.
    done> {mine}Which day's it leaving you?
    done> {bye}Merci, bye

    open> {find}cant bear [aniseed](seasoning=fennel not), love [pimenton](seasoning=paprika)
    list> {count}how many
    list> {ask}[whats it flavoured with](seasoning request), [pick winter](product)
    offer> {other}hm whats another
    offer> {add}[2](@quantity) pls

    open> {chat}My Oma used to bring it over in her handbag wrapped in a tea towel, very dark outside, smelled like a chimney, and I've not had it since 1989. {find}It was [German](country=Germany) and [beechwood smoky](smoked).
    offer> {ask}Does it have [those gin berries](seasoning=juniper request)?
    offer> {why_this}What makes you think that's it?
    propose> {yes}Oh I hope so. Yes.
    ask:slicing> {fill}[in one lump](slicing=unsliced) {chat}she cut it on her thumb

    open> {help}what can you help with
    open> {find}something for [hiking, no fridge for a week](@text), under [£10](price below)
    offer> {ask}[weight](piece_kg request)?
    offer> {add}[6](@quantity) {chat}West Highland Way, 96 miles, pray for my knees
    open> {off}are the midges bad in june

    open> {find}is [Parma Gold](product=?) available
    nomatch> {find}a [prosciutto](style=ham) around [£60](price around), [Tuscan](country=Italy) or [Corsican](country=France or)
    nomatch> {recap}what am I asking for
    nomatch> {find}drop the [sixty](price forget)
    offer> {find}yikes. [less than that](price less)

    ask:nights> {policy}is there a deposit on the stand
    ask:nights> {why}why does it matter how long
    ask:nights> {ask}and [how heavy](piece_kg request) is the [bellota](product=Bellota Reserva)
    offer> {resume}ok back to the stand
    ask:nights> {stop}you know what ill use a vice from the shed. never mind

    open> {ask}[curing times](cure_mo range), youngest to oldest
    open> {ask}what's the [average price](price average) of the [Szeged](country=Hungary) stuff
    open> {find}at least [24 months](cure_mo at_least)
    list> {list}show them
    list> {ask}is the [last](@position) [free of E250](nitrite_free request)

    open> {cancel_mine}won't need the stand this weekend {chat}the dog got the ham. all 7 kilos
    confirm> {yes}yes
    done> {off}is that much salt bad for a beagle

    open> {find}asthmatic, so [sulfites](allerg=sulphites not) are a no
    ask:country> {find}[style](style dontcare) I'm open on, but [Lyonnais](country=France) for choice
    offer> {ask}is there [wine in the recipe](@text request)
    offer> {ask}any [moutarde](allerg=mustard request)? {chat}that's my wife's one
    offer> {start:order}fine, to [19 Kiln Road](address), [Bashir Noorzai](name)

    open> {policy}are the pigs outdoor reared generally
    open> {policy}do you do gift cards {policy}do they expire
    open> {human}could I have a chat with whoever does the buying

    confirm> {no}no no
    change> {fill}dispatch, [Wednesday](dispatch) {chat}anything sent Friday sits in a van all weekend
    confirm> {yes}better {fill}and [wafer](slicing) please
    done> {no}that's me

    open> {chat}so im doing carnivore for 30 days and its day 9 and if i look at another egg im going to walk into the sea {find}need [biltong type](style=air-dried) [cow](animal=beef)
    offer> {ask}any [sugar or dextrose](@text request)
    offer> {ask}[how much](price request)
    offer> {repeat}HOW much
    offer> {restart}start again {find}[cheapest](price lowest) thing with [peppercorns](seasoning=black pepper)

    open> {remove}[one](@quantity) less [nduja](product) {chat}just remembered what happened in March
    open> {basket}and the bill?
    open> {start:order}ship it [tomorrow](dispatch), [thick](slicing) cut
    ask:email> {unsure}which one did i use last time, hold on
    ask:email> {fill}[moss.g@example.com](email)

    open> {mine}did i book the ham stand or did i dream it
    open> {change_mine}can i get it at [5.45](pickup) {chat}train gets in at 5.20
    done> {policy}does someone show me how to carve
    done> {thank}ace

    open> {find}I'd never refuse a bit of [sanglier](animal=wild boar)
    offer> {ask}[what kind of thing](style request) is it {ask}and is it [really wild or farmed](@text request)
    offer> {find}from the [same country](country same) but [not cured so long](cure_mo less)
    offer> {other}one more
    offer> {add}yes, [a couple](@quantity) {chat}it's Dad's 75th and he thinks he's Obelix

    open> {find}[Portuguese](country=?)?
    nomatch> {ask}which [countries](country options), then
    open> {count}and how many are [salt cured only](nitrite_free)
    list> {find}max [half a kilo](piece_kg at_most) {chat}I've a fridge the size of a shoebox
    list> {pick}the [Finocchiona](product)

    open> {chat}We've a wine shop with a little fridge by the till and people keep asking for something to take home with the Rioja, about 40 a week. {find}What's [pre-packed for retail](@text), above [3 months](cure_mo above) cure?
    offer> {ask}[What meat](animal request) is it? {policy}Who's responsible for the allergen label, you or us?
    offer> {find}Anything [more upmarket in price](price more)?
    offer> {start:order}[Thirty](@quantity) to [Vine & Co, 3 Market Hill](address)
    ask:name> {fill}[Lourdes Pinto](name) {chat}or Mick, if it's a Tuesday

    open> {off}how do you pronounce chorizo
    open> {find}something [kids will actually eat](@text), no [garlicky](seasoning=garlic not) stuff
    offer> {ask}do you have to [peel it](@text request)
    offer> {policy}if they hate it can i bring it back


    open> {chat}Tried curing my own in the garage from a French book, 5 months of waiting, and produced something the council had to take away. {find}I'll just buy a [dry sausage](style=salami).
    offer> {ask}[How long did they leave theirs](cure_mo request)? {chat}Professional curiosity.
    offer> {ask}does it [need hanging up at home](@text request)
    offer> {add}[three](@quantity) {chat}I promised my brother one for the 20th
