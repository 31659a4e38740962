# A cruise agent, a package holiday shop and a guild of guest houses.
places_cruise_agent:
  tables:
    cruises:
      noun: cruise
      columns:
        cruise: [Northern Glow, Island Hopper, Trade Winds, Odyssey, Amber Coast, Glacier Run, Serenade, Spice Route, Winter Sun, Horizon]
        region: [Norway, Caribbean, Greece, Alaska, Canaries, Japan, Baltic]
        dep_port: [Southampton, Liverpool, Newcastle, Dover, Greenock]
        mth: [January, March, May, July, October, December]
        cabin: [inside, porthole, balcony, suite]
        incl: {several: [drinks, gratuities, wifi, excursions, port parking, laundry]}
        nts: 4..28 {} nights
        fare_pp: 399..4800 £{}
        ship_pax: 300..5200
        adults_only: yes/no
        blurb: text
  forms:
    hold:
      about: hold a cabin on a cruise
      slots: {cruise: cruises, travellers: integer, beds: [twin, double], insurance: yes/no, name: name, phone: phone}
  meanings: |
    region=Norway: the fjords; Norwegian; Bergen; Tromso; Geiranger; Stavanger; Lofoten
    region=Caribbean: Barbados; West Indies; St Lucia; Antigua; Jamaica; the Windies; Grenada
    region=Greece: Hellenic; Santorini; Mykonos; the Acropolis; Cyclades; Corfu; Athens
    region=Alaska: Alaskan; Juneau; Anchorage; Skagway; Ketchikan
    region=Canaries: Tenerife; Lanzarote; Gran Canaria; Fuerteventura; Canarian; La Palma
    region=Japan: Japanese; Tokyo; Mount Fuji; Osaka; Yokohama; Nagasaki
    region=Baltic: Tallinn; Riga; Helsinki; Estonia; Gdansk; Lithuania
    region=?: Antarctica; the Amazon; Australia
    dep_port=Southampton: Soton; Hampshire; the Solent; near Winchester
    dep_port=Liverpool: Merseyside; the Mersey; Pier Head; near the Wirral
    dep_port=Newcastle: the Tyne; Tyneside; North Shields; Geordie land
    dep_port=Dover: Kent; the white cliffs; near Folkestone; by Canterbury
    dep_port=Greenock: Scotland; the Clyde; near Glasgow; a Scottish port
    dep_port=?: Harwich; Belfast; Bristol
    mth=January: Jan; first month of the year; just after New Year
    mth=March: Mar; St Patrick's Day; the third month
    mth=May: Whitsun; late spring; spring bank holiday
    mth=July: high summer; Jul; when the schools break up
    mth=October: autumn; Halloween; Oct; the fall
    mth=December: Christmas; Xmas; festive season; Dec
    mth=?: February; September; June
    cabin=inside: interior; windowless; internal; no window
    cabin=porthole: round window; little window; sealed window
    cabin=balcony: veranda; private terrace; own outdoor space; sliding door to the deck
    cabin=suite: separate lounge; penthouse; two rooms; butler class
    cabin=?: dormitory; couchette
    incl=drinks: booze; bar package; cocktails; beverages; wine with dinner
    incl=gratuities: tips; service charge; tipping; crew appreciation
    incl=wifi: internet; getting online; data on board; web access
    incl=excursions: shore trips; guided tours; outings; sightseeing ashore
    incl=port parking: leave the car; car park; space for the motor
    incl=laundry: washing done; clothes cleaned; shirts pressed
    incl=?: flights; massages; photographs
    nts: duration; how long; length of voyage; time away; days at sea; trip length
    dep_port: where we embark; sails from; home port; boarding point
    region: itinerary; destination; where it calls
    mth: time of year; when it sails; season
    cabin: stateroom; berth grade; accommodation
    fare_pp: price each; cost a head; the damage; ticket price
    ship_pax: passengers aboard; size of ship; how many on board
    adults_only: child free; grown-ups only; no kids; over 18s
  conversations: |
    open> {greet}Morning! {chat}Derek retires on the 14th after 38 years with the gas board. {find}He's always wanted to see [the fjords](region=Norway)
    ask:dep_port> {find}well we live just outside [Gateshead](dep_port=Newcastle) so whichever is on our doorstep
    offer> {ask}Would we have to [tip the crew](incl=gratuities request) on top? And [how long are we away](nts request)?
    offer> {similar}Something along those lines but with [our own bit of outside to sit on](cabin=balcony)
    offer> {ask}does it have [ballroom dancing](@text request)
    propose> {yes}Oh go on then {fill}for [two](travellers), and [separate beds](beds=twin) {chat}he snores
    ask:insurance> {no}We get that through the bank
    ask:name> {fill}[Maureen Tranter](name), [01632 960114](phone)

    open> {find}wanna b in [barbados](region=Caribbean) for [xmas](mth=December)
    offer> {find}ouch. anythin [less pricey](fare_pp less)
    offer> {reject}nah bin that one
    list> {compare}[trade winds](cruise) v [winter sun](cruise) which is [longer](nts highest)
    offer> {ask}[booze](incl=drinks request) thrown in? {policy}n can i pay monthly
    offer> {unsure}lemme ask the mrs

    open> {find}My mother dream is see [Mount Fuji](region=Japan), you have ship going there?
    ask:cabin> {find}she is afraid in room [without window](cabin=inside not), other is all ok
    offer> {ask}There is [doctor on the ship](@text request)? {chat}She has 79 years.
    offer> {policy}We have Brazilian passport, you help with the visa?
    offer> {start:hold}Please keep for us one cabin, we are [3](travellers)
    ask:beds> {fill}my name is [Thiago Albuquerque](name)
    ask:beds> {fill}[two small bed](beds=twin) please
    ask:phone> {why}For what you need my number?

    open> {chat}We did Greece in July last time and it was wall to wall toddlers in the pool, never again, I teach reception so I get enough of that at work. {find}What have you got that's [strictly grown-ups](adults_only)?
    list> {find}no longer than [12 nights](nts at_most) and on a [little ship](ship_pax lowest)
    offer> {why_this}What made you pick that?
    offer> {ask}[Where do we get on](dep_port request) {policy}and is there a luggage limit
    offer> {find}could you keep the [same port](dep_port same) but find a [longer](nts more) trip
    offer> {pick}That's the one for me I reckon

    open> {find}cruises to [antartica](region=?)
    nomatch> {ask}ok so [where do u go](region options)
    list> {find}[juneau and all that](region=Alaska), hoping for [whale spotting](@text)
    offer> {ask}[wot time of yr](mth request)
    offer> {count}how many others go there
    list> {describe}tell me bout the [last](@position) one

    open> {mine}Has my balance gone through on [CR88412](@reference)?
    done> {change_mine}Also we'd like to swap to a cabin nearer the lifts, {chat}Pat's had her hip done
    done> {policy}If she's not mended by May would we lose the deposit?
    done> {thank}You've been a treasure {bye}ta-ra

    open> {find}i need to [keep up with work emails](incl=wifi) at sea and cant spend more than [£1500](fare_pp at_most) each
    ask:region> {find}[surprise me](@asked dontcare)
    list> {ask}whats the [typical fare](fare_pp average) on those
    list> {find}just the [3](@top) [shortest](nts lowest)
    list> {compare}how do the [first](@position) and [third](@position) stack up
    offer> {other}next
    offer> {undo}oops no go back

    open> {start:hold}Could you put our names down for [Serenade](cruise), [four](travellers) of us, under [Okonedo](name)
    ask:beds> {ask}Before I say, is that the one with [a veranda](cabin=balcony request)?
    offer> {resume}Lovely, carry on with the form
    ask:beds> {fill}[one big bed](beds=double) in each
    ask:insurance> {yes}better had at our age
    ask:phone> {fill}best to try the mobile, [07700 900318](phone)
    confirm> {no}Hang about, {fill}it's [five](travellers) now not [four](travellers not), {chat}Auntie Jean's invited herself
    confirm> {yes}Spot on

    open> {find}Sailing from [Scotland](dep_port=Greenock) or at a push [the Mersey](dep_port=Liverpool or), in the [autumn](mth=October)
    nomatch> {find}all right never mind [when](mth forget)
    offer> {ask}Is it one of those [floating tower blocks with thousands aboard](ship_pax request)?
    offer> {find}I'd want [fewer people](ship_pax less) than that, and [a proper library](@text)
    offer> {reject}No, we've been on her and didn't care for it. {list}Let me see the lot.
    list> {compare}Which works out [kinder on the wallet](fare_pp lowest), [Amber Coast](cruise) or [Horizon](cruise)?

    open> {find}is the [odyssey](cruise) still going
    offer> {similar}same sort of thing only round [tenerife and lanzarote](region=Canaries)
    offer> {ask}can we [leave the car at the docks](incl=port parking request) and will there be [kids running about](adults_only request)
    offer> {off}whats the traffic like on the m27
    offer> {restart}scrap all this {find}show us ur [poshest two room jobbies](cabin=suite)
    offer> {ask}go on [hit me with the damage](fare_pp request) 😬

    open> {cancel_mine}With great regret we must withdraw from booking [CR20977](@reference), {chat}my husband has a date for his operation
    done> {policy}How soon do refunds come through?
    done> {human}I'd feel happier hearing it from a member of staff

    open> {help}first time on here what do i do
    open> {find}i get seasick so [calm waters](@text) pls, [a week](nts around) or thereabouts
    ask:mth> {find}the [cabin](cabin dontcare) i really dont mind
    ask:mth> {find}cant do [when school breaks up for summer](mth=July not)
    offer> {ask}r the [trips ashore](incl=excursions request) extra {policy}also do u charge singles more
    propose> {no}not yet
    offer> {recap}remind me wot ive told u

    open> {find}Is the [Queen Matilda](cruise=?) one of yours?
    nomatch> {find}Pity. Well I'd not say no to [Santorini](region=Greece), with [lectures on ancient history](@text)
    offer> {start:hold}Pencil me in, [just myself](travellers)
    ask:insurance> {unsure}Let me dig out my policy, one moment
    ask:insurance> {stop}Do you know, leave it for today

    open> {ask}what do your [fares](fare_pp range) start and finish at {count}and how many sail out of [kent](dep_port=Dover)
    list> {find}one where [they do your washing](incl=laundry), over [20 nights](nts above)
    offer> {ask}is there a [black tie night](@text request) on [spice route](cruise)
    offer> {repeat}sorry missed that
    offer> {start:hold}reserve it pls name [wen li](name) tel [07700 900642](phone)
    ask:travellers> {fill}[2](travellers)
    confirm> {no}somethings wrong there
    change> {fill}number ends different its [07700 900624](phone)
    confirm> {yes}ye {thank}cheers

    open> {chat}Our neighbours paid 900 for Norway and haven't stopped going on about it. {find}We fancy [Tallinn and Riga](region=Baltic) ourselves
    offer> {similar}Is there a twin of that leaving from [Hampshire](dep_port=Southampton)?
    offer> {ask}Could I get round it [on a mobility scooter](@text request), and [what's covered in the fare](incl request)?
    done> {mine}what deck did you put us on for the one we booked last year

    open> {find}we'd love [St Lucia and Antigua](region=Caribbean) to cheer us up [just after new year](mth=January)
    offer> {ask}can you [get online](incl=wifi request) {chat}our Katie's baby is due in March
    offer> {find}has to have [bridge in the afternoons](@text) for Alan
    offer> {reject}he's shaking his head, cross it off
    offer> {similar}what comes closest to [Island Hopper](cruise) but [shorter](nts less)

    open> {find}only sleep there so [windowless is fine](cabin=inside), [bar bill covered](incl=drinks) tho
    list> {compare}[glacier run](cruise) or [northern glow](cruise), [smaller boat](ship_pax lowest)?
    offer> {ask}[where's it headed](region request) {policy}do u run coaches to the port
    offer> {start:hold}grab me a spot b4 it goes
    ask:name> {fill}[sunny gill](name)

    open> {find}Ship with [German speaking staff](@text) exists? In [Whitsun](mth=May) time.
    offer> {find}We can pay also [more](fare_pp more) if is better
    offer> {off}Can you translate for me a letter?
    offer> {thank}Many thanks {policy}until what hour is your office open?
places_package_shop:
  tables:
    holidays:
      noun: holiday
      columns:
        resort: [Blue Lagoon, Sol Dorado, Olive Grove, Palm Court, Mirage, Casa Branca, The Pines, Coral Bay, Kasbah Gardens, Paradise]
        ctry: [Spain, Turkey, Portugal, Egypt, Morocco, Mexico, Croatia, Italy]
        board: [self catering, bed and breakfast, half board, all inclusive]
        apt: [Gatwick, Manchester, Birmingham, Bristol, Edinburgh]
        fly_day: [Monday, Wednesday, Friday, Saturday]
        facs: {several: [kids club, water park, spa, gym, nightclub, tennis]}
        stars: 2..5 {} star
        pp_gbp: 249..1900 £{}
        beach_m: 10..3000 {} m
        xfer_incl: yes/no
        summary: text
  forms:
    book:
      about: book a package holiday
      slots: {resort: holidays, leaving: date, adults: integer, children: integer, hold_bags: yes/no, lead_name: name, email: email}
  meanings: |
    ctry=Spain: Spanish; Benidorm; Majorca; the Costas; Ibiza; Marbella; Menorca
    ctry=Turkey: Turkish; Antalya; Bodrum; Marmaris; Turkiye; Dalaman
    ctry=Portugal: Algarve; Portuguese; Albufeira; Madeira; Faro; Lisbon coast
    ctry=Egypt: Sharm; Red Sea; Hurghada; Egyptian; land of the pharaohs
    ctry=Morocco: Agadir; Marrakech; Moroccan; Essaouira; Atlas mountains
    ctry=Mexico: Cancun; Mexican; Riviera Maya; Tulum; Yucatan
    ctry=Croatia: Dubrovnik; Dalmatian coast; Croatian; Hvar; Istria
    ctry=Italy: Sorrento; Amalfi; Sicily; Italian; Sardinia; Lake Garda
    ctry=?: Thailand; Cyprus; Tunisia
    board=self catering: own kitchen; cook for ourselves; SC; kitchenette; do our own meals
    board=bed and breakfast: B&B; just brekkie; morning meal only; BB
    board=half board: breakfast and dinner; HB; two meals a day; demi-pension
    board=all inclusive: AI; all in; wristband; unlimited food and drink; everything paid for
    board=?: full board; room only
    apt=Gatwick: LGW; London; Crawley; near Brighton; Sussex
    apt=Manchester: Manc; Ringway; the north west; near Stockport
    apt=Birmingham: Brum; BHX; the Midlands; near Coventry
    apt=Bristol: BRS; West Country; near Bath; Lulsgate
    apt=Edinburgh: EDI; Scotland; the Lothians; Auld Reekie
    apt=?: Luton; Cardiff; Leeds Bradford
    fly_day=Monday: Mon; start of the week; day after Sunday
    fly_day=Wednesday: midweek; Weds; hump day
    fly_day=Friday: Fri; end of the working week; last weekday
    fly_day=Saturday: Sat; the weekend; day before Sunday
    fly_day=?: Tuesday; Sunday
    facs=kids club: childcare; creche; supervised play; mini club
    facs=water park: slides; flumes; aqua park; lazy river
    facs=spa: massages; pampering; sauna; facials; hammam
    facs=gym: weights; treadmill; work out; fitness room
    facs=nightclub: disco; dancing till late; DJ; clubbing
    facs=tennis: courts; bring my racket; a game of doubles
    facs=?: casino; ice rink; bowling alley
    stars: rating; how posh; class of hotel; grade
    pp_gbp: per head; cost each; price; spend
    beach_m: walk to the sea; distance to the sand; how far the shore is
    xfer_incl: airport pickup; coach to the hotel; shuttle; met at arrivals
    apt: flying from; departure airport; where we take off
    board: meal plan; catering; food arrangements
    facs: things to do on site; amenities; what is laid on
    fly_day: day we travel; changeover; departure day
  conversations: |
    open> {find}hiya after a week in the [algarve](ctry=Portugal) where we [dont have to get our purse out once](board=all inclusive)
    ask:apt> {find}[brum](apt=Birmingham)
    offer> {ask}how long a [trudge to the sea](beach_m request) is it {chat}ive got 2 under 5 and a buggy
    offer> {find}needs to be [nearer](beach_m less) and have [slides](facs=water park)
    offer> {start:book}perfect get it booked, [2](adults) grown ups [2](children) littluns, [3rd june](leaving)
    ask:hold_bags> {yes}god yes we dont travel light
    ask:lead_name> {fill}[chelsea dunne](lead_name)
    ask:email> {fill}[chelsd@example.com](email) {policy}when do i have to pay it all by

    open> {chat}Right so it's my sister's 40th and she's had a rotten year what with the divorce and the boiler, and we all said we'd club together. {find}I want somewhere she can [get a massage and be pampered](facs=spa)
    ask:ctry> {find}Anywhere bar [Sharm](ctry=Egypt not), {chat}that's where she had her honeymoon
    offer> {reject}Ooh no, don't like the look of that at all
    offer> {find}Go [a bit classier](stars more)
    offer> {ask}Do they [collect you from the airport](xfer_incl request), and are there [swim-up rooms](@text request)?
    offer> {similar}Love it. Got its double but flying [at the weekend](fly_day=Saturday)?

    open> {find}Hello, I search hotel where [I can cook myself](board=self catering), near [Dubrovnik](ctry=Croatia)
    offer> {ask}[From which city goes the plane](apt request)?
    offer> {find}Is too far, I am living in [Scotland](apt=Edinburgh)
    nomatch> {find}ok [country](ctry forget) is not important then
    list> {compare}What is different between [Mirage](resort) and [The Pines](resort)?
    list> {pick}I like more the [second](@position)

    open> {find}lads hol, [ibiza](ctry=Spain) or [marmaris](ctry=Turkey or), [400](pp_gbp at_most) a head tops
    list> {find}gotta have [somewhere to rave](facs=nightclub)
    offer> {policy}do u take all male groups {ask}n is there a [weights room](facs=gym request)
    offer> {other}wot else
    offer> {start:book}that 1. [6](adults) of us
    ask:children> {fill}[0](children) lol
    ask:leaving> {fill}[aug 9](leaving not) no wait [aug 16](leaving)
    ask:hold_bags> {no}hand luggage m8

    open> {change_mine}I've spelt my own daughter's name wrong on [PK5531](@reference), can you put it right
    done> {mine}and what time's our flight home
    done> {policy}Are you ATOL protected by the way? {chat}We got stung in 2019.
    done> {bye}That's me done, night night

    open> {find}Nothing under [4 star](stars at_least) please, and we like our [breakfast and evening meal laid on](board=half board)
    ask:fly_day> {find}[We're retired, all days are alike](@asked dontcare)
    list> {compare}Is [Olive Grove](resort) or [Casa Branca](resort) [handier for the sands](beach_m lowest)?
    offer> {ask}Is it [hilly round there](@text request)?
    offer> {find}We'd need somewhere [flat with a promenade](@text), [same rating](stars same)
    offer> {describe}Tell me a bit more
    propose> {unsure}I shall have to sleep on it

    open> {find}[phuket](ctry=?) from [luton](apt=?)
    nomatch> {ask}which [airports](apt options) do u do then
    list> {find}[london](apt=Gatwick) one. [cancun](ctry=Mexico). [dirt cheap](pp_gbp lowest)
    offer> {ask}[wat day](fly_day request) n [wat meals](board request)
    offer> {why_this}y that tho
    offer> {reject}hard pass {find}find one with [good snorkelling](@text)

    open> {start:book}I'd like to go ahead with [Kasbah Gardens](resort) on [12 October](leaving) for [Dr Anjali Rao](lead_name)
    ask:adults> {fill}Myself and my parents, so [three](adults)
    ask:children> {policy}Does a 16 year old count as a child?
    ask:children> {fill}Then [one](children)
    ask:email> {fill}Send it to [a.rao@example.com](email) if you would
    confirm> {fill}Make that [Palm Court](resort) rather than [Kasbah Gardens](resort not)
    confirm> {yes}All correct.
    done> {off}What's the dirham worth at the moment?

    open> {find}we want an hour's peace so [someone to mind the children](facs=kids club) is a must and i [don't want to be hunting for a taxi when we land](xfer_incl)
    list> {count}how many's that {ask}and what's the [going rate](pp_gbp average)
    list> {find}between [500](pp_gbp at_least) and [750](pp_gbp at_most) then
    offer> {ask}do they have [cots and bottle warmers](@text request)
    offer> {similar}like that but [italian](ctry=Italy)
    nomatch> {undo}ok ignore my last

    open> {cancel_mine}pull the plug on [PK7094](@reference) pls we split up
    done> {find}somewhere [good for solo women](@text) instead, [midweek](fly_day=Wednesday) flight
    offer> {find}can u get it [down a bit](pp_gbp less), idc about [stars](stars dontcare)
    offer> {start:book}sod it yes, [1](adults) adult, [same email](email same) as before
    ask:lead_name> {fill}[Hope Winter](lead_name)
    confirm> {yes}do it ✈️

    open> {greet}Afternoon. {find}Do you still feature the [Hotel Bellavista](resort=?)? {chat}We stayed there in 2008.
    nomatch> {similar}Something in the mould of [Coral Bay](resort) then, only around [Agadir](ctry=Morocco)
    offer> {ask}Can I [get a few sets in with my racket](facs=tennis request) there?
    offer> {compare}Between that and [Paradise](resort), which is [better rated](stars highest)?
    offer> {human}Is Sandra in the shop today? I'd sooner deal with her

    open> {find}top [5](@top) [closest to the water](beach_m lowest)
    list> {find}i work [the first day of the week](fly_day=Monday not) so knock those out
    list> {ask}is [sol dorado](resort) [noisy at night](@text request) {policy}and can i use vouchers
    offer> {recap}what filters have i got on
    offer> {restart}clear em {find}[just brekkie](board=bed and breakfast) within [200m](beach_m at_most) of the beach
    list> {list}show all

    open> {start:book}how do i get [blue lagoon](resort) paid for and sorted
    ask:leaving> {fill}[next friday](leaving) if poss {chat}boss only told me today ive 8 days to use up
    ask:adults> {ask}hang on [how much each](pp_gbp request) was it
    offer> {resume}fine back to booking
    ask:adults> {stop}actually my passports expired, abort
    open> {off}how do i fast track a passport

    open> {mine}No tickets have come and we fly in nine days, {chat}getting twitchy
    done> {chat}Don't cancel anything, I only wanted to know
    open> {find}For next year is there somewhere [with a quiet pool away from the entertainment](@text), out of [Ringway](apt=Manchester)?
    offer> {ask}What's the [spread of prices](pp_gbp range) from there?
    list> {compare}would [mirage](resort) [set us back more](pp_gbp highest) than [palm court](resort)
    offer> {thank}Smashing, thanks pet

    open> {find}hubby wants [amalfi](ctry=Italy), i just want [a treadmill](facs=gym) {chat}marathon's in 11 wks
    offer> {ask}[how posh](stars request) is it n is there [aircon](@text request)
    offer> {similar}one like it from the [west country](apt=Bristol)?
    offer> {reject}ugh no thats where his mother goes
    list> {compare}price up the [1st](@position) against the [last](@position)

    open> {find}We want holiday at [Red Sea](ctry=Egypt) with [diving school for beginner](@text)
    ask:board> {find}we like eat outside in evening so [only morning food](board=bed and breakfast)
    offer> {ask}[Bus from airport](xfer_incl request) is inside the price?
    propose> {yes}Yes {fill}for [2](adults) adult, with [suitcases](hold_bags)
    ask:lead_name> {fill}[Oksana Hrytsenko](lead_name)

    open> {help}what sort of thing can i ask u
    open> {find}[bodrum](ctry=Turkey), [no thumping disco](facs=nightclub not) 🙏
    offer> {find}could stretch to [a grand](pp_gbp at_most) each for [sea views](@text)
    offer> {bye}gtg boss coming
places_guest_house_guild:
  tables:
    houses:
      noun: guest house
      columns:
        house: [The Old Rectory, Seaspray, Fellside, Rose Cottage, Bramble, Ty Gwyn, The Anchorage, Number Nine, Larkrise, Journeys End]
        area: [Cornwall, Lake District, Yorkshire, Wales, Cotswolds, Norfolk, Highlands]
        setting: [seaside, farm, town centre, woodland, lakeside]
        bfast: {several: [full english, vegan, gluten free, continental, kippers]}
        amen: {several: [drying room, bathtub, log fire, EV charger, bike store, garden]}
        rm_rate: 55..190 £{}
        sleeps: 1..5
        stn_mi: 0..22 {} miles
        dogs: yes/no
        step_free: yes/no
        tel: phone
        about: text
  forms:
    stay:
      about: reserve a room
      slots: {house: houses, arrive: date, nights: integer, guests: integer, eta: time, name: name}
    voucher:
      about: buy a gift voucher
      slots: {amount: money, recipient: name, message: text, email: email}
  meanings: |
    area=Cornwall: Cornish; St Ives; Padstow; Kernow; Land's End; Newquay
    area=Lake District: Cumbria; the Lakes; Keswick; Ambleside; Wordsworth country; Scafell
    area=Yorkshire: the Dales; Whitby; Harrogate; God's own county; Bronte country; Yorks
    area=Wales: Welsh; Snowdonia; Pembrokeshire; Cymru; Brecon Beacons; the Gower
    area=Cotswolds: Bourton; Stow; Chipping Campden; Gloucestershire; Burford
    area=Norfolk: the Broads; Cromer; Norwich; East Anglia; Sandringham
    area=Highlands: Scotland; Ben Nevis; Inverness; Glencoe; Cairngorms; Scottish
    area=?: Devon; Peak District; Isle of Wight
    setting=seaside: coastal; by the beach; hear the waves; on the front; sea air
    setting=farm: among livestock; smallholding; tractors and sheep; working dairy
    setting=town centre: high street; near the shops; urban; central
    setting=woodland: forest; among trees; in the woods; sylvan
    setting=lakeside: on a loch; by a mere; beside a tarn; lake shore
    setting=?: moorland; canalside; mountain top
    bfast=full english: fry-up; bacon and eggs; cooked breakfast; sausage and beans
    bfast=vegan: plant based; no animal products; nothing from animals
    bfast=gluten free: coeliac; GF; no wheat; celiac safe
    bfast=continental: croissants; pastries; cold buffet; bread and jam
    bfast=kippers: smoked herring; fish in the morning; smoked fish
    bfast=?: halal; kosher; pancakes
    amen=drying room: somewhere for wet boots; dry our waterproofs; hang soggy kit
    amen=bathtub: a soak; roll top; proper bath; bubble bath
    amen=log fire: wood burner; open hearth; real flames; stove
    amen=EV charger: plug the car in; Tesla point; electric car; wallbox
    amen=bike store: cycle shed; lock up the tandem; bicycle storage
    amen=garden: lawn; sit outside; grounds; flower beds
    amen=?: swimming pool; hot tub; snooker table
    rm_rate: tariff; nightly price; cost; charge for a room
    sleeps: room capacity; how many to a room; beds for
    stn_mi: distance from the train; how far the railway is; handy for rail
    dogs: pet friendly; bring the pooch; hounds welcome; puppy allowed
    step_free: wheelchair access; no stairs; level entry; ground floor
    tel: number to ring; landline; contact number
    bfast: morning menu; brekkie choices; what they serve first thing
    setting: surroundings; outlook; kind of spot
    amen: mod cons; extras; comforts
  conversations: |
    open> {chat}Hello there, me and Colin are doing our last 12 Wainwrights. {find}We need a bed near [Keswick](area=Lake District) with [somewhere to hang sopping coats](amen=drying room)
    offer> {ask}Will they do us a [fry up](bfast=full english request)? And [packed lunches](@text request)?
    offer> {find}Oh and [Meg the collie is coming](dogs)
    offer> {start:stay}Put us in there from [the 8th of April](arrive) for [four](nights) nights
    ask:guests> {fill}Just the [two](guests), unless you count Meg
    ask:eta> {fill}Should be there by [5pm](eta), {chat}M6 permitting
    ask:name> {fill}[Brenda Postlethwaite](name)
    confirm> {yes}Grand

    open> {find}b&b where i can [hear the waves from bed](setting=seaside), im [coeliac](bfast=gluten free)
    ask:area> {find}[st ives](area=Cornwall) way
    offer> {ask}no car so [how far off the train](stn_mi request)
    offer> {find}too far, [closer](stn_mi less)
    offer> {reject}read the reviews on that, no ta
    offer> {ask}[number to ring em](tel request)? {policy}and is it cheaper booking thru u

    open> {find}Good day. My father [uses wheelchair](step_free) and he wish to visit [Loch Ness](area=Highlands).
    offer> {ask}The shower has [seat and handles](@text request)?
    offer> {find}We need one room for [3 persons](sleeps fits)
    list> {compare}Please compare me [Fellside](house) with [The Anchorage](house)
    list> {start:stay}We take the [first](@position), family name [Haddad](name)
    ask:arrive> {repeat}Sorry, I did not understand, again please
    ask:arrive> {fill}[21 May](arrive), staying [2](nights) night
    confirm> {fill}not [21 May](arrive not), is [22 May](arrive). {chat}My mistake

    open> {start:voucher}I'd like to treat my in-laws to a night away but let them choose where
    ask:amount> {policy}How long do they last before they expire?
    ask:amount> {fill}Call it [£150](amount)
    ask:recipient> {fill}[Ron and Sheila Bird](recipient)
    ask:message> {fill}Just put [Fifty years and still speaking](message)
    ask:email> {fill}[gail.bird@example.com](email)
    confirm> {yes}Yep {fill}but bump it to [£175](amount)

    open> {find}kids want to [feed lambs and see tractors](setting=farm), [4 of us](sleeps fits), under [120](rm_rate below)
    list> {ask}can i [plug the tesla in](amen=EV charger request) at [bramble](house)
    offer> {similar}anywhere similar over in [snowdonia](area=Wales)
    offer> {ask}[how much](rm_rate request) {policy}whats checkout time {off}and is it gonna rain sat
    offer> {other}try another
    offer> {pick}yep thatll do us

    open> {chat}I've been on nights for six weeks straight at the hospital in York and frankly I could sleep for a year, my friend says I look like a ghost. {find}All I want is [a long hot soak](amen=bathtub) and [total silence](@text).
    ask:setting> {find}Not [in among shops and traffic](setting=town centre not), otherwise anything
    offer> {find}Is there one [surrounded by trees](setting=woodland)?
    offer> {ask}I [don't eat anything from an animal](bfast=vegan request), would they cope?
    propose> {yes}Please. {fill}[Tomorrow](arrive), [three](nights) nights
    ask:name> {fill}[Ifeoma Nwosu](name)

    open> {change_mine}running late can u tell seaspray we wont b there til 10, ref [GH302](@reference)
    done> {mine}did i pay already or is it on arrival
    done> {thank}legend

    open> {find}Anything in [Devon](area=?) with a [hot tub](amen=?)?
    nomatch> {ask}What [parts of the country](area options) do you cover, then?
    list> {find}Let's try round [Whitby](area=Yorkshire) or [Cromer](area=Norfolk or), and drop the [facilities](amen forget)
    list> {compare}Which [takes more people](sleeps highest), [Larkrise](house) or [Number Nine](house)?
    offer> {ask}Is it [haunted](@text request)? {chat}My wife's into all that
    offer> {find}She'd want [an old building with beams](@text) and [real flames to sit by](amen=log fire)
    offer> {why_this}And how does that fit the bill?

    open> {find}cycling thru [stow and burford](area=Cotswolds) need to [lock up 2 ebikes](amen=bike store)
    offer> {find}[less money](rm_rate less) pls its only a bed
    offer> {start:stay}ok [thurs](arrive) [1](nights) nite [2](guests) ppl [6ish](eta)
    ask:name> {fill}[joost de wit](name)
    confirm> {unsure}sec checking w my mate
    confirm> {stop}hes found a sofa for us, dont bother

    open> {cancel_mine}We shan't be needing our room at Ty Gwyn on the 3rd after all.
    done> {policy}Is there a charge at this notice? {human}Perhaps someone could telephone me.

    open> {find}I [come out in hives around dogs](dogs not) so somewhere that doesn't take them
    list> {find}the [two](@top) [nearest a railway](stn_mi lowest)
    list> {ask}Does the [top](@position) one have [a lawn to sit out on](amen=garden request), and [are there stairs to get in](step_free request)?
    offer> {similar}I'd like much the same [looking over a mere](setting=lakeside)
    offer> {find}about [£90](rm_rate around) would be comfortable
    offer> {describe}What's it like?
    propose> {no}I'm only browsing for now

    open> {help}can u book stuff or just look
    open> {count}how many places do [smoked herring](bfast=kippers) in the morning
    list> {ask}[cheapest to dearest](rm_rate range) whats the gap
    list> {compare}[rose cottage](house) or [journeys end](house), whos [nearer the trains](stn_mi lowest)
    offer> {find}[same area](area same) but [bigger room](sleeps more)
    offer> {reject}not there, my ex runs it 🙈
    offer> {restart}start over {find}somewhere with [dark skies for stargazing](@text)

    open> {find}is [Sunnybank](house=?) on your books
    nomatch> {describe}how about [the old rectory](house)
    offer> {ask}[whereabouts](area request) is that and could i just have [a croissant and coffee](bfast=continental request)
    offer> {start:stay}i'll stop there [sunday](arrive)
    ask:nights> {fill}there's only [me](guests) by the way
    ask:eta> {why}why's it matter what time
    ask:eta> {fill}say [quarter past four](eta)
    done> {bye}cheerio

    open> {find}Wedding in [Harrogate](area=Yorkshire), we'd like to [totter back from the high street](setting=town centre)
    offer> {ask}Do they [lock the door at night](@text request)? {chat}It goes on till 1
    offer> {similar}Has it a near relation that's [not so dear](rm_rate less)?
    offer> {find}and my knees [can't manage stairs](step_free)
    offer> {undo}No, take that back, I'll cope

    open> {start:voucher}[80 quid](amount) gift card for [Mr Osei](recipient) pls
    ask:message> {fill}[happy retirement from year 6](message)
    ask:email> {recap}wot have i put so far
    ask:email> {fill}[class6@example.com](email)
    confirm> {yes}send it

    open> {find}I come for [birdwatching](@text) at [the Broads](area=Norfolk)
    list> {ask}How much is [normal price](rm_rate average) there? {policy}You accept Amex?
    list> {compare}[Bramble](house) is [more expensive](rm_rate highest) than [Seaspray](house)?
    offer> {ask}And my [small terrier can come](dogs request)?
    offer> {other}Show me different one please
