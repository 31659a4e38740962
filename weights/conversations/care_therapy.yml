# A physiotherapy practice with a shop, a counselling service and a patient transport firm.
physio_practice:
  tables:
    physios:
      noun: physiotherapist
      columns:
        physio: [Sam Strong, Niamh Kelly, Raj Pillai, Eva Novak, Mark Reed, Tess Armitage, Kwame Boateng, Lin Marsh]
        body_area: [back, neck, shoulder, knee, hip, foot, hand, pelvic floor]
        methods: {several: [massage, acupuncture, hydrotherapy, manipulation, ultrasound]}
        clinic: [Bath, Frome, Wells, Trowbridge]
        grade: [junior, senior, consultant]
        fee: 38..110 £{}
        sess_min: 20..60 {} minutes
        dom_visits: yes/no
        background: text
    kit:
      noun: product
      columns:
        product: [Flexi Band, Hot Hug, Polar Pack, Knee Guard, Posture Roll, Wobble, Pulse Ease, Grip Egg]
        body_area: [back, neck, shoulder, knee, hip, foot, hand, pelvic floor]
        kind: [brace, heat, cold, exerciser, cushion]
        fabric: [neoprene, cotton, latex, gel]
        sz: [small, medium, large]
        price: 5..75 £{}
        wt_g: 40..1500 {} g
        washable: yes/no
        notes: text
  forms:
    session:
      about: book a physiotherapy session
      slots: {physio: physios, date: date, time: time, name: name, insured: yes/no, phone: phone}
  meanings: |
    body_area=back: lumbar; slipped disc; spine; lumbago
    body_area=neck: whiplash; cervical; a crick
    body_area=shoulder: rotator cuff; can't raise my arm
    body_area=knee: ACL; patella; meniscus
    body_area=hip: top of the thigh; trochanter
    body_area=foot: plantar fasciitis; heel; instep
    body_area=hand: thumb; fingers; carpal tunnel
    body_area=pelvic floor: bladder leaks; prolapse; Kegels
    body_area=?: jaw; ribs; elbow
    methods=massage: soft tissue work; a good rub; kneading
    methods=acupuncture: needles; dry needling
    methods=hydrotherapy: pool work; in warm water; aquatic
    methods=manipulation: clicking; cracking; adjustments
    methods=ultrasound: sound waves; the wand with jelly
    methods=?: cupping; laser; reiki
    clinic=?: Bristol; Warminster
    grade=junior: newly graduated; band 5
    grade=consultant: top rank; leading specialist
    fee: charge per visit; rate
    sess_min: appointment length; time with them
    dom_visits: comes to the house; home calls
    kind=brace: support; splint; strapping
    kind=heat: warming; microwave bag
    kind=cold: ice; freezer pack
    kind=exerciser: strengthener; resistance trainer
    kind=cushion: pillow; bolster
    kind=?: crutch; tape
    fabric=neoprene: wetsuit material
    fabric=latex: rubber
    fabric=cotton: natural cloth
    sz=large: big; L
    sz=small: petite; S
    price: cost; how dear
    wt_g: weight; heaviness
    washable: goes in the machine; can be laundered
  conversations: |
    open> {chat}I only bent to pick up the milk. {find:physios}It's my [lumbago](body_area=back) again and I can hardly straighten.
    ask:clinic> {find}[Frome](clinic), {chat}I couldn't sit in a car as far as Bath
    offer> {ask}Does he [crack you](methods=manipulation request)?
    offer> {find}I don't want [cracking](methods=manipulation not), {chat}I had that in 1988 and saw stars
    offer> {start:session}Can she see me [today](date)?
    ask:time> {fill}[Three o'clock](time) would give me time to get my socks on
    ask:insured> {no}No, I pay my own way
    ask:name> {fill}[Wilfred Tapp](name)
    confirm> {yes}That's so

    open> {find:physios}Mum had [a new hip](body_area=hip) on the 2nd and the hospital gave her one sheet of exercises and she's not doing them and I'm scared she'll never walk properly, can someone [go to her](dom_visits)
    offer> {ask}is he [firm but kind](@text request), {chat}she needs both
    offer> {ask}[how long does he stay](sess_min request) {ask}and [what does it cost](fee request)
    offer> {find}someone who gives it [a bit longer](sess_min more) {chat}she'll spend 10 mins making him tea
    offer> {find:kit}and have you got something [to sit on](kind=cushion) for her

    open> {policy}What should I wear? {chat}I've not owned shorts since 1979.

    open> {find:physios}[ACL](body_area=knee) rehab, [Bath](clinic), [pool work](methods=hydrotherapy)
    list> {compare}[Raj Pillai](physio) v [Eva Novak](physio), [rates](fee request)
    offer> {start:session}[Eva Novak](physio), [Mon](date) [7am](time), [Jordan Akinola](name), [through AXA](insured)
    ask:phone> {fill}[07700 900208](phone)
    confirm> {yes}Done

    open> {find:kit}Have you one of those things you [warm in the microwave](kind=heat)? It's for [a crick](body_area=neck).
    offer> {ask}Can it [go in the wash](washable request)? {ask}Does it [smell of lavender](@text request)?
    offer> {find}I'd like a [lighter](wt_g less) one, {chat}there's not much of me
    offer> {pick}That'll be just the job

    open> {off}Is it too late to plant my broad beans

    open> {find:physios}This is embarrassing but I [leak when I sneeze](body_area=pelvic floor). {chat}I've put up with it since my third, and he's 44.
    offer> {ask}Is it [all very private](@text request)?
    offer> {policy}Would I be examined? {policy}Can I bring a friend?
    propose> {unsure}Oh, I don't know if I've the nerve
    propose> {yes}Yes. Before I change my mind.
    ask:date> {fill}[The 11th](date)

    open> {mine}How many sessions have I got left booked, {chat}I paid for 6
    done> {change_mine}Move the next one to [Thursday](date), [same time](time same)
    done> {thank}Obliged to you

    open> {ask:physios}What [treatments](methods options) do they use
    list> {find}My neighbour had [cupping](methods=?)
    nomatch> {find}I'll try [the Chinese needles](methods=acupuncture) then. {find}I [can't lift my arm to peg the washing](body_area=shoulder).
    offer> {why_this}Why her rather than the others
    offer> {other}Who's the next best

    open> {policy}Do I need my doctor to refer me

    open> {find:kit}need a [support](kind=brace) for my [knee](body_area), ive got [legs like tree trunks](sz=large)
    offer> {ask}[whats it made out of](fabric request)
    offer> {find}[wetsuit stuff](fabric=neoprene not) makes me itch
    offer> {ask}will it [fit under trousers](@text request) {policy}and can u post it
    offer> {find}anything for [less dosh](price less)

    open> {cancel_mine}It's gone off on its own, would you believe, so I'll give up Friday's slot
    done> {policy}If it comes back can I get in quickly

    open> {find:physios}I've seen three people about this [heel that's agony first thing](body_area=foot) and spent hundreds and I've a walking holiday on the 20th that's all paid for, so now I want [the top man](grade=consultant)
    offer> {ask}Has he [treated walkers and runners](@text request)? {ask}[Where does he practise](clinic request)?
    offer> {find}I don't care about [the fee](fee dontcare) at this stage
    offer> {start:session}Get me his first slot [tomorrow](date)
    ask:name> {fill}[Gillian Foot](name), {chat}don't laugh
    ask:insured> {why}What difference does insurance make?
    ask:insured> {yes}I've a cash plan, so yes

    open> {help}What do I do, just tell you where it hurts?

    open> {count:physios}How many of them work in [Wells](clinic)?
    list> {ask}What's the [middling fee](fee average)?
    list> {find}[A youngster just out of college](grade=junior) is fine by me if it's under [£45](fee below)
    offer> {repeat}Say the name again
    propose> {no}I'll ring on Monday

    open> {off}How much is a TV licence now

    ask:time> {fill}[Ten to two](time), {chat}the bus gets in at half one
    ask:phone> {ask:kit}While I think of it, what's the [Polar Pack](product) [priced at](price request)?
    offer> {resume}Now back to my appointment
    ask:phone> {fill}[01632 960066](phone)
    confirm> {no}You've the wrong person
    change> {fill}It's [Tess](physio=Tess Armitage) I see, not [Mark](physio=Mark Reed not)
    confirm> {yes}Right you are

    open> {find:physios}I am seamstress, my [thumb and fingers](body_area=hand) is very pain, I cannot hold scissor
    ask:clinic> {find}[any place](@asked dontcare) ok
    offer> {find}I like someone who do [rubbing with oil](methods=massage)
    offer> {find:kit}also you have something for [make stronger](kind=exerciser) the [same part](body_area same)?
    offer> {ask}is [heavy](wt_g request)?

    open> {human}I'm worse since Tuesday's treatment and I want to speak to him

    open> {compare:kit}[Hot Hug](product) or [Pulse Ease](product), which is [less outlay](price lowest)
    list> {ask}And if I had both, [how much](price total)?
    list> {ask}Is the [second](@position) [all right with a pacemaker](@text request)? {chat}Mine was fitted in 2021.
    offer> {policy}Can I try it at the desk

    open> {find:physios}Have you a place in [Warminster](clinic=?)
    nomatch> {find}[Trowbridge](clinic) or [Frome](clinic or), then. {find}Someone [who's good with Parkinson's](@text).
    list> {describe}Who's the [first](@position)?
    offer> {find}Anyone else at [that clinic](clinic same) who's [cheaper](fee less)
    offer> {recap}Go over what I've asked

    open> {change_mine}My husband's booked for 9 but he's not human till he's had his tablets, could it be [11.15](time)? It's [PH-2750](@reference).
    done> {off}And what's the best thing for squeaky shoes

    open> {policy}Are you upstairs? {policy}Is there a lift?

    open> {chat}Claims handler, Meridian Legal, RTA on 14 Feb. {find:physios}[Whiplash](body_area=neck), [senior](grade) or [consultant](grade or), [experienced in medico-legal reports](@text).
    list> {find}Best [two](@top) by [session length](sess_min highest).
    list> {start:session}Instruct [Kwame Boateng](physio) for [Lucy Tran](name), [insurer paying](insured).
    ask:date> {fill}[3 March](date), [16:00](time).
    confirm> {yes}Agreed. {policy}Where do we send the letter of instruction?

    open> {list:kit}What bits and pieces do you sell
    list> {find}Nothing over [twenty pounds](price at_most), and no [rubber](fabric=latex not)
    list> {find}I want [something icy](kind=cold) that [stays on while I potter](@text)
    nomatch> {find}Forget the [twenty pounds](price forget)
    offer> {ask}What [size](sz request) is that

    open> {mine}Was I meant to come this morning? {chat}I've an awful feeling it was the 5th.
    done> {policy}Do you charge for missed ones
    done> {start:session}I'd better have another with [the same girl](physio same)
    ask:date> {unsure}Let me get my diary, it's in my other bag
    ask:date> {stop}I can't find it. I'll abandon this and come in.

    open> {find:physios}Is [Mr Hargreaves](physio=?) still there
    nomatch> {chat}He'd be 100 by now I suppose. {find}Someone [who won't make me do exercises on the floor](@text), {chat}I'd never get up
    offer> {ask}What's her [speciality](body_area request)? {ask}Does she [do house calls](dom_visits request)?
    offer> {undo}Go back one, I pressed too soon

    open> {off}What time does the chemist in Frome shut

    open> {ask:physios}What's the [shortest and longest](sess_min range) appointment
    open> {find}I want at least [45 minutes](sess_min at_least) for about [sixty pounds](fee around)
    offer> {find}Not [Sam Strong](physio not), {chat}he lives up to his name
    offer> {restart}Oh, wipe that. {find:kit}I'll just buy something for my [spine](body_area=back) that I [can launder](washable).
    offer> {other}What else

    open> {policy}Would I be able to cancel if my lift lets me down

    open> {greet}Afternoon. {start:session}My daughter's been nagging me since Christmas about the way I'm shuffling and she's stood here now with her arms folded so I'd like to see [Niamh Kelly](physio) please
    ask:date> {fill}[Friday](date), {chat}she says Thursday but it's my leg
    ask:time> {fill}[Midday](time)
    ask:name> {fill}[Desmond Pratt](name), and I've no [cover](insured not)
    confirm> {fill}She's won. [Thursday](date).
    confirm> {yes}Yes
    done> {bye}Good day to you

    open> {find:kit}my nan wants something [in natural cloth](fabric=cotton), shes [tiny](sz=small) {chat}like 4 foot 10
    offer> {ask}is it [easy to fasten one handed](@text request)
    offer> {find}another in [that size](sz same) pls
    offer> {describe}more info

    open> {cancel_mine}Claim settled; close [PH-6618](@reference) and release remaining sessions.
    done> {no}Nothing else.

    open> {find:physios}I keep losing my footing and I've stopped going to chapel because of the steps, which isn't like me, so is there anybody who [helps with confidence after a fall](@text)
    offer> {ask}Is she [high up or a beginner](grade request)?
    offer> {find}I'd tire quickly so [less time](sess_min less) would be better
    propose> {yes}Yes, I'd like that, {fill}I'm [Nesta Bowen](name)
    ask:phone> {fill}[01632 960931](phone). {chat}I'm out Tuesdays.

    open> {policy}How many visits does it usually take? {chat}My brother had 12.
    open> {policy}Is it cheaper to buy a block
    open> {human}Put a person on, would you

    ask:physio> {fill}whoever did the sound wave thing last time, [lin marsh](physio) i think
    ask:date> {fill}[2moro](date) [half 5](time) {chat}finish at 5 in Wells
    ask:insured> {unsure}might be thru work, checking
    ask:insured> {yes}yep i am
    confirm> {yes}all gd

    open> {find:physios}Who uses [the wand with the cold jelly](methods=ultrasound)? {chat}It worked wonders on my elbow in 2005.
    offer> {ask}Can you [park outside his room](@text request)?
    offer> {pick}I'll remember him, he's the one
    open> {off}Would you know who delivers logs round here

    open> {chat}I've played off 14 for twenty years and now I can't get the club past my ear, and the captain's day is on the 3rd. {find:physios}Who's best for [a rotator cuff](body_area=shoulder)?
    offer> {ask}Does he [know about golf](@text request)? {ask}What [techniques](methods request) does he go in for?
    offer> {find}I'll pay [extra](fee more) for someone better
    offer> {start:session}Right, tee me up for [Wednesday](date)
    ask:time> {fill}[8.40](time), {chat}I'm due on the first at 10
    ask:name> {fill}[Alastair Green](name), [07700 900677](phone)
    ask:insured> {no}Let it lapse in 2020, more's the pity
    confirm> {yes}Splendid
    done> {policy}Should I rest it till then

counselling:
  tables:
    counsellors:
      noun: counsellor
      columns:
        counsellor: [Ruth Amis, Dev Kapoor, Hope Lawson, Martin Grey, Sunniva Berg, Elias Cohen, Dawn Wilde, Femi Ojo, Clare Moss, Paolo Ricci]
        issue: {several: [bereavement, anxiety, depression, relationships, addiction, trauma, carer stress]}
        modality: [CBT, person-centred, psychodynamic, EMDR, art therapy]
        sees: [individuals, couples, families, young people]
        via: [in person, telephone, video, walking]
        gender: [woman, man]
        faith: [Christian, Jewish, Hindu, secular]
        fee_50m: 25..95 £{}
        yrs_accr: 1..30 {} years
        eves: yes/no
        concs: yes/no
        statement: text
  forms:
    first_session:
      about: book a first session
      slots: {counsellor: counsellors, day: date, time: time, name: name, phone: phone, voicemail_ok: yes/no}
    bursary:
      about: apply for help with fees
      slots: {name: name, weekly_income: money, household: integer, email: email}
  meanings: |
    issue=bereavement: grief; widowed; mourning
    issue=anxiety: nerves; panic attacks; constant dread
    issue=depression: low mood; the black dog; feeling flat
    issue=relationships: marriage trouble; infidelity; divorce
    issue=addiction: drinking; gambling; hooked on pills
    issue=trauma: PTSD; flashbacks; abuse in the past
    issue=carer stress: worn out looking after him; caregiver burnout
    issue=?: eating disorders; anger; OCD
    modality=CBT: cognitive behavioural; thought diaries
    modality=person-centred: Rogerian; humanistic
    modality=psychodynamic: Freudian; analytic; exploring childhood
    modality=EMDR: eye movement; bilateral stimulation
    modality=art therapy: painting it out; clay and drawing
    modality=?: hypnotherapy; gestalt
    sees=individuals: on my own; one to one
    sees=couples: me and my partner; husband and wife
    sees=families: all of us together; parents and kids
    sees=young people: teenagers; under eighteens
    via=in person: face to face; in a room
    via=telephone: by phone; a call
    via=video: Zoom; Teams; on screen
    via=walking: outdoors; strolling in the park
    via=?: email; text chat
    gender=woman: female; lady
    gender=man: male; bloke
    faith=Christian: churchgoer; Methodist; Catholic
    faith=Jewish: goes to shul; knows Judaism
    faith=Hindu: attends the mandir
    faith=secular: atheist; non religious; humanist
    faith=?: Sikh; Buddhist
    fee_50m: session price; charge
    yrs_accr: experience; time qualified
    eves: after work; late appointments
    concs: sliding scale; reduced rates; low income discount
  conversations: |
    open> {chat}I've never done anything like this, we didn't in my family. {find}[My wife died in November](issue=bereavement) and I still lay two places.
    ask:via> {find}I'd want to [sit in a room with them](via=in person)
    offer> {ask}Is he [anywhere near my age](@text request)? {chat}I'm 79.
    offer> {find}I'd sooner someone who's [seen more of it](yrs_accr more)
    offer> {start:first_session}I'll try the once
    ask:day> {chat}Sundays are the worst but you'll be shut. {fill}[Monday](day).
    ask:name> {fill}[Arnold Fairweather](name)
    ask:voicemail_ok> {yes}Yes, there's only me to hear it
    confirm> {yes}Yes.

    open> {find}its for my son hes [16](sees=young people) and he doesnt come out of his room and hes stopped seeing his friends and [says theres no point to anything](issue=depression) and I dont know what I did wrong
    offer> {policy}what do I do if it gets bad at night, is there a crisis number
    offer> {find}he might do it [on his laptop](via=video), and with [a guy](gender=man)
    offer> {ask}is he [good with boys who wont talk](@text request) {policy}and would I be told whats said
    offer> {human}can I speak to someone today please

    open> {policy}Is it all confidential? {policy}Will my GP be told?

    open> {chat}Occupational health, fire service, 2 referrals. {find}[PTSD](issue=trauma), [eye movement protocol](modality=EMDR), minimum [10 years](yrs_accr at_least).
    list> {compare}[Elias Cohen](counsellor) and [Clare Moss](counsellor): who has [been accredited longer](yrs_accr highest)?
    offer> {ask}[Out of hours](eves request)? {ask}[Blue light experience](@text request)?
    offer> {start:first_session}Book [Craig Doyle](name), [9 May](day), [18:00](time).
    ask:phone> {fill}[07700 900384](phone). No [messages](voicemail_ok not).
    confirm> {yes}Correct.

    open> {find}We've been married 41 years and since he retired [we do nothing but bicker](issue=relationships). We'd come [as a pair](sees=couples).
    offer> {ask}Would she [take sides](@text request)?
    offer> {ask}What's the [charge](fee_50m request)? {chat}He'll ask that first.
    offer> {find}He says find a [cheaper](fee_50m less) one. {chat}You see what I mean.
    offer> {pick}We agree on that one, for a wonder

    open> {off}Can you recommend a divorce lawyer

    open> {start:bursary}I can't really afford any of this, is there a fund I can put in for
    ask:weekly_income> {why}Why must I tell you that
    ask:weekly_income> {fill}About [£218](weekly_income), {chat}and 90 of that goes on rent
    ask:household> {fill}[Just me](household), {chat}and a cat of 17
    ask:name> {fill}[Patience Small](name)
    ask:email> {fill}[p.small@example.com](email)
    confirm> {yes}That's the truth of it

    open> {find}I've [looked after my husband day and night](issue=carer stress) for five years and I shouted at him yesterday. I can't leave the house so it'd have to be [a phone call](via=telephone).
    offer> {ask}Does she [do it cheaper for pensioners](concs request)?
    offer> {ask}Would she [mind if I had to break off](@text request)?
    propose> {yes}Please
    ask:time> {fill}[2](time), {chat}he sleeps from half one till 3
    ask:day> {fill}[Wednesday](day)

    open> {mine}Is my session still on this week with it being a bank holiday
    done> {change_mine}Could I have [5.30](time) from now on, {chat}I've gone back to work 3 days

    open> {ask}What [styles of therapy](modality options) are there? {chat}It's all initials to me.
    list> {find}I don't want [my childhood raked over](modality=psychodynamic not)
    list> {find}My doctor mentioned [the cognitive one](modality=CBT), for [my nerves](issue=anxiety)
    offer> {describe}What does she say about herself
    offer> {why_this}And why her for me

    open> {policy}How many sessions do people have

    open> {find}ive been [putting away a bottle of wine a night](issue=addiction) since lockdown and nobody knows. need [after 6](eves) so work dont find out
    ask:gender> {find}[dont mind](@asked dontcare)
    offer> {find}just someone who [wont lecture me](@text)
    offer> {find}and [no god stuff](faith=secular)
    propose> {unsure}give me a minute
    propose> {yes}ok. yes

    open> {cancel_mine}I'm feeling a good deal stronger and would like to stop my remaining sessions
    done> {policy}May I come back if I need to? {thank}And do thank Ruth.

    open> {help}I don't know what to say to you
    open> {find}I just want someone [easy to talk to](@text). {chat}My friend Ann saw a man in Leeds who never spoke for 50 minutes.
    offer> {ask}What [approach](modality request) is hers?
    offer> {repeat}Could you put that up again
    offer> {other}May I see someone else

    open> {off}What's a good film to cheer me up

    open> {find}My faith matters to me and I'd like [a fellow churchgoer](faith=Christian), [a lady](gender=woman)
    list> {count}How many are there?
    list> {ask}Would the [first](@position) [pray with me](@text request)?
    offer> {find}Anyone else of [the same persuasion](faith same) who [charges a bit less](fee_50m less)
    offer> {recap}Tell me what I've said, my mind's like a sieve

    ask:name> {why}Do I have to give my real name
    ask:name> {fill}ok. [jo winter](name)
    ask:voicemail_ok> {no}NO please dont, {chat}he checks my phone
    ask:phone> {fill}use my work one [020 7946 0118](phone)
    confirm> {fill}can it be [12.30](time) not [1](time not)
    confirm> {yes}yes

    open> {find}Does anyone do [hypnosis](modality=?)
    nomatch> {find}I'm no good with words, is there one where you [draw and paint](modality=art therapy)
    offer> {ask}Do I [have to be any good at it](@text request)? {policy}Are materials extra?
    offer> {pick}I think that's for me

    open> {policy}What if I don't like them, can I swap? {policy}And could I cancel after one?

    open> {find}Since Dad's will was read none of us are speaking, my brother's blocked me and Mum's in the middle at 83, and I thought if we could get [all five of us in together](sees=families) it might be saved
    offer> {ask}Can she do it [over Teams](via=video request)? {chat}One of us is in Toronto.
    offer> {find}Not [Dawn Wilde](counsellor not), {chat}she's in my sister-in-law's book club
    offer> {start:first_session}Pencil in [the 18th](day)
    ask:time> {stop}My brother's just texted over his dead body. So never mind.

    open> {ask}What's the [least and most](fee_50m range) I might pay
    open> {find}[Forty](fee_50m at_most) is my ceiling, and I need someone with [a sliding scale](concs)
    list> {find}the [three](@top) [lowest priced](fee_50m lowest)
    list> {compare}What's between [Femi Ojo](counsellor) and [Martin Grey](counsellor)?

    open> {change_mine}I don't want to cancel, I just can't face tomorrow. Could it be [Friday](day)?
    done> {thank}Thank you for understanding

    open> {find}My mother is from Gujarat and she [goes to mandir every day](faith=Hindu), she is [very sad since father expired](issue=bereavement)
    offer> {ask}He [knows our funeral customs](@text request)? {ask}And is [gents or ladies](gender request)?
    offer> {find}She will not talk to [gents](gender=man not)
    nomatch> {find}Then [religion](faith forget) is not compulsory
    offer> {start:first_session}Kindly book for [Kanta Joshi](name) on [Tuesday](day)
    ask:time> {fill}[11 am](time) after her puja

    open> {off}Are you a real therapist? What do you think my dream about teeth means

    open> {find}I can't sit still in a little room with a box of tissues. Is there anyone who does it [out in the fresh air](via=walking)?
    offer> {ask}Can I [bring the dog](@text request)? {policy}What happens when it rains?
    offer> {find}I'm after about [£50](fee_50m around). {chat}The dog's physio is 55.
    propose> {no}Not yet. I'll think about it on the walk.

    open> {mine}Has my application for the reduced rate been looked at? [BF-302](@reference)
    done> {policy}How long do you usually take to decide

    open> {find}Do you have someone for [temper](issue=?)
    nomatch> {ask}What [problems](issue options) do you cover
    list> {find}I suppose it's really [the flashbacks from the Falklands](issue=trauma). {chat}I was 19.
    offer> {find}Someone [who's worked with veterans](@text). {find}[Just me](sees=individuals), not the wife.
    offer> {undo}No, scrub that last

    open> {human}I don't want to tell this to a robot

    ask:household> {fill}[4](household), me and 3 kids
    ask:weekly_income> {unsure}it changes, im on zero hours, hang on
    ask:weekly_income> {fill}say [310](weekly_income)
    ask:email> {policy}do you need payslips
    open> {resume}ok lets get it finished
    ask:email> {fill}[danni.k@example.com](email)
    confirm> {no}income's wrong
    change> {fill}[280](weekly_income), {chat}forgot they cut my sundays

    open> {greet}Hello. {find}Is [Margaret Ellis](counsellor=?) with you? {chat}I saw her in 2012.
    nomatch> {find}She was [Rogerian](modality=person-centred). Anyone similar?
    offer> {ask}[Who does he work with](sees request), {ask}and [what does he help with](issue request)?
    offer> {find}Another who [works the same way](modality same), please
    offer> {bye}I'll be in touch. Goodbye.

    open> {policy}Is there a separate way in? {chat}I was mayor in 2016 and people know me.

    open> {list}Let me see everybody
    list> {ask}What's the [average](yrs_accr average) time they've been practising
    list> {find}[Evenings](eves dontcare) are no matter, I'm retired. {find}[Zoom](via=video) or [telephone](via or).
    list> {restart}I've confused myself. Fresh start. {find}Someone who [understands growing up in a synagogue family](faith=Jewish).
    offer> {other}And who else?

    open> {cancel_mine}cant do this. cancel [CS-5581](@reference)
    done> {no}no

    open> {find}I wake at four every morning with my heart going and a feeling [something terrible's about to happen](issue=anxiety) and the doctor's done all the tests and says it's not my heart, so I want someone [practical who gives you things to try](@text)
    offer> {ask}[How does she see people](via request)? {chat}I don't drive after dark.
    offer> {find}I wouldn't mind somebody [more recently trained](yrs_accr less)
    offer> {start:first_session}Put me in for [next Thursday](day) at [ten thirty](time). [Beryl Nakamura](name).
    ask:phone> {fill}[01632 960259](phone) and [you may leave word on the machine](voicemail_ok)
    confirm> {yes}That's right, thank you
    done> {start:bursary}And I'd like to ask for the hardship rate, [same name](name same)

    open> {off}How do I delete my Facebook
    open> {off}or just block one person

    open> {policy}Can I pay for my daughter's sessions without her knowing? {chat}She's 38 and proud.
    open> {mine}And can you tell me if she turned up to the one I booked on the 7th

    ask:counsellor> {fill}[Paulo Ricci](counsellor=Paolo Ricci), {chat}he has a kind face
    ask:day> {ask}Does he [work late](eves request)?
    ask:day> {fill}Then [tomorrow](day) at [7pm](time)
    ask:voicemail_ok> {unsure}Hmm, my lodger might hear
    ask:voicemail_ok> {no}Best not
    confirm> {yes}All fine

    open> {find}someone [lgbt friendly](@text) pls {chat}came out at 62, bit late to the party
    offer> {ask}is she [religious](faith request) at all
    offer> {find}[gender](gender dontcare) irrelevant, but more than [5 yrs](yrs_accr above) in
    offer> {describe}lets see her profile
    open> {policy}is the first chat free

    open> {list}who are all your [CBT](modality) people
    offer> {similar}someone with a similar approach who sees [couples](sees)
    offer> {reject}I don't think I could open up to him
    offer> {similar}like her but with a [lower fee](fee_50m less)

    open> {start:first_session}I think I'm ready to talk to someone, maybe [next Tuesday](day)
    confirm> {ask}sorry, my head's all over, [when](day request) is it
    done> {no}no. {thank}thank you for being patient

    open> {list}could I see everyone who works with [families](sees)
    offer> {reject}not her, {chat}I know her socially

    open> {similar}I used to see [Ruth Amis](counsellor), is anyone like her

    open> {start:first_session}would [Dev Kapoor](counsellor) have room for me at [6pm](time)
    propose> {no}not right now, {bye}I'll leave it there

    open> {human}I don't want to say this to a bot

    offer> {human}can I speak with your intake person first

patient_transport:
  tables:
    vehicles:
      noun: vehicle
      columns:
        vehicle: [Bluebell, Comfort One, Samaritan, Big Bertha, Swallow, Nightingale, Runabout, Shuttle 9, Steady Eddie, Kestrel]
        body: [saloon, people carrier, minibus, ambulance]
        access: [step, ramp, tail lift, stretcher]
        crew: [volunteer, driver, care assistant, paramedic]
        kit: {several: [oxygen, carry chair, defibrillator, swivel seat, child seat]}
        depot: [Norwich, Cromer, Thetford, Yarmouth]
        fuel: [diesel, electric, hybrid]
        pax: 1..12 {} passengers
        min_fare: 8..140 £{}
        max_mi: 20..400 {} miles
        waits: yes/no
        notes: text
  forms:
    journey:
      about: book a journey
      slots: {vehicle: vehicles, date: date, pickup: time, from: text, to: text, return_trip: yes/no, passenger: name}
  meanings: |
    body=saloon: ordinary car; sedan; four door
    body=people carrier: MPV; seven seater; Galaxy
    body=minibus: small coach; Transit bus
    body=ambulance: medical vehicle; blue light van
    body=?: helicopter; motorbike; limousine
    access=step: climb in; footstool
    access=ramp: wheel straight on; slope; roll in
    access=tail lift: platform hoist; lifts the chair up
    access=stretcher: lying flat; trolley; bedbound
    access=?: crane; kneeling suspension
    crew=volunteer: unpaid helper; community scheme
    crew=driver: chauffeur only; cabbie
    crew=care assistant: carer on board; escort
    crew=paramedic: medically trained; clinician
    crew=?: doctor; midwife
    kit=oxygen: O2; breathing cylinder
    kit=carry chair: stair chair; evac chair
    kit=defibrillator: AED; heart shocker
    kit=swivel seat: turning seat; rotates outwards
    kit=child seat: booster; Isofix
    kit=?: toilet; ventilator
    depot=Norwich: the city; near the N and N
    depot=Cromer: north coast; Sheringham way
    depot=Thetford: Breckland; the Brecks
    depot=Yarmouth: Gorleston; Great Yarmouth
    depot=?: King's Lynn; Ipswich
    fuel=electric: battery; EV; zero emission
    fuel=hybrid: half and half; Prius type
    fuel=diesel: derv
    fuel=?: LPG; hydrogen
    pax: seats; how many it carries
    min_fare: starting price; least I'd pay
    max_mi: furthest it goes; distance limit
    waits: stays for me; hangs on outside
  conversations: |
    open> {chat}I've the eye clinic on the 9th and they say I mustn't drive after the drops. {find}I only need [an ordinary car](body=saloon).
    ask:depot> {find}I'm at [Sheringham](depot=Cromer)
    offer> {ask}Will he [stop and bring me home](waits request)? {ask}What's the [least it'd be](min_fare request)?
    offer> {start:journey}Book him for [the 9th](date)
    ask:pickup> {chat}The appointment's 10.40, {fill}so [half nine](pickup)
    ask:from> {fill}[2 Coastguard Cottages](from)
    ask:return_trip> {yes}Well I don't want to stop there
    confirm> {yes}That's right, my man

    open> {find}We want to bring Dad home to Norfolk from the hospital in Leeds, he [can't sit up at all](access=stretcher) and he [needs his O2](kit=oxygen), and they've said if we're going to do it it should be this week
    offer> {find}it's [180 miles](max_mi fits)
    offer> {ask}[who's with him in the back](crew request) {ask}and can [I ride beside him](@text request)
    propose> {yes}yes. {fill}[Thursday](date)
    ask:to> {fill}[Mill Farm, Aylsham](to), {chat}where he was born
    ask:passenger> {fill}[George Larwood](passenger)
    confirm> {yes}yes {thank}thank you

    open> {policy}Can I claim the fare back from the hospital

    open> {chat}Renal unit, bookings desk. {find}[Six](pax fits) patients, [platform hoist](access=tail lift), out of [Norwich](depot).
    list> {compare}[Shuttle 9](vehicle) or [Big Bertha](vehicle), [lower base fare](min_fare lowest)?
    offer> {start:journey}[Monday](date) [06:45](pickup), [Bowthorpe Lodge](from) to [Jack Pryor Unit](to), [both ways](return_trip).
    ask:passenger> {fill}Lead passenger [Ivan Horvat](passenger).
    confirm> {yes}Book. {policy}Can that be made a standing order?

    open> {find}My wife [stays in her wheelchair and is rolled in](access=ramp). {chat}The taxi firm sent a Skoda last time and we missed her scan.
    offer> {ask}[How many can go](pax request)? {chat}Our daughter likes to come.
    offer> {find}One with [more seats](pax more), then
    offer> {ask}Is it [a smooth ride](@text request)? {chat}She feels every pothole on the A47.
    offer> {pick}We'll have that

    open> {off}What are visiting hours at the James Paget

    open> {mine}I've been stood in the porch with my coat on since ten, is he coming? It's [PT-4471](@reference)
    done> {human}Let me talk to whoever's on the radio

    open> {find}Mum's in a second floor flat with no lift and she hasn't been down in a year, she'd need [carrying down the stairs](kit=carry chair)
    offer> {ask}are they [used to people who panic](@text request)
    offer> {find}I'd feel safer with [someone medically trained](crew=paramedic)
    offer> {ask}god how [much](min_fare request) is that {policy}and do you take credit cards
    propose> {unsure}let me see if my brother will go halves

    open> {policy}How far ahead must I book? {policy}Do you run at weekends?

    open> {ask}What [sorts of vehicle](body options) have you
    list> {find}I won't be seen in [an ambulance](body=ambulance not), {chat}the whole close would have me dead by teatime
    list> {find}Something [with no writing on the side](@text)
    offer> {why_this}What's special about that one
    offer> {other}Show me another

    open> {cancel_mine}The hospital's cancelled on me again so I'll have to cancel on you. Wednesday's car.
    done> {chat}That's the 3rd time. {policy}Do I owe anything?

    open> {find}is there one of them community ones where its a retired chap [doing it for nothing](crew=volunteer)
    ask:depot> {find}[gorleston](depot=Yarmouth)
    offer> {find}under [a tenner](min_fare below) ideally
    offer> {ask}[how far will he go](max_mi request)
    offer> {find}need one that goes [further](max_mi more), {chat}its addenbrookes

    ask:from> {fill}[The Old Bakehouse, Mundford](from)
    ask:to> {fill}[West Suffolk Hospital, the X-ray end](to)
    ask:return_trip> {no}No, my son's fetching me at 5
    ask:passenger> {why}Why do you need my name, he knows me
    ask:passenger> {fill}[Olive Branch](passenger)
    confirm> {no}The hour's wrong
    change> {fill}[Twenty past eight](pickup)
    confirm> {yes}That'll do

    open> {help}Are you the hospital cars or something else

    open> {find}Since my hip I can't twist, so I need [the seat that turns out to meet you](kit=swivel seat)
    offer> {ask}[How do you get in](access request)? {ask}Is there [room for my frame](@text request)?
    offer> {find}I can't manage [a step up](access=step not)
    offer> {repeat}Tell me again, I was fetching a pencil
    propose> {no}I'll wait for the letter first

    open> {off}Where's the cheapest place for heating oil

    open> {change_mine}They've brought my appointment forward so could he come at [8](pickup) and not [10](pickup not)
    done> {policy}Will he knock or just hoot

    open> {count}How many run on [batteries](fuel=electric)? {chat}My granddaughter's 12 and has views.
    list> {find}Or [the half and half sort](fuel=hybrid or)
    list> {describe}Tell me about the [Kestrel](vehicle)
    offer> {ask}[Where's it kept](depot request)?
    offer> {find}Anything from [the same garage](depot same) at [a lower fare](min_fare less)?

    open> {policy}Can my guide dog come? {policy}Does a companion pay?

    open> {find}my little girl has chemo in Cambridge every other tues and my car's died, we need [a booster](kit=child seat) and it has to be [really clean, her immunity is low](@text)
    offer> {find}and they need to [hang on till shes done](waits), {chat}can be 2 hrs or 6
    offer> {start:journey}book [this tues](date) for [Amelie Shaw](passenger)
    ask:pickup> {fill}[7](pickup)
    ask:from> {fill}[11 Fir Road Thetford](from) going to [Addenbrookes](to)
    confirm> {yes}yes {fill}and [back again](return_trip) obviously

    open> {find}Have you a base at [King's Lynn](depot=?)
    nomatch> {ask}Where are your [bases](depot options)
    list> {find}[The Brecks one](depot=Thetford) is nearest
    list> {list}What's there, all of it
    list> {ask}What's the [typical](min_fare average) starting fare

    open> {mine}Did I book a return or only one way? {chat}I was on the morphine when I did it.
    done> {change_mine}Make it [there and back](return_trip)
    done> {thank}Good of you

    open> {find}Our stroke club wants a day at Sandringham, there'd be [eleven](pax fits) of us counting Doreen, so I suppose it's [a little bus](body=minibus)
    offer> {ask}Does it carry [one of those heart shockers](kit=defibrillator request)? {chat}Our average age is 82.
    offer> {find}We'd like [a carer along](crew=care assistant)
    nomatch> {find}Drop the [carer](crew forget) then, Doreen was a nurse
    offer> {policy}Do you do outings or is it hospitals only

    open> {off}Is Sandringham open in October

    ask:date> {ask}Just a moment, is [Swallow](vehicle) a [diesel](fuel request)? {chat}The fumes turn me up.
    offer> {resume}Very well, go on with the booking
    ask:date> {fill}[Friday fortnight](date)
    ask:pickup> {unsure}I can't find the letter, wait
    ask:pickup> {stop}It's for next year! What a fool. Stop the booking.

    open> {find}Hello, my husband go out from hospital today, he is very big man, I need car [strong for heavy person](@text)
    ask:body> {find}[I don't know, whatever](@asked dontcare)
    offer> {ask}what [equipment](kit request) is inside?
    offer> {start:journey}ok send please, from [Ward 4 Cromer Hospital](from), [3 o'clock](pickup)
    ask:passenger> {fill}[Vytautas Kazlauskas](passenger)
    ask:return_trip> {no}no, only to home

    open> {policy}Do the drivers help you to the door? {chat}There's 14 steps.

    open> {find}Can I have [Daisy](vehicle=?), the one Len drives
    nomatch> {find}Any but [Steady Eddie](vehicle not) then, {chat}the heater's stuck on
    offer> {find}I get sick in the back so [one where I can sit up front](@text)
    offer> {find}A [smaller](pax less) one, I rattle about in those
    offer> {recap}What have I asked for now

    open> {human}I've left my teeth in your car, I need to speak to somebody

    open> {ask}What do fares [start and top out at](min_fare range)? {ask}And your [total](pax total) seating, for our tender.
    open> {find}The [three](@top) with [the longest reach](max_mi highest).
    list> {compare}[First](@position) against [second](@position).
    list> {find}[Fuel](fuel dontcare) is not a criterion. At least [4](pax at_least) seats.
    list> {undo}Strike that.

    open> {cancel_mine}Mr Larter passed away this morning so the transfer at 2 won't be needed. [PT-0938](@reference).
    done> {bye}That's all, goodbye.

    open> {find}I want to get my mother from her care home to my son's wedding, she's 95 and it would mean everything, so something [smart enough for a wedding](@text), like [a seven seater](body=people carrier)
    offer> {find}We'd thought around [£60](min_fare around)
    offer> {ask}Could you [put a ribbon on it](@text request)? {policy}What if she tires and wants to leave early?
    offer> {start:journey}Reserve it for [June 21st](date), she's [Eugenie Baptiste](passenger)
    ask:to> {fill}[St Mary's, Wroxham](to)
    ask:pickup> {fill}[Noon](pickup). {chat}It's at 1.30 but she takes some loading.
    confirm> {yes}Wonderful, yes

    open> {policy}If I feel too poorly on the morning can I cancel

    open> {find}do you have a [helicopter](body=?) lol
    nomatch> {restart}ok serious now, reset. {find}[just a cabbie](crew=driver), nothing medical, max [30](min_fare at_most)
    offer> {find}dont need him to [wait](waits dontcare)
    offer> {other}any other
    offer> {pick}[runabout](vehicle) it is

    open> {greet}Morning! {start:journey}It's my usual, [same pick up address](from same), [same hospital](to same), on [the 26th](date)
    ask:vehicle> {fill}[Blue Bell](vehicle=Bluebell) if she's about
    ask:pickup> {fill}[9.05](pickup), {chat}after the 9 o'clock news headlines
    confirm> {fill}Oh, it's the [27th](date), the [26th](date not) is the dentist
    confirm> {yes}Now we're right
    done> {off}Did Norwich win last night

    open> {mine}which driver has my mum got on friday and what time
    done> {policy}can he text me when she's been dropped off {chat}I'm in Glasgow and I fret

    open> {find}He has dementia and tries to undo his belt and open the door when we're moving, I can't drive and hold him, so I need [childproof locks](@text) and [someone to sit with him](crew=care assistant)
    offer> {ask}What [kind of vehicle](body request) is that? {chat}He was a bus driver for 30 years and might think he's at work.
    offer> {find}Another with [the same way of getting in](access same)
    offer> {describe}Give me the details
    propose> {yes}Yes let's book

    open> {policy}Are your drivers checked by the police
    open> {off}And how do I renew my blue badge
    open> {policy}Is there a number for out of hours

    open> {start:journey}They're letting my sister out on [Saturday](date) but only if she has a way home, and I can't lift her and the ward says their own transport could be any time up to midnight, so can you fetch her
    ask:from> {fill}[Kimberley Ward, the N and N](from)
    ask:to> {fill}To mine, [6 Pound Lane, Dereham](to), {chat}her own place has 2 flights
    ask:vehicle> {fill}The [Nightingale](vehicle) sounded right
    ask:passenger> {fill}[maud lightfoot](passenger), and it's [one way only](return_trip not)
    ask:pickup> {fill}[Half past one](pickup), once she's had her dinner
    confirm> {yes}Yes, {chat}I'll go and air the bed

    open> {list}list the vehicles with a [ramp](access)
    offer> {similar}one like that with [more seats](pax more)
    offer> {reject}That won't do, {chat}he can't bend to get in.
    offer> {similar}same again but with a [tail lift](access)

    open> {start:journey}Mum has to be at the hospital on [Thursday](date), can you take her
    confirm> {ask}what [pickup time](pickup request) is on there
    done> {no}no that was the only thing

    open> {list}all the [minibus](body) options
    offer> {similar}something comparable that [goes further](max_mi more)
    offer> {reject}not that vehicle please

    open> {similar}like [Kestrel](vehicle) with a [lower fare](min_fare less)

    open> {start:journey}could you fetch [Mr Adler](passenger) at [7.45](pickup)
    confirm> {ask}who've you got as [passenger](passenger request)

    open> {human}connect me to the dispatcher
