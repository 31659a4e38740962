# A relationship and family therapy centre, a folk instrument loan scheme, and a gardeners' co-operative.
common_ground_therapy:
  tables:
    therapists:
      noun: therapist
      columns:
        therapist: [Ruth Amsel, Daniel Oduya, Faith Lim, Marco Bassi, Nasrin Azadi, Tom Heath, Celia Park, Yusuf Demir, April Stone]
        issue: [infidelity, separation, parenting, bereavement, money, intimacy, addiction]
        sees: {several: [individuals, couples, families, teenagers]}
        fmt: [in person, video, phone]
        lang: {several: [Farsi, Turkish, Mandarin, Italian]}
        slots: {several: [morning, lunchtime, evening]}
        sess_fee: 35..120 £{}
        sess_len: 45..90 {} minutes
        yrs_qual: 2..35 {} years
        sliding: yes/no
        next_appt: date
        approach: text
  forms:
    intake:
      about: book a first session
      slots: {therapist: therapists, date: date, time: time, attending: integer, name: name, phone: phone, voicemail_ok: yes/no}
  meanings: |
    issue=infidelity: affair; cheating; unfaithful; seeing someone else; betrayal; played away
    issue=separation: divorce; splitting up; break-up; moving out; ending the marriage
    issue=parenting: raising the kids; discipline; bedtime battles; being a stepmum; child rearing
    issue=bereavement: grief; mourning; a death; lost my mother; widowed
    issue=money: debt; finances; overspending; rows about bills; credit cards
    issue=intimacy: sex life; dead bedroom; libido; physical closeness; no spark in bed
    issue=addiction: drinking; gambling; drugs; alcoholism; substance use
    issue=?: phobias; eating disorders; insomnia
    sees=individuals: just me; one to one; on my own; solo; by myself
    sees=couples: me and my wife; partners; the two of us; spouses; marital
    sees=families: the whole household; parents and kids together; all of us; relatives
    sees=teenagers: adolescents; my 15 year old; teens; young people
    sees=?: toddlers; work teams
    fmt=in person: face to face; in the room; at the centre; physically there
    fmt=video: Zoom; Teams; webcam; online; FaceTime
    fmt=phone: telephone; voice call; landline; audio only
    fmt=?: email; text message; walk and talk
    lang=Farsi: Persian; Iranian; from Tehran
    lang=Turkish: Türkçe; from Istanbul; Ankara's language
    lang=Mandarin: Chinese; Putonghua; from Beijing
    lang=Italian: italiano; from Naples; Rome's language
    lang=?: Greek; Bengali; German
    slots=morning: before work; a.m.; early; after school drop off
    slots=lunchtime: midday; noon; dinner hour; middle of the day
    slots=evening: after work; once the kids are in bed; late; nights
    slots=?: weekend; overnight
    sess_fee: cost; price; rate; per session; charge
    sess_len: duration; how long each time; length; minutes we get
    yrs_qual: experience; time practising; how seasoned; years in the field
    sliding: reduced rates; pay what you can; concessions; income based; low cost places
    next_appt: first opening; availability; earliest date; wait
    issue: specialism; area; expertise; what they deal with
    sees: clients; who they work with; who can come
    fmt: how sessions happen; mode; medium; remote or not
    lang: languages; what they speak; mother tongue
    slots: times of day; hours; when they work
    issue=infidelity: adultery; a fling; two-timing
    issue=separation: going our own ways; custody talks
    sliding: help with fees; means tested
  conversations: |
    open> {chat}sorry ive typed this and deleted it about 6 times. {find}i [found messages from another woman on his phone](issue=infidelity) and we want to try [together](sees=couples)
    offer> {ask}will she [take sides](@text request)
    offer> {ask}[how soon could we be seen](next_appt request)
    offer> {find}i cant wait that long, anyone [earlier](next_appt less)
    propose> {yes}yes please
    ask:time> {fill}[6.30](time), he gets in at 6
    ask:voicemail_ok> {no}no dont, the kids play with my phone
    confirm> {yes}yes. {thank}thank you

    open> {greet}Good afternoon. {find}[Our son died two years ago](issue=bereavement) and my wife and I can't seem to speak of it. We'd want to [sit in a room with the person](fmt=in person).
    offer> {find}Someone with [rather more years behind them](yrs_qual more), if you would. {chat}We're both past 70.
    offer> {ask}Is he [sympathetic to people of faith](@text request)?
    offer> {policy}Does our doctor have to refer us? {policy}Would he be told?
    offer> {start:intake}Then we'll come. There will be [two](attending) of us.
    ask:date> {fill}[The 14th of January](date), at [eleven](time).
    ask:name> {fill}[Harold Finch](name).

    open> {find}[Divorce](issue=separation). [Just me](sees=individuals). [Zoom](fmt=video), [midday](slots=lunchtime).
    list> {compare}[Celia Park](therapist) or [Tom Heath](therapist), who's [cheaper](sess_fee lowest)?
    offer> {ask}[Practical rather than navel-gazing](@text request)?
    offer> {start:intake}Book [Tuesday](date) [12.30](time). [Anneke de Wit](name).
    ask:phone> {fill}[07700 900385](phone), [messages are fine](voicemail_ok).
    confirm> {yes}Yes.

    open> {find}its not that we dont love each other, we've been together 11 years and we're best mates, its just [he keeps running up the credit cards and hiding the statements](issue=money) and i cant have the same row again
    offer> {ask}ironic question but does she do [cheaper rates if youre skint](sliding request)
    offer> {similar}someone like her for under [£50](sess_fee below) then
    offer> {policy}how many sessions do people usually need
    offer> {policy}what if he refuses to come
    propose> {unsure}i should probably tell him first

    open> {find}we are [from Tehran, for feelings we need our language](lang=Farsi). problem is with [daughter, she is 16](sees=teenagers)
    offer> {ask}she [understands immigrant families](@text request)?
    offer> {policy}it is secret? our community is small
    offer> {reject}ah no, i think she knows my cousin. not her
    nomatch> {find}then without [language](lang forget), english okay
    offer> {ask}[how many minutes](sess_len request) is one time {ask}and [what we pay](sess_fee request)

    open> {find}bit embarrassing. [we havent slept together since the baby](issue=intimacy)
    ask:fmt> {find}id rather die than do it [face to face](fmt=in person not)
    ask:slots> {find}[once shes down for the night](slots=evening)
    offer> {ask}is he [lgbt friendly](@text request), {chat}we're two mums
    offer> {other}who else have u got
    offer> {pick}yeah she seems lovely

    open> {find}my husband's [down the bookies every day](issue=addiction) and its affecting [all five of us at home](sees=families)
    offer> {why_this}why do you think hes the right one
    offer> {find}id like someone whos [been through it themselves](@text)
    offer> {find}and [longer sessions](sess_len more), we'll never all get a word in
    offer> {recap}can you say back what ive told you
    offer> {human}i think i need to speak to a real person now

    open> {mine}is our session this week or next? [CG-7719](@reference)
    open> {change_mine}it'll only be [one](attending) of us as it turns out
    done> {policy}is it the same price alone
    done> {bye}ok. bye

    open> {cancel_mine}we've had a long talk and dont think we need thursday after all
    confirm> {unsure}hmm, or do we
    confirm> {no}leave it in actually
    done> {off}know anywhere nice for a weekend away

    open> {find}anyone for [fear of flying](issue=?)
    nomatch> {ask}what [areas](issue options) do you cover then
    list> {find}well we do [clash over how strict to be with the boys](issue=parenting), need someone who [gets stepfamilies](@text)
    list> {compare}how would [Faith](therapist=Faith Lim) differ from [Daniel](therapist=Daniel Oduya)
    list> {describe}say more about the [former](@position)
    offer> {ask}does she [set homework](@text request)

    open> {find}I haven't a computer at home, this is the library's, so it would be [on the landline](fmt=phone), and [before noon](slots=morning) while he's at his day centre.
    offer> {ask}[How long has she been practising](yrs_qual request)?
    offer> {repeat}Could you put that up again?
    offer> {find}I've only my pension, so one who [goes by what you can afford](sliding).
    propose> {no}I'll come back on Friday when I've thought.

    open> {ask}is [Dr Whitlock](therapist=?) taking clients
    nomatch> {similar}we saw [Ruth](therapist=Ruth Amsel) in 2019, anyone who works like her but [speaks italiano](lang=Italian)
    offer> {ask}is he available [after work](slots=evening request)
    offer> {find}[same specialism](issue same), [lower fee](sess_fee less)
    nomatch> {undo}never mind that last one
    list> {reject}not [Marco](therapist=Marco Bassi), he's my dentist's husband

    open> {ask}what do [sessions cost on the whole](sess_fee average) {count}and how many therapists are there
    list> {find}the [3](@top) [most experienced](yrs_qual highest)
    list> {compare}of the [first](@position) and the [last](@position) who has [the earlier opening](next_appt lowest)
    offer> {restart}let me start over. {find}somebody [good with autistic partners](@text)
    ask:sees> {find}[time of day](slots dontcare) is no problem. its [me and my fiancee](sees=couples)
    ask:lang> {find}[doesnt matter](@asked dontcare)

    ask:therapist> {fill}[yusuf demir](therapist) if thats alright
    ask:phone> {why}are you going to ring me? i dont like calls
    ask:phone> {fill}ok [07700 900049](phone)
    ask:attending> {ask}does [april](therapist=April Stone) [do webcam](fmt=video request) by the way
    offer> {resume}no matter, lets keep going
    ask:attending> {fill}[4](attending), us and both girls
    confirm> {no}the day isnt right
    change> {fill}[monday](date), i said [sunday](date not) by mistake

    done> {start:intake}and a separate one just for my husband [Wei Zhang](name), [same therapist](therapist same)
    ask:voicemail_ok> {yes}thats fine
    ask:date> {stop}he's shaking his head at me. abandon that one
    open> {help}i dont really know what to ask
    open> {list}may i see all the counsellors
    open> {policy}would we be charged if we had to cancel for a sick child
    open> {off}how much is a divorce lawyer
    open> {mine}who am i booked with again

    open> {find}getting married in may, nothing's wrong, we just want [a pre-wedding MOT](@text) for [70ish](sess_fee around)
    offer> {ask}[who does she normally work with](sees request) {policy}and is there a separate waiting room
    offer> {find}his parents might join one and only have [Putonghua](lang=Mandarin)
    offer> {reject}he doesnt like the sound of that one
    offer> {find}at least [15 years](yrs_qual at_least) qualified, someone [direct who'll challenge us](@text)
    list> {ask}what's the spread of [session lengths](sess_len range)
    offer> {start:intake}lets get one in the diary for [feb 2](date) {chat}dress fitting's on the 3rd
    ask:time> {fill}could we say [quarter to seven](time)

tunes_on_loan:
  tables:
    instruments:
      noun: instrument
      columns:
        item: [Old Faithful, Wren, Kerry Rose, Thunder, Little Squeeze, Hickory, Drone Ranger, Willow, Penny, Bramble]
        type: [fiddle, banjo, accordion, bagpipes, harp, drum, whistle]
        made_in: [Ireland, Scotland, Germany, USA, China]
        lvl: [starter, improver, performer]
        sz: [child, adult]
        cond: [new, good, worn]
        kit: {several: [case, tuner, tutor book, strap, mute]}
        pcm: 3..45 £{}
        dep: 0..200 £{}
        kg: 1..14 {} kg
        lefty: yes/no
        notes: text
  forms:
    loan:
      about: hire an instrument
      slots: {item: instruments, from: date, months: integer, insure: yes/no, name: name, email: email}
  meanings: |
    type=fiddle: violin; something bowed; for jigs under the chin; bow and rosin
    type=banjo: five string; clawhammer; bluegrass picking; Deliverance thing
    type=accordion: squeezebox; melodeon; button box; bellows and keys
    type=bagpipes: pipes; uilleann; Highland pipes; chanter and drones
    type=harp: clarsach; what angels play; lever harp; telyn
    type=drum: bodhran; percussion; something to bang; goatskin and tipper
    type=whistle: tin flute; pennywhistle; flageolet; feadog
    type=?: hurdy-gurdy; mandolin; ukulele
    made_in=Ireland: Irish; Galway built; Eire; from Dublin
    made_in=Scotland: Scottish; Scots; Glasgow made; Caledonian
    made_in=Germany: German; Bavarian; Saxon made; Deutsch
    made_in=USA: American; from the States; Nashville built; US made
    made_in=China: Chinese; PRC; Shanghai factory
    made_in=?: Italian; French; Japanese
    lvl=starter: beginner; never played; novice; first go; entry level
    lvl=improver: intermediate; played a couple of years; step up; mid level
    lvl=performer: gigging; professional; stage quality; concert standard
    lvl=?: museum piece; toy
    sz=child: kids; junior; half size; for a seven year old; scaled down
    sz=adult: full size; grown up; 4/4; standard size
    cond=new: unplayed; mint; fresh from the maker; never hired
    cond=good: decent nick; well kept; lightly used; tidy
    cond=worn: battered; beaten up; scruffy; seen better days; dinged
    cond=?: broken; being restored
    kit=case: gig bag; something to carry it in; hard shell; cover
    kit=tuner: pitch gadget; clip-on; thing to keep it in tune
    kit=tutor book: method; teach yourself guide; instructions; manual
    kit=strap: sling; shoulder harness; to play standing
    kit=mute: silencer; dampener; practice quietener
    kit=?: amplifier; music stand; metronome
    pcm: monthly rent; hire charge; per month; price
    dep: deposit; bond; security; up front money
    kg: weight; heft; how heavy
    lefty: left handed; southpaw; cack handed; reversed
    cond: state; nick; shape it's in
    kit: accessories; what's included; bits with it
    made_in: origin; where built; country
    lvl: standard; who it suits; grade
    type: kind of instrument; family; what it is
    sz: scale; how big; dimensions; for a kid or a grown up
    kg: load to carry; portability; on the scales
    lefty: strung the other way; for left handers
  conversations: |
    open> {find}always fancied a [squeezebox](type=accordion) like my grandad had but ive [never played a note of anything](lvl=starter)
    offer> {ask}does it come with [something to teach myself from](kit=tutor book request)
    offer> {ask}is it [hard on arthritic fingers](@text request) {ask}and [how heavy](kg request)
    offer> {find}oof. something [less of a lump](kg less)
    offer> {start:loan}ill give it [three](months) months and see
    ask:insure> {why}do i really need that
    ask:insure> {yes}go on then, knowing me
    confirm> {yes}thats the lot

    open> {find}Mine's at the repairer and I've a gig Saturday. [Violin](type=fiddle), [stage quality](lvl=performer), [with a pickup](@text).
    list> {compare}[Kerry Rose](item) or [Willow](item): [condition](cond request)?
    offer> {start:loan}[Willow](item). From [Friday](from), [1](months) month, [no insurance](insure not).
    ask:name> {fill}[Aoife Brennan-Sato](name)
    ask:email> {fill}[aoife@example.com](email)
    confirm> {fill}[Thursday](from) is safer.
    confirm> {yes}Grand.

    open> {find}My granddaughter saw a lady at a wedding playing [one of those tall things angels have](type=harp) and has talked of nothing else since August, though she's [only seven](sz=child) and it was ponies last year
    offer> {ask}What would it be [each month](pcm request)? {ask}And is there [anything to put down](dep request)?
    offer> {policy}If she tires of it, may we bring it back early?
    offer> {ask}Would it [go in the back of a Honda Jazz](@text request)?
    offer> {similar}Is there a comparable one at [a smaller rent](pcm less)?
    propose> {unsure}I had better consult her mother.

    open> {find}wanna learn [bluegrass picking](type=banjo), im a [southpaw](lefty) tho
    offer> {ask}is it [american](made_in=USA request)
    offer> {find}i live over a baby so it needs [a thing to deaden the sound](kit=mute)
    nomatch> {find}ok ditch the [accessories](kit forget) ill stuff a sock in it
    offer> {pick}yeehaw that one
    propose> {yes}yep {fill}from [the 1st](from)

    open> {greet}guten tag, {find}i want try [the instrument of men in kilts](type=bagpipes), [really built in the Highlands](made_in=Scotland)
    offer> {ask}it is [very loud for apartment](@text request)?
    offer> {policy}the mouth part is cleaned between the persons?
    offer> {reject}no, my neighbours will kill me. not this
    offer> {find}what is [quiet enough for evenings](@text)
    offer> {why_this}for which reason this one

    open> {find}i have no sense of pitch, just give me [something to bang](type=drum) at the pub session
    ask:cond> {find}the more [battered](cond=worn) the better, ill look like i know what im doing
    offer> {ask}is it [real goatskin](@text request) {chat}gf is vegan
    offer> {other}any others
    offer> {ask}[wheres it from](made_in request)
    offer> {start:loan}ill have it, name's [sonny day](name)
    ask:months> {fill}[6](months) i reckon

    open> {find}im terrified of damaging it so nothing [fresh from the maker](cond=new not), and it must have [something to carry it in](kit=case)
    list> {find}[deposit](dep lowest) as small as possible
    offer> {policy}what if i drop it {policy}who pays for snapped strings
    offer> {ask}does it [stay in tune](@text request)
    offer> {recap}sorry what have i asked for, ive lost track
    propose> {no}not yet, still nervous

    open> {mine}when does my hire run out? [TL-088](@reference)
    open> {change_mine}make it [12](months) months, im hooked
    done> {policy}does the rent count towards buying it
    done> {thank}champion {bye}ta-ra

    open> {cancel_mine}the dog howls every time so i'm ending the hire
    confirm> {yes}100%
    done> {off}why do dogs do that

    open> {find}do you have a [hurdy gurdy](type=?)
    nomatch> {ask}shame. what [families of instrument](type options) do you keep
    list> {find}a [little tin flute](type=whistle) or a [bowed thing](type=fiddle or), [tenner a month](pcm at_most) max
    list> {describe}whats [penny](item) like
    offer> {ask}would it suit [someone with a few years under their belt](lvl=improver request)
    offer> {find}one [with a mellower tone](@text)

    open> {compare}which is [lighter](kg lowest), [thunder](item) or [bramble](item)? {chat}i go everywhere on the number 8 bus
    offer> {ask}[what do you get with it](kit request)
    offer> {find}i want to [play standing up](kit=strap)
    offer> {similar}that type again, just not [chinese](made_in=China not)
    offer> {repeat}eh? once more
    offer> {undo}go back to what i had

    open> {ask}I borrowed [Black Bess](item=?) in 2015, have you still got her?
    nomatch> {similar}Then whatever is most like [Old Faithful](item).
    offer> {ask}Has it [an interesting history](@text request)?
    offer> {find}I'd pay [a bit more](pcm more) for a [Bavarian](made_in=Germany) one.
    offer> {human}Is Seamus in the workshop? I'd like a word with him.

    open> {find}school ceilidh band, need things that [will survive 10 year olds](@text), under [3kg](kg below)
    ask:type> {find}[any old thing](@asked dontcare)
    list> {count}how many could we have
    list> {find}the [five](@top) [least expensive](pcm lowest)
    list> {ask}[monthly bill for all of them](pcm total)? {policy}do schools get a discount
    list> {reject}minus [drone ranger](item), the head would never forgive me

    open> {ask}[deposits](dep range) run between what and what
    open> {find}[where its made](made_in dontcare) isnt important, just [full size](sz=adult) and [in decent nick](cond=good)
    list> {ask}is the [top](@position) one [ok for cack handers](lefty request)
    offer> {find}[same standard](lvl same) but with [less up front](dep less)
    offer> {restart}bin all that {find}whats [easiest to pick up in a month](@text)
    list> {compare}[wren](item) v [hickory](item) pls

    ask:item> {fill}[little squeeze](item) 🪗
    ask:from> {policy}can you post it or do i collect
    ask:from> {fill}ill fetch it [next wednesday](from) {chat}im in town for the dentist at 2
    ask:email> {unsure}which one do i use these days
    ask:email> {fill}[olu.fadipe@example.com](email)
    ask:insure> {no}our house policy covers it
    confirm> {no}not quite
    change> {fill}[nine](months) months, not [five](months not)

    done> {start:loan}my wife wants [Penny](item) now, [same start date](from same), [same email](email same)
    ask:months> {stop}she was joking apparently. scrap it
    open> {resume}she wasnt joking. reopen that form
    open> {help}whats this chat good for
    open> {list}everything in the cupboard please
    open> {policy}do you run lessons as well
    open> {off}what are the words to wild rover
    open> {mine}has this months payment gone out

    open> {find}off round the Hebrides on a bike so it has to [cope with damp](@text) and weigh [2 kilos](kg at_most) or less
    offer> {ask}is there a [clip on pitch gadget](kit=tuner request) {policy}and am i allowed to take it on a ferry
    offer> {reject}too precious for a pannier, something else
    offer> {find}[galway built](made_in=Ireland) would be nice, [£15](pcm around) a month or near
    list> {ask}whats the [mean weight](kg average) of those
    offer> {start:loan}reserve it from [may 3rd](from), and [add the cover](insure)

spade_work_gardeners:
  tables:
    gardeners:
      noun: gardener
      columns:
        gardener: [Rose Tandy, Alf Burrows, Kemi Lawal, Piotr Sadowski, Heather Moss, Jim Frost, Anjali Bose, Col Weaver, Fern Ito]
        spec: [lawns, hedges, trees, clearance, ponds, fencing, vegetables]
        plot: [courtyard, average, acreage]
        days: {several: [Monday, Tuesday, Thursday, Saturday]}
        brings: {several: [mower, ladder, chainsaw, pressure washer, trailer]}
        basis: [one-off, weekly, seasonal]
        rate_ph: 16..55 £{}
        min_hrs: 1..6 {} hours
        rating: 3..5 {} stars
        organic: yes/no
        mob: phone
        profile: text
  forms:
    job:
      about: book a gardener
      slots: {gardener: gardeners, date: date, hours: number, address: text, side_gate: yes/no, name: name, phone: phone}
  meanings: |
    spec=lawns: grass; turf; mowing; scarifying; bald patches on the green; stripes
    spec=hedges: privet; leylandii; topiary; box clipping; laurel screen
    spec=trees: overhanging branches; felling; crown reduction; arborist; stump; old oak
    spec=clearance: jungle; overgrown; brambles everywhere; hack it all back; neglected plot
    spec=ponds: water feature; koi pool; blanket weed; leaking liner; lilies and pumps
    spec=fencing: panels; posts; trellis; boundary boards; picket
    spec=vegetables: veg patch; grow your own; spuds and beans; kitchen garden; edibles
    spec=?: decking; driveways; irrigation
    plot=courtyard: tiny yard; postage stamp; patio only; pocket garden; terrace back yard
    plot=average: normal size; typical semi; ordinary suburban; medium
    plot=acreage: estate; paddock; huge grounds; several acres; smallholding
    plot=?: roof terrace; balcony; window box
    days=Monday: mon; mondays; first day of the week
    days=Tuesday: tues; tuesdays; tue
    days=Thursday: thurs; thursdays; thu
    days=Saturday: sat; weekend; saturdays
    days=?: Sunday; Wednesday; Friday
    brings=mower: Flymo; grass cutter; ride-on; mowing machine
    brings=ladder: steps; something to reach up high; tripod; platform
    brings=chainsaw: power saw; Stihl saw; petrol saw
    brings=pressure washer: jet wash; Karcher; power hose; blast the slabs
    brings=trailer: takes the waste away; tip run; haul the cuttings off; cart rubbish
    brings=?: digger; rotavator; wood chipper
    basis=one-off: just the once; single visit; a blitz; ad hoc
    basis=weekly: every week; once a week; each week; regular as clockwork
    basis=seasonal: spring and autumn; a few times a year; quarterly; each season
    basis=?: daily; live-in
    rate_ph: hourly price; charge; cost; wages; fee
    min_hrs: minimum booking; shortest visit; least they'll do; smallest job
    rating: reviews; feedback; reputation; how well liked
    organic: no chemicals; pesticide free; no weedkiller; natural methods; no sprays
    mob: number; contact; how to reach them; telephone
    spec: speciality; forte; best at; line of work
    brings: equipment; tools; gear; machinery
    basis: how often; arrangement; regularity
    plot: garden size; scale; how big a place
    days: working days; when they come; round
    spec=lawns: reseeding; moss in the grass; edging and feeding
    spec=trees: pollarding; dead ash; lopping
    organic: bee safe; no glyphosate; eco methods
  conversations: |
    open> {chat}Ron always did the garden and since his fall I can't keep on top of it. {find}The [grass is up to my knees](spec=lawns) and I'd like somebody [every week](basis=weekly).
    offer> {ask}Would he have [his own machine to cut it](brings=mower request)? {chat}Ours is from 1988.
    offer> {ask}Does he [know a weed from a flower](@text request)? {chat}The last one had my peonies out.
    offer> {policy}Do I pay him on the day, or you?
    propose> {yes}Yes, do send him.
    ask:address> {fill}We're at [Holly Cottage, Back Lane](address), opposite the postbox.
    ask:side_gate> {yes}There is, but it sticks.
    confirm> {yes}That all seems in order.

    open> {find}bought a repossession and the back is [a total jungle, brambles over my head](spec=clearance), need it [all carted off](brings=trailer) too
    ask:basis> {find}[just one big blitz](basis=one-off)
    offer> {ask}[how much an hour](rate_ph request) {ask}and would they [recognise knotweed](@text request)
    offer> {similar}anyone the same but [not as steep](rate_ph less)
    offer> {start:job}do it. [8](hours) hours, [this sat](date)
    ask:name> {fill}[Jamal Greenidge](name) [07700 900591](phone)
    ask:side_gate> {no}nah its all through the house sorry

    open> {find}[Leylandii](spec=hedges). Twelve foot, so [own steps](brings=ladder). [Thurs](days=Thursday).
    list> {compare}[Alf](gardener=Alf Burrows) or [Jim](gardener=Jim Frost), [better feedback](rating highest)?
    offer> {ask}[Mobile](mob request)?
    offer> {start:job}Never mind, book him here. [2.5](hours) hours, [The Old Rectory](address).
    ask:date> {fill}[7 Jan](date)
    confirm> {no}No. {fill}[Three](hours) hours.

    open> {find}ive never hired anyone before and i feel silly as its only [a postage stamp behind a terrace](plot=courtyard), would anybody even come for [an hour](min_hrs at_most)
    offer> {ask}would she [teach me as she goes](@text request)
    offer> {policy}am i supposed to make them lunch?? {policy}do i have to be in
    offer> {find}oh and [chemical free](organic), we get hedgehogs
    offer> {why_this}what made you go for her
    propose> {unsure}erm can i have a think

    open> {find}The neighbour has written us a very stiff letter, two pages, quoting some Act or other, about [the sycamore branches hanging over his conservatory](spec=trees) and I suppose we had better do something before he gets a solicitor
    offer> {ask}Is he [insured for working at height](@text request)?
    offer> {ask}Has he a [power saw](brings=chainsaw request), {ask}and [what's the least he'll come for](min_hrs request)?
    offer> {reject}Oh, that's the neighbour's nephew. Certainly not.
    offer> {off}Can he really take us to court?

    open> {find}hello, my [water with the fishes is all green](spec=ponds), who can repair
    offer> {ask}the fishes [stay alive during the work](@text request)?
    offer> {find}[monday](days not) impossible, i am working. [weekend](days=Saturday) is good
    offer> {start:job}ok please send
    ask:hours> {why}how i can know how many hours? why you ask me
    ask:hours> {fill}put [4](hours)
    ask:name> {fill}[Thiago Nascimento](name)

    open> {find}wind took [3 panels and a post](spec=fencing) down and the dog keeps visiting number 42
    offer> {find}someone with [better reviews](rating more)
    offer> {ask}does he [supply the timber](@text request)
    offer> {find}if he could [jet wash](brings=pressure washer) the patio while hes here even better
    nomatch> {undo}ok not that bit
    offer> {pick}he'll do

    open> {mine}is kemi still coming tomorrow with this forecast
    open> {change_mine}shift [SW-340](@reference) to [the 18th](date) then
    done> {policy}do you charge if its rained off
    done> {thank}fair enough ta {bye}bye now

    open> {cancel_mine}We've had it all paved so shan't be needing Tuesday's visit.
    confirm> {yes}Quite sure.
    done> {human}I should like to thank somebody personally, is there a manager?

    open> {find}who lays [decking](spec=?)
    nomatch> {ask}so what are their [fortes](spec options)
    list> {find}i would like to [grow my own spuds and beans](spec=vegetables), with someone who [does no-dig](@text)
    list> {describe}whats [fern](gardener=Fern Ito) all about
    offer> {ask}is she [pesticide free](organic request) {ask}and [when does she work](days request)
    offer> {other}who else might do

    open> {find}We have [six acres and a paddock](plot=acreage), wanting attention [each spring and autumn](basis=seasonal). No more than [£35](rate_ph at_most).
    list> {count}How many qualify?
    list> {compare}Set [Heather Moss](gardener) beside [Col Weaver](gardener) for me.
    list> {find}One who [can lay out a wildflower meadow](@text).
    nomatch> {find}Very well, disregard the [price](rate_ph forget).
    offer> {recap}Remind me of my stipulations.

    open> {ask}does [old Mr Pocock](gardener=?) still do rounds
    nomatch> {similar}my sister has [Rose](gardener=Rose Tandy), id like one like that but on [tuesdays](days=Tuesday)
    offer> {ask}is he [alright with a barky spaniel](@text request)
    offer> {find}one with a [shorter minimum](min_hrs less), [same day](days same)
    offer> {repeat}sorry say again
    propose> {no}no ill leave it til march

    open> {ask}whats the [usual hourly](rate_ph average) round here {ask}and [best to worst reviews](rating range)
    open> {find}[top rated](rating highest) [four](@top)
    list> {reject}lose the [second](@position), he never showed last time
    list> {find}i sleep days so someone who [doesnt use a leaf blower](@text)
    ask:plot> {find}[bog standard semi](plot=average), and any [day](days dontcare) suits
    ask:spec> {find}[bit of everything, no preference](@asked dontcare)
    list> {restart}actually wipe that its for my mums {find}shes got [privet](spec=hedges) or really its more [the turf](spec=lawns or) as well

    ask:gardener> {fill}[piotr](gardener=Piotr Sadowski), he did next doors lovely
    ask:date> {fill}the address is [19 Orchard Rise](address)
    ask:date> {ask}oh what does [anjali](gardener=Anjali Bose) [cost](rate_ph request)
    offer> {resume}fine, stick with what we were doing
    ask:date> {fill}[a week on monday](date) {chat}bins go on the 4th
    confirm> {no}wrong house number
    change> {fill}[91 Orchard Rise](address)
    confirm> {yes}now its right

    done> {start:job}and do my dads after, [same gardener](gardener same), [3 Mill Court](address)
    ask:phone> {unsure}id have to look his up
    ask:phone> {stop}he says he doesnt want strangers in. leave it
    open> {help}Am I in the right place to get a gardener, and how does it work?
    open> {list}names of all of them pls
    open> {policy}are your people police checked
    open> {mine}how many hours did i book for next time
    open> {off}whats the weather doing at the weekend

    open> {greet}morning {find}selling up and the agent says it needs [kerb appeal before the photos](@text), anything over [4 stars](rating above)
    offer> {ask}[what gear does she turn up with](brings request)
    offer> {ask}will she do [a single visit](basis=one-off request) {policy}and can i get a receipt
    list> {compare}who [charges less](rate_ph lowest) out of [kemi](gardener=Kemi Lawal) and [rose tandy](gardener)
    offer> {start:job}get her round [tomorrow](date), [she can come in by the side](side_gate)
    ask:hours> {fill}[five](hours) should crack it
    confirm> {yes}bang on {thank}appreciate it
