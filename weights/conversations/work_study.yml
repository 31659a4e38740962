# A university's postgraduate office with its halls, a council's school finder, and an adviser on degrees abroad.
postgrad_office:
  tables:
    programmes:
      noun: programme
      columns:
        programme: [Data Science, Public Health, Creative Writing, Law Conversion, Urban Design, Executive MBA, Climate Policy, Social Work, Robotics, Conflict Studies]
        faculty: [engineering, humanities, business, medicine, social sciences]
        award: [masters, diploma, certificate, doctorate]
        mode: [full time, part time, distance]
        campus: [Riverside, Hilltop, City]
        intakes: {several: [September, January, May]}
        tuition: 6500..29000 £{}
        ielts_min: 5..8
        dur_m: 9..48 {} months
        placement: yes/no
        apply_by: date
        outline: text
    halls:
      noun: hall
      columns:
        hall: [Beech Court, The Mill, Scholars, Wharf House, Lantern, Old Infirmary, Meadow, Keep]
        campus: [Riverside, Hilltop, City]
        room_type: [ensuite, shared bathroom, studio, family flat]
        facil: {several: [gym, laundry, bike store, prayer room, car park]}
        rent_pw: 105..290 £{}
        walk_min: 2..35 {} minutes
        catered: yes/no
        notes: text
  forms:
    visit:
      about: book an open day visit
      slots: {programme: programmes, day: date, guests: integer, name: name, email: email, parking: yes/no}
    room:
      about: request a room in halls
      slots: {hall: halls, move_in: date, weeks: integer, student_id: code, name: name}
  meanings: |
    faculty=engineering: mechanical; technical subjects; electronics
    faculty=humanities: arts; literature; philosophy
    faculty=business: management; commerce; finance
    faculty=medicine: clinical; med school; health sciences
    faculty=social sciences: sociology; politics; anthropology
    faculty=?: veterinary; music; agriculture
    award=masters: MSc; MA; MRes
    award=diploma: PGDip; 120 credits
    award=certificate: PGCert; 60 credits
    award=doctorate: PhD; DPhil; doctoral
    award=?: bachelors; foundation year
    mode=full time: FT; all week
    mode=part time: alongside my job; PT; day release
    mode=distance: online; remotely; by correspondence
    campus=Riverside: by the water
    campus=City: downtown; town centre
    campus=?: Dubai; Parkside
    intakes=September: autumn start; fall; Michaelmas
    intakes=January: new year; winter entry
    intakes=?: March; July
    room_type=ensuite: own loo; private shower
    room_type=studio: self contained; own kitchen
    room_type=family flat: room for my children; two bedrooms
    room_type=?: twin; houseboat
    facil=gym: weights room; somewhere to work out
    facil=laundry: washing machines
    facil=prayer room: musalla; multi-faith space
    tuition: fees; course cost
    ielts_min: English score; language requirement
    dur_m: length; time to finish
    placement: internship built in; time in industry
    rent_pw: weekly cost; room price
    walk_min: distance to lectures; how far on foot
    catered: meals provided; dining hall
  conversations: |
    open> {greet}Respected sir/madam, {find:programmes}I am having overall band [6.5](ielts_min fits) and wish to pursue [MSc](award=masters) in [fall](intakes=September)
    ask:faculty> {find}My background is [mechanical](faculty=engineering)
    offer> {ask}What is the [fee structure](tuition request)? {policy}And how much deposit is needed for CAS letter?
    offer> {ask}Is [internship](placement request) part of the curriculum
    offer> {find:halls}Also I require hostel on the [same campus](campus same) with [place for namaz](facil=prayer room)
    offer> {ask}[Per week how much](rent_pw request)

    open> {chat}ive been an account manager for 12 yrs and had a bit of a moment in the car park last tuesday where i just couldnt go in. {find:programmes}what can i study [without quitting my job](mode=part time)
    list> {find}smth that [leads to a helping profession](@text)
    offer> {ask}[how long wd it take me](dur_m request)
    offer> {ask}do i need [a related first degree](@text request) {chat}mines geography
    offer> {start:visit}id like to come and have a look
    ask:day> {fill}[sat 15th](day)
    ask:guests> {fill}bringing my husband so [1](guests)
    ask:parking> {yes}we'll be driving yep

    open> {find:halls}i am NOT [sharing a toilet](room_type=shared bathroom not) at 29
    offer> {find}[closer in](walk_min less)?
    offer> {ask}is it [full of freshers](@text request)
    propose> {yes}fine yes
    ask:move_in> {fill}[sept 14](move_in)
    ask:weeks> {fill}the full [51](weeks)
    ask:student_id> {fill}[PG2209471](student_id)
    confirm> {yes}yep ta

    open> {compare:programmes}[data science](programme) or [robotics](programme), which is [lighter on the wallet](tuition lowest)
    offer> {ask}[when can u start it](intakes request)

    open> {mine}has my room request been allocated yet, id [PG1180352](@reference)
    open> {policy}when do keys get handed out

    open> {find:programmes}do you do [vet school](faculty=?)
    nomatch> {ask}What [departments](faculty options) have you, then?
    list> {find}[literature and that](faculty=humanities), [all online](mode=distance) {chat}I live on Orkney
    offer> {ask}would I ever [have to turn up for exams](@text request)
    offer> {pick}That's the one for me.

    open> {off}can u explain what a p value is

    open> {chat}I will come from Jakarta with scholarship of my ministry and they already approved 12 months, but the problem is my wife and two daughters come with me. {find:halls}You have [apartment for all of us](room_type=family flat)?
    offer> {ask}There is [washing machine](facil=laundry request)? {ask}And [a school near](@text request)?
    offer> {start:room}I want to reserve from [1 October](move_in), name [Budi Santoso](name)
    ask:student_id> {unsure}wait I search in the offer letter
    ask:student_id> {fill}found, [PG3300186](student_id)
    ask:weeks> {fill}[48](weeks) weeks

    open> {ask:programmes}whats the [cheapest and dearest](tuition range) ur courses go
    open> {find}employer will cover up to [12k](tuition at_most), has to be [management](faculty=business) related
    offer> {find}smth [over faster](dur_m less)
    offer> {why_this}on what basis did u choose this

    open> {change_mine}can i add another person to my open day, so [2](guests) guests {chat}mum's insisting
    done> {change_mine}n we'll [need a space for the car](parking)

    open> {policy}Can I get a government loan for postgraduate study at 52?
    open> {policy}And do alumni get anything off? {chat}I was at Hilltop in 1994.
    open> {human}Might I speak with somebody in admissions?

    ask:campus> {find:programmes}[makes no odds](@asked dontcare)
    offer> {find}i dont want to commit to a [phd](award=doctorate not)
    offer> {find}missed the autumn boat so itd have to be [new year](intakes=January)
    offer> {ask}[last day to get my form in](apply_by request)?
    offer> {find}any with [more time to apply](apply_by more)

    ask:name> {fill}[Xu Mingzhu](name), {chat}you can call me Pearl
    ask:email> {fill}[mingzhu.xu@example.com](email)
    ask:parking> {no}I come by train
    confirm> {no}one mistake
    change> {fill}programme should be [Urban Design](programme)
    confirm> {yes}Now OK

    open> {count:halls}how many halls r under [150 a wk](rent_pw below)
    list> {find}w [somewhere to lock my bike](facil=bike store)
    list> {compare}[first](@position) vs [last](@position)
    list> {describe}whats [keep](hall) like

    open> {cancel_mine}found a houseshare so i dont need the room anymore
    done> {policy}do i lose the £250
    done> {bye}ah well. bye

    open> {help}what can u tell me about

    open> {find:programmes}my english exam went bad, which course accept the [lowest score](ielts_min lowest)
    offer> {policy}you have pre-sessional course in summer?
    offer> {find}I want one with [time inside a company](placement)
    offer> {other}please another option

    offer> {restart}lets begin from scratch {find:halls}i [cant cook to save my life](catered)
    offer> {find}[less rent](rent_pw less) pls im not made of money
    offer> {find}ok ditch the [meals](catered forget), ill live on toast
    offer> {recap}what am i filtering by

    open> {chat}Finished my BA in June, spent the summer temping in a Riverside law firm, and have concluded that I could do what they do. {describe:programmes}Could you tell me about [Law Conversion](programme)?
    offer> {ask}Does it [prepare you for the SQE](@text request)?
    offer> {ask}[Which site](campus request) is it taught at? {find:halls}And is there a hall within [ten minutes](walk_min at_most) on foot?
    offer> {start:visit}I'll come to see both. [Imogen Clarke-Obi](name), [imogen.co@example.com](email), [no](guests) guests
    ask:day> {fill}Let's do [the 8th of November](day)

    open> {off}where's good for a haircut near the station
    open> {mine}which date did i pick for the open day

    ask:hall> {fill}[the mill](hall)
    ask:move_in> {ask:halls}has it got a [weights room](facil=gym request) tho
    offer> {resume}sweet, back to the room thing
    ask:move_in> {fill}[jan 6](move_in) for [26](weeks) wks
    ask:name> {fill}[callum o'rourke](name)
    confirm> {fill}[scholars](hall) instead of [the mill](hall not) actually
    confirm> {yes}do it

    open> {find:programmes}is there a [Marine Biology](programme=?) masters
    nomatch> {find}hmm. something [with a lot of fieldwork](@text) in that case
    offer> {find}just a [pgcert](award=certificate) or [pgdip](award=diploma or) to dip my toe
    nomatch> {undo}take that back
    offer> {ask}[what letters do i get](award request) at the end
    propose> {no}no im only browsing

    open> {ask:halls}[mean rent](rent_pw average) up at [hilltop](campus)?
    open> {find}i need somewhere [dead quiet](@text), [self contained](room_type=studio), {chat}writing up 80000 words
    offer> {ask}[how long's the trek](walk_min request) to the library

    ask:guests> {why}why do u need numbers
    ask:guests> {fill}[3](guests) then
    ask:email> {repeat}come again?
    ask:email> {stop}oh hang on im away that whole month, never mind the visit

    open> {policy}If I accept an offer and then get pregnant, could I defer a year?
    open> {find:programmes}I'm a ward sister wanting something [clinical](faculty=medicine); [how it's taught](mode dontcare) doesn't worry me.
    list> {find}The [two](@top) [shortest](dur_m lowest), please.
    list> {pick}[Public Health](programme), I think.
    propose> {yes}Yes. {fill}[Wednesday week](day), as I'm on nights before that.

    open> {find:programmes}so basically my company has this learning budget that expires in April and if I don't use it I lose it and it's somewhere about [nine thousand](tuition around) so what could I start in [May](intakes)
    offer> {ask}is it [mostly coursework](@text request)
    offer> {policy}can you invoice my employer directly
    offer> {thank}fab thank you

    open> {change_mine}visa is delayed, I will arrive only [20 October](move_in), please keep my room and don't cancel
    done> {human}can somebody from international office contact me

    open> {list:halls}every hall u have pls
    list> {find}not [up on the hill](campus=Hilltop not), {chat}did 3 yrs of that climb as an undergrad
    list> {find}gotta have [a spot for my corsa](facil=car park)
    offer> {ask}do they [feed u](catered request) {policy}and can my gf stay over
    offer> {find}id pay [a bit extra](rent_pw more) for somewhere nicer

    open> {off}is it worth buying bitcoin with my student loan
    open> {chat}my referee Dr Patel retired in 2020 and doesnt answer emails and the other one has sadly died, its been a long time since i was at uni, {policy}will you take a work reference instead

    open> {find:programmes}i wouldn't rule out a [DPhil type thing](award=doctorate) in [politics](faculty=social sciences)
    offer> {ask}what [level of english](ielts_min request) do they want, {chat}im Dutch
    offer> {find}one with [lower fees](tuition less) and [good links to NGOs](@text)
    offer> {start:visit}can i meet the department on [march 4th](day)
    ask:name> {fill}[Sjoerd de Wit](name)
    ask:guests> {fill}[0](guests), {chat}just me and a suitcase
    confirm> {yes}klopt, correct
    done> {start:room}and ill ask for [wharf house](hall) now, [same name](name same)

    open> {cancel_mine}pls take me off saturdays open day list
    open> {off}who's the prime minister of canada now
    open> {policy}is the library open 24 hrs

    open> {chat}my sister did Creative Writing with you in 2019 and loved it but im more of a numbers person. {ask:programmes}is [climate policy](programme) [doable remotely](mode=distance request)
    offer> {chat}saw 18k quoted on some forum {ask}what's it [actually cost](tuition request)
    offer> {find}ok and something [heavy on stats](@text), [5 days a week](mode=full time) is fine
    offer> {other}and besides that?

    ask:weeks> {chat}the course finishes in June but my dissertation isnt due until the end of August and I dont want to be moving house in the middle of it, {fill}so [50](weeks)
    ask:student_id> {policy}i havent got an id yet is that a problem
    ask:student_id> {fill}oh its on the email, [pg7741020](student_id)
    confirm> {unsure}erm let me ask my dad
    confirm> {yes}he says ok

    open> {find:halls}room with [my own shower](room_type=ensuite) [downtown](campus=City), between [160](rent_pw at_least) and [£200](rent_pw at_most)
    offer> {chat}the photos of Meadow looked like a prison lol {ask}when was this one [last done up](@text request)
    offer> {start:room}ill grab it before someone else does
    ask:move_in> {fill}[next sunday](move_in) {chat}if my van hire comes thru

    open> {chat}I have been accepted already in two other universities, one in Glasgow with 15000 fee, but my uncle lives in your city and family prefers that I stay near to him. {find:programmes}What you have in [commerce](faculty=business) side?
    offer> {find}[least months](dur_m lowest) possible, {chat}my leave is unpaid
    offer> {ask}that has [a dissertation or a project](@text request)?
    offer> {find:halls}and a room [by the water](campus=Riverside), [nearest](walk_min lowest) to the classes
    propose> {yes}ok request it
    ask:name> {fill}[Farhan Chowdhury](name) and my number is [PG5528814](student_id)
    confirm> {repeat}show me once more the details
    confirm> {yes}it is fine {thank}many thanks

school_finder:
  tables:
    schools:
      noun: school
      columns:
        school: [St Brendan's, Oakfield, The Grange, Marsh Lane, Kingsway Academy, Al-Noor, Priory, Beacon, Highcliffe Girls, Little Acorns]
        phase: [nursery, primary, secondary, sixth form]
        faith: [Catholic, Anglican, Muslim, Jewish, secular]
        intake: [mixed, boys, girls]
        insp_grade: [outstanding, good, requires improvement]
        ward: [Ashby, Castlegate, Fernhill, Dockside, Westmoor]
        langs: {several: [French, Spanish, German, Mandarin, Latin]}
        nor: 60..1600 {} pupils
        cls_size: 14..32 {} children
        gates_open: time
        sen_unit: yes/no
        aft_club: yes/no
        ethos: text
  forms:
    tour:
      about: book a school tour
      slots: {school: schools, day: date, time: time, adults: integer, parent: name, phone: phone}
    place:
      about: apply for a school place
      slots: {school: schools, child: name, dob: date, address: text, sibling: yes/no, email: email}
  meanings: |
    phase=nursery: preschool; kindergarten; toddlers
    phase=primary: elementary; reception class; infants and juniors
    phase=secondary: high school; year 7; GCSE years
    phase=sixth form: A levels; post-16; year 12
    phase=?: university; adult college
    faith=Catholic: RC; Roman; convent
    faith=Anglican: C of E; Church of England
    faith=Muslim: Islamic; Quran teaching
    faith=Jewish: Hebrew; kosher; synagogue linked
    faith=secular: non religious; no worship; non-denominational
    faith=?: Sikh; Hindu; Quaker
    intake=mixed: co-ed; both sexes
    intake=boys: lads only; all male
    intake=girls: all female; daughters only
    insp_grade=outstanding: top Ofsted; grade 1
    insp_grade=good: grade 2
    insp_grade=requires improvement: RI; grade 3; struggling
    insp_grade=?: special measures; not yet inspected
    ward=Dockside: by the port; the quays
    ward=Castlegate: near the castle
    ward=?: Eastbrook; Longmead
    langs=Mandarin: Chinese; Putonghua
    langs=Spanish: español; Castilian
    langs=Latin: classics
    langs=German: Deutsch
    langs=?: Polish; Italian; Urdu
    nor: number on roll; how big the school is
    cls_size: kids per teacher; size of a form
    gates_open: drop off; morning start
    sen_unit: special needs base; autism provision; EHCP support
    aft_club: wraparound; late pick up; childcare until six
  conversations: |
    open> {chat}relocating for work in aug and doing all this from my desk in singapore between calls so bear with. {find}need somewhere for a kid going into [yr 7](phase=secondary)
    ask:ward> {find}[havent got a house yet so anywhere](@asked dontcare)
    list> {find}only [top ofsted](insp_grade=outstanding) ones
    offer> {ask}can she keep up her [chinese](langs=Mandarin request) there {ask}n [how big is it](nor request)
    offer> {start:tour}can we look round on [22 july](day), [2](adults) of us
    ask:time> {fill}[9.15](time)
    ask:parent> {fill}[Vivian Teo](parent)

    open> {find}I dont finish til half 5 so [wraparound](aft_club) is non negotiable, hes starting [reception](phase=primary)
    offer> {ask}[earliest i can drop him](gates_open request)?
    offer> {find}need [earlier](gates_open less) than that, {chat}my train is 8.04
    offer> {pick}ok thats the winner
    propose> {yes}yes pls

    open> {greet}Salam, {find}we want school where children [learn Quran and pray](faith=Muslim), and for my daughter [without boys](intake=girls)
    nomatch> {find}ok the [religion](faith forget) can leave out
    offer> {ask}She can [wear hijab with uniform](@text request)?
    offer> {start:place}I want make application for her
    ask:child> {fill}[Maryam Abdullahi](child)
    ask:dob> {fill}she born [4 May 2013](dob)
    ask:sibling> {no}no, she is first one
    confirm> {yes}is all true

    open> {policy}when's the deadline for september places
    open> {policy}and what happens if we get none of our 3 choices

    open> {chat}Our son was diagnosed in February after two years on a waiting list and his current school, which I won't name, has more or less given up on him. {find}We need [proper autism provision](sen_unit).
    offer> {ask}[How many to a class](cls_size request)?
    offer> {find}He'd do better with [fewer](cls_size less) than that, somewhere [calm and not too strict](@text).
    offer> {human}Is there an officer I could talk to about his plan?

    open> {mine}any update on application [SA-2024-8812](@reference)
    open> {mine}where r we on the waiting list for [priory](school)

    open> {compare}[oakfield](school) or [the grange](school), whos got [smaller classes](cls_size lowest)
    offer> {ask}[what did the inspectors say](insp_grade request)
    offer> {ask}is it [churchy](faith request)

    open> {find}we're atheists so [no god stuff](faith=secular) pls
    offer> {find}and i dont agree w single sex, [co-ed](intake=mixed) only
    offer> {other}whats the next best
    offer> {why_this}why's that come up

    open> {off}ideas for a world book day costume by tomorrow morning

    ask:address> {why}why do you need to know where we live
    ask:address> {fill}[31 Tanner Street, Fernhill](address) {chat}we exchange on the 12th fingers crossed
    ask:sibling> {yes}his big sister's in yr 4
    ask:email> {fill}[the.bakers@example.com](email)
    confirm> {no}no his name's wrong
    change> {fill}[Finlay Baker](child), not [Finley](child not)
    confirm> {yes}yes thats him

    open> {find}any [sikh](faith=?) schools
    nomatch> {ask}what [religions](faith options) are there
    list> {find}[c of e](faith=Anglican) or [RC](faith=Catholic or) would both be ok
    list> {count}thats how many

    open> {change_mine}sorry a client meetings landed on top of our tour, can we do [2pm](time)
    done> {change_mine}itll just be [1](adults) adult now
    done> {thank}lifesaver

    open> {find}im 16 and wanna move for [a levels](phase=sixth form), somewhere [strong on drama](@text)
    offer> {ask}[what languages can u take](langs request)
    offer> {find}not [kingsway](school=Kingsway Academy not) {chat}my ex goes there
    offer> {policy}can i apply myself or does my mum have to

    open> {ask}whats the [average class](cls_size average) across [westmoor](ward)
    open> {find}the [3](@top) [tiniest](nor lowest) schools
    list> {describe}tell us about number [2](@position)
    offer> {find}maybe a touch [bigger](nor more), {chat}she needs more than 4 potential friends

    open> {cancel_mine}We've decided to home educate, so please withdraw Noah's application.
    done> {policy}Do we have to notify anybody else?

    open> {help}sorry what is this for

    open> {chat}We arrive from Valencia two weeks ago and the children are at home all the day watching cartoons and I start my work on Monday so is quite urgent. {find}I search [elementary](phase=primary) [near the port](ward=Dockside)
    offer> {ask}They have [help for children who don't speak English](@text request)?
    offer> {ask}and [español](langs=Spanish request) is a subject? {policy}The school is free, yes?
    offer> {start:place}Then I inscribe [Lucía Ferrer](child), born [19/09/2017](dob)
    ask:address> {fill}[Flat 6, 2 Rope Walk](address)
    ask:email> {fill}[pau.ferrer@example.com](email)
    done> {start:place}Now her brother, [same school](school same) and [same address](address same)

    offer> {find}steer clear of anything [ofsted have told to buck up](insp_grade=requires improvement not)
    offer> {find}[same neighbourhood](ward same), but [all lads](intake=boys)
    nomatch> {undo}ok go back a step
    offer> {recap}wheres that leave my search

    ask:day> {fill}[thurs](day) at [ten](time)
    ask:adults> {chat}me, my ex, and god help us his new partner, {fill}[3](adults)
    ask:phone> {ask}does [beacon](school) do [late pickup](aft_club request) btw
    offer> {resume}k finish the tour booking
    ask:phone> {fill}[07700 900721](phone)
    confirm> {yes}yup {policy}can i bring the baby

    open> {policy}how is distance measured, crow flies or walking
    open> {policy}if i accept a place can i still turn it down later
    open> {off}how much r houses in fernhill going for

    offer> {restart}clear everything. {find}[preschool](phase=nursery) for a toddler, [lots of outdoor play](@text)
    offer> {ask}do they [take them in nappies](@text request)
    offer> {ask}[which bit of town](ward request)
    propose> {unsure}need to talk to my wife

    open> {find}whats [Hollybush Juniors](school=?) like
    nomatch> {list}oh is that over the border. list yours then
    list> {find}under [400 kids](nor below)
    list> {compare}put [priory](school) next to [marsh lane](school) for [opening time](gates_open request)

    open> {chat}I am retraining as a teacher after 15 years in insurance and the university says we must arrange ten days of observation ourselves before the course begins. {find}Which schools teach [classics](langs=Latin)?
    offer> {ask}Is it [boys, girls or both](intake request)?
    offer> {start:tour}Could I be shown around?
    ask:day> {fill}[Monday 3rd](day), if that isn't an inset day
    ask:parent> {fill}I'm not a parent, but it's [Julian Marsh](parent)
    ask:phone> {fill}[01632 960288](phone)
    confirm> {fill}Could we say [11am](time)?
    confirm> {yes}Splendid.

    ask:faith> {find}[size](nor dontcare) is neither here nor there, we keep [shabbat and kosher](faith=Jewish)
    offer> {find}no more than [25](cls_size at_most) per class
    offer> {repeat}sorry what was that
    offer> {bye}got to dash, thanks

    open> {mine}is our tour still on tmrw with the strike
    open> {human}i want to appeal and i want a human being

    ask:child> {fill}[Precious Moyo](child)
    ask:dob> {unsure}omg ive gone blank
    ask:dob> {fill}[2 feb 2020](dob) {chat}worst mother ever
    ask:address> {stop}actually stop, we might not be moving after all

    open> {ask}how many [pupils altogether](nor total) in the [high schools](phase=secondary) {chat}its for a council report due at 4
    open> {ask}and [smallest to biggest class](cls_size range)
    open> {off}can u turn that into a powerpoint

    open> {find}she was bullied at her last place so really what I care about more than results or anything is that it's [kind and hot on pastoral care](@text) and it can't be in [Ashby](ward not) because that's where those girls live
    offer> {ask}is there a [learning support base](sen_unit request)
    offer> {find}i have nothing against [a convent school](faith=Catholic)
    offer> {start:tour}we'd like to see it [tomorrow](day) if at all possible, i'm [Karen Oyelaran](parent) on [07700 900190](phone)
    ask:time> {fill}straight after lunch, [1.30](time)
    ask:adults> {fill}only me, [one](adults)

    open> {find}my husband is from Hamburg and wishes the twins have [Deutsch](langs=German) lessons
    offer> {policy}twins are always kept in the same school? {ask}and [from what age to what age](phase request) is this one
    offer> {find}we don't need the [after school thing](aft_club dontcare), {chat}Oma lives with us
    offer> {find}one [opening later](gates_open more) would be nice
    propose> {no}no we wait still

    open> {change_mine}we've moved! new address for the application is [8 Heron Way, Westmoor](address)
    open> {cancel_mine}and bin the [oakfield](school) tour, too far now
    open> {policy}is there a school bus

    open> {chat}i went to St Brendan's myself in the 90s and it was rough as anything, hope things have changed. {find}whats [near the castle](ward=Castlegate) w around [200](nor around) kids
    offer> {ask}do they [pile on the homework](@text request)
    offer> {find}one with [a forest school](@text)?
    list> {pick}the [third](@position) looks nice
    offer> {start:place}lets get his name down
    ask:child> {fill}[archie lowe](child), {chat}he's 4 going on 14
    ask:sibling> {no}only child

    open> {chat}my colleague swears by Beacon but her kids are geniuses. {find}a solid [grade 2](insp_grade=good) school is plenty, gates open by [8](gates_open at_most)
    offer> {chat}hm thats right by my office. {ask}is it [RC](faith=Catholic request)
    offer> {policy}do we need a baptism certificate for the faith ones {policy}and does a work address count
    offer> {other}ok whats another

    ask:email> {chat}dont use the one you have on file from 2021, thats my old firm and they bounce everything, {fill}use [s.kowalczyk@example.com](email)
    confirm> {fill}birthday is [6 March 2014](dob), {chat}i typed it the american way sorry
    confirm> {yes}yes submit it
    done> {policy}when's offer day

    open> {off}whats 7/8 minus 1/3, asking for a 9 year old
    open> {find}school that does [francais](langs=French) lol, [biggest](nor highest) one
    offer> {chat}1500 kids, thats more than my whole village. {ask}do they [have a pool](@text request)

    open> {chat}long story but we're splitting up and he's keeping the house in Ashby so from January it's me and the boys at my mum's, and I can't be driving across town at 8 every morning. {find}What's there in [Fernhill](ward) for [juniors](phase=primary)?
    offer> {ask}[got many spaces left](@text request) {policy}and can u even move mid year
    offer> {find}[smallest classes](cls_size lowest) of the lot
    propose> {yes}yeah book us a look
    ask:parent> {fill}[Shona MacLeod](parent), {chat}back to my maiden name
    ask:day> {fill}erm [the 9th](day)
    ask:phone> {fill}mobile's best [07700 900664](phone)
    confirm> {unsure}not sure i can get the morning off
    confirm> {yes}oh just book it

    open> {list}Show all the [primary](phase) schools.
    offer> {similar}One like that with [smaller classes](cls_size less).
    offer> {reject}Not that school, {chat}he was bullied there.
    offer> {similar}similar but [Catholic](faith)

    open> {start:tour}Could we look round on [Thursday](day)?
    confirm> {ask}How many [adults](adults request) did I say are coming?
    done> {no}No, that's all we needed.

    open> {list}every [secondary](phase)
    offer> {reject}we've ruled that one out

    open> {similar}a school like [Beacon](school) with [fewer pupils](nor less)

    open> {start:tour}[both of us](adults) could visit at [9.15](time)
    propose> {no}Not yet, {thank}thanks for the information.

    open> {human}I need to talk to admissions staff

    confirm> {human}could an officer go through this with me

study_abroad_adviser:
  tables:
    degrees:
      noun: degree
      columns:
        degree: [Applied Computing, Global Business, Dentistry, Fine Art, Civil Engineering, Psychology, Hotel Management, Game Design, Economics, Nursing]
        country: [Sweden, Italy, Poland, Japan, Australia, USA, France, Czechia]
        cycle: [foundation, bachelor, master]
        taught_in: [English, French, Italian, Japanese, Polish]
        setting: [big city, small town, coast, mountains]
        docs: {several: [portfolio, entrance exam, interview, essay, references]}
        fee_yr: 0..38000 €{}
        col_pm: 450..2200 €{}
        yrs: 1..6 {} years
        world_rank: 20..900
        work_ok: yes/no
        url: url
        overview: text
  forms:
    consult:
      about: book a consultation with an adviser
      slots: {day: date, time: time, via: [video, phone, office], name: name, nationality: text, email: email}
    assess:
      about: have your eligibility checked
      slots: {degree: degrees, gpa: number, savings: money, has_passport: yes/no, name: name, phone: phone}
  meanings: |
    country=Sweden: Stockholm; Scandinavia; Swedish; Nordic
    country=Italy: Milan; Rome; Bologna
    country=Poland: Warsaw; Krakow
    country=Japan: Tokyo; Kyoto; Far East
    country=Australia: Sydney; down under; Aussie
    country=USA: America; the States; Boston
    country=France: Paris; Lyon
    country=Czechia: Prague; Czech Republic; Brno
    country=?: Norway; South Korea; New Zealand
    cycle=foundation: prep year; pathway; year zero
    cycle=bachelor: undergrad; first degree; BA
    cycle=master: postgrad; MSc; grad school
    cycle=?: PhD; summer school
    taught_in=English: anglophone; no foreign language needed
    taught_in=French: en français; francophone
    taught_in=Japanese: nihongo
    taught_in=?: German; Spanish; Arabic
    setting=big city: metropolis; urban; capital
    setting=small town: quiet place; provincial
    setting=coast: seaside; near a beach; surfing
    setting=mountains: alpine; skiing nearby
    setting=?: desert; jungle
    docs=portfolio: samples of my work; showreel
    docs=entrance exam: admission test; SAT
    docs=essay: personal statement; motivation letter
    docs=references: recommendation letters; referees
    docs=?: audition; medical certificate
    fee_yr: tuition; annual cost
    col_pm: living costs; rent and food
    yrs: duration; time to graduate
    world_rank: league table position; QS place
    work_ok: part time job allowed; earn while studying
  conversations: |
    open> {greet}Hello good day {find}I want study [undergraduate](cycle=bachelor) in Europe but my father can pay only [5000 euro](fee_yr at_most) for one year
    offer> {ask}and for [room and food](col_pm request) how much I need
    offer> {ask}student [can have job](work_ok request) there? {policy}you help also for visa?
    offer> {start:assess}please check if they will accept me
    ask:gpa> {fill}my average is [3.4](gpa)
    ask:savings> {why}why you ask about money, is private
    ask:savings> {fill}ok we have [€11,000](savings)
    ask:has_passport> {yes}yes valid until 2031

    open> {chat}turned 30, got dumped, lease is up in june, so im thinking why not just leave the country and retrain, is that mad. {find}[postgrad](cycle=master) stuff in [scandinavia](country=Sweden)
    offer> {ask}[what language r the lectures](taught_in request)
    offer> {ask}is it [ok for mature students](@text request)
    offer> {find}somewhere [cheaper to live](col_pm less)
    offer> {start:consult}think i need a proper chat w someone, [thurs](day) [6pm](time)?
    ask:via> {fill}[teams](via=video)
    ask:nationality> {fill}[british](nationality) {chat}irish granny if that helps

    open> {find}I [only speak English](taught_in=English) and I [go to pieces in admission tests](docs=entrance exam not)
    ask:country> {find}[Wherever will have me](@asked dontcare)
    offer> {ask}[What do I have to send them](docs request)?
    offer> {other}What else might suit?

    open> {compare}[economics](degree) or [global business](degree) whats [quicker to finish](yrs lowest)
    offer> {ask}[where is it in the league tables](world_rank request)
    offer> {ask}drop the [link](url request) pls

    open> {mine}i sent my transcripts last wk, case [EL-30977](@reference), any result
    open> {human}can i msg my counsellor Farah directly

    open> {find}anything in [korea](country=?)
    nomatch> {find}[tokyo](country=Japan) then, {chat}ive watched enough anime to be basically fluent
    offer> {ask}do they [sort out dorms for foreigners](@text request)
    offer> {find}[less than that per year](fee_yr less)
    offer> {pick}ok im set on this

    open> {policy}how do you make money if the advice is free
    open> {policy}and if visa is refused you give refund?

    open> {chat}My daughter missed her dental school offer by one grade in August and has not come out of her room since, and a neighbour told me people go overseas for it. {ask}[Where](country request) is your [Dentistry](degree) course?
    offer> {ask}Is it [recognised back in Britain](@text request)? {ask}And [how many years](yrs request)?
    offer> {start:consult}We'd like to [come in and see you](via=office) on [Saturday](day).
    ask:time> {fill}[Half past eleven](time).
    ask:name> {fill}[Dr Sunita Rao](name)
    ask:email> {fill}[s.rao@example.com](email)
    confirm> {yes}That's right. {policy}What should we bring?

    open> {off}cheapest flights to prague in march

    open> {find}wanna [surf before class](setting=coast) lol
    offer> {find}not [the states](country=USA not) tho, {chat}mum would have a fit
    offer> {find}and i gotta be able to [earn on the side](work_ok)
    offer> {why_this}how did u land on that

    ask:name> {fill}[Nurlan Bekov](name)
    ask:nationality> {fill}I am citizen of [Kazakhstan](nationality) {chat}but now live in Dubai
    ask:email> {fill}time better [15:00](time), not [13:00](time not)
    ask:email> {fill}[nurlan.b@example.com](email)
    confirm> {yes}da, yes

    open> {ask}which [countries](country options) do u place people in
    list> {find}[milan](country=Italy) or [paris](country=France or) 😍
    list> {find}the [two](@top) with [lowest tuition](fee_yr lowest)
    list> {describe}more abt the [1st](@position)

    open> {change_mine}can my consultation be a [normal call](via=phone) instead, {chat}office wifi blocks zoom
    done> {change_mine}and bump it to [1.15](time)

    open> {find}My school certificate is only 11 years so universities say I need first [a preparation year](cycle=foundation), and I like better [a calm little place](setting=small town) because I am from village and big cities make me afraid
    offer> {ask}They ask [motivation letter](docs=essay request)?
    offer> {policy}you can correct my letter before sending?
    propose> {yes}yes check me please
    ask:gpa> {fill}[4.2](gpa) {chat}from 5
    ask:has_passport> {no}not yet, I applied
    ask:phone> {fill}[+44 7700 900406](phone) this is whatsapp

    open> {count}how many r under [1000](fee_yr below) a yr in fees
    list> {list}show
    list> {compare}[second](@position) and [fourth](@position) on [living costs](col_pm request)

    open> {cancel_mine}got into Leeds thru clearing so cancel my appt
    done> {bye}thx anyway bye

    offer> {find}no way, has to be less than [six years](yrs below)
    offer> {find}[same country](country same), something [more practical than theory](@text)
    offer> {find}forget what i said abt [language](taught_in forget), ill learn
    offer> {recap}so what have we got down

    open> {help}how u can help me
    open> {ask}[normally how much](col_pm average) student spends in month in [Warsaw](country=Poland)

    ask:degree> {fill}[game design](degree)
    ask:gpa> {policy}im from the uk we dont have gpa, how do i work it out
    ask:gpa> {fill}call it [3](gpa)
    ask:savings> {ask}wait do they want a [showreel](docs=portfolio request)
    offer> {resume}cool, on with the check
    ask:savings> {fill}like [6k](savings) {chat}plus whatever my car sells for
    ask:name> {fill}[jordan price](name)
    confirm> {no}nah {fill}savings more like [7500](savings)
    confirm> {yes}yep

    offer> {restart}delete all, new search. {find}inside top [100](world_rank at_most) of world, [down under](country=Australia)
    offer> {ask}[price per year](fee_yr request)
    offer> {chat}wow. that is three times salary of my mother. {find}[much cheaper](fee_yr less) please
    nomatch> {find}remove the [ranking](world_rank forget)

    open> {off}translate good morning into czech
    open> {policy}do u guarantee admission

    open> {chat}I've been a legal secretary for twenty years, my youngest left home in September, and I have wanted to paint in Italy since I was nineteen. {describe}Tell me about [Fine Art](degree).
    offer> {ask}Would I [get my own studio space](@text request)?
    offer> {find}I'd not object to being [taught in italiano](taught_in=Italian).
    offer> {find}Perhaps a [longer](yrs more) course; I'm in no hurry.
    propose> {unsure}Oh, I don't know if I dare.

    open> {find}u got [Astrophysics](degree=?)
    nomatch> {find}meh ok anything [with good job prospects](@text) near [ski slopes](setting=mountains)
    offer> {find}under [900 a month](col_pm below) to live
    nomatch> {undo}reverse that
    offer> {thank}safe, cheers

    open> {mine}wat time is my call 2moro, and is that uk time
    open> {policy}would i be charged if i cancelled it last minute

    ask:day> {fill}[next tuesday](day) {chat}monday is public holiday here
    ask:time> {repeat}please repeat, I did not catch
    ask:time> {fill}[9 o'clock](time)
    ask:via> {stop}sorry, my parents say no agency. I stop here

    open> {find}Je suis from Senegal, I prefer study [en français](taught_in=French), in [a metropolis](setting=big city)
    offer> {ask}there is [oral with professors](docs=interview request)?
    offer> {find}I cannot obtain [letters of recommendation](docs=references not), {chat}my old school is closed since 2019
    offer> {start:assess}evaluate my dossier: [Aminata Diop](name), average [3.7](gpa), I [have the passport](has_passport)
    ask:savings> {fill}[9000 euros](savings)
    confirm> {yes}oui, exact
    done> {start:consult}and a rendez-vous after, with [same name](name same)

    open> {ask}how much do [fees vary](fee_yr range)
    open> {find}around [10k](fee_yr around) is doable, [prestige](world_rank dontcare) means nothing to me
    offer> {ask}[city or countryside](setting request)?
    offer> {find}i want [a big international crowd](@text)
    propose> {no}later maybe

    open> {change_mine}I typed wrong my GPA in the check, true one is [3.15](gpa)
    done> {mine}you received also my bank letter?
    done> {human}I want talk with real adviser not machine

    ask:cycle> {find}dont mind the [country](country dontcare), itd be my [first degree](cycle=bachelor)
    list> {find}done in [3 yrs](yrs at_most) {chat}im 27 already and all my mates have mortgages
    list> {pick}[nursing](degree)
    offer> {ask}can u [stay on and work after](@text request) {policy}and does student finance cover abroad

    open> {off}what plug do they use in japan
    open> {chat}my cousin Emeka went to Poland through you in 2022 and he said you people arranged everything even somebody to carry him from the airport, {policy}is that service still there and is it extra
    open> {find}ok show me [Prague](country=Czechia) side
    offer> {chat}he pays about 600 monthly. {ask}what would [upkeep](col_pm request) be for this one
    offer> {start:consult}fix me an appointment abeg
    ask:day> {fill}[friday](day) by [4](time), make una [ring my line](via=phone)
    ask:nationality> {fill}[Nigerian](nationality)
    confirm> {no}not so
    change> {fill}the day. [saturday](day)

    open> {chat}work offered me voluntary redundancy, 22k lump sum, have to tell them by the 30th. {find}what can i do in [one year](yrs at_most) flat
    offer> {ask}is that [a postgrad](cycle=master request)
    offer> {find}somewhere [warm with decent food](@text), {chat}had enough of Stockport
    offer> {start:assess}would i even get in? run the numbers
    ask:savings> {fill}well [22000](savings) soon
    ask:phone> {unsure}hold on dont know my own number
    ask:phone> {fill}[07700 900958](phone)

    open> {cancel_mine}close my file please, reference [EL-28100](@reference). {chat}I got married instead
    open> {policy}are you open on Sundays
    open> {off}is duolingo any good

    open> {chat}my predicted grades are AAB and my teacher keeps pushing Boston but I hate the cold. {find}what's the [least expensive place to live](col_pm lowest)
    offer> {chat}never even heard of that town. {ask}is it [safe at night](@text request)
    offer> {find}i could stretch to [pricier tuition](fee_yr more) if its better
    offer> {ask}am i [allowed a bar job](work_ok request) {ask}and [how's it ranked](world_rank request)

    open> {chat}Sorry for my English, I use translator. I work seven years in hotel in Antalya and manager told me without diploma I never go higher than reception. {ask}[Hotel Management](degree) is [in which language](taught_in request)?
    offer> {find}I want that there is [practice in real workplace](@text)
    offer> {find}and [less years](yrs less)
    propose> {yes}tamam, ok
    ask:name> {fill}[Emre Yıldız](name), telephone [07700 900273](phone)
    ask:has_passport> {yes}of course I have
    done> {bye}good evening to you
