# A print shop, a tailor with an alterations counter, and a shoe, watch and bag mender.
inkwell_print:
  tables:
    products:
      noun: product
      columns:
        product: [Calling Card, Flyer, Big Poster, Roller Banner, Order of Service, Thesis, Sticker Sheet, Yard Sign, Invite, Wall Calendar, Postcard]
        purpose: [marketing, wedding, funeral, academic, signage, gifts]
        fmt: [A6, A5, A4, A3, A0]
        stock: [card, recycled, vinyl, linen, kraft]
        finish: {several: [matt, gloss, foil, embossed, laminated]}
        print_day: [Monday, Tuesday, Wednesday, Thursday, Friday]
        pack_gbp: 4..140 £{}
        gsm: 80..600 {} gsm
        lead_d: 1..12 {} days
        dbl_sided: yes/no
        template: url
        notes: text
  forms:
    order:
      about: order printing
      basket: true
      slots: {product: products, needed_by: date, proof: yes/no, handover: [collect, post], name: name, email: email}
    design:
      about: book time with the designer
      slots: {brief: text, day: date, time: time, name: name}
  meanings: |
    purpose=marketing: promo; advertising; drum up trade
    purpose=wedding: save the dates; getting hitched; nuptials
    purpose=funeral: memorial; cremation; wake
    purpose=academic: dissertation; PhD; coursework
    purpose=signage: wayfinding; shopfront notice; direction boards
    purpose=gifts: presents; stocking fillers; keepsakes
    purpose=?: packaging; clothing
    fmt=A4: ordinary printer size; letter size
    fmt=A5: half a sheet; paperback size
    fmt=A6: pocket size; quarter sheet
    fmt=A3: double a normal sheet; tabloid
    fmt=A0: huge; wall sized
    fmt=?: square; DL; A2
    stock=card: cardboard; board
    stock=recycled: eco; post-consumer; reclaimed paper
    stock=vinyl: plastic; PVC
    stock=linen: woven texture; cloth feel
    stock=kraft: brown paper; manila
    stock=?: acetate; canvas
    finish=matt: non-shiny; flat; dull
    finish=gloss: shiny; high sheen
    finish=foil: metallic; gold lettering
    finish=embossed: raised letters; relief
    finish=laminated: wipeable; encapsulated
    finish=?: glitter; scented
    print_day=Monday: Mon; start of the week
    print_day=Friday: Fri; end of the week
    print_day=?: Saturday; Sunday
    pack_gbp: price; cost per pack
    gsm: thickness; paper weight
    lead_d: turnaround; production time
    dbl_sided: front and back; duplex; both sides
    template: artwork guide; download
  conversations: |
    open> {find}[dissertation](purpose=academic) due at 4 TOMORROW need it in [1 day](lead_d at_most)
    offer> {ask}is it [hard bound](@text request) {ask}[how much](pack_gbp request)
    offer> {add}[2](@quantity) copies {chat}one for my nan
    offer> {start:order}checkout
    ask:proof> {no}no time
    ask:handover> {fill}[ill run over for it](handover=collect)
    ask:name> {fill}[yasmin ali](name), [y.ali@example.com](email)
    confirm> {yes}yes!!

    open> {greet}Good morning. {chat}My husband died on the 3rd and the undertaker has quoted something ridiculous, and Ted would have been furious, he was a compositor for 40 years. {find}I need booklets for [the cremation](purpose=funeral), nothing [shiny](finish=gloss not).
    offer> {ask}Can it have [a photograph on the front](@text request)? {ask}And [how quickly can it be done](lead_d request)?
    offer> {start:design}I'd need someone to sit down with me and lay it out.
    ask:brief> {fill}[Two hymns, a reading and his picture](brief).
    ask:day> {chat}The vicar's here Monday, {fill}so [Tuesday](day) at [ten](time).
    ask:name> {fill}[Joan Reed](name).
    confirm> {yes}Yes. {thank}Thank you, dear.

    open> {mine}order [IW3391](@reference) was due yesterday, where is it {chat}event's at 6
    open> {human}can i talk to whoever's on the press

    open> {add}[5](@quantity) packs of [flyers](product=Flyer) and [1](@quantity) [roller banner](product)
    offer> {add}and [a couple](@quantity) of [big posters](product=Big Poster)
    offer> {remove}no lose the [banner](product=Roller Banner) {chat}found last years, only says 2024 in one corner
    offer> {basket}whats the total
    offer> {policy}is that plus vat

    open> {find}just started window cleaning and need to [drum up some trade](purpose=marketing) {chat}got 7 customers and 3 are family
    list> {find}[pocket size](fmt=A6), printed [front and back](dbl_sided)
    offer> {ask}[how thick](gsm request) is it
    offer> {find}[thicker](gsm more), dont want it feeling cheap
    offer> {add}ill take [three](@quantity) packs

    open> {policy}what file type do you need {policy}how much bleed
    open> {policy}can you print from a phone photo

    open> {chat}We're doing the whole thing in a barn with jam jars and hessian, my mother thinks we've lost our minds, she wanted gold foil on everything. {find}I'm after stationery for [our big day](purpose=wedding) on [that brown paper](stock=kraft).
    offer> {ask}Do [envelopes](@text request) come with them? {ask}Is there [a file I can download to design on](template request)?
    offer> {ask}Could it have [raised lettering](finish=embossed request)?
    offer> {similar}What else is in that line?
    propose> {unsure}I'd better show Jas first.

    open> {find}do u print [t shirts](product=?)
    nomatch> {ask}what [materials](stock options) do u print on
    open> {find}[plastic](stock=vinyl), has to [survive outside all winter](@text)
    offer> {ask}[what size](fmt request)
    offer> {add}[6](@quantity) pls

    open> {change_mine}can you [mail it](handover=post) instead {chat}car's in the garage til the 12th
    confirm> {yes}yes

    open> {chat}you printed 500 with our phone number wrong {human}manager please {policy}do you reprint free
    open> {mine}check the proof on [IW7708](@reference), it was right when i signed it

    open> {compare}[postcard](product) or [flyer](product) for a letterbox drop
    list> {compare}which is [ready sooner](lead_d lowest)
    offer> {why_this}why that over the other
    offer> {pick}ok going with it

    open> {find}We're an environmental charity so it has to be [reclaimed paper](stock=recycled) and we can't have it [plastic coated](finish=laminated not).
    ask:fmt> {find}[Half a normal sheet](fmt=A5).
    offer> {ask}Are the [inks vegetable based](@text request)?
    offer> {find}Anything [less costly](pack_gbp less) in the [same size](fmt same)? {chat}We raised £212 at our last do.
    offer> {recap}Remind me what I've stipulated.

    open> {off}write me a slogan for a dog groomer
    open> {off}my home printer says error 49

    open> {start:order}[sticker sheet](product) x[10](@quantity) by [friday](needed_by)
    ask:proof> {why}whats a proof for
    ask:proof> {yes}oh ok yes
    ask:email> {fill}[zed@example.com](email)
    ask:handover> {policy}how much is postage
    ask:handover> {fill}ill [come in](handover=collect)
    confirm> {fill}[thursday](needed_by) not [friday](needed_by not) {chat}market starts 7am fri
    confirm> {yes}sweet

    open> {find}i need for my shop [board to show people where is entrance](purpose=signage), [very huge](fmt=A0)
    offer> {ask}is possible [two side](dbl_sided request)?
    offer> {ask}[which day you make](print_day request) it
    offer> {repeat}again please, slowly
    offer> {add}ok [one](@quantity)

    open> {count}how many things come with [gold lettering](finish=foil)
    list> {find}under [40](pack_gbp below)
    list> {list}show them
    list> {describe}[the 2nd](@position)

    open> {cancel_mine}candidate's withdrawn, kill the leaflets {chat}all 8000
    confirm> {yes}yes before they go to press
    done> {policy}what do we owe if youve started

    open> {find}[xmas presents](purpose=gifts) for the grandparents, something [i can put 12 photos on](@text)
    offer> {ask}can it [start from any month](@text request)
    offer> {add}[4](@quantity) of those {chat}divorce doubles everything
    offer> {remove}actually take [1](@quantity) off, {chat}we're not speaking to Keith
    offer> {start:order}order them for [dec 15](needed_by), [posted](handover=post)
    ask:name> {fill}[Carol Singh](name)

    open> {help}not sure what im meant to ask
    open> {ask}whats your [turnaround](lead_d average) on average {ask}and the [paper weights](gsm range) from and to
    open> {find}[350gsm](gsm at_least) or up, [cloth feel](stock=linen)
    offer> {find}[quicker](lead_d less) tho

    open> {find}anything [square](fmt=?)
    nomatch> {find}ok [ordinary printer size](fmt=A4) or [double that](fmt=A3 or), [wipeable](finish=laminated) {chat}its for a nursery, 30 sticky hands
    ask:purpose> {find}[doesnt matter](@asked dontcare)
    offer> {ask}are the [corners rounded](@text request)

    open> {basket}what did i put in yesterday
    offer> {remove}delete the [invites](product=Invite)
    offer> {undo}argh no bring them back
    offer> {add}change [invites](product=Invite) to [7](@quantity) packs {chat}his mum's added 20 people

    open> {policy}once ive approved the proof can i still cancel
    open> {mine}ok no dont cancel it. has it been printed yet

    open> {start:design}can ur designer do me a [logo and price list](brief)
    ask:day> {ask}wait does the [calling card](product) [have space for a qr code](@text request)
    offer> {resume}cool back to booking
    ask:day> {fill}[fri](day)
    ask:time> {stop}nvm my niece says shell do it on canva

    open> {find}it has to go on the press [start of the week](print_day=Monday), {chat}i leave for Berlin on wednesday {find}and about [25 quid](pack_gbp around)
    nomatch> {find}scrap the [print day](print_day forget)
    list> {find}[sides](dbl_sided dontcare) dont matter either
    list> {restart}no lets go again {find}[three](@top) [fastest](lead_d lowest) things you do

    open> {off}is comic sans really that bad
    open> {policy}do you do photocopying while i wait
    open> {bye}ok see you at lunch

    open> {chat}I've written a history of our village, it's taken me 9 years and I expect it will sell about a dozen copies, mostly to people who are in it. {find}I'd like something [that lies flat when open](@text) with a [non-reflective](finish=matt) cover.
    offer> {describe}Would you describe it for me?
    offer> {ask}[What is it printed on](stock request)? {policy}May I see a sample first?
    offer> {find}Perhaps a [lighter paper](gsm less), {chat}it runs to 340 pages.
    propose> {no}Not today, I've the index to finish.

    open> {change_mine}Bring [IW5026](@reference) forward to [the 9th](needed_by) please, and I do want [a proof](proof) after all.
    confirm> {no}Sorry, {fill}[the 8th](needed_by).
    confirm> {yes}Right.

    open> {ask}one pack each of [yard sign](product) and [flyer](product), whats it [add up to](pack_gbp total)
    list> {add}add both {chat}garage sale on the 22nd
    offer> {start:order}pay now
    ask:needed_by> {fill}its [tobias wren](name)
    ask:needed_by> {unsure}erm let me count back
    ask:needed_by> {fill}[the 18th](needed_by)
    confirm> {yes}good to go
    done> {start:design}and half an hour with the designer [tomorrow](day), [same name](name same)

    open> {find}not the [Postcard](product not), {chat}did those in spring and got 2 calls {find}i want something [people wont throw away](@text)
    offer> {ask}[whats it usually used for](purpose request)
    offer> {other}another idea
    offer> {find}can go [pricier](pack_gbp more), up to [90](pack_gbp at_most)
    offer> {thank}ok cheers

    open> {cancel_mine}cant make my 2pm with the designer, take it out
    done> {no}no thats everything

    open> {find}can they be run on a [saturday](print_day=?)
    nomatch> {find}[end of the week](print_day=Friday) then, on [stiff board](stock=card)
    offer> {ask}can u [write on it with biro](@text request) {chat}theyre loyalty cards, 10th cut free
    offer> {add}[two](@quantity) boxes {basket}and show me the basket
    offer> {start:order}finish, no [proof](proof not)
    ask:email> {fill}[snips@example.com](email) {chat}not the hotmail from 2012
    confirm> {no}no
    change> {fill}[send by royal mail](handover=post)

    open> {policy}do you keep my artwork for reorders
    open> {policy}can you match a pantone {chat}our green came out like mushy peas at the last place
    open> {find}whats your [heaviest](gsm highest)
    offer> {ask}[what effects can go on it](finish request)

    open> {chat}Our cat's been missing since Sunday, he's ginger, 11, answers to nothing. {find}I need the [cheapest](pack_gbp lowest) thing that [can go on lamp posts](@text).
    offer> {ask}Will the [ink run in the rain](@text request)? {ask}[When would I have them](lead_d request)?
    propose> {yes}Yes, {fill}for [today](needed_by) if you can.
    ask:name> {fill}[Marek Dunn](name)
    ask:email> {stop}Stop, stop, he's just walked in!
    open> {thank}Sorry and thanks! {chat}Little sod's been at number 40.

    open> {remove}take [3](@quantity) [calendars](product=Wall Calendar) back out {chat}3 staff have left
    offer> {policy}is there a minimum order
    offer> {mine}and did last months invoice get paid

    open> {find}hi so my band has a gig coming up and our drummer was meant to sort the publicity and obviously hasnt so i need something [to advertise it](purpose=marketing) thats [really glossy](finish=gloss) and [looks good in a pub window](@text)
    offer> {add}yeah [twenty](@quantity) of them
    offer> {remove}hm thats a lot. take [five](@quantity) away
    offer> {basket}how much now
    offer> {start:order}ok put it through
    ask:needed_by> {fill}[end of the month](needed_by), and [ill fetch them](handover=collect)
    ask:proof> {yes}better had
    ask:name> {fill}its [Rocky Fernandes](name)
    confirm> {yes}rock on

needle_and_chalk:
  tables:
    suits:
      noun: suit
      columns:
        suit: [Mayfair, Riviera, Highlander, Boardroom, Midnight, Ascot, Rambler, Sunday, Duke]
        cloth: [wool, linen, tweed, velvet, cotton, mohair]
        colour: [navy, grey, black, brown, green, cream]
        pattern: [plain, pinstripe, check, herringbone]
        mill: [Italy, Scotland, Yorkshire, Ireland]
        cut: [slim, classic, relaxed]
        price: 380..2400 £{}
        make_wks: 3..14 {} weeks
        waistcoat: yes/no
        story: text
    alterations:
      noun: alteration
      columns:
        alteration: [Hem, Take In, Let Out, New Zip, Reline, Invisible Mend, Sleeves Up, Bustle, Patch]
        garment: {several: [trousers, jacket, dress, skirt, coat, curtains]}
        bench_day: [Tuesday, Wednesday, Thursday, Friday, Saturday]
        price: 8..160 £{}
        ready_d: 1..21 {} days
        by_hand: yes/no
        remarks: text
  forms:
    measure:
      about: be measured for a suit
      slots: {suit: suits, date: date, time: time, budget: money, name: name, phone: phone}
    pinning:
      about: bring something in to be altered
      slots: {alteration: alterations, date: date, items: integer, express: yes/no, name: name}
  meanings: |
    cloth=wool: worsted; merino; flannel
    cloth=linen: flax; crumply summer cloth
    cloth=tweed: Harris; country cloth
    cloth=velvet: plush; velour
    cloth=cotton: chino cloth; seersucker; corduroy
    cloth=mohair: tonic; angora goat
    cloth=?: silk; polyester; cashmere
    colour=navy: dark blue; ink
    colour=grey: charcoal; slate
    colour=brown: chocolate; tobacco
    colour=green: olive; bottle; forest
    colour=cream: ivory; off-white
    colour=?: burgundy; pink
    pattern=plain: solid; unpatterned
    pattern=pinstripe: chalk stripe; thin lines
    pattern=check: plaid; windowpane; tartan
    pattern=herringbone: zigzag weave; chevron
    pattern=?: paisley; polka dot
    mill=Italy: Italian; Biella
    mill=Scotland: Scottish; Hebridean
    mill=Yorkshire: Huddersfield; Bradford woven
    mill=Ireland: Irish; Donegal
    cut=slim: fitted; skinny; close
    cut=relaxed: roomy; loose; baggy
    cut=classic: regular; traditional
    garment=trousers: jeans; slacks; pants
    garment=jacket: blazer; sports jacket
    garment=dress: frock; gown
    garment=coat: parka; mac; overcoat
    garment=curtains: drapes; window hangings
    garment=?: shoes; hats
    bench_day=Saturday: weekend; Sat
    price: cost; charge
    make_wks: wait; time to make
    waistcoat: three piece; vest
    ready_d: turnaround; when it's done
    by_hand: hand stitched; not machined
  conversations: |
    open> {find:alterations}[jeans](garment=trousers) [too long](alteration=Hem)
    offer> {ask}[how much](price request) {ask}can u [keep the original edge](@text request)
    offer> {start:pinning}ill bring [2](items) pairs [tomorrow](date)
    ask:express> {no}no rush
    ask:name> {fill}[lewis](name)
    confirm> {yes}ye

    open> {greet}Good evening. {chat}My daughter is marrying in Puglia in August and I'm told it will be 36 degrees, and the only suit I own is the black one I bought for my father's funeral. {find:suits}I need something in [that crumply summer cloth](cloth=linen), with [a bit of room in it](cut=relaxed).
    offer> {ask}[How long is the wait](make_wks request)? {ask}Will it [travel in a suitcase](@text request)?
    offer> {find}I need it [sooner](make_wks less) than that.
    offer> {start:measure}Very good. May I come on [Saturday](date)?
    ask:time> {chat}My bus gets in at 10.20, {fill}so [quarter to eleven](time).
    ask:budget> {why}Must I say?
    ask:budget> {fill}I suppose [nine hundred pounds](budget).
    ask:name> {fill}[Alan Merriweather](name), [01632 960583](phone).

    open> {mine}is my dress done, ticket [0847](@reference) {chat}you said weds, its friday
    open> {human}just let me speak to Mrs Costa

    open> {find:suits}[dark blue](colour=navy), [fitted](cut=slim), under [800](price below)
    offer> {ask}[3 piece](waistcoat request)?
    offer> {find}want the [vest](waistcoat) yeah
    offer> {ask}[wheres the fabric woven](mill request)
    offer> {pick}thats my one

    open> {policy}do i need to bring the shoes ill wear
    open> {policy}how many fittings are there {policy}do i pay up front

    open> {chat}Lost 3 stone since January, mostly through stress, and now I look like a child in his dad's clothes. {find:alterations}I need my [blazers](garment=jacket) [made narrower](alteration=Take In).
    offer> {ask}[How many sizes can it go down](@text request)? {ask}[When would they be ready](ready_d request)?
    propose> {yes}Yes let's.
    ask:items> {chat}I own 6 but {fill}[three](items) to start with
    ask:date> {fill}[Thursday](date), and I'd like the [fast service](express)
    confirm> {yes}Great.

    open> {find:suits}[wool](cloth not) makes me itch and i dont want to look like a banker so no [chalk stripes](pattern=pinstripe not)
    list> {find}[olive](colour=green) or [tobacco](colour=brown or)
    offer> {why_this}why this one tho
    offer> {other}show me something else
    offer> {ask}could i [wear the jacket with jeans](@text request)

    open> {find:alterations}do u fix [shoes](garment=?)
    nomatch> {ask}what [items](garment options) do u do
    open> {find}[parka](garment=coat), [fastener's bust](alteration=New Zip) {chat}its minus 2 out
    offer> {find}anything [quicker](ready_d less)

    open> {change_mine}can i push my measuring to [5.30](time) {chat}stuck in a meeting in Leeds
    confirm> {yes}cheers

    open> {compare:suits}[mayfair](suit) and [boardroom](suit), whats the difference
    list> {compare}which [costs more](price highest)
    offer> {ask}is it [hard wearing](@text request) {chat}id be in it 5 days a week
    offer> {find}[same colour](colour same) but [less dear](price less)

    open> {cancel_mine}didnt get the job so dont need the suit. cancel [NC-219](@reference)
    confirm> {yes}yeah
    done> {policy}has the cloth been cut, do i lose the deposit

    open> {find:alterations}The moths have been at my grandfather's [overcoat](garment=coat), {chat}he wore it to Buckingham Palace in 1961, {find}and I want it [sewn by a person, not a machine](by_hand).
    offer> {ask}Will [the repair show](@text request)?
    offer> {ask}[Which day](bench_day request) is that lady in?
    offer> {policy}Are garments insured while you have them?
    offer> {thank}That puts my mind at rest.

    open> {off}how do i tie a bow tie
    open> {off}can you get curry out of silk

    open> {find:suits}i like the fabric [italian](mill=Italy), color [charcoal](colour=grey) {chat}I start in bank on 1 september
    ask:pattern> {find}[without any design](pattern=plain)
    offer> {ask}[what is price](price request)
    offer> {start:measure}I come [monday](date) [12](time), name [Emeka Nwosu](name)
    ask:phone> {repeat}pardon?
    ask:phone> {fill}[07700 900391](phone)
    confirm> {no}no, sorry
    change> {fill}[tuesday](date), no [monday](date not)

    open> {count:alterations}how many jobs can be done in [2 days](ready_d at_most)
    list> {find}on a [frock](garment=dress)
    list> {list}which
    list> {describe}whats [bustle](alteration)

    open> {find:suits}want to look like [peaky blinders](@text), [harris](cloth=tweed) with a [zigzag weave](pattern=herringbone)
    offer> {ask}is it [scottish](mill=Scotland request) {ask}will i [boil in it](@text request)
    offer> {ask}[price](price request) {chat}theres 5 ushers
    offer> {policy}group rate?
    propose> {unsure}need to ask the lads

    open> {help}what do you do on here
    open> {ask:suits}whats a suit [cost](price range), least to most {ask:alterations}and a [typical alteration](price average)
    open> {chat}right so ill be altering the old one then, its only 12 years old

    open> {start:pinning}need my [curtains taken up](alteration=Hem)
    ask:date> {fill}theres [4](items) of them
    ask:date> {ask}do you [come and measure the window](@text request)
    offer> {resume}ok carry on with it
    ask:date> {fill}[the 21st](date)
    ask:express> {policy}how much extra is express
    ask:express> {yes}go on {chat}street can see us eating our tea

    open> {find:suits}anything in [burgundy](colour=?)
    nomatch> {find}[plush](cloth=velvet) in any [shade](colour dontcare) then, [for a black tie do](@text)
    offer> {ask}[what shape](cut request) is it
    offer> {find}something [more expensive](price more) {chat}its my 50th, sod it

    open> {policy}If I put weight back on before it's finished, could I cancel?
    open> {mine}No no, keep it going. When's my second fitting?

    open> {chat}trousers came back with one leg 2 inches shorter {human}i want to see whoever did this {policy}and are you going to replace them
    open> {bye}im coming in. bye

    open> {find:alterations}i can only get in at the [weekend](bench_day=Saturday)
    list> {find}[£20](price at_most) limit, its a [skirt](garment) {chat}only cost 15 in the sale
    nomatch> {find}forget the [day](bench_day forget)
    offer> {recap}what am i filtering on
    offer> {undo}go back one

    open> {find:suits}[2](@top) [fastest to make](make_wks lowest) {chat}court date on the 30th
    list> {ask}is the [first](@position) one [sober looking](@text request)
    offer> {start:measure}fine. [today](date) [4](time)
    ask:budget> {fill}[500](budget) {chat}solicitor's had the rest
    ask:name> {stop}forget it ill go to M&S

    open> {change_mine}add another skirt so its [5](items) things on [1162](@reference), [same day](date same)
    confirm> {yes}yep
    done> {no}nope all good

    open> {chat}I'm a woman and I'm tired of being shown to the back of the shop, the last place in Yorkshire actually asked if it was for my husband. {find:suits}I'd like something [that can be cut for curves](@text) in a [windowpane](pattern=check).
    ask:cloth> {find}[I'm open to anything](@asked dontcare).
    offer> {ask}[What's it made of](cloth request)? {ask}Can I have [proper pockets](@text request)?
    offer> {find}Others from the [same mill](mill same)?
    list> {pick}The [Rambler](suit), I think.
    propose> {yes}Yes, {fill}[the 16th](date) at [two](time).
    ask:name> {fill}[Dr Ines Carvalho](name)

    open> {ask:alterations}[reline](alteration) and [sleeves up](alteration) [together](price total)? {chat}charity shop find, 8 quid
    list> {ask}is the reline [hand stitched](by_hand request)
    offer> {find}not bothered if its [by hand](by_hand dontcare), [cheapest](price lowest) option
    offer> {restart}actually reset {find:suits}new ones around [600](price around)

    open> {off}whats the dress code at ascot
    open> {policy}do you hire suits out too {policy}or do dry cleaning

    open> {describe:suits}tell me about the [duke](suit)
    offer> {ask}[what colour](colour request) {ask}and is it [patterned](pattern request)
    offer> {find}not the [duke](suit not) then. something [donegal](mill=Ireland), [regular fit](cut=classic)
    offer> {other}and another
    propose> {no}just window shopping

    open> {cancel_mine}Scratch Thursday's pinning, {chat}my mother-in-law has done it with Wundaweb.
    done> {thank}Thanks though.

    open> {start:pinning}[let out](alteration), [1](items) pair, [fri](date), [urgent](express) {chat}christmas happened
    ask:name> {fill}[guy fox](name) {chat}heard them all
    confirm> {unsure}mm wait
    confirm> {yes}yes ok {fill}make it [2](items) pairs
    done> {start:measure}and measure me for the [sunday](suit) while im there, [same date](date same)
    ask:time> {fill}[1pm](time)

    open> {find:alterations}my son's put his knee through his school [slacks](garment=trousers) for the third time this term and i refuse to buy more so i want whatever [stands up to a playground](@text), [tues](bench_day=Tuesday) or [weds](bench_day=Wednesday or)
    offer> {ask}is it [machine washable](@text request) after
    offer> {ask}[days](ready_d request)? {chat}he's got 1 other pair
    offer> {pick}do that

    open> {mine}did someone collect my coat already {chat}my wife says she didnt, its been 5 weeks
    open> {policy}how long do you hold on to things
    open> {policy}ive lost the ticket does that matter

    open> {find:suits}got any [cashmere](cloth=?)
    nomatch> {find}that [mod tonic](cloth=mohair) stuff then, ready in [8 weeks](make_wks at_most) {chat}scooter rally in Brighton
    offer> {ask}does it [have a sheen](@text request)
    offer> {find}no [waistcoat](waistcoat not), and [1000](price at_least) plus is fine
    offer> {bye}ill pop in, ta ra

    open> {greet}hiya {find:suits}[off white](colour=cream) [seersucker](cloth=cotton) {find:alterations}and separately something for [drapes](garment=curtains)
    list> {ask}[what else can it be done on](garment request), the [top](@position) one
    offer> {policy}whens late night opening

    open> {find:alterations}I bought a [ball gown](garment=dress) online in a moment of optimism and it arrived with the inside all torn, and the seller has vanished, so it wants [a whole new lining](alteration=Reline) if such a thing is possible.
    offer> {ask}Could you [do it in silk](@text request)?
    offer> {find}I can't wait more than [ten days](ready_d at_most).
    offer> {start:pinning}I'll pop it in on [Wednesday](date).
    ask:items> {fill}Only the [one](items).
    ask:express> {no}The ordinary service will do.
    ask:name> {fill}[Thandiwe Cole](name)
    confirm> {yes}That's fine.

heel_and_hand:
  tables:
    mends:
      noun: repair
      columns:
        mend: [Heel Tips, Full Resole, Stretch, Tick Tock, Overhaul, New Strap, Spare Key, Shine, Wheelie Fix, Engrave, Stitch Up]
        item: [shoes, boots, watch, handbag, suitcase, keys, jewellery]
        matl: {several: [leather, suede, rubber, steel, brass, silver]}
        kiosk: [Market Hall, Bus Station, Arcade, Hospital]
        open_on: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        sent_to: [in house, Northampton, Switzerland, Sheffield]
        gbp: 4..280 £{}
        wait_d: 0..42 {} days
        gtee_m: 1..24 {} months
        closes: time
        by_post: yes/no
        small_print: text
  forms:
    ticket:
      about: book a repair in
      slots: {mend: mends, drop_off: date, quantity: integer, call_first: yes/no, name: name, phone: phone}
    mailbag:
      about: get a prepaid postal bag
      slots: {contents: text, worth: money, address: text, name: name}
  meanings: |
    item=shoes: brogues; stilettos; loafers; trainers
    item=boots: Doc Martens; wellies; Chelseas
    item=watch: Rolex; timepiece; Seiko
    item=handbag: purse; tote; clutch
    item=suitcase: luggage; trolley case; Samsonite
    item=keys: Yale; mortice; front door copy
    item=jewellery: ring; bracelet; locket
    item=?: umbrella; spectacles; belt
    matl=leather: calfskin; cowhide
    matl=suede: nubuck; napped
    matl=rubber: Vibram; gum
    matl=steel: stainless; inox
    matl=silver: sterling; 925
    matl=?: platinum; canvas
    kiosk=Market Hall: indoor market; by the stalls
    kiosk=Bus Station: interchange; coach stands
    kiosk=Arcade: shopping centre; mall
    kiosk=Hospital: infirmary; outpatients
    kiosk=?: airport; library
    open_on=Sunday: Sun; Sundays
    open_on=Wednesday: Weds; midweek
    open_on=Monday: Mon; Mondays
    sent_to=in house: on the premises; not sent away; on site
    sent_to=Switzerland: Swiss; Geneva
    sent_to=Sheffield: Steel City; South Yorkshire
    sent_to=?: Japan; London
    gbp: price; cost
    wait_d: how long; turnaround
    gtee_m: warranty; guarantee
    closes: shutting time; open until
    by_post: mail in; send it off to you
  conversations: |
    open> {find}[stiletto](item=shoes) just snapped and im [by the coaches](kiosk=Bus Station) {chat}interview at 2
    offer> {ask}can u do it [while i stand there](@text request) {ask}[how much](gbp request)
    offer> {start:ticket}omw, [today](drop_off), [1](quantity) pair
    ask:call_first> {no}no just do it
    ask:name> {fill}[shanice](name)
    confirm> {yes}yep

    open> {greet}Hello. {chat}I was clearing my father's bureau and found what he was given for 25 years at the gas board, it hasn't run since about 1990. {find}It's an [Omega wind-up](item=watch) and I'd like it [brought back to life properly](@text).
    offer> {ask}[Where does it go](sent_to request) to be done?
    offer> {find}Oh, I shouldn't like it going [to the Swiss](sent_to=Switzerland not). I'd want it [kept on your premises](sent_to=in house).
    offer> {ask}[How long is the work warranted](gtee_m request)?
    propose> {yes}Then yes.
    ask:drop_off> {chat}I come into town for my eyes on the 7th, {fill}so [the 7th](drop_off).
    ask:call_first> {yes}Please do ring with the price.
    ask:phone> {fill}[01632 960729](phone), [Winifred Shaw](name).

    open> {mine}6 weeks youve had my boots. [H4471](@reference)
    open> {chat}winter will be over {human}who can i actually ring

    open> {find}need a [copy for the front door](item=keys)
    ask:kiosk> {find}[whichever](@asked dontcare)
    offer> {ask}[what time do they shut](closes request)
    offer> {find}one open [later](closes more) {chat}dont get out til 5.30
    offer> {policy}what if it doesnt work when i get home

    open> {policy}do you take card {policy}is there a minimum spend
    open> {policy}will you give me a price before you start

    open> {find}my [docs](item=boots) have a hole right through, {chat}had them since Reading 2009, {find}want [vibram](matl=rubber) on them
    offer> {ask}will they [keep the yellow stitching](@text request)
    offer> {ask}[how long am i without them](wait_d request)
    offer> {find}[shorter wait](wait_d less)?
    nomatch> {undo}fine previous one
    offer> {pick}ill go for that

    open> {start:mailbag}im nowhere near you, can you send one of those freepost bags
    ask:contents> {fill}[a pair of brown brogues](contents)
    ask:worth> {why}why do u need the value
    ask:worth> {fill}about [£220](worth) {chat}i paid 90 but dont tell anyone
    ask:address> {fill}[2 Shore Cottages, Tobermory](address)
    ask:name> {fill}[Euan Black](name)
    confirm> {yes}aye

    open> {find}[umbrella](item=?)?
    nomatch> {ask}what [sort of things](item options) do you mend
    open> {find}oh my [samsonite](item=suitcase) needs doing actually, within [3 days](wait_d at_most) {chat}Tenerife on the 10th
    offer> {ask}will the [wheel match the others](@text request)

    open> {change_mine}bringing [3](quantity) not [2](quantity not) {chat}found another under the bed
    confirm> {yes}yes

    open> {chat}I'm a nurse and I do 13 hour shifts, so I basically never see a shop with its shutters up, and my fob has been stuck at ten past four for a month. {find}What can you do at [the infirmary](kiosk=Hospital) one, open till [7pm](closes at_least) at least?
    list> {count}How many's that?
    list> {list}Read them out.
    list> {ask}Is [Tick Tock](mend) available [Sundays](open_on=Sunday request)? {policy}Any NHS discount?
    offer> {thank}Fab, thank you.

    open> {compare}[heel tips](mend) or [full resole](mend), dont know which i need
    list> {compare}which has the [better warranty](gtee_m highest)
    offer> {why_this}why is that one better for me
    offer> {find}something [cheaper](gbp less) {chat}shoes were only 30

    open> {cancel_mine}found the key in the fridge. cancel the spares
    confirm> {yes}yes lol

    open> {find}i want write name on [ring](item=jewellery) for my wife, is [925](matl=silver) {chat}10 years married in friday
    offer> {ask}you can do [arabic letters](@text request)?
    offer> {ask}[which shop](kiosk request) I must go
    offer> {start:ticket}ok I bring [wednesday](drop_off), I am [Karim Mansour](name)
    ask:call_first> {repeat}I dont understand, repeat
    ask:call_first> {no}no dont call! is surprise

    open> {off}what time is it in new york
    open> {off}is my rolex fake if it ticks

    open> {find}[tote](item=handbag) strap's coming away, its [nubuck](matl=suede)
    offer> {ask}can you [match the thread](@text request) {chat}its a weird green
    offer> {ask}can i [mail it in](by_post request)
    offer> {other}any other way to fix it
    propose> {unsure}hmm not sure its worth it

    open> {find}anything under [a fiver](gbp below)
    list> {find}at the [indoor market](kiosk=Market Hall) or [the mall](kiosk=Arcade or)
    list> {describe}[last](@position)
    offer> {ask}[what days](open_on request)

    open> {policy}if the quote's too high can i back out
    open> {mine}im happy with mine, dont cancel, just want to know if [H2093](@reference) is back

    open> {start:ticket}[new strap](mend) [sat](drop_off)
    ask:quantity> {fill}[07700 900958](phone) is my number
    ask:quantity> {ask}do you have [ones that arent animal](@text request)
    offer> {resume}good, where were we
    ask:quantity> {fill}[two](quantity) {chat}his and hers
    confirm> {no}wrong day
    change> {fill}[sunday](drop_off)

    open> {help}hello what is this for
    open> {find}new shoes are [crippling my bunion](@text) {chat}120 quid and i cant get to the bus stop
    offer> {ask}does it work on [calfskin](matl=leather request)
    offer> {ask}could it [ruin them](@text request) {policy}and would you pay if it did
    propose> {no}ill try thick socks first

    open> {ask}[waiting times](wait_d range) best and worst {ask}and [average cost](gbp average)
    open> {find}[four](@top) with [longest guarantee](gtee_m highest)
    list> {ask}[whats it for](item request), the [third](@position)

    open> {chat}you changed the battery on the 2nd and now theres condensation inside {human}i want to talk to the man who did it
    open> {policy}is that covered {chat}its a 400 pound watch

    open> {find}im housebound so it has to be [something i can send off](by_post), and [a year](gtee_m at_least) guarantee minimum
    ask:item> {find}[which branch](kiosk dontcare) is irrelevant obviously
    ask:item> {find}[loafers](item=shoes)
    offer> {recap}tell me what ive asked
    offer> {start:mailbag}send the bag to [Flat 1, Abbey Lodge, Ely](address), for [Mr P. Nightingale](name)
    ask:worth> {unsure}goodness, let me think
    ask:worth> {fill}[sixty pounds](worth)

    open> {find}can you work on [platinum](matl=?)
    nomatch> {find}its [stainless](matl=steel) who am i kidding. around [25](gbp around)
    nomatch> {find}remove the [cost](gbp forget) bit
    offer> {restart}start again actually {find}[brass](matl) plaque [for a memorial bench](@text)
    offer> {ask}is that done in [steel city](sent_to=Sheffield request)

    open> {start:ticket}id like to book a repair
    ask:mend> {fill}the [overhaul](mend)
    ask:drop_off> {policy}do i pay when i drop off or collect
    ask:drop_off> {stop}cant afford it this month then, cancel that

    open> {change_mine}On [H8816](@reference), please do [phone before starting](call_first). {chat}My husband saw the last bill, £95.
    confirm> {yes}Yes please.
    done> {change_mine}And use [07700 900046](phone), not the house.

    open> {chat}Got a regimental dinner on the 11th and my old sergeant major will be there, he's 83 and can still spot a dull toecap at forty paces. {find}I want [a mirror finish](@text), and I can't do [Mondays](open_on=Monday not).
    offer> {describe}What's involved?
    offer> {find}Is there a [dearer](gbp more) version at the [same kiosk](kiosk same)?
    offer> {start:ticket}Book [two](quantity) pairs for [the 8th](drop_off), name of [Major Tom Hardcastle](name).
    ask:phone> {fill}[07700 900335](phone), {chat}not before 0900.
    confirm> {yes}Affirmative. {fill}Correction, [the 9th](drop_off).
    done> {start:ticket}Also a [Spare Key](mend), [same day](drop_off same).

    open> {off}who sells sheds round here
    open> {policy}ok can you cut a key from a photo

    open> {ask}[stitch up](mend) plus [shine](mend) [comes to](gbp total)?
    list> {ask}[what materials](matl request) is stitch up ok for
    offer> {find}anything except [Stitch Up](mend not) {chat}tried it in april, lasted 9 days
    offer> {reject}nope next
    offer> {find}needs a [longer guarantee](gtee_m more)

    open> {cancel_mine}Don't bother sending the postal bag, {chat}my niece is driving over from Sheffield and will drop them in.
    done> {thank}Much obliged. {bye}Bye bye.

    open> {find}is there one at the [airport](kiosk=?)
    nomatch> {ask}where are the [stalls](kiosk options)
    open> {find}[arcade](kiosk), [weds](open_on=Wednesday) or [fri](open_on=Friday or), [quickest](wait_d lowest)
    offer> {ask}do they [need the old one as a pattern](@text request)

    open> {mine}got a text saying ready, which kiosk did i leave it at {chat}it was 3 weeks ago and id had a drink
    open> {policy}can my flatmate collect for me

    open> {find}my [goodyear welted oxfords](item=shoes) were made in [Northampton](sent_to) and id like them to go back there, {chat}they've done 15 years and two marriages
    offer> {ask}do they [use the original last](@text request) {ask}and [the bill](gbp request)?
    offer> {find}[time](wait_d dontcare) is no object
    propose> {yes}go ahead {fill}[next monday](drop_off)
    ask:name> {fill}[sebastian oakes](name) {policy}do they come back with shoe trees
    confirm> {recap}let me hear it again
    confirm> {yes}right you are

    open> {start:mailbag}post kit pls for [my nans locket](contents), worth [150](worth)
    ask:address> {chat}im at uni til june so not the Derby one {fill}[Room 12, Elm Hall, York](address)
    ask:name> {fill}[precious moyo](name)
    confirm> {fill}say [300](worth) not [150](worth not) {chat}mum just told me its real
    confirm> {yes}ok
    done> {no}no thx

    open> {policy}are you open bank holidays
    open> {find}whats [least expensive](gbp lowest) for a [seiko](item=watch) thats [still waterproof after](@text) {chat}i swim 3 times a week
    offer> {ask}[open til when](closes request) {ask}and is it [done on site](sent_to=in house request)
    offer> {bye}sound, see you saturday

    open> {find}our dog has chewed the handle clean off my wifes good [clutch](item=handbag) while she is away at her sisters and i need it looking [like nothing ever happened](@text) in under [5 days](wait_d below) or we are both out on the street
    offer> {ask}is there a [guarantee](gtee_m request) on that
    offer> {find}anything [speedier](wait_d less)
    offer> {start:ticket}im bringing it [this afternoon](drop_off)
    ask:name> {fill}[derek amankwah](name)
    ask:phone> {fill}mobile only!! [07700 900272](phone)
    ask:call_first> {no}nope whatever it costs
    confirm> {yes}yes and god bless you
