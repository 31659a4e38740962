# A farm box scheme with add-ons, a honey seller and a cut flower supplier.
grocer_farm_boxes:
  tables:
    boxes:
      noun: box
      columns:
        box: [Little Sprout, Family Harvest, Roots, Juicer, Hungry Gap, Salad Days, The Glut, Orchard, Wonky, Solo]
        mix: [vegetables, fruit, salad, mixed]
        round_day: [Monday, Tuesday, Wednesday, Thursday, Friday]
        farm_loc: [Norfolk, Kent, Cornwall, Herefordshire, Spain]
        this_wk: {several: [potatoes, onions, kale, celery, tomatoes, apples, beetroot]}
        feeds: 1..8
        wt_kg: 2..14 {} kg
        food_miles: 3..1200 {} miles
        price: 9..42 £{}
        organic: yes/no
        growers_note: text
    extras:
      noun: extra
      columns:
        extra: [Speckled Dozen, Gold Top, Barn Butter, Russet Press, Oat Drink, Hot Piccalilli, Bramble Jelly, Set Yoghurt]
        shelf: [dairy, eggs, preserves, drinks]
        packed_in: [glass, card, paper]
        keeps_d: 3..365 {} days
        price: 1..8 £{}
        organic: yes/no
        vegan: yes/no
        info: text
  forms:
    signup:
      about: sign up for a regular box
      slots: {box: boxes, how_often: [weekly, fortnightly], first_drop: date, safe_place: text, name: name, mobile: phone}
    top_up:
      about: order extras
      basket: true
      slots: {extra: extras, with_box_on: date, repeat: yes/no, account_no: code, name: name}
  meanings: |
    mix=vegetables: veg; veggies; greens and roots
    mix=fruit: for the fruit bowl; fruity
    mix=salad: lettuce and leaves; raw crunchy things
    mix=mixed: a bit of everything; half and half; assorted
    mix=?: meat; mushrooms; herbs
    round_day=Monday: Mon; start of the week
    round_day=Wednesday: midweek; Weds
    round_day=Friday: Fri; just before the weekend
    round_day=Thursday: Thurs; Thu
    round_day=?: Saturday; Sunday
    farm_loc=Norfolk: near Norwich; East Anglia; the Broads
    farm_loc=Kent: Kentish; garden of England
    farm_loc=Cornwall: Cornish; Penzance way
    farm_loc=Herefordshire: Wye valley; near Ledbury
    farm_loc=Spain: Spanish; Almería
    farm_loc=?: Lincolnshire; Fife; Holland
    this_wk=potatoes: spuds; tatties; Maris Pipers
    this_wk=onions: alliums; shallots
    this_wk=kale: cavolo nero; curly greens
    this_wk=tomatoes: toms; cherry vine
    this_wk=apples: Coxes; Bramleys
    this_wk=beetroot: beets; the purple one that stains
    this_wk=?: asparagus; parsnips; okra
    feeds: how many mouths; household size
    wt_kg: heaviness; weight
    food_miles: how local; distance travelled
    price: cost; how much
    organic: Soil Association; no sprays; chemical free
    shelf=dairy: milk and cream; from the cows
    shelf=preserves: jams; chutney
    shelf=drinks: juice; cordial
    shelf=eggs: from the hens; free range half dozen
    packed_in=glass: jar; returnable bottle
    packed_in=card: carton; cardboard
    keeps_d: shelf life; how long it lasts
    vegan: plant based; no animal stuff
  conversations: |
    open> {chat}New year, new me, the doctor looked at my bloods on the 4th and actually sighed, so apparently I eat vegetables now. {find:boxes}There's [just the two of us](feeds fits).
    ask:mix> {find:boxes}[bit of everything](mix=mixed)
    offer> {ask:boxes}[what's in it at the mo](this_wk request)
    offer> {find:boxes}I draw the line at [beets](this_wk=beetroot not)
    propose> {yes}oh go on
    ask:how_often> {fill}[every other week](how_often=fortnightly), let's not get carried away

    open> {greet}Hiya, it's Pam on the Tuesday round! {chat}Tell Josh the leeks were gorgeous. {add:extras}Can I pop [two](@quantity) [Gold Top](extra) on
    open> {add:extras}and a [bramble jelly](extra)
    open> {start:top_up}to come with [next Tuesday's](with_box_on)
    ask:repeat> {no}just the once {chat}grandchildren are here for 3 days
    ask:account_no> {fill}[PB0412](account_no)
    confirm> {yes}Lovely

    open> {find:boxes}birch pollen allergy so raw [Coxes and the like](this_wk=apples not) make my mouth itch. [celery](this_wk not) too
    list> {ask:boxes}can you [swap items](@text request) in the [first](@position) one
    offer> {ask:boxes}[which day's it come](round_day request)
    offer> {reject:boxes}im away then, any other

    open> {find:boxes}[most local](food_miles lowest) you do
    offer> {ask:boxes}[where's the farm](farm_loc request) {ask:boxes}and do they [spray](organic request)
    offer> {find:boxes}needs to be [chemical free](organic)
    offer> {start:signup}put me down for it [each week](how_often=weekly)
    ask:first_drop> {fill}[the 11th](first_drop) {chat}we're in Crete til the 9th

    open> {policy}do you take the empty boxes back
    open> {policy}there was a slug. is that normal {chat}he's been rehomed
    open> {off}what do slugs eat

    open> {mine}Week 3 of no box. Account [HK2290](@reference). Am I on some sort of diet plan?
    open> {change_mine}Try leaving it [behind the green bin](safe_place) {chat}number 44 have been looking very well nourished
    done> {human}And have the driver ring me.

    ask:safe_place> {fill}[in the old coal bunker](safe_place)
    ask:name> {fill}[ffion morgan](name)
    ask:mobile> {why}do you have to have a mobile
    ask:mobile> {fill}[07700 900832](mobile) {chat}no signal here past 5 anyway
    confirm> {fill}[Roots](box), not [Solo](box not)
    confirm> {yes}there you go

    open> {find:extras}any [chutneys or jams](shelf=preserves)
    list> {ask:extras}[how long does it last](keeps_d request), the [piccalilli](extra=Hot Piccalilli)
    offer> {ask:extras}is there [mustard](@text request) in it
    offer> {add:extras}[1](@quantity) pls {basket}whats that make

    open> {chat}We're a shared house of seven postgrads with a cooking rota nobody follows and a kitty of about thirty pounds on a good week. {find:boxes}What [stretches to 7](feeds fits) for [£30](price at_most)?
    nomatch> {find:boxes}ok ignore the [cost](price forget) for now
    offer> {ask:boxes}lots of [spuds](this_wk=potatoes request)?
    offer> {find:boxes}anything [a few quid less](price less)
    offer> {unsure}gotta ask the house

    open> {find:boxes}can it come [saturday](round_day=?)
    nomatch> {ask:boxes}what [days](round_day options) are you out
    open> {find:boxes}[midweek](round_day=Wednesday) or [thurs](round_day=Thursday or) {chat}I wfh those days
    list> {list:boxes}show all of em
    list> {describe:boxes}what on earth is [the glut](box)

    open> {compare:boxes}[Wonky](box) or [Family Harvest](box), which is [heavier](wt_kg highest)
    offer> {ask:boxes}is the veg [still muddy](@text request)
    offer> {find:boxes}I need one [lighter](wt_kg less) {chat}third floor, no lift, 68 years old
    offer> {pick:boxes}That'll suit

    open> {cancel_mine}i need to stop my boxes {chat}got an allotment at last after 6 years on the list
    confirm> {yes}yes sadly
    done> {off}when should i plant garlic
    done> {bye}thanks for all the kale, bye

    open> {find:extras}my son can't have [anything from cows](shelf=dairy not), need [plant based](vegan)
    offer> {ask:extras}is the [oat drink](extra) [fortified with calcium](@text request)
    offer> {ask:extras}[bottle or carton](packed_in request)?
    offer> {start:top_up}[6](@quantity) of those, [every time](repeat)
    ask:account_no> {unsure}ooh where would I find that
    ask:account_no> {fill}got it, [LM7718](account_no), [Aisha Bello](name)

    open> {find:boxes}if i see one more bag of [cavolo nero](this_wk=kale not) i will scream
    ask:mix> {find:boxes}[lettuce and that](mix=salad)
    offer> {why_this}and whys that my best bet
    offer> {ask:boxes}[how far's it travelled](food_miles request)
    offer> {find:boxes}[closer to home](food_miles less) please

    open> {chat}I'm a childminder with 5 under-fours and snack time is costing me more than the mortgage. {find:boxes}Just things [for the fruit bowl](mix=fruit), over [5kg](wt_kg above).
    offer> {ask:boxes}Are they [small enough for little hands](@text request)? {policy}Can I get receipts for my tax return?
    offer> {start:signup}Start me [Monday](first_drop), [leave it in the buggy shed](safe_place)
    ask:how_often> {fill}[weekly](how_often), they're locusts
    ask:name> {fill}[Joy Nakamura](name), [07700 900265](mobile)

    open> {basket}what extras have i got on
    open> {remove:extras}no [barn butter](extra) this time {chat}still got 2 in the freezer
    open> {remove:extras}and [one](@quantity) less [speckled dozen](extra)
    open> {undo}no keep the eggs as they were

    open> {find:boxes}I am new in England, I want box with [tomato](this_wk=tomatoes) and [onion](this_wk=onions), I cook every day
    offer> {ask:boxes}for [how many person](feeds request)?
    offer> {find:boxes}we need [for more person](feeds more) {chat}my brother come from Tirana on 15
    offer> {ask:boxes}there is [paper with recipe](@text request)?
    propose> {yes}yes please make

    open> {help}how does all this work then
    open> {policy}am i tied in {policy}can i skip when im on holiday
    open> {ask:boxes}and what do they [cost](price range), smallest to biggest

    open> {change_mine}can I go down to the [Little Sprout](box) {chat}youngest left for Durham on Sunday and I keep cooking for 4
    done> {change_mine}and [once a fortnight](how_often=fortnightly)
    done> {thank}Thanks. Quiet here.

    open> {find:boxes}nothing [Spanish](farm_loc=Spain not), rather defeats the object
    ask:round_day> {find:boxes}[I'm always in](@asked dontcare)
    list> {count:boxes}How many does that give me
    list> {find:boxes}the [two](@top) [best priced](price lowest)
    list> {compare:boxes}and how do [Roots](box) and [Hungry Gap](box) differ

    open> {find:boxes}do you do a [meat](mix=?) box
    nomatch> {find:extras}[something from the hens](shelf=eggs) at least?
    offer> {ask:extras}are they [washed](@text request) {chat}im from Ohio, we refrigerate ours
    offer> {add:extras}gimme [two](@quantity)

    ask:first_drop> {ask:boxes}sorry is the [orchard](box) all [Kentish](farm_loc=Kent request)
    offer> {resume}ok back to signing up
    ask:first_drop> {policy}when's the cut off for next week
    ask:first_drop> {stop}missed it then. forget it for now

    open> {find:extras}whatever [keeps longest](keeps_d highest), in [a jar](packed_in=glass) {chat}its for the harvest festival on the 29th
    offer> {find:extras}under [£4](price below)
    offer> {repeat}which one did you say
    offer> {add:extras}[five](@quantity) of them

    open> {off}whats a kohlrabi in german
    open> {human}can i speak to a farmer
    open> {policy}are there open days at the farm {chat}my 5 yr old thinks carrots come from Lidl

    open> {chat}so ive bought one of those cold press machines in the black friday sale and its been staring at me since november {find:boxes}which is [good for juicing](@text), about [20 quid](price around)
    offer> {ask:boxes}[whats it weigh](wt_kg request)
    offer> {find:boxes}anything on the [same day](round_day same) but [heftier](wt_kg more)
    offer> {recap}what have we got so far
    offer> {restart}nah start over {find:boxes}plain [veggies](mix=vegetables) from [the wye valley](farm_loc=Herefordshire)

    confirm> {no}no thats not right
    change> {fill}the date, [3rd March](with_box_on)
    confirm> {yes}yep {fill}and actually do [keep it recurring](repeat)
    done> {mine}is my box still on for this week with the snow

    open> {count:extras}how many extras are [Soil Association](organic)
    open> {ask:boxes}whats the [average distance](food_miles average) on your boxes
    open> {ask:extras}what would [the lot of the extras cost](price total) {chat}feeling flush, won 25 on the premium bonds

    open> {find:boxes}is there still a [Mediterranean Medley](box=?)
    nomatch> {find:boxes}shame. something [with unusual things I've never cooked](@text)
    offer> {reject:boxes}had that one last spring
    offer> {ask:boxes}any [Bramleys](this_wk=apples request) in it
    propose> {no}I'll hang on

    open> {mine}what did you charge me on the 1st, seems high
    open> {cancel_mine}take off the extras order [E-551](@reference), but leave the box
    confirm> {yes}just that yes
    done> {no}all sorted

    ask:farm_loc> {find:boxes}the [county](farm_loc dontcare) doesn't matter, just within [50 miles](food_miles at_most)
    list> {ask:boxes}is the [last](@position) one [plastic free](@text request)
    offer> {ask:boxes}[how much a go](price request)
    offer> {start:signup}sign up my mum for it, [Irene Blackwood](name) {chat}she's 81 and living on toast
    ask:safe_place> {fill}use my number, [07700 900974](mobile)
    ask:safe_place> {fill}[porch, on the chair so she needn't bend](safe_place)

    open> {find:boxes}[low FODMAP](@text) if such a thing exists, def no [alliums](this_wk=onions not)
    offer> {describe:boxes}tell me about it
    offer> {find:extras}and a [juice](shelf=drinks) that's good for [a week](keeps_d at_least) at least
    offer> {ask:extras}is it [animal free](vegan request)
    offer> {find:extras}anything [longer lasting](keeps_d more)

    open> {chat}Not a complaint, but that's the fourth swede in four weeks and I've started leaving them on people's cars. {find:boxes}Anything [Cornish](farm_loc=Cornwall) or from [Norwich way](farm_loc=Norfolk or)?
    list> {pick:boxes}[Salad Days](box)
    offer> {ask:boxes}Is it [veg or fruit or both](mix request)?
    offer> {change_mine}Switch my regular over to that from [the 6th](first_drop)
    done> {off}Know anyone who wants a swede?

    open> {compare:extras}[set yoghurt](extra) or [gold top](extra), whats [cheaper](price lowest)
    offer> {ask:extras}is it [homogenised](@text request)
    offer> {add:extras}[3](@quantity) {chat}making paneer for 12 on Sunday
    open> {start:top_up}confirm those, acct [ZR3005](account_no)
    ask:with_box_on> {fill}[this friday](with_box_on)
    ask:name> {fill}[Deepa](name)

    open> {policy}what time does the van usually get to Aylsham
    open> {policy}do you accept healthy start vouchers
    open> {find:boxes}I wouldn't object to [Fridays](round_day=Friday) {chat}payday, and Gary's home by 2
    offer> {thank}ta duck

    open> {chat}I batch cook soup for six elderly neighbours every Monday, it started in lockdown and nobody has told me how to stop. {find:boxes}Which has plenty of [tatties](this_wk=potatoes)?
    offer> {ask:boxes}Would it [keep in a cold shed](@text request)? {chat}It was minus 3 last night.
    offer> {policy}Do you ever sell off the leftovers?

grocer_honey_house:
  tables:
    honeys:
      noun: honey
      columns:
        jar: [High Moor, Meadow, Black Forest, Bee Line, Hymettus, Tasman Gold, Puszta, City Roof, First Flow, Amber]
        forage: [heather, acacia, thyme, manuka, chestnut, wildflower]
        hive_loc: [Scotland, England, Greece, Hungary, New Zealand, Germany]
        texture: [runny, set, comb]
        colour: [pale, golden, dark]
        uses: {several: [tea, toast, marinades, cheese, skincare]}
        size_g: 110..3000 {} g
        moist_pct: 14..21 {}%
        price: 5..70 £{}
        raw: yes/no
        extracted: date
        keeper_note: text
  forms:
    order:
      about: order honey
      basket: true
      slots: {jar: honeys, post: [first class, second class, pick up], dipper: yes/no, address: text, name: name}
    stockist:
      about: apply to be a stockist
      slots: {shop: text, jars_a_month: integer, opening_order: money, visit_on: date, contact: name, email: email}
  meanings: |
    forage=heather: ling; moorland bloom; calluna
    forage=acacia: robinia; black locust
    forage=thyme: thymari; wild herb hillside
    forage=manuka: MGO; UMF rated; tea tree bush
    forage=chestnut: castagno; châtaignier
    forage=wildflower: multifloral; mixed blossom; polyfloral
    forage=?: lavender; orange blossom; buckwheat
    hive_loc=Scotland: Scottish; Cairngorms; Perthshire
    hive_loc=England: English; London; Cotswold
    hive_loc=Greece: Greek; Crete; Attica
    hive_loc=Hungary: Hungarian; Magyar
    hive_loc=New Zealand: NZ; Aotearoa; North Island
    hive_loc=Germany: German; Bavarian
    hive_loc=?: Yemen; China; Zambian
    texture=runny: clear; liquid; pourable
    texture=set: creamed; thick and spreadable; solid
    texture=comb: in the wax; chunk; straight from the frame
    colour=pale: almost white; straw; light coloured
    colour=golden: sunny yellow; gold
    colour=dark: treacly; nearly black; mahogany
    uses=tea: hot drinks; with lemon in a mug
    uses=toast: crumpets; on bread
    uses=marinades: glazing ham; sticky ribs
    uses=cheese: with pecorino; on baked camembert
    uses=skincare: face mask; homemade balm
    size_g: how big; jar weight
    moist_pct: water content; wetness
    price: cost; how much a jar
    raw: unheated; unpasteurised; cold extracted
    extracted: harvest date; when it was spun
  conversations: |
    open> {chat}Every May I turn into a sneezing wreck and a woman at Pilates swears a spoon a day sorted hers, though she also swears by crystals. {find}Got any [unheated](raw) [English](hive_loc=England)?
    offer> {ask}does it [still have the pollen in](@text request)
    offer> {ask}[what flowers](forage request) is it off
    offer> {add}worth a punt, [2](@quantity)
    open> {start:order}I'll [call in for them](post=pick up)

    open> {find}the [thick spready](texture=set) kind for [crumpets](uses=toast)
    offer> {ask}[how big's the jar](size_g request)
    offer> {find}[bigger](size_g more) {chat}my husband eats it with a serving spoon at 11 at night
    offer> {pick}that's more his size

    open> {greet}Good day. {find}I require [UMF rated](forage=manuka), genuinely from [Aotearoa](hive_loc=New Zealand).
    offer> {ask}Is each [batch certified](@text request)? {ask}[At what price](price request)?
    offer> {chat}Are the bees privately educated? {find}Something [more modestly priced](price less).
    nomatch> {find}Then never mind the [flower](forage forget).
    offer> {add}[One](@quantity).

    open> {start:stockist}Hi, I've got a little gift shop, [Magpie & Co](shop), and would love to sell your jars
    ask:jars_a_month> {fill}[30](jars_a_month)ish {chat}triple that in December
    ask:opening_order> {fill}[£200](opening_order) to start
    ask:visit_on> {fill}come [Thursday](visit_on) {chat}Wednesday's half day closing
    ask:contact> {fill}[Noor Rahman](contact), [noor@example.com](email)
    confirm> {yes}Yes that's all fine

    open> {policy}my honeys gone hard, can i get a refund
    open> {policy}do you want the jars back
    open> {off}theres a wasp in my kitchen what do i do

    open> {find}I've a tree nut allergy and I'm not chancing [castagno](forage=chestnut not) whatever anyone says
    ask:texture> {find}[pourable](texture=runny)
    offer> {ask}Is there [propolis or royal jelly](@text request) added? {chat}Those put me in A&E in 2016.
    offer> {other}Is there a different one
    propose> {yes}OK that one

    open> {mine}has [HN-204](@reference) been posted {chat}its for Rosh Hashanah and thats Monday
    open> {change_mine}make it [first class](post) then
    done> {thank}Shana tova, thank you

    open> {chat}I brew mead in the garage, 25 litres at a time, and my wife has asked that I stop buying it forty little jars at once because of what the checkout lady thinks. {find}Anything [2kg](size_g at_least) and up?
    list> {find}water content below [18%](moist_pct below)
    offer> {find}any [drier](moist_pct less)?
    offer> {ask}has it [been heated](raw request)
    offer> {add}[3](@quantity) tubs {policy}discount for that many?

    ask:colour> {find}[like treacle](colour=dark)
    ask:uses> {find}its to [glaze a ham](uses=marinades) {chat}14 for Boxing Day
    list> {compare}[black forest](jar) or [amber](jar), which one's [less dosh](price lowest)
    offer> {ask}is it [bitter](@text request)
    offer> {add}in the trolley

    ask:post> {fill}[the slow cheap way](post=second class)
    ask:dipper> {yes}ooh the little wooden thing, yes
    ask:address> {fill}[7 Skep Lane, Alnwick](address)
    ask:name> {fill}[Bea Keeper](name) {chat}not my fault, I married into it in 1998
    confirm> {no}oops
    change> {fill}its [17 Skep Lane](address)

    open> {find}any [lavender](forage=?)
    nomatch> {ask}which [blossoms](forage options) have you got
    open> {find}[ling](forage=heather) from [the Cairngorms](hive_loc=Scotland) sounds good
    offer> {ask}[when was it taken off](extracted request)
    offer> {find}anything [newer](extracted more)

    open> {find}I look for honey like in my village in [Crete](hive_loc=Greece), the [thymari](forage=thyme)
    offer> {ask}the bees are [fed with sugar](@text request)?
    offer> {ask}and it is [liquid or hard](texture request)
    offer> {start:order}Bravo. [Four](@quantity) for [Eleni Papadaki](name)
    ask:dipper> {no}no, I have spoon

    open> {basket}what did i add
    open> {remove}get [city roof](jar) out of there {chat}dont fancy honey that's been near the M25
    open> {add}[meadow](jar), [three](@quantity)
    open> {remove}hm [one](@quantity) fewer

    open> {find}the stuff [still in the wax](texture=comb) like on tiktok
    offer> {ask}do you [eat the wax](@text request)
    offer> {ask}good on [baked camembert](uses=cheese request)?
    offer> {find}a [littler](size_g less) one {chat}just filming it tbh
    propose> {no}nah too much still

    open> {cancel_mine}Kindly cancel [HN-377](@reference). {chat}It has been explained to me that my niece's vegan does not stretch to bees.
    confirm> {yes}Regrettably, yes.
    done> {off}Where does one buy agave syrup?

    open> {help}what sort of things can you answer
    open> {count}how many honeys are there
    open> {list}name them
    list> {describe}[puszta](jar)?
    offer> {ask}[where are those hives](hive_loc request)

    open> {chat}I make lip balms and face masks and sell them on Etsy, about 80 orders a month, and I keep getting asked where my honey's from and mumbling. {find}Which are suited to [cosmetics](uses=skincare)?
    list> {find}[Light coloured](colour=pale), so it doesn't tint things
    offer> {ask}[How wet](moist_pct request) is it? {policy}Can you supply a safety data sheet?
    offer> {why_this}What made you pick this one for me
    offer> {add}I'll take [six](@quantity)

    open> {find}got a cough, want it [in hot lemon](uses=tea) 🤧 nothing over [£8](price at_most)
    ask:hive_loc> {find}[mate i dont care](@asked dontcare)
    offer> {ask}[squeezy bottle](@text request)?
    offer> {start:order}send it [quickest](post=first class)
    ask:address> {fill}[2b Tanner Row](address) {chat}been in bed since tuesday so just leave it

    open> {find}do you carry [Sidr Royal](jar=?)
    nomatch> {find}anything from [Yemen](hive_loc=?)
    nomatch> {find}then your [most costly](price highest) {chat}it's a gift for my father in law in Doha
    offer> {ask}does it come [in a gift box](@text request)
    offer> {repeat}sorry, repeat that

    ask:shop> {fill}[Fairview Post Office](shop)
    ask:jars_a_month> {policy}Is it sale or return?
    ask:jars_a_month> {fill}[a dozen](jars_a_month), then
    ask:opening_order> {why}Why must I commit to a figure now?
    ask:opening_order> {stop}No, I don't like that. I'll leave it.

    open> {find}it mustn't be [raw](raw not), I'm immunocompromised {chat}transplant was 8 months ago
    offer> {ask}Is it [finely filtered](@text request)?
    offer> {recap}Just confirm what I've asked for
    offer> {human}I'd feel better hearing it from a person

    open> {ask}whats the [spread of jar sizes](size_g range)
    open> {ask}and what's [Hungarian](hive_loc=Hungary) [cost](price average) typically
    open> {find}[3](@top) [most recently harvested](extracted highest)
    list> {ask}[what shade](colour request) is the [middle](@position) one

    open> {change_mine}forgot the [wooden dipper](dipper) on [HN-410](@reference), can you add it
    done> {mine}whats my total now
    open> {bye}buzzing. bye 🐝

    open> {find}one that [never goes crystally](@text)
    offer> {ask}is that [robinia](forage=acacia request)
    offer> {find}others from the [same flower](forage same)?
    offer> {undo}go back to the first
    offer> {add}[two](@quantity) {chat}one's for my neighbour who had the cat for 2 weeks

    open> {policy}can you come and collect a swarm
    open> {policy}is it true babies cant have it {chat}mine's 10 months
    open> {off}how many knees does a bee have

    open> {find}[Bavarian](hive_loc=Germany) or [Magyar](hive_loc=Hungary or), between [6](price at_least) and [12 pounds](price at_most)
    list> {find}not the [creamed](texture=set not) ones
    list> {compare}tell me how the [first](@position) and [second](@position) differ
    list> {restart}you know what, from the beginning {find}[mixed blossom](forage=wildflower), [sunny yellow](colour=golden)

    ask:address> {ask}oh is [First Flow](jar) [cold extracted](raw request)
    offer> {resume}good, as you were
    ask:address> {fill}[Wren Cottage, Upper Dean](address), and it's [Mr Pemberton](name)
    confirm> {unsure}Let me find my glasses
    confirm> {yes}Yes. {fill}No [dipper](dipper not), though.

    open> {chat}hello love it's Sheila I normally see you at Saturday market but I've had my knee done and I'm 6 weeks on the settee going spare {find}I want the one that [tastes a bit like toffee](@text)
    offer> {reject}no that's not it
    offer> {ask}is [High Moor](jar) the [dark](colour request) one
    offer> {pick}yes that's my usual
    propose> {yes}please love

    open> {find}wedding favours, so [tiniest](size_g lowest) {chat}90 guests, 12 July
    offer> {policy}can you print our names on
    offer> {add}[90](@quantity) {basket}go on, how much
    open> {chat}oh my god {remove}take off [45](@quantity), couples can share

    open> {mine}Ordered on the 2nd. It's the 19th. Are you waiting for the bees to make it?
    open> {cancel_mine}Scrub it.
    confirm> {no}Actually no, I've waited this long.
    open> {human}But I want a name and a phone number.

    ask:forage> {find}not particular about the [colour](colour dontcare), I'd just like [multifloral](forage=wildflower)
    ask:size_g> {find}[450g](size_g around) or thereabouts
    offer> {ask}[what's it best on](uses request)
    offer> {find}any at the [same size](size_g same) but [posher, dearer](price more)

    confirm> {fill}visit on [the 14th](visit_on) rather than [the 12th](visit_on not) {chat}stocktake
    confirm> {fill}and say [50](jars_a_month) jars
    confirm> {yes}agreed
    done> {policy}do you provide a display stand
    done> {no}that's the lot

    open> {find}spun since [June](extracted at_least) please
    list> {count}which leaves how many
    list> {ask}does [Bee Line](jar) come from [hives you keep yourself](@text request)
    offer> {compare}is that or [Hymettus](jar) [lower in water](moist_pct lowest)
    offer> {off}do bees sleep

    open> {chat}My dad kept bees for 40 years in Kent and since he died shop honey just tastes like sugar to me. {find}I'm after something [from one small apiary](@text).
    offer> {describe}Who makes it, what's it like?
    offer> {find}No [Scottish](hive_loc=Scotland not), it's too strong for me
    offer> {start:order}I'll try [one](@quantity). [Carol Whitlock](name), [5 Oast Court, Faversham](address).
    ask:post> {fill}[no hurry, standard](post=second class)
    confirm> {yes}That's right {thank}and thank you

    open> {start:stockist}we're a chain of 3 farm shops wanting a honey supplier, could someone drop by on [9 Feb](visit_on)
    ask:shop> {fill}[Three Gates](shop) {chat}main one's outside Thame
    ask:opening_order> {fill}call it [five hundred quid](opening_order)
    ask:email> {fill}[buying@example.com](email), ask for [marek](contact)

    open> {chat}Training for a 100 mile ride in September and those gels at £2 each taste like shampoo. {find}Something [liquid](texture=runny) I can put in a flask.
    offer> {ask}will it [thicken up in the cold](@text request) {chat}I go out at 5am
    offer> {add}[3](@quantity)

grocer_cut_flowers:
  tables:
    stems:
      noun: flower
      columns:
        variety: [Avalanche, Sarah Bernhardt, Red Naomi, Café au Lait, Queen of Night, Casablanca, Sunrich, Juliet, Apricot Parrot, Coral Charm]
        flower: [rose, peony, tulip, lily, dahlia, sunflower]
        col: [white, pink, red, yellow, orange, purple]
        grown: [Netherlands, Kenya, Colombia, Ecuador, Britain]
        occasions: {several: [wedding, funeral, birthday, romance, new baby]}
        stem_cm: 30..110 {} cm
        vase_days: 3..16 {} days
        wrap_price: 6..65 £{}
        scented: yes/no
        pet_safe: yes/no
        next_lorry: date
        florist_tip: text
  forms:
    send:
      about: order flowers
      basket: true
      slots: {variety: stems, date: date, recipient: name, address: text, card: text, phone: phone}
    standing:
      about: set up a standing order
      slots: {premises: text, weekday: [Monday, Wednesday, Friday], weekly_spend: money, before: time, vases: yes/no, contact: name}
  meanings: |
    flower=rose: roses; David Austin type; hybrid tea
    flower=peony: peonies; paeonia; pivoine
    flower=tulip: tulips; tulpen
    flower=lily: lilies; stargazers; orientals
    flower=dahlia: dahlias; dinner plate pompons
    flower=sunflower: helianthus; the Van Gogh ones
    flower=?: carnations; orchid; freesias
    col=white: ivory; snowy; cream
    col=pink: blush; fuchsia; cerise
    col=red: scarlet; crimson; ruby
    col=yellow: lemon; buttery; canary
    col=orange: tangerine; peachy; rust
    col=purple: lilac; plum; mauve
    col=?: blue; green; black
    grown=Netherlands: Dutch; Holland; Aalsmeer
    grown=Kenya: Kenyan; Naivasha
    grown=Colombia: Colombian; Bogotá
    grown=Ecuador: Ecuadorian; Quito
    grown=Britain: UK; homegrown; Lincolnshire
    grown=?: Ethiopia; Israel; Italian
    occasions=wedding: bridal; getting married; big day
    occasions=funeral: sympathy; bereavement; memorial
    occasions=birthday: turning forty; bday
    occasions=romance: Valentine's; anniversary; date night
    occasions=new baby: just gave birth; newborn
    stem_cm: length; height; how tall
    vase_days: how long they last; staying power
    wrap_price: cost a bunch; price
    scented: fragrant; smell nice; perfumed
    pet_safe: non toxic to cats; fine around dogs
    next_lorry: when they're in; arrival date
  conversations: |
    open> {chat}I forgot our anniversary, it was yesterday, it was the tenth, and I am typing this from the spare room. {find}[Crimson](col=red) [roses](flower=rose), the [tallest](stem_cm highest) you have.
    offer> {ask}Do they [smell](scented request)?
    offer> {add}[Three](@quantity) wraps. {chat}Maybe she'll let me have a pillow.
    open> {start:send}Get them there [today](date)
    ask:recipient> {fill}[Helen Voss](recipient)
    ask:card> {fill}[I am an idiot. Love, the idiot](card)

    open> {find}need something that [wont poison my cat](pet_safe)
    list> {find}and absolutely no [stargazers](flower=lily not)
    offer> {ask}[how long do they last](vase_days request)
    offer> {find}any that [go on longer](vase_days more)
    offer> {pick}those please

    open> {greet}Morning, Bloom Room here. {find}[Dutch](grown=Netherlands) [tulips](flower=tulip), [40cm](stem_cm at_least) plus
    offer> {ask}[When's the next drop](next_lorry request)? {ask}[Per wrap](wrap_price request)?
    offer> {find}Too late, I need them [sooner](next_lorry less) {chat}got a 50th on Friday
    offer> {add}[8](@quantity) of those and [4](@quantity) [Avalanche](variety)
    open> {basket}Running total?

    open> {start:standing}We'd like fresh flowers on our reception desk every week, it's [Cole Dental](premises)
    ask:weekday> {fill}[start of the week](weekday=Monday)
    ask:weekly_spend> {fill}[£35](weekly_spend) {chat}the partners wanted 20 but I've overruled them
    ask:before> {fill}by [8.15](before)
    ask:vases> {yes}Yes, we've only got a measuring jug
    ask:contact> {fill}[Yolanda Price](contact)
    confirm> {yes}Perfect

    open> {policy}whats the cutoff for same day
    open> {policy}do you deliver to hospitals {chat}she's on ward 9
    open> {off}what are visiting hours at St Mary's

    open> {find}My friend's [father has died](occasions=funeral) and I don't know what's right.
    ask:col> {find}[Ivory](col=white), I suppose.
    offer> {ask}Are they [appropriate for a Hindu family](@text request)?
    offer> {why_this}May I ask why those?
    propose> {yes}Yes, thank you.
    ask:date> {fill}[Wednesday](date). {chat}The service is Thursday at 11.

    open> {mine}Order [FL-9921](@reference). Mother's Day was Sunday. Any thoughts?
    open> {cancel_mine}Cancel it, the moment has rather passed.
    confirm> {yes}Indeed.
    done> {human}Now a manager, please.

    open> {find}anything [perfumed](scented not) sets off my asthma
    ask:flower> {find}[i dont know one from another](@asked dontcare)
    offer> {ask}do they [drop pollen](@text request)
    offer> {other}next {chat}those look like my nans wallpaper from 1975
    offer> {add}yeah [a bunch](@quantity) of them

    open> {chat}I'm doing my own flowers to save money, which everyone says is a mistake, with 12 tables and two bridesmaids who've never held scissors. {find}[Blush](col=pink) [peonies](flower=peony) for [my big day](occasions=wedding).
    list> {compare}[Sarah Bernhardt](variety) or [Coral Charm](variety), which [holds up longer](vase_days highest)?
    offer> {ask}Do they [arrive in bud](@text request)?
    offer> {find}Something in the [same shade](col same) that [costs less](wrap_price less)?
    offer> {start:send}OK! [Ten](@quantity) wraps for [5 June](date)

    ask:address> {fill}[Flat 12, Orchard Court, Hove](address) {chat}buzzer's broken, shout
    ask:card> {unsure}ugh i never know what to write
    ask:card> {fill}[Thinking of you x](card)
    ask:phone> {why}mine or hers? whats it for
    ask:phone> {fill}[07700 900488](phone)
    confirm> {fill}its [Catherine](recipient) not [Katherine](recipient not)
    confirm> {yes}yes send

    open> {find}got any [blue](col=?) ones
    nomatch> {ask}what [colours](col options) is there
    open> {find}[mauve](col=purple) then. my sister [just had a boy](occasions=new baby) {chat}9lb 4, poor woman
    offer> {ask}[what kind of flower](flower request) even is that
    offer> {add}fine [1](@quantity)

    open> {find}I won't buy anything flown in. [Homegrown](grown=Britain) only.
    list> {count}How many is that, three?
    list> {ask}Are the [Café au Lait](variety) [grown without chemicals](@text request)?
    offer> {ask}And [how tall](stem_cm request)?
    offer> {find}My vase is squat. [Shorter](stem_cm less).

    open> {remove}drop the [casablanca](variety) {chat}brides changed her mind, 4th time
    open> {add}[6](@quantity) [juliet](variety)
    open> {undo}she's just texted. undo
    open> {remove}and [2](@quantity) off the [sunrich](variety)

    open> {change_mine}She's been discharged! [FL-1044](@reference) needs to go to [9 Holly Bank](address) now
    done> {change_mine}and change the note to [Welcome home](card)
    done> {thank}you're angels

    open> {find}Hello, for my teacher [she is turning 60](occasions=birthday), in my country we give [lemon colour](col=yellow), is ok here?
    offer> {ask}[how many stems inside](@text request)? {chat}must not be even number, is for dead people
    offer> {ask}[from where they come](grown request)
    offer> {start:send}good, for [Mrs Abbott](recipient), on [Friday](date)
    ask:address> {repeat}again please slowly

    open> {find}[carnations](flower=?)
    nomatch> {find}whatever [looks dearer than it is](@text) for under [15](wrap_price below)
    offer> {describe}paint me a picture
    propose> {no}nah she'd know

    open> {ask}What's your [average wrap](wrap_price average) on [Kenyan](grown=Kenya)?
    open> {find}[Quito](grown=Ecuador) or [Bogotá](grown=Colombia or) stock, landing by [12 Feb](next_lorry at_most)
    list> {list}Full list please {chat}it's Valentine's week and I've slept 3 hours
    list> {ask}Is the [second](@position) [de-thorned](@text request)?
    offer> {add}[Thirty](@quantity) {policy}Can that go on account?

    open> {help}what can i do on here
    open> {off}what do yellow roses mean in a dream
    open> {off}should i text him
    open> {bye}ur no help lol bye

    ask:weekday> {fill}[Fri](weekday=Friday), ready for the weekend guests
    ask:weekly_spend> {policy}Can we pause in January when we're closed?
    ask:weekly_spend> {fill}[eighty](weekly_spend), and we have [our own vases](vases not)
    ask:before> {fill}[midday](before) {chat}check-in's from 3
    confirm> {no}Not Friday, on second thoughts
    change> {fill}[Wednesday](weekday)

    open> {chat}ok so its a third date and i dont want to look like im proposing but i also dont want to look like i stopped at the garage {find}something for [date night](occasions=romance), [25](wrap_price around) give or take
    offer> {find}not [scarlet](col=red not), too keen
    offer> {ask}is her [dog going to be ok](pet_safe request) if he eats one
    offer> {find}bit [fancier, more money](wrap_price more)
    propose> {yes}yeah wish me luck

    open> {find}the [Van Gogh ones](flower=sunflower) that'll do [a week](vase_days at_least) minimum
    nomatch> {find}oh don't worry about the [lasting](vase_days forget)
    offer> {ask}do the [heads droop](@text request)
    offer> {add}[two](@quantity) bunches {chat}it's been grey for 19 days and I need it

    open> {mine}were the flowers to Mrs Adjei delivered? she hasnt said anything
    open> {policy}do you take a photo on the doorstep
    open> {chat}ah she's just put them on facebook. 41 likes {thank}cheers

    ask:date> {ask}hang on are [queen of night](variety) [actually black](@text request)
    offer> {resume}close enough, keep going
    ask:date> {fill}[halloween](date)
    ask:recipient> {stop}wait hes blocked me. abort

    open> {find}your [4](@top) [longest lasting](vase_days highest) {chat}they're for a show flat, nobody waters anything
    list> {find}[colour](col dontcare)'s immaterial but over [60cm](stem_cm above)
    list> {compare}[first](@position) against [third](@position)
    list> {start:standing}Actually make it a regular thing, [Riverside Marketing Suite](premises), [£50](weekly_spend) a week

    open> {find}do you have [Black Baccara](variety=?)
    nomatch> {find}something [moody and gothic](@text)
    offer> {other}moodier
    offer> {recap}what have i asked for
    offer> {restart}ok total change of plan {find}[peachy](col=orange) [pompon dahlias](flower=dahlia)

    open> {cancel_mine}We're closing the Leeds office so please end our weekly flowers, ref [SO-17](@reference)
    confirm> {unsure}Is there notice to give? Let me check the contract
    confirm> {yes}Yes, proceed
    done> {policy}Who collects the vases?

    open> {ask}how [long](stem_cm range) do the stems come, min and max
    open> {count}how many [fragrant](scented) ones
    open> {ask}[what are they good for, occasion wise](occasions request), the [apricot parrot](variety)
    offer> {find}any more [of that kind](flower same)

    open> {chat}I do the church flowers on a rota with Marion, who had lilies at Easter that people are still talking about, and it is my turn on the 18th. {find}I need something [that makes a statement from the back pew](@text).
    offer> {ask}Will they [survive in oasis](@text request)?
    offer> {find}[Taller](stem_cm more). Marion's were tall.
    offer> {add}[Five](@quantity) wraps.
    open> {start:send}To [St Anne's vestry](address), ring [01632 960729](phone)

    open> {policy}they died after 2 days, whats your guarantee
    open> {policy}can i send them anonymously
    open> {human}just give me the shop number
    open> {off}and the number for a locksmith

    confirm> {no}nope
    change> {fill}[saturday](date) {chat}she works fridays til 8
    confirm> {yes}ok {fill}and sign it [from all at Unit 4](card)
    done> {start:send}another lot to the [same address](address same) for [her birthday on 2 May](date)

    open> {find}can't go wrong with [roses](flower=rose) can you
    ask:grown> {find}anywhere but [Kenya](grown not) {chat}read a thing about the lake
    list> {pick}[red naomi](variety)
    offer> {ask}would they suit [a memorial](occasions=funeral request) {chat}grandad grew them for 50 years
    offer> {basket}and whats already in my order

    open> {change_mine}our standing order, could the driver come by [7](before) instead {chat}we open earlier from April
    done> {mine}what are we paying at present
    done> {no}no that's fine

    open> {find}flowers [a bloke wouldnt be embarrassed by](@text), [£20](wrap_price at_most) ceiling
    offer> {ask}[what colour](col request) are they {ask}and [when are they in](next_lorry request)
    offer> {compare}them or [sunrich](variety), whats [longer in the stem](stem_cm highest)
    offer> {unsure}ehh give me a min
    offer> {add}yeah ok [one](@quantity) {chat}he passed his HGV on the 3rd go

    open> {list}all the [pink](col) flowers you have
    offer> {similar}the same but in [white](col)
    offer> {reject}oh not those, {chat}they were at the funeral
    offer> {similar}something like them that [lasts longer](vase_days more)

    open> {start:send}can these reach my mum on [Sunday](date)
    confirm> {ask}what [day](date request) will she get them
    done> {no}no that's it, {thank}thanks lovely

    open> {list}every [tulip](flower) please
    offer> {reject}she hates those so no

    open> {similar}like [Avalanche](variety) with [longer stems](stem_cm more)

    open> {start:send}I want them going to [Nadia Haddad](recipient) on [the 14th](date)
    offer> {thank}okay great, thank you

    open> {human}can I talk to the florist

    confirm> {human}I'd feel better if a person went over this
