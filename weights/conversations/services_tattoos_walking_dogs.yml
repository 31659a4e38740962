# A tattoo studio's artists, a federation of social clubs, and a greyhound and lurcher rescue.
black_swallow_tattoo:
  tables:
    artists:
      noun: artist
      columns:
        artist: [Fox, Ines Calado, Big Ron, Hana Kato, Wren, Tama Ngata, Dee, Sol Marin, Ash]
        style: [traditional, realism, fine line, Japanese, tribal, lettering, watercolour]
        ink: [colour, black and grey]
        origin: [Portugal, New Zealand, Brazil, Scotland, Korea]
        rank: [apprentice, resident, guest]
        in_on: {several: [Tuesday, Wednesday, Thursday, Friday, Saturday]}
        per_hr: 40..160 £{}
        wait_wk: 0..30 {} weeks
        dep: 20..150 £{}
        coverups: yes/no
        insta: url
        bio: text
  forms:
    consult:
      about: book a consultation
      slots: {artist: artists, idea: text, placement: [arm, leg, back, chest, ribs], day: date, over_18: yes/no, name: name, phone: phone}
  meanings: |
    style=traditional: old school; Sailor Jerry; trad; anchors and swallows; bold classic flash
    style=realism: lifelike; photoreal; portrait likeness; like a photograph; hyperreal
    style=fine line: dainty; single needle; delicate; wispy; thin and minimal
    style=Japanese: irezumi; koi and waves; hannya mask; yakuza style; ukiyo-e
    style=tribal: Polynesian; Samoan bands; Maori patterns; Borneo motifs
    style=lettering: script; a quote; names; calligraphy; words; handwriting
    style=watercolour: painterly; paint splashes; brush washes; aquarelle
    style=?: biomechanical; trash polka; anime
    ink=colour: bright; vivid; rainbow; multicoloured; saturated
    ink=black and grey: mono; b&g; greywash; shaded with no hues; monochrome
    ink=?: UV reactive; white only; henna
    origin=Portugal: Portuguese; from Lisbon; Porto born
    origin=New Zealand: Kiwi; NZ; Aotearoa; from Auckland
    origin=Brazil: Brazilian; from Rio; São Paulo
    origin=Scotland: Scottish; Glaswegian; a Scot; from Edinburgh
    origin=Korea: Korean; from Seoul; Busan
    origin=?: Mexican; Italian; Polish
    rank=apprentice: trainee; learner; junior; still learning; student
    rank=resident: permanent; in house; regular staff; full timer
    rank=guest: visiting; travelling; passing through; here temporarily
    rank=?: owner; retired
    in_on=Tuesday: tues; tue; tuesdays
    in_on=Wednesday: weds; wed; middle of the week
    in_on=Thursday: thurs; thu; thursdays
    in_on=Friday: fri; fridays; day before the weekend
    in_on=Saturday: sat; weekend; saturdays
    in_on=?: Sunday; Monday
    per_hr: hourly rate; price; charge; cost; what they ask
    wait_wk: waiting list; booked up; queue; lead time; how soon
    dep: deposit; upfront; down payment; booking fee; to hold the slot
    coverups: hide an old one; go over a bad tattoo; rework; blast over; disguise existing ink
    insta: portfolio; their work; photos; page; socials
    style: speciality; what they're known for; genre; kind of work
    origin: nationality; where from; home country
    rank: status; seniority; position in the shop
    in_on: working days; when they're in; rota
    ink: palette; pigments; tones
    coverups: mask an old name; fix a botched piece; bury a regret
    wait_wk: backlog; diary; books open
    dep: retainer; money down
  conversations: |
    open> {greet}hi! {chat}first tattoo, im 19 and bricking it. {find}i just want something [teeny and dainty](style=fine line)
    offer> {ask}is she [gentle with people who faint](@text request)
    offer> {policy}can i use numbing cream {policy}and bring my mum
    offer> {ask}[how booked up](wait_wk request) is she
    offer> {similar}anyone who does her kind of thing with [less of a queue](wait_wk less)? ill chicken out otherwise
    propose> {yes}aaa ok
    ask:idea> {fill}[a sprig of lavender about 5cm](idea)
    ask:placement> {fill}inside of my [wrist](placement=arm)

    open> {find}I've had ["Sandra" on my bicep since 1981 and it needs to disappear under something](coverups). {chat}The wife's name is Pauline.
    ask:style> {find}[Anchors and swallows, like we had in the Navy](style=traditional).
    offer> {ask}Has he [worked on older skin](@text request)?
    offer> {policy}I take warfarin, does that rule me out?
    offer> {start:consult}I'll come in for a word with him [Thursday](day).
    ask:over_18> {yes}By about fifty years.
    ask:name> {fill}[Terence Doyle](name)
    confirm> {yes}That's the ticket.

    open> {start:consult}[Hana](artist=Hana Kato), [2 Feb](day), [finishing the dragon](idea), [back](placement)
    ask:over_18> {yes}yes
    ask:phone> {fill}[07700 900452](phone)
    confirm> {fill}[9 Feb](day) sorry
    confirm> {yes}cool
    done> {policy}deposit by card ok?

    open> {find}My nan died in June and I found a birthday card in the drawer, and I'd like to have [the words she wrote exactly in her handwriting](style=lettering), and I don't want [someone who's still learning](rank=apprentice not) for it
    list> {compare}what's the difference between [Dee](artist) and [Wren](artist)
    list> {ask}[where can I see their work](insta request)
    offer> {ask}will she [let me approve the stencil first](@text request)
    offer> {pick}I'm happy with her

    open> {find}want my staffy on my calf [so it looks like an actual photo](style=realism), [greywash](ink=black and grey)
    offer> {ask}wots he [charge](per_hr request) n how much [up front](dep request)
    offer> {find}bloody hell. [cheaper](per_hr less)
    offer> {reject}seen his stuff the eyes are wonky, no chance
    offer> {find}id stretch to [110](per_hr at_most) for someone whos [won awards](@text)
    offer> {why_this}why him out of all of em

    open> {find}i hear you have [a kiwi](origin=New Zealand) who do [polynesian bands](style=tribal)
    offer> {ask}he is [only visiting](rank=guest request) or always there?
    offer> {ask}he can [draw freehand on the body](@text request)?
    offer> {start:consult}i want meet him, for [thigh](placement=leg)
    ask:day> {fill}i am free [15 january](day) {chat}on 16 i fly to Düsseldorf
    ask:phone> {why}you need phone for what
    ask:phone> {fill}[+44 7700 900733](phone)

    open> {find}looking for someone [experienced with mastectomy scars](@text)
    offer> {ask}is there [a private room](@text request) when she works
    offer> {find}im picturing [loose splashes like wet paint](style=watercolour), really [vivid](ink=colour)
    offer> {policy}how long after surgery do you ask people to wait
    propose> {unsure}i need a moment, its a big thing
    offer> {human}could i talk it through with one of the women there

    open> {find}who's [good on dark skin](@text) and in on a [weekend](in_on=Saturday)
    list> {count}how many of them
    list> {compare}[Fox](artist) or [Sol](artist=Sol Marin), who could [see me first](wait_wk lowest)
    offer> {ask}[whats he known for](style request)
    offer> {other}and the other options?
    offer> {undo}nah back to the one before

    open> {mine}did my deposit land? [BS-612](@reference)
    open> {change_mine}also ive changed my mind on where, [side of the ribcage](placement=ribs) now
    done> {policy}can i swim after {policy}do u do free touch ups
    done> {thank}legend {bye}laters

    open> {cancel_mine}just found out im pregnant!! so pull my booking
    confirm> {yes}yep
    done> {off}what cheeses cant i eat

    open> {find}anyone do [anime](style=?)
    nomatch> {ask}list the [genres](style options) for me
    list> {find}[koi and waves](style=Japanese) is near enough, [tues](in_on=Tuesday) or [fri](in_on=Friday or)
    offer> {describe}whats her background
    offer> {ask}does she do [full day sittings](@text request)
    offer> {find}someone with a [smaller down payment](dep less) but [that same style](style same)

    open> {ask}is [Spider](artist=?) still about {chat}he did my neck in 09
    nomatch> {similar}whos the nearest thing to [big ron](artist) then, minus the wait, [a month](wait_wk at_most) tops
    nomatch> {find}alright sod the [wait](wait_wk forget)
    list> {reject}anyone except [ash](artist), long story
    list> {recap}what have i ruled in and out

    open> {find}skint student, happy to be [practised on by a trainee](rank=apprentice)
    ask:ink> {find}[not bothered](@asked dontcare)
    offer> {ask}are they [supervised](@text request)
    offer> {restart}hm mum says no. start again {find}the [2](@top) [priciest](per_hr highest), shes paying
    list> {ask}whats the shop [average per hour](per_hr average) {ask}and how far do [waits](wait_wk range) swing

    open> {find}id like to be able to chat to [a fellow brazilian](origin=Brazil) during, [days](in_on dontcare) are flexible
    offer> {ask}can she [go over an old one](coverups request)
    offer> {find}she must use [vegan inks](@text)
    offer> {repeat}huh?
    offer> {compare}is she [dearer](per_hr highest) than [Ines](artist=Ines Calado)

    ask:artist> {fill}[tama](artist=Tama Ngata) 🙏
    ask:idea> {fill}ok so its [a lighthouse with my kids birthdays in the beam](idea) if thats not naff
    ask:over_18> {no}im 18 in march
    ask:placement> {ask}wait which days is [wren](artist) [in the shop](in_on request)
    offer> {resume}k continue
    ask:placement> {fill}[sternum](placement=chest), names [kit marlowe-diaz](name)
    confirm> {no}nope
    change> {fill}[shoulder blade](placement=back) and not [chest](placement not)

    done> {start:consult}my mate wants a matching one, [same artist](artist same), [Jonas Berg](name)
    ask:day> {stop}oh hes bottled it, forget that
    open> {help}how do i use this
    open> {list}all artists
    open> {policy}do you take walk ins
    open> {policy}if i cancelled with 3 days notice would i get the deposit back
    open> {off}translate carpe diem into chinese
    open> {mine}when is my next sitting

    open> {find}retired at 66 and its on my bucket list, i want an artist who [wont blast heavy metal at me](@text), preferably [one of your permanent people](rank=resident)
    offer> {ask}[Where does he hail from](origin request)?
    offer> {find}Is there [a Scot](origin=Scotland)? I'd like a thistle done by one.
    offer> {reject}He looks rather alarming. I'd sooner not.
    offer> {find}I could run to [£80](per_hr around) or so an hour.
    propose> {no}Not just yet, thank you.

get_together_clubs:
  tables:
    clubs:
      noun: club
      columns:
        club: [Knit and Natter, The Shed, Checkmate, Striders, Chapter One, Twitchers, Roots, Full House, Stargazers, Jack High]
        activity: [crafts, woodwork, chess, walking, reading, birdwatching, family history, astronomy, bowls]
        crowd: [women, men, over 60s, young adults, everyone]
        day: {several: [Monday, Wednesday, Friday, Sunday]}
        freq: [weekly, fortnightly, monthly]
        effort: [seated, gentle, strenuous]
        access: {several: [step-free, hearing loop, parking, lift share]}
        sub_pa: 0..80 £{}
        size: 6..70 {} members
        dist_mi: 1..15 {} miles
        starts: time
        summary: text
  forms:
    join:
      about: join a club
      slots: {club: clubs, first_date: date, name: name, age: integer, newsletter: yes/no, phone: phone}
  meanings: |
    activity=crafts: crochet; sewing; quilting; needlework; making cards; embroidery
    activity=woodwork: carpentry; lathe; whittling; joinery; sawdust and chisels
    activity=chess: rooks and pawns; Queen's Gambit; blitz games; openings and endgames
    activity=walking: rambling; hiking; strolls; footpaths; trekking
    activity=reading: books; novels; literature; bookworm; fiction
    activity=birdwatching: birding; ornithology; spotting warblers; RSPB type thing; waders and ducks
    activity=family history: genealogy; ancestry; tracing forebears; census records; my tree
    activity=astronomy: telescopes; planets; night sky; constellations; comets
    activity=bowls: crown green; lawn bowling; short mat; rolling woods
    activity=?: bridge; darts; model railways
    crowd=women: ladies; females; girls only; sisterhood
    crowd=men: blokes; chaps; gents; lads; fellas
    crowd=over 60s: pensioners; retirees; seniors; older folk; silver haired
    crowd=young adults: twenties; under thirty; recent graduates; gen Z
    crowd=everyone: all comers; mixed; open to all; any age
    crowd=?: children; teenagers
    day=Monday: mon; mondays; beginning of the week
    day=Wednesday: weds; midweek; wednesdays
    day=Friday: fri; fridays; last weekday
    day=Sunday: sun; weekend; sundays
    day=?: Tuesday; Saturday
    freq=weekly: every week; once a week; each week; every seven days
    freq=fortnightly: every other week; biweekly; twice a month; alternate weeks
    freq=monthly: once a month; every four weeks; twelve times a year
    freq=?: daily; quarterly; yearly
    effort=seated: sitting down; from a chair; sedentary; round a table
    effort=gentle: easy going; light movement; pottering; mild
    effort=strenuous: vigorous; work up a sweat; demanding; tough going
    access=step-free: wheelchair; no stairs; ramp; level entry; mobility scooter
    access=hearing loop: T switch; hard of hearing; hearing aids; induction system
    access=parking: car park; somewhere to leave the car; blue badge bay
    access=lift share: car pool; someone to fetch me; a ride there; picked up
    access=?: creche; braille; showers
    sub_pa: annual fee; subscription; dues; yearly cost
    size: how many go; turnout; membership; numbers
    dist_mi: how far; distance; nearness; journey
    starts: kick off; what time; when it begins
    freq: how often; regularity; frequency
    effort: how active; exertion; physical demand
    crowd: who goes; who it's for; type of people
    activity: hobby; pastime; what they do; interest
    access: facilities; accessibility; help getting in
    day: which day; when in the week
  conversations: |
    open> {chat}My doctor says I ought to get out more. I've not spoken to a soul since Tuesday. {find}I was a joiner and I do miss [having a chisel in my hand](activity=woodwork).
    offer> {ask}Do they [provide the tools](@text request)?
    offer> {ask}[How far is it](dist_mi request)? {find}I've [given up the car so somebody would have to fetch me](access=lift share).
    offer> {start:join}Put me down, then. [Arthur Mbeki](name).
    ask:age> {why}What's my age to do with it?
    ask:age> {fill}[81](age) last birthday.
    ask:newsletter> {no}I get enough through the door.
    confirm> {yes}That's correct.

    open> {find}moved here for work 3 months ago and know literally nobody, want people [in their twenties](crowd=young adults) not my nans age
    ask:activity> {find}[ill try anything](@asked dontcare)
    list> {find}one where they [go to the pub after](@text)
    offer> {ask}is it [cliquey](@text request)? {chat}i had a bad time at a netball thing in Reading
    offer> {find}a [smaller](size less) group would be less scary
    propose> {unsure}ugh idk
    propose> {yes}no go on do it

    open> {find}[Hiking](activity=walking). [Proper hills, not a dawdle](effort=strenuous). [Weekends](day=Sunday).
    offer> {ask}[Set-off time](starts request)? {ask}[Dogs welcome](@text request)?
    offer> {similar}Same thing, [earlier](starts less).
    offer> {start:join}Enrol me from [10 Jan](first_date). [Moira Kessler](name), [57](age).
    ask:newsletter> {yes}If it's short.
    ask:phone> {fill}[07700 900960](phone)
    confirm> {yes}Right.

    open> {find}I'm asking for my dad really, he's been so low since the stroke and he [uses a wheelchair](access=step-free) now, but his mind's sharp as anything and he used to thrash us all with [his rooks and bishops](activity=chess)
    offer> {ask}Is there [a disabled toilet](@text request)
    offer> {ask}[how often](freq request) do they get together
    offer> {find}He'd want it [every week](freq=weekly) to have something to look forward to
    offer> {policy}Do carers have to pay as well?
    offer> {pick}That's the one for him

    open> {find}I got one of those DNA kits for Christmas and now I want to [trace my great grandparents](activity=family history)
    offer> {ask}Must one be [good with computers](@text request)?
    offer> {find}I wear [two hearing aids](access=hearing loop), so it has to cater for that.
    offer> {repeat}I beg your pardon?
    offer> {ask}And the [yearly dues](sub_pa request)?
    offer> {policy}Can I go once without committing? {policy}Is it cheaper if you join mid-year?

    open> {greet}salaam, {find}my mother want group [only ladies](crowd=women), she like [sewing and embroidery](activity=crafts)
    offer> {ask}is ok if [her english is small](@text request)?
    offer> {find}but [fridays](day=Friday not) she go mosque
    offer> {find}something [more near](dist_mi less)?
    offer> {start:join}yes register her please
    ask:name> {fill}[Khadija Warsame](name)
    ask:first_date> {fill}she start [next week monday](first_date), she is [63](age)

    open> {compare}[twitchers](club) or [stargazers](club), which is [closer](dist_mi lowest)
    offer> {ask}do u need [your own kit](@text request)
    offer> {reject}cant afford all that, scrub it
    offer> {find}whats [least money](sub_pa lowest)
    offer> {why_this}and that came up why
    offer> {other}try me with another

    open> {find}Is there a [bridge](activity=?) circle?
    nomatch> {ask}What a pity. Which [pastimes](activity options) are there?
    list> {find}[Novels](activity=reading), perhaps, or [crown green](activity=bowls or).
    list> {compare}How do [Chapter One](club) and [Jack High](club) compare for [exertion](effort request)?
    list> {find}I [can't be on my feet long](effort=seated), you see.
    offer> {describe}Do tell me a little about them.

    open> {mine}Is my membership still current? The number is [GT0457](@reference).
    open> {change_mine}I've a new telephone, please alter it to [01632 960207](phone).
    done> {policy}Who else gets given my details?
    done> {thank}Much obliged. {bye}Good day.

    open> {cancel_mine}we're moving to Norfolk so id like to resign from the bowls
    confirm> {yes}with regret yes
    done> {off}can you recommend a removals firm

    open> {find}i can only manage [once a month](freq=monthly) what with the twins, nothing starting before [7pm](starts at_least)
    list> {count}are there many
    list> {ask}has the [second](@position) got [somewhere to leave the car](access=parking request)
    offer> {find}ideally one where [nobody minds if you miss a few](@text)
    offer> {recap}run through my requirements

    open> {find}not [a load of blokes](crowd=men not) pls, and within [5 miles](dist_mi at_most)
    list> {reject}and not [full house](club), my mother in law runs it
    list> {find}i never get tired of [spotting kingfishers and that](activity=birdwatching)
    nomatch> {find}widen it, ignore the [distance](dist_mi forget)
    offer> {similar}any others like it that [do coach trips](@text)
    nomatch> {undo}oh put it back how it was

    open> {ask}Does the [Tuesday Fellowship](club=?) still meet?
    nomatch> {similar}My friend enjoys [Roots](club), is there anything akin to it for [us pensioners](crowd=over 60s)?
    offer> {ask}[How many turn up](size request)?
    offer> {find}I'd prefer [a livelier turnout](size more), on [the same day](day same).
    offer> {human}Could the organiser give me a ring?

    open> {ask}what do [subs](sub_pa range) go from and to, {ask}and [how many members in all](size total)
    open> {find}show the [three](@top) [nearest](dist_mi lowest)
    list> {restart}no scrap that {find}got a telescope for my 50th and cant [find saturn](activity=astronomy)
    ask:freq> {find}[cost](sub_pa dontcare) is irrelevant. [every other week](freq=fortnightly) is plenty
    offer> {ask}do they [have guest speakers](@text request)

    ask:club> {fill}the [knit n natter](club=Knit and Natter) one
    ask:first_date> {policy}do you meet over the holidays
    ask:first_date> {fill}after new year then, [the 5th](first_date)
    ask:phone> {unsure}Now what is it, I never ring myself
    confirm> {no}You have my name wrong.
    change> {fill}It's [Lesley Shaw](name), not [Leslie](name not).
    confirm> {yes}yes {fill}oh and do [send the newsletter](newsletter)
    done> {start:join}my neighbour [Pat Green](name) wants in too, [same club](club same)

    ask:age> {stop}I don't care to say. Let's leave it.
    open> {resume}Sorry, the doorbell went. Shall we finish my form?
    open> {help}My grandson set this up. What am I supposed to do?
    open> {list}Let me see all of them.
    open> {policy}how would i start a new club of my own
    open> {off}What time is the last number 12 bus?
    open> {find}anything [for people recently widowed](@text), just [light pottering](effort=gentle)
    offer> {ask}will [someone meet me at the door](@text request) the first time
    open> {mine}i dont want to leave, only to check which clubs im in

    open> {find}I was a librarian and I miss [talking about books](activity=reading), though I need them [in large print](@text)
    offer> {ask}[When does it kick off](starts request)? {policy}And are you shut on bank holidays?

long_dog_rescue:
  tables:
    hounds:
      noun: dog
      columns:
        dog: [Bullet, Maeve, Noodle, Captain, Velvet, Paddy, Twiglet, Storm, Bo, Lady Jane]
        breed: [greyhound, whippet, lurcher, saluki, galgo]
        coat_col: [black, brindle, fawn, blue, white]
        from: [Ireland, Spain, Qatar, England]
        energy: [low, moderate, high]
        trained: {several: [house, recall, lead, stairs, car]}
        age: 1..13 {} yrs
        ht_cm: 44..78 {} cm
        alone_hrs: 0..6 {} hours
        cat_safe: yes/no
        fee: 120..400 £{}
        writeup: text
  forms:
    apply:
      about: apply to adopt
      slots: {dog: hounds, name: name, adults: integer, garden: yes/no, home_check: date, email: email}
    sponsor:
      about: sponsor a dog
      slots: {dog: hounds, monthly: money, name: name, gift_aid: yes/no}
  meanings: |
    breed=greyhound: ex racer; off the track; retired racing dog; greyt
    breed=whippet: whippy; snap dog; poor man's racehorse; whippit
    breed=lurcher: sighthound cross; collie x grey; poacher's dog; pointy mongrel
    breed=saluki: Persian hound; gazelle hound; feathery eared desert dog; Arabian hound
    breed=galgo: galga; Spanish hare hunting hound; galgos
    breed=?: borzoi; wolfhound; dachshund
    coat_col=black: jet; coal; ebony; inky; raven
    coat_col=brindle: tiger striped; stripy; streaked; brindled
    coat_col=fawn: sandy; tan; biscuit; deer coloured; beige
    coat_col=blue: slate; steel; silvery; gunmetal
    coat_col=white: snowy; ivory; milky; pale as a ghost
    coat_col=?: merle; chocolate; spotted
    from=Ireland: Irish; Eire; Tipperary; Cork; Emerald Isle
    from=Spain: Spanish; Andalusia; Seville; España
    from=Qatar: Qatari; Doha; the Gulf; Middle East
    from=England: English; Yorkshire; Essex born; homegrown
    from=?: Romania; Greece; Macau
    energy=low: couch potato; lazy; sleeps all day; sedate; sofa loafer
    energy=moderate: average exercise; middling; a couple of normal walks; in between
    energy=high: bouncy; tireless; running partner; hyper; livewire
    trained=house: clean indoors; toilet trained; no accidents; potty trained
    trained=recall: comes when called; reliable off leash; returns to the whistle
    trained=lead: doesn't pull; walks to heel; loose leash; good on a harness
    trained=stairs: manages steps; can get to the first floor; climbs flights
    trained=car: travels well; no travel sickness; fine on road trips; rides in the boot
    trained=?: crate; agility; tricks
    age: how old; years; youth; birthday
    ht_cm: height; how tall; size at the shoulder; legginess
    alone_hrs: can be left; by himself; on her own; time without company
    cat_safe: feline friendly; won't chase the moggy; lives with kitties; cat tested
    fee: adoption donation; cost; price; what you ask
    energy: exercise needs; how active; liveliness; walks needed
    trained: what he knows; manners; skills; habits learnt
    from: origin; country; where rescued; birthplace
    coat_col: colour; markings; shade
    cat_safe: leaves small furries be; safe with our tabby; ignores kittens
    alone_hrs: while I am at work; home alone limit
    ht_cm: stature; how high he stands; inches to the withers
    fee: rehoming charge; contribution
    breed: type; kind of hound; what sort
  conversations: |
    open> {find}im honestly quite lazy and want a dog whos the same, [asleep 20 hours a day](energy=low). also [we have a ragdoll called Kevin who must not be eaten](cat_safe)
    offer> {ask}[how long can he be left](alone_hrs request)
    offer> {find}i do a [4 hour](alone_hrs fits) shift so it has to cover that
    offer> {ask}does she [bark much](@text request) {ask}and can she [get up to a 2nd floor flat](trained=stairs request)
    offer> {start:apply}ok im in love, where do i sign
    ask:garden> {no}just a balcony {policy}is that a dealbreaker
    ask:adults> {fill}me and my boyfriend so [2](adults)
    ask:home_check> {fill}any time on [the 12th](home_check)

    open> {greet}Good morning. {find}I had [retired racers](breed=greyhound) for thirty years. With my wrists now it must be one that [won't pull me over](trained=lead).
    list> {compare}Is [Captain](dog) or [Maeve](dog) the [elder](age highest)?
    offer> {ask}How are his [teeth](@text request)? They're always dreadful.
    offer> {similar}Have you one of his sort who's [not quite so tall](ht_cm less)?
    offer> {policy}Would you let someone of 78 adopt?
    propose> {yes}Then I should like to, very much.
    ask:email> {fill}[b.hargreaves@example.com](email), and the name is [Beryl Hargreaves](name).
    confirm> {yes}Quite right.

    open> {find}Need a dog to [do 10k with me every morning](energy=high). [Comes back when whistled](trained=recall). Under [4](age below).
    offer> {ask}Any [old leg injuries](@text request)?
    offer> {reject}Pass.
    offer> {ask}[Type](breed request)? [Cost](fee request)?
    offer> {start:apply}Apply. [Dmitri Volkov](name), [one](adults) adult, [fenced garden](garden).
    ask:home_check> {fill}[Friday](home_check)
    confirm> {fill}[Saturday](home_check), forgot I'm in Leeds.

    open> {find}I watched a documentary about what happens to the hunting dogs [round Seville](from=Spain) every February and cried for about two days, and my partner has finally said yes, so which of yours came from there
    list> {describe}tell me the [first](@position) one's story
    offer> {ask}is she [frightened of men](@text request)
    offer> {find}we've never had a dog so maybe one thats [forgiving of beginners](@text)
    offer> {policy}is there someone to ring if it all goes wrong at 2am
    propose> {unsure}i want to but im scared ill mess it up

    open> {start:sponsor}cant have a dog in my flat but id like to chip in for [noodle](dog)
    ask:monthly> {fill}[a tenner](monthly)
    ask:gift_aid> {why}whats that one for
    ask:gift_aid> {yes}oh yeah i pay tax
    ask:name> {fill}[rain chaudhry](name)
    confirm> {no}make that {fill}[£12](monthly)
    done> {policy}can i come n walk him sometimes

    open> {find}any [tiger stripy](coat_col=brindle) ones? or [sandy](coat_col=fawn or)
    list> {find}new carpets so [no puddles indoors](trained=house) is a must
    list> {count}whats that leave
    list> {ask}[how tall](ht_cm request) is [twiglet](dog) {chat}we've only got a Yaris
    offer> {ask}does he [travel ok](trained=car request)
    offer> {other}next pls

    open> {find}i grow up in [Doha](from=Qatar), we had [the desert dog with feather ears](breed=saluki). you have?
    offer> {ask}she is [good with baby](@text request)?
    offer> {find}maybe one [more young](age less), [same race](breed same)
    nomatch> {find}okay, [country](from forget) is not necessary
    offer> {why_this}why this one you show
    offer> {pick}yes. she is the one

    open> {mine}any news on our application, its been 9 days. [LD-2281](@reference)
    open> {change_mine}the home visit needs to be [the 20th](home_check) now, fence man's delayed
    done> {policy}how high does the fence have to be {policy}do they come with a muzzle
    done> {thank}brill cheers

    open> {cancel_mine}lost my job so i have to stop the monthly sponsorship, sorry
    confirm> {yes}afraid so
    done> {bye}give him a pat from me, bye

    open> {find}got a [borzoi](breed=?) by any chance
    nomatch> {ask}what [kinds](breed options) are in at the mo
    list> {find}no [sighthound crosses](breed=lurcher not), and i hear nobody picks the [jet coloured](coat_col=black) ones so one of them
    list> {compare}[bullet](dog) and [storm](dog), how do they differ
    list> {reject}[bullet](dog) sounds like too much dog for us
    offer> {recap}what have i said i want

    open> {similar}we missed out on [Velvet](dog), is there another like her
    offer> {find}one that could [be a therapy dog in my care home](@text)
    offer> {ask}is he one of the [irish](from=Ireland request) lot
    offer> {find}can he be on his own [a bit longer](alone_hrs more)? if not who can
    offer> {undo}no sorry, back to him
    propose> {no}need to run it past my manager

    open> {ask}has [Sprocket](dog=?) found a home
    nomatch> {find}good for him. who are your [two](@top) [oldest](age highest), {chat}i only take the crumblies
    list> {ask}[fees for both together](fee total)? {policy}do you help with vet bills for seniors
    list> {ask}is the [second](@position) one [on any medication](@text request)
    offer> {human}get Sheila to ring me, she knows me

    open> {find}we've no cats so that [feline business](cat_safe dontcare) is irrelevant, but he has to [get on with our jack russell](@text)
    ask:energy> {find}[couple of ordinary walks a day](energy=moderate)
    ask:coat_col> {find}[who cares](@asked dontcare)
    offer> {repeat}what was that last bit
    offer> {restart}wife wants a go, clear everything. {find}the [dinkiest](ht_cm lowest) one, [gunmetal](coat_col=blue) if you have it
    offer> {compare}is she [littler](ht_cm lowest) than [Bo](dog)

    ask:dog> {fill}[lady jane](dog) not [paddy](dog not), the kids outvoted me
    ask:adults> {ask}hang on is she [ok round kitties](cat_safe request)
    offer> {resume}phew, on with the application
    ask:adults> {fill}[three](adults) counting my mum {chat}plus a 9 and a 12 year old
    ask:garden> {yes}a big one
    confirm> {no}somethings off there
    change> {fill}email should be [the.oyelarans@example.com](email)
    confirm> {stop}actually we need another family meeting, withdraw it for now

    done> {start:sponsor}and ill sponsor [paddy](dog) out of guilt, [£5](monthly), [same name](name same)
    open> {ask}whats the [typical age](age average) of your dogs {ask}and the [height range](ht_cm range)
    open> {find}a dog [who isnt bothered by fireworks](@text), no more than [£250](fee at_most)
    offer> {ask}does he [steal food off worktops](@text request)
    open> {help}what can you tell me about on here
    open> {list}lets see everybody
    open> {policy}do you rehome to scotland
    open> {off}got any tips for the 3.15 at romford
    open> {mine}which dog is it that I sponsor

    open> {find}after a [whippy](breed=whippet) who could [come to the office with me](@text) {chat}theres 12 of us and a pug called Paddy
    offer> {ask}[how much walking](energy request) would she want
    offer> {similar}her double in [snowy](coat_col=white) would be the dream
    offer> {start:apply}oh who am i kidding, send me the adoption form, im [Zainab Cole](name)
    ask:garden> {yes}small one but its walled
