# A pet food shop, a supplement shop with capsules and powders, and a free-from grocer.
grocer_pet_food:
  tables:
    foods:
      noun: food
      columns:
        product: [Wild Trail, Purrfect, Old Friend, Tiny Paws, Gentle, Highland Feast, Meadow Mix, Fjord, Working Day, Slimline]
        species: [dog, cat, rabbit, ferret]
        stage: [junior, adult, senior]
        format: [dry, wet, raw, treats]
        protein_src: [chicken, beef, lamb, fish, insect, plant]
        helps: {several: [joints, digestion, skin, weight, teeth, urinary]}
        made_in: [UK, Germany, Canada, Norway]
        bag_kg: 0.1..15.0 {} kg
        prot_pct: 8..45 {}%
        price: 2..89 £{}
        grain_free: yes/no
        feeding_notes: text
  forms:
    order:
      about: order pet food
      basket: true
      slots: {product: foods, delivery: date, leave_outside: yes/no, postcode: code, name: name, mobile: phone}
    autoship:
      about: set up repeat deliveries
      slots: {product: foods, pet_name: text, pet_kg: number, weeks_apart: integer, first_on: date, email: email}
  meanings: |
    species=dog: labrador; pooch; spaniel; whippet
    species=cat: moggy; Siamese; feline; tabby
    species=rabbit: bunny; lop; house bun
    species=ferret: polecat; jill and hob
    species=?: hamster; parrot; tortoise
    stage=junior: puppy; kitten; still growing
    stage=adult: fully grown; in his prime
    stage=senior: elderly; getting on; geriatric
    format=dry: kibble; biscuits; pellets
    format=wet: pouches; tins; in gravy
    format=raw: BARF; uncooked mince
    format=treats: chews; training rewards; titbits
    protein_src=chicken: poultry; hen
    protein_src=beef: cow; ox
    protein_src=lamb: mutton; sheep
    protein_src=fish: salmon; tuna; herring
    protein_src=insect: bugs; soldier fly; grubs
    protein_src=plant: vegetarian; meat free
    protein_src=?: duck; kangaroo; venison
    helps=joints: arthritis; stiff hips; limping
    helps=digestion: upset tummy; runny poo; wind
    helps=skin: itchy; dull coat; dandruff
    helps=weight: podgy; on a diet; overweight
    helps=teeth: tartar; bad breath
    helps=urinary: cystitis; bladder crystals
    made_in=UK: British; made in Wales
    made_in=Canada: Canadian; Alberta
    made_in=Germany: German; Bavaria
    made_in=Norway: Norwegian; Bergen
    made_in=?: China; Thailand
    bag_kg: sack size; weight of the bag
    prot_pct: protein level; crude protein
    price: cost; how much
    grain_free: no cereals; without wheat or maize
  conversations: |
    open> {chat}Our Bertie is thirteen now and takes the stairs one at a time like my father did, and the vet wanted £90 just to tell me so. {find}He's a [labrador](species=dog) with [stiff hips](helps=joints).
    ask:format> {find}[biscuits](format=dry)
    offer> {ask}Is it meant for [old boys](stage=senior request)? {ask}[How big's the sack](bag_kg request)?
    offer> {add}We'll try [one](@quantity)
    open> {start:order}Can you bring it [Friday](delivery)
    ask:leave_outside> {no}Better not, the fox had the last one

    open> {find}my [moggy](species=cat) throws up anything with [poultry](protein_src=chicken not)
    list> {find}she only does [pouches](format=wet)
    offer> {ask}[gravy or jelly](@text request)? {chat}she licks the gravy off and leaves 80p of meat
    offer> {reject}she's rejected that one. next
    offer> {add}[2](@quantity), and god help us

    open> {greet}hi!! {find}just got a [puppy](stage=junior) 🐶 {chat}9 weeks, called Biscuit, has eaten a sock
    offer> {ask}are the [pieces tiny](@text request)
    offer> {start:autoship}can it just turn up every [4](weeks_apart) weeks
    ask:pet_name> {fill}[Biscuit](pet_name)!
    ask:pet_kg> {fill}[3.2](pet_kg) as of yesterday
    ask:first_on> {fill}[tmrw](first_on)
    ask:email> {fill}[ellie.k@example.com](email)

    open> {policy}if he wont eat it can i return an open bag
    open> {policy}do you need a vets prescription for anything
    open> {off}why does my dog eat grass

    open> {chat}I run a boarding kennels, 24 runs, full all summer, and they go through it like a combine harvester. {find}[Dog](species), [12kg](bag_kg at_least) or over, [rock bottom price](price lowest).
    offer> {ask}[Protein level](prot_pct request)?
    offer> {find}Bit [higher](prot_pct more) than that, some are gundogs
    offer> {add}[Twenty](@quantity) sacks. {policy}Does it come on a pallet?
    open> {start:order}[Ridgeway Kennels](name), [ZZ7 8RT](postcode)

    open> {mine}[PF-30981](@reference) is late and I have a cat staring at me
    open> {change_mine}can it come [today](delivery), im begging
    done> {thank}she says thanks. she doesnt

    open> {find}Vet's put him on an elimination diet: no [cow](protein_src=beef not), no [mutton](protein_src=lamb not), and [no cereals](grain_free).
    offer> {ask}[What's the meat](protein_src request) in that?
    offer> {ask}Is it [hydrolysed](@text request)?
    offer> {find}What about the [bug](protein_src=insect) ones?
    propose> {unsure}I'll ring the surgery first

    ask:species> {find}two [house buns](species=rabbit)
    offer> {ask}is it [the muesli sort](@text request) {chat}they pick out the red bits, have done for 3 years
    offer> {find}[smaller bag](bag_kg less), it goes stale
    offer> {pick}yep that

    open> {find}anything for a [tortoise](species=?)
    nomatch> {ask}what [animals](species options) do you feed then
    open> {chat}He's 61 and has outlived two owners, he'll cope. {off}Are dandelions free?

    ask:postcode> {fill}[zz22 5ba](postcode)
    ask:name> {fill}[Tariq Fox](name) {chat}the dog's Kevin, don't mix us up again
    ask:mobile> {fill}[07700 900351](mobile)
    confirm> {fill}oh and you can [leave it on the step](leave_outside)
    confirm> {yes}sorted
    done> {bye}cya

    open> {find}he's [scratching himself bald](helps=skin), heard [salmon](protein_src=fish) helps
    list> {compare}[Fjord](product) or [Wild Trail](product), whichs got [more protein](prot_pct highest)
    offer> {ask}[where's it made](made_in request)
    offer> {ask}does it [stink](@text request)
    propose> {yes}ill live. yes

    open> {chat}The vet called my cat "a unit" in front of the whole waiting room. 8.4 kilos. {find}Something for a [porky](helps=weight) [tabby](species=cat).
    offer> {ask}Will it [keep him full overnight](@text request)?
    offer> {ask}[How much](price request)?
    offer> {find}More money for less food, inspired. Anything [cheaper](price less)?
    offer> {add}Fine. [One](@quantity).

    open> {basket}whats in my cart
    open> {remove}remove [purrfect](product), {chat}his lordship went off it at 6 this morning
    open> {add}[3](@quantity) [gentle](product)
    open> {undo}wait hes eating it again. undo

    open> {cancel_mine}Please stop the repeat deliveries. {chat}We lost Molly on Sunday.
    confirm> {yes}Yes.
    done> {policy}Can unopened bags go to a rescue?
    done> {thank}That's kind, thank you.

    open> {find}we feed [BARF](format=raw), [British](made_in=UK) only
    offer> {ask}what's the [bone percentage](@text request)
    offer> {find}[same meat](protein_src same) in a [larger pack](bag_kg more)?
    nomatch> {find}ok doesnt have to be [British](made_in forget)
    offer> {add}[10](@quantity) {chat}we've a chest freezer just for the 2 malamutes

    open> {find}My cat he go toilet many times, doctor say [crystals in the pipi](helps=urinary)
    ask:stage> {find}he is [full grown](stage=adult), not old
    offer> {ask}is [dry or with water](format request)?
    offer> {repeat}I don't understand, one more time
    offer> {start:order}ok I need it fast, [tomorrow](delivery). [Oksana Melnyk](name)

    ask:pet_name> {why}why on earth do you need his name
    ask:pet_name> {fill}[Sir Reginald](pet_name)
    ask:pet_kg> {fill}about [31](pet_kg) {chat}should be 26
    ask:weeks_apart> {fill}[six](weeks_apart)
    confirm> {no}no make it more often
    change> {fill}every [5](weeks_apart)
    confirm> {yes}ok

    open> {find}do you stock [Royal Canin](product=?)
    nomatch> {find}something [for fussy eaters](@text) about [30](price around)
    offer> {why_this}whys that the one
    offer> {describe}more info
    propose> {no}he'd never

    open> {find}[training rewards](format=treats) under [£5](price below)
    list> {find}I'm the one allergic to [fish](protein_src not) and I have to carry them in my pocket
    list> {ask}would the [first](@position) help his [death breath](helps=teeth request)
    offer> {add}[4](@quantity) packs {chat}recall class is Thursday and he's bottom of 8

    open> {help}not sure where to start
    open> {ask}what [problems](helps options) do you have foods for
    open> {find}[terrible wind](helps=digestion). its a [whippet](species=dog) {chat}we had to leave a pub
    offer> {ask}has it got [wheat or maize](grain_free request)

    open> {change_mine}move my autoship [AS-77](@reference) to [the 25th](first_on) {chat}we're in Wales and he's at my sister's
    done> {change_mine}and swap to [Old Friend](product)
    done> {mine}when's the one after that

    open> {count}how many [Canadian](made_in=Canada) foods
    open> {ask}whats [protein](prot_pct average) like on average for [ferret](species) stuff
    open> {find}has to be over [38%](prot_pct above)
    list> {find}[top two](@top) [meatiest by protein](prot_pct highest)
    list> {ask}[price for both together](price total)?

    open> {find}I read [grain free](grain_free not) causes heart trouble so not that
    ask:protein_src> {find}[he'd eat a shoe, anything](@asked dontcare)
    list> {list}list them
    list> {ask}[what age](stage request) is [Working Day](product) for
    offer> {reject}hes not worked a day in his life. another

    open> {off}whats a good name for a ginger kitten
    open> {human}is there a nutritionist i can talk to
    open> {policy}do you do free samples {policy}and can i bring him in to be weighed

    ask:delivery> {ask}wait [whats it good for](helps request), the [slimline](product)
    offer> {resume}right ok resume
    ask:delivery> {policy}do you deliver sundays
    ask:delivery> {stop}no good then, ditch it, ill go to the retail park

    open> {chat}We're a vegan household and I know what people say, but I've done the reading and she's had bloods twice this year. {find}Is there a [meat free](protein_src=plant) for [dogs](species=dog)?
    offer> {ask}Is [taurine added](@text request)?
    offer> {find}I'd prefer [German](made_in=Germany) or [Norwegian](made_in=Norway or) made
    nomatch> {recap}What are my filters
    nomatch> {restart}Clear them. {find}Anything [in recyclable packaging](@text).

    open> {mine}you've sent me rabbit food. i have a rottweiler. order [PF-41200](@reference)
    open> {human}PERSON
    open> {cancel_mine}and cancel whatever else is coming before a hay bale turns up
    confirm> {yes}all of it

    open> {find}[kangaroo](protein_src=?)?
    nomatch> {find}[lamb](protein_src) for a dog who's [getting on](stage=senior), [40](price at_most) max
    offer> {ask}is it [soft enough with no teeth](@text request)
    offer> {find}[lower protein](prot_pct less) {chat}kidney numbers were up in March
    offer> {start:autoship}set that up on repeat for [Pickle](pet_name) from [monday](first_on)

    open> {remove}i put 12 by mistake, take [eleven](@quantity) [Highland Feast](product) off
    open> {basket}better. whats it now
    open> {start:order}ok pay. [sam oduya](name) [07700 900603](mobile)
    ask:leave_outside> {yes}yeah round the side {chat}im on shift til 10

    open> {ask}[bag sizes](bag_kg range) start and end where
    open> {compare}whats [Tiny Paws](product) got that [Meadow Mix](product) hasnt
    list> {ask}[who's it for](species request), the [second](@position) one
    offer> {chat}ah. not for a chihuahua then {bye}ta

    ask:made_in> {find}dont mind the [format](format dontcare), just nothing from [Canada](made_in not) {chat}took 5 weeks to come last time
    list> {pick}the [3rd](@position)
    offer> {ask}is it [complete or do i add stuff](@text request)
    offer> {add}ok [two](@quantity)

    confirm> {unsure}sec, dog's got the remote
    confirm> {fill}[Tuesday](delivery) not [Thursday](delivery not)
    confirm> {yes}yep {fill}postcode ends differently tho, [ZZ3 4PW](postcode)
    done> {policy}do i get loyalty points on that
    done> {no}no more thanks

    open> {chat}hiya so a stray has moved into our shed and had four babies and my husband says we're not keeping them and has named them all {find}what do i give [kittens](stage=junior) and a [nursing mum](@text)
    offer> {ask}[tins or kibble](format request) is that
    offer> {find}something for the [same age](stage same) but [in tins](format=wet)
    offer> {add}[24](@quantity) {off}also whos cheapest for neutering round here

    open> {policy}whats the free delivery threshold
    open> {policy}has anything of yours been recalled {chat}saw something on facebook about batch 114
    open> {policy}could I cancel an autoship without phoning
    open> {off}can cats see ghosts

    open> {chat}My son has gone to university in Canada and left me with two animals he swore he'd look after, one of which is currently inside the sofa. {find}What do you give a [polecat thing](species=ferret)?
    offer> {ask}[Who makes it, which country](made_in request)? {chat}He's left 3 pages of instructions.
    offer> {ask}can it be [left down all day](@text request) {chat}I'm out from 8 till 6
    offer> {add}[Two](@quantity) {chat}and I'm sending him the bill

    open> {list}all [senior](stage) foods pls
    offer> {similar}same recipe in a [bigger bag](bag_kg more)
    offer> {reject}he turns his nose up at that, no
    offer> {similar}one like it with [more protein](prot_pct more)

    open> {start:order}we run out [wednesday](delivery) so get it here by then
    confirm> {ask}when's it [coming](delivery request) again
    done> {no}no he's fed, all done

    open> {list}let me browse the whole [rabbit](species) range
    offer> {similar}is there a [junior](stage) version of it
    offer> {reject}never that one again {chat}gave her the runs

    open> {similar}like [Purrfect](product) but [cheaper](price less)

    open> {start:order}send those out to [Kerry Bain](name)
    confirm> {ask}did I type my [name](name request) right, what's there

    open> {human}any staff online?

grocer_supplements:
  tables:
    pills:
      noun: supplement
      columns:
        item: [Sunshine, Night Owl, Iron Maiden, Flex, Calm, Daily One, Bump, Deep Sea, Gut Feeling, Shield]
        active: [vitamin D, magnesium, iron, omega-3, probiotic, folic acid]
        fmt: [tablet, capsule, gummy, liquid]
        goal: {several: [sleep, energy, immunity, bones, pregnancy, digestion]}
        diet: [vegan, vegetarian, halal, kosher]
        qty: 30..365
        nrv_pct: 25..2000 {}%
        price: 4..48 £{}
        batch_tested: yes/no
        coa_link: url
        leaflet: text
    powders:
      noun: powder
      columns:
        powder: [Titan, Lean Green, Rebuild, Bulk Up, Pure, Morning Glow, Clear Cut, Slow Burn]
        base: [whey, pea, soy, casein, collagen]
        flavour: [chocolate, vanilla, strawberry, unflavoured]
        prot_g: 10..32 {} g
        kcal: 60..620 {} kcal
        price: 14..75 £{}
        batch_tested: yes/no
        blurb: text
  forms:
    order:
      about: order supplements
      basket: true
      slots: {item: pills, speed: [economy, next day], address: text, name: name, email: email}
    advice_call:
      about: book a call with an adviser
      slots: {day: date, time: time, on_medication: yes/no, age: integer, name: name, phone: phone}
  meanings: |
    active=vitamin D: D3; cholecalciferol; the sunshine vitamin
    active=magnesium: mag glycinate; Mg
    active=iron: ferrous; for anaemia; low ferritin
    active=omega-3: fish oil; EPA and DHA; cod liver
    active=probiotic: friendly bacteria; live cultures; acidophilus
    active=folic acid: folate; B9
    active=?: zinc; melatonin; B12
    fmt=tablet: pressed pill; tabs; caplet
    fmt=capsule: softgel; caps
    fmt=gummy: chewy sweets; jellies
    fmt=liquid: drops; syrup; on a spoon
    fmt=?: patch; injection
    goal=sleep: insomnia; can't drop off; restless nights
    goal=energy: knackered; fatigue; run down
    goal=immunity: keep catching colds; flu season
    goal=bones: osteoporosis; density scan
    goal=pregnancy: expecting; trying for a baby; prenatal
    goal=digestion: bloating; IBS
    diet=vegan: plant based; nothing animal
    diet=vegetarian: veggie; meat free
    diet=halal: OK for Muslims; not haram
    diet=kosher: with a hechsher; kashrut
    qty: how many in the tub; count
    nrv_pct: dose; potency; RDA
    price: cost; how much
    batch_tested: Informed Sport; third party checked; anti-doping safe
    coa_link: lab certificate; analysis sheet
    base=whey: isolate; WPC
    base=pea: split pea; legume
    base=soy: soya; soybean
    base=casein: micellar; slow release milk protein
    base=collagen: peptides; bovine hide
    base=?: hemp; egg white; rice
    flavour=chocolate: choc; cocoa; brownie
    flavour=unflavoured: plain; neutral; tastes of nothing
    flavour=strawberry: berry; strawb
    flavour=?: banana; salted caramel
    prot_g: protein per scoop; grams a serving
    kcal: calories; energy per shake
  conversations: |
    open> {chat}It's ten past three and I've read the whole internet and I have a presentation at nine. {find:pills}Something for when you [can't drop off](goal=sleep).
    offer> {ask:pills}will i be [groggy next day](@text request)
    offer> {ask:pills}[whats actually in it](active request)
    offer> {add:pills}[1](@quantity)
    open> {start:order}get it here [asap](speed=next day)

    open> {find:pills}GP says my [ferritin is on the floor](active=iron)
    ask:fmt> {find:pills}I gag on [big chalky pills](fmt=tablet not)
    offer> {ask:pills}is it [gentle on the stomach](@text request)
    offer> {find:pills}is there a [higher dose](nrv_pct more) {chat}level was 6, meant to be 30
    offer> {pick:pills}ok that

    open> {greet}yo {find:powders}[choc](flavour=chocolate) [isolate](base=whey), [25g](prot_g at_least)+ a scoop
    offer> {ask:powders}[cals](kcal request)?
    offer> {find:powders}[fewer](kcal less) {chat}ibiza in 7 weeks
    offer> {ask:powders}does it [go lumpy in a shaker](@text request)
    offer> {thank}safe

    open> {start:advice_call}I'm on so many things I rattle, could someone go through them with me [Tuesday](day)?
    ask:time> {fill}[2.30](time) {chat}after my programme
    ask:on_medication> {yes}Oh yes, warfarin and 5 others
    ask:age> {fill}I'll be 80 in March so [79](age)
    ask:name> {fill}[Winifred Achebe](name)
    ask:phone> {fill}[01632 960582](phone)
    confirm> {yes}Quite right

    open> {policy}is the packaging discreet
    open> {policy}can i send back an unopened tub {policy}who pays postage
    open> {off}whats my bmi im 5 foot 9

    open> {find:pills}Salaam, I need [D3](active=vitamin D) that's [not haram](diet=halal)
    offer> {ask:pills}Is the [gelatine from pork or beef](@text request)?
    offer> {ask:pills}[How many in the bottle](qty request)?
    offer> {find:pills}One with [more in](qty more) please {chat}there are 6 of us taking it
    offer> {add:pills}[Two](@quantity), jazakallah

    open> {mine}[VT-55102](@reference) still "processing". My vitamin deficiency is also still processing.
    open> {change_mine}Put it on [next day](speed), at your expense.
    done> {human}Escalate me.

    open> {chat}I row for my county and we get drug tested, and a girl I know got a two year ban off a dodgy tub from eBay. {find:powders}Must be [Informed Sport](batch_tested).
    list> {find:powders}and [milk protein, whey](base=whey not) gives me cramps, so does [casein](base not)
    offer> {ask:powders}[what's it made from](base request)
    offer> {find:pills}same goes for [fish oil](active=omega-3), [third party checked](batch_tested)
    offer> {ask:pills}can I [see the certificate](coa_link request)

    open> {find:pills}we're [trying for a baby](goal=pregnancy) 🤞
    offer> {ask:pills}is there [vitamin A](@text request) in it
    offer> {ask:pills}ok for [veggies](diet=vegetarian request)?
    propose> {yes}yes pls
    ask:speed> {fill}[the free slow one](speed=economy)
    ask:address> {fill}[31 Linnet Drive](address) {chat}not my mums, she'd have it on facebook by 5

    open> {find:pills}[melatonin](active=?)
    nomatch> {ask:pills}what [ingredients](active options) DO you have
    open> {find:pills}[mag glycinate](active=magnesium) under [a tenner](price below)
    offer> {other:pills}anyone elses
    offer> {add:pills}that, [x2](@quantity)

    open> {compare:powders}[Titan](powder) v [Bulk Up](powder), which has the [most calories](kcal highest) {chat}im 58kg and sick of it
    offer> {ask:powders}[what flavour](flavour request)
    offer> {find:powders}got [banana](flavour=?)
    nomatch> {find:powders}[vanilla](flavour) or [strawb](flavour=strawberry or) then

    ask:name> {fill}[Anselm Quist](name)
    ask:email> {why}What happens to my email afterwards?
    ask:email> {fill}[aquist@example.com](email)
    confirm> {no}The address is incomplete.
    change> {fill}[Flat 3, 18 Mercer Street](address)
    confirm> {yes}Proceed.

    open> {chat}My four year old has had a runny nose since roughly September 2023 and nursery keep ringing me at work. {find:pills}Something for kids who [catch everything](goal=immunity), as [chewy sweets](fmt=gummy).
    offer> {ask:pills}Are they [full of sugar](@text request)?
    offer> {ask:pills}[How strong](nrv_pct request) are they
    offer> {find:pills}[Weaker](nrv_pct less), she's tiny
    offer> {add:pills}[Three](@quantity) {policy}is the lid childproof on your stuff?

    open> {basket}basket
    open> {remove:pills}bin the [flex](item)
    open> {add:pills}[gut feeling](item), [two tubs](@quantity) {chat}antibiotics finish on the 9th
    open> {remove:pills}no [1](@quantity) of those is enough, take one off

    open> {cancel_mine}cancel my call on thursday {chat}turns out i just needed to drink water
    confirm> {yes}yup
    done> {off}how many glasses a day is it

    open> {find:powders}I'm allergic to [soya](base=soy not) and [legumes](base=pea not), and I want it [tasting of nothing](flavour=unflavoured)
    offer> {ask:powders}Any [sunflower lecithin](@text request)?
    offer> {ask:powders}Has it been [independently checked](batch_tested request)?
    offer> {why_this}On what basis are you recommending it
    offer> {unsure}I shall think about it

    open> {find:pills}my mother have [weak bone, osteoporosis](goal=bones), she cannot swallow, need [drops](fmt=liquid)
    offer> {ask:pills}[with food or before](@text request)?
    offer> {repeat}sorry what you said
    offer> {start:order}I order [2](@quantity), name is [Rosa Quispe](name) {chat}she is 84 and stubborn like mule

    open> {ask:powders}[price range](price range) on the powders
    open> {ask:powders}[avg protein](prot_g average)?
    open> {find:powders}[3](@top) with the [most protein](prot_g highest)
    list> {describe:powders}[first](@position) one
    offer> {find:powders}[same flavour](flavour same) but [not so expensive](price less)

    ask:day> {fill}[the 16th](day) at [9am](time)
    ask:on_medication> {no}no nothing {chat}unless you count 4 coffees
    ask:age> {why}rude. why
    ask:age> {fill}[43](age)
    ask:phone> {stop}actually I hate phone calls. drop it

    open> {find:pills}permanently [knackered](goal=energy)
    ask:diet> {find:pills}[i eat anything](@asked dontcare)
    list> {count:pills}how many are there
    list> {ask:pills}does [iron maiden](item) [bung you up](@text request)
    offer> {reject:pills}pass

    open> {help}are you a pharmacist or what
    open> {off}can you look at this mole for me
    open> {human}fine is there a qualified human
    open> {policy}what does the advice call cost

    open> {chat}I've a small physio practice and patients keep asking what to take, so I thought I'd keep a shelf by the till rather than send 30 people a week to Boots. {find:pills}[Softgels](fmt=capsule), [90](qty at_least) a tub or more.
    list> {find:pills}Around [£12](price around). {policy}Is there a practitioner discount?
    list> {compare:pills}How do [Deep Sea](item) and [Sunshine](item) compare?
    list> {add:pills}[Six](@quantity) [Deep Sea](item) and [six](@quantity) [Sunshine](item)
    open> {start:order}Send to [Motion Physio, 2 Bridge Street](address)

    open> {change_mine}need to shift my adviser call to [4pm](time), ref [AC-310](@reference)
    done> {mine}who's it with?
    done> {bye}ok bye for now

    open> {find:pills}[nothing animal](diet=vegan), [friendly bacteria](active=probiotic), [liquid](fmt)
    nomatch> {recap}what did i just ask for
    nomatch> {find:pills}the [liquid](fmt forget) bit isnt essential
    offer> {ask:pills}good for [bloating](goal=digestion request)? {chat}i look 5 months gone by teatime
    offer> {add:pills}go on

    open> {find:powders}is [Huel](powder=?) here
    nomatch> {find:powders}something i can have [instead of lunch](@text), [400](kcal at_most) cals max
    offer> {ask:powders}[grams of protein](prot_g request)? {ask:powders}[and the cost](price request)
    offer> {find:powders}[more protein](prot_g more)
    offer> {undo}nah previous one

    ask:address> {ask:pills}is [Daily One](item) [kashrut approved](diet=kosher request) by the way
    offer> {resume}good, let's get on
    ask:address> {fill}[88 Bury Old Road](address), [Dov Lerner](name)
    confirm> {yes}Yes {fill}but [economy](speed), I'm not made of money

    open> {chat}so my daughter sent me a video of a woman who is 61 and looks 35 and she puts some powder in her coffee every day and I thought well why not {find:powders}is it [peptides](base=collagen) I want
    offer> {ask:powders}is [Morning Glow](powder) [from fish or cows](@text request)
    offer> {ask:powders}is it [fattening](kcal request)
    offer> {restart}oh it's all nonsense isn't it, start again {find:pills}just a [cheap](price lowest) [folate](active=folic acid)

    open> {mine}what did I order in January, the white tub
    open> {policy}if I reorder and change my mind could I cancel within the hour
    open> {add:pills}ok [calm](item) again, [one](@quantity)
    open> {basket}is that all thats in there

    open> {count:powders}how many powders altogether {count:pills}and how many [jellies](fmt=gummy)
    open> {list:powders}list the powders
    list> {pick:powders}[Clear Cut](powder)
    offer> {ask:powders}is it [more like squash than a milkshake](@text request)

    ask:goal> {find:pills}no particular [goal](goal dontcare), I just don't want more than [100%](nrv_pct at_most) of anything {chat}my cousin turned orange
    list> {ask:pills}[tablet or what](fmt request), the [second](@position)?
    offer> {ask:pills}[what's it supposed to do](goal request)
    propose> {no}not convinced

    open> {cancel_mine}My son used my card. Void [VT-60077](@reference). {chat}He is 14 and does not need 5 kilos of anything.
    confirm> {yes}Absolutely.
    done> {policy}Don't you check ages?
    done> {off}How do I put a PIN on an iPad?

    confirm> {unsure}hmm wait
    confirm> {fill}[Wednesday](day), I can't do [Monday](day not) after all
    confirm> {fill}and I forgot, I do [take the pill](on_medication)
    confirm> {yes}now its right
    done> {no}thats everything ta

    open> {find:pills}I've nothing against [tablets](fmt=tablet), just want a [year's worth, 365](qty at_least)
    offer> {ask:pills}can they be [snapped in half](@text request)
    offer> {compare:pills}that or [Shield](item), which is [less](price lowest)
    offer> {start:order}buy it. [li na](name), [lina@example.com](email)
    ask:speed> {fill}[whenever, cheapest](speed=economy) {chat}I've 20 left

    open> {find:pills}something for [hot flushes](@text) {chat}opened the freezer in Sainsburys and just stood there for 5 minutes
    offer> {ask:pills}is it [safe with HRT](@text request)
    offer> {start:advice_call}think I'd better have a consultation. I'm [52](age), [Tracey](name)
    ask:day> {fill}[tomorrow](day) if there's space
    ask:time> {policy}how long does it take
    ask:time> {fill}[ten past one](time)

    open> {policy}do you ship to the UAE
    open> {policy}is your stuff made in britain
    open> {find:powders}[dearest](price highest) powder, above [50](price above) {chat}work gives us a 60 quid wellness thing that expires friday
    offer> {off}whats a good 5k time

    open> {chat}Moved from Brisbane to Aberdeen in October and have seen daylight about four times since, mostly through a bus window. {find:pills}I'm told I need [the sunshine vitamin](active=vitamin D).
    offer> {ask:pills}is it [one a day](@text request) {chat}I forgot my iron for 3 months straight
    offer> {find:pills}[more potent](nrv_pct more) {chat}sunset was 3.26 today
    offer> {add:pills}[three](@quantity) {chat}should see me to April
    open> {policy}is postage dearer this far north

grocer_free_from:
  tables:
    range:
      noun: product
      columns:
        product: [Nearly Nutella, Good Grain, Sunny Side, Cloud Nine, Notzarella, Crunch Time, Penne Libere, Kind, Tiger Pops, Mayo Maybe]
        cat: [pasta, cereal, spreads, milk alternatives, snacks, flour]
        made_from: [rice, oat, coconut, chickpea, buckwheat, sunflower]
        free_of: {several: [gluten, dairy, egg, nuts, soya, sesame]}
        plan: {several: [vegan, keto, low FODMAP, paleo]}
        maker_ctry: [Italy, Sweden, Britain, Australia, Finland]
        carbs_100g: 1..85 {} g
        fibre_g: 0..18 {} g
        price: 1..12 £{}
        ded_factory: yes/no
        helpline: phone
        pack_copy: text
  forms:
    shop:
      about: place an order
      basket: true
      slots: {product: range, day: date, separate_bags: yes/no, address: text, name: name, phone: phone}
    alerts:
      about: sign up for recall alerts
      slots: {allergen: [gluten, dairy, egg, nuts, soya, sesame], channel: [email, text], for_child: yes/no, name: name, email: email}
  meanings: |
    cat=pasta: spaghetti; fusilli; lasagne sheets
    cat=cereal: granola; breakfast flakes; muesli
    cat=spreads: for toast; butter substitute; sandwich filling
    cat=milk alternatives: mylk; something for my tea; plant drink
    cat=snacks: lunchbox bits; nibbles; crisps
    cat=flour: baking mix; for pastry; self raising
    cat=?: ice cream; beer; ready meals
    made_from=oat: oaty; porridge grain
    made_from=chickpea: gram; besan; garbanzo
    made_from=buckwheat: kasha; sarrasin
    made_from=coconut: coco; copra
    made_from=?: almond; quinoa; hemp
    free_of=gluten: coeliac safe; GF; no wheat, barley or rye
    free_of=dairy: CMPA; DF; without milk
    free_of=egg: eggless; no albumen
    free_of=nuts: peanut safe; without cashews
    free_of=soya: no soy; without soybeans
    free_of=sesame: no tahini; sesame safe
    free_of=?: lupin; mustard; corn
    plan=vegan: plant based; no animal products
    plan=keto: ketogenic; Atkins; LCHF
    plan=low FODMAP: IBS diet; Monash approved
    plan=paleo: caveman diet; primal
    maker_ctry=Italy: Italian; Tyrol
    maker_ctry=Sweden: Swedish; Malmö
    maker_ctry=Britain: UK; British
    maker_ctry=Australia: Aussie; from down under
    maker_ctry=Finland: Finnish; Helsinki
    maker_ctry=?: American; Polish
    carbs_100g: carbohydrate; carb count
    fibre_g: roughage; fiber
    price: cost; how much
    ded_factory: allergen free site; no shared lines
    helpline: maker's number; careline
  conversations: |
    open> {chat}Biopsy came back on Monday and I've spent three days reading the backs of packets and crying in aisle nine. {find}I'm [coeliac](free_of=gluten) and I miss [spaghetti](cat=pasta).
    offer> {ask}Does it [turn to mush](@text request)?
    offer> {ask}[What's it made of](made_from request) instead?
    offer> {add}[Four](@quantity) packs
    open> {start:shop}can I have it [Saturday](day)
    ask:separate_bags> {yes}yes please, {chat}I share with 3 bread eaters

    open> {find}baby has [CMPA](free_of=dairy) and [reacts to soy](free_of=soya) too, need [something to pour on her porridge](cat=milk alternatives)
    list> {find}not [rice](made_from not), health visitor said no under 5s
    offer> {ask}does it have [added iodine](@text request)
    offer> {ask}is there a [number for the makers](helpline request)
    offer> {add}[6](@quantity) cartons

    open> {greet}Hello. {find}My son is [anaphylactic to peanuts](free_of=nuts) and it has to come from a [site with no shared lines](ded_factory).
    ask:cat> {find}[lunchbox bits](cat=snacks)
    list> {ask}Is [Tiger Pops](product) safe for [sesame](free_of=sesame request) as well?
    offer> {policy}How do you store things in your own warehouse?
    offer> {pick}Then that's the one.

    open> {start:alerts}can you warn me if anything with [egg](allergen) gets recalled
    ask:channel> {fill}[sms](channel=text), i never open emails
    ask:for_child> {yes}yeah hes 6
    ask:name> {fill}[dani rossi](name)
    ask:email> {why}i just said i dont read them, why do you want it
    ask:email> {fill}[drossi@example.com](email)
    confirm> {yes}fine yes

    open> {policy}why is everything 3 times the normal price
    open> {policy}do you accept NHS prescriptions
    open> {off}whats the waiting time for an allergy clinic

    open> {find}[LCHF](plan=keto) [granola](cat=cereal), under [10g](carbs_100g below) carbs
    offer> {find}[lower](carbs_100g less)
    offer> {ask}[roughage](fibre_g request)? {chat}day 12 and things have, er, stopped
    offer> {find}[more fibre](fibre_g more) then
    offer> {add}[2](@quantity)

    open> {mine}Order [FF-812](@reference): you substituted my gluten free oats with oats. Spot the problem.
    open> {human}I want whoever packed it.
    open> {cancel_mine}And stop next week's.
    confirm> {yes}Yes I'm sure.

    open> {chat}I'm the cook at a primary school with 210 on roll and this year's reception has more allergies than the rest put together. {find}I need a [baking mix](cat=flour) that's [eggless](free_of=egg) and [GF](free_of=gluten).
    offer> {ask}[Which allergens is it clear of](free_of request), the full list?
    offer> {ask}Will it [make a roux](@text request)? {policy}Do you do catering sizes?
    offer> {start:shop}[Fifteen](@quantity) to [St Luke's Kitchen, Vicar Lane](address)
    ask:day> {fill}[4 September](day) {chat}term starts the 6th

    ask:made_from> {find}anything but [coconut](made_from not), im sick of everything tasting of suncream
    ask:cat> {find}stuff [to go on toast](cat=spreads)
    list> {compare}[nearly nutella](product) or [kind](product), [fewest carbs](carbs_100g lowest)?
    offer> {ask}is there [palm oil](@text request)
    propose> {no}boo. no

    open> {find}[ice cream](cat=?)?
    nomatch> {ask}what [categories](cat options) have u got
    open> {find}ugh [crisps n stuff](cat=snacks), [plant based](plan=vegan)
    offer> {reject}those taste like packing foam
    offer> {add}ok [3](@quantity) of them {chat}6 hour coach to Glasgow tomorrow

    ask:address> {fill}[14 Miller's Reach](address) {chat}ironic, I know
    ask:name> {fill}[Bronwen Achterberg](name)
    ask:phone> {unsure}oh what is my number
    ask:phone> {fill}[07700 900197](phone)
    confirm> {fill}[Thursday](day), sorry, not [Friday](day not)
    confirm> {yes}super

    open> {find}dietitian has me on the [Monash](plan=low FODMAP) thing so no [gram flour](made_from=chickpea not)
    offer> {ask}any [onion or garlic powder](@text request)
    offer> {why_this}how did you land on that
    offer> {find}anything in the [same section](cat same) for [less](price less)
    offer> {add}alright [one](@quantity)

    open> {basket}read my list back
    open> {remove}[Notzarella](product) can go {chat}it didn't melt at 220, it just sat there
    open> {add}[two](@quantity) [Mayo Maybe](product)
    open> {undo}scratch that last

    open> {find}In [Suomi](maker_ctry=Finland) we have very good [kaura, oat](made_from=oat) things. You have from there?
    nomatch> {find}[Swedish](maker_ctry=Sweden) is acceptable.
    offer> {ask}It [foams for coffee](@text request)?
    offer> {start:shop}I take [twelve](@quantity). [Aino Virtanen](name).
    ask:separate_bags> {no}Not necessary.

    open> {change_mine}could [FF-930](@reference) be [bagged apart](separate_bags), {chat}half is for my sister who's the nut one, I'm the dairy one
    done> {change_mine}and my number's now [07700 900724](phone)
    done> {thank}brill ta

    open> {chat}My grandson's bringing his young lady on Sunday and I'm told she "can't have wheat or milk or eggs", which in my day was called being difficult, but I want to do it properly. {find}So [without wheat](free_of=gluten), [without milk](free_of=dairy), [without eggs](free_of=egg).
    list> {list}Let me see them all.
    list> {describe}What is a [Cloud Nine](product)?
    offer> {ask}Would [the rest of us notice the difference](@text request)?
    offer> {repeat}I beg your pardon?

    open> {find}have you got [Schar Wholesome](product=?)
    nomatch> {find}anything [Italian](maker_ctry=Italy) that's [not like cardboard](@text)
    offer> {ask}[how much](price request) {ask}and is it [made on its own line](ded_factory request)
    propose> {yes}yeah alright

    ask:allergen> {fill}[cow's milk](allergen=dairy)
    ask:channel> {policy}how often will you be messaging
    ask:channel> {fill}[email](channel) then, [pjn@example.com](email)
    ask:for_child> {no}no it's me {chat}47 and allergic to custard
    confirm> {no}hang on
    change> {fill}it should be [tahini, sesame](allergen=sesame)

    open> {find}i need [lupin](free_of=?) free
    nomatch> {ask}which [allergens](free_of options) do you actually track
    open> {human}nobody ever does lupin. can I ask a buyer

    open> {count}how many things are [caveman diet](plan=paleo)
    list> {ask}[average carbs](carbs_100g average) on those
    list> {find}[two](@top) [highest in fibre](fibre_g highest)
    list> {ask}[what diets](plan request) does the [top](@position) one suit

    open> {find}im only mildly intolerant so [shared factory is no issue](ded_factory dontcare), just [DF](free_of=dairy), [3 quid](price at_most) or less
    list> {pick}[crunch time](product)
    offer> {ask}[who makes it, what country](maker_ctry request)
    offer> {add}[5](@quantity) {basket}am i over 20 yet

    open> {off}is gluten in paint
    open> {off}whats a safe hotel in tenerife
    open> {help}what are u for then

    ask:day> {ask}sorry, is [Good Grain](product) [kasha](made_from=buckwheat request)? {chat}it made my lips swell in Brittany in 2015
    offer> {remove}then take it out
    open> {resume}and carry on with checkout
    ask:day> {stop}no, I've lost my nerve, leave it

    open> {cancel_mine}take me off the recall texts {chat}she's outgrown it!! passed the egg challenge on the 7th 🎉
    confirm> {yes}YES
    done> {bye}hope i never need you again, no offence. bye

    open> {find}[Aussie](maker_ctry=Australia) or [UK](maker_ctry=Britain or), [sunflower](made_from), over [8g](fibre_g above) fibre
    nomatch> {recap}what have I piled on
    nomatch> {find}remove the [fibre](fibre_g forget) one
    offer> {ask}does it [go green when you bake it](@text request)
    offer> {restart}right, new search {find}[fusilli](cat=pasta) about [£2.50](price around)

    open> {chat}so type 1 and coeliac which is a fun combo and im 19 and cooking for myself for the first time with one ring and a microwave {find}[breakfast flakes](cat=cereal) with [the least carbs](carbs_100g lowest)
    offer> {ask}exact [carb count](carbs_100g request)? need it for my pump
    offer> {other}any other
    offer> {start:shop}cool send [2](@quantity) to [Block C, Eastside Halls](address) on [weds](day)
    ask:name> {fill}[rio](name)

    open> {mine}is my order coming today {chat}party's at 4 and there's a child who can eat nothing else
    open> {policy}can I come and get it from you instead
    open> {change_mine}or send it to the hall, [Scout Hut, Green Lane](address)
    done> {no}no that's it, phew

    open> {ask}[prices](price range) go from what to what these days
    open> {find}I don't do [keto](plan not) stuff, the sweeteners wreck me
    ask:made_from> {find}[no strong feelings](@asked dontcare)
    list> {compare}[Sunny Side](product) and [Penne Libere](product), compare
    list> {ask}[what actually is](cat request) [sunny side](product)

    open> {policy}do you email before swapping anything
    open> {policy}is there a physical shop {chat}I'm near Stockport
    open> {policy}whats the minimum order
    open> {thank}ok cheers

    open> {chat}We run a B&B and get about one coeliac a fortnight, and I'm tired of throwing away nine tenths of a loaf. {find}What comes [in single portions](@text)?
    offer> {ask}Has it a [long shelf life](@text request)?
    offer> {find}I'd go [dearer](price more) for something nicer looking
    offer> {add}[Twenty](@quantity), please
    open> {remove}No, take [eight](@quantity) off, {chat}we're shut all November

    confirm> {unsure}let me triple check the labels
    confirm> {yes}ok happy {fill}but [keep things bagged separately](separate_bags)
    done> {start:alerts}and put me on the warnings list for [cashews and peanuts](allergen=nuts), [same name](name same)
    ask:for_child> {yes}for my twins, yes
    ask:channel> {fill}[to my inbox](channel=email)

    open> {find}something my 3 yr old can [share at nursery without feeling different](@text)
    offer> {find}needs to be [ok for egg allergy](free_of=egg) {chat}found out the hard way at 7 months
    offer> {ask}is it [animal free](plan=vegan request)
    offer> {find}another from the [same base ingredient](made_from same)?
    offer> {off}how do i get playdough out of carpet

    open> {find}made from [quinoa](made_from=?)
    nomatch> {find}[besan](made_from=chickpea) then, [5g](fibre_g at_least) fibre or better {chat}doctor's orders since the 2nd
    offer> {ask}can it do [pakoras](@text request)
    propose> {yes}haan, yes {fill}deliver [monday](day)
    ask:name> {fill}[Gurpreet Kaur](name), [07700 900840](phone)


    open> {chat}We're driving to Italy in August with a seven year old who can eat about five things, and I've learned not to rely on French service stations. {find}I want [nibbles](cat=snacks) with [no tahini or sesame](free_of=sesame).
    offer> {ask}would they [survive a hot car](@text request) {chat}it was 38 last year
    offer> {ask}[who do I ring](helpline request) at the manufacturer to double check
    offer> {add}[eighteen](@quantity) {chat}that's 2 a day and some for bribes
