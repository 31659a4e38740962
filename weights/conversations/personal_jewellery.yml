# A Birmingham ring maker, a Bristol piercing studio with its own jewellery, and a Belfast watch dealer.
ring_maker:
  tables:
    rings:
      noun: ring
      columns:
        design: [Vyse, Promise, Aurora, Hockley, Willow, Caroline, Ever, Spencer, Juno, Lantern]
        setting: [solitaire, halo, trilogy, eternity, signet, plain band]
        metal: [yellow gold, white gold, rose gold, platinum, silver]
        stone: [diamond, sapphire, ruby, emerald, opal, moissanite]
        shp: [round, oval, pear, square, heart]
        origin: [Canada, Botswana, Sri Lanka, Australia, laboratory]
        incl: {several: [certificate, engraving, free resize, valuation]}
        price: 120..9500 £{}
        ct: 0.1..3.0 {} ct
        band_mm: 1.5..8.0 {} mm
        recycled: yes/no
        blurb: text
  forms:
    viewing:
      about: book a private viewing
      slots: {ring: rings, day: date, time: time, guests: integer, discreet: yes/no, name: name, mobile: phone}
    alteration:
      about: have a ring altered or repaired
      slots: {work: [make bigger, make smaller, replace stone, polish], worth: money, bring_on: date, name: name, email: email}
  meanings: |
    setting=solitaire: single stone; one rock on its own; Tiffany style
    setting=halo: ringed with tiny stones; like Kate's; sparkly surround
    setting=trilogy: three stone; past present future; trio
    setting=eternity: stones all the way round; anniversary band
    setting=signet: pinky ring; for a family crest; seal ring
    setting=plain band: simple wedding ring; unadorned; court band
    setting=?: claddagh; toe ring; cocktail ring
    metal=yellow gold: traditional gold; buttery; classic golden
    metal=white gold: rhodium plated gold; pale gold
    metal=rose gold: pink gold; coppery; blush
    metal=platinum: plat; 950; Pt
    metal=silver: sterling; 925
    metal=?: titanium; tungsten; palladium
    stone=diamond: April birthstone; girl's best friend; ice
    stone=sapphire: blue gem; September birthstone
    stone=ruby: red gem; July birthstone; fortieth anniversary stone
    stone=emerald: green gem; May birthstone
    stone=opal: milky rainbow stone; October birthstone
    stone=moissanite: diamond lookalike; silicon carbide
    stone=?: amethyst; pearl; topaz
    shp=round: brilliant cut; circular
    shp=oval: egg shaped; elliptical
    shp=pear: teardrop; raindrop
    shp=square: princess cut; Asscher; boxy
    shp=heart: love heart; valentine shape
    shp=?: marquise; hexagon
    origin=Canada: Canadian; Northwest Territories
    origin=Botswana: African; Jwaneng
    origin=Sri Lanka: Ceylon; Sri Lankan
    origin=Australia: Aussie; Coober Pedy; down under
    origin=laboratory: lab grown; man-made; not mined
    origin=?: Russia; Colombia; Burma
    incl=certificate: GIA report; grading papers
    incl=engraving: inscription; words inside
    incl=free resize: adjusted at no charge; sized for nothing
    incl=valuation: appraisal; figure for the insurers
    price: cost; how much of my savings
    ct: carats; size of the rock
    band_mm: width; how chunky the shank is
    recycled: reclaimed metal; melted down from old
  conversations: |
    open> {chat}Right, I've been with her 7 years and her nan's started dropping hints at Sunday dinner so it's time, I'm doing it in Tenby in August and I'm bricking it. {find}She's said before she likes [just the one stone](setting=solitaire).
    ask:metal> {find}all her other stuff is [that pinky colour](metal=rose gold)
    list> {find}I've saved [two grand](price at_most) and that's the lot
    offer> {ask}[how big's the rock](ct request) {ask}and can you [alter it for nothing](incl=free resize request) if I guess wrong
    offer> {start:viewing}I'd best see it in person. [Don't let on who's calling](discreet) if you ring
    ask:day> {fill}[Thursday](day), {chat}she's at netball
    ask:time> {fill}[5.30](time)

    open> {greet}Alright bab {find}got any with [a red stone](stone=ruby)? {chat}40 years married in June, God help him
    offer> {ask}is that [proper gold](metal request)
    offer> {find}I'd like a [fatter band](band_mm more), me knuckles are like walnuts
    offer> {pick}ooh that's bostin, that one

    open> {start:alteration}my ring [spins round since I lost weight](work=make smaller)
    ask:worth> {why}what's its value got to do with it
    ask:worth> {fill}oh insurance. about [£1,200](worth)
    ask:bring_on> {fill}[next tues](bring_on) {policy}how long will I be without it
    ask:name> {fill}[Manpreet Dhillon](name)
    ask:email> {fill}[manpreet.d@example.com](email)
    confirm> {yes}all fine

    open> {find}We don't want [anything dug out of the ground](origin=laboratory), and the metal should be [reclaimed](recycled).
    list> {count}How many meet that? {ask}And what's the [span of prices](price range)?
    list> {describe}Could you expand on [Willow](design)?
    offer> {ask}Would it [catch on surgical gloves](@text request)? {chat}We're both vets.
    propose> {unsure}We'll talk it over tonight.

    open> {policy}do you do 0% finance {policy}and what if she says no lol

    open> {compare}[Aurora](design) vs [Juno](design), which has the [bigger stone](ct highest)
    offer> {ask}[where was it mined](origin request)
    offer> {ask}any [grading papers](incl=certificate request) with it
    offer> {similar}something similar for [a few hundred less](price less)?

    open> {mine}Is job [JQ-1187](@reference) ready for collection? {chat}My finger feels naked.
    open> {policy}Could my daughter pick it up for me?

    open> {find}[teardrop](shp=pear) [blue gem](stone=sapphire) 💙
    offer> {reject}hmm bit old ladyish. what else
    offer> {find}keep the [stone](stone same) but [with little ones all round it like Kate's](setting=halo)
    offer> {ask}omg. [price](price request)?? {chat}sending this to him rn
    propose> {yes}YES

    open> {off}what's the best way to propose on a beach

    open> {find}I'm a plasterer so it needs to [take a battering](@text). [No stones or fuss](setting=plain band).
    ask:metal> {find}[Whatever you reckon](@asked dontcare)
    list> {find}at least [5mm](band_mm at_least) or it'll look daft on me
    offer> {ask}can you [put words inside](incl=engraving request) {chat}she wants 14.06 so I don't forget
    offer> {start:viewing}Can me and her come [Saturday](day), so [2](guests) of us
    ask:discreet> {no}No secret, she's sat here

    open> {find}Do you have [amethyst](stone=?)?
    nomatch> {ask}Which [gems](stone options) do you set?
    list> {find}[October's birthstone](stone=opal) then, the [Aussie](origin=Australia) sort
    offer> {ask}Is it true they [crack easily](@text request)?

    open> {human}I'm spending thousands, I'd like an actual jeweller please

    ask:ring> {fill}the [lantern](ring) one
    ask:time> {fill}me, mom and my 2 sisters so [4](guests)
    ask:time> {fill}[quarter to three](time)
    ask:name> {fill}[chelsea marsh](name) [07700 900412](mobile)
    confirm> {fill}sorry [3](guests) not [4](guests not), {chat}one sister's not speaking to me
    confirm> {yes}yeah

    open> {find}hello, in my culture must be [the traditional golden colour](metal=yellow gold), and stone more than [1 carat](ct above)
    nomatch> {find}ok the [carat](ct forget) we can leave
    offer> {ask}is it [22 karat purity](@text request)? {policy}you buy old gold also?
    offer> {why_this}for what reason this one

    open> {cancel_mine}Take my viewing out of the diary please. {chat}We split up on Friday.
    confirm> {yes}Yes.
    done> {bye}Ta-ra.

    open> {find}[silver](metal not) turns my finger green so none of that
    list> {find}and I'm not a [love heart](shp=heart not) kind of girl
    list> {find}just your [three](@top) [daintiest](band_mm lowest)
    list> {ask}[second](@position) one, [what shape](shp request) is it

    open> {policy}Is everything hallmarked at the Assay Office?
    open> {policy}And is there anywhere to park in the Quarter? {chat}We got a £70 ticket last time.

    open> {start:alteration}A [diamond's dropped out](work=replace stone) of Mother's ring somewhere between here and Solihull. It was valued at [3000](worth).
    ask:bring_on> {fill}I could come on [the 8th](bring_on).
    ask:name> {fill}[Audrey Finch](name), Miss.
    ask:email> {unsure}Wait a tick, it's written on the calendar.
    ask:email> {fill}[a.finch31@example.com](email)
    confirm> {no}That's not quite it.
    change> {fill}I meant [the 18th](bring_on). {chat}The 8th is chiropody.

    open> {ask}what do ppl [normally spend](price average) on a [diamond](stone) one
    list> {find}yikes. what about [that lookalike stone](stone=moissanite)
    offer> {ask}can anyone [tell the difference](@text request)
    offer> {find}go [bigger](ct more) then 😎

    open> {help}Never bought jewellery in my life. Where do I start with you?

    offer> {restart}Scrap everything, she's just shown me her Pinterest. {find}[Three in a row](setting=trilogy), [egg shaped](shp=oval), [plat](metal=platinum).
    nomatch> {find}[White gold](metal) would do just as well
    offer> {recap}Read my list back, I'm losing track
    offer> {thank}Lifesaver

    open> {change_mine}can we come at [11](time) rather than [10](time not) {chat}the train from Wolves is a bus now
    confirm> {yes}ideal

    open> {find}something for his [little finger with the family crest](setting=signet), he's 21 soon, about [£400](price around)
    offer> {ask}[How wide](band_mm request) is it? {ask}Is the face [big enough for a lion](@text request)?
    offer> {repeat}Pardon?
    propose> {no}No, he lives in Hull, it's too far.

    open> {find}I saw one called [Duchess](design=?) in your window
    nomatch> {find}it was sort of [art deco, Gatsby looking](@text)
    list> {list}put them all up and I'll spot it
    list> {pick}[Caroline](design)! that's her

    open> {off}how much is a registry office wedding
    open> {off}can u write my vows

    open> {chat}we had our second baby in March and he said pick something nice as a thank you for the 31 hour labour and frankly I intend to {find}I want [stones the whole way round](setting=eternity) and the [most expensive](price highest) you've got
    offer> {ask}will it [sit flush with my wedding ring](@text request) {ask}and do I get [something for the insurers](incl=valuation request)
    offer> {start:viewing}get me in [tomorrow](day) at [10](time) before he changes his mind
    ask:guests> {fill}[1](guests) {policy}is a pram ok
    ask:mobile> {fill}[07700 900088](mobile)

    ask:work> {fill}[wont go over me knuckle any more](work=make bigger)
    ask:worth> {policy}do yow do it on the premises
    ask:worth> {resume}good, on we go then
    ask:worth> {fill}paid [350](worth) in 1979
    ask:name> {stop}hang about, her's got it off with Fairy liquid and it fits. leave it

    open> {find}[Canadian](origin=Canada) or [Ceylon](origin=Sri Lanka or) stones only please
    ask:shp> {find}the [metal](metal dontcare) honestly makes no odds
    list> {find}between [0.5](ct at_least) and [0.9ct](ct at_most)
    list> {undo}Actually unsay that
    list> {compare}How do the [first](@position) and [last](@position) differ?

    open> {mine}wot day did i book, ive deleted the text so she wouldnt see
    open> {policy}n if i had to cancel how much notice dyou need

    open> {find}[princess cut](shp=square) but not [russian](origin=? not)
    offer> {ask}is the gold [melted down from old stuff](recycled request)
    offer> {find}a [slimmer](band_mm less) one, {chat}I'm a size H, tiny hands
    offer> {find}and [low enough not to snag jumpers](@text)

    done> {start:alteration}One more thing, could you [buff up](work=polish) my own ring on the [same day](bring_on same)?
    ask:worth> {fill}No idea, say [five hundred](worth)
    confirm> {yes}Correct, {fill}but it goes under my maiden name, [Rose Okonjo](name)
    done> {no}That's everything {thank}you've been ever so good

    open> {ask}Is [Ever](design) [the green one](stone=emerald request)? {chat}Saw it on your Instagram on Monday.
    offer> {find}Anything with a [smaller gem](ct less) that's [not showy](@text)? I teach Year 9.
    offer> {ask}What's [thrown in](incl request)? {policy}Do you clean them for free afterwards?

    open> {human}is Raj in today? he served us last time, can I talk to him
    open> {change_mine}otherwise just add a person to booking [V309](@reference), we'll be [3](guests)
    confirm> {no}oh wait, no, leave it as it was

    open> {find}under [600](price below) and dont make it [look cheap](@text) {chat}im 19 and on apprentice wages
    list> {find}[circle](shp=round) stone
    list> {compare}[promise](design) or [vyse](design) whats [less money](price lowest)
    offer> {start:viewing}can i pop in n look
    ask:discreet> {yes}god yes {chat}she reads my phone
    ask:name> {fill}[Kyle Bright](name)

    open> {off}What's the gold price going to do next year?
    open> {policy}Do you make to a customer's own sketch? {policy}What deposit would that need?

    open> {find}my fiancé is from Gaborone so an [African](origin=Botswana) stone would mean a lot, [cost](price dontcare) is secondary
    offer> {ask}how is it [set](setting request)
    offer> {other}lovely but let me see one more
    propose> {yes}we'd love to {fill}[Sunday](day) if you open
    confirm> {unsure}just checking his shifts
    confirm> {yes}he's free, book it

    open> {chat}We're both in our sixties and it's second time round for each of us, so no big fuss, just the two of us and a pub lunch in Lichfield on the 5th. {find}Is there something in [sterling](metal=silver) that's [easy to get over a stiff knuckle](@text)?
    list> {ask}What would [Hockley](design) and [Spencer](design) [come to between them](price total)?
    list> {start:viewing}We'll come and try the [Hockley](ring). {policy}Are there stairs?
    ask:day> {fill}[Wednesday week](day) at [2](time), {chat}the bus pass doesn't work before half nine
    ask:name> {fill}[Winston Gayle](name)
    confirm> {yes}That's the ticket

    open> {find}[may birthstone](stone=emerald) {chat}its our babbys month, she was 3 weeks early
    ask:setting> {find}summat [vintagey](@text), i dont know the names
    offer> {ask}[how many carats](ct request) {ask}n is it [natural or grown](origin request)
    offer> {find}ta but i cor afford that, [come down a bit](price less)
    offer> {thank}yam a star {bye}tara a bit

    open> {start:alteration}wedding ring's [gone dull and scuffed](work=polish) {chat}25 years of washing up
    ask:bring_on> {fill}[monday](bring_on) {fill}and I'm [Denise Pratt](name)
    ask:worth> {fill}think the policy says [800](worth)
    ask:email> {fill}[dpratt@example.com](email) {policy}do I pay now or after
    confirm> {yes}ar, that's right
    done> {mine}so what's my job number {chat}I'll only lose it, mind

    open> {list}list all the [halo](setting) rings
    offer> {similar}that design in [rose gold](metal)
    offer> {reject}she'd hate that, no
    offer> {similar}similar with a [thinner band](band_mm less)

    open> {start:viewing}could we come and see it in person [Saturday](day)
    confirm> {ask}what [time](time request) did I book us for
    done> {no}no, wish me luck

    open> {list}everything in [white gold](metal)
    offer> {similar}same look, [bigger stone](ct more)
    offer> {reject}not that ring {chat}it's what her sister has

    open> {similar}like [Ever](design) but [less expensive](price less)

    open> {start:viewing}[two of us](guests) would like to drop in at [4](time)
    confirm> {ask}how many [guests](guests request) does it have

    open> {human}can the jeweller contact me directly

piercing_studio:
  tables:
    piercings:
      noun: piercing
      columns:
        piercing: [Lobe, Helix, Tragus, Daith, Rook, Conch, Septum, Nostril, Bridge, Navel, Medusa]
        area: [ear, nose, mouth, torso]
        ouch_lvl: [mild, moderate, sharp]
        days: {several: [Tuesday, Thursday, Friday, Saturday, Sunday]}
        price: 20..70 £{}
        heal_wks: 6..52 {} weeks
        min_age: 8..18
        info: text
    jewellery:
      noun: piece
      columns:
        piece: [Pip, Crescent, Bee, Orbit, Thorn, Dewdrop, Clifton, Spark, Fern]
        form: [stud, hoop, barbell, horseshoe, chain]
        mat: [titanium, gold, steel, glass, niobium]
        finish: [polished, black, rainbow, matte]
        price: 8..190 £{}
        diam_mm: 5..14 {} mm
        gem: yes/no
        look: text
  forms:
    appointment:
      about: book a piercing
      slots: {piercing: piercings, day: date, time: time, age: integer, numbing: yes/no, name: name, phone: phone}
    checkup:
      about: book an aftercare check
      slots: {trouble: [swelling, bump, stuck jewellery, downsize], done_on: date, photo_id: yes/no, name: name, email: email}
  meanings: |
    area=ear: lughole; lugs; auricle
    area=nose: nasal; hooter; snout
    area=mouth: lip; oral; round the gob
    area=torso: belly; tummy; midriff
    area=?: eyebrow; finger; neck
    ouch_lvl=mild: barely hurts; just a pinch; for a wimp
    ouch_lvl=moderate: middling pain; bearable; stings a bit
    ouch_lvl=sharp: proper painful; eye watering; hardcore
    days=Tuesday: Tues; day after Monday
    days=Thursday: Thurs; Thu
    days=Friday: Fri; last weekday
    days=Saturday: Sat; first day of the weekend
    days=Sunday: Sun; the Sabbath
    days=?: Monday; Wednesday
    heal_wks: recovery; time to settle; how long it's sore
    min_age: age limit; how old you must be
    price: cost; charge
    form=stud: flat back; labret; little dot
    form=hoop: ring; clicker; sleeper; huggie
    form=barbell: bar; rod with a ball each end
    form=horseshoe: open ring; U shaped; flips up to hide
    form=chain: dangly links; draping
    form=?: plug; tunnel; cuff
    mat=titanium: implant grade; Ti; F136
    mat=gold: 14k; eighteen carat
    mat=steel: stainless; 316L; surgical
    mat=glass: borosilicate; non-metal; Pyrex
    mat=niobium: Nb; element 41
    mat=?: wood; plastic; silver
    finish=polished: shiny; mirror; gleaming
    finish=black: goth; dark; onyx colour
    finish=rainbow: oil slick; iridescent; multicoloured
    finish=matte: brushed; dull; frosted
    finish=?: pink; copper
    diam_mm: diameter; how big across
    gem: sparkly; with a crystal; jewelled
  conversations: |
    open> {greet}alright my lover {find:piercings}wanna get summat done on me [lughole](area=ear) but [im a total wuss](ouch_lvl=mild)
    offer> {ask:piercings}[how long till its settled](heal_wks request) {ask}n can i [sleep on it](@text request)
    offer> {start:appointment}gert lush, book us in
    ask:day> {fill}[friday](day)
    ask:age> {fill}[23](age) {chat}going on 12
    ask:numbing> {yes}all of it. buckets

    open> {chat}My daughter has been on at me since she was 6 and I said when you start big school, thinking she'd forget, and of course she has not forgotten. {find:piercings}What can you do on someone who's [11](min_age at_most)?
    offer> {policy}Is it a gun or a needle? {policy}Do I need her passport?
    offer> {find:jewellery}She'd want [tiny flat backs](form=stud) [with a sparkle](gem).
    list> {describe:jewellery}What does the [Bee](piece) look like?
    offer> {start:appointment}Sweet. Can we have [lobes](piercing=Lobe) on [Saturday](day) at [10](time)
    ask:name> {fill}She's [Maisie Tran](name)

    open> {find:jewellery}[oil slick](finish=rainbow) [clicker](form=hoop)
    offer> {ask:jewellery}[how big across](diam_mm request)
    offer> {find:jewellery}want it [snugger](diam_mm less)
    offer> {ask:jewellery}[£](price request)? {policy}will u put it in for me

    open> {start:checkup}theres a [little lump next to the hole](trouble=bump) and im freaking out
    ask:done_on> {fill}[2nd of feb](done_on) i think {chat}day after my mates 18th
    ask:photo_id> {yes}got my provisional
    ask:name> {fill}[river hallett](name)
    ask:email> {fill}[riv.h@example.com](email)
    confirm> {yes}yes {thank}thank u sm

    open> {policy}do you take walk ins
    open> {policy}can i get pierced if im pregnant

    open> {compare:piercings}[daith](piercing) or [rook](piercing), which [heals faster](heal_wks lowest)
    offer> {ask:piercings}does it [help migraines](@text request) {chat}my auntie in Yate swears by hers
    offer> {ask:piercings}be honest [how bad is it](ouch_lvl request)
    propose> {unsure}ummm psyching myself up

    open> {find:jewellery}[stainless](mat=steel not) makes me itch like mad
    ask:form> {find:jewellery}[any](@asked dontcare)
    list> {find:jewellery}nothing above [thirty quid](price at_most)
    list> {count:jewellery}how manys left {list}lets see em

    open> {mine}am i down for 2 or half 2 today
    open> {change_mine}bus is stuck on Gloucester Road, can you do [3](time)
    confirm> {yes}cheers drive

    open> {find:piercings}do u do [eyebrows](area=?)
    nomatch> {ask:piercings}what [bits of the body](area options) then
    list> {find:piercings}[tummy](area=torso) {chat}ibiza in 10 weeks
    offer> {ask:piercings}can i [go swimming](@text request) after {ask:jewellery}and whats the [average cost](price average) of a [bar](form=barbell)

    open> {off}where's the nearest Banksy

    open> {find:jewellery}work don't allow them so I need [the U shaped sort you can flip up](form=horseshoe)
    offer> {find:jewellery}[same shape](form same), [goth colour](finish=black)
    offer> {ask:jewellery}whats it [made from](mat request)
    offer> {pick:jewellery}yeah thats me

    ask:piercing> {fill}[tragus](piercing). left one
    ask:time> {fill}anything but [9am](time not), say [1ish](time)
    ask:age> {why}bit personal, why d'you ask
    ask:age> {fill}ha ok [47](age)
    ask:phone> {fill}[0117 496 0753](phone)
    confirm> {fill}changed my mind, [conch](piercing) instead of [tragus](piercing not)
    confirm> {yes}do it

    open> {human}can I speak to the piercer herself, it's a bit embarrassing

    open> {find:piercings}I'm 72 and I've decided to have my [nose](area) done. {chat}My late husband would have had a fit.
    list> {find:piercings}Whichever [mends quickest](heal_wks lowest), at my age.
    offer> {ask:piercings}Will it [get in the way of my spectacles](@text request)? {ask}And [which days](days request) is it offered?
    propose> {yes}Yes, before I lose my nerve.
    ask:numbing> {no}I've had four children, dear.
    ask:name> {fill}[Pamela Stride](name)

    open> {find:jewellery}got an MRI on the 6th and they said [no metal at all](mat=glass)
    offer> {ask:jewellery}is it [near enough invisible](@text request)
    offer> {other:jewellery}any alternatives
    offer> {why_this:jewellery}whys that one come up

    open> {cancel_mine}ive bottled it. cancel [P2290](@reference) 🙈
    confirm> {yes}yeah im a coward {policy}do i get the deposit back

    open> {find:piercings}i only get [the sabbath](days=Sunday) off
    list> {find:piercings}nothing [round the gob](area=mouth not), {chat}i play trumpet
    list> {ask:piercings}[how old dyou have to be](min_age request) for the [3rd](@position)
    offer> {find:piercings}is there one for [younger](min_age less) than that

    open> {help}wots this chat for

    open> {find:jewellery}Hello I want [14k](mat=gold) piece [with hanging links](form=chain), around [120](price around)
    offer> {ask:jewellery}It has [crystal](gem request)?
    offer> {find:jewellery}I can pay [more high](price more) if is more beautiful
    offer> {policy}I can have tax free form? {chat}I fly to Seoul on Tuesday

    ask:trouble> {fill}[cant get the ball unscrewed](trouble=stuck jewellery) {chat}tried pliers, dont tell me off
    ask:done_on> {fill}[last march](done_on)
    ask:photo_id> {no}lost me wallet at Motion
    ask:name> {stop}OH it just came off. never mind dont need it

    offer> {restart}nah bin all of that {find:piercings}gimme ur [most eye watering](ouch_lvl=sharp) ones, [hard as nails looking](@text)
    list> {find:piercings}[2](@top) [priciest](price highest)
    list> {compare:piercings}compare em
    list> {recap}what did i even search

    open> {policy}how do you sterilise everything {policy}and are you council licensed
    open> {policy}Can a friend come in to hold my hand?

    open> {ask:piercings}how much is a [helix](piercing) [to get done](price request) {find:jewellery}and show me [implant grade](mat=titanium) bits for it
    list> {find:jewellery}[no bling](gem not), [brushed](finish=matte) if u have
    nomatch> {find:jewellery}ok any [finish](finish dontcare)
    offer> {repeat}sorry missed that

    open> {off}can you design me a tattoo of a badger
    open> {off}whats 15% of 80

    open> {start:appointment}me again, ready for my [septum](piercing) now, [thurs](day) [4pm](time), im [19](age), [no spray](numbing not)
    ask:name> {ask:piercings}oh does it [make u sneeze](@text request)
    offer> {resume}lol ok finish the booking
    ask:name> {fill}[Zainab Warsame](name)
    ask:phone> {fill}[07700 900670](phone) {chat}new number since june
    confirm> {yes}yep yep

    open> {find:jewellery}do you stock [tunnels](form=?) in [wood](mat=?)
    nomatch> {find:jewellery}drop the [material](mat forget)
    nomatch> {ask:jewellery}well what [types](form options) are there
    list> {find:jewellery}[sleepers](form=hoop), [10mm](diam_mm at_least) and up

    open> {mine}I don't want to cancel, just making sure [P2417](@reference) is in your book {chat}as I'm driving up from Taunton

    open> {chat}so basically i do rugby and pre season starts in september and coach says anything not healed gets taped or taken out which sounds horrible {find:piercings}it has to be sorted in under [12 weeks](heal_wks below)
    offer> {find:piercings}and [ok under a scrum cap](@text)
    offer> {undo}no wait remove that last thing
    offer> {ask:piercings}can u do it on a [sat](days=Saturday request)
    propose> {no}ill check with coach first

    done> {start:appointment}can my girlfriend get the [same piercing](piercing same) on the [same day](day same)
    ask:time> {fill}straight after so [4.20](time)
    ask:name> {fill}shes [20](age)
    ask:name> {fill}[Lowri Bevan](name)
    confirm> {no}hang on somethings off
    change> {fill}her number not mine, [07700 900153](phone)

    open> {compare:jewellery}is [Orbit](piece) [wider](diam_mm highest) than [Crescent](piece)
    offer> {find:jewellery}need a [bigger](diam_mm more) one still {chat}my 8mm is digging in
    offer> {ask:jewellery}does it [open on a hinge](@text request)
    offer> {thank}proper job, ta {bye}laters

    open> {start:checkup}I was told to come back for [the shorter post](trouble=downsize). It was pierced on [9 April](done_on).
    ask:photo_id> {yes}Driving licence, yes. {policy}Is the check free?
    ask:email> {fill}[j.adeyemi@example.com](email), name of [Jo Adeyemi](name)
    confirm> {yes}Looks right {fill}oh, it was [19 April](done_on), sorry

    open> {find:piercings}is the [Industrial](piercing=?) on your list
    nomatch> {find:piercings}something [bearable but not babyish](ouch_lvl=moderate) on a [tues](days=Tuesday) or [fri](days=Friday or)
    list> {ask:piercings}whats the [shortest and longest healing](heal_wks range)
    list> {pick:piercings}going with [nostril](piercing)

    open> {change_mine}can you add [the freezing stuff](numbing) to my booking {chat}watched a video at 2am, big mistake
    confirm> {yes}pls

    open> {find:jewellery}pressie for my brother, hes into [moths and ferns and witchy stuff](@text) {chat}he's 30 on sunday
    list> {find:jewellery}[bargain end](price lowest) tho
    offer> {ask:jewellery}is it [shiny](finish=polished request) {policy}and do u do vouchers in case he hates it

    open> {human}my ear's gone purple get me a member of staff NOW
    open> {start:checkup}its [puffed up like a golf ball](trouble=swelling), had it done [monday](done_on)
    ask:name> {fill}[Tom Cleverly](name) hurry
    confirm> {yes}YES

    open> {ask:piercings}what would [medusa](piercing) and [bridge](piercing) be [all together](price total) {chat}got 100 birthday money
    list> {find:piercings}hm anything [cheaper](price less) thats [subtle enough for a job interview](@text)
    offer> {reject:piercings}already got that one
    offer> {find:jewellery}tell u what just show me [Nb](mat=niobium) pieces, {chat}my last studio in Cardiff used it

    open> {off}is it bin day in Bedminster
    open> {policy}what do i clean it with after
    done> {no}nope all sorted {bye}see you saturday

    ask:day> {fill}[the 23rd](day) {chat}thats payday
    ask:time> {unsure}give us a sec, looking at buses
    ask:time> {fill}[ten past twelve](time)
    ask:numbing> {policy}is it extra
    ask:numbing> {no}ill manage without then
    confirm> {yes}lush

    open> {chat}had me lobes done in a chemist in Weston in 1994 and one's been wonky ever since, drives me spare in photos. {find:piercings}what else goes on the [ear](area) that [suits an older face](@text)
    list> {count:piercings}how many of those are on a [thurs](days=Thursday)
    offer> {ask:piercings}[whereabouts](area request) is that exactly {ask}and [what do you charge](price request)
    offer> {find:jewellery}and to go in it, a [gleaming](finish=polished) little [dot](form=stud)
    offer> {ask:jewellery}is it [flat enough for earbuds](@text request) {chat}I'm on Teams 7 hours a day
    offer> {start:appointment}alright you've talked me into it, [next thursday](day)
    ask:piercing> {fill}the [helix](piercing) {chat}my niece has 3
    ask:name> {fill}[Sue Merry](name), aged [54](age)

watch_dealer:
  tables:
    watches:
      noun: watch
      columns:
        watch: [Lagan, Harland, Navigator, Meridian, Sentry, Causeway, Petite, Apex, Foyle, Regatta, Sterling]
        genre: [diver, dress, pilot, field, racing, pocket]
        mvmt: [automatic, hand wound, quartz, solar]
        made: [Switzerland, Japan, Germany, England]
        strap: [leather, steel, rubber, fabric]
        dial: [black, white, blue, green, champagne]
        funcs: {several: [date, stopwatch, second time zone, alarm, lume]}
        ask: 85..6800 £{}
        case_mm: 26..48 {} mm
        wr_m: 0..300 {} m
        b_and_p: yes/no
        write_up: text
  forms:
    reserve:
      about: put a watch by
      slots: {watch: watches, deposit: money, collect_day: date, part_ex: yes/no, name: name, phone: phone}
    service:
      about: book a watch repair
      slots: {fault: [stopped, losing time, cracked glass, water inside], serial: code, day: date, time: time, name: name, email: email}
  meanings: |
    genre=diver: scuba; Submariner style; for underwater
    genre=dress: formal; slim one for a suit; evening watch
    genre=pilot: aviator; flieger; RAF style
    genre=field: military; army issue; infantry
    genre=racing: motorsport; Daytona style; rally
    genre=pocket: on a chain; fob; half hunter
    genre=?: smartwatch; fitness tracker; wall clock
    mvmt=automatic: self winding; winds as you move; auto
    mvmt=hand wound: manual; wind it every morning; clockwork you turn yourself
    mvmt=quartz: battery; takes a cell
    mvmt=solar: light powered; Eco-Drive; charges in the sun
    mvmt=?: kinetic; tuning fork
    made=Switzerland: Swiss; Geneva
    made=Japan: Japanese; Seiko country; Tokyo
    made=Germany: German; Glashütte
    made=England: English; Henley built
    made=?: China; America; France
    strap=leather: hide; calfskin
    strap=steel: metal bracelet; links; stainless
    strap=rubber: silicone; resin
    strap=fabric: NATO; canvas; nylon
    strap=?: ceramic; gold mesh
    dial=black: jet face; dark as night
    dial=white: snowy; polar
    dial=blue: navy; ocean coloured
    dial=green: emerald; Hulk; olive
    dial=champagne: goldish; straw coloured
    dial=?: salmon; red; orange
    funcs=date: calendar window; day of the month
    funcs=stopwatch: chronograph; chrono; lap timer
    funcs=second time zone: GMT; dual time
    funcs=alarm: wakes me up; buzzer
    funcs=lume: glows in the dark; luminous hands
    ask: price; what you're looking for it
    case_mm: diameter; face size
    wr_m: water resistance; depth rating
    b_and_p: box and papers; full set; original documents
  conversations: |
    open> {greet}Bout ye. {find}Any [Swiss](made=Switzerland) ones that [wind themselves](mvmt=automatic)?
    list> {find}Keep her under [1500](ask below)
    offer> {ask}Is it a [full set](b_and_p request)? {ask}Any [scratches on it](@text request)?
    offer> {start:reserve}Houl that for me till [Saturday](collect_day)
    ask:deposit> {fill}[200](deposit) do ye?
    ask:part_ex> {yes}Aye, I've an oul Tissot
    ask:name> {fill}[Sammy McIlroy](name)

    open> {chat}My daddy did 38 years in the shipyard and never got so much as a handshake, so the four of us are clubbing together for his 75th. {find}He always wanted [one on a chain for the waistcoat](genre=pocket).
    offer> {ask}Is there [room to engrave the lid](@text request)?
    offer> {ask}[Where was it built](made request)? {policy}And do yous do the engraving yourselves?
    propose> {unsure}I'll put it in the family group chat and see

    open> {start:service}watch [hasnt ticked since sunday](fault=stopped)
    ask:serial> {fill}back says [7S26-0020](serial)
    ask:day> {fill}[the morra](day)
    ask:time> {fill}on my lunch, [1.15](time) {policy}can it be done while i wait
    ask:name> {fill}[ciaran o hagan](name)
    confirm> {yes}dead on

    open> {find}I do [scuba](genre=diver) off Rathlin so [200m](wr_m at_least) minimum
    offer> {ask}does it [glow in the dark](funcs=lume request)
    offer> {find}anything that goes [deeper](wr_m more)
    offer> {ask}[what's she on](strap request), rubber?
    offer> {pick}that's the boy

    open> {policy}what warranty comes with second hand ones {policy}do you take euro

    open> {compare}[Lagan](watch) and [Foyle](watch), which would [sit smaller](case_mm lowest)? {chat}I've wrists like a sparrow
    offer> {find}[Tinier](case_mm less) again if you have it
    offer> {ask}What [colour's the face](dial request)?
    offer> {reject}Not fussed on that. Try me with something different

    open> {mine}Any word on repair [SV-882](@reference)? {chat}It's been in since the Twelfth.
    open> {human}Would you get the watchmaker to the keyboard

    open> {find}do yous sell [apple watches](genre=?)
    nomatch> {ask}what [kinds](genre options) is it you do
    list> {find}[army looking](genre=field) on a [nato](strap=fabric)
    offer> {ask}[how much ye looking](ask request)
    offer> {find}wise up 😂 [cheaper](ask less)

    open> {off}is the Glider running today

    open> {find}I'm cabin crew and need to [see home time and local at once](funcs=second time zone). [Can't wear hide](strap=leather not), I'm vegan.
    ask:dial> {find}[Not bothered](@asked dontcare)
    list> {describe}Go into detail on [Meridian](watch)
    offer> {start:reserve}Could you keep it till [the 30th](collect_day)? {chat}I'm in Dubai until the 29th.
    ask:part_ex> {no}Nothing to trade
    ask:phone> {fill}[07700 900291](phone)

    ask:fault> {fill}[its all steamed up under the glass](fault=water inside) {chat}hot tub in Fermanagh
    ask:serial> {why}what would you need that for
    ask:serial> {unsure}houl on til I get a magnifying glass
    ask:serial> {fill}[K4471902](serial)
    ask:email> {fill}[orla.quinn@example.com](email)
    confirm> {no}no {fill}I said [Wednesday](day), you have [Monday](day not)
    confirm> {yes}that's us now

    open> {find}sick of changing [batteries](mvmt=quartz not)
    list> {find}the [ones that charge off daylight](mvmt=solar) sound handy
    list> {count}many's that? {ask}and what do they [average](ask average)
    list> {ask}has the [first](@position) a [buzzer to wake me](funcs=alarm request)

    open> {cancel_mine}You can put that watch back in the window, I'll not be taking it. {chat}The van failed its MOT, 900 quid.
    confirm> {yes}Aye, unfortunately. {policy}Is the deposit gone?

    open> {find}Good day, I search [German](made=Germany) [flieger](genre=pilot), diameter approximately [42mm](case_mm around)
    offer> {ask}Which [calibre type](mvmt request) is inside?
    offer> {ask}When it was [last time serviced](@text request)?
    offer> {find}Exists one from [same country](made same) but [more large](case_mm more)?
    propose> {yes}Yes please reserve

    open> {help}What all can I ask you?

    open> {find}graduation present for my niece, [slim and formal](genre=dress), [goldish face](dial=champagne) {chat}she got a first from Queen's
    nomatch> {find}Forget the [face](dial forget) so
    list> {find}the [two](@top) [most affordable](ask lowest)
    list> {compare}what separates them
    list> {pick}[Petite](watch), I think

    open> {policy}Do you buy watches outright? {chat}I've 3 of my uncle's in a biscuit tin.
    open> {policy}Would I need ID for that

    open> {change_mine}cant make thursday, shift [SV-901](@reference) to [friday](day) same as before otherwise
    confirm> {yes}sweet

    offer> {restart}Och, rub all that out. {find}I'm marshalling at the North West so I need to [time laps](funcs=stopwatch).
    list> {find}[Motorsport style](genre=racing), and [big numbers I can read without my glasses](@text)
    offer> {why_this}What puts that one top?
    offer> {ask}Would it [stand a soaking](wr_m request)? {chat}It's Portrush in May, like.

    open> {find}is the [Titanic](watch=?) limited edition in
    nomatch> {find}anything [English built](made=England) or [from Tokyo](made=Japan or) with [a bit of history](@text)
    list> {list}fire them all up there
    list> {ask}whats [harland](watch) [able to do](funcs request)

    open> {off}what time is it in Toronto
    open> {off}any tips for the 3.30 at Down Royal

    open> {start:reserve}Set the [Sentry](watch) aside for [Grace Magill](name), I can put [£150](deposit) down
    ask:collect_day> {ask}Before that, does it [show the day of the month](funcs=date request)?
    offer> {resume}Grand, back to putting it by
    ask:collect_day> {fill}[Christmas Eve](collect_day), {chat}or he'll find it, he hokes everywhere
    ask:phone> {fill}[028 9649 6120](phone)
    confirm> {yes}Yes {fill}though up the deposit to [250](deposit)

    open> {chat}so I got a wee bit of a redundancy payout after 12 years at the call centre and everyone says be sensible but I've been sensible my whole life {find}what's the [top dollar](ask highest) piece in the shop
    offer> {ask}would it [hold its value](@text request)
    offer> {chat}that's a kitchen, so it is
    offer> {find}ok somewhere from [2000](ask at_least) to [3500](ask at_most) with [all the original paperwork](b_and_p)
    offer> {recap}remind me what I'm filtering on

    ask:deposit> {policy}whats the least you'd take down
    ask:deposit> {fill}[fifty pound](deposit) then
    ask:name> {fill}[Mateusz Król](name)
    ask:phone> {stop}here, she's just walked in and seen the screen. call it off

    open> {find}nothing [jet faced](dial=black not), I've four already
    ask:strap> {find}[metal links](strap=steel)
    offer> {find}no harm if it's [Hulk coloured](dial=green)
    offer> {undo}nah take me back a step
    offer> {repeat}what was that one again

    open> {start:service}I dropped it on the tiles and [the face is in smithereens](fault=cracked glass). Could I call in [Tuesday](day) at [ten](time)?
    ask:name> {fill}Reverend [Ian Patience](name)
    ask:email> {fill}[manse@example.com](email) {policy}Will I have an estimate before you start?
    confirm> {no}Not quite.
    change> {fill}[Eleven](time) would be safer. {chat}I've a funeral visit at nine.
    confirm> {yes}Indeed.
    done> {bye}God bless.

    open> {ask}[case sizes](case_mm range), what do they go between
    list> {find}[38](case_mm at_most) or smaller, and I like [turning the crown every morning](mvmt=hand wound)
    offer> {ask}is the [tick loud](@text request) {chat}the wife's a light sleeper

    open> {mine}how long are yous holding mine for again
    open> {policy}and could i pull out if i saw one elsewhere

    open> {find}wee lad's starting on the sites so [something he cant wreck](@text) on [silicone](strap=rubber), [100](ask at_most) at the very most
    offer> {find}could go [a shade dearer](ask more) I suppose
    offer> {ask}[size](case_mm request)? {policy}do you take links out free
    propose> {no}I'll let him see it first {thank}cheers big lad

    done> {start:service}my other one's [five minutes slow by teatime](fault=losing time), can it go in the [same day](day same)
    ask:serial> {fill}[A11-5530](serial) {chat}bought it in Newry in 98
    ask:time> {fill}my email's changed by the way, [dmck@example.com](email)
    ask:time> {fill}[4 o'clock](time)
    confirm> {yes}stickin out

    open> {find}[navy face](dial=blue), [who makes it where](made dontcare) I couldn't care less
    list> {compare}is [Apex](watch) or [Regatta](watch) [better in water](wr_m highest)
    offer> {ask}what [runs it](mvmt request) {ask}and has it [the box](b_and_p request)
    offer> {other}keep going

    open> {human}no offence but I'd rather deal with a human
    open> {change_mine}my daughter will be lifting it instead, put it in the name [Aoife Devlin](name)
    confirm> {yes}thon's right

    open> {find}one with a [salmon](dial=?) dial {chat}saw a fella on YouTube with 1
    nomatch> {find}[polar](dial=white) will have to do, something [James Bond would wear](@text)
    offer> {start:reserve}class. stick my name on it
    ask:name> {fill}[dean wray](name)
    ask:part_ex> {unsure}maybe, depends what its worth
    ask:part_ex> {no}ach no ill keep it

    open> {off}Can you fix the clock on my cooker?
    open> {policy}Are you open late on Thursdays {policy}and whereabouts in the arcade are you

    open> {ask}Is [Causeway](watch) [Japanese](made=Japan request)? {chat}My brother bet me a tenner it is.
    offer> {find}I'd take one [without the papers](b_and_p not) if it [looks well worn in](@text)
    offer> {ask}And the [asking](ask request)?
    done> {no}That's the height of it, {thank}thanks a mill

    open> {cancel_mine}no need for mondays repair slot {chat}gave it a dunt and its going again
    confirm> {no}actually no leave it booked, its stopped again
    open> {find}whats the [chunkiest](case_mm highest) yoke you have {chat}im 6 foot 5
    offer> {ask}will the [strap go round an 8 inch wrist](@text request)
    propose> {yes}aye put it by {fill}ill lift it [friday week](collect_day)

    open> {chat}My granny left me 500 pound and said buy something that lasts, not drink. {find}A [self winder](mvmt=automatic) for that [500](ask at_most), is that doable
    list> {ask}is [Sterling](watch) [grand in the shower](wr_m request) {ask}and has it a [see through back](@text request)
    offer> {start:reserve}she'd approve. keep it for me, [no trade in](part_ex not)
    ask:deposit> {fill}[100](deposit) the day {policy}can I do bank transfer
    ask:collect_day> {fill}[the 2nd](collect_day), {chat}I'm up from Derry for the Giants game
    confirm> {yes}yeo

    open> {list}All the [diver](genre) pieces, please.
    offer> {similar}Something of that ilk in a [smaller case](case_mm less).
    offer> {reject}Not that reference.
    offer> {similar}an [automatic](mvmt) alternative with the same look

    open> {start:reserve}Keep it in the safe for me, I'll put [£500](deposit) down.
    confirm> {ask}What [deposit](deposit request) did I offer?
    done> {no}No, that concludes it.

    open> {list}list the [hand wound](mvmt) stock
    offer> {reject}I'll rule that out, {chat}dial's been redone

    open> {similar}a homage to the [Lagan](watch) for [less](ask less)?

    open> {start:reserve}can you hold it until [Friday](collect_day)
    propose> {no}No. {bye}I'll sleep on it, good evening.

    open> {human}I prefer to deal with the proprietor.

    offer> {human}Have someone ring me about this piece.
