# A Leeds student accommodation office, a Melbourne share-house agency and a Bengaluru paying-guest network.
student_rooms:
  tables:
    rooms:
      noun: room
      columns:
        residence: [The Foundry, Maple Court, Tannery Wharf, Beacon, Clarendon House, The Hive, Printworks, Sugar Mill, Aspen Lodge, Quarry View]
        rm_type: [studio, ensuite, shared bathroom, twin]
        area: [Headingley, Hyde Park, city centre, Burley, Woodhouse]
        flatmates: [mixed, women only, men only, postgraduate]
        facils: {several: [gym, laundry, bike store, cinema room, study room, roof terrace]}
        rent_pw: 95..260 £{}
        walk_min: 3..40 {} min
        wks: 40..51 {} weeks
        bills_inc: yes/no
        step_free: yes/no
        start_dt: date
        blurb: text
  forms:
    viewing:
      about: book a viewing
      slots: {residence: rooms, day: date, time: time, how: [in person, video call], name: name, mobile: phone}
    reserve:
      about: reserve a room
      slots: {residence: rooms, move_in: date, year: [first year, second year, final year, masters], guarantor: yes/no, name: name, email: email}
  meanings: |
    rm_type=studio: self-contained; bedsit; my own kitchenette; little one-person flat
    rm_type=ensuite: private shower; toilet attached; bathroom pod
    rm_type=shared bathroom: communal showers; loo down the corridor
    rm_type=twin: two single beds; with a roommate; dorm for two
    rm_type=?: whole house; family apartment; homestay
    area=city centre: downtown; middle of Leeds; central
    area=Headingley: Heado; by the cricket ground
    area=?: Horsforth; Roundhay; Bradford
    flatmates=women only: all female; ladies' floor; no lads
    flatmates=men only: all male; just guys
    flatmates=postgraduate: PhD people; grad students; no undergrads
    flatmates=mixed: co-ed; boys and girls together
    flatmates=?: couples only; staff only
    facils=gym: weights; treadmill; somewhere to work out
    facils=laundry: washers and dryers; launderette
    facils=bike store: cycle rack; bicycle shed
    facils=cinema room: movie lounge; big screen
    facils=study room: quiet desks; library space
    facils=roof terrace: rooftop; sun deck up top
    facils=?: swimming pool; sauna; tennis court
    rent_pw: weekly price; what I'd pay; pppw
    walk_min: distance to campus; trek to lectures
    wks: contract length; tenancy term
    bills_inc: all-inclusive; utilities covered; heating paid for
    step_free: wheelchair access; level entry
    start_dt: key collection day; when the tenancy begins
  conversations: |
    open> {greet}heyy {chat}just got in thru clearing lol so im a bit late. {find}need a room w [my own loo](rm_type=ensuite) under [170](rent_pw below)
    offer> {ask}how [far from uni](walk_min request) is it
    offer> {find}ugh anything [closer](walk_min less)
    offer> {ask}do i pay [leccy and water on top](bills_inc request) {policy}and whats the deposit
    propose> {yes}ye go on

    open> {find}[girls only](flatmates=women only) flat pls, my dad wont let me otherwise
    ask:area> {find}[idm](@asked dontcare) tbh
    list> {describe}whats the [2nd](@position) one like
    offer> {start:viewing}can me n my mum come see it [sat](day) at [11](time)
    ask:name> {fill}[Zainab Hussain](name)
    ask:mobile> {fill}[07700 900418](mobile) {chat}txt dont ring im in work til 6
    confirm> {yes}yep all good

    open> {chat}I am coming from Chennai in September for my doctorate and I stayed in a very noisy hostel for 4 years. {find}Kindly suggest something [with other research scholars](flatmates=postgraduate) only.
    offer> {ask}Is [cooking vessel and bedding provided](@text request)?
    offer> {policy}I am not having any UK guarantor. What is the procedure in that case?
    offer> {start:reserve}Okay please block one room for me from [14th September](move_in)
    ask:guarantor> {no}No, as I told
    ask:email> {fill}[k.subramanian@example.com](email), name is [Karthik Subramanian](name)

    open> {find}[cheapest](rent_pw lowest) thing u have
    offer> {why_this}y that one
    offer> {find}ew no i cant do [communal showers](rm_type=shared bathroom not)
    offer> {other}next

    open> {compare}[foundry](residence=The Foundry) vs [the hive](residence)
    list> {compare}which ones [less of a trek](walk_min lowest)
    offer> {pick}k that one then

    open> {mine}did my booking go thru? ref [SR4471](@reference) {chat}never got an email
    done> {change_mine}can u push it to [4pm](time) i got a seminar
    done> {thank}tysm {bye}byeee

    open> {find}I use a [wheelchair](step_free) and would need to be within [10 minutes](walk_min at_most) of campus
    list> {ask}Which day could I [get the keys](start_dt request) at [Beacon](residence)?
    offer> {ask}And are the [worktops lowered](@text request)?
    offer> {human}I think I'd better talk this through with your disability officer.

    open> {find}anywhere w a [pool](facils=?)
    nomatch> {find}lol worth a shot. somewhere i can [lift weights](facils=gym) then
    list> {count}how many is that
    list> {find}[top 3](@top) [nearest to lectures](walk_min lowest)
    list> {pick}[first](@position) pls

    open> {ask}whats the [avg rent](rent_pw average) in [hyde park](area)
    offer> {ask}n in [headingly](area=Headingley) whats it [usually come to](rent_pw average)
    offer> {chat}rip my loan

    open> {start:viewing}im in lagos rn so cant come, can someone show me [printworks](residence) [over whatsapp](how=video call)
    ask:day> {fill}[tmrw](day)
    ask:time> {unsure}hold on lemme check the time difference
    ask:time> {fill}ok [2pm](time) ur time
    ask:name> {fill}[precious adeyemi](name)
    ask:mobile> {why}y do u need my number tho

    open> {policy}if i dont get my grades can i cancel
    open> {off}also can u write my personal statement 😭

    open> {chat}so basically my mate jess was gonna get a house in burley with me and 3 others but theyve all bailed and now its august and im panicking, {find}i just want [a place all to myself](rm_type=studio) for [200ish](rent_pw around)
    offer> {find}same sort of [price](rent_pw same) but [in town](area=city centre)
    offer> {ask}[how long am i tied in](wks request) for
    offer> {find}any w a [shorter contract](wks less)? {chat}im off to spain in july
    nomatch> {undo}nvm go back

    ask:residence> {fill}[sugar mil](residence=Sugar Mill)
    ask:year> {fill}im a [fresher](year=first year)
    ask:move_in> {ask}wait is there somewhere to [wash clothes](facils=laundry request) there
    offer> {resume}cool ok carry on w the form
    ask:move_in> {fill}[20 sept](move_in) n yeah [my stepdad will sign for me](guarantor)
    confirm> {no}nooo {fill}[21st](move_in) not [20th](move_in not)

    open> {find}not [woodhouse](area not), anywhere else
    ask:rm_type> {find}dont care about the [bills](bills_inc dontcare) i just want it [cheap](rent_pw lowest)
    offer> {find}i wouldnt say no to a [rooftop](facils=roof terrace) tho

    open> {cancel_mine}pls cancel my viewing on [thurs](day), {chat}found somewhere else soz
    confirm> {yes}yh cancel it

    open> {help}what can u actually do
    open> {ask}what [parts of leeds](area options) r u in {ask}and what do [prices](rent_pw range) go from n to
    list> {find}[burley](area) or [hyde park](area or)
    list> {list}show all of em

    open> {find}me and my bestie wanna [share one room, 2 beds](rm_type=twin)
    offer> {ask}is it [boys n girls](flatmates=mixed request) in the flat
    offer> {policy}can my bf stay over on weekends
    propose> {no}not yet need to ask her

    open> {greet}Good afternoon. {chat}I am writing on behalf of my son, who is 18 and has an offer for Chemistry. {find}We would like an [all-male](flatmates=men only) flat with [utilities covered](bills_inc), between [£130](rent_pw at_least) and [£180](rent_pw at_most).
    offer> {ask}Is the [reception staffed overnight](@text request)?
    offer> {start:viewing}We are in Leeds on [3 June](day) and should like to [walk round it](how=in person).
    ask:time> {fill}The name is [Geoffrey Marsh](name).
    ask:time> {fill}Shall we say [a quarter past two](time)?
    confirm> {yes}That is correct, {fill}though please use [07700 900772](mobile) as the contact.

    open> {find}somewhere [not a party block](@text) im a nursing student w 6am starts
    offer> {ask}[whats it got](facils request) in the building
    offer> {find}need to [lock my bicycle up](facils=bike store) too
    offer> {recap}wot have i asked for so far

    list> {find}actually scrap the [gym thing](facils forget) ill use the uni one
    list> {find}max [44 weeks](wks at_most)
    list> {describe}tell me bout [aspen](residence=Aspen Lodge)
    offer> {other}meh what else

    open> {ask}how much is [unity towers](residence=?)
    nomatch> {chat}oh thats a diff company isnt it. {ask}ok [tannery wharf](residence), [weekly cost](rent_pw request) n [where is it](area request)
    offer> {repeat}say that again

    ask:email> {stop}actually leave it i need to talk to student finance first
    open> {policy}can rent be paid termly when the loan drops

    open> {find}want a [double bed and a big window](@text), no more than [15 mins](walk_min at_most) walk
    list> {compare}is [maple court](residence) [cheaper](rent_pw lowest) than [clarendon](residence=Clarendon House)
    offer> {start:reserve}bagsy that, im going into [2nd yr](year=second year)
    ask:name> {fill}its [Will Power](name) {chat}yes really
    ask:guarantor> {unsure}erm dunno id have to ask
    ask:email> {fill}[willp04@example.com](email)
    confirm> {yes}👍

    offer> {restart}ok start again. {find}[self contained](rm_type=studio) in [heado](area=Headingley)
    nomatch> {find}fine [location](area dontcare) can be whatever
    offer> {ask}whats the [damage](rent_pw request)
    offer> {find}id pay [a bit more](rent_pw more) for a [newly done up](@text) one

    open> {mine}dont cancel anything!! i just forgot what time my tour is
    done> {policy}where do i meet the person {off}and whens the last train to york

    open> {find}do u do anything in [horsforth](area=?)
    nomatch> {human}is there an actual human i can msg

    open> {count}how many places have a [movie lounge](facils=cinema room)
    list> {find}one thats free before [1st sept](start_dt below)
    offer> {ask}any [stairs to get in](step_free request)? {chat}my nan visits and shes 84
    offer> {thank}fab ta

    open> {change_mine}ive reserved at the hive but wanna swap to [quarry view](residence) its [SR9020](@reference)
    confirm> {no}wait no
    change> {fill}the move in, make it [sept 9](move_in)
    confirm> {yes}thats it

    open> {find}hello i am erasmus student, i search room where is [place for quiet revising](facils=study room) and [international people](@text)
    offer> {ask}the contract is [for how much time](wks request)?
    offer> {policy}is possible stay only one semester?

    done> {start:viewing}oh can i look at [beacon](residence) too, [same day](day same)
    ask:how> {fill}ill [come down myself](how=in person)
    ask:time> {fill}like [half 3](time)?? {chat}got a lab at 1
    confirm> {fill}u spelt me wrong its [Siobhán](name)

    open> {off}best club night on a weds?
    open> {policy}r hamsters allowed 🐹
    open> {policy}do students have to pay council tax

    open> {find}anything but [the foundry](residence not) {chat}my ex lives there
    offer> {ask}is the [wifi good enough for gaming](@text request)
    offer> {find}smth with [decent sound proofing](@text)
    offer> {ask}do i get [my own shower](rm_type=ensuite request) in that

    open> {cancel_mine}I've deferred for a year so I need to give up the room I reserved, [SR1188](@reference) {policy}Do I get the £250 back?
    done> {bye}ok see you next year

    open> {find}i dont mind walking, [half an hour](walk_min at_most) is fine, but it cant be over [125 a week](rent_pw at_most)
    offer> {find}how bout a [longer let](wks more) so i can stay for summer
    offer> {other}got a diff one?
    offer> {ask}[who would i be living with](flatmates request)
    propose> {yes}yes pls {fill}im doing an [MSc](year=masters)

    open> {off}whats 15% of 9250
    open> {ask}what [kinds of room](rm_type options) even are there
    list> {find}not a [twin](rm_type not) i snore
    list> {ask}when does the [last](@position) one [start](start_dt request)
    offer> {policy}is the office open on bank hols
    offer> {bye}gtg

    open> {chat}ok so i commuted from wakefield all of first year and it was honestly grim, 2 buses each way and i missed every single social, never again. {find}whats the [shortest stagger to campus](walk_min lowest) u do
    offer> {ask}is there a [treadmill or anything](facils=gym request) {ask}n [how many weeks](wks request) do i pay for
    offer> {find}keep that [room type](rm_type same) but knock [a bit off the price](rent_pw less)
    offer> {start:reserve}sold. sign me up, [tom.okeefe@example.com](email)
    ask:year> {fill}[last yr](year=final year) thank god
    ask:move_in> {fill}[the sunday before freshers](move_in) {chat}my brothers 21st is on the 12th so cant do earlier
    confirm> {unsure}umm 1 sec showing my mum

    open> {find}i dont wanna [faff about w energy companies](bills_inc)
    ask:flatmates> {find}[lads n lasses](flatmates=mixed) is fine by me
    list> {compare}how do the [top two](@position) stack up on [rent](rent_pw request)
    list> {reject}neither rly

    open> {start:viewing}cud i hav a nosey round [the foundry](residence=The Foundry) [nxt tues](day)
    ask:how> {fill}[facetime](how=video call) if poss
    ask:time> {policy}how long do the tours take
    ask:time> {fill}cool [12.45](time)
    ask:name> {fill}[Mei Ling Chow](name) n my num is [07700 900053](mobile)
    confirm> {no}nah {fill}i meant [weds](day)

    open> {find}gotta have [washers n dryers](facils=laundry) on site, {chat}not lugging it home to hull every wk
    offer> {ask}can u [see the river](@text request) from it
    propose> {no}maybe later {thank}thx tho

    open> {list}all the [ensuite](rm_type) rooms pls
    offer> {similar}like that but [closer to uni](walk_min less)
    offer> {reject}not there {chat}heard it has mice
    offer> {similar}same sort of room in [Hyde Park](area)

    open> {start:viewing}could me and my mum look round [weds](day)
    confirm> {ask}did i pick [in person or online](how request)
    done> {no}no thats all thanks

    open> {list}list everything in the [city centre](area)
    offer> {similar}similar on a [shorter contract](wks less)
    offer> {reject}absolutely not that one

    open> {similar}somewhere like [The Hive](residence) but [cheaper](rent_pw less)

    open> {start:viewing}im free at [3](time) to see it [in person](how)
    propose> {no}nah {bye}gonna ask my flatmates

    open> {human}can i talk to the accommodation team

share_houses:
  tables:
    rooms:
      noun: room
      columns:
        house: [The Wattle, Bluestone, Rathdowne Terrace, Magpie, Old Dairy, Sunnyside, Banksia Place, The Warehouse, Lemon Tree, Tramstop]
        suburb: [Brunswick, Fitzroy, St Kilda, Footscray, Northcote, Carlton]
        dwelling: [terrace, apartment, townhouse, weatherboard cottage]
        vibe: [quiet, social, vegan, queer friendly, alcohol free]
        feats: {several: [air con, backyard, dishwasher, car space, built-in robe, balcony]}
        rent_wk: 180..480 ${}
        bond: 700..2100 ${}
        hmates: 1..7
        cbd_km: 1..12 {} km
        furn: yes/no
        pets_ok: yes/no
        about: text
  forms:
    inspect:
      about: book an inspection and meet the housemates
      slots: {house: rooms, date: date, time: time, name: name, mob: phone}
    apply:
      about: apply for a room
      slots: {house: rooms, from: date, months: integer, work: [full time, casual, studying, between jobs], smoker: yes/no, income: money, name: name}
  meanings: |
    suburb=Brunswick: Brunny; off Sydney Road
    suburb=St Kilda: by the beach; near Luna Park; bayside
    suburb=Footscray: inner west; the Scray
    suburb=Carlton: Lygon Street; next to Melbourne Uni
    suburb=?: Richmond; Geelong; Dandenong
    dwelling=apartment: unit; flat; high rise
    dwelling=terrace: Victorian row house; iron lace place
    dwelling=weatherboard cottage: timber house; little wooden home
    dwelling=townhouse: townie; modern two-storey
    dwelling=?: granny flat; caravan; houseboat
    vibe=quiet: low key; keep to themselves; peaceful
    vibe=social: outgoing; house parties; family dinners
    vibe=vegan: plant based; no animal products
    vibe=queer friendly: LGBTQ; rainbow household; trans safe
    vibe=alcohol free: teetotal; no grog; dry house
    vibe=?: Christian household; over fifties
    feats=air con: split system; cooling; reverse cycle
    feats=backyard: garden; lawn; veggie patch
    feats=car space: off-street parking; carport; driveway
    feats=built-in robe: BIR; wardrobe; closet
    feats=balcony: upstairs deck; Juliet
    feats=?: pool; spa; fireplace
    rent_wk: per week; weekly dollars
    bond: security deposit; money up front
    hmates: flatties; how many live there; roomies
    cbd_km: distance to the city; how far out
    furn: comes with a bed; furniture supplied
    pets_ok: cat welcome; animals allowed
  conversations: |
    open> {greet}g'day {find}chasing a room in [brunny](suburb=Brunswick), [300 bucks](rent_wk at_most) tops
    offer> {ask}how many [other people live there](hmates request)
    offer> {find}yeah nah, [fewer](hmates less) than that
    offer> {start:inspect}sweet can i swing by [tomorrow](date) arvo
    ask:time> {fill}[4ish](time)
    ask:name> {fill}[Lachie](name), [0491 570 156](mob)
    confirm> {yes}too easy

    open> {chat}Moving over from Dunedin on the 12th with two suitcases and not much else. {find}Need one that [already has a bed and stuff](furn)
    ask:suburb> {find}wouldn't have a clue, [you pick](@asked dontcare)
    offer> {ask}What would I need to [put down up front](bond request)?
    offer> {policy}Is a Kiwi passport ok for ID? {policy}and do youse check rental history from overseas

    open> {find}ive got a [greyhound](pets_ok) so needs [a bit of grass out the back](feats=backyard)
    list> {ask}is the [first](@position) one [fully fenced](@text request)
    offer> {other}bugger. any others
    offer> {pick}that'll do nicely

    open> {find}I'm [two years sober](vibe=alcohol free) and want a house that supports that
    offer> {ask}whereabouts [is it](suburb request)
    offer> {find}anything [nearer the city](cbd_km less) with the same [sort of household](vibe same)
    nomatch> {undo}ah well, back to the one before
    propose> {yes}yeah lets do it

    open> {start:apply}saw [lemon tree](house) on saturday and loved it, keen to put my name down for [12](months) months from [1 March](from)
    ask:work> {fill}just [picking up shifts here and there](work=casual) at a pub
    ask:smoker> {no}nup
    ask:income> {why}bit personal, what's that for?
    ask:income> {fill}fair enough, about [$850](income) a week
    ask:name> {fill}[Thuy Nguyen](name)
    confirm> {fill}make it [6](months) months actually, not [12](months not)

    open> {ask}what [burbs](suburb options) do you cover
    list> {find}[near the beach](suburb=St Kilda) for sure
    list> {ask}what's a [typical week's rent](rent_wk average) down there
    offer> {find}strewth. ok try [out west](suburb=Footscray) instead

    open> {mine}any news on my application? its [AP-2291](@reference)
    done> {human}been 9 days mate, get someone to give me a bell

    open> {chat}my last place in northcote was a tin box and i nearly died last january when it hit 43, landlord did absolutely nothing about it for the entire summer, {find}so the one non negotiable is [a split system](feats=air con)
    offer> {ask}is there [somewhere for the ute](feats=car space request)
    offer> {find}need [that too, off street parking](feats=car space)
    offer> {ask}[how much](rent_wk request) n [how far out](cbd_km request)

    open> {compare}whats the diff between [magpie](house) and [bluestone](house)
    list> {compare}which has the [smaller deposit](bond lowest)
    offer> {describe}give us the rundown on it

    open> {find}no [units](dwelling=apartment not) thanks, want a proper house w [high ceilings](@text)
    list> {find}[fitzroy](suburb), [carlton](suburb or) at a pinch
    list> {find}just the [two](@top) [least exxy](rent_wk lowest)
    list> {ask}does [number 2](@position) take [cats](pets_ok request)

    open> {policy}who holds the bond, you or the RTBA
    open> {policy}what happens if i break the lease early
    open> {off}who won the footy

    ask:date> {fill}[sunday week](date) {chat}im down at lorne this weekend
    ask:time> {ask}hang on does it have [a wardrobe](feats=built-in robe request)
    offer> {resume}righto back to booking
    ask:time> {fill}[10 in the morning](time)
    ask:mob> {fill}ah it's [0491 570 313](mob) i think
    confirm> {unsure}gimme a sec, checking my roster

    open> {find}im [nonbinary and want to feel safe at home](vibe=queer friendly) 🏳️‍🌈
    offer> {ask}[how old are the housemates](@text request) roughly
    offer> {find}somewhere with [more people](hmates more) maybe, i like a full house
    offer> {start:inspect}id love to meet them

    open> {cancel_mine}cant make the inspection [tonight](date), scrub it
    done> {start:inspect}could do [old dairy](house) on [wed](date) tho, [same time](time same)
    confirm> {yes}yep beaut {thank}cheers legend

    open> {find}anything in [richmond](suburb=?)
    nomatch> {find}ok anywhere inside [4k](cbd_km at_most) of town
    list> {find}i [dont eat meat or dairy](vibe=vegan) n cant stand it in the fridge
    nomatch> {find}forget the [distance](cbd_km forget) then
    offer> {why_this}how come you picked that

    open> {count}how many rooms have you got going under [$250](rent_wk below)
    list> {list}chuck em all up
    list> {ask}[sunnyside](house), is that [a house or a flat](dwelling request)
    offer> {ask}do they [hang out much or keep to themselves](vibe request)

    open> {find}I work nights at the Alfred so I [sleep during the day](vibe=quiet). {find}I've got all my own gear so [furnished](furn not) is no good
    offer> {ask}Is the [bedroom on the street side](@text request)?
    offer> {find}I'd want [blockout blinds](@text)
    offer> {start:apply}Happy to apply sight unseen, I'm [permanent 38 hours](work=full time) and [don't smoke](smoker not)
    ask:from> {fill}[Monday the 8th](from)
    ask:months> {fill}[eighteen](months) if they'll have me

    offer> {restart}nah wipe all that, {find}show me [old timber places](dwelling=weatherboard cottage) around [280](rent_wk around)
    offer> {ask}[bed included](furn request)?
    offer> {find}one with a [lower bond](bond less)
    offer> {recap}remind me what filters ive got on

    open> {change_mine}running late, tram's stuffed, can we make it [6:15](time)
    done> {thank}ta heaps

    open> {help}first time on here, how's this work
    open> {find}want a [party house](vibe=social) with [room to jam](@text)
    ask:rent_wk> {find}nothing over [three fifty](rent_wk at_most)
    offer> {chat}haha my cousin lived at the warehouse in 2019

    ask:smoker> {yes}only on the weekend but yeah
    ask:work> {fill}[at RMIT doing design](work=studying)
    ask:income> {fill}[420](income) from centrelink {policy}does youth allowance count
    confirm> {no}one things wrong
    change> {fill}name, should be [Jarrah Bell](name)
    confirm> {yes}spot on

    open> {ask}is [the castle](house=?) still available
    nomatch> {find}hmm ok whats [closest in](cbd_km lowest)
    offer> {ask}got a [dishy](feats=dishwasher request)? {chat}last house had 5 blokes and nobody washed up
    propose> {no}nah just browsing

    open> {policy}are couples allowed in one room
    open> {policy}is power and internet split evenly or included
    open> {off}how do i top up a myki

    open> {find}hello I arrive from Colombia for english course, I like room with [small outside space upstairs](feats=balcony), maximum [3](hmates at_most) other persons
    offer> {repeat}sorry can you tell again more slow
    offer> {ask}[tram stop is near](@text request)?
    offer> {start:inspect}I want visit. my name [Camila Restrepo](name)
    ask:date> {fill}the [friday](date), no [thursday](date not), I have class

    ask:house> {fill}the [rathdowne](house=Rathdowne Terrace) one
    ask:from> {stop}ah stuff it, my current joint just offered to renew
    open> {bye}hooroo

    open> {ask}whats the [spread on bonds](bond range)
    offer> {find}gotta be less than [a grand](bond below)
    ask:dwelling> {find}[suburb](suburb dontcare) doesnt bother me, but a [townie](dwelling=townhouse) would be nice
    offer> {reject}seen that one already

    open> {mine}have i got an inspection locked in for sat or did i dream that
    done> {policy}do i need to bring payslips along

    open> {find}can't live without [a dishwasher](feats=dishwasher) and i'm [allergic to cats and dogs](pets_ok not)
    list> {compare}out of [tramstop](house), [banksia](house=Banksia Place) and [the wattle](house) which is [furthest out](cbd_km highest)
    offer> {find}right, not [that tramstop one](house=Tramstop not)
    offer> {ask}what [mod cons](feats request) does it come with

    open> {cancel_mine}please withdraw application [AP-3057](@reference) {chat}got a job in Perth
    done> {off}know any good removalists to WA

    open> {find}a [granny flat](dwelling=?) or something
    nomatch> {find}ok just a room with [heaps of natural light](@text) and [its own entrance](@text)
    offer> {find}got a [dearer](rent_wk more) one thats nicer
    offer> {policy}could i cancel after applying if i change my mind
    propose> {yes}go for it, {fill}i'm [unemployed atm](work=between jobs) but have savings

    open> {change_mine}i put feb on my application, needs to be [April 2](from)
    confirm> {yes}correct
    done> {no}nah thats everything {bye}catch ya

    open> {off}is it gonna rain this arvo
    open> {ask}what [types of household](vibe options) can i choose from
    list> {find}anything except the [plant based](vibe=vegan not) mob, i love a snag
    list> {human}actually can i just ring the office

    open> {chat}so me and the missus split up after 8 years and she's keeping the place in Coburg, which is fine, whatever, but I haven't shared since I was 22 and I'm dreading it. {find}Whichever has the [least flatties](hmates lowest) please
    offer> {ask}would I [have to buy a bed](furn request) {policy}and can my kid stay every second weekend
    offer> {find}something with a [bigger bedroom](@text) maybe
    offer> {start:inspect}alright pencil me in for a squiz, [Dean Papadopoulos](name)
    ask:date> {fill}[cup day](date) if you're working
    ask:time> {fill}not [9](time not), too early. [11:30](time)
    ask:mob> {fill}[0491 570 737](mob)

    open> {find}somewhere i can walk to [lygon st](suburb=Carlton), one of those [iron lace row houses](dwelling=terrace) ideally
    list> {ask}[what's the rent](rent_wk request) on the [bottom](@position) one
    offer> {find}wouldnt mind being [further out](cbd_km more) if it's got a [carport](feats=car space)
    offer> {ask}any [mould issues](@text request)
    propose> {unsure}eh, on the fence

    open> {start:apply}where do i sign for [the warehouse](house)? [don't touch durries](smoker not), i clear [1100](income) a week
    ask:from> {fill}soon as, say [this friday](from)
    ask:months> {fill}reckon [9](months)
    ask:name> {fill}[hemi walker](name) {chat}my referee is Sandra if you need her
    confirm> {yes}yeah that's all sweet

    open> {find}doesn't have to be flash, just [with cooling](feats=air con) and a [veggie patch](feats=backyard)
    offer> {ask}and [how many ks to flinders st](cbd_km request)
    offer> {thank}good on ya {bye}seeya

    open> {list}every room going in [Brunswick](suburb)
    offer> {similar}similar vibe with [fewer housemates](hmates less)
    offer> {reject}not that house, {chat}my ex lives there
    offer> {similar}like that but a [smaller bond](bond less)

    open> {start:inspect}could I swing past [Thursday](date) to meet everyone
    confirm> {ask}what [time](time request) did I say I'd rock up
    done> {no}nup all done

    open> {list}list all [terrace](dwelling) houses
    offer> {reject}yeah no, not living there

    open> {similar}anything like [Bluestone](house) in [Fitzroy](suburb)

    open> {start:inspect}I can come by after work, [6.15](time)
    offer> {thank}no worries, ta

    open> {human}is there a property manager I can message

    nomatch> {human}can a real person help me look

pg_stays:
  tables:
    pgs:
      noun: PG
      columns:
        pg_name: [Sri Sai Comforts, Nest, Green Leaf, Lakshmi Nilaya, Urban Den, Harmony, Tulsi Residency, Blue Bell, Silicon Stay, Ashraya]
        locality: [Koramangala, Whitefield, HSR Layout, Electronic City, Indiranagar, Marathahalli]
        for_whom: [gents, ladies, co-living]
        sharing: [single, double, triple, dormitory]
        food: [South Indian, North Indian, Jain, self cooking]
        amen: {several: [AC, geyser, power backup, washing machine, CCTV, two wheeler parking, lift]}
        rent_pm: 5500..24000 ₹{}
        adv_amt: 5000..45000 ₹{}
        metro_m: 100..3500 {} m
        att_bath: yes/no
        gate_close: time
        remarks: text
  forms:
    visit:
      about: schedule a visit
      slots: {pg: pgs, date: date, time: time, name: name, mobile: phone}
    join:
      about: book a bed
      slots: {pg: pgs, joining: date, stay_months: integer, id_proof: [Aadhaar, passport, driving licence], meals: yes/no, name: name}
  meanings: |
    locality=Koramangala: Kora; near Forum mall; Sony signal side
    locality=Whitefield: ITPL; Hope Farm side
    locality=Electronic City: Ecity; near Infosys campus
    locality=HSR Layout: HSR sector 2; Agara side
    locality=?: Hebbal; Jayanagar; Yelahanka
    for_whom=gents: boys; men's hostel; male bachelors
    for_whom=ladies: girls; working women; female
    for_whom=co-living: unisex; mixed gender; coed
    for_whom=?: senior citizens; families with kids
    sharing=single: private room; no roommate; 1 sharing
    sharing=double: two in a room; twin sharing
    sharing=triple: 3 sharing; three cots
    sharing=dormitory: bunk beds; big common hall
    sharing=?: full 2BHK; independent villa
    food=South Indian: idli dosa; Andhra meals; rice and sambar
    food=North Indian: roti sabzi; Punjabi khana; dal and paratha
    food=Jain: no onion garlic; without root vegetables
    food=self cooking: kitchen access; make my own meals
    food=?: Bengali; continental; Chinese
    amen=geyser: hot water; water heater
    amen=power backup: inverter; generator; UPS
    amen=CCTV: security cameras; surveillance
    amen=two wheeler parking: scooty space; bike stand
    amen=lift: elevator; no stair climbing
    amen=?: swimming pool; carrom room
    rent_pm: monthly charges; tariff
    adv_amt: deposit; caution money
    metro_m: distance from station; walk to the purple line
    att_bath: own washroom; private toilet
    gate_close: curfew; in-time
  conversations: |
    open> {greet}Hi sir {find}need [boys](for_whom=gents) pg in [ecity](locality=Electronic City)
    ask:sharing> {find}[2 in a room](sharing=double) is ok
    offer> {ask}[per month how much](rent_pm request) {ask}and [deposit](adv_amt request) also tell
    offer> {find}too costly yaar, little [less](rent_pm less)
    offer> {start:visit}ok I will come and see [today](date) evening [6.30](time)
    ask:name> {fill}Myself [Rohit Yadav](name)
    ask:mobile> {fill}[90000 01234](mobile) same is whatsapp

    open> {chat}My daughter has got placed in Accenture and is joining on 5th August, she has never stayed outside Indore and we are quite worried as parents. {find}We want a [girls](for_whom=ladies) place having [security cameras](amen=CCTV).
    ask:food> {find}She takes [no onion no garlic](food=Jain)
    offer> {ask}By what time [she must be back inside](gate_close request)?
    offer> {ask}Whether [warden is staying in the premises](@text request)?
    offer> {human}Kindly share the owner's contact, I wish to speak personally

    open> {find}pg near [ITPL](locality=Whitefield) below [10k](rent_pm below)
    list> {find}i do wfh so [current should not go](amen=power backup)
    list> {describe}[3rd](@position) one details
    offer> {ask}[wifi speed](@text request)?
    propose> {no}not now bro

    open> {policy}What is the notice period for vacating
    open> {policy}advance is fully refundable or you will cut maintenance?
    open> {thank}ok thanku

    open> {start:join}I have seen [Green Leaf](pg) yesterday, want to shift in on [1st](joining) itself
    ask:stay_months> {fill}minimum [11](stay_months)
    ask:id_proof> {fill}[DL](id_proof=driving licence) will do?
    ask:meals> {no}no need, office gives
    ask:name> {fill}[ananya bhattacharya](name)
    confirm> {yes}haan correct

    open> {find}I can't adjust with [rice and sambar daily](food=South Indian not), {chat}I'm from Ludhiana
    list> {find}[roti sabzi](food=North Indian) and [own washroom](att_bath) must
    list> {compare}[Nest](pg_name) or [Harmony](pg_name), which is [nearer to station](metro_m lowest)
    offer> {pick}fine this only

    open> {mine}I paid token 2000 but no confirmation came. Booking id [PG77310](@reference) pls check
    done> {change_mine}also prepone my joining to [28th](joining)
    done> {bye}ok tc

    open> {ask}which all [areas](locality options) you are having
    list> {find}[hebbal](locality=?) is not there?
    nomatch> {find}then [marthahalli](locality=Marathahalli)
    list> {count}total how many
    list> {find}give [best 4](@top) by [low advance](adv_amt lowest)

    open> {find}me and my gf want to stay in [same building](for_whom=co-living), [no moral policing](@text) types
    offer> {ask}is there any [curfew](gate_close request)
    offer> {find}need something open till [later](gate_close more), {chat}my shift gets over at 11.30
    offer> {ask}can I keep my [activa](amen=two wheeler parking request) there

    open> {find}[dont want any roommate](sharing=single). budget [15](rent_pm at_least) to [18 thousand](rent_pm at_most)
    ask:locality> {find}[anything is fine](@asked dontcare)
    offer> {why_this}on what basis you suggested this
    offer> {find}in the same [area](locality same) any with [air conditioner](amen=AC)
    offer> {other}show one more option

    ask:date> {fill}[day after tomorrow](date)
    ask:time> {policy}Sunday also office is open ah?
    ask:time> {fill}then keep [morning 10](time)
    ask:mobile> {why}number is compulsory? for what
    confirm> {no}no no {fill}not [Blue Bell](pg not), I said [Ashraya](pg)

    open> {ask}[generally what rent](rent_pm average) is going in [kora](locality=Koramangala)
    offer> {ask}and [min max deposit](adv_amt range)?
    offer> {chat}Pune was so much cheaper, I paid 6000 there
    offer> {off}which is better to settle, Pune or Bangalore

    open> {chat}Actually I came for UPSC coaching and my father is a farmer so money is very tight, he can send only little every month and I have to manage books also in that. {find}Just [a bunk in a hall](sharing=dormitory) is enough, [lowest rate](rent_pm lowest).
    offer> {ask}[study table](@text request) will be given?
    offer> {ask}[what they serve](food request) for eating
    offer> {start:join}please do the needful and book, [with food](meals), for [8](stay_months) months
    ask:joining> {fill}I have [adhar card](id_proof=Aadhaar)
    ask:joining> {fill}[next Monday](joining)

    open> {cancel_mine}Kindly cancel booking [PG20945](@reference), {chat}company has changed my location to Hyderabad
    confirm> {yes}yes proceed
    done> {policy}refund will come in how many days

    open> {find}had knee surgery so [cannot climb stairs](amen=lift)
    ask:for_whom> {find}[working women](for_whom=ladies)
    offer> {ask}[hot water](amen=geyser request) is there in mornings?
    offer> {find}something [closer to metro](metro_m less) if possible
    offer> {recap}once tell what all I have given

    open> {ask}[Zolo Prime](pg_name=?) vacancy is there? 
    nomatch> {help}then what all you can help with
    open> {list}send full list

    list> {find}remove that [food condition](food forget), I'll swiggy
    list> {find}within [500 mtrs](metro_m at_most) of station
    list> {ask}in [urban den](pg_name) [how many per room](sharing request)
    offer> {ask}[toilet is inside room or common](att_bath request)

    ask:id_proof> {fill}I am from Nepal, I'll give [passport](id_proof)
    ask:meals> {unsure}let me think, not sure
    ask:meals> {yes}ok include it
    ask:name> {fill}[Bishal Thapa](name) {chat}B for Bombay
    confirm> {yes}all ok, {fill}just change stay to [4](stay_months) months

    open> {off}bro any referral for TCS openings
    open> {policy}parents can stay for 2-3 days if they visit?
    open> {policy}gpay accepted na

    offer> {restart}leave all that, fresh search. {find}[indranagar](locality=Indiranagar) or [HSR](locality=HSR Layout or), I [prepare my own meals](food=self cooking)
    offer> {ask}[non veg is allowed in kitchen](@text request)?
    offer> {find}want [good ventilation](@text), last room had fungus
    offer> {undo}sorry ignore last msg

    open> {compare}compare [tulsi](pg_name=Tulsi Residency) and [lakshmi nilaya](pg_name) for [charges](rent_pm request)
    list> {pick}will go with the [latter](@position)
    propose> {yes}ya sure
    ask:date> {stop}wait don't book, my friend is saying he has a flat

    open> {find}not [3 sharing](sharing=triple not) at any cost
    ask:rent_pm> {find}approx [12000](rent_pm around)
    ask:amen> {find}[AC](amen dontcare) and all doesn't matter, only it should be [newly constructed](@text)
    offer> {find}any with [lesser caution money](adv_amt less)
    offer> {repeat}pardon, didnt get

    open> {change_mine}stuck in silk board traffic 😩 shift my visit to [8 pm](time)
    done> {mine}and which address I have to go, which PG did I put

    open> {find}is there no place with [machine for clothes](amen=washing machine)? fed up of hand washing
    list> {ask}[sri sai](pg_name=Sri Sai Comforts) is [for boys or girls](for_whom request)
    offer> {ask}[which side of the city](locality request) it comes
    offer> {start:visit}fix one visit for my brother [Imran Shaikh](name), his no is [90000 04567](mobile)
    ask:date> {ask}one doubt, [how far is the train](metro_m request) from there
    offer> {resume}ok continue booking
    ask:date> {fill}[coming Saturday](date) around [noon](time)

    open> {find}[Bengali](food=?) khana milega anywhere?
    nomatch> {find}ok at least a [peaceful lane away from main road](@text)
    offer> {other}some other pls
    offer> {ask}list the [facilities](amen request)

    open> {policy}electricity is separate or as per meter
    open> {off}tomorrow bandh is there or what
    open> {human}you are bot? connect to executive

    done> {start:join}Visit was good. Now book the bed in [same PG](pg same) from [15 July](joining)
    ask:stay_months> {fill}internship is for [three](stay_months) only
    confirm> {no}mistake is there
    change> {fill}spelling, it is [Fathima](name) not [Fatima](name not)
    done> {thank}thanks a lot ji 🙏

    open> {count}how many [unisex](for_whom=co-living) ones are with you
    list> {find}gate should be open at least till [11 pm](gate_close at_least)
    list> {find}most [premium](rent_pm highest) one, with [terrace to hang out](@text)
    offer> {policy}suppose I book and don't like, can it be cancelled

    open> {cancel_mine}not coming for [tomorrow's](date) visit, remove it
    open> {mine}is my bed still on hold? don't release it please
    open> {off}recharge my jio
    open> {ask}what [cuisines](food options) are offered {policy}and Sunday lunch is given or not

    open> {chat}See the thing is my present owner in BTM increased by 3000 without any notice and food quality also has gone down very badly since cook left, so we all are vacating. {find}We are three friends and want [one room together with three cots](sharing=triple).
    ask:for_whom> {find}all [guys](for_whom=gents) only
    offer> {ask}[daily cleaning](@text request) they are doing?
    offer> {find}similar [rent](rent_pm same) but with [andhra meals](food=South Indian)
    offer> {start:visit}we will drop by [this evening](date), note down [90000 07788](mobile)
    ask:time> {fill}after office, [7:15](time) types
    ask:name> {fill}[G. Venkat Reddy](name)

    open> {find}pg with [inverter](amen=power backup) n [elevator](amen=lift), advance not crossing [20k](adv_amt at_most)
    list> {ask}[silicon stay](pg_name) [in-time](gate_close request) kya hai
    offer> {reject}no yaar next one
    offer> {describe}give full info of this

    ask:pg> {fill}that [harmony](pg) one madam showed
    ask:joining> {fill}after Diwali, [3rd Nov](joining), and [tiffin dinner both needed](meals)
    ask:stay_months> {why}why to tell duration now itself
    ask:stay_months> {fill}put [twelve](stay_months)
    confirm> {yes}perfect, go ahead

    open> {find}anywhere except [Whitefield](locality not), {chat}I wasted 2 years in that commute
    list> {find}[private toilet](att_bath) is not negotiable
    offer> {ask}how much I need to [pay initially as security](adv_amt request) {policy}can it be given in two parts
    propose> {no}will revert by tomorrow
