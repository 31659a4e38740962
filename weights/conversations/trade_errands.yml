# A dog walking service, a courier firm and an interpreting agency.
muddy_paws_walkers:
  tables:
    walkers:
      noun: walker
      columns:
        walker: [Holly, Mateo, Priya, Big Sam, Fern, Aidan, Noor, Robin, Kasia, Jude]
        patch: [Chorlton, Didsbury, Sale, Stretford, Levenshulme]
        slot: [early morning, midday, afternoon, evening]
        wk_days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        dog_sz: {several: [toy, small, medium, large, giant]}
        terrain: [park, woods, river, streets, enclosed field]
        good_with: [puppies, seniors, reactive dogs, rescues]
        per_walk: 9..26 £{}
        walk_min: 20..120 {} minutes
        pack_max: 1..6 {} dogs
        first_aid: yes/no
        about_me: text
  forms:
    walk:
      about: book a walk
      slots: {walker: walkers, date: date, time: time, dog: name, off_lead: yes/no, address: text, phone: phone}
    meet:
      about: arrange a meet and greet
      slots: {walker: walkers, date: date, breed: text, name: name}
  meanings: |
    patch=Chorlton: M21; Beech Road
    patch=Levenshulme: Levy; M19
    patch=?: Altrincham; Hulme; Urmston
    slot=early morning: crack of dawn; before work; first thing
    slot=midday: lunchtime; noon
    slot=afternoon: after lunch; school pick-up time
    slot=evening: after tea; dusk
    slot=?: overnight; midnight
    wk_days=Tuesday: Tues; Tuesdays
    wk_days=Friday: Fri; last working day
    wk_days=Sunday: Sun; Sundays
    dog_sz=toy: chihuahua; teacup; Pomeranian
    dog_sz=small: Jack Russell; pug; little
    dog_sz=medium: cocker; beagle; mid-sized
    dog_sz=large: Labrador; Alsatian; big
    dog_sz=giant: Great Dane; Newfoundland; enormous
    terrain=woods: forest; among trees
    terrain=river: along the Mersey; riverbank; waterside
    terrain=streets: pavement; round the block
    terrain=enclosed field: fenced paddock; secure run
    terrain=park: the rec; green space
    terrain=?: beach; mountains
    good_with=puppies: pups; twelve weeks old; teething
    good_with=seniors: elderly; old boy; grey muzzle
    good_with=reactive dogs: lunges; barks at other dogs; snappy
    good_with=rescues: from the shelter; adopted; ex street dog
    good_with=?: cats; rabbits
    per_walk: rate; charge
    walk_min: length of outing; time out
    pack_max: group size; dogs at once
    first_aid: emergency trained; canine CPR
  conversations: |
    open> {find}need someone [lunchtimes](slot=midday) for my [cocker](dog_sz=medium) {chat}work's dragged us back in 3 days a week
    ask:patch> {find}[levy](patch=Levenshulme)
    offer> {ask}[how many does she take at once](pack_max request)
    offer> {find}[smaller group](pack_max less) pls
    offer> {start:meet}can we meet him [thurs](date)
    ask:breed> {fill}[cocker spaniel](breed), shes 4
    ask:name> {fill}[dani moss](name)
    confirm> {yes}yep

    open> {greet}Hello, {chat}I've had a knee replacement and am stuck on the sofa for 6 weeks with a very reproachful face looking at me from the rug. {find}Monty is [fourteen and very slow now](good_with=seniors), so he only wants [a potter round the block](terrain=streets).
    offer> {ask}Would she [give him his tablet](@text request)? {ask}Does she [know what to do if he collapses](first_aid request)?
    offer> {find}A [shorter outing](walk_min less) would be plenty.
    offer> {start:walk}Could he begin [tomorrow](date) at [eleven](time)?
    ask:dog> {fill}[Monty](dog). {chat}Montgomery when he's in trouble.
    ask:off_lead> {no}Better not, he's deaf.
    ask:address> {fill}[3 Linden Road](address), {chat}key's with Jean at number 5.

    open> {mine}doorbell cam says nobody came today and ive been charged. explain
    open> {mine}[MP-552](@reference) {chat}he was on his own 9 hours
    open> {human}i want the owner to call me

    open> {find}mine [goes berserk at other dogs](good_with=reactive dogs) so [1](pack_max at_most) dog only
    offer> {ask}[where does he take them](terrain request)
    offer> {find}needs to be [somewhere fenced](terrain=enclosed field)
    nomatch> {find}ok never mind the [location of the walk](terrain forget)
    offer> {ask}is he [ok with a muzzle](@text request)
    propose> {unsure}let me think

    open> {policy}are you insured {policy}what do you do with my keys
    open> {policy}do you walk in heatwaves {chat}it was 33 last july

    open> {find}anyone strong enough for a [great dane](dog_sz=giant) {chat}he's 70kg and thinks hes a lapdog
    offer> {ask}[what's she charge](per_walk request)
    offer> {ask}will he [fit in her car](@text request)
    offer> {pick}shes hired

    open> {find}do you do [cats](good_with=?)
    nomatch> {off}know a cattery then?
    open> {thank}ok thanks anyway {chat}fly on the 16th so im panicking

    open> {change_mine}can tomorrows be [2pm](time) {chat}vet at 11
    confirm> {yes}ta
    done> {change_mine}oh and he can go [off the lead](off_lead) now

    open> {chat}We brought her over from Romania in March and she spent the first month behind the washing machine, so it's been slow going but she's getting there. {find}I'd like someone used to [ex street dogs](good_with=rescues) who's [very quiet and gentle](@text).
    ask:slot> {find}[Any time at all](@asked dontcare), I work from home.
    offer> {why_this}What makes her right for us?
    offer> {ask}Does she [use treats](@text request)? {policy}Can I come along the first time?
    offer> {start:meet}Let's set up an introduction.
    ask:date> {fill}She's a [collie cross, we think](breed)
    ask:date> {fill}Sorry! [Monday 9th](date).

    open> {compare}[fern](walker) or [aidan](walker)
    list> {compare}who [stays out longer](walk_min highest)
    offer> {ask}she do [fridays](wk_days=Friday request)?

    open> {find}[crack of dawn](slot=early morning), [sale](patch), under [15](per_walk below)
    list> {count}how many
    list> {list}who are they
    list> {describe}[2nd](@position)

    open> {cancel_mine}im off sick so no walk today
    confirm> {yes}yes cancel
    done> {policy}do i still pay {chat}its only 2 hrs notice i know

    open> {find}he rolls in anything dead so NOT the [riverbank](terrain=river not)
    list> {find}[in the trees](terrain=woods) or [the rec](terrain=park or) is fine
    offer> {ask}does he [towel them off](@text request) {chat}white sofa, my own fault
    offer> {other}someone else?

    open> {start:walk}[priya](walker) [today](date) [1](time) for [biscuit](dog)
    ask:off_lead> {yes}yeah recall's good
    ask:address> {fill}[flat 9 Egerton Court](address)
    ask:phone> {why}dont you have it already
    ask:phone> {fill}[07700 900604](phone)
    confirm> {fill}[12.30](time) not [1](time not)
    confirm> {yes}👍
    done> {start:walk}again [friday](date), [same time](time same) [same walker](walker same)

    open> {off}can dogs eat grapes
    open> {off}good names for a whippet?

    open> {find}we have [baby dog of 4 months](good_with=puppies), is [chihuahua](dog_sz=toy) {chat}my husband work in Sale, I in hospital
    offer> {ask}she [clean if he make pipi](@text request)?
    offer> {ask}[how long time](walk_min request) is walk
    offer> {repeat}can you say more one time
    offer> {policy}he must have all vaccine?

    open> {find}anyone in [urmston](patch=?)
    nomatch> {ask}what [neighbourhoods](patch options) r covered
    open> {find}[stretford](patch) then {chat}can drop him at my mums, shes 5 mins from there
    offer> {ask}[when in the day](slot request) does she go

    open> {find}Not [Robin](walker not), please. {chat}Nothing personal, but she left the gate open in May.
    list> {find}And they must be [trained for emergencies](first_aid), {chat}he has had 2 fits.
    offer> {recap}Can you list what I've asked?
    offer> {find}Anyone else on the [same days](wk_days same)?

    open> {ask}whats the [going rate](per_walk average) {chat}paid 12 in Leeds
    open> {find}[3](@top) [cheapest](per_walk lowest)
    list> {pick}[top](@position)
    propose> {yes}yes {fill}[weds](date)
    ask:time> {policy}how big is the pickup window
    ask:time> {fill}ok [noon](time)

    open> {help}how's this work then
    open> {find}ive a [labrador](dog_sz=large) who needs [properly wearing out](@text), [an hour](walk_min at_least) minimum {chat}he ate a skirting board on sunday
    offer> {find}[longer](walk_min more)!!
    offer> {ask}does he [run with them](@text request)

    open> {policy}can i skip weeks when we're on holiday or is that a cancellation
    open> {mine}dont remove any yet. which days have i got in august

    open> {find}i do shifts so [sat](wk_days=Saturday) and [sun](wk_days=Sunday), [after tea](slot=evening)
    nomatch> {undo}take that back
    open> {find}just [sundays](wk_days=Sunday), dont mind [what time](slot dontcare)
    offer> {ask}does she [carry a light in the dark](@text request)
    propose> {no}not yet

    open> {start:meet}I'd like to say hello to [Kasia](walker) before committing. I'm [Geoffrey Adair](name).
    ask:date> {ask}Does she take [little ones](dog_sz=small request), by the way?
    offer> {resume}Good, back to the arrangement.
    ask:date> {chat}I golf on Tuesdays, {fill}so [Wednesday](date).
    ask:breed> {fill}[Border terrier](breed).
    confirm> {no}Not quite.
    change> {fill}I'd rather [the following Wednesday](date).

    open> {chat}he came back limping at 3 and nobody told me {human}get jude or a manager to message me
    open> {policy}whats your accident procedure

    open> {ask}[walk lengths](walk_min range)? shortest n longest
    open> {find}[45 min](walk_min around) ish near [beech road](patch=Chorlton)
    offer> {find}[less money](per_walk less) {chat}dog costs more than my 2 kids
    offer> {restart}scrap it start over {find}who [sends photos](@text)

    open> {start:walk}walk pls
    ask:walker> {fill}[big sam](walker)
    ask:date> {unsure}hang on checking rota
    ask:date> {stop}oh im off that day. never mind

    open> {describe}tell me about [noor](walker)
    offer> {ask}[what sort of dogs is she best with](good_with request) {ask}and [wheres her round](patch request)
    offer> {find}i have [3](pack_max fits) so needs to take them all {chat}never foster, you keep them
    offer> {policy}discount for extra dogs?

    open> {cancel_mine}We lost Bella on Saturday. Please stop all her walks. {chat}She was 16.
    confirm> {yes}Yes.
    done> {thank}Thank Holly for us. {bye}Goodbye.

    open> {find}someone who goes to the [beach](terrain=?)
    nomatch> {find}well anywhere he can [have a swim](@text)
    offer> {ask}[what days](wk_days request) {ask}[what size dogs](dog_sz request)
    offer> {other}go on one more

    open> {chat}My last walker in Didsbury has gone off to have a baby, which is lovely for her and a disaster for me as I'm in court all next month. {find}I can't use anyone who only does [the very early slot](slot=early morning not), it needs to be [around school pick-up](slot=afternoon).
    ask:patch> {find}[Cost](per_walk dontcare) is immaterial.
    ask:patch> {find}Still [West Didsbury](patch=Didsbury).
    offer> {start:walk}Book [Atticus](dog) in for [the 3rd](date), [3.15](time), strictly not [off lead](off_lead not).
    ask:phone> {fill}[07700 900852](phone), {chat}text only between 10 and 4.
    confirm> {yes}Agreed.

    open> {off}whys my dog eating grass
    open> {policy}do you do overnight stays {policy}or bank holidays

    open> {ask}[holly](walker) and [mateo](walker) one walk each, whats the [total](per_walk total)
    list> {chat}ok thats less than daycare at 38 {ask}is mateo [dbs checked](@text request)
    offer> {find}happy to [pay more](per_walk more) for someone [with training qualifications](@text)
    offer> {bye}back later

    open> {mine}who've i got on monday {chat}i want to leave them a mince pie
    open> {change_mine}and the address is now [20 Keppel Road](address) {chat}moved on the 1st
    confirm> {yes}thats it

    open> {find}[tues](wk_days=Tuesday), [pug](dog_sz=small), [£12](per_walk at_most) tops
    offer> {ask}does she [know about flat faced breeds](@text request)
    offer> {find}[first aid](first_aid dontcare) isnt essential
    list> {compare}compare [first](@position) n [last](@position)
    list> {pick}[kasia](walker)
    propose> {no}ill book when im paid {chat}25th

    open> {policy}how do i pay, weekly?
    open> {policy}do you take unneutered males {chat}hes booked for the snip in october
    open> {thank}great cheers

    open> {find}weve just taken on my father in laws [beagle](dog_sz=medium) who has never been trained to do anything and follows his nose into traffic so whoever it is needs to be [firm with a dog that pulls](@text) and come on [thursdays](wk_days=Thursday)
    offer> {start:meet}id want to see them together first, say [saturday](date)
    ask:name> {fill}[Lorna Baptie](name)
    ask:breed> {fill}like i said, [beagle](breed)
    confirm> {yes}thats fine

    open> {list}who are all the walkers in [Didsbury](patch)
    offer> {similar}someone like that with a [smaller pack](pack_max less)
    offer> {reject}not him, {chat}Alfie growled at him
    offer> {similar}same but [midday](slot)

    open> {start:walk}could someone take [Luna](dog) out [tomorrow](date)
    confirm> {ask}which [dog](dog request) did I put down
    done> {no}no that's walkies sorted

    open> {list}list the [early morning](slot) people
    offer> {similar}similar with [longer walks](walk_min more)
    offer> {reject}I'd rather it wasn't her

    open> {similar}anyone like [Jude](walker) covering [Sale](patch)

    open> {start:walk}I'm stuck at work, can she collect him at [1](time)
    confirm> {ask}what [time](time request) is she coming

    open> {human}I'd like to talk to the owner please

zoom_couriers:
  tables:
    services:
      noun: service
      columns:
        service: [Dash, Pedal, Overnight, Saver, White Glove, Cold Chain, Pallet, Globe, Legal Run, Sunrise]
        vehicle: [bicycle, motorbike, van, lorry, plane]
        reach: [local, national, Europe, worldwide]
        carries: {several: [documents, parcels, furniture, food, medical, artwork]}
        coll_days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
        from_gbp: 4..190 £{}
        max_kg: 1..1000 {} kg
        transit_h: 1..120 {} hours
        cutoff: time
        sig_req: yes/no
        tracked: yes/no
        terms: text
  forms:
    pickup:
      about: book a collection
      slots: {service: services, date: date, ready_at: time, from_postcode: code, deliver_to: text, boxes: integer, name: name}
    claim:
      about: claim for loss or damage
      slots: {consignment: code, problem: [lost, damaged, late], value: money, photos: yes/no, email: email}
  meanings: |
    vehicle=bicycle: pushbike; cyclist; cargo bike
    vehicle=motorbike: motorcycle; despatch rider; moped
    vehicle=van: Transit; Sprinter
    vehicle=lorry: truck; HGV; artic
    vehicle=plane: air freight; flown; airmail
    vehicle=?: ship; drone; train
    reach=local: across town; same city; down the road
    reach=national: anywhere in the UK; mainland; other end of the country
    reach=Europe: EU; the Continent; to Belgium
    reach=worldwide: Australia; intercontinental; to Brazil
    carries=documents: contracts; paperwork; deeds
    carries=parcels: packages; boxes; eBay sales
    carries=furniture: sofa; wardrobe; dining table
    carries=food: groceries; cheese; hampers
    carries=medical: blood samples; prescriptions; specimens
    carries=artwork: paintings; sculpture; framed prints
    carries=?: livestock; fireworks; cash
    coll_days=Saturday: weekend; Sat
    coll_days=Wednesday: Weds; midweek
    coll_days=Monday: Mon; Mondays
    coll_days=?: Sunday; New Year's Day
    from_gbp: price; postage; tariff
    max_kg: weight limit; heaviest allowed
    transit_h: delivery time; speed; how long it takes
    cutoff: last booking time; deadline
    sig_req: signed for; proof of delivery
    tracked: follow it online; live location
  conversations: |
    open> {find}[contract](carries=documents) needs to be [across town](reach=local) inside [2 hours](transit_h at_most)
    offer> {ask}[signed for](sig_req request)?
    offer> {start:pickup}go. [today](date), ready [11.20](ready_at), [EC2A 4NE](from_postcode)
    ask:deliver_to> {fill}[Marlowe & Finch, 8 Gray's Inn Square](deliver_to) {chat}they shut at 1
    ask:boxes> {fill}[1](boxes) envelope
    ask:name> {fill}[Anya Rosen](name)
    confirm> {yes}yes quick

    open> {mine}where is [ZC8830142](@reference) {chat}its said out for delivery for 3 days
    open> {chat}i have stayed in since MONDAY {human}give me a person
    open> {human}PERSON

    open> {greet}Good afternoon. {chat}My late aunt has left my cousin a rather ugly seascape which turns out to be worth more than my house, and I'm terrified of it. {find}I need to send [an oil painting](carries=artwork) to [the other end of the country](reach=national).
    offer> {ask}Do they [pack it for me](@text request)? {policy}What is the most you'll insure?
    offer> {ask}Could I [follow it on the computer](tracked request)?
    propose> {yes}Then yes, please.
    ask:date> {chat}The valuer's coming on the 4th, {fill}so [the 5th](date).
    ask:from_postcode> {fill}It's going to [Harbour House, Wick](deliver_to).
    ask:from_postcode> {fill}Mine? [TR11 3QP](from_postcode).

    open> {start:claim}box turned up [crushed](problem=damaged) and i want my [£85](value) back
    ask:consignment> {fill}[ZC1179020](consignment)
    ask:photos> {yes}loads {chat}theres a bootprint on it, size 10 at least
    ask:email> {fill}[livid.liz@example.com](email) {policy}how long do claims take
    confirm> {yes}yes

    open> {find}[cheapest](from_gbp lowest) way to send [vinted stuff](carries=parcels)
    offer> {ask}[how long's it take](transit_h request)
    offer> {find}bit [faster](transit_h less) {chat}buyer's messaged 4 times
    offer> {pick}ok tht one

    open> {policy}do i need a printer for the label
    open> {policy}what happens if nobodys in {policy}will you leave it with a neighbour

    open> {find}need to get a birthday box to my son in [Sydney](reach=worldwide), about [6 kilos](max_kg fits) {chat}he's 30 on the 19th
    offer> {ask}do they [handle the customs forms](@text request)
    offer> {ask}[how's it travel](vehicle request) {ask}and [what's the postage](from_gbp request)
    offer> {find}i dont mind [slower](transit_h more)
    nomatch> {undo}ok back to that one

    open> {find}can u take [live chickens](carries=?)
    nomatch> {ask}what [kinds of goods](carries options) can u take
    open> {find}just the [eggs and cheese](carries=food) then, must [stay chilled](@text)
    offer> {ask}[last time to book](cutoff request)?

    open> {change_mine}not packed yet!! make it [4](ready_at) and its [3](boxes) boxes now
    confirm> {yes}yes sorry {chat}ran out of tape at box 2

    open> {chat}We're a GP surgery and our usual driver has just rung in from a ditch, he's fine. {find}I have [blood samples](carries=medical) and I need something I can book as late as [5.30pm](cutoff at_least).
    list> {find}It has to have [proof of delivery](sig_req).
    offer> {ask}Are the riders [trained for specimens](@text request)?
    offer> {find}Anything with a [later deadline](cutoff more)? {chat}Dr Shah always overruns.
    offer> {policy}Can we open an account?

    open> {compare}[saver](service) vs [overnight](service)
    list> {compare}which [takes heavier](max_kg highest)
    offer> {ask}do they collect [sat](coll_days=Saturday request)
    offer> {other}any other

    open> {cancel_mine}customer's collecting in person so stand the driver down, [ZC5521877](@reference)
    confirm> {yes}yup

    open> {find}sold a [wardrobe](carries=furniture), its like [90kg](max_kg fits) {chat}got 40 quid for it so this better be cheap
    offer> {ask}will they [carry it down 3 flights](@text request)
    offer> {ask}[cost](from_gbp request)
    offer> {chat}ha. thats double what i got {bye}forget it bye

    open> {off}how much is a first class stamp
    open> {off}wheres my amazon order

    open> {find}i want send to my family in [Romania](reach=Europe) two big box, [with tracking](tracked) {chat}last time other company lose 1
    ask:vehicle> {find}[not important](@asked dontcare)
    offer> {ask}[how many kilo](max_kg request) is allow
    offer> {start:pickup}good, come [wednesday](date), [2](boxes) box
    ask:ready_at> {repeat}what it means? again
    ask:ready_at> {fill}after [9](ready_at)
    ask:name> {fill}[Mihaela Dobre](name)

    open> {find}We're trying to be greener so no [flying](vehicle=plane not) and no [trucks](vehicle=lorry not).
    list> {find}Ideally [someone on a pushbike](vehicle=bicycle).
    offer> {ask}[How far will they go](reach request)? {ask}Is it [carbon neutral](@text request)?
    offer> {why_this}Why's that the one you'd recommend?
    offer> {thank}Makes sense, thanks.

    open> {start:claim}my parcel [never arrived](problem=lost)
    ask:consignment> {unsure}ugh where did i put it
    ask:consignment> {fill}[zc3094471](consignment)
    ask:value> {why}why does it matter what its worth, you lost it
    ask:value> {fill}[two hundred and ten](value)
    ask:photos> {no}photos of WHAT its lost
    confirm> {recap}read that back to me
    confirm> {yes}fine

    open> {count}how many options are under [a tenner](from_gbp below)
    list> {find}picking up [mon](coll_days=Monday) or [tues](coll_days=Tuesday or)
    list> {list}show me
    list> {describe}[the first](@position)

    open> {find}collection on [sunday](coll_days=?)?
    nomatch> {policy}are your phones even on at weekends
    open> {find}fine. [friday](coll_days), [arrives before 9am](@text) {chat}its a bridesmaid dress, wedding at 12
    offer> {ask}is that [guaranteed](@text request)

    open> {help}what can this chat actually do
    open> {ask}[delivery times](transit_h range) fastest to slowest {ask}and [mean price](from_gbp average)
    open> {find}[two](@top) [quickest](transit_h lowest)
    list> {ask}is the [second](@position) a [motorcycle](vehicle=motorbike request)

    open> {policy}If I book now and the buyer doesn't pay, can I cancel?
    open> {start:pickup}OK, a [Pallet](service) for [next Thursday](date) then.
    ask:ready_at> {ask}Does it come with [a tail lift](@text request)? {chat}Our forklift died in June.
    offer> {resume}Right, continue the booking.
    ask:ready_at> {fill}[Half eight](ready_at), from [NN4 7PA](from_postcode).
    confirm> {no}No, hold on.
    change> {fill}[NN4 7PB](from_postcode), {chat}7PA is the tyre place.

    open> {find}hes never in so nothing that [needs a signature](sig_req not)
    list> {find}and not [Saver](service not) {chat}took 9 days last time
    offer> {ask}can it be [left in a porch](@text request)
    offer> {find}something [cheaper](from_gbp less), [same speed](transit_h same)
    nomatch> {recap}what have i got set

    open> {mine}has the driver been allocated {chat}im not cancelling, i just need the loo and daren't leave the door
    open> {policy}do they ring first

    open> {find}[transit sized](vehicle=van), [250kg](max_kg fits), around [60](from_gbp around)
    nomatch> {find}ignore the [price](from_gbp forget)
    offer> {find}[more weight](max_kg more) to be safe {chat}havent actually weighed it
    offer> {restart}hang on wrong job, clear that {find}[passport](carries=documents), [fastest](transit_h lowest)

    open> {chat}your rider called my receptionist an idiot at 10 past 2 today {human}who handles complaints, i want their name
    open> {cancel_mine}and pull tomorrows collection
    confirm> {unsure}well. actually
    confirm> {no}no leave it, we need it

    open> {describe}whats [white glove](service) mean
    offer> {ask}do they [assemble it the other end](@text request) {ask}[which days](coll_days request) can they come
    offer> {other}whats the alternative
    propose> {no}no just pricing up

    open> {start:pickup}collect from [M4 5JD](from_postcode) [tomorrow](date)
    ask:service> {fill}[sunrise](service)
    ask:deliver_to> {stop}wait hes given me the wrong address. abort

    open> {find}by [ship](vehicle=?)?
    nomatch> {find}whatever gets to [Canada](reach=worldwide) for [£50](from_gbp at_most) or less and [allows batteries](@text)
    offer> {ask}[what am i allowed to send](carries request) on it
    offer> {policy}who pays the import tax

    open> {change_mine}Please redirect [ZC7740019](@reference) to [Unit 6, Canal Wharf](deliver_to). {chat}We moved out of Unit 2 at Easter.
    confirm> {yes}That's correct.
    done> {no}No, thank you.

    open> {start:claim}Paid for before noon and it [came two days after](problem=late), ref [ZC2208816](consignment), I want the [£32](value).
    ask:email> {fill}[accounts@example.com](email) {chat}Sandra checks it Fridays
    confirm> {fill}it was [£38](value) with the VAT, not [£32](value not)
    confirm> {yes}send it
    done> {start:claim}theres a second one, [ZC2208817](consignment), [same email](email same)

    open> {chat}I make candles in my shed and it's got a bit out of hand, 60 orders last week and the post office lady has started hiding from me. {find}I'm looking for something [gentle with breakables](@text) that collects [midweek](coll_days=Wednesday).
    ask:reach> {find}[Tracking](tracked dontcare) I can take or leave.
    ask:reach> {find}[UK only](reach=national).
    offer> {ask}[By when do I have to book](cutoff request)? {policy}Are there volume rates?
    offer> {find}What else uses the [same transport](vehicle same)?
    list> {pick}I like the sound of [Overnight](service).

    open> {off}translate "fragile" into german
    open> {policy}do you sell boxes
    open> {bye}k thanks bye

    open> {ask}[dash](service) there and [pedal](service) back, [total](from_gbp total)? {chat}left my keys at the office, 2nd time this month
    list> {ask}will pedal [wait while i find them](@text request)
    offer> {start:pickup}ok [pedal](service) [today](date) [6](ready_at), name [jonah](name)
    ask:from_postcode> {fill}[se1 9sg](from_postcode) {chat}4th floor, ask for Bea
    ask:boxes> {fill}its keys. [one](boxes)
    confirm> {yes}yes

    open> {find}over [500kg](max_kg above), [no stacking](@text) {chat}its a lathe from 1952
    offer> {ask}is it a [HGV](vehicle=lorry request) {chat}lane's only 8 foot wide
    offer> {find}dont care [how long it takes](transit_h dontcare)
    offer> {policy}whats the waiting charge
    offer> {thank}right, ta

    open> {mine}who signed for it?? we dont have anyone called Gary
    open> {policy}can i get a copy of the signature {chat}it was 900 quids worth of toner

    open> {greet}morning {find}need it [flown](vehicle=plane) to [the continent](reach=Europe) {policy}and is there a fuel surcharge
    offer> {ask}[live location](tracked request) on that?
    propose> {yes}yes book it {fill}[4](boxes) cartons
    ask:date> {chat}trade show opens the 12th {fill}collect [the 8th](date)
    ask:deliver_to> {fill}[Hall 3, Messe Frankfurt](deliver_to)

    open> {start:claim}The mirror I sent my sister has reached her [in about fifty pieces](problem=damaged) even though I wrote fragile on every side of the box, and I'd like to know how I go about being compensated for it.
    ask:value> {fill}It cost me [£140](value).
    ask:consignment> {fill}The label says [ZC6615003](consignment).
    ask:photos> {yes}She took some, yes.
    confirm> {yes}Please lodge it.

    open> {list}list all [national](reach) services
    offer> {similar}same but [quicker](transit_h less)
    offer> {reject}not that service, {chat}lost our last parcel
    offer> {similar}equivalent that goes to [Europe](reach)

    open> {start:pickup}got [six](boxes) boxes ready at [4pm](ready_at), come get them
    confirm> {ask}how many [boxes](boxes request) did I say
    done> {no}no that's the job

    open> {list}all the [van](vehicle) options
    offer> {reject}no use, forget that one

    open> {similar}like [Saver](service) with a [higher weight limit](max_kg more)

    open> {start:pickup}can a driver call here [today](date)
    propose> {no}no {bye}just wanted a price, bye

    open> {human}get me control, a person

    nomatch> {human}this is urgent, I need someone on the phone

plain_speaking:
  tables:
    interpreters:
      noun: interpreter
      columns:
        interpreter: [Amal Yusuf, Chen Bo, Irina Volk, Jorge Lima, Mina Karimi, Piotr Lis, Grace Long, Tuan Pham, Leyla Kaya, Rahim Uddin, Claire Noble]
        langs: {several: [Arabic, Cantonese, Ukrainian, Portuguese, Farsi, Polish, Vietnamese, Bengali, BSL]}
        field: [medical, legal, business, education, housing, immigration]
        mode: {several: [in person, telephone, video]}
        city: [Birmingham, Leeds, Cardiff, London, Glasgow]
        sex: [female, male]
        qual_lvl: [community, diploma, conference]
        rate_ph: 22..110 £{}
        notice_h: 1..72 {} hours
        dbs: yes/no
        free_from: date
        summary: text
  forms:
    assignment:
      about: book an interpreter
      slots: {interpreter: interpreters, date: date, start: time, hours: number, place: text, name: name, email: email}
    translate:
      about: have a document translated
      slots: {document: text, pages: integer, certified: yes/no, due: date, email: email}
  meanings: |
    langs=Arabic: Syrian; Sudanese; from Iraq
    langs=Cantonese: Hong Kong; Guangdong
    langs=Ukrainian: from Kyiv; Ukraine
    langs=Portuguese: Brazilian; Angolan; Madeira
    langs=Farsi: Persian; Iranian
    langs=Polish: from Krakow; Poland
    langs=Vietnamese: Hanoi; Vietnam
    langs=Bengali: Bangla; Dhaka
    langs=BSL: sign language; signer; deaf
    langs=?: Tigrinya; Korean; Albanian
    field=medical: hospital; GP; clinic; midwife
    field=legal: court; solicitor; police interview
    field=business: trade talks; supplier meeting; commercial
    field=education: parents' evening; school; college
    field=housing: tenancy; landlord; homelessness
    field=immigration: asylum; visa; Home Office
    field=?: sport; tourism
    mode=in person: face to face; on site; in the room
    mode=telephone: by phone; dial in; voice call
    mode=video: Zoom; Teams; webcam
    mode=?: text message; email
    city=Birmingham: Brum; Edgbaston
    city=Cardiff: Welsh capital; Caerdydd
    city=London: Croydon; Westminster
    city=?: Bristol; Belfast
    sex=female: woman; lady
    sex=male: man; gentleman
    qual_lvl=community: entry level; basic certificate
    qual_lvl=diploma: DPSI; level 6
    qual_lvl=conference: simultaneous; booth trained
    rate_ph: hourly fee; cost
    notice_h: lead time; warning needed
    dbs: background checked; vetted; CRB
    free_from: next available; first free date
  conversations: |
    open> {find}patient from [Syria](langs=Arabic) in [A&E](field=medical) now, [over the phone](mode=telephone) is fine
    offer> {ask}[how much warning](notice_h request) does he need
    offer> {find}too long. [shorter notice](notice_h less)
    offer> {start:assignment}book. [today](date) [14:10](start) [0.5](hours) hr
    ask:name> {fill}[Sister Okoye](name)
    ask:email> {fill}[ward4@example.com](email)
    confirm> {yes}yes

    open> {greet}Hello, {chat}I've been going to appointments with my mum since I was 11 and there are things she just won't say in front of me, which I only realised last month. {find}She's from [Hong Kong](langs=Cantonese) and would only be comfortable with [a lady](sex=female).
    offer> {ask}Is she [used to elderly people](@text request)? {policy}Is everything kept confidential?
    offer> {ask}Will she [come to the surgery itself](mode=in person request)?
    propose> {yes}Oh good. Yes please.
    ask:date> {fill}[Tuesday the 14th](date) at [9.40](start).
    ask:hours> {chat}It's a 10 minute slot but they always run late, {fill}say [one](hours).
    ask:place> {fill}[Bellevue Medical Centre](place)

    open> {mine}hearing starts in 10 mins and no interpreter. [PS-40317](@reference)
    open> {chat}the judge is not amused {human}put me through to bookings

    open> {find}need a [signer](langs=BSL) for [parents evening](field=education)
    ask:city> {find}[brum](city=Birmingham)
    offer> {ask}[police checked](dbs request)? {ask}[hourly](rate_ph request)?
    offer> {find}anyone [cheaper](rate_ph less) {chat}school budget is about 4p
    offer> {pick}we'll use her

    open> {start:translate}i need my [birth certificate](document) put into english
    ask:pages> {fill}[2](pages) {chat}the second is only a stamp
    ask:certified> {unsure}i dont know, let me look at the letter
    ask:certified> {yes}yes it says must be
    ask:due> {chat}visa appointment is 20 march {fill}so by [15 march](due)
    ask:email> {fill}[farid.n@example.com](email)
    confirm> {yes}is correct

    open> {policy}is there a minimum booking {policy}do you bill travel time
    open> {policy}do you take legal aid

    open> {find}[tigrinya](langs=?)
    nomatch> {ask}which [languages](langs options) have you got
    open> {chat}none of those, and hes been waiting since 8 {human}can someone there source one

    open> {chat}We've a delegation of six over from São Paulo to look at the factory and our MD's entire vocabulary is "obrigado". {find}I need [Brazilian](langs=Portuguese) for [contract negotiations with a supplier](field=business), someone [booth trained](qual_lvl=conference).
    offer> {ask}Has he any [engineering background](@text request)?
    offer> {ask}[When is he next available](free_from request)?
    offer> {find}That won't do, it must be [before 6 May](free_from below).
    nomatch> {find}Very well, take out the [qualification](qual_lvl forget).
    offer> {why_this}On what basis did you choose her?

    open> {change_mine}clinic moved it to [thursday](date), [same time](start same)
    confirm> {yes}yes thanks

    open> {find}hello I am from [Kharkiv](langs=Ukrainian), I have meeting about [my landlord want me leave](field=housing) {chat}I have 2 children
    ask:mode> {find}better [face to face](mode=in person)
    offer> {ask}[in what town](city request) she is
    offer> {policy}I must pay or council pay?
    offer> {start:assignment}please book for [monday](date)
    ask:start> {repeat}sorry, write again simple
    ask:start> {fill}[10 in morning](start)
    ask:name> {fill}[Olena Marchuk](name)

    open> {compare}[amal](interpreter=Amal Yusuf) and [mina](interpreter=Mina Karimi) side by side
    list> {compare}who needs [less lead time](notice_h lowest)
    offer> {ask}[how qualified](qual_lvl request) is she

    open> {cancel_mine}Client's been released without charge, so we don't need the 3 o'clock.
    confirm> {yes}Correct, cancel.
    done> {policy}Will the full fee apply?

    open> {off}how do you say good luck in polish
    open> {off}whats the best app to learn spanish

    open> {find}[asylum interview](field=immigration) prep, [persian](langs=Farsi), on [teams](mode=video)
    offer> {find}she can't talk about this in front of [a man](sex=male not)
    offer> {ask}is she [trauma informed](@text request) {ask}and does she [understand the Afghan dialect](@text request)
    offer> {other}who else is there
    propose> {unsure}i need to check with the client

    open> {count}how many are [vetted](dbs)
    list> {find}in [leeds](city) or [glasgow](city or)
    list> {list}full list pls
    list> {ask}what does the [third](@position) [speak](langs request)

    open> {start:assignment}[Piotr Lis](interpreter), [3 Feb](date), [10:00](start), [Leeds Magistrates](place)
    ask:hours> {chat}Listed for 2 but it's District Judge Hale, {fill}so [four](hours).
    ask:email> {why}Can't you just use the one on file?
    ask:email> {fill}[clerks@example.com](email)
    confirm> {no}No.
    change> {fill}[Crown Court](place), not [Magistrates](place not).
    confirm> {yes}Yes.
    done> {start:assignment}And [4 Feb](date) as well, [same place](place same).

    open> {find}not [Tuan Pham](interpreter not), {chat}he knows the family, theyve been at the same temple 20 years {find}anyone else for [vietnam](langs=Vietnamese)
    nomatch> {undo}hm ok undo
    offer> {policy}how do you handle conflicts of interest

    open> {help}i dont understand what to write
    open> {find}my father speak [bangla](langs=Bengali) only, he go [heart doctor](field=medical)
    ask:sex> {find}[no matter](@asked dontcare)
    offer> {ask}he know [sylheti](@text request) also?
    offer> {thank}thank you brother

    open> {ask}whats the [hourly rate](rate_ph range) from lowest to highest
    open> {find}our grant allows [£35](rate_ph at_most), [entry level](qual_lvl=community) is fine {chat}its just a coffee morning for 15 mums
    list> {find}someone [warm and chatty](@text)
    offer> {describe}more about her
    offer> {find}others in the [same city](city same)?

    open> {policy}If the trial's adjourned the night before, are we able to cancel?
    open> {mine}Understood. Please don't cancel [PS-11820](@reference), just confirm who's attending.

    open> {start:translate}Could you do a [tenancy agreement](document), [eleven](pages) pages, by [Friday](due)? It needn't be [certified](certified not).
    ask:email> {policy}What's the price per page?
    ask:email> {fill}Fine. [m.whitby@example.com](email)
    confirm> {fill}Make that [twelve](pages), {chat}I missed one stuck in the scanner.
    confirm> {yes}Go ahead.
    done> {bye}That's me done.

    open> {find}anyone in [bristol](city=?)
    nomatch> {find}[welsh capital](city=Cardiff) is the nearest i think
    offer> {ask}would he do it on [zoom](mode=video request) instead
    offer> {find}ok then [where they live](city dontcare) doesnt matter
    list> {recap}summarise my criteria

    open> {chat}Yesterday's interpreter spent 20 minutes chatting to the defendant and gave us about 3 words. {human}I need to raise this with a manager.
    open> {find}For the [retrial](field=legal) I want [DPSI](qual_lvl=diploma) and nothing [entry level](qual_lvl=community not).
    offer> {ask}Is she [on the national register](@text request)?
    offer> {find}I'll accept a [higher fee](rate_ph more) for someone [with murder trial experience](@text).

    open> {find}[3](@top) [soonest free](free_from lowest)
    list> {ask}[average cost](rate_ph average) of them
    list> {restart}no start from scratch {find}[from poland](langs=Polish), [a gentleman](sex=male), within [4 hours](notice_h at_most)

    open> {start:assignment}i need to book someone for [next week wednesday](date)
    ask:interpreter> {ask}what [area of work](field request) is [leyla](interpreter=Leyla Kaya) in
    offer> {resume}ok return to booking {fill}[leyla](interpreter=Leyla Kaya)
    ask:start> {fill}its at [the job centre](place)
    ask:start> {stop}sorry they just text its postponed, stop

    open> {off}can you check my essay grammar
    open> {policy}how do i register to work for you {chat}i speak 4 languages

    open> {chat}I'm getting married in Leeds in June and my fiancé's grandparents are flying in from Tehran, and I'd hate for them to sit through it all understanding nothing. {find}Is there somebody with [Iranian](langs=Farsi) who'd [whisper along during a ceremony](@text)?
    ask:field> {find}I don't think the [specialism](field dontcare) matters.
    offer> {ask}[What would we pay an hour](rate_ph request)? {policy}Is Saturday dearer?
    offer> {start:assignment}Wonderful: [14 June](date), [one thirty](start), for [three](hours) hours.
    ask:place> {fill}[Temple Newsam House](place), {chat}we got the last Saturday they had.
    ask:name> {fill}[Charity Bloom](name), for another 5 months anyway
    confirm> {yes}Yes! {thank}Thank you so much.

    open> {mine}is my translation done {chat}sent it on the 2nd
    open> {change_mine}i need it [tomorrow](due) now, and [with the official stamp](certified)
    confirm> {yes}yes i know it costs more

    open> {describe}who's [claire noble](interpreter)
    offer> {ask}[how can she attend](mode request) {ask}is she [CRB cleared](dbs request)
    offer> {find}somebody [available earlier](free_from less)
    offer> {other}next please
    propose> {no}no, ill come back

    open> {find}can it be done by [whatsapp text](mode=?)
    nomatch> {find}[voice call](mode=telephone) then, [40](rate_ph around) an hour roughly {chat}im selling a flat in Porto but the buyer's from Iraq
    ask:langs> {find}[iraqi](langs=Arabic)
    offer> {ask}does he [do evenings](@text request)

    open> {cancel_mine}pls withdraw the translation [TR-908](@reference) {chat}found one from 2018 in a drawer
    done> {thank}sorry for the faff, thanks

    open> {ask}[chen bo](interpreter) plus [grace long](interpreter) for an hour, [combined](rate_ph total)? {chat}conference of 250, they have to swap every 30 min
    list> {ask}is chen [based in the capital](city=London request)
    offer> {policy}do you supply headsets {policy}and booths
    offer> {pick}we'll go with [grace](interpreter=Grace Long)
    propose> {yes}yes {fill}[sept 30](date), [7](hours) hours
    ask:start> {chat}registration is 8.30 but {fill}[9.15](start)

    open> {find}social worker here, home visit, must be [background checked](dbs) and [good with children](@text) {chat}kids are 3 and 9
    ask:langs> {find}family are [Sudanese](langs=Arabic)
    offer> {ask}[man or woman](sex request)?
    offer> {find}under [50](rate_ph below) or my manager will faint
    offer> {policy}what are your payment terms
    offer> {bye}got to run

    open> {policy}whats the difference between an interpreter and a translator
    open> {policy}are you open over christmas
    open> {find}who's the [most expensive](rate_ph highest) {chat}just nosy
    offer> {ask}[whats their specialism](field request)

    open> {start:translate}my university in canada is asking for my [degree transcript](document) in english and they were very particular that it has to be [sworn and stamped](certified) or they will send it straight back, can you do that for me
    ask:due> {fill}before [1 november](due)
    ask:pages> {fill}[five](pages) i think
    ask:email> {fill}[linh.tran@example.com](email)
    confirm> {yes}yes all ok
