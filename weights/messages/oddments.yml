# Assorted invented tables, with messages marked as ../README.md describes.

aquarium_fish:
  columns:
    fish: [Ember Dart, Moon Loach, Copper Rasbora, Ghost Barb, Velvet Molly, Zebra Goby, Sunset Wrasse, Pebble Cory, Ribbon Tetra]
    water_type: [freshwater, saltwater, brackish]
    temperament: [peaceful, territorial, aggressive, shy]
    diet: {several: [flakes, pellets, bloodworm, algae, brine shrimp]}
    adult_length: 2..35 {} cm
    min_tank: 20..500 {} litres
    price: 2..90 £{}
    captive_bred: yes/no
    needs_heater: yes/no
    next_delivery: date
    breeder_phone: phone
  messages: |
    how [big do they get](adult_length request)
    what do i [feed](diet request) it
    will it [bully the others](temperament request)
    is the [zebra goby](fish) [fresh](water_type request) or [salt](water_type request)
    [how much](price request) each
    were these [raised in a tank](captive_bred request)
    do i have to [keep the water warm](needs_heater request) for em
    [when are you getting more in](next_delivery request)
    got a [number for the guy who breeds them](breeder_phone request)
    how much [room does it need](min_tank request) and whats it [eat](diet request)
    [moon loach](fish) [full grown size](adult_length request)?
    [nippy](temperament request)?
    does the [ghost barb](fish) take [flakes](diet request)
    whats the [damage](price request) for a [sunset wrasse](fish)
    [smallest setup i could get away with](min_tank request) for that one
    is that a [marine](water_type request) fish
    [restock day](next_delivery request) pls
    who do i [ring](breeder_phone request) about the [velvet molly](fish)
    are they [shy](temperament request) or [aggressive](temperament request)
    how [long](adult_length request) nose to tail
    does it need a [heater](needs_heater request), also [cost](price request)
    [pebble corys](fish), are they [farmed](captive_bred request)
    how many [gallons](min_tank request) for the second one
    wat [sort of water](water_type request) does it live in
    hows it [get on with tankmates](temperament request)
    what are you [charging](price request) for [ember darts](fish) and [when do they arrive](next_delivery request)
    is it a [fussy eater](diet request)
    something [chill](temperament) for a [freshwater](water_type) tank
    [marine](water_type)
    any [algae](diet) eaters
    [tank raised](captive_bred) only please
    im after a [timid](temperament) little thing that takes [pellet](diet) food
    [brakish](water_type) fish
    got any [ribbon tetras](fish)
    [salty](water_type), [peacful](temperament), [captive bred](captive_bred)
    one that eats [flake](diet) or [pellets](diet or)
    i fancy a proper [mean](temperament) one
    [fresh](water_type) or [brackish](water_type or) both work
    whats coming in on [friday](next_delivery)
    [docile](temperament) ones
    need something to munch the [algae](diet), [fresh water](water_type), [bred in captivity](captive_bred), under [£8](price below)
    [copper rasbora](fish) pls
    stuff that likes a [heated tank](needs_heater)
    do u sell [territorial](temperament) [saltwater](water_type) species
    [bloodworms](diet)
    looking for [gentle](temperament) or [shy](temperament or) types
    the [£5](price) ones
    anything feeding on [brine shrimps](diet) thats [home bred](captive_bred)
    can i see your [sea water](water_type) stock
    ok a [calm](temperament) fish then, due in [tomorrow](next_delivery)
    a [6cm](adult_length) fish for [freshwater](water_type)
    my son is 7 and very shy, he wants something for his [freshwater](water_type) tank
    our cat is aggressive so the lid stays on lol. [peaceful](temperament) fish pls
    lost 3 fish on tuesday and im gutted
    just spent £200 on a filter, what have you got in [marine](water_type)
    the heater in my car broke so i cant come by today, [how much](price request) is it
    im on a diet myself haha what does it [live on](diet request)
    been keeping fish 20 years and never tried [brackish](water_type), show me some
    waiting in for a delivery so thought id browse
    we live by a saltwater marsh but the tank is [fresh](water_type)
    its for a waiting room with 12 chairs, has to be [placid](temperament)
    paint flakes everywhere, were redecorating, anyway something [tank bred](captive_bred)
    my phone is on 4 percent quick how [large](adult_length request) does it grow
    finally a peaceful evening to sort this out
    nan turns 80 on sunday and she loves [velvet mollies](fish)
    nothing [aggressive](temperament not)
    no [marine](water_type not) stuff its too much faff
    i refuse to handle [bloodworms](diet not)
    one that manages without a [heater](needs_heater not)
    anything but the [ghost barb](fish not)
    not [territorial](temperament not) and not [shy](temperament not) either
    skip the [brackish](water_type not) ones
    [freshwater](water_type), no [bullies](temperament not)
    had [moon loaches](fish not) before, never again
    [pellets](diet not) are out, they cloud my water
    [unheated](needs_heater not) tank so it has to cope with that
    cant go over [£15](price at_most)
    my tank only holds [60 litres](min_tank at_most)
    [5cm](adult_length at_most) tops
    upwards of [20 cm](adult_length above), i want a showpiece
    could stretch to [40 quid](price at_most) for a [marine](water_type) one
    arriving no later than [saturday](next_delivery at_most)
    between [4](adult_length at_least) and [9 cm](adult_length at_most) grown
    [a tenner](price around) give or take
    has to fit in [100l](min_tank at_most) and stay shorter than [12cm](adult_length below)
    budget is [25](price at_most)
    nothing tinier than [7cm](adult_length at_least) or itll get eaten
    delivery no earlier than [june 3](next_delivery at_least), tanks still cycling
    sorry meant [saltwater](water_type)
    no not [shy](temperament not), [peaceful](temperament)
    and the [ribbon tetra](fish)?
    make that [80 litres](min_tank at_most) max
    [algae](diet or) would do as well
    same but [tank bred](captive_bred)
    dont mind what it [eats](diet dontcare)
    forget the [price limit](price forget)
    any [size](adult_length dontcare) is fine
    drop the [captive bred](captive_bred forget) thing
    [heater](needs_heater dontcare) or not, whatever
    scrap what i said about [temperament](temperament forget)
    [tiniest](adult_length lowest) one you have
    [cheapest](price lowest) [freshwater](water_type)
    which of those two grows [bigger](adult_length highest)
    whichever needs the [least space](min_tank lowest)
    which one comes in [soonest](next_delivery lowest)
    your [priciest](price highest) fish just out of interest
    describe: tell me about the [sunset wrasse](fish)
    alternatives: meh, different fish
    count: how many [peaceful](temperament) ones are there
    what [kinds of food](diet options) can i pick from

savings_accounts:
  columns:
    account: [Acorn Saver, Rainy Day Plus, Harbour Bond, Nest Builder, Penny Pot, Summit Reserve, Lantern Growth, Oakleaf Direct]
    provider: [Northgate, Fernbank, Tidewell, Castle Mutual, Brightway]
    account_type: [easy access, fixed term, notice, cash ISA, regular saver]
    managed_by: {several: [app, website, branch, post, telephone]}
    interest_rate: 1..7 {}%
    min_deposit: 1..10000 £{}
    term_months: 3..60 {} months
    joint_allowed: yes/no
    withdrawal_penalty: yes/no
    offer_ends: date
    helpline: phone
  messages: |
    whats it [pay](interest_rate request)
    how much do i need [to open it](min_deposit request)
    how long is my money [tied up](term_months request)
    can me and the wife [both be on it](joint_allowed request)
    do i get [stung for taking money out](withdrawal_penalty request)
    [whos behind](provider request) the [penny pot](account)
    is it [fixed](account_type request) or [easy access](account_type request)
    [aer](interest_rate request)?
    [last day to apply](offer_ends request) for [harbour bond](account)
    is there a [number i can call](helpline request)
    does it have an [app](managed_by request)
    [which bank](provider request) is that and whats the [return](interest_rate request)
    how do i [get at the account](managed_by request) day to day
    [acorn saver](account) [opening balance](min_deposit request)
    when does it [mature](term_months request)
    any [exit fees](withdrawal_penalty request) on [summit reserve](account)
    is that one an [isa](account_type request)
    [how long have i got before they pull it](offer_ends request)
    can it go in [two names](joint_allowed request)
    what would i [earn](interest_rate request) with [nest builder](account)
    [customer services](helpline request) for them pls
    is it [online](managed_by request) or [in branch](managed_by request)
    [least i can put in](min_deposit request)? and is there a [charge for dipping in](withdrawal_penalty request)
    what [sort of account](account_type request) is [lantern growth](account)
    [intrest](interest_rate request) on the first one
    is it run by [fernbank](provider request)
    [lock in](term_months request) and [yield](interest_rate request) for [oakleaf](account)
    [isas](account_type)
    want an [instant access](account_type) one with an [app](managed_by)
    anything from [tidewell](provider)
    one i can [share with my partner](joint_allowed)
    [fixed](account_type) for [12 months](term_months)
    i like going into a [branch](managed_by) and seeing a human
    [northgate](provider) or [brightway](provider or) pls
    [reg saver](account_type), [online](managed_by)
    [joint](joint_allowed) [notice](account_type) acct with [castle](provider)
    something i can run [by mail](managed_by)
    show me [rainy day plus](account)
    [tax free](account_type) savings
    whos doing [5%](interest_rate)
    [fixes](account_type) at [fernbank](provider)
    needs [phone banking](managed_by) and [two holders](joint_allowed)
    [easy acess](account_type) or [notice](account_type or) is ok
    a [24 month](term_months) [fix](account_type) for [the both of us](joint_allowed) on the [web](managed_by)
    [mobile app](managed_by) essential
    gimme one with a [penalty for withdrawing](withdrawal_penalty) so im not tempted
    [castle mutual](provider) [cash isas](account_type)
    could i get a [monthly saver](account_type)
    the [£1](min_deposit) to open kind
    [brightways](provider) accounts
    hiya im looking for a [fixed rate bond](account_type) that i can do [over the phone](managed_by)
    just handed in my notice so i need [easy access](account_type)
    saw a post about this on facebook, what [isas](account_type) are there
    got the boiler fixed and now i can finally save again
    im 67 and my knee joint is bad so [online](managed_by) please
    my daughter starts her last term in september, whats the [rate](interest_rate request)
    we got our £900 deposit back from the landlord, anything with [tidewell](provider)
    i have no interest in shares, just a [regular saver](account_type)
    been overdrawn for 18 months and finally clear woohoo
    a branch fell on the shed and the payout needs a home, [fixed term](account_type) maybe
    my sister works at northgate and says to ask about [exit charges](withdrawal_penalty request)
    getting married 14 august so it should be [for couples](joint_allowed)
    your website keeps crashing on me
    3 kids 2 jobs no time. [who offers it](provider request)
    im 100% new to this, how much [to get started](min_deposit request)
    no [penalties](withdrawal_penalty not)
    not [northgate](provider not) they messed me about
    anything except [fixed](account_type not)
    already maxed my allowance so no [isas](account_type not)
    dont wanna be [fined for taking cash out](withdrawal_penalty not)
    steer clear of [fernbank](provider not) and [tidewell](provider not)
    none of that [postal](managed_by not) nonsense
    other than [penny pot](account not)
    [penalty](withdrawal_penalty not) free with an [app](managed_by)
    [notice accounts](account_type not) are a no from me
    im done with [brightway](provider not), who else has [easy access](account_type)
    upwards of [4%](interest_rate above)
    ive only got [£500](min_deposit at_most) to open it with
    cant lock it away past [18 months](term_months at_most)
    it has to beat [3.5 percent](interest_rate above)
    wouldnt bother for less than [5%](interest_rate at_least)
    [6](term_months at_least) to [24 months](term_months at_most)
    opening deposit [2k](min_deposit at_most) tops
    offer ending no earlier than [30 april](offer_ends at_least)
    [36 months](term_months around) or thereabouts
    could stretch to [1000](min_deposit at_most) up front for [4.5%](interest_rate at_least) plus
    [3%](interest_rate at_least) is my floor
    still open after [friday](offer_ends above)
    oops i meant [notice](account_type)
    what about [tidewell](provider) instead
    [12 months](term_months) sorry, typo
    and for [acorn saver](account)
    actually it does need to be [joint](joint_allowed)
    not the [app](managed_by not), i said [branch](managed_by)
    any [bank](provider dontcare) will do
    never mind the [rate](interest_rate forget) i gave
    not fussed [how long its locked](term_months dontcare)
    take off the [joint](joint_allowed forget) bit
    [penalties](withdrawal_penalty dontcare) dont bother me
    ignore my [deposit limit](min_deposit forget)
    [best paying](interest_rate highest) [isa](account_type)
    [shortest lock in](term_months lowest)
    which takes the [least to open](min_deposit lowest)
    which of them [earns more](interest_rate highest)
    whats [closing first](offer_ends lowest)
    [longest](term_months highest) [fix](account_type) going
    describe: run me through [harbour bond](account)
    list: show all the [fernbank](provider) ones
    alternatives: nah what else
    which [banks](provider options) do you cover

broadband_deals:
  columns:
    deal: [Zoom 100, Hearth Basic, Gigablast, Streamline Max, Village Link, Nimbus Home, Swift Lite, Family Surf]
    supplier: [Kestrel, Loopnet, Bluewire, Orbix, Halo]
    connection: [full fibre, cable, ADSL, 5G, satellite]
    extras: {several: [TV, landline, antivirus, mesh wifi, gift card, SIM]}
    download_speed: 10..1000 {} Mbps
    monthly_cost: 15..85 £{}
    contract_length: 1..24 {} months
    setup_fee: yes/no
    unlimited_data: yes/no
    earliest_install: date
    sales_phone: phone
  messages: |
    how [quick](download_speed request) is it
    whats the [bill](monthly_cost request) gonna be
    how long am i [stuck with them](contract_length request)
    anything to [pay upfront](setup_fee request)
    can i [use as much as i like](unlimited_data request)
    [when can the engineer come](earliest_install request)
    is [gigablast](deal) [fibre](connection request) or [cable](connection request)
    any [freebies](extras request)
    [whos it with](supplier request)
    [number to sign up](sales_phone request)?
    how many [megs](download_speed request) on [swift lite](deal) and [how much](monthly_cost request)
    does it come with [telly](extras request)
    [tie in](contract_length request)?
    [nimbus home](deal) [activation charge](setup_fee request)
    what do they [chuck in](extras request) with [family surf](deal)
    [how soon could i be online](earliest_install request) with that
    is the data [uncapped](unlimited_data request) on [village link](deal)
    [how does it get to the house](connection request)
    id rather [speak to someone](sales_phone request) there, how
    whats [zoom 100](deal) [set me back](monthly_cost request)
    which [isp](supplier request) is this + [min term](contract_length request)
    [bandwith](download_speed request)
    is that [orbix](supplier request) or [halo](supplier request)
    do they [charge to put it in](setup_fee request) and [when would it go live](earliest_install request)
    [pcm](monthly_cost request) for the last one
    would i get a [home phone](extras request) with [hearth basic](deal)
    when am i [free to leave](contract_length request)
    [fttp](connection) please
    want [telly](extras) bundled in
    [kestrel](supplier) deals
    [all you can eat data](unlimited_data) on [5g](connection)
    [cable](connection) or [fibre](connection or) with a [voucher](extras)
    a [12 month](contract_length) one
    [loopnet](supplier) [fiber](connection) [unlimited](unlimited_data) w [mesh](extras)
    i need a [house phone](extras) with it
    [sat](connection) internet
    what has [bluewire](supplier) got with [virus protection](extras)
    [streamline max](deal)
    [uncapped](unlimited_data)
    can someone install on [monday](earliest_install)
    the [500 meg](download_speed) package
    either [halo](supplier) or [orbix](supplier or), [unlimted](unlimited_data)
    plain old [adsl](connection) does me
    deals with [sims](extras) and [tv](extras)
    looking to switch to [full fibre](connection) on [18 months](contract_length) with [kestrel](supplier)
    [wifi boosters](extras) included ideally
    [mobile broadband](connection) pls
    smth with [gift cards](extras)
    that [£25](monthly_cost) deal from [loopnet](supplier)
    needs to have [no download cap](unlimited_data)
    any [cabel](connection) ones
    the dog chewed the cable again, anyway i want [5g](connection)
    theres 5 of us and 14 devices so [unlimited](unlimited_data)
    i play halo every night, how [fast](download_speed request) is it
    paying £62 right now which is robbery
    my work contract got renewed so im staying put, [fibre](connection) pls
    saw your ad on tv, anything from [orbix](supplier)
    been without internet since tuesday and losing my mind
    we live 9 miles from the nearest town so probably [satellite](connection)
    missed my connection so im doing this from the platform. [price](monthly_cost request)?
    moved in 6 months ago to number 40, what does [kestrel](supplier) do
    my teenager has unlimited opinions on this lol
    im a data analyst working from home, [when can they fit it](earliest_install request)
    got a speeding fine so moneys tight, whats [cheapest](monthly_cost lowest)
    mum never answers her landline, want to video call her over [cable](connection)
    no [setup fees](setup_fee not)
    anyone but [loopnet](supplier not)
    dont want [tv](extras not)
    not [adsl](connection not) its painful
    landlord wont allow a [satellite](connection not) dish
    without any [upfront cost](setup_fee not), [fibre](connection)
    im leaving [bluewire](supplier not) so not them
    neither [5g](connection not) nor [satelite](connection not)
    leave out [hearth basic](deal not)
    hate [halo](supplier not)
    minus the [landline](extras not) if poss
    [30 a month](monthly_cost at_most) tops
    upwards of [200 meg](download_speed above)
    cant commit beyond [12 months](contract_length at_most)
    install no earlier than [the 15th](earliest_install at_least)
    budget is [£35](monthly_cost at_most) and i need [100mbps](download_speed at_least) minimum
    id stretch to [fifty](monthly_cost at_most) with [tv](extras)
    anything slower than [70mb](download_speed at_least) is useless
    gotta be connected before [march 1](earliest_install below)
    [20](monthly_cost at_least)-[28 quid](monthly_cost at_most)
    ballpark [300 mbps](download_speed around)
    keep it south of [£45](monthly_cost below)
    [150mb](download_speed at_least)+
    wait no [cable](connection)
    how about with [orbix](supplier)
    bump the limit to [£40](monthly_cost at_most)
    i said [fibre](connection) not [5g](connection not)
    same question for [swift lite](deal)
    [kestrel](supplier or) is ok too
    dont care [who its with](supplier dontcare)
    lose the [speed](download_speed forget) requirement
    [contract](contract_length dontcare) can be whatever
    forget about [extras](extras forget)
    im easy on [install date](earliest_install dontcare)
    clear the [budget](monthly_cost forget) and show [fibre](connection)
    [fastest](download_speed highest)
    [least commitment](contract_length lowest) with [unlimited](unlimited_data)
    who can [fit it soonest](earliest_install lowest)
    which is [cheaper](monthly_cost lowest) of the two
    [speediest](download_speed highest) thing [halo](supplier) sell
    ill take the [lowest bill](monthly_cost lowest)
    describe: whats the story with [village link](deal)
    count: how many deals include [tv](extras)
    list: all of them pls
    alternatives: got another

podcasts:
  columns:
    show: [Cold Trail, Dust and Empires, Two Idiots Talking, Petri Dish, The Back Post, Pocket Change, Night Signal, Slow Sunday Club]
    genre: [true crime, history, comedy, science, sport, business, fiction]
    language: [English, Spanish, French, German]
    platforms: {several: [Spotify, Apple, YouTube, RSS, Patreon]}
    episode_length: 8..180 {} min
    episode_count: 5..900
    rating: 1..5 {} stars
    explicit: yes/no
    has_adverts: yes/no
    release_time: time
    contact_email: email
  messages: |
    how [long are the eps](episode_length request)
    do they [swear](explicit request)
    [where can i listen](platforms request)
    is it [any good](rating request)
    how big is the [back catalogue](episode_count request)
    [when does it drop](release_time request)
    is [night signal](show) [fiction](genre request) or [true crime](genre request)
    will i have to sit through [sponsor reads](has_adverts request)
    how do i [write in](contact_email request) to [petri dish](show)
    what do they [speak](language request) on it
    [runtime](episode_length request)?
    is [cold trail](show) on [spotify](platforms request)
    what [kind of show](genre request) is it and [how many have they made](episode_count request)
    [reviews](rating request) for [pocket change](show)
    any [bad language](explicit request) in [two idiots](show)
    [ads](has_adverts request)?
    [what time do new ones go up](release_time request) for [the back post](show)
    is it in [french](language request) or [english](language request)
    i wanna pitch a guest, [who do i mail](contact_email request)
    what do [listeners make of it](rating request)
    which [apps](platforms request) carry it and are there [commercials](has_adverts request)
    how much is there [to binge](episode_count request)
    [dust and empires](show) [duration](episode_length request)
    is it [nsfw](explicit request)
    is that one a [comedy](genre request)
    [score](rating request) and [lenght](episode_length request) pls
    does [slow sunday club](show) stop for [ad breaks](has_adverts request)
    something [funny](genre)
    [murder](genre) pods on [spotify](platforms)
    en [espanol](language)
    [sciencey](genre) stuff
    [historical](genre) or [sports](genre or), in [german](language)
    i want it [sweary](explicit)
    on [yt](platforms)
    [audio dramas](genre) in [english](language) on [apple podcasts](platforms)
    put on [cold trail](show)
    [20 minute](episode_length) episodes
    [5 star](rating) [comedies](genre)
    [biz](genre) shows
    needs an [rss feed](platforms)
    anything that comes out at [6am](release_time)
    [french](language) [crime](genre) [uncensored](explicit) on [patreon](platforms)
    [itunes](platforms) or [spotfy](platforms or)
    could you find me a [football](genre) type show
    [deutsch](language) bitte
    in the mood for [histroy](genre)
    looking for shows that [run ads](has_adverts), [sport](genre) ideally
    [spanish](language) or [french](language or) [science](genre) ones
    give us a [laugh](genre), the [filthy](explicit) kind
    is there [true crime](genre) on [youtube](platforms)
    [petri dish](show) please
    failed history at school lol, give me [comedy](genre)
    my german shepherd needs 2 walks a day so i want some [crime](genre)
    off on a business trip, anything [fictional](genre)
    eating an apple and scrolling, whats on [spotify](platforms)
    baby had me up at 4am again
    my ex was french and i need cheering up with something [funny](genre)
    its not rocket science just tell me [how long it is](episode_length request)
    i make adverts for a living, is it [well rated](rating request)
    ive got 3 weeks off after my op, [how many eps](episode_count request) are there
    this week has been a comedy of errors
    running is my only sport and i like [history](genre) while i do it
    my 9 year old rides with me so no [swearing](explicit not)
    had a dizzy episode and cant read, so [english](language) shows pls
    bus is 25 min late, may as well find some [science](genre)
    no [ads](has_adverts not)
    cant stomach [true crime](genre not)
    keep it free of [cursing](explicit not)
    not on [patreon](platforms not)
    anything bar [sport](genre not) and [business](genre not)
    heard all of [night signal](show not) already so not that
    [advert](has_adverts not) free [history](genre)
    non [english](language not)
    sick of [comedies](genre not)
    nothing [explicit](explicit not), no [sponsors](has_adverts not)
    avoid [youtube](platforms not) its blocked at work
    [45 mins](episode_length at_most) tops
    upwards of [100 episodes](episode_count above)
    wont touch anything under [4 stars](rating at_least)
    out no later than [7am](release_time at_most)
    cant go over [30 min](episode_length at_most) a pop
    [60 minutes](episode_length around) ish
    from [15](episode_length at_least) to [25 mins](episode_length at_most)
    short series, fewer than [12 eps](episode_count below)
    released no earlier than [5pm](release_time at_least)
    could stretch to [90 min](episode_length at_most) if its [4.5](rating at_least) or better
    north of [3 stars](rating above)
    [50](episode_count at_least) episodes bare minimum
    hmm [science](genre) actually
    i meant [apple](platforms) sorry
    what about [pocket change](show)
    swap that to [spanish](language)
    [fiction](genre or) works too
    less [crime](genre not) more [history](genre)
    any [topic](genre dontcare)
    i can live with or without [ads](has_adverts dontcare)
    ditch the [length](episode_length forget) filter
    doesnt matter [which app](platforms dontcare)
    undo the [stars](rating forget) thing
    forget i mentioned [language](language forget)
    [best reviewed](rating highest) [comedy](genre)
    [shortest](episode_length lowest) one
    which has [more episodes](episode_count highest)
    the one thats [out earliest](release_time lowest)
    [worst rated](rating lowest) for a laugh
    [longest eps](episode_length highest) you got
    describe: never heard of [the back post](show), fill me in
    alternatives: heard it. next
    list: every [spanish](language) show
    what [categories](genre options) are there

horses:
  columns:
    horse: [Biscuit, Midnight Tango, Clover Lad, Duchess, Storm Petrel, Bramble, Sir Percy, Maple Moon, Finnegan]
    breed: [cob, thoroughbred, Arabian, Connemara, Shetland, warmblood]
    sex: [mare, gelding, stallion]
    colour: [bay, grey, chestnut, black, palomino, piebald]
    disciplines: {several: [dressage, showjumping, hacking, eventing, driving]}
    age: 3..24 {} years
    height: 9..18 {} hands
    price: 800..30000 £{}
    novice_safe: yes/no
    vaccinated: yes/no
    owner_phone: phone
  messages: |
    how [tall](height request) is she
    is [biscuit](horse) a [boy or a girl](sex request)
    what are they [asking](price request)
    could a [beginner ride him](novice_safe request)
    has she had her [jabs](vaccinated request)
    how [old](age request) is [sir percy](horse) and does he [jump](disciplines request)
    whats he [been schooled in](disciplines request)
    [sellers number](owner_phone request)
    [mare](sex request) or [gelding](sex request)?
    whats her [breeding](breed request)
    what [coat](colour request) has [duchess](horse) got
    what does he [stand at](height request)
    is [bramble](horse) [bombproof](novice_safe request)
    [flu and tet](vaccinated request) up to date?
    is he [long in the tooth](age request)
    who do i [call to go see](owner_phone request) [finnegan](horse)
    [hh](height request) and [price](price request)
    is she a [bay](colour request) or a [chestnut](colour request)
    does [maple moon](horse) [hack](disciplines request)
    is he still [entire](sex request)
    how much do they [want for](price request) [clover lad](horse)
    what [type of horse](breed request) is that
    [when was she foaled](age request)
    would he [look after a nervous rider](novice_safe request), and has he had his [shots](vaccinated request)
    is [storm petrel](horse) a [tb](breed request)
    whats she [good at](disciplines request)
    can i [text the yard](owner_phone request)
    [cobs](breed)
    a [grey](colour) [gelding](sex) for [hacking](disciplines)
    something [a learner can ride](novice_safe)
    any [arabs](breed) or [tbs](breed or)
    [mares](sex) only
    want a [jumper](disciplines), [fully jabbed](vaccinated)
    [connie](breed) [gelding](sex), [bombproof](novice_safe), [dapple grey](colour)
    always dreamed of a [palamino](colour)
    one to [pull a cart](disciplines)
    [16hh](height) [warmbloods](breed)
    id like to see [midnight tango](horse)
    [black and white](colour) [cob](breed)
    [eventers](disciplines)?
    a [7 year old](age) [female](sex)
    [bays](colour) or [blacks](colour or) that do [dressage](disciplines)
    [shetlands](breed) with [vaccs done](vaccinated)
    need a [first horse](novice_safe) for [trail rides](disciplines)
    got any [stallions](sex) in
    [ginger](colour) one
    [sj](disciplines) [thorobred](breed)
    must be [inoculated](vaccinated) and [beginner friendly](novice_safe)
    hello were after a [chesnut](colour) [mare](sex) that can [event](disciplines)
    [gelded](sex) pls
    [happy hacker](disciplines) wanted
    im 58 and going grey but i still want to [jump](disciplines)
    had a mare of a day, show me [geldings](sex)
    we live near the bay and have 4 acres
    my daughter is 11 so it has to be [ok for a novice](novice_safe)
    im driving at the mo, just the [owners number](owner_phone request) pls
    got my hands full with 2 toddlers, [how much](price request) is he
    sold the car for 6000 and now im horse shopping, [cobs](breed) first
    i used to breed spaniels, is she [up to date on injections](vaccinated request)
    our old boy died at 29 last winter
    back from a holiday in shetland and i want an [arab](breed) of all things
    the field has a big chestnut tree for shade, any [connemaras](breed)
    hang on dunking a biscuit. how [big](height request) is [bramble](horse)
    not ridden in 15 years, need something [safe for beginners](novice_safe)
    finally in the black after the divorce so im getting a [warmblood](breed)
    no [stallions](sex not)
    not a [grey](colour not), id never get it clean
    anything but [thoroughbreds](breed not)
    yard doesnt take [mares](sex not)
    dont want a [novice ride](novice_safe not), id be bored
    rule out [duchess](horse not)
    no [arabs](breed not) no [shetlands](breed not)
    not into [dressage](disciplines not) horses
    a [cob](breed) so long as its not [piebald](colour not)
    [chestnuts](colour not) are a hard pass
    tried [finnegan](horse not) and didnt click, others only
    cant go over [5k](price at_most)
    upwards of [15 hands](height above)
    [12 years](age at_most) old tops
    [14.2](height at_least) to [15.2hh](height at_most)
    might stretch to [£8500](price at_most) for the right [gelding](sex)
    no younger than [6](age at_least)
    budget is [three grand](price at_most)
    in the region of [16 hands](height around)
    hasnt hit [10 years](age below) yet
    my trailer takes [17hh](height at_most) at a push
    ceiling of [12000](price at_most), aged [5](age at_least) and up
    just shy of [£2000](price below) if poss
    sorry [gelding](sex) not [stallion](sex not)
    and [bramble](horse)?
    change it to [bay](colour)
    id take a [connemara](breed or) too
    no i meant [15 hands](height)
    ok try [eventing](disciplines) instead
    [colour](colour dontcare) is irrelevant
    [boy or girl](sex dontcare) dont mind
    scratch the [height](height forget)
    [money](price dontcare) no object
    remove the [age limit](age forget)
    stop filtering on [breed](breed forget)
    [youngest](age lowest) [mare](sex)
    whos [taller](height highest)
    [least expensive](price lowest) one thats [novice safe](novice_safe)
    the [littlest](height lowest)
    [most senior](age highest) horse there
    which is [dearer](price highest), [biscuit](horse) or [duchess](horse or)
    describe: whats [sir percy](horse) like
    count: number of [greys](colour)?
    alternatives: not feeling him, show me another
    what [breeds](breed options) have you got

research_grants:
  columns:
    grant: [Halden Fellowship, Bright Start Award, Open Horizons, Marlow Prize, Seedcorn Fund, Bridge Scheme, Tern Bursary, Catalyst Call]
    funder: [Ashby Trust, National Academy, Veld Foundation, Corvus Institute]
    field: [biology, physics, humanities, engineering, medicine, social science]
    career_stage: [PhD student, postdoc, mid career, professor]
    covers: {several: [salary, travel, equipment, publishing, childcare]}
    award_amount: 2000..900000 €{}
    duration: 3..60 {} months
    international_applicants: yes/no
    match_funding_required: yes/no
    deadline: date
    enquiries_email: email
  messages: |
    [when is it due](deadline request)
    how much is it [worth](award_amount request)
    [whose money](funder request) is it
    can i apply [from abroad](international_applicants request)
    does my uni have to [chip in](match_funding_required request)
    what can i [spend it on](covers request)
    how long does the [halden fellowship](grant) [run](duration request)
    is it for [postdocs](career_stage request) or [phds](career_stage request)
    [who do i write to](enquiries_email request) with questions
    which [subject](field request) is [open horizons](grant) aimed at
    [closing date](deadline request) and [pot size](award_amount request)
    would it pay for [flights](covers request)
    how [senior](career_stage request) do you need to be
    [cofunding](match_funding_required request)?
    [marlow prize](grant) [cutoff](deadline request)
    are [foreigners eligible](international_applicants request) for the [tern bursary](grant)
    [how many years of support](duration request) is that
    whos [sponsoring](funder request) [catalyst call](grant) and whats their [email](enquiries_email request)
    [eligible costs](covers request)
    is that [physics](field request) or [engineering](field request)
    what would i [get](award_amount request) if i won [seedcorn](grant)
    [have i missed it](deadline request)
    is this the [ashby](funder request) one
    [programme officer contact](enquiries_email request) pls
    does [bridge scheme](grant) expect [cost sharing](match_funding_required request)
    what [discipline](field request), and [what level](career_stage request)
    [project length](duration request) for the top one
    [postdocs](career_stage)
    [bio](field) funding for [doctoral students](career_stage)
    need my [wages](covers) paid
    [open to overseas people](international_applicants)
    anything from [veld](funder) in [medical](field) research
    money for [kit](covers) or [conference trips](covers or)
    [soc sci](field), [mid career](career_stage), [travel](covers)
    a [36 month](duration) [engineering](field) grant
    [corvus](funder) calls
    im a [prof](career_stage) looking for [phyiscs](field) money
    has to cover [nursery fees](covers)
    pull up [bright start](grant)
    [arts and humanities](field)
    [ashby](funder) or [the academy](funder or)
    [open access charges](covers) for a [phd](career_stage) in [life sciences](field), [non citizens welcome](international_applicants)
    whats closing on [31 march](deadline)
    the [matched](match_funding_required) schemes, we have a partner lined up
    [clinical](field) grants w [stipend](covers)
    [any nationality](international_applicants) + [post doc](career_stage)
    [lab gear](covers)
    is there a [€50000](award_amount) one
    either [biology](field) or [medicine](field or) fits my project
    schemes for [grad students](career_stage) by the [national academy](funder)
    [salaries](covers) and [equipment](covers) both
    my professor told me to look here, im a [phd student](career_stage)
    been rejected 4 times this year and im fed up
    just back from the field, anything in [biology](field)
    typing this while i travel to work, [whens it close](deadline request)
    my husband does physics but im after [humanities](field)
    on a marking deadline so be quick, [how much](award_amount request)
    hi grant here from the lab upstairs, need [equipment](covers) money
    took 18 months out for childcare and now want [engineering](field) schemes
    our last award of 200k ran dry, what does [veld](funder) offer
    my salary is a joke but thats another story
    we are a team of 6 across 3 campuses doing [social science](field)
    off to pick up my medicine, send me the [contact](enquiries_email request) first
    viva was on monday and i passed!! [postdoc](career_stage) grants pls
    publishing 2 papers nearly killed me. [how long does it last](duration request)
    no [match funding](match_funding_required not)
    not [ashby](funder not), conflict of interest
    exclude the [student](career_stage not) ones
    anything outside [medicine](field not)
    my dept cant [put in its own money](match_funding_required not)
    apart from the [marlow prize](grant not)
    im not a [professor](career_stage not) so hide those
    dont show [travel](covers not) grants
    [corvus](funder not) and [veld](funder not) are off the table
    [biology](field) without [cofinancing](match_funding_required not)
    drop anything [humanities](field not)
    upwards of [100k](award_amount above)
    due no earlier than [1 october](deadline at_least)
    [24 months](duration at_most) tops
    not worth the paperwork below [€20000](award_amount at_least)
    cant go over [12 months](duration at_most), visa reasons
    somewhere near [75k](award_amount around)
    closing by [friday](deadline at_most)
    [10000](award_amount at_least) to [40000 euros](award_amount at_most)
    must outlast [18 months](duration above)
    i need [250k](award_amount at_least) at the very least, deadline past [may 5](deadline above)
    small pots, capped at [€5000](award_amount at_most)
    project could stretch to [48 months](duration at_most)
    correction, [mid career](career_stage)
    and in [physics](field)?
    [equipment](covers) rather than [travel](covers not)
    ditto for [tern bursary](grant)
    sorry that should be at least [60k](award_amount at_least)
    also ok with [corvus](funder or)
    whichever [funder](funder dontcare)
    disregard the [deadline](deadline forget)
    [amount](award_amount dontcare) isnt important
    cancel the [subject](field forget) filter
    no preference on [how long it runs](duration dontcare)
    you can drop the [overseas](international_applicants forget) condition
    [biggest pot](award_amount highest)
    whats [due soonest](deadline lowest)
    which [runs longer](duration highest)
    [most generous](award_amount highest) for [postdocs](career_stage)
    one with the [furthest off deadline](deadline highest)
    [briefest](duration lowest) scheme in [medicine](field)
    describe: details on [catalyst call](grant)
    list: everything [ashby trust](funder) funds
    count: how many take [international](international_applicants) ppl
    what [subject areas](field options) exist

knitting_patterns:
  columns:
    pattern: [Fireside, Puffin Yoke, Little Acorns, Sea Glass, Heather Moor, Snowdrop, Tumbleweed, Harbour Rib, Foxglove]
    garment: [jumper, cardigan, socks, hat, scarf, blanket, mittens]
    difficulty: [beginner, intermediate, advanced]
    yarn_weight: [4 ply, double knit, aran, chunky]
    techniques: {several: [cables, lace, fair isle, brioche, short rows]}
    needle_size: 2..12 {} mm
    yarn_needed: 80..2400 {} metres
    price: 1..12 £{}
    seamless: yes/no
    video_tutorial: yes/no
    designer_email: email
  messages: |
    how [hard](difficulty request) is it
    [how much wool](yarn_needed request) will it eat
    what [pins](needle_size request) do i use
    is it [knit in one piece](seamless request)
    is there [something i can watch](video_tutorial request)
    what does [snowdrop](pattern) [make](garment request)
    [dk](yarn_weight request) or [aran](yarn_weight request) for this?
    what [stitches](techniques request) do i need to know
    [cost](price request) of the pdf
    found a mistake, how do i [reach the designer](designer_email request)
    [yardage](yarn_needed request)
    is [fireside](pattern) a [cardi](garment request) or a [jumper](garment request)
    could a [newbie](difficulty request) manage [puffin yoke](pattern)
    how [thick is the yarn](yarn_weight request) and what [needles](needle_size request)
    any [cabling](techniques request) in [heather moor](pattern)
    does she do a [youtube walkthrough](video_tutorial request)
    [how much](price request) is [sea glass](pattern) to download
    [how many balls](yarn_needed request) for [tumbleweed](pattern)
    [tricky](difficulty request)?
    is [harbour rib](pattern) [no sew](seamless request)
    [who do i message](designer_email request) if i get stuck
    what [mm](needle_size request)
    [skill level](difficulty request) and [meterage](yarn_needed request) for [foxglove](pattern)
    [what am i actually knitting](garment request) with that one
    do i have to [pay](price request), and are there [vids](video_tutorial request)
    will it work in [chunky](yarn_weight request)
    what [skills does it use](techniques request)
    [cardis](garment)
    an [easy](difficulty) [beanie](garment)
    [sweaters](garment) in [dk](yarn_weight)
    something [lacy](techniques)
    [all in one piece](seamless) please
    [cabled](techniques) [aran](yarn_weight) [pullover](garment) with [videos](video_tutorial)
    [mitts](garment) or [scarves](garment or)
    i want a real [challenge](difficulty)
    for [4mm](needle_size) needles
    [fingering](yarn_weight) [sock](garment) patterns
    [little acorns](pattern)
    one with a [filmed how to](video_tutorial)
    [bulky](yarn_weight) [throw](garment), dead [simple](difficulty)
    [fairisle](techniques) [hats](garment)
    id love to try [brioche](techniques)
    [intermed](difficulty) level, [no sewing up](seamless)
    got [4ply](yarn_weight) to use up
    [stranded colourwork](techniques) or [cables](techniques or)
    [woolly hat](garment) for [beginers](difficulty)
    do you have [blankets](garment) i can [follow along on screen](video_tutorial)
    the [£3](price) patterns
    [seam free](seamless) [cardigan](garment) w [short rows](techniques)
    [aran](yarn_weight) or [chunky](yarn_weight or) whichever
    [expert](difficulty) [lacework](techniques)
    baby is very chunky and 5 months old, needs a [cardigan](garment)
    sat under a blanket with flu, find me [socks](garment)
    hats off to whoever made this site
    my gran taught me at 8 but ive forgotten it all so [beginner](difficulty)
    eating brioche and planning a [scarf](garment)
    the moths got 3 of my jumpers grr
    were off to fair isle in june and ill need [mittens](garment)
    i get pins and needles so [chunky](yarn_weight) is kinder
    spent £40 at the wool fair oops. [how much](price request) is this
    her pregnancy is quite advanced so a [blanket](garment) sharpish
    my son aran wants a [hat](garment)
    tripped over some cables and im stuck on the sofa for 6 weeks, any [sweaters](garment)
    knit club has 12 members and theyll all ask [how difficult](difficulty request) it is
    i work my socks off all week, this is my treat
    no [lace](techniques not)
    not another [scarf](garment not)
    nothing [advanced](difficulty not)
    [4 ply](yarn_weight not) hurts my eyes so not that
    cant do [cables](techniques not) or [brioche](techniques not)
    done [fireside](pattern not) twice, skip it
    anything other than [socks](garment not)
    not [seamless](seamless not), i like working in pieces
    im past [beginner](difficulty not) stuff
    a [jumper](garment) but spare me the [fair isle](techniques not)
    [chunky](yarn_weight not)? no thanks
    only have [400m](yarn_needed at_most) in the stash
    [a fiver](price at_most) tops
    needles upwards of [5mm](needle_size above)
    cant go over [900 metres](yarn_needed at_most)
    [3](needle_size at_least) to [4.5mm](needle_size at_most)
    id stretch to [£8](price at_most) with a [video](video_tutorial)
    uses roughly [250 m](yarn_needed around)
    no finer than [3.5 mm](needle_size at_least)
    want to burn through [1500m](yarn_needed at_least) or more
    budget is [6 pounds](price at_most)
    change from [£4](price below) ideally
    my biggest needles are [8mm](needle_size at_most) so within that
    whoops its [aran](yarn_weight) i have
    make it a [cardi](garment) instead
    and [foxglove](pattern)
    [6mm](needle_size) i mean
    or [mittens](garment or)
    not [hat](garment not), [scarf](garment)
    any [thickness](yarn_weight dontcare)
    dont care [how hard](difficulty dontcare)
    bin the [video](video_tutorial forget) requirement
    [seams](seamless dontcare) either way
    forget the [needle size](needle_size forget) ill buy some
    take the [price cap](price forget) off
    uses the [least wool](yarn_needed lowest)
    [cheapest](price lowest) [socks](garment)
    [fattest needles](needle_size highest)
    which one [takes more yarn](yarn_needed highest)
    the [dearest](price highest) pattern
    whichever is on the [thinner needles](needle_size lowest)
    describe: more on [sea glass](pattern) pls
    alternatives: bit frumpy, any others
    list: lemme see all the [hats](garment)
    what [things can i make](garment options)

video_games:
  columns:
    title: [Ashen Crown, Turbo Llamas, Deep Hollow, Starfall Tactics, Cosy Acres, Neon Drift, Blockwright, Iron Vanguard, Goal Rush]
    genre: [RPG, shooter, racing, puzzle, strategy, horror, sports, simulation]
    platforms: {several: [PC, PlayStation, Xbox, Switch, mobile]}
    price: 3..70 ${}
    hours_to_beat: 2..150 {} hours
    install_size: 1..180 {} GB
    age_rating: 3..18
    multiplayer: yes/no
    microtransactions: yes/no
    release_date: date
    synopsis: text
  messages: |
    [how long is the campaign](hours_to_beat request)
    can i [play with mates](multiplayer request)
    whats it [run on](platforms request)
    how much [disk space](install_size request) does [iron vanguard](title) take
    [whens it out](release_date request)
    does it have [loot boxes](microtransactions request)
    whats the [plot](synopsis request)
    [pegi](age_rating request)?
    is [deep hollow](title) [horror](genre request) or [puzzle](genre request)
    [how many bucks](price request)
    is [neon drift](title) on [switch](platforms request)
    [coop](multiplayer request)? and how big is the [download](install_size request)
    how [old do you have to be](age_rating request) for [ashen crown](title)
    will it [nag me to buy gems](microtransactions request)
    what [kinda game](genre request) is [blockwright](title)
    [playtime](hours_to_beat request)
    [what happens in](synopsis request) [starfall tactics](title)
    [turbo llamas](title) [launch day](release_date request) and [price](price request)
    is it [pc](platforms request) or [xbox](platforms request)
    could i [finish it in a weekend](hours_to_beat request)
    whats [cosy acres](title) [going for](price request)
    is it [ok for kids](age_rating request)
    how many [gigs](install_size request)
    has [goal rush](title) got [online play](multiplayer request) or any [iap](microtransactions request)
    which [consoles](platforms request)
    gimme the [premise](synopsis request) no spoilers
    did it [come out recently](release_date request)
    [rpgs](genre)
    [fps](genre) on [ps5](platforms)
    something [scary](genre) to [play with friends](multiplayer)
    [nintendo](platforms) [puzzlers](genre)
    [racers](genre) or [sports](genre or) for [xbox](platforms)
    [co op](multiplayer) games
    for my [phone](platforms)
    [sims](genre) on [steam](platforms)
    i want [turbo lamas](title)
    [pegi 7](age_rating) [driving](genre) game, [2 player](multiplayer), [switch](platforms)
    [stratagy](genre)
    anything dropping [tomorrow](release_date)
    [playstation](platforms) or [pc](platforms or) i have both
    in the mood for [role playing](genre)
    a [10 hour](hours_to_beat) [horror](genre)
    [mp](multiplayer) [shooters](genre) on [computer](platforms)
    the [$20](price) games
    got any [brain teasers](genre) for [android](platforms)
    yo need a [footy](genre) game we can all [play together](multiplayer)
    [ashen crown](title) on [xbox](platforms)
    show ones with an [in game shop](microtransactions)
    [rts](genre) type stuff
    hi do you sell [spooky](genre) games for the [play station](platforms)
    [pvp](multiplayer) is a must
    need to switch off after work, any [puzzle](genre) games
    my commute is a horror show so something on [mobile](platforms)
    just did a 12 hour shift, want a [shooter](genre)
    mind is racing and i cant sleep
    my strategy is to buy now and hide it till xmas, [how much](price request)
    im 41 and still rubbish at games lol. [rpg](genre) pls
    brother took the xbox when he moved out so its [pc](platforms) now
    broke my leg doing sports, [how long will it last me](hours_to_beat request)
    paid 70 for the last one and it was trash
    waiting on platform 9, is it [multiplayer](multiplayer request)
    exams end on thursday and then im playing [horror](genre) nonstop
    its a puzzle to me what kids like, she has a [switch](platforms)
    long story but ive got 3 nephews staying, need [couch co op](multiplayer)
    back in gb after 2 years away, what [racing](genre) games did i miss
    no [mtx](microtransactions not)
    not [horror](genre not) im a wimp
    nothing [multiplayer](multiplayer not), people are awful
    already own [blockwright](title not) so something else
    bored of [shooters](genre not) and [rpgs](genre not)
    no [mobile](platforms not) junk
    [strategy](genre) w/o [loot boxes](microtransactions not)
    anything that isnt [sports](genre not)
    zero [in app purchases](microtransactions not) pls
    dont say [goal rush](title not)
    cant stand [racers](genre not)
    [30 bucks](price at_most) tops
    only [50gb](install_size at_most) left on the drive
    upwards of [60 hours](hours_to_beat above)
    rated no higher than [12](age_rating at_most)
    can stretch to [$45](price at_most)
    released no earlier than [1 march](release_date at_least)
    beatable inside [8 hrs](hours_to_beat at_most)
    sub [$10](price below)
    [20](hours_to_beat at_least)-[40 hours](hours_to_beat at_most)
    like [25 dollars](price around) or so
    must be out before [dec 20](release_date below), cant go over [60](price at_most)
    lighter than [15 gigs](install_size below)
    my bad, [xbox](platforms)
    switch to [strategy](genre)
    what abt [neon drift](title)
    [sims](genre or) r fine too
    nah [pc](platforms) not [playstation](platforms not)
    ok up to [$35](price at_most) then
    any [genre](genre dontcare) idc
    nvm the [storage](install_size forget) limit
    [solo or online](multiplayer dontcare) whatever
    wipe the [console](platforms forget) filter
    not bothered by [age rating](age_rating dontcare)
    forget the [cost](price forget), got paid
    [newest](release_date highest) [rpg](genre)
    [quickest to finish](hours_to_beat lowest)
    [smallest download](install_size lowest) on [pc](platforms)
    which [costs less](price lowest)
    [longest](hours_to_beat highest) game u got
    the [older release](release_date lowest) of those two
    describe: sell me on [iron vanguard](title)
    count: how many on [switch](platforms)
    alternatives: played it, another
    which [systems](platforms options) do u stock for

insurance_policies:
  columns:
    policy: [SafeNest, Roamer Gold, Pawsure, Steady Drive, Evergreen Shield, Pocket Guard, Anchor Plus, Bare Bones]
    insurer: [Aldgate, Merrion, Beacon Mutual, Trustline, Pinnacle]
    policy_type: [home, car, travel, pet, life, gadget]
    covered_risks: {several: [theft, flood, fire, accidental damage, legal costs, medical bills]}
    monthly_premium: 4..160 £{}
    excess: 0..1000 £{}
    max_payout: 1000..900000 £{}
    auto_renews: yes/no
    worldwide: yes/no
    claims_line_closes: time
    claims_phone: phone
  messages: |
    whats it [cost me a month](monthly_premium request)
    how much do i [cough up if i claim](excess request)
    whats the [most theyd pay](max_payout request)
    am i [covered abroad](worldwide request)
    does it [roll over by itself](auto_renews request)
    [who underwrites](insurer request) [safenest](policy)
    what am i [protected against](covered_risks request)
    who do i [ring if something happens](claims_phone request)
    [how late can i call](claims_line_closes request) them
    is [anchor plus](policy) for [home](policy_type request) or [car](policy_type request)
    [deductible](excess request)?
    what if it gets [nicked](covered_risks request), is that in there
    [pawsure](policy) [quote](monthly_premium request) and [excess](excess request)
    [sum insured](max_payout request) on [evergreen shield](policy)
    will they [sign me up again without asking](auto_renews request)
    does [pocket guard](policy) work [in other countries](worldwide request)
    [claims number](claims_phone request) and [when do they shut](claims_line_closes request)
    what [kind of insurance](policy_type request) is [bare bones](policy)
    is [flooding](covered_risks request) included
    which [company](insurer request)
    how big is the [direct debit](monthly_premium request)
    is it [merrion](insurer request) or [aldgate](insurer request)
    whats the [cover limit](max_payout request), and is it [global](worldwide request)
    [out of pocket](excess request) on [steady drive](policy)
    [phones open till](claims_line_closes request)?
    [whats included](covered_risks request) with [roamer gold](policy)
    do i need to [renew it myself](auto_renews request)
    [motor](policy_type) insurance
    cover for my [dog](policy_type) with [vet bills](covered_risks)
    [holiday](policy_type) policy thats [valid everywhere](worldwide)
    [house](policy_type), [fire](covered_risks) and [floods](covered_risks)
    [trustline](insurer) pls
    something for my [laptop](policy_type) incl [drops and spills](covered_risks)
    one that [renews on its own](auto_renews)
    [beacon](insurer) or [pinnacle](insurer or)
    [life](policy_type) assurance
    [burglary](covered_risks) cover
    show [roamer gold](policy)
    [£0](excess) excess [car](policy_type) policies
    [gadgets](policy_type), [theft](covered_risks), [global](worldwide), [merrion](insurer)
    i want [solicitors fees](covered_risks) paid
    [pets](policy_type)
    needs to [work overseas](worldwide) and pay [hospital costs](covered_risks)
    what do [aldgate](insurer) have for [contents](policy_type)
    [travle](policy_type) insurnace
    the [£12](monthly_premium) a month one
    [home](policy_type) or [gadget](policy_type or) whichever has [accidental](covered_risks)
    can you sort me [vehicle](policy_type) cover that [carries on automatically](auto_renews)
    [pinnacles](insurer) policies
    looking to insure the [cat](policy_type)
    [legal](covered_risks) + [fire](covered_risks)
    im in the car right now but its [home](policy_type) cover i need
    never claimed in my life, whats the [excess](excess request)
    just got home from work, need [travel](policy_type) insurance
    had a flood of spam after the last comparison site
    turning 50 with 2 kids so thinking about [life](policy_type)
    call centres are my pet hate, [when do they close](claims_line_closes request)
    they might fire me next month so whats [cheapest](monthly_premium lowest)
    airline charged me £80 excess baggage the cheek. anyway [gadget](policy_type) cover
    my old lot put it up by 30 quid for no reason
    our labrador is 9 and eats socks, [pet](policy_type) pls
    i work near aldgate, is this one [good abroad](worldwide request)
    honesty is the best policy, i have 3 points. [car](policy_type) quotes?
    shift starts at 6pm so quickly, [how much](monthly_premium request)
    i dont travel much these days, just want the [house](policy_type) insured
    no [auto renewal](auto_renews not)
    not [pinnacle](insurer not) they refused my claim
    leave off [legal costs](covered_risks not)
    anyone except [merrion](insurer not) or [trustline](insurer not)
    i dont want it [rolling over](auto_renews not)
    not the [worldwide](worldwide not) ones
    stop showing me [life](policy_type not) insurance
    [bare bones](policy not) is no good, exclude it
    [home](policy_type) without [flood](covered_risks not)
    wouldnt touch [beacon](insurer not) with a bargepole
    everything but [pet](policy_type not)
    cant go over [£25 a month](monthly_premium at_most)
    excess [200](excess at_most) tops
    payout upwards of [100k](max_payout above)
    claims line shutting no earlier than [8pm](claims_line_closes at_least)
    budget is [40](monthly_premium at_most) monthly
    could stretch to a [£500](excess at_most) excess
    needs to pay out [£250000](max_payout at_least) minimum
    [10](monthly_premium at_least) to [18 quid](monthly_premium at_most) pcm
    about [£60](monthly_premium around) per month
    phones answered past [6pm](claims_line_closes above)
    keep the deductible beneath [£150](excess below) and premium within [30](monthly_premium at_most)
    cover of no less than [5 grand](max_payout at_least)
    no no [travel](policy_type)
    try [aldgate](insurer) then
    and on [pawsure](policy)?
    i meant the excess, [£100](excess at_most) max
    add [theft](covered_risks) to that
    sorry [gadget](policy_type), not [home](policy_type not)
    any [insurer](insurer dontcare)
    the [excess](excess dontcare) makes no odds
    forget [worldwide](worldwide forget)
    dont mind how it [renews](auto_renews dontcare)
    lift the [monthly limit](monthly_premium forget)
    scrub what i said on [payout](max_payout forget)
    [lowest excess](excess lowest)
    which [pays out more](max_payout highest)
    [most affordable](monthly_premium lowest) [motor](policy_type) cover
    whose line is [open latest](claims_line_closes highest)
    [biggest cover](max_payout highest) from [trustline](insurer)
    the [pricier](monthly_premium highest) one
    describe: explain [anchor plus](policy)
    list: give me the full list for [travel](policy_type)
    count: how many cover [floods](covered_risks)
    what [sorts of cover](policy_type options) do you sell

support_tickets:
  columns:
    ticket: [Login Loop, Printer Jam, Missing Invoice, VPN Dropout, Frozen Checkout, Bounced Mail, Blank Dashboard, Double Charge, Lost Badge]
    status: [open, in progress, on hold, resolved, closed]
    priority: [low, medium, high, critical]
    assignee: [Priya, Marcus, Elena, Tom, Yusuf]
    tags: {several: [billing, network, hardware, security, software]}
    hours_logged: 1..80 {} hours
    users_affected: 1..500
    escalated: yes/no
    sla_breached: yes/no
    due_date: date
    reporter_email: email
  messages: |
    [whos on it](assignee request)
    [where are we](status request) with [login loop](ticket)
    how [urgent](priority request) is that
    has it [gone up to management](escalated request)
    did we [blow the sla](sla_breached request)
    [when does it need doing by](due_date request)
    how many [people are hit](users_affected request)
    how much [time has gone into](hours_logged request) [printer jam](ticket)
    how do i [reach whoever raised it](reporter_email request)
    is it [open](status request) or [closed](status request)
    whats it [filed under](tags request)
    [eta](due_date request)?
    [vpn dropout](ticket) [owner](assignee request) and [severity](priority request)
    is [double charge](ticket) [sorted yet](status request)
    does [priya](assignee request) have that or [tom](assignee request)
    [blast radius](users_affected request) of [frozen checkout](ticket)
    was [bounced mail](ticket) [kicked up to tier 2](escalated request)
    [customers address](reporter_email request) so i can reply
    are we [outside the agreed response time](sla_breached request) on it
    [labels](tags request)
    [effort so far](hours_logged request) and [deadline](due_date request) pls
    is that a [network](tags request) thing or [hardware](tags request)
    [any movement](status request) on [lost badge](ticket)
    [who picked up](assignee request) [missing invoice](ticket)
    is it a [p1](priority request)
    [how widespread](users_affected request), and is it [escalated](escalated request)
    [stauts](status request) of the first one
    [toms](assignee) tickets
    [crit](priority) and [open](status)
    whats [parked](status)
    [escalations](escalated)
    stuff that [missed sla](sla_breached)
    [elena](assignee) or [yusuf](assignee or), [wip](status)
    anything tagged [sec](tags)
    due [today](due_date)
    [hi pri](priority) [billing](tags) issues with [marcus](assignee) that got [bumped upstairs](escalated)
    bring up [blank dashboard](ticket)
    [fixed](status) ones
    [minor](priority) [hw](tags) jobs
    what is [priya](assignee) [working on](status)
    [breaches](sla_breached) in [networking](tags)
    [high](priority) or [critcal](priority or)
    need the [payment](tags) related ones that are still [open](status)
    [yusufs](assignee) queue for [friday](due_date)
    [med](priority) priority [software](tags)
    the ones [sent to second line](escalated)
    affecting just [1 user](users_affected)
    [resolved](status) or [closed](status or) by [elena](assignee)
    can u find [paused](status) tickets where we [overran the service level](sla_breached)
    [showstoppers](priority)
    [printer jam](ticket) ticket
    tom asked me to check what [marcus](assignee) has
    been on hold with the bank 40 mins, meanwhile show [critical](priority) ones
    battery is low so quick, [whos got it](assignee request)
    office was closed monday and im way behind
    security wouldnt let me in this morning lol. [billing](tags) tickets pls
    well that escalated quickly
    ive got 200 unread emails, just tell me whats [open](status)
    my wife is due on the 12th so im handing over, show [in progress](status)
    slept 3 hours, be gentle. [how bad](priority request) is [login loop](ticket)
    its high time we cleared the [hardware](tags) ones
    hi its elena, anything [escalated](escalated)
    my boss is very critical of us, did it [breach](sla_breached request)
    standup in 5 with 8 people waiting, [status](status request)?
    got a parking ticket on the way in, great start
    hide [closed](status not)
    not [toms](assignee not)
    ones that havent been [escalated](escalated not)
    no [low](priority not) priority noise
    everything except [billing](tags not) and [security](tags not)
    not yet [breached](sla_breached not)
    [unresolved](status not) stuff
    besides [vpn dropout](ticket not)
    filter out [marcus](assignee not) hes on leave
    [high](priority) but not [on hold](status not)
    i dont do [hardware](tags not)
    upwards of [50 users](users_affected above)
    [4 hours](hours_logged at_most) logged tops
    due no earlier than [wednesday](due_date at_least)
    burned more than [20h](hours_logged above)
    needed by [tomorrow](due_date at_most) at the latest
    hitting [10](users_affected at_least) to [100 people](users_affected at_most)
    [30 hrs](hours_logged around) spent, roughly
    cant be over [5](users_affected at_most) users
    [200](users_affected at_least)+ affected and [open](status)
    due ahead of [18 nov](due_date below)
    barely touched, under [2 hours](hours_logged below)
    from [monday](due_date at_least) through [thursday](due_date at_most)
    sry [yusuf](assignee) not [tom](assignee not)
    now the [on hold](status) ones
    and [double charge](ticket)
    i meant [medium](priority)
    include [priya](assignee or) as well
    same again for [network](tags)
    doesnt matter [whose](assignee dontcare)
    reset the [status](status forget) filter
    any [urgency](priority dontcare)
    drop the [date](due_date forget)
    [escalated](escalated dontcare) or not i dont care
    get rid of the [tag](tags forget) i set
    which hits the [most people](users_affected highest)
    [next one due](due_date lowest)
    [biggest time sink](hours_logged highest) for [elena](assignee)
    which has had [less work](hours_logged lowest)
    [smallest impact](users_affected lowest) [open](status) one
    the one [due last](due_date highest)
    describe: catch me up on [frozen checkout](ticket)
    count: how many [open](status) [criticals](priority)
    list: dump all of [priyas](assignee)
    alternatives: not that one, next ticket
