# A parcel locker finder, a charity's gift catalogue, and a hospice's volunteer roles and shops.
parcel_lockers:
  tables:
    lockers:
      noun: locker
      columns:
        locker: [Maple, Junction, Corner Stop, Badger, Platform Two, Willow, Forecourt, Beacon, Puffin, Arcade]
        city: [Manchester, Sheffield, Edinburgh, Belfast, Swansea, Nottingham]
        host: [supermarket, petrol station, railway station, library, pharmacy, pub]
        carriers: {several: [Royal Mail, DPD, Evri, UPS, DHL]}
        setting: [indoors, outdoors]
        max_kg: 2..30 {} kg
        hold_days: 2..14 {} days
        send_fee: 2..12 £{}
        last_pickup: time
        open_24h: yes/no
        lbl_printer: yes/no
        directions: text
  forms:
    send:
      about: send a parcel from a locker
      slots: {locker: lockers, size: [small, medium, large], weight: number, drop_day: date, to_name: name, to_address: text, insured: yes/no}
    redirect:
      about: redirect a delivery to a locker
      slots: {tracking: code, locker: lockers, name: name, mobile: phone}
  meanings: |
    city=Manchester: Mancunian; Didsbury; Manc
    city=Sheffield: steel city; South Yorkshire; Hillsborough
    city=Edinburgh: Scottish capital; Leith; Auld Reekie
    city=Belfast: Northern Ireland; Ulster
    city=Swansea: Abertawe; Mumbles; South Wales
    city=Nottingham: Notts; East Midlands
    city=?: London; Hull; Aberdeen
    host=supermarket: Aldi; Sainsbury's; grocery store
    host=petrol station: Shell garage; filling station; Esso
    host=railway station: by the trains; on my rail commute
    host=library: where you borrow books; reading room
    host=pharmacy: chemist; Boots; drugstore
    host=pub: the local; boozer; inn
    host=?: gym; school; church
    carriers=Royal Mail: the postman; RM; ordinary post
    carriers=Evri: Hermes; myHermes
    carriers=UPS: the brown vans; United Parcel Service
    carriers=DHL: the yellow vans; Deutsche Post
    carriers=?: FedEx; Yodel; Amazon Logistics
    setting=indoors: inside; under a roof; in the warm
    setting=outdoors: outside; on the street; open air
    max_kg: weight limit; how heavy
    hold_days: time to collect; how long it's kept
    send_fee: postage; price to post
    last_pickup: final collection; cut-off
    open_24h: round the clock; day and night
    lbl_printer: prints labels; no printer needed
  conversations: |
    open> {chat}I have had two parcels taken off my doorstep since Christmas and one left in the recycling bin on bin day, so I'm willing to try one of these cupboards. {find}Is there one at [a Sainsbury's or the like](host=supermarket) in [Didsbury](city=Manchester)?
    offer> {ask}[How long will it keep my parcel](hold_days request)?
    offer> {find}I'm sometimes away, so I'd want [more time](hold_days more) than that.
    offer> {policy}How does it know it's me? {policy}Do I need a smartphone?
    offer> {start:redirect}Could you have the one that's coming sent there?
    ask:tracking> {unsure}Where would I find that? Just a minute.
    ask:tracking> {fill}Is it [JD0144729935](tracking)?
    ask:name> {fill}[Barbara Entwistle](name)
    ask:mobile> {fill}[07700 900626](mobile)
    confirm> {yes}Yes, I think that's everything.

    open> {find}sold a coat on vinted, need [hermes](carriers=Evri) and i [havent got a printer so it has to do the label](lbl_printer)
    ask:city> {find}[notts](city=Nottingham)
    offer> {ask}[whens the last collection](last_pickup request)
    offer> {find}any [later](last_pickup more)? i dont finish til 5
    offer> {start:send}perfect ill drop it [today](drop_day), its [1.2](weight) kg
    ask:size> {fill}[meduim](size=medium)
    ask:to_name> {fill}[ellie page](to_name)
    ask:to_address> {fill}[30 Fern Street, Bolton](to_address)
    ask:insured> {no}no it was only a tenner

    open> {mine}I've had a text saying it's in the locker but I've typed the code three times and no door has opened. Is my parcel really there?
    open> {human}I'm standing in the rain, please get me somebody.

    open> {find}I'm a nurse and get off at all hours, so it has to be [reachable day and night](open_24h), in [Leith](city=Edinburgh) if possible.
    offer> {ask}Is it [somewhere safe after dark](@text request)?
    offer> {reject}I don't fancy that. Where else?
    offer> {ask}[What's it attached to](host request)?
    offer> {pick}That'll do me fine.

    open> {off}Where's my Amazon refund?

    open> {find}I'm posting my grandson his weights, heaven help me, and the box is [18 kilos](max_kg fits).
    list> {find}I'll need to [park right beside it](@text).
    list> {compare}Which is [cheaper to send from](send_fee lowest), [Forecourt](locker) or [Junction](locker)?
    offer> {ask}[Which firms](carriers request) collect there?
    offer> {find}Not [DPD](carriers not), they lost his last present.

    open> {policy}What happens if I don't collect it in time?
    open> {policy}Can my neighbour fetch it for me?

    open> {find}Have you any in [Hull](city=?)?
    nomatch> {ask}Which [cities](city options) are you in?
    open> {find}My sister's in [South Yorkshire](city=Sheffield), she could get to [a chemist's](host=pharmacy).
    offer> {ask}[How would she find it](directions request)?
    offer> {thank}I'll tell her, thanks very much.

    open> {chat}I use a wheelchair and the last time they put my parcel in the very top box, and I had to wait twenty minutes for a tall stranger to come past. {find}I need one [where you can ask for a low door](@text), and [inside](setting=indoors).
    offer> {why_this}Why do you think that one's suitable?
    offer> {ask}Does [the ordinary postman](carriers=Royal Mail request) deliver to it?
    offer> {recap}Could you list back what I said I needed?
    propose> {no}Nothing to send today, thank you.

    open> {start:send}I'd like to post a birthday present to [Niamh Gallagher](to_name) from the [Puffin](locker) locker.
    ask:size> {fill}It's [only a little thing, a paperback](size=small).
    ask:weight> {chat}I've just stood on the bathroom scales with it and without it and they said the same both times, so I've used the kitchen ones, {fill}and it's [0.4](weight).
    ask:drop_day> {fill}[Thursday](drop_day)
    ask:to_address> {fill}[2 Shore Road, Bangor](to_address)
    ask:insured> {policy}What am I covered for if I say no?
    ask:insured> {yes}I'd better, then.
    confirm> {no}One thing's wrong.
    change> {fill}I'll go on [Wednesday](drop_day), {chat}her birthday's the 9th.
    confirm> {yes}Now it's right.

    open> {cancel_mine}The buyer has pulled out so I'm not sending it after all. Please cancel the label.
    done> {policy}does the refund go back on my card

    open> {count}how many lockers in [northern ireland](city=Belfast)
    list> {find}at a [garage where u get fuel](host=petrol station) or a [boozer](host=pub or)
    list> {ask}is the [top](@position) one [open all nite](open_24h request)
    offer> {ask}[how heavy can it be](max_kg request)
    offer> {find}need one that takes [heavier](max_kg more)

    open> {help}I've never used one of these. What can you tell me?
    open> {find}I'd like one [with staff nearby in case I get in a muddle](@text).
    ask:city> {find}I'm in [Mumbles](city=Swansea).
    offer> {repeat}Which did you say?
    offer> {ask}Would I be [standing out in the weather](setting request)?

    open> {off}How much is a first class stamp now?

    open> {find}Do any of them take [FedEx](carriers=?)?
    nomatch> {ask}Which [couriers](carriers options) do you work with?
    open> {find}The seller can do [the brown van people](carriers=UPS) or [DHL](carriers or).
    list> {find}And I pass through [the train station](host=railway station) twice a day.
    offer> {ask}Is it [before or after the ticket barriers](@text request)?
    offer> {start:redirect}Divert [1Z884E20](tracking) to it, please, for [Henrik Dahl](name).
    ask:mobile> {why}Is a phone number really needed?
    ask:mobile> {fill}[07700 900851](mobile)

    open> {change_mine}I picked the one by my office, forgetting that I'm working from home all next week because they're doing the carpets, so can my parcel go to [Willow](locker) instead?
    confirm> {yes}That's the one, yes.

    open> {ask}What's the [least and most](send_fee range) it costs to send something?
    open> {find}I'd like to keep it under [£4](send_fee below).
    ask:host> {find}[I couldn't care less](@asked dontcare).
    list> {find}Which [two](@top) have the [latest collection](last_pickup highest)?
    list> {describe}Tell me about the [second](@position).

    open> {policy}I want to send my daughter some of my homemade chutney and a bottle of perfume she left here at Easter, and my friend says you're not allowed liquids. What things can't go in?

    open> {find}hello, i am away in my country for [ten days](hold_days fits) and parcel will come, which locker can wait me?
    offer> {ask}it is in [which city](city request)?
    offer> {find}i need in [Manchester](city), and not [in the street](setting=outdoors not)
    nomatch> {find}ok [inside outside](setting forget) you can remove
    propose> {yes}yes please do
    ask:tracking> {fill}[RM55810042GB](tracking), name [Xiu Ying Zhao](name)
    ask:mobile> {fill}[07700 900293](mobile)
    confirm> {fill}sorry number is [07700 900239](mobile)

    open> {ask}Does the [Kingfisher](locker=?) locker [print labels](lbl_printer request)?
    nomatch> {list}I must have the name wrong. Show me them all.
    list> {ask}It's [Beacon](locker) I meant. Can I [get a label there](lbl_printer request), {ask}and [what's the postage](send_fee request)?
    offer> {find}Is there a [cheaper](send_fee less) one in the [same city](city same)?
    offer> {undo}Oh, that's miles away, go back.

    open> {mine}has [LK7720416](@reference) been picked up yet, buyers nagging

    open> {chat}I've bought my wife an eternity ring for our thirtieth and she opens everything that comes to the house, she even opens things for next door. {find}I want a locker [where you borrow books](host=library), as she never goes there, that [isn't overlooked](@text).
    offer> {ask}Has it got [a camera on it](@text request)?
    offer> {policy}You won't send anything to the house, will you?
    propose> {unsure}Hold on, she's just come in.
    propose> {yes}She's gone. Yes.
    ask:tracking> {stop}She's back again. Abandon ship, I'll do it tomorrow.

    open> {off}can u recommend somewhere to buy bubble wrap
    open> {off}or how to get more sales on ebay

    open> {greet}Hello. {find}I've given up drinking so I'd rather not go to a [pub](host not), and the van needs to come after [4pm](last_pickup above).
    list> {ask}[How many days do they hold things, on average](hold_days average)?
    list> {find}I'm not worried about [the price](send_fee dontcare).
    list> {restart}Sorry, start over, I'm asking for my mum really. {find}She's in [the Scottish capital](city=Edinburgh).
    list> {bye}I'll send her these. Bye now.

    open> {start:send}I have [a great big box, the size of a microwave](size=large), weighing [9](weight) kilos, which has to go back to [Returns Dept, Unit 4, Corby](to_address) before they stop taking it back.
    ask:locker> {ask}Will [Arcade](locker) [take that weight](max_kg request)?
    ask:locker> {fill}[Arcade](locker), then.
    ask:drop_day> {policy}Do I get proof of posting?
    open> {resume}Good, let's carry on with sending it.
    ask:drop_day> {fill}[tomorrow](drop_day)
    ask:to_name> {fill}The email was signed [Sandeep Gill](to_name).
    confirm> {yes}Yes, {fill}and [add the insurance](insured).
    done> {start:send}I've a second one to go from the [same locker](locker same).

    open> {policy}Are they cold inside? {chat}It's my insulin, it comes every 28 days.
    open> {policy}what if all the boxes are full when the driver comes

    open> {cancel_mine}I'll be home after all, so undo the redirection on [RD-44190](@reference) and let it come to the door.

    open> {find}Is there one in a [leisure centre](host=?)?
    nomatch> {find}Then anywhere [near a bus stop](@text) that keeps things for at least [5 days](hold_days at_least).
    list> {compare}How do [Maple](locker) and [Badger](locker) measure up?
    list> {reject}Neither of those. Any more?

    open> {change_mine}I've spelt my own niece's name wrong on parcel [LK7731058](@reference), which I will never hear the end of if she sees it, so please make it [Saoirse Byrne](to_name).
    confirm> {yes}Yes, that's how it goes.

    open> {human}ive shut my car keys in the locker with the parcel HELP i need a person

    open> {find}I run a little business from the kitchen table making dog bandanas and I'm posting ten or twelve things a day now, so I need somewhere [with plenty of compartments](@text), at around [£3](send_fee around) a go.
    offer> {ask}can i [use it on a sunday at 6am](open_24h request)
    offer> {find}it doesnt need to take so much weight, [lighter](max_kg less) is fine
    offer> {ask}[where exactly is it](directions request) {policy}and do u do business accounts

    open> {start:redirect}my landlord keeps signing for my stuff and opening it so pls send [EV30918827](tracking) to [corner stop](locker)
    ask:name> {fill}[Temi Ogunleye](name)
    ask:mobile> {fill}[07700 900405](mobile) {chat}new number since monday
    confirm> {yes}yes thx

    open> {mine}I don't want it sent back, I'm just asking how many days I have left to fetch it.
    open> {find}And for next time, one at [the Shell or Esso](host=petrol station) that's [out in the open](setting=outdoors), as I've the dog with me.
    offer> {ask}is [dpd](carriers=DPD request) ok for that one

    open> {find}I've moved onto a boat and haven't really got an address any more, which I hadn't thought through, so I need somewhere in [the East Midlands](city=Nottingham) that holds things [as long as possible](hold_days highest) while I chug back round.
    offer> {ask}Is it [walkable from the canal](@text request)?
    offer> {find}itd have to take [normal post](carriers=Royal Mail) aswell
    offer> {start:redirect}Lovely, there's one on its way now, number [RM77102259GB](tracking), so send that there.
    ask:name> {fill}[Jasper Waters](name)
    ask:mobile> {fill}[07700 900972](mobile), {chat}when I've got signal.
    confirm> {yes}Aye aye.

    open> {chat}My daughter ordered me some slippers and said they would go to the nearest locker, as if I'd know what that meant, and now she's gone to Crete for 2 weeks. {describe}What and where is [Platform Two](locker)?
    offer> {ask}Is the [screen easy to read](@text request)?
    offer> {find}Is there one at [the Co-op or Aldi](host=supermarket) instead? I'm in there daily.
    offer> {thank}You've been very patient with me, thank you.

    open> {list}all lockers in [Sheffield](city)
    offer> {similar}one like that which [holds it longer](hold_days more)
    offer> {reject}not that locker, {chat}the door jams
    offer> {similar}same but at a [supermarket](host)

    open> {start:send}got a [small](size) parcel to drop off [tomorrow](drop_day)
    confirm> {ask}what [weight](weight request) did i enter
    done> {no}no ta

    open> {list}list the [railway station](host) ones
    offer> {similar}similar that takes [heavier boxes](max_kg more)
    offer> {reject}dont want that one its dodgy at night

    open> {similar}like [Badger](locker) but [cheaper to send](send_fee less)

    open> {start:send}need to get this to [Ali Khan](to_name)
    confirm> {ask}who did I say it's [going to](to_name request)

    open> {human}agent. now please

charity_gifts:
  tables:
    gifts:
      noun: gift
      columns:
        gift: [Nanny Goat, School Bag, Village Tap, Bee Happy, Safe Arrival, Warm Night, Orchard, Bright Idea, Pile of Poo, Fresh Start, Mosquito Net]
        cause: [livestock, education, clean water, health, shelter, environment]
        country: [Kenya, Bangladesh, Nepal, Peru, Ukraine, Yemen]
        helps: [children, women, farmers, refugees, older people]
        occasion: {several: [birthday, Christmas, wedding, in memory, Eid, thank you]}
        card_fmt: {several: [printed card, e-card, certificate, fridge magnet]}
        amt: 5..500 £{}
        ppl_reached: 1..300
        pct_to_proj: 70..100 {}%
        matched: yes/no
        story: text
  forms:
    order:
      about: order charity gifts
      basket: true
      slots: {gift: gifts, from_name: name, message: text, send_on: date, email: email, gift_aid: yes/no}
    regular:
      about: set up a regular donation
      slots: {amount: money, how_often: [monthly, quarterly, yearly], first_payment: date, donor: name, phone: phone, gift_aid: yes/no}
  meanings: |
    cause=livestock: farm animals; chickens; a cow
    cause=education: schooling; literacy; textbooks
    cause=clean water: wells; safe drinking; pumps
    cause=health: vaccines; medicine; midwives
    cause=shelter: tents; a roof overhead; housing
    cause=environment: tree planting; climate; green projects
    cause=?: sport; the arts; legal aid
    country=Kenya: Kenyan; East Africa; Nairobi
    country=Bangladesh: Bangladeshi; Dhaka; Sylhet
    country=Nepal: Nepalese; Himalayas; Kathmandu
    country=Peru: Peruvian; the Andes; South America
    country=Ukraine: Ukrainian; Kyiv; Kharkiv
    country=Yemen: Yemeni; Aden; Sana'a
    country=?: Sudan; Haiti; Syria
    helps=children: kids; youngsters; orphans
    helps=women: mothers; widows; ladies
    helps=farmers: smallholders; growers; herders
    helps=refugees: displaced families; people who fled
    helps=older people: the elderly; pensioners; grandparents
    helps=?: veterans; prisoners
    occasion=birthday: turning sixty; many happy returns
    occasion=Christmas: Xmas; Secret Santa; festive
    occasion=wedding: getting married; bride and groom
    occasion=in memory: in lieu of flowers; remembrance; tribute
    occasion=Eid: end of Ramadan; Eid al-Adha
    occasion=thank you: gratitude; appreciation
    occasion=?: Diwali; christening; Valentine's
    card_fmt=printed card: paper greeting; one for the mantelpiece
    card_fmt=e-card: by email; digital greeting
    card_fmt=certificate: something to frame; scroll
    card_fmt=fridge magnet: magnetic keepsake; sticks on the freezer
    amt: price; donation size
    ppl_reached: how many benefit; lives touched
    pct_to_proj: share that gets there; proportion after admin
    matched: doubled by a sponsor; match funded
  conversations: |
    open> {chat}We've all agreed not to buy each other rubbish this year, after the business with the foot spa, and my sister suggested you. {find}I'd like something for [Xmas](occasion=Christmas) to do with [farm animals](cause=livestock).
    offer> {policy}Does somebody really get a goat, or does it all go in one pot?
    offer> {ask}[How much of my money gets there](pct_to_proj request)?
    offer> {add}I'll have [three](@quantity), one for each of them.
    offer> {find}And something [cheaper](amt less) for the neighbours.
    offer> {add}[One](@quantity) of those too.
    offer> {basket}What am I up to?
    offer> {start:order}That's enough generosity. I'll pay now.
    ask:from_name> {fill}[Auntie Maggie](from_name)
    ask:message> {fill}[No kidding, happy Christmas!](message)
    ask:send_on> {fill}[15 December](send_on)
    ask:gift_aid> {why}What's that question for? I never know what to put.
    ask:gift_aid> {yes}I do pay tax, so yes.

    open> {find}My friend's mother has died and the family asked for [donations instead of flowers](occasion=in memory). She was born in [Kathmandu](country=Nepal).
    offer> {ask}Is the [wording suitably quiet](@text request)?
    offer> {ask}Would they get [something to put on the mantelpiece](card_fmt=printed card request)?
    offer> {pick}I think she'd have liked that one.
    propose> {yes}Yes, I'll do it now.
    ask:from_name> {fill}[Catherine Obuya](from_name)

    open> {find}[secret santa](occasion=Christmas) limit is [a tenner](amt at_most), want somthing [funny](@text) 💩
    offer> {ask}lol [what does it actualy do](story request)
    offer> {add}yes add
    offer> {start:order}checkout, from [santa](from_name), send [friday](send_on)
    ask:message> {fill}[saw this and thought of you](message)
    ask:email> {fill}[jo.b@example.com](email)
    ask:gift_aid> {no}no im a student
    confirm> {yes}yep

    open> {policy}How much is your chief executive paid?
    open> {policy}If I give once, will you keep ringing me up? {chat}My mother had 14 charities after her by the end.

    open> {start:regular}I've just finished paying for the car and I'd like some of that to go to you [every month](how_often=monthly) instead.
    ask:amount> {fill}Shall we say [£12](amount)?
    ask:first_payment> {chat}My pension goes in on the 26th, unless that's a weekend, and I like to leave it a couple of days to be sure, {fill}so [the 28th](first_payment).
    ask:donor> {fill}[Norman Achterberg](donor)
    ask:phone> {fill}[01632 960713](phone)
    ask:gift_aid> {unsure}I'm not sure whether I pay enough tax.
    ask:gift_aid> {no}Better put no.
    confirm> {fill}Oh, make it [£15](amount) rather than [£12](amount not).
    confirm> {yes}Yes, that's settled.

    open> {off}Can you tell me where to take a bag of old clothes?

    open> {find}My daughter's teacher is leaving after being wonderful to her through a very hard year, and I want [to show our appreciation](occasion=thank you) with something about [getting youngsters into school](cause=education).
    offer> {ask}[Where in the world](country request) does it go?
    offer> {ask}Is there [something she could frame](card_fmt=certificate request)?
    offer> {find}The other parents want to chip in, so we could go [dearer](amt more).
    offer> {why_this}What made you suggest this?
    offer> {add}Lovely, add that one.

    open> {find}Have you anything for [Sudan](country=?)?
    nomatch> {ask}Which [countries](country options) are you working in?
    open> {find}Then [people who've had to flee their homes](helps=refugees), in [Yemen](country) or [around Kharkiv](country=Ukraine or).
    list> {compare}Which [helps more people](ppl_reached highest), the [first](@position) or the [second](@position)?
    offer> {ask}Will it be [doubled by anybody](matched request)?

    open> {mine}I ordered a card for my brother's birthday, which was yesterday, and he says nothing came. What happened to it?
    open> {mine}My receipt has [GF-60381](@reference) on it.

    open> {greet}Assalamu alaikum. {find}I want gift for my parents for [end of Ramadan](occasion=Eid), something with [wells or pumps](cause=clean water) in [Sylhet](country=Bangladesh).
    offer> {ask}It is [counting as zakat](@text request)?
    offer> {ask}[How many persons will benefit](ppl_reached request)?
    offer> {find}Is there one that reaches [more](ppl_reached more)?
    offer> {add}Please add [two](@quantity), one for mother one for father.
    propose> {no}Not yet, I am still looking.

    open> {add}I'd like [five](@quantity) [Mosquito Net](gift) and [a](@quantity) [Bee Happy](gift).
    offer> {remove}I've miscounted, take away [one](@quantity) [Mosquito Net](gift).
    offer> {basket}Can I see the basket?
    offer> {remove}And the [bees](gift=Bee Happy) had better go, she's allergic and might not see the joke.

    open> {cancel_mine}I feel awful about this but with the rent going up I just can't manage my monthly donation any more.
    done> {thank}Thank you for understanding.

    open> {help}I don't quite follow. Do I get sent anything or not?
    open> {find}I'd like one where they get [a thing to stick on the fridge](card_fmt=fridge magnet).
    ask:cause> {find}[They're all worthy, you pick](@asked dontcare).
    offer> {repeat}Would you say it again for me?
    offer> {describe}And what's the story behind it?

    open> {chat}My niece and her fiancé have lived together for nine years and own two of everything, and they've put on the invitation that they don't want presents. {find}What's suitable for [a couple getting married](occasion=wedding), at about [£50](amt around)?
    list> {find}They're vegan, so nothing involving [goats or hens](cause=livestock not).
    list> {find}They'd love [planting trees](cause=environment).
    offer> {ask}Do they [get updates on how it's going](@text request)?
    offer> {recap}What have I narrowed it down by?
    offer> {add}In it goes.

    open> {off}What should I wear to a winter wedding?

    open> {count}How many gifts are [being match funded](matched) at the moment?
    list> {find}Of those, the [three](@top) where [the most gets through](pct_to_proj highest).
    list> {ask}[Who benefits](helps request) from the [third](@position)?
    offer> {find}I'd prefer it went to [the elderly](helps=older people), they get forgotten.
    nomatch> {find}Then let go of the [matching](matched forget).

    open> {change_mine}I've had a pay rise and I'd like to put my donation up to [£25](amount).
    confirm> {yes}Yes, gladly.

    open> {find}omg its my mums [60th](occasion=birthday) TODAY i need one that goes [by email](card_fmt=e-card)
    offer> {find}she was a midwife so [medical stuff](cause=health) for [mums](helps=women)
    offer> {ask}[how much](amt request) {policy}and does it send straight away
    offer> {start:order}buy it now, from [Zoe](from_name), send [today](send_on)
    ask:message> {fill}[Happy birthday Mum, definitely didnt forget](message)
    ask:email> {fill}[zoe.t@example.com](email)
    confirm> {no}nooo wait
    change> {fill}put it from [Zoe and Max](from_name) {chat}he forgot too
    confirm> {yes}GO

    open> {ask}Do you still do the [Camel](gift=?), and [what does it cost](amt request)?
    nomatch> {list}What a shame. What's in the catalogue now?
    list> {compare}What's the difference between [Warm Night](gift) and [Fresh Start](gift)?
    list> {ask}[What sort of work](cause request) does [Bright Idea](gift) pay for?

    open> {human}Somebody came to my door in your tabard asking for bank details, and I'd like to speak to a member of staff about it.

    open> {chat}My class raised £137.42 with a sponsored silence, which was the best afternoon of my career, and they want to choose what it's spent on. {find}What helps [other kids](helps=children) for under [£137](amt below)?
    list> {find}Something [a six-year-old could understand](@text).
    offer> {reject}They've voted no. Next one?
    offer> {undo}Now they want the first one again.
    offer> {add}Make it [4](@quantity) of those.
    offer> {policy}Can the school pay by cheque?

    open> {find}Is there a card for [Diwali](occasion=?)?
    nomatch> {ask}What [occasions](occasion options) have you cards for?
    open> {find}I won't worry about the [occasion](occasion dontcare), just something [not at all religious](@text).
    offer> {ask}[What would arrive](card_fmt request), exactly?
    offer> {find}He hasn't got a computer, so an [e-card](card_fmt not) is no use.

    open> {policy}I'm making a new will, as the old one leaves everything to a man I'm no longer speaking to, and I wondered how one goes about leaving something to you.
    open> {policy}whats your registered charity number

    open> {start:regular}can i do [30 quid](amount) [every 3 months](how_often=quarterly) starting [1 jan](first_payment)
    ask:donor> {fill}[rob banks](donor) {chat}yes thats my real name
    ask:phone> {policy}can i stop it whenever i want
    ask:phone> {stop}actually ill do it after xmas when i know how broke i am

    open> {ask}What's the [smallest and largest gift](amt range)? {ask}And what [share reaches the projects, typically](pct_to_proj average)?
    open> {find}I'd insist on at least [90%](pct_to_proj at_least).
    offer> {find}Can you [beat that](pct_to_proj more)?
    offer> {restart}Let's wipe the slate. {find}We walked in [the Andes](country=Peru) once and I'd like to help [the smallholders](helps=farmers) there.
    offer> {bye}I'll show my wife. Goodbye.

    open> {remove}Please take [Village Tap](gift) out, I didn't see the extra nought.
    open> {add}I'll have [a couple](@quantity) of [School Bag](gift) in its place.
    offer> {basket}Is that a more sensible total?
    offer> {start:order}Good. Take me to the till.
    ask:from_name> {ask}Just before that, is it [girls as well as boys](@text request)?
    open> {resume}I'm glad. On we go with paying.
    ask:from_name> {fill}From [Grandpa Joe](from_name), to go on [the 3rd](send_on).
    ask:email> {fill}[joe.marchetti@example.com](email)
    confirm> {yes}Yes, {fill}and do [claim the tax back](gift_aid).
    done> {start:regular}I might give [once a year](how_often=yearly) as well, with the [same Gift Aid answer](gift_aid same).

    open> {off}how do i set up a justgiving page for my marathon
    open> {off}any tips for blisters

    open> {find}I saw on the news last night all those families sleeping out in the snow with nothing over their heads, and I couldn't finish my tea, so I'd like to pay for [tents or a roof](cause=shelter) for somebody.
    offer> {ask}[How soon would it reach them](@text request)?
    offer> {find}Is there anything else for the [same country](country same)?
    offer> {add}I'll give that as well.
    propose> {unsure}Let me just look in my purse.

    open> {change_mine}Could the card on order [GF-61904](@reference) go out on [Monday](send_on) and say [Get well soon Dad](message)?

    open> {cancel_mine}i bought the same goat twice can u refund one

    open> {find}I was stationed in [Nairobi](country=Kenya) as a young man and have never forgotten it, and now that I've sold my stamps I can spend between [£100](amt at_least) and [£300](amt at_most) on something [that will last for years](@text).
    list> {ask}Would [Orchard](gift) [do as a birthday present](occasion=birthday request) to myself?
    offer> {similar}Is there anything else along those lines?
    offer> {ask}What would [one of everything there cost together](amt total)?
    offer> {human}For that sort of sum I'd like a word with someone.

    open> {mine}is my direct debit still going? i changed banks in may
    open> {policy}can i get a statement for my tax return

    open> {find}we need one big enough for a village of [150](ppl_reached fits), its from our church
    offer> {ask}is it [run by local people](@text request)
    offer> {find}one thats [a bit less money](amt less) mayb
    offer> {add}ok that 1 please

    open> {start:regular}My late father gave to you for forty years and I found the standing order when I was closing his account, and I'd like to carry it on at [£8](amount) [a month](how_often=monthly).
    ask:first_payment> {fill}From [5 March](first_payment), his birthday.
    ask:donor> {fill}[Esther Goldblum](donor), [07700 900830](phone)

    open> {list}Show all the [education](cause) gifts.
    offer> {similar}Something like that in [Nepal](country).
    offer> {reject}Not that one, {chat}she's vegan and would object.
    offer> {similar}a similar gift that [helps more people](ppl_reached more)

    open> {start:order}Have the card go out on [Mother's Day](send_on).
    confirm> {ask}Who does it say it's [from](from_name request)?
    done> {no}No, {bye}keep up the good work.

    open> {list}everything for [Kenya](country)
    offer> {reject}I gave that last year, so not that

    open> {similar}like [Nanny Goat](gift) for a [smaller amount](amt less)

    open> {start:order}I'll give those, from [Auntie Pam](from_name)
    propose> {no}Not just now, {thank}thank you.

    open> {human}Could I talk to supporter care?

    offer> {human}I'd like to hear it from someone at the charity

hospice_volunteering:
  tables:
    roles:
      noun: role
      columns:
        name: [Friendly Face, Till Volunteer, Patient Driver, Garden Gang, Listening Ear, Stock Sorter, Tin Shaker, Front Desk, Online Lister]
        field: [retail, driving, gardening, befriending, admin, fundraising]
        town: [Harrogate, Ripon, Skipton, York, Whitby]
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        effort_lvl: [seated, light, strenuous]
        hrs_wk: 1..16 {} hours
        min_age: 14..25 {} years
        dbs: yes/no
        exp_paid: yes/no
        duties: text
    shops:
      noun: shop
      columns:
        name: [Second Chance, The Attic, Chapter Two, High Street, Warehouse, Little Treasures, Encore, Bridge End]
        town: [Harrogate, Ripon, Skipton, York, Whitby]
        takes: {several: [clothes, books, furniture, toys, records, crockery, electricals]}
        shuts: time
        sq_ft: 300..6000 {} sq ft
        parking: yes/no
        tel: phone
        about: text
  forms:
    volunteer:
      about: apply to volunteer
      slots: {role: roles, person: name, age: integer, can_start: date, email: email, own_car: yes/no}
    collection:
      about: have donated furniture collected
      slots: {items: text, address: text, day: date, window: [morning, afternoon], person: name, phone: phone, fire_label: yes/no}
  meanings: |
    field=retail: shop work; serving customers; on the counter
    field=driving: behind the wheel; giving lifts; chauffeuring
    field=gardening: weeding; green fingers; mowing
    field=befriending: keeping people company; companionship; sitting with patients
    field=admin: office work; filing; clerical
    field=fundraising: bucket collections; raising money; sponsorship
    field=?: nursing; cooking; hairdressing
    town=Harrogate: the spa town; near the Stray
    town=Ripon: by Fountains Abbey; HG4
    town=Skipton: Craven; gateway to the Dales
    town=York: near the Minster; Acomb
    town=Whitby: on the coast; the seaside one
    town=?: Leeds; Scarborough; Thirsk
    days=Saturday: Sat; first day of the weekend
    days=Sunday: Sun; after church
    days=Wednesday: midweek; Weds
    effort_lvl=seated: sitting down; desk based; off my feet
    effort_lvl=light: gentle; pottering; not too taxing
    effort_lvl=strenuous: heavy lifting; physical; a workout
    hrs_wk: time commitment; shift length
    min_age: youngest allowed; age limit
    dbs: police check; criminal record vetting
    exp_paid: petrol money; fares refunded
    takes=clothes: garments; coats and frocks; menswear
    takes=books: paperbacks; novels; encyclopaedias
    takes=furniture: sideboard; wardrobes; dining chairs
    takes=toys: Lego; teddies; dolls
    takes=records: vinyl; LPs; 45s
    takes=crockery: china; plates; tea set
    takes=electricals: lamps; kettle; hi-fi
    takes=?: mattresses; car seats; bicycles
    shuts: closing time; open until
    sq_ft: floor space; size
    parking: somewhere to pull up; car park
    tel: phone number; line to ring
  conversations: |
    open> {chat}You looked after my Brian so beautifully two years ago, and I've always said that when I felt strong enough I would give something back. {find:roles}I think I'd be good at [sitting and keeping people company](field=befriending).
    ask:town> {find:roles}I'm in [Ripon](town), but I can get to [Harrogate](town or).
    offer> {ask:roles}[How much of my week](hrs_wk request) would it take? {ask}And is there [proper training](@text request)?
    offer> {policy}Is there a rule about how long after a bereavement?
    offer> {start:volunteer}I'd like to put my name forward.
    ask:person> {fill}[Sheila Metcalfe](person)
    ask:age> {why}Is there an upper limit, is that why you ask?
    ask:age> {fill}I'm [seventy-four](age).
    ask:can_start> {fill}After my cataract, so [the 10th of May](can_start).
    ask:email> {fill}[sheila.m@example.com](email)
    ask:own_car> {no}Not any more.
    confirm> {yes}Yes, that's me.

    open> {find:shops}Which shop would want [my dad's old LPs](takes=records)? There are six crates so I need [to pull up outside](parking).
    offer> {ask:shops}[When do they close](shuts request)?
    offer> {find:shops}Is there one open [a bit later](shuts more)?
    offer> {ask:shops}Have they [someone who knows what's valuable](@text request)?
    offer> {ask:shops}I'll give them a ring first, [what's the number](tel request)?

    open> {find:roles}im [15](min_age fits) and need somthing for duke of edinburgh on [saturdays](days=Saturday)
    offer> {ask:roles}[what wud i be doing](duties request)
    offer> {find:roles}only need [an hour](hrs_wk around) a week so anything with [less hours](hrs_wk less)
    offer> {policy}do u sign the form at the end {policy}and can my friend do it with me
    propose> {unsure}need to ask my mum

    open> {start:collection}We're downsizing and there's [a dining table and six chairs](items) that won't go in the bungalow.
    ask:address> {fill}[Beck House, Mill Lane, Skipton](address)
    ask:day> {chat}The removal men come on the 24th and we'll need something to eat off until nearly the last minute, though my husband says we can use the ironing board, {fill}so [the 23rd](day).
    ask:window> {fill}[After dinner, two-ish](window=afternoon).
    ask:person> {fill}[Audrey Kettlewell](person), [01632 960362](phone)
    ask:fire_label> {unsure}I'll have to tip one up and look.
    ask:fire_label> {yes}Yes, it's stitched underneath.
    confirm> {no}No, I've got the day muddled.
    change> {fill}[The 22nd](day), please.
    confirm> {yes}There, that's right.

    open> {off}Can you tell me what my mother's clock is worth?

    open> {find:roles}I've got bad knees and can't stand for long, so it needs to be [sitting down](effort_lvl=seated). I was [a school secretary](field=admin) for thirty years.
    offer> {ask:roles}Would I [have to use a computer](@text request)?
    offer> {ask:roles}Do you [refund bus fares](exp_paid request)?
    offer> {why_this}Why do you think it would suit me?
    offer> {pick:roles}I could see myself doing that.

    open> {mine}I filled in the volunteer form in January and gave two references, and I've not heard a dicky bird. Have I been turned down?

    open> {find:shops}Will anybody take [a child's car seat](takes=?)?
    nomatch> {ask:shops}What [kinds of things](takes options) do you accept?
    open> {find:shops}I've also got [a sack of Lego and teddies](takes=toys), and I'm [near the Minster](town=York).
    offer> {ask:shops}Is there [anywhere to leave the car](parking request)?
    offer> {find:roles}Is there any volunteering in the [same town](town same), come to think of it?

    open> {chat}I took early retirement in the spring and my wife has started leaving leaflets on my chair, which I'm taking as a hint. {find:roles}I like [being behind the wheel](field=driving), so long as [my petrol's covered](exp_paid).
    offer> {ask:roles}Is there [a police check](dbs request)? {ask}Would I [have to lift anybody](@text request)?
    offer> {find:roles}I play golf on [Tuesdays](days=Tuesday not).
    offer> {find:roles}I could give [more time](hrs_wk more) than that. {chat}She'd prefer it.
    offer> {start:volunteer}Sign me up. [Trevor Singh](person), [61](age), and [I have my own car](own_car).
    ask:can_start> {fill}[Monday](can_start)
    ask:email> {policy}Do I need to tell my insurers?
    open> {resume}Understood. Let's finish my application.
    ask:email> {fill}[trevor.singh@example.com](email)

    open> {policy}Can I leave bags outside if the shop's shut?
    open> {policy}What happens to the things you can't sell?

    open> {count:shops}How many shops have you got [on the coast](town=Whitby)? {count:roles}And how many roles are there in [shop work](field=retail)?
    list> {list:roles}Let me see those.
    list> {compare:roles}How is [Stock Sorter](name) different from [Till Volunteer](name)?
    list> {ask:roles}[How hard on the body](effort_lvl request) is [Stock Sorter](name)?
    offer> {find:roles}My back wouldn't stand [heavy lifting](effort_lvl=strenuous not).

    open> {cancel_mine}My granddaughter has decided she wants the dresser after all, so please tell the van not to come.

    open> {help}I want to do something for the hospice but I don't know what. Can you give me a steer?
    ask:field> {ask:roles}What [sorts of work](field options) are there?
    ask:field> {find:roles}I do like [a bit of weeding](field=gardening), [just pottering](effort_lvl=light).
    offer> {repeat}I beg your pardon, what was it called?
    offer> {ask:roles}[Which days](days request) do they meet?
    propose> {no}I'll wait till the weather's better.

    open> {human}My husband is a patient with you and I need to speak to the ward.

    open> {find:roles}Hello, I am new in England and I want volunteer [for practise my English](@text), I am free [Wednesday](days) and [Friday](days or).
    ask:town> {find:roles}[Any place is ok](@asked dontcare), I have bicycle.
    list> {find:roles}Without [criminal record paper](dbs not), because from my country it takes long.
    list> {describe:roles}What is the [first](@position)?
    offer> {start:volunteer}I like it, I apply. My name is [Olena Shevchuk](person).
    ask:age> {fill}[38](age)
    ask:can_start> {fill}I can from [next week](can_start), mail is [olena.s@example.com](email).
    confirm> {fill}Sorry, I am [39](age), not [38](age not), {chat}birthday was Sunday.

    open> {off}What time is the park and ride into York?

    open> {find:shops}I'm furnishing a flat from nothing after a separation and I haven't much to do it with, so I'd like your [biggest](sq_ft highest) shop, one that has [wardrobes and tables](takes=furniture).
    offer> {ask:shops}Do they [deliver](@text request)?
    offer> {ask:shops}Would they have [a kettle and lamps](takes=electricals request) as well?
    offer> {other:shops}Is there a second one worth a look?
    offer> {thank}You've been a great help, ta.

    open> {change_mine}I've a hospital appointment come through for the very same afternoon, so could the van come [before lunch](window=morning) instead, on the [same day](day same)?
    confirm> {yes}Yes, ideal.

    open> {find:roles}Do you need anybody to do [hairdressing](field=?)?
    nomatch> {find:roles}Well, I'm not shy, so I could [rattle a bucket](field=fundraising).
    offer> {find:roles}No more than [three hours](hrs_wk at_most), and [only now and then, not every week](@text).
    offer> {recap}What's on my wish list now?
    offer> {find:roles}Take the [hours](hrs_wk forget) off it.
    offer> {undo}No, put them back on.

    open> {ask:shops}Is your [Oxfam](name=?) shop [open late](shuts request)?
    nomatch> {chat}Silly me, wrong charity. {ask:shops}What does [Chapter Two](name) [take](takes request)?
    offer> {ask:shops}And [whereabouts](town request) is it?
    offer> {find:shops}Is there one in [Thirsk](town=?)?

    open> {policy}I'm on Universal Credit and my work coach is very strict, and I'm worried that if I start volunteering they'll say I'm not available for work and stop my money. Do you know how that works?
    open> {policy}would u give me a refrence after

    open> {start:collection}can u pick up [a sofa bed](items) from [18 Grove Road, Harrogate](address) on [thurs](day)
    ask:window> {fill}[am](window=morning)
    ask:person> {fill}[dev patel](person)
    ask:phone> {fill}[07700 900179](phone)
    ask:fire_label> {no}no we cut it off
    confirm> {stop}oh if u cant sell it without one then forget it

    open> {greet}Hello there. {ask:roles}What's the [usual number of hours](hrs_wk average) people do?
    open> {find:roles}Show me the [two](@top) with the [smallest commitment](hrs_wk lowest).
    list> {ask:roles}[How old do you have to be](min_age request) for the [second](@position)?
    offer> {find:roles}It's for my son, is there one that takes them [younger](min_age less)?
    offer> {restart}He says he's not doing it. Begin again. {find:shops}Where can I take [his outgrown jeans and hoodies](takes=clothes)?

    open> {mine}what time is the van coming, ref [FC-1927](@reference)
    open> {policy}if i had to cancel on the day would that be a problem

    open> {chat}I've been off work with anxiety for most of a year and my counsellor thinks a few hours somewhere would do me good, but the thought of a till makes me feel ill. {find:roles}Is there something [quiet and behind the scenes](@text), not [serving customers](field=retail not)?
    offer> {ask:roles}Could I [do it from home](@text request)?
    offer> {other:roles}Might I see one more?
    offer> {policy}Can I come for a trial without promising anything?
    propose> {yes}Okay. Deep breath. Yes.
    ask:person> {fill}[robin day](person)
    ask:age> {fill}[29](age) and i could start [the 4th](can_start)

    open> {off}do you know a good house clearance firm
    open> {off}Or how long probate takes?

    open> {find:shops}I have my grandmother's [best Wedgwood tea set](takes=crockery) and a few boxes of [Catherine Cooksons](takes=books), and I'd like them to go somewhere they'll be appreciated rather than just piled up.
    list> {find:shops}The [town](town dontcare) doesn't matter, but it must be open until [5](shuts at_least).
    list> {compare:shops}Which is [larger](sq_ft highest), [The Attic](name) or [Encore](name)?
    offer> {find:shops}I'd prefer somewhere [smaller](sq_ft less), [with a nice window display](@text).
    offer> {bye}I'll wrap them up tonight. Bye for now.

    open> {cancel_mine}I've been offered a full time job so I'll have to take back my application, [VA-5512](@reference).
    open> {change_mine}My friend applied too and says can hers start on [1 July](can_start).

    open> {find:roles}Our office gets two days a year for good works and there are eight of us who spend all day at screens, so we'd like [a real workout](effort_lvl=strenuous) somewhere near [the Dales](town=Skipton).
    offer> {ask:roles}Can it be done on a [Thursday](days request)?
    offer> {ask:roles}[what kind of job](field request) is it {ask:shops}and [how big](sq_ft request) is the [warehouse](name)
    offer> {human}Who's your volunteer coordinator? I'd like to talk to them directly.

    open> {start:volunteer}I was in your shop on Saturday and the lady said you were desperate for a [Front Desk](role) person, and I've thought about it all weekend and decided I would like to have a go.
    ask:person> {fill}[Bronwen Achebe-Jones](person)
    ask:age> {fill}Just turned [fifty](age).
    ask:can_start> {ask:roles}Do I [need vetting](dbs request) first?
    ask:can_start> {fill}Then let's say [1 September](can_start).
    ask:own_car> {yes}I have, a little Yaris.
    confirm> {yes}All in order.
    done> {start:collection}And I've [a bookcase](items) you can have, [same name](person same).

    open> {policy}how does gift aid work on stuff i donate
    open> {find:shops}and wich shop is [good for vintage](@text)
    offer> {describe:shops}tell me abit about it
    offer> {ask:shops}whats the [earliest and latest](shuts range) any of them close

    open> {mine}Did you get my references? One of them is in Portugal until the 30th.

    open> {find:roles}I'm hoping to apply for medicine next year and everybody says you need to show you've done something caring, but I'm only [17](min_age fits) and I have school all week, so it would have to be [Sundays](days=Sunday).
    offer> {ask:roles}would i get to [meet the patients](@text request)
    offer> {find:roles}is there anything where i [would be on the wards](@text)
    offer> {ask:roles}[wheres it based](town request)
    offer> {start:volunteer}ok id love to do it, im [Ananya Iyer](person)
    ask:age> {fill}[17](age) like i said
    ask:can_start> {chat}My mocks finish on the 19th and then I am going to sleep for about three days straight, and then it's my cousin's wedding, {fill}so [the 26th](can_start).
    ask:email> {fill}[ananya.i@example.com](email)
    ask:own_car> {no}no still on my provisional
    confirm> {yes}yep all right
