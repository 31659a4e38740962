# Shops with a basket and the customer's own orders: school uniform, workwear, candles, and a saddlery.
blazer_and_badge:
  tables:
    kit:
      noun: item
      columns:
        item: [Polo Shirt, Sweatshirt, Cardigan, Blazer, Pinafore, Trousers, PE Shorts, Book Bag, Tie, Summer Dress]
        size: [age 4, age 6, age 8, age 10, age 12, age 14]
        colour: [navy, grey, white, maroon, bottle green]
        school: [St Anne's, Oakfield, Mill Lane, Priory High]
        fabric: [cotton, polyester, wool mix]
        price: 3..48 £{}
        crest: yes/no
        non_iron: yes/no
        stk: 0..140
        notes: text
    orders:
      noun: order
      columns:
        order_no: [BB1042, BB1177, BB1203, BB1290, BB1356]
        status: [being embroidered, packed, dispatched, delivered, returned]
        carrier: [Royal Mail, Evri, DPD]
        placed: date
        due: date
        paid: 6..210 £{}
        parcels: 1..3
        track_url: url
  forms:
    checkout:
      about: order uniform
      basket: true
      slots: {item: kit, how: [collect, post], address: text, name_tapes: yes/no, name: name, email: email}
  meanings: |
    item=Polo Shirt: collared tee; aertex top
    item=Sweatshirt: jumper; crew neck; pullover
    item=Cardigan: cardi; button-up knit
    item=Blazer: school jacket; smart jacket
    item=Pinafore: pinny; gymslip; tunic
    item=Trousers: long pants; slacks
    item=PE Shorts: gym shorts; games shorts
    item=Book Bag: reading folder; satchel
    item=Summer Dress: gingham frock; checked dress
    item=?: plimsolls; tights; lab coat
    colour=navy: dark blue; midnight
    colour=grey: charcoal; gray
    colour=maroon: burgundy; claret
    colour=bottle green: dark green; forest
    colour=?: purple; yellow
    fabric=polyester: synthetic; man-made
    fabric=wool mix: woollen; part wool
    crest: logo; school badge; emblem
    non_iron: crease free; easy care
    stk: how many left; availability
    status=dispatched: on its way; sent out; shipped
    status=being embroidered: having the badge stitched; at the embroiderers
    carrier: courier; delivery firm
    due: arrival date; ETA
  conversations: |
    open> {add:kit}[3](@quantity) [white](colour) [polos](item=Polo Shirt) [age 6](size), [2](@quantity) [navy](colour) [sweatshirts](item=Sweatshirt) [age 6](size) and a [book bag](item)
    offer> {add}make the [polos](item=Polo Shirt) [5](@quantity) {chat}he gets through one a day
    offer> {basket}whats that so far
    offer> {start:checkout}ok checkout
    ask:how> {fill}ill [pop in for it](how=collect)
    ask:name_tapes> {yes}yes please
    ask:name> {fill}[Becky Allsop](name), [becky.allsop@example.com](email)
    confirm> {no}hang on no, {fill}the [sweatshirts](item=Sweatshirt) should be [age 8](size)
    confirm> {yes}thats it

    open> {greet}Good morning. {chat}My granddaughter starts in September and I've been put in charge. {add:kit}Please may I have [two](@quantity) [grey](colour) [pinafores](item=Pinafore) in [age 4](size) and [one](@quantity) [maroon](colour) [cardigan](item) in [age 6](size).
    offer> {ask}Does the [cardigan](item) have the [school badge](crest request) on it?
    offer> {add}Then I had better have [another](@quantity).
    offer> {basket}Would you read me what I have, please?
    offer> {start:checkout}I should like to pay now and have it [sent](how=post).
    ask:address> {fill}[4 Larch Close, Kettering NN15 7QD](address)

    open> {mine:orders}wheres my order [BB1177](@reference) {chat}term starts monday!!
    offer> {mine}[which courier](carrier request) has it
    offer> {change_mine}can i just [collect](how) it instead

    open> {add:kit}[trousers](item) [grey](colour) [age 10](size) x[2](@quantity), [trousers](item) [grey](colour) [age 14](size) x[3](@quantity)
    offer> {remove}take [one](@quantity) of the [age 14](size) off
    offer> {add}and a [tie](item) for the big one
    ask:school> {find}[priory](school=Priory High)
    offer> {basket}total?

    open> {find:kit}need a [blazer](item) for [oakfield](school)
    ask:size> {find}shes tiny so [age 10](size)
    offer> {ask}[how much](price request) {policy}and can i bring it back if it drowns her
    offer> {add}ok add it, plus [2](@quantity) [ties](item=Tie)
    offer> {remove}actually swap the [age 10](size) [blazer](item) {add}for an [age 12](size) {chat}she'll grow
    offer> {start:checkout}done, take my money

    open> {cancel_mine:orders}Please cancel [BB1290](@reference). {chat}We got a place at the other school on appeal.
    propose> {yes}Yes, the whole thing.
    done> {add:kit}Now I need [four](@quantity) [polo shirts](item=Polo Shirt) in [bottle green](colour), [age 8](size)

    open> {chat}twins, god help me {add:kit}[4](@quantity) [summer dresses](item=Summer Dress) [age 6](size) and [4](@quantity) [cardis](item=Cardigan) in [navy](colour)
    ask:size> {find}[age 6](size) again
    offer> {add}[cardis](item=Cardigan) down to [2](@quantity)
    offer> {remove}and lose the [dresses](item=Summer Dress) altogether, {chat}its nearly october what am i thinking
    offer> {basket}so whats left

    open> {mine:orders}has my stuff been sent yet
    ask:order_no> {mine}[bb1203](@reference)
    offer> {mine}[when's it due](due request)
    offer> {thank}ta

    open> {add:kit}[2](@quantity) [pe shorts](item) in [navy](colour) and [1](@quantity) in [white](colour), all [age 8](size)
    offer> {fill}sorry i meant [age 10](size) not [age 8](size not)
    offer> {remove}dont need the [white](colour) ones
    offer> {start:checkout}thats everything, ill [pick up](how=collect)
    ask:name_tapes> {no}no i use a sharpie
    ask:name> {add:kit}oh wait stick a [maroon](colour) [book bag](item) on too
    ask:name> {fill}[Imran Sadiq](name)

    open> {basket}did my basket save from last night
    offer> {remove:kit}clear the lot, {chat}my sister's given us two bin bags of hand me downs
    offer> {add}just [one](@quantity) [tie](item) then
    offer> {policy}is postage really 4 quid on a tie

    open> {change_mine:orders}I ordered the wrong size on [BB1356](@reference), the [blazer](item) needs to be [age 14](size)
    propose> {yes}Please.
    done> {mine}Does that push back the [delivery date](due request)?

    open> {find:kit}anything [i dont have to iron](non_iron) under [£10](price below)
    list> {add}[three](@quantity) of the [first](@position) and [two](@quantity) of the [last](@position) one
    ask:colour> {find}[gray](colour=grey)
    offer> {basket}how many things have i got in there now
    offer> {remove}[one](@quantity) less of the [trousers](item)
    offer> {undo}no put that back how it was

    open> {add:kit}can i get a [burgandy](colour=maroon) [jumper](item=Sweatshirt) [age 12](size) an a [white](colour) [polo](item=Polo Shirt) [age 12](size)
    offer> {remove}change the [jumper](item=Sweatshirt) {add}to a [cardigan](item) {chat}madam has spoken
    offer> {add}[2](@quantity) more [polos](item=Polo Shirt)
    offer> {start:checkout}pay
    ask:how> {fill}[post](how) to [19 Weir Rd, Corby](address)
    ask:email> {basket}wait is the jumper definitely out
    ask:email> {fill}[shaz77@example.com](email)

    open> {mine:orders}It says [delivered](status) but there's nothing here. Order [BB1042](@reference).
    offer> {mine}Can I have the [tracking link](track_url request)?
    offer> {human}I'd like to speak to somebody about this.

    open> {add:kit}For the eldest, [one](@quantity) [navy](colour) [blazer](item) [age 14](size). For the middle one, [two](@quantity) pairs of [grey](colour) [trousers](item) [age 10](size). For the baby, [three](@quantity) [white](colour) [polos](item=Polo Shirt) [age 4](size).
    offer> {policy}Is there a sibling discount? {basket}And what's the damage?
    offer> {remove}Ouch. Take the [blazer](item) out until payday.
    offer> {add}And I only want [2](@quantity) of the [polos](item=Polo Shirt).
    offer> {start:checkout}Go ahead with that, [with name tapes](name_tapes)
    confirm> {no}Not quite
    change> {fill}the [trousers](item) in [navy](colour) please
    confirm> {yes}Correct

    open> {cancel_mine:orders}i think i pressed the button twice, cancel the second order
    ask:order_no> {unsure}one sec finding the email
    ask:order_no> {cancel_mine}its [BB1357](@reference)

    open> {add:kit}[2](@quantity) pairs of [plimsolls](item=?) and a [book bag](item)
    offer> {chat}oh thats a pain {add}just the [bag](item=Book Bag) then, [dark green](colour=bottle green)
    offer> {start:checkout}can i check out

    open> {ask:kit}[how many](stk request) [age 8](size) [sweatshirts](item=Sweatshirt) have you got in {chat}its for the PTA spares box
    offer> {add}we'll take [a dozen](@quantity), and [six](@quantity) in [age 10](size)
    offer> {remove}knock [4](@quantity) off the [age 8s](size=age 8)
    offer> {add}round the [age 10s](size=age 10) up to [8](@quantity)
    offer> {basket}list it for me so i can send it to the treasurer
    offer> {policy}can you invoice the school

    open> {mine:orders}what have i ordered from you this year
    list> {mine}[how much did i pay](paid request) for the [second](@position) one
    offer> {mine}and did that come in [one parcel or two](parcels request)

    open> {add:kit}[pinafore](item) please
    ask:size> {add}[one](@quantity) [age 6](size) and [one](@quantity) [age 8](size)
    ask:colour> {find}both [charcoal](colour=grey)
    offer> {remove}hmm remove the [age 6](size) {add}and do [two](@quantity) of the [age 8](size)
    offer> {start:checkout}Ready to order. [Joanne Pike](name), [jpike@example.com](email)

    open> {change_mine:orders}we've moved!! can the uniform go to [62 Station Approach, Desborough](address)
    ask:order_no> {change_mine}[BB1203](@reference) i think
    done> {change_mine}and add [name labels](name_tapes) if its not too late

    open> {remove:kit}take everything [maroon](colour) out of my basket {chat}they've changed the school colours, would you believe
    offer> {add}put in [3](@quantity) [navy](colour) [sweatshirts](item=Sweatshirt) [age 10](size) & [1](@quantity) [navy](colour) [PE shorts](item) [age 10](size)
    offer> {no}no {fill}[age 12](size) for the [shorts](item=PE Shorts)
    offer> {basket}show basket

    open> {mine:orders}Is [BB1356](@reference) still [with the embroiderer](status=being embroidered request)? {policy}How long does that normally take in August?
    offer> {cancel_mine}That's too late for us, so cancel it and refund me.

    open> {add:kit}my son need [two](@quantity) [trouser](item=Trousers) [grey](colour), size for [8 years](size=age 8), and [five](@quantity) [polo](item=Polo Shirt) [white](colour)
    offer> {remove}sorry five is too much, remove [two](@quantity) [polo](item=Polo Shirt)
    offer> {basket}how much all together
    offer> {start:checkout}ok i want finish the order
    ask:how> {fill}i [come to shop](how=collect)
    ask:name> {fill}[Oksana Melnyk](name)
    confirm> {add:kit}make [three](@quantity) [trouser](item=Trousers) please
    confirm> {yes}yes good
    done> {mine:orders}[which day](due request) it is ready?

    open> {find:kit}[mill lane](school) [cardigan](item), [no logo](crest not)
    offer> {add}[2](@quantity) in [age 6](size) {policy}do they shrink
    offer> {remove}scrap both of those {add}ill go [2](@quantity) [sweatshirts](item=Sweatshirt) instead
    offer> {bye}back later to pay, school run

    open> {mine:orders}[BB1042](@reference) [status](status request)

    open> {mine:orders}i sent a blazer back 2 weeks ago, have you had it
    offer> {add:kit}good. can i have the [age 14](size) [blazer](item) in [navy](colour) now and [a couple](@quantity) of [ties](item=Tie)
    offer> {add}just [the one](@quantity) [tie](item) actually
    offer> {start:checkout}place the order, [same address](address same) as before
    confirm> {remove:kit}sorry take the [tie](item) off completely {chat}found his in the dog bed
    confirm> {yes}yep

    open> {remove:kit}get rid of the [shorts](item=PE Shorts) and the [book bag](item)
    offer> {basket}anything still in there?
    offer> {remove}empty it

    open> {change_mine:orders}Could you put [one](@quantity) more [white](colour) [polo](item=Polo Shirt) on the order I placed this morning?
    done> {mine}Is it coming by [Evri](carrier request)? {chat}They throw things over our gate.
    offer> {thank}Lovely, thanks.

    open> {add:kit}[tie](item) x[1](@quantity) [blazer](item) [age 12](size) x[1](@quantity) [polo](item=Polo Shirt) [white](colour) [age 12](size) x[4](@quantity) {start:checkout}and go to checkout
    ask:how> {stop}ugh cards downstairs, leave it for now
    open> {basket}is it all still in the basket tho

    open> {add:kit}reception starter pls: [5](@quantity) [polos](item=Polo Shirt) [white](colour), [3](@quantity) [jumpers](item=Sweatshirt) [forest](colour=bottle green), [2](@quantity) [trousers](item) [grey](colour)
    ask:size> {find}hes [4](size=age 4)
    offer> {remove}trade [one](@quantity) pair of [trousers](item) {add}for [shorts](item=PE Shorts)
    offer> {basket}have i put a book bag in
    offer> {add}add [1](@quantity) then
    offer> {start:checkout}and thats us, checkout

    open> {mine:orders}I've had one parcel but no blazer in it. Is there more to come?
    offer> {mine}[Who is delivering](carrier request) the rest?
    offer> {cancel_mine}If it can't be here for Tuesday I'd rather you cancelled.

    open> {remove:kit}delete [2](@quantity) [white](colour) [polos](item=Polo Shirt) and the [grey](colour) [cardi](item=Cardigan)
    offer> {add}[pinnies](item=Pinafore) should be [3](@quantity)
    offer> {basket}read it out

ironside_workwear:
  tables:
    gear:
      noun: product
      columns:
        style: [Foreman Jacket, Ridge Hoodie, Yard Tee, Beacon Vest, Rivet Pants, Tundra Bibs, Gripper Gloves, Watch Cap, Mechanic Coverall]
        sz: [S, M, L, XL, 2XL, 3XL]
        color: [black, brown, gray, orange, lime, navy]
        matl: [duck canvas, fleece, mesh, leather, ripstop]
        cut: [mens, womens, unisex]
        unit_usd: 6..165 ${}
        fr_rated: yes/no
        insul: yes/no
        on_hand: 0..600
        descr: text
    shipments:
      noun: shipment
      columns:
        ship_no: [IW-20418, IW-20533, IW-20671, IW-20702, IW-20845]
        stage: [processing, backordered, in transit, out for delivery, delivered]
        via: [UPS, FedEx, USPS]
        ord_dt: date
        eta: date
        boxes: 1..9
        inv_total: 18..2400 ${}
        sig_req: yes/no
  forms:
    order:
      about: place an order
      basket: true
      slots: {style: gear, ship_to: text, speed: [ground, two day, overnight], po: code, contact: name, cell: phone}
  meanings: |
    style=Beacon Vest: hi-vis; safety vest; traffic vest
    style=Ridge Hoodie: hooded sweatshirt; pullover with a hood
    style=Tundra Bibs: overalls; dungarees
    style=Watch Cap: beanie; toque; stocking hat
    style=Mechanic Coverall: boiler suit; jumpsuit
    style=?: hard hat; steel toes; knee pads
    sz=S: small; sm
    sz=M: medium; med
    sz=L: large; lg
    sz=XL: extra large; x-large
    sz=2XL: XXL; double X
    sz=3XL: XXXL; triple X
    color=lime: safety yellow; neon green
    color=brown: tan; khaki
    color=?: camo; pink
    matl=leather: cowhide; goatskin
    cut=womens: ladies; female fit
    fr_rated: flame resistant; arc rated; okay for welding
    insul: lined; padded for winter
    stage=backordered: waiting on stock; on back order
    stage=out for delivery: on the truck; with the driver
    via: carrier; shipper
    eta: arrival; expected date
  conversations: |
    open> {add:gear}[6](@quantity) [beacon vests](style=Beacon Vest) [lime](color) [L](sz), [4](@quantity) [XL](sz), [2](@quantity) [2XL](sz)
    offer> {add}bump the [XL](sz) to [6](@quantity) {chat}two more guys start monday
    offer> {add}and [12](@quantity) pair [gripper gloves](style) [large](sz=L)
    offer> {basket}whats my total
    offer> {start:order}ring it up, PO [44817](po)
    ask:ship_to> {fill}[2200 Quarry Rd, Joliet IL 60436](ship_to)
    ask:speed> {fill}[regular](speed=ground) is fine
    ask:contact> {fill}[Ray Dombrowski](contact) [815-555-0142](cell)
    confirm> {yes}send it

    open> {mine:shipments}where the heck is [IW-20533](@reference)
    offer> {mine}[how many boxes](boxes request) {mine}and does somebody [have to sign](sig_req request)
    offer> {change_mine}nobody's at the shop, reroute it to [88 Alder St, Tacoma](ship_to)

    open> {greet}Hi there! {chat}My husband's jacket is more duct tape than jacket at this point. {add:gear}I'd like the [Foreman](style=Foreman Jacket) in [brown](color), [extra large](sz=XL), and a [black](color) [beanie](style=Watch Cap).
    offer> {ask}Is the [jacket](style=Foreman Jacket) [lined](insul request)?
    offer> {fill}Oh, then he'll need it in [2XL](sz) rather than [XL](sz not).
    offer> {basket}Can you show me my cart?
    offer> {start:order}Great, I'm ready to check out.

    open> {add:gear}[ten](@quantity) [yard tees](style=Yard Tee) in [orange](color) and [ten](@quantity) in [gray](color)
    ask:sz> {find}all [large](sz=L)
    offer> {remove}drop [5](@quantity) of the [gray](color)
    offer> {remove}nah drop all the [gray](color)
    offer> {add}make [orange](color) [20](@quantity)
    offer> {policy}price break at 24?
    offer> {add}fine [24](@quantity)

    open> {cancel_mine:shipments}kill order [20702](@reference) {chat}job fell through
    propose> {yes}yep
    done> {policy}how long til the refund hits

    open> {find:gear}need something [i can weld in](fr_rated), [ladies](cut=womens) fit
    list> {add}the [second](@position) one, [medium](sz=M), [navy](color), [2](@quantity) of em
    offer> {add}throw in [small](sz=S) [gloves](style=Gripper Gloves)
    offer> {remove}switch the [small](sz=S) [gloves](style=Gripper Gloves) {add}for [mediums](sz=M)
    offer> {start:order}checkout, [overnight](speed) it
    ask:po> {why}why do i need a PO im one person

    open> {mine:shipments}Checking on an order we placed [last Tuesday](ord_dt). I don't have the number handy.
    offer> {mine}What's the [ETA](eta request)?
    offer> {change_mine}Can you upgrade that to [2-day](speed=two day)?
    done> {thank}Appreciate it.

    open> {add:gear}[1](@quantity) [tundra bibs](style) [blk](color=black) [3x](sz=3XL) [1](@quantity) [ridge hoodie](style) [blk](color=black) [3x](sz=3XL) [2](@quantity) [watch caps](style=Watch Cap) [orange](color)
    offer> {basket}cart
    offer> {remove}minus [1](@quantity) [cap](style=Watch Cap)
    offer> {start:order}buy

    open> {basket}What did my coworker leave in the cart?
    list> {remove:gear}Delete the [coveralls](style=Mechanic Coverall) and both [hoodies](style=Ridge Hoodie).
    offer> {add}Set the [Rivet Pants](style) to [8](@quantity).
    offer> {remove}Replace the [orange](color) [vests](style=Beacon Vest) {add}with [15](@quantity) [lime](color) ones in [XL](sz).
    offer> {basket}Read that back.
    offer> {start:order}Submit it under PO [HX-0932](po), attention [Denise Okafor](contact).
    confirm> {no}No, {fill}the [vests](style=Beacon Vest) are [L](sz).
    confirm> {yes}Approved.

    open> {mine:shipments}anything of mine still [on backorder](stage=backordered)
    list> {cancel_mine}cancel the [first](@position) one, cant wait anymore
    done> {find:gear}what [insulated](insul) stuff do you actually have in [XL](sz)
    list> {add}gimme [3](@quantity) [bibs](style=Tundra Bibs) and [3](@quantity) [jackets](style=Foreman Jacket), [brown](color)

    open> {add:gear}i want a [hoodie](style=Ridge Hoodie)
    ask:color> {ask}what [colors](color options) are there
    ask:color> {find}[grey](color=gray)
    ask:sz> {add}[one](@quantity) [med](sz=M) for me and [one](@quantity) [XXL](sz=2XL) for my dad
    offer> {fill}actually do the [XXL](sz=2XL) one in [navy](color)
    offer> {basket}am i over 100 bucks yet

    open> {change_mine:shipments}on [IW-20845](@reference) I put 5 [coveralls](style=Mechanic Coverall), needs to be [7](@quantity)
    propose> {yes}correct
    done> {mine}whats the [invoice amount](inv_total request) now

    open> {chat}Got hired on a road crew and they gave me a list. {add:gear}[Two](@quantity) [safety vests](style=Beacon Vest) in [orange](color), [three](@quantity) pairs of [work pants](style=Rivet Pants), and a [hard hat](style=?).
    ask:sz> {find}[Medium](sz=M) I guess
    offer> {basket}How much am I at?
    offer> {remove}Yikes. Put [one](@quantity) pair of [pants](style=Rivet Pants) back and [one](@quantity) [vest](style=Beacon Vest).
    offer> {policy}Do you take Afterpay?
    offer> {start:order}Okay let's do it
    ask:ship_to> {remove:gear}Wait, no [vests](style=Beacon Vest) at all, {chat}foreman just texted that they supply them
    ask:ship_to> {fill}[510 N Pine Apt 3, Casper WY](ship_to)

    open> {mine:shipments}is it [fedex](via request) or what. order [IW-20671](@reference)

    open> {remove:gear}wipe my cart {add}and start me off with [half a dozen](@quantity) [black](color) [tees](style=Yard Tee) in [small](sz=S)
    offer> {add}plus [4](@quantity) in [large](sz=L)
    offer> {add}[another](@quantity) [large](sz=L)
    offer> {basket}how many shirts is that
    offer> {remove}take [1](@quantity) [small](sz=S) out so its an even ten
    offer> {start:order}thats all i need, check me out

    open> {mine:shipments}Third time asking. [IW-20418](@reference). {chat}My crew is out there in trash bags.
    offer> {mine}It has said [in transit](stage) for nine days. [When](eta request) does it get here?
    offer> {cancel_mine}Forget it, cancel the shipment. {human}And have a manager call me.

    open> {compare:gear}[foreman](style=Foreman Jacket) vs [ridge](style=Ridge Hoodie), whats [cheaper](unit_usd lowest)
    offer> {add}k [5](@quantity) of those, [navy](color), [lg](sz=L)
    offer> {add}and [one](@quantity) [foreman](style=Foreman Jacket) [black](color) [xl](sz) for the boss {chat}thats me
    offer> {no}no wait {fill}[brown](color)
    offer> {start:order}proceed to payment
    ask:speed> {fill}[next day](speed=overnight)
    ask:cell> {add:gear}can u make the [hoodies](style=Ridge Hoodie) [6](@quantity) real quick
    ask:cell> {fill}[406 555 0119](cell)
    confirm> {yes}👍

    open> {add:gear}Please add the following: [Mechanic Coverall](style), [navy](color), [M](sz), qty [4](@quantity); [Mechanic Coverall](style), [navy](color), [XL](sz), qty [9](@quantity); [Gripper Gloves](style), [L](sz), qty [30](@quantity).
    offer> {remove}Reduce the [gloves](style=Gripper Gloves) by [10](@quantity).
    offer> {add}Change the quantity on the [medium](sz=M) [coveralls](style=Mechanic Coverall) to [3](@quantity).
    offer> {basket}Please confirm the line items. {policy}Are we set up as tax exempt?
    offer> {mine:shipments}Also, did our previous order ship?

    open> {cancel_mine:shipments}my kid was playing with my phone and ordered like 40 hats. please undo that order
    ask:ship_no> {cancel_mine}[iw20846](@reference)
    done> {remove:gear}and get whatever else he added out of the cart

    open> {find:gear}[leather](matl) [gloves](style=Gripper Gloves) under [$20](unit_usd below)
    offer> {ask}[how many in stock](on_hand request)?
    offer> {add}[25](@quantity) [L](sz) [25](@quantity) [XL](sz)
    offer> {remove}instead of the [XL](sz) {add}give me [25](@quantity) [2XL](sz) {chat}reviews say they run small
    offer> {start:order}order it. ship to [the Elko yard, 14 Mine Rd](ship_to)
    confirm> {no}nope
    change> {add:gear}[30](@quantity) of the [L](sz)
    confirm> {yes}good to go
    done> {change_mine:shipments}oh shoot the PO should be [77120](po)

    open> {mine:shipments}did my package get delivered
    list> {mine}the [UPS](via) one

    open> {add:gear}lemme get [a couple](@quantity) [neon green](color=lime) [beanies](style=Watch Cap) n a [gray](color) [hoody](style=Ridge Hoodie) size [large](sz=L)
    offer> {remove}no [beanies](style=Watch Cap) nvm
    offer> {undo}ok i lied bring em back
    offer> {basket}wats in my bag
    offer> {unsure}hold up lemme ask my girl
    offer> {remove}she says trade the [hoody](style=Ridge Hoodie) {add}for the [jacket](style=Foreman Jacket), [same size](sz same)

    open> {change_mine:shipments}Is it too late to switch the [bibs](style=Tundra Bibs) I bought yesterday from [black](color not) to [brown](color)?
    done> {change_mine}And take the [cap](style=Watch Cap) off that order.
    done> {bye}That's it, have a good one.

    open> {remove:gear}pull everything in [3XL](sz) {chat}Big Steve quit
    offer> {add}need [2](@quantity) [pants](style=Rivet Pants) and [2](@quantity) [tees](style=Yard Tee) in [small](sz=S) for his replacement
    offer> {basket}subtotal? {policy}and whats free shipping start at
    offer> {add}toss in [3](@quantity) [caps](style=Watch Cap) then, any [color](color dontcare)
    offer> {start:order}finalize

    open> {mine:shipments}tracking for [IW-20702](@reference) and [IW-20845](@reference) pls
    list> {change_mine}put [Luis Ortega](contact) as the contact on [IW-20845](@reference)

    open> {start:order}I want to order [two](@quantity) [black](color) [Ridge Hoodies](style=Ridge Hoodie) in [large](sz=L) and have them shipped to [9 Canal St, Lowell MA](ship_to)
    ask:speed> {policy}how slow is ground
    ask:speed> {fill}ok [two day](speed)
    ask:contact> {basket}you have 2 hoodies there right, not 1
    ask:contact> {fill}[Pat Nguyen](contact)
    confirm> {remove:gear}eh, take [one](@quantity) off
    confirm> {yes}yes place it

    open> {add:gear}[vest](style=Beacon Vest) [xl](sz) [orange](color)
    offer> {add}make it [3](@quantity)
    offer> {fill}wrong color my bad, [lime](color)
    offer> {remove}remove [2](@quantity) {start:order}and checkout

    open> {cancel_mine:shipments}If [IW-20671](@reference) hasn't left your warehouse, please stop it.
    done> {mine}[What date did we order](ord_dt request) that, for my records?

    open> {add:gear}winter order. [bibs](style=Tundra Bibs) [brown](color): [2](@quantity) [M](sz), [5](@quantity) [L](sz), [3](@quantity) [XL](sz)
    offer> {remove}move [one](@quantity) of the [larges](sz=L) {add}to a [2XL](sz)
    offer> {add}and [10](@quantity) [black](color) [stocking hats](style=Watch Cap)
    offer> {basket}give me the rundown
    offer> {remove}cut the [hats](style=Watch Cap) by [4](@quantity)
    offer> {start:order}wrap it up, [ground](speed)

    open> {mine:shipments}is [IW-20533](@reference) [on the truck](stage=out for delivery request) today
    offer> {change_mine}have the driver call [970-555-0126](cell), {chat}gate's locked
    done> {cancel_mine}and cancel the other one, [IW-20418](@reference)

    open> {basket}do i have any gloves in my cart
    offer> {remove:gear}ditch those
    offer> {add}[3](@quantity) [gray](color) [tees](style=Yard Tee) [med](sz=M) and thats it

wick_and_tallow:
  tables:
    candles:
      noun: candle
      columns:
        scent: [Fig Leaf, Sea Salt, Woodsmoke, Lemon Verbena, Old Library, Rhubarb, Winter Spice, Clean Linen, Black Rose]
        size: [mini, small, medium, large]
        jar_col: [amber, clear, white, green, pink]
        wax: [soy, beeswax, coconut]
        family: [fruity, fresh, woody, floral, spicy]
        burn_h: 8..90 {} hours
        gbp: 4..52 £{}
        vegan: yes/no
        refillable: yes/no
        blurb: text
    parcels:
      noun: parcel
      columns:
        ref: [WT7731, WT7802, WT7859, WT7914, WT7990]
        state: [being poured, packed, posted, held at depot, delivered]
        courier: [Royal Mail, Yodel, DHL]
        ordered: date
        expected: date
        charged: 8..320 £{}
        tracking: url
        signed_for: yes/no
  forms:
    buy:
      about: buy candles
      basket: true
      slots: {scent: candles, gift_wrap: yes/no, card_msg: text, address: text, arrive_by: date, name: name, email: email}
  meanings: |
    size=mini: tiny; sample size; tealight size
    size=medium: mid size; the middle one
    size=large: big; jumbo; three wick
    jar_col=amber: brown glass; apothecary brown
    jar_col=clear: see-through; plain glass; transparent
    jar_col=green: sage; emerald
    jar_col=pink: blush; rosy
    jar_col=?: blue; copper; black
    wax=soy: soya; soybean
    wax=beeswax: from bees; honeycomb wax
    wax=?: paraffin; palm
    family=fresh: like laundry; breezy; airy
    family=woody: cedar; like a forest; sandalwood
    family=floral: flowery; like a bouquet
    family=spicy: cinnamon and cloves; mulled
    burn_h: how long it lasts; burn time
    vegan: no animal products; plant based
    refillable: can be topped up; reusable jar
    state=posted: sent; in the mail
    state=held at depot: at the sorting office; waiting at the warehouse
    courier: carrier; who's delivering
    expected: due date; when it comes
  conversations: |
    open> {add:candles}[two](@quantity) [large](size) [fig leaf](scent) in [amber](jar_col) and a [small](size) [sea salt](scent) in [white](jar_col) pls
    offer> {fill}ooh actually can the [sea salt](scent) be [medium](size)
    offer> {basket}what am i up to
    offer> {start:buy}lovely ill pay
    ask:gift_wrap> {no}no theyre all for me lol
    ask:address> {fill}[Flat 2, 31 Cotham Hill, Bristol](address)
    ask:name> {fill}[Elle Marchant](name)
    confirm> {yes}yes x

    open> {chat}I'm doing wedding favours and I'm already regretting it. {add:candles}[40](@quantity) [mini](size) [Rhubarb](scent) in [pink](jar_col), [40](@quantity) [mini](size) [Clean Linen](scent) in [clear](jar_col), and [8](@quantity) [large](size) [Black Rose](scent) for the tables.
    offer> {remove}Take [six](@quantity) off the [Rhubarb](scent), {chat}his cousins have dropped out.
    offer> {add}And the [Black Rose](scent) should be [10](@quantity).
    offer> {basket}Could I see it all written out?
    offer> {start:buy}Right, order that, to get here by [3 June](arrive_by).
    confirm> {no}Sorry, one thing
    change> {fill}[white](jar_col) jars for the [Clean Linen](scent), not [clear](jar_col not)
    confirm> {yes}Perfect.

    open> {mine:parcels}hi any news on [WT7802](@reference)
    offer> {mine}[whos delivering](courier request) it
    offer> {chat}oh no not them {change_mine}can it go to my work instead, [Unit 5 Temple Yard, Leeds](address)

    open> {find:candles}something that [smells like a forest](family=woody)
    list> {add}[one](@quantity) of each of the [first](@position) and [third](@position)
    ask:size> {find}the [big](size=large) ones
    offer> {remove}hm 90 quid. swap the [large](size) [woodsmoke](scent) {add}for a [small](size)
    offer> {remove}and bin the [library](scent=Old Library) one
    offer> {start:buy}checkout pls

    open> {cancel_mine:parcels}we broke up so cancel the birthday order
    ask:ref> {cancel_mine}[WT7914](@reference)
    done> {add:candles}and ill have a [large](size) [black rose](scent) for myself thanks

    open> {greet}Hello, {add:candles}I'd like [3](@quantity) [Winter Spice](scent), [medium](size), in the [green](jar_col) glass, and [3](@quantity) [Lemon Verbena](scent), [small](size), in the [plain glass](jar_col=clear). {policy}Do you ship to Vermont?
    offer> {add}Better make it [four](@quantity) of the [Winter Spice](scent). {chat}I forgot the mailman.
    offer> {ask}[How long](burn_h request) does the [small](size) one go for?
    offer> {remove}Then change the [small](size) [Verbenas](scent=Lemon Verbena) {add}to [two](@quantity) [mediums](size=medium).
    offer> {basket}What's in my cart now?

    open> {mine:parcels}my mums candle hasnt turned up and her birthday was yesterday
    offer> {mine}was it [signed for](signed_for request)?
    offer> {mine}send me the [tracking](tracking request)
    offer> {policy}what happens if its lost

    open> {add:candles}[rubarb](scent=Rhubarb) x[2](@quantity) [woodsmoke](scent) x[1](@quantity) [fig](scent=Fig Leaf) x[3](@quantity)
    ask:size> {find}[small](size) for all
    ask:jar_col> {find}[dont mind](@asked dontcare)
    offer> {remove}[1](@quantity) fewer [fig](scent=Fig Leaf)
    offer> {add}[1](@quantity) more [woodsmoke](scent)
    offer> {start:buy}buy now

    open> {change_mine:parcels}Order [WT7990](@reference): please could you [wrap it](gift_wrap) and have the card say [Happy retirement, Moira](card_msg)
    done> {mine}Will it still [arrive when it said](expected request)?
    offer> {thank}You're very kind.

    open> {basket}whats sitting in my basket
    list> {remove:candles}oh god. remove all the [large](size) ones
    list> {remove}and the [pink](jar_col) [rhubarb](scent)
    offer> {add}keep the [sea salt](scent) but just [1](@quantity)
    offer> {basket}better?

    open> {find:candles}do you have [plant based](vegan) ones that [wont give me a headache](@text)
    offer> {add}ill try a [tiny](size=mini) one
    offer> {add}and a [mini](size) [lemon verbena](scent) and a [mini](size) [fig leaf](scent) while im at it
    offer> {start:buy}thats me done
    ask:gift_wrap> {add:candles}sorry can i squeeze in [one](@quantity) [medium](size) [amber](jar_col) [old library](scent)
    ask:gift_wrap> {no}no wrapping
    ask:email> {fill}[t.oyelaran@example.com](email)
    confirm> {remove:candles}take the [fig](scent=Fig Leaf) off {yes}and then yes

    open> {mine:parcels}Have either of my orders been [posted](state request)?
    list> {mine}[When's](expected request) the [DHL](courier) one coming?
    offer> {cancel_mine}Cancel the other, please, [WT7859](@reference).

    open> {chat}restocking the salon {add:candles}[a dozen](@quantity) [clean linen](scent) [medium](size) [white](jar_col), [6](@quantity) [sea salt](scent) [medium](size) [white](jar_col), [2](@quantity) [sea salt](scent) [large](size) [clear](jar_col)
    offer> {add}put the [large](size) [sea salt](scent) up to [4](@quantity)
    offer> {remove}[linen](scent=Clean Linen) down by [two](@quantity)
    offer> {policy}do i get trade price {basket}and whats the total before vat
    offer> {start:buy}put it through, [usual address](address same)

    open> {add:candles}a [Woodsmoke](scent) in [blue](jar_col=?) please
    nomatch> {ask}which [jars](jar_col options) do you do then
    list> {add}[green](jar_col), [two](@quantity) of them, [medium](size)
    offer> {no}no sorry {fill}[amber](jar_col)
    offer> {basket}did that change

    open> {change_mine:parcels}i picked [small](size not) by mistake on the order i just did, wanted [large](size)
    ask:ref> {chat}havent had the email yet {change_mine}its under [Gwen Probert](name)
    done> {mine}[how much have i been charged](charged request)

    open> {remove:candles}Empty my basket please, I want to begin afresh.
    offer> {add}[One](@quantity) [Old Library](scent), [large](size), [amber](jar_col). Nothing else.
    offer> {start:buy}Proceed. It's a present, so [wrapped](gift_wrap).
    ask:card_msg> {fill}[For the new study. Love, Dad](card_msg)
    ask:arrive_by> {fill}[Friday week](arrive_by)
    confirm> {no}No. {fill}I'd prefer the [green](jar_col) jar.
    confirm> {yes}Yes.
    done> {mine:parcels}What is my [order number](ref request)?

    open> {mine:parcels}[wt7731](@reference)??
    offer> {mine}why is it [stuck at the depot](state=held at depot)
    offer> {cancel_mine}i dont want it any more tbh

    open> {add:candles}teacher presents!! [4](@quantity) [small](size) [winter spice](scent), all in [green](jar_col)
    offer> {add}no [five](@quantity), {chat}forgot the head
    offer> {add}plus [1](@quantity) [big](size=large) one for the TA who actually likes him
    offer> {basket}how much is all that
    offer> {remove}[two](@quantity) of the [small](size) can go, {chat}PE teacher can have chocolate

    open> {compare:candles}does [fig leaf](scent) or [black rose](scent) [last longer](burn_h highest)
    offer> {add}that one then, x[2](@quantity), [blush](jar_col=pink) jar
    offer> {remove}take out the [fig](scent=Fig Leaf) i added before
    offer> {start:buy}how do i pay, im ready
    ask:address> {stop}actually ill wait for black friday

    open> {change_mine:parcels}I'm away till the 14th, can you hold my parcel so it comes on [the 15th](arrive_by)
    propose> {yes}yes pls
    done> {change_mine}and could you swap the [Rhubarb](scent not) in it for [Sea Salt](scent)

    open> {add:candles}I take [2](@quantity) pieces [Lemon Verbena](scent) [big](size=large) and [4](@quantity) pieces [Rhubarb](scent) [small](size), glass [transparent](jar_col=clear)
    offer> {remove}Please delete [1](@quantity) piece [Verbena](scent=Lemon Verbena)
    offer> {basket}What is now inside the basket?
    offer> {start:buy}Good, I go to the cash desk
    ask:name> {fill}[Annika Sauer](name), mail is [a.sauer@example.com](email)

    open> {mine:parcels}what did i get last time, the one from [march](ordered)
    offer> {add:candles}ah yes. [3](@quantity) more [old library](scent) then, [medium](size)
    offer> {remove}out with [one](@quantity) of those {add}and in with a [medium](size) [woodsmoke](scent)
    offer> {basket}recap my basket

    open> {remove:candles}i dont want the [black rose](scent) or the [winter spice](scent) anymore
    offer> {add}double the [linen](scent=Clean Linen) to [4](@quantity)
    offer> {fill}and have them in [amber](jar_col) rather than [white](jar_col not)
    offer> {start:buy}ok go, [no wrapping](gift_wrap not)

    open> {cancel_mine:parcels}Kindly cancel order no. [WT7859](@reference), placed in error. {policy}Will the refund go back to PayPal?

    open> {add:candles}[sea salt](scent)
    ask:size> {add}[a pair](@quantity) of [smalls](size=small) and [one](@quantity) [large](size)
    offer> {remove}only the [smalls](size=small) need to come out
    offer> {basket}is there just the one thing in there now
    offer> {start:buy}check out
    ask:email> {mine:parcels}btw has my other order gone out yet
    offer> {resume}cool, carry on
    ask:email> {fill}[robbie_k@example.com](email)
    confirm> {add:candles}go on make it [2](@quantity)
    confirm> {yes}confirm

    open> {mine:parcels}box arrived with 2 candles, i paid for 3. [WT7914](@reference)
    offer> {human}can a real person sort this

    open> {add:candles}pop in [three](@quantity) [minis](size=mini) of [Fig Leaf](scent) in [pink](jar_col) & [three](@quantity) in [green](jar_col) {basket}and tell me what it comes to
    offer> {remove}lose the [green](jar_col)
    offer> {add}[6](@quantity) [pink](jar_col) instead
    offer> {thank}fab ta {start:buy}ill check out now

    open> {add:candles}secret santa x3 so [1](@quantity) [small](size) [woodsmoke](scent) [amber](jar_col), [1](@quantity) [small](size) [rhubarb](scent) [pink](jar_col), [1](@quantity) [small](size) [sea salt](scent) [clear](jar_col)
    offer> {basket}is that under 45
    offer> {remove}switch the [rhubarb](scent) {add}to a [mini](size) [winter spice](scent) {chat}dont like her much
    offer> {fill}[woodsmoke](scent) in [white](jar_col) actually
    offer> {start:buy}purchase, all [gift wrapped](gift_wrap)
    ask:card_msg> {fill}[From Santa](card_msg)
    confirm> {yes}yep go

    open> {mine:parcels}Could you look up [WT7990](@reference) for me?
    offer> {mine}And [when was it ordered](ordered request)? {chat}I've lost all track.
    offer> {change_mine}I'd like [three](@quantity) of the [Fig Leaf](scent) on it instead of two.
    done> {change_mine}And please don't [wrap](gift_wrap not) them.

    open> {add:candles}[half a dozen](@quantity) [verbena](scent=Lemon Verbena) [minis](size=mini) n [2](@quantity) [jumbo](size=large) [linen](scent=Clean Linen)
    offer> {remove}half that on the [minis](size=mini), take [3](@quantity) off
    offer> {add}[linen](scent=Clean Linen) just [one](@quantity)
    offer> {basket}cart pls
    offer> {remove}yknow what remove everything

    open> {cancel_mine:parcels}is it too late to stop my order? i want to cancel
    ask:ref> {cancel_mine}[7802](@reference)
    propose> {yes}yes cancel
    done> {mine}is the other one still coming

stirrup_and_stall:
  tables:
    tack:
      noun: product
      columns:
        product: [Storm Turnout, Stable Quilt, Fly Mask, Headcollar, Saddle Pad, Brushing Boots, Fleece Cooler, Snaffle Bridle, Overreach Boots]
        sz: [shetland, pony, cob, full, extra full]
        col: [black, navy, purple, red, havana, teal]
        use: [field, stable, riding, travel]
        brand: [Fenwold, Ardmore, Kestrel]
        fill_g: 0..400 {} g
        rrp: 7..190 £{}
        wproof: yes/no
        mach_wash: yes/no
        details: text
    orders:
      noun: order
      columns:
        ord: [S-5108, S-5240, S-5377, S-5412, S-5569]
        progress: [awaiting stock, picking, shipped, delivery missed, delivered]
        shipper: [Parcelforce, DPD, An Post]
        bought_on: date
        del_date: date
        value: 9..640 £{}
        n_items: 1..14
        safe_place: text
  forms:
    order:
      about: order tack and rugs
      basket: true
      slots: {product: tack, yard_addr: text, leave_at: text, deliver_on: date, name: name, mobile: phone}
  meanings: |
    product=Storm Turnout: outdoor rug; New Zealand rug; paddock blanket
    product=Stable Quilt: indoor rug; night rug
    product=Fly Mask: fly veil; midge hood
    product=Headcollar: halter; head collar
    product=Saddle Pad: numnah; saddlecloth; square
    product=Brushing Boots: splint boots; leg protectors
    product=Overreach Boots: bell boots; over reach
    product=Fleece Cooler: sweat rug; wicking rug
    product=?: girth; haynet; stirrup leathers
    sz=full: horse size; standard horse
    sz=extra full: warmblood; oversize; XF
    sz=shetland: mini; miniature
    col=havana: brown; chocolate
    col=purple: plum; violet
    col=?: pink; orange
    use=travel: in the trailer; for the lorry
    fill_g: weight of the filling; how warm
    wproof: keeps the rain out; waterproof
    mach_wash: goes in the washer; washable
    progress=delivery missed: nobody was in; got a card through the door
    progress=shipped: dispatched; on the way
    shipper: courier; carrier
  conversations: |
    open> {chat}he's shredded ANOTHER one {add:tack}[1](@quantity) [storm turnout](product) [full](sz) in [navy](col) and [2](@quantity) pairs of [overreach boots](product) [full](sz) [black](col)
    offer> {add}who am i kidding, [2](@quantity) [turnouts](product=Storm Turnout)
    offer> {basket}go on hit me with the total
    offer> {start:order}fine. checkout
    ask:yard_addr> {fill}[Hollins Livery, Back Lane, Clitheroe BB7 3JQ](yard_addr)
    ask:leave_at> {fill}[in the feed room](leave_at)
    ask:mobile> {fill}[07700 900417](mobile)
    confirm> {yes}yep

    open> {add:tack}Could I have a [purple](col) [headcollar](product), a [purple](col) [saddle pad](product) and [purple](col) [brushing boots](product), all [pony](sz) size? {chat}She is nine and there is only one colour.
    offer> {fill}Oh, I'm told he's a [cob](sz), not a [pony](sz not).
    offer> {remove}Leave the [boots](product=Brushing Boots) out for now.
    offer> {basket}What does that leave?
    offer> {start:order}I'll order those, for [the 22nd](deliver_on) if possible.

    open> {mine:orders}any sign of [S-5240](@reference) {chat}its minus 4 tonight and shes clipped
    offer> {mine}[what day](del_date request) tho
    offer> {change_mine}tell the driver to leave it [behind the muck heap gate](leave_at)

    open> {add:tack}riding school order: [8](@quantity) [fly masks](product=Fly Mask) [pony](sz), [5](@quantity) [cob](sz), [2](@quantity) [shetland](sz), and [10](@quantity) [red](col) [headcollars](product=Headcollar) [cob](sz)
    offer> {remove}take [3](@quantity) of the [pony](sz) [masks](product=Fly Mask) off
    offer> {add}[headcollars](product=Headcollar) to [12](@quantity)
    offer> {remove}no [shetland](sz) ones, {chat}they'd only eat them
    offer> {basket}run through it for me
    offer> {start:order}put that through for [Marion Teague](name)
    confirm> {no}no {fill}[navy](col) [headcollars](product=Headcollar), {chat}red's the other yard
    confirm> {yes}spot on

    open> {cancel_mine:orders}Sadly we lost the old boy on Sunday, so I won't need the rug I ordered.
    ask:ord> {cancel_mine}It's [S-5377](@reference).
    done> {thank}Thank you for being quick about it.

    open> {find:tack}[waterproof](wproof) rug at least [200g](fill_g at_least)
    offer> {ask}does it come in [warmblood](sz=extra full request)
    offer> {add}[one](@quantity) of those in [teal](col) and a [stable quilt](product) in [black](col), both [extra full](sz)
    offer> {remove}swap the [quilt](product=Stable Quilt) {add}for a [fleece cooler](product)
    offer> {start:order}pay now

    open> {add:tack}I need [two](@quantity) [halters](product=Headcollar) in [horse size](sz=full), [one](@quantity) pair of [bell boots](product=Overreach Boots) in [cob](sz), and a [girth](product=?)
    ask:col> {find}[black](col) is fine
    offer> {policy}Do you ship to Kentucky? {basket}And what's my cart total?
    offer> {remove}Yeah, no. Take it all out.

    open> {mine:orders}got a card saying i wasnt in. I WAS IN. order [5412](@reference)
    offer> {change_mine}get them to come back [saturday](deliver_on)
    done> {change_mine}and put my number on it [07700 900882](mobile)

    open> {add:tack}[bridle](product=Snaffle Bridle) [cob](sz) [brown](col=havana)
    offer> {add}+ [numnah](product=Saddle Pad) [navy](col) x[2](@quantity)
    offer> {fill}[bridle](product=Snaffle Bridle) in [black](col) actually {chat}saddles black
    offer> {basket}basket?
    offer> {start:order}order

    open> {basket}Have I already put a fly mask in?
    offer> {add:tack}Good, make that [three](@quantity). {chat}They come off in the hedge.
    offer> {add}And add [one](@quantity) [Fleece Cooler](product) in [red](col), [pony](sz), with [a couple](@quantity) of [Saddle Pads](product=Saddle Pad) in [teal](col).
    offer> {ask}Will the [cooler](product=Fleece Cooler) [go in the washing machine](mach_wash request)?
    offer> {remove}I'll manage with [one](@quantity) [pad](product=Saddle Pad) fewer.
    offer> {start:order}That's the lot, let's settle up.
    ask:deliver_on> {fill}[Thursday](deliver_on), when the farrier's here
    ask:name> {remove:tack}Sorry, do take the [cooler](product=Fleece Cooler) off after all.
    ask:name> {fill}[Mrs Philippa Garnett](name)

    open> {mine:orders}which of my orders are [waiting on stock](progress=awaiting stock)
    offer> {mine}[when did i buy](bought_on request) that
    offer> {cancel_mine}6 weeks! cancel it
    propose> {no}hmm no leave it, {chat}nobody else has his size

    open> {change_mine:orders}measured her properly and shes a [pony](sz), can you change the rug on [S-5569](@reference)
    propose> {yes}please
    done> {add:tack}also new order, [2](@quantity) [teal](col) [fly masks](product=Fly Mask) [pony](sz)

    open> {find:tack}whats your [cheapest](rrp lowest) thing [for the trailer](use=travel)
    offer> {add}grand, give us [two](@quantity) [cob](sz) and [two](@quantity) [full](sz)
    offer> {remove}take away [one](@quantity) [full](sz)
    offer> {policy}is there customs to Galway
    offer> {start:order}ah sure go on, ill order
    ask:yard_addr> {basket}its 3 altogether yeah?
    ask:yard_addr> {fill}[Cloonagh Stud, Tuam, Co Galway](yard_addr)

    open> {remove:tack}get the [bridle](product=Snaffle Bridle) out of my basket before i do something stupid
    offer> {remove}and [2](@quantity) of the [saddle pads](product=Saddle Pad) {chat}i own 31
    offer> {add}ok [1](@quantity) [plum](col=purple) one can go back in
    offer> {basket}what have i got

    open> {mine:orders}Hello, has order [S-5108](@reference) gone with [Parcelforce](shipper request)?
    offer> {mine}[How many items](n_items request) are on it? {chat}I have a feeling I missed something.
    offer> {change_mine}Please add a [black](col) [headcollar](product) in [full](sz) to it.

    open> {add:tack}team kit - [4](@quantity) [saddle pads](product=Saddle Pad) [red](col) [full](sz) / [4](@quantity) [brushing boots](product) [red](col) [full](sz) / [4](@quantity) [coolers](product=Fleece Cooler) [navy](col) [full](sz)
    offer> {add}reserve rider's coming so [5](@quantity) [pads](product=Saddle Pad) and [5](@quantity) [boots](product=Brushing Boots)
    offer> {remove}change the [navy](col) [coolers](product=Fleece Cooler) {add}to [red](col) ones
    offer> {policy}can you embroider the club name
    offer> {start:order}checkout, need it by [12 april](deliver_on)
    confirm> {no}not right
    change> {add:tack}should be [5](@quantity) [coolers](product=Fleece Cooler) too
    confirm> {yes}thats the one
    done> {mine:orders}[how much](value request) did that come to in the end

    open> {cancel_mine:orders}found the old one in the lorry so scrub yesterdays order

    open> {add:tack}[turnout](product=Storm Turnout) for a [mini](sz=shetland)
    ask:col> {find}anything but [red](col not)
    offer> {add}[two](@quantity), {chat}he has a friend
    offer> {remove}and the [quilt](product=Stable Quilt) thats in there can come out
    offer> {unsure}wait let me go and measure
    offer> {fill}right they need [pony](sz) {chat}fat little things
    offer> {start:order}go to checkout

    open> {mine:orders}not had a dispatch email, did my order even go through
    offer> {mine}what did i put as the [safe place](safe_place request)
    offer> {change_mine}change that to [the blue wheelie bin](leave_at)
    done> {bye}cheers bye

    open> {list:tack}show me all the [Kestrel](brand) stuff
    list> {add}the [top](@position) one in [cob](sz) and [3](@quantity) of the [bottom](@position) one in [full](sz)
    offer> {remove}remove the last thing i added
    offer> {add}put [2](@quantity) [overreach](product=Overreach Boots) [black](col) [cob](sz) in its place
    offer> {basket}how many lines is that

    open> {add:tack}hi can i get some [hedcollars](product=Headcollar) [1](@quantity) [teal](col) [1](@quantity) [red](col) [1](@quantity) [navy](col)
    ask:sz> {find}[cob](sz)
    offer> {remove}not the [teal](col)
    offer> {add}[2](@quantity) [navy](col)
    offer> {start:order}finish order. [kayleigh dunn](name) [07700 900254](mobile)
    confirm> {yes}ye
    done> {cancel_mine:orders}omg sorry cancel that mums already bought them

    open> {change_mine:orders}We've moved yards. [S-5412](@reference) should go to [Oak Tree Farm, Wragby](yard_addr) now. {mine}Has it [left you](progress=shipped request) yet?

    open> {remove:tack}clear out everything in [pony](sz) {chat}sold him, got a 16.2
    offer> {add}so now [one](@quantity) [full](sz) [bridle](product=Snaffle Bridle) in [havana](col), [one](@quantity) [full](sz) [night rug](product=Stable Quilt) in [navy](col)
    offer> {add}[another](@quantity) [rug](product=Stable Quilt) the [same colour](col same)
    offer> {basket}and that makes?
    offer> {start:order}ouch. ok take me to the till
    ask:leave_at> {fill}[tack room, code is on the door](leave_at)
    confirm> {fill}make the [bridle](product=Snaffle Bridle) [extra full](sz), {chat}he's got a head like a suitcase
    confirm> {yes}yes go

    open> {mine:orders}order status
    ask:ord> {mine}[S 5240](@reference)
    offer> {cancel_mine}cancel it {add:tack}and add [1](@quantity) [black](col) [fly mask](product) [full](sz) to a new basket

    open> {add:tack}[six](@quantity) pairs of [splint boots](product=Brushing Boots) in [black](col)
    offer> {add}sorry that should say [two](@quantity)
    offer> {remove}no, forget the [boots](product=Brushing Boots) entirely
    offer> {basket}so its empty now?

    open> {add:tack}For the grey, [one](@quantity) [navy](col) [Stable Quilt](product) in [full](sz); for the two Welshies, [two](@quantity) [red](col) [Storm Turnouts](product=Storm Turnout) in [pony](sz).
    offer> {fill}One moment, the [quilt](product=Stable Quilt) ought to be [black](col).
    offer> {add}And [three](@quantity) [fly veils](product=Fly Mask) while I think of it.
    ask:sz> {add}[One](@quantity) [full](sz), [two](@quantity) [pony](sz).
    offer> {basket}May I see the basket?
    offer> {remove}Remove the [full](sz) [mask](product=Fly Mask), {chat}she won't wear it.
    offer> {start:order}Now I'll pay.

    open> {mine:orders}bridle ordered [last friday](bought_on), wheres it got to
    offer> {mine}[dpd](shipper request)?
    offer> {change_mine}can it come [monday](deliver_on) {chat}were at a show all weekend
    done> {policy}can i return it if ive tried it on him

    open> {add:tack}[2](@quantity) [sweat rugs](product=Fleece Cooler) [cob](sz) [teal](col) + [1](@quantity) [halter](product=Headcollar) [cob](sz) [teal](col) {basket}total?
    offer> {remove}[one](@quantity) [rug](product=Fleece Cooler) off
    offer> {remove}exchange the [teal](col) [halter](product=Headcollar) {add}for [purple](col)
    offer> {start:order}buy
    ask:name> {add:tack}ooh and [bell boots](product=Overreach Boots) [cob](sz) x[2](@quantity)
    ask:name> {fill}[Saoirse Flynn](name)
    confirm> {no}no
    change> {remove:tack}drop the [boots](product=Overreach Boots)
    confirm> {yes}ok now yes

    open> {cancel_mine:orders}pls cancel [S-5108](@reference) and [S-5412](@reference), {chat}vet bill just came
    done> {mine}anything else of mine outstanding?
    offer> {basket}and is there stuff in my basket
    offer> {remove:tack}chuck all of it out
