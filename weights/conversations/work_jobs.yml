# An office job board, a temp shift agency and a graduate scheme finder.
office_job_board:
  tables:
    jobs:
      noun: job
      columns:
        title: [Payroll Officer, Office Manager, Bid Writer, Data Analyst, Credit Controller, Buyer, People Partner, Copywriter, Service Desk Lead, Paralegal]
        dept: [finance, marketing, human resources, IT, legal, procurement, admin]
        loc: [London, Manchester, Glasgow, Cardiff, Birmingham, Belfast]
        wk_mode: [remote, hybrid, on site]
        contract: [permanent, fixed term, freelance]
        lvl: [junior, mid, senior]
        perks: {several: [health cover, pension, parking, childcare, bonus, cycle scheme]}
        sal_pa: 21000..78000 £{}
        hrs_wk: 16..40 {} hours
        visa_spons: yes/no
        closes: date
        summary: text
  forms:
    apply:
      about: apply for a job
      slots: {title: jobs, name: name, email: email, notice_weeks: integer, pay_wanted: money, right_to_work: yes/no}
    callback:
      about: book a call with a recruiter
      slots: {day: date, time: time, name: name, phone: phone}
  meanings: |
    dept=finance: accounts; bookkeeping; purchase ledger; number crunching
    dept=marketing: brand; advertising; SEO and socials
    dept=human resources: HR; personnel; talent acquisition
    dept=IT: tech; computers; sysadmin
    dept=legal: law; in-house counsel
    dept=procurement: purchasing; sourcing suppliers
    dept=admin: clerical; secretarial; PA work
    dept=?: nursing; catering; construction
    loc=London: the capital; Canary Wharf; Croydon
    loc=Manchester: Salford; Manc
    loc=Glasgow: Scotland; Clydeside
    loc=Cardiff: Wales; Welsh
    loc=Birmingham: Brum; West Midlands
    loc=Belfast: Northern Ireland; NI
    loc=?: Leeds; Dublin; Norwich
    wk_mode=remote: WFH; home based; telework
    wk_mode=hybrid: split week; part home part office
    wk_mode=on site: office based; in person
    wk_mode=?: offshore; field based
    contract=permanent: perm; open ended
    contract=fixed term: FTC; maternity cover
    contract=freelance: self employed; contractor
    contract=?: zero hours; apprenticeship
    lvl=junior: entry level; first job
    lvl=senior: head of; very experienced
    lvl=?: board level; work experience pupil
    perks=health cover: Bupa; private medical
    perks=childcare: creche; nursery vouchers
    perks=?: company car; share options
    sal_pa: wage; remuneration; comp
    hrs_wk: working week; FTE
    visa_spons: skilled worker route; certificate of sponsorship
  conversations: |
    open> {greet}hi {chat}on my lunch so gotta be quick. {find}any [bookkeeping type](dept=finance) jobs in [brum](loc=Birmingham)
    offer> {ask}whats it [pay](sal_pa request) and [when do i need to apply by](closes request)
    offer> {find}hm need [a fair bit more money](sal_pa more) than that
    offer> {start:apply}ok put me forward, im [Danielle Okoro](name), [4](notice_weeks) weeks notice
    ask:email> {fill}[dani.okoro@example.com](email) {chat}not my work one obvs lol
    ask:pay_wanted> {fill}[38k](pay_wanted)
    ask:right_to_work> {yes}yep born here
    confirm> {yes}send it

    open> {chat}I taught Year 4 in Cardiff for eleven years and handed my notice in at Easter, which was terrifying. {find}I'd like to retrain into [personnel work](dept=human resources) and I accept I'll be [starting at the bottom](lvl=junior).
    offer> {ask}Would they [consider someone from outside the industry](@text request)?
    offer> {start:callback}I think I'd better talk it through with a recruiter. [Thursday](day) after school at [4](time)?
    ask:name> {fill}It's [Rhian Pugh](name), on [07700 900114](phone).

    open> {greet}Dear sir, {find}I am searching position in [computers](dept=IT) where company [can make visa for me](visa_spons)
    ask:loc> {find}[any city is good](@asked dontcare)
    offer> {ask}[how many hours](hrs_wk request) I must work? {policy}and your service is free for candidate?
    offer> {thank}thank you for kind answer

    open> {find}[wfh](wk_mode=remote) [perm](contract=permanent) [45k](sal_pa at_least)+
    list> {describe}[3rd](@position) one
    offer> {other}meh next
    offer> {why_this}why r u showing me this one tho

    open> {mine}applied 2 wks ago ref [AP-20931](@reference) and heard nothing??
    open> {human}is there an actual recruiter i can chase

    open> {find}i cant face [going into an office every day](wk_mode=on site not) again
    ask:dept> {find}[ads and social media](dept=marketing) mostly
    offer> {find}anything w [shorter hours](hrs_wk less) {chat}my youngest is only 2
    offer> {ask}do they help with [nursery fees](perks=childcare request)
    offer> {pick}thats the one i reckon

    open> {compare}[buyer](title) vs [credit controller](title), which [pays better](sal_pa highest)
    offer> {ask}and [where's it based](loc request)

    open> {find}got any [forklift driver](title=?) vacancies
    nomatch> {ask}what [areas of work](dept options) do u do then
    list> {find}[purchasing](dept=procurement) i spose, or [clerical](dept=admin or)

    ask:pay_wanted> {why}why do they need to know that up front
    ask:pay_wanted> {chat}I'm on 31 now and frankly underpaid, {fill}so say [£36,000](pay_wanted)
    ask:notice_weeks> {unsure}hang on lemme dig out my contract
    ask:notice_weeks> {fill}its [8](notice_weeks) ugh

    open> {policy}will my current employer be able to see my cv on here
    open> {policy}ok and how long do u keep my data {find}also show me [law](dept=legal) roles in [the capital](loc=London)

    open> {chat}My partner has been offered a post at the hospital starting 3 March so the whole household is upping sticks from London, cat included. {find}What have you got in [Scotland](loc=Glasgow) paying no less than [thirty five thousand](sal_pa at_least)?
    list> {find}just the [two](@top) [best paid](sal_pa highest) please
    list> {compare}how do they stack up on [benefits](perks request)?
    list> {pick}I'll go with the [former](@position)

    confirm> {no}no wait {fill}its [bid writer](title) not [copywriter](title not)
    confirm> {yes}ya thats it {policy}do i get an email to say its gone
    done> {start:apply}do the [data analyst](title) one too, [same email](email same)

    open> {cancel_mine}pls withdraw my application, ive accepted smth else
    done> {bye}cheers bye

    open> {off}can u write me a resignation letter that sounds polite but isnt

    open> {ask}whats the [going rate](sal_pa average) for [tech](dept=IT) jobs on here
    open> {count}n how many of them r [home based](wk_mode=remote)
    list> {list}show all

    offer> {find}[same city](loc same) but [a staff job with no end date](contract=permanent)
    offer> {find}actually scrap the [salary](sal_pa forget) thing
    offer> {find}somewhere with [a decent manager who doesnt micromanage](@text) 🙏

    ask:loc> {find}dont care about [seniority](lvl dontcare) but it has to be [salford](loc=Manchester) way
    offer> {ask}is there [somewhere to leave the car](perks=parking request) {ask}and how often wd i [have to go in](wk_mode request)
    propose> {no}not yet

    ask:day> {fill}[tmrw](day), {chat}im in back to backs til 12 {fill}so [12:30](time)
    ask:phone> {policy}will it come up as a withheld number? i sit next to my boss
    ask:phone> {fill}[07700900482](phone)
    confirm> {yes}perfect {fill}tho name is spelt [Siobhán Mallon](name)

    open> {change_mine}I have a recruiter call booked and something's come up, can we shift it to [Monday](day)

    open> {find}jobs in [leeds](loc=?)
    nomatch> {find}fine, anywhere apart from [london](loc not) {chat}did 6 yrs there never again
    offer> {find}wouldnt say no to [bupa](perks=health cover)
    offer> {undo}nah take that last bit off

    open> {help}what is this thing, what can i ask

    open> {find}Im [self employed](contract=freelance) and want to stay that way, [20 hrs](hrs_wk at_most) a week tops
    offer> {ask}is that [inside IR35](@text request)
    offer> {policy}whats ur payment terms on invoices {policy}and do u take a cut

    ask:name> {fill}[will power](name) {chat}yes really
    ask:email> {ask}sorry whens the [deadline](closes request) on this again
    offer> {resume}k back to the application
    ask:email> {stop}actually leave it, cv needs redoing first

    open> {find}hello so basically I've been made redundant after nineteen years and I [ran a department of forty](lvl=senior) so it needs to be that sort of grade and I'm in [Northern Ireland](loc=Belfast) and can't move
    nomatch> {find}well the [department](dept dontcare) doesn't matter much
    offer> {ask}what's the [retirement provision](perks=pension request) like
    propose> {yes}yes go ahead {fill}I can start straight away so [zero](notice_weeks) notice

    offer> {restart}start over {find}[mat cover](contract=fixed term) roles in [wales](loc=Cardiff)
    offer> {find}one that [closes later](closes more), i wont have time this wk
    offer> {recap}wait what filters have i got on

    open> {mine}what time did i say for my call
    open> {mine}dont cancel it!! just checking its still in the diary

    open> {policy}If I apply and then change my mind, am I able to pull out?
    open> {start:apply}Good. I'd like to throw my hat in the ring for [Office Manager](title), looking for [£42,500](pay_wanted).
    ask:name> {fill}[Harpreet Kaur Sandhu](name)
    ask:right_to_work> {no}Not at present, {chat}my graduate visa ran out in June.

    open> {off}whats the excel formula for vlookup again

    open> {ask}does the [paralegal](title) one [sponser](visa_spons request)
    offer> {ask}is it [a forever job or temporary](contract request)
    offer> {similar}is there one [like that but with study support](@text)

    open> {find}[couple days in couple days home](wk_mode=hybrid), round about [30 grand](sal_pa around), [no cold calling](@text)
    list> {ask}[lowest to highest pay](sal_pa range) on those?
    list> {find}drop the [people partner](title not) one {chat}interviewed there in 2022, grim

    ask:email> {fill}my number is [+44 7700 900771](phone)
    confirm> {no}is not correct
    change> {fill}the hour. I want [10 in morning](time) not [10 in night](time not)
    confirm> {yes}now is good, {thank}thanks you

    open> {policy}we're an employer, how much to post an ad
    open> {human}easier if someone from sales just picks this up

    offer> {find}[pays more](sal_pa more) and [fewer hrs](hrs_wk less) lol a girl can dream
    nomatch> {find}ok forget [hours](hrs_wk forget). between [28](sal_pa at_least) and [34k](sal_pa at_most)
    offer> {ask}[how experienced do u need to be](lvl request)
    offer> {repeat}say that again sorry phone rang

    open> {change_mine}put the wrong email on [AP-11870](@reference), shd be [t.nakamura@example.com](email)
    done> {off}also is the northern line running

    open> {chat}A friend who used you in January got a finance job in Manchester within a fortnight and hasn't stopped going on about it, so here I am. {find}I'm after something [creative](@text) that [isn't entry level](lvl=junior not).
    offer> {ask}[How big is the team](@text request)? {policy}And do you give feedback after interviews?
    offer> {start:callback}Could one of your consultants ring me about it [next Wednesday](day)?
    ask:time> {fill}Any time really, let's say [quarter past five](time)

    open> {policy}does cv have to be pdf
    open> {find}whats [closing soonest](closes lowest)
    offer> {start:apply}go on i'll have a punt. [marek.w@example.com](email)
    ask:name> {fill}[Marek Wójcik](name) {fill}and yes i have [settled status](right_to_work)

    open> {chat}sorry typing this under the desk in a meeting that should have been an email, 14 people on it and nobody has said anything since ten. {find}need out. [sysadmin](dept=IT) stuff, [few yrs experience](lvl=mid) level
    offer> {ask}[on call at weekends](@text request)?
    offer> {find}ideally theres [bike to work](perks=cycle scheme)
    offer> {ask}[how long's the week](hrs_wk request) there
    propose> {yes}yh
    ask:notice_weeks> {fill}[six](notice_weeks) officially {chat}but i have 9 days leave to burn
    ask:pay_wanted> {fill}wouldnt move for less than [52000](pay_wanted)

    open> {greet}Good afternoon. {chat}In my country I was chief accountant of factory with 300 workers but here nobody recognise my diploma so I am ready begin again. {find}Please show [ledger and invoices](dept=finance) job, [not for bosses](lvl=senior not)
    list> {ask}the [second](@position), it is [possible from home](wk_mode=remote request)?
    offer> {find}I prefer [sit together with colleagues](wk_mode=on site) {chat}it is better for my English
    offer> {start:apply}I wish to send my candidature
    ask:name> {fill}Name is [Olena Kovalenko](name), mail [olena.kov@example.com](email)
    ask:right_to_work> {yes}Yes I have permit
    done> {policy}After how many days normally they answer?

    open> {count}how many vacancies u got in total rn
    list> {find}only ones w [commision or a yearly payout](perks=bonus)
    list> {find}[least hours](hrs_wk lowest) of those
    offer> {describe}gimme the full spec
    offer> {find}cool but i want a [dog friendly office](@text)

    open> {start:callback}id rather chat it thru w someone next wk, book me a slot
    ask:day> {fill}[tues](day) {chat}wfh that day so nobody will overhear
    ask:time> {fill}[8.45am](time)
    ask:name> {fill}[priyanka d'souza](name)
    ask:phone> {fill}use [0161 496 0733](phone) its the landline
    confirm> {no}argh no {fill}[weds](day), i got my days muddled
    confirm> {yes}there we go

    open> {policy}Do you offer any help with rewriting a CV after a career break?
    open> {find}I'd consider [Birmingham](loc) or [Manchester](loc or), but [contracting](contract=freelance not) is off the table with my mortgage.
    offer> {ask}[Why did the last person leave](@text request)?
    offer> {find}I'd happily take [a lower salary](sal_pa less) for less stress.
    offer> {other}What's the alternative to that one?

    open> {off}any idea how to get coffee out of a keyboard
    open> {mine}also where's my [service desk lead](title) application at
    open> {cancel_mine}and scratch the recruiter call on [friday](day), dont need it
    ask:dept> {find}[open to anything](@asked dontcare), {chat}ive done a bit of everything since 2015

    open> {chat}they announced yesterday that our Glasgow office is shutting in May and about 60 of us are going to be looking at the same time so im trying to get ahead. {find}[anything i can do from my spare room](wk_mode=remote)
    offer> {chat}huh my old flatmate was a Buyer. {ask}is it [a temp contract](contract=fixed term request)
    offer> {chat}last place promised a bonus 3 years running and never paid it so i take ads with a pinch of salt now, {policy}do you actually verify what the employers put in these
    propose> {yes}alright then, {chat}nothing to lose at 47
    ask:email> {chat}ive had the same hotmail since 2004 and its embarrassing so i made a new one just for job hunting, {fill}it is [c.mcallister@example.com](email)
    confirm> {yes}looks right, {chat}right on time too my 3pm is starting

    open> {chat}I spoke to a lady called Joanne on Tuesday who was very nice and said she would put me in for something in marketing, but I never wrote down what, {mine}could you tell me which applications are under my name?
    open> {chat}Ten years in legal is plenty. {find}Show me [brand and comms](dept=marketing) roles.
    offer> {chat}my sister earns 60k doing this apparently {ask}so what's [the package](sal_pa request) here

    open> {list}show all [finance](dept) vacancies
    offer> {similar}a similar role in [Manchester](loc)
    offer> {reject}not that job, {chat}I used to work there
    offer> {similar}like that with [fewer hours](hrs_wk less)

    open> {start:apply}put me forward, I'm on [four](notice_weeks) weeks' notice
    confirm> {ask}what [salary](pay_wanted request) did I ask for
    done> {no}no, fingers crossed

    open> {list}list every job in [Glasgow](loc)
    offer> {similar}same kind of post but [better paid](sal_pa more)
    offer> {reject}I'm not interested in that one

    open> {similar}roles like [Bid Writer](title)?

    open> {start:apply}I'd go for that at [£34,000](pay_wanted)
    confirm> {ask}how much [notice](notice_weeks request) did I state

    open> {human}can I speak to a recruiter

temp_shifts:
  tables:
    shifts:
      noun: shift
      columns:
        shift: [Dock Two, Front Desk Cover, Stocktake, Twilight Sort, Ward Porter, Gate Steward, Cold Store, Mailroom, Deep Clean, Phones]
        role_cat: [warehouse, reception, cleaning, call centre, care, security, driving]
        zone: [city centre, airport, docks, retail park, hospital]
        wkday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        slot: [early, daytime, evening, night]
        kit_req: {several: [safety boots, hi-vis, smart clothes, gloves]}
        rate_hr: 11..24 £{}
        len_hrs: 3..12 {} hours
        starts: time
        dbs_req: yes/no
        paid_break: yes/no
        duties: text
  forms:
    claim:
      about: take a shift
      slots: {shift: shifts, date: date, worker_no: code, name: name, mobile: phone, need_lift: yes/no}
    timesheet:
      about: submit a timesheet
      slots: {shift: shifts, date: date, hours_done: number, expenses: money, worker_no: code}
  meanings: |
    role_cat=warehouse: picking and packing; order picker; loading lorries
    role_cat=reception: greeting visitors; front of house; concierge
    role_cat=cleaning: janitor; mopping; housekeeping
    role_cat=call centre: headset work; telesales; customer helpline
    role_cat=care: support worker; HCA; looking after the elderly
    role_cat=security: door staff; guard; SIA work
    role_cat=driving: van work; courier; multi-drop
    role_cat=?: labouring; lifeguard; teaching assistant
    zone=city centre: in town; downtown; high street
    zone=airport: the terminal; airside
    zone=docks: the port; harbour; quayside
    zone=retail park: the big shops; outlet village
    zone=hospital: the infirmary; NHS site
    zone=?: university campus; racecourse; stadium
    wkday=Saturday: sat; first day of the weekend
    wkday=Wednesday: weds; midweek
    wkday=Monday: mon; start of the week
    slot=early: crack of dawn; first thing
    slot=daytime: nine to five; school hours
    slot=evening: after tea; after my day job
    slot=night: graveyard; overnight
    slot=?: split shift; on call
    kit_req=safety boots: steel toecaps; steelies
    kit_req=hi-vis: yellow vest; reflective jacket
    kit_req=smart clothes: shirt and tie; office wear
    kit_req=?: hard hat; goggles
    rate_hr: hourly; wages; money per hour
    len_hrs: duration; how long it lasts
    dbs_req: police check; criminal record check; CRB
    paid_break: lunch is paid; no docking for rests
  conversations: |
    open> {find}anything going [sat](wkday=Saturday)? {chat}rents due on the 1st and im 80 quid short
    list> {find}whichever [pays most](rate_hr highest)
    offer> {ask}[what time wd i clock on](starts request) {ask}n [what do i wear](kit_req request)
    offer> {start:claim}stick me down for it
    ask:worker_no> {fill}[W40218](worker_no)
    ask:need_lift> {yes}yeah pls cars off the road

    open> {greet}hello good evening {chat}I was nurse in Philippines for 8 years and now waiting my registration here, it takes very long time. {find}meanwhile I like to work [looking after old people](role_cat=care)
    offer> {ask}they need [police certificate](dbs_req request)?
    offer> {policy}if I dont have, the agency can do for me? how much it cost
    propose> {unsure}I must ask my husband first

    open> {start:timesheet}need to log my hrs, did [7.5](hours_done) on [stocktake](shift) [yesterday](date)
    ask:expenses> {fill}just the bus, [£4.20](expenses)
    ask:worker_no> {why}u already have that dont u, why ask
    ask:worker_no> {fill}fine [w11902](worker_no)
    confirm> {yes}👍 {policy}whens payday

    open> {find}i dont own [steelies](kit_req=safety boots not) so nothing that needs them
    ask:role_cat> {find}[whatever tbh](@asked dontcare)
    offer> {find}bit long that. [shorter](len_hrs less)?
    offer> {ask}do they [dock you for lunch](paid_break request)

    open> {cancel_mine}woke up with a migraine im not gonna make it in today, booking [SH5521](@reference)
    done> {policy}does that count as a strike against me

    open> {find}[graveyard](slot=night) shifts at [the port](zone=docks)
    offer> {ask}much [heavy lifting](@text request)? {chat}did my back in last october
    offer> {other}what else
    offer> {find}[same place](zone same), something [sitting down](@text)

    open> {count}how many [sunday](wkday) shifts r left
    list> {ask}whats that in [hours all together](len_hrs total)

    open> {chat}So I graduated in July with a 2:1 in history and I'm applying for proper jobs but my mum has started leaving the paper open on the table. {find}Is there any [greeting visitors and signing people in](role_cat=reception) sort of thing [in town](zone=city centre)?
    offer> {ask}Would I need a [suit](kit_req=smart clothes request)?
    offer> {find}Is there one with a [later start](starts more)
    offer> {start:claim}Lovely, I'll do that on [the 14th](date). [Tom Ashdown](name), [07700 900356](mobile)
    ask:worker_no> {policy}Where do I find my worker number?

    ask:date> {fill}[fri](date)
    ask:mobile> {fill}sorry [next fri](date) not [this fri](date not)
    ask:mobile> {fill}[07700 900 627](mobile)
    ask:need_lift> {no}ill cycle
    confirm> {yes}yup

    open> {off}who won the darts last night

    open> {compare}which is [over quicker](len_hrs lowest) [mailroom](shift) or [phones](shift)
    offer> {ask}[how much an hr](rate_hr request)
    offer> {find}not getting out of bed for under [13.50](rate_hr at_least)

    open> {find}[lifeguard](role_cat=?) work?
    nomatch> {find}ok ive got my [SIA badge](role_cat=security), anything for that
    offer> {ask}[whereabouts](zone request) {policy}and do u pay travel

    open> {mine}am i working tomorrow or not
    open> {mine}and has last weeks timesheet been approved
    open> {human}get me kelly in payroll

    open> {find}I have college on [Mondays](wkday=Monday not) and [Wednesdays](wkday=Wednesday not) so those are out
    ask:slot> {find}[after dinner time](slot=evening) is best for me
    offer> {find}must be maximum [5 hours](len_hrs at_most) {chat}because student visa allow only 20 in week
    offer> {pick}ok this one is fine for me

    confirm> {fill}hours shd be [9](hours_done), {chat}they kept us back an hour cos 2 people never showed
    confirm> {unsure}hmm let me check what the supervisor signed
    confirm> {yes}yeah its right

    open> {policy}do temps get holiday pay
    open> {policy}is it paye or umbrella {policy}and is there extra for bank holidays

    offer> {find}too far, i cant get to [the terminal](zone=airport not) without a car
    offer> {find}[better money](rate_hr more) anywhere?
    offer> {find}not bothered what [day](wkday dontcare)
    list> {describe}tell me abt the [last](@position) one

    open> {change_mine}can u swap my [deep clean](shift) booking to [the 22nd](date)
    done> {change_mine}oh and i will [need picking up](need_lift) after all
    done> {thank}legend

    open> {find}hiya I drop the kids at half eight and I've got to be back at the gates for three so it's only [school hours](slot=daytime) I can do really and I don't mind [mopping and hoovering](role_cat=cleaning) at all
    offer> {ask}do they [supply the products](@text request)
    propose> {yes}go on then love
    ask:name> {fill}[dawn frost](name)
    ask:date> {fill}[a week on tuesday](date)

    open> {ask}what [parts of the city](zone options) do you cover
    list> {find}[the infirmary](zone=hospital) or [the big shops](zone=retail park or)
    list> {find}top [3](@top) by [pay](rate_hr highest)

    ask:name> {fill}[Oluwaseun Adeyemi](name)
    ask:mobile> {ask}wait is [cold store](shift) the one where u need [gloves](kit_req request)
    offer> {stop}nah forget it then, not freezing for that

    offer> {restart}bin all that. {find}[van work](role_cat=driving) [thurs](wkday=Thursday)
    nomatch> {recap}what did i even ask for
    nomatch> {find}take the [day](wkday forget) off it

    open> {help}first time on here how does it work
    open> {policy}what ID do i need to sign up

    open> {find}something with [no criminal record check](dbs_req not) {chat}got a caution from when i was 19
    offer> {why_this}how come that one
    offer> {find}id like [working outdoors](@text) more

    open> {off}can you lend me 20 til friday
    open> {off}worth a try. whats 12.60 times 37

    open> {start:timesheet}i havent put in for [saturday](date) yet
    ask:shift> {fill}it was [gate steward](shift) {chat}at the rugby, 30000 people, mental
    ask:hours_done> {fill}[six and a half](hours_done)
    ask:expenses> {fill}[0](expenses)
    done> {start:timesheet}another for [sunday](date), [same shift](shift same) [same hours](hours_done same)

    open> {find}nothing starting before [9am](starts at_least) im not a morning person
    offer> {find}and [longer](len_hrs more), not worth the bus fare otherwise
    offer> {ask}is it [ever kept on permanently](@text request) {ask}also [which day](wkday request) is it

    open> {policy}how late can u cancel a shift without getting in trouble
    open> {mine}not cancelling, just wanna see what im booked on

    open> {ask}what do [picking packing](role_cat=warehouse) shifts [normally pay](rate_hr average)
    open> {find}only want over [£14](rate_hr above) and [breaks paid](paid_break)
    nomatch> {undo}go back
    list> {list}gimme the lot

    open> {chat}My usual office contract doesn't restart until 6 January and I have watched everything on the telly, so I may as well earn something. {find}Do you have any [headset work](role_cat=call centre), preferably [inbound rather than selling](@text)?
    offer> {ask}[How long does it go on for](len_hrs request)?
    offer> {start:claim}I'm available for that. My number with you is [W77310](worker_no) and I [shan't need transport](need_lift not).
    confirm> {no}No, you have the surname wrong.
    change> {fill}[Margaret Ferreira](name)

    open> {find}is the [christmas grotto](shift=?) shift still up
    nomatch> {find}ah well. anything [crack of dawn](slot=early) so i get my day back, [4 hrs](len_hrs around) or so
    list> {compare}whats the diffrence between the [first](@position) and [second](@position)
    list> {pick}[twilight sort](shift) then

    ask:need_lift> {policy}where does the minibus leave from
    ask:need_lift> {repeat}what was the question
    ask:need_lift> {no}no need {chat}my brother works at the airport he can drop me

    open> {human}ive been underpaid AGAIN and i dont want a robot

    open> {find}I wouldnt mind [nights](slot=night) at all, somewhere [quiet where i can revise](@text)
    offer> {find}[earlier](starts less) if poss
    offer> {start:claim}mine! [tonight](date)
    ask:name> {fill}[Nguyen Thi Lan](name) 😊
    done> {bye}thats all, laters

    open> {chat}right so my main job cut me to 3 days and the boilers packed in and the bloke wants 600 for it, you couldnt make it up. {find}i can do [start of the week](wkday=Monday), [loading lorries](role_cat=warehouse) or whatever
    offer> {ask}do i bring me own [yellow vest](kit_req=hi-vis request)
    offer> {ask}is there a [canteen](@text request) {policy}and do u do same day pay
    offer> {start:claim}sound, ill have it
    ask:date> {fill}[this monday coming](date)
    ask:name> {fill}[Gaz Whitlock](name) [W30055](worker_no)
    ask:need_lift> {unsure}depends if the wife needs the car
    ask:need_lift> {yes}she does so yes

    open> {find}i need job where is [not much speaking english](@text), my level is small
    ask:zone> {find}the [money](rate_hr dontcare) is no important, only near [harbour](zone=docks) {chat}i live there
    offer> {ask}[what is the work](role_cat request) exactly
    offer> {find}i dont have [shirt and tie](kit_req=smart clothes not)
    offer> {start:claim}ok i come [tomorrow](date). phone [07700 900918](mobile)
    ask:name> {fill}[Abdi Warsame](name)
    confirm> {yes}yes yes all ok

    open> {start:timesheet}nobody's recorded the [11](hours_done) hours i worked on [ward porter](shift)
    ask:date> {fill}that was [3rd may](date)
    ask:expenses> {policy}can i claim for parking
    ask:expenses> {fill}then [8 quid](expenses)
    confirm> {no}somethings off
    change> {fill}worker no, its [W20417](worker_no)
    done> {mine}so what am i owed for this wk now

    open> {ask}[whats the least and most](rate_hr range) ppl get an hour
    open> {find}[shortest](len_hrs lowest) shift on [tues](wkday=Tuesday), {chat}got the dentist at 4
    offer> {ask}[morning or night](slot request)?
    offer> {find}[same day](wkday same) diff job, {reject}not feeling that one
    offer> {ask}do i need a [crb](dbs_req request)
    propose> {no}nah

    open> {policy}my sons 17 can he join or is it 18 plus
    open> {find}anything at the [stadium](zone=?)
    nomatch> {find}shame. never mind the [area](zone forget), just anything [courier](role_cat=driving) ish
    offer> {ask}is it [my own vehicle or theirs](@text request)
    open> {off}is it gonna rain thursday
    open> {cancel_mine}take me off [sundays](date) shift, double booked myself

    open> {chat}did the airport one on friday and the supervisor Mick said i was the fastest he'd had all month and to ask for more, so here i am asking, {find}got any [order picker](role_cat=warehouse) shifts
    offer> {chat}last time it said 8 hours and we were there 10 {ask}so [how long really](len_hrs request)
    offer> {start:claim}book it, {chat}need the cash for tenerife
    ask:date> {chat}well the 12th is my nans 90th and i'd be disowned if i missed that, and the day after i'll be in no fit state, {fill}so make it [the 15th](date)
    ask:mobile> {chat}new phone, dropped the old one down the loo. {fill}[07700 900245](mobile)
    done> {thank}nice one {chat}thats 3 this week

    open> {chat}my friend Agnieszka is doing cleaning with you since two years and she tell me that she get fifty pounds when she bring new person to agency, {policy}is true this bonus for recommend?
    open> {chat}im at the hospital visiting my dad so might be slow replying. {count}how many [overnight](slot=night) ones are there
    list> {chat}used to do security, never again {find}so no [door work](role_cat=security not)

    open> {list}all the [warehouse](role_cat) shifts
    offer> {similar}same but [pays more](rate_hr more)
    offer> {reject}not doing that one {chat}supervisor's a nightmare
    offer> {similar}one like it at the [airport](zone)

    open> {start:claim}i can work it [tomorrow](date)
    confirm> {ask}what [day](date request) did i take
    done> {no}no thats all boss

    open> {list}list everything at the [docks](zone)
    offer> {reject}no not that shift

    open> {similar}like [Mailroom](shift) but [shorter](len_hrs less)

    open> {start:claim}stick [Marek](name) on it for [friday](date)
    propose> {no}cant, {bye}thats all for this week

    open> {human}need my consultant

    nomatch> {human}can somebody from the agency call me

graduate_schemes:
  tables:
    schemes:
      noun: scheme
      columns:
        scheme: [Launchpad, Compass, Future Leaders, Bridge, Northstar Analyst, Groundwork, Ignite, First Chair, Horizon, Blueprint]
        industry: [banking, energy, civil service, pharma, retail, rail, media]
        country: [UK, Ireland, Germany, Netherlands, Singapore, Canada]
        min_deg: [first, upper second, lower second, any pass]
        stages: {several: [online test, video interview, assessment centre, case study, presentation]}
        start_sal: 24000..55000 £{}
        dur_mths: 12..36 {} months
        intake: 4..120 {} places
        rotational: yes/no
        deadline: date
        link: url
        blurb: text
    internships:
      noun: internship
      columns:
        internship: [Summer Desk, Spring Insight, Lab Bench, Newsroom, Trackside, Shadow, Policy Taster, Kickstart]
        industry: [banking, energy, civil service, pharma, retail, rail, media]
        country: [UK, Ireland, Germany, Netherlands, Singapore, Canada]
        season: [spring, summer, autumn, winter]
        wks: 1..16 {} weeks
        stipend_wk: 0..900 £{}
        housing: yes/no
        about: text
  forms:
    register:
      about: register for a graduate scheme
      slots: {scheme: schemes, name: name, email: email, university: text, grad_date: date, adjustments: yes/no}
    mock:
      about: book a practice interview
      slots: {day: date, time: time, format: [video, phone, in person], name: name, email: email}
  meanings: |
    industry=banking: the City; investment; trading floor; financial services
    industry=energy: renewables; oil and gas; wind farms; utilities
    industry=civil service: government; Whitehall; public sector
    industry=pharma: drug development; medicines; vaccines
    industry=retail: supermarkets; high street chains; merchandising
    industry=rail: trains; railways; signalling
    industry=media: TV; journalism; broadcasting
    industry=?: aerospace; mining; hospitality
    country=UK: Britain; England; London
    country=Ireland: Dublin; Irish; Cork
    country=Germany: Berlin; German; Frankfurt
    country=Netherlands: Holland; Dutch; Amsterdam
    country=Singapore: Asia; SG
    country=Canada: Toronto; Canadian
    country=?: Australia; Spain; Japan
    min_deg=first: 1st; top honours
    min_deg=upper second: 2:1; two-one
    min_deg=lower second: 2:2; a Desmond
    min_deg=any pass: a third; ordinary degree
    min_deg=?: PhD; HND
    stages=online test: psychometrics; numerical reasoning
    stages=video interview: HireVue; recorded answers
    stages=assessment centre: AC; group exercise day
    stages=?: medical; portfolio review
    season=summer: long vacation; July and August
    season=winter: over Christmas; January
    start_sal: starting pay; first year package
    dur_mths: length of programme; years it takes
    intake: cohort size; number hired
    rotational: move between teams; several placements
    wks: how long the placement is
    stipend_wk: allowance; weekly pay
    housing: digs provided; accommodation
  conversations: |
    open> {greet}heyy {find:schemes}i got a [2:2](min_deg=lower second) 😬 is there any grad scheme that'll have me
    ask:industry> {find}[government](industry=civil service) maybe?
    offer> {ask}[what hoops do i have to jump thru](stages request)
    offer> {find}anything without [psychometrics](stages=online test not), i always bomb them
    offer> {start:register}ok sign me up
    ask:university> {fill}[Sheffield Hallam](university)
    ask:grad_date> {fill}ceremony's [18 july](grad_date)

    open> {chat}I'm in second year doing chemistry and everyone on my corridor seems to have something lined up already which is making me panic slightly. {find:internships}Are there placements in [drug development](industry=pharma) over [the long vacation](season=summer)?
    offer> {ask}Is it [paid](stipend_wk request), and do they [put you up](housing request)?
    offer> {find}One that [goes on longer](wks more) would be better
    offer> {find:schemes}And what about graduate schemes in the [same sector](industry same) for afterwards

    open> {find:schemes}I look for trainee program in [Holland](country=Netherlands) or [Berlin](country=Germany or)
    offer> {ask}is necessary to [speak the local language](@text request)?
    offer> {ask}[how many persons they take](intake request) {ask}and please the [website](link request)
    offer> {thank}very helpful, dankjewel

    open> {start:mock}got a real interview on the 9th and im bricking it, can i do a practice run [this friday](day)
    ask:format> {fill}[zoom](format=video)
    ask:time> {fill}[2ish](time) {chat}lecture finishes at 1
    ask:name> {fill}[aisha rahman](name), [a.rahman04@example.com](email)
    confirm> {yes}yess {policy}its free right

    open> {compare:schemes}[Compass](scheme) or [Horizon](scheme), who [hires more people](intake highest)
    offer> {ask}and [what grades do they want](min_deg request)

    open> {policy}can i still apply if i graduated 4 years ago
    open> {chat}ive been managing a shoe shop since 2021 and want out. {find:schemes}schemes in anything but [shops](industry=retail not), cant drop below [28k](start_sal at_least)
    offer> {find}id like to [try a few different departments](rotational)
    offer> {ask}would i be [the oldest one there](@text request) lol

    open> {mine}did my registration go thru? [GS-7742](@reference)

    open> {find:internships}[aerospace](industry=?) internships
    nomatch> {ask}which [sectors](industry options) are there
    list> {find}[trains](industry=rail) could be cool
    offer> {find}anything that [pays a bit better](stipend_wk more)

    ask:adjustments> {why}whats that used for, will it count against me
    ask:adjustments> {yes}then yes {chat}i got 25% extra time at uni
    confirm> {fill}uni is [Queen's Belfast](university) not [Queen Mary](university not)
    confirm> {yes}correct now

    open> {off}can you proofread my dissertation its 11000 words

    open> {find:schemes}[five](@top) [highest paying](start_sal highest) schemes go
    list> {find}none in [the City](industry=banking not) tho i want a life
    list> {describe}whats [bridge](scheme) about
    offer> {find}smth with [good work life balance](@text)

    open> {change_mine}need to push my mock back to [4pm](time), seminar got moved
    done> {change_mine}and make it [face to face](format=in person) actually

    open> {count:internships}How many internships do you list in [Dublin](country=Ireland)? {count:schemes}And how many full schemes?
    list> {list}Could I see every one of them

    offer> {find:schemes}three years is ages, is there a [shorter](dur_mths less) scheme
    offer> {find}like [18 months](dur_mths at_most) max
    offer> {ask}[when does it shut](deadline request)
    propose> {yes}omg yes quick

    ask:email> {fill}[k.mensah@example.com](email) {policy}will you spam me
    ask:university> {fill}I studied at [University of Ghana, Legon](university) and finished on [30 June](grad_date)
    ask:adjustments> {no}I do not require any
    done> {start:mock}May I also rehearse the interview with someone, under the [same name](name same)?

    open> {find:schemes}ok so my dad keeps saying go into accountancy but honestly I did my whole final year project on [wind turbines](industry=energy) and that's what I want to do and I'd love it to be in [Toronto](country=Canada) or thereabouts
    nomatch> {find}forget the [country](country forget) then
    offer> {ask}do they [pay for chartership](@text request)
    offer> {pick}yeah i like that one

    open> {human}can i see a careers adviser, like a human one
    open> {policy}what hours are they in

    ask:country> {find:internships}[i'll go anywhere](@asked dontcare) as long as [digs are provided](housing)
    offer> {find}cant do [over christmas](season=winter not)
    offer> {ask}[how long is it](wks request)
    offer> {other}hmm show me another

    open> {cancel_mine}cancel my practice interview pls i got the job!!! 🎉
    done> {bye}byeee

    open> {ask:schemes}whats a [typical starting wage](start_sal average) on a [telly](industry=media) scheme
    open> {ask:internships}and the internships, whats the [spread of weekly pay](stipend_wk range)

    ask:day> {unsure}one sec checking my timetable
    ask:day> {fill}[wed](day) at [11](time), just a [call on my mobile](format=phone)
    ask:name> {fill}[Hope Chikwanha](name)
    confirm> {no}nope
    change> {fill}[thurs](day), sorry {chat}weds is netball

    open> {find:schemes}do you have the [Goldleaf Fast Track](scheme=?)
    nomatch> {find}anything still open after [1st feb](deadline above) then
    list> {find}with a [small cohort](intake lowest), i dont want to be a number
    offer> {why_this}what made you pick it

    open> {policy}Do employers pay you to be listed here? {policy}And is there a limit on how many I can register for?

    offer> {restart}wipe that, {find:internships}internships in [asia](country=Singapore) under [6 weeks](wks below)
    offer> {ask}does it [lead to a return offer](@text request)
    offer> {ask}[what time of year](season request)

    ask:scheme> {fill}[ignite](scheme)
    ask:name> {ask:schemes}hang on is there an [AC](stages=assessment centre request) for that one
    offer> {resume}fine carry on where we were
    ask:name> {fill}[Dimitris Papadakis](name)
    ask:email> {stop}ugh i'll do this later on my laptop

    open> {help}idk where to even start
    ask:industry> {find:schemes}no clue, [pay](start_sal dontcare) isnt a big deal, i just want to [do some good in the world](@text)
    offer> {find}and stay in [england](country=UK) {chat}my gf is in Ireland but thats her problem
    offer> {recap}remind me what ive told you so far

    open> {off}best pubs in leeds for a graduation night out
    open> {off}how do i pay off my student loan faster

    open> {find:schemes}I have not problem with [making a talk in front of people](stages=presentation), but [recording myself on webcam](stages=video interview not) I hate
    offer> {find}with [bigger salary](start_sal more) exists?
    offer> {policy}my degree is from Brazil, how you convert the grade
    offer> {start:register}I want to candidate. [Thiago Nascimento](name), from [Unicamp](university)

    open> {mine}when's my mock again and who with
    open> {policy}if im ill on the day could i rearrange it

    list> {compare:internships}[newsroom](internship) v [shadow](internship) for [length](wks request) and [money](stipend_wk request)
    list> {find}i cant afford to work for free, at least [£350 a week](stipend_wk at_least)
    nomatch> {undo}oops undo
    list> {pick}the [top](@position) one

    open> {chat}I left the army in March after twelve years and did my degree part time along the way, so I am not your usual twenty-one-year-old. {find:schemes}Which schemes offer [proper leadership responsibility early on](@text), at somewhere near [£35,000](start_sal around)?
    offer> {ask}Does one [stay in a single team or move about](rotational request)?
    offer> {find}Something with [more places](intake more) would improve my odds.
    propose> {no}Not today, thank you.

    confirm> {repeat}can u read that back again
    confirm> {yes}all good {fill}but use [jo.lindqvist@example.com](email) {chat}uni one dies in sept
    done> {policy}how long til employers usually reply

    open> {find:internships}smth in the [easter hols](season=spring) thats [ok for first years](@text)
    offer> {ask}[where in the world](country request) is it
    offer> {human}could someone from ur team message me instead

    open> {start:register}id like to put my name in for [future leaders](scheme), finishing at [Durham](university) on [27/06](grad_date)
    ask:name> {fill}everyone calls me Ollie but put [Oliver Grant](name)
    ask:email> {fill}[ogrant@example.com](email)
    confirm> {unsure}mmm not sure im ready
    confirm> {yes}sod it yes

    open> {find:schemes}predicted a [2.1](min_deg=upper second), want a scheme [with a mentor](@text) {ask}and whats the [closing date](deadline request)
    offer> {find}[later deadline](deadline more) pls
    offer> {thank}ta

    open> {chat}So my plan was always a PhD but the funding fell through last week and now it's nearly November and I've applied to precisely nothing. {find:schemes}I've got [top honours](min_deg=first) and I'd like something [research heavy](@text).
    offer> {ask}[How many years](dur_mths request) am I signing up for?
    offer> {ask}And [what would I be on](start_sal request)? {policy}Also do you check applications before they go?
    offer> {similar}Is there anything similar in [Frankfurt](country=Germany)?
    propose> {yes}Please do.
    ask:name> {fill}[Eleanor Sze](name)
    ask:grad_date> {fill}I finished on [12 September](grad_date) {chat}with a 74 average, not that it helped
    ask:adjustments> {no}None needed.

    open> {find:internships}want work exp in [journalism](industry=media), only got [2 wks](wks at_most) of annual leave to spare
    offer> {ask}wd i [get a byline](@text request)
    offer> {find}dont need a [room](housing dontcare), {chat}my aunts in zone 3
    offer> {find}tbh anything [round october](season=autumn)
    list> {pick}[kickstart](internship) looks best

    open> {start:mock}i freeze when ppl ask me competency questions, can someone drill me on them
    ask:day> {fill}[the 21st](day)
    ask:time> {policy}how long does a session last
    ask:time> {fill}ok [half ten](time)
    ask:format> {fill}ill [come to the office](format=in person)
    ask:email> {fill}[bex.r@example.com](email)
    confirm> {yes}lovely stuff {thank}ty

    open> {ask:schemes}add up the [places](intake total) across all the [railway](industry=rail) schemes for me
    open> {find}anything in [oz](country=?)
    nomatch> {find}ok [canadian](country=Canada) ones, i quite like a [business problem exercise](stages=case study)
    offer> {ask}do they [help with relocating](@text request)
    offer> {find}one that wraps up [quicker](dur_mths less)

    open> {greet}Namaste, {chat}myself final year B.Tech student from Pune, my cousin is settled in Singapore and he suggested your portal. {find:schemes}Kindly share openings in [investment firms](industry=banking) having package above [40k](start_sal above)
    list> {compare}Out of [Launchpad](scheme) and [Blueprint](scheme) which is [closing first](deadline lowest)
    offer> {ask}Kindly revert with the [application page](link request)
    offer> {policy}Any registration fees is there?
    offer> {start:register}Then please do the needful for [Launchpad](scheme)
    ask:name> {fill}[Rohan Deshpande](name), [Savitribai Phule University](university)

    open> {cancel_mine}take my name off [groundwork](scheme), ref [GS-1039](@reference)
    done> {mine}what does that leave me registered for
    open> {off}what should i get my supervisor as a thank you present
    open> {change_mine}my graduation got moved, its [9 dec](grad_date) now, can u update my registration
    open> {policy}do u run any careers fairs

    open> {chat}ive had 31 rejections since september, i keep a spreadsheet which is probably unhealthy, and most of them came straight after the online test, {policy}do you have practice papers or anything like that
    open> {chat}my brother did rail and hated it {find:schemes}what about [vaccines and stuff](industry=pharma)
    offer> {chat}someone on reddit said it was 26k {ask}is that the real [pay](start_sal request)
    offer> {chat}I should say that I'm writing from Canada where I'm on exchange until April so I can't easily fly back and forth for things, {ask}is there [a day you attend in person with group tasks](stages=assessment centre request)
    ask:university> {chat}started at Leeds, transferred after first yr, {fill}so [Strathclyde](university)
    ask:name> {fill}[femi bankole](name) {chat}Bankole like bank-oh-lay
    done> {chat}one down 9 to go {bye}see ya
