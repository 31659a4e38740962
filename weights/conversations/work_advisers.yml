# A translation bureau, a firm of solicitors, and an accountancy practice with its packages and staff.
translation_bureau:
  tables:
    linguists:
      noun: translator
      columns:
        translator: [Marta Silva, Omar Haddad, Jun Park, Ingrid Berg, Olga Reed, Paolo Conti, Mei Long, Selin Kaya, Victor Stone, Anika Roy]
        src_lang: [Arabic, Portuguese, Korean, Swedish, Russian, Italian, Chinese, Turkish, Bengali]
        spec: [legal, medical, technical, marketing, academic, financial]
        svcs: {several: [translation, interpreting, proofreading, subtitling, transcription]}
        based: [London, Bristol, Edinburgh, overseas]
        tier: [standard, senior, expert]
        per_1k: 70..220 £{}
        wds_day: 1200..5000 {} words
        exp_yrs: 1..35 {} years
        sworn: yes/no
        wkend: yes/no
        profile: text
  forms:
    quote:
      about: get a document translated
      slots: {translator: linguists, document: text, words: integer, deadline: date, hard_copy: yes/no, name: name, email: email}
    interpreter:
      about: book an interpreter
      slots: {translator: linguists, day: date, time: time, hours: number, venue: text, phone: phone}
  meanings: |
    src_lang=Arabic: from Egypt; Saudi papers; Iraqi
    src_lang=Portuguese: Brazilian; from Lisbon; Angolan
    src_lang=Korean: Seoul; hangul
    src_lang=Swedish: Stockholm; svenska
    src_lang=Russian: Moscow; russkiy
    src_lang=Italian: from Naples; italiano
    src_lang=Chinese: Mandarin; Shanghai; Taiwanese documents
    src_lang=Turkish: Ankara; türkçe
    src_lang=Bengali: Bangla; from Dhaka
    src_lang=?: Hungarian; Tagalog; Dutch
    spec=legal: contracts; court papers; divorce decree
    spec=medical: hospital records; discharge letter; clinical trial
    spec=technical: user manual; engineering drawings; patents
    spec=marketing: ad copy; brochure; slogans
    spec=academic: diploma; thesis; journal article
    spec=financial: annual report; bank statements; audit
    spec=?: literary; religious; gaming
    svcs=interpreting: speak for me; live at a meeting
    svcs=proofreading: check my draft; editing
    svcs=subtitling: captions; SRT file
    svcs=transcription: type up a recording; audio to text
    svcs=?: voiceover; typesetting
    based=overseas: abroad; outside the UK
    based=Edinburgh: Scotland; Leith
    based=Bristol: West Country; Avon
    based=?: Cardiff; Liverpool
    tier=expert: top grade; the best you have
    tier=standard: basic; entry tier
    per_1k: rate; charge per thousand words
    wds_day: speed; daily output
    exp_yrs: time in the profession; track record
    sworn: certified; official stamp; accepted by the Home Office
    wkend: Saturdays and Sundays; works out of the week
  conversations: |
    open> {greet}Hello, {chat}I apply for spouse visa and the lawyer said all must be in English before 20 of this month. {find}My marriage paper is [from Egypt](src_lang=Arabic) and need [official stamp](sworn)
    offer> {ask}[How much he takes](per_1k request)? {policy}Home Office accept your translations?
    offer> {start:quote}Ok I want send it
    ask:document> {fill}[marriage certificate, two pages](document)
    ask:words> {unsure}I don't know, I count now
    ask:words> {fill}maybe [350](words)
    ask:hard_copy> {yes}yes on paper too
    ask:name> {fill}[Mostafa Gamal](name)
    confirm> {yes}all is right

    open> {find}supplier in [shenzhen](src_lang=Chinese) sent a 40 page [user manual](spec=technical) n my boss wants it yesterday
    offer> {ask}[how quick r they](wds_day request)
    offer> {find}need [faster](wds_day more)
    offer> {ask}wd they [work sat and sun](wkend request)
    propose> {yes}ok do it, {fill}[11000](words) words by [monday](deadline)
    ask:email> {fill}[purchasing@example.com](email)

    open> {start:interpreter}My mother has an oncology appointment on [the 14th](day) at [9.40](time) and I can't get the time off to go and translate for her.
    ask:translator> {find}Who speaks [Bangla](src_lang=Bengali)? She'd want [a woman](@text).
    offer> {ask}Is she used to [hospital terminology](spec=medical request)?
    offer> {resume}Good, let's finish the booking with her.
    ask:venue> {fill}[Royal Infirmary, Clinic 4](venue)
    ask:hours> {chat}They always run late, last time we sat from 10 until nearly 1, {fill}so [3.5](hours) to be safe.
    ask:phone> {fill}[07700 900516](phone)
    confirm> {yes}Yes. {thank}That's a weight off.

    open> {mine}is job [TR-20877](@reference) back yet
    open> {change_mine}client's moved the goalposts, need it by [weds](deadline) now
    done> {policy}is there a rush fee

    open> {compare}[marta](translator=Marta Silva) or [paolo](translator=Paolo Conti), whos [been at it longer](exp_yrs highest)
    offer> {ask}[whats their niche](spec request)
    offer> {pick}fine them

    open> {off}how do u say cheers in finnish

    open> {find}anyone do [hungarian](src_lang=?)
    nomatch> {ask}which [languages](src_lang options) then
    list> {chat}hm the doc's bilingual so {find}[russian](src_lang) works too
    offer> {find}[not so pricey](per_1k less) tho
    offer> {why_this}why this person

    open> {chat}I finish my PhD in Bristol and reviewer number 2 wrote that my English is "obstacle to understanding", I was crying one hour. {find}I need someone to [correct my text](svcs=proofreading), it's [article for journal](spec=academic)
    offer> {ask}He [knows statistics](@text request)?
    offer> {find}I am student, maximum [£100](per_1k at_most) for thousand
    offer> {start:quote}ok. is [7200](words) words, [paper on soil bacteria](document)
    ask:deadline> {fill}resubmission is [30 November](deadline)
    ask:hard_copy> {no}only file
    ask:name> {fill}[Seo-yeon Choi](name)

    open> {policy}do u just run it thru AI
    open> {policy}will u sign an nda {chat}its merger stuff

    ask:spec> {find}[its nothing specialised, anyone](@asked dontcare) {chat}just letters from my great gran
    list> {find}theyre in [svenska](src_lang=Swedish) and need someone [good with old handwriting](@text)
    offer> {ask}[where do they live](based request), cd i drop them round
    offer> {other}anyone else

    open> {cancel_mine}hearing's been adjourned so we dont need the interpreter tmrw
    done> {policy}are we still charged
    done> {bye}ok bye

    open> {count}how many of ur ppl do [captions for video](svcs=subtitling)
    list> {ask}[avg rate](per_1k average)?
    list> {find}[two](@top) [most experienced](exp_yrs highest)
    list> {describe}cv of the [first](@position) pls

    ask:email> {fill}[comms.team@example.com](email)
    ask:name> {why}does it need a name, its for the whole dept
    ask:name> {fill}ok [Harriet Vance](name)
    confirm> {no}word counts off
    change> {fill}[2500](words) not [25000](words not) 😱
    confirm> {yes}phew yes
    done> {start:quote}got another one, [the staff handbook](document), [same deadline](deadline same)

    open> {human}can i speak to a project manager
    open> {help}or what can u sort out urself

    open> {find}we're launching in [Brazil](src_lang=Portuguese) and the last agency turned our tagline into something about funerals so this time I want someone who really gets [ad copy](spec=marketing) and absolutely not your [basic tier](tier=standard not)
    offer> {ask}have they [worked with beauty brands](@text request)
    offer> {find}someone with [more years behind them](exp_yrs more)
    offer> {policy}can we get a free test piece
    propose> {unsure}need to ask the CMO

    offer> {restart}no wait different job, reset. {find}[typing up recordings](svcs=transcription) of interviews done in [Istanbul](src_lang=Turkish)
    nomatch> {find}ok drop the [service](svcs forget) bit
    offer> {ask}[what all do they offer](svcs request)
    offer> {recap}remind me whats set

    open> {find}is [Helga Braun](translator=?) still with you
    nomatch> {list}shame. who's on the books now
    list> {find}nobody [abroad](based=overseas not), {chat}our data policy is a pain
    list> {compare}[jun park](translator) and [mei long](translator) on [speed](wds_day request) pls

    ask:day> {fill}[next thursday](day)
    ask:time> {fill}[2pm](time) for [two](hours) hrs
    ask:venue> {policy}can they do it over teams
    ask:venue> {fill}no ok in person, [our office, 8 Park Row](venue)
    confirm> {fill}make it [3pm](time), {chat}their flight lands at 12
    confirm> {yes}booked yes

    open> {off}is google translate banned in china
    open> {mine}who's been assigned to my court date
    open> {policy}whats an apostille and do i need one

    open> {find}I bought small house near [Napoli](src_lang=Italian) and the notary sent [the purchase contract](spec=legal), I understand nothing
    offer> {ask}Is [certified](sworn request)?
    offer> {find}Better in [Scotland](based=Edinburgh), I like meet face to face
    nomatch> {undo}ok cancel this last wish
    offer> {ask}[How long in this job](exp_yrs request) he is?
    propose> {no}no, first I compare prices

    open> {ask}[cheapest to dearest](per_1k range) whats the spread
    open> {ask}if everyone pitched in [how many words a day in total](wds_day total) {chat}got a 200k tender
    open> {find}only ppl doing [3000](wds_day at_least)+ a day

    ask:document> {fill}[degree certificate and transcript](document)
    ask:deadline> {repeat}what means this question, again please
    ask:deadline> {stop}ah my university says they give English version free. sorry, I stop

    open> {change_mine}the interpreter on friday, venues changed to [Civic Centre room 2](venue)
    done> {change_mine}prob only need [1.5](hours) hours as well
    done> {thank}super ta

    open> {chat}year end, auditors breathing down my neck, and our Seoul subsidiary has sent everything in their own language AGAIN. {find}[hangul](src_lang=Korean) [balance sheets](spec=financial)
    offer> {ask}[what grade](tier request) r they {ask}and can they [keep the excel formatting](@text request)
    offer> {find}[price](per_1k dontcare) doesnt matter at this point, give me [the top bracket](tier=expert)
    offer> {start:quote}engage them. [mo.idris@example.com](email), no [printed copy](hard_copy not) needed
    ask:words> {policy}do numbers count as words
    ask:words> {fill}say [9k](words)

    open> {policy}im a newly qualified translator how do i get on ur list
    open> {human}who do i talk to in recruitment
    open> {off}is a masters in translation even worth it now

    open> {find}I need a person to [speak for me in a meeting](svcs=interpreting) with the school, in [West Country](based=Bristol) or [London](based or)
    offer> {find}[same language](src_lang same) but somebody [patient and speaks slowly](@text)
    offer> {find}don't need [weekends](wkend dontcare), {chat}it's a Tuesday
    list> {pick}I choose [Olga](translator=Olga Reed)
    offer> {start:interpreter}reserve her please
    ask:hours> {fill}[one](hours) is enough
    ask:phone> {chat}my phone is broken, this is of my neighbour Galina, {fill}[07700 900934](phone)

    open> {cancel_mine}Kindly stop work on [TR-19004](@reference); {chat}the deal has collapsed.
    open> {mine}How much of it had been done?
    open> {policy}Could a future order be cancelled halfway like that without penalty?

    open> {chat}We used Victor in 2022 and he was fine but a bit slow. {find}Someone around [£120](per_1k around), over [10 years](exp_yrs above) in the trade, [with a science background](@text).
    offer> {chat}Our regulator is in Stockholm, for context. {ask}[What do they translate from](src_lang request)?
    offer> {find}Not [Victor](translator=Victor Stone not) again, if you don't mind.
    offer> {other}Who's next in line?
    offer> {find}I could live with [less experience](exp_yrs less).

    open> {chat}my surname has been spelled 3 different ways on 3 different documents and the bank has now frozen everything until they match, honestly {policy}do u fix it free if u get a name wrong
    open> {find}whoevers [quickest](wds_day highest) {chat}im outside the bank now
    offer> {ask}can they [do it from a phone photo](@text request)
    offer> {start:quote}yes them, [birth certificate](document), for [today](deadline)
    ask:name> {fill}[Yevgeniy Tsoi](name) {chat}with a Y at both ends
    confirm> {yes}correct, hurry pls

    open> {off}teach me some swear words in italian
    open> {chat}got a wedding on Saturday, half the guests from Lisbon. {find}anyone who doesnt mind [working the weekend](wkend) and can [do speeches](@text)
    offer> {ask}[damage](per_1k request)? {policy}and do u charge for travel time

    open> {chat}im in HR and we've got a disciplinary with a lad from the packing line whose english is ok for the job but not for this, and the union rep has rightly kicked off. {find}need someone from [Ankara or thereabouts](src_lang=Turkish) to [translate live in the room](svcs=interpreting)
    offer> {ask}have they [done workplace hearings](@text request) before
    offer> {find}someone [less per thousand](per_1k less) if poss, {chat}finance are watching me
    offer> {start:interpreter}ok get them in for [tues 9th](day)
    ask:time> {fill}[ten thirty](time)
    ask:hours> {policy}is there a minimum booking
    ask:hours> {fill}[2](hours) then
    ask:venue> {fill}[Gatehouse, Unit 12 Severn Park](venue) {chat}they'll need hi vis
    confirm> {unsure}just checking the room's free
    confirm> {yes}it is, confirm

    open> {greet}Boa tarde {chat}I am dentist and for register here the council wants all my university papers, 63 pages, I almost fainted. {find}Who is good for [diplomas and syllabus](spec=academic) and [can legally certify](sworn)?
    offer> {ask}She [did this for other dentists](@text request)?
    offer> {find}I have hurry, so one who [produces more per day](wds_day more)
    propose> {yes}this one, yes
    ask:deadline> {fill}until [15 of January](deadline)
    ask:email> {fill}[Larissa Monteiro](name), [lari.monteiro@example.com](email)
    done> {policy}I pay before or after?

solicitors:
  tables:
    lawyers:
      noun: solicitor
      columns:
        solicitor: [Helen Frost, Imran Sheikh, Grace Abara, Tom Law, Beatrice Young, Daniel Weiss, Niamh Carey, Sanjay Patel, Lucy Church, Marek Zielinski]
        practice: [employment, family, immigration, conveyancing, wills, injury, commercial, criminal]
        branch: [Reading, Oxford, Slough, Newbury]
        rank: [trainee, associate, partner]
        funding: {several: [legal aid, fixed fee, no win no fee, instalments]}
        other_lang: [Punjabi, Polish, French, Yoruba, Hebrew]
        rate_ph: 120..480 £{}
        pqe: 0..32 {} years
        next_free: date
        free_30: yes/no
        home_visits: yes/no
        about: text
  forms:
    appointment:
      about: book a first appointment
      slots: {solicitor: lawyers, day: date, time: time, how: [office, phone, video], name: name, phone: phone, other_party: text}
    movequote:
      about: get a conveyancing quote
      slots: {deal: [buying, selling, remortgage], value: money, leasehold: yes/no, postcode: code, name: name, email: email}
  meanings: |
    practice=employment: unfair dismissal; redundancy; tribunal; sacked
    practice=family: divorce; custody; prenup
    practice=immigration: visa; ILR; citizenship; deportation
    practice=conveyancing: house purchase; property transfer; exchange and completion
    practice=wills: probate; inheritance; power of attorney
    practice=injury: whiplash; accident claim; slipped and fell
    practice=commercial: shareholder agreement; business contracts; selling a company
    practice=criminal: arrested; drink driving; police interview
    practice=?: patents; libel; maritime
    branch=Oxford: Oxon; Cowley; Headington
    branch=Slough: near Heathrow; Langley
    branch=Reading: Caversham; Tilehurst
    branch=?: Swindon; Windsor; Basingstoke
    rank=trainee: still qualifying; learner
    rank=partner: one of the owners; head of department
    rank=associate: mid ranking; salaried solicitor
    rank=?: barrister; judge
    funding=legal aid: publicly funded; government pays
    funding=fixed fee: flat price; set cost
    funding=no win no fee: conditional fee; only pay if I win
    funding=instalments: payment plan; spread the cost
    other_lang=Polish: polski; from Warsaw
    other_lang=French: francophone; français
    other_lang=Hebrew: Ivrit; Israeli
    other_lang=?: Somali; Romanian; Tamil
    rate_ph: hourly charge; fees
    pqe: years qualified; experience
    next_free: earliest availability; first opening
    free_30: no charge for first chat; complimentary consultation
    home_visits: comes to the house; housebound clients
  conversations: |
    open> {find}so ive just been [handed a settlement agreement and told to clear my desk](practice=employment) {chat}7 yrs!! they want it signed by fri
    offer> {ask}[when can they see me](next_free request)
    offer> {find}too late, need [sooner](next_free less)
    offer> {start:appointment}book it, [tmrw](day) over [zoom](how=video)
    ask:time> {fill}any time now lol, [10](time)
    ask:other_party> {why}why do u need to know who its against
    ask:other_party> {fill}oh conflict check ok. [Calloway Logistics](other_party)
    ask:name> {fill}[Becca Strand](name)
    confirm> {yes}yes

    open> {greet}Good morning, {find}my [skilled worker visa is finishing](practice=immigration) and I prefer to explain [po polsku](other_lang=Polish)
    nomatch> {find}ok the [language](other_lang forget) is not must
    offer> {ask}[First meeting is without paying](free_30 request)?
    offer> {ask}I can [pay in parts](funding=instalments request)? {policy}And which documents I bring?
    propose> {yes}Yes I want
    ask:how> {fill}I [come personally](how=office)
    ask:phone> {fill}[07700 900357](phone)

    open> {start:movequote}offer accepted on our first flat!! [£285,000](value), how much wd u charge for the legal bit
    ask:deal> {fill}we're [purchasing](deal=buying)
    ask:leasehold> {unsure}umm checking rightmove
    ask:leasehold> {yes}yeah 112 yrs left
    ask:postcode> {fill}[RG1 9ZZ](postcode)
    ask:email> {fill}[josh.and.ade@example.com](email)
    confirm> {fill}price is [282500](value) now, {chat}knocked them down over the boiler
    confirm> {yes}yep {policy}how long does it usually take

    open> {chat}My aunt is 91 and perfectly sharp but hasn't left her bungalow since a fall in February, and she's fretting terribly. {find}She wants to [set down who gets what when she dies](practice=wills), and someone would have to [go to her](home_visits).
    offer> {ask}Is it [a set price](funding=fixed fee request)?
    offer> {ask}Is he [good with elderly people](@text request)?
    offer> {pick}He sounds just right.

    open> {mine}any news on my matter [FRO/2291](@reference), nobody returns my calls
    open> {human}i want helens secretary

    open> {compare}[imran sheikh](solicitor) v [grace abara](solicitor) whos [cheaper per hr](rate_ph lowest)
    offer> {ask}[how long qualified](pqe request)
    offer> {find}want someone [more seasoned](pqe more)

    open> {off}whats that legal drama on bbc called

    open> {find}need a [patent](practice=?) lawyer
    nomatch> {ask}what [types of law](practice options) dyou do
    list> {find}ok [shareholder agreement](practice=commercial) is the other thing on my list, {chat}me n a mate r leaving our jobs to start up
    offer> {ask}do they [work w startups much](@text request)
    offer> {find}cant go past [250](rate_ph at_most) an hr
    offer> {why_this}y him specifically

    open> {find}I don't really know how to say this but [my husband has left and wants the children half the week](practice=family) and I only work mornings and I've got no savings so it would have to be [paid for by the government](funding=legal aid) if that still exists
    offer> {find}I'd like someone [gentle, not a rottweiler](@text)
    offer> {policy}will anything be posted to the house
    offer> {start:appointment}could she [ring me](how=phone) on [Wednesday](day)
    ask:time> {chat}he collects them at 4 so after that, {fill}[half past four](time)
    ask:other_party> {fill}[Stephen Marlow](other_party)
    ask:name> {fill}[Joanne Marlow](name)

    open> {policy}do u charge for every email
    open> {policy}are u regulated {policy}and how do i complain if i need to

    ask:branch> {find}[whichever, i drive](@asked dontcare)
    list> {find}dont fob me off with [someone still learning](rank=trainee not)
    list> {find}[3](@top) w the [earliest slot](next_free lowest)
    list> {describe}background on the [2nd](@position)?

    open> {change_mine}stuck on the M4, can my appointment be [11.30](time)
    done> {change_mine}or actually just do it [by phone](how=phone)
    done> {thank}sorry n thanks

    open> {find}[forklift hit my leg in the warehouse](practice=injury), I am 2 months at home. I can [pay only if we win](funding=no win no fee)
    offer> {policy}what percent you take?
    offer> {ask}[which office](branch request) he sits?
    offer> {find}I live [near Heathrow](branch=Slough), walking is difficult
    offer> {ask}he speaks [some other language](other_lang request)?
    propose> {unsure}I am afraid to lose job, let me think

    open> {cancel_mine}We've patched things up, so please cancel Monday's appointment.
    done> {bye}Hopefully goodbye for good.

    open> {count}how many [owners of the firm](rank=partner) are there
    list> {ask}what do they [bill on average](rate_ph average)
    list> {list}names pls
    list> {compare}[first](@position) vs [third](@position)

    ask:deal> {fill}[switching mortgage lender](deal=remortgage)
    ask:value> {chat}paid 310 in 2019, next door went for 400 but theyve got an extension, {fill}so [375k](value)
    ask:leasehold> {no}freehold
    ask:name> {fill}[chloe baptiste-wright](name)
    confirm> {no}postcode's wrong
    change> {fill}[OX4 7QQ](postcode)
    confirm> {yes}thats us

    open> {help}can u give legal advice or what
    open> {off}can my neighbour's cat be arrested

    open> {find}got [pulled over after the xmas do and blew over](practice=criminal) 😩 {chat}court on the 8th, i need my licence for work
    offer> {ask}do they [get ppl off](@text request)
    offer> {find}not in [newbury](branch not), {chat}my mums a receptionist there
    offer> {other}who else
    offer> {recap}what have i told u

    offer> {restart}sorry start afresh, this is for my brother. {find}[deportation letter](practice=immigration), he speaks [français](other_lang=French)
    offer> {find}somebody [less expensive](rate_ph less)
    nomatch> {undo}ok return to the one before
    offer> {human}it is urgent I need a human today

    open> {find}is [Mr Pemberton](solicitor=?) still practising
    nomatch> {chat}Ah, he did our house in 1998. {find}Whoever handles [house sales](practice=conveyancing) now, in [Caversham](branch=Reading) or [Headington](branch=Oxford or).
    offer> {ask}Is she [a partner](rank=partner request)?
    offer> {start:movequote}Give me a figure for [putting ours on the market](deal=selling) at [half a million](value).
    ask:postcode> {fill}[RG4 0XY](postcode)
    ask:email> {repeat}I beg your pardon?
    ask:email> {stop}I don't do email. Leave it, I'll call in.

    open> {policy}do u offer training contracts {chat}im a paralegal w a 2:1
    open> {policy}if i book can i cancel same day w/o a fee
    open> {mine}what time am i seeing [tom law](solicitor)

    ask:solicitor> {fill}[niamh](solicitor=Niamh Carey) pls
    ask:day> {ask}wait [whats her hourly](rate_ph request)
    offer> {resume}gulp. ok continue
    ask:day> {fill}[3rd of april](day) at [2](time)
    ask:phone> {fill}[0118 496 0207](phone)
    confirm> {fill}[4th](day) sorry not [3rd](day not)
    confirm> {yes}confirmed
    done> {start:appointment}and one w [daniel weiss](solicitor) on the [same day](day same)

    open> {ask}what do [rates go from and to](rate_ph range)
    open> {find}only ones where the [first half hour costs nothing](free_30), {chat}just wanna know if i even have a case
    list> {find}[seniority](rank dontcare) idc, someone [who explains things in plain english](@text)
    list> {pick}[lucy church](solicitor) then
    propose> {no}not now im at my desk

    open> {chat}I'm leaving an agency after 6 years to go freelance and my contract has a clause saying I can't work in marketing anywhere in England for 12 months, which can't be right. {find}Who deals with [disputes with your employer](practice=employment)?
    offer> {ask}Has she [dealt with non-competes](@text request)?
    offer> {ask}[What are the ways of paying](funding request)?
    offer> {find}Anyone in the [same field](practice same) at roughly [£200](rate_ph around)?
    offer> {find}I've no objection to [a mid-ranking person](rank=associate).

    open> {change_mine}on my quote [CQ-818](@reference) the price has gone up to [£410,000](value), {chat}got gazumped n had to match
    open> {mine}have the searches come back
    open> {off}best removal firm round here?

    open> {find}dad only really speaks [Panjabi](other_lang=Punjabi) and needs to do [power of attorney](practice=wills)
    offer> {ask}can they [come round to his](home_visits request) {chat}he's 84 and wont get in my car
    offer> {find}needs to be before [12 dec](next_free below), {chat}he flies to Amritsar
    offer> {start:appointment}lets get him in, [Gurdial Singh](name), my number [07700 900748](phone)
    ask:other_party> {policy}what if there isnt another side
    ask:how> {fill}[facetime or similar](how=video)

    open> {cancel_mine}im going w a different firm, close file [PAT/0457](@reference)
    done> {policy}how do i get my papers back
    open> {human}practice manager. now please

    open> {chat}Last solicitor I had was 26 and kept googling things in front of me. {find}At least [fifteen years](pqe at_least) qualified, and [prepared to go to court](@text).
    offer> {chat}I've seen her name in the Oxford Mail. {ask}[What's her line](practice request)?
    offer> {find}I'll pay [a higher rate](rate_ph more) for the best.
    offer> {other}Show me one more before I decide.

    open> {chat}I got a text saying your bank details changed and to send my 28,000 deposit to a new account by 3pm today and something feels off about it {policy}do you ever change bank details by text
    open> {find}and whos your [lowest priced](rate_ph lowest) person, i dont need [home visits](home_visits dontcare)
    offer> {ask}r they [quick at replying](@text request) {chat}last lot took 3 wks per email
    offer> {off}also is it normal for a surveyor to cost 900

    open> {greet}Shalom, {chat}we relocate from Haifa for my wife's job and everything here with houses is so slow and strange. {find}Somebody who talks [Ivrit](other_lang=Hebrew)?
    offer> {start:movequote}and I want estimate for [buy](deal=buying) house of [620,000](value), it's not [leasehold](leasehold not)
    ask:name> {fill}[Noam Ben-David](name), [noam.bd@example.com](email)
    confirm> {yes}exactly

    open> {chat}told my manager i was pregnant on the 2nd and on the 9th my role was suddenly "at risk", nobody elses, just mine, and i have it all in writing. {find}who does [tribunals](practice=employment)
    offer> {ask}wd they take it on [a conditional fee](funding=no win no fee request)
    offer> {find}pref someone [whos won discrimination cases](@text)
    offer> {start:appointment}get me in front of them
    ask:day> {fill}[friday](day), {chat}im "wfh"
    ask:how> {fill}[on camera](how=video) is fine, [1pm](time)
    ask:name> {fill}[anjali verma-cole](name)
    ask:other_party> {fill}my employer, [Brandt Media Group](other_party)
    confirm> {yes}yes {policy}is this chat confidential

    open> {chat}My father died in Lagos but he has one flat in Slough and my brothers are already quarrelling. {find}I need [probate](practice=wills) lawyer, better if [she hears Yoruba](other_lang=Yoruba)
    offer> {ask}[How soon she is free](next_free request)? {ask}And can she [handle assets in two countries](@text request)?
    offer> {find}Any one that will let me [spread the payment](funding=instalments)
    offer> {thank}I appreciate, {chat}I will discuss with my elder sister tonight

    open> {list}List all your [family](practice) solicitors.
    offer> {similar}Someone equivalent at [Oxford](branch).
    offer> {reject}Not her, {chat}she acted for my ex-husband.
    offer> {similar}Similar experience at a [lower hourly rate](rate_ph less)?

    open> {start:appointment}Might I come into the [office](how) on [Monday](day)?
    confirm> {ask}At what [time](time request) am I expected?
    done> {no}No, that is everything.

    open> {list}everyone at [Reading](branch)
    offer> {reject}I do not wish to instruct that person.

    open> {similar}somebody like [Grace Abara](solicitor) for [immigration](practice)

    open> {start:appointment}I need advice quickly, can someone see me at [2pm](time)
    propose> {no}No, {bye}I shall be in touch.

    open> {human}This is confidential, I need a human.

    offer> {human}Put me through to a secretary.

accountants:
  tables:
    packages:
      noun: package
      columns:
        package: [Solo, Side Hustle, Landlord, Limited Lite, Growth, Contractor Plus, Good Cause, Fresh Start, Full Books]
        client_type: [sole trader, company, landlord, charity, partnership]
        incl: {several: [tax return, VAT, payroll, bookkeeping, annual accounts, tax investigation cover]}
        software: [Xero, QuickBooks, Sage, spreadsheet]
        reviews: [monthly, quarterly, yearly]
        fee_pcm: 15..420 £{}
        setup_fee: 0..250 £{}
        max_to: 20000..2000000 £{}
        min_term: 0..24 {} months
        named_acct: yes/no
        small_print: text
    staff:
      noun: accountant
      columns:
        accountant: [Penny Price, Kofi Mensah, Laura Bianchi, Wei Zhang, Alan Brook, Shabnam Ali, Rory Quinn, Eva Novak]
        niche: [creatives, trades, medics, property, ecommerce, expats]
        software: [Xero, QuickBooks, Sage, spreadsheet]
        office: [York, Harrogate, Hull]
        yrs_q: 1..30 {} years
        chartered: yes/no
        tel: phone
        bio: text
  forms:
    signup:
      about: become a client
      slots: {package: packages, name: name, trading_as: text, turnover: money, year_end: date, switching: yes/no, email: email}
    call:
      about: book a discovery call
      slots: {accountant: staff, day: date, time: time, name: name, phone: phone}
  meanings: |
    client_type=sole trader: self employed; freelancer; one man band
    client_type=company: Ltd; director; incorporated
    client_type=landlord: buy to let; rent out a flat; rental income
    client_type=charity: non profit; trustees; voluntary organisation
    client_type=partnership: LLP; two of us in business together
    client_type=?: trust; plc; pension scheme
    incl=tax return: self assessment; SA100
    incl=VAT: sales tax; MTD quarterly filing
    incl=payroll: PAYE; payslips; staff wages
    incl=bookkeeping: sorting receipts; bank reconciliation
    incl=annual accounts: Companies House filing; statutory statements
    incl=tax investigation cover: HMRC enquiry insurance; fee protection
    incl=?: audit; mortgage advice
    software=spreadsheet: Excel; Google Sheets
    software=QuickBooks: QBO; Intuit
    software=?: FreeAgent; Zoho; Wave
    reviews=quarterly: every three months; four times a year
    reviews=yearly: annual; once in twelve months
    reviews=monthly: every four weeks; each month
    niche=creatives: musicians; actors; photographers
    niche=trades: plumbers; builders; CIS
    niche=medics: locum GP; dentists; consultants
    niche=property: developers; HMOs
    niche=ecommerce: Etsy; Amazon seller; Shopify
    niche=expats: living abroad; foreign income; non resident
    niche=?: farmers; footballers
    office=Hull: Humberside; East Riding
    office=?: Leeds; Scarborough
    fee_pcm: monthly cost; subscription
    setup_fee: joining charge; onboarding cost
    max_to: revenue limit; sales ceiling
    min_term: tie-in; lock in period
    named_acct: dedicated contact; same person each time
    yrs_q: experience; time since qualifying
    chartered: ACA; fully qualified
  conversations: |
    open> {chat}its jan 24th and yes i know. {find:packages}i [freelance](client_type=sole trader) on top of my day job and need my [self assessment](incl=tax return) doing
    offer> {ask}[how much a month](fee_pcm request) {ask}n am i [locked in](min_term request)
    offer> {find}[shorter tie in](min_term less) pls
    offer> {start:signup}fine take my money
    ask:trading_as> {fill}just [Lottie Draws](trading_as)
    ask:turnover> {fill}abt [14k](turnover)
    ask:switching> {no}never had one
    ask:year_end> {policy}whats a year end
    ask:year_end> {fill}oh ok [5 april](year_end)
    confirm> {yes}yes 🙏

    open> {greet}Hello, {find:packages}I opened [Ltd](client_type=company) for my cleaning business and I have 4 girls working so I need also [make their salaries](incl=payroll)
    offer> {ask}I will have [always same person](named_acct request) to talk?
    offer> {ask}Is something [to pay at the beginning](setup_fee request)?
    offer> {find:staff}And you have accountant who [speaks Romanian](@text)?
    offer> {start:call}I want that she calls me
    ask:day> {fill}[Tuesday](day) after the jobs, [17:00](time)
    ask:name> {fill}[Ionela Dumitru](name)
    ask:phone> {fill}[07700 900461](phone)

    open> {chat}I've moved in with my partner and rather than sell I've become one of those people, and it has only just dawned on me that the taxman might want to know. {find:packages}What do you have for someone who [lets out one flat](client_type=landlord)?
    offer> {ask}Would it deal with [capital gains when I sell](@text request)?
    offer> {find}I keep everything in [Excel](software=spreadsheet) and don't intend to change.
    offer> {pick}That seems adequate.
    propose> {unsure}Let me mull it over the weekend.

    open> {mine}has my sign up gone thru, ref [CL-4402](@reference)
    open> {mine}and whens my call w [kofi](accountant=Kofi Mensah)

    open> {compare:packages}[solo](package) v [side hustle](package) whats the actual difference
    list> {compare}which has the [higher revenue limit](max_to highest)
    offer> {ask}[whats included](incl request)

    open> {off}should i buy tesla shares

    open> {find:staff}who's good w [etsy and amazon sellers](niche=ecommerce)
    offer> {ask}r they [properly qualified](chartered request) {chat}last guy turned out to be a driving instructor
    offer> {find}someone w [more miles on the clock](yrs_q more)
    offer> {ask}[direct line](tel request)?
    offer> {find:packages}n a package on the [same software](software same)

    open> {find:packages}do u work w [freeagent](software=?)
    nomatch> {ask}what [systems](software options) then
    list> {find}anything but [sage](software not), {chat}used it 8 yrs at my old job and still have nightmares
    offer> {why_this}whys that the recommendation
    offer> {other}show another

    ask:turnover> {why}why dyou need my takings
    ask:turnover> {chat}well last year was 88 but we lost the big client in March and then picked up two small ones, {fill}call it [£70,000](turnover)
    ask:switching> {yes}yes from a firm in Hull
    ask:email> {fill}[finance.brightside@example.com](email)
    confirm> {no}no hold on
    change> {fill}year end is [31 december](year_end), not [31 march](year_end not)
    confirm> {yes}bang on

    open> {policy}do u contact my old accountant or do i have to have the awkward chat
    open> {policy}are prices plus vat {policy}and can i pay annually

    open> {find:packages}I've just been made treasurer of a [small non-profit](client_type=charity) and the previous one has handed me three carrier bags and moved to Spain so we need somebody to [sort all the receipts](incl=bookkeeping) for no more than [sixty a month](fee_pcm at_most)
    nomatch> {find}I suppose lift the [budget](fee_pcm forget)
    offer> {ask}[How often would we sit down together](reviews request)?
    offer> {ask}Does it include an [independent examination](@text request)?
    propose> {no}I must take it to the trustees first.

    open> {cancel_mine}going back to a salaried job so i wanna end my package
    done> {policy}how much notice is it
    done> {bye}been a pleasure, bye

    open> {count:staff}how many of u are in [humberside](office=Hull)
    list> {ask}[combined yrs experience](yrs_q total)? lol
    list> {describe}tell me abt [penny](accountant=Penny Price) {chat}great name for an accountant

    ask:client_type> {find:packages}[havent decided how to set up, show any](@asked dontcare)
    list> {find}[3](@top) [lowest monthly](fee_pcm lowest)
    list> {find}has to cope w [120k](max_to fits) of sales, {chat}optimistic i know
    list> {pick}[middle](@position) one

    open> {change_mine}can we do my call [fri](day) instead, {chat}boss put a thing in
    done> {change_mine}ring [07700 900603](phone) not the work mobile
    done> {thank}ace

    open> {human}got a brown envelope from hmrc and im panicking, real person pls
    open> {help}what are you able to do

    open> {find:staff}I am doctor, I make [locum shifts in three hospitals](niche=medics) and my tax code is total chaos
    offer> {ask}She [understands NHS pension](@text request)?
    offer> {ask}In [which town](office request)?
    offer> {find}[York](office) or [Harrogate](office or) is better for me
    propose> {yes}Yes arrange it, {fill}[Monday](day) I am post-nights
    ask:time> {fill}not before I sleep, so [4 pm](time)
    ask:name> {fill}[Dr Ahmed El-Sayed](name)
    confirm> {yes}Correct
    done> {start:signup}And register me to [Contractor Plus](package), [same name](name same)

    offer> {restart}hang on wipe it {find:packages}me and my sister [run it together 50/50, not incorporated](client_type=partnership)
    offer> {find}we just went over the threshold so [quarterly sales tax filing](incl=VAT)
    offer> {find}with [less to pay up front](setup_fee less)
    nomatch> {undo}ok never mind that last one
    offer> {recap}so whats on our wishlist

    open> {ask:packages}whats ur [average monthly](fee_pcm average)
    open> {ask}and [setup costs low to high](setup_fee range)
    open> {off}how do i split a restaurant bill 7 ways

    ask:package> {fill}[limited lite](package)
    ask:name> {ask:packages}does that do the [companies house filing](incl=annual accounts request)
    offer> {resume}good keep going
    ask:name> {fill}[max sterling](name), company's [Sterling Pixels Ltd](trading_as)
    ask:email> {repeat}huh
    ask:email> {stop}actually my cofounder already signed us up w someone, stop stop

    open> {find:staff}is [Mr Ogden](accountant=?) there
    nomatch> {list}retired? who've you got now
    list> {find}im a [plasterer on CIS](niche=trades)
    offer> {find}someone [who'll answer whatsapps](@text) {chat}im on site from 7
    offer> {start:call}get him to bell us [thursday](day) dinnertime, [12.30](time)
    ask:phone> {fill}[07700 900122](phone)
    confirm> {fill}names [Lee Garbutt](name) btw
    confirm> {yes}aye

    open> {policy}can i claim my home office
    open> {policy}if i sign up and it's not for me can i leave
    open> {mine}not leaving dont worry, just which package am i on

    open> {chat}Taking a job in Dubai in September but keeping the house here, and everyone at work has a different theory about the 183 days. {find:staff}Who looks after [people living abroad](niche=expats)?
    offer> {find}I'd want them [ACA or equivalent](chartered), with over [ten years](yrs_q above).
    offer> {compare}Out of [Laura Bianchi](accountant) and [Wei Zhang](accountant), who is [more experienced](yrs_q highest)?
    offer> {ask}[What kind of clients](niche request) does she mostly have?

    open> {find:packages}i dont want a check in [every single month](reviews=monthly not), [once a yr](reviews=yearly) is plenty
    offer> {find}but i hate call centres so [my own person](named_acct)
    offer> {ask}am i covered [if the taxman comes digging](incl=tax investigation cover request)
    offer> {find}go on then the [next price up](fee_pcm more)
    offer> {ask}[how big can i get](max_to request) before i outgrow it

    open> {change_mine}Please move us up to [Growth](package); {chat}we've taken on 3 more people.
    done> {change_mine}We've also rebranded as [Northern Loom](trading_as).
    open> {cancel_mine}And the call on the 9th is no longer needed.

    open> {find:packages}is there smth for ppl [years behind with everything](@text) 🙈 {chat}havent filed since 2021
    offer> {ask}will they [deal with the penalties](@text request) {policy}and do u have to report me
    offer> {find}[software](software dontcare) makes no difference, i have a shoebox
    offer> {start:signup}ok before i lose my nerve. [Jamie Fox-Reilly](name), [jamiefr@example.com](email), made about [31000](turnover)
    ask:switching> {chat}there was a guy my uncle knew but he stopped replying in 2022, {no}so no not really
    confirm> {unsure}deep breath
    confirm> {yes}do it

    open> {off}whats the best business bank account in australia
    open> {human}is alan in today, can u transfer me
    open> {chat}I'm 38, have been a teaching assistant for ten years and have just passed AAT level 2 at night school, {policy}do you ever take on mature trainees?

    open> {chat}left the orchestra in june to go it alone, terrifying. {find:staff}anyone who gets [musicians](niche=creatives)
    offer> {chat}my duo partner's with Rory and loves him {ask}does this one use [QBO](software=QuickBooks request)
    offer> {other}who else is there
    offer> {find:packages}and a plan around [£40](fee_pcm around) w a catch up [every 3 months](reviews=quarterly)
    offer> {find}one that [handles royalties from abroad](@text)

    open> {find:packages}accounts for a [family trust](client_type=?)
    nomatch> {find}Then for my [limited firm](client_type=company) only, tied for less than [12 months](min_term below), [with advice on dividends](@text)
    offer> {chat}My present people charge 150 and I never hear from them. {ask}[Who is it designed for](client_type request)?
    offer> {find}I'd like [more headroom on turnover](max_to more).
    offer> {thank}Most helpful.

    ask:day> {chat}im on a course mon to weds and my phone has to be in a locker, and friday's a write off, {fill}so [thursday](day)
    ask:time> {policy}is the call free
    ask:time> {fill}[quarter to nine](time) {chat}before my standup
    ask:name> {fill}[Tuan Le](name)
    confirm> {yes}all gd

    open> {chat}Hello, I drive for delivery apps since last April and my friend said me that I had to register something in October and I did not know, now I am worry. {find:packages}What is [most economic](fee_pcm lowest) for [one who works for himself](client_type=sole trader)?
    offer> {ask}It has [app for photo of receipts](@text request)?
    offer> {ask}Which [program](software request) it uses? {policy}And I can pay cash?
    propose> {yes}Ok I join
    ask:name> {fill}[Bilal Rahimi](name)
    ask:trading_as> {policy}I don't have business name, is problem?
    ask:trading_as> {fill}then write [B Rahimi Deliveries](trading_as)
    ask:turnover> {fill}near [nineteen thousand](turnover)
    confirm> {yes}yes brother {thank}thanks a lot

    open> {find:staff}got 3 [HMOs](niche=property) n want someone [not about to retire](@text)
    offer> {find}[fewer yrs in](yrs_q less) is fine honestly, {chat}keener
    offer> {start:call}pencil in a chat for [the 12th](day)
    ask:phone> {fill}its [01632 960052](phone), ask for [Col](name)
