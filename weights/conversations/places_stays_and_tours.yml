# A coach holiday firm, a ski chalet company and a village estate agent.
places_coach_holidays:
  tables:
    tours:
      noun: tour
      columns:
        tour: [Tulip Time, Tinsel and Turkey, Lochs and Glens, Edelweiss, Poppy Trail, Riviera, Emerald, Rhine Castles, Mystery, Golden Mile]
        dest: [Holland, Scotland, Austria, Belgium, Ireland, Germany, England]
        theme: [gardens, battlefields, markets, railways, scenery, cabaret]
        season: [spring, summer, autumn, winter]
        meals: [breakfast only, half board, full board]
        coach: {several: [toilet, wifi, lift, reclining seats, hot drinks, hostess]}
        days: 3..12 {} days
        pp: 169..1400 £{}
        sgl_supp: yes/no
        home_pu: yes/no
        itin: text
  forms:
    book:
      about: book seats on a tour
      slots: {tour: tours, date: date, people: integer, seat: [front, middle, back], name: name, phone: phone}
  meanings: |
    dest=Holland: Dutch; Netherlands; Keukenhof; Amsterdam; Delft; land of clogs
    dest=Scotland: Highlands; Oban; Skye; Scottish; Loch Lomond; the Trossachs
    dest=Austria: Tyrol; Salzburg; Austrian; Innsbruck; Sound of Music country
    dest=Belgium: Bruges; Ypres; Flanders; Belgian; Ghent; Menin Gate
    dest=Ireland: Killarney; Ring of Kerry; Irish; Galway; Eire; Blarney
    dest=Germany: Black Forest; Cologne; Bavaria; German; Moselle; Deutschland
    dest=England: Blackpool; Torquay; English; Eastbourne; Scarborough
    dest=?: Switzerland; Wales; Poland
    theme=gardens: flowers; blooms; horticulture; bulb fields; borders and roses
    theme=battlefields: trenches; war graves; WW1; military history; remembrance
    theme=markets: stalls; shopping; gluhwein huts; bargain hunting; bazaars
    theme=railways: steam trains; locos; narrow gauge; scenic lines; engines
    theme=scenery: views; landscapes; beauty spots; panoramas; mountains and lakes
    theme=cabaret: live entertainment; tribute acts; a turn each night; variety; singalong
    theme=?: wine tasting; cathedrals; bowls
    season=spring: Easter; April; blossom time; May
    season=summer: July; August; the warm months; June
    season=autumn: October; fall; leaves turning; back end
    season=winter: December; Christmas time; January; the cold months
    meals=breakfast only: B&B; just the morning meal; dinner not included
    meals=half board: DBB; breakfast and dinner; two meals; HB
    meals=full board: three meals; all meals; lunch as well; FB
    meals=?: self catering; all inclusive
    coach=toilet: loo; WC; washroom; lavatory
    coach=wifi: internet; online; web access
    coach=lift: hoist; wheelchair platform; can't climb the steps
    coach=reclining seats: lie back; tilt to doze; sleeper seats
    coach=hot drinks: a cuppa; tea and coffee; a brew; urn
    coach=hostess: stewardess; courier; attendant; trolley service
    coach=?: television; tables; footrests
    days: length; how long away; duration; time gone
    pp: price each; cost; fare; per head
    sgl_supp: extra for being alone; solo surcharge; single room charge; lone traveller penalty
    home_pu: door to door; collected from the house; taxi from home; fetched
    dest: country; where it goes; destination
    season: time of year; when it runs; months
    meals: food; catering; board
    theme: subject; what it is about; special interest; focus
    coach: on-board comforts; what the bus has; vehicle features
    theme=gardens: Chelsea blooms; arboretums; rhododendrons
    dest=England: the Cotswolds; Yorkshire Dales; Cornwall
  conversations: |
    open> {chat}It's my first time away since I lost Arthur 2 years ago. {find}I don't see why I should [pay extra for being on my own](sgl_supp not)
    ask:theme> {find}I do love [a herbaceous border](theme=gardens)
    offer> {ask}Is it [a friendly crowd](@text request)? And do you [fetch me from the house](home_pu request)?
    offer> {find}I'd not want to leave the cat so long, something [shorter](days less)
    offer> {start:book}I'll be brave. [One](people) seat.
    ask:seat> {fill}[Up by the driver](seat=front), I get sick otherwise
    ask:name> {fill}[Iris Pocklington](name)
    confirm> {yes}Yes dear

    open> {find}grandad wants to see [the trenches](theme=battlefields) at [ypres](dest=Belgium)
    offer> {ask}can u [stop at a particular grave](@text request)
    offer> {ask}hes 88, [loo on the bus](coach=toilet request)? {policy}n does he need insurance
    offer> {similar}one like that where he [doesnt have to climb the steps](coach=lift)
    propose> {yes}yh {fill}me n him so [2](people)
    ask:date> {fill}[nov 9](date)
    ask:phone> {fill}[07700 900028](phone)
    confirm> {yes}all good

    open> {find}I am au pair here and want to see [Isle of Skye](dest=Scotland) for [small money](pp lowest)
    offer> {ask}Go also [young people](@text request)?
    offer> {ask}[Which food is included](meals request)?
    offer> {find}My free time is only [in August](season=summer)
    offer> {reject}This one is not for me
    list> {compare}[Mystery](tour) or [Lochs and Glens](tour), which has [less days](days lowest)?
    offer> {policy}Where the bus starts?
    offer> {thank}Thank you for patience

    open> {find}Me and Val fancy [mooching round stalls with a mulled wine](theme=markets) in [Cologne](dest=Germany) or [Salzburg](dest=Austria or)
    list> {compare}What's [Edelweiss](tour) got that [Rhine Castles](tour) hasn't?
    offer> {ask}Do we get [much free time](@text request)?
    offer> {find}We must have [a cuppa on the move](coach=hot drinks) and [no overnight driving](@text)
    offer> {find}Can you [shave a bit off the price](pp less)?
    offer> {describe}What happens each day?
    offer> {pick}Val says that one, so that one

    open> {mine}My luggage labels haven't arrived for [CH7712](@reference)
    done> {change_mine}And could we be picked up at Retford instead?
    done> {policy}How many cases each? {off}Oh and what won the 3.30 at Doncaster?

    open> {find}do u go [switzerland](dest=?)
    nomatch> {ask}[where](dest options) then
    list> {find}[ring of kerry](dest=Ireland), mum likes [lookin out the window at views](theme=scenery)
    offer> {ask}is it [one hotel the whole time](@text request) n [how much](pp request)
    offer> {find}[600](pp at_most) is my limit
    nomatch> {find}fine ignore the [cost](pp forget)
    offer> {why_this}why this 1 tho
    offer> {unsure}ill show her tonite

    open> {chat}There's a gang of us from the bowls club, we went to Holland in 2019 and it was all very pretty but we were in bed by nine. {find}This time we want [a turn on every night](theme=cabaret).
    ask:dest> {find}Half of them have no passport so [Blackpool or the like](dest=England)
    list> {find}Not [when it's freezing](season=winter not), and [three square meals](meals=full board)
    list> {ask}Has the [first](@position) got [bingo](@text request)?
    offer> {other}What else might suit?
    offer> {start:book}Put [sixteen](people) down, we're the rowdy lot so [at the rear](seat=back)
    ask:name> {fill}[Big Ken Royle](name)
    confirm> {no}Whoa, {fill}[fifteen](people) not [sixteen](people not)

    open> {cancel_mine}I've had a fall and must give up my place on the 4th
    done> {human}Could Julie ring me, I can't type well with this wrist
    done> {bye}God bless

    open> {start:book}I want to buy [Tulip Time](tour) for my parents
    ask:date> {ask}[In which part of year](season request) it goes?
    offer> {resume}OK let us finish booking
    ask:date> {fill}[16 April](date), name [Nguyen Thi Lan](name)
    ask:phone> {why}They not speak English, why need phone?
    ask:seat> {repeat}What you mean, say again
    ask:seat> {stop}Wait, visa is problem. I stop here.

    open> {greet}Morning all. {find}Has [Alpine Splendour](tour=?) been dropped?
    nomatch> {similar}Then the next best to [Riviera](tour), with [steam engines](theme=railways) in it
    offer> {ask}Can I [tip my seat back for a doze](coach=reclining seats request)?
    offer> {find}[Same country](dest same), [a longer stay](days more)
    offer> {undo}No, as you were
    offer> {reject}Come to think of it I've done that one twice
    offer> {recap}Refresh my memory on what I asked

    open> {help}wot can i do on here
    open> {count}how many go [when the leaves turn](season=autumn)
    list> {ask}[avg cost](pp average)? n [shortest to longest](days range)?
    list> {find}[2](@top) [cheapest](pp lowest) w [not much walking](@text)
    list> {compare}is [emerald](tour) [dearer](pp highest) than [golden mile](tour)
    offer> {restart}reset {find}[dutch](dest=Holland) trips about [5 days](days around)
    list> {list}all of em
    propose> {no}nah

    open> {find}I've no way of getting to a depot so it must be [door to door](home_pu)
    ask:season> {find}[Any time at all](@asked dontcare)
    offer> {ask}Is there [a lady who comes round looking after you](coach=hostess request)? {chat}There was on Wallace Arnold in 1985
    offer> {find}I'd like [a ground floor bedroom](@text), and [breakfast and dinner](meals=half board) is ample
    offer> {ask}Would I be [charged more for a room to myself](sgl_supp request)?
    offer> {start:book}Please reserve it
    ask:phone> {fill}[01632 960507](phone), let it ring
    confirm> {no}That isn't right
    change> {fill}I wanted [halfway down the coach](seat=middle)

    open> {find}xmas pressie for the olds, somethin [around easter](season=spring) w [a boat ride](@text)
    offer> {ask}can they [get on the internet](coach=wifi request) on the bus {policy}do u do gift cards
    offer> {similar}similar but [bruges](dest=Belgium)
    list> {compare}[poppy trail](tour) vs the [2nd](@position) one
    offer> {ask}[how long r they gone](days request) {chat}need the house for a party lol
    done> {mine}also did my payment from tues clear

    open> {find}My wife likes [Tyrol](dest=Austria), we want tour [with yodel evening](@text)
    offer> {ask}[What is the main subject](theme request) of this tour?
    offer> {find}We are on diet, [only morning meal](meals=breakfast only) is enough
    offer> {policy}Can we choose the seats?
    offer> {pick}Good, we are decided for this

    open> {chat}Bernard was a signalman at Crewe for 41 years. {find}Anything with [locomotives](theme=railways) will keep him quiet
    offer> {ask}Do we get to [look round the engine sheds](@text request)?
    offer> {similar}Could you match that in [the Black Forest](dest=Germany)?
    offer> {ask}Is [dinner found](meals request), and [what's the fare](pp request)?
    offer> {reject}He's pulled a face. Not that, then.
    offer> {find}Try [when the blossom's out](season=spring), somewhere [with a dance floor](@text) for me
    offer> {bye}His programme's starting, I'll be back
places_ski_chalets:
  tables:
    chalets:
      noun: chalet
      columns:
        chalet: [Marmotte, Snowdrop, Bergblick, Powder, Le Refuge, Stella Alpina, Chamois, First Tracks, Ibex, Alpenglow]
        ctry: [France, Austria, Switzerland, Italy, Andorra, Canada]
        svc: [catered, self catered, breakfast only]
        ski_lvl: [beginner, intermediate, expert]
        facs: {several: [hot tub, sauna, boot warmers, fireplace, cinema room, creche, parking]}
        arr_day: [Saturday, Sunday]
        slps: 4..22
        wk_gbp: 900..14000 £{}
        lift_m: 0..1800 {} m
        alt_m: 800..2300 {} m
        shuttle: yes/no
        blurb: text
  forms:
    option:
      about: reserve a chalet for a week
      slots: {chalet: chalets, arrive: date, adults: integer, kids: integer, passes: yes/no, name: name, email: email}
  meanings: |
    ctry=France: Meribel; Three Valleys; French Alps; Chamonix; Val d'Isere; Morzine; Savoie
    ctry=Austria: St Anton; Tyrol; Kitzbuhel; Austrian; Mayrhofen; Ischgl
    ctry=Switzerland: Verbier; Zermatt; Swiss; the Matterhorn; Wengen; Davos
    ctry=Italy: Dolomites; Cortina; Italian; Aosta; Livigno; Sella Ronda
    ctry=Andorra: Pyrenees; Soldeu; Arinsal; Pas de la Casa; Andorran
    ctry=Canada: Whistler; Banff; the Rockies; Canadian; British Columbia
    ctry=?: Japan; Norway; Bulgaria
    svc=catered: with a chef; meals cooked for us; chalet host; dinner provided; fully hosted
    svc=self catered: cook our own; DIY meals; no staff; SC; fend for ourselves
    svc=breakfast only: B&B; morning meal; just brekkie; croissants delivered
    svc=?: all inclusive; room service
    ski_lvl=beginner: never skied; nursery slopes; greens; first timers; snowplough; novice
    ski_lvl=intermediate: reds and blues; cruisy runs; a few weeks' experience; parallel turns; improver
    ski_lvl=expert: black runs; off piste; couloirs; advanced; steeps; moguls
    facs=hot tub: jacuzzi; whirlpool; outdoor bubbles; soak under the stars
    facs=sauna: sweat room; Finnish cabin; dry heat; hot room
    facs=boot warmers: heated racks; dry boots; toasty boots; boot dryer
    facs=fireplace: log fire; hearth; wood stove; roaring blaze
    facs=cinema room: film nights; home theatre; big screen; movie den
    facs=creche: nanny; childcare; baby minding; nursery
    facs=parking: driving out; garage; car space; somewhere for the motor
    facs=?: pool; gym; wine cellar
    arr_day=Saturday: Sat; Sat to Sat; start of the weekend
    arr_day=Sunday: Sun; Sun to Sun; end of the weekend
    arr_day=?: Friday; Wednesday
    slps: beds; group size; takes how many; capacity
    wk_gbp: weekly price; cost; rent; rate for the week
    lift_m: walk to the gondola; distance to the slopes; how far the chair is; near the piste
    alt_m: height; elevation; how high; above sea level
    shuttle: minibus; driver service; ride to the slopes; chauffeur
    ctry: where it is; nation; which Alps
    svc: food arrangements; board; catering
    ski_lvl: standard; ability; difficulty of runs
    facs: amenities; comforts; what the place has; extras
    arr_day: changeover; turnaround day; when the week starts
    ski_lvl=?: ski jumping; cross country; biathlon
  conversations: |
    open> {chat}Did Italy last Feb and it was grass by Wednesday. {find}I want to be [as high up as possible](alt_m highest) with beds for [ten](slps fits)
    offer> {ask}Will someone [do the cooking](svc=catered request), and is [wine included](@text request)?
    offer> {ask}[How far do we clomp in boots](lift_m request)?
    offer> {find}The girls will mutiny. [Closer](lift_m less).
    offer> {start:option}Bag it for [Feb 15](arrive), [six](adults) adults and [four](kids) sprogs
    ask:passes> {yes}May as well
    ask:name> {fill}[Hugo Fairbairn](name)
    confirm> {yes}Super

    open> {find}[none of us hav ever been on skis](ski_lvl=beginner) lol
    ask:ctry> {find}heard [soldeu](ctry=Andorra) is good
    offer> {find}we'll [live on pasta we make](svc=self catered), want [bars nearby](@text)
    offer> {ask}[jacuzzi](facs=hot tub request)?? {policy}can we all pay seperately
    offer> {similar}same kinda place [w bubbles outside](facs=hot tub)
    offer> {ask}[total for the wk](wk_gbp request)
    offer> {reject}rip. not that 1
    offer> {unsure}brb group chat

    open> {find}We search chalet near [Matterhorn](ctry=Switzerland), we ski only [off piste and black](ski_lvl=expert)
    list> {compare}[Ibex](chalet) and [Bergblick](chalet), who is [more high](alt_m highest)?
    offer> {ask}Can owner [organise mountain guide](@text request)?
    offer> {find}We drive from Brno so need [place for auto](facs=parking)
    propose> {yes}Yes reserve
    ask:adults> {fill}[Five](adults) men, arriving [7 March](arrive)
    ask:passes> {no}We have season card
    ask:name> {fill}[Ondrej Svoboda](name)

    open> {chat}We haven't skied since the twins came along, they're 18 months now, and my mother-in-law has made it clear she is not available. {find}So we need [somebody to have the babies](facs=creche).
    ask:ski_lvl> {find}We're happy [cruising blues and reds](ski_lvl=intermediate)
    offer> {ask}Are there [stair gates](@text request)? Does anyone [run you to the slopes](shuttle request)?
    offer> {find}It's enormous, something [cosier](slps less)
    offer> {similar}Its like in [the Three Valleys](ctry=France), perhaps?
    offer> {describe}Sell it to me
    offer> {pick}Oh that's heaven, that one

    open> {change_mine}1 of us dropped out, take dan off [SK2204](@reference)
    done> {mine}wats the balance now
    done> {policy}wat happens if theres no snow
    done> {bye}safe, bye

    open> {find}Anything in [Hokkaido](ctry=?)?
    nomatch> {ask}What [destinations](ctry options) are on the menu?
    list> {find}[Whistler](ctry=Canada), else [the Dolomites](ctry=Italy or). I want [logs crackling](facs=fireplace).
    list> {find}Keep it south of [£6,000](wk_gbp below)
    list> {compare}Weigh up [Powder](chalet) and [Stella Alpina](chalet) for me
    offer> {ask}Is there [much for a non-skier](@text request)?
    offer> {why_this}What put that in front?
    propose> {no}Not before bonus day

    open> {start:option}wanna lock in [chamois](chalet) [jan 11](arrive)
    ask:adults> {ask}oh [which days changeover](arr_day request)
    offer> {resume}k carry on
    ask:adults> {fill}[8](adults), [no](kids) kids thank god
    ask:email> {fill}[tash.m@example.com](email)
    confirm> {no}hang on no
    change> {fill}[jan 18](arrive) not [jan 11](arrive not)
    confirm> {yes}send

    open> {cancel_mine}I've ruptured my cruciate, so we're withdrawing from [SK8130](@reference).
    done> {policy}Will you supply a letter for the insurers?
    done> {human}Who can I actually talk to about this?

    open> {find}For religious reason we cannot travel on [Shabbat](arr_day=Saturday not)
    list> {find}And we bring own food so [no chef](svc=catered not) please
    offer> {ask}Kitchen has [two sinks](@text request)? [For how many](slps request) is the house?
    offer> {find}We need [more large](slps more), in [same country](ctry same)
    nomatch> {find}OK cancel the [country](ctry forget) condition
    offer> {recap}Summarise me my demands
    offer> {thank}Very helpful

    open> {find}is [chalet heidi](chalet=?) urs
    nomatch> {similar}wats most like [marmotte](chalet) round [st anton](ctry=Austria)
    offer> {ask}anythin to [dry boots overnight](facs=boot warmers request)
    offer> {find}want a [balcony that gets the sun](@text)
    offer> {other}nxt
    offer> {undo}no back
    offer> {off}best wax for slush?

    open> {greet}Hello hello. {help}What sort of things do you know?
    open> {count}How many have [a den for film nights](facs=cinema room)? {ask}And what's [par for a week](wk_gbp average)?
    list> {find}The [three](@top) [nearest the gondola](lift_m lowest)
    list> {ask}Is the [middle](@position) one [noisy from the piste bashers](@text request)?
    offer> {reject}Strike it off. {list}Show the remainder.
    list> {compare}Which is [gentler on the overdraft](wk_gbp lowest), [Snowdrop](chalet) or [Alpenglow](chalet)?
    offer> {restart}Let's take it from the top

    open> {find}over [1800m](alt_m above) n a [driver to take us up](shuttle)
    ask:svc> {find}[dont mind](@asked dontcare)
    offer> {find}[knock the price down](wk_gbp less), [ski to the door](@text) if poss
    offer> {start:option}reserve
    ask:email> {why}wats the email for
    ask:kids> {repeat}huh
    ask:kids> {stop}cba rn do it later

    open> {chat}My firm took 30 of us to Verbier once, never again. {find}Just [four](slps fits) this year, with [croissants laid on but evenings free](svc=breakfast only)
    offer> {ask}Could I [sweat out the aches](facs=sauna request) there, and [what standard is the skiing](ski_lvl request)?
    offer> {find}I'd prefer [a pretty old village](@text) to concrete
    list> {ask}What's the [span of altitudes](alt_m range)?
    list> {start:option}[Le Refuge](chalet), please, in the name of [Philippa Snow](name)
    ask:passes> {policy}Are they cheaper through you?
    confirm> {yes}Yes, {fill}though it's [three](adults) adults
    done> {mine}When will the paperwork for that reach me?

    open> {find}Company trip, [20 person](slps fits), boss wants [wow effect](@text)
    offer> {ask}[In what land](ctry request) is it? {policy}You can make invoice in euro?
    offer> {find}He says can be [more expensive](wk_gbp more) {chat}we had good year
    list> {compare}[First Tracks](chalet) has [more beds](slps highest) or the [last](@position)?
    offer> {ask}There is [long table for all](@text request)?
    offer> {pick}We go with it

    open> {find}[morzine](ctry=France) for boarders, needs [a decent terrain park](@text)
    offer> {ask}[how high up](alt_m request) is it {chat}going late, like april 10
    offer> {find}too low, [further up the mountain](alt_m more)
    offer> {ask}[log burner](facs=fireplace request)? [ok for vegans](@text request)?
    offer> {reject}meh drop it
    offer> {similar}owt like [powder](chalet) where we [sort our own grub](svc=self catered)
    offer> {thank}sick cheers
places_village_agent:
  tables:
    houses:
      noun: house
      columns:
        address: [Pear Tree Cottage, The Forge, Glebe House, Windrush, Two Hoots, Mill End, Stonecroft, The Laurels, Fairview, Old Dairy]
        village: [Ashby, Long Marton, Nether Stowe, Upwell, Thorpe]
        style: [bungalow, detached, semi, terrace, barn conversion]
        era: [Tudor, Georgian, Victorian, postwar, modern]
        heat: [gas, oil, heat pump, solid fuel]
        has: {several: [garage, paddock, conservatory, study, utility room, driveway, orchard]}
        beds: 1..6
        guide: 165000..1200000 £{}
        sch_mi: 0..7 {} miles
        chain_free: yes/no
        listed: yes/no
        desc: text
  forms:
    view:
      about: book a viewing
      slots: {address: houses, day: date, time: time, buyer: [first time, selling, cash], name: name, phone: phone}
    valuation:
      about: have a home valued
      slots: {property: text, bedrooms: integer, day: date, name: name}
  meanings: |
    village=?: Overton; Kirkby; Little Hadley
    style=bungalow: single storey; no upstairs; all on the level; one floor; ranch style
    style=detached: no shared walls; standalone; stands by itself; free standing; det
    style=semi: joined on one side; one of a pair; half a pair; semi-d; one party wall
    style=terrace: in a row; two up two down; row house; mid row; neighbours both sides
    style=barn conversion: former farm building; converted granary; old byre; ex cowshed; made-over hayloft
    style=?: flat; park home; houseboat
    era=Tudor: half timbered; Elizabethan; 1500s; black and white; sixteenth century
    era=Georgian: Regency; Jane Austen; 1700s; eighteenth century; Palladian
    era=Victorian: 1880s; late nineteenth century; Dickensian; gothic revival; 1860s
    era=postwar: fifties; 1960s; mid century; ex council; sixties
    era=modern: new build; contemporary; recent; this century; just built
    era=?: Edwardian; art deco; medieval
    heat=gas: combi; on the mains; mains boiler; piped supply
    heat=oil: kerosene; tank in the garden; tanker deliveries; heating fuel tank
    heat=heat pump: air source; ground source; ASHP; low carbon heating; geothermal
    heat=solid fuel: coal; logs; back boiler; anthracite; wood fired
    heat=?: storage heaters; district heating
    has=garage: car under cover; lock-up; somewhere for the classic; motor house
    has=paddock: grazing; field for a pony; pasture; room for alpacas
    has=conservatory: sun room; garden room; glass extension; orangery
    has=study: home office; work from home; den for a desk; WFH room
    has=utility room: laundry; scullery; space for the washer; boot room
    has=driveway: off road parking; hardstanding; own drive; park out front
    has=orchard: fruit trees; apples; plums and pears; cider trees
    has=?: swimming pool; cellar; annexe
    beds: bedrooms; sleeping rooms; BR
    guide: asking price; what it is on for; cost; value
    sch_mi: school run; distance to the primary; walk to class; near a school
    chain_free: vacant possession; no onward purchase; empty and ready; no upward chain
    listed: grade II; protected building; heritage status; on the historic register
    era: age; period; when built
    heat: boiler; central heating; fuel
    style: type of house; build; sort of home
    village: parish; whereabouts; location; which settlement
    has: features; extras; what comes with it; outbuildings
    desc: particulars; brochure text; write-up
    era=modern: 2020s; still under warranty; newly constructed
    has=garage: workshop for the motor; up-and-over door
  conversations: |
    open> {chat}My knees have had 74 years of stairs and they've handed in their notice. {find}I want [everything on the one floor](style=bungalow)
    ask:village> {find}[Upwell](village), to be near my sister
    offer> {ask}Is the [garden manageable](@text request)? [What's it on at](guide request)?
    offer> {similar}One of that type with [a sun room](has=conservatory) would be nicer
    offer> {start:view}May I pop round [Tuesday](day)?
    ask:buyer> {fill}I've [mine to shift first](buyer=selling)
    ask:name> {fill}[Olive Marsh](name)
    confirm> {yes}Yes {start:valuation}and you'd better come and price mine

    open> {find}baby no3 due, need [4](beds at_least)+ beds [walkable to the primary](sch_mi lowest)
    offer> {ask}r the sellers [already moved out w nothing to buy](chain_free request)
    offer> {find}cant go past [425k](guide at_most)
    offer> {ask}is it on a [busy rd](@text request)
    offer> {reject}no way w toddlers
    offer> {start:view}see this 1 [sat](day) [10](time)?
    ask:phone> {fill}[07700 900485](phone)
    confirm> {fill}[10.30](time) actually {chat}swimming finishes at 10

    open> {find}We move from Hong Kong and love house like in [Jane Austen film](era=Georgian)
    offer> {ask}It is [protected by government](listed request)? [How it is heated](heat request)?
    offer> {find}We do not want [tank of kerosene](heat=oil not)
    offer> {find}Husband needs [room for working at home](has=study) and [fibre internet](@text)
    list> {compare}Please contrast [Glebe House](address) and [The Laurels](address)
    offer> {policy}Foreigner can make offer without UK credit history?
    propose> {yes}Yes please arrange
    ask:buyer> {fill}[We pay all, no mortgage](buyer=cash). I am [Cheung Ka Yan](name)

    open> {start:valuation}wondering wat my place wd fetch
    ask:property> {fill}[3 Tanners Row Thorpe](property)
    ask:bedrooms> {fill}[2](bedrooms) n a boxroom
    ask:day> {policy}its free right
    ask:day> {fill}[weds](day)
    ask:name> {why}do u need my name just for a guess
    ask:name> {stop}leave it ill look online

    open> {chat}Our daughter's pony is costing us 400 a month in livery and my husband has worked out, on a napkin, that moving house would be cheaper. {find}So we need [grazing](has=paddock).
    list> {find}He's keen on [an old cowshed done up](style=barn conversion)
    list> {compare}[Old Dairy](address) and [Stonecroft](address): which has [more bedrooms](beds highest)?
    offer> {ask}Are there [bridleways about](@text request)?
    offer> {find}The napkin says it has to be [less than that](guide less)
    offer> {why_this}Why's this been singled out?
    offer> {describe}Let's hear the details
    offer> {unsure}I'll see what the napkin thinks

    open> {mine}any word on my viewing req for the forge
    done> {change_mine}can u make it after 5
    done> {thank}ta {off}whens bin day in ashby

    open> {find}Got any [flats](style=?) in [Overton](village=?)?
    nomatch> {ask}Which [villages](village options) are your patch?
    list> {find}[Ashby](village) or [Thorpe](village or), a little [two up two down](style=terrace)
    offer> {ask}Can I [park off the road](has=driveway request)? Any [damp](@text request)?
    offer> {other}And the next?
    offer> {start:view}I'll have a look. I've [never bought before](buyer=first time)
    ask:time> {repeat}Sorry, what was that?
    ask:time> {fill}[Quarter to six](time)

    open> {find}i play drums so [no shared walls](style=detached)
    ask:era> {find}[couldnt care less](@asked dontcare)
    list> {find}nothin [grade 2](listed not), want [air source](heat=heat pump)
    nomatch> {find}ok skip the [heating](heat forget)
    list> {compare}[windrush](address) or [fairview](address) [lower price](guide lowest)?
    offer> {similar}like it but w a [lockup for the car](has=garage)
    offer> {recap}wat have i specified

    open> {cancel_mine}We've had an offer accepted elsewhere so strike out Friday's appointment.
    done> {policy}What's your fee if we sell through you?
    done> {human}Ask Mr Pym to call, would you

    open> {greet}Good evening. {find}Is [Honeysuckle Lodge](address=?) under offer?
    nomatch> {similar}Anything with the charm of [Pear Tree Cottage](address), only [half timbered](era=Tudor)?
    offer> {ask}Is it [thatched](@text request), and has it [apple trees](has=orchard request)?
    offer> {reject}I'm six foot four, I'd brain myself. Not that.
    offer> {find}[High ceilings](@text), [1880s or so](era=Victorian), in [that same village](village same)
    offer> {undo}Retract that, please
    offer> {pick}On balance, this is the one

    open> {help}I am new, what is possible here?
    open> {ask}What is [medium price](guide average) in [Long Marton](village)? {count}How many you sell there?
    list> {find}Show [two](@top) [biggest](beds highest), [built recently](era=modern)
    list> {ask}The [first](@position) has [separate room for laundry](has=utility room request)?
    offer> {find}I wish [more near to school](sch_mi less)
    offer> {restart}Clean everything, I try again
    open> {bye}Sorry, must go

    open> {start:view}Could we get a look inside [Mill End](address) on [the 12th](day)?
    ask:time> {ask}Quick one, [how old is it](era request)?
    offer> {resume}Thought so. Back to the appointment.
    ask:time> {fill}[Three](time), for [Sam and Alex Okoro](name)
    confirm> {no}Not that house, sorry
    change> {fill}[Two Hoots](address), not [Mill End](address not)
    confirm> {yes}Perfect

    open> {chat}sold ours for 280 last month n living at the in laws 😩 {find}need [vacant possession](chain_free) asap
    list> {find}[joined on one side](style=semi) is fine, round [300k](guide around)
    list> {ask}[top n bottom price](guide range)? {list}show the lot
    list> {ask}does the [3rd](@position) have [room to extend](@text request)
    offer> {find}[1 more bedroom](beds more) n a [combi boiler](heat=gas)
    offer> {ask}[school run](sch_mi request)?
    propose> {no}not til ive seen pics

    open> {find}I'm after [a project I can gut](@text), [sixties](era=postwar) for preference
    offer> {ask}Is it still [on coal](heat=solid fuel request)? {chat}Ours was until 1994
    offer> {compare}Set it beside [The Forge](address)
    offer> {ask}[Which parish](village request) is that in? {policy}Do you open Sundays?
    done> {mine}Remind me what time I'm due at Fairview

    open> {find}My dream is English cottage with [own plums and pears](has=orchard) and [view on fields](@text)
    offer> {ask}[How many sleeping rooms](beds request)? {chat}In Lyon we had only 2
    offer> {find}It is too big for us, [fewer](beds less) is better
    offer> {ask}Is there [risk of flood](@text request)?
    offer> {reject}Then certainly not this
    list> {compare}[Stonecroft](address) or [Windrush](address), from which the children have [shorter way to class](sch_mi lowest)?
    offer> {thank}You helped a lot
