# A cat rehoming charity, a massage clinic with its therapists, and a directory of tradespeople.
whiskers_rehoming:
  tables:
    cats:
      noun: cat
      columns:
        cat: [Marmalade, Pickle, Duchess, Shadow, Toast, Nimbus, Mr Pibb, Clover, Ziggy, Olive]
        colour: [ginger, black, white, tabby, tortoiseshell, grey]
        sex: [male, female]
        temp: [cuddly, playful, shy, independent, vocal]
        fur: [shorthair, longhair]
        ok_with: {several: [children, dogs, other cats, rabbits]}
        age_yrs: 1..17 {} years
        wt_kg: 2..8 {} kg
        adopt_fee: 40..130 £{}
        indoor: yes/no
        in_since: date
        story: text
  forms:
    meet:
      about: arrange to meet a cat
      slots: {cat: cats, day: date, time: time, home: [house, flat, farm], renting: yes/no, name: name, phone: phone}
  meanings: |
    colour=ginger: orange; red; like Garfield; carrot coloured; auburn; copper
    colour=black: jet; witch's cat; mini panther; void; sooty; ebony
    colour=white: snowy; pure as milk; ivory; like a snowball
    colour=tabby: stripy; striped; tiger markings; mackerel pattern; M on the forehead
    colour=tortoiseshell: tortie; torty; mottled orange and brown; brindled patches
    colour=grey: gray; silver; smoky; slate; Russian blue colour
    colour=?: cream; lilac point; cinnamon
    sex=male: boy; tom; lad; fella; a he; gentleman
    sex=female: girl; queen; lady; lass; a she
    temp=cuddly: lap cat; affectionate; snuggly; loving; soppy; velcro cat
    temp=playful: lively; full of beans; chases toys; energetic; frisky; zoomies
    temp=shy: timid; nervous; skittish; hides away; wary; bashful
    temp=independent: aloof; does its own thing; self sufficient; not needy; standoffish
    temp=vocal: talkative; meows a lot; chatty; noisy; yowler
    temp=?: aggressive; feral; greedy
    fur=shorthair: short coat; sleek; DSH; no brushing needed; smooth
    fur=longhair: fluffy; floofy; DLH; Persian type coat; shaggy
    fur=?: hairless; curly rex; sphynx
    ok_with=children: kids; toddlers; grandchildren; little ones; young family
    ok_with=dogs: our spaniel; puppy; canines; a greyhound; pooch
    ok_with=other cats: resident moggy; multi cat home; feline company; our Siamese
    ok_with=rabbits: bunnies; house bunny; our lop; buns
    ok_with=?: parrots; hamsters; chickens
    age_yrs: how old; age; years on the clock; getting on
    wt_kg: weight; how heavy; chonk; on the scales
    adopt_fee: donation; cost; what we pay; price
    indoor: house cat; stays inside; needs no garden; never goes out
    in_since: arrival; how long waiting; when they came in
    temp: personality; nature; character; disposition
    ok_with: gets on with; can live with; tolerates
    colour: markings; shade; colouring
    fur: coat length; hair type
    sex: boy or girl; gender; he or she; tom or queen
    in_since: date admitted; time in the shelter; length of stay; intake
    indoor: happy in a flat; no cat flap needed; kept in
  conversations: |
    open> {greet}Good afternoon. {chat}I am 79 and lost my old tabby in October. {find}I'd like one who will [sit on my knee while I watch the snooker](temp=cuddly), and no youngster, [eight](age_yrs at_least) at the least.
    offer> {ask}Does she [need any tablets](@text request)? {chat}My hands aren't what they were.
    offer> {ask}And [what does she weigh](wt_kg request), for lifting?
    offer> {find}Perhaps one a little [lighter](wt_kg less).
    offer> {policy}What becomes of the cat if I should go into hospital?
    offer> {start:meet}My son could bring me over to see her on [Saturday](day).
    ask:home> {fill}It's a [bungalow](home=house).
    ask:renting> {no}No, paid off in 1994.

    open> {find}we're [on the 11th floor with no garden](indoor) and have [twin 4 year olds](ok_with=children)
    ask:colour> {find}[honestly couldnt care less](@asked dontcare)
    list> {compare}[pickle](cat) vs [toast](cat), whos [younger](age_yrs lowest)
    offer> {ask}does he [scratch furniture](@text request) {ask}is he [litter trained](@text request)
    offer> {similar}anyone like him but [a girl](sex=female)
    propose> {yes}omg yes pls
    ask:day> {fill}[sunday](day) about [2](time)?
    ask:renting> {yes}we do yeah {policy}will u need a letter from the landlord

    open> {find}i want a [garfield](colour=ginger) 🧡 the [fattest](wt_kg highest) u got
    offer> {describe}tell me EVERYTHING about him
    offer> {ask}would he put up with [my whippet](ok_with=dogs request)
    offer> {reject}ah then it cant be him
    offer> {find}ok let go of the [colour](colour forget), just has to [cope with a whippet](ok_with=dogs)
    list> {count}how many are we talking

    open> {find}I do twelve hour shifts at the airport, four on four off, and I've always felt too guilty to get a pet, but my colleague says some cats [prefer being left to their own devices](temp=independent) so that's what I'm after
    offer> {ask}[Why was she given up](@text request)?
    offer> {find}I [couldn't keep up with daily brushing](fur=longhair not) either
    offer> {ask}[How long has he been with you](in_since request) {ask}and what's the [donation](adopt_fee request)?
    offer> {policy}Is there a trial period in case I'm rubbish at it
    propose> {unsure}I need to sleep on it

    open> {start:meet}Viewing for [Duchess](cat), [Friday](day) [11am](time). [Helen Achterberg](name).
    ask:home> {fill}[Smallholding](home=farm).
    ask:renting> {no}Owned.
    ask:phone> {fill}[01632 960771](phone)
    confirm> {fill}Sorry, [Nimbus](cat), not [Duchess](cat not).
    confirm> {yes}Fine.
    done> {policy}Do I bring my own carrier? {policy}Card accepted?

    open> {find}need a [good mouser](@text) for the stables
    offer> {ask}is it a [tom](sex=male request)
    offer> {other}show us another
    offer> {why_this}whats special about that one then
    offer> {find}[cheaper](adopt_fee less) if anything, {chat}its only going to live in a barn

    open> {find}who has been [waiting the longest](in_since lowest)? {chat}i always fall for the ones nobody wants
    offer> {find}im not put off by [the ones that hide under the bed](temp=shy), id actually like that
    offer> {similar}any more like her, maybe [missing an eye or a leg](@text)
    list> {ask}[how old](age_yrs request) is the [middle](@position) one
    offer> {pick}thats my cat. i just know it

    open> {find}you have [cat without hair](fur=?)? my husband is sneezing
    nomatch> {find}then some cat who is [better for allergy](@text)
    offer> {ask}she can live with [our bunny](ok_with=rabbits request)?
    offer> {policy}we can take cat to Portugal if we move?
    offer> {human}i prefer speak with volunteer please

    open> {mine}has my home check been approved, its [WR-5530](@reference)
    open> {change_mine}could we come at [half 3](time) instead, the trains are up the spout
    done> {policy}and if we did have to pull out is that frowned on
    done> {thank}phew thank you {bye}see you then

    open> {cancel_mine}landlord has said no pets after all so we wont be coming tuesday. gutted
    confirm> {yes}yes go ahead
    done> {off}can a landlord legally do that

    open> {find}daughter wants a [witchs cat](colour=black) or failing that a [stripy](colour=tabby or) one, under [3](age_yrs below)
    list> {reject}not [shadow](cat), we met him and he bit her
    list> {compare}how are [Ziggy](cat) and [Clover](cat) different [personality wise](temp request)
    list> {find}she wants one thatll [chase string all day](temp=playful)
    offer> {ask}is he [microchipped and done](@text request)
    offer> {recap}read me back my wishlist

    open> {ask}is [Mittens](cat=?) from your facebook still there
    nomatch> {find}aww. any other [big floofs](fur=longhair)
    list> {find}just the [2](@top) [oldest](age_yrs highest)
    list> {ask}what would the [fees add up to](adopt_fee total) for the pair
    list> {find}theyd have to accept [the siamese i already have](ok_with=other cats)
    nomatch> {undo}hm unsay that

    open> {find}thin walls so i cant have one that [yowls all night](temp=vocal not)
    ask:sex> {find}[age](age_yrs dontcare) doesnt bother me. a [lad](sex=male) i think
    offer> {ask}[what does he look like](colour request)
    offer> {find}[same nature](temp same), bit [older](age_yrs more)
    offer> {restart}no wait from the top. {find}[torties](colour=tortoiseshell)
    list> {list}every one of them please

    open> {ask}what [personalities](temp options) do you sort them into {ask}and whats the [youngest to oldest](age_yrs range)
    open> {help}never adopted anything before, where do i even begin with this chat
    open> {find}one that [would suit an autistic teenager](@text), [80 pounds](adopt_fee around) give or take
    offer> {repeat}missed that

    ask:name> {fill}[siobhán ní bhriain](name)
    ask:home> {why}what does it matter where i live
    ask:home> {fill}[top floor apartment](home=flat), and yes [rented](renting)
    ask:time> {ask}before i pick, is [olive](cat) [happy never going out](indoor request)
    offer> {resume}great where were we
    ask:time> {fill}lunch break so [12.45](time)
    confirm> {no}theres a mistake
    change> {fill}my number ends differently, [07700 900663](phone)
    confirm> {stop}im so sorry im not ready for this, please bin it

    done> {start:meet}could we see [mr pibb](cat) too while we're there, [same day](day same)
    ask:time> {fill}straight after, [4pm](time)
    ask:cat> {fill}the one called [toast](cat) {chat}my 6 year old chose
    ask:phone> {unsure}er new phone, two secs
    open> {policy}do you take donations of old blankets
    open> {mine}which cat did I say I was visiting? I've clean forgotten
    open> {off}whats a good name for a goldfish

    open> {find}we live by the A38 so it has to be one that [never sets foot outside](indoor), and i love the [smoky silver](colour=grey) ones
    offer> {ask}has he [got any heart problems](@text request)
    offer> {reject}i cant go through that again, leave him out
    list> {compare}[marmalade](cat) and [duchess](cat), which is the [bigger lump](wt_kg highest)
    offer> {ask}will she [sleep on the bed](@text request)

unknot_massage:
  tables:
    massages:
      noun: massage
      columns:
        massage: [Deep Relief, Drift, Bump Bliss, Desk Rescue, Sole Revival, Ember, Match Fit, Clear Head, Flow]
        focus: [back, neck, legs, feet, head, full body]
        pressure: [light, medium, firm]
        origin: [Sweden, Thailand, Japan, India, Hawaii]
        oil: [lavender, almond, coconut, eucalyptus, citrus]
        dur_min: 20..120 {} minutes
        fee: 25..115 £{}
        preg_safe: yes/no
        descr: text
    therapists:
      noun: therapist
      columns:
        therapist: [Anouk, Somchai, Grace, Tobias, Lakshmi, Reed, Marisol, Yuki]
        pressure: [light, medium, firm]
        speaks: {several: [French, Spanish, German, Hindi]}
        shifts: {several: [mornings, afternoons, evenings, weekends]}
        stars: 3..5
        home_visits: yes/no
        profile: text
  forms:
    session:
      about: book a massage
      slots: {massage: massages, therapist: therapists, date: date, start: time, first_visit: yes/no, name: name}
    voucher:
      about: buy a gift voucher
      slots: {amount: money, recipient: name, message: text, email: email}
  meanings: |
    focus=back: lumbar; spine; lumbago; slipped disc area; between the shoulder blades
    focus=neck: cricked; whiplash; cervical; nape; can't turn to look behind
    focus=legs: calves; hamstrings; quads; thighs; shin splints
    focus=feet: soles; heels; arches; toes; plantar fasciitis
    focus=head: scalp; temples; skull; cranial; forehead
    focus=full body: top to toe; all over; everything; the whole lot of me
    focus=?: hands; abdomen; jaw
    pressure=light: gentle; soft; feathery; delicate; barely there
    pressure=medium: moderate; in between; middling; not too hard or soft
    pressure=firm: hard; deep; strong; elbows in; intense
    origin=Sweden: Swedish; Scandinavian; Nordic; Stockholm style
    origin=Thailand: Thai; Bangkok style; like in Phuket; Siamese
    origin=Japan: Japanese; shiatsu; anma; Tokyo style
    origin=India: Indian; ayurvedic; champissage; Keralan
    origin=Hawaii: Hawaiian; lomi lomi; Polynesian; from Maui
    origin=?: Balinese; Turkish; Chinese tui na
    oil=lavender: lavandula; purple flower scent; Provence smell
    oil=almond: sweet almond; tree nut oil; marzipan smell
    oil=coconut: coco; smells like a Bounty; copra
    oil=eucalyptus: like Vicks; decongesting; gum tree; Olbas smell
    oil=citrus: lemony; orange; zesty; grapefruit; bergamot
    oil=?: rose; sandalwood; argan
    speaks=French: français; francophone; from Paris
    speaks=Spanish: español; castellano; from Madrid
    speaks=German: Deutsch; from Berlin; Austrian's language
    speaks=Hindi: Delhi's language; Hindustani; as in Bollywood
    speaks=?: Italian; Arabic; Russian
    shifts=mornings: before noon; first thing; early doors
    shifts=afternoons: after lunch; 2ish to 5ish; mid p.m.
    shifts=evenings: after work; late; after six
    shifts=weekends: Saturdays; Sundays; sat or sun
    dur_min: length; how long; running time; time on the couch
    fee: price; cost; rate; charge
    preg_safe: expecting; prenatal; mum to be; third trimester
    stars: rating; reviews; feedback; score
    home_visits: comes to me; mobile; house calls; outcall
    focus: body part; area worked; where it targets
    pressure: strength; how hard; force
    origin: tradition; where it's from; school
    oil: scent; aroma; what goes on the skin; lotion; fragrance
    speaks: languages; mother tongue; fluent in; bilingual
    shifts: working hours; rota; when they are in; availability
    preg_safe: with a bump; antenatal; baby on the way
  conversations: |
    open> {find:massages}slept funny and now i [cant look over my shoulder to reverse](focus=neck)
    ask:pressure> {find}[really get your elbows in](pressure=firm)
    offer> {ask}[how long am i on the table](dur_min request) {find:therapists}and who works [after 6](shifts=evenings)
    list> {compare}[reed](therapist) or [tobias](therapist), who has the [better reviews](stars highest)
    offer> {start:session}him then, [tonight](date) at [7](start)
    ask:first_visit> {no}been loads
    ask:name> {fill}[Kwabena Osei](name)
    confirm> {yes}👍

    open> {greet}Hi, {chat}I've never had a massage and I'm quite self conscious. {find:massages}Is there one where I can [keep my clothes on](@text)?
    offer> {ask}Does it [hurt](pressure request)?
    offer> {find}Could we go [shorter](dur_min less), in case I hate it
    offer> {policy}Am I allowed to say stop halfway? {policy}And is one meant to tip?
    offer> {find:therapists}I'd want somebody who [explains everything as they go](@text)
    offer> {pick}She sounds nice, her
    propose> {unsure}Ummm. Maybe

    open> {find:massages}im [31 weeks gone](preg_safe) and my [calves](focus=legs) are like balloons
    offer> {ask}do i have to [lie on my front](@text request) {ask}and whats [rubbed on](oil request)
    offer> {find}oh no ive got a [tree nut allergy](oil=almond not)
    offer> {find:therapists}can anyone [come round to mine](home_visits)
    list> {describe}whats the [first](@position) one like
    offer> {start:session}yes get her for [wed](date) please {chat}baby's due march 2nd so the sooner the better
    ask:start> {fill}[ten thirty](start)

    open> {start:session}[Deep Relief](massage) with [Somchai](therapist). [Mon](date) [8am](start).
    ask:first_visit> {no}Hardly.
    confirm> {no}No, {fill}[Tuesday](date), I misspoke.
    confirm> {yes}Yes.
    done> {start:session}Repeat on [the 19th](date), [same therapist](therapist same), [same slot](start same).
    done> {bye}That's all.

    open> {find:massages}We went to [Phuket](origin=Thailand) for our ruby wedding and a tiny lady bent me about like a pretzel, I've never felt better, and I wondered whether you do it the way they do out there
    offer> {ask}Would it be [safe with a new knee](@text request)?
    offer> {similar}Something on those lines, only [gentler](pressure=light).
    offer> {ask}And [what would that set me back](fee request)?
    offer> {policy}Are there stairs up to your rooms?
    offer> {human}Might I telephone someone instead? Typing is slow for me.

    open> {start:voucher}its my mums 60th and i want to treat her, [£75](amount) worth
    ask:recipient> {fill}[june whitfield-obi](recipient)
    ask:message> {fill}put [Feet up for once, love from us all](message)
    ask:email> {policy}does it expire
    ask:email> {fill}send it to me not her lol [tasha88@example.com](email)
    confirm> {yes}perfect {fill}oh go on make it [£90](amount)
    done> {off}any ideas for a 60th party theme

    open> {find:massages}[cant sleep, brain wont switch off](@text). [an hour](dur_min at_least) minimum
    list> {compare}[Drift](massage) versus [Ember](massage)?
    list> {reject}[ember](massage) is a no, i get hot flushes
    offer> {ask}is that the [ayurvedic](origin=India request) one
    offer> {find}id like it to [smell lemony](oil=citrus), [price](fee dontcare) whatever
    offer> {why_this}and you picked this because

    open> {find:therapists}bonjour, somebody [who I can talk français with](speaks=French)? on [saturday or sunday](shifts=weekends)
    offer> {ask}she has [strong hands](pressure=firm request)? {ask:massages}and how much cost the [Flow](massage), the [price](fee request)
    offer> {find:therapists}a person [more well noted](stars more) exists?
    nomatch> {find}ok leave the [language](speaks forget)
    offer> {ask}he is [trained for sport injury](@text request)?

    open> {mine:therapists}who have i got on friday
    open> {change_mine}swap me to [Grace](therapist) on [UK7731](@reference) would you
    done> {policy}how much notice to cancel without paying
    done> {cancel_mine}right, in that case kill the one on the 22nd
    confirm> {yes}confirmed

    open> {find:massages}waitress, 10 hr shifts, [heels and arches](focus=feet) killing me, got [40](fee at_most) to spend
    offer> {ask}will it [tickle](@text request)
    offer> {reject}nope couldnt bear it, something else entirely
    offer> {find}do my [scalp](focus=head) instead
    offer> {find}[longer](dur_min more)?
    propose> {no}nah ill wait til im paid

    open> {find:massages}any [Balinese](origin=?)
    nomatch> {ask}which [traditions](origin options) then
    list> {find}[shiatsu](origin=Japan) or [lomi lomi](origin=Hawaii or), [top to toe](focus=full body)
    list> {ask}[average length](dur_min average) of those? {count:therapists}and how many staff do [before noon](shifts=mornings)
    list> {recap}sum up what ive said

    open> {find:massages}did my [lumbar](focus=back) in laying a patio {chat}all 40 slabs, wife said get a man in
    offer> {similar}is there a twin of that for [less dosh](fee less)
    offer> {ask}any good [for sciatica](@text request)
    offer> {find}i dont want to go home [smelling like a bounty bar](oil=coconut not)
    offer> {other}and the next
    offer> {undo}previous one was better

    open> {ask:therapists}does [Bernadette](therapist=?) still work here
    nomatch> {similar}who's most like [Anouk](therapist) in that case
    offer> {find}key thing is they [dont make small talk](@text)
    list> {find}[three](@top) [highest rated](stars highest)
    list> {restart}wipe it. {find:massages}whats the [quickest](dur_min lowest) thing you do
    offer> {compare}and is that [cheaper](fee lowest) than [desk rescue](massage)

    ask:therapist> {fill}[lakshmi](therapist) please, not [yuki](therapist not) this time
    ask:massage> {fill}the [match fit](massage) {chat}half marathon was sunday
    ask:first_visit> {why}does that change anything
    ask:first_visit> {yes}it is yes, total newbie
    ask:date> {fill}oh and its for [Noor Al-Sayed](name)
    ask:date> {stop}boss just called, abandon ship
    open> {resume}back now, can we finish that booking
    change> {fill}the time. [5.15](start)

    ask:amount> {fill}[fifty quid](amount) should do
    ask:oil> {find}[you choose](@asked dontcare)
    ask:focus> {repeat}come again?
    open> {help}what can this thing do
    open> {policy}is there a shower {policy}and can i claim it on bupa
    open> {find:massages}something [two of us can have in the same room](@text)
    open> {list:therapists}who's on your team
    open> {off}is ibuprofen ok with wine
    done> {thank}youre a lifesaver

    open> {find:massages}bunged up for weeks, is there one with that [vicks sort of smell](oil=eucalyptus)
    offer> {ask}will my [hair end up greasy](@text request) {chat}ive a meeting at 3
    offer> {find:therapists}and id love to practise my [español](speaks=Spanish) while im at it
    list> {compare}whats [Marisol](therapist) got that [Grace](therapist) hasnt
    offer> {start:session}slot me in for [half twelve](start) then
    ask:date> {fill}[today](date) obviously

parish_trades_list:
  tables:
    traders:
      noun: tradesperson
      columns:
        firm: [A1 Fixit, Topline, Hobbs and Daughter, Keystone, Brightside, Patel Bros, True Level, Old Oak, Swift, Nowak Works]
        trade: [plumber, electrician, roofer, locksmith, carpenter, glazier, plasterer, pest controller]
        covers: {several: [Bristol, Bath, Weston, Cardiff]}
        works: {several: [weekdays, weekends, nights]}
        pay_by: {several: [cash, card, bank transfer, instalments]}
        callout: 0..95 £{}
        eta_hrs: 1..72 {} hours
        gtee_mths: 3..120 {} months
        score: 6..10
        dbs: yes/no
        tel: phone
        notes: text
  forms:
    visit:
      about: request a visit
      slots: {firm: traders, problem: text, postcode: code, day: date, urgent: yes/no, name: name, phone: phone}
  meanings: |
    trade=plumber: dripping tap; burst pipe; blocked loo; leaking cistern; no water pressure; sink won't drain; ballcock
    trade=electrician: sparky; rewire; dead sockets; fuse box; flickering lights; consumer unit; EICR
    trade=roofer: slipped tiles; missing slates; chimney flashing; ridge repair; felt has split; guttering
    trade=locksmith: locked out; lost keys; snapped key; deadbolt; new cylinder; jammed Yale
    trade=carpenter: chippy; joiner; woodwork; shelves built; skirting boards; creaky stairs
    trade=glazier: smashed window; cracked pane; misted double glazing; glass fitter; new panes
    trade=plasterer: skim coat; artex covered; blown walls; rendering; smooth the ceiling; coving
    trade=pest controller: rats; wasp nest; exterminator; bedbugs; mice; cockroaches
    trade=?: tree surgeon; chimney sweep; bricklayer
    covers=Bristol: Brizzle; Clifton; Bedminster; by Temple Meads; Bristolian
    covers=Bath: Royal Crescent; Roman spa city; BA1; Bathonian
    covers=Weston: WSM; super Mare; by the Grand Pier
    covers=Cardiff: Welsh capital; Caerdydd; CF10; by the Principality Stadium
    covers=?: Swindon; Taunton; Gloucester
    works=weekdays: Monday to Friday; in the week; working days; midweek
    works=weekends: Saturday; Sunday; sat and sun; end of the week
    works=nights: small hours; overnight; 3am; after midnight
    works=?: Christmas Day; bank holidays
    pay_by=cash: notes; readies; folding money; banknotes
    pay_by=card: Visa; contactless; plastic; Mastercard; chip and pin
    pay_by=bank transfer: BACS; online banking; sort code and account; wire it
    pay_by=instalments: monthly; spread the cost; payment plan; bit at a time
    pay_by=?: cheque; crypto; PayPal
    callout: fee to turn up; visit charge; cost to come out; attendance fee
    eta_hrs: response time; how soon; wait; how fast they get here
    gtee_mths: warranty; guarantee; how long work is covered; comeback period
    score: rating; reviews; marks out of ten; reputation
    dbs: police checked; vetted; background checked; CRB
    tel: number; how to ring them; contact
    trade: line of work; what they do; speciality
    covers: area; patch; towns served
    works: hours kept; when they come out; availability; working pattern
    dbs: criminal record check; disclosure certificate; safeguarding cleared
    eta_hrs: arrival time; turnaround; promptness
    callout: minimum charge; price to have a look; diagnostic fee
    pay_by: payment methods; how to settle up; ways of paying; what they accept
  conversations: |
    open> {find}[WATER POURING FROM UNDER THE SINK](trade=plumber) who can get here [fastest](eta_hrs lowest)
    ask:covers> {find}[bedminster](covers=Bristol)
    offer> {ask}[number](tel request)??
    offer> {start:visit}no answer just send them, [BS3 4QT](postcode), [its an emergency](urgent)
    ask:problem> {fill}[pipe split under kitchen sink](problem)
    ask:name> {fill}[jo king](name) [07700 900241](phone)
    confirm> {yes}YES

    open> {greet}Good evening. {find}There is [something scurrying about in my loft](trade=pest controller) and as I live alone I'd want a person who has been [checked by the police](dbs).
    offer> {ask}Are they [humane about it](@text request)? {chat}I shouldn't like anything to suffer.
    offer> {ask}Can I [pay in notes](pay_by=cash request)? I don't do the internet banking.
    offer> {policy}How do you decide who goes on this list?
    propose> {yes}Very well, ask them to call.
    ask:day> {fill}I have the luncheon club on Wednesday, so [Thursday](day).
    ask:urgent> {no}It has waited a fortnight, it can wait a bit more.
    ask:name> {fill}[Mrs Enid Carpenter](name)

    open> {find}so we only got the keys on the 8th, first house, no clue what we're doing, and [every time the kettle goes on the whole downstairs trips](trade=electrician), my dad says thats bad
    offer> {ask}do they [charge just for showing up](callout request)
    offer> {find}yikes. someone [lower](callout less) who'd let us [spread it over a few months](pay_by=instalments)
    offer> {ask}will they [give a written quote first](@text request)
    offer> {policy}what do we do if they bodge it
    offer> {pick}ok we'll go with them i think

    open> {find}[Chippy](trade=carpenter). [BA1](covers=Bath). Must be [used to listed buildings](@text).
    list> {compare}[Old Oak](firm) against [Hobbs](firm=Hobbs and Daughter) on [warranty](gtee_mths request).
    list> {reject}Used [Old Oak](firm) before. Never again.
    offer> {start:visit}Have them round [Monday](day) re [rotten sash frames](problem).
    ask:postcode> {fill}[BA1 2LR](postcode)
    confirm> {fill}Contact is my tenant, [Luca Ferraro](name).
    confirm> {yes}Good.

    open> {find}im [stood on the doorstep and my keys are on the kitchen table](trade=locksmith) and its [2 in the morning](works=nights) 😭
    offer> {ask}[how long til they get here](eta_hrs request) {ask}can i [tap my phone](pay_by=card request)
    offer> {find}anyone [sooner](eta_hrs less) im freezing
    offer> {ask}can they [get in without drilling](@text request)
    ask:postcode> {stop}omg flatmate just woke up never mind
    open> {thank}thx anyway {bye}nite

    open> {find}after the storm [some slates fall down in garden](trade=roofer). we live in [capital of Wales](covers=Cardiff)
    offer> {ask}they [deal with insurance company](@text request) for me?
    offer> {similar}same type of company but with [more long guarantee](gtee_mths more)
    offer> {ask}[what other customers think](score request)?
    offer> {repeat}please write again
    propose> {no}first i ask my wife

    open> {find}lad next door [put a football through the conservatory](trade=glazier) {chat}his dads a plumber funnily enough
    ask:works> {find}im only ever home [sat or sun](works=weekends)
    list> {find}nobody under [8](score at_least) out of 10
    list> {describe}whats the story with the [bottom](@position) one
    offer> {ask}do they [board it up the same day](@text request)
    offer> {other}anybody besides them

    open> {find}need a [tree surgeon](trade=?)
    nomatch> {ask}what [lines of work](trade options) have you actually got
    list> {find}oh while im here, the [artex wants skimming over](trade=plasterer), in [Taunton](covers=?)
    nomatch> {find}take the [town](covers forget) off
    list> {count}how manys that {ask}and whats a [normal callout](callout average)
    list> {find}one who [cleans up after himself](@text)

    open> {mine}I've waited in since 8 and nobody has come. Job [PT-1094](@reference).
    open> {human}I want to complain to a living breathing person
    open> {change_mine}Oh very well, make it [tomorrow](day) instead
    done> {policy}Am I charged if they don't turn up?

    open> {cancel_mine}brother in law fixed it so call off the bloke for friday
    confirm> {no}wait no its dripping again, keep it
    open> {mine}is that still on then
    open> {off}which way do you turn a stopcock

    open> {compare}whos [better thought of](score highest), [swift](firm) or [a1](firm=A1 Fixit)
    offer> {ask}[how far out do they go](covers request)
    offer> {similar}find me their equivalent over by [the grand pier](covers=Weston)
    offer> {why_this}why them though
    offer> {reject}their van cut me up last week so no
    offer> {recap}what have you got down for me

    open> {find}my mother's 88 and easily flustered so it needs to be a firm thats [patient with the elderly](@text), she needs [a grab rail and some shelves putting up](trade=carpenter)
    offer> {ask}are they [vetted](dbs request), {ask}and could i pay by [BACS](pay_by=bank transfer request) from here
    offer> {find}id want work covered for over [a year](gtee_mths above)
    nomatch> {undo}ok scratch that bit
    offer> {find}[callout](callout dontcare) isnt an issue, is there an [all female team](@text)

    open> {ask}is [Dave the Drain](firm=?) one of yours? {chat}he put a card through saying £30
    nomatch> {find}who's your [five](@top) [top rated](score highest) then
    list> {find}leave out [sparkies](trade=electrician not)
    list> {ask}[cheapest to dearest call out](callout range)?
    list> {restart}start afresh {find}[loo wont flush](trade=plumber), within [4 hours](eta_hrs at_most)
    offer> {find}[same trade](trade same) but [better reviewed](score more)

    ask:problem> {fill}well its hard to describe but [a brown patch spreading on the bedroom ceiling](problem)
    ask:phone> {why}who gets to see my number
    ask:phone> {fill}alright its [01632 960318](phone)
    ask:urgent> {unsure}i dont know, is it?
    ask:urgent> {yes}better say yes its sagging
    confirm> {no}postcodes wrong
    change> {fill}[BS23 1AW](postcode) not [BS32 1AW](postcode not)

    done> {start:visit}also get [Brightside](firm) out, [same address](postcode same), [porch light is dead](problem)
    ask:day> {policy}do they ring ahead?
    ask:day> {fill}[6 january](day) then
    ask:firm> {fill}lets try [patel brothers](firm=Patel Bros)
    ask:pay_by> {find}[any way they like](@asked dontcare)
    open> {help}I don't know what sort of tradesman I need, can you help with that?
    open> {policy}is it free to use this service
    open> {list}print me the full directory
    open> {off}when do the bins go out this week

    open> {find}[wasps going in and out of the eaves](trade=pest controller) and whatever they use has to be [safe round our chickens](@text)
    offer> {ask}do they turn out [in the week](works=weekdays request) {ask}and is the [van unmarked](@text request)
    offer> {similar}same again but one that takes [visa](pay_by=card)
    list> {compare}of [keystone](firm) and [topline](firm) who would [keep me waiting less](eta_hrs lowest)
    offer> {start:visit}get them out here please, [no great rush](urgent not)
    ask:postcode> {fill}[cf11 9hb](postcode)
    ask:problem> {fill}[nest above the back bedroom window](problem) {chat}been stung twice since monday
