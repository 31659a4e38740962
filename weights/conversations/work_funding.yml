# A scholarship finder, a growth hub's small business grants, and a foundation's community and arts funds.
scholarship_finder:
  tables:
    awards:
      noun: scholarship
      columns:
        award: [First Step, Harlow Prize, Women in Steel, Sanctuary, Second Chance, Merit, Commonwealth Bridge, Gold Whistle, Ada Bursary, Open Road]
        subj: [STEM, law, medicine, arts, education, business]
        stage: [undergraduate, masters, doctoral]
        region_elig: [UK, Africa, South Asia, Latin America, Europe, Middle East]
        basis: [financial need, academic merit, sport, disability, care leaver]
        covers: {several: [tuition, rent, flights, books, childcare]}
        amt_gbp: 500..30000 £{}
        n_awards: 1..60 {} awards
        essay_wds: 0..2000 {} words
        renewable: yes/no
        closes: date
        terms: text
  forms:
    apply:
      about: apply for a scholarship
      slots: {award: awards, name: name, email: email, institution: text, income: money, has_offer: yes/no}
    reminder:
      about: set a deadline reminder
      slots: {award: awards, remind_on: date, at: time, channel: [text, email], name: name}
  meanings: |
    subj=STEM: physics; engineering; maths; computing
    subj=law: LLB; barrister training; jurisprudence
    subj=medicine: MBBS; becoming a doctor; surgery
    subj=arts: painting; theatre; music
    subj=education: teacher training; PGCE; pedagogy
    subj=business: MBA; accounting; entrepreneurship
    subj=?: theology; agriculture; tourism
    stage=undergraduate: bachelors; BSc; first degree
    stage=masters: MA; MSc; LLM
    stage=doctoral: PhD; thesis research
    stage=?: postdoc; A level
    region_elig=UK: British; home student; Scottish
    region_elig=Africa: Kenyan; Nigerian; from Uganda
    region_elig=South Asia: Indian; Pakistani; Bangladesh; Sri Lankan
    region_elig=Latin America: Colombian; Mexican; from Chile
    region_elig=Europe: EU citizen; Romanian; Greek
    region_elig=Middle East: Jordanian; Lebanese; Iraqi
    region_elig=?: Oceania; North America
    basis=financial need: low income; means tested; hardship
    basis=academic merit: top grades; straight As
    basis=sport: athlete; county level rowing
    basis=disability: deaf; wheelchair user; chronic illness
    basis=care leaver: fostered; grew up in a children's home
    covers=tuition: course fees
    covers=rent: accommodation; housing costs
    covers=flights: airfare; plane ticket
    covers=?: visa fee; laptop
    amt_gbp: value; what it's worth
    n_awards: number of winners; how many given out
    essay_wds: statement length; amount of writing
    renewable: paid every year; continues in second year
  conversations: |
    open> {greet}Good morning Madam. {chat}I finished top of my class at Makerere in 2021 and since then I teach in a village school to support my brothers. {find}I am [Ugandan](region_elig=Africa) and seek funding for [MSc](stage=masters).
    offer> {ask}Does it include the [air ticket](covers=flights request)?
    offer> {ask}[How many persons are selected](n_awards request)? {policy}Must I pay to apply?
    offer> {start:apply}I humbly wish to submit my name.
    ask:name> {fill}[Okello Patrick](name)
    ask:institution> {fill}I have chosen [University of Reading](institution)
    ask:has_offer> {yes}Yes, conditional
    ask:income> {fill}In pounds it is about [2,400](income) yearly
    confirm> {yes}It is accurate.

    open> {find}anything for ppl who are just [skint](basis=financial need)
    ask:subj> {find}[training to be a doctor](subj=medicine)
    offer> {ask}[how much do u get](amt_gbp request)
    offer> {find}thats not gonna touch the sides, [bigger](amt_gbp more)?
    offer> {ask}is it [every yr or just once](renewable request)

    open> {chat}I'm 41, two kids, leaving a job in HR to do something I should have done at 18. {find}Is there help for [teacher training](subj=education) that pays towards [the childminder](covers=childcare)?
    offer> {ask}Is there an [age cap](@text request)?
    offer> {start:reminder}Nudge me about it on [1 March](remind_on), would you?
    ask:channel> {fill}[SMS](channel=text), {chat}my inbox has 9000 unread
    ask:at> {fill}[8pm](at) once they're in bed
    confirm> {yes}Lovely.

    open> {find}i cba writing loads, [least writing](essay_wds lowest) pls
    offer> {ask}[whens it due](closes request)
    offer> {find}lol thats tmrw. one [w more time](closes more)
    offer> {pick}ok that

    open> {mine}Have the results been announced for my application [SF-55102](@reference)?
    open> {policy}If unsuccessful may I try again next cycle?

    open> {compare}[merit](award) or [harlow prize](award), which is [worth more](amt_gbp highest)
    offer> {ask}[who can go for it](region_elig request), like which countries
    offer> {policy}can u hold 2 at once

    open> {find}I [was in foster homes](basis=care leaver) from 9 to 18 and someone told me theres money for that
    offer> {ask}does it help w [somewhere to live](covers=rent request) {chat}i havent got anywhere to go in the holidays
    propose> {yes}yes
    ask:income> {why}do i have to say
    ask:income> {fill}[9k](income) from my job
    ask:has_offer> {no}still waiting on ucas
    ask:email> {fill}[tyler.j@example.com](email)

    open> {off}whats a synonym for passionate, ive used it 6 times

    open> {find}scholarship for [theology](subj=?)?
    nomatch> {ask}then which [disciplines](subj options) are funded
    list> {find}[LLM](stage=masters) in [human rights law](subj=law) is my second choice
    offer> {ask}I must [return to my country after](@text request)?
    offer> {find}I prefer one [without obligation to go back](@text)

    open> {count}how many can a [mexican](region_elig=Latin America) apply to
    list> {ask}and [all together how much money](amt_gbp total) is that jaja
    list> {find}give me the [3](@top) with [most winners](n_awards highest)
    list> {describe}explain me the [first](@position)

    open> {change_mine}i switched unis thru clearing, application shd say [Keele](institution) now
    done> {change_mine}n move my reminder to [the 10th](remind_on)
    done> {thank}ur a star

    open> {find}my grades are nothing special so not the [straight A](basis=academic merit not) ones
    offer> {find}i do [swim for my county](basis=sport) tho
    offer> {ask}wd i have to [compete for the uni](@text request)
    offer> {other}any others
    offer> {why_this}why do u think id get that

    ask:name> {fill}[Fatima Zahra Khalil](name)
    ask:email> {policy}my data will be shared with my government?
    ask:email> {fill}ok. [fz.khalil@example.com](email)
    ask:institution> {unsure}I did not decide yet, moment
    ask:institution> {fill}put [SOAS](institution)
    confirm> {no}no, income is false
    change> {fill}[£6,000](income) not [60,000](income not)
    confirm> {yes}yes now

    open> {human}I would like to correspond with a member of the committee
    open> {policy}who decides the winners anyway

    open> {find}so my supervisor says the department has no money for a fourth year and I've got about nine months of lab work left on my [thesis](stage=doctoral) in [particle physics](subj=STEM) and I need at least [eight thousand](amt_gbp at_least) or I'm done
    nomatch> {find}ok lose the [amount](amt_gbp forget)
    offer> {ask}[how long a statement](essay_wds request) do they want
    offer> {find}[less to write](essay_wds less) wd be nice, {chat}im already writing 70k words
    offer> {start:apply}right, going for it. [Nils Bergstrom](name) at [Imperial](institution)

    open> {cancel_mine}stop the reminders pls i already applied
    done> {bye}bye now

    ask:subj> {find}[havent picked yet](@asked dontcare) {chat}im only in yr 12
    list> {find}im [from glasgow](region_elig=UK) if that matters
    list> {find}something for [first in the family to go to uni](@text)
    offer> {recap}what have i said so far

    open> {help}hello what is possible here
    open> {ask}what's the [usual size](amt_gbp average) of an award

    open> {find}is the [Rhodes](award=?) on here
    nomatch> {list}oh. what is then
    list> {find}nothing closing before [15 January](closes at_least), {chat}my IELTS is only on the 8th
    list> {compare}difference of [Sanctuary](award) and [Open Road](award)?

    ask:award> {fill}the [ada](award=Ada Bursary) one
    ask:remind_on> {ask}remind me [when it shuts](closes request) first
    offer> {resume}right so set the reminder
    ask:remind_on> {fill}[next mon](remind_on) [7am](at) by [mail](channel=email)
    ask:name> {fill}[joy osei](name)
    confirm> {fill}[9am](at) actually who am i kidding
    confirm> {yes}ya
    done> {start:reminder}one more for [women in steel](award), [same time](at same)

    offer> {restart}forget all this, again from zero. {find}I am [from Lahore](region_elig=South Asia), for [MBA](subj=business)
    offer> {ask}is it [full fee waiver](covers=tuition request)
    offer> {find}any with [better odds, more recipients](n_awards more)
    offer> {undo}sorry revert

    open> {policy}is scholarship money taxable
    open> {off}can u do my tax return
    open> {mine}did my referee upload her letter yet

    open> {chat}I lost most of my hearing at 25 and have spent six years in a back office job where nobody needs to talk to me, and I'm sick of it. {find}What's available for [deaf applicants](basis=disability) wanting to do [theatre](subj=arts)?
    offer> {ask}Is there [an interview stage](@text request)? {policy}And can you provide a BSL interpreter?
    offer> {find}It needs to [carry on for all three years](renewable).
    propose> {no}Not until I've read the terms.

    open> {find}I have [Greek passport](region_elig=Europe), after Brexit is there still something
    offer> {ask}on [what criteria](basis request) they choose
    offer> {find}[same subject](subj same) but for [bachelor](stage=undergraduate), {chat}is for my sister
    offer> {repeat}again please
    offer> {thank}efharisto, thanks

    open> {policy}once ive submitted can i withdraw it
    open> {cancel_mine}ok then withdraw [SF-61877](@reference), {chat}my employers paying now

    ask:institution> {chat}well it was going to be Bath but they've closed the course, then Exeter, but my girlfriend got a job up north so, {fill}[Newcastle](institution)
    ask:income> {policy}is that mine or my parents
    ask:income> {fill}about [74000](income) between them
    ask:has_offer> {stop}yeah im not gonna qualify am i, leave it

    open> {find}dont need [fees](covers=tuition not) paying, just want a bit for [textbooks](covers=books), [1000](amt_gbp around) or so
    offer> {ask}do u need to [show receipts](@text request)
    offer> {find}max [500 words](essay_wds at_most)
    list> {pick}[last](@position) one
    offer> {start:apply}enter me
    ask:email> {fill}[m.delacroix@example.com](email) {chat}all lower case

    open> {ask}[smallest and largest](amt_gbp range) award?
    open> {chat}asking for a colleague in our Amman office whose English isnt great, she's 28, brilliant, wasted on data entry. {find}what can a [jordanian](region_elig=Middle East) get
    offer> {find}[level](stage dontcare) is flexible, ideally [aimed at women](@text)
    offer> {ask}[what does it pay for](covers request)
    offer> {human}can she talk to someone in arabic

    open> {off}whats the weather like in leeds in october, what coat should i buy
    open> {chat}I received email saying I won 10000 dollars scholarship and must send 200 for processing, it has your logo, my friend says is suspicious. {policy}You ever ask money like this?

    open> {start:apply}My tutor has told me to stop dithering and put in for [Second Chance](award), and I do [hold an offer](has_offer) from [Birkbeck](institution)
    ask:name> {fill}[Winston Campbell](name)
    ask:income> {chat}Since the depot closed in March it's only been my wife's wage. {fill}[£19,500](income).
    ask:email> {fill}[wcampbell@example.com](email)
    confirm> {unsure}Let me read it over slowly.
    confirm> {yes}Yes. {policy}When might I hear?

    open> {chat}my flatmate got 5k off First Step and she's doing law, so jealous. {find}im doing [compsci](subj=STEM), whats [closing next](closes lowest)
    offer> {chat}ugh exams that week. {ask}is it [for undergrads](stage=undergraduate request)
    offer> {find}id take [a smaller one](amt_gbp less) if its [less competitive](@text)
    offer> {other}keep em coming
    offer> {start:reminder}ping me abt this [sunday](remind_on)
    ask:at> {fill}[noon](at)

    open> {mine}which ones have i actually applied for ive lost track
    open> {change_mine}My father lost his job last month so household income is now [£14,000](income), kindly amend.
    done> {off}also do u know any part time jobs

    open> {chat}third year running ive tried. {find}nothing for [phds](stage=doctoral not) pls, and i dont mind if its [a one off](renewable dontcare) or not
    offer> {chat}the website said 12 but that was 2023, {ask}[how many do they give out](n_awards request) now
    propose> {yes}fine go {fill}[sam.adler@example.com](email)

    open> {chat}I was paralegal in Bogotá six years, now I clean offices in Leeds from 5 in the morning and study at night, and one lawyer there told me about this page. {find}Exists help for [become barrister](subj=law) if you [earn very little](basis=financial need)?
    offer> {ask}I can [keep working while I have it](@text request)?
    offer> {find}I need minimum [£5,000](amt_gbp at_least)
    offer> {start:apply}vale, I present myself to this
    ask:name> {fill}[Camila Restrepo Díaz](name)
    ask:institution> {fill}is [Leeds Beckett](institution) and [they accepted me already](has_offer)
    ask:email> {fill}[camila.rd@example.com](email) {chat}I check only in the night
    confirm> {yes}sí all correct
    done> {policy}you send some confirmation?

growth_hub_grants:
  tables:
    grants:
      noun: grant
      columns:
        grant: [Start Right, Green Shift, Export Ready, Shopfront, Digital Boost, First Hire, Rural Reach, Prototype, Skills Pot, Bounce Back]
        purpose: [equipment, energy saving, exporting, training, premises, website, research]
        sector: [manufacturing, retail, farming, creative, tourism, tech]
        district: [Eastvale, Harbourside, Moorland, Kingsbury]
        biz_stage: [pre-start, new, established]
        legal_form: {several: [sole trader, limited company, partnership, social enterprise]}
        max_gbp: 1000..100000 £{}
        match_pct: 0..60 {}%
        max_fte: 1..250 {} employees
        decision_wks: 2..16 {} weeks
        upfront: yes/no
        guidance: text
  forms:
    interest:
      about: submit an expression of interest
      slots: {grant: grants, business: text, amount: money, staff: integer, vat_registered: yes/no, name: name, email: email}
    clinic:
      about: book a session with a funding adviser
      slots: {day: date, time: time, where: [hub, my premises, online], name: name, phone: phone}
  meanings: |
    purpose=equipment: machinery; new lathe; kit
    purpose=energy saving: solar panels; LED lights; insulation; heat pump
    purpose=exporting: selling overseas; foreign trade shows; international markets
    purpose=training: upskilling; staff courses
    purpose=premises: refit; new unit; signage
    purpose=website: online shop; ecommerce; SEO
    purpose=research: R&D; feasibility study; inventing
    purpose=?: paying off debt; stock; wages
    sector=manufacturing: factory; metalwork; fabrication
    sector=retail: shop; boutique; newsagent
    sector=farming: dairy; smallholding; sheep
    sector=creative: illustrator; film making; design studio
    sector=tourism: B&B; campsite; holiday lets
    sector=tech: SaaS; software; app startup
    sector=?: haulage; childminding; construction
    district=Harbourside: by the marina; waterfront
    district=Moorland: up on the moors
    district=?: Westvale; Stanton
    biz_stage=pre-start: just an idea; not trading yet
    biz_stage=new: first year; recently launched
    biz_stage=established: going for decades; long-standing
    legal_form=sole trader: self employed; freelancer
    legal_form=limited company: Ltd; incorporated
    legal_form=social enterprise: CIC; not for profit
    legal_form=?: plc; franchise
    max_gbp: ceiling; most you can get
    match_pct: own contribution; co-funding
    max_fte: headcount limit; staff cap
    decision_wks: turnaround; wait for an answer
    upfront: paid in advance; not in arrears
  conversations: |
    open> {chat}our leccy bill went from 900 to 2600 a month and the MD has told me to find some free money by friday. {find}anything for [solar panels](purpose=energy saving)? we're a [sheet metal place](sector=manufacturing) w [38 staff](max_fte fits)
    offer> {ask}[how much do we have to chip in](match_pct request)
    offer> {ask}and [how long til we hear](decision_wks request)
    offer> {start:interest}ok get the ball rolling, we'd want [40k](amount)
    ask:business> {fill}[Hartley Pressings Ltd](business)
    ask:vat_registered> {yes}course
    ask:name> {fill}[Bev Hartley](name), [accounts@example.com](email)
    confirm> {yes}fire away

    open> {find}im still in my day job and its [only an idea at this point](biz_stage=pre-start), is there anything
    ask:sector> {find}[illustration and prints](sector=creative)
    offer> {ask}do i need a [business plan](@text request)
    offer> {find}i cant front the cash so it has to [pay out in advance](upfront)
    propose> {unsure}hmmm scary

    open> {greet}Hello. {find}I have small [grocery with Polish products](sector=retail) and want [change the window and the sign](purpose=premises)
    offer> {ask}[Maximum how much](max_gbp request) they give?
    offer> {ask}Is ok for [self employed](legal_form=sole trader request)? {policy}And I must give back this money?
    offer> {start:clinic}Can somebody [come to my shop](where=my premises) and explain
    ask:day> {fill}[Wednesday](day), {chat}Tuesday is delivery
    ask:time> {fill}[14.00](time)
    ask:name> {fill}[Grzegorz Lis](name)

    open> {mine}chasing EOI [GH-4410](@reference), its been 7 wks
    open> {human}whos the case officer, i want them not you

    open> {compare}[digital boost](grant) v [start right](grant), which [answers faster](decision_wks lowest)
    offer> {ask}[what can it be spent on](purpose request)
    offer> {find}need a [higher cap](max_gbp more)

    open> {find}grant to [clear our overdraft](purpose=?)
    nomatch> {ask}so what [kinds of spending](purpose options) do u fund
    list> {find}[sending the team on courses](purpose=training) i guess
    offer> {find}one where we [put in less ourselves](match_pct less)
    offer> {pick}that'll have to do

    open> {off}how do i do a mail merge

    open> {chat}We've milked cows on the same land since my grandfather's day, but the price we get hardly covers the feed and my daughter thinks we should put up some glamping pods. {find}Is there money for [holiday lets](sector=tourism) [up on the moors](district=Moorland)?
    offer> {ask}Must we have [planning permission first](@text request)?
    offer> {ask}[What sort of outfits qualify](legal_form request)? {chat}It's me and my brother, fifty-fifty.
    offer> {other}Is there another?
    propose> {yes}Aye, go on.
    ask:staff> {fill}[Three](staff), counting the lad
    ask:amount> {fill}[twenty five thousand](amount)

    open> {policy}can i claim for stuff ive already bought
    open> {policy}do u need 3 quotes {policy}and is it inc or ex vat

    ask:purpose> {find}[honestly anything](@asked dontcare) we just need cash
    list> {find}top [three](@top) by [size of pot](max_gbp highest)
    list> {find}not [Export Ready](grant not), {chat}we dont even sell outside the county
    list> {describe}expand on the [second](@position)

    ask:amount> {why}why do u need a figure this early
    ask:amount> {fill}ballpark [£7.5k](amount)
    ask:staff> {fill}[1](staff) its just me {chat}and the dog
    ask:vat_registered> {no}under the threshold
    ask:email> {fill}[hello.wren@example.com](email)
    confirm> {no}change something
    change> {fill}business name is [Wren & Thimble](business)
    confirm> {yes}good to go

    open> {change_mine}can we do my adviser session [over zoom](where=online) instead, {chat}vans in the garage
    done> {change_mine}oh n [3pm](time) if poss

    open> {find}we r a [saas startup](sector=tech), [launched 8 months ago](biz_stage=new), need money for [r&d](purpose=research)
    nomatch> {find}k ignore [sector](sector forget)
    offer> {ask}do they [take equity](@text request)
    offer> {find}need a decision inside [a month](decision_wks at_most), {chat}runway ends in may
    offer> {why_this}whys this the best fit

    open> {count}how many grants are open to a [CIC](legal_form=social enterprise)
    list> {ask}[avg wait](decision_wks average) on those
    list> {list}ok list

    open> {cancel_mine}We're ceasing trading at the end of the month so please close our application.
    done> {policy}Do we have to repay the first instalment?
    done> {bye}Goodbye.

    open> {help}not used this before, whats it do

    open> {find}I make leather bags and a buyer from Osaka wrote me, so I want to [start sell in other countries](purpose=exporting) but the trade fair is very expensive and I can put only [20%](match_pct at_most) from my pocket
    offer> {ask}it can pay [flights and hotel](@text request)?
    offer> {ask}money comes [before or after I spend](upfront request)?
    offer> {start:interest}I am interested. Company is [Atelier Noor](business), we are [2](staff)
    ask:amount> {fill}[6000](amount) pounds
    ask:name> {fill}[Noor Benali](name)
    confirm> {yes}yes {fill}only make it [6500](amount), {chat}I forgot the stand
    done> {start:clinic}also I like meet adviser, [same name](name same)

    offer> {restart}no this is all wrong, start again. {find}we're [by the marina](district=Harbourside)
    list> {find}want smth w [hardly any paperwork](@text)
    offer> {recap}whats it searching on right now

    open> {policy}if we get turned down is there an appeal
    open> {off}whats corporation tax this year in ireland
    open> {mine}when's my clinic appt

    ask:day> {fill}[tues 19th](day)
    ask:where> {policy}is there parking at yours
    ask:where> {fill}ill [come to u](where=hub) then
    ask:time> {fill}first thing, [9](time)
    ask:phone> {ask}btw is [first hire](grant) [only for certain areas](district request)
    offer> {resume}ok back to booking the session
    ask:phone> {fill}[01632 960975](phone)
    confirm> {yes}👌

    open> {find}is the [Covid Recovery](grant=?) thing still going
    nomatch> {find}figures. something for [a new cnc machine](purpose=equipment), at least [20 grand](max_gbp at_least)
    offer> {ask}is [second hand allowed](@text request)
    offer> {find}[same purpose](purpose same) but [quicker turnaround](decision_wks less)
    offer> {undo}nah put it back how it was

    open> {ask}whats the [range of grant sizes](max_gbp range)
    open> {chat}I'm a bookkeeper with about 30 small clients, mostly retail, and I like to send round a note each quarter. {find}Show me everything a [Ltd](legal_form=limited company) can get that's not for [brand new firms](biz_stage=new not).
    list> {ask}What does that [come to in all](max_gbp total)?
    list> {compare}How do [Skills Pot](grant) and [Green Shift](grant) differ on [match funding](match_pct request)?
    list> {thank}Very useful, thanks.

    ask:business> {fill}[Top Knot](business)
    ask:staff> {unsure}do saturday girls count, hang on
    ask:staff> {fill}say [4](staff)
    ask:email> {stop}got a customer, scrap it ill do it another day

    open> {find}[haulage](sector=?) firm, anything?
    nomatch> {find}fine, any [industry](sector dontcare), we're in [kingsbury](district) w [120 on the payroll](max_fte fits)
    offer> {ask}[how big can the company be](max_fte request)
    offer> {find}one that allows [more employees](max_fte more), {chat}we're buying a competitor in june
    propose> {no}no i need board approval

    open> {policy}can i pull out after signing the offer letter
    open> {change_mine}dont withdraw it, just bring the amount on [GH-3902](@reference) down to [£12,000](amount)

    open> {find}hi so my nephew made our site in 2014 and it doesn't work on phones and people keep ringing up to order which is driving me mad so I want [a proper online shop](purpose=website) and I'm told it'll be [five thousand](max_gbp around) or thereabouts
    offer> {ask}can I [pick my own supplier](@text request)
    offer> {repeat}you've lost me say it again
    offer> {start:clinic}I need someone to sit down with me, [Friday](day) at [half two](time), it's [Maureen Bell](name)
    ask:phone> {fill}shop number is [01632 960 117](phone)
    confirm> {fill}not [Friday](day not), [Monday](day)
    confirm> {yes}that's better

    open> {off}know any good plumbers
    open> {human}live agent

    open> {find}we're not in [eastvale](district not) anymore. [sheep and a bit of arable](sector=farming), [been going 40 yrs](biz_stage=established)
    offer> {find}anything to do with [flood damage](@text)
    offer> {ask}[which trades](sector request) is it meant for {policy}and does getting one affect my farm payments
    list> {pick}[rural reach](grant) sounds like us

    open> {chat}quit my consulting job 3 wks ago, have 15k saved and a lot of misplaced confidence. {find}whats got the [smallest own contribution](match_pct lowest)
    offer> {chat}a guy at a networking thing said they only fund tech. {ask}is it open to ppl [who havent started trading](biz_stage=pre-start request)
    offer> {find}id like [mentoring thrown in](@text)
    offer> {start:interest}register my interest
    ask:business> {chat}havent settled on it, was gonna be Northlight but thats taken, {fill}[Southlight](business) for now
    ask:vat_registered> {policy}do i have to be
    ask:vat_registered> {no}not yet then
    ask:name> {fill}[arjun mehta](name)

    open> {cancel_mine}cant make thursdays clinic, take it out the diary
    open> {mine}has our claim been paid? {chat}our year end is the 31st and the accountant's nagging
    open> {policy}where does the funding come from

    open> {chat}Me and my wife have guest house since 2019 and this winter was very bad, only 11 bookings. {find}There is support for [partners in business](legal_form=partnership) with [fast answer](decision_wks lowest)?
    offer> {chat}Last time the council needed 5 months. {ask}This one [how many weeks](decision_wks request)?
    offer> {find}we don't need so big, [smaller sum](max_gbp less) is enough
    offer> {other}what more you have
    offer> {find}something [for seasonal business](@text)
    propose> {yes}we try it, {chat}why not
    ask:email> {fill}write to [seaview.rooms@example.com](email)

    open> {off}make me a logo
    open> {chat}just had a call from someone claiming to be from your Kingsbury office wanting 10% to write our bid {policy}do u use agents
    open> {find}[insulation](purpose=energy saving) or [new kit](purpose=equipment or), either really, and i dont care abt the [wait](decision_wks dontcare)
    offer> {ask}[is there a site visit](@text request) {chat}place is a tip

    open> {chat}im the office manager so this has landed on me like everything else, the directors went to some breakfast thing in Harbourside and came back convinced everyone but us is getting handouts. {find}we need about [15k](max_gbp fits) for [LED lighting](purpose=energy saving)
    offer> {ask}[what % is on us](match_pct request) {ask}and is it ok if we [rent the building](@text request)
    offer> {start:clinic}can i get half an hr w one of ur ppl
    ask:where> {fill}[teams call](where=online) is easiest
    ask:day> {fill}[day after tomorrow](day), [11ish](time)
    ask:name> {fill}[Yolanda Fisk](name)
    confirm> {yes}great stuff

community_foundation:
  tables:
    funds:
      noun: fund
      columns:
        fund: [Small Sparks, Warm Homes, Young Voices, Pitch In, Albright Trust, Common Ground, New Stages, Lifeline, Good Neighbours, Seedcorn]
        theme: [youth, mental health, poverty, arts, sport, nature, ageing]
        county: [Norfolk, Suffolk, Essex, Cambridgeshire]
        who: {several: [registered charity, informal group, school, individual, parish council]}
        cost_type: [running costs, project, capital]
        max_award: 250..50000 £{}
        inc_cap: 10000..1000000 £{}
        success_pct: 10..85 {}%
        multi_yr: yes/no
        panel_dt: date
        criteria: text
    workshops:
      noun: briefing
      columns:
        briefing: [Bid Basics, Meet the Panel, Budgets, Proving Impact, Trustee Duties, Ask Anything, Safeguarding, Beyond Grants]
        county: [Norfolk, Suffolk, Essex, Cambridgeshire]
        fmt: [webinar, in person]
        dow: [Monday, Tuesday, Wednesday, Thursday, Friday]
        start_t: time
        mins: 30..240 {} minutes
        fee: 0..45 £{}
        blurb: text
  forms:
    bid:
      about: start a funding application
      slots: {fund: funds, group: text, amount: money, beneficiaries: integer, start: date, name: name, bank_account: yes/no}
    seat:
      about: reserve seats at a briefing
      slots: {briefing: workshops, seats: integer, name: name, email: email, captions: yes/no}
  meanings: |
    theme=youth: teenagers; scouts; young people
    theme=mental health: anxiety; wellbeing; suicide prevention
    theme=poverty: food bank; hardship; cost of living
    theme=arts: choir; mural; amateur dramatics
    theme=sport: football; cricket club; netball
    theme=nature: wildflowers; ponds; biodiversity
    theme=ageing: pensioners; dementia; over 70s
    theme=?: animal rescue; overseas aid; religion
    county=Norfolk: Norwich; King's Lynn; Great Yarmouth
    county=Suffolk: Ipswich; Lowestoft; Bury St Edmunds
    county=Essex: Colchester; Chelmsford; Southend
    county=Cambridgeshire: Cambs; Ely; Huntingdon
    county=?: Kent; Lincolnshire; Herts
    who=registered charity: CIO; has a charity number
    who=informal group: bunch of neighbours; unconstituted
    who=school: academy; PTA
    who=individual: just me; private person
    who=?: business; political party
    cost_type=running costs: core funding; overheads; salaries and bills
    cost_type=project: pilot; time limited activity
    cost_type=capital: new roof; minibus; building work
    fmt=webinar: Zoom; online; from my desk
    fmt=in person: face to face; in the room
    max_award: upper limit; biggest ask
    inc_cap: turnover limit; income ceiling
    success_pct: odds; chance of winning
    multi_yr: three year funding; repeats annually
    panel_dt: when they decide; committee meeting
    mins: length; running time
    fee: ticket price; charge
  conversations: |
    open> {greet}hi there {chat}i somehow got voted treasurer at the AGM bc i "work with computers". {find:funds}our [under 11s football](theme=sport) club in [ipswich](county=Suffolk) needs money
    offer> {ask}[whats the most we can ask for](max_award request)
    offer> {ask}wd it pay for [goalposts](@text request)
    offer> {start:bid}ok lets apply, [£1800](amount) for [Gipping Juniors](group)
    ask:beneficiaries> {fill}[45](beneficiaries) kids give or take
    ask:bank_account> {yes}yep w 2 signatories
    ask:start> {fill}season starts [6 sept](start)
    confirm> {yes}thats it

    open> {find:funds}Nobody will ever fund [salaries and the electric](cost_type=running costs). Do you?
    offer> {ask}Is it [for more than one year](multi_yr request)?
    offer> {find}We turn over [£340,000](inc_cap fits), does that rule us out?
    offer> {ask}[What are our chances](success_pct request), honestly?
    offer> {find}Something with [better odds](success_pct more), please.

    open> {chat}Just started as a fundraiser after ten years selling kitchens and I've never written a bid in my life, my manager is off sick and there's nobody to ask. {find:workshops}Have you any sessions [for total beginners](@text)?
    offer> {ask}Can I [join from my desk](fmt=webinar request)? {ask}And [how long does it last](mins request)?
    propose> {yes}Yes please, {fill}[1](seats) place
    ask:name> {fill}[Craig Tulloch](name)
    ask:captions> {no}No need
    ask:email> {fill}[craig.t@example.com](email)

    open> {find:funds}we are [some mothers from Somalia, not official organisation](who=informal group), we want make homework club for [teenagers](theme=youth)
    offer> {policy}can we apply by video, writing is hard for us
    offer> {ask}[when they decide](panel_dt request)
    offer> {find}there is one [more soon](panel_dt less)?
    offer> {find:workshops}and some lesson how to apply, in [Norwich](county=Norfolk)

    open> {mine}has the panel looked at ours yet? ref [CF/24/118](@reference)
    open> {policy}do u tell ppl why they were rejected

    open> {compare:funds}[seedcorn](fund) or [small sparks](fund), which is [likelier to say yes](success_pct highest)
    offer> {ask}[who's eligible](who request)
    offer> {pick}we'll go with that then

    open> {off}how many sandwiches do i need for 60 people

    open> {find:funds}The village hall [roof wants replacing](cost_type=capital) and the quote is [£28,000](max_award fits).
    ask:county> {find}We're just outside [Ely](county=Cambridgeshire).
    offer> {ask}Can [the parish](who=parish council request) be the applicant?
    offer> {start:bid}Then I shall make a start.
    ask:group> {fill}[Little Downing Hall Committee](group)
    ask:beneficiaries> {why}Whatever do you need that for? It's a roof.
    ask:beneficiaries> {fill}Oh, very well, the village is [620](beneficiaries).
    ask:name> {fill}[Col. Peter Ainsley](name)

    open> {find:funds}anything for a [cat rescue](theme=?)
    nomatch> {ask}what [causes](theme options) DO u back
    list> {find}we do visits to [dementia patients](theme=ageing) w the cats so that
    offer> {why_this}and thats suggested because?

    open> {change_mine}2 more trustees want to come so [4](seats) seats on our booking pls
    done> {change_mine}one of them is hard of hearing so [subtitles on](captions)
    done> {thank}thanks ever so

    open> {count:workshops}how many briefings are [face to face](fmt=in person)
    list> {find}i dont work [fridays](dow=Friday not) so not then
    list> {find}starting after [10](start_t above), {chat}school run
    offer> {find}smth [not so long](mins less)
    offer> {ask}[do we pay](fee request)

    ask:amount> {chat}we costed it at 5200 but the church said we can have the room for nothing which knocks a fair bit off, {fill}so [4,400](amount)
    ask:start> {policy}how soon after the panel does the money land
    ask:start> {fill}[1st april](start) to be safe
    ask:bank_account> {no}no we use my personal one at the mo
    confirm> {no}thats the wrong fund
    change> {fill}[good neighbours](fund)
    confirm> {yes}yes!

    open> {human}could a grants officer give me a call, its complicated
    open> {policy}do you fund churches

    open> {find:funds}its [just me, not a group](who=individual), im a graduate trying to put on [a play](theme=arts)
    offer> {ask}can i [pay myself out of it](@text request)
    offer> {find}id need [more than that](max_award more)
    nomatch> {find}drop the [theme](theme forget) filter
    offer> {other}and after that one?

    open> {cancel_mine}Please release our seats for [Budgets](briefing); {chat}we've an inspection that day.
    done> {policy}Are the sessions recorded?

    ask:theme> {find:funds}[we do a bit of everything](@asked dontcare)
    list> {find}not [essex](county not), {chat}people always think we are but we're 2 miles over the border
    list> {find}[4](@top) [largest](max_award highest)
    list> {describe}whats the story with [albright](fund=Albright Trust)

    open> {help}wot can u do
    open> {ask:funds}whats the [typical success rate](success_pct average)

    open> {find:funds}our [food bank](theme=poverty) has gone from 40 households a week to 170 and we're running out by Wednesday every week and I'm at my wits end so I need whatever gets [decided soonest](panel_dt lowest)
    offer> {ask}can it go on [supermarket vouchers](@text request)
    offer> {start:bid}apply now. [Harwich Larder](group), [170](beneficiaries) households, [ten thousand](amount)
    ask:start> {fill}[tomorrow](start) if i could
    ask:name> {fill}[Bernadette Quigley](name)
    confirm> {yes}yes {human}and please get a real person to look at it today

    offer> {restart}new search pls {find:workshops}anything on a [tues](dow=Tuesday) or [thurs](dow=Thursday or) thats [free or near enough](fee lowest)
    offer> {ask}[kick off time](start_t request)?
    offer> {find}[later](start_t more) wd suit
    offer> {undo}no undo, i can do it
    offer> {start:seat}save me a spot

    open> {find:funds}is the [Lottery Jubilee](fund=?) one yours
    nomatch> {find}ok we're a [PTA](who=school) wanting to dig a [wildlife pond](theme=nature)
    offer> {ask}[where does it cover](county request) {policy}and do we need a safeguarding policy
    offer> {recap}sum up what ive asked for

    ask:seats> {fill}me and Dawn so [two](seats)
    ask:email> {ask:workshops}is there [lunch](@text request) at it
    offer> {resume}no matter, carry on
    ask:email> {fill}[office.hub@example.com](email)
    ask:captions> {unsure}ill ask her
    ask:captions> {yes}she says yes pls
    confirm> {fill}name shd be [Lorraine Baptiste](name)
    confirm> {yes}correct
    done> {start:seat}book us on [proving impact](briefing) too, [same email](email same)

    open> {policy}we underspent by 300 quid do we send it back
    open> {mine}and when is our end of grant report due
    open> {off}whats a good name for a knitting group

    open> {ask:funds}How much is available [across all funds](max_award total) in [Colchester](county=Essex) and district?
    open> {ask:workshops}And what do your briefings [cost, from least to most](fee range)?
    list> {list}May I have the full programme?
    list> {compare}Is [Meet the Panel](briefing) or [Ask Anything](briefing) the [shorter](mins lowest)?

    open> {chat}I am counsellor from Ukraine, I volunteer with women who arrived in 2022 and many of them don't sleep, have panic, and waiting list of NHS is one year. {find:funds}We want to run [ten weeks pilot](cost_type=project) for [trauma and anxiety](theme=mental health)
    offer> {ask}[Interpreter costs](@text request) are allowed?
    offer> {find}we don't have [charity number](who=registered charity not)
    propose> {no}not now, first I ask the others

    ask:group> {fill}[Friends of Mill Pond](group)
    ask:amount> {repeat}eh?
    ask:amount> {stop}actually our chair's already done one, dont go any further

    open> {policy}Could we withdraw a bid and resubmit it to a later panel?
    open> {change_mine}Leave it in, then, but alter the start to [2 June](start).
    done> {bye}That's everything, good day.

    open> {find:funds}[location](county dontcare) irrelevant we work everywhere, but im sick of reapplying so [3 yr funding](multi_yr) only
    offer> {ask}[how big an org can apply](inc_cap request)
    offer> {find}need a [higher turnover limit](inc_cap more)
    offer> {find}pref [light touch reporting](@text) {chat}last funder wanted 14 pages a quarter
    list> {pick}[first](@position) pls

    open> {cancel_mine}we got the money elsewhere!! u can take our bid out, [CF/24/203](@reference)
    open> {off}can u settle an argument, is a jaffa cake a biscuit

    open> {chat}my boss wants me to "upskill" before appraisal on the 28th. {find:workshops}smth [on zoom](fmt=webinar) under [an hour](mins below)
    offer> {ask}do u get a [cpd certificate](@text request)
    offer> {find}[same day](dow same) but [about finances](@text)
    offer> {start:seat}yep enrol me, [nia.roberts@example.com](email)
    ask:name> {fill}[nia roberts](name) {chat}no h in nia
    ask:seats> {fill}only [one](seats)

    open> {chat}We had 2,000 from Pitch In back in 2021 for the cricket nets and they're still going strong. {policy}Are previous recipients allowed to come back? {find:funds}This time it's for [a choir](theme=arts), roughly [£3,000](max_award around).
    offer> {chat}Our secretary reckons it's Norfolk only. {ask}Does it reach [Lowestoft](county=Suffolk request)?
    offer> {ask}And is it for [buying things or for running things](cost_type request)?
    offer> {find}We'd like one that [favours rural places](@text).
    offer> {other}Hmm, try me with a different fund.

    open> {chat}my late mother left some money and she was a youth worker in Essex for thirty years so we'd like to do something in her name, {policy}how does one set up a fund with you
    open> {mine}am i down for the thing on weds? {chat}cant find the email
    open> {off}whats the postcode for stansted

    ask:beneficiaries> {chat}hard to say, 12 come every week but at christmas we had 90 through the door, {fill}lets put [50](beneficiaries)
    ask:name> {fill}[Tendai Mutasa](name), and we [do have our own account](bank_account)
    confirm> {unsure}can i have a minute, want to run it by the vicar
    confirm> {fill}he says ask for [£2,000](amount) rather than [£1,500](amount not)
    confirm> {yes}off it goes {chat}fingers crossed

    open> {chat}Our scout hut got broken into over half term and they took all 9 tents and the gas stoves, insurance won't pay because the padlock was the wrong sort. {find:funds}What is there for [cubs and scouts](theme=youth) around [King's Lynn](county=Norfolk)?
    offer> {ask}[Next committee date](panel_dt request)?
    offer> {find}We don't need that much, a [smaller pot](max_award less) is fine if it's [quick to apply for](@text)
    propose> {yes}Let's have a go.
    ask:group> {fill}we're [3rd Gaywood Scouts](group)
    ask:amount> {fill}[£950](amount) covers it
    ask:bank_account> {why}is that a dealbreaker or something
    ask:bank_account> {yes}we have, building society

    open> {start:seat}three of our volunteers need to do [safeguarding](briefing) before the summer, so [3](seats) pls
    ask:name> {fill}put it under [ishaan gill](name)
    ask:captions> {no}nah all fine
    done> {thank}cheers m'dear
