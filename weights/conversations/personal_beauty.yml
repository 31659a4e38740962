# A Dublin perfumery, an Essex beauty salon, and a Welsh soap maker.
perfumery:
  tables:
    scents:
      noun: scent
      columns:
        scent: [Soft Day, Liffey, Vesper, Burren, Library, Gorse, Midnight Mass, Linen, Howth, Rogue, Hush]
        family: [floral, woody, citrus, marine, gourmand, smoky]
        notes: {several: [rose, vanilla, oud, bergamot, musk, lavender]}
        conc: [cologne, eau de toilette, eau de parfum, extrait]
        season: [spring, summer, autumn, winter]
        sillage: [quiet, moderate, loud]
        house_in: [Ireland, France, Italy, Oman]
        eur: 28..290 €{}
        vol_ml: 10..200 {} ml
        wear_hrs: 2..14 {} hours
        refill: yes/no
        story: text
  forms:
    order:
      about: order perfume
      basket: true
      slots: {bottle: scents, wrap: yes/no, card_text: text, name: name, eircode: code, email: email}
    sniffing:
      about: book a scent consultation
      slots: {day: date, time: time, people: integer, purpose: [bridal, signature scent, present], name: name, mobile: phone}
  meanings: |
    family=floral: flowery; like a bouquet; petals
    family=woody: cedar; forest; sandalwood
    family=citrus: lemony; zesty; grapefruit
    family=marine: seaside; salty; aquatic
    family=gourmand: edible; like dessert; sugary
    family=smoky: bonfire; incense; peat
    family=?: leathery; powdery; minty
    notes=rose: damask; Turkish delight smell; attar
    notes=vanilla: Madagascan pod; custardy
    notes=oud: agarwood; oudh
    notes=bergamot: Earl Grey; the Calabrian orange
    notes=musk: musky; skin smell
    notes=lavender: lavandin; Provence purple
    notes=?: patchouli; jasmine; fig
    conc=cologne: EDC; splash; the weakest mix
    conc=eau de toilette: EDT; toilet water
    conc=eau de parfum: EDP; parfum spray
    conc=extrait: pure perfume; the most concentrated
    season=spring: Easter time; April
    season=summer: hot weather; July; sun holidays
    season=autumn: fall; Halloween; October
    season=winter: cold months; Christmassy; January
    sillage=quiet: subtle; close to the skin; discreet
    sillage=moderate: arm's length; noticeable but polite
    sillage=loud: fills a room; beast mode; turns heads
    house_in=Ireland: Irish; home produced; Guaranteed Irish
    house_in=France: French; Parisian; Grasse
    house_in=Italy: Italian; Florentine
    house_in=Oman: Omani; Arabian; Middle Eastern
    house_in=?: Sweden; Japan; Spain
    eur: price; how dear; yoyos
    vol_ml: bottle size; mils
    wear_hrs: longevity; staying power; how long it lingers
    refill: can be topped up; reusable bottle
  conversations: |
    open> {greet}Heya! {find}I want to smell like [the sea at the Forty Foot](family=marine)
    offer> {ask}does it [last or is it gone by lunch](wear_hrs request)
    offer> {find}I'd need more [staying power](wear_hrs more) than that, {chat}I do 13 hour shifts in the Mater
    offer> {add}Gorge, I'll have it
    offer> {start:order}and that's all, checkout
    ask:wrap> {no}Nah it's from me to me

    open> {chat}It's our anniversary tomorrow and I only know because her sister texted me, and I've been through the bathroom and all the bottles are empty or in French. {find}She likes [flowery](family=floral) I think.
    ask:conc> {find}[Haven't a breeze, you pick](@asked dontcare)
    list> {find}[dearest](eur highest), I'm in trouble
    offer> {start:order}That. [Do it up in paper and ribbon](wrap).
    ask:card_text> {fill}[Ten years and I'd do it all again, love Fran](card_text)
    ask:eircode> {fill}[D08 XY42](eircode) {policy}can it get there by 6

    open> {find}[earl grey](notes=bergamot) vibes for [the hot weather](season=summer)
    list> {count}how many
    list> {describe}go on about [linen](scent) there
    offer> {ask}is it [more for men or women](@text request)

    open> {start:sniffing}I'm [walking down the aisle in May](purpose=bridal) and would love to come in and find something for the day
    ask:people> {fill}Me, Mam and two bridesmaids, [4](people)
    ask:day> {fill}[Sat the 8th](day) {policy}is the fee taken off if I buy
    ask:time> {fill}[half twelve](time), {chat}we've the dress fitting at 3
    ask:name> {fill}[Sadhbh Ní Bhriain](name)
    confirm> {yes}Fab 🥰

    open> {policy}do you do little samples {policy}and are they free

    open> {find}The girl beside me in work gets migraines so it has to [stay close to the skin](sillage=quiet)
    list> {find}and [Turkish delight smells](notes=rose not) turn my stomach
    offer> {ask}[What's in it](notes request)?
    offer> {why_this}What has you recommending that?

    open> {mine}story with order [PF2281](@reference)? {chat}An Post have it in Portlaoise since Monday
    open> {human}is there a human being there at all at all

    open> {compare}[Vesper](scent) or [Rogue](scent), which [hangs around longer](wear_hrs highest)
    offer> {ask}would it [get compliments in Coppers](@text request)
    offer> {find}want full [beast mode](sillage=loud) bro
    offer> {ask}[how many yoyos](eur request)
    propose> {no}jaysus no

    open> {off}what time's the last Luas

    open> {find}I wore [Tweed](scent=?) for fifty years and they've gone and changed it.
    nomatch> {find}Something [ladylike and old fashioned](@text) then, with [lavender](notes).
    offer> {ask}Can the [bottle be topped up](refill request)? {chat}I hate waste, I was born in 1946.
    offer> {add}I'll chance [one](@quantity).
    ask:name> {fill}[Concepta Moran](name)

    open> {find}like [a turf fire](family=smoky), [made in this country](house_in=Ireland) {chat}its for a homesick brother in Toronto
    offer> {policy}can perfume even be posted to canada
    offer> {find}[smaller bottle](vol_ml less) maybe
    offer> {pick}thats him to a tee

    ask:purpose> {fill}just want [one thats MY smell, you know](purpose=signature scent)
    ask:time> {fill}it's only myself so [1](people)
    ask:time> {fill}[six](time) after work
    ask:mobile> {why}do you really need a number
    ask:mobile> {fill}[086 555 0133](mobile)
    confirm> {fill}[Thursday](day) I meant, [Tuesday](day not)'s my camogie
    confirm> {yes}yep grand

    open> {find}have you anything with [patchouli](notes=?)
    nomatch> {ask}which [notes](notes options) can I pick from so
    list> {find}[agarwood](notes=oud), the real [Arabian](house_in=Oman) stuff
    offer> {ask}[what strength](conc request) is it {ask}will it [stain a white shirt](@text request)

    open> {add}[Gorse](scent) by [three](@quantity) {chat}teachers' presents, God help me
    offer> {add}and a [Hush](scent) for the SNA {basket}where am I now moneywise
    offer> {remove}take [one](@quantity) [Gorse](scent) away, the PE fella can have Roses

    open> {help}How does this yoke work?

    open> {find}Bonjour, I would like an [EDP](conc=eau de parfum), not [French](house_in=France not), I can have this at home
    list> {find}For [the cold months](season=winter), until [120 euros](eur at_most)
    list> {ask}The [second](@position), it is [how many millilitres](vol_ml request)?
    offer> {other}Propose me another one

    open> {cancel_mine}Will you take me out of the book for Friday's consultation, {chat}I've a head cold and couldn't smell a slurry tank
    confirm> {yes}I'm sure yeah
    done> {bye}bye bye bye bye

    open> {find}my 14 yr old wants to smell [like a dessert](family=gourmand), under [50](eur below) pls
    offer> {ask}is it [too grown up for a kid](@text request)
    offer> {find}anything [easier on the pocket](eur less)
    offer> {add}yeah lash that in

    open> {policy}If I've sprayed it once and hate it can I bring it back?
    open> {policy}Is any of it tested on animals?

    offer> {restart}Ah I'm all over the shop, begin again. {find}[Zesty](family=citrus) or [foresty](family=woody or), for [round Halloween](season=autumn).
    list> {list}Give me the whole lot
    list> {find}Only the [two](@top) [biggest](vol_ml highest)
    list> {compare}And how do they stack up

    open> {change_mine}Can the card on [PF2340](@reference) say [Happy 60th Dad](card_text), {chat}I aged him 10 years by accident
    confirm> {yes}God yes

    open> {ask}what's a bottle [generally](eur average)
    list> {find}I'd go to [about 90](eur around) for something that [reminds you of old books](@text)
    offer> {ask}does it [carry across a room](sillage request)
    propose> {unsure}I'm humming and hawing

    open> {off}how do I get the smell of wet dog out of a Qashqai
    open> {off}you're no use. any Wordle hints

    open> {start:order}Send me a [Howth](bottle) please
    ask:wrap> {ask}is that the one [with the musky thing](notes=musk request) in it
    offer> {resume}ah good, as you were
    ask:wrap> {yes}sure why not
    ask:card_text> {fill}put [Sorry about the car](card_text)
    ask:email> {fill}[eoin.b@example.com](email), and I'm [Eoin Banda](name)

    open> {find}[pure perfume](conc=extrait) only, has to do [10 hours](wear_hrs at_least) plus
    nomatch> {find}right take the [hours](wear_hrs forget) out of it
    offer> {find}something from the [same country](house_in same) with [more in the bottle](vol_ml more)
    offer> {repeat}didnt catch that

    open> {mine}I'm not looking to cancel, I just can't remember was it 2 or 4 I booked for
    open> {policy}should I not wear any scent coming in

    open> {chat}so I broke up with a lad who wore nothing but vanilla body spray for four years and now I can't walk past a Penneys without getting the shudders {find}anything at all without [vanilla](notes not)
    ask:family> {find}the [time of year](season dontcare) is irrelevant, I want [main character energy](@text)
    offer> {undo}ok that was mortifying, take it back
    list> {recap}what are you going on now

    open> {start:sniffing}can I bring my godmother in [as a birthday treat](purpose=present), [2](people) of us, [sunday](day)
    ask:time> {policy}how long does it go on for
    ask:time> {stop}an hour and a half? she'd never stick it, forget the whole thing

    open> {ask}what do the [bottles go from and up to](vol_ml range)
    list> {find}needs to get through airport security so [100ml](vol_ml at_most) max, [Italian](house_in=Italy) ideally {chat}Rome on the 17th
    offer> {ask}[when in the year](season request) would you wear it
    offer> {thank}you're a dote

    confirm> {no}No, you have that arseways
    change> {fill}The Eircode is [A94 T2P8](eircode)
    confirm> {yes}Now you have it {policy}do I get a tracking link
    done> {start:order}Actually I'll get a [Burren](bottle) for my sister as well, [same address](eircode same)
    ask:name> {fill}[Dervla Shine](name)

    open> {basket}did I leave something in the cart yesterday
    offer> {remove}get [Midnight Mass](scent) out of it {chat}tried it in town and I smelled like a Month's Mind
    offer> {find}what's [a light splash](conc=cologne) that's [fresh out of the shower](@text)
    offer> {other}and after that one?

    open> {human}Could Maeve ring me? She looked after me in December.
    open> {off}Is Grafton Street closed for the parade?

    open> {find}trying to cut down on packaging so [ones I can bring back and fill](refill)
    list> {find}[noticeable but not obnoxious](sillage=moderate), [60](eur at_least) to [110](eur at_most)
    list> {ask}is [soft day](scent) [EDT](conc=eau de toilette request) {policy}and whats a refill cost roughly vs new
    offer> {add}sold, the [soft day](scent)

    ask:day> {fill}[the Friday of the bank holiday](day) {chat}we're up from Leitrim for Garth Brooks
    ask:name> {fill}[Chidi Lyons](name), [083 555 0108](mobile)
    confirm> {unsure}wait til I check the train
    confirm> {yes}work away {fill}and we're [3](people) now
    done> {no}that's me {thank}go raibh maith agat

    open> {policy}Do you take One4all cards?
    open> {policy}Is it possible to cancel an order once it's wrapped, just so I know

    open> {chat}Himself has worn the one aftershave since Italia 90. {find}I want to move him on gently, something [for Easter time](season=spring) that [wouldn't frighten a farmer](@text).
    offer> {ask}What [class of a smell](family request) is it? {ask}And [who makes it, what country](house_in request)?
    offer> {find}I could go [a bit higher](eur more), {chat}the cattle made 1400 a head
    propose> {yes}Go on, we'll risk it
    ask:card_text> {fill}[Wear it, Pat](card_text)

    open> {compare}is [liffey](scent) [better value](eur lowest) than [library](scent) {chat}they're both 50ml in Arnotts
    offer> {ask}tell me it doesnt [smell like the actual river](@text request) 😂
    offer> {add}ha ok add {basket}and show me the cart

    open> {change_mine}push us out to [4](time) would you, {chat}the M50's a car park
    confirm> {yes}sound
    open> {cancel_mine}and scrap the online order [PF2399](@reference), I'll buy it when I'm in

    open> {chat}I lost my sense of smell for 2 years after the Covid and it's only now coming back and I want to mark the occasion, is that daft? {start:sniffing}Could I come in and be let loose on the shelves?
    ask:purpose> {fill}To find [an everyday one for myself](purpose=signature scent)
    ask:day> {fill}[Wednesday](day), around [11](time), {chat}the free travel has me in Heuston by 10
    ask:people> {fill}[Two](people), my neighbour's driving me mad to come
    ask:name> {fill}[Attracta Fox](name) {policy}Is there somewhere to sit?
    ask:mobile> {fill}[089 555 0164](mobile)
    confirm> {yes}You have it all

    open> {find}smth [cedary](family=woody) for the debs {chat}its the 24th and im wearing navy
    list> {ask}[last](@position) one, [whats the damage](eur request) {ask}n does it [smell like a da](@text request)
    offer> {find}ah i want one thats [gone sooner](wear_hrs less), in case i hate it
    offer> {start:order}ye that'll do {fill}[cian walsh](name), [no wrapping](wrap not)
    ask:email> {fill}[cianw07@example.com](email) {chat}its me mas card tho
    ask:card_text> {undo}wait undo wrong email
    ask:email> {fill}[cian.walsh@example.com](email)
    confirm> {yes}savage

    open> {list}all the [woody](family) scents
    offer> {similar}something that smells like it but [lasts longer](wear_hrs more)
    offer> {reject}God no, not that, {chat}my granny wore it
    offer> {similar}the same as an [eau de parfum](conc)

    open> {start:order}wrap it up for [Aoife Byrne](name)
    confirm> {ask}what [name](name request) did I give ye
    done> {no}no that's grand

    open> {list}list every [cologne](conc)
    offer> {similar}a dupe of that for [less](eur less)
    offer> {reject}that one gives me a headache, so no

    open> {similar}like [Gorse](scent) but [citrus](family)

    open> {start:order}I'll treat myself so, [Niamh Daly](name)
    confirm> {ask}[who](name request) is it going out to

    open> {human}could I have one of the girls in the shop

beauty_salon:
  tables:
    treatments:
      noun: treatment
      columns:
        treatment: [Glow Up, Russian Set, Marbs, Bare, Fluffy, Sugar Hut, Quickie, Royal, French, Reset, Doll]
        area: [nails, lashes, brows, face, body, feet]
        method: [gel, acrylic, wax, tint, spray, peel]
        look: [natural, glam, dramatic]
        branch: {several: [Brentwood, Chelmsford, Romford, Southend]}
        avail: {several: [Monday, Tuesday, Thursday, Friday, Saturday]}
        price: 9..120 £{}
        dur_min: 15..150 {} min
        lasts_d: 3..56 {} days
        patch_test: yes/no
        preg_safe: yes/no
        about: text
  forms:
    book:
      about: book a treatment
      slots: {treatment: treatments, salon: [Brentwood, Chelmsford, Romford, Southend], day: date, time: time, first_visit: yes/no, name: name, mobile: phone}
    voucher:
      about: buy a gift voucher
      slots: {amount: money, for_whom: name, send_on: date, format: [emailed, posted], email: email}
  meanings: |
    area=nails: mani; manicure; claws; fingertips
    area=lashes: eyelashes; falsies; lash extensions
    area=brows: eyebrows; arches; slugs
    area=face: facial; complexion; boat race
    area=body: all over; legs and arms; head to toe
    area=feet: pedi; toes; trotters
    area=?: hair; teeth; lips
    method=gel: Shellac; BIAB; cured under the lamp
    method=acrylic: powder and liquid; hard tips; acrylics
    method=wax: strips; hot waxing; fuzz ripped off
    method=tint: dyed; darkened; coloured in
    method=spray: fake tan; St Tropez; misted on
    method=peel: glycolic; acid exfoliation; resurfacing
    method=?: laser; botox; threading
    look=natural: barely there; understated; clean girl
    look=glam: done up; night out; polished
    look=dramatic: over the top; extra; full on
    branch=Brentwood: by Shenfield; CM14
    branch=Chelmsford: the county town; Chelmo
    branch=Romford: Havering; near the dog track
    branch=Southend: by the pier; Leigh way; the seaside one
    branch=?: Colchester; Basildon; Harlow
    avail=Monday: Mon; first thing in the week
    avail=Tuesday: Tue; Tues
    avail=Thursday: Thur; Thurs
    avail=Friday: Fri; Friyay
    avail=Saturday: Sat; the weekend
    avail=?: Sunday; Wednesday
    price: cost; how much; charge
    dur_min: how long it takes; appointment length
    lasts_d: how long it stays; before it needs redoing
    patch_test: allergy test first; skin test
    preg_safe: fine when expecting; ok with a bump
  conversations: |
    open> {greet}hiya babe {find}need me [claws](area=nails) doing, [biab](method=gel) if u do it x
    offer> {ask}[how long do they stay on](lasts_d request) {ask}n [how much](price request) x
    offer> {start:book}lovely get me in [thurs](day)
    ask:salon> {fill}[chelmo](salon=Chelmsford)
    ask:time> {fill}[half 5](time) {chat}train gets in from liverpool st at 10 past
    ask:first_visit> {no}nooo been coming years
    ask:name> {fill}[billie-jo carter](name)

    open> {chat}I'm 34 weeks and haven't seen anything below my waist since about June and I refuse to have a midwife looking at these hooves. {find}What can you do for [my toes](area=feet) that's [ok with a bump](preg_safe)?
    offer> {ask}Do I have to [lie flat on my back](@text request)?
    offer> {ask}Is it on at [the seaside one](branch=Southend request)?
    propose> {yes}Yes before I pop
    ask:day> {fill}[Monday](day), {chat}I've a scan Tuesday

    open> {find}[fake tan](method=spray) that [wont make me orange](@text)
    offer> {ask}can i [shower same night](@text request)
    offer> {find}anything that [goes longer](lasts_d more) {chat}10 nights in dubai
    offer> {pick}reem. that one

    open> {start:voucher}Want to get my wife something she can spend with you, no clue what she has done
    ask:amount> {fill}[Eighty quid](amount) cover it?
    ask:for_whom> {fill}[Stacey Oduya](for_whom)
    ask:format> {fill}[Proper card through the door](format=posted) {policy}how long's it valid
    ask:send_on> {fill}[12th Feb](send_on) {chat}forgot last year, still hearing about it
    confirm> {yes}Sweet

    open> {policy}do u soak off other salons work
    open> {policy}can i bring my little boy, {chat}hes 2 and has an ipad

    open> {compare}whats the diff between [russian set](treatment) n [doll](treatment)
    list> {compare}which is [over quicker](dur_min lowest)
    offer> {ask}do i need the [allergy thing first](patch_test request)
    offer> {find}ugh its for tonight, one [without a skin test](patch_test not)

    open> {mine}hun what time am i tomoz
    open> {change_mine}omg cant do that, can it be [2](time)
    confirm> {yes}ur an angel yes

    open> {find}I'm sixty-eight and my [eyebrows](area=brows) have all but vanished. I'd want it [very understated](look=natural).
    offer> {ask}[How is it done](method request), exactly?
    offer> {ask}Does it [work on white hairs](@text request)? {policy}And have you a ground floor room?
    offer> {start:book}I'll try it. I've [never been to you before](first_visit).
    ask:salon> {fill}I'm in Shenfield, so [Brentwood](salon).
    ask:name> {fill}[Maureen Tibbs](name).

    open> {off}is the A127 moving

    open> {find}do u do [botox](method=?)
    nomatch> {ask}wot [techniques](method options) do u do then
    list> {find}the [acid one](method=peel), will need it [good for acne scars](@text)
    offer> {ask}will i be [red after](@text request) {chat}got a christening on the 9th
    propose> {unsure}mmm lemme think

    open> {find}[acrylics](method=acrylic not) wrecked my nails so never again
    ask:look> {find}[whatevs](@asked dontcare)
    list> {find}[35](price at_most) is all ive got til friday
    list> {count}how many can i afford then lol

    ask:treatment> {fill}the [marbs](treatment)
    ask:day> {fill}[romford](salon) branch yeah
    ask:day> {fill}[fri](day). no sorry [sat](day) not [fri](day not)
    ask:mobile> {why}why dyou want it, ur not gonna ring are u
    ask:mobile> {fill}[07700 900239](mobile)
    confirm> {yes}yep all gd

    open> {human}can u get Chantelle, she knows what i have

    open> {find}Only get a lunch break, so [45 minutes](dur_min at_most) door to door, [near the dog track](branch=Romford)
    list> {list}What are all my choices
    list> {describe}What's the [Quickie](treatment) when it's at home
    offer> {find}Even [shorter](dur_min less) would be better, {chat}my manager times us

    open> {cancel_mine}gotta cancel sat babe [BK4471](@reference) {chat}hes taking me to paris!!! 💍??
    confirm> {yes}yesss
    done> {bye}love ya byeee

    open> {find}Hello, I want [remove hair with strips](method=wax) on [legs and arms](area=body), possible on [the weekend](avail=Saturday)?
    offer> {ask}It is [very painful](@text request)?
    offer> {policy}Is only women working there? {chat}It's important for me.
    propose> {yes}OK yes
    ask:time> {fill}[11:00](time)
    ask:name> {fill}[Elif Yılmaz](name), phone [07700 900618](mobile)

    open> {help}dunno how to use this lol

    open> {chat}right so its my daughters prom on the 27th and she's shown me about 400 tiktoks and cried twice and i've already paid for a limo so i'm past caring {find}she wants [falsies](area=lashes), [as extra as possible](look=dramatic)
    offer> {policy}is 16 old enough
    offer> {ask}go on, [hit me with it](price request)
    offer> {find}shut UP. [less](price less) than that

    open> {ask}whats the [average spend](price average) on a [facial](area=face)
    list> {find}show us the [3](@top) [poshest priced](price highest)
    list> {ask}what [days](avail request) is the [top](@position) one
    offer> {why_this}whys that first tho

    offer> {restart}no start again ive confused meself {find}[night out](look=glam) [mani](area=nails), [tues](avail=Tuesday) or [thur](avail=Thursday or)
    offer> {reject}had that last time, summink else
    offer> {ask}can i [have gems stuck on](@text request)
    offer> {recap}wait what have i picked so far

    open> {policy}whats ur cancellation policy
    open> {policy}do u do clearpay {policy}or loyalty cards

    open> {find}have u got a [Colchester](branch=?) one
    nomatch> {ask}where [are ur salons](branch options)
    list> {find}i can drive so forget [location](branch forget), just anything [dyed](method=tint)
    offer> {repeat}say again hun

    open> {start:voucher}[£50](amount) voucher for [Nana Pearl](for_whom), [ping it over online](format=emailed)
    ask:email> {fill}[pearl.d@example.com](email) {chat}she's 79 and never off that tablet
    ask:send_on> {fill}[mothers day](send_on)
    confirm> {no}ooh no
    change> {fill}my brother's chipping in so [75](amount)
    confirm> {yes}there we go {thank}fanks

    open> {off}who got dumped on love island last night
    open> {off}should i text him back

    open> {find}Bloke here, don't laugh. Scaffolder. My [plates of meat](area=feet) are a disgrace and I want [nothing shiny](@text).
    offer> {ask}[How long's it take](dur_min request)? {policy}Will I be sat in the window?
    offer> {start:book}Go on. [First time](first_visit), obviously. [Saturday](day), early.
    ask:time> {fill}[8am](time) before anyone's about
    ask:name> {fill}[Dean Noble](name)
    ask:mobile> {stop}Nah I've lost me bottle. Leave it out.

    open> {find}needs to last over [3 weeks](lasts_d above) im going travelling
    list> {find}not [southend](branch not), {chat}my ex's mum works there
    list> {undo}actually undo, shes left
    list> {ask}[shortest and longest appts](dur_min range)?

    open> {mine}did the voucher i bought actually send, ref [GV118](@reference) {chat}she aint said thank you
    open> {human}this is doing my nut in, get me reception

    open> {start:book}can i get [fluffy](treatment) at [brentwood](salon) [tomorrow](day) [10ish](time)
    ask:first_visit> {ask}oh is it [alright if ur expecting](preg_safe request) {chat}only 7 weeks dont tell anyone
    offer> {resume}phew ok carry on booking
    ask:first_visit> {yes}yeah im new
    confirm> {yes}yes {fill}its [Paige](name) with an i btw

    open> {find}is the [Hollywood](treatment=?) still on the menu
    nomatch> {find}something [to perk me up after a divorce](@text), [60 odd quid](price around)
    offer> {find}[longer](dur_min more), I want to be out the house
    offer> {pick}[Royal](treatment). I deserve it

    done> {start:book}n book my mum the [same thing](treatment same) at the [same time](time same)
    ask:name> {fill}[Tracey Wu](name)
    ask:first_visit> {unsure}erm i think so? ill ask
    ask:first_visit> {no}she came once in 2018 apparently
    confirm> {yes}perfect
    done> {no}thats it hun xx

    open> {change_mine}can i swap [bare](treatment not) for [sugar hut](treatment) on my booking
    confirm> {yes}pls {policy}do i pay the difference on the day

    open> {find}[price](price dontcare) dont come into it, whatever [holds up longest](lasts_d highest) {chat}work are paying, its for a shoot
    offer> {ask}[what bit of me](area request) is that even for 😂
    offer> {find}lol no. [same style](look same) but for [my boat race](area=face)
    propose> {no}ill run it past the agency

    open> {ask}[French](treatment) and [Glow Up](treatment), how long would I be there [all told](dur_min total)? {chat}Car park's 2 hours max.
    list> {ask}Can I get them both on a [Monday](avail request)?
    list> {thank}Brill, thank you

    open> {policy}one of my nails pinged off after 2 days, do u fix it free
    open> {mine}dont take friday off the system btw, just wanna know who im with

    open> {count}how many things u got for [lashes](area) at [the county town](branch=Chelmsford) {policy}and is there parking
    list> {find}between [20](price at_least) n [45](price at_most)
    list> {compare}[1st](@position) or [2nd](@position), which [needs redoing sooner](lasts_d lowest)
    offer> {reject}neither tbh

    open> {off}do my tax return im self employed
    open> {cancel_mine}and bin off next weeks infills, {chat}HMRC want 2 grand
    confirm> {no}no dont actually, ill find the money

    open> {chat}My sister had a reaction to the tint at a place in Basildon and her eyes shut for 3 days. {find}So I only want things where you [test my skin beforehand](patch_test).
    list> {ask}Is [Reset](treatment) [suitable for rosacea](@text request)? {ask}And is the finish [subtle or obvious](look request)?
    offer> {find}I'd happily pay [a little extra](price more) for gentler. {policy}Are your staff insured?
    offer> {start:book}Right, let's get a date in.
    ask:salon> {fill}The one [near the pier](salon=Southend), on [the 14th](day)

    ask:amount> {policy}whats the smallest u do
    ask:amount> {fill}[15](amount) then its only secret santa
    ask:for_whom> {fill}[jas](for_whom) from accounts {chat}ive spoken to her twice
    ask:format> {fill}[digital](format=emailed)s fine

    open> {chat}so i tried doing me own with a kit off shein at 1am and now one's up and one's down and i look permanently suspicious {find}can anyone rescue me [slugs](area=brows) on a [fri](avail=Friday)
    offer> {ask}can it [fix overplucking](@text request) {ask}and [which shops](branch request) do it
    offer> {start:book}PLEASE put me down {fill}[romford](salon)
    ask:time> {fill}[quarter to 1](time) {chat}ill be the one in sunglasses
    ask:name> {fill}[Simran Bains](name) {policy}is there a deposit
    ask:mobile> {fill}[07700900482](mobile)
    confirm> {no}nooo {fill}[1.45](time) i meant
    confirm> {yes}thats it 🙏
    done> {policy}do i come with no makeup on {chat}not that ive been out in 3 days

    open> {list}show me all the [lashes](area) treatments
    offer> {similar}same look but [gel](method)
    offer> {reject}not that one babe
    offer> {similar}similar that [lasts longer](lasts_d more)

    open> {start:book}can u fit me in [fri](day) at [brentwood](salon)
    confirm> {ask}which [salon](salon request) did i say
    done> {no}no thats it hun x

    open> {list}everything for [brows](area)
    offer> {reject}never again {chat}it wrecked my nails

    open> {similar}like the [Marbs](treatment) but [quicker](dur_min less)

    open> {start:book}any chance of [5.30](time) [tomoz](day)
    propose> {no}no ur ok {bye}speak soon x

    open> {human}can i msg one of the girls

    offer> {human}get my nail tech on here

soap_maker:
  tables:
    soaps:
      noun: soap
      columns:
        bar: [Cwtch, Hiraeth, Miner, Meadow, Bore Da, Slate, Dragon, Baby Bach, Tide, Orchard, Shepherd]
        kind: [hand soap, shaving soap, bath bomb, scrub, balm]
        base: [goat milk, olive oil, tallow, beeswax, hemp]
        smell: [mint, honey, seaweed, pine, apple, unscented]
        skin: {several: [dry, oily, sensitive, mature]}
        wrap: [paper, tin, naked]
        cost: 2..18 £{}
        net_g: 30..400 {} g
        cure_wks: 1..12 {} weeks
        palm_free: yes/no
        next_batch: date
        words: text
  forms:
    order:
      about: order soap
      basket: true
      slots: {item: soaps, name: name, address: text, phone: phone, leave_safe: yes/no}
    favours:
      about: get a quote for wedding favours
      slots: {guests: integer, needed_by: date, label: [Welsh, English, bilingual], each: money, name: name, email: email}
  meanings: |
    kind=hand soap: for by the sink; ordinary bar; washing hands
    kind=shaving soap: for a brush and razor; shave puck
    kind=bath bomb: fizzer; fizzy ball for the tub
    kind=scrub: exfoliator; gritty; sloughs dead skin
    kind=balm: salve; ointment; rub-in
    kind=?: candle; deodorant; shower gel
    base=goat milk: nanny goat; from the goats; llaeth gafr
    base=olive oil: Castile; Aleppo style
    base=tallow: beef fat; dripping; rendered suet
    base=beeswax: from the hive; cera alba
    base=hemp: cannabis seed; sativa
    base=?: donkey milk; glycerine; lard
    smell=mint: peppermint; menthol; toothpastey
    smell=honey: mêl; nectar; mead
    smell=seaweed: laver; kelp; rock pools
    smell=pine: Christmas tree; conifer; fir
    smell=apple: cider; Bramley; fruity
    smell=unscented: fragrance free; no perfume; odourless
    smell=?: lemon; coconut; rose
    skin=dry: flaky; cracked; chapped
    skin=oily: greasy; shiny; spotty
    skin=sensitive: eczema; reacts to everything; delicate
    skin=mature: wrinkly; ageing; older
    wrap=paper: card sleeve; tissue
    wrap=tin: metal case; little can
    wrap=naked: no packaging; loose; unwrapped
    wrap=?: plastic; glass jar
    cost: price; how much
    net_g: weight; size of the bar
    cure_wks: time left to harden; aged for
    palm_free: orangutan friendly; no palm oil
    next_batch: when you're making more; fresh lot due
  conversations: |
    open> {greet}Shwmae! {find}Got anything for [hands cracked to bits](skin=dry)? {chat}Lambing 300 ewes I am.
    ask:kind> {find}A [salve](kind=balm) I suppose
    offer> {ask}Does it [sink in or stay greasy](@text request)?
    offer> {add}Tidy. [Four](@quantity).
    offer> {start:order}That's the lot, butt
    ask:address> {fill}[Tŷ Isaf, Cwmdu, Llandeilo](address)
    ask:leave_safe> {yes}Aye, in the milk churn

    open> {chat}My little boy's been under the dermatologist in Swansea since he was 6 months and we've tried every cream going and I'm at the end of my tether to be honest. {find}Something for [eczema](skin=sensitive) with [no perfume whatsoever](smell=unscented).
    offer> {ask}[What's it made with](base request)? {ask}Any [nuts in it](@text request)?
    offer> {find}Is there a [littler](net_g less) one to test first?
    offer> {add}We'll try that. {thank}Diolch.

    open> {find}[fizzy things for the tub](kind=bath bomb) 🛁
    list> {find}[cheapest](cost lowest)
    offer> {ask}will it [dye the bath](@text request) {chat}landlord inspection on the 4th
    offer> {add}lush, [6](@quantity) pls

    open> {start:favours}We're getting married in Portmeirion and want a little soap at each place, about [90](guests) coming
    ask:needed_by> {fill}Wedding's the 20th so [13 September](needed_by)
    ask:label> {fill}[Both languages](label=bilingual), {chat}his lot are from Kent
    ask:each> {fill}[£2.50](each) a head? {policy}Is that realistic
    ask:name> {fill}[Angharad Pugh](name)
    ask:email> {fill}[angharad.p@example.com](email)
    confirm> {yes}Perffaith

    open> {policy}are you at Abergavenny market this week {policy}and do you take cards on the stall

    open> {find}I don't eat cows so I'm not washing in [their fat](base=tallow not) either
    list> {find}and [orangutan friendly](palm_free) please
    list> {count}How many pass?
    list> {describe}What's the story with [Hiraeth](bar)?

    open> {mine}Where to is my parcel? [SB-206](@reference)
    open> {human}Is Nia about? I'll talk to her now in a minute if she's free

    open> {compare}[Miner](bar) or [Slate](bar), which is the [heftier](net_g highest)
    offer> {ask}will it [shift engine oil](@text request)
    offer> {ask}[when you making more](next_batch request)
    propose> {no}not now, I'll wait for the fresh ones

    open> {off}what was the score in Cardiff

    open> {find}My Dad still uses [a brush and a mug](kind=shaving soap), and he likes to smell [like a Christmas tree](smell=pine).
    offer> {ask}Does it come in [a metal case](wrap=tin request)?
    offer> {start:order}Lovely. Send it straight to him, [Emrys Vaughan](name).
    ask:address> {fill}[2 Bethel Terrace, Blaenau Ffestiniog](address)
    ask:phone> {why}What's the phone for? He won't answer it.
    ask:phone> {fill}Have mine then, [07700 900347](phone).

    open> {find}do u make [candles](kind=?)
    nomatch> {ask}whats the [range of products](kind options)
    list> {find}the [gritty](kind=scrub) one, my face is [a chip pan](skin=oily)
    offer> {why_this}why u showing me that
    offer> {other}got a different 1

    open> {add}Two things, a [Cwtch](bar) and a [Bore Da](bar)
    offer> {basket}Am I at free postage yet, what's the total
    offer> {add}Chuck [3](@quantity) [Tide](bar) in then
    offer> {remove}No, too many, [one](@quantity) less

    ask:guests> {fill}[140](guests), {chat}Mam's invited half of Merthyr
    ask:label> {fill}[Cymraeg yn unig](label=Welsh)
    ask:each> {unsure}Ooh I'd have to look at the spreadsheet
    ask:each> {fill}[3 pound](each) tops
    confirm> {fill}It's [June 6](needed_by), not [July 6](needed_by not)!
    confirm> {yes}Phew. Yes.

    open> {find}going zero waste so [no packaging at all](wrap=naked)
    ask:smell> {find}[im easy](@asked dontcare)
    list> {ask}does the [2nd](@position) [go to mush in the dish](@text request)
    offer> {find}one thats been [left to harden longer](cure_wks more) then

    open> {help}Hello, is this where I ask things?

    open> {find}Good day, in Syria we use [Aleppo type](base=olive oil), you have similar? Big piece, more than [200 gram](net_g above)
    offer> {ask}[How long you dry it](cure_wks request)? {chat}My grandfather waited 9 months.
    offer> {ask}And [price](cost request)? {policy}If I take twenty there is discount?
    offer> {add}Give [five](@quantity) for start

    open> {cancel_mine}Sorry love, can you stop order [SB-231](@reference), {chat}found a drawerful from last Christmas
    confirm> {yes}Yes, stop it
    done> {bye}Hwyl!

    open> {find}anything that smells of [lemon](smell=?)
    nomatch> {find}[cider](smell=apple) or [peppermint](smell=mint or) then
    list> {list}show them all
    list> {pick}[orchard](bar) sounds cracking

    open> {policy}Is it all made on the farm?
    open> {policy}Can the children come and see the goats? {chat}We're in a caravan at Tresaith till the 10th.

    offer> {restart}Duw, I've made a muddle. Clear it. {find}An [ordinary bar for by the sink](kind=hand soap), for [skin that's seen eighty summers](skin=mature).
    offer> {ask}Is it [easy to grip](@text request)?
    offer> {repeat}Say it once more, bach.
    propose> {yes}Yes please, cariad.
    ask:name> {fill}[Mrs Olwen Price](name)
    ask:leave_safe> {no}No, I'm always in.

    open> {change_mine}our numbers have gone down, favours quote [FV19](@reference) is for [75](guests) now
    confirm> {yes}ie

    open> {ask}what's the [usual cost](cost average) of a bar
    list> {find}I run a B&B so I need them under [£4](cost below) and [pretty on a guest towel](@text)
    offer> {find}[Lower](cost less) again? {chat}They all get pinched, 8 rooms' worth.
    offer> {add}[Thirty](@quantity), please {basket}and give me the figure

    open> {off}how do you pronounce Llanfairpwll
    open> {off}is snowdon busy today

    open> {find}allergic to bee stuff so no [honey](smell not) and nothing [from the hive](base=beeswax not)
    list> {find}[two](@top) [biggest](net_g highest)
    list> {compare}whats different about them
    list> {undo}back a step pls

    open> {start:order}I'd like to order [Dragon](item)
    ask:name> {ask}hang on, [what's it smell of](smell request)
    offer> {resume}fair play, keep going
    ask:name> {fill}[dai rees](name), [01632 960558](phone)
    ask:address> {stop}wife says we've got one. cancel that, sorry to mess you about

    open> {chat}I bought one off you at the Royal Welsh, it was green I think or maybe grey, and it was the best thing I've ever used and I threw away the label like a twp. {find}It smelt of [rock pools](smell=seaweed).
    list> {ask}Is [Tide](bar) [speckled](@text request)?
    offer> {pick}THAT'S the one!
    offer> {find}Anything else with the [same smell](smell same)?

    open> {mine}has my order gone yet? not cancelling mind, just nosy
    open> {policy}do you post to Patagonia {chat}got cousins in Trelew

    open> {find}is [Daffodil](bar=?) discontinued
    nomatch> {find}something [from the nanny goats](base=goat milk), round about [6 quid](cost around), in [a card sleeve](wrap=paper)
    nomatch> {find}ok lose the [packaging](wrap forget) bit
    offer> {recap}remind me what ive asked

    confirm> {no}Nage
    change> {fill}It's number [41 Heol Fach, Treorchy](address), {chat}14 is my sister-in-law and we don't speak
    confirm> {yes}That's it {fill}and [put it behind the bins if I'm out](leave_safe)
    done> {start:favours}While I'm here, our Carys wants favours for hers. Use the [same name](name same).
    ask:guests> {fill}[Sixty](guests) or so

    open> {basket}what did i put in
    offer> {remove}dont want [shepherd](bar) any more {add}ill have [meadow](bar) in its place
    offer> {ask}is that [free of palm oil](palm_free request) {chat}my 10 year old checks

    open> {human}the bar brought me out in hives, I need to speak to the owner
    open> {policy}Will you refund an opened one?

    open> {find}does the [cannabis seed](base=hemp) one exist or did i imagine it
    offer> {ask}would it [show on a drugs test](@text request) {chat}i drive for Transport for Wales
    offer> {ask}[who's it suit](skin request)
    offer> {similar}is there a [chunkier](net_g more) version
    propose> {unsure}ill ask my union rep lol

    open> {ask}[smallest to largest](net_g range), what do they weigh
    list> {find}[100g](net_g at_least) or over, [scent](smell dontcare) is neither here nor there, [good for camping](@text)
    offer> {other}what's next on the list
    offer> {thank}cheers butt

    open> {start:favours}need [50](guests) mini soaps by [1 May](needed_by) labels [in Saesneg](label=English) {chat}its a baby shower not a wedding if that matters
    ask:each> {policy}do you want paying up front
    ask:each> {fill}[£2](each)
    ask:email> {fill}im [Precious Jenkins](name)
    ask:email> {fill}[pjenkins@example.com](email)
    confirm> {yes}banging
    done> {no}no ta

    open> {off}Can you help me with my Duolingo?
    open> {policy}If I order tonight and think better of it, is there a way to cancel?

    open> {count}how many do you do for [delicate](skin=sensitive) skin {ask}and what [bases](base options) are they
    list> {compare}is [Baby Bach](bar) [dearer](cost highest) than [Cwtch](bar) {chat}new grandson, 8lb 2
    offer> {ask}Is it [alright from birth](@text request)? {ask}[How's it wrapped](wrap request)?
    offer> {find}I'll spend [more](cost more) for one that [looks like a proper present](@text)
    offer> {add}In the basket with it {start:order}and I'll pay now

    open> {change_mine}can u send [SB-248](@reference) to [Room 12, Pantycelyn, Aberystwyth](address) {chat}term started early
    confirm> {yes}ideal {policy}will it need signing for

    open> {chat}I'm the secretary of our Merched y Wawr branch and we've 22 ladies to do Christmas bags for, and last year's hand cream did not go down well. {find}What have you with [mêl](smell=honey) in?
    list> {ask}What would [Meadow](bar) and [Orchard](bar) [weigh together](net_g total)? {chat}I'm carrying them on the bus.
    list> {add}[22](@quantity) of the [Meadow](bar), then. {policy}Can you give me a receipt for the treasurer?
    offer> {start:order}That's me finished choosing.
    ask:name> {fill}[Eirlys Hope](name), care of [The Vestry, Capel Seion, Llanrwst](address)
    ask:leave_safe> {unsure}Now let me think who has the key.
    ask:leave_safe> {yes}Yes, the porch is dry. {chat}We had the roof done in April.
    confirm> {yes}Da iawn.
