# An optician's frames, a hearing aid centre and a visiting foot care service.
optician:
  tables:
    frames:
      noun: frame
      columns:
        frame: [Wren, Professor, Marlowe, Sunday, Cleo, Harris 52, Feather, Bexley, Juno, Captain, Odette]
        shape: [round, rectangular, oval, cat-eye, aviator]
        mat: [acetate, titanium, steel, wood, horn]
        colour: [black, tortoiseshell, gold, silver, red, blue, clear]
        rim: [full, half, rimless]
        made_in: [Italy, Japan, France, Denmark, England]
        wt_g: 8..45 {} g
        rrp: 35..390 £{}
        varifocal_ok: yes/no
        spring_hinge: yes/no
        photo: url
        blurb: text
  forms:
    eye_test:
      about: book an eye test
      slots: {day: date, time: time, name: name, dob: date, at_home: yes/no, tel: phone}
    order:
      about: order glasses
      basket: true
      slots: {frame: frames, lenses: [reading, distance, varifocal], name: name, address: text, email: email}
  meanings: |
    shape=round: circular; John Lennon; owlish
    shape=rectangular: oblong; boxy; squared off
    shape=oval: egg shaped; elliptical
    shape=cat-eye: upswept; winged; fifties flick
    shape=aviator: pilot style; teardrop
    shape=?: hexagonal; heart shaped; wraparound
    mat=acetate: plastic; Mazzucchelli
    mat=steel: stainless; inox
    mat=wood: bamboo; walnut; timber
    mat=horn: buffalo; antler
    mat=?: carbon fibre; rubber; aluminium
    colour=black: jet; ebony; noir
    colour=tortoiseshell: havana; mottled brown; torty
    colour=gold: gilt; brassy
    colour=silver: chrome finish; pewter
    colour=red: scarlet; cherry; burgundy
    colour=blue: navy; cobalt
    colour=clear: transparent; crystal
    colour=?: green; lilac; pink
    rim=rimless: frameless; just the lenses
    rim=half: supra; semi; bar along the top
    rim=full: framed all the way round
    made_in=Italy: Italian; Milanese
    made_in=Japan: Japanese; from Fukui
    made_in=France: French; Parisian
    made_in=Denmark: Danish; Scandi
    made_in=England: British made; home grown
    made_in=?: China; Austria
    wt_g: heaviness; grams on the nose
    rrp: price tag; outlay
    varifocal_ok: takes progressives; multifocal compatible
    spring_hinge: flexy arms; sprung sides
    photo: picture; image
  conversations: |
    open> {chat}I sat on mine at the whist drive on Tuesday and they're held together with a plaster. {find}I'd like another [brown speckly](colour=tortoiseshell) pair.
    ask:shape> {find}Like [Harry Potter's](shape=round), my granddaughter says
    offer> {ask}Would they [take my graduated lenses](varifocal_ok request)? {ask}And what are you [asking for them](rrp request)?
    offer> {find}Have you some that [weigh less](wt_g less), {chat}I get two red marks on my nose
    offer> {add}I'll have those then
    ask:lenses> {fill}The [near and far in one](lenses=varifocal)
    ask:address> {fill}[Flat 4, Laurel Court, Bude](address)
    confirm> {yes}That's it exactly

    open> {start:eye_test}The bus numbers have gone all blurry, I think I'm due to have my eyes looked at
    ask:day> {chat}Not that I've much on. {fill}[Thursday the 8th](day)?
    ask:at_home> {no}No no, I can get to you
    ask:name> {fill}[Winifred Glass](name), {chat}and I've heard all the jokes
    ask:dob> {fill}[30th April 1939](dob)

    open> {find}[titanium](mat) [rimless](rim) <[20g](wt_g below)
    list> {find}[top 3](@top) by [lowest price](rrp lowest)
    list> {ask}[pic](photo request) of [no. 2](@position)
    offer> {add}add [1](@quantity) {policy}lead time?

    open> {greet}hello {find}its for my dad, hes in a home now and he falls asleep in them and the carers arent careful so weve been through three pairs since christmas, I need ones where [the arms bend outwards](spring_hinge) and that are [hard to break](@text)
    offer> {ask}can you [put his name on the arm](@text request) {policy}and would you deliver to the home
    offer> {find}hed never wear [red](colour not)
    offer> {add}ok [two](@quantity) of those so theres a spare
    offer> {basket}whats that come to so far

    open> {policy}Is the test free at 60 or 65

    open> {find}I fancy a change, something [Dame Edna-ish that sweeps up at the corners](shape=cat-eye) in [pillar box](colour=red)
    nomatch> {find}Never mind the [colour](colour forget) then
    offer> {ask}[Where are they from](made_in request)?
    offer> {find}What else is there in [that shape](shape same)? {chat}My sister has blue ones and I won't be outdone.
    offer> {pick}Oh those are me all over

    open> {mine}You said ten days and it's been a fortnight, are my spectacles ready? The slip says [OP4471](@reference)
    done> {policy}Must I come in to have them fitted or can my son collect

    open> {compare}[Marlowe](frame) or [Bexley](frame), which is [lighter](wt_g lowest)
    offer> {ask}[Metal or plastic](mat request)?
    offer> {add}Pop the [Marlowe](frame) in, and [a pair](@quantity) of the [Wren](frame) for the car
    offer> {remove}Actually take the [Wren](frame) out again, {chat}I've just remembered the gas bill

    open> {off}Why does my television keep saying no signal

    open> {find}[steel](mat not) brings me out in sores behind the ears
    ask:colour> {find}[You choose](@asked dontcare), {chat}I'm past caring at 90
    offer> {why_this}Any reason for those in particular
    offer> {find}Something [not quite so expensive](rrp less), {chat}I shan't get the wear out of them
    propose> {unsure}Hmm. I'm in two minds.

    open> {ask}What [countries](made_in options) do your frames come from? {chat}I try not to buy from China.
    list> {find}[Made over here](made_in=England) for preference, or [Danish](made_in=Denmark or)
    list> {count}That leaves how many?
    list> {describe}Let's have a look at the [last](@position) pair

    open> {change_mine}I've a test at 10 tomorrow but the ambulance car can't come till later, would [12.30](time) be possible
    done> {thank}You are good. {policy}Will I be having those drops?

    open> {find}do u have [Ray-Bans](frame=?)
    nomatch> {find}anythin [top gun](shape=aviator) lookin then, [150](rrp at_most) tops
    offer> {ask}do they come in [gold](colour request) {policy}n can u tint them
    offer> {reject}nah next
    offer> {add}yeh bag em 😎

    open> {start:eye_test}My mother is bedbound so someone would need to [come to her](at_home), any time on [the 19th](day). She's [Mei Ling Tan](name).
    ask:time> {chat}The carers are in at 8 and again at 1. {fill}So [11](time)?
    ask:dob> {why}Is that needed? She's a bit funny about it
    ask:dob> {fill}[14/07/1935](dob) and you can get me on [07700 900547](tel)
    confirm> {fill}Sorry, the [20th](day), not the [19th](day not)
    confirm> {yes}Yes. {policy}Is there a call out charge?

    open> {help}What sort of things may I ask you?
    open> {ask}How [cheap and how dear](rrp range) do they get
    open> {find}[Sixty](rrp around) or thereabouts. {chat}I paid 12 guineas for my first pair.
    list> {list}I'll see the whole lot please

    open> {find}I wear hearing aids so I need [thin arms that won't knock against them](@text)
    offer> {ask}Do they [slide down](@text request)? {chat}The Captain ones I had did.
    offer> {find}And [nothing along the bottom of the lens](rim=half)
    offer> {recap}What have I said so far, I lose track

    open> {basket}What did I put in the trolley
    list> {remove}I only need [one](@quantity) [Professor](frame) fewer
    list> {add}and make the [Juno](frame) [three](@quantity), {chat}one for upstairs, one for down and one to lose
    list> {start:order}That's everything, I'll pay now
    ask:lenses> {fill}just [for the crossword](lenses=reading)
    ask:email> {fill}[b.okonjo@example.com](email), name is [Beatrice Okonjo](name)
    confirm> {yes}Send them off

    open> {human}Can I have the young man who served me last time

    open> {find}I am searching glasses [see through](colour=clear) and [from Japan](made_in=Japan), for my wife birthday
    offer> {ask}how many [gram](wt_g request) is? {policy}if she not like, I can return?
    offer> {find}have you [more luxury price](rrp more)? {chat}is her 70
    offer> {off}also where I buy flowers near

    open> {cancel_mine}I've found my old pair down the side of the settee so please stop the order
    done> {bye}Sorry to have troubled you, goodbye

    open> {find}Anything [green](colour=?)?
    nomatch> {ask}What [shades](colour options) are there?
    list> {find}[Navy](colour=blue) I think. {find}I don't want them [too showy](@text).
    offer> {undo}Forget I said that last thing
    offer> {restart}In fact let's begin again. {find}Plain [black](colour), [oblong](shape=rectangular).

    open> {policy}can I bring a prescription from another optician {policy}and do you reglaze old frames

    ask:time> {fill}[twenty past two](time)
    ask:name> {ask}by the way is the [Odette](frame) [sprung at the sides](spring_hinge request)
    offer> {resume}anyway back to the eye test
    ask:name> {fill}[derek o'shea](name)
    ask:tel> {stop}oh the wife says I had one in May. leave it

    open> {chat}Dispensing for a 40-bed nursing home, Kent. {find}Need [progressive-compatible](varifocal_ok) frames, [£50](rrp at_least) to [£90](rrp at_most).
    list> {ask}[Mean weight](wt_g average)?
    list> {add}[Six](@quantity) [Harris 52](frame) and [four](@quantity) [Sunday](frame).
    list> {policy}Trade discount? {policy}VAT receipt?

    open> {find}Well I had my cataracts done in the spring, both eyes, marvellous job, and now I can see myself in the mirror I've decided I'd like something that [makes me look younger](@text), but no [plastic](mat=acetate not)
    offer> {ask}Would they [suit a long face](@text request)
    offer> {find}The [rim](rim dontcare) is neither here nor there but I'd like [gilt](colour=gold)
    list> {compare}What's to choose between [Cleo](frame) and [Feather](frame)
    propose> {no}I'll come in and try them first

    open> {mine}have I got an eye test this month or did I dream it
    done> {off}and when do the clocks go back

    confirm> {no}No, that's my old house
    change> {fill}I'm at [22 Orchard Rise, Truro](address) now, {chat}we downsized in 2022
    confirm> {repeat}Read it me again
    confirm> {yes}Spot on
    done> {start:eye_test}My husband wants testing too, [Friday](day) at [3](time), [same phone number](tel same)

    open> {find}My grandson's very eco and says I should get [bamboo](mat=wood) ones
    offer> {ask}Are they [all right in the rain](@text request)? {chat}I walk the dog 2 miles a day.
    offer> {find}I'd like some with [a bit more heft](wt_g more), I can't feel light ones
    offer> {add}Those will do nicely, into the basket

    open> {change_mine}order [OP9902](@reference), I ticked the wrong box, they should be [for driving](lenses=distance)
    done> {policy}and is anti glare extra

    open> {chat}I'm getting flashes and floaters in my left eye since about 6 this morning and I've read awful things online. {human}Please get me an optician now
    open> {policy}what time do you open

    open> {count}How many [Italian](made_in=Italy) ones do you stock
    list> {find}not [round](shape not), {chat}I look like Billy Bunter
    list> {find}which is the [very lightest](wt_g lowest)
    offer> {find}and something else by the [same country](made_in same) but [cheaper](rrp less)?
    offer> {other}Mm, keep going

    open> {off}Who won the 3.15 at Kempton

    ask:at_home> {unsure}It depends how my legs are
    ask:at_home> {yes}Better say yes
    ask:tel> {fill}[01632 960194](tel). {chat}If a man answers that's the lodger.
    confirm> {yes}All right, {fill}though could it be [half ten](time)

    open> {find}I'm not against [horn](mat), in fact I'd rather like it, {chat}my father wore them
    offer> {ask}Is that [a full frame or a half](rim request), {policy}and how long's the guarantee
    offer> {remove}Take whatever I had before out, the [Bexley](frame), {add}and put this in
    offer> {basket}Read my list back

    open> {policy}If the varifocals make me giddy may I cancel and have my money back?
    open> {find}Show me ones [for a very small head](@text). {chat}They usually send me to the children's section.
    offer> {ask}What [colour](colour request) would you call that

    open> {cancel_mine}scrap my 4pm sight test, stuck in Bristol

    open> {chat}The DVLA have written to my husband because he's turned 70 and he's been hiding the letter in the shed since March, I only found it looking for string. {start:eye_test}Can you check his sight on [Monday](day)?
    ask:time> {fill}[Four](time), {chat}he's better after his nap
    ask:name> {fill}[Leopold Nwosu](name), born [8 Feb 1954](dob)
    ask:at_home> {fill}He'll [come to the shop](at_home not) if I have to drag him
    confirm> {yes}Yes. {policy}Do you tell the DVLA yourselves?

    open> {add}Send me [2](@quantity) more of the [captian](frame=Captain) same as I had before
    offer> {remove}no hang on, knock [one](@quantity) off
    offer> {start:order}now how do I send off for it
    ask:name> {fill}[Mavis Best](name)
    ask:address> {chat}I'm at my son's till the 12th so {fill}[7 Ferry Lane, Wick](address)
    ask:email> {fill}oh and they're for [long sight, the telly and that](lenses=distance)

    open> {find}I've been looking at a photograph of my mother in Paris in 1952 and she had the most elegant spectacles, and I thought why not, so have you anything [French](made_in=France) and [sort of egg shaped](shape=oval)
    offer> {ask}May I [see them](photo request)? {ask}Do they [fold up small](@text request)?
    offer> {find}I should like them [with little nose pads](@text), and any [tint of frame](colour dontcare) will do
    propose> {yes}Yes, order them, {fill}in the name of [Celeste Amory](name)

    ask:day> {fill}not [tues](day not) i have bloods, [weds](day)
    ask:dob> {fill}[21 6 58](dob)
    confirm> {no}nope {fill}its [Stephen Kaur](name) with a ph
    done> {off}know any good audiobooks

    open> {list}Show me all the [round](shape) frames.
    offer> {similar}that shape but in [titanium](mat)
    offer> {reject}Those aren't me at all.
    offer> {similar}a pair like those that [weigh less](wt_g less)

    open> {start:eye_test}my eyes need checking, is [Wednesday](day) any good
    confirm> {ask}did I give you my [date of birth](dob request), what's it showing
    done> {no}No, nothing more.

    open> {list}everything in [acetate](mat)
    offer> {reject}ugh not those {chat}I'd look like my old headmaster

    open> {similar}like the [Juno](frame) but [oval](shape)

    open> {start:eye_test}could the optician see me at [half five](time)
    propose> {no}no ta, {bye}just browsing today

    open> {human}I want a word with the optician herself

    confirm> {human}hang on, can a member of staff check this with me

hearing_centre:
  tables:
    aids:
      noun: hearing aid
      columns:
        model: [Whisper, Clarion 3, Echo Mini, Sonata, Bell, Lark Pro, Verity, Nimbus 70, Chorus, Tempo]
        style: [behind the ear, in the ear, in the canal, spectacle]
        loss_lvl: [mild, moderate, severe, profound]
        pwr: [rechargeable, disposable battery]
        shade: [beige, grey, brown, black, white]
        feat: {several: [bluetooth, telecoil, tinnitus masker, remote control, fall alert]}
        origin: [Switzerland, Denmark, Germany, United States]
        pair_price: 495..3900 £{}
        batt_hrs: 16..240 {} hours
        warranty: 1..5 {} years
        waterproof: yes/no
        about: text
  forms:
    trial:
      about: book a fitting and free trial
      slots: {model: aids, ears: [left, right, both], date: date, time: time, name: name, bringing_someone: yes/no, email: email}
    repair:
      about: send an aid for repair
      slots: {serial: code, fault: text, name: name, loan_wanted: yes/no, phone: phone}
  meanings: |
    style=behind the ear: BTE; hooks over the top; with a little tube
    style=in the ear: ITE; full shell; sits in the bowl
    style=in the canal: CIC; deep fitting; goes right down inside
    style=spectacle: built into specs; eyeglass type
    style=?: cochlear implant; bone anchored; body worn
    loss_lvl=mild: slight; a touch deaf; early stages
    loss_lvl=moderate: middling; medium loss
    loss_lvl=severe: very hard of hearing; serious loss
    loss_lvl=profound: stone deaf; next to no hearing
    pwr=rechargeable: lithium; docks overnight; plug in
    pwr=disposable battery: zinc air; size 312; button cells
    pwr=?: solar; wind-up
    shade=beige: sand; fawn; champagne
    shade=grey: silvery; slate
    shade=brown: chestnut; mocha
    shade=white: pearl; ivory
    shade=?: purple; pink; blue
    feat=bluetooth: streams calls; pairs with a tablet; wireless audio
    feat=telecoil: T switch; induction loop
    feat=tinnitus masker: for the buzzing; white noise relief
    feat=remote control: clicker; handset for volume
    feat=fall alert: tumble detection; knows if I collapse
    feat=?: translation; step counter
    origin=Switzerland: Swiss; Zurich
    origin=Denmark: Danish; Copenhagen
    origin=Germany: German
    origin=United States: American; USA
    origin=?: Korea; Britain
    pair_price: cost for two; expense
    batt_hrs: running time; life between charges
    warranty: guarantee; cover
    waterproof: survives a soaking; IP68; swim proof
  conversations: |
    open> {greet}HELLO. {chat}MY WIFE SAYS I HAVE THE TELEVISION ON 48. {find}I THINK I AM [ONLY A LITTLE BIT DEAF](loss_lvl=mild)
    ask:style> {find}ONE THAT GOES [RIGHT DOWN THE EARHOLE](style=in the canal)
    offer> {ask}[HOW MUCH](pair_price request)
    offer> {find}GOOD GRIEF. [LESS THAN THAT](pair_price less)
    propose> {yes}ALL RIGHT
    ask:ears> {fill}[THE TWO OF THEM](ears=both)
    ask:name> {fill}[NORMAN PIKE](name)

    open> {find}Mum's fingers are so bad with arthritis that she drops those tiny batteries all over the carpet and the dog ate one, so it has to be the type you [stand in a dock at night](pwr=rechargeable)
    offer> {ask}Will it [go all day](batt_hrs request)? {chat}She's up at 5.
    offer> {find}Any that [run longer](batt_hrs more) and would [tell us if she took a tumble](feat=fall alert)?
    offer> {ask}Is it [easy to put in by herself](@text request)
    offer> {start:trial}Can she have a go with it? [Saturday](date) ideally, [I'll be with her](bringing_someone)
    ask:email> {fill}[jo.castellano@example.com](email) {chat}thats me not her

    open> {policy}Do you do ear wax removal
    open> {policy}How much is that, and do I put olive oil in first

    open> {start:repair}My left one has started [whistling like a kettle](fault)
    ask:serial> {unsure}Wait while I find the magnifying glass
    ask:serial> {fill}It looks like [HX20931](serial)
    ask:loan_wanted> {yes}Oh I must, {chat}I've a christening on Sunday
    ask:phone> {why}There's no use telephoning me, I can't hear it. Why do you ask?
    ask:phone> {fill}Then have my niece's, [07700 900763](phone)
    confirm> {yes}Correct

    open> {find}Audiogram shows [severe](loss_lvl) bilateral. [BTE](style=behind the ear) with [T-coil](feat=telecoil), please.
    list> {compare}Compare [Clarion 3](model) with [Nimbus 70](model) on [guarantee](warranty request).
    list> {ask}[Country of manufacture](origin request) for the [first](@position)?
    offer> {pick}We'll go with that.

    open> {off}How do I get subtitles on Netflix

    open> {find}I get this [dreadful ringing](feat=tinnitus masker) day and night, {chat}thirty years in the shipyard did it
    offer> {why_this}Why's that one any better than the rest
    offer> {ask}Can I [sleep in it](@text request) {ask}and [shower in it](waterproof request)
    offer> {other}Let me see a different make
    propose> {no}Not yet, I want to talk to my lad

    open> {mine}I posted my aid to you on the 2nd, is it mended? Ticket [R-5518](@reference)
    done> {chat}It's very lonely without it. {policy}How long do repairs take as a rule?

    open> {ask}What [colours](shade options) do they do
    list> {find}Something to match my hair, which is [silver](shade=grey) these days
    offer> {find}and [so small nobody will notice](@text)
    offer> {find}I don't hold with [bluetooth](feat not), {chat}I haven't even got a computer
    offer> {describe}Tell me a bit more

    open> {find}i want to [take calls off my iphone](feat=bluetooth) thru them, [2 grand](pair_price at_most) max
    offer> {ask}r they ok [in the pool](waterproof request) {policy}also do u do 0% finance
    offer> {find}any w a [longer guarentee](warranty more)
    offer> {start:trial}cool ill try em, [weds](date) [5.15](time)
    ask:bringing_someone> {no}just me
    confirm> {fill}[right](ears) ear only btw not [both](ears not)

    open> {human}I can't be doing with typing. Is there someone I can see face to face or talk to

    open> {find}Have you the [Phonak Paradise](model=?)? {chat}A chap at Rotary has them.
    nomatch> {find}Something else [Swiss](origin=Switzerland), then.
    list> {find}The [best you've got, hang the expense](pair_price highest)
    offer> {ask}What [gadgets](feat request) does it come with?
    offer> {find}Is there one for the [same degree of deafness](loss_lvl same) in [chocolate](shade=brown)?

    open> {cancel_mine}The hospital has come up with a pair after 14 months so I won't be coming for my fitting
    done> {thank}Thank you for your trouble all the same

    open> {chat}I don't really know where to start, Dad won't admit anything's wrong and he just sat there at my brother's 50th not joining in and it broke my heart. {find}Is there one that's [good in a noisy room](@text)?
    ask:loss_lvl> {find}we [have no idea, any](@asked dontcare)
    list> {ask}what do people [normally spend](pair_price average)
    list> {find}ok no more than [1500](pair_price at_most), {chat}we're splitting it 3 ways
    offer> {policy}What if he refuses to wear it, can it go back?

    open> {help}Explain to me how this works please

    open> {find}I want to hear the vicar, they have [a loop in church](feat=telecoil)
    ask:pwr> {find}I'd sooner [the little throwaway ones](pwr=disposable battery), {chat}we get power cuts
    offer> {ask}How long is it [covered if it goes wrong](warranty request)
    offer> {repeat}Beg pardon?
    offer> {find}I should want [three years](warranty at_least) at the least

    ask:date> {fill}[The first of next month](date), {chat}when my pension's in
    ask:time> {fill}oh and it's the [Sonata](model) I want to try rather than the [Bell](model not)
    ask:time> {fill}[Quarter to eleven](time)
    ask:bringing_someone> {policy}Is it better if I do?
    ask:bringing_someone> {yes}Then I'll ask Phyllis
    confirm> {yes}Lovely

    open> {count}how many will do for someone who's [deaf as a post](loss_lvl=profound)
    list> {list}lets see them all
    list> {compare}which of [Verity](model) and [Tempo](model) [holds its charge better](batt_hrs highest)

    open> {off}Is it true bananas are bad for your kidneys

    open> {change_mine}I am booked for Monday but there is a train strike. [Wednesday](date) at the [same hour](time same)?
    done> {policy}Which is your nearest station, {policy}and is it far to walk

    open> {find}My grandmother she wear always glasses, is possible the aid is [inside the glasses](style=spectacle)?
    offer> {ask}it have [remote](feat=remote control request)? {ask}and the [instruction is in Portuguese](@text request)?
    offer> {find}ok the [type](style forget) is not important, only [simple to use](@text)
    offer> {start:trial}we want to test, she is [Maria da Luz Pereira](name)
    ask:ears> {fill}the [left](ears), {chat}the other is good

    open> {find}Do any run on [sunlight](pwr=?)
    nomatch> {undo}Ignore that, silly question
    open> {find}I'm forever [forgetting and getting in the bath with them](waterproof)
    offer> {find}not [flesh coloured](shade=beige not), {chat}they look like chewing gum
    offer> {recap}Just run through what I've asked for

    open> {start:repair}Serial [ZK7740B](serial), [no output after charging](fault), client [Gwendolyn Achebe](name). No [loaner](loan_wanted not) required.
    ask:phone> {fill}Ward desk: [0113 496 0870](phone)
    confirm> {no}One correction.
    change> {fill}Serial is [ZK7740D](serial).
    confirm> {yes}Proceed. {bye}Bye.

    open> {policy}Am I allowed to call off the trial if I don't get on with them
    open> {policy}And is the hearing test itself free?

    open> {find}I played second violin for forty years and the pair I've got now make the orchestra sound like a tin of bees so I'm after something [that does justice to music](@text), [German](origin=Germany) perhaps
    offer> {ask}How does it [cope with wind](@text request) out of doors?
    offer> {find}The [colour](shade dontcare) is of no consequence. {find}What's [a step up in price](pair_price more)?
    offer> {unsure}I shall have to sleep on it

    open> {mine}Which day did we say for my fitting
    done> {change_mine}Please add that [my daughter is coming along](bringing_someone)
    done> {off}She's driving from Carlisle, are there roadworks on the M6

    open> {ask}[Shortest and longest](batt_hrs range) battery life?
    open> {find}Over [30 hours](batt_hrs above). Not [American](origin=United States not).
    list> {find}[Two](@top) [most affordable](pair_price lowest).
    list> {restart}Clear that, different patient. {find}[Moderate](loss_lvl), [ITE](style=in the ear).

    ask:fault> {fill}well it [went through the washing machine](fault), {chat}it was in his cardigan and I didn't check, I feel awful
    ask:name> {policy}will that be covered or have I voided it
    ask:name> {stop}then don't book it in, I'll try the house insurance first
    open> {resume}no actually carry on with it, he can't be without
    ask:name> {fill}[sunil rao](name)

    open> {chat}My friend Beryl has the Whisper and it's always dropping out. {find}So any but the [Whisper](model not).
    ask:loss_lvl> {find}The nurse said I was [about halfway](loss_lvl=moderate)
    offer> {ask}Does that [go behind or inside](style request)? {chat}I've only small ears.
    offer> {find}I'd like [a clicker for the volume](feat=remote control) {find}and under [a thousand](pair_price below)
    offer> {other}What's the next one along

    open> {human}complaint. manager. now

    open> {ask}Does the [Lark Pro](model) [plug in or take batteries](pwr request)?
    offer> {ask}And [how bad can your hearing be](loss_lvl request) for it? {chat}Mine's gone right down since the flu in January.
    offer> {find}Show me another with [that same sort of power](pwr same), [white](shade) or [black](shade or)
    list> {pick}I like the sound of the [Chorus](model), ha ha

    open> {cancel_mine}Withdraw repair [R-0046](@reference), it was only wax in the tube
    done> {no}No that's all {bye}night night

    open> {find}something in the region of [£1,200](pair_price around) that [doesn't whistle when I'm hugged](@text)
    offer> {start:trial}I could come [Tuesday](date) at [ten](time), the name's [Hazel Wood](name)
    ask:email> {chat}Now let me get this right, my son set it up in 2015. {fill}[hazelwood44@example.com](email)
    confirm> {unsure}Hang on there's somebody at the door
    confirm> {chat}Only a parcel for number 6. {yes}Yes that's fine.

    open> {off}Can you put me through to the council

    open> {greet}Afternoon. {policy}Do you visit care homes, {chat}my aunt's at The Limes in Otley
    open> {find}She needs one that's [hard to lose](@text), {chat}she's on her third
    offer> {ask}Is it [a bright colour](shade request)? {policy}And do you insure against loss?
    offer> {find}I'd take a [shorter warranty](warranty less) frankly

    open> {mine}has the loan aid been sent out? nothing came this morning
    done> {thank}ok thanks for checking

    open> {start:repair}I don't know what I've done, I was changing the little filter like the lady showed me in April and now [the tube has come off in my hand](fault) and I can't get it back, can somebody put it right
    ask:serial> {fill}[b 4 4 1 9 0](serial) {chat}or that might be an 8
    ask:loan_wanted> {no}I'll manage with the one ear
    ask:name> {fill}Reverend [Paul Ibekwe](name), [01632 960207](phone)
    confirm> {yes}Amen to that

    open> {find}My husband farms and he's out in all weathers with the sheep and he sweats terribly under his cap, so whatever he has must [stand getting wet](waterproof) and be [tough enough for outdoor work](@text)
    offer> {ask}[Who makes it, what country](origin request)? {ask}And [what would two set us back](pair_price request)?
    offer> {start:trial}He'd better borrow a set then, [each ear](ears=both)
    ask:date> {chat}We're lambing until the 20th. {fill}[April 25](date).
    ask:time> {fill}[2 in the afternoon](time)
    ask:name> {fill}[Iolo Rees](name) and [he'll be on his own](bringing_someone not)
    confirm> {yes}Aye, {fill}but best say [three](time)

    ask:model> {fill}the [echo mini](model) i think it was called
    ask:ears> {fill}only my [left](ears) {chat}had mumps at 7
    ask:email> {fill}[t_mbeki@example.com](email)
    confirm> {no}days wrong
    change> {fill}[16th](date)

    open> {policy}Is there VAT on hearing aids? {policy}And are the batteries thrown in?
    open> {off}What's the postage to Canada these days

    open> {list}Read me out all the [in the ear](style) models.
    offer> {similar}One like it where the [battery goes longer](batt_hrs more).
    offer> {reject}I shan't have that one. {chat}Far too fiddly.
    offer> {similar}Have you a near match that [costs less](pair_price less)?

    open> {start:trial}I'd like to try them for myself on [Monday week](date).
    confirm> {ask}Which [ear](ears request) have you written down?
    done> {no}No dear, that's the lot.

    open> {list}All those for [severe](loss_lvl) loss, please.
    offer> {similar}Much the same, with a [longer guarantee](warranty more).
    offer> {reject}Take that one off the table.

    open> {similar}My friend has the [Sonata](model). Anything akin to it?

    open> {start:trial}Could I call in at [eleven](time) and have a listen?
    confirm> {ask}Tell me the [hour](time request) once more.

    open> {human}Is there a living soul I can write to?

foot_care:
  tables:
    services:
      noun: treatment
      columns:
        service: [Tidy Up, Full Works, Fresh Start, Corn Clinic, Swift Clear, Nail Rescue, Step Right, Diabetic Review, Comfort, Heel Heal]
        problem: [toenails, corns, verruca, fungus, ingrown nail, cracked skin, fallen arches]
        done_by: [assistant, podiatrist, surgeon]
        where: [clinic, home, day centre]
        area: {several: [Ludlow, Leominster, Tenbury, Knighton, Bromyard]}
        mins: 15..90 {} mins
        chg: 18..340 £{}
        rpt_wks: 4..26 {} weeks
        diab_safe: yes/no
        local_anaes: yes/no
        next_free: date
        details: text
  forms:
    booking:
      about: book a foot treatment
      slots: {service: services, date: date, time: time, client: name, postcode: code, blood_thinners: yes/no, phone: phone}
  meanings: |
    problem=toenails: clipping; can't reach to cut them; overgrown claws
    problem=corns: hard lump on the toe; heloma; like walking on a pebble
    problem=verruca: plantar wart; caught at the baths
    problem=fungus: athlete's foot; onychomycosis; mouldy nail
    problem=ingrown nail: ingrowing; edge digging in
    problem=cracked skin: fissures; split heels; dry and flaky
    problem=fallen arches: flat feet; overpronation; dropped instep
    problem=?: bunions; chilblains; hammer toe
    done_by=assistant: helper; foot care aide; junior
    done_by=podiatrist: chiropodist; HCPC registered practitioner
    done_by=surgeon: consultant; someone who operates
    done_by=?: reflexologist; district nurse
    where=clinic: at your premises; your rooms; the practice
    where=home: domiciliary; in my front room; house call
    where=day centre: at the lunch club; seniors' drop-in
    where=?: hospital ward; workplace
    area=Leominster: Lemster
    area=Knighton: Tref-y-clawdd; over the Welsh border
    area=Tenbury: Tenbury Wells
    area=?: Hereford; Shrewsbury; Kington
    mins: how long it takes; length of a session
    chg: cost; what I owe; rate
    rpt_wks: interval; how often; gap between visits
    diab_safe: ok with diabetes; suitable on metformin
    local_anaes: numbing; toe frozen; injection first
    next_free: earliest opening; availability
  conversations: |
    open> {find}I [can't get down to my feet to cut them](problem=toenails) any more, {chat}my husband used to do it
    ask:area> {find}Just outside [Ludlow](area)
    offer> {ask}[How often](rpt_wks request) should I have it done? {ask}And what do I [give her](chg request)?
    offer> {find}Could it be [in my own sitting room](where=home)
    propose> {yes}Oh yes do
    ask:postcode> {fill}[SY8 9ZZ](postcode), {chat}it's the bungalow with the green gate
    ask:blood_thinners> {yes}I'm on apixaban, yes
    confirm> {yes}Thank you that's right

    open> {greet}Hi there {find}so I went to see Dad on Sunday and got his socks off for the first time in I don't know how long and his nails are [thick and yellow and crumbling](problem=fungus) and he's [diabetic](diab_safe) and I feel terrible
    offer> {ask}[whats the soonest](next_free request) {policy}and should I be taking him to A&E instead
    offer> {ask}[who actually does it](done_by request), are they qualified
    offer> {find}I'd rather a proper [chiropodist](done_by=podiatrist)
    offer> {start:booking}book that for [Emrys Vaughan](client) please
    ask:date> {fill}[day after tomorrow](date)

    open> {policy}Do you take cheques

    open> {find}[wart on sole](problem=verruca), [tenbury](area), under [30 min](mins below)
    offer> {ask}can i [swim after](@text request)
    offer> {find}[quicker](mins less)? {chat}only get 40 for lunch
    offer> {start:booking}[fri](date) [12:10](time) [Jas Dhillon](client)
    ask:blood_thinners> {no}nope
    confirm> {yes}👍

    open> {mine}Is the foot lady coming today? I've had my bowl of water ready since nine
    done> {chat}Oh it's Wednesday, I thought it was Thursday. {thank}Thanks love.

    open> {compare}What do I get with the [Full Works](service) that I don't with the [Tidy Up](service)?
    list> {ask}If I have one and Albert has the other what's it [all told](chg total)
    list> {policy}Is it any less for two in the one house
    list> {pick}We'll say the [Tidy Up](service)

    open> {off}Where can I get a battery for my doorbell

    open> {find}The side of my big toe is red and throbbing where [the nail's growing into it](problem=ingrown nail)
    offer> {ask}Do they [freeze it first](local_anaes request)? {chat}I'm a terrible coward.
    offer> {ask}Would I be [able to walk the next day](@text request)
    offer> {find}Is there a way without [the needle](local_anaes not)
    nomatch> {undo}Oh well, put it back how it was
    propose> {unsure}I'm plucking up courage

    open> {ask}Which [towns](area options) do you get round to?
    list> {find}I'm in [Clun](area=?)
    nomatch> {find}I could get a lift to [Knighton](area) or [Ludlow](area or). {chat}Mrs Price goes in on market day.
    list> {count}How many things do you do there

    open> {change_mine}Could the girl come at [2](time) and not [11](time not), I've the optician in the morning
    done> {policy}Does she bring her own towel

    open> {find}do you do anything for [bunions](problem=?)
    nomatch> {ask}what [complaints](problem options) do you treat
    list> {find}well my [heels are all split](problem=cracked skin) too
    offer> {find}anything [kinder to the purse](chg less), {chat}ive only 25 till pension day
    offer> {why_this}whys it come up with that

    open> {chat}Activities coordinator, Teme View, 18 members. {find}What can you deliver [at our lunch club](where=day centre) in [Lemster](area=Leominster)?
    list> {ask}[Average slot length](mins average)? {policy}Do you carry your own insurance?
    list> {find}[20 minutes](mins at_most) maximum per head. [Who does it](done_by dontcare) is up to you.
    offer> {start:booking}Reserve [3 June](date) from [10am](time), under [Paulette Francis](client).
    ask:phone> {fill}[01632 960555](phone)
    confirm> {yes}Agreed.

    open> {human}Could Sandra give me a tinkle when she's free

    open> {find}It feels like a stone in my shoe, a [hard lump on my little toe](problem=corns)
    ask:where> {find}[Either's fine](@asked dontcare), I'm still driving
    offer> {ask}[How long will I be there](mins request)? {chat}The car park's only an hour.
    offer> {find}Is there one that [keeps it away longer](rpt_wks more)
    offer> {other}Any other way of doing it

    ask:client> {fill}It's [Ivy Green](client). {chat}Miss.
    ask:blood_thinners> {why}Whatever has that to do with feet
    ask:blood_thinners> {unsure}I'd have to look at the packet
    ask:blood_thinners> {no}No, it's only for blood pressure
    ask:postcode> {fill}I think it's [HR6 0QQ](postcode)
    confirm> {repeat}I missed that, the kettle was going

    open> {cancel_mine}I'm sorry to say my mother passed away on the 4th, so please take her off your round.
    done> {policy}Is there anything owing that we'd need to settle, how do we pay?

    open> {find}My wife has dementia and kicks out so I need whatever is [calm and unhurried](@text), [at the house](where=home)
    offer> {find}Something with [more time allowed](mins more) would be safer
    offer> {ask}Can it be [done with her lying in bed](@text request)? {policy}And could it be the same person each visit?
    offer> {describe}What exactly do they do

    open> {off}whats a 5 letter word for tired
    open> {help}ok what CAN u do

    open> {find}Doctor says I have [flat feet](problem=fallen arches), I am postman, 12 mile every day
    offer> {ask}it [include the insoles](@text request)?
    offer> {find}I can pay until [200](chg at_most)
    offer> {start:booking}please appointment, [Tomasz Bielak](client), [07700 900420](phone)
    ask:date> {fill}[Saturday](date) {chat}other days I finish 3
    ask:time> {fill}[9 and half](time)

    open> {policy}Should I take my nail varnish off? {policy}And may the dog stay in the room?

    open> {find}I'd like a bit of a treat, something [with a massage](@text), {chat}I'm 75 on Friday
    offer> {ask}Do you come out to [Bromyard](area request) for that
    offer> {find}Go on, what's the [dearer](chg more) one
    offer> {pick}I'll spoil myself and say that one

    open> {list}Can I just have a list of everything
    list> {find}Take off the ones with the [consultant](done_by=surgeon not), {chat}it's not as bad as that
    list> {find}and the [three](@top) [shortest](mins lowest)
    list> {compare}Is [Comfort](service) [less money](chg lowest) than [Fresh Start](service)?
    list> {recap}Hang on, what have I ruled out?

    confirm> {no}You've got the wrong one down
    change> {fill}[Heel Heal](service), not [Nail Rescue](service not)
    confirm> {yes}Yes, {fill}and put [I am on warfarin](blood_thinners), I forgot
    done> {start:booking}My sister would like doing as well at the [same address](postcode same) on the [same day](date same)
    ask:client> {fill}[Nora Flynn](client)

    open> {mine}Checking on [FC-318](@reference) for a client, what time is it?
    done> {change_mine}Shift it to [the 27th](date), she has dialysis.

    open> {find}I won't have strangers [in the house](where=home not) since the business with the roofers
    ask:problem> {find}Only [a trim](problem=toenails)
    offer> {find}About [twenty five pounds](chg around) is what I used to pay in Kidderminster
    offer> {ask}Is it [all right for someone on insulin](diab_safe request), {ask}and [when's the first gap](next_free request)
    propose> {no}No that's too far off

    open> {off}Do you think I should get a cat

    open> {ask}What's the [bottom and top](chg range) of your prices
    open> {find}I was told to ask for the [Medi-Pedi](service=?)
    nomatch> {restart}Oh let's start afresh. {find}Something for [athlete's foot](problem=fungus) that [doesn't use harsh chemicals](@text).
    offer> {find}What else is there for the [same trouble](problem same)

    ask:time> {ask}Before I pick, does [Swift Clear](service) [sting](@text request)?
    offer> {resume}Right, on with the booking
    ask:time> {fill}After my dinner, say [half one](time)
    ask:phone> {stop}Oh dear I've come over tired. Let's drop it for today.
    open> {bye}God bless

    open> {chat}I had a lovely girl called Bethan in Knighton for 9 years but she's gone to have twins. {find}I like to be seen every [six weeks](rpt_wks at_most) or sooner and [I'll come to you](where=clinic).
    list> {describe}What's the [middle](@position) one
    offer> {ask}[Where's that held](where request)? {policy}Are there steps?
    offer> {find}Drop the [six weeks](rpt_wks forget) idea, {find}I'd like one where they [check the circulation](@text)

    open> {policy}What happens if I forget and I'm out when she calls, could I cancel on the day
    open> {cancel_mine}Well to be safe cross out next Tuesday's
    done> {off}Have you a number for a window cleaner

    open> {find}Mum is so ticklish and embarrassed about her feet that she's put this off for two years and I've finally got her to agree, so before she changes her mind what's free by [Friday](next_free at_most)
    offer> {find}she doesn't need [anaesthetic](local_anaes dontcare) one way or the other, just [something discreet](@text)
    offer> {other}hmm is there anything else {chat}shes pulling a face
    offer> {start:booking}quick, that one, [tomorrow](date), {chat}before she goes back to Leeds
    ask:client> {fill}[fatima bibi](client)
    confirm> {yes}yes!! {thank}thank you so much

    open> {human}Is this a machine? I want a human being.

    open> {chat}I walked Offa's Dyke in 1976 and never had a blister. {find}Now I want something [for the burning at night](@text).
    ask:done_by> {find}The [junior](done_by=assistant) will do, I'm not proud
    offer> {ask}[What's it meant to cure](problem request), {policy}and do I need a note from the doctor
    offer> {find}Another at [the same price](chg same) perhaps?

    open> {mine}did my daughter book me in, she said she would, name of Pugh
    done> {policy}and will you ring before you set off

    open> {start:booking}I'm writing on behalf of the gentleman next door who has nobody, and I noticed when I took his paper in that he's cut the ends off his slippers, so could someone do a [Tidy Up](service) for him
    ask:client> {fill}Mr [Cyril Waters](client), {chat}he's 94
    ask:date> {fill}Any time [next Wednesday](date), well, say [10](time)
    ask:blood_thinners> {unsure}I really couldn't tell you
    ask:postcode> {fill}Same street as me, [WR15 0ZX](postcode)
    ask:phone> {fill}Better ring me, [07700 900871](phone), {chat}he never picks up
    confirm> {yes}That's the ticket

    open> {find}Podiatry referral from the practice nurse: patient has neuropathy so must be [suitable for type 2](diab_safe), seen [on your premises](where=clinic).
    offer> {ask}[Recall interval](rpt_wks request)? {ask}Is a [written report provided](@text request)?
    offer> {find}Anything [available earlier](next_free less)?
    propose> {yes}Book it. {fill}[Anjali Menon](client), not [anticoagulated](blood_thinners not).
    ask:time> {fill}[14:40](time)

    ask:service> {fill}the [corn clinic](service) one
    ask:date> {fill}i said [monday](date not) but thats wash day so [tuesday](date)
    ask:postcode> {why}im coming to you so why do you want that
    ask:postcode> {fill}[LD7 9XY](postcode)
    confirm> {yes}thatll do nicely

    open> {find}I've had this [plantar wart](problem=verruca) since the Jubilee and tried the paint and the duct tape and even a banana skin that my sister read about, and I'm ready for [whatever is strongest](@text)
    offer> {ask}Is that [the surgeon](done_by=surgeon request)? {ask}What's [the charge](chg request)?
    offer> {chat}I could have a week in Tenby for that. {find}[Cheaper](chg less), please.
    offer> {off}Is Tenby nice in September
    open> {policy}Do you sell gift vouchers, {chat}it would solve Christmas
    open> {policy}And do you work evenings

    open> {list}all treatments for [corns](problem)
    offer> {similar}similar but [quicker](mins less)
    offer> {reject}no I'm not having that done
    offer> {similar}the equivalent with a [podiatrist](done_by)

    open> {start:booking}can someone look at my feet on [the 9th](date)
    confirm> {ask}what [date](date request) am I in
    done> {no}that'll do me

    open> {list}what's the complete list for a [verruca](problem)
    offer> {reject}not that, {chat}sounds agony

    open> {similar}like [Heel Heal](service) but [not as dear](chg less)

    open> {start:booking}squeeze me in [friday](date) [9.30](time)?
    offer> {bye}right, that's all I wanted to know

    open> {human}can the chiropodist call me back

    nomatch> {human}then let me ask someone at the clinic
