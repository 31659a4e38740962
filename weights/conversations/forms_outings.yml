# Mostly forms: escape rooms, a steam railway, a kart circuit, and a zoo.
locked_in_rooms:
  tables:
    rooms:
      noun: room
      columns:
        room: [The Vault, Cell Block 9, Mummy's Curse, Orbit, Ward Thirteen, Wizard School, Baker Street, Dead Calm]
        theme: [heist, horror, sci-fi, fantasy, detective, history]
        diff: [easy, medium, hard]
        fx: {several: [strobe, smoke, live actor, darkness]}
        max_pl: 2..12
        mins: 45..120 {} min
        esc_rate: 8..85 {}%
        pp: 16..38 £{}
        step_free: yes/no
        teaser: text
  forms:
    game:
      about: book a game
      slots: {room: rooms, players: integer, day: date, time: time, hints: [walkie talkie, screen, in person], name: name, phone: phone}
    party:
      about: book a child's birthday party
      slots: {child: name, birthday: date, party_on: date, kids: integer, grownups: integer, party_bags: yes/no, email: email}
    cancel_game:
      about: cancel a game
      slots: {ref: code, cause: [illness, travel, too few players], money_back: [card, credit note], email: email}
    job:
      about: apply to be a games master
      slots: {name: name, can_start: date, hours: integer, shift: [daytime, evening, weekend], experience: text, phone: phone}
  meanings: |
    theme=heist: bank job; robbery; crack a safe
    theme=horror: scary; creepy; zombies
    theme=sci-fi: spaceship; aliens; futuristic
    theme=fantasy: spells and dragons; magical
    theme=detective: whodunnit; murder mystery; Sherlock
    theme=history: ancient Egypt; set in the past
    theme=?: western; football; romance
    diff=easy: for first timers; gentle; beginner
    diff=medium: middling; a fair challenge
    diff=hard: fiendish; brutal; for experts
    fx=strobe: flashing lights; flicker
    fx=smoke: haze; dry ice; fog
    fx=live actor: someone jumps out; performer
    fx=darkness: pitch black; lights out
    fx=?: VR; water
    max_pl: team size; how many can play
    mins: time limit; how long you get
    esc_rate: how many get out; success rate
    pp: price per head; cost each
    step_free: wheelchair friendly; no stairs
    hints=walkie talkie: radio; handset
    hints=screen: monitor; on the telly
    cause=travel: train strike; car broke down
  conversations: |
    open> {start:game}[vault](room=The Vault) [sat](day) [7](time) for [5](players)
    ask:hints> {fill}[any](@asked dontcare)
    ask:name> {fill}[priya n](name) [07700 900312](phone)
    confirm> {fill}[one more](players), toms coming
    confirm> {fill}and [8](time) not [7](time not)
    confirm> {yes}yesss

    open> {find}something [properly scary](theme=horror) for [six](max_pl fits), no [flashing lights](fx=strobe not)
    offer> {ask}does [anyone jump out](fx=live actor request) {ask}[how long do we get](mins request)
    offer> {start:game}book it, [6](players), [halloween](day), [9pm](time)
    ask:hints> {chat}we wont need any lol we've done 14 rooms
    ask:hints> {fill}fine, [radio](hints=walkie talkie)
    ask:name> {fill}my numbers [07700 900577](phone)
    ask:name> {fill}[Marcus Oyelaran](name)
    confirm> {ask}whats the [success rate](esc_rate request) on it
    confirm> {yes}bring it on

    open> {greet}Hi there! {start:party}I'd love to book a party for [Matilda](child) on [12th April](party_on), her actual birthday is [the 9th](birthday)
    ask:kids> {chat}She'll be 10 and wants to invite all 31 in her class, which is not happening
    ask:kids> {fill}[Eight](kids), plus [2](grownups) of us
    ask:party_bags> {policy}What's in them? Any nuts?
    ask:party_bags> {yes}Go on then {fill}[clare.b@example.com](email)
    confirm> {no}Sorry, {fill}party on the [13th](party_on)
    confirm> {yes}Perfect {thank}thank you so much

    open> {start:cancel_game}cancel [LK4471](ref)
    ask:cause> {fill}[we've all got norovirus](cause=illness)
    ask:money_back> {fill}[back on my visa](money_back=card) pls, [sam.t@example.org](email)
    confirm> {yes}yes cancel
    done> {start:game}can we do [orbit](room) on the [26th](day) instead, [4](players) of us
    ask:time> {stop}actually lets see who survives first. leave it

    open> {chat}saw the card in your window. {start:job}id like to apply, im [Finn Gallagher](name) and i can do [16 hours](hours) from [june 2](can_start)
    ask:shift> {fill}[literally any](@asked dontcare)
    ask:experience> {fill}[2 years drama society and i run a D&D group](experience)
    ask:phone> {policy}whats the pay
    ask:phone> {fill}[07700 900840](phone)
    confirm> {fill}[20 hours](hours) actually
    confirm> {yes}send it
    done> {off}can u make my cv fit on 1 page

    open> {start:game}book a room
    ask:room> {find}whats [good for first timers](diff=easy)
    offer> {fill}that one. [tomorrow](day) [half 2](time)
    ask:players> {fill}me and my wife so [2](players)
    ask:hints> {why}whats that for
    ask:hints> {fill}[on the telly](hints=screen)
    ask:name> {fill}[Alan Birtwistle](name), [01632 960224](phone)
    confirm> {no}no
    change> {fill}[3](players) people, her mother's invited herself
    confirm> {yes}sadly yes

    open> {policy}are you actually locked in

    open> {start:game}[Wizard School](room) for [9](players) on [Sunday](day) please
    ask:time> {start:party}Hmm, it's for my son [Theo](child)'s birthday, should do it as a party instead
    ask:birthday> {fill}[3 Nov 2015](birthday), party [this Sunday](party_on)
    ask:kids> {fill}[7](kids) and [2](grownups) adults, skip the [goody bags](party_bags not)
    ask:email> {fill}[dadoftheo@example.com](email)
    confirm> {fill}[one fewer](kids) kid, Arlo has chickenpox
    confirm> {yes}Yep

    open> {start:cancel_game}We won't make it tonight, [the trains are off](cause=travel). Please cancel.
    ask:ref> {chat}We've been sat at Crewe since 4.10
    ask:ref> {fill}[LK-9020](ref)
    ask:money_back> {fill}[Either's fine](@asked dontcare)
    ask:email> {stop}Wait, it's moving! Don't cancel, we're coming

    open> {compare}[baker street](room) or [dead calm](room) whichs [cheaper](pp lowest)
    offer> {ask}ok for [a wheelchair](step_free request)?
    offer> {pick}we'll go with it
    propose> {yes}please {fill}[4](players) at [6](time) on the [5th](day)
    ask:hints> {fill}[someone coming in](hints=in person) {chat}nans deaf and 84
    ask:name> {fill}[Bex Holloway](name)
    ask:phone> {off}whats the number for pizza express
    ask:phone> {fill}[07700 900119](phone)
    confirm> {fill}[6th](day)
    confirm> {yes}ideal

    open> {start:job}any jobs? want to apply
    ask:name> {fill}[noor haddad](name), [07700 900763](phone), [sats and suns](shift=weekend) only
    ask:can_start> {fill}[next week](can_start)
    ask:hours> {policy}do you have to be 18
    ask:hours> {stop}oh im 16. nvm then

    open> {mine}what time are we booked, ref [LK3318](@reference)

    open> {chat}Team of accountants, end of year, morale is low. {start:game}Please reserve [Cell Block 9](room) for [10](players) at [4.30](time) on [Thursday 19th](day), under [Whitcombe](name).
    ask:hints> {ask}Sorry, [how many does it hold](max_pl request)?
    ask:hints> {fill}Then put us down as [8](players).
    ask:hints> {fill}[No preference](@asked dontcare). [01632 960580](phone).
    confirm> {policy}Can you issue a VAT invoice?
    confirm> {yes}Confirmed.
    done> {change_mine}Could we push it to [5](time)?

    open> {find}got a [cowboy](theme=?) one
    nomatch> {find}[bank robbery](theme=heist) then
    offer> {find}one that [fewer people beat](esc_rate less)
    offer> {ask}is it [mostly padlocks](@text request)
    propose> {no}need to ask the group chat

    open> {start:party}party [may 17](party_on) [12](kids) kids
    ask:child> {fill}[Zayn](child), born [may 15 2014](birthday)
    ask:grownups> {policy}do parents have to stay
    ask:grownups> {fill}[1](grownups) then
    ask:party_bags> {no}doing our own
    ask:email> {repeat}say again
    ask:email> {fill}[r.malik@example.net](email)
    confirm> {fill}[Zain](child) not [Zayn](child not), autocorrect
    confirm> {stop}he now wants laser tag. i give up. drop it

    open> {start:cancel_game}need to call off booking [LK7756](ref), [everyone dropped out](cause=too few players), [a voucher](money_back=credit note) is fine
    ask:email> {fill}[lonely.greg@example.com](email)
    confirm> {no}hang on {fill}put it [on the card](money_back=card), not [credit](money_back=credit note not)
    confirm> {yes}yeah
    done> {bye}cya

    open> {ask}what [themes](theme options) are there
    offer> {find}[spaceships](theme=sci-fi) or [magic](theme=fantasy or), under [£25](pp below)
    list> {start:game}[first](@position) one, [tonight](day), [3](players), [07700 900451](phone)
    ask:time> {unsure}umm let me ask
    ask:time> {fill}[quarter past 8](time)
    ask:hints> {fill}wait can we do [mummys curse](room=Mummy's Curse) instead
    ask:hints> {fill}[screen](hints), name [Lottie](name)
    confirm> {fill}[15 minutes later](time) pls
    confirm> {yes}k

    open> {start:job}Application: [Dominic Ferreira](name), [evenings](shift=evening), [25](hours) a week
    ask:can_start> {chat}I have to give Odeon 2 weeks notice
    ask:can_start> {fill}[March 10](can_start)
    ask:experience> {fill}[Cinema supervisor, first aid trained](experience). Cell is [07700 900026](phone)
    confirm> {no}Start date's off
    change> {fill}The [17th](can_start)
    confirm> {yes}That's right

    open> {describe}whats [ward thirteen](room) about
    offer> {similar}like that but without the [pitch black](fx=darkness not) bit
    offer> {start:game}go on, [friday](day)
    ask:players> {start:cancel_game}oh first i should cancel the one we've already got, [LK2085](ref)
    ask:cause> {fill}[tick whichever](@asked dontcare)
    ask:money_back> {recap}which one am i cancelling again
    ask:money_back> {fill}[credit note](money_back), [hj@example.com](email)
    confirm> {yes}yes
    done> {resume}right, finish fridays booking
    ask:players> {fill}[4](players), [same time](time same) as the old one

    open> {off}riddle me this, what has 88 keys and no doors
    open> {start:game}[2](players) for [noon](time)
    ask:room> {stop}sorry thought this was the bowling. ignore me

    open> {start:party}kids party
    ask:child> {restart}ugh wrong button start over

    open> {start:game}[dead calm](room), [3](players), [3pm](time), [the 3rd](day), [Ines Carvalho](name)
    ask:hints> {chat}last time we got out with 40 seconds left and Rui still brings it up
    ask:hints> {fill}[you pick](@asked dontcare)
    ask:phone> {fill}[07700 900693](phone). oh and we're [4](players) now
    confirm> {no}not quite {fill}[the 4th](day)
    confirm> {ask}is there [fog](fx=smoke request) in it
    confirm> {yes}ok confirm

    open> {start:party}Birthday booking for [Poppy](child), [10](kids) children [3](grownups) adults, [with party bags](party_bags)
    ask:birthday> {fill}The party would be [Saturday 8th](party_on)
    ask:birthday> {fill}[February 5th 2016](birthday)
    ask:email> {off}Any idea where I'd get 10 magnifying glasses by Friday?
    ask:email> {fill}[jen.ward@example.com](email)
    confirm> {fill}[Two more](kids) children, I forgot the twins
    confirm> {yes}That's everyone

    open> {start:job}hire me
    ask:name> {fill}[Kit Sorensen](name), free from [the 1st](can_start), [days](shift=daytime) not [evenings](shift=evening not)
    ask:hours> {stop}ha, the other place just rang with an offer. withdrawing

valley_steam_line:
  tables:
    trains:
      noun: train
      columns:
        working: [Morning Mail, Moorlander, Santa Special, Bluebell Flyer, Ghost Train, Twilight Limited, Quarryman, Little Puffer]
        traction: [steam, diesel, railcar]
        stock: [compartment, open saloon, observation car]
        onbd: {several: [toilet, bike van, bar, commentary]}
        dep: time
        run_min: 25..150 {} min
        ad_fare: 9..48 £{}
        ch_fare: 0..24 £{}
        dogs: yes/no
        blurb: text
  forms:
    tickets:
      about: book tickets
      slots: {working: trains, day: date, adults: integer, children: integer, board: [Aldbeck, Highmoor, Slate Wharf, Fellfoot], alight: [Aldbeck, Highmoor, Slate Wharf, Fellfoot], name: name}
    renew:
      about: renew a society membership
      slots: {member_no: code, grade: [single, joint, family, life], donation: money, gift_aid: yes/no, email: email}
    volunteer:
      about: apply to volunteer
      slots: {name: name, dob: date, dept: [engine shed, track gang, booking office, signals], induction: date, phone: phone}
    lineside:
      about: report a problem beside the line
      slots: {seen: text, seen_on: date, seen_at: time, post_no: code, blocking: yes/no, phone: phone}
  meanings: |
    traction=steam: coal fired; proper chuffer; tank engine
    traction=diesel: Class 37; oil burner with a big engine
    traction=railcar: DMU; self propelled coach
    traction=?: electric; horse drawn
    stock=compartment: corridor coach; own little room; like Harry Potter
    stock=open saloon: tables down an aisle; open plan
    stock=observation car: big windows; panoramic; glass ended
    stock=?: sleeper; cattle truck
    onbd=toilet: loo; restroom; WC
    onbd=bike van: cycle space; room for bicycles
    onbd=bar: get a pint; drinks counter
    onbd=commentary: guide talking; narration
    onbd=?: wifi; sockets
    dep: when it leaves; departure
    run_min: journey time; length of the ride
    ad_fare: grown-up price; full fare
    ch_fare: kids' price; half fare
    dogs: bring the labrador; pets allowed
    grade=joint: the two of us; couple
    grade=life: for good; till I die
    dept=track gang: permanent way; laying sleepers
    dept=signals: lever frame; in the box
    dept=booking office: selling tickets; front desk
  conversations: |
    open> {start:tickets}[2](adults) adults [3](children) kids [santa](working=Santa Special) [dec 14](day)
    ask:board> {fill}[aldbeck](board) to [fellfoot](alight)
    ask:name> {chat}theyre 3, 5 and 9 and the 9 yr old has Doubts
    ask:name> {fill}[Pemberton](name)
    confirm> {fill}[21](day) not [14](day not)
    confirm> {fill}oh and [one more](adults) adult, grandma
    confirm> {yes}yes thats us

    open> {greet}Good evening. {start:renew}I wish to renew my membership, number [0417](member_no), [for my wife and myself](grade=joint), and add [£25](donation) for the boiler appeal.
    ask:gift_aid> {yes}Yes, I still pay tax, alas.
    ask:email> {chat}I first joined in 1974, when we had 400 yards of track and one wagon.
    ask:email> {fill}[g.thackray@example.net](email)
    confirm> {fill}Let us say [fifty](donation).
    confirm> {yes}Quite so.
    done> {policy}When is the AGM?

    open> {start:lineside}[tree down](seen) by post [14/2](post_no) and its [right across the rails](blocking)
    ask:seen_on> {fill}[today](seen_on), [6.40](seen_at)
    ask:phone> {fill}[07700 900688](phone) {chat}ive got a chainsaw if you want
    confirm> {yes}yes send it quick

    open> {find}which ones are [proper coal engines](traction=steam) and [take a spaniel](dogs)
    list> {ask}[when does](dep request) the [second](@position) go
    offer> {start:tickets}[two](adults) on that [saturday](day), from [Highmoor](board)
    ask:children> {fill}[no](children) children
    ask:alight> {fill}[wherever](@asked dontcare), its just for the ride
    ask:name> {ask}is there a [loo](onbd=toilet request) on it
    ask:name> {fill}[Sue Garside](name)
    confirm> {no}no sorry {fill}[sunday](day)
    confirm> {yes}lovely

    open> {chat}Just retired after 30 years as a fitter and Linda wants me out of the house. {start:volunteer}Put me down to help [with the locos](dept=engine shed). [Keith Armitage](name), born [22/7/60](dob)
    ask:induction> {policy}Do you supply overalls?
    ask:induction> {fill}[The 8th](induction) suits. [01632 960143](phone)
    confirm> {fill}That's [61](dob) not [60](dob not), fat fingers
    confirm> {yes}Champion

    open> {start:tickets}tickets
    ask:working> {fill}[tomorrow](day), [1](adults) adult
    ask:working> {find}whichever leaves [earliest](dep lowest)
    offer> {resume}good, carry on with the booking
    ask:children> {fill}[0](children). getting on at [the wharf](board=Slate Wharf) off at [aldbeck](alight)
    ask:name> {policy}is it cheaper with a railcard
    ask:name> {stop}ill buy on the day then

    open> {policy}is there parking at Fellfoot

    open> {start:renew}renew [M2281](member_no)
    ask:grade> {fill}[same as last year](grade same)
    ask:donation> {fill}[a fiver](donation), no [gift aid](gift_aid not)
    ask:email> {fill}[dmu.dave@example.com](email)
    confirm> {no}hmm no
    change> {fill}go [family](grade) rather than [single](grade not)
    confirm> {yes}yep
    done> {start:tickets}and [4](adults) for the [quarryman](working) on the [30th](day)
    ask:children> {fill}[2](children)

    open> {greet}Hello, {start:lineside}I'd like to report [some boys putting stones on the track](seen), [yesterday](seen_on) at about [5pm](seen_at)
    ask:post_no> {chat}I was walking Bertie, we go round at the same time every day, 2 miles
    ask:post_no> {fill}The little sign said [MP 6](post_no)
    ask:blocking> {no}No, I kicked them off
    ask:phone> {why}Will the police be ringing me?
    ask:phone> {stop}I'd rather not get involved. Please delete it.

    open> {compare}Is the [Moorlander](working) or the [Bluebell Flyer](working) the [longer ride](run_min highest)?
    offer> {ask}How much [for kids](ch_fare request)?
    offer> {start:tickets}Great, we'll take it [July 5](day), [2](adults) and [2](children) kids, last name [Schroeder](name)
    ask:board> {off}How far is it from York? We pick up the rental at 9
    ask:board> {fill}We want to finish at [Highmoor](alight)
    ask:board> {fill}Start at [Fellfoot](board)
    confirm> {fill}Flip those, [Highmoor](board) to [Fellfoot](alight)
    confirm> {yes}Awesome

    open> {start:volunteer}i want to volunteer
    ask:name> {fill}[ollie nash](name) [07700 900935](phone)
    ask:dob> {fill}[4 feb 2008](dob) and i could come in [4 march](induction)
    ask:dept> {fill}[anything at all](@asked dontcare) i just love trains
    confirm> {fill}actually [the signal box](dept=signals) if i can pick
    confirm> {yes}YES

    open> {cancel_mine}cancel our seats for sunday, [VR55102](@reference)

    open> {find}anything [electric](traction=?)
    nomatch> {find}[diesel](traction) then, with [room for bikes](onbd=bike van)
    offer> {pick}that'll do us
    propose> {yes}aye {fill}[6](adults) adults [bank holiday monday](day)
    ask:children> {start:renew}hang about, members go half price dont they, renew mine first. [3390](member_no)
    ask:grade> {fill}[just me](grade=single)
    ask:donation> {fill}[0](donation)
    ask:gift_aid> {no}nope
    ask:email> {fill}[wheelers@example.org](email)
    confirm> {yes}ok
    done> {resume}back to them tickets
    ask:children> {fill}[one](children), and its [5](adults) adults now

    open> {start:lineside}report a fault
    ask:seen> {fill}[fence is down and 3 ewes are on the embankment](seen)
    ask:seen_on> {fill}ring me on [07700 900271](phone) theyre mine
    ask:seen_on> {fill}[this morning](seen_on) [half six](seen_at), near [9A](post_no)
    ask:blocking> {unsure}cant tell from here
    ask:blocking> {yes}one is now yes
    confirm> {fill}[9B](post_no) sorry
    confirm> {yes}right

    open> {chat}It's our ruby wedding on the 11th. {find}Is there an evening one, after [6pm](dep above), with [the big windows](stock=observation car)?
    offer> {ask}Would it be [romantic](@text request), do you think?
    offer> {start:tickets}Book it for the [11th](day), just the [two](adults) of us, [Aldbeck](board) through to [Slate Wharf](alight), in the name of [Mistry](name).
    ask:children> {fill}[None](children), thank heaven.
    confirm> {policy}May we bring our own champagne?
    confirm> {yes}Yes, all in order.
    done> {thank}How kind.

    open> {start:renew}my subs are due
    ask:member_no> {unsure}where do i find that
    ask:member_no> {stop}cards in the loft somewhere. another time

    open> {start:tickets}[ghost train](working) [31st](day) x [7](adults)
    ask:children> {fill}[4](children), [highmoor](board)
    ask:alight> {undo}go back a step
    ask:children> {fill}[5](children)
    ask:board> {fill}[dont mind which](@asked dontcare)
    ask:alight> {ask}will it [terrify a 4 year old](@text request)
    ask:alight> {fill}swap to the [little puffer](working) then, ending at [fellfoot](alight)
    ask:name> {fill}[kerry-ann blythe](name)
    confirm> {fill}[2 less](adults) adults
    confirm> {yes}yh

    open> {mine}did my renewal go through

    open> {start:volunteer}Could I sign up for the induction on [15 March](induction)? I'd be happiest [selling tickets](dept=booking office).
    ask:name> {fill}[Winifred Osei](name)
    ask:dob> {chat}A lady never tells, but I remember when the line closed in 1965.
    ask:dob> {fill}[1st June 1952](dob)
    ask:phone> {human}Might I speak to whoever runs it first?
    ask:phone> {fill}[01632 960866](phone)
    confirm> {no}Oh dear, no, that's my clinic. {fill}The [22nd](induction).
    confirm> {yes}Yes.

    open> {count}how many have [compartments](stock=compartment)
    list> {find}under [an hour](run_min below), and [cheap](ad_fare lowest)
    offer> {why_this}why that
    offer> {reject}did that one last year, no

    open> {start:renew}Upgrade me to [lifetime](grade=life) when you renew, [L-0932](member_no), [gift aid it](gift_aid), [hmw@example.com](email)
    ask:donation> {off}what's 20% of 750
    ask:donation> {fill}[£100](donation)
    confirm> {recap}so whats the whole thing again
    confirm> {stop}wife has seen the screen. we are not proceeding

    open> {start:volunteer}volunteer form, [p-way](dept=track gang)
    ask:name> {start:lineside}before i forget tho i saw [a cracked fishplate](seen) on [sunday](seen_on), want to log that
    ask:seen_at> {fill}[2ish](seen_at), post [11](post_no), not [in the way of trains](blocking not)
    ask:phone> {fill}[07700 900504](phone)
    confirm> {yes}correct

    open> {start:tickets}[morning mail](working) [weds](day), [fellfoot](board) to [highmoor](alight), [3](adults)
    ask:children> {policy}is a 15 year old a child
    ask:children> {fill}then [2](adults) adults and [1](children) child
    ask:name> {chat}my grandad drove 45212 out of Carnforth you know
    ask:name> {fill}[Duckworth](name)
    confirm> {fill}get off at [slate wharf](alight) not [highmoor](alight not)
    confirm> {yes}aye thats it
    done> {change_mine}balls, make it [thursday](day)

    open> {start:lineside}Reporting [a grass fire after the train passed](seen), [today](seen_on) [1.20](seen_at), post [3C](post_no)
    ask:blocking> {no}No it's out now, we stamped on it
    ask:phone> {fill}[07700 900826](phone)
    confirm> {no}Time's not right
    change> {fill}[12.20](seen_at), my watch is still on French time
    confirm> {yes}Yes

    open> {start:renew}renew [family](grade) membership [7714](member_no) plus [10](donation) for the roof fund
    ask:gift_aid> {why}whats it matter if i pay tax
    ask:gift_aid> {stop}ill post a cheque like always, close this

apex_karting:
  tables:
    sessions:
      noun: session
      columns:
        event: [Arrive and Drive, Grand Prix, Cadet Club, Iron Man, Twin Seater, Enduro 90, Glow Laps, Bambino]
        kart: [petrol, electric]
        circuit: [indoor, outdoor, junior oval]
        lvl: [novice, intermediate, pro]
        kit: {several: [helmet, suit, gloves, trophy, lap printout]}
        top_mph: 8..65 {} mph
        track_min: 10..90 {} min
        grid: 4..24
        per_drv: 15..95 £{}
        lic_req: yes/no
        info: text
  forms:
    race:
      about: book a race
      slots: {event: sessions, drivers: integer, spectators: integer, day: date, time: time, mobile: phone}
    track_hire:
      about: hire the whole track
      slots: {company: text, day: date, from: time, until: time, budget: money, podium: yes/no, email: email}
    licence:
      about: apply for a race licence
      slots: {driver: name, dob: date, test_day: date, weight_kg: number, lid_colour: [red, blue, black, white], own_helmet: yes/no}
    incident:
      about: report an injury or a crash
      slots: {day: date, kart_no: code, what: text, hurt: [neck, ribs, hand, knee], driver: name, mobile: phone}
  meanings: |
    kart=petrol: gas powered; four stroke; noisy ones
    kart=electric: battery; no fumes; EV
    kart=?: pedal; hovercraft
    circuit=indoor: under cover; out of the rain
    circuit=outdoor: open air; outside
    circuit=junior oval: kiddie loop; little ring for tots
    circuit=?: ice; dirt
    lvl=novice: never driven; newbie; first go
    lvl=intermediate: been a few times; half decent
    lvl=pro: serious racers; expert; league standard
    kit=helmet: lid; crash hat
    kit=suit: overalls; coveralls
    kit=gloves: mitts; something for my hands
    kit=trophy: cup; silverware; prize for the winner
    kit=lap printout: timing sheet; my times on paper
    kit=?: boots; GoPro
    top_mph: speed; how fast they go
    track_min: seat time; how long you drive
    grid: karts at once; field size
    per_drv: price each; cost per person
    lic_req: need a permit; must be licensed
    hurt=neck: whiplash; can't turn my head
    hurt=hand: thumb; knuckles
  conversations: |
    open> {start:race}[grand prix](event) [8](drivers) [sat](day) [2pm](time) [07700 900418](mobile)
    ask:spectators> {fill}[3](spectators)
    confirm> {fill}[9](drivers) driving [2](spectators) watching, jess changed her mind
    confirm> {yes}lets gooo

    open> {greet}Hi, {chat}I've been lumbered with the Christmas do for 35 people. {start:track_hire}Could we have the whole place on [12 December](day) from [6](from) till [9](until)?
    ask:company> {fill}[Northgate Dental Supplies](company), and we've [£1,800](budget) to spend
    ask:podium> {policy}Is that extra?
    ask:podium> {yes}Oh why not
    ask:email> {fill}[office@northgate.example.com](email)
    confirm> {fill}Finish at [10](until), not [9](until not)
    confirm> {chat}Graham from sales will take it far too seriously, he did in 2022.
    confirm> {yes}All good

    open> {start:licence}licence for my lad [Harvey Stott](driver), dob [8/8/2013](dob), test on [the 8th](test_day)
    ask:weight_kg> {fill}[41.5](weight_kg)
    ask:lid_colour> {fill}[he wont care](@asked dontcare)
    ask:own_helmet> {no}not til christmas
    confirm> {no}he does care apparently {fill}[blue](lid_colour)
    confirm> {yes}yes

    open> {start:incident}i need to report a crash from [last night](day), i was in kart [14](kart_no)
    ask:what> {fill}[got rear ended at the hairpin under a yellow flag](what) and now i [cant turn my head](hurt=neck)
    ask:driver> {chat}it was the bloke in 7, Lee or Liam
    ask:driver> {fill}im [Chloe Barraclough](driver), [07700 900952](mobile)
    confirm> {fill}kart [41](kart_no) sorry
    confirm> {yes}yes
    done> {policy}do you keep the cctv

    open> {find}[never driven before](lvl=novice), want to be [out of the rain](circuit=indoor)
    offer> {ask}[how fast](top_mph request) are they {ask}do we get [overalls](kit=suit request)
    offer> {start:race}ok put [2](drivers) of us on it [tomorrow](day)
    ask:spectators> {fill}at [5](time)
    ask:spectators> {fill}[nobody](spectators)
    ask:mobile> {ask}dont [need a licence](lic_req request) do i
    ask:mobile> {fill}[07700900236](mobile)
    confirm> {fill}[half an hour later](time), traffic
    confirm> {yes}cool

    open> {start:race}book karts
    ask:event> {compare}whats the diff between [iron man](event) and [enduro](event=Enduro 90)
    list> {fill}the [latter](@position), [12](drivers) drivers
    ask:spectators> {start:track_hire}at that many we may as well hire the track. do that instead, [the 20th](day)
    ask:company> {fill}[Robbo's stag](company)
    ask:from> {fill}[1](from)-[3](until)
    ask:budget> {chat}12 of us at 50 each but two are skint
    ask:budget> {fill}[500](budget), we want [the champagne ceremony](podium)
    ask:email> {policy}whats the minimum spend
    ask:email> {stop}HOW much. no chance, kill it

    open> {policy}is there a height limit

    open> {start:licence}apply for race licence
    ask:driver> {fill}[Mateo Ibarra](driver), [78 kilos](weight_kg), [got my own lid](own_helmet)
    ask:dob> {fill}[October 30 1995](dob)
    ask:test_day> {off}whats 172 lbs in kg
    ask:test_day> {fill}[Thursday](test_day)
    ask:lid_colour> {fill}[black](lid_colour)
    confirm> {no}weight's off
    change> {fill}[81](weight_kg), who am I kidding
    confirm> {yes}Yup
    done> {start:race}Now get me in the [Iron Man](event) [Friday](day) at [8](time), just [1](drivers)
    ask:spectators> {fill}[1](spectators), my girlfriend. [07700 900794](mobile)

    open> {chat}My granddaughter is 5 and car mad. {find}Is there something [very slow](top_mph lowest) with [no fumes](kart=electric)?
    offer> {ask}Can you [stop it remotely](@text request)?
    offer> {pick}That sounds the one.
    propose> {yes}Yes please. {fill}[Sunday](day) at [ten](time), [one](drivers) driver and [four](spectators) of us to cheer.
    ask:mobile> {fill}I've only a landline, [01632 960617](mobile).
    confirm> {fill}[One fewer](spectators) watching. {chat}Her grandfather has golf at 9.
    confirm> {yes}That's right, dear.

    open> {start:incident}log an injury
    ask:day> {fill}[the 3rd](day), kart [K22](kart_no), [bruised ribs](hurt=ribs)
    ask:what> {fill}[seat was loose and i hit the barrier](what)
    ask:driver> {why}does it have to have my name on
    ask:driver> {stop}dont want a fuss, just tighten the seat. no report

    open> {cancel_mine}cancel tonights race, ref [AK8830](@reference)

    open> {start:track_hire}exclusive hire [march 6](day) [9am](from) to [noon](until) for [Pinewood Scouts](company)
    ask:budget> {unsure}I'd need to check with the treasurer
    ask:budget> {fill}She says [650](budget). Send it to [akela@example.org](email)
    ask:podium> {no}No, they'd only fight
    confirm> {fill}Start at [10](from)
    confirm> {fill}and the [13th](day) rather than the [6th](day not)
    confirm> {yes}Spot on
    done> {bye}Bye now

    open> {find}[fastest](top_mph highest) thing you run [outside](circuit=outdoor)
    offer> {ask}[seat time](track_min request)?
    offer> {start:race}in. [4](drivers), [weds](day), [7.45](time)
    ask:spectators> {start:licence}wait it needs a licence, sort that first. [Jas Dhillon](driver) [12.01.99](dob)
    ask:test_day> {fill}[tues](test_day), [70kg](weight_kg)
    ask:lid_colour> {fill}[whatever you have spare](@asked dontcare)
    ask:own_helmet> {no}no
    confirm> {yes}fine
    done> {resume}now the race
    ask:spectators> {fill}[0](spectators), [same number](mobile same) youve got on file

    open> {find}do you do [ice](circuit=?) karting
    nomatch> {list}what do you do then
    list> {find}with [a cup for the winner](kit=trophy), [£50](per_drv at_most) a head max
    offer> {other}another?
    propose> {no}not yet, herding cats

    open> {start:race}hiya could we get [five](drivers) on [glow laps](event) this [friday](day) about [9](time) {chat}its kayleighs 18th
    ask:spectators> {policy}can you wear heels
    ask:spectators> {fill}[2](spectators) and my number is [07700 900165](mobile)
    confirm> {no}nooo {fill}[saturday](day) not [friday](day not) im an idiot
    confirm> {fill}[two more](drivers) drivers as well
    confirm> {off}whats a good present for 20 quid
    confirm> {yes}ok yes book
    done> {change_mine}can it be [10](time) actually

    open> {start:incident}My son [Ravi Menon](driver) [trapped his thumb](hurt=hand) at your track on [Saturday](day) and I want it recorded. Call [07700 900349](mobile).
    ask:kart_no> {chat}We were 4 hours in A&E.
    ask:kart_no> {fill}He thinks [6](kart_no).
    ask:what> {fill}[A marshal pushed the kart while he was still climbing in](what).
    confirm> {yes}Yes, {fill}except it was [Sunday](day).
    done> {human}I expect a call from a manager.

    open> {mine}how many did i book for on the 9th

    open> {start:race}[twin seater](event) [today](day)
    ask:drivers> {ask}can the [passenger steer](@text request)
    ask:drivers> {fill}[1](drivers)
    ask:spectators> {repeat}what?
    ask:spectators> {stop}its started chucking it down, we'll pass

    open> {start:track_hire}hire track
    ask:company> {fill}[Volt Fibre Ltd](company), [ops@volt.example.com](email)
    ask:day> {fill}[2](from) to [5](until)
    ask:day> {recap}what have i given you
    ask:day> {fill}[Sept 4](day), [2k](budget), no [podium](podium not)
    confirm> {no}budget changed
    change> {fill}[1500](budget) not [2000](budget not)
    confirm> {stop}and now finance has frozen everything. pull the request

    open> {ask}[how many karts at once](grid request) in [cadet club](event)
    offer> {similar}same sort of thing but [longer](track_min more)
    offer> {ask}[price](per_drv request)

    open> {start:licence}Licence test [April 12](test_day) for [Freya Lund](driver), born [April 21 2010](dob), [white](lid_colour) helmet
    ask:weight_kg> {why}Why on earth do you need a teenage girl's weight
    ask:weight_kg> {fill}Ballast, right. About [52](weight_kg)
    ask:own_helmet> {yes}She has her brother's
    confirm> {fill}Test on the [19th](test_day)
    confirm> {yes}Good

    open> {off}who won monaco in 2019
    open> {start:race}race at [6](time) for [6](drivers)
    ask:event> {fill}[any of them](@asked dontcare)
    ask:day> {restart}actually clear all that

    open> {start:race}[cadet club](event) for [2](drivers) on the [12th](day), [01632 960738](mobile)
    ask:spectators> {chat}theyre 9 and 11 and have been unbearable since Silverstone
    ask:spectators> {fill}just me so [1](spectators), [11](time) oclock
    confirm> {fill}[19th](day)
    confirm> {ask}are [gloves](kit=gloves request) provided
    confirm> {yes}yes do that

    open> {start:track_hire}We want the circuit to ourselves [Friday](day), [7pm](from) until [11](until), up to [$2,500](budget)
    ask:company> {fill}[Halvorsen Freight](company)
    ask:podium> {yes}Absolutely {fill}and email [deb@halvorsen.example.com](email)
    confirm> {off}Can you find us 14 hotel rooms for that night
    confirm> {no}No, {fill}start at [6](from), not [7](from not)
    confirm> {yes}There we go

    open> {start:incident}banged my [knee](hurt) in kart [3](kart_no) [earlier today](day), marshal said to report it
    ask:what> {fill}[spun on turn 4 and hit the steering column](what)
    ask:driver> {policy}will this stop me racing next week
    ask:driver> {stop}in that case it never happened

riverside_zoo:
  tables:
    talks:
      noun: keeper session
      columns:
        session: [Penguin Feed, Big Cat Talk, Lemur Walk, Bug Handling, Giraffe Deck, Owl Flight, Reptile Hour, Otter Breakfast]
        zone: [Africa, Rainforest, Polar, Woodland]
        grp: [mammals, birds, reptiles, insects]
        you_can: {several: [feed, touch, photograph]}
        starts: time
        dur: 10..60 {} min
        cap: 6..120
        suppl: 0..35 £{}
        covered: yes/no
        bsl: yes/no
        about: text
  forms:
    visit:
      about: book a visit with a keeper session
      slots: {session: talks, day: date, arrive: time, adults: integer, kids: integer, parking: yes/no, name: name}
    school:
      about: book a school trip
      slots: {school: text, pupils: integer, staff: integer, day: date, arrive: time, leave: time, topic: [habitats, food chains, conservation], phone: phone}
    renew_pass:
      about: renew an annual pass
      slots: {pass_no: code, holder: name, born: date, renew_from: date, pay: [monthly, up front]}
    stop_giving:
      about: cancel a monthly donation
      slots: {donor_ref: code, amount: money, last_payment: date, newsletter: yes/no, email: email}
  meanings: |
    zone=Africa: savannah; safari bit; the plains
    zone=Rainforest: jungle; tropical house; Amazon
    zone=Polar: icy part; Arctic; Antarctic
    zone=Woodland: native forest; among the oaks
    zone=?: outback; farmyard
    grp=mammals: furry ones; monkeys and lions
    grp=birds: feathered; parrots; things with wings and beaks
    grp=reptiles: snakes; lizards; scaly things
    grp=insects: creepy crawlies; minibeasts; beetles
    grp=?: sharks; jellyfish
    you_can=feed: give them their dinner; throw a fish
    you_can=touch: stroke; pet; hands on
    you_can=photograph: take pictures; selfie
    you_can=?: ride; swim with
    starts: what time it's on; kick off
    dur: how long it goes on; length
    cap: places; group limit
    suppl: extra charge; cost on top
    covered: indoors; sheltered; dry if it rains
    bsl: signed; for deaf visitors
    pay=monthly: direct debit; instalments
    pay=up front: in one go; lump sum
    topic=conservation: endangered species; saving wildlife
  conversations: |
    open> {start:visit}[2](adults)+[2](kids) kids [sunday](day) [10am](arrive) with the [penguins](session=Penguin Feed)
    ask:parking> {yes}yes {fill}name [Ogunleye](name)
    confirm> {fill}[3](kids) kids, cousins tagging along
    confirm> {yes}great
    done> {policy}can we bring a picnic

    open> {greet}Good afternoon, {start:school}I'd like to arrange a trip for [St Anne's Primary](school) on [14 May](day): [58](pupils) children and [9](staff) staff.
    ask:arrive> {fill}Coach gets in at [9.45](arrive) and we must be away by [2](leave)
    ask:topic> {chat}They're Year 3, so 7 and 8, and mainly interested in poo
    ask:topic> {fill}[Any would be fine](@asked dontcare)
    ask:phone> {fill}[01632 960492](phone)
    confirm> {fill}[Two fewer](pupils) pupils and [one more](staff) adult
    confirm> {policy}Do you have a risk assessment I can download?
    confirm> {yes}Please go ahead.

    open> {start:renew_pass}renew pass [ZP20817](pass_no)
    ask:holder> {fill}[Megan Tranter](holder) [19/9/88](born)
    ask:renew_from> {fill}[1st](renew_from), by [direct debit](pay=monthly)
    confirm> {no}no {fill}[in one go](pay=up front), just seen its cheaper
    confirm> {yes}yep
    done> {start:renew_pass}and my daughters, [ZP20818](pass_no), [same start](renew_from same)
    ask:holder> {fill}[Isla](holder), born [2 feb 2019](born)

    open> {chat}I'm so sorry to do this, the rent's gone up 140 a month. {start:stop_giving}I need to stop my [£8](amount) donation.
    ask:donor_ref> {fill}[DN-5521](donor_ref)
    ask:last_payment> {fill}Let [the 28th](last_payment) go out and then no more
    ask:newsletter> {yes}Yes I'd still like to hear about the tapirs
    ask:email> {fill}[h.voss@example.com](email)
    confirm> {yes}Yes, stop it. {thank}Thanks for understanding

    open> {find}anything where you can [stroke](you_can=touch) a [snake](grp=reptiles)
    offer> {ask}[what time](starts request) {ask}is it [indoors](covered request)
    offer> {start:visit}book it [thurs](day) for [1](adults) adult [1](kids) child
    ask:arrive> {off}is the 73 bus running before 9
    ask:arrive> {fill}[11](arrive), no [car](parking not)
    ask:name> {fill}[dani reyes](name)
    confirm> {fill}[fri](day) not [thurs](day not)
    confirm> {yes}ya

    open> {start:visit}tickets please
    ask:session> {fill}[dont mind](@asked dontcare) we just want to get in
    ask:day> {fill}theres [4](adults) adults
    ask:day> {fill}[the 17th](day) at [half ten](arrive)
    ask:kids> {policy}do babies count
    ask:kids> {fill}[zero](kids) then
    ask:parking> {start:renew_pass}hold on ive got an old annual pass, id rather renew that
    ask:pass_no> {fill}[zp 11460](pass_no), [Colin Frith](holder)
    ask:born> {stop}too many questions. ill do it at the gate

    open> {policy}are dogs allowed

    open> {start:school}field trip [oct 3](day), [25](pupils) students, [9](arrive) to [1](leave)
    ask:school> {fill}[Lincoln Middle School](school), we're studying [endangered species](topic=conservation)
    ask:staff> {policy}What ratio do you require?
    ask:staff> {fill}[4](staff) chaperones. [555-0142](phone)
    confirm> {no}Nope, one thing
    change> {fill}leave at [1:30](leave)
    confirm> {fill}Ugh, and it's the [10th](day)
    confirm> {yes}Now we're good

    open> {start:stop_giving}cancel donation
    ask:donor_ref> {why}cant you find it from my name
    ask:donor_ref> {fill}[DN0874](donor_ref), [15](amount) a month, last one [today](last_payment)
    ask:newsletter> {no}no more emails
    ask:email> {fill}[pjw@example.net](email)
    confirm> {policy}what does it actually pay for
    confirm> {stop}oh. the red pandas. alright leave it running

    open> {chat}My brother is deaf and he's 30 on Saturday. {find}Which ones are [signed](bsl)?
    list> {compare}Is the [owl one](session=Owl Flight) [longer](dur highest) or the [cats](session=Big Cat Talk)?
    offer> {pick}We'll have that.
    propose> {yes}Yes, {fill}[Saturday](day), [three](adults) adults, [we're driving](parking)
    ask:arrive> {ask}[When does it begin](starts request)?
    ask:arrive> {fill}[Noon](arrive) then, [no](kids) kids
    ask:name> {fill}[Yasmin Akhtar](name)
    confirm> {fill}[An hour earlier](arrive), to be safe
    confirm> {yes}Yes thanks

    open> {mine}can you resend my tickets, order [RZ70215](@reference)

    open> {start:renew_pass}Kindly renew the pass of [Bernard Quill](holder), date of birth [6th March 1944](born), from [6th April](renew_from).
    ask:pass_no> {chat}I come every Tuesday at 10 to see the orangutan. We are much of an age.
    ask:pass_no> {fill}It reads [ZP00392](pass_no).
    ask:pay> {fill}[Whichever is less trouble to you](@asked dontcare).
    confirm> {no}One slip. {fill}I was born on the [16th](born), not the [6th](born not).
    confirm> {yes}Just so.
    done> {bye}Good day to you.

    open> {find}can you [swim with](you_can=?) anything
    nomatch> {find}ok [give them food](you_can=feed), under [a tenner](suppl below)
    list> {start:visit}the [top](@position) one, [tmrw](day) [9.30](arrive), [Kowalski](name)
    ask:adults> {fill}[2](adults) and [1](kids) toddler
    ask:parking> {unsure}depends if the car passes its MOT
    ask:parking> {no}assume not
    confirm> {fill}can we do [giraffes](session=Giraffe Deck) instead of [otters](session=Otter Breakfast not)
    confirm> {ask}whats the [extra](suppl request) for that
    confirm> {yes}fine yes

    open> {cancel_mine}we cant come today, kids have nits, cancel the tickets

    open> {start:school}school booking
    ask:school> {fill}[Home Ed Explorers](school)
    ask:pupils> {fill}[6](pupils) kids [5](staff) parents
    ask:day> {start:visit}hm we're too small for that arent we. normal tickets then, [monday](day), [bug handling](session)
    ask:arrive> {fill}[10.15](arrive), [5](adults) adults, [6](kids) children
    ask:parking> {yes}3 cars so yes
    ask:name> {off}how many legs has a millipede, Rowan says 1000
    ask:name> {fill}[Saffron Deakin](name)
    confirm> {fill}[one less](adults) grown up
    confirm> {yes}brill

    open> {start:stop_giving}My mother has died and I am closing her payments. Please end [DN3306](donor_ref), [£20](amount), and send no more [magazines](newsletter not).
    ask:last_payment> {fill}The one on [1 August](last_payment) should be the last.
    ask:email> {fill}Mine is [t.rennie@example.org](email)
    confirm> {fill}It was [25](amount), I've just checked her statement.
    confirm> {yes}Yes.

    open> {ask}what [areas](zone options) have you got
    offer> {find}the [jungle](zone=Rainforest) bit, nothing with [creepy crawlies](grp=insects not)
    offer> {ask}do they [climb on you](@text request)
    offer> {reject}absolutely not, next
    propose> {no}just planning for now

    open> {start:visit}[lemur walk](session) [aug 8](day) [5](adults)
    ask:arrive> {chat}hang on the 2 yr old has got the crayons
    ask:arrive> {resume}ok im back
    ask:arrive> {fill}[1](arrive)
    ask:kids> {undo}no scrub that
    ask:arrive> {fill}[2](arrive), after his nap
    ask:kids> {stop}who am i kidding. not booking, sorry

    open> {start:school}Can [Beech Hill Academy](school) come on [Friday 7th](day) for [who eats what](topic=food chains)? I'm on [07700 900981](phone)
    ask:pupils> {fill}[Ninety](pupils)
    ask:staff> {ask}[How many fit](cap request) in [Reptile Hour](session)?
    ask:staff> {fill}[12](staff), there from [10](arrive) until [half two](leave)
    confirm> {fill}[habitats](topic), not [food chains](topic not), Mr Iqbal has changed the scheme of work
    confirm> {repeat}Sorry, the bell went, again?
    confirm> {yes}Yes
    done> {change_mine}Make that [88](pupils) pupils

    open> {start:renew_pass}pass expired, renew from [today](renew_from) [monthly](pay)
    ask:pass_no> {policy}has the price gone up
    ask:pass_no> {stop}thats daylight robbery, not renewing

    open> {find}whats on before [11](starts below) thats [cheap](suppl lowest)
    offer> {describe}go on, what happens
    offer> {start:visit}get us in for that [saturday](day)
    ask:arrive> {start:stop_giving}oh while i remember, stop my monthly [fiver](amount), ref [DN7719](donor_ref)
    ask:last_payment> {fill}[june 30](last_payment), keep the [newsletter](newsletter), [bee@example.com](email)
    confirm> {yes}thats right
    done> {resume}and back to saturday

    open> {start:visit}book [big cat talk](session) [the 22nd](day), [6](adults) of us, [11.30](arrive)
    ask:kids> {fill}under [Brennan](name)
    ask:kids> {fill}[none](kids), and we [need a parking space](parking)
    confirm> {chat}Aoife did 2 summers at Fota so she'll be correcting the keeper
    confirm> {fill}[23](day) not [22](day not)
    confirm> {yes}grand so

    open> {start:stop_giving}end my direct debit [DN4180](donor_ref) after [march 1](last_payment)
    ask:amount> {fill}[12.50](amount)
    ask:newsletter> {unsure}hmm let me think
    ask:newsletter> {no}no I never read it {fill}[colm@example.net](email)
    confirm> {no}wrong month
    change> {fill}[april 1](last_payment)
    confirm> {yes}yes end it

    open> {start:school}class visit, [30](pupils) and [4](staff) teachers, [tuesday](day)
    ask:school> {fill}[Ysgol Bryn Glas](school), [01632 960059](phone)
    ask:arrive> {off}how long is the drive from Wrexham if we set off at 8
    ask:arrive> {fill}home time is [2.15](leave)
    ask:arrive> {stop}head's just said theres no money for the coach. its off
