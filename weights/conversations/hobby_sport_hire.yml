# An angling club's day-ticket waters, a town's courts and pitches, and a ski hire shop in the Alps.
day_ticket_waters:
  tables:
    waters:
      noun: water
      columns:
        water: [Willow, Specimen Lake, Match Pool, Top Beat, Monks Pond, Long Cut, Kingfisher, Deep End, Duffers, Mill Race]
        kind: [lake, river, canal, reservoir]
        stock: {several: [carp, trout, pike, tench, catfish, roach]}
        method: [coarse, fly, lure]
        county: [Kent, Sussex, Surrey, Hampshire]
        shut_on: [Monday, Tuesday, Wednesday, Thursday]
        pegs: 4..60
        rec_lb: 3..78 {} lb
        tkt: 6..55 £{}
        nights_ok: yes/no
        bailiff: phone
        report: text
  forms:
    ticket:
      about: buy a day ticket
      slots: {water: waters, day: date, arrive: time, rods: integer, name: name, car_reg: code}
    join:
      about: join the club
      slots: {tier: [junior, adult, senior, family], name: name, licence_no: code, starts: date, email: email}
  meanings: |
    kind=lake: stillwater; gravel pit; mere
    kind=river: running water; chalk stream; flowing
    kind=canal: the cut; towpath; navigation
    kind=reservoir: rezzy; dammed water; waterworks
    kind=?: beach; pier; estuary
    stock=carp: mirrors; commons; F1s
    stock=trout: rainbows; brownies; browns
    stock=pike: esox; jacks; toothy predators
    stock=tench: tincas; doctor fish
    stock=catfish: wels; moggies; cats
    stock=roach: redfins; silvers
    stock=?: salmon; barbel; zander
    method=coarse: float and maggot; feeder; pole fishing
    method=fly: dry and nymph; fluff chucking; wet flies
    method=lure: spinning; dropshot; jigs
    method=?: netting; trolling; spear
    county=Kent: Maidstone way; near Canterbury; Garden of England
    county=Sussex: near Brighton; Lewes area
    county=Surrey: round Guildford; Dorking side
    county=Hampshire: Hants; Winchester way; Test valley
    county=?: Essex; Devon; Norfolk
    shut_on=Monday: Mon; start of the week
    shut_on=Wednesday: Weds; midweek
    shut_on=?: Saturday; Sunday
    pegs: swims; spots on the bank; platforms
    rec_lb: venue best; biggest caught; top weight
    tkt: day rate; fee; permit cost
    nights_ok: overnighters; bivvy up; 24 hour sessions
    bailiff: keeper's number; who to phone
  conversations: |
    open> {chat}alright mate its the works summer do and the boss has decided were all going fishing instead of go karts after what happened in 2023 {find}so i need a place with spots for [fourteen](pegs fits) that has [rainbows](stock=trout)
    offer> {ask}is there [a hut to shelter in](@text request) {ask}and whats it [per man](tkt request)
    offer> {find}has anywhere got the [same style of fishing](method same) for [a bit less](tkt less)
    offer> {start:ticket}put me on for [the twentieth](day) so i can have a look first {policy}do you do corporate days
    ask:arrive> {fill}[half seven](arrive) with the [one](rods) rod
    ask:name> {fill}[gurpreet sandhu](name) and the vans [BD21 ZZE](car_reg)

    open> {find}Any [chalk stream](kind=river) that [isn't crawling with paddleboarders](@text)? {chat}Counted 31 go past me at Easter.
    offer> {ask}[Upstream dry only](@text request)? {ask}What's the [best fish it's given up](rec_lb request)?
    offer> {find}Anywhere but [Dorking side](county=Surrey not), the ex-wife lives there
    offer> {start:join}This is getting pricey by the day, sign me up for the year as [an OAP](tier=senior)
    ask:name> {fill}[Lt Col Peregrine Ashby](name) {chat}retired 2009

    open> {find}looking for a [pit](kind=lake) with [big mirrors](stock=carp), [40lb](rec_lb above) plus, where I can [bivvy up](nights_ok)
    offer> {ask}[bait boats allowed](@text request)? {ask}how many [swims](pegs request)
    offer> {find}bit of a circus then. one with [fewer](pegs less)
    offer> {start:ticket}that's more me. [Friday](day), [3](rods) rods, there for [6am](arrive)
    ask:name> {fill}[Darren Loveridge](name)
    ask:car_reg> {fill}[GK19 ZZT](car_reg) {chat}white Transit, you can't miss it
    confirm> {yes}tight lines, yes

    open> {chat}My father-in-law is impossible to buy for and returned last year's slippers, but he did once mention standing in a river in Scotland in 1975 as the happiest day of his life. {find}Where could he do [the swishy kind with the little feathers](method=fly)?
    ask:county> {find}He's just outside [Winchester](county=Hampshire)
    offer> {ask}Is the [bank easy for an 80 year old](@text request)?
    offer> {ask}What's [the charge](tkt request)? {policy}Can I buy it as an open-dated gift?
    offer> {find}It's a big birthday, I could go [grander and dearer](tkt more)
    offer> {thank}That's him solved. Thank you!

    open> {find}where can i catch smth [w teeth](stock=pike) on [spinners](method=lure)
    offer> {ask}whats the [biggest ever](rec_lb request)
    offer> {find}any w [bigger](rec_lb more) 👀
    offer> {ask}can i [get there on the bus](@text request)
    offer> {policy}im 13 do i need a licence

    open> {start:join}hello id like to become a member im [seventy two and on the pension](tier=senior)
    ask:name> {fill}[harold birtwistle](name)
    ask:licence_no> {unsure}wait there its in my other coat
    ask:licence_no> {fill}[RL448120](licence_no)
    ask:starts> {fill}from [the sixteenth of june](starts) when the rivers open
    ask:email> {why}what do you need that for i never look at it
    ask:email> {fill}use my daughters [sue.b@example.com](email)
    confirm> {yes}aye thatll do

    open> {policy}barbless only? {policy}and are tiger nuts banned

    open> {compare}[Willow](water) or [Monks](water=Monks Pond) for a short session
    list> {compare}whichever's [less to get on](tkt lowest)
    offer> {ask}any [tincas](stock=tench request) in it {ask}is it [weedy](@text request) this time of year

    open> {mine}did my ticket for sunday go through, card went funny

    open> {find}Good day, I am from Lithuania and like to fish [the big wels](stock=catfish). I have free only Tuesday, so it cannot be closed on [Tuesday](shut_on not)
    offer> {ask}I can [stay in the dark time](nights_ok request)?
    offer> {policy}Is permitted to take fish home?
    offer> {start:ticket}Understand, only photo. Make ticket for [Tuesday](day)
    ask:arrive> {fill}[Two](rods) rods
    ask:arrive> {fill}Ah, I come [5 in evening](arrive)
    ask:name> {fill}[Mindaugas Petrauskas](name), car [LD66 ZXA](car_reg)
    confirm> {yes}All is right

    open> {off}whats a good batter recipe for cod

    open> {find}any [barbel](stock=?)
    nomatch> {ask}what [species](stock options) have you got then
    list> {find}[redfins](stock=roach) on [running water](kind=river), somewhere I can [trot a stick float](@text)
    offer> {ask}whos the [keeper to ring](bailiff request) about levels
    offer> {why_this}why there over the others

    open> {cancel_mine}River's in the fields so I'll not be coming. Ticket [DT-4410](@reference).

    open> {find}taking my two boys for the first time theyre five and eight and theyll last about an hour so somewhere [you get a bite every cast](@text) and its [not much money](tkt lowest)
    offer> {ask}are there [loos](@text request) {policy}and can we borrow rods
    offer> {reject}thats miles from us is there another
    offer> {find}were [near brighton](county=Sussex)
    offer> {pick}yeah thatll be the one
    propose> {yes}go for it
    ask:day> {fill}[this saturday](day) around [ten](arrive)
    ask:rods> {fill}one each so [two](rods) im just untangling

    open> {find}Organising a club match, need room for [28 anglers](pegs fits), [pole and feeder](method=coarse)
    list> {find}Not [the cut](kind=canal not), we had boats through all day last time
    list> {ask}Is the [second](@position) [fair from end to end](@text request)?
    offer> {similar}Similar but with [more platforms](pegs more)? {chat}Could be 34 if the Maidstone lot come.
    offer> {human}I'd better speak to the match secretary direct

    open> {change_mine}can i go up to [3](rods) rods on [DT-4477](@reference)

    open> {ask}which [counties](county options) do you have water in
    list> {find}nowt in [Essex](county=?)?
    nomatch> {find}[Canterbury way](county=Kent) or [round Guildford](county=Surrey or) then
    list> {count}how many's that make
    list> {list}reel em off

    open> {start:join}can i join im [15](tier=junior)
    ask:name> {fill}[Reece Adjei](name)
    ask:licence_no> {policy}where do i get one of them
    ask:licence_no> {stop}cba rn ill do it later
    open> {bye}safe

    open> {find}[brownies](stock=trout), [wild not stockies](@text), [£35](tkt at_most) is my limit
    nomatch> {find}Thought as much. Waive the [limit](tkt forget).
    offer> {ask}[Wading permitted](@text request)? {ask}Which [day is it rested](shut_on request)?
    offer> {find}Any other beat in [that county](county same)?
    offer> {recap}Recap my stipulations, would you

    open> {help}never used one of these, what do i do

    open> {start:ticket}day on [duffers](water) please
    ask:day> {fill}[the 9th](day)
    ask:arrive> {ask}whats [in there](stock request) these days anyway
    offer> {resume}right o, finish my ticket
    ask:arrive> {fill}first light, [half 5](arrive)
    ask:rods> {fill}[1](rods)
    ask:name> {fill}[Rod Fisher](name) {chat}and no thats not a joke
    confirm> {no}balls, wrong day
    change> {fill}[the 10th](day), not [the 9th](day not)
    done> {start:ticket}do one for my lad [Sam Fisher](name), [same lake](water same) [same day](day same)

    open> {off}whats the moon phase tonight
    open> {off}how do i tell my wife ive bought another rod

    open> {find}I can't stand [lads camping out with their bite alarms](nights_ok not). Somewhere [peaceful](@text).
    ask:kind> {find}[It's all one to me](@asked dontcare)
    offer> {describe}Paint me a picture
    offer> {reject}Too near the motorway. Elsewhere?
    offer> {undo}No, I was hasty, go back

    open> {policy}whats the gate code
    open> {policy}can my missus sit with me without paying

    open> {find}is [Bewl](water=?) on your book
    nomatch> {find}any other [rezzy](kind=reservoir) at about [20 quid](tkt around)
    offer> {ask}can you [hire a boat](@text request) {ask}what [tactics are allowed](method request)
    offer> {repeat}say again mate

    open> {mine}when's my membership up for renewal, no. [M-2087](@reference)
    open> {change_mine}and can you swap it to cover [the wife and kids too](tier=family)

    open> {ask}whats the average [day ticket](tkt average) {ask}and how many [pegs](pegs total) over the whole club
    open> {find}[top 3](@top) for [specimen weight](rec_lb highest)
    list> {ask}is the [first](@position) [still or flowing](kind request)
    offer> {restart}clear that lot, Im overthinking it

    open> {chat}Had my shoulder done in March and the surgeon says no more casting 100 yards, so the carp gear's on eBay and I'm going back to basics. {find}I'd not turn down [a bit of towpath](kind=canal) if you can [park behind your peg](@text).
    ask:method> {find}Not bothered about [size of fish](rec_lb dontcare) any more
    offer> {ask}[Whereabouts](county request) is it?
    propose> {no}Not booking till the physio signs me off

    open> {start:join}[Standard grown-up](tier=adult) membership for [Anita Kovacs](name), licence [RL902231](licence_no), starting [1 April](starts)
    ask:email> {policy}Is there a joining fee on top?
    ask:email> {fill}[a.kovacs@example.com](email)
    confirm> {yes}Yes, {fill}but bring it forward to [today](starts), the sun's out
    done> {thank}Smashing

    open> {cancel_mine}moving to wales so end my membership pls
    open> {policy}If it's frozen over on the day can tickets be cancelled?

    open> {find}me n my mate wanna do our first [overnighter](nights_ok) {chat}gcses finish on the 17th
    list> {find}under [£25](tkt below) n w [commons](stock=carp)
    offer> {ask}is there [phone signal](@text request) {policy}do we need a parent there
    offer> {find}is there a [cheaper](tkt less) one still
    offer> {start:ticket}ok book [the 18th](day)
    ask:arrive> {fill}my mum can drop us at [4](arrive)
    ask:name> {fill}[ollie](name) and [2](rods) rods
    ask:car_reg> {why}we dont have a car why u asking

    open> {change_mine}new motor, so the reg on my ticket wants changing to [RF73 ZZB](car_reg)
    open> {off}is diesel going up

    open> {ask}what do the [venue records](rec_lb range) go from and to
    open> {find}something with a best between [10](rec_lb at_least) and [20 pound](rec_lb at_most), for [dropshotting](method=lure)
    offer> {ask}is it [closed midweek](shut_on=Wednesday request) {chat}thats my only day off since the new rota
    offer> {compare}how's it rate next to [Mill Race](water)
    list> {pick}[Mill Race](water) gets my vote
    propose> {unsure}depends on the wind, hang fire

    open> {greet}morning all {policy}is there a tackle shop on site for maggots {policy}and do you supply unhooking mats

    open> {chat}im at the gate now and its padlocked and ive driven an hour and ten from croydon {ask}whats the [number for the man](bailiff request) at [kingfisher](water)
    offer> {find}no answer is there anywhere else [the same sort of water](kind same) thats not shut [mondays](shut_on=Monday not)
    offer> {change_mine}move my ticket over to [deep end](water) then
    done> {mine}so thats definitely switched is it
    done> {bye}right im off

    open> {describe}Whats [Long Cut](water) fishing like at the moment
    offer> {ask}[Otter fenced](@text request)? {chat}We lost 15 good fish on my syndicate last winter.
    offer> {policy}Do members get to bring a guest?

    open> {list}all the [fly](method) waters
    offer> {similar}somewhere like it with [bigger fish](rec_lb more)
    offer> {reject}not there {chat}blanked three times
    offer> {similar}same sort of fishing on a [river](kind)

    open> {start:ticket}fancy wetting a line [sunday](day), [two](rods) rods
    confirm> {ask}how many [rods](rods request) am I down for
    done> {no}no ta, {bye}tight lines

    open> {list}list every [lake](kind)
    offer> {reject}I'm not going back to that one

    open> {similar}like [Top Beat](water) on a [cheaper ticket](tkt less)

    open> {start:ticket}I could be on the bank for [6am](arrive) [tomorrow](day)
    propose> {no}no, {bye}that's all I was after

    open> {human}bailiff's who I want, put him on

    offer> {human}can a person ring me about it

courts_and_pitches:
  tables:
    spaces:
      noun: court
      columns:
        space: [Centre Court, Cage, Hall B, Top Field, Dome, Riverside 2, Glass Box, Rec, Astro North, Paddock]
        sports: {several: [football, tennis, badminton, basketball, padel, cricket, netball]}
        surf: [grass, 3G, clay, sprung wood, tarmac]
        site: [Town Centre, Eastfield, University, Docks]
        free_days: {several: [Monday, Tuesday, Thursday, Friday, Saturday, Sunday]}
        facs: {several: [showers, lockers, seating, parking]}
        max_players: 2..22
        per_hr: 6..95 £{}
        last_slot: time
        indoor: yes/no
        lit: yes/no
        info: text
  forms:
    book:
      about: book a court or pitch
      slots: {space: spaces, date: date, start: time, minutes: integer, kit_hire: yes/no, name: name, mobile: phone}
    block:
      about: apply for a weekly slot
      slots: {space: spaces, team: text, weekday: [Monday, Tuesday, Thursday, Friday, Saturday, Sunday], start: time, weeks: integer, email: email}
  meanings: |
    sports=football: five a side; soccer; kickabout; footy
    sports=tennis: mixed doubles; like Wimbledon; a few sets
    sports=badminton: shuttlecock; baddy; shuttles
    sports=basketball: hoops; b-ball; pickup 3x3
    sports=padel: walled racket game; pádel; that Spanish one
    sports=cricket: nets; T20; batting practice
    sports=netball: goal attack; seven a side with bibs
    sports=?: squash; hockey; volleyball
    surf=grass: real turf; lawn; natural
    surf=3G: astro; rubber crumb; artificial
    surf=clay: red dirt; Roland Garros type; shale
    surf=sprung wood: parquet; gym floor; hardwood
    surf=tarmac: hard court; asphalt; blacktop
    surf=?: sand; ice; carpet
    site=Town Centre: downtown; high street; central
    site=University: campus; uni; by the halls
    site=Docks: waterfront; quays; harbourside
    site=Eastfield: east side; the Eastfield estate
    site=?: airport; Westbury
    free_days=Saturday: Sat; Saturdays
    free_days=Friday: Fri; end of the working week
    free_days=Monday: Mon; start of the week
    free_days=?: Wednesday; bank holidays
    facs=showers: wash after; rinse off
    facs=lockers: lock up valuables; bag storage
    facs=seating: stand for spectators; benches for parents
    facs=parking: car park; somewhere for the minibus
    facs=?: sauna; bar; physio
    max_players: capacity; how many can play
    per_hr: hourly rate; hire fee
    last_slot: final booking; how late it goes
    indoor: under cover; out of the rain; roofed
    lit: floodlights; playable after dark
  conversations: |
    open> {chat}Our box league's been turfed out of the Eastfield club after 11 years because they're building flats on it. {find}We need [doubles](sports=tennis) space with [floodlights](lit), [Thursdays](free_days=Thursday) ideally.
    list> {compare}Of the [first](@position) and the [last](@position), which [stays open longer](last_slot highest)?
    offer> {ask}Is the [bounce true](@text request)? {ask}What's it [laid with](surf request)?
    offer> {find}We'd happily [pay over that](per_hr more) for something [sheltered from the wind](@text)
    offer> {start:block}Good. Recurring, please, as [Eastfield Exiles](team) {policy}Can we pay termly?
    ask:weekday> {fill}As mentioned, [Thursday](weekday)
    ask:start> {fill}[Seven](start) for [twelve](weeks) weeks {chat}Geoff can't do earlier, he has the grandchildren until 6

    open> {find}me n [5](max_players fits) altogether wanna play [3x3](sports=basketball) near [the high street](site=Town Centre) {chat}school shut cos of the boiler lol
    offer> {ask}has it got [chain nets](@text request) {ask}n [somewhere to lock our phones](facs=lockers request)
    offer> {start:book}book it [today](date) [1.30](start) {policy}can we pay cash when we get there
    ask:minutes> {fill}[60](minutes) n [we need a ball](kit_hire)
    ask:name> {fill}[Imani](name) {chat}its jordans idea tho if anything breaks
    ask:mobile> {fill}[07700 900730](mobile)

    open> {find}need somewhere for [5s](sports=football), [ten of us](max_players fits), [rubber crumb](surf=3G) not concrete
    ask:site> {find}lads are coming from all over so [anywhere](@asked dontcare)
    offer> {ask}[moulds ok or flats only](@text request) {ask}whats it [an hour](per_hr request)
    offer> {start:book}sound. [thursday](date) [8pm](start), [60](minutes) mins
    ask:kit_hire> {yes}yeah bibs and a ball, Macca always forgets
    ask:name> {fill}[Liam Fenwick](name)
    ask:mobile> {fill}[07700 900259](mobile)
    confirm> {yes}get in

    open> {chat}It's my wife's birthday and she's been glued to Wimbledon for a fortnight, and although neither of us has held a racquet since school I thought it might be fun. {find}Have you a [tennis](sports) court with [a real lawn](surf=grass)?
    offer> {ask}Must one [wear white](@text request)?
    offer> {ask}Is there [anywhere for her mother to sit](facs=seating request)?
    offer> {start:book}Do let's have it on [Sunday](date), and we'll [need racquets](kit_hire)
    ask:start> {fill}After lunch. [Three o'clock](start)?
    ask:minutes> {fill}I should think [45](minutes) will finish us off
    ask:name> {fill}[Nigel Abernethy](name)

    open> {find}where can we [hoop](sports=basketball) 🏀 [out the rain](indoor)
    offer> {ask}can u [dunk on the rims](@text request)
    offer> {find}bruv thats bare money, [cheaper](per_hr less)
    offer> {ask}[how late](last_slot request) can we go
    offer> {policy}is it less if ur under 16

    open> {start:block}hi i manage the [eastfield under nines](team) and we need the [paddock](space) every week for the season
    ask:weekday> {fill}[saturdays](weekday=Saturday) at [nine thirty](start)
    ask:weeks> {fill}september to easter so call it [twenty eight](weeks)
    ask:email> {policy}do we get charged if its waterlogged
    ask:email> {fill}[coach.mo@example.com](email)
    confirm> {no}no sorry the league moved us {fill}[sunday](weekday) not [saturday](weekday not)
    confirm> {yes}thats it now
    done> {start:block}and the [under elevens](team) on the [same pitch](space same) [same day](weekday same) at [eleven](start)

    open> {policy}do u need to be a member to book

    open> {compare}[Dome](space) or [Hall B](space), pros and cons
    list> {compare}which [fits more people](max_players highest)
    offer> {ask}whats the [floor](surf request) {ask}is the [ceiling high enough for clears](@text request)

    open> {mine}what court are we on tonight, booking [CP-7214](@reference)

    open> {find}Hola, we are [four](max_players fits) friends and want play [the Spanish game with glass walls](sports=padel), after the work so [with the lights](lit)
    offer> {ask}[In which zone of the city](site request) is?
    offer> {find}We finish late, we need one that goes [more late](last_slot more)
    offer> {pick}Perfecto, this
    propose> {yes}Yes book {fill}[Friday](date) at [21:00](start)
    ask:minutes> {fill}[90](minutes)
    ask:kit_hire> {no}No, we have our palas
    ask:name> {fill}[Álvaro Ruiz](name), [07700 900947](mobile)

    open> {off}what channel is the match on

    open> {find}got any [squash](sports=?) courts
    nomatch> {ask}what [sports](sports options) can you do
    list> {find}suppose [the shuttlecock one](sports=badminton), near [campus](site=University)
    offer> {reject}that one's always freezing. any other
    offer> {why_this}and the logic for this one is?

    open> {cancel_mine}only 6 turned up in the group chat so we're binning tonight. [CP-7260](@reference)

    open> {find}my knees are shot so I can't play on [hard courts](surf=tarmac not)
    list> {find}[red dirt](surf=clay) would be heaven, [Mondays](free_days=Monday) or [Tuesdays](free_days=Tuesday or)
    offer> {ask}do we have to [drag and line it ourselves](@text request)
    offer> {ask}can I [rinse off](facs=showers request) after {chat}I'm back in the office at 2
    offer> {recap}list what I've asked for

    open> {start:book}[cage](space) [2nite](date) [7](start)
    ask:minutes> {fill}[120](minutes)
    ask:kit_hire> {no}got our own
    ask:name> {fill}[tj](name)
    ask:mobile> {why}wat u need my number for
    ask:mobile> {fill}[07700900682](mobile)
    confirm> {no}nah hold on
    change> {fill}[8](start) kofi has mosque
    confirm> {yes}ye

    open> {human}the floodlights have gone off mid game, get me whoever's on duty

    open> {chat}so its my sons tenth birthday and hes invited the entire class without asking me which i found out from another mum in tesco {find}i need somewhere for [twenty](max_players fits) kids [with a roof on](indoor)
    offer> {ask}can we [bring party food in](@text request) {ask}and is there [anywhere to leave cars](facs=parking request)
    offer> {find}ive only got [fifty quid](per_hr at_most) an hour
    nomatch> {find}fine forget the [roof](indoor forget) theyve got coats
    offer> {start:book}grab it for [the fourteenth](date) at [two](start)
    ask:minutes> {unsure}um let me think how long can i stand

    open> {change_mine}Can we knock [CP-7301](@reference) back to [7.30](start)? {chat}Half the team's stuck on the ring road.

    open> {count}how many places have slots on a [Fri](free_days=Friday)
    list> {find}running until [9pm](last_slot at_least) or later
    list> {find}[two](@top) [best value](per_hr lowest)
    list> {describe}whats the [first](@position) like

    open> {help}how does this work then
    open> {off}explain the offside rule

    open> {find}Pre-season [nets](sports=cricket) for the 2nd XI, need [a full run-up](@text)
    ask:surf> {find}Don't care about [location](site dontcare)
    offer> {ask}[Bowling machine](@text request)? {ask}[Somewhere secure for the kit bags](facs=lockers request)?
    offer> {start:block}We'll take it weekly. [Old Dockers CC](team), [8](weeks) weeks
    ask:weekday> {ask}Which [evenings is it going spare](free_days request)?
    offer> {resume}OK, back to the application {fill}[Thursday](weekday)
    ask:start> {fill}[6.45](start)
    ask:email> {fill}[fixtures@example.com](email)
    confirm> {yes}Howzat. Yes.

    open> {policy}Is there a defibrillator at each site? {policy}Do we need our own insurance?

    open> {find}is [the Velodrome](space=?) one of yours
    nomatch> {find}never mind. anything [down by the quays](site=Docks) at [£20](per_hr around)ish
    offer> {repeat}sorry missed that
    offer> {find}same idea at the [same site](site same) but [bigger](max_players more)
    offer> {bye}I'll put it to the group. Bye

    open> {mine}have we paid for next week or not {chat}our treasurer's in Tenerife
    open> {change_mine}add [balls and bibs](kit_hire) to it while you're there

    open> {find}Our mums' [goal attack and wing defence](sports=netball) lot want a court that's [not overlooked by teenage boys](@text) 😂
    list> {find}not [the estate on the east side](site=Eastfield not), no buses after 8
    list> {list}show the rest
    list> {ask}is the [third](@position) [playable after dark](lit request)
    offer> {undo}whoops, go back

    open> {policy}how much notice to cancel without losing the money
    open> {policy}can we split the payment between players

    open> {ask}[hourly fees](per_hr range), cheapest and dearest?
    open> {find}we want [fresh air, not a hall](indoor not), less than [15](per_hr below)
    offer> {ask}does it [flood](@text request)
    offer> {restart}bin that search. {find}whats [right in the middle of town](site=Town Centre)

    open> {start:book}I'd like to hire [Centre Court](space) as a gift for my grandad
    ask:date> {fill}under his name, [Walter Nakamura](name)
    ask:date> {fill}oh the day! [May 2nd](date)
    ask:start> {policy}is there a coach who could hit with him
    ask:start> {stop}hm without a coach theres no point, leave it thanks

    open> {cancel_mine}We've folded, sadly. Please end the Tuesday block booking for Real Ale Madrid.
    done> {policy}Do we get the unused weeks back?

    open> {off}whats good for a pulled groin
    open> {off}give me a funny team name

    open> {chat}I run a wheelchair sports group, about 12 regulars, and our usual school hall is being used for exams until the end of June. {find}We need a [proper hardwood gym floor](surf=sprung wood) with [wide doors and level access](@text).
    offer> {ask}What's it [marked out for](sports request)? {ask}What's the [most you allow on it](max_players request)?
    offer> {find}I wouldn't object to a [Sunday](free_days), either
    offer> {start:block}Put in for [six](weeks) [Sundays](weekday=Sunday) at [10am](start)
    ask:team> {fill}[Rolling Thunder](team)
    ask:email> {fill}[deb.okeke@example.com](email) {policy}Is there a community rate?
    confirm> {yes}Looks right {thank}thanks for making that painless

    open> {ask}whats a [soccer](sports=football) pitch [cost](per_hr average) on average
    open> {find}full eleven a side so [22](max_players fits), with [proper goals and nets](@text)
    offer> {ask}is it [real turf](surf=grass request) {chat}we lost 9-0 on astro and blame the surface
    offer> {other}anywhere else
    propose> {no}no just pricing it up

    open> {start:book}book [riverside](space=Riverside 2) for [saturday](date) at [nine](start) for [sixty](minutes) minutes [no equipment](kit_hire not) name of [fiona mcbride](name)
    ask:mobile> {fill}[07700 900113](mobile)
    confirm> {yes}yes {fill}oh make it [ninety](minutes) we always go to a third set
    done> {no}no thats everything

    open> {mine}Please DON'T cancel our Monday, I just want to know how many weeks are left on it
    open> {change_mine}Extend it to [20](weeks) weeks in that case

    open> {find}smwhere to [practise free kicks on my own](@text), dont need [floodlights](lit dontcare) either way
    offer> {find}[smaller](max_players less) is fine its just me {chat}got trials on the 3rd
    offer> {ask}is it [inside](indoor request) {policy}can i just turn up if its empty
    offer> {compare}is [the rec](space=Rec) better
    list> {pick}[rec](space) then

    open> {ask}If we took [Astro North](space) and [Top Field](space) together for a tournament, what's the [hourly](per_hr total)?
    list> {policy}Can we play music over a PA? {chat}It's for 200 staff from the hospital.

    open> {list}show all the [3G](surf) pitches
    offer> {similar}same kind of thing at [Eastfield](site)
    offer> {reject}not that one the lights are rubbish
    offer> {similar}like it but fits [more players](max_players more)

    open> {start:book}lads want a kickabout [thursday](date) at [8](start)
    confirm> {ask}whats [kick off](start request) again
    done> {no}thats all pal

    open> {list}everything at the [University](site)
    offer> {similar}similar on [grass](surf)
    offer> {reject}veto that {find}need [cheaper](per_hr less)

    open> {similar}one like the [Cage](space) thats [less an hour](per_hr less)

    open> {start:book}can we get on for [90](minutes) mins [tonight](date)
    confirm> {ask}how [long](minutes request) have we got it

    open> {human}put me on to the front desk

ski_hire:
  tables:
    gear:
      noun: set
      columns:
        model: [Snowplough, Blizzard 88, Carver, Powder Hound, Little Yeti, Jib, Skin Deep, Glide, Black Run, Cruiser 150]
        type: [skis, snowboard, touring skis, cross-country skis, sledge]
        lvl: [beginner, intermediate, advanced]
        terrain: [piste, off-piste, park, all-mountain]
        rider: [men, women, kids]
        resort: [Morzine, Tignes, Verbier, St Anton]
        incl: {several: [boots, poles, helmet, avalanche kit]}
        len_cm: 80..190 {} cm
        waist_mm: 65..120 {} mm
        eur_day: 8..65 €{}
        this_season: yes/no
        review: text
  forms:
    hire:
      about: hire ski gear
      slots: {model: gear, first_day: date, days: integer, shoe_eu: number, weight_kg: number, name: name, email: email}
    wax:
      about: book a wax or repair
      slots: {job: [hot wax, edges, base repair, binding check], drop_at: time, day: date, deliver_back: yes/no, name: name}
  meanings: |
    type=skis: planks; downhill pair; alpine
    type=snowboard: board; tray; sideways on one plank
    type=touring skis: skimo; randonnée; with skins for going uphill
    type=cross-country skis: langlauf; nordic; XC
    type=sledge: toboggan; sled; luge
    type=?: snowshoes; ice skates; monoski
    lvl=beginner: first timer; nursery slopes; never been
    lvl=intermediate: happy on reds; a few weeks in; parallel turns
    lvl=advanced: expert; ex racer; blacks all day
    terrain=piste: groomers; corduroy; marked runs
    terrain=off-piste: pow; backcountry; freeride
    terrain=park: rails; kickers; freestyle
    terrain=all-mountain: bit of everything; one ski quiver; do it all
    terrain=?: dry slope; water; grass
    rider=men: gents; male; for him
    rider=women: ladies; female; for her
    rider=kids: junior; child; little ones
    resort=Morzine: Portes du Soleil; by Avoriaz
    resort=Tignes: Espace Killy; next to Val d'Isère
    resort=Verbier: Switzerland; 4 Vallées
    resort=St Anton: Austria; Arlberg; Tyrol
    resort=?: Chamonix; Whistler; Bansko
    incl=boots: footwear; ski shoes
    incl=poles: sticks; batons
    incl=helmet: lid; head protection
    incl=avalanche kit: transceiver; beacon shovel probe; avi gear
    incl=?: goggles; jacket; gloves
    len_cm: length; how tall they stand
    waist_mm: underfoot; width in the middle
    eur_day: daily price; rental cost
    this_season: brand new stock; latest model; current year's
  conversations: |
    open> {chat}Our teenage son has declared skiing is for old people and will only come to Tignes this year if he can go sideways like his cousin. {find}So [one wide plank](type=snowboard) for [a first timer](lvl=beginner), please.
    offer> {ask}Is [head protection](incl=helmet request) in the price? {policy}And do you have wrist guards?
    offer> {find}He'll want it to [look cool](@text), and I'll want it to [cost less](eur_day less)
    offer> {start:hire}Fine. [Seven](days) days for [Jasper Okonedo](name). {chat}He'll be back on skis by Tuesday.
    ask:first_day> {fill}[21 December](first_day)
    ask:shoe_eu> {fill}[45](shoe_eu), would you believe {chat}he's 14
    ask:weight_kg> {fill}All of [58](weight_kg) kilos

    open> {find}[nordic](type=cross-country skis) gear, [skate not classic](@text) {chat}training for the Engadin, 42km, send help
    offer> {ask}[fishscale or waxable](@text request)? {ask}[batons](incl=poles request) too?
    offer> {find}need it [for her](rider=women) as well, my sister's been roped in
    offer> {pick}those'll do us {policy}is there a cheaper rate after day 6
    propose> {unsure}she hasn't actually said yes yet

    open> {find}40cm forecast overnight. need [pow](terrain=off-piste) planks, [105](waist_mm at_least)+ underfoot, with [beacon shovel probe](incl=avalanche kit)
    ask:resort> {find}im in the [Arlberg](resort=St Anton)
    offer> {ask}[how much rocker](@text request) {ask}what [length](len_cm request)
    offer> {find}[longer](len_cm more), I'm not here to turn
    offer> {start:hire}send it. [tomorrow](first_day), [2](days) days
    ask:shoe_eu> {fill}[44.5](shoe_eu), and [82](weight_kg) kg
    ask:name> {fill}[Finn Gallacher](name)
    ask:email> {fill}[finn.g@example.com](email)
    confirm> {yes}yewww

    open> {chat}I've been talked into this by my new partner's family, who have all skied since birth, and I am 47 and from Norfolk and have never seen a hill. {find}I need whatever you give [people who have never done it](lvl=beginner), for [a lady](rider=women).
    offer> {ask}Are they [slow](@text request)? I'd like slow.
    offer> {ask}Do [the big plastic shoes](incl=boots request) come with them?
    offer> {find}They sound awfully long. Anything [shorter](len_cm less)?
    offer> {policy}If I give up on day two do I get money back?
    propose> {yes}Oh, go on then
    ask:first_day> {fill}We arrive on the 11th so [12 February](first_day)
    ask:weight_kg> {why}I beg your pardon, why do you need to know that?
    ask:weight_kg> {fill}Oh, for the bindings. [68](weight_kg).

    open> {find}i want a [board](type=snowboard) for [rails n kickers](terrain=park)
    offer> {ask}is the [graphic sick](@text request) {ask}is it [new this yr](this_season request)
    offer> {reject}looks like my dads. next
    offer> {ask}do i have to have a [lid](incl=helmet request), is it included
    offer> {find}parents said [20](eur_day at_most) a day max

    open> {start:wax}hi i hit a rock and theres [a gouge right down to the core](job=base repair) can you do it overnight
    ask:drop_at> {fill}after last lift so [quarter to five](drop_at) [today](day)
    ask:deliver_back> {yes}oh if you can bring them to the chalet yes please
    ask:name> {fill}[charlotte eze](name)
    confirm> {yes}yes perfect
    done> {policy}what time do you open in the morning

    open> {policy}can we leave stuff with you overnight so we dont have to carry it

    open> {compare}[Carver](model) vs [Black Run](model)
    list> {compare}which is [narrower](waist_mm lowest)
    offer> {ask}[turn radius](@text request)? {ask}do they [hold on boilerplate](@text request)

    open> {mine}We land in Geneva at 3, is booking [SK-5521](@reference) all set?

    open> {find}Bonjour, I search the [skis de randonnée](type=touring skis), we are in [Suisse](resort=Verbier)
    offer> {ask}The [skins are furnished](@text request)?
    offer> {ask}It is [how much the day](eur_day request)?
    offer> {find}Oh la la. You have [less dear](eur_day less) in the [same station](resort same)?
    nomatch> {undo}Bon, return to the precedent
    offer> {pick}I take this one

    open> {off}is the road up from moutiers open

    open> {find}hi its for my [four year old](rider=kids) shes about a metre tall so nothing over [ninety centimetres](len_cm at_most)
    offer> {ask}are they [pink or got animals on](@text request) {chat}it matters more than youd think
    offer> {ask}does she get [sticks](incl=poles request)
    offer> {start:hire}okay book those for [six](days) days from [sunday](first_day) shes [ada whitlow](name)
    ask:shoe_eu> {unsure}shes a nine in english hang on im googling
    ask:shoe_eu> {fill}[twenty seven](shoe_eu)
    ask:weight_kg> {fill}about [seventeen](weight_kg)
    ask:email> {fill}[tom.whitlow@example.com](email)

    open> {cancel_mine}Did my ACL at the indoor slope, of all places. Cancel [SK-5570](@reference) please. {policy}Can you do a letter for the insurers?

    open> {find}do you rent [snowshoes](type=?)
    nomatch> {ask}what [kinds of kit](type options) do you rent
    list> {find}Granny could manage a [toboggan](type=sledge) or maybe [langlauf](type=cross-country skis or)
    list> {describe}Tell us about the [first](@position)
    offer> {ask}Has it got [brakes](@text request)?

    open> {find}[comfy on reds](lvl=intermediate), want [one pair that does a bit of everything](terrain=all-mountain)
    ask:rider> {find}[not bothered](@asked dontcare)
    offer> {why_this}why those specifically
    offer> {find}I'd pay [extra](eur_day more) for [the latest model](this_season)
    offer> {recap}whats on my wishlist now

    open> {human}my boots are agony, can I talk to an actual fitter

    open> {change_mine}flight's been moved, so [SK-5602](@reference) needs to begin [Monday](first_day) not [Sunday](first_day not)

    open> {ask}which [resorts](resort options) are you in
    list> {find}not [Chamonix](resort=?)?
    nomatch> {find}we might do [Portes du Soleil](resort=Morzine) instead
    list> {count}how many setups there
    list> {find}[three](@top) [cheapest](eur_day lowest) {chat}uni trip, 60 of us, all broke

    open> {start:wax}mine are [sticking like glue in the slush](job=hot wax)
    ask:drop_at> {fill}name is [Ingrid Bauer](name)
    ask:drop_at> {fill}[12.15](drop_at) while we have lunch
    ask:day> {fill}[Wednesday](day)
    ask:deliver_back> {no}I'll walk over
    confirm> {no}On reflection no
    change> {fill}It's the ice that's the trouble, so [sharpen them](job=edges) instead
    done> {start:wax}My husband wants [his DIN looked at](job=binding check), [same time](drop_at same)

    open> {help}wot can u do
    open> {off}best apres bar for 17 yr olds

    open> {find}I broke my wrist on one in 2019 so never again a [snowboard](type not). Just something for [the groomed runs](terrain=piste).
    ask:lvl> {find}[Brand newness](this_season dontcare) doesn't matter to me
    list> {find}Roughly [165](len_cm around) long and [forgiving when I'm tired](@text)
    offer> {ask}What [standard of skier](lvl request) are they for?
    offer> {thank}Very helpful, cheers

    open> {policy}can i swap from skis to a board midweek
    open> {policy}is theft covered {chat}mine walked off from outside a bar in 2022

    open> {find}have you got the [Rossignol Hero](model=?)
    nomatch> {find}something for an [ex racer](lvl=advanced), [stiff with metal in](@text), under [72mm](waist_mm below)
    nomatch> {find}relax the [width](waist_mm forget)
    offer> {ask}[which shop](resort request) has them
    offer> {repeat}once more? gondola's noisy

    open> {start:hire}Surprise for my boyfriend, I'd like the [Powder Hound](model) waiting for him on [New Year's Eve](first_day)
    ask:days> {fill}[Three](days)
    ask:shoe_eu> {ask}Wait, are they [meant for blokes](rider=men request)?
    offer> {resume}Phew. Carry on
    ask:shoe_eu> {fill}His trainers say [43](shoe_eu)
    ask:weight_kg> {fill}He says 75 so put [80](weight_kg)
    ask:name> {fill}[Rafael Duarte](name), but email me: [keeley@example.com](email)
    confirm> {no}Oops, {fill}[four](days) days, we stay till the 4th
    confirm> {yes}Yay, yes

    open> {mine}r my skis back from waxing yet
    open> {change_mine}if not can u [drop them at my hotel](deliver_back) after all

    open> {ask}whats the usual [daily cost](eur_day average) for [junior](rider=kids) stuff
    open> {ask}[Little Yeti](model), [Snowplough](model) and [Carver](model), what's the family looking at [per day](eur_day total)?
    list> {policy}Do under 6s go free with two adults?

    open> {off}how do you say thank you in austrian
    open> {off}will there be snow at easter

    open> {chat}season number 5, working as a chalet host, get about 3 hours a day between beds and canapes {find}i dont say no to [last years beaters](this_season not) if theyre in [Espace Killy](resort=Tignes)
    list> {list}gimme the full rack
    list> {find}the [fattest](waist_mm highest)
    offer> {policy}seasonaire rates?
    offer> {restart}actually wipe that, my mate's lending me hers
    open> {bye}ciao

    open> {start:hire}can i get the [jib](model) for the school trip
    ask:first_day> {fill}[16 feb](first_day) for [5](days) days
    ask:shoe_eu> {fill}[39](shoe_eu) no wait [40](shoe_eu) i grew
    ask:weight_kg> {policy}does a teacher need to sign
    ask:weight_kg> {stop}oh sir says its already included lol cancel this form

    open> {policy}If the lifts are shut for wind, is cancelling that day an option?
    open> {cancel_mine}no need for tomorrows edge job, i did them myself

    open> {find}for [him](rider=men), somewhere from [170](len_cm at_least) to [180](len_cm at_most), [light to carry](@text) {chat}our apartment's 400m uphill from the lift
    offer> {ask}whats [in the package](incl request) {ask}and what [snow are they built for](terrain request)
    offer> {find}a bit [wider](waist_mm more) at the [same level](lvl same)
    offer> {other}one more option to look at
    propose> {no}he can book his own, I'm just the researcher

    open> {ask}what [lengths](len_cm range) do you go from and up to
    open> {find}do any come with [goggles](incl=?)
    nomatch> {policy}do you sell them then {policy}and gloves

    open> {chat}sorry im on a chairlift so this might be windy ive had the glide since saturday and theyre fine but a bit boring {find}have you got some [downhill ones](type=skis) that are [more playful in the bumps](@text)
    offer> {ask}[how wide in the middle](waist_mm request) are they
    offer> {change_mine}swap my hire over to the [blizzard](model=Blizzard 88) then its [SK-5688](@reference)
    done> {thank}brilliant {bye}got to go im at the top

    open> {start:wax}[Full hot scrape and wax](job=hot wax) on [Friday](day) at [6pm](drop_at), [I'll collect](deliver_back not)
    ask:name> {fill}[Yuki Hoshino](name) {policy}Is your wax fluoro-free?
    confirm> {unsure}Just checking the bus times
    confirm> {yes}OK, confirmed

    open> {greet}Grüezi. {describe}What can you say about [Skin Deep](model)?
    offer> {ask}It has [pin bindings](@text request)? {chat}We go Haute Route in April, 6 days.
    offer> {compare}And compared with [Powder Hound](model)?
    list> {start:hire}Then [Skin Deep](model), from [7 April](first_day), [6](days) days, for [Reto Zürcher](name)
    ask:shoe_eu> {fill}[42](shoe_eu) {chat}but my left foot is a little bigger

    open> {list}all [beginner](lvl) gear please
    offer> {similar}the same ski but [shorter](len_cm less)
    offer> {reject}not those, {chat}had them last season and hated them
    offer> {similar}like those but [fatter underfoot](waist_mm more)

    open> {start:hire}we hit the slopes [Sunday](first_day) for [six days](days)
    confirm> {ask}what [boot size](shoe_eu request) did I enter
    done> {no}no, that's everything, {thank}merci

    open> {list}list every [snowboard](type)
    offer> {reject}no way am I riding that

    open> {similar}like the [Carver](model) for [intermediate](lvl)

    open> {start:hire}kit me out from [the 20th](first_day)
    offer> {thank}ok perfect thanks

    open> {human}can I talk to a boot fitter

    confirm> {human}something's off, get me a person
