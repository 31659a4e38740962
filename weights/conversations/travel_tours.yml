# City walking tours, a Himalayan trekking agency with its guides, and a safari operator.
istanbul_walks:
  tables:
    walks:
      noun: walk
      columns:
        walk: [Seven Hills, Golden Horn, Backstreets, Sultan's Path, Two Continents, After Dark, Blue Tiles, Spice Road, Lost Walls, First Day]
        theme: [history, architecture, street art, markets, photography, religion]
        district: [Sultanahmet, Balat, Kadikoy, Beyoglu, Uskudar]
        langs: {several: [English, Spanish, German, Arabic, Russian]}
        days: {several: [Monday, Tuesday, Thursday, Saturday, Sunday]}
        effort: [easy, moderate, hard]
        dep: time
        hrs: 1..7 {} hours
        pp_eur: 12..95 €{}
        grp_max: 4..25
        tix_incl: yes/no
        outline: text
  forms:
    seat:
      about: join a walking tour
      slots: {walk: walks, date: date, people: integer, headset: yes/no, name: name, whatsapp: phone}
    private:
      about: request a private guide
      slots: {date: date, start: time, people: integer, interests: text, budget: money, email: email}
  meanings: |
    theme=history: Byzantine times; the Ottoman past; emperors
    theme=architecture: buildings; domes and facades
    theme=street art: graffiti; murals
    theme=markets: bazaars; haggling; souk
    theme=photography: camera walk; taking pictures
    theme=religion: faith; Sufism; sacred places
    theme=?: football; ghosts; fashion
    district=Sultanahmet: by Hagia Sophia; Blue Mosque quarter; Topkapi area
    district=Balat: Fener; the colourful houses quarter
    district=Kadikoy: Moda; Chalcedon
    district=Beyoglu: Taksim; Galata; Istiklal
    district=Uskudar: Scutari; by the Maiden's Tower
    district=?: Besiktas; Princes' Islands; Eyup
    langs=Spanish: español; castellano
    langs=German: Deutsch; for Austrians
    langs=Arabic: arabi; for Saudi guests
    langs=Russian: po-russki; russkiy
    langs=English: inglés; Englisch
    langs=?: Japanese; Italian; Farsi
    days=Monday: Mon; lunes
    days=Tuesday: Tues; Dienstag
    days=Thursday: Thurs; jeudi
    days=Saturday: Sat; sábado
    days=Sunday: Sun; domingo
    days=?: Wednesday; Friday
    effort=easy: gentle; flat; leisurely
    effort=moderate: medium; some slopes
    effort=hard: strenuous; demanding; sweaty
    dep: sets off; start time
    hrs: length; how long it goes on
    pp_eur: per head; ticket price
    grp_max: group size; how crowded
    tix_incl: admissions covered; entry fees paid
  conversations: |
    open> {greet}Hola buenas {find}there is some tour [en castellano](langs=Spanish) about [the sultans and the old empire](theme=history)?
    offer> {ask}[at what hour goes out](dep request)
    offer> {find}uf very early. one [more late](dep more)
    offer> {start:seat}this yes. somos [3](people), for [thursday](date)
    ask:headset> {yes}yes my father hears bad
    ask:name> {fill}[Pilar Ordóñez](name)

    open> {find}cruise ship leaves at 5, got [3 hrs](hrs at_most) max, wanna see [hagia sophia area](district=Sultanahmet)
    list> {ask}[entry fees covered](tix_incl request) on the [1st](@position)?
    offer> {ask}do we [skip the queue](@text request)
    propose> {yes}book {fill}[today](date) x[2](people)

    open> {policy}Must women cover the hair on your tours?
    open> {policy}What if it rains {policy}and how much one gives to the guide as tip

    open> {chat}I study design in Leipzig and my professor showed us 40 slides from here, but honestly the palaces bore me a little bit. {find}What I would love is [graffiti and murals](theme=street art), perhaps over in [Moda](district=Kadikoy).
    offer> {ask}[How many people are in a group](grp_max request)?
    offer> {find}I'd like it [more intimate](grp_max less).
    offer> {ask}Do we [meet the artists](@text request)?
    offer> {pick}Genau, that is mine.

    open> {mine}at the fountain, dont see any guide. booking [W4410](@reference), is this the right spot
    open> {human}call me someone pls its starting

    open> {find}my mom has [new hip, only slow and flat](effort=easy)
    ask:theme> {find}she loves [bargaining for carpets and lamps](theme=markets)
    offer> {ask}are there [places to sit down on the way](@text request)
    offer> {find}[not as long](hrs less) would be better

    open> {start:private}we want a guide only for our family, no other tourists
    ask:date> {fill}[12 April](date) inshallah
    ask:start> {fill}after the prayer, [1:30 pm](start)
    ask:people> {fill}[9](people) with kids
    ask:interests> {fill}[mosques, shopping for gold, nice views](interests)
    ask:budget> {why}why you ask my budget, tell me your price
    ask:budget> {fill}ok [300 euro](budget)
    ask:email> {fill}[abu.fahad@example.com](email)

    open> {find}tour in [Japanese](langs=?)?
    nomatch> {ask}Which [languages](langs options) are offered?
    open> {find}[English](langs) then, but [guide who speaks slowly](@text).
    offer> {repeat}Pardon, once more please.

    open> {off}how do i get istanbulkart
    open> {off}best clinic for hair transplant?

    open> {compare}[golden horn](walk) or [backstreets](walk), whats [shorter](hrs lowest)
    offer> {ask}[is it tiring](effort request)
    offer> {ask}runs [sunday](days request)?
    offer> {other}hmm something else

    open> {find}i brought my Leica and want [to shoot all day](theme=photography) where are [the rainbow houses](district=Balat)
    offer> {ask}[what do i pay](pp_eur request)
    offer> {why_this}is it the only one or why this
    offer> {start:seat}va, inscribe me for [saturday](date)
    ask:people> {fill}[one](people), and [no earpiece](headset not)
    ask:whatsapp> {fill}[+33 6 39 98 44 10](whatsapp)
    confirm> {yes}exact

    open> {cancel_mine}got food poisoning, cant do tomorrows walk, take us off
    done> {policy}refund or credit?

    open> {find}only free on [sat](days=Saturday) or [sun](days=Sunday or)
    list> {find}nothing before [10am](dep at_least) im on holiday
    list> {find}[3](@top) [cheapest](pp_eur lowest)
    list> {describe}the [middle](@position) one whats that

    open> {ask}on average [how long](hrs average) are the walks {ask}and [prices](pp_eur range) from-to
    open> {count}how many under [€30](pp_eur below)

    open> {find}Ich möchte... a tour [auf Deutsch](langs=German) but please no [churches and mosques and belief](theme=religion not)
    list> {find}We are fit, it can be [really demanding](effort=hard)
    offer> {ask}[Which quarter](district request) does it cover?
    offer> {find}In the [same quarter](district same) something [longer](hrs more)?

    open> {change_mine}can we swap our 9am for the afternoon one, ref [W7753](@reference) {chat}kids wont wake up
    open> {thank}lifesaver

    open> {start:seat}[2](people) spots on [after dark](walk) pls
    ask:date> {fill}[tonight](date)
    ask:people> {fill}i said [2](people)
    ask:name> {ask}oh is it [ok for a 10 year old](@text request)
    offer> {resume}fine, finish signing us up
    ask:name> {fill}[joy mwangi](name)
    confirm> {yes}thats us

    open> {find}any [ghost](theme=?) tours
    nomatch> {find}or out on the [princes islands](district=?)
    nomatch> {list}ok what DO u have
    list> {pick}[lost walls](walk) sounds cool ill go w that

    open> {help}merhaba what is possible in this chat
    open> {find}our hotel is at [Taksim](district=Beyoglu), something there, about [25 euro](pp_eur around)
    offer> {ask}[what is the subject](theme request)
    propose> {no}no, thanks, later maybe

    open> {find}I hate paying extra at each door, I want [all entrances in the price](tix_incl)
    list> {find}and not more than [10](grp_max at_most) people
    nomatch> {find}eh, forget [group size](grp_max forget)
    list> {compare}put [Sultan's Path](walk) next to [Blue Tiles](walk) for me

    open> {policy}are your guides licensed
    open> {policy}can i pay lira in cash on the spot
    open> {bye}tamam, görüşürüz

    open> {find}so we were supposed to go to cappadocia on tuesday but the balloons got cancelled and now we have the whole of [monday](days) empty and my husband is an engineer he just wants to stare at [domes and how they built them](theme=architecture)
    offer> {describe}what happens on it
    offer> {ask}do you [go up on any roof](@text request)
    offer> {start:seat}he's nodding. reserve, [Gupta](name), [2](people)
    ask:whatsapp> {unsure}one min, new sim, dont know number
    ask:whatsapp> {fill}[0555 010 7731](whatsapp)

    open> {find}[po-russki](langs=Russian) please
    ask:days> {find}[any](@asked dontcare), we are here whole month
    list> {find}except [First Day](walk not), {chat}we did it yesterday with Mehmet
    offer> {ask}[on what days](days request) it goes

    open> {start:private}need a personal guide for a film scout [tomorrow](date) [7am](start), [4](people) crew
    ask:interests> {fill}[abandoned buildings and ferry docks](interests)
    ask:budget> {fill}[$500](budget) give or take
    ask:email> {fill}[loc.dept@example.com](email)
    confirm> {no}not quite
    change> {fill}start [6](start) instead of [7](start not)
    confirm> {yes}locked

    open> {mine}did i pay already for [W0098](@reference) or is it on the day
    open> {change_mine}add my cousin to it

    open> {find}the [Bosphorus Sunset](walk=?) tour from your flyer
    nomatch> {find}something [with a boat ride in it](@text) then
    offer> {ask}does the guide do [arabic](langs=Arabic request)
    offer> {find}[less expensive](pp_eur less) one?

    open> {find}not too easy not too hard, [in between](effort=moderate). near the [Maiden's Tower](district=Uskudar)
    nomatch> {recap}what did u understand from me
    nomatch> {find}[neighbourhood](district dontcare) can be whichever
    offer> {undo}no, undo this

    open> {ask}doing [Seven Hills](walk) and [Spice Road](walk) on one day is how many [hours](hrs total)
    list> {ask}[when do they start](dep request)
    list> {policy}combo discount?

    open> {off}is it going to be earthquake soon
    open> {human}i have a complaint about a guide, who do i talk to

    open> {start:seat}Please add me to [Two Continents](walk) on [Tuesday](date)
    ask:people> {policy}Is it free for children under five?
    ask:people> {fill}So we count [two](people)
    ask:headset> {no}We won't need
    ask:name> {stop}Excuse me, I see now our flight is Tuesday. Abandon it.

    open> {find}[earliest](dep lowest) one, before the heat
    offer> {ask}is there [shade most of the way](@text request)
    offer> {restart}scrub all that. {find}i'm curious about [dervishes and sufi belief](theme=religion)
    offer> {ask}[duration](hrs request)?

    open> {find}don't need [tickets included](tix_incl dontcare), i have museum pass. want [where locals go, no tourists](@text)
    offer> {other}what's behind door number two
    offer> {start:seat}yeah go on, [sunday](date)
    ask:people> {fill}name's [Tavita Leota](name)
    ask:people> {fill}[five](people) all up
    confirm> {yes}sweet as
    done> {start:seat}chuck us on [Golden Horn](walk) too, [same number of people](people same)

    open> {cancel_mine}Withdraw my private guide request [P220](@reference), we found a friend who lives here.
    done> {no}Nothing more.

    open> {policy}how late can i cancel and still get money back
    open> {find}k. something with [lots of cats](@text) 😺
    offer> {ask}[how big's the group](grp_max request) {ask}n [how much each](pp_eur request)

    open> {find}I [can't face steep climbs](effort=hard not) in this humidity
    list> {compare}[second](@position) or [third](@position), which leaves [later](dep highest)
    offer> {find}any that begins [sooner](dep less)
    propose> {unsure}possibly, depends on my wife

    open> {count}do many go on [Tuesdays](days=Tuesday)?
    list> {describe}explain [Spice Road](walk)
    offer> {ask}will they [push us to buy in shops](@text request)

    open> {start:private}is it possible hire one guide just for me, i am [interested in Byzantine coins](interests)
    ask:date> {fill}[the 26th](date), from [ten](start)
    ask:people> {fill}as I say, [1](people)
    ask:budget> {fill}not beyond [120€](budget)
    ask:email> {fill}[stavros.n@example.com](email)
    confirm> {yes}nai, good {bye}bye bye

    open> {mine}send me again the meeting point of my tour
    open> {off}and wake me at 7 tomorrow

    open> {chat}Yesterday we got lost for three hours in the markets and came out with a lamp we did not want and a man's cousin's business card. {find}Today we'd like [to learn about the Byzantines](theme=history). {policy}Is pickup from hotels offered?
    list> {chat}I'm Russian but my English is fine. {ask}[When starts](dep request) the [first](@position)? {ask}[What price](pp_eur request)?
    offer> {chat}My watch counted 24000 steps already. {find}Something [less long](hrs less).
    offer> {start:seat}We join on [Saturday](date). {chat}Sunday we fly.
    ask:people> {chat}Our son refuses, he is 15. {fill}So [2](people).

    open> {chat}airbnb's in Kadikoy, love it, but seen it all {find}got a walk round [galata](district=Beyoglu) {count}how many
    list> {chat}hard day at work so brain is off {describe}explain the [2nd](@position) {ask}is it [tough on legs](effort request)
    offer> {chat}did one in rome w 50 ppl and a flag, awful {ask}[max group](grp_max request)? {policy}do u wait for latecomers
    propose> {yes}go on {chat}its only 2 days til payday

    open> {chat}The ferry man told us the boat goes to Eminönü but we are now looking at a completely other continent and it is ten to nine. {change_mine}Put us on a later walk please. {human}Can the guide phone me?
    open> {chat}Elif was a wonderful guide on Monday. {mine}Is she also on my booking [W3065](@reference)? {policy}Where can I leave a review?
    open> {chat}it's 37 degrees and my wife said no {cancel_mine}cancel today's walk {thank}sorry, thanks

    open> {chat}My great-grandmother left Balat in 1923 with one suitcase and we have only a photograph of a door with a number on it. {start:private}I'd like a guide to myself for a day. {policy}Can guides do some research beforehand?
    ask:date> {chat}I land on the 2nd, {fill}so [the 4th](date).
    ask:budget> {chat}Another firm quoted 450. {fill}I can manage [200](budget).
    confirm> {yes}All good. {chat}I'm oddly nervous.

    open> {chat}im a wedding photography guy so no more cameras for me this week {ask}what [themes](theme options) are there {policy}do kids go free
    open> {chat}my german is rusty anyway {find}[english](langs) on [thurs](days=Thursday)
    offer> {chat}paid 25 just for the cistern!! {ask}[tickets in the price](tix_incl request)? {ask}[how many hrs](hrs request)

himalaya_treks:
  tables:
    treks:
      noun: trek
      columns:
        trek: [Base Camp Classic, Poon Hill, Hidden Valley, Three Passes, Rhododendron, Salt Route, Gosain Lakes, Yak Trail, Balcony, Forbidden Kingdom]
        region: [Everest, Annapurna, Langtang, Mustang, Manaslu]
        grade: [beginner, intermediate, advanced]
        lodging: [teahouse, tent, homestay, luxury lodge]
        seasons: {several: [spring, summer, autumn, winter]}
        n_days: 3..24 {} days
        max_alt: 2500..5700 {} m
        usd: 300..3200 ${}
        porter_incl: yes/no
        flight_req: yes/no
        itinerary: text
    guides:
      noun: guide
      columns:
        guide: [Pemba, Dawa, Sunita, Karma, Lhakpa, Bishnu, Happy, Tenzing, Maya]
        region: [Everest, Annapurna, Langtang, Mustang, Manaslu]
        sex: [female, male]
        speaks: {several: [English, French, Hindi, Japanese, Hebrew]}
        yrs_exp: 1..30 {} years
        day_fee: 25..80 ${}
        first_aid: yes/no
        bio: text
  forms:
    signup:
      about: sign up for a trek
      slots: {trek: treks, start: date, trekkers: integer, insured: yes/no, name: name, passport: code, email: email}
    hire_guide:
      about: hire a guide
      slots: {guide: guides, from: date, days: integer, name: name, phone: phone}
  meanings: |
    region=Everest: Khumbu; Sagarmatha; Namche; the tallest mountain
    region=Annapurna: from Pokhara; ABC; Fishtail
    region=Langtang: Kyanjin; Helambu side
    region=Mustang: Lo Manthang; the desert plateau
    region=Manaslu: Larkya; Tsum
    region=?: Dolpo; Kanchenjunga; Bhutan
    grade=beginner: first timer; never hiked; novice
    grade=intermediate: some experience; middling
    grade=advanced: hardcore; expert; toughest sort
    lodging=teahouse: trail inn; simple guesthouse
    lodging=tent: camping; under canvas
    lodging=homestay: with a village family; in locals' houses
    lodging=luxury lodge: five star; heated en-suite comfort
    lodging=?: monastery; cave
    seasons=spring: April; pre-monsoon; Easter time
    seasons=summer: July; monsoon
    seasons=autumn: fall; October; Dashain time
    seasons=winter: January; Christmas holidays
    n_days: duration; time needed
    max_alt: top elevation; highest point
    usd: package cost; dollars
    porter_incl: bag carried; someone takes the load
    flight_req: small plane; need to fly in
    sex=female: woman; lady; didi
    sex=male: man; guy
    speaks=French: français; francophone
    speaks=Hindi: Hindustani; Bollywood language
    speaks=Japanese: nihongo; for Tokyo guests
    speaks=Hebrew: ivrit; for Israelis
    speaks=?: Italian; Korean; Polish
    yrs_exp: seasoned; time on the job
    day_fee: daily wage; rate
    first_aid: medical training; wilderness responder
  conversations: |
    open> {greet}Namaste {find:treks}I [never did any hiking in my life](grade=beginner) but want to see the big mountains, I have [one week](n_days at_most)
    offer> {ask:treks}[How high it climbs](max_alt request)?
    offer> {ask:treks}Somebody [carries my bag](porter_incl request)?
    offer> {start:signup}OK I am brave. Register me from [15 October](start)
    ask:trekkers> {fill}Alone, [1](trekkers)
    ask:insured> {no}Not yet

    open> {find:guides}two girls travelling, we'd feel safer with [a woman leading](sex=female)
    list> {find:guides}who knows [ivrit](speaks=Hebrew)
    nomatch> {find:guides}ok [language](speaks forget) not a must
    offer> {ask:guides}[how long she's been guiding](yrs_exp request) {ask:guides}and her [daily rate](day_fee request)
    propose> {yes}yalla hire her

    open> {policy}do you arrange the permits or we do
    open> {policy}Can we leave a suitcase in your Kathmandu office?

    open> {chat}I turned sixty in March, sold my dental practice in Lyon and my children think I've gone mad. {find:treks}I have wanted to walk in the [Khumbu](region=Everest) since I was a boy, but at my age I'd like [a hot bath and a heated room each night](lodging=luxury lodge).
    offer> {ask:treks}And [the bill](usd request) would be?
    offer> {ask:treks}Must one [take the little plane](flight_req request)?
    offer> {find:guides}I'd also want a guide who [parle français](speaks=French).
    offer> {describe:guides}Present him to me.

    open> {find:treks}[terrified of tiny planes](flight_req not)
    ask:region> {find:treks}whatever starts [from pokhara](region=Annapurna)
    list> {find:treks}under [700](usd below)
    offer> {find:treks}[fewer days](n_days less)

    open> {mine}Have you got my permit ready? File [NT-3021](@reference)
    open> {change_mine}My passport was renewed, I need to replace the number in the file

    open> {start:hire_guide}i want [Pemba](guide) again, {chat}he took my brother in 2018
    ask:from> {fill}[nov 2](from)
    ask:days> {fill}with one spare, [13](days)
    ask:name> {fill}[Callum Reyes](name)
    ask:phone> {fill}[+61 491 570 156](phone)
    confirm> {yes}too easy

    open> {find:treks}trek in [Bhutan](region=?)
    nomatch> {ask:treks}what [regions](region options) you operate
    open> {find:treks}I am teacher so only [July](seasons=summer) possible
    offer> {ask:treks}are there [leeches](@text request)
    offer> {why_this}why is this suitable

    open> {off}how tall is K2
    open> {off}can u help w my india visa form

    open> {find:treks}did kili and aconcagua, want [the proper hard stuff](grade=advanced), above [5000m](max_alt above)
    list> {compare:treks}[three passes](trek) v [salt route](trek), which goes [higher](max_alt highest)
    offer> {ask:treks}[where do we sleep](lodging request)
    offer> {pick:treks}thats the one

    open> {start:signup}Kindly enrol [4](trekkers) members for [Gosain Lakes](trek)
    ask:start> {fill}[Coming Sunday](start)
    ask:insured> {yes}Yes all are having policy
    ask:name> {fill}Group leader is [Arindam Chatterjee](name)
    ask:passport> {why}We are Indians, why passport is required?
    ask:passport> {fill}Fine, [Z4410927](passport)
    confirm> {fill}Kindly prepone to [Saturday](start)
    confirm> {yes}Now it is proper

    open> {find:guides}my dad has a heart thing so guide must know [CPR and such](first_aid)
    list> {find:guides}the [most experienced](yrs_exp highest)
    offer> {ask:guides}is he [patient with slow walkers](@text request)
    offer> {ask:guides}[which area](region request) does he work

    open> {cancel_mine}broke my leg skiing, have to pull out of the april trek [NT-1184](@reference)
    done> {policy}can a friend take over my deposit

    open> {find:treks}I want [live with village families](lodging=homestay), and [see few other tourists](@text)
    offer> {ask:treks}it is possible in [December](seasons=winter request)?
    offer> {other:treks}give one more idea
    offer> {ask:treks}[how many days](n_days request) this

    open> {ask:guides}whats the [usual wage](day_fee average) for a guide {ask:treks}and trek [lengths](n_days range) shortest to longest
    open> {count:guides}how many guides do [Hindi](speaks)
    list> {list:guides}names pls

    open> {find:treks}no [camping](lodging=tent not), my back is finished
    list> {find:treks}in [fall](seasons=autumn), between [10](n_days at_least) and [14 days](n_days at_most)
    list> {describe:treks}[number two](@position)
    offer> {find:treks}[same region](region same) but [lower altitude](max_alt less)

    open> {human}my wife is on your trek and I have no news 4 days, I need the office
    open> {policy}do guides carry satellite phone

    open> {compare:guides}[Dawa](guide) or [Karma](guide)?
    list> {compare:guides}who [asks less money](day_fee lowest)
    offer> {ask:guides}does he know [birds and plants](@text request)
    offer> {start:hire_guide}book for [8](days) days
    ask:from> {unsure}flights not fixed yet hmm
    ask:from> {stop}ill come back when i have them

    open> {find:treks}hi I'm in thamel right now and my trekking partner just bailed on me to go to goa and my visa runs out soon so I need whatever is [quickest](n_days lowest) honestly and I'm fine with [basic trail inns](lodging=teahouse)
    offer> {ask:treks}[how tough](grade request)
    propose> {yes}yeah sign me
    ask:start> {fill}[tomorrow](start)?? if poss
    ask:name> {fill}[wren okafor](name), passport [553019284](passport)
    ask:email> {fill}[wren.o@example.com](email)

    open> {help}What kind of questions can I make?
    open> {find:treks}The walled city of [Lo Manthang](region=Mustang), you go there?
    offer> {ask:treks}[Best months](seasons request)?
    offer> {repeat}Could you write that another time

    open> {find:guides}guide who speak [Polish](speaks=?)
    nomatch> {find:guides}then [english](speaks), a [man](sex=male), max [35 per day](day_fee at_most)
    offer> {find:guides}someone with [more years](yrs_exp more) behind him
    offer> {pick:guides}dobrze, him

    open> {policy}What happens if I get altitude sickness, who pays helicopter?
    open> {policy}u rent sleeping bags? {policy}and how do u treat porters

    open> {find:treks}[Mardi Himal](trek=?) pls
    nomatch> {find:treks}something [with flowers blooming](@text) in [April](seasons=spring)
    offer> {ask:treks}[total price](usd request)
    offer> {find:treks}[lighter on the wallet](usd less)?
    propose> {no}nope still too much

    open> {start:signup}[hidden valley](trek) for me and gf, [march 20](start)
    ask:trekkers> {fill}[2](trekkers) duh
    ask:insured> {ask:treks}[whats the highest point](max_alt request), my policy has a cap
    offer> {resume}ok covered. go on w the form
    ask:insured> {yes}yes insured
    confirm> {no}wait date
    change> {fill}[march 22](start) rather than [20](start not)

    open> {mine}how much balance remains on [NT-7702](@reference)
    open> {thank}dhanyabad {bye}see you in Nepal

    open> {find:treks}done [a few multi day hikes in the alps](grade=intermediate), nothing crazy
    ask:region> {find:treks}[you tell me](@asked dontcare)
    list> {find:treks}[two](@top) [longest](n_days highest)
    list> {ask:treks}back to back thats how many [days](n_days total)

    open> {find:treks}I like to carry my own pack so [porter](porter_incl dontcare) is irrelevant, around [1200 dollars](usd around)
    list> {find:treks}not [Everest](region not), {chat}I saw the photo with 300 people queueing
    list> {recap}run through what ive said
    list> {restart}start over please {find:guides}guides for [Tsum and Larkya](region=Manaslu)

    open> {change_mine}flight from doha delayed a day, move our start back, [NT-5560](@reference)
    open> {off}whats the time difference with nepal

    open> {describe:guides}Who is [Happy](guide)? {chat}Nice name :)
    offer> {ask:guides}Can speak [nihongo](speaks=Japanese request)?
    offer> {ask:guides}Has [medical training](first_aid request)?
    offer> {other:guides}Please introduce different person.
    offer> {start:hire_guide}I request this person from [May 3](from), [five](days) days, I am [Haruka Mori](name).
    ask:phone> {fill}[+81 70 5550 2231](phone)
    confirm> {yes}Hai.

    open> {find:treks}with kids 8 and 11, stay below [3500 m](max_alt below), [someone to take the rucksacks](porter_incl)
    offer> {ask:treks}any [scary hanging bridges](@text request)
    offer> {find:treks}try [Kyanjin](region=Langtang) way
    nomatch> {undo}nope go back

    open> {cancel_mine}We decided to go without guide, so release Bishnu from our booking.
    open> {policy}Oh wait, is it even allowed to trek without one now?

    open> {list:treks}all treks
    list> {find:treks}drop [Poon Hill](trek not), too short
    list> {ask:treks}does [Yak Trail](trek) [pass any monasteries](@text request)
    offer> {find:treks}i could go [longer](n_days more) than that

    open> {start:signup}i want to join a group departure
    ask:trek> {fill}the [base camp](trek=Base Camp Classic) one
    ask:start> {fill}email is [farid.z@example.com](email)
    ask:start> {fill}[1 oct](start), {chat}i land sept 29
    ask:trekkers> {fill}[three](trekkers) and we all [have cover](insured)
    ask:passport> {fill}[A08812345](passport)
    confirm> {yes}betul
    done> {start:hire_guide}and get us [Lhakpa](guide), under the [same name](name same)

    open> {find:guides}a guide [who is good photographer](@text), minimum [10 years](yrs_exp at_least)
    offer> {find:guides}anybody [charging less](day_fee less)
    offer> {human}could i video call your manager first

    open> {policy}bank transfer or can I use Wise
    open> {mine}i sent 200 yesterday, did it show on my booking

    open> {count:treks}How many go [under canvas](lodging=tent)?
    list> {compare:treks}What separates [Salt Route](trek) from [Forbidden Kingdom](trek)?
    list> {ask:treks}Can I [charge camera batteries](@text request) on the [first](@position)?
    propose> {unsure}Let me sleep over it

    open> {find:treks}cant we sleep in a [monastery](lodging=?)
    nomatch> {find:treks}[accommodation](lodging dontcare) whatever then, just [great sunrise viewpoint](@text)
    offer> {ask:treks}[which part of nepal](region request)
    offer> {start:signup}lock in [2](trekkers) for [boxing day](start)
    ask:name> {fill}[Mele Fonua](name)

    open> {off}is yeti real lol
    open> {greet}jk hi {find:guides}who's ur [cheapest](day_fee lowest) guide
    offer> {ask:guides}[man or woman](sex request)?

    open> {chat}I have read every book about Everest and after the last one, where half of them die, I decided to admire it from a different valley. {find:treks}What do you have in [Langtang](region)? {policy}Is the bus from Kathmandu included?
    list> {chat}I run 10 km on Sundays. {ask:treks}[How difficult](grade request) is the [first](@position)? {ask:treks}[How high](max_alt request)?
    offer> {chat}Winter at home in Tromsø is enough for me. {find:treks}It should go in [October](seasons=autumn).
    offer> {start:signup}Sign me up for [the 9th](start). {chat}My leave begins on the 5th.
    ask:insured> {yes}I am, {chat}it cost 340 euro so I'd better be

    open> {chat}my yoga teacher's called Maya, small world {find:guides}need a guide for [manaslu](region) {ask:guides}whats the [fee](day_fee average) roughly
    offer> {chat}i did 2 yrs of french, cant say a word {ask:guides}[what languages](speaks request) {ask:guides}[first aid](first_aid request)?
    offer> {other:guides}who else {chat}just being thorough, mum's orders
    propose> {yes}yep hire {policy}how much should i tip {chat}someone said 15 percent

    open> {chat}We are third day at the airport waiting for clouds to go away and have learned every card game that exists in five countries. {change_mine}Please switch our booking to a trek by road. {policy}Is the flight money returned?
    open> {chat}I bought a tent in Thamel for 40 dollars, probably fake. {mine}What time is my briefing for [NT-8236](@reference)? {policy}Do you lend poles?
    open> {chat}Got a job offer starting March 1. {cancel_mine}I have to withdraw from the spring group. {bye}Maybe next year, bye.

    open> {chat}Myself and three batchmates from IIT, all now with paunch and blood pressure, took an oath at the reunion after some drinks. {compare:treks}Between [Poon Hill](trek) and [Balcony](trek) which is [shorter](n_days lowest)? {policy}Any SAARC discount?
    offer> {chat}Suresh is carrying 18 kg of snacks. {ask:treks}[Porter](porter_incl request) is provided?
    offer> {chat}Our wives went to a luxury lodge in Coorg. {ask:treks}[Where we will be staying](lodging request)? {ask:treks}And [cost](usd request)?
    offer> {pick:treks}Done, this only. {chat}Before anyone becomes sober.

    open> {chat}jetlagged, its 3am here {count:guides}how many [women](sex=female) guides {policy}r they paid same as the men
    list> {chat}karma's gonna get me for asking so much lol {describe:guides}who is [Sunita](guide)
    offer> {thank}thx {chat}reading her bio to my 2 flatmates

savanna_safaris:
  tables:
    safaris:
      noun: safari
      columns:
        safari: [Great Crossing, Baobab, Big Five Express, Silverback, Delta Drift, Red Dunes, Flamingo, Pride, Dust and Stars, Little Explorer]
        ctry: [Kenya, Tanzania, Botswana, Uganda, Namibia, South Africa]
        mode: [jeep, walking, canoe, balloon, self-drive]
        tier: [budget, mid-range, luxury]
        wildlife: {several: [lions, elephants, rhinos, gorillas, birds, wildebeest]}
        nts: 2..14 {} nights
        pp_usd: 450..9000 ${}
        min_age: 0..16 {} years
        next_dep: date
        malaria_free: yes/no
        overview: text
  forms:
    hold:
      about: hold places on a safari
      slots: {safari: safaris, depart: date, adults: integer, children: integer, room: [double, twin, single], name: name, email: email}
    callback:
      about: have a safari planner call back
      slots: {name: name, phone: phone, day: date, time: time}
  meanings: |
    ctry=Kenya: Masai Mara; Amboseli; from Nairobi
    ctry=Tanzania: Serengeti; Ngorongoro; Arusha
    ctry=Botswana: Okavango; Chobe; Maun
    ctry=Uganda: Bwindi; Entebbe; Ugandan
    ctry=Namibia: Etosha; Sossusvlei; Windhoek
    ctry=South Africa: Kruger; SA; near Cape Town
    ctry=?: Zambia; Rwanda; Madagascar
    mode=jeep: 4x4 with a driver; Land Cruiser; game drives
    mode=walking: on foot; bush hike
    mode=canoe: mokoro; paddling
    mode=balloon: hot air; floating above the plains
    mode=self-drive: behind the wheel myself; own rental car
    mode=?: horseback; train; quad bike
    tier=budget: backpacker; shoestring; no frills
    tier=mid-range: three star; comfortable but not fancy
    tier=luxury: high end; five star; pampered
    wildlife=lions: simba; king of the jungle
    wildlife=elephants: tuskers; jumbos
    wildlife=rhinos: rhinoceros; the horned ones
    wildlife=gorillas: great apes; silverbacks
    wildlife=birds: ornithology; twitching; shoebill
    wildlife=wildebeest: gnu; the migration herds
    wildlife=?: tigers; penguins; lemurs
    nts: trip length; how long away
    pp_usd: cost each; price per traveller
    min_age: age limit; youngest allowed
    next_dep: leaves when; upcoming date
    malaria_free: no tablets needed; outside the mosquito fever zone
  conversations: |
    open> {greet}Jambo! {find}I want to see [the gnus crossing the river like in the documentary](wildlife=wildebeest)
    ask:ctry> {find}[Serengeti](ctry=Tanzania) or [Mara](ctry=Kenya or), both good
    list> {compare}which from [Great Crossing](safari) and [Pride](safari) is [less costly](pp_usd lowest)
    offer> {ask}[when it leaves next](next_dep request)
    propose> {yes}hold it for us
    ask:adults> {fill}[2](adults) and [0](children) kids

    open> {find}im pregnant so [cant take antimalarials](malaria_free)
    offer> {ask}are the [roads very rough](@text request)
    offer> {ask}[what country](ctry request) is it in
    offer> {start:callback}can a planner ring me about it
    ask:phone> {fill}[07700 900812](phone), {chat}im in meetings til 2
    ask:time> {fill}[3pm](time)

    open> {policy}Yellow fever vaccination is obligatory for your trips?
    open> {policy}are international flights part of the price

    open> {chat}My grandfather worked on the railway in Mombasa before moving back to Gujarat and he always told us stories. {find}Now I'd like to take him back to [Kenya](ctry), he is 81 so it should be [top class with every comfort](tier=luxury).
    offer> {ask}Is there [a doctor within reach](@text request)?
    offer> {ask}[How many nights](nts request)?
    offer> {find}Something [briefer](nts less) would tire him less.

    open> {find}student, [shoestring](tier=budget), wanna see [simba](wildlife=lions)
    offer> {ask}[$$?](pp_usd request)
    offer> {find}bruh. under [600](pp_usd below)
    nomatch> {bye}ill be back when im rich

    open> {mine}Is my hold [SF-2290](@reference) still active or expired?
    open> {change_mine}Please change our room from double to twin there.

    open> {find}where can i see [tigers](wildlife=?)
    nomatch> {ask}oh. which [animals](wildlife options) then
    open> {find}[the big apes in the mist](wildlife=gorillas)!
    offer> {ask}[how old must kids be](min_age request)
    offer> {ask}is the [hike to reach them hard](@text request)

    open> {start:hold}We have decided for [Delta Drift](safari).
    ask:depart> {fill}[9 June](depart).
    ask:adults> {fill}[Four](adults), two couples.
    ask:children> {fill}[None](children), thank God.
    ask:room> {fill}[One big bed](room=double) for each.
    ask:name> {fill}[Henrike Oostveen](name), [h.oostveen@example.com](email)
    confirm> {yes}Klopt. {policy}How long do you keep the option open?

    open> {off}how fast can a cheetah run
    open> {off}which zoom lens should i buy

    open> {find}We don't like chauffeurs, we want [take the wheel ourselves](mode=self-drive)
    ask:ctry> {find}[Etosha](ctry=Namibia)
    offer> {ask}Has the car [a tent on the roof](@text request)?
    offer> {find}[Same country](ctry same) but [more nights](nts more)
    offer> {pick}Jawohl, we favour this.

    open> {find}youngest is [6](min_age at_most), she's obsessed w [dumbo](wildlife=elephants)
    list> {find}no [walking](mode not) obv
    list> {describe}[little explorer](safari) sounds apt, details?
    offer> {ask}do we need [the mosquito pills](malaria_free request)

    open> {cancel_mine}lost my job, let go of the places on [SF-8143](@reference)
    done> {thank}thanks for understanding

    open> {ask}[ballpark](pp_usd average) for [botswana](ctry)?
    open> {find}wow ok. anywhere except [Botswana](ctry not), [decent but not fancy](tier=mid-range)
    list> {count}how many r those
    list> {find}[soonest](next_dep lowest)

    open> {find}I wish to propose to her [floating in the sky at sunrise](mode=balloon)
    offer> {ask}can they [arrange champagne and a photographer](@text request)
    offer> {start:hold}keep [2](adults) places, name [Mateus Figueiredo](name)
    ask:depart> {fill}[sept 18](depart) {chat}we met on the 20th 5 years ago
    ask:email> {why}will you send mail? she reads my inbox
    ask:email> {fill}use work one [mfig.work@example.com](email)

    open> {human}for this much money i want to talk to a human
    open> {policy}are u bonded if u go bankrupt

    open> {find}Serious [twitcher](wildlife=birds), 3,100 species. At least [8 nights](nts at_least).
    offer> {why_this}On what grounds that one?
    offer> {ask}[How does one get about](mode request) on it?
    offer> {other}Alternatives?

    open> {start:callback}pls phone me, too complicated to type
    ask:name> {fill}[blessing](name)
    ask:phone> {fill}[+234 803 555 0121](phone)
    ask:day> {fill}[tomorrow](day) by [10](time)
    confirm> {no}ehn no, {fill}[friday](day) not [tomorrow](day not)
    confirm> {yes}oya fine

    open> {find}safari on [horseback](mode=?)
    nomatch> {find}what about [gliding in a dugout](mode=canoe)
    offer> {ask}[hippos ever tip them](@text request)??
    propose> {no}yeah no 😂

    open> {help}not sure where to begin
    open> {find}um, [first safari, see a bit of everything](@text), roughly [3000](pp_usd around) each
    offer> {ask}[what would we spot](wildlife request)
    offer> {find}could stretch to [a bit pricier](pp_usd more)

    open> {find}ok so we have a wedding in johannesburg on the fourteenth and then a gap before we fly home and everyone says we'd be crazy not to do [kruger](ctry=South Africa) but it can only be like [four nights](nts at_most) tops
    offer> {ask}chance of [rhino](wildlife=rhinos request)? {ask}and [how posh](tier request) is it
    offer> {start:hold}pencil us in for [the 16th](depart)
    ask:adults> {fill}[3](adults) plus [a](children) teenager
    ask:room> {fill}[separate beds](room=twin)

    open> {compare}[Baobab](safari), [Flamingo](safari), [Red Dunes](safari): compare
    list> {compare}[longest](nts highest) of them?
    offer> {repeat}sorry which
    offer> {ask}and all three, [Baobab](safari), [Flamingo](safari) and [Red Dunes](safari), would [cost](pp_usd total) in sum

    open> {policy}luggage weight limit on bush planes?
    open> {policy}Is there single supplement {policy}and do you give discount for residents of East Africa

    open> {find}leaving after [1 August](next_dep above), [Land Cruiser with open roof](mode=jeep), [Bwindi](ctry=Uganda)
    nomatch> {recap}tell me what you've got down
    nomatch> {find}take away the [date](next_dep forget)
    offer> {find}anything that leaves [earlier](next_dep less)

    open> {find}do you sell the [Kilimanjaro Combo](safari=?)
    nomatch> {find}or anything in [Zambia](ctry=?)
    nomatch> {list}alright, everything then
    list> {pick}the [fifth](@position) appeals

    open> {start:hold}reserve [Silverback](safari) for me, [room to myself](room=single)
    ask:depart> {ask}is the [permit included](@text request) in that one
    offer> {resume}great, back to my hold
    ask:depart> {fill}[jan 12](depart)
    ask:name> {fill}[Dr Yun Seo-yeon](name)
    confirm> {unsure}hmm it's a lot of money
    confirm> {stop}no I can't, discard it

    open> {mine}what time is the planner calling me today
    open> {change_mine}make that call 5pm instead

    open> {find}I want to [feel the bush under my boots](mode=walking)
    ask:tier> {find}[either way](@asked dontcare)
    offer> {ask}is the [ranger armed](@text request)
    offer> {find}not [Dust and Stars](safari not), {chat}my ex-wife is on that one in May

    open> {ask}what's the [price](pp_usd range) span
    open> {find}[top four](@top) [dearest](pp_usd highest), {chat}client is a footballer
    list> {find}needs [total privacy, no other guests](@text)
    offer> {start:callback}have someone call [Jordan Vale](name) on [+44 20 7946 0321](phone)

    open> {off}can I adopt a baby elephant online
    open> {policy}do you support hunting in any way

    open> {find}nothing [five star](tier=luxury not), I feel guilty. I'm not worried about [malaria](malaria_free dontcare).
    list> {find}one that [gives back to local communities](@text)
    offer> {undo}hmm remove that last bit
    list> {restart}in fact begin fresh

    open> {cancel_mine}no need for the callback anymore, got my answer here
    done> {no}all sorted

    open> {count}how many trips have [rhinos](wildlife)
    list> {find}and accept a [3 year old](min_age at_most)
    offer> {ask}is there [babysitting](@text request)
    propose> {yes}sí, por favor {fill}[2](adults) adults [1](children) niño
    ask:depart> {fill}[20 of december](depart)
    ask:name> {fill}[Camila Restrepo](name)
    confirm> {no}falta algo, one is wrong
    change> {fill}children are [2](children), I forgot the baby jaja

    open> {describe}[big five express](safari) gist
    offer> {ask}[min age](min_age request)
    offer> {find}one that takes [younger](min_age less) kids
    offer> {ask}[dates](next_dep request)

    open> {policy}If the border closes, could we get out of the contract?
    open> {mine}Keep it for now. Which name is on [SF-0657](@reference)?

    open> {find}from [5](nts at_least) to [7 nights](nts at_most) with [sleeping under open sky](@text)
    offer> {reject}pass
    offer> {ask}[per person](pp_usd request) its what
    offer> {human}put me thru to whoever planned it

    open> {start:callback}Can your advisor telephone on [Monday](day)? I am [Mr. Haile Tesfaye](name).
    ask:time> {fill}Morning, [9:30](time) Addis time.
    ask:phone> {fill}It is [+251 91 555 0108](phone).
    confirm> {yes}Quite so.
    done> {start:hold}Meanwhile hold [Pride](safari) in the [same name](name same).
    ask:adults> {fill}[Six](adults) of us.

    open> {off}lion king or madagascar, which is the better film
    open> {find}anyway. [Chobe](ctry=Botswana), [good for photographers](@text)
    offer> {ask}do u see [tuskers](wildlife=elephants request) on it

    open> {chat}We went to Kenya in 2015 and saw so many lions that by day four my husband stayed in the tent doing sudoku. {find}Now we are curious about [Namibia](ctry). {policy}Do you help with visas?
    list> {chat}We are both 67. {ask}[How long](nts request) is the [first](@position)? {ask}And is it [very basic or comfortable](tier request)?
    offer> {chat}The new kitchen cost 12000 so we're a little careful. {find}Anything [less dear](pp_usd less)?
    offer> {start:hold}Hold it for [May 11](depart). {chat}Our daughter marries in June.
    ask:room> {chat}After 40 years of his snoring, {fill}[a bed each](room=twin).

    open> {chat}i drive a jeep in dubai traffic, thats wild enough 😂 {find}wanna see [rhinos](wildlife) {count}how many trips
    list> {chat}office wifi is called Flamingo lol {describe}open [Baobab](safari) {ask}[next date](next_dep request)?
    offer> {chat}no kids, just 2 cats {ask}[malaria](malaria_free request) situation? {policy}is there wifi in camps
    propose> {unsure}maybe {chat}bonus gets announced on the 28th

    open> {chat}The embassy has had my passport for five weeks and when I phone they play me a flute music for forty minutes. {change_mine}Extend my hold please, [SF-4471](@reference). {policy}How many times can it be extended?
    open> {chat}My sister booked Uganda with you and got a nice hat. {mine}Has my welcome pack been sent? {policy}Do you post to Malta?
    open> {chat}we're buying a house instead, 30 yr mortgage yay {cancel_mine}release our places {bye}bye

    open> {chat}I am organising for eleven cousins who live in six countries and cannot agree even on which app to use for disagreeing. {start:callback}I need a planner to phone me. {policy}Is the consultation free?
    ask:day> {chat}Monday I operate all day. {fill}[Tuesday](day).
    ask:time> {fill}[6pm](time) {chat}clinic closes 5:30
    ask:name> {fill}[Parisa Daneshvar](name), {chat}my cousin Ali may have written too

    open> {chat}my 4 year old popped his balloon so excuse the typos {ask}wat [countries](ctry options) do u do {policy}do kids pay less
    open> {chat}birds bore me honestly but whatever {find}[tanzania](ctry) pls
    offer> {chat}friend said 5k minimum, hope not {ask}[price](pp_usd request) {ask}n [youngest allowed](min_age request)

    open> {list}show all safaris in [Kenya](ctry)
    offer> {similar}the same trip but [walking](mode)
    offer> {reject}not that one, {chat}too many tiny planes
    offer> {similar}similar with [fewer nights](nts less)

    open> {start:hold}keep places for [two](adults) adults leaving [14 September](depart)
    confirm> {ask}how many [children](children request) did I list
    done> {no}no, we're thrilled, that's all

    open> {list}every [canoe](mode) trip
    offer> {similar}like that but open to [younger kids](min_age less)
    offer> {reject}we've decided against that one

    open> {similar}something like [Baobab](safari) in [Botswana](ctry)

    open> {start:hold}pencil us in for [February 2](depart), a [double](room)
    confirm> {ask}what [room](room request) type is noted

    open> {human}I'd like a safari specialist to phone
