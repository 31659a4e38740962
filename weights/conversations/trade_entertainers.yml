# A photographers' collective, a band agency and a firm of children's entertainers.
shutter_collective:
  tables:
    photographers:
      noun: photographer
      columns:
        photographer: [Iris Vale, Ben Okafor, Hana Sato, Miles Wood, Farah Aziz, Rory Quinn, Elena Popa, Dawn Carter, Luis Prado, Kit Marsh]
        genre: {several: [weddings, newborns, pets, property, products, corporate, sport]}
        style: [candid, posed, black and white, film, bright and airy]
        base: [Glasgow, Edinburgh, Aberdeen, Highlands, Fife, Borders]
        day_off: [Monday, Tuesday, Wednesday, Sunday]
        hr_rate: 45..260 £{}
        edit_days: 2..60 {} days
        n_imgs: 15..800 {} photos
        drone: yes/no
        studio: yes/no
        folio: url
        intro: text
  forms:
    shoot:
      about: book a shoot
      slots: {photographer: photographers, date: date, start: time, hours: number, location: text, name: name, email: email}
    album:
      about: order an album
      slots: {gallery_code: code, cover: [linen, leather, velvet], pages: integer, gift_wrap: yes/no, name: name}
  meanings: |
    genre=weddings: big day; elopement; civil ceremony; nuptials
    genre=newborns: baby; infant; two weeks old
    genre=pets: dog portraits; my cat; spaniel
    genre=property: interiors; estate agent listing; holiday let
    genre=products: packshots; Etsy stock; e-commerce
    genre=corporate: LinkedIn headshots; conference; staff portraits
    genre=sport: match day; rugby; action shots
    genre=?: passport; boudoir; wildlife
    style=candid: documentary; fly on the wall; reportage
    style=posed: formal; traditional line-ups; directed
    style=black and white: mono; greyscale; b&w
    style=film: analogue; 35mm; Kodak Portra
    style=bright and airy: light pastel; sunny; high key
    style=?: sepia; infrared
    base=Glasgow: Glaswegian; Clydeside; Govan
    base=Edinburgh: the capital; Leith; Auld Reekie
    base=Aberdeen: Granite City; Aberdonian
    base=Highlands: Inverness; Glencoe; Loch Ness
    base=Fife: St Andrews; Kirkcaldy
    base=Borders: Kelso; Melrose
    base=?: Newcastle; Belfast; Orkney
    day_off: rest day; when she doesn't work
    hr_rate: hourly; fee
    edit_days: turnaround; wait for the pictures
    n_imgs: shots delivered; gallery size
    drone: aerial; from the sky; bird's eye
    studio: own premises; indoor set-up
    folio: examples; website
  conversations: |
    open> {chat}We've been together 19 years and are finally doing it, just us and two witnesses off the street. {find}We're [eloping](genre=weddings) to [Glencoe](base=Highlands) and would like someone who'll [just catch things as they happen](style=candid).
    offer> {ask}Can he get [shots from the air](drone request)? {ask}Is he [up for a hike](@text request)?
    offer> {ask}Where can I [see his pictures](folio request)?
    offer> {start:shoot}We love those. Please hold [9 September](date).
    ask:hours> {fill}About [four](hours), from [1pm](start).
    ask:location> {fill}[the lochan above the village](location)
    ask:name> {fill}[Morag Baptiste](name)

    open> {find}[flat going on rightmove](genre=property) need pics back in [3 days](edit_days at_most)
    ask:base> {find}[leith](base=Edinburgh)
    offer> {ask}[hourly](hr_rate request)?
    offer> {find}[cheaper](hr_rate less)
    offer> {pick}fine

    open> {mine}its been 11 weeks. WHERE are my wedding photos
    open> {mine}[SC-7719](@reference), ive given you this twice
    open> {human}escalate this please

    open> {find}[wee one is 6 days old](genre=newborns) 🥹
    offer> {ask}has she got [her own place we come to](studio request)
    offer> {ask}is she [trained in safe posing](@text request)
    offer> {find}id like [more pics](n_imgs more) than that
    propose> {yes}aye go on

    open> {policy}who owns the copyright
    open> {policy}do we get the raws {policy}what if it rains

    open> {find}I need [LinkedIn portraits for the team](genre=corporate) in [the Granite City](base=Aberdeen).
    offer> {ask}Which day [doesn't she work](day_off request)?
    offer> {find}That's our only day in the office, so nobody who's off on [Tuesday](day_off not).
    offer> {start:shoot}Good. [Tuesday 4th](date), [09:00](start), [2.5](hours) hours, at [Union Plaza, 5th floor](location).
    ask:email> {fill}[ops@example.com](email), for the attention of [Gordon Reith](name)
    confirm> {yes}Confirmed.

    open> {find}anyone still shoot [35mm](style=film)
    list> {find}or [mono](style=black and white or)
    list> {compare}[iris](photographer=Iris Vale) and [kit](photographer=Kit Marsh), whos [quicker at sending them](edit_days lowest)
    offer> {describe}more on her

    open> {start:album}want a book made of our pics, code [MCK2291](gallery_code)
    ask:cover> {fill}the [hide](cover=leather) one
    ask:pages> {policy}whats the minimum
    ask:pages> {fill}[40](pages)
    ask:gift_wrap> {no}its just for us
    confirm> {fill}[linen](cover) instead of [leather](cover not), shes veggie
    confirm> {yes}thats us

    open> {find}[passport](genre=?) photos?
    nomatch> {off}wheres the nearest booth then

    open> {greet}Hi there. {find}Our [old collie](genre=pets) hasn't got long and I'd like some nice pictures, somebody [patient and kind](@text), {chat}he's 15 and we got him in Kelso as a pup.
    ask:base> {find}We're in [St Andrews](base=Fife) now.
    offer> {ask}[How soon would we have them](edit_days request)?
    offer> {find}Is anyone [faster](edit_days less)?
    offer> {start:shoot}Then [this Saturday](date), on [West Sands](location).
    ask:start> {fill}He's brightest early, so [8](start).

    open> {count}how many have a [drone](drone)
    list> {find}under [120 an hour](hr_rate below)
    list> {list}lets see
    list> {ask}[where](base request) is the [2nd](@position)

    open> {change_mine}registrar moved us, shoot needs to start [2.30](start) now
    confirm> {yes}correct {thank}ta

    open> {find}i sell [candles online and need the stock shot](genre=products), [light and pastel](style=bright and airy)
    offer> {ask}[how many do i end up with](n_imgs request)
    offer> {find}need [50](n_imgs at_least) at least
    offer> {why_this}and why him exactly
    propose> {unsure}hmm hold on

    open> {off}what camera should i buy
    open> {help}ok so what can you tell me

    open> {find}I can't bear [being lined up and told to smile](style=posed not)
    list> {find}and not [Miles Wood](photographer not), he's my ex
    offer> {other}someone else again
    offer> {ask}does she [bring a second shooter](@text request)

    open> {start:shoot}book [ben](photographer=Ben Okafor) [sun](date) [2](hours) hrs
    ask:start> {fill}kickoff is [10.30](start)
    ask:location> {fill}[Glasgow Green pitches](location)
    ask:email> {why}why email
    ask:email> {fill}[coach.al@example.com](email)
    ask:name> {fill}[al hussain](name)
    confirm> {recap}run that past me
    confirm> {yes}good

    open> {ask}what do they [charge](hr_rate average) typically {ask}and whats the [wait](edit_days range) best to worst
    open> {find}[3](@top) with the [biggest galleries](n_imgs highest)
    list> {pick}[middle one](@position)

    open> {cancel_mine}We've decided to let my uncle do it, so please take us out of the diary.
    confirm> {yes}Yes, I'm certain.
    done> {policy}Is any of the retainer returned?

    open> {find}someone in [newcastle](base=?)
    nomatch> {find}[melrose](base=Borders) isnt far i suppose
    offer> {ask}does he do [rugby matches](genre=sport request)
    offer> {find}who else is in the [same area](base same)

    open> {find}good day, i search photographer for [marriage](genre=weddings), budget is near [150](hr_rate around) for hour, [with experience of hindu ceremony](@text)
    ask:style> {find}[all is fine](@asked dontcare)
    offer> {repeat}please write again
    offer> {ask}what is her [manner of photo](style request)

    open> {policy}If one of us got ill could we postpone, or would that count as cancelling?
    open> {start:shoot}All right, I'd like to secure [Farah Aziz](photographer) for [next June 14th](date).
    ask:start> {ask}Is she [unobtrusive in church](@text request)?
    offer> {resume}Good, on we go.
    ask:start> {fill}It'll be [eight](hours) hours in all
    ask:start> {fill}from [eleven](start)

    open> {find}needs an [indoor setup of their own](studio), [weegie](base=Glasgow) ideally
    nomatch> {find}ditch the [studio](studio forget)
    offer> {undo}no put it back
    nomatch> {restart}just reset

    open> {compare}[Rory](photographer=Rory Quinn), [Dawn](photographer=Dawn Carter), [Luis](photographer=Luis Prado). compare
    list> {ask}[photo count](n_imgs total) if i hired all 3
    list> {chat}not that im made of money

    open> {start:album}Could I get an album done for my parents' ruby anniversary, in [velvet](cover), [wrapped](gift_wrap)?
    ask:gallery_code> {unsure}Oh heavens, it's on an email somewhere.
    ask:gallery_code> {fill}Found it, [DUN-0457](gallery_code).
    ask:pages> {fill}They've been married 40 years but [thirty](pages) pages is plenty.
    ask:name> {fill}[Catriona Bird](name)
    confirm> {yes}Beautiful.
    done> {start:album}And a second for me, [same cover](cover same).

    open> {find}who can [make me look thinner](@text) lol
    offer> {ask}does he [retouch](@text request)
    offer> {find}dont care about [cost](hr_rate dontcare), [dearer](hr_rate more) is fine
    propose> {no}not yet

    open> {mine}has my album shipped
    open> {change_mine}if not can i bump it to [50](pages) pages, order [AL-302](@reference)

    open> {ask}what [subjects](genre options) do you cover
    open> {find}[our annual conference](genre=corporate) {chat}300 delegates, in Aberdeen last year but not this time
    ask:base> {find}the [look](style dontcare) isnt important
    ask:base> {find}[the capital](base=Edinburgh)
    offer> {ask}is she off [sundays](day_off=Sunday request)

    open> {start:shoot}get me a photographer for [friday](date)
    ask:photographer> {find}whos [least expensive](hr_rate lowest)
    offer> {fill}ok [hana](photographer=Hana Sato)
    ask:hours> {stop}never mind my mates got a decent phone

    open> {off}can you remove someone from a photo i took
    open> {human}is there someone i could email
    open> {bye}right cheerio

    open> {find}no [drones](drone not), venue bans them, and no more than [a fortnight](edit_days at_most) to get them back
    list> {find}someone [good in dark barns](@text)
    offer> {ask}[link](folio request)? {policy}and do you do payment plans

    open> {cancel_mine}drop sundays mini shoot, kids have chickenpox
    done> {thank}thanks for being quick

    open> {find}is there a [Sam Heller](photographer=?) with you
    nomatch> {describe}what about [elena popa](photographer)
    offer> {ask}[what does she shoot](genre request)
    offer> {start:shoot}great [the 23rd](date) at [3](start) im [noor](name)
    confirm> {no}no
    change> {fill}[24th](date)

    open> {policy}are they all insured? venue wants 5 million public liability
    open> {find}ok one [who does video too](@text) over [200 pictures](n_imgs above)
    offer> {other}and after him?
    offer> {find}someone on the [same money](hr_rate same) for [traditional group shots](style=posed)

    open> {chat}Gran's turning 90 and it's the first time all 23 of us will be in one room since 2016. {find}Who's [good at herding big families](@text) around [Inverness](base=Highlands)?
    offer> {ask}What would [an hour of his time](hr_rate request) be?
    propose> {yes}Sounds fair, {fill}[Easter Sunday](date), [1.5](hours) hours.
    ask:location> {fill}At hers, [Rowan Cottage, Dores](location).
    ask:email> {fill}[e.macrae@example.com](email) {policy}Can we order prints afterwards?

    open> {chat}Our wedding pictures were done in Fife back in 2017 by a friend of a friend and half of them are of the buffet, so this time I want it done right. {find}We've a [baby due any day](genre=newborns) and we're in [Govan](base=Glasgow).
    offer> {ask}Will she [come to the house](@text request)? {policy}What if he's late arriving? {chat}His sister was 12 days over.
    offer> {chat}My mother wants 20 copies of everything. {ask}[How big is the gallery](n_imgs request)?
    offer> {start:shoot}Pencil in [3 April](date), {chat}due date's 21 March.
    ask:start> {chat}Nursery drop off is 9, {fill}so [ten](start).
    ask:hours> {fill}[2](hours) {chat}if any of us last that long on 3 hours' sleep
    confirm> {yes}Yes, {chat}and my husband Euan says hello.

    open> {chat}got my own drone so thats covered {find}need someone for [our holiday let](genre=property) {policy}can i use the pics on airbnb
    list> {chat}bookings are down 30% {compare}[first](@position) or [second](@position), who [delivers sooner](edit_days lowest)
    offer> {ask}[rate](hr_rate request)? {ask}[site](folio request)? {chat}in a queue at lidl
    offer> {chat}guy in Perth quoted 90 {find}beat that, under [90](hr_rate below)

    open> {chat}Rory shot our conference on the 11th and was great. {mine}Is gallery [SC-4402](@reference) up yet? {policy}How long does it stay online?
    open> {chat}The board meets Monday. {human}Could somebody hurry it along?

    open> {chat}black and white is all my dad ever took, 50 years of it {start:album}id like them in an album, [60](pages) pages, [cloth](cover=linen)
    ask:gallery_code> {fill}[SCAN881](gallery_code) {chat}Hana scanned them in May
    ask:gift_wrap> {yes}please {chat}its for his 75th {policy}can you post to Canada
    ask:name> {chat}he's Alec but {fill}im [Fiona Tse](name)

    open> {chat}dogs been done, cat's been done {find}now its my [5 a side team](genre=sport) lol {ask}what [towns](base options) are they in
    list> {chat}we lost 9-0 on sunday {pick}[luis](photographer=Luis Prado) will do
    propose> {no}need a whip round first {chat}theyre 7 of the tightest men in scotland

    open> {list}show all the [candid](style) photographers
    offer> {similar}someone with that eye based in [Glasgow](base)
    offer> {reject}not them, {chat}too filtered for us
    offer> {similar}similar but with [faster turnaround](edit_days less)

    open> {start:shoot}are they free to do us on [9 August](date) for [4](hours) hours? if so we'll have them
    confirm> {ask}how many [hours](hours request) is that for
    done> {no}no, can't wait

    open> {list}everyone in [Edinburgh](base)
    offer> {similar}like her but you get [more photos](n_imgs more)
    offer> {reject}we didn't click with that one

    open> {similar}who shoots like [Kit Marsh](photographer)

    open> {start:shoot}we'd want them there from [1pm](start)
    propose> {no}no, {bye}that's all until we've set a date

    open> {human}could I speak to whoever runs the collective

live_wire_bands:
  tables:
    acts:
      noun: band
      columns:
        band: [The Night Owls, Brass Tacks, Velvet, Reel Deal, Los Gatos, Static, Four Strings, Sunday Best, Dhol Nation, Moonshine, Island Time]
        genre: [soul, rock, jazz, folk, classical, Latin, reggae, bhangra]
        era: {several: [sixties, seventies, eighties, nineties, current]}
        instr: {several: [saxophone, violin, piano, trumpet, guitar, drums]}
        region: [North West, Midlands, London, South West, Wales]
        vox: [female, male, instrumental]
        fee: 300..3800 £{}
        pcs: 1..10 {} musicians
        set_mins: 40..180 {} minutes
        curfew: time
        own_pa: yes/no
        bio: text
  forms:
    gig:
      about: book a band
      slots: {band: acts, date: date, on_stage: time, venue: text, guests: integer, dj_after: yes/no, name: name}
  meanings: |
    genre=soul: Motown; Aretha; Stax
    genre=rock: AC/DC; headbanging; indie anthems
    genre=jazz: swing; bebop; Rat Pack
    genre=folk: ceilidh; barn dance; jigs
    genre=classical: Mozart; chamber music; Pachelbel
    genre=Latin: salsa; samba; mariachi
    genre=reggae: Bob Marley; ska; dub
    genre=bhangra: Punjabi; desi beats
    genre=?: hip hop; opera; techno
    era=sixties: 60s; Beatles era
    era=seventies: 70s; disco years
    era=eighties: 80s; new romantic
    era=nineties: 90s; Britpop
    era=current: chart stuff; modern; today's hits
    era=?: twenties; fifties
    instr=saxophone: sax; alto sax player
    instr=violin: fiddle; violinist
    instr=piano: keys; ivories
    instr=drums: percussion; drummer
    instr=?: harp; bagpipes; accordion
    region=North West: Manchester; Liverpool; Lancashire
    region=Midlands: Birmingham; Leicester; Brum
    region=London: Hackney; inside the M25
    region=South West: Cornwall; Devon; Bristol
    region=Wales: Cardiff; Swansea; Welsh
    region=?: Scotland; East Anglia
    vox=female: frontwoman; girl singer
    vox=male: frontman; bloke singing
    vox=instrumental: no singing; without vocals
    fee: cost; what they go out for
    pcs: line-up; how many in the band
    set_mins: playing time; length of set
    curfew: latest finish; when they stop
    own_pa: sound system; bring speakers
  conversations: |
    open> {find}[motown](genre=soul) band [manchester](region=North West)
    offer> {ask}[what do they go out for](fee request)
    offer> {find}got anything [smaller](pcs less), stage is tiny
    offer> {ask}do they [bring speakers](own_pa request)
    propose> {yes}lets do it
    ask:date> {fill}[nye](date)

    open> {greet}Hello! {chat}My husband is 60 in November, he was in a terrible punk band in Cardiff and still goes on about it. {find}I'd love something [loud with big riffs](genre=rock) that does [80s](era=eighties) stuff.
    offer> {ask}Would they [let him get up for a song](@text request)?
    offer> {ask}[How late will they go](curfew request)?
    offer> {start:gig}Wonderful, it's [16 November](date) at [Moseley Cricket Club](venue).
    ask:guests> {fill}I've invited 100 but realistically [eighty](guests).
    ask:on_stage> {fill}After the buffet, [quarter to nine](on_stage).
    ask:dj_after> {no}We'll all be in bed by then.
    ask:name> {fill}[Lesley Drummond](name)

    open> {mine}band hasnt contacted us and its in 9 days. [LW5530](@reference)
    open> {human}can i have the agent not the robot

    open> {find}something to walk down the aisle to, [pachelbel sort of thing](genre=classical), [no singing](vox=instrumental)
    offer> {ask}can they [play outdoors](@text request)
    offer> {ask}[how many of them](pcs request) are there
    offer> {pick}theyre the ones

    open> {policy}do we have to feed them
    open> {policy}how long do they need to set up {policy}do they have PAT certs

    open> {find}must have a [sax](instr=saxophone)
    ask:genre> {find}[not fussy](@asked dontcare)
    list> {find}[1500](fee at_most) is the ceiling
    list> {count}how many does that leave
    list> {describe}[top one](@position)

    open> {find}we want a [ceilidh](genre=folk) [with someone calling the steps](@text), barn in [devon](region=South West)
    nomatch> {find}they can come from [anywhere](region dontcare)
    offer> {ask}is there a [fiddler](instr=violin request)
    offer> {find}any that [play for longer](set_mins more)

    open> {compare}[velvet](band) or [the night owls](band)
    list> {compare}which is the [bigger lineup](pcs highest)
    offer> {ask}[who sings](vox request)

    open> {cancel_mine}Unfortunately the company has pulled the Christmas party, so we must withdraw booking [LW1208](@reference).
    confirm> {yes}Please proceed.
    done> {policy}What's the charge at six weeks' notice?

    open> {find}[bagpipes](instr=?)
    nomatch> {find}any [abba tribute](band=?)
    nomatch> {find}just [disco era](era=seventies) then with [a girl fronting](vox=female)
    offer> {why_this}why them
    offer> {other}next lot

    open> {start:gig}[dhol nation](band) for my brothers baraat [sat 5 july](date) [10am](on_stage)
    ask:venue> {fill}[Athena, Leicester](venue)
    ask:guests> {fill}like [450](guests) 😅
    ask:dj_after> {unsure}need to ask mum
    ask:dj_after> {yes}she says yes
    ask:name> {fill}[harpreet gill](name)
    confirm> {yes}all correct

    open> {off}whats that song that goes da da da dum
    open> {off}get me oasis tickets

    open> {find}The hall has one of those noise limiters so we can't have [a drummer](instr=drums not), and it wants to be [quiet enough to talk over](@text).
    list> {find}Something [Sinatra-ish, swing](genre=jazz) perhaps.
    offer> {ask}[How long do they play for](set_mins request)? {ask}And what's [the cost](fee request)?
    offer> {find}That's steep. Have you anything [more modest](fee less) in the [same style](genre same)?

    open> {change_mine}speeches will overrun, put them on at [9.30](on_stage) not [8.30](on_stage not)
    confirm> {yes}ta

    open> {find}my wife is from cuba i want surprise her with [salsa](genre=Latin)
    offer> {ask}they [sing in spanish](@text request)?
    offer> {ask}they come to [Hackney](region=London request)?
    offer> {start:gig}ok for [2 of march](date), [40](guests) peoples
    ask:venue> {why}why must I say the place now
    ask:venue> {fill}[Round Chapel hall](venue)

    open> {find}who'll play past [midnight](curfew above)
    list> {find}[own rig](own_pa) essential, venue has nothing
    offer> {find}[later](curfew more) than that even
    nomatch> {undo}ok previous

    open> {ask}what [sorts of music](genre options) have you got
    open> {find}anything except [jazz](genre not), and nothing [off the charts now](era=current not)
    list> {list}all of them please
    list> {ask}what [decades](era request) do [sunday best](band) do

    open> {help}no idea where to start
    open> {ask}whats [normal to pay](fee average) for a band
    open> {find}blimey. [two](@top) [cheapest](fee lowest)
    list> {ask}are the [first](@position) lot [any good](@text request)

    open> {start:gig}we'd like to reserve [Brass Tacks](band)
    ask:date> {fill}its at [the Pump House](venue)
    ask:date> {fill}[aug 30](date)
    ask:on_stage> {ask}will they [learn our first dance](@text request)
    offer> {resume}brill, back to the form
    ask:on_stage> {fill}[8](on_stage)
    confirm> {no}dates wrong
    change> {fill}[aug 31](date)

    open> {find}[bob marley vibes](genre=reggae) for a bbq in [swansea](region=Wales) {chat}about 50 coming
    offer> {ask}do they need [mains power](@text request)
    offer> {recap}what did i put
    offer> {find}remove the [location](region forget)

    open> {policy}can we see them live before we commit
    open> {policy}and if we cancelled would we lose everything

    open> {find}a [trio](pcs) with [keys](instr=piano)
    offer> {repeat}eh?
    offer> {find}up to [5 players](pcs at_most) is ok actually
    list> {restart}bin it, new idea {find}[britpop](era=nineties) with [a bloke singing](vox=male)

    open> {mine}Have you received our balance? {chat}I sent £900 on Monday.
    open> {change_mine}Also we'd now like [the DJ afterwards](dj_after), [same venue](venue same) of course.

    open> {find}band for [scotland](region=?)
    nomatch> {bye}pointless then, bye

    open> {chat}I'm on the committee for our rugby club dinner and last year's lot played 30 minutes then went to the bar. {find}I want no less than [two hours](set_mins at_least) out of them, we're near [Brum](region=Midlands), and they should [get people dancing](@text).
    offer> {ask}Any [brass, a trumpet](instr=trumpet request)?
    offer> {start:gig}Put it under [Clive Mbeki](name), [last Friday in April](date).
    ask:guests> {fill}[140](guests) sitting down
    ask:venue> {stop}Hold fire, the treasurer's just said no.

    open> {ask}[fees](fee range), min and max
    open> {find}round about [2k](fee around)
    ask:genre> {find}[singer](vox dontcare) can be anyone
    ask:genre> {find}[punjabi](genre=bhangra)
    offer> {ask}[where are they from](region request)

    open> {describe}who are [moonshine](band)
    offer> {ask}[what do they play on](instr request) {ask}do they [take requests](@text request)
    offer> {similar}like that but [more musicians](pcs more)
    propose> {no}no just browsing

    open> {off}how do i write a best man speech
    open> {human}id prefer to talk this over on the phone

    open> {start:gig}[static](band) [fri](date) [9pm](on_stage) [the Crown](venue) {chat}our usual lot have split up
    ask:guests> {fill}[60](guests)ish
    ask:dj_after> {no}jukebox
    ask:name> {fill}[mick](name)
    confirm> {yes}yep {fill}[9.15](on_stage) better
    done> {start:gig}and [reel deal](band) on [paddys day](date), [same place](venue same)

    open> {find}nan loves [the beatles years](era=sixties), its at her care home so [gentle and chatty](@text)
    offer> {find}a [shorter set](set_mins less) she nods off
    offer> {ask}[price](fee request) {policy}any charity rate
    offer> {thank}aw thanks

    open> {cancel_mine}we dont want the string quartet any more
    confirm> {no}hang on dont, shes changed her mind again

    open> {compare}If we had [Four Strings](band) for the ceremony and [Island Time](band) at night, how do they stack up?
    list> {ask}What's the [combined fee](fee total)?
    list> {find}Hmm, who has the [longest set](set_mins highest) with a [guitarist](instr=guitar) or [pianist](instr=piano or)?
    offer> {other}Anybody besides them?

    open> {find}dont need them to have a [PA](own_pa dontcare) we've got one, just [smartly dressed](@text) and under [a grand](fee below)
    list> {pick}[3rd](@position)
    propose> {yes}yes {fill}for [12/12](date), name [ivy osei](name)
    ask:venue> {policy}is travel extra
    ask:venue> {fill}[St Luke's parish rooms](venue)

    open> {greet}alright {find}not [Los Gatos](band not), had them twice, but something [samba-y](genre=Latin)
    nomatch> {find}any [type](genre dontcare) as long as theyre [lively](@text)
    offer> {ask}what time do they [pack up](curfew request)
    offer> {mine}btw whats the date on my other booking

    open> {policy}do you do contracts
    open> {policy}im a drummer how do i get on your books
    open> {thank}cool cheers {bye}laters

    open> {chat}We met at a jazz club in Soho, oddly enough, though neither of us could stand it and we left after 20 minutes to get chips. {find}For our silver wedding we'd like [Aretha and Otis numbers](genre=soul), and we're in [Bristol](region=South West).
    offer> {ask}Is it [a woman singing](vox=female request)? {ask}[How many on stage](pcs request)? {chat}The room only holds 70.
    offer> {chat}Our first car cost less than that. {find}What's [a step down in price](fee less)?
    offer> {start:gig}Yes, them, on [4 October](date). {chat}The real anniversary is the 1st but that's a Wednesday.
    ask:venue> {chat}We tried for the Grand and it was full, {fill}so it's [Redland Tennis Club](venue).
    ask:on_stage> {fill}[Eight](on_stage), {chat}food's at 6.30. {policy}Do they take a break?
    ask:dj_after> {no}No need, {chat}our Jamie has made a playlist.

    open> {chat}pub quiz is tuesdays, this is a one off {find}[guitar](instr) act, [2](pcs at_most) people max {policy}do they take cash
    list> {chat}till took 400 all last weekend {find}whoever [costs least](fee lowest)
    offer> {ask}[own gear](own_pa request)? {chat}ours blew up at new year
    offer> {chat}licence is til 11 {ask}[when do they finish](curfew request) {ask}and do they [swear](@text request)

    open> {chat}Velvet played my niece's do in Liverpool and turned up 50 minutes late. {policy}What's the comeback if that happens to us? {mine}And who have we actually got on [LW7764](@reference)?
    open> {change_mine}Numbers are up to [120](guests), {chat}his side have found 15 more cousins.
    confirm> {yes}Sadly yes. {chat}At £48 a head.

    open> {chat}born in the 80s but hate the music {find}want [stuff thats on the radio now](era=current) {count}how many do that
    list> {chat}party's not til march {describe}whats the [2nd](@position) lot about
    offer> {chat}sounds like my uncle Pete {reject}no. next
    offer> {ask}got a [violinist](instr=violin request)? {chat}i did grade 5 once
    propose> {unsure}maybe {chat}4 of us are splitting it so i need to ask
    offer> {thank}ta {chat}back after 6 probably

    open> {list}list all the [soul](genre) bands
    offer> {similar}an act like that with [fewer players](pcs less)
    offer> {reject}not that lot, {chat}saw them murder Valerie
    offer> {similar}same sound in the [Midlands](region)

    open> {start:gig}get them for our do on [New Year's Eve](date)
    confirm> {ask}what time did I say they're [on](on_stage request)
    done> {no}no, that's the music sorted

    open> {list}every act in [London](region)
    offer> {similar}similar with a [longer set](set_mins more)
    offer> {reject}the bride's vetoed them

    open> {similar}a band like [Reel Deal](band) for [less money](fee less)

    open> {start:gig}we'd have them playing at [9pm](on_stage) to about [120](guests)
    confirm> {ask}what [headcount](guests request) have you got

    open> {human}put me on to a booking agent

giggles_parties:
  tables:
    entertainers:
      noun: entertainer
      columns:
        entertainer: [Mr Marvel, Bubbles, Captain Jack, Princess Poppy, Professor Fizz, Dizzy, Ranger Rick, Twinkle, DJ Jelly, Patch]
        act: [magic, clown, science, animals, puppets, disco]
        theme: {several: [pirates, princesses, dinosaurs, space, superheroes, jungle]}
        extras: {several: [balloons, face paint, party bags, candyfloss, bubbles]}
        zone: [north, south, east, west]
        wknd_slot: [morning, afternoon, evening]
        age_from: 1..8 {} years
        max_kids: 10..60
        price: 90..340 £{}
        bsl: yes/no
        outdoor_ok: yes/no
        show_notes: text
  forms:
    party:
      about: book a party
      slots: {entertainer: entertainers, date: date, time: time, child: name, turning: integer, address: text, phone: phone}
  meanings: |
    act=magic: conjuror; card tricks; rabbit from a hat; wizard
    act=clown: red nose; slapstick; big shoes
    act=science: experiments; slime making; STEM
    act=animals: petting; reptiles; creepy crawlies
    act=puppets: Punch and Judy; marionettes; ventriloquist
    act=disco: dancing; musical statues; DJ
    act=?: karaoke; football coaching; pottery
    theme=pirates: treasure hunt; swashbuckling; Jolly Roger
    theme=princesses: Elsa; Cinderella; tiaras
    theme=dinosaurs: T rex; Jurassic; dino
    theme=space: rockets; astronauts; planets
    theme=superheroes: Spiderman; Avengers; capes
    theme=jungle: safari; rainforest; Tarzan
    theme=?: mermaids; Minecraft; unicorns
    extras=balloons: inflatable sausage dogs; balloon modelling
    extras=face paint: tiger faces; glitter cheeks
    extras=party bags: goody bags; take-home favours; loot
    extras=candyfloss: cotton candy; spun sugar
    extras=?: popcorn; pinata
    zone=north: northern suburbs; top end of town
    zone=south: southside; southern
    zone=east: eastern; East End
    zone=west: westside; western
    wknd_slot=morning: before lunch; a.m.
    wknd_slot=afternoon: after lunch; p.m.
    wknd_slot=evening: after tea; at dusk
    age_from: youngest age; minimum age
    max_kids: headcount; how many children
    price: fee; cost
    bsl: sign language; signs for deaf children
    outdoor_ok: in the garden; open air; park
  conversations: |
    open> {find}hes obsessed with [t rexes](theme=dinosaurs) and ive stupidly invited the [whole class of 30](max_kids fits)
    offer> {ask}is it [scary](@text request)
    offer> {ask}[whats the youngest](age_from request) it suits
    offer> {start:party}ok book. [sat 8th](date) [2pm](time)
    ask:child> {fill}[Reuben](child), hes [5](turning) on the day
    ask:address> {fill}[Scout hut, Elm Road](address)
    ask:phone> {fill}[07700 900512](phone)
    confirm> {yes}yes ta

    open> {find}no [red noses](act=clown not) she is terrified
    list> {find}she likes [elsa](theme=princesses)
    offer> {ask}does she [sing](@text request) {ask}and do [goody bags](extras=party bags request) come with it
    offer> {find}any [cheaper](price less)

    open> {mine}party started 15 min ago and no magician. 22 kids staring at me
    open> {human}RING ME

    open> {greet}Good evening. {chat}I'm organising this for my granddaughter as her mum's on nights at the hospital until the 14th. {find}She's [deaf, so we'd need someone who signs](bsl), and she adores [rockets and planets](theme=space).
    nomatch> {find}Well, let's leave the [theme](theme forget) out of it.
    offer> {describe}What does he do exactly?
    offer> {start:party}That sounds super. Her name is [Willow](child).
    ask:date> {fill}[Sunday the 17th](date).
    ask:turning> {fill}She's six now, so she'll be [seven](turning).
    ask:time> {fill}[Half past ten](time), I think.

    open> {policy}are they all dbs checked
    open> {policy}do parents need to stay {policy}do you supply food

    open> {find}[slime and explosions](act=science) type party
    offer> {ask}how [messy](@text request) is it {chat}cream carpets
    offer> {ask}can it be [done in the garden](outdoor_ok request)
    offer> {find}need one that takes [more kids](max_kids more)
    offer> {pick}that'll work

    open> {find}anyone do [minecraft](theme=?)
    nomatch> {ask}what [themes](theme options) r there
    open> {find}[spiderman](theme=superheroes) or [treasure hunt](theme=pirates or)
    list> {compare}[captain jack](entertainer) or [mr marvel](entertainer) whos [less money](price lowest)

    open> {cancel_mine}sick bug. whole house. cancel tmrw
    confirm> {yes}yes 🤢
    done> {policy}can the deposit carry over

    open> {find}its for a [2 year old](age_from at_most), has to be [before lunch](wknd_slot=morning) because of naps
    offer> {ask}is it [loud](@text request)
    offer> {find}something for [even younger](age_from less), her cousins only 1
    offer> {why_this}whys that suitable

    open> {start:party}Can I get [Ranger Rick](entertainer) for my twins on [June 2nd](date)?
    ask:child> {fill}Just put [Ada](child), the other one won't notice
    ask:turning> {why}Does the age make a difference?
    ask:turning> {fill}[8](turning)
    ask:time> {ask}Will he bring [a snake](@text request)?
    offer> {resume}Oh good grief. Carry on anyway.
    ask:time> {fill}[3.30](time) at [27 Larch Avenue](address)

    open> {off}how do i get glitter out of a sofa
    open> {off}gift ideas for a 6 yr old?

    open> {find}[southside](zone=south), max [150](price at_most)
    ask:act> {find}[dont care](@asked dontcare) at this point
    list> {count}how many is there
    list> {list}go on
    list> {ask}[what sort of act](act request) is [patch](entertainer)

    open> {change_mine}hall double booked us so its now at [St Anne's school gym](address), ref [GP-318](@reference)
    confirm> {yes}thats the one

    open> {find}my son like very much [rabbit come from hat](act=magic), we live in [east](zone) part
    offer> {ask}he make also [dog from balloon](extras=balloons request)?
    offer> {ask}[how many childs](max_kids request) is possible
    propose> {yes}yes good
    ask:child> {fill}his name [Andrei](child)
    ask:date> {repeat}sorry what is question
    ask:date> {fill}[11 january](date)

    open> {find}ones got a latex allergy so [balloons](extras not) are out, and i dont want them hyped on [spun sugar](extras=candyfloss not)
    list> {find}id love [tiger faces and butterflies painted on](extras=face paint) tho
    offer> {other}anyone else do that
    offer> {ask}[what else is thrown in](extras request)

    open> {ask}[how much](price average) are parties roughly
    open> {find}[cheapest](price lowest) [3](@top)
    list> {describe}[the last](@position)
    propose> {unsure}ill check with his dad

    open> {chat}Our school fair is on 5 July and the PTA has landed me with it again. {find}We need somebody happy [on the playing field](outdoor_ok) who can manage [fifty children](max_kids fits) at a go, [Punch and Judy](act=puppets) if you have it.
    nomatch> {find}It needn't be any particular [kind of act](act dontcare).
    offer> {ask}Can he [do repeat shows](@text request)? {policy}Will you invoice the school?
    offer> {recap}Just remind me what I specified.

    open> {start:party}[dj jelly](entertainer) [friday](date) [6](time) for [zara](child) turning [10](turning)
    ask:address> {fill}[community centre on Bridge St](address)
    ask:phone> {fill}[07700900824](phone) {chat}dont ring before 9 im asleep
    confirm> {fill}shes [11](turning) not [10](turning not) omg bad mum
    confirm> {yes}yes
    done> {bye}byee

    open> {help}what do i do here
    open> {find}something [calm, hes autistic](@text), with [bubbles](extras)
    offer> {ask}can she [tone it down if he's overwhelmed](@text request)
    offer> {ask}does she come to the [west](zone request)
    offer> {thank}thats really reassuring thank you

    open> {policy}whats the rule if i need to cancel for weather
    open> {mine}im not cancelling btw just checking you have us for the 20th

    open> {find}[musical statues and dancing](act=disco) [after tea](wknd_slot=evening)
    offer> {ask}are the [lyrics clean](@text request)
    offer> {find}another at the [same time of day](wknd_slot same)
    offer> {undo}nope prefer the other
    offer> {ask}[fee](price request)

    open> {find}[karaoke](act=?)?
    nomatch> {restart}ok fresh start {find}[real creatures they can hold](act=animals), [safari](theme=jungle) sort of thing
    offer> {ask}[whens his slot](wknd_slot request)
    propose> {no}no cant do then

    open> {compare}How does [Twinkle](entertainer) compare with [Princess Poppy](entertainer)? {chat}Her friend Maisie had one of them at her 4th.
    list> {compare}Which can handle [the larger crowd](max_kids highest)?
    offer> {start:party}Then we'll have her on [the 26th](date).
    ask:time> {policy}How early do they arrive to set up?
    ask:time> {fill}Say [1 o'clock](time).
    confirm> {no}Sorry, no.
    change> {fill}The phone number should be [01632 960442](phone).

    open> {find}not [Dizzy](entertainer not), he made 2 of them cry last yr
    list> {find}[top end of town](zone=north), about [£200](price around)
    offer> {find}id [pay more](price more) for someone [who runs the whole 2 hours](@text)

    open> {change_mine}Could we bring it forward an hour to [11](time)? [Same day](date same).
    confirm> {yes}Great.
    done> {no}No, that's all.

    open> {start:party}need someone for my sons bday
    ask:entertainer> {fill}the [professor](entertainer=Professor Fizz)
    ask:date> {unsure}hang on hes screaming
    ask:date> {stop}cant do this now, quit

    open> {off}whats 30 divided by 4
    open> {ask}whats the [group sizes](max_kids range) from smallest to biggest
    open> {find}only [12](max_kids fits) coming, and theyre older so from [age 7](age_from at_least) up, [nothing babyish](@text)
    ask:zone> {find}[indoors or out](outdoor_ok dontcare) doesnt matter
    ask:zone> {find}[westside](zone=west)

    open> {human}id like to give feedback to whoever manages Bubbles
    open> {cancel_mine}and take off the one i booked for my youngest, [GP-944](@reference)

    open> {find}do any bring [popcorn](extras=?)
    nomatch> {find}[cotton candy](extras=candyfloss) then, [pm](wknd_slot=afternoon)
    offer> {ask}any [sign language](bsl request)
    offer> {other}who else you got
    offer> {policy}do i tip them

    open> {ask}if i had [patch](entertainer) and [twinkle](entertainer) both whats the [damage](price total)
    list> {pick}just [patch](entertainer) then
    propose> {yes}yeah {fill}[a week on sunday](date)
    ask:child> {fill}[river](child)
    ask:address> {fill}[2 The Maltings](address), were the one with 3 wheelie bins
    confirm> {yes}lovely
    done> {start:party}might as well do his sisters too, [9 oct](date), [same address](address same)

    open> {greet}hi hi {find}want [silly falling over slapstick](act=clown) {policy}and how much room do they need
    offer> {ask}is he [funny for the adults too](@text request)
    offer> {find}one in the [same part of town](zone same) but under [120](price below)
    nomatch> {bye}ill do pass the parcel myself then

    open> {chat}We did soft play for 180 last time and I swore never again. {find}Who's best for [a very shy four year old](@text) who likes [astronauts](theme=space)?
    offer> {ask}Would he [wear the costume](@text request), and [which side of town](zone request) does he work?
    offer> {find}Is there one for [a smaller group](max_kids less)?
    offer> {policy}Do you send invitations we can print?
    offer> {thank}Much appreciated.

    open> {chat}Last year it was all pirates, we had the ship cake and the eye patches and I was still finding gold coins in March, but apparently that's for babies now. {find}This year it has to be [Batman and capes](theme=superheroes) for [eighteen](max_kids fits) of them.
    offer> {ask}Does he [do games with prizes](@text request)? {ask}[What's he cost](price request)? {chat}The hall's already 60.
    offer> {chat}His friend Theo had a magician and they heckled. {ask}[What's the act](act request)?
    offer> {start:party}Go on, [Saturday 15th](date). {chat}His actual birthday's the 12th.
    ask:time> {chat}Football finishes at 11, {fill}so [12.30](time).
    ask:child> {fill}[Idris](child), {chat}though he'll only answer to Bruce.
    ask:phone> {fill}[07700 900190](phone) {policy}Will he text when he's close? {chat}The gate code's a faff.

    open> {chat}forecast says 28 degrees {find}who can do it [in the park](outdoor_ok) {policy}and whats plan b if it pours
    list> {chat}we've got 2 dogs so no more animals needed {find}[sock puppets and marionettes](act=puppets) maybe
    offer> {ask}ok for [how young](age_from request)? {chat}half the guests are still in nappies
    propose> {no}not today {chat}skint til the 25th

    open> {chat}twinkle was AMAZING sunday, Mia hasnt taken the tiara off {thank}thank you {policy}can i leave a review somewhere
    open> {chat}her brother turns 8 in may {find}whats there with [experiments](act=science) {count}and how many
    offer> {chat}he blew up my microwave at easter {ask}is it [safe indoors](@text request)
    offer> {chat}ill show him after school at 3 {bye}bye for now

    open> {chat}money left my account on the 1st, £150 {mine}why does [GP-507](@reference) still say unpaid
    open> {chat}ive emailed Karen 3 times {human}put me through to her
    open> {change_mine}while im here its [4pm](time) now {chat}the karate lot have the hall til half 3
    confirm> {yes}yes {chat}thats 1 thing sorted at least

    open> {list}all the [magic](act) acts please
    offer> {similar}someone like that for [littler ones](age_from less)
    offer> {reject}oh no not him, {chat}he made Evie cry
    offer> {similar}same kind of show in the [south](zone)

    open> {start:party}[Oscar](child) turns [five](turning) on [the 19th](date), can they come
    confirm> {ask}how [old](turning request) did I say he'll be
    done> {no}no, just the cake to go

    open> {list}show me every [science](act) one
    offer> {reject}not that one {find}need someone for [more kids](max_kids more)

    open> {similar}like [Bubbles](entertainer) but [cheaper](price less)

    open> {start:party}we'd need them at the hall for [2](time)
    offer> {thank}brill thanks

    open> {human}can I ring someone instead

    confirm> {human}can a human double check all this
