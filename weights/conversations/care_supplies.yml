# A chemist's counter medicines, a shop of daily living aids, and a mobility showroom that sells and hires.
chemist:
  tables:
    medicines:
      noun: medicine
      columns:
        product: [Calmex, Night Owl, Settle, Broncho 8, Flexigel, Clear Day, Regular, Dermasoothe, Paramax 500, Optidew, Honeywell Linctus]
        for: [pain, cough, hay fever, indigestion, constipation, insomnia, dry eyes, rash]
        form: [tablet, syrup, cream, drops, spray, powder]
        flav: [mint, orange, blackcurrant, honey, unflavoured]
        contains: {several: [lactose, gelatine, alcohol, sugar, caffeine, aspirin]}
        min_age: 1..18 {} years
        pack_qty: 8..96 {} doses
        price: 1..19 £{}
        drowsy: yes/no
        preg_ok: yes/no
        pil: url
        description: text
  forms:
    order:
      about: order medicines
      basket: true
      slots: {item: medicines, name: name, how: [collection, van delivery, post], day: date, phone: phone}
    flu_jab:
      about: book a flu jab
      slots: {day: date, time: time, name: name, age: integer, egg_allergy: yes/no}
  meanings: |
    for=pain: headache; analgesic; aching joints; lumbago
    for=cough: chesty; tickle in the throat; hacking
    for=hay fever: pollen; antihistamine; summer sneezing
    for=indigestion: heartburn; antacid; dyspepsia
    for=constipation: laxative; blocked up inside; can't go
    for=insomnia: sleepless nights; sleep aid; wide awake at 3
    for=dry eyes: artificial tears; scratchy eyes
    for=rash: hives; red itchy skin; prickly heat
    for=?: diarrhoea; head lice; cold sores
    form=tablet: pills; caplets
    form=syrup: liquid; off a spoon; elixir
    form=cream: ointment; lotion; topical
    form=spray: spritz; mist; aerosol
    form=powder: sachets; granules
    form=?: suppository; patch; lozenge
    flav=mint: peppermint; menthol; spearmint
    flav=orange: citrus; tangerine
    flav=blackcurrant: like Ribena; cassis
    flav=unflavoured: tasteless; plain
    flav=?: strawberry; aniseed; banana
    contains=lactose: milk sugar; dairy
    contains=gelatine: animal gelling agent; pork derivative
    contains=alcohol: ethanol; booze
    contains=caffeine: stimulant; what's in coffee
    contains=aspirin: salicylate; acetylsalicylic acid
    contains=?: gluten; peanut oil
    min_age: youngest it suits; age limit
    pack_qty: how many in the box; size of pack
    price: cost; what's to pay
    drowsy: sedating; makes you dopey
    preg_ok: safe when expecting; fine for mums to be
    pil: leaflet; instructions online
  conversations: |
    open> {greet}Morning dear. {find}I've been [barking like a seal](for=cough) for a week, {chat}I caught it off the great-grandchildren
    ask:form> {find}Something [I can take off a spoon](form=syrup)
    offer> {ask}Is there [sugar](contains request) in it? {chat}I have to be careful.
    offer> {find}Then one with no [sugar](contains=sugar not)
    offer> {add}I'll take [a bottle](@quantity)
    offer> {start:order}That's my lot, ring it up
    ask:how> {fill}Could [your driver drop it round](how=van delivery)
    ask:name> {fill}[Elsie Pound](name)

    open> {find}[antihistamine](for=hay fever), i drive a lorry so cant be [sleepy](drowsy not)
    offer> {ask}[how many in a box](pack_qty request)
    offer> {find}[bigger box](pack_qty more)?
    offer> {add}[3](@quantity) of them

    open> {chat}I'm sorry to message so late, I've been on the internet for two hours and frightened myself silly. {find}My daughter is [five months gone](preg_ok) and has awful [burning after meals](for=indigestion)
    offer> {ask}is it definitely [ok with iron tablets](@text request) {ask}and can I [read the leaflet](pil request)
    offer> {find}she's gone right off [peppermint](flav=mint not)
    offer> {human}I think I'd feel better hearing it from the pharmacist

    open> {policy}Are you open on Boxing Day

    open> {start:flu_jab}It's that time of year again, I'd like my winter injection
    ask:day> {fill}[Friday](day), {chat}I'm in town for the fish van anyway
    ask:time> {fill}About [five past ten](time)
    ask:age> {fill}I shall be 80 in May so [79](age)
    ask:egg_allergy> {no}Heavens no, {chat}I have one every morning
    ask:name> {fill}[Rosalind Achterberg](name)
    confirm> {yes}Just so

    open> {find}This is a bit delicate. [I haven't been for four days](for=constipation).
    offer> {ask}[How quickly does it work](@text request)? {chat}I've a coach trip on the 9th.
    offer> {find}I'd like something [gentle](@text) that you [stir into water](form=powder)
    offer> {add}Put that by for me, {policy}and does it come in a plain bag

    open> {mine}Has my parcel gone out? It's [CH20417](@reference)
    done> {change_mine}Could it come [Thursday](day), I'm at the eye hospital Wednesday

    open> {compare}Is [Calmex](product) or [Paramax 500](product) [better value](price lowest)
    offer> {ask}[What age](min_age request) can you give it from
    offer> {add}[Two packets](@quantity) then, and [one](@quantity) [Flexigel](product)
    offer> {basket}What have I got now?
    list> {remove}I'll do without the [Flexigel](product)

    open> {off}Has the post office moved

    open> {find}my knees [ache something chronic](for=pain) but I've got an ulcer so [aspirin](contains not) is out
    offer> {find}is there one you [rub in](form=cream) instead
    offer> {ask}does it [smell](@text request), {chat}the last one cleared a pew
    offer> {find}something [a few bob less](price less)
    offer> {pick}that'll be the one

    open> {find}Do you keep [Benylin](product=?)?
    nomatch> {ask}What [flavours](flav options) do your mixtures come in
    list> {find}[Cherry](flav=?) is the only one he'll take
    nomatch> {find}Try [Ribena sort of taste](flav=blackcurrant), he's [six](min_age at_most)

    open> {policy}Can you put my tablets in one of those weekly trays {policy}and is there a charge for it

    open> {find}Since Harold went I [lie awake till all hours](for=insomnia) listening to the World Service and the doctor won't give me anything, so I wondered if you had something [herbal](@text)
    offer> {ask}Is it [habit forming](@text request)?
    offer> {why_this}And why do you suggest that over the others
    offer> {other}I'd like to hear of another
    propose> {no}I'll try cocoa one more night

    open> {add}[10](@quantity) x [Dermasoothe](product), [5](@quantity) x [Optidew](product). {chat}For the Beeches, ground floor stock cupboard.
    list> {remove}Less [2](@quantity) of the [Optidew](product).
    list> {start:order}Checkout. [Sister Agnes Mwangi](name), [we'll send a porter](how=collection), [tomorrow](day).
    ask:phone> {fill}[0121 496 0733](phone)
    confirm> {yes}OK. {policy}Can it go on account?

    open> {help}I pressed something and this box came up. What is it for?

    open> {find}We are Muslim so no [gelatine](contains=gelatine not) and no [alcohol](contains=alcohol not) please, is for my father [head is hurting](for=pain)
    offer> {ask}it [make him sleep](drowsy request)?
    offer> {find}he cannot swallow [the pill](form=tablet not)
    nomatch> {recap}what I told you until now?

    open> {cancel_mine}The surgery did my flu jab while I was in for my ears so you can give my slot to someone else
    done> {off}Do you know when the mobile library comes

    open> {count}How many things have you for [eyes that feel full of grit](for=dry eyes)
    list> {find}The [least costly](price lowest) [couple](@top)
    list> {describe}What's the [first](@position) like
    offer> {ask}Is the [bottle easy to squeeze](@text request)? {chat}I've no grip in my right hand.
    offer> {add}Go on, add it

    ask:name> {fill}[will power](name) {chat}blame my parents
    ask:age> {why}whats it matter how old i am
    ask:age> {fill}[66](age)
    ask:egg_allergy> {yes}yeah they make my lips swell
    confirm> {fill}can we do [half 4](time) instead of [4](time not)
    confirm> {yes}sorted

    open> {policy}What do I do with a carrier bag of my late wife's medicines

    open> {find}I've [come out in red blotches](for=rash), {chat}I think it's the orange washing powder my daughter bought
    ask:form> {find}[Whatever you think](@asked dontcare)
    offer> {find}Not above [five pounds](price at_most) though
    offer> {repeat}What was it called again?
    offer> {unsure}Let me see if I've any left in the cabinet

    open> {ask}What [ailments](for options) do you have things for
    list> {find}nothing for [the runs](for=?)?
    nomatch> {restart}never mind, clean slate. {find}something for [trapped acid](for=indigestion)
    offer> {find}any [taste](flav dontcare), i dont mind which, {find}and [milk](contains=lactose not) upsets me

    open> {basket}Did the cough stuff go in or not
    list> {add}Make the [Broncho 8](product) up to [four](@quantity)
    list> {undo}Oops no, undo that
    list> {start:order}I'm ready to send it
    ask:day> {unsure}Just a mo
    ask:day> {fill}[Monday](day) and [by Royal Mail](how=post)
    ask:phone> {stop}Oh my son's just walked in with some. Abandon ship.

    open> {mine}what time did I say for the flu thing
    done> {policy}do I have to sit and wait after

    open> {ask}What's the [usual sort of price](price average) for [pollen](for=hay fever) remedies
    list> {find}One that [squirts up the nose](form=spray), or [drops](form or)
    list> {compare}How does [Clear Day](product) stack up against the [second](@position)
    offer> {find}Is there another [that comes the same way](form same) but [for younger children](min_age less)

    open> {off}My boiler's making a knocking noise, what should I do

    open> {find}I actually [want it to knock me out](drowsy), I've been up three nights with this [tickle](for=cough) and I've to give a eulogy on Tuesday in front of sixty people
    offer> {ask}Can I [have a sherry with it](@text request)? {ask}And [what's the damage](price request)?
    offer> {add}Yes, one of those
    propose> {yes}Please. {fill}[I'll call in for it](how=collection) [today](day).
    confirm> {no}The number's wrong
    change> {fill}[01632 960338](phone)

    open> {human}Is Mr Patel in? I'd like him, he knows my tablets

    open> {start:flu_jab}can i get mum in for the flu vaccine, shes [87](age), [Lucia Ferrante](name), no [problem with eggs](egg_allergy not)
    ask:day> {policy}can she have the covid one at the same time
    ask:day> {ask}oh and is [Settle](product) [chewable or a liquid](form request)
    offer> {resume}right back to mums jab
    ask:day> {fill}[sat](day) [11.30](time)
    done> {start:flu_jab}might as well do me too, [same time](time same) [same day](day same)

    open> {list}Show me everything on the shelf
    list> {find}only packs of more than [30](pack_qty above)
    list> {find}and not [Regular](product not), {chat}it did nothing for me in 2020 and I don't suppose it's improved
    list> {ask}What's the [smallest and biggest](pack_qty range) pack there

    open> {policy}Once I've ordered, is it possible to cancel? {policy}How much is delivery?
    open> {change_mine}Only I've one on order and I'd now rather [fetch it](how=collection)
    done> {thank}That's kind. {bye}Bye bye.

    open> {find}Something for [backache](for=pain) that [lasts right through the night](@text). {chat}I lifted a bag of compost, 40 litres, silly of me.
    offer> {ask}[What's in it](contains request)? {chat}Coffee gives me palpitations.
    offer> {find}So nothing with [a stimulant](contains=caffeine not), {find}and a [smaller pack](pack_qty less), I only want a few
    offer> {other}What else might do
    offer> {remove}and take the [Night Owl](product) off my list while you're there

    open> {off}Tell me a joke, I could do with one

    open> {find}need something [thats ok while breastfeeding](@text) for [sneezing and streaming eyes every june](for=hay fever)
    offer> {ask}and [if i was pregnant again](preg_ok request)? {chat}not that i am, god, shes only 4 months
    offer> {find}[price](price dontcare) doesnt matter, just want one thats [once a day](@text)

    open> {cancel_mine}Kindly cancel order [CH88102](@reference), I did it twice by mistake
    done> {mine}The other one's still coming though, isn't it?

    open> {find}My grandson is [two](min_age at_most) and he's staying the weekend while they go to a wedding in York and he's [teething and howling](for=pain) and they've not packed anything
    offer> {ask}What does it [taste of](flav request), {ask}and does it [come with a syringe](@text request)
    offer> {find}He likes [satsumas](flav=orange)
    offer> {add}[One](@quantity) of that quick as you can {policy}what time do you close

    ask:time> {fill}[nine forty](time), {chat}the 9.15 bus gets me there
    ask:name> {fill}It's [Siobhan Ní Bhriain](name)
    confirm> {yes}Grand, {fill}only I'm [72](age) not [27](age not), God love you

    open> {policy}Do you check blood pressure
    open> {find}And have you a [honey](flav) one for round about [three pounds](price around) that's [soothing on the throat](@text)

    open> {chat}My mother gave us syrup of figs every Friday whether we needed it or not. {find}Have you anything as [mild and old fashioned](@text) for [sluggish bowels](for=constipation)?
    offer> {chat}The one from the market was £2 and useless. {ask}How many [days' worth](pack_qty request) do you get?
    offer> {chat}My sister in Hull will want some too. {add}[Two boxes](@quantity).
    propose> {yes}Yes order it, {chat}I've people coming at 3
    ask:name> {chat}It's under my maiden name with you, {fill}[Olive Stavrou](name)
    ask:day> {chat}Tuesday I'm at the clinic. {fill}Make it [Wednesday](day).
    done> {chat}That was easier than the bank. {off}Can you do my electric meter reading too?

    open> {chat}Night carer here, client is 91, we have plenty of the mint one. {find}Is there a [tasteless](flav=unflavoured) [antacid](for=indigestion)?
    offer> {ask}Can it be [crushed into food](@text request)? {chat}She had a stroke in June.
    offer> {chat}Her son is paying and queries every 50p. {find}Anything [more economical](price less)?
    offer> {remove}Delete the [Settle](product), {add}add [one](@quantity) of this, {chat}shift ends at 7

    open> {chat}I stood in your queue 25 minutes on Saturday and gave up. {mine}Is my bag of things ready now? {policy}When's your quiet time?
    done> {chat}It used to be Mr Lowe's in my day and he had a chair. {policy}Is there somewhere to sit?
    done> {bye}I'll see you anon, {chat}Countdown's starting

    open> {list}list all your [hay fever](for) stuff
    offer> {similar}same thing as a [syrup](form)
    offer> {reject}not that one it makes me drowsy
    offer> {similar}is there a [cheaper](price less) generic of it

    open> {start:order}put it by for me and I'll be in [tomorrow](day)
    confirm> {ask}what [name](name request) is it under
    done> {no}no thats me done

    open> {list}every [cream](form) you sell
    offer> {similar}that but in a [bigger pack](pack_qty more)
    offer> {reject}no good, {chat}tried it and it did nothing

    open> {similar}anything like [Settle](product) for [younger kids](min_age less)

    open> {start:order}I'll take those, [collection](how), name's [Ruth Obi](name)
    confirm> {ask}which [day](day request) did I say I'd fetch it

    open> {human}real pharmacist please

living_aids:
  tables:
    aids:
      noun: product
      columns:
        item: [Helping Hand, Steady Rail, Easy Twist, Perch, Sock Pal, Lotus Seat, Big Button, Tipper, Rise Cushion, Companion, Glow Path]
        room: [kitchen, bathroom, bedroom, living room, garden]
        helps: [grip, balance, bending, sight, memory, standing up]
        mat: [aluminium, plastic, wood, foam, rubber]
        col: [white, blue, yellow, red, grey]
        fixing: [freestanding, screws, suction, clamp]
        max_user_kg: 80..220 {} kg
        wt_kg: 1..12 {} kg
        price: 4..160 £{}
        folds: yes/no
        vat_free: yes/no
        desc: text
  forms:
    order:
      about: place an order
      basket: true
      slots: {item: aids, name: name, address: text, deliver_on: date, fitting: yes/no, tel: phone}
  meanings: |
    room=kitchen: cooking; making a meal; at the worktop
    room=bathroom: shower; loo; washing myself
    room=bedroom: by the bed; getting dressed; at the bedside
    room=living room: lounge; parlour; by the settee
    room=garden: allotment; patio; outdoors
    room=?: garage; staircase; car
    helps=grip: weak hands; arthritic fingers; things slip from my grasp
    helps=balance: wobbly; unsteady; dizzy spells
    helps=bending: can't stoop; reaching the floor; stiff back
    helps=sight: low vision; partially sighted; glaucoma
    helps=memory: forgetful; dementia; muddled
    helps=standing up: getting out of a chair; sit to stand; rising
    helps=?: hearing; swallowing; speech
    mat=aluminium: alloy; light metal
    mat=plastic: polypropylene; PVC
    mat=wood: beech; oak; pine
    mat=foam: spongy; padded
    mat=rubber: latex; rubberised
    mat=?: brass; leather; wicker
    col=yellow: lemon; canary
    col=red: crimson; scarlet
    col=grey: charcoal; dove
    col=?: green; black; pink
    fixing=freestanding: stands on its own; no installation
    fixing=screws: bolted to the wall; drilled in
    fixing=suction: suckers; vacuum pads
    fixing=clamp: clips on; tightens on the edge
    fixing=?: glue; magnets
    max_user_kg: load limit; how heavy a person
    wt_kg: how heavy to lift; own weight
    price: cost; amount to pay
    folds: collapsible; packs flat
    vat_free: zero rated; tax relief
  conversations: |
    open> {find}I [can't get the lid off the marmalade](helps=grip) these days and I'm sick of asking the postman
    offer> {ask}Does it [work left handed](@text request)?
    offer> {ask}And [what do you want for it](price request), {policy}with the postage
    offer> {add}Put me one aside
    offer> {find}Now is there anything else for the [same room](room same)

    open> {chat}Mum's coming out of hospital Thursday, they only told us today, and nothing's ready and I'm 200 miles away. {find}She needs something for [getting in and out of the shower](room=bathroom) as she's [very wobbly](helps=balance)
    ask:fixing> {find}its a council flat so we cant [drill](fixing=screws not)
    offer> {ask}[what weight will it take](max_user_kg request)
    offer> {find}needs to [hold more](max_user_kg more) than that to be honest
    offer> {add}ok [2](@quantity) {start:order}and can we order now for [wednesday](deliver_on)
    ask:address> {fill}[18 Nelson House, Gosport](address)
    ask:fitting> {yes}yes please theres nobody there who could
    confirm> {yes}yes {thank}thank you, thats one thing off the list

    open> {policy}How do I claim the VAT off, do I need a doctor's letter

    open> {chat}OT, community team, three discharges this week. {find}Bariatric, [180 kg](max_user_kg fits), [sit-to-stand](helps=standing up).
    list> {compare}[Perch](item) against [Rise Cushion](item), [load rating](max_user_kg request).
    list> {add}[Three](@quantity) of the [former](@position).
    offer> {ask}[Zero rated](vat_free request)? {ask}[Wipe clean](@text request)?
    offer> {basket}Running total?

    open> {find}I have [the macular](helps=sight) so things need to be bright
    ask:col> {find}[Buttercup](col=yellow) shows up best for me
    offer> {describe}Describe it to me, {chat}my tablet reads it out
    offer> {repeat}Again please, it went too fast
    offer> {pick}Yes that's what I'm after

    open> {off}What day do they collect the garden waste

    open> {mine}I sent a cheque on the 11th and have had nothing. Where is my grabber?
    done> {human}I want to take this up with somebody in charge

    open> {find}since my hip op im [not allowed to stoop](helps=bending) for 6 wks
    list> {find}for [getting dressed of a morning](room=bedroom)
    offer> {ask}will it [do compression stockings](@text request)
    offer> {other}wot else is there
    offer> {add}ill have that and a [helping hand](item)
    list> {remove}no just the one, lose the [helping hand](item)

    open> {ask}What [materials](mat options) do things come in? {chat}I don't want the house looking like a ward.
    list> {find}[Oak or suchlike](mat=wood), and [smart enough for visitors](@text)
    offer> {ask}[How does it attach](fixing request)?
    offer> {find}I'd pay [a bit extra](price more) for a nicer one
    propose> {unsure}I must measure first

    open> {policy}If it doesn't suit can I send it back once it's been in the bath

    open> {find}We go to our caravan at Filey from Easter to October and there's no room to swing a cat, so I want something to sit on that [packs away flat](folds) and is no more than [3 kilos](wt_kg at_most)
    offer> {find}[Lighter](wt_kg less) still, if there is
    offer> {ask}Will it [rust by the sea](@text request)? {ask}What's it [made from](mat request)?
    offer> {add}We'll have [a pair](@quantity), one each

    ask:name> {fill}[Mrs P. Vasquez-Hill](name)
    ask:tel> {why}I don't want sales calls. What's it wanted for?
    ask:tel> {fill}Oh, for the driver. [01632 960641](tel)
    ask:fitting> {no}My son-in-law is handy
    ask:deliver_on> {fill}Not [the 3rd](deliver_on not), I'm having my perm. [The 4th](deliver_on).
    confirm> {yes}That's all in order

    open> {find}Do you sell [stairlifts](item=?)
    nomatch> {ask}Well which [parts of the house](room options) do you cover
    list> {find}The [hallway](room=?) is where I have trouble
    nomatch> {find}Say the [lounge](room=living room) then

    open> {cancel_mine}Social services have brought one round for nothing so I no longer require mine, number [LA-6620](@reference)
    done> {policy}When will the money go back on my card

    open> {find}Dad [keeps taking his pills twice or not at all](helps=memory) and I ring him every night at 7 but he just says yes dear, is there a gadget
    offer> {ask}does it [make a noise to remind him](@text request) {policy}and would you show him how to use it
    offer> {find}it has to be [really really simple](@text)
    offer> {why_this}whys that one come top
    offer> {add}in the basket then

    open> {help}Are you the catalogue?
    open> {list}Then let me have all of it
    list> {find}Just what's under [a tenner](price below)
    list> {count}How many's that

    open> {off}I've been sent a text about a parcel fee, is it a swindle

    open> {find}I'm allergic to [latex](mat=rubber not) and I need something that [sticks on the tiles](fixing=suction)
    offer> {ask}Does it come in [white](col request), {chat}my suite is avocado, 1974
    offer> {find}Any [colour](col dontcare) really, it's past matching
    offer> {recap}Tell me again what I'm looking for

    open> {basket}Let me check my basket before I go any further
    list> {remove}I've got [2](@quantity) too many [Glow Path](item)
    list> {add}and I want [half a dozen](@quantity) [Easy Twist](item) for the church bazaar
    list> {start:order}Right, to the till
    ask:address> {fill}[The Old Forge, Mill Lane, Eye](address) and it's [Gordon Church](name)
    confirm> {no}Not quite
    change> {fill}[I do want it put up for me](fitting) after all
    confirm> {yes}Now it's right

    open> {change_mine}Can my order go to my daughter's instead, [5 Kiln Close, Yate](address), {chat}I'm stopping with her for 3 weeks
    done> {bye}That's all, toodle-oo

    open> {find}I won't give up my [allotment](room=garden), {chat}I've had it since 1981, {find}but I [can't get back up once I'm down](helps=standing up)
    offer> {ask}Is it [much to carry](wt_kg request)? {ask}Does it [collapse](folds request)?
    offer> {find}I'm [16 stone](max_user_kg fits) mind
    offer> {find}and I'd like it [to have a pocket for tools](@text)
    propose> {yes}Aye go on

    open> {policy}Have you a shop I could come and look round? {policy}Or a paper brochure?

    open> {compare}which is [less heavy](wt_kg lowest), [lotus seat](item) or [companion](item)
    offer> {ask}what [room's it meant for](room request)
    offer> {find}another in [that colour](col same) pls

    open> {find}My mother in law is living with us now, she have Parkinson and [hands are shaking, dropping the cup](helps=grip), I want something for [when she is making tea](room=kitchen)
    offer> {ask}can go [in dishwasher](@text request)?
    offer> {find}maybe [20 pound](price around) approximately
    offer> {start:order}ok I buy. name [Nguyen Thi Hoa](name)
    ask:deliver_on> {fill}[next monday](deliver_on) I am home
    ask:tel> {fill}[07700 900086](tel)

    open> {off}how do you get a wasp out of the conservatory

    open> {ask}What would the [Steady Rail](item), the [Perch](item) and the [Tipper](item) be [added together](price total)
    list> {ask}and what's the [going rate](price average) for [loo](room=bathroom) things generally
    list> {find}Only ones I [needn't pay the tax on](vat_free)
    list> {find}your [five](@top) [sturdiest, weight-wise](max_user_kg highest)

    ask:address> {policy}Do you come as far as the Isle of Wight?
    ask:address> {ask}And remind me, does the [Big Button](item) [need batteries](@text request)
    offer> {resume}Good, let's get on with the order
    ask:address> {fill}[Seaview, Cliff Road, Ventnor](address)
    ask:fitting> {unsure}Oh I don't know. Is it hard? Let me think.
    ask:fitting> {stop}No, I'm getting flustered, I'll not order today

    open> {find}Something in [pink](col=?) for my wife
    nomatch> {undo}Take that back
    open> {find}[Cherry](col=red) or [blue](col or) then, and [soft and squashy](mat=foam)
    offer> {find}It needn't [fold](folds dontcare). {find}But [cheaper](price less), I'm only on the basic pension.

    open> {mine}is [LA-1187](@reference) still coming friday? dont want it cancelled just checking
    done> {change_mine}actually add that [we need it installing](fitting)

    open> {find}I get up two or three times in the night and I don't like to put the big light on and wake Margaret, and last week I walked into the wardrobe, so I want [something that comes on by itself](@text)
    offer> {ask}Does it [just stand there or need fixing](fixing request)?
    offer> {add}I'll take [three](@quantity), {chat}it's 14 paces to the toilet
    offer> {remove}Better make it [one](@quantity) less

    open> {policy}can someone come and assess what she needs, I don't know what I'm doing

    open> {find}Something that [grips onto the side of the bed frame](fixing=clamp), [alloy](mat=aluminium)
    nomatch> {find}Don't worry about the [metal](mat forget)
    offer> {find}Not the [Steady Rail](item not), {chat}my brother has it and it squeaks
    offer> {restart}Oh bother it, from the top. {find}What's [easy to post abroad](@text)?

    open> {human}could a real person ring me, im no good at this

    open> {start:order}Raise an order for [eight](@quantity) [Sock Pal](item) to [Ward 9, Fairfield Hospital](address), attention [Dele Ogunbanjo](name).
    ask:deliver_on> {fill}[30 Sept](deliver_on). No [installation](fitting not).
    ask:tel> {fill}[0161 496 0912](tel), {chat}bleep 2240 if no answer
    confirm> {fill}Amend date: [1 Oct](deliver_on).
    confirm> {yes}Go ahead. {policy}Terms are 30 days?

    open> {ask}What is the [Tipper](item) actually [good for](helps request)? {chat}It was in the Sunday paper.
    offer> {ask}Would it [fit a big kettle](@text request)
    offer> {find}Anything else for [that same difficulty](helps same)
    offer> {other}And after that one?
    propose> {no}No, I was only curious

    open> {cancel_mine}Stop that order I've just done, I've used the wrong card
    done> {off}What's the number for Barclays

    open> {ask}How [light and how heavy](wt_kg range) do your things run
    open> {find}I want a present for a friend of 90 who has everything, [something that doesn't look like a disability aid](@text), from [£15](price at_least) up to [£40](price at_most)
    list> {describe}The [bottom](@position) one, what's that
    offer> {policy}Do you gift wrap? {chat}Her birthday is the 22nd.

    open> {greet}Good evening to you. {policy}Do you buy back things that are no longer needed?
    open> {chat}Never mind, I'll try the hospice shop in Ripon. {thank}Thanks anyway.

    confirm> {yes}Yes, {fill}only send it to the [same place as last time](address same)
    done> {off}Is Strictly on tonight

    open> {chat}I fell in the kitchen in November and lay there 5 hours, and though I was none the worse the family have been on at me ever since. {find}It's the [bathroom](room) they're fretting about.
    ask:helps> {chat}My eyes are fine, I had them done. {find}I get [giddy](helps=balance).
    offer> {chat}The hospital lent me a grey plastic horror. {ask}What [shade](col request) is this?
    offer> {chat}Well I've spent 60 on worse. {add}I'll have it.
    ask:name> {fill}[Constance Abara](name), {chat}Connie to the milkman
    ask:deliver_on> {chat}I'm away at Whitby till the 8th, {fill}so [the 10th](deliver_on)
    confirm> {yes}That'll keep them quiet. {chat}All four of them.

    open> {chat}my brother bought her a wooden one off amazon and it snapped in 2 days so Im doing it myself this time. {find}what [stands up by itself](fixing=freestanding) and is [well made](@text)
    offer> {ask}does it [need assembling](@text request) {chat}I own one screwdriver
    offer> {chat}shes only 7 stone bless her. {find}is there one thats [not as heavy](wt_kg less) for her to move
    offer> {chat}I get paid on the 28th. {policy}can I pay in instalments
    offer> {basket}and whats in there already, {chat}I started this at 9 and got called away

mobility_showroom:
  tables:
    scooters:
      noun: scooter
      columns:
        scooter: [Rambler, Pixie, Sovereign 8, Breeze, Townie, Highlander, Dart, Voyager LX, Robin]
        class: [boot, pavement, road, off-road]
        colour: [red, blue, silver, black, green]
        batt: [lithium, lead acid, gel]
        range_mi: 6..35 {} miles
        top_mph: 4..8 {} mph
        user_max: 100..230 {} kg
        hire_pw: 25..110 £{}
        canopy: yes/no
        notes: text
    wheelchairs:
      noun: wheelchair
      columns:
        chair: [Escort, Swift, Glide 2, Atlas, Metro, Featherlite, Haven Tilt, Sprint]
        drive: [attendant, self-propel, powered]
        frame: [steel, aluminium, carbon]
        extras: {several: [headrest, leg raiser, lap belt, cushion, oxygen holder]}
        seat_in: 15..24 {} inches
        wt_kg: 7..60 {} kg
        hire_pw: 10..90 £{}
        crash_tested: yes/no
        summary: text
  forms:
    scooter_demo:
      about: arrange a scooter demonstration at home
      slots: {scooter: scooters, date: date, time: time, name: name, postcode: code, phone: phone}
    chair_hire:
      about: hire a wheelchair
      slots: {chair: wheelchairs, from: date, weeks: integer, name: name, delivered: yes/no, email: email}
  meanings: |
    class=boot: comes apart for the car; travel size; portable
    class=pavement: footpath; class 2; sidewalk
    class=road: class 3; highway legal; in traffic
    class=off-road: all terrain; muddy tracks; across fields
    class=?: amphibious; tandem
    colour=red: ruby; maroon
    colour=blue: sapphire; royal
    colour=silver: metallic grey; platinum
    colour=green: emerald; olive
    colour=?: purple; white; orange
    batt=lithium: li-ion; LiFePO4
    batt=lead acid: SLA; like a car battery
    batt=?: petrol; hydrogen
    range_mi: distance on a charge; how far it goes
    top_mph: speed; how nippy
    user_max: rider weight limit; carrying capacity
    hire_pw: weekly rate; rental
    canopy: roof; rain hood
    drive=attendant: transit; pushed by a carer
    drive=self-propel: wheel it myself; big back wheels; hand rims
    drive=powered: electric; joystick; motorised
    drive=?: lever driven; pedal
    frame=aluminium: alloy; ali
    frame=carbon: composite; graphite
    frame=?: titanium; magnesium
    extras=headrest: neck support; somewhere to lean her head
    extras=leg raiser: elevating legrest; keeps a cast up
    extras=lap belt: safety strap; seat belt
    extras=cushion: pressure pad; seat padding
    extras=oxygen holder: cylinder bracket; O2 carrier
    extras=?: cup holder; umbrella
    seat_in: width across the hips; seat size
    wt_kg: heft; lifting weight
    crash_tested: ISO 7176-19; safe to sit in on a minibus
  conversations: |
    open> {chat}They've taken my licence off me after 62 years without a point. {find:scooters}So I want one I can [take on the highway](class=road).
    offer> {ask}[What'll she do](top_mph request)? {ask}And [how far before she's flat](range_mi request)?
    offer> {find}I'd want to go [further](range_mi more) than that, {chat}my club's in Thirsk
    offer> {find}In [British racing](colour=green) if you have it
    offer> {start:scooter_demo}Bring it round and let me have a go
    ask:date> {fill}[Tuesday](date), [ten sharp](time)
    ask:name> {fill}Major [Aubrey Stokes](name)
    confirm> {yes}Carry on

    open> {find:wheelchairs}my mum has [broken her ankle and has to keep it up](extras=leg raiser) and my sisters wedding is on the 14th and I'm the one who has to sort it as usual, [I'd be pushing](drive=attendant)
    offer> {ask}could i [lift it](wt_kg request) on my own
    offer> {find}something [easier to lift](wt_kg less), {chat}im only 5 foot
    offer> {start:chair_hire}can we have it from [the 12th](from) for [2](weeks) weeks
    ask:delivered> {yes}oh yes if you can
    ask:email> {fill}[priya.nair@example.com](email)
    ask:name> {fill}mine or hers? mine is [Priya Nair](name)

    open> {policy}Do I need insurance for one of these

    open> {find:scooters}One that [comes to bits to go in a Fiesta](class=boot)
    ask:colour> {find}[I'm not vain](@asked dontcare)
    offer> {ask}[What sort of battery](batt request) is it, {ask}and will [the airline allow it](@text request)
    offer> {find}Could I get one for [less a week](hire_pw less)
    offer> {pick}That's the fellow

    open> {mine}When is the man coming with the scooter? I've moved the bins specially.
    done> {change_mine}Could he make it [after lunch, 2ish](time)

    open> {find:wheelchairs}[Powered](drive), [20 inch](seat_in) seat, [safe to ride in on our minibus](crash_tested).
    nomatch> {find}Relax the [width](seat_in forget).
    offer> {ask}[Accessories](extras request)? {ask}[Weekly](hire_pw request)?
    offer> {start:chair_hire}Take it [Monday](from), [12](weeks) weeks, [Hollybank Day Service](name), [we collect](delivered not).
    confirm> {yes}Fine.

    open> {off}What time's the last bus from the market

    open> {compare:scooters}Is the [Rambler](scooter) [nippier](top_mph highest) than the [Townie](scooter)?
    offer> {ask}Has it [a roof](canopy request), {chat}this is Cumbria after all
    offer> {find}Well I want one [that keeps the rain off](canopy)
    offer> {ask}Would it [go through a 30 inch gate](@text request)

    open> {find:scooters}I'm a big chap, no use pretending, [22 stone](user_max fits)
    list> {count}How many have you that'd do
    list> {find}Which is [easiest on the wallet](hire_pw lowest)
    offer> {find}It needs to [manage a steep hill](@text)
    offer> {why_this}What makes you say that one

    open> {policy}What happens if it breaks down when I'm out? {policy}Is there a number?

    open> {find:wheelchairs}I'm perfectly able to [wheel myself](drive=self-propel) and I won't be [pushed about](drive=attendant not)
    ask:frame> {find}[Alloy](frame=aluminium) or [carbon](frame or)
    list> {compare}Tell me how the [Swift](chair) differs from the [Sprint](chair)
    list> {ask}[How wide](seat_in request) is the [second](@position)
    offer> {find}I'll need [a bit more room](seat_in more), {chat}I've put on since Christmas

    open> {cancel_mine}Dad's refusing point blank to be seen in it so we'd better call off the hire, it's [MW3302](@reference)
    done> {policy}do we lose the deposit

    open> {help}What can I do on here
    open> {ask:scooters}What [types](class options) are there
    list> {find}Just for [pottering along the footpath to the Co-op](class=pavement)
    offer> {find}One that's [not frightening for a beginner](@text), {chat}I never learned to drive
    offer> {find}Have you a [slower](top_mph less) one
    propose> {unsure}Oh I'm not sure I dare

    ask:postcode> {fill}[YO7 4XX](postcode). {chat}Sat navs take you to the pig farm.
    ask:phone> {fill}and make it the [Breeze](scooter) he brings, not the [Dart](scooter not)
    ask:phone> {fill}[oh one six three two 960 115](phone)
    confirm> {repeat}Say it all back once more
    confirm> {yes}Champion

    open> {off}Could you help me with my Attendance Allowance form

    open> {find:wheelchairs}My husband is [on oxygen](extras=oxygen holder) now and [his head droops](extras=headrest) when he's tired, and I just want to get him to the sea front once more while the weather holds
    offer> {ask}Is it [smooth over cobbles](@text request)
    offer> {ask}Does it have [a strap](extras=lap belt request)? {policy}And could you bring it today?
    propose> {yes}Yes please
    ask:weeks> {unsure}I don't know how long we'll need it
    ask:weeks> {fill}Put [four](weeks)
    done> {thank}You've been very kind

    open> {find:scooters}got any in [purple](colour=?)
    nomatch> {find}[ruby](colour=red) then, [li-ion](batt=lithium), at least [15 miles](range_mi at_least)
    offer> {other}next
    offer> {find}one w the [same top speed](top_mph same) but not the [pixie](scooter not)

    open> {human}Put Dave on, he sold me the last one

    open> {ask:wheelchairs}What's the [average](hire_pw average) a week for a chair? {ask:scooters}And what do scooters [run from and to](hire_pw range)?
    list> {find:wheelchairs}A chair then, [twenty pounds](hire_pw at_most) at the outside
    list> {list}Show me all there are
    list> {describe}[Number three](@position), please

    open> {change_mine}The plaster's staying on longer than they thought so can we make it [9](weeks) weeks in all
    done> {off}any tips for an itch under a cast

    open> {find:scooters}I've two spaniels and I want to get [up the bridleway and over the fields](class=off-road) like I used to
    offer> {ask}Are the [tyres puncture proof](@text request)? {ask}What's the [most it carries](user_max request)?
    offer> {start:scooter_demo}I'd like to test it on my own lane, [Saturday week](date)
    ask:time> {fill}[Eight thirty](time), {chat}I'm up at six with them
    ask:name> {fill}[Philippa Hunt](name), [07700 900274](phone)
    confirm> {no}Wrong day
    change> {fill}[Saturday the 18th](date)

    open> {policy}Can I take it on the train

    open> {find:wheelchairs}need chair for my grandfather visiting from Lagos, he want [the one with joystick](drive=powered)
    offer> {ask}it [can fold](@text request)?
    offer> {find}too costly, [more cheap](hire_pw less)
    offer> {start:chair_hire}ok reserve for [Chief Emeka Obi](name)
    ask:from> {fill}he land [2nd August](from)
    ask:email> {why}why email is needed
    ask:email> {fill}[ada.obi@example.com](email)

    open> {find:scooters}Have you still got the [Shoprider](scooter=?)? {chat}Mine's 11 years old.
    nomatch> {find}Something with [a swivel seat](@text), then, and I've had enough of [those old car-type batteries](batt=lead acid not)
    offer> {recap}What have you got down for me
    offer> {restart}No, rub it out. {find:wheelchairs}Perhaps a chair [with a good thick pad](extras=cushion) is more sensible.

    open> {mine}When does our hire run out
    done> {start:chair_hire}We'll want [the same chair](chair same) again at [Christmas Eve](from) for [one](weeks) week
    ask:delivered> {no}My nephew has an estate car
    confirm> {yes}Yes, {fill}but under [Ruth Levy](name) this time

    open> {off}how many stone is 90 kilos

    open> {find:wheelchairs}the [three](@top) [lightest](wt_kg lowest) please
    list> {find}no [steel](frame not)
    list> {find}i dont care [who pushes](drive dontcare), {find}it has to [go in a small lift](@text)
    offer> {ask}is it [approved for travelling in a taxi](crash_tested request)

    ask:date> {policy}Will he try and sell me it there and then? {chat}My friend got stung for £3,000.
    ask:date> {stop}Even so I think I'll leave the visit
    open> {resume}My daughter says I'm being daft, so let's finish it
    ask:date> {fill}[This Friday](date) when she's here

    open> {policy}Do you do Motability? {policy}And part exchange?

    open> {find:scooters}I live on the third floor of a sheltered block and the warden says they can't be left in the corridor because of the fire officer, so it must [turn in a tight space](@text) and cost about [£40](hire_pw around)
    offer> {ask}[What colour](colour request) is it
    offer> {find}Not [black](colour not), it's like a hearse
    offer> {undo}Oh ignore me, put it back
    offer> {find:wheelchairs}And what about a chair narrower than [17 inches](seat_in below) for indoors

    open> {cancel_mine}No need for the demonstration now thank you, I've bought one from a neighbour
    done> {bye}Good afternoon

    open> {greet}Hi. {count:wheelchairs}How many [manual, big-wheel](drive=self-propel) chairs are in the fleet? {chat}I run a respite centre in Kendal.
    list> {ask}[Combined](hire_pw total) weekly cost?
    list> {ask}What [add-ons](extras options) exist?
    list> {find}Need a [drip stand](extras=?).
    nomatch> {human}Have your rep call me.

    open> {ask:scooters}Is the [Robin](scooter) [allowed on the road or only the path](class request)
    offer> {find}I want one with [a basket for my shopping](@text), {find}a [hood](canopy dontcare) I can take or leave
    offer> {other}Have you another to show me
    propose> {no}No I don't want anyone calling

    ask:chair> {fill}the [feather light](chair=Featherlite)
    ask:from> {fill}[tomoz](from) {chat}she gets out at 11
    ask:weeks> {fill}[6](weeks not) no wait [8](weeks)
    confirm> {unsure}1 sec asking my brother
    confirm> {yes}he says ok

    open> {mine}Have you a record of a booking in the name of Szabo? {policy}And what ID do I bring?
    done> {off}What's a good name for a scooter, the grandchildren want to christen it

    open> {find:scooters}My wife has one of your [sapphire](colour=blue) ones and leaves me standing, so I want whichever is [fastest](top_mph highest)
    offer> {ask}Has it [lights and a horn](@text request)? {chat}Hers is 4 years old and has neither.
    offer> {start:scooter_demo}Send it over [Thursday](date) while she's at bingo, [LA9 7ZQ](postcode)
    ask:time> {fill}[1.45](time)
    ask:name> {fill}[ken rush](name)

    open> {policy}Where am I supposed to charge it, does it use much electric

    open> {chat}We hired a red one at Blackpool last summer and Jean was a different woman, she was off down the prom and I couldn't catch her. {find:scooters}What have you with [a gel battery](batt=gel)? {chat}The man there said they were best.
    offer> {chat}The shops are 2 miles off. {ask}What [distance](range_mi request) will it do?
    offer> {chat}She's had two new hips. {ask}Is it [easy to get on and off](@text request)?
    propose> {yes}We'd love that, {chat}it's her birthday on the 6th
    ask:date> {chat}Monday's the nurse, {fill}so perhaps [Wednesday](date)
    ask:name> {fill}[Jean Kowalczyk](name). {chat}I'm Stan, I just do the typing.
    confirm> {chat}She's nodding. {yes}That's a yes.

    open> {chat}The Red Cross in Penrith had none left and the hospital want theirs back by Friday. {find:wheelchairs}I need one [for a carer to push](drive=attendant) that's [comfortable for a whole day out](@text)
    offer> {chat}their one was steel and weighed a ton. {ask}whats this [built of](frame request)
    offer> {chat}hes only 9 stone now. {find}a [narrower](seat_in less) one might be better
    offer> {start:chair_hire}ok lets have it for [3](weeks) weeks, {chat}we see the consultant on the 30th
    ask:from> {fill}[thursday](from) {chat}so theres no gap
    ask:delivered> {chat}I've only got a Micra {yes}so yes

    open> {chat}I saw your van in Ambleside at 8 this morning. {policy}Is delivery free that far out?
