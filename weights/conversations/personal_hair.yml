# A Liverpool barber's with its cuts and its staff, a Yorkshire wig boutique, and a Leicester shop for curly and afro hair.
barbers:
  tables:
    services:
      noun: service
      columns:
        service: [Skin Fade, Buzz, The Docker, Short Back, Hot Towel, Tidy Up, The Works, Mop Top, Line Up, Silver Fox]
        covers: [head, beard, eyebrows, scalp]
        tool: [clippers, scissors, razor, wax]
        incl: {several: [wash, massage, styling, drink]}
        cost: 6..55 £{}
        mins: 10..75 {} min
        lasts_wks: 1..8 {} weeks
        kids_ok: yes/no
        detail: text
    barbers:
      noun: barber
      columns:
        barber: [Macca, Yusuf, Jade, Big Tony, Kwame, Sonny, Paolo, Chip]
        shop: [Anfield, Bootle, Woolton, Birkenhead]
        grade: [apprentice, qualified, master]
        speaks: {several: [Arabic, Italian, Polish, sign language]}
        works: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        yrs: 1..40 {} years
        stars: 3.5..5.0
        kids_ok: yes/no
        bio: text
  forms:
    chair:
      about: book a haircut
      slots: {service: services, with: barbers, day: date, time: time, name: name, mobile: phone, remind: yes/no}
    home_visit:
      about: have a barber come to you
      slots: {heads: integer, day: date, address: text, occasion: [wedding, housebound, workplace], name: name}
  meanings: |
    covers=head: barnet; haircut; me mop
    covers=beard: whiskers; facial hair; stubble
    covers=eyebrows: brows; monobrow
    covers=scalp: dandruff; flaky skin up top
    covers=?: chest; back; nails
    tool=clippers: machine; trimmers; number two all over
    tool=scissors: shears; snipped by hand
    tool=razor: cut-throat; open blade; wet shave
    tool=wax: strips; ripped out
    tool=?: laser; thread; flame
    incl=wash: shampoo; rinse
    incl=massage: head rub; shoulders kneaded
    incl=styling: product put in; blow dry; gelled
    incl=drink: bevvy; cuppa; a beer
    cost: price; how many quid
    mins: time in the chair; duration
    lasts_wks: till it grows out; stays sharp for
    kids_ok: does children; fine for little ones
    shop=Anfield: by the Kop; near Liverpool's ground
    shop=Bootle: by the Strand; L20
    shop=Woolton: near Strawberry Field; L25
    shop=Birkenhead: over the water; the Wirral; Tranmere way
    shop=?: Southport; Widnes; Huyton
    grade=apprentice: trainee; still learning; junior
    grade=qualified: passed their NVQ; standard level
    grade=master: top rank; senior; head man
    speaks=Arabic: Yemeni speaker; Egyptian; Arabi
    speaks=Italian: Italiano; from Naples
    speaks=Polish: po polsku; Polski
    speaks=sign language: BSL; signs for the deaf
    speaks=?: French; Cantonese
    works=Monday: Mon; start of the week
    works=Wednesday: Weds; midweek
    works=Friday: Fri; day before the weekend
    works=Saturday: Sat; Satdee
    works=Sunday: Sun; the Lord's day
    yrs: experience; time in the trade
    stars: rating; reviews; score
  conversations: |
    open> {greet}alright la {find:services}need me [barnet](covers=head) doin, in and out in [20 mins](mins at_most)
    offer> {ask:services}[how much is tha](cost request)
    offer> {find:barbers}boss. whos on [over the water](shop=Birkenhead)
    list> {start:chair}put us with [macca](with) [tomorrow](day)
    ask:time> {fill}[half 4](time) {chat}finish at Cammell Laird at 4
    ask:name> {fill}[ste farrelly](name)

    open> {chat}Our Alfie is 3 and the last place we took him he screamed the house down and came out with half a fringe, I've never been so ashamed in me life. {find:barbers}Who've you got that's [good with little ones](kids_ok) and [dead patient](@text)?
    offer> {ask:barbers}[Which branch](shop request) is she at? {ask}Is she in of a [Saturday](works request)?
    offer> {find:services}And he'd need it done [without anything that buzzes](tool=clippers not)
    propose> {yes}Go ed then
    ask:remind> {yes}Yeah I'd forget me own head

    open> {find:services}proper [cut throat](tool=razor) job on the [whiskers](covers=beard)
    offer> {ask:services}do u get a [bevvy](incl=drink request) with it
    offer> {ask:services}will it [bring me out in a rash](@text request)
    offer> {pick:services}sound thatll do

    open> {start:home_visit}Me dad [can't get out the house since his stroke](occasion=housebound), would one of yous come to him?
    ask:heads> {fill}Only [1](heads)
    ask:day> {fill}Carers come [Tuesday](day not) so make it [Thursday](day)
    ask:address> {fill}[31 Hawthorne Road, L20 2DG](address) {policy}is there a call out charge
    ask:name> {fill}He's [Bernard Kehoe](name)
    confirm> {yes}That's it love, {thank}ta very much

    open> {policy}is it cash only {policy}an is there a machine nearby

    open> {compare:barbers}[yusuf](barber) or [paolo](barber), whos [been at it longer](yrs highest)
    offer> {ask:barbers}wots his [reviews](stars request) like
    offer> {find:barbers}anyone [better rated](stars more)
    offer> {ask:barbers}does he [talk the whole time](@text request) {chat}cant be arsed with chat at 9am

    open> {mine}have i got a booking this avvy or did i dream it
    open> {change_mine}can yer knock it on to [5](time)
    confirm> {yes}yeh

    open> {find:barbers}My brother is deaf, does anybody [use BSL](speaks=sign language)?
    offer> {ask:barbers}What [days](works request) does he do?
    offer> {start:chair}Book him a [Tidy Up](service) for [Wednesday](day) please, and [text him beforehand](remind)
    ask:mobile> {fill}[07700 900377](mobile), texts only obviously
    ask:name> {fill}[Daniel Achebe](name)

    open> {off}are we winning the league this year or wha

    open> {find:services}do yous do [backs](covers=?)
    nomatch> {ask:services}what [bits](covers options) do you do
    list> {find:services}me bird says sort the [monobrow](covers=eyebrows)
    offer> {ask:services}[how dyou do it](tool request) {ask}and [does it sting](@text request)
    propose> {no}swerve that

    open> {find:barbers}im skint so a [trainee](grade=apprentice) is fine
    ask:shop> {find:barbers}[anywhere](@asked dontcare), got a saveaway
    list> {count:barbers}how many of them is there
    list> {describe:barbers}whos [chip](barber) when hes at home

    ask:service> {fill}[skin fade](service) kidda
    ask:with> {fill}not [sonny](with not) he butchered me. [kwame](with)
    ask:day> {fill}[fri](day) at [6](time) {chat}out in concert square at 8
    ask:mobile> {why}wha do yer want me number for
    ask:mobile> {fill}[07700900715](mobile)
    confirm> {yes}belter

    open> {human}is Tony there, tell him it's Joey from the Albert

    open> {find:services}I'd like something that [stays neat the longest](lasts_wks highest), as I'm on the rigs.
    offer> {ask:services}[How long am I in the chair](mins request)?
    offer> {find:services}Anything [quicker](mins less)? {chat}My train's at 12.47.
    offer> {why_this:services}And why's that your suggestion?

    open> {cancel_mine}gonna have to sack off [B551](@reference) lad, {chat}got called into work
    confirm> {yes}yeh cancel it
    done> {bye}in a bizzle

    open> {find:barbers}salam, my father no speak english, you have barber [talking Arabi](speaks=Arabic)?
    offer> {ask:barbers}he is [senior or beginner](grade request)?
    offer> {find:services}ok and for father something with [shampoo](incl=wash), about [15 pound](cost around)
    propose> {yes}yes make it
    ask:day> {fill}[sunday](day) inshallah
    ask:name> {fill}[Abdulkarim Saleh](name)

    open> {policy}do OAPs get it cheaper midweek
    open> {policy}what happens if im 10 minutes late

    open> {start:home_visit}[Getting married](occasion=wedding) on [June 21st](day) and I want all [6](heads) of us done at the hotel
    ask:address> {unsure}ooh hang on I'll have to ask her which one
    ask:address> {fill}[Alder Court Hotel, Sefton Park](address)
    confirm> {fill}[7](heads) sorry, {chat}forgot her dad, not that he's got much
    confirm> {yes}spot on

    open> {find:services}whats the [3](@top) [cheapest](cost lowest)
    list> {compare:services}difference between the [first](@position) n [second](@position)?
    list> {find:services}none of that [strips](tool=wax not) carry on
    list> {recap}wha have i said so far

    open> {help}never used this, me grandson normally rings

    offer> {restart}nah jib all that {find:barbers}who's [by the Kop](shop=Anfield) and [knows afro hair](@text)
    offer> {reject:barbers}he's me cousin, anyone else 😂
    offer> {find:barbers}[same shop](shop same) but [more experienced](yrs more)
    offer> {repeat}yer wha?

    open> {chat}ive got a court date on the 16th, nothing bad just a parking thing, but me ma says i cant go in looking like ive been dragged through Stanley Park {find:services}something [respectable](@text) done with [shears](tool=scissors)
    list> {find:services}less than [a score](cost below)
    offer> {ask:services}do they [put product in](incl=styling request) after {policy}and can i pay on card

    open> {find:barbers}is [Frankie](barber=?) still with yous
    nomatch> {find:barbers}gutted. whoever's [top rank](grade=master) then with [4.5](stars at_least) or better
    list> {list:barbers}name them all
    list> {pick:barbers}[big tony](barber) it is

    open> {off}how do i get to the airport from Lime Street
    open> {off}whats a good lottery number

    open> {start:chair}any chance of squeezing us in [today](day)
    ask:service> {ask:services}whats [included](incl request) in [the works](service)
    offer> {resume}right yeah back to booking
    ask:service> {fill}ill just have the [buzz](service)
    ask:with> {stop}ah me mates got clippers, leave it lad

    open> {ask:services}what are your [prices from and to](cost range)
    list> {find:services}something for [flaky skin up top](covers=scalp) with a [head rub](incl=massage)
    nomatch> {find:services}never mind the [rub](incl forget)
    offer> {find:services}is there a [longer](mins more) one, {chat}its the only peace I get with 4 kids

    ask:occasion> {fill}its [for the lads in our warehouse](occasion=workplace)
    ask:heads> {fill}roughly [12](heads) {policy}do you invoice
    ask:name> {fill}[Karen Mould](name), HR
    confirm> {no}no that's wrong
    change> {fill}we're at [Unit 4 Brasenose Road](address) {chat}moved in January
    confirm> {yes}fine now

    open> {find:barbers}needs to be someone in [midweek](works=Wednesday) or [start of the week](works=Monday or)
    list> {find:barbers}[bootle](shop not)'s too far
    list> {undo}actually put that back how it was
    list> {ask:barbers}whats the [average rating](stars average) across them

    open> {mine}dont bin my slot im on me way, just tell us which shop it was
    open> {policy}can i leave me bike inside

    open> {ask:services}Is the [Silver Fox](service) [suitable for a thinning crown](@text request)? {chat}I'm 68 and it's going fast.
    offer> {ask:services}[How often would I need it redone](lasts_wks request)?
    offer> {start:chair}Very good. [Monday](day) morning, [9.30](time), with [Paolo](with).
    ask:remind> {no}No thank you, I keep a diary.
    ask:name> {fill}[Mr Leonard Cheung](name).
    confirm> {yes}Quite right.

    done> {start:chair}do our kid an all, [same barber](with same) [same day](day same)
    ask:service> {fill}[mop top](service) {chat}thinks hes in the Beatles
    ask:time> {fill}[ten to eleven](time)
    confirm> {yes}yep {fill}but under [Jamie Dunne](name)
    done> {no}thats the lot {thank}nice one

    open> {find:barbers}anyone who speaks [french](speaks=?)
    nomatch> {ask:barbers}which [languages](speaks options) then
    list> {find:barbers}[polski](speaks=Polish) works too, {chat}mum's from Gdansk
    offer> {ask:barbers}[how many years](yrs request) has she been cutting

    open> {change_mine}can i switch to [jade](with) for saturday {chat}no offence to the other fella
    confirm> {unsure}erm wait is that rude
    confirm> {yes}nah do it

    open> {find:services}want it to [look like a footballer's](@text), [price](cost dontcare) dont matter its me birthday money
    offer> {ask:services}can a [12 yr old](kids_ok request) have it {policy}does me mum have to come
    offer> {reject:services}school wont allow that, different one

    open> {human}yous have took a chunk out me ear i want the gaffer
    open> {policy}do you refund if it's a bad cut {chat}paid 22 for this

    open> {compare:services}[the docker](service) v [short back](service) whats [less dough](cost lowest)
    offer> {find:services}owt that [holds its shape longer](lasts_wks more)
    offer> {find:barbers}and someone with over [10 years](yrs above) in to do it {chat}had an apprentice in March, never again
    offer> {ask:barbers}is he [any good with cowlicks](@text request)

    open> {off}lend us a tenner
    open> {policy}yous open boxing day?

    open> {chat}I've just moved up from Stoke for uni and don't know anyone yet so I'm going off your Google page, my halls are about 2 miles out. {find:barbers}Anybody [near Strawberry Field](shop=Woolton) on [Sundays](works=Sunday)?
    offer> {ask:barbers}Are they [ok doing short cuts on women](@text request)? {policy}Is it the same price for girls?
    propose> {yes}Amazing, yes
    ask:time> {fill}[12](time) please, and a [Line Up](service)
    ask:mobile> {fill}[07700 900802](mobile) {fill}I'm [Ffion Leigh](name)

    open> {cancel_mine}The home visit on the 9th isn't needed now. {chat}He's gone into Aintree for a fortnight.
    confirm> {yes}Please. {policy}Can we rebook when he's out?

    open> {count:services}how many things do you do with the [machine](tool=clippers) {ask:barbers}and whats [sonny](barber)s [score](stars request)
    list> {find:services}i dont mind if theres no [cuppa](incl dontcare), just between [10](cost at_least) and [18](cost at_most)
    offer> {thank}sound as a pound

    open> {chat}Aintree's on the 5th and I've spent 300 on a suit so I'm not ruining it with this head. {start:chair}Get us a [Hot Towel](service) the [Thursday](day)
    ask:with> {fill}[Yusuf](with) if he's about {chat}he did our Carl's in Bootle
    ask:time> {fill}first thing, [8.30](time) {policy}d'yer take a deposit
    ask:name> {fill}[Anthony Rice](name)
    ask:remind> {yes}aye send one, {chat}I'm useless before 10
    confirm> {no}nah hang on {fill}[9](time), I've the school run
    confirm> {yes}made up with that

wig_boutique:
  tables:
    wigs:
      noun: wig
      columns:
        style: [Harriet, Breeze, Ilkley, Joy, Marlowe, Saffron, Bronte, Poppy, Wharfe, Amber, Dale]
        cut: [pixie, bob, shoulder, long]
        texture: [straight, wavy, curly]
        shade: [blonde, brunette, auburn, black, grey]
        fibre: [human hair, synthetic, blend]
        cap: [lace front, monofilament, wefted, hand tied]
        sizes: {several: [petite, average, large]}
        rrp: 65..1900 £{}
        wt_g: 40..220 {} g
        life_mths: 3..24 {} months
        heat_ok: yes/no
        notes: text
  forms:
    consultation:
      about: book a private fitting
      slots: {where: [salon, home, hospital ward, video], day: date, time: time, nhs_voucher: yes/no, name: name, phone: phone}
    order:
      about: order a wig
      basket: true
      slots: {wig: wigs, head_cm: number, plain_parcel: yes/no, name: name, address: text}
  meanings: |
    cut=pixie: cropped; Judi Dench; elfin
    cut=bob: chin length; pageboy; to the jaw
    cut=shoulder: collarbone; mid length; lob
    cut=long: down my back; flowing; Rapunzel
    cut=?: mullet; mohican; beehive
    texture=straight: sleek; poker; no kink
    texture=wavy: tousled; beachy; a bit of a bend
    texture=curly: ringlets; permed; corkscrews
    texture=?: braided; dreadlocks
    shade=blonde: fair; golden; flaxen
    shade=brunette: brown; chestnut; mousy
    shade=auburn: ginger; copper; redhead
    shade=black: raven; jet
    shade=grey: silver; salt and pepper; pewter
    shade=?: pink; blue; purple
    fibre=human hair: real; Remy; donated
    fibre=synthetic: man-made; acrylic; artificial
    fibre=blend: mixture; half and half; part real
    fibre=?: yak; horsehair
    cap=lace front: invisible hairline; sheer at the forehead
    cap=monofilament: mono top; parting looks like scalp
    cap=wefted: open rows; machine made; capless
    cap=hand tied: knotted strand by strand; handmade base
    cap=?: suction; clip-in
    sizes=petite: small head; child sized; dinky
    sizes=average: medium; regular; normal head
    sizes=large: big head; roomy
    rrp: price; cost; expense
    wt_g: weight; how heavy on the head
    life_mths: how long it lasts; lifespan; wear
    heat_ok: can be straightened; takes tongs; hairdryer safe
  conversations: |
    open> {chat}I start chemo at Jimmy's on the 12th and the nurse said it's better to choose while I've still got my own so you can match it, so here I am, bit wobbly. {find}Mine's [mousy](shade=brunette) and [comes to my jaw](cut=bob).
    list> {find}It has to be [gentle on a sore scalp](@text).
    offer> {ask}[What sort of base](cap request) has it? {ask}And [will it see me through the year](life_mths request)?
    offer> {start:consultation}Could somebody [come to the house](where=home)?
    ask:day> {fill}[The 7th](day), if you can.
    ask:nhs_voucher> {yes}They did give me one, yes. {policy}How much does it cover?
    ask:name> {fill}[Gillian Holroyd](name)

    open> {greet}Ey up. {find}Owt [ginger](shade=auburn) wi [ringlets](texture=curly)?
    offer> {ask}[Ow much](rrp request)?
    offer> {find}OW much?! Summat [a sight cheaper](rrp less)
    offer> {add}That's more like it, I'll ave that

    open> {find}want to be able to [use my ghds on it](heat_ok)
    ask:cut> {find}[right down my back](cut=long)
    offer> {ask}is it [real](fibre=human hair request) {ask}does it [tangle at the neck](@text request)
    offer> {start:order}obsessed. ordering
    ask:head_cm> {fill}[54](head_cm)
    ask:plain_parcel> {yes}pls, {chat}i live with 5 nosy housemates

    open> {policy}Do I have to pay VAT if it's for alopecia?
    open> {policy}Is there a private room? {chat}I don't want to bump into anyone from chapel.

    open> {compare}Which is [lighter to wear](wt_g lowest), [Breeze](style) or [Harriet](style)?
    offer> {ask}Will it [stay on in a wind](@text request)? {chat}We walk on Baildon Moor every Sunday.
    offer> {find}I should like the [same length](cut same) in a [salt and pepper](shade=grey).
    offer> {pick}Yes, I can see myself in that.

    open> {mine}has [WG-3302](@reference) been posted {chat}its coming out in handfuls now
    open> {human}sorry can i just talk to one of the ladies

    open> {find}have you got [pink](shade=?)
    nomatch> {ask}what [colours](shade options) are there
    list> {find}[fair](shade=blonde) then, [big and dramatic for stage](@text) {chat}I do Dolly at the Viaduct on Fridays
    offer> {ask}does it come for a [massive bonce](sizes=large request)
    offer> {add}[2](@quantity) please, one always ends up in a puddle

    open> {off}What's a good recipe for parkin?

    ask:where> {fill}shes [on ward 14 at the moment](where=hospital ward)
    ask:day> {fill}[tomorrow](day) {policy}are you allowed in outside visiting hours
    ask:time> {fill}[2.30](time), after the doctors round
    ask:nhs_voucher> {unsure}dont know, let me text her
    ask:nhs_voucher> {no}she says not
    ask:phone> {fill}ring me not her, [07700 900264](phone)
    confirm> {yes}yes thats all ok

    open> {find}I can't be doing with [artificial](fibre=synthetic not), it frizzles when I open the oven
    list> {find}[half and half](fibre=blend) I could live with
    list> {count}How many would that be?
    list> {describe}Describe [Marlowe](style) for me, my eyes aren't good.

    open> {add}Please could I have a [Joy](style) and a [Poppy](style). {basket}What does that make?
    offer> {remove}Oh dear. The [Poppy](style) will have to go back on the shelf.
    offer> {start:order}I'm ready now. [No labels on the box](plain_parcel), please.
    ask:name> {fill}[Mavis Oddy](name)
    ask:address> {fill}[3 Weavers Fold, Cleckheaton](address). {chat}Number 5 takes things in if I'm at the luncheon club.

    open> {find}my daughter is 9 and has [a really small head](sizes=petite), it needs to [cope with cartwheels](@text)
    offer> {ask}[how heavy](wt_g request) is that
    offer> {find}she'd want [less weight](wt_g less) than that
    offer> {policy}do you work with any childrens charities

    open> {cancel_mine}I'd like to cancel Thursday's fitting. {chat}Good news for once, the cold cap is working!
    confirm> {yes}Yes please
    done> {thank}Thank you for being so kind. {bye}Bye for now.

    open> {find}Hello, I need [raven](shade=black) and [very sleek](texture=straight), I wear for religious reason every day so must last more than [12 months](life_mths above)
    offer> {ask}The [hairline is invisible](cap=lace front request)?
    offer> {find}Show one which [lives longer](life_mths more)
    offer> {why_this}Why this you choose?

    open> {help}I'm not very good with computers, what should I be typing?

    open> {ask}What's a [middling sort of price](rrp average) for [real hair](fibre=human hair)?
    list> {find}Heavens. [Three hundred](rrp at_most) is my ceiling.
    nomatch> {find}Then never mind [what it's made of](fibre forget).
    list> {list}Let me see everything in that.

    open> {change_mine}can my appt be [over zoom](where=video) instead {chat}got a cold and dont want to pass it to your other clients
    confirm> {yes}yep ta

    offer> {restart}No, I've been going about this wrong. From the top. {find}A [Judi Dench](cut=pixie), and [nothing that makes me look like my mother](@text).
    offer> {reject}That IS my mother. Next.
    offer> {ask}Is the [parting like real scalp](cap=monofilament request)?
    propose> {unsure}Let me sleep on it.

    open> {policy}how do you wash them {policy}and do you do a restyling service

    open> {find}im after the [Raquel](style=?), had it 3 times from my old supplier
    nomatch> {find}it was [collarbone length](cut=shoulder) and [sort of tousled](texture=wavy)
    list> {ask}[top](@position) one, [what fibre](fibre request) {ask}and can it [take a hairdryer](heat_ok request)
    offer> {add}near enough, basket

    open> {start:consultation}I'd like to [pop in to you](where=salon) and try a few, is [Friday](day) at [11](time) free?
    ask:name> {fill}[Shabnam Akhtar](name) {policy}can I have a female fitter
    ask:phone> {why}Who will see my number?
    ask:phone> {fill}OK. [0113 496 0482](phone)
    confirm> {no}Sorry, {fill}[1pm](time) not [11](time not), {chat}I've bloods at 10
    confirm> {yes}Thanks, that's right

    open> {off}is turmeric any good for hair growth
    open> {off}ok. whats on ITV tonight

    open> {find}your [four](@top) [longest lasting](life_mths highest)
    list> {find}[curls](texture=curly not) don't suit me
    list> {undo}mind you, undo that, I might be brave
    list> {compare}set [Ilkley](style) beside [Wharfe](style) for [cost](rrp request)

    ask:head_cm> {policy}how do I measure it
    ask:head_cm> {fill}right, I make it [56.5](head_cm)
    ask:plain_parcel> {no}I'm not ashamed, send it how you like
    ask:address> {ask}just a thought, [what sizes](sizes request) does it run to
    offer> {resume}champion, carry on with it
    ask:address> {fill}[88 Otley Old Road, Leeds](address)

    open> {chat}It's for my wife really, she won't look herself, she's not been out the house since Easter and our lad's graduation is on the 19th and I'd love her to come. {find}She was always [golden haired](shade=blonde). Something [nobody would know was a wig](@text).
    ask:cap> {find}[I wouldn't know one from another](@asked dontcare)
    offer> {find}I'll pay [more](rrp more) if it's better. {chat}The caravan can wait.
    offer> {policy}Could we return it if she won't have it?

    open> {find}[knotted by hand](cap=hand tied) or [mono top](cap=monofilament or), [600ish](rrp around)
    list> {ask}[lightest to heaviest](wt_g range) whats the spread
    list> {recap}can u recap, chemo brain
    list> {repeat}and again slower sorry

    open> {mine}Could you tell me when I'm due in? I'm not cancelling, I've just mislaid the card.
    open> {policy}May I bring my sister along?

    open> {basket}whats sat in my basket from last night
    offer> {remove}take out [one](@quantity) [saffron](style), i only meant to have the one {add}and add [amber](style)
    offer> {start:order}pay now
    ask:name> {fill}[bex armitage](name), head is [55](head_cm)
    confirm> {yes}ye {fill}oh and do it [discreet](plain_parcel)

    open> {find}hot flushes are murder so [open rows](cap=wefted) and no more than [80g](wt_g at_most)
    offer> {ask}is it [sweaty in summer](@text request) {chat}we've Benidorm booked for July
    offer> {similar}got another like it
    propose> {no}not today love

    open> {start:order}I want the [Bronte](wig) sending
    ask:head_cm> {stop}Do you know, I'd rather try it first. Don't go on with this.
    open> {start:consultation}So book me in to be seen
    ask:where> {fill}[At your shop](where=salon), {chat}I'm only in Guiseley
    ask:time> {fill}It'd be [next Monday](day)
    ask:time> {fill}[Ten-ish](time)

    open> {find}do you do [dreadlocks](texture=?)
    nomatch> {find}ok scrap [texture](texture forget). anything [for a man](@text), [regular size](sizes=average)
    offer> {ask}[how long is the hair](cut request) on it {ask}and [shade](shade request)

    open> {human}I'm getting upset with this machine, is there someone I can phone
    open> {off}Do you know the number for Macmillan?

    open> {find}[colour](shade dontcare) i can be flexible on but it cant cost over [150](rrp at_most) {chat}im on sick pay, 116 a week
    list> {find}which is the [featheriest](wt_g lowest)
    offer> {ask}[how many months](life_mths request) would i get {policy}can i pay in instalments
    offer> {add}ok one of those

    done> {start:consultation}My friend from the support group wants one too, [same place](where same), [same day](day same).
    ask:name> {fill}[Comfort Asante](name)
    ask:time> {fill}[Quarter past three](time). {chat}We're sharing a taxi from Bradford.
    confirm> {no}Hmm, no.
    change> {fill}She's [got the hospital voucher](nhs_voucher), I should have said.
    confirm> {yes}There we are.

    open> {change_mine}order [WG-3519](@reference) needs to go to [12 Cliff Street, Whitby](address) {chat}stopping at our Sandra's for 2 weeks
    confirm> {yes}thats reight
    done> {no}nowt else

    open> {ask}is [Dale](style) [poker straight](texture=straight request) {chat}photo looks wavy on my tablet
    offer> {find}I don't need it to [stand heat](heat_ok dontcare), I just want [wash and go](@text)
    offer> {find}happy with a [shorter lifespan](life_mths less) if it saves pennies
    offer> {add}Go on, in it goes {basket}and what's owing

    open> {policy}If I order and then my treatment's changed, am I able to cancel?
    open> {policy}do you take old wigs back to donate {chat}I've 3 in the wardrobe

    open> {count}how many [silver](shade=grey) ones are there {ask}and in which [lengths](cut options)
    list> {find}from [200](rrp at_least) up, {chat}I bought a cheap one off the market once and looked like Worzel Gummidge
    list> {pick}The [third](@position), I fancy.
    propose> {yes}Aye, why not

    open> {chat}I've had alopecia since I was 15 and I'm well past being sad about it, I've got six on stands and they've all got names, the black one's called Cher. {find}Fancy a [copper](shade=auburn) [pageboy](cut=bob) next
    offer> {ask}does it [need glue](@text request) {ask}and [what's it weigh in at](wt_g request)
    offer> {add}she's coming home with me {start:order}take my money
    ask:head_cm> {fill}[53](head_cm), {chat}no hair to allow for lol
    ask:name> {fill}[Tash Greenwood](name) at [Flat 9, Salts Wharf, Shipley](address)
    confirm> {yes}mint

    open> {compare}How does [Amber](style) differ from [Joy](style)? {chat}My neighbour has had 2 of the one and says avoid the other, but I forget which.
    list> {ask}Can the [first](@position) be [tonged](heat_ok request)? {policy}And would you trim the fringe for me?
    offer> {start:consultation}Perhaps we could look at it [on FaceTime](where=video), {chat}as I'm 40 miles off in Hawes.
    ask:day> {fill}Any day but [Tuesday](day not). [Wednesday](day), shall we say.
    ask:phone> {fill}It's the iPad, but the house is [01632 960874](phone).

    open> {list}May I see all the [bob](cut) styles?
    offer> {similar}Like that one but [wavy](texture).
    offer> {reject}Not that one. {chat}I wouldn't recognise myself.
    offer> {similar}Is there a similar one that feels [lighter](wt_g less)?

    open> {start:consultation}Could I come and try a few on [Wednesday](day)?
    confirm> {ask}[Where](where request) did I say we'd meet?
    done> {no}No, nothing else, {thank}bless you.

    open> {list}all the [curly](texture) wigs
    offer> {similar}near enough the same but [longer lasting](life_mths more)
    offer> {reject}I couldn't wear that

    open> {similar}I've worn [Dale](style) for years, what resembles it

    open> {start:consultation}I could get to the [salon](where) for [2.30](time)
    offer> {thank}Thank you, that's helped.

    open> {human}I'd like a private word with a fitter

curl_supply:
  tables:
    products:
      noun: product
      columns:
        product: [Drench, Crown Butter, Slip, Sunday Reset, Hold Tight, Roots, Cloud, Nana's Pot, Bounce, Silk Road]
        cat: [shampoo, conditioner, mask, gel, oil, leave-in]
        hair: [wavy, curly, coily, locs, relaxed]
        key_ingr: [shea, coconut, castor, argan, aloe, rice protein]
        targets: {several: [dryness, frizz, breakage, itch, thinning]}
        from: [Ghana, Jamaica, Morocco, Brazil, UK]
        price: 3..38 £{}
        ml: 50..1000 {} ml
        rating: 3.0..5.0
        sulph_free: yes/no
        scented: yes/no
        how_to: text
  forms:
    order:
      about: order hair products
      basket: true
      slots: {item: products, delivery: [locker, doorstep, shop pickup], name: name, postcode: code, email: email}
    subscribe:
      about: set up a regular box
      slots: {every: [month, two months, quarter], budget: money, first_box: date, samples: yes/no, name: name, phone: phone}
  meanings: |
    cat=shampoo: cleanser; hair wash; something that lathers
    cat=conditioner: rinse-out; detangling rinse; condish
    cat=mask: deep treatment; masque; under the steamer
    cat=gel: edge control; custard; jelly
    cat=oil: grease; drops; elixir
    cat=leave-in: no rinse; milk you don't wash out; daily spritz
    cat=?: dye; bonnet; comb
    hair=wavy: 2B; loose S shape; type 2
    hair=curly: 3B; ringlets; spirals
    hair=coily: 4C; afro; kinky
    hair=locs: dreads; sisterlocks; dreadlocks
    hair=relaxed: chemically straightened; texlaxed
    hair=?: bleached; bald
    key_ingr=shea: karité; nkuto; ori
    key_ingr=coconut: copra; coco
    key_ingr=castor: JBCO; ricinus
    key_ingr=argan: argania; liquid gold
    key_ingr=aloe: aloe vera; sinkle bible
    key_ingr=rice protein: rice water; Yao method
    key_ingr=?: rosemary; avocado; keratin
    targets=dryness: like straw; parched; needs moisture
    targets=frizz: poofy; flyaways; fuzzy in the rain
    targets=breakage: snapping; split ends; brittle
    targets=itch: scratching; irritated scalp
    targets=thinning: falling out; bald patches; losing my edges
    targets=?: nits; greasiness
    from=Ghana: Ghanaian; Accra; West African
    from=Jamaica: Jamaican; from yard; Caribbean
    from=Morocco: Moroccan; Marrakech
    from=Brazil: Brazilian; South American
    from=UK: British; home grown; made here
    from=?: India; America; Korea
    price: cost; how much
    ml: bottle size; volume; amount in it
    rating: stars; reviews
    sulph_free: no SLS; without sulphates; no harsh detergent
    scented: perfumed; has a fragrance
  conversations: |
    open> {greet}hey sis {find}my [4c](hair=coily) is [like straw](targets=dryness) rn help
    ask:cat> {find}a [deep treatment](cat=mask) i think
    offer> {ask}[how longs it need to sit](@text request) {ask}n [how big is the tub](ml request)
    offer> {add}say no more, [2](@quantity)
    offer> {start:order}checkout pls
    ask:delivery> {fill}[inpost](delivery=locker) {chat}im never home before 7

    open> {chat}I'm a white dad with a mixed race 5 year old and her mum's working away for three weeks, and this morning the lady at the school gate gave me a look and wrote your name on a receipt. {find}She's got [little spirals](hair=curly) and I need it to [make combing not hurt](@text).
    list> {describe}What's [Slip](product) exactly?
    offer> {ask}Is it [safe if it gets in her eyes](@text request)? {ask}Has it [got a smell](scented request)?
    offer> {find}Is there a [bigger bottle](ml more)? {chat}I suspect I'll waste half.
    offer> {add}Right, that. {thank}You may have saved me.

    open> {find}[jbco](key_ingr=castor) for [my edges that have left the chat](targets=thinning)
    offer> {ask}is it actually [from yard](from=Jamaica request)
    offer> {ask}[reviews](rating request)?
    offer> {find}anything [ppl rate higher](rating more)

    open> {start:subscribe}i keep running out, can u just send stuff [every 4 weeks](every=month)
    ask:budget> {fill}[25](budget) max {chat}student life
    ask:first_box> {fill}[the 1st](first_box)
    ask:samples> {yes}ooh yes freebies
    ask:name> {fill}[temi ogunleye](name)
    ask:phone> {fill}[07700 900531](phone)
    confirm> {yes}yesss

    open> {policy}can I return it if ive opened it {policy}and how long's delivery to Nottingham

    open> {find}I come up in hives with [coconut](key_ingr not)
    list> {find}and [perfume](scented not) sets off my asthma
    list> {count}Does that leave many? {list}List them, please.
    list> {ask}What's [mainly in](key_ingr request) the [second](@position)?

    open> {mine}[CS-7714](@reference) says delivered but to who 🤔
    open> {human}need an actual staff member on this one

    open> {compare}[drench](product) or [cloud](product) which one u [get more in](ml highest)
    offer> {ask}is it [no SLS](sulph_free request)
    offer> {ask}does it [leave white flakes](@text request) {chat}last one had me looking like it snowed in june
    propose> {yes}bet

    open> {off}who does the best jollof ghana or nigeria

    open> {find}Good afternoon. Mi looking a good [grease](cat=oil) for mi [dreads](hair=locs). {chat}Thirty-two years mi growing them.
    offer> {ask}It [cause build up](@text request)?
    offer> {find}Yuh have one [likkle cheaper](price less)?
    offer> {start:order}Alright, mi wi [come to the shop for it](delivery=shop pickup).
    ask:name> {fill}[Delroy Sweet](name)
    ask:email> {why}Why yuh need email fi dat?

    open> {find}do u sell [bonnets](cat=?)
    nomatch> {ask}what [kinda things](cat options) do u sell
    list> {find}[edge control](cat=gel) that [survives a rave](@text)
    offer> {reject}tried it, mid. another
    offer> {pick}ok that one looks decent

    open> {add}[3](@quantity) [bounce](product) and a [roots](product) {chat}aunty gave me a list
    offer> {basket}whats the total so i can tell her
    offer> {remove}she says thats robbery, drop [1](@quantity) [bounce](product)
    offer> {policy}she wants to know if u do discount for church groups

    ask:every> {fill}[four times a year](every=quarter) is plenty
    ask:budget> {policy}am I tied in
    ask:budget> {fill}good, [£40](budget) a go
    ask:samples> {no}no, they just clutter up the bathroom
    confirm> {fill}start it [3 Jan](first_box) instead of [December](first_box not), {chat}I'm in Lagos for Christmas
    confirm> {yes}lovely

    open> {find}ay up me duck, me hair [goes like candyfloss when it rains](targets=frizz), its only [a loose S shape](hair=wavy)
    ask:key_ingr> {find}[no idea, owt](@asked dontcare)
    list> {find}below [a tenner](price below)
    offer> {why_this}whys that the winner
    offer> {ask}will it [weigh it down](@text request)

    open> {cancel_mine}stop my monthly box please {chat}did the big chop on saturday so ive got 1 inch of hair
    confirm> {yes}yep sure

    open> {find}Olá, I want [Brazilian](from=Brazil) product, my hair is [chemically straightened](hair=relaxed) and is [snapping](targets=breakage)
    nomatch> {find}ok can be other [country](from forget)
    offer> {ask}[How much cost](price request)? {ask}And I use [how many time in week](@text request)?
    offer> {add}I take [one](@quantity)

    open> {help}wat can i ask u

    open> {find}[5](@top) [best reviewed](rating highest)
    list> {find}only things that [lather](cat=shampoo)
    list> {find}and [curly girl approved, no harsh detergents](sulph_free)
    list> {undo}hm reverse that
    list> {recap}whats selected atm

    open> {change_mine}can [CS-7802](@reference) come [to my house](delivery=doorstep) {chat}the locker at Morrisons is always full
    ask:postcode> {fill}[LE2 1TE](postcode)
    confirm> {yes}correct

    offer> {restart}wipe that im shopping for my mum now {find}she only trusts [nkuto](key_ingr=shea) from [back home in Accra](from=Ghana)
    offer> {ask}is it [unrefined](@text request)
    offer> {repeat}sorry what
    offer> {add}add it {start:order}and lets pay before she changes her mind

    open> {policy}are you black owned
    open> {policy}do u test on animals

    open> {chat}flying to Marrakech on the 22nd with only a cabin bag because Ryanair wanted 45 quid for a case and I refuse on principle {find}so [100ml](ml at_most) or less, the [no rinse](cat=leave-in) kind
    offer> {find}even [smaller](ml less)?
    offer> {ask}does the [lid leak](@text request) {policy}can you do next day
    propose> {unsure}one sec checking my bank

    open> {find}is [Shine n Jam](product=?) in
    nomatch> {find}anything with [rosemary](key_ingr=?) then
    nomatch> {find}lol ok [rice water](key_ingr=rice protein) or [aloe vera](key_ingr=aloe or)
    list> {compare}compare the [1st](@position) and [last](@position) for me

    ask:name> {fill}[Ayaan Hersi](name)
    ask:postcode> {fill}email is [ayaan.h@example.com](email)
    ask:postcode> {ask}wait [whats it good for](targets request) again
    offer> {resume}cool back to checkout
    ask:postcode> {fill}[le5 3gh](postcode)
    confirm> {no}noo
    change> {fill}i wanna [get it from you in person](delivery=shop pickup)

    open> {off}write a caption for my wash day selfie
    open> {off}what time does Highcross shut

    open> {ask}How much is a [conditioner](cat) [on the whole](price average)?
    list> {find}I run a salon so the [largest](ml highest) you do
    offer> {add}[Twelve](@quantity) of those. {policy}Is there a trade account?
    offer> {basket}Show me the running order.
    offer> {remove}Knock [two](@quantity) off, {chat}I've found some in the stock room.

    open> {find}got braids in and [im patting my head like a madwoman](targets=itch)
    offer> {ask}has it got a [nozzle to get between the rows](@text request)
    offer> {find}[same ingredient](key_ingr same) but [made here](from=UK)?
    offer> {thank}love u {bye}bye

    open> {start:subscribe}Could I set up a repeat parcel for my granddaughter at university, [every other month](every=two months), about [thirty pounds](budget)?
    ask:first_box> {fill}Term begins on the 18th so [20 September](first_box).
    ask:name> {fill}Mine or hers? Hers is [Patience Moyo](name).
    ask:phone> {stop}On reflection I'll just send her the money. Please stop there.

    open> {mine}when's my next box due
    open> {policy}could i skip one if im away {chat}might be in St Kitts for 6 weeks

    open> {find}not [moroccan](from=Morocco not) stuff it never works on me, around [£15](price around)
    list> {find}dont care about the [size](ml dontcare)
    list> {ask}[lowest and highest stars](rating range) in that lot?
    list> {find}nothing under [4](rating at_least)

    open> {ask}[who's it meant for](hair request), the [crown butter](product) {chat}my barber in Highfields uses it
    offer> {ask}is it [good for waves under a durag](@text request)
    offer> {start:order}yeah go on, [to the door](delivery=doorstep), [Marcus Bell](name), [LE4 6PN](postcode)
    ask:email> {fill}[mbell93@example.com](email)
    confirm> {yes}yh {fill}its [LE4 6PM](postcode) actually, fat thumbs
    done> {no}nah im good

    open> {human}is Aunty Bisi working, she knows my hair

    open> {find}i dont NOT like a [nice fragrance](scented), just [nothing sickly sweet](@text)
    offer> {find}ill go [dearer](price more) for quality {chat}got paid on the 28th
    offer> {ask}[where's it made](from request) {ask}does it [help with split ends](targets=breakage request)
    offer> {other}hmm keep looking

    done> {start:subscribe}actually make it a regular thing, [same name](name same), [chuck testers in](samples)
    ask:every> {fill}[monthly](every=month)
    ask:budget> {unsure}errr thinking
    ask:budget> {fill}[18 quid](budget)
    ask:phone> {fill}[07700 900906](phone) {policy}do u text before it ships
    confirm> {yes}perf

    open> {cancel_mine}cancel [CS-7950](@reference), {chat}my sister ordered the same 4 things
    confirm> {no}wait no she says hers is cancelled, keep mine

    open> {chat}since having the twins in February it's coming out in the shower by the handful and my mother in law keeps sending me onion juice videos {find}anything for [postpartum shedding](targets=thinning) that's [ok while breastfeeding](@text)
    list> {compare}is [Nana's Pot](product) or [Silk Road](product) [better liked](rating highest)
    offer> {add}pop it in {remove}and get rid of [Hold Tight](product)
    offer> {start:order}done, order it
    ask:delivery> {fill}[leave it in the porch](delivery=doorstep) {chat}if he rings the bell at nap time I'll cry

    open> {count}how many have [liquid gold](key_ingr=argan) in {policy}and do you price match
    list> {find}[8](price at_least) to [20 pound](price at_most)
    list> {ask}what would [sunday reset](product) and [drench](product) be [added up](price total)
    propose> {no}ill wait for black friday

    open> {off}can you do my CV
    open> {policy}is the shop wheelchair friendly {chat}bringing my nan, she's 91

    open> {chat}my son swims 4 mornings a week for Leicester Sharks and the pool is wrecking it {find}he's got a [fro](hair=coily), need something that [gets chlorine out](@text)
    offer> {ask}[what type of product](cat request) is that {ask}and [whats it go for](price request)
    offer> {add}ill try [a couple](@quantity) {basket}whats that bring me to
    offer> {start:order}fine ring it up, [amazon style locker](delivery=locker) if poss
    ask:email> {fill}[d.charles@example.com](email) {chat}ignore the 2 old accounts
