# A Northampton shoemaker, a Glasgow children's shoe shop, and a south London trainer reseller.
welted_shoes:
  tables:
    shoes:
      noun: shoe
      columns:
        pattern: [Chancellor, Nene, Barrister, Oundle, Market, Towcester, Steward, Brixworth, Ember, Regent]
        style: [oxford, brogue, loafer, monk strap, chelsea boot, chukka]
        upper: [calf, suede, patent, cordovan, pebble grain]
        clr: [black, tan, dark brown, burgundy, navy]
        sole: [leather, rubber, crepe]
        fittings: {several: [narrow, standard, wide]}
        gbp: 160..780 £{}
        heel_mm: 15..40 {} mm
        make_wks: 1..14 {} weeks
        storm_welt: yes/no
        notes: text
  forms:
    order:
      about: order shoes
      basket: true
      slots: {pair: shoes, uk_size: number, trees: yes/no, name: name, address: text, phone: phone}
    resole:
      about: book a factory repair
      slots: {job: [full resole, heels only, restitching, recolouring], pairs: integer, send_on: date, name: name, email: email}
  meanings: |
    style=oxford: closed lacing; Balmoral; plain cap toe
    style=brogue: wingtip; punched pattern; little holes all over
    style=loafer: slip-on; penny; tasselled
    style=monk strap: buckled; double monk
    style=chelsea boot: elastic sided; dealer boot; pull-on ankle boot
    style=chukka: desert boot; two-eyelet boot
    style=?: sandal; plimsoll; riding boot
    upper=calf: smooth hide; box leather
    upper=suede: napped; velvety; brushed
    upper=patent: mirror gloss; lacquered
    upper=cordovan: horsehide; shell; Horween
    upper=pebble grain: textured; Scotch grain; dimpled
    upper=?: crocodile; canvas; ostrich
    clr=black: ebony; funeral colour
    clr=tan: cognac; caramel; honey
    clr=dark brown: espresso; mahogany; bitter chocolate
    clr=burgundy: claret; oxblood; port
    clr=navy: inky blue; midnight
    clr=?: white; green; grey
    sole=leather: oak bark underneath; hide bottomed
    sole=rubber: Dainite; commando; Vibram
    sole=crepe: spongy gum; plantation
    sole=?: cork; wooden
    fittings=narrow: slim feet; slender
    fittings=standard: medium width; ordinary feet
    fittings=wide: broad; bunions; H fitting
    gbp: price; outlay; what they cost
    heel_mm: lift; heel height
    make_wks: lead time; how long to make
    storm_welt: sealed against puddles; weatherproof seam
  conversations: |
    open> {greet}Good morning. {find}I require a pair of [wingtips](style=brogue) in a [conker sort of tan](clr=tan).
    offer> {ask}What are they [like underneath](sole request)? {chat}I went my length on the ice outside Waitrose in 2021.
    offer> {find}Then I had better have [Dainite](sole=rubber).
    offer> {start:order}Splendid. Put me down for a [9.5](uk_size).
    ask:trees> {yes}One may as well. {policy}Are they cedar?

    open> {chat}ay up, got made up to area manager last month and the boss keeps looking at my trainers like I've trod in summat, there's 12 of us at head office and they all dress posh. {find}What've you got that's [boardroom proof](@text) for less than [300](gbp below)
    ask:style> {find}[you tell me duck](@asked dontcare)
    list> {ask}do any of them come [for fat feet](fittings=wide request)
    list> {pick}reckon the [Steward](pattern)

    open> {start:resole}I've [worn clean through the bottoms](job=full resole) of my Regents
    ask:pairs> {fill}only the [1](pairs)
    ask:send_on> {fill}can get to the post office [Tuesday](send_on) {policy}who pays carriage
    ask:name> {fill}[Alastair Crane](name), as in the bird
    ask:email> {fill}[a.crane@example.com](email)
    confirm> {yes}Spot on

    open> {find}[no laces, I can't bend since the hip](style=loafer)
    offer> {ask}[Price](gbp request)? {ask}And [how long must I wait](make_wks request)?
    offer> {find}I'm 84, I should like something [rather sooner](make_wks less).
    offer> {add}Those, then.

    open> {policy}Is the factory shop open bank holidays {policy}and do you sell seconds

    open> {compare}talk me through [Nene](pattern) against [Oundle](pattern)
    list> {compare}which would [make me taller](heel_mm highest) {chat}she's 5'10 and the wedding photos are forever
    offer> {ask}do they [take much breaking in](@text request)
    propose> {unsure}leave it with me a minute

    open> {find}owt in [crocodile](upper=?)
    nomatch> {ask}what [hides](upper options) is there then
    list> {find}the [horse one](upper=cordovan), [claret](clr=burgundy) if poss
    offer> {chat}blimey my first car was 600

    open> {mine}I was quoted 8 weeks on [W-3391](@reference) and we are now in week 11.
    open> {human}I think I'd sooner take this up with the workshop foreman.

    open> {find}black tie do at the Guildhall so the [really glossy ones](upper=patent)
    ask:clr> {find}well [black](clr) obviously
    offer> {ask}could I [dance in them all night](@text request) {policy}and can I try before I commit
    offer> {start:order}book me a pair, size [11](uk_size), [skip the wooden stretchers](trees not)
    ask:name> {fill}[olu fashola](name)

    open> {add}[Two](@quantity) pairs of the [Barrister](pattern), {chat}I rotate them, my clerk taught me that in 1998.
    offer> {add}Add the [Ember](pattern) for weekends. {basket}Where does that leave the bill?
    offer> {remove}Good Lord. Strike out the [Ember](pattern).

    open> {off}what time's kick off for the Cobblers

    open> {find}Hello, I look for [boot with elastic on side](style=chelsea boot), my foot is [very thin](fittings=narrow)
    offer> {ask}is [water coming in from the seam](storm_welt request)?
    offer> {find}I prefer [same colour](clr same) but in the [soft furry leather](upper=suede)
    offer> {policy}you can send to Portugal? {chat}I go home on 20 July

    ask:uk_size> {fill}im a [10](uk_size) in yours, 11 in nikes
    ask:address> {fill}[The Old Forge, Mill Lane, Harpole](address)
    ask:phone> {why}Is a telephone number strictly necessary?
    ask:phone> {fill}Very well, [01632 960221](phone).
    confirm> {no}Hold on. {fill}Make it [10.5](uk_size), not [10](uk_size not), {chat}I wear thick socks

    open> {find}[suede](upper not) is a non starter, I'm on a farm
    list> {find}and they must [keep the wet out at the stitching](storm_welt)
    list> {count}How many's that come to? {list}Reel them off.
    list> {describe}let's hear about the [fourth](@position)

    open> {ask}What does a pair of yours [tend to go for](gbp average)?
    open> {find}Hm. Show me the [two](@top) [most modestly priced](gbp lowest).
    list> {ask}Is the [former](@position) [lined throughout](@text request)?

    open> {cancel_mine}Kindly withdraw order [W-4102](@reference). {chat}My wife has bought me the same ones for the 25th, it turns out.
    confirm> {yes}I'm certain.
    done> {bye}Good afternoon.

    open> {find}them ones [with buckles](style=monk strap) 👞
    offer> {reject}bit flash. another?
    offer> {why_this}and you're showing me these because
    offer> {find}want a [flatter heel](heel_mm less) than that

    open> {help}My grandson said to type in here. What happens now?
    open> {find}I used to buy your [Sandringham](pattern=?). {chat}Had 4 pairs over the years, all black.
    nomatch> {find}Pity. Anything [plain with closed lacing](style=oxford) and [kind to corns](@text).

    ask:job> {fill}[just the back bits, they're worn on a slant](job=heels only)
    ask:send_on> {policy}how many times can a pair be done
    ask:send_on> {fill}righto, [3 March](send_on), and it's [four](pairs) pairs
    confirm> {yes}yep {fill}though put [Priya Raman](name) on it, they're coming from her office

    open> {chat}so my brother's getting married in Tuscany on the 9th and I'm best man and I've only just been told we're all in blue linen, cheers for the notice Dan {find}I need them finished inside [3 weeks](make_wks at_most)
    ask:upper> {find}[colour](clr dontcare) I'm relaxed about, it's the deadline
    offer> {ask}[what shade](clr request) are those {ask}would they [work without socks](@text request)
    offer> {add}in the bag they go {start:order}and let's settle up

    open> {policy}if they pinch can i swap them
    open> {policy}Suppose I cancelled once you'd cut the leather, what would I forfeit?

    offer> {restart}no, wipe it, wrong track entirely. {find}[desert boots](style=chukka) on the [spongy gum bottom](sole=crepe)
    offer> {find}[250](gbp at_least) to [400](gbp at_most) is my bracket
    nomatch> {find}lift the [price limit](gbp forget)
    offer> {recap}remind me what I've specified

    open> {change_mine}Could my repair go off on [the 18th](send_on) instead? Docket [R772](@reference).
    confirm> {yes}Just so. {thank}Most kind.

    open> {find}i wouldnt mind [bumpy textured leather](upper=pebble grain), nothing wrong with [smooth](upper=calf or) either
    list> {find}[350 or thereabouts](gbp around)
    list> {undo}no ignore the figure I just gave
    list> {ask}[quickest and slowest to make](make_wks range)?

    open> {start:resole}[seam's come away](job=restitching) at the toe {chat}only had them since Easter
    ask:name> {fill}[Wayne Tuckley](name) {fill}[wtuck@example.com](email)
    ask:send_on> {stop}tell you what, don't bother, there's a bloke on the market does it

    open> {off}Could you work out the VAT on my gas bill?
    open> {off}fair enough. who's prime minister of Canada

    open> {remove}take the [towcester](pattern) off my order list {add}and put a [brixworth](pattern) on
    offer> {basket}check that went through
    offer> {start:order}proceed
    ask:address> {ask}sorry, [how high's the heel](heel_mm request) on it?
    offer> {resume}fine, where were we
    ask:address> {fill}[Flat 2, 61 Abington Grove, NN1 4QW](address), {chat}the buzzer for 3 works better

    open> {find}Your [very finest](gbp highest), please. {chat}I retire on Friday after 41 years.
    offer> {ask}[Which leather](upper request) is it, {ask}and is it [burnished by hand](@text request)?
    offer> {repeat}I missed that, once more?
    propose> {yes}Why not. You can't take it with you.

    open> {find}anything [espresso](clr=dark brown) that [goes with jeans](@text)
    offer> {find}can go [up a notch in price](gbp more)
    offer> {ask}what [widths](fittings request)
    propose> {no}nah just browsing {thank}cheers tho

    done> {start:resole}Also my old pair have [faded badly and want dyeing](job=recolouring). [Name as before](name same).
    ask:pairs> {fill}A [single](pairs) pair.
    confirm> {no}That isn't right.
    change> {fill}The email. It's [hugh.b@example.com](email), {chat}the other was my late firm's.

    open> {mine}have my boots reached you yet? posted em monday {chat}cost me 9 quid an all
    open> {policy}do you email when theyre done

    open> {find}I'm a vicar so [stood on cold stone for hours](@text), and [I can't abide a shine](upper=patent not)
    offer> {find}heel no higher than [25mm](heel_mm at_most) {policy}is there a clergy discount, out of interest
    offer> {ask}do they [squeak](@text request)
    offer> {add}I'll risk [a pair](@quantity)

    open> {find}got any [sandals](style=?) {chat}its 31 degrees in Kettering
    nomatch> {find}scrub the [type of shoe](style forget), just [inky blue](clr=navy) and [light on the foot](@text)
    list> {compare}is [market](pattern) [cheaper](gbp lowest) or [chancellor](pattern)

    ask:trees> {no}I've a cupboard full, {chat}six sets at the last count
    ask:name> {fill}[Dr Wen-Ling Ho](name), on [07700 900452](phone)
    confirm> {unsure}Hmm, give me a second to reread it
    confirm> {yes}Yes, place it

    open> {mine}Please don't cancel [W-5008](@reference), I merely want to know where it has got to.
    open> {human}any chance of a living breathing cobbler

    open> {chat}I found my grandad's boots in the loft when we cleared the house in Rushden, they must be from 1960 and it says your name inside, bit emotional really. {start:resole}Could you put [whole new undersides](job=full resole) on them?
    ask:pairs> {fill}There's [2](pairs) actually, {chat}one black one tan
    ask:name> {fill}I'll post them [on the 12th](send_on)
    ask:name> {fill}Sorry, [Bethan Sharp](name)
    ask:email> {fill}[bsharp@example.com](email) {policy}will you send photos as you go
    confirm> {yes}Yes. {thank}This means a lot, thank you.

    open> {find}[penny](style=loafer) shoes w [oak bark bottoms](sole=leather) {chat}my tailor on jermyn st sent me
    list> {ask}how [long a wait](make_wks request) on the [bottom](@position) one {ask}and does the [heel slip](@text request)
    offer> {start:order}ok get them going in a [7](uk_size) [with the shoe trees](trees)
    ask:name> {fill}[marcus de souza](name)
    ask:address> {fill}[8 Pembroke Mews, London W8 6ER](address) {chat}in Zurich till the 4th but the porter signs
    ask:phone> {fill}[020 7946 0311](phone)
    confirm> {yes}go

    open> {chat}Our Keith swears by your chukkas, he's had his 15 year. {ask}Is the [Regent](pattern) [that sort](style request) or what?
    offer> {find}I'd want [ordinary width](fittings=standard), and [summat a postie could walk miles in](@text)
    offer> {ask}[What'll that rush me](gbp request) {policy}and can I pay it off monthly
    propose> {yes}Go on, twist me arm
    ask:uk_size> {fill}Left's bigger so go off that, [12](uk_size)
    ask:trees> {unsure}Ooh I dunno. Hang about.
    ask:trees> {no}No, {chat}rolled up Chronicle does the same job

    ask:job> {fill}[they've gone patchy and I fancy them darker](job=recolouring) {chat}spilt a pint on them at Twickenham
    ask:pairs> {fill}[one](pairs) {policy}can you go from light to dark ok
    ask:send_on> {fill}not [this week](send_on not), [Monday 14th](send_on)
    confirm> {no}email's off {fill}[g.pask@example.com](email)
    confirm> {yes}thats better

    open> {count}How many of yours are [in honey tones](clr=tan)? {chat}I own 3 navy suits and nothing to wear with them.
    list> {reject}Seen those. Any I haven't?
    offer> {add}Reserve those in my basket {basket}and confirm there's nothing else lurking in it
    done> {no}Nothing further, {chat}I've a train at 10 past

    open> {list}Show me every [loafer](style).
    offer> {similar}The same shoe in [suede](upper)?
    offer> {reject}No, those are frightful.
    offer> {similar}Similar, with a [lower heel](heel_mm less).

    open> {start:order}Make me a pair in a [9.5](uk_size).
    confirm> {ask}Which [size](uk_size request) have you noted?
    done> {no}Nothing more, {thank}much obliged.

    open> {list}all the [calf](upper) patterns
    offer> {similar}one like it you can [make sooner](make_wks less)
    offer> {reject}not that pattern, {chat}it pinched

    open> {similar}like the [Oundle](pattern) but a [brogue](style)

    open> {start:order}I'll commission those, name of [Hartley](name)
    offer> {bye}Very good, that's all for the present.

    open> {human}Is the shoemaker available?

kids_shoes:
  tables:
    range:
      noun: pair
      columns:
        shoe: [Puddle, Wee Scout, Hopscotch, Nessie, Rocket, Daisy, Playtime, Bramble, Thistle, Tiptoe, Dash]
        use: [school, trainers, wellies, sandals, party, slippers]
        stage: [baby, toddler, junior, teen]
        fasten: [velcro, laces, buckle, zip, pull on]
        colour: [black, pink, blue, silver, green, red]
        motif: [dinosaur, unicorn, football, space, plain]
        extras: {several: [lights, toe bumper, warm lining, removable insole]}
        prc: 9..62 £{}
        wt_g: 70..420 {} g
        qty_stk: 0..40
        washable: yes/no
        descr: text
  forms:
    fitting:
      about: book a fitting
      slots: {shop: [Shawlands, Partick, Paisley], day: date, time: time, children: integer, quiet_slot: yes/no, parent: name, mobile: phone}
    order:
      about: order shoes
      basket: true
      slots: {item: range, size: number, parent: name, postcode: code, email: email}
  meanings: |
    use=school: uniform shoes; for the classroom; back to term
    use=trainers: gutties; sneakers; runners; for PE
    use=wellies: gumboots; rain boots; wellingtons
    use=sandals: open toed; jellies; beach shoes
    use=party: dressy; flower girl; occasion wear
    use=slippers: baffies; house shoes; for bedtime
    use=?: ice skates; tap shoes; roller boots
    stage=baby: pre-walker; still crawling; newborn
    stage=toddler: just walking; tot; two year old
    stage=junior: primary age; P4; eight year old
    stage=teen: high school; S3; fourteen year old
    fasten=velcro: riptape; sticky straps; hook and loop
    fasten=laces: tie-ups; with a bow to tie
    fasten=buckle: metal clasp; pin and strap
    fasten=zip: zipper; zips up the side
    fasten=pull on: nothing to do up; slip-on
    fasten=?: poppers; twist dial
    colour=pink: rose; fuchsia; Barbie colour
    colour=blue: navy; turquoise
    colour=silver: metallic; chrome
    colour=green: lime; emerald
    colour=red: scarlet; cherry
    colour=?: purple; gold; yellow
    motif=dinosaur: T rex; Jurassic; dino
    motif=unicorn: horse with a horn; magic pony
    motif=football: fitba; soccer
    motif=space: planets; astronaut; stars and moons
    motif=plain: no pictures; unpatterned
    motif=?: Spiderman; mermaid; tractor
    extras=lights: flashing; LED; glow when they stamp
    extras=toe bumper: scuff guard; reinforced front
    extras=warm lining: fleecy; furry inside
    extras=removable insole: takes orthotics; footbed lifts out
    prc: cost; how dear
    wt_g: heaviness; weight
    qty_stk: pairs left; availability
    washable: goes in the machine; can be laundered
  conversations: |
    open> {greet}hiya hen {find}needing [gutties](use=trainers) for the wean, he's [in P3](stage=junior)
    ask:fasten> {find}[he cannae tie a knot yet](fasten=laces not)
    offer> {ask}dae they [flash](extras=lights request)
    offer> {find}he'll greet if they don't. ones that [light up](extras=lights)
    offer> {add}aye they'll dae

    open> {start:fitting}Could I get my [two](children) measured at [Partick](shop)?
    ask:day> {fill}[Saturday](day), {chat}they've swimming at 9 mind
    ask:time> {fill}say [half eleven](time)
    ask:quiet_slot> {yes}Please, one of them hates noise
    ask:parent> {fill}[Morven Sandhu](parent) {fill}[07700 900127](mobile)
    confirm> {yes}Brilliant

    open> {chat}That's the third pair since August, I swear she uses her feet as brakes on that scooter, and her gran bought the last ones so I've to pretend they're still fine. {find}[Uniform shoes](use=school) with [something to stop the fronts scuffing](extras=toe bumper).
    list> {find}[least dear](prc lowest)
    offer> {ask}[many left](qty_stk request)? {policy}and do you guarantee them for a term
    offer> {add}gies [two](@quantity), I know what she's like

    open> {find}[t rex](motif=dinosaur) [rain boots](use=wellies) 🦖
    offer> {ask}are they [cosy inside](extras=warm lining request)
    offer> {other}any others, {chat}his cousin has the green ones and theres been a fight

    open> {policy}is measuring free {policy}do I have to buy anything after

    open> {mine}whit time am I booked in for the morra
    open> {change_mine}och that's no use, make it [3.15](time)
    confirm> {yes}aye sound

    open> {find}My great-granddaughter is [not yet on her feet](stage=baby) and I'd like something [soft for a christening](@text).
    offer> {ask}[How do they do up](fasten request), dear?
    offer> {ask}And [what would they come to](prc request)? {chat}I paid 12 shillings for her grandfather's.
    propose> {yes}Yes, I think so.
    ask:size> {unsure}Oh, now you're asking. I'll phone her mother.
    ask:size> {fill}She says a [2](size).

    open> {find}do yous have [spiderman](motif=?)
    nomatch> {ask}what [characters](motif options) have you then
    list> {find}[planets and that](motif=space) or [fitba](motif=football or)
    list> {describe}whats [rocket](shoe) like

    open> {off}when do the Glasgow schools go back

    open> {compare}[Hopscotch](shoe) or [Bramble](shoe), what's [easier for wee legs to lift](wt_g lowest)?
    offer> {ask}Would his [orthotics go in](extras=removable insole request)? {chat}He got them at the hospital in May.
    offer> {start:fitting}I'd want them tried on him first. [Southside one](shop=Shawlands), [Thursday](day) about [4](time)
    ask:children> {fill}just [one](children), the big yin's at his dad's

    open> {find}shes decided [pink](colour not) is for babies
    ask:use> {find}its for [being a flower girl](use=party)
    offer> {find}anything [shiny like tinfoil](colour=silver) with the [same fastening](fasten same)
    offer> {ask}does the [glitter come off everywhere](@text request)
    offer> {pick}thats the wans

    open> {add}[Puddle](shoe) and [Nessie](shoe) please
    offer> {basket}what am I at {policy}whats the minimum for free postage
    offer> {add}fling in a [tiptoe](shoe) to get me over
    offer> {start:order}right, till
    ask:size> {fill}[8](size) {chat}she was a 6 at Christmas!!

    open> {human}can I speak to one of the lassies in the shop

    open> {find}hello my son [has 15 years](stage=teen), he need shoe [without any picture](motif=plain), maximum [40](prc at_most)
    offer> {ask}can [put in washing machine](washable request)?
    offer> {why_this}why you recommend this
    offer> {start:order}good. size [7](size), name [Farhad Rahimi](parent)
    ask:postcode> {fill}[G42 8YT](postcode)
    ask:email> {fill}[f.rahimi@example.com](email) {policy}how many days for arrive?

    open> {cancel_mine}chickenpox 🙃 so we'll no be at the fitting, take us off
    confirm> {yes}yes sadly {policy}is there a fee for late notice

    open> {find}[baffies](use=slippers)
    list> {count}how many kinds {ask}and whats the [dearest and cheapest](prc range)
    list> {find}ones that [won't skite on laminate](@text)
    offer> {find}got a pair for [a couple of quid less](prc less)

    ask:shop> {fill}whichever's [out by the airport](shop=Paisley)
    ask:time> {fill}theres [3](children) of them by the way
    ask:time> {fill}[10am](time) before they get crabbit
    ask:mobile> {why}are you gonny spam me, what's it for
    ask:mobile> {fill}fine [07700900583](mobile)

    open> {chat}we're away to Tenerife on the 2nd and I've just tried last summer's on him and his toes are hanging over the edge like a gargoyle {find}so [something open for the beach](use=sandals), [tot](stage=toddler) sizes
    offer> {ask}can they [go in the sea](@text request) {ask}[what colour](colour request) are they
    offer> {repeat}come again
    offer> {add}magic, add

    open> {policy}Do you take the school clothing grant vouchers?
    open> {policy}can you get a double buggy in the door at Shawlands

    offer> {restart}ach start fae scratch {find}[sticky straps](fasten=velcro), [cherry](colour=red), about [£25](prc around)
    nomatch> {find}any [colour](colour dontcare) will do
    list> {list}gies them all
    list> {recap}what did i ask for again, baby brain

    open> {find}He's autistic and needs them [with no seams rubbing](@text). He doesn't mind a [zipper](fasten=zip).
    offer> {ask}Is the [label sewn in or printed](@text request)?
    offer> {find}Anything [less clumpy to lift](wt_g less)?
    offer> {start:fitting}Could we come in [when the shop's calm](quiet_slot)?
    ask:day> {fill}Not [Monday](day not), he has speech therapy. [Wednesday](day).

    open> {mine}order [WS6614](@reference) came with two left feet 😂
    open> {human}think this needs a person tbh

    open> {ask}is the [Daisy](shoe) a [buckle](fasten request) {ask}and [what age is it aimed at](stage request)
    offer> {find}need ones youve [more of](qty_stk more), its for a whole dance troupe
    offer> {find}at least [14](qty_stk at_least) in stock
    offer> {add}[fourteen](@quantity) of them
    offer> {remove}knock [2](@quantity) off, {chat}the McGarrity sisters have left

    open> {off}how do you get slime out of hair
    open> {off}can you tell my 5 year old a bedtime story

    confirm> {no}naw
    change> {fill}postcode's [PA2 6LN](postcode), I gave you my maw's
    confirm> {yes}thats us
    done> {thank}you're a wee star {bye}cheerio

    open> {find}are the [Twinkle](shoe=?) ones back in
    nomatch> {find}anything with [the horsey with the horn](motif=unicorn) then
    offer> {ask}[how heavy](wt_g request)
    offer> {undo}sorry the toddler had my phone, take that back

    open> {find}nursery says they've to be [ones she can get on herself with nothing to do up](fasten=pull on) and [fit for a hot wash](washable)
    list> {compare}whats between the [first](@position) and the [third](@position)
    list> {find}keep it under [twenty](prc below) {chat}the boiler went on Sunday
    offer> {thank}smashing ta

    open> {help}whit can ye actually dae

    open> {change_mine}ordered a 12 yesterday, can that be a [13](size), its [WS7020](@reference)
    confirm> {unsure}haud on till I measure her again
    confirm> {yes}aye right enough

    open> {ask}whats the [going rate](prc average) for [school](use) shoes with you {chat}Asda want 16
    list> {find}your [3](@top) [best stocked](qty_stk highest)
    list> {find}NOT the [flashing](extras=lights not) kind, the heidie's banned them
    list> {remove}and clear [playtime](shoe) out my basket

    open> {start:fitting}think his feet have grown can somebody check
    ask:shop> {ask}first, is the [dash](shoe) [any good for running](@text request)
    offer> {resume}ok on with the booking
    ask:shop> {fill}[west end](shop=Partick)
    ask:day> {stop}actually his dad says he's already done it. forget it

    open> {find}[tap shoes](use=?)?
    nomatch> {find}nae bother. ditch the [type](use forget), just what's [turquoise](colour=blue) and [good for wide wee feet](@text)
    offer> {find}id pay [extra](prc more) for better
    propose> {no}no the now

    done> {start:fitting}can my sister bring hers at the [same time](time same), [same shop](shop same)
    ask:parent> {fill}[joy mcphee](parent)
    ask:quiet_slot> {no}no, hers ARE the noise
    confirm> {yes}yes {fill}oh and its [2](children) kids

    open> {policy}if I book and we cant make it is it easy to cancel {chat}he's got a tummy bug going round his class of 28
    open> {policy}do yous recycle the outgrown ones

    ask:email> {fill}send it to my work one [k.docherty@example.com](email) {chat}I'm never out the place
    confirm> {fill}size should say [11](size), you've got [1](size not)
    confirm> {yes}perfect
    done> {mine}will that be here for Monday

    open> {chat}The health visitor was out on Tuesday and said now he's taking about 10 steps on his own we should think about proper shoes, first baby so I haven't a scooby. {start:fitting}Can we get him seen in [Paisley](shop)?
    ask:day> {fill}[friday](day)'s my day off
    ask:time> {fill}he naps at 12 so [9.45](time)
    ask:children> {fill}[1](children) is plenty thanks 😅
    ask:quiet_slot> {no}he's not bothered {policy}have you a changing room for nappies
    ask:parent> {fill}[Callum Nwosu](parent)
    confirm> {yes}all good

    open> {find}[house shoes](use=slippers) in [lime](colour=green) {chat}its for a sleepover on the 27th
    offer> {ask}whits [on the front](motif request) {ask}and are they [in stock](qty_stk request)
    offer> {start:order}send me them, a [3](size), tae [G11 5RD](postcode)
    ask:parent> {fill}[Senga Boyle](parent) {chat}am the granny, no the mammy
    ask:email> {fill}[senga52@example.com](email)
    confirm> {no}ye've the size wrang {fill}[4](size)
    confirm> {yes}noo yer talkin

    open> {chat}Her big sister had the silver Thistles and loved them. {find}For this one I want [a proper wee strap and pin](fasten=buckle), [old fashioned looking](@text)
    list> {compare}Does [Wee Scout](shoe) [cost more](prc highest) than [Daisy](shoe)?
    offer> {ask}Do they [polish up well](@text request)? {policy}Do you sell polish?
    offer> {add}One pair please {start:order}and that's me ready to check out
    ask:parent> {fill}[Zofia Kerr](parent), postcode [G41 3YL](postcode)
    ask:email> {policy}Can I collect instead of getting it posted? {chat}We're 5 minutes from the Shawlands shop.
    ask:email> {fill}Lovely. [zofia.k@example.com](email)

    ask:day> {fill}we could manage [the 19th](day) {chat}its an in-service day, joy
    ask:mobile> {fill}best try my husband, [07700 900765](mobile) {chat}mine went down the toilet on Wednesday
    confirm> {fill}can it be [Partick](shop), no [Shawlands](shop not), {chat}the M8's shut
    confirm> {yes}braw {policy}will I get a reminder text

    open> {cancel_mine}pull order [WS7188](@reference) please {chat}just been handed a bin bag of size 9s by a neighbour
    confirm> {yes}uh huh
    done> {find}though she hadn't any [with fleece in](extras=warm lining), what have you {policy}and when's your sale

    open> {list}all the [school](use) shoes please
    offer> {similar}same but [cheaper](prc less), {chat}he'll wreck them by half term
    offer> {reject}she says no to those
    offer> {similar}that style in [toddler](stage)

    open> {start:fitting}can I bring [two](children) kids in to be measured [sat](day)
    confirm> {ask}which [shop](shop request) am I going to
    done> {no}no that's them sorted

    open> {list}show all the [wellies](use)
    offer> {similar}like those but [lighter](wt_g less)
    offer> {reject}not those, they rubbed him raw

    open> {similar}anything like the [Daisy](shoe) in [junior](stage)

    open> {start:fitting}we could be at [Shawlands](shop) for [3.45](time)
    confirm> {ask}what [time](time request) was that, sorry, baby's screaming

    open> {human}need an actual member of staff

trainer_resale:
  tables:
    kicks:
      noun: pair
      columns:
        model: [Volt 95, Concrete, Air Peckham, Ghost, Court Royal, Night Bus, Retro 4, Static Low, Mint, Marathon OG]
        cut: [low top, mid top, high top, slides]
        made_for: [basketball, running, skate, tennis, terrace]
        cw: [white, black, red, grey, green, multi]
        cond: [deadstock, lightly worn, beaters]
        comes_w: {several: [box, receipt, spare laces, dust bag]}
        ask_gbp: 45..1400 £{}
        uk: 3..14
        rel_yr: 1985..2025
        collab: yes/no
        vid: url
        story: text
  forms:
    cop:
      about: buy trainers
      basket: true
      slots: {pair: kicks, handover: [tracked post, courier, in store], name: name, addy: text, mobile: phone}
    legit_check:
      about: have trainers authenticated
      slots: {pairs: integer, paid: money, day: date, time: time, certificate: yes/no, name: name}
  meanings: |
    cut=low top: lows; below the ankle
    cut=mid top: mids; three quarter height
    cut=high top: highs; hi-tops; right over the ankle
    cut=slides: sliders; pool shoes; flip flop type
    cut=?: clogs; boots
    made_for=basketball: hoops; NBA; ballers
    made_for=running: jogging; track; parkrun
    made_for=skate: skateboarding; SB; for kickflips
    made_for=tennis: Wimbledon; racket sport
    made_for=terrace: football casuals; awayday; Samba type
    made_for=?: golf; hiking; cricket
    cw=white: icy; snow; chalk
    cw=black: blacked out; stealth; noir
    cw=red: crimson; infrared
    cw=grey: smoke; cement; ash
    cw=green: pine; olive; forest
    cw=multi: rainbow; loads of colours; mismatched
    cw=?: purple; orange; brown
    cond=deadstock: DS; brand new; never worn; BNIB
    cond=lightly worn: VNDS; tried once or twice; nearly new
    cond=beaters: battered; cooked; heavily used
    comes_w=box: original packaging; carton
    comes_w=receipt: proof of purchase; invoice
    comes_w=spare laces: extra strings; second set to swap
    comes_w=dust bag: cloth pouch; drawstring cover
    ask_gbp: price; how many p's; ticket
    uk: size; what foot
    rel_yr: when they dropped; release; age
    collab: artist link-up; joint release; designer partnership
    vid: clip; footage; 360
  conversations: |
    open> {greet}wagwan {find}got any [highs](cut=high top) in a [9](uk), [never touched road](cond=deadstock)
    offer> {ask}[how many ps](ask_gbp request)
    offer> {find}ur having a laugh fam. [lower](ask_gbp less)
    offer> {ask}[og packaging](comes_w=box request)? {ask}any [creasing](@text request)?
    offer> {start:cop}say less im copping

    open> {chat}I should say I know nothing about these. My son is 16 on the 11th and has left a number of heavy hints on the fridge, none of which I can decipher. {find}He's a [size 8](uk) and mad about [the NBA](made_for=basketball).
    ask:cond> {find}[Unworn](cond=deadstock), surely? Do people buy used ones?
    list> {find}I can't go beyond [£180](ask_gbp at_most). {policy}Can he swap them if I've blundered?
    offer> {ask}Would a teenager [consider them cool](@text request)?
    propose> {yes}On your head be it.

    open> {start:legit_check}bought some off a guy on depop for [220](paid) and the stitching looks bare dodgy
    ask:pairs> {fill}[1](pairs)
    ask:day> {fill}[2moro](day) {policy}how much u charge
    ask:time> {fill}like [5](time), college finishes at 4
    ask:certificate> {yes}yh i need it for the paypal claim
    ask:name> {fill}[tyrese campbell](name)
    confirm> {yes}calm

    open> {find}[blacked out](cw=black) creps
    ask:cut> {find}[dont mind](@asked dontcare)
    list> {count}how many u got
    list> {describe}run me the details on [night bus](model)

    open> {policy}how do i know urs aint fake
    open> {policy}u take trade ins? {chat}got 5 pairs sat under my bed

    open> {compare}[ghost](model) or [concrete](model) which [dropped first](rel_yr lowest)
    offer> {ask}is there a [clip](vid request) of them
    offer> {find}anything [even older](rel_yr less)
    offer> {ask}[soles crumbling](@text request) or nah

    open> {mine}yo [KX-771](@reference) aint moved since tuesday
    open> {human}lemme chat to whoever runs this ting

    open> {find}Alright mate, after something [like we wore to Millwall away in the day](made_for=terrace), [pre-loved but tidy](cond=lightly worn)
    offer> {ask}[What year](rel_yr request) are they? {chat}I had a green pair nicked at Luton in 85.
    offer> {similar}Same again but a [size up](uk more)
    offer> {add}Lovely jubbly, stick em to one side in me basket

    open> {off}whos headlining wireless

    open> {find}no [icy](cw=white not) ones they get mash up on the tube
    list> {find}and i aint wearing [sliders](cut=slides not)
    list> {find}[4](@top) [newest](rel_yr highest)
    list> {pick}number [2](@position) is cold

    ask:handover> {fill}ill [swing by the shop](handover=in store)
    ask:name> {fill}[Blessing Oyelaran](name)
    ask:addy> {why}if im collecting why u need my address
    ask:addy> {fill}kmt ok [14 Lyndhurst Ct, SE15 5AP](addy)
    confirm> {yes}yh thats bless

    open> {add}add [volt 95](model) n [mint](model) {basket}whats the damage
    offer> {remove}nah take [mint](model) out {chat}rents due on the 1st
    offer> {policy}can i split it in 3 payments

    open> {find}any [purple](cw=?) [golf](made_for=?) ones
    nomatch> {ask}what [sports](made_for options) do u cover
    list> {find}forget [colour](cw forget), go [wimbledon style](made_for=tennis)
    offer> {why_this}how come them ones

    open> {find}i just want [battered ones](cond=beaters) to [ruin on griptape](made_for=skate), [60](ask_gbp around) give or take
    offer> {ask}[wot size](uk request)
    offer> {find}too big im drowning, [smaller](uk less)
    offer> {start:cop}they'll do. [royal mail](handover=tracked post) pls
    ask:mobile> {fill}[07700 900871](mobile) {chat}whatsapp only, no credit till friday

    open> {cancel_mine}dead the order bro [KX-802](@reference) {chat}found em 40 cheaper in croydon
    confirm> {yes}100%

    open> {chat}ive got about 30 pairs in storage and i treat it like a pension tbh, my accountant hates it, sold two last march and paid for a holiday {find}show me [artist link ups](collab) north of [500](ask_gbp above) with [proof of purchase](comes_w=receipt)
    list> {ask}what would [the lot cost together](ask_gbp total)
    list> {ask}is the [top](@position) one [numbered](@text request)
    offer> {add}having that
    offer> {similar}what else in that lane

    open> {help}first time on here wat do i do

    open> {find}Hi, I would like shoes [for jogging](made_for=running) in [ash colour](cw=grey), my number is [6](uk)
    offer> {ask}Somebody [used them before](cond request)?
    offer> {ask}They are [comfortable for all day](@text request)? {chat}I work 12 hours in hospital.
    propose> {unsure}I think about it little bit

    ask:day> {fill}[sat](day) at [1](time)
    ask:paid> {fill}dont judge me. [£650](paid)
    ask:certificate> {no}nah just tell me to my face
    confirm> {fill}swap [sat](day not) for [sun](day), {chat}got my nans 70th
    confirm> {yes}safe
    done> {bye}in a bit

    open> {policy}wat time u shut
    open> {policy}if i pay a deposit then back out do i lose it

    offer> {restart}allow all that, fresh start {find}[mids](cut=mid top), [loads of colours](cw=multi), [loud enough for carnival](@text)
    offer> {ask}[what comes with](comes_w request)
    offer> {repeat}say that again
    offer> {find}[same condition](cond same) but [more recent](rel_yr more)

    open> {change_mine}can my check be [6.30](time) instead, stuck at work
    confirm> {yes}ye {thank}nice one

    open> {find}u still got the [Dunk Panda](model=?)
    nomatch> {find}peak. anything [below the ankle](cut=low top) thats [sly enough to pass for school shoes](@text)
    list> {find}not over [a ton](ask_gbp at_most)
    list> {list}show all

    open> {ask}whats [retro 4](model) [going for](ask_gbp request) {ask}is it a [collab](collab request) {policy}and do u haggle
    offer> {add}alright basket it
    offer> {start:cop}need it today so [put it on a bike](handover=courier)
    ask:addy> {fill}[Studio 9, 200 Rye Lane](addy), ask for [Kofi](name)
    confirm> {no}wait no
    change> {fill}number ends different its [07700 900236](mobile)

    open> {off}rate my rap name, Lil Oyster
    open> {off}is the overground running

    open> {find}from before [2000](rel_yr below), doesnt have to be [new or used or whatever](cond dontcare)
    list> {ask}whats the [average ticket](ask_gbp average) on those
    list> {find}only [crimson](cw=red) or [pine](cw=green or)
    list> {undo}nah reverse that
    list> {recap}whats my search looking like

    open> {start:legit_check}my ex gave me [3](pairs) pairs and knowing him theyre snide, need them looked at [friday](day) [with paperwork](certificate)
    ask:paid> {fill}he SAYS [900](paid)
    ask:name> {policy}do u keep them if theyre fake
    ask:name> {resume}ok cool continue
    ask:name> {fill}[Precious](name)
    ask:time> {stop}u know what i dont even wanna know. stop

    open> {find}whats the [maddest price](ask_gbp highest) in the shop
    offer> {chat}my mum paid less for her corsa 💀
    offer> {ask}[why they so rare](@text request)

    open> {mine}did u get my payment, bank app froze {chat}it's been doing it since 7
    open> {mine}dont cancel it btw i still want them, just say if its there

    open> {find}im between sizes so [10](uk at_least) up to [11](uk at_most), with [extra strings](comes_w=spare laces)
    ask:cw> {find}[brand collabs](collab not) are overhyped so none of them
    list> {compare}[court royal](model) next to [static low](model) on [wear](cond request)
    list> {add}gimme [court royal](model) {remove}and bin the [ghost](model) i put in earlier

    open> {find}wifey wants matching ones for the engagement shoot so [something photogenic](@text) {chat}its on the 21st in Greenwich park
    offer> {reject}she said ew. next
    offer> {find}can stretch to [pricier](ask_gbp more) if theyre peng
    offer> {add}x[2](@quantity) {basket}show bag

    done> {start:legit_check}actually can u look over my old ones while im there, [same name](name same)
    ask:pairs> {fill}[two](pairs) i reckon {chat}had em since year 9
    ask:time> {unsure}hmm lemme check my rota
    ask:time> {fill}[noon](time)
    confirm> {yes}all good {fill}except i paid [140](paid)
    done> {no}nah we're done

    open> {policy}do u ship to dublin {policy}and is it insured
    open> {human}bot ur jarring, real person
    open> {change_mine}switch [KX-915](@reference) to [pickup](handover=in store) {chat}parcels keep getting teefed off my landing

    open> {ask}[smallest n biggest size](uk range) u have?
    list> {find}little sis is a [4](uk), she wants [something tiktok famous](@text)
    offer> {ask}got the [cloth pouch](comes_w=dust bag request)?
    propose> {no}not yet gotta ask mum

    open> {chat}so my uncle passed me a bin liner of old trainers from his lock up in Lewisham and one of them looks like it could be worth 2 grand if its real which i doubt {start:legit_check}can someone have a butchers
    ask:pairs> {fill}[7](pairs) all in
    ask:paid> {fill}[£0](paid) lol they were free
    ask:day> {fill}[weds](day) not [tues](day not) {chat}tuesdays i got five a side
    ask:time> {fill}[half 2](time) {policy}do i wait or leave them with u
    ask:name> {fill}[Ibrahim Sesay](name)
    confirm> {yes}trust

    open> {find}[pool shoes](cut=slides) {chat}ayia napa in 6 days boyyy
    list> {ask}[first](@position) ones, [what colour](cw request) {ask}and do they [rub](@text request)
    offer> {add}[3](@quantity) of them for the mandem
    offer> {remove}minus [one](@quantity), {chat}reece lost his passport
    offer> {start:cop}cash me out {fill}[signed for post](handover=tracked post)
    ask:name> {fill}[danny o'shea](name)
    ask:addy> {fill}[77 Crofton Rd, Camberwell](addy) {policy}will it land by thursday

    open> {chat}I ran London in 1991 in a pair of yours, or the same make anyway. {describe}Could you tell me a bit about the [Marathon OG](model)?
    offer> {ask}What [state are they in](cond request)? {ask}And could one still [actually run in them](@text request)?
    propose> {yes}Oh, for old times' sake.
    ask:handover> {fill}I'll [call in for them](handover=in store). {chat}The 36 bus goes past your door.
    ask:name> {fill}[Lorraine Best](name), [07700 900509](mobile)
    confirm> {yes}That's me. {policy}Do you take cash?

    open> {count}how many [BNIB](cond=deadstock) u holding {ask}and in what [colourways](cw options)
    list> {find}[smoke](cw=grey) ones {chat}already got 2 red pairs
    offer> {ask}[when did they release](rel_yr request) {ask}any [yellowing](@text request)
    offer> {start:cop}mine. [Jade Huang](name), [same day rider](handover=courier)
    ask:mobile> {fill}[07700900944](mobile) {chat}im in lectures till 3 so i might not pick up
    confirm> {yes}yesss {thank}big up

    open> {list}list every [high top](cut)
    offer> {similar}same pair in a [bigger size](uk more)
    offer> {reject}nah those are dead
    offer> {similar}similar but an [older release](rel_yr less)

    open> {start:cop}say less, send em [tracked post](handover)
    confirm> {ask}what [name](name request) u got on it
    done> {no}nah we good

    open> {list}all the [skate](made_for) ones fam
    offer> {reject}not them {chat}everyone's got em

    open> {similar}anything like the [Ghost](model) for [less](ask_gbp less)

    open> {start:cop}im having those, [Kofi](name)
    propose> {no}nah {bye}in a bit

    open> {human}lemme chat to the seller

    nomatch> {human}bro get me a human
