# A veterinary surgery, an animal rescue and a boarding kennels with a cattery.
vet_surgery:
  tables:
    vets:
      noun: vet
      columns:
        vet: [Anna Fox, Callum Reid, Yuki Mori, Ben Swift, Leila Haddad, Rob Field, Marta Kovacs, Joy Ansah]
        species: {several: [dog, cat, rabbit, bird, reptile, horse]}
        focus: [bones, eyes, teeth, cancer, behaviour, kidneys]
        branch: [High Street, Westgate, Farm Lane]
        on_duty: [Monday, Tuesday, Wednesday, Thursday, Friday, Sunday]
        consult: 32..140 £{}
        yrs: 1..35 {} years
        call_outs: yes/no
        ext: phone
        bio: text
    plans:
      noun: health plan
      columns:
        plan: [First Steps, Golden Years, Basic, Complete, Whiskers, Hop Along, Working Dog, Peace of Mind]
        species: {several: [dog, cat, rabbit, bird, reptile, horse]}
        stage: [young, adult, senior]
        covers: {several: [vaccines, flea treatment, worming, microchip, neutering, blood tests]}
        pcm: 7..48 £{}
        checks_pa: 1..6 {} check-ups
        disc_pct: 5..25 {}%
        min_term: yes/no
        small_print: text
  forms:
    consult:
      about: book a consultation
      slots: {vet: vets, pet_name: name, reason: text, day: date, time: time, phone: phone}
    join:
      about: join a health plan
      slots: {plan: plans, owner: name, pets: integer, start: date, paperless: yes/no}
  meanings: |
    species=dog: labrador; pooch; canine; terrier
    species=cat: moggy; feline; Siamese
    species=rabbit: bunny; lop; Netherland dwarf
    species=bird: cockatiel; hen; canary
    species=reptile: gecko; corn snake; bearded dragon
    species=horse: mare; equine; cob
    species=?: goldfish; ferret; goat
    focus=bones: orthopaedic; fracture; cruciate
    focus=eyes: ophthalmic; cataracts; going blind
    focus=teeth: dental; bad gums; tartar
    focus=cancer: oncology; tumour; chemo
    focus=behaviour: aggression; separation anxiety; biting people
    focus=kidneys: renal; nephrology
    focus=?: skin; heart; breeding
    branch=High Street: among the shops; main street
    branch=Farm Lane: the rural one
    branch=?: Eastfield; Retail Park
    on_duty=Sunday: Sun; the Sabbath
    consult: fee to be seen; appointment charge
    yrs: experience; time since qualifying
    call_outs: home visits; comes to the yard
    ext: number; line
    stage=young: puppy; kitten; a few months old
    stage=senior: elderly; geriatric; getting on
    stage=adult: fully grown; middle aged
    covers=vaccines: boosters; annual jabs
    covers=flea treatment: spot-on; Frontline
    covers=worming: dewormer; tapeworm tablets
    covers=microchip: chipping; ID implant
    covers=neutering: spay; castration; the snip
    covers=blood tests: bloods; lab screening
    covers=?: grooming; cremation
    pcm: monthly payment; direct debit
    checks_pa: visits a year; examinations
    disc_pct: money off; saving
    min_term: tied in; contract
  conversations: |
    open> {chat}He's 14 and he's all I've got since Frank died. {find:vets}My [Westie](species=dog) has started bumping into the furniture and his [pupils are cloudy](focus=eyes).
    offer> {ask}What would it [cost just to be seen](consult request)? {chat}I have £60 in the tin.
    offer> {find}Is there someone who [charges less](consult less)
    offer> {start:consult}I'll bring him [tomorrow](day). His name is [Hamish](pet_name).
    ask:time> {fill}[Half past ten](time), {chat}when Mrs Dunn can run us
    ask:phone> {fill}[01632 960489](phone)
    confirm> {yes}Yes dear. {policy}Can he have his breakfast?

    open> {find:plans}just got a [9 week old](stage=young) [cockapoo](species=dog) 🐶 want something with [jabs](covers=vaccines) in
    offer> {ask}is [getting her spayed](covers=neutering request) included {ask}and am i [locked in](min_term request)
    offer> {find}id prefer no [contract](min_term not)
    offer> {start:join}sign us up from [the 1st](start)
    ask:owner> {fill}[megan ap rhys](owner)
    ask:paperless> {yes}yeah email is fine

    open> {human}my cat has been hit by a car please somebody answer the phone

    open> {find:vets}Does anyone there understand [tortoises](species=reptile)? {chat}She was my mother's and is older than I am, we think 1931.
    offer> {ask}[Which surgery](branch request) is he at, and [when](on_duty request)?
    offer> {ask}Does he [know about hibernation](@text request)?
    offer> {pick}He'll be the one for us

    open> {policy}Who covers at night? {chat}Last time we had to go all the way to Swindon.

    open> {find:vets}I've found a lump on her side about the size of a grape and the other vet said it [might be malignant](focus=cancer) and I've not stopped crying, I want whoever is [most experienced](yrs highest)
    offer> {ask}will she [tell me the truth straight](@text request)
    offer> {ask}does she [come to the house](call_outs request), {chat}Tilly screams in the car
    propose> {yes}yes as soon as you can, {fill}[today](day) if possible
    ask:reason> {fill}[second opinion on a lump](reason)
    ask:time> {fill}[5](time), {chat}I'll leave work at 4

    open> {compare:plans}What's the difference between [Basic](plan) and [Complete](plan)
    list> {compare}Which gives the [bigger saving](disc_pct highest)
    offer> {ask}And what goes out [each month](pcm request)? {chat}The insurance is already 54.
    offer> {unsure}I'll have to do my sums

    open> {off}How do I keep pigeons off my bird table

    open> {mine}What time is Smudge due in for his operation? {policy}And when do I take his food away?
    done> {change_mine}I can't get there by 8, could it be [8.45](time)

    open> {chat}Yard manager, Oakridge Livery, 22 boxes. {find:vets}[Equine](species=horse), [lameness and joints](focus=bones), must [attend on site](call_outs).
    offer> {ask}[Direct dial](ext request)?
    offer> {find}Anyone [with more years behind them](yrs more)?
    offer> {start:consult}Book for [Copper](pet_name), [Thursday](day) [7.30am](time), [lame off fore](reason).
    confirm> {yes}Yes.

    open> {find:plans}My [tabby](species=cat) is [getting on a bit](stage=senior) and the bills are mounting
    ask:covers> {find}She needs her [bloods](covers=blood tests) doing regular
    offer> {ask}How many [times a year would she be looked over](checks_pa request)
    offer> {find}I'd like her [seen oftener](checks_pa more), {find}but I can't go past [£25](pcm at_most)
    nomatch> {find}Oh, hang the [cost](pcm forget)
    offer> {why_this}Why is that the right one for her

    open> {policy}Can I pay a big bill off bit by bit

    open> {find:vets}do you see [ferrets](species=?)
    nomatch> {ask}what [animals](species options) do you see then
    list> {find}well weve a [bunny](species=rabbit) too whos [dribbling and cant chew](focus=teeth)
    offer> {find}not [westgate](branch not) {chat}they lost our records in 2021
    offer> {other}anyone else

    ask:pet_name> {fill}[Mister Biscuits](pet_name). {chat}The grandchildren named him.
    ask:reason> {fill}He [keeps scooting on the carpet](reason), {chat}in front of the vicar on Sunday
    ask:vet> {fill}That nice [Mr Reid](vet=Callum Reid)
    ask:phone> {why}You've had my number for 30 years, why again?
    confirm> {no}No I said the afternoon
    change> {fill}[2.20](time)

    open> {cancel_mine}Bonnie died peacefully in her basket last night so we won't need the appointment on the 9th
    done> {policy}Do you arrange cremations? {policy}Would we get the ashes back?
    done> {thank}Thank you for all you did for her.

    open> {help}Is this where I ask things
    open> {list:plans}Let me see these schemes of yours
    list> {find}Ones with [something for fleas](covers=flea treatment) and [worms](covers=worming)
    list> {describe}Go through the [second](@position) for me
    offer> {ask}Does it [still count if he's already poorly](@text request)

    open> {off}What's the capital of Peru, it's for the quiz

    open> {find:vets}our rescue [lurcher](species=dog) [goes for the postman](focus=behaviour) and chews the door when we leave, and he's [terrified of men](@text) so bear that in mind
    ask:on_duty> {find}[any day's ok](@asked dontcare) {chat}I work from home since March
    offer> {ask}does she [use treats rather than force](@text request) {policy}and can we wait in the car park
    offer> {recap}sorry what did I put again

    open> {count:vets}How many vets are at [the one by the shops](branch=High Street)?
    list> {ask}What do they charge [on average](consult average)?
    list> {find}Anyone in on [the Sabbath](on_duty=Sunday)? {chat}My son only visits then.
    offer> {repeat}I didn't catch the name

    open> {start:join}I've [three](pets) cats and I'd like them all on [Whiskers](plan)
    ask:start> {fill}[Next Monday](start), {chat}the old policy ends on the Sunday
    ask:paperless> {no}No I like a proper letter
    ask:owner> {fill}Miss [Dorothea Quill](owner)
    confirm> {fill}Make that [four](pets), {chat}a ginger one has just moved in
    confirm> {yes}That's the whole family

    open> {policy}Do I need to bring him in just to get more of his tablets

    open> {find:vets}Is [Mr Herriot](vet=?) there
    nomatch> {chat}No, I'm thinking of the television. {find}Somebody for my [budgie](species=bird), who is [gentle with tiny things](@text).
    offer> {find}Someone else on [the same day](on_duty same), perhaps
    propose> {no}I'll see how he is in the morning

    open> {mine}Am I still paying for the plan? Membership [HP-20931](@reference)
    done> {cancel_mine}Then end it please, {chat}we're moving to Portugal in May

    open> {find:plans}wots the [cheapest](pcm lowest) for a [fully grown](stage=adult) [staffy](species=dog)
    offer> {ask}[wot do u get](covers request)
    offer> {chat}hes already chipped, {find}but one with [more off](disc_pct more)
    offer> {other}n the other one?
    offer> {pick}ye thatll do

    open> {off}Can you order me a taxi

    ask:day> {ask:vets}Just a thought, has [Yuki Mori](vet) [been qualified long](yrs request)?
    offer> {resume}All right, back to booking
    ask:day> {fill}[Friday](day), not [Thursday](day not) as I said before
    ask:time> {unsure}Wait, he's being sick on the rug
    ask:time> {stop}He's brought up a sock and he's right as rain. Forget the appointment.

    open> {find:vets}Hello, my [cat](species) she is [drinking very much water and creatinine is high](focus=kidneys), I have the results from Romania
    offer> {find}I need less than [70 pounds](consult below)
    offer> {start:consult}yes make appointment, cat is [Mitzi](pet_name)
    ask:day> {fill}[Wednesday](day) at [18:00](time)
    confirm> {yes}is correct, {policy}I must bring passport of cat?

    open> {ask:plans}What's the [spread of prices](pcm range) on the plans
    open> {find}[Fifteen](pcm around) ish, and [transferable if I rehome](@text)
    nomatch> {undo}Scratch that
    open> {restart}Let's go back to the beginning. {find:vets}Who's at [Farm Lane](branch) or [Westgate](branch or)?
    list> {compare}Is [Anna Fox](vet) or [Rob Field](vet) the [less expensive](consult lowest)?

    open> {policy}If he perks up may I cancel without paying? {policy}And do you deal with Petplan direct?

    open> {change_mine}Keep the appointment but it's for [Salt](pet_name) now and not [Pepper](pet_name not), {chat}they've swapped ailments
    done> {start:consult}And book the dog in with [the same vet](vet same) on [the 21st](day)
    ask:reason> {fill}[booster and nails](reason)

    open> {find:vets}I know it's time and I can't face the waiting room with everyone looking, he's been such a good boy for sixteen years, so I'd like someone who'd [do it here at home](call_outs) and is [kind at the end](@text)
    offer> {find}Please not [Ben Swift](vet not), {chat}he was at school with my son and I'd be embarrassed to cry
    offer> {human}Might I talk it over with one of the nurses

    open> {greet}Morning. {chat}Cats Protection, Devizes branch. {find:plans}[Two](@top) plans with the [most examinations](checks_pa highest), [feline](species=cat).
    list> {ask}[Sum](pcm total) per month for both?
    list> {ask}Does the [first](@position) [allow multiple addresses](@text request)? {policy}Any charity rate?
    offer> {bye}That's all for now.

    open> {ask:vets}What is [Leila Haddad](vet) [especially good at](focus request)? {chat}Her name was on a poster in Westgate.
    offer> {ask}Would she look at a [pony](species=horse request)
    offer> {find}I can't get out on a [Tuesday](on_duty=Tuesday not), {chat}it's my day for Meals on Wheels
    offer> {find}The [branch](branch dontcare) makes no difference

    open> {policy}Is chocolate an emergency, should I just come straight down
    open> {off}and how do I get it out of a cream sofa

    ask:plan> {fill}The [golden years](plan) one, {chat}like the Bowie song
    ask:pets> {fill}Just [the one](pets), {chat}we had two until August
    ask:owner> {fill}[Isaac Goldblum](owner), and [do it all online](paperless)
    confirm> {yes}Good, {fill}starting [today](start) though

    open> {mine}I've a reminder card saying Poppy is due. Did I already make an appointment?
    done> {policy}Where do I park now they've put yellow lines down

    open> {find:plans}We've taken on my late brother's [parrot](species=bird) and haven't the faintest idea what it needs, it just shouts his name, so is there a scheme [with an advice line](@text)
    offer> {ask}What [age of animal](stage request) is that intended for? {chat}He's 30 if he's a day.
    offer> {find}And [a smaller monthly sum](pcm less)?
    propose> {yes}We'd better, hadn't we
    ask:owner> {fill}[Bernard Tolley](owner)

    open> {policy}Are you taking new clients

    open> {start:consult}I don't want to waste anybody's time but she's been [off her food since Saturday](reason) and she's usually at the bowl before I've put it down, and my husband says I'm fussing but could someone have a look at her
    ask:vet> {fill}[marta](vet=Marta Kovacs) saw her last time
    ask:pet_name> {fill}[Clover](pet_name), on [07700 900158](phone)
    ask:day> {fill}is [today](day) too much to hope
    ask:time> {fill}[ten to four](time)
    confirm> {yes}That's right

    open> {find:vets}A farmer friend says my old [Alsatian's](species=dog) trouble is [his hips](focus=bones) and that I should insist on somebody with [twenty years](yrs at_least) or more who [won't push for an operation](@text)
    offer> {ask}Is he [good at explaining](@text request)? {ask}And what's his [number](ext request)?
    offer> {find}Another at [the same surgery](branch same), for a second opinion
    offer> {off}Is turmeric any good for my own hips

    ask:pets> {fill}[a pair](pets) of them
    ask:start> {fill}payday, [the 25th](start)
    ask:owner> {fill}[tendai moyo](owner)
    ask:paperless> {why}whats that in aid of
    ask:paperless> {yes}go on then save a tree
    confirm> {no}wrong plan {fill}i wanted [hop along](plan)

animal_rescue:
  tables:
    animals:
      noun: animal
      columns:
        called: [Biscuit, Shadow, Lady, Rolo, Maisie, Duke, Pickle, Nala, Old Tom, Lucky, Ziggy, Bramble]
        type: [dog, cat, rabbit, guinea pig]
        sex: [male, female]
        coat: [black, white, ginger, brown, grey, tabby]
        energy: [low, medium, high]
        ok_with: {several: [children, dogs, cats, livestock]}
        came_from: [Romania, Ireland, Cyprus, Wales, local]
        age_yrs: 1..15 {} years
        wt_kg: 1..42 {} kg
        fee: 20..350 £{}
        housetrained: yes/no
        story: text
  forms:
    meet:
      about: arrange to meet an animal
      slots: {animal: animals, day: date, time: time, name: name, home: [house, flat, bungalow, farm], garden: yes/no, phone: phone}
    donate:
      about: make a donation
      slots: {amount: money, name: name, gift_aid: yes/no, email: email}
  meanings: |
    type=dog: hound; mongrel; collie cross; pup
    type=cat: puss; mouser; kitty
    type=rabbit: bun; lionhead; floppy-eared hopper
    type=guinea pig: cavy; piggies
    type=?: hamster; donkey; parrot
    sex=male: boy; lad; fella
    sex=female: girl; bitch; queen
    coat=black: sooty; jet; coal
    coat=white: snowy; albino
    coat=ginger: marmalade; orange; red-haired
    coat=brown: chocolate; liver; tan
    coat=grey: smoky; silver
    coat=tabby: stripy; mackerel
    coat=?: spotted; tortoiseshell; brindle
    energy=low: couch potato; sedate; sleeps all day
    energy=medium: moderately active; a steady hour's walk
    energy=high: bouncy; running partner; never stops
    ok_with=children: kids; toddlers; family friendly
    ok_with=dogs: gets on with our spaniel; sociable in the park
    ok_with=cats: won't chase the Persian; feline friendly
    ok_with=livestock: safe round sheep; hens; cattle
    ok_with=?: snakes; fish
    came_from=Romania: Romanian; Rommie; Bucharest streets
    came_from=Ireland: Irish; Cork pound
    came_from=Cyprus: Cypriot; Paphos
    came_from=Wales: Welsh; Carmarthen
    came_from=local: from round here; this town
    came_from=?: Spain; Bosnia
    age_yrs: how old; birthdays
    wt_kg: size; how big
    fee: adoption charge; what you ask
    housetrained: clean indoors; uses a litter tray; no puddles
  conversations: |
    open> {chat}The house is so quiet since I lost my Sheba in February. {find}I'd like a [pussycat](type=cat) who'll [just doze beside me](energy=low).
    ask:coat> {find}Oh [I don't mind a bit](@asked dontcare)
    offer> {ask}[How old](age_yrs request) is he? {chat}I'm 84 and don't want one that'll outlive me.
    offer> {find}Somebody [older](age_yrs more), then
    offer> {ask}Does he [like a lap](@text request)?
    offer> {start:meet}May I come and see him on [Sunday](day)
    ask:home> {fill}It's a little place [all on one level](home=bungalow) with its own roof
    ask:garden> {yes}A small one with roses

    open> {find}looking for a [dog](type) to [come running with me](energy=high), we have [2 kids](ok_with=children)
    list> {find}[girl](sex=female) preferably
    offer> {ask}is she [clean in the house](housetrained request) {ask}and [how big](wt_kg request)
    offer> {find}bit [smaller](wt_kg less)? {chat}we only have a corsa
    offer> {pick}aww yes her ❤️

    open> {policy}Is there an upper age limit for adopters? {chat}Another place turned me down at 78.

    open> {start:donate}I'd like to send you [twenty five pounds](amount) in memory of my sister
    ask:gift_aid> {unsure}I'm not certain I pay enough tax
    ask:gift_aid> {no}Better not, to be safe
    ask:name> {fill}From me, [Enid Marsh](name). {chat}She was Joyce.
    ask:email> {fill}[enid.marsh@example.com](email)
    confirm> {yes}Yes, with my love

    open> {find}My dad's been so low since the stroke and the doctor said company might help but he can't be pulled over, so nothing above [10 kilos](wt_kg at_most), and he's [always had terriers](type=dog)
    offer> {ask}does he [pull on the lead](@text request)
    offer> {ask}[where did he come from](came_from request), {policy}and what happens if dad has to go into a home
    offer> {find}dad says he doesnt want [one from Bucharest](came_from=Romania not), {chat}dont ask me why
    offer> {other}who else have you got

    open> {off}How do I stop moles digging up the lawn

    open> {describe}Tell me about [Old Tom](called), {chat}I saw him in the Gazette on Friday
    offer> {ask}Would he put up with [my Labrador](ok_with=dogs request)?
    offer> {ask}[Why was he given up](@text request)?
    propose> {yes}I should like that very much
    ask:day> {fill}[The 15th](day), {chat}after my injection on the 14th
    ask:time> {fill}[Two-ish](time)
    ask:name> {fill}[Gwen Hart](name)

    open> {mine}We came to see Rolo and filled everything in, have we been approved? Ref [AD-771](@reference)
    done> {policy}What do you look for on the home check

    open> {find}We farm, so he must be [trustworthy with ewes](ok_with=livestock). [Dog](type), under [five](age_yrs below).
    list> {count}How many's that give me
    list> {compare}[Duke](called) or [Bramble](called), which is [younger](age_yrs lowest)
    offer> {start:meet}I'll look at that one. Market day, [Wednesday](day), [4](time). [Huw Probert](name).
    ask:home> {fill}[200 acres and a yard](home=farm)
    confirm> {yes}Aye

    open> {find}have you any [hamsters](type=?) {chat}its for my granddaughter whos 7
    nomatch> {ask}what [creatures](type options) have you got
    list> {find}oh [the squeaky ones, cavies](type=guinea pig), she'd like those. one that [doesnt nip](@text)
    offer> {ask}is it a [boy or a girl](sex request) {policy}and do they have to go in pairs

    open> {human}I've found a dog tied to the railings, I need to speak to someone at once

    open> {find}I've always had a soft spot for a [marmalade](coat=ginger) [tom](sex=male)
    offer> {ask}What do you [ask for him](fee request)? {policy}Does that include his injections?
    offer> {find}Any others with [that colouring](coat same)
    offer> {repeat}Sorry, who did you say?
    offer> {unsure}Oh I want them all, I can't decide

    open> {cancel_mine}My landlord has said no after all so I must call off Saturday's visit, I'm heartbroken
    done> {start:donate}Let me at least give you [a tenner](amount)
    ask:name> {fill}[sam rivers](name) and [you can claim the tax](gift_aid)
    confirm> {yes}yes take it

    open> {help}I don't know where to begin. How does this go?
    open> {find}Who has [been waiting the longest for a home](@text)? {chat}I can't bear those adverts.
    offer> {why_this}And what made you show me her
    offer> {ask}Is she [a handful or placid](energy request)
    offer> {find}Somebody [sedate](energy=low) I think, {chat}I'm on two sticks

    open> {policy}Do you want old towels and blankets? {chat}I've 3 bin bags from clearing my aunt's.

    open> {find}wife sneezes round [cats](type=cat not) so anything but. has to be [toilet trained](housetrained)
    list> {find}the [3](@top) [youngest](age_yrs lowest)
    list> {describe}whats the [third](@position) like
    offer> {ask}can he be [left while were at work](@text request)
    propose> {no}not yet need to ask the boss

    ask:garden> {why}Why should a garden matter for a cat that never goes out
    ask:garden> {no}There's only a balcony
    ask:home> {fill}[Second floor apartment](home=flat), {chat}number 16
    ask:phone> {fill}[07700 900593](phone), and I'm [Zainab Conteh](name)
    confirm> {no}Something's not right there
    change> {fill}It's [Nala](animal) I want to meet, not [Maisie](animal not)
    confirm> {yes}Perfect

    open> {off}Who was the dog in the Dulux advert

    open> {ask}Which [countries](came_from options) do they come over from?
    list> {find}Any [Spanish](came_from=?) ones? {chat}We wintered in Alicante for 12 years.
    nomatch> {find}[Cypriot](came_from=Cyprus) or [Irish](came_from=Ireland or), then
    list> {ask}What's their [age, taken all round](age_yrs average)?
    list> {list}Let me see every one

    open> {change_mine}The car's failed its MOT, can we come [next Sunday](day) in place of this
    done> {policy}Can you be got to by bus

    open> {find}I am wanting [rabbit](type), colour [like snow](coat=white), for live inside apartment
    offer> {ask}he [is eating the cables](@text request)?
    offer> {find}colour is not matter really, delete the [colour](coat forget). {find}but [more young](age_yrs less)
    offer> {start:meet}can I visit [Saturday](day) [11](time)? I am [Oksana Melnyk](name)
    ask:garden> {fill}no have [garden](garden not), is [flat](home)

    open> {find}Is [Bonzo](called=?) still there? {chat}He was in kennel 4 at the open day.
    nomatch> {chat}I hope he's gone somewhere nice. {find}Another [chocolate](coat=brown) dog, around [eight](age_yrs around)?
    offer> {find}He'd have to [leave our Siamese alone](ok_with=cats)
    offer> {recap}Let's see, what have I specified

    open> {policy}I can't look after my cat any more, how do I go about giving her to you
    open> {policy}Would I be told where she went

    open> {ask}What are your [lowest and highest](fee range) fees
    open> {find}I've [£150](fee at_most) and no more. {find}I'd not say no to a [black](coat) one, {chat}I hear they get overlooked.
    offer> {find}Is there one for [a smaller donation](fee less)
    offer> {undo}No, that was mean of me, go back
    offer> {pick}I'll have the first one you said

    open> {off}can you write a poem for my dogs funeral

    open> {chat}Manager of Rosewood care home, 28 residents. {find}We want a resident animal, [calm](energy=low), [used to wheelchairs and noise](@text).
    ask:type> {find}[Species](type dontcare) open. Over [three](age_yrs above).
    list> {compare}Compare [Lady](called), [Pickle](called) and [Lucky](called).
    list> {ask}Is [Lucky](called) [on any medication](@text request)? {policy}Do you rehome to institutions?
    offer> {start:meet}Schedule [Tuesday](day) [14:00](time), [Marcia Thompson](name), [0117 496 0254](phone).
    ask:garden> {yes}Enclosed, yes.

    ask:amount> {fill}Well the coffee morning made [£86.50](amount), {chat}there were only 11 of us
    ask:email> {policy}Does it all go to the animals or on salaries?
    open> {resume}Good, then let's finish sending it
    ask:email> {fill}[wi.treasurer@example.com](email)
    confirm> {yes}Yes, {fill}no, round it up to [£90](amount)

    open> {mine}Did my donation arrive? {chat}The bank sent me 2 texts and I got in a flap.
    done> {thank}What a relief, thank you

    open> {find}My son is autistic and he's been asking for a year and has made a folder, and I'm so scared of it going wrong, we need one that's [good with little ones](ok_with=children) and [doesn't bark](@text)
    offer> {ask}what [colour](coat request) is she, {chat}the folder is mostly grey ones
    offer> {find}he'd like [smoky](coat=grey) if there is one
    offer> {find}not [Ziggy](called not), {chat}thats the name of a boy who's mean to him
    offer> {start:meet}could we come when its quiet, [9am](time)
    ask:day> {stop}sorry he's having a meltdown I'll have to abandon this

    open> {greet}How do. {find}I want a [big lad](sex=male), [30 kilos](wt_kg at_least) and up.
    offer> {find}[Bigger](wt_kg more) yet. {chat}My last was 9 stone.
    offer> {ask}[What does he get on with](ok_with request)?
    offer> {restart}Wife's just read this. Start again. {find}Something [tiny](wt_kg lowest).

    open> {policy}Can I volunteer to walk them

    open> {ask}If I took [Biscuit](called) and [Shadow](called) both, what's that [in total](fee total)
    list> {ask}Are they [attached to one another](@text request)? {chat}It said so on Facebook on the 3rd.
    list> {start:meet}Then I must meet [Biscuit](animal) at least
    ask:time> {fill}[Quarter past three](time). {chat}I collect my grandson at 4.
    ask:phone> {fill}[Same number I gave before](phone same)

    open> {cancel_mine}Please stop my donation [DN-4408](@reference), I put an extra nought on
    done> {human}And I'd like a person to confirm that, if you don't mind

    open> {find}I do a couple of miles most mornings, nothing mad, so [middling lively](energy=medium), and I'd like to help one [from round these parts](came_from=local)
    offer> {ask}Is he [all right in a car](@text request), {chat}we go to Tenby twice a year
    offer> {find}Have you another of [about the same age](age_yrs same) who [doesn't moult](@text)
    offer> {other}Go on, one more
    offer> {bye}I'll think on. Ta-ta.

    open> {policy}If it doesn't work out could we cancel the adoption? {policy}Is there a trial period?
    open> {off}And do you know a decent fencing man

    open> {change_mine}On my visit form I said house but strictly it's a [bungalow](home), {chat}we had the loft done in 2016 so I never know
    done> {no}No, nothing more

    open> {count}how many [stripy](coat=tabby) ones r in atm
    list> {find}ones [that came over from wales](came_from=Wales)? {chat}my nans from Neath lol
    offer> {ask}[wot animal](type request) even is that

    open> {start:meet}I've been looking at her picture on your page every night for a fortnight and my daughter says for goodness sake Mum just go, so could I come and say hello to [Lady](animal)
    ask:name> {fill}[Rosemary Lane](name), like the road
    ask:day> {fill}[a week today](day) at [eleven](time)
    ask:home> {fill}A [three bed semi](home=house), [with a lawn front and back](garden)
    ask:phone> {fill}[01632 960826](phone)
    confirm> {yes}Oh I am excited. Yes.

    open> {start:donate}Corporate gift, [£500](amount), from [Harlow Joinery](name).
    ask:gift_aid> {no}Not applicable.
    ask:email> {fill}[accounts@example.com](email) {policy}Do you issue receipts?
    confirm> {yes}Submit.
    done> {off}What's the corporation tax rate now?

    open> {list}can i see all the [cats](type=cat)
    offer> {similar}any like him but [younger](age_yrs less)
    offer> {reject}aw no not him {chat}our landlord would flip
    offer> {similar}one just like that but a [girl](sex=female)

    open> {start:meet}could we come and say hello to [Rolo](called) on [saturday](day)
    confirm> {ask}wait what [time](time request) did we say
    done> {no}no thats all 🐾

    open> {list}every [rabbit](type) looking for a home
    offer> {reject}she's not the one for us

    open> {similar}a dog like [Duke](called) but [smaller](wt_kg less)

    open> {start:meet}me and the kids can get there for [2pm](time)
    offer> {thank}aw ok ty

    open> {human}are any of the volunteers about to chat

    offer> {human}id like to talk to whoever looks after him

kennels_cattery:
  tables:
    pens:
      noun: pen
      columns:
        unit: [The Snug, Meadow View, Penthouse, Barn 2, Willow, Hayloft, Sunny Corner, The Lodge, Burrow, Orchard]
        guest: [dog, cat, rabbit, bird]
        tier: [standard, deluxe, luxury]
        outlook: [field, woodland, courtyard, pond]
        floor: [tile, carpet, rubber, straw]
        has: {several: [webcam, television, sofa, outdoor run, climbing frame]}
        max_pets: 1..4
        sq_m: 2..16 {} m²
        nightly: 9..58 £{}
        walks_pd: 1..4 {} walks
        htd: yes/no
        remarks: text
  forms:
    stay:
      about: book a stay
      slots: {unit: pens, arrive: date, nights: integer, pet: name, owner: name, on_medication: yes/no, emergency_no: phone}
  meanings: |
    guest=dog: beagle; whippet; Alsatian; doggy
    guest=cat: Burmese; ragdoll; mog
    guest=rabbit: bunnies; Dutch lop
    guest=bird: budgerigar; African grey; lovebirds
    guest=?: tortoise; snake; chinchilla
    tier=standard: no frills; ordinary; entry level
    tier=deluxe: middle grade; one up from basic
    tier=luxury: five star; VIP; top of the range
    tier=?: economy plus; platinum
    outlook=field: pasture; open grass; paddock
    outlook=woodland: trees; copse; forest
    outlook=courtyard: the yard; cobbled square
    outlook=pond: water; the ducks; lakeside
    outlook=?: sea; mountains
    floor=tile: ceramic; quarry tiled
    floor=carpet: soft pile; shagpile; Axminster
    floor=rubber: non-slip matting; gym mat
    floor=straw: hay; barn bedding
    floor=?: concrete; laminate
    has=webcam: live feed; watch from my phone; camera
    has=television: telly; TV; a screen
    has=sofa: couch; settee
    has=outdoor run: own bit of outside; fresh air pen
    has=climbing frame: cat tree; scratching tower
    has=?: paddling pool; air conditioning
    max_pets: how many can share; sleeps
    sq_m: floor space; roominess
    nightly: rate per night; board
    walks_pd: exercise; outings a day
    htd: radiator; kept warm; heat lamp
  conversations: |
    open> {chat}I go in for my knee on the 6th and have never left her before. {find}She's a [Yorkie](guest=dog) and she [feels the cold dreadfully](htd).
    offer> {ask}Would somebody [give her a cuddle](@text request)? {ask}And how often is she [taken out](walks_pd request)?
    offer> {find}She's used to [lying on the settee](has=sofa)
    offer> {start:stay}Put her down from [the 5th](arrive), she's called [Trixie](pet)
    ask:nights> {fill}The surgeon said 5 but say [seven](nights)
    ask:on_medication> {yes}Half a heart tablet in cheese
    ask:emergency_no> {fill}My niece, [07700 900732](emergency_no), {chat}I'll be under anaesthetic
    confirm> {yes}Yes. {chat}I feel like a traitor.

    open> {find}[3](max_pets fits) [cats](guest=cat) sharing, [w/ cam](has=webcam)
    offer> {ask}[rate](nightly request)? {ask}[size](sq_m request)?
    offer> {find}[roomier](sq_m more)
    offer> {start:stay}book [19 Dec](arrive), [10](nights) nts, [Lars Eriksen](owner)
    ask:pet> {fill}[Huey](pet) is the main one
    confirm> {yes}ok

    open> {policy}Which injections must he have had? {policy}Is kennel cough one of them?

    open> {find}Mum's been rushed into hospital and I've just realised nobody's thought about the [budgie](guest=bird), I'm in Aberdeen and the neighbour can only do tonight, have you anything at all
    offer> {policy}could you collect him from her house
    offer> {ask}is it [away from the cats](@text request)
    propose> {yes}yes yes book it
    ask:arrive> {fill}[tomorrow](arrive)
    ask:nights> {unsure}I don't know, nobody will tell me anything
    ask:nights> {fill}put [14](nights) and we'll see

    open> {compare}What has [The Lodge](unit) got over [Barn 2](unit)?
    list> {compare}Which is the [more spacious](sq_m highest)
    offer> {ask}What's [underfoot](floor request)? {chat}He did the splits on our kitchen tiles and he's 12.
    offer> {find}It must be [that non-slip matting](floor=rubber)
    offer> {pick}That one will suit

    open> {off}Do I need a visa for Turkey

    open> {mine}Just checking Monty is booked for Easter, {chat}we sail from Southampton at 4 so there's no second chance
    done> {change_mine}Add a night, make it [nine](nights)
    done> {policy}What's the earliest we can drop him

    open> {find}My [Persian](guest=cat) is spoilt rotten and I want [the five star treatment](tier=luxury)
    ask:outlook> {find}She likes [watching ducks](outlook=pond)
    offer> {ask}Is there [a telly](has=television request)? {chat}She has Bargain Hunt at 12.15.
    offer> {ask}Will she be [brushed daily](@text request)
    offer> {find}Is there anything [grander still, pricewise](nightly more)

    open> {find}nothing fancy, [bog standard](tier=standard) for a [collie](guest=dog), [20 a night](nightly at_most) max
    offer> {find}he needs [more exercise](walks_pd more) than that or he goes loopy
    nomatch> {find}ok bin the [price limit](nightly forget)
    offer> {why_this}how come that one
    offer> {start:stay}fine. [friday](arrive) for [2](nights)
    ask:owner> {fill}[dean walker](owner) {chat}ironic i know

    open> {human}I'd sooner speak to the lady who owns it

    open> {find}Do you take [tortoises](guest=?)
    nomatch> {ask}What [sorts of pet](guest options) do you take?
    list> {find}My neighbour has a [lop-eared](guest=rabbit) one, I'll ask for her. It can't have [hay or straw](floor=straw not), it wheezes.
    offer> {ask}Is it [safe from foxes](@text request)? {chat}She lost 2 that way.

    open> {policy}Can I bring his own bed and food

    ask:pet> {fill}[Admiral](pet)
    ask:owner> {fill}I'm [Yvonne de Souza](owner), {chat}though he thinks he owns me
    ask:emergency_no> {why}Why an emergency number? Do things go wrong often?
    ask:emergency_no> {fill}The hotel is [020 7946 0665](emergency_no)
    ask:on_medication> {no}Fit as a flea
    confirm> {fill}We arrive on the [23rd](arrive), you have the [22nd](arrive not)
    confirm> {yes}That's it now

    open> {cancel_mine}Our flight's been pulled so Bella is staying home, booking [KN5094](@reference)
    done> {policy}Can the deposit be carried over to August

    open> {find}He's a rescue and he was kept in a shed for years so he panics if he's shut in, I've cancelled two holidays over it, he must have [his own bit of outside](has=outdoor run) and be [well away from barking](@text)
    offer> {ask}what does it [look out on](outlook request)
    offer> {find}not [the yard](outlook=courtyard not), too much coming and going
    offer> {policy}could he do one trial night {policy}and would you send me photos
    propose> {unsure}I still don't know if I can do it

    open> {help}what can i do here then
    open> {ask}whats it cost, [cheapest to dearest](nightly range)
    open> {find}the [two](@top) [best priced](nightly lowest) for a [moggy](guest=cat)
    list> {describe}open the [1st](@position)
    offer> {ask}is it [warm](htd request) {chat}its for january

    open> {off}What's the weather doing in Madeira next week

    open> {chat}Social worker, adult services; client admitted on the 2nd. {find}Placement for [two](max_pets fits) [Jack Russells](guest=dog), [suitable for long stays](@text).
    list> {ask}[Mean nightly rate](nightly average)? {policy}Will you bill the council?
    list> {find}Cap at [£30](nightly at_most). [Grade](tier dontcare) irrelevant.
    offer> {start:stay}Proceed: [28](nights) nights from [today](arrive), owner [Albert Finch](owner), no [meds](on_medication not).
    ask:pet> {fill}[Nip](pet)
    confirm> {no}Amendment.
    change> {fill}Contact should be the duty line, [0115 496 0148](emergency_no).

    open> {find}Is the [Rose Cottage](unit=?) one free, she had it last year
    nomatch> {chat}Perhaps that was the place in Diss. {list}Show me what you do have.
    list> {find}Something [among the trees](outlook=woodland) or [over the paddock](outlook=field or)
    list> {count}How many is that now
    list> {pick}[Willow](unit) sounds pretty, that one

    open> {policy}Do you open on Christmas Day for collections

    open> {find}my cat he is young and crazy, need [something for climb](has=climbing frame)
    offer> {ask}how many [square metre](sq_m request)?
    offer> {find}minimum [6 metres](sq_m at_least) please. {chat}we go to Pakistan 1 month
    offer> {other}show other
    offer> {start:stay}this is good. name of cat [Sultan](pet), my name [Bilal Akhtar](owner)
    ask:arrive> {fill}[7 july](arrive), [30](nights) night

    open> {mine}How's Pudding getting on? When did I say I'd fetch her?
    done> {thank}Oh good. Thank you for having her.

    open> {find}She [wets on carpet](floor=carpet not), I'm sorry to say
    ask:guest> {find}A [dachshund](guest=dog)
    ask:tier> {find}[Any of them](@asked dontcare)
    offer> {find}She only has little legs so [fewer walks](walks_pd less) would be plenty
    offer> {recap}Now read me back my requirements
    offer> {repeat}Once again, the dog was barking

    open> {off}Can you recommend a good book for the plane

    ask:arrive> {ask}Hold on, can [Hayloft](unit) [take more than one](max_pets request)?
    offer> {resume}Fine, pick up where we left off
    ask:arrive> {fill}[Good Friday](arrive)
    ask:nights> {fill}[Three](nights), {chat}it's only Harrogate
    ask:owner> {stop}My daughter's just offered to have him! Scrap it.

    open> {ask}What [extras](has options) can the rooms have
    list> {find}No [paddling pool](has=?)? {chat}He's a Newfoundland, 65 kilos.
    nomatch> {undo}All right, unsay that
    open> {find}Somewhere [shady and cool](@text), and he certainly doesn't want [heating](htd not)
    offer> {find}Another with [the same flooring](floor same) but [not so costly](nightly less)

    open> {change_mine}It's [KN2217](@reference). The vet's put him [on antibiotics](on_medication) since I booked so please note that.
    done> {policy}Do you charge for giving tablets? {chat}It's 2 a day.

    open> {find}We had the Penthouse in 2023 and he came home with ideas above his station and wouldn't eat out of his own bowl for a fortnight, so this time [the middle grade](tier=deluxe) will do
    offer> {find}And not [Orchard](unit not), {chat}it's next to that Doberman
    offer> {ask}[What does it come with](has request)?
    propose> {no}I'll wait till we've booked the ferry

    open> {policy}Could I cancel if my operation's put off again? {chat}It's been moved 3 times.

    open> {greet}Hello again. {start:stay}Same as last time for [Mungo](pet) please, [the usual pen](unit same), from [the 11th of October](arrive)
    ask:nights> {fill}[five](nights) nights
    ask:emergency_no> {fill}[as before](emergency_no same)
    confirm> {yes}Lovely, {fill}oh but he's [off the pills now](on_medication not)
    done> {bye}See you in October

    open> {find}I'd like to [be able to look in on him from Canada](has=webcam), {chat}we're visiting our son for 6 weeks
    offer> {ask}Is [someone there overnight](@text request)?
    offer> {find}Roughly [thirty five](nightly around) a night is my thinking
    offer> {restart}Oh, I've been looking at dogs and he's a cat. Clear everything. {find}[Cat](guest), [quarry tiles](floor=tile).

    open> {human}theres been a mix up with my bill and i want a human to sort it

    open> {ask}What would [The Snug](unit) and [Burrow](unit) come to a night [between them](nightly total)? {chat}One's for the cat and one's for the rabbit.
    list> {ask}What [class](tier request) is [Sunny Corner](unit)
    offer> {find}I want something more than [8 square metres](sq_m above) and [easy for a blind dog](@text)
    offer> {other}Is there a second choice

    open> {cancel_mine}We shan't be going away now, my husband's not up to it. Please release Dolly's place.
    done> {off}Do you know how one claims on travel insurance

    open> {find}She's nineteen and deaf and mostly sleeps, and honestly I'm frightened she'll die while we're at the wedding, so I want wherever is [closest to the house so you'd notice](@text)
    offer> {ask}Which [animal](guest request) is that meant for? {policy}And which vet do you use?
    offer> {find}I don't need a [view](outlook dontcare), {chat}she can't see past 2 feet
    offer> {start:stay}Just [one](nights) night, [Saturday](arrive)
    ask:pet> {fill}[mrs tiggy](pet)
    ask:on_medication> {yes}thyroid drops, yes

    open> {mine}have you got us down for half term, name's Oduya
    done> {policy}do you take card

    open> {policy}May I come and inspect before I commit myself
    open> {off}And is the garden centre next door still going

    open> {start:stay}We're having the floors up because of the damp and the builder says there'll be nails everywhere and the doors open all day, so I need to get [Jasper](pet) out of the way for [twelve](nights) nights
    ask:unit> {fill}[meadow view](unit) if it's going
    ask:arrive> {fill}They start Tuesday so [Monday](arrive)
    ask:owner> {fill}[Frances Oyelowo](owner)
    ask:on_medication> {unsure}Does a vitamin count? Let me look at the tub
    ask:on_medication> {no}No it's only cod liver oil
    confirm> {no}The length is out
    change> {fill}[Fifteen](nights), not [twelve](nights not), you know what builders are
    confirm> {yes}Go ahead

    open> {find}My two [cockatiels](guest=bird) have never been apart and they scream the place down if they can't see each other, so it must hold [the both of them](max_pets fits) and be [out of any draught](@text)
    offer> {ask}How many [can go in together](max_pets request), {ask}and is it [quiet at night](@text request)
    offer> {find}They'd not need [so much space](sq_m less)
    propose> {yes}Do, please, {fill}for [the 2nd of May](arrive)

    open> {list}list out the [luxury](tier) units
    offer> {similar}like that with [more floor space](sq_m more)
    offer> {reject}don't want that pen {chat}she howled all week in it
    offer> {similar}much the same but [less a night](nightly less)

    open> {start:stay}can you have [Biscuit](pet) for [five nights](nights)
    confirm> {ask}how many [nights](nights request) does it say
    done> {no}no we're all set

    open> {list}what have you got for a [cat](guest), the whole list
    offer> {similar}is there a matching one in [deluxe](tier)
    offer> {reject}scrap that one

    open> {similar}something like [Willow](unit) that takes [more animals](max_pets more)

    open> {start:stay}we fly on [the 12th](arrive) so he'd need to come to you then
    confirm> {ask}which [day](arrive request) am I dropping off

    open> {human}let me speak to the kennel owner
