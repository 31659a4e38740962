# A Sydney coworking firm with desks and meeting rooms, a London serviced-office broker and a Midlands industrial landlord.
coworking:
  tables:
    desks:
      noun: desk
      columns:
        plan: [Drifter, Anchor, Night Owl, The Nook, Launchpad, Corner Stone, Flex Ten, Crew]
        site: [Surry Hills, Parramatta, Manly, Newtown, North Sydney]
        setup: [hot desk, fixed desk, standing desk, private pod]
        noise: [silent, low hum, lively]
        perks: {several: [locker, monitor, printing, showers, mail handling, barista coffee]}
        fee_mth: 150..1200 ${}
        min_term: 1..12 {} months
        acc_24h: yes/no
        dogs: yes/no
        pitch: text
    rooms:
      noun: meeting room
      columns:
        room: [Fishbowl, Jacaranda, The Bunker, Summit, Cockatoo, Think Tank, Opal, Harbour]
        site: [Surry Hills, Parramatta, Manly, Newtown, North Sydney]
        layout: [boardroom, classroom, lounge, theatre]
        av: {several: [projector, video conferencing, whiteboard, microphone]}
        pax: 2..60
        rate_hr: 25..220 ${}
        daylight: yes/no
        pitch: text
  forms:
    trial:
      about: book a free trial day
      slots: {plan: desks, date: date, company: text, name: name, email: email}
    meeting:
      about: book a meeting room
      slots: {room: rooms, date: date, start: time, hours: number, attendees: integer, catering: yes/no, name: name}
  meanings: |
    site=Parramatta: Parra; western Sydney
    site=Manly: northern beaches; by the ferry and surf
    site=Newtown: inner west; King Street
    site=Surry Hills: near Central; Crown Street
    site=North Sydney: just over the bridge; lower north shore
    site=?: Bondi; Chatswood; Wollongong
    setup=hot desk: any free seat; unassigned; floating spot
    setup=fixed desk: dedicated; my own permanent spot; reserved table
    setup=standing desk: sit-stand; height adjustable
    setup=private pod: enclosed booth; door I can shut
    setup=?: treadmill desk; whole floor
    noise=silent: library rules; no talking; dead quiet
    noise=lively: buzzy; chatty; bit of energy
    noise=low hum: gentle background murmur; soft chatter
    perks=locker: lockable cupboard; stash my laptop
    perks=monitor: second screen; external display
    perks=showers: end of trip; rinse off
    perks=mail handling: business address; receive parcels
    perks=barista coffee: flat whites; espresso
    perks=?: creche; nap room
    layout=boardroom: one long table; directors' style
    layout=classroom: training setup; desks in rows
    layout=lounge: couches; informal seating
    layout=theatre: audience seating; auditorium
    av=video conferencing: Zoom; Teams call; dial people in
    av=projector: show slides; beamer
    av=?: karaoke; 3D printer
    fee_mth: membership cost; monthly spend
    min_term: lock-in; commitment
    acc_24h: round the clock; after hours entry
    dogs: bring my pup; pooch welcome
    pax: headcount; seats
    rate_hr: hourly charge; per hour
    daylight: windows; natural light
  conversations: |
    open> {chat}Been working off the kitchen bench since 2020 with two kids under five and I've honestly started talking to the dishwasher, so it's time. {find:desks}Need a desk somewhere [nobody's allowed to talk](noise=silent).
    ask:site> {find:desks}[Parra](site=Parramatta) is handiest
    offer> {ask:desks}What's that [set me back](fee_mth request) {ask:desks}and am I [locked in](min_term request)?
    offer> {start:trial}can I give it a burl on [Tuesday](date)
    ask:company> {fill}just me, trading as [Pike Bookkeeping](company)
    ask:email> {fill}[renee@example.com](email)
    confirm> {yes}Perfect

    open> {find:rooms}room for [8](pax fits) where we can [dial in Singapore](av=video conferencing)
    offer> {ask:rooms}does it have [windows](daylight request)
    offer> {find:rooms}a [bigger](pax more) one actually {chat}boss just invited 3 more
    offer> {start:meeting}grab it for [tomorrow](date) [2pm](start), [90 minutes](hours)
    ask:attendees> {fill}[11](attendees) now
    ask:catering> {no}nah they can bring their own
    ask:name> {fill}[Con Stavros](name)

    open> {find:desks}my clients are in London so i [work till 3am](acc_24h)
    list> {compare:desks}[night owl](plan) v [anchor](plan)
    list> {ask:desks}can i [leave my laptop locked up](perks=locker request) on the [former](@position)
    offer> {policy}is there security overnight
    propose> {yes}yeah why not

    open> {greet}Dear team, {find:rooms}we require a venue for a staff training day, [desks in rows](layout=classroom), for [25 delegates](pax fits), with a means of [showing slides](av=projector).
    offer> {ask:rooms}Please confirm the [hourly charge](rate_hr request).
    offer> {policy}Are you able to invoice on 30-day terms?
    offer> {start:meeting}Please proceed for [12 August](date), [with lunch provided](catering).
    ask:start> {fill}Commencing at [9.00 am](start) for [seven](hours) hours.
    confirm> {no}One amendment: {fill}[27](attendees) delegates rather than [25](attendees not).
    done> {thank}Many thanks. {bye}Kind regards, Helen

    open> {find:desks}can [my kelpie come](dogs)? {chat}shes 11 and sleeps all day
    offer> {ask:desks}[which building](site request)
    offer> {find:desks}anything on the [northern beaches](site=Manly)
    offer> {ask:desks}somewhere to [rinse off after a surf](perks=showers request)?
    offer> {pick:desks}sold

    open> {mine}which room did I book for thursday, totally blanked
    done> {change_mine}ok extend it to [3](hours) hrs pls
    confirm> {yes}yup

    open> {find:desks}backs cactus so i [cant sit all day](setup=standing desk)
    offer> {ask:desks}are the [chairs ergonomic](@text request)
    offer> {find:desks}bit steep. [cheaper](fee_mth less)?
    offer> {other:desks}what else
    offer> {why_this}and you picked that because..?

    open> {policy}how fast is the internet
    open> {policy}can i pause my membership when im in bali for a month
    open> {off}can you do my BAS for me

    open> {ask:desks}where are your [locations](site options) {ask:desks}and whats the [cheapest to dearest](fee_mth range)
    list> {find:desks}nothing in [bondi](site=?)?
    nomatch> {find:desks}[near central](site=Surry Hills) then, under [500](fee_mth below)
    list> {find:rooms}and what meeting rooms are at that [same site](site same)
    list> {count:rooms}how many all up

    ask:room> {fill}the [fish bowl](room=Fishbowl)
    ask:date> {ask:rooms}sorry does it have [something to scribble on](av=whiteboard request)
    offer> {resume}sweet, where were we
    ask:date> {fill}[Mon](date) {chat}client flies in from Brissie on Sunday
    ask:hours> {fill}kick off at [10:30](start)
    ask:hours> {fill}[2](hours) should cover it
    confirm> {unsure}just waiting on a text back

    open> {find:desks}I'm a psych doing telehealth so I need [a door that shuts](setup=private pod) and [proper soundproofing](@text)
    offer> {ask:desks}Could I [use it as my postal address](perks=mail handling request)?
    offer> {find:desks}Is there one with [less of a commitment](min_term less)?
    offer> {recap}Run through what I've said

    open> {cancel_mine}meeting's been canned, release [Summit](room) for [friday](date) thx
    done> {policy}do we still get charged

    open> {find:desks}uni student here w a side hustle, [broke af](fee_mth lowest)
    offer> {ask:desks}is that [my own spot or just wherever](setup request)
    offer> {policy}student discount?
    offer> {start:trial}lemme try it for free first
    ask:company> {why}do i have to have a company lol
    ask:name> {fill}[kai zhang](name)

    open> {find:rooms}something casual with [couches](layout=lounge), not a [big long table](layout=boardroom not)
    offer> {describe:rooms}paint me a picture
    offer> {find:rooms}not [the bunker](room not), {chat}had it in May and nearly suffocated
    offer> {ask:rooms}[how many does it seat](pax request)

    open> {help}what do you do exactly
    open> {list:desks}run me through every membership
    list> {find:desks}hate [fighting for a seat each morning](setup=hot desk not)
    list> {find:desks}[three](@top) with the [shortest lock in](min_term lowest)
    list> {describe:desks}more on the [third](@position)

    offer> {restart}scrap all that. {find:rooms}need a room for a product launch, [50 odd guests](pax fits), [roving mic](av=microphone)
    offer> {ask:rooms}is there a [terrace for drinks after](@text request)
    offer> {find:rooms}budget's [150 an hour](rate_hr at_most) absolute max
    nomatch> {find:rooms}ok lose the [mic](av forget), I'll yell
    propose> {no}need sign off first

    open> {human}wifi is down at Newtown and I present in 10 mins get me someone NOW
    open> {off}whats a good podcast for founders

    open> {find:desks}I'm an extrovert, want [a bit of buzz](noise=lively) and [other startup people around](@text)
    ask:fee_mth> {find:desks}[four hundred](fee_mth around) give or take
    offer> {ask:desks}[flat whites](perks=barista coffee request) on the house?
    offer> {find:desks}never said no to a [second screen](perks=monitor) either
    nomatch> {undo}ok pretend I didn't ask

    open> {compare:rooms}is [jacaranda](room) or [opal](room) [better value per hour](rate_hr lowest)
    offer> {start:meeting}book that, [4](attendees) of us, [this arvo at 3](start)
    ask:catering> {yes}some muffins would be ace
    ask:name> {fill}under [Sky Patterson](name)
    confirm> {yes}all correct, {fill}oh and it's for [1](hours) hour

    open> {change_mine}trial day's [TR-118](@reference), kid's got gastro, can I come [the 22nd](date) instead
    done> {thank}lifesaver

    open> {ask:rooms}what do rooms [tend to cost](rate_hr average)
    offer> {ask:rooms}if we took every room at [north syd](site=North Sydney) [how many seats](pax total) is that combined
    offer> {ask:rooms}which [configurations](layout options) can you do
    list> {find:rooms}[audience style](layout=theatre) w [natural light](daylight)

    open> {ask:desks}do you still do the [Weekend Warrior](plan=?) pass
    nomatch> {find:desks}damn. [a permanent spot](setup=fixed desk) in the [inner west](site=Newtown) or [surry](site=Surry Hills or)
    offer> {ask:desks}can i [get in on sunday nights](acc_24h request)
    offer> {repeat}huh? one more time

    ask:date> {fill}how's [Wednesday week](date)
    ask:company> {policy}is there parking for the trial day
    ask:company> {fill}[Redgum Analytics Pty Ltd](company)
    ask:name> {fill}[Farah Haddad](name), email [farah.h@example.com](email) {chat}ignore the old one from 2022
    confirm> {no}nope
    change> {fill}wrong plan, I wanted [Launchpad](plan)

    open> {find:desks}[dogs](dogs not) set off my asthma so somewhere without
    ask:setup> {find:desks}[couldn't care less](@asked dontcare)
    offer> {ask:desks}[how loud](noise request) does it get
    offer> {find:desks}keep the [price](fee_mth same) but with a [harbour view](@text)
    offer> {start:trial}pop me down
    ask:date> {stop}ah crap no im away all month, forget it

    open> {policy}could I bring a guest for an hour
    open> {policy}whats the cutoff for cancelling a room without a fee
    open> {off}are the ferries running

    done> {start:meeting}and again next week pls, [same room](room same) [same time](start same), on [the 17th](date)
    ask:attendees> {fill}[six](attendees) {chat}Raj and Tom are both on leave
    confirm> {yes}lock it in Eddie

    open> {find:rooms}just a job interview, me and one other so [2 people](pax fits), somewhere [discreet](@text)
    ask:site> {find:rooms}[gear](av dontcare) doesn't matter, has to be [over the bridge](site=North Sydney)
    offer> {find:rooms}that's overkill, [smaller](pax less)
    offer> {other:rooms}mm another
    offer> {ask:rooms}[what tech](av request) is in there

    open> {mine}hey is booking [MR-9034](@reference) confirmed or pending {chat}got 12 people flying in from Perth
    done> {human}id feel better hearing it from the community manager

    open> {count:desks}how many plans throw in [free copies](perks=printing)
    list> {ask:desks}[what else do I get](perks request) on [Crew](plan)
    offer> {chat}my old place in Manly charged 20c a page, daylight robbery
    offer> {bye}orright cheers bye

    open> {cancel_mine}won't need the trial after all, {chat}work's dragging us back in 5 days a week
    confirm> {no}actually wait leave it for now

    open> {find:desks}hi i am on working holiday from Germany and i need table only for [2 months](min_term at_most), with [little background sound](noise=low hum) is ok
    offer> {ask:desks}is there [kitchen for warming my lunch](@text request)
    offer> {off}and how i get tax file number?

    open> {find:rooms}any room with a [3d printer](av=?)
    nomatch> {find:rooms}fine, the [flashest](rate_hr highest) one you've got {chat}investors coming on the 9th
    offer> {ask:rooms}[how's it set up](layout request)
    propose> {yes}do it {fill}[8am](start) sharp, [no food](catering not)

    open> {chat}I'm only in Sydney every second week because the rest of the time I'm on the farm near Orange, and my wife reckons I've outstayed my welcome at the Manly library. {find:desks}[Any old free seat](setup=hot desk) will do me.
    offer> {ask:desks}[how long do I have to sign for](min_term request) {ask:desks}and is [the pooch welcome](dogs request)
    offer> {find:desks}happy to [fork out more](fee_mth more) for one with [phone booths](@text)
    offer> {start:trial}I'll road test it [the 3rd](date), [Bruce Tindall](name)
    ask:email> {fill}[btindall@example.com](email) {chat}don't check it much

    open> {start:meeting}need [think tank](room) for a stand up, [half an hour](hours), [9:15](start)
    ask:date> {fill}[today](date) obvs
    ask:attendees> {fill}[5](attendees), no wait [7](attendees)
    ask:catering> {unsure}depends what it costs
    confirm> {yes}ripper

serviced_offices:
  tables:
    suites:
      noun: office
      columns:
        building: [One Poultry Yard, The Exchange, Meridian House, Chancery Gate, Atlas, The Tea Building, Regent Court, Lumen, Wharfside, Temple Row]
        district: [City, Mayfair, Shoreditch, Canary Wharf, Holborn, Victoria]
        character: [period, glass tower, converted warehouse, purpose-built]
        fit_out: [furnished, partitioned, open plan, shell]
        svcs: {several: [reception, cleaning, IT support, cycle storage, boardroom, call answering]}
        wkstns: 2..120
        nia_sqft: 150..9000 {} sq ft
        rent_pcm: 900..85000 £{}
        tube_min: 1..14 {} min
        brk_clause: yes/no
        avail_from: date
        particulars: text
  forms:
    tour:
      about: arrange a tour
      slots: {building: suites, date: date, time: time, firm: text, name: name, tel: phone}
    proposal:
      about: request a written proposal
      slots: {building: suites, headcount: integer, term: [rolling, one year, three years, five years], commence: date, branding: yes/no, email: email}
  meanings: |
    district=City: Square Mile; EC2; near the Bank of England
    district=Mayfair: W1; Berkeley Square; hedge fund alley
    district=Shoreditch: Silicon Roundabout; Old Street; Hoxton way
    district=Canary Wharf: Docklands; E14; Isle of Dogs
    district=Holborn: near the Inns of Court; Midtown; legal quarter
    district=Victoria: SW1; close to Parliament
    district=?: Croydon; Hammersmith; Reading
    character=period: Georgian; listed; heritage
    character=glass tower: skyscraper; high-rise
    character=converted warehouse: loft; exposed brick; ex-industrial
    character=purpose-built: standard modern block; designed as offices
    character=?: mews cottage; railway arch
    fit_out=furnished: turnkey; plug and play; desks supplied
    fit_out=partitioned: cellular; separate rooms
    fit_out=open plan: one big floor; no internal walls
    fit_out=shell: blank canvas; unfitted; bare
    svcs=reception: front of house; concierge; someone to greet visitors
    svcs=cleaning: housekeeping; janitorial
    svcs=IT support: helpdesk; on-site technician
    svcs=cycle storage: bike racks; Brompton lockers
    svcs=call answering: switchboard; telephonist
    svcs=boardroom: conference room; formal meeting space
    svcs=?: valet parking; nursery
    wkstns: desks; staff capacity
    nia_sqft: floor area; footprint
    rent_pcm: licence fee; monthly outlay
    tube_min: walk to the Underground; distance from a station
    brk_clause: early exit; option to terminate
    avail_from: occupation date; when vacant
  conversations: |
    open> {greet}Good morning. {chat}Our lease in Victoria expires on 24 March and the landlord intends to redevelop. {find}We are seeking accommodation for [forty staff](wkstns fits) in the [Square Mile](district=City).
    offer> {ask}What would the [monthly outlay](rent_pcm request) be?
    offer> {find}That exceeds what the board has approved. Have you anything [more modest](rent_pcm less)?
    offer> {ask}Would we have [a right to leave early](brk_clause request)?
    offer> {start:proposal}Please put that in writing on a [36-month](term=three years) basis.
    ask:commence> {fill}[1 March](commence), to allow an overlap.
    ask:branding> {yes}We should like that, yes.
    ask:email> {fill}[facilities@example.com](email)

    open> {find}We are a set of barristers and must be [within reach of the Inns](district=Holborn), with [individual rooms](fit_out=partitioned).
    list> {compare}How does [Temple Row](building) differ from [Chancery Gate](building)?
    list> {ask}Is there [secure storage for papers](@text request) at the [first](@position)?
    offer> {start:tour}Our senior clerk, [Dennis Oakley](name), could attend on [Thursday](date).
    ask:time> {fill}After court, at [4.45 pm](time).
    ask:firm> {fill}[Fountain Yard Chambers](firm)
    confirm> {yes}Quite right.

    open> {find}startup, [12 ppl](wkstns fits), want the [exposed brick loft](character=converted warehouse) thing
    offer> {ask}[when cld we move in](avail_from request)
    offer> {find}need it [sooner](avail_from less) {chat}getting kicked out of our accelerator on the 30th
    offer> {ask}[bike racks](svcs=cycle storage request)?
    propose> {yes}yep

    open> {policy}Do you charge the occupier a fee for your services?
    open> {policy}Are business rates ordinarily included? {policy}And is VAT payable in addition?
    open> {thank}That is most helpful.

    open> {mine}I should be grateful for an update on proposal [PR-70412](@reference), {chat}which was promised for Monday.
    done> {change_mine}Please also revise the headcount to [55](headcount).
    confirm> {yes}Confirmed.

    open> {chat}I act for a family office based in Geneva which is opening a small London presence this autumn, and the principals are rather particular about how things appear to visitors. {find}A [Georgian townhouse](character=period) in [W1](district=Mayfair) would be ideal.
    offer> {ask}Is there [someone to greet guests](svcs=reception request)?
    offer> {find}They would want [a private entrance](@text).
    offer> {find}[Cost](rent_pcm dontcare) is immaterial, incidentally.
    offer> {human}Might I have a word with one of your directors?

    open> {ask}What is the [mean rent](rent_pcm average) in [Docklands](district=Canary Wharf)?
    offer> {ask}And between what limits do the [floor areas](nia_sqft range) fall?
    offer> {find}Kindly shortlist the [four](@top) [largest](nia_sqft highest).
    list> {ask}What is their [aggregate desk count](wkstns total)?

    ask:firm> {why}May I ask why that is required? The move is confidential.
    ask:firm> {fill}Very well: [Harcourt Bell LLP](firm).
    ask:tel> {fill}My direct line is [020 7946 0381](tel). {chat}I am out of the office until 2.
    confirm> {no}I am afraid not. {fill}I said [the 16th](date), not [the 6th](date not).
    confirm> {yes}Now it is in order.

    open> {find}We have no wish to [buy furniture](fit_out=furnished), and no technical staff, so [a helpdesk on site](svcs=IT support) is essential.
    ask:district> {find}We have [no strong view](@asked dontcare).
    offer> {why_this}On what grounds do you recommend it?
    offer> {other}I should like to see an alternative.
    offer> {ask}[How many could it seat](wkstns request)?

    open> {cancel_mine}Regrettably we must withdraw from [tomorrow's](date) tour of [Atlas](building).
    done> {bye}Good day to you.

    open> {find}Several colleagues have limited mobility; no more than [three minutes](tube_min at_most) from the Underground, please, and [accessible lavatories](@text).
    offer> {ask}In [which part of London](district request) is that?
    offer> {find}Is there a [larger floorplate](nia_sqft more) in the same [neighbourhood](district same)?
    offer> {recap}Would you summarise our criteria to date?

    open> {find}anything in [hammersmith](district=?)
    nomatch> {ask}ok which [bits of town](district options) do u cover
    list> {find}[old street](district=Shoreditch) or [holborn](district or), max [8k a month](rent_pcm at_most)
    list> {count}how many does that give
    list> {pick}we'll go w the [top](@position) one

    open> {start:proposal}Please issue heads of terms for [Lumen](building): [18](headcount) persons, [month to month](term=rolling), [no signage required](branding not).
    ask:commence> {ask}First, [from what date is it vacant](avail_from request)?
    offer> {resume}Noted. Let us continue with the proposal.
    ask:commence> {fill}[The second of May](commence).
    ask:email> {fill}Address it to [o.adebayo@example.com](email), {chat}as I retire on Friday.
    confirm> {unsure}Bear with me while I consult the finance director.

    open> {find}Our chairman [suffers from vertigo and will not work in a skyscraper](character=glass tower not).
    list> {find}We would not object to [a blank canvas](fit_out=shell); {chat}we spent £200,000 on the last refit and enjoyed it.
    offer> {ask}What is its [energy rating](@text request)?
    offer> {ask}And the [square footage](nia_sqft request)?
    propose> {no}Not at this stage, thank you.

    open> {help}I am unfamiliar with this service. What can it assist with?
    open> {list}Please provide your full schedule of availability.
    list> {describe}Particulars of [Meridian](building=Meridian House), if you would.
    offer> {repeat}Would you mind restating that?

    offer> {restart}The brief has changed entirely; please disregard the foregoing. {find}We now need [one large floor without walls](fit_out=open plan) of at least [4,000 sq ft](nia_sqft at_least).
    offer> {ask}Does it have [air conditioning](@text request)?
    offer> {find}One [nearer a station](tube_min less) would be preferable.
    offer> {undo}On reflection, revert to the previous suggestion.

    open> {change_mine}My train from Leeds is delayed. Could the viewing be put back to [noon](time)?
    done> {policy}Is photographic identification needed at the door?

    open> {greet}Respected Sir, {chat}we are a Hyderabad based IT company with 900 employees opening our first UK branch. {find}We require seating for [6 nos.](wkstns fits) with [someone to pick up our phones](svcs=call answering).
    offer> {policy}Can the address be used for Companies House registration?
    offer> {ask}Please intimate [what all is included](svcs request).
    offer> {start:proposal}Kindly send the quotation for [twelve months](term=one year) to [s.rao@example.com](email).
    ask:headcount> {fill}Initially [6](headcount) only
    ask:branding> {no}Not needed as of now

    open> {ask}Is [The Shard](building=?) on your books?
    nomatch> {find}Then some other [high-rise](character=glass tower) with [views of the river](@text).
    list> {compare}Of [Wharfside](building) and [The Exchange](building), which is [the shorter walk from the Tube](tube_min lowest)?
    offer> {pick}That shall be our preferred option.

    open> {off}Could you recommend an employment solicitor?
    open> {off}Where did the FTSE close?
    open> {policy}What deposit is customary?

    open> {find}Our funding is uncertain, so we [must be able to get out mid-term](brk_clause). {find}Between [£3,000](rent_pcm at_least) and [£5,500](rent_pcm at_most).
    ask:character> {find}The [style of building](character dontcare) is of no consequence, but we must be [near Parliament](district=Victoria).
    nomatch> {find}In that case, set aside the [price range](rent_pcm forget).
    offer> {ask}Are we [responsible for our own housekeeping](svcs=cleaning request)?
    offer> {start:tour}I should like to inspect it.
    ask:date> {stop}Forgive me, the trustees have just frozen all spending. Please abandon this.

    ask:term> {fill}We are prepared to commit for [sixty months](term=five years).
    ask:headcount> {policy}Is a rent-free period usual for such a term?
    ask:headcount> {fill}[Eighty-five](headcount), {chat}although only 60 attend on any given day.
    confirm> {no}There is an inaccuracy.
    change> {fill}The building should read [Regent Court](building).
    done> {no}Nothing further. {thank}I am obliged to you.

    open> {count}How many suites fall vacant before [1 September](avail_from below)?
    list> {find}Exclude [Shoreditch](district not); {chat}the partners are all over 60 and would mutiny.
    list> {ask}Is [One Poultry Yard](building) [old or new](character request)?
    offer> {ask}In [what condition is it handed over](fit_out request)?

    open> {find}boss told me to find the [cheapest](rent_pcm lowest) office poss, im the intern 🙃
    offer> {ask}hows the [walk from the tube](tube_min request) {ask}n is there a [kitchen](@text request)
    offer> {find}he says [more desks](wkstns more)
    offer> {reject}he says no. next
    offer> {start:tour}he wants to see it [mon](date) [9am](time), hes called [Mr Lindqvist](name)
    ask:tel> {fill}[07700 900264](tel)

    open> {mine}Would you remind me at which building we are expected on Wednesday? For the avoidance of doubt, I am not cancelling.
    done> {start:tour}We might add [the Tea Building](building) on the [same date](date same).
    ask:time> {fill}[Half past three](time).
    confirm> {yes}Agreed, {fill}save that the contact will be [Ms Yuki Tanaka](name).

    open> {find}Do you offer premises with an [on-site nursery](svcs=?)?
    nomatch> {find}A pity. Somewhere with [strong environmental credentials](@text), then, of roughly [2,000 square feet](nia_sqft around).
    offer> {find}Something [a shade smaller](nia_sqft less) would suffice.
    offer> {ask}Is there a [conference room](svcs=boardroom request) for client meetings?

    open> {cancel_mine}Please treat request [PR-66120](@reference) as withdrawn. {chat}We have renewed in Holborn for two years.
    confirm> {yes}That is my instruction.

    open> {policy}Were we to sign, would there be a cooling-off period?
    open> {human}This is not a matter for software. Kindly transfer me.

    open> {chat}Following the merger we find ourselves with three half-empty floors in Mayfair and a finance committee that has, not unreasonably, begun to ask pointed questions about them. {find}We want [an ordinary modern block](character=purpose-built) for [70](wkstns fits).
    offer> {ask}Can it be [accessed at weekends](@text request)?
    offer> {find}Have you another at [a comparable rent](rent_pcm same) with [showers](@text)?
    propose> {yes}By all means. {fill}[Friday morning](date) at [ten](time).
    ask:name> {fill}[Alastair Grey](name), of [Grey Mountford](firm).

    open> {off}Draft me a memo to staff about hybrid working.
    open> {ask}Which [standards of finish](fit_out options) are on offer?
    list> {find}Anything but [unfitted](fit_out=shell not).
    list> {compare}Kindly set [Atlas](building) against [Lumen](building) as to [rent](rent_pcm request) and [size](nia_sqft request).

    open> {change_mine}The commencement in our proposal ought to be [6 January](commence), not [2 January](commence not).
    done> {off}Incidentally, is there a Tube strike next week?
    done> {bye}Yours faithfully

    ask:building> {fill}The one in your newsletter, [Wharfside](building). {chat}It was on page 2.
    ask:date> {unsure}I shall have to look at the diary.
    ask:date> {fill}[Tuesday next](date) is clear.
    ask:name> {fill}[nkechi okoro-hughes](name)

    open> {find}hedge fund, [5 traders](wkstns fits), need [backup power and dual fibre](@text), [EC2](district=City)
    offer> {ask}[exit option](brk_clause request)? {ask}[cost](rent_pcm request)?
    offer> {start:proposal}send terms. [our logo on the door](branding)

    open> {chat}By way of background, we are an architectural practice founded in 1987, presently above a shop in Clapham, and roughly half of our people now insist upon riding to work. {find}[Somewhere to keep their Bromptons](svcs=cycle storage) is therefore the priority.
    ask:wkstns> {find}We number [twenty-two](wkstns fits).
    offer> {chat}We toured a glass tower in April and loathed it. {ask}[What manner of building](character request) is this?
    offer> {find}We would prefer a [later start](avail_from more), {chat}as our notice runs to Christmas.
    offer> {start:proposal}Let us have your terms, on a [flexible monthly](term=rolling) footing.
    ask:commence> {fill}[The 8th of January](commence), and we [would want our name displayed](branding).

    open> {find}It is not that we dislike [Canary Wharf](district); in fact we would favour it.
    list> {ask}Does the [last](@position) of those come with [a helpdesk](svcs=IT support request)?
    offer> {other}Pray continue to the next.
    propose> {unsure}I am in two minds.

    open> {list}Send me all buildings in [Shoreditch](district).
    offer> {similar}Comparable space with [more desks](wkstns more).
    offer> {reject}That one's a no from the board.
    offer> {similar}Same spec in the [City](district)?

    open> {start:tour}Could our COO walk the floor on [Tuesday](date)?
    confirm> {ask}Which [time](time request) is in the diary?
    done> {no}No further actions.

    open> {list}every [period](character) property
    offer> {reject}Strike that one; {chat}a competitor's upstairs.

    open> {similar}Something akin to [Lumen](building) at a [lower rent](rent_pcm less).

    open> {start:tour}We can be on site at [9.30](time).
    offer> {thank}Understood, thanks.

    open> {human}Please have a broker get in touch.

    offer> {human}I'd prefer to take this offline with someone.

industrial_units:
  tables:
    units:
      noun: unit
      columns:
        unit: [Forge 3, Canal Side, The Maltings, Apex, Brickfield 12, Gateway, Old Pump House, Trident, Kiln Yard, Phoenix]
        town: [Coventry, Walsall, Derby, Leicester, Redditch, Stoke]
        use_cls: [warehouse, workshop, trade counter, cold store, open yard]
        door: [roller shutter, dock leveller, double doors]
        spec: {several: [three-phase power, mezzanine, office, gas supply, sprinklers, crane]}
        gia_sqft: 400..40000 {} sq ft
        eaves_m: 3..12 {} m
        rent_pa: 4000..260000 £{}
        mway_mi: 1..15 {} miles
        motor_trade: yes/no
        agent_tel: phone
        comments: text
  forms:
    viewing:
      about: view a unit
      slots: {unit: units, day: date, time: time, name: name, mobile: phone}
    offer:
      about: make an offer to lease
      slots: {unit: units, rent: money, years: integer, entity: [sole trader, limited company, partnership, charity], vat_reg: yes/no, trade: text, name: name}
  meanings: |
    town=Coventry: Cov; CV postcode
    town=Walsall: Black Country; WS2
    town=Stoke: the Potteries; Hanley; north Staffs
    town=Leicester: Leics; LE postcode
    town=Derby: by Rolls-Royce; Pride Park
    town=Redditch: Worcestershire; Washford
    town=?: Nottingham; Telford; Rugby
    use_cls=warehouse: distribution shed; pallet storage; fulfilment space
    use_cls=workshop: light industrial; joinery shop; somewhere to make things
    use_cls=trade counter: sell to walk-in builders; merchant's showroom
    use_cls=cold store: refrigerated; chilled; freezer space
    use_cls=open yard: hardstanding; compound; outdoor storage
    use_cls=?: laboratory; high street shop; data centre
    door=roller shutter: roll-up; up and over
    door=dock leveller: loading bay; raised lorry dock
    door=double doors: pair of hinged doors; swing doors
    spec=three-phase power: 415 volt; heavy electrics; 3ph
    spec=mezzanine: mezz; upper deck; half floor
    spec=office: admin room; somewhere for paperwork
    spec=sprinklers: fire suppression; drenchers
    spec=crane: gantry; overhead hoist
    spec=?: weighbridge; spray booth; rail siding
    gia_sqft: floor space; footage
    eaves_m: headroom; clear height
    rent_pa: yearly cost; annual figure
    mway_mi: distance to a junction; how far from the M6
    motor_trade: car repairs allowed; MOT use; mechanics permitted
    agent_tel: number to ring; contact
  conversations: |
    open> {greet}alright mate {find}after a unit where i can [fix cars](motor_trade) in [cov](town=Coventry)
    offer> {ask}[hows the headroom](eaves_m request) {chat}got a 2 post ramp to go in
    offer> {find}need it [taller](eaves_m more)
    offer> {start:viewing}can i have a butchers [tomoz](day)
    ask:time> {fill}first thing, [8](time)
    ask:name> {fill}[Jas Sandhu](name) [07700 900611](mobile)
    confirm> {yes}bang on

    open> {chat}We import frozen prawns through Felixstowe and have been paying a third party in Leicester some £9,000 a month to hold them, which the directors feel cannot go on. {find}We are looking for [refrigerated premises](use_cls=cold store) of our own.
    ask:town> {find}[Open to suggestions](@asked dontcare), provided it is within [3 miles](mway_mi at_most) of a motorway.
    offer> {ask}Can [an artic back up to a bay](door=dock leveller request)?
    offer> {ask}Is it [food grade](@text request)?
    offer> {human}I would like the surveyor to telephone me.

    open> {find}im a joiner, [somewhere to make kitchens](use_cls=workshop), my saws need [415v](spec=three-phase power)
    list> {find}about [1500 sq ft](gia_sqft around)
    list> {ask}[how much a year](rent_pa request) is [kiln yard](unit)
    offer> {find}ouch. [less](rent_pa less)
    offer> {ask}[any houses next door](@text request) {chat}got 4 noise complaints at the last place

    open> {start:offer}We wish to bid [£48,000](rent) per annum for [Gateway](unit) over [ten](years) years.
    ask:entity> {fill}We are [incorporated](entity=limited company).
    ask:vat_reg> {yes}We are.
    ask:trade> {fill}[Distribution of plumbing fittings](trade)
    ask:name> {fill}[Patricia Nowak](name), Managing Director
    confirm> {no}Apologies, {fill}the figure should be [£46,500](rent).
    done> {policy}How long does the landlord normally take to respond?

    open> {find}just need [a fenced bit of hardstanding](use_cls=open yard) for scaffold
    offer> {ask}is it [floodlit](@text request)
    offer> {ask}[where is it](town request)
    offer> {find}too far, owt in [the potteries](town=Stoke)?
    nomatch> {undo}go back to that last un

    open> {policy}who pays for roof repairs
    open> {policy}can i sleep in the unit now and then
    open> {off}whats scrap copper going for

    open> {find}our vinted business has outgrown mums garage lol, [smallest](gia_sqft lowest) thing u got, [dry and not damp](@text)
    offer> {ask}is there [a lil room for laptops n paperwork](spec=office request)
    offer> {policy}were both 19, do we need a guarantor
    offer> {start:viewing}can we look [sat](day) {chat}got college mon to thurs
    ask:mobile> {fill}[07700 900935](mobile)
    ask:time> {fill}[1ish](time)

    open> {compare}[Apex](unit) against [Trident](unit), please.
    list> {compare}Which is [handier for the M6](mway_mi lowest)?
    offer> {ask}Our insurers insist on [fire suppression](spec=sprinklers request). Is it installed?
    offer> {pick}We will concentrate on that one.

    open> {mine}heard anything on my offer? [LO-5528](@reference)
    done> {change_mine}bump it up to [14 grand](rent) then
    confirm> {yes}ar go on

    open> {find}We must rack [at least 8 metres](eaves_m at_least) high and need room for [12,000 sq ft](gia_sqft fits) of stock.
    list> {count}How many qualify?
    list> {find}Only [distribution sheds](use_cls=warehouse), and not [Derby](town not). {chat}Our main competitor is there.
    list> {describe}Expand on the [second](@position).
    offer> {ask}[Whom do I ring](agent_tel request) about it?

    ask:entity> {fill}[just me on me own](entity=sole trader)
    ask:vat_reg> {no}under the threshold
    ask:rent> {ask}remind me [what they're asking](rent_pa request)
    offer> {resume}right back to the offer
    ask:rent> {fill}try em at [7500](rent)
    ask:years> {fill}[3](years) {chat}im 58 so dont want owt longer
    confirm> {unsure}ooh i dunno now

    open> {ask}what [towns](town options) you got stuff in
    list> {find}no [telford](town=?)?
    nomatch> {find}[black country](town=Walsall) or [redditch](town or)'ll do
    list> {find}[two](@top) [cheapest](rent_pa lowest)
    list> {reject}nah neither, any more

    open> {find}We lift [five-tonne castings, so an overhead gantry](spec=crane) is a must
    offer> {ask}What's the [floor loading](@text request)?
    offer> {find}Is there one with [greater floor space](gia_sqft more) in that [town](town same)?
    offer> {why_this}Why has that come up?
    propose> {no}No, premature.

    open> {cancel_mine}vans broke down, knock [todays](day) viewing on the head
    done> {start:viewing}do us [friday](day) instead, [same unit](unit same)
    ask:time> {fill}[quarter to 4](time)
    confirm> {yes}sound {thank}ta duck

    open> {greet}Hello sir. {chat}I have cash and carry in Leicester since 1998 and my son wants to expand. {find}We want place where [builders can walk in and buy](use_cls=trade counter), with [plenty customer parking](@text).
    ask:rent_pa> {find}Up to [30 thousand](rent_pa at_most) yearly
    offer> {ask}[How big](gia_sqft request) it is {ask}and [what type of entrance](door request)
    offer> {repeat}Please say once more

    offer> {restart}bin all that {find}owt with a [mezz](spec=mezzanine) and a [roll up door](door=roller shutter)
    list> {list}lets see the lot
    list> {ask}would [phoenix](unit) let me do [MOTs](motor_trade request)
    offer> {recap}what am i searching on at the mo

    open> {ask}What is the [typical annual rent](rent_pa average) for a [workshop](use_cls)?
    offer> {ask}How much [space](gia_sqft total) do you have vacant in all?
    offer> {ask}And the [lowest and highest clearances](eaves_m range)?
    offer> {thank}Thank you, that will do for my report.

    open> {start:offer}We run a food bank, [registered with the Charity Commission](entity=charity), and would like to take [Canal Side](unit)
    ask:rent> {policy}Do good causes get any rates relief?
    ask:rent> {fill}We could manage [£6,000](rent)
    ask:vat_reg> {why}What bearing does that have?
    ask:vat_reg> {unsure}Our treasurer would know
    ask:name> {fill}Rev. [Grace Mensah](name)

    open> {find}dont want [greasy mechanics next door, no garages allowed](motor_trade not), {chat}we print wedding stationery
    ask:use_cls> {find}[height](eaves_m dontcare) makes no odds, its [light manufacturing](use_cls=workshop)
    offer> {ask}is it [on mains gas](spec=gas supply request)
    offer> {find}somewhere with [good rooflights](@text)
    offer> {other}show us a different one

    open> {help}never rented a unit before where do i start
    open> {find}need a [spray booth](spec=?)
    nomatch> {find}forget the [booth](spec forget) ill build one. under [10k](rent_pa below)
    offer> {start:offer}ill have it
    ask:years> {stop}hang on no, missus'll kill me. scrap it

    open> {change_mine}Our Mr Clarke is indisposed; [Helen Brandt](name) will attend viewing [VW-301](@reference) in his place.
    done> {policy}Will she need a hard hat?
    done> {bye}Regards.

    open> {ask}is [unit 9 Riverside](unit=?) still up
    nomatch> {find}shame. whatevers [closest to a junction](mway_mi lowest) then, {chat}i run 6 vans out of Stoke at the minute
    offer> {ask}can we [come and go all night](@text request)
    offer> {find}[smaller](gia_sqft less) would do
    propose> {yes}aye

    ask:unit> {fill}the [pump house](unit=Old Pump House)
    ask:day> {fill}not [monday](day not), [tuesday](day)
    ask:name> {fill}[marek wisniewski](name)
    confirm> {no}no good
    change> {fill}time. make [17:00](time), {chat}I finish work 16:30
    confirm> {yes}now is good

    open> {policy}Is there a service charge on top?
    open> {policy}can an offer be pulled once its in
    open> {off}do you know anyone selling a forklift

    open> {find}[hinged doors](door=double doors not) are useless to me, cant get a pallet through
    list> {find}no shortage of money, just needs to be over [5000ft](gia_sqft above)
    offer> {ask}[what kit's already in](spec request)
    offer> {ask}[how far to the motorway](mway_mi request) {policy}and how quick can i have keys

    open> {cancel_mine}We hereby retract our offer on [The Maltings](unit). {chat}The survey of 4 June was unsatisfactory.
    confirm> {yes}Yes, retract it.
    done> {human}Please have your principal contact our solicitors.

    open> {chat}so me and my brother have been brewing in the shed for three years and a pub in Derby has just ordered 20 casks a month which we cannot physically do. {find}need a place with [floor drains](@text) in [leics](town=Leicester)
    offer> {ask}[what's it classed as](use_cls request)
    offer> {find}similar [money](rent_pa same) but [nearer the M1](mway_mi less)?
    offer> {start:offer}put in [11k](rent) for [5](years) yrs, [the two of us 50/50](entity=partnership), [not vat registered](vat_reg not)
    ask:trade> {fill}[microbrewery](trade) 🍺
    confirm> {yes}yes mate, {fill}name on it is [Rob Stone](name)

    open> {count}how many yards have you got, [outdoor compounds](use_cls=open yard) i mean
    list> {find}leave out [brickfield](unit=Brickfield 12 not) {chat}got robbed there in 2018
    offer> {find}want [a manned gatehouse](@text)

    open> {mine}what time am i meant to be at forge 3
    done> {off}is the A38 still shut
    done> {bye}tara a bit

    open> {off}how do i register a limited company
    open> {ask}what [sorts of premises](use_cls options) do you let
    list> {find}nothing like a [lab](use_cls=?)?

    open> {find}The [loftiest](eaves_m highest) building available, please, for [indoor drone testing](@text).
    offer> {ask}Does the supply run to [heavy machinery](spec=three-phase power request)? {chat}We draw about 80 kVA in Coventry.
    offer> {start:viewing}I could be on site at [11.15](time) on [9 October](day).
    ask:name> {fill}Professor [Ian Field](name)
    ask:mobile> {fill}I seldom switch it on, but [07700 900147](mobile).

    open> {chat}Landlord in Redditch has sold up to a housebuilder and given us 12 weeks, after nineteen years of never once being late with the rent, so you can imagine the mood here. {find}Need somewhere [near Rolls-Royce](town=Derby), that's who we supply.
    offer> {ask}[Square footage](gia_sqft request)? {ask}And is there [an upper deck](spec=mezzanine request)?
    offer> {find}Don't need it that high, [lower roof](eaves_m less) is less to heat
    offer> {ask}got a [contact for the agent](agent_tel request)
    propose> {yes}Go ahead, {fill}[Weds](day) at [2](time)

    ask:trade> {fill}we do [vinyl wraps and signage](trade)
    ask:entity> {fill}[Ltd](entity=limited company) {chat}since last April
    ask:years> {policy}is there usually a break halfway
    ask:years> {fill}call it [six](years) then, at [19,250](rent)
    confirm> {no}nah {fill}we [are VAT registered](vat_reg)
    done> {thank}bostin, cheers
