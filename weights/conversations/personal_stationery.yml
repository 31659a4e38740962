# An Edinburgh pen shop with its inks, a Cork card shop with its wrapping, and a Manchester bindery of notebooks and albums.
pen_shop:
  tables:
    pens:
      noun: pen
      columns:
        pen: [Advocate, Waverley, Scholar, Quill, Calton, Pocket, Provost, Leith, Sonnet, Drummond]
        type: [fountain, rollerball, ballpoint, pencil, dip]
        nib: [extra fine, fine, medium, broad, italic]
        barrel: [resin, brass, wood, aluminium]
        ctry: [Germany, Japan, Italy, Taiwan, Scotland]
        price: 8..720 £{}
        wt_g: 9..60 {} g
        lh_ok: yes/no
        review: text
    inks:
      noun: ink
      columns:
        ink: [Haar, Heather, Auld Reekie, Loch, Rowan, Peat, Moss, Registrar, Gloaming]
        hue: [blue, black, green, purple, red, brown]
        props: {several: [waterproof, shimmer, quick drying, scented]}
        pack: [bottle, cartridges, sample]
        ctry: [Germany, Japan, Italy, Taiwan, Scotland]
        price: 2..34 £{}
        vol: 2..100 {} ml
        swatch: url
        notes: text
  forms:
    order:
      about: order a pen
      basket: true
      slots: {item: pens, initials: text, name: name, address: text, email: email}
    nib_clinic:
      about: book a pen in with the nib doctor
      slots: {problem: [scratchy, leaking, skipping, bent], day: date, time: time, vintage: yes/no, name: name, phone: phone}
  meanings: |
    type=fountain: ink pen; with a proper nib and converter; piston filler
    type=rollerball: roller; liquid ink ball; gel type
    type=ballpoint: biro; Bic type; clicky pen
    type=pencil: propelling; mechanical lead; graphite
    type=dip: for an inkwell; copperplate holder
    type=?: felt tip; highlighter; stylus
    nib=extra fine: EF; needlepoint; hairline
    nib=fine: F; thinnish line
    nib=medium: M; middle of the road width
    nib=broad: B; fat juicy line; bold
    nib=italic: stub; chisel edge; thicks and thins
    nib=?: flex; music
    barrel=resin: acrylic; plastic; polymer
    barrel=brass: yellow metal; takes a patina
    barrel=wood: timber; walnut; whisky cask oak
    barrel=aluminium: alloy; anodised; aluminum
    barrel=?: gold; ebonite
    ctry=Germany: German; Hamburg; Heidelberg
    ctry=Japan: Japanese; Hiroshima
    ctry=Italy: Italian; Turin
    ctry=Taiwan: Taiwanese; Taipei
    ctry=Scotland: Scottish; Scots; local
    ctry=?: France; India
    price: cost; expense
    wt_g: heft; weight in the hand
    lh_ok: left handed; corrie-fisted; southpaw
    hue=blue: navy; sapphire; azure
    hue=black: jet; darkest; noir
    hue=green: emerald; olive; verdant
    hue=purple: violet; mauve; plum
    hue=red: crimson; scarlet; oxblood
    hue=brown: sepia; coffee; umber
    hue=?: orange; white; pink
    props=waterproof: permanent; won't run in the rain; archival
    props=shimmer: glittery; sparkle; gold flecks
    props=quick drying: won't smudge; sets fast
    props=scented: perfumed; smells nice
    pack=bottle: jar; pot; glass inkpot
    pack=cartridges: refills; wee plastic tubes; carts
    pack=sample: vial; tester; trial size
    vol: how much is in it; millilitres
    swatch: see it on paper; colour chart
  conversations: |
    open> {greet}Good afternoon. {find:pens}I'm [corrie-fisted](lh_ok) and should like a [proper ink pen](type=fountain) at long last.
    ask:nib> {find:pens}My writing's minute, so [needle thin](nib=extra fine).
    offer> {ask:pens}[What's the outlay](price request)? {find:inks}And I'll need an ink that [won't smear under my hand](props=quick drying).
    offer> {start:order}Grand. I'll order the [Scholar](item) to begin with.
    ask:initials> {fill}[E.M.R.](initials)
    ask:name> {fill}[Elspeth Rennie](name)

    open> {chat}Our daughter is being called to the bar on the 14th after six years and a great deal of our money, and we'd like to give her something she'll still have at 60. {find:pens}What's the [finest you have, pricewise](price highest)?
    offer> {ask:pens}[Who makes it, which country](ctry request)? {ask}Would it [suit a small hand](@text request)?
    offer> {find:pens}Perhaps something [less of a dumbbell](wt_g less).
    offer> {add}That will do handsomely.
    ask:initials> {fill}[A.K.S.](initials) {policy}Is the engraving extra?

    open> {find:inks}[glittery](props=shimmer) [violet](hue=purple) ✨
    offer> {ask:inks}can i [see it on paper](swatch request)
    offer> {ask:inks}will it [clog my pen](@text request) {chat}already killed 2
    offer> {find:inks}just a [tester](pack=sample) to be safe
    offer> {pick:inks}yesss that

    open> {start:nib_clinic}It [went nib first onto the flagstones and now points sideways](problem=bent)
    ask:vintage> {yes}1950s, {chat}it was my grandfather's at the Royal Bank
    ask:day> {fill}[Thursday](day)?
    ask:time> {fill}[Back of two](time) {policy}Does he do it there and then?
    ask:name> {fill}[Hamish Lall](name), [0131 496 0620](phone)
    confirm> {yes}Aye, that's fine

    open> {policy}can you try pens in the shop {policy}do i need an appointment for that

    open> {find:inks}I sign the marriage schedules so it must be [permanent](props=waterproof) and [jet](hue=black).
    list> {count:inks}How many fit the bill?
    list> {describe:inks}Say a bit about [Registrar](ink).
    offer> {ask:inks}[How much do you get](vol request)? {chat}I do 400 weddings a year.
    offer> {find:inks}A [larger quantity](vol more) would be sensible.

    open> {mine}Whereabouts is [PN-6071](@reference)? {chat}It's a present for Sunday.
    open> {human}I'd like one of the staff, if one can be spared

    open> {compare:pens}[Waverley](pen) or [Calton](pen), whats [heavier](wt_g highest)
    offer> {ask:pens}does the [cap screw on](@text request)
    offer> {ask:pens}whats the [body](barrel request)
    propose> {no}naw just window shopping

    open> {off}how do I get Fringe tickets

    open> {find:pens}do you sell [highlighters](type=?)
    nomatch> {ask:pens}what [sorts of writing implement](type options) then
    list> {find:pens}a [biro](type=ballpoint), under [fifteen quid](price below), {chat}folk keep nicking mine on ward 7
    offer> {add}[five](@quantity) of them
    offer> {basket}whats that come to

    open> {find:pens}taking up calligraphy so i need [thicks and thins](nib=italic)
    ask:barrel> {find:pens}[dinnae care](@asked dontcare)
    offer> {ask:pens}is it [forgiving for a beginner](@text request)
    offer> {find:inks}and a [sepia](hue=brown) to go with it, in [a jar](pack=bottle)
    offer> {reject:inks}too muddy. what else

    ask:problem> {fill}[ive got blue fingers every morning and a ruined shirt](problem=leaking)
    ask:vintage> {no}got it last year
    ask:day> {fill}[wed](day) at [4](time)
    ask:phone> {why}and you need my number because
    ask:phone> {fill}fine, [07700 900556](phone)
    confirm> {fill}[fri](day) no [wed](day not), {chat}forgot ive a tutorial
    confirm> {yes}barry

    open> {find:pens}Hello, I am wanting souvenir [made locally](ctry=Scotland), maybe from [old whisky barrel](barrel=wood)
    offer> {ask:pens}It is [ball or nib](type request)?
    offer> {policy}Can I take it in the airplane? {chat}We fly to Mumbai on 8th.
    offer> {start:order}Please book it, with letters [V.J.](initials)
    ask:address> {fill}[Room 214, Castle View Hotel, EH1 2NG](address)

    open> {help}What manner of thing may I ask?

    open> {find:inks}anything but [navy](hue=blue not), school made us use it for 6 years
    list> {find:inks}[emerald](hue=green) or [crimson](hue=red or)
    list> {find:inks}none of the [perfumed](props=scented not) ones, they give me the boak
    list> {list:inks}show us whats left
    list> {ask:inks}is the [second](@position) [ok on cheap paper](@text request)

    open> {cancel_mine}Please release my clinic slot. {chat}A night in a glass of water has cured it.
    confirm> {yes}Indeed.
    done> {bye}Cheerio the now.

    open> {add}Put in a [Leith](pen) and [two](@quantity) [Pocket](pen)
    offer> {remove}On second thoughts, only the Leith, take out the [Pocket](pen)
    offer> {basket}Confirm what's there? {policy}And is postage tracked?
    offer> {start:order}On to payment
    ask:email> {fill}[m.buchan@example.com](email)

    open> {policy}Can a nib be exchanged if it's too wide?
    open> {policy}Do you buy collections? {chat}My late uncle left 140 of them.

    offer> {restart}Och, no, from the beginning. {find:pens}[Japanese](ctry=Japan), [propelling lead](type=pencil), [good for drafting](@text).
    offer> {why_this:pens}On what grounds?
    offer> {find:pens}[Same origin](ctry same), a touch [less costly](price less)
    offer> {repeat}Would you run that by me again

    open> {change_mine}the initials on [PN-6120](@reference) should be [J.McD](initials) {chat}I've only been married 3 weeks, keep forgetting
    confirm> {yes}yes thanks

    open> {chat}I've got 9 three-hour exams in May and by the second essay my hand turns into a claw and the marker can't read a word. {find:pens}Need the [lightest thing going](wt_g lowest), [25 quid](price at_most) max.
    offer> {ask:pens}has it a [comfy grip](@text request)
    offer> {find:inks}and what inks come as [wee plastic refills](pack=cartridges)
    list> {find:inks}[3](@top) [cheapest](price lowest)
    list> {thank}lifesaver, cheers

    open> {off}Could you proofread my dissertation?
    open> {off}Is it true about Greyfriars Bobby?

    open> {find:pens}Have you the [Meisterstück](pen=?)?
    nomatch> {find:pens}Something [from Hamburg way](ctry=Germany) with a [fat wet line](nib=broad), about [300](price around).
    nomatch> {find:pens}Disregard the [nationality](ctry forget).
    offer> {ask:pens}Is it [all right for a southpaw](lh_ok request)?
    propose> {unsure}I must consult my conscience.

    open> {ask:inks}whats the [average price](price average) of ur inks {ask:pens}and what do pens [start and stop at](price range)
    list> {find:pens}ok pens from [30](price at_least) to [60](price at_most)
    list> {undo}nope reverse
    list> {recap}where had we got to

    open> {start:nib_clinic}Mine [catches on the paper like a cat's claw](problem=scratchy). Is [Saturday](day) possible?
    ask:time> {policy}What's his fee?
    ask:time> {fill}Reasonable. [10.40](time).
    ask:name> {stop}Ah, I've just seen the rugby's on. Let's not.

    open> {mine}Is my pen back from the nib doctor? No need to cancel anything, I'm only asking.
    open> {policy}Could one cancel an engraved order, hypothetically?

    open> {compare:inks}how does [haar](ink) differ from [loch](ink)
    list> {compare:inks}which is [the bigger bottle](vol highest)
    offer> {ask:inks}[anything special about it](props request) {chat}its for postcards from Skye so itll get wet
    offer> {find:inks}id take [less of it](vol less) if its travel friendly

    open> {start:order}I'd like to buy the [Provost](item), going to [6 Ann Street, Stockbridge](address)
    ask:initials> {ask:pens}Remind me of its [line width](nib request)?
    offer> {resume}Good. Proceed.
    ask:initials> {fill}[For Dad](initials)
    confirm> {no}No, one thing's amiss.
    change> {fill}It's for the attention of [Professor Ade Lamb](name).
    confirm> {yes}Precisely.

    open> {find:pens}[plasticky](barrel=resin not) ones feel cheap, I want [the metal that goes green with age](barrel=brass)
    offer> {ask:pens}[how many grams](wt_g request) {ask}and does it [make your hands smell](@text request)
    offer> {find:pens}[heftier](wt_g more), I like a cosh
    offer> {add}aye, thon yin

    open> {human}this is a £500 pen with a crack in it, get me the proprietor

    open> {find:inks}got any [orange](hue=?) {chat}im a Dundee United man
    nomatch> {ask:inks}what [shades](hue options) is there
    list> {find:inks}[colour](hue dontcare) can be whatever then, so long as its [Italian](ctry=Italy) and [moody looking](@text)
    offer> {ask:inks}[cost](price request)?

    done> {start:nib_clinic}My wife's [cuts out mid word](problem=skipping). Could he see it on the [same day](day same)?
    ask:time> {fill}It's [an antique](vintage), I should say.
    ask:time> {fill}[Half past three](time). {chat}We've Jenners at 2, or what's left of it.
    ask:name> {fill}[Mhairi Gold](name)
    confirm> {yes}Yes, {fill}but ring her on [07700 900981](phone).
    done> {no}Nothing more, {thank}I'm obliged to you.

    open> {off}when's the next tram to the airport
    open> {policy}do you run a loyalty scheme {chat}I've spent about 900 with you since lockdown

    open> {chat}my dad does the Scotsman crossword every day with a bookie's pen and it depresses me, he's 70 in October {find:pens}something [smooth, the liquid ball kind](type=rollerball) thats [hard to lose](@text)
    list> {ask:pens}is [drummond](pen) [anodised](barrel=aluminium request)
    offer> {find:pens}happy to go [pricier](price more) {policy}do you gift box
    propose> {yes}yep lets
    ask:name> {fill}[kirsty nowak](name) and its [kn@example.com](email)
    confirm> {unsure}wait checking his postcode with mum
    confirm> {yes}ok go

    open> {remove}please delete the [Quill](pen) from my basket {chat}it was 1am and I'd been watching Bridgerton
    offer> {find:pens}although, what else is [for an inkwell](type=dip)
    offer> {other:pens}and another
    offer> {add}oh fine, add it {basket}total pls

    open> {change_mine}Might my clinic visit be moved to [the 11th](day)? {chat}The Borders line is off on the 4th.
    confirm> {no}Wait, no, it's running after all.

    open> {count:pens}how many [taiwanese](ctry=Taiwan) pens {count:inks}and how many inks over [50ml](vol above)
    list> {ask:inks}what would [moss](ink) plus [rowan](ink) be [altogether](price total) {chat}christmas cards, 80 of them
    list> {pick:inks}just [rowan](ink) i think

    open> {chat}I'm writing my memoirs longhand, I've reached 1963 and Portobello, and the family have begged me to use something they can decipher. {find:pens}A [middle of the road width](nib=medium), [kind to a shaky hand](@text).
    list> {describe:pens}Enlarge upon the [Sonnet](pen), if you would.
    offer> {ask:inks}And is [Gloaming](ink) [proof against spilt tea](props=waterproof request)? {chat}I lost the whole of 1958.
    offer> {start:order}Send me the pen, at any rate. The name is [Torquil Bell](name).
    ask:address> {fill}[Flat 3F2, 40 Marchmont Road](address) {policy}Will your man climb the stair?
    ask:email> {fill}My niece's, [isla.bell@example.com](email)
    confirm> {yes}Capital.

    ask:day> {fill}could do [the 26th](day) {chat}im through in Glasgow the rest of that week
    ask:vintage> {unsure}no clue, hang on ill look at the box
    ask:vintage> {yes}says 1972 so aye
    confirm> {no}its no right {fill}the trouble is it [dribbles](problem=leaking)

card_shop:
  tables:
    cards:
      noun: card
      columns:
        card: [Old Goat, Shandon Bells, Stork, Chancer, Lilies, Fair Play, Robin, Big Day, Mammy, Slán, Bubbles]
        occ: [birthday, wedding, sympathy, new baby, communion, Christmas, leaving]
        tone: [funny, rude, sentimental, religious, plain]
        lang: [English, Irish, Polish]
        for: {several: [mother, father, partner, child, colleague]}
        price: 1..9 €{}
        sigs: 1..60 {} signatures
        pop_up: yes/no
        recyc: yes/no
        verse: text
    wrapping:
      noun: wrap
      columns:
        wrap: [Confetti, Kraft, Starry, Fuchsia Hedge, Candy Stripe, Holly, Dotty, Gold Rush]
        fmt: [roll, sheet, gift bag, box, tissue]
        col: [gold, red, blue, green, brown, pink]
        finish: [foil, matt, glitter]
        price: 1..12 €{}
        len_cm: 20..500 {} cm
        recyc: yes/no
        look: text
  forms:
    send:
      about: have a card written and posted
      slots: {card: cards, message: text, to_name: name, address: text, post_on: date, registered: yes/no}
    order:
      about: order cards
      basket: true
      slots: {item: cards, stamps: integer, collect: [Patrick Street, Douglas, Midleton], name: name, mobile: phone}
  meanings: |
    occ=birthday: bday; another year older; turning forty
    occ=wedding: getting married; nuptials; tying the knot
    occ=sympathy: condolence; bereavement; sorry for your loss
    occ=new baby: just had a boy; new arrival; birth
    occ=communion: First Holy; white dress day; Eucharist
    occ=Christmas: Xmas; Nollaig; festive
    occ=leaving: emigrating; farewell; new job send-off
    occ=?: get well; driving test; Easter
    tone=funny: a laugh; bit of craic; jokey
    tone=rude: filthy; sweary; insulting
    tone=sentimental: soppy; heartfelt; tearjerker
    tone=religious: holy; with a prayer; Catholic
    tone=plain: no nonsense; simple; understated
    lang=English: Béarla; the Queen's
    lang=Irish: as Gaeilge; Gaelic; cúpla focal
    lang=Polish: po polsku; Polski
    lang=?: Spanish; Ukrainian
    for=mother: mam; mum; the old lady
    for=father: dad; the auld fella; da
    for=partner: wife; boyfriend; other half
    for=child: small one; young lad; kid
    for=colleague: workmate; the boss; someone in the office
    price: cost; how much
    sigs: room to sign; how many names fit
    pop_up: 3D; springs out
    recyc: green bin; recyclable; eco
    fmt=roll: tube; by the metre
    fmt=sheet: flat wrap; single piece
    fmt=gift bag: with handles; no wrapping needed
    fmt=box: carton with a lid; rigid
    fmt=tissue: thin crinkly stuff; for lining
    fmt=?: ribbon; cellophane
    col=gold: golden; gilt
    col=red: scarlet; ruby
    col=blue: navy; sky
    col=green: emerald; sage
    col=brown: parcel colour; manila
    col=pink: rose; cerise
    col=?: silver; black
    finish=foil: metallic; mirror shiny
    finish=matt: flat; no shine
    finish=glitter: sparkly; spangled
    len_cm: length; how far it goes
  conversations: |
    open> {greet}Story boy. {find:cards}The brother's [turning 40](occ=birthday) and I want to [insult him to the bone](tone=rude)
    offer> {ask:cards}Does it [mention baldness](@text request)?
    offer> {start:send}Daycent. Will ye post it for me
    ask:message> {fill}[Happy birthday you langer](message)
    ask:to_name> {fill}[Donal Twomey](to_name)
    ask:address> {fill}[17 Friars Walk, Ballyphehane](address) {chat}he's still at home with Mam, at 40

    open> {chat}My neighbour's husband died on Tuesday, he was only 61, and I can't get to the removal with my hip the way it is. {find:cards}I'd like a [condolence](occ=sympathy) card [with a prayer in it](tone=religious).
    offer> {ask:cards}[What does it say inside](@text request)?
    offer> {start:send}That's lovely. Send it [today](post_on) if you can, to [Mrs Kathleen Lucey](to_name).
    ask:message> {fill}[Thinking of you all, from Peg next door](message)
    ask:registered> {no}Ordinary will do. {policy}Is the stamp included?
    confirm> {yes}Yes, girl. {thank}God bless you.

    open> {find:cards}girl in work is [off to Australia for good](occ=leaving) and theres [35 of us](sigs fits) to sign it
    offer> {ask:cards}[how much](price request) {find:wrapping}and have u [a thing with handles](fmt=gift bag) for the present
    list> {find:wrapping}[sparkly](finish=glitter) one
    offer> {ask:wrapping}would it [hold a bottle of prosecco](@text request)

    open> {policy}whats the last day for posting to america for christmas
    open> {policy}do ye sell stamps on their own

    open> {find:wrapping}I've to wrap a bicycle so at least [400cm](len_cm at_least)
    ask:col> {find:wrapping}[Anything at all](@asked dontcare)
    offer> {ask:wrapping}Does it [tear easy](@text request)?
    offer> {find:wrapping}Have you [longer](len_cm more) again? {chat}It's a 26 inch.
    offer> {pick:wrapping}That'll cover it

    open> {mine}Did the card I ordered for my aunt go out? [CD-3310](@reference)
    open> {human}Put me on to Bernie at the counter, would you

    open> {compare:cards}[Old Goat](card) or [Chancer](card), which is [cheaper](price lowest)
    offer> {ask:cards}is it safe to give [the boss](for=colleague request)
    offer> {find:cards}something [with more room for names](sigs more)
    offer> {add}go on so

    open> {off}will Cork ever win an All Ireland again

    open> {find:cards}My godchild is [making her First Holy](occ=communion) and she's in the Gaelscoil, so [as Gaeilge](lang=Irish)
    offer> {ask:cards}Is there [a slot for money](@text request)? {chat}I'm told 50 is the going rate, God help us.
    offer> {add}I'll take [one](@quantity) {start:order}and collect it in [Douglas](collect)
    ask:stamps> {fill}[0](stamps), I'm handing it to her
    ask:name> {fill}[Gráinne Obi](name)
    ask:mobile> {fill}[087 555 0119](mobile)

    open> {find:cards}any for [passing the driving test](occ=?) {chat}5th go like
    nomatch> {ask:cards}what [occasions](occ options) do ye cover
    list> {find:cards}forget the [occasion](occ forget), just [a bit of craic](tone=funny)
    list> {describe:cards}whats [fair play](card) like
    offer> {reject:cards}nah, another

    ask:card> {fill}the [stork](card)
    ask:message> {policy}is it actual handwriting or printed
    ask:message> {fill}class. write [Welcome to the world Fiadh](message)
    ask:post_on> {fill}its for [Aisling and Tomasz Bury](to_name)
    ask:post_on> {fill}[monday](post_on), {chat}theyre not home from CUMH till then
    confirm> {fill}its [Fia](message) not [Fiadh](message not) apparently 🙄
    confirm> {yes}ya thats it

    open> {find:wrapping}has to be able to [go in the green bin](recyc), so no [metallic](finish=foil not)
    list> {count:wrapping}how many have ye like that
    list> {find:wrapping}[old fashioned parcel colour](col=brown)
    offer> {why_this:wrapping}why that over the others
    offer> {thank}sound out

    open> {help}I never did this before, what do I do

    open> {find:cards}Dzień dobry, you have card [po polsku](lang=Polish)? For my [mama](for=mother), [something to make her cry](tone=sentimental)
    offer> {policy}You can post to Kraków? {policy}How many days?
    propose> {yes}Tak, yes
    ask:address> {fill}[ul. Długa 12/4, Kraków](address)
    ask:registered> {yes}Yes, last time was lost
    ask:post_on> {fill}[19 May](post_on), {chat}our Mother's Day is 26

    open> {add}[20](@quantity) of the [Robin](card) and [10](@quantity) [Shandon Bells](card)
    offer> {basket}What's that in all?
    offer> {remove}Take away [five](@quantity) [Robin](card). {chat}I went through the address book and half of them are dead.
    offer> {start:order}That's it now
    ask:stamps> {fill}[25](stamps), so
    ask:collect> {fill}[Pana](collect=Patrick Street), {chat}I'm in town Fridays for the Market

    open> {cancel_mine}DONT post that card, cancel it, [CD-3377](@reference) {chat}engagement's off
    confirm> {yes}yes god yes

    open> {find:cards}nothing [soppy](tone=sentimental not), its for [the auld fella](for=father) and he'd be mortified
    list> {find:cards}and I'm not paying over [4 euro](price at_most) for cardboard
    list> {ask:cards}does the [first](@position) one [jump out at you](pop_up request)
    offer> {find:cards}[less](price less) again if ye have it

    open> {policy}are ye open Stephen's Day
    open> {policy}If I ordered and she broke it off could I cancel

    offer> {restart}Yerra scrap it all. {find:wrapping}[Gilt](col=gold) or [scarlet](col=red or), [on a tube](fmt=roll).
    list> {list:wrapping}Show me every one
    list> {compare:wrapping}Which [goes further](len_cm highest), [Holly](wrap) or [Gold Rush](wrap)?
    offer> {repeat}Hah? Again?

    open> {change_mine}can ye hold the card till [the 9th](post_on), {chat}I'd the wrong week, she's in Lanzarote
    confirm> {yes}do please

    open> {chat}ok so i only remembered because facebook told me and we've been going out 4 years and she got me a watch for mine, i am a dead man walking {find:cards}[bday](occ=birthday) for [the girlfriend](for=partner), [fanciest, dearest](price highest) one
    offer> {find:cards}does anything [spring up in 3D](pop_up)
    offer> {start:order}that. ill run in to [midleton](collect) for it, [Shane Cotter](name)
    ask:mobile> {why}whats the number for like
    ask:mobile> {fill}[085 555 0186](mobile)
    confirm> {yes}ya quick

    open> {off}what would I get a 40 year old man
    open> {off}is the tunnel backed up

    open> {find:wrapping}have ye [ribbon](fmt=?) in [silver](col=?)
    nomatch> {ask:wrapping}well what [formats](fmt options) are there
    list> {find:wrapping}the [thin crinkly stuff](fmt=tissue), [cerise](col=pink)
    offer> {ask:wrapping}will the [dye come off on clothes](@text request) {chat}I sell 30 dresses a week on Depop

    open> {ask:cards}What's a card [costing these days, on average](price average)?
    list> {find:cards}Merciful hour. The [four](@top) [cheapest](price lowest) for [the festive season](occ=Christmas).
    list> {undo}No, go back to how it was.
    list> {recap}What was I after at all?

    open> {start:send}I want ye to write one out for me, the [Big Day](card)
    ask:message> {ask:cards}wait is it [alright for two grooms](@text request)
    offer> {resume}perfect, plough on
    ask:message> {unsure}god I'm useless at this, give me a minute
    ask:message> {stop}no I'll do it myself, it's too impersonal. call a halt

    open> {mine}is my order in at Douglas yet, dont cancel it whatever you do
    open> {policy}how long do ye hold it {chat}im in Dingle till the 20th

    open> {find:cards}Is the [Michael D](card=?) one gone?
    nomatch> {find:cards}Ah. Something [no nonsense](tone=plain) with [a picture of Cork](@text), around [3](price around).
    offer> {ask:cards}[What language](lang request) is it in? {ask}And [how many could sign it](sigs request)?
    offer> {find:cards}We're [a dozen](sigs fits) in the choir.
    propose> {no}I'll ask them at practice first.

    confirm> {no}No no no
    change> {fill}She's after moving, it's [3 Harbour Row, Cobh](address)
    confirm> {yes}Now. {fill}And have it [signed for](registered), {chat}there's 100 euro going in it
    done> {start:send}Do one for her twin, [same card](card same), [same words](message same)
    ask:to_name> {fill}[Bláithín Long](to_name)
    done> {no}That's the lot {bye}g'luck

    open> {human}ye sent a sympathy card to a wedding. I want a person.

    open> {find:cards}my sister [had a little boy last night](occ=new baby)!! 💙 {chat}9lb 4, the poor woman
    ask:tone> {find:cards}[price](price dontcare) doesnt matter just [something with an elephant](@text)
    offer> {find:wrapping}and [sky coloured](col=blue) paper, [no shine](finish=matt)
    offer> {ask:wrapping}is that [a single piece or a roll](fmt request) {ask}and [eco](recyc request)?
    offer> {find:wrapping}[same colour](col same) but [a carton with a lid](fmt=box)

    open> {basket}what have I picked out
    offer> {remove}the [lilies](card) can come out, {chat}he rallied
    offer> {add}give me [bubbles](card) instead {start:order}and I'll finish up
    ask:collect> {fill}[out by the distillery](collect=Midleton), not [Douglas](collect not)
    ask:stamps> {fill}[a couple](stamps)

    open> {off}Can you look up a death notice for me?
    open> {policy}Do you do memorial cards to order? {policy}And what's the minimum?

    open> {count:cards}how many [for a small lad](for=child) {ask:wrapping}and whats the [cheapest to dearest](price range) in paper
    list> {find:cards}card wise, hes mad into [diggers](@text) {chat}hes 3 on saturday
    offer> {ask:cards}[who else would it do for](for request)
    offer> {find:cards}could go [a bit dearer](price more) if theres a badge

    open> {chat}I teach sixth class in Mayfield and our principal is finishing up after 33 years and every child wants to put their name on it, including the ones who can't stand her. {find:cards}It needs to take [58 names](sigs fits).
    offer> {ask:cards}Is it [the right kind of humour](tone request) for a nun? {ask}Will it [stand up on a desk](@text request)?
    offer> {reject:cards}Maybe not that. What's the alternative?
    propose> {yes}We'll go with it
    ask:name> {fill}[Múinteoir Ciara Deasy](name), {chat}the secretary will collect around 3
    ask:mobile> {fill}[083 555 0171](mobile) {policy}can the school be invoiced
    confirm> {unsure}One sec, there's a row in the yard
    confirm> {yes}Back. Yes.

    open> {change_mine}Change the message on [CD-3402](@reference) to [Best wishes, Tim](message). {chat}Love was too much, I've only met her twice.
    confirm> {yes}Better.
    open> {cancel_mine}Actually do you know what, pull the whole thing
    confirm> {no}No. Send it. Faint heart.

    open> {find:cards}[tying the knot](occ=wedding) card between [3](price at_least) and [6](price at_most), not in [Irish](lang not) {chat}groom's from Leeds
    list> {compare:cards}[2nd](@position) and [3rd](@position), whats the difference
    list> {pick:cards}[big day](card) so
    propose> {yes}ya {fill}post it [friday](post_on)
    ask:to_name> {fill}[the Hendersons](to_name)

    open> {describe:wrapping}whats [starry](wrap) like {chat}santa has to use different paper to us, the 7 year old's getting suspicious
    offer> {ask:wrapping}can you [see through it](@text request) {ask}is it [shiny](finish request)
    offer> {find:wrapping}a [shorter](len_cm less) one would do
    offer> {thank}thanks girl {bye}night

    open> {start:send}Would ye drop a [Mammy](card) in the post to [Noreen Healy](to_name) for me {chat}I'm in Vancouver and it'd take 3 weeks from here
    ask:message> {fill}[Miss you loads, keep the Barry's coming](message)
    ask:address> {fill}[Ard na Gréine, Ballincollig](address) {policy}does a Canadian card work on your site
    ask:registered> {no}Ah no, she'd only think it was the Revenue
    confirm> {yes}Pure daycent

bindery:
  tables:
    books:
      noun: book
      columns:
        title: [Worker Bee, Ancoats, Daybook, Drizzle, Ledger, Mill, Field Notes No 2, Deansgate, Scribble, Heirloom, Irwell]
        use: [notebook, sketchbook, diary, photo album, guest book]
        ruling: [lined, dotted, squared, blank]
        sz: [A6, A5, A4, square]
        cover: [leather, linen, card, cork]
        bind: [sewn, spiral, stapled]
        extras: {several: [ribbon, pen loop, pocket, elastic, page numbers]}
        price: 4..135 £{}
        pp: 32..400 {} pages
        gsm: 70..300 {} gsm
        photos: 0..300 {} photos
        info: text
  forms:
    order:
      about: order books
      basket: true
      slots: {book: books, foil_text: text, express: yes/no, name: name, postcode: code, email: email}
    thesis:
      about: have a thesis bound
      slots: {copies: integer, colour: [black, navy, maroon, green], deadline: date, pickup: time, we_print: yes/no, name: name}
  meanings: |
    use=notebook: jotter; notepad; something to write in
    use=sketchbook: for drawing; art pad; for doodles and studies
    use=diary: planner; week to view; agenda
    use=photo album: for snaps; to stick pictures in
    use=guest book: visitors' book; for people to sign; comments book
    use=?: calendar; address book; ring binder
    ruling=lined: ruled; feint; with lines
    ruling=dotted: dot grid; bujo; bullet journal paper
    ruling=squared: graph; maths paper; quadrille
    ruling=blank: plain; unruled; empty pages
    ruling=?: music staves; isometric
    sz=A6: pocket sized; postcard size; tiny
    sz=A5: paperback size; half a sheet; handbag size
    sz=A4: printer paper size; full size; big as a letter
    sz=square: same both ways; Instagram shape
    sz=?: A3; foolscap
    cover=leather: hide; calf; goatskin
    cover=linen: cloth; fabric; buckram
    cover=card: paperback; kraft; cardboard
    cover=cork: bark; like a wine stopper
    cover=?: plastic; velvet; metal
    bind=sewn: stitched; thread bound; Coptic
    bind=spiral: wiro; coil; ring bound
    bind=stapled: like a school exercise book; saddle wire
    extras=ribbon: bookmark; place marker
    extras=pen loop: holder for a biro; somewhere for a pencil
    extras=pocket: wallet at the back; envelope for receipts
    extras=elastic: band to keep it shut; strap closure
    extras=page numbers: paginated; numbered leaves
    price: cost; how much
    pp: page count; how thick; leaves
    gsm: paper weight; paper thickness
    photos: prints it holds; picture capacity
  conversations: |
    open> {greet}Y'alright? {find}starting a [bujo](ruling=dotted), want it [handbag size](sz=A5)
    offer> {ask}[how thick's the paper](gsm request) {ask}does it [ghost with felt tips](@text request)
    offer> {find}need [thicker](gsm more) then
    offer> {add}mint, having that
    offer> {start:order}check us out
    ask:foil_text> {fill}[GET IT TOGETHER](foil_text)

    open> {chat}Me mam's 80 in November and we've been through every biscuit tin and shoebox in the house and our kid's scanned the lot, some go back to Belle Vue in the fifties. {find}We need somewhere to put [220 snaps](photos fits).
    ask:cover> {find}[Proper hide](cover=leather), she deserves it
    offer> {ask}Is there [tissue between the pages](@text request)? {ask}[What's it cost](price request)?
    propose> {yes}Go on, there's five of us paying
    ask:foil_text> {fill}[Our Jean, 80 Years](foil_text)
    ask:express> {no}No, we've ages

    open> {start:thesis}phd due [friday](deadline) and i havent slept, need [3](copies) bound
    ask:colour> {fill}uni regs say [dark blue](colour=navy)
    ask:we_print> {yes}god yes {policy}can i just email a pdf
    ask:pickup> {fill}[11am](pickup) {chat}hand in closes at 12, no pressure
    ask:name> {fill}[Xiaoyu Platt](name)
    confirm> {yes}yes {thank}i could kiss you

    open> {policy}Is your paper recycled? {policy}And is everything made on site?

    open> {find}I do watercolours on the canal so [something to paint in](use=sketchbook), [200gsm](gsm at_least) or heavier
    list> {find}can't stand [wire coils](bind=spiral not), I'm left handed
    list> {count}how many's that then
    list> {describe}what's the [Irwell](title) about
    offer> {ask}does it [lie flat](@text request)

    open> {mine}any news on [BN-540](@reference) {chat}its been 8 days cock
    open> {human}can I mither an actual person

    open> {compare}[Ledger](title) or [Daybook](title), which has [more pages](pp highest)
    offer> {ask}has it [somewhere to keep a biro](extras=pen loop request)
    offer> {find}bit of a brick. [thinner](pp less)?
    offer> {pick}sorted, that one

    open> {off}City or United

    open> {find}We run a holiday cottage and want [something for visitors to write in](use=guest book), [cloth](cover=linen) covered.
    offer> {ask}Does it [wipe clean](@text request)? {chat}The last one met a glass of Merlot in week 2.
    offer> {start:order}We'll have it, with [Curlew Cottage](foil_text) on the front.
    ask:name> {fill}[Mr and Mrs Field](name)
    ask:postcode> {fill}[SK22 2JG](postcode)
    ask:email> {why}Is the email going on a mailing list? Why's it needed?
    ask:email> {fill}All right. [curlew@example.com](email)

    open> {find}got any with [music staves](ruling=?) {chat}im in a band, we're gonna be massive
    nomatch> {ask}what [page layouts](ruling options) dyou do
    list> {find}[nowt on the page](ruling=blank) then, [to go in a parka pocket](sz=A6)
    offer> {reject}bit twee. summat else
    offer> {add}top. [3](@quantity)

    ask:copies> {fill}[two](copies) for the examiners {chat}and my nan wants one but she can wait
    ask:colour> {fill}[wine](colour=maroon)
    ask:deadline> {fill}ive [printed it already](we_print not) btw
    ask:deadline> {fill}[30 sept](deadline)
    confirm> {fill}sod it, [3](copies) not [2](copies not), nan wins
    confirm> {yes}yep

    open> {find}I'm vegan so no [animal skin](cover=leather not)
    ask:use> {find}[dunno really](@asked dontcare), I just like stationery
    list> {find}ooh the [wine stopper stuff](cover=cork)
    offer> {why_this}whys that the one u picked
    offer> {ask}is the [glue vegan](@text request)

    open> {help}what am i meant to put here

    open> {find}Hello, I study engineering, I need [graph paper](ruling=squared) in [size of printer paper](sz=A4), cheaper than [12 pounds](price below)
    offer> {ask}Pages [have numbers](extras=page numbers request)? {chat}Our lab demands it since 2022.
    offer> {policy}There is student price?
    offer> {add}I need [four](@quantity) {basket}how much is total
    offer> {start:order}Finish order, [fast delivery](express) please
    ask:name> {fill}[Mohammed Al-Harthi](name)

    open> {cancel_mine}cancel my thesis binding {chat}supervisor's just sent 14 pages of corrections 🙃
    confirm> {yes}yeah. devastated
    done> {bye}see u in 6 months

    open> {add}Two things: the [Worker Bee](title) and the [Ancoats](title)
    offer> {remove}I've got 11 empty notebooks at home, put the [Ancoats](title) back
    offer> {basket}What's the score now?
    offer> {policy}Can I pick up from the workshop to save postage?

    open> {find}I need a [week to view](use=diary) with a [band to hold it shut](extras=elastic). {chat}I'm a district nurse, it lives in the footwell.
    offer> {ask}Does it [start in January or August](@text request)?
    offer> {find}[Same size](sz same) but [not as dear](price less)?
    offer> {repeat}Sorry, was driving, say again
    propose> {unsure}I'll look properly when I've parked

    open> {policy}can you rebind an old cookbook thats falling apart
    open> {policy}whats the returns on ones with foil on

    offer> {restart}nah sack that off, new search {find}[like a school exercise book](bind=stapled), [ruled](ruling=lined), [dead cheap](price lowest)
    offer> {ask}[how many sides](pp request)
    offer> {add}[30](@quantity) {chat}its for a writing group in Strangeways
    offer> {remove}less [5](@quantity), some got released

    open> {change_mine}can I collect at [4.45](pickup) instead of [2](pickup not), {chat}trams are off at Cornbrook
    confirm> {yes}nice one

    open> {chat}my therapist reckons I should write three pages every morning and I reckon if I spend enough on the book I'll be too ashamed not to, that's the theory {find}what's your [poshest](price highest) [jotter](use=notebook)
    offer> {ask}does it [lock](@text request) {chat}I've 2 teenagers
    offer> {find}ok maybe not that ashamed. [40](price around) or so
    offer> {find}with a [bookmark](extras=ribbon) or a [wallet in the back](extras=pocket or)
    offer> {thank}ta love

    open> {off}write my acknowledgements for me
    open> {off}whats a synonym for furthermore

    open> {find}do you stock [Moleskine](title=?)
    nomatch> {find}closest thing then, [stitched](bind=sewn), [good with fountain pens](@text)
    list> {find}just the [3](@top) with the [heaviest paper](gsm highest)
    list> {compare}line them up for me
    list> {add}the [last](@position) one

    open> {ask}What do your [albums](use=photo album) [come in at, typically](price average)?
    list> {find}We've [90 wedding prints](photos fits), and I'd like it [the same both ways](sz=square).
    offer> {ask}[How many does that hold](photos request)?
    offer> {find}One that [takes more](photos more), {chat}his mother has just sent another 40.
    propose> {no}Not yet, she may not have finished.

    open> {start:thesis}Need my dissertation doing in [racing green](colour=green)
    ask:copies> {policy}how much a copy
    ask:copies> {stop}HOW much. ill use the library comb binder, forget it

    open> {mine}is my thesis ready, im not cancelling just panicking
    open> {policy}if i needed to cancel would i get owt back

    open> {find}[A3](sz=?) one with a [velvet](cover=?) front
    nomatch> {find}scrap the [cover](cover forget)
    nomatch> {ask}what [sizes](sz options) are there even
    list> {find}fine, any [size](sz dontcare), just [looks like a spell book](@text) {chat}its for D&D on thursdays
    list> {list}give us the full list

    open> {start:order}I'll take a [Deansgate](book) for [Bev Royle](name), postcode [M20 6RE](postcode)
    ask:foil_text> {ask}[what's it come with](extras request) first
    offer> {resume}right you are, crack on
    ask:foil_text> {fill}[B.R.](foil_text)
    ask:express> {yes}Yeah, {chat}I start the new job on the 3rd
    confirm> {no}No, hold up
    change> {fill}It wants to go to work, [M1 5AN](postcode)
    confirm> {yes}Bob on

    open> {human}me name's spelt wrong on the spine in gold, who do I shout at

    open> {find}from [150](pp at_least) to [250 pages](pp at_most)
    list> {find}no [kraft](cover=card not) covers they go soggy {chat}it has rained 19 days straight
    list> {undo}eh, undo
    list> {recap}what have i got set
    list> {ask}[thinnest and thickest paper](gsm range) out of them?

    done> {start:thesis}my flatmate needs hers doing too, [same colour](colour same), [same deadline](deadline same)
    ask:copies> {fill}[1](copies)
    ask:we_print> {unsure}shouting through the wall, sec
    ask:we_print> {no}shes done it at work on the sly
    ask:name> {fill}[Oluchi Barlow](name)
    confirm> {yes}all correct {fill}she'll come at [half 9](pickup)
    done> {no}nah thats us

    open> {off}where's good to park near Piccadilly
    open> {policy}do you do wholesale {chat}I've a gift shop in Hebden Bridge, 2 floors

    open> {chat}Our grandson is off round South America for six months and his grandad thinks he'll keep a journal, I think he'll keep his phone, but we live in hope. {find}Something that'll [survive a rucksack](@text), [£20](price at_most) at most.
    list> {ask}What's the [Mill](title) [held together with](bind request)? {ask}And what's [on the outside](cover request)?
    offer> {find}We could run to [a little more](price more), I suppose.
    offer> {add}Pop that in. {start:order}And we'll pay.
    ask:foil_text> {fill}[Write to your Gran](foil_text)
    ask:email> {fill}[normaandken@example.com](email) {chat}we share it, Ken checks it Sundays

    open> {change_mine}can u make [BN-577](@reference) [next day](express) {chat}just realised mothers day is THIS sunday
    confirm> {yes}yes pls {policy}how much extra is that
    done> {mine}and has it been foiled yet

    open> {count}how many [coil](bind=spiral) ones have you {ask}and is [Scribble](title) [for drawing](use=sketchbook request)
    offer> {ask}do the [pages tear out cleanly](@text request) {chat}my 6 year old gives every drawing to the postman
    offer> {similar}any similar
    offer> {remove}clear [Heirloom](title) out my basket while youre at it, {chat}that was her as well

    open> {cancel_mine}Please void order [BN-601](@reference), I've been given one at a conference
    confirm> {no}Actually it's got a bank's logo on. Leave my order be.

    open> {ask}if i got [drizzle](title) and [daybook](title) whats that [combined](price total) {chat}got a 25 quid voucher
    list> {compare}and whose [paper's flimsier](gsm lowest)
    offer> {pick}the other one then, [drizzle](title)
    propose> {yes}aye do it {fill}[no rush on postage](express not)
    ask:name> {fill}[liam best](name) {policy}where do i put the voucher code

    open> {list}What are all the [dotted](ruling) books?
    offer> {similar}The same with [more pages](pp more).
    offer> {reject}Not that one; {chat}my ink bled through it.
    offer> {similar}its twin in [lined](ruling)?

    open> {start:order}Please bind one for [Edmund Shaw](name).
    confirm> {ask}How is my [name](name request) entered?
    done> {no}No, I'm content.

    open> {list}every [sketchbook](use)
    offer> {similar}like that on [heavier paper](gsm more)
    offer> {reject}I don't like the look of that one

    open> {similar}something like the [Irwell](title) as a [diary](use)

    open> {start:order}I'll settle up now, [Wren Ito](name)
    offer> {thank}okay, thanks very much

    open> {human}may I write to the binder instead
