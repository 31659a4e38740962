# A Brisbane self-storage firm that also sells packing supplies, an Auckland car-park letting service and a canal mooring operator.
self_storage:
  tables:
    units:
      noun: storage unit
      columns:
        unit: [Shoebox, Broom Cupboard, The Half Garage, Tradie Bay, Cellar, Big Bertha, Vault, Stash, Boat Shed]
        depot: [Chermside, Logan, Ipswich, Toowong, Capalaba]
        kind: [indoor room, drive-up garage, shipping container, wine locker]
        lvl: [ground, upstairs, basement]
        sec: {several: [door alarm, cameras, PIN entry, night patrol]}
        vol_m3: 1..70 {} m³
        mthly: 45..620 ${}
        clim_ctrl: yes/no
        pwr_pt: yes/no
        suits: text
    supplies:
      noun: product
      columns:
        item: [Tea Chest, Book Carton, Port-a-Robe, Bubble Roll, Butchers Paper, Mattress Bag, Padlock, Tape, Dust Cover, Picture Box]
        made_of: [cardboard, plastic, paper, brass, cloth]
        job: [packing, wrapping, covering, securing]
        each: 3..45 ${}
        max_kg: 5..35 {} kg
        recyc: yes/no
        suits: text
  forms:
    rent:
      about: rent a storage unit
      slots: {unit: units, move_in: date, months: integer, insurance: yes/no, name: name, mobile: phone}
    order:
      about: order packing supplies
      basket: true
      slots: {items: supplies, handover: [click and collect, delivery], day: date, name: name, mobile: phone}
  meanings: |
    depot=Chermside: northside; Chermy; up Gympie Road
    depot=Logan: down south; Springwood way
    depot=Ipswich: Ippy; out past Goodna
    depot=Toowong: near UQ; by St Lucia
    depot=Capalaba: the Redlands; bayside
    depot=?: Gold Coast; Caboolture; Noosa
    kind=drive-up garage: back the car up to it; roller door outside; unload at the door
    kind=shipping container: sea can; twenty footer; steel box
    kind=wine locker: for my shiraz; bottle storage
    kind=indoor room: inside the building; off a corridor
    kind=?: aircraft hangar; gun safe; mobile pod
    lvl=ground: street level; no lifts or stairs
    lvl=upstairs: top floor; first storey; up high
    lvl=basement: underground; below street
    sec=cameras: CCTV; video surveillance
    sec=door alarm: siren; sensor on my door
    sec=PIN entry: keypad; access code
    sec=night patrol: guard after dark; security rounds
    sec=?: guard dog; fingerprint scanner
    vol_m3: cubes; how much it holds
    mthly: rent; per month
    clim_ctrl: air conditioned; humidity managed; temperature stable
    pwr_pt: socket; plug something in
    made_of=cardboard: corrugated; carton board
    made_of=cloth: fabric; calico
    made_of=brass: metal; rustproof alloy
    made_of=plastic: poly; PVC
    made_of=?: timber; foam
    job=wrapping: cushion breakables; pad the plates
    job=covering: keep dust off; drape over furniture
    job=securing: lock up; seal shut
    each: unit price; cost apiece
    max_kg: load limit; weight it takes
    recyc: yellow bin; eco
  conversations: |
    open> {chat}Heading to London for two years on the youth visa and mum has made it very clear that my stuff is not staying in her sewing room in Ipswich. {find:units}Need to store about [10 cubes](vol_m3 fits) on the [northside](depot=Chermside)
    offer> {ask:units}[what's that a month](mthly request)
    offer> {find:units}oof, anything [kinder on the wallet](mthly less)
    offer> {start:rent}yep I'll take it from [the 28th](move_in) for [24](months) months
    ask:insurance> {no}nah it's all Kmart junk
    ask:name> {fill}[Tahlia Brooks](name)
    ask:mobile> {fill}[0491 571 266](mobile)
    confirm> {yes}yep yep

    open> {add:supplies}chuck in [15](@quantity) [tea chests](item=Tea Chest) and [3 rolls](@quantity) of [tape](item)
    offer> {add:supplies}and [a](@quantity) [mattress bag](item)
    offer> {basket}what am I up to
    offer> {remove:supplies}take [5](@quantity) of the [chests](item=Tea Chest) off, got some from Bunnings
    offer> {start:order}right that's me, check out
    ask:handover> {fill}I'll [swing past and grab em](handover=click and collect)
    ask:day> {fill}[Satdy](day)

    open> {find:units}got guitars and vinyl that [cant handle the humidity](clim_ctrl)
    offer> {ask:units}[what floor](lvl request) is it on
    offer> {find:units}we went under in the 2022 floods so nothing [below street level](lvl=basement not)
    offer> {ask:units}any [CCTV](sec=cameras request)? {policy}and what hours can I get in
    propose> {yes}yeah go

    open> {find:units}sparky here, wanna [back the van right up](kind=drive-up garage) and [charge my batteries](pwr_pt)
    ask:depot> {find:units}[makes no difference](@asked dontcare), I work all over
    offer> {ask:units}can I [put up shelving](@text request)
    offer> {find:units}need it [roomier](vol_m3 more)
    offer> {add:supplies}I'll need [two](@quantity) [padlocks](item=Padlock) as well

    open> {find:supplies}what have you got to [stop nan's china smashing](job=wrapping)
    list> {find:supplies}trying to avoid [plastic](made_of not)
    offer> {ask:supplies}can it go in the [yellow bin](recyc request) after
    offer> {add:supplies}gimme [4](@quantity)
    offer> {add:supplies}make that [6](@quantity) {chat}she had 3 dinner sets

    open> {mine}when's my next payment due, account [SS-20981](@reference)
    done> {change_mine}extend me to [9](months) months, {chat}builder's running late, shock horror
    confirm> {yes}that's the one

    open> {policy}can I store a jerry can of petrol
    open> {policy}do you lend a trailer for move in
    open> {off}can I bid on abandoned lockers like on telly somewhere in the US

    open> {compare:units}[Stash](unit) or [Shoebox](unit), which [holds more](vol_m3 highest)
    offer> {ask:units}would [a queen bed and a fridge](@text request) go in
    offer> {describe:units}tell me the lot
    offer> {pick:units}yeah that one'll do

    open> {greet}Good afternoon. {find:units}I have [forty cases of Barossa shiraz](kind=wine locker) in need of a home.
    offer> {ask:units}Is the [temperature held steady](clim_ctrl request)?
    offer> {ask:units}[How is it protected](sec request) against theft?
    offer> {find:units}I'd want [a guard doing rounds after dark](sec=night patrol).
    nomatch> {undo}Never mind, strike that.
    offer> {start:rent}I shall take it, [fully covered](insurance).

    open> {find:units}uq student goin home to cairns for summer, need smth tiny [near campus](depot=Toowong) under [$80](mthly below)
    offer> {find:supplies}do u sell smth [for textbooks](@text)
    offer> {ask:supplies}[how heavy can i load it](max_kg request)
    offer> {add:supplies}ok [half a dozen](@quantity)
    offer> {start:order}can u [drop em to my college](handover=delivery) [fri](day)
    ask:name> {fill}[ollie tran](name)

    ask:move_in> {fill}settlement's [the 11th](move_in) so then
    ask:months> {unsure}how long's a piece of string
    ask:months> {fill}say [3](months) to start
    ask:insurance> {policy}what does the cover actually pay out on
    ask:insurance> {yes}better had
    confirm> {no}hang about, {fill}I wanted [Big Bertha](unit) not [Vault](unit not)

    open> {ask:units}where are your [sites](depot options)
    list> {find:units}none on the [goldie](depot=?)?
    nomatch> {find:units}[Logan](depot) or the [Redlands](depot=Capalaba or) then
    list> {count:units}how many free
    list> {find:units}the [2](@top) [biggest](vol_m3 highest)

    open> {cancel_mine}cleared out my shed yesterday so end the rental please
    confirm> {yes}yes end it
    done> {policy}do I get the unused days refunded {thank}thanks

    open> {find:units}I'm 74 with a crook hip and [can't be doing stairs or lifts](lvl=ground)
    offer> {ask:units}Are there [trolleys nearby](@text request)
    offer> {find:units}That's more than I need, a [littler](vol_m3 less) one
    offer> {repeat}What was that again love
    offer> {human}I'd sooner talk to the girl on the desk

    open> {ask:supplies}[how much](each request) are the [porta robes](item=Port-a-Robe)
    offer> {add:supplies}[three](@quantity) thanks, plus [one](@quantity) [bubble roll](item)
    offer> {remove:supplies}actually ditch the [bubble wrap](item=Bubble Roll), I'll use towels
    offer> {basket}read my cart back
    propose> {no}not done shopping

    offer> {restart}start from scratch {find:units}a [twenty footer](kind=shipping container) out [Ippy](depot=Ipswich) way
    offer> {ask:units}is there a [socket](pwr_pt request) in it
    offer> {why_this}why's that the pick
    offer> {other:units}next cab off the rank
    offer> {recap}what've I told you so far

    open> {help}what can you help with
    open> {ask:units}what's the [ballpark most people pay](mthly average) {ask:units}and [tiniest to largest](vol_m3 range)
    offer> {list:units}just show them all
    list> {ask:units}[which depot](depot request) is the [fifth](@position) at

    open> {mine}boxes were meant to come at 9, order [BX7734](@reference), where are they
    done> {change_mine}forget the courier, I'll [pick them up](handover=click and collect)
    done> {bye}righto bye

    open> {find:units}somewhere [for a jet ski](@text), [200](mthly around) or so
    ask:kind> {find:units}[level](lvl dontcare) doesn't worry me but no [containers](kind=shipping container not), too hot
    offer> {find:units}anything the same [size](vol_m3 same) with a [keypad](sec=PIN entry)
    nomatch> {find:units}ok don't worry about the [security stuff](sec forget)
    offer> {start:rent}sign me up
    ask:move_in> {stop}ah wait, mate says I can use his carport. cancel that

    open> {ask:supplies}do you sell [ratchet straps](item=?)
    nomatch> {find:supplies}ok something to [keep dust off the lounge](job=covering), [fabric](made_of=cloth) if poss
    offer> {add:supplies}[a pair](@quantity) of those
    offer> {start:order}pay now, name's [Deb Kowalski](name) on [0491 571 491](mobile)
    ask:day> {ask:supplies}is it [waterproof](@text request) btw
    offer> {resume}fine, finish the order
    confirm> {yes}good o {fill}but for [Thursday](day)

    open> {policy}what happens if I miss a payment
    open> {policy}can my brother get in without me there
    open> {off}when's kerbside collection in Toowong

    open> {find:supplies}your [toughest](max_kg highest) box, {chat}last move 2 of them burst on the stairs
    offer> {compare:supplies}how's it compare to the [picture box](item) and [book carton](item)
    list> {find:supplies}something [less pricey](each less)
    offer> {add:supplies}[20](@quantity) of them
    offer> {remove:supplies}whoops clear that line out

    open> {greet}hello {chat}I have online shop for saris, about 300 orders monthly. {find:units}I need [inside building](kind=indoor room) space with [siren on door](sec=door alarm) and [no mice or insects](@text)
    offer> {policy}Couriers can deliver there when I am absent?
    offer> {start:rent}Ok I book for [six](months) month. [Meena Pillai](name)
    ask:mobile> {why}Why phone is needed
    ask:mobile> {fill}[0491 571 804](mobile)
    confirm> {no}One thing wrong
    change> {fill}starting [1st July](move_in)

    open> {cancel_mine}cancel the carton order [BX1209](@reference), removalist is supplying them
    done> {no}nope that's all

    open> {count:supplies}how many things do you sell under [ten bucks](each below)
    list> {find:supplies}just the [recyclable](recyc) ones
    list> {add:supplies}[2 packs](@quantity) of the [butchers paper](item) {chat}moving on the 5th
    offer> {basket}total so far?

    open> {chat}Dad's gone into care and we've got till the end of the month to empty a four bedroom Queenslander that he's been filling since 1971, none of us can face sorting it yet. {find:units}Whatever's [most enormous](vol_m3 highest).
    offer> {ask:units}[how many cubic metres](vol_m3 request) {ask:units}and can [a removal truck get to it](@text request)
    offer> {find:units}same [depot](depot same), but [up high](lvl=upstairs) away from any water
    offer> {similar:units}any more like it
    propose> {unsure}need to ring my sister first

    open> {find:units}don't need [aircon](clim_ctrl not), not paying for it, it's only [camping gear](@text)
    ask:mthly> {find:units}[hundred and twenty](mthly at_most) is my ceiling
    list> {compare:units}[broom cupboard](unit) versus [half garage](unit=The Half Garage) on [price](mthly request)
    list> {pick:units}the [first](@position)

    open> {off}how do I get mould out of a tent
    open> {human}gate won't open and I'm stuck inside the Logan site, need a person
    open> {policy}if I reserve today am I able to back out

    done> {start:order}also want the boxes sent out the [same day](day same) I move in
    ask:items> {add:supplies}[ten](@quantity) [book cartons](item=Book Carton)
    ask:handover> {fill}[bring them to the house](handover=delivery) please
    ask:mobile> {fill}[same mobile](mobile same)
    confirm> {yes}she's right

    open> {find:units}do you do those [pods you drop in the driveway](kind=?)
    nomatch> {ask:units}what [styles of storage](kind options) then
    list> {find:units}at least [25m3](vol_m3 at_least) with [a high ceiling](@text)
    offer> {ask:units}is that one [inside or outside](kind request)

    open> {change_mine}lease fell through, push my move in back to [March 3](move_in) not [Feb 24](move_in not)
    done> {off}know any rentals going lol
    done> {thank}onya

    open> {ask:supplies}what's the [dust cover](item) [made from](made_of request)
    offer> {add:supplies}add it
    offer> {remove:supplies}and get rid of [one](@quantity) [padlock](item), {chat}found my old one from 2015
    offer> {off}what time does Bunnings shut

    open> {start:rent}getting evicted [Sunday](move_in) lol, put [the cellar](unit=Cellar) aside for me {chat}landlord's selling after 6 years
    ask:months> {fill}[two](months) I hope
    ask:name> {ask:units}does it have [its own alarm](sec=door alarm request)
    ask:name> {fill}[Darcy O'Shea](name)
    confirm> {unsure}umm let me see if my card works

parking_spaces:
  tables:
    parks:
      noun: car park
      columns:
        spot: [Wynyard Deck, Grafton Gully, The Stables, Lighthouse, Albert Lower, Kauri Mews, Station Yard, Domain Edge, Fort Lane, Crescent]
        area: [CBD, Newmarket, Ponsonby, Takapuna, Parnell, Mangere]
        style: [driveway, lock-up garage, multi-storey, open lot, stacker]
        takes: {several: [car, motorbike, van, campervan, trailer]}
        hours: [weekdays, nights, weekends, all week]
        entry: [swipe card, remote, plate recognition, key]
        wkly: 20..140 ${}
        clr_m: 1..4 {} m
        covered: yes/no
        ev_chg: yes/no
        map_link: url
        host_note: text
  forms:
    lease:
      about: lease a car park
      slots: {spot: parks, start: date, weeks: integer, rego: code, name: name, mobile: phone}
    list_space:
      about: list your own space for rent
      slots: {address: text, asking: money, free_from: date, sheltered: yes/no, name: name, email: email}
  meanings: |
    area=CBD: town; Queen Street; downtown
    area=Takapuna: the Shore; Taka; over the bridge
    area=Mangere: by the airport; South Auckland
    area=Ponsonby: Ponsnobby; Three Lamps
    area=Newmarket: Broadway; by Westfield 277
    area=Parnell: near the rose gardens; by the cathedral
    area=?: Henderson; Albany; Botany
    style=driveway: outside someone's house; private front pad
    style=lock-up garage: own door that shuts; private enclosed
    style=multi-storey: parking building; parkade
    style=open lot: gravel yard; surface parking
    style=stacker: mechanical lift; car hoist
    style=?: on-street permit; valet
    takes=motorbike: Vespa; Harley; moped
    takes=van: Hiace; Transit; work wagon
    takes=campervan: motorhome; RV; house bus
    takes=trailer: boat on wheels; horse float
    takes=car: hatchback; Corolla; sedan
    takes=?: truck and trailer unit; coach
    hours=weekdays: Mon to Fri; office days; nine to five
    hours=nights: overnight; graveyard shift
    hours=weekends: Sat and Sun; end of the week only
    hours=all week: 24/7; every day
    entry=remote: clicker; zapper
    entry=swipe card: fob; tag
    entry=plate recognition: camera reads the rego; ticketless
    wkly: weekly rate; cost
    clr_m: height limit; headroom
    covered: out of the rain; has a roof
    ev_chg: plug in the Leaf; Tesla charger
    map_link: directions; pin
  conversations: |
    open> {chat}Got my third $70 ticket this month and I'm over it. {find}Need a park in [town](area=CBD) [Mon to Fri](hours=weekdays)
    offer> {ask}[how much](wkly request)
    offer> {find}far out. [cheaper](wkly less) pls
    offer> {start:lease}ok lock it in from [Monday](start)
    ask:weeks> {fill}[26](weeks)
    ask:rego> {fill}[KJT482](rego)
    ask:name> {fill}[Maia Henare](name)
    confirm> {yes}yup mean

    open> {find}im a nurse on [graveyard shifts](hours=nights), want somewhere [well lit](@text)
    offer> {ask}is it a [safe walk to the hospital](@text request)
    offer> {ask}[how do i get in](entry request)
    offer> {find}id lose a [fob](entry=swipe card not) in a day, something else
    propose> {yes}yes pls

    open> {find}somewhere to [plug in the Leaf](ev_chg) while I'm at work
    ask:area> {find}[the Shore](area=Takapuna)
    offer> {ask}has it [got a roof](covered request) {policy}and is the power extra
    offer> {other}any others round there
    offer> {pick}this one's good

    open> {start:list_space}I don't drive anymore and my carport's sitting empty, can I make a few bob off it
    ask:address> {fill}[8 Scanlan Street, Grey Lynn](address)
    ask:asking> {ask}What do others [usually get](wkly average)?
    offer> {resume}I see. Carry on with mine then
    ask:asking> {fill}[$55](asking) sounds fair
    ask:free_from> {fill}[Today](free_from), {chat}sold the Jazz on Tuesday
    ask:email> {fill}[noeline.p@example.com](email)
    confirm> {yes}Yes dear

    open> {find}got a [Hiace](takes=van) with ladders on top, [2.4m](clr_m fits) all up
    list> {ask}whats the [height bar](clr_m request) at [albert lower](spot)
    offer> {find}too tight for comfort, [more headroom](clr_m more)
    offer> {ask}flick me [directions](map_link request)
    offer> {thank}shot bro

    open> {mine}someone's in my spot!! lease [PK-4410](@reference), which bay is actually mine
    done> {human}get someone to ring me im double parked

    open> {chat}We're off to Samoa for my grandfather's 90th and then staying on for a family wedding so it'll be about five weeks altogether and the official long stay is robbery. {find}Anything [by the airport](area=Mangere)?
    offer> {ask}Is there a [shuttle to the terminal](@text request)?
    offer> {start:lease}Book it for [5](weeks) weeks from [18 December](start), plate [FALE01](rego)
    ask:name> {fill}[Losa Faleolo](name)
    ask:mobile> {fill}[022 555 0171](mobile) {chat}won't work over there tho
    confirm> {no}oops {fill}[17 December](start), flight's at 1am

    open> {policy}can i share the park with my flatmate
    open> {policy}who's liable if it gets broken into
    open> {off}how do i dispute an AT fine

    open> {find}cheap as spot for my [vespa](takes=motorbike), like [25 a week](wkly at_most) max
    nomatch> {find}ugh ok no [limit](wkly forget) just show me
    list> {find}[3](@top) [lowest](wkly lowest)
    list> {describe}[2nd](@position) one deets
    offer> {ask}anything to [chain it to](@text request)

    open> {find}I have a 1967 Mustang that needs [its own door that shuts](style=lock-up garage) and [access every day](hours=all week)
    offer> {ask}Is it [dry in winter](@text request)?
    offer> {ask}[What suburb](area request)?
    offer> {find}I'd go [dearer](wkly more) for something with [an alarm](@text)
    propose> {no}I'll sleep on it

    open> {change_mine}bought a new car, rego's now [QBN917](rego)
    confirm> {yes}tis
    done> {bye}laters

    open> {compare}[fort lane](spot) or [wynyard](spot=Wynyard Deck)?
    list> {compare}which [costs less](wkly lowest)
    offer> {ask}can i use it [on a sunday](hours=weekends request)
    offer> {why_this}so why suggest it

    open> {find}those [car hoist things](style=stacker not) terrify me, anything else in [Parnell](area)
    list> {count}how many we talking
    list> {find}and [out of the rain](covered) {chat}sunroof leaks, has since 2019
    offer> {find}[wide bay](@text) too, I'm a shocking parker
    offer> {recap}so whats my list now

    ask:rego> {why}why do you want my plate
    ask:rego> {unsure}hang on gotta go look at it lol
    ask:rego> {fill}its [hmd 203](rego)
    ask:weeks> {fill}just the semester, [13](weeks)
    ask:mobile> {fill}name's [josh li](name) btw
    confirm> {yes}ya

    open> {ask}which [suburbs](area options) have spaces
    list> {find}nothing out [Hendo](area=?)?
    nomatch> {find}[Ponsonby](area) or [Broadway](area=Newmarket or)
    list> {list}gimme all
    list> {ask}is [the stables](spot) [a building or someones house](style request)

    open> {cancel_mine}been made redundant so won't be needing the park after [Friday](start), stop the lease
    done> {policy}how do I return the clicker {thank}thanks anyway

    open> {greet}Kia ora koutou. {find}We need to leave our [motorhome](takes=campervan) somewhere over winter, [a gravel yard](style=open lot) is fine.
    offer> {ask}Could the [boat](takes=trailer request) go there as well?
    offer> {find}Anything at a similar [rate](wkly same) but [fenced](@text)?
    offer> {start:lease}We'll have it, starting [Queen's Birthday](start)
    ask:weeks> {stop}Sorry, change of plan, our son's offered his paddock

    offer> {restart}nah reset {find}just want [a pad outside someones house](style=driveway) for a [corolla](takes=car)
    ask:hours> {find}[whenever](@asked dontcare)
    offer> {ask}will the [owner block me in](@text request)
    offer> {other}hmm diff one
    offer> {undo}no the other was better go back

    open> {help}how does this work exactly
    open> {ask}[dearest and cheapest](wkly range)?
    offer> {off}would the bus be cheaper from Albany

    open> {start:list_space}Our firm has a spare [undercover](sheltered) bay at [41 Shortland St](address) which we would let at [$110](asking) weekly.
    ask:free_from> {policy}What percentage do you retain?
    ask:free_from> {fill}Acceptable. From [1 April](free_from).
    ask:name> {fill}[Priyanka Chand](name), office manager, [admin@example.com](email)
    confirm> {no}Please amend something.
    change> {fill}The price: [$120](asking).
    done> {no}That will be all.

    open> {find}want the kind where [the camera just reads your plate](entry=plate recognition), {chat}hate winding the window down
    ask:wkly> {find}[80](wkly around) ish
    offer> {ask}[when can i use it](hours request) {ask}and [what fits](takes request)
    offer> {repeat}sorry missed that

    open> {ask}is [Sky City](spot=?) one of yours
    nomatch> {find}ok any [parking building](style=multi-storey) near [Queen St](area=CBD)
    list> {compare}of [lighthouse](spot) and [crescent](spot) which has the [higher roof](clr_m highest)
    offer> {ask}[tesla chargers](ev_chg request)?
    offer> {start:lease}ill grab it, [tomorrow](start) on

    open> {mine}has anyone taken my listing yet? don't remove it just curious
    done> {change_mine}drop it to [40](asking) then
    confirm> {unsure}hmm is that too low

    open> {policy}is there a minimum number of weeks
    open> {policy}if I cancel mid week do I lose the rest
    open> {off}is the harbour bridge closed for wind

    open> {find}I do the markets so only [Sat and Sun](hours=weekends). {find}[Roof](covered dontcare) or no roof, don't care
    offer> {find}needs [room to unload](@text)
    offer> {find}not [Station Yard](spot not), {chat}got keyed there in July
    offer> {ask}is it a [zapper](entry=remote request) to open the gate
    propose> {yes}sweet yeah, {fill}[8](weeks) weeks

    ask:sheltered> {no}nah it's open to the sky
    ask:asking> {fill}[thirty five](asking) {chat}next door charges 50
    ask:name> {fill}[Rangi Bishop](name)
    confirm> {yes}all good, {fill}only it's [22A Pah Rd](address)

    open> {count}how many have [charging](ev_chg)
    list> {find}under [100](wkly below) but over [2m](clr_m above) clearance
    list> {pick}[last](@position) one thanks

    open> {chat}hi so i just started at AUT and i live all the way out in Pukekohe and the trains are replaced by buses basically every second week so ive given up. {find}whats the [least i could pay](wkly lowest)
    offer> {ask}how far's the [walk to uni](@text request)
    offer> {find}same [part of town](area same) but [sheltered](covered)
    offer> {policy}can i pay fortnightly when studylink comes in
    offer> {chat}k might have to live on noodles

    open> {cancel_mine}take my driveway off the site, ref [LS-882](@reference), {chat}daughter's moved home with her car
    confirm> {yes}please do

    open> {find}got anywhere for a [tour coach](takes=?)
    nomatch> {human}can i talk to whoever does commercial

    done> {start:lease}need a second one for my wife at [kauri mews](spot), [same start](start same)
    ask:rego> {fill}hers is [LPE550](rego), mine's the one ending 482
    ask:name> {fill}[Hope Sinclair](name)
    confirm> {yes}correct
    done> {thank}ngā mihi {bye}bye now

    open> {find}I no want [metal key](entry=key not), I always forget. And place is near [rose garden](area=Parnell)
    offer> {ask}can send [google map](map_link request)?
    offer> {find}little bit [less money](wkly less) have?
    offer> {describe}ok explain me this one

    open> {off}where's a good place for a WOF
    open> {ask}what [time slots](hours options) can you rent by
    list> {find}no problem with [overnight](hours=nights), that's when I need it
    offer> {ask}[weekly damage](wkly request) at [domain edge](spot)?

    open> {find}[tallest](clr_m highest) entrance you've got, {chat}ripped the roof box off at Sylvia Park on Boxing Day
    offer> {ask}is the [ramp steep](@text request) {ask}and is it [under cover](covered request)
    offer> {start:lease}put me in, [Vikram Patel](name), [021 555 0108](mobile)
    ask:start> {fill}[the first of next month](start)
    ask:weeks> {fill}a year, so [52](weeks)

    open> {mine}did my payment go through this week
    done> {off}also whats petrol at in Mangere

    open> {chat}Our new townhouse came with zero parking, which the agent somehow forgot to mention, and the street's gone residents only since 1 August. {find}Where can I stick a [horse float](takes=trailer) near [Three Lamps](area=Ponsonby)?
    offer> {ask}is there [space to turn around](@text request)
    offer> {find}a [lower roof](clr_m less) is fine if that helps
    propose> {no}nah I'll keep hunting

canal_moorings:
  tables:
    berths:
      noun: mooring
      columns:
        mooring: [Heron's Reach, Top Lock, Willow Basin, Gas Street, Long Pound, The Cut, Bulrush, Navigation Wharf, Coal Arm, Teasel]
        waterway: [Grand Union, Kennet and Avon, Oxford Canal, Thames, Llangollen, Trent and Mersey]
        licence: [residential, leisure, winter only, trading]
        berth: [pontoon, towpath, farm bank, marina]
        svc: {several: [shore power, water tap, pump-out, diesel, wifi, parking, laundry]}
        max_loa: 25..72 {} ft
        fee_yr: 900..12000 £{}
        wait_mths: 0..36 {} months
        widebeam: yes/no
        gated: yes/no
        warden_tel: phone
        setting: text
  forms:
    apply:
      about: apply for a mooring
      slots: {mooring: berths, boat_name: text, length_ft: number, arrival: date, liveaboard: yes/no, name: name, email: email}
    visitor:
      about: book a short visitor stay
      slots: {mooring: berths, arrival: date, nights: integer, hookup: yes/no, name: name, phone: phone}
  meanings: |
    waterway=Grand Union: the GU; London to Birmingham line
    waterway=Kennet and Avon: K&A; round Bath; Devizes way
    waterway=Oxford Canal: Banbury stretch; by Cropredy
    waterway=Thames: the river; Henley reach; the Isis
    waterway=Llangollen: in Wales; the Welsh cut; by the big aqueduct
    waterway=Trent and Mersey: T&M; through the Potteries
    waterway=?: Norfolk Broads; Caledonian; Leeds and Liverpool
    licence=residential: live aboard; main home; full-time living
    licence=leisure: weekends and holidays; recreational; hobby use
    licence=winter only: November to March; cold months
    licence=trading: sell from the boat; floating shop
    licence=?: hire fleet; dry storage
    berth=pontoon: floating jetty; finger pier
    berth=towpath: public side; by the footpath
    berth=farm bank: edge of a field; offside pasture
    berth=marina: boat harbour; offline basin
    berth=?: swinging buoy; mud berth
    svc=shore power: 240v; electric bollard; mains
    svc=water tap: fill the tank; standpipe
    svc=pump-out: empty the toilet tank; black water disposal
    svc=diesel: fuel; red derv
    svc=wifi: internet; broadband
    svc=parking: leave the car; vehicle space
    svc=?: crane; dry dock
    max_loa: boat length; longest it takes
    fee_yr: annual charge; per annum
    wait_mths: queue; waiting list
    widebeam: fat boat; Dutch barge; broad
    gated: locked entrance; keeps the public out
    warden_tel: caretaker's number; who to call
  conversations: |
    open> {chat}me n my gf cant afford rent in bristol anymore so we've bought a boat off ebay like idiots. {find}need somewhere we can [legally live on it](licence=residential) [round bath](waterway=Kennet and Avon)
    ask:max_loa> {find}shes [57ft](max_loa fits)
    offer> {ask}[how longs the queue](wait_mths request)
    offer> {find}😩 anything with a [shorter wait](wait_mths less)
    offer> {start:apply}put us down anyway
    ask:boat_name> {fill}[Second Thoughts](boat_name)
    ask:liveaboard> {yes}yeah thats the whole point
    ask:email> {fill}[finn.and.ro@example.com](email)

    open> {greet}Good evening. {find}I have a [Dutch barge](widebeam) and seek a berth on [the river](waterway=Thames).
    offer> {ask}Is there [mains electricity](svc=shore power request)? {ask}And what is the [annual charge](fee_yr request)?
    offer> {ask}Does it [flood in winter](@text request)?
    offer> {other}I should like to consider another.
    propose> {no}Not for the present.

    open> {start:visitor}passing through on [Thursday](arrival), could we tie up at [Top Lock](mooring) for [a couple](nights) of nights
    ask:hookup> {yes}ooh yes batteries are flat
    ask:name> {fill}[Gill Fairweather](name)
    ask:phone> {fill}[07700 900506](phone) {chat}signal's awful till Braunston
    confirm> {no}sorry {fill}[three](nights) nights
    confirm> {yes}lovely

    open> {find}we only use her [weekends and school hols](licence=leisure), want [peace and birdsong](@text)
    list> {find}not on the [public side with joggers going past](berth=towpath not)
    offer> {ask}can we [leave the car](svc=parking request) there
    offer> {find}[less expensive](fee_yr less) if you have it
    offer> {pick}ooh yes that one

    open> {policy}do I need a boat safety certificate first
    open> {policy}Is the canal licence included in your fee?
    open> {off}how do I bleed a Lister engine

    open> {mine}Where am I on the list? Applied in February, [MA-0917](@reference)
    done> {change_mine}We've changed boats since, she's [62](length_ft) foot and called [Marigold](boat_name)
    confirm> {yes}That's right

    open> {find}i [sell records off my boat](licence=trading) so need [loads of footfall](@text)
    offer> {ask}[which canal](waterway request) is that on
    offer> {policy}do u take a cut of sales
    offer> {find}any others on that same [stretch of water](waterway same)
    nomatch> {undo}ok back one

    open> {compare}[Teasel](mooring) and [Bulrush](mooring), what's between them
    list> {compare}which takes the [longer boat](max_loa highest)
    offer> {ask}can I [empty the loo tank](svc=pump-out request) there
    offer> {ask}[who do I ring](warden_tel request) to have a look round

    open> {chat}I cruise continuously most of the year but I'm 68 now and last January I was frozen in near Stoke for three weeks with no coal, and I've promised my daughter never again. {find}I want a spot [just for November to March](licence=winter only).
    ask:waterway> {find}[I'll go wherever](@asked dontcare)
    list> {find}with a [standpipe](svc=water tap) and [fuel](svc=diesel)
    offer> {ask}Is there a [bus to a town](@text request)?
    offer> {start:apply}I'll apply. [Norman Ash](name), arriving [Bonfire Night](arrival)
    ask:length_ft> {fill}[forty-five](length_ft) {chat}47 with the fenders but nobody counts those

    open> {find}single woman living alone so it has to be [locked to the public](gated)
    offer> {ask}are the [neighbours friendly](@text request)
    offer> {find}i wfh too so [broadband](svc=wifi)
    offer> {why_this}what makes it right for me
    offer> {recap}can u list what i said

    open> {ask}what [canals](waterway options) are you on
    list> {find}not the [Broads](waterway=?) then
    nomatch> {find}try [Wales](waterway=Llangollen) or the [T&M](waterway=Trent and Mersey or)
    list> {count}how many does that make
    list> {describe}what's [Coal Arm](mooring) like

    open> {cancel_mine}there's a stoppage at Hatton so we won't reach you [Saturday](arrival), cancel our stay
    done> {thank}thanks for understanding

    ask:boat_name> {fill}she's called [Tuesday's Child](boat_name)
    ask:length_ft> {why}does the length matter?
    ask:length_ft> {fill}[38.5](length_ft)
    ask:arrival> {ask}can I check [Willow Basin](mooring) has [washing machines](svc=laundry request)
    offer> {resume}good, on with the application
    ask:arrival> {fill}[Easter Monday](arrival)
    ask:liveaboard> {no}no we've a house in Rugby
    confirm> {yes}all shipshape

    open> {greet}G'day {chat}we're Aussies who spend 5 months a year on our narrowboat over there. {find}After a [proper boat harbour](berth=marina) where [someone keeps an eye on her](@text) while we're home
    ask:fee_yr> {find}no more than [three and a half thousand](fee_yr at_most)
    offer> {policy}can we pay from an overseas card {policy}and do you forward mail
    offer> {ask}[how long a boat](max_loa request) will it take
    propose> {yes}reckon so

    offer> {restart}let's begin again, I've muddled it. {find}[Edge of a field](berth=farm bank), [Banbury stretch](waterway=Oxford Canal)
    offer> {ask}Could I [have a shed and grow veg](@text request)?
    offer> {ask}[What's laid on](svc request)?
    offer> {repeat}Once more, my glasses were off

    open> {ask}what do ppl [pay on avg](fee_yr average) for [living aboard](licence=residential)
    offer> {ask}and [waits](wait_mths range) go from what to what
    offer> {find}[top two](@top) [quickest to get into](wait_mths lowest)
    list> {pick}[1st](@position)

    open> {human}A boat is sinking next to mine at Gas Street, I need a real person
    open> {help}what sort of things can I ask you

    open> {find}my knees won't manage [a wobbly floating jetty](berth=pontoon not)
    ask:licence> {find}[Canal](waterway dontcare) doesn't matter. It's purely [recreational](licence=leisure)
    offer> {find}we're thinking of upsizing so one that takes [a longer hull](max_loa more)
    offer> {ask}would a [12ft wide](widebeam request) get in
    offer> {start:apply}Let's do the form
    ask:boat_name> {stop}Oh, we haven't bought it yet. Best leave it.

    open> {change_mine}making better time than expected, we'll be with you [tomorrow](arrival) rather than [Sunday](arrival not)
    done> {policy}what time does the office shut {bye}see you then

    open> {ask}any space at [Little Venice](mooring=?)
    nomatch> {find}anything on the [GU](waterway=Grand Union) [near a train station](@text), [6k](fee_yr around) ish
    list> {list}show me the full set
    list> {find}cant wait more than [6 months](wait_mths at_most)
    nomatch> {find}fine, ignore the [wait](wait_mths forget)

    ask:nights> {fill}just the [one](nights)
    ask:hookup> {no}we've solar thanks
    ask:phone> {unsure}never remember it, one moment
    ask:phone> {fill}[07700 900829](phone)
    confirm> {no}no
    change> {fill}we want [Long Pound](mooring), the pub's nearer

    open> {policy}are cats and dogs ok on site
    open> {policy}can I sublet my boat on airbnb
    open> {off}is the Anderton lift running this year

    open> {count}how many will take a [full length 70 footer](max_loa fits)
    list> {find}and [240v](svc=shore power), {chat}we had a generator for 9 years and I still hear it in my sleep
    offer> {ask}am I [allowed to live there](licence=residential request)
    offer> {ask}is it [jetty or bank](berth request) {ask}and [can anyone wander in](gated request)

    open> {cancel_mine}Please strike me off the waiting list; {chat}the boat was sold on 2 May.
    confirm> {yes}I am certain.
    done> {bye}Goodbye.

    open> {find}have you got one with a [dry dock](svc=?)
    nomatch> {find}ok just [bargain basement](fee_yr lowest), i dont need [a locked gate](gated not)
    offer> {find}[not under trees](@text) tho, solar panels
    offer> {reject}nope next
    offer> {find}could stretch to [a bit dearer](fee_yr more)

    done> {start:visitor}and on the way back [same place](mooring same), [the 24th](arrival), [with electric](hookup)
    ask:nights> {fill}[4](nights) {chat}grandchildren are joining us, they're 6 and 9
    ask:name> {fill}[Parminder Dhillon](name)
    confirm> {yes}Yes, {fill}though ring [07700 900372](phone) this time

    open> {mine}Can you tell me which nights we booked? I'm not looking to cancel
    done> {policy}Though if we had to, how much notice

    open> {start:apply}I wish to apply for [Heron's Reach](mooring) for nb [Patience](boat_name), [50](length_ft) feet, which [will not be lived on](liveaboard not).
    ask:arrival> {fill}On or about [15 April](arrival).
    ask:name> {fill}Commander [J. H. Wren](name), [jhwren@example.com](email).
    confirm> {unsure}Allow me to read it through.
    done> {no}No, that concludes matters.

    open> {find}hallo, we are from Netherlands and search place between [2000](fee_yr at_least) and [4000 pound](fee_yr at_most), [walking to shops](@text)
    list> {compare}[the cut](mooring) or [navigation](mooring=Navigation Wharf), which is [sooner free](wait_mths lowest)?
    offer> {ask}what is the [telephone of harbour master](warden_tel request)
    offer> {off}do I need visa for stay 4 months

    open> {off}good pubs near Foxton?
    open> {ask}which [types of permit](licence options) exist
    list> {find}I wouldn't turn down a [finger pier](berth=pontoon)
    offer> {find}one for about the same [money](fee_yr same) but not [Gas Street](mooring not), {chat}stag dos every Saturday
    offer> {human}could the moorings manager email me

    open> {chat}I've inherited my uncle's little cruiser which is currently sat in a hedge in Oxford and I honestly don't know the front end from the back, but it seems a shame to scrap it. {find}It's only [23 feet](max_loa fits).
    offer> {ask}[what would I be paying](fee_yr request) {ask}and is it [easy for a beginner to steer into](@text request)
    offer> {find}something meant for [smaller boats](max_loa less) perhaps
    propose> {yes}why not {fill}I'm [Autumn Reed](name)
    ask:boat_name> {fill}it says [Dabchick](boat_name) on the side
    ask:arrival> {fill}[end of May](arrival) with luck

    open> {off}what's the weather doing on the Severn
    open> {policy}can I do my own welding at the berth
    open> {thank}ta very much

    open> {list}List all moorings on the [Oxford Canal](waterway).
    offer> {similar}Like that but for a [longer boat](max_loa more).
    offer> {reject}Not that one, {chat}it's right under the railway.
    offer> {similar}A similar berth that's [residential](licence)?

    open> {start:apply}We're [57](length_ft) foot and would be along on [1 May](arrival).
    confirm> {ask}What [length](length_ft request) have you got us at?
    done> {no}No, that's us tied up.

    open> {list}all the [winter only](licence) spots
    offer> {similar}same again with a [shorter wait](wait_mths less)
    offer> {reject}wouldn't moor there if you paid me

    open> {similar}somewhere like [Bulrush](mooring) for [less a year](fee_yr less)

    open> {start:apply}put [Geoff Tandy](name) down for it
    confirm> {ask}when did I say we'd [arrive](arrival request)

    open> {human}Is the harbourmaster about?
