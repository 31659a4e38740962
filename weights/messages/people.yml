# Invented tables of people, with model-written messages. ../README.md gives the markup.

plumbers:
  columns:
    plumber: [Dave Hollis, Priya Nand, Marek Sowa, Tom Ashby, Gail Rudd, Femi Cole, Stan Birch, Owen Pryce, Lou Tanner]
    patch: [northside, southside, town centre, docklands, the villages, west end]
    firm_type: [sole trader, family firm, national chain]
    jobs: {several: [boilers, drains, leaks, radiators, bathrooms, toilets, taps, underfloor heating]}
    callout_fee: 20..120 £{}
    distance: 1..25 {} miles
    guarantee_months: 3..36 {} months
    gas_registered: yes/no
    emergency_cover: yes/no
    next_free: date
    phone: phone
  messages: |
    what does he [charge just to turn up](callout_fee request)
    is [marek](plumber) [allowed to touch gas](gas_registered request)
    [when could she come](next_free request)
    got a [number](phone request) for [dave](plumber)
    how [far away](distance request) is he
    would they [come out at 3am](emergency_cover request) if it burst again
    is it a [one man band](firm_type request) or a [chain](firm_type request)
    if it goes wrong how long am i [covered for](guarantee_months request)
    [wheres](patch request) [gail rudd](plumber) based
    does he do [drains](jobs request)
    [mobile](phone request)?
    [how much](callout_fee request) and [how soon](next_free request)
    what [sort of work](jobs request) does [femi](plumber) take on
    she [corgi](gas_registered request) or whatever its called now
    any [warranty](guarantee_months request) with that
    how do i [get hold of](phone request) him
    is [stan](plumber) [northside](patch request) or [southside](patch request)
    whats the [damage](callout_fee request) for a visit
    do they work [out of hours](emergency_cover request)
    [owens](plumber) [first opening](next_free request) pls
    has he got a [long drive](distance request) to mine
    does [lou](plumber) [work for himself](firm_type request)
    which [bit of town](patch request) does she cover and can i have her [tel](phone request)
    can he [sign off a gas cert](gas_registered request)
    wat else can he [fix](jobs request)
    is [tom ashby](plumber) [pricey](callout_fee request)
    [booked up til when](next_free request)
    need a [boiler](jobs) guy
    [blocked drain](jobs) [docklands](patch)
    [gas safe](gas_registered)
    someone [24/7](emergency_cover) who does [leaks](jobs)
    [rads](jobs) need bleeding, im in the [west end](patch)
    id like a [family run](firm_type) outfit
    [loo](jobs) wont flush
    [independent](firm_type) bloke, [gas certified](gas_registered), [southside](patch), for a [boiler](jobs) swap
    [centre](patch) or [docks](patch or)
    anyone free [tomorrow](next_free)
    dripping [tap](jobs) pls help
    must do [night callouts](emergency_cover)
    [ufh](jobs) specialist out in the [villages](patch)
    plumer for [bathroom refit](jobs) with a [12 month](guarantee_months) guarantee
    [sole traders](firm_type) only
    [toilets](jobs) and [taps](jobs) both
    who can come [friday](next_free) to [northside](patch)
    one of the [big nationals](firm_type) is fine or a [family firm](firm_type or)
    is there anybody [qualified for gas](gas_registered) that also does [emergencies](emergency_cover)
    [north](patch) side
    get me [priya](plumber)
    [leeks](jobs) under the sink, [town center](patch), about [50 quid](callout_fee around)
    looking for [drainage](jobs) people [on call round the clock](emergency_cover)
    what [areas](patch options) do you cover
    ive got 3 kids and no hot water, [boiler](jobs) people pls
    last guy took 90 quid and vanished so [family firm](firm_type) this time
    moved in 6 months ago and the [radiators](jobs) have never worked
    i work in the town centre but the house is [southside](patch)
    my phone is about to die, just need [drains](jobs)
    boiler is fine its the [toilet](jobs)
    not an emergency just a [tap](jobs)
    mum is 84 and lives 200 miles from me, shes in [docklands](patch)
    my brother dave had a go and made it worse
    this is a drain on my savings honestly
    been mopping since monday, who does [leaks](jobs)
    im a sole trader myself so cant take days off, need [out of hours](emergency_cover)
    flat 12 upstairs recommended [marek](plumber), whats his [number](phone request)
    we did the bathrooms in 2019 and now its the [underfloor](jobs) playing up
    no [chains](firm_type not)
    anyone but [stan](plumber not)
    not from [docklands](patch not) or the [west end](patch not)
    [boilers](jobs), and dont send [tom](plumber not) again
    had it with [nationals](firm_type not)
    i cant do [thursday](next_free not)
    skip the [village](patch not) ones
    rather not have a [one man band](firm_type not)
    leave out the [24 hour](emergency_cover not) lot they always overcharge
    [leaks](jobs) anywhere except [town centre](patch not)
    neither [dave](plumber not) nor [owen](plumber not)
    i dont want a [drain](jobs not) company i want [bathrooms](jobs)
    cant go over [£60](callout_fee at_most)
    [45](callout_fee at_most) tops for the callout
    within [5 miles](distance at_most)
    guarantee upwards of [18 months](guarantee_months at_least)
    has to be here by [wednesday](next_free at_most)
    could stretch to [80 quid](callout_fee at_most) if hes [gas safe](gas_registered)
    no earlier than [the 14th](next_free at_least) were away
    less than [10mi](distance below) and under [£70](callout_fee below)
    between [30](callout_fee at_least) and [55 pounds](callout_fee at_most)
    warranty longer than [6 months](guarantee_months above)
    ive only got [40](callout_fee at_most) til payday
    before [saturday](next_free below) or the ceilings coming down
    sorry meant [southside](patch)
    actually its the [radiator](jobs) not the [boiler](jobs not)
    and [femi](plumber)?
    ok make it [75](callout_fee at_most) max
    [west end](patch or) would do as well
    same but [gas reg](gas_registered)
    dont care [where theyre based](patch dontcare)
    [cost](callout_fee dontcare) no object theres water everywhere
    forget the [gas](gas_registered forget) thing
    any [size of company](firm_type dontcare)
    drop the [mileage limit](distance forget)
    not bothered about a [warranty](guarantee_months dontcare)
    whos [nearest](distance lowest)
    [cheapest](callout_fee lowest) for [drains](jobs)
    whoever can come [soonest](next_free lowest)
    which has the [longer guarantee](guarantee_months highest)
    the [dearest](callout_fee highest) one out of interest
    describe: tell me about [gail](plumber)
    alternatives: hes not picking up, who else
    list: show us all the [boiler](jobs) ones
    count: how many do [emergencies](emergency_cover)

therapists:
  columns:
    therapist: [Hannah Weiss, Idris Bello, Clare Munro, Sunita Rao, Paul Devlin, Mei Tan, Joanna Firth, Rob Ellery]
    approach: [CBT, psychodynamic, person centred, EMDR, gestalt, systemic]
    client_group: [adults, teenagers, children, couples, families]
    helps_with: {several: [anxiety, depression, grief, trauma, addiction, insomnia, phobias, stress]}
    session_fee: 35..140 £{}
    session_length: 30..90 {} minutes
    waiting_weeks: 0..16 {} weeks
    online: yes/no
    sliding_scale: yes/no
    last_appointment: time
    email: email
  messages: |
    can i see her [over zoom](online request)
    whats [idris](therapist) [charging](session_fee request)
    how long [do you get each time](session_length request)
    is there a big [queue](waiting_weeks request) for him
    does she [knock a bit off if youre skint](sliding_scale request)
    is he [cbt](approach request) or [psychodynamic](approach request)
    [how late](last_appointment request) does [clare](therapist) work
    where do i [write to](email request) her
    would [mei](therapist) see [teens](client_group request)
    what [issues](helps_with request) does he deal with
    [rates](session_fee request)
    what [school of therapy](approach request) is [sunita rao](therapist)
    is it the [full hour](session_length request)
    how long [before id be seen](waiting_weeks request) and [what would i pay](session_fee request)
    any [concessions](sliding_scale request) with [paul](therapist)
    she any good with [grief](helps_with request)
    [who does she work with](client_group request)
    do they do [video calls](online request) or would i have to go in
    [joannas](therapist) [e mail](email request)
    whens his [final slot of the day](last_appointment request)
    what [methods](approach request) she use
    will it [cost a bomb](session_fee request)
    [wait](waiting_weeks request)?
    does [rob](therapist) do [remote](online request) and is he [flexible on fees](sliding_scale request)
    is that one for [kids](client_group request) or [grown ups](client_group request)
    whats her [speciality](helps_with request)
    id rather not ring, is there an [address i can message](email request)
    [cbt](approach) for [anxiety](helps_with)
    [marriage](client_group) counselling
    i [cant sleep](helps_with)
    somebody for my [teenager](client_group) who does [video](online)
    [bereavement](helps_with)
    [emdr](approach) [ptsd](helps_with) [online](online) [adult](client_group)
    need [pay what you can](sliding_scale)
    help with [drinking](helps_with)
    [gestalt](approach) or [person centered](approach or) ideally
    [child](client_group) therapist who knows [phobia](helps_with) stuff
    want to do it [from my sofa](online)
    feeling [depressed](helps_with), after someone with [low income rates](sliding_scale)
    [50 min](session_length) sessions
    [cognitive behavioural](approach) pls
    [family](client_group) sessions, [systemic](approach)
    [anxeity](helps_with) and [stress](helps_with)
    is [hannah weiss](therapist) on here
    [burnout](helps_with), [virtual](online), roughly [£60](session_fee around)
    the [eye movement](approach) one
    [me and my wife together](client_group)
    [psychodynamic](approach) w [reduced fees](sliding_scale) for an [adult](client_group)
    looking for someone who gets [panic attacks](helps_with) and can do it [by webcam](online)
    which [kinds of therapy](approach options) are there
    what [problems](helps_with options) can i pick from
    dad died 8 weeks ago and i think i need [grief](helps_with) support
    i teach teenagers all day and the [stress](helps_with) is too much
    read online that [emdr](approach) works
    ive got 2 children so it has to be [remote](online)
    my sister had cbt and loved it but i want [gestalt](approach)
    nhs quoted me 40 weeks so here i am
    sorry for the stress, its for a [couple](client_group)
    im 35 and never done this before
    awake til 4am every night, [insomnia](helps_with) person please
    got an email from hr saying i should talk to someone about [anxiety](helps_with)
    a couple of friends mentioned [clare munro](therapist)
    lost my job in march so i need [discounted rates](sliding_scale)
    took me 45 minutes to work up to typing this. [trauma](helps_with)
    my ex was called paul, anyway whats her [fee](session_fee request)
    anything but [cbt](approach not)
    not [online](online not) i want a real room
    i know [rob](therapist not) socially so not him
    tried [psychodynamic](approach not), never again
    no [kids](client_group not) therapists
    [trauma](helps_with) but without the [emdr](approach not)
    dont want an [addiction](helps_with not) specialist
    cross off [mei tan](therapist not) and [idris](therapist not)
    hate [zoom](online not)
    [gestalt](approach not) isnt for me, nor [systemic](approach not)
    [adults](client_group), not [couples](client_group not)
    other than [hannah](therapist not) who does [grief](helps_with)
    budget is [55](session_fee at_most) a session
    cant wait more than [3 weeks](waiting_weeks at_most)
    last slot no earlier than [7pm](last_appointment at_least)
    [60 mins](session_length at_least) bare minimum
    [£70](session_fee at_most) is my ceiling
    still seeing people after [6](last_appointment above)
    shorter than [45 minutes](session_length below), he cant sit still
    [40](session_fee at_least)-[65 quid](session_fee at_most)
    waitlist under [2 wks](waiting_weeks below) for [depression](helps_with)
    work will cover up to [90](session_fee at_most)
    anything north of [£100](session_fee at_most) is out of the question
    sessions upwards of [75 min](session_length at_least)
    no wait shes 14 so [teens](client_group)
    hmm try [person centred](approach) instead
    what about [sunita](therapist)
    i said [phobias](helps_with)
    oh and [by video](online) too
    [stress](helps_with or) would also fit
    any [style](approach dontcare) i dont know the difference
    never mind the [online](online forget) bit
    [how long the wait is](waiting_weeks dontcare) doesnt matter
    take off my [price cap](session_fee forget)
    easy on [timings](last_appointment dontcare)
    [discount](sliding_scale dontcare) or not, whichever
    [shortest wait](waiting_weeks lowest)
    who works [latest](last_appointment highest)
    [most affordable](session_fee lowest) [couples](client_group) person
    which of them gives you the [longer session](session_length highest)
    who could [see me quickest](waiting_weeks lowest) for [anxiety](helps_with)
    describe: whats [joanna firth](therapist) like
    alternatives: dont think wed click. someone else?
    list: everyone who does [emdr](approach)
    count: how many see [children](client_group)

wedding_photographers:
  columns:
    photographer: [Ivy Lane, Callum Roe, Nadia Haddad, Ben Okafor, Tess Marlow, Luca Ferri, Rosie Quinn, Jin Park]
    style: [documentary, traditional, editorial, fine art, moody, light and airy]
    region: [Cornwall, Yorkshire, London, Cotswolds, Highlands, Kent]
    package_includes: {several: [album, prints, engagement shoot, video, photo booth, usb stick]}
    package_price: 500..4500 £{}
    coverage_hours: 3..14 {} hours
    delivery_weeks: 1..14 {} weeks
    second_shooter: yes/no
    drone: yes/no
    available_from: date
    email: email
  messages: |
    how long [til we get the pics back](delivery_weeks request)
    does [ivy](photographer) [bring someone with her](second_shooter request)
    can he do [shots from the air](drone request)
    [what do we get](package_includes request) for that
    how long does she [stay on the day](coverage_hours request)
    what would [luca](photographer) [set us back](package_price request)
    is her stuff [candid](style request) or [posed](style request)
    [where](region request) do they live
    [turnaround](delivery_weeks request)?
    is an [album](package_includes request) thrown in
    whens [nadia](photographer) [taking bookings from](available_from request)
    how do we [contact](email request) [ben okafor](photographer)
    whats his [look](style request)
    are there [two of them](second_shooter request) and do they [fly a drone](drone request)
    [quote](package_price request) for [tess](photographer)
    will he [be there til the first dance](coverage_hours request)
    is [rosie](photographer) in [kent](region request)
    she [slow with editing](delivery_weeks request)?
    what [extras](package_includes request) does [jin](photographer) do
    [how much](package_price request) n [how many hrs](coverage_hours request)
    [aerial](drone request) with that one?
    [callums](photographer) [inbox](email request)
    when does her [diary open up](available_from request)
    what [part of the country](region request) is he
    do they [film](package_includes request) as well
    whats the [vibe](style request) of [ivy lane](photographer) photos
    has he got an [assistant snapping](second_shooter request) too
    [natural unposed](style) pics
    [cornwall](region) with [drone](drone)
    want [two photographers](second_shooter)
    [dark and moody](style), [highlands](region), [albums](package_includes) included
    [yorks](region)
    something [magazine like](style) in [ldn](region)
    must come with a [booth](package_includes) and [prints](package_includes)
    [trad](style) group shots
    wed love [overhead footage](drone) of the venue
    [fine art](style) or [editorial](style or)
    tog for a [cotswold](region) barn, [8 hours](coverage_hours), [2nd shooter](second_shooter), [airy](style)
    [pre wedding shoot](package_includes)
    [reportage](style) [kent](region) about [2k](package_price around)
    who does [videos](package_includes) too
    someone [bright and airy](style) who [works as a pair](second_shooter)
    everything on a [memory stick](package_includes) pls
    [documentry](style) photgrapher
    getting hitched in [london](region), maybe [kent](region or)
    we like [nadia haddad](photographer)
    [10ish hours](coverage_hours around) and a [photo book](package_includes)
    [classic](style) with [birds eye shots](drone)
    free from [june 3rd](available_from) in [yorkshire](region)
    what [styles](style options) have you got
    which [counties](region options) can i choose
    we live in london but the weddings in [cornwall](region)
    120 guests so probably need a [second camera](second_shooter)
    my fiance gets moody if he has to pose so [documentary](style)
    already blown 3000 on the dress lol
    together 11 years, finally doing it, [highlands](region)
    his family are very traditional but we want [editorial](style)
    the vicar will drone on a bit haha. anyone in [kent](region)
    nan is 92 and doesnt do computers so we need [prints](package_includes)
    saw a video of [luca ferri](photographer) at work, whats he [cost](package_price request)
    ours cancelled 2 weeks ago im panicking
    its my second wedding, keeping it small, [cotswolds](region)
    i did fine art at uni so im picky, [light and airy](style) please
    bridesmaid rosie says get one with an [album](package_includes)
    been scrolling for 5 hours just find me a [yorkshire](region) one
    venue bans [drones](drone not)
    nothing [posed](style not)
    no [photo booths](package_includes not) theyre tacky
    not [london](region not) based
    my sister used [tess](photographer not) so not her
    cant stand the [moody](style not) look or the [fine art](style not) thing
    just one person, no [second shooter](second_shooter not)
    [album](package_includes) yes [video](package_includes not) no
    anywhere bar the [highlands](region not)
    weve ruled out [ben](photographer not) and [jin park](photographer not)
    [cornwall](region), minus the [traditional](style not) ones
    spare us the [engagement shoot](package_includes not)
    [1500](package_price at_most) absolute max
    we can stretch to [£2,200](package_price at_most)
    need upwards of [9 hours](coverage_hours at_least)
    photos back inside [4 weeks](delivery_weeks at_most)
    sub [1k](package_price below)
    available by [may 10](available_from at_most) at the latest
    more than [6 hrs](coverage_hours above) for less than [1800](package_price below)
    weve put aside [2500](package_price at_most) for this
    [5](coverage_hours at_least) to [7 hours](coverage_hours at_most) is plenty
    not waiting any longer than [six weeks](delivery_weeks at_most) for the gallery
    from [£900](package_price at_least) up, cheap ones scare me
    [12h](coverage_hours at_least)+ with [drone](drone)
    venue changed, [kent](region) now
    she says [editorial](style) actually
    and [callum](photographer), same question
    oops [2000](package_price at_most) max not 200
    add [prints](package_includes) to that
    or [cotswolds](region or) i suppose
    we dont mind [where they travel from](region dontcare)
    ditch the [drone](drone forget) requirement
    no rush on [getting the photos](delivery_weeks dontcare)
    ignore what i said about [money](package_price forget)
    open on [style](style dontcare)
    [number of hours](coverage_hours dontcare) isnt a big deal
    [fastest turnaround](delivery_weeks lowest)
    who [stays longest](coverage_hours highest)
    [least expensive](package_price lowest) in [yorkshire](region)
    which ones [cheaper](package_price lowest)
    dads paying so the [priciest](package_price highest)
    describe: more on [rosie quinn](photographer) pls
    alternatives: meh. next
    list: all your [documentary](style) people
    count: how many in [cornwall](region) have a [drone](drone)

translators:
  columns:
    translator: [Ana Duarte, Kenji Mori, Olga Petrenko, Samir Aziz, Greta Lind, Wei Zhou, Pilar Ortiz, Yves Martin, Ewa Kruk]
    language: [Spanish, French, German, Japanese, Arabic, Polish, Mandarin, Portuguese]
    field: [legal, medical, technical, literary, marketing, financial]
    services: {several: [proofreading, subtitling, interpreting, transcription, localisation]}
    rate_per_page: 12..70 €{}
    turnaround_days: 1..14 {} days
    experience: 1..35 {} years
    sworn: yes/no
    native_speaker: yes/no
    notes: text
  messages: |
    can she [stamp it officially](sworn request)
    how [quick](turnaround_days request) is [kenji](translator)
    is it his [mother tongue](native_speaker request)
    what does [olga](translator) [speak](language request)
    [how long has she been at it](experience request)
    whats he [want per sheet](rate_per_page request)
    is [samir](translator) more [legal](field request) or [medical](field request)
    do they do [subs](services request)
    [anything else i should know](notes request) about her
    [when would i get it back](turnaround_days request)
    will the [embassy accept](sworn request) his translations
    [gretas](translator) [specialism](field request)
    [price](rate_per_page request) and [lead time](turnaround_days request) for [wei](translator)
    did she [grow up speaking it](native_speaker request)
    is he a [newbie](experience request)
    what [else does she offer](services request)
    [certified](sworn request)?
    does [pilar ortiz](translator) do [portuguese](language request)
    what [subjects](field request) does he know about
    any [remarks](notes request) on [yves](translator)
    she [expensive](rate_per_page request)?
    can [ewa](translator) [interpret](services request) and is she [court approved](sworn request)
    [mandarin](language request) or [japanese](language request) that one
    how many [yrs in the job](experience request)
    does he [take ages](turnaround_days request)
    [what do they translate from](language request)
    is [ana](translator) a [native](native_speaker request) and whats her [going rate](rate_per_page request)
    [german](language) [contracts](field)
    need a [certified](sworn) [polish](language) translation
    [subtitles](services) in [japanese](language)
    [chinese](language)
    [mother tongue](native_speaker) [french](language) for a [novel](field)
    [interpreter](services), [arabic](language), [hospital](field) appointment
    someone to [proof](services) my [spanish](language)
    has to be [officially stamped](sworn)
    [tech](field) manuals
    [portugese](language) [native](native_speaker) [ad copy](field) [localization](services)
    [law](field) or [finance](field or) background
    [type up recordings](services) in [german](language)
    [natives](native_speaker) only
    [3 day](turnaround_days) turnaround [french](language)
    who can do [poetry](field)
    an [accredited](sworn) one for [annual accounts](field)
    either [spanish](language) or [portuguese](language or) works for them
    [transcripts](services) plus [captions](services)
    about [30 euro](rate_per_page around) a page
    put me on to [wei zhou](translator)
    i want somebody [born speaking](native_speaker) [arabic](language)
    [localise](services) our app into [japanese](language)
    what [languages](language options) u got
    what [subject areas](field options) are covered
    im french but the document is in [german](language)
    got 40 pages of [medical](field) records
    it just needs a bit of polish, so [proofreading](services)
    lived in spain 10 years and still need help with [spanish](language) lol
    i work in marketing but this is a [legal](field) thing
    could have sworn i already said [japanese](language)
    visa interview was 3 days ago and they want it [certified](sworn)
    sorry technical issues my end. [mandarin](language)
    found grandmas letters from 1946, all in [polish](language)
    my german boss wants a [native speaker](native_speaker)
    had a bad experience with google translate
    pardon my french but this form is a nightmare, its [arabic](language)
    the film is 90 minutes and needs [subtitling](services)
    agency wanted 80 a page which is why im here
    not [yves](translator not)
    no [literary](field not) types
    [portuguese](language) NOT [spanish](language not)
    avoid [marketing](field not) and [financial](field not) people
    give me one who isnt [sworn](sworn not)
    [olga](translator not) messed up last time so anyone else for [legal](field)
    i dont want [interpreters](services not)
    for the study we need a non [native](native_speaker not)
    every language apart from [french](language not)
    exclude [kenji mori](translator not)
    [german](language) but steer clear of [technical](field not)
    without the [transcription](services not) or [subtitle](services not) folk
    [€25](rate_per_page at_most) a page tops
    upwards of [10 years](experience at_least) in the trade
    i have [4 days](turnaround_days at_most) at the outside
    client wont go past [40](rate_per_page at_most) per page
    quicker than [5 days](turnaround_days below)
    nobody with less than [5 yrs](experience at_least)
    capped at [35 euros](rate_per_page at_most), [sworn](sworn)
    over [20 years](experience above) doing [medical](field)
    [2](turnaround_days at_least)-[3 days](turnaround_days at_most)
    keep it below [€18](rate_per_page below)
    [8 years](experience at_least) or more and back within [7 days](turnaround_days at_most)
    can push to [50](rate_per_page at_most) if i must
    my bad its [portuguese](language)
    scratch that, [financial](field)
    how about [greta lind](translator)
    now the same for [polish](language)
    it does need to be [notarised](sworn) after all
    lower it to [20 euro](rate_per_page at_most) max
    doesnt matter if theyre [native](native_speaker dontcare)
    whatever [rate](rate_per_page dontcare)
    remove the [deadline](turnaround_days forget)
    no preference on [specialism](field dontcare)
    you can lose the [certified](sworn forget) filter
    [how long theyve worked](experience dontcare) is irrelevant
    [most experienced](experience highest)
    [speediest](turnaround_days lowest) for [french](language)
    who [charges least](rate_per_page lowest)
    of those two whos [been going longer](experience highest)
    [lowest rate](rate_per_page lowest) thats [sworn](sworn)
    describe: who is [samir aziz](translator)
    alternatives: got any others
    list: names of all the [sworn](sworn) ones
    count: number of [arabic](language) translators?

cleaners:
  columns:
    cleaner: [Bev Watts, Ilona Kiss, Marcus Dean, Dot Fielding, Rui Costa, Shaz Malik, Agnes Bright, Kofi Mensah]
    clean_type: [regular, deep clean, end of tenancy, office, after builders]
    working_day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
    extras: {several: [ironing, oven, windows, carpets, laundry, fridge]}
    hourly_rate: 11..30 £{}
    minimum_hours: 1..5 {} hours
    brings_supplies: yes/no
    background_checked: yes/no
    pet_friendly: yes/no
    start_time: time
    mobile: phone
  messages: |
    do i need to [provide the hoover and sprays](brings_supplies request)
    is [bev](cleaner) [ok with dogs](pet_friendly request)
    whats she [an hour](hourly_rate request)
    has he been [vetted](background_checked request)
    [what time would she turn up](start_time request)
    [when in the week](working_day request) does [ilona](cleaner) come
    will she [iron](extras request)
    whats the [shortest booking](minimum_hours request) he takes
    can i [text](mobile request) her
    is [dot](cleaner) [mondays](working_day request) or [fridays](working_day request)
    [dbs](background_checked request)?
    what [kind of cleans](clean_type request) does [rui](cleaner) do
    [how much](hourly_rate request) is [shaz](cleaner) and does she [bring her own stuff](brings_supplies request)
    would he [mind the cat](pet_friendly request)
    any [add ons](extras request)
    [agnes](cleaner) [whatsapp](mobile request)
    she an [early bird](start_time request)?
    do i have to [book a set number of hours](minimum_hours request)
    does [kofi](cleaner) do [move outs](clean_type request)
    what do i [pay](hourly_rate request) him
    are [products included](brings_supplies request)
    [criminal record check](background_checked request) done on [marcus](cleaner)?
    [which day](working_day request) and [from when](start_time request)
    do they do inside the [oven](extras request)
    wots her [numba](mobile request)
    is that a [deep clean](clean_type request) or just a [normal](clean_type request) one
    what [other chores](extras request) will [bev watts](cleaner) do
    [weekly](clean_type) cleaner [tuesdays](working_day)
    [moving out](clean_type) clean with [oven](extras) and [carpets](extras)
    [own kit](brings_supplies)
    someone [police checked](background_checked) who [likes animals](pet_friendly)
    [sat](working_day)
    need a [proper top to bottom scrub](clean_type)
    [thurs](working_day) or [fri](working_day or)
    who will [press shirts](extras)
    [post renovation](clean_type), dust everywhere, [windows](extras) too
    [offices](clean_type) [weds](working_day) [7am](start_time) [vetted](background_checked)
    must be [fine with cats](pet_friendly)
    cleaner that does the [washing](extras)
    [eot](clean_type) pls
    [comes with mop and bleach etc](brings_supplies) on a [monday](working_day)
    around [15](hourly_rate around) an hr
    [ovens](extras) n [fridges](extras)
    [reguler](clean_type) clean starting [9ish](start_time around)
    id like [dot fielding](cleaner) again
    [dog friendly](pet_friendly), [dbs](background_checked), [ironing](extras)
    [spring clean](clean_type) on a [saturday](working_day) if poss
    get the [rugs shampooed](extras)
    [2 hour](minimum_hours) minimum is ideal
    which [days](working_day options) can i have
    what [add ons](extras options) do people offer
    im in the office all week so [saturday](working_day)
    in laws came on monday and i died of shame, [deep clean](clean_type)
    hang on got something in the oven
    3 beds 2 baths, [regular](clean_type)
    we just ripped the carpets out so its an [after builders](clean_type) job
    landlord is holding 1200 of mine, need [end of tenancy](clean_type)
    my pet hate is [ironing](extras) so someone who does that
    old cleaner retired after 14 years
    baby wakes at 5am and im shattered, want help with [laundry](extras)
    mum has carers on tuesday so send someone [thursday](working_day)
    found [ilona kiss](cleaner) on a note on my fridge, is she [checked](background_checked request)
    i do 12 hour shifts, just need somebody with their [own products](brings_supplies)
    no windows in the flat so it gets musty. [fridays](working_day) pls
    ive 2 labradors so they need to be [good with dogs](pet_friendly)
    not [mondays](working_day not)
    any day except [weds](working_day not) or [sat](working_day not)
    dont want them [bringing their own chemicals](brings_supplies not)
    no [office](clean_type not) cleaners
    please not [marcus](cleaner not)
    [friday](working_day not) is no good
    [regular](clean_type) rather than a [deep](clean_type not) one
    im allergic so nobody who [goes in houses with pets](pet_friendly not)
    we let [shaz](cleaner not) go, somebody else for [tuesday](working_day)
    leave out the [carpet](extras not) people
    [thursdays](working_day not) are out
    [windows](extras) but not [rui](cleaner not) or [kofi](cleaner not)
    no earlier than [9am](start_time at_least)
    [£16](hourly_rate at_most) ph is my limit
    minimum cant be over [2 hours](minimum_hours at_most)
    here before [8](start_time below)
    wont pay a penny over [18](hourly_rate at_most)
    [10.30](start_time at_least) onwards
    at least [£13](hourly_rate at_least) i want them paid fairly
    anywhere from [12](hourly_rate at_least) to [17 quid](hourly_rate at_most)
    start by [11am](start_time at_most) latest, [20](hourly_rate at_most) an hour tops
    min booking under [3 hrs](minimum_hours below)
    after [1pm](start_time above) on [fridays](working_day)
    pension only runs to [14](hourly_rate at_most)
    no sorry [wednesday](working_day)
    switch to [deep clean](clean_type)
    plus the [fridge](extras)
    and hows [agnes bright](cleaner) for [price](hourly_rate request)
    [tues](working_day or) is fine too
    make that [10am](start_time)
    any [day](working_day dontcare)
    not fussed if they [bring stuff](brings_supplies dontcare)
    dogs going to kennels so forget the [pet](pet_friendly forget) bit
    [whenever they start](start_time dontcare) is fine
    scrap the [ironing](extras forget)
    dont mind [what it costs](hourly_rate dontcare)
    [cheapest](hourly_rate lowest) [vetted](background_checked) one
    who [starts earliest](start_time lowest)
    [smallest minimum](minimum_hours lowest)
    which of them [comes later](start_time highest)
    whos [best on price](hourly_rate lowest) for [saturdays](working_day)
    describe: details for [kofi mensah](cleaner)
    alternatives: anyone apart from her
    list: who all does [ovens](extras)
    count: how many work [sat](working_day)

solicitors:
  columns:
    solicitor: [Helen Cray, Arjun Mehta, Fiona Baird, Giles Thorne, Amara Obi, Neil Sutter, Ruth Adler, Dylan Rees]
    practice_area: [family, conveyancing, employment, criminal, immigration, probate, personal injury]
    office: [Leeds, Bristol, Cardiff, Manchester, Reading, Bath]
    seniority: [trainee, associate, senior associate, partner]
    languages: {several: [Welsh, Urdu, Punjabi, French, Polish, Somali]}
    hourly_fee: 110..480 £{}
    years_qualified: 0..35 {} years
    legal_aid: yes/no
    free_consultation: yes/no
    next_appointment: date
    direct_line: phone
  messages: |
    what does [helen](solicitor) [bill](hourly_fee request) at
    is the [first chat on the house](free_consultation request)
    does he take [publicly funded](legal_aid request) cases
    [how high up](seniority request) is she
    what [kind of law](practice_area request) is [arjun](solicitor)
    [where would i have to go](office request)
    when can [fiona](solicitor) [fit me in](next_appointment request)
    how long has he been [practising](years_qualified request)
    does she speak [urdu](languages request)
    is [giles](solicitor) a [partner](seniority request) or an [associate](seniority request)
    [extension](direct_line request) for [amara obi](solicitor)
    [fees](hourly_fee request)?
    do i [pay for the initial meeting](free_consultation request)
    would he handle a [divorce](practice_area request)
    what can they [talk in besides english](languages request)
    [which branch](office request) and [what number](direct_line request)
    is she [fresh out of law school](years_qualified request)
    can i [ring](direct_line request) [neil](solicitor) myself
    [ruths](solicitor) [job title](seniority request)
    are they in [bath](office request) or [bristol](office request)
    can the [government pay](legal_aid request) if i use [dylan](solicitor)
    hows his [diary](next_appointment request) looking
    is he gonna [cost an arm and a leg](hourly_fee request)
    whats her [thing](practice_area request), and how [experienced](years_qualified request) is she
    [free half hour](free_consultation request) with him?
    [when](next_appointment request) could i go in and [how much](hourly_fee request) is it
    she do [legal aid](legal_aid request)
    [divorce](practice_area) lawyer [leeds](office)
    [buying a house](practice_area)
    [visa](practice_area) help in [somali](languages) on [legal aid](legal_aid)
    i want a [partner](seniority)
    [manc](office)
    [unfair dismissal](practice_area), [first meeting free](free_consultation)
    [welsh](languages) speaker in [cardiff](office) for [wills and estates](practice_area)
    need a [defence](practice_area) brief
    [bristol](office) or [bath](office or)
    [state funded](legal_aid) pls
    [accident claim](practice_area) with a [no charge intro call](free_consultation)
    [senior assoc](seniority) or [partners](seniority or)
    [convayancing](practice_area) [reading](office)
    anyone got a slot [monday](next_appointment)
    [custody](practice_area), [punjabi](languages), [manchester](office), [legal aid](legal_aid)
    a [junior in training](seniority) would do
    speaks both [french](languages) and [polish](languages)
    i was told to ask for [ruth adler](solicitor)
    [asylum](practice_area) solicitors
    [tribunal against my boss](practice_area), [200](hourly_fee around) an hour or so
    someone wholl [see me once for nothing](free_consultation)
    [PI](practice_area) [associates](seniority) in [leeds](office)
    which [cities](office options) are you in
    what [types of case](practice_area options) do you take
    my partner walked out after 12 years, need [family](practice_area) law
    been reading up and i think its [probate](practice_area)
    slipped in the bath at a hotel, [injury](practice_area) claim
    its criminal what my boss did. [employment](practice_area) please
    house is 285000 and we need [conveyancing](practice_area)
    my family are all in leeds but im in [cardiff](office)
    got the letter on friday and havent slept
    im a trainee nurse so money is tight, [legal aid](legal_aid)?
    husband is polish, we need [immigration](practice_area) advice, english is fine
    aunt helen left 3 different wills, who does [probate](practice_area)
    cant talk im at the office, just send his [number](direct_line request)
    they owe me 400 in wages, anyone in [bristol](office)
    son is 19 and got arrested in manchester, we want a [criminal](practice_area) one here in [reading](office)
    no employment at the mo so a [free first session](free_consultation) would help
    no [trainees](seniority not)
    my ex is using [giles](solicitor not) so not him
    not the [leeds](office not) office
    i dont want a [legal aid](legal_aid not) firm
    [partners](seniority not) cost too much leave them out
    cant get to [cardiff](office not) or [bristol](office not)
    its not [criminal](practice_area not) its [family](practice_area)
    anyone besides [fiona baird](solicitor not)
    no [injury](practice_area not) ambulance chasers
    [probate](practice_area), outside [manchester](office not)
    [tuesday](next_appointment not) doesnt work for me
    dont fob me off with an [associate](seniority not) or [trainee](seniority not)
    cant go over [250](hourly_fee at_most) an hour
    qualified [10 years](years_qualified at_least) minimum
    must see someone before [the 20th](next_appointment below)
    insurer pays up to [£180](hourly_fee at_most)
    upwards of [15 yrs](years_qualified at_least) pqe
    no sooner than [next thursday](next_appointment at_least)
    south of [£300](hourly_fee below)
    [150](hourly_fee at_least) to [220](hourly_fee at_most) ph in [bath](office)
    more than [five years](years_qualified above) under their belt
    appointment no later than [3 march](next_appointment at_most)
    at a push [£350](hourly_fee at_most) for a [partner](seniority)
    any time after [wednesday](next_appointment above), [200 quid](hourly_fee at_most) tops
    i mean [reading](office) the town
    wrong one, [employment](practice_area)
    ok and [neil sutter](solicitor)
    [punjabi](languages or) would be ok as well
    change it to [senior associate](seniority)
    fine go up to [275](hourly_fee at_most)
    [location](office dontcare) doesnt matter its all by phone
    i dont qualify so drop [legal aid](legal_aid forget)
    any [level](seniority dontcare)
    forget the [language](languages forget) my son can translate
    couldnt care less about the [fee](hourly_fee dontcare)
    clear the [date](next_appointment forget)
    [longest qualified](years_qualified highest)
    [earliest appointment](next_appointment lowest) for [criminal](practice_area)
    who [bills less](hourly_fee lowest)
    your [most expensive](hourly_fee highest) [divorce](practice_area) person
    [cheapest](hourly_fee lowest) in [leeds](office)
    describe: background on [amara](solicitor)
    alternatives: theres a conflict of interest, need a different one
    list: list the [cardiff](office) lot
    count: how many [partners](seniority) are there

personal_trainers:
  columns:
    trainer: [Jay Cole, Steph Nolan, Mo Farouk, Kira Volk, Danny Boon, Lottie Shaw, Andre Silva, Bex Turner]
    goal: [weight loss, muscle gain, endurance, rehab, postnatal, mobility]
    venue: [gym, park, home visits, studio, online]
    manner: [gentle, strict, upbeat]
    disciplines: {several: [boxing, kettlebells, pilates, yoga, running, powerlifting, HIIT, swimming]}
    session_price: 20..90 £{}
    rating: 1..5 {} stars
    meal_plans: yes/no
    free_trial: yes/no
    first_slot: time
    bio: text
  messages: |
    will he [tell me what to eat](meal_plans request)
    [where](venue request) does [steph](trainer) train people
    is she [shouty](manner request) or [nice](manner request)
    can i [try before i buy](free_trial request)
    whats [mo](trainer) [per sesh](session_price request)
    [how early](first_slot request) does he start
    do [people rate](rating request) her
    does [kira](trainer) teach [boxing](disciplines request)
    whats his [story](bio request)
    what [results](goal request) does she focus on
    [reviews](rating request)?
    would [danny](trainer) [come to my house](venue request)
    [diet help](meal_plans request) included? and is the [first one free](free_trial request)
    what [sort of workouts](disciplines request) do they do
    hows [lotties](trainer) [personality](manner request)
    [how much](session_price request) is he
    is it [gym](venue request) or [outdoors](venue request)
    read me [andres](trainer) [blurb](bio request)
    is [bex](trainer) [any good](rating request)
    she do [nutrition](meal_plans request)
    what time [can i get in from](first_slot request) and [whats it cost](session_price request)
    is he the one for [bulking](goal request)
    [taster](free_trial request) with [jay cole](trainer)?
    will he [go easy on me](manner request)
    what [sports](disciplines request) does she cover
    [£](session_price request)?
    [whats he best at helping with](goal request)
    wanna [lose weight](goal)
    [get hench](goal) in a [gym](venue)
    [kettlebell](disciplines) coach
    a [drill sergeant](manner) who does [boxing](disciplines) [outdoors](venue)
    [comes to me](venue), [kind](manner), [after baby](goal)
    [macros sorted for me](meal_plans)
    [yoga](disciplines) or [pilates](disciplines or)
    pt with a [freebie first session](free_trial)
    [stamina](goal) work, [swim](disciplines) and [run](disciplines)
    [over zoom](venue)
    [hiit](disciplines) [park](venue) [6am](first_slot) [cheerful](manner)
    [injury recovery](goal) with somebody [patient](manner)
    [5 star](rating) ones
    [fat loss](goal) plus [food plan](meal_plans)
    i want to [get more flexible](goal)
    [powerliftin](disciplines)
    [studios](venue) or [gyms](venue or), [35](session_price around) ish
    is [kira volk](trainer) still with you
    needs to be [tough](manner) and give [diet advice](meal_plans)
    [post natal](goal) [pilates](disciplines) with a [taster](free_trial)
    teach me to [box](disciplines)
    [high energy](manner) type pls
    what [activities](disciplines options) are on offer
    what [places](venue options) can you train
    im 52 and 16 stone, [weight loss](goal) obviously
    running late but quickly, anyone for [yoga](disciplines)
    ate nonstop since boxing day, need someone [strict](manner)
    nowhere to park near me so [online](venue)
    did my knee in swimming, need [rehab](goal)
    twins are 5 months old, [home visits](venue) please
    paid 45 a month for a gym i never went to
    wife does pilates but i fancy [kettlebells](disciplines)
    my doctor was pretty strict with me, says i need [mobility](goal) work
    sit in a studio editing all day so get me in the [park](venue)
    signed up for a 10k while drunk. [running](disciplines) coach?
    i get in from work at 7 and eat rubbish so [meal plans](meal_plans) are a must
    saw [lottie](trainer) online, whats her [price](session_price request)
    my goal is just to not die on the stairs lol
    no [gyms](venue not)
    i hate [running](disciplines not)
    nobody [shouty](manner not)
    dont want anyone [policing my food](meal_plans not)
    [muscle](goal), not [weight loss](goal not)
    not [danny](trainer not) hes my ex
    no [hiit](disciplines not) no [boxing](disciplines not)
    too cold for the [park](venue not)
    anything other than [online](venue not)
    cant cope with [bubbly](manner not) people, give me [gentle](manner)
    physio said avoid [powerlifting](disciplines not)
    been through [jay](trainer not) and [bex](trainer not) already, not them
    [30 quid](session_price at_most) tops
    [4 stars](rating at_least) and up
    has to start by [6.30am](first_slot at_most)
    could stretch to [55](session_price at_most) with [meal plans](meal_plans)
    nothing before [9](first_slot at_least) im not a morning person
    rated better than [3](rating above)
    budgets [£40](session_price at_most) a go
    earlier than [7am](first_slot below) at a [gym](venue)
    [25](session_price at_least)-[45](session_price at_most) a session
    wont look at anyone below [4 stars](rating at_least)
    change from [£50](session_price below) ideally
    not more then [60](session_price at_most), upwards of [3 stars](rating at_least)
    nah [studio](venue) instead
    on second thoughts [gentle](manner)
    what bout [andre](trainer)
    throw in [swimming](disciplines) too
    typo, [35](session_price at_most) max
    [park](venue or) also ok
    dont mind [where](venue dontcare)
    bin the [diet](meal_plans forget) part
    [reviews](rating dontcare) mean nothing to me
    any [type of exercise](disciplines dontcare) really
    undo the [time](first_slot forget) thing
    can take or leave the [trial](free_trial dontcare)
    [top rated](rating highest)
    [cheapest](session_price lowest) for [boxing](disciplines)
    whos [up earliest](first_slot lowest)
    which has [better reviews](rating highest)
    the one thats [easiest on the wallet](session_price lowest)
    describe: lowdown on [mo farouk](trainer)
    alternatives: not feeling it, show me another
    list: gimme all the [online](venue) ones
    count: how many do a [free trial](free_trial)

lodgers:
  columns:
    lodger: [Sam Whitlock, Aoife Byrne, Tariq Noor, Elena Rossi, Josh Pike, Mina Sato, Greg Lomax, Zoe Adams, Pavel Novak]
    occupation: [student, nurse, teacher, chef, programmer, retired, musician]
    temperament: [quiet, sociable, rarely home]
    hobbies: {several: [cooking, cycling, gaming, gardening, reading, football, films]}
    age: 18..70
    rent_offered: 350..950 £{}
    stay_months: 1..24 {} months
    smoker: yes/no
    has_pet: yes/no
    references: yes/no
    move_in: date
  messages: |
    what does [sam](lodger) [do for a living](occupation request)
    does she [light up](smoker request)
    how [old](age request) is he
    is [aoife](lodger) [bringing any animals](has_pet request)
    what can he [pay](rent_offered request)
    [how long](stay_months request) does she want the room for
    [when would he arrive](move_in request)
    can anyone [vouch for](references request) [tariq](lodger)
    whats she [into](hobbies request)
    is he [quiet](temperament request) or a [party type](temperament request)
    [job](occupation request)?
    does [elena](lodger) [smoke](smoker request) and has she got a [cat or anything](has_pet request)
    whats [josh](lodger) [like to live with](temperament request)
    [letter from an old landlord](references request)?
    is [mina](lodger) a [student](occupation request)
    whats his [budget](rent_offered request) and [start date](move_in request)
    is it [short term or long](stay_months request) with [greg](lodger)
    what do they [get up to at weekends](hobbies request)
    she in her [twenties](age request)?
    [when does she need it from](move_in request)
    is he on the [cigs](smoker request)
    does [pavel](lodger) [cook](hobbies request)
    [zoes](lodger) [line of work](occupation request)
    will he [be around much](temperament request)
    [how much a month](rent_offered request) from her
    they got [refs](references request)
    is there a [dog in tow](has_pet request)
    a [quiet](temperament) [nurse](occupation)
    [students](occupation)
    someone whos [hardly ever in](temperament)
    must have [refs](references)
    [chatty](temperament) and likes [movies](hobbies)
    [teachers](occupation) or [nurses](occupation or) with [a landlord to vouch for them](references)
    [green fingered](hobbies) [pensioner](occupation) would be lovely
    [6 month](stay_months) let from [1 sept](move_in)
    [software dev](occupation), [keeps to themselves](temperament), [references](references), about [30](age around)
    id love one [with a dog](has_pet)
    [footy](hobbies) fan
    fellow [smoker](smoker) preferably
    [bookworm](hobbies) or [cyclist](hobbies or)
    whos ready to move [saturday](move_in)
    someone at [uni](occupation) paying around [500](rent_offered around)
    [outgoing](temperament) [gamer](hobbies)
    [techer](occupation) pls
    likes to [cook](hobbies) and [garden](hobbies)
    pull up [mina sato](lodger)
    a [chef](occupation) who [comes recommended](references)
    [40ish](age around) and [calm](temperament)
    [muso](occupation) [with a cat](has_pet) would suit this house
    what [jobs](occupation options) do they have between them
    what [interests](hobbies options) can i search by
    im a retired teacher looking for a [student](occupation)
    im 67 and the house is too quiet, want someone [sociable](temperament)
    mortgage went up by 300 so im letting the box room
    last one stayed 18 months and never washed up. [references](references) please
    my son left for uni in september, a [nurse](occupation) would be nice
    we have 2 cats ourselves, after somebody [quiet](temperament)
    i do all the cooking so just someone whos [out a lot](temperament)
    used to be a smoker myself, does he [smoke](smoker request)
    were by the football ground, number 42. any [programmers](occupation)
    im rarely home so i need one with good [refs](references)
    was reading about [zoe](lodger), how [old](age request) is she
    my husband greg isnt keen on the idea but here we are
    knees are too bad for cycling now but id like a [film](hobbies) buff
    decorators finished on tuesday so its ready for a [teacher](occupation)
    non [smoker](smoker not)
    no [pets](has_pet not)
    no [students](occupation not) no [musicians](occupation not)
    cant have [animals](has_pet not) or [ciggies](smoker not) in the house
    not another [gamer](hobbies not)
    [smoke](smoker not) free and [quiet](temperament)
    met [josh](lodger not), no thanks
    [chefs](occupation not) get in too late so not them
    dont want a [social butterfly](temperament not)
    anyone who doesnt [come with a dog](has_pet not)
    rule out [greg lomax](lodger not) and [pavel](lodger not)
    hallway is tiny so no [cyclists](hobbies not)
    wont take less than [550](rent_offered at_least)
    over [25](age above)
    [6 months](stay_months at_most) tops im selling up
    moving no earlier than [1st october](move_in at_least)
    paying upwards of [£600](rent_offered at_least) pcm
    aged [30](age at_least) to [50](age at_most)
    nobody older than [45](age at_most)
    need it filled by [the 15th](move_in at_most)
    staying longer than [9 months](stay_months above), no [smokers](smoker not)
    [700](rent_offered at_least) is my floor
    younger than [35](age below) and good for [12 months](stay_months at_least) plus
    need to clear [480 a month](rent_offered at_least) to cover bills
    actually a [nurse](occupation) would be better
    and [tariq noor](lodger)?
    ok [500](rent_offered at_least) minimum then
    [retired](occupation or) is fine too
    no i said [quiet](temperament)
    sorry [november 1](move_in) not [october 1](move_in not)
    [age](age dontcare) is just a number
    dont mind [what they do](occupation dontcare)
    forget about [references](references forget)
    [pets](has_pet dontcare) either way
    lift the [smoking](smoker forget) rule
    flexible on [how long they stay](stay_months dontcare)
    who [pays most](rent_offered highest)
    [oldest](age highest) non [smoker](smoker not)
    whoever can [move in first](move_in lowest)
    which one is [younger](age lowest)
    [longest stay](stay_months highest)
    describe: fill me in on [elena rossi](lodger)
    alternatives: he found somewhere, who else is there
    list: all applicants without [pets](has_pet not)
    count: how many [students](occupation) applied

dentists:
  columns:
    dentist: [Dr Patel, Dr Lindqvist, Dr Moss, Dr Achebe, Dr Kaur, Dr Brennan, Dr Yilmaz, Dr Fox]
    surgery: [High Street, Station Road, Mill Lane, Castle Square, Riverside]
    funding: [NHS, private, payment plan]
    treatments: {several: [fillings, implants, braces, whitening, root canal, dentures, crowns, extractions]}
    checkup_price: 25..110 £{}
    wait_days: 0..45 {} days
    sedation: yes/no
    step_free: yes/no
    sees_children: yes/no
    closes: time
    reception_phone: phone
  messages: |
    can he [knock me out](sedation request)
    is [patel](dentist) [nhs](funding request) or [private](funding request)
    [how much](checkup_price request) for a look
    could i [get a wheelchair in](step_free request)
    will she [take my 4 year old](sees_children request)
    what time do they [shut](closes request)
    [how long til i can be seen](wait_days request)
    [where](surgery request) is [dr moss](dentist)
    does [dr kaur](dentist) do [implants](treatments request)
    who do i [call](reception_phone request) to book
    are there [stairs](step_free request)
    what [procedures](treatments request) does he do
    [open late](closes request)?
    [gas and air](sedation request) at [brennans](dentist)?
    can i [spread the cost](funding request) with her
    [front desk number](reception_phone request) and [address](surgery request) pls
    whats an [exam come to](checkup_price request) with [dr fox](dentist)
    is there a [backlog](wait_days request)
    does [achebe](dentist) do [kids](sees_children request) and whens he [finish](closes request)
    is she the [mill lane](surgery request) one
    [how do you pay](funding request) there
    can they [pull a tooth](treatments request)
    [ramp](step_free request)?
    do they [give you something for nerves](sedation request)
    is [yilmaz](dentist) [dear](checkup_price request)
    [which practice](surgery request) is [lindqvist](dentist) at
    he [very booked up](wait_days request)?
    [nhs](funding) dentist
    need a [tooth out](treatments) and want to be [put under](sedation)
    [invisalign](treatments) on [monthly instalments](funding)
    [high st](surgery)
    [wheelchair access](step_free) and [false teeth](treatments)
    [family friendly](sees_children) one near the [station](surgery)
    [filling](treatments) fell out
    [private](funding) [bleaching](treatments) [riverside](surgery)
    [ground floor](step_free) pls
    [castle sq](surgery) or [mill lane](surgery or)
    [root canel](treatments) with [sedation](sedation), [nhs](funding), [station rd](surgery)
    who treats [toddlers](sees_children)
    [crown](treatments) and an [implant](treatments)
    happy to [go private](funding) or do a [plan](funding or)
    [teeth straightening](treatments) for [kids](sees_children)
    want [dr brennan](dentist)
    [twilight sleep](sedation)
    checkup for roughly [£40](checkup_price around) by the [river](surgery)
    [health service](funding) place i can [get a buggy into](step_free)
    [wisdom tooth removal](treatments)
    somewhere that shuts at [8pm](closes)
    [caps](treatments) on [finance](funding)
    what [locations](surgery options) are there
    what [ways to pay](funding options) do you have
    havent been in 9 years and im terrified, need [sedation](sedation)
    i work for the nhs but ill go [private](funding)
    had braces as a kid, now i want [whitening](treatments)
    cracked it on a toffee outside the high street greggs, need a [crown](treatments)
    been in agony 3 days
    my children keep nagging me to get [dentures](treatments)
    its a bit private but i think i need an [extraction](treatments)
    filling in forms all morning, just give me the [number](reception_phone request)
    dads 88 and on a frame so it must be [step free](step_free)
    old dentist on mill lane retired, [riverside](surgery) is handier now
    woke at 2am throbbing, who does [root canals](treatments)
    spent 600 on crowns in turkey and now i need [implants](treatments)
    getting married in 30 days!! [whiter teeth](treatments)
    cant wait to get this sorted, [nhs](funding) pls
    not [private](funding not)
    anyone but [dr fox](dentist not)
    no parking on [station road](surgery not) so not there
    id prefer a place with no [kids](sees_children not)
    dont want a [plan](funding not)
    [patel](dentist not) hurt me last time, never again
    avoid [high street](surgery not) and [castle square](surgery not)
    [implants](treatments) not [dentures](treatments not)
    none of those [whitening](treatments not) salesmen
    not a [sedation](sedation not) clinic
    given up on [nhs](funding not)
    [braces](treatments), excluding [moss](dentist not) and [kaur](dentist not)
    cant last more than [2 days](wait_days at_most)
    [£50](checkup_price at_most) tops for the checkup
    open past [6pm](closes above)
    closing no earlier than [7](closes at_least)
    seen inside [10 days](wait_days at_most)
    ive got [35 quid](checkup_price at_most) to my name
    cheaper than [60](checkup_price below) with [level access](step_free)
    open til [5.30](closes at_least) at least
    wait of fewer than [five days](wait_days below)
    [£30](checkup_price at_least) to [£70](checkup_price at_most) is ok
    draw the line at [80](checkup_price at_most)
    [14 days](wait_days at_most) max and [45 pounds](checkup_price at_most) max
    ok [private](funding) then
    sorry its a [crown](treatments) not a [filling](treatments not)
    n [dr achebe](dentist)?
    [riverside](surgery or) at a pinch
    forgot to say they need to [see children](sees_children)
    try [mill lane](surgery)
    any [branch](surgery dontcare) ill drive
    ill be brave, forget [sedation](sedation forget)
    dont care [how i pay](funding dontcare)
    [closing time](closes dontcare) not important
    cancel the [price limit](checkup_price forget)
    [stairs](step_free dontcare) dont matter
    who can [see me fastest](wait_days lowest)
    [open latest](closes highest)
    [cheapest](checkup_price lowest) [private](funding) checkup
    which has the [shorter list](wait_days lowest)
    [least pricey](checkup_price lowest) that does [kids](sees_children)
    describe: info on [dr yilmaz](dentist)
    alternatives: their books are closed, anywhere else
    list: every [nhs](funding) one please
    count: how many offer [sedation](sedation)

session_musicians:
  columns:
    musician: [Ziggy Marsh, Nina Okoro, Al Brubaker, Cass Delaney, Theo Vance, Yuki Hara, Remy Dubois, Jo Kincaid, Big Lenny]
    instrument: [drums, bass, guitar, keyboards, saxophone, violin, trumpet, cello]
    city: [Nashville, London, Berlin, Glasgow, Los Angeles, Austin]
    genres: {several: [jazz, rock, funk, country, pop, metal, folk, soul, classical]}
    day_rate: 120..900 ${}
    album_credits: 0..150 {} albums
    sight_reads: yes/no
    home_studio: yes/no
    will_tour: yes/no
    free_from: date
    booking_email: email
  messages: |
    what does [ziggy](musician) [play](instrument request)
    can she [read dots](sight_reads request)
    could he [track it at his place and send stems](home_studio request)
    is [nina](musician) [up for going on the road](will_tour request)
    whats his [fee](day_rate request)
    how many [records has she been on](album_credits request)
    [wheres](city request) [al](musician) living these days
    [when](free_from request) is [cass](musician) next open
    what [kinda music](genres request) do they do
    how do i [reach](booking_email request) [theo vance](musician)
    is he [bass](instrument request) or [guitar](instrument request)
    [avail](free_from request)?
    if i [put a chart in front of her](sight_reads request) will she cope
    can [yuki](musician) do [funk](genres request)
    [how much a day](day_rate request) and does he [travel with bands](will_tour request)
    [remys](musician) [discography](album_credits request) big?
    she got her [own recording setup](home_studio request)
    [london](city request) or [berlin](city request) based
    [contact](booking_email request) for [big lenny](musician)
    whats her [axe](instrument request)
    would they do [a run of live dates](will_tour request)
    is [jo](musician) [steep](day_rate request)
    does he know [notation](sight_reads request) and whats his [bag stylistically](genres request)
    done much [recorded work](album_credits request)?
    hes [tied up until when](free_from request)
    [remote](home_studio request) ok with him?
    what [town](city request) and what [addy do i mail](booking_email request)
    [drummer](instrument)
    [funky](genres) [bassist](instrument) in [LA](city)
    need [keys](instrument), must [read](sight_reads)
    [sax](instrument) or [trumpet](instrument or) for a [soul](genres) track
    [fiddle](instrument) player [nashville](city) [country](genres) [road ready](will_tour)
    someone who can [record remotely](home_studio)
    [cellist](instrument) whos [fine with a score](sight_reads)
    [jazzers](genres) in [berlin](city)
    [metal](genres) [guitarists](instrument) [willing to gig abroad](will_tour)
    [piano](instrument)
    does both [folk](genres) and [classical](genres)
    who can start [monday](free_from) in [glasgow](city)
    [gutiar](instrument) for [pop](genres) sesh, [400](day_rate around) or thereabouts
    a [reader](sight_reads) with [their own rig at home](home_studio)
    [austin](city) or [nash](city or)
    i want [cass delaney](musician) on this
    [behind the kit](instrument), [rock](genres), [tours](will_tour)
    got any [violinists](instrument) in [ldn](city)
    [motown](genres) feel
    [trumpeter](instrument) to [send files from home](home_studio)
    [happy living in a van](will_tour) and plays [bass](instrument)
    [tenor sax](instrument) [jazz](genres) free [12 april](free_from)
    what [instruments](instrument options) can you get me
    which [styles](genres options) are covered
    i play guitar and sing, just need [drums](instrument)
    our bassist quit on friday so we need [bass](instrument)
    new to this country, anyone in [glasgow](city)
    its our 3rd album, 11 tracks, [folk](genres)
    gotta pop out in 5 so quick, [cello](instrument)
    the song is called berlin and it needs [sax](instrument)
    studio is costing me 500 a day so they have to [sight read](sight_reads)
    hit rock bottom with this mix, send me a [keyboard](instrument) player
    lost my keys and missed the last session lol
    just back from tour, recording in [austin](city) now
    not to blow my own trumpet but its a hit. [soul](genres) [guitar](instrument) pls
    met [theo](musician) in london in 2018, whats his [rate](day_rate request) now
    grew up on metal but this project is [jazz](genres)
    theres 6 of us and no room so they need a [home setup](home_studio)
    no [metalheads](genres not)
    not [lenny](musician not), long story
    anywhere but [LA](city not)
    [violin](instrument) but not a [classical](genres not) player
    weve got [drums](instrument not) and [bass](instrument not) covered so not those
    dont want someone who [goes off touring](will_tour not)
    ear players only, no [readers](sight_reads not)
    sick of [nashville](city not) guys
    [guitar](instrument), nothing [country](genres not) or [folky](genres not)
    singer refuses to work with [remy](musician not)
    anything except [sax](instrument not)
    pass on [ziggy](musician not) and [al brubaker](musician not)
    label wont go over [$450](day_rate at_most)
    [300 bucks](day_rate at_most) tops
    upwards of [20 albums](album_credits at_least)
    free by [march 5](free_from at_most)
    budget is [600](day_rate at_most) a day for a [drummer](instrument)
    more than [50](album_credits above) credits
    in the [200](day_rate at_least)-[350](day_rate at_most) bracket
    coming free no earlier than [june 1](free_from at_least)
    up and comer, fewer than [10 records](album_credits below)
    might stretch to [$750](day_rate at_most) for [30](album_credits at_least)+ credits
    before [next friday](free_from below) and under [500 dollars](day_rate below)
    on no fewer than [five albums](album_credits at_least)
    wait no [cello](instrument)
    more [soul](genres) than that actually
    same q for [yuki hara](musician)
    [berlin](city or) works too
    bump it to [550](day_rate at_most) max
    now find me a [bass player](instrument)
    [where they live](city dontcare) doesnt matter
    tours off so scrap [touring](will_tour forget)
    any [genre](genres dontcare)
    not bothered whether they [read](sight_reads dontcare)
    lose the [budget](day_rate forget)
    idc about [credits](album_credits dontcare)
    [most recorded](album_credits highest) [drummer](instrument)
    [cheapest](day_rate lowest) [sax](instrument)
    whos [free first](free_from lowest)
    which of the two has [more credits](album_credits highest)
    who [charges the most](day_rate highest)
    describe: whats the deal with [nina okoro](musician)
    alternatives: she passed. anyone similar
    list: run me through all the [guitarists](instrument)
    count: how many [keys](instrument) players in [london](city)
