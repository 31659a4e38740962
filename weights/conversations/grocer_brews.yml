# A loose tea merchant, a coffee roaster that also sells grinders, and a bean-to-bar chocolate shop.
grocer_tea_merchant:
  tables:
    teas:
      noun: tea
      columns:
        tea: [Morning Bell, Silver Mist, Iron Goddess, Quiet Hour, Caravan, Red Earth, Uji Spring, Monsoon, Two Leaves, Fireside]
        type: [black, green, white, oolong, herbal, pu-erh]
        grown_in: [India, China, Japan, Sri Lanka, Kenya, Taiwan]
        caff_lvl: [none, low, high]
        blended_with: {several: [bergamot, jasmine, mint, ginger, liquorice, chamomile]}
        steep_min: 1..8 {} min
        temp_c: 60..100 {}°C
        per_100g: 3..38 £{}
        organic: yes/no
        takes_milk: yes/no
        about: text
  forms:
    order:
      about: order tea
      basket: true
      slots: {tea: teas, pack: [pouch, caddy, bags], address: text, name: name, email: email}
    samples:
      about: request trade samples
      slots: {business: text, kg_per_month: number, call_day: date, call_time: time, name: name, phone: phone}
  meanings: |
    type=black: builder's; breakfast tea; a normal cuppa
    type=green: sencha; matcha; gunpowder
    type=white: silver needle; bai mu dan
    type=oolong: wulong; semi-oxidised; tieguanyin
    type=herbal: tisane; infusion; fruit tea
    type=pu-erh: fermented; puer; aged brick
    type=?: yellow tea; yerba mate; kombucha
    grown_in=India: Assam; Darjeeling; Indian; Nilgiri
    grown_in=China: Chinese; Yunnan; Fujian
    grown_in=Japan: Japanese; Shizuoka; Kyoto
    grown_in=Sri Lanka: Ceylon; Sri Lankan; Kandy
    grown_in=Kenya: Kenyan; Kericho
    grown_in=Taiwan: Formosa; Taiwanese
    grown_in=?: Nepal; Turkish; Vietnam
    caff_lvl=none: decaf; uncaffeinated; won't keep me awake
    caff_lvl=low: gentle lift; only a little buzz
    caff_lvl=high: rocket fuel; wakes you up; big jolt
    blended_with=bergamot: Earl Grey; Lady Grey style
    blended_with=mint: peppermint; spearmint; minty
    blended_with=ginger: gingery; root ginger
    blended_with=liquorice: licorice; sweet root
    blended_with=chamomile: camomile; manzanilla
    blended_with=?: hibiscus; cardamom; rose
    steep_min: brewing time; how long to leave it; mashing time
    temp_c: water heat; kettle setting
    per_100g: price; cost by weight
    organic: unsprayed; no pesticides; bio
    takes_milk: good with a splash; stands up to milk
  conversations: |
    open> {greet}Hello dear. {chat}I've been buying from you since you were on Silver Street and I don't hold with computers but my hip won't manage the hill. {find}I'd like a good [Assam](grown_in=India).
    offer> {ask}Will it [stand a drop of semi-skimmed](takes_milk request)?
    offer> {ask}And [how long do I let it mash](steep_min request)?
    offer> {add}[Two](@quantity) packets please. {chat}One is for Doreen at number 8.
    open> {start:order}That's all, how do I pay
    ask:pack> {fill}Oh, in the [nice tin](pack=caddy)

    open> {find}something that [wont keep me up](caff_lvl=none)
    list> {find}cant have [licorice](blended_with=liquorice not), blood pressure
    offer> {ask}[whats mixed into it](blended_with request)
    offer> {reject}hm no. another?
    offer> {pick}yes that's more like it

    open> {find}[sencha](type=green) from [Kyoto](grown_in=Japan) way
    offer> {ask}[how hot should the water be](temp_c request) {ask}and is it [first flush](@text request)
    offer> {find}anything [a notch less expensive](per_100g less)
    offer> {add}[1](@quantity) thx

    open> {chat}I've a hair salon with five chairs and the clients have started turning their noses up at the Tetley, which is rich considering it's free. {start:samples}Could you send a few to try? We're [Curl Up](business).
    ask:kg_per_month> {fill}gosh, [1.5](kg_per_month) maybe?
    ask:call_day> {fill}[Monday](call_day), we're shut then, [about 11](call_time)
    ask:name> {fill}[Precious Mbeki](name)
    ask:phone> {fill}[0113 496 0740](phone) {chat}let it ring, the dryers are loud
    confirm> {yes}That's all right, yes

    open> {policy}are your teabags plastic free
    open> {policy}can i bring my own jar in for a refill {policy}and is it cheaper if i do
    open> {off}how do i descale an iron

    ask:type> {find}just a [normal cuppa](type=black) for heaven's sake
    ask:grown_in> {find}[Do I look like I care](@asked dontcare)
    offer> {ask}[How much](per_100g request).
    offer> {chat}For leaves. Marvellous. {find}Your [very cheapest](per_100g lowest), then.
    propose> {yes}If I must

    open> {find}I'm allergic to ragweed so [camomile](blended_with=chamomile not) is out. Looking for a [tisane](type=herbal).
    offer> {ask}Is it [packed away from nuts](@text request)?
    offer> {ask}is it [unsprayed](organic request)
    offer> {find}It really does need to be [certified organic](organic)
    nomatch> {human}Could someone who blends them get in touch with me

    open> {mine}order [T-7730](@reference), any sign? {chat}down to my last 3 spoonfuls here
    open> {change_mine}if it hasnt gone can you do it as [teabags](pack=bags)
    done> {thank}you're a star

    open> {compare}[Iron Goddess](tea) or [Two Leaves](tea), how are they different
    list> {compare}which [brews faster](steep_min lowest)
    offer> {ask}can you [re-steep it](@text request)
    offer> {find}any others from the [same part of the world](grown_in same)

    open> {find}do u sell [yerba mate](type=?)
    nomatch> {find}whatever's [rocket fuel](caff_lvl=high) then {chat}dissertation due in 36 hrs
    offer> {ask}[where's it picked](grown_in request)
    offer> {start:order}gimme [3](@quantity) in the [plain packet](pack=pouch)
    ask:address> {fill}[Room 114, Keynes Hall](address)

    ask:name> {fill}[Mr Hiroshi Tanabe](name)
    ask:email> {why}Is this to send me advertisements?
    ask:email> {fill}Very well. [h.tanabe@example.com](email)
    confirm> {no}One mistake. {fill}[Caddy](pack), please, not [pouch](pack not).
    confirm> {yes}Now it is correct

    open> {find}anything [Earl Grey-ish](blended_with=bergamot) under [£8](per_100g below)
    list> {count}how many's that then
    list> {describe}tell me about the [last](@position)
    offer> {ask}any good [iced](@text request)?

    open> {chat}My mother in law is staying for three weeks, she's from Colombo and has opinions, and last visit she poured my Kenyan down the sink in front of me. {find}Give me the [finest, dearest](per_100g highest) [Ceylon](grown_in=Sri Lanka) you own.
    offer> {why_this}Convince me. Why that?
    offer> {add}[Four](@quantity). I'm taking no chances.
    open> {basket}let me check the basket

    open> {ask}what [families of tea](type options) are there {chat}total beginner
    open> {find}ooh [the fermented one](type=pu-erh)
    offer> {ask}does it [smell like a barn](@text request), ive heard things
    offer> {undo}back a step
    open> {find}try [silver needle sort](type=white) instead

    open> {remove}Take the [Fireside](tea) out, would you {chat}found half a tin behind the flour
    open> {add}and I'll have [a couple](@quantity) of [Monsoon](tea) in its place
    open> {policy}How much more do I need for free postage?

    open> {find}my kettle only does [80 degrees](temp_c at_most) so has to brew at that or lower
    ask:type> {find}[green](type) or [wulong](type=oolong or)
    offer> {find}[quicker](steep_min less) one? im impatient
    offer> {ask}[how much buzz](caff_lvl request) does it give

    open> {cancel_mine}I should like to withdraw the order I placed this morning.
    confirm> {yes}Quite sure.
    done> {policy}Will the refund be automatic?
    done> {bye}Good day to you.

    open> {find}I want tea of [Formosa](grown_in=Taiwan), with [taste like butter and flowers](@text)
    offer> {ask}how many [minutes in water](steep_min request)?
    offer> {repeat}please write again, I not understand
    offer> {start:order}ok I want order, my name [Chen Yu-ting](name)
    ask:pack> {unsure}wait I ask my sister

    open> {help}what do i type
    open> {find}tea [for a sore throat](@text) 🤒 {chat}day 4 of this cold
    offer> {ask}is it [gingery](blended_with=ginger request)
    offer> {add}yes pls

    ask:business> {fill}It's a guest house, [The Old Rectory](business)
    ask:kg_per_month> {policy}Is there a minimum for wholesale?
    ask:kg_per_month> {fill}Put [4](kg_per_month) {chat}nearer 6 in August but never mind
    ask:call_day> {fill}[Thursday](call_day). No, sorry, not [Thursday](call_day not), [Wednesday](call_day)
    ask:call_time> {fill}once breakfasts are cleared, [10.45](call_time)

    open> {find}is [Lapsang Supreme](tea=?) one of yours
    nomatch> {find}i just want that [tarry campfire smell](@text)
    offer> {ask}is [Caravan](tea) [Chinese](grown_in=China request)
    propose> {no}ill leave it for today

    open> {find}[Kenyan](grown_in=Kenya), [good with milk](takes_milk), [five](per_100g at_least) to [ten pounds](per_100g at_most)
    nomatch> {recap}read back what I asked for
    nomatch> {find}take off the [price limit](per_100g forget)
    list> {list}show everything that's left
    list> {pick}number [two](@position)

    open> {off}can you read my tea leaves lol
    open> {off}whats my horoscope, im a leo
    open> {policy}ok do you do gift vouchers at least

    open> {chat}Right so I'm 22 weeks pregnant and the midwife has given me a leaflet as long as my arm and I've already cried about brie today. {find}I'm allowed [just a little caffeine](caff_lvl=low) and I've gone right off [peppermint](blended_with=mint not).
    offer> {ask}Does it have [raspberry leaf](@text request) in
    offer> {other}Can I see a second option
    offer> {compare}is that or [Quiet Hour](tea) [easier on the purse](per_100g lowest)
    offer> {add}[One](@quantity) of those then

    open> {ask}[brew times](steep_min range), shortest and longest?
    open> {ask}what does a [Darjeeling](grown_in=India) [cost](per_100g average) on average
    open> {find}ok the [3](@top) that [need the coolest water](temp_c lowest)
    list> {ask}[what sort](type request) is the [first](@position)

    ask:address> {ask}quick q, is [red earth](tea) [bio](organic request)
    offer> {resume}ok where were we
    ask:address> {fill}[9 Rue Close, St Peter Port](address) {policy}does guernsey cost extra
    ask:name> {stop}ugh at that postage no, scrap the order

    open> {change_mine}I've moved! [T-8012](@reference) needs to go to [3 Weir View, Bath](address)
    done> {mine}can you check what's actually in that one, I forget
    open> {chat}Oh good, I thought I'd done the jasmine twice. {thank}Thanks ever so

    open> {find}can't live without [jasmine](blended_with)
    ask:type> {find}[type](type dontcare) is up to you, but [from Fujian](grown_in=China) if poss
    offer> {similar}is there a [posher, pricier](per_100g more) version {chat}its for my mums 60th
    offer> {ask}are they the [little rolled pearls](@text request)
    offer> {start:order}perfect ill order, in a [gift tin](pack=caddy)

    open> {find}nothing [green](type not) it tastes like lawn
    list> {find}and i drink it without so doesnt matter about [milk](takes_milk dontcare)
    list> {restart}hang on wipe that {find}whats [Nepalese](grown_in=?)
    nomatch> {ask}list the [origins](grown_in options) for me

    open> {human}real person please
    open> {policy}when is the phone line staffed then
    open> {mine}My caddy came with no lid, order [T-6541](@reference), what's happening about it

    confirm> {unsure}erm
    confirm> {no}the time's no good
    change> {fill}[3pm](call_time) {chat}I've a delivery at 1 that always runs over
    confirm> {yes}ok go {fill}and its [Anne-Marie](name) with a hyphen
    done> {no}nothing else ta

    open> {find}hiya looking for one i can forget about in the pot like [five minutes](steep_min at_least) or longer and it [doesnt go bitter](@text) cos i always wander off
    offer> {find}[even longer](steep_min more)?
    offer> {ask}[boiling water or what](temp_c request)
    offer> {add}bung [2](@quantity) in {basket}how much am i at
    open> {remove}ooh no take [1](@quantity) [Morning Bell](tea) off

    open> {policy}how long does loose tea stay fresh generally
    open> {policy}Do you pay the pickers fairly?
    open> {count}How many of them are [pesticide free](organic)?
    list> {find}around [£12](per_100g around)

    open> {cancel_mine}stop order [T-9120](@reference) please {chat}my daughter already bought me the same for mothers day
    confirm> {no}oh actually keep it, tea doesn't go off
    open> {off}do you know what time the post office closes

    open> {chat}We're a care home, 38 residents, and the afternoon trolley is the high point of the day so I daren't get it wrong. {find}A [breakfast type](type=black) but [decaffeinated](caff_lvl=none).
    offer> {ask}Does it [come out a good dark colour](@text request)? {policy}Can you invoice head office?
    offer> {find}Is there one for the [same price](per_100g same) that's [organic](organic)?
    offer> {start:samples}Best we taste it first. Ring [Gloria Santos](name) [tomorrow](call_day).
    ask:business> {fill}[Larchfield House](business), and we'd use [twelve](kg_per_month) kilos

    open> {describe}whats [uji spring](tea) like
    offer> {ask}would [a splash of oat milk ruin it](takes_milk request)
    offer> {find}one that takes [hotter water](temp_c more) {chat}office urn has 1 setting
    offer> {reject}not that
    offer> {bye}gtg meeting

    ask:caff_lvl> {find}i need [waking up with a slap](caff_lvl=high)
    ask:blended_with> {find}[no preference](@asked dontcare) {chat}been up since 4 with the twins
    offer> {ask}does it [work in a flask](@text request)
    propose> {yes}mm hm
    ask:pack> {fill}[the dunkable ones](pack=bags), [jo march-ellis](name), [jome@example.com](email)

    open> {chat}I did 18 months teaching in Japan and came back unbearable, according to my sister, who has asked me to stop bringing my own teapot to her house. {find}Lately though I'm curious about [Yunnan](grown_in=China).
    ask:type> {find}[semi-oxidised](type=oolong) {chat}I've 9 greens open already
    offer> {ask}[kettle setting](temp_c request)? {chat}mine goes up in 5s
    offer> {other}what's the runner up {chat}I had that in March
    offer> {add}[two](@quantity) {chat}one's a peace offering

    open> {mine}Has the parcel for my pen friend gone? {chat}She's in Kenya, coals to Newcastle I know.
    open> {policy}Do you fill in the customs slip? {chat}The last one sat in Nairobi for 7 weeks.
    open> {bye}Toodle-oo {chat}Countdown's on at 2

    open> {list}lay out all the [green](type) teas for me
    offer> {similar}something in that vein from [Japan](grown_in)
    offer> {reject}not that one, {chat}tastes like a bonfire
    offer> {similar}a close cousin that [brews faster](steep_min less)

    open> {start:order}send it in a [pouch](pack) to [Mira Sen](name)
    confirm> {ask}what [packaging](pack request) did I go for
    done> {no}no, kettle's calling

    open> {list}everything grown in [India](grown_in)
    offer> {reject}I've gone off that one

    open> {similar}I drink [Monsoon](tea) daily, what's similar

    open> {start:order}ring those up for [Alan Pryce](name)
    offer> {thank}lovely, thanks for that

    open> {human}is there a tea person I could ask

    offer> {human}I'd trust a human taster more, get me one

grocer_coffee_roaster:
  tables:
    coffees:
      noun: coffee
      columns:
        coffee: [Daybreak, La Esperanza, Kochere, Workhorse, Santa Rita, Blue Door, Gayo Highland, Nightcap, Nyeri Peaberry, Jam Jar]
        origin: [Ethiopia, Colombia, Brazil, Kenya, Indonesia, Guatemala]
        roast: [light, medium, dark]
        proc: [washed, natural, honey]
        brew: {several: [espresso, pour over, french press, moka pot, cold brew]}
        masl: 800..2300 {} m
        cup_score: 80..93 {} points
        price: 7..26 £{}
        decaf: yes/no
        roasted_on: date
        notes: text
    grinders:
      noun: grinder
      columns:
        grinder: [Pebble, Mill One, Hornet, Nomad, Titan 64, Whisper, Crank, Bench Pro]
        drive: [hand, mains, battery]
        burr_mat: [steel, ceramic, titanium]
        brew: {several: [espresso, pour over, french press, moka pot, cold brew]}
        hopper_g: 20..1000 {} g
        price: 25..780 £{}
        in_stock: yes/no
        details: text
  forms:
    order:
      about: order coffee
      basket: true
      slots: {coffee: coffees, grind: [whole bean, fine, coarse], postcode: code, name: name, email: email}
    subscribe:
      about: start a coffee subscription
      slots: {coffee: coffees, bags: integer, every: [week, fortnight, month], starts: date, letterbox: yes/no, name: name}
  meanings: |
    origin=Ethiopia: Yirgacheffe; Ethiopian; Sidamo
    origin=Colombia: Colombian; Huila; Columbian
    origin=Brazil: Brazilian; Minas Gerais; Santos
    origin=Kenya: Kenyan; Kirinyaga
    origin=Indonesia: Sumatran; Java; Sulawesi
    origin=Guatemala: Guatemalan; Huehuetenango
    origin=?: Peru; Rwandan; Costa Rica
    roast=light: blonde; Nordic style; barely roasted
    roast=medium: city roast; middle of the road
    roast=dark: oily; well done; nearly burnt
    proc=washed: wet processed; fully rinsed
    proc=natural: dried in the cherry; dry process
    proc=honey: pulped natural; miel
    proc=?: anaerobic; monsooned
    brew=espresso: flat whites; pulling shots; my Gaggia
    brew=pour over: V60; Chemex; paper filter
    brew=french press: cafetiere; plunger
    brew=moka pot: Bialetti; stovetop
    brew=cold brew: overnight in the fridge; toddy
    brew=?: pods; ibrik; siphon
    masl: altitude; how high it grows
    cup_score: SCA grade; cupping result
    price: cost; how much
    decaf: no caffeine; unleaded; Swiss water
    roasted_on: how fresh; roast date
    drive=hand: manual; elbow grease
    drive=mains: plug in; corded
    drive=battery: rechargeable; cordless; USB
    burr_mat=steel: stainless; inox
    burr_mat=?: plastic; cast iron
    hopper_g: capacity; how many beans it takes
    in_stock: available now; on the shelf
  conversations: |
    open> {find:coffees}beans for a [cafetiere](brew=french press)
    ask:roast> {find:coffees}[oily and well done](roast=dark)
    offer> {ask:coffees}[how fresh](roasted_on request) is that
    offer> {add:coffees}[two bags](@quantity)
    open> {start:order}done shopping. [dont grind it](grind=whole bean)

    open> {greet}Yo. {chat}Finally caved and spent 600 on a machine and my partner is not speaking to me, so the rest has to be done on the quiet. {find:grinders}Grinder that can do [shots](brew=espresso), sub [£200](price below).
    offer> {ask:grinders}is it [loud](@text request)
    offer> {ask:grinders}[what are the burrs made from](burr_mat request), and [could I have it this week](in_stock request)
    offer> {find:coffees}and a [Brazilian](origin=Brazil) to go through it
    offer> {pick:coffees}cool that one

    open> {find:coffees}[Yirg](origin=Ethiopia), [dried in the fruit](proc=natural)
    offer> {ask:coffees}[what elevation](masl request)
    offer> {find:coffees}anything [grown higher](masl more)
    offer> {ask:coffees}what [varietal](@text request)
    propose> {yes}yeah ring it up

    open> {start:subscribe}I keep running out. Can you just send [Workhorse](coffee) [every two weeks](every=fortnight)
    ask:bags> {fill}[3](bags) {chat}theres 5 of us in the house and 2 are nurses
    ask:starts> {fill}from [the 1st](starts)
    ask:letterbox> {yes}yes flat pack it, nobody's ever in
    ask:name> {fill}[farida haddad](name)
    confirm> {yes}looks right

    open> {policy}which days do you roast
    open> {policy}are the bags compostable
    open> {off}can you fix my boiler while you're at it

    open> {chat}Cardiologist has spoken. Forty years of six cups a day and it ends like this, on a Tuesday. {find:coffees}Show me the [unleaded](decaf).
    offer> {ask:coffees}Are [chemical solvents](@text request) involved?
    offer> {ask:coffees}Does it work in a [Bialetti](brew=moka pot request)?
    offer> {add:coffees}[One](@quantity). Joylessly.

    open> {mine}Subscription [SUB-218](@reference) - when's the next one going out
    open> {change_mine}bump it to [4](bags) bags {chat}in-laws here til the 20th
    done> {policy}can i pause it over summer if i need to
    done> {thank}grand thanks

    ask:origin> {find:coffees}[sumatran](origin=Indonesia) or [guatemalan](origin=Guatemala or)
    list> {compare:coffees}which [cupped better](cup_score highest) out of [Gayo Highland](coffee) and [Santa Rita](coffee)
    offer> {ask:coffees}[how was it processed](proc request)
    offer> {find:coffees}[same process](proc same), [fewer pounds](price less)

    open> {find:grinders}one for camping, [turn it yourself](drive=hand)
    list> {find:grinders}not [ceramic](burr_mat not), cracked my last one
    offer> {ask:grinders}will it [fit inside an aeropress](@text request)
    offer> {ask:grinders}[how many grams does it take](hopper_g request)
    offer> {other:grinders}what else is there

    ask:grind> {fill}[chunky, for a plunger](grind=coarse)
    ask:postcode> {fill}[ZZ4 7QT](postcode)
    ask:name> {fill}[Will Power](name) {chat}heard them all, don't bother
    ask:email> {fill}[willp@example.com](email)
    confirm> {fill}postcode's [ZZ4 7QR](postcode), fat thumbs
    confirm> {yes}ship it

    open> {find:coffees}got any [Rwandan](origin=?) atm
    nomatch> {find:coffees}smth [blackcurranty and bright](@text) for [v60](brew=pour over)
    offer> {why_this}how come that one
    offer> {find:coffees}only if it was roasted since [monday](roasted_on at_least)

    open> {chat}I look after the kitchen for an office of sixty, mostly developers, and when the coffee ran out in March there was very nearly a union formed. {find:grinders}I need a [plug-in](drive=mains) grinder that takes [500g](hopper_g fits) at once.
    offer> {find:grinders}Anything with a [larger hopper](hopper_g more)?
    offer> {ask:grinders}Is it [idiot proof](@text request)? {policy}And do you take purchase orders?
    offer> {find:coffees}Now beans: [the least costly](price lowest) [middle of the road roast](roast=medium)
    offer> {add:coffees}[20](@quantity) of that

    open> {basket}basket pls
    open> {remove:coffees}why is [Nightcap](coffee) in there. out
    open> {add:coffees}[jam jar](coffee) x[2](@quantity)
    open> {undo}no undo that

    open> {find:coffees}do you do [Nespresso pods](brew=?)
    nomatch> {ask:coffees}what [ways of making it](brew options) do you cater for then
    open> {chat}No need to be snobby about it. {find:coffees}[Stovetop](brew=moka pot).
    offer> {describe:coffees}Go on then, describe it, I can tell you want to

    open> {cancel_mine}end my subscription
    confirm> {yes}YES
    done> {human}and get a human to confirm because last time you charged me anyway

    open> {find:coffees}I have reflux so it needs to be [low acid](@text) and I can't tolerate a [blonde roast](roast=light not)
    offer> {ask:coffees}Has it been [tested for mould](@text request)?
    offer> {ask:coffees}[Has the caffeine been taken out](decaf request)?
    offer> {find:coffees}No, I don't want [decaf](decaf not), I'm not dead yet
    offer> {start:order}I'll try [a single bag](@quantity), [ground like powder](grind=fine)

    open> {count:grinders}how many grinders r [actually on the shelf](in_stock)
    list> {ask:grinders}whats the [cheapest to dearest](price range)
    list> {compare:grinders}put [Hornet](grinder) and [Whisper](grinder) side by side
    list> {ask:grinders}does the [second](@position) [plug in or charge](drive request)

    ask:every> {fill}[weekly](every=week)
    ask:starts> {why}why does the start matter cant you just send it
    ask:starts> {fill}fine [tomorrow](starts)
    ask:letterbox> {no}no, dog eats the post
    ask:name> {stop}actually no forget the subscription, too much commitment

    open> {find:coffees}hello, in my country [Colombia](origin) we drink from Huila, you have? I prefer [lavado](proc=washed)
    offer> {ask:coffees}which is [the name of the farmer](@text request)
    offer> {ask:coffees}and [the points](cup_score request)?
    offer> {add:coffees}I take [five](@quantity) {chat}2 are for my cousin in Madrid

    open> {off}is it going to snow
    open> {help}what are my options here
    open> {list:coffees}just list all the coffees
    list> {find:coffees}only [88](cup_score at_least) plus
    list> {find:coffees}[best two](@top) by [score](cup_score highest)

    open> {change_mine}ordered [CF1190](@reference) as beans but my grinder just died, can it be [coarse](grind)
    done> {find:grinders}and i guess show me [rechargeable](drive=battery) grinders 😭 about [80](price around)
    offer> {ask:grinders}ok for [fridge steeping](brew=cold brew request)?
    offer> {policy}whats the warranty on your kit

    open> {find:coffees}not looking for anything clever just coffee that [tastes like coffee](@text) no more than [a tenner](price at_most)
    offer> {ask:coffees}[where from](origin request)
    offer> {repeat}where?
    propose> {unsure}dunno. maybe

    ask:proc> {find:coffees}[no idea what that means, any](@asked dontcare)
    ask:roast> {find:coffees}[Scandi style](roast=light) {chat}got hooked in Oslo last May
    offer> {reject:coffees}had it, next
    offer> {find:coffees}something [roasted more recently](roasted_on more)
    offer> {start:subscribe}make that my regular, [one](bags) bag [monthly](every=month)

    open> {find:grinders}is the [Comandante](grinder=?) something you carry
    nomatch> {find:grinders}[stainless](burr_mat=steel) burrs, [manual](drive=hand), over [100](price above)
    nomatch> {find:grinders}lose the [manual](drive forget) bit
    offer> {ask:grinders}can you [get spare parts](@text request) for it

    open> {policy}Can I visit the roastery
    open> {policy}if I hate a coffee will you swap it {chat}got burnt by a Kenyan that tasted of tomato soup
    open> {bye}ok ta ra

    open> {chat}so we've got a farm shop and people keep asking for local coffee which obviously doesnt exist in Shropshire but roasted local would do {find:coffees}whats good for both [flat whites](brew=espresso) and [plungers](brew=french press)
    list> {ask:coffees}whats your [average bag price](price average)
    list> {add:coffees}[ten](@quantity) [Daybreak](coffee), [ten](@quantity) [Blue Door](coffee)
    open> {remove:coffees}actually [4](@quantity) fewer [blue door](coffee)
    open> {start:order}put it through under [Hollins Farm](name), [shop@example.com](email)

    ask:postcode> {ask:coffees}sorry is [Kochere](coffee) [light or dark or what](roast request)
    offer> {resume}fine, on with it
    ask:postcode> {fill}[zz91 2ab](postcode) {chat}the flat above the vape shop
    confirm> {no}nope
    change> {fill}grind. want it [left as beans](grind=whole bean)

    open> {mine}Did [CF2207](@reference) ship or are you still growing it
    open> {policy}Hypothetically, could I cancel at this point
    open> {chat}Right. I'll give it until Friday. {bye}Bye.

    open> {find:coffees}[pulped natural](proc=honey) above [1500m](masl above)
    offer> {recap}what have I got set
    offer> {find:coffees}[altitude](masl dontcare) doesnt really matter come to think of it
    list> {restart}start again {find:grinders}what's your [most expensive](price highest) grinder
    offer> {find:grinders}hahaha no. [cheaper](price less)

    open> {ask:coffees}what's [la esperanza](coffee) [going for](price request) {ask:grinders}and is the [Pebble](grinder) [back in yet](in_stock request)
    offer> {describe:grinders}more on the [pebble](grinder) pls
    offer> {find:grinders}anything [more compact, smaller capacity](hopper_g less)
    offer> {thank}cheers pal

    open> {start:subscribe}Looking to give my dad regular coffee deliveries starting on his birthday, [16 September](starts). {chat}He'll be 72 and owns everything.
    ask:coffee> {fill}[Santa Rita](coffee)
    ask:bags> {fill}It'd be [once a month](every=month)
    ask:bags> {fill}oh, [two](bags)
    ask:letterbox> {unsure}I'd have to go and measure it
    confirm> {yes}Yes, {fill}though put his name, [Kwame Asante](name)

    open> {find:coffees}never had a bad [Kenyan](origin=Kenya), got one?
    offer> {ask:coffees}does it [hold up in oat milk](@text request)
    offer> {find:coffees}one [graded higher](cup_score more)
    propose> {no}nah just browsing

    open> {off}recommend me a podcast
    open> {human}can i talk to whoever does the roasting
    open> {policy}do u deliver to ireland {policy}how long does it take

    open> {cancel_mine}pull order [CF3001](@reference), {chat}won 3 kilos in a raffle would you believe
    confirm> {yes}correct
    done> {mine}my subscription's still running though right?

    open> {find:coffees}I'm bored of [Brazil](origin not), want something [boozy and weird](@text)
    offer> {ask:coffees}[what kit does it suit](brew request)
    offer> {compare:coffees}that or [Nyeri Peaberry](coffee), which came [out the roaster last](roasted_on highest)
    offer> {add:coffees}go on [one](@quantity) {basket}and whats the running total

    open> {chat}Arthritis in both thumbs now, so the little wooden thing I brought back from Trieste has become an ornament. {find:grinders}I can't manage a [crank handle](drive=hand not).
    ask:brew> {find:grinders}I use [paper filters](brew=pour over)
    offer> {ask:grinders}Are the [buttons easy to press](@text request)?
    offer> {ask:grinders}And [what would it set me back](price request)?
    offer> {off}Do you know if copper bracelets really work?

    open> {chat}My neighbour is Colombian and has been very politely drinking my instant for two years, and yesterday I saw her tip it in the geranium. {find:coffees}I've bought a [Chemex](brew=pour over), what goes in it?
    offer> {ask:coffees}[What's the date on the bag](roasted_on request)? {chat}She's round again on Friday.
    offer> {ask:coffees}is it [hard to get right](@text request) {chat}I once burnt a salad
    offer> {start:order}I'll have [one](@quantity) {chat}and 40 filters from somewhere I suppose
    ask:postcode> {fill}[ZZ60 1NB](postcode) {chat}she's 62 and I'm 64, the houses I mean
    confirm> {yes}That's it {chat}the geranium thanks you

    open> {chat}moving to a narrowboat on the 1st, 45 foot, one solar panel {find:grinders}need a [cordless](drive=battery)
    offer> {ask:grinders}[got any in](in_stock request)? {chat}the steel one I had went in the canal
    offer> {policy}can you deliver to a marina {chat}we're at Braunston til May

grocer_chocolate_shop:
  tables:
    bars:
      noun: bar
      columns:
        bar: [Midnight, Sambirano, Sea Dog, Velvet, Piura Blanco, Hedgerow, Gold Coast, Little Devil, Snowdrop, Arriba]
        kind: [dark, milk, white, ruby]
        bean_src: [Madagascar, Peru, Ecuador, Ghana, Venezuela, Vietnam]
        inclusion: [plain, sea salt, orange, chilli, caramel, berries]
        allergens: {several: [dairy, soya, tree nuts, peanuts, gluten]}
        cocoa_pct: 28..100 {}%
        sugar_g: 0..52 {} g
        net_wt: 35..200 {} g
        price: 3..15 £{}
        kosher: yes/no
        bbe: date
        descr: text
  forms:
    order:
      about: order chocolate
      basket: true
      slots: {bar: bars, arrive_by: date, ice_pack: yes/no, card_message: text, name: name, email: email}
    favours:
      about: get a quote for personalised favours
      slots: {guests: integer, event_date: date, foil: [gold, silver, copper], budget: money, name: name, phone: phone}
  meanings: |
    kind=dark: bittersweet; noir; fondente
    kind=milk: like Cadbury's; au lait; Vollmilch
    kind=white: like a Milkybar; ivory; blanc
    kind=ruby: the naturally pink one; rosy
    kind=?: carob; blonde; gianduja
    bean_src=Madagascar: Malagasy; Madagascan
    bean_src=Peru: Peruvian; Cusco
    bean_src=Ecuador: Ecuadorian; Esmeraldas
    bean_src=Ghana: Ghanaian; Ashanti; West African
    bean_src=Venezuela: Venezuelan; Chuao
    bean_src=Vietnam: Vietnamese; Mekong
    bean_src=?: Tanzania; Belize; Dominican
    inclusion=plain: nothing added; unflavoured; no bits
    inclusion=sea salt: salty; fleur de sel
    inclusion=orange: like Terry's; candied peel; citrusy
    inclusion=chilli: spicy; with heat; chipotle
    inclusion=caramel: toffee; butterscotch; dulce de leche
    inclusion=berries: raspberry; blackcurrant; strawberry pieces
    inclusion=?: mint; coffee; coconut
    allergens=dairy: lactose; cow's milk; whey
    allergens=soya: soy; soy lecithin
    allergens=tree nuts: hazelnuts; almonds; cashews
    allergens=peanuts: groundnuts; monkey nuts
    allergens=gluten: wheat; barley malt
    allergens=?: sesame; egg
    cocoa_pct: cacao content; intensity; solids
    sugar_g: sweetness; how sugary
    net_wt: size; how heavy
    price: cost; how pricey
    kosher: hechsher; rabbinically certified
    bbe: expiry; shelf life; keeps until
  conversations: |
    open> {chat}My daughter is seven and carries two EpiPens, and her class is doing an egg hunt on Friday where she usually just gets a sticker. {find}I need a bar with no [groundnuts](allergens=peanuts not) and no [hazelnuts or almonds](allergens=tree nuts not).
    list> {find}she likes the [Milkybar sort](kind=white)
    offer> {ask}Is there a [may contain warning](@text request) on it?
    offer> {policy}Do you handle nuts anywhere in the building?
    offer> {add}OK. [Three](@quantity).
    open> {start:order}I need them by [Thursday](arrive_by)

    open> {find}[darkest](cocoa_pct highest) thing you make
    offer> {ask}is that even [edible on its own](@text request)
    offer> {find}maybe [dial the cacao down](cocoa_pct less) a bit
    offer> {ask}[beans from where](bean_src request)
    offer> {pick}that's my guy

    open> {greet}hey hey {find}anything like a [terrys](inclusion=orange) but posh
    offer> {ask}[how big](net_wt request) is it {chat}need it to last one (1) film
    offer> {find}[chunkier](net_wt more) pls
    offer> {add}yesss [2](@quantity) 🍊

    open> {start:favours}We're getting married on [21 June](event_date) and want little bars on the tables, [110](guests) guests
    ask:foil> {fill}the [rose-goldy bronze](foil=copper) one {chat}bridesmaids are in sage
    ask:budget> {unsure}we haven't really talked about it
    ask:budget> {fill}let's say [£250](budget)
    ask:name> {fill}[Priyanka Nair](name)
    ask:phone> {fill}[07700 900634](phone) {policy}do we get to taste first?
    confirm> {yes}All good!

    open> {policy}what happens if it melts in the post
    open> {policy}is your cocoa slave free
    open> {off}my dog just looked at me funny, what breed lives longest

    ask:kind> {find}[bittersweet](kind=dark)
    ask:inclusion> {find}[no bits](inclusion=plain). I don't want to chew gravel.
    list> {compare}[Sambirano](bar) or [Arriba](bar): which is [less sweet](sugar_g lowest)?
    offer> {ask}Is there [soy lecithin](allergens=soya request) in it?
    propose> {yes}Very well.

    open> {mine}its valentines TOMORROW where is [CH808](@reference)
    open> {human}nope. person. now
    open> {cancel_mine}whatever cancel it ill go to the petrol station
    confirm> {yes}do it

    open> {find}type 2 diabetic so under [10g](sugar_g below) of sugar
    offer> {ask}does it use [sweeteners](@text request) {chat}maltitol and i have history
    offer> {find}any with [even less](sugar_g less)
    offer> {ask}[what percent](cocoa_pct request) is that one
    offer> {add}I'll risk [one](@quantity)

    open> {find}[mint](inclusion=?) choc?
    nomatch> {ask}no mint?? what [flavours](inclusion options) then
    open> {find}[toffee](inclusion=caramel) or [salty](inclusion=sea salt or)
    list> {describe}whats [sea dog](bar)
    offer> {other}and the other one

    ask:arrive_by> {fill}[by the 9th](arrive_by) {chat}she flies to Toronto on the 11th
    ask:ice_pack> {yes}better had, it's boiling
    ask:card_message> {fill}[Don't share these with Dad. Love Tilly](card_message)
    ask:name> {fill}[Matilda Roe](name), [tilly.roe@example.com](email)
    confirm> {yes}perfecto
    done> {bye}byeee

    open> {chat}We're going to my husband's cousins in Golders Green for Friday night and I got it wrong last time with a bottle of French wine and still think about it. {find}It has to have a [hechsher](kosher) and be free of [milk](allergens=dairy not).
    list> {count}How many does that leave?
    list> {ask}[How long does it keep](bbe request), the [first](@position)?
    offer> {ask}Is the [wrapper pretty](@text request)?
    offer> {start:order}Good, [four](@quantity) please, card to say [With love from Ruth and Sam](card_message)

    open> {find}something [Peruvian](bean_src=Peru) from [70](cocoa_pct at_least) up to [85%](cocoa_pct at_most)
    offer> {ask}how long was it [conched](@text request)
    offer> {find}[same percentage](cocoa_pct same) but [Malagasy](bean_src=Madagascar)
    nomatch> {find}ok ignore the [percentage](cocoa_pct forget)

    open> {basket}how bad is my basket
    open> {chat}Oh dear. {remove}[Two](@quantity) of the [Velvet](bar) had better go
    open> {remove}and the [gold coast](bar)
    open> {undo}no I can't do it, put it back

    open> {find}i wouldnt mind one with [a bit of heat](inclusion=chilli)
    offer> {ask}[will it blow my head off](@text request)
    offer> {ask}[what might i react to](allergens request) in it
    propose> {no}ehh no

    open> {chat}I buy for a museum gift shop, we've an exhibition on the Incas opening in October and the director wants everything on theme including the till rolls. {find}Anything from [Ecuador](bean_src) or [Peru](bean_src or), at most [£6](price at_most)?
    list> {find}It must be in date until [next March](bbe at_least).
    offer> {policy}Do you offer sale or return? {policy}What's the trade margin?
    offer> {add}[Forty-eight](@quantity) to begin with.

    open> {change_mine}can you alter the card on [CH915](@reference) to [Sorry about the car](card_message)
    done> {change_mine}and get it there by [saturday](arrive_by) {chat}she finds out sunday
    done> {off}any tips for getting a dent out of a fiesta

    open> {find}I am search chocolate [au lait](kind=milk) for childrens, [not expensive](price lowest)
    offer> {ask}there is [pork or alcohol](@text request) inside?
    offer> {ask}[how many gram](net_wt request)
    offer> {start:order}ok [six](@quantity) piece. I am [Yasmina Belkacem](name)
    ask:ice_pack> {repeat}sorry, again please?
    ask:ice_pack> {no}no need, is winter

    open> {help}never used one of these, what now
    open> {find}what's that [naturally pink](kind=ruby) stuff, have you got it
    offer> {ask}[how much is it](price request) {ask}and [whats sprinkled in](inclusion request)
    offer> {why_this}is that the only reason you showed me it

    ask:guests> {fill}about [75](guests) {chat}80 if the Glasgow lot come, which they won't
    ask:event_date> {fill}it's our silver wedding so [silver](foil) wrappers obviously
    ask:event_date> {fill}[2nd November](event_date)
    ask:budget> {why}Why, so you can spend all of it?
    ask:budget> {fill}[180](budget)

    open> {find}do you stock [Toblerone](bar=?)
    nomatch> {find}ok something [crunchy](@text)
    offer> {find}coeliac btw so no [wheat](allergens=gluten not)
    offer> {recap}did you get all that? tell me what you have
    offer> {add}fab add it

    open> {ask}what's the [usual sugar](sugar_g average) in your [milk](kind) bars
    open> {ask}and [weights](net_wt range) go from what to what
    open> {find}gimme the [4](@top) [biggest](net_wt highest)
    list> {ask}whats [the bill](price total) for all of those

    open> {policy}Are you open late before Christmas?
    open> {policy}do you have a loyalty card {chat}i'm in 3 times a week its getting silly
    open> {thank}ha, thanks Bev or whoever this is

    open> {find}need some [that melts well for ganache](@text), [200g](net_wt at_least) minimum
    ask:bean_src> {find}[makes no odds](@asked dontcare)
    offer> {find}[more intense](cocoa_pct more) than that
    offer> {add}[8](@quantity) {basket}whats that altogether

    confirm> {no}wait no
    change> {fill}[95](guests) people not [59](guests not)
    confirm> {fill}and swap to [gold](foil)
    confirm> {yes}there we go
    done> {mine}when will I hear back about that quote

    open> {compare}how does [Hedgerow](bar) differ from [Snowdrop](bar)
    list> {ask}does the [former](@position) have [raspberries](inclusion=berries request)
    offer> {ask}is it [rabbi approved](kosher request)
    offer> {similar}something similar but [cheaper](price less)

    open> {chat}ok so i gave up chocolate for lent and made it 9 days which i think is basically the same and now i want to come back properly {find}whats [Venezuelan](bean_src=Venezuela) and roughly [8 quid](price around)
    offer> {reject}nah
    offer> {restart}lets go from the top {find}[ghanaian](bean_src=Ghana) with [butterscotch](inclusion=caramel)
    offer> {start:order}yep need that by [tomorrow](arrive_by), [no ice](ice_pack not)

    ask:card_message> {ask}oh wait [when does it go out of date](bbe request), the [Midnight](bar)
    offer> {resume}fine continue
    ask:card_message> {fill}just [Happy Diwali](card_message)
    ask:email> {stop}argh my card's in the other room, cancel this, ill do it later

    open> {find}[White](kind not) isn't chocolate and I won't be told otherwise. Anything else.
    ask:inclusion> {find}I don't mind the [origin](bean_src dontcare), but I'd like [fleur de sel](inclusion=sea salt)
    list> {list}All of them, please, not a selection
    list> {pick}The [third](@position).

    open> {mine}I put in an order Sunday night after some wine, what did I buy
    open> {chat}Eleven bars. Right. {policy}Am I allowed to send some back?
    open> {chat}No, don't cancel it, I'll cope.

    open> {off}convert 350f to celsius
    open> {find}also any [tanzanian](bean_src=?) beans
    nomatch> {ask}where DO your [beans come from](bean_src options)
    open> {count}how many from the [Mekong](bean_src=Vietnam)

    open> {find}[lactose](allergens=dairy not) wrecks me but i want it [creamy](@text)
    offer> {ask}is it [made with oats](@text request)
    offer> {ask}[how sweet](sugar_g request)
    offer> {find}[sweeter](sugar_g more)!! im a child
    propose> {yes}ye

    open> {cancel_mine}The wedding is off, so the favours are too. Reference [FV204](@reference).
    confirm> {yes}Yes. I'd rather not discuss it.
    done> {find}What's the [largest](net_wt highest) bar you sell.
    offer> {add}[Five](@quantity).

    open> {start:favours}can you do mini bars with our company logo for a conference, [300](guests) heads, [$400](budget)
    ask:event_date> {policy}whats the lead time normally
    ask:event_date> {fill}ok its [march 4](event_date)
    ask:name> {fill}[sunny](name), ext not needed just [0161 496 0355](phone)
    confirm> {unsure}let me run it past my manager

    open> {find}a [stocking filler](@text), less than [50 grams](net_wt below)
    offer> {ask}is [little devil](bar) [milk or dark](kind request) {chat}its for a 9 yr old
    offer> {reject}too grown up, something else
    offer> {human}could one of the girls in the shop just choose for me
    offer> {off}and what's a good present for a boy who likes trains

    open> {chat}Nan's 90th on the 5th and she's lost most of her teeth but none of her standards. {find}Something [soft that melts in the mouth](@text), [Dairy Milk style](kind=milk).
    offer> {ask}Does it have [cashews or the like](allergens=tree nuts request)?
    offer> {find}One with a [longer date on it](bbe more)? She hoards.
    offer> {add}Lovely, [a pair](@quantity) of those {policy}Can you gift box?


    open> {chat}It's my last day on the ward on Thursday after 19 years and I want to leave something in the staff room that isn't another tub of Celebrations. {find}Something with [strawberry pieces](inclusion=berries).
    offer> {ask}Any [monkey nuts](allergens=peanuts request)? {chat}One of the porters swells up.
    offer> {find}[Not as dear](price less) {chat}there's 32 of them and they're gannets
    offer> {add}[Sixteen](@quantity) {chat}they can go halves
    ask:card_message> {fill}[Hands off, night shift](card_message) {chat}they ate my birthday one in 2020
    ask:ice_pack> {no}no {chat}I'm only 10 minutes from you
    done> {thank}Thanks pet {chat}I'm off to Peru in the spring, I'll wave at your beans

    open> {list}gimme all the [dark](kind) bars
    offer> {similar}like that w [less sugar](sugar_g less)
    offer> {reject}ew no not that bar
    offer> {similar}same idea but [milk](kind)

    open> {start:order}need these to get to me by [valentines day](arrive_by)
    confirm> {ask}[when](arrive_by request) did i say it has to arrive
    done> {no}nah im good

    open> {list}the entire [Peru](bean_src) range
    offer> {similar}similar but [more cocoa](cocoa_pct more)
    offer> {reject}forget that one {find}got any [white](kind)?

    open> {similar}one like [Sea Dog](bar) but [bigger](net_wt more)

    open> {start:order}wrap em up, its for [jo kim](name)
    confirm> {ask}whats the [name](name request) on it

    open> {human}human pls
