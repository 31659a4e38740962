# A company's staff directory with its meeting rooms, an IT help desk's software catalogue, and an IT kit store.
staff_directory:
  tables:
    people:
      noun: colleague
      columns:
        person: [Amara Nwosu, Mark Page, Li Wen, Rose Hill, Tomasz Baran, Deepa Nair, Bill Summers, Hana Sato, Yusuf Demir, Claire Dubois]
        team: [payroll, legal, facilities, sales, design, HR, engineering]
        office: [Leeds, Lisbon, Toronto, Mumbai, Berlin]
        grade: [associate, manager, director]
        speaks: {several: [French, German, Portuguese, Hindi, Turkish, Japanese]}
        in_days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday]}
        flr: 0..9
        svc_yrs: 0..28 {} years
        first_aider: yes/no
        ddi: phone
        mail: email
        bio: text
    rooms:
      noun: room
      columns:
        room: [Boardroom, Fishbowl, Snug, Atlas, Library, Greenhouse, Turing, Loft]
        office: [Leeds, Lisbon, Toronto, Mumbai, Berlin]
        layout: [conference table, theatre, sofas, standing]
        av: {several: [screen, video link, whiteboard, hearing loop]}
        cap: 2..60 {} seats
        flr: 0..9
        daylight: yes/no
        notes: text
  forms:
    meet:
      about: put a meeting in a colleague's diary
      slots: {person: people, day: date, time: time, minutes: integer, subject: text}
    book:
      about: book a meeting room
      slots: {room: rooms, day: date, time: time, attendees: integer, cost_code: code, refreshments: yes/no, name: name}
  meanings: |
    team=payroll: wages; payslips; tax code
    team=legal: contracts; NDA; lawyers
    team=facilities: broken aircon; building maintenance; door passes
    team=sales: account execs; biz dev; new business
    team=design: UX; graphics; Figma people
    team=HR: people team; maternity leave; grievance
    team=engineering: devs; coders; backend
    team=?: marketing; catering; investor relations
    office=Leeds: Yorkshire; UK office
    office=Lisbon: Portugal; Lisboa
    office=Toronto: Canada; Ontario
    office=Mumbai: India; Bombay
    office=Berlin: Germany; Kreuzberg
    office=?: Sydney; New York; Madrid
    grade=associate: junior; individual contributor
    grade=manager: team lead; supervisor
    grade=director: exec; head honcho; leadership
    grade=?: intern; contractor
    speaks=Portuguese: Brazilian client; português
    speaks=French: francophone; français
    speaks=Japanese: can talk to Tokyo
    speaks=?: Korean; Russian; Swahili
    layout=theatre: rows of chairs; auditorium style
    layout=sofas: comfy; lounge; informal seating
    layout=standing: no chairs; stand-up
    av=screen: TV; monitor; show slides
    av=video link: VC; Teams kit; dial people in
    av=whiteboard: something to draw on; dry wipe
    flr: storey; level
    svc_yrs: tenure; time at the company
    first_aider: knows CPR; medical trained
    ddi: extension; direct line
    cap: headcount; how many it holds
    daylight: windows; natural light
  conversations: |
    open> {find:people}who do i moan at about [my payslip being wrong](team=payroll) {chat}210 quid short this month
    offer> {ask}[ext](ddi request)?
    offer> {ask}r they in on [fri](in_days=Friday request)
    offer> {start:meet}grab me [15](minutes) mins w them
    ask:day> {fill}[tmrw](day)
    ask:time> {fill}[10.30](time)
    ask:subject> {fill}[october pay query](subject)
    confirm> {yes}yep send

    open> {find:rooms}need a room for [12](cap fits) where we can [dial ppl in](av=video link)
    ask:office> {find}[yorkshire](office=Leeds)
    offer> {find}not another cupboard pls, one w [windows](daylight)
    offer> {start:book}nab it [thurs](day) [2pm](time)
    ask:cost_code> {why}since when do we need a code for a room
    ask:cost_code> {fill}ugh [MK-2040](cost_code)
    ask:refreshments> {yes}yeah biccies pls
    ask:name> {fill}[Steph Adair](name)
    confirm> {yes}ta

    open> {greet}Hi! {chat}It's my first week on the grad programme and my buddy is off sick and I've been too shy to ask anyone on my floor where anything is. {find:people}Who can help with [a door pass that won't work](team=facilities)?
    offer> {ask}[Which level](flr request) do they sit on? {ask}Are they [approachable](@text request)?
    offer> {thank}Thank you so much!

    open> {find:people}got a [client from são paulo](speaks=Portuguese) on hold, who can talk to them
    offer> {other}not picking up, who else
    offer> {ask}[number](ddi request) quick

    open> {mine}what rooms have i got booked this wk
    open> {change_mine}shove the [fishbowl](room) one to [half 3](time)
    done> {change_mine}and we're [7](attendees) now {chat}legal invited themselves

    open> {compare:people}whos [been here longer](svc_yrs highest) [bill](person=Bill Summers) or [deepa](person=Deepa Nair) {chat}theres a fiver on it
    offer> {ask}ha. [what do they actually do](team request)

    open> {off}whats for lunch at the pret downstairs

    open> {chat}I am transferred from Mumbai next month and I would like to have one coffee with somebody before, to understand how is the culture there. {find:people}Who is in [Germany](office=Berlin) and knows [Hindi](speaks)?
    nomatch> {find}Okay, without the [language](speaks forget)
    offer> {find}Maybe not a [big boss](grade=director not), I will be nervous
    offer> {ask}What is the [address to write](mail request)?
    propose> {yes}Yes, {fill}fix it for [12 March](day)
    ask:minutes> {fill}[30](minutes) is sufficient
    ask:subject> {fill}write [Introduction and relocation questions](subject)

    open> {find:people}someones cut their hand in the kitchen whos [trained in first aid](first_aider) on [3](flr)
    offer> {human}get me reception, a person, now

    open> {policy}how do i change my photo on here
    open> {policy}can ppl outside the company see this directory

    open> {find:people}is there a [Gary Oldfield](person=?)
    nomatch> {chat}oh he mustve left. {find}anyone who can [look over an NDA](team=legal) then
    offer> {ask}[how senior](grade request)
    offer> {find}someone [whos been around longer](svc_yrs more), {chat}its a gnarly one
    offer> {pick}yep them

    ask:attendees> {chat}invited 20, 9 accepted, 4 tentative, u know how it is, {fill}[11](attendees)
    ask:refreshments> {policy}who pays for the coffee
    ask:refreshments> {no}then no lol
    confirm> {no}wrong day
    change> {fill}[weds](day) not [tues](day not)
    confirm> {yes}ok good

    open> {count:people}how many [devs](team=engineering) in [portugal](office=Lisbon)
    list> {ask}[avg tenure](svc_yrs average)?
    list> {find}[2](@top) [newest](svc_yrs lowest)
    list> {describe}whos the [first](@position) one, bit of background

    open> {cancel_mine}bin my 4 oclock with [mark page](person), sorted it on slack
    done> {cancel_mine}release the room too
    done> {bye}ta ra

    open> {find:rooms}I have to let someone go this afternoon and I really don't want to do it in that glass box where the entire sales floor can watch, so somewhere [private and soundproof](@text) and not [Fishbowl](room not)
    offer> {find}[smaller](cap less), it's only three of us
    offer> {ask}[How's the seating arranged](layout request)?
    offer> {start:book}Hold it for me at [4.30](time) [today](day), [3](attendees) people, no [drinks](refreshments not)
    ask:name> {fill}[Gillian Achebe](name)
    ask:cost_code> {unsure}Bear with me
    ask:cost_code> {fill}[HR-0071](cost_code)
    done> {start:meet}And put [Rose Hill](person) in for the [same time](time same)

    open> {help}new here, whats this bot for
    open> {ask:people}what [offices](office options) do we even have

    open> {find:people}anyone in [marketing](team=?)
    nomatch> {find}the [figma ppl](team=design) will do
    offer> {find}i only come in [mondays](in_days=Monday) so someone whos there then
    offer> {why_this}y her
    offer> {find}need one who [knows about accessibility](@text)

    ask:person> {fill}[yusuf](person=Yusuf Demir)
    ask:time> {ask:people}wait [where's he based](office request), dont wanna book 3am for him
    offer> {resume}k back to the invite
    ask:time> {fill}[9](time) for [45](minutes) min
    confirm> {fill}call it [Q3 forecast catchup](subject)
    confirm> {yes}yup

    open> {policy}whats the max i can book a room for
    open> {policy}if i dont show up does it auto cancel
    open> {off}write a haiku about spreadsheets

    ask:office> {find:rooms}[dont mind](@asked dontcare) its hypothetical
    list> {find}[biggest](cap highest) we own, [rows of chairs](layout=theatre)
    offer> {ask}has it got [the thing for hearing aids](av=hearing loop request)
    offer> {find}[lower down](flr less) the building? {chat}lifts are out til the 20th
    offer> {recap}what r my criteria again

    open> {chat}I moved over from the warehouse side in January and I'm trying to get into a commercial role, and my manager suggested shadowing. {find:people}Is there a [team lead](grade=manager) in [biz dev](team=sales) who [mentors people](@text)?
    offer> {ask}[Which days are they on site](in_days request)?
    offer> {find}Anyone in the [same team](team same) but in [Canada](office=Toronto)?
    offer> {undo}No, revert that.
    propose> {unsure}I ought to ask my boss first.

    open> {mine}did [li wen](person) accept my invite
    open> {mine}and is booking [RM-5512](@reference) still mine or did someone bump me, dont cancel it

    offer> {restart}nvm new q {find:people}who do i tell [im pregnant](team=HR) lol
    offer> {find}not [claire](person=Claire Dubois not), {chat}she's mates w my manager
    offer> {policy}can my manager see who i book time with
    offer> {start:meet}ok put something in [next tues](day), title it [quick catch up](subject)
    ask:minutes> {fill}[20](minutes)

    open> {compare:rooms}[atlas](room) vs [loft](room) for [size](cap request) n [kit](av request)
    list> {pick}[loft](room)
    propose> {no}no ill do it in outlook

    ask:day> {repeat}sry what
    ask:day> {fill}[the 6th](day)
    ask:time> {stop}meetings been cancelled hallelujah, drop it

    open> {find:rooms}We do retro with post-its so I need [wall for drawing](av=whiteboard) and [comfortable couches](layout=sofas), [floor](flr dontcare) is not important
    offer> {ask}[how many persons enter](cap request)?
    offer> {find}little bit [more big](cap more)
    offer> {ask}it has [aircon that works](@text request)? {chat}in July we were dying, 31 degrees
    offer> {start:book}I take it
    ask:attendees> {fill}we are [nine](attendees)
    ask:name> {fill}[João Pinto](name)

    open> {ask:rooms}[total seats](cap total) across all the [bombay](office=Mumbai) rooms? {chat}fire warden form
    open> {list:people}and list everyone in that office
    list> {find}just the ones who [know cpr](first_aider)

    open> {off}how many days til christmas
    open> {human}is there an actual office manager i can ping
    open> {policy}how do i sign in a visitor

    open> {chat}someone left a lovely blue scarf in Atlas after the 11 o'clock and all I remember is she said she'd been here over twenty years and was flying home to Lisbon. {find:people}who has more than [20 years](svc_yrs above) in?
    list> {ask}does the [second](@position) speak [français](speaks=French request)
    offer> {ask}[email](mail request) pls {thank}youre a gem

    open> {change_mine}my 1:1 w [hana](person=Hana Sato) needs to be [60](minutes) mins, lots to get thru
    done> {policy}does she get notified

    open> {find:rooms}no [standing](layout not) ones my backs gone, and i gotta [show slides](av=screen)
    offer> {chat}oh thats where we had the xmas party. {ask}does it get [any sun](daylight request)
    offer> {other}anything else free
    offer> {find}somewhere [smart enough for clients](@text)
    offer> {start:book}thatll do, [friday](day), charge it to [SL-3318](cost_code)
    ask:time> {chat}their train gets in at 10.40 and they always want a wee and a coffee first so {fill}[11.15](time)
    confirm> {no}nope {fill}yes to [tea and coffee](refreshments), forgot
    confirm> {yes}now its right

    open> {chat}doing the long service awards again, 3rd year running, why is it always me. {ask:people}whats the [shortest and longest service](svc_yrs range)
    open> {find}ppl between [10](svc_yrs at_least) and [15 yrs](svc_yrs at_most)
    list> {find}leave out [toronto](office not), {chat}they do their own
    list> {ask}[what languages](speaks request) has the [last](@position) one got

    open> {off}can u approve my holiday
    open> {chat}my surname changed in August when I got married and HR have done their bit but this still shows the old one and clients are getting confused, {policy}who updates the entries on here
    open> {policy}and whats the dress code in the berlin office

    open> {chat}Sorry to disturb, I have a letter from supplier in Istanbul and translator app gives nonsense. {find:people}Some colleague reads [türkçe](speaks=Turkish)?
    offer> {ask}He [knows about invoices](@text request) also?
    offer> {find}Somebody [on a higher floor](flr more) maybe, {chat}I sit on 8
    offer> {start:meet}please invite him for [10](minutes) minutes [this afternoon](day)
    ask:time> {fill}at [15h30](time)
    ask:subject> {why}the topic is obligatory?
    ask:subject> {fill}[help with one letter](subject)

    open> {chat}tomasz said to ask Amara but i cant tell if he was joking. {ask:people}is [amara](person=Amara Nwosu) [an exec](grade=director request)
    offer> {find}yikes. someone [less long in the tooth](svc_yrs less) who [gets excel macros](@text)
    offer> {chat}ah i know him from 5 a side {bye}im good, later

    open> {chat}We have the Osaka people visiting on the 17th and I've been told to make them feel welcome on a budget of roughly nothing. {find:people}Does anybody here have [decent Japanese](speaks=Japanese)?
    offer> {ask}[How long have they worked for us](svc_yrs request)? {find:rooms}And I'll want a room that holds [eight](cap fits), [with a nice view](@text).
    propose> {yes}Do, please.
    ask:day> {fill}[17th](day), from [ten](time)

it_help_desk:
  tables:
    software:
      noun: app
      columns:
        app: [Notes Plus, Tunnel, SketchPro, Ledgerly, Huddle, Vault, ChartWise, PDF Smith, CodeBench, Snap]
        categ: [documents, remote access, graphics, video calls, passwords, analytics, development]
        os: {several: [Windows, macOS, Linux, iOS, Android]}
        approval: [self service, line manager, security team]
        data_cls: [public, internal, confidential]
        hosted: [UK, EU, US, on device]
        lic_pm: 0..85 £{}
        disk_gb: 0..40 {} GB
        ram_gb: 1..32 {} GB
        sla_days: 0..10 {} days
        offline: yes/no
        kb_link: url
        about: text
  forms:
    install:
      about: request software
      slots: {app: software, asset_tag: code, licences: integer, needed_by: date, manager: name, reason: text}
    ticket:
      about: report a fault
      slots: {problem: text, urgency: [low, normal, critical], since: date, asset_tag: code, name: name, phone: phone, remote_ok: yes/no}
  meanings: |
    categ=documents: word processing; editing PDFs; writing reports
    categ=remote access: VPN; get on the network from home; remote desktop
    categ=graphics: Photoshop; image editing; drawing
    categ=video calls: Zoom; conferencing; webcam meetings
    categ=passwords: logins; credential store; keychain
    categ=analytics: dashboards; BI; crunching data
    categ=development: IDE; writing code; Python editor
    categ=?: games; music streaming; CAD
    os=Windows: PC; ThinkPad; Win 11
    os=macOS: MacBook; iMac; Apple laptop
    os=Linux: Ubuntu; Debian
    os=iOS: iPhone; iPad
    os=Android: Samsung phone; Pixel
    os=?: ChromeOS; BlackBerry
    approval=self service: no sign-off; install it myself
    approval=line manager: my boss okays it; supervisor sign-off
    approval=security team: infosec; cyber review
    approval=?: board; finance director
    data_cls=confidential: sensitive; patient records; salary details
    data_cls=public: already published; press material
    data_cls=internal: staff only; in-house
    hosted=EU: Frankfurt servers; Europe
    hosted=US: America; stateside
    hosted=UK: Britain; London data centre
    hosted=on device: local only; no cloud
    hosted=?: China; Australia
    lic_pm: licence cost; monthly charge
    disk_gb: storage; space it takes
    ram_gb: memory needed
    sla_days: lead time; wait to get it
    offline: without internet; no wifi needed
  conversations: |
    open> {start:ticket}[laptop wont turn on](problem) and im presenting at 11 HELP
    ask:urgency> {fill}[DROP EVERYTHING](urgency=critical)
    ask:asset_tag> {policy}where do i find the tag
    ask:asset_tag> {fill}[LT-08841](asset_tag)
    ask:name> {fill}[Owen Pryce](name) [07700 900338](phone)
    ask:remote_ok> {no}how would u, its OFF
    confirm> {yes}yes go

    open> {find}need smth to [merge pdfs](categ=documents) on my [macbook](os=macOS)
    offer> {ask}does [anyone need to sign it off](approval request)
    offer> {find}my boss is in bali for 3 wks so one i can [just install myself](approval=self service)
    offer> {ask}[instructions page](kb_link request)? {thank}ty

    open> {chat}I've come into the analyst team from nursing and everybody keeps talking about dashboards as if I'd been born knowing, and I have one due on the 14th. {find}What do we have for [making charts out of data](categ=analytics) that's [friendly for a beginner](@text)?
    offer> {ask}Can I put [patient details](data_cls=confidential request) into it?
    offer> {ask}[How soon would I have it](sla_days request)?
    propose> {yes}Yes please.
    ask:manager> {fill}I report to [Nkechi Obi](manager)
    ask:reason> {fill}[monthly waiting list report](reason)
    ask:needed_by> {fill}[The 10th](needed_by), to give me time to panic.
    confirm> {yes}Correct.

    open> {mine}any movement on [INC0048213](@reference), 4 days now
    open> {human}i want an engineer not a chatbot

    open> {greet}hello IT {find}from home I cannot reach shared drive, colleague say I need [VPN](categ=remote access)
    offer> {ask}it works on [Ubuntu](os=Linux request)?
    offer> {policy}is allowed to use from other country? {chat}I go to my parents in Romania in August
    offer> {start:install}ok put it on [LT-11207](asset_tag) please
    ask:licences> {fill}only for me, [1](licences)
    ask:manager> {fill}[andrew king](manager)

    open> {compare}[sketchpro](app) or [snap](app), which [eats less space](disk_gb lowest)
    offer> {ask}n [what does it cost my dept](lic_pm request)
    offer> {find}anything [cheaper](lic_pm less), {chat}budgets frozen til april

    open> {off}can u fix my mums printer
    open> {off}ok whats a good tv for under 400

    open> {find}can i get [spotify](app=?)
    nomatch> {ask}boo. what [types of thing](categ options) can i get
    list> {find}somewhere to [keep all my logins](categ=passwords), {chat}currently a post it
    offer> {ask}[where's the data kept](hosted request)
    offer> {find}client contract says nothing [stateside](hosted=US not)
    offer> {pick}that one then

    ask:problem> {chat}so ive turned it off and on again twice before u ask and Dave had a look and he doesnt know either, {fill}[outlook freezes when i open an attachment](problem)
    ask:since> {fill}since [monday](since) {chat}when that update went out
    ask:urgency> {fill}[whenever u get a sec](urgency=low)
    ask:remote_ok> {unsure}umm will u see my tabs
    ask:remote_ok> {yes}fine yes
    confirm> {fill}it was [friday](since) actually not [monday](since not)
    confirm> {yes}yep log it

    open> {policy}what hrs is the desk staffed
    open> {policy}how often do we have to change password {chat}feels like every 5 mins

    open> {find}my machine's ancient, only [4gb](ram_gb fits) memory, what'll run
    ask:categ> {find}for [webcam meetings](categ=video calls)
    offer> {ask}can it [blur my background](@text request)
    offer> {find}something [lighter on memory](ram_gb less) still?
    offer> {why_this}how come ur recommending that

    open> {cancel_mine}u can close my ticket, it was unplugged 🤦
    done> {bye}pretend this never happened, bye

    open> {find}im on trains half the week so it has to [work with no signal](offline)
    ask:os> {find}[either, ive got both](@asked dontcare)
    list> {count}how many's that leave
    list> {find}[three](@top) [fastest to get](sla_days lowest)
    list> {describe}wats the [3rd](@position) do

    open> {change_mine}on [REQ-7781](@reference) make it [6](licences) licences, {chat}2 grads starting
    done> {change_mine}and approver is now [Sofia Marchetti](manager)
    done> {thank}cheers pal

    open> {help}what can i do thru this chat

    open> {find}I am new developer, started yesterday, and they gave me laptop totally empty and my team is in Toronto sleeping, so I need [something to write Python](categ=development) for [Win 11](os=Windows)
    offer> {ask}[How many giga](disk_gb request) it takes? {policy}And I can have admin rights?
    offer> {find}I'd like one [with git built in](@text)
    offer> {start:install}request it, I need for [today](needed_by)
    ask:asset_tag> {fill}sticker says [LT-20094](asset_tag)
    ask:reason> {why}why reason, it is my job
    ask:reason> {fill}[I am a developer](reason)
    done> {start:install}also [Huddle](app), [same laptop](asset_tag same)

    offer> {find}not if it has to go thru [infosec](approval=security team not), {chat}last one took 2 months
    offer> {other}next
    offer> {find}forget the [price](lic_pm forget) limit
    offer> {recap}what did i say i needed

    open> {start:ticket}I'd like to report that [the third floor printer is putting black stripes on everything](problem).
    ask:since> {fill}It began [last Thursday](since).
    ask:urgency> {fill}[Just the usual priority](urgency=normal), we can use the one upstairs.
    ask:name> {fill}[Philippa Strange](name)
    ask:phone> {fill}[0113 496 0522](phone), {chat}though I'm at lunch from 1 till 2
    confirm> {no}Not quite.
    change> {fill}My number ends differently: [0113 496 0552](phone)
    confirm> {yes}That's it.

    open> {policy}i clicked a link in a dodgy email whats the procedure
    open> {human}can someone ring me like right now

    open> {ask}whats the [avg licence cost](lic_pm average)
    open> {ask}and if someone had everything whats the [monthly bill altogether](lic_pm total) {chat}doing next yrs budget
    open> {find}show me whats over [£50](lic_pm above)
    list> {list}full list pls

    offer> {restart}start again i explained it badly. {find}i wanna [crop and touch up photos](categ=graphics) on the [ipad](os=iOS)
    offer> {ask}does it [open psd files](@text request)
    offer> {find}[same kind of thing](categ same) for a [samsung](os=Android)
    nomatch> {undo}ok back to the previous
    propose> {no}nah ill use canva

    ask:app> {fill}[ledgerly](app)
    ask:licences> {ask}hang on [how much per seat](lic_pm request)
    offer> {resume}ok continue w the request
    ask:licences> {fill}[four](licences)
    ask:needed_by> {chat}auditors land on the 3rd so before that, {fill}[28 feb](needed_by)
    ask:manager> {stop}ah turns out we already have it, abort

    open> {find}any [CAD](categ=?) packages
    nomatch> {find}hm. whatever [does floor plans](@text) then
    offer> {ask}[what spec memory](ram_gb request) does it want
    offer> {policy}can i get a better laptop {policy}and how old does mine have to be

    open> {mine}is my [vault](app) request approved
    open> {policy}can i cancel a licence mid year if someone leaves
    open> {off}whats the wifi password at the hilton

    open> {chat}Our German works council has become very interested in where everything is stored and I have a meeting with them on Tuesday that I'm not looking forward to. {find}Which tools are hosted [in Europe](hosted=EU) or [never leave the laptop](hosted=on device or)?
    list> {compare}Compare [Notes Plus](app) with [PDF Smith](app) on [what data they're cleared for](data_cls request).
    list> {pick}The [latter](@position).
    offer> {ask}Does it [use AI on our files](@text request)?

    ask:categ> {find}dont care about [cost](lic_pm dontcare) its not my money, i need [screen recording](@text)
    offer> {repeat}say again, teams pinged
    offer> {find}one i can get [sooner](sla_days less)
    offer> {ask}[usable on a plane](offline request)?
    offer> {start:install}yes want. its for [making training videos](reason)

    open> {change_mine}bump my ticket to [top priority](urgency=critical), {chat}whole team's got it now
    done> {change_mine}and u can [take control of my screen](remote_ok) whenever

    open> {start:ticket}good morning, [my screen is blinking and sometimes green](problem) from [yesterday](since)
    ask:asset_tag> {unsure}one moment I must go under the desk
    ask:asset_tag> {fill}[MN-3310](asset_tag)
    ask:name> {fill}[Thuy Pham](name)
    ask:phone> {policy}technician comes to me or I bring it?
    ask:phone> {fill}[07700 900805](phone)
    done> {thank}thank you for help

    open> {find}ssd's nearly full, anything for [writing reports](categ=documents) under [2 gig](disk_gb below)
    offer> {chat}Priya on my team uses ChartWise and says its rubbish but thats by the by. {ask}does this do [track changes](@text request)
    offer> {find}i dont object to [getting my boss to ok it](approval=line manager)
    offer> {find}happy to go [a bit dearer](lic_pm more) for a proper one

    open> {cancel_mine}Please withdraw request [REQ-9004](@reference), the intern has left.
    open> {policy}What do I do with her old laptop?
    open> {off}draft a linkedin post for me about resilience

    open> {ask}[best and worst case wait](sla_days range) for an install?
    open> {chat}contractor starts monday, 6 wk gig, nobody told me til just now obviously. {find}what can be ready within [2 days](sla_days at_most)
    list> {find}only needs to handle [staff only stuff](data_cls=internal)
    offer> {ask}[what platforms](os request)
    propose> {yes}ya {fill}by [monday](needed_by), [Ruth Bloom](manager) will approve
    confirm> {unsure}hmm is it ruth or her deputy
    confirm> {yes}leave as is, submit

    open> {chat}ok this is embarrassing but i knocked a full oat latte over it during the all hands and tried drying it on the radiator, {start:ticket}so can u log that [half my keyboard doesnt work](problem)
    ask:urgency> {chat}i mean i can type without the letter e for a bit {fill}so [medium](urgency=normal)
    ask:name> {fill}[kit marlowe-singh](name)
    confirm> {policy}am i gonna get charged for this
    confirm> {yes}phew ok yes

    open> {chat}at my old firm we had 3 different chat apps and it was carnage {find}whats the one for [conference calls](categ=video calls) here, [servers in britain](hosted=UK) pref
    offer> {chat}got 40 on a webinar next month {ask}can it [do breakout rooms](@text request)
    offer> {other}is there an alternative
    offer> {find}around [a tenner](lic_pm around) a head
    offer> {ask}[what's it for exactly](categ request) {chat}the name tells me nothing

    open> {mine}who's my ticket assigned to? {chat}someone called Raj rang at 9 but i missed it
    open> {chat}I'm leaving on the 30th after eleven years and have a lot of family photos on this machine that I'd hate to lose, {policy}am I allowed to plug in a USB stick?
    open> {find}something for [posting press releases](data_cls=public) {chat}nothing secret

it_kit_store:
  tables:
    kit:
      noun: item
      columns:
        item: [Glide Mouse, Wide 34, Hush Headset, Click Board, Dock One, Clearview Cam, Riser, Travel Brick, Slim 24, Pebble, Split Keys]
        type: [mouse, keyboard, monitor, headset, webcam, charger, stand]
        conn: [USB-C, USB-A, Bluetooth, HDMI]
        colour: [black, white, silver, blue]
        cond: [new, refurbished]
        works_with: {several: [Windows, Mac, Chromebook, tablet]}
        recharge_gbp: 8..420 £{}
        wt_g: 60..7500 {} g
        warr_m: 6..60 {} months
        qty_oh: 0..140 {} in stock
        ergo: yes/no
        spec: text
  forms:
    order:
      about: order equipment
      basket: true
      slots: {item: kit, deliver_to: [desk, home, locker], needed: date, budget_code: code, name: name, email: email}
    giveback:
      about: return equipment
      slots: {item: kit, serial: code, why_back: [faulty, leaving, not needed], collect_on: date, boxed: yes/no, name: name}
  meanings: |
    type=mouse: trackball; pointer; mice
    type=keyboard: something to type on; qwerty
    type=monitor: second screen; display; ultrawide
    type=headset: headphones; cans; earphones with a mic
    type=webcam: camera; so they can see me
    type=charger: power supply; PSU; plug for my laptop
    type=stand: laptop raiser; lift my screen up
    type=?: printer; desk chair; shredder
    conn=USB-C: type C; Thunderbolt; the oval plug
    conn=USB-A: old style USB; rectangular plug
    conn=Bluetooth: wireless; cordless; no cables
    conn=HDMI: TV lead
    conn=?: VGA; Lightning; ethernet
    colour=black: jet; charcoal
    colour=white: ivory; snow
    colour=silver: aluminium look; metallic
    colour=blue: navy; cobalt
    colour=?: pink; red; green
    cond=new: sealed; unused; box fresh
    cond=refurbished: second hand; reconditioned; pre-loved
    works_with=Mac: MacBook Air; Apple
    works_with=Windows: Dell; PC; Surface laptop
    works_with=tablet: iPad; Galaxy Tab
    works_with=?: PlayStation; Linux
    recharge_gbp: cost to my budget; price
    wt_g: heaviness; weight
    warr_m: guarantee; cover
    qty_oh: availability; how many left
    ergo: RSI friendly; good for wrists; posture
  conversations: |
    open> {find}need a [2nd screen](type=monitor) for home {chat}been squinting at 13 inches since 2020
    offer> {find}anything [less £££](recharge_gbp less)
    offer> {ask}[what cable does it take](conn request)
    offer> {add}ok chuck it in
    offer> {add}and a [riser](item)
    offer> {start:order}checkout, send to [my flat](deliver_to=home)
    ask:budget_code> {fill}[FIN-220](budget_code)
    ask:name> {fill}[Meg Okada](name)
    confirm> {yes}yep

    open> {chat}Occupational health came round on Wednesday and watched me work for twenty minutes and apparently I have been doing everything wrong for fifteen years. {find}I need a [trackball or similar](type=mouse) that's [kind to my wrist](ergo).
    offer> {ask}Is it suitable for [a left-hander](@text request)?
    offer> {add}I'll have [one](@quantity), along with the [Split Keys](item).
    offer> {policy}Does my department pay or does HR?

    open> {add}[6](@quantity) [hush headsets](item=Hush Headset) and [6](@quantity) [clearview cams](item=Clearview Cam) for the new grads
    offer> {remove}actually take [one](@quantity) [cam](item=Clearview Cam) off, {chat}someone dropped out
    offer> {basket}whats in there now
    offer> {start:order}put it thru, need em by [1 sept](needed)
    ask:deliver_to> {fill}[where i sit](deliver_to=desk) is fine
    ask:email> {fill}[early.careers@example.com](email)
    confirm> {no}wait no
    change> {fill}code shd be [GRAD-24](budget_code)
    confirm> {yes}k go

    open> {greet}Hi, {find}I forgot in hotel my [cable for electricity of laptop](type=charger), it is with [small oval plug](conn=USB-C)
    offer> {ask}you [have now](qty_oh request)? {chat}my battery is 9%
    propose> {yes}yes fast please
    ask:deliver_to> {fill}I take from [the boxes in lobby](deliver_to=locker)
    ask:name> {fill}[Andrés Quiroga](name)

    open> {mine}wheres order [KS-30418](@reference), said tues
    open> {change_mine}can u send it to [my house](deliver_to=home) instead im off w covid

    open> {compare}[glide](item=Glide Mouse) v [pebble](item) whichs [lighter](wt_g lowest)
    offer> {ask}[what colour](colour request) is it
    offer> {find}got it in [pink](colour=?)?
    nomatch> {find}fine [navy](colour=blue)

    open> {off}anyone selling a bike on the noticeboard

    open> {start:giveback}its my last day on friday n ive got a [wide 34](item) to hand in
    ask:why_back> {fill}[got a new job](why_back=leaving) 🥳
    ask:serial> {why}do u really need that, its on the back and it weighs a ton
    ask:serial> {fill}[W34-99102](serial)
    ask:boxed> {no}box went in the recycling 2 yrs ago
    ask:collect_on> {fill}[thurs](collect_on)
    confirm> {yes}all good {bye}so long

    open> {find}[headphones](type=headset) that [block out the sales team](@text)
    offer> {find}i always yank the wire so [cordless](conn=Bluetooth)
    offer> {find}not ones [someone elses ears have been in](cond=refurbished not) ew
    offer> {ask}[hows the battery](@text request) {ask}n do they pair w a [macbook air](works_with=Mac request)
    offer> {add}add

    open> {policy}whats the spend limit before it needs approval
    open> {policy}do u ship to staff abroad {chat}im in Porto til march

    open> {find}do u do [office chairs](type=?)
    nomatch> {ask}what [sort of gear](type options) is there
    list> {find}smth to [get my laptop up to eye level](type=stand)
    offer> {find}[lighter](wt_g less), it has to go in my rucksack
    offer> {why_this}whys that top

    offer> {add}make it [3](@quantity) of those
    offer> {remove}lose the [dock](item=Dock One)
    offer> {basket}how much am i up to
    offer> {undo}oh put the last thing back

    open> {cancel_mine}cancel my keyboard order, {chat}found 4 in a cupboard
    done> {policy}does the money go back on our budget straight away

    open> {count}how many [reconditioned](cond=refurbished) things have u got
    list> {find}[5](@top) [cheapest](recharge_gbp lowest)
    list> {describe}whats the [4th](@position)
    offer> {reject}nah somethin else

    open> {find}so I've just joined from a school where we had to buy our own pens and I can't quite believe I'm allowed to just ask for things but could I possibly have [something to type on](type=keyboard) that's [not too clacky](@text)
    offer> {ask}[How much would that set the team back](recharge_gbp request)?
    offer> {find}Oh gosh. I'd feel better under [£30](recharge_gbp below).
    offer> {pick}That'll be lovely.
    propose> {yes}Yes please!
    ask:budget_code> {policy}Where would I find out my budget code?
    ask:budget_code> {unsure}I'll ask Sandra, one tick
    ask:budget_code> {fill}She says [LD-0418](budget_code)

    open> {human}can i just talk to whoever runs the stockroom
    open> {help}or tell me how this works

    ask:type> {find}[no idea, surprise me](@asked dontcare), {chat}got 150 of wfh allowance expiring
    list> {find}up to [150](recharge_gbp at_most), not [white](colour not) it gets grubby
    list> {compare}[top](@position) one and [bottom](@position) one, which has the [longer guarantee](warr_m highest)
    offer> {add}ill take [a pair](@quantity)

    ask:item> {fill}the [click board](item)
    ask:why_back> {fill}[space bar sticks](why_back=faulty)
    ask:serial> {ask}is it still [under guarantee](warr_m request), how long do they get
    offer> {resume}ok carry on w the return
    ask:serial> {fill}[cb-40771](serial)
    ask:name> {fill}[Ibrahim Toure](name), and its [in the original packaging](boxed)
    confirm> {fill}collect [mon](collect_on) not [fri](collect_on not)
    confirm> {yes}yes
    done> {start:order}and order me a replacement, [same name](name same)

    offer> {restart}clear that search {find}[camera](type=webcam) that [doesnt make me look dead](@text)
    offer> {ask}will it go w my [dell](works_with=Windows request)
    offer> {find}my laptop hasnt got the [old rectangle ports](conn=USB-A not)
    offer> {recap}whatve i asked for

    open> {ask}what do [displays](type=monitor) [cost on avg](recharge_gbp average)
    open> {find}i need [20](qty_oh at_least) of the same one in stock, {chat}kitting out floor 2
    offer> {find}w a [longer warranty](warr_m more)
    offer> {add}[twenty](@quantity) pls
    offer> {policy}do u install them or do we

    open> {off}how do i get a parking permit for my street
    open> {mine}did my return get picked up
    open> {policy}if i order and change my mind can i cancel before it ships

    ask:needed> {fill}[next weds](needed) at the latest
    ask:email> {add}oh and throw in a [travel brick](item)
    ask:email> {fill}[d.ferris@example.com](email)
    confirm> {remove}hmm ditch the [slim 24](item), {chat}boss saw the total
    confirm> {repeat}read it back
    confirm> {yes}place it

    open> {find}is the [MX Master](item=?) available
    nomatch> {find}ok any [mice](type=mouse) for [ipad](works_with=tablet), [colour](colour dontcare) whatever
    offer> {ask}is it [brand new or used](cond request)
    propose> {no}no ill think

    open> {find}I travel every week between Berlin and Leeds with only hand luggage and the airline is very strict, so everything must be less than [300 grams](wt_g below) and better if [foldable](@text)
    list> {list}show me all of this
    list> {add}the [first](@position) and also [two](@quantity) [Pebble](item)
    offer> {basket}please tell what I have selected
    offer> {remove}empty the [Pebble](item), I changed idea

    open> {change_mine}wrong cost centre on [KS-29950](@reference), shd be [OPS-115](budget_code)
    done> {thank}ur the best
    done> {off}fancy the pub

    ask:deliver_to> {policy}how long do the lockers hold it
    ask:deliver_to> {stop}u know what ill just buy one on amazon, stop

    open> {ask}[price range](recharge_gbp range) on the [cans](type=headset)?
    list> {find}[metallic](colour=silver) or [black](colour or), about [60](recharge_gbp around)
    nomatch> {find}drop the [colour](colour forget)
    offer> {chat}Jen in accounts has these and hers broke in 2 wks {ask}[how long r they covered](warr_m request)
    offer> {find}[same price](recharge_gbp same) but [comfy with glasses](@text)

    open> {start:giveback}I ordered by mistake the [Dock One](item), [I don't have use for it](why_back=not needed)
    ask:boxed> {yes}yes I never opened
    ask:collect_on> {chat}I am in office only two days, and this week is training, so better {fill}[18 November](collect_on)
    ask:name> {fill}[Sanna Virtanen](name)
    done> {policy}I get some receipt?

    open> {chat}my physio says the neck thing is 100% from my setup and she's 55 a session so work can pay for this. {find}whatever's [good for posture](ergo)
    list> {ask}if i got all of them whats the [damage in total](recharge_gbp total)
    list> {pick}just the [riser](item) for now
    offer> {ask}[how heavy](wt_g request) {chat}carrying it home on the 38 bus
    offer> {start:order}order it for [friday](needed), [paul.green@example.com](email)

    open> {policy}do i get to keep stuff when i leave
    open> {cancel_mine}dont collect the monitor after all, scrap the return
    open> {human}escalate this to someone pls

    open> {chat}the meeting room telly ate my adapter in front of 3 clients yesterday so im not in a great mood. {find}anything that goes into [the tv port](conn=HDMI)
    offer> {chat}we switched the interns to Chromebooks in June {ask}[what machines is it ok with](works_with request)
    offer> {find}one uve got [more of](qty_oh more)
    offer> {add}[half a dozen](@quantity), {chat}they walk
    offer> {remove}no thats silly, knock [2](@quantity) off

    open> {chat}trying to hit our green target for Q4 {find}so nothing [factory sealed](cond=new not), and i dont mind [weight](wt_g dontcare)
    offer> {ask}any [scratches or marks](@text request)
    offer> {find}go [a bit more upmarket](recharge_gbp more)
    offer> {off}btw who won bake off

    ask:name> {chat}its for my new starter not me, she begins on the 6th and i want it on her desk looking nice, {fill}so put [Olamide Coker](name)
    confirm> {unsure}hold on checking the spelling
    confirm> {yes}yes thats how she spells it
    done> {mine}whats my order number {chat}finance will want it

    open> {add}gimme [4](@quantity) [glide mouse](item) {chat}hot desks on 5 have been stripped bare again
    offer> {basket}is that everything i've added or is there old stuff in there
    offer> {start:order}ok done shopping, [lockers](deliver_to=locker) pls, bill [FAC-009](budget_code)
    ask:needed> {fill}no rush, [the 30th](needed)

    open> {list}list all [keyboard](type) options
    offer> {similar}same one but [Bluetooth](conn)
    offer> {reject}not that model, {chat}half the team's have died
    offer> {similar}similar but [lighter](wt_g less)

    open> {start:order}have it on my [desk](deliver_to) by [Monday](needed)
    confirm> {ask}where did I say to [deliver](deliver_to request)
    done> {no}no, close the ticket

    open> {list}every [USB-C](conn) item
    offer> {similar}equivalent with a [lower recharge](recharge_gbp less)
    offer> {reject}don't want that, it hurts my wrist

    open> {similar}like the [Wide 34](item) with a [longer warranty](warr_m more)

    open> {start:order}new starter needs those by [the 4th](needed)
    offer> {thank}k thx

    open> {human}escalate to a technician
