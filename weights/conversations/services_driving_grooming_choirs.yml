# A driving school's instructors, a dog groomer's treatments, and a county's choirs.
green_light_instructors:
  tables:
    instructors:
      noun: instructor
      columns:
        instructor: [Dawn Pryce, Imran Sethi, Mick Rowe, Joy Adeyemi, Kasia Wrona, Frank Bell, Mei Tsang, Owen Lark, Sunita Rao]
        gearbox: [manual, automatic]
        gender: [female, male]
        manner: [calm, strict, chatty, funny]
        langs: {several: [Urdu, Polish, Cantonese, Welsh, Yoruba, BSL]}
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        hr_rate: 30..48 £{}
        pass_pct: 48..91 {}%
        yrs_exp: 1..32 {} years
        mway: yes/no
        next_free: date
        bio: text
  forms:
    lesson:
      about: book a driving lesson
      slots: {instructor: instructors, day: date, at: time, pickup: text, theory_passed: yes/no, name: name, mobile: phone}
  meanings: |
    gearbox=manual: stick shift; with a clutch; three pedals; changing gear myself; standard transmission; five speed; proper gearstick
    gearbox=automatic: auto; no clutch; two pedals; self shifting; stop and go only; no gear changes; CVT
    gearbox=?: tiptronic; paddle shift; hand controls
    gender=female: woman; lady; a she; women only; a lass
    gender=male: man; bloke; gentleman; fella; guy; chap
    gender=?: non-binary; genderfluid
    manner=calm: unflappable; patient; laid back; soothing; never raises their voice; mellow; gentle; easygoing
    manner=strict: firm; no nonsense; tough; demanding; drill sergeant; exacting; stern
    manner=chatty: talkative; likes a natter; conversational; sociable; a talker; gift of the gab
    manner=funny: humorous; jokey; witty; a comedian; good banter; cracks jokes
    manner=?: sarcastic; shy; eccentric
    langs=Urdu: Pakistani language; what they speak in Karachi; from Lahore; Pakistan's national tongue
    langs=Polish: polski; po polsku; from Poland; Warsaw's language
    langs=Cantonese: Hong Kong Chinese; Canto; what they speak in Macau; Guangdong dialect
    langs=Welsh: Cymraeg; language of Wales; yn Gymraeg
    langs=Yoruba: language of Ibadan; south west Nigerian; Yoruba speaking
    langs=BSL: sign language; signing; for a deaf learner; can sign
    langs=?: Romanian; Somali; Tamil
    days=Monday: mon; mondays; start of the week
    days=Tuesday: tues; tue; tuesdays
    days=Wednesday: weds; midweek; hump day
    days=Thursday: thurs; thur; thursdays
    days=Friday: fri; fridays; last working day of the week
    days=Saturday: sat; saturdays; first day of the weekend
    days=Sunday: sun; sundays; after church
    days=?: bank holidays; Boxing Day
    gearbox: transmission; type of gears; what the car is
    manner: personality; teaching style; temperament; what they're like
    langs: tongues; what they speak; other than English
    hr_rate: price; per hour; fee; charge; lesson cost
    pass_pct: success rate; results; how many get through; first time passes; track record
    yrs_exp: experience; time in the job; how long qualified; seasoned
    mway: motorways; highway driving; the M1; freeway lessons; slip roads and fast lanes
    next_free: availability; first opening; earliest gap; waiting time
    days: which days they work; rota; working week
    gender: man or woman; sex; he or she
    mway: 70mph roads; joining the M25; autobahn practice; expressway
  conversations: |
    open> {greet}hello {chat}im 34 and ive never even sat in the drivers seat, bit embarrassed. {find}i need somebody who [wont shout at me](manner=calm)
    ask:gearbox> {find}the [thought of a clutch terrifies me](gearbox=automatic)
    offer> {ask}has she [taught people with panic attacks](@text request)? {ask}and [how long has she been doing it](yrs_exp request)
    offer> {similar}someone just like her but [a few quid less](hr_rate less)
    propose> {unsure}oh god um give me a minute
    propose> {yes}ok yes before i bottle it
    ask:day> {fill}[the 14th](day) {chat}my sister passed on the 3rd so now its only me left
    ask:theory_passed> {no}not yet, {policy}is that a problem?

    open> {find}[stick shift](gearbox=manual), [sats](days=Saturday), [£38](hr_rate at_most) tops
    list> {compare}[mick](instructor=Mick Rowe) v [frank](instructor=Frank Bell), who [gets more people through](pass_pct highest)
    offer> {reject}nah he taught my ex, not him
    offer> {start:lesson}fine. put me in [9 jan](day) [10am](at), collect from [Tesco on Mill Road](pickup)
    ask:name> {fill}[will power](name) {chat}yes really
    ask:mobile> {fill}[07700 900314](mobile)
    confirm> {no}hang on {fill}[11](at) not [10](at not)
    confirm> {yes}spot on

    open> {chat}My husband did all the driving for 51 years but his eyes have gone and the bus only comes on a Tuesday. {find}I should feel easier with [another lady](gender=female), one who is [used to pensioners](@text).
    offer> {ask}What would she [want for an hour](hr_rate request)?
    offer> {ask}Is her car [easy to climb into with a bad hip](@text request)?
    offer> {policy}Do you accept cheques? {policy}And is there an upper age limit?
    offer> {human}I think I had better talk to the office, dear.

    open> {find}my mother just came [from Hong Kong and has little english](langs=Cantonese), she need teacher
    offer> {ask}this teacher work on [sunday](days request)?
    offer> {find}have one who can [begin more early](next_free less)?
    nomatch> {find}ok [date](next_free forget) not important then
    offer> {why_this}why you choose this one for her

    open> {find}my son is [profoundly deaf](langs=BSL) and he wants to learn [with gears](gearbox=manual)
    ask:days> {find}[whenever, he's on a gap year](@asked dontcare)
    list> {describe}tell me about the [last](@position) one
    offer> {ask}would he take him [on the M6](mway request) {policy}and do u do block discounts
    offer> {pick}he sounds right for us

    open> {find}failed 4 times. need somebody to [crack the whip](manner=strict), [best results](pass_pct highest) you have
    offer> {ask}does he [know the test routes](@text request)
    offer> {find}anyone whos [been at it longer](yrs_exp more)
    offer> {compare}how does [Owen Lark](instructor) stack up against [Imran](instructor=Imran Sethi)
    offer> {find}i dont care if its a [man or woman](gender dontcare) btw {count}how many does that leave

    open> {mine}what time am i being picked up tomorrow? ref [GL4471](@reference)
    open> {change_mine}can we push it back to [4.30](at), {chat}ive got double chemistry till 3
    done> {policy}if i was ill on the day would i lose the money
    done> {thank}ta {bye}cya

    open> {cancel_mine}sprained my ankle so thursdays lesson will have to be scrapped
    confirm> {yes}yeah sadly
    done> {off}how long does a sprain take to heal

    open> {find}anyone speak [Romanian](langs=?)
    nomatch> {ask}what [languages](langs options) is there then
    list> {find}[polski](langs=Polish) is ok, my wife understand. but [Mondays](days=Monday not) she is in factory
    offer> {ask}[when first possible](next_free request) {ask}and car is [with clutch](gearbox=manual request)?
    offer> {start:lesson}we want to reserve, name [Ioana Dobre](name)
    ask:at> {fill}phone is [07700 900872](mobile)
    ask:at> {fill}[quarter past two](at)
    ask:pickup> {why}why you need address
    ask:pickup> {fill}ah ok [6 Larch Close](pickup)

    open> {find}silence makes me worse, i want one who'll [keep nattering away](manner=chatty) {chat}my old one in Leeds said about 5 words a lesson
    offer> {reject}hm no ive seen her reviews, cross her off
    offer> {find}or one who can [make me laugh](manner=funny or) would do
    list> {compare}out of the [first](@position) and [third](@position) whos [kinder on the wallet](hr_rate lowest)
    offer> {ask}is he [ok with ADHD](@text request)
    offer> {recap}wait what have i asked for so far

    open> {ask}whats the [going rate](hr_rate average) across your lot {ask}and the spread of [pass rates](pass_pct range)
    open> {find}gimme the [3](@top) [most seasoned](yrs_exp highest)
    list> {find}only ones doing [highway driving](mway), north of [70%](pass_pct above)
    list> {list}show all of em

    open> {ask}is [Barry Nuttall](instructor=?) still with you? {chat}he got my brother through in 2016
    nomatch> {similar}who's closest to [Dawn](instructor=Dawn Pryce) then, only [a bloke](gender=male)
    offer> {find}id want him to [do night driving on country lanes](@text)
    offer> {other}who else
    offer> {undo}no go back

    open> {start:lesson}could [Joy](instructor=Joy Adeyemi) squeeze me in [friday](day)? [got my theory](theory_passed) last week
    ask:at> {ask}sorry first, [how much](hr_rate request) is she now
    offer> {resume}ok carry on with the booking
    ask:at> {fill}i finish at the salon at 1 so lets say [2pm](at)
    ask:pickup> {fill}[outside the library](pickup) pls
    ask:name> {stop}actually leave it til payday

    open> {help}not sure how this works?? what do i type
    open> {find}i wouldnt say no to an [auto](gearbox=automatic), [35 quid](hr_rate around) or thereabouts, [electric car](@text) if poss
    offer> {similar}more along those lines but free on [weds](days=Wednesday)
    offer> {restart}scrap all that. {find}pwy sy'n siarad [Cymraeg](langs=Welsh)?
    offer> {policy}can i borrow the car for the test itself
    offer> {repeat}say that again sorry

    done> {start:lesson}and another the week after, [same instructor](instructor same), [same time](at same)
    ask:day> {fill}[21st January](day)
    confirm> {yes}Correct, {fill}though the surname should be [Okonkwo-Hale](name)
    done> {off}whats the cheapest insurance for a corsa

    open> {find}I had a crash two winters ago on the ring road, nobody hurt, and although I hold a licence I haven't driven since, so I'm after someone who [rebuilds confidence after accidents](@text) and has at least [ten years](yrs_exp at_least) behind them
    list> {compare}What separates [Sunita Rao](instructor) from [Kasia](instructor=Kasia Wrona)?
    list> {ask}Is [Kasia](instructor=Kasia Wrona) the [patient sort](manner=calm request)?
    offer> {find}Someone with [a stronger record](pass_pct more), on the [same days](days same).
    propose> {no}Not today. {thank}You've been kind.

    open> {mine}dont cancel anything, just checking im down for saturday
    open> {policy}do lessons go ahead in snow
    change> {fill}the pickup, make it [college main gate](pickup)
    ask:theory_passed> {yes}yep 48 out of 50 😎
    ask:instructor> {fill}[mei](instructor=Mei Tsang) if shes got room
    ask:manner> {find}anything but a [sergeant major type](manner=strict not)
    ask:gearbox> {find}[price](hr_rate dontcare) is no object, just get me [whoever can start soonest](next_free lowest)

    open> {find}the works van i have to drive has [three pedals](gearbox=manual) and dad will be sitting in, hes [from Lahore](langs=Urdu)
    offer> {ask}is there [legroom for someone 6ft5](@text request)
    offer> {reject}doesnt sound like my cup of tea
    offer> {find}who could do [a crash course in one week](@text)
    list> {compare}between [frank bell](instructor) and [joy](instructor=Joy Adeyemi) whos got [more years in](yrs_exp highest)
    offer> {policy}do u sell gift vouchers {policy}and how long are they good for

wag_and_wash:
  tables:
    treatments:
      noun: treatment
      columns:
        treatment: [Full Works, Splash, Puppy Hello, Big Blowout, Hand Strip, Pawdicure, Silver Muzzle, Fresh Start, Teddy Trim, Mud Buster]
        dog_sz: [toy, small, medium, large, giant]
        coat: [curly, wiry, smooth, double, silky]
        incl: {several: [nail clip, ear clean, teeth clean, flea rinse, dematting, cologne]}
        where: [salon, mobile van]
        shampoo: [oatmeal, whitening, deodorising, unscented]
        mins: 15..180 {} min
        price: 10..110 £{}
        min_age_mo: 3..12 {} months
        cage_free: yes/no
        details: text
  forms:
    groom:
      about: book a groom
      slots: {treatment: treatments, dog_name: name, date: date, drop_off: time, vaccinated: yes/no, phone: phone}
  meanings: |
    dog_sz=toy: teacup; handbag dog; tiny; chihuahua sized; teeny; pocket sized
    dog_sz=small: little; wee; pug sized; lap dog; smallish
    dog_sz=medium: mid sized; middling; beagle sized; knee high; average build
    dog_sz=large: big; labrador sized; hefty; alsatian sized; biggish
    dog_sz=giant: enormous; great dane; St Bernard; huge; mastiff; size of a pony
    dog_sz=?: rabbit sized; kitten sized
    coat=curly: poodle; ringlets; woolly; doodle fur; bichon; tight curls
    coat=wiry: coarse; bristly; rough haired; schnauzer; border terrier; scratchy
    coat=smooth: short haired; sleek; boxer; whippet; close lying
    coat=double: thick undercoat; husky; samoyed; malamute; two layers
    coat=silky: fine and flowing; yorkie; afghan hound; maltese; satiny
    coat=?: corded; hairless; dreadlocked
    incl=nail clip: claws cut; talons; toenails; dewclaws trimmed; claw trim
    incl=ear clean: waxy ears; lugs; ear plucking; gunky ears
    incl=teeth clean: dental; plaque; tartar; bad breath; gnashers brushed
    incl=flea rinse: parasites; bugs in the fur; insecticidal dip; infested
    incl=dematting: knots; tangles; detangling; felted fur; clumps
    incl=cologne: perfume; scent spritz; fragrance spray; doggy aftershave
    incl=?: gland expression; fur dye; microchipping
    where=salon: in the shop; at your premises; parlour; in store; I bring him to you
    where=mobile van: home visit; on my driveway; you come to me; doorstep; call out
    where=?: self wash station; at the vet; kennels
    shampoo=oatmeal: oat based; colloidal oats; porridge wash; oaty
    shampoo=whitening: brightening; for yellowed fur; purple shampoo; stain lifting
    shampoo=deodorising: odour killing; de-stink; anti pong; smell removing
    shampoo=unscented: fragrance free; no perfume in it; odourless; plain wash
    shampoo=?: tea tree; coal tar; coconut
    mins: how long; duration; time on the table; length of appointment
    price: cost; charge; damage; fee; how dear
    min_age_mo: youngest allowed; old enough; age limit; starting age
    cage_free: no crates; never locked up; roams loose; not kennelled; uncaged
    coat: fur type; hair; texture
    dog_sz: how big a dog; build; size of breed
    incl: what comes with it; add-ons; bits thrown in; what is covered
    where: location; here or at mine; setting
    shampoo: what you wash with; soap; suds; bath products
  conversations: |
    open> {chat}HELP, twenty minutes in the park and we've got guests at 7. {find}he's [rolled in fox poo and reeks](shampoo=deodorising)
    ask:dog_sz> {find}he's a [labrador](dog_sz=large)
    offer> {ask}[how long would you have him](mins request) {ask}and whats the [damage](price request)
    offer> {find}need it [quicker](mins less) than that
    offer> {start:groom}yes that, [today](date), i can be there for [3](drop_off)
    ask:dog_name> {fill}[Biscuit](dog_name) {chat}currently in disgrace
    ask:vaccinated> {yes}all up to date
    confirm> {yes}go go go

    open> {greet}Good morning. {find}I can hear Bertie's [claws clicking on the lino](incl=nail clip) and as I no longer drive you would have to [come to the house](where=mobile van).
    offer> {ask}Will you [need to plug into my electricity](@text request)?
    offer> {policy}Do you come out as far as Thornby? {policy}Is there anything off for pensioners?
    propose> {yes}Yes please, if it's no trouble.
    ask:date> {fill}Not [Monday](date not), that's the chiropodist. [Wednesday](date) would suit.
    ask:phone> {fill}It is the landline, [01632 960455](phone).
    confirm> {unsure}One moment while I find my glasses.

    open> {find}first ever groom for our [cockapoo](coat=curly), shes only [4 months](min_age_mo at_most) and im a wreck tbh
    offer> {ask}can i [stay in the room with her](@text request)
    offer> {ask}she [wont be put in a crate](cage_free request) will she
    offer> {compare}whats the diffrence between [puppy hello](treatment) and [teddy trim](treatment)
    list> {pick}the [first](@position) sounds less scary
    propose> {no}let me ask my partner first

    open> {start:groom}Usual for [Monty](dog_name). [Hand Strip](treatment), [12 Feb](date), [9.15](drop_off).
    ask:vaccinated> {yes}Obviously.
    ask:phone> {fill}[Same number as always](phone same)
    confirm> {fill}Make it the [13th](date).
    done> {start:groom}And his sister [Pearl](dog_name), [same day](date same)
    ask:treatment> {fill}just a [splash](treatment)

    open> {find}my [husky](coat=double) is moulting so much i could knit a second dog
    offer> {reject}we had that last spring and it did nothing, not again
    offer> {find}something that [cuts the shedding for weeks](@text)
    offer> {similar}like that one only with his [rotten breath](incl=teeth clean) dealt with too
    nomatch> {find}forget the [teeth](incl forget) then
    offer> {ask}[whats thrown in](incl request)

    open> {find}We took on a rescue from Romania on the 2nd, poor lad lived in a shed for years, and behind his legs it's all [solid lumps of knotted fur](incl=dematting), and he [can't be shut in a crate](cage_free) or he screams
    offer> {ask}would he [have to be shaved right down](@text request)
    offer> {policy}do you ever muzzle or sedate them
    offer> {find}is there a version [without the loud dryer](@text)
    offer> {human}could one of the actual groomers ring me

    open> {find}[perfume](incl=cologne not) sets off my asthma so none of that, and a [wash with no smell to it](shampoo=unscented)
    list> {count}how many is that
    list> {find}keep it below [fifty](price below)
    list> {ask}is the [second](@position) one done [at your place](where=salon request)
    offer> {other}next

    open> {find}do u do [pink fur dye](incl=?) 💗
    nomatch> {ask}aw. what [extras](incl options) can u get
    list> {find}shes meant to be white but [gone all yellow](shampoo=whitening) so that i spose, shes a [teacup](dog_sz=toy)
    offer> {find}anything [posher n pricier](price more)? {chat}its her 5th bday
    offer> {ask}does she get a [bow or bandana](@text request)
    offer> {off}can dogs eat buttercream

    open> {mine}is Rufus ready to collect yet
    open> {change_mine}booking [WW-209](@reference) needs moving to [next Tuesday](date), {chat}shes come into season
    done> {policy}whats the late pickup fee
    done> {bye}righto cheers

    open> {cancel_mine}I'm sorry to say we lost Meg on Sunday, so please take her appointment out of the diary.
    confirm> {yes}Yes. {thank}Thank you for all those years.

    open> {find}i have [great dane](dog_sz=giant), hair is [very short and flat](coat=smooth), what is [most cheap](price lowest)
    offer> {ask}you have [ramp for the bath](@text request)? {chat}he is 70 kilo i cannot lift
    offer> {compare}[Mud Buster](treatment) or [Splash](treatment), which [finish faster](mins lowest)
    offer> {start:groom}ok i take appointment
    ask:date> {fill}dog is called [Król](dog_name)
    ask:date> {fill}[tomorrow](date) at [half past 8](drop_off)
    ask:vaccinated> {why}for what is this question
    ask:vaccinated> {unsure}i must check his passport

    open> {ask}from what to what do your [prices](price range) go
    open> {ask}what would [Pawdicure](treatment) and [Fresh Start](treatment) [come to together](price total)
    list> {describe}whats [fresh start](treatment) all about
    offer> {similar}anything comparable for a [schnauzer](coat=wiry)
    offer> {why_this}how come that one

    open> {find}hes 14 and [cant stand up for long](@text), so no more than [45 mins](mins at_most)
    ask:where> {find}[either's fine](@asked dontcare)
    offer> {ask}is it the [oaty stuff](shampoo=oatmeal request) you wash with
    offer> {reject}no, rule that out
    offer> {restart}lets begin again, {find}other dog now. [yorkie](coat=silky), [little things jumping in her fur](incl=flea rinse)
    list> {find}your [two](@top) [shortest](mins lowest)
    list> {recap}remind me what ive told you

    open> {describe}my neighbour raves about the [Spa Deluxe](treatment=?)
    nomatch> {list}just show me the whole menu
    list> {ask}[how old do they have to be](min_age_mo request) for the [big blowout](treatment) {policy}and do you do cats
    offer> {find}one that takes them [younger](min_age_mo less), [same size dog](dog_sz same)
    offer> {find}doesnt it come with their [mucky lugs](incl=ear clean) done? i want one that does

    ask:drop_off> {fill}school run's at 8.40 so [ten past nine](drop_off)
    ask:dog_name> {fill}we call him [mr darcy](dog_name)
    ask:phone> {policy}will you text when he's done?
    ask:phone> {fill}[07700 900128](phone) {chat}thats my work one
    confirm> {no}thats not right
    change> {fill}[Full Works](treatment) rather than [Teddy Trim](treatment not)
    confirm> {stop}oh wait we're away, forget the whole booking

    ask:coat> {find}no idea, hes a mutt. [shampoo](shampoo dontcare) can be anything. hes about [beagle height](dog_sz=medium)
    offer> {find}i want him [tidy for a wedding photo](@text)
    open> {policy}could i cancel same day if she gets a poorly tummy
    open> {help}are you able to book or only answer stuff

    open> {find}my westie has [fur like a scrubbing brush](coat=wiry) and [snaps if you touch his feet](@text)
    offer> {ask}is he [dried by hand](@text request) {ask}and will he come out [smelling of aftershave](incl=cologne request)
    offer> {similar}that sort of thing, but [on my drive](where=mobile van)
    list> {compare}is [silver muzzle](treatment) [dearer](price highest) than [full works](treatment)
    offer> {find}id go to [60 quid](price at_most) for one thats [ok for a pregnant bitch](@text)
    propose> {yes}may as well {fill}[friday](date) if poss
    ask:drop_off> {repeat}sorry the dog was barking, what?
    ask:drop_off> {fill}[noon](drop_off)
    done> {mine}so what have i got in the diary with you now
    done> {off}know a good carpet cleaner

county_choirs:
  tables:
    choirs:
      noun: choir
      columns:
        choir: [Harmony Row, Cantate, The Bellows, Rise, Salt and Rope, Close Shave, Little Larks, Evensong, Encore, Second Wind]
        repertoire: [classical, gospel, pop, sea shanties, barbershop, musicals, folk]
        lvl: [beginner, intermediate, advanced]
        ages: [children, teens, adults, seniors]
        needs: {several: [soprano, alto, tenor, bass]}
        meets: [morning, afternoon, evening]
        venue: [church, pub, school, online]
        subs_term: 0..90 £{}
        members: 8..140
        audition: yes/no
        web: url
        blurb: text
  forms:
    taster:
      about: come to a taster rehearsal
      slots: {choir: choirs, date: date, people: integer, reads_music: yes/no, name: name, email: email}
  meanings: |
    repertoire=classical: Bach; Mozart; oratorios; requiems; Handel; choral masterworks
    repertoire=gospel: spirituals; praise music; Oh Happy Day; Kirk Franklin; Mahalia Jackson
    repertoire=pop: chart hits; ABBA; Adele; radio songs; Coldplay; top forty
    repertoire=sea shanties: sailor songs; Wellerman; nautical; maritime; pirate songs
    repertoire=barbershop: boaters and waistcoats; close harmony quartets; Sweet Adelines; tags and woodshedding
    repertoire=musicals: show tunes; West End; Broadway; Sondheim; Les Mis; Wicked
    repertoire=folk: traditional ballads; trad; Scarborough Fair; old country airs
    repertoire=?: jazz; heavy metal; throat singing
    lvl=beginner: novice; never sung; newbie; starting from nothing; entry level
    lvl=intermediate: some experience; middling; improver; fairly competent
    lvl=advanced: semi pro; expert; conservatoire trained; elite; top standard
    lvl=?: professional paid; mixed ability
    ages=children: kids; primary age; little ones; juniors; under elevens
    ages=teens: teenagers; youth; secondary age; adolescents; sixth formers
    ages=adults: grown ups; working age; over eighteens; thirtysomethings
    ages=seniors: pensioners; retired; elderly; OAPs; third age
    ages=?: babies; toddlers
    needs=soprano: highest female voice; sop; top line; descant
    needs=alto: low female voice; contralto; lower ladies
    needs=tenor: high male voice; Pavarotti range; upper men
    needs=bass: deepest voice; bottom line; basso; Barry White range
    needs=?: countertenor; beatboxer
    meets=morning: before lunch; a.m.; early in the day; after breakfast
    meets=afternoon: after lunch; mid p.m.; before teatime
    meets=evening: after work; nights; after supper; after dark
    meets=?: midnight; dawn
    venue=church: chapel; parish; cathedral; place of worship
    venue=pub: boozer; inn; tavern; the local
    venue=school: academy hall; classroom; the comprehensive
    venue=online: Zoom; virtual; remote; video call
    venue=?: library; outdoors; town hall
    subs_term: fees; dues; membership cost; subscription
    members: size; how many singers; headcount; numbers
    audition: tryout; voice test; entry trial; singing alone to get in
    repertoire: genre; what they sing; songbook; type of music
    lvl: standard; ability; how good you must be
    ages: age group; how old they are; generation
    needs: vacancies; voice parts; sections wanted
    meets: rehearsal time; when they practise
    venue: where they rehearse; building; meeting place
    web: website; homepage; their page
  conversations: |
    open> {find}ive [only ever sung in the shower](lvl=beginner) and i would die if i had to [sing on my own to get in](audition not)
    ask:repertoire> {find}[abba, take that](repertoire=pop), that kind of thing
    offer> {ask}are they [friendly if you turn up alone](@text request)
    offer> {find}is there a [bigger](members more) one i can hide at the back of
    offer> {start:taster}eek ok can i try it [next week](date)
    ask:reads_music> {no}its just dots to me
    ask:name> {fill}[hope mensah](name), [hope.m@example.com](email)
    confirm> {yes}yes 😬

    open> {chat}I was 40 years on the railways and since Jean died in March the days are long. {find}I'd like to sing with [other retired folk](ages=seniors), and [before lunch](meets=morning) as I don't go out in the dark.
    offer> {ask}[Whereabouts do they gather](venue request)? {ask}Is there [a cup of tea afterwards](@text request)?
    offer> {ask}And are they short of [deep voices](needs=bass request)?
    propose> {yes}I think I might as well.
    ask:people> {fill}[Just myself](people).
    ask:email> {why}Whatever do you want that for?
    ask:email> {fill}My daughter set me up with [alf.tranter@example.com](email)

    open> {find}[Ex-Oxbridge choral scholar](lvl=advanced), [tenor](needs). [Byrd and Bach](repertoire=classical) please.
    list> {compare}[Cantate](choir) or [Evensong](choir): which is the [more intimate group](members lowest)?
    offer> {ask}Do they [tour abroad](@text request)?
    offer> {reject}I know the conductor. Absolutely not.
    offer> {ask}[Link](web request)? {ask}And would I [have to try out](audition request)?

    open> {find}my [8 year old](ages=children) wont stop belting out [matilda and hamilton](repertoire=musicals)
    offer> {ask}wot do u [pay](subs_term request) {policy}r the leaders dbs checked
    offer> {similar}got similar for her brother? hes [15](ages=teens)
    nomatch> {find}drop the [style](repertoire forget), he'll sing anything
    offer> {start:taster}sign us up for a go, [2](people) coming
    ask:date> {unsure}hold on checking the calendar
    ask:date> {fill}[jan 19](date) {chat}swimming finishes on the 12th

    open> {find}basically me and the lads from five a side got hooked on [that wellerman song](repertoire=sea shanties) on a stag do in Whitby and now we fancy doing it properly, ideally [somewhere with beer on tap](venue=pub)
    offer> {ask}[how many blokes are in it](members request)
    offer> {start:taster}class, [four](people) of us will come down [thursday](date)
    ask:name> {fill}stick it under [Deano Fitzpatrick](name)
    confirm> {yes}aye {fill}but its [five](people) now, gaz is in
    done> {off}whats the score in the boro game

    open> {find}I'm [housebound](venue=online) at present. Is there anything [good for people with lung trouble](@text)?
    offer> {why_this}What made you suggest them?
    offer> {find}One that's [less of an outlay](subs_term less), if there is one.
    offer> {policy}Is there a hardship fund? {policy}May one pay monthly?
    offer> {pick}Then that's my choice.

    open> {find}any [jazz](repertoire=?) groups
    nomatch> {ask}ok which [kinds of music](repertoire options) are covered
    list> {find}[spirituals](repertoire=gospel) or [trad ballads](repertoire=folk or), but im an atheist and [chapels](venue=church not) give me the creeps
    list> {describe}more on the [2nd](@position)
    offer> {ask}[what time of day](meets request) is that
    offer> {find}i [dont clock off til 6](meets=evening)
    offer> {other}hmm what else is there

    open> {mine}did my taster request go through? heard nothing
    open> {change_mine}its [CH882](@reference), id like to bring a friend so [two](people) now
    done> {policy}what should we wear
    done> {thank}lovely thanks

    open> {cancel_mine}lost my voice, take me off tonights list
    done> {policy}how many tasters are you allowed before joining
    done> {bye}night

    open> {greet}Hello, {chat}I am from Seoul, arrived 3 weeks ago. {find}I am [woman with low voice](needs=alto), I [sang some years, not expert](lvl=intermediate)
    ask:meets> {find}[all is okay for me](@asked dontcare)
    list> {compare}please compare [Rise](choir) and [Encore](choir) for [fee](subs_term request)
    list> {find}I wish choir which [gives concerts for charity](@text)
    offer> {repeat}sorry one more time please
    offer> {ask}must I [learn all words by memory](@text request)?

    open> {similar}I was in [Close Shave](choir) till they moved, want the same idea but [after lunch](meets=afternoon)
    nomatch> {undo}take that last bit back
    offer> {find}[20](members at_least) to [50](members at_most) singers, not a penny over [£45](subs_term at_most)
    list> {reject}not [The Bellows](choir), far too rowdy
    list> {count}so how many left
    list> {ask}[typical subs](subs_term average)?

    open> {start:taster}Taster at [Second Wind](choir), [3 Feb](date), [Priyanka Nair](name), I [sight-read](reads_music).
    ask:people> {fill}[1](people)
    ask:email> {ask}Is it [step-free](@text request)?
    offer> {resume}Good. Back to the form.
    ask:email> {fill}[pnair@example.com](email)
    confirm> {no}Wrong date. {fill}[10th](date), not the [3rd](date not).
    confirm> {yes}Send it.

    open> {find}top [3](@top) [largest](members highest)
    list> {find}i dont mind a [voice test](audition dontcare), i just want one that [enters competitions](@text)
    offer> {similar}others of that ilk wanting someone for [the really high notes](needs=soprano)
    offer> {recap}what am i filtering on now
    offer> {restart}clear it {find}whichever [costs least](subs_term lowest)
    propose> {no}only browsing

    open> {ask}does [Voices United](choir=?) still run
    nomatch> {human}is there a secretary or somebody i can email
    ask:choir> {fill}the [salt n rope](choir=Salt and Rope) lot
    ask:reads_music> {yes}grade 5 piano so yes more or less
    ask:date> {stop}sorry ive lost my nerve, dont put me down
    open> {off}can you write me a wedding speech
    open> {help}what sort of things can I ask here
    ask:lvl> {find}[where they meet](venue dontcare) makes no odds, but somewhere [welcoming to trans singers](@text)

    open> {find}grandad loves the [straw boaters and stripy waistcoats](repertoire=barbershop) stuff, and hed need one thats [dementia friendly](@text)
    offer> {ask}can [a carer sit in](@text request) {ask}and what are the [dues](subs_term request)
    offer> {find}[fewer people](members less) would be less confusing for him
    list> {compare}put [harmony row](choir) and [second wind](choir) side by side for me
    list> {reject}the [top](@position) one is out, he fell out with them in 1998
    offer> {policy}do they all stop over the summer

    open> {find}nights are no good, I mean [evenings](meets=evening not), im a nurse
    offer> {ask}would a [total novice](lvl=beginner request) cope there
    offer> {similar}anything in that vein that [records albums](@text)
    offer> {start:taster}id love to sit in on one, im [Tendai Moyo](name)
    ask:date> {fill}im off on [the 27th](date)
    ask:people> {fill}me and two from the ward so [3](people)
    confirm> {yes}all correct {thank}ta very much

    open> {find}somewhere i can [bring the baby along](@text) and sing [adele](repertoire=pop)
    offer> {ask}is it held in [a classroom](venue=school request) {policy}and do you share lifts
