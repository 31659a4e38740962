# A pet insurer, a travel insurer and a home insurance broker.
pet_insurer:
  tables:
    policies:
      noun: policy
      columns:
        policy_name: [Whiskers, Best Friend, Bare Bones, Nine Lives, Stable Mate, Hutch, Golden Years, Top Dog, Feather Light, Safety Net]
        species: [dog, cat, rabbit, horse, bird]
        cover_type: [lifetime, time limited, accident only, maximum benefit]
        incl: {several: [dental, third party liability, overseas travel, theft, boarding fees, physiotherapy, behaviour therapy]}
        prem_pm: 4..85 £{}
        vet_limit: 500..15000 £{}
        xs: 0..250 £{}
        max_age: 5..20 {} years
        pre_exist: yes/no
        pays_vet_direct: yes/no
        wording: url
        notes: text
  forms:
    insure:
      about: insure a pet
      slots: {policy_name: policies, pet_name: text, pet_age: integer, neutered: yes/no, starts: date, owner: name, email: email}
    claim:
      about: make a claim
      slots: {policy_no: code, treated_on: date, bill: money, cause: [illness, injury, loss], phone: phone}
  meanings: |
    species=dog: puppy; labradoodle; canine; pooch; whippet
    species=cat: kitten; feline; Siamese; tabby
    species=rabbit: bunny; lop-eared; Netherland dwarf
    species=horse: equine; gelding; mare; cob
    species=bird: budgie; cockatiel; macaw
    species=?: ferret; hamster; gecko
    cover_type=lifetime: lifelong; resets each year; never runs out
    cover_type=time limited: twelve months per condition; stops after a year
    cover_type=accident only: injuries but not illness; mishaps alone
    cover_type=maximum benefit: fixed pot per condition; capped sum for each ailment
    cover_type=?: wellness plan; breeder cover
    incl=dental: tooth extraction; gum disease
    incl=third party liability: being sued; damage to others
    incl=overseas travel: trips abroad; European holidays
    incl=theft: dognapping; gets pinched
    incl=boarding fees: cattery costs; kennelling
    incl=physiotherapy: rehab; hydrotherapy
    incl=behaviour therapy: anxiety treatment; help with aggression
    incl=?: grooming; worming; microchipping
    prem_pm: premium; monthly payment
    vet_limit: payout cap; treatment allowance
    xs: excess; deductible; my share of a claim
    max_age: oldest you accept; upper age
    pre_exist: prior illness; already diagnosed
    pays_vet_direct: no paying up front; settles with the surgery
    wording: small print; terms document
  conversations: |
    open> {greet}Hello. {chat}We lost our old cat in February and swore never again, and then of course we went to the rescue centre just to look and you can guess the rest. {find}I need cover for [a lurcher](species=dog).
    ask:cover_type> {ask}I don't know, what [types](cover_type options) are there?
    ask:cover_type> {find}The sort that [keeps paying year after year](cover_type=lifetime).
    offer> {ask}[What does that come to](prem_pm request) a month, {ask}and [how much of each bill do I pay myself](xs request)?
    offer> {find}Could you find one where I [chip in less](xs less)?
    propose> {yes}Yes, that one will do.
    ask:pet_name> {fill}He's called [Biscuit](pet_name) and they think he's [three](pet_age).
    ask:neutered> {yes}He has been done, poor lad.

    open> {find}my [moggy](species=cat) is [14](max_age fits) is that to old
    offer> {ask}she [already has a thyroid problem](pre_exist request) would that be covered
    offer> {find}then i need one that takes [things shes had before](pre_exist)
    offer> {why_this}and why that one in particlar

    open> {start:claim}Bramble [cut her paw open on some glass](cause=injury) and I've had to pay the vet [£312](bill).
    ask:policy_no> {unsure}Bear with me, it's in the drawer somewhere.
    ask:policy_no> {fill}Here we are, [PT4482901](policy_no).
    ask:treated_on> {fill}It was [last Sunday](treated_on), {chat}naturally, when it's double.
    ask:phone> {fill}[01632 960772](phone)
    confirm> {yes}That's all accurate.
    done> {policy}How long do claims usually take to be paid?

    open> {find}Do you insure [tortoises](species=?)?
    nomatch> {ask}Which [animals](species options) do you take, then?
    open> {find}Well, we have [two lop-eared bunnies](species=rabbit) as well.
    offer> {policy}Is there a discount for having more than one?
    offer> {ask}Are [their teeth](incl=dental request) covered?

    open> {chat}Last time something happened I had to put eighteen hundred pounds on a credit card at two in the morning and then wait six weeks to get it back. {find}I want one that [settles up with the surgery itself](pays_vet_direct).
    list> {find}With at least [£7,000](vet_limit at_least) for treatment.
    list> {compare}Is [Top Dog](policy_name) any better than [Best Friend](policy_name)?
    list> {ask}Where can I [read the small print](wording request) for the [first](@position)?

    open> {cancel_mine}We had to have Monty put to sleep on Tuesday, so I need to end his policy.
    done> {thank}Thank you for not making that difficult.

    open> {off}Is it true that grapes are poisonous to dogs?

    open> {find}im skint so just the [cheapest](prem_pm lowest) for if he [gets run over or something, not illness](cover_type=accident only)
    offer> {ask}[how much will it pay out](vet_limit request)
    offer> {find}thats not alot, one that [pays out more](vet_limit more)?
    offer> {reject}nah next
    offer> {start:insure}ok that one, start it [today](starts)

    open> {find}My daughter has [a Welsh pony](species=horse) and the yard insists we're covered [in case it kicks somebody](incl=third party liability).
    offer> {ask}Would it still apply [at competitions](@text request)?
    offer> {ask}[Up to what age](max_age request) will you take him on?
    offer> {repeat}Sorry, the phone rang. What was that?

    open> {mine}I sent in a claim three weeks ago for an X-ray and the vet says they've sent you the notes twice now, and I'm just wondering whether anybody has actually looked at it.
    open> {mine}It's number [CL77310](@reference).
    open> {human}I'd like to talk to whoever is handling it.

    open> {count}How many policies have you got for [cats](species=cat)?
    list> {ask}What would I be paying [on average](prem_pm average)?
    list> {find}I can't run to more than [£20](prem_pm at_most).
    list> {describe}Explain the [second](@position) one to me.

    open> {policy}Why does the price go up every year even when I haven't claimed?
    open> {policy}Does it renew by itself? {chat}I got caught that way with the AA.

    open> {find}We take the [spaniel](species=dog) [over to France](incl=overseas travel) every summer.
    offer> {find}And I don't want the kind that [stops after twelve months](cover_type=time limited not).
    offer> {ask}Is there [a vet I can video call](@text request) with that?
    offer> {recap}Can you go over what I've said I need?
    offer> {find}Take off the [extras](incl forget), we may not go this year.

    open> {start:insure}I'd like to take out [Nine Lives](policy_name) for [Mrs Pickles](pet_name), who is [6](pet_age).
    ask:neutered> {why}What difference does that make?
    ask:neutered> {no}She hasn't been, no.
    ask:starts> {chat}Her present one with Petplan runs out at midnight on the 30th and I don't want there to be a gap, because that's just when she'd eat something, {fill}so [the 29th](starts) to be safe.
    ask:owner> {fill}[Harriet Osei](owner)
    ask:email> {fill}[h.osei@example.com](email)
    confirm> {no}Oh, I've made a mistake.
    change> {fill}She's [7](pet_age), not [6](pet_age not).

    open> {find}Have you anything for [an African grey](species=bird)? I worry about him being [stolen](incl=theft).
    offer> {ask}Does he [need to be ringed or chipped](@text request)?
    offer> {bye}I shall discuss it with him. Good day.

    open> {help}i dont understand insurance at all, can u explain what you do here
    open> {find}i just want somthing [good for a first time owner](@text)
    offer> {ask}[what else comes with it](incl request)
    offer> {find}is there one thats [not so pricey](prem_pm less)

    open> {change_mine}I typed the wrong total on my claim, the invoice actually says [£486.50](bill).
    confirm> {yes}Correct.

    open> {chat}I'm going in for a hip operation some time in the autumn, they won't give me a date, and I live on my own with nobody to have her. {find}Is there one that pays for [kennels](incl=boarding fees) while I'm in?
    offer> {ask}Would I have to [find the money first](pays_vet_direct request) at the vet's?
    propose> {unsure}I don't like to rush these things.
    propose> {no}No, I'll ring my niece first.

    open> {off}Can you suggest a name for a ginger kitten?

    open> {find}Is [flea and worm treatment](incl=?) included in any?
    nomatch> {find}What about [hydrotherapy](incl=physiotherapy), or [help for separation anxiety](incl=behaviour therapy or)?
    list> {find}Only the [three](@top) with the [most generous vet cover](vet_limit highest).
    list> {compare}Which has the [smaller excess](xs lowest) out of the [first](@position) and the [third](@position)?
    offer> {pick}That's my choice, then.

    open> {find}Hello, my [puppy](species=dog) is French bulldog, other company say no for this breed. You have policy [accepting flat-faced breeds](@text)?
    offer> {ask}It is [for all life or one year only](cover_type request)?
    offer> {policy}From which day I can make claim? {policy}And vaccination is obligatory?
    offer> {start:insure}Good, I take. His name [Napoleon](pet_name).
    ask:pet_age> {fill}[1](pet_age)
    ask:owner> {fill}[Ioana Munteanu](owner), mail [ioana.m@example.com](email)

    open> {ask}My breeder gave me a leaflet for [Puppy Start](policy_name=?), [how much is it](prem_pm request)?
    nomatch> {list}Show me the ones you do have.
    list> {ask}[What creature](species request) is [Safety Net](policy_name) for?

    open> {start:claim}i need to get some money back for a vets visit
    ask:policy_no> {fill}[pt9930127](policy_no)
    ask:treated_on> {fill}he [had a tummy bug](cause=illness) if thats what your asking
    ask:treated_on> {fill}oh sorry [2nd of april](treated_on)
    ask:bill> {fill}[68 quid](bill)
    ask:phone> {stop}hang on thats less than my excess isnt it, dont bother

    open> {find}I want between [4000](vet_limit at_least) and [8000](vet_limit at_most) of cover, with an excess of under [£100](xs below).
    ask:species> {find}Oh, sorry, she's a [Maine Coon](species=cat).
    offer> {find}Is there a different one with the [same excess](xs same)?
    offer> {undo}No, I liked it how it was before.

    open> {policy}My ex-husband and I share the dog, one week each, and he lives about forty miles away with a different vet. Does it matter whose address goes on the paperwork?

    open> {mine}Is Luna still insured? I changed banks and I'm frightened a payment has been missed.

    open> {find}I'm not fussed about the [price](prem_pm dontcare), he's my baby, I want one that [helps with cremation and saying goodbye](@text).
    offer> {find}It would need to accept [older](max_age more) animals than that.
    offer> {ask}Do I [pay a percentage on top once he's ten](@text request)?
    offer> {restart}This is getting muddled, can we go from the top? {find}[Retriever](species=dog), aged [eleven](max_age fits).

    open> {off}where can i buy a cat flap
    open> {off}ok what about a good dog walker in Stroud

    open> {chat}My neighbour pays £9 a month for her terrier and never stops telling me about it, though I notice she's never tried to claim. {ask}What's the [spread of prices](prem_pm range) with you?
    open> {find}I like the idea of [a set pot of money for each condition](cover_type=maximum benefit).
    ask:incl> {find}[I've no strong feelings](@asked dontcare).
    offer> {other}Let me see an alternative.

    open> {change_mine}Can the policy I bought this morning begin on [Saturday](starts)? {chat}The breeder is keeping him two more days.
    confirm> {yes}Yes, {fill}and we've renamed him [Alfie](pet_name).

    open> {policy}Can I use any vet I like or do you have a list?
    open> {policy}If I wanted to stop part way through the year, would I owe you anything?

    open> {start:claim}Our cat [has been missing for a month](cause=loss) and we have put up posters all round the estate and knocked on every door, and I gather there's something I can claim under [PT1176540](policy_no).
    ask:treated_on> {fill}We last saw her on [5 August](treated_on).
    ask:bill> {policy}Do the posters count?
    ask:bill> {fill}[£45](bill) in that case.
    ask:phone> {fill}Ring my wife on [07700 900144](phone), {chat}I'm no good on the phone.
    confirm> {yes}Go ahead and submit it.

    open> {find}He never [leaves the country](incl=overseas travel not) so I don't want that in it, but I wouldn't be without [cover for bad teeth](incl=dental).
    list> {ask}Would [Golden Years](policy_name) take on [arthritis he's had since last year](pre_exist request)?
    offer> {find}Is there anything that [pays towards prescription food](@text)?
    offer> {start:insure}I think we had better get him covered before anything else goes wrong.
    ask:pet_name> {ask}Just checking, [what's the deductible](xs request)?
    open> {resume}Fine, carry on with the questions.
    ask:pet_name> {fill}[major](pet_name)

    open> {cancel_mine}pls withdraw claim [CL80455](@reference) the vet refunded me

    open> {chat}I've been on three comparison sites since teatime and they all give different answers and now I have forty emails and a headache. {compare}Just tell me whether [Whiskers](policy_name) or [Bare Bones](policy_name) is [kinder on the wallet](prem_pm lowest).
    offer> {find}I'd like one [meant for indoor cats](@text), at about [£12](prem_pm around).
    offer> {human}can sombody phone me insted

    open> {chat}I have inherited my mother's budgie, who is about nine and bites, and I know it's silly to insure something that cost twelve pounds but she did love him. {ask}What [sort of limit on treatment](vet_limit request) does [Feather Light](policy_name) have?
    offer> {ask}and is there [a copy of the terms](wording request) i can print of
    offer> {find}Is there anything [with no waiting period](@text) for [parrots and the like](species=bird)?
    propose> {yes}Yes, all right, {fill}his name is [Joey](pet_name).
    ask:pet_age> {fill}Let's call it [nine](pet_age).
    ask:starts> {fill}[next monday](starts) pls
    ask:owner> {fill}[bernadette quill](owner)
    confirm> {yes}yes thats rite
    done> {start:claim}My dog's already with you and I've a [£140](bill) bill for his [ear infection](cause=illness), so can I do that now too?

    open> {find}Our [gelding](species=horse) is [seventeen](max_age fits) now and more of a lawnmower than anything, nobody rides him, so I'm looking for whichever costs the [least each month](prem_pm lowest) and I don't need any frills.
    offer> {ask}wud it pay for [a back lady to do his exercises](incl=physiotherapy request)
    offer> {find}I don't suppose there's one that takes [old injuries](pre_exist)?

    open> {off}My cat keeps bringing in frogs, how do I stop her?
    open> {mine}and when dose my cover actualy kick in, i did it on the 3rd

    open> {list}list all the [lifetime](cover_type) policies
    offer> {similar}similar cover with a [lower excess](xs less)
    offer> {reject}not that policy
    offer> {similar}the same thing for a [cat](species)

    open> {start:insure}he's [four](pet_age), can you cover him from [Monday](starts)
    confirm> {ask}when does it [kick in](starts request), what did I put
    done> {no}no, that's a weight off

    open> {list}every plan for a [rabbit](species)
    offer> {similar}like it but with a [higher vet limit](vet_limit more)
    offer> {reject}no, {chat}my vet warned me off that one

    open> {similar}like [Top Dog](policy_name) for [less a month](prem_pm less)

    open> {start:insure}get her protected from [today](starts) please
    propose> {no}no thank you, {bye}only comparing

    open> {human}put me through to an adviser

travel_insurer:
  tables:
    cover:
      noun: policy
      columns:
        product: [Weekender, Wanderer, Snowline, Seafarer, Long Haul, Silver Sands, Essential, Roam, Summit, Home Ground]
        area: [UK, Europe, North America, Caribbean, Asia, Australasia]
        trip_type: [single trip, annual, backpacker]
        party: [individual, couple, family, group]
        addons: {several: [winter sports, cruise, golf, gadgets, scuba diving, car hire excess]}
        premium: 9..420 £{}
        canx_lim: 500..10000 £{}
        max_days: 7..365 {} days
        age_lim: 40..99 {} years
        med_conds: yes/no
        emerg_tel: phone
        desc: text
  forms:
    buy:
      about: buy travel cover
      slots: {product: cover, depart: date, back: date, travellers: integer, lead_name: name, email: email, post_docs: yes/no}
  meanings: |
    area=UK: staycation; Cornwall; British; the Highlands
    area=Europe: Portugal; Greek islands; the continent; Benidorm
    area=North America: the States; Canada; Las Vegas
    area=Caribbean: Jamaica; West Indies; St Lucia
    area=Asia: Vietnam; Far East; Japan; India
    area=Australasia: down under; New Zealand; Oz
    area=?: Africa; South America; Antarctica
    trip_type=single trip: one-off; just this holiday
    trip_type=annual: multi-trip; year-round; frequent flyer
    trip_type=backpacker: gap year; hostelling for months
    trip_type=?: one way; emigration
    party=individual: solo; by myself; lone traveller
    party=couple: me and my partner; husband and wife
    party=family: with our children; mum, dad and kids
    party=group: stag party; a team tour; a gang of friends
    party=?: school; corporate
    addons=winter sports: snowboarding; on the slopes; piste
    addons=cruise: ocean liner; P&O; missed port
    addons=golf: my clubs; green fees
    addons=gadgets: iPad; electronics; camera kit
    addons=scuba diving: PADI; wreck dives
    addons=car hire excess: rental damage waiver; scratching the Hertz car
    addons=?: skydiving; wedding cover; mountaineering
    premium: price; what I pay
    canx_lim: cancellation cover; refund if I can't go
    max_days: trip length; time away
    age_lim: oldest traveller; age cut-off
    med_conds: diabetic; pre-existing illness; heart trouble
    emerg_tel: helpline; assistance number
  conversations: |
    open> {chat}Our daughter has finally talked us into visiting, we haven't flown since 1998 and I have been awake half the night thinking of things that could go wrong. {find}[My husband and I](party=couple) are going to [Sydney](area=Australasia).
    offer> {find}He is [78](age_lim fits) and [takes tablets for his heart](med_conds).
    offer> {ask}[How long are we allowed to stay](max_days request)?
    offer> {find}We'd need [longer](max_days more), it's a long way to go.
    offer> {ask}[Who would I ring](emerg_tel request) if he was taken poorly?
    offer> {start:buy}I'd feel better having it in place, so please go ahead.
    ask:depart> {fill}We fly on [9 November](depart) and land back on [12 January](back).
    ask:travellers> {fill}Just the [two](travellers) of us.

    open> {find}off to [majorca](area=Europe) [with the wife and kids](party=family) whats [cheapest](premium lowest)
    offer> {ask}dose it cover [the kids tablets and phones](addons=gadgets request)
    offer> {ask}what about [if the airline goes bust](@text request)
    propose> {yes}yeh go for it

    open> {policy}I've got one of those GHIC cards. Do I even need insurance as well?
    open> {policy}How soon before travelling should I buy it?

    open> {find}We're [going on the slopes](addons=winter sports) in [Whistler](area=North America) for [ten days](max_days fits).
    offer> {ask}Am I covered [off piste](@text request)?
    offer> {other}I'd like to see a second option before I decide.
    offer> {compare}So how does that differ between [Snowline](product) and [Summit](product)?

    open> {mine}I paid last night and no certificate has arrived. Am I insured or not?
    open> {mine}The bank statement says [TRV-209144](@reference) next to it.

    open> {find}Is there anything for a safari in [Kenya](area=?)?
    nomatch> {ask}Which [parts of the world](area options) do you cover?
    open> {human}I think this needs a person, it's a complicated trip.

    open> {chat}My son is 19 and has announced he's off round the world with a rucksack and no plan whatsoever, and the only thing I can do about it is insure him. {find}I need a [gap year](trip_type=backpacker) policy for [Thailand and Laos](area=Asia).
    offer> {ask}Is he covered if he [rides a moped](@text request)? {ask}And if he [goes diving](addons=scuba diving request)?
    offer> {policy}Can I buy it on his behalf?
    offer> {start:buy}Do it in the name of [Callum Frost](lead_name), leaving [1 Feb](depart).
    ask:back> {chat}Heaven knows. {fill}Put [the end of October](back).
    ask:travellers> {fill}[1](travellers)
    ask:email> {fill}Send it to me, not him: [lindafrost@example.com](email)
    ask:post_docs> {yes}Yes, I want a paper copy for the fridge.
    confirm> {yes}That looks in order.

    open> {off}Do I need a visa for Turkey?

    open> {find}I [go away five or six times a year](trip_type=annual), always [on my own](party=individual).
    ask:area> {find}[Could be anywhere really](@asked dontcare).
    list> {find}Under [a hundred pounds](premium below), ideally.
    list> {ask}What's the [age cut-off](age_lim request) on the [bottom](@position) one?
    offer> {find}I'm past that. Is there one that [goes older](age_lim more)?

    open> {change_mine}The airline has moved our flight, so we now come home on [the 19th](back) and not [the 17th](back not).
    confirm> {yes}Spot on.
    done> {policy}Is there an admin charge for that sort of change?

    open> {find}The holiday cost us [£6,400](canx_lim fits) and I want every penny back if we can't go. It's [on a P&O ship](addons=cruise) round [Barbados](area=Caribbean).
    offer> {ask}[What's the damage](premium request)?
    offer> {find}Ouch. Anything [more reasonable](premium less)?
    offer> {why_this}Is there a reason you're pushing that one?
    offer> {ask}[How much would I get back](canx_lim request) with it if we called it off?

    open> {greet}Hiya! {find}[12 of us on a hen do](party=group) in [Blackpool](area=UK) 🥂
    offer> {ask}r we covered [if weve had a drink](@text request)
    offer> {start:buy}lol ok book it, [12](travellers) people, [fri](depart) to [sun](back)
    ask:lead_name> {fill}[jade summers](lead_name)
    ask:email> {fill}oh wait its [11](travellers) now, {chat}Becky dropped out
    ask:email> {fill}[jadeyy@example.com](email)
    ask:post_docs> {no}no email is fine

    open> {count}How many of them accept [people with diabetes](med_conds)?
    list> {ask}And the [prices](premium range) of those run from what to what?
    list> {find}Leave out the [year-round](trip_type=annual not) ones, I hardly go anywhere.
    list> {describe}What can you tell me about [Silver Sands](product)?
    offer> {pick}I think that's the one for me.

    open> {cancel_mine}The trip's off because my sister and I have fallen out, so I'd like to cancel the insurance and have my money back.

    open> {policy}I'm waiting for the results of a scan, and it's probably nothing, the doctor didn't seem worried at all, but I don't know whether that is something I'm supposed to tell you about.
    open> {policy}What happens if I forget to mention something?

    open> {find}I'm taking [my clubs](addons=golf) to [the Algarve](area=Europe), and we'll be [renting a car](addons=car hire excess).
    nomatch> {find}Forget the [add-ons](addons forget), I'll risk it.
    list> {find}Give me the [two](@top) with the [best cancellation cover](canx_lim highest).
    list> {compare}Is the [first](@position) or the [second](@position) [less money](premium lowest)?

    open> {off}whats the exchange rate for dollars today

    open> {find}I'm [28 weeks pregnant](@text) and need a policy that allows for it.
    offer> {ask}[Where does it let me go](area request)?
    offer> {repeat}Would you mind repeating that?
    offer> {find}I'm not going to [America](area=North America not), so I don't want to pay for it.

    open> {help}First time on one of these chat things. Do I just ask?
    open> {find}I want it for [just the one holiday](trip_type=single trip), and it's no more than [a fortnight](max_days fits).
    offer> {ask}Is that for [one person or two](party request)?
    offer> {recap}What have you got written down for me?
    propose> {no}Not for the moment.

    open> {start:buy}Can I get [Weekender](product) from [tomorrow](depart)? {chat}I completely forgot and the taxi's at 5am.
    ask:back> {fill}[Monday](back)
    ask:travellers> {fill}me and 2 mates so [3](travellers)
    ask:lead_name> {fill}[Arjun Mehta](lead_name), [arjun.mehta@example.com](email)
    confirm> {no}no hang on
    change> {fill}were back [tuesday](back)
    confirm> {yes}yep pay now
    done> {thank}lifesaver {bye}cya

    open> {find}Do any of them let you do [bungee jumping](addons=?)?
    nomatch> {ask}So what [activities](addons options) can be added?
    open> {find}In that case I'd like one that's [good for hiking at altitude](@text).

    open> {chat}Two years ago our cases went to Faro and we went to Malaga, and I spent four days in my husband's T-shirts and got nothing back from anybody. {find}I'd like something that [pays out for delayed baggage](@text).
    offer> {ask}Is that a [yearly thing or per holiday](trip_type request)?
    offer> {find}Have you one for the [same part of the world](area same) with [more cancellation money](canx_lim more)?
    offer> {undo}Sorry, take that back, the other was fine.

    open> {find}good afternoon, i visit my mother in [Pakistan](area=Asia) for [45 days](max_days fits), i am not needing [ski](addons=winter sports not)
    offer> {ask}it is covering [my asthma](med_conds request)?
    offer> {start:buy}please arrange, name is [Nasreen Akhtar](lead_name)
    ask:depart> {fill}[20 december](depart)
    ask:back> {unsure}wait i am checking ticket
    ask:back> {fill}[3 february](back)
    ask:email> {why}why email is necessary, i dont use much

    open> {mine}I don't want to cancel anything, I just can't remember which dates I gave you for Crete.

    open> {ask}Last year I had your [Gold Traveller](product=?), is it the same [price](premium request)?
    nomatch> {list}Could I have the full list so I can see if it's been renamed?
    list> {ask}Does [Roam](product) have [an excess on medical bills](@text request)?
    offer> {reject}No, it wasn't that. Try another.

    open> {off}Can you check me in for my easyJet flight?
    open> {off}Well can you tell me how big a cabin bag can be?

    open> {find}I don't mind about [how long it lasts](max_days dontcare), it's the cost, I had about [£35](premium around) in my head.
    list> {find}Something [with no excess to pay](@text).
    offer> {restart}Oh, this is hopeless, clear it all. {find}[Florida](area=North America), [two adults and our three children](party=family).
    offer> {find}Actually it's [Jamaica](area=Caribbean), {chat}he's just told me he changed it.

    open> {policy}If the Foreign Office says not to go somewhere after I've already booked, where do I stand? {policy}And what about strikes?

    open> {start:buy}I have been meaning to do this since we booked in January and my wife has now put a note on the bathroom mirror, so please can I have the [Seafarer](product) for [2](travellers).
    ask:depart> {ask}First, it does include [being on a ship](addons=cruise request), doesn't it?
    open> {resume}Good. Where were we with the purchase?
    ask:depart> {fill}We sail on [June 14th](depart).
    ask:back> {fill}[June 28th](back)
    ask:lead_name> {fill}[Winston Campbell](lead_name)
    confirm> {stop}Don't put it through. She's just said we get it free with the bank.

    open> {change_mine}My mother-in-law has decided she is coming with us after all, which was not my idea, and so policy [TRV-331870](@reference) needs to be for [5](travellers) people now.
    confirm> {yes}Yes, {fill}[same dates](depart same) as before.

    open> {policy}how do i claim if somthing happens out there
    open> {human}and is there a proper person i can ask

    open> {find}I'm [ninety-one](age_lim fits) and nobody will have me. It's only a coach to [Torquay](area=UK).
    offer> {ask}Will I [need a letter from my doctor](@text request)?
    offer> {find}I don't need so many days, is there a [shorter](max_days less) one?
    propose> {unsure}I'd have to ask the warden to help me with the card.

    open> {cancel_mine}i bought it twice by acident can you get rid of [TRV-450021](@reference)

    open> {chat}I work for myself and take a laptop and two cameras everywhere, about four grand's worth, and I nearly left the lot on a train in Lyon last month. {find}Which ones protect [electronics](addons=gadgets) and give over [£3000](canx_lim above) for cancelling?
    list> {ask}What do those [cost, typically](premium average)?
    list> {find}I need it to [cover work trips too](@text).
    offer> {bye}Right, I've got what I need. Bye for now.

    open> {find}It's our ruby wedding and the children have clubbed together to send [the pair of us](party=couple) to [New York](area=North America), which is lovely of them, but I've heard that an ambulance there costs as much as a house.
    offer> {ask}Is there [a number that's answered at night](emerg_tel request)?
    offer> {ask}Will they [pay the hospital direct](@text request)?
    offer> {start:buy}We'll have it, for [the 4th](depart) until [the 10th of May](back).
    ask:travellers> {fill}[2](travellers) obviously
    ask:lead_name> {fill}Put my wife first, she's [Rosa Delgado](lead_name).
    ask:email> {fill}[rosaandfrank@example.com](email)
    ask:post_docs> {yes}If it's no trouble.
    confirm> {fill}Out on [the 5th](depart), sorry, [the 4th](depart not) is when we stay at the airport.
    confirm> {yes}There we are.

    open> {chat}I'm not going anywhere yet, I am just one of those people who likes to have everything priced up in a notebook before I so much as look at a brochure. {compare}Which lets you [stay away longer](max_days highest), [Wanderer](product) or [Long Haul](product)?
    offer> {ask}wat about [snowbording](addons=winter sports request) is that in it
    offer> {find}somthing for [new zealand](area=Australasia) or [japan](area=Asia or) insted
    list> {pick}I'll note down the [first](@position).

    open> {policy}I'm already in Spain, I got here on Saturday and it's only just dawned on me by the pool that the old policy ran out in April. Can you cover someone who has already left?
    open> {off}ok do u know where the nearest chemist is in nerja

    open> {find}me and [the lads from rugby](party=group) r doing [a one off](trip_type=single trip) to [prague](area=Europe)
    offer> {ask}is [playing in a match](@text request) coverd
    offer> {find}needs to be [cheaper](premium less) there all tight
    offer> {count}how many are there under [20 quid](premium below)
    list> {describe}whats [essential](product) like
    propose> {no}not till theyve paid me

    open> {list}show all [annual](trip_type) policies
    offer> {similar}that but covering [North America](area)
    offer> {reject}that one's useless to me, no
    offer> {similar}similar allowing [longer trips](max_days more)

    open> {start:buy}we're away [4 July](depart) to [18 July](back) and need covering
    confirm> {ask}what [return date](back request) is on it
    done> {no}no, just need to pack now

    open> {list}everything for [Europe](area)
    offer> {reject}not that {find}I need [more cancellation cover](canx_lim more)

    open> {similar}like [Wanderer](product) but [cheaper](premium less)

    open> {start:buy}there's [three of us](travellers), sort us out with that
    offer> {bye}fine, that's all I needed to check

    open> {human}I have a medical question for a human

    offer> {human}can one of your team call

home_cover_broker:
  tables:
    quotes:
      noun: policy
      columns:
        scheme: [Hearth, Threshold, Keystone, Tenant Shield, Old Beams, Let Safe, High Water, Lock and Leave, Cornerstone]
        covers: [buildings, contents, combined]
        occupier: [owner, tenant, landlord, holiday let, unoccupied]
        prop_type: [house, flat, bungalow, park home]
        constr: [brick, stone, timber frame, thatch, concrete]
        extras: {several: [accidental damage, legal expenses, home emergency, bicycles, garden, lost keys]}
        annual_prem: 55..1400 £{}
        sum_ins: 10000..1000000 £{}
        excess: 50..1000 £{}
        flood_ok: yes/no
        new_for_old: yes/no
        remarks: text
  forms:
    quote:
      about: get a written quote
      slots: {scheme: quotes, postcode: code, bedrooms: integer, cover_from: date, past_claims: yes/no, customer: name, email: email}
    callback:
      about: arrange a call from a broker
      slots: {customer: name, phone: phone, day: date, time: time}
  meanings: |
    covers=buildings: the structure; bricks and mortar; walls and roof
    covers=contents: belongings; my stuff; possessions
    covers=combined: the lot; inside and out; both together
    covers=?: mortgage protection; title indemnity
    occupier=owner: homeowner; it's my own place; freeholder living in
    occupier=tenant: renter; lodger; council tenancy
    occupier=landlord: buy to let; I rent it out
    occupier=holiday let: Airbnb; short-stay guests
    occupier=unoccupied: vacant; standing empty
    occupier=?: house sitter; property guardian
    prop_type=house: semi; end terrace; detached
    prop_type=flat: apartment; maisonette; studio
    prop_type=bungalow: single storey; dormer
    prop_type=park home: static caravan; residential mobile home
    prop_type=?: narrowboat; yurt; shop
    constr=brick: standard build; masonry; redbrick
    constr=stone: granite; sandstone; flint
    constr=timber frame: wooden; oak framed; Tudor beams
    constr=thatch: straw roof; reed roofed
    constr=concrete: prefab; precast panels
    constr=?: cob; steel frame
    extras=accidental damage: spills; breakages; DIY mishaps
    extras=legal expenses: solicitor's fees; court costs
    extras=home emergency: call-out plumber; boiler failure
    extras=bicycles: pushbike; Brompton
    extras=garden: shed and mower; patio furniture
    extras=lost keys: locksmith; locked out
    extras=?: pet damage; hot tub; pest control
    annual_prem: yearly cost; premium
    sum_ins: rebuild value; amount insured
    excess: deductible; first part of a claim
    flood_ok: near a river; flood plain
    new_for_old: full replacement; no wear and tear deduction
  conversations: |
    open> {chat}My renewal has just come through at £612, which is nearly double last year, and when I rang them the girl couldn't give me any reason for it at all. {find}We [own](occupier=owner) a [three bed semi](prop_type=house) and want [the whole lot covered, inside and out](covers=combined).
    offer> {ask}[What would that be for the year](annual_prem request)?
    offer> {find}Can you do [better on price](annual_prem less)?
    offer> {ask}If the telly was stolen would I [get a brand new one](new_for_old request)?
    offer> {start:quote}Could you put that in writing for me?
    ask:postcode> {fill}[ZZ4 7QT](postcode)
    ask:bedrooms> {fill}[Three](bedrooms), {chat}though one is really a box room.
    ask:past_claims> {no}Never, touch wood.

    open> {find}im [renting](occupier=tenant) a [studio](prop_type=flat) and just want [my stuff](covers=contents) insured
    offer> {ask}is my [pushbike](extras=bicycles request) on it
    offer> {ask}even [when its locked up outside work](@text request)?
    offer> {policy}can i pay monthly {policy}and is there intrest if i do

    open> {policy}What's the difference between going through you and going straight to the insurer?
    open> {policy}Do you take a commission?

    open> {find}We've fallen in love with a cottage with [a straw roof](constr=thatch), and it's [right by a river](flood_ok).
    nomatch> {human}I thought that might be tricky. Is there a specialist I could speak with?
    open> {start:callback}Yes, have them ring me [tomorrow](day).
    ask:time> {fill}Some time about [four](time).
    ask:customer> {fill}[Philippa Strand](customer), on [01632 960338](phone).
    confirm> {yes}That's fine, thank you.

    open> {chat}Mum went into a home in April and we can't face clearing the place yet, and I have only just found out her insurance stops after thirty days. {find}Her [bungalow](prop_type) is [standing empty](occupier=unoccupied).
    offer> {ask}[How often does somebody have to check on it](@text request)?
    offer> {ask}[What would I have to pay towards a claim](excess request)?
    offer> {find}I'd like that to be [lower](excess less).
    propose> {yes}Please do.
    ask:postcode> {fill}Hers is [ZZ11 2BD](postcode) and it has [2](bedrooms) bedrooms.
    ask:cover_from> {fill}As soon as you can, [today](cover_from) if possible.

    open> {off}How much is my house worth?

    open> {find}I live on [a narrowboat](prop_type=?).
    nomatch> {ask}What [kinds of home](prop_type options) can you do?
    open> {find}My brother has [a static caravan he lives in all year](prop_type=park home), I'll ask for him.
    offer> {describe}Give me the details and I'll pass them on.

    open> {mine}I asked for a quote on Monday and I've looked in my junk folder and there's nothing there.

    open> {find}The surveyor says it would cost [£340,000](sum_ins fits) to rebuild. It's [granite](constr=stone), and the bank only wants [the structure](covers=buildings) covered.
    list> {count}How many does that leave?
    list> {compare}What separates [Keystone](scheme) from [Cornerstone](scheme)?
    list> {ask}[How much are you insured up to](sum_ins request) on [Keystone](scheme)?
    offer> {find}I'd sleep easier with [a bigger figure](sum_ins more).

    open> {find}I have two boys under five and a cream sofa, so I need [spills and breakages](extras=accidental damage) covered 😩
    ask:covers> {find}Just [our belongings](covers=contents).
    offer> {ask}[what other bits do you get](extras request)
    offer> {other}mmm show me one more
    offer> {pick}thats the one

    open> {cancel_mine}There's no need for anyone to ring me this afternoon now, I've sorted it out.

    open> {chat}I never meant to be in this position but I moved in with my partner in Derby and couldn't sell, so here we are. {find}I [let my old place out to a couple](occupier=landlord) and I want [solicitor's fees](extras=legal expenses) in case I have to evict.
    offer> {ask}Does it pay [if they stop paying rent](@text request)?
    offer> {why_this}How did you land on that one?
    offer> {start:quote}OK, price it up from [the 1st](cover_from) for [Daniel Achterberg](customer).
    ask:postcode> {why}Is it mine you want or the tenants'? Why does it matter?
    ask:postcode> {fill}[zz22 9lp](postcode)
    ask:past_claims> {yes}There was a leak in 2022, yes.
    ask:email> {fill}[d.achterberg@example.com](email)
    confirm> {fill}It's [2](bedrooms) bedrooms, I don't know where [3](bedrooms not) came from.

    open> {help}I've never bought this myself, my late wife did it. Where do I start?
    open> {find}It's an ordinary [redbrick](constr=brick) [terrace](prop_type=house).
    ask:extras> {find}[I really wouldn't know, whatever is normal](@asked dontcare).
    list> {ask}What do people [generally pay](annual_prem average)?
    list> {find}Then show me [three](@top) of the [least expensive](annual_prem lowest).
    list> {repeat}I'm sorry, I lost my place. Once more?

    open> {policy}If I leave a window open and somebody gets in, is that counted as my fault?

    open> {find}we put the annexe [on airbnb](occupier=holiday let) at weekends, its [all wood](constr=timber frame)
    offer> {ask}what if [a guest hurts themself](@text request)
    offer> {find}i dont need [the shed and patio](extras=garden not) included
    offer> {recap}so whats my list now
    offer> {find}ignore [what its built of](constr forget), i might be wrong about that

    open> {change_mine}I said ten o'clock for the call but I'll be at the dentist. Could it be [noon](time)?
    confirm> {yes}Thank you, yes.

    open> {find}Is there a policy that includes [getting rid of wasps and mice](extras=?)?
    nomatch> {ask}Which [optional extras](extras options) exist?
    open> {find}I'd take [someone coming out when a pipe bursts](extras=home emergency) or [a locksmith](extras=lost keys or).
    list> {ask}Is the [second](@position) one for [the building or what's in it](covers request)?

    open> {off}My neighbour's leylandii is blocking all my light. Can I cut it down?

    open> {chat}We had eighteen inches of water through the ground floor in 2020 and spent Christmas in a Travelodge, and since then people put the phone down when they hear our postcode. {ask}Would [High Water](scheme) accept [a house that's been under water](flood_ok request)?
    offer> {ask}And would they [put us up somewhere](@text request) if it happened again?
    offer> {find}I couldn't find more than [£500](excess at_most) towards a claim.
    propose> {unsure}I hardly dare hope. Give me a minute.
    propose> {yes}Yes, let's see the figures.

    open> {start:callback}I can't get on with typing, could we arrange for one of you to telephone me?
    ask:customer> {fill}[Mr Leslie Green](customer)
    ask:phone> {fill}[01632 960905](phone). {chat}Let it ring, I'm slow getting to it.
    ask:day> {chat}Monday is the day centre and on Tuesday the nurse comes to do my leg, and you never know what time she'll turn up, {fill}so [Wednesday](day) is best.
    ask:time> {fill}[a quarter past eleven](time)
    confirm> {no}No, not quite.
    change> {fill}The number should end differently, it's [01632 960950](phone).
    confirm> {yes}Now you have it.
    done> {bye}Good afternoon to you.

    open> {find}Ours is one of those [post-war prefabs](constr=concrete). Anything below [£400](annual_prem below)?
    nomatch> {find}All right, I won't worry about the [premium](annual_prem dontcare).
    offer> {ask}[What sort of walls](constr request) did you say it's for?
    offer> {find}Is there another at the [same excess](excess same)?

    open> {greet}Morning. {ask}I was recommended [Homeguard Gold](scheme=?), what's the [excess](excess request) on that?
    nomatch> {list}Never mind, what's the complete range?
    list> {ask}[Who is](occupier request) [Lock and Leave](scheme) designed for?
    offer> {thank}Much obliged.

    open> {find}I teach piano from the front room, so I need one that [allows working from home with visitors](@text).
    offer> {find}And I want things [replaced as new](new_for_old), not knocked down for wear and tear.
    offer> {ask}Is there [a limit on any single item](@text request)? {chat}The piano was 9,000.
    offer> {reject}That won't do. What else have you?
    offer> {undo}Can I have the previous one back?

    open> {mine}What number did I give you for the call back? I've a feeling it was my old one.
    open> {change_mine}Use [07700 900827](phone) for [CB1190](@reference), please.

    open> {policy}We're having an extension put on the back in the summer and the builder says there'll be a tarpaulin where the wall is for about three weeks. Is that something you have to be told about?
    open> {policy}do i need a burgler alarm

    open> {find}hello we buy first [apartment](prop_type=flat), things inside is worth maybe [25000](sum_ins fits), we are not [renting](occupier=tenant not)
    offer> {start:quote}can you send offer to [li.wen@example.com](email)
    ask:postcode> {fill}[ZZ1 5AA](postcode), [one](bedrooms) bedroom
    ask:cover_from> {policy}it must start from exchange or from completion?
    ask:cover_from> {fill}ok so [15 march](cover_from)
    ask:customer> {fill}[Li Wen](customer)
    confirm> {yes}yes all good
    done> {start:callback}also i want phone call to explain, [same name](customer same)

    open> {off}can u do my car insurance or my tax return

    open> {find}Is there something [suitable for a listed building](@text)? {chat}Parts of it go back to 1640.
    list> {compare}Which [insures for more](sum_ins highest), [Old Beams](scheme) or [Hearth](scheme)?
    offer> {find}I wouldn't object to a [higher excess](excess more) if it helps.
    offer> {restart}Let me start this over, I'm asking about the wrong house. {find}It's a [dormer](prop_type=bungalow), and [we live in it ourselves](occupier=owner).

    open> {ask}What's the [smallest and largest excess](excess range) across your policies?
    open> {find}I'd be comfortable at around [250](excess around), with cover of no less than [£50,000](sum_ins at_least).
    list> {find}One that [covers jewellery away from home](@text).
    offer> {start:quote}Let's have a proper quote on it.
    ask:postcode> {stop}On second thoughts I don't want to be on a mailing list. Leave it.

    open> {cancel_mine}Please delete quote request [HQ5563](@reference), the sale has fallen through.
    done> {policy}How long would a quote have stayed valid, for next time?

    open> {chat}There's a crack over the back door that my son-in-law says is nothing and the man next door says is the beginning of the end, and it was underpinned once in the eighties. {find}Will anyone take [a history of subsidence](@text)?
    offer> {ask}is that just for [houses or flats aswell](prop_type request)
    propose> {no}No thanks, I'm only finding out for now.

    open> {off}Is it bin day tomorrow?
    open> {resume}Anyway, I'd begun a quote earlier and I'd like to finish it.
    ask:bedrooms> {fill}theres [4](bedrooms) counting the loft
    ask:customer> {fill}[Chidinma Eze](customer)
    ask:past_claims> {unsure}I'd have to ask my husband about that.
    ask:past_claims> {no}He says not.

    open> {policy}Who do I complain to if a claim gets turned down?
    open> {human}id like a member of staff now please

    open> {find}I don't own [the bricks and mortar](covers=buildings not), the freeholder does all that, and I'd like something [with no cancellation fee](@text) as I may be moving.
    offer> {ask}[how much](annual_prem request) {ask}and does it do [broken tvs and that](extras=accidental damage request)
    offer> {find}anything with [less cover](sum_ins less), i really dont own much

    open> {chat}Our granddaughter is moving into a shared house with five others in September and from what I've seen of them nobody will ever lock the front door. {find}Is there something for [a person who only rents a room](occupier=tenant), that would cover [her Brompton](extras=bicycles)?
    list> {compare}Put [Tenant Shield](scheme) next to [Threshold](scheme) for me.
    list> {ask}With the [first](@position), do they [take off for things being old](new_for_old request)?
    offer> {start:quote}Send the figures to me and I'll pay it for her.
    ask:postcode> {fill}She wrote it down as [ZZ6 3HN](postcode).
    ask:bedrooms> {chat}Well the house has six but she only has the little one at the back over the kitchen, which is a scandal for what they charge, {fill}so I suppose [1](bedrooms).
    ask:cover_from> {fill}[Sept 12th](cover_from)
    ask:customer> {fill}[Anoushka Pillai](customer)
    confirm> {yes}Yes, send it off.

    open> {find}weve got a [sandstone](constr=stone) [detatched](prop_type=house) [on a flood plain](flood_ok) whos the [best value](annual_prem lowest)
    offer> {ask}[how much do i lose off each claim](excess request)
    offer> {find}Is there one that includes [solar panels](@text)?

    open> {mine}Somebody was supposed to ring me between two and three and I have sat by the telephone all afternoon and not even dared go and put the kettle on. Am I still on the list?
    open> {change_mine}Then put me down for [Friday](day) at the [same time](time same).
    confirm> {yes}And I hope they do this time. Yes.

    open> {policy}i cant find reciepts for half my things does that matter
    open> {off}whats a good dehumidifier
    open> {find}and do u do [mortgage protection](covers=?)
    nomatch> {thank}ok thanks anyway
