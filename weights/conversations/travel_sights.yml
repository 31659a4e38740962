# A city's museum pass, a castle with tours and a gift shop, and a ticket office for Egypt's ancient sites.
museum_pass:
  tables:
    museums:
      noun: museum
      columns:
        museum: [The Mint, Harbour Hall, Kunsthaus Nord, Orbit, Toy Attic, Memory, Villa Brandt, Engine Shed, Bones, House of Sound]
        subj: [art, science, maritime, war, natural history, music, transport]
        quarter: [old town, docklands, university, west park]
        closed: [Monday, Tuesday, Wednesday]
        svc: {several: [audio guide, cloakroom, sign language tour, wheelchair loan, baby changing]}
        adult_tkt: 0..24 €{}
        visit_min: 30..240 {} min
        shuts: time
        photos_ok: yes/no
        prebook: yes/no
        www: url
        about: text
  forms:
    slot:
      about: reserve a timed entry
      slots: {museum: museums, day: date, time: time, visitors: integer, pass_no: code, name: name}
    buy_pass:
      about: buy a museum pass
      slots: {length: [one day, three days, week], first_day: date, passes: integer, student: yes/no, email: email}
  meanings: |
    subj=art: paintings; sculpture; impressionists
    subj=science: physics; experiments; rockets
    subj=maritime: ships; seafaring; nautical
    subj=war: military; WW2; tanks
    subj=natural history: dinosaurs; fossils; stuffed animals
    subj=music: instruments; composers; violins
    subj=transport: locomotives; old trams; vintage buses
    subj=?: fashion; chocolate; sport
    quarter=old town: Altstadt; medieval centre; historic core
    quarter=docklands: by the port; wharves; quayside
    quarter=university: campus; student district
    quarter=west park: the big green space; western gardens
    quarter=?: airport; suburbs
    closed=Monday: Mon; Montag
    closed=Tuesday: Tues; martes
    closed=Wednesday: Weds; mercredi
    closed: rest day; day off
    svc=audio guide: headphones commentary; listening device
    svc=cloakroom: coat check; garderobe; leave my backpack
    svc=sign language tour: for deaf visitors; signed visit
    svc=wheelchair loan: borrow a chair with wheels; mobility aid to lend
    svc=baby changing: nappy table; diaper station
    svc=?: dog sitting; braille labels; prayer room
    adult_tkt: admission; entrance fee; door price
    visit_min: time to allow; how long to go round
    shuts: closing hour; open until
    photos_ok: cameras allowed; take pictures; selfies
    prebook: reservation required; need a time slot
    www: site; web page
  conversations: |
    open> {find}its pouring and my 5yo wants [dinos](subj=natural history)
    offer> {ask}[open til](shuts request)? {ask}n can we [just walk in or need a slot](prebook request)
    offer> {start:slot}get us in at [2](time) [today](day)
    ask:visitors> {fill}[3](visitors)
    ask:pass_no> {fill}[MP88213](pass_no)
    confirm> {yes}ya

    open> {greet}Dzień dobry, {find}I am interested in [tanks and uniforms from the occupation](subj=war)
    offer> {ask}[How much time I should plan](visit_min request)?
    offer> {ask}Is it [too cruel for 9 years child](@text request)?
    offer> {other}Maybe some different one.

    open> {policy}does the pass include metro
    open> {policy}24 hours counts from first scan or from midnight?

    open> {start:buy_pass}we're here fri to sun, want the card
    ask:length> {fill}the [72h](length=three days)
    ask:first_day> {fill}[friday](first_day)
    ask:passes> {fill}[2](passes) pls {chat}baby is 1 so i guess free
    ask:student> {no}lol not for 20 years
    ask:email> {fill}[bex.h@example.com](email)
    confirm> {yes}all right

    open> {chat}I travel with my sister, we have not been on holiday together since our mother died and I want that she enjoys, not only follows me. {find}She is [deaf, so a guide who signs](svc=sign language tour) would change everything.
    list> {find}She likes most [paintings](subj=art).
    offer> {ask}[Which day is it not open](closed request)?
    offer> {ask}Give me their [internet page](www request). {thank}You are kind.

    open> {find}got [45 min](visit_min at_most) before my train, something in the [altstadt](quarter=old town)
    offer> {ask}can i [leave my rucksack](svc=cloakroom request)
    offer> {ask}[entry](adult_tkt request) without pass?
    offer> {find}[cheaper](adult_tkt less) for so short

    open> {mine}my QR doesnt scan, is order [MP40177](@reference) even activated
    open> {human}theres a queue behind me get someone

    open> {find}museum of [chocolate](subj=?)?
    nomatch> {ask}what [topics](subj options) exist
    open> {find}[old steam locomotives](subj=transport) or [sailing ships](subj=maritime or), for my papa
    list> {compare}[Engine Shed](museum) and [Harbour Hall](museum), which [stays open later](shuts highest)
    offer> {ask}can he [borrow a wheelchair](svc request) there

    open> {off}where is nearest toilet
    open> {off}i lost my umbrella on tram 4

    open> {find}we only have monday so not the ones [shut mondays](closed=Monday not)
    list> {count}how many does that give
    list> {find}and i hate [reserving ahead](prebook not), want to just show up
    list> {describe}[orbit](museum)?

    open> {start:slot}I would like reserve entrance to [Kunsthaus Nord](museum)
    ask:day> {fill}[Day after tomorrow](day)
    ask:time> {fill}At [eleven and half](time)
    ask:visitors> {fill}Me and colleague, [two](visitors)
    ask:pass_no> {unsure}Where I find this number... moment
    ask:pass_no> {fill}Found, [MP-55902](pass_no)
    ask:name> {fill}[Rustam Aliyev](name)
    confirm> {yes}Yes it is so

    open> {find}need content for my insta so [has to allow cameras](photos_ok), [pretty staircase or ceiling](@text)
    offer> {ask}[tripod ok](@text request)?
    offer> {ask}[what part of town](quarter request)
    offer> {pick}slay, going there

    open> {cancel_mine}we're too tired, give our 4pm slot to someone else
    done> {bye}night

    open> {ask}what's [admission](adult_tkt average) on average, {chat}trying to see if a 59 euro pass is worth it
    open> {ask}[The Mint](museum), [Orbit](museum) and [Bones](museum) [tickets](adult_tkt total) added up?
    list> {find}show ur [3](@top) [most expensive](adult_tkt highest) lol
    list> {start:buy_pass}ok worth it. [one](passes) [24hr](length=one day) pass

    open> {find}I am piano teacher from Taipei, anything with [instruments](subj=music)?
    offer> {ask}May visitor [play on them](@text request)?
    offer> {ask}Is there [headphone explanation](svc=audio guide request)?
    propose> {yes}Yes help me reserve
    ask:day> {fill}[Thursday](day) [10am](time)

    open> {policy}can i go in the same museum twice
    open> {policy}are special exhibitions covered {policy}and is there a pensioner price

    open> {find}still open after [7pm](shuts above), [down by the port](quarter=docklands)
    nomatch> {find}[area](quarter forget) doesnt have to be that
    offer> {find}anything going even [later](shuts more)
    offer> {why_this}how did u land on that

    open> {change_mine}can my pass start saturday instead, order [MP71300](@reference), flight moved
    open> {mine}and which slots do i have reserved

    open> {find}please no more [madonnas and oil paintings](subj=art not), we saw 400 in Florence
    list> {find}something where [kids can touch and press buttons](@text)
    offer> {ask}somewhere to [do a nappy](svc=baby changing request)?
    propose> {unsure}depends on nap time hmm

    open> {help}what r u able to help with
    open> {list}all museums
    list> {find}only the ones up to [5 euro](adult_tkt at_most)
    list> {pick}the [third](@position) is fine

    open> {find}is the [Louvre](museum=?) included
    nomatch> {find}haha wrong city. something about [space and physics](subj=science) near the [campus](quarter=university)
    offer> {describe}what will i see inside
    offer> {find}[same district](quarter same), [quicker to get round](visit_min less)

    open> {start:buy_pass}[4](passes) passes for [seven days](length=week), we are all [erasmus](student)
    ask:first_day> {policy}is ISIC accepted as proof
    ask:first_day> {fill}from [the 6th](first_day)
    ask:email> {why}cant you just show it here why email
    ask:email> {fill}[giorgos.p@example.com](email)
    confirm> {fill}wait [5](passes), {chat}Marta wants also
    confirm> {yes}ok now yes

    open> {find}so we've been walking since eight and the kids are done and we are sat on a bench in [that big green park on the west side](quarter=west park) and I just need somewhere close that has [a quiet corner to sit](@text)
    offer> {ask}[what's it about](subj request)
    offer> {repeat}sorry kid grabbed phone, again?
    offer> {start:slot}slot for [3.30](time), [four](visitors)
    ask:pass_no> {stop}cant find the cards. forget it

    open> {compare}[Memory](museum) vs [Villa Brandt](museum)
    list> {ask}[pictures allowed](photos_ok request) in the [first](@position)?
    offer> {ask}[what services](svc request) they offer
    offer> {reject}neither really, got more?

    open> {find}i like to stay long, at least [2 hours](visit_min at_least) of things to see
    ask:subj> {find}[I like everything](@asked dontcare)
    list> {find}not [Bones](museum not), {chat}been there on Sunday
    offer> {find}one with [even more to see, longer](visit_min more)

    open> {off}who painted the scream
    open> {human}Is there a tourist office employee I can write with?

    open> {find}one that has [dog sitting](svc=?)
    nomatch> {undo}ok withdraw that
    open> {find}around [10€](adult_tkt around), [not crowded](@text), [booking](prebook dontcare) or no booking either's fine
    list> {recap}what's ticked so far

    open> {start:slot}[toy attic](museum) [sat](day) [noon](time)
    ask:visitors> {ask}is it [scary, like creepy dolls](@text request)
    offer> {resume}ok lets finish the slot
    ask:visitors> {fill}[6](visitors), name [Oyelowo](name)
    confirm> {no}hang on no
    change> {fill}[sunday](day) pls not [sat](day not)
    confirm> {yes}👌
    done> {start:slot}then [The Mint](museum) [that same day](day same) at [3](time)

    open> {ask}[closing times](shuts range) earliest to latest?
    open> {find}the one that [closes last](shuts highest)
    offer> {ask}is it closed on [Tuesday](closed request)
    offer> {restart}new question, wipe it {find}somewhere i can [hang my wet coat](svc=cloakroom)

    open> {policy}if i dont use it can i get a refund, hypothetically
    open> {policy}phone screenshot enough or must print

    open> {cancel_mine}I bought two times by error. Cancel please the order [MP22946](@reference).
    open> {thank}Dziękuję bardzo

    open> {count}how many are [in the medieval centre](quarter=old town)
    list> {find}I can't read small labels so I [need to listen instead](svc=audio guide)
    list> {compare}between [first](@position) and [last](@position) which is [cheaper](adult_tkt lowest)
    propose> {no}no I'll go spontaneous

    open> {describe}what is [House of Sound](museum)
    offer> {ask}is it [loud, my son is autistic](@text request)
    offer> {find}something [calm with dim light](@text) rather
    offer> {start:slot}we try it. [Wednesday](day) first thing, [9:00](time)
    ask:name> {fill}[Farah Siddiqui](name) and pass is [MP30018](pass_no)

    open> {change_mine}running late can u slide my 11:00 entry to 11:45
    open> {off}is there a strike on buses today

    open> {start:buy_pass}I need a pass
    ask:length> {unsure}mmm not sure how many days we stay
    ask:length> {fill}take [just for a single day](length=one day)
    ask:student> {yes}yes PhD
    ask:first_day> {fill}[tomorrow](first_day), mail [ngozi.e@example.com](email)

    open> {find}nothing against [war](subj) museums, actually I prefer them
    offer> {ask}[what does it cost to get in](adult_tkt request) {ask}and [must I reserve](prebook request)
    offer> {find}at [that price](adult_tkt same) what else is there

    open> {find}grandpa was a sailor in the merchant navy so [anything nautical](subj=maritime), and he [needs benches](@text)
    offer> {ask}whens [chucking out time](shuts request)
    propose> {yes}aye put us down
    ask:time> {fill}theres [three](visitors) of us
    ask:time> {fill}[quarter past one](time), [tuesday](day)
    ask:name> {fill}[Wullie Strachan](name)
    confirm> {unsure}hud on he's asking something
    confirm> {yes}we're sorted {policy}do we queue with everyone else or is there a pass lane

    open> {chat}I teach science to thirteen year olds for ten months of the year and I promised myself that this week I will not look at one single magnet. {find}Where are the [sculptures](subj=art)? {policy}Is there a teacher discount?
    list> {chat}My hotel is in the docklands but I like walking. {ask}[Where](quarter request) is the [first](@position)? {ask}[Until when](shuts request) open?
    offer> {chat}The Prado took me 5 hours. {find}Something [faster to see](visit_min less).
    offer> {start:slot}Reserve [Friday](day). {chat}Thursday I go to the coast.
    ask:time> {chat}I wake at 6 from habit, {fill}so [10](time) is no problem.

    open> {chat}my bones ache lol, 3rd museum today {describe}whats [Memory](museum) {ask}do i [have to book](prebook request)
    offer> {chat}phone's at 9% so no pics anyway {ask}[entry fee](adult_tkt request)? {policy}do museums have chargers
    offer> {other}anything else {chat}Lena says she's had enough of war stuff at school but she's not coming
    propose> {no}nah {chat}feet say no

    open> {chat}My husband put the trousers with both cards in the hotel laundry and they came back very clean and completely white. {mine}Can you resend order [MP60452](@reference)? {policy}Is there a fee for new cards?
    open> {chat}we got tickets for the opera on wednesday!! {change_mine}so move our slot to thursday {policy}is there a dress code in museums
    open> {chat}The cruise skips your port, 8 metre waves. {cancel_mine}Annul our passes. {thank}Thanks anyway.

    open> {chat}We are two retired librarians from Porto Alegre and we have a spreadsheet with colours, my friend more than me, she is a Virgo. {start:buy_pass}We want the pass for [a whole week](length=week). {policy}Does it come by mail or on the phone?
    ask:first_day> {chat}We arrive on 7 very tired. {fill}Start it [8 October](first_day).
    ask:student> {no}No, {chat}we graduated in 1979!
    confirm> {yes}Certinho. {chat}Neide checked twice.

    open> {chat}its monday and im already broke {find}max [8 euro](adult_tkt at_most) {count}how many
    list> {chat}studied music, dropped out {compare}[Orbit](museum) or [The Mint](museum), which [takes longer](visit_min highest)
    offer> {chat}got a 60L backpack on me {ask}[coat check](svc=cloakroom request)? {ask}[site](www request)?

    open> {list}list all the [art](subj) museums
    offer> {similar}one like it that's [quicker to get round](visit_min less)
    offer> {reject}not that one, {chat}the kids were bored stiff
    offer> {similar}something similar in the [old town](quarter)

    open> {start:slot}could [four](visitors) of us get in at [10](time)
    confirm> {ask}what [day](day request) are those for
    done> {no}no, that's our morning planned

    open> {list}everything in the [docklands](quarter)
    offer> {reject}done that one, don't want it again

    open> {similar}we enjoyed [Bones](museum), what's comparable

    open> {start:slot}we'd like to go [Tuesday](day)
    offer> {bye}okay, nothing else, bye

    open> {human}information desk please, a real one

    offer> {human}is there a staff member online

castle_visits:
  tables:
    tours:
      noun: tour
      columns:
        tour: [Crown, Below Stairs, Lantern, Knight School, Ramparts, Countess Ilona, Deep Dark, Rose Walk, Grand Circuit]
        part: [state rooms, dungeon, towers, gardens, armoury, chapel]
        aud: [adults, families, schools]
        lang: {several: [English, Czech, German, Spanish, Chinese]}
        starts: time
        mins: 25..150 {} min
        steps: 0..320
        czk: 90..650 {} Kč
        costumed: yes/no
        descr: text
    gifts:
      noun: gift
      columns:
        gift: [Squire, Royal Seal, White Lady, Garnet Drop, Siege, Little Dragon, Goblet, Tapestry, Old Map, Jester]
        cat: [toy, jewellery, book, glassware, magnet, clothing]
        made_of: [wood, silver, crystal, paper, cotton, pewter]
        col: [red, gold, blue, white]
        czk: 40..3900 {} Kč
        wt_g: 10..1500 {} g
        local_made: yes/no
        descr: text
  forms:
    tickets:
      about: book tour tickets
      slots: {tour: tours, date: date, adults: integer, kids: integer, name: name, email: email}
    shop_order:
      about: order from the gift shop
      basket: true
      slots: {gifts: gifts, wrap: yes/no, collect_on: date, name: name, phone: phone}
  meanings: |
    part=state rooms: royal apartments; ballroom; throne hall
    part=dungeon: prison cells; torture chamber; oubliette
    part=towers: turrets; the keep's top; battlement views
    part=gardens: grounds; flower beds; hedge maze
    part=armoury: weapons; swords and suits of armour
    part=chapel: church; altar; place of worship
    part=?: stables; library; moat
    aud=adults: grown-ups; 18+; child-free
    aud=families: parents with little ones; kid friendly
    aud=schools: pupils; class trip
    aud=?: corporate teams; pensioners
    lang=Czech: česky; local language
    lang=German: Deutsch; nemecky
    lang=Spanish: español; for Mexicans
    lang=Chinese: Mandarin; zhongwen
    lang=?: French; Ukrainian
    starts: begins; kick-off
    mins: lasts; running time
    steps: stairs; climbing
    czk: crowns; price
    costumed: actors; period dress
    cat=toy: plaything; for a child to play with
    cat=jewellery: necklace; earrings
    cat=book: something to read; guidebook
    cat=glassware: vase; tumblers
    cat=magnet: for the fridge door; stick-on souvenir
    cat=clothing: t-shirt; hoodie
    cat=?: postcard; perfume; candle
    made_of=wood: carved oak; timber
    made_of=silver: sterling; 925
    made_of=crystal: Bohemian cut glass; lead glass
    made_of=paper: card; printed
    made_of=cotton: fabric; cloth
    made_of=pewter: tin alloy; dull grey metal
    made_of=?: leather; amber
    col=red: crimson; scarlet
    col=gold: gilt; golden
    col=blue: cobalt; navy
    col=white: ivory; snowy
    col=?: purple; green
    wt_g: heaviness; weight
    local_made: produced here; not imported
  conversations: |
    open> {greet}Ahoj {find:tours}my boys want only see [swords and cannons](part=armoury)
    offer> {ask:tours}the guide is [dressed like medieval](costumed request)?
    offer> {ask:tours}[when begins](starts request)
    propose> {yes}yes we buy
    ask:adults> {fill}[1](adults) and [2](kids) boys
    ask:date> {fill}[today](date)

    open> {find:gifts}need smth for my mum, [earrings or a pendant](cat=jewellery)
    list> {find:gifts}[sterling](made_of=silver), under [1500](czk below)
    offer> {ask:gifts}is it [actually from here or china](local_made request)
    offer> {add}ill take it
    offer> {start:shop_order}pay now pls
    ask:wrap> {yes}oh yes pls

    open> {policy}is there parking for the castle and how far
    open> {policy}may i fly my drone {policy}dogs in courtyard ok?

    open> {chat}We come from Guadalajara with my suegra, who has watched every series about queens and corrects the historians on television. {find:tours}She must see [where the king danced and slept](part=state rooms), explained [en español](lang=Spanish).
    offer> {ask:tours}[Many stairs](steps request)?
    offer> {find:tours}Ay no. With [fewer](steps less).
    offer> {start:tickets}That one, [3](adults) adults for [the 18th](date).
    ask:kids> {fill}[zero](kids)

    open> {add}[6](@quantity) of the [royal seal](gift) for my coworkers
    offer> {add}and [one](@quantity) [little dragon](gift)
    offer> {remove}hm [2](@quantity) less [seals](gift=Royal Seal), {chat}i dont like Greg and Tina
    offer> {basket}what have i got

    open> {mine}i cant find my tickets in email, order [CZ6618](@reference)
    open> {change_mine}and we need 1 more child on it

    open> {find:tours}something creepy, [cells and torture](part=dungeon) 💀
    offer> {ask:tours}do [people jump out at you](@text request)
    offer> {ask:tours}[who is it meant for](aud request)
    offer> {find:tours}one [later in the day](starts more)?

    open> {find:tours}visite en [français](lang=?)?
    nomatch> {ask:tours}dommage. what [languages](lang options) you propose
    open> {find:tours}[English](lang) so. And [without children running](aud=adults).
    list> {pick:tours}The [Countess](tour=Countess Ilona) tempts me.

    open> {off}when is next train to prague
    open> {off}is game of thrones getting another season

    open> {find:gifts}hand luggage only so max [200g](wt_g at_most) and nothing made of [cut glass](made_of=crystal not)
    list> {find:gifts}[for the fridge door](cat=magnet) maybe
    offer> {ask:gifts}[how many crowns](czk request)
    offer> {add}gimme [a dozen](@quantity)

    open> {start:tickets}Good day, I am teacher and order for my class the [Knight School](tour)
    ask:date> {fill}[23. May](date)
    ask:adults> {fill}There are [27](kids) pupils
    ask:adults> {fill}And [3](adults) teachers
    ask:name> {policy}Teachers have free entry?
    ask:name> {fill}[Zuzana Bieliková](name), [skola.bielikova@example.com](email)
    confirm> {fill}One has chickenpox, so [26](kids)
    confirm> {yes}Áno, correct

    open> {compare:tours}[Crown](tour) or [Grand Circuit](tour), which is [over faster](mins lowest) {chat}our bus leaves 14:10
    offer> {find:tours}even [shorter](mins less)
    offer> {why_this}and why this
    offer> {pick:tours}ok good enough

    open> {cancel_mine}Car broke down near Brno, we won't make it. Void tickets [CZ1204](@reference).
    done> {policy}Do I get the money to the card?

    open> {find:gifts}I want gift [made by local craftsman](local_made), colour [like lucky envelope, crimson](col=red)
    offer> {ask:gifts}[What material](made_of request)?
    offer> {ask:gifts}It has [nice box](@text request)?
    offer> {add}Take [eight](@quantity).
    offer> {find:tours}Also tour with [Mandarin](lang=Chinese) have?

    open> {find:tours}scared of heights so no [going up the turrets](part=towers not)
    list> {find:tours}[outside among the flowers](part=gardens) sounds nice
    offer> {ask:tours}can i get a [pram round it](@text request)
    offer> {ask:tours}[how long's it last](mins request) {ask:tours}[price](czk request) too

    open> {human}i left my phone in the chapel!! need staff
    open> {thank}they found it thank u thank u

    open> {remove}take the [goblet](gift) out, too fragile
    offer> {add}swap in [two](@quantity) [Old Map](gift)
    offer> {basket}how much is the basket now
    offer> {start:shop_order}good, ill collect [tomorrow](collect_on), [no wrapping](wrap not)
    ask:name> {fill}[Art Kowalski](name)
    ask:phone> {why}whats the phone needed for
    ask:phone> {fill}[312 555 0188](phone)

    open> {ask:tours}[ticket prices](czk range) min max {ask:gifts}and what [kinds of souvenir](cat options) u sell
    open> {count:gifts}how many things below [200 Kč](czk below)
    list> {list:gifts}show those

    open> {find:tours}we are [with small kids](aud=families), and need [Deutsch](lang=German)
    offer> {describe:tours}What happens there exactly?
    offer> {other:tours}Is there a second possibility?
    propose> {unsure}We think about it at breakfast.

    open> {policy}are you open in january
    open> {policy}can you get married at the castle

    open> {find:gifts}do u have [postcards](cat=?)
    nomatch> {find:gifts}[something to read](cat=book) then, [with the ghost legends](@text)
    offer> {ask:gifts}[heavy](wt_g request)?
    offer> {find:gifts}[lighter](wt_g less) one
    offer> {add}in the bag

    open> {find:tours}hi we're still on the motorway sat nav says we get there about one and then the kids need the loo and everything so nothing before [half one](starts at_least) and it'd be brilliant if there's [actors in old clothes](costumed)
    list> {ask:tours}[which bit of the castle](part request) is [lantern](tour)
    offer> {start:tickets}yep [2](adults) adults [3](kids) kids
    ask:email> {fill}[the.pattersons@example.com](email)
    confirm> {no}no sorry
    change> {fill}date is [tomorrow](date), im an idiot

    open> {help}what can be done here
    open> {find:tours}I want to climb, the [most stairs](steps highest)
    offer> {ask:tours}can you [see to Austria](@text request) from top
    offer> {repeat}once again please

    open> {find:gifts}[t shirt](cat=clothing) in [purple](col=?)
    nomatch> {find:gifts}[cobalt](col=blue) or [white](col or)
    offer> {ask:gifts}does it [shrink](@text request)
    offer> {find:gifts}[same colour](col same) but [cheaper](czk less)

    open> {mine}is my shop order ready to pick up, name Lindgren
    open> {change_mine}could u gift wrap it after all

    open> {find:tours}the [Wine Cellar](tour=?) tour
    nomatch> {find:tours}then [altar and frescoes](part=chapel), under [50 steps](steps below), max [200](czk at_most)
    nomatch> {recap}list what I demanded
    nomatch> {find:tours}cross out the [price](czk forget)

    open> {start:tickets}tix for [deep dark](tour) [halloween](date)
    ask:adults> {ask:tours}wait is it in [english](lang request)
    offer> {resume}phew, carry on
    ask:adults> {fill}[5](adults)
    ask:kids> {stop}mates are bailing, scrap the whole thing

    open> {find:gifts}for grandson of 4, [to play with](cat=toy), [carved](made_of=wood) not plastic
    list> {compare:gifts}[Squire](gift) and [Siege](gift), what is the difference
    list> {ask:gifts}has [Siege](gift) [small parts to swallow](@text request)
    offer> {add}then [Squire](gift), [1](@quantity) piece
    offer> {undo}no sorry, step back

    open> {find:gifts}your [3](@top) [highest priced](czk highest) things, it is for my boss
    list> {describe:gifts}the [second](@position)
    offer> {ask:gifts}[what colour](col request)
    offer> {policy}can you ship to Kazakhstan? {policy}tax free form possible?

    open> {find:tours}about [an hour](mins around) long
    ask:part> {find:tours}[no idea, anything](@asked dontcare)
    list> {find:tours}[costumes](costumed not) are cringe, none of that
    list> {restart}eh start from scratch

    open> {off}convert 650 czk to pounds
    open> {human}want to speak with the castellan or whoever is in charge

    open> {ask:tours}doing both [Ramparts](tour) and [Rose Walk](tour), [minutes](mins total) altogether?
    list> {ask:tours}and [typical ticket](czk average) across all tours?
    list> {start:tickets}only [Ramparts](tour), [Sunday](date), for [Ionuț Dragomir](name)
    ask:adults> {fill}doi, [two](adults)
    confirm> {yes}da perfect
    done> {bye}pa pa

    open> {start:shop_order}put aside [two](@quantity) [White Lady](gift) for me
    ask:collect_on> {fill}after our tour on [Saturday](collect_on)
    ask:wrap> {no}no its for myself
    ask:name> {fill}[Aurélie Nkemelu](name) [+32 470 555 012](phone)
    confirm> {remove}actually remove [one](@quantity)
    confirm> {yes}parfait

    open> {cancel_mine}dont want the tapestry i ordered anymore, [GS310](@reference)
    open> {policy}and in general how long do i have to return things

    open> {find:tours}we organise a [class excursion](aud=schools), [česky](lang=Czech)
    list> {count:tours}how many to choose from
    list> {find:tours}[start time](starts dontcare) is flexible but should include [something hands-on](@text)

    open> {find:gifts}[beer glasses or a vase](cat=glassware) with [gilt](col=gold) edge
    offer> {ask:gifts}[dishwasher safe](@text request)?
    offer> {other:gifts}show one more
    propose> {no}no ill look in person

    open> {mine}what time is our tour again? dont change anything
    open> {off}also recommend a dentist nearby

    open> {find:gifts}a keepsake in [that grey tin alloy](made_of=pewter), about [800](czk around)
    offer> {ask:gifts}can it be [engraved](@text request)
    offer> {add}I'll have [three](@quantity), {chat}one for each of my 3 brothers in Perth
    offer> {basket}could you go over my order
    offer> {remove}lose the [Jester](gift), no idea how that got there

    open> {chat}This is our seventh castle in five days and the children have started to rate the dungeons out of ten, Karlštejn got only a four. {find:tours}For once I want [the roses and hedges](part=gardens). {policy}Is there a family ticket?
    offer> {chat}We are Dutch but understand German also. {ask:tours}[Which languages](lang request)? {ask:tours}[What time](starts request)?
    offer> {chat}The parking already took 150. {ask:tours}[What does it cost](czk request)?
    propose> {yes}Yes. {fill}[2](kids) children. {chat}They are 6 and 9.
    ask:name> {fill}[Jeroen Smit](name) {chat}like half of Holland

    open> {chat}my gf only wears gold and i always get it wrong so im not even trying jewellery {find:gifts}show me [vases](cat=glassware) {policy}do u pack for flights
    list> {chat}3 beers in, be gentle {ask:gifts}[how much](czk request) is [goblet](gift) {ask:gifts}is it [made here](local_made request)
    offer> {add}[two](@quantity) {chat}ill break 1 for sure {basket}show basket
    offer> {chat}she just texted she hates dragons?? {remove}remove [little dragon](gift) {start:shop_order}n let me pay

    open> {chat}Our driver took the road for tractors because the telephone told him so and now we are behind a wagon of hay since twenty minutes. {change_mine}Can our group take the next tour? {human}Or give me the ticket lady.
    open> {chat}The Lantern tour last year was the best thing in Czechia. {mine}Did my order [CZ9035](@reference) go through? {policy}Where do we meet the guide?
    open> {chat}half the class has flu, 13 kids {cancel_mine}cancel our school visit {policy}can we come in spring instead

    open> {chat}I make wooden furniture in Hokkaido and came to Europe only to look at old doors, my wife is very patient. {describe:tours}What is [Below Stairs](tour)? {policy}May I take photographs inside?
    offer> {chat}Yesterday we climbed 287 in Prague. {ask:tours}[How many steps](steps request)? {ask:tours}[How long](mins request)?
    offer> {other:tours}Other one also please. {chat}We have time until 17:00.
    offer> {pick:tours}We select this. {chat}Wife is smiling.

    open> {chat}fridge already has 60 magnets, mum's banned them {find:gifts}a [hoodie](cat=clothing) maybe {ask:gifts}what [colours](col options) u do
    offer> {chat}ryanair allows 10kg lol {ask:gifts}[weight](wt_g request)?
    offer> {thank}cheers {chat}ill pop in after the 2 o clock {bye}bye

nile_sites:
  tables:
    sites:
      noun: site
      columns:
        site: [Falcon Gate, Red Ridge, Tomb of Nakhtu, Two Crocodiles, Scribe's Rest, White Chapel, Lion Avenue, Qasr el Rih, Queen's Terrace, Sunken Court]
        gov: [Cairo, Luxor, Aswan, Alexandria, Siwa]
        kind: [pyramid, temple, tomb, fortress, monastery]
        era: [Pharaonic, Greek, Roman, Coptic, Islamic]
        reach_by: {several: [taxi, boat, camel, foot, minibus]}
        egp: 60..1400 {} EGP
        age_yrs: 500..4600 {} years
        last_entry: time
        night_show: yes/no
        wc_access: yes/no
        note: text
  forms:
    entry:
      about: buy entry tickets
      slots: {site: sites, date: date, tickets: integer, rate: [foreigner, student, resident], name: name, email: email}
    photo_permit:
      about: apply for a filming permit
      slots: {site: sites, date: date, equipment: text, commercial: yes/no, passport: code, name: name}
  meanings: |
    gov=Cairo: Giza; the capital; al-Qahira
    gov=Luxor: Thebes; Karnak side; al-Uqsur
    gov=Aswan: Nubia; by the High Dam; far south
    gov=Alexandria: Alex; Mediterranean coast; Iskandariya
    gov=Siwa: the oasis; Western Desert
    gov=?: Hurghada; Sinai; Port Said
    kind=pyramid: the triangles; pointed monument
    kind=temple: columns and pylons; shrine to the gods
    kind=tomb: burial chamber; grave; catacomb
    kind=fortress: citadel; castle; stronghold
    kind=monastery: monks; convent; abbey
    kind=?: mosque; palace; amphitheatre
    era=Pharaonic: Ramses' time; New Kingdom; hieroglyph age
    era=Greek: Ptolemaic; Hellenistic; Alexander's day
    era=Roman: Caesars; imperial Rome; Hadrian's time
    era=Coptic: early Christian; Egyptian Orthodox
    era=Islamic: Mamluk; Fatimid; Saladin's time
    era=?: Napoleonic; prehistoric
    reach_by=taxi: cab; Uber
    reach_by=boat: felucca; ferry; by river
    reach_by=camel: dromedary; ship of the desert
    reach_by=foot: walkable; stroll there
    reach_by=minibus: microbus; shared van
    reach_by=?: metro; balloon
    egp: entrance fee; pounds
    age_yrs: how ancient; antiquity
    last_entry: gates close; final admission
    night_show: sound and light; lit up after dark
    wc_access: wheelchair friendly; ramps
  conversations: |
    open> {find}8 hr layover, wanna see [the big triangles](kind=pyramid) near [giza](gov=Cairo)
    offer> {ask}[latest i can get in](last_entry request)?
    offer> {ask}can i [uber](reach_by=taxi request) there
    offer> {start:entry}[1](tickets) ticket [today](date)
    ask:rate> {fill}[tourist, im canadian](rate=foreigner)
    ask:email> {fill}[dev.sandhu@example.com](email)

    open> {greet}Buonasera, {find}I am passionate of [Ptolemaic](era=Greek) period
    ask:gov> {find}we will be in [Alessandria](gov=Alexandria)
    offer> {describe}Tell me something of it
    offer> {ask}The [mosaics are still in place](@text request)?
    offer> {similar}And another of this genre?

    open> {policy}card or cash at the gates
    open> {policy}a man outside says site is closed and i must go with him, is that official??

    open> {chat}Our church group from Kerala is making a Holy Land pilgrimage, 22 persons, and Father has given me the duty of Egypt portion although I know nothing. {find}We wish to visit [where the early Christian monks lived](kind=monastery).
    offer> {ask}Two aunties are [in wheelchairs](wc_access request), will they manage?
    offer> {ask}[How to reach](reach_by request)?
    propose> {yes}Yes proceed {fill}for [22](tickets)
    ask:date> {fill}[7th February](date)
    confirm> {yes}All correct only.

    open> {find}[most ancient](age_yrs highest) thing you got
    offer> {ask}[how old](age_yrs request) exactly
    offer> {ask}can u [go inside](@text request) {ask}[fee](egp request)?
    offer> {find}steep. [less](egp less)

    open> {mine}payment left my bank but no ticket came. [EG-77104](@reference)
    open> {human}i want a employee not machine

    open> {find}I get [panic in underground graves](kind=tomb not)
    list> {find}prefer [huge columns for the gods](kind=temple), in [Thebes](gov=Luxor)
    list> {compare}[Lion Avenue](site) or [Queen's Terrace](site), which is [older](age_yrs highest)
    offer> {pick}then this for sure

    open> {start:photo_permit}i have a youtube channel and guard said i need paper for my camera
    ask:site> {fill}[falcon gate](site)
    ask:equipment> {fill}[sony a7, gimbal and small mic](equipment)
    ask:commercial> {unsure}uhh does adsense count
    ask:commercial> {yes}ok say yes
    ask:passport> {fill}[C01X00T47](passport)
    ask:date> {fill}[next wednesday](date)
    confirm> {yes}jep

    open> {find}anything in [Hurghada](gov=?)
    nomatch> {ask}which [cities](gov options) have sites
    open> {find}[down in Nubia](gov=Aswan), and I'd love to [arrive by felucca](reach_by=boat)
    offer> {ask}is it [illuminated in the evening](night_show request)

    open> {off}did aliens build them be honest
    open> {off}what medicine for stomach can i buy here

    open> {find}too hot in daytime, want the [sound and light](night_show)
    list> {find}not above [500 pounds](egp at_most)
    offer> {ask}is the [narration in english](@text request)
    offer> {start:entry}[two](tickets) for [tomorrow](date)
    ask:rate> {fill}we [live in Maadi with iqama](rate=resident)
    ask:name> {fill}[Samira Boulos](name)

    open> {cancel_mine}Nile cruise changed route so tickets [EG-30958](@reference) are useless, cancel them
    done> {policy}how long takes the reimbursement

    open> {find}I research [Mamluk](era=Islamic) military architecture, so any [citadel](kind=fortress)
    offer> {why_this}Why do you recommend precisely it?
    offer> {ask}Can one [walk on the walls](@text request)?
    offer> {find}From the [same period](era same) but [more ancient](age_yrs more)?

    open> {ask}[average entrance](egp average) in [Luxor](gov)?
    open> {ask}[Red Ridge](site) + [White Chapel](site) [fees](egp total) summed
    list> {policy}is there a pass for all

    open> {find}my daughter dreams to [ride a dromedary](reach_by=camel) to the place
    offer> {ask}are the [animals treated ok](@text request)
    offer> {ask}[in which province](gov request)
    propose> {no}no is too far from us

    open> {start:entry}Please [3](tickets) tickets for [Tomb of Nakhtu](site), we are [at university](rate=student)
    ask:date> {fill}[19 November](date)
    ask:name> {why}Why is name necessary for ticket?
    ask:name> {fill}[Aigerim Sadykova](name)
    ask:email> {fill}[aigerim.s@example.com](email)
    confirm> {no}Oh, date is not good
    change> {fill}[20 November](date), {chat}on 19 we are in the train
    confirm> {yes}Now super

    open> {find}we sleep late. gates open past [4pm](last_entry above)
    list> {find}[walkable](reach_by=foot) or [microbus](reach_by=minibus or), not paying for cabs
    list> {count}so how many
    list> {ask}[last one](@position), [what even is it](kind request)

    open> {policy}dress code?
    open> {policy}Are hours different during Ramadan? {policy}And can I bring water inside?

    open> {find}tickets for [Abu Simbel](site=?)
    nomatch> {find}or some [mosque](kind=?)
    nomatch> {help}i dont get what u offer
    open> {list}just dump the list

    open> {change_mine}wrong date on my ticket, put 14th not 4th, [EG-11872](@reference)
    open> {thank}shukran

    open> {find}honestly after five days of cairo traffic and everyone selling me papyrus I just want to go way out to [the oasis](gov=Siwa) and look at some ruin [with nobody else around](@text) and hear nothing
    offer> {ask}[from what time period](era request)
    offer> {ask}any [shade](@text request)
    offer> {start:entry}sold, [monday](date)
    ask:tickets> {fill}solo, [1](tickets)

    open> {find}[Ramses and Tutankhamun times](era=Pharaonic), with [colours still on the walls](@text)
    list> {find}the [five](@top) [cheapest](egp lowest)
    list> {describe}[Scribe's Rest](site) pls
    offer> {repeat}didnt load, send again

    open> {find}husband [uses a mobility scooter](wc_access)
    ask:kind> {find}[anything he can get into](@asked dontcare)
    offer> {find}one that [lets you in later](last_entry more)
    offer> {ask}are there [toilets on site](@text request)

    open> {start:photo_permit}Permit for wedding photos at [Sunken Court](site) on [6 March](date), [just for our family album](commercial not)
    ask:equipment> {fill}[Two cameras and one reflector](equipment)
    ask:passport> {policy}How much does a permit cost?
    ask:passport> {stop}That's more than the dress. No, we drop it.

    open> {compare}[Two Crocodiles](site) compared to [Qasr el Rih](site)
    list> {compare}which has the [smaller fee](egp lowest)
    offer> {ask}is it [Roman](era request)
    offer> {find}i meant [from the Caesars](era=Roman), find that

    open> {mine}has my filming permit been approved yet? [FP-208](@reference)
    open> {human}who can i phone about it, shoot is tomorrow

    open> {find}older than [3000 years](age_yrs above), in [Alex](gov=Alexandria), [evening show](night_show)
    nomatch> {recap}what r my filters
    nomatch> {find}never mind the [age](age_yrs forget)
    nomatch> {restart}ugh blank slate

    open> {off}how much should i pay for a scarf in the khan
    open> {bye}ma salama

    open> {find}not [pharaohs](era=Pharaonic not) again, {chat}we did 9 temples in 3 days
    list> {find}[early christian](era=Coptic) could be interesting
    offer> {find}something [more recent](age_yrs less)
    offer> {undo}no the earlier suggestion was better, go back
    offer> {pick}yes stick with it

    open> {start:entry}buy tickets
    ask:site> {ask}does [Red Ridge](site) have [ramps](wc_access request)
    offer> {resume}ok go on with buying
    ask:site> {fill}[red ridge](site), [4](tickets) of em
    ask:date> {fill}[fri](date) not [sat](date not) like i told the hotel
    ask:name> {fill}[chance bergeron](name)
    confirm> {yes}yessir
    done> {start:entry}and [White Chapel](site) for the [same date](date same)

    open> {ask}from what to what are the [ages](age_yrs range) of the monuments
    open> {find}something near [2000 years](age_yrs around)
    offer> {other}different please
    propose> {unsure}I don't know, maybe

    open> {policy}is ticket valid if i exit and come back
    open> {policy}can tickets be cancelled at all? just wondering
    open> {mine}ok leave mine as is, how many people is it for

    open> {count}how many [burial chambers](kind=tomb) can be visited
    list> {find}[night show](night_show dontcare) i don't need, but [no crawling through tunnels](@text)
    list> {ask}[until what hour](last_entry request) for the [first](@position)

    open> {change_mine}I got my student card now, can you change my ticket to the lower rate
    open> {cancel_mine}and the permit application, withdraw it

    open> {start:photo_permit}We are documentary team from Seoul, [for broadcast](commercial), need to film [Lion Avenue](site)
    ask:date> {fill}Passport of director is [M55820913](passport)
    ask:date> {fill}Shooting [October 12](date)
    ask:equipment> {fill}[crane, three lights, cinema camera](equipment)
    ask:name> {fill}[Han Ji-woo](name)
    confirm> {yes}Ne, yes. {policy}How many days for approval?

    open> {find}where's [best at sunset](@text) around [aswan](gov)
    offer> {ask}[whats it set me back](egp request)
    offer> {start:entry}book [2](tickets) under [Ruaridh Bell](name)
    confirm> {fill}date should say [the 8th](date)

    open> {off}write my name in hieroglyphs
    open> {find}ok a place [kids would find exciting](@text), no [boats](reach_by=boat not) tho they get sick
    offer> {ask}[Red Ridge](site) is [how ancient](age_yrs request)

    open> {start:entry}I and my wife wish to enter [Queen's Terrace](site), we are [visitors from Pakistan](rate=foreigner)
    ask:date> {fill}[Coming Thursday](date), {chat}our cruise docks at 6 in morning
    ask:tickets> {fill}Obviously [two](tickets)
    ask:email> {fill}Send on [zafar.iqbal@example.com](email)
    confirm> {yes}Theek hai, fine

    open> {chat}In Cairo a man put my husband on a camel for free and then it was fifty dollars to come down, so now we plan everything ourselves. {find}What is there in [Aswan](gov)? {policy}Are your prices final?
    list> {chat}We are Greek, so we have ruins at home. {ask}[Which period](era request) is the [first](@position)? {ask}[How does one get there](reach_by request)?
    offer> {chat}It was 43 degrees yesterday. {find}One that [admits later in the day](last_entry more).
    offer> {start:entry}[Two](tickets) tickets. {chat}The other 4 of our group stay at the pool.
    ask:date> {chat}Friday is our train, {fill}so [Thursday](date).

    open> {chat}my hostel is called pyramid view n u can see a wall {find}want a [citadel](kind=fortress) {count}how many r there
    list> {chat}got 2 hrs sleep {describe}wats [Qasr el Rih](site) {ask}[fee](egp request)
    offer> {chat}taxi guy Mahmoud is waiting n eating my crisps {ask}[last entry](last_entry request)? {policy}can he come in free as my driver
    propose> {yes}yalla {chat}he says yalla too

    open> {chat}The guard looked at my telephone, then called another guard, and now four of them are looking at it and one is drinking tea. {mine}Is ticket [EG-52290](@reference) valid for today? {human}Can someone speak with them in Arabic?
    open> {chat}Luxor was too beautiful, we stay 2 days more. {change_mine}Move my Alexandria tickets to Sunday. {policy}Is changing free?
    open> {chat}sandstorm, cant see my own feet {cancel_mine}cancel this afternoons tickets {bye}bye

    open> {chat}I am doing my doctorate in Leiden about how Roman tourists scratched their names on monuments, so in a way I study people like me. {start:photo_permit}I need permission to photograph at [White Chapel](site). {policy}Are researchers exempt from the fee?
    ask:commercial> {no}No, {chat}perhaps 3 people will ever read it
    ask:date> {chat}My supervisor comes on the 10th. {fill}I want [January 12](date).
    ask:name> {fill}[Sanne Wijnands](name) {chat}the guards know me as Doctora

    open> {chat}kids watched the mummy 5 times on the plane {ask}what [types of site](kind options) exist {policy}under 6s free?
    open> {chat}we live on a boat in Bristol funnily {find}a [temple](kind) with [evening lights](night_show)
    offer> {chat}gran's 80 but fitter than me {ask}[how old's it](age_yrs request) {ask}n [where](gov request)
