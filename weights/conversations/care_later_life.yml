# A group of care homes, a home care agency and a supplier of personal alarms.
care_homes:
  tables:
    homes:
      noun: home
      columns:
        home: [Larkfield, The Cedars, St Brendan's, Harbour Lights, Rosebank, Manor Court, Evergreen, Ashgrove, Tranquillity, Beacon House]
        care_type: [residential, nursing, dementia, palliative, convalescent]
        county: [Devon, Cornwall, Somerset, Dorset]
        setting: [coast, village, town centre, countryside]
        cqc: [outstanding, good, requires improvement]
        diets: {several: [kosher, halal, vegetarian, gluten free, pureed]}
        amenities: {several: [chapel, garden, hair salon, minibus, library]}
        fee_pw: 850..1900 £{}
        beds: 12..90 {} beds
        ensuite: yes/no
        pets_ok: yes/no
        overview: text
  forms:
    tour:
      about: arrange a look round
      slots: {home: homes, date: date, time: time, visitors: integer, name: name, phone: phone}
    respite:
      about: request a short stay
      slots: {home: homes, resident: name, from: date, weeks: integer, funding: [self, council, NHS], needs: text}
  meanings: |
    care_type=residential: just help with washing and meals; rest home; personal care only
    care_type=nursing: RGN on duty; catheter and dressings; PEG fed
    care_type=dementia: EMI; Alzheimer's; Lewy body
    care_type=palliative: end of life; terminal; hospice style
    care_type=convalescent: rehab; recuperation; step-down
    care_type=?: learning disability; addiction; psychiatric
    county=Devon: Exeter; Torquay; Devonian
    county=Cornwall: Cornish; Penzance; Kernow
    county=Somerset: Taunton; Yeovil; the Mendips
    county=Dorset: Weymouth; Poole; Dorchester
    county=?: Wiltshire; Hampshire
    setting=coast: seaside; near the beach; sea air
    setting=village: hamlet; by the green
    setting=town centre: urban; close to shops
    setting=countryside: rural; among farms
    cqc=outstanding: top inspection grade; highest rated
    cqc=requires improvement: marked down by inspectors; poor report
    cqc=?: inadequate; unrated
    diets=kosher: Jewish food; kashrut
    diets=halal: Muslim meals; zabiha
    diets=vegetarian: no meat; veggie
    diets=gluten free: coeliac; wheat intolerant
    diets=pureed: dysphagia; blended meals
    diets=?: Jain; ketogenic
    amenities=chapel: somewhere to pray; Sunday service
    amenities=garden: grounds; flower beds
    amenities=hair salon: shampoo and set; hairdresser
    amenities=minibus: outings; day trips
    amenities=library: reading room; books
    amenities=?: swimming pool; bar
    fee_pw: weekly charge; what it costs
    beds: size; number of residents
    ensuite: own toilet; private bathroom
    pets_ok: bring the cat; animals welcome
  conversations: |
    open> {chat}I promised her I never would and I feel sick even typing this, but she was found at the bus station at 2am on Sunday in her nightie. {find}Mum has [Alzheimer's](care_type=dementia) and we need somewhere.
    ask:county> {find}we're in [Taunton](county=Somerset) so near there
    offer> {ask}are the [doors kept locked](@text request) {ask}and what did [the inspectors say](cqc request)
    offer> {find}I won't have anywhere that's [been told to do better](cqc=requires improvement not)
    offer> {start:tour}could me and my brother, so [2](visitors), see it on [Saturday](date)
    ask:time> {fill}[11](time) {chat}he's driving from Reading
    ask:name> {fill}[Helen Tsang](name)
    confirm> {yes}yes. {policy}do we bring mum or is it better not

    open> {greet}Good afternoon. {chat}I am 89, of sound mind, and choosing for myself before my children do. {find}I should like to [hear the sea](setting=coast).
    list> {find}I must have [my own lavatory](ensuite).
    offer> {ask}[How many inmates](beds request) are there?
    offer> {find}Somewhere [more intimate](beds less), if you please.
    offer> {ask}May one [bring one's own furniture](@text request)? {ask}And [one's cat](pets_ok request)?
    offer> {pick}Then that is my choice.

    open> {policy}What happens when her money runs out? {chat}The house should fetch 240 thousand.

    open> {chat}Discharge coordinator, Ward 7. {find}Need a [step-down rehab](care_type=convalescent) bed in [Dorset](county), [IDDSI level 4 blended](diets=pureed) diet.
    offer> {ask}[Current rating](cqc request)?
    offer> {start:respite}Refer [Leonard Voss](resident), [6](weeks) weeks from [Friday](from), [CHC funded](funding=NHS).
    ask:needs> {fill}[Post hip fracture, assistance of two](needs).
    confirm> {yes}Send.

    open> {find}Dad's [a Cornishman](county=Cornwall) and won't cross the Tamar, and he [only needs a hand with washing and meals](care_type=residential)
    offer> {ask}[what are the fees](fee_pw request)
    offer> {find}a WEEK?? anything [less](fee_pw less)
    offer> {ask}are there [other men to talk to](@text request), {chat}his day club is 19 women and him
    offer> {other}what else

    open> {off}How do I get power of attorney

    open> {mine}I arranged to look round one of your places and now I can't think which or when
    done> {change_mine}My sister wants to come, so [three](visitors) of us
    done> {policy}Is there a cup of tea, it's a long drive

    open> {compare}We've narrowed it to [Rosebank](home) and [The Cedars](home), can you lay them out for me
    list> {compare}which works out [cheaper](fee_pw lowest)
    offer> {ask}is there [somewhere to get her hair done](amenities=hair salon request), {chat}she's gone every Thursday since 1966
    propose> {unsure}I need to talk to my sister, she'll only say I went behind her back

    open> {find}My aunt is [Orthodox Jewish and strict about food](diets=kosher)
    nomatch> {ask}What [special diets](diets options) can be managed?
    list> {find}She could get by on [meat-free](diets=vegetarian). {find}And she'd want [a quiet room of her own on the ground floor](@text).
    offer> {why_this}What led you to that one

    open> {policy}Can we visit whenever we like? {policy}Can children come?

    open> {find}They've told us it's [a matter of weeks](care_type=palliative) and he doesn't want to be in the hospital, he was a gardener all his life and I'd like him to [see some flowers](amenities=garden)
    offer> {ask}could I [stay the night with him](@text request)
    offer> {human}I can't do this on a computer. Please can someone phone me.

    open> {start:respite}I'm having my own operation and need somewhere for my wife for [three](weeks) weeks
    ask:resident> {fill}[Audrey Bloom](resident), {chat}we've not been apart in 58 years
    ask:home> {fill}[Evergreen](home), it's nearest
    ask:from> {chat}I go in on the 10th {fill}so [the 9th](from)
    ask:funding> {why}Why do you need to know who's paying
    ask:funding> {fill}It'll be [out of our savings](funding=self)
    ask:needs> {fill}She [needs help on the stairs and with her insulin](needs)
    confirm> {yes}Yes. Look after her.

    open> {ask}What's the [ballpark](fee_pw average) for [proper nurses round the clock](care_type=nursing)
    list> {find}The council will only go to [1100](fee_pw at_most)
    list> {count}so how many does that leave us
    list> {describe}tell me about [the top](@position) one

    open> {off}Who's a good estate agent in Yeovil

    open> {find}Have you anywhere in [Wiltshire](county=?)
    nomatch> {ask}Which [counties](county options) then
    list> {find}[Devon](county) or [Dorset](county or), {chat}I'm in Bristol and my brother's in Kent so someone loses either way
    list> {find}your [three](@top) [biggest](beds highest), {chat}she likes a crowd

    open> {cancel_mine}Dad's dug his heels in and says he's going nowhere so please cancel the tour on the 17th
    done> {chat}I could honestly scream. {policy}Do you have advice for families when they refuse?

    open> {help}I don't even know what I should be asking you
    open> {find}somewhere [that feels like a real home and doesn't smell](@text)
    ask:setting> {find}[that's not important](@asked dontcare)
    offer> {ask}[what's there to do](amenities request)
    offer> {repeat}sorry I was crying, say it again

    open> {find}My father is [needing halal](diets=halal) and he likes [to be near shops and mosque, in middle of town](setting=town centre)
    offer> {ask}any staff [speaking Urdu](@text request)? {policy}and can family bring food from home
    offer> {start:tour}we will come for see, [five](visitors) persons
    ask:date> {fill}not [Friday](date not), [Sunday](date)
    ask:name> {fill}[Shazia Mirza](name) [07700 900367](phone)

    open> {policy}Do the fees go up every year

    open> {find}She won't go anywhere without [Monty, her poodle](pets_ok), she's said she would rather die in her chair, and I believe her, so that has to come before everything else
    offer> {ask}[Whereabouts](county request) is that? {ask}Is it [out in the sticks](setting=countryside request)?
    offer> {find}Not [the middle of nowhere](setting=countryside not), {chat}I don't drive and it's 2 buses as it is
    offer> {find}Another in [that county](county same)?
    offer> {recap}What have I told you, I've been to so many websites

    ask:time> {fill}[Half twelve](time), {chat}I want to see what the dinners are like
    ask:visitors> {fill}[Just myself](visitors)
    ask:phone> {ask}Oh, does [Larkfield](home) have [a place of worship](amenities=chapel request)?
    offer> {resume}Good. On with the arrangements.
    ask:phone> {fill}[01632 960902](phone)
    confirm> {no}I've given you the wrong home
    change> {fill}[St Brendans](home=St Brendan's)

    open> {find}only the ones with [the very top inspection grade](cqc=outstanding), {chat}I saw that Panorama in 2019 and I've never forgotten it
    list> {ask}is [Manor Court](home) [short staffed at night](@text request)
    offer> {find}I'd pay [more](fee_pw more) if it meant better
    offer> {find}and [staff who've been there years](@text)

    open> {mine}Has Mum's fortnight been confirmed? I was given [RS-2291](@reference)
    done> {policy}Should we label her clothes? {policy}Who does the laundry?

    open> {off}can you do me a letter to the DWP

    open> {find}Is [Sunnyside](home=?) one of yours? {chat}My friend Vera's in there, room 12.
    nomatch> {find}Pity. Somewhere in [a little place with a green and a pub](setting=village), with [trips out](amenities=minibus).
    offer> {ask}Do they allow [a whisky at bedtime](@text request)?
    propose> {yes}I'll have a look at it, yes
    ask:date> {fill}[Next Thursday](date)

    open> {list}Send me the full list, I'm making a spreadsheet
    list> {ask}[Fee range](fee_pw range)? {ask}[Total](beds total) capacity?
    list> {find}Drop [Beacon House](home not). Fewer than [40](beds below) residents.
    list> {undo}Reverse the last filter.

    open> {change_mine}They've put my surgery back so can Bill's stay start on [the 24th](from) now, [same length](weeks same)
    done> {thank}Thank you, that's a weight off

    open> {find}We'd want [a double room so we can stay together](@text), {chat}I'm 86 and he's 91
    ask:care_type> {find}He has [a catheter and dressings that need a nurse](care_type=nursing)
    offer> {find}I'm [coeliac](diets=gluten free) as well
    nomatch> {find}We could give up the [food](diets forget) part, {chat}I'd bring my own bread
    offer> {policy}Is there a reduction for couples

    open> {policy}If she hates it can we cancel, what notice is it

    ask:resident> {fill}its my nan, [pearl white](resident)
    ask:funding> {fill}[social services](funding=council) said theyd pay
    ask:weeks> {unsure}erm not sure hang on
    ask:weeks> {fill}[2](weeks) {chat}were in tenerife 10 days
    confirm> {yes}yep {fill}oh put that [she's deaf in one ear](needs)

    open> {find}Somewhere with a [swimming pool](amenities=?)
    nomatch> {restart}Silly of me. From the beginning. {find}[Plenty of books](amenities=library), about [twelve hundred](fee_pw around) a week.
    offer> {ask}Is every room [with its own bathroom](ensuite request)?
    offer> {find}I'm not fussy about [animals](pets_ok dontcare) but I'd like it [livelier, with more people](beds more)
    propose> {no}Not for the present

    open> {human}I have a concern about how my mother is being treated and I want the area manager

    open> {ask}What [sort of care](care_type request) does [Tranquillity](home) give? {chat}The name puts me off rather.
    offer> {other}Show me a different one
    offer> {start:tour}I'll pop in to that one [tomorrow](date)
    ask:time> {stop}No. I'm not ready. Please forget I asked.
    open> {bye}Goodbye

    open> {off}What's the best way to sell a stairlift

    open> {cancel_mine}Withdraw referral [RS-7014](@reference); patient went home with family.
    done> {no}That's everything.

    open> {find}My mother was a headmistress and will not be called sweetheart or made to sing along to anything, so I'm looking for a place that [treats people as intelligent adults](@text), in or near [Exeter](county=Devon)
    offer> {ask}What [surroundings](setting request) is it in? {policy}And is there a waiting list?
    offer> {start:tour}Put us in for [3 March](date), [2.30](time), name of [Julian Okereke](name)
    ask:visitors> {fill}[the two of us](visitors)
    confirm> {yes}Yes
    done> {start:tour}And [Ashgrove](home) [that same day](date same) at [4](time), to compare

    open> {policy}Is there a doctor who calls
    open> {policy}and who takes them to hospital appointments

    open> {find}nan needs somewhere for [getting her strength back after pneumonia](care_type=convalescent), no less than [20](beds at_least) beds cos she hates quiet
    offer> {ask}do they [have wifi](@text request) {chat}she facetimes my cousin in Perth every day
    offer> {find}one in the [same kind of spot](setting same) with [a good report](cqc=good)
    offer> {start:respite}can she go in [monday](from)
    ask:needs> {fill}[uses a zimmer, gets breathless](needs)

    open> {mine}is our visit at 10 or 2, my husband and I have written down different things
    done> {off}He also wants to know the cricket score

    open> {start:respite}I've not had a night off in three years and my own doctor says if I don't get away I'll be the one in hospital, so could my husband come to [Harbour Lights](home) for [one](weeks) week
    ask:from> {fill}[The 16th of September](from), when the schools are back
    ask:resident> {fill}[Winston Clarke](resident). {chat}He drove the number 12 bus.
    ask:needs> {fill}[Parkinson's, and he must have his tablets on the dot](needs)
    ask:funding> {fill}I believe [the health service](funding=NHS) is covering it
    confirm> {yes}That's all as it should be

    open> {find}Anywhere with [an activities programme that isn't just bingo](@text)? {find}[Dorchester](county=Dorset) way.
    offer> {ask}Can the kitchen do [wheat free](diets=gluten free request)?
    offer> {find}Somewhere [a shade less expensive](fee_pw less)
    propose> {yes}Yes, {fill}[Wednesday](date) at [10.30](time)
    ask:name> {fill}[abigail north](name)

    open> {list}Please list the homes in [Devon](county).
    offer> {similar}Somewhere of that kind, only with [lower fees](fee_pw less).
    offer> {reject}Mum would hate it there, so no.
    offer> {similar}Is there its like in [Somerset](county)?

    open> {start:tour}My brother and I could come and look round on [Sunday](date).
    confirm> {ask}What [time](time request) are they expecting us?
    done> {no}No, {thank}you've been very kind.

    open> {list}every [dementia](care_type) home you have
    offer> {reject}Not that home. {chat}I read the inspection report.

    open> {similar}A place like [Larkfield](home) with [fewer residents](beds less).

    open> {start:tour}Might [three of us](visitors) drop by [Ashgrove](home)?
    propose> {no}Not today, {bye}that's enough to be going on with.

    open> {human}This is too hard to type, I need a person.

    offer> {human}Could somebody from the home telephone me?

home_carers:
  tables:
    carers:
      noun: carer
      columns:
        carer: [Blessing, Maria, Tony, Hope, Agnieszka, Devi, Colin, June, Rosa, Samuel, Fiona]
        sex: [female, male]
        shift: [mornings, evenings, nights, live-in]
        skills: {several: [hoisting, dementia, stoma, medication, cooking, stroke]}
        speaks: {several: [Gujarati, Polish, Tagalog, Greek, Yoruba, Spanish]}
        patch: [Harrow, Ealing, Barnet, Enfield]
        nvq_lvl: 2..5
        rate_ph: 19..34 £{}
        exp_yrs: 1..28 {} years
        drives: yes/no
        smoker: yes/no
        about_me: text
  forms:
    start_care:
      about: set up care visits
      slots: {carer: carers, client: name, first_day: date, arrive_at: time, hours_pw: integer, key_safe: yes/no, contact: phone}
  meanings: |
    sex=female: lady; woman; girl
    sex=male: man; gent; fellow
    shift=mornings: getting up and breakfast; a.m. calls; first thing
    shift=evenings: tuck-in; bedtime call; after tea
    shift=nights: overnight; waking cover; small hours
    shift=live-in: moves in; round the clock; resident
    shift=?: lunchtimes; school holidays
    skills=hoisting: sling transfers; lifting equipment; moving and handling
    skills=dementia: memory loss; confusion; Alzheimer's
    skills=stoma: colostomy; ileostomy bag
    skills=medication: tablets; dosette box; MAR chart
    skills=cooking: hot dinners; meal preparation
    skills=stroke: CVA; one side paralysed
    skills=?: tracheostomy; dialysis; sign language
    speaks=Gujarati: from Ahmedabad; Gujju
    speaks=Polish: from Gdansk; a Pole
    speaks=Tagalog: Filipino; from Manila
    speaks=Greek: from Athens; Hellenic
    speaks=Yoruba: from Ibadan
    speaks=Spanish: Castilian; Colombian
    speaks=?: Tamil; Farsi; German
    patch=Harrow: Pinner; Stanmore
    patch=Ealing: Acton; Southall
    patch=Barnet: Finchley; Hendon
    patch=Enfield: Edmonton; Palmers Green
    patch=?: Croydon; Hackney
    nvq_lvl: qualification; diploma grade
    rate_ph: hourly charge; wages
    exp_yrs: time in the job; experience
    drives: has a car; licence holder
    smoker: cigarettes; on the fags
  conversations: |
    open> {find}I need somebody to [get me up and washed and give me my breakfast](shift=mornings). {chat}I managed perfectly well until the 3rd of January.
    ask:patch> {find}I'm in [Pinner](patch=Harrow)
    offer> {find}I couldn't have [a man](sex=male not) seeing me in the bath
    offer> {ask}Is she [chatty](@text request)? {ask}And what is she [an hour](rate_ph request)?
    propose> {yes}Let's give her a try
    ask:arrive_at> {fill}[Eight](arrive_at), {chat}the last lot came at 11 and I was still in bed
    ask:key_safe> {no}No, I leave it on the latch
    ask:client> {fill}[Violet Day](client)

    open> {chat}I've been sleeping on Dad's sofa for five weeks and I've got my own kids and a job and I fell asleep at the lights yesterday. {find}I need someone [to be there overnight](shift=nights) who knows about [confusion and wandering](skills=dementia).
    offer> {ask}[how long has she been doing it](exp_yrs request)
    offer> {find}anyone [whos done it longer](exp_yrs more), {chat}he sees off the new ones
    offer> {ask}will she [cope with being sworn at](@text request) {policy}and what if she's off sick
    offer> {start:start_care}please can she start [tonight](first_day)
    ask:hours_pw> {fill}[30](hours_pw)? {chat}thats 3 nights I think
    ask:contact> {fill}[07700 900441](contact)

    open> {policy}Are they all police checked

    open> {chat}Case manager, brain injury team. {find}[Level 3](nvq_lvl at_least) minimum, [sling transfers](skills=hoisting), [own vehicle](drives).
    list> {count}Headcount?
    list> {compare}[Samuel](carer) versus [Devi](carer) on [qualifications](nvq_lvl request).
    list> {start:start_care}Assign [Devi](carer) to [Marcus Bright](client), [21](hours_pw) hrs, from [2 June](first_day).
    ask:key_safe> {yes}Fitted, yes.
    confirm> {yes}Approved.

    open> {find}My Ba has gone back to [the language she spoke in Rajkot](speaks=Gujarati) and doesn't understand the English carers
    offer> {ask}can she [make a hot meal](skills=cooking request), {ask}and would she [respect no onion or garlic](@text request)
    offer> {ask}does she cover [Southall](patch=Ealing request)
    offer> {pick}she sounds ideal

    open> {off}My hearing aid's beeping, what does that mean

    open> {mine}Nobody's come and it's twenty past nine. Who am I meant to have today?
    done> {human}Get me the office please, I need the toilet

    open> {find}I'm on oxygen so no one who [smokes](smoker not)
    ask:shift> {find}It's for [putting me to bed](shift=evenings)
    offer> {find}Have you anybody [a pound or two cheaper](rate_ph less)? {chat}My allowance is only 108.
    offer> {why_this}Why have you picked him out
    offer> {other}I'd like to see who else there is

    open> {policy}What's the shortest visit you do? {policy}And is it dearer on a Sunday?

    open> {find}Yiayia is 93 and wants to stay in her own house in [Palmers Green](patch=Enfield) so we're thinking of [someone who moves in](shift=live-in), [Greek](speaks) speaking if that exists
    nomatch> {find}ok the [language](speaks forget) can go
    offer> {ask}would she [mind a house full of relatives](@text request) {policy}and does she need her own bedroom
    offer> {unsure}I'll have to put it to the aunties

    open> {ask}Which [boroughs](patch options) do you go to?
    list> {find}Not as far as [Watford](patch=?)?
    nomatch> {chat}Bother. My cousin Ray is in need too, mind. {find}He's [Finchley](patch=Barnet) and has [a colostomy](skills=stoma).
    offer> {ask}Is that [a lady or a gentleman](sex request)? {chat}You can't tell with names now.

    ask:client> {fill}[Mr Ignatius Fernando](client)
    ask:hours_pw> {fill}An hour a day, so [seven](hours_pw)
    ask:key_safe> {why}I'm not sure I like that question, what's it for
    ask:key_safe> {yes}I see. There is one by the drainpipe.
    ask:first_day> {fill}[Monday coming](first_day), {chat}my daughter flies home Sunday
    confirm> {fill}[9.30](arrive_at) rather than [7.30](arrive_at not), I'm no lark
    confirm> {yes}That will do very well

    open> {cancel_mine}Mum's gone into a home permanently so we need to end the visits. Account [HC-5560](@reference).
    done> {thank}Please thank June for us, she was wonderful

    open> {help}Can you find me a helper or is this only for complaints
    open> {find}I'd like somebody who'd [play Scrabble and have a natter](@text), {chat}I can go 4 days without speaking
    ask:sex> {find}[Makes no odds](@asked dontcare)
    offer> {ask}Could she [run me to the shops](drives request)?
    offer> {describe}What's she like as a person

    open> {off}What's on at the Odeon

    open> {find}husband [lost the use of his left side](skills=stroke) in march, hes 15 stone and proud and would take it better from [another bloke](sex=male)
    list> {compare}is [tony](carer) or [colin](carer) [more seasoned](exp_yrs highest)
    offer> {ask}does he [follow football](@text request) {chat}that would be half the battle
    propose> {yes}yes get him, {fill}for [Terry Mullins](client)
    ask:arrive_at> {fill}[quarter past 8](arrive_at)
    ask:contact> {fill}ring me not him [07700 900619](contact)
    confirm> {yes}great

    open> {change_mine}Could we go up to [14](hours_pw) hours, {chat}she's had 2 falls this month
    done> {policy}Will the council's direct payment cover you

    open> {find}Can I have [Patience](carer=?) back? {chat}She came in 2022 and did lovely poached eggs.
    nomatch> {find}Then someone else who's [handy in the kitchen](skills=cooking)
    offer> {find}Not [Fiona](carer not). {chat}She moved my ornaments.
    offer> {repeat}Who was that?

    open> {ask}What's the [going hourly rate](rate_ph average)
    open> {find}I could stretch to [£24](rate_ph at_most), and I'd want upwards of [five years](exp_yrs above)
    list> {find}Give me the [two](@top) [best qualified](nvq_lvl highest)
    list> {ask}What's the [first](@position) one [trained in](skills request)?
    offer> {recap}What did I say I wanted again

    open> {policy}Will they do a bit of hoovering

    open> {find}Hello my mother is from [Manila](speaks=Tagalog), she need reminder for [take her pills](skills=medication), I am working in hospital all day
    offer> {ask}what [time of day](shift request) she is working?
    offer> {find}I want other with [same hours](shift same) but [higher diploma](nvq_lvl more)
    offer> {start:start_care}ok this one. mother is [Corazon Dizon](client), start [the 1st](first_day)
    ask:hours_pw> {fill}[10](hours_pw) only

    open> {off}How do I block nuisance calls

    ask:first_day> {policy}Before I go on, can I stop whenever I like?
    ask:first_day> {ask}And does [Rosa](carer) [smoke](smoker request)? {chat}I gave up in 1984 and it would set me off.
    offer> {resume}Then let's get it done
    ask:first_day> {fill}[Wednesday week](first_day)
    ask:contact> {stop}My son says he'll move in instead. Heaven help me. Cancel this form.

    open> {find}We've two large dogs and a parrot and the last girl wouldn't get out of the car, so whoever comes must be [comfortable with animals](@text), and it would help if they were [local to Acton](patch=Ealing)
    offer> {ask}Has she [a bad back or anything](@text request)? {ask}Can she [use the lifting machine](skills=hoisting request)?
    offer> {find}She needn't [have a car](drives dontcare), {chat}the 207 stops at the door
    propose> {no}Hold off for now

    open> {mine}Which days is Blessing down for next week? I live in Dubai and like to keep track
    done> {policy}Is there an app where I can read the notes

    open> {ask}What [tongues](speaks options) have you got between you all
    list> {find}No [Tamil](speaks=?)?
    nomatch> {undo}Never mind that then
    open> {find}[Polish](speaks) or [Spanish](speaks or), {chat}he was a merchant seaman and has a bit of everything
    list> {list}All of them please

    open> {human}is there a real person there or not

    open> {find}I want someone [brisk who gets on with it](@text) and doesn't call me poppet
    offer> {find}[Twenty two pounds](rate_ph around) or so
    offer> {find}I'd take one [newer to it](exp_yrs less), {chat}I trained probationers for 30 years and can lick her into shape
    offer> {restart}No, clear the decks. {find}Who's [cheapest](rate_ph lowest) of all?
    offer> {pick}She'll do

    open> {change_mine}Don't stop the visits, only could she come at [six](arrive_at) so I don't miss Emmerdale
    done> {bye}Night night

    open> {policy}Am I supposed to tip them at Christmas? {policy}And do they wear a uniform, {chat}I don't want number 43 knowing my business

    open> {start:start_care}My neighbour's coming home from Northwick Park on [Thursday](first_day) to an empty house and the ward sister said I should get something organised, her name is [Brigid Kehoe](client)
    ask:carer> {fill}[Hope](carer), if she's free
    ask:arrive_at> {unsure}They can't say when the ambulance will be, give me a minute
    ask:arrive_at> {fill}Say [5pm](arrive_at)
    ask:hours_pw> {fill}[twelve](hours_pw) to begin with, and there's no [key box](key_safe not)
    confirm> {no}No, I've spelt her wrong
    change> {fill}[Bridget Keogh](client)
    confirm> {yes}Yes

    open> {off}Could you remind me to take my tablet at 4

    open> {ask}What's the [least and most](exp_yrs range) experience on your books
    open> {find}My uncle is [an Ibadan man](speaks=Yoruba), a retired pastor, and would like someone who'll [read the Bible with him](@text)
    offer> {ask}[Which part of London](patch request) is he based, {ask}and his [NVQ](nvq_lvl request)?
    offer> {other}Anyone besides?

    open> {cancel_mine}No need for anyone tomorrow, I'm being taken to Brighton
    done> {policy}Do I still pay for a missed one

    open> {greet}Hiya {find}just need [a woman](sex=female) for [a tuck in call](shift=evenings) for nan {chat}mornings are covered by my auntie
    offer> {ask}is she [reliable with timekeeping](@text request)
    offer> {find}some1 in the [same area](patch same) under [25](rate_ph below)
    offer> {start:start_care}lets do it, [9pm](arrive_at) from [sunday](first_day)
    ask:client> {fill}[iris demetriou](client)
    confirm> {yes}yes all good {fill}use [the same number as my account](contact same)

    open> {mine}I've had a bill for 16 hours and I'm sure we only booked 12, can you look up [HC-0932](@reference)
    done> {policy}How do I go about disputing it

    open> {find}I'm terrified of choosing wrong because she can't tell us if anything happens, she's had no speech since [her stroke](skills=stroke), so I want someone [with really glowing references](@text) and [ten years](exp_yrs at_least) at least
    offer> {policy}Can we meet them first? {policy}Are we allowed a camera in the lounge?
    offer> {find}The [money](rate_ph dontcare) honestly doesn't come into it
    offer> {ask}Does she [do sleepovers](shift=nights request)

    ask:contact> {fill}[020 7946 0527](contact). {chat}Not between 2 and 3, that's my lie down.
    ask:carer> {fill}I liked the sound of [Agnieska](carer=Agnieszka)
    confirm> {repeat}Let me hear that again
    confirm> {yes}Quite correct
    done> {off}Is it safe to reheat rice

    open> {find}I've done everything for my wife for six years and I'm not handing her over, I only want another pair of hands [for the early part of the day](shift=mornings), somebody who'll [do things my way](@text)
    offer> {ask}What [languages](speaks request) has she? {chat}My wife was born in Seville.
    offer> {start:start_care}We'll see how we go. [Five](hours_pw) hours a week.
    ask:client> {fill}[Pilar Whitehead](client)
    ask:first_day> {fill}After Easter, [April 28th](first_day)
    ask:key_safe> {no}I'll always be here to let her in
    confirm> {yes}Agreed, {fill}at [7.45](arrive_at) mind

    ask:hours_pw> {fill}it was going to be [8](hours_pw not) but make it [18](hours_pw)
    ask:contact> {fill}[07700 900052](contact) thats my work one
    confirm> {no}the names off
    change> {fill}[Chen Xiuying](client), {chat}Chen is the surname
    confirm> {yes}ok now

    open> {list}who are all the carers on [nights](shift)
    offer> {similar}someone like that but [better qualified](nvq_lvl more)
    offer> {reject}Dad won't have her in the house
    offer> {similar}same sort of person for [mornings](shift)

    open> {start:start_care}he's out of hospital [Monday](first_day) so we need someone from then
    confirm> {ask}remind me how many [hours](hours_pw request) I asked for
    done> {no}that's it for today

    open> {list}give me the names of all the [male](sex) staff
    offer> {similar}a carer as good at a [lower rate](rate_ph less)
    offer> {reject}no not them {find}has to be [a lady](sex=female)

    open> {similar}Mum adored [Devi](carer), anyone similar?

    open> {start:start_care}could somebody start calling on [Edith Crane](client) at [8am](arrive_at)
    confirm> {ask}when's the [first visit](first_day request) down for

    open> {human}get me the care coordinator

personal_alarms:
  tables:
    devices:
      noun: alarm
      columns:
        device: [Guardian, Lifeline Mini, Wanderer, Buddy, Sentinel 4G, Pebble, Night Watch, Halo, Anchor, Button Plus]
        worn: [neck, wrist, belt, wall, mattress]
        conn: [landline, sim, wifi]
        detects: {several: [falls, smoke, seizures, door opening, flood]}
        alerts: [call centre, family, warden]
        colour: [white, black, silver, rose, navy]
        range_m: 30..600 {} metres
        batt_days: 2..365 {} days
        upfront: 0..180 £{}
        sub_pcm: 6..35 £{}
        gps: yes/no
        details: text
  forms:
    order:
      about: order an alarm
      basket: true
      slots: {device: devices, wearer: name, address: text, keyholder_tel: phone, billing: [monthly, quarterly, yearly], install_on: date}
  meanings: |
    worn=neck: pendant; on a cord; necklace
    worn=wrist: like a watch; bracelet; bangle
    worn=belt: clips to trousers; on the waistband
    worn=wall: fixed in the hall; pull cord; mounted
    worn=mattress: bed sensor; under the sheet
    worn=?: ankle; ring; brooch
    conn=landline: house phone; BT socket; copper line
    conn=sim: mobile signal; cellular; 4G network
    conn=wifi: broadband; router; internet
    conn=?: satellite; radio pager
    detects=falls: tumbles; hitting the floor; collapse
    detects=smoke: fire; burning toast
    detects=seizures: epilepsy; fits; convulsions
    detects=door opening: leaving the house; exit sensor
    detects=flood: taps left on; overflowing bath
    detects=?: gas; burglars; heart rate
    alerts=call centre: operators; monitoring team; 24 hour response
    alerts=family: rings my son; relatives; next of kin
    alerts=warden: scheme manager; on-site staff
    alerts=?: police; GP
    colour=rose: pink; blush
    colour=navy: dark blue; midnight
    colour=silver: chrome; steel look
    colour=?: gold; green
    range_m: reach; distance from the base
    batt_days: time between charges; battery life
    upfront: set-up cost; one-off payment
    sub_pcm: monthly fee; ongoing charge
    gps: location tracking; finds you outdoors
  conversations: |
    open> {chat}My children have ganged up on me since I slipped on the step on Bonfire Night. {find}I'm to have one of those [buttons on a string](worn=neck).
    ask:conn> {find}I've only [the ordinary telephone](conn=landline)
    offer> {ask}Would it [reach the bottom of the garden](range_m request)?
    offer> {find}It would need to [go further](range_m more), {chat}the compost heap's a fair way
    offer> {add}Well I suppose I'll have it
    offer> {start:order}And how do I get it sent
    ask:wearer> {fill}[Marjorie Stone](wearer)
    ask:billing> {fill}I'd rather [pay the twelve months and be done](billing=yearly)

    open> {find}dad has started walking to his old work in the night, he got as far as the ring road last time and a taxi driver brought him back, I need to [see where he is on my phone](gps)
    offer> {find}he'd take a pendant off, it has to [pass for a watch](worn=wrist)
    offer> {ask}can he [undo the strap himself](@text request) {ask}and how often does it [need charging](batt_days request)
    offer> {find}needs to [last longer](batt_days more), {chat}I only get over on sundays
    offer> {add}ok that, and [one](@quantity) [Night Watch](device) too
    list> {basket}whats in my order now

    open> {policy}What actually happens when I press it

    open> {chat}Housing officer, Alder Court, 24 flats. {find}[Fixed](worn=wall) units routing to [our scheme manager](alerts=warden).
    offer> {ask}[Capital cost](upfront request) and [recurring](sub_pcm request)?
    offer> {add}[24](@quantity) units.
    offer> {remove}Take [3](@quantity) off, {chat}flats 7 to 9 are void.
    offer> {start:order}Order to [Alder Court, Crewe](address), [every three months](billing=quarterly), fit [15 January](install_on).
    ask:keyholder_tel> {fill}[0151 496 0604](keyholder_tel)
    confirm> {yes}Confirm.

    open> {off}How do I stop my smoke alarm at the church hall chirping

    open> {find}I don't want [strangers in an office](alerts=call centre not) being bothered, it should [ring my daughter](alerts=family)
    offer> {ask}What's it [each month](sub_pcm request)? {chat}She says she'll pay but she has 3 at university.
    offer> {find}Something [lower](sub_pcm less) than that
    offer> {pick}That's more like it

    open> {mine}When's the engineer due, I don't want to be in the bath. It's [PA-3019](@reference).
    done> {policy}Will he have identification? {policy}How long will he be?

    open> {find}My son is 34 and lives on his own and he [has fits in his sleep](detects=seizures) and I ring him every morning with my heart in my mouth
    offer> {ask}Does it [go under the sheet](worn=mattress request)?
    offer> {ask}Does it [give false alarms](@text request)? {chat}He'll unplug it if it does.
    offer> {why_this}You're sure that's the best one, why?
    propose> {yes}Yes order it
    ask:address> {fill}[Flat 2, 61 Canal Street, Goole](address)
    ask:keyholder_tel> {fill}Me, always me. [07700 900284](keyholder_tel)

    open> {compare}[Guardian](device) and [Halo](device), what's the difference
    list> {compare}Which costs [less to begin with](upfront lowest)
    offer> {ask}Can it be [worn in the shower](@text request)
    offer> {add}[Two](@quantity), {chat}his and hers

    open> {policy}They say the phone lines are going digital, will these still work

    open> {find}Mother is vain and says they're for old people, {chat}she's 96. {find}Is there one that [looks like jewellery](@text)?
    ask:colour> {find}[Blush pink](colour=rose) or [silver](colour or)
    list> {describe}Show me the [second](@position)
    offer> {ask}Will it [go off by itself if she goes down](detects=falls request)
    offer> {other}Any prettier

    open> {help}I'm not very good with these things, what do I type

    open> {find}theres no [internet](conn=wifi not) at grandads and no [house phone](conn=landline not) either
    offer> {ask}does it [work in a power cut](@text request) {chat}hes in the middle of Exmoor
    offer> {find}nothing over [50](upfront at_most) to set up
    offer> {add}stick it in
    offer> {undo}wait no take that back

    open> {cancel_mine}I'm moving in with my daughter on the 20th so I'd like to end my subscription
    done> {policy}Do I post the box back to you

    open> {ask}What [things can they sense](detects options)?
    list> {find}[Gas](detects=?) is my worry
    nomatch> {find}Well she also [leaves the bath running](detects=flood), {chat}it came through to the man downstairs in May
    offer> {find}and [burns pans](detects=smoke)
    offer> {recap}What's on my list so far

    open> {off}What's the number for the gas board

    open> {basket}What am I down for
    list> {remove}I don't want the [Pebble](device) after all
    list> {add}I'll have [a couple](@quantity) of the [Buddy](device) in its place, {chat}one for each floor
    list> {start:order}That's me finished, do the paperwork
    ask:keyholder_tel> {why}Why do you want somebody else's number?
    ask:keyholder_tel> {unsure}I'll have to find my address book
    ask:keyholder_tel> {fill}Mrs Ali next door, [01632 960750](keyholder_tel)
    confirm> {yes}That's correct

    open> {find}I still do my own shopping and go rambling so it must [locate me outside](gps), and I'd like it [clipped to my trousers](worn=belt)
    offer> {ask}[Who does it get through to](alerts request)?
    offer> {find}I'd want [somebody manning a desk day and night](alerts=call centre), {chat}my lad never answers before 10
    offer> {ask}Does it [work abroad](@text request)? {chat}I go to Malta in February.
    propose> {unsure}I'll mull it over

    open> {human}I've pressed it by accident and a voice is talking, I need a person

    open> {find}Have you the [Careline Go](device=?) that's on the television
    nomatch> {list}Then what have you
    list> {find}The [three](@top) with the [smallest monthly](sub_pcm lowest)
    list> {ask}What's the [average](upfront average) to get started
    list> {pick}The [last](@position) one, I think

    open> {change_mine}Could the fitting be [Tuesday](install_on) and not [Monday](install_on not), {chat}I've a funeral
    done> {off}What does one wear to a humanist funeral

    open> {policy}Is there a contract? {policy}Could I cancel if he goes into hospital?

    open> {find}My father he is going out in night, I need know [when front door is open](detects=door opening)
    offer> {ask}it is using [what connection](conn request)?
    offer> {find}we have [broadband](conn=wifi), this is better
    offer> {add}I take [2](@quantity), {chat}front and back
    offer> {start:order}buy now for [Giorgos Pappas](wearer), pay [each month](billing=monthly)
    ask:install_on> {fill}[this saturday](install_on)
    confirm> {no}no sorry
    change> {fill}address is [9 Vine Road, Luton](address)

    open> {count}How many will carry at least [300 metres](range_m at_least)? {chat}It's a farmhouse with 2 barns.
    list> {ask}What's the [worst and best](batt_days range) for battery
    list> {find}I don't care about the [colour](colour dontcare). {find}It wants [a big button for stiff fingers](@text).
    offer> {repeat}Come again?

    open> {mine}Did the order for my mum go through, I never got an email
    done> {change_mine}Put my brother as the one with the key, [07700 900936](keyholder_tel), {chat}he's 5 minutes away
    done> {thank}Brilliant thanks

    open> {find}I can't abide anything [round my throat](worn=neck not)
    ask:alerts> {find}[Whoever, I don't mind](@asked dontcare)
    offer> {ask}Is it [safe with a pacemaker](@text request)? {ask}What [colour](colour request) is it?
    offer> {find}Another [worn the same way](worn same), in [dark blue](colour=navy)
    propose> {no}No, I shall ask the cardiac nurse first

    open> {off}Is it going to be icy tomorrow

    ask:wearer> {fill}[lionel best](wearer)
    ask:billing> {policy}Is it cheaper by the year?
    ask:billing> {ask}and is the [Anchor](device) [trackable](gps request)
    offer> {resume}ok carry on ordering
    ask:billing> {fill}[4 times a year](billing=quarterly)
    ask:address> {stop}he's just said he won't wear it, so thats that, stop

    open> {find}Something about [£15](sub_pcm around) a month, with [a loud speaker as I'm deaf](@text)
    offer> {find}And I object to [being tracked](gps not) like a parcel
    nomatch> {find}Let go of the [monthly figure](sub_pcm forget)
    offer> {find}Is there one with [less to pay on the day](upfront less)
    offer> {add}Very well, that goes in the basket

    open> {policy}How do the ambulance get in if the door's locked

    open> {ask}What would a [Sentinel 4G](device) and a [Pebble](device) be per month [put together](sub_pcm total)
    list> {add}Add [one](@quantity) [Sentinel 4G](device)
    list> {remove}and get rid of that [Lifeline Mini](device) from earlier
    list> {basket}Now show me

    open> {find}Do they come in [gold](colour=?)
    nomatch> {ask}What [finishes](colour options) then
    list> {restart}Oh I'm going about this all wrong, begin again. {find}The main thing is it [knows if I've taken a tumble](detects=falls).
    list> {find}Any but the [Wanderer](device not), {chat}what a name to give it

    open> {cancel_mine}Please void [PA-8846](@reference), duplicate raised by a colleague.
    done> {bye}Regards.

    open> {greet}Hello, {find}I lay on the bathroom floor from Friday teatime till the paper boy heard me on Saturday and I never want that again, so I'd like one I can [keep on in the wet](@text) with a battery good for over [30 days](batt_days above)
    offer> {ask}[What does it pick up on](detects request)? {policy}And how soon could I have it?
    offer> {start:order}I'll take it now. [Hilda Rasmussen](wearer), [3 Chapel Yard, Louth](address).
    ask:install_on> {fill}[Tomorrow](install_on) if he can, {chat}I'm not going anywhere
    confirm> {yes}Yes, {fill}and I'll do it [month by month](billing=monthly)
    done> {start:order}My friend Pat wants one too, fitted [the same day](install_on same)

    open> {policy}Should I test it every so often
    open> {off}And do you know a reliable locksmith

    open> {find}is there one that [talks to remind her about tablets](@text) {chat}shes on 9 a day and I'm losing my mind
    offer> {ask}is it [hard to set up](@text request) {chat}I'm useless and my husband's worse
    offer> {find}one that [links up the same way](conn same) but in [plain white](colour=white)
    offer> {other}mm what else
    offer> {human}can someone just call me and talk me through it

    open> {mine}What tariff did I sign up to? {chat}The bank shows 18.99 going out.
    done> {no}No, I only wondered

    ask:address> {fill}[Rose Villa, Back Lane, Settle](address), {chat}opposite where the Co-op was
    ask:wearer> {fill}It's for [Ahmed Warsame](wearer), {chat}I'm his support worker, Kate
    ask:install_on> {chat}He has dialysis Monday and Friday. {fill}[Thursday](install_on).
    confirm> {unsure}One moment, I'm reading it to him
    confirm> {yes}He agrees

    open> {find}We tried one from the council but it ran off [the phone socket](conn=landline not) and she kept unplugging it to do the ironing, so this time we need one that works [off a mobile signal](conn=sim)
    offer> {ask}[Where on her does it go](worn request)? {ask}Is it [comfy to sleep in](@text request)?
    offer> {add}We'll try [just one](@quantity)
    offer> {remove}Hold on, my sister's already bought it, take it back out
    offer> {basket}Is that empty now?
    open> {policy}Do you do a free trial, in case hers is no good
