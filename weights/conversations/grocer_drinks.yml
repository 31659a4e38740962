# A wine merchant, a beer shop that also supplies kegs, and a spirits specialist.
grocer_wine_merchant:
  tables:
    wines:
      noun: wine
      columns:
        wine: [Casa Brava, Old Gate, Petit Renard, Southerly, Monte Lupo, Long Lunch, Steinhof, Tres Primos, Kloof Road, Patience]
        style: [red, white, rosé, sparkling, dessert, fortified]
        ctry: [France, Italy, Spain, Germany, Argentina, New Zealand, South Africa, Portugal]
        body: [light, medium, full]
        pairs: {several: [beef, poultry, seafood, cheese, curry, pasta]}
        abv: 8..20 {}%
        btl_price: 7..85 £{}
        score: 80..99 {} points
        vegan: yes/no
        screwcap: yes/no
        tasting_note: text
  forms:
    order:
      about: order wine
      basket: true
      slots: {wine: wines, deliver_on: date, address: text, gift_wrap: yes/no, name: name, phone: phone}
    club:
      about: join the wine club
      slots: {frequency: [monthly, quarterly, yearly], spend: money, first_case: date, name: name, email: email}
  meanings: |
    style=red: claret; tinto; rosso; vin rouge
    style=white: blanc; bianco; vino blanco
    style=rosé: blush; rosado; the pink stuff
    style=sparkling: bubbly; fizz; something to pop; spumante
    style=dessert: sticky; pudding wine; late harvest
    style=fortified: port; sherry; madeira
    style=?: orange wine; mead; mulled
    ctry=France: French; Bordeaux; Loire valley; Burgundy
    ctry=Italy: Italian; Tuscan; from Piedmont; Sicilian
    ctry=Spain: Spanish; Rioja; Catalan
    ctry=Germany: German; Mosel; Rhine
    ctry=Argentina: Argentinian; Mendoza
    ctry=New Zealand: Kiwi; NZ; Marlborough
    ctry=South Africa: Stellenbosch; from the Cape
    ctry=Portugal: Portuguese; Douro
    ctry=?: Chilean; Australia; Greek
    body=light: delicate; featherweight
    body=full: big and bold; hefty; powerful
    body=medium: middleweight; in between
    pairs=beef: steak; brisket; roast sirloin
    pairs=poultry: chicken; turkey; guinea fowl
    pairs=seafood: oysters; prawns; crab
    pairs=cheese: stilton; brie; fondue
    pairs=curry: korma; jalfrezi
    pairs=pasta: lasagne; spag bol
    pairs=?: lamb; venison; chocolate
    abv: strength; how boozy; alcohol level
    btl_price: cost a bottle; how dear
    score: critics' rating; marks out of 100
    vegan: no animal finings; plant based
    screwcap: twist off; no corkscrew needed
  conversations: |
    open> {greet}Morning! {chat}Me again, that Spanish one went down a treat on Saturday. {find}Have you anything [Tuscan](ctry=Italy) this time?
    offer> {ask}and [what's the damage](btl_price request)
    offer> {find}ouch. something [kinder to the wallet](btl_price less) please
    offer> {add}lovely, put [six](@quantity) by for me
    open> {start:order}that's me done, send it round [Thursday](deliver_on)

    open> {find}[bubbles](style=sparkling) under [20 quid](btl_price below)
    list> {describe}[2nd](@position) one
    offer> {ask}[how boozy](abv request) is it and [where's it made](ctry request)
    propose> {no}not yet

    open> {chat}My sister is coming over from Germany on the 14th and she has gone very strict about everything since the divorce. {find}I need a [white](style) made with [no animal products](vegan), and I mean none.
    offer> {ask}Does it have [added sulphites](@text request)? {chat}They bring her out in blotches.
    offer> {reject}I'd rather not risk it. What else?
    offer> {pick}Yes, that one will do.

    ask:style> {find}wouldnt say no to something [pink](style=rosé)
    ask:ctry> {find}[couldnt care less](@asked dontcare) tbh
    offer> {ask}will i [get it open without a corkscrew](screwcap request) {chat}its for a picnic

    open> {find}what goes with [ribeye](pairs=beef)
    ask:body> {find}a proper [bruiser](body=full)
    list> {compare}which is [rated better](score highest), [Tres Primos](wine) or [Kloof Road](wine)?
    offer> {add}[2](@quantity) of those then {policy}do u knock anything off for a dozen

    ask:deliver_on> {fill}[the 19th](deliver_on) if poss
    ask:address> {fill}[4 Glebe Cottages, Harbury](address) {chat}same as it's been for 30 years
    ask:gift_wrap> {no}god no it's all for me
    ask:name> {fill}[Marjorie Pell](name)
    ask:phone> {why}what do you want my number for
    ask:phone> {fill}oh all right, [01632 960114](phone)
    confirm> {yes}spot on
    done> {thank}ta love {bye}see you next month

    open> {mine}Order [WN4471](@reference) was due yesterday. Is it walking here?
    open> {change_mine}fine, bring it [Monday](deliver_on) instead
    open> {human}and I'd like a word with someone who has a pulse

    open> {find}do you stock [chilean](ctry=?)
    nomatch> {ask}which [countries](ctry options) do you do then
    open> {find}[kiwi](ctry=New Zealand) or [from the Cape](ctry=South Africa or)
    list> {count}how many is that

    open> {find}[red](style) gives me a migraine so scrap that, no wait, I mean anything but [red](style not)
    offer> {find}and [lower in alcohol](abv less) than this
    offer> {why_this}why did you pick that one out

    open> {policy}what time do you shut on sundays
    open> {policy}can I bring a bottle back if its corked {policy}and do I need the receipt

    open> {chat}We've got eighty coming to the wedding in June and my father-in-law insists on paying, bless him, though he is on a pension. {find}So something [to toast with](style=sparkling), no more than [£14](btl_price at_most) a bottle.
    list> {find}just show the [three](@top) [best reviewed](score highest)
    list> {add}[24 bottles](@quantity) of the [first](@position) {policy}do you lend glasses?

    open> {start:club}I fancy getting a case [every three months](frequency=quarterly), about [£120](spend) a go
    ask:first_case> {policy}could I cancel whenever I like?
    ask:first_case> {fill}start me on [1 March](first_case)
    ask:name> {fill}[oluwaseun bright](name), [seun.b@example.com](email)
    confirm> {no}hang on, {fill}[150](spend) not [120](spend not)
    confirm> {yes}👍

    open> {off}who won the rugby
    open> {help}ok so what ARE you good for

    open> {ask}is the [long lunch](wine) any good with [roast chicken](pairs=poultry request)
    offer> {ask}does it [need decanting](@text request)
    offer> {find}got one from the [same country](ctry same) but [better rated](score more)?

    open> {basket}whats in my case so far
    open> {remove}lose the [Steinhof](wine) {add}and make it [four](@quantity) [Southerly](wine)
    open> {undo}oops no put that back how it was

    open> {find}I search wine for eat with [mussels](pairs=seafood), is possible from [Galicia](ctry=Spain)?
    nomatch> {find}ok the [country](ctry dontcare) is not important
    offer> {ask}how much [degrees](abv request) it has
    propose> {yes}yes I take

    open> {find}something [oaky and buttery](@text) around [£18](btl_price around)
    offer> {find}nothing [German](ctry=Germany not) thanks {chat}bad experience in 1987
    offer> {describe}go on, tell me more

    open> {cancel_mine}pls cancel [88213](@reference), partys off
    confirm> {yes}yep bin it

    open> {ask}what do your [bottles go for](btl_price range), bottom to top
    open> {find}between [10](btl_price at_least) and [15](btl_price at_most) then, and [twist off](screwcap) {chat}my wrists arent what they were
    list> {list}let me see the lot

    ask:btl_price> {find}[money](btl_price dontcare)'s no object, it's our ruby anniversary
    offer> {ask}would it [keep another ten years](@text request)?
    offer> {start:order}Wonderful. [One](@quantity) bottle, [wrapped](gift_wrap), for [Dr Anand Rao](name).
    ask:deliver_on> {unsure}one sec, finding the diary
    ask:deliver_on> {fill}[next Friday](deliver_on)

    open> {find}have u got [Blue Monk](wine=?)
    nomatch> {find}anything [sweet for after pudding](style=dessert) then
    offer> {off}also how long do i boil a christmas pud

    ask:address> {ask}before I go on, is [Old Gate](wine) [ok for vegans](vegan request)?
    offer> {resume}right, back to the order
    ask:address> {fill}send it to work, [Unit 9 Canal Wharf](address), and my mobile's [07700 900318](phone)
    confirm> {unsure}hmm let me read that again

    open> {chat}I run a little B&B, six rooms, mostly French walkers in the summer, and I like to leave a bottle out for them when they arrive. {find}What's your [least expensive](btl_price lowest) [vin rouge](style=red)? {policy}And do you do trade accounts?
    offer> {find}maybe [a step up in price](btl_price more) from that, I don't want to poison them
    offer> {add}[a dozen](@quantity)

    open> {compare}[patience](wine) vs [petit renard](wine)
    list> {ask}[how heavy](body request) is the [latter](@position)
    offer> {repeat}sorry what

    open> {find}[Douro](ctry=Portugal) wines over [92 points](score above)
    nomatch> {find}forget the [points](score forget)
    list> {restart}actually scrap all of it. {find}what's good with a [rogan josh](pairs=curry)

    open> {policy}will the driver ask for ID
    open> {policy}can he leave it in the porch {chat}im out til 6

    ask:frequency> {fill}[once a month](frequency=monthly) sounds about right
    ask:spend> {fill}oh I don't know, say [sixty pounds](spend)
    ask:email> {stop}you know what, leave it, I get enough emails

    open> {find}a wine that [tastes of blackcurrants](@text) 🍷
    offer> {reject}had it. next
    offer> {ask}[what did the critics give](score request) that {ask}and [what would i cook with it](pairs request)

    open> {mine}what did I have in my last order {chat}there was a gorgeous one with a fox on it
    open> {add}that's it, [Petit Renard](wine)! [three](@quantity) please
    open> {basket}what does that come to

    open> {find}doctor says I've to stay below [11%](abv below) so heres me being good
    offer> {find}I can't be doing with [screw tops](screwcap not) mind
    nomatch> {recap}what have I told you so far

    open> {change_mine}Don't cancel it, I only want order [WN5002](@reference) sent to [17 Pound Lane](address)
    done> {policy}Is there a charge for that?

    open> {ask}whats the [average strength](abv average) of your [Mendoza](ctry=Argentina) stuff
    open> {count}and how many [ports](style=fortified) are there

    confirm> {no}No. Wrong.
    change> {fill}The name. It's [Siobhán](name), with an accent, as I said.
    confirm> {yes}Finally, yes, {fill}and ring [07700 900871](phone) if nobody answers

    open> {find}hi so im doing a [fondue](pairs=cheese) saturday and i want something [delicate](body=light) not too much money say [twelve pounds](btl_price at_most) tops
    offer> {find}a [natural, unfiltered](@text) one would be cool
    offer> {start:order}yeah sort me out with [5](@quantity) for [tomorrow](deliver_on)
    ask:gift_wrap> {yes}why not

    open> {off}can you book me a taxi to the station
    open> {human}is Gerald in the shop today? put him on

    ask:ctry> {find}[colour](style dontcare) doesn't bother me but I do like the [Loire](ctry=France)
    list> {pick}the [Monte Lupo](wine) I think
    offer> {ask}does it come with a [wooden box](@text request) {policy}and do you post to Jersey

    open> {remove}take [two](@quantity) of the [casa brava](wine) off, {chat}the Hendersons have dropped out
    open> {cancel_mine}and the case I ordered last week can go too

    open> {find}Anything to go with [venison](pairs=?)?
    nomatch> {ask}Which [foods](pairs options) have you got matches for?
    open> {find}[Lasagne](pairs=pasta) it is. Preferably [from a small family grower](@text).
    offer> {find}is there a [stronger](abv more) one
    offer> {thank}Splendid, much obliged

    open> {chat}Book group is at mine on Wednesday, nine of us, and Pauline always turns up with some forty pound Burgundy and then talks about it all evening. {find}I want the [top scoring](score highest) [Rioja](ctry=Spain) you have.
    offer> {ask}is it [the sort that stains your teeth](@text request)
    offer> {find}one at the [same money](btl_price same) but [middleweight](body=medium)?
    propose> {yes}go on, twist my arm
    ask:deliver_on> {fill}[Tuesday](deliver_on) {chat}I'm at the dentist until 11 but back after that
    ask:address> {fill}oh and the name's [Fenella Marsh](name)
    ask:address> {fill}[Flat 2, 61 Albion Terrace](address)
    ask:gift_wrap> {no}no need {chat}Pauline would only keep the paper

    open> {chat}My son got me a voucher for my 70th and it's been sat behind the clock since April while I dithered. {start:club}Could you put me down for your regular cases? [Ivor Pugh](name).
    ask:frequency> {fill}just the [once a year](frequency=yearly) {chat}I'm a slow drinker
    ask:spend> {fill}[£95](spend) {policy}can the voucher go towards it?
    ask:first_case> {fill}[December 10th](first_case), in time for Christmas
    ask:email> {fill}[ivor.pugh@example.com](email) {chat}my granddaughter checks it on Sundays
    confirm> {yes}All correct

    open> {chat}just back from 2 weeks in Sicily and frankly sick of the stuff {find}so nothing [italian](ctry=Italy not)
    ask:style> {find}[blanc](style=white), [bone dry](@text)
    list> {compare}[top](@position) one or [last](@position) one, whichs [cheaper](btl_price lowest)
    offer> {other}meh {chat}tesco do that for 9.50
    offer> {add}ok [one](@quantity) to try

    open> {mine}has [WN6120](@reference) left the shop yet {chat}the neighbour at number 12 says she saw a van
    open> {change_mine}could you make it [gift wrapped](gift_wrap) if not
    done> {off}random but do you know a decent piano tuner
    open> {policy}are you open on the bank holiday {chat}we've family down from Leeds
    open> {bye}cheerio then

    open> {chat}Our Lucy's boyfriend is from Argentina and cooks half a cow every time he visits, but this Sunday it's my turn and I have got a turkey crown out of the freezer. {find}What would you pour with [turkey](pairs=poultry)?
    ask:btl_price> {find}Shy of [thirty](btl_price below) {chat}he brought one that was 55 and left the sticker on
    offer> {ask}Should it be [served chilled](@text request)? {chat}The fridge is full of trifle.
    offer> {find}One with [less kick](abv less), perhaps {chat}Grandma's 91 and doesn't know when to stop
    offer> {add}[Five](@quantity) {chat}there's 8 of us
    open> {policy}Could I ring ahead and have it carried to the car? {chat}I did my back in on the 6th
    open> {thank}You're a treasure {chat}and I'll bring that Portuguese corkscrew back, I promise

    open> {list}List all the bottles from [Italy](ctry).
    offer> {similar}something in the same style from [Spain](ctry)
    offer> {reject}Not that. {chat}We had a corked one.
    offer> {similar}similar, with [less alcohol](abv less)

    open> {start:order}Could the case be with me by [Friday](deliver_on)?
    confirm> {ask}Which [delivery day](deliver_on request) did we settle on?
    done> {no}That will be all.

    open> {list}every [rosé](style) in the cellar
    offer> {reject}I don't care for that producer's stuff, strike it

    open> {similar}what drinks like [Steinhof](wine) for [less money](btl_price less)

    open> {start:order}ship them to [H. Laurent](name) please
    propose> {no}No, {thank}thanks all the same.

    open> {human}May I talk to your wine buyer?

    offer> {human}a sommelier, a real one, please

grocer_beer_shop:
  tables:
    cans:
      noun: beer
      columns:
        beer: [Night Shift, Hop Scotch, Brugse Mol, Yellow Belly, Kellerkind, Second Wind, Pucker, Dry Dock, Zlaty Lev, Small Talk]
        style: [lager, IPA, stout, sour, wheat, bitter]
        origin: [England, Belgium, Germany, Czechia, USA, Ireland]
        contains: {several: [wheat, oats, lactose, nuts, fruit]}
        abv: 1..12 {}%
        ibu: 5..95 {} IBU
        vol_ml: 250..750 {} ml
        price: 2..14 £{}
        gf: yes/no
        blurb: text
    kegs:
      noun: keg
      columns:
        keg: [House Pils, Landlady, Big Wheel, Black Friar, Wedding Band, Festhalle, Coast Road, Old Faithful]
        style: [lager, IPA, stout, sour, wheat, bitter]
        coupler: [sankey, keykeg, g-type, gravity]
        pints: 18..88 {} pints
        price: 55..240 £{}
        next_in: date
        returnable: yes/no
        cellar_notes: text
  forms:
    order:
      about: order beer
      basket: true
      slots: {beer: cans, method: [collection, courier], day: date, name: name, mobile: phone}
    reserve_keg:
      about: reserve a keg
      slots: {keg: kegs, day: date, time: time, tap_hire: yes/no, name: name, mobile: phone}
  meanings: |
    style=lager: pils; helles; something like Peroni
    style=IPA: hop bomb; NEIPA; india pale
    style=stout: the black stuff; like Guinness; porter
    style=sour: gose; lambic; tart and puckering
    style=wheat: hefeweizen; witbier; weiss
    style=bitter: best; trad brown ale; ESB
    style=?: cider; barley wine; perry
    origin=England: English; Yorkshire; brewed in Kent
    origin=Belgium: Belgian; Flemish; from Bruges
    origin=Germany: Bavarian; German; Munich
    origin=Czechia: Czech; Bohemian; Prague
    origin=USA: American; stateside; Californian
    origin=Ireland: Irish; Dublin
    origin=?: Japanese; Mexico; Dutch
    contains=lactose: milk sugar; dairy
    contains=nuts: hazelnut; pecans
    contains=fruit: mango; cherries; raspberry
    contains=oats: oatmeal; oaty
    contains=?: coffee; chilli; honey
    abv: percentage; how strong; kick
    ibu: bitterness; hop bite
    vol_ml: can size; how big the bottle is
    price: cost per can; how much each
    gf: coeliac safe; no gluten; deglutenised
    coupler=gravity: no gas needed; just a tap in the side
    coupler=sankey: S type; S connector
    coupler=keykeg: KK fitting; bag in ball
    coupler=?: A type; U type; corny
    pints: servings; how much it holds
    next_in: restock date; when it lands
    returnable: empty goes back; you take the barrel back
  conversations: |
    open> {greet}alright lads {find:cans}got any [hazy hop bombs](style=IPA) from [the states](origin=USA)
    offer> {ask:cans}[how strong](abv request)
    offer> {find:cans}christ. something [gentler](abv less) {chat}im up at 5
    offer> {add:cans}[4](@quantity) of them
    open> {start:order}checkout, ill [swing by for it](method=collection)

    open> {chat}I was diagnosed in February and I have been fobbed off by three shops already, one of which sold me a wheat beer, so forgive me for being blunt. {find:cans}What is [safe for a coeliac](gf)?
    list> {find:cans}I react to [oats](contains not) as well.
    offer> {ask:cans}Is it [brewed on shared equipment](@text request)?
    offer> {human}I would like that confirmed by an actual member of staff.

    open> {find:kegs}need a barrel thatll do [60 pints](pints fits) {chat}its me dads 65th
    ask:style> {find:kegs}he only drinks [old man brown ale](style=bitter)
    offer> {ask:kegs}[when's it landing](next_in request) and [do you want the empty back](returnable request)
    propose> {yes}yeah hold it
    ask:day> {fill}[sat 12th](day) about [2](time)
    ask:tap_hire> {yes}we'll need one yeah
    ask:name> {fill}[dean](name)

    open> {find:cans}anything like [guinness](style=stout) but i cant have [dairy](contains=lactose not)
    offer> {reject:cans}nah the label's ugly
    offer> {ask:cans}[whats in](contains request) that one
    offer> {pick:cans}thatll do me

    open> {policy}do u do growler fills
    open> {policy}how far do you deliver {chat}we're about 8 miles out
    open> {off}whats the wifi password for the library next door

    ask:origin> {find:cans}[Flemish](origin=Belgium) ideally, or [Bavarian](origin=Germany or)
    list> {compare:cans}[Brugse Mol](beer) against [Kellerkind](beer), which has [more kick](abv highest)
    offer> {ask:cans}does it need [a special glass](@text request)
    offer> {add:cans}stick [a couple](@quantity) in {basket}and read me the basket

    open> {chat}Hi, I manage a small bowls club bar, we've two lines and our usual supplier has just put everything up 12 percent without so much as a letter. {find:kegs}What [pils](style=lager) have you got on an [S type](coupler=sankey)?
    list> {find:kegs}under [£130](price below)
    offer> {ask:kegs}[How many will I pull from it](pints request)? {policy}And is that ex VAT?
    offer> {find:kegs}Is there a [bigger](pints more) one
    offer> {start:reserve_keg}Put that aside for [Friday](day), name of [Colin Ashworth](name)

    open> {mine}wheres my beer. [BX209](@reference). its been 6 days
    open> {cancel_mine}oh brilliant. just cancel it then
    confirm> {yes}obviously
    done> {chat}five stars, really, outstanding work

    open> {find:cans}smth [tart](style=sour) w [raspberries](contains=fruit) 🍓
    offer> {ask:cans}is it [actually pink](@text request)
    offer> {find:cans}any in a [smaller can](vol_ml less)
    nomatch> {undo}ok ignore that last bit

    ask:mobile> {fill}[07700 900442](mobile)
    confirm> {fill}[Sunday](day), not [Saturday](day not) {chat}got the footy at 3 on saturday
    confirm> {yes}bang on
    done> {thank}legend

    open> {find:cans}do you have [japanese](origin=?) beer
    nomatch> {find:cans}[cider](style=?)?
    nomatch> {ask:cans}wow ok. what [kinds](style options) DO you sell
    open> {find:cans}a [hefe](style=wheat) i suppose

    open> {count:cans}how many [Irish](origin=Ireland) ones you got {count:kegs}and how many kegs altogether
    open> {list:kegs}show us the kegs
    list> {describe:kegs}whats [Old Faithful](keg) all about
    offer> {ask:kegs}[how long does it keep once its tapped](@text request)

    open> {find:cans}Driving tonight so [3%](abv at_most) absolute max
    ask:style> {find:cans}[whatever](@asked dontcare), long as it [doesn't taste of cardboard](@text)
    offer> {why_this}and you reckon that one because?
    offer> {add:cans}fine, [six](@quantity)

    ask:method> {fill}can you [send it in the van](method=courier)
    ask:day> {policy}do i have to be in to sign
    ask:day> {fill}[weds](day) then
    ask:name> {fill}[Tomasz Wrona](name), [07700 900107](mobile)
    confirm> {yes}tak, yes

    open> {find:cans}my husband he like the beer of [Prague](origin=Czechia), the [most big bottle](vol_ml highest) please
    offer> {ask:cans}[what cost](price request)?
    offer> {ask:cans}it has [peanut or almond](contains=nuts request)? {chat}our son 4 years is allergic and he touch everything
    offer> {start:order}good, I buy [three](@quantity) for [tomorrow](day)

    open> {remove:cans}ditch the [Pucker](beer)
    open> {add:cans}[2](@quantity) [night shift](beer) and [1](@quantity) [dry dock](beer)
    open> {basket}total?
    open> {restart}lol no. clear everything {find:cans}[cheapest](price lowest) [lager](style) you've got

    open> {find:cans}ive never had a beer too [bitter](ibu highest), do your worst
    offer> {ask:cans}[how much bite](ibu request) are we talking
    offer> {find:cans}pff. [more hop bite](ibu more) than that
    nomatch> {ask:cans}whats the [mean ibu](ibu average) across the shop then

    open> {change_mine}keg booking [KG77](@reference), can we push pickup to [5.30](time)
    done> {policy}if it rains and we call it off could I get the deposit back
    open> {off}will it rain saturday btw

    open> {chat}We're getting married in a field near Ludlow on 9 August and there is no power, no gas and, if my fiancé has his way, no plan. {find:kegs}Is there a keg that [pours without gas](coupler=gravity)?
    list> {compare:kegs}Which [holds more](pints highest), [Wedding Band](keg) or [Landlady](keg)?
    offer> {find:cans}And in cans, anything [without gluten](gf) for my aunt?
    offer> {start:reserve_keg}Let's reserve the [Landlady](keg) for [8 August](day)
    ask:time> {unsure}not sure, let me ask Rob
    ask:time> {fill}he says [ten in the morning](time)
    ask:tap_hire> {no}we've borrowed one

    open> {help}how does this thing work
    open> {find:cans}beer for someone who [says they hate beer](@text)
    offer> {describe:cans}sell it to me
    propose> {no}nope not sold

    ask:abv> {find:cans}[7](abv at_least) and up, dont care about [where its from](origin dontcare)
    list> {find:cans}[top 5](@top) by [strength](abv highest)
    list> {ask:cans}is the [third](@position) a [big bottle or a tiddler](vol_ml request)
    offer> {find:cans}[same style](style same), [less spendy](price less)

    open> {ask:cans}can my coeliac mate [drink](gf request) [Second Wind](beer)
    offer> {ask:cans}[who brews it, which country](origin request)
    offer> {repeat}eh? say again
    offer> {bye}k laters

    ask:name> {why}why d'you need a name to sell me a can
    ask:name> {fill}[Lucky Singh](name). yes really
    ask:mobile> {stop}forget it this is taking longer than walking there

    open> {find:kegs}[keykeg](coupler) only, we're a micropub {chat}cellar is about 2 metres square
    list> {find:kegs}no [sours](style=sour not), they sit there for weeks
    list> {find:kegs}has to be in by [the 20th](next_in at_most)
    offer> {ask:kegs}what's your [price spread](price range) on kegs generally
    offer> {policy}Can we have 30 days on invoice?

    open> {find:cans}is [Elvis Juice](beer=?) in
    nomatch> {find:cans}something [grapefruity](@text) around [a fiver](price around) then
    offer> {reject:cans}had that last week, another
    offer> {add:cans}yep [one](@quantity) {chat}dont tell the wife

    open> {chat}so me and the lads do this thing every year where we each bring twelve beers for an advent swap and last year I got slated for bringing all Czech lager {find:cans}so gimme [anything dark and roasty](style=stout) over [8 percent](abv above)
    nomatch> {find:cans}drop the [percent](abv forget) thing
    list> {add:cans}[12](@quantity) of the [bottom](@position) one
    open> {recap}wait what was i filtering on

    open> {mine}did my keg reservation go through? never got a text
    open> {change_mine}ah the numbers wrong, its [07700 900563](mobile)
    done> {thank}nice one {policy}is there somewhere to park while i load up

    ask:day> {ask:kegs}hold on which [connector](coupler request) is [Big Wheel](keg)
    offer> {resume}cool carry on with the booking
    ask:day> {fill}[3rd may](day), [noon](time), and we [need the tap](tap_hire)
    confirm> {no}not quite
    change> {fill}the keg, should be [Coast Road](keg)

    open> {find:cans}Nothing with [nuts](contains not). Nothing with [fruit](contains not) either, it's beer, not a trifle.
    ask:origin> {find:cans}[Yorkshire](origin=England), naturally.
    offer> {ask:cans}Is it [bottle conditioned](@text request)?
    offer> {find:cans}And is there a [proper pint-sized one, bigger](vol_ml more)?

    open> {policy}my cans turned up dented, whats the deal with refunds
    open> {policy}is there a student discount
    open> {off}write my essay on the corn laws
    open> {human}get me the manager lol

    open> {compare:cans}whats the difference between [hop scotch](beer) and [yellow belly](beer)
    list> {pick:cans}[yellow belly](beer) then
    propose> {yes}aye {fill}for [collection](method) [today](day)
    ask:name> {fill}its under [Ngozi](name) {chat}my brother Emeka might be the one who comes in tho

    open> {find:kegs}a keg i [dont have to bring back](returnable not) {chat}party's in Cornwall, 200 miles away
    offer> {ask:kegs}[how much](price request) {ask:kegs}and will it [fit in a normal fridge](@text request)
    offer> {find:kegs}anything [smaller](pints less)
    offer> {unsure}hmm ill have a think

    open> {remove:cans}only want 3 so knock [one](@quantity) [Zlaty Lev](beer) off
    open> {add:cans}and chuck in a [small talk](beer)
    open> {start:order}ring it up, [posted](method=courier), [bea fontaine](name)
    ask:day> {fill}[monday](day) {chat}its for a leaving do on the 28th so no mad rush

    open> {cancel_mine}We won't be needing the keg on [KG91](@reference) after all, {chat}the cricket club has double booked us.
    confirm> {no}Wait, don't, they've just rung back
    open> {mine}What time did I say I'd fetch it?

    open> {find:cans}isnt there anything [american](origin=USA) in [half litre](vol_ml at_least) or above
    list> {find:cans}actually make that [belgian](origin=Belgium), something [monks made](@text)
    offer> {ask:cans}[what sort of beer](style request) is it exactly
    offer> {off}do monks pay tax

    open> {chat}got back from a stag in Munich on monday, 14 of us went and 12 came home, and I swore I'd never drink again but here we are {find:cans}something [crisp like a peroni](style=lager)
    offer> {ask:cans}[how many ml](vol_ml request) {chat}anything under a litre looks like a thimble now
    offer> {find:cans}a [weaker](abv less) one {chat}got a 9am with HR
    offer> {add:cans}[eight](@quantity) {chat}4 are for Baz, he's the one still in Germany
    open> {policy}can someone else pick up for me {chat}car's in the garage til thursday

    open> {chat}Our allotment society has its do on the 2nd and last year's bitter was flat by teatime. {start:reserve_keg}Hold us a [Black Friar](keg), would you
    ask:time> {fill}[Twenty to four](time) {chat}judging of the leeks is at 5
    ask:tap_hire> {no}Ken's got his own {chat}he made it in 1982
    ask:mobile> {fill}[07700 900739](mobile)

grocer_spirits_vault:
  tables:
    bottles:
      noun: bottle
      columns:
        label: [Glen Orrin, Harbour Light, Copper Fox, Tres Lunas, Kurogane, Widow's Walk, Snowline, Maison Aubert, Smuggler, Blue Ridge]
        spirit: [whisky, gin, rum, tequila, vodka, brandy]
        made_in: [Scotland, Japan, Mexico, Jamaica, France, Poland, United States]
        cask: [sherry, bourbon, virgin oak, unoaked]
        flav: {several: [smoke, vanilla, citrus, spice, dried fruit, floral]}
        age_yrs: 0..30 {} years
        strength: 37..63 {}%
        rrp: 19..420 £{}
        boxed: yes/no
        distillery_url: url
        story: text
  forms:
    buy:
      about: buy bottles
      basket: true
      slots: {label: bottles, shipping: [standard, express, in store], recipient: name, birth_date: date, email: email}
    engrave:
      about: have a bottle engraved
      slots: {label: bottles, wording: text, font: [script, block, typewriter], needed_by: date, name: name, phone: phone}
  meanings: |
    spirit=whisky: single malt; a dram; whiskey
    spirit=gin: London dry; mother's ruin; for a G&T
    spirit=rum: for mojitos; ron; what pirates drink
    spirit=tequila: for margaritas; agave; reposado
    spirit=vodka: voddy; wódka; for a bloody mary
    spirit=brandy: cognac; armagnac; calvados
    spirit=?: absinthe; ouzo; sake
    made_in=Scotland: Scottish; Islay; Speyside; Highland
    made_in=Japan: Japanese; Hokkaido
    made_in=Mexico: Mexican; Jalisco
    made_in=Jamaica: Jamaican; Kingston
    made_in=France: French; Normandy
    made_in=Poland: Polish; Krakow
    made_in=United States: Kentucky; American; Tennessee
    made_in=?: Irish; Cuba; Taiwan
    cask=sherry: oloroso; PX finish; sherried
    cask=unoaked: never seen a barrel; no wood
    cask=virgin oak: new wood; fresh barrels
    cask=?: port pipe; madeira; mizunara
    flav=smoke: peaty; bonfire; ashy
    flav=citrus: lemony; zesty; orange peel
    flav=spice: peppery; cinnamon
    flav=dried fruit: raisins; figgy
    flav=floral: rose petals; lavender
    flav=vanilla: custardy; cream soda
    flav=?: coconut; liquorice
    age_yrs: how old; time in the wood; maturity
    strength: proof; ABV
    rrp: price tag; what it sets me back
    boxed: presentation case; comes in a tube
    distillery_url: maker's website; homepage
  conversations: |
    open> {chat}My boss retires on the 30th after 41 years and muggins here got handed the envelope, which contains rather less than you would hope from an office that size. {find}A [single malt](spirit=whisky), [£70](rrp at_most) is all there is.
    ask:flav> {find}he likes it to taste like a [bonfire](flav=smoke)
    offer> {ask}does it [come in something presentable](boxed request)
    offer> {start:engrave}could you etch [Cheers Alan](wording) on it
    ask:font> {fill}the [curly handwriting](font=script) one
    ask:needed_by> {fill}[the 28th](needed_by) to be safe

    open> {find}stuff for [margaritas](spirit=tequila)
    offer> {find}its going in a blender mate, [less posh price](rrp less)
    offer> {add}[2](@quantity)
    open> {start:buy}pay now, [fastest post you do](shipping=express)

    open> {greet}Good evening. {find}I am after something [sherried](cask=sherry), no younger than [18 years](age_yrs at_least).
    list> {find}I cannot abide [peat](flav=smoke not).
    offer> {ask}Is it [chill filtered](@text request)? Has [colouring been added](@text request)?
    offer> {find}Have you an [older](age_yrs more) expression?
    offer> {ask}Where might I [read about the maker online](distillery_url request)?

    open> {policy}do you ship to norway
    open> {policy}who pays the duty {chat}last time customs stung me for 600 kroner
    open> {thank}takk {bye}bye

    ask:spirit> {find}whatever goes in a [G and T](spirit=gin)
    ask:flav> {find}[lemony](flav=citrus), not [perfumey like nans soap](flav=floral not)
    offer> {ask}[proof](strength request)?
    offer> {other}show us a diffrent one
    propose> {yes}yes that

    ask:shipping> {fill}[normal post](shipping=standard) is fine
    ask:recipient> {fill}It's going to my uncle, [Bartholomew Oyelaran](recipient)
    ask:birth_date> {why}Bit personal. What's that for?
    ask:birth_date> {fill}[4 July 1979](birth_date), {chat}flattered you think I might be 17
    ask:email> {fill}[k.oyelaran@example.com](email)
    confirm> {yes}Send it

    open> {find}any [ouzo](spirit=?)
    nomatch> {find}ok anything that [tastes of aniseed](@text)
    nomatch> {restart}never mind start over {find}[jamaican](made_in=Jamaica) [rum](spirit)
    list> {ask}how [long in the wood](age_yrs request) for the [first](@position)

    open> {compare}Is [Kurogane](label) really worth it over [Glen Orrin](label)? Compare them for me.
    list> {compare}and which of the two is [more mature](age_yrs highest)
    offer> {ask}[what was it aged in](cask request)
    offer> {find}anything else out of the [same sort of barrel](cask same)?

    open> {mine}Tracking on [SV-3318](@reference) has said "label created" since Monday. Thrilling stuff. Any news?
    open> {change_mine}upgrade it to [express](shipping) then
    done> {human}I want to complain to a person, not a toaster

    open> {chat}We've just taken over a 20 seat cocktail bar in Margate and the last owners left us nothing but blue curaçao and a mop. {find}I need a pouring [voddy](spirit=vodka) below [£25](rrp below). {policy}Is there a case rate?
    offer> {ask}[Where's it distilled](made_in request)
    offer> {add}[Twelve](@quantity) of that and [six](@quantity) [Smuggler](label)
    open> {basket}What am I up to?
    open> {remove}Hmm, take [three](@quantity) [Smuggler](label) back out

    open> {find}I have a tree nut allergy so it must be [made without almonds](@text). A [London dry](spirit=gin).
    offer> {ask}What are the [tasting notes](flav request)?
    offer> {ask}And is the [stopper real cork](@text request)
    offer> {unsure}I'll need to check with my consultant first

    open> {off}whats a good hangover cure
    open> {off}ok tell me a joke then
    open> {help}so what can i ask u

    ask:rrp> {find}[hundred ish](rrp around)
    ask:made_in> {find}[surprise me](@asked dontcare)
    offer> {why_this}interesting, what made you go for that
    offer> {describe}give me the full spiel
    offer> {pick}sold, I like that one

    open> {find}your [two](@top) [priciest](rrp highest) bottles {chat}just nosy, ive got 11 quid til friday
    list> {ask}lol. [what's the ticket](rrp request) on the [second](@position)
    offer> {ask}what would [one of everything cost](rrp total)
    open> {bye}in my dreams. night

    open> {start:engrave}I'd like [Maison Aubert](label) personalised in [capitals](font=block) by [14 February](needed_by)
    ask:wording> {fill}[Ten years and still speaking](wording)
    ask:name> {fill}[Hope Adeyemi-Clark](name) {chat}he's Daniel but don't put that anywhere
    ask:phone> {fill}[020 7946 0221](phone)
    confirm> {fill}sorry, [typewriter](font) rather than [block](font not)
    confirm> {yes}perfect

    open> {find}For my father I want [cognac](spirit=brandy), he have 60 years, must be [in nice gift case](boxed)
    offer> {ask}is taste of [raisin](flav=dried fruit request)?
    offer> {find}maybe one [less strong](strength less), his stomach not good
    offer> {start:buy}ok this one, I [come to the shop](shipping=in store)

    open> {cancel_mine}Ordered twice by accident, please kill [SV-4090](@reference)
    confirm> {yes}that's the one
    done> {policy}how long til the money's back on my card
    done> {no}no thats everything

    open> {find}cask strength stuff, north of [55%](strength above)
    list> {find}[speyside](made_in=Scotland) or [kentucky](made_in=United States or)
    list> {count}how many left now
    list> {find}never mind the [strength](strength forget) actually
    list> {list}all of them pls

    open> {ask}What [countries](made_in options) are on the shelf these days?
    open> {find}No [Irish](made_in=?)? Could you look?
    nomatch> {find}[Hokkaido](made_in=Japan) way then. {chat}We went in 2019 and I've not shut up about it since.
    offer> {ask}Is it any good [in a highball](@text request)

    ask:wording> {policy}how many letters can I have
    ask:wording> {fill}put [To Mo, from the night shift](wording)
    ask:font> {ask}wait does [Copper Fox](label) have a [tube](boxed request)
    offer> {resume}k back to the engraving
    ask:font> {stop}actually abandon that, she's just told me she's gone teetotal

    open> {find}I don't suppose you've anything [custardy](flav=vanilla) and [smooth enough for a beginner](@text)
    offer> {reject}not that, the name puts me off
    offer> {find}[younger](age_yrs less) is fine if it saves money
    offer> {add}pop it in the bag

    open> {policy}can i try before i buy
    open> {policy}do you buy old bottles {chat}found a 1974 something in grandads loft
    open> {human}is there a specialist i could ring

    open> {find}have you got [Lagavulin](label=?)
    nomatch> {find}closest thing then, [islay](made_in=Scotland) and [peaty](flav=smoke)
    offer> {ask}[how old](age_yrs request) {ask}and [how much](rrp request)
    offer> {repeat}missed that, once more

    open> {chat}right so its my turn to host poker and gary who thinks he knows everything because he went to Mexico once is coming and i want to shut him up {find}whats the [longest aged](age_yrs highest) [agave](spirit=tequila) thing in the shop
    offer> {ask}does it [have a worm in](@text request)
    propose> {no}nah hold fire
    offer> {find}one with a [bit more welly](strength more)

    open> {basket}remind me whats in there
    open> {remove}get rid of [Snowline](label), {add}swap in [Harbour Light](label)
    open> {undo}no no go back
    open> {start:buy}ok finish up, it's for [mei lin](recipient), receipts to [meilin88@example.com](email)

    ask:cask> {find}one that's [never been near a barrel](cask=unoaked)
    ask:rrp> {find}not fussed on [flavour](flav dontcare) but [thirty](rrp at_least) to [fifty](rrp at_most)
    list> {describe}the [middle](@position) one?
    offer> {recap}whats my list of demands at this point

    open> {change_mine}There's a typo on my engraving, [EN552](@reference). It should read [Happy 50th Stephen](wording) {chat}with a ph, he's very touchy
    done> {mine}and when will it be ready?
    open> {policy}Can engraved bottles be returned at all

    open> {ask}[typical price](rrp average) for a [Polish](made_in=Poland) bottle?
    open> {count}how many [gins](spirit=gin) do you carry
    open> {ask}and the [ages](age_yrs range) on your whiskies go from what to what

    open> {find}need something for [mojitos](spirit=rum) dont need a [fancy box](boxed not) 🍹
    offer> {ask}is [widows walk](label=Widow's Walk) [peppery](flav=spice request)
    offer> {add}gimme [3](@quantity) {chat}hen do, 14 of us, pray for Blackpool
    open> {off}know any cheap hotels up there

    confirm> {unsure}just a tick, someone's at the door
    confirm> {no}the email's off
    change> {fill}[rhys.t@example.com](email)
    confirm> {yes}tidy, {fill}oh and make it [next day](shipping=express)
    done> {thank}diolch

    open> {chat}I make about two hundred Christmas puddings for the farmers' market and I get through a shocking amount, the tax man must think I have a problem. {find}I want a [French](made_in=France) [brandy](spirit), [as cheap as it comes](rrp lowest).
    offer> {ask}Will it [flame properly](@text request)?
    offer> {start:buy}I'll take [eight](@quantity), for [Mrs Winter](recipient).
    ask:shipping> {fill}I'll [fetch them myself](shipping=in store) {chat}I'm in town Thursdays anyway

    open> {find}[bourbon](cask) cask but not [American](made_in=United States not) {chat}long story involving an ex from Ohio
    offer> {ask}[what actually is it](spirit request) tho
    offer> {find}[same age](age_yrs same) from [new wood](cask=virgin oak)?
    nomatch> {find}fine, any [cask](cask dontcare)

    open> {mine}has my sister's present been signed for {chat}shes in Aberdeen and never says thank you
    open> {cancel_mine}still not sent? then don't bother, call it off
    confirm> {unsure}ugh, wait, mum will kill me

    ask:label> {fill}the [blue ridge](label)
    ask:needed_by> {fill}[a week on friday](needed_by) {policy}is it extra to rush it
    ask:name> {fill}[J. P. Okonkwo](name) on [07700 900256](phone)
    confirm> {yes}yup

    open> {find}something with [a bottle nice enough to make a lamp from](@text)
    offer> {compare}that or [Tres Lunas](label), which is [less money](rrp lowest)
    offer> {ask}got a [link](distillery_url request) so i can see it
    offer> {policy}do you take amex

    open> {chat}Every New Year my neighbour brings round a Polish vodka and every year I have nothing to give back but a tin of shortbread, and frankly it's become embarrassing. {find}Find me a [Highland](made_in=Scotland) [dram](spirit=whisky).
    ask:rrp> {find}[Forty-five](rrp at_most), and that's pushing it {chat}the boiler went on the 3rd
    list> {find}which has [spent longest maturing](age_yrs highest)
    offer> {ask}is it [figgy](flav=dried fruit request) {chat}he eats figs by the bag
    offer> {add}I'll have a bottle
    open> {start:buy}and let's get it paid for
    ask:recipient> {fill}[Wojciech Baran](recipient) {chat}number 27, with the gnomes
    ask:birth_date> {fill}mine? [12/11/1958](birth_date)

    open> {chat}soz if this is a daft q, only turned 18 last week {find}wots [weakest](strength lowest)
    offer> {ask}wud it be ok [with lemonade](@text request)
    offer> {other}hmm any others {chat}my mate kez had that in Ibiza n was v ill
    offer> {find}smth [rose petally](flav=floral) maybe
    offer> {add}ya 1 of them, just [the one](@quantity)
    open> {policy}is a provisional licence ok for id

    open> {chat}I'm doing the raffle for the lifeboat station again, we raised £900 last year with a hamper from Harrods. {policy}Do you ever donate prizes?
    open> {find}Worth a try. Something [impressive looking](@text) for [about sixty](rrp around), then.
    list> {compare}How do the [first](@position) and [fourth](@position) stack up?
    list> {pick}The [fourth](@position), I think. {chat}Margaret will want a say but she's in Tenerife.
    propose> {yes}Please do
    ask:shipping> {fill}[Second class](shipping=standard), the draw's not for ages


    open> {chat}The sloes are early this year and I've picked 6 pounds off the railway embankment. {find}A plain [mother's ruin](spirit=gin) to steep them in, [40%](strength at_least) or better.
    offer> {ask}Is the [neck wide enough to poke fruit down](@text request)? {chat}I had to use a knitting needle with the Polish one.

    open> {list}the full [rum](spirit) lineup
    offer> {similar}like that but [older](age_yrs more)
    offer> {reject}hard pass on that bottle
    offer> {similar}anything from [Japan](made_in) with a similar profile

    open> {start:buy}get it sent to my dad, [Frank Moss](recipient)
    confirm> {ask}who's it [addressed to](recipient request)
    done> {no}no, we're done here

    open> {list}show all [gin](spirit)
    offer> {similar}same character, [higher proof](strength more)
    offer> {reject}not that {chat}he's got two unopened

    open> {similar}a dupe for [Smuggler](label) under [£40](rrp below)

    open> {start:buy}I'll have it, [standard](shipping) post is fine
    confirm> {ask}what [shipping](shipping request) did I choose

    open> {human}transfer me to customer service
