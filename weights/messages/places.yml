# Invented tables of places, with model-written messages. ../README.md gives the markup.

holiday_cottages:
  columns:
    cottage: [Bramble Nook, Puffin Lodge, The Old Forge, Wren Barn, Saltwind, Hob Hollow, Tansy Croft, Millers Rest, Foxglove End]
    region: [Cornwall, Devon, Lake District, Norfolk, Highlands, Cotswolds, Pembrokeshire]
    setting: [coastal, village, woodland, farm, lakeside]
    amenities: {several: [log burner, dishwasher, barbecue, cot, games room, washing machine, sauna]}
    weekly_price: 320..2400 £{}
    sleeps: 2..14
    dogs_allowed: yes/no
    hot_tub: yes/no
    wifi: yes/no
    check_in: time
    owner_phone: phone
  messages: |
    whats a week there gonna [set me back](weekly_price request)
    can the [spaniel come](dogs_allowed request) too
    how many [can it fit](sleeps request)
    when can we [get the keys](check_in request)
    [whereabouts in the country](region request) is [saltwind](cottage)
    is it [by the sea](setting request) or [in the woods](setting request)
    will the kids be able to [get online](wifi request)
    [jacuzzi](hot_tub request)?
    who do i [ring](owner_phone request) if we get lost
    what does [wren barn](cottage) [come with](amenities request)
    [how much](weekly_price request) and [how many beds](sleeps request)
    does [the old forge](cottage) take [pets](dogs_allowed request)
    is that one in [devon](region request) or [cornwall](region request)
    has it got a [dishwasher](amenities request), im not washing up on holiday
    earliest we can [rock up](check_in request)
    whats [around it](setting request)
    any [internet](wifi request) at [hob hollow](cottage)
    [number for the landlady](owner_phone request) pls
    [damage](weekly_price request)?
    is there one of those [bubbly tubs](hot_tub request) outside and do they mind [dogs](dogs_allowed request)
    which [county](region request)
    [puffin lodge](cottage) [arrival time](check_in request)
    would we [all fit](sleeps request) in that one
    what [mod cons](amenities request) are there
    what r they [asking](weekly_price request) for [tansy croft](cottage)
    can i [call them](owner_phone request) direct
    is [millers rest](cottage) on a [farm](setting request)
    what [parts of the uk](region options) do you cover
    [cornish](region) cottage
    somewhere in [the lakes](region) with a [woodburner](amenities)
    [dog friendly](dogs_allowed) [norfolk](region)
    [hottub](hot_tub)
    place for [6](sleeps) [by the sea](setting)
    after a [forest](setting) hideaway with a [jacuzzi](hot_tub) and [broadband](wifi)
    [devon](region) or [cornwall](region or) either is fine
    need a [travel cot](amenities) and a [washer](amenities)
    [farm stays](setting) pls
    anything up in the [scottish highlands](region) where i can [bring the pooch](dogs_allowed)
    [cotswold](region) [villages](setting)
    got any with [saunas](amenities)
    sleeps [eight](sleeps), [bbq](amenities), [pembs](region), under [1500](weekly_price below)
    must have [internet](wifi)
    [on a lake](setting) would be dreamy
    [seaside](setting) or [lakeside](setting or) w [games room](amenities)
    hiya looking for a little bolthole for [two](sleeps) with a [log fire](amenities)
    [pets welcome](dogs_allowed) ones
    [norflok](region)
    is [foxglove end](cottage) on your books
    wanna [soak under the stars](hot_tub) somewhere [wooded](setting)
    [3pm](check_in) check in and [wi-fi](wifi)
    something [on the coast](setting) that [takes dogs](dogs_allowed) about [800 quid](weekly_price around)
    we did cornwall last year so [norfolk](region) this time
    its our 10th anniversary and id love a [hot tub](hot_tub)
    the dog is going in kennels, just want somewhere [coastal](setting)
    i grew up on a farm and have had my fill, [village](setting) please
    driving 6 hours from devon so give me the [highlands](region) ones with [wifi](wifi)
    our dishwasher flooded the kitchen and we need a break lol
    mum turns 70 in may, there will be [12](sleeps) of us
    baby barely sleeps so we need a [cot](amenities)
    got a 500 quid bonus so treating us to the [cotswolds](region)
    sorry wifi keeps dropping on this train. [lake district](region)
    ill check in with my wife and come back to you
    worked 14 days straight, get me to [the seaside](setting)
    my sister in norfolk recommended [bramble nook](cottage)
    kids are 4 and 9 and would love a [games room](amenities)
    whole village has been dug up for roadworks so were escaping to [pembrokeshire](region)
    anywhere but [cornwall](region not)
    no [farms](setting not) they stink
    im allergic so nowhere that [lets dogs in](dogs_allowed not)
    not [saltwind](cottage not) weve been
    want to unplug, no [wifi](wifi not)
    without a [hot tub](hot_tub not), toddler would be straight in it
    skip [devon](region not) and [norfolk](region not)
    [coastal](setting) just not [pembrokeshire](region not)
    [log burners](amenities not) set off my asthma
    [highlands](region not) is too far
    rather not be stuck [in the woods](setting not)
    neither [village](setting not) nor [farm](setting not)
    cant go over [£900](weekly_price at_most)
    budget is [1200](weekly_price at_most) for the week
    [650](weekly_price at_most) tops
    room for upwards of [10](sleeps at_least)
    could stretch to [2k](weekly_price at_most) if theres a [sauna](amenities)
    need to be let in no later than [2pm](check_in at_most)
    between [500](weekly_price at_least) and [750](weekly_price at_most)
    [5](sleeps at_least)+ people
    has to sleep more than [4](sleeps above)
    south of [a grand](weekly_price below)
    check in before [4](check_in below)
    [700](weekly_price around)ish
    sorry i meant [devon](region)
    make that [7](sleeps), nans coming
    and in [norfolk](region)?
    not [woodland](setting not), [lakeside](setting) i said
    same but with a [bbq](amenities)
    actually [1100](weekly_price at_most) max not 900
    dont mind [where in the country](region dontcare)
    [moneys](weekly_price dontcare) no object
    forget the [hot tub](hot_tub forget)
    can take or leave [internet](wifi dontcare)
    drop the [dog thing](dogs_allowed forget), neighbour is having him
    any [surroundings](setting dontcare) so long as it sleeps [4](sleeps)
    [cheapest](weekly_price lowest) in [devon](region)
    which [fits the most people](sleeps highest)
    whichever lets us in [earliest](check_in lowest)
    which of those is [less dear](weekly_price lowest)
    your [priciest](weekly_price highest) one
    the [smallest](sleeps lowest) with a [woodstove](amenities)
    describe: tell me about [hob hollow](cottage)
    alternatives: nah what else
    list: show me all the [coastal](setting) ones
    count: how many [allow dogs](dogs_allowed)

storage_units:
  columns:
    unit: [Boxwell 12, Stashaway North, The Vault, Keepsafe Yard, Lockwood B, Hoard House, SpareRoom Depot, Tuckaway, Ironside 4]
    unit_type: [locker, indoor room, container, garage, warehouse bay]
    location: [ring road, docks, town centre, airport, Eastfield, Millbrook]
    security: {several: [CCTV, alarm, keypad entry, night guard, floodlights]}
    size_sqft: 10..400 {} sq ft
    monthly_rent: 15..480 £{}
    climate_controlled: yes/no
    drive_up: yes/no
    open_24h: yes/no
    available_from: date
    office_email: email
  messages: |
    how [roomy](size_sqft request) is it
    can i [back the van right up](drive_up request) to it
    what would i be [paying](monthly_rent request)
    will my stuff [get damp](climate_controlled request) in there
    could i [get in at 3am](open_24h request)
    how [safe](security request) is [the vault](unit)
    when can i [move my things in](available_from request)
    is it a [container](unit_type request) or a proper [room](unit_type request)
    [where](location request) is [tuckaway](unit)
    who do i [write to](office_email request)
    [dimensions](size_sqft request) and [cost](monthly_rent request) pls
    are there [cameras](security request)
    [heated](climate_controlled request)?
    does [lockwood b](unit) [shut at night](open_24h request)
    what [sort of space](unit_type request) is [hoard house](unit)
    [how soon](available_from request) is it free and [which side of town](location request)
    [pcm](monthly_rent request)?
    what [stops people breaking in](security request)
    is that the [docks](location request) one or the [airport](location request) one
    [how much can i cram in](size_sqft request) [boxwell 12](unit)
    got an [e-mail](office_email request) for [keepsafe yard](unit)
    can you [park at the door](drive_up request)
    is it [vacant yet](available_from request)
    whats [ironside 4](unit) [go for](monthly_rent request)
    do they [keep the temperature steady](climate_controlled request) and is it [round the clock](open_24h request)
    [sq footage](size_sqft request)
    remind me [where id be driving to](location request)
    what [kinds of unit](unit_type options) are there
    [lockers](unit_type)
    need a [lockup](unit_type) near the [ring rd](location)
    [shipping container](unit_type) down the [docks](location) with [cameras](security)
    [24/7](open_24h) access
    somewhere [dry and heated](climate_controlled)
    [50 sq ft](size_sqft) in [millbrook](location)
    [garages](unit_type) or [containers](unit_type or)
    one i can [pull the car up to](drive_up)
    [alarmed](security) [indoor](unit_type) unit [in town](location)
    smth by the [airport](location) thats [always open](open_24h)
    [temp controlled](climate_controlled), [pin code entry](security), about [100 sqft](size_sqft around)
    [eastfeild](location)
    want a [watchman](security) on site
    do u have [warehouse space](unit_type) with [vehicle access](drive_up)
    free from [1st june](available_from)
    [central](location) pls
    i need to be able to [come and go at any hour](open_24h) and id like [cctv](security)
    [millbrook](location) or [eastfield](location or), [drive in](drive_up)
    just a little [locker](unit_type) for around [20 a month](monthly_rent around)
    [floodlit](security) [garage](unit_type)
    ill look at [stashaway north](unit)
    [humidity control](climate_controlled) is a must
    [bays](unit_type) at the [docks](location) with [keypads](security) and [all night access](open_24h)
    my garage is rammed so i need a [container](unit_type)
    moving out of a 2 bed flat, something in [eastfield](location)
    i work at the airport but live in [millbrook](location) so there please
    rent on the shop went up 300 so were closing and i need a [warehouse bay](unit_type)
    got 40 boxes of vinyl so it has to be [climate controlled](climate_controlled)
    slept through my alarm sorry, where were we
    off to australia for 12 months, [indoor room](unit_type) pls
    dad passed on 3 march and were clearing his house
    its a long drive up from kent so i want [24 hour](open_24h) opening
    wife wants the spare room back. [locker](unit_type) should do
    im a night guard myself so i know [cctv](security) matters
    stuck on the ring road atm, anything in the [town centre](location)
    my 3 kids left all their junk here, about [75 sq ft](size_sqft around) i reckon
    office is downsizing, need [drive up](drive_up)
    last place lost 2 of my bikes so i want an [alarm](security)
    no [containers](unit_type not) they sweat
    not the [docks](location not)
    anything except [lockers](unit_type not)
    dont want it [heated](climate_controlled not)
    had a row with [the vault](unit not) so not them
    avoid [town centre](location not), traffic
    nothing with [keypads](security not) i forget codes
    [garage](unit_type) but nowhere near the [airport](location not)
    id prefer one that isnt [open all night](open_24h not)
    rule out [eastfield](location not) and [millbrook](location not)
    non [drive up](drive_up not)
    a [warehouse bay](unit_type not) is overkill
    [80 a month](monthly_rent at_most) is my ceiling
    upwards of [150 sq ft](size_sqft at_least)
    cant go over [£120](monthly_rent at_most)
    no smaller than [35sqft](size_sqft at_least)
    has to be free by [friday](available_from at_most)
    starting no earlier than [10 august](available_from at_least)
    [60](size_sqft at_least) to [90 square feet](size_sqft at_most)
    sub [50 quid](monthly_rent below)
    bigger than [200](size_sqft above)
    at a push [200 pcm](monthly_rent at_most)
    ready before [the 15th](available_from below)
    [100 sq ft](size_sqft at_least) minimum and [£150](monthly_rent at_most) tops
    oops [garage](unit_type) not [locker](unit_type not)
    what about the [ring road](location) instead
    measured again, its more like [125 sq ft](size_sqft around)
    plus [cctv](security)
    no wait [july 3rd](available_from)
    ok bump it to [95 a month](monthly_rent at_most)
    [size](size_sqft dontcare) isnt an issue
    not bothered [where](location dontcare)
    scrap the [price limit](monthly_rent forget)
    never mind the [heating](climate_controlled forget)
    whatever [type](unit_type dontcare), whatever [start date](available_from dontcare)
    take off the [security stuff](security forget)
    [biggest](size_sqft highest) youve got
    [least expensive](monthly_rent lowest) [container](unit_type)
    which frees up [soonest](available_from lowest)
    the [tinier](size_sqft lowest) of the two
    [most spacious](size_sqft highest) at the [docks](location)
    which ones [easiest on the wallet](monthly_rent lowest)
    describe: whats the deal with [spareroom depot](unit)
    alternatives: got a different one
    list: every [garage](unit_type) you have
    count: number of units in [millbrook](location)

meeting_rooms:
  columns:
    room: [Lovelace, The Hive, Kestrel, Aurora Suite, Fishbowl, Brunel, The Snug, Skyline, Juniper]
    building: [Main House, Annexe, West Wing, Tower, Innovation Hub]
    layout: [boardroom, theatre, classroom, u-shape, lounge]
    equipment: {several: [projector, whiteboard, video conferencing, flipchart, microphone, TV screen]}
    capacity: 2..120
    hourly_rate: 10..220 ${}
    step_free: yes/no
    natural_light: yes/no
    soundproof: yes/no
    free_from: time
    booking_email: email
  messages: |
    how many [bums on seats](capacity request)
    does it have [windows](natural_light request)
    what [kit](equipment request) is in [kestrel](room)
    can a [wheelchair get in](step_free request)
    will [people outside hear us](soundproof request)
    whats the [charge](hourly_rate request)
    how are the [chairs arranged](layout request)
    [which block](building request) is [the hive](room) in
    when does it [open up](free_from request)
    who do i [message to reserve](booking_email request) it
    is it [theatre](layout request) or [classroom](layout request) style
    [headcount](capacity request) and [price](hourly_rate request) for [brunel](room)
    could i [show slides](equipment request) in there
    any [stairs](step_free request)?
    is [fishbowl](room) a [dark box](natural_light request)
    [where do i find it](building request)
    [per hour](hourly_rate request)?
    is there a [whiteboard](equipment request) in that one
    [what time](free_from request) can we have [skyline](room) and [how many does it hold](capacity request)
    are the [walls thin](soundproof request)
    [tower](building request) or [annexe](building request), which is it in
    whats the [setup](layout request) in [juniper](room)
    [contact](booking_email request) for that
    how [big](capacity request) is [the snug](room)
    what will finance get [billed](hourly_rate request)
    is [lovelace](room) [accessible](step_free request) and does it get [daylight](natural_light request)
    [av](equipment request)?
    which [seating plans](layout options) can i pick from
    room for [8](capacity)
    [boardrooms](layout) in the [tower](building)
    need a [beamer](equipment)
    somewhere [bright with windows](natural_light)
    [horseshoe](layout) for [15](capacity) with a [flip chart](equipment)
    [zoom setup](equipment) and [sound insulated](soundproof)
    [annex](building)
    [wheelchair friendly](step_free) [lecture style](layout) w [mics](equipment)
    [west wing](building) or [main house](building or)
    something with [sofas](layout)
    a room where [nobody can overhear](soundproof)
    free at [2pm](free_from)
    [whiteboards](equipment) pls
    can i get [aurora](room)
    in the [hub](building), [daylight](natural_light), [telly](equipment), [6](capacity) ppl
    [clasroom](layout) type thing
    hey need a space for roughly [30](capacity around) with [level access](step_free)
    [vc](equipment) room
    [lounge](layout) or [boardroom](layout or) is fine as long as its [sunny](natural_light)
    [projecter](equipment) + [mic](equipment)
    [no stairs](step_free) please
    one to one for [2](capacity), [soundproofed](soundproof)
    about [$40](hourly_rate around) an hour in the [main building](building)
    i sit in the tower but the client wants the [annexe](building)
    got 3 interviews back to back, need it [soundproof](soundproof)
    im bringing my own projector so just a [u shape](layout) room
    were pitching to a theatre company, [boardroom](layout) for [10](capacity)
    team is at full capacity this quarter so lets be quick
    my flight lands at 9 and ill want a [whiteboard](equipment)
    boss broke her leg 2 weeks ago so [step free](step_free)
    its the q4 review, [20](capacity) attending
    we are building a new app and need a [tv](equipment) to demo it
    ex classroom teacher here, i cant think without a [flipchart](equipment)
    just closed a 200k deal so somewhere in the [tower](building)
    typing this from the airport lounge. need [video calls](equipment)
    been staring at a screen for 7 hours give me [natural light](natural_light)
    my email is down so im asking here
    60 slides to get through god help us, [projector](equipment) needed
    not the [annexe](building not) its freezing
    anything but [fishbowl](room not)
    no [theatre](layout not) seating
    need it without [windows](natural_light not), its a screening
    keep me out of the [tower](building not)
    [boardroom](layout not) is too stuffy
    one with no [tv](equipment not) to distract them
    other than [kestrel](room not) or [brunel](room not)
    [u-shape](layout) outside of the [west wing](building not)
    we hate [lounges](layout not)
    leave the [soundproof](soundproof not) ones for the podcast lot
    exclude [innovation hub](building not)
    seats upwards of [50](capacity at_least)
    im only signed off for [$75](hourly_rate at_most) an hour
    no earlier than [10am](free_from at_least)
    [30 bucks](hourly_rate at_most) tops
    must be free by [9.30](free_from at_most)
    [12](capacity at_least)-[16](capacity at_most) seats
    nothing bigger than [6](capacity at_most)
    after [3pm](free_from above)
    keep it under [100](hourly_rate below) an hr
    [25](capacity at_least) at the very least
    over [80](capacity above) seats, can stretch to [$200](hourly_rate at_most)
    capped at [55 dollars](hourly_rate at_most)
    two dropped out so [9](capacity) now
    i meant the [west wing](building)
    [flipchart](equipment) too
    change it to [classroom](layout)
    how about [11am](free_from) then
    typo, [14](capacity) not 41
    any [building](building dontcare)
    dont care [how the seats are](layout dontcare)
    lose the [projector](equipment forget) requirement
    [cost](hourly_rate dontcare) is irrelevant clients paying
    ignore what i said about [daylight](natural_light forget)
    flexible on [timing](free_from dontcare)
    [largest](capacity highest) room
    [lowest rate](hourly_rate lowest) with a [projector](equipment)
    whats free [first](free_from lowest)
    which [holds more](capacity highest)
    the [cheaper](hourly_rate lowest) one
    [smallest](capacity lowest) in the [annexe](building)
    describe: rundown on [skyline](room)
    alternatives: that ones taken, another
    list: all rooms with [mics](equipment)
    count: how many are there in the [tower](building)

care_homes:
  columns:
    home: [Larchfield House, St Aidans, Meadowbank, The Cedars, Rowan Lodge, Heron Court, Amberley Grange, Sunnyhurst]
    care_type: [residential, nursing, dementia, respite, palliative]
    town: [Ashby, Kendal, Whitby, Ludlow, Marlow, Hexham]
    inspection_rating: [outstanding, good, requires improvement]
    activities: {several: [gardening, music, bingo, day trips, art, chair yoga, church service]}
    weekly_fee: 650..2100 £{}
    residents: 12..95
    en_suite: yes/no
    pets_welcome: yes/no
    next_vacancy: date
    manager_phone: phone
  messages: |
    what would we be [paying each week](weekly_fee request)
    would she have her [own bathroom](en_suite request)
    can he [bring his cat](pets_welcome request)
    what do they [do all day](activities request)
    what did [cqc say](inspection_rating request) about [meadowbank](home)
    how many [people live there](residents request)
    when could mum [move in](next_vacancy request)
    is it [nursing](care_type request) or just [residential](care_type request)
    [where](town request) is [the cedars](home)
    id like to [speak to whoever runs it](manager_phone request)
    [fees](weekly_fee request) and [waiting list](next_vacancy request) for [rowan lodge](home)
    can they cope with [alzheimers](care_type request) there
    is it [well thought of](inspection_rating request)
    do they have to [share a loo](en_suite request)
    [animals](pets_welcome request) ok at [st aidans](home)?
    is there [bingo](activities request) at that one
    [tel no](manager_phone request)
    how [large a place](residents request) is [heron court](home)
    what [level of support](care_type request) do they give
    how [dear](weekly_fee request) is [sunnyhurst](home)
    is that in [kendal](town request) or [hexham](town request)
    any [beds coming up](next_vacancy request)
    whats [laid on for them](activities request) and hows the [report](inspection_rating request)
    [private shower](en_suite request)?
    would he [get bored](activities request) at [amberley](home)
    how do i [get hold of](manager_phone request) [larchfield](home)
    [how much](weekly_fee request) tho
    which [towns](town options) have you got
    [dementia](care_type) home in [whitby](town)
    [respite](care_type)
    somewhere with [nurses on hand](care_type)
    [end of life](care_type) care near [ludlow](town) please
    she must have her [own toilet](en_suite)
    one that [lets him keep the budgie](pets_welcome)
    rated [outstanding](inspection_rating) with [outings](activities)
    [marlow](town) or [ashby](town or)
    a [short stay](care_type) with [ensuite](en_suite) in [kendal](town)
    [singalongs](activities) and [painting](activities)
    [good](inspection_rating) or [outstanding](inspection_rating or) only
    [memory care](care_type), [pet friendly](pets_welcome), [hexham](town), under [1400](weekly_fee below)
    anywhere he can [potter in the garden](activities)
    [residental](care_type) for my aunt
    has to have [sunday worship](activities)
    [whitbey](town) area
    room from [2 september](next_vacancy)
    we were told to look at [heron court](home)
    about [30](residents around) residents with [private bathrooms](en_suite)
    homes that [allow dogs](pets_welcome)
    [seated yoga](activities) if poss
    hello im trying to find a [nursing](care_type) place that does [trips out](activities)
    round about [£1000](weekly_fee around) a week in [ashby](town)
    mum is 89 and needs [nursing](care_type) care
    i live in marlow but dad wants to stay in [kendal](town)
    shes had 3 falls since june, [residential](care_type) i think
    he taught art for 40 years but these days its all [bingo](activities)
    im nursing a bad back and cant lift her any more
    were away 2 weeks so need [respite](care_type)
    her cat died last month poor thing. somewhere in [ludlow](town)
    he has good days and bad days, its [dementia](care_type)
    theres an outstanding bill at the old place but anyway, [whitby](town)
    her pension is only 900 so were selling the bungalow, needs [en suite](en_suite)
    my brother in hexham is no help at all
    married 62 years and she still loves [music](activities)
    the ward manager said to ask for [palliative](care_type)
    a friend from church mentioned [sunnyhurst](home)
    i do 12 hour shifts so it needs to be in [ashby](town) near me
    nothing that [requires improvement](inspection_rating not)
    not [the cedars](home not), awful visit
    she cant stand [bingo](activities not)
    no [animals](pets_welcome not) hes frightened of them
    [whitby](town not) is too far for us
    not a [dementia](care_type not) unit shes sharp as a tack
    anywhere bar [marlow](town not)
    hes an atheist so no [church](activities not)
    [residential](care_type) rather than [nursing](care_type not)
    cross off [meadowbank](home not) and [st aidans](home not)
    show the ones without [ensuites](en_suite not)
    not [ashby](town not) or [ludlow](town not) thanks
    council will go up to [850](weekly_fee at_most)
    we could stretch to [£1,500](weekly_fee at_most)
    [25](residents at_most) residents at the outside
    needs a bed by [monday](next_vacancy at_most)
    no earlier than [1 november](next_vacancy at_least)
    [1100](weekly_fee at_most) a week is all we can manage
    upwards of [50](residents at_least) people, shes sociable
    fewer than [20](residents below) living there
    [900](weekly_fee at_least) to [1300](weekly_fee at_most)
    a vacancy before [april 10](next_vacancy below)
    mustnt exceed [1750](weekly_fee at_most)
    any time after [the 20th](next_vacancy above)
    sorry [respite](care_type), wrong word
    try [hexham](town) then
    spoke to my sister, limit is [1250](weekly_fee at_most) now
    with [gardening](activities) as well
    no no [kendal](town) not [ludlow](town not)
    and any of those [take pets](pets_welcome)
    [location](town dontcare) doesnt matter well travel
    not worried about the [inspection](inspection_rating dontcare)
    forget the [own bathroom](en_suite forget) bit
    leave the [budget](weekly_fee forget) out for now
    he wont care [whats on](activities dontcare)
    no preference on [size](residents dontcare)
    [most affordable](weekly_fee lowest) [dementia](care_type) home
    who can take her [soonest](next_vacancy lowest)
    [fewest residents](residents lowest)
    which [charges less](weekly_fee lowest)
    the [biggest](residents highest) in [marlow](town)
    whats the [top end](weekly_fee highest) one
    describe: whats [rowan lodge](home) like
    alternatives: is there anywhere else
    list: give me all of them in [whitby](town)
    count: how many are [outstanding](inspection_rating)

beaches:
  columns:
    beach: [Gull Cove, Long Sands, Smugglers Bay, Porth Wenna, Seal Point, Driftwood Strand, Cockle Reach, Marram Gap]
    surface: [sand, pebble, shingle, rock]
    coast: [north, south, east, west]
    good_for: {several: [surfing, swimming, snorkelling, rockpooling, fishing, kayaking, fossil hunting]}
    distance_km: 1..90 {} km
    water_temp: 11..26 {}°C
    lifeguard: yes/no
    dogs_allowed: yes/no
    toilets: yes/no
    high_tide: time
    warnings: text
  messages: |
    is [anyone watching the swimmers](lifeguard request)
    how [far a drive](distance_km request) is it
    will i [freeze](water_temp request) if i go in
    whats it like [underfoot](surface request)
    [loos](toilets request)?
    can i [take the dog](dogs_allowed request) on [gull cove](beach)
    when does the [sea come in](high_tide request)
    whats there [to do](good_for request) at [seal point](beach)
    anything [dangerous](warnings request) i should know
    is it [sandy](surface request) or [stony](surface request)
    which [side of the island](coast request) is that
    how [warm is the sea](water_temp request) and is it [patrolled](lifeguard request)
    can u [surf](good_for request) there
    [long sands](beach) [tide times](high_tide request)
    anywhere to [have a wee](toilets request) there
    any [rips or jellyfish](warnings request) at [porth wenna](beach)
    is it [miles away](distance_km request)
    is there a [dog ban](dogs_allowed request)
    is [marram gap](beach) [north](coast request) or [south](coast request)
    could the kids [build castles](surface request) on it
    [rnli](lifeguard request) there?
    why do [people go](good_for request) to [cockle reach](beach)
    [how far](distance_km request) + [high water](high_tide request)
    hows the water, [chilly](water_temp request)?
    [hazards](warnings request)
    has [smugglers](beach) got [a wc](toilets request) and are [pups ok](dogs_allowed request)
    how many [k from here](distance_km request) is [driftwood](beach)
    what [activities](good_for options) can i search by
    [sandy](surface) beach
    somewhere to [catch waves](good_for) on the [west](coast) side
    [lifeguarded](lifeguard) with [loos](toilets)
    [rock pools](good_for)
    where can i [let the dog run](dogs_allowed)
    [pebbly](surface) one down [south](coast)
    [snorkeling](good_for) spots
    fancy [a dip](good_for) somewhere [supervised](lifeguard)
    [east](coast) or [north](coast or) coast for [fossils](good_for)
    [golden sand](surface), [restrooms](toilets), [dogs ok](dogs_allowed), within [20km](distance_km at_most)
    wanna launch the [kayak](good_for)
    [shingle](surface) or [pebbles](surface or)
    [angling](good_for) off the [rocks](surface)
    needs [public conveniences](toilets)
    [western](coast) beaches
    take me to [seal point](beach)
    water around [20 degrees](water_temp around) for [swiming](good_for)
    [hound friendly](dogs_allowed) n [sandy](surface)
    high tide about [4pm](high_tide around)
    yo any [surf](good_for) with [baywatch types on duty](lifeguard)
    looking for a place we can do [kayaking](good_for) and [snorkelling](good_for) the same day
    [southern](coast) one with [bogs](toilets)
    [patrolled](lifeguard) only
    were down from the north for the week, want [sand](surface)
    its 30 degrees in the flat and i need [a swim](good_for)
    i was a lifeguard at 18, anyway where can i [surf](good_for)
    left the dog with mum so we can go [kayaking](good_for)
    husbands off fishing so me and the girls want [rockpools](good_for)
    my 3 year old is potty training so [toilets](toilets) essential
    ran 10 km this morning, just want to lie on [sand](surface)
    been surfing the web for an hour and got nowhere
    rock festival finishes at 2 then we fancy the [east](coast) coast
    still getting sand out of the car from last time lol. [pebble](surface) pls
    year 4 are doing dinosaurs so [fossil hunting](good_for)
    my mate from west london swears by [gull cove](beach)
    5 kids and none of them great at swimming, need a [lifeguard](lifeguard)
    got a flask to tide us over, somewhere on the [south](coast) coast
    you rock, thanks
    no [pebbles](surface not) they kill my feet
    [dog](dogs_allowed not) free beach
    not the [north](coast not) coast too windy
    away from the [surfers](good_for not)
    anywhere except [long sands](beach not) its heaving
    nothing [rocky](surface not) or [shingly](surface not)
    somewhere wild with no [lifeguards](lifeguard not)
    [swimming](good_for) but no [fishing](good_for not)
    sick of [sand](surface not)
    avoid the [east](coast not)
    daughters scared of [dogs](dogs_allowed not) so none of those
    done [porth wenna](beach not) already
    [15 km](distance_km at_most) tops
    wont go in unless its [18](water_temp at_least) degrees or more
    high tide no earlier than [noon](high_tide at_least)
    cant be bothered going past [40k](distance_km at_most)
    warmer than [16c](water_temp above)
    upwards of [21°](water_temp at_least)
    closer than [10km](distance_km below)
    tide in before [9am](high_tide below)
    could stretch to [60 km](distance_km at_most) for decent [surf](good_for)
    [17](water_temp at_least) to [22 degrees](water_temp at_most)
    cold water nut here, below [13](water_temp below)
    a good [30km](distance_km at_least) out at least
    sorry [west](coast), i always mix them up
    [shingle](surface) then
    ok widen it to [50km](distance_km at_most)
    and with [toilets](toilets)
    [snorkelling](good_for) i meant not [surfing](good_for not)
    what about [marram gap](beach)
    any [coast](coast dontcare) will do
    [distance](distance_km dontcare) no problem
    scratch the [lifeguard](lifeguard forget)
    got a wetsuit so [temperature](water_temp dontcare) whatever
    remove the [dog](dogs_allowed forget) filter
    not fussy [whats underfoot](surface dontcare)
    [nearest](distance_km lowest)
    wheres the water [warmest](water_temp highest)
    [closest](distance_km lowest) [sandy](surface) one
    which is [colder](water_temp lowest)
    one with the [latest tide](high_tide highest)
    the [furthest out](distance_km highest)
    describe: more on [cockle reach](beach)
    alternatives: meh, next
    list: name all the [surf](good_for) beaches
    count: how many have [lifeguards](lifeguard)

schools:
  columns:
    school: [Oakridge Academy, St Brendans, Fernhill, Kingsmead, Harrowgate Park, Little Acorns, Priory Vale, Newton Fields]
    stage: [nursery, primary, secondary, sixth form]
    intake: [boys, girls, mixed]
    clubs: {several: [football, chess, drama, coding, orchestra, swimming, debating]}
    class_size: 8..34
    termly_fees: 0..9000 £{}
    boarding: yes/no
    uniform: yes/no
    school_bus: yes/no
    open_day: date
    admissions_email: email
  messages: |
    how many [kids per teacher](class_size request)
    do they have to wear a [blazer and tie](uniform request)
    what [ages](stage request) does [fernhill](school) take
    is it [co-ed](intake request) or [single sex](intake request)
    whats on [after lessons](clubs request)
    can pupils [live in](boarding request)
    when can we [look round](open_day request)
    what does [kingsmead](school) [charge](termly_fees request)
    do they lay on [transport](school_bus request)
    where do i [send the application](admissions_email request)
    [tuition](termly_fees request)?
    does [st brendans](school) take [girls](intake request)
    is there a [footy team](clubs request) there
    are the [classes crowded](class_size request)
    can she [wear her own clothes](uniform request)
    [dorms](boarding request) at [priory vale](school)?
    is that a [primary](stage request) or a [secondary](stage request)
    [cost](termly_fees request) and next [visiting day](open_day request) please
    would he [get picked up](school_bus request) in the mornings
    [extracurriculars](clubs request) at [oakridge](school)
    who do i [mail](admissions_email request) about a place
    is it [free or do you pay](termly_fees request)
    what [year groups](stage request) and [how many in a form](class_size request)
    [dress code](uniform request)
    [newton fields](school) [tour date](open_day request)
    is there a [coach](school_bus request) and can they [stay overnight](boarding request)
    just [lads](intake request) is it?
    what [clubs](clubs options) are there to choose from
    [primaries](stage)
    [all girls](intake) [high school](stage)
    somewhere for [a levels](stage) with [debate](clubs)
    [coed](intake) with a [bus](school_bus)
    [preschool](stage) pls
    he wants to [board](boarding)
    [footie](clubs) and [chess](clubs)
    [boys](intake) [senior school](stage) with [dorms](boarding) and an [orchestra](clubs)
    one with a [programming](clubs) club
    [girls](intake) or [mixed](intake or)
    i like a proper [uniform](uniform)
    [6th form](stage) that does [acting](clubs)
    need [transport provided](school_bus)
    [secondry](stage)
    [junior school](stage) with a [swim team](clubs), classes of about [20](class_size around)
    looking into [little acorns](school)
    [boys and girls together](intake) please
    any with an open day on [12 october](open_day)
    [residential](boarding) schools
    [nurseries](stage) or [primaries](stage or) where they [wear uniform](uniform)
    somewhere she can do [theatre](clubs) and [get the coach in](school_bus)
    fees in the region of [3000](termly_fees around)
    hi we want a [mixed](intake) [secondary](stage) thats got [coding](clubs)
    ive got two boys and want a [mixed](intake) school
    so much drama at her current place, need a new [secondary](stage)
    my primary worry is getting him there so [school bus](school_bus)
    were moving on 4 august, any [nursery](stage)
    i do coding for a living but shes all about [orchestra](clubs)
    about to start boarding my flight, quick, [sixth forms](stage)
    she got 9 gcses and wants [debating](clubs)
    had mixed reports from other parents about [kingsmead](school)
    there are 33 in his class now and hes drowning
    dads in uniform and posted abroad so we need [boarding](boarding)
    grandma left us 20000 for this. [girls](intake) school
    my head is swimming with all this, just show [primary](stage)
    twins turn 11 soon and both play [chess](clubs)
    i went to a boys school in 1995, want [co-ed](intake) for mine
    i coach football saturdays so open day on [friday](open_day) suits
    no [boarding](boarding not)
    not [all boys](intake not)
    he refuses to wear [uniform](uniform not)
    anything other than [fernhill](school not)
    not [nurseries](stage not) shes past that
    somewhere without [football](clubs not) for once
    [secondary](stage) but not [girls only](intake not)
    were against [sleeping at school](boarding not)
    [priory vale](school not) turned us down so not that
    leave out [sixth forms](stage not)
    non [uniform](uniform not) [primary](stage)
    dont want [mixed](intake not)
    cant go over [4000](termly_fees at_most) a term
    [18](class_size at_most) to a class tops
    budget is [£2500](termly_fees at_most)
    open day no earlier than [5 nov](open_day at_least)
    classes under [25](class_size below)
    might stretch to [6k](termly_fees at_most) for [boarding](boarding)
    [15](class_size at_least) to [22](class_size at_most) per class
    need to visit by [30 september](open_day at_most)
    upwards of [12](class_size at_least) in a class so she makes friends
    not a penny more than [1800](termly_fees at_most)
    open days after [march 1st](open_day above)
    less than [five grand](termly_fees below)
    whoops [secondary](stage), hes older than i think
    [drama](clubs) instead
    what about [girls](intake) ones
    say [3500](termly_fees at_most) max then
    same again with a [bus](school_bus)
    i said [chess](clubs)
    [fees](termly_fees dontcare) arent a concern
    easy either way on [uniform](uniform dontcare)
    forget the [bus](school_bus forget) ill drive
    [gender mix](intake dontcare) doesnt matter
    ditch the [class size](class_size forget) limit
    any [clubs](clubs dontcare) really
    [smallest classes](class_size lowest)
    [cheapest](termly_fees lowest) with [boarding](boarding)
    whose open day is [soonest](open_day lowest)
    which of them [costs more](termly_fees highest)
    [primary](stage) with the [fewest per class](class_size lowest)
    [most expensive](termly_fees highest) just for a laugh
    describe: info on [harrowgate park](school)
    alternatives: any others like it
    list: list the [girls](intake) schools
    count: how many [nurseries](stage) r there

car_parks:
  columns:
    car_park: [Castle Street, Corn Exchange, Canal Wharf, Abbey Gate, Tanners Yard, Regent Deck, Victoria Arches, Pump Lane]
    kind: [multi-storey, underground, open air, park and ride]
    near: [station, hospital, stadium, high street, university, cinema]
    payment: {several: [cash, card, app, contactless, permit]}
    hourly_price: 1..9 £{}
    spaces: 20..1400
    height_limit_cm: 180..320 {} cm
    ev_charging: yes/no
    disabled_bays: yes/no
    staffed: yes/no
    closes_at: time
  messages: |
    will my [van fit under the barrier](height_limit_cm request)
    when do they [lock the gates](closes_at request)
    can i [plug in](ev_charging request) there
    whats the [tariff](hourly_price request)
    do they take [coins](payment request)
    is [anyone on duty](staffed request) at [canal wharf](car_park)
    how many [cars does it hold](spaces request)
    whats it [handy for](near request)
    is it [underground](kind request) or [outside](kind request)
    [blue badge](disabled_bays request) spots there?
    how do i [pay](payment request) at [pump lane](car_park)
    [headroom](height_limit_cm request)
    [how much](hourly_price request) and [how late](closes_at request)
    has [abbey gate](car_park) got [chargers](ev_charging request)
    will i get [locked in](closes_at request)
    what [sort](kind request) is [regent deck](car_park)
    is it a [big one](spaces request)
    is it a [rip off](hourly_price request)
    theres an [attendant](staffed request) right?
    is [tanners yard](car_park) by the [station](near request) or the [hospital](near request)
    does it have room to [get a wheelchair out](disabled_bays request)
    [castle st](car_park) [clearance](height_limit_cm request) and [rates](hourly_price request)
    is it [cash](payment request) or [card](payment request) there
    [shuts](closes_at request) when
    whats [next door](near request) to [corn exchange](car_park)
    could i [top up the tesla](ev_charging request) and is it [manned](staffed request)
    [no of bays](spaces request)?
    what [ways to pay](payment options) exist
    [multistorey](kind) by the [trains](near)
    parking for the [hosp](near)
    need to [charge the car](ev_charging)
    [p&r](kind)
    takes [coins](payment), near [the shops](near)
    [blue badge](disabled_bays) parking at the [uni](near)
    one with [a real person in the booth](staffed)
    [basement](kind) or [multi](kind or)
    [tap to pay](payment) pls
    close to the [football ground](near)
    [outdoor](kind) w [ev points](ev_charging)
    [manned](staffed) [underground](kind) near the [pictures](near) that takes [cards](payment)
    [staion](near)
    somewhere i can [pay on my phone](payment)
    [accessible spaces](disabled_bays) and [chargers](ev_charging)
    [campus](near) or [high st](near or)
    im after [victoria arches](car_park)
    [surface](kind) car parks
    about [2 quid](hourly_price around) an hour near [a&e](near)
    [permit](payment) holders
    hi where do i leave the car for the [railway station](near), ideally [attended](staffed)
    [app](payment) or [contactless](payment or)
    [park n ride](kind) with [disabled](disabled_bays) spots
    lost my card so it has to be [cash](payment)
    my train is at 7 so near the [station](near)
    just left the hospital and now need the [high street](near)
    the underground is on strike so im driving to the [stadium](near)
    got a 60 quid fine last time, want one thats [staffed](staffed)
    phone needs charging so be quick. [cinema](near)
    work is short staffed and im late, [multi storey](kind) anywhere
    mums 84 and has a [blue badge](disabled_bays)
    off to an open air concert at the [university](near)
    this app is slow today
    only 8 percent battery left in the leaf need a [charger](ev_charging)
    strapped for cash till friday so ill use [card](payment)
    3 screaming kids in the back, [park and ride](kind) please
    the bank closes at 5 and i need the [high street](near)
    we met at university and its our anniversary, parking for the [cinema](near)
    not [underground](kind not) gives me the creeps
    no [apps](payment not)
    anywhere but [castle street](car_park not)
    away from the [stadium](near not) its match day
    i hate [multistoreys](kind not)
    none of the [permit](payment not) ones
    one with no [attendant](staffed not)
    [station](near) but not [open air](kind not)
    [pump lane](car_park not) is full so not there
    no [park and ride](kind not) and not by the [uni](near not)
    without [ev chargers](ev_charging not)
    steer clear of the [high street](near not)
    [£3](hourly_price at_most) an hour tops
    need [210cm](height_limit_cm at_least) clearance minimum
    closing no earlier than [11pm](closes_at at_least)
    upwards of [500](spaces at_least) spaces
    wont pay over [a fiver](hourly_price at_most)
    open past [10](closes_at above)
    barrier higher than [240](height_limit_cm above)
    under [2 pound](hourly_price below)
    small one, [100](spaces at_most) bays or fewer
    can stretch to [4](hourly_price at_most) an hr if its [manned](staffed)
    [200](spaces at_least)-[600](spaces at_most) spaces
    nothing lower than [195 cm](height_limit_cm at_least)
    no the [hospital](near)
    actually [card](payment)
    forgot the roofbox, make it [230](height_limit_cm at_least) or more
    and [open air](kind) ones?
    [cinema](near) sorry not [station](near not)
    fine up to [£6](hourly_price at_most) then
    dont care [how i pay](payment dontcare)
    [height](height_limit_cm dontcare) no issue its a mini
    forget [charging](ev_charging forget)
    any [type](kind dontcare)
    bin the [closing time](closes_at forget) thing
    on expenses so [price](hourly_price dontcare) whatever
    [cheapest](hourly_price lowest) near the [station](near)
    which stays open [latest](closes_at highest)
    [most spaces](spaces highest)
    [tallest barrier](height_limit_cm highest)
    whichever is [bigger](spaces highest)
    which [shuts first](closes_at lowest)
    describe: details for [regent deck](car_park)
    alternatives: its full, where else
    list: all the [underground](kind) ones
    count: how many take [cash](payment)

ski_resorts:
  columns:
    resort: [Val Serein, Hochtal, Monte Lupo, Pic Blanc, Eisberg, Les Marmottes, Nordfjell, San Vigo, Adlerhorn]
    country: [France, Austria, Italy, Switzerland, Norway, Andorra]
    level: [beginner, intermediate, advanced]
    extras: {several: [terrain park, spa, ice rink, tobogganing, night skiing, cross-country]}
    altitude_m: 700..2400 {} m
    piste_km: 20..600 {} km
    day_pass: 28..95 €{}
    ski_in_ski_out: yes/no
    childcare: yes/no
    glacier: yes/no
    season_opens: date
  messages: |
    how [high up](altitude_m request) is it
    whats a [lift ticket](day_pass request) at [hochtal](resort)
    is there anyone to [mind the baby](childcare request)
    can you [ski back to the door](ski_in_ski_out request)
    how much [terrain](piste_km request) is there
    when do the [lifts start running](season_opens request)
    is [san vigo](resort) in [italy](country request) or [andorra](country request)
    how [hard are the runs](level request)
    whats there for [non skiers](extras request)
    does [eisberg](resort) have [year round ice](glacier request)
    [creche](childcare request)?
    [elevation](altitude_m request) and [size of the ski area](piste_km request)
    [where even is](country request) [nordfjell](resort)
    would a [newbie cope](level request) there
    can we go [sledging](extras request) at that one
    will it be [open yet](season_opens request)
    is it [slopeside](ski_in_ski_out request) or a bus job
    how [spendy](day_pass request) is [pic blanc](resort)
    [kms of runs](piste_km request)
    is it more [beginner](level request) or [expert](level request)
    has [les marmottes](resort) a [kids club](childcare request) and a [spa](extras request)
    how far [above sea level](altitude_m request) is [adlerhorn](resort)
    is it on a [glacier](glacier request)
    [first day of the season](season_opens request) for [monte lupo](resort)
    [who is it suited to](level request) and [whats it cost](day_pass request)
    what else is there [off the slopes](extras request)
    is that one [french](country request)
    which [countries](country options) do u do
    [french](country) alps
    [austrian](country) resort for [first timers](level)
    [ski to the door](ski_in_ski_out)
    somewhere with a [creche](childcare) and [sledding](extras)
    [swiss](country) or [italian](country or)
    [expert](level) stuff with a [glacier](glacier)
    [jumps and rails](extras) for snowboarding
    [intermediates](level)
    want to [ski under floodlights](extras) in [norway](country)
    [novice](level) friendly, [andorra](country), [daycare](childcare), pass under [50](day_pass below)
    [right on the slopes](ski_in_ski_out) with [wellness](extras)
    [switzerlnd](country)
    [xc](extras) trails
    need [babysitting](childcare)
    [skating](extras) and [spas](extras)
    thinking [val serein](resort)
    village at about [1800m](altitude_m around)
    [glacier skiing](glacier) in [austria](country) or [france](country or)
    ive [never skied before](level)
    gimme [gnarly black runs](level)
    opens [1 december](season_opens)
    we would love a [norwegian](country) place with [doorstep skiing](ski_in_ski_out) and [toboggans](extras)
    roughly [150km](piste_km around) of piste
    did my knee in france in 2019 so [beginner](level) slopes
    my italian is rubbish but id love [austria](country)
    8 of us on a stag, want a [terrain park](extras)
    wife works in childcare and deserves a [spa](extras)
    got a cash advance and advanced my leave so [italy](country)
    flights to switzerland were 400 each so were doing [andorra](country)
    twins are 2 so [childcare](childcare) is vital
    this chat moves like a glacier
    im 55 and done lugging skis, [ski in ski out](ski_in_ski_out) pls
    my birthday is 14 jan and i want [night skiing](extras)
    our street is an ice rink today and it got me thinking about [norway](country)
    ran cross country at school so im fit, [intermediate](level) id say
    had 10 lessons on a dry slope, how about [hochtal](resort)
    just got a pass on my driving test so road trip to [france](country)
    partner works at a spa and never wants to talk shop, just need a [glacier](glacier)
    not [france](country not) again
    no [beginner](level not) hills
    [switzerland](country not) is too pricey, skip it
    anything but [eisberg](resort not)
    dont want a [glacier](glacier not) resort
    without a [snow park](extras not) full of teenagers
    adults trip so nowhere with [kids clubs](childcare not)
    [italy](country) but nothing [advanced](level not)
    apart from [norway](country not) and [andorra](country not)
    been to [pic blanc](resort not) twice, somewhere new
    not [ski in ski out](ski_in_ski_out not) they charge a bomb
    count [austria](country not) out
    upwards of [200km](piste_km at_least) of runs
    no lower than [1600m](altitude_m at_least)
    pass cant go over [€60](day_pass at_most)
    [45 euros](day_pass at_most) a day tops
    has to be open by [dec 10](season_opens at_most)
    above [2000](altitude_m above) metres
    i get altitude sick so [1400](altitude_m at_most) max
    [100](piste_km at_least) to [300 km](piste_km at_most)
    could stretch to [80](day_pass at_most) for a [glacier](glacier)
    opening before [25 november](season_opens below)
    north of [400k](piste_km above) of pistes
    budget is [55](day_pass at_most) per day, [1500 m](altitude_m at_least) and up
    hmm [italy](country) instead
    more [intermediate](level) than [advanced](level not) tbh
    add a [spa](extras)
    sorry [1700](altitude_m at_least) minimum not 700
    same in [austria](country)?
    ok [70 euro](day_pass at_most) limit then
    any [country](country dontcare)
    [how high](altitude_m dontcare) doesnt bother me
    forget the [creche](childcare forget) grans coming
    drop the [lift pass cap](day_pass forget)
    [difficulty](level dontcare) is whatever
    scrap [glacier](glacier forget), keep the rest
    [highest](altitude_m highest) resort
    [most runs](piste_km highest) in [france](country)
    who opens [earliest](season_opens lowest)
    [cheapest pass](day_pass lowest) for [learners](level)
    which is [lower down](altitude_m lowest)
    the one with the [larger ski area](piste_km highest)
    describe: sell me [adlerhorn](resort)
    alternatives: not feeling it, something else
    list: everything in [italy](country)
    count: how many have [glaciers](glacier)

marinas:
  columns:
    marina: [Port Ellery, Herring Quay, Osprey Haven, Kings Reach, Saltmarsh Basin, Anchor Point, Curlew Creek, Trinity Dock]
    waters: [sea, estuary, river, canal, lake]
    mooring: [pontoon, swinging buoy, quay wall, dry stack]
    services: {several: [diesel, pump-out, showers, laundry, chandlery, boat lift, repairs]}
    max_length_m: 8..45 {} m
    depth_m: 1..8 {} m
    nightly_fee: 12..140 £{}
    shore_power: yes/no
    liveaboards: yes/no
    all_tide_access: yes/no
    harbourmaster_phone: phone
  messages: |
    will i [run aground](depth_m request) in there
    whats the [biggest boat they take](max_length_m request)
    can i [hook up to the mains](shore_power request)
    how much [to stop over](nightly_fee request) at [herring quay](marina)
    are you allowed to [live on the boat](liveaboards request)
    can i [get in at low water](all_tide_access request)
    who do i [call on approach](harbourmaster_phone request)
    what do i [tie up to](mooring request)
    is it [river](waters request) or [sea](waters request)
    what [facilities](services request) has [osprey haven](marina) got
    can i [fill the tank](services request) there
    [draught](depth_m request) and [loa](max_length_m request) limits
    [leccy](shore_power request)?
    does [curlew creek](marina) [dry out](all_tide_access request)
    [dues](nightly_fee request)
    is it [pontoons](mooring request) or [buoys](mooring request) at [kings reach](marina)
    [office number](harbourmaster_phone request) for [port ellery](marina)
    how much [water under the keel](depth_m request)
    [salt or fresh](waters request)
    could they [haul her out](services request)
    do they do [residential](liveaboards request) and whats the [rate](nightly_fee request)
    would she [be too long](max_length_m request) for [trinity dock](marina)
    what [kind of berth](mooring request) is it
    is there a [sill or lock to wait for](all_tide_access request)
    how [deep](depth_m request) is [anchor point](marina) and can i [ring ahead](harbourmaster_phone request)
    somewhere to [wash](services request) there?
    what [stretch of water](waters request) is [saltmarsh](marina) on
    what [berth types](mooring options) can i have
    [pontoons](mooring)
    berth on [the cut](waters) with [pumpout](services)
    need [fuel](services) and [showers](services)
    [electric hookup](shore_power)
    somewhere i can [live aboard](liveaboards) on a [river](waters)
    [coastal](waters) with [access at any tide](all_tide_access)
    [swing mooring](mooring) in an [estuary](waters)
    [lakes](waters) or [canals](waters or)
    a yard with a [hoist](services) that can [fix things](services)
    [finger berth](mooring), [240v](shore_power), [launderette](services), under [£40](nightly_fee below)
    [drystack](mooring) for a rib
    [chandlers](services) on site
    [residential moorings](liveaboards)
    [alongside the wall](mooring) is good
    [estury](waters)
    heading for [osprey haven](marina)
    want to [come and go whatever the tide](all_tide_access)
    about [30 a night](nightly_fee around) with [power](shore_power)
    [buoy](mooring) or [pontoon](mooring or) on the [sea](waters)
    ahoy anywhere with [red diesel](services)
    crew are desperate for a [hot shower](services) and we need to [plug in](shore_power)
    [non tidal](all_tide_access) pls
    roughly [3m](depth_m around) deep
    been at sea 9 days and need a [laundry](services)
    forecast says showers so id like a [pontoon](mooring)
    sold the house for 200k and want to [live on board](liveaboards)
    spent a fortune on repairs already, just need [diesel](services)
    shes a 1978 ketch, looking for an [estuary](waters) spot
    learned on a lake but ready for the [sea](waters) now
    im out of my depth with all this tbh
    4 crew and 2 flat batteries, need [shore power](shore_power)
    had a root canal this morning so be gentle. [river](waters) berths
    lost 20 m of chain yesterday so i need a [chandlery](services)
    my old diesel is smoking, who does [repairs](services)
    we played pontoon all night waiting for the flood, never again, [all tide](all_tide_access) please
    retiring at 60 to potter on the [canals](waters)
    bloke at the fuel dock said try [kings reach](marina)
    wife gets sea sick so a [lake](waters)
    no [buoys](mooring not) i havent got a tender
    not on a [canal](waters not)
    anywhere but [trinity dock](marina not)
    dont want [liveaboards](liveaboards not) next door
    [quay walls](mooring not) wreck my fenders so no
    keep off the [open sea](waters not)
    no [dry stack](mooring not) or [swinging](mooring not)
    somewhere quiet without a [boat lift](services not) clanking
    [river](waters) yes [estuary](waters not) no
    im barred from [port ellery](marina not) lol
    a basic one with no [electrics](shore_power not)
    except [lakes](waters not)
    need [2m](depth_m at_least) of water minimum
    must take boats of [14 m](max_length_m at_least) or more
    [35](nightly_fee at_most) a night tops
    deeper than [3 metres](depth_m above)
    kitty wont go past [£50](nightly_fee at_most)
    berths upwards of [20m](max_length_m at_least)
    no shallower than [4](depth_m at_least)
    [20](nightly_fee at_least) to [45 quid](nightly_fee at_most)
    could stretch to [70](nightly_fee at_most) with [power](shore_power)
    length limit over [30 metres](max_length_m above)
    change from [25 pounds](nightly_fee below)
    budget is [60](nightly_fee at_most) and [3 m](depth_m at_least) depth at least
    belay that, [pontoon](mooring)
    i meant [river](waters)
    [pump out](services) as well
    with the bowsprit make it [16m](max_length_m at_least) plus
    and [curlew creek](marina)?
    no not [laundry](services not), [showers](services)
    lifting keel so [depth](depth_m dontcare) is no matter
    any [sort of berth](mooring dontcare)
    forget [electric](shore_power forget) weve got solar
    not fussed on [price](nightly_fee dontcare)
    drop the [tide](all_tide_access forget) requirement
    clear the [length](max_length_m forget)
    [deepest](depth_m highest)
    [cheapest](nightly_fee lowest) with [showers](services)
    which takes the [longest boats](max_length_m highest)
    which is [dearer](nightly_fee highest)
    [lowest dues](nightly_fee lowest) on the [river](waters)
    the [shallower](depth_m lowest) one
    describe: lowdown on [herring quay](marina)
    alternatives: try another harbour
    list: run through all with [diesel](services)
    count: how many allow [living aboard](liveaboards)

museums:
  columns:
    museum: [The Pemberton, Clockwork Hall, Mariners House, Galbraith Collection, Wonderlab, Old Gaol, The Loom Shed, Ashgrove Gallery]
    subject: [art, science, history, transport, natural history, military, fashion]
    district: [old town, waterfront, university quarter, west end, suburbs]
    tour_languages: {several: [English, French, German, Spanish, Japanese, sign language]}
    ticket_price: 0..28 £{}
    visit_minutes: 30..240 {} min
    child_friendly: yes/no
    wheelchair_access: yes/no
    photography_allowed: yes/no
    last_entry: time
    current_exhibition: text
  messages: |
    how much [to get in](ticket_price request)
    [how long](visit_minutes request) does it take to go round
    would a [5 year old enjoy it](child_friendly request)
    can i [take pics](photography_allowed request)
    whats [on at the moment](current_exhibition request) at [the pemberton](museum)
    whats the [latest i can turn up](last_entry request)
    whats it [all about](subject request)
    [which bit of town](district request) is [wonderlab](museum)
    is there a [lift or ramps](wheelchair_access request)
    what do the [guides speak](tour_languages request)
    is it [art](subject request) or [history](subject request)
    [admission](ticket_price request) and [cut off time](last_entry request) for [old gaol](museum)
    do they do it in [german](tour_languages request)
    is it [free](ticket_price request)
    [selfies](photography_allowed request) ok?
    could nan get round [clockwork hall](museum) on her [scooter](wheelchair_access request)
    any [special show](current_exhibition request) there
    is it an [all day thing](visit_minutes request)
    what do they [have in there](subject request)
    is [mariners house](museum) on the [waterfront](district request) or in the [old town](district request)
    will the [kids be bored](child_friendly request)
    am i [too late](last_entry request) for [the loom shed](museum)
    [where is it](district request) and [whats showing](current_exhibition request)
    [entry fee](ticket_price request)
    how much [time should i allow](visit_minutes request) for the [galbraith](museum)
    are [cameras banned](photography_allowed request) and is it [step free](wheelchair_access request)
    [audio guide langs](tour_languages request)?
    what [topics](subject options) are there
    [paintings](subject)
    [dinosaurs](subject) for [the kids](child_friendly)
    [trains and buses](subject) kind of thing
    something [sciency](subject) by the [water](district)
    tours in [spanish](tour_languages)
    [war](subject) museums with [ramps](wheelchair_access)
    somewhere i can [use my camera](photography_allowed)
    [costume](subject) or [art](subject or) in the [west end](district)
    [bsl](tour_languages) tour
    [family friendly](child_friendly) [historical](subject) [old town](district) under [a tenner](ticket_price below)
    [accessible](wheelchair_access) ones
    near the [uni](district)
    [free](ticket_price) museums
    [histroy](subject)
    guide in [french](tour_languages) and [japanese](tour_languages)
    we fancy [ashgrove](museum)
    something that takes about [an hour](visit_minutes around)
    [good with toddlers](child_friendly) and [photos allowed](photography_allowed)
    out in the [burbs](district)
    [tanks n guns](subject)
    hello, my group would like a [fashion](subject) one with [german](tour_languages) commentary
    [waterfront](district) or [old town](district or)
    [12 quid](ticket_price around) or thereabouts
    failed history at school lol, give me [science](subject)
    my french exchange student loves [art](subject)
    hotels in the west end but well be at the [waterfront](district)
    public transport is a nightmare today so stay in the [old town](district)
    kids are at their dads so finally some [fashion](subject)
    grandad is 92 and uses a [wheelchair](wheelchair_access)
    got a parking ticket for 25 quid, cheer me up with [dinosaurs](subject)
    i teach english but my parents need [japanese](tour_languages)
    planning this trip like a military operation haha
    waited 45 min in the rain at the last place. anything [for children](child_friendly)
    doing a photography degree, want to see [natural history](subject)
    train home is at 6, something in the [university quarter](district)
    its not rocket science i just want [transport](subject)
    3 under tens with me so [kid friendly](child_friendly)
    my spanish neighbour raved about [clockwork hall](museum)
    no more [art](subject not) please
    nothing [military](subject not)
    not out in the [suburbs](district not)
    somewhere not [aimed at kids](child_friendly not)
    seen [old gaol](museum not) already
    [science](subject not) bores me
    one where [photos](photography_allowed not) are banned, sick of influencers
    [history](subject) but outside the [old town](district not)
    anything besides [fashion](subject not) and [transport](subject not)
    avoid the [west end](district not)
    not [wonderlab](museum not) its chaos
    im not into [stuffed animals and fossils](subject not)
    [£10](ticket_price at_most) each tops
    only got [90 minutes](visit_minutes at_most)
    last entry no earlier than [5pm](last_entry at_least)
    cant go over [15](ticket_price at_most) a head
    upwards of [2 hours](visit_minutes at_least) worth
    still letting people in after [4.30](last_entry above)
    in and out in under [45 mins](visit_minutes below)
    id stretch to [20 quid](ticket_price at_most) for good [art](subject)
    [60](visit_minutes at_least) to [120 min](visit_minutes at_most)
    budget is [eight pounds](ticket_price at_most)
    longer than [an hour](visit_minutes above)
    entry till [6](last_entry at_least) at least and less than [£12](ticket_price below)
    no [natural history](subject) i meant
    [german](tour_languages) sorry not [french](tour_languages not)
    how bout the [waterfront](district)
    also needs [disabled access](wheelchair_access)
    changed my mind, [transport](subject)
    lower that to [7](ticket_price at_most)
    any [theme](subject dontcare)
    dont mind [what it costs](ticket_price dontcare)
    forget the [tour](tour_languages forget)
    [area](district dontcare) not important
    never mind about [photos](photography_allowed forget)
    scrap the [time limit](visit_minutes forget) we have all day
    [quickest](visit_minutes lowest) to get round
    [cheapest](ticket_price lowest) [art](subject) one
    which lets you in [latest](last_entry highest)
    which [takes longer](visit_minutes highest)
    [dearest](ticket_price highest) ticket
    [shortest](visit_minutes lowest) thats [ok for kids](child_friendly)
    describe: what can u tell me about [the loom shed](museum)
    alternatives: got anything different
    list: show every [science](subject) museum
    count: how many in the [old town](district)
