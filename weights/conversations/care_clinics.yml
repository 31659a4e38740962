# A private family doctors' group, a dental practice and a travel vaccination clinic.
family_doctors:
  tables:
    doctors:
      noun: doctor
      columns:
        doctor: [Dr Okafor, Dr Hope, Dr Lindqvist, Dr Banerjee, Dr Small, Dr Marchetti, Dr Yilmaz, Dr Frost, Dr Nakamura, Dr Pryce]
        spec_int: [diabetes, heart, skin, menopause, lungs, memory, children, digestion]
        gender: [female, male]
        site: [Harbour Road, Old Town, Millbrook, Station Square]
        langs: {several: [Polish, Bengali, Italian, Turkish, Welsh, Cantonese]}
        clinic_day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
        fee_gbp: 55..180 £{}
        appt_min: 15..60 {} minutes
        yrs_qual: 3..38 {} years
        home_visits: yes/no
        direct_line: phone
        profile: text
  forms:
    appointment:
      about: book an appointment
      slots: {doctor: doctors, day: date, at: time, patient: name, born: date, seen_before: yes/no, phone: phone}
    prescription:
      about: request a repeat prescription
      slots: {patient: name, medicine: text, weeks: integer, handover: [collect, post, chemist]}
  meanings: |
    spec_int=diabetes: blood sugar; type 2; on insulin; high HbA1c
    spec_int=heart: cardiac; angina; murmur; irregular pulse
    spec_int=skin: dermatology; psoriasis; acne; itchy patches
    spec_int=menopause: HRT; the change; perimenopausal
    spec_int=lungs: respiratory; COPD; emphysema; wheezy
    spec_int=memory: Alzheimer's; cognitive decline; forgetfulness
    spec_int=children: paediatric; infants; the bairns
    spec_int=digestion: gastro; IBS; reflux; bowels
    spec_int=?: fertility; allergies; sports injuries
    gender=female: woman; a lass
    gender=male: gentleman; bloke; chap
    site=Harbour Road: by the docks; the quayside surgery
    site=Station Square: next to the trains; the railway branch
    site=Old Town: historic quarter
    site=?: Northgate; Castle Hill
    langs=Polish: from Krakow; polski
    langs=Bengali: Bangla; from Dhaka
    langs=Welsh: Cymraeg
    langs=Cantonese: from Hong Kong
    langs=?: Russian; Somali; French
    clinic_day=Saturday: Sat; at the weekend
    clinic_day=Wednesday: Weds; midweek
    clinic_day=?: Sunday; bank holidays
    fee_gbp: charge; consultation price; what I'd pay
    appt_min: length of a slot; time you get
    yrs_qual: experience; time in practice
    home_visits: house calls; sees you at your own place
    direct_line: telephone; extension
  conversations: |
    open> {greet}Good morning. {chat}I am 81 and my grandson has set this up for me. {find}I should like to see somebody about my [sugar levels](spec_int=diabetes).
    ask:site> {find}[Millbrook](site) is nearest to me
    offer> {ask}And what would he [want for that](fee_gbp request)?
    offer> {find}Goodness. Is there anyone [a little more reasonable](fee_gbp less)
    offer> {start:appointment}Very well, put me down for [the 14th](day) please
    ask:at> {fill}[Eleven o'clock](at), {chat}my bus pass doesn't work before 9.30
    ask:patient> {fill}Mrs [Edith Crane](patient)
    confirm> {yes}That is all correct. {thank}You have been most helpful.

    open> {chat}sorry I dont know if this is the right place, my sister in Old Town said to try you, {find}its mum, she [keeps forgetting things](spec_int=memory) and left the gas on twice last week and we really need someone who would [come out to the house](home_visits)
    offer> {ask}is this doctor [good with people who get frightened](@text request)
    offer> {ask}how [long would we get](appt_min request) {policy}and can I stay in the room with her
    offer> {find}she'll need [longer than that](appt_min more)
    propose> {unsure}let me just ring my sister first

    open> {find}[lady](gender=female) gp, [hot flushes](spec_int=menopause), [thurs](clinic_day=Thursday)
    list> {describe}[2nd](@position) one
    offer> {start:appointment}book. [3pm](at), [Nadia Rahimi](patient), [07700 900114](phone)
    ask:born> {fill}[6/2/1972](born)
    confirm> {no}no, {fill}[4pm](at)

    open> {start:prescription}I'm down to my last three [water tablets](medicine) and need some more sending
    ask:weeks> {fill}Doctor usually gives me [eight](weeks) weeks worth
    ask:handover> {fill}[pop it in the mail](handover=post) would you dear
    ask:patient> {fill}[stanley birch](patient)
    confirm> {yes}Quite right
    done> {bye}Cheerio then

    open> {policy}Do you accept private medical insurance or must one pay on the day?

    open> {find}My father is [from Warsaw and has no English](langs=Polish), he need doctor for [chest pain when walking](spec_int=heart)
    nomatch> {find}ok [language](langs forget) leave it, I will translate
    offer> {ask}[how many years](yrs_qual request) he is doctor
    offer> {find}somebody [more senior](yrs_qual more) please

    open> {mine}I've lost the little card, when am I supposed to be coming in?
    open> {mine}It might be under [GP-40817](@reference)
    done> {change_mine}Oh that's the day of the funeral. Could it be moved to [the following Tuesday](day)

    open> {compare}Which has [been at it longer](yrs_qual highest), [Dr Hope](doctor) or [Dr Frost](doctor)?
    offer> {ask}[where](site request) does she sit and on [what day](clinic_day request)
    offer> {pick}She sounds like the one for me

    open> {off}what channel is the snooker on
    open> {help}Well what ARE you for then

    open> {find}need sum1 to look at a [mole thats changed](spec_int=skin) under [90 quid](fee_gbp below)
    ask:clinic_day> {find}[whenever](@asked dontcare) im retired
    offer> {find}not [station square](site not) the parkings murder
    offer> {why_this}why him
    offer> {other}who else u got

    open> {ask}What [languages](langs options) are spoken among your doctors?
    list> {find}[Hungarian](langs=?) is what I was hoping for
    nomatch> {human}May I speak to the receptionist

    ask:born> {why}I don't see what my age has to do with it
    ask:born> {fill}Oh all right. [3rd of March 1941](born)
    ask:seen_before> {yes}Many times, {chat}I was with old Dr Pryce's father for 20 years
    ask:phone> {fill}[01632 960412](phone) but let it ring, I'm slow on the stairs

    open> {count}How many of your GPs work [weekends](clinic_day=Saturday)?
    list> {ask}[Average](fee_gbp average) fee across those?
    list> {find}Give me the [two](@top) [least expensive](fee_gbp lowest).
    list> {compare}Side by side please, [first](@position) and [last](@position).

    open> {cancel_mine}My husband has been taken into the General so he won't be needing Friday's appointment, please take it off
    done> {policy}Will we be charged for that?

    open> {find}I want a doctor who [listens and doesn't stare at the computer](@text)
    ask:spec_int> {find}It's my [breathing](spec_int=lungs) mainly
    ask:site> {find}I don't mind [man or woman](gender dontcare)
    offer> {repeat}Say that again, I hadn't my glasses on

    open> {greet}hi {find}my [4 year old](spec_int=children) has had a temperature since sunday and I know its probably nothing but I cant sleep for worrying, isn't there anyone in on [Wednesday](clinic_day)
    offer> {start:appointment}yes please [9am](at) if poss, his name is [Kofi Mensah](patient)
    ask:seen_before> {no}no we only just moved
    ask:phone> {policy}wait what do I do if he gets worse overnight
    open> {resume}ok sorry lets finish the booking

    open> {ask}Has [Dr Banerjee](doctor) a [number I could ring](direct_line request)
    offer> {ask}Would he [call on me at my flat](home_visits request)?
    offer> {find}Then somebody else at the [same surgery](site same) who [does](home_visits)

    open> {policy}is there a ramp {policy}and a disabled toilet

    open> {find}Anyone but [Dr Small](doctor not). {chat}We had words in 2019.
    offer> {find}I can't manage [Mondays](clinic_day=Monday not), {chat}that's when the chiropodist comes
    offer> {recap}Now what have I told you so far
    offer> {restart}Oh I've got in a muddle, wipe it all. {find}A [gentleman doctor](gender=male) for [tummy trouble](spec_int=digestion).

    confirm> {fill}It's [Thursday](day) I wanted, not [Tuesday](day not)
    confirm> {yes}Yes that's better, {fill}only my surname has an e, [Alec Browne](patient)
    done> {start:appointment}And one for my wife [Jean Browne](patient), [same morning](day same), [same doctor](doctor same)

    open> {find}Is [Dr Whitlock](doctor=?) still with you
    nomatch> {chat}What a shame. She delivered both my boys.
    open> {list}Just show me everyone you have
    list> {describe}Tell me about [Dr Yilmaz](doctor)

    open> {start:prescription}Repeat for [Harjit Gill](patient): [ramipril 5mg](medicine), [4](weeks) weeks, [we'll pick up](handover=collect).
    confirm> {no}Hold on, one thing's wrong
    change> {fill}[Send it to Boots](handover=chemist) instead
    confirm> {yes}Confirmed.

    open> {off}Can you tell me how to get the photos off my phone

    open> {find}I need at least [half an hour](appt_min at_least) as I have a list, and I can go up to [£120](fee_gbp at_most)
    offer> {ask}Does she [believe in herbal remedies](@text request) at all
    offer> {find}I'd like someone [open to alternative medicine](@text)
    nomatch> {undo}Never mind, take that last bit back

    open> {ask}what do your [charges](fee_gbp range) go from and to
    open> {find}about [70](fee_gbp around) is what i had in mind
    ask:site> {find}the one [down by the boats](site=Harbour Road), or [old town](site or) at a push
    list> {pick}the [top](@position) one will do

    ask:day> {fill}[half past two](at) suits me best
    ask:day> {unsure}Bear with me, the calendar's in the kitchen
    ask:day> {fill}Here we are. [Monday week](day).
    ask:patient> {stop}Actually I feel a fraud, it's cleared up, let's not bother

    open> {mine}has my prescription gone through yet, I asked on the 3rd
    done> {change_mine}can you make that [12](weeks) weeks as we're off to our daughter's in Spain

    open> {policy}How long do blood test results take to come back
    open> {policy}And do you pass them on to my NHS doctor?

    open> {find}someone [newly qualified](yrs_qual lowest), they're more up to date I find
    offer> {ask}Is that a [he or a she](gender request)
    offer> {ask}what's her [particular field](spec_int request)
    propose> {no}Not just now. {thank}Thank you though

    open> {chat}Practice manager at Larch House here, we have 32 beds. {find}Looking for a GP for a resident with [dementia](spec_int=memory), [domiciliary](home_visits), [10 years](yrs_qual at_least) plus in practice.
    offer> {ask}Any [Italian](langs=Italian request)? {policy}Can you invoice the home monthly?
    offer> {find}Fine. [Fee](fee_gbp dontcare) is immaterial, [Friday](clinic_day) preferred.

    ask:medicine> {fill}the [little white ones for cholesterol](medicine)
    ask:weeks> {policy}what's the most you're allowed to give at once
    ask:weeks> {fill}[6](weeks) then

    open> {human}I would rather talk to a living soul if it's all the same to you

    open> {find}do you have anybody for [gout](spec_int=?)
    nomatch> {ask}well what [specialities](spec_int options) are there
    list> {find}I suppose [palpitations](spec_int=heart) then as I get those too
    offer> {find}is there one whos [less dear](fee_gbp less) {policy}and do pensioners get anything off

    open> {change_mine}Please don't cancel it, I only want to come later, say [4.15](at)
    done> {off}Is it going to rain this afternoon, I've washing out

    open> {policy}If I book and then feel better am I able to cancel
    open> {start:appointment}In that case I'd like to come and see [Dr Marchetti](doctor) [tomorrow](day)
    ask:at> {ask}has she got a [nice manner](@text request)
    ask:at> {fill}[noon](at)
    ask:seen_before> {fill}I'm a [returning patient](seen_before), date of birth [19.11.48](born)

    open> {find}my nan [only really speaks Bangla](langs=Bengali) and she wont be examined by [a man](gender=male not)
    offer> {find}she doesnt need [visiting at home](home_visits dontcare) tho i can drive her
    offer> {other}any others? {ask}also [how much](fee_gbp request) is it
    list> {compare}whos [cheaper](fee_gbp lowest) out of [nakamura](doctor=Dr Nakamura) and [okafor](doctor=Dr Okafor)

    open> {cancel_mine}Cancel [GP-22090](@reference).
    done> {no}Nothing further. {bye}Good day.

    open> {policy}what time do you shut
    open> {find}I've been passed from pillar to post since January and had four lots of cream off the chemist and nothing touches it so what I want now is somebody who knows about [eczema](spec_int=skin) and [won't rush me](@text)
    offer> {ask}Has he [worked in a hospital](@text request)?
    propose> {yes}Go on then

    open> {chat}My late husband had his heart done in 2011 and I know what waiting is like, so I've put a bit by. {find}It's for myself this time, I get [terrible heartburn](spec_int=digestion) after my tea.
    ask:clinic_day> {chat}Well Friday is my hair. {find}[Tuesday](clinic_day) would be nice.
    offer> {ask}[Which surgery](site request) is that, {policy}and does a bus stop outside
    offer> {find}Is there another in on [that day](clinic_day same) who [gives you more time](appt_min more)
    offer> {chat}My neighbour paid £200 in London for ten minutes. {ask}What's [yours](fee_gbp request)?

    open> {chat}im writing this from Australia so its 3am here and I cant get hold of my brother, {find}dad's [inhalers arent working](spec_int=lungs) and he's [housebound](home_visits) {policy}and can I pay from abroad
    offer> {ask}will they [ring the family afterwards](@text request) {ask}and whats their [phone](direct_line request)
    offer> {start:appointment}get him seen [today](day), he's [Raymond Tull](patient), {chat}he'll tell you he's fine but he isnt
    ask:born> {fill}[christmas eve 1938](born) {chat}he always got one present for both
    confirm> {yes}yes go {chat}sorry for all the messages

    open> {chat}I saw Dr Frost in the supermarket on Saturday and didn't like to bother her. {mine}Is my review still in the diary? {policy}And must I fast beforehand?
    done> {off}While I have you, how long does one boil a ham

    open> {find}I want someone [who'll go through all my tablets with me](@text), {chat}I'm on eleven now and I rattle
    offer> {chat}That's the name of my old headmaster. {other}Try me with a different one.
    offer> {find}[Welsh](langs) speaking would be a comfort, {chat}I've lived in England 40 years but still
    list> {count}and that's how many? {find}Put the [longest serving](yrs_qual highest) first

    ask:patient> {chat}Everyone calls me Peggy but {fill}it's [Margaret Oyelaran](patient) on the records
    ask:handover> {chat}The postman left the last lot at number 9. {fill}[I'll fetch it myself](handover=collect).
    confirm> {chat}My daughter is reading over my shoulder and {yes}she says that's right
    done> {thank}Bless you. {chat}That only took me 25 minutes.

    open> {chat}The leaflet at the Millbrook library says you opened in 1987. {policy}Does one have to be a member? {ask}And what [days](clinic_day options) do the doctors sit?
    list> {find}Who's [good with a nervous teenager](@text), {chat}it's my granddaughter, she's with us until September
    offer> {ask}Does he [do video calls](@text request)? {chat}She lives on that phone.
    offer> {off}and whats a good present for a girl of 15

    open> {change_mine}I'm booked with [Dr Pryce](doctor not) but I'd sooner have [Dr Hope](doctor), {chat}nothing against him, he was lovely about my knee
    done> {chat}I had to wait till half eleven last time. {policy}Do you generally run late?

    open> {list}Name all the [female](gender) doctors, please.
    offer> {similar}one with the same interests who gives [longer appointments](appt_min more)
    offer> {reject}Not him. {chat}We didn't get on.
    offer> {similar}Someone comparable but [a woman](gender=female)?

    open> {start:appointment}could I come in on [thursday](day)
    confirm> {ask}[what day](day request) was that again
    done> {no}No, that is all I came for.

    open> {list}who does [skin](spec_int), give me the lot
    offer> {reject}I'd rather not see that doctor again

    open> {similar}is there another GP like [Dr Frost](doctor)

    open> {start:appointment}any chance of being seen [tomorrow](day) about [ten](at)
    offer> {thank}ok thanks

    open> {human}put me through to reception

    nomatch> {human}I need to speak to an actual nurse or someone

dental_practice:
  tables:
    treatments:
      noun: treatment
      columns:
        treatment: [Check-up, Scale and Polish, White Filling, Root Canal, Crown, Bridge, Full Dentures, Implant, Extraction, Home Whitening, Night Guard]
        cat: [preventive, repair, replacement, cosmetic, surgical]
        matl: [porcelain, gold, composite, acrylic, titanium]
        anaes: [none, local, sedation]
        price: 40..2600 £{}
        visits: 1..6
        chair_min: 15..120 {} min
        on_nhs: yes/no
        info: text
    dentists:
      noun: dentist
      columns:
        dentist: [Amara Obi, Peter Lamb, Sofia Reyes, Wen Zhao, Grace Bell, Imran Shah, Tom Winter, Ilse Brandt]
        branch: [Ashford, Deal, Hythe, Sandwich]
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
        trained_in: [Scotland, Spain, Germany, India, South Africa]
        wait_wks: 1..12 {} weeks
        rating: 3..5 {} stars
        on_nhs: yes/no
        gnd_floor: yes/no
        bio: text
  forms:
    visit:
      about: book a dental visit
      slots: {treatment: treatments, date: date, time: time, name: name, in_pain: yes/no, mobile: phone}
    register:
      about: register as a new patient
      slots: {dentist: dentists, name: name, dob: date, email: email, reminders: [text, letter, call]}
  meanings: |
    cat=preventive: routine; stop problems starting; maintenance
    cat=repair: restorative; mend a tooth; cracked molar
    cat=replacement: false teeth; missing tooth; prosthetic
    cat=cosmetic: aesthetic; smile makeover; just for looks
    cat=surgical: an operation; oral surgery
    cat=?: orthodontic; facial fillers
    matl=porcelain: ceramic; china
    matl=gold: precious metal; 18 carat
    matl=composite: resin; bonded
    matl=acrylic: plastic; PMMA
    matl=?: amalgam; zirconia; chrome
    anaes=sedation: twilight sleep; made drowsy; gas and air
    anaes=local: numbed; lidocaine; gum frozen
    anaes=none: needle-free; no jabs
    anaes=?: general anaesthetic; hypnosis
    price: the bill; damage; fee
    visits: trips; sittings
    chair_min: duration; time with my mouth open
    on_nhs: health service; state funded
    branch=?: Dover; Canterbury; Margate
    days=Saturday: weekends; Sat
    days=Tuesday: Tues
    trained_in=Scotland: Scottish; Dundee graduate; Edinburgh
    trained_in=Spain: Spanish; Madrid
    trained_in=Germany: German; Heidelberg
    trained_in=India: Indian; Mumbai
    trained_in=South Africa: Cape Town; Pretoria
    trained_in=?: Greece; Australia
    wait_wks: backlog; lead time
    rating: reviews; patient score
    gnd_floor: street level; downstairs surgery
  conversations: |
    open> {find:treatments}I bit on a toffee and [half my tooth has come away](cat=repair)
    list> {ask}What does the [crown](treatment) [come to](price request)
    offer> {find}Oh my word. Something [that won't cost as much](price less)
    offer> {ask}Is that [on the National Health](on_nhs request)
    propose> {yes}Yes please, {fill}[Wednesday](date) if you can
    ask:in_pain> {yes}It throbs something awful
    ask:name> {fill}[Doris May](name)

    open> {find:dentists}I [can't do stairs](gnd_floor) since my hip so who could I see in [Hythe](branch)
    offer> {ask}[How soon](wait_wks request) could he fit me in
    offer> {find}anybody [quicker](wait_wks less)
    offer> {start:register}Then I'd like to go on her books
    ask:dob> {fill}[August 9th 1944](dob)
    ask:email> {why}What do you want an email for
    ask:reminders> {fill}[Something through the door](reminders=letter) is best

    open> {policy}Do you have an emergency number for the bank holiday

    open> {chat}My dad is 88 and hasnt been to a dentist since 1990 and he's lost so much weight because he just won't eat, {find:treatments}so we need to do something about [the gaps](cat=replacement) but nothing with [an operation](cat=surgical not)
    offer> {ask}how many [times would he have to come](visits request)
    offer> {find}is there one with [fewer trips](visits less), {chat}its an hour each way for us
    offer> {ask}would he be able to [eat an apple with it](@text request)
    offer> {find:dentists}and who have you got thats [patient with the elderly](@text)

    open> {start:visit}[scale and polish](treatment), [12 May](date), [08:30](time)
    ask:name> {fill}[Oluwaseun Adeyemi](name) / [07700 900231](mobile)
    ask:in_pain> {no}None.
    confirm> {yes}Good.

    open> {compare:treatments}whats the difference between a [bridge](treatment) and an [implant](treatment)
    list> {compare}which is [over with faster](chair_min lowest)
    offer> {ask}[whats it made of](matl request) {policy}and can i spread the payments

    open> {mine}Am I down for ten or half ten on Thursday? I can't read my own writing

    open> {find:treatments}im absolutley terrified, i need to be [practically knocked out](anaes=sedation)
    list> {ask}does the [root canal](treatment) [hurt afterwards](@text request)
    offer> {policy}can my partner come in and hold my hand
    offer> {unsure}i dont know, i need to think 😬

    open> {ask:dentists}Which [towns](branch options) are you in?
    list> {find}Not [Folkestone](branch=?) then?
    nomatch> {find}[Deal](branch) or [Sandwich](branch or), {chat}the number 80 goes to both
    list> {find}whoever is [best thought of](rating highest)
    offer> {ask}[Where did she study](trained_in request)?

    open> {off}who do I ring about my bins not being emptied

    open> {cancel_mine}I've come down with a streaming cold and don't want to give it to the hygienist so strike me off for tomorrow
    done> {start:visit}Could I make a fresh one for [a fortnight today](date)
    ask:treatment> {fill}Just [the six-monthly look](treatment=Check-up)
    ask:time> {fill}[Same time as before](time same)

    open> {find:treatments}daughters wedding is in June and i want to [look nice in the photos](cat=cosmetic), budget [300](price at_most)
    offer> {ask}any [injections](anaes request) involved
    offer> {pick}lovely thats the one

    open> {count:dentists}How many are taking [non-private](on_nhs) patients?
    list> {ask}And the [typical wait](wait_wks average)?
    list> {find}No more than [3 weeks](wait_wks at_most) please
    nomatch> {find}All right, scrub the [NHS](on_nhs forget) part, I'll pay

    confirm> {no}That's not right
    change> {fill}the time, [quarter to four](time) rather than [quarter past](time not)
    confirm> {unsure}Just a tick while I check with Ron
    confirm> {yes}He says that's fine

    open> {find:treatments}I come up in a rash with [plastic](matl=acrylic not) so what can you do for [lost teeth](cat=replacement)
    offer> {find}haven't you anything in [gold](matl)
    offer> {find}no on second thoughts [ceramic](matl=porcelain), I'd look like a pirate
    offer> {why_this}What made you choose that

    open> {human}put me thru to the front desk pls

    open> {greet}Hello there {find:dentists}is [Mr Pargeter](dentist=?) still practising, {chat}he did my bridge in 1998
    nomatch> {find}Well have you another [Scotsman](trained_in=Scotland)
    offer> {ask}Is he in [at the weekend](days=Saturday request)
    offer> {other}Who else is there

    open> {policy}Is it free if you're on pension credit
    open> {policy}what proof would I have to bring

    open> {start:register}We've just moved to the area and my mother needs a dentist, her name's [Zofia Wrona](name), born [2 Jan 1950](dob)
    ask:dentist> {ask:dentists}is [grace bell](dentist) [downstairs](gnd_floor request)?
    ask:dentist> {fill}ok [grace bell](dentist)
    ask:email> {fill}use mine, [k.wrona@example.com](email), and [ring us](reminders=call) as she cant read texts
    confirm> {yes}perfect {policy}is there a form to sign when we come

    open> {find:treatments}wife says I [grind in my sleep](@text)
    offer> {ask}[How long in the chair](chair_min request) and [how much](price request)
    offer> {start:visit}Best get it done. [Next Friday](date).
    ask:time> {stop}No leave it, she's just told me we're away

    open> {change_mine}ref [D7731](@reference) need to push to [2pm](time), meeting overran
    done> {thank}ta

    open> {ask:treatments}What would a [check-up](treatment) and a [white filling](treatment) cost [altogether](price total)?
    list> {find}what can be done in [one go](visits at_most) and less than [30 mins](chair_min below), {chat}my back won't stand lying flat
    list> {describe}Explain the [third](@position) to me

    open> {help}I've never used one of these, what do I do
    open> {list:treatments}Let me see the whole price list

    open> {find:dentists}i work shifts so [only fridays](days=Friday) r any good
    ask:branch> {find}[dont care](@asked dontcare) ive got a car
    offer> {find}someone w [better reviews](rating more)
    offer> {ask}do they [see kids too](@text request) {ask:treatments}and hw [much](price request) is [having one pulled](treatment=Extraction)

    ask:mobile> {fill}I haven't a mobile, will the house phone do, [01632 960778](mobile)
    ask:name> {fill}It's for my neighbour, [Bill Harding](name), {chat}I'm Maureen at number 12
    ask:in_pain> {fill}he says it doesn't [hurt](in_pain not)
    confirm> {repeat}Could you go through it once more

    open> {off}seven letters, large sea bird, third letter is t

    open> {find:treatments}Do you do [braces](treatment=?) for adults
    nomatch> {ask}what [kinds of work](cat options) do you do then
    list> {restart}Start from scratch. {find:dentists}Anyone in [Ashford](branch) rated over [4](rating above).
    offer> {find}Another at [that branch](branch same)?

    open> {mine}I had a text saying my new teeth were back from the lab, is that appointment still on, it's [D1058](@reference)
    done> {policy}Do I leave the old ones with you

    open> {find:treatments}Please I am looking something for [keep the teeth healthy](cat=preventive), [without needle](anaes=none)
    list> {find}[most cheap](price lowest)
    offer> {start:visit}I take this, my name [Farid Noori](name)
    ask:date> {fill}in [Monday](date), [10 of the morning](time)
    confirm> {yes}yes is good

    open> {policy}Should I stop my warfarin before I come? {policy}And is there somewhere to park close by

    open> {find:dentists}I had a dreadful experience as a girl with the school dentist and I still shake in the waiting room even at my age so it has got to be someone [very gentle who explains as they go](@text)
    offer> {find}Not [Tom Winter](dentist not), he's my godson and I'd be mortified
    offer> {recap}Remind me what I asked for
    list> {compare}Of [Sofia Reyes](dentist) and [Wen Zhao](dentist) who could see me [sooner](wait_wks lowest)

    open> {find:treatments}[3](@top) [priciest](price highest) procedures, for an insurance quote
    list> {find}Exclude anything [state-funded](on_nhs not).
    list> {undo}Revert that.
    list> {ask}[Min and max](visits range) number of visits?

    ask:time> {ask:treatments}sorry will I be [able to drive home after](@text request)
    offer> {resume}right where were we
    ask:time> {fill}[ten past nine](time)
    ask:mobile> {fill}oh and make it the [21st](date) would you

    open> {policy}how much notice do you want for cancelling
    open> {cancel_mine}then I'd better cancel mine now
    done> {bye}Ta-ra

    open> {find:treatments}something between [100](price at_least) and [500 pounds](price at_most) to [patch up a hole](cat=repair)
    ask:matl> {find}I'm not bothered about the [anaesthetic](anaes dontcare), {chat}I've had three children
    offer> {find}I'd like it to [match my other teeth](@text)
    offer> {other}and the alternative?
    propose> {no}no not today

    open> {off}Are you married

    open> {find:dentists}my son recommended a [lady from Berlin](trained_in=Germany) but I've forgotten the name
    offer> {ask}[Which days](days request) is she there
    offer> {start:register}Sign me up with her, [Arthur Young](name)
    ask:reminders> {fill}[sms](reminders=text) is fine I'm quite modern
    done> {change_mine}I gave you the wrong address just now, it ought to be [ayoung39@example.com](email)

    open> {human}This is no good, my face is swelling up, I need an actual person

    open> {chat}I went to Turkey in 2018 and had six crowns done for two thousand pounds, more fool me, and now one has dropped in the soup. {find:treatments}What have you got for [putting it right](cat=repair)? {policy}And will you touch other people's work?
    list> {find}whichever is [hard wearing](@text), {chat}I don't want to be back by Easter
    offer> {find}is there a [shorter sitting](chair_min less) than that, {ask}and would I be [numbed](anaes=local request)
    offer> {find}Something else in the [same stuff](matl same) then

    open> {chat}Mum used to go to your Deal place but she's in with us now. {find:dentists}Who's at [Ashford](branch)? {find}It has to be [no steps](gnd_floor).
    offer> {ask}what do [other patients make of her](rating request), {chat}mum's very hard to please
    offer> {ask}is she [used to people with hearing aids](@text request) {policy}and can I fill the forms in for her
    propose> {yes}do that, {chat}I've been meaning to since February
    ask:name> {fill}[Pushpa Patel](name), {chat}I'm Anil, the son
    ask:dob> {chat}her passport says one thing and she says another lol {fill}go with [1/1/1940](dob)

    open> {chat}My sister swears by her implant. {find:treatments}Personally I want something [I can take out at night](@text).
    offer> {chat}Her dentist charged 900. {ask}What do [you ask](price request), {ask}and how many [fittings](visits request)?
    offer> {off}She wants to know if you can get red wine out of a carpet

    open> {chat}I'm stuck behind a tractor outside Hythe, my wife is typing. {change_mine}Can you put us back to [11.20](time)? {policy}Is there a late fee?
    done> {thank}Much obliged, {chat}we're moving again now

    open> {greet}evening {chat}been up since 4 with this. {find:dentists}whos got the [shortest list](wait_wks lowest) {policy}and do u do walk ins
    offer> {chat}my mate had him in march n said he was alright. {pick}he'll do
    offer> {start:visit}get me in for an [extraction](treatment) [first thing at 8](time), {fill}[its killing me](in_pain)
    ask:date> {fill}[tmrw](date) {chat}im meant to be in Leeds but stuff it
    confirm> {yes}yep {bye}night

    open> {chat}It said on the wireless that one in 5 can't find a dentist. {count:dentists}How many have you got? {ask}And in what [countries](trained_in options) did they qualify?
    list> {find}One who [has a sense of humour](@text), {chat}the last was like an undertaker
    offer> {chat}Sorry, the cat walked on the keys. {repeat}What was that name?

    open> {chat}I found a card behind the clock that says 7th of June but no year. {mine}Have I anything coming up?
    done> {off}What time is high tide at Deal

travel_jabs:
  tables:
    vaccines:
      noun: vaccine
      columns:
        vaccine: [Avelix, Typhoral, Amaril Plus, Rabigard, Shield, Encevac, Cholvax, Meningo Four, Trek, Duo]
        against: [hepatitis A, typhoid, yellow fever, rabies, cholera, meningitis, tick encephalitis]
        regions: {several: [Africa, South Asia, Southeast Asia, South America, Middle East, Central Europe]}
        route: [injection, capsule, drink]
        doses: 1..3
        ppd: 30..140 £{}
        lasts_yrs: 1..25 {} years
        lead_days: 7..42 {} days
        live: yes/no
        cert: yes/no
        leaflet: url
        notes: text
  forms:
    jab:
      about: book a vaccination
      slots: {vaccine: vaccines, day: date, slot: time, travellers: integer, departure: date, lead_name: name, contact: phone}
  meanings: |
    against=hepatitis A: hep A; infectious jaundice; HAV
    against=typhoid: enteric fever; salmonella typhi
    against=yellow fever: YF; yellow jack
    against=rabies: bat scratches; hydrophobia; animal bites
    against=cholera: vibrio; rice-water diarrhoea
    against=meningitis: ACWY; meningococcal
    against=tick encephalitis: TBE; the tick one
    against=?: dengue; polio; shingles
    regions=Africa: Tanzania; Nigeria; Serengeti; Gambia
    regions=South Asia: Pakistan; Sri Lanka; Goa; Nepal
    regions=Southeast Asia: Cambodia; Bali; Laos; Thai islands
    regions=South America: Bolivia; Rio; Colombia
    regions=Middle East: Saudi; Oman; the Gulf
    regions=Central Europe: Czechia; Bavaria; Slovakia
    regions=?: Caribbean; Australia; Canada
    route=injection: shot; in the arm; intramuscular
    route=capsule: pills; tablets
    route=drink: sachet in water; liquid; fizzy solution
    route=?: nasal spray; skin patch
    doses: number in the course; rounds
    ppd: price each; cost per go
    lasts_yrs: length of protection; time until a booster
    lead_days: time to take effect; how far ahead
    live: attenuated; weakened virus
    cert: yellow card; official proof
    leaflet: patient information; web page
  conversations: |
    open> {chat}We've been married 50 years in October and the children have clubbed together, {find}so we are off on [safari in Kenya](regions=Africa) and I've no idea what we need
    list> {find}which of those give you the [paper for the border](cert)
    offer> {ask}Is it [safe for the over seventies](@text request)?
    offer> {ask}[How far in advance](lead_days request) must it be done
    offer> {start:jab}You had better book [the pair of us](travellers) in
    ask:departure> {fill}We fly on [October 12th](departure)
    ask:day> {fill}[this Thursday](day) would suit, {chat}Monday is bowls

    open> {find}[hep a](against=hepatitis A), [single dose](doses at_most)
    offer> {ask}[£](ppd request)?
    offer> {start:jab}[Tomorrow](day) [1pm](slot), [1](travellers) person, [Claire Dubois](lead_name)
    ask:contact> {fill}[07700 900655](contact)
    confirm> {yes}y

    open> {greet}Hello, {find}my daughter is 19 and going round [Vietnam](regions=Southeast Asia) on her own and she [will stroke every stray dog](against=rabies) she sees, I know she will, and I'm lying awake at night about it
    offer> {ask}how many [times does she have to have it](doses request)
    offer> {find}she leaves in [three weeks](lead_days at_most)
    nomatch> {human}oh god. can a nurse call me

    open> {policy}Are any of these free on the NHS

    open> {find}I faint at the sight of [a needle](route=injection not)
    ask:against> {find}[typhoid](against) I think they said
    offer> {ask}do you [swallow it or what](route request)
    offer> {find}is there one that [keeps you covered longer](lasts_yrs more)

    open> {find}I'm on methotrexate so I've been told nothing [live](live not). {find}Destination is [Peru](regions=South America).
    list> {count}How many does that leave
    list> {ask}and what's [the lot](ppd total) going to cost
    list> {describe}More on [Shield](vaccine) please

    open> {mine}when is my second dose due, booking [TV5520](@reference)
    done> {change_mine}can we do [the 9th](day) instead

    open> {off}what's the exchange rate for rupees

    open> {greet}Assalamu alaikum {find}my parents are going for [Hajj](regions=Middle East) and the agent says they must have [the ACWY](against=meningitis)
    offer> {ask}do they get [something to show for the visa](cert request) {policy}and is there a female nurse for my mother
    propose> {yes}yes please {fill}for [2](travellers)
    ask:lead_name> {fill}[abdul karim chowdhury](lead_name)
    ask:slot> {fill}after prayers so [2.30](slot)
    confirm> {fill}sorry [3](travellers) not [2](travellers not), my aunt is going also

    open> {compare}[Avelix](vaccine) v [Duo](vaccine) on [duration of cover](lasts_yrs request)
    list> {ask}Send the [data sheet](leaflet request) for the [latter](@position).
    offer> {thank}Thanks, that's what I needed.

    open> {find}Have you anything for [malaria](against=?)
    nomatch> {ask}Which [diseases](against options) do you cover then
    list> {policy}So where would I get the tablets

    ask:departure> {why}does it matter when I go?
    ask:departure> {unsure}hang on its on the tickets somewhere
    ask:departure> {fill}found it [27 november](departure)

    open> {find}we're [rambling in the Austrian woods](regions=Central Europe) and a man at the club mentioned [ticks](against=tick encephalitis)
    offer> {ask}Any [side effects](@text request)? {chat}My husband was poorly for 2 days with the flu one.
    offer> {find}one that's [gentle on the system](@text) would be preferable
    offer> {other}Is that the only make

    open> {cancel_mine}The cruise has been called off so we shan't want our injections after all
    done> {policy}Do we get the deposit back
    done> {bye}Goodbye for now

    open> {find}whats ur [cheapest](ppd lowest) for [india](regions=South Asia)
    offer> {ask}n wot does it [stop u getting](against request)
    offer> {find}owt else for the [same illness](against same)
    offer> {pick}yeh that one

    open> {help}Can this thing tell me what I need or only make appointments?
    open> {ask}What [parts of the world](regions options) do you deal with
    list> {find}It's [Barbados](regions=?) we're going to

    open> {start:jab}Occupational health here. I need [six](travellers) engineers done with [Cholvax](vaccine) on [4 March](day); they deploy [2 April](departure).
    ask:slot> {policy}Can you come to our site?
    ask:slot> {fill}Understood. [0900](slot).
    ask:lead_name> {fill}[Ingrid Halvorsen](lead_name), [020 7946 0381](contact)
    confirm> {yes}Approved. {policy}Do you take purchase orders?

    open> {find}I'd like one that does me for [ten years](lasts_yrs at_least) or more as I don't want all this palaver again
    ask:regions> {find}[Nowhere special](@asked dontcare), we go all over
    list> {find}Keep it below [£80](ppd below)
    list> {find}Oh forget the [money](ppd forget), you can't take it with you
    list> {recap}So where does that leave us

    open> {policy}can I have a drink afterwards

    open> {ask}Is [Amaril Plus](vaccine) the [weakened virus sort](live request)
    offer> {ask}and [has it got egg in](@text request), {chat}I'm asking for a friend who's going to Brazil
    offer> {find}anything [egg free](@text)

    confirm> {no}No no no
    change> {fill}You've put the day we fly as the appointment. We come to you [on the 5th](day) and go [on the 30th](departure)
    confirm> {yes}Now you have it
    done> {off}Could you recommend a suitcase with wheels

    open> {find}my son is volunteering in a flood camp in [Bangladesh](regions=South Asia), wouldn't he need the [one you mix with water](route=drink)?
    offer> {find}one that [kicks in faster](lead_days less)?
    offer> {why_this}and thats the best for him is it, why
    propose> {unsure}id have to ask him

    open> {mine}Did my booking go through? The screen went blank
    open> {human}Is there a girl in the office I could have a word with

    open> {ask}[Roughly what](ppd average) does a jab cost on the whole
    open> {list}Show me all of them
    list> {find}Leave out [Trek](vaccine not), I had that last year
    list> {find}just the [four](@top) [longest lasting](lasts_yrs highest)

    ask:travellers> {fill}[Only me](travellers), {chat}I lost my wife in 2021
    ask:vaccine> {fill}the [rabbigard](vaccine=Rabigard)
    ask:slot> {fill}Not [nine](slot not), that's too early. [Twenty to twelve](slot).
    ask:contact> {stop}I don't give my number out. We'll forget the whole thing.

    open> {policy}I've lost my old vaccination card from 2009, can you issue a duplicate
    open> {policy}Are you open Saturdays? {policy}And whereabouts are you exactly

    open> {find}hello I go to [Ghana](regions=Africa) for funeral of my uncle, airline say need [yellow fever](against) but I have only [12 days](lead_days at_most)
    offer> {ask}it is [good for how long](lasts_yrs request)
    offer> {start:jab}ok I come [today](day)
    ask:lead_name> {fill}[Comfort Asante](lead_name)

    open> {find}Do you stock [Vivotif](vaccine=?)?
    nomatch> {find}Any equivalent in [tablet form](route=capsule).
    offer> {find}Something with [a shorter course](doses less) if there is one. [Form](route dontcare) is unimportant after all.
    offer> {undo}No, go back a step

    open> {change_mine}My sister's decided to come too so it'll be [three](travellers) of us on Tuesday now
    done> {start:jab}and can we have [Typhoral](vaccine) as well, [the same day](day same)
    ask:slot> {repeat}pardon?
    ask:slot> {fill}oh, [10.45](slot)

    open> {off}how early should we get to Gatwick

    open> {find}[Thailand](regions=Southeast Asia) or possibly [Jordan](regions=Middle East or) we haven't settled
    list> {restart}Scrap all that, Gerald's changed his mind again. {find}[The Amazon](regions=South America).
    list> {compare}Is the [first](@position) [dearer](ppd highest) than the [second](@position)?
    offer> {ask}Would it do for [Zambia](regions=Africa request) too

    open> {find}anything [suitable in pregnancy](@text), {chat}im 22 weeks and trying not to panic
    offer> {policy}do i need a letter from my midwife
    propose> {no}no ill speak to her first {thank}thankyou

    open> {cancel_mine}pls remove [TV0193](@reference), got it done at the GP

    ask:day> {ask}Before I say, what's the [least and most](lead_days range) time these take to work?
    open> {resume}Carry on with the appointment then
    ask:day> {fill}Let's say [a week on Friday](day), it's for [Hugh Long](lead_name)
    confirm> {yes}Fine, {fill}but use my work number, [01632 960023](contact)

    open> {find}something round about [fifty pounds](ppd around) for [dodgy shellfish and jaundice](against=hepatitis A)
    offer> {find}can you go [lower](ppd less) {policy}or is there a discount for couples
    offer> {find}I don't need a [certificate](cert dontcare), I just want one [that can be given with my flu jab](@text)
    offer> {describe}Go on, tell me about it

    open> {mine}what have you got me booked for, I can't remember which one I asked for
    done> {policy}Should I wear short sleeves

    open> {chat}I was in Aden with the army in 1965 and they gave us everything going with the one blunt needle, so I'm not squeamish. {find}Now I'm taking the grandson up [the Nile](regions=Africa). {policy}Do you see children too?
    list> {find}[Jab or pill](route dontcare), makes no odds, {find}but under [a hundred](ppd below)
    offer> {ask}Will it [leave my arm sore](@text request)? {chat}I've a darts final on the 18th.
    offer> {find}Something I'd [not need topping up so soon](lasts_yrs more), {chat}though at 83 that's optimistic

    open> {chat}my friend Sue got typhoid in Goa and was never the same, which is why I'm fussing. {find}We're only doing [Singapore and Malaysia](regions=Southeast Asia). {count}How many apply?
    list> {compare}how do the [top](@position) one and [Encevac](vaccine) differ, {policy}and can I have two on one visit
    offer> {chat}Sue paid 65 I think. {ask}[Price](ppd request)? {ask}And is there [something I can read](leaflet request)?
    propose> {yes}Let's, {chat}before I lose my nerve
    ask:travellers> {chat}Sue's not coming this time. {fill}[Two](travellers).
    ask:day> {chat}We've the boiler man Wednesday, {fill}so [Friday](day)

    open> {chat}Sorry to be a pest, I wrote on Monday as well. {mine}Is my son's appointment definitely in, {policy}and does he need his passport with him
    done> {chat}He's 26, he should be doing this himself. {change_mine}Put [07700 900902](contact) on it so you ring him and not me
    done> {off}do you know if his phone will work in Nepal

    open> {chat}Pharmacist at Cole Street, we've been out of stock for 3 weeks. {find}Need a [meningococcal](against=meningitis) product [licensed for infants](@text).
    offer> {ask}[Schedule](doses request)? {ask}[Attenuated](live request)?
    offer> {ask}Does it [need refrigerating](@text request)? {chat}Our fridge failed in July.
    offer> {other}Second-line option?

    open> {find}which are [alright for diabetics](@text) {chat}my wife is type 1 and I'm the one that worries
    ask:regions> {chat}Last year was Poland. {find}This year it's [Dubai](regions=Middle East).
    offer> {chat}I'm writing this down on an envelope. {repeat}Once more, slowly please
    offer> {find}And one for the [same area](regions same) that's [not so pricey](ppd less)?

    ask:lead_name> {fill}[Joy Summers](lead_name) {chat}yes really, my mother had a sense of humour
    ask:contact> {chat}the old one ending 442 is dead, {fill}use [07700 900318](contact)
    confirm> {yes}All present and correct. {chat}Roll on the 6th of January!
    done> {off}Teach me how to say thank you in Swahili

    open> {find}We've a [week in Hungary](regions=Central Europe) with the choir, is anything called for
    offer> {ask}Is it [made from animal products](@text request), {chat}two of the altos are vegan
    offer> {find}I'd want it [all done in one visit](doses lowest)
    propose> {no}I'll leave it and put it to the committee

    open> {list}show every [typhoid](against) vaccine you stock
    offer> {similar}the same protection in [fewer doses](doses less)?
    offer> {reject}not that brand {chat}it knocked me flat last time
    offer> {similar}an equivalent that [lasts longer](lasts_yrs more)

    open> {start:jab}[two of us](travellers) need doing, can we pop in [Friday](day)
    confirm> {ask}how many [people](travellers request) is it down for
    done> {no}nope, sorted

    open> {list}all the [capsule](route) ones pls
    offer> {similar}similar but [not a needle](route=injection not)
    offer> {reject}cross that off

    open> {similar}like [Avelix](vaccine) only [cheaper](ppd less)

    open> {start:jab}fit me in at [4.15](slot) if you can
    confirm> {ask}and you've got me [flying out](departure request) when?

    open> {human}is the pharmacist there to talk to
