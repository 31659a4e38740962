# A town's volunteer centre, a charity that places volunteers abroad, and an apprenticeship finder.
volunteer_centre:
  tables:
    roles:
      noun: role
      columns:
        role: [Phone Friend, River Ranger, Shop Floor, Treasurer, Dog Walker, Story Buddy, Parcel Packer, Night Owl, Museum Guide, Wheels]
        cause: [older people, children, animals, environment, homelessness, heritage, refugees]
        area: [Old Town, Northfields, Canalside, Upper Marsh, from home]
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        freq: [one-off, weekly, monthly]
        skill: [driving, accounting, languages, DIY, writing, listening]
        hrs_sess: 1..8 {} hours
        min_age: 14..25 {} years
        exp_paid: yes/no
        step_free: yes/no
        contact_tel: phone
        descr: text
  forms:
    signup:
      about: sign up to volunteer
      slots: {role: roles, name: name, email: email, age: integer, start: date, has_dbs: yes/no}
    teamday:
      about: arrange a team volunteering day
      slots: {company: text, staff: integer, day: date, donation: money, name: name, phone: phone}
  meanings: |
    cause=older people: pensioners; the elderly; seniors; care home residents
    cause=children: kids; youngsters; primary pupils
    cause=animals: rescue cats; pets; strays
    cause=environment: conservation; litter picking; green causes; tree planting
    cause=homelessness: rough sleepers; night shelter; people on the streets
    cause=heritage: history; old buildings; archives
    cause=refugees: asylum seekers; new arrivals; displaced families
    cause=?: prisoners; cancer research; amateur sport
    area=from home: remote; online; virtual
    area=Canalside: by the locks; along the towpath
    area=Old Town: historic quarter
    area=?: Westgate; Southbank
    days=Sunday: sun; the sabbath
    days=Friday: fri; end of the working week
    freq=one-off: just once; ad hoc; single day
    freq=weekly: every week; each seven days
    freq=monthly: every four weeks; twelve times a year
    freq=?: daily; fortnightly
    skill=driving: clean licence; behind the wheel
    skill=accounting: spreadsheets; bookkeeper; good with figures
    skill=languages: bilingual; interpreting
    skill=DIY: handy; carpentry; fixing things
    skill=writing: newsletters; copy; blogging
    skill=listening: counselling; a sympathetic ear
    skill=?: first aid; photography; sewing
    hrs_sess: time commitment; length of a session
    min_age: how old you must be; age limit
    exp_paid: fares reimbursed; mileage; not out of pocket
    step_free: wheelchair access; no stairs; ramp
  conversations: |
    open> {greet}Morning! {chat}I took early retirement from the bank in April after 34 years and my wife says I am under her feet. {find}I'm [handy with a balance sheet](skill=accounting) if that's any use to anyone.
    offer> {ask}[How often](freq request) would they want me?
    offer> {ask}And [who does it help](cause request)? {policy}Am I insured, by the way?
    propose> {yes}Yes, why not.
    ask:age> {why}Is my age really relevant?
    ask:age> {fill}[61](age), then
    ask:has_dbs> {no}I had one for the Scouts but it lapsed.

    open> {start:teamday}hiya our office gets a csr day n ive been lumbered w organising it, theres [14](staff) of us at [Brightwell Insurance](company)
    ask:day> {chat}cant be month end or finance will kill me, {fill}[12 june](day)?
    ask:donation> {policy}is the donation compulsory
    ask:donation> {fill}ok boss says [£300](donation)
    ask:name> {fill}me, [Jas Dhillon](name) [01632 960441](phone)
    confirm> {yes}yep {fill}oh [15](staff) now, new starter

    open> {find}I speak [Arabic and Farsi](skill=languages) and want help [people who ask asylum](cause=refugees), {chat}I was one of them in 2016
    offer> {ask}they [give back the bus money](exp_paid request)?
    offer> {ask}[in which days](days request) it is
    offer> {start:signup}I am agree. write me in list
    ask:name> {fill}[Yasmin Haidari](name)
    ask:start> {fill}from [next monday](start) I am free

    open> {find}my daughters [15](min_age fits) and needs hours for her DofE, she loves [cats and dogs](cause=animals)
    offer> {ask}does [a parent have to stay](@text request)
    offer> {find}she has school so [sat](days=Saturday) only
    nomatch> {find}drop the [cause](cause forget) then she'll have to lump it

    open> {find}cant commit to anything regular, [just the once](freq=one-off)
    list> {find}smth [outdoors and muddy](@text) {chat}i stare at excel 40 hrs a wk
    offer> {find}[less time](hrs_sess less) than that?
    offer> {pick}yeah thatll do

    open> {mine}i signed up 3 weeks back and no ones been in touch
    open> {human}put me through to the coordinator please

    open> {compare}whats the bigger [time commitment](hrs_sess highest), [phone friend](role) or [story buddy](role)
    offer> {ask}do u get [trained first](@text request)
    offer> {ask}gimme a [number to ring](contact_tel request) {thank}ta

    open> {policy}will volunteering affect my universal credit
    open> {chat}my work coach Steve said it would look good and I've got a two year gap to explain so I thought why not. {policy}do you give references after? {find}id like something [customer facing](@text)
    offer> {why_this}whys that a match
    offer> {reject}not really me, try again

    open> {find}I use a [powerchair](step_free), what can I do
    ask:cause> {find}[they're all worthy, you choose](@asked dontcare)
    offer> {ask}[Which part of town](area request)?
    offer> {find}[Upper Marsh](area not) is two buses away so no
    offer> {find}or even something I can do [on my laptop in the kitchen](area=from home)

    open> {cancel_mine}really sorry but i have to pull out of [night owl](role), {chat}new job starts on the 4th
    done> {policy}can i come back later in the yr
    done> {bye}thanks for having me, bye

    open> {off}whats the number for the council bin line

    ask:email> {fill}[grace.field@example.com](email)
    ask:start> {chat}im in portugal til the 9th and then my sister's staying and honestly that is a full time job in itself, {fill}so [the 20th](start) realistically
    ask:has_dbs> {yes}got one thru work yes
    confirm> {no}hang on no
    change> {fill}i wanted [river ranger](role)

    open> {ask}what [kinds of charities](cause options) do u work with
    list> {find}[rough sleepers](cause=homelessness) or [pensioners](cause=older people or)
    list> {count}how many is that
    list> {describe}more on the [2nd](@position) pls

    open> {find}anything with [prisoners](cause=?) {chat}im doing a criminology masters
    nomatch> {find}hmm ok. im told im [a good shoulder to cry on](skill=listening)
    offer> {ask}is it [emotionally heavy](@text request) {ask}and [how old do u have to be](min_age request)
    propose> {unsure}lemme sleep on it

    open> {find}im [allergic to fur](cause=animals not) but otherwise up for anything [weds](days=Wednesday)
    offer> {find}id do [a longer stint](hrs_sess more) than that tbh
    offer> {find}[same area](area same) tho
    offer> {recap}so whats my list of demands so far lol

    open> {change_mine}our team day ref [TD-208](@reference), numbers have dropped to [9](staff) {chat}half of sales got the flu
    done> {change_mine}could we also go for [the friday after](day)
    done> {policy}do we bring our own lunch

    open> {help}not sure what you can do for me

    open> {chat}Since Harold passed in November the days are very long and my daughter in Northfields keeps telling me to get out and meet people, so she has set me up on this. {find}I've always been fond of [old buildings and local history](cause=heritage).
    offer> {ask}Are there [a lot of stairs](step_free request)?
    offer> {find}I couldn't manage more than [three hours](hrs_sess at_most) on my feet.
    offer> {start:signup}That sounds lovely. I'm [Mrs Edith Small](name) and I'm [78](age).
    ask:email> {repeat}Pardon, dear?
    ask:email> {unsure}Just a minute, it's written on the fridge

    offer> {restart}scrap it start fresh. {find}ive got [a van and a clean licence](skill=driving)
    offer> {ask}do they cover [petrol](exp_paid request)
    offer> {find}[once every 4 wks or so](freq=monthly) is all i can spare
    offer> {undo}actually ignore that last msg

    open> {ask}[typically how long](hrs_sess average) is a session
    open> {find}[3](@top) [quickest](hrs_sess lowest) ones, {chat}trying to fit it in a lunch hour
    list> {pick}[first](@position)

    ask:company> {fill}[Okafor & Lane LLP](company)
    ask:staff> {fill}about [twenty two](staff) {chat}if the partners deign to come
    ask:day> {ask}is [parcel packer](role) [indoors](@text request)? {chat}it poured on us last year
    offer> {resume}good, back to our booking
    ask:day> {stop}hm actually HR want to sign off first, abandon this

    open> {policy}I am on student visa, is it permitted to me volunteering?
    open> {find}I want be with [small kids](cause=children) because I study for teacher, [not need my expenses](exp_paid dontcare)
    offer> {find}is there other with [lower age limit](min_age less), {chat}my brother of 16 wants come also
    offer> {policy}how long time takes the police check

    open> {off}recommend me a podcast for the commute
    open> {mine}what date did i say id start

    open> {find}do u still have the [Santa's Helper](role=?) thing
    nomatch> {list}ok just show us everything
    list> {find}nothing on a [sunday](days=Sunday not), {chat}thats church then my mums
    list> {compare}[wheels](role) against [dog walker](role)?

    open> {find}so I'm trying to move from retail into comms and everyone wants a portfolio which I don't have so anything where I'd be [doing newsletters or blog posts](skill=writing) would be amazing and [every week](freq=weekly) is fine
    offer> {ask}would i [get my name on things](@text request)
    offer> {start:signup}count me in, [leah.b@example.com](email), [26](age), can begin straight after easter on [8 april](start)
    ask:name> {fill}[leah brightman](name)
    confirm> {yes}thats me {policy}is there an induction

    open> {policy}we're a small charity how do we list a role with you
    open> {human}id sooner speak to somebody

    ask:area> {find}doesnt matter [how often](freq dontcare), but [near the locks](area=Canalside) so i can walk
    offer> {find}i dont mind [litter picking](cause=environment) at all
    offer> {ask}[what are they after skills wise](skill request)
    propose> {no}no ta, just nosing

    open> {chat}our sixth form does a community week every July and last year we sent 40 of them to the food bank which was chaos, {ask}so what's the [youngest and oldest age limit](min_age range) across your roles
    list> {find}ones a [17 year old](min_age fits) can do, [in a group](@text)
    offer> {find}something that [runs longer](hrs_sess more), they need a full day
    offer> {policy}do you send a risk assessment {policy}and is there a certificate

    open> {mine}has the [Brightwell](company) team day been confirmed? dont cancel anything im only asking
    open> {policy}and if it rained could we call it off
    open> {off}whats a good leaving gift for a colleague under 20 quid

    ask:role> {fill}the [museum](role=Museum Guide) one
    ask:name> {fill}[Kwabena Asante](name) {chat}Kobby to friends
    ask:email> {fill}i'm [33](age) btw and its [kobby@example.com](email)
    confirm> {fill}start [tuesday](start) rather than [monday](start not)
    confirm> {yes}spot on
    done> {start:signup}my partner wants to do the [same role](role same), can u add her

    open> {chat}was a joiner 20 yrs till my knee went. {find}anyone need [shelves putting up or fences mending](skill=DIY)
    offer> {find}around [2 hrs](hrs_sess around), and [no one breathing down my neck](@text)
    offer> {ask}is that on [thursdays](days=Thursday request)
    offer> {other}give us a different one
    offer> {thank}grand cheers

    open> {find}I'd like to [use my French](skill=languages), provided [travel is reimbursed](exp_paid)
    nomatch> {find}Never mind about the [fares](exp_paid forget). {chat}I get my pass in February anyway.
    offer> {describe}What does it involve exactly?
    open> {cancel_mine}Please remove me from the rota for good, number [V-5530](@reference).
    open> {policy}Where is your office, and can one simply drop in?

    open> {start:teamday}We're a design studio of [eight](staff) and would love to down tools and do something useful together on [3 October](day)
    ask:company> {fill}we trade as [Paper Kite](company)
    ask:donation> {chat}Last year we spent 900 on go-karting and nobody enjoyed it, so it can hardly be worse value. {fill}[Five hundred pounds](donation).
    ask:name> {fill}[Mateo Rossi](name)
    ask:phone> {fill}switchboard is [020 7946 0318](phone), {chat}ask for the loud one
    confirm> {unsure}give me 2 mins to check with the others
    confirm> {yes}they're in

    open> {chat}just graduated and moved here knowing literally nobody, my job's fully remote and i went 4 days last week without speaking out loud. {find}whats the [most sociable](@text) thing on a [fri](days=Friday)
    offer> {ask}[how many hrs each time](hrs_sess request) {ask}and do i end up [out of pocket](exp_paid request)
    offer> {start:signup}yeah id love to help with that
    ask:name> {fill}[river jones](name)
    ask:age> {fill}just turned [22](age)
    ask:start> {fill}[this week friday](start) if thats not too keen
    ask:has_dbs> {policy}whats a dbs and who pays for it
    ask:has_dbs> {no}ah no havent got one

    open> {greet}hello dears {find}I have free only [tuesday](days) and I like [to keep company to grandmothers](cause=older people)
    offer> {find}maybe one [with less hours](hrs_sess less), {chat}I have also cleaning job at 5
    offer> {ask}it is [every week](freq=weekly request)?
    propose> {yes}yes with pleasure {fill}I am [Mirela Popescu](name), [44](age) years
    ask:email> {fill}is [mirela44@example.com](email)
    confirm> {yes}everything right {thank}God bless

    open> {change_mine}my line managers moved my day off so id have to begin on [the 17th](start) now instead
    done> {off}do u know if the big tesco is open late

volunteer_abroad:
  tables:
    projects:
      noun: project
      columns:
        project: [Turtle Watch, Clean Water, Mountain School, Roots, Reef Count, Open Door, Brick by Brick, Elephant Corridor, Village Clinic, Harvest]
        ctry: [Peru, Nepal, Ghana, Costa Rica, Vietnam, Kenya, Fiji, Morocco]
        field: [wildlife, marine, teaching, construction, healthcare, farming]
        lodging: [homestay, dormitory, tent, private room]
        fitness_lvl: [easy, moderate, strenuous]
        incl: {several: [meals, airport pickup, insurance, language lessons, wifi, laundry]}
        fee_gbp: 350..3200 £{}
        min_wks: 1..12 {} weeks
        grp_max: 4..30 {} people
        uni_credit: yes/no
        next_dep: date
        story: text
  forms:
    reserve:
      about: reserve a place on a project
      slots: {project: projects, depart: date, weeks: integer, travellers: integer, name: name, email: email, flights: yes/no}
    brochure:
      about: get an information pack
      slots: {project: projects, name: name, address: text, send_by: [post, email]}
  meanings: |
    ctry=Peru: Peruvian; Cusco; the Andes; Machu Picchu
    ctry=Nepal: Himalayas; Kathmandu; Nepalese
    ctry=Ghana: Accra; West Africa; Ghanaian
    ctry=Costa Rica: Central America; San José
    ctry=Vietnam: Hanoi; Mekong; South East Asia
    ctry=Kenya: Nairobi; Masai Mara; East Africa
    ctry=Fiji: South Pacific; Fijian
    ctry=Morocco: Marrakech; North Africa; Atlas mountains
    ctry=?: India; Brazil; Thailand
    field=wildlife: big cats; safari animals; monkeys
    field=marine: scuba; coral; ocean
    field=teaching: TEFL; classroom; education
    field=construction: building; bricklaying
    field=healthcare: medical; nursing; pre-med
    field=farming: agriculture; permaculture; crops
    field=?: archaeology; human rights; football coaching
    lodging=homestay: host family; living with locals
    lodging=dormitory: bunks; hostel style
    lodging=tent: camping; under canvas
    lodging=private room: own bedroom; not sharing
    lodging=?: hotel; boat cabin
    fitness_lvl=easy: gentle; low effort
    fitness_lvl=strenuous: physically tough; hard graft
    incl=meals: full board; food provided
    incl=airport pickup: transfer; met on arrival
    incl=wifi: internet; a connection
    incl=?: visa fees; vaccinations
    fee_gbp: price; programme cost
    min_wks: shortest stay; minimum time
    grp_max: team size; how many go
    uni_credit: counts towards my degree; ECTS; accredited elective
  conversations: |
    open> {chat}work finally approved my sabbatical after i threatened to quit lol, 9 yrs in audit is enough for anyone. {find}i wanna do something with [coral and diving](field=marine)
    offer> {ask}[how much](fee_gbp request) n [wheres it](ctry request)
    offer> {ask}do i need to [already have my padi](@text request)
    offer> {start:reserve}sold. [6](weeks) weeks from [2 feb](depart), just [1](travellers) of me
    ask:flights> {no}ill sort my own, {chat}got 80k air miles
    ask:name> {fill}[Charlotte Ng](name)
    confirm> {yes}eeek yes

    open> {find}gap yr, [himalayas](ctry=Nepal), [cheap as poss](fee_gbp lowest)
    offer> {ask}[where do u sleep](lodging request)
    offer> {ask}is [food](incl=meals request) in the price {policy}and can i pay in instalments
    offer> {start:brochure}can u send something i can show my mum
    ask:send_by> {fill}[thru the letterbox](send_by=post) shes old school
    ask:address> {fill}[7 Larch Close, Hexley HX4 2PP](address)

    open> {greet}Hello, {chat}I am student of fourth year in Bologna. {find}I need a [hospital elective](field=healthcare) that [my faculty will recognise](uni_credit)
    offer> {ask}[At least how long](min_wks request) I have to remain?
    offer> {find}Is too much. Something [more short](min_wks less)?
    offer> {ask}There is [a doctor who supervises](@text request)?

    open> {policy}where does the fee actually go, {chat}i read an article saying 70% is profit at most of these outfits
    open> {policy}are u ATOL protected

    open> {find}im 58 and my days of [bunk beds](lodging=dormitory not) are over
    ask:field> {find}[happy to muck in with whatever](@asked dontcare)
    offer> {find}and [nothing too taxing on the knees](fitness_lvl=easy)
    offer> {ask}will i be [surrounded by teenagers](@text request)
    offer> {find}a [smaller group](grp_max less) would suit me

    open> {mine}whats the balance left on [VA-66120](@reference)
    open> {change_mine}can i extend it to [8](weeks) weeks {chat}my tenancy ends on the 30th anyway
    done> {thank}brill thx

    open> {compare}[turtle watch](project) or [reef count](project) whichs [less spenny](fee_gbp lowest)
    offer> {ask}[whens the next lot going](next_dep request)
    offer> {find}need one leaving [sooner](next_dep less)

    open> {find}do u go to [thailand](ctry=?)
    nomatch> {ask}so [where in the world](ctry options) do u go
    list> {find}[hanoi](ctry=Vietnam) sounds fun, or [marrakech](ctry=Morocco or)
    list> {describe}open up the [bottom](@position) one

    open> {off}convert 500 dollars to pounds

    open> {find}me and my two housemates have just finished finals and we've got about [a grand](fee_gbp at_most) each saved from bar work and we want to go somewhere together before real life starts, ideally [big cats or elephants](field=wildlife)
    offer> {ask}does someone [meet us off the plane](incl=airport pickup request)
    propose> {yes}yes!! {fill}[three](travellers) of us
    ask:depart> {chat}graduation's the 16th so after that, {fill}[22 july](depart)
    ask:weeks> {fill}[4](weeks)
    ask:email> {fill}[mollyandco@example.com](email)

    open> {cancel_mine}I must to annul my reservation, {chat}my father is sick and I return to Izmir
    done> {policy}the deposit comes back or no?
    done> {human}please I prefer explain to a person

    open> {find}only get [2 weeks](min_wks at_most) off in one go
    list> {find}i have to [check emails](incl=wifi) sadly {chat}manager is a nightmare
    offer> {find}been to [peru](ctry not) already
    offer> {why_this}whats so good abt this one

    ask:name> {fill}[Sunny Day](name) {chat}blame my parents
    ask:email> {why}what r u gonna use my email for
    ask:email> {fill}[sunnyd@example.com](email)
    ask:flights> {unsure}ooh dunno
    ask:flights> {yes}yeah quote me for them

    open> {ask}roughly what do ppl [pay on average](fee_gbp average)
    open> {count}and how many projects under [800](fee_gbp below)
    list> {list}lets see em

    open> {chat}I'm thinking of leaving software to do a PGCE but want to find out whether I can actually stand in front of thirty children before I burn any bridges. {find}Anything [classroom based](field=teaching) in [West Africa](ctry=Ghana)?
    offer> {ask}Is a [TEFL certificate required](@text request)?
    offer> {find}I'd much prefer [living with a local family](lodging=homestay).
    offer> {start:brochure}Could you [email](send_by) me the details? Name's [Ben Achterberg](name).
    confirm> {yes}Yes please.

    offer> {restart}no no begin again {find}i want [proper hard graft](fitness_lvl=strenuous), [laying bricks](field=construction) or similar
    offer> {ask}[how many others](grp_max request) wd be there
    offer> {find}[bigger crew](grp_max more) = more fun
    offer> {pick}yep this

    open> {policy}what jabs do i need
    open> {policy}is it safe for a girl on her own {find}i was thinking [the andes](ctry=Peru)
    offer> {find}with [spanish classes](incl=language lessons) thrown in
    offer> {find}[same country](ctry same) but [less money](fee_gbp less)

    open> {off}whats the capital of burkina faso, pub quiz
    open> {help}anyway what am i meant to type here

    confirm> {no}dates wrong
    change> {fill}[5 sept](depart) not [5 aug](depart not), {chat}aug is my cousins wedding
    confirm> {policy}if i book now can i cancel within 14 days
    confirm> {yes}ok confirm

    open> {find}no way am i [camping](lodging=tent not) {chat}glastonbury 2019 scarred me
    ask:ctry> {find}the [price](fee_gbp dontcare) isnt an issue, redundancy money. somewhere [with a beach nearby](@text)
    offer> {ask}[how fit do i need to be](fitness_lvl request)
    offer> {other}whats behind door number two
    offer> {recap}which things did i rule out

    open> {find}is there room on one project for a school party of [18](grp_max fits)
    list> {find}leaving no earlier than [10 July](next_dep at_least), with [travel cover](incl=insurance)
    list> {compare}Please set the [first](@position) and [third](@position) side by side on [cost](fee_gbp request)
    list> {policy}Do accompanying teachers go free?

    open> {mine}hi has my info pack been posted yet {chat}asked on monday
    open> {change_mine}ive moved, send it to [Flat 2, 90 Quay Road](address) instead

    ask:project> {fill}[clean water](project)
    ask:depart> {ask}wait does that one [count towards my degree](uni_credit request)
    offer> {resume}cool continue the booking
    ask:depart> {fill}[january 11](depart) for [ten](weeks) weeks
    ask:travellers> {fill}[2](travellers), {chat}me n my bf, hes 24 if that matters
    ask:name> {stop}he's just said he doesnt want to go 🙄 cancel this form

    open> {find}I grow up on a farm in Moldova and now I sit all day in call centre and I miss very much [work with soil and plants](field=farming), so if you have such thing for [one month](min_wks at_most) or less I am interested
    offer> {ask}[what is included](incl request) there
    offer> {find}I want place [far from tourists](@text)
    nomatch> {undo}then take away what I said last
    offer> {bye}I will think, goodbye

    open> {find}my mate did [Jungle Rescue](project=?) with you lot in 2018
    nomatch> {find}ah. anything else in [central america](ctry=Costa Rica)
    offer> {ask}can i [wash my clothes](incl=laundry request) there {ask}and is it [ok for vegans](@text request)
    propose> {no}not just now

    open> {find}your [four](@top) [longest](min_wks highest) placements please
    list> {ask}what would all of those [cost added up](fee_gbp total) {chat}im plotting a whole year away
    list> {find}lose the [length](min_wks forget) thing, go for [1500](fee_gbp around) ish
    list> {pick}[open door](project) is calling me

    open> {start:reserve}I've done my reading and I'm ready to pay a deposit for [Elephant Corridor](project)
    ask:depart> {repeat}sorry missed that
    ask:depart> {fill}[First of March](depart). {chat}I turn 40 on the 5th and want to be somewhere else for it.
    ask:name> {fill}[Anneliese van der Merwe](name), [avdm@example.com](email), and do [book the plane tickets](flights) too
    confirm> {yes}All correct.
    done> {start:brochure}And a pack for the [same project](project same), for my nervous husband

    open> {policy}is there an upper age limit
    open> {chat}I'm 72, widowed, walked the Camino twice and my GP says I have the heart of a man of fifty, so don't fob me off with knitting. {find}[Middling effort](fitness_lvl=moderate), [a bedroom to myself](lodging=private room).
    offer> {find}I could stay [longer](min_wks more) than that
    offer> {human}Have you a telephone with a person on the end of it?

    open> {find}[archaeology](field=?) digs?
    nomatch> {find}k what about the [masai mara](ctry=Kenya), [good for photography](@text)
    offer> {ask}[price range](fee_gbp range) for those {policy}any student discount
    offer> {chat}ooh my flatmate went to Fiji for about that. {describe}tell me more

    open> {off}can u help me write my out of office for 3 months
    open> {mine}which airport am i down to fly from
    open> {cancel_mine}the second booking is a duplicate, [VA-70015](@reference), get rid

    ask:address> {chat}im between flats and sofa surfing at the moment so anything you send to Bristol will vanish, better use my parents, {fill}[The Old Forge, Mill Lane, Denby](address)
    ask:name> {fill}[tariq el-amin](name)
    confirm> {fill}make it the [roots](project) pack
    confirm> {yes}ye
    done> {policy}do u have open evenings where i can meet past volunteers

    open> {find}not [teaching](field not), {chat}i do that 5 days a week already. {find}i wouldnt turn my nose up at the [south pacific](ctry=Fiji)
    offer> {ask}is it [under canvas](lodging=tent request)
    offer> {find}one going [later in the year](next_dep more)
    offer> {chat}my other half will want to know about the 2 hour boat ride, she gets sick on the Mersey ferry, but that's my problem. {start:reserve}hold us [two](travellers) spots
    ask:weeks> {fill}just the [three](weeks)

    open> {off}how do i renew my driving licence
    open> {find}[uni credits](uni_credit dontcare) r irrelevant i graduated ages ago, i just want [somewhere hot](@text)
    offer> {ask}[what wd i actually be doing](field request)

    open> {start:reserve}hi we are couple, so [2](travellers) persons, we decide for [Harvest](project)
    ask:depart> {fill}we can fly [14 april](depart)
    ask:weeks> {chat}my boss first said 3 and after long discussion and one box of chocolates he accepted more, so we are very happy, {fill}[5](weeks) weeks
    ask:name> {fill}[Inês Carvalho](name)
    ask:email> {fill}sorry, depart [21 april](depart), not [14](depart not)
    ask:email> {fill}[ines.c@example.com](email)
    ask:flights> {no}we buy alone from Lisbon
    confirm> {yes}yes it's perfect

    open> {start:brochure}have u got a leaflet or pdf on [village clinic](project)? {chat}my tutor wants to see it by thurs
    ask:send_by> {fill}[to my inbox](send_by=email) is quicker
    ask:name> {fill}[Zainab Hussain](name)
    confirm> {no}no sorry {fill}i meant [mountain school](project)
    confirm> {yes}thats it ty

    open> {chat}writing my dissertation on microplastics and supervisor says i need my own field data by March {find}so anything [in the ocean](field=marine) w [full board](incl=meals)
    offer> {ask}can i [use the data i collect](@text request)
    offer> {ask}[whats the shortest i can go for](min_wks request) {policy}and do u offer bursaries
    propose> {unsure}gonna run it past her first

    open> {list}list all projects in [Peru](ctry)
    offer> {similar}something like that but [marine](field)
    offer> {reject}not that one, {chat}feels a bit voluntourism
    offer> {similar}similar with a [shorter minimum stay](min_wks less)

    open> {start:reserve}I could fly out [1 July](depart) and stay [six](weeks) weeks
    confirm> {ask}how many [weeks](weeks request) have I put
    done> {no}no, time to tell my mum

    open> {list}all the [teaching](field) placements
    offer> {similar}the same work in [Ghana](ctry)
    offer> {reject}that's not for me

    open> {similar}like [Open Door](project) with a [lower fee](fee_gbp less)

    open> {start:reserve}save [two](travellers) spots for me and my friend
    confirm> {ask}when did I say I'd [leave](depart request)

    open> {human}can I chat to a coordinator

apprenticeships:
  tables:
    vacancies:
      noun: apprenticeship
      columns:
        vacancy: [Spark, Junior Coder, Ledger Trainee, Bench Joiner, Pipework, Lab Assistant, Wrench, Little Steps, Site Surveyor, Cyber Cadet]
        trade: [electrical, plumbing, software, accountancy, carpentry, childcare, mechanics, science]
        lvl: [intermediate, advanced, higher, degree]
        town: [Derby, Swindon, Sunderland, Plymouth, Wrexham, Dundee]
        emp_size: [small firm, large company, public body]
        college_day: [Monday, Tuesday, Wednesday, Thursday, Friday]
        extras: {several: [tools, travel pass, laptop, driving lessons, uniform]}
        wage_wk: 210..520 £{}
        mths: 12..48 {} months
        gcses_req: 0..6 {} GCSEs
        licence_req: yes/no
        details: text
  forms:
    apply:
      about: apply for an apprenticeship
      slots: {vacancy: vacancies, name: name, born: date, mobile: phone, passes: integer, employed: yes/no}
    taster:
      about: book a taster day
      slots: {vacancy: vacancies, day: date, arrive: time, name: name, boot_size: number}
  meanings: |
    trade=electrical: sparky; wiring; electrician
    trade=plumbing: boilers; heating engineer; pipes and drains
    trade=software: coding; programmer; app developer
    trade=accountancy: AAT; tax; doing the books
    trade=carpentry: chippy; woodwork; joinery
    trade=childcare: early years; toddlers; nursery nurse
    trade=mechanics: engines; garage work; fixing motors
    trade=science: laboratory; chemistry; test tubes
    trade=?: hairdressing; welding; plastering
    lvl=intermediate: level 2; GCSE equivalent
    lvl=advanced: level 3; A level equivalent
    lvl=higher: level 4; HNC standard
    lvl=degree: level 6; BSc; bachelors
    lvl=?: masters; traineeship
    town=Derby: East Midlands; Derbyshire
    town=Swindon: Wiltshire; M4 corridor
    town=Sunderland: Wearside; the North East
    town=Plymouth: Devon; near Cornwall
    town=Wrexham: North Wales; Wrecsam
    town=Dundee: Tayside; Scotland
    town=?: Luton; Hull; Carlisle
    emp_size=small firm: family business; one man band; SME
    emp_size=large company: corporate; household name; multinational
    emp_size=public body: council; NHS; government employer
    extras=tools: own kit; toolbox
    extras=travel pass: bus ticket; free travel
    extras=laptop: computer; MacBook
    extras=?: gym membership; phone
    wage_wk: pay; weekly money
    mths: time to qualify; length
    gcses_req: entry grades; exam passes
    licence_req: must drive; need to have passed my test
  conversations: |
    open> {chat}im 34 and been in recruitment since uni and i honestly cannot make another cold call, my uncle reckons the trades are crying out. {find}want to be a [sparky](trade=electrical)
    offer> {ask}[how long til im qualified](mths request) {policy}and am i too old
    offer> {ask}[whats the money](wage_wk request)
    offer> {find}ouch. ive got a mortgage, need [higher pay](wage_wk more)
    offer> {start:taster}can i try it for a day before i jack my job in
    ask:day> {fill}[friday the 7th](day), {chat}ill pull a sickie
    ask:boot_size> {fill}[10.5](boot_size)

    open> {find}only got [2](gcses_req fits) gcses is there anything
    ask:trade> {find}i like [messing about with engines](trade=mechanics)
    offer> {ask}do u [have to be able to drive](licence_req request)
    offer> {find}havent [passed my test](licence_req not) yet
    propose> {yes}ye ok
    ask:name> {fill}[kayden mills](name)
    ask:born> {fill}[14/03/2008](born)

    open> {greet}Hello, {chat}I'm asking for my son who is 18 and has decided, three weeks before results day, that he doesn't want fifty thousand pounds of debt. {find}Are there any where you [come out with a BSc](lvl=degree)?
    list> {find}He's keen on [programming](trade=software).
    offer> {ask}[What sort of employer](emp_size request) is it, and [what grades](gcses_req request) do they ask for?
    offer> {policy}Are there any tuition fees for us to pay?

    open> {mine}any news on my aplication [AN4471](@reference)
    open> {policy}how long do they normaly take

    open> {find}[hairdressing](trade=?)
    nomatch> {ask}what [trades](trade options) have u got then
    list> {find}[working with toddlers](trade=childcare) wd be ok
    offer> {ask}[which day am i in class](college_day request)
    offer> {find}cant do class on [fridays](college_day=Friday not) {chat}i look after my nan

    open> {compare}[pipework](vacancy) n [spark](vacancy), which ones [done sooner](mths lowest)
    offer> {ask}do they [keep u on after](@text request)
    offer> {pick}going with that

    open> {find}In Eritrea I was making furnitures with my father but I have no paper for it. I look for [wood job](trade=carpentry) in [north of Wales](town=Wrexham)
    offer> {ask}they give [hammer, saw, these things](extras=tools request)?
    offer> {policy}refugee status is accepted? {policy}and there is help for English?
    offer> {start:apply}I want try for this
    ask:passes> {fill}[0](passes), {chat}my school was not in UK
    ask:employed> {yes}yes in car wash

    open> {off}whats the answer to 3x+7=22
    open> {help}fine what DO you know about

    open> {find}id rather a [family run outfit](emp_size=small firm) than some [massive corporate](emp_size=large company not)
    ask:town> {find}[can move anywhere](@asked dontcare) im single
    offer> {reject}nah another
    offer> {find}something [hands on from day one](@text)

    ask:mobile> {fill}[07700 900533](mobile) {chat}text dont ring im at work til 6
    ask:passes> {fill}[five](passes) incl maths
    ask:employed> {why}why does it matter if ive got a job
    ask:employed> {no}not atm
    confirm> {yes}yeah send

    open> {change_mine}my bus doesnt get in til 9.20 so can my taster start at [9.30](arrive)
    done> {change_mine}and i gave the wrong shoe size im a [6](boot_size)
    done> {bye}k bye

    open> {count}how many in [devon](town=Plymouth)
    list> {ask}[avg wage](wage_wk average) on them?
    list> {find}best [2](@top) for [money](wage_wk highest)
    list> {describe}whats the [2nd](@position) like

    open> {chat}I've done payroll admin at the same place in Swindon for six years and watched three graduates get promoted past me because they have letters after their names. {find}I want to [get my AAT](trade=accountancy), at [level 4](lvl=higher) if possible.
    offer> {ask}Is there [paid study leave](@text request)?
    offer> {find}I can't go below [£400 a week](wage_wk at_least).
    nomatch> {find}All right, remove the [level](lvl forget).
    offer> {policy}Could my present employer take me on as an apprentice instead?

    open> {human}is there a careers person i can talk to
    open> {policy}do apprentices get student discount

    offer> {find}4 yrs?! anything [quicker](mths less)
    offer> {find}[same trade](trade same), [fewer grades needed](gcses_req less)
    offer> {why_this}y that one
    offer> {restart}ugh reset {find}whats there on [wearside](town=Sunderland)

    open> {cancel_mine}wont be coming to the taster tmrw, {chat}got offered a place at college in Derby
    done> {thank}thanks anyway

    confirm> {no}birthdays wrong
    change> {fill}[2 november 1999](born)
    confirm> {fill}and its [Mohammed](name) not [Mohamed](name not)
    confirm> {yes}sorted
    done> {start:taster}can i do a trial day at the [same one](vacancy same) while i wait

    open> {find}i [faint in chemistry labs](trade=science not) and im [hopeless with kids](trade=childcare not), what does that leave
    list> {find}ones that [pay for u to learn to drive](extras=driving lessons)
    offer> {ask}[where](town request)
    offer> {recap}whats the search set to now

    open> {policy}whats the difference between an apprenticeship and a t level
    open> {policy}if i start and hate it can i quit {chat}my mate was stuck for 2 years
    open> {off}do u think arsenal will win the league

    open> {find}ok so I left uni after first year and I've been at the garden centre since and I need something with a future and I quite fancy [boilers and heat pumps](trade=plumbing) because that's all going to need doing isn't it
    offer> {ask}[many women on the team](@text request)?
    offer> {ask}[what qualification level](lvl request) do i end up with
    offer> {start:apply}lets do it im [Rosie Tran](name) [07700 900862](mobile), ive got [7](passes) gcses
    ask:born> {unsure}hold on customer
    ask:born> {fill}back. [9 jan 2004](born)

    ask:arrive> {policy}what should i wear
    ask:arrive> {fill}[eight](arrive) is fine {chat}im up at 5 for the paper round anyway
    ask:name> {ask}does [wrench](vacancy) give u [overalls](extras=uniform request)
    offer> {resume}ok finish booking my day
    ask:name> {fill}[Jakub Novák](name)

    open> {find}is the [Rolls Turbine](vacancy=?) one open yet
    nomatch> {find}anything else in the [east mids](town=Derby) with a [big name employer](emp_size=large company)
    offer> {find}id like [a chance to travel](@text)
    nomatch> {undo}scratch that bit
    list> {list}all of them pls

    open> {ask}what's the [shortest and longest](mths range) they run
    open> {find}under [two years](mths below), with the [council or nhs](emp_size=public body) {chat}my dad says the pension's worth it
    offer> {ask}[any freebies](extras request)
    propose> {no}nope still looking

    open> {mine}what day is my taster i lost the text
    open> {mine}and did i apply for [cyber cadet](vacancy) or did it not save

    ask:trade> {find}[wages](wage_wk dontcare) dont matter i live at home, i just want [microscopes and experiments](trade=science)
    offer> {find}somewhere [good with dyslexia](@text)
    offer> {repeat}can u put that again
    offer> {ask}is it in [scotland](town=Dundee request) {policy}and do u help with rent if i have to move

    open> {start:taster}my keyworker Denise said i should come and have a look round [bench joiner](vacancy) [next thurs](day)
    ask:arrive> {fill}[10](arrive)
    ask:boot_size> {fill}names [Destiny Clarke](name)
    ask:boot_size> {stop}acc i dont wanna do this

    open> {chat}Good day, my husband is transferred to Plymouth for two years, or maybe it will be Dundee, the navy did not decide, so I cannot tell yet the town. {find}I would like [level 3](lvl=advanced) where they [provide computer](extras=laptop)
    offer> {ask}Is possible [part time](@text request)?
    offer> {find}I prefer [longer](mths more) program, to learn deep
    offer> {compare}And between this and [Junior Coder](vacancy), who asks [less exams](gcses_req lowest)?

    open> {find}about [300](wage_wk around) a wk, college on a [weds](college_day=Wednesday) or [thurs](college_day=Thursday or)
    list> {find}no car so [free buses](extras=travel pass) wd be massive
    list> {pick}the [middle](@position) one
    propose> {yes}defo {chat}mum'll be buzzing

    open> {off}write me a cover letter for mcdonalds
    open> {chat}I run a two van heating firm and my last lad has just qualified and gone to Australia, which is gratitude for you, {policy}how do I advertise for a new one and is there a grant
    open> {human}get someone to bell me

    open> {cancel_mine}Please withdraw my daughter's application for [Little Steps](vacancy). {chat}She's staying on for Year 13 after all.
    done> {policy}Can she reapply next September?

    open> {chat}failed maths twice, resit is on the 6th. {find}whats the [easiest to get into](gcses_req lowest)
    offer> {ask}[how much a week](wage_wk request) {ask}n is it [early starts](@text request)
    offer> {find}anything in [hull](town=?)
    nomatch> {find}dont care [where](town dontcare) then, [working outside](@text) tho
    offer> {start:apply}put us in for that
    ask:mobile> {chat}my phones cut off til payday so this is my sisters, {fill}[07700 900079](mobile)

    open> {chat}did 12 years as a chef and my feet are finished {find}so id like [a desk job](@text), [level 2](lvl=intermediate) is fine to begin with
    offer> {ask}do i get a [macbook or anything](extras=laptop request)
    offer> {off}unrelated but is it a bank holiday monday

    open> {start:apply}saw [ledger trainee](vacancy) on a poster at the jobcentre and want to go for it, im [not working at the mo](employed not)
    ask:name> {fill}[Chidi Eze](name)
    ask:born> {fill}[30th june 1991](born) {chat}yes im ancient
    ask:mobile> {fill}[+447700900650](mobile)
    ask:passes> {policy}do nigerian WAEC results count
    ask:passes> {fill}in that case [8](passes)
    confirm> {unsure}wait let me count them again
    confirm> {fill}[9](passes) sorry
    confirm> {yes}go ahead

    open> {chat}school says we all have to do one day of work experience before half term and everyone else has already got theirs through their parents, {start:taster}could i spend it at [site surveyor](vacancy)
    ask:day> {fill}[12 feb](day) from [half 8](arrive)
    ask:name> {fill}[amber stone](name)
    ask:boot_size> {why}lol why do u want my shoe size
    ask:boot_size> {fill}oh ok [4](boot_size)
    confirm> {yes}yep {policy}will u tell my school
    done> {thank}thank uuu

    open> {find}want to [build apps](trade=software), {chat}been teaching myself python on the 7.42 every morning
    offer> {ask}is it a [startup or a big place](emp_size request)
    offer> {find}[wiltshire](town=Swindon) wd be handier
    offer> {ask}[how many yrs](mths request) {ask}and wd i get to [work from home ever](@text request)
    propose> {yes}lets go
    ask:employed> {yes}im at an insurers, {chat}1 month notice
    ask:mobile> {fill}reach me on [07700 900307](mobile) or dont lol
