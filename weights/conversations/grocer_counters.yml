# A cheesemonger, a harbour fishmonger and a butcher.
grocer_cheesemonger:
  tables:
    cheeses:
      noun: cheese
      columns:
        cheese: [Old Harry, Tomme du Lac, Drover, Cabra Vieja, Stinking Tom, Nettle, Bergwald, Fior di Valle, Moonrise, Oude Molen]
        milk: [cow, goat, sheep, buffalo]
        family: [hard, bloomy, blue, washed rind, fresh]
        ctry: [England, France, Spain, Italy, Switzerland, Netherlands]
        good_for: {several: [melting, salads, cheeseboard, grating, sandwiches]}
        matured_mo: 0..36 {} months
        strength: 1..7
        ppkg: 14..62 £{}
        past: yes/no
        veg_rennet: yes/no
        monger_says: text
  forms:
    order:
      about: order cheese
      basket: true
      slots: {cheese: cheeses, cut: [wedge, half, whole], collect_on: date, vac_pack: yes/no, name: name, phone: phone}
    hamper:
      about: send a hamper
      slots: {spend: money, drink: [port, cider, none], recipient: name, address: text, arrives: date, email: email}
  meanings: |
    milk=cow: vache; from a Jersey herd; bovine
    milk=goat: chèvre; goaty; nanny's milk
    milk=sheep: ewe's; brebis; pecorino type
    milk=buffalo: bufala; water buffalo
    milk=?: camel; cashew; yak
    family=hard: cheddary; like parmesan; firm
    family=bloomy: brie style; camembert type; white fluffy coat
    family=blue: veiny; like stilton; gorgonzola sort
    family=washed rind: sticky orange outside; Epoisses style; brine bathed
    family=fresh: curd; like ricotta; unripened
    family=?: processed; smoked; spreadable
    ctry=England: Somerset; English; Lancashire
    ctry=France: French; Auvergne; Savoie
    ctry=Spain: Spanish; La Mancha; Asturian
    ctry=Italy: Italian; Sardinian; Lombardy
    ctry=Switzerland: Swiss; Bernese
    ctry=Netherlands: Dutch; Holland
    ctry=?: Welsh; Greek; Denmark
    good_for=melting: raclette; toasties; fondue
    good_for=salads: with rocket; crumbled over leaves
    good_for=cheeseboard: after dinner; with crackers
    good_for=grating: over spaghetti; shaved on risotto
    good_for=sandwiches: packed lunch; butties
    matured_mo: age; how long it's been kept
    strength: punch; how tangy
    ppkg: price a kilo; cost
    past: pasteurised; heat treated; not raw milk
    veg_rennet: vegetarian; no calf rennet; thistle set
  conversations: |
    open> {greet}Afternoon! {chat}That goat's one from last Saturday didn't survive the bus home, I ate it by the third stop. {find}What have you got in the [brie line](family=bloomy)?
    offer> {ask}Is it [ripe enough for tonight](@text request)?
    offer> {find}Anything with [more oomph](strength more)?
    offer> {add}Ooh yes. [One](@quantity) for me.
    open> {start:order}I'll pop by [Saturday](collect_on) for it
    ask:cut> {fill}just a [slice off it](cut=wedge) {chat}there's only me and the cat

    open> {find}pregnant so it has to be [heat treated](past) and no [veiny ones](family=blue not)
    list> {ask}is the [first](@position) one [firm or squishy](family request)
    offer> {other}another pls {chat}4 more months of this 😩
    offer> {pick}ok that ones fine

    open> {find}[Cow's](milk=cow not) milk brings me out in hives.
    ask:family> {find}Something [like a cheddar](family=hard), if such a thing exists.
    offer> {ask}[Which animal](milk request) exactly? {policy}And do you use a separate wire for cutting?
    offer> {ask}Is there [egg lysozyme](@text request) in it?
    propose> {yes}Then yes.

    open> {start:hamper}Want to send my old teacher a basket of things, about [£60](spend) {chat}she got me through maths in 1994
    ask:drink> {fill}[no booze](drink=none), she's Methodist
    ask:recipient> {fill}[Miss Edith Cray](recipient)
    ask:address> {fill}[The Bungalow, Mill Lane, Ottery](address)
    ask:arrives> {fill}[18th Dec](arrives)
    ask:email> {fill}[garethl@example.com](email)
    confirm> {yes}that's it exactly

    open> {policy}can i taste stuff in the shop
    open> {policy}is there a step at the door {chat}mums in a wheelchair since March
    open> {off}is the moon made of cheese
    open> {help}alright what do you actually know

    open> {find}best for [toasties](good_for=melting)
    ask:ctry> {find}[anywhere](@asked dontcare), its a toastie
    offer> {ask}[price a kilo](ppkg request)?
    offer> {find}for a TOASTIE? [less](ppkg less)
    offer> {add}ok ill have that

    open> {chat}I run a deli counter in a garden centre, only a metre of fridge, and my customers think Red Leicester is a bit foreign so I have to go gently. {find}What's your [mildest](strength lowest) [Dutch](ctry=Netherlands)?
    offer> {ask}How long does it [last once cut](@text request)?
    offer> {start:order}I'll have [two](@quantity), [the full wheel](cut=whole), [vacuum sealed](vac_pack)
    ask:collect_on> {policy}Don't you deliver to trade?
    ask:collect_on> {fill}Fine, [Tuesday week](collect_on)

    open> {mine}checking my christmas order is on your list, [X-114](@reference) {chat}last year you gave mine to another Mrs Patel
    open> {change_mine}can I fetch it on [the 23rd](collect_on) rather than [the 22nd](collect_on not)
    done> {thank}Bless you

    open> {compare}[Old Harry](cheese) v [Drover](cheese), which has been [kept longer](matured_mo highest)
    offer> {ask}does it have [those crunchy crystals](@text request)
    offer> {find}anything [older](matured_mo more) still
    nomatch> {undo}never mind, back to the one before

    open> {find}my girlfriends [veggie](veg_rennet) and wants something to go [over spaghetti](good_for=grating)
    offer> {ask}is it [italian](ctry=Italy request)
    offer> {why_this}so why'd you suggest it
    offer> {add}sound. [1](@quantity) {chat}shes cooking for 6 tonight so pray for me

    ask:vac_pack> {yes}please, {chat}I'm on the train to Carlisle for 3 hours and I'd like to keep my seat
    ask:name> {fill}[Dafydd ap Rhys](name)
    ask:phone> {fill}[01632 960877](phone)
    confirm> {no}Nearly. {fill}[Half](cut) a cheese.
    confirm> {yes}Champion

    open> {find}any [greek](ctry=?) cheese
    nomatch> {find}just want something salty for [crumbling on leaves](good_for=salads), [ewe's](milk=sheep) if poss
    offer> {describe}whats it like
    offer> {find}one from the [same animal](milk same) but [not as aged](matured_mo less)

    open> {chat}My brother-in-law claims there's no cheese too strong for him and he's coming on Boxing Day, and I have waited eleven years for this. {find}Give me the [most ferocious](strength highest) [sticky orange-rinded](family=washed rind) thing in the building.
    offer> {ask}Will it [stink out the fridge](@text request)?
    offer> {add}Excellent. [Two](@quantity).
    open> {basket}What've I got now

    open> {ask}what [milks](milk options) do you have
    open> {find}[bufala](milk=buffalo)!
    offer> {ask}[how old](matured_mo request) is it {ask}and [what would I use it for](good_for request)
    propose> {unsure}let me see what's in the fridge first

    open> {find}Bonjour, I am looking a cheese of [Savoie](ctry=France), not [pasteurised](past not), the true one
    offer> {ask}it is made with [summer milk of the mountain](@text request)?
    offer> {find}and with minimum [12 months](matured_mo at_least)
    offer> {start:order}Parfait, I command it. [Thibault Roux](name).

    open> {remove}scratch the [Nettle](cheese) {chat}husband says it's like eating a hedge
    open> {add}[three](@quantity) [moonrise](cheese) instead
    open> {remove}make that [one](@quantity) less [moonrise](cheese)
    open> {basket}and the sum total is?

    open> {cancel_mine}please call off hamper [H-62](@reference), {chat}turns out he's gone vegan since Easter
    confirm> {yes}afraid so
    done> {find}got anything made of [cashew](milk=?)
    nomatch> {bye}thought not. bye

    ask:milk> {find}anything that isnt [goaty](milk=goat not), tastes like a petting zoo
    ask:ppkg> {find}keep it beneath [30](ppkg below)
    list> {count}how many fit
    list> {list}lets have them
    list> {ask}[how punchy](strength request) is no. [4](@position)

    open> {find}is there any [Wensleydale](cheese=?)
    nomatch> {find}something [crumbly to have with an apple](@text), [Lancashire](ctry=England) or thereabouts
    offer> {ask}Is it [set without calf](veg_rennet request)?
    offer> {repeat}Pardon? I didn't follow

    ask:spend> {fill}no more than I have to, call it [forty](spend)
    ask:drink> {fill}[scrumpy](drink=cider)
    ask:recipient> {why}can't it just say "occupier"
    ask:recipient> {fill}[Len Small](recipient) {chat}he fixed my gutter in October and won't take money
    ask:address> {stop}I don't know his number. Leave it, I'll walk something round.

    open> {policy}How should cheese be stored, cling film or paper
    open> {policy}do you do the towers for weddings {policy}how much notice
    open> {human}I'd rather discuss it with Annie herself

    open> {find}[three](@top) [oldest](matured_mo highest) for [after dinner](good_for=cheeseboard) {chat}having the vicar round at 7
    list> {compare}difference between the [first](@position) and [third](@position)?
    list> {add}[one](@quantity) [Bergwald](cheese), [one](@quantity) [Cabra Vieja](cheese)
    open> {off}how do you address a vicar btw

    open> {chat}so the kids have decided they hate everything except those string things and ive got 10 packed lunches a week to do and im losing the will {find}need one for [butties](good_for=sandwiches), strength [2](strength at_most) at the outside
    offer> {ask}does it [slice without falling apart](@text request)
    offer> {reject}they wont touch it with that name
    offer> {start:order}sold, collect [this afternoon](collect_on)
    ask:vac_pack> {no}dont bother itll be gone by friday

    open> {find}[Swiss](ctry=Switzerland), [goat](milk), [blue](family)
    nomatch> {chat}Shocking. {recap}Which bits have I specified again
    nomatch> {find}ditch the [country](ctry forget)
    nomatch> {restart}oh start from scratch {find}[manchego country](ctry=Spain), any kind

    open> {ask}what's the [going rate](ppkg average) for your [stilton types](family=blue)
    open> {ask}how far do the [ages](matured_mo range) stretch
    open> {count}number of [vegetarian](veg_rennet) ones?

    ask:collect_on> {ask}Sorry, is the [Tomme du Lac](cheese) [raw milk or not](past request)? {chat}Dad's on chemo until June.
    offer> {resume}Thanks, let's finish the order
    ask:collect_on> {fill}[5 April](collect_on), and it's [Zainab Qureshi](name)
    confirm> {yes}Yes {fill}but do [seal it](vac_pack)

    open> {mine}did the hamper reach my aunt
    open> {change_mine}oh no that's her old place, it should be [40 Seaview Road](address)
    done> {policy}who pays if it's already gone to the wrong one
    done> {no}no that's all

    open> {find}I get migraines from aged stuff, so under [3 months](matured_mo below). [Ricotta-like](family=fresh) is ideal.
    offer> {ask}Is it [low in salt](@text request)?
    offer> {ask}[Where does it hail from](ctry request)?
    offer> {find}Is there a [gentler](strength less) one yet?
    propose> {no}Not today, thank you

    ask:family> {find}don't much care what [milk](milk dontcare) it is so long as it's [mouldy in the good way, like roquefort](family=blue)
    offer> {find}about [£35](ppkg around) a kilo
    offer> {ask}nice [with pears](@text request)?
    offer> {add}wrap us a bit {chat}its date number 3, going all out

    open> {off}whats the bus from here to the hospital
    open> {policy}what time do you open saturday {chat}I've parkrun at 9
    open> {describe}and tell me about [Stinking Tom](cheese)
    offer> {ask}can you [eat the rind](@text request)

    confirm> {unsure}hold on hold on
    confirm> {fill}give her the [ruby port](drink=port), and up it to [£75](spend)
    confirm> {yes}now we're talking
    done> {start:hamper}and another for [Uncle Kofi](recipient), [same amount](spend same)
    ask:arrives> {fill}[same day as hers](arrives same)

    open> {chat}We do pizzas off a market stall in kit form, you take them home, and our mozzarella man has retired to Portugal with no warning at all. {find}Need something [Italian](ctry=Italy) that [goes gooey](good_for=melting).
    offer> {ask}Does it [leak water](@text request) when cooked
    offer> {compare}Which is [better value](ppkg lowest), [Fior di Valle](cheese) or [Oude Molen](cheese)?
    offer> {add}[15](@quantity) {policy}can we set up a standing order?

    open> {cancel_mine}wont make it in for order [X-230](@reference), let someone else have it
    confirm> {no}oh hang about, neighbour says she'll go
    open> {change_mine}put it under [Bridget Oakes](name) instead
    done> {thank}magic

    open> {find}nothing I like more than [chèvre](milk=goat)
    list> {find}one [rolled in ash](@text)
    offer> {ask}[how dear](ppkg request) {chat}pension's not til the 12th
    offer> {find}any at the [same strength](strength same) from [Auvergne](ctry=France) or near
    offer> {human}is someone on the counter I could ring

    open> {find}cheese thats [ok for lactose intolerant](@text) {chat}found out at 34, gutted
    offer> {find}more than [18 months](matured_mo above) is meant to be safest
    list> {pick}[top](@position) one
    offer> {off}do those lactase pills work
    offer> {start:order}ah whatever ill order it, [quarter-ish wedge](cut=wedge), [07700 900781](phone)

    open> {chat}We had a raclette machine as a wedding present in 2004 and it has just surfaced in the loft, still in its box, and my wife says use it or lose it. {find}Something [Bernese](ctry=Switzerland) or near enough.
    offer> {ask}[Is it a strong one](strength request)? {chat}The kids are 6 and 9.
    offer> {ask}Will it [go oily under the grill](@text request)
    offer> {add}[Two](@quantity) then {chat}if it works we'll do it every Friday
    open> {policy}Have you got those little gherkins at the till?

    open> {list}What are all the [goat](milk) cheeses?
    offer> {similar}in that style but [punchier](strength more)
    offer> {reject}Not that, {chat}it stank the fridge out at Christmas.
    offer> {similar}a [sheep](milk) answer to that one?

    open> {start:order}I'll swing by for them [Saturday](collect_on)
    confirm> {ask}how did I ask for it to be [cut](cut request)
    done> {no}No, that's my cheeseboard done.

    open> {list}name every [blue](family)
    offer> {reject}I can't abide that one

    open> {similar}like [Bergwald](cheese) but [aged longer](matured_mo more)

    open> {start:order}set me aside a [wedge](cut) for [the 23rd](collect_on)
    propose> {no}no, {bye}that's all for the minute

    open> {human}could I speak to someone on the counter

    nomatch> {human}ask the cheesemonger to come on here

grocer_fishmonger:
  tables:
    catch:
      noun: fish
      columns:
        item: [Hake Steaks, Dover Sole, Mackerel, Brown Crab, Rope Mussels, Tiger Prawns, Loch Salmon, Skate Wings, Baby Squid, Kippers]
        grp: [white fish, oily fish, crustacean, mollusc]
        landed: [Cornwall, Scotland, Norway, Iceland, Spain, Vietnam]
        method: [line, trawl, pot, farmed]
        cook: {several: [grill, pan fry, bake, steam, raw, stew]}
        serves: 1..8
        kg_price: 6..58 £{}
        mcs: 1..5
        boneless: yes/no
        prev_frozen: yes/no
        use_by: date
        counter_note: text
  forms:
    order:
      about: order fish
      basket: true
      slots: {item: catch, prep: [whole, gutted, filleted], day: date, pickup: time, name: name, mobile: phone}
    van_stop:
      about: ask the fish van to call
      slots: {village: text, weekday: [Tuesday, Wednesday, Friday], knock: yes/no, name: name, mobile: phone}
  meanings: |
    grp=white fish: like cod; flaky and lean; haddock sort
    grp=oily fish: omega 3; sardine type; herring family
    grp=crustacean: lobster and such; with claws; shrimp family
    grp=mollusc: bivalves; clams and the like; cephalopods
    grp=?: seaweed; roe; sea urchin
    landed=Cornwall: Cornish; Newlyn; Looe
    landed=Scotland: Scottish; Shetland; Peterhead
    landed=Norway: Norwegian; Lofoten
    landed=Iceland: Icelandic; Reykjavik
    landed=Spain: Galician; Vigo
    landed=Vietnam: Vietnamese; Mekong delta
    landed=?: Alaska; Faroese; Ireland
    method=line: hook caught; rod and reel; handlined
    method=trawl: dragged nets; beam trawled
    method=pot: creel; trapped
    method=farmed: aquaculture; reared in pens; cultivated
    method=?: hand dived; speared; dredged
    cook=grill: barbecue; over coals; broil
    cook=pan fry: in a skillet; sauté; meunière
    cook=bake: in the oven; roast; en papillote
    cook=steam: bamboo basket; over boiling water
    cook=raw: sashimi; ceviche; tartare
    cook=stew: chowder; bouillabaisse; curry
    serves: portions; how many it feeds
    kg_price: cost; price per kilo
    mcs: sustainability rating; Good Fish Guide number
    boneless: pin boned; nothing to choke on
    prev_frozen: defrosted; thawed; been in a freezer
    use_by: keeps until; eat by
  conversations: |
    open> {find}whats good on the [barbie](cook=grill) {chat}26 degrees tomorrow apparently
    ask:grp> {find}something [rich, omega 3 type](grp=oily fish)
    offer> {ask}[how many will it feed](serves request)
    offer> {add}[6](@quantity) then
    open> {start:order}ill be down at [8](pickup), can you [take the innards out](prep=gutted)

    open> {greet}Good morning. {find}I go into anaphylaxis with [prawns, crab, anything of that family](grp=crustacean not), so none of those.
    list> {policy}Are they kept on the same ice as the rest?
    list> {find}Something [flaky like cod](grp=white fish), then.
    offer> {ask}Has it [been thawed](prev_frozen request)?
    offer> {find}I don't want anything that's [been in a freezer](prev_frozen not).

    open> {chat}Doing a paella for my wife's fortieth, she's from Valencia so no pressure, and her mother will be watching over video the entire time. {find}I need [bivalves](grp=mollusc) enough for [eight](serves fits).
    offer> {ask}Do they come [scrubbed and debearded](@text request)?
    offer> {ask}[How long will they keep](use_by request)?
    offer> {start:order}Grand, put me down for [Saturday](day)
    ask:pickup> {fill}[quarter past nine](pickup)
    ask:name> {fill}[Niall Brophy](name) {chat}she's Inma, she might ring you to check up on me

    open> {start:van_stop}does your van come out to [Little Hembury](village)? could it
    ask:weekday> {fill}[Fri](weekday=Friday), {chat}good Catholic that I am
    ask:knock> {yes}oh yes bang hard, I'm deaf
    ask:name> {fill}[Bernadette Finch](name)
    ask:mobile> {fill}only got the landline, [01632 960303](mobile)
    confirm> {yes}That's me

    open> {find}[sashimi](cook=raw) grade anything?
    offer> {ask}[wild or reared](method request)
    offer> {find}not [from pens](method=farmed not)
    offer> {ask}[£?](kg_price request)
    propose> {yes}ye go on

    open> {policy}are you shut mondays
    open> {policy}will you fillet something i caught myself {chat}got a 4lb bass off the pier
    open> {off}whens high tide

    open> {find}for a toddler so [nothing to choke on](boneless) and [not too fishy](@text)
    offer> {ask}alright [in the oven](cook=bake request)?
    offer> {find}[smaller portion](serves less)? shes 2
    offer> {add}just [one](@quantity) thanks

    open> {mine}I'm stood outside and you've no record of [F-509](@reference). Care to look?
    open> {human}Send somebody out.
    open> {change_mine}Fine. I'll come back at [1pm](pickup). {chat}Not like I have a job or anything.
    done> {bye}Goodbye.

    ask:landed> {find}[Newlyn](landed=Cornwall) for preference, failing that [Shetland](landed=Scotland or)
    ask:method> {find}[hook caught](method=line)
    list> {compare}which is [the better price](kg_price lowest), [mackerel](item) or [hake steaks](item)
    offer> {ask}[which boat](@text request) was it off
    offer> {pick}that'll do nicely

    open> {find}any [monkfish](item=?)
    nomatch> {find}what else holds together in a [curry](cook=stew)
    offer> {reject}not keen
    offer> {find}bit [less per kilo](kg_price less) {chat}its only a wednesday
    offer> {add}[2](@quantity) of them ta

    ask:prep> {fill}[off the bone](prep=filleted) please, {chat}last time I tried I needed 3 stitches
    ask:day> {fill}[this thurs](day) [4.30](pickup)
    ask:name> {fill}[amara diallo](name)
    ask:mobile> {why}do u really need that
    ask:mobile> {fill}k [07700 900912](mobile)
    confirm> {yes}yh

    open> {chat}My teenager watched a documentary and now I get a lecture at every meal, so I have to be able to prove this to a fifteen year old with a spreadsheet. {find}Rating of [2](mcs at_most) or better, and nothing [dragged up in nets](method=trawl not).
    list> {ask}What's the [sustainability score](mcs request) on the [second](@position)?
    offer> {ask}Any [dolphin bycatch](@text request)?
    offer> {recap}Remind me of my conditions so I can show her

    open> {find}I want fish for [steaming](cook=steam) with ginger, for New Year, must be [with head and tail](@text) {chat}is lucky for us, we are 9 people
    offer> {find}have [more big](serves more)?
    offer> {ask}[from which sea](landed request)?
    offer> {start:order}ok. [two](@quantity). [no cut, leave as it is](prep=whole). name [Lau Wing-yan](name)

    open> {basket}whats on my list
    open> {remove}no [kippers](item), {chat}been banned from cooking them indoors
    open> {add}[4](@quantity) [skate wings](item) and [a dozen](@quantity) [tiger prawns](item)
    open> {undo}ah scrub that last

    open> {ask}How are they [caught](method options), what are the choices?
    open> {find}[Hand dived](method=?) is what I was hoping for.
    nomatch> {find}[Creel](method=pot) will do.
    offer> {ask}Is it [alive when I collect it](@text request)?
    propose> {no}Good Lord, no.

    open> {cancel_mine}scrap tomorrows order, {chat}oven's packed in and the man cant come til the 17th
    confirm> {yes}yep scrap it
    done> {policy}do i lose the deposit

    open> {chat}I've a stall selling frozen fish pies, about 120 a week, and the margin is thinner than the pastry. {find}[Cheapest](kg_price lowest) [Icelandic](landed=Iceland) you've got, and I don't care whether it's [been frozen](prev_frozen dontcare).
    offer> {ask}[Pin boned](boneless request)?
    offer> {policy}Any discount over 20 kilos?
    offer> {add}[25](@quantity) then
    open> {start:order}book it in for [Monday](day) at [6am](pickup)

    open> {compare}[Dover Sole](item) and [Skate Wings](item), talk me through the two
    list> {ask}[best way to do](cook request) the [sole](item=Dover Sole)?
    offer> {ask}will you [skin it](@text request)
    offer> {find}anything else [caught that same way](method same)

    open> {help}eh?
    open> {list}just show us whats in today
    list> {find}under [£15](kg_price below)
    list> {count}thats how many
    list> {describe}[baby squid](item), go on

    ask:village> {fill}[Nether Stowe, by the phone box](village)
    ask:weekday> {policy}roughly what time does he come round
    ask:weekday> {fill}not [Tuesday](weekday not), I've the chiropodist. [Wednesday](weekday).
    ask:knock> {no}No, just toot
    ask:name> {unsure}wait a minute, kettle's boiling over

    open> {find}going away so it needs to last til [sunday](use_by at_least)
    offer> {find}anything that [keeps longer](use_by more)
    offer> {ask}does it [freeze ok](@text request) {chat}back on the 8th
    offer> {add}right [3](@quantity)

    open> {find}[norwegian](landed=Norway) stuff for [a quick sauté](cook=pan fry), [20](kg_price around) a kilo or so
    nomatch> {find}doesnt have to be from there, skip the [place](landed forget)
    offer> {why_this}why that n not salmon
    offer> {ask}is [loch salmon](item) [dyed](@text request)

    open> {off}my goldfish is floating sideways what do i do
    open> {off}ok whats the number for a vet
    open> {thank}thanks for nothing 😂

    open> {change_mine}For [F-622](@reference) I said [filleted](prep not) but I want it [whole](prep) now {chat}I've been watching Rick Stein
    done> {policy}Can I have some heads for stock, are they free?
    done> {mine}and what time did I put down?

    open> {ask}[prices](kg_price range), least to most?
    open> {find}[2](@top) [dearest](kg_price highest) {chat}got a bonus, all 150 quid of it
    list> {ask}[how many portions](serves total) is that between them
    list> {pick}[brown crab](item)

    open> {chat}Gout, if you must know, third attack since Christmas, and I've been handed a list of everything I enjoy. {find}I'm to avoid [herring and its relatives](grp=oily fish not) and [mussels, scallops, that lot](grp=mollusc not).
    offer> {ask}Does it [taste of anything](@text request)?
    offer> {other}Try again.
    offer> {repeat}What was that? Smaller words.
    offer> {add}Go on, [two](@quantity).

    confirm> {no}thats not what i said
    change> {fill}time. [half 10](pickup)
    confirm> {yes}yes {fill}and its [Kit](name) not [Kat](name not)
    done> {no}nope all done

    open> {find}[Alaskan](landed=?) anything
    nomatch> {ask}so where's it all [come in from](landed options)
    open> {find}i'd sooner not have [Vietnamese](landed=Vietnam not), [Galician](landed=Spain) is ok
    offer> {restart}nah reset {find}something [a beginner cant mess up](@text)

    ask:day> {ask}are the [rope mussels](item) [cultivated](method=farmed request) btw
    offer> {resume}doesnt bother me, keep going
    ask:day> {fill}[christmas eve](day)
    ask:pickup> {policy}how bad is the queue that day
    ask:pickup> {stop}two hours?? no. abandon ship

    ask:serves> {find}there'll be [five of us](serves fits) {chat}six if Derek's out of hospital but he only picks
    ask:cook> {find}[I'll cook it however](@asked dontcare)
    offer> {ask}[What type of fish](grp request) is that, {ask}and are there [many bones](boneless request)?
    offer> {find}Perhaps a [grander, costlier](kg_price more) one. It's a christening.

    open> {count}how many [Cornish](landed=Cornwall) things today
    open> {ask}and [mean price](kg_price average) of those
    open> {policy}do you take cash still
    open> {policy}can i bring my own tub

    open> {remove}take [2](@quantity) [mackerel](item) off {chat}only 4 coming now
    open> {basket}so what do i owe
    open> {start:order}righto finalise it, [Big Steve](name), [07700 900045](mobile)
    ask:prep> {fill}[cleaned](prep=gutted)

    open> {mine}is the van still calling at mine this week {chat}roads shut at Coombe bridge till the 30th
    open> {cancel_mine}take me off the round then
    confirm> {unsure}hmm or should I just wait it out
    confirm> {no}no leave me on

    open> {chat}hiya its Jan from the flats you did me that lovely bit of hake for 9 pound last time and Ron's not stopped going on about it {find}have you something for a [chowder](cook=stew) thats [smoky](@text)
    offer> {ask}is it [that bright yellow dyed sort](@text request)
    offer> {find}one for the [same number of people](serves same) with the [bones out](boneless)
    propose> {yes}yes my love {fill}for [tomorrow](day)

    open> {find}no reason it cant be [farmed](method), i'm not precious
    list> {find}over [3](serves above) servings
    list> {compare}of the [first](@position) and [second](@position) which [lasts longest](use_by highest)
    offer> {human}can i just speak to Mick
    offer> {off}or tell him he owes me a tenner from darts

    open> {chat}Went out on a charter from Whitby, paid 70 quid, caught nothing, was sick twice, and have told the family I'm bringing home dinner. {find}Need something that looks [rod and reel](method=line).
    offer> {ask}has it [still got its head](@text request) {chat}needs to be convincing
    offer> {find}[feeds more](serves more) than that {chat}I may have said it was 10 pounds
    offer> {start:order}I'll be there at [five](pickup) {chat}not a word to Sandra
    ask:prep> {fill}[dont touch it](prep=whole)

    open> {list}all the [white fish](grp) in today
    offer> {similar}something that cooks the same but [cheaper](kg_price less)
    offer> {reject}no not that {chat}too many bones
    offer> {similar}similar fish that [feeds more](serves more)

    open> {start:order}have it ready for [friday](day), I'll be by at [noon](pickup)
    confirm> {ask}what [time](pickup request) am I collecting
    done> {no}no that's your lot

    open> {list}list what's landed in [Cornwall](landed)
    offer> {similar}its nearest match out of [Scotland](landed)
    offer> {reject}the kids won't eat that, so no

    open> {similar}what's close to [Dover Sole](item)

    open> {start:order}I'll have them left [whole](prep), under [Trewin](name)
    confirm> {ask}what [prep](prep request) have you put

    open> {human}is the fishmonger free for a word

grocer_butcher:
  tables:
    cuts:
      noun: cut
      columns:
        cut: [Ribeye, Shoulder, Shin, Thighs, Belly, Haunch, Merguez, Bavette, Crown, Rack]
        meat: [beef, lamb, pork, chicken, venison, goat]
        reared_in: [Wales, Scotland, Yorkshire, Devon, Ireland]
        suits: {several: [roasting, braising, barbecue, frying, mincing]}
        wt_kg: 0.2..5.0 {} kg
        hung_days: 0..60 {} days
        fat_pct: 2..35 {}%
        price: 4..95 £{}
        halal: yes/no
        bone_in: yes/no
        butchers_tip: text
  forms:
    order:
      about: order meat
      basket: true
      slots: {cut: cuts, when: date, handover: [counter, doorstep], instructions: text, name: name, tel: phone}
    turkey:
      about: reserve a Christmas turkey
      slots: {breed: [bronze, white, black], kilos: number, giblets: yes/no, collection: date, name: name, tel: phone}
  meanings: |
    meat=beef: cow; Angus; Hereford; steer
    meat=lamb: hogget; mutton; sheep
    meat=pork: pig; Old Spot; swine
    meat=chicken: chook; hen; poulet
    meat=venison: deer; roe; muntjac
    meat=goat: kid; cabrito; chevon
    meat=?: duck; rabbit; veal
    reared_in=Wales: Welsh; Brecon; Snowdonia
    reared_in=Scotland: Scotch; Aberdeenshire; Highlands
    reared_in=Yorkshire: the Dales; near Harrogate
    reared_in=Devon: Dartmoor; Devonian; Exeter way
    reared_in=Ireland: Irish; County Cork
    reared_in=?: New Zealand; Argentina; Norfolk
    suits=roasting: Sunday joint; in the oven with spuds
    suits=braising: slow cooker; casserole; tagine; stew
    suits=barbecue: braai; on the coals; smoker
    suits=frying: in a hot pan; quick sear; wok
    suits=mincing: burgers; bolognese; grinding
    suits=?: curing; sous vide
    wt_kg: weight; how big; size
    hung_days: dry aged; maturing time; ageing
    fat_pct: marbling; how lean; fattiness
    price: cost; how much
    halal: zabiha; HMC certified; permitted for Muslims
    bone_in: on the bone; unboned
  conversations: |
    open> {greet}Now then. {find}Summat for t'[slow cooker](suits=braising)
    ask:meat> {find}[cow](meat=beef)
    offer> {ask}[ow much](price request)
    offer> {chat}Ow much?! It were 6 quid in 2019. {find}Owt [cheaper](price less)?
    offer> {add}aye [two](@quantity)

    open> {chat}Eid is on the 10th and I have twenty-two people coming, including an aunt who will ask to see the certificate before she sits down. {find}I need [zabiha](halal) [mutton](meat=lamb), the [heaviest](wt_kg highest) you do.
    offer> {ask}Is it [stunned or unstunned](@text request)? {policy}Do you keep separate blocks and knives?
    offer> {start:order}I'll take [three](@quantity), [brought to the house](handover=doorstep) on [the 9th](when)
    ask:instructions> {fill}[cut into curry pieces, fat trimmed](instructions)
    ask:name> {fill}[Samira Chaudhry](name)
    ask:tel> {fill}[07700 900228](tel)
    confirm> {yes}Yes, all good

    open> {start:turkey}is it too early to put my name down for a christmas bird
    ask:breed> {fill}the [bronze](breed) {chat}had a white one in 2021 and it was like loft insulation
    ask:kilos> {fill}[6.5](kilos)
    ask:giblets> {yes}yes for the gravy
    ask:collection> {fill}[23 dec](collection)
    confirm> {fill}make it [7](kilos) kilos, {chat}Craig's bringing the new girlfriend
    confirm> {yes}done

    open> {find}we dont eat [pig](meat=pork not). whats good for a [braai](suits=barbecue)
    list> {ask}are the [merguez](cut) in [natural casings](@text request)
    offer> {ask}[which animal](meat request) are they
    offer> {add}lekker, [12](@quantity)

    open> {policy}do you sharpen knives
    open> {policy}any bones going for the dog {policy}and can he come in the shop
    open> {off}how do i get blood out of a white shirt. unrelated

    open> {find}cutting for a comp so [leanest](fat_pct lowest) thing u have
    offer> {ask}[protein per 100g](@text request)?
    offer> {find}[bigger pack](wt_kg more) {chat}i eat 6 times a day
    offer> {add}[10](@quantity)
    open> {basket}damage?

    open> {mine}Just making sure you still have my turkey, ticket [88](@reference)
    open> {change_mine}Could it be [without the giblets](giblets not)? {chat}I cooked them in the bag last year.
    done> {thank}Thank you, Mr Hobbs

    ask:reared_in> {find}[Scotch](reared_in=Scotland), and hung [28 days](hung_days at_least) if not more
    offer> {ask}[how's the marbling](fat_pct request)
    offer> {find}got one [aged longer](hung_days more)
    offer> {ask}is it [grass fed](@text request)
    offer> {pick}That's the fella

    open> {find}got any [duck](meat=?)
    nomatch> {find}[rabbit](meat=?)
    nomatch> {ask}some butcher. what [animals](meat options) have you heard of
    open> {find}[deer](meat=venison) then
    offer> {ask}will there be [lead shot](@text request) in it

    open> {chat}First time hosting Sunday lunch for the in-laws, I'm 26 and until now I have mainly cooked noodles, and his mum used to be a school cook. {find}I need a [joint for the oven](suits=roasting) that's [forgiving if I overdo it](@text).
    offer> {ask}[How heavy](wt_kg request) is it, and is it [on the bone](bone_in request)?
    offer> {find}I can't carve round a [bone](bone_in not)
    offer> {why_this}are you sure? why this one
    propose> {yes}ok I trust you
    ask:when> {fill}[saturday](when), I'll [come in](handover=counter)

    open> {compare}[Ribeye](cut) or [Bavette](cut), whats [fattier](fat_pct highest)
    offer> {ask}ok for [a quick sear](suits=frying request)?
    offer> {find}anything [similar weight](wt_kg same) for under [12](price below)
    offer> {other}and what else

    open> {find}I have alpha-gal from a tick bite, so mammals are out entirely. Only [poultry](meat=chicken).
    offer> {ask}Is it [injected with water or brine](@text request)?
    offer> {ask}[Where was it raised](reared_in request)?
    offer> {human}I need to hear about cross-contamination from the butcher himself.

    ask:instructions> {fill}[score the skin and tie it](instructions) pls
    ask:name> {fill}[guy lamb](name) {chat}yes, ha ha
    ask:tel> {unsure}new phone, gimme a sec
    ask:tel> {fill}[07700 900690](tel)
    confirm> {no}one thing
    change> {fill}[drop it round](handover=doorstep) instead

    open> {chat}We sell pies at three markets and I've been let down by my wholesaler twice since Easter, once with a van that turned up warm. {find}What have you for [grinding](suits=mincing) at about [20% fat](fat_pct around)?
    list> {find}Must be [Welsh](reared_in=Wales), it says so on our banner.
    offer> {policy}Can you give me traceability paperwork?
    offer> {add}[Eighteen](@quantity) a go. {policy}Is there a trade price?

    open> {remove}knock the [belly](cut) on the head {chat}cholesterol came back at 7.2
    open> {add}[thighs](cut) instead, [a couple of packs](@quantity)
    open> {undo}oh sod it no, reverse that
    open> {basket}where does that leave us

    open> {find}good day, I need [cabrito](meat=goat) for pepper soup, [with the bone inside](bone_in)
    offer> {ask}it has [the skin on](@text request)?
    offer> {ask}Muslim person [can eat it](halal request)? {chat}my neighbour from Kano is coming
    offer> {start:order}Oya pack [4](@quantity) for me, [Chidinma Eze](name)
    ask:when> {fill}[next tomorrow](when)

    open> {cancel_mine}We're going to Lanzarote for Christmas after all so I won't want the turkey.
    confirm> {yes}Yes, cross us off.
    done> {off}Do I need a visa for there now?
    done> {bye}Adios!

    ask:meat> {find}[not bothered](@asked dontcare) as long as its under [a kilo](wt_kg below) {chat}living alone since June
    list> {list}whats the whole list
    list> {describe}the [fifth](@position), whats that
    offer> {find}[lighter](wt_kg less) if anything

    open> {find}do you do [Tomahawk](cut=?)
    nomatch> {find}i just want something [that looks ridiculous on instagram](@text) 🥩
    offer> {ask}[how long's it been hanging](hung_days request)
    propose> {no}payday first

    open> {ask}[average price](price average) of your [hogget](meat=lamb) cuts
    open> {count}how many are [HMC](halal)
    open> {ask}what [weights](wt_kg range) do they come in, smallest to largest

    ask:kilos> {policy}how do you work out size per person
    ask:kilos> {fill}ok [five](kilos) and a [Norfolk black](breed=black)
    ask:giblets> {no}ew no
    ask:collection> {why}why do i have to pick a day now its october
    ask:collection> {stop}ill come back to it nearer the time

    open> {find}[Dartmoor](reared_in=Devon) or [the Dales](reared_in=Yorkshire or), [£20](price at_least)-[£40](price at_most)
    list> {find}[Old Spot](meat=pork) if you've got it
    nomatch> {find}oh leave out the [price](price forget) then
    offer> {ask}does it [crackle well](@text request)
    offer> {add}I'll have it {chat}Maureen's doing her apple sauce

    open> {mine}order [B-3302](@reference) said between 9 and 12. it is now 3
    open> {change_mine}just leave it at the [counter](handover) ill get it myself
    done> {policy}and do I get the delivery fee back or is that a donation
    done> {human}whos in charge there

    open> {help}what can u do
    open> {find}meat for [burgers](suits=mincing) {chat}sons 10th bday, 15 kids
    ask:reared_in> {find}kids wont care about the [farm](reared_in dontcare)
    list> {find}[two](@top) [lowest priced](price lowest)
    list> {add}[5](@quantity) of the [1st](@position)

    open> {find}Anything from [New Zealand](reared_in=?)?
    nomatch> {ask}Which [parts of the country](reared_in options) do you buy from?
    open> {find}[Irish](reared_in=Ireland), please. {chat}My grandfather farmed 40 acres in Mayo.
    offer> {repeat}Could you say that once more?
    offer> {ask}And [how would one cook it](suits request)?

    ask:when> {ask}hang on whats the [rack](cut) [weigh](wt_kg request)
    offer> {resume}thats fine get back to it
    ask:when> {fill}[Good Friday](when). wait youre shut. [the 17th](when) then
    ask:handover> {fill}[i'll nip in](handover=counter) {chat}I'm next door at the barbers at 2

    open> {chat}right so ive bought an offset smoker off facebook for 90 quid and told everyone at work im doing a 14 hour cook so theres no backing out {find}need something for [low and slow over wood](suits=barbecue) more than [3kg](wt_kg above)
    offer> {find}[more fat](fat_pct more) on it
    offer> {recap}what did i say so far
    offer> {start:order}yeah lets go, [leave the cap on](instructions)

    open> {policy}are your sausages made on site
    open> {policy}could i change an order the day before if i had to
    open> {off}whats a good red wine shop round here

    open> {find}I'm not one to turn down a bit of [Angus](meat=beef)
    list> {compare}[Shin](cut) next to [Ribeye](cut), how do they compare
    list> {restart}forget all that, wife's just texted {find}[chook](meat=chicken), [no bones](bone_in not)
    offer> {add}[1](@quantity) {chat}apparently we're being healthy til August

    open> {find}coeliac here, need something with [no rusk or fillers](@text)
    offer> {ask}any [sulphites](@text request) in the [merguez](cut)
    offer> {other}Hmm. Something plainer.
    offer> {find}and [leaner](fat_pct less) {chat}gallbladder's out on the 4th
    offer> {unsure}I'll mull it over

    open> {remove}only need the one so take [two](@quantity) [haunch](cut) out
    open> {start:order}and send it through for [friday](when), [Lars Nygaard](name), [01632 960451](tel)
    ask:handover> {fill}[home delivery](handover=doorstep)
    confirm> {yes}ja {fill}and note [side gate, beware goose](instructions)

    open> {change_mine}can i swap my turkey to a [white](breed) one and collect [the 24th](collection)
    done> {mine}how much deposit did I leave
    open> {cancel_mine}and drop the separate sausage order, [B-3417](@reference) {chat}Aldi had them on offer, sorry
    confirm> {yes}yes that one

    open> {chat}Mum's 88 and her teeth aren't up to much but she won't give up her Sunday dinner and I wouldn't dare ask her to. {find}What [falls apart with a spoon](@text)?
    offer> {ask}Could it go in a [casserole](suits=braising request)? {ask}[What's it come to](price request)?
    offer> {find}Anything else off the [same beast](meat same)?
    offer> {thank}You've been a help, thank you

    open> {describe}whats a [crown](cut) when its at home
    offer> {ask}[is it greasy](fat_pct request)
    offer> {find}nothing aged past [14 days](hung_days at_most), i dont like it funky
    list> {count}and theres how many of those
    list> {off}who's top of the league


    open> {chat}My daughter's home from Edinburgh on the 15th, having been vegetarian for exactly one term, and has rung to say she's over it. {find}She's asked for a [tagine](suits=braising).
    ask:meat> {find}[Sheep](meat=lamb), I should think {chat}we had beef on Sunday
    offer> {ask}Could you [dice it](@text request)? {chat}My knives date from 1990.
    offer> {add}[Two lots](@quantity)
    open> {policy}Are you open the Saturday before?

    open> {list}show us all the [lamb](meat)
    offer> {similar}a cut like that but [leaner](fat_pct less)
    offer> {reject}don't fancy that joint
    offer> {similar}same cut in [pork](meat)?

    open> {start:order}can I pick that lot up [christmas eve](when)
    confirm> {ask}just checking the [day](when request), what is it
    done> {no}that's all mate

    open> {list}everything reared in [Wales](reared_in)
    offer> {reject}nah leave that {find}I want something [heavier](wt_kg more)

    open> {similar}like the [Rack](cut) but [hung longer](hung_days more)

    open> {start:order}bag it up for [Doyle](name), I'll get it at the [counter](handover)
    offer> {thank}right you are, cheers

    open> {human}get the butcher on

    offer> {human}I'd rather ask one of the lads in the shop
