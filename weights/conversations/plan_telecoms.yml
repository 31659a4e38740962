# A mobile network with SIM plans and handsets, a broadband provider, and a shop for travel data packs.
mobile_network:
  tables:
    plans:
      noun: plan
      columns:
        name: [Pocket, Chatter, Little and Often, Binge, Hometown, Nomad, Just Enough, Max 100, Pocket Money]
        contract: [pay as you go, 30 day, 12 month, 24 month]
        freebies: {several: [EU roaming, international calls, data rollover, hotspot, music streaming]}
        price: 5..40 £{}
        data_gb: 1..200 {} GB
        mins: 100..5000 {} minutes
        credit_chk: yes/no
        info: text
    handsets:
      noun: phone
      columns:
        name: [Pebble, Aster 8, Aster 8 Pro, Clam, Brick, Lumo S, Lumo Mini, Robin, Slate X]
        os: [Android, iOS, basic]
        colour: [black, white, blue, pink, green, gold]
        cond: [new, refurbished]
        price: 25..999 £{}
        scr_in: 2..7 {} inches
        batt_hrs: 10..200 {} hours
        waterproof: yes/no
        info: text
  forms:
    join:
      about: take out a SIM plan
      slots: {plan: plans, keep_number: yes/no, start: date, customer: name, email: email}
    order:
      about: order phones
      basket: true
      slots: {item: handsets, customer: name, address: text, deliver_on: date, contact: phone}
  meanings: |
    contract=pay as you go: PAYG; prepaid; top-up vouchers
    contract=30 day: rolling; month to month; leave any time
    contract=12 month: one year; annual
    contract=24 month: two years; the longest tie-in
    contract=?: 18 month; three year
    freebies=EU roaming: works in Italy; use it on the continent
    freebies=international calls: phoning overseas; ring Nigeria
    freebies=data rollover: carry over leftovers; unused gigs saved
    freebies=hotspot: tethering; share with my laptop
    freebies=music streaming: Spotify; songs included
    freebies=?: Netflix; cinema vouchers
    price: cost; what it sets me back
    data_gb: gigs; internet allowance
    mins: talk time; call allowance
    credit_chk: credit search; look at my score
    os=Android: Google phone; like a Samsung
    os=iOS: Apple; iPhone
    os=basic: dumbphone; just buttons; like an old Nokia
    os=?: Windows; BlackBerry
    colour=black: jet; ebony
    colour=white: ivory; pearl
    colour=blue: navy; cobalt
    colour=pink: blush; fuchsia
    colour=green: mint; olive
    colour=gold: champagne; golden
    colour=?: red; purple; orange
    cond=new: sealed; unused
    cond=refurbished: second hand; pre-owned; reconditioned
    scr_in: display size; how big the glass is
    batt_hrs: time between charges; battery life
    waterproof: survives the bath; IP68
  conversations: |
    open> {chat}I have been paying thirty-eight pounds a month since 2018 and my grandson has just looked at my bill and gone very quiet. {find:plans}I only ring my sister, so I'd like the [least costly](price lowest) plan you have.
    offer> {ask:plans}[How long could I talk for](mins request) on that?
    offer> {find:plans}She does go on, so I'd need [more talking time](mins more).
    offer> {ask:plans}[Am I tied in](contract request)?
    offer> {policy}Would I have to change my number? {chat}I've only just learned it.
    propose> {yes}Then yes, I'll change over.
    ask:keep_number> {yes}Oh, I must keep it.
    ask:start> {fill}After [the 16th](start), when the other one is paid up to.
    ask:customer> {fill}[Edna Marsh](customer)

    open> {find:handsets}I want a phone [with proper buttons and no internet](os=basic) for my father.
    offer> {ask:handsets}[How often would he have to charge it](batt_hrs request)? {ask}Has it got [an emergency button](@text request)?
    offer> {add:handsets}Put [one](@quantity) in the basket, please.
    offer> {find:plans}He'll want to [just top up at the newsagent](contract=pay as you go).
    offer> {basket}What have I got in there so far?

    open> {find:plans}need [50 gig](data_gb at_least) minimum and to be able to [tether my laptop](freebies=hotspot)
    list> {find:plans}max [£20](price at_most)
    list> {compare:plans}[binge](name) vs [max 100](name)
    list> {ask:plans}do they [slow u down after a bit](@text request) on the [1st](@position)

    open> {policy}What's the signal like in rural Shropshire? {chat}At present I have to stand on the landing.

    open> {find:handsets}My daughter wants [an Apple one](os=iOS) but I'm not paying for brand new, so [second hand](cond=refurbished).
    ask:colour> {find:handsets}She says [rose](colour=pink), or failing that [mint](colour=green or).
    offer> {ask:handsets}Would it [survive being dropped in the bath](waterproof request)?
    offer> {find:handsets}Have you one for [a bit less](price less)?
    offer> {add:handsets}We'll have that, and I'd better get her brother [a](@quantity) [Lumo Mini](name) or there'll be war.
    offer> {start:order}I'm ready to pay.
    ask:customer> {fill}[Joanne Petrakis](customer)
    ask:address> {fill}[14 Alder Close, Telford](address)
    ask:deliver_on> {chat}Her birthday is on the 21st and I need to get it hidden before she's home from her dad's, {fill}so [the 18th](deliver_on).

    open> {mine}My SIM card was meant to come on Tuesday and it's now Friday.
    open> {mine}order no [MB662901](@reference)

    open> {find:plans}I [call my family in Ghana](freebies=international calls) every week, and I don't want anybody [looking at my credit](credit_chk not).
    offer> {ask:plans}[How much internet](data_gb request) is with it?
    offer> {why_this}Why this and not another?
    offer> {start:join}Okay, register me. [Abena Owusu](customer), [abena.o@example.com](email).
    ask:keep_number> {no}No, give me a fresh one.
    ask:start> {fill}[today](start)
    confirm> {yes}It is correct.

    open> {off}How do I get my photos off my old camera?

    open> {find:handsets}Do you have any in [red](colour=?)?
    nomatch> {ask:handsets}What [shades](colour options) are there, then?
    open> {find:handsets}[Navy](colour=blue). And my eyes aren't good, so the [largest screen](scr_in highest).
    offer> {ask:handsets}Can you [make the writing bigger](@text request) on it?
    offer> {pick:handsets}I believe that's the one.

    open> {chat}I got stung for two hundred pounds in Lanzarote last winter because I didn't know I had to switch something off, and I still feel sick thinking about it. {find:plans}Which plans [work in Europe at no extra cost](freebies=EU roaming)?
    list> {find:plans}I'd rather not sign up for [two years](contract=24 month not).
    list> {find:plans}And I'd like [a cap so I can't overspend](@text).
    offer> {recap}Can you sum up what I've asked for?
    offer> {other:plans}Show me what else fits.

    open> {add:handsets}[3](@quantity) of the [Brick](name) for my lads on site please
    offer> {add:handsets}actually make it [4](@quantity)
    offer> {policy}do u do vat invoices
    offer> {remove:handsets}take [one](@quantity) off again, {chat}Kev says hes got his own
    offer> {basket}whats the total now

    open> {help}I don't know what a gigabyte is. Can you still help me?
    open> {find:plans}I'd like a plan that's [right for someone who only uses WhatsApp](@text).
    offer> {ask:plans}If I don't use it all, [does it carry over](freebies=data rollover request)?
    offer> {repeat}Could I see that again, a bit slower?
    propose> {unsure}I'm still not sure I understand.

    open> {cancel_mine}I ordered a phone an hour ago and my wife has since found the old one down the side of the sofa, so please stop the order.

    open> {count:handsets}How many [reconditioned](cond=refurbished) phones are in stock? {ask}And what do their [prices](price range) start and finish at?
    list> {find:handsets}Keep it below [£150](price below), and nothing from [Apple](os=iOS not).
    list> {describe:handsets}Let me have a look at the [Robin](name).
    offer> {ask:handsets}Is the [camera any good](@text request)?

    open> {policy}Do your prices go up in the middle of the contract like everyone else's?
    open> {policy}whats a PAC code

    open> {start:join}I want to move to [Chatter](plan) and [bring my number with me](keep_number).
    ask:start> {policy}Will I be without a phone while it swaps over?
    ask:start> {fill}Make it [Wednesday](start), {chat}I'm at home that day.
    ask:customer> {fill}[Piotr Zielinski](customer)
    ask:email> {why}What will you be sending me?
    ask:email> {fill}[piotr.z@example.com](email)
    confirm> {no}Wait, that's not right.
    change> {fill}I wanted [Hometown](plan), I mixed them up.
    confirm> {yes}Good now.

    open> {find:handsets}I work outdoors in all weathers so it [mustn't mind getting soaked](waterproof), and it has to last [two days](batt_hrs at_least) without a plug.
    offer> {find:handsets}Anything that [goes for longer](batt_hrs more) still?
    offer> {ask:handsets}[How big is the display](scr_in request)?
    offer> {find:handsets}I'd want [something smaller](scr_in less) for my overall pocket.
    offer> {undo}No, back to the last one.

    open> {human}I've been going round in circles for 20 minutes, I want a person.

    open> {find:plans}is there one with [netflix](freebies=?)
    nomatch> {ask:plans}wot [freebies](freebies options) do u get then
    open> {find:plans}[spotify](freebies=music streaming) will do, [month by month](contract=30 day)
    offer> {find:plans}[same price](price same) but [more gigs](data_gb more)?
    offer> {ask:plans}will they [run a check on me](credit_chk request)

    open> {change_mine}I've just realised I gave you my old address, we moved in the spring and my fingers still type it by themselves. The phone should go to [8 Mill Row, Ludlow](address).
    confirm> {yes}Yes, that's the new one.
    done> {thank}Phew, thanks.

    open> {chat}My son starts secondary school in September and will be getting two buses on his own, and I'd feel happier if I could reach him. {find:plans}I'm after a plan with [parental controls](@text) for about [six pounds](price around), {find:handsets}and a [cheap](price lowest) [Samsung-type](os=Android) phone to go with it.
    offer> {ask:handsets}Is that [brand new or used](cond request)?
    offer> {add:handsets}Add it.
    offer> {start:order}Can it be here by [Saturday](deliver_on)? Let's check out.
    ask:customer> {fill}[Marcus Oyelaran](customer), [07700 900519](contact)
    ask:address> {stop}Hold everything, his gran has apparently bought him one.

    open> {off}Who keeps ringing me from an 0203 number?

    open> {ask:handsets}How much is the [Galaxy S24](name=?) [to buy](price request)?
    nomatch> {list:handsets}Just show me all the phones.
    list> {compare:handsets}Which [holds its charge better](batt_hrs highest), the [Aster 8](name) or the [Aster 8 Pro](name)?
    offer> {ask:handsets}[What colour](colour request) does it come in?
    offer> {find:handsets}I can't abide [gold](colour not), it looks like a cigarette lighter.

    open> {remove:handsets}I seem to have a [Slate X](name) in my basket and I certainly didn't mean to.
    open> {basket}Is it empty now?
    open> {add:handsets}What I wanted was [a pair](@quantity) of the [Clam](name), one each for me and Harold.

    open> {find:plans}I get through roughly [12GB](data_gb fits) and I'm happy to [commit for a year](contract=12 month).
    ask:freebies> {find:plans}[None of that matters to me](@asked dontcare).
    list> {find:plans}Your [two](@top) [best priced](price lowest).
    list> {ask:plans}What's [the monthly bill](price request) for the [second](@position)?
    offer> {start:join}That's reasonable, get me started on [1 March](start).

    open> {policy}If I get it home and find there's no reception in my kitchen, which is where I spend most of the day, can I send the whole thing back without it costing me anything?
    open> {policy}And do you take old phones in part exchange?

    open> {find:handsets}I need one that [works with my hearing aids](@text).
    offer> {find:handsets}It has to be [unused, in a sealed box](cond=new).
    nomatch> {find:handsets}Oh, forget about the [condition](cond forget).
    offer> {ask:handsets}Is it [the Apple kind or the other kind](os request)?
    offer> {other:handsets}I'd like to see another, if there is one.

    open> {mine}has my number been moved over yet, both phones are dead
    open> {human}i need somone now im on call tonight

    open> {greet}Good evening. {ask:plans}What is the [average allowance](data_gb average) on your plans?
    open> {find:plans}I'm not worried about [minutes](mins dontcare), nobody rings these days.
    list> {restart}Sorry, ignore all of that, it's a handset I need. {find:handsets}A [white](colour) one.
    offer> {bye}I'll come back when I've been paid. Bye.

    open> {off}can you unlock my ipad iv forgot the code

    open> {start:order}Please send me the [Pebble](item), I'm [Grace Adeyemi](customer).
    ask:address> {ask:handsets}Does it [come with a charger](@text request)?
    open> {resume}All right, on with the order.
    ask:address> {fill}[Flat 2, 60 Canal Street, Stone](address)
    ask:deliver_on> {fill}[thursday](deliver_on)
    ask:contact> {chat}Well that's the trouble, my mobile is the thing that's broken, it went through a forty degree wash in my cardigan, {fill}so use the landline, [01632 960271](contact).
    confirm> {yes}Yes, {fill}although [Friday](deliver_on) would be better than [Thursday](deliver_on not).
    done> {start:join}I'll need the [Just Enough](plan) SIM too, under the [same name](customer same).

    open> {policy}Could I cancel in the first month if I didn't get on with it?

    open> {find:plans}I am at home on the wifi nearly all day since I retired and I never come close to using what I pay for, so I really can't see the point of more than [5GB](data_gb at_most).
    offer> {find:plans}Is there one with [even less](data_gb less)?
    offer> {ask:plans}Can I [make calls over wifi](@text request) with it?
    propose> {no}I'll hold off until my contract ends.

    open> {change_mine}can [SP10482](@reference) start on [the 30th](start) insted
    confirm> {unsure}er let me check with vodafone first
    confirm> {yes}ok yes

    open> {off}What time does the post office shut?

    open> {chat}We are a small lunch club for the elderly and have been given a grant of 400 which has to be spent by the end of March or we lose it. {add:handsets}Could I have [six](@quantity) [Clam](name) and [two](@quantity) [Pebble](name)?
    offer> {basket}Does that come in under the 400?
    offer> {remove:handsets}Then lose the [Pebble](name) ones.
    offer> {cancel_mine}And I think my colleague put an order in yesterday by mistake, [MB670033](@reference), which needs cancelling.

    open> {find:handsets}somthing [light enough for arthritic hands](@text), [just keys to press](os=basic)
    offer> {ask:handsets}[whats it cost](price request) {policy}and is postage free
    offer> {add:handsets}go on ill take it

    open> {find:handsets}My last one lasted me nine years and I only gave it up because the bank's app stopped working on it, so what I'm really after is one that [gets updates for a long time](@text).
    offer> {find:handsets}In [plain black](colour=black), and no bigger than [6 inches](scr_in at_most).
    offer> {ask:plans}And [what do you get thrown in](freebies request) on the [Nomad](name) plan?
    offer> {start:join}I may as well do that today too.
    ask:keep_number> {yes}definately
    ask:start> {fill}I'm [Tariq Hussain](customer) by the way, and [Monday](start) suits.
    ask:email> {fill}[tariq61@example.com](email)

broadband_provider:
  tables:
    packages:
      noun: package
      columns:
        package: [Starter, Trickle, Torrent, Full House, Homeworker, Lightning 900, Country Link, Fair Deal, Term Time, Sprint]
        tech: [full fibre, part fibre, ADSL, 4G, satellite]
        county: [Devon, Cornwall, Somerset, Dorset]
        bundle: {several: [landline, TV box, sports channels, mesh wifi, static IP, antivirus]}
        down_mbps: 10..900 {} Mbps
        pcm: 12..75 £{}
        setup_fee: 0..199 £{}
        min_term: 1..24 {} months
        social_tariff: yes/no
        engineer_req: yes/no
        overview: text
  forms:
    install:
      about: order broadband
      slots: {package: packages, postcode: code, install_day: date, slot: [morning, afternoon, evening], account_name: name, mobile: phone, homeowner: yes/no}
    fault:
      about: report a fault
      slots: {account_no: code, problem: [no connection, slow speed, dropouts, damaged cable], since: date, mobile: phone}
  meanings: |
    tech=full fibre: FTTP; glass right to the door; fibre to the premises
    tech=part fibre: FTTC; to the green cabinet; VDSL
    tech=ADSL: old copper line; standard broadband
    tech=4G: mobile signal router; SIM hub; cellular
    tech=satellite: Starlink; a dish; from space
    tech=?: coaxial cable; dial-up
    county=Devon: Exeter; Dartmoor; Torbay
    county=Cornwall: Cornish; Truro; Kernow
    county=Somerset: Taunton; the Mendips; Yeovil
    county=Dorset: Weymouth; Purbeck; Dorchester
    county=?: Wiltshire; Hampshire; Kent
    bundle=landline: house phone; home telephone
    bundle=TV box: set-top recorder; telly package
    bundle=sports channels: Premier League; live cricket
    bundle=mesh wifi: boosters; extenders; signal in every room
    bundle=static IP: fixed address for a server; unchanging IP
    bundle=antivirus: Norton; malware protection
    bundle=?: mobile SIM; film channels; email address
    down_mbps: speed; megs; how fast
    pcm: monthly price; bill
    setup_fee: activation charge; upfront cost
    min_term: contract length; tie-in
    social_tariff: benefits discount; low income rate
    engineer_req: technician visit; someone has to come round
  conversations: |
    open> {chat}There are five of us and when the boys are both on the Xbox my wife's meetings freeze with her mouth open, and I get the blame. {find}I want the [quickest](down_mbps highest) you do in [Exeter](county=Devon).
    offer> {ask}[What would the bill be](pcm request)?
    offer> {find}Perhaps a touch [slower](down_mbps less) would do.
    offer> {ask}Would [someone need to come to the house](engineer_req request), {ask}and is there [anything to pay up front](setup_fee request)?
    offer> {start:install}Let's get it booked in.
    ask:postcode> {fill}[ZZ2 8RW](postcode)
    ask:install_day> {fill}[Next Thursday](install_day), [before lunch](slot=morning).
    ask:account_name> {fill}[Stephen Achebe](account_name)
    ask:homeowner> {yes}We do, or the bank does.

    open> {find}I'm [on Universal Credit](social_tariff) and was told there's a special rate.
    offer> {policy}How do I prove that to you?
    offer> {ask}Is it [good enough for the children's homework](@text request)?
    offer> {find}I can't have [anyone drilling or visiting](engineer_req not), the landlord won't allow it.
    propose> {yes}Yes please, I'd like it.

    open> {start:fault}[The internet has gone off completely](problem=no connection) and there's a red light on the box.
    ask:account_no> {why}Can't you tell who I am without it?
    ask:account_no> {fill}I've found a bill, it says [BB2041877](account_no).
    ask:since> {chat}It was fine when I watched the six o'clock news, then we had that thunder and I unplugged everything like my mother taught me, {fill}so [yesterday](since).
    ask:mobile> {fill}[07700 900066](mobile)
    confirm> {yes}That's the long and short of it.
    done> {policy}Do I get anything knocked off for the days it's down?

    open> {find}We're on a farm outside [Bodmin](county=Cornwall) with no cables anywhere near, so I assume it would have to be [a dish](tech=satellite) or [off the mobile mast](tech=4G or).
    list> {compare}What are the pros and cons of the [first](@position) and the [last](@position)?
    list> {ask}Does [Country Link](package) [cut out in bad weather](@text request)?
    offer> {find}Is there one that's [cheaper to get put in](setup_fee less)?

    open> {off}My printer says it's offline. What does that mean?

    open> {find}i still want [a house phone](bundle=landline) as thats what my freinds ring
    offer> {ask}will it [work in a power cut](@text request) {chat}i have one of them pendant alarms
    offer> {policy}can i keep the number ive had since 1974
    offer> {human}i would prefer to do this with a lady on the phone

    open> {mine}When is the engineer coming? I took the day off but I can't find the text.

    open> {find}We're only in this flat until June, so no longer than [nine months](min_term at_most).
    ask:county> {find}It's in [Weymouth](county=Dorset).
    offer> {ask}[How fast](down_mbps request) is it?
    offer> {find}anything with a [shorter contract](min_term less) than that
    offer> {other}and another?
    offer> {pick}ok ill go with [Term Time](package)

    open> {ask}Which [areas](county options) do you serve?
    open> {find}So nothing in [Wiltshire](county=?)?
    nomatch> {chat}We're only 2 miles over the border. {policy}Are you planning to expand?

    open> {chat}The house is an old chapel with walls a yard thick, and at the moment the only place you can get a signal is halfway up the stairs. {find}I need those [little booster things for each room](bundle=mesh wifi).
    list> {find}And [glass all the way to the door](tech=full fibre), if we can have it.
    offer> {why_this}What's so special about that one?
    offer> {ask}Will they have to [dig up the drive](@text request)?
    propose> {unsure}I ought to ask my partner before committing.

    open> {change_mine}Something has come up at work. Can the installation be moved to [the 9th](install_day), [after tea](slot=evening)?
    confirm> {no}Hmm, no.
    change> {fill}[Afternoon](slot) is safer, it'll be dark by five.
    confirm> {yes}Yes, do that.

    open> {count}how many are below [£30](pcm below)
    list> {find}none of the [old copper](tech=ADSL not) ones
    list> {ask}whats the [avarage speed](down_mbps average) of whats left
    list> {list}show them all

    open> {policy}Do I have to tell BT I'm leaving or do you do that?
    open> {policy}I've four months left with them. Would you pay that off?

    open> {find}My husband [can't live without the football](bundle=sports channels).
    offer> {ask}Is there [a box for recording programmes](bundle=TV box request) too?
    offer> {ask}[How long are we stuck with it](min_term request)?
    offer> {find}I was hoping to [spend less each month](pcm less).
    offer> {find}Oh, drop the [sport](bundle forget), he can go to the pub.
    offer> {recap}Where does that leave us?

    open> {start:install}I would like to get [Fair Deal](package) put in at [ZZ9 1LE](postcode), name of [Hamid Rostami](account_name).
    ask:install_day> {fill}We get the keys on the 2nd, so [the 3rd](install_day).
    ask:slot> {fill}[first thing](slot=morning)
    ask:mobile> {fill}[07700 900412](mobile)
    ask:homeowner> {no}No, it's rented. {policy}Do I need the landlord's permission in writing?
    confirm> {fill}The postcode is [ZZ9 1LF](postcode), I hit the wrong key.
    confirm> {yes}All present and correct.
    done> {thank}Many thanks for your help.

    open> {help}What can I do on this chat? I've only come on because the phone queue was 40 minutes.
    open> {find}I just want [something easy to set up for a pensioner](@text).
    offer> {repeat}I missed that, the cat walked on the keyboard.
    offer> {ask}[How does it get to the house](tech request), is it wires?

    open> {find}I run a server from home so I need [an IP that doesn't change](bundle=static IP) and over [300 meg](down_mbps above).
    offer> {ask}What's the [upload like](@text request)? {ask}Can I [use my own router](@text request)?
    offer> {find}Is there one at the [same speed](down_mbps same) with [a small joining fee](setup_fee lowest)?
    offer> {undo}Actually, revert that.

    open> {cancel_mine}My current lot have matched your price so I'd like to call off order [OR88213](@reference).

    open> {off}What's on BBC One tonight?

    open> {find}Do you do [Virgin style cable](tech=?)?
    nomatch> {ask}What [kinds of connection](tech options) have you got instead?
    open> {find}The one that [goes to the green cabinet](tech=part fibre), near [Taunton](county=Somerset).
    list> {describe}Run me through [Sprint](package).

    open> {start:fault}its [crawling](problem=slow speed) since [monday](since) cant even load a email
    ask:account_no> {unsure}gimme a sec
    ask:account_no> {fill}[bb7730154](account_no) {chat}and yes ive turned it off and on 6 times
    ask:mobile> {stop}oh hang on its come back, never mind

    open> {chat}I was scammed last year by a man who said he was from Microsoft and I have been nervous of the computer ever since, though I do need it for the doctor's. {find}Which packages come with [protection from viruses](bundle=antivirus)?
    list> {find}I'd also like it to [block nuisance calls](@text).
    offer> {ask}Is that one of the [reduced ones for people on Pension Credit](social_tariff request)?
    propose> {no}Not just now, I never agree to anything the same day.

    open> {ask}Your leaflet mentions [Superfast Plus](package=?). [How many megs](down_mbps request) is that?
    nomatch> {find}Well, anything of about [70](down_mbps around) would suit.
    list> {compare}Which is [less each month](pcm lowest), [Homeworker](package) or [Full House](package)?
    offer> {ask}[What's thrown in](bundle request) with it?

    open> {policy}I work shifts and sleep in the day, and the last company sent a man at eight in the morning who rang the bell eleven times. Do your engineers phone before they turn up?

    open> {find}Hello, we are three student, we want internet [with price not going up](@text), budget is from [20](pcm at_least) to [35 pounds](pcm at_most).
    ask:tech> {find}[We don't know this, any](@asked dontcare).
    offer> {ask}It is available [in which place](county request)?
    offer> {start:install}We order it for [saturday](install_day).
    ask:postcode> {fill}I am [Thiago Carvalho](account_name).
    ask:postcode> {fill}Ah sorry, [ZZ3 4GH](postcode).
    ask:slot> {fill}[after the lunch](slot=afternoon)

    open> {mine}I reported a fault on Sunday under [FT5509](@reference) and I'd like to know what's being done.
    open> {human}That isn't good enough, I want a supervisor.

    open> {find}I've no interest in [television](bundle=TV box not), we got rid of ours, and I won't pay more than [£25](setup_fee at_most) to be connected.
    list> {find}Pick out the [three](@top) with the [shortest tie-in](min_term lowest).
    list> {ask}Does the [middle](@position) one have [a download limit](@text request)?
    offer> {restart}Can we rub all that out? {find}It's really for my mum in [Penzance](county=Cornwall).

    open> {off}how do i change my facebook password
    open> {off}or can u order me a new ink cartridge

    open> {greet}Hi there. {ask}What are the [slowest and fastest speeds](down_mbps range) you sell?
    open> {find}I'm not too concerned about [how long the contract is](min_term dontcare), I just want it [good for online gaming](@text).
    offer> {find}Is there nothing [nippier](down_mbps more)?
    offer> {bye}OK, I'll mull it over, cheers, bye.

    open> {start:fault}I was cutting back the ivy at the front, which I have been nagged about since Easter, and I'm afraid [I've gone straight through your wire](problem=damaged cable) with the shears.
    ask:account_no> {policy}Am I going to be charged for that?
    ask:account_no> {fill}Fair enough. It's [BB5096623](account_no).
    ask:since> {fill}[Today](since), about ten minutes ago.
    ask:mobile> {fill}You can text [07700 900790](mobile).
    confirm> {yes}Guilty as charged, yes.

    open> {policy}What happens if we move house halfway through?
    open> {policy}is the router mine to keep or do i send it bak

    open> {change_mine}Please don't cancel the visit, just change the contact number to [07700 900238](mobile), as my daughter will be letting him in.

    open> {find}It's a holiday cottage in [Lyme Regis](county=Dorset) that's shut all winter, so I'd like to be able to [pause it when nobody's there](@text).
    offer> {ask}Can I [just plug it in myself](engineer_req request)?
    offer> {other}What's the next best thing?
    offer> {start:install}That seems sensible, order it.
    ask:postcode> {ask}Oh, [what's the activation charge](setup_fee request)?
    open> {resume}That's all right. Back to the order, please.
    ask:postcode> {fill}[ZZ7 3PX](postcode)
    ask:account_name> {fill}[penny field](account_name)

    open> {cancel_mine}u can cancel the repair man, it was the plug 🙈

    open> {chat}A young man came to the door on Wednesday in one of your jackets and said that the copper is being switched off in 2027 and I'd be cut off if I didn't sign. {policy}Is that true, and was he really from you?
    open> {find}I don't see why I shouldn't have [proper fibre](tech=full fibre) if it's under [forty pounds](pcm below).
    offer> {ask}Would I [get a telephone with it](bundle=landline request)?

    open> {start:fault}It [keeps going off and coming back](problem=dropouts), and has done since [the 6th](since).
    ask:account_no> {fill}[BB1188402](account_no), phone [07700 900371](mobile)
    confirm> {yes}Right.
    done> {find}While I've got you, I've had about enough of [the mobile signal sort](tech=4G not), what else could I have in [Barnstaple](county=Devon)?
    list> {ask}[what do they charge](pcm request) for [torrent](package)

    open> {mine}did my order go thru? i never got a email
    open> {thank}brill thx

    open> {find}We've been getting two megs on a good day out here near [Glastonbury](county=Somerset), and I have to drive to the garden centre to send a photograph, so frankly anything above [25](down_mbps above) would feel like a miracle.
    list> {compare}is [starter](package) or [trickle](package) [cheaper to set up](setup_fee lowest)
    offer> {ask}Is there [a guaranteed minimum speed](@text request)?
    propose> {yes}You've persuaded me.
    ask:install_day> {chat}I'm away at my brother's in Leeds until the 12th and then I'll need a day to get straight and move the bookcase from in front of the socket, {fill}so [the 14th](install_day).
    ask:slot> {fill}[once im home from work, after 6](slot=evening)
    ask:account_name> {fill}[Rowan Tregear](account_name)
    ask:homeowner> {yes}its mine yes

    open> {list}All the [full fibre](tech) packages please
    offer> {similar}like that but [faster](down_mbps more)
    offer> {reject}Not that package, {chat}it's what I'm trying to leave.
    offer> {similar}similar with a [smaller setup fee](setup_fee less)

    open> {start:install}could an engineer come out [the 8th](install_day)
    confirm> {ask}was it [morning or afternoon](slot request) I chose
    done> {no}no, provided he turns up

    open> {list}list what's available in [Cornwall](county)
    offer> {reject}no chance, not that one

    open> {similar}like [Starter](package) but [cheaper monthly](pcm less)

    open> {start:install}I'm home [Friday](install_day) [morning](slot), connect me then
    propose> {no}no, {bye}I'll shop around

    open> {human}I've been going in circles, get me a human being

    nomatch> {human}I demand to speak to a supervisor

travel_data_shop:
  tables:
    packs:
      noun: pack
      columns:
        pack: [City Break, Siesta, Sakura, Route 66, Bosphorus, Outback, Monsoon, Postcard, Layover, Grand Tour, Oasis]
        country: [Spain, Japan, USA, Turkey, Australia, India, Morocco, Switzerland]
        fmt: [eSIM, plastic SIM, pocket wifi]
        net_gen: [3G, 4G, 5G]
        allows: {several: [voice calls, texts, tethering, top-ups]}
        gb: 1..100 {} GB
        valid_d: 1..90 {} days
        gbp: 3..80 £{}
        id_needed: yes/no
        guide_url: url
        about: text
  forms:
    order:
      about: order data packs
      basket: true
      slots: {pack: packs, travel_date: date, buyer: name, email: email, delivery: [email, post, airport pickup]}
  meanings: |
    country=Spain: Spanish; Ibiza; Costa Brava; Madrid
    country=Japan: Japanese; Osaka; Mount Fuji
    country=USA: American; California; stateside
    country=Turkey: Turkish; Bodrum; Türkiye
    country=Australia: Aussie; Melbourne; Queensland
    country=India: Indian; Kerala; Mumbai
    country=Morocco: Moroccan; Agadir; Casablanca
    country=Switzerland: Swiss; Geneva; Zermatt
    country=?: Egypt; Mexico; Canada
    fmt=eSIM: digital SIM; QR code; downloadable
    fmt=plastic SIM: physical card; nano chip; one you slot in
    fmt=pocket wifi: MiFi; portable router; dongle
    fmt=?: satellite phone; calling card
    net_gen=3G: third generation; UMTS
    net_gen=4G: LTE; fourth generation
    net_gen=5G: fifth generation; newest network
    net_gen=?: 2G; 6G
    allows=voice calls: ringing people; talk minutes
    allows=texts: SMS; text messages
    allows=tethering: hotspot; share the connection
    allows=top-ups: recharge; refill; buy extra later
    allows=?: voicemail; picture messages
    gb: gigabytes; amount of internet
    valid_d: expiry; how long it lasts
    gbp: price; cost
    id_needed: passport check; identity registration
    guide_url: instructions; setup page
  conversations: |
    open> {greet}Hello, I hope you can help. {chat}My own network wants six pounds a day and my friend Carol said you were much better, though she couldn't explain how it works. {find}We're going to [Marmaris](country=Turkey) for [ten nights](valid_d fits).
    ask:fmt> {ask}What are the [choices](fmt options)?
    ask:fmt> {find}I'd trust [a little card I can hold](fmt=plastic SIM) more.
    offer> {ask}[How much do you get](gb request) on it, {ask}and could I [ring the hotel](allows=voice calls request)?
    offer> {policy}Will my WhatsApp still be the same?
    offer> {add}I'll take [two](@quantity), one for Carol.
    offer> {start:order}That's all, how do I pay?
    ask:travel_date> {fill}We go on [the 23rd of July](travel_date).
    ask:buyer> {fill}[Susan Threlfall](buyer)
    ask:delivery> {fill}[Through the letterbox](delivery=post), please.

    open> {find}[tokyo](country=Japan) 2 weeks in april, want the [qr code kind](fmt=eSIM)
    offer> {find}[more data](gb more) pls i use maps constantly
    offer> {ask}does it [work on the bullet train](@text request)
    offer> {add}sold
    offer> {basket}show basket

    open> {policy}How do I know if my phone can take an eSIM? {chat}It's about 4 years old and silver.
    open> {policy}And does it have to be unlocked?

    open> {find}There are four of us driving round [California](country=USA), all with different phones and an iPad, so I was thinking of [one of those little boxes everybody connects to](fmt=pocket wifi).
    offer> {ask}[How long does the battery go](@text request)?
    offer> {ask}[When does it run out](valid_d request)?
    offer> {find}We need it to [last longer](valid_d more) than that.
    offer> {why_this}Why have you gone for that?
    offer> {pick}Yes, I see. That one, then.

    open> {mine}I ordered on Monday, we fly on Saturday, and nothing has come through the door. I'm starting to worry.
    open> {mine}It's [TD-40917](@reference).

    open> {find}anything for [egypt](country=?)
    nomatch> {ask}which [countrys](country options) do u do
    open> {find}ooh we might do [marrakech](country=Morocco) insted
    offer> {ask}[how much](gbp request)

    open> {off}What plug adaptor do I need for Switzerland?

    open> {chat}My mother is 82 and going back to see her sisters for the first time in twenty years, and I won't rest unless I can get hold of her. {find}She'll be in [Gujarat](country=India) for [two months](valid_d fits) and must be able to [make ordinary phone calls](allows=voice calls).
    offer> {ask}Would she have to [show her passport to activate it](id_needed request)?
    offer> {find}She'd never manage that. One without any [registering](id_needed not), please.
    offer> {ask}Are there [instructions I can print](guide_url request) for her?
    offer> {add}Put that in for me.
    propose> {yes}Yes, I'll check out now.
    ask:buyer> {fill}[Hemal Trivedi](buyer), and the email is [hemal.t@example.com](email).

    open> {add}[3](@quantity) x [Siesta](pack) and [1](@quantity) [Layover](pack)
    offer> {remove}sorry no [layover](pack), we got a direct flight
    offer> {add}and bump the [siesta](pack) to [4](@quantity)
    offer> {start:order}checkout, flying [sunday](travel_date)
    ask:buyer> {fill}[dean rivers](buyer)
    ask:email> {fill}[deano@example.com](email)
    ask:delivery> {fill}can i [grab them at gatwick](delivery=airport pickup)
    confirm> {yes}yep

    open> {help}I'm a bit lost. What is it you actually sell?
    open> {find}I see. I'd want one that's [easy for a complete beginner](@text), for [Benidorm](country=Spain).
    offer> {repeat}Once again please, I didn't take it in.
    offer> {ask}Is that [a real card or the invisible sort](fmt request)?
    offer> {human}Is there a shop where someone could put it in for me? I'd like to ask a person.

    open> {find}I'll be working from [Brisbane](country=Australia), so I need to [share it with my laptop](allows=tethering), on [the newest, fastest network](net_gen=5G).
    list> {find}No less than [40GB](gb at_least).
    list> {compare}How does [Outback](pack) compare with [Grand Tour](pack)?
    list> {ask}If I run out on [Outback](pack), can I [buy extra](allows=top-ups request)?

    open> {cancel_mine}Our flight's been cancelled and we're not going at all now, so I don't need the packs I bought.
    done> {policy}How many days does a refund take?

    open> {count}How many do you have for [the Swiss Alps](country=Switzerland)?
    list> {find}The [lowest priced](gbp lowest), it's only a long weekend.
    offer> {ask}Would it [carry on working if we ski over into France](@text request)?
    offer> {other}Is there a different one that might?

    open> {policy}Last year I bought one of these from a kiosk and it started counting down the days from the moment I paid, so it had expired before I even landed. When do yours start?

    open> {find}my bank [sends me codes by sms](allows=texts) so i need that, and under [15 quid](gbp below)
    ask:country> {find}[florida](country=USA)
    offer> {find}is ther a [cheeper](gbp less) one
    offer> {ask}[what speed network](net_gen request) is it on
    offer> {find}ugh not [3g](net_gen not)
    offer> {recap}what am i searching for again

    open> {change_mine}I put the wrong email on my order, it should be [b.lindqvist@example.com](email).
    confirm> {yes}That is the right one.

    open> {ask}My son used one called [Euro Hopper](pack=?). [What does it cost](gbp request) now?
    nomatch> {list}Could you show me what there is instead?
    list> {ask}[Where](country request) is [Oasis](pack) for?
    offer> {describe}And tell me about [Postcard](pack).

    open> {off}Is the tap water safe to drink in Morocco?
    open> {off}ok and how much should i tip

    open> {chat}My teenager got through our entire allowance in one afternoon last summer watching people play Minecraft, and we had to find the hotel with a paper map. {find}Which has the [most gigabytes](gb highest) for [the Canaries](country=Spain)?
    offer> {ask}Does it [warn you when it's nearly gone](@text request)?
    offer> {add}[One](@quantity) of those for him.
    offer> {find}And something with [far less](gb less) for me, in the [same country](country same).
    offer> {add}That'll do, add it as well.
    offer> {basket}Let me check what I'm buying.

    open> {find}My phone is too old for [the digital ones](fmt=eSIM not).
    ask:country> {find}It's [Istanbul](country=Turkey) first and then maybe [Delhi](country=India or).
    list> {find}I don't mind about the [amount of data](gb dontcare), but I'd like [help in English round the clock](@text).
    offer> {undo}Please undo that last thing.

    open> {start:order}I want to buy [Sakura](pack), I travel [on 2 October](travel_date), send it [to my inbox](delivery=email).
    ask:buyer> {fill}[Min-jun Park](buyer)
    ask:email> {fill}[minjun@example.com](email)
    confirm> {no}One thing is mistake.
    change> {fill}Date is [3 October](travel_date), not [2 October](travel_date not).
    confirm> {yes}Now perfect. {thank}Thank you very much.

    open> {ask}What do they [cost on the whole](gbp average)? {ask}And what's the [shortest and longest they last](valid_d range)?
    open> {find}Something around [a week](valid_d around), for no more than [£10](gbp at_most).
    nomatch> {find}Scrap the [price limit](gbp forget).
    list> {find}Which [four](@top) give you the [most internet](gb highest)?
    list> {describe}I'd like a closer look at the [fourth](@position).

    open> {policy}What if it doesn't work when I get there? {policy}Who do I contact with no internet?

    open> {find}Do you hire out [satellite phones](fmt=?)? {chat}We're trekking for 12 days.
    nomatch> {find}Then whichever has [decent coverage in the mountains](@text).
    offer> {ask}[What can you do with it](allows request) besides the internet?
    propose> {no}No, I'll ask the tour leader first.

    open> {remove}Would you take the [Monsoon](pack) out? I clicked it while I was wiping the screen.
    open> {basket}Is there anything else in there that shouldn't be?
    open> {remove}Just [one](@quantity) of the [Route 66](pack) needs to go, I only want the other.

    open> {start:order}I've finished choosing and would like to settle up now.
    ask:travel_date> {chat}We were supposed to go on the 5th but then the airline moved it and then they moved it back again and I've rather lost faith, {fill}but the ticket says [the 6th](travel_date).
    ask:buyer> {fill}[Colm O'Driscoll](buyer)
    ask:email> {why}Do you have to have that? I get so much rubbish.
    ask:email> {unsure}Just a moment, I can never remember it.
    ask:email> {stop}I give up, I'll get one at the airport.

    open> {mine}has the qr code been sent for [TD-51166](@reference)
    open> {human}its not there, get me customer service

    open> {find}We're on a cruise that stops at [Barcelona](country=Spain) for one day and I just want to send the grandchildren a few photographs, so the [shortest](valid_d lowest) one you've got would be plenty.
    offer> {ask}Does it [work out at sea](@text request)?
    offer> {restart}No good then. Start from scratch. {find}What about [New York](country=USA), where we finish?
    ask:net_gen> {find}[That means nothing to me, you choose](@asked dontcare).
    offer> {add}Very well, [a couple](@quantity) of those.

    open> {off}can u translate wheres the toilet into japanese

    open> {compare}Which [gives more data](gb highest), [Bosphorus](pack) or [City Break](pack)?
    offer> {find}I'd like one that [lets FaceTime through](@text), as I've heard some places block it.
    offer> {find}Ideally for [fewer days](valid_d less), it seems a waste.
    offer> {reject}Not keen. Anything else?
    offer> {bye}I'll think about it, ta-ra.

    open> {change_mine}I chose to have it posted but with the strike on I'm nervous it won't get here, so could I [collect at the terminal](delivery=airport pickup) instead, for the [same date](travel_date same)?
    confirm> {yes}Yes, that's a weight off.

    open> {policy}Can I pay with PayPal? I don't like putting my card in.
    open> {policy}If I don't end up using it, is it possible to get my money back?

    open> {find}I wouldn't mind being able to [refill it](allows=top-ups), and [LTE](net_gen=4G) is quite fast enough.
    list> {find}It's for [Goa](country=India), I should have said, and I'll want between [5](gb at_least) and [15 gigs](gb at_most).
    offer> {ask}do i get [a local number](@text request) with it
    offer> {add}ok stick it in
    propose> {unsure}hmm do i need one for the wife aswell
    propose> {yes}no she can share mine, yes go to checkout
    ask:travel_date> {policy}is it the day we take off or the day we land u want
    ask:travel_date> {fill}[14 jan](travel_date) then

    open> {resume}I got timed out in the middle of paying, can I carry on from there?
    ask:buyer> {fill}It's for [Zainab Al-Sayed](buyer), going on [Friday](travel_date).
    ask:email> {fill}Try [zainab.as@example.com](email).
    confirm> {yes}Yes, {fill}but [email](delivery) it, there's no time for [the post](delivery=post not).

    open> {cancel_mine}I seem to have pressed the button twice because the little wheel kept going round, and now I've got two emails and been charged twice. Please cancel the second one, [TD-52208](@reference).

    open> {chat}I'm a lorry driver and I've been caught out before, because you cross a border at three in the morning without noticing and wake up to a bill. {find}Have you got one that [just stops instead of charging extra](@text), for [Zurich](country=Switzerland) way?
    offer> {ask}[how many days](valid_d request) is it good for {ask}and do they [want ID](id_needed request)
    offer> {ask}What would the [whole lot cost](gbp total) if I had every Swiss one?
    offer> {thank}Cheers for that.

    open> {find}Our son is getting married in [Perth](country=Australia) and we are making a proper trip of it, [six weeks](valid_d fits) altogether, and I'd like to be able to [send a text](allows=texts) without wondering what it's costing.
    offer> {ask}where do i find [how to set it up](guide_url request)
    offer> {find}Would there be one [not quite so dear](gbp less)?
    offer> {start:order}We'll order that, in the name of [Alan Whitlock](buyer).
    ask:travel_date> {fill}[Boxing Day](travel_date), {chat}it was 300 cheaper.
    ask:delivery> {fill}[royal mail](delivery=post) is fine
    confirm> {yes}Everything's as it should be.
    done> {off}You don't happen to know what the time difference is?

    open> {list}show all packs for [Japan](country)
    offer> {similar}same with [more data](gb more)
    offer> {reject}not that pack {chat}had no signal with it
    offer> {similar}that but as an [eSIM](fmt)

    open> {start:order}i land on [oct 3](travel_date), get it ready for then
    confirm> {ask}what [travel date](travel_date request) did i put
    done> {no}no all set

    open> {list}every [pocket wifi](fmt)
    offer> {similar}equivalent one for the [USA](country)
    offer> {reject}nope dont want that

    open> {similar}like [Siesta](pack) but [valid longer](valid_d more)

    open> {start:order}just [email](delivery) it to me
    confirm> {ask}how's it being [delivered](delivery request) again

    open> {human}live chat with a person?
