# A chain of day nurseries for children, a nanny agency and a children's therapy centre.
day_nurseries:
  tables:
    settings:
      noun: nursery
      columns:
        nursery: [Acorns, Little Owls, Puddleducks, Rainbow House, Tadpoles, The Den, Busy Bees Lane, Poppies, Treetops, First Friends]
        district: [Headingley, Roundhay, Morley, Pudsey, City Centre]
        ethos: [Montessori, forest school, play based, Steiner, bilingual]
        ofsted: [outstanding, good, awaiting]
        provides: {several: [meals, nappies, sleep room, garden, school pickup]}
        from_mths: 3..24 {} months
        day_fee: 48..92 £{}
        places: 18..110 {} children
        opens: time
        funded_hrs: yes/no
        senco: yes/no
        intro: text
  forms:
    apply:
      about: apply for a place
      slots: {nursery: settings, child: name, dob: date, start: date, days_pw: integer, allergies: text, email: email}
    show_round:
      about: book a show-round
      slots: {nursery: settings, day: date, time: time, parent: name, phone: phone}
  meanings: |
    district=Headingley: LS6; by the cricket ground
    district=Roundhay: LS8; Oakwood side
    district=City Centre: in town; downtown; by the main station
    district=?: Horsforth; Bradford; Garforth
    ethos=Montessori: practical life trays; Maria's method
    ethos=forest school: outdoors all day; den building; woodland learning
    ethos=play based: learning through toys; free flow
    ethos=Steiner: Waldorf; anthroposophical
    ethos=bilingual: two languages; French immersion
    ethos=?: Catholic; Reggio Emilia
    ofsted=outstanding: grade 1; top marks
    ofsted=good: grade 2; second band
    ofsted=awaiting: not inspected yet; report pending
    ofsted=?: inadequate; satisfactory
    provides=meals: hot lunch; food included; dinners
    provides=nappies: diapers; Pampers supplied
    provides=sleep room: cots; somewhere to nap
    provides=garden: outside space; playground
    provides=school pickup: wraparound; collects from reception class
    provides=?: swimming; formula milk; webcam
    from_mths: youngest taken; minimum age
    day_fee: daily rate; price per day
    places: size; number on roll
    opens: earliest drop off; doors open
    funded_hrs: government 30 hours; free entitlement; 15 hours
    senco: special needs lead; SEN support
  conversations: |
    open> {chat}I'm the grandmother. I've had him 4 days a week since he was born and I love him to bits but I'm 71 and my back's gone. {find}Is there a nursery in [Pudsey](district)?
    offer> {ask}Do they [give them their dinner](provides=meals request)? {ask}And what's it [per day](day_fee request)?
    offer> {find}That's more than my pension. Is there a [cheaper](day_fee less)?
    offer> {start:show_round}I'd want to see it with my own eyes
    ask:day> {fill}[Tuesday](day), {chat}his mum has him then
    ask:time> {fill}[Ten](time)
    ask:parent> {fill}Do you want mine? [Sheila Armitage](parent)
    confirm> {yes}Yes love

    open> {find}Back at work in Sept, baby will be [6 months](from_mths at_most). [In town](district=City Centre), open by [7.30](opens at_most).
    list> {compare}[Acorns](nursery) vs [Poppies](nursery), [inspection grade](ofsted request).
    offer> {start:apply}Apply to [Poppies](nursery). [Ayla Demir](child), born [9 March](dob), [5](days_pw) days.
    ask:start> {fill}[8 Sept](start).
    ask:allergies> {fill}[None known](allergies).
    ask:email> {fill}[s.demir@example.com](email)
    confirm> {yes}Submit it. {policy}When will I hear?

    open> {policy}Do we still pay when we're on holiday

    open> {find}he's 3 and not talking yet and lines all his cars up and the health visitor used the word assessment and I've not slept since, I need somewhere with [proper special needs support](senco)
    offer> {ask}[how many kids](places request) are there, {chat}he hates noise
    offer> {find}[smaller](places less) please
    offer> {ask}is there [a calm corner he can go to](@text request) {policy}and would he have one key person
    propose> {unsure}I dont know. maybe its too soon

    open> {find}We'd like her [out in the mud making dens](ethos=forest school) rather than stuck at a table
    ask:district> {find}[anywhere](@asked dontcare), {chat}we've got a cargo bike
    offer> {ask}Do they [go out even when it snows](@text request)?
    offer> {ask}Can we use [our 30 hours](funded_hrs request)?
    offer> {pick}That's our one

    open> {off}how do I get a toddler to eat broccoli

    open> {mine}Where are we on the waiting list? We applied in January, [NUR-4482](@reference)
    done> {change_mine}Can you change it to [3](days_pw) days, {chat}my mother in law has offered Mondays and Fridays god help me

    open> {ask}What are these different [approaches](ethos options)? {chat}In my day it was a sandpit and a bottle of milk.
    list> {find}My daughter-in-law is set on [Waldorf](ethos=Steiner)
    offer> {describe}Tell me about it in plain English
    offer> {ask}Do they [learn their letters](@text request)?
    offer> {other}And what would a sensible person choose instead

    open> {policy}What's your rule on sickness? {policy}Can he come with a runny nose?

    open> {find}need one that [collects from primary](provides=school pickup) for my eldest and takes [the free hours](funded_hrs) for the little un
    list> {count}how many do both
    list> {find}not [morley](district not) the traffics horrendous
    offer> {ask}[what time can i drop](opens request)
    offer> {find}any that start [earlier](opens less), {chat}my shift is at 7

    ask:child> {fill}[River Jones](child)
    ask:dob> {fill}[2nd of feb last year](dob) {chat}he was 5 weeks early
    ask:allergies> {fill}[peanuts and sesame, carries an epipen](allergies) {policy}are all your staff trained to use it
    ask:days_pw> {unsure}still waiting on my rota, sec
    ask:days_pw> {fill}[4](days_pw)
    confirm> {no}no
    change> {fill}start should be [6 jan](start) not [6 june](start not)
    confirm> {yes}yep

    open> {human}I need to talk to the manager about a bite mark

    open> {find}We are from Lyon and want she keeps [two languages](ethos=bilingual), near [the cricket stadium](district=Headingley)
    nomatch> {find}The [quarter](district forget) we can forget
    offer> {ask}They have [beds for the sieste](provides=sleep room request)?
    offer> {start:show_round}We can visit [Thursday](day) at [16h30](time)?
    ask:parent> {fill}[Mathilde Roux](parent), [07700 900176](phone)
    confirm> {yes}Parfait, yes

    open> {cancel_mine}We've been offered the school nursery so please give Theo's place to someone else
    done> {policy}Is the registration fee refundable

    open> {find}Only [top marks from the inspectors](ofsted=outstanding). {chat}I'm paying, as grandfather, and I was an inspector myself for 11 years.
    list> {ask}What's the [mean](day_fee average) fee?
    list> {find}The [two](@top) [smallest](places lowest).
    list> {ask}At [what age](from_mths request) does the [first](@position) take them?
    offer> {why_this}On what grounds did you rank it first?

    open> {off}What's the best pushchair for under 300

    open> {help}first baby, no clue, what do i do here
    open> {find}somewhere [they actually cuddle the babies](@text), {chat}i go back on the 14th and i cry every time i think about it
    offer> {ask}do they [send photos during the day](@text request)
    offer> {policy}how does settling in work {policy}can i stay with her
    propose> {yes}ok yes lets go look
    ask:phone> {why}will you be ringing me a lot?
    ask:phone> {fill}[07700 900803](phone)

    open> {find}Have you one in [Horsforth](district=?)
    nomatch> {ask}[Where](district options) have you got them then
    list> {find}[Roundhay](district), or failing that [Headingley](district or)
    list> {list}Let's have the lot
    list> {describe}What's [Treetops](nursery) like

    open> {policy}Can his grandad pick him up? {chat}He's 80 but very with it.

    open> {find}i cant go above [£60](day_fee at_most) and i need [pampers thrown in](provides=nappies)
    offer> {find}not one thats [never been inspected](ofsted=awaiting not)
    offer> {find}dont mind about the [teaching style](ethos dontcare)
    offer> {recap}whats that so far
    offer> {start:apply}put her name down, [precious ndlovu](child)
    ask:start> {fill}[next monday](start) if theres room

    open> {change_mine}Both twins have chickenpox so can our look round go to [the 29th](day)
    done> {off}does calamine actually do anything

    open> {compare}Which is [larger](places highest), [The Den](nursery) or [Tadpoles](nursery)?
    offer> {ask}[What's included](provides request)?
    offer> {find}Another run on [the same lines](ethos same) with [somewhere to run about outside](provides=garden)
    offer> {repeat}Sorry, a child was shouting. Again?

    open> {find}Is [Kiddiwinks](nursery=?) you? {chat}My two went there in 1994.
    nomatch> {find}Well, one where they [just play like children should](ethos=play based) and [aren't put in front of screens](@text)
    offer> {ask}Is it [near a bus route](@text request)? {chat}I'll be doing the fetching on the 56.
    propose> {no}I'd best not go over their heads

    open> {policy}Do you take tax free childcare? {policy}Any sibling discount?

    ask:days_pw> {ask}hang on does [little owls](nursery) have [a SEN person](senco request)
    offer> {resume}ok back to the application
    ask:days_pw> {fill}[two](days_pw), {chat}tues and weds ideally
    ask:email> {stop}actually my partner wants to see it first so bin this

    open> {mine}What time was our show round? {chat}Baby brain, I've written it on a muslin and washed it.
    done> {thank}lifesaver

    open> {greet}Hello. {chat}HR at Northgate Legal, relocating 6 staff. {ask}What's your [fee span](day_fee range), {ask}and [overall capacity](places total)?
    open> {find}Sites with more than [50](places above) places, [Montessori](ethos).
    list> {undo}Disregard that.
    open> {policy}Do you offer corporate contracts?
    open> {human}Have someone in business development contact me.

    open> {find}We've just had our grandson placed with us by the court, he's two and he's been through a lot, and we're starting again at sixty four, so we need staff who [understand children who've had a rough start](@text)
    offer> {find}Around [fifty five](day_fee around) a day is what the allowance covers
    offer> {start:apply}We'll apply. He's [Kayden Marsh](child).
    ask:dob> {fill}[October the 30th](dob), two years back
    ask:allergies> {fill}[Cow's milk, we think](allergies)
    ask:days_pw> {fill}[Three](days_pw) to start him off
    confirm> {yes}Yes, {fill}and write to [marshfamily@example.com](email)

    open> {off}Who sings the Wheels on the Bus one with the pig

    open> {find}anywhere but [Rainbow House](nursery not) {chat}my ex's new girlfriend works there
    offer> {find}one that takes them [younger](from_mths less), {chat}shes only 14 weeks
    offer> {restart}ugh start over. {find}[Morley](district), [hot lunches](provides=meals)
    offer> {other}any more

    open> {policy}Could we cancel if he doesn't settle, or are we tied in for the term
    open> {start:apply}Then I'll put his sister in as well, [Nell Okafor](child), [same nursery](nursery same), [same start](start same)
    ask:dob> {fill}[17.8.23](dob)
    confirm> {yes}Correct
    done> {bye}Must dash, bye

    open> {cancel_mine}Take us off tomorrow's tour, ref [SR-190](@reference)
    done> {no}nope thats it

    open> {find}Is there one with [swimming](provides=?)
    nomatch> {find}Or [animals for them to look after](@text), {chat}she's mad about my 2 hens
    offer> {ask}[Which part of Leeds](district request)? {ask}And have they [room for buggies](@text request)?
    offer> {find}One in [that neighbourhood](district same) but [bigger](places more), {chat}she's very sociable
    offer> {pick}I'll tell her mother about that one

    ask:time> {fill}[Nine fifteen](time), after the school run
    ask:nursery> {fill}[puddle ducks](nursery=Puddleducks)
    ask:parent> {fill}[Mohammed Iqbal](parent), {chat}my wife Sana will come too
    confirm> {fill}Oh not [Friday](day not), it's Eid. [Monday](day).
    confirm> {yes}All good now

    open> {policy}What do you charge if I'm late collecting? {chat}The 5.42 from York is never on time.
    open> {policy}Must they be out of nappies
    open> {off}And can you look up train times

    open> {find}I'm a nurse on long days and my mum can't do mornings any more since her fall so it's got to be whichever [opens earliest](opens lowest), and I'd like it [to be nut free](@text)
    offer> {ask}What did [Ofsted](ofsted request) give it
    offer> {start:show_round}Can I nip in [today](day) at [2](time), {chat}I've been up 20 hours
    ask:parent> {fill}[grace amoah](parent)
    ask:phone> {fill}[07700 900527](phone) text dont ring

    open> {mine}Did you get the form I did for my granddaughter? I'm not sure I pressed send
    done> {policy}Do you need her birth certificate

    open> {chat}His cousin went to Busy Bees Lane in 2020 and came out reading. {find}We're over by [Oakwood clock](district=Roundhay) though, and I'd like it [to have some male staff](@text)
    offer> {chat}The childminder was 45 with tea. {ask}What's [this one's rate](day_fee request)?
    offer> {ask}Which [method](ethos request) do they follow? {chat}His dad read one book and is now an expert.
    offer> {start:apply}Go on, reserve him a spot from after Easter, [22 April](start)
    ask:child> {fill}[Barnaby Singh](child), {chat}Barney unless he's in trouble
    ask:allergies> {chat}We thought egg but it was a virus. {fill}[Nothing](allergies).
    confirm> {yes}Looks right to me, {chat}though I've been up since 4

    open> {chat}I walk past your Morley one every day at 3 and they always look so happy. {policy}Do you ever want volunteers to read to them?
    open> {chat}I taught infants for 35 years. {bye}Well, I'll let you get on.

    open> {list}which nurseries are in [Morley](district)? all of them please
    offer> {similar}somewhere with that feel but [easier on the wallet](day_fee less)
    offer> {reject}not there, {chat}my sister took hers out after a term
    offer> {similar}is there a place much like it over in [Roundhay](district)

    open> {start:apply}I go back to work on [3 March](start) and need her in by then
    confirm> {ask}which [start date](start request) did I put
    done> {no}no that's everything for now

    open> {list}list every [Montessori](ethos) one
    offer> {similar}one like that that takes them [younger](from_mths less)?
    offer> {reject}I didn't warm to that one at all

    open> {similar}we loved [Poppies](nursery), is there one like it but [smaller](places less)

    open> {start:apply}could you put [Isla](child) down for [three days a week](days_pw)
    confirm> {ask}how have you spelt [her name](child request)

    open> {human}can I talk to the manager rather than a chat box

nanny_agency:
  tables:
    nannies:
      noun: nanny
      columns:
        nanny: [Poppy, Ingrid, Mrs Doyle, Carmen, Jack, Summer, Aiko, Bernadette, Noor, Chloe, Faith]
        role: [daily, live-in, maternity nurse, after school, babysitter]
        nat: [British, Irish, Swedish, Spanish, Japanese, Australian]
        talents: {several: [music, swimming, baking, art, sport, sign language]}
        ages: [newborn, toddler, school age, teens]
        avail: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
        max_kids: 1..5
        gross_ph: 13..28 £{}
        yrs_exp: 1..32 {} years
        driver: yes/no
        paed_fa: yes/no
        cv: text
  forms:
    interview:
      about: arrange an interview
      slots: {nanny: nannies, date: date, time: time, how: [video, phone, in person], family: name, email: email}
    sitter:
      about: book an evening's sitting
      slots: {date: date, from: time, hours: integer, children: integer, address: text, pets: yes/no, mobile: phone}
  meanings: |
    role=daily: comes in and goes home; live-out; nine to five
    role=live-in: has our spare room; resident; au pair style
    role=maternity nurse: postnatal help; night feeds; confinement lady
    role=after school: from half three; teatime cover; pick-up and homework
    role=babysitter: odd evening; date night
    role=?: housekeeper; governess
    nat=British: English; from the UK; Scottish
    nat=Irish: from Galway; Dubliner
    nat=Swedish: a Swede; from Stockholm
    nat=Spanish: Spaniard; from Valencia
    nat=Japanese: from Osaka; Tokyo born
    nat=Australian: Aussie; from down under
    nat=?: French; Brazilian; Canadian
    talents=music: piano; singing; plays guitar
    talents=swimming: lifeguard; good in the pool
    talents=baking: makes biscuits; scones
    talents=art: painting; crafts; drawing
    talents=sport: football; athletic; tennis
    talents=sign language: BSL; Makaton
    talents=?: chess; horse riding; coding
    ages=newborn: tiny baby; just born; neonate
    ages=toddler: terrible twos; just walking
    ages=school age: juniors; primary kids
    ages=teens: adolescents; secondary kids
    avail=Saturday: weekend; Sats
    avail=?: Sunday
    max_kids: how many she'll mind; number of charges
    gross_ph: hourly pay; wage
    yrs_exp: experience; time nannying
    driver: has a licence; can do the car run
    paed_fa: first aid trained; knows CPR
  conversations: |
    open> {chat}My daughter's having twins on the 19th by caesarean and I live in Inverness and can't get down till the 30th. {find}I want to pay for somebody [to do the night feeds those first weeks](role=maternity nurse).
    offer> {ask}Has she [had twins before](@text request)? {ask}Is she [trained for choking and so on](paed_fa request)?
    offer> {find}I'd like someone [who's been at it longer](yrs_exp more)
    offer> {start:interview}Could I have a word with her first
    ask:how> {fill}[Just ring me](how=phone), {chat}I can't work the camera
    ask:date> {fill}[Tomorrow](date), about [four](time)
    ask:family> {fill}[Morag Sinclair](family)
    confirm> {yes}That's fine

    open> {find}[Live-out](role=daily), [three](max_kids fits) children, [clean licence](driver).
    list> {find}Must do [Fridays](avail=Friday). Up to [£20](gross_ph at_most).
    list> {compare}[Carmen](nanny) and [Chloe](nanny), head to head.
    list> {start:interview}[Zoom](how=video) with [Carmen](nanny), [Weds](date) [12:30](time).
    ask:email> {fill}[v.lindgren@example.com](email)
    confirm> {yes}Go.

    open> {policy}Who does the tax and national insurance, us or you

    open> {start:sitter}its our anniversary [saturday](date) and we havent been out since she was born, can we get someone from [7](from)
    ask:hours> {fill}[4](hours)? {chat}we'll probably be home by 9 asleep
    ask:children> {fill}[only the one](children)
    ask:pets> {yes}a very fat cat
    ask:address> {fill}[40 Albion Terrace](address) {policy}will she ring us if the baby wakes
    ask:mobile> {fill}[07700 900340](mobile)
    confirm> {yes}eek yes

    open> {find}Our little boy is [deaf and we all sign](talents=sign language), he's [just turned two](ages=toddler)
    offer> {ask}[Which days](avail request) can she do?
    offer> {ask}Would she [come to hospital appointments](@text request)? {chat}We've 3 a month.
    offer> {pick}I've a good feeling about her

    open> {off}is 38.2 a fever

    open> {find}I'm 76 and have my late son's two, they're [13 and 15](ages=teens), and I need someone [for when they get in till supper](role=after school) who [won't be walked over](@text)
    offer> {ask}What would I be [paying](gross_ph request)?
    offer> {find}Have you anyone [who asks less](gross_ph less)? {chat}It's all coming from an annuity.
    offer> {find}The boy would like someone to [kick a ball with](talents=sport)
    offer> {why_this}Why do you think he'd suit

    open> {mine}Who's coming tonight and at what time? {chat}I'm meant to be at the theatre for 7.15.
    done> {change_mine}Then make it [6](from), I'll never get parked

    open> {ask}What [nationalities](nat options) have you on the books
    list> {find}No [French](nat=?) girls? {chat}I had a Mademoiselle myself, in 1950.
    nomatch> {find}[A Swede](nat=Swedish) perhaps, or [someone from Dublin](nat=Irish or)
    list> {describe}Tell me about [Ingrid](nanny)
    offer> {ask}Is she [strict about manners](@text request)?

    open> {policy}How do you vet them? {policy}Can I see the references myself?

    open> {find}we had an awful experience with the last one, I came home early and she was on her phone and he was at the top of the stairs, so I need someone who [knows CPR](paed_fa) with at least [8 years](yrs_exp at_least)
    offer> {ask}[why did she leave her last family](@text request)
    offer> {find}not [Summer](nanny not) sorry {chat}thats what the last one was called
    offer> {other}who else
    propose> {unsure}I need to talk to my husband, I don't trust my own judgement any more

    open> {cancel_mine}Kids have a sick bug, cancel the sitter for tonight. [BS-2207](@reference)
    done> {policy}Is there a charge this late on

    open> {find}We've an annexe so she could [stay with us](role=live-in). {find}Someone [who plays the piano](talents=music).
    ask:nat> {find}[Couldn't care less](@asked dontcare)
    offer> {ask}[How many will she take on](max_kids request)?
    offer> {find}We need one who'll manage [more](max_kids more), {chat}number 4 is due in May
    offer> {ask}Would she [travel with us](@text request)? {policy}What's your placement fee?

    open> {help}Is this like a dating site but for nannies

    ask:children> {fill}[Three](children), {chat}aged 9, 6 and a handful
    ask:pets> {why}Why are you asking about animals
    ask:pets> {no}Only stick insects, so no
    ask:from> {fill}[Half six](from) for [five](hours) hours
    confirm> {no}That isn't the night
    change> {fill}[New Year's Eve](date)
    confirm> {yes}That's the one. {policy}Is it double time?

    open> {off}Where can I hire a bouncy castle

    open> {find}Hello we move from Osaka, I want nanny [from my country](nat=Japanese) for [baby of 3 weeks](ages=newborn)
    nomatch> {find}OK, [nationality](nat forget) condition please remove
    offer> {ask}She can [drive car](driver request)?
    offer> {start:interview}I want to [meet face to face](how=in person), family name [Takahashi](family)
    ask:date> {fill}[May 12](date) is convenient
    ask:time> {fill}[10:00](time) please

    open> {count}How many can work [at the weekend](avail=Saturday)
    list> {ask}What do they get [as a rule](gross_ph average)
    list> {find}Just the [three](@top) [most seasoned](yrs_exp highest)
    list> {compare}Who's [dearer](gross_ph highest), the [first](@position) or the [third](@position)

    open> {human}Can I speak to Caroline who placed our last nanny

    open> {find}We've a pool and I have nightmares about it, so whoever has the grandchildren in August has to be [strong in the water](talents=swimming)
    offer> {ask}[Where's she from](nat request)? {ask}And [what else is she good at](talents request)?
    offer> {find}Another [from the same country](nat same)? {chat}We did like Sydney in 2009.
    offer> {repeat}What was her name again
    propose> {yes}Yes set it up

    open> {change_mine}Can tomorrow's interview be [on FaceTime](how=video), {chat}we've all got nits
    done> {thank}cheers

    open> {policy}What if we don't get on, do you find another for free

    open> {find}jus need someone for [the odd night out](role=babysitter), [15](gross_ph around) an hr ish
    offer> {ask}is she [ok with dogs](@text request) {chat}weve a 40kg rottie whos a softie
    offer> {find}dont need her to [drive](driver dontcare) ill get her a cab
    offer> {start:sitter}book [fri](date) [8](from), [2](children) kids, [dog in house](pets)
    ask:hours> {fill}[3](hours)
    ask:mobile> {stop}ugh mates just bailed, dont bother

    open> {find}Is [Nanny Patricia](nanny=?) still with you? {chat}She brought up all three of mine.
    nomatch> {find}Then someone [of the old school](@text), and [English](nat=British)
    offer> {find}We can't use anyone who's [only for tiny babies](ages=newborn not)
    offer> {recap}What have I stipulated?
    offer> {describe}Read me her particulars

    open> {off}What's the going rate for the tooth fairy

    ask:family> {fill}we're the [Bishop-Adeleke](family) family
    ask:email> {ask}oh wait does [Noor](nanny) do [thursdays](avail=Thursday request)
    offer> {resume}phew, continue
    ask:email> {fill}[tolu.b@example.com](email)
    confirm> {yes}yes, {fill}tho [11](time) would be better than [9](time not)
    done> {start:interview}and line up [Faith](nanny) [the same day](date same), [same way](how same)

    open> {mine}Has Bernadette confirmed our interview? It was [IV-663](@reference)
    done> {policy}What sort of questions should I ask her

    open> {ask}What's the [range](gross_ph range) of pay
    open> {find}Under [£17](gross_ph below), for [a seven year old](ages=school age) who [loves painting](talents=art)
    offer> {find}I'd be happy with someone [greener](yrs_exp less), {chat}I work from home 3 days
    offer> {undo}Hmm no, as you were
    offer> {other}Next candidate

    open> {policy}Do you cover Surrey

    open> {find}My wife died in the spring and I'm doing my best but I can't do plaits and I burn everything, and the girls need someone [warm who's good with grieving children](@text) on [Mondays](avail=Monday)
    offer> {ask}Would she [make biscuits with them](talents=baking request)? {chat}Their mum did, every Sunday.
    offer> {ask}Is she [live in or out](role request)?
    offer> {start:interview}I'd like her to [come to the house](how=in person) on [the 6th](date)
    ask:time> {fill}[Quarter to five](time) so they can meet her
    ask:family> {fill}[Owen Price](family)
    confirm> {yes}Yes. {thank}Thanks for making that easy.

    open> {find}anyone who does [horse riding](talents=?)
    nomatch> {ask}what [hobbies](talents options) can i pick from
    list> {restart}nah reset. {find}an [aussie](nat=Australian), [laid back](@text)
    list> {list}show all
    list> {pick}[jack](nanny) looks great

    open> {cancel_mine}We've appointed privately. Please stand down all interviews.
    done> {bye}Goodbye.

    open> {policy}If my shift changes am I allowed to cancel on the day? {policy}What's the minimum booking?

    open> {greet}Good evening, {start:sitter}I'm minding my grandchildren this week but I've a Masonic dinner I can't get out of on [Thursday](date), there are [two](children) of them and no [animals](pets not)
    ask:from> {fill}From [a quarter to seven](from)
    ask:hours> {unsure}It depends on the speeches. Let me think.
    ask:hours> {fill}Best say [five](hours)
    ask:address> {fill}[Gable End, Church Walk, Esher](address), {chat}the bell doesn't work
    confirm> {yes}Capital

    open> {off}How do I get Play-Doh out of a DVD player

    open> {find}She'd have to [do the school run in our car](driver), {chat}it's 6 miles and there's no bus. {find}We've [four](max_kids fits).
    offer> {ask}[How long has she been a nanny](yrs_exp request)? {policy}Who insures her to drive?
    offer> {find}Somebody for the [same age group](ages same) who's [a vegetarian](@text)
    offer> {find}Her [pay](gross_ph dontcare) isn't an issue
    propose> {no}Not till after half term

    open> {mine}Have I used up my sitting credits? What have I got booked?
    done> {start:sitter}Add [next Friday](date), [same address](address same)
    ask:from> {fill}[19:30](from)

    open> {human}Our nanny hasn't turned up and I'm due in court at 10. Phone me.

    open> {chat}My friend Jill has a Spanish one and the children are fluent at 5. {find}Have you anybody [from Madrid or thereabouts](nat=Spanish)?
    offer> {ask}What [age does she like best](ages request)? {chat}Ours is 18 months.
    offer> {find}I don't want anyone [under my roof](role=live-in not), {chat}we've one bathroom
    offer> {ask}Does she [do the children's laundry](@text request)?

    ask:nanny> {fill}[mrs doyle](nanny) {chat}like off father ted lol
    ask:how> {fill}[a call](how=phone) is fine, and its [tues](date)
    ask:email> {fill}[kim.le@example.com](email)
    confirm> {yes}👌

    open> {policy}Can two families share one nanny
    open> {policy}And do they get paid holiday

    open> {chat}Our Irish girl has gone home to nurse her father after 6 happy years and the children are bereft, as am I. {find}We need somebody [coming in each day](role=daily) on [Wednesdays](avail=Wednesday) at least.
    offer> {chat}She was on £16. {ask}What does this one [expect](gross_ph request)?
    offer> {ask}Is her [first aid](paed_fa request) current? {chat}The youngest put a bead up his nose on Saturday.
    propose> {yes}We'll see her, yes, {chat}though no one will be Niamh
    ask:date> {fill}[The Monday after next](date)

    open> {list}let me see all your [live-in](role) nannies
    offer> {similar}someone like her with [more years behind her](yrs_exp more)
    offer> {reject}She isn't right for us.
    offer> {similar}a similar profile but [Irish](nat) perhaps

    open> {start:interview}could we meet [Noor](nanny) on [Tuesday](date)
    confirm> {ask}sorry what [time](time request) have we got her
    done> {no}Nothing further, {thank}thank you.

    open> {list}full list of the [Swedish](nat) ones pls
    offer> {reject}rule her out {find}we need someone [cheaper](gross_ph less)

    open> {similar}anybody in the mould of [Aiko](nanny)?

    open> {start:interview}I'd love a chat with her over [video](how) at [7pm](time)
    propose> {no}not yet, {bye}I'll talk to my husband and come back

    open> {human}I'd sooner discuss this with one of your consultants

    offer> {human}is there an agent who could ring me

child_therapy:
  tables:
    programmes:
      noun: programme
      columns:
        programme: [Chatterbox, Smooth Talk, Busy Hands, Big Feelings, Little Tasters, Steady Steps, Sleepy Heads, Full Picture, Circle Time, Sound Lab]
        need: [speech, stammer, handwriting, anxiety, feeding, coordination, sleep, autism]
        led_by: [speech therapist, occupational therapist, psychologist, dietitian]
        fmt: [individual, group, parents only, online]
        age_band: [preschool, primary, secondary]
        wkday: [Monday, Tuesday, Wednesday, Thursday, Saturday]
        n_sess: 1..12 {} sessions
        cost: 60..1600 £{}
        wait_wk: 1..20 {} weeks
        report_incl: yes/no
        next_start: date
        outline: text
  forms:
    refer:
      about: refer a child
      slots: {programme: programmes, child: name, age: integer, concern: text, school_aware: yes/no, phone: phone}
    callback:
      about: book a free advice call
      slots: {name: name, day: date, time: time, phone: phone}
  meanings: |
    need=speech: lisp; late talker; hard to understand; pronunciation
    need=stammer: stutter; dysfluency; gets stuck on words
    need=handwriting: pencil grip; dysgraphia; illegible
    need=anxiety: worrier; panic; school refusal
    need=feeding: picky eater; ARFID; gags on lumps
    need=coordination: dyspraxia; clumsy; DCD
    need=sleep: bedtime battles; night waking
    need=autism: ASD; on the spectrum; Asperger's
    need=?: dyslexia; bedwetting; tics
    led_by=speech therapist: SALT; SLT
    led_by=occupational therapist: OT; occy health for kids
    led_by=psychologist: clin psych; ed psych
    led_by=dietitian: nutrition expert; food specialist
    led_by=?: paediatrician; osteopath
    fmt=individual: one to one; on his own; private sessions
    fmt=group: with other children; small class
    fmt=parents only: without the child; for mum and dad
    fmt=online: Zoom; remote; by video
    fmt=?: home visit; residential
    age_band=preschool: under fives; nursery age; tots
    age_band=primary: Year 3; infants and juniors; KS2
    age_band=secondary: teenager; GCSE years; high school
    wkday=Saturday: weekend; non school day
    wkday=?: Friday; Sunday
    n_sess: number of appointments; length of the block
    cost: fee; price
    wait_wk: queue; waiting list
    report_incl: written findings; letter for school
    next_start: when it begins; start date
  conversations: |
    open> {chat}I don't like to interfere, I'm only his nana, and my daughter says boys are slower. {find}But he's [three](age_band=preschool) and [we can't make out a word he says](need=speech).
    offer> {ask}[Who takes it](led_by request)? {ask}And is there [much of a queue](wait_wk request)?
    offer> {ask}Is it [done through games](@text request)?
    offer> {policy}Can a grandparent refer him or must it be the mother
    offer> {start:callback}Perhaps someone could ring and advise me
    ask:day> {fill}[Wednesday](day), {chat}when she's at work
    ask:time> {fill}[Half eleven](time)
    ask:name> {fill}[Carol Singer](name), {chat}and yes I know

    open> {find}she [gets stuck on the first sound](need=stammer) and her face goes all tight and now some girl in her class has started copying her and I want to march in there
    ask:fmt> {find}[just her and the therapist](fmt=individual)
    offer> {ask}[when does it begin](next_start request)
    offer> {find}nothing with a [shorter wait](wait_wk less)?
    propose> {yes}yes refer her
    ask:child> {fill}[Imogen Achebe](child), shes [8](age)
    ask:school_aware> {yes}oh they know all right
    confirm> {yes}yes

    open> {policy}Do we need a GP letter

    open> {chat}SENCo, St Mark's, 420 on roll. {find}[ASD](need=autism) assessment, [Year 8](age_band=secondary), [with written findings](report_incl).
    offer> {ask}[Fee](cost request)? {ask}Is it [accepted for an EHCP](@text request)?
    offer> {start:refer}Refer [Daniel Petrov](child), [12](age), [social communication difficulties](concern).
    ask:phone> {fill}[0114 496 0233](phone)
    confirm> {yes}Confirmed. {policy}Can you observe in class?

    open> {find}my son [eats 4 things and theyre all beige](need=feeding) and my mother in law says just starve him
    offer> {ask}they dont [force them to eat](@text request) do they
    offer> {ask}how many [times would we come](n_sess request)
    offer> {find}is there a [shorter](n_sess less) one, {chat}we're 50 mins away
    offer> {pick}ok thats the one

    open> {off}whats 7 times 8, homework emergency

    open> {mine}We were referred in March and have heard nothing, the number is [CT-9045](@reference)
    done> {human}I'd like to speak to whoever runs the list

    open> {find}He [trips over his own feet](need=coordination) and can't catch or ride a bike and he's always picked last, it breaks my heart
    ask:wkday> {find}It'd have to be [when there's no school](wkday=Saturday)
    nomatch> {find}All right, never mind the [day](wkday forget), I'll take him out of lessons
    offer> {ask}Would he be [with other children](fmt=group request)?
    offer> {describe}What happens in it

    open> {policy}Will it go on his medical record? {chat}He wants to be a pilot, he's 9.

    open> {compare}How is [Chatterbox](programme) different from [Sound Lab](programme)
    list> {compare}Which could we get into [quicker](wait_wk lowest)
    offer> {ask}Do we get [something in writing](report_incl request) {policy}and does Bupa cover it
    propose> {unsure}Let me check the policy first

    open> {find}nobody in this house has slept since 2022, she's [up five times a night](need=sleep), and I cant drag her anywhere so [over zoom](fmt=online)
    offer> {ask}is it [leave them to cry](@text request) because I wont
    offer> {find}I want something [gentle and attachment based](@text)
    offer> {start:refer}sign us up before I fall over
    ask:age> {fill}[4](age) {chat}going on 40
    ask:concern> {fill}[wakes constantly and wont settle alone](concern)
    ask:school_aware> {why}what have school got to do with it
    ask:school_aware> {no}no havent told them

    open> {find}Do you test for [dyslexia](need=?)
    nomatch> {ask}What [difficulties](need options) do you help with
    list> {find}Well his [writing looks like a spider fell in the ink](need=handwriting)
    offer> {find}We could manage [£300](cost at_most) at the very most, {chat}his grandad and I are paying
    offer> {why_this}And why's that the one for him

    open> {cancel_mine}The NHS appointment has finally come so we'd like to withdraw Ruby's referral
    done> {thank}Thanks for being there as a back up

    open> {help}i dont know whats wrong with him i just know something is. can you even help with that
    open> {find}something that [looks at the whole child](@text)
    ask:led_by> {find}[i wouldnt know, any](@asked dontcare)
    offer> {repeat}sorry can you say that again
    offer> {start:callback}can i just book the free call, [friday](day) [1pm](time) in my lunch
    ask:phone> {fill}[07700 900468](phone)
    confirm> {yes}yes thats me

    open> {off}Is Roblox safe

    open> {find}My granddaughter is [fifteen](age_band=secondary) and [has panics and won't go through the school gate](need=anxiety)
    offer> {find}She'd never sit [in a circle with others](fmt=group not)
    offer> {ask}Is it [a proper psychologist](led_by=psychologist request)? {policy}Is what she says kept private?
    offer> {other}What else could she try
    propose> {no}I can't without asking her

    open> {change_mine}Can my advice call be [3.30](time) rather than [3](time not), I'll be at the school gate
    done> {policy}How long does the call last

    open> {count}How many things do you run for [juniors](age_band=primary)
    list> {ask}What's the [usual wait](wait_wk average)
    list> {find}Under [six weeks](wait_wk below), and starting before [1 November](next_start below)
    list> {find}The [two](@top) [least pricey](cost lowest)
    list> {describe}More about the [second](@position) please

    ask:child> {fill}[sunny gill](child)
    ask:age> {fill}[6](age not), no sorry [7](age), birthday was sunday
    ask:concern> {unsure}how do i even put it. give me a sec
    ask:concern> {fill}[melts down over noise and clothes labels](concern)
    confirm> {no}wrong course
    change> {fill}[full picture](programme)
    confirm> {yes}thats it

    open> {policy}Can I sit in? {policy}Is there somewhere for his baby brother?

    open> {find}We speak Arabic in home and teacher say my son [is not pronouncing good](need=speech), I want [SLT](led_by=speech therapist) she said
    offer> {ask}is ok for [child with two language](@text request)?
    offer> {ask}[which day](wkday request)?
    offer> {find}[Tuesday](wkday not) impossible, I have college
    offer> {start:refer}please register [Yusuf Al-Amin](child), [5](age) years, [teacher knows](school_aware)
    ask:phone> {fill}[07700 900715](phone)

    open> {off}How do I apply for a secondary school place

    open> {find}He refuses to see anybody and says we're the ones with the problem, and do you know he may be right, so is there anything [just for me and his dad](fmt=parents only)
    offer> {ask}Is there [homework](@text request)? {ask}What's it [set us back](cost request)?
    offer> {find}Something [less steep](cost less) on [the same day](wkday same)
    offer> {recap}Where have we got to

    open> {mine}Is it this week Alfie starts or next? {chat}I've 3 children's things on one calendar.
    done> {policy}What should I tell him beforehand

    open> {ask}What [kinds of professional](led_by options) work there
    list> {find}I wanted a [paediatrician](led_by=?)
    nomatch> {find}An [OT](led_by=occupational therapist) or [someone for nutrition](led_by=dietitian or), then
    list> {list}Show me the whole selection
    list> {ask}If she did [Busy Hands](programme) and [Little Tasters](programme), what's the [full bill](cost total)?

    open> {human}My daughter has said something frightening and I need a person now

    ask:day> {policy}It really is free, the call?
    ask:day> {ask}And is [Big Feelings](programme) [for little ones or teenagers](age_band request)?
    offer> {resume}Right, book the call then
    ask:day> {fill}[The 12th](day) at [nine](time)
    ask:name> {stop}Oh he's just come in, I'll have to leave it, cancel

    open> {find}We did [Circle Time](programme not) last year and he spent it under the table so not that again, I want something [with lots of movement](@text)
    offer> {find}and [more sessions](n_sess more), {chat}he takes 4 just to warm up
    offer> {find}not bothered about [a report](report_incl dontcare)
    offer> {undo}actually undo that, school will want one
    offer> {similar}anything else like it

    open> {policy}Do you do payment plans? {policy}Any help for families on universal credit?

    open> {greet}Hello. {ask}What do your [prices](cost range) start and stop at?
    open> {find}Somewhere near [£400](cost around), at least [six sessions](n_sess at_least).
    list> {restart}Forgive me, I was thinking of the other grandchild. Start again. {find}It's a [stutter](need=stammer).
    offer> {ask}Does it [work for most children](@text request)? {chat}My brother had one until he was 30.
    offer> {bye}I'll pass it on. Good night.

    open> {change_mine}Please note on [CT-1176](@reference) that [the school now knows](school_aware), and my new number is [07700 900991](phone)
    done> {start:refer}And I'd like his twin [Mira Shah](child) on [the same programme](programme same)
    ask:concern> {fill}[much the same but quieter about it](concern)
    confirm> {yes}Yes, {fill}she's [9](age) too obviously

    open> {off}can you recommend a holiday park with a quiet pool

    open> {find}We're foster carers and this little one came to us at Easter with nothing, and she hoards food and flinches at doors, so we need whoever is [trauma informed](@text), on a [Thursday](wkday) as that's contact-free
    offer> {ask}[What's it aimed at](need request) exactly? {policy}Do you need the social worker's consent?
    offer> {find}Anything that [begins sooner](next_start less)?
    propose> {yes}Yes go ahead
    ask:child> {why}Do you have to have her full name? We're told not to give it out
    ask:child> {fill}[Lily Mae](child)

    open> {cancel_mine}dont need the phone call any more, spoke to someone at the drop in
    done> {no}no ta

    open> {policy}If he won't get out of the car can we cancel the rest of the block
    open> {policy}is your waiting room noisy

    open> {find}Is [Talk Boost](programme=?) one of yours? {chat}The nursery mentioned it on Monday.
    nomatch> {find}Something similar for [tots](age_band=preschool), [alongside other little ones](fmt=group)
    offer> {ask}[How's it delivered](fmt request) again, {ask}and do [grandparents get shown what to do](@text request)
    offer> {find}Another with [the same sort of therapist](led_by same)
    offer> {pick}We'll go for [Chatterbox](programme)

    ask:time> {fill}After bedtime, [7.45pm](time), {chat}assuming he goes down at 7
    ask:name> {fill}[Agnieszka Brown](name)
    ask:phone> {fill}[07700 900029](phone), oh and [Monday](day) instead
    confirm> {yes}Good

    open> {mine}has the report from our assessment been sent? {chat}the panel meets on the 8th
    done> {off}and do you know a good education solicitor

    open> {find}something [short and not too clinical](@text) for a boy who [worries about everything](need=anxiety), {chat}he asked me last night if the sun will explode
    offer> {ask}[how long till we're seen](wait_wk request) {chat}CAMHS said 2 years
    offer> {find}the [weekday](wkday dontcare) doesnt matter, I'll make it work
    offer> {start:refer}do it. hes [10](age)
    ask:child> {fill}[archie bold](child)
    ask:concern> {chat}His teacher Mrs Hall put it better than me. {fill}[Constant worrying and tummy aches](concern)
    ask:phone> {fill}[01632 960874](phone), {chat}I'm home after 2
    confirm> {yes}yes, {chat}I feel better just for doing something

    open> {list}what are all the programmes for [handwriting](need)
    offer> {similar}anything along those lines with a [shorter wait](wait_wk less)
    offer> {reject}he'd refuse to go to that, drop it
    offer> {similar}that sort of thing over [fewer sessions](n_sess less)

    open> {start:refer}my son is [six](age) and I want to get him seen
    confirm> {ask}what [age](age request) did I say
    done> {no}no, you've covered it

    open> {list}run through everything a [psychologist](led_by) leads
    offer> {similar}is there a [less expensive](cost less) equivalent
    offer> {reject}No, that one's no use to us. {chat}We did it last year.

    open> {similar}something like [Chatterbox](programme) but for a [stammer](need)

    open> {start:refer}can you get [Theo](child) on the waiting list
    confirm> {ask}whose [name](child request) is on the referral

    open> {human}could a therapist phone me instead
