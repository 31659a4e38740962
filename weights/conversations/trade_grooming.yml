# A barber's shop, a day spa and an agency of mobile make-up artists.
corner_barbers:
  tables:
    barbers:
      noun: barber
      columns:
        barber: [Mo, Big Tony, Kofi, Jade, Emre, Chase, Lorenzo, Old Pete, Rafa]
        best_at: [fades, scissor cuts, afro hair, beards, wet shaves, children]
        shop: [Peckham, Brixton, Camberwell, Dulwich]
        in_on: {several: [Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        lvl: [apprentice, stylist, master]
        speaks: [Arabic, Italian, Turkish, Spanish, French]
        rating: 3..5 {} stars
        last_appt: time
        walkins: yes/no
        insta: url
        about: text
    services:
      noun: service
      columns:
        service: [Skin Fade, Buzz, Tidy Up, The Works, Hot Towel, Shape Up, Grey Away, Little Man, Restyle]
        zone: [head, beard, eyebrows, nose and ears]
        tool: [clippers, scissors, razor, wax, thread]
        shop: [Peckham, Brixton, Camberwell, Dulwich]
        price: 6..55 £{}
        mins: 10..75 {} min
        wash_inc: yes/no
        blurb: text
  forms:
    chair:
      about: book a haircut
      slots: {barber: barbers, service: services, day: date, time: time, name: name, mobile: phone}
  meanings: |
    best_at=fades: tapers; blends; zero on the sides
    best_at=scissor cuts: longer styles; layers; no clippers on top
    best_at=afro hair: coily; 4c; twists; Black hair
    best_at=beards: goatee; facial hair; moustache
    best_at=wet shaves: cut-throat; lather and blade
    best_at=children: kids; toddlers; little lads
    best_at=?: perms; wigs; extensions
    shop=Peckham: SE15; Rye Lane
    shop=Brixton: SW9; Electric Avenue
    shop=?: Clapham; Lewisham; Croydon
    in_on=Thursday: Thurs; Thursdays
    in_on=Friday: Fri; end of the working week
    in_on=?: Monday; Christmas Day
    lvl=apprentice: trainee; junior; still learning
    lvl=master: top tier; most senior grade; veteran
    lvl=?: director; intern
    speaks=Arabic: Egyptian; Lebanese
    speaks=Spanish: español; Colombian
    speaks=French: francophone; from Paris
    speaks=Italian: from Naples; italiano
    speaks=?: Yoruba; German
    rating: reviews; score
    last_appt: final slot; how late
    walkins: no booking needed; turn up
    insta: portfolio; socials
    zone=head: barnet; scalp; mop
    zone=beard: stubble; whiskers; chin
    zone=eyebrows: brows; monobrow
    zone=nose and ears: nostrils; lugholes
    zone=?: chest; back
    tool=clippers: machine; trimmer; number two guard
    tool=razor: blade; straight edge
    tool=scissors: shears; snipped by hand
    tool=?: laser; flame
    price: cost; charge
    mins: time in the chair; duration
    wash_inc: shampoo; rinse
  conversations: |
    open> {start:chair}[kofi](barber) [today](day) [5](time)
    ask:service> {fill}[skinfade](service=Skin Fade)
    ask:name> {fill}[dre](name)
    ask:mobile> {fill}[07700900341](mobile)
    confirm> {yes}ye
    done> {thank}safe

    open> {greet}Hiya, {find:barbers}I'm trying to find someone patient for [my three year old](best_at=children), {chat}he screamed the place down at the one in Brixton last month and we had to leave with half his head done.
    offer> {ask}Is she [any good with autistic kids](@text request)?
    offer> {ask}Is she there [Saturdays](in_on=Saturday request)? {policy}And is there room for a buggy?
    propose> {yes}Brilliant, yes. {fill}[Saturday](day), [9.15](time) before it gets busy.
    ask:service> {fill}The [Little Man](service) I suppose!
    ask:name> {fill}He's [Arlo Finch](name)

    open> {find:barbers}whos good with [tight coils](best_at=afro hair)
    ask:shop> {find}[rye lane](shop=Peckham) one
    offer> {ask}got [pics of his work](insta request)?
    offer> {find}someone [better reviewed](rating more)

    open> {mine}been sat here 25 min, was i down for 2 or half 2
    open> {human}is anyone actually on the desk

    open> {find:services}just want the [monobrow](zone=eyebrows) sorted
    offer> {ask}does it [hurt](@text request)
    offer> {find}anything but [wax](tool not)
    offer> {ask}[how long](mins request) {ask}n [how much](price request)

    open> {find:barbers}i dont finish til 6 so whoever's still cutting at [7pm](last_appt at_least)
    list> {find}and dont give me [the trainee](lvl=apprentice not)
    list> {compare}[emre](barber) or [rafa](barber), who [stays later](last_appt highest)
    offer> {pick}cool him

    open> {policy}cash only?
    open> {policy}what happens if im 10 mins late

    open> {chat}Getting married on the 21st and the best man says I look like a shipwreck. {find:services}What have you got for [the hedge on my chin](zone=beard), done properly with [a blade](tool=razor)?
    offer> {ask}Will it [leave a rash](@text request)?
    offer> {find}Is there a [longer](mins more) one? {chat}May as well enjoy it.
    offer> {start:chair}Sold. [The 20th](day), with [Lorenzo](barber).
    ask:time> {fill}Anything's fine but let's say [half three](time).
    confirm> {yes}Spot on.
    done> {start:chair}And one for my brother [Callum](name), [same day](day same), [same barber](barber same).

    open> {change_mine}swap my fri to [sunday](day)
    confirm> {no}wait no {fill}[saturday](day)
    confirm> {yes}yep

    open> {find:barbers}hola, there is barber who talk like in [Colombia](speaks=Spanish)? my english small
    offer> {ask}[where](shop request) he is
    offer> {ask}can I [come with no appointment](walkins request)
    offer> {thank}gracias amigo

    open> {find:services}[cheapest](price lowest) thing for my [barnet](zone=head)
    offer> {ask}do i get a [shampoo](wash_inc request) with that
    offer> {find}one where you [wash it](wash_inc) then
    offer> {why_this}thats double, why that

    open> {find:barbers}anyone in [monday](in_on=?)
    nomatch> {ask}what [days](in_on options) DO you lot work
    open> {find}[tues](in_on=Tuesday) then, [brixton](shop) or [camberwell](shop or)
    list> {count}how many
    list> {list}go on list em

    open> {cancel_mine}cant make it bro take me off 4.30
    done> {policy}do i lose the fiver deposit

    open> {off}who won the boxing
    open> {off}lend us a tenner

    open> {find:barbers}I've been growing it for two years and I'd like it [kept long with some layers put in](best_at=scissor cuts), by somebody who [doesn't talk much](@text).
    offer> {ask}How [senior](lvl request) is he?
    offer> {other}Who else might do?
    offer> {describe}Tell me a little more about this one.
    propose> {unsure}I'm in two minds.

    open> {start:chair}need a trim asap
    ask:barber> {fill}whoever, [chase](barber)
    ask:service> {ask:services}whats [tidy up](service) [cost](price request)
    offer> {resume}fine continue {fill}[tidy up](service)
    ask:day> {fill}[tomoz](day) [12](time)
    ask:mobile> {why}y do u want my number
    ask:mobile> {stop}nah forget it ill walk in

    open> {find:services}in and out in [15 mins](mins at_most), parked on a yellow
    list> {find}[machine all over](tool=clippers)
    offer> {find}even [quicker](mins less)?

    open> {find:barbers}not [Big Tony](barber not) again {chat}asked for a 3 and got a 1
    list> {find}only [top grade](lvl=master) people, [4.5](rating at_least) and up
    offer> {ask}whats he [known for](best_at request)
    offer> {find}anyone else at the [same place](shop same)

    open> {compare:services}[the works](service) and [hot towel](service) whats the diff
    list> {ask}[both together](price total) is how much
    list> {pick}[first](@position)

    open> {help}how does this work
    open> {find:services}something to [hide the silver](@text) that [looks natural](@text)
    offer> {ask}[what do you use](tool request) for it
    offer> {policy}do you need a patch test first

    open> {mine}I had a text with the code [BB204](@reference) but it doesn't say who I'm with.
    open> {change_mine}Could I have [Jade](barber) and keep the [time](time same)?

    open> {find:barbers}can i [just rock up](walkins) anywhere rn
    list> {find}for a [low taper](best_at=fades)
    nomatch> {find}ok lose the [walk in](walkins forget) bit
    offer> {ask}when's his [final slot](last_appt request)
    offer> {start:chair}put me in for [6.40](time), [Jamal Reid](name)
    ask:day> {fill}[tonight](day) obviously

    open> {ask:services}whats a cut [go for](price average) on average these days {chat}it was 8 quid when i moved here
    open> {find}under [20](price below)
    list> {find}no [forget the money](price forget), whats [good for thinning hair](@text)

    open> {find:services}do u do [chest](zone=?)
    nomatch> {find}[hairs sprouting out my nostrils](zone=nose and ears) then
    offer> {repeat}what
    offer> {ask}is that at [dulwich](shop request)

    open> {policy}Do you cut women's hair as well? {policy}And is there a step at the door, as I use a wheelchair?
    open> {find:barbers}Good. Whoever is [used to short crops on women](@text), in [East Dulwich](shop=Dulwich).
    ask:in_on> {find}I'm retired, so [it makes no odds](@asked dontcare).
    offer> {start:chair}I'd like a [Restyle](service) with her on [Thursday the 9th](day).
    ask:time> {fill}My name's [Judith Okonjo](name), by the way.
    ask:time> {fill}[Ten thirty](time).
    confirm> {yes}Quite right, {thank}thank you.

    open> {find:barbers}best [2](@top) by [reviews](rating highest)
    list> {ask}[second](@position) one do [sundays](in_on=Sunday request)?
    offer> {restart}ok from the top {find:services}[threading](tool=thread)

    open> {start:chair}yo its [marcus](name) [buzz](service) w [mo](barber) [weds](day)
    ask:time> {fill}[1](time) {chat}gotta be back at work for 2
    confirm> {no}nope
    change> {fill}[shape up](service) not [buzz](service not)
    confirm> {recap}so whats it say now
    confirm> {yes}calm

    open> {find:barbers}my dad wants a [proper old fashioned lather and cut throat](best_at=wet shaves) and hes happiest with someone [from Lebanon or round there](speaks=Arabic)
    nomatch> {find}[language](speaks dontcare) isnt a dealbreaker
    offer> {ask}is he [gentle](@text request) {chat}dads 81 and on warfarin
    offer> {policy}do you do gift cards

    open> {policy}can i cancel same day without paying
    open> {cancel_mine}then cancel [BB771](@reference)
    confirm> {yes}do it

    open> {human}my lineup is wonky and i want to speak to the owner
    open> {policy}do you fix it for free or what

    open> {find:barbers}need my [tache and goatee](best_at=beards) done [fri](in_on=Friday)
    ask:shop> {find}[level](lvl dontcare) doesnt bother me
    ask:shop> {find}[clapham](shop=?)
    nomatch> {undo}oops ignore
    ask:shop> {find}[camberwell green](shop=Camberwell)
    offer> {ask}[stars](rating request)?

    open> {off}write me a tinder bio
    open> {find:services}fine. cut thats [easy to style](@text), [25](price around) ish
    offer> {reject}nah
    offer> {find}bit [cheaper](price less) {find:barbers}and who does it in [peckham](shop)

    open> {describe:barbers}whos [old pete](barber)
    offer> {ask}[how long has he worked there](@text request) {ask}and any [other languages](speaks request)
    offer> {find}one who [finishes later](last_appt more)
    propose> {no}not now

    open> {chat}So I've got an interview at 9 on Friday in Brixton and I've only just looked in a mirror. {start:chair}Is there any way you could squeeze me in on [Thursday](day) at [quarter to six](time) for a [tidy up](service)?
    ask:barber> {fill}I had [Rafa](barber) before and liked him
    ask:name> {fill}[Oisin Mac Giolla](name), [07700 900780](mobile)
    confirm> {unsure}one sec checking trains
    confirm> {yes}ok good {fill}make it [6](time) though
    done> {bye}see you thurs

    open> {ask:services}shortest and longest [appointment times](mins range)?
    open> {find}[hand cut with shears](tool=scissors), i dont need it [rinsed](wash_inc dontcare)
    list> {describe}[last one](@position)
    offer> {policy}is there a loyalty card

    open> {mine}have i got anything booked this month
    open> {off}also whens the next 36 bus
    open> {bye}in a bit

    open> {find:barbers}an [apprentice](lvl) is fine, im skint, why not
    offer> {ask}is he [supervised](@text request)
    offer> {start:chair}ok [next weds](day)
    ask:time> {policy}when do u open
    ask:time> {fill}[10](time) then
    ask:name> {fill}[li jun](name)

    open> {chat}Used to go to a Turkish place in Camberwell for about 6 years until he retired and sold it to a vape shop, and I've been drifting since. {find:barbers}Who have you got near [Electric Avenue](shop=Brixton) that can do [a clean blend](best_at=fades)?
    offer> {ask}What do [people score him](rating request)? {ask}Has he got [an Instagram](insta request)? {chat}Been burned twice.
    offer> {chat}My cousin rates Kofi but he's got no taste. {other}Show me one more.
    offer> {start:chair}Alright, [Sunday](day). {chat}Saturday I'm at the Palace game.
    ask:time> {chat}church finishes 12 so {fill}[1.30](time)
    ask:service> {fill}[the works](service) {chat}got paid on the 28th
    ask:name> {fill}[Tunde Bakare](name) {policy}do you send a reminder

    open> {chat}beard stays, missus likes it. {find:services}just [the mop on top](zone=head), [half an hour](mins at_most) tops
    list> {chat}paid 35 in soho last time {ask}whats the [first](@position) one [run to](price request) {policy}and do u take amex
    offer> {chat}decent. thats 2 pints saved {pick}that one
    propose> {no}ill book later {chat}on the 37 bus, signals rubbish

    open> {chat}My boy Kai is 9 and was in on Tuesday. {policy}Do you keep lost property? {mine}And is his next one booked?
    open> {change_mine}Shift it to [4.15](time) would you, {chat}he has swimming at 3.
    confirm> {yes}Yes, {chat}that gives us 20 minutes to dry him.

    open> {chat}just moved from Paris, Peckham is mad {find:barbers}any [francophone](speaks=French) there {count}like how many
    offer> {chat}i work wednesdays {ask}[when is he in](in_on request)
    offer> {chat}mon frere arrives the 14th, he'll want one too {thank}merci

    open> {chat}mate said 15 quid {ask:services}is [buzz](service) really [that price](price request) {ask}and does it [include a rinse](wash_inc request)
    offer> {chat}he lied then. classic Dave {bye}later

millpond_spa:
  tables:
    treatments:
      noun: treatment
      columns:
        treatment: [Unwind, Deep Release, Glow, Bump Bliss, Sole Revival, Stillness, Salt and Sea, Warm Stones, Bright Eyes, Polish, Two of Us]
        type: [massage, facial, scrub, wrap, pedicure, reflexology]
        target: {several: [back, shoulders, face, feet, legs, scalp]}
        pressure: [light, medium, firm]
        oil: [lavender, almond, coconut, citrus, mint, unscented]
        origin: [Sweden, Thailand, India, Japan, Morocco, Hawaii]
        avail: {several: [morning, afternoon, evening]}
        gbp: 28..190 £{}
        len_min: 20..120 {} minutes
        preg_safe: yes/no
        pool_access: yes/no
        description: text
  forms:
    reserve:
      about: book a treatment
      slots: {treatment: treatments, date: date, time: time, guests: integer, therapist: [female, male, either], name: name, email: email}
    voucher:
      about: buy a gift voucher
      slots: {amount: money, recipient: name, message: text, send_on: date, email: email}
  meanings: |
    type=massage: rub down; kneading; bodywork
    type=facial: skincare; cleanse and mask; pores
    type=scrub: exfoliation; buffing; dead skin off
    type=wrap: cocoon; swaddled in mud
    type=pedicure: pedi; toenails; toes painted
    type=reflexology: zone therapy; pressure points in the sole
    type=?: Botox; spray tan; acupuncture
    target=back: spine; lumbar; lumbago
    target=shoulders: traps; rotator cuff
    target=feet: heels; arches; tootsies
    target=legs: calves; hamstrings; thighs
    target=scalp: top of the head; hair roots
    target=?: hands; tummy
    pressure=light: gentle; feathery; soft touch
    pressure=firm: strong; vigorous; hard
    pressure=medium: moderate; in between
    oil=citrus: orange; lemony; grapefruit
    oil=unscented: fragrance free; no perfume
    oil=mint: menthol; peppermint
    oil=?: rose; sandalwood
    origin=Sweden: Swedish; Scandinavian
    origin=Thailand: Thai; Bangkok style
    origin=India: Ayurvedic; Keralan
    origin=Japan: shiatsu; Japanese
    origin=Morocco: hammam; Marrakesh
    origin=Hawaii: lomi lomi; Polynesian
    origin=?: Bali; China
    avail=morning: before lunch; early doors
    avail=evening: after dark; once work's done
    avail=?: overnight; midnight
    gbp: price; outlay
    len_min: duration; time on the table
    preg_safe: expecting; antenatal; mum to be
    pool_access: swim; use of the baths
  conversations: |
    open> {chat}I've been hunched over a laptop for 11 hours a day since January and my physio has moved to Sweden of all places. {find}I need someone to [really dig in](pressure=firm) around my [shoulder blades](target=shoulders).
    offer> {ask}[How long am I on the table](len_min request)?
    offer> {find}Is there anything that [goes on longer](len_min more)?
    offer> {start:reserve}Yes, that. [Friday](date) at [6.30pm](time), for [one](guests).
    ask:therapist> {fill}[A woman](therapist=female), please.
    ask:name> {fill}[Annika Rowe](name), [annika.rowe@example.com](email)
    confirm> {yes}Lovely.

    open> {find}im [28 weeks gone](preg_safe) and my [ankles and arches](target=feet) are killing me
    offer> {ask}do i have to [lie on my front](@text request)
    offer> {ask}can i [have a swim after](pool_access request)
    propose> {yes}yes pls
    ask:date> {fill}[sunday](date)

    open> {start:voucher}forgot my wifes birthday. voucher. [£100](amount). [today](send_on)
    ask:recipient> {fill}[Joy](recipient)
    ask:message> {fill}[Happy birthday love, put your feet up](message)
    ask:email> {fill}[dan.h@example.com](email) {policy}does it come instantly
    confirm> {yes}send

    open> {find}nut allergy so no [almond](oil not), and [coconut](oil not) brings me out in a rash
    ask:type> {find}something for my [blocked pores](type=facial)
    offer> {ask}what [does it smell of](oil request)
    offer> {find}id rather [no perfume at all](oil=unscented)

    open> {mine}Ive been charged twice for [SP-66012](@reference) what is going on
    open> {human}I'd like reception to call me. Today.

    open> {find}do you do [shiatsu](origin=Japan)
    offer> {ask}is it [clothes on](@text request)
    offer> {find}or [thai](origin=Thailand or)
    list> {compare}which of the [top](@position) and the [second](@position) is [better on the purse](gbp lowest)

    open> {policy}what do i need to bring {policy}are there lockers
    open> {policy}can my 15 yr old come with me

    open> {greet}Good afternoon. {find}It's for my mother, who bruises if you look at her, so it must be [very gentle](pressure=light), and she's at her best [before lunch](avail=morning).
    list> {find}Nothing over [an hour](len_min at_most).
    offer> {ask}Could it be done [sitting in a chair](@text request)?
    offer> {why_this}What made you choose that one?
    offer> {start:voucher}I think I'll give it as a present and let her pick the day.
    ask:amount> {fill}Shall we say [seventy-five pounds](amount), for [Mrs Irene Castellanos](recipient).
    ask:send_on> {fill}She turns 80 on the 3rd, so send it on [the 2nd](send_on).

    open> {find}[botox](type=?)?
    nomatch> {ask}what [kinds of thing](type options) have you got then
    open> {find}[get my toes done](type=pedicure) {chat}flying to Morocco on saturday
    offer> {ask}is it [gel](@text request)

    open> {change_mine}we're now [3](guests) not [4](guests not), ones got covid
    confirm> {yes}yes
    done> {policy}do we still pay for her

    open> {find}ran a half marathon and [my calves are like rocks](target=legs)
    ask:pressure> {find}[dont mind](@asked dontcare)
    offer> {ask}[price](gbp request)
    offer> {find}ouch. something [gentler on the wallet](gbp less)
    offer> {pick}ok that

    open> {count}how many treatments [let you use the pool](pool_access)
    list> {find}[after work](avail=evening) only
    list> {list}whats on that list
    list> {describe}the [third](@position)

    open> {start:reserve}[two of us](treatment) for [2](guests) on [14 feb](date)
    ask:time> {fill}[7](time) if theres any left
    ask:therapist> {fill}[no preference](therapist=either)
    ask:name> {fill}[tom](name)
    confirm> {fill}name should just be [Thom Vance](name)
    confirm> {yes}great

    open> {off}whats a good hotel in Bath
    open> {off}is this mole anything to worry about

    open> {find}I don't want anything fancy, I just can't sleep and want [something to switch my brain off](@text)
    offer> {other}what else
    offer> {find}with that [purple sleepy flower](oil=lavender) oil
    offer> {ask}[wheres the technique from](origin request)
    propose> {unsure}let me see what payday looks like

    open> {cancel_mine}Please cancel Saturday for Henderson, the hen do is off. {chat}So is the wedding.
    confirm> {yes}Afraid so.

    open> {compare}[glow](treatment) or [bright eyes](treatment)? cant decide
    list> {ask}is glow [ok for rosacea](@text request)
    offer> {find}id like one the [same length](len_min same) but a [wrap](type)

    open> {find}hello i like to have [remove the dead skin](type=scrub) like in [hammam](origin=Morocco)
    offer> {ask}is possible [in the evening](avail=evening request)
    offer> {start:reserve}I come [21 may](date) with sister so [two](guests) person
    ask:therapist> {fill}please not [man](therapist=male not), only [lady](therapist=female)
    ask:email> {why}for what is email
    ask:email> {fill}[salma.b@example.com](email)

    open> {ask}whats the [price](gbp range) spread
    open> {find}got a voucher for 60 so [£60](gbp at_most) or less
    list> {find}[longest](len_min highest) for the money
    offer> {policy}it ran out last week will you still take it

    open> {find}[lower spine](target=back) agony, need [a good rub](type=massage), no [hot stones](treatment=Warm Stones not)
    offer> {ask}how [hard do they press](pressure request)
    offer> {find}take off the [spine thing](target forget) actually its everywhere
    list> {recap}remind me what ive asked for

    open> {help}im lost, what are my options on here
    open> {find}your [three](@top) [most expensive](gbp highest) {chat}hes paying
    list> {ask}and if i had all three whats the [bill](gbp total)

    open> {start:reserve}i want to book something for [thursday week](date)
    ask:treatment> {find}whats good for [headaches, like a head rub](target=scalp)
    offer> {ask}will my [hair get greasy](@text request)
    offer> {resume}doesnt matter, get on with the booking
    ask:time> {fill}[2.45](time)
    ask:guests> {stop}argh no ive got parents evening. abandon

    open> {find}anything [balinese](origin=?)
    nomatch> {find}[ayurvedic](origin=India)?
    offer> {ask}[safe if im expecting](preg_safe request)? {chat}only 9 weeks, not told anyone
    offer> {similar}[shorter](len_min less) version?
    offer> {undo}no go back to the one before

    open> {policy}How much notice do you need if I have to cancel?
    open> {mine}And could you confirm I'm still in for the 12th? I don't want it cancelled.
    open> {thank}Marvellous, thanks.

    open> {find}never been to a spa, bloke, 52, bit embarrassed tbh, want something [for first timers](@text) where i can [keep my shorts on](@text)
    offer> {describe}what actually happens
    offer> {ask}whats the [usual length](len_min average) of these
    propose> {no}ill think on it

    open> {start:voucher}gift card for [aunty meena](recipient) [50](amount)
    ask:message> {unsure}ummm
    ask:message> {fill}just put [from all of us xx](message)
    confirm> {no}hang on
    change> {fill}[80](amount), my cousins chipping in
    confirm> {yes}yes
    done> {start:voucher}another for [Kiran](recipient), [same amount](amount same)

    open> {find}between [45](len_min at_least) and [75 mins](len_min at_most), [orangey](oil=citrus) if poss
    ask:type> {find}any [time of day](avail dontcare) works
    list> {find}not bothered about the [pool](pool_access dontcare) either
    offer> {repeat}missed that

    open> {change_mine}traffics awful, can [SP-10448](@reference) start at [3.20](time)
    open> {human}just give me a phone number for a real person

    open> {find}[swedish](origin=Sweden), [not too soft not too hard](pressure=medium)
    offer> {ask}[which bits of me](target request) does it cover
    offer> {restart}no clear it all {find}something [good for a hangover](@text) with [peppermint](oil=mint)

    open> {off}can you book me a taxi there
    open> {policy}is it walkable from the station then

    open> {chat}My sister had the Glow in April and hasn't shut up since. {start:reserve}I'd like to try [Stillness](treatment) though, on [the 30th](date) at [noon](time), under [Beatrix Oduya](name).
    ask:guests> {fill}Only [1](guests).
    ask:therapist> {fill}I'd actually prefer [a chap](therapist=male), stronger hands.
    confirm> {yes}That's everything. {policy}Do I pay now or on the day?
    done> {bye}Cheerio.

    open> {find}something around [£90](gbp around) [after lunch](avail=afternoon) {policy}and is lunch included
    list> {ask}does [salt and sea](treatment) [sting](@text request)
    offer> {find}a [pricier](gbp more) one with the [same oil](oil same)
    offer> {reject}not feeling it

    open> {cancel_mine}refund voucher [GV3390](@reference), bought it by mistake
    done> {no}no thats it

    open> {find}i hate people touching my [feet](target not) so none of that
    list> {find}and i cant stand [being swaddled](type=wrap not), claustrophobic
    list> {pick}[unwind](treatment) sounds right
    propose> {yes}ok {fill}[tuesday](date) [10am](time)
    ask:name> {fill}[may lindo](name)

    open> {ask}which [oils](oil options) can i choose from
    open> {find}isnt there a [rose](oil=?) one
    nomatch> {find}shame. something [vegan](@text) then
    offer> {ask}whats it [set me back](gbp request) {ask}and [when do you run it](avail request)
    offer> {thank}ok ta

    open> {chat}I had a Thai massage on holiday in 2022 and couldn't walk for two days, the woman actually stood on me, so I'm coming to this with some caution. {find}What have you got that's [soft and soothing](pressure=light) for [the complexion](target=face)?
    offer> {ask}Would I [go red afterwards](@text request)? {chat}I've a dinner at 8.
    offer> {ask}[What do you charge](gbp request) for it, {policy}and is a robe provided? {chat}The place in Harrogate charged £5 for one.
    offer> {start:reserve}I'll risk it on [the 19th](date). {chat}That's the day after my 45th.
    ask:time> {chat}My train gets in at 10.52, {fill}so [11.30](time).
    ask:guests> {chat}Sue was coming but she's dropped out. {fill}[One](guests).
    confirm> {yes}All fine, {chat}roll on the 19th.

    open> {chat}house reeks of lavender already thanks to my mother {find}i want a [lemony](oil=citrus) [body buff](type=scrub)
    offer> {chat}got 3 kids so this is my only hour off {ask}is it [really the full hour](len_min request) {policy}is there a creche
    offer> {chat}thought not. theyre 2, 4 and 7 {other}any others

    open> {chat}We came on Sunday, party of 4, and the sauna was stone cold. {human}Who do I complain to? {policy}Do you give partial refunds?
    open> {mine}It was booking [SP-30871](@reference), look it up. {chat}£320 that cost us.

    open> {chat}my colleague Anita leaves on the 31st after 12 years {start:voucher}we've collected [£135](amount) for a voucher
    ask:recipient> {fill}[Anita Desai](recipient) {chat}Mark wanted to get her a spade
    ask:send_on> {fill}[the 30th](send_on) {policy}how long is it valid {chat}shes off to Japan for 6 months
    ask:email> {chat}not my work one, she reads that {fill}[jo.k@example.com](email)

    open> {chat}back's fine for once! {find}fancy that [lomi lomi](origin=Hawaii) thing {ask}and what [times of day](avail options) do you do
    offer> {chat}i finish at 2 on fridays {pick}yep thats the one for me

    open> {list}what are all the [facial](type) treatments
    offer> {similar}something like that but [longer](len_min more)
    offer> {reject}not that one, {chat}I came out in a rash
    offer> {similar}the same with [firm](pressure) pressure

    open> {start:reserve}could [two of us](guests) come for that on [Sunday](date)
    confirm> {ask}what did I say about the [therapist](therapist request)
    done> {no}no, I feel calmer already

    open> {list}list every [massage](type)
    offer> {similar}a similar one that's [less pricey](gbp less)
    offer> {reject}I don't like the sound of that at all

    open> {similar}anything like [Unwind](treatment) but [light](pressure)

    open> {start:reserve}I could do with that at [5pm](time) [today](date)
    offer> {thank}mm okay thank you

    open> {human}might I speak with spa reception

glam_on_the_go:
  tables:
    artists:
      noun: artist
      columns:
        artist: [Amber Lowe, Zainab Malik, Ruby Chen, Faith Mensah, Niamh Daly, Paolo Greco, Scarlett Hay, Divya Nair, Jordan Price, Ola Nowak]
        occ: {several: [bridal, prom, photoshoot, party, Halloween, stage]}
        look: [natural, full glam, vintage, gothic, editorial]
        skin_spec: [fair, olive, deep, mature, acne-prone]
        county: [Kent, Surrey, Essex, Sussex, Berkshire]
        lang: [Urdu, Mandarin, Italian, Tamil, Polish]
        pp_fee: 35..180 £{}
        max_faces: 1..12
        earliest: time
        hair_too: yes/no
        vegan_kit: yes/no
        profile: text
  forms:
    booking:
      about: book a make-up artist
      slots: {artist: artists, date: date, ready_by: time, faces: integer, venue: text, lashes: yes/no, name: name}
    trial:
      about: arrange a trial
      slots: {artist: artists, date: date, name: name, phone: phone}
  meanings: |
    occ=bridal: wedding day; tying the knot; bride; nikah
    occ=prom: leavers' ball; year 11 dance; school formal
    occ=photoshoot: headshots; portfolio pictures; camera work
    occ=party: night out; birthday bash; works do
    occ=Halloween: spooky; 31 October; zombie
    occ=stage: theatre; panto; am dram
    occ=?: funeral; job interview
    look=natural: barely there; subtle; no-makeup makeup
    look=full glam: heavy contour; Kardashian; dramatic
    look=vintage: retro; pin-up; 1940s
    look=gothic: emo; black lips; vampy
    look=editorial: high fashion; Vogue; avant-garde
    look=?: drag; clown
    skin_spec=fair: pale; porcelain; milky
    skin_spec=olive: Mediterranean; sallow golden
    skin_spec=deep: dark complexion; melanin rich; ebony
    skin_spec=mature: wrinkles; over sixty; fine lines
    skin_spec=acne-prone: spotty; breakouts; blemishes
    county=Kent: Canterbury; Maidstone; Margate
    county=Surrey: Guildford; Woking
    county=Essex: Chelmsford; Southend
    county=Sussex: Brighton; Eastbourne
    county=Berkshire: Reading; Windsor; Berks
    county=?: Devon; Norfolk; Yorkshire
    lang=Mandarin: Chinese; Putonghua
    lang=Urdu: Pakistani; from Lahore
    lang=?: Greek; Korean
    pp_fee: per head; rate each
    max_faces: group size; how many she can do
    earliest: first start; how early
    hair_too: updo; blow dry; curls as well
    vegan_kit: no animal ingredients; plant based products
  conversations: |
    open> {find}HELP my mua has cancelled and im [getting married](occ=bridal) saturday in [maidstone](county=Kent)
    list> {find}theres [6 of us](max_faces fits)
    offer> {ask}can she do [updos](hair_too request) {ask}and [how early can she start](earliest request)
    offer> {start:booking}BOOK HER [saturday](date) [6](faces) people
    ask:ready_by> {fill}ceremony is 1 so [11.30](ready_by)
    ask:venue> {fill}[Oast Barn, Bearsted](venue)
    ask:lashes> {yes}yes everything
    ask:name> {fill}[Lauren Ashby](name) {thank}omg thank you

    open> {greet}Hello, {chat}I'm not very good at all this, I haven't worn more than lipstick since 1985. {find}I'd like someone who understands [a face with a few wrinkles](skin_spec=mature) and will keep it [very understated](look=natural).
    offer> {ask}[What does she ask per person](pp_fee request)?
    offer> {start:trial}Could I have a practice run first?
    ask:date> {fill}[The first of May](date) would be convenient.
    ask:name> {fill}[Pauline Strong](name). [01632 960155](phone).
    confirm> {yes}Yes, dear.

    open> {find}[yr 11 leavers do](occ=prom), [essex](county), under [50](pp_fee below)
    offer> {ask}is she [good with teenagers](@text request)
    offer> {other}who else
    offer> {pick}yeah her

    open> {policy}do they charge for travel
    open> {policy}how big is the deposit {policy}and is it refundable

    open> {find}sick of being made to look grey. who actually has shades for [dark skin](skin_spec=deep)
    offer> {ask}does she [airbrush](@text request)
    offer> {ask}[wheres she cover](county request)
    offer> {find}need [brighton](county=Sussex) really
    nomatch> {find}ok forget [area](county forget) ill drive

    open> {mine}she was meant to be here at 7!!! [GG-9021](@reference)
    open> {human}i need a human NOW

    open> {find}We're doing a [1940s victory rolls and red lip](look=vintage) theme for our [amateur musical](occ=stage), and there are [nine in the cast](max_faces fits).
    nomatch> {find}The [numbers](max_faces dontcare) needn't matter, we can do it in shifts.
    offer> {ask}Will it [last under hot lights](@text request)?
    offer> {find}Anybody who can take on [a bigger group](max_faces more)?

    open> {compare}[ruby](artist=Ruby Chen) vs [amber](artist=Amber Lowe) pls
    list> {compare}which of them [starts earlier](earliest lowest)
    offer> {start:booking}her for [3 aug](date)
    ask:faces> {fill}me mum and my sister so [3](faces)
    ask:lashes> {no}god no
    ask:venue> {unsure}dunno yet
    ask:venue> {stop}ill come back when i know

    open> {find}i dont use anything from animals so the kit has to be [plant based](vegan_kit)
    ask:occ> {find}its my [30th, big night out](occ=party)
    offer> {find}want it [really dramatic, contour the lot](look=full glam)
    offer> {why_this}whys she the match

    open> {off}what dress goes with green shoes
    open> {off}how many calories in prosecco

    open> {find}my grandmother will be there and she speak only [chinese](lang=Mandarin)
    offer> {ask}she have experience of [monolid eyes](@text request)?
    offer> {ask}and she do [wedding](occ=bridal request)?
    propose> {yes}yes ok
    ask:date> {fill}[october 18](date), must finish [9am](ready_by)
    ask:name> {fill}[Xu Yiwen](name)

    open> {change_mine}add another bridesmaid so its [5](faces) now
    confirm> {yes}yup
    done> {mine}whats left to pay

    open> {find}who'll come out at [5am](earliest at_most) {chat}flight to Milan at 10
    list> {find}[cheapest](pp_fee lowest)
    offer> {find}anyone [earlier](earliest less) still

    open> {count}how many do [hair as well](hair_too)
    list> {find}round [guildford](county=Surrey) or [reading](county=Berkshire or)
    list> {list}names?
    list> {describe}[number two](@position)

    open> {find}want to be a [zombie for the 31st](occ=Halloween)
    offer> {ask}does he do [fake wounds](@text request)
    offer> {find}someone [less expensive](pp_fee less), [same county](county same)
    offer> {repeat}come again?

    open> {cancel_mine}I need to call off my trial with Niamh, {chat}I've come down with a cold sore.
    done> {policy}Can I rebook later at no charge?
    done> {bye}Thanks, bye for now.

    open> {find}anyone in [norfolk](county=?)
    nomatch> {ask}well which [counties](county options)
    open> {find}[southend](county=Essex) is closest i guess. not [Scarlett](artist=Scarlett Hay not) she did my cousin orange
    offer> {ask}is she used to [really pale](skin_spec=fair request) people

    open> {start:trial}trial w [divya](artist=Divya Nair) [nxt sat](date)
    ask:name> {fill}[anjali](name)
    ask:phone> {why}do u have to have that
    ask:phone> {fill}[07700 900299](phone)
    confirm> {fill}[sunday](date) sorry, not [sat](date not)
    confirm> {yes}perf
    done> {start:booking}and hold the real day too, [12 sept](date), [same artist](artist same)

    open> {chat}I'm an actor, 34, and my agent says my last pictures make me look like a tired geography teacher. {find}So I've got [new headshots](occ=photoshoot) coming up and need somebody [who works on men](@text).
    ask:look> {find}[I'll leave that to them](@asked dontcare).
    offer> {ask}Can he [stay for touch ups](@text request)? {policy}Do you invoice?
    offer> {recap}What have you got noted down for me?

    open> {ask}ballpark [per head](pp_fee average)?
    open> {find}[70](pp_fee around)ish is fine, must be ok with [breakouts](skin_spec=acne-prone)
    offer> {ask}[how many can she get through](max_faces request) in a morning
    offer> {undo}delete my last msg

    open> {help}what is this
    open> {find}[black lipstick siouxsie vibes](look=gothic)
    offer> {ask}[cruelty free n vegan](vegan_kit request)?
    offer> {thank}🖤 thanks

    open> {start:booking}Could I have [Faith Mensah](artist) at [the Bell Hotel](venue) on [22 June](date) for [four](faces) of us?
    ask:ready_by> {policy}How long should I allow for each person?
    ask:ready_by> {fill}In that case [two o'clock](ready_by).
    ask:lashes> {ask}Does she [use latex glue](@text request)?
    offer> {resume}Fine, where had we got to?
    ask:lashes> {yes}We'll have them.
    confirm> {no}One thing's off.
    change> {fill}It's [the Bull Hotel](venue), my mistake.

    open> {find}[drag](look=?) looks?
    nomatch> {find}closest thing, [high fashion](look=editorial)
    list> {find}give me the [2](@top) that [charge most](pp_fee highest)
    list> {ask}[style](look request) of the [1st](@position)?

    open> {policy}what if the artist is ill on the day
    open> {policy}could i cancel if the venue falls through

    open> {find}its my [nikah](occ=bridal) and my mother in law would love someone who speaks [urdu](lang)
    offer> {ask}can she [set a dupatta](@text request)
    offer> {find}dont need [hair](hair_too dontcare) im in hijab
    offer> {start:booking}ok lets do it, im [hafsa qureshi](name)
    ask:date> {fill}[2](faces) of us
    ask:date> {fill}oh the date, [7 march](date)

    open> {mine}Which artist did I end up with? {chat}I booked it after 3 glasses of wine.
    open> {change_mine}Oh. Switch me to [Ola](artist=Ola Nowak) please, and the address is now [16 Mill Lane](venue).

    open> {find}[mediterranean colouring](skin_spec=olive), [kent](county), [100](pp_fee at_most) max
    offer> {restart}ugh no begin again {find}who [covers tattoos](@text)
    offer> {ask}what [events](occ request) does she do
    propose> {no}just looking

    open> {ask}[fees](pp_fee range) top and bottom?
    open> {find}nothing [heavy and contoured](look=full glam not), my fiance wont recognise me
    list> {find}someone [calm](@text) please, my mother will be enough
    offer> {find}I could go [higher on price](pp_fee more) for the right one

    open> {cancel_mine}[GG-4410](@reference) cancel. prom's been scrapped
    confirm> {unsure}wait school might be emailing
    confirm> {no}no keep it!!

    open> {describe}whats [paolo](artist=Paolo Greco) like
    offer> {ask}[speaks what](lang request)
    offer> {find}anyone with [greek](lang=?)
    nomatch> {human}could one of your staff look into it for me

    open> {off}are you chatgpt
    open> {greet}anyway hi {find}need someone [with own lighting](@text) near [windsor](county=Berkshire) {chat}hotel room is a cave
    ask:occ> {find}[skin type](skin_spec dontcare) whatever
    ask:occ> {find}[works christmas do](occ=party)
    offer> {other}show another

    open> {start:booking}[jordan](artist=Jordan Price) [friday](date) done by [7pm](ready_by) [1](faces) person no [lashes](lashes not)
    ask:venue> {fill}mine, [4b Harbour Parade](venue)
    ask:name> {fill}[tash green](name)
    confirm> {yes}yesss
    done> {policy}should i wash my face before or
    done> {bye}k bye x

    open> {chat}My daughter got quoted 200 by a girl in Surrey, which I think is daylight robbery. {find}Have you anybody at [£60](pp_fee at_most) or below who can also [put some curls in](hair_too)?
    list> {compare}How do the [first](@position) and [last](@position) differ?
    list> {ask}Is [Niamh](artist=Niamh Daly) [DBS checked](@text request)?
    offer> {start:trial}We'll try her out on [the 15th](date), ring me on [07700 900468](phone).
    ask:name> {fill}[Sandra Whitlock](name), I'm the mum.
    confirm> {yes}Fine.

    open> {policy}do u do lessons
    open> {find}whoever can do [most people](max_faces highest) {chat}hen do, chaos
    offer> {ask}is she [fast](@text request)
    offer> {policy}group discount?

    open> {chat}So I live in Kent but the do is at his parents' place, which is a whole other saga, and his mother has invited 140 people I've never met. {find}I need somebody in [Eastbourne](county=Sussex) for an [engagement bash](occ=party).
    offer> {ask}Does she [style hair](hair_too request)? {ask}What's [her rate](pp_fee request)? {chat}I've already blown 300 on the dress.
    offer> {chat}My sister went full glam at hers and regretted it. {find}I'd want it [soft and barely there](look=natural).
    offer> {start:booking}OK she'll do for [the 27th](date), {chat}assuming we're still speaking by then.
    ask:ready_by> {chat}Guests come at 7.30, {fill}so [6.45](ready_by).
    ask:faces> {fill}[2](faces) {chat}his mum can do her own, she's had 68 years of practice
    ask:lashes> {no}No, {chat}I lost one in a drink in Ibiza.

    open> {chat}not a wedding!! everyone assumes {find}its [panto](occ=stage), im the dame {policy}do you do repeat bookings
    offer> {chat}we open dec 12 {ask}[when can he start in the morning](earliest request)
    offer> {chat}matinee is 11 so thats tight {find}anyone up [sooner](earliest less)

    open> {chat}Amber did me on Saturday and I cried it all off by 3, not her fault. {policy}Where can I leave a review? {mine}And did my balance go through?
    open> {thank}Fab, thanks, {chat}off to Crete for 10 days now.

    open> {chat}my nonna is flying in from Bari on the 4th {count}how many of them speak [italian](lang) {ask}and what other [languages](lang options) are there
    list> {chat}shes 88 and vainer than me {describe}tell me about [paolo](artist=Paolo Greco)
    offer> {start:trial}trial [monday](date) pls {chat}tuesday im in Reading
    ask:name> {fill}[giulia ferri](name) {chat}soon to be Smith, tragically
    ask:phone> {chat}old number ended 221, ignore that one {fill}[07700 900613](phone)
