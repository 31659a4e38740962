# Real countries, counties, states, cities, languages, months and seasons: a travel agent, a campsite
# network, a cheese importer, a translation agency, a seasonal job board and a rug dealer.
parade_travel_agent:
  tables:
    holidays:
      noun: holiday
      columns:
        pkg: [Blue Horizon, Slow Lane, Lantern Trail, Quick Escape, Golden Hour, Salt and Stone, Big Sky, Postcard]
        dest_ctry: [Spain, Italy, Greece, France, Turkey, Egypt, Mexico, Thailand, Japan, USA, Iceland, Netherlands]
        dep_mth: [February, April, July, October, December]
        fly_from: [London, Manchester, Glasgow, Birmingham, Bristol]
        hol_type: [beach, city break, touring, cruise]
        board: [self catering, half board, all inclusive]
        nts: 3..21
        pp_gbp: 249..4200 £{}
        kids_club: yes/no
        blurb: text
  forms:
    hold:
      about: hold places on a holiday
      slots: {pkg: holidays, travellers: integer, insurance: yes/no, name: name, phone: phone}
  meanings: |
    dest_ctry=Spain: Spanish; Costa del Sol; Majorca; Tenerife; Barcelona; Benidorm; Andalusia
    dest_ctry=Italy: Italian; Tuscany; Amalfi Coast; Colosseum; Venice; Sicily; Lake Garda; Rome
    dest_ctry=Greece: Greek; Crete; Santorini; Acropolis; Corfu; Zante
    dest_ctry=France: French; Paris; Provence; Eiffel Tower; Dordogne; Brittany; Cote d'Azur
    dest_ctry=Turkey: Turkish; Istanbul; Antalya; Cappadocia; Bodrum
    dest_ctry=Egypt: Egyptian; Giza; Sharm; Luxor; Valley of the Kings
    dest_ctry=Mexico: Mexican; Cancun; Yucatan; Chichen Itza
    dest_ctry=Thailand: Thai; Phuket; Bangkok; Koh Samui; Chiang Mai
    dest_ctry=Japan: Japanese; Tokyo; Mount Fuji; Kyoto; Osaka; land of the rising sun
    dest_ctry=USA: the States; stateside; Vegas; Florida; Grand Canyon
    dest_ctry=Iceland: Icelandic; Reykjavik; Golden Circle
    dest_ctry=Netherlands: Holland; Dutch; Amsterdam
    dest_ctry=?: Portugal; Algarve; Portuguese; Croatia; Dubrovnik; Cyprus; Malta; Marrakech; Vietnam; Bali; Canada; Norwegian; Bruges; Dubai; South Korea; Machu Picchu; down under; Prague; Swiss
    dep_mth=February: Feb; Valentine's Day; pancake day
    dep_mth=April: Easter; springtime; Apr
    dep_mth=July: summer; Independence Day; Bastille Day
    dep_mth=October: Halloween; autumn; Oct
    dep_mth=December: Christmas; Xmas; Boxing Day; Hogmanay
    dep_mth=?: January; March; June; November; St Patrick's Day; Bonfire Night; Burns Night; May Day
    fly_from=London: Heathrow; Gatwick; Stansted
    fly_from=Manchester: Manc; Ringway
    fly_from=Glasgow: Scotland; GLA
    fly_from=Birmingham: Brum; BHX
    fly_from=Bristol: Lulsgate; BRS
    fly_from=?: Edinburgh; Liverpool John Lennon; Cardiff; Leeds Bradford; Newcastle; Belfast
    hol_type=beach: sun and sand
    board=all inclusive: food and drink thrown in
    dest_ctry: destination; which country
    dep_mth: time of year
    fly_from: departure airport
  conversations: |
    open> {greet}hiya {find}after a holiday in [Majorca](dest_ctry=Spain) over [Easter](dep_mth=April)
    ask:fly_from> {find}[Gatwick](fly_from=London), or failing that [Bristol](fly_from or)
    offer> {ask}is that [all inc](board=all inclusive request)
    offer> {find}what about the [Algarve](dest_ctry=?) instead
    nomatch> {find}ok [anywhere](dest_ctry dontcare) then as long as its under [600](pp_gbp below) each
    offer> {start:hold}hold that for [four](travellers) of us pls
    ask:insurance> {no}no we get it with the bank
    ask:name> {fill}[Kerry Maddox](name) [07700 900412](phone)
    confirm> {yes}yep all good

    open> {chat}My wife has wanted this since she was a girl and we are neither of us getting younger. {find}I should like to take her to see the [Sphinx](dest_ctry=Egypt).
    ask:dep_mth> {find}In the [autumn](dep_mth=October), I think.
    offer> {ask}Is there [a great deal of walking](@text request)?
    offer> {ask}And does it leave from [Heathrow](fly_from=London request)?
    offer> {find}Have you anything that goes to [Petra](dest_ctry=?)?
    nomatch> {thank}Never mind, thank you for looking.

    open> {find}lads trip. [zante](dest_ctry=Greece) or [magaluf](dest_ctry=Spain or), [cheap](pp_gbp lowest)
    list> {find}flying out of [brum](fly_from=Birmingham)
    offer> {find}u got [ayia napa](dest_ctry=?)
    nomatch> {find}the [dam](dest_ctry=Netherlands) then, any [month](dep_mth dontcare)
    offer> {policy}can we all pay seperately

    open> {find}Do you sell [Portuguese](dest_ctry=?) holidays?
    nomatch> {ask}Which [countries](dest_ctry options) do you do, then?
    list> {find}An [Italian](dest_ctry=Italy) one, from any [airport](fly_from dontcare)
    list> {describe}Tell me about the [second](@position)
    offer> {find}Could we go in [September](dep_mth=?)?
    nomatch> {find}[October](dep_mth) will have to do

    open> {find}want to surprise him with [Paris](dest_ctry=France) for [Valentines](dep_mth=February)
    offer> {ask}[how many nights](nts request) is it
    offer> {similar}same sort of thing but in [Venice](dest_ctry=Italy)?
    offer> {find}or [Vienna](dest_ctry=? or) would do too
    offer> {unsure}hang on let me check his shifts

    open> {find}We'd like to spend [Christmas](dep_mth=December) on a [beach](hol_type), in any [country](dest_ctry dontcare) at all
    list> {find}Not [Sharm](dest_ctry=Egypt not), we were ill last time
    list> {find}[Phuket](dest_ctry=Thailand) ideally, failing that [Cancun](dest_ctry=Mexico or)
    list> {compare}Which of those is the [longer stay](nts highest)?
    offer> {pick}We'll go with that one

    open> {find}anything going from [Edinburgh](fly_from=?)
    nomatch> {find}fine, [glasgow](fly_from). we fancy [Lanzarote](dest_ctry=Spain)
    ask:dep_mth> {find}[not fussed](@asked dontcare)
    offer> {ask}is there a [club for the weans](kids_club request)
    offer> {other}what else is there

    open> {chat}son's obsessed with anime and he's just finished his exams. {find}Looking for a [tour](hol_type=touring) that takes in [Tokyo](dest_ctry=Japan) this [summer](dep_mth=July)
    offer> {ask}[price](pp_gbp request)?
    offer> {find}ouch. is there a [Korean](dest_ctry=?) one
    nomatch> {find}back to [Japan](dest_ctry) but go [whenever](dep_mth dontcare), i just need it [cheaper](pp_gbp less)
    offer> {policy}do you sort visas or do we

    open> {find}i want to see the northern lights from [Reykjavik](dest_ctry=Iceland)
    offer> {ask}does that go in [Feb](dep_mth=February request)
    offer> {find}any [Norwegian](dest_ctry=?) [cruises](hol_type=cruise)?
    nomatch> {find}[Lapland](dest_ctry=?) for the kids?
    nomatch> {chat}youre not having much luck with me are you

    open> {count}How many trips have you got to the [States](dest_ctry=USA)?
    list> {find}We're thinking [Orlando](dest_ctry=USA) around [Halloween](dep_mth=October), leaving from [Manchester](fly_from)
    offer> {ask}Are [park tickets included](@text request)?
    offer> {find}Could we fly from [Liverpool](fly_from=?)? It's nearer.
    nomatch> {undo}Scrap that last bit
    offer> {start:hold}Please put it on hold
    ask:travellers> {fill}[5](travellers), and yes [add the insurance](insurance)
    ask:name> {fill}[Dominic Achebe](name)
    ask:phone> {fill}[0161 496 0733](phone)
    confirm> {no}Sorry, no, {fill}it's [6](travellers) with Nan

    open> {find}[city brake](hol_type=city break) in [Prague](dest_ctry=?) or [Budapest](dest_ctry=? or)
    nomatch> {find}how about [istanbul](dest_ctry=Turkey)
    offer> {find}no more than [4 nights](nts at_most), dont mind which [airport](fly_from dontcare)
    offer> {why_this}why that one

    open> {mine}has the balance gone through on booking [PT88214](@reference)

    open> {find}Honeymoon! We dream of [Santorini](dest_ctry=Greece), or if that's full the [Amalfi coast](dest_ctry=Italy or)
    ask:dep_mth> {find}straight after the wedding so [June](dep_mth=?)
    nomatch> {ask}what [months](dep_mth options) are there
    list> {find}[july](dep_mth) then, and [adults only](@text) if poss
    offer> {ask}what [meals](board request) do we get

    open> {find}I can get away at any [time of year](dep_mth dontcare) and I want to walk round [Pompeii](dest_ctry=Italy)
    offer> {policy}Is there a single supplement?
    offer> {reject}No, I don't care for that hotel.
    offer> {find}Perhaps the [Parthenon](dest_ctry=Greece) instead.
    offer> {ask}[Where does it fly from](fly_from request)?

    open> {find}got any deals to [Oz](dest_ctry=?)
    nomatch> {find}[bali](dest_ctry=?)?
    nomatch> {find}right a [Thai](dest_ctry=Thailand) trip, at least [14 nights](nts at_least)
    offer> {ask}is it over [crimbo](dep_mth=December request)

    open> {find}somewhere hot in [spring](dep_mth=April) but nothing [Turkish](dest_ctry=Turkey not) or [Spanish](dest_ctry=Spain not), done them to death
    list> {list}show me the lot
    list> {ask}is [Golden Hour](pkg) the one in [Crete](dest_ctry=Greece request)?
    offer> {find}needs a [kids club](kids_club) and id rather [cook for ourselves](board=self catering)
    offer> {bye}ta, will talk to the other half. bye

    open> {find}Is there something over [St Patrick's Day](dep_mth=?) to [New York](dest_ctry=USA)?
    nomatch> {find}OK the [Big Apple](dest_ctry=USA) in any [month](dep_mth dontcare) you have
    offer> {ask}Does it get as far as [Toronto](dest_ctry=? request)?
    offer> {human}Can I talk to one of the girls in the shop

    open> {off}whats the capital of slovenia, its for a crossword

    open> {find}mum wants to see the tulips in [Holland](dest_ctry=Netherlands), she can only get to [Stansted](fly_from=London)
    offer> {ask}is it [ok for a wheelchair](@text request)
    offer> {find}anything [Belgian](dest_ctry=?) as an alternative
    nomatch> {find}a [French](dest_ctry=France) break then for about [£450](pp_gbp around)
    propose> {no}not yet

    open> {compare}[Big Sky](pkg) vs [Postcard](pkg), whats the difference
    list> {ask}[which country](dest_ctry request) is the [first](@position) one in
    offer> {find}i'd go [anywhere](dest_ctry dontcare) so long as we leave from [Scotland](fly_from=Glasgow)
    list> {find}away for [Hogmanay](dep_mth=December), otherwise [February half term](dep_mth=February or)

    open> {cancel_mine}We need to cancel our Tenerife booking, my husband's broken his hip

    open> {chat}We did Croatia last May and loved it. {find}This time I'm thinking the [Yucatan](dest_ctry=Mexico), with [all food and drink paid for](board=all inclusive)
    ask:fly_from> {find}[Cardiff](fly_from=?) or failing that [Bristol](fly_from or)
    offer> {ask}what's [the damage](pp_gbp request)
    propose> {yes}go on then {fill}[two](travellers) adults
    ask:insurance> {why}why do you need to know
    ask:insurance> {stop}leave it, I'll pop in

    open> {find}can you get me to [Marrakech](dest_ctry=?) around [bonfire night](dep_mth=?)
    nomatch> {restart}start again
    open> {find}a [Nile](dest_ctry=Egypt) [cruise](hol_type), [dates](dep_mth dontcare) are wide open
    offer> {policy}are you ATOL protected

    open> {find}hen do, eight of us, bride wants [Marbs](dest_ctry=Spain) or failing that [Mykonos](dest_ctry=Greece or)
    ask:dep_mth> {find}[May](dep_mth=?)
    nomatch> {find}[Apr](dep_mth=April) then. we'll drive to any [airport](fly_from dontcare)
    list> {find}the [shortest](nts lowest)
    offer> {ask}is it [lively at night](@text request)

    open> {find}I have always wanted to see [Kyoto](dest_ctry=Japan) in [cherry blossom season](dep_mth=April)
    offer> {ask}Does it call at [Hong Kong](dest_ctry=? request) on the way?
    offer> {find}My sister would rather see the [Taj Mahal](dest_ctry=?)
    nomatch> {find}Or the [Leaning Tower](dest_ctry=Italy), she says
    offer> {policy}How much is the deposit?

hedgerow_campsite_network:
  tables:
    sites:
      noun: campsite
      columns:
        site: [Larkfield, Two Oaks, Gull Rock, Millrace, Top Meadow, Badger Wood, Old Orchard, Windy Gap]
        cnty: [Cornwall, Devon, Dorset, Kent, Norfolk, Cumbria, North Yorkshire, Northumberland, Derbyshire, Pembrokeshire, Gwynedd, Hampshire]
        open_in: {several: [spring, summer, autumn]}
        pitch: [grass, hardstanding, pod, yurt]
        facs: {several: [showers, hookup, shop, playground, laundry]}
        per_nt: 12..95 £{}
        max_party: 2..12
        dogs: yes/no
        score: 3.1..5.0
        about: text
  forms:
    stay:
      about: book a pitch
      slots: {site: sites, arrive: date, nights: integer, firewood: yes/no, name: name, email: email}
  meanings: |
    cnty=Cornwall: Cornish; Kernow; St Ives; Newquay; Land's End; Eden Project; Padstow; Tintagel
    cnty=Devon: Devonshire; Dartmoor; Torquay; Exeter; Woolacombe; English Riviera; Plymouth
    cnty=Dorset: Durdle Door; Weymouth; Lulworth Cove; Bournemouth; Purbeck; Corfe Castle
    cnty=Kent: Kentish; Garden of England; Canterbury; White Cliffs of Dover; Margate; Whitstable
    cnty=Norfolk: Broads; Norwich; Cromer; Great Yarmouth; Sandringham; Hunstanton
    cnty=Cumbria: Cumbrian; Lake District; the Lakes; Windermere; Keswick; Scafell Pike; Ullswater
    cnty=North Yorkshire: Whitby; the Dales; Scarborough; Harrogate; Malham Cove; N Yorks
    cnty=Northumberland: Northumbrian; Bamburgh; Lindisfarne; Alnwick; Kielder; Hexham
    cnty=Derbyshire: Peak District; Bakewell; Chatsworth; Matlock; Buxton
    cnty=Pembrokeshire: Tenby; Saundersfoot; St Davids; Pembs; Fishguard
    cnty=Gwynedd: Snowdonia; Eryri; Caernarfon; Abersoch; Portmeirion; Barmouth; Llyn Peninsula
    cnty=Hampshire: New Forest; Hants; Winchester; Pompey; Southampton
    cnty=?: Somerset; Suffolk; Sussex; Essex; Lancashire; Wiltshire; Shropshire; County Durham; Lincolnshire; Stonehenge; Cheddar Gorge; Brighton; Blackpool; Cotswolds; Loch Ness; Ben Nevis; Skegness; Gower; Brecon Beacons; Isle of Skye; Southwold; Glastonbury; Sherwood Forest; Giant's Causeway; Oxford; Scottish
    open_in=spring: Easter; April; May Day; lambing time; bluebell season
    open_in=summer: July; August; six weeks holiday; midsummer
    open_in=autumn: October; fall; Halloween; Bonfire Night; when the leaves turn
    open_in=?: winter; Christmas; January; New Year's Eve; February half term; Valentine's; December
    pitch=hardstanding: gravel
    facs=hookup: EHU; mains electric
    dogs: pet friendly
    cnty: area; part of the country; county
    open_in: season; time of year
  conversations: |
    open> {find}looking for a site in the [Lakes](cnty=Cumbria) for [Easter](open_in=spring)
    list> {find}with [electric](facs=hookup), and we have a [labrador](dogs)
    offer> {ask}[how much a night](per_nt request)
    offer> {start:stay}book it from [good friday](arrive) for [3](nights) nights
    ask:firewood> {yes}ooh yes
    ask:name> {fill}[Tom Birkett](name)
    ask:email> {fill}[tbirkett@example.com](email)
    confirm> {yes}thats right
    done> {thank}cheers

    open> {greet}Good morning. {find}Have you a campsite near [Stonehenge](cnty=?)?
    nomatch> {find}Or in [Somerset](cnty=?), perhaps?
    nomatch> {ask}Then which [counties](cnty options) do you cover?
    list> {find}The [New Forest](cnty=Hampshire), or failing that [Purbeck](cnty=Dorset or).
    offer> {ask}Is it open in [October](open_in=autumn request)?
    offer> {policy}Is there a discount for pensioners?

    open> {find}surf trip, need somewhere by [newquay](cnty=Cornwall) in [august](open_in=summer)
    offer> {find}theres [8 of us](max_party fits)
    nomatch> {find}[croyde](cnty=Devon) works too
    offer> {find}wot about the [gower](cnty=?)
    nomatch> {find}sod it [anywhere](cnty dontcare) thats [near a surf beach](@text)
    offer> {policy}do u take all male groups

    open> {find}A [yurt](pitch) in any [area](cnty dontcare), please, it's the yurt she cares about
    ask:open_in> {find}her birthday's on [New Year's Eve](open_in=?)
    nomatch> {find}could put it off till [April](open_in=spring)
    list> {find}the [best reviewed](score highest)
    offer> {ask}[whereabouts](cnty request) is that
    offer> {pick}perfect that one

    open> {chat}We're doing the three peaks, slowly, one a year. {find}This year we need a base for [Snowdon](cnty=Gwynedd)
    offer> {ask}are there [hot showers](facs=showers request)
    offer> {find}And for next year is there one by [Ben Nevis](cnty=?)
    nomatch> {find}we'll do [Scafell](cnty=Cumbria) next then
    offer> {describe}tell me more about it

    open> {find}any [Cornish](cnty=Cornwall) sites with [somewhere for kids to play](facs=playground)
    list> {find}under [£30](per_nt below), any [season](open_in dontcare)
    list> {compare}how does [Gull Rock](site) compare with [Top Meadow](site)
    list> {pick}the [last](@position) one

    open> {find}do you have anything in [Suffolk](cnty=?)
    nomatch> {find}the [Broads](cnty=Norfolk) then
    ask:pitch> {find}[whatever's going](@asked dontcare)
    offer> {ask}can you [fish there](@text request)
    offer> {similar}one like that nearer [Southwold](cnty=?)?
    nomatch> {bye}ok bye

    open> {find}We've a ferry first thing so somewhere near [Dover](cnty=Kent), on [gravel](pitch=hardstanding)
    offer> {policy}How early can we get out of the gate?
    offer> {start:stay}Fine, reserve it for [the 14th](arrive)
    ask:nights> {fill}Just the [one](nights), and [no logs](firewood not)
    ask:name> {fill}[Mrs P Okonedo](name), [pokonedo@example.org](email)
    confirm> {no}The date's wrong
    change> {fill}[the 15th](arrive)

    open> {find}goth weekend!! [whitby](cnty=North Yorkshire) at [halloween](open_in=autumn)
    offer> {find}a [pod](pitch) tho im not sleeping in a tent in a corset
    offer> {ask}is it [heated](@text request)
    offer> {ask}and is it open at [xmas](open_in=? request) too

    open> {find}Is any site open over [Christmas](open_in=?)? Any [county](cnty dontcare) will do.
    nomatch> {find}What about [February](open_in=?)?
    nomatch> {ask}So what [seasons](open_in options) can I have?
    list> {find}[Spring](open_in), failing that [autumn](open_in or). Never [summer](open_in not), too many children.
    list> {count}How many is that?

    open> {find}we want to take the kids to [Alnwick Castle](cnty=Northumberland) in the [six week holidays](open_in=summer)
    offer> {ask}has it got [washing machines](facs=laundry request)
    offer> {find}is there one by [Beamish](cnty=?) for the way home
    nomatch> {find}or the [Dales](cnty=North Yorkshire)
    offer> {find}bit [cheaper](per_nt less)?

    open> {change_mine}can i add a night to booking [HC-40917](@reference)

    open> {find}climbing in the [Peaks](cnty=Derbyshire), just a [bit of field](pitch=grass) is fine
    offer> {why_this}why this one
    offer> {other}next
    offer> {ask}is [Windy Gap](site) in the [Peak District](cnty=Derbyshire request) as well

    open> {find}[Tenby](cnty=Pembrokeshire) if you have it, if not [Abersoch](cnty=Gwynedd or)
    list> {find}has to be open for the [May bank holiday](open_in=spring)
    offer> {ask}[dogs](dogs request) ok?
    offer> {find}anything round [Aberystwyth](cnty=?)? thats halfway
    nomatch> {undo}go back

    open> {chat}I grew up in Devon so I've seen enough of it. {find}Somewhere that isn't [Devon](cnty not) or [Kernow](cnty=Cornwall not), rated at least [4.5](score at_least)
    list> {find}Maybe near [Durdle Door](cnty=Dorset)
    offer> {reject}Not that one, stayed there and it was a bog
    offer> {ask}What's [its rating](score request)?

    open> {find}campsite for [Blackpool](cnty=?) illuminations
    nomatch> {find}[skeggy](cnty=?)?
    nomatch> {find}[yarmouth](cnty=Norfolk) then or [margate](cnty=Kent or), we just want [arcades nearby](@text)
    offer> {policy}can we have a bbq

    open> {find}I'm touring all year so any [month](open_in dontcare) suits. I'd like to be handy for [Chatsworth](cnty=Derbyshire).
    offer> {ask}Is there [somewhere to buy milk](facs=shop request)?
    propose> {unsure}Let me look at the diary.
    propose> {yes}Yes, go ahead. {fill}From [3 June](arrive).
    ask:nights> {fill}[five](nights)
    ask:firewood> {repeat}Sorry, what was that?

    open> {find}got any [Scottish](cnty=?) sites
    nomatch> {find}closest thing then, up by [Holy Island](cnty=Northumberland)
    ask:open_in> {find}in the [fall](open_in=autumn) {chat}we're over from Vermont
    offer> {policy}do you rent out tents

    open> {help}what can i ask you

    open> {find}somewhere in the [Cotswolds](cnty=?), or failing that [Dartmoor](cnty=Devon or)
    offer> {find}for [five people](max_party fits) in [July](open_in=summer)
    offer> {find}actually the [location](cnty dontcare) doesnt matter, give me your [cheapest](per_nt lowest)
    offer> {ask}what [facilities](facs request) has it got

    open> {find}daughter graduates in [Canterbury](cnty=Kent) and the hotels are a joke, what have you got
    offer> {find}and her brother's at uni in [Brighton](cnty=?), anything there
    nomatch> {find}near [Pompey](cnty=Hampshire) at a push
    offer> {ask}is it [quiet at night](@text request)

    open> {off}will it rain in keswick on saturday

    open> {find}want to camp in [bluebell season](open_in=spring), in any [part of the country](cnty dontcare), [in woodland](@text)
    list> {describe}whats [Badger Wood](site) like
    offer> {ask}is that near [Sherwood Forest](cnty=? request)
    offer> {similar}similar but around [Ambleside](cnty=Cumbria)
    offer> {recap}what have i asked for so far

    open> {find}any [winter](open_in=?) pitches by [Padstow](cnty=Cornwall)
    nomatch> {find}forget the [time of year](open_in forget)
    offer> {human}can someone ring me about it

    open> {find}dinosaur mad 6yo, where can we camp near [Lyme Regis](cnty=Dorset)
    ask:open_in> {find}[october half term](open_in=autumn)
    offer> {ask}is there a [swing park](facs=playground request)
    offer> {find}got one on the [Isle of Wight](cnty=?)?
    nomatch> {find}[Southampton](cnty=Hampshire) side then, max [£40](per_nt at_most)
    offer> {policy}what time is check in

    open> {find}Birdwatcher here. [Cromer](cnty=Norfolk) for choice, failing that [Bamburgh](cnty=Northumberland or).
    list> {find}For the geese, so [January](open_in=?).
    nomatch> {find}[Late September](open_in=autumn), then, in any [area](cnty dontcare) you like.
    list> {ask}Which [county](cnty request) is [Millrace](site) in?
    offer> {bye}Much obliged. Goodbye.

quayside_cheese_importer:
  tables:
    cheeses:
      noun: cheese
      columns:
        line: [Abbot's Wheel, Black Wax, Little Drum, Cave Seven, Shepherd's Log, Old Amber, White Pillow, Ash Pyramid]
        orig: [France, Italy, Spain, Switzerland, Netherlands, Greece, Ireland, Denmark, USA, Wales]
        mlk: [cow, goat, sheep, buffalo]
        style: [hard, soft, blue, fresh]
        peak: [March, June, October, December]
        depot: [London, Leeds, Edinburgh, Liverpool]
        aged_mo: 0..36
        kg_price: 9..68 £{}
        raw: yes/no
        tasting: text
  forms:
    sample:
      about: request a sample
      slots: {line: cheeses, grams: integer, deliver_on: date, name: name, email: email}
  meanings: |
    orig=France: French; Gallic; Normandy; Auvergne; Loire Valley; Burgundy; Corsican
    orig=Italy: Italian; Sardinian; Tuscan; Lombardy; Parma; Naples; Piedmont
    orig=Spain: Spanish; La Mancha; Asturian; Galician; Menorca; Andalusian
    orig=Switzerland: Swiss; Helvetic; Bernese Oberland; Valais; Zurich; Appenzell
    orig=Netherlands: Dutch; Holland; Amsterdam; Alkmaar; land of clogs and windmills
    orig=Greece: Greek; Hellenic; Cretan; Lesbos; Peloponnese; Naxos
    orig=Ireland: Irish; Emerald Isle; West Cork; Tipperary; Eire; County Kerry
    orig=Denmark: Danish; Jutland; Bornholm; Copenhagen; the Danes
    orig=USA: American; Yank; Wisconsin; Vermont; across the pond; Californian
    orig=Wales: Welsh; Cymru; Snowdonia; Carmarthenshire; Anglesey
    orig=?: Portuguese; Belgian; German; Austrian; Bavarian; Norwegian; Swedish; Cypriot; Turkish; Canadian; Kiwi; Aussie; Polish; Bulgarian; Azores; Quebec; Mexican; Finland; Croatia; Tasmania
    peak=March: spring; St Patrick's Day; St David's Day; Mar
    peak=June: summer; midsummer; Father's Day; longest day
    peak=October: autumn; Halloween; fall; Oct
    peak=December: Christmas; Advent; festive season; Yuletide; winter
    peak=?: January; February; August; May; Burns Night; Valentine's Day; Guy Fawkes
    depot=London: Bermondsey; the Big Smoke; Hackney; Croydon
    depot=Leeds: West Yorkshire; Headingley; Elland Road
    depot=Edinburgh: Leith; Auld Reekie; Scottish capital
    depot=Liverpool: Merseyside; Albert Dock; Anfield
    depot=?: Glasgow; Manchester; Sheffield; Bristol; Brum; Tyneside
    mlk=sheep: ewe's; brebis
    mlk=goat: chevre
    raw: unpasteurised
    orig: provenance; country
    peak: when it's at its best
    depot: warehouse
  conversations: |
    open> {greet}Morning {find}who've you got that makes a [Dutch](orig=Netherlands) [goat](mlk) cheese
    offer> {ask}[how long is it matured](aged_mo request)
    offer> {find}anything [Belgian](orig=?) along those lines
    nomatch> {find}ok from any [country](orig dontcare), just [goat](mlk) and [hard](style)
    offer> {start:sample}send me [200](grams) grams to try
    ask:deliver_on> {fill}[thursday](deliver_on)
    ask:name> {fill}[Priya Raman](name), [priya@example.com](email)
    confirm> {yes}correct

    open> {chat}I run a deli and the Christmas order is giving me sleepless nights. {find}I need a [blue](style) that's at its best for the [festive season](peak=December).
    ask:orig> {find}One that comes from the [Auvergne](orig=France), or failing that [Asturias](orig=Spain or).
    list> {compare}Which is [dearer](kg_price highest)?
    offer> {ask}Is it held at [Leith](depot=Edinburgh request)?
    offer> {policy}What's your minimum order?

    open> {find}do u import [portugese](orig=?) cheese
    nomatch> {find}nothing from the [azores](orig=?) even?
    nomatch> {find}[galician](orig=Spain) then
    offer> {ask}is it [runny](@text request)

    open> {find}Putting on a [Swiss](orig=Switzerland) night, need something that [melts well](@text)
    list> {find}no more than [£28](kg_price at_most) a kilo, out of any [depot](depot dontcare)
    offer> {similar}Is there an [Austrian](orig=?) equivalent?
    nomatch> {find}Or [Bavarian](orig=?)
    nomatch> {find}Stick with the [Valais](orig=Switzerland) sort then
    offer> {pick}That'll do nicely

    open> {find}what comes from the [Emerald Isle](orig=Ireland) and peaks around [Paddy's day](peak=March)
    offer> {ask}[unpasteurised](raw request)?
    offer> {find}needs to be [pasteurised](raw not), its for a care home
    offer> {ask}can i collect it in [Merseyside](depot=Liverpool request)

    open> {chat}My nonna used to bring it over in her suitcase. {find}A [ewe's milk](mlk=sheep) cheese from [Sardinia](orig=Italy).
    offer> {find}[Older](aged_mo more) than that, hers was like a rock
    offer> {describe}What's it like?
    propose> {yes}Yes please
    ask:grams> {fill}[150](grams)
    ask:deliver_on> {policy}Is the sample free?
    ask:deliver_on> {fill}[next Monday](deliver_on) then

    open> {find}whats in stock at your [Manchester](depot=?) warehouse
    nomatch> {ask}where are the [depots](depot options)
    list> {find}[Leeds](depot), failing that [Liverpool](depot or)
    list> {find}only the [Hellenic](orig=Greece) stuff
    offer> {find}any [Cypriot](orig=?) ones for grilling
    nomatch> {thank}no worries ta

    open> {find}Got any [Yank](orig=USA) cheese? Customer keeps asking
    offer> {ask}Is that from [Wisconsin](orig=USA request)?
    offer> {find}His wife wants one made in [Quebec](orig=?)
    nomatch> {chat}They'll have to lump it.

    open> {find}something [soft](style) for a [midsummer](peak=June) wedding, can come from [anywhere](orig dontcare)
    list> {find}not [French](orig=France not), the bride's ex was from Lyon
    list> {describe}the [third](@position) one?
    offer> {ask}will it [stack in a tower](@text request)
    offer> {find}they've moved it, what's good in [August](peak=?)
    nomatch> {find}fine, any [month](peak dontcare)

    open> {count}How many [Italian](orig=Italy) lines do you carry?
    list> {find}Just the [buffalo](mlk) from round [Naples](orig=Italy)
    offer> {ask}[Per kilo](kg_price request)?
    offer> {find}I'd need to pick up in [Bermondsey](depot=London)
    offer> {policy}Do you do thirty day accounts?

    open> {find}I'm after that [Norwegian](orig=?) brown stuff
    nomatch> {find}anything [Swedish](orig=?) or [Danish](orig=Denmark or)
    offer> {ask}what [milk](mlk request) is it
    offer> {other}any others

    open> {mine}sample [QS-2209](@reference) hasnt turned up

    open> {find}We're doing a window for [St David's Day](peak=March) and want cheeses from [Cymru](orig=Wales)
    list> {list}all of them please
    list> {ask}Is [Black Wax](line) [Welsh](orig=Wales request)?
    offer> {find}And something that peaks for [Burns Night](peak=?)?
    nomatch> {ask}Which [months](peak options) do you list?

    open> {find}[Normandy](orig=France) for preference, otherwise [Lombardy](orig=Italy or), and it must be [lait cru](raw)
    ask:peak> {find}[doesn't matter](@asked dontcare)
    offer> {why_this}What makes you suggest it?
    offer> {reject}No. Had it, it's bland.
    offer> {start:sample}I'll taste this one, [100](grams) g, [tomorrow](deliver_on) if you can
    ask:name> {fill}[Hugh Fenwick-Lowe](name)
    ask:email> {fill}[hugh@example.net](email)
    confirm> {no}No, {fill}make it [250](grams)
    confirm> {yes}Yes.

    open> {find}tapas night. whatever they make in [La Mancha](orig=Spain), aged over [12 months](aged_mo above)
    offer> {find}[cheaper](kg_price less)
    offer> {find}can it come out of [glasgow](depot=?)
    nomatch> {find}[Auld Reekie](depot=Edinburgh) then if i must

    open> {off}how do you say cheers in dutch

    open> {find}Which cheeses come good in the [autumn](peak=October)? [Origin](orig dontcare) is immaterial.
    list> {find}Your [three](@top) [most mature](aged_mo highest).
    list> {ask}What [country](orig request) is the [first](@position) from?
    offer> {find}Nothing out of [Holland](orig=Netherlands not), I have plenty.
    offer> {ask}Is it [suitable for vegetarians](@text request)?

    open> {find}homesick customer here, anyone sell [Kiwi](orig=?) cheese
    nomatch> {find}[Aussie](orig=?)? dont tell her i asked
    nomatch> {find}a [hard](style) one from [County Cork](orig=Ireland) then
    offer> {bye}thatll do, see ya

    open> {find}had a gorgeous one on holiday in [Crete](orig=Greece), white and [salty](@text)
    offer> {ask}[when's it at its best](peak request)
    offer> {similar}like that but [Turkish](orig=?)?
    nomatch> {undo}nvm go back
    offer> {ask}do you keep it in [Sheffield](depot=? request)

    open> {compare}[Old Amber](line) against [Cave Seven](line) please
    list> {find}I'd really prefer something made near [Copenhagen](orig=Denmark), or failing that [Amsterdam](orig=Netherlands or)
    offer> {find}I'll collect [wherever](depot dontcare), but keep it under [20 quid](kg_price below)
    offer> {policy}have prices gone up with the customs paperwork

    open> {find}hamper cheeses for [Xmas](peak=December), [Tuscan](orig=Italy) or [Corsican](orig=France or), in stock in [West Yorks](depot=Leeds)
    list> {find}no [mouldy veins](style=blue not)
    offer> {ask}is it a [German](orig=? request) make? the label looks it
    propose> {no}not today

    open> {find}[Polish](orig=?) smoked cheese?
    nomatch> {ask}what [countries](orig options) DO you buy from
    list> {find}lets see the [Vermont](orig=USA) type ones, any [season](peak dontcare)
    offer> {human}is there a rep i can speak to

    open> {cancel_mine}Please cancel the Spanish sample I asked for on Friday.

    open> {find}pizzeria supplier here, need a [fresh](style) one thats made in [Puglia](orig=Italy)
    ask:depot> {find}im in [Brum](depot=?)
    nomatch> {find}van goes down to [Hackney](depot=London) on tuesdays, so there
    offer> {ask}[how long does it keep](@text request)
    offer> {find}is there a [bulgarian](orig=?) one, chef swears by it
    nomatch> {stop}ah leave it

    open> {chat}We're twinned with a town near Dijon and the mayor is visiting. {find}Something [Burgundian](orig=France) and [properly smelly](@text).
    offer> {ask}Will it be ripe for [Halloween](peak=October request)?
    offer> {find}He's bringing a colleague from [Luxembourg](orig=?), have you one from there?
    nomatch> {find}Then one from [Anglesey](orig=Wales), or failing that [Tipperary](orig=Ireland or), to show off a bit.
    list> {pick}The [second](@position).

    open> {find}what's at its peak for [Valentines](peak=?)
    nomatch> {find}early [spring](peak=March) then, made in any [region](orig dontcare)
    list> {count}how many are [unpasteurised](raw)

plainword_translation_agency:
  tables:
    linguists:
      noun: translator
      columns:
        linguist: [Alex Marsh, Sam Oakley, Robin Hale, Jo Penrose, Chris Vane, Dana Frost, Kit Ellery, Nicky Stroud]
        langs: {several: [French, German, Spanish, Portuguese, Polish, Mandarin, Arabic, Japanese, Dutch, Persian, Urdu, Greek]}
        base: [London, Edinburgh, Cardiff, Liverpool, Birmingham, Newcastle, Belfast]
        field: [legal, medical, technical, marketing, literary]
        free_from: [January, April, July, November]
        hr_rate: 25..110 £{}
        yrs_exp: 1..35
        sworn: yes/no
        bio: text
  forms:
    quote:
      about: get a quote from a translator
      slots: {linguist: linguists, pages: integer, due: date, stamped: yes/no, name: name, email: email}
  meanings: |
    langs=French: francais; francophone; Parisian; Quebecois; language of Moliere
    langs=German: Deutsch; Austrian; what they speak in Munich; Berliner; Hochdeutsch
    langs=Spanish: espanol; Castilian; Mexican; Argentinian; Colombian; hispanophone
    langs=Portuguese: Brazilian; lusophone; portugues; what they speak in Lisbon; Angolan
    langs=Polish: polski; Poland; Warsaw; Krakow
    langs=Mandarin: Chinese; Putonghua; Beijing; mainland China
    langs=Arabic: Egyptian; Saudi; Syrian; Lebanese; language of the Quran
    langs=Japanese: Nihongo; Japan; Tokyo; hiragana
    langs=Dutch: Flemish; Nederlands; Holland; Netherlands
    langs=Persian: Farsi; Iranian; Tehran; Dari
    langs=Urdu: Pakistan's national language; Pakistani; what they speak in Karachi
    langs=Greek: Hellenic; Athens; Ellinika; Greece
    langs=?: Italian; Cantonese; Korean; Hindi; Punjabi; Turkish; Czech; Russian; Ukrainian; Danish; Swedish; Romanian; Hebrew; Pashto; Catalan; Magyar; Vietnamese; Tagalog; Swahili; Thai
    base=London: Westminster; Camden; the Old Bailey; Canary Wharf; Heathrow
    base=Edinburgh: Holyrood; Royal Mile; Leith; Scotland
    base=Cardiff: Caerdydd; Welsh capital; Principality Stadium; the Senedd
    base=Liverpool: Scouse; Merseyside; Toxteth; Alder Hey
    base=Birmingham: Brum; Brummie; Bullring; Edgbaston
    base=Newcastle: Geordie; Tyneside; the Toon; St James' Park; Jesmond
    base=Belfast: Northern Ireland; Stormont; Titanic Quarter
    base=?: Glasgow; Manchester; Swansea; Sunderland; Dublin; Leeds; Bristol; Mancunian
    free_from=January: New Year; Jan; straight after Christmas
    free_from=April: Easter; spring; new tax year
    free_from=July: summer; Jul
    free_from=November: autumn; Bonfire Night; Remembrance Sunday
    free_from=?: February; June; September; Halloween; St Patrick's Day
    field=legal: contracts
    sworn: certified
    langs: tongues
    base: location
  conversations: |
    open> {find}I need someone who speaks [Farsi](langs=Persian) for a [hospital appointment](field=medical)
    ask:base> {find}its at [Alder Hey](base=Liverpool)
    offer> {ask}do they also know [Pashto](langs=? request)
    offer> {ask}[hourly rate](hr_rate request)?
    offer> {policy}does the NHS pay or do we

    open> {greet}Hello there. {find}Do you have anybody who does [Italian](langs=?)?
    nomatch> {chat}How extraordinary. {ask}What [languages](langs options) do you offer?
    list> {find}The buyer also reads [French](langs), so that, based [anywhere](base dontcare).
    offer> {start:quote}Could I have a quote for [12](pages) pages?
    ask:due> {fill}By [the 20th](due).
    ask:stamped> {yes}Yes, the notary insists.
    ask:name> {fill}[Margaret Ainslie](name)
    ask:email> {fill}[m.ainslie@example.org](email)
    confirm> {yes}Quite right.

    open> {find}my fiancees birth certificate is [Brazilian](langs=Portuguese), home office wants a [certified](sworn) translator
    list> {find}[cheapest](hr_rate lowest), in any [city](base dontcare)
    offer> {ask}are they [quick](@text request)
    offer> {pick}ok them

    open> {find}[Cantonese](langs=?) interpreter pls
    nomatch> {find}he can get by in [Putonghua](langs=Mandarin)
    ask:base> {find}[manchester](base=?)
    nomatch> {find}[Liverpool](base) or failing that [Brum](base=Birmingham or)
    list> {compare}whos [been doing it longer](yrs_exp highest)

    open> {chat}We've bought a packing machine and nobody can read the book that came with it. {find}It's written in [Deutsch](langs=German), very [engineering](field=technical) heavy.
    offer> {ask}[When are they available](free_from request)?
    offer> {find}Needs to be somebody free from the [New Year](free_from=January)
    offer> {find}And on [Tyneside](base=Newcastle) so they can come and see it
    nomatch> {find}Anyone in [Sunderland](base=?)?
    nomatch> {find}Drop the [location](base forget) then

    open> {find}who can read [Flemish](langs=Dutch)
    offer> {ask}and [afrikaans](langs=? request)?
    offer> {describe}tell me about them
    offer> {other}anyone else

    open> {find}Client is [Syrian](langs=Arabic), hearing is at the [Old Bailey](base=London), must do [court work](field=legal).
    list> {find}Minimum [10 years](yrs_exp at_least).
    offer> {ask}[Sworn](sworn request)?
    offer> {find}Co-defendant needs [Kurdish](langs=?).
    nomatch> {find}[Turkish](langs=?)?
    nomatch> {human}Put me through to someone.

    open> {find}ive written a [novel](field=literary) and want it put into any [language](langs dontcare) really
    list> {find}ooh [Japanese](langs), or if not then [Korean](langs=? or)
    offer> {find}it wont be finished til [summer](free_from=July)
    offer> {policy}who owns the copyright after

    open> {find}Looking for a [Geordie](base=Newcastle) translator who knows [polski](langs=Polish)
    offer> {ask}Can they manage [Czech](langs=? request) too?
    offer> {find}Someone [less pricey](hr_rate less)
    propose> {yes}Aye go on
    ask:pages> {fill}[three](pages), for [Friday](due), [doesn't need stamping](stamped not)
    ask:name> {fill}[Lee Charlton](name)
    ask:email> {why}What do you want that for
    ask:email> {fill}[leec@example.com](email)

    open> {find}We're hosting a family who speak [Ukrainian](langs=?) and need help with school forms
    nomatch> {find}They speak [Russian](langs=?) as well
    nomatch> {find}The mum has a bit of [Polish](langs). Any [area](base dontcare), we can do it over video
    offer> {thank}That's a relief, thank you

    open> {find}launching in [Mexico](langs=Spanish) in the [spring](free_from=April), need our [ad copy](field=marketing) done then
    list> {ask}[where's](base request) the [second](@position) one based
    offer> {similar}someone like that for the [Brazil](langs=Portuguese) launch
    offer> {find}and for [Sweden](langs=?)
    nomatch> {bye}ok thx bye

    open> {mine}any news on quote [PW7731](@reference)?

    open> {find}Nani only understands [Punjabi](langs=?), or failing that [Urdu](langs or)
    ask:base> {find}we're in [Edgbaston](base=Birmingham)
    offer> {find}she would want [a lady](@text)
    offer> {ask}is she free from [Easter](free_from=April request)
    offer> {unsure}one sec asking my mum

    open> {count}how many of your people work in [Scotland](base=Edinburgh)
    list> {find}any actually in [Glasgow](base=?)
    nomatch> {find}fine, near [Holyrood](base=Edinburgh), with [Chinese](langs=Mandarin)
    offer> {why_this}why them

    open> {find}I have inherited a field and the deeds are in whatever they speak in [Athens](langs=Greek)
    ask:free_from> {find}[No hurry, whichever](@asked dontcare)
    offer> {ask}What is their [speciality](field request)?
    offer> {find}I should prefer to hand them over in person, in the [Welsh capital](base=Cardiff).
    offer> {find}Or [Swansea](base=? or), at a pinch.
    offer> {policy}Are original documents insured while you have them?

    open> {find}anyone free from [September](free_from=?) who does [Castilian](langs=Spanish)
    nomatch> {find}any [month](free_from dontcare) then
    list> {find}do any of them speak [Catalan](langs=?)
    nomatch> {undo}ignore that
    list> {pick}ill take [Robin](linguist=Robin Hale)

    open> {off}can you just tell me what schadenfreude means

    open> {find}Delegation visiting [Stormont](base=Belfast) around [Remembrance Sunday](free_from=November), they speak [Japanese](langs)
    offer> {ask}How many [years' experience](yrs_exp request)?
    offer> {find}They go on to [Dublin](base=?) afterwards, have you someone there?
    nomatch> {policy}Do your interpreters travel, and do you bill for it?

    open> {find}[Quebecois](langs=French) [contract](field=legal), under [£60](hr_rate below) an hour, don't care [where they live](base dontcare)
    list> {find}not [Sam Oakley](linguist not), we fell out
    offer> {start:quote}quote me
    ask:pages> {fill}about [40](pages)
    ask:due> {stop}actually hold off, the other side's still amending it

    open> {find}need a [Scouse](base=Liverpool) interpreter, any [subject](field dontcare), who speaks [Romanian](langs=?)
    nomatch> {find}[hungarian](langs=?)?
    nomatch> {restart}start over
    open> {find}different client, an [Iranian](langs=Persian) gentleman, [Camden](base=London) or else [Cardiff](base or)
    offer> {ask}what [other languages](langs request) have they got

    open> {compare}[Dana Frost](linguist) or [Kit Ellery](linguist), who [charges less](hr_rate lowest)?
    offer> {ask}Could they cope with a letter from [Vienna](langs=German request)?
    offer> {reject}Hmm no, not them
    offer> {find}Anybody outside [London](base not) who starts in [Jan](free_from=January), or [April](free_from or) at worst

    open> {chat}I did French at school and it is no use whatsoever here. {find}My supplier in [Rotterdam](langs=Dutch) sends everything in his own language.
    offer> {find}The other one writes in [Danish](langs=?)
    nomatch> {find}just the [Dutch](langs) then, and they can start [whenever](free_from dontcare)
    propose> {no}no just browsing for now

    open> {change_mine}the deadline on my Arabic job has moved, can I update it

    open> {find}got a speeding fine from [Germany](langs=German) and cant read a word of it
    ask:base> {find}[dont care](@asked dontcare), ill email it
    offer> {ask}[what do they charge](hr_rate request)
    offer> {find}theres a [Croatian](langs=?) one as well. long trip
    nomatch> {chat}guess ill just pay that one

    open> {find}Our conference is at [Canary Wharf](base=London) and the keynote speaks [Egyptian Arabic](langs=Arabic).
    offer> {find}We'd need them from [Bonfire Night](free_from=November).
    offer> {ask}Do they have [Hebrew](langs=? request) as well?
    offer> {find}There's a satellite event in [Leeds](base=?).
    nomatch> {find}We could move it to [Merseyside](base=Liverpool), or failing that the [Toon](base=Newcastle or).
    list> {list}Send me all the names.

    open> {find}midwife here, patient is [Colombian](langs=Spanish), interpreter can be in any [town](base dontcare) as its by phone
    list> {find}must know [clinical terms](field=medical)
    offer> {find}next lady only speaks [Somali](langs=?)
    nomatch> {policy}can you refer me to another agency

fourwinds_seasonal_job_board:
  tables:
    jobs:
      noun: job
      columns:
        posting: [Front Desk Agent, Trail Crew, Deckhand, Harvest Hand, Ride Operator, Night Auditor, Shuttle Driver, Camp Counselor]
        st: [California, Texas, Florida, New York, Colorado, Alaska, Hawaii, Nevada, Arizona, Massachusetts, Illinois, Louisiana, Tennessee]
        starts: [January, March, July, November]
        lang_req: [Spanish, French, Mandarin, Korean]
        sched: [full time, part time, weekends]
        perks: {several: [housing, meals, travel stipend, health cover]}
        hourly: 14..42 ${}
        wks: 4..36
        visa_ok: yes/no
        descr: text
  forms:
    apply:
      about: apply for a job
      slots: {posting: jobs, avail: date, has_car: yes/no, name: name, phone: phone}
  meanings: |
    st=California: Cali; SoCal; Bay Area; Los Angeles; Yosemite; Golden State; San Diego
    st=Texas: Texan; Lone Star State; Houston; Austin; the Alamo; Dallas
    st=Florida: Sunshine State; Miami; Orlando; Everglades; Key West; Tampa
    st=New York: NYC; Manhattan; Adirondacks; Brooklyn; Catskills; the Hamptons
    st=Colorado: Denver; Aspen; Vail; Pikes Peak; Boulder; Mile High City
    st=Alaska: Alaskan; Anchorage; Denali; Last Frontier; Juneau
    st=Hawaii: Hawaiian; Maui; Honolulu; Waikiki; Big Island; Aloha State; Kauai
    st=Nevada: Vegas; Reno; Sin City; Silver State
    st=Arizona: Grand Canyon; Phoenix; Sedona; Tucson; Flagstaff; Scottsdale
    st=Massachusetts: Boston; Cape Cod; Nantucket; Martha's Vineyard; Beantown
    st=Illinois: Chicago; Windy City; Land of Lincoln; Chi-town
    st=Louisiana: New Orleans; NOLA; Cajun country; Baton Rouge
    st=Tennessee: Nashville; Memphis; Dollywood; Graceland; Gatlinburg; Music City
    st=?: Oregon; Utah; New Mexico; New Jersey; Wyoming; Oklahoma; Alabama; Maine; Kentucky; Michigan; Seattle; Atlanta; Philly; Yellowstone; Mount Rushmore; Santa Fe; Detroit; Myrtle Beach; Salt Lake City; Vermont; Ohio
    starts=January: New Year's Day; MLK Day; winter; Jan
    starts=March: spring; St. Paddy's; spring break
    starts=July: summer; Independence Day; the Fourth
    starts=November: Thanksgiving; fall; Black Friday; Veterans Day
    starts=?: Memorial Day; Labor Day; Halloween; Christmas; Juneteenth; August; Presidents' Day
    lang_req=Spanish: espanol; Castilian
    lang_req=French: francophone; francais
    lang_req=Mandarin: Chinese; Putonghua
    lang_req=Korean: Hangul
    lang_req=?: Portuguese; Japanese; German; Tagalog; Vietnamese
    perks=housing: a bunk
    st: state; location
    starts: start month
  conversations: |
    open> {find}any jobs in [Cali](st=California) starting this [summer](starts=July)
    list> {find}needs to come with [a place to live](perks=housing)
    offer> {ask}whats it [pay](hourly request)
    offer> {find}what about up in [Oregon](st=?)
    nomatch> {find}k back to the [Bay Area](st=California)
    offer> {start:apply}i wanna apply
    ask:avail> {fill}[june 28](avail)
    ask:has_car> {no}nope
    ask:name> {fill}[Marisol Vega](name) [415 555 0142](phone)
    confirm> {yes}looks good

    open> {chat}Just retired after 31 years with the post office and the wife wants me out of the house. {find}Who's hiring around [Yellowstone](st=?)?
    nomatch> {find}How about the [Grand Canyon](st=Arizona), or failing that [Yosemite](st=California or)?
    list> {find}[Part time](sched) only.
    offer> {ask}Is it [hard on the knees](@text request)?
    offer> {policy}Do you folks charge applicants anything?

    open> {find}ill work [anywhere](st dontcare) if it pays over [$25](hourly above)
    list> {find}except [vegas](st=Nevada not). long story
    list> {ask}[what state](st request) is the [top](@position) one in
    offer> {other}next
    offer> {pick}yeah that one

    open> {find}ski bum here, want [Aspen](st=Colorado) from [New Years](starts=January)
    offer> {ask}do i get a [lift pass](@text request)
    offer> {find}anything in [Park City](st=?)
    nomatch> {find}[jackson hole](st=?)?
    nomatch> {find}aight [Breckenridge](st=Colorado) it is, any [start month](starts dontcare)

    open> {greet}Hi, {chat}I'm a student from Leeds. {find}I need an employer that [sponsors a visa](visa_ok), in any [state](st dontcare)
    ask:starts> {find}[June](starts=?), once exams finish
    nomatch> {find}[July](starts) then
    list> {find}I'd love [Cape Cod](st=Massachusetts), otherwise the [Hamptons](st=New York or)
    offer> {ask}[How many weeks](wks request) does it run?
    offer> {thank}Brilliant, cheers

    open> {find}I speak [espanol](lang_req=Spanish), looking for work that uses it in [Houston](st=Texas)
    offer> {find}my cousin speaks [Portuguese](lang_req=?), anything for him
    nomatch> {ask}which [languages](lang_req options) do employers want
    list> {find}ok just me. [Spanish](lang_req), [San Antonio](st=Texas) or [Miami](st=Florida or)
    offer> {ask}does it have [medical insurance](perks=health cover request)

    open> {find}need extra cash starting around [Thanksgiving](starts=November), im in [Chicago](st=Illinois)
    ask:sched> {find}[sat and sun](sched=weekends)
    offer> {find}i could also drive to [Milwaukee](st=? or)
    offer> {find}something that [pays better](hourly more)
    propose> {yes}sure
    ask:avail> {fill}[Nov 15](avail) and i [have my own car](has_car)
    ask:name> {fill}[DeShawn Pruitt](name)
    ask:phone> {fill}[312-555-0177](phone)
    confirm> {no}wrong number
    change> {fill}[312-555-0171](phone)

    open> {find}Do you list anything in [New Mexico](st=?)?
    nomatch> {find}[Tucson](st=Arizona) would be the next closest
    offer> {find}Beginning the week of [Labor Day](starts=?)
    nomatch> {ask}What [start months](starts options) are there?
    list> {find}Sometime in the [fall](starts=November), then

    open> {find}[Alaskan](st=Alaska) gigs with [food provided](perks=meals)
    list> {describe}whats the [deckhand](posting) one
    offer> {ask}is that out of [Seattle](st=? request)
    offer> {similar}same kinda job but on [Maui](st=Hawaii)
    offer> {ask}do they [cover the flight](perks=travel stipend request)

    open> {mine}did anyone look at my application, its [FW-55102](@reference)

    open> {find}im a musician so a day job in [Nashville](st=Tennessee), or failing that [NOLA](st=Louisiana or)
    list> {compare}which one's [shorter](wks lowest)
    offer> {find}got [atlanta](st=?)?
    nomatch> {undo}nvm
    offer> {why_this}why'd you pick this for me

    open> {count}How many openings are in the [Sunshine State](st=Florida)?
    list> {find}Ones that kick off at [spring break](starts=March)
    offer> {ask}Is it near [Disney World](st=Florida request)?
    offer> {find}Any over in [Myrtle Beach](st=?)?
    nomatch> {bye}Okay, bye now

    open> {find}jobs in [jersey](st=?)
    nomatch> {find}[philly](st=?)
    nomatch> {find}ugh fine [Brooklyn](st=New York), can start [whenever](starts dontcare)
    offer> {find}at least [22 an hour](hourly at_least) or its not worth the train
    offer> {reject}no not doing nights

    open> {find}My daughter is fluent in [Chinese](lang_req=Mandarin) and would like to work in [Honolulu](st=Hawaii).
    offer> {ask}Does it start by the [Fourth of July](starts=July request)?
    offer> {find}She also studies [Japanese](lang_req=?), is there one for that?
    nomatch> {find}Any [language](lang_req dontcare) is fine, then.
    offer> {policy}Do you vet these employers?

    open> {off}what's the sales tax in texas

    open> {find}[full time](sched) in the [Lone Star State](st=Texas), no longer than [12 weeks](wks at_most)
    offer> {find}can I start [Memorial Day](starts=?) weekend
    nomatch> {find}[March](starts), failing that [July](starts or)
    offer> {ask}what [benefits](perks request) come with it
    offer> {unsure}hmm gotta think

    open> {chat}I've lived in Ohio my whole life and I am done with snow. {find}Something for the [winter](starts=January) down in the [Keys](st=Florida)
    nomatch> {find}any [area](st dontcare) works if its [warm](@text)
    list> {find}not [Texas](st not) and not [Cajun country](st=Louisiana not)
    list> {list}show all
    list> {start:apply}put me in for [Shuttle Driver](posting)
    ask:avail> {policy}is there a drug test
    ask:avail> {stop}eh forget it

    open> {find}haunted house type work starting around [Halloween](starts=?)
    nomatch> {find}ok any [month](starts dontcare), near [Beantown](st=Massachusetts)
    offer> {find}or [Maine](st=? or)
    offer> {recap}what do you have me down for

    open> {find}I'm from Montreal and speak [francais](lang_req=French), is there something on [Bourbon Street](st=Louisiana) or thereabouts
    offer> {ask}Will they [take a foreign worker](visa_ok request)?
    offer> {similar}A similar one in the [Windy City](st=Illinois)?
    offer> {find}Or in [Detroit](st=?), it's closer to home
    nomatch> {ask}Which [states](st options) do you have?

    open> {cancel_mine}withdraw my application for the Denver job, I took something else

    open> {find}[best paying](hourly highest) thing near [Reno](st=Nevada) that begins by [St Paddys](starts=March)
    offer> {ask}do i need [Korean](lang_req=Korean request) for it
    offer> {find}and near [Mount Rushmore](st=?)? always wanted to go
    nomatch> {find}[Denali](st=Alaska) then, [schedule](sched dontcare) doesnt matter
    propose> {no}not right now

    open> {find}my bf got stationed in [San Diego](st=California) so i need work there by [MLK day](starts=January)
    offer> {ask}is it [40 hrs a week](sched=full time request)
    offer> {find}he might get moved to [Virginia](st=?) tho, got any there
    nomatch> {find}or [Pensacola](st=Florida)
    offer> {policy}can i apply to more than one

    open> {find}Teacher looking for something near the [Adirondacks](st=New York), or failing that the [Berkshires](st=Massachusetts or)
    ask:starts> {find}[Independence Day](starts=July) or so
    list> {find}Anything across the lake in [Vermont](st=?)?
    nomatch> {find}Honestly in any [area](st dontcare), provided it's under [8 weeks](wks below)
    list> {describe}Tell me about [Camp Counselor](posting)
    offer> {ask}Would my [German](lang_req=? request) be wanted for it?

    open> {find}who's hiring in [Memphis](st=Tennessee)
    offer> {find}how bout [arkansas](st=?)
    nomatch> {find}[Baton Rouge](st=Louisiana) then, starting by [turkey day](starts=November)
    offer> {thank}preciate it

caravanserai_rug_dealer:
  tables:
    rugs:
      noun: rug
      columns:
        piece: [Garden Gate, Ember Runner, Night Sky, Pomegranate, Lattice, Dune, Two Birds, Old Medallion]
        woven_in: [Iran, Turkey, Morocco, India, Afghanistan, Nepal, China, Sweden, Mexico, France]
        shown_at: [New York, Chicago, San Francisco, New Orleans, Boston, Philadelphia]
        sale_mo: [February, May, July, November]
        fiber: [wool, silk, cotton, jute]
        ground: [red, blue, ivory, green, gold]
        len_ft: 3..18 {} ft
        tag: 190..24000 ${}
        antique: yes/no
        remarks: text
  forms:
    home_trial:
      about: try a rug at home
      slots: {piece: rugs, drop_off: date, at: time, pad: yes/no, name: name, phone: phone}
  meanings: |
    woven_in=Iran: Persian; Iranian; Persia; Tabriz; Isfahan; Shiraz; Kashan; Qom
    woven_in=Turkey: Turkish; Anatolian; Istanbul; Ottoman; Oushak; Konya; Turkiye
    woven_in=Morocco: Moroccan; Marrakesh; Beni Ourain; High Atlas; Fez; Rabat
    woven_in=India: Indian; Jaipur; Agra; Rajasthani; Uttar Pradesh; Varanasi
    woven_in=Afghanistan: Afghan; Kabul; Herat; Kunduz; Mazar-i-Sharif
    woven_in=Nepal: Nepalese; Nepali; Kathmandu; Pokhara; Lalitpur
    woven_in=China: Chinese; Peking; Ningxia; Shanghai; Tianjin
    woven_in=Sweden: Swedish; Stockholm; Scandi; Gothenburg
    woven_in=Mexico: Mexican; Oaxacan; Zapotec; Saltillo; Chiapas
    woven_in=France: French; Aubusson; Savonnerie; Parisian; Provencal
    woven_in=?: Pakistani; Lahore; Iraqi; Armenian; Azerbaijani; Uzbek; Samarkand; Tunisian; Algerian; Egyptian; Peruvian; Guatemalan; Belgian; Spanish; Greek; Japanese; Bhutanese; Navajo; Romanian; Portuguese
    shown_at=New York: NYC; Manhattan; Big Apple; SoHo; Upper East Side
    shown_at=Chicago: Windy City; the Loop; Illinois; Magnificent Mile
    shown_at=San Francisco: SF; San Fran; Bay Area; Golden Gate
    shown_at=New Orleans: NOLA; Big Easy; French Quarter; Louisiana
    shown_at=Boston: Beantown; Back Bay; Massachusetts; Fenway
    shown_at=Philadelphia: Philly; City of Brotherly Love; Liberty Bell
    shown_at=?: Los Angeles; Seattle; Pittsburgh; Baltimore; Houston; Motor City; DC
    sale_mo=February: Presidents' Day; Valentine's; winter
    sale_mo=May: Memorial Day; spring; Cinco de Mayo
    sale_mo=July: Independence Day; summer
    sale_mo=November: Black Friday; Thanksgiving; fall
    sale_mo=?: Labor Day; Christmas; January; Halloween; St. Patrick's Day; August
    ground=ivory: cream
    ground=blue: indigo
    woven_in: origin; where it was made
    shown_at: showroom
    sale_mo: when it's marked down
  conversations: |
    open> {greet}Good afternoon. {find}I'm looking for a [Persian](woven_in=Iran) carpet, at least [10 feet](len_ft at_least) long.
    ask:shown_at> {find}I'm on the [Upper East Side](shown_at=New York).
    offer> {ask}Is it [an old one](antique request)?
    offer> {find}Do you carry [Armenian](woven_in=?) pieces?
    nomatch> {find}Then [Tabriz](woven_in=Iran), or failing that [Anatolian](woven_in=Turkey or).
    offer> {start:home_trial}I'd like to see it in my dining room on [Tuesday](drop_off).
    ask:at> {fill}[11 am](at)
    ask:pad> {yes}Please.
    ask:name> {fill}[Eleanor Whitcombe](name), [212 555 0119](phone)
    confirm> {yes}That's correct.

    open> {find}those shaggy [cream](ground=ivory) ones everyone brings back from [Marrakesh](woven_in=Morocco)
    offer> {ask}[how much](tag request)
    offer> {find}lol no. are [tunisian](woven_in=?) ones a thing
    nomatch> {find}it can be made [anywhere](woven_in dontcare), under [$500](tag below)
    offer> {ask}does it [shed](@text request)

    open> {find}Do you sell [Pakistani](woven_in=?) rugs?
    nomatch> {find}[Afghan](woven_in=Afghanistan) is close enough, in [red](ground)
    list> {find}that I can look at in [Philly](shown_at=Philadelphia)
    offer> {ask}what's it [made of](fiber request)
    offer> {pick}I like that one

    open> {find}whats going on sale [Black Friday](sale_mo=November), any [showroom](shown_at dontcare)
    list> {find}just the [Indian](woven_in=India) stuff
    list> {find}the [biggest](len_ft highest)
    offer> {find}anything marked down for [Labor Day](sale_mo=?) instead
    nomatch> {policy}do you do layaway

    open> {chat}I trekked to base camp in 2009 and have regretted not buying one ever since. {find}Something handmade in [Kathmandu](woven_in=Nepal).
    offer> {ask}Can I view it in [Seattle](shown_at=? request)?
    offer> {ask}Where are your [showrooms](shown_at options)?
    list> {find}The [Bay Area](shown_at=San Francisco), I'm there for work monthly
    offer> {similar}Anything like it from [Bhutan](woven_in=?)?
    nomatch> {thank}Worth asking. Thanks.

    open> {find}Designer here. Client wants [Scandi](woven_in=Sweden) flatweave, [blue](ground), around [8 ft](len_ft around)
    offer> {find}Backup option: [Oaxacan](woven_in=Mexico)
    offer> {find}Or [Navajo](woven_in=? or)
    offer> {policy}What's the trade discount?
    offer> {ask}Is it on the floor in the [Windy City](shown_at=Chicago request)?

    open> {find}what can i see in your [LA](shown_at=?) store
    nomatch> {find}[san diego](shown_at=?)?
    nomatch> {find}whatever, any [location](shown_at dontcare), ill have it shipped. want [silk](fiber) from [Qom](woven_in=Iran)
    offer> {policy}how much is shipping

    open> {count}How many [Turkish](woven_in=Turkey) rugs have you got?
    list> {find}Any that go on sale over [Memorial Day](sale_mo=May), or else the [Fourth of July](sale_mo=July or)?
    list> {compare}Compare the [first](@position) and the [last](@position)
    list> {describe}More about [Pomegranate](piece), please
    offer> {ask}Was it woven in [Azerbaijan](woven_in=? request)?

    open> {find}an [Aubusson](woven_in=France) for a house in the [Big Easy](shown_at=New Orleans), want to see it locally
    offer> {ask}will it [stand up to humidity](@text request)
    offer> {find}something [longer](len_ft more)
    nomatch> {find}a [Spanish](woven_in=?) or [Portuguese](woven_in=? or) one maybe
    nomatch> {find}drop the [country](woven_in forget)
    propose> {yes}yes lets {fill}[friday](drop_off) at [2](at)
    ask:pad> {no}got one
    ask:name> {fill}[Remy Thibodeaux](name)
    ask:phone> {fill}[504 555 0163](phone)
    confirm> {no}wait no {fill}[saturday](drop_off)

    open> {mine}when are you collecting the trial rug, ticket [CR-1184](@reference)

    open> {find}nothing [Chinese](woven_in=China not) and nothing [Indian](woven_in=India not), I already have both. [Wool](fiber).
    ask:ground> {find}[Surprise me](@asked dontcare)
    offer> {why_this}Why this?
    offer> {find}I was hoping for something out of [Samarkand](woven_in=?)
    nomatch> {find}[Herat](woven_in=Afghanistan), then
    offer> {ask}[When does it go on sale](sale_mo request)?

    open> {find}is there a [Christmas](sale_mo=?) sale on any rugs
    nomatch> {ask}what [months](sale_mo options) are the sales
    list> {find}[Presidents day](sale_mo=February) works. im near [Fenway](shown_at=Boston)
    list> {find}[cheapest](tag lowest) one, from any [country](woven_in dontcare)
    offer> {unsure}lemme measure first

    open> {chat}My grandfather had a shop in Baghdad. {find}Have you any [Iraqi](woven_in=?) kilims?
    nomatch> {find}My grandmother came from [Shiraz](woven_in=Iran), so one from there
    offer> {find}It should be [a genuine antique](antique)
    offer> {ask}[How long](len_ft request) is it?
    offer> {human}I would like to speak with the owner

    open> {off}is it safe to travel to morocco right now

    open> {find}[jute](fiber) runner made in [Jaipur](woven_in=India), sale in any [month](sale_mo dontcare) is fine
    offer> {other}show me another
    offer> {find}can i see one in [Pittsburgh](shown_at=?)
    nomatch> {find}[Philadelphia](shown_at) or failing that [Manhattan](shown_at=New York or)
    offer> {reject}no thats ugly

    open> {find}I want an art deco [Peking](woven_in=China) rug in [gold](ground)
    offer> {ask}is that the one in [San Fran](shown_at=San Francisco request)
    offer> {find}do u have [japanese](woven_in=?) too
    nomatch> {undo}go back
    offer> {start:home_trial}can i try it at home
    ask:drop_off> {policy}how long do i get to keep it
    ask:drop_off> {fill}[the 9th](drop_off)

    open> {compare}Is [Dune](piece) or [Lattice](piece) [less expensive](tag lowest)?
    offer> {ask}[Where was it made](woven_in request)?
    offer> {similar}Something in that spirit but [Moroccan](woven_in=Morocco)
    offer> {find}I can wait for the [summer](sale_mo=July) markdowns
    offer> {bye}Thanks, goodbye

    open> {find}saw gorgeous weavings in [Peru](woven_in=?), got any
    nomatch> {find}[guatemalan](woven_in=?)
    nomatch> {ask}so what [countries](woven_in options) are they from
    list> {find}ooh the [Mexican](woven_in=Mexico) ones, in whatever [city](shown_at dontcare), max [900](tag at_most)
    offer> {ask}is it discounted around [Thanksgiving](sale_mo=November request)

    open> {change_mine}Need to move my home trial, we'll be in Boston that week

    open> {find}We nearly bought one in the bazaar in [Istanbul](woven_in=Turkey) and I want one from there, any [color](ground dontcare)
    ask:shown_at> {find}We live in [DC](shown_at=?)
    nomatch> {find}We get up to [NYC](shown_at=New York) pretty often
    list> {find}no [silk](fiber not), we have cats
    offer> {recap}Remind me what I've told you
    offer> {policy}Do you clean and repair as well?

    open> {find}[Nepali](woven_in=Nepal) first choice, [Swedish](woven_in=Sweden or) second, reduced in the [spring](sale_mo=May)
    list> {list}let me see them all
    list> {ask}is [Night Sky](piece) an [Egyptian](woven_in=? request) rug
    propose> {no}no thanks

    open> {find}Mom's from [Rajasthan](woven_in=India) and I want to get her a rug woven there, in [green](ground)
    ask:shown_at> {find}[Chi-town](shown_at=Chicago)
    offer> {ask}Will it be marked down around [Mother's Day](sale_mo=May request)?
    offer> {find}She's moving to [Houston](shown_at=?), anything on display there?
    nomatch> {find}[Louisiana](shown_at=New Orleans) is drivable I guess
    offer> {policy}Can she exchange it if she hates it?

    open> {find}collector. after [Turkmenistan](woven_in=?) pieces, [antique](antique) only
    nomatch> {find}[Isfahan](woven_in=Iran), failing that [Konya](woven_in=Turkey or). will fly [anywhere](shown_at dontcare) to view
    list> {find}over [$10,000](tag above)
    offer> {ask}[natural dyes](@text request)?

    open> {find}any [Belgian](woven_in=?) rugs? just need something for the hall
    nomatch> {find}a [French](woven_in=France) one then thats on sale in the [winter](sale_mo=February)
    offer> {find}[shorter](len_ft less), its a tiny hall
    offer> {pick}yep thats the one
