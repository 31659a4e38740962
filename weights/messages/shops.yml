# Things that shops sell. Model-written and model-labelled; ../README.md gives the markup.

mattresses:
  columns:
    mattress: [Dozewell, Cloud Nine, Harlow Deluxe, Nimbus, Slumberton, Ortho Prime, Willowby, Night Owl, Marlden]
    size: [single, small double, double, king, super king]
    firmness: [soft, medium, firm, extra firm]
    filling: [memory foam, pocket sprung, latex, hybrid, open coil]
    suits: {several: [side sleepers, back sleepers, front sleepers, children, couples]}
    price: 120..1900 £{}
    depth_cm: 14..36
    trial_nights: 30..365
    washable_cover: yes/no
    hypoallergenic: yes/no
    next_delivery: date
  messages: |
    how [thick](depth_cm request) is the [nimbus](mattress)
    whats that gonna [set me back](price request)
    can the [top come off and go in the machine](washable_cover request)
    is it [springs or foam](filling request)
    [dozewell](mattress) [how much](price request)
    [when could you get it to me](next_delivery request)
    [how long do i get to test it](trial_nights request) before im stuck with it
    is the [willowby](mattress) [ok for allergies](hypoallergenic request)
    whats [inside](filling request) it and how [hard](firmness request) is it
    would that one be any good for [someone who lies on their front](suits request)
    [thickness](depth_cm request)?
    is [night owl](mattress) a [double or a king](size request)
    do u [sink into it](firmness request)
    [who is it meant for](suits request)
    need the [cost](price request) and [arrival day](next_delivery request) for [harlow deluxe](mattress) pls
    what are they [stuffed with](filling request)
    that second one, [how big a bed does it fit](size request)
    does [marlden](mattress) have a [zip off cover](washable_cover request)
    sorry [how many quid](price request) did you say
    is it [anti allergy](hypoallergenic request) tho
    can i [sleep on it a while and send it back](trial_nights request)
    how [tall](depth_cm request) does [cloud nine](mattress) sit on the frame
    is the [ortho](mattress) really [rock hard](firmness request)
    [pirce](price request) of the [slumberton](mattress)
    it is [latex](filling request) right?
    ok and [how soon does it ship](next_delivery request), also can i [launder the cover](washable_cover request)
    [kingsize](size) [firm](firmness)
    show me your [doubles](size)
    after a [pocket spring](filling) one for a [single](size) bed
    [memory](filling) pls
    something [squishy](firmness)
    need one thats [allergy friendly](hypoallergenic) with a [cover i can wash](washable_cover)
    i [sleep on my side](suits), what have you got
    [latex](filling) or [hybrid](filling or), [superking](size)
    hiya do you sell [med](firmness) [small doubles](size)
    [kids](suits) matress
    want it [hard as a board](firmness)
    a [4ft](size) one in [foam](filling) under [300](price below)
    any [hybrids](filling) that can come [friday](next_delivery)
    good for [2 people sharing](suits) and [medium](firmness) feel
    [hypoalergenic](hypoallergenic)
    id like a [king](size), [sprung](filling), [firmish](firmness), with [removable cover](washable_cover)
    looking for the [100 night](trial_nights) trial ones
    either [soft](firmness) or [medium](firmness or) would do me
    [coil](filling) [singles](size)
    gimme a [dbl](size) for [back sleeping](suits)
    has to be [dust mite proof](hypoallergenic)
    could i see [v firm](firmness) ones about [25cm](depth_cm around) deep
    [natural rubber](filling) if you stock it
    ill go with the [willowby](mattress)
    newly single and treating myself to a [king](size)
    havent slept in 3 nights, need something [soft](firmness)
    my firm is moving me to leeds so i need a [double](size)
    our old one is 14 years old and the springs poke through. [memory foam](filling) this time
    the children have finally left home, we want a [super king](size)
    my memory is awful, [what did it cost](price request) again
    i work double shifts and just want a decent [latex](filling) bed
    just spent 900 on the boiler so keep it under [£250](price below)
    mother in law lands on the 12th, got any [singles](size)
    im a soft touch and let the dog on the bed so [washable](washable_cover) please
    we live on the 4th floor, how [deep](depth_cm request) is it
    mr king next door told me about the [nimbus](mattress)
    been a hard week, back in a sec
    im 6ft 2 and 95 kilos, thinking [extra firm](firmness)
    no [memory foam](filling not) it makes me sweat
    anything but [soft](firmness not)
    allergic to [latex](filling not)
    not the [dozewell](mattress not), had one and hated it
    [king](size) but not [open coil](filling not)
    skip the [singles](size not) and [small doubles](size not)
    i cant stand [extra firm](firmness not) beds
    nothing with [springs](filling not) in
    leave out the ones aimed at [kids](suits not)
    [super king](size not) wont go up our stairs
    neither [foam](filling not) nor [hybrid](filling not) thanks
    cant take delivery on [monday](next_delivery not)
    cant go over [450](price at_most)
    [600 quid](price at_most) tops
    upwards of [28cm](depth_cm at_least) thick
    could stretch to [a grand](price at_most) for a [king](size)
    delivered no earlier than [3 june](next_delivery at_least)
    trial of [200 nights](trial_nights at_least) minimum
    its a bunk so [15 cm](depth_cm at_most) is the limit
    somewhere between [300](price at_least) and [500](price at_most)
    must get here before [saturday](next_delivery below)
    [£400](price around) give or take
    want longer than [60 nights](trial_nights above) to decide
    budget is [750](price at_most)
    sorry i meant [small double](size)
    actually make it [medium](firmness) not [firm](firmness not)
    what about in [king](size)
    and the [marlden](mattress)?
    no wait [550](price at_most) max
    same again but [pocket sprung](filling)
    not bothered [whats in it](filling dontcare)
    any [firmness](firmness dontcare)
    [money](price dontcare) no object
    forget the [allergy thing](hypoallergenic forget)
    drop the [delivery date](next_delivery forget), i can wait
    take the [price cap](price forget) off
    [cheapest](price lowest) [double](size)
    which is [thicker](depth_cm highest)
    whichever [comes soonest](next_delivery lowest)
    who gives the [longest trial](trial_nights highest)
    the [thinnest](depth_cm lowest) youve got
    whats your [dearest](price highest) one out of interest
    describe: tell me about [cloud nine](mattress)
    alternatives: nah what else
    count: how many [latex](filling) ones are there
    what [sizes](size options) do you do

running_shoes:
  columns:
    shoe: [Swiftstep, Fellhawk, Tempo Ghost, Ridgeline 4, Pacer Pro, Aeroglide, Mudlark, Kestrel, Long Haul]
    brand: [Asics, Brooks, Nike, Hoka, Saucony, New Balance]
    terrain: [road, trail, track, treadmill]
    support: [neutral, stability, motion control]
    colours: {several: [black, white, blue, pink, orange, grey, green]}
    price: 40..260 £{}
    weight_g: 150..380
    heel_drop_mm: 0..12
    waterproof: yes/no
    wide_fit: yes/no
    release_date: date
  messages: |
    how [heavy](weight_g request) are they
    will they [keep my feet dry](waterproof request)
    [who makes](brand request) the [fellhawk](shoe)
    are those for [tarmac or mud](terrain request)
    do the [kestrels](shoe) come in [pink](colours request)
    whats the [heel to toe](heel_drop_mm request) on em
    [how much](price request) a pair
    any [room for broad feet](wide_fit request) in the [aeroglide](shoe)
    [when did they come out](release_date request)
    [grams](weight_g request)?
    is [pacer pro](shoe) [neutral or stability](support request)
    what do they [weigh](weight_g request) and whats the [damage](price request)
    [where can i run](terrain request) in the [mudlarks](shoe)
    do they [stop your ankles rolling in](support request)
    what [shades](colours request) does that pair come in
    r they [goretex](waterproof request)
    is that a [nike](brand request)
    [ridgeline 4](shoe) [offset](heel_drop_mm request) and [launch date](release_date request)
    can you get them in a [2e width](wide_fit request)
    what [surface](terrain request) is the first one built for
    are the [swiftsteps](shoe) [pricey](price request)
    does [rain get in](waterproof request), and are they [roomy across the toes](wide_fit request)
    [how old a model](release_date request) is [long haul](shoe)
    which [company](brand request) is that
    [tempo ghost](shoe) [wieght](weight_g request)
    could i wear those [on the machine at the gym](terrain request)
    [trail](terrain) shoes
    got any [hokas](brand)
    [black](colours) [asics](brand) for [pavements](terrain)
    need [stability](support) in a [wider fitting](wide_fit)
    something [rainproof](waterproof) for going [off road](terrain)
    [nb](brand) or [brooks](brand or)
    [zero](heel_drop_mm) drop pls
    im after [nuetral](support) trainers, [blue](colours) if poss
    for the [running machine](terrain)
    [sauconys](brand) in [grey](colours) under [£120](price below)
    want ones that [dont let water in](waterproof)
    [extra wide](wide_fit)
    spikes for the [track](terrain)
    [orange](colours) or [green](colours or) or [pink](colours or), the louder the better
    physio says [motion control](support)
    [road](terrain), [8mm](heel_drop_mm) drop, [white](colours), [nikes](brand)
    do u have anything for [muddy paths](terrain)
    a pair [cut for broad feet](wide_fit) from [new balance](brand)
    lookin for [gray](colours) runners
    i want the [kestrel](shoe)
    [weatherproof](waterproof) [brooks](brand)
    can you find me a [stable](support) shoe for [street running](terrain)
    [asic](brand) ones with [10 mm](heel_drop_mm) offset
    all [blk](colours)
    doing my first 10k in april and need [road](terrain) shoes
    lost track of how many pairs ive killed, [hoka](brand) this time
    my toenails went black last marathon so [wide](wide_fit) please
    trying to drop some weight, something for the [treadmill](terrain)
    out of the blue my mate signed me up for a [trail](terrain) race
    im 52 and run 30 miles a week, [stability](support) ideally
    running to support a hospice, id love [orange](colours)
    the shop down the road wanted 180, [what do you charge](price request) for them
    brand new to all this so under [70](price below)
    coach mr green swears by [saucony](brand)
    i go out at 6am when the grass is soaking, need [waterproof](waterproof)
    dog ate my nikes lol. show me [brooks](brand)
    been off for 8 weeks with a bad heel
    its a long road back from surgery, are they [neutral](support request)
    no [nikes](brand not)
    not [white](colours not) theyll be filthy in a day
    dont want [waterproof](waterproof not), too sweaty
    any make except [hoka](brand not) or [asics](brand not)
    i never run [trails](terrain not) so not those
    [wide fit](wide_fit not) slips on me, avoid
    god not [pink](colours not)
    [road](terrain) shoe without the [motion control](support not)
    already tried the [aeroglide](shoe not), rule it out
    [brooks](brand not) give me blisters
    ditch the [track](terrain not) ones
    [blue](colours) is fine just no [orange](colours not)
    [90](price at_most) is my ceiling
    lighter than [240g](weight_g below)
    drop no lower than [6mm](heel_drop_mm at_least)
    ive only got [£65](price at_most) to play with
    released since [january](release_date at_least)
    [4](heel_drop_mm at_least)-[8mm](heel_drop_mm at_most) drop
    sub [200 grams](weight_g below)
    happy to pay upwards of [150](price at_least)
    [300g](weight_g at_most) at the very most
    round about [a hundred](price around)
    wont go past [130 quid](price at_most) for [trail](terrain) shoes
    more than [9 mil](heel_drop_mm above) of drop
    oops [trail](terrain) not [track](terrain not)
    how about [saucony](brand) instead
    [green](colours or) would work too
    and in [wide](wide_fit)?
    i said [black](colours)
    fine bump it to [140](price at_most)
    dont care [who makes them](brand dontcare)
    [colour](colours dontcare) whatever
    the [drop](heel_drop_mm dontcare) means nothing to me, any
    scrap the [waterproof](waterproof forget) bit
    never mind what i said about [weight](weight_g forget)
    clear the [brand](brand forget) filter
    [lightest](weight_g lowest) [road](terrain) shoe
    which of them [costs less](price lowest)
    your [newest](release_date highest) pair
    [flattest](heel_drop_mm lowest) one
    [biggest drop](heel_drop_mm highest) from [brooks](brand)
    the [least expensive](price lowest) [waterproofs](waterproof)
    describe: whats the [mudlark](shoe) like
    list: show all the [hokas](brand)
    alternatives: got a different pair
    which [makes](brand options) do you carry

headphones:
  columns:
    model: [Hushpod, Bassline 700, Echo Lite, Sonara, Studio Nine, Drift Buds, Quietude, Pulse X2, Orbiter]
    maker: [Sony, Bose, Sennheiser, JBL, Jabra, Beats]
    style: [in-ear, on-ear, over-ear, bone conduction]
    good_for: {several: [gym, gaming, travel, calls, mixing, running]}
    price: 15..550 ${}
    battery_hours: 4..70
    weight_g: 8..380
    wireless: yes/no
    noise_cancelling: yes/no
    microphone: yes/no
    support_email: email
  messages: |
    [how long do they last on a charge](battery_hours request)
    do they [block out the outside](noise_cancelling request)
    is the [sonara](model) [bluetooth](wireless request)
    can i [talk into them](microphone request)
    are they [buds or big cans](style request)
    [how many bucks](price request) for the [hushpods](model)
    [who do i write to](support_email request) if they break
    [anc](noise_cancelling request)?
    [whose](maker request) are those
    [playtime](battery_hours request) and [cost](price request) on [pulse x2](model)
    are they [heavy on your head](weight_g request)
    would [orbiter](model) do for [xbox](good_for request)
    does it [need a cable](wireless request)
    has [echo lite](model) got a [mic](microphone request) n is it [cordless](wireless request)
    [how do they sit on your ears](style request)
    what would you [use them for](good_for request) mainly
    is [quietude](model) [sony or bose](maker request)
    [batery life](battery_hours request)
    will they [shut out engine drone](noise_cancelling request)
    whats the [studio nine](model) [going for](price request)
    gimme their [helpdesk address](support_email request)
    [how often would i be recharging](battery_hours request) the last ones
    do [drift buds](model) [weigh](weight_g request) much
    [will people hear me](microphone request) on those
    the [bassline](model), does it go [right over the ear](style request)
    [what do i pay](price request) and [what brand](maker request) is it
    [earbuds](style)
    [bluetooth](wireless) [over ears](style) with [anc](noise_cancelling)
    something for [working out](good_for)
    any [sonys](maker)
    i want ones that [cut out background noise](noise_cancelling)
    [gamer](good_for) headset w [mic](microphone)
    [senheiser](maker) or [bose](maker or) please
    [cordless](wireless) [jbls](maker)
    those [bone](style) things for [jogging](good_for)
    need a pair for [zoom meetings](good_for)
    [on ears](style) under [$80](price below)
    [cable free](wireless) and good on [flights](good_for)
    must have [something to speak into](microphone)
    [noise canceling](noise_cancelling)
    do you do [beats](maker) that go [in the ear](style)
    big [around the ear](style) cans for [music production](good_for)
    [jabra](maker) [buds](style), [bt](wireless), for [phone calls](good_for)
    hey looking for [iems](style)
    ones with [30 hour](battery_hours) battery
    for [gym](good_for) and [travelling](good_for)
    [on ear](style) or [over ear](style or) either is ok
    pull up the [orbiter](model)
    [wirless](wireless) ones pls
    can i get [active noise reduction](noise_cancelling) from [sony](maker)
    got a 14 hour flight coming so [noise cancelling](noise_cancelling) is a must
    left my last pair at the gym, want [over ear](style) now
    beats me what to get, maybe [jbl](maker)
    my son turns 13 and wants [gaming](good_for) ones
    im running late just show me [bose](maker)
    neighbour plays drums till 2am, need [anc](noise_cancelling)
    my mum calls them earmuffs but i like [on ear](style)
    phone battery is on 3 percent so quick, [how much](price request)
    paid 300 for sonys that snapped, trying [sennheiser](maker)
    the cat chewed through 4 cables so [wireless](wireless)
    i keep mixing them up, is [sonara](model) the [in ear](style request) one
    share an office with 20 people and need a [mic](microphone)
    got your email about the sale
    i have no sense of style, anything under [60](price below)
    no [earbuds](style not) they fall out
    not [beats](maker not)
    i dont want [bluetooth](wireless not)
    [noise cancelling](noise_cancelling not) makes me dizzy so without
    anything other than [jbl](maker not) and [jabra](maker not)
    none of that [bone conduction](style not) stuff
    [over ear](style), no [mic](microphone not)
    hide the [gaming](good_for not) ones
    [on ears](style not) hurt with my glasses
    besides the [hushpod](model not)
    im done with [sony](maker not)
    [wireless](wireless) yes, [anc](noise_cancelling not) no
    [100 bucks](price at_most) tops
    has to last [20 hrs](battery_hours at_least) or better
    no heavier than [250g](weight_g at_most)
    my budget is [$175](price at_most)
    [40](battery_hours at_least)+ hours
    cant justify more than [two hundred](price at_most)
    from [50](price at_least) up to [120 dollars](price at_most)
    battery north of [30h](battery_hours above)
    keep em below [60 grams](weight_g below)
    [80](price around)ish
    nothing under [$150](price at_least), i want proper ones
    at a push [220](price at_most) for [bose](maker)
    no no [in ear](style)
    what about [jabra](maker) then
    make that [25 hours](battery_hours at_least) at least
    and with a [mic](microphone) too
    meant [travel](good_for), not [gaming](good_for not)
    same question for [echo lite](model)
    any [brand](maker dontcare) is fine
    [mic](microphone dontcare) or not i dont mind
    [battery](battery_hours dontcare) isnt important
    forget about [anc](noise_cancelling forget)
    lose the [spending limit](price forget)
    ignore the [style](style forget) i picked
    which [lasts longest](battery_hours highest)
    [cheapest](price lowest) with [bluetooth](wireless)
    the [lighter](weight_g lowest) of the two
    [priciest](price highest) [sennheisers](maker)
    [best battery](battery_hours highest) in [buds](style)
    whichever is [least money](price lowest)
    describe: more on the [quietude](model) pls
    count: how many have [anc](noise_cancelling)
    alternatives: meh next
    what [types](style options) are there

wines:
  columns:
    wine: [Casa Lunara, Heron Ridge, Chateau Belmire, Old Ferry, Tre Sorelle, Stony Creek, La Petite Oie, Vinha Alta, Moonraker]
    type: [red, white, rose, sparkling, dessert]
    grape: [merlot, chardonnay, sauvignon blanc, pinot noir, malbec, riesling, shiraz]
    country: [France, Italy, Spain, Argentina, New Zealand, Australia, Germany]
    pairs_with: {several: [beef, fish, chicken, cheese, pasta, curry, chocolate]}
    price: 6..95 £{}
    abv: 8..15 {}%
    vintage: 2005..2024
    organic: yes/no
    screw_cap: yes/no
    tasting_notes: text
  messages: |
    [wheres it from](country request)
    how [strong](abv request) is the [moonraker](wine)
    [what does it taste like](tasting_notes request)
    is that a [red or a white](type request)
    what should i [eat with](pairs_with request) [casa lunara](wine)
    does it [twist open](screw_cap request)
    [what year](vintage request)
    [how much a bottle](price request) and how [boozy](abv request)
    is [heron ridge](wine) [grown without pesticides](organic request)
    whats it [made from](grape request)
    would it go with [salmon](pairs_with request)
    [tre sorelle](wine) is [italian](country request) yeah?
    [percentage](abv request)?
    [how old](vintage request) is the [belmire](wine)
    is it [fizzy](type request)
    describe the [flavour](tasting_notes request) of [old ferry](wine)
    [cork or screwtop](screw_cap request)
    which [variety](grape request) is in [vinha alta](wine) and [when was it harvested](vintage request)
    what are you [asking for](price request) that one
    is the first one [bio](organic request)
    [merlot or malbec](grape request), which is it
    [origin](country request) of [stony creek](wine)
    [alchohol](abv request) in [la petite oie](wine)
    whats it like [on the nose](tasting_notes request)
    what [food](pairs_with request) suits it n is it [dear](price request)
    are they [certified organic](organic request) or not
    [reds](type)
    a nice [french](country) [white](type)
    some [bubbly](type) pls
    [sauv blanc](grape) from [nz](country)
    what goes with [steak](pairs_with)
    [argie](country) [malbecs](grape)
    [pinot](grape) or [merlot](grape or)
    bottle of [pink](type) with a [twist off top](screw_cap)
    [pesticide free](organic) [spanish](country) [red](type) under [15](price below)
    i need something for a [cheeseboard](pairs_with)
    [aussie](country) [chard](grape)
    any [2016s](vintage)
    [pudding wine](type) to have with [choc](pairs_with)
    [reisling](grape), [german](country) preferably
    [fizz](type) from [italy](country) or [spain](country or)
    got [organics](organic)?
    we fancy a [syrah](grape)
    [screwtop](screw_cap) [whites](type) that work with [seafood](pairs_with)
    to wash down a [vindaloo](pairs_with)
    [rosé](type)
    a [2019](vintage) [pinot noir](grape), [organically farmed](organic)
    ill have the [old ferry](wine)
    somethin [kiwi](country) for [roast chicken](pairs_with)
    one for [spag bol](pairs_with) ta
    my aunt rose is 80 on sunday and loves [merlot](grape)
    account is in the red so under [a tenner](price below)
    just back from spain and sick of sangria, want a [french](country) one
    we got married in 2011, anything [sparkling](type)
    8 people coming round, im cooking [fish](pairs_with)
    its for the big cheese at work, a good [malbec](grape)
    ive got a white carpet and clumsy friends, [how much](price request) is that one
    too chicken to try anything new, [chardonnay](grape) please
    im 100% clueless about wine
    off to the country for 2 nights with no corkscrew so [screw cap](screw_cap)
    my german teacher is retiring, she likes [reds](type)
    driving at 7 tomorrow, how [potent](abv request) is it
    heard through the grape vine that [stony creek](wine) is good
    hosting a vintage car club do, need [bubbles](type)
    anything but [chardonnay](grape not)
    [reds](type not) give me a headache
    not [french](country not)
    no [screw tops](screw_cap not) its a gift
    a [white](type) that isnt [riesling](grape not)
    nothing [fizzy](type not) or [pink](type not)
    steer clear of [aussie](country not) stuff
    had [moonraker](wine not) last time, not again
    i am not drinking [merlot](grape not)
    non [organic](organic not) only
    [italian](country), excluding [dessert wines](type not)
    she hates [shiraz](grape not) and [malbec](grape not)
    [twenty quid](price at_most) max
    no stronger than [12%](abv at_most)
    [2015](vintage at_most) or older
    can stretch to [£40](price at_most) if its special
    no earlier than [2020](vintage at_least)
    upwards of [14 percent](abv at_least)
    [10](price at_least) to [18](price at_most) a bottle
    pre [2010](vintage below) [reds](type)
    weaker than [11](abv below)
    in the region of [£25](price around)
    dont want to look stingy so [30](price at_least) and up
    want change from [12 pounds](price below)
    actually [white](type)
    or [spanish](country or)
    sorry [2018](vintage), typo
    change of menu its [beef](pairs_with) now
    and [heron ridge](wine)?
    [rose](type) rather than [red](type not)
    dont mind [where its from](country dontcare)
    any [grape](grape dontcare) any [year](vintage dontcare)
    [strength](abv dontcare) is irrelevant
    forget the [food match](pairs_with forget)
    bin the [organic](organic forget) requirement
    remove my [budget](price forget)
    [oldest](vintage lowest) bottle you have
    [cheapest](price lowest) [fizz](type)
    which ones [stronger](abv highest)
    [least alcoholic](abv lowest) [white](type)
    the [youngest](vintage highest)
    [most expensive](price highest) [french](country) [red](type)
    describe: talk me through [vinha alta](wine)
    list: every [malbec](grape) you stock
    alternatives: suggest another
    what [countries](country options) can i pick from

sofas:
  columns:
    sofa: [Ashdown, Bellamy, Lazy Sunday, Pemberley, Oslo Loft, Marlowe, Big Dipper, Tamsin, Hartwell]
    shape: [straight, corner, chaise, modular, loveseat]
    upholstery: [leather, velvet, linen, corduroy, boucle]
    colours: {several: [grey, navy, cream, mustard, tan, green, rust]}
    seats: 2..7
    width_cm: 120..340
    price: 250..4200 €{}
    lead_time_weeks: 1..14
    sofa_bed: yes/no
    reclining: yes/no
    showroom_phone: phone
  messages: |
    [how many can sit](seats request) on the [bellamy](sofa)
    does it [pull out to sleep on](sofa_bed request)
    whats it [covered in](upholstery request)
    how [long is it end to end](width_cm request)
    [how long would i be waiting](lead_time_weeks request) for the [tamsin](sofa)
    do the [backs tilt](reclining request)
    is [marlowe](sofa) [leather or velvet](upholstery request)
    [number to ring](showroom_phone request)?
    can i get that in [green](colours request)
    [what am i looking at moneywise](price request)
    is it an [L or a straight one](shape request)
    [ashdown](sofa) [measurements](width_cm request) and [cost](price request)
    could a [guest kip on it](sofa_bed request)
    [material](upholstery request)
    does [lazy sunday](sofa) have a [pop up footrest](reclining request)
    what [shades](colours request) is the [hartwell](sofa) done in
    [how much wall](width_cm request) does it take up
    how do i [call the shop](showroom_phone request) about it
    [how many bums](seats request) does it fit and does it [lean back](reclining request)
    whats the [layout](shape request) of [oslo loft](sofa)
    [delivery wait](lead_time_weeks request) on those?
    is the [pemberley](sofa) [expensive](price request)
    thats a [3 seater](seats request) isnt it
    [big dipper](sofa) [widht](width_cm request)
    [how quick can they make it](lead_time_weeks request) and what [fabric](upholstery request) is it
    does she [convert](sofa_bed request)
    [L shaped](shape) in [grey](colours)
    [3](seats) seater
    [green](colours) [velvet](upholstery) couch
    one that [turns into a bed](sofa_bed)
    [recliners](reclining)
    [tan](colours) [leather](upholstery) [two](seats) seater that [tips back](reclining)
    got any [cord](upholstery) ones
    [navy](colours) or [mustard](colours or)
    i want a [sectional](shape) with room for [six](seats)
    a little [snuggler](shape) in [teddy fabric](upholstery)
    [corners](shape) pls
    settee with a [fold out mattress](sofa_bed), [linen](upholstery) ideally
    [off white](colours) [boucle](upholstery)
    with the [long bit for your legs](shape)
    [sofabed](sofa_bed) under [800](price below)
    show me [loveseats](shape) or [chaises](shape or)
    [lether](upholstery)
    we would like a plain [straight](shape) one in [dark blue](colours) to seat [4](seats)
    something i can [put my feet up and lie back in](reclining)
    [burnt orange](colours) maybe
    [modulars](shape) in [cream](colours) [corduroy](upholstery)
    need a [sleeper](sofa_bed) thats [200cm](width_cm) across
    interested in the [pemberley](sofa)
    [gray](colours) [5](seats) seat [corner](shape) thanks
    i live round the corner from you, after a [velvet](upholstery) one
    husband is in the navy and wants [leather](upholstery)
    we have 3 cats and 2 kids so [grey](colours) is safest
    toddler got mustard all over the old one. [green](colours) next
    been sat on boxes for 6 weeks, need a [corner](shape) sofa
    let me get this straight, it [reclines](reclining request)?
    stuck in bed with flu browsing [loveseats](shape)
    moving into number 42 soon, want a [chaise](shape)
    my back is in bad shape so a [recliner](reclining)
    sold the last one for 150, can spend up to [900](price at_most)
    im on my phone so the pics are tiny
    brother stays 2 nights a month so it should [double as a bed](sofa_bed)
    walls are cream and i think [rust](colours) would pop
    going grey waiting for the other shop, whats your [turnaround](lead_time_weeks request)
    no [leather](upholstery not) im vegan
    not another [grey](colours not) one
    dont want a [recliner](reclining not)
    [velvet](upholstery not) and [boucle](upholstery not) are out
    a [corner](shape not) wont fit
    no [sofa beds](sofa_bed not), always lumpy
    any colour bar [cream](colours not)
    wife vetoed the [marlowe](sofa not)
    [linen](upholstery) but please not [mustard](colours not)
    rather avoid [modular](shape not)
    [3](seats) seats, minus the [pull out bed](sofa_bed not)
    ugh [corduroy](upholstery not) no
    alcove only takes [210cm](width_cm at_most)
    cant go over [€1500](price at_most)
    seats [5](seats at_least) at the least
    cant wait longer than [4 weeks](lead_time_weeks at_most)
    [2k](price at_most) absolute max
    wider than [250](width_cm above)
    anywhere from [180](width_cm at_least) to [220 cm](width_cm at_most)
    here inside [3 wks](lead_time_weeks at_most)
    roughly [1200 euro](price around)
    [four](seats at_least) seater or bigger
    just shy of [160cm](width_cm below) to clear the door
    we could manage [1,800](price at_most) but no more
    hmm [navy](colours) instead
    measured again its [195](width_cm at_most) max
    does the same go for [ashdown](sofa)
    sorry [4](seats) seats not [3](seats not)
    [tan](colours or) is ok as well
    now with [reclining](reclining)
    easy on [fabric](upholstery dontcare)
    dont care [how long it takes](lead_time_weeks dontcare)
    [shape](shape dontcare) doesnt matter so long as its [green](colours)
    scratch the [bed part](sofa_bed forget)
    cancel the [colour](colours forget) choice
    lets forget [width](width_cm forget) for now
    [narrowest](width_cm lowest) [sofa bed](sofa_bed)
    which [seats the most](seats highest)
    [quickest to arrive](lead_time_weeks lowest)
    the [cheaper](price lowest) one
    [widest](width_cm highest) [corner](shape) you do
    [lowest priced](price lowest) [leather](upholstery)
    describe: rundown on the [tamsin](sofa)
    count: how many [recliners](reclining) do u have
    list: lets see the lot
    what [fabrics](upholstery options) are on offer

power_tools:
  columns:
    product: [Torqmaster, Ripjaw 185, Ironhand, Sandpiper, Bulldog XR, Voltix Mini, Hammerhead, Finecut, Grafter 9]
    tool_type: [drill, impact driver, circular saw, jigsaw, sander, angle grinder, router]
    brand: [Makita, DeWalt, Bosch, Ryobi, Milwaukee, Einhell]
    materials: {several: [wood, metal, masonry, tile, plastic]}
    price: 25..480 £{}
    power_watts: 200..2200
    weight_kg: 1..8
    warranty_years: 1..5
    cordless: yes/no
    case_included: yes/no
    collect_from: time
  messages: |
    does it [run off a battery](cordless request)
    how much [grunt](power_watts request) has the [bulldog](product) got
    will it go through [brick](materials request)
    come with a [box to carry it](case_included request)?
    [how long am i covered](warranty_years request) if it packs in
    [what time can i pick it up](collect_from request)
    [what even is](tool_type request) a [sandpiper](product)
    is [ironhand](product) [makita or dewalt](brand request)
    [heft](weight_kg request)?
    [ripjaw](product) [wattage](power_watts request) and [guarantee](warranty_years request)
    [what can it cut](materials request)
    [how much you want for it](price request)
    [battery or mains](cordless request)
    whos the [manufacturer](brand request) of [finecut](product)
    is it a [lump to hold](weight_kg request) overhead
    is the [torqmaster](product) a [drill or a driver](tool_type request)
    [when will it be ready at the counter](collect_from request)
    do i get a [hard case](case_included request) with [grafter 9](product) and [whats the total](price request)
    how [beefy is the motor](power_watts request)
    [warrenty](warranty_years request)
    can the [voltix mini](product) handle [steel](materials request)
    [kilos](weight_kg request) on the [hammerhead](product) mate
    can i use it [away from a socket](cordless request)
    what do they [retail at](price request)
    that a [bosch](brand request)?
    [what stuff does it work on](materials request) and is it [heavy](weight_kg request)
    [drills](tool_type)
    [battery](cordless) [grinder](tool_type)
    any [makitas](brand) in
    need to get through [concrete](materials)
    [dewalt](brand) [impact](tool_type) with a [carry case](case_included)
    [circ saw](tool_type) for [timber](materials)
    [bosh](brand) or [ryobi](brand or) [sanders](tool_type)
    something [rechargeable](cordless)
    [jig saw](tool_type) that does [pvc](materials) and [wood](materials)
    [milwakee](brand)
    want one that [comes in its own box](case_included)
    a [750w](power_watts) [drill](tool_type) for [brickwork](materials)
    [routers](tool_type) with [3 yr](warranty_years) guarantee
    what you got for cutting [tiles](materials)
    [cordless](cordless) [einhell](brand) [jigsaw](tool_type) under [70](price below)
    [skill saw](tool_type)
    after a [disc cutter](tool_type) for [steel](materials)
    [drill](tool_type) or [impact driver](tool_type or), [battery powered](cordless)
    id like an [orbital](tool_type) please
    [boxed](case_included) [ryobis](brand)
    ready to grab at [8am](collect_from)
    put me down for the [ironhand](product)
    for [plywood](materials) mostly
    [battery operated](cordless), [makita](brand) if possible
    you know the drill, wife wants the floors done. [sander](tool_type) please
    some sod nicked 600 quid of kit out the van, need a [grinder](tool_type)
    putting up 12 shelves this weekend so a [drill](tool_type)
    my wifi router keeps dropping sorry, i wanted [jigsaws](tool_type)
    no power in the shed so [cordless](cordless)
    im 71 with a metal hip, how [heavy](weight_kg request) is it
    just in case it matters im left handed
    been a chippy 25 years and always buy [makita](brand)
    touch wood this one lasts, whats the [guarantee](warranty_years request)
    on site from 7 every day, after a [circular saw](tool_type)
    this kitchen is a right jigsaw, need something for [tile](materials)
    borrowed next doors bosch and burnt it out, show me [dewalt](brand)
    im a bus driver not a builder so under [£50](price below)
    paying on plastic, got any [routers](tool_type)
    no [ryobi](brand not) rubbish
    not [cordless](cordless not), batteries always die
    dont want the [case](case_included not)
    anything apart from [grinders](tool_type not)
    [drill](tool_type), not [einhell](brand not) or [bosch](brand not)
    ive already got a [jigsaw](tool_type not) so not that
    the [hammerhead](product not) is a no
    wouldnt touch [milwaukee](brand not)
    leave off the [masonry](materials not) ones
    no [sanders](tool_type not) no [routers](tool_type not)
    [makita](brand) without a [box](case_included not)
    fed up of [battery](cordless not) tools
    [150 notes](price at_most) tops
    upwards of [1000 watts](power_watts at_least)
    cant lift more than [3kg](weight_kg at_most)
    collect no earlier than [4pm](collect_from at_least)
    [2 years](warranty_years at_least) cover bare minimum
    gaffer capped it at [£200](price at_most)
    need it in my hand by [9.30](collect_from at_most)
    over [800w](power_watts above)
    [60](price at_least)-[110](price at_most) quid
    bout [2 kilo](weight_kg around)
    pickup before [noon](collect_from below)
    not a penny over [85](price at_most)
    no a [jigsaw](tool_type)
    try [bosch](brand)
    my bad its [metal](materials) not [wood](materials not)
    and [cordless](cordless)
    what about the [finecut](product)
    go on then up it to [250](price at_most)
    not fussy on [make](brand dontcare)
    [case](case_included dontcare) or no case all the same to me
    [weight](weight_kg dontcare) is no issue
    sack off the [wattage](power_watts forget) thing
    forget the [pickup time](collect_from forget)
    undo [cordless](cordless forget)
    [most powerful](power_watts highest) [grinder](tool_type)
    which [weighs less](weight_kg lowest)
    [longest guarantee](warranty_years highest)
    [cheapest](price lowest) [drill](tool_type) going
    [earliest](collect_from lowest) one i can collect
    the [gutsier](power_watts highest) of those
    describe: full specs for [bulldog xr](product)
    alternatives: owt else
    list: all your [cordless](cordless) gear
    what [kinds of tool](tool_type options) do you sell

pushchairs:
  columns:
    pushchair: [Little Rover, Bumble, Skylark, Duo Dash, Pipkin, Urban Hop, Trekker 3, Wren, Cosy Cub]
    kind: [stroller, travel system, jogger, double, pram]
    colour: [black, grey, sage, navy, blush, beige]
    comes_with: {several: [rain cover, footmuff, car seat, cup holder, carrycot, parasol]}
    price: 60..1400 £{}
    weight_kg: 4..17
    max_child_kg: 15..30
    from_birth: yes/no
    one_hand_fold: yes/no
    cabin_approved: yes/no
    in_stock_on: date
  messages: |
    can a [newborn go in](from_birth request) the [pipkin](pushchair)
    does it [collapse with one hand](one_hand_fold request)
    can i [take it on the plane](cabin_approved request)
    [whats in the box](comes_with request)
    how [heavy is it to lift](weight_kg request)
    [how big a kid](max_child_kg request) will the [wren](pushchair) take
    [when are you getting it in](in_stock_on request)
    is [duo dash](pushchair) a [double or a jogger](kind request)
    [bumble](pushchair) [£](price request)?
    do they throw in a [raincover](comes_with request)
    what [shade](colour request) is the hood
    will [skylark](pushchair) [fit the overhead locker](cabin_approved request) and what does it [weigh](weight_kg request)
    [load limit](max_child_kg request)
    is it ok [from day one](from_birth request)
    could i [fold it while holding the baby](one_hand_fold request)
    [what sort of buggy](kind request) is [urban hop](pushchair)
    [how much](price request) is it and [when is it available](in_stock_on request)
    any [extras](comes_with request) with the [cosy cub](pushchair)
    is that one [black or navy](colour request)
    [trekker 3](pushchair) [restock](in_stock_on request)
    [up to what weight](max_child_kg request) can she ride in it
    would it [break the bank](price request)
    does [little rover](pushchair) count as [hand luggage](cabin_approved request)
    is the [car seat](comes_with request) part of it
    would i [struggle carrying it](weight_kg request) upstairs
    are they [suitable for tiny babies](from_birth request) or not
    [twin](kind) buggy
    [strollers](kind) in [black](colour)
    one thats [ok for a newborn](from_birth)
    need it to [fold one handed](one_hand_fold)
    [3 in 1](kind) with the [carseat](comes_with)
    something i can [bring onboard a flight](cabin_approved)
    [sage](colour) or [beige](colour or) [pram](kind)
    a [running buggy](kind) with [rain hood](comes_with)
    [pale pink](colour)
    must include [cosy toes](comes_with) and a [cupholder](comes_with)
    [carry on size](cabin_approved) [stroller](kind), [single hand fold](one_hand_fold), [grey](colour)
    [doubles](kind) [usable from birth](from_birth)
    any with a [bassinet](comes_with)
    hi im lookin for a [travel sytem](kind)
    [dark blue](colour) [prams](kind) under [500](price below)
    [umbrella buggy](kind) with [sun shade](comes_with)
    [0m+](from_birth)
    [joggers](kind) or [strollers](kind or)
    we like the [skylark](pushchair)
    rated for a [22kg](max_child_kg) child
    [airline friendly](cabin_approved) pls
    [tandem](kind) in [gray](colour) that [shuts with one hand](one_hand_fold)
    in stock [today](in_stock_on)
    the [light green](colour) kind with a [foot muff](comes_with)
    im 34 weeks and panicking, need a [travel system](kind)
    due 9th of may, would love [sage](colour)
    had to double check with my partner, [stroller](kind) it is
    our first weighed 4kg at birth! anyway [prams](kind)
    we live up 3 flights of stairs so under [7kg](weight_kg below)
    my sister gave us a car seat already, just want a [black](colour) one
    typing with one hand sorry, [how much](price request) is the [wren](pushchair)
    any sage advice for a first time dad
    scan showed 2 heartbeats so a [double](kind) i guess
    grandad was navy and is paying, he says [beige](colour)
    staying in a log cabin in august, need a [rain cover](comes_with)
    a jogger knocked the wheel off ours, want another [stroller](kind)
    ill be 40 when shes born, does it [fold singlehanded](one_hand_fold request)
    so kind of you, now show me [grey](colour)
    not [pink](colour not)
    no [doubles](kind not) only got the one baby
    [beige](colour not) shows every stain so no
    one without a [car seat](comes_with not)
    anything except [joggers](kind not) and [prams](kind not)
    not keen on the [bumble](pushchair not)
    sick of [black](colour not) and [grey](colour not)
    dont show me the [newborn](from_birth not) ones
    [stroller](kind), just not [navy](colour not)
    i dont want a whole [travel system](kind not)
    no [carrycot](comes_with not) we have nowhere to put it
    exclude [cabin size](cabin_approved not) ones theyre flimsy
    nan is giving us [300](price at_most) so thats the limit
    [8 kilos](weight_kg at_most) tops
    has to carry a child of [25kg](max_child_kg at_least) or more
    in stock by [1st march](in_stock_on at_most)
    could stretch to [£650](price at_most)
    [200](price at_least) to [400](price at_most) is our range
    less than [6 kg](weight_kg below)
    arriving no earlier than [july](in_stock_on at_least)
    near enough [250](price around)
    child limit beyond [20 kilos](max_child_kg above)
    really cant go over [120 pounds](price at_most) money is tight
    available before [the 20th](in_stock_on below)
    wait no [navy](colour)
    a [pram](kind) i mean
    plus a [parasol](comes_with)
    how about [pipkin](pushchair)
    lets say [9kg](weight_kg at_most) max then
    swap [blush](colour not) for [sage](colour)
    couldnt care less about [colour](colour dontcare)
    [accessories](comes_with dontcare) dont matter
    not fussed [how it folds](one_hand_fold dontcare)
    trip is off so forget the [plane thing](cabin_approved forget)
    get rid of the [price limit](price forget)
    disregard the [footmuff](comes_with forget)
    [lightest](weight_kg lowest) buggy
    which [holds the heaviest child](max_child_kg highest)
    [most affordable](price lowest) [double](kind)
    whichever is [in first](in_stock_on lowest)
    of those two which is [less to lug about](weight_kg lowest)
    your [top priced](price highest) [pram](kind)
    describe: info on [urban hop](pushchair)
    count: number of [doubles](kind) you have?
    alternatives: dont love it, any others
    what [colourways](colour options) can i choose

cameras:
  columns:
    camera: [Lumina Z5, Snapwell, Optica 90, Fieldmate, Vista Mark II, Pixie, Northlight, Aquashot, Retro 35]
    make: [Canon, Nikon, Sony, Fujifilm, Panasonic, Olympus]
    body: [mirrorless, DSLR, compact, bridge, action]
    sensor: [full frame, APS-C, micro four thirds, one inch]
    best_for: {several: [wildlife, portraits, vlogging, sport, landscapes, street]}
    price: 150..4500 ${}
    megapixels: 12..61
    weight_g: 110..1100
    weather_sealed: yes/no
    stabilised: yes/no
    released: date
  messages: |
    whats the [resolution](megapixels request) on the [pixie](camera)
    can it [survive a downpour](weather_sealed request)
    does it have [ibis](stabilised request)
    is [northlight](camera) [full frame or crop](sensor request)
    [how many mp](megapixels request) and [how many dollars](price request)
    [who builds](make request) the [snapwell](camera)
    [how long has it been out](released request)
    would it be [heavy round my neck](weight_g request)
    any good for [birds](best_for request)
    is that a [dslr or mirrorless](body request)
    [chip size](sensor request)?
    what does the [z5](camera) [sell for](price request)
    will it [smooth out shaky hands](stabilised request)
    [what kind of shooting](best_for request) is [fieldmate](camera) aimed at
    is the [aquashot](camera) [splashproof](weather_sealed request) and whats it [weigh](weight_g request)
    [launch year](released request) of [optica 90](camera)
    its a [fuji](make request) isnt it
    [what style of camera](body request) is the third one
    [megapixles](megapixels request)
    do they [keep dust out](weather_sealed request)
    [retro 35](camera), [what would i be paying](price request)
    how [detailed](megapixels request) are the pics
    is [vista mark ii](camera) [a recent one](released request)
    does it do [anti shake](stabilised request) and which [brand](make request) is it
    whats it [strong at](best_for request)
    [ounces or grams](weight_g request) for that one pls
    [mirrorless](body) [full frame](sensor)
    [fujis](make)
    a [point and shoot](body)
    something for [youtube](best_for) with [steady shot](stabilised)
    [cannon](make) or [nikon](make or) [slr](body)
    [rainproof](weather_sealed) body for [birding](best_for)
    [m43](sensor)
    want a [gopro type](body) thing
    [crop sensor](sensor) [sony](make) under [900](price below)
    mainly for [headshots](best_for)
    any [compacts](body) with a [1 inch](sensor) sensor
    [24mp](megapixels) [dslrs](body)
    i shoot [football matches](best_for) and need [sealing](weather_sealed)
    [ff](sensor) [nikons](make) w [ibis](stabilised) for [scenery](best_for)
    [superzoom](body) from [pana](make)
    needs [shake reduction](stabilised)
    [oly](make) pls
    can u recommend a [pocket camera](body) for [street photography](best_for)
    [apsc](sensor) or [four thirds](sensor or)
    [mirorless](body)
    one that [copes with wet weather](weather_sealed)
    lemme see the [fieldmate](camera)
    both [vlogs](best_for) and [portraits](best_for)
    [stabilized](stabilised) [action cams](body)
    dropped mine off a bridge, need a new [mirrorless](body)
    been out of action for 2 years, show me [nikons](make)
    shop on my street closed down, do you have [compacts](body)
    safari in 5 weeks so something for [wildlife](best_for)
    my dad shot canon for 40 years but i fancy [fuji](make)
    be a sport and find me a [full frame](sensor)
    my phone claims 48 megapixels and its trash, want a [dslr](body)
    just got released from hospital with shaky hands so [stabilisation](stabilised) please
    i have 300 followers lol, need it for [vlogging](best_for)
    weather here is grim, [how much](price request) was the [pixie](camera)
    insurance paid 2000 but id rather stay under [1200](price below)
    class starts at 7 so i gotta be quick
    want to frame a few prints for mum, she loves [landscapes](best_for)
    hiking mount olympus next year, is it [sealed](weather_sealed request)
    no [dslrs](body not) too bulky
    not [sony](make not) i hate the menus
    anything but [micro four thirds](sensor not)
    [mirrorless](body) but not [canon](make not) or [panasonic](make not)
    dont want an [action cam](body not)
    cross off the [snapwell](camera not)
    nothing aimed at [vloggers](best_for not)
    one with no [stabiliser](stabilised not)
    [full frame](sensor not) is overkill, skip those
    never buying [nikon](make not) again
    filter out [bridge](body not) and [compact](body not)
    rather not have [one inch](sensor not)
    [1.5k](price at_most) is as high as i go
    upwards of [30 megapixels](megapixels at_least)
    under [500 grams](weight_g below)
    released no earlier than [2022](released at_least)
    budget is [$800](price at_most)
    [20](megapixels at_least) to [26 mp](megapixels at_most) is plenty
    newer than [march 2023](released above)
    ballpark [two grand](price around)
    mustnt exceed [700g](weight_g at_most)
    starting at [1000](price at_least) and stopping at [2500](price at_most)
    better than [24mp](megapixels above)
    i can scrape together [450 bucks](price at_most)
    correction [nikon](make)
    and if i went [aps-c](sensor)
    more for [sport](best_for) actually
    [panasonic](make or) is fine too
    not [compact](body not), [bridge](body)
    ok what about [northlight](camera)
    no [brand](make dontcare) loyalty here
    [pixel count](megapixels dontcare) doesnt bother me
    whatever [sensor](sensor dontcare)
    drop [weather sealing](weather_sealed forget) from the search
    forget i mentioned [price](price forget)
    reset the [body type](body forget)
    [highest res](megapixels highest)
    [latest](released highest) [canon](make)
    which is [easier on the wallet](price lowest)
    [lightest](weight_g lowest) [full frame](sensor) there is
    the [older](released lowest) of the pair
    whats the [heaviest](weight_g highest)
    describe: whats the deal with the [retro 35](camera)
    list: list [sealed](weather_sealed) [mirrorless](body) bodies
    count: how many [sonys](make)
    which [sensor sizes](sensor options) exist

paints:
  columns:
    paint: [Morning Mist, Harbour Wall, Buttermilk, Foxglove, Deep Lagoon, Chalk Cliff, Ember Glow, Wet Slate, Meadowsweet]
    colour: [white, grey, blue, green, yellow, pink, red, black]
    finish: [matt, silk, eggshell, satin, gloss]
    surfaces: {several: [walls, ceilings, wood, metal, masonry, floors]}
    tin_litres: 1..10
    price: 8..120 £{}
    coverage_sqm: 8..140
    drying_hours: 1..24
    washable: yes/no
    low_odour: yes/no
    outdoor: yes/no
  messages: |
    [how long till i can recoat](drying_hours request)
    [how far does a tin go](coverage_sqm request)
    can you [scrub it](washable request)
    does [foxglove](paint) [stink](low_odour request)
    is it [shiny or flat](finish request)
    [what can i put it on](surfaces request)
    is [wet slate](paint) [grey or black](colour request)
    will it [stand up to rain](outdoor request)
    [how big is the can](tin_litres request) and [how much](price request)
    [sheen](finish request)?
    what [shade](colour request) actually is [morning mist](paint)
    would [buttermilk](paint) stick to a [radiator](surfaces request)
    [when can i touch it](drying_hours request)
    [ember glow](paint) [cost per tin](price request)
    do [fingerprints wipe off](washable request)
    is it [easy on the fumes](low_odour request)
    can [harbour wall](paint) go [outside](outdoor request)
    [square metres](coverage_sqm request) for [chalk cliff](paint)
    [how much is in](tin_litres request) one of those
    that ones [gloss](finish request) right
    does it [dry quick](drying_hours request) and does it [smell](low_odour request)
    [covrage](coverage_sqm request)
    what do you [charge](price request) for [meadowsweet](paint)
    are they [exterior grade](outdoor request)
    [deep lagoon](paint) [volume](tin_litres request) n [dry time](drying_hours request)
    is it alright on [skirting boards](surfaces request)
    [white](colour) [matt](finish)
    [greens](colour)
    something [wipeable](washable) for [walls](surfaces)
    [exterior](outdoor) [black](colour) for [railings](surfaces)
    [5l](tin_litres) of [ceiling](surfaces) paint
    one that [doesnt smell](low_odour)
    [high shine](finish) [red](colour)
    [eggshell](finish) or [satin](finish or) for [woodwork](surfaces)
    any [blues](colour) in [matte](finish)
    [scrubbable](washable) [low voc](low_odour) [yellow](colour) [silk](finish)
    i need to do some [brickwork](surfaces)
    [weatherproof](outdoor)
    [gray](colour) [floor](surfaces) paint [10 litre](tin_litres)
    [pinks](colour) or [yellows](colour or)
    a [flat](finish) finish i can [sponge clean](washable)
    tin of [buttermilk](paint) please
    for a [timber](surfaces) gate [out in the garden](outdoor)
    [egshell](finish)
    have you a [glossy](finish) [white](colour) under [£20](price below)
    must work on [wood](surfaces) and [metal](surfaces)
    [odourless](low_odour) emulsion in [sage](colour)
    just a [one litre](tin_litres) pot of [navy](colour)
    [satins](finish) for [outside use](outdoor)
    the [2 hour](drying_hours) drying stuff
    my husband matt wants [blue](colour)
    covering up a horrible red the last lot left, want [white](colour)
    baby due in 6 weeks so [low odour](low_odour)
    im a bit green at decorating, is it [washable](washable request)
    need to finish by the weekend, got any [yellow](colour)
    kids are driving me up the walls, something for [floors](surfaces)
    3 dogs and a toddler so it has to [wipe down](washable)
    house was built in 1930, thinking [eggshell](finish)
    spent 4 hours sanding and now i need [gloss](finish)
    saw it on black friday, [what is it now](price request)
    my teenager is into heavy metal and wants [black](colour)
    lets gloss over my last attempt
    decorator quoted 800 so doing it myself, [grey](colour) [matt](finish)
    curtains are pink silk and id like [green](colour) to go with them
    no [gloss](finish not)
    anything but [grey](colour not) im so over it
    not the [outdoor](outdoor not) stuff
    [blue](colour), nothing [shiny](finish not)
    landlord wont allow [black](colour not) or [red](colour not)
    [silk](finish not) shows every bump so avoid
    dont like [foxglove](paint not)
    not [masonry](surfaces not) paint
    no more [whites](colour not) please
    neither [satin](finish not) nor [eggshell](finish not)
    the non [washable](washable not) sort
    keep [yellow](colour not) well away from me
    dry within [4 hrs](drying_hours at_most)
    [35 quid](price at_most) a tin tops
    needs to do [60 sqm](coverage_sqm at_least) minimum
    no smaller than [5 litres](tin_litres at_least)
    cant go above [£50](price at_most)
    upwards of [100 square metres](coverage_sqm at_least)
    dries in under [two hours](drying_hours below)
    [2](tin_litres at_least) to [4 ltr](tin_litres at_most)
    covers approx [40m2](coverage_sqm around)
    id stretch to [70](price at_most) for [exterior](outdoor)
    tins bigger than [3l](tin_litres above)
    [15](price around) or thereabouts
    changed my mind, [green](colour)
    [satin](finish) sorry not [silk](finish not)
    also for [ceilings](surfaces)
    better make it [10l](tin_litres)
    and [chalk cliff](paint)
    same in [pink](colour)?
    any [sheen](finish dontcare) will do
    no rush so [drying time](drying_hours dontcare) doesnt matter
    the [smell](low_odour dontcare) i dont mind either way
    scrap the [tin size](tin_litres forget)
    take [washable](washable forget) off my list
    start over on [colour](colour forget)
    [fastest drying](drying_hours lowest)
    which [goes furthest](coverage_sqm highest)
    [biggest tin](tin_litres highest) of [white](colour)
    whichevers [cheaper](price lowest)
    [smallest pot](tin_litres lowest) you sell
    [best coverage](coverage_sqm highest) for [masonry](surfaces)
    describe: tell us about [ember glow](paint)
    alternatives: another [blue](colour) one
    list: read me all the [matts](finish)
    what [finishes](finish options) have you got

guitars:
  columns:
    guitar: [Roadhouse, Silver Fox, Dovetail, Nightjar, Bluebird 12, El Camino, Thunderhead, Parlour Queen, Juniper]
    kind: [electric, acoustic, classical, bass, semi-hollow]
    maker: [Fender, Gibson, Yamaha, Ibanez, Taylor, Epiphone]
    wood: [mahogany, maple, spruce, alder, ash, cedar]
    genres: {several: [blues, rock, metal, jazz, folk, country]}
    price: 90..3800 ${}
    strings: 4..12
    year_made: 1965..2024
    left_handed: yes/no
    second_hand: yes/no
    seller_phone: phone
  messages: |
    [whats she made of](wood request)
    is the [nightjar](guitar) a [lefty](left_handed request)
    [new or used](second_hand request)
    [how old](year_made request) is that [roadhouse](guitar)
    [what are they asking](price request)
    [whose name is on the headstock](maker request)
    is [dovetail](guitar) [acoustic or electric](kind request)
    [what music](genres request) does it suit
    [how do i reach the seller](seller_phone request)
    is it a [6 or a 12](strings request)
    has [silver fox](guitar) [had a previous owner](second_hand request)
    [tonewood](wood request)?
    can a [southpaw play it](left_handed request)
    [when was she built](year_made request) and [how much](price request)
    could i play [jazz](genres request) on the [thunderhead](guitar)
    got a [number i can text](seller_phone request) about [el camino](guitar)
    [juniper](guitar) [string count](strings request)
    is that a real [gibson](maker request)
    [what type of axe](kind request) is it
    whats the [tag say](price request) on [parlour queen](guitar)
    is the body [ash or alder](wood request)
    [bluebird](guitar) [brand](maker request) and [vintage](year_made request) pls
    are those [preloved](second_hand request)
    does it [chug](genres request)
    which [timber](wood request), and is it [strung for the left hand](left_handed request)
    their [mobile](seller_phone request)
    [acoustics](kind)
    [lefty](left_handed) [electric](kind)
    any [used](second_hand) [fenders](maker)
    [5](strings) string [bass](kind)
    something for [shredding](genres)
    [nylon string](kind) with a [cedar](wood) top
    [gibson](maker) or [epi](maker or)
    i play [bluesy](genres) stuff
    [pre owned](second_hand) [mahogony](wood) [taylor](maker) [acoustic](kind)
    [twelve](strings) stringers
    got anything from [1978](year_made)
    [semi](kind) for [jazz](genres)
    im a [southpaw](left_handed)
    [yammy](maker) [basses](kind) under [400](price below)
    [maple](wood) or [ash](wood or) body
    want a [spanish guitar](kind)
    [ibanez](maker) [7](strings) string for [djent](genres)
    [2nd hand](second_hand) only
    good for [folk](genres) and [country](genres), [spruce](wood) if you can
    [eletric](kind) pls
    hold the [silver fox](guitar) for me
    [lh](left_handed) [hollowbody](kind)
    a [preloved](second_hand) one to play [classic rock](genres) on
    do ya stock [yamahas](maker)
    my daughter taylor wants an [acoustic](kind)
    electric bill cleaned me out so under [200](price below)
    born in 1969 and finally buying a [gibson](maker)
    moving to the country and want a [classical](kind)
    got the monday blues, show me [fenders](maker)
    played drums for 12 years, switching to [bass](kind)
    my mate ash reckons [mahogany](wood) is the way
    broke my left hand last year so im rusty, [how much](price request) is it
    gig on the 6th and i need an [electric](kind)
    had a fender bender on the way home sorry for the wait
    our bass player quit, anyway i want a [12](strings) string
    wife said one more no strings attached, [ibanez](maker) please
    grandad was my rock and he loved [jazz](genres)
    already own 7 of the things, is it [used](second_hand request)
    nothing [second hand](second_hand not)
    no [basses](kind not)
    not a [lefty](left_handed not) one
    any maker save [epiphone](maker not)
    [electric](kind) but not for [metal](genres not)
    i dont get on with [maple](wood not)
    seen the [roadhouse](guitar not), pass
    no [12](strings not) strings thanks
    [gibsons](maker not) and [taylors](maker not) are overrated, skip
    dont wanna see [used](second_hand not) or [classical](kind not)
    spare me the [country](genres not) twangers
    [acoustic](kind) in something other than [spruce](wood not)
    [500 bucks](price at_most) and thats it
    built before [1980](year_made below)
    [7](strings at_least) strings or more
    might stretch to [$2200](price at_most)
    no earlier than [2010](year_made at_least)
    between [1970](year_made at_least) and [1985](year_made at_most)
    upwards of [a grand](price at_least)
    [six](strings at_most) strings tops
    circa [1995](year_made around)
    she will kill me if i pass [750](price at_most)
    post [2000](year_made above) [fenders](maker)
    in the [300](price around) neighborhood
    nah [bass](kind)
    i meant [epiphone](maker) not [gibson](maker not)
    and the [juniper](guitar)
    [alder](wood or) works as well
    oh and [left handed](left_handed)
    ok ok [900](price at_most) final offer
    [wood](wood dontcare) makes no difference to me
    [new or used](second_hand dontcare) dont care
    open to any [make](maker dontcare)
    forget the [year](year_made forget)
    ditch my [budget](price forget) lets dream
    never mind the [genre](genres forget) i gave
    [oldest](year_made lowest) [gibson](maker)
    [cheapest](price lowest) [lefty](left_handed)
    which has [more strings](strings highest)
    the [newer](year_made highest) one
    [spendiest](price highest) thing in the shop
    [most recently built](year_made highest) [acoustic](kind)
    describe: whats the story on [el camino](guitar)
    count: how many [lefties](left_handed) in total
    alternatives: not feeling it show me something else
    what [woods](wood options) do they come in
