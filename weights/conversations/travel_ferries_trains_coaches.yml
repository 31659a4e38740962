# A Baltic ferry line with its cabins, a night train company, and a long-distance coach firm in the Andes.
baltic_ferries:
  tables:
    sailings:
      noun: sailing
      columns:
        sailing: [Morning Star, Aurora, Seal, Midnight Sun, Viking Way, Amber Express, Kalev, Tern, North Wind, Archipelago]
        to_port: [Tallinn, Stockholm, Riga, Gdansk, Travemünde, Mariehamn]
        vessel: [catamaran, cruise ferry, freight ferry]
        carries: {several: [cars, bicycles, motorbikes, campervans, lorries]}
        onboard: {several: [sauna, duty free, playroom, cinema, kennel]}
        dep: time
        dur_h: 2..30 {} h
        eur: 15..160 €{}
        overnight: yes/no
        remarks: text
    cabins:
      noun: cabin
      columns:
        cabin: [Budget B4, Porthole, Commodore, Family Plus, Snug, Captain's, Driver, Panorama]
        pos: [bow, midship, stern]
        view: [inside, window, balcony]
        berths: 1..5
        deck: 2..11
        eur: 30..420 €{}
        ensuite: yes/no
        pet_ok: yes/no
        remarks: text
  forms:
    passage:
      about: book a crossing
      slots: {sailing: sailings, date: date, passengers: integer, with_car: yes/no, name: name, phone: phone}
    add_cabin:
      about: add a cabin to a trip
      slots: {cabin: cabins, booking_no: code, date: date, name: name}
  meanings: |
    to_port=Tallinn: Estonia; Tallinna; Eesti
    to_port=Stockholm: Sweden; Tukholma; Swedish capital
    to_port=Riga: Latvia; Latvian side
    to_port=Gdansk: Poland; Danzig; Tricity
    to_port=Travemünde: Germany; Lübeck; near Hamburg
    to_port=Mariehamn: Åland; Maarianhamina
    to_port=?: Copenhagen; Oslo; Klaipeda
    vessel=catamaran: fast craft; twin hull; seacat
    vessel=cruise ferry: floating hotel; the big party ship
    vessel=freight ferry: cargo ship; ro-ro
    vessel=?: hovercraft; sailing ship
    carries=cars: auto; our Volvo; hatchback
    carries=bicycles: pushbike; cycling tour
    carries=motorbikes: Harley; motorcycle
    carries=campervans: motorhome; RV
    carries=lorries: truck; HGV; semi-trailer
    carries=?: horses; railway wagons
    onboard=sauna: steam; löyly
    onboard=duty free: tax free shop; cheap perfume
    onboard=playroom: ball pit; kids' corner
    onboard=cinema: movies; film screening
    onboard=kennel: dog boxes; animal hold
    onboard=?: casino; swimming pool
    dep: leaves; casts off
    dur_h: crossing time; hours at sea
    eur: fare; cost
    overnight: sails through the night; sleep on board
    pos=bow: front; forward
    pos=midship: middle; amidships
    pos=stern: back; aft; rear
    view=inside: windowless; interior
    view=window: daylight; see out
    view=balcony: own veranda; private outdoor space
    berths: beds; sleeps
    deck: level; floor
    ensuite: own toilet; private shower
    pet_ok: cat can come; animal cabin
  conversations: |
    open> {greet}moi {find:sailings}next boat to [estonia](to_port=Tallinn), the [fast twin hull](vessel=catamaran)
    offer> {ask:sailings}[when's it go](dep request)
    offer> {find:sailings}wont make that. [later](dep more)
    offer> {start:passage}that. [today](date) [1](passengers) [on foot](with_car not)
    ask:name> {fill}[Aino Virtanen](name)
    ask:phone> {fill}[040 555 0172](phone)
    confirm> {yes}joo

    open> {find:sailings}I drive [truck 17 meter](carries=lorries), need go [Polska](to_port=Gdansk)
    offer> {ask:sailings}[how many hour](dur_h request)
    offer> {find:cabins}and cabin for [1](berths fits) with [own toilet](ensuite)
    offer> {ask:cabins}[price](eur request) {policy}invoice for firma possible?

    open> {policy}how early do i need to be at the terminal
    open> {policy}ID card enough or passport

    open> {chat}Last time we crossed in November there were five metre waves and I spent nine hours on the bathroom floor promising God many things. {find:cabins}This time I want a cabin [in the middle of the ship](pos=midship) and as [low down](deck lowest) as possible.
    offer> {ask:cabins}Can I [see the horizon](view request) from it?
    offer> {ask:cabins}Is the [engine loud](@text request) there?
    propose> {yes}Add it please.
    ask:booking_no> {fill}[BF40922](booking_no)

    open> {find:sailings}cycling round the baltic, need to get [me n my pushbike](carries=bicycles) to [latvia](to_port=Riga)
    offer> {ask:sailings}[fare](eur request)
    offer> {find:sailings}owt [cheaper](eur less), dont mind a [cargo ship](vessel=freight ferry)
    offer> {pick:sailings}thatll do nicely

    open> {change_mine}stuck in traffic, put us on the next one!! [BF77310](@reference)
    open> {human}is there someone at the gate i can call

    open> {find:cabins}we travel with [our cat Misha](pet_ok)
    list> {find:cabins}not [without window](view=inside not), he likes to look
    offer> {ask:cabins}is a [litter box provided](@text request)
    offer> {start:add_cabin}take it on booking [BF10558](booking_no)
    ask:date> {fill}the outbound, [3 July](date)
    ask:name> {fill}[Oksana Hrytsenko](name)

    open> {find:sailings}ferry to [Copenhagen](to_port=?)
    nomatch> {ask:sailings}[where do you sail](to_port options)
    open> {find:sailings}[Lübeck](to_port=Travemünde) is ok, we have a [Wohnmobil](carries=campervans)
    offer> {ask:sailings}May we [sleep in the vehicle](@text request)?

    open> {off}whats the population of finland
    open> {off}can u find me a job in sweden

    open> {find:sailings}stag weekend, [the big party boat](vessel=cruise ferry) to [sweden](to_port=Stockholm)
    list> {find:sailings}w [tax free booze](onboard=duty free) and [karaoke](@text)
    offer> {start:passage}[9](passengers) lads [next fri](date)
    ask:with_car> {no}god no
    ask:phone> {policy}is there an age limit on weekends
    ask:phone> {fill}[+372 5550 1934](phone)

    open> {compare:cabins}[Commodore](cabin) vs [Panorama](cabin), which is [higher up](deck highest)
    offer> {ask:cabins}[front or back](pos request)?
    offer> {find:cabins}[same end of the ship](pos same) but [less pricey](eur less)
    offer> {why_this}reason?

    open> {cancel_mine}child has ear infection, we stay home. [BF62041](@reference) cancel
    done> {policy}with doctors note do we get full amount

    open> {find:sailings}I want save a hotel, so [sleep while it sails](overnight)
    ask:to_port> {find:sailings}[Tukholma](to_port=Stockholm)
    list> {ask:sailings}has [Aurora](sailing) a [steam room](onboard=sauna request)
    offer> {find:cabins}and the [least expensive](eur lowest) cabin
    offer> {ask:cabins}[shower inside or corridor](ensuite request)?

    open> {start:passage}Please book [Kalev](sailing) for [two](passengers) pensioners [and our Škoda](with_car)
    ask:date> {fill}[Monday the 12th](date)
    ask:name> {fill}[Jānis Bērziņš](name)
    ask:phone> {why}For what purpose the telephone?
    ask:phone> {fill}[+371 2555 0146](phone)
    confirm> {no}No. {fill}Not [Kalev](sailing not), I wanted [Tern](sailing).
    confirm> {yes}Jā.
    done> {start:add_cabin}Also the [Snug](cabin), [same name](name same).

    open> {ask:sailings}[crossing times](dur_h range) shortest n longest {ask:cabins}and [avg cabin price](eur average)
    open> {thank}kiitos

    open> {find:sailings}twins aged 3, [need a ball pit or i'll go mad](onboard=playroom), under [4 hrs](dur_h below)
    offer> {ask:sailings}can i [warm baby bottles](@text request)
    offer> {other:sailings}other departures?
    offer> {find:cabins}day cabin for [4](berths fits) too

    open> {mine}which terminal is my booking [BF09277](@reference) from
    open> {mine}and is the car on it?

    open> {find:sailings}boat with [casino](onboard=?)
    nomatch> {find:sailings}ok where i can [watch a movie](onboard=cinema)
    list> {count:sailings}how many of them
    list> {describe:sailings}[North Wind](sailing) details

    open> {help}hej what do you handle
    open> {find:sailings}to [Åland](to_port=Mariehamn) with [my Ducati](carries=motorbikes), leaving before [9](dep below)
    offer> {ask:sailings}do they [give straps](@text request)
    offer> {repeat}va? say it again
    propose> {no}no ill book tonight

    open> {find:cabins}it is our silver wedding and my husband thinks we have the normal cheap one but I want to surprise him with [own veranda to stand outside](view=balcony) and I can go to [350](eur at_most) he never looks at the account
    offer> {describe:cabins}what's in it
    offer> {start:add_cabin}yes do it secretly
    ask:booking_no> {unsure}it's in his email, wait
    ask:booking_no> {fill}got it [BF33186](booking_no), under [Per Sandvik](name)
    confirm> {yes}yes 🤫

    open> {policy}how much alcohol can i bring back
    open> {policy}do u sail when sea is frozen {policy}wifi on ships free?

    open> {find:sailings}I can't sleep on boats so no [night crossing](overnight not)
    list> {find:sailings}[2](@top) [quickest](dur_h lowest)
    list> {compare:sailings}the [first](@position) against the [second](@position)
    list> {pick:sailings}[Seal](sailing) it is

    open> {find:cabins}no cabins [at the rear](pos=stern not), vibrates
    ask:view> {find:cabins}[dont mind](@asked dontcare)
    offer> {ask:cabins}[how many beds](berths request)
    offer> {find:cabins}need [more](berths more)
    offer> {find:cabins}and [far from the disco](@text)

    open> {start:passage}ticket pls
    ask:sailing> {ask:sailings}[where does](to_port request) [midnight sun](sailing) go
    offer> {resume}ok thats right, continue
    ask:sailing> {fill}[midnight sun](sailing) on [23/6](date)
    ask:passengers> {stop}oh my gf already bought them lol stop

    open> {find:sailings}is [Silja Serenade](sailing=?) yours
    nomatch> {list:sailings}list ur own then
    list> {find:sailings}around [6pm](dep around), with [somewhere to put the dog](onboard=kennel)
    nomatch> {find:sailings}[departure time](dep forget) can be dropped

    open> {off}is it illegal to take snus into finland
    open> {human}someone scratched my car on deck 3, who handles claims

    open> {find:cabins}deck [8](deck at_least) or up, [forward](pos=bow), with [daylight](view=window)
    nomatch> {recap}what did i specify
    nomatch> {undo}cancel my last message
    open> {find:cabins}any [suitable for allergics, no carpet](@text)

    open> {change_mine}want to upgrade the cabin on my trip next week
    open> {ask:cabins}[Porthole](cabin) and [Family Plus](cabin) together sleep how many [people](berths total)
    list> {pick:cabins}the [family](cabin=Family Plus) one is enough

    open> {find:sailings}taking [the Volvo](carries=cars) over, [type of ship](vessel dontcare) irrelevant
    list> {find:sailings}but not [Viking Way](sailing not)
    offer> {find:sailings}[shorter trip](dur_h less) available?
    offer> {ask:sailings}[what's there to do on board](onboard request)
    offer> {restart}wait wrong direction, reset

    open> {start:passage}[amber express](sailing) [tomorrow](date)
    ask:passengers> {fill}[3](passengers) {chat}and about 40kg of liquorice
    ask:with_car> {yes}yep small one
    ask:name> {fill}[mohamud warsame](name), [045 555 0119](phone)
    confirm> {unsure}lemme ask if my brother is coming
    confirm> {fill}he is. [4](passengers)
    confirm> {yes}go

    open> {policy}If we miss the ship is the ticket lost?
    open> {bye}Tack, hej då

    open> {cancel_mine}remove just the cabin from [BF58824](@reference), we'll sit in the lounge
    open> {mine}whats the new total on it

    open> {count:cabins}how many cabins allow [animals](pet_ok)
    list> {ask:cabins}is [Driver](cabin) [only for truckers](@text request)
    offer> {other:cabins}another then

    open> {find:sailings}one with [nice island scenery on the way](@text)
    offer> {ask:sailings}[what kind of boat](vessel request) {ask:sailings}does it [go through the night](overnight request)
    propose> {yes}lets go {fill}[sunday](date)
    ask:passengers> {fill}[two](passengers) of us
    confirm> {no}theres a mistake
    change> {fill}we [do have a car](with_car)

    open> {off}play some abba
    open> {policy}can u charge an EV on the car deck

    open> {find:sailings}[earliest](dep lowest) to [Riga](to_port), [fifty](eur at_most) is my ceiling
    offer> {ask:sailings}takes [bikes](carries=bicycles request)?
    offer> {start:passage}grab me a place [wed](date)
    ask:name> {fill}[Ilse de Wit](name)

    open> {start:add_cabin}thought i could manage on a chair, i cant. get me a bed for [tonight](date)
    ask:cabin> {ask:cabins}[Budget B4](cabin) is on [which floor](deck request)
    offer> {find:cabins}under the cars?? [higher](deck more) pls
    offer> {resume}that one will do, back to adding it
    ask:booking_no> {fill}its [BF81447](booking_no) {chat}or thats what the wristband says
    ask:name> {fill}[Rasa Petrauskaitė](name)
    confirm> {yes}taip, yes
    done> {policy}where do i pick up the key card

    open> {chat}I work on a building site in Espoo, three weeks here and one week home, and my car is again in the repair so this time I walk. {find:sailings}Need boat to [Tallinn](to_port). {policy}Is there serial ticket for regulars?
    list> {chat}Sauna I have at home. {ask:sailings}[How long](dur_h request) takes the [first](@position)? {ask:sailings}[What price](eur request)?
    offer> {chat}Boss said we finish 15 but he always lies. {find:sailings}A [later](dep more) one.
    offer> {start:passage}This, on [Friday](date). {chat}Daughter has concert Saturday.
    ask:passengers> {chat}Priit takes the plane, big man. {fill}[One](passengers).

    open> {chat}our flat has a balcony we never use {find:cabins}just need [3](berths fits) beds {ask:cabins}whats the [price](eur range) range
    list> {chat}kid wants to be a captain, he's 4 {describe:cabins}show [Snug](cabin) {ask:cabins}[own loo](ensuite request)?
    offer> {other:cabins}next {chat}last time we had deck 2 and it was fine tbh
    propose> {yes}add it {policy}when can we get into the cabin {chat}nap is at 1

    open> {chat}We were in the right queue but then a man in yellow waved and now we are between two Lithuanian lorries and I think this ship goes elsewhere. {mine}Which lane is booking [BF27703](@reference)? {human}Please call the check-in.
    open> {chat}bought a motorbike in Riga, long story. {change_mine}add it to my return trip {policy}do i need its papers
    open> {chat}Stockholm meeting became a Teams meeting. {cancel_mine}Cancel Tuesday's trip. {thank}Thanks.

    open> {chat}My mother crossed to Gdansk in 1981 with one bag and she always says the ship was the first place she ever saw a banana. {describe:sailings}Tell me about [Archipelago](sailing). {ask:sailings}[Where does it go](to_port request)?
    offer> {chat}She is 79 now. {ask:sailings}Is it [during the night](overnight request)? {policy}Do you have senior prices?
    offer> {chat}We'd leave the bicycles at home. {ask:sailings}[What is on board](onboard request)?
    propose> {unsure}I will ask her first, {chat}she has bridge until 6

    open> {chat}saw a seal from the pier!! {count:sailings}how many boats to [sweden](to_port=Stockholm) {policy}is there student price
    list> {chat}got 47 in my account {find:sailings}[cheapest](eur lowest) obviously
    offer> {pick:sailings}ok that {chat}sleeping on the floor builds character

night_trains:
  tables:
    trains:
      noun: train
      columns:
        train: [Nightingale, Alpenglow, Moonlight, Adriatic, Owl, Polaris, Lullaby, Iberia Star, Chopin Sleeper, Comet]
        dest: [Vienna, Venice, Barcelona, Warsaw, Zagreb, Berlin]
        accom: {several: [seat, couchette, sleeper, deluxe]}
        runs: {several: [Monday, Wednesday, Friday, Sunday]}
        extras: {several: [bike space, shower, women's compartment, sockets, wake-up call]}
        dep_t: time
        arr_t: time
        stops: 2..16
        from_eur: 29..189 €{}
        railpass_ok: yes/no
        direct: yes/no
        info: text
  forms:
    berth:
      about: book a place on a night train
      slots: {train: trains, date: date, travellers: integer, bunk: [upper, middle, lower], name: name, email: email}
    delay_claim:
      about: claim compensation for a delay
      slots: {train: trains, travelled_on: date, minutes_late: integer, paid: money, ticket_no: code, name: name}
  meanings: |
    dest=Vienna: Wien; Austria; Bécs
    dest=Venice: Venezia; Italy; the gondola city
    dest=Barcelona: Spain; Catalonia; BCN
    dest=Warsaw: Warszawa; Poland; Varsovie
    dest=Zagreb: Croatia; Hrvatska
    dest=Berlin: Germany; the German capital; Hauptstadt
    dest=?: London; Budapest; Lisbon
    accom=seat: sitting up; recliner; chair
    accom=couchette: Liegewagen; six-bunk compartment; shared bunks
    accom=sleeper: wagon-lit; real bed; Schlafwagen
    accom=deluxe: first class; premium; top of the range
    accom=?: mini cabin; standing
    runs=Monday: Mon; lundi
    runs=Wednesday: midweek; Mittwoch
    runs=Friday: Fri; viernes
    runs=Sunday: Sun; end of the weekend
    runs=?: Tuesday; Saturday
    extras=bike space: cycle rack; bring my velo
    extras=shower: wash in the morning; douche
    extras=women's compartment: ladies only; no male strangers
    extras=sockets: plugs; charge the laptop
    extras=wake-up call: attendant knocks; someone rouses me
    extras=?: car carrier; wifi; observation car
    dep_t: pulls out; leaves
    arr_t: gets in; arrival
    stops: halts; stations on the way
    from_eur: fare; starting price
    railpass_ok: Interrail; Eurail
    direct: no changes; through service
  conversations: |
    open> {find}[interrailing](railpass_ok), wanna wake up in [croatia](dest=Zagreb)
    offer> {ask}[what time's it get in](arr_t request)
    offer> {ask}can i [charge my phone](extras=sockets request)
    offer> {start:berth}sick, [2](travellers) of us [sunday](date)
    ask:bunk> {fill}[right at the top](bunk=upper)
    ask:name> {fill}[Maisie Okonjo](name)

    open> {greet}Grüß Gott, {find}I need to be in [Wien](dest=Vienna) before [8:00](arr_t below) for a meeting
    offer> {ask}Can I [wash myself properly](extras=shower request) before arriving?
    offer> {ask}Is it [usually punctual](@text request)?
    offer> {find}To be safe one that arrives [earlier](arr_t less).
    offer> {pick}Passt.

    open> {policy}how much luggage can i take
    open> {policy}do they wake u for passport control {policy}and is bedding provided

    open> {start:delay_claim}ur train was 3 hours late and i missed a wedding, i want money back
    ask:train> {fill}the [owl](train)
    ask:travelled_on> {fill}[last friday](travelled_on)
    ask:minutes_late> {fill}[185](minutes_late) to be exact
    ask:paid> {fill}[€119](paid)
    ask:ticket_no> {fill}[NT5K2Q8](ticket_no)
    confirm> {yes}yes. {human}and i want a person to apologise

    open> {chat}My daughter is 19 and goes to her Erasmus, she says I worry too much but I saw a documentary and her father agrees with me for once. {find}Is there a train to [Catalunya](dest=Barcelona) where she [shares only with other ladies](extras=women's compartment)?
    offer> {ask}Does the [door lock from inside](@text request)?
    offer> {ask}She must [change somewhere in the night](direct request)?
    propose> {unsure}I must first convince her.

    open> {find}[cheapest](from_eur lowest) anywhere, ill [sit up all night](accom=seat) idc
    offer> {ask}[wheres it go](dest request)
    offer> {reject}been there. next
    offer> {ask}[which nights](runs request)

    open> {mine}what coach and berth am i in, ticket [NT9D4W1](@reference), on the platform now
    open> {thank}found it ty

    open> {find}night train to [London](dest=?)
    nomatch> {ask}what [destinations](dest options) are served
    open> {find}[Venezia](dest=Venice)! with [a true bed with sheets](accom=sleeper)
    offer> {ask}do you [cross the lagoon at dawn](@text request)

    open> {off}why is deutsche bahn always late
    open> {off}solve this sudoku for me

    open> {start:berth}One place on [Chopin Sleeper](train) for my grandmother
    ask:date> {fill}[22 December](date)
    ask:travellers> {fill}Only she, [one](travellers)
    ask:bunk> {fill}She [cannot use ladder](bunk=lower)
    ask:name> {fill}[Halina Wróbel](name)
    ask:email> {why}She has no email, why is it needed?
    ask:email> {fill}Then mine, [kuba.w@example.com](email)
    confirm> {yes}Tak, good

    open> {find}taking [my gravel bike](extras=bike space) to [germany](dest=Berlin)
    list> {find}[fri](runs=Friday) or [sun](runs=Sunday or)
    list> {compare}[comet](train) or [moonlight](train) who [leaves later](dep_t highest)
    offer> {ask}do i have to [box the bike](@text request)

    open> {cancel_mine}decided to fly, sorry planet. refund [NT2B7H5](@reference)
    done> {no}nope thats everything

    open> {find}I wake at each station so the [least halts](stops lowest)
    offer> {ask}[how many](stops request) is that
    offer> {why_this}is that really the best
    offer> {ask}[what classes](accom request) are on it

    open> {find}honeymoon, [the poshest compartment there is](accom=deluxe)
    ask:dest> {find}[we're open](@asked dontcare)
    offer> {ask}is it a [double bed](@text request) {ask}and [starting at how much](from_eur request)
    propose> {yes}we do 💍
    ask:date> {fill}[may 26](date) {chat}wedding's the 24th

    open> {policy}can my dog travel in the compartment
    open> {policy}Until when can a ticket be given back?

    open> {find}family of five, the [Liegewagen](accom=couchette), and [no changing trains](direct) with sleeping kids
    list> {find}must leave before [21:00](dep_t below)
    offer> {find}even [sooner](dep_t less)? bedtime is 7
    offer> {start:berth}ok [five](travellers) on [April 4](date), family [Bakker-Osei](name)
    ask:email> {fill}[bakkerosei@example.com](email)

    open> {change_mine}swap my upper for a lower on [NT6M0R3](@reference), did my back in
    open> {policy}any fee for changes

    open> {ask}[fares](from_eur range) go from where to where
    open> {count}how many are less than [60](from_eur below)
    list> {list}go on list them
    list> {describe}[3rd](@position) pls

    open> {find}i sleep like dead, someone [has to knock before my station](extras=wake-up call)
    ask:dest> {find}[Varsovia](dest=Warsaw)
    offer> {ask}my [Eurail](railpass_ok request) works on it?
    offer> {repeat}otra vez please

    open> {find}train that has [wifi](extras=?)
    nomatch> {find}one on [saturday](runs=?) at least?
    nomatch> {restart}right, start afresh {find}[midweek](runs=Wednesday), [modern carriages](@text)
    offer> {describe}what's it like

    open> {start:delay_claim}I wish to request the compensation for [Adriatic](train) of [2 August](travelled_on)
    ask:minutes_late> {unsure}I don't remember precisely, let me see the photo
    ask:minutes_late> {fill}[45](minutes_late) minutes
    ask:paid> {policy}From how many minutes one has the right?
    ask:paid> {stop}Ah, 60. Then it's useless, close it.

    open> {find}right so my shift ends at nine and then I have to get across town and grab my bag from the flat so realistically I can't be at the station until [half ten](dep_t at_least) and it has to be a [monday](runs) because of my rota
    offer> {ask}[departs when](dep_t request) exactly
    offer> {find}to the [same place](dest same) w [fewer stops](stops less)
    nomatch> {undo}ok revert to before

    open> {help}im new to night trains, what can u tell me
    open> {describe}start with [Nightingale](train)
    offer> {ask}[what extras](extras request)
    offer> {ask}are the [beds long enough for 2m guy](@text request)

    open> {human}the conductor doesn't speak english and says my ticket is wrong, connect me
    open> {mine}is [NT1X8C6](@reference) for today or tomorrow??

    open> {find}is the [Orient Express](train=?) bookable here
    nomatch> {find}anything [with old fashioned charm](@text)
    offer> {find}[lower fare](from_eur less) than that
    propose> {no}not right now

    open> {find}I don't want arrive at 5 in the morning when all is closed, after [9am](arr_t above) please
    list> {find}no [Berlin](dest not), {chat}I lived there 6 years
    list> {find}[three](@top) [latest arriving](arr_t highest)
    list> {pick}I fancy the [second](@position)

    open> {start:berth}[polaris](train) [tonight](date) any space
    ask:travellers> {fill}[1](travellers), [the one in between](bunk=middle)
    ask:name> {ask}does it [go straight through](direct request)
    offer> {resume}k finish it
    ask:name> {fill}[sky tanaka](name) [skyt@example.com](email)
    confirm> {no}ah
    change> {fill}[tomorrow](date), not [tonight](date not), just saw the time
    confirm> {yes}yes ship it

    open> {compare}how do [Lullaby](train) and [Alpenglow](train) stack up
    list> {ask}one of each, [fares](from_eur total) combined?
    list> {ask}[lullaby](train) have [couchettes](accom=couchette request)?

    open> {off}book me a hotel in venice too
    open> {policy}is there a lounge at the station for sleeper passengers

    open> {find}[Spain](dest=Barcelona), [pass valid](railpass_ok), max [5 stops](stops at_most)
    nomatch> {recap}whats the search at the moment
    nomatch> {find}ditch the [pass](railpass_ok forget) requirement
    offer> {ask}[cost](from_eur request) then

    open> {mine}any news on my compensation claim from june
    open> {change_mine}i gave the wrong bank account on it, need to fix

    open> {find}a [change](direct dontcare) doesn't bother me, about [80 euros](from_eur around)
    offer> {other}what else ya got
    offer> {find}want [mountain views in the morning](@text)
    offer> {start:berth}reserve it for [Tendai Chikore](name)
    ask:date> {fill}[the 17th](date)
    ask:bunk> {fill}anything but [top](bunk=upper not). [bottom](bunk=lower) ideally

    open> {ask}what's the [mean fare](from_eur average) to [Italy](dest=Venice)
    open> {bye}too dear, bus it is. bye

    open> {start:delay_claim}claim: [Iberia Star](train), [yesterday](travelled_on), [130](minutes_late) min, ticket [NT0P5E2](ticket_no)
    ask:paid> {fill}was [74.50](paid) i think
    ask:name> {fill}[Núria Puig](name)
    confirm> {fill}checked, [79.50](paid)
    confirm> {yes}correcte
    done> {start:berth}now the trip home on the [same train](train same)

    open> {cancel_mine}My companion cannot come, strike her from the reservation entirely and mine too.
    open> {policy}Would a voucher be more than the cash refund?

    open> {find}never again a [seat](accom not), my neck. [couchette](accom) minimum
    list> {count}that's how many trains
    list> {ask}is [Owl](train) [air conditioned](@text request)

    open> {off}whats a good book for the journey
    open> {find}also one where i can [plug in my cpap](extras=sockets), not [Comet](train not)
    offer> {ask}runs [mondays](runs=Monday request)?

    open> {start:berth}We are a string quartet and must travel with [Moonlight](train) on [9 November](date)
    ask:travellers> {policy}Does a cello need its own ticket?
    ask:travellers> {fill}Then [four](travellers) humans
    ask:bunk> {fill}[Closest to the floor](bunk=lower) where possible
    ask:name> {fill}Under [Benedek Szőke](name), {chat}he is the viola but the organised one
    ask:email> {fill}[quartetto@example.com](email)
    confirm> {yes}Igen, all as it should be

    open> {find}take me to [the gondolas](dest=Venice) for no more than [a hundred](from_eur at_most)
    offer> {ask}[when do i step off](arr_t request) {ask}and is there [a rack for my velo](extras=bike space request)
    offer> {find}one [with a quiet carriage](@text), {chat}last time 14 schoolkids sang till Salzburg

    open> {chat}I promised my students I would not fly for one year, it was in Berlin in a moment of enthusiasm and now there is a conference. {find}I must get to [Barcelona](dest). {policy}Do you issue a CO2 certificate?
    offer> {chat}My talk is at 14:00. {ask}[When does it arrive](arr_t request)? {ask}Is it [without changes](direct request)?
    offer> {chat}At 20 I did it on a seat. {find}Now I need [a proper bed](accom=sleeper).
    offer> {start:berth}Book [6 June](date). {chat}The conference opens on the 7th.
    ask:bunk> {chat}My colleague Ute loves the top, {fill}I prefer [below](bunk=lower).

    open> {chat}total night owl so this is my thing {find}trains to [poland](dest=Warsaw) {count}how many
    list> {chat}bike got nicked in Ghent so thats sorted lol {ask}[1st](@position) one [price](from_eur request) {ask}n [days](runs request)
    offer> {chat}flixbus is 35 but my knees {find}[cheaper](from_eur less) at all?
    propose> {yes}do it {chat}3 weeks left of summer

    open> {chat}We have been standing in a field somewhere after Villach since four in the morning and a cow has been watching me through the window the entire time. {mine}Will I make the connection on [NT3F6J9](@reference)? {policy}Do you pay a taxi if not?
    open> {chat}Venice is flooded, my host sent a photo in boots. {change_mine}Postpone my ticket by a week. {policy}Is the fare the same?
    open> {chat}got a lift with Sam on sunday {cancel_mine}so cancel my couchette {bye}cya

    open> {chat}I am not a person who complains, I come from Finland, but my wife says that this time I must write something. {start:delay_claim}I request compensation for [Polaris](train). {policy}Is it paid in money or vouchers?
    ask:minutes_late> {chat}It should have come 7:12. {fill}It was [140](minutes_late) minutes behind.
    ask:paid> {fill}[98 euros](paid). {chat}The taxi was 40 more but that's my own matter.
    confirm> {yes}Correct. {chat}The conductor Milan was polite.

    open> {chat}had a shower at the gym so im good {describe}whats [Adriatic](train) {ask}[interrail](railpass_ok request) ok on it?
    offer> {chat}im 23 and sleep thru anything {ask}[how many stops](stops request) {policy}r there lockers for bags
    offer> {other}any other {chat}Zoe's been to Vienna twice and wont shut up about it

    open> {list}every train to [Vienna](dest)
    offer> {similar}a similar service with [fewer stops](stops less)
    offer> {reject}not that train, {chat}didn't sleep a wink
    offer> {similar}same sort of thing to [Venice](dest)

    open> {start:berth}[two](travellers) of us want to be on it on [the 11th](date)
    confirm> {ask}which [bunk](bunk request) did I go for
    done> {no}no, that's the trip done

    open> {list}list all that run to [Barcelona](dest)
    offer> {similar}like it with a [lower fare](from_eur less)
    offer> {reject}I'd rather walk than take that one

    open> {similar}is there one like the [Comet](train)

    open> {start:berth}get me an [upper](bunk) for [Friday](date)
    offer> {thank}ok thanks a lot

    open> {human}ticket office staff, please

andes_coaches:
  tables:
    services:
      noun: coach
      columns:
        service: [Condor, Inca Directo, Altiplano, Puma, El Rápido, Pacific, Llama Line, Estrella, Vicuña, Early Bird]
        dest: [Cusco, Arequipa, La Paz, Santiago, Quito, Puno]
        seat_cls: [standard, semi-cama, full cama]
        terminal: [north, south, airport]
        amen: {several: [toilet, USB, blanket, screens, oxygen, heating]}
        sale: time
        trip_h: 5..34 {} h
        soles: 35..380 S/{}
        bag_kg: 15..40 {} kg
        dbl_deck: yes/no
        two_drivers: yes/no
        obs: text
  forms:
    ticket:
      about: buy a coach ticket
      slots: {service: services, date: date, seats: integer, side: [window, aisle], id_no: code, name: name, phone: phone}
    lost_item:
      about: report something left on a coach
      slots: {service: services, travelled: date, item: text, name: name, email: email}
  meanings: |
    dest=Cusco: Cuzco; for Machu Picchu; Sacred Valley
    dest=Arequipa: the white city; Colca canyon; Misti
    dest=La Paz: Bolivia; El Alto; Bolivian side
    dest=Santiago: Chile; Chilean capital
    dest=Quito: Ecuador; the equator
    dest=Puno: Titicaca; floating islands; Uros
    dest=?: Iquitos; Bogotá; Nazca
    seat_cls=standard: económico; upright; basic chair
    seat_cls=semi-cama: half reclining; 140 degrees
    seat_cls=full cama: lie flat; 180 degrees; bed seat
    seat_cls=?: private cabin; hammock
    terminal=north: Norte; uptown station
    terminal=south: Sur; southern depot
    terminal=airport: by arrivals; where the planes land
    terminal=?: central; harbour
    amen=toilet: baño; WC; loo
    amen=USB: charging port; phone power
    amen=blanket: manta; something to cover me
    amen=screens: movies; seatback TV
    amen=oxygen: O2; help for soroche
    amen=heating: calefacción; warm inside
    amen=?: wifi; massage seats
    sale: leaves at; departure
    trip_h: journey length; hours on the road
    soles: fare; pasaje
    bag_kg: luggage allowance; kilos
    dbl_deck: two floors; upstairs seats
    two_drivers: relief driver; they swap at the wheel
  conversations: |
    open> {find}bus to get to [machu picchu](dest=Cusco), wanna [lie completely flat](seat_cls=full cama)
    offer> {ask}[how many hours of suffering](trip_h request)
    offer> {find}anything [faster](trip_h less)
    offer> {start:ticket}ok [tmrw](date), [2](seats)
    ask:side> {fill}[by the glass](side=window)
    ask:id_no> {fill}[PA7730215](id_no)

    open> {greet}Bonjour, hola, {find}I go to [Bolivie](dest=La Paz) and I am afraid of accidents, I want that [the chauffeurs take turns](two_drivers)
    offer> {ask}Is the [speed controlled by GPS](@text request)?
    offer> {ask}It leaves [from which station](terminal request)?
    offer> {thank}Merci, I am more calm.

    open> {policy}do u help with the border crossing
    open> {policy}can i pay in dollars

    open> {start:lost_item}I LEFT MY BAG ON THE BUS
    ask:service> {fill}[puma](service) i think
    ask:travelled> {fill}[this morning](travelled)
    ask:item> {fill}[green osprey daypack with a kindle inside](item)
    ask:name> {fill}[Lotte Vermeulen](name)
    ask:email> {fill}[lotte.v@example.com](email)
    confirm> {yes}yes pls hurry
    done> {human}can someone radio the driver

    open> {chat}I buy alpaca sweaters from a cooperative and sell them at Christmas markets in Graz, this is my fourth trip and each time I have more. {find}I need to bring [32 kilos](bag_kg fits) to [Titicaca](dest=Puno).
    offer> {ask}Is the [luggage hold locked](@text request)?
    offer> {find}One that allows [more weight](bag_kg more) would be safer.
    offer> {pick}Gut, that's my bus.

    open> {find}stomach is not good today so [baño on board](amen=toilet) is life or death
    ask:dest> {find}[the white city](dest=Arequipa)
    offer> {ask}[what time leave](sale request)
    propose> {yes}si si
    ask:side> {fill}[corridor, to run fast](side=aisle)

    open> {mine}is my bus on time, ticket [AC-48821](@reference)
    open> {policy}heard theres a roadblock, what do u do in strikes

    open> {find}coach to [Iquitos](dest=?)
    nomatch> {ask}no road? lol. [where](dest options) can i go
    open> {find}[ecuador](dest=Quito) then
    offer> {ask}[soles](soles request)? {ask}and do seats [go back](seat_cls request)

    open> {off}do coca leaves show on a drug test
    open> {off}llama vs alpaca whats the difference

    open> {find}i want the [upstairs front row](dbl_deck) for the view
    list> {find}leaving before [noon](sale below) so its daylight
    list> {compare}[condor](service) or [early bird](service), [cheaper](soles lowest) one?
    offer> {ask}is the [route scenic](@text request)

    open> {start:ticket}Good afternoon. [Three](seats) passages on [Inca Directo](service) for [Saturday](date).
    ask:side> {fill}[Window](side) if there is.
    ask:id_no> {why}Why do you require document for a bus?
    ask:id_no> {fill}Understood. [TR0094412](id_no)
    ask:name> {fill}[Kenji Watanabe](name)
    ask:phone> {fill}Hotel's phone, [01 555 0163](phone)
    confirm> {fill}Excuse me, [Sunday](date). [Saturday](date not) was my error.
    confirm> {yes}It is correct.

    open> {find}last time i [nearly froze at the pass](amen=heating)
    list> {find}and they should [hand out something to cover up](amen=blanket)
    offer> {why_this}why that service
    offer> {other}any others

    open> {cancel_mine}altitude got me, doctor says no travel. cancel [AC-10376](@reference)
    done> {policy}can it be left as open ticket instead next time

    open> {find}my plane lands 14:20, is there a bus [right from arrivals](terminal=airport) after [4pm](sale above)
    offer> {ask}[going where](dest request)
    offer> {find}i need [Chile](dest=Santiago)
    nomatch> {find}ok any [terminal](terminal dontcare)
    offer> {ask}[kilos allowed](bag_kg request)

    open> {ask}[typical fare](soles average) to [Cuzco](dest=Cusco)?
    open> {find}under [100](soles below), [basic chair](seat_cls=standard) is fine im young
    list> {count}how many
    list> {pick}[top](@position) one

    open> {policy}Children pay full? {policy}Do you have child seats?
    open> {policy}can i take a surfboard

    open> {find}mother gets [soroche, she may need O2](amen=oxygen)
    offer> {ask}is there [an attendant on board](@text request)
    offer> {ask}[one driver or two](two_drivers request)
    offer> {start:ticket}buy for her, [Graciela Mamani](name), DNI [40882713](id_no)
    ask:date> {fill}[the 15th](date)
    ask:seats> {fill}[1](seats) nomás

    open> {change_mine}overslept 😭 can i go on the later bus, [AC-66402](@reference)
    open> {human}pls a real agent im begging

    open> {find}bus with [wifi](amen=?)
    nomatch> {find}at least [somewhere to plug my phone](amen=USB)
    list> {find}or [movies](amen=screens or)
    list> {describe}tell me abt [estrella](service)

    open> {help}no entiendo, how works
    open> {find}I stay in [zona Sur](terminal=south), want bus from there
    list> {find}seat that [goes half down](seat_cls=semi-cama)
    offer> {repeat}more slow please, repeat
    offer> {ask}[how much cost](soles request)

    open> {find}so we met this couple at the hostel who said whatever you do don't take the [two storey](dbl_deck not) ones on the mountain roads because they sway and she was sick for eleven hours so yeah not that
    ask:dest> {find}[colca canyon](dest=Arequipa) way
    offer> {ask}is it [very twisty](@text request)
    propose> {unsure}ehh give me a minute

    open> {start:ticket}pasaje [altiplano](service) [tonight](date)
    ask:seats> {ask}has [toilet](amen request)?
    offer> {resume}ya, sigue, continue
    ask:seats> {fill}[4](seats)
    ask:id_no> {stop}passports are at the laundry lady, long story. quit

    open> {compare}[Vicuña](service), [Pacific](service) and [Llama Line](service) compared
    list> {ask}[departure](sale request) of the [middle](@position)
    offer> {find}[same destination](dest same) but [earlier](sale less)
    propose> {no}no gracias

    open> {find}do u run [Cruz del Sur](service=?)
    nomatch> {list}show yours
    list> {find}the [2](@top) [shortest rides](trip_h lowest)
    list> {ask}[hours](trip_h total) for both added?

    open> {mine}did anyone hand in my glasses? report [LP-552](@reference)
    open> {change_mine}update the email on that report, old one is full

    open> {find}not from [Norte](terminal=north not), I was robbed near there
    list> {find}no longer than [12h](trip_h at_most), [80](soles at_least) to [150 soles](soles at_most)
    nomatch> {recap}say back all my conditions
    nomatch> {find}let go of the [hours](trip_h forget)

    open> {off}what's the wifi password at my hostel
    open> {bye}chau

    open> {start:lost_item}My son forgot [a brown teddy bear with one ear](item) in the [Condor](service)
    ask:travelled> {fill}It was [Tuesday](travelled), {chat}seat 14 or 15
    ask:email> {fill}the name is [Fatou Sow](name)
    ask:email> {fill}[fatou.sow@example.com](email)
    confirm> {no}One thing is false
    change> {fill}It was the [Estrella](service), my husband says
    confirm> {yes}Voilà. {thank}He can't sleep without it, thank you.

    open> {find}a bus [with legroom for a tall dutchman](@text)
    ask:seat_cls> {find}[whatever](@asked dontcare)
    offer> {find}ill pay [extra](soles more) for better
    offer> {ask}[whats included](amen request)

    open> {ask}[journey lengths](trip_h range), best and worst case
    open> {find}the [longest](trip_h highest), for the vlog
    offer> {ask}does it [stop for leg stretches](@text request)
    offer> {undo}nah undo, i value my spine

    open> {policy}if i cancel 6 hrs before do i lose everything
    open> {mine}right then im keeping it. what seat number did i get

    open> {find}leaving about [8pm](sale around), anything but [El Rápido](service not)
    offer> {ask}is it a [double decker](dbl_deck request)
    offer> {find}one [without loud films all night](@text)
    offer> {restart}forget everything {find}[floating islands](dest=Puno), [cheap as possible](soles lowest)

    open> {start:ticket}need [six](seats) seats for volunteers, [aisle](side)
    ask:service> {fill}the [llama](service=Llama Line) one
    ask:date> {fill}[March 3rd](date), contact is [Prosper Adjei](name) on [+51 955 010 284](phone)
    ask:id_no> {unsure}hold on he's digging for it
    ask:id_no> {fill}[G2291840](id_no)
    confirm> {yes}we're good
    done> {start:ticket}another lot on [the 10th](date), [same bus](service same)

    open> {cancel_mine}found my jacket in my own bag lol, close the lost report
    done> {thank}sorry for the drama thx

    open> {count}How many buses daily to [El Alto](dest=La Paz)?
    list> {find}[Luggage](bag_kg dontcare) is no issue, but I'd like [a curtain for privacy](@text).
    offer> {describe}Describe that coach.

    open> {off}teach me quechua
    open> {policy}where is ur ticket office in lima

    open> {find}i have [25kg](bag_kg fits) n wouldnt mind [a blanket](amen=blanket)
    offer> {ask}[when out](sale request) {ask}[how long](trip_h request)
    offer> {start:ticket}get me on it [thurs](date)
    ask:name> {fill}[marlo quinn](name)

    open> {start:lost_item}sorry, i think [my retainer in a blue case](item) fell between seats [last night](travelled)
    ask:service> {repeat}huh what do u need
    ask:service> {fill}oh the bus was [pacific](service)
    ask:name> {fill}[yael mizrahi](name)
    ask:email> {why}u gonna email me or call?
    ask:email> {fill}[yaelm@example.com](email)

    open> {chat}We came down from Quito on three different buses and in the last one they showed the same film with Van Damme four times at maximum volume. {find}Now we continue to [Arequipa](dest). {policy}Are seats numbered?
    list> {chat}We have our own blanket. {ask}Has the [first](@position) a [WC](amen=toilet request)? {ask}[How many hours](trip_h request)?
    offer> {chat}Checkout of the hostel is 11. {find}One that goes [sooner](sale less).
    offer> {start:ticket}Buy for [Wednesday](date). {chat}Thursday is Anouk's birthday.
    ask:seats> {chat}We started as four but two fell in love and stayed in Máncora. {fill}[2](seats).

    open> {chat}saw a condor n a puma today, ok the puma was a statue {find}bus to [puno](dest) {ask}[avg fare](soles average)?
    offer> {chat}my bag's like 12kg so no stress {ask}[which terminal](terminal request) {policy}how early do i show up
    offer> {other}other options {chat}guy at hostel paid 60 he says
    propose> {no}not yet {chat}waiting on Nico to wake up

    open> {chat}The taxi took me to the north terminal, then to his aunt, and now we are going somewhere he calls a shortcut and it is 19:40. {mine}From where leaves my ticket [AC-73159](@reference)? {human}Can somebody ask the bus to wait?
    open> {chat}Cusco has me, I signed up for 2 weeks of Spanish. {change_mine}Move my ticket to the 28th. {policy}How many changes are allowed?
    open> {chat}found a flight for 49 dollars sorry {cancel_mine}cancel my seat {policy}refund goes to card?

    open> {chat}I am a geologist and I was so occupied looking at the Altiplano through the window that I walked off the bus like a dreamer. {start:lost_item}I left [a hammer and a yellow notebook](item). {policy}How long do you keep found things?
    ask:service> {chat}I wanted the Pacific but it was full, {fill}so it was [Vicuña](service).
    ask:travelled> {fill}[Monday](travelled). {chat}I noticed only Wednesday.
    confirm> {yes}Yes. {chat}There are 3 years of notes inside.

    open> {chat}im from Santiago but live in Oslo {compare}[Estrella](service) or [Condor](service), whats [quicker](trip_h lowest) {policy}u take foreign cards
    offer> {chat}dad drove buses 30 yrs so he'll ask {ask}[two drivers](two_drivers request)? {ask}[seat type](seat_cls request)?
    offer> {thank}gracias po {chat}forwarding to the family group
