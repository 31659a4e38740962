# An online bedding shop, a cookware store that sharpens knives, and a smart-home shop.
tuck_in_linens:
  tables:
    bedding:
      noun: item
      columns:
        product: [Crisp, Sunday Morning, Nordic, Butter, Heirloom, Cocoon, Prairie, Featherbed, Lullaby, Seaside, Hug]
        kind: [sheet set, duvet, quilt, pillow, weighted blanket]
        fabric: [cotton, linen, silk, bamboo, flannel, down]
        sizes: {several: [twin, full, queen, king]}
        pattern: [solid, striped, floral, plaid]
        season: [summer, winter, all-season]
        woven_in: [Portugal, India, Egypt, Turkey]
        tc: 140..1000
        price: 19..520 ${}
        mach_wash: yes/no
        organic: yes/no
        story: text
  forms:
    order:
      about: order bedding
      basket: true
      slots: {product: bedding, gift_wrap: yes/no, address: text, promo: code, name: name, email: email}
    monogram:
      about: have an item embroidered
      slots: {product: bedding, lettering: text, thread: [navy, gold, silver, red], needed_by: date, name: name, phone: phone}
  meanings: |
    kind=sheet set: fitted and flat; bed sheets; top and bottom with cases
    kind=duvet: comforter; doona; puffy insert
    kind=quilt: patchwork; coverlet; stitched bedspread
    kind=pillow: for under my head; neck support
    kind=weighted blanket: gravity throw; heavy one for anxiety
    kind=?: bed skirt; towels; mattress topper
    fabric=cotton: percale; Supima; sateen
    fabric=linen: flax; rumpled stonewashed
    fabric=silk: mulberry; charmeuse
    fabric=bamboo: viscose; panda food
    fabric=flannel: brushed and fuzzy; flannelette
    fabric=down: goose; feathers; eider
    fabric=?: polyester; wool; cashmere
    sizes=twin: single; bunk; dorm
    sizes=full: double; 54 inch
    sizes=queen: QN; 60 inch bed
    sizes=king: 76 inch; the biggest bed
    sizes=?: crib; RV bunk
    pattern=solid: plain; one color; no print
    pattern=striped: ticking; pinstripe; lines
    pattern=floral: roses; flowery; botanical
    pattern=plaid: tartan; buffalo check; gingham
    pattern=?: polka dot; paisley; dinosaurs
    season=summer: hot nights; July; no AC
    season=winter: freezing; cold months; January
    season=all-season: year round; twelve months
    woven_in=Portugal: Portuguese; Porto
    woven_in=India: Indian; Jaipur
    woven_in=Egypt: Egyptian; Giza; Nile
    woven_in=Turkey: Turkish; Aegean
    woven_in=?: Italy; Ireland; Pakistan
    tc: thread count; threads per inch
    price: cost; how much
    mach_wash: goes in the laundry; not dry clean only
    organic: GOTS; pesticide free; grown without chemicals
  conversations: |
    open> {chat}Our AC died and the landlord says the part's on backorder until the 19th, it was 88 degrees in the bedroom at midnight. {find}I need [something to sleep between](kind=sheet set) for [sweltering nights](season=summer).
    ask:sizes> {find}we have a [double](sizes=full)
    offer> {ask}[what are they made from](fabric request)
    offer> {ask}will they [stay on a really deep mattress](@text request)
    offer> {add}yes pls [2](@quantity) sets
    offer> {start:order}ok checking out, I have code [COOL15](promo)
    ask:gift_wrap> {no}haha no its for me
    ask:address> {fill}[3318 Guadalupe St #6, Austin](address)
    ask:name> {fill}[Paloma Reyes](name)
    confirm> {yes}yes hurry lol

    open> {find}[comforter](kind=duvet), no [feathers](fabric=down not) they make me wheeze
    offer> {ask}can it [go in my washer](mach_wash request)
    offer> {find}anything [less spendy](price less)
    offer> {ask}does the [filling clump](@text request)
    offer> {pick}ok thats the winner

    open> {greet}Good afternoon! {chat}My goddaughter is getting married on June 21 and the registry was picked clean by the time I got to it. {find}I'd love something [that will last them decades](@text).
    ask:kind> {find}A [patchwork](kind=quilt) would be sweet.
    offer> {start:monogram}Could you stitch [E & M 2025](lettering) on it?
    ask:thread> {fill}[Dark blue](thread=navy), I think.
    ask:needed_by> {fill}I fly out on [June 18](needed_by).
    ask:name> {fill}[Constance Abernathy](name)
    ask:phone> {fill}[802-555-0121](phone)
    confirm> {fill}Oh, make the thread [gold](thread) rather than [navy](thread not).
    confirm> {yes}Just beautiful.

    open> {policy}can sheets be returned after washing
    open> {policy}do u ship to canada {policy}who pays duty

    open> {find}therapist suggested one of those [heavy anxiety blankets](kind=weighted blanket)
    offer> {ask}is it [safe for a 7 yr old](@text request) {chat}he's 52 lbs
    offer> {find}he wants [dinosaurs](pattern=?)
    nomatch> {find}[plain](pattern=solid) then
    offer> {add}add it

    open> {mine}order [TL-30477](@reference) where u at
    open> {change_mine}can you add [gift wrapping](gift_wrap) to it still

    open> {find}I only sleep on [Giza](woven_in=Egypt) [percale](fabric=cotton), [600](tc at_least) count minimum.
    list> {compare}Lay out the differences between [Crisp](product) and [Butter](product).
    list> {compare}Which has [more threads](tc highest)?
    offer> {find}Is there a [higher count](tc more) yet?
    offer> {why_this}And why should I believe that's the right one?

    open> {off}why do i keep dreaming about my teeth falling out
    open> {off}ok how do u fold a fitted sheet

    open> {chat}We bought a cabin up near Duluth with only a wood stove and I woke up last weekend and could see my own breath. {find}Give me the [fuzzy brushed](fabric=flannel) kind in a [buffalo check](pattern=plaid).
    offer> {ask}Do they [pill](@text request)? {ask}[What beds do they fit](sizes request)?
    offer> {add}[Three](@quantity) of those and a [Nordic](product).
    offer> {basket}What's the running total?
    offer> {remove}Put back the [Nordic](product).

    open> {find}do you sell [towels](kind=?)
    nomatch> {ask}so what [categories](kind options) are there
    list> {find}somethin [for under my head](kind=pillow), i'm a [side sleeper](@text)
    offer> {other}diff one
    offer> {undo}wait the one before

    open> {cancel_mine}The engagement is off. Please cancel the embroidery, [MG-118](@reference).
    confirm> {yes}Yes. It's for the best.

    open> {find}my derm said [mulberry](fabric=silk) is better for my hair and skin
    offer> {ask}[$$](price request)?
    offer> {find}girl no. under [60](price below)
    nomatch> {find}ok [panda fabric](fabric=bamboo or) works too
    offer> {describe}lemme see

    open> {help}hi what is this
    open> {find}baby has eczema so it must be [grown without pesticides](organic) and [survive the laundry](mach_wash)
    list> {count}how many r there
    list> {find}[3](@top) [cheapest](price lowest)
    list> {ask}is the [second](@position) [free of dyes](@text request)

    open> {chat}I run four Airbnbs and guests do unspeakable things with self tanner, I replace about a dozen sets a year and I'm done buying nice ones. {find}[Bleach safe](@text), [QN](sizes=queen), [35](price around) or so.
    offer> {add}[Twelve](@quantity).
    offer> {policy}Is there a hospitality discount?
    offer> {start:order}Go ahead and bill [Kendra Oyelaran](name), [hosts@example.com](email).
    ask:address> {fill}[5 Dune Rd, Rehoboth DE](address)
    ask:promo> {unsure}I had one somewhere, hang on
    ask:promo> {fill}[HOST20](promo)
    confirm> {no}That's not right
    change> {fill}Ship to [50 Dune Rd](address)

    open> {find}my husband won't have [roses](pattern=floral not) on the bed. [Ticking](pattern=striped) he can live with.
    ask:fabric> {find}[Makes no odds](@asked dontcare)
    offer> {ask}[Where's it woven](woven_in request)?
    offer> {find}Anything in the [same print](pattern same) that works [year round](season=all-season)?
    offer> {recap}Remind me what I've narrowed it to.

    open> {human}can i speak with customer care
    open> {mine}i was sent a twin instead of a king on [TL-29810](@reference)

    open> {find}Hello, I am wanting [Jaipur](woven_in=India) made bedspread like my mother had, for [the biggest bed](sizes=king)
    offer> {ask}The [colour will run in washing](@text request)?
    offer> {ask}It is for [which time of year](season request)?
    propose> {yes}Yes I will purchase
    ask:gift_wrap> {yes}Yes do wrap, {chat}it is for her 75th birthday
    ask:email> {why}Why you are needing mail ID?
    ask:email> {fill}[sunita.rao@example.com](email)

    open> {ask}what's the [thread count](tc range) range {ask}and the avg [price](price average) of a [duvet](kind)
    open> {find}anything between [100](price at_least) & [180](price at_most) for [deep january cold](season=winter)
    list> {list}show all plz

    open> {policy}Are monogrammed things final sale?
    open> {policy}Do you sell gift cards?

    open> {find}the [Brooklinen Luxe](product=?)?
    nomatch> {find}ok whatever [feels like a fancy hotel](@text)
    offer> {ask}is it [GOTS certified](organic request)
    offer> {repeat}one more time?
    offer> {restart}lets start fresh. {find}[stonewashed flax](fabric=linen) from [Porto](woven_in=Portugal)

    open> {start:monogram}can i get my kids name put on the [Lullaby](product) for camp
    ask:lettering> {fill}[OTIS](lettering) all caps
    ask:thread> {ask}hm [what print is](pattern request) it again
    offer> {resume}ok back to the stitching
    ask:thread> {fill}[fire engine](thread=red)
    ask:needed_by> {policy}how long does it usually take
    ask:needed_by> {stop}thats too slow, ill use a sharpie

    open> {chat}so my oldest leaves for Michigan State in August and I'm coping by buying things and her roommate's mom already picked out floral everything {find}I need a [dorm bed](sizes=twin) size that she can [toss in the dorm laundry](mach_wash)
    offer> {find}something [a little nicer, price wise](price more)
    offer> {add}that plus [two](@quantity) of the [Featherbed](product)
    offer> {remove}eh she only needs one, remove [1](@quantity) [Featherbed](product)
    offer> {thank}thanks, now I'm crying

    open> {off}best white noise app?
    open> {bye}nvm going to bed

    open> {find}anything [Irish](woven_in=?)
    nomatch> {find}never mind [country](woven_in forget). I like [stuff that doesn't wrinkle](@text)
    ask:pattern> {find}[thread count](tc dontcare) means nothing to me but no [tartan](pattern=plaid not)
    offer> {ask}would it do for a [queen](sizes request)
    propose> {no}Not just yet

    open> {cancel_mine}ordered at 3am half asleep, pls cancel
    confirm> {no}wait actually i do want it. keep it

    open> {compare}[cocoon](product) or [hug](product), whichevers [cheaper](price lowest)
    offer> {ask}do the [beads make noise](@text request)
    offer> {basket}is it in my bag already?

    ask:lettering> {fill}put [Nana's Nap Spot](lettering), {chat}she turns 90 on the 2nd
    ask:thread> {fill}[silver](thread), need it by [the 30th](needed_by)
    ask:name> {fill}[destiny hall](name) [334-555-0165](phone)
    confirm> {yes}love it {fill}but on the [Heirloom](product) please
    done> {no}that's all hon

    open> {chat}Read that anything above 400 is marketing. {find}So less than [400](tc below), and I'm not opposed to [Aegean](woven_in=Turkey) mills.
    offer> {ask}[What's the count](tc request) on that one?
    offer> {find}Go [lower](tc less), I like them crunchy.
    offer> {ask}Is there [a label for the short side](@text request)? {policy}Do you send fabric swatches?

    open> {change_mine}typo in my embroidery!!! should be [Katharine](lettering) with an A
    confirm> {yes}omg thank you yes

    open> {count}how many [flowery](pattern=floral) things do you have
    list> {find}the [most luxurious priced](price highest) one
    offer> {ask}does the [prairie](product) [come with shams](@text request)
    offer> {other}keep em coming
    offer> {human}is there like a stylist

    open> {chat}Our cat has claimed the good blanket and we've given up. {find}Need a second [coverlet](kind=quilt) that [fur won't stick to](@text).
    offer> {ask}is that [goose](fabric=down request) inside
    offer> {add}ok gimme {start:order}and send it to [8 Larch St, Burlington](address), [no wrapping](gift_wrap not)
    ask:name> {fill}[Ari Feld](name)
    ask:email> {fill}[arif@example.com](email)
    confirm> {unsure}hmm thats more than i thought w shipping

    open> {policy}when's your next white sale
    open> {policy}could i cancel a backordered item if it takes too long
    open> {off}do you know if bed bugs can fly

    open> {mine}Has my refund been issued? {chat}UPS shows you got the box on the 11th.
    open> {find}Meanwhile I'd like to try the [viscose](fabric=bamboo) ones.
    offer> {ask}Are they [slippery](@text request)?
    offer> {describe}And the [Seaside](product), what's that like?

    open> {chat}My best friend just had twins at 34 weeks and everybody's sending stuff for the babies and nobody's sending anything for her, so I'm going to. {start:monogram}I'd like the [Cocoon](product) with [Rest, Mama](lettering) sewn on.
    ask:thread> {fill}whichever's the [shiny grey](thread=silver) one
    ask:needed_by> {fill}she comes home [Sunday](needed_by)
    ask:name> {fill}mine or hers? I'm [Wren Kapoor](name)
    ask:phone> {fill}[971-555-0104](phone)
    confirm> {yes}aww yes
    done> {bye}ok byee

    open> {list}show me all [linen](fabric) bedding
    offer> {similar}the same set in [silk](fabric)
    offer> {reject}not those, {chat}they pill
    offer> {similar}similar with a [higher thread count](tc more)

    open> {start:order}send them along to [June Abbott](name)
    confirm> {ask}what [name](name request) have you got there
    done> {no}no, {bye}goodnight

    open> {list}every [quilt](kind)
    offer> {similar}one like it at a [lower price](price less)
    offer> {reject}that one's not for me

    open> {similar}like [Nordic](product) but [cotton](fabric)

    open> {start:order}I'm done shopping, bill [Rae Lindqvist](name)
    confirm> {ask}can you show how my [name](name request) is spelled on it

    open> {human}customer care please

skillet_and_steel:
  tables:
    cookware:
      noun: pan
      columns:
        piece: [Old Reliable, Sizzle 12, Sunday Pot, Dragon, Petite, Big Batch, Flapjack, Bistro, Campfire, Copperhead, Everyday]
        shape: [skillet, saucepan, dutch oven, wok, stockpot, griddle]
        matl: [cast iron, stainless, nonstick, copper, carbon steel, ceramic]
        hobs: {several: [induction, gas, glass top, open fire]}
        from: [France, USA, China, Italy]
        colour: [red, blue, black, silver]
        qt: 1..20 {} qt
        lbs: 1..15 {} lb
        oven_f: 300..900 {} F
        price: 18..460 ${}
        dw_safe: yes/no
        lid: yes/no
        notes: text
  forms:
    buy:
      about: buy cookware
      basket: true
      slots: {piece: cookware, get_it: [in store, shipped, curbside], date: date, gift_note: text, name: name, phone: phone}
    sharpen:
      about: book knife sharpening
      slots: {knives: integer, serrated: yes/no, drop_day: date, drop_time: time, name: name, email: email}
  meanings: |
    shape=skillet: frying pan; frypan; for searing chops
    shape=saucepan: small pot with a handle; for oatmeal; saucier
    shape=dutch oven: cocotte; braiser; Le Creuset type
    shape=wok: stir fry; kadai; round bottom
    shape=stockpot: big soup pot; lobster boil; for broth
    shape=griddle: flat top; comal; plancha
    shape=?: pressure cooker; roaster; tagine
    matl=cast iron: Lodge style; like grandma's black pan
    matl=stainless: tri-ply; inox; clad
    matl=nonstick: Teflon; PTFE; coated
    matl=copper: tin lined; penny colored metal
    matl=carbon steel: blue steel; seasoned restaurant steel
    matl=ceramic: sol-gel; mineral glaze
    matl=?: titanium; glass; clay
    hobs=induction: magnetic cooktop; inductive
    hobs=gas: blue flame burners; propane range
    hobs=glass top: smooth top; radiant electric
    hobs=open fire: coals; camping; fire pit
    hobs=?: microwave; air fryer
    from=France: French; Normandy
    from=USA: American; Tennessee; domestic
    from=China: Chinese; Guangdong
    from=Italy: Italian; Lombardy
    from=?: Japan; Belgium; Brazil
    colour=red: cherry; cerise; scarlet
    colour=blue: cobalt; navy
    colour=black: onyx; matte dark
    colour=silver: bare polished metal; chrome
    colour=?: green; cream
    qt: capacity; volume; holds
    lbs: weight; heavy
    oven_f: heat limit; max temp; broiler
    price: cost; how dear
    dw_safe: no hand washing; goes in the machine
    lid: cover; comes with a top
  conversations: |
    open> {chat}We just had the new range put in and found out the hard way that not one of our 11 pans works on it, so it's been sandwiches since Thursday. {find}I need a [frying pan](shape=skillet) for a [magnetic cooktop](hobs=induction).
    ask:matl> {find}Anything but [Teflon](matl=nonstick not), we have a parakeet.
    offer> {ask}Do I [have to hand wash it](dw_safe request)?
    offer> {add}Good, I want it.
    offer> {start:buy}Can you [run it out to my car](get_it=curbside) [today](date)?
    ask:name> {fill}[Hal Brennan](name)
    ask:phone> {fill}[206-555-0131](phone)
    confirm> {yes}That's right.

    open> {find}got into sourdough, need a [cocotte](shape=dutch oven) that can take [500](oven_f fits)
    offer> {ask}[weight](lbs request)?
    offer> {find}my wrists 😩 [lighter](lbs less)
    offer> {find}in [cobalt](colour=blue) if poss
    offer> {ask}does the [enamel chip](@text request)

    open> {start:sharpen}My knives couldn't cut warm butter. There's [six](knives) of them.
    ask:serrated> {yes}One's a bread knife, so yes
    ask:drop_day> {fill}[Friday](drop_day)
    ask:drop_time> {policy}How should I wrap them for the bus?
    ask:drop_time> {fill}[10:15](drop_time)
    ask:name> {fill}[Basil Okonkwo](name)
    ask:email> {fill}[basil@example.com](email)
    confirm> {fill}Found another in the dishwasher. [7](knives).
    confirm> {yes}Sharp. Do it.

    open> {policy}do you do wedding registries
    open> {policy}whats ur lifetime guarantee actually cover

    open> {greet}Hi y'all. {chat}Every Good Friday I do a crawfish boil for the whole street and last year the bottom fell out of the pot with 30 pounds in it. {find}I need a [great big boiler](shape=stockpot), at least [16 quarts](qt at_least).
    offer> {ask}Does it come with a [cover](lid request)? {ask}A [strainer basket](@text request)?
    offer> {find}Y'all got one that [holds more](qt more)?
    offer> {add}Give me [two](@quantity), cher.

    open> {find}[stir fry](shape=wok) [blue steel](matl=carbon steel)
    offer> {ask}[pre seasoned](@text request)?
    offer> {ask}ok on a [smooth top](hobs=glass top request)?
    offer> {other}others
    offer> {why_this}why tho

    open> {mine}Are my knives done? Ticket [K-409](@reference).
    open> {change_mine}And I'd like my pan order [mailed](get_it=shipped) rather than held.

    open> {find}do u have [instant pots](shape=?)
    nomatch> {find}hm. something i can [make a whole dinner in with one dish to wash](@text)
    offer> {ask}[how much does it fit](qt request) {chat}family of 5
    offer> {find}and it has to be ok [in the machine](dw_safe), i dont hand wash
    offer> {pick}perfect thats it

    open> {off}how long do you boil an egg
    open> {off}can i sub yogurt for buttermilk

    open> {chat}I spent a semester in Lyon in 1988 and have been insufferable about it ever since, ask my children. {find}Show me [French](from=France) [tin-lined](matl=copper) pieces.
    list> {find}The [two](@top) [most costly](price highest).
    list> {compare}How do they differ?
    list> {ask}Will the [first](@position) need [polishing](@text request)?
    offer> {policy}Do you offer retinning?

    open> {find}first apartment, need a [lil pot for ramen](shape=saucepan), [25](price at_most) is my limit
    ask:colour> {find}[lol any](@asked dontcare)
    offer> {ask}does the [handle get hot](@text request)
    propose> {yes}ya
    ask:get_it> {fill}ill [walk over](get_it=in store)
    ask:date> {fill}[sun](date)
    ask:phone> {why}y do u need my #
    ask:phone> {fill}[4255550107](phone), [minh](name)

    open> {cancel_mine}I bought a whetstone so take me off the sharpening list
    done> {thank}cheers

    open> {find}Taking the scouts out for 3 nights and want to do pancakes [over the coals](hobs=open fire) on a [flat top](shape=griddle)
    list> {compare}[Flapjack](piece) or [Campfire](piece), which is [easier to carry](lbs lowest)?
    offer> {ask}[What metal](matl request) is it?
    offer> {find}Another in the [same material](matl same) for [less](price less)?
    offer> {undo}Eh, back to the previous.

    open> {help}what can this do
    open> {ask}which [materials](matl options) do you stock {count}and how many are [american](from=USA)
    list> {list}lemme see those

    open> {add}I'll get the [Sunday Pot](piece), the [Petite](piece), and [2](@quantity) [Everyday](piece)
    offer> {basket}Read me the list?
    offer> {remove}Lose the [Petite](piece).
    offer> {start:buy}It's a housewarming present, please [send it by mail](get_it=shipped).
    ask:gift_note> {fill}Write [Now you have no excuse. Love, Mom](gift_note)
    ask:date> {fill}They get the keys [March 1](date)
    ask:name> {fill}[Yolanda Pierce](name)
    confirm> {no}Not quite
    change> {fill}The card should say [Love, Mom and Dad](gift_note), {chat}he'll sulk otherwise

    open> {find}my doctor say iron is low, so I want [the heavy black one like my abuela](matl=cast iron), for make tortillas, a [comal](shape=griddle)
    offer> {ask}[where they make it](from request)
    offer> {ask}is [getting rust easy](@text request)?
    offer> {repeat}otra vez please

    open> {human}is the owner around
    open> {policy}I make wooden spoons, do you take consignment

    open> {chat}I've got arthritis in both thumbs and dropped a full pot of spaghetti on the kitchen floor at Christmas in front of 12 people. {find}Below [3 pounds](lbs below), please, with a [helper handle](@text).
    ask:shape> {find}The [color](colour dontcare) is unimportant. A [frypan](shape=skillet).
    offer> {ask}[How hot an oven](oven_f request) will it stand?
    offer> {find}I'd need one that goes [hotter](oven_f more).
    offer> {recap}What have I told you so far, dear?

    open> {find}is the [Always Pan](piece=?) sold here
    nomatch> {find}something with that [mineral glaze](matl=ceramic) then, in [sage](colour=?)
    nomatch> {find}ok drop the [colour](colour forget)
    offer> {describe}more on that one
    propose> {unsure}ill wait n see if i get it for my bday

    open> {ask}What's the typical [cost](price average) of [tri-ply](matl=stainless)? {ask}And [capacities](qt range), from what to what?
    open> {find}About [4 quarts](qt around), [with a top](lid).
    offer> {ask}Are the [rivets flush](@text request)?
    offer> {add}Into the basket. {find}Now something [for eggs](@text).

    open> {start:sharpen}I'm a line cook, need my roll done, [9](knives) blades, [none serrated](serrated not)
    ask:drop_day> {ask}while im here [whats the tag](price request) on the [dragon](piece)
    offer> {resume}cool. back to the knives
    ask:drop_day> {fill}[monday](drop_day) [2pm](drop_time)
    ask:name> {stop}chef just said the house is paying a guy. cancel this

    open> {policy}Can you sharpen scissors or mower blades?
    open> {policy}Is there parking out front? {policy}Open Memorial Day?

    open> {find}nothing [out of Guangdong or wherever](from=China not). [Italian](from=Italy) would be nice
    offer> {find}to match my [cherry](colour=red) mixer
    nomatch> {restart}oh start over. {find}just the [largest](qt highest) pot
    offer> {ask}[which stoves](hobs request) does it work with

    open> {mine}pan i ordered on the 4th hasnt come, [SS-2209](@reference)
    open> {cancel_mine}if its not even shipped just cancel it
    confirm> {yes}yes

    open> {off}whats a good wine with salmon
    open> {find}ok and a pan that'll [get the skin crispy](@text) on [propane burners](hobs=gas)
    offer> {ask}can i [use metal spatulas](@text request) on it
    offer> {find}already own a drawer full of [lids](lid not) so one without
    offer> {add}sure

    ask:knives> {fill}umm [four](knives) {chat}plus a cleaver from 1970 i'm not bringing
    ask:serrated> {unsure}is that the wavy kind? let me look
    ask:serrated> {no}no all straight
    ask:drop_day> {fill}[thurs](drop_day), sorry not [thurs](drop_day not), [the 16th](drop_day)
    ask:name> {fill}[pepper ng](name) [png@example.com](email)
    confirm> {yes}correct {fill}put [5:30](drop_time) as the time

    open> {chat}ok hands are covered in chicken so I'm dictating my roommate scraped my good pan with a fork again third one in two years {find}so no more [coated](matl=nonstick not) and somewhere from [50](price at_least) to [120](price at_most)
    list> {count}how many does that leave me
    list> {describe}read me the [last](@position) one
    offer> {ask}is it [roommate proof](@text request)
    offer> {bye}gotta go its burning

    open> {change_mine}I'll be late dropping off my knives, more like [4:45](drop_time)
    done> {policy}what do you charge per blade anyway

    open> {basket}whats in there from last time
    offer> {remove}clear the [big batch](piece) out
    offer> {add}and set [sizzle](piece=Sizzle 12) to [3](@quantity), {chat}one for each kid

    open> {find}I want a [braiser](shape=dutch oven) big enough for [7 quarts](qt fits) of chili, [onyx](colour=black) or [bare metal](colour=silver or)
    offer> {compare}Versus the [Old Reliable](piece), how's the [weight](lbs request)?
    offer> {find}[Equal capacity](qt same), but rated above [450 degrees](oven_f above)?
    offer> {other}Any more where that came from?
    propose> {no}I'll think on it.

    open> {find}anything that goes in the [microwave](hobs=?)
    nomatch> {human}a live human would understand me

    open> {chat}My ex got the Copperhead in the divorce and I'm still mad. {ask}Is the [Copperhead](piece) still [made in Normandy](from=France request)?
    offer> {ask}And [what does it go for](price request) now? {policy}Any payment plans?
    offer> {start:buy}Treating myself. [Simone Achterberg](name), I'll [pop in](get_it=in store) [Saturday](date).
    ask:phone> {fill}[253-555-0149](phone)
    confirm> {yes}Absolutely.
    done> {start:sharpen}I'll bring [three](knives) knives along the [same day](drop_day same).

    open> {policy}if i order online can i still cancel that night
    open> {mine}dont cancel mine tho, just checking its ready for pickup
    open> {off}whats 350f in celsius

    open> {find}cant go wrong with [cast iron](matl) right? [least expensive](price lowest) one
    offer> {ask}is the [cooking surface smooth or pebbly](@text request)
    offer> {ask}[what color](colour request)
    offer> {thank}k thx

    open> {chat}I'm the one who cooks at our firehouse, 8 guys a shift, and they've warped every pan the city ever bought us by running cold water on it. {find}I need [clad steel](matl=stainless) that [won't warp](@text).
    offer> {ask}Can it [go under the broiler](oven_f request)?
    offer> {find}A [heavier](lbs more) one would hold up better.
    offer> {add}[Four](@quantity) of them. {policy}First responder discount?
    offer> {start:buy}Check out under [Lt. Dombrowski](name).
    ask:get_it> {fill}We'll [pull the engine up out front](get_it=curbside).
    ask:gift_note> {fill}Ha. Put [Stop ruining pans](gift_note).

smart_nest:
  tables:
    devices:
      noun: device
      columns:
        device: [Sentry, Ding, Hearth 3, Owl, Deadbolt Go, Drip, Chirp, Watchdog 4K, Mesh Trio, Button, Lookout]
        cat: [camera, doorbell, thermostat, lock, speaker, leak sensor]
        works_w: {several: [Alexa, Google Home, HomeKit, SmartThings]}
        proto: [wifi, Zigbee, Z-Wave, Thread]
        power: [battery, hardwired, solar, plug-in]
        diy_lvl: [easy, moderate, advanced]
        range_ft: 30..600 {} ft
        sub_mo: 0..20 ${}
        price: 15..449 ${}
        outdoor: yes/no
        local_stor: yes/no
        setup_url: url
        overview: text
  forms:
    install:
      about: book an installer
      slots: {device: devices, qty: integer, date: date, time: time, renter: yes/no, name: name, phone: phone}
    rma:
      about: send a device back
      slots: {device: devices, order_no: code, reason: text, outcome: [refund, replacement, store credit], email: email}
  meanings: |
    cat=camera: CCTV; surveillance; nanny cam
    cat=doorbell: Ring type; see who's knocking; video chime
    cat=thermostat: controls the furnace; Ecobee type; heat schedule
    cat=lock: keyless entry; keypad for the door; no more keys
    cat=speaker: plays music; voice assistant puck
    cat=leak sensor: flood alarm; water detector; burst pipe warning
    cat=?: smoke alarm; blinds; sprinkler timer
    works_w=Alexa: Echo; Amazon
    works_w=Google Home: hey Google; Nest hub
    works_w=HomeKit: Siri; Apple; iPhone household
    works_w=SmartThings: Samsung hub; ST
    works_w=?: Control4; Cortana; Crestron
    proto=wifi: 2.4 GHz; straight to the router; 802.11
    proto=Zigbee: ZB; same radio as Hue
    proto=Z-Wave: zwave; 908 MHz
    proto=Thread: Matter mesh; border router
    proto=?: LoRa; cellular; infrared
    power=battery: AAs; rechargeable; wire free
    power=hardwired: into house wiring; C wire; 24 volt
    power=solar: sun powered; with a little panel
    power=plug-in: wall outlet; AC adapter
    power=?: PoE; wind up
    diy_lvl=easy: peel and stick; not handy at all; five minute setup
    diy_lvl=moderate: screwdriver job; somewhat handy
    diy_lvl=advanced: for tinkerers; expert; electrician level
    range_ft: reach; signal distance
    sub_mo: monthly fee; plan; recurring charge
    price: cost; up front
    outdoor: weatherproof; lives outside
    local_stor: SD card; no cloud; records on site
    setup_url: guide; instructions
  conversations: |
    open> {chat}Third package stolen since Halloween and this one was my kid's retainer, which is worth nothing to anybody and 400 dollars to me. {find}I want to [see who comes to the door](cat=doorbell).
    ask:power> {find}there's no wiring there so [wire free](power=battery)
    offer> {ask}is there a [monthly fee](sub_mo request) {ask}does it [spot packages](@text request)
    offer> {find}one with a [smaller plan cost](sub_mo less)
    offer> {start:install}can someone put it up [Thursday](date)
    ask:qty> {fill}just the [one](qty)
    ask:time> {fill}[4pm](time)
    ask:renter> {no}we own
    ask:name> {fill}[Latoya Simms](name) [470-555-0113](phone)
    confirm> {yes}yes thank u

    open> {find}[matter over mesh](proto=Thread), [siri](works_w=HomeKit), [no cloud](local_stor)
    list> {count}how many hit all 3
    list> {ask}does [owl](device) expose an [RTSP stream](@text request)
    offer> {ask}[docs](setup_url request)?
    offer> {pick}owl it is

    open> {start:rma}this [Chirp](device) is going back, it [drops offline every hour](reason)
    ask:order_no> {fill}[SN-558102](order_no)
    ask:outcome> {fill}just want [my money back](outcome=refund)
    ask:email> {fill}[gadgetgreg@example.com](email)
    confirm> {fill}eh on reflection [send me another one](outcome=replacement)
    confirm> {yes}confirmed
    done> {policy}who pays return postage

    open> {greet}Hello. {chat}We winter in Arizona and last February a pipe let go in the Minnesota house and ran for 9 days before the neighbor noticed ice on the windows. {find}I want something that [warns me about water](cat=leak sensor).
    ask:diy_lvl> {find}I [can barely work the TV remote](diy_lvl=easy).
    offer> {ask}Will it [shut the main off](@text request)?
    offer> {ask}[What powers it](power request)?
    propose> {yes}Yes, have your man do it.
    ask:qty> {fill}Two baths, kitchen, water heater. [Four](qty).
    ask:date> {fill}Before we leave, [October 28](date).
    ask:renter> {why}What business is that of yours?

    open> {policy}do you sell my data
    open> {policy}are your installers bonded {policy}and whats the hourly

    open> {find}[surveillance](cat=camera) for the barn, its [400 feet](range_ft fits) from the house, no electric so [sun powered](power=solar)
    nomatch> {find}ok forget [how its powered](power forget)
    offer> {ask}can it [live outside](outdoor request) {ask}hows the [night vision](@text request)
    offer> {find}anything w [longer reach](range_ft more)

    open> {off}alexa turn off the lights
    open> {off}lol oops. whats my wifi password

    open> {find}my teenager has lost 4 house keys. [keypad](cat=lock) time
    ask:works_w> {find}we have [echos](works_w=Alexa) everywhere
    offer> {ask}can i give the [dog walker her own code](@text request)
    offer> {ask}[how hard to put in](diy_lvl request)
    offer> {other}show me one more
    offer> {why_this}how come thats ur suggestion

    open> {mine}has my return [RMA-3307](@reference) been received
    open> {change_mine}switch it to [credit on my account](outcome=store credit)

    open> {find}I refuse to pay subscriptions, so [$0](sub_mo at_most) a month. And my router's overloaded, keep it off [2.4 GHz](proto=wifi not).
    list> {find}[Five](@top) with the [best signal distance](range_ft highest).
    list> {compare}Put [Sentry](device) and [Lookout](device) next to each other.
    list> {describe}Drill into the [Sentry](device).

    open> {find}[smoke alarms](cat=?)?
    nomatch> {ask}what [device types](cat options) do you have
    list> {find}the thing that [runs the furnace](cat=thermostat), {chat}gas bill was 380 last month
    offer> {ask}does it [work with a heat pump](@text request)
    offer> {find}i dont have a [c wire](power=hardwired not)
    offer> {undo}wait i do. undo

    open> {cancel_mine}figured it out from youtube, no need for the installer tmrw
    confirm> {yes}ya cancel

    open> {chat}I'm a low voltage contractor and I've got a 6000 square foot new build where the homeowner changes his mind every time he opens Reddit. {find}This week he wants [908 megahertz](proto=Z-Wave) on a [Samsung hub](works_w=SmartThings).
    offer> {find}[Hue's radio](proto=Zigbee or) is acceptable too.
    list> {list}Give me the full set.
    list> {ask}[Unit cost](price request) on [Button](device)? {policy}Do you have a dealer program?

    open> {help}can you explain what you do
    open> {find}my mom has dementia and I need to [know if she wanders at night](@text)
    ask:cat> {find}[whatever does the job](@asked dontcare)
    offer> {ask}Will it [talk to her Nest hub](works_w=Google Home request)?
    offer> {human}I think I need to talk this through with a person.

    open> {compare}[ding](device) vs [watchdog](device=Watchdog 4K), which has the [lower monthly](sub_mo lowest)
    offer> {ask}can it [record to an sd card](local_stor request)
    offer> {find}[same protocol](proto same), [cheaper](price less)
    offer> {recap}current filters?

    open> {find}hi, I want small thing for [play music](cat=speaker) in kitchen, that [go in the wall socket](power=plug-in), near [50 dollars](price around)
    offer> {ask}it [understand accent](@text request)? {chat}I am from Ukraine, siri never understand me
    offer> {repeat}please again
    offer> {thank}thank you very much

    open> {policy}Is there a charge if I cancel the install last minute?
    open> {policy}Do you install gear I bought elsewhere?

    open> {start:install}need [3](qty) [Lookout](device) put up, [I'm a tenant](renter) if that matters
    ask:date> {fill}[the 21st](date)
    ask:time> {unsure}depends on my shift, 1 sec
    ask:time> {fill}[1:30](time)
    ask:name> {ask}do those [need holes drilled](@text request)
    offer> {resume}ok finish booking
    ask:name> {fill}[Kwame Boateng](name)
    ask:phone> {fill}[678-555-0182](phone)
    confirm> {no}no, the count
    change> {fill}[2](qty) not [3](qty not)

    open> {find}got the [Arlo Pro](device=?)
    nomatch> {find}anything [weatherproof](outdoor) with a [floodlight and siren](@text), less than [200](price below)
    offer> {find}id pay [more](price more) for something better
    propose> {no}ill mount it myself

    open> {ask}avg [monthly plan](sub_mo average) across your [cameras](cat=camera)? {ask}and [price](price range) floor and ceiling
    open> {find}whats the [cheapest](price lowest) way in
    offer> {ask}[what ecosystems](works_w request) does it support

    open> {off}is my phone listening to me
    open> {off}who's gonna win the world series

    open> {chat}so I've got a server rack in the closet and a soldering station and my wife is gone till the 14th which means I have a free weekend {find}give me a [proper tinkerer project](diy_lvl=advanced) with an [open API](@text)
    offer> {ask}[which radio](proto request)
    offer> {find}does anything do [LoRa](proto=?)
    nomatch> {restart}ok wipe it. {find}[hardwired](power) stuff w over [150 ft](range_ft above)

    open> {start:rma}I need to return something.
    ask:device> {fill}The [Hearth](device=Hearth 3), the round one.
    ask:order_no> {unsure}Let me search my inbox.
    ask:order_no> {fill}Here we go, [SN-601774](order_no).
    ask:reason> {fill}It [isn't compatible with my boiler](reason). {chat}The house is from 1931.
    ask:outcome> {policy}How long do refunds take?
    ask:outcome> {stop}You know what, I'll give it to my nephew. Forget the return.

    open> {mine}who's my installer and what time
    open> {change_mine}could he make it [noon](time), {chat}baby naps at 2
    done> {bye}great cya

    open> {find}It's for the nursery so it needn't be [weatherproof](outdoor dontcare). Just a [nanny cam](cat=camera) that's [hard to hack](@text).
    offer> {ask}Does it have [two way talk](@text request)? {ask}[How far does the signal carry](range_ft request)?
    offer> {find}We're not an [Amazon](works_w=Alexa not) family.
    offer> {describe}Show me that one properly.

    open> {find}anything for [control4](works_w=?)
    nomatch> {ask}which [platforms](works_w options) then
    list> {find}[hey google](works_w=Google Home), [40](price at_least)-[120](price at_most), i can handle [a screwdriver level job](diy_lvl=moderate)
    offer> {reject}nah next

    open> {cancel_mine}Drop return [RMA-2954](@reference), a firmware update fixed it.
    done> {no}Nope, all good.

    open> {chat}I host on Vrbo and had a party of 40 in a house that sleeps 6, the police called me at 1am. {find}I need a [code for the front door](cat=lock) that [changes per guest](@text).
    offer> {find}[Protocol](proto dontcare), I couldn't care less. Has to [run on AAs](power=battery).
    offer> {start:install}Schedule it between guests, [Tuesday](date) at [11](time), for [Anjali Mehra](name).
    ask:qty> {fill}front and back so [2](qty)
    ask:renter> {no}No, I'm the owner.
    ask:phone> {fill}[706-555-0159](phone)
    confirm> {yes}Good, {fill}but use the [Deadbolt Go](device).

    open> {human}operator
    open> {policy}whats the support phone hours {policy}any black friday deals coming

    ask:reason> {fill}honestly it was a [duplicate gift](reason), {chat}got 2 for fathers day
    ask:outcome> {fill}[a gift card is fine](outcome=store credit), email [dadjokes@example.com](email)
    confirm> {unsure}hm wait maybe i could use it in the garage
    confirm> {yes}nah send it back

    open> {count}How many of your gadgets [keep footage in the house](local_stor)?
    list> {find}I'm not afraid of [hardwiring](power=hardwired), show those.
    list> {ask}Is the [bottom](@position) one a [doorbell](cat request)?
    offer> {find}I'd like one that's [discreet looking](@text), for the [same money](price same).

    open> {mine}order [SN-610020](@reference) status {policy}and do i have to sign for it
    open> {off}can you find my lost airpods

    open> {chat}my buddy has 12 of the Drip and wont shut up {ask}how long does the [drip](device) [go on one battery](@text request)
    offer> {ask}is it [zigbee](proto request)
    offer> {find}one w a [shorter range](range_ft less) is fine its a studio
    propose> {unsure}ehhh maybe

    open> {chat}My wife likes it at 74 and I like it at 66 and we have both been sneaking down the hall to change it for nineteen years. {find}Is there a [heat controller](cat=thermostat) with [sensors for each room](@text)?
    offer> {ask}[How much up front](price request)? {policy}Does the power company give a rebate through you?
    offer> {find}It should answer to [our iPhones](works_w=HomeKit).
    propose> {yes}Let's get it installed {fill}on [the 3rd](date).
    ask:qty> {fill}Upstairs and down, [two](qty).
    ask:time> {fill}I'm [Desmond Clarke](name), by the way.
    ask:time> {fill}Oh. [Ten past nine](time) or so.
    ask:renter> {no}Mortgage is paid off, thank you very much.
    confirm> {yes}Spot on.

    open> {start:rma}order [SN-622901](order_no) came with a [cracked lens](reason), i want it [swapped for a good one](outcome=replacement)
    ask:device> {fill}[watchdog](device=Watchdog 4K)
    ask:email> {fill}use my work one [lina.h@example.com](email)
    confirm> {no}hold on thats not my order number
    change> {fill}[SN-622910](order_no)
    confirm> {yes}k now its right

    open> {chat}coyotes got 3 of our hens in May {find}want [cctv](cat=camera) on the coop that [ignores branches moving](@text)
    offer> {ask}could it run off [a lil panel](power=solar request)
    offer> {find}plan has to be under [5 a month](sub_mo below)
