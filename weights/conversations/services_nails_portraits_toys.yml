# A nail bar, a family portrait studio, and a toy library.
tip_top_nail_bar:
  tables:
    sets:
      noun: treatment
      columns:
        treatment: [Quick Tidy, Glass Slipper, Power Suit, Showstopper, Bare, Beach Ready, Rescue, Midnight, Sugar, Iron Lady]
        system: [gel, acrylic, dip powder, regular polish]
        area: [hands, feet]
        shape: [square, oval, stiletto, coffin]
        shade: [red, pink, nude, blue, green, black]
        finish: [glossy, matte, glitter, chrome]
        addons: {several: [soak off, cuticle care, massage, nail art]}
        appt_min: 15..120 {} mins
        lasts_wk: 1..6 {} weeks
        gbp: 12..70 £{}
        vegan: yes/no
        about: text
  forms:
    appointment:
      about: book a nail appointment
      slots: {treatment: sets, day: date, time: time, guests: integer, removal: yes/no, name: name, mobile: phone}
  meanings: |
    system=gel: shellac; Gelish; UV cured; BIAB; under the lamp; semi permanent
    system=acrylic: acrylics; liquid and powder; monomer; sculpted extensions; acrylix
    system=dip powder: SNS; dipping; dipped nails; powder dip
    system=regular polish: varnish; lacquer; normal paint; air dry; enamel; ordinary bottle stuff
    system=?: press-ons; silk wraps; fibreglass
    area=hands: mani; manicure; fingers; fingernails; mitts
    area=feet: pedi; pedicure; toes; tootsies; toenails; trotters
    area=?: eyebrows; lashes
    shape=square: straight across; blunt; boxy; flat tipped; squared off
    shape=oval: egg shaped; softly curved; elliptical; rounded off
    shape=stiletto: pointy; claws; spiky; sharp tipped; daggers
    shape=coffin: ballerina; casket; tapered with a flat end
    shape=?: duck; lipstick; flare
    shade=red: scarlet; crimson; cherry; ruby; pillar box
    shade=pink: Barbie; fuchsia; blush; bubblegum; rosy
    shade=nude: skin tone; beige; neutral; flesh coloured; barely there
    shade=blue: navy; cobalt; sapphire; sky; azure
    shade=green: emerald; sage; olive; mint; matcha
    shade=black: goth; jet; onyx; noir; Wednesday Addams
    shade=?: yellow; purple; orange
    finish=glossy: shiny; wet look; high shine; gleaming
    finish=matte: matt; no shine; flat finish; chalky
    finish=glitter: sparkly; twinkly; spangly; disco ball
    finish=chrome: mirror; metallic; glazed donut; like foil
    finish=?: crackle; cat eye; glow in the dark
    addons=soak off: old set removed; take off; removal; strip the last lot
    addons=cuticle care: hangnails; ragged skin round the nail; push back; e-file prep
    addons=massage: hand rub; foot rub; kneading
    addons=nail art: designs; little pictures; patterns; hand painted flowers
    addons=?: paraffin wax; nail piercing
    appt_min: time in the chair; how long it takes; duration; sitting time
    lasts_wk: wear time; how long they stay on; longevity; before infills
    gbp: price; cost; how much; charge
    vegan: plant based; no animal ingredients; nothing from animals
    shade: colour; hue; tone
    system: product; what it's made of; method
    shape: tip style; outline; how they are filed
    finish: top coat; effect; texture
    addons: extras; what's included; comes with
    area: mani or pedi; which nails; fingers or toes
    lasts_wk: staying power; chip free for
  conversations: |
    open> {find}off to tenerife on the 9th and my [toes](area=feet) are not fit for sandals
    ask:shade> {find}[barbie](shade=pink) obvs
    offer> {ask}will it [survive the pool and sand](@text request) {ask}[how long before it grows out](lasts_wk request)
    offer> {find}need it to [hang on longer](lasts_wk more), im there a fortnight
    offer> {start:appointment}yesss book me [thurs](day) [5.30](time)
    ask:removal> {no}nope theyre naked
    ask:name> {fill}[summer jackson](name)
    confirm> {yes}yep yep

    open> {chat}My granddaughter is marrying on the 18th and insists I have my nails seen to, which I've not done in 83 years. {find}Just [ordinary varnish](system=regular polish), please, in something [close to my own skin](shade=nude).
    offer> {ask}Is it [kind to thin, ridged nails](@text request)?
    offer> {ask}[How long must I sit](appt_min request)?
    offer> {policy}Could I bring my walking frame in? {policy}Is there somewhere my husband can wait?
    propose> {yes}Yes, let's be brave.
    ask:day> {fill}The day before, so [the 17th](day).
    ask:mobile> {why}I haven't a mobile. Must you have one?
    ask:mobile> {fill}Use the house, then: [01632 960884](mobile).

    open> {start:appointment}[Power Suit](treatment), [tomorrow](day), [1pm](time), [old set needs to come off](removal).
    ask:guests> {fill}[one](guests)
    ask:name> {fill}[Farah Qureshi](name), [07700 900517](mobile)
    confirm> {fill}[1.15](time). {chat}Call overruns.
    confirm> {yes}Done.
    done> {policy}Wifi?

    open> {find}i want [proper pointy claws](shape=stiletto), full [goth](shade=black), [zero shine](finish=matte)
    nomatch> {find}ugh fine lose the [finish](finish forget)
    offer> {ask}can they do [tiny bats painted on](addons=nail art request)
    offer> {similar}that but in [blood colour](shade=red)
    list> {compare}[midnight](treatment) or [showstopper](treatment) which [stays on longest](lasts_wk highest)
    offer> {pick}sold 🖤

    open> {find}this is mortifying but ive bitten mine since i was 5 and theres barely anything there, ive got an interview at Deloitte next week, is there anything [that works on chewed stumps](@text)
    offer> {ask}will it [look natural](@text request)
    offer> {policy}the techs wont tell me off will they
    offer> {find}the [skin round the edges is all ragged](addons=cuticle care) too
    offer> {ask}and [what am i looking at moneywise](gbp request)
    propose> {unsure}i might. i dunno

    open> {find}i got a horrible rash from [shellac](system=gel not) so never again
    list> {find}and [nothing that came out of an animal](vegan)
    list> {count}is that many?
    list> {ask}whats the [third](@position) one [made with](system request)
    offer> {reject}mm no dont trust it
    offer> {why_this}why dyou reckon this ones better for me

    open> {find}only got my lunch break, [half an hour](appt_min at_most), [fingers](area=hands)
    offer> {find}even [faster](appt_min less)?
    offer> {ask}is it [dry straight away](@text request) {chat}i type 90 words a minute for a living
    offer> {start:appointment}k grab me [12.10](time) [today](day)
    ask:name> {stop}argh meeting just landed, drop it

    open> {greet}hello dear, {find}i like nails [like mirror](finish=chrome), form [ballerina](shape=coffin), like in my country they do
    offer> {ask}in the price is [taking off my old ones](addons=soak off request)?
    offer> {find}have something [not so expensive](gbp less) but [same form](shape same)?
    offer> {policy}i can show photo from instagram and you copy?
    offer> {repeat}sorry not understand, again

    open> {start:appointment}hen do!! [6](guests) of us on [sat 20th](day)
    ask:treatment> {find}which ones are [sparkly](finish=glitter)
    list> {ask}whats [sugar](treatment) plus [glass slipper](treatment) [altogether](gbp total)
    list> {resume}right back to booking
    ask:treatment> {fill}[sugar](treatment) for everyone
    ask:time> {policy}can we bring prosecco
    ask:time> {fill}[eleven](time) {chat}table's booked for 2
    confirm> {no}wait {fill}[7](guests), forgot the brides mum

    open> {mine}am i in at 3 or half past? lost the little card
    open> {change_mine}change it to [Iron Lady](treatment) pls, ref [TT906](@reference)
    done> {policy}if one chips in the first week do u fix it free
    done> {bye}fab byeee

    open> {cancel_mine}shut my thumb in the car door so theres no point me coming friday
    confirm> {yes}yh
    done> {off}will the nail fall off do u think

    open> {find}got anything [lilac](shade=?)
    nomatch> {ask}what [colours](shade options) do u stock
    list> {find}[sage](shade=green) or [navy](shade=blue or), less than [£35](gbp below)
    list> {describe}lets see the [1st](@position)
    offer> {other}meh. another
    offer> {undo}actually bring the last one back

    open> {find}im a climber and a dishwasher so i need [the toughest thing you do](@text), filed [straight across](shape=square)
    offer> {ask}is that [SNS](system=dip powder request)
    offer> {compare}how's it differ from [Rescue](treatment)
    list> {reject}bin [rescue](treatment), sounds feeble
    offer> {recap}so whats my list of demands

    open> {similar}loved [Beach Ready](treatment) last time, what else is in that family
    list> {find}i wouldnt turn down a [foot rub](addons=massage)
    ask:finish> {find}[surprise me](@asked dontcare)
    offer> {ask}does it involve [the electric drill thing](@text request)
    offer> {restart}no start over {find}your [3](@top) [best bargains](gbp lowest)

    open> {ask}do you still do the [Russian Deluxe](treatment=?)
    nomatch> {ask}how do [appointment lengths](appt_min range) vary {ask}and whats the [usual spend](gbp average)
    open> {find}something my [school wont notice](@text), [20ish](gbp around)
    ask:shape> {find}any [colour](shade dontcare) really, and [egg shaped](shape=oval)
    offer> {policy}do i need a parent with me im 15
    offer> {human}can i just msg Linh directly

    done> {start:appointment}do one for my sister too, [same time](time same), shes [Adaeze Eze](name)
    ask:removal> {yes}shes got about 4 weeks of acrylic on so yes
    confirm> {unsure}let me just text her
    change> {fill}[sunday](day) instead of [saturday](day not)
    open> {help}hiya what do i do here
    open> {list}full price list pls
    open> {off}who won love island
    open> {mine}please dont cancel me, im just running 10 late, is my slot still there
    done> {thank}ur an angel

    open> {find}im on chemo and my nurse says [no cutting or harsh chemicals](@text), but id love them a bit [shiny](finish=glossy)
    offer> {ask}does it [smell strong](@text request) {policy}and are your tools sterilised
    offer> {similar}is there the equivalent as a [pedi](area=feet)
    list> {compare}[bare](treatment) next to [quick tidy](treatment), whichs [over sooner](appt_min lowest)
    offer> {start:appointment}put my name to that, [Carys Bevan](name) {chat}round 4 is on the 15th so before then

lightbox_portraits:
  tables:
    shoots:
      noun: shoot
      columns:
        package: [First Days, Glow, Whole Tribe, Best Side, Paws, Cap and Gown, Golden Hour, Mini, Heirloom, Two of Us]
        subject: [newborn, maternity, family, headshot, pet, graduation, couple]
        loc: [studio, beach, woodland, city, your home]
        look: [black and white, candid, formal, vintage]
        you_get: {several: [digital files, album, canvas, framed print]}
        max_ppl: 1..20
        n_pics: 5..120 {} photos
        turnaround_d: 1..28 {} days
        cost: 45..650 £{}
        hmua: yes/no
        gallery: url
        desc: text
  forms:
    sitting:
      about: book a photo shoot
      slots: {package: shoots, date: date, time: time, sitters: integer, share_ok: yes/no, name: name, email: email}
  meanings: |
    subject=newborn: just born; days old; new arrival; tiny baby; infant
    subject=maternity: bump; pregnancy; expecting; mum to be
    subject=family: us and the kids; three generations; the clan; parents and children; all the cousins
    subject=headshot: LinkedIn; profile picture; corporate portrait; casting photo; staff page
    subject=pet: dog; cat; fur baby; my horse; animal
    subject=graduation: finished my degree; mortarboard; grad; convocation; got my PhD
    subject=couple: engagement; me and my partner; anniversary; fiancé and I; his and hers
    subject=?: product; passport; property
    loc=studio: at your place; plain backdrop; under lights; white background
    loc=beach: seaside; on the sand; coast; shore; dunes
    loc=woodland: forest; among trees; bluebell woods; leafy glade
    loc=city: urban; streets; downtown; skyline; graffiti walls
    loc=your home: at ours; our living room; my house; come to us
    loc=?: mountain; underwater; castle
    look=black and white: mono; monochrome; b&w; greyscale; no colour
    look=candid: unposed; natural; documentary; fly on the wall; caught in the moment
    look=formal: posed; traditional; stately; lined up; dignified
    look=vintage: retro; sepia; old timey; 1940s; period
    look=?: neon; pop art; fantasy composite
    you_get=digital files: jpegs; downloads; USB; soft copies; high res
    you_get=album: photo book; bound book; coffee table book; pages to turn
    you_get=canvas: stretched print; gallery wrap; on fabric
    you_get=framed print: behind glass; in a frame; mounted for the mantelpiece
    you_get=?: keyring; mug; calendar
    max_ppl: group size; how many can be in it; headcount; sitters allowed
    n_pics: images; shots; number of pictures; edits
    turnaround_d: wait; delivery time; when they're ready; editing time
    cost: price; fee; outlay; how much
    hmua: hair and makeup; makeover; glam; stylist; someone to do my face
    gallery: examples; portfolio; samples; link
    loc: setting; where it's taken; backdrop; venue
    look: style; feel; aesthetic; vibe
    you_get: deliverables; what we take home; products; keepsakes
    subject: occasion; who it's for; kind of sitting
    n_pics: frames delivered; snaps; how many we get
    max_ppl: room for; party size
    hmua: blow dry and slap; professional styling
  conversations: |
    open> {find}new job wants a pic [for linkedin](subject=headshot) and i look like a hostage in every photo
    offer> {ask}do they [tell you what to do with your face](@text request)
    offer> {ask}[when would i have them](turnaround_d request) {chat}i start on the 11th
    offer> {find}too slow, need them back [sooner](turnaround_d less)
    offer> {start:sitting}that'll do. [monday](date) [first thing, 9](time)
    ask:share_ok> {no}god no keep me off your instagram
    ask:email> {fill}[r.vasquez@example.com](email)
    confirm> {yes}all good

    open> {greet}Good day to you. {find}My children and grandchildren are all over from Canada and Perth for the first time since 2011, and it may not happen again, so I want [all three generations](subject=family) in one picture. We are [fourteen](max_ppl fits).
    offer> {ask}Do we end up with something [behind glass for the sideboard](you_get=framed print request)?
    offer> {find}I'd like it [properly posed](look=formal), none of that leaping about.
    offer> {ask}Will there be [a chair for my wife](@text request)?
    propose> {yes}Please do.
    ask:date> {fill}They fly home on the 8th, so it had better be [the 6th](date).
    ask:name> {fill}[Mr Gordon Ashby-Singh](name)
    ask:email> {unsure}Bear with me, it's written on the fridge.

    open> {find}she [arrived on tuesday, 6lb 2](subject=newborn)!! i had a c section so can u [come to us](loc=your home)
    offer> {ask}is there [time to stop for feeds](@text request) {policy}and is the photographer vaccinated
    offer> {similar}is there one like it with a [book](you_get=album)
    offer> {ask}[how many shots](n_pics request)
    offer> {pick}thats the one 🥹

    open> {find}[Mono](look=black and white). [Plain backdrop](loc=studio). [Jpegs](you_get=digital files).
    list> {compare}[Mini](package) and [Best Side](package): which gives [more images](n_pics highest)?
    offer> {ask}[Retouching included](@text request)? {ask}[Samples](gallery request)?
    offer> {start:sitting}Book. [4 March](date), [Ingrid Solberg](name), [fine to use them on your site](share_ok).
    ask:time> {fill}[14:00](time)
    confirm> {yes}Yes. {policy}Invoice to the company possible?

    open> {find}the vet says [our old collie](subject=pet) has maybe a month. he always loved [running on the sand](loc=beach)
    offer> {ask}can it go [at a slow pace](@text request)
    offer> {find}id like [more pictures](n_pics more) than that. [money](cost dontcare) doesnt matter
    offer> {policy}if he goes before the date what happens to the deposit
    offer> {human}sorry could someone just call me, im finding this hard

    open> {find}im going to [propose and want it caught secretly](@text)
    offer> {ask}[wheres it shot](loc request)
    offer> {reject}no she'd suss that straight away
    offer> {find}[in among the trees](loc=woodland), [fly on the wall](look=candid) kind of thing
    offer> {why_this}whats the thinking behind that one
    offer> {off}also how do i find out her ring size

    open> {find}my son [finish his degree](subject=graduation), first in our family. we want photo for send to village, budget [150](cost at_most)
    offer> {ask}you [lend the hat and robe](@text request)?
    offer> {ask}[how many person can stand inside](max_ppl request)?
    offer> {find}need [for more person](max_ppl more), uncle also coming
    offer> {start:sitting}good, we are [5](sitters), we come [next saturday](date)
    ask:share_ok> {why}what it means, why you ask
    ask:share_ok> {yes}yes show everybody we are proud

    open> {find}want to remember [the bump](subject=maternity) but i feel like a whale so id need [someone to sort my hair and face](hmua)
    list> {describe}whats [glow](package) involve
    offer> {ask}are there [dresses to borrow](@text request)
    offer> {find}i cant stand [that stretched fabric wall art](you_get=canvas not) btw
    offer> {similar}something close to it for [a bit less](cost less)
    propose> {no}ill think on it

    open> {mine}are our pictures ready yet? [LB-3318](@reference)
    open> {change_mine}and for the spring one we'll be [four](sitters) not [three](sitters not)
    done> {policy}how long do you keep the files {policy}can nan order her own copies
    done> {thank}smashing

    open> {cancel_mine}we've split up so the engagement shoot is off
    confirm> {yes}very sure
    done> {bye}bye

    open> {find}do you do [passport photos](subject=?)
    nomatch> {ask}what [occasions](subject options) do you cater for
    list> {find}ooh its [me and Bill's golden anniversary](subject=couple) soon, we'd like it [sepia like our parents had](look=vintage)
    list> {compare}What does [Heirloom](package) offer over [Two of Us](package)?
    list> {ask}And the [fee](cost request) for the [latter](@position)?
    offer> {repeat}Once more please, it went off the screen.

    open> {find}somewhere [gritty with graffiti and tower blocks](loc=city), [40](n_pics at_least)+ edits
    ask:subject> {find}[dont mind what its filed under](@asked dontcare)
    offer> {ask}could it be [done after dark](@text request)
    offer> {other}got a different one
    offer> {find}scrap the [number of edits](n_pics forget), just whichever is [back quickest](turnaround_d lowest)
    offer> {recap}where have we got to

    open> {ask}[price bracket](cost range) overall? {count}and how many packages are there
    list> {find}the [two](@top) [most lavish](cost highest)
    list> {reject}not [golden hour](package), my sister had that
    offer> {find}needs to work for [a toddler who wont sit still](@text)
    offer> {undo}ignore that
    offer> {restart}blank slate. {find}anything back inside [a week](turnaround_d at_most)

    open> {describe}I've a voucher for the [Platinum Experience](package=?), what is it
    nomatch> {list}well what have you got now
    list> {ask}does [whole tribe](package) come with a [makeover](hmua request) {ask}and whats the [vibe](look request)
    offer> {find}[same setting](loc same) but [ok for a wheelchair](@text)
    list> {compare}which is [less of a wait](turnaround_d lowest), [first](@position) or [second](@position)

    ask:package> {fill}[paws](package) {chat}hes a 9 stone rottweiler, soft as butter
    ask:sitters> {fill}[2](sitters) humans
    ask:time> {policy}what if it rains
    ask:time> {fill}under [ayumi mori](name) by the way
    ask:time> {fill}[3 in the afternoon](time)
    confirm> {no}emails off by a letter
    change> {fill}[ayumi.m@example.com](email)
    confirm> {stop}hmm you know what, dont send it

    open> {resume}i was halfway through booking earlier
    done> {start:sitting}my brother wants one as well, [that same date](date same), the [mini](package)
    open> {help}is this where I ask about photographs
    open> {policy}what colours should we wear
    open> {off}my phone storage is full how do i clear it
    open> {mine}what time did we say for sunday

    open> {find}drama school wants [casting shots](subject=headshot) with [a couple of outfit changes](@text) {chat}auditions are in Manchester in feb
    offer> {ask}do i get them as [downloads](you_get=digital files request) {policy}and who owns the copyright
    offer> {reject}too corporate looking, take it off the table
    offer> {find}up to about [200](cost at_most) if it means [they can hide my acne scars](@text)
    propose> {yes}go for it {fill}any time on [the 23rd](date)

rainbow_toy_library:
  tables:
    toys:
      noun: toy
      columns:
        toy: [Wobble Board, Big Dig, Little Chef, Rainmaker, Marble Run, Scoot, Castle Keep, Busy Cube, Noah's Ark, Tumble]
        cat: [ride-on, construction, pretend play, musical, puzzle, sensory]
        age_band: [baby, toddler, preschool, school age]
        matl: [wood, plastic, fabric, metal]
        builds: {several: [balance, fine motor, speech, counting, sharing]}
        use: [indoor, outdoor]
        pcs: 1..150 {} pieces
        loan_wks: 1..6 {} weeks
        loan_fee: 1..8 £{}
        batt: yes/no
        due_back: date
        remarks: text
  forms:
    borrow:
      about: reserve a toy to borrow
      slots: {toy: toys, collect: date, weeks: integer, card_no: code, name: name}
    join:
      about: join the library
      slots: {name: name, children: integer, postcode: code, concession: yes/no, email: email}
  meanings: |
    cat=ride-on: trike; scooter; sit and push car; something to pedal; cozy coupe
    cat=construction: Lego; Duplo; blocks; bricks; Meccano; building towers
    cat=pretend play: make believe; role play; dressing up; playing shops; tea parties; imaginative
    cat=musical: drums; xylophone; instruments; shakers; makes tunes
    cat=puzzle: jigsaw; brainteaser; shape sorter; problem solving
    cat=sensory: tactile; textures to feel; fidget; lights and squish; stimming
    cat=?: video games; water pistols; craft kits
    age_band=baby: infant; six months old; not crawling yet; newborn; babe in arms
    age_band=toddler: just walking; 18 months; terrible twos; tot
    age_band=preschool: nursery age; pre-K; three or four; kindergarten
    age_band=school age: primary; Year 2; seven year old; juniors
    age_band=?: teenager; adult
    matl=wood: wooden; timber; beech; plywood; oak
    matl=plastic: moulded; ABS; PVC; polypropylene
    matl=fabric: cloth; felt; plush; cotton; textile
    matl=metal: steel; tin; die cast; aluminium
    matl=?: cardboard; rubber; cork
    builds=balance: steadiness; stops falling over; core stability; vestibular; equilibrium
    builds=fine motor: pincer grip; dexterity; finger control; pencil hold; fiddly hand skills
    builds=speech: talking; first words; language delay; vocabulary
    builds=counting: numbers; maths; numeracy; sums
    builds=sharing: taking turns; cooperation; playing nicely together; not snatching
    builds=?: swimming; reading; potty training
    use=indoor: inside; living room; rainy day; in the flat
    use=outdoor: garden; outside; yard; park; patio
    use=?: bath; car journey
    pcs: parts; bits; components; how many to lose
    loan_wks: how long we keep it; lending period; borrowing time
    loan_fee: charge; cost; hire price; what we pay
    batt: batteries; electronic; takes AAs; powered
    due_back: return date; when it's in again; next available
    builds: skills; development; what it teaches; good for
    matl: made of; material; what it's built from
    age_band: what age; suitable for; stage
    cat: type of toy; sort; section
    use: where to play with it; in or out; play space
    batt: needs charging; beeps and flashes; has an on switch
    pcs: size of the set; things in the box; loose items
  conversations: |
    open> {chat}I've got my great-grandson every Friday now his mum's back at work and there's not a toy in the house. {find}He's [only just found his feet](age_band=toddler).
    ask:use> {find}I've no garden, so [for the front room](use=indoor).
    offer> {ask}Is there [anything he could choke on](@text request)?
    offer> {find}Something with [fewer bits](pcs less), I can't get down to pick them up.
    offer> {ask}[How long may I hang on to it](loan_wks request)?
    offer> {start:join}I suppose I'd better become a member. [Doreen Platt](name).
    ask:children> {fill}Only the [one](children).
    ask:concession> {yes}I'm on pension credit, yes.

    open> {find}health visitor says hes [behind with his talking](builds=speech) and ive been up all night googling
    offer> {ask}do [therapists recommend it](@text request)
    offer> {find}please [nothing that takes AAs](batt not), he just presses the button over and over
    offer> {why_this}how would that help him tho
    propose> {yes}ok lets try it
    ask:card_no> {fill}[RT20418](card_no)
    ask:collect> {fill}[wednesday](collect) after stay and play
    confirm> {yes}thats right {thank}thanks for not making me feel daft

    open> {start:borrow}[Marble Run](toy), [3](weeks) weeks, card [RT10077](card_no)
    ask:collect> {fill}[Sat](collect)
    ask:name> {fill}[Bola Akande](name)
    confirm> {fill}[2](weeks) actually. {chat}Away from the 24th.
    confirm> {yes}Yep
    done> {start:borrow}[Scoot](toy) as well, [same card](card_no same), [same pickup](collect same)

    open> {find}my two fight over EVERYTHING, i need something thatll teach them to [take turns](builds=sharing), and that [survives being thrown](@text)
    list> {compare}[big dig](toy) or [castle keep](toy), which has [less to lose down the sofa](pcs lowest)
    offer> {policy}what happens if they break it {policy}or we lose a piece
    offer> {reject}too risky, not that
    offer> {find}maybe [trikes or scooters](cat=ride-on) to tire them out [in the yard](use=outdoor)
    offer> {ask}does it [fold to go in a fiesta](@text request)

    open> {find}we're trying to keep [moulded tat](matl=plastic not) out of the house. [beech or similar](matl=wood) ideally
    list> {find}shes obsessed with [playing shops and doctors](cat=pretend play)
    offer> {ask}[when's it in again](due_back request) {ask}and whats the [charge](loan_fee request)
    offer> {similar}anything of the sort thats [back earlier](due_back less)
    offer> {pick}we'll wait for that one then

    open> {greet}good morning {find}my daughter has [5 months, not sit yet](age_band=baby). i look for toy [of cloth](matl=fabric)
    offer> {ask}it can go [in washing machine](@text request)?
    offer> {policy}how you clean toys between the families?
    offer> {start:join}how i make the card? i want
    ask:name> {fill}[Nguyen Thi Hoa](name)
    ask:postcode> {why}why is necessary the postcode
    ask:postcode> {fill}[LS9 7QP](postcode), email [hoa.n@example.com](email)
    ask:concession> {no}no, we both working

    open> {find}Our boy is autistic and after school he comes home completely fried, the OT mentioned [things to squeeze and stroke with different textures](cat=sensory) but they're £60 each to buy and he might hate them
    offer> {ask}is it [quiet](@text request)
    offer> {ask}would it suit someone [in Year 3](age_band=school age request)
    offer> {find}one we could [keep for longer](loan_wks more)? he doesnt like change
    offer> {policy}is there a quiet hour we could visit in
    propose> {unsure}let me show him the picture first

    open> {find}no [drums or xylophones](cat=musical not) i beg you, {chat}im on nights all week
    list> {find}[duplo type stuff](cat=construction) or [jigsaws](cat=puzzle or), max [£3](loan_fee at_most)
    list> {count}how many fit that
    list> {describe}the [fourth](@position), whats that
    offer> {other}skip
    offer> {recap}what did i tell u again

    open> {mine}what have we got out at the moment and when's it due
    open> {change_mine}can i stretch loan [L-7745](@reference) to [4](weeks) weeks, she sleeps with it
    done> {policy}whats the fine if were late
    done> {bye}great, ttfn

    open> {cancel_mine}chickenpox. let someone else have the ark we reserved
    confirm> {yes}yes release it
    done> {off}how long are they contagious for

    open> {find}got any [nintendo games](cat=?)
    nomatch> {ask}so what [sorts of thing](cat options) is it you lend
    list> {find}he starts reception in sept and [cant grip a pencil](builds=fine motor), anything for that
    offer> {ask}does it help with [numbers](builds=counting request) as well
    offer> {similar}more of that kind but [to do with dinosaurs](@text)
    nomatch> {undo}ok no dinosaurs, go back one

    open> {compare}[Wobble Board](toy) vs [Tumble](toy) for a child who [keeps toppling over](builds=balance request)
    list> {ask}[what are they made from](matl request)
    list> {reject}we've had [tumble](toy) twice, he's sick of it
    offer> {find}[cheaper](loan_fee less), [same age group](age_band same)
    offer> {repeat}sorry baby grabbed the phone, resend

    open> {find}party for a dozen [nursery kids](age_band=preschool), need something [lots can play with at once](@text)
    ask:matl> {find}[makes no difference](@asked dontcare)
    list> {find}the [4](@top) with [the most parts](pcs highest)
    list> {ask}[total](loan_fee total) if i took the lot? {policy}is there a cap on how many at once
    list> {restart}never mind the party. {find}something [tin, like I had as a boy](matl=metal)
    nomatch> {find}dont worry about the [material](matl forget)

    open> {ask}have you still got the [Pirate Ship](toy=?)
    nomatch> {similar}whats nearest to [Noah's Ark](toy) then
    offer> {ask}is it [electronic](batt request)
    ask:cat> {find}[inside or out](use dontcare) is all one to me, so long as its over [20 pieces](pcs above)
    list> {ask}how long is a [loan on average](loan_wks average)

    ask:toy> {fill}the [rainmaker](toy) if nobody has nabbed it
    ask:weeks> {fill}[two](weeks) should see us through half term
    ask:card_no> {unsure}its somewhere in the changing bag
    ask:card_no> {stop}cant find it, ill do this another day
    open> {resume}found my card! can we pick up where we stopped
    confirm> {no}wrong day
    change> {fill}[friday](collect), we cant do [thursday](collect not)

    open> {help}how does a toy library chat even work
    open> {policy}can i donate our old train set
    open> {human}is Maureen on the desk today? put me on to her
    open> {list}whole catalogue please
    open> {find}something [a blind 2 year old would enjoy](@text)
    open> {off}recipe for playdough?

    open> {find}shes in a hip cast till easter so it has to be [playable lying down](@text) {chat}her brother has the trike, shes furious
    offer> {ask}[what age is it meant for](age_band request) {ask}and will it [fit on a tray](@text request)
    offer> {similar}like that with a bit of [sums](builds=counting) sneaked in
    list> {compare}is [busy cube](toy) [less to hire](loan_fee lowest) than [little chef](toy)
    offer> {start:borrow}pop it behind the counter for [tuesday](collect) would you
