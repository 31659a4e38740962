# An energy supplier's tariffs, a bookkeeping software firm's plans, and a cloud backup service.
energy_supplier:
  tables:
    tariffs:
      noun: tariff
      columns:
        tariff: [Steady Eddie, Night Owl, Breeze, Sunbeam, Standard, Peace of Mind, Plug In, Snug, Follow Me, Top Up]
        fuel: [gas, electricity, dual fuel]
        rate_type: [fixed, variable, tracker, off-peak]
        source: [wind, solar, hydro, nuclear, fossil]
        pay_by: {several: [direct debit, on receipt of bill, prepayment]}
        unit_p: 6..38 {}p per kWh
        sc_day: 0..70 {}p
        est_annual: 600..2400 £{}
        exit_fee: 0..150 £{}
        ends: date
        smart_req: yes/no
        notes: text
  forms:
    switch:
      about: switch to a tariff
      slots: {tariff: tariffs, postcode: code, from_date: date, monthly: money, bill_name: name, email: email, priority_register: yes/no}
    reading:
      about: give a meter reading
      slots: {account: code, meter: [gas, electricity], reading: integer, read_on: date}
  meanings: |
    fuel=gas: for the boiler only; mains methane
    fuel=electricity: leccy; electric; power only
    fuel=dual fuel: both supplies; the two together; combined
    fuel=?: heating oil; LPG; coal
    rate_type=fixed: locked in; price frozen; won't change
    rate_type=variable: follows the cap; can go up and down; default rate
    rate_type=tracker: wholesale linked; changes daily with the market
    rate_type=off-peak: Economy 7; cheap overnight; storage heater rate
    rate_type=?: unlimited; flat monthly
    source=wind: turbines; offshore farms
    source=solar: sunshine; photovoltaic
    source=hydro: dams; water power
    source=nuclear: atomic; reactors; Sizewell
    source=fossil: carbon burning; conventional power stations
    source=?: geothermal; biomass
    pay_by=direct debit: DD; automatically from the bank
    pay_by=on receipt of bill: when the invoice comes; quarterly by cheque
    pay_by=prepayment: key meter; PayPoint card; pay as you go
    pay_by=?: crypto; Klarna
    unit_p: price per kilowatt hour; unit rate
    sc_day: standing charge; daily fee
    est_annual: yearly bill; typical cost
    exit_fee: leaving penalty; charge to get out
    ends: expiry; runs until
    smart_req: new digital meter; SMETS2
  conversations: |
    open> {chat}I sat in my coat most of last January because I was frightened of what the next bill would say, and I'm not doing that again at my age. {find}I want a price that [stays put](rate_type=fixed), for [both the gas and the electric](fuel=dual fuel).
    offer> {ask}[What would that come to over a year](est_annual request)? {ask}And [when does it finish](ends request)?
    offer> {ask}Would I have to have [one of those new meters](smart_req request)?
    offer> {find}I won't have [a smart meter](smart_req not) in the house.
    offer> {start:switch}Put me on that one, if you would.
    ask:postcode> {fill}It's [ZZ5 6TD](postcode).
    ask:from_date> {fill}Before the cold comes, say [1st October](from_date).
    ask:monthly> {fill}I could manage [ninety pounds](monthly).
    ask:bill_name> {fill}[Miss Doreen Platt](bill_name)
    ask:priority_register> {yes}Yes, I think I ought to be on that.

    open> {find}just got an electric car so want it [cheap overnight](rate_type=off-peak)
    offer> {ask}[which hours count as night](@text request)
    offer> {ask}and the [standing charge](sc_day request)?
    offer> {find}hmm any with a [lower daily charge](sc_day less)
    offer> {pick}that works

    open> {start:reading}I've been out to the cupboard with a torch and the [electric](meter=electricity) says [48213](reading).
    ask:account> {fill}Is it the long number at the top? [EN60093417](account)
    ask:read_on> {fill}Just now, so [today](read_on).
    confirm> {no}Oh dear, I think I misread it.
    change> {fill}It's [48218](reading), not [48213](reading not). {chat}There was a cobweb.
    confirm> {yes}Yes, I've checked twice.

    open> {policy}What actually is the price cap? I thought it meant that was the most I could be charged.
    open> {policy}Will my supply go off on the day I change over?

    open> {find}I'd like my power to come from [those turbines out at sea](source=wind) or [the sun](source=solar or).
    list> {compare}How do [Breeze](tariff) and [Sunbeam](tariff) differ?
    list> {ask}Is [Breeze](tariff) [really green or just certificates](@text request)?
    offer> {find}Is there anything with a [lower unit rate](unit_p less)?
    offer> {find}Not if it's [atomic](source=nuclear not), though.

    open> {chat}I can smell gas in the hall. {human}I need to speak to someone straight away.

    open> {find}im on a [key meter](pay_by=prepayment), [leccy only](fuel=electricity)
    offer> {ask}is there [emergancy credit if i run out at night](@text request)
    offer> {ask}[wots each unit cost](unit_p request)
    offer> {other}is that all u got
    propose> {no}na ill stay as i am

    open> {mine}I signed up three weeks ago and my old supplier is still taking money. Has the switch happened or hasn't it?

    open> {find}We might be selling up in the spring, so I'd like the [smallest penalty for leaving](exit_fee lowest).
    ask:fuel> {find}We have [the pair of them](fuel=dual fuel).
    offer> {ask}Can the [price go up on me](rate_type request)?
    offer> {why_this}I'm curious why you suggested it.
    offer> {policy}Can I take a tariff with me to a new address?

    open> {off}My radiator is cold at the top and hot at the bottom. How do I bleed it?

    open> {find}Do you deliver [heating oil](fuel=?)?
    nomatch> {ask}What [do you supply](fuel options)?
    open> {find}We'll just do the [power](fuel=electricity), and I like to [pay when the bill arrives](pay_by=on receipt of bill).
    list> {count}How many is that?
    list> {describe}What is the [first](@position) one, in plain English?

    open> {chat}The last company built up six hundred pounds of my money and then went bust, and it took me a year of letters to get it back. {find}So I won't let anyone [dip into my bank account](pay_by=direct debit not) ever again.
    list> {find}Under [£1,500](est_annual below) a year.
    offer> {ask}[What would it cost me to walk away](exit_fee request)?
    offer> {find}I'd want [less of a penalty](exit_fee less).
    offer> {recap}Would you go back over my conditions?
    offer> {find}Take the [yearly limit](est_annual forget) away and see what comes up.

    open> {start:switch}We move into [ZZ14 2NN](postcode) on [Friday](from_date) and need to get the energy sorted.
    ask:tariff> {ask}Remind me [what kind](rate_type request) [Snug](tariff) is?
    ask:tariff> {fill}Yes, [Snug](tariff).
    ask:monthly> {policy}How do I know what to put when we've never lived there?
    ask:monthly> {fill}Let's try [£130](monthly).
    ask:bill_name> {fill}[Ayesha Malik](bill_name), [ayesha.malik@example.com](email)
    ask:priority_register> {why}Why are you asking that?
    ask:priority_register> {no}No, we're both fit and well.
    confirm> {yes}Looks good to me.

    open> {change_mine}My hours have been cut and I can't keep up the 140 I agreed to. Could it come down to [£110](monthly)?
    confirm> {yes}Yes. {thank}That's a real help, thank you.

    open> {ask}What's the [range of standing charges](sc_day range)?
    open> {find}It's a lock-up I hardly use, so the [tiniest daily fee](sc_day lowest), and never mind the [unit price](unit_p dontcare).
    offer> {ask}[How can I pay](pay_by request) for that one?
    offer> {repeat}Say that again?

    open> {find}I've read that you can save by [following the wholesale price each day](rate_type=tracker).
    offer> {ask}Is there [a ceiling on how high it can go](@text request)?
    propose> {unsure}That makes me a bit nervous, I don't know.
    offer> {find}No, I couldn't stand [the daily ups and downs](rate_type=tracker not). I'll have the [ordinary one that follows the cap](rate_type=variable).

    open> {off}Who do I ring about a burst water main?

    open> {greet}Afternoon. {find}We had panels put on the roof and I want a tariff that [pays me for what I export](@text).
    offer> {ask}Does that [need a smart meter](smart_req request)? {chat}Ours stopped talking in 2023.
    offer> {similar}Have you got a second one like it?
    offer> {undo}I preferred the first, put it back.

    open> {cancel_mine}I let the man in the shopping centre talk me into switching and I've regretted it all weekend. I want it stopped.
    open> {cancel_mine}The slip he gave me has [SW772014](@reference) on it.

    open> {help}I don't understand kilowatts or any of it. What do you need from me?
    ask:fuel> {find}It's only for [the boiler and the hob](fuel=gas), the rest is with someone else.
    ask:rate_type> {find}[Whichever, I couldn't say](@asked dontcare).
    list> {find}Show me the [three](@top) that [work out cheapest](est_annual lowest).
    list> {compare}Which [runs on later](ends highest), the [second](@position) or the [third](@position)?

    open> {start:reading}your estimate is miles out so heres the real numbers
    ask:account> {fill}[en55201986](account)
    ask:meter> {fill}the one outside in the brown box, [gas](meter)
    ask:reading> {policy}do i include the red numbers
    ask:reading> {fill}[7402](reading)
    ask:read_on> {fill}i took a photo on [sunday](read_on)
    confirm> {yes}yup
    done> {start:reading}now the [electricity](meter), [same account](account same)

    open> {find}Is any of it made from [burning wood pellets](source=?)?
    nomatch> {ask}[Where does your power come from](source options), then?
    open> {find}I like the thought of [Scottish dams](source=hydro).
    offer> {ask}Do you [get a discount for going paperless](@text request) on it?

    open> {policy}My husband is on an oxygen machine at night and I do worry about what would happen if the power went off, especially with the storms we've been having. Is there anything you do for people like us?

    open> {ask}Martin Lewis mentioned one called [Winter Saver](tariff=?). [When does that end](ends request)?
    nomatch> {list}Let's see the lot, then.
    list> {ask}What's the [going rate per unit](unit_p average), on average?
    list> {find}Anything at or under [24p](unit_p at_most) that lasts beyond [next March](ends above).
    offer> {start:switch}I'll grab that before it goes.
    ask:postcode> {stop}Ah, wait, I'm in contract till May. Abandon that.

    open> {mine}did u get the reading i sent on the 1st

    open> {find}Hello, in my flat is [big heaters with bricks that warm in the night](rate_type=off-peak), which tariff is correct for this?
    offer> {ask}It is [for gas also](fuel request)?
    offer> {find}I need [more cheap for the year](est_annual less).
    offer> {start:switch}Ok change me please, I am [Agnieszka Nowak](bill_name), I pay [75](monthly) in month.
    ask:postcode> {fill}[ZZ8 0PL](postcode)
    ask:from_date> {fill}from [next monday](from_date)
    ask:email> {fill}[aga.nowak@example.com](email)
    confirm> {fill}Please make [80](monthly), winter is coming.

    open> {off}is an air fryer cheaper than the oven
    open> {find}anyway i want one with [free electric on sundays](@text) like my sister gets
    offer> {ask}[wheres the power from](source request) on that

    open> {policy}If I switch and don't like it, how long have I got to back out?
    open> {policy}do you do the warm home discount

    open> {chat}We took out the boiler and had a heat pump put in, against the advice of everyone in the pub, and I'd like to prove them wrong. {find}Is there a tariff [designed for heat pumps](@text)? I don't mind having [a smart meter](smart_req dontcare).
    offer> {find}Any others with the [same exit fee](exit_fee same)?
    offer> {restart}Oh, go back to the beginning. {find}Just show me what's about [£1,200](est_annual around) a year.
    list> {bye}I'll print these off. Goodbye.

    open> {change_mine}completion has slipped so can the supply start [the 27th](from_date) now, ref [SW780551](@reference)
    confirm> {unsure}hold on solicitor is ringing
    confirm> {yes}yes 27th stands

    open> {find}I have three grandchildren and I lie awake about the world they're going to get, so I don't want a penny of mine going on [coal and oil](source=fossil not), even if it costs me a bit extra.
    list> {find}I'm happy for it to [go out of the bank by itself](pay_by=direct debit).
    list> {ask}Does [Peace of Mind](tariff) [plant trees or anything](@text request)?
    propose> {yes}Good, yes, I'll join.
    ask:postcode> {policy}Do I need to ring my old supplier myself?
    open> {resume}Splendid, let's get on with the form.

    open> {human}Your bill says I owe £2,300 for a one bedroom flat and I want a human being to explain it.

    open> {find}somthing with [a real paper bill in large print](@text)
    offer> {ask}can i [top up at the corner shop](pay_by=prepayment request) with it {ask}and [whats it cost a day just to have it](sc_day request)
    offer> {find}id like one that [lasts til later](ends more)

    open> {start:reading}My mother passed away and the house is being sold, and the solicitor has asked me to give you the final figure off the [gas](meter) meter, which was [3377](reading) when I went round on [Saturday](read_on).
    ask:account> {unsure}I'll have to go through her papers, hold on.
    ask:account> {fill}[EN10448720](account)
    confirm> {yes}That's what I have written down.

    open> {off}Can you tell me if it's going to be a cold winter?
    open> {compare}Failing that, is [Standard](tariff) or [Steady Eddie](tariff) [better per unit](unit_p lowest)?
    offer> {find}I'd like something [that rewards you for using less at teatime](@text).

    open> {mine}Don't cancel anything, I'd just like to know which tariff I picked, because my wife is asking.
    open> {thank}That's settled an argument, thanks.

    open> {find}I've been on the same thing since they privatised it and my neighbour, who has an identical house and keeps it like a sauna, pays less than I do, so what have you got with a standing charge below [45p](sc_day below)?
    list> {ask}wot would i [pay in a year](est_annual request) on [follow me](tariff)
    offer> {find}I'd want the [price frozen](rate_type=fixed), mind you.
    propose> {yes}Aye, go on.
    ask:postcode> {fill}[ZZ17 4EB](postcode), and the bill's in the name of [Angus McBride](bill_name).

    open> {list}List every [fixed](rate_type) tariff.
    offer> {similar}Similar with a [lower standing charge](sc_day less).
    offer> {reject}I won't go on that one.
    offer> {similar}the [dual fuel](fuel) counterpart of it

    open> {start:switch}Move me over from [1 April](from_date).
    confirm> {ask}What [monthly payment](monthly request) did I put?
    done> {no}No, that's the only matter.

    open> {list}all the [electricity](fuel) deals
    offer> {reject}not that tariff {chat}got stung on it last winter

    open> {similar}like [Breeze](tariff) with a [cheaper unit rate](unit_p less)

    open> {start:switch}I'll come across to you at [£110](monthly) a month
    offer> {thank}Right. Thanks.

    open> {human}I want the complaints team

    confirm> {human}stop, let me do this with someone on the phone

bookkeeping_software:
  tables:
    plans:
      noun: plan
      columns:
        plan: [Shoebox, Solo, Ledger, Tally, Grow, Balance, Rent Book, Good Cause, Practice, Complete]
        aimed_at: [sole trader, limited company, landlord, charity, accountant]
        runs_on: {several: [Windows, Mac, iPhone, Android, browser]}
        modules: {several: [invoicing, payroll, VAT returns, receipt scanning, mileage, stock control, multi-currency]}
        support_lvl: [forum, email, phone, account manager]
        hosted_in: [UK, Germany, USA]
        ppm: 0..120 £{}
        seats: 1..50
        trial_d: 0..90 {} days
        bank_feed: yes/no
        demo_url: url
        pitch: text
  forms:
    subscribe:
      about: start a subscription
      slots: {plan: plans, users: integer, billing: [monthly, yearly], business: text, contact: name, email: email}
    walkthrough:
      about: book a guided walkthrough
      slots: {day: date, time: time, contact: name, phone: phone, record_it: yes/no}
  meanings: |
    aimed_at=sole trader: self-employed; freelancer; one-man band
    aimed_at=limited company: Ltd; incorporated; company director
    aimed_at=landlord: buy to let; rental income; property owner with tenants
    aimed_at=charity: non-profit; voluntary group; good causes
    aimed_at=accountant: bookkeeper with clients; tax adviser; CPA
    aimed_at=?: school; partnership; parish council
    runs_on=Windows: PC; Microsoft; Dell laptop
    runs_on=Mac: MacBook; iMac; Apple computer
    runs_on=iPhone: iOS; Apple mobile
    runs_on=Android: Samsung; Pixel
    runs_on=browser: web based; Chrome; nothing to install
    runs_on=?: Linux; Kindle
    modules=invoicing: billing customers; sending bills
    modules=payroll: wages; payslips; PAYE
    modules=VAT returns: Making Tax Digital; sales tax filing
    modules=receipt scanning: snap my expenses; photograph till slips
    modules=mileage: trip log; business miles
    modules=stock control: inventory; what's on the shelves
    modules=multi-currency: euros and dollars; foreign exchange
    modules=?: rota; appointment diary; CRM
    support_lvl=forum: community help; message board
    support_lvl=email: write in; ticket
    support_lvl=phone: helpline; ring someone
    support_lvl=account manager: named contact; dedicated person
    support_lvl=?: home visit; live chat
    hosted_in=UK: British servers; London data centre
    hosted_in=Germany: Frankfurt; in the EU
    hosted_in=USA: American; stateside
    hosted_in=?: Canada; Singapore
    ppm: subscription cost; monthly fee
    seats: logins; number of users
    trial_d: free period; try before buying
    bank_feed: pulls in transactions; open banking
    demo_url: video tour; preview link
  conversations: |
    open> {chat}I've done my books in a red exercise book for twenty-six years and now the tax office says it all has to be digital, and I could cry. {find}I'm a [mobile hairdresser, just me](aimed_at=sole trader), and I need it [as simple as it can possibly be](@text).
    offer> {ask}[What would I be paying](ppm request)?
    offer> {ask}Can I [ring somebody when I get stuck](support_lvl=phone request)?
    offer> {find}I'd have to have [a helpline](support_lvl=phone), I really would.
    offer> {start:walkthrough}Could someone show me round it before I decide?
    ask:day> {fill}[Monday](day) is my day off.
    ask:time> {fill}About [10](time)?
    ask:contact> {fill}[Tracey Bloom](contact)
    ask:phone> {fill}[07700 900553](phone)
    ask:record_it> {yes}Oh yes, then I can watch it again.

    open> {find}We're a [Ltd](aimed_at=limited company) with [eight people needing logins](seats fits) and I have to [do the wages](modules=payroll).
    list> {compare}What does [Complete](plan) have that [Grow](plan) doesn't?
    list> {ask}Does [Grow](plan) [handle pension auto enrolment](@text request)?
    offer> {find}We're hiring, so I'd want [room for more staff](seats more).
    offer> {start:subscribe}Set us up for [12](users), paid [annually](billing=yearly).
    ask:business> {fill}[Harker and Daughters Roofing](business)
    ask:contact> {fill}That's me, [Nina Harker](contact), [nina@example.com](email).
    confirm> {yes}Confirmed.

    open> {policy}If I stop paying, do I lose all my records?
    open> {policy}Are your prices before or after VAT?

    open> {find}dose anything work on a [macbook](runs_on=Mac)
    list> {find}and lets me [take pics of reciepts](modules=receipt scanning)
    offer> {ask}[how long can i try it free](trial_d request)
    offer> {find}any with a [longer trial](trial_d more), {chat}im away for 2 weeks
    offer> {ask}is there [a video of it](demo_url request)

    open> {off}Can I claim my dog as a business expense?

    open> {chat}I was voted treasurer while I was out of the room making the tea, and I've been handed two carrier bags and a cheque book. {find}It's for [the village hall committee](aimed_at=charity) and we have [next to no money](ppm lowest).
    offer> {ask}Will it [do Gift Aid](@text request)? {ask}And [how many of us could use it](seats request)?
    offer> {why_this}Why is that the best for us?
    propose> {unsure}I'd need to put it to the committee.

    open> {mine}I signed up last week but it still says trial at the top. Did my payment go through?

    open> {find}I [rent out three flats](aimed_at=landlord) and I'm tired of [typing in my bank statements by hand](bank_feed).
    offer> {ask}Can I [see each property separately](@text request)?
    offer> {ask}[Where is my information kept](hosted_in request)?
    offer> {find}I'm not comfortable with it being in [America](hosted_in=USA not).
    offer> {recap}What are we up to with my list?
    offer> {pick}I'm content with that one.

    open> {find}Is there a version for [Linux](runs_on=?)?
    nomatch> {ask}Which [systems](runs_on options) are supported?
    open> {find}Fine, [something I needn't install](runs_on=browser).
    list> {count}How many of those are [£15](ppm at_most) or less?

    open> {start:subscribe}i want to get [solo](plan) for my business [Bright Sparks Electrical](business)
    ask:users> {fill}just me so [1](users)
    ask:billing> {policy}do i save anything paying up front
    ask:billing> {fill}nah [each month](billing=monthly) then
    ask:contact> {fill}[jermaine clarke](contact)
    ask:email> {fill}[jermaine@example.com](email)
    confirm> {no}oh wait no
    change> {fill}[2](users) users, {chat}the missus does the invoices
    confirm> {yes}sorted
    done> {start:walkthrough}can we get shown how to use it, [same contact](contact same)

    open> {help}Am I in the right place for asking about the accounts program?
    open> {find}I need to [send my quarterly figures to HMRC](modules=VAT returns) from [my old Dell](runs_on=Windows).
    ask:support_lvl> {find}[I'm easy either way](@asked dontcare).
    offer> {repeat}Could you show me that last message again?
    offer> {other}And what would be the runner-up?

    open> {cancel_mine}I'm retiring at the end of the month and shan't be needing my subscription any more.
    done> {policy}Can I download everything first?

    open> {find}I sell candles online to [Ireland and the States and get paid in all sorts of money](modules=multi-currency), and I never know [how many I've got left on the shelf](modules=stock control).
    offer> {ask}Does it [connect to Etsy](@text request)?
    offer> {find}That's more than I make some weeks. Is there a [humbler price](ppm less)?
    nomatch> {find}All right, forget the [features](modules forget).
    list> {find}The [two](@top) [most affordable](ppm lowest), please.

    open> {off}When is the self assessment deadline, and what's the fine?
    open> {human}Is there an actual person who'd know?

    open> {chat}Our present supplier has been bought by some enormous firm and doubled the price, and now when you ring you get twenty minutes of panpipes. {find}I [do the books for about thirty clients](aimed_at=accountant) and I'd like [one named person to deal with](support_lvl=account manager).
    offer> {ask}Can I [bring everything across from Sage](@text request)?
    offer> {ask}[What parts are included](modules request)?
    offer> {start:walkthrough}I'd like a demonstration on [Thursday](day) at [2.30](time).
    ask:contact> {fill}[Meera Krishnan](contact), and my direct line is [01632 960487](phone).
    ask:record_it> {no}I'd prefer not to be recorded.
    confirm> {yes}That's in my diary, {fill}though [3pm](time) would be even better.

    open> {ask}What's your [cheapest and your dearest](ppm range)?
    open> {find}Somewhere in the region of [£25](ppm around), with a trial of at least [30 days](trial_d at_least).
    list> {describe}What's the story with [Tally](plan)?
    offer> {ask}[Who's it meant for](aimed_at request)?

    open> {change_mine}Two people have left, so we only need [5](users) logins on account [SUB-8841](@reference) from now on.
    confirm> {yes}That's so.

    open> {find}im a courier i need it to [log my miles](modules=mileage) on my [samsung](runs_on=Android)
    offer> {ask}dose it [work with no signal](@text request)
    offer> {find}i dont have staff so no [payslips](modules=payroll not) stuff
    propose> {yes}yeah alright {fill}[monthly](billing)
    ask:business> {why}why do u need a buisness name i havent got one
    ask:business> {fill}just put [Sam Deliveries](business)

    open> {find}Does any plan have [a staff rota](modules=?)?
    nomatch> {ask}What [features](modules options) can I choose from?
    open> {find}At the least I need to [bill my customers](modules=invoicing) and have it [chase the late payers for me](@text).
    list> {compare}Between [Ledger](plan) and [Balance](plan), which [lets more people in](seats highest)?

    open> {policy}I heard on the radio about a firm that had all its customers' bank details stolen, and my husband says I'm mad to put our accounts on the internet. How do you keep it safe?

    open> {find}Good day, our company is in Hamburg and Leeds, the lawyer says data must stay [inside EU](hosted_in=Germany) or [in Britain](hosted_in=UK or).
    list> {find}And [only message board](support_lvl=forum not) is not enough for us.
    offer> {ask}[What kind of help](support_lvl request) is coming with this?
    offer> {find}Is there other with [same price](ppm same)?
    offer> {undo}Excuse me, please go one step back.

    open> {greet}Hello again. {mine}I've forgotten what day I booked my walkthrough for.
    open> {change_mine}Oh, I can't do that, it's sports day. Could it be [the 19th](day), [same time](time same)?

    open> {ask}My accountant told me to get [Essentials](plan=?). Does it [link to the bank](bank_feed request)?
    nomatch> {chat}She may have meant another company. {list}What are all yours called?
    list> {ask}Would [Shoebox](plan) [go on my iPhone](runs_on=iPhone request)?
    offer> {ask}And does that one [fetch my transactions by itself](bank_feed request)?

    open> {off}write me a business plan for a dog grooming van

    open> {find}I don't want it [linked to my bank account](bank_feed not), thank you, and I'm content to [write in if I have a problem](support_lvl=email).
    offer> {find}I don't need all those logins. One for [fewer people](seats less)?
    offer> {ask}Can my [accountant have a look for free](@text request)?
    propose> {no}I'm not ready to sign anything.
    offer> {bye}I'll be back after the year end. Goodbye.

    open> {start:subscribe}I've been putting this off since April and my daughter has stood over me this evening until I do it, so please sign me up for [Rent Book](plan), paying [once a year](billing=yearly).
    ask:users> {fill}[Two](users), her and me.
    ask:business> {ask}Sorry, [is there a free period](trial_d request) first?
    open> {resume}Good. Do carry on signing me up.
    ask:business> {fill}[Ashgrove Lettings](business)
    ask:contact> {fill}[Bernard Okonkwo](contact)
    ask:email> {stop}She's now saying she has found a free one. I'm so sorry, scrap it.

    open> {policy}Can I move up or down a plan later on?
    open> {policy}is there a minimum term or can i cancel whenver

    open> {find}I'm a [self-employed plasterer](aimed_at=sole trader) and the main contractor takes twenty percent off me before I see it, so it has to [understand CIS deductions](@text) or it's no use.
    offer> {find}[price](ppm dontcare) isnt the issue
    offer> {other}show us another
    offer> {restart}scrub that start again {find}whats got the [longest free go](trial_d highest)

    open> {cancel_mine}pls cancel tomorrows demo [WT302](@reference) weve gone with someone else

    open> {ask}On average [how many users](seats average) do your plans allow?
    open> {find}We're between [3](seats at_least) and [10](seats at_most), and I'd like something that [forecasts cash flow](@text).
    list> {ask}Is there [somewhere I can see the screens](demo_url request) for the [last](@position) one?
    offer> {thank}Lovely, I'll have a look tonight, thanks.

    open> {start:walkthrough}I learn better if somebody talks me through things, is that possible?
    ask:day> {chat}We've got the auditors in on the 3rd and 4th and then it's month end, which is always bedlam, and Sandra is off with her knee, {fill}so not before [the 10th](day).
    ask:time> {fill}[nine thirty](time)
    ask:contact> {fill}Ask for [Will Power](contact). {chat}Yes, really.
    ask:phone> {fill}[01632 960019](phone)
    confirm> {fill}[The 11th](day), sorry, not [the 10th](day not).
    confirm> {yes}That's the one.

    open> {off}my excel has frozen and i havent saved, what do i do

    open> {chat}I had a letter on Friday that I've read four times and I think it says I've gone over some threshold, which I suppose is good news in a way. {find}Which plans can [file VAT](modules=VAT returns) for under [£20](ppm below)?
    list> {ask}With the [top](@position) one, [what can i use it on](runs_on request)?
    offer> {find}I'd like it to [warn me before deadlines](@text).
    offer> {find}and [a bit cheaper](ppm less) if poss
    offer> {human}Could one of your sales people call me about it?

    open> {policy}Do you give a discount to new businesses? {policy}And is the support open at weekends?
    open> {mine}wheres my invoice for [SUB-9027](@reference)

    open> {find}My wife and I run a [small registered charity](aimed_at=charity) taking old bicycles to Malawi, and the trustees want to see the figures on [their Apple phones](runs_on=iPhone) rather than having me post them out.
    offer> {ask}is the [data held in this country](hosted_in=UK request)
    offer> {describe}Say a bit more about it.
    offer> {start:subscribe}We'll give it a whirl. We're called [Wheels for Good](business).
    ask:users> {fill}There are [six](users) trustees.
    ask:billing> {fill}[All in one go for the twelve months](billing=yearly).
    ask:contact> {fill}[Tendai Phiri](contact)
    confirm> {yes}No changes, go ahead.

    open> {find}I took over my dad's hardware shop in the summer and he kept the whole stockroom in his head, which was fine until he went to live in Portugal, so I need something that [keeps an inventory](modules=stock control).
    offer> {ask}will it [talk to the till](@text request)
    offer> {find}is there one where i get [longer to try it out](trial_d more)
    offer> {pick}right ill remember that one
    offer> {off}u dont know anyone who fixes shop shutters do u

    open> {list}show all plans for a [sole trader](aimed_at)
    offer> {similar}like that with [more seats](seats more)
    offer> {reject}not that tier
    offer> {similar}same features but [phone](support_lvl) support

    open> {start:subscribe}get us going with [five](users) logins, [monthly](billing)
    confirm> {ask}how many [users](users request) did I enter
    done> {no}no, back to the receipts

    open> {list}list the [landlord](aimed_at) options
    offer> {similar}similar with a [longer trial](trial_d more)
    offer> {reject}my accountant said no to that one

    open> {similar}anything like [Grow](plan) that's [cheaper](ppm less)

    open> {start:subscribe}I'm in, put [Bea Novak](contact) as the contact
    confirm> {ask}what [billing](billing request) is that on

    open> {human}can I talk to sales

cloud_backup:
  tables:
    plans:
      noun: plan
      columns:
        plan: [Keepsake, Attic, Vault, Snapshot, Family Album, Deep Freeze, Studio, Spare Key, Time Capsule, Belt and Braces]
        best_for: [photos, documents, video, music, whole computer]
        devices: {several: [PC, Mac, phone, tablet, external drive, NAS]}
        dc_loc: [Ireland, Netherlands, Norway, Switzerland, Canada]
        freq: [continuous, hourly, daily, weekly, manual]
        cap_gb: 5..10000 {} GB
        yr_price: 0..240 £{}
        max_dev: 1..20
        keep_d: 7..365 {} days
        e2e: yes/no
        sharing: yes/no
        descr: text
  forms:
    signup:
      about: sign up for backup
      slots: {plan: plans, name: name, email: email, n_devices: integer, begin: date, auto_renew: yes/no}
    restore:
      about: have your files posted on a drive
      slots: {account_id: code, as_of: date, media: [USB stick, hard drive, DVD], address: text, phone: phone}
  meanings: |
    best_for=photos: pictures; snaps; camera roll; JPEGs
    best_for=documents: paperwork; Word files; PDFs; spreadsheets
    best_for=video: home movies; footage; camcorder tapes
    best_for=music: MP3s; songs; ripped CDs
    best_for=whole computer: full system image; everything on the machine
    best_for=?: emails; websites; game saves
    devices=PC: Windows laptop; HP desktop
    devices=Mac: iMac; MacBook Air
    devices=phone: mobile; iPhone
    devices=tablet: iPad; Galaxy Tab
    devices=external drive: plug-in disk; portable USB storage
    devices=NAS: Synology; home server
    devices=?: PlayStation; smart TV; dashcam
    dc_loc=Ireland: Dublin; Irish
    dc_loc=Netherlands: Dutch; Amsterdam; Holland
    dc_loc=Norway: Oslo; Scandinavian
    dc_loc=Switzerland: Swiss; Zurich
    dc_loc=Canada: Toronto; Canadian
    dc_loc=?: China; England; Brazil
    freq=continuous: real time; instantly; as I work
    freq=hourly: every sixty minutes; on the hour
    freq=daily: nightly; every evening
    freq=weekly: each Sunday; every seven days
    freq=manual: when I press the button; on demand
    freq=?: monthly; yearly
    cap_gb: storage; space; room
    yr_price: annual cost; fee
    max_dev: number of gadgets; how many machines
    keep_d: retention; how long deleted files stay
    e2e: zero knowledge; fully encrypted; only I can read it
    sharing: send links; let relatives view
  conversations: |
    open> {chat}My friend's laptop died last month and took every picture of her late husband with it, and I came home and looked at mine and went cold. {find}I need somewhere safe for [forty years of snaps](best_for=photos).
    ask:devices> {find}They're on [an HP laptop with Windows](devices=PC).
    offer> {ask}[How much will it hold](cap_gb request)?
    offer> {find}I've no idea if that's enough. Is there a [roomier](cap_gb more) one?
    offer> {ask}Could [my sister in Perth look at them](sharing request), {ask}and [what's the cost](yr_price request)?
    offer> {policy}They do stay on my laptop as well, don't they?
    propose> {yes}Then yes, I'd like to.
    ask:name> {fill}[Valerie Stott](name)
    ask:email> {fill}I think it's [val.stott@example.com](email).
    ask:auto_renew> {no}No, I'd like to be asked each time.

    open> {find}im writing my thesis and want it saved [the second i type](freq=continuous), its only [word files](best_for=documents)
    offer> {ask}if i delete somthing by acident [how long have i got to get it back](keep_d request)
    offer> {find}id want [longer](keep_d more)
    offer> {policy}student discount?
    offer> {start:signup}ok start it [today](begin), [2](n_devices) devices

    open> {policy}Where is the cloud, exactly? I don't mean to be funny.
    open> {policy}What happens to my things if your company closes down?

    open> {start:restore}We've been burgled and they took the computer, so I need everything sent to me.
    ask:account_id> {fill}I kept the card in my purse, thank goodness. [CB-448120](account_id)
    ask:as_of> {fill}As it was on [Tuesday](as_of), the day before.
    ask:media> {fill}One of those [little thumb things](media=USB stick).
    ask:address> {chat}We're not stopping at the house at the moment because the back door is boarded up and I can't settle there, {fill}so send it to [27 Orchard Way, Hexham](address).
    ask:phone> {fill}[07700 900684](phone)
    confirm> {yes}Yes, that's my daughter's. {thank}Bless you.

    open> {find}I film weddings and have [4TB](cap_gb fits) of [footage](best_for=video) sitting on [a Synology](devices=NAS).
    list> {compare}[Studio](plan) or [Deep Freeze](plan), what's the catch with each?
    list> {ask}Is [Deep Freeze](plan) [slow to get things back from](@text request)?
    offer> {reject}That rules it out. What else?
    offer> {pick}Yes, I can live with that one.

    open> {off}How do I get the photos the right way up? They're all sideways.

    open> {find}I'm a counsellor and keep client notes, so [not even your own staff should be able to read them](e2e).
    offer> {ask}[Which country](dc_loc request) would they be in?
    offer> {find}My professional body says not [North America](dc_loc=Canada not).
    offer> {ask}What [if I forget my password](@text request)?
    offer> {why_this}What led you to recommend it?
    propose> {unsure}I'd like to check with my supervisor.

    open> {mine}I was told a drive would be posted to me ten days ago. Has it left you yet?
    open> {mine}[RS-2291](@reference), it says here.

    open> {find}Can you back up a [PlayStation](devices=?)?
    nomatch> {ask}what [gadgets](devices options) can u do
    open> {find}ok the [ipad](devices=tablet) and my [mobile](devices=phone) then
    list> {find}[free or near enough](yr_price lowest)
    offer> {ask}does it [squash the picture quality](@text request)

    open> {chat}Between me, my husband, three teenagers and my mother in the annexe I counted them up last night and was honestly ashamed. {find}We need one plan for [eleven gadgets](max_dev fits).
    offer> {ask}Does everyone [get their own private bit](@text request)?
    offer> {find}Could we get it [for less](yr_price less)?
    offer> {ask}[How many can go on](max_dev request) that one?
    offer> {undo}That's too few. Back to the other.
    offer> {start:signup}Sign us up, I'm [Adaeze Nwankwo](name).
    ask:email> {fill}[adaeze.n@example.com](email), and start it on [payday, the 25th](begin).
    ask:n_devices> {fill}[11](n_devices)
    ask:auto_renew> {yes}Yes, or I'll forget.
    confirm> {fill}Better say [12](n_devices), {chat}I forgot the Kindle.

    open> {help}My nephew sent me this link and said to ask you. I don't know what to ask.
    open> {find}He said I need [everything on the machine](best_for=whole computer) copied [every night](freq=daily).
    offer> {describe}What does that one involve?
    offer> {repeat}Too quick for me. Again, please.
    offer> {human}Is there anybody who could talk me through it out loud?

    open> {count}How many plans keep things in [Holland](dc_loc=Netherlands) or [Dublin](dc_loc=Ireland or)?
    list> {find}With more than [500GB](cap_gb above).
    list> {ask}What's the [mean price](yr_price average) of them?
    list> {find}I'm not bothered [where it's stored](dc_loc dontcare) after all.

    open> {cancel_mine}I've found out I already get storage with my phone so I want to close my account with you.
    done> {policy}Will you wipe my files straight away?

    open> {find}I spent a whole winter copying [my nine hundred CDs](best_for=music) onto [a plug-in disk](devices=external drive) and then gave the CDs to the hospice shop, and now the disk has started making a ticking noise.
    offer> {ask}Can I [play them from there](@text request)?
    offer> {ask}[How often does it make a copy](freq request)?
    offer> {find}They never change, so [only when I tell it to](freq=manual) would do.
    offer> {recap}What have I specified so far?
    offer> {find}Never mind [how often](freq forget).

    open> {off}is my computer too old for windows 11

    open> {find}Is it possible to have it kept in [England](dc_loc=?)?
    nomatch> {ask}What [locations](dc_loc options) are on offer?
    open> {find}I've always trusted [the Swiss](dc_loc=Switzerland).
    offer> {ask}And is it [scrambled so only I can see it](e2e request)?
    offer> {find}Is there a [smaller](cap_gb less) one in the [same place](dc_loc same)?

    open> {start:signup}Please I want open [Attic](plan) account, my name is [Farid Haidari](name).
    ask:email> {fill}[farid.h@example.com](email)
    ask:n_devices> {why}Why you must know how many?
    ask:n_devices> {fill}I have [three](n_devices).
    ask:begin> {fill}From [1 june](begin).
    ask:auto_renew> {policy}You will tell me before taking the money again?
    ask:auto_renew> {yes}Then is okay.
    confirm> {no}No, plan is wrong.
    change> {fill}I want [Vault](plan), not [Attic](plan not).
    confirm> {yes}Yes, thanks God.

    open> {change_mine}Could you send my files on a [proper big disk](media=hard drive) rather than the stick I asked for?
    confirm> {yes}That's what I want.

    open> {chat}Our office got one of those viruses that locks everything and demands money, and it had been sitting there for seven weeks before anybody noticed. {find}I want old versions kept for at least [90 days](keep_d at_least) and [protection against ransomware](@text).
    list> {compare}Which [hangs on to things longest](keep_d highest), [Time Capsule](plan) or [Belt and Braces](plan)?
    offer> {ask}Will it run on [an iMac](devices=Mac request)?
    offer> {find}[Once a week](freq=weekly not) isn't often enough, I'd want it [on the hour](freq=hourly).

    open> {greet}hey {ask}whats the [smallest and biggest storage](cap_gb range) u do
    open> {find}about [200 gig](cap_gb around), under [30 a year](yr_price below)
    ask:best_for> {find}[bit of everything, dont mind](@asked dontcare)
    list> {list}gimme the whole list
    list> {ask}whats [spare key](plan) [good for](best_for request)

    open> {policy}Our broadband is dreadfully slow, we're at the very end of the line, and I'm worried that it will be uploading for months and nobody will be able to watch anything. How long does the first backup take?

    open> {start:restore}i need my stuff from [3rd march](as_of) on [discs](media=DVD), account [CB-901337](account_id)
    ask:address> {policy}is there a charge for this
    ask:address> {stop}how much?! no ill download it myself

    open> {ask}Is the [Forever](plan=?) plan [able to share albums](sharing request)?
    nomatch> {find}Then find me one where I can [send links to the family](sharing).
    list> {find}Just the [three](@top) [biggest](cap_gb highest).
    list> {describe}Open up the [second](@position) for me.
    offer> {ask}Do [they need an account to look](@text request)?

    open> {off}Someone's emailed to say they've hacked my webcam. Is it real?
    open> {off}And can you recommend a good laptop?

    open> {find}I don't want [anybody else able to see them](sharing not), and I can't spend above [£50](yr_price at_most).
    offer> {find}Something that [won't slow my old computer down](@text).
    offer> {reject}I don't like the name of it. Another, please.
    offer> {restart}Can we pretend I've only just arrived? {find}I'd like to see what's kept in [Scandinavia](dc_loc=Norway).
    offer> {bye}That's plenty for one day. Bye-bye.

    open> {mine}When does my subscription come up for renewal?
    open> {policy}And supposing I wanted to leave then, how would I go about it?

    open> {chat}I'm eighty-four and have been writing the family history since I retired, and it has occurred to me that nobody else knows where any of it is. {find}Is there a plan that [passes to my children when I die](@text)?
    offer> {ask}[What machines does it work with](devices request)?
    offer> {start:signup}I had better not put it off. Please enrol me.
    ask:name> {fill}[Cyril Montague-Reed](name)
    ask:email> {unsure}It's written on a label somewhere, wait a tick.
    ask:email> {ask}While I look, [how much was it](yr_price request)?
    open> {resume}Found it. Shall we go on with my enrolment?
    ask:email> {fill}[cyril.mr@example.com](email)
    ask:begin> {fill}[Tomorrow](begin) will do.

    open> {find}can u save my [emails](best_for=?)
    nomatch> {find}ok [pdfs and spreadsheets](best_for=documents), for [5 computers](max_dev fits)
    offer> {find}one that takes [more machines](max_dev more) incase we grow
    propose> {no}not yet im just pricing up

    open> {cancel_mine}The shop managed to rescue my old disk after all, so there's no need to post anything. The number was [RS-2460](@reference).

    open> {find}My phone tells me it's full every single time I try to take a picture of the baby, so I want something that [clears space on the phone afterwards](@text) and is made for [my camera roll](best_for=photos).
    offer> {ask}dose it [only upload on wifi](@text request) {chat}ive only got 4gb
    offer> {find}anything [cheeper](yr_price less)? maternity pay 😭
    offer> {start:signup}ok do it, [amber rose](name), [amber.r@example.com](email)
    ask:n_devices> {fill}just the [1](n_devices)
    confirm> {yes}yess
    done> {thank}thank uuu

    open> {change_mine}I've changed my email since I joined because the old one got hacked and started sending everybody adverts for sunglasses, so could you alter it to [g.pemberton@example.com](email)?
    open> {policy}Do you ever look at people's photos or use them for AI?

    open> {human}ive been charged twice get me a person

    open> {compare}Is [Keepsake](plan) or [Snapshot](plan) the [better bargain](yr_price lowest)?
    offer> {find}I'd pay between [£40](yr_price at_least) and [£80](yr_price at_most) for one that [runs on renewable energy](@text).
    offer> {ask}Would it copy [my memory stick and portable drive](devices=external drive request)?
    offer> {policy}Is there a free trial? {policy}Do I need to give a card for it?

    open> {start:restore}I have spilt a whole mug of tea into the keyboard and the man in the shop just shook his head, so could you put my files on a [hard drive](media) and send it to [5 Quarry Bank, Leek](address)?
    ask:account_id> {fill}[CB-117596](account_id)
    ask:as_of> {fill}[last friday](as_of), {chat}thats when it happend
    ask:phone> {fill}The house phone is [01632 960543](phone).
    confirm> {yes}Quite right.

    open> {chat}I keep being told I ought to have three copies of everything in two places, or possibly two copies in three places, and at present I have one copy on the dining table. {find}What would suit [old camcorder films](best_for=video) on [a MacBook](devices=Mac)?
    list> {ask}Is there [a limit on the size of each file](@text request) with [Studio](plan)?
    offer> {find}I don't need deleted things kept so long, [less time](keep_d less) is fine.
    offer> {ask}dose it [save by itself or do i have to remember](freq request)
    propose> {yes}ok im convinced {fill}put me down as [Luis Ferreira](name)
    ask:email> {fill}[luis.f@example.com](email)
    ask:begin> {fill}[saturday](begin) when ive got time to sit with it
