# A Newcastle toy shop, a Cornish maker of personalised gifts, and a Norfolk teddy bear shop with a hospital.
toy_shop:
  tables:
    toys:
      noun: toy
      columns:
        toy: [Marble Mayhem, Little Chef, Tyne Bridge Kit, Zoom, Dolly Daydream, Stomp, Bug Lab, Rattle Snake, Castle, Splash, Boffin]
        cat: [building, pretend play, puzzle, vehicle, science, musical]
        mat: [wood, plastic, fabric, metal, cardboard]
        theme: [animals, space, pirates, fairies, farm]
        noise: [silent, some, loud]
        skills: {several: [counting, reading, coordination, sharing]}
        price: 4..140 £{}
        age_from: 0..12 {} years
        pcs: 1..900 {} pieces
        batt_req: yes/no
        outdoor: yes/no
        box_text: text
  forms:
    order:
      about: order toys
      basket: true
      slots: {toy: toys, gift_wrap: yes/no, get_it: [home delivery, click and collect], name: name, postcode: code, mobile: phone}
    xmas_club:
      about: join the Christmas savings club
      slots: {weekly: money, start: date, children: integer, pay_by: [cash, card, standing order], name: name, phone: phone}
  meanings: |
    cat=building: Lego type; bricks; construction; Meccano
    cat=pretend play: make believe; role play; playing house
    cat=puzzle: jigsaw; brain teaser
    cat=vehicle: cars; diggers; things with wheels
    cat=science: experiments; STEM; chemistry set
    cat=musical: instrument; drum; xylophone
    cat=?: video game; trampoline; book
    mat=wood: timber; beech; wooden
    mat=plastic: ABS; moulded; PVC
    mat=fabric: cloth; felt; plush
    mat=metal: die-cast; tin; steel
    mat=cardboard: card; paperboard
    mat=?: rubber; glass
    theme=animals: wildlife; zoo; jungle creatures
    theme=space: rockets; aliens; the moon
    theme=pirates: buccaneers; Jolly Roger; treasure ships
    theme=fairies: Tinkerbell; pixies; wings and wands
    theme=farm: tractors; Old MacDonald; barnyard
    theme=?: Bluey; superheroes; Pokémon
    noise=silent: makes no sound; peaceful; noiseless
    noise=some: the odd beep; a bit of sound
    noise=loud: a racket; deafening; noisy
    skills=counting: maths; numbers; sums
    skills=reading: phonics; letters; literacy
    skills=coordination: fine motor; hand-eye; dexterity
    skills=sharing: taking turns; playing nicely together
    price: cost; pocket money needed
    age_from: how old; starting age; suitable from
    pcs: parts; bits; number of bricks
    batt_req: takes AAs; needs Duracells
    outdoor: for the garden; playing outside; for the yard
  conversations: |
    open> {greet}Alreet pet {find}the bairn's [5](age_from at_most) and daft about [rockets](theme=space)
    list> {find}nowt that [eats Duracells](batt_req not)
    offer> {ask}[How much is that like](price request)? {ask}And is it [a nightmare to put together](@text request)?
    offer> {add}Canny. Hoy it in the basket
    offer> {start:order}That's iz done
    ask:gift_wrap> {yes}Why aye, {chat}I wrap like a gorilla
    ask:get_it> {fill}I'll [nip in for it](get_it=click and collect)

    open> {chat}My brother bought my son a drum kit last Christmas and I have waited eleven long months for his daughter to be old enough for revenge. {find}I want the [most ear splitting racket](noise=loud) you sell.
    ask:cat> {find}An [instrument](cat=musical), naturally
    offer> {ask}Please say it has [no volume control](@text request)
    offer> {add}Excellent. [Two](@quantity), in case one goes missing.

    open> {find}[lego type](cat=building) thing with over [500 bits](pcs above)
    offer> {ask}[what age](age_from request) is it
    offer> {find}hes 11, needs to be for [older](age_from more)
    offer> {ask}does it [fit with real lego](@text request)
    propose> {yes}aye gan on

    open> {start:xmas_club}Can I put a bit by each week with yous for Christmas? About [a fiver](weekly)
    ask:children> {fill}[Three](children) grandbairns {chat}and another due in May
    ask:start> {fill}From [next Friday](start), pension day
    ask:pay_by> {fill}[Notes and coins](pay_by=cash), I divvent trust the other {policy}what if I miss a week
    ask:name> {fill}[Doreen Charlton](name)
    ask:phone> {fill}[0191 498 0217](phone)
    confirm> {yes}Champion

    open> {policy}do you do gift receipts {policy}how long after xmas can stuff come back

    open> {find}We're trying to avoid [plastic](mat not), and she loves [anything Old MacDonald](theme=farm).
    list> {count}How many does that give us?
    list> {ask}Is the [first](@position) [safe if she chews it](@text request)? {chat}She's cutting 4 teeth at once.
    offer> {find}Is there one with [fewer parts](pcs less)?
    offer> {pick}That's the winner.

    open> {mine}wheres [TY5530](@reference) man, {chat}the partys at 2 on saturday
    open> {human}get us a proper person

    open> {compare}[Bug Lab](toy) or [Boffin](toy), which is for [younger ones](age_from lowest)
    offer> {ask}will it [make a mess of me carpet](@text request)
    offer> {ask}can it be used [in the back yard](outdoor request)
    propose> {unsure}I'll check with his mam

    open> {off}how do I get a toddler to eat veg

    open> {find}got any [bluey](theme=?) stuff
    nomatch> {ask}what [themes](theme options) you got
    list> {find}[zoo creatures](theme=animals) then or [tinkerbell type](theme=fairies or)
    list> {describe}whats [stomp](toy)
    offer> {reject}nah she'd be scared. next

    ask:get_it> {fill}[bring it to the house](get_it=home delivery) {chat}no car till the 15th
    ask:postcode> {fill}[NE6 5LP](postcode)
    ask:name> {fill}[Shola Robson](name)
    ask:mobile> {why}what do yous need that for
    ask:mobile> {fill}ah the driver. [07700 900725](mobile)
    confirm> {fill}oh [wrap it](gift_wrap) an all
    confirm> {yes}belta

    open> {find}His teacher says he's behind with his [sums](skills=counting). I'd like something that [doesn't feel like homework](@text).
    ask:mat> {find}[Makes no difference](@asked dontcare)
    offer> {why_this}What's the thinking behind that one?
    offer> {ask}[What else does it teach](skills request)?
    offer> {add}We'll give it a whirl.

    open> {add}[8](@quantity) [rattle snake](toy) for party bags {chat}whole of Reception's coming god help us
    offer> {basket}whats that work out at
    offer> {remove}[2](@quantity) have got nits and arent coming so take them off
    offer> {policy}do u sell the actual bags

    open> {help}I'm his great-uncle and out of my depth. What can you do for me?

    open> {find}hi i am 8 and i have [12 pounds](price at_most) from my tooth and my grandad. i like [pirate ships](theme=pirates)
    offer> {ask}does it [have a cannon that shoots](@text request)
    offer> {find}is there one that is [less pounds](price less) so i can get sweets
    offer> {thank}thank you shop {bye}bye

    open> {cancel_mine}Cancel [TY5612](@reference) please. {chat}He's gone off diggers overnight, it's sharks now.
    confirm> {yes}Aye cancel

    open> {chat}we've a 6 hour train to Penzance on the 3rd with twins and I can already feel the whole quiet coach hating us {find}need something that [makes no sound](noise=silent), [20 pieces](pcs at_most) at the outside
    list> {find}a [jigsaw](cat=puzzle) would do
    offer> {ask}would it [fit on a tray table](@text request) {policy}can i collect it in an hour
    offer> {start:order}ordering. [dont wrap it](gift_wrap not), name [Ellie Stobbart](name)

    open> {policy}Is Santa visiting the shop this year?
    open> {policy}Are all your toys safety marked?

    offer> {restart}howay lets start again {find}[things with wheels](cat=vehicle), [die cast](mat=metal)
    offer> {ask}[does it need batteries](batt_req request)
    offer> {find}owt else [made of the same](mat same) but [dearer](price more), its his main present
    offer> {repeat}ye what?

    open> {change_mine}can I up me club money to [£10](weekly) {chat}got extra hours at Greggs
    confirm> {yes}that's reet

    open> {find}Hello, my daughter like to [play she is doctor or cooking](cat=pretend play), she has [3 years](age_from at_most)
    offer> {ask}It's [from what material](mat request)?
    offer> {find}I prefer [from tree](mat=wood), near [30 pounds](price around)
    propose> {yes}Yes I want
    ask:name> {fill}[Ioana Munteanu](name)
    ask:postcode> {fill}First the phone, [07700 900190](mobile)

    open> {off}who's in goal for the Toon on Sunday
    open> {off}is santa real be honest

    open> {ask}what do ppl [spend on average](price average) on [experiment kits](cat=science)
    list> {find}[3](@top) [cheapest](price lowest), its only a classmate
    list> {compare}whats to choose between them
    list> {add}[middle](@position) one

    open> {find}Is the [Mr Frosty](toy=?) still made? {chat}I asked for one in 1986 and never got over it.
    nomatch> {find}Sigh. Something [for the garden](outdoor) [involving water](@text), then.
    offer> {ask}[How noisy](noise request)? {chat}Next door works nights.
    propose> {no}Not for now.

    ask:weekly> {policy}is the money safe if yous go bust
    ask:weekly> {fill}alright [7.50](weekly)
    ask:pay_by> {fill}[straight out the bank automatic](pay_by=standing order)
    ask:start> {fill}[1st sept](start), not [august](start not), {chat}uniforms cleaned us out
    confirm> {no}nar
    change> {fill}its [2](children) kids, I counted the dog

    open> {find}my two fight like cats so summat about [taking turns](skills=sharing)
    list> {find}and not [cardboard](mat not), it wouldnt last the night
    list> {undo}actually take that off
    list> {recap}what have we got down

    open> {mine}how much have I got saved in the club so far? I'm not packing it in, just wondering
    open> {policy}Could I take it out early if I had to

    open> {start:order}I'll have the [Castle](toy) please
    ask:gift_wrap> {ask}oh, [how many bits](pcs request) is it
    offer> {resume}canny, back to it
    ask:gift_wrap> {no}No, Santa has his own paper
    ask:get_it> {stop}Hang on, his other nana's got him it. Typical. Scrap it.

    open> {find}[felt or cloth](mat=fabric), [phonics](skills=reading), under [£6](price below)
    nomatch> {find}ok take the [price cap](price forget) away
    list> {list}lets have a look at everything
    list> {ask}[youngest and oldest](age_from range) theyre meant for?

    open> {remove}get [zoom](toy) out me basket {add}put [marble mayhem](toy) in instead
    offer> {ask}is it [a choking risk](@text request) {chat}theres a 9 month old in the house
    offer> {basket}so whats in now
    offer> {start:order}pay

    open> {human}A wheel came off within the hour and I want the manager.

    open> {find}OT has recommended things for [fine motor](skills=coordination). He can cope with [the odd beep](noise=some) but not [sirens and blaring](noise=loud not).
    list> {find}The [theme](theme dontcare) doesn't matter to him, only that it [spins](@text).
    list> {compare}Does [Splash](toy) or [Zoom](toy) have [more to it, piece wise](pcs highest)?
    offer> {add}Please add it. {policy}Do you have a quiet hour in store?

    done> {start:xmas_club}sign us up for that savings thing too, [same name](name same)
    ask:weekly> {unsure}eeh let me do me sums
    ask:weekly> {fill}[four pound](weekly) {fill}on me [debit](pay_by=card)
    ask:children> {fill}just the [1](children) {chat}and he's enough
    confirm> {yes}aye {fill}put me phone as [07700 900463](phone)
    done> {no}that's ya lot {bye}ta-ra hinny

    open> {off}What's on at the Metrocentre cinema?
    open> {policy}is there a lift, {chat}I've a pram and a 4 year old with a cast on

    open> {chat}I'm doing the raffle for the RVI children's ward and we raised 600 last year so I want a real showstopper on the table this time. {find}What's your [biggest ticket](price highest) toy?
    offer> {ask}Does it [look impressive in the box](@text request)? {policy}And would you knock something off for charity?
    offer> {other}Anything else up there?
    offer> {find}Say [70](price at_least) to [100](price at_most), in truth.
    offer> {pick}We'll go with that.

    open> {change_mine}can i [pick up](get_it=click and collect) [TY5701](@reference) instead {chat}im in town anyway for the match
    confirm> {yes}mint
    done> {mine}is it ready now like

    open> {count}how many [wooden](mat=wood) ones have you {ask}and is [Little Chef](toy) [one of them](mat request)
    offer> {ask}is it [just for girls or anyone](@text request) {chat}me grandson's 4 and loves Bake Off
    offer> {start:order}smashing I'll get it, [deliver it](get_it=home delivery) to [NE33 2QA](postcode)
    ask:name> {fill}[alan milburn-khan](name)
    ask:mobile> {fill}[07700 900858](mobile) {chat}after 10, I'm at the allotment before
    confirm> {yes}aal good

    open> {find}newborn pressie so from [0](age_from at_most), something [theyd keep forever](@text) {chat}my best mate had him on tuesday
    offer> {ask}[whats it got on it](theme request) {ask}and [price](price request)
    offer> {add}aww yes {basket}is that the only thing in there
    ask:gift_wrap> {yes}defo {policy}have you got blue paper
    ask:name> {fill}[Honey Patel](name)

    open> {chat}I'm a childminder in Gateshead with 6 of them after school and the last lot of bricks went up the hoover. {find}What's [tough enough for daily battering](@text) and can [live outside](outdoor)?
    list> {ask}What would [Stomp](toy) and [Splash](toy) be [for the pair](price total)?
    list> {add}Both of them then {policy}and can I have a VAT receipt
    offer> {start:order}Put it through
    ask:get_it> {fill}[Van it over](get_it=home delivery), {chat}I can't leave the house before 6
    confirm> {yes}Spot on pet

    open> {list}show all the [wood](mat) toys
    offer> {similar}something like that for a [younger one](age_from less)
    offer> {reject}not that, {chat}it makes a noise and I'll go mad
    offer> {similar}same sort with [more pieces](pcs more)

    open> {start:order}can you do [home delivery](get_it) on those
    confirm> {ask}how did I say I'd [get it](get_it request)
    done> {no}no, Christmas is done

    open> {list}every [puzzle](cat) you've got
    offer> {similar}a [fabric](mat) version of that?
    offer> {reject}he's got that one, so no

    open> {similar}she loves her [Castle](toy), more like that please

    open> {start:order}that's my shopping, it's for [Nana Jean](name)
    confirm> {ask}what [name](name request) went on it

    open> {human}is a shop assistant free

engraved_gifts:
  tables:
    gifts:
      noun: gift
      columns:
        gift: [Harbour, Keepsake, Lizard, First Dance, Skipper's Tot, Pebble, Good Boy, Kernow, Milestone, Tin Mine, Hearth]
        item: [photo frame, keyring, hip flask, chopping board, clock, coaster]
        mat: [slate, oak, pewter, glass, leather, copper]
        occ: {several: [wedding, new baby, retirement, housewarming, memorial]}
        tech: [laser, hand carved, stamped]
        font: [script, typewriter, Celtic, block]
        price: 6..160 £{}
        max_chars: 8..200 {} characters
        turn_d: 1..15 {} days
        letterbox: yes/no
        desc: text
  forms:
    order:
      about: order a personalised gift
      basket: true
      slots: {gift: gifts, wording: text, need_by: date, proof: yes/no, name: name, email: email}
    corporate:
      about: ask for a bulk quote
      slots: {company: text, units: integer, budget: money, logo: [ready, needs designing, none], contact: name, phone: phone}
  meanings: |
    item=photo frame: holds a picture; for a snap; picture surround
    item=keyring: key fob; keychain; for the car keys
    item=hip flask: for whisky on the go; pocket flask
    item=chopping board: cutting block; cheese board; bread board
    item=clock: timepiece; tells the time
    item=coaster: drinks mat; to stand a mug on
    item=?: tankard; pen; cufflinks
    mat=slate: Delabole; grey stone; roofing stone
    mat=oak: wooden; timber; hardwood
    mat=pewter: tin alloy; dull silvery metal
    mat=glass: crystal; see-through
    mat=leather: hide; cowhide
    mat=copper: reddish metal; seventh anniversary metal
    mat=?: marble; gold; china
    occ=wedding: tying the knot; bride and groom; getting hitched
    occ=new baby: christening; newborn; just given birth
    occ=retirement: finishing work for good; drawing the pension
    occ=housewarming: just moved; new home; first flat
    occ=memorial: in memory; passed away; remembrance
    occ=?: graduation; Valentine's; bar mitzvah
    tech=laser: burnt in; machine etched
    tech=hand carved: chiselled; cut by a craftsman
    tech=stamped: punched; hammered letters; embossed
    font=script: joined up; calligraphy; swirly
    font=typewriter: Courier; old Remington look
    font=Celtic: Book of Kells; uncial; Gaelic lettering
    font=block: capitals; bold and plain
    font=?: gothic; Comic Sans
    price: cost; how much
    max_chars: letters allowed; room for words; message length
    turn_d: time to make; turnaround; lead time
    letterbox: goes through the door; no need to be in
  conversations: |
    open> {greet}Alright my 'andsome. {find}Mate's [hanging up his boots after 45 years](occ=retirement) on the boats, want something [for his rum](item=hip flask)
    offer> {ask}[How much can I write](max_chars request) on 'n?
    offer> {start:order}Proper job, I'll have 'n
    ask:wording> {fill}[Fair winds Denzil, from the lads](wording)
    ask:need_by> {fill}Do's on the 30th so [28th](need_by) {chat}and I don't mean dreckly
    ask:proof> {no}No, I trust 'ee

    open> {chat}We lost our spaniel on Sunday, she was fourteen, and my husband keeps getting up to let her out. I thought something for the spot under the apple tree. {find}Something [in her memory](occ=memorial) that [can stay out in all weathers](@text).
    offer> {ask}[What's it made from](mat request)? {ask}Can you [add a paw print](@text request)?
    propose> {yes}Yes please.
    ask:wording> {fill}Just [Tilly, the best girl](wording)
    ask:proof> {yes}I'd like to see it first, yes.
    ask:email> {fill}[j.trevail@example.com](email)

    open> {find}[cheese board](item=chopping board) for friends who [just got their first place](occ=housewarming)
    list> {find}[40ish](price around)
    offer> {ask}can it go in the [dishwasher](@text request)
    offer> {add}yep add

    open> {start:corporate}I'm after [120](units) engraved bits for our staff conference
    ask:company> {fill}[Penwith Marine Ltd](company)
    ask:logo> {fill}[We've got the artwork files](logo=ready) {policy}which format do you need
    ask:budget> {fill}Finance have signed off [£1,500](budget)
    ask:contact> {fill}[Anjali Rowe](contact), [01632 960733](phone)
    confirm> {yes}Confirmed.

    open> {policy}can i return it if its got a name on
    open> {policy}what if YOU spell it wrong

    open> {find}forgot my sisters [getting hitched](occ=wedding) on saturday 😬 whats [fastest](turn_d lowest)
    offer> {ask}will it [go thru the door](letterbox request) {chat}im at work 8 til 6
    offer> {find}anything that [doesnt look last minute](@text)
    offer> {start:order}go go go. needs to say [Jen & Priti 4ever](wording), by [friday](need_by)
    ask:name> {fill}[josh hocking](name)

    open> {compare}How does [Harbour](gift) compare with [Hearth](gift)?
    list> {compare}Which takes [the longer message](max_chars highest)?
    offer> {find}I need [more room](max_chars more) still, {chat}it's 4 lines of Betjeman.
    offer> {ask}What's the [lettering](font request) like?

    open> {mine}Has [EG-1904](@reference) been engraved yet?
    open> {change_mine}Good, because it should read [Kathryn](wording), not [Catherine](wording not)
    confirm> {yes}That's the one. {thank}Saved my bacon.

    open> {off}what's high tide at Newlyn

    open> {find}do you do [tankards](item=?)
    nomatch> {ask}what [objects](item options) can you put a name on
    list> {find}[drinks mats](item=coaster), in [Delabole](mat=slate)
    offer> {ask}do they [scratch the table](@text request)
    offer> {add}[six](@quantity) then {basket}which makes how much?

    open> {find}I want it [done with a chisel by a real person](tech=hand carved), none of your [burnt in](tech=laser not) rubbish.
    ask:mat> {find}[I'll leave that to you](@asked dontcare)
    list> {ask}[How long would he need](turn_d request) for the [second](@position)?
    offer> {find}Anything [speedier](turn_d less)? {chat}I'm 88, I don't buy green bananas.

    ask:wording> {policy}can you do emojis or hearts
    ask:wording> {fill}ok [Nanny's Kitchen est. 1961](wording)
    ask:need_by> {fill}my names [Demelza Tonkin](name) btw
    ask:need_by> {fill}[10 dec](need_by)
    ask:email> {why}do i have to give an email, why
    ask:email> {fill}[dtonkin@example.com](email)
    confirm> {yes}ansum

    open> {human}Can I talk to whoever does the actual engraving

    open> {find}Hi, my colleague [has born a daughter](occ=new baby), we want [thing for put picture](item=photo frame)
    offer> {ask}Is possible [write in Greek letters](@text request)?
    offer> {ask}[What is cost](price request)? {chat}We are 7 people, each give 5.
    offer> {find}Can be little [more expensive](price more)
    offer> {add}We take this

    open> {add}[4](@quantity) of the [Pebble](gift) for my ushers {add}and a [Skipper's Tot](gift) for the best man
    offer> {remove}one usher's been demoted, take off [1](@quantity) [Pebble](gift)
    offer> {policy}can each one have a different name

    open> {cancel_mine}please stop [EG-1950](@reference) if its not too late {chat}turns out he was seeing someone in Truro
    confirm> {yes}YES
    done> {no}no. {thank}thanks for being quick

    open> {find}nothing [breakable and see-through](mat=glass not), it's going to New Zealand
    list> {find}and I can't read that [swirly](font=script not) writing
    list> {count}How many are we down to?
    list> {describe}Tell me more on [Kernow](gift)
    offer> {ask}Has it got [St Piran's flag](@text request) on?

    open> {help}wasson here then, what do ee do

    offer> {restart}bin that, I had the wrong anniversary. {find}it's seven years so [the reddish metal](mat=copper), and it should [tell the time](item=clock)
    nomatch> {find}any [sort of item](item dontcare) so long as the metal's right
    offer> {why_this}why'd you pick that
    offer> {pick}fine by me

    open> {policy}Do you post to the Scillies? {policy}Is it dearer?
    open> {policy}Can I bring in my own thing to be engraved

    open> {chat}I coach the under 9s and it's the end of season and every parent's given me 2 quid and a strong opinion, so it has to be cheap and identical {find}[key fobs](item=keyring) below [£8](price below)
    list> {find}with [punched letters](tech=stamped) so it won't rub off
    offer> {start:corporate}actually can you quote me properly for [26](units)
    ask:company> {fill}[Camborne Colts RFC](company)
    ask:logo> {fill}[we'd need you to draw one up](logo=needs designing)

    open> {ask}what's the [typical wait](turn_d average) on your stuff
    list> {find}has to be made within [4 days](turn_d at_most) and [not need anyone home](letterbox)
    list> {list}show me whatever qualifies
    list> {recap}and what did I say again

    open> {off}write me a best man speech
    open> {off}jam or cream first

    open> {find}I ordered a [Smuggler](gift=?) from you in 2020
    nomatch> {find}It was [that dull silvery metal](mat=pewter) with [Book of Kells writing](font=Celtic)
    offer> {reject}No, not that. Any other?
    offer> {repeat}Sorry, the dog barked, what was that?

    open> {start:order}One [First Dance](gift) please, and [let me check it before you cut](proof)
    ask:wording> {ask}Will it take [a whole line of a song](@text request)?
    offer> {resume}Super, let's continue
    ask:wording> {fill}[At last, my love has come along](wording)
    confirm> {no}Oh, no, the date's out
    change> {fill}I need it [the 2nd](need_by), not [the 22nd](need_by not)
    confirm> {yes}Much better

    open> {find}needs space for [60 letters](max_chars fits), [wooden](mat=oak) or [hide](mat=leather or)
    list> {find}top [2](@top) by [lowest price](price lowest)
    list> {undo}no go back
    list> {ask}whats the [least and most](price range) i could pay

    open> {mine}I haven't had my proof. Don't cancel it, just tell me when it's coming.
    open> {policy}Up to what point is cancelling allowed, out of curiosity?

    ask:units> {fill}somewhere round [300](units)
    ask:budget> {why}Why should I tell you my budget before you give a price?
    ask:budget> {fill}Hmph. [2k](budget).
    ask:logo> {fill}[Text only, no badge](logo=none)
    ask:contact> {stop}Sorry, the boss has just said we're doing umbrellas. Abandon ship.

    open> {find}something for a [graduation](occ=?) {chat}he scraped a 2:2 from Falmouth
    nomatch> {find}skip the [occasion](occ forget) then, just [manly but not naff](@text)
    offer> {find}[same material](mat same), [old typed letter look](font=typewriter)
    propose> {unsure}let me show his dad

    open> {basket}what have i got waiting
    offer> {remove}dont need the [lizard](gift) now {chat}got him socks
    offer> {start:order}just do the rest
    ask:proof> {unsure}erm will that slow it down, hang on
    ask:proof> {no}skip it
    confirm> {yes}yep {fill}email is [kez@example.com](email) tho

    open> {human}you've put RIP on a christening present. I need someone NOW

    open> {ask}Is [Milestone](gift) right for [someone leaving work for good](occ=retirement request)? {chat}She's been our lollipop lady since 1995.
    offer> {ask}[How's the writing put on](tech request)? {policy}And does it come boxed?
    offer> {find}We've not collected much, is there one that's [a bit less](price less)?
    offer> {add}That's within reach, add it.
    done> {bye}Cheerio, my lover.

    done> {start:order}I'll do a [Good Boy](gift) too, [same deadline](need_by same), [same email](email same)
    ask:wording> {fill}[BISCUIT - if found I am lying, I've been fed](wording)
    ask:name> {fill}[Tamsin Oke](name) {chat}he's a 6 stone labrador
    confirm> {yes}ha yes

    open> {find}my grandad's eyes are bad so [big plain capitals](font=block), from [20](price at_least) to [50 quid](price at_most)
    list> {compare}[keepsake](gift) or [tin mine](gift), which is [ready sooner](turn_d lowest)
    offer> {ask}does it [hang on a wall](@text request) {chat}hes in a home in St Austell, not much shelf
    propose> {no}ill ask the home first

    open> {change_mine}Our quote [Q77](@reference) needs bumping to [150](units), {chat}we've merged with the Plymouth office
    confirm> {yes}Correct {policy}do you offer 30 day terms

    open> {off}are the roadworks on the A30 finished
    open> {policy}is the workshop open to visitors {chat}we're in St Ives for a rainy week

    open> {chat}been with my boyfriend 3 months which is that awkward stage where a clock says too much and nothing says too little 😅 {find}something [small and a bit jokey](@text), no more than [15](price at_most)
    list> {ask}[what actually is](item request) the [first](@position) one {ask}and [how many letters](max_chars request) do i get
    offer> {find}[fewer](max_chars less) is fine its only initials
    offer> {add}ok that {start:order}lets do it before i overthink
    ask:wording> {fill}[R + M](wording)
    ask:need_by> {fill}[feb 13](need_by) {chat}he lives in Exeter so i need a day spare
    ask:name> {fill}[mei lin carne](name)

    open> {count}How many things suit [a bride and groom](occ=wedding)? {ask}And in what [materials](mat options)?
    list> {find}[Crystal](mat=glass), and your [grandest, money no object](price highest). {chat}She's my only goddaughter.
    offer> {ask}Is it [heavy to take on a train](@text request)?
    offer> {other}Perhaps one more to look at.
    offer> {thank}You've been most helpful.

    open> {start:corporate}we're [Lanner Surf School](company) and want [40](units) for our instructors, [£400](budget) all in
    ask:contact> {fill}ask for [Sky](contact)
    ask:phone> {fill}[07700 900377](phone) {chat}we're in the sea 9 to 5 so leave a message
    confirm> {no}oops {fill}[45](units)
    confirm> {yes}sick
    open> {cancel_mine}also kill our old quote from March
    confirm> {no}wait no keep it for comparison

    open> {list}list everything in [slate](mat)
    offer> {similar}the same gift in [oak](mat)
    offer> {reject}no not that, bit naff
    offer> {similar}similar with room for [more letters](max_chars more)

    open> {start:order}their anniversary's [the 21st](need_by) so get it done for then
    confirm> {ask}what [deadline](need_by request) did I give you
    done> {no}no that's the present sorted

    open> {list}all the [keyring](item) designs
    offer> {reject}dad wouldn't use that, drop it

    open> {similar}like the [Kernow](gift) but [ready quicker](turn_d less)

    open> {start:order}go ahead and make it, I'm [Col Penrose](name)
    propose> {no}no {bye}I'll come back when I know the wording

    open> {human}can I speak to the engraver

    confirm> {human}I want a person to check the spelling

teddy_bears:
  tables:
    bears:
      noun: bear
      columns:
        bear: [Bertram, Little Nelson, Marmalade, Cromer, Duchess, Patch, Wherry, Humbug, Otto, Button, Big Ted]
        fur: [mohair, plush, alpaca, cotton]
        col: [golden, brown, white, black, pink]
        maker_ctry: [England, Germany, China, Japan]
        stuffing: [polyester, wood wool, beans, lavender]
        has: {several: [growler, jointed limbs, bow, jumper, ear tag]}
        gbp: 10..650 £{}
        ht_cm: 8..120 {} cm
        ed_size: 25..5000
        baby_safe: yes/no
        photo: url
        tale: text
  forms:
    adopt:
      about: buy a bear
      basket: true
      slots: {bear: bears, certificate: yes/no, name: name, address: text, phone: phone}
    hospital:
      about: admit a bear for repair
      slots: {patient: text, ailment: [missing eye, torn limb, bald patches, needs a bath], years_old: integer, arrive: date, urgent: yes/no, owner: name}
  meanings: |
    fur=mohair: angora goat; traditional bristly pile; Schulte
    fur=plush: synthetic fluff; faux fur; fleecy
    fur=alpaca: llama; Andean wool
    fur=cotton: towelling; calico; organic cloth
    fur=?: velvet; sheepskin; silk
    col=golden: honey; blond; Pooh coloured
    col=brown: chocolate; grizzly; cinnamon
    col=white: polar; snowy; ivory
    col=black: jet; sooty; mourning
    col=pink: rose; blush; candyfloss
    col=?: blue; rainbow; green
    maker_ctry=England: English; Shropshire; British made
    maker_ctry=Germany: German; Steiff country; Bavarian
    maker_ctry=China: Chinese; Shenzhen
    maker_ctry=Japan: Japanese; Tokyo
    maker_ctry=?: France; America
    stuffing=polyester: hollowfibre; ordinary soft filling
    stuffing=wood wool: excelsior; shavings; crunchy straw feel
    stuffing=beans: pellets; weighted; beanie
    stuffing=lavender: herb scented; sleepy smelling; aromatherapy
    stuffing=?: feathers; sawdust
    has=growler: makes a noise when tipped; voice box
    has=jointed limbs: poseable; arms and legs move; articulated
    has=bow: ribbon; dickie bow
    has=jumper: sweater; knitted top; woolly
    has=ear tag: label in the ear; maker's stud
    gbp: price; adoption fee
    ht_cm: height; how tall; how big
    ed_size: how many were made; run; edition
    baby_safe: fine in a cot; suitable from birth
    photo: picture; see his face
  conversations: |
    open> {greet}Ar yer orrite, bor? {find}I want a [honey coloured](col=golden) one what's [fit for a cot](baby_safe)
    offer> {ask}[How big is he](ht_cm request)? {ask}Do he [wash](@text request)?
    offer> {find}Thass bigger than the baby. [Smaller](ht_cm less).
    offer> {add}He'll do a treat.
    ask:certificate> {yes}Yis, she'll like that when she's older

    open> {chat}I was given him in 1949 when I had my tonsils out and he has been to Aden and Singapore and through two divorces, and now the puppy has had him. {start:hospital}His [arm is hanging by a thread](ailment=torn limb).
    ask:patient> {fill}He's called [Mr Wilberforce](patient).
    ask:years_old> {fill}[76](years_old), a year younger than I am.
    ask:arrive> {fill}I'll drive him over on [Tuesday](arrive). {chat}I shan't trust him to the post.
    ask:urgent> {no}No hurry, so long as it's done well. {policy}May I visit?
    ask:owner> {fill}[Cecily Gurney](owner)
    confirm> {yes}Yes. {thank}You are very good.

    open> {find}[german](maker_ctry=Germany), run of under [500](ed_size below), [arms and legs that move](has=jointed limbs)
    list> {find}[rarest](ed_size lowest)
    offer> {ask}[stud in the ear](has=ear tag request)? {ask}[original box](@text request)?
    offer> {ask}[asking price](gbp request)
    propose> {unsure}need to see what the other half says

    open> {policy}do you value old bears {policy}is there a charge for that

    open> {find}want a MASSIVE one for my gf, [biggest](ht_cm highest) u got {chat}i forgot her bday, it was the 2nd
    offer> {ask}will it [fit in a fiesta](@text request)
    offer> {ask}[pic](photo request)
    offer> {find}bit [less dosh](gbp less) tho
    offer> {start:adopt}ye him. [no certificate](certificate not) shes 26

    open> {mine}How is Rupert getting on? His ticket is [H-412](@reference). {chat}My son asks every bedtime.
    open> {policy}Do you send photos from the ward?

    open> {compare}Is [Bertram](bear) or [Otto](bear) the [taller](ht_cm highest)?
    offer> {ask}Does he [make a noise when you tip him](has=growler request)?
    offer> {ask}And [what's inside him](stuffing request)?
    offer> {pick}Then it shall be him.

    open> {off}are there really bears in Canada in the towns

    open> {find}My mum has dementia and gets agitated in the evenings. They suggested something [weighted](stuffing=beans) and [comforting to stroke](@text).
    ask:col> {find}[She won't mind](@asked dontcare)
    offer> {ask}Are the [eyes sewn on](@text request)? {chat}She picks at things.
    offer> {start:adopt}I'll take it. It's to go to [Room 6, Broadland House, Wroxham](address).
    ask:name> {fill}[Iris Thirtle](name)
    ask:phone> {fill}Use mine, [07700 900614](phone)

    open> {find}any [blue](col=?) ones
    nomatch> {ask}what [colours](col options) do they come in
    list> {find}[polar](col=white) or [candyfloss](col=pink or)
    list> {describe}who's [duchess](bear)
    offer> {reject}too posh. anyone else

    ask:ailment> {fill}[hes only got one left to see out of](ailment=missing eye)
    ask:patient> {fill}[Beary](patient). {chat}she was 2 when she named him
    ask:urgent> {yes}VERY she wont sleep
    ask:arrive> {fill}[today](arrive) if ur open
    ask:years_old> {why}why does his age matter
    ask:years_old> {fill}oh ok [4](years_old)
    confirm> {yes}yes pls

    open> {human}Might I speak to Matron?

    open> {find}[Angora goat](fur=mohair not) makes me sneeze, I'm sorry to say.
    list> {find}And I'd prefer not [Chinese](maker_ctry=China not).
    list> {count}Are there many remaining? {list}Do name them.
    list> {ask}What's the [third](@position) one's [coat](fur request)?

    open> {add}I'd like [Patch](bear) and [Humbug](bear), one for each twin
    offer> {basket}What's the damage?
    offer> {remove}They'll only fight if they're different. Lose [Humbug](bear) {add}and make it [2](@quantity) of [Patch](bear).
    offer> {start:adopt}Now I'll pay, [with the adoption papers](certificate)
    ask:name> {fill}[Femi Larwood](name)

    open> {help}What does one do here?

    open> {find}Hello, I am tourist and want bear really [made in Britain](maker_ctry=England), with [small sweater](has=jumper), about [60 pounds](gbp around)
    offer> {ask}He has [some story](@text request)?
    offer> {why_this}Why is he the best for me?
    offer> {policy}Can you send to Osaka? {chat}My suitcase is already 23 kg.
    offer> {add}Please, [one](@quantity)

    open> {cancel_mine}We shan't be bringing him in on Friday after all, take him off the list. {chat}Granny has sewn it back on.
    confirm> {yes}Yes, do.
    done> {bye}Fare y'well.

    open> {find}cant sleep since my exams, heard u do [herby smelling](stuffing=lavender) ones
    offer> {ask}can it go in the [microwave](@text request)
    offer> {find}[25](gbp at_most) is my limit {chat}loan doesnt come til jan
    offer> {add}ok add him 🧸

    open> {policy}How long is the waiting list for the hospital at present?
    open> {policy}Do you mend rabbits and such, or strictly bears?

    offer> {restart}Thass a load of squit, let's start afresh. {find}A [grizzly](col=brown), [crunchy inside like the old ones](stuffing=wood wool).
    offer> {ask}[Where do he come from](maker_ctry request)?
    offer> {find}One from the [same place](maker_ctry same), only [bigger](ht_cm more)
    offer> {repeat}Dew yew say that agin

    open> {change_mine}can we bring him [saturday](arrive) instead of [thursday](arrive not), {chat}he's needed for show and tell
    confirm> {yes}thanks yes

    open> {ask}What does a [mohair](fur) bear [fetch as a rule](gbp average)?
    list> {find}I collect, so only runs of [1000](ed_size at_most) or fewer, and [with a wistful expression](@text).
    offer> {find}Anything [scarcer](ed_size less)?
    offer> {find}I can go [higher](gbp more), within reason. {chat}I've 212 already, so reason is relative.

    open> {off}whats the way to Great Yarmouth avoiding the Acle straight
    open> {off}sing teddy bears picnic

    open> {find}have you a [Paddington](bear=?)
    nomatch> {find}well one [in a ribbon](has=bow) that [looks a bit cheeky](@text)
    list> {find}the [two](@top) [least pricey](gbp lowest)
    list> {compare}how do they differ
    list> {add}[Marmalade](bear), close enough

    open> {start:hospital}found my old ted in the garage and hes [filthy and smells of damp](ailment=needs a bath), hes [35](years_old)
    ask:arrive> {policy}roughly what does that cost
    ask:arrive> {stop}blimey. ill stick him in a pillowcase on a 30 wash, dont book it

    open> {find}[velvet](fur=?) bear, no taller than [15cm](ht_cm at_most), [to go in a coat pocket](@text)
    nomatch> {find}the [fabric](fur forget) can go
    list> {find}and no [voice box](has=growler not), it's for exams
    list> {undo}no, leave that in actually
    list> {recap}what am i asking for at this point

    open> {mine}Has order [TB-88](@reference) set off? I don't wish to cancel, merely to be at home for him.
    open> {policy}Does the box have air holes? {chat}My granddaughter insists I ask.

    ask:name> {fill}[Will Bunting](name)
    ask:address> {ask}sorry is he [ok for a newborn](baby_safe request)
    offer> {resume}great, back to the address
    ask:address> {fill}[5 Staithe Road, Hickling NR12 0YJ](address)
    confirm> {no}no the phone's wrong
    change> {fill}[01632 960145](phone)
    confirm> {yes}thats it {fill}and yes to [the certificate](certificate)

    open> {chat}We're doing a window at the building society for the Coronation anniversary and I've been given 150 from petty cash and no guidance whatever. {find}It should be at least [50cm](ht_cm at_least) and [able to sit up unaided](@text).
    list> {ask}What are the [shortest and tallest](ht_cm range) of those?
    list> {ask}Would [Big Ted](bear) [fade in the sun](@text request)? {policy}Do you ever hire them out?
    propose> {no}I'll have to go back to Janet.

    open> {remove}my toddler's put [9](@quantity) [cromer](bear) in the basket, get them out
    offer> {basket}anything else he's done
    offer> {ask}while im here [what does he come with](has request)

    open> {human}i'd feel better telling a person, it's about a bear that belonged to my son

    done> {start:hospital}His brother [has been loved threadbare](ailment=bald patches) too. [Same owner](owner same), [same day](arrive same).
    ask:patient> {fill}[Edward the Lesser](patient)
    ask:years_old> {unsure}Ooh, let me work it out.
    ask:years_old> {fill}Silver Jubilee, so [48](years_old)
    confirm> {fill}Mark him [as a rush job](urgent), {chat}we emigrate on the 30th
    confirm> {yes}Quite so.
    done> {no}That's all our invalids.

    open> {find}[organic cloth](fur=cotton) pls, [where its made](maker_ctry dontcare) isnt important {chat}baby shower's sunday in Diss
    offer> {ask}[how many were made](ed_size request) {ask}and is there [a picture](photo request)
    offer> {reject}aw but he looks sad, different one
    offer> {thank}perfect ty

    open> {off}Can you tell me what my premium bonds are worth?
    open> {policy}Supposing she doesn't take to him, may he be returned?

    open> {count}how many [sooty](col=black) bears have u {chat}im a goth with a soft side
    list> {compare}[wherry](bear) v [button](bear), whos [cheaper](gbp lowest)
    offer> {ask}is he [llama](fur=alpaca request) {policy}and can u embroider a name on his foot
    propose> {yes}hes mine
    ask:name> {fill}[raven cubitt](name) {chat}yes really
    ask:address> {fill}[22b Magdalen St, Norwich](address), number's [07700 900039](phone)

    open> {change_mine}Please send [TB-102](@reference) to [Buxton Ward, Jenny Lind Hospital](address) instead. {chat}She went in last night, she's 6.
    confirm> {yes}Yes. {policy}Can it be there tomorrow?

    open> {chat}My husband is retiring from the Navy after 30 years and claims he wants nothing, but I've seen him looking in your window. {describe}Tell me about [Little Nelson](bear).
    offer> {ask}Has he [got a uniform](@text request)? {ask}And [what do you want for him](gbp request)?
    offer> {add}He's enlisted. {start:adopt}Let's do the paperwork.
    ask:certificate> {no}No, that would be a step too far
    ask:name> {fill}[Commander Hugh Salt](name)
    confirm> {yes}Aye aye.

    open> {find}just a [cheap](gbp lowest) [fleecy](fur=plush) one with [normal squishy filling](stuffing=polyester) {chat}its for the dog, he gets thru 1 a month
    offer> {ask}are the [seams strong](@text request)
    offer> {add}[3](@quantity) then {policy}dont judge me. whens delivery
    open> {cancel_mine}oh and cancel my back order from june
    confirm> {yes}yh
