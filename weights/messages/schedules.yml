# Invented tables of things that happen at set times. The messages are model-written; ../README.md gives the markup.

coach_departures:
  columns:
    service: [Silver Arrow, Coastliner, Night Owl, Dales Flyer, Red Kite, Border Runner, City Hopper, Blue Comet, Fen Ranger]
    destination: [Leeds, Bristol, Glasgow, Cardiff, Birmingham, Manchester, Heathrow Airport]
    day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    departs: time
    fare: 4..65 £{}
    journey_hours: 1..11 {} hours
    amenities: {several: [wifi, power sockets, reclining seats, air conditioning, snacks, bike rack]}
    direct: yes/no
    toilet: yes/no
    refundable: yes/no
    depot_phone: phone
  messages: |
    [where does it end up](destination request)
    whats the [damage](fare request) for the [night owl](service)
    will i have to [change anywhere](direct request)
    is there a [loo](toilet request) on that one
    [how long am i sat there](journey_hours request) for
    [wat time](departs request) does [coastliner](service) pull out
    do i get my [money back](refundable request) if i cant make it
    [who do i ring](depot_phone request) if i leave my bag on it
    can i [charge my phone](amenities request) on the [red kite](service)
    is that the [saturday](day request) or the [sunday](day request) one
    [how much](fare request) n [how long](journey_hours request)
    [leaves when](departs request)
    does [blue comet](service) go [straight through](direct request)
    [what do you get on board](amenities request)
    [fen ranger](service) [goes where](destination request) exactly
    is it headed for [leeds](destination request) or [manchester](destination request)
    whats a ticket gonna [set me back](fare request)
    [bog](toilet request)?
    sorry me again, [which day](day request) does it run and [when does it set off](departs request)
    got a [number for them](depot_phone request)
    has the [dales flyer](service) got [internet](amenities request)
    is it a [long ride](journey_hours request)
    can i [cancel without losing the cash](refundable request)
    [city hopper](service) [pricey](fare request)?
    how [early](departs request) do i need to be at the stop
    does it have a [wc](toilet request) and is it [non stop](direct request)
    any idea [how many hrs](journey_hours request) [border runner](service) takes
    that second one, is there [aircon](amenities request) on it
    [brum](destination) [fri](day)
    need to get to [glasgow](destination) [without changing](direct)
    [heathrow](destination) pls
    anything with [plugs](amenities) and a [loo](toilet)
    [sundays](day)
    coaches to [cardif](destination) on [weds](day) with [wi fi](amenities)
    i want a ticket i can [get my money back on](refundable)
    [bristol](destination) or [cardiff](destination or) either works
    [straight thru](direct) to [manc](destination)
    gotta have [somewhere to put my bike](amenities)
    the [7:15am](departs) to [leeds](destination)
    [seats that go back](amenities) would be nice
    hiya looking for a [tues](day) or [thurs](day or) bus to [the airport](destination) thats [refundable](refundable)
    [nonstop](direct)
    leaving [9ish](departs around)
    put me on the [silver arrow](service)
    one where they sell [nibbles](amenities)
    [sat](day) [glasgow](destination) [onboard lavatory](toilet) under [40](fare below)
    something for about [20 quid](fare around)
    [a/c](amenities) is a must
    get me up to [leeds](destination) asap mate
    do any run [mondays](day) with [charging points](amenities)
    [birmingam](destination), [no changes](direct), [cancellable](refundable)
    id like a [restroom](toilet) on the bus please
    roughly [3 hour](journey_hours around) trip on a [thursday](day)
    my sister moved from leeds last year so now its [bristol](destination) i need
    i get paid friday so ill go [saturday](day)
    travelling with a 4 year old so a [toilet](toilet) is vital
    spent 6 hours on a broken down train yesterday never again. [cardiff](destination) please
    our wifi at home is down so im doing this on my phone, anything to [glasgow](destination)
    my boss is very direct and says be in [manchester](destination) on [monday](day)
    theres 3 of us and 5 bags going to [heathrow](destination)
    born in glasgow, havent been on a coach in 20 years
    the taxi wanted £90 lol. what goes to [birmingham](destination)
    nan turns 80 and im visiting her [sunday](day)
    hang on the kids want snacks
    i was up at 5am so excuse typos, need [sockets](amenities)
    my mate from cardiff recommended the [red kite](service)
    sold the bike and the car so its buses now, got any [thursdays](day)
    exam on tuesday might get moved so it has to be [refundable](refundable)
    not [mondays](day not)
    anywhere but [brum](destination not)
    never getting on the [night owl](service not) again
    cant do [fri](day not) or [sat](day not)
    skip the [airport](destination not) ones
    i dont want to be sat near a [toilet](toilet not) so one without
    [leeds](destination) any day bar [wednesday](day not)
    no [aircon](amenities not) it dries my eyes out
    [glasgow](destination not) is too far, leave that out
    apart from [coastliner](service not) what goes [sunday](day)
    [tuesdays](day not) are out
    neither [bristol](destination not) nor [cardiff](destination not) thanks
    cant go over [£25](fare at_most)
    [4 hrs](journey_hours at_most) tops
    no earlier than [10am](departs at_least)
    budget is [18](fare at_most)
    could stretch to [45 quid](fare at_most) if its [direct](direct)
    has to be gone before [8:30](departs below)
    upwards of [7 hours](journey_hours at_least) so i can sleep
    between [2pm](departs at_least) and [5pm](departs at_most)
    ive only got [£12](fare at_most) on my card
    any time after [6pm](departs above) to [manchester](destination)
    my back wont take more than [3 hours](journey_hours at_most)
    [11am](departs at_most) at the very latest
    sorry meant [thursday](day)
    no wait [leeds](destination) not [manchester](destination not)
    and on [sunday](day)?
    make that [30](fare at_most) max
    same again but with [wifi](amenities)
    i said tuesday but its actually [weds](day)
    any [day](day dontcare) is fine
    dont care [what it costs](fare dontcare)
    forget the [loo](toilet forget) thing
    not bothered [how long it takes](journey_hours dontcare)
    drop the [time](departs forget) i gave you
    [changes](direct dontcare) dont matter to me
    [cheapest](fare lowest) to [bristol](destination)
    whats the [last one out](departs highest) on [friday](day)
    [quickest](journey_hours lowest) pls
    which of those leaves [earlier](departs lowest)
    the [first bus of the morning](departs lowest)
    which ones [dearer](fare highest)
    describe: tell me about the [blue comet](service)
    alternatives: nah got another
    count: how many go to [leeds](destination)
    [where](destination options) do you lot go

cinema_screenings:
  columns:
    film: [Paper Moons, The Last Ferry, Iron Orchard, Midnight Ledger, Goose Chase, Cold Harbour, Starfall, Aunt Vera, Hollow Pines]
    genre: [comedy, horror, science fiction, animation, romance, documentary, thriller]
    weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    start_time: time
    ticket_price: 5..24 ${}
    runtime: 75..195 {} min
    concessions: {several: [popcorn, nachos, hot dogs, ice cream, beer, coffee]}
    subtitled: yes/no
    in_3d: yes/no
    showing_until: date
    synopsis: text
  messages: |
    [whats it about](synopsis request)
    does [starfall](film) need the [special glasses](in_3d request)
    [how long does it go on](runtime request)
    is [hollow pines](film) [scary](genre request) or [funny](genre request)
    will there be [words on the screen](subtitled request)
    [when do the lights go down](start_time request)
    [how much to get in](ticket_price request)
    can i get a [pint](concessions request) at that showing
    [when does it stop showing](showing_until request)
    [what sort of movie](genre request) is [aunt vera](film)
    [plot](synopsis request)?
    [what night](weekday request) is [goose chase](film) on and [how much](ticket_price request)
    is it [2d](in_3d request) or [3d](in_3d request)
    [whats there to munch on](concessions request)
    has [the last ferry](film) got [captions](subtitled request)
    is that a [long one](runtime request)
    [kicks off when](start_time request)
    gimme the [gist](synopsis request) of [midnight ledger](film) no spoilers
    whats my [last chance to catch it](showing_until request)
    [how many bucks](ticket_price request) a seat
    [iron orchard](film) [lenght](runtime request)
    is that one a [cartoon](genre request)
    do they do [nachos](concessions request) for it and [what time](start_time request) do we need to be sat down
    [subs](subtitled request) on it?
    was that [fri](weekday request) or [sat](weekday request) i forgot
    ok and [what happens in](synopsis request) [cold harbour](film)
    what do they [charge](ticket_price request) for [paper moons](film)
    could my deaf brother [read along](subtitled request) with this one
    [scifi](genre)
    something [funny](genre) on [friday](weekday)
    [cartoons](genre) [sat](weekday) around [11am](start_time around)
    i wanna be [scared](genre)
    any [docs](genre) [with subs](subtitled)
    [thrillers](genre) or [horrors](genre or)
    somewhere i can have a [brew](concessions) while watching
    [three d](in_3d) pls
    a [love story](genre) [thurs](weekday) with [icecream](concessions)
    [captioned](subtitled) showings
    2 for [starfall](film)
    whats on [tuesdays](weekday)
    [comdey](genre) at [7:30pm](start_time)
    need [pop corn](concessions) and [hotdogs](concessions) or whats the point
    in the mood for [spaceships and aliens](genre) ideally [with the glasses](in_3d)
    about [90 mins](runtime around)
    [animated](genre), [3d](in_3d), [sun](weekday), under [$15](ticket_price below)
    one with [closed captions](subtitled) on [mon](weekday) or [weds](weekday or)
    got any [edge of your seat](genre) stuff
    [ten bucks](ticket_price around) or thereabouts
    [beers](concessions) and a [comedy](genre)
    is anything [soppy](genre) playing
    [goose chase](film) [wednesday](weekday)
    a showing that [has the dialogue written out](subtitled)
    yo [horror flicks](genre) this [saturday](weekday)
    work has been a horror all week so give me a [comedy](genre)
    my son just turned 12 and loves [sci fi](genre)
    spilt coffee on my laptop so typing on my phone, whats on [sunday](weekday)
    married 25 years on monday, taking her out [friday](weekday)
    we live 40 min away and hardly ever come
    i teach 3d printing and could do with a night off, any [thrillers](genre)
    last time i paid $30 just for parking. anyway [documentaries](genre)
    no romance in my life lol just one seat for [hollow pines](film)
    got two dogs at home so need to know [how long it is](runtime request)
    my hearing aid broke on tuesday so [subtitles](subtitled) please
    party of 8 from the office after something [funny](genre)
    booking this site is a comedy of errors
    my ex worked in animation, long story. [saturday](weekday) showings?
    had a few beers sorry. is [starfall](film) [3d](in_3d request)
    im 67 and havent been to the pictures since 1999
    nothing [scary](genre not)
    no [3d](in_3d not) it gives me headaches
    already seen [paper moons](film not)
    i hate [reading subs](subtitled not)
    anything except [docs](genre not) and [cartoons](genre not)
    [thursdays](weekday not) no good
    keep me away from the ones serving [beer](concessions not)
    a [thriller](genre) just not [cold harbour](film not)
    sick of [romances](genre not)
    without the [silly glasses](in_3d not) pls
    im working [sat](weekday not) so not then
    [sci-fi](genre not) isnt my thing
    [100 minutes](runtime at_most) tops
    cant go over [$12](ticket_price at_most) each
    no earlier than [7pm](start_time at_least)
    i want an epic, upwards of [150 min](runtime at_least)
    budget is [nine dollars](ticket_price at_most)
    must start by [4](start_time at_most)
    id stretch to [20](ticket_price at_most) for [3d](in_3d)
    still running past [june 14](showing_until above)
    kids lose it after [85 mins](runtime at_most) so thats the limit
    [8](ticket_price at_least) to [14 bucks](ticket_price at_most)
    [9pm](start_time at_least) onwards
    shy of [120 mins](runtime below) please
    actually [horror](genre)
    hmm how about [sunday](weekday) instead
    no no [the last ferry](film)
    oops typo, under [15](ticket_price below)
    ok those but [subtitled](subtitled)
    [wed](weekday or) would do too
    any [kind of film](genre dontcare)
    scrap the [snacks](concessions forget)
    [subs](subtitled dontcare) or not whatever
    [length](runtime dontcare) doesnt matter
    never mind what i said about [price](ticket_price forget)
    im easy on [when it starts](start_time dontcare)
    [shortest](runtime lowest) film youve got
    the [latest](start_time highest) showing [saturday](weekday)
    whichever is [cheaper](ticket_price lowest)
    which is [leaving soonest](showing_until lowest)
    [longest](runtime highest) [thriller](genre)
    [least expensive](ticket_price lowest) [cartoon](genre)
    describe: more on [iron orchard](film)
    alternatives: meh what else
    list: show me all the [comedies](genre)
    what [types of film](genre options) are on

swimming_sessions:
  columns:
    session: [Early Birds, Splash Hour, Otter Club, Silver Swimmers, Deep End, Tadpoles, Twilight Laps, Wave Riders, Dolphin Squad]
    activity: [lane swimming, aqua aerobics, lessons, family swim, diving, water polo]
    level: [beginner, intermediate, advanced]
    day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    begins: time
    entry_fee: 2..16 £{}
    water_temperature: 18..34 {}°C
    equipment: {several: [floats, goggles, fins, armbands, towels, noodles]}
    women_only: yes/no
    outdoor: yes/no
    instructor_email: email
  messages: |
    will i [freeze](water_temperature request) in there
    are [blokes allowed](women_only request) at [twilight laps](session)
    is it [inside](outdoor request) or [outside](outdoor request)
    [what do they lend you](equipment request)
    [how good do you have to be](level request) for [dolphin squad](session)
    [what do you actually do](activity request) at [otter club](session)
    [how much a dip](entry_fee request)
    [when do we get in the water](begins request)
    how do i [write to the coach](instructor_email request)
    is [tadpoles](session) [mon](day request) or [tues](day request)
    [temp](water_temperature request)?
    do they hand out [towels](equipment request) there
    [how warm](water_temperature request) is it and [what do i pay](entry_fee request)
    has that pool got a [roof](outdoor request)
    is it [just ladies](women_only request)
    would a [total newbie](level request) cope with that one
    [early birds](session) [how early](begins request) r we talking
    [which day of the week](day request) is that
    is [splash hour](session) [lengths](activity request) or [a class](activity request)
    [teachers mail](instructor_email request) pls
    do i need to bring my own [goggles](equipment request) to it
    [wave riders](session) [cost](entry_fee request)
    is that the one in the [open air](outdoor request)
    [how many degrees](water_temperature request) is [deep end](session)
    [day](day request) and [time](begins request) for [silver swimmers](session)
    is it [mixed](women_only request) and is it [hard](level request)
    whats it [come to](entry_fee request) at the desk
    who can i [message](instructor_email request) about it
    [laps](activity)
    [ladies only](women_only) [aquafit](activity)
    i want to [learn to swim](activity)
    somewhere [open air](outdoor) on [sundays](day)
    [polo](activity) for [newbies](level)
    [no men](women_only) please
    need them to supply [flippers](equipment)
    [lanes](activity) at [6:30am](begins) [tue](day)
    [lido](outdoor) sessions
    something for [really strong swimmers](level)
    a [splash about with the kids](activity) on [sat](day) with [arm bands](equipment)
    [divng](activity)
    water around [30 degrees](water_temperature around)
    [mon](day) or [thurs](day or), [lengths](activity)
    im a [complete novice](level)
    [girls only](women_only) [lesson](activity) [fridays](day) [beginner](level)
    with [pool noodles](equipment) n [a float](equipment)
    sign me up for [otter club](session)
    [middling](level) standard
    id love to swim [under the sky](outdoor) at about [7pm](begins around)
    [water aerobics](activity) or [lanes](activity or) dont mind which
    [towel](equipment) provided
    [a fiver](entry_fee around) ish
    any [going off the high board](activity) on [weds](day)
    hello have you got [adv](level) [waterpolo](activity)
    doc says i have advanced arthritis so [aqua aerobics](activity) it is
    its 31 degrees in my flat and i need a swim [saturday](day)
    my twins are 6 and need [lessons](activity)
    i work outdoors all day, just want [lanes](activity)
    lost 10 pounds since march and want to keep going, whats on [monday](day)
    just eating my noodles one sec
    learned my lesson last time, booking ahead for [deep end](session)
    whole family has flu so its only me, [lane swim](activity) pls
    the women at work keep on about [wave riders](session)
    my knee op was on a thursday 8 weeks ago and im cleared for [diving](activity) now
    beginner with computers so bear with me
    used to do 40 lengths a day when i was 18, [how warm](water_temperature request) is it
    diving straight in here, anything [friday](day)
    bus 14 stops right outside which is handy. any [beginners](level) stuff
    nearly threw in the towel but ill try a [tuesday](day) one
    not [outside](outdoor not) its freezing
    no [lessons](activity not) i can swim
    im a bloke so not the [ladies](women_only not) ones
    anything but [polo](activity not)
    [sundays](day not) dont work for me
    nothing [advanced](level not)
    avoid [family swims](activity not), too noisy
    tried [tadpoles](session not) and hated it
    [indoors](outdoor not) only
    [lanes](activity) but not [mon](day not) or [fri](day not)
    im well past [beginner](level not) so none of those
    rather not have [floats](equipment not) everywhere
    upwards of [29°](water_temperature at_least)
    [£6](entry_fee at_most) tops
    no earlier than [9:30](begins at_least) cos of the school run
    wont get in below [27 degrees](water_temperature at_least)
    budget is [4 quid](entry_fee at_most)
    colder than [22c](water_temperature below) i like it bracing
    can stretch to [a tenner](entry_fee at_most) for [lessons](activity)
    before [8am](begins below)
    [26](water_temperature at_least)-[30 degrees](water_temperature at_most)
    cant go over [7.50](entry_fee at_most)
    not free till [5pm](begins at_least)
    later than [noon](begins above) on [sat](day)
    whoops i mean [intermediate](level)
    [thurs](day) rather
    what about [diving](activity) then
    not [tuesday](day not), [wednesday](day)
    oh and [women only](women_only)
    bump it up to [£9](entry_fee at_most)
    [temperature](water_temperature dontcare) doesnt bother me
    [indoors or out](outdoor dontcare) dont care
    lose the [kit](equipment forget) requirement
    any [standard](level dontcare)
    ignore the [ladies only](women_only forget) bit
    take off the [day](day forget) filter
    [warmest](water_temperature highest) pool
    [earliest](begins lowest) [lanes](activity)
    which is [colder](water_temperature lowest)
    the one that [costs least](entry_fee lowest)
    [last](begins highest) swim on [friday](day)
    [toastiest](water_temperature highest) [family](activity) one
    describe: whats the deal with [silver swimmers](session)
    alternatives: a different one
    count: how many are [outdoors](outdoor)
    list: every [saturday](day) session pls

volunteer_shifts:
  columns:
    shift: [Soup Run, Beach Sweep, Book Buddies, Kennel Crew, Tea and Chat, Green Fingers, Pantry Packers, Night Watch, Repair Shed]
    cause: [homelessness, environment, animals, older people, children, food bank]
    area: [north, south, east, west, town centre]
    weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    starts_at: time
    length_hours: 1..9 {} hours
    minimum_age: 12..25 {} years
    duties: {several: [driving, cooking, cleaning, lifting, admin, gardening, fundraising]}
    background_check: yes/no
    expenses_paid: yes/no
    coordinator_phone: phone
  messages: |
    [what would i be doing](duties request)
    do they [cover my bus fare](expenses_paid request)
    would i need a [dbs](background_check request) for [book buddies](shift)
    [how old do you have to be](minimum_age request)
    [who does it help](cause request)
    [whereabouts](area request) is [soup run](shift)
    [when do i turn up](starts_at request)
    [how much of my day](length_hours request) does it eat
    [who do i call](coordinator_phone request) if im late
    is [kennel crew](shift) [north](area request) or [south](area request)
    do they [look at your criminal record](background_check request)
    will i be [out of pocket](expenses_paid request)
    [where](area request) n [when does it start](starts_at request)
    does [pantry packers](shift) involve [heavy boxes](duties request)
    [age limit](minimum_age request)?
    [what day](weekday request) do [green fingers](shift) meet
    [whats it in aid of](cause request)
    [how long am i on for](length_hours request) at [night watch](shift)
    [organisers mobile](coordinator_phone request)
    is it [saturdays](weekday request) or [sundays](weekday request)
    is my teenager [old enough](minimum_age request) for [beach sweep](shift)
    any [vetting](background_check request) for it and do i get [petrol money](expenses_paid request)
    [wot jobs](duties request) do they give you there
    is that one for [pensioners](cause request)
    [which end of town](area request)
    [clock on time](starts_at request) for [repair shed](shift)
    would they have me [behind the wheel](duties request)
    is [tea and chat](shift) an [all day thing](length_hours request)
    [dogs and cats](cause)
    id like to help [rough sleepers](cause) on [fridays](weekday)
    something with [kids](cause) up [north](area)
    [travel reimbursed](expenses_paid)
    i can [drive](duties)
    [foodbanks](cause) [central](area) [tues](weekday)
    happy to [cook](duties) or [clean](duties or)
    [eco](cause) stuff
    anything for [the elderly](cause) where they [pay your costs back](expenses_paid)
    [eastside](area) pls
    want to do [paperwork](duties)
    only ones where everyone is [police checked](background_check)
    [sat](weekday) or [sun](weekday or) for about [3 hrs](length_hours around)
    put me down for [beach sweep](shift)
    [weeding and planting](duties) in the [west](area)
    [homless](cause) charity
    starting [10am](starts_at) on [weds](weekday)
    good at [raising money](duties), pref for [animal](cause) charities
    [oaps](cause), [south](area), [thurs](weekday), [expenses covered](expenses_paid)
    can do [carrying heavy stuff](duties)
    [in the middle of town](area)
    who needs a hand [mondays](weekday) [6pm](starts_at around) ish
    [kitchen work](duties) for the [food bank](cause)
    i wanna help [the planet](cause)
    [east](area) or [west](area or) with [youngsters](cause)
    my children have left home so i have time for [animals](cause)
    retired after 35 years in admin, fancy some [gardening](duties)
    being stuck at home is driving me mad, anything [tuesday](weekday)
    things went south at my job so im free [mondays](weekday) now
    i sit at a desk 8 hours a day and want to help [older people](cause)
    my background is in nursing
    just cooking tea, back in 5
    a food bank helped us once and now id like to give back, any shift in the [east](area)
    moved down from the north in june and know nobody
    my work environment is toxic lol need something nice on [saturday](weekday)
    uni says it looks good on a cv, im in year 2. [fundraising](duties)?
    it would be lifting my spirits to do [tea and chat](shift)
    have 3 cats and 2 kids but can still spare a [thursday](weekday)
    saw your poster on sunday, [where](area request) is [repair shed](shift)
    my mum is 84 and got me thinking about [the elderly](cause)
    no [lifting](duties not), bad back
    allergic to [animals](cause not) so not that
    one without a [dbs check](background_check not)
    i cant [drive](duties not)
    not the [town centre](area not) parkings awful
    any day other than [weds](weekday not)
    please not [kids](cause not)
    done [soup run](shift not) to death
    wont do [cleaning](duties not) or [admin](duties not)
    [west](area not) is a no
    [environment](cause) but none of that [asking for donations](duties not)
    cant be doing with [vetting](background_check not)
    [3 hours](length_hours at_most) tops
    no earlier than [11](starts_at at_least)
    could stretch to [5 hrs](length_hours at_most) on a [sunday](weekday)
    need upwards of [6 hours](length_hours at_least) for my award
    age limit cant be over [16](minimum_age at_most)
    after [5:30pm](starts_at above)
    all i can spare is [2h](length_hours at_most)
    minimum age [18](minimum_age at_least) or higher, dont want schoolkids about
    start by [9am](starts_at at_most) latest
    anywhere from [2](length_hours at_least) to [4 hours](length_hours at_most)
    not worth the trip for less than [three hours](length_hours at_least)
    entry age under [15](minimum_age below)
    sorry [south](area) i meant
    change it to [friday](weekday)
    and for [the homeless](cause)?
    on second thoughts [4 hours](length_hours at_most) max
    [cooking](duties) rather than [driving](duties not)
    [east](area or) is ok as well
    any [charity](cause dontcare) really
    dont mind [where](area dontcare)
    forget about [expenses](expenses_paid forget)
    not fussy about [the tasks](duties dontcare)
    bin the [hours](length_hours forget) limit
    [dbs](background_check dontcare) makes no odds
    [shortest](length_hours lowest) shift
    which takes the [youngest](minimum_age lowest) helpers
    the one that starts [later](starts_at highest)
    [most hours](length_hours highest) on a [saturday](weekday)
    [earliest start](starts_at lowest) in the [north](area)
    which of the two is [over quicker](length_hours lowest)
    describe: [night watch](shift) whats that
    alternatives: not for me, next
    count: how many need [drivers](duties)
    which [good causes](cause options) can i pick from

cruises:
  columns:
    voyage: [Northern Glow, Azure Odyssey, Spice Trail, Coral Queen, Glacier Passage, Island Drift, Golden Meridian, Sea Sapphire, Trade Winds]
    region: [Mediterranean, Caribbean, Norwegian fjords, Alaska, Baltic, Canary Islands]
    home_port: [Southampton, Miami, Barcelona, Dover, Seattle, Copenhagen]
    cabin: [inside, ocean view, balcony, suite]
    sails_on: date
    nights: 3..28 {} nights
    price_per_person: 350..6500 £{}
    facilities: {several: [casino, spa, pool, theatre, gym, kids club]}
    adults_only: yes/no
    drinks_included: yes/no
    itinerary: text
  messages: |
    [where do we get on](home_port request)
    is [booze covered](drinks_included request) on [coral queen](voyage)
    will there be [children running about](adults_only request)
    [how long are we away](nights request)
    [what places does it call at](itinerary request)
    [when does she sail](sails_on request)
    [how much a head](price_per_person request)
    [what sort of room](cabin request) do we get
    [whats there to do on the ship](facilities request)
    [what part of the world](region request) is [spice trail](voyage)
    does it go from [dover](home_port request) or [southampton](home_port request)
    do i have to [pay at the bar](drinks_included request)
    [stops](itinerary request)?
    can i [get a massage](facilities request) on [sea sapphire](voyage)
    [dates](sails_on request) and [cost](price_per_person request) for [trade winds](voyage) pls
    would we have a [window](cabin request)
    can i [bring the grandkids](adults_only request) on that
    is it [a week](nights request) or [a fortnight](nights request)
    [northern glow](voyage) [leaves from where](home_port request)
    whats that gonna [sting us](price_per_person request)
    run me thru the [route](itinerary request)
    is that a [balcony](cabin request) or [inside](cabin request)
    has it a [gym](facilities request) and is the [wine free](drinks_included request)
    [how many sleeps](nights request) is [island drift](voyage)
    is [golden meridian](voyage) the [med](region request) one
    [over 18s](adults_only request) is it?
    [wen do we set off](sails_on request)
    for [glacier passage](voyage) [which dock](home_port request) and [how many days](nights request)
    [the med](region)
    [carribean](region) from [miami](home_port) with [free booze](drinks_included)
    [child free](adults_only) ships
    [suites](cabin) only darling
    want to see [norway](region)
    [soton](home_port) departures
    a room with [a porthole](cabin)
    [canaries](region) [7 nights](nights) [balconies](cabin)
    somewhere i can [gamble](facilities)
    [alaskan](region) or [fjords](region or)
    [open bar](drinks_included) and [no kids](adults_only)
    sailing [14 august](sails_on)
    needs a [creche](facilities) and a [swimming pool](facilities)
    [interior](cabin) is fine
    out of [barca](home_port), about [10 nights](nights around)
    we like the look of [azure odyssey](voyage)
    [grown ups only](adults_only) [baltics](region) [sea view](cabin) from [copenhagen](home_port)
    [£1500](price_per_person around) give or take
    must have [live shows](facilities)
    one with the [drinks package thrown in](drinks_included)
    [dover](home_port) or [southhampton](home_port or) so we dont fly
    [tenerife and that](region) round about [3 dec](sails_on around)
    [veranda](cabin) pls
    somewhere to [work out](facilities) onboard
    [mediteranean](region) w [spa](facilities)
    its our 40th and weve always dreamed of [alaska](region)
    its baltic here so send me to the [caribbean](region)
    i work nights and need a proper break, [balcony](cabin) please
    won £2000 at the casino so treating mum to the [fjords](region)
    im a theatre nurse with leave to use up
    son lives in seattle but wed sail from [miami](home_port)
    been stuck inside all winter, what goes to the [canaries](region)
    2 adults both in our 70s after a [suite](cabin)
    we all pool our money each year for a trip, this time [the med](region)
    had a few drinks and decided to book a cruise lol
    husband supports barcelona god help me. anything from [dover](home_port)
    passport came back on 4 march so were good to go, [where does it stop](itinerary request)
    neighbours did 21 nights and never shut up about it
    just leaving the gym, quick q is it [adults only](adults_only request)
    paid 900 for a caravan last year and it rained so [med](region) pls
    no [inside cabins](cabin not) im claustrophobic
    done the [caribbean](region not) already
    not [adults only](adults_only not) we have a toddler
    dont want a [casino](facilities not) on board
    any port except [miami](home_port not)
    were teetotal so no [drinks package](drinks_included not)
    nowhere cold like [alaska](region not) or the [baltic](region not)
    rule out [coral queen](voyage not)
    steer clear of ships with [kids clubs](facilities not)
    [suites](cabin not) are wasted on us
    [fjords](region) but not out of [dover](home_port not)
    cant sail on [9 may](sails_on not)
    budget is [2k](price_per_person at_most) each
    upwards of [14 nights](nights at_least)
    no earlier than [1 september](sails_on at_least)
    cant go over [£1,200](price_per_person at_most) pp
    [five nights](nights at_most) tops
    might stretch to [3500](price_per_person at_most) for a [suite](cabin)
    leaving before [20th july](sails_on below)
    [7](nights at_least)-[12 nights](nights at_most)
    our ceiling is [800 quid](price_per_person at_most)
    something fancy, north of [£4000](price_per_person above)
    [10 nights](nights at_least) bare minimum
    once term ends so after [july 22](sails_on above)
    wife says [balcony](cabin) actually
    scratch that, [alaska](region)
    and from [seattle](home_port)?
    i meant [11 nights](nights) not [7](nights not)
    ok up it to [2500](price_per_person at_most)
    same but [drinks in](drinks_included)
    [money](price_per_person dontcare) no object
    any [room](cabin dontcare) we only sleep in it
    forget the [date](sails_on forget)
    dont mind [where we board](home_port dontcare)
    you can drop the [spa](facilities forget)
    [kids or no kids](adults_only dontcare) is all the same to us
    [longest](nights highest) trip you do
    [cheapest](price_per_person lowest) [balcony](cabin) in the [med](region)
    which sails [sooner](sails_on lowest)
    [priciest](price_per_person highest) just for fun
    the [shorter](nights lowest) of them
    [very next](sails_on lowest) departure from [dover](home_port)
    describe: sell me [sea sapphire](voyage)
    alternatives: anything else like it
    list: all ur [alaska](region) sailings
    what [ports](home_port options) can i go from

clinic_appointments:
  columns:
    clinician: [Dr Okafor, Dr Lindqvist, Dr Mehta, Nurse Bellamy, Dr Tanaka, Dr Rosen, Nurse Adeyemi, Dr Whitlock, Dr Farouk]
    specialty: [general practice, dermatology, physiotherapy, paediatrics, cardiology, dentistry, mental health]
    branch: [Hillside, Market Street, Riverside, Oak Lane, Westgate]
    appointment_date: date
    appointment_time: time
    duration: 10..60 {} minutes
    fee: 20..240 €{}
    languages: {several: [English, Spanish, Polish, Arabic, Hindi, French]}
    video_call: yes/no
    referral_needed: yes/no
    reception_phone: phone
  messages: |
    [what does she deal with](specialty request)
    can i do it [from home](video_call request)
    do i need a [letter from my gp](referral_needed request) for [dr mehta](clinician)
    [how long do i get](duration request) with him
    [whats the bill](fee request)
    [which building](branch request) do i go to
    [what does he speak](languages request)
    [number for the front desk](reception_phone request)
    is it [online](video_call request) or [in person](video_call request)
    [what day](appointment_date request) is [okafor](clinician) free and [what time](appointment_time request)
    is [dr rosen](clinician) at [hillside](branch request) or [westgate](branch request)
    would [tanaka](clinician) understand [polish](languages request)
    can i [just book myself in](referral_needed request) with her
    [how much](fee request) out of pocket
    [when should i arrive](appointment_time request)
    is [whitlock](clinician) a [skin doctor](specialty request)
    [where](branch request) is that
    will it be [rushed](duration request)
    [who do i phone](reception_phone request) to move it
    [date](appointment_date request) again?
    does [nurse bellamy](clinician) do it [over zoom](video_call request)
    [whats his field](specialty request) and [what does he charge](fee request)
    is that [morning](appointment_time request) or [afternoon](appointment_time request)
    does someone have to [refer](referral_needed request) me first
    [how many mins](duration request) is the slot with [farouk](clinician)
    is it [dear](fee request)
    [how soon](appointment_date request) can [lindqvist](clinician) see me
    [which surgery](branch request) is she based at and can i [ring them](reception_phone request)
    [physio](specialty)
    need a [skin doc](specialty) at [oak lane](branch)
    someone who speaks [spanish](languages)
    [gp](specialty) [online](video_call) pls
    a [dentist](specialty) on [12 march](appointment_date)
    [heart specialist](specialty) [arabic speaking](languages)
    can i see [dr okafor](clinician)
    [remote](video_call) appts
    [market st](branch) or [riverside](branch or)
    [kids doctor](specialty) around [4pm](appointment_time around)
    i want a [counsellor](specialty) i can see [on my laptop](video_call)
    [derm](specialty) [westgate](branch) [june 3](appointment_date) [10:20](appointment_time)
    [hindi](languages) or [english](languages or) is fine
    a [30 min](duration) slot
    somebody to look at my [teeth](specialty)
    [telehealth](video_call) in [french](languages)
    [cardiolgy](specialty)
    the [hill side](branch) one at [9am](appointment_time)
    [family doctor](specialty) for about [€50](fee around)
    [adeyemi](clinician) if poss
    [paeds](specialty) w a [polish speaker](languages)
    id prefer [not to come in](video_call), [mental health](specialty)
    hi any [physios](specialty) on [the 5th of may](appointment_date)
    [virtual](video_call)
    both [arabic](languages) and [french](languages) at [westgate](branch)
    did my knee in on a hillside in wales, need [physio](specialty)
    had this rash 10 days now, [dermatologist](specialty) please
    im a french teacher so term time is tricky, anything at [oak lane](branch)
    my daughter is 3 and needs a [paediatrician](specialty)
    was on hold 45 minutes this morning
    nail polish gave me a reaction, [skin clinic](specialty)?
    dad had cardiology trouble at 55 so i want a checkup with a [gp](specialty)
    sorry was on a video call. [where](branch request) is it
    my english not so good, [spanish](languages) doctor please
    blood pressure was 150 over 90 so [cardiology](specialty) i guess
    fell off my bike on 2 april and still sore, is [dr tanaka](clinician) about
    old dentist charged me 300 and did nothing. try [dr rosen](clinician)
    been awake since 4am with it
    running is good for my mental health but i need a [physio](specialty) first
    we rent by the riverside but [market street](branch) is near work
    anyone but [dr whitlock](clinician not)
    no [video](video_call not) i want to be examined
    ones that dont need a [referral](referral_needed not)
    [westgate](branch not) is too far
    cant do [14 feb](appointment_date not)
    [face to face](video_call not) pls
    not [mehta](clinician not) or [rosen](clinician not) again
    [dermatology](specialty) without a [doctors letter](referral_needed not)
    i dont need a [gp](specialty not)
    any branch excluding [oak lane](branch not)
    [9am](appointment_time not) is impossible
    didnt get on with [nurse bellamy](clinician not), someone different
    cant go over [€80](fee at_most)
    no earlier than [3pm](appointment_time at_least)
    i need upwards of [40 minutes](duration at_least)
    has to be by [20 june](appointment_date at_most)
    insurance caps it at [120](fee at_most)
    [15 mins](duration at_most) tops im on my break
    could stretch to [150 euro](fee at_most) for a [cardiologist](specialty)
    away until then so from [8 october](appointment_date at_least) on
    between [12](appointment_time at_least) and [2pm](appointment_time at_most)
    budget is [sixty](fee at_most)
    longer than [20 min](duration above) this time
    sooner than [march 9](appointment_date below) if at all possible
    sorry [riverside](branch) not [hillside](branch not)
    make it [11:40](appointment_time)
    what about [dr farouk](clinician)
    wrong date i meant [17 may](appointment_date)
    fine [online](video_call) then
    no the [dentist](specialty)
    any [doctor](clinician dontcare) will do
    [location](branch dontcare) not important
    remove the [language](languages forget) thing
    dont care [what time](appointment_time dontcare)
    ignore my [price limit](fee forget)
    [video or not](video_call dontcare) im not fussed
    [soonest](appointment_date lowest) [gp](specialty)
    who [charges less](fee lowest)
    [latest in the day](appointment_time highest)
    the [longer](duration highest) appointment
    [most affordable](fee lowest) [dentist](specialty)
    [first thing](appointment_time lowest) on [6 nov](appointment_date)
    describe: who is [dr lindqvist](clinician)
    alternatives: is there anybody else
    count: how many [physios](specialty) have u got
    what [departments](specialty options) are there

auctions:
  columns:
    sale: [Harcourt Estate, Attic Finds, Gavel Night, Collectors Cabinet, Barn Clearance, Gilded Age, Old Masters, Rust and Chrome, Manor Contents]
    category: [furniture, jewellery, paintings, classic cars, coins, wine, toys]
    saleroom: [London, Edinburgh, Bath, York, Dublin]
    sale_date: date
    first_lot_time: time
    lots: 40..900
    buyers_premium: 5..30 {}%
    payment_methods: {several: [cash, card, bank transfer, cheque, PayPal]}
    online_bidding: yes/no
    delivery_offered: yes/no
    auctioneer_email: email
  messages: |
    [what are they flogging](category request) at [attic finds](sale)
    can i [bid from my sofa](online_bidding request)
    [whats their cut](buyers_premium request)
    will they [ship it to me](delivery_offered request)
    [how many items](lots request) are going under the hammer
    [where is it held](saleroom request)
    [how do i settle up](payment_methods request)
    [when does bidding open](first_lot_time request)
    [what day](sale_date request) is [gavel night](sale)
    [who do i write to](auctioneer_email request) for a condition report
    is [gilded age](sale) in [bath](saleroom request) or [york](saleroom request)
    do they take [plastic](payment_methods request) there
    [commission](buyers_premium request)?
    do i have to [be in the room](online_bidding request) for that
    is it a [big sale](lots request)
    would i have to [collect it myself](delivery_offered request)
    [when](sale_date request) and [where](saleroom request) is [barn clearance](sale)
    [how much gets added on top](buyers_premium request) of the hammer price
    is that [art](category request) or [furniture](category request)
    [old masters](sale) [kick off](first_lot_time request)
    [contact address](auctioneer_email request) for [manor contents](sale)
    is it [cash](payment_methods request) only at that one
    [wot kind of stuff](category request)
    does [rust and chrome](sale) take [internet bids](online_bidding request) and do they [post things](delivery_offered request)
    [size of the catalogue](lots request)
    [which city](saleroom request) was it
    [fees](buyers_premium request) on [harcourt estate](sale) and [ways to pay](payment_methods request)
    [how early](first_lot_time request) should i be in my seat
    [old motors](category)
    [jewelry](category) sales in [london](saleroom)
    one i can [bid on over the web](online_bidding)
    [art](category) [edinburgh](saleroom) [they ship](delivery_offered)
    must accept [pay pal](payment_methods)
    after some [tables and chairs](category)
    [coin](category) auctions on [18 april](sale_date)
    [york](saleroom) or [bath](saleroom or)
    [rings and necklaces](category) with [remote bidding](online_bidding)
    i pay by [bacs](payment_methods)
    [wines](category) [sent to my door](delivery_offered)
    anything in [dublin](saleroom) starting [10:30](first_lot_time)
    [dolls and train sets](category)
    register me for [collectors cabinet](sale)
    about [200 lots](lots around)
    [furnature](category), [ldn](saleroom), [cards](payment_methods) ok, [courier available](delivery_offered)
    [cheques](payment_methods) or [cash](payment_methods or)
    [live online](online_bidding) ones
    im hunting for [oils and watercolours](category)
    commission around [15%](buyers_premium around)
    [edinbrugh](saleroom) pls
    [vintage cars](category) or [toys](category or) near enough [1 june](sale_date around)
    need [shipping](delivery_offered)
    any that take [notes and coins](payment_methods) in [york](saleroom)
    got anything for a [claret and port](category) collector
    redoing the bath and kitchen and now need [furniture](category)
    grandad left me 300 coins but its [paintings](category) i collect
    lots of people told me to try [attic finds](sale)
    im 100% new to this
    flying in from new york for a [london](saleroom) sale
    two glasses of wine in and i want a [classic car](category)
    strapped for cash so just browsing, whats on in [bath](saleroom)
    her birthday is 9 june and she loves [jewellery](category)
    tripping over toys here sorry. [where](saleroom request) is it
    found you online, any [coin](category) sales
    ive been a delivery driver 12 years and finally have savings for [art](category)
    got outbid by 50 quid in dublin last month, try [edinburgh](saleroom)
    lost your business card, whats the [email](auctioneer_email request)
    our house is from 1890 and we want [furniture](category) to match
    my insurance premium just went up 20% ugh
    not [london](saleroom not)
    no interest in [coins](category not)
    none with [internet bidders](online_bidding not) they push prices up
    everything bar [toys](category not) and [wine](category not)
    leave out [barn clearance](sale not)
    [dublin](saleroom not) means a ferry so no
    im busy on [3 oct](sale_date not)
    dont trust places that use [paypal](payment_methods not)
    [room only](online_bidding not) sales
    [paintings](category) outside of [edinburgh](saleroom not)
    fed up of [brown furniture](category not)
    other than [gavel night](sale not)
    premium cant go over [18%](buyers_premium at_most)
    upwards of [500 lots](lots at_least)
    no earlier than [11am](first_lot_time at_least)
    [12 percent](buyers_premium at_most) tops
    id stretch to [25%](buyers_premium at_most) if they [deliver](delivery_offered)
    fewer than [150 items](lots below)
    any time up to [30 november](sale_date at_most)
    [100](lots at_least) to [300](lots at_most) lots
    i draw the line at [20](buyers_premium at_most) for commission
    nothing before [5 may](sale_date at_least)
    in excess of [250](lots above) pieces
    starting ahead of [1pm](first_lot_time below)
    er i mean [york](saleroom)
    switch to [wine](category)
    and in [bath](saleroom)
    not [card](payment_methods not) sorry, [transfer](payment_methods)
    lets say [22%](buyers_premium at_most) max then
    include [jewellery](category or) too
    any [city](saleroom dontcare)
    forget [shipping](delivery_offered forget) ill hire a van
    not fussed [how i pay](payment_methods dontcare)
    [commission](buyers_premium dontcare) is irrelevant
    clear the [date](sale_date forget)
    dont mind [what theyre selling](category dontcare)
    [lowest fees](buyers_premium lowest)
    the [biggest](lots highest) sale in [london](saleroom)
    which comes up [first](sale_date lowest)
    which has [fewer items](lots lowest)
    [latest start](first_lot_time highest) im not a morning person
    who takes the [fattest cut](buyers_premium highest)
    describe: details on [manor contents](sale)
    alternatives: pass, show another
    list: gimme the whole calendar
    what [sorts of things](category options) do you auction

holiday_camps:
  columns:
    camp: [Wild Acres, Camp Kestrel, Little Makers, Stage Stars, Code Cubs, Pine Lodge, Goal Getters, Riverbend, Saddle Up]
    theme: [sports, drama, science, arts and crafts, adventure, computing, horse riding]
    school_holiday: [Easter, summer, half term, Christmas]
    first_day: date
    drop_off: time
    weekly_cost: 60..520 £{}
    group_size: 6..40 {} children
    activities: {several: [archery, swimming, climbing, canoeing, baking, football, campfires]}
    residential: yes/no
    lunch_provided: yes/no
    organiser_phone: phone
  messages: |
    do they [sleep over](residential request)
    do i need to [pack sandwiches](lunch_provided request) for [code cubs](camp)
    [what do they get up to](activities request) all day
    [when do i bring her in the morning](drop_off request)
    [how much for the week](weekly_cost request)
    [how many other kids](group_size request) will there be
    [what date does it begin](first_day request)
    [which break](school_holiday request) does [riverbend](camp) run in
    [what kind of camp](theme request) is [pine lodge](camp)
    [who do i ring](organiser_phone request) in an emergency
    is it [daytime](residential request) or [overnight](residential request)
    are they [fed](lunch_provided request)
    is [wild acres](camp) [easter](school_holiday request) or [summer](school_holiday request)
    will he get to do [bows and arrows](activities request) there
    [price](weekly_cost request) + [start date](first_day request) pls
    [doors open when](drop_off request)
    is it [crowded](group_size request)
    [saddle up](camp) [how dear](weekly_cost request)
    does she [come home at night](residential request) and is [dinner included](lunch_provided request)
    is that one [sporty](theme request) or more [arty](theme request)
    [their number](organiser_phone request)
    do they go [in the pool](activities request) at [kestrel](camp)
    [whats the focus](theme request)
    [when does it kick off](first_day request), [stage stars](camp) i mean
    is there [grub](lunch_provided request) at midday
    [class size](group_size request) at [little makers](camp)?
    what would i be [forking out](weekly_cost request)
    can i [speak to whoever runs](organiser_phone request) [goal getters](camp)
    [coding](theme)
    [ponies](theme) at [easter](school_holiday)
    a [sleepaway](residential) one with [canoes](activities)
    [xmas](school_holiday) clubs
    something [sporty](theme) where [food is included](lunch_provided)
    she loves [acting](theme)
    [footy](activities) and [swimming](activities)
    [halfterm](school_holiday) [crafts](theme) [8am](drop_off) drop off
    want them to [stay the night](residential)
    [experiments and stuff](theme)
    starting [28 july](first_day)
    [summer hols](school_holiday) or [easter](school_holiday or)
    one where they [make cakes](activities)
    [meals laid on](lunch_provided) pls
    book him into [camp kestrel](camp)
    [adventure](theme) [summer](school_holiday) [boarding](residential) with [rock climbing](activities)
    roughly [£200](weekly_cost around) a week
    [theatre](theme) or [art](theme or) for my niece
    [archary](activities)
    groups of about [12](group_size around)
    hes mad on [computers](theme) and id like [hot dinners](lunch_provided)
    [marshmallows round the fire](activities) type thing
    any [kayaking](activities) in [the six weeks holiday](school_holiday)
    [horses](theme) + [overnight](residential)
    [no packed lunch needed](lunch_provided), from [7 april](first_day at_least)
    theyre climbing the walls already, anything at [half term](school_holiday)
    so much drama with the childminder. need a [sports](theme) camp
    my daughter summer wants [horse riding](theme)
    i have 3 children and no grandparents nearby
    on my lunch break so quick, [easter](school_holiday) camps
    he got a telescope for christmas and now its all [science](theme)
    shes 9 going on 16 and wants [drama](theme)
    its baking hot in this office. [how much](weekly_cost request) is it
    i work in a residential home and need cover for [summer](school_holiday)
    im swimming in work till august, is [riverbend](camp) [overnight](residential request)
    nursery was £310 a week so im used to pain
    his dad does computing but the boy prefers [adventure](theme)
    30 kids in her class and she knows nobody going. [crafts](theme) maybe
    his birthday is 2 august and he asked for [archery](activities)
    finding childcare isnt rocket science surely
    no [sleepovers](residential not) shes too little
    he hates [football](activities not)
    not [drama](theme not)
    nothing with [swimming](activities not) or [canoeing](activities not)
    were away at [easter](school_holiday not) so not then
    [pine lodge](camp not) was awful last year
    [day camps](residential not) only
    without [lunch](lunch_provided not), allergies, ill send my own
    scared of [horses](theme not)
    [summer](school_holiday) but keep her off [computers](theme not)
    any hols except [xmas](school_holiday not)
    [climbing](activities not) is off limits with his arm
    budget is [£150](weekly_cost at_most)
    [15 kids](group_size at_most) tops
    drop off no later than [8:15](drop_off at_most)
    cant go over [220](weekly_cost at_most) a wk
    no earlier than [4 august](first_day at_least)
    we could stretch to [400](weekly_cost at_most) for [residential](residential)
    upwards of [20 children](group_size at_least) hes very social
    [£100](weekly_cost at_least)-[£180](weekly_cost at_most)
    smaller than [ten](group_size below) in a group
    cant get there until [9am](drop_off at_least)
    starts before [aug 15](first_day below)
    keep it within [250 quid](weekly_cost at_most)
    shes changed her mind, [science](theme)
    [half term](school_holiday) sorry
    ok and with [baking](activities)
    did i say 100 i meant [200](weekly_cost at_most) max
    how about [little makers](camp)
    [canoeing](activities) instead of [climbing](activities not)
    any [theme](theme dontcare) hell do anything
    [food](lunch_provided dontcare) isnt an issue
    scrap the [budget](weekly_cost forget) nans paying
    dont mind [how many kids](group_size dontcare)
    forget the [overnight](residential forget) part
    flexible on [drop off](drop_off dontcare)
    [smallest group](group_size lowest)
    [cheapest](weekly_cost lowest) [summer](school_holiday) one
    which [opens earlier](drop_off lowest) in the morning
    the one that [begins soonest](first_day lowest)
    [most expensive](weekly_cost highest)?
    which of them has [more kids](group_size highest)
    describe: whats [wild acres](camp) like
    alternatives: he says no, others?
    count: number of [overnight](residential) camps
    what [activities](activities options) can they choose from

delivery_slots:
  columns:
    slot: [Dawn Drop, Lunchtime Dash, Teatime Run, Late Saver, Green Route, Flexi Four, Swift Hour, Home Stretch, Big Shop]
    vehicle: [van, cargo bike, lorry, scooter, car]
    day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    arrives_from: time
    charge: 1..18 £{}
    weight_limit: 5..200 {} kg
    carries: {several: [frozen food, alcohol, medicines, flowers, furniture, parcels]}
    tracked: yes/no
    signature_required: yes/no
    order_by: date
    driver_phone: phone
  messages: |
    [when will it show up](arrives_from request)
    can i [watch it on a map](tracked request)
    do i have to [sign](signature_required request) for [dawn drop](slot)
    [how heavy can it be](weight_limit request)
    [whats it come in](vehicle request)
    [how much extra](charge request) is that
    [whats the cutoff](order_by request) for [big shop](slot)
    can i [ring the guy](driver_phone request) bringing it
    [what stuff can they bring](carries request)
    is it a [van](vehicle request) or a [bike](vehicle request)
    [teatime run](slot) [which day](day request)
    can they [leave it without me being in](signature_required request)
    [eta](arrives_from request)
    will [swift hour](slot) take [booze](carries request)
    [postage](charge request) and [max load](weight_limit request)?
    will i [know where it is](tracked request) on the way
    [how long have i got to check out](order_by request)
    is [late saver](slot) [thurs](day request) or [fri](day request)
    [couriers mobile](driver_phone request) pls
    [how many kilos](weight_limit request) on [green route](slot)
    what do i [pay](charge request) for [flexi four](slot)
    [what time](arrives_from request) should i be home and do they want a [squiggle](signature_required request)
    is that one ok for [freezer stuff](carries request)
    [what do they drive](vehicle request)
    does [home stretch](slot) come with [live updates](tracked request)
    [deadline](order_by request)?
    is it [am](arrives_from request) or [pm](arrives_from request)
    [when in the week](day request) is it and is it [pricey](charge request)
    [sat](day) pls
    one i can [follow on my phone](tracked)
    need [meds](carries) brought [tues](day)
    [signed for](signature_required)
    by [pushbike](vehicle) if you can
    [beer and wine](carries) [friday](day) about [6pm](arrives_from around)
    a [truck](vehicle) for a [sofa](carries)
    [mon](day) or [weds](day or) with [tracking](tracked)
    [frozen](carries)
    grab me the [lunchtime dash](slot)
    [vans](vehicle) on [sundays](day)
    sending a [bouquet](carries), want [gps updates](tracked)
    [7am](arrives_from) slot
    someone has to [sign on the doorstep](signature_required), its [prescriptions](carries)
    [moped](vehicle) or [car](vehicle or)
    [packages](carries) [thurs](day) [trackable](tracked) [sig needed](signature_required)
    [3 quid](charge around) ish
    can anyone do [ice cream and peas](carries) plus [alcohol](carries)
    [wensday](day)
    cutoff on [19 december](order_by)
    got a [wardrobe](carries) needs shifting [saturday](day)
    [cargo bikes](vehicle) round [midday](arrives_from around)
    want [proof of signature](signature_required) and a [tracking link](tracked)
    a limit of [50kg](weight_limit around) or so
    my usual, [green route](slot)
    my car is in the garage so i need it delivered [monday](day)
    guests coming sunday so [saturday](day) please
    flat 12, 3rd floor, no lift. anything [tuesday](day)
    phones nearly out of charge, quick, [friday](day) slots
    im frozen waiting at this bus stop lol. [when does it come](arrives_from request)
    last driver trampled my flowers. this time its just [parcels](carries)
    baby arrived at 4 kg and we cant get out, need [medicines](carries)
    husband drives a lorry and is away all week
    finally tracked down my password. [thursday](day) pls
    im 88 and on a mobility scooter, do you bring [frozen food](carries)
    spent £140 on the shop already, [whats the fee](charge request)
    making my signature lasagne so i need it [weds](day)
    we moved in on 6 may and still have no [furniture](carries), who can bring it
    mrs van dyke here wanting the [dawn drop](slot)
    dog had me up at 5 so im half asleep
    no [lorries](vehicle not) our lane is tiny
    dont want to have to [sign](signature_required not)
    not [sunday](day not)
    im out [mon](day not) and [tues](day not)
    anything other than [late saver](slot not)
    dont put it on a [scooter](vehicle not)
    not one that also carries [alcohol](carries not)
    [untracked](tracked not) is what i want
    [flowers](carries) but no [bikes](vehicle not) they get squashed
    [dawn drop](slot not) wakes the baby so no
    [signature](signature_required not) free pls
    avoid [fridays](day not) if poss
    [£4](charge at_most) tops
    no earlier than [6pm](arrives_from at_least)
    has to take upwards of [80 kg](weight_limit at_least)
    cant go over [a fiver](charge at_most)
    ill stretch to [12](charge at_most) if its [tracked](tracked)
    here by [10am](arrives_from at_most)
    needs to cope with [35 kilos](weight_limit at_least)
    delivery budget is [2.50](charge at_most)
    cutoff no sooner than [21 dec](order_by at_least)
    from [1pm](arrives_from at_least) till [4pm](arrives_from at_most)
    capacity beyond [100kg](weight_limit above)
    less than [3 pound](charge below)
    ah no [thursday](day)
    a [van](vehicle) then
    move it to [2pm](arrives_from)
    weighed it again, need [60kg](weight_limit at_least) minimum
    what bout [sun](day)
    oh and [flowers](carries) as well
    im in all week so any [day](day dontcare)
    dont care [what it comes in](vehicle dontcare)
    never mind the [tracking](tracked forget)
    [signing](signature_required dontcare) either way is fine
    cancel the [weight](weight_limit forget) thing
    whatever [time](arrives_from dontcare)
    [cheapest](charge lowest) slot
    which takes the [heaviest](weight_limit highest) load
    [earliest](arrives_from lowest) on [monday](day)
    whichever comes [later](arrives_from highest)
    the [latest cutoff](order_by highest)
    which [costs less](charge lowest) of those 2
    describe: explain [flexi four](slot)
    alternatives: that wont work, another slot
    list: all the [tracked](tracked) ones
    which [days](day options) do u deliver

webinars:
  columns:
    title: [Inbox Zero, Pitch Perfect, Ledger Basics, Cloud Nine, Hiring Smart, Pixel Craft, Safe and Sound, Growth Lab, Numbers Talk]
    topic: [marketing, finance, cybersecurity, leadership, design, data analysis, human resources]
    platform: [Zoom, Teams, YouTube, Webex, Google Meet]
    live_date: date
    start_time: time
    length: 20..180 {} minutes
    price: 0..150 ${}
    materials: {several: [slides, workbook, templates, transcript, quiz, reading list]}
    recorded: yes/no
    certificate: yes/no
    host_email: email
  messages: |
    can i [watch it back later](recorded request)
    do i get [anything to show for it](certificate request) on my cv
    [what app](platform request) do i need for [cloud nine](title)
    [whats it cover](topic request)
    [how long will it drag on](length request)
    [when do i log on](start_time request)
    is it [free](price request)
    [what handouts](materials request) come with [growth lab](title)
    how do i [reach the speaker](host_email request)
    [what day](live_date request) is [pitch perfect](title) happening
    is it [zoom](platform request) or [teams](platform request)
    [replay](recorded request)?
    will they share the [deck](materials request) after
    [how much](price request) and is there a [cert](certificate request)
    [inbox zero](title) [runtime](length request)
    is [safe and sound](title) about [hacking](topic request) or [hr](topic request)
    what if i miss it, is it [taped](recorded request)
    [date](live_date request) n [time](start_time request) pls
    [where do i send questions](host_email request) beforehand
    whats the [ticket](price request) on [ledger basics](title)
    do they give [proof i attended](certificate request)
    [where is it streamed](platform request)
    [how much time should i block out](length request)
    [subject](topic request) of [numbers talk](title)
    is there a [test at the end](materials request) of that one
    [goes live at](start_time request)?
    is [pixel craft](title) [live only](recorded request) and [what do i get to download](materials request)
    what do i put on the [expense claim](price request) for it
    [infosec](topic)
    [hr](topic) ones on [ms teams](platform)
    something i can [catch up on afterwards](recorded)
    [certified](certificate) [analytics](topic) sessions
    [yt](platform) pls
    want to learn about [managing people](topic)
    with [slide decks](materials) and a [template](materials)
    [marketting](topic) on [9 october](live_date)
    [zoom](platform) or [gmeet](platform or)
    [ux](topic) talk, [on demand](recorded), about [45 mins](length around)
    need a [piece of paper at the end](certificate)
    save me a seat at [hiring smart](title)
    [money and accounts](topic) stuff
    at [1pm](start_time) on [webex](platform)
    any with [quizzes](materials)
    [cyber](topic) [zoom](platform) [cert](certificate) [replay](recorded)
    [ads and branding](topic) or [design](topic or)
    in the region of [$40](price around)
    i need [the text of whats said](materials) provided
    a [60 minute](length) one
    [data](topic) with [worksheets](materials)
    got any where [the video stays up](recorded)
    [leadrship](topic) around [march 3](live_date around)
    ones that give [a diploma](certificate) and [suggested books](materials)
    hey anything on [stopping phishing](topic)
    i run 3 teams and need help with [leadership](topic)
    finance finally approved my training so show me [design](topic)
    15 years in marketing and moving into [data analysis](topic)
    gotta zoom off in 10 minutes, [how much](price request) is it
    saw your ad on youtube, any [hr](topic) talks
    we recorded a loss last quarter hence [finance](topic)
    got scammed out of $500 so [cybersecurity](topic) please
    my review is on 12 june and i want a [certificate](certificate) to wave about
    for the record im hopeless with computers
    our site certificate expired and i got blamed lol. [security](topic) ones?
    human resources told me to sign up for [inbox zero](title)
    im 52 and starting over, [whats it about](topic request)
    pub quiz ran late and my brain is fried, just show [zoom](platform) ones
    theres 25 of us in the office sharing a screen for [growth lab](title)
    love the design of this site btw
    not [teams](platform not) it always crashes
    no more [marketing](topic not)
    i dont want to be [recorded](recorded not)
    sat through [cloud nine](title not) already
    work blocks [youtube](platform not) and [webex](platform not)
    no [quizzes](materials not) ffs
    anything thats not [finance](topic not)
    im on leave [5 aug](live_date not) so skip that
    [design](topic) minus the [zoom](platform not) ones
    the ones with no [cert](certificate not)
    [leadership](topic not) waffle bores me
    spare me the [workbooks](materials not)
    [45 mins](length at_most) tops
    budget is [$60](price at_most)
    no earlier than [2pm](start_time at_least)
    cant go over [25 bucks](price at_most)
    upwards of [90 minutes](length at_least) or it doesnt count
    boss will stretch to [100](price at_most) with a [certificate](certificate)
    on or before [31 march](live_date at_most)
    [30](length at_least) to [60 min](length at_most)
    starting prior to [11am](start_time below)
    not a cent above [$15](price at_most)
    [sept 10](live_date at_least) at the earliest
    south of [50 dollars](price below)
    my bad, [webex](platform)
    actually make it [finance](topic)
    any of those [recorded](recorded)
    [14 nov](live_date) not [the 4th](live_date not)
    ok try under [80](price below) dollars
    [meet](platform or) works too
    any [app](platform dontcare)
    [cost](price dontcare) no issue work pays
    ditch the [cert](certificate forget) requirement
    not bothered about [handouts](materials dontcare)
    undo the [length](length forget) limit
    open to any [subject](topic dontcare)
    [briefest](length lowest) one
    whats [up next](live_date lowest) on [design](topic)
    the [cheaper](price lowest) of the two
    which runs [longer](length highest)
    [latest start](start_time highest) youve got
    [top priced](price highest) [leadership](topic) talk
    describe: rundown of [pitch perfect](title) pls
    alternatives: hmm something else
    count: how many on [zoom](platform)
    what [subjects](topic options) do you cover
