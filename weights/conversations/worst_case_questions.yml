# Directories of garages, vets, dentists, libraries, campsites and solicitors, with many questions about
# the row under discussion, beside questions about whoever runs the directory.
approved_garage_finder:
  tables:
    garages:
      noun: garage
      columns:
        garage: [Hartley Motors, Archway Autos, Kwan & Son, Pitstop 24, Millbrook Garage, Torque Shop, Dennys, Foundry Lane Service Centre, Voltworks]
        town: [Stockport, Bolton, Oldham, Wigan, Rochdale]
        jobs: {several: [MOT, tyres, bodywork, aircon, clutches, diagnostics]}
        labour_hr: 38..110 £{}
        stars: 2.9..5.0
        loan_car: yes/no
        address: text
        postcode: text
        phone: phone
        email: email
        url: url
        blurb: text
  forms:
    drop_off:
      about: book a car into a garage
      slots: {garage: garages, day: date, reg: code, name: name, mobile: phone}
  meanings: |
    town=Stockport: SK1; by the big viaduct; near Edgeley Park
    town=Bolton: BL1; where the Wanderers play
    town=Oldham: OL1; near Boundary Park
    town=Wigan: WN1; by the famous pier
    town=?: Leeds; Preston; Sheffield
    jobs=MOT: annual test; roadworthiness certificate; yearly inspection
    jobs=tyres: tires; new rubber; puncture repair; bald treads
    jobs=bodywork: dents; panel beating; respray; scraped wing
    jobs=aircon: A/C; regas; blowing warm air
    jobs=clutches: slipping in gear; biting point too high; release bearing
    jobs=diagnostics: fault codes; engine light is on; plug it into the computer
    jobs=?: windscreens; valeting; towbars; upholstery
    labour_hr: hourly rate; what the mechanic's time costs; shop rate
    stars: rating; review score; how well thought of
    loan_car: courtesy car; loaner; something to drive meanwhile
    address: where it is; street; location; where to drop the car
    postcode: zip; postal code; code for the satnav
    phone: telephone; number to ring; landline; how to call them
    email: e-mail; inbox; where to mail them online
    url: website; link; web page; homepage
    town=Rochdale: OL16; near Spotland; birthplace of the Co-op
    blurb: write-up; description; what they say about themselves
  conversations: |
    open> {find}need a garage in [bolton](town) that does [the yearly test](jobs=MOT)
    offer> {ask}[address](address request)
    offer> {ask}[postcode](postcode request)?
    offer> {ask}how much is [the test itself](@text request)
    offer> {chat}never mind. {ask}[how do i ring them](phone request)
    offer> {thank}ta

    open> {greet}Good morning. {chat}Someone reversed into me at Asda and drove off. {find}Who can [knock a dent out](jobs=bodywork)?
    ask:town> {find}[Anywhere will do](@asked dontcare). {ask}Just give me the [address](address request) and [phone number](phone request), please.
    offer> {ask}Will they [lend me something to drive](loan_car request) or do I sort my own?
    offer> {ask}Is the loan car [an automatic](@text request)?
    offer> {ask}I've taken some photos of the damage. [Where would I email them](email request)?
    offer> {policy}And do you take a cut for recommending them?

    open> {ask}[hartley motors](garage) [address](address request), [phone](phone request), [postcode](postcode request)
    offer> {ask}[fax](@text request)?
    offer> {ask}[url](url request)

    open> {find}[engine lights come on](jobs=diagnostics), im in [oldham](town). {ask}gimme their [number](phone request) too
    offer> {ask}[whos the owner](@text request)
    offer> {ask}what do they [charge an hour](labour_hr request)
    offer> {find}christ. someone [cheaper](labour_hr less)
    offer> {ask}n [wheres that one](address request)
    offer> {start:drop_off}ok book it in [thurs](day)
    ask:reg> {fill}[MJ17 KXP](reg)
    ask:name> {ask}hang on whats the [postcode](postcode request) again
    ask:name> {fill}[lee broadbent](name)
    ask:mobile> {stop}nah forget it {ask}whats [their number](phone request) ill ring myself

    open> {policy}What's your address? I want to post a complaint form to the scheme.
    open> {policy}what hours is your helpline open

    open> {find}Looking for a shop that can [recharge the A/C](jobs=aircon), [four stars](stars at_least) or better
    list> {ask}[Zip](postcode request) for the [second](@position) one?
    offer> {ask}Do they have [a site I can look at](url request)?
    offer> {ask}Can you [pay on their website](@text request)?
    offer> {ask}Is there [a waiting room with wifi](@text request) {policy}and is your service free to use
    offer> {bye}Okay, later

    open> {ask}[Voltworks](garage): [rating](stars request) and [hourly rate](labour_hr request) pls
    offer> {ask}[how many reviews](@text request) is that based on
    offer> {ask}do they touch [clutches](jobs=clutches request)
    offer> {ask}[hybrid trained](@text request)?
    offer> {ask}got [a link i can send my dad](url request)

    open> {find}[tyres](jobs) [wigan](town)
    offer> {ask}[phone](phone request)
    offer> {ask}[whatsapp](@text request)
    offer> {other}next
    offer> {ask}[where](address request)
    offer> {ask}[open sunday](@text request)?

    open> {chat}The recovery driver is stood here waiting. {ask}[Where does he take it](address request) for [Archway Autos](garage)?
    offer> {ask}he wants [something to put in his satnav](postcode request)
    offer> {ask}will a flatbed [fit under their entrance](@text request)
    offer> {thank}lifesaver cheers

    open> {find}I'd like a garage in [Rochdale](town) with a [courtesy car](loan_car) for under [£50](labour_hr below) an hour.
    nomatch> {find}Never mind the [courtesy car](loan_car forget). {ask}What's the [telephone number](phone request) of whoever is left?
    offer> {ask}Have they [an out-of-hours breakdown line](@text request)?
    offer> {ask}And [which street are they on](address request)?
    offer> {ask}[How far is that from the railway station](@text request)?
    offer> {policy}If the work is poor, do I come back to you or take it up with them?

    open> {compare}[dennys](garage) vs [torque shop](garage) whos [better rated](stars highest)
    offer> {ask}[email](email request)?
    offer> {ask}[how quick do they reply](@text request) to emails
    offer> {ask}[what work do they take on](jobs request)
    propose> {no}not yet {ask}just the [web page](url request)

    open> {find}anyone do [windscreens](jobs=?)
    nomatch> {chat}oh well, forget it. {ask}whats [kwan and son](garage=Kwan & Son)s [adress](address request)
    offer> {ask}and [wot town](town request) is that
    offer> {ask}were they [somewhere else before](@text request) {chat}sure i went there in 2015

    open> {find}[best reviewed](stars highest) place in [Stockport](town) {ask}and [how to reach them by phone](phone request)
    offer> {ask}Are [parts included in that rate](@text request) or do I supply my own?
    offer> {ask}[Their postcode](postcode request) please, {policy}and yours as well for the voucher claim
    offer> {start:drop_off}Book me in for [the 14th](day), reg is [YD68 LNA](reg)
    ask:name> {fill}[Farzana Iqbal](name)
    ask:mobile> {fill}my number is [07700 900412](mobile) {ask}what's [theirs](phone request)?
    confirm> {yes}All correct
    done> {ask}Remind me [where I'm going](address request)
    done> {ask}Is there [a key drop box](@text request) if I'm early?

    open> {list}show me all of them
    list> {ask}[millbrook](garage=Millbrook Garage) - [website](url request) + [email](email request)
    offer> {ask}r they [on facebook](@text request)
    offer> {ask}[VAT number](@text request)? {chat}its a company van
    offer> {policy}whats your email, accounts want to set you up as a supplier

    open> {find}my [clutch is slipping](jobs=clutches) and i need [someone who wont talk down to me](@text)
    ask:town> {find}[dont mind](@asked dontcare) {ask}[where are they](address request) tho
    offer> {ask}[any good](stars request) going by the reviews?
    offer> {ask}do they [guarantee the work](@text request)
    offer> {ask}do i get a [loaner](loan_car request) or am i on the bus
    offer> {pick}theyll do

    open> {mine}what day did I book the Fiesta in for? ref [GB2290](@reference)
    open> {cancel_mine}cancel it actually, sold the thing

    open> {describe}tell me about [pitstop 24](garage)
    offer> {ask}are they [really open all night](@text request)
    offer> {ask}[post code](postcode request) n [tel](phone request)
    offer> {repeat}say again
    offer> {policy}are you lot open on bank holidays {ask}and do they do [regassing](jobs=aircon request)

    open> {ask}which [towns](town options) do you cover
    open> {find}[Oldham](town) or [Rochdale](town or), not [Dennys](garage not)
    offer> {why_this}why them
    offer> {ask}I'd like to [speak to them first](phone request)
    offer> {ask}[who should i ask for](@text request)
    offer> {reject}oh not him. no

    open> {count}how many garages do [MOTs](jobs=MOT)
    list> {ask}[addresses](address request) for the [first](@position) and [last](@position)
    offer> {policy}can i park at your office if i bring the paperwork in
    offer> {ask}can i [leave the car on their forecourt overnight](@text request)

    open> {start:drop_off}want to book my van in at [foundry lane](garage=Foundry Lane Service Centre)
    ask:day> {ask}do they do [paint](jobs=bodywork request) there
    ask:day> {fill}[monday](day) then
    ask:reg> {stop}cant remember it, never mind. {ask}[e-mail](email request) for them?

    open> {off}how do i get a parking ticket overturned
    open> {human}is there an actual person there

    open> {find}my tires are [down to the wire](jobs=tyres), whos got the [lowest labor rate](labour_hr lowest)
    offer> {ask}do they [stock Michelins](@text request) or should i order my own in
    offer> {chat}ah doesnt matter {ask}[where would i be driving to](address request)
    offer> {start:drop_off}put me down for [saturday](day)
    ask:reg> {fill}[pk09 wzt](reg)
    ask:name> {fill}[Shaun Ellery](name), [07700 900384](mobile)
    confirm> {no}wrong day
    change> {fill}[the saturday after](day)
    confirm> {yes}thats it

    open> {ask}Torque rang and I missed it. [Number](phone request) for [Torque Shop](garage)?
    offer> {ask}Is that [a premium rate line](@text request)?
    offer> {ask}[Website](url request)
    offer> {similar}Who else is like them but [over in Wigan](town=Wigan)?
    offer> {policy}How do you vet these garages anyway?

vet_register_line:
  tables:
    practices:
      noun: vet
      columns:
        practice: [Oakfield Vets, Paws Corner, Harbour Animal Hospital, Dr Lindgren, The Ark, Two Rivers, Maple Street Clinic, Fur & Feather]
        nbhd: [Downtown, Eastside, Lakeview, Old Mill, Northgate]
        treats: {several: [dogs, cats, rabbits, birds, reptiles, horses]}
        consult_fee: 35..120 ${}
        home_visits: yes/no
        open_24h: yes/no
        addr: text
        zip: text
        tel: phone
        e_mail: email
        web: url
  forms:
    checkup:
      about: request an appointment with a vet
      slots: {practice: practices, pet_name: text, day: date, at: time, owner: name, contact_email: email}
  meanings: |
    nbhd=Downtown: city center; central; the business district
    nbhd=Eastside: east end; eastern part of town
    nbhd=Lakeview: by the lake; lakeside; near the water
    nbhd=Northgate: north end; up north
    nbhd=?: Southside; the airport; West Hills
    treats=dogs: puppy; beagle; canine; my lab
    treats=cats: kitten; feline; tabby
    treats=rabbits: bunny; lop; Netherland dwarf
    treats=birds: parrot; avian; cockatiel; hens
    treats=reptiles: bearded dragon; snake; tortoise; gecko
    treats=horses: pony; equine; mare
    treats=?: goldfish; tarantula; goats; ferret
    consult_fee: exam cost; price of a visit; what it costs to be seen
    home_visits: house calls; comes to you; mobile vet
    open_24h: round the clock; all night; never closes
    addr: address; where they are; street and number; location
    zip: postcode; zip code; postal code
    tel: phone; number to call; how to ring them
    e_mail: email; email address; where to message online
    web: website; link; their page; URL
    nbhd=Old Mill: mill district; by the old millworks
    treats=birds: budgie; macaw
    open_24h: 24/7; overnight hours
    home_visits: will drive out to us; at-home care
  conversations: |
    open> {chat}my dog just ate a whole bag of raisins {find}who is [open all night](open_24h) {ask}and [where](addr request)
    offer> {ask}[NUMBER](tel request)
    offer> {ask}do i [need to call ahead](@text request) or just show up
    offer> {thank}going now thanks

    open> {greet}Hi there! {find}We just moved to [Lakeview](nbhd) with two [kitties](treats=cats).
    offer> {ask}What's [a visit going to run me](consult_fee request)?
    offer> {ask}Are [shots included](@text request) in that or extra?
    offer> {ask}Our old vet needs to send records over. What [email](e_mail request) should they use?
    offer> {ask}She's asking for a [fax number](@text request) too
    offer> {chat}Oh, never mind. {ask}Can I get the [street address](addr request) with the [zip](zip request)?
    offer> {bye}Perfect, bye!

    open> {ask}[the ark](practice) [phone](tel request) and [address](addr request)
    offer> {ask}[website](web request)
    offer> {ask}[hours](@text request)
    offer> {policy}ok what are YOUR hours, the referral desk

    open> {find}Is there anybody who sees [bearded dragons](treats=reptiles)?
    ask:nbhd> {find}[Doesn't matter](@asked dontcare), I'll drive. {ask}What's their [zip code](zip request)?
    offer> {ask}Is the vet [board certified in exotics](@text request)?
    offer> {ask}Do they [have a heat lamp](@text request) or should I bring mine
    offer> {ask}Would they look at my [conure](treats=birds request) as well?
    offer> {start:checkup}Set something up for [Friday](day) please
    ask:pet_name> {fill}[Smaug](pet_name)
    ask:at> {fill}[4pm](at)
    ask:owner> {fill}[Teresa Okafor](owner)
    ask:contact_email> {fill}[t.okafor@example.com](contact_email) {ask}and what's [theirs](e_mail request) so it doesn't go to spam
    confirm> {yes}yep
    done> {ask}[Where do I take him](addr request)?

    open> {find}need a vet that [comes to the house](home_visits), {chat}she's 17 and hates the car
    offer> {ask}[how far out will they travel](@text request)
    offer> {ask}whats the [callout surcharge](@text request)
    offer> {chat}forget it. {ask}[what do i dial](tel request)
    offer> {ask}can you [text that number](@text request)

    open> {ask}[Dr. Lindgren](practice=Dr Lindgren), [fee](consult_fee request), [neighborhood](nbhd request), [web address](web request)
    offer> {ask}[first name](@text request)?
    offer> {ask}Will she [come out to us](home_visits request) or do we have to go in?
    offer> {ask}I'd like to mail her a thank-you card, [where do I send it](addr request)

    open> {policy}where are you guys located
    open> {policy}is there parking at the association building
    open> {policy}whats your phone number

    open> {find}[cheapest](consult_fee lowest) [bunny](treats=rabbits) vet, {ask}with a [link](web request)
    offer> {ask}[zip](zip request)?
    offer> {ask}[payment plans](@text request)?
    offer> {ask}how much to [get her spayed](@text request) there
    offer> {other}who else
    offer> {ask}[tel](tel request)

    open> {find}[equine](treats=horses) vet [downtown](nbhd)
    nomatch> {find}ha ok scratch the [neighborhood](nbhd forget) {ask}and give me a [phone #](tel request)
    offer> {ask}if she colics at 3am [are they open](open_24h request)
    offer> {ask}do they have [portable xray](@text request)
    offer> {ask}[room to turn a trailer around](@text request)? {policy}also do you check these peoples licenses before listing them

    open> {compare}Which is [less expensive](consult_fee lowest), [Paws Corner](practice) or [Two Rivers](practice)?
    offer> {ask}[How do I find the place](addr request)?
    offer> {ask}[Which bus goes there](@text request)?
    offer> {ask}[What kinds of animals](treats request) do they see?
    offer> {ask}Is there [a separate waiting area for cats](@text request)?
    propose> {no}No, never mind. {ask}Just [something I can click on](web request) to read up.

    open> {find}vets on the [east side](nbhd=Eastside) under [$60](consult_fee below)
    list> {ask}[third](@position) one, [email](e_mail request) and [phone](tel request)
    offer> {ask}do they have [a patient portal](@text request)
    offer> {ask}[instagram](@text request)
    offer> {similar}something like that but [24 hour](open_24h)
    offer> {ask}[addy](addr request)?

    open> {start:checkup}appointment at [oakfield](practice=Oakfield Vets) for [Biscuit](pet_name)
    ask:day> {ask}wait [which part of town](nbhd request) are they in
    ask:day> {fill}ok [tomorrow](day) at [9:15](at)
    ask:owner> {why}why do you need my name
    ask:owner> {stop}forget it. {ask}how can i [call them direct](tel request)

    open> {chat}The pet insurance form wants all sorts of details. {ask}I need the [postal code](zip request) and [telephone](tel request) for [Harbour Animal Hospital](practice).
    offer> {ask}It also asks for their [license number](@text request).
    offer> {ask}Do they [bill the insurer directly](@text request)?
    offer> {policy}Last box is who referred me. What's your mailing address?
    offer> {thank}That's everything, much obliged.

    open> {find}anyone for a sick [goldfish](treats=?)
    nomatch> {restart}nvm start again {find}[puppy](treats=dogs) vet in [northgate](nbhd) {ask}[whereabouts exactly](addr request)
    offer> {ask}do they [close at night](open_24h request)
    offer> {ask}do they [board dogs overnight](@text request)
    offer> {unsure}hmm lemme ask my roommate
    offer> {ask}she wants [the page](web request)

    open> {describe}What can you tell me about [Fur and Feather](practice=Fur & Feather)
    offer> {ask}I'm deaf so phoning is no use. Can I [write to them online](e_mail request)?
    offer> {ask}Does anyone there [know ASL](@text request)?
    offer> {ask}[Location](addr request)? {policy}And is your own front desk open Saturdays?
    offer> {pick}I'll go with them.

    open> {change_mine}need to move Mochi's appointment to [next tuesday](day)
    open> {help}what else can you do

    open> {ask}whats the [average exam price](consult_fee average) around here
    open> {find}ok somewhere about [70](consult_fee around) thats [gentle with nervous dogs](@text)
    ask:nbhd> {find}[any](@asked dontcare) {ask}[phone](tel request) [zip](zip request) [address](addr request)
    offer> {ask}do they [provide a muzzle](@text request) or do i bring one
    offer> {ask}[house calls](home_visits request)?
    offer> {recap}what did i ask for again

    open> {ask}is [maple street](practice=Maple Street Clinic) actually [on maple street](addr request)
    offer> {ask}[what floor](@text request)
    offer> {ask}is there [parking out front of their building](@text request) {policy}and do i owe you anything for this
    offer> {ask}[e mail](e_mail request)

    open> {off}what should i name a grey kitten
    open> {ask}got a [number](tel request) for [Banfield](practice=?)?
    nomatch> {list}fine just list who you have
    list> {ask}[top](@position) ones [homepage](web request)

    open> {find}We keep [backyard chickens](treats=birds) over in [the mill district](nbhd=Old Mill)
    offer> {ask}[Address](addr request)
    offer> {ask}[Cross street](@text request)?
    offer> {ask}Do they [loan out carriers](@text request) or do I use a cardboard box
    offer> {find}Anybody [less pricey](consult_fee less)? {chat}She was a four dollar chick.
    offer> {ask}[How would I get them on the line](tel request)
    propose> {yes}Sure, go ahead
    ask:pet_name> {fill}[Henrietta](pet_name), don't laugh
    ask:day> {fill}[June 6](day), [8:30 am](at)
    ask:owner> {fill}[Walt Dombrowski](owner)
    ask:contact_email> {policy}Do you share my email with anyone?
    ask:contact_email> {fill}[wdombrowski@example.com](contact_email)
    confirm> {yes}Looks right
    done> {no}Nope. {ask}Oh wait, the [ZIP](zip request)

    open> {count}how many do [house calls](home_visits)
    list> {ask}[two rivers](practice) [url](web request), [email](e_mail request)
    offer> {ask}can i [refill meds through the site](@text request)
    offer> {ask}do they take [guinea pigs](treats=? request)
    offer> {reject}pass on that one
    offer> {ask}[where's this one at](addr request) {policy}and does your desk close for lunch

find_a_dentist_desk:
  tables:
    dentists:
      noun: dentist
      columns:
        surgery: [Castle Dental, Mr Achebe, Bright Row, Quayside Smiles, Dr Petrova, Elm House, The Tooth Booth, Parade Practice, St Annes]
        funding: [NHS, private, mixed]
        svcs: {several: [hygienist, braces, implants, whitening, sedation, dentures]}
        exam_gbp: 25..95 £{}
        wait_wks: 0..26 {} weeks
        step_free: yes/no
        street_addr: text
        pcode: text
        phone_no: phone
        email_addr: email
        website: url
        about: text
  forms:
    register:
      about: register as a new patient
      slots: {surgery: dentists, patient: name, dob: date, home_postcode: text, my_phone: phone}
  meanings: |
    funding=NHS: health service; state funded; on the national health
    funding=private: self pay; independent; fee paying
    funding=mixed: bit of both; part private part NHS
    funding=?: charity run; military
    svcs=hygienist: scale and polish; deep clean; tartar removal
    svcs=braces: orthodontics; aligners; straighten my teeth; train tracks
    svcs=implants: screw-in tooth; titanium post; permanent false tooth
    svcs=whitening: bleaching; brighter teeth; a few shades lighter
    svcs=sedation: gas and air; knock me out; twilight sleep
    svcs=dentures: false teeth; a plate; removable set
    svcs=?: botox; jaw surgery; tooth gems; snoring guards
    exam_gbp: check-up fee; examination charge; cost of a look
    wait_wks: waiting list; how soon; time until seen
    step_free: wheelchair access; no stairs; level entrance; ramp
    street_addr: address; where it is; which road; whereabouts
    pcode: postcode; zip; satnav code
    phone_no: telephone; reception's number; how to ring; number to call
    email_addr: email; e-mail address; inbox
    website: link; web page; their site; URL
    svcs=braces: wonky teeth fixed; overbite correction
    svcs=hygienist: plaque removal; gum cleaning
    exam_gbp: price of a routine visit; consultation cost
    wait_wks: queue for new patients; lead time
  conversations: |
    open> {find}any [nhs](funding) dentist at all, {chat}ive been trying since january
    offer> {ask}[how long till theyd see me](wait_wks request)
    offer> {ask}[how long does an appointment last](@text request)
    offer> {ask}[where is it](street_addr request)
    offer> {ask}[phone number](phone_no request)
    offer> {start:register}sign me up before it goes
    ask:patient> {fill}[kayleigh moss](patient)
    ask:dob> {fill}[3 june 1994](dob)
    ask:home_postcode> {ask}whats [their postcode](pcode request)
    ask:home_postcode> {fill}oh thats close, mines [NE6 2HL](home_postcode)
    ask:my_phone> {fill}[07700 900733](my_phone)
    confirm> {yes}yes!!

    open> {greet}Dear Sir or Madam, {find}my husband requires [new false teeth](svcs=dentures) and [cannot manage stairs](step_free). {ask}Kindly supply the [address](street_addr request).
    offer> {ask}Is there a [disabled lavatory](@text request)?
    offer> {ask}Have they a [blue badge bay](@text request) outside?
    offer> {ask}[On what number may I reach them](phone_no request)?
    offer> {policy}And where should I write to thank your department?
    offer> {bye}Yours faithfully, Mrs D. Pruitt

    open> {ask}[castle dental](surgery) [postcode](pcode request) [phone](phone_no request)
    offer> {ask}[email](email_addr request)
    offer> {ask}[emergency number](@text request) for weekends?
    offer> {chat}k forget it {ask}[site](website request)?

    open> {chat}I am honestly terrified, not been in 11 years. {find}I need somewhere that can [put me under](svcs=sedation)
    ask:funding> {find}[Either, I don't care](@asked dontcare). {ask}Have they got [a page I can read first](website request)?
    offer> {ask}Are there [photos of the staff](@text request) on it?
    offer> {ask}I can't face ringing. Is there [an inbox I could write to](email_addr request)?
    offer> {ask}Can I [bring a friend in with me](@text request)?
    offer> {unsure}Let me work up to it

    open> {find}[invisalign](svcs=braces), [private](funding) is fine
    list> {ask}[Bright Row](surgery): [wait](wait_wks request), [check up price](exam_gbp request), [link](website request)
    offer> {ask}and the [price of the aligners](@text request)?
    offer> {ask}are [retainers included](@text request) or do i buy my own
    offer> {ask}do they do [bleaching](svcs=whitening request)
    offer> {find}anyone with a [shorter wait](wait_wks less)
    offer> {ask}[address](street_addr request)?

    open> {policy}Are you open on Saturdays? The advice desk I mean
    open> {policy}can i come in and see you, whats the address

    open> {find}who can see me [soonest](wait_wks lowest) {ask}and [whats the number](phone_no request) {chat}face is like a hamster
    offer> {ask}[what time does reception open](@text request)
    offer> {ask}taxi app wants a [postcode](pcode request)
    offer> {ask}[do they take card](@text request)
    offer> {thank}thx

    open> {ask}Is [Dr Petrova](surgery) [health service or do you pay](funding request)?
    offer> {ask}[Where did she train](@text request)?
    offer> {chat}Never mind, it's not important. {ask}[Where does she practise](street_addr request)?
    offer> {ask}Could I [get a wheelchair in](step_free request) or would I need carrying?
    offer> {ask}Her [GDC number](@text request), if you have it.
    propose> {no}Not today, thank you.

    open> {find}[implants](svcs) on the [NHS](funding) within [2 weeks](wait_wks at_most)
    nomatch> {find}lol fine drop the [nhs bit](funding forget). {ask}[what road](street_addr request) are they on
    offer> {ask}is that [the end near the station](@text request)
    offer> {ask}[what do they want for a first look](exam_gbp request)
    offer> {ask}[xrays on top](@text request)?
    offer> {reject}nah not them

    open> {compare}[Elm House](surgery) or [St Anne's](surgery=St Annes) for a [quicker appointment](wait_wks lowest)?
    offer> {ask}Send me [something I can forward to my wife](website request), a link or whatever
    offer> {ask}Do they [see children](@text request)? {policy}And how often do you update these waiting times?
    offer> {ask}[Telephone](phone_no request) and [e-mail](email_addr request).

    open> {start:register}register my son at [the tooth booth](surgery)
    ask:patient> {fill}[Oskar Wieczorek](patient) born [12/02/2016](dob)
    ask:home_postcode> {stop}actually never mind we might be moving. {ask}[how do i phone them](phone_no request) later on
    offer> {ask}anyone there [speak polish](@text request)
    offer> {ask}[pcode](pcode request)

    open> {find}just want a [scale and polish](svcs=hygienist) somewhere [cheap](exam_gbp lowest)
    offer> {ask}[wheres this place then](street_addr request)
    offer> {ask}[parking](@text request) at theirs?
    offer> {policy}and is there parking at yours, i need to drop off an exemption form
    offer> {other}try another
    offer> {ask}[web](website request)
    offer> {ask}can u [book online](@text request) with them

    open> {ask}Could I have the [full address](street_addr request), [postcode](pcode request) and [email](email_addr request) of [Quayside Smiles](surgery)? {chat}It's for a referral letter.
    offer> {ask}Is that [a secure mailbox](@text request)?
    offer> {ask}[Practice manager's name](@text request)?
    offer> {ask}[Which treatments](svcs request) do they offer? {policy}Also, what's your email in case this bounces?

    open> {mine}has my registration gone through? [DR-40918](@reference)
    open> {human}can i talk to somebody please

    open> {count}How many are [wheelchair friendly](step_free)?
    list> {find}Only those under [£45](exam_gbp below).
    list> {ask}What's the [postal code](pcode request) of the [last](@position) one
    offer> {ask}Do they [have a hoist](@text request) or do I bring my own board?
    offer> {ask}Is there a [hygienist](svcs=hygienist request) on site or do they send you elsewhere?
    offer> {pick}That one will suit.
    propose> {yes}Please. {fill}[Gordon Tait](patient)

    open> {find}dentist that does [tooth gems](svcs=?)
    nomatch> {chat}worth a try, never mind {ask}[mr achebe](surgery) [number](phone_no request)?
    offer> {ask}has he got a [personal mobile](@text request)
    offer> {ask}is he [online anywhere](website request)
    offer> {ask}[reviews](@text request)

    open> {find}I need a dentist [who is good with autistic adults](@text)
    ask:svcs> {find}[Nothing in particular](@asked dontcare) {ask}but tell me [where to go](street_addr request) and [who to ring](phone_no request)
    offer> {why_this}What made you choose that one?
    offer> {ask}Is [the waiting room quiet](@text request)?
    offer> {ask}[Is there a long list](wait_wks request) to get in?

    open> {describe}[parade practice](surgery)?
    offer> {ask}[Postcode](pcode request).
    offer> {ask}do i have to [live in their catchment](@text request)
    offer> {policy}what number do i ring you on {ask}and [them](phone_no request)?
    offer> {undo}go back

    open> {off}is it safe to take ibuprofen with beer
    open> {ask}what do [check ups](exam_gbp range) cost, lowest to highest

    open> {chat}getting married in september {find}who does [teeth bleaching](svcs=whitening) for around [60](exam_gbp around) a check up
    offer> {ask}are the [trays included](@text request) or do i get my own
    offer> {ask}[insta](@text request)? {chat}wanna see before and afters
    offer> {chat}nvm {ask}[normal website](website request) then
    offer> {similar}any like that but [quicker to get into](wait_wks less)
    offer> {ask}[wheres she based](street_addr request)
    propose> {yes}go on
    ask:patient> {fill}[Priya Nandra](patient)
    ask:dob> {why}why dyou need that
    ask:dob> {fill}[21 nov 97](dob)
    ask:home_postcode> {fill}[SR2 7DX](home_postcode) {ask}is [theirs](pcode request) an SR one too
    ask:my_phone> {policy}will you be ringing me or texting
    ask:my_phone> {fill}[07700 900519](my_phone)
    confirm> {yes}all good
    done> {ask}[number](phone_no request) in case im running late?

    open> {ask}[st annes](surgery), [nhs or private](funding request), [wait](wait_wks request), [tel](phone_no request)
    offer> {ask}are there [steps up to the door](step_free request)
    offer> {ask}[how many dentists work there](@text request)
    offer> {ask}[zip code](pcode request) {policy}and what time do you finish today
    offer> {bye}ok night

county_branch_libraries:
  tables:
    branches:
      noun: library
      columns:
        branch: [Central, Carnegie Hall Road, Whitmoor, Fenside, Abbey Gate, Little Haddon, The Hive, Kingsway, Port Ellery]
        run_by: [council, volunteers, university]
        facils: {several: [computers, printing, study rooms, toilets, baby change, local archive]}
        closes: time
        seats: 8..240
        sun_open: yes/no
        Address: text
        Postcode: text
        Tel: phone
        Email: email
        Link: url
  forms:
    desk:
      about: reserve a study desk
      slots: {branch: branches, day: date, from: time, hours: integer, card_no: code}
  meanings: |
    run_by=council: local authority; municipal; county staffed
    run_by=volunteers: community run; unpaid helpers; run by locals
    run_by=university: academic; campus; college owned
    run_by=?: church; private members; prison
    facils=computers: PCs; desktops; public terminals; a machine to get online
    facils=printing: printer; run off a few pages; hard copies
    facils=study rooms: carrels; group work room; private booth
    facils=toilets: loo; restroom; WC; bathroom
    facils=baby change: nappy table; diaper station; changing mat
    facils=local archive: parish records; old maps and newspapers; family history collection
    facils=?: piano; recording studio; showers; lockers
    closes: closing time; when it shuts; how late it stays open
    seats: places to sit; seating; how many chairs
    sun_open: open Sundays; Sunday opening; seven days a week
    Address: where it is; street; location; how to find it
    Postcode: zip code; postal code; for the satnav
    Tel: phone; number to ring; front desk's number
    Email: e-mail; inbox; where to send a message
    Link: website; web page; URL; branch page
    facils=printing: laser printouts; get a document on paper
    facils=toilets: lavatory; somewhere for a wee
    run_by=university: part of the uni; higher education
    seats: capacity; reader spaces
    Link: homepage; their bit of the internet
  conversations: |
    open> {find}which library can i [print a boarding pass](facils=printing) at
    offer> {ask}[when does it shut](closes request)
    offer> {ask}[when does it open](@text request)
    offer> {ask}is [paper included](@text request) or do i bring my own
    offer> {ask}[wheres it at](Address request)
    offer> {thank}fab

    open> {ask}[Whitmoor](branch) [address](Address request), [postcode](Postcode request) and [closing time](closes request) please
    offer> {ask}[Tel](Tel request)?
    offer> {ask}Is there [a direct line for the children's section](@text request)?
    offer> {chat}Never mind then. {ask}[Email](Email request)?

    open> {greet}Hello. {chat}I'm tracing my great-grandfather, who was a lighterman. {find}Which branch keeps [old parish records](facils=local archive), {ask}and [how would I telephone them](Tel request)?
    offer> {ask}[How far back do the records go](@text request)?
    offer> {ask}I'm in Ontario, so [writing electronically](Email request) might be easier.
    offer> {ask}Do you have [the archivist's name](@text request)?
    offer> {policy}Does the county service charge overseas researchers?
    offer> {ask}And [a web page I could bookmark](Link request)?

    open> {find}somewhere to revise [on a sunday](sun_open)
    ask:run_by> {find}[idc](@asked dontcare) {ask}[address](Address request)
    offer> {ask}[how many can sit in there](seats request)
    offer> {ask}[how busy does it get](@text request)
    offer> {ask}[plug sockets](@text request)?
    offer> {start:desk}save me a desk [this sunday](day) from [11](from)
    ask:hours> {fill}[4](hours)
    ask:card_no> {stop}ugh cards at my mums forget it {ask}whats the [postcode](Postcode request) ill just turn up

    open> {policy}what's the address of your head office
    open> {policy}How many books can I have out at once?
    open> {policy}what hours is this chat staffed

    open> {describe}Tell me about [the Hive](branch)
    offer> {ask}[link](Link request)
    offer> {ask}[wifi password](@text request)
    offer> {ask}do they have [PCs](facils=computers request) or do I need to bring my own
    offer> {ask}[Macs or Windows](@text request)?
    offer> {ask}[who runs it](run_by request)

    open> {find}Need a branch with [somewhere to change a diaper](facils=baby change) that's open until [6pm](closes at_least) or later
    list> {ask}[Zip](Postcode request) and [phone](Tel request) for the [first](@position)
    offer> {ask}Is there [a story time](@text request)?
    offer> {ask}[Restrooms](facils=toilets request)? {policy}And do you fine for late kids' books?
    offer> {ask}Got [a URL I can drop in the moms' group chat](Link request)?

    open> {chat}I think I left my glasses at Fenside this morning. {ask}How do I [give them a bell](Tel request) at [Fenside](branch)?
    offer> {ask}[Will they still be there at five](closes request)?
    offer> {ask}Do they [keep a lost property box](@text request)?
    offer> {bye}Right, I'll dash.

    open> {find}[volunteer run](run_by=volunteers) with over [100 seats](seats above)
    nomatch> {find}forget the [seats](seats forget), {ask}just need an [email](Email request) for one
    offer> {ask}[how many volunteers](@text request) have they got
    offer> {ask}I've three boxes of paperbacks for them, [where do I bring them](Address request)
    offer> {ask}is there [a back entrance for unloading](@text request)
    offer> {other}any others
    offer> {ask}[postcode](Postcode request)

    open> {compare}does [central](branch) or [kingsway](branch) [stay open later](closes highest)
    offer> {ask}[sundays](sun_open request)?
    offer> {ask}[saturdays](@text request)?
    offer> {chat}nvm {ask}[what street](Address request)
    offer> {ask}[nearest tram stop](@text request)

    open> {start:desk}I'd like to reserve a desk at [Abbey Gate](branch) on [the 9th](day)
    ask:from> {ask}What time do they [lock up](closes request)?
    ask:from> {fill}[2pm](from) for [three](hours) hours
    ask:card_no> {fill}[L00482915](card_no)
    confirm> {no}No, {fill}make it [the 10th](day)
    confirm> {yes}Yes. {ask}What's the [address](Address request) there?
    done> {ask}And [what do I type into the satnav](Postcode request)?
    done> {ask}Can I [take a flask in](@text request) at that branch?

    open> {ask}[port ellery](branch) / [web](Link request) / [email](Email request)
    offer> {ask}[twitter](@text request)?
    offer> {ask}[what have they got there](facils request) facilities wise
    offer> {ask}[how many books](@text request) do they hold

    open> {find}the [biggest](seats highest) one, {ask}[where is it](Address request) and [whats its number](Tel request)
    offer> {ask}[how old is the building](@text request)
    offer> {ask}can we get [a room to ourselves](facils=study rooms request) or is it all open plan
    offer> {ask}is a [projector provided](@text request)
    propose> {no}no forget that {ask}[webpage](Link request) will do

    open> {cancel_mine}Please cancel my desk for tomorrow, booking [SD771](@reference)
    open> {policy}And how do I renew my card?

    open> {find}any with [a piano](facils=?)
    nomatch> {undo}never mind, scrap that {ask}[Little Haddon](branch), [phone](Tel request)?
    offer> {ask}is it [proper staff or volunteers](run_by request)
    offer> {ask}is it [under threat of closure](@text request) {policy}who do i write to at county hall about the cuts

    open> {chat}Courier here, parcel just says Carnegie library. {ask}Need [street and number](Address request) for [Carnegie](branch=Carnegie Hall Road)
    offer> {ask}[post code](Postcode request) n all
    offer> {ask}[what3words](@text request)?
    offer> {policy}got one for your HQ too, is there parking for a van

    open> {list}list the [council](run_by) ones
    list> {find}not [Central](branch not), too noisy
    list> {ask}the [second](@position) - can I [go on the Sabbath](sun_open request)
    offer> {ask}[Contact number](Tel request)
    offer> {similar}one like it with [more seating](seats more)
    offer> {ask}[and this one is where](Address request)

    open> {find}library with [public computers](facils=computers) please
    ask:closes> {find}[No preference](@asked dontcare). {ask}May I have its [postcode](Postcode request) and [website](Link request)?
    offer> {ask}Will [someone show me how to use them](@text request)?
    offer> {ask}Has it [a hearing loop](@text request)?
    offer> {ask}What's [their e-mail](Email request), {policy}and what is the main one for your service?
    offer> {pick}I shall use that one.

    open> {off}who wrote Middlemarch
    open> {count}how many branches are there
    list> {ask}[kingsway](branch) [seats](seats request) [facilities](facils request)
    offer> {restart}start again

    open> {find}need [a booth for a video interview](facils=study rooms), [uni](run_by=university) or [council](run_by or)
    offer> {ask}are they [soundproof](@text request)
    offer> {ask}[headsets](@text request) supplied or bring your own?
    offer> {find}one that [shuts later](closes more) would be safer
    offer> {ask}[how do i call ahead](Tel request)
    offer> {start:desk}book me in [thursday](day) [half three](from)
    ask:hours> {fill}just the [one](hours)
    ask:card_no> {unsure}hold on its in my other coat
    ask:card_no> {fill}[L00977104](card_no)
    confirm> {ask}sorry [which road is it on](Address request)
    confirm> {yes}ok book it
    done> {thank}cheers

    open> {ask}Our book group meets at [Fenside](branch) and I need [its address](Address request) for the poster
    offer> {ask}Is there [a QR code](@text request) I could put on?
    offer> {chat}No? Forget it. {ask}The plain [web address](Link request) is fine.
    offer> {ask}Is there [a kettle](@text request) or do we bring flasks?
    offer> {policy}Do you lend sets of the same book? {ask}And has that branch got [a loo](facils=toilets request)?

    open> {find}whichever is [open seven days](sun_open) {ask}[phone](Tel request), [postcode](Postcode request)
    offer> {why_this}how come that one
    offer> {reject}not there, i owe them money
    offer> {ask}[e-mail](Email request)
    offer> {repeat}sorry what was that

pitch_up_club_guide:
  tables:
    sites:
      noun: campsite
      columns:
        site: [Gorse Hill, Tarn Foot, Seal Cove, Badger Wood, Nether Farm, Three Chimneys, Dune Edge, Kestrel Ridge, Ferry Meadow]
        region: [Cornwall, Lake District, Norfolk, Snowdonia, Highlands]
        provided: {several: [hot showers, firewood, electric hookup, bedding, freezer, laundry]}
        ppn: 9..48 £{}
        pitches: 6..180
        dogs: yes/no
        location_addr: text
        post_code: text
        contact_tel: phone
        contact_mail: email
        homepage: url
        descr: text
  forms:
    pitch:
      about: book a pitch
      slots: {site: sites, arrive: date, nights: integer, campers: integer, name: name, your_email: email}
  meanings: |
    region=Cornwall: Kernow; near St Ives; down by Land's End
    region=Lake District: the Lakes; Cumbria; near Windermere
    region=Norfolk: the Broads; near Cromer; East Anglia
    region=Snowdonia: Eryri; north Wales; near Llanberis
    region=Highlands: north of Scotland; Glencoe way; near Ben Nevis
    region=?: Dorset; Brittany; Peak District
    provided=hot showers: a warm wash; shower block; heated washrooms
    provided=firewood: logs; kindling; something to burn
    provided=electric hookup: EHU; mains power; 16 amp socket
    provided=bedding: duvets; sheets and pillows; linen
    provided=freezer: somewhere for ice packs; deep freeze
    provided=laundry: washing machine; tumble dryer; washer
    provided=?: sauna; swimming pool; tennis court
    ppn: nightly rate; price per night; pitch fee
    pitches: size of the site; how many tents it takes; plots
    dogs: pet friendly; bring the collie; pooches welcome
    location_addr: address; where it is; which lane
    post_code: postcode; zip; satnav code
    contact_tel: phone; number to ring; how to call the site
    contact_mail: email; e-mail address; inbox
    homepage: website; link; web page; URL
    provided=firewood: fuel for the campfire; a net of hardwood
    provided=bedding: made-up beds; blankets
    region=Cornwall: Newquay way; the Lizard
    dogs: four legged friends; canines allowed
    post_code: postal code; code for the GPS
  conversations: |
    open> {find}campsite in [the lakes](region=Lake District) where we can [take the lurcher](dogs)
    offer> {ask}is [wood for the fire](provided=firewood request) included or do i bring my own
    offer> {ask}is a [fire pit](@text request) included or do i bring my own
    offer> {ask}[how much a night](ppn request)
    offer> {ask}[how much extra for the dog](@text request)
    offer> {ask}[link](homepage request) so i can show the missus
    offer> {start:pitch}she says yes. [2](nights) nights from [friday](arrive)
    ask:campers> {fill}just us [two](campers)
    ask:name> {fill}[rob tyldesley](name)
    ask:your_email> {fill}[robt@example.com](your_email)
    confirm> {yes}spot on
    done> {ask}[postcode](post_code request)?

    open> {chat}We're lost, it's getting dark and the kids are crying. {ask}[Seal Cove](site) [address](location_addr request) and [phone](contact_tel request)
    offer> {ask}[what do I put in the sat nav](post_code request)
    offer> {ask}[what time do they lock the gate](@text request)
    offer> {thank}ok thank you

    open> {find}Something [small](pitches lowest) and [properly dark at night](@text)
    ask:region> {find}[Wherever](@asked dontcare). {ask}Do they have [a web page](homepage request)?
    offer> {ask}[Grid reference](@text request)?
    offer> {chat}Forget it, I'll work it out. {ask}[Postcode](post_code request) then.
    offer> {ask}Is there [phone signal](@text request) there?
    offer> {ask}And if I wanted to [call the farmer](contact_tel request)?

    open> {ask}[tarn foot](site): [price](ppn request), [dogs](dogs request), [website](homepage request)
    offer> {ask}[webcam](@text request)?
    offer> {ask}[email](contact_mail request)
    offer> {ask}[how many pitches](pitches request)
    offer> {ask}[how big is each pitch](@text request) {chat}ours is a 7m tunnel tent

    open> {policy}What's the club's postal address? I'm renewing by cheque.
    open> {policy}when are your phone lines open

    open> {greet}Hey! {chat}Flying in from Denver with just backpacks. {find}Any campgrounds in the [Highlands](region) that [supply blankets and pillows](provided=bedding)? {ask}I'll need the [full address](location_addr request) for immigration.
    offer> {ask}[Zip code](post_code request) too, or whatever you call it
    offer> {ask}Are [towels](@text request) provided or should we pack some?
    offer> {ask}Can we [wash our clothes](provided=laundry request) there?
    offer> {ask}Calling is expensive for me. Is there [a way to message them online](contact_mail request)?
    offer> {policy}Do we have to be members of your club to book?

    open> {find}[cornwall](region) under [£12](ppn below) with [hookup](provided=electric hookup)
    nomatch> {find}ok never mind the [price](ppn forget) {ask}[where is it](location_addr request)
    offer> {ask}[how far to the beach](@text request)
    offer> {ask}can you [get a warm wash](provided=hot showers request)
    offer> {ask}do the showers [need coins](@text request)
    offer> {find}bit [cheaper](ppn less)?
    offer> {ask}[number](contact_tel request)

    open> {compare}Is [Badger Wood](site) or [Nether Farm](site) the [smaller site](pitches lowest)?
    offer> {ask}[Which part of the country](region request) is it in?
    offer> {ask}I have to give the school [somewhere parents can ring](contact_tel request).
    offer> {ask}They also want the [nearest hospital](@text request) and the [postcode](post_code request).
    offer> {ask}Is there [room to park a minibus](@text request)? {policy}And does your office do group discounts?
    propose> {no}Not until the head signs it off.

    open> {start:pitch}book [dune edge](site) for [aug 3rd](arrive)
    ask:nights> {ask}wait can the [spaniel come](dogs request) or does he go to kennels
    ask:nights> {fill}[five](nights)
    ask:campers> {stop}oh never mind i dont know whos coming yet {ask}send [the link](homepage request) and ill ask them

    open> {find}[north wales](region=Snowdonia) pls {ask}+ [postcode](post_code request)
    offer> {ask}[midges](@text request)?
    offer> {ask}[address](location_addr request)
    offer> {ask}can i [get a parcel delivered](@text request) to that address
    offer> {reject}no good then

    open> {describe}What's [Three Chimneys](site) like?
    offer> {ask}[What do you get](provided request) with a pitch?
    offer> {ask}Is there [anywhere to refreeze ice blocks](provided=freezer request), or must we bring a powered coolbox?
    offer> {ask}[What is the warden called](@text request)?
    offer> {ask}Might I trouble you for their [telephone number](contact_tel request) and [email address](contact_mail request)?
    offer> {policy}Is there parking at club headquarters, incidentally? We pass it on the way.

    open> {find}anywhere with a [sauna](provided=?)
    nomatch> {chat}thought not. never mind! {ask}whats the [site address](location_addr request) for [ferry meadow](site)
    offer> {ask}no i meant the [internet one](homepage request)
    offer> {ask}is there [a map of the pitches](@text request)
    offer> {ask}[does it flood](@text request)

    open> {list}all the [Norfolk](region) ones
    list> {ask}[phone](contact_tel request) and [nightly rate](ppn request) for [number 2](@position)
    offer> {ask}[minimum stay](@text request)?
    offer> {ask}can we [plug in](provided=electric hookup request) or do we need the generator
    offer> {other}and the next
    offer> {ask}[homepage](homepage request)?

    open> {change_mine}can I add a night to booking [PC8834](@reference)
    open> {policy}whats your cancellation policy {ask}and whats the [email](contact_mail request) at [gorse hill](site)

    open> {find}we want [loads for teenagers to do](@text), max [30 quid](ppn at_most)
    ask:provided> {find}[not bothered](@asked dontcare), {ask}[how do we get hold of them on the phone](contact_tel request)
    offer> {ask}[wifi](@text request)
    offer> {ask}[is it a big place](pitches request)
    offer> {why_this}why that one tho
    offer> {pick}yeah go with it
    propose> {unsure}one sec checking dates
    propose> {no}no forget it. {ask}just tell me [where they are](location_addr request)

    open> {ask}[Kestrel Ridge](site) [post code](post_code request)
    offer> {ask}does that [take you to the right gate](@text request) {chat}last year we ended up in a quarry
    offer> {ask}[what'll it set me back](ppn request)
    offer> {ask}[their e-mail](contact_mail request) {policy}and your website, I've lost the members login page
    offer> {bye}cheerio

    open> {off}will it rain in keswick this weekend
    open> {ask}what [areas](region options) are there
    open> {find}anything but [Norfolk](region not)
    offer> {recap}what have I told you so far

    open> {chat}doing the coast path on foot, one man one tent {find}[cheapest](ppn lowest) [near st ives](region=Cornwall) with a [washing machine](provided=laundry)
    offer> {ask}is [powder supplied](@text request) or do i carry my own
    offer> {ask}[tel](contact_tel request)
    offer> {ask}[how far off the path](@text request) is it
    offer> {similar}anything similar with [fewer tents about](pitches less)
    offer> {ask}[which lane is it down](location_addr request)
    propose> {yes}aye go on
    ask:arrive> {fill}[18 may](arrive), [one](nights) night
    ask:campers> {fill}[1](campers)
    ask:name> {fill}[Ewan Petrie](name)
    ask:your_email> {ask}whats [the sites email](contact_mail request), i might be late in
    ask:your_email> {fill}[epetrie@example.com](your_email)
    confirm> {no}no {fill}[19th](arrive) sorry
    confirm> {yes}yes
    done> {policy}do i pay you or pay at the gate

    open> {ask}[Nether Farm](site), [region](region request) & [phone](contact_tel request)
    offer> {ask}Are [sheets and pillows](provided=bedding request) laid on or do we take sleeping bags?
    offer> {ask}Is there [a pool](provided=? request)?
    offer> {ask}Are [cats allowed](@text request)?
    offer> {chat}Ha, never mind. {ask}[Something I can paste into the family WhatsApp](homepage request), a link?
    offer> {thank}Lovely, thanks

    open> {count}how many [allow dogs](dogs)
    list> {find}just the [two](@top) [biggest](pitches highest)
    list> {ask}[postcodes](post_code request) for both
    list> {policy}where are you based yourselves
    list> {human}put me through to membership

solicitor_referral_scheme:
  tables:
    solicitors:
      noun: solicitor
      columns:
        solicitor: [Amara Nwosu, Giles Pemberton, Ruth Feldman, Tariq Mahmood, Sian Probert, Colin Yeo, Beatriz Lima, Hamish Orr]
        field: [family, conveyancing, employment, wills, immigration, criminal]
        langs: {several: [Urdu, Welsh, Portuguese, Cantonese, French]}
        rate_ph: 120..420 £{}
        yrs_qual: 1..38 {} years
        legal_aid: yes/no
        office_address: text
        office_postcode: text
        direct_dial: phone
        mail: email
        profile_url: url
        bio: text
  forms:
    callback:
      about: ask a solicitor to call back
      slots: {solicitor: solicitors, matter: text, day: date, client: name, client_phone: phone}
  meanings: |
    field=family: divorce; child custody; separation; prenup
    field=conveyancing: buying a house; property transfer; real estate closing
    field=employment: unfair dismissal; redundancy; trouble with my boss
    field=wills: probate; inheritance; last testament; estate planning
    field=immigration: visa; asylum; leave to remain; citizenship
    field=criminal: arrested; charged with an offence; defence lawyer
    field=?: patents; maritime; libel; medical negligence
    langs=Urdu: Pakistan's national language; Urdu speaking
    langs=Welsh: Cymraeg; the language of Wales
    langs=Portuguese: português; what they speak in Brazil
    langs=Cantonese: Hong Kong Chinese; Canto
    langs=French: français; francophone
    langs=?: Polish; Arabic; Somali
    rate_ph: hourly fee; what they charge; billing rate
    yrs_qual: experience; time in practice; PQE
    legal_aid: publicly funded; state pays the fees; government help with costs
    office_address: where they are based; street address; where to go
    office_postcode: postal code; zip; satnav code
    direct_dial: phone; telephone number; how to ring
    mail: email; e-mail address; inbox
    profile_url: web page; link; website; online profile
    field=family: splitting up with my husband; contact with the kids
    field=conveyancing: selling my flat; remortgage paperwork
    field=wills: executor duties; who gets the house when I die
    field=criminal: drink driving charge; up before the magistrates
    yrs_qual: seniority; how long in the job
  conversations: |
    open> {chat}I was sacked on Monday, by text. {find}I need someone for [unfair dismissal](field=employment).
    offer> {ask}[What does she charge](rate_ph request)?
    offer> {ask}Is [the first meeting free](@text request)?
    offer> {ask}[No win no fee](@text request)?
    offer> {chat}Never mind. {ask}[How do I ring her](direct_dial request)?
    offer> {ask}And [where's her office](office_address request)
    offer> {thank}Thanks.

    open> {ask}[Giles Pemberton](solicitor) [address](office_address request), [postcode](office_postcode request), [email](mail request)
    offer> {ask}[DX number](@text request)?
    offer> {ask}[SRA number](@text request)
    offer> {ask}[phone](direct_dial request)
    offer> {ask}does he [accept service by email](@text request)

    open> {greet}hello {find}my mother need lawyer for [visa](field=immigration) who speak [urdu](langs) {ask}please give [telephone](direct_dial request)
    offer> {ask}[government can pay](legal_aid request) or we pay ourself?
    offer> {ask}[where we must go](office_address request)
    offer> {ask}he can [come to our house](@text request)? {chat}she is 81
    offer> {start:callback}ok please he call me [tomorrow](day)
    ask:matter> {fill}[mother visa is finishing in may](matter)
    ask:client> {fill}[Bilal Qureshi](client)
    ask:client_phone> {fill}[07700 900258](client_phone)
    confirm> {yes}yes correct
    done> {ask}what is [his number](direct_dial request) so i know is him

    open> {policy}Where is your office? Can I just walk in?
    open> {policy}What are your opening hours over Easter
    open> {policy}is this chat confidential

    open> {find}[buying our first house](field=conveyancing), need a solicitor today
    ask:langs> {find}[doesnt matter](@asked dontcare) {ask}estate agent just wants an [address](office_address request) and [email](mail request)
    offer> {ask}and the [name of the firm](@text request)
    offer> {ask}are [searches included](@text request) or do we pay those separately
    offer> {ask}is he [on the Halifax panel](@text request)
    offer> {ask}[postcode](office_postcode request)

    open> {find}I should like the [most experienced](yrs_qual highest) person you have for [probate](field=wills).
    offer> {ask}[How long has she been practising](yrs_qual request)?
    offer> {ask}[How old is she](@text request), if that isn't impertinent?
    offer> {ask}I have the original will here. [Where ought I to post it](office_address request)?
    offer> {ask}Is there [a lift in her building](@text request)? {policy}And may I park at your premises while I collect the leaflet?
    offer> {ask}My nephew would like to [look her up on the computer](profile_url request).
    offer> {bye}Good day.

    open> {find}[divorce](field=family) lawyer, [legal aid](legal_aid), speaks [polish](langs=?)
    nomatch> {find}forget the [language](langs forget) my english is fine. {ask}[email](mail request)?
    offer> {ask}will [anyone else read that inbox](@text request)
    offer> {ask}has she [dealt with coercive control](@text request)
    propose> {no}no dont have her call me he checks my phone. {ask}just [where i can find her](office_address request)

    open> {compare}[Feldman](solicitor=Ruth Feldman) or [Orr](solicitor=Hamish Orr), who's [cheaper](rate_ph lowest)
    offer> {ask}[specialism](field request)
    offer> {ask}[link](profile_url request)?
    offer> {ask}[linkedin](@text request)?
    offer> {ask}is that rate [before or after VAT](@text request)

    open> {chat}my son's at the police station {find}need a [defence solicitor](field=criminal) now {ask}[number](direct_dial request) please quick
    offer> {ask}has he got a [night number](@text request)
    offer> {other}no answer, someone else
    offer> {ask}[number](direct_dial request)
    offer> {human}can I speak to one of you

    open> {start:callback}Have [Sian Probert](solicitor) ring me about [a dispute over Dad's estate](matter)
    ask:day> {ask}Does she [speak Welsh](langs=Welsh request) or shall I bring my daughter to translate?
    ask:day> {fill}[Wednesday](day)
    ask:client> {stop}Oh, forget it, I'm out all Wednesday. {ask}What's her [e-mail](mail request)?
    offer> {ask}[Her secretary's name](@text request)?

    open> {find}Attorney who speaks [Portuguese](langs), no more than [£250](rate_ph at_most) an hour
    list> {ask}For the [second](@position): [years qualified](yrs_qual request), [rate](rate_ph request), [web page](profile_url request)
    offer> {ask}[Which law school](@text request)?
    offer> {ask}FedEx needs a [zip](office_postcode request) and a [contact phone](direct_dial request)
    offer> {ask}Can she [do it all over Zoom](@text request)? {policy}Also what's your referral fee?
    offer> {pick}She's the one.

    open> {describe}who is [colin yeo](solicitor)
    offer> {ask}[what else does he speak](langs request)
    offer> {ask}[whereabouts is he](office_address request)
    offer> {ask}[home address](@text request)?
    offer> {chat}fair enough forget it {ask}[website](profile_url request)
    offer> {ask}[any complaints against him](@text request) {policy}and whats your address if i want to make one

    open> {mine}nobody has rung me back. reference [LR-3307](@reference)
    open> {policy}what's your number, I'd rather chase by phone

    open> {find}[redundancy](field=employment) advice, at least [10 years](yrs_qual at_least) qualified
    ask:rate_ph> {find}[Any](@asked dontcare), work's paying. {ask}Give me [a link I can pass to HR](profile_url request).
    offer> {ask}[Where do they email the agreement](mail request)?
    offer> {ask}[How fast can she turn it round](@text request)?
    offer> {find}Is there anyone [more senior](yrs_qual more)?
    offer> {ask}[Direct dial](direct_dial request)?

    open> {ask}does [amara](solicitor=Amara Nwosu) do [custody stuff](field=family request)
    offer> {ask}im on universal credit, does she [take the funded cases](legal_aid request) or is it all out my pocket
    offer> {ask}can i [pay her in instalments](@text request)
    offer> {ask}[what do i put in google maps](office_address request)
    offer> {unsure}ill have a think

    open> {find}anyone for [patents](field=?)
    nomatch> {restart}never mind, from the top. {ask}[Beatriz Lima](solicitor), [phone](direct_dial request) and [postcode](office_postcode request)
    offer> {ask}[is she new to the job](yrs_qual request)
    offer> {ask}[win rate](@text request)
    offer> {reject}not her then

    open> {count}how many take [legal aid](legal_aid)
    list> {ask}[tariq](solicitor=Tariq Mahmood)s [adress](office_address request)
    offer> {ask}[what days is he in](@text request) {policy}and what days are you open
    offer> {ask}[mail](mail request)

    open> {off}write me a best man speech
    open> {help}how does this work

    open> {greet}Hi. {find}Want to [sort out who gets what when I'm gone](field=wills), somebody [patient](@text), under [200](rate_ph below)
    offer> {ask}Does he [provide witnesses](@text request) or do I bring my own?
    offer> {ask}[Address](office_address request)?
    offer> {ask}Is that [on the ground floor](@text request)?
    offer> {similar}Someone like him who also has [Cantonese](langs)?
    offer> {ask}[What do I dial](direct_dial request) for this one
    propose> {yes}Yes, ask him to call.
    ask:matter> {fill}[A simple will for me and my wife](matter)
    ask:day> {fill}[Next Monday](day)
    ask:client> {fill}[Raymond Lau](client)
    ask:client_phone> {policy}Do you keep my number on file afterwards?
    ask:client_phone> {fill}[020 7946 0871](client_phone)
    confirm> {yes}That's fine.
    done> {ask}His [postcode](office_postcode request), for the diary

    open> {list}who have you got for [asylum claims](field=immigration)
    list> {ask}[first](@position) one [email](mail request) + [languages](langs request)
    offer> {ask}[how many cases has she got on](@text request)
    offer> {chat}ok nevermind {ask}is there [a page about her](profile_url request)
    offer> {why_this}why is she top
    offer> {ask}[where do i turn up](office_address request) {policy}and is your own drop-in still on tuesdays

    open> {cancel_mine}Cancel the callback I asked for, we've settled.
    open> {ask}What's the [typical hourly fee](rate_ph average)?
    open> {ask}[Hamish Orr](solicitor) [telephone](direct_dial request), [office address](office_address request)
    offer> {ask}[Extension](@text request)?
    offer> {thank}Obliged.
