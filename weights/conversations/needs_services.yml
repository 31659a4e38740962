# Customers who describe their situation: a horse share yard, a seasonal work agency, a guild of restorers, and an angling charter desk.
bridle_path_shares:
  tables:
    horses:
      noun: horse
      columns:
        horse: [Biscuit, Marengo, Tilly, Captain, Fable, Dunstan, Pepper, Orla, Big Ron, Wren]
        coat: [black, grey, chestnut, piebald, palomino]
        sz_band: [pony, medium, heavy]
        rider_lvl: [novice, intermediate, advanced]
        disc: {several: [hacking, jumping, dressage, driving, polo]}
        free_on: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        bred: [Ireland, Spain, Netherlands, Wales, Iceland]
        age_band: [youngster, prime, veteran]
        fee_pw: 15..110 £{}
        max_kg: 30..125 {} kg
        traffic_ok: yes/no
        chores_req: yes/no
  forms:
    trial:
      about: book a trial ride
      slots: {horse: horses, day: date, at: time, own_hat: yes/no, name: name, phone: phone}
  meanings: |
    coat=black: jet; like Black Beauty; coal coloured
    coat=grey: dappled; white; silvery
    coat=chestnut: ginger; sorrel; copper
    coat=piebald: patchy; pinto; marked like a cow
    coat=palomino: golden with a pale mane; blonde
    coat=?: spotted; roan
    sz_band=pony: little one; Shetland sized; child's mount
    sz_band=medium: mid-sized; average height
    sz_band=heavy: shire type; draught; gentle giant
    rider_lvl=novice: never sat on one; still on the lead rein; just starting
    rider_lvl=intermediate: can canter but no expert; a few years of lessons
    rider_lvl=advanced: competed nationally; ex jockey; professional
    disc=hacking: trail riding; ambling down lanes; out in the woods
    disc=jumping: over fences; clearing poles; clear rounds
    disc=dressage: flatwork; horse ballet; piaffe
    disc=driving: pulling a cart; in harness; pony and trap
    disc=polo: chukkas; stick and ball
    free_on=Monday: start of the working week; Mon
    free_on=Wednesday: midweek; Weds
    free_on=Friday: end of the working week; Fri
    free_on=Saturday: first day of the weekend; Sat
    free_on=Sunday: after church; last day of the weekend
    bred=Ireland: Connemara; from County Cork
    bred=Spain: Andalusian; from Jerez
    bred=Netherlands: Dutch; from Friesland
    bred=Wales: Welsh; off the Brecon Beacons
    bred=Iceland: from near Reykjavik; Icelandic
    age_band=youngster: a baby; four year old
    age_band=prime: neither young nor old; at his peak
    age_band=veteran: old timer; in his twenties; golden oldie
    fee_pw: weekly contribution; cost a week; what I'd pay; share price; how dear; rent; every seven days
    max_kg: weight limit; what he can carry; heaviest rider; up to how many stone; load limit; carrying capacity
    traffic_ok: good on roads; fine with lorries; unbothered by cars; road safe; passes tractors; steady near buses; used to motorbikes
    chores_req: mucking out; yard jobs; stable duties; poo picking; you do the haynets; work expected; shovelling
  conversations: |
    open> {chat}my cousin is an advanced dressage rider and says i should just go for it. {find}ive [sat on a horse twice](rider_lvl=novice), on a beach
    list> {find}i just want to [amble round the woods](disc=hacking)
    offer> {ask}does he [bite](@text request)
    offer> {ask}what would i [be handing over each week](fee_pw request)
    offer> {start:trial}could i meet him [sunday](day)
    ask:at> {fill}[10am](at)
    ask:own_hat> {no}only a bike helmet
    ask:name> {fill}[Tasha Breen](name)

    open> {find}My daughter is six and tiny, so [something Shetland-sized](sz_band=pony)
    offer> {find}She'd die of joy if it was [white like a unicorn](coat=grey)
    offer> {ask}Will it [stand still to be plaited](@text request)?
    offer> {ask}Would we be expected to [muck out](chores_req request)?

    open> {find}[Dutch](bred=Netherlands) [jet](coat=black) [flatwork](disc=dressage) horse, [midweek](free_on=Wednesday)
    offer> {ask}[Changes established](@text request)?
    offer> {find}Never mind the [colour](coat forget). I want [big paces](@text).
    offer> {ask}[What standard of jockey](rider_lvl request) does she need?

    open> {find}im [110kg](max_kg fits) and dont want to squash anybody
    offer> {find}always loved those [brewery dray types with hairy feet](sz_band=heavy)
    offer> {ask}is he [comfy to sit on](@text request)
    offer> {policy}is there a mounting block

    open> {find}The only way to the bridleway from here is [along the A road with the lorries](traffic_ok)
    offer> {ask}What about [dogs running up](@text request)?
    offer> {ask}[When could I have her](free_on request)?
    offer> {find}I'm a hairdresser so my day off is [the start of the working week](free_on=Monday) {chat}Saturdays are murder

    open> {chat}Had a bad fall off a chestnut youngster two years ago. {find}I'd like [an old timer who's seen it all](age_band=veteran)
    offer> {find}One that [will look after me if I panic](@text)
    offer> {ask}Has he ever [bolted](@text request)?
    offer> {unsure}I need a minute, sorry

    open> {find}i [rode racehorses for a living](rider_lvl=advanced), dont give me a plod
    list> {find}want to [fly over fences](disc=jumping)
    offer> {find}something [just broken in](age_band=youngster) that i can bring on
    offer> {ask}[loads in a trailer](@text request) ok?

    open> {find}I come straight from the office and [can't be shovelling dung](chores_req not)
    ask:free_on> {find}[Last day of the working week](free_on=Friday), I finish early
    offer> {ask}Is she [easy to catch](@text request)?
    offer> {policy}Is the arena floodlit?

    open> {find}my knees wont let me ride any more but i've still got [a trap and harness](disc=driving)
    offer> {ask}is he [alright with tractors and buses](traffic_ok request)
    offer> {ask}[how long in the tooth](age_band request) is he
    offer> {pick}he sounds just the job

    open> {find}any [ginger](coat=chestnut) ones? i want us to match
    offer> {ask}[boy or girl](@text request)
    offer> {find}im on an apprentice wage so [less a week](fee_pw less)
    offer> {find}happy to [do yard jobs](chores_req) if that helps

    open> {chat}We honeymooned in Spain and my husband's Welsh, but that's by the by. {find}I grew up in [Galway](bred=Ireland) and would love a horse from home.
    offer> {ask}[Is she a big girl or a little one](sz_band request)?
    offer> {ask}Does she [like a cuddle](@text request)?
    propose> {yes}Go on so {fill}[Saturday](day) at [nine](at)
    ask:own_hat> {yes}I have
    ask:phone> {fill}[07700 900546](phone)
    confirm> {yes}Grand

    open> {find}[road safe](traffic_ok) [beginner's](rider_lvl=novice) [pinto](coat=piebald) under [£40 a week](fee_pw below)
    nomatch> {find}ok lose the [patches](coat forget), but it must be [good with kids around](@text)
    offer> {ask}[how many stone can he take](max_kg request)

    open> {find}I can canter and pop a small pole but I'm [no expert](rider_lvl=intermediate)
    list> {find}Something [not a baby and not a pensioner](age_band=prime)
    list> {describe}Tell me about the [second](@position)
    offer> {ask}[What's he good at](disc request)?

    open> {find}do you have a [spotty appaloosa](coat=?)
    nomatch> {find}or [golden with a blonde mane](coat=palomino) like barbies
    offer> {ask}can i [post her on instagram](@text request)
    offer> {policy}im 14 does my mum need to come

    open> {find}Back from Argentina and hooked on [stick and ball](disc=polo)
    offer> {ask}Does she [neck rein](@text request)?
    offer> {find}Come to think of it there's no club near. Forget [that sport](disc forget), just something [fast](@text)
    offer> {other}Who else?

    open> {compare}[Biscuit](horse) or [Captain](horse), who can [carry more](max_kg highest)?
    offer> {ask}[Where does he hail from](bred request)?
    offer> {ask}Any [health problems](@text request)?

    open> {find}rode one near [Reykjavik](bred=Iceland) on holiday and want that breed
    offer> {ask}does it do the [funny smooth gait](@text request)
    offer> {ask}is it around [after church](free_on=Sunday request)
    offer> {thank}takk!

    open> {cancel_mine}twisted my ankle, cancel tomorrows trial on Fable

    open> {find}My son is autistic and needs one that's [calm about sudden noises](@text)
    ask:rider_lvl> {find}He's [still on the lead rein](rider_lvl=novice) {chat}His sister's intermediate but she has her own
    offer> {find}School takes up the week and Sunday is Grandma, which leaves [the other weekend day](free_on=Saturday)
    offer> {policy}Can I stay and watch?

    open> {find}[Andalusian](bred=Spain) [dapple](coat=grey) for [horse ballet](disc=dressage)
    offer> {similar}one like him but [for a middling rider](rider_lvl=intermediate)
    offer> {ask}does he [come with his own saddle](@text request)

    open> {find}I've outgrown ponies but the giants scare me, so [somewhere in between](sz_band=medium)
    offer> {find}No [redheads](coat=chestnut not), I'm superstitious
    offer> {ask}Will she [go out alone](@text request)?
    offer> {why_this}Why her in particular?

    open> {find}pension only stretches to [£25](fee_pw at_most)
    list> {find}id be happy with one that [just wants brushing and company](@text)
    offer> {ask}[what does he look like, his colouring](coat request)
    offer> {ask}would i be [pushing wheelbarrows](chores_req request)

    open> {off}who won the 3.15 at Kempton

    open> {find}grew up on Black Beauty so [that colour](coat=black) obviously
    offer> {find}for [trail rides](disc=hacking), and i weigh [13 stone](max_kg fits)
    offer> {find}actually my friend wants us to do [clear rounds](disc=jumping) instead, and the [weight](max_kg forget) was a typo ignore it
    offer> {ask}does he ever [refuse](@text request)

    open> {find}A [little](sz_band=pony) [Welsh](bred=Wales) [golden oldie](age_band=veteran) for the grandchildren
    offer> {ask}Is he [prone to laminitis](@text request)?
    offer> {ask}Could [a complete beginner manage](rider_lvl=novice request) him?
    offer> {start:trial}We'll try him on [the 9th](day), and they [have their own hats](own_hat)
    ask:name> {fill}[Alun Meredith](name)

    open> {ask}what [days](free_on options) are going
    list> {find}[weds](free_on=Wednesday) or [fri](free_on=Friday or), with [no stable duties](chores_req not)
    list> {count}how many does that leave

    open> {find}half the point for me is learning to do the [mucking out](chores_req) and haynets, i want my own one day
    offer> {ask}is the [owner nice](@text request)
    offer> {policy}do i need insurance
    offer> {reject}hmm not him

    open> {find}We need a [shire sort](sz_band=heavy) to [pull a cart](disc=driving) in the village, [past cars](traffic_ok)
    offer> {ask}Would he [mind a brass band](@text request)?
    offer> {find}I'd prefer one [marked like a Friesian cow](coat=piebald)

    open> {mine}what time did i book for saturday? ref [HS72](@reference)

    open> {find}I've [evented at national level](rider_lvl=advanced) {chat}though I've spent this year teaching novices on ponies
    offer> {find}Give me one with [a bit of attitude](@text), [at the peak of his powers](age_band=prime)
    offer> {ask}Is he [shod](@text request)?
    offer> {ask}And [the damage](fee_pw request)?

    open> {find}nothing [wet behind the ears](age_band=youngster not) and [as cheap as they come](fee_pw lowest)
    offer> {ask}would she [freak at a motorbike](traffic_ok request)
    offer> {find}need one that [takes a bigger rider](max_kg more), my partner might have a go
    offer> {bye}ok ttfn

    open> {find}I'm a vicar so never [the Lord's day](free_on=Sunday not)
    list> {find}Somewhere to clear my head, [quiet lanes and bridleways](disc=hacking)
    offer> {ask}Can you [open gates from the saddle](@text request) with him?

    open> {chat}I did a bit of polo at uni and a lot of falling off. {find}Now I fancy [learning piaffe and half pass](disc=dressage)
    offer> {find}on something [from Jerez](bred=Spain)
    offer> {ask}Is he [soft in the mouth](@text request)?
    offer> {ask}Am I [too heavy for him](max_kg request)?

    open> {find}[copper](coat=chestnut) [Connemara](bred=Ireland) for [show jumps](disc=jumping)
    offer> {ask}[how high has she gone](@text request)
    offer> {find}actually im not bothered about [where shes from](bred dontcare), but [no poo picking](chores_req not)
    offer> {ask}[whats my share of the bills](fee_pw request)

    open> {find}I'm 70 and have [only ever been led round a field](rider_lvl=novice)
    list> {find}I'd like a fellow [pensioner](age_band=veteran)
    offer> {ask}Does he [stand quietly while you get on](@text request)?
    offer> {ask}Is he [steady when a van goes by](traffic_ok request)?

    open> {find}uni gives us [hump day](free_on=Wednesday) afternoons off {chat}mondays and fridays are solid lectures
    offer> {find}id love one that [goes in the sea](@text)
    offer> {find}about [30 a week](fee_pw around)
    offer> {ask}is she [a baby still](age_band=youngster request)

    open> {find}My husband is a rugby prop, [19 stone](max_kg fits), and wants a [gentle giant](sz_band=heavy)
    offer> {ask}Does he [tread on people](@text request)?
    offer> {find}Any in [silver dapple](coat=grey)?
    offer> {policy}Is there a notice period?

    open> {find}my 8 year old needs [a child's mount](sz_band=pony), shes had [a few years of lessons](rider_lvl=intermediate)
    offer> {ask}has it done [pony club camp](@text request)
    offer> {find}she's gone off lessons since i typed that lol. ignore the [level](rider_lvl forget), she wants to [sit in a carriage behind it](disc=driving)

    open> {find}We back onto a [busy bypass, so he can't mind cars](traffic_ok)
    offer> {find}I'd like him [dark as coal](coat=black), [from Friesland](bred=Netherlands)
    offer> {ask}Does he [get on with other horses](@text request)?

    open> {find}want to play [chukkas](disc=polo) on [the last day of the weekend](free_on=Sunday)
    offer> {ask}is she [nippy on the turn](@text request)
    offer> {ask}do i have to [clean the stable after](chores_req request)

far_field_seasonal_work:
  tables:
    placements:
      noun: placement
      columns:
        host: [Kowhai Ridge, Lac Bleu, Redgum Station, Fjellstua, Maple Hollow, Casa Olmo, Yuki Lodge, Saltwater Bay, Glen Orrin]
        ctry: [France, Australia, Canada, Norway, Japan, Spain, New Zealand]
        sector: [harvest, livestock, childcare, housekeeping, lifeguard, forestry]
        seasn: [spring, summer, autumn, winter]
        setting: [mountains, coast, city, countryside]
        lang_lvl: [none, basic, fluent]
        age_brkt: [school leaver, twenties, mature]
        pay_pw: 120..900 £{}
        hrs_pw: 15..55
        min_wks: 2..40
        accom_inc: yes/no
        dl_req: yes/no
  forms:
    apply:
      about: apply for a placement
      slots: {host: placements, start: date, has_passport: yes/no, name: name, email: email}
  meanings: |
    ctry=France: near Bordeaux; Provence; land of baguettes
    ctry=Australia: down under; Queensland; where the kangaroos are
    ctry=Canada: British Columbia; near Toronto; maple syrup country
    ctry=Norway: near Bergen; Oslo way
    ctry=Japan: Hokkaido; near Tokyo
    ctry=Spain: Andalusia; near Madrid
    ctry=New Zealand: with the Kiwis; South Island; Aotearoa
    ctry=?: Brazil; Thailand; Kenya
    sector=harvest: fruit picking; bringing in the crop; apple orchards
    sector=livestock: milking; sheep and cattle; ranch hand
    sector=childcare: au pair; minding toddlers; nannying
    sector=housekeeping: making beds; chambermaid; cleaning rooms
    sector=lifeguard: pool rescue; watching swimmers
    sector=forestry: tree planting; lumberjack; chainsaw work
    seasn=spring: around Easter; blossom time
    seasn=summer: the long vacation; the hottest months
    seasn=autumn: fall; when the leaves turn
    seasn=winter: snow season; the coldest months
    setting=mountains: alpine; high peaks
    setting=coast: by the sea; beachside
    setting=city: urban; downtown
    setting=countryside: rural; among fields
    lang_lvl=none: not a word; English only
    lang_lvl=basic: phrasebook level; can order a coffee
    lang_lvl=fluent: bilingual; like a native
    age_brkt=school leaver: just done A levels; eighteen
    age_brkt=twenties: twenty-five; a few years out of uni
    age_brkt=mature: retired; over fifty
    pay_pw: wages; weekly pay; what I'd earn; take-home; pay packet; money each week
    hrs_pw: hours a week; workload; time on shift; how full time; length of the working week
    min_wks: minimum stay; how long I commit for; shortest contract; weeks tied in; length of the stint
    accom_inc: live-in; bed provided; room thrown in; housing included; digs supplied; a roof over my head
    dl_req: licence needed; must drive; behind the wheel; drivers only; involves driving; have to have passed your test
  conversations: |
    open> {chat}my brother did Canada and my best mate's in Japan. {find}i want to go [where the kangaroos are](ctry=Australia)
    ask:sector> {find}dont mind getting dirty, [cows and sheep](sector=livestock) would be good
    offer> {ask}do they [put you up](accom_inc request)
    offer> {ask}does it [count towards a second year visa](@text request)
    offer> {start:apply}sign me up
    ask:start> {fill}[3rd of march](start)
    ask:has_passport> {yes}yep just renewed
    ask:name> {fill}[Kieran Doyle](name) [kdoyle@example.com](email)
    confirm> {yes}send it

    open> {find}I've [just finished my A levels](age_brkt=school leaver) and I've [babysat since I was 13](sector=childcare)
    offer> {ask}Would I have to [speak the lingo](lang_lvl request)?
    offer> {ask}[How many kids](@text request) are there?
    offer> {find}I [failed my driving test](dl_req not) so bear that in mind

    open> {find}[live-in](accom_inc) [alpine](setting=mountains) [snow season](seasn=winter) [chalet cleaning](sector=housekeeping)
    offer> {ask}[lift pass](@text request) included?
    offer> {ask}how much of the week [am i actually on shift](hrs_pw request)
    offer> {find}[fewer](hrs_pw less) than that, im going to ski

    open> {greet}Good afternoon. {find}I'm [61 and newly retired](age_brkt=mature). Is there anything for the likes of me? {chat}I expect it's all school leavers.
    list> {find}Something [easy on the back](@text)
    offer> {ask}Would I have [my own bathroom](@text request)?
    offer> {ask}How long would I be [tied in](min_wks request)?

    open> {find}got a massive overdraft so whatever [brings in the most](pay_pw highest)
    offer> {ask}[what would i be doing all day](sector request)
    offer> {ask}is there [overtime](@text request)
    offer> {policy}do you take a cut

    open> {find}I want to [wake up and hear waves](setting=coast)
    list> {find}I've got my [pool rescue certificate](sector=lifeguard) so may as well use it
    offer> {ask}[Which part of the world](ctry request) is that?
    offer> {ask}Any [sharks](@text request)?

    open> {chat}Did Spanish at school and remember none of it. {find}But my mum's from [Lyon](ctry=France) and I'd like to work in her country, I'm [bilingual](lang_lvl=fluent)
    offer> {find}[picking fruit](sector=harvest) maybe
    offer> {ask}is it [piece rate](@text request)
    offer> {pick}oui, that one

    open> {find}im a teacher so only free in [the long holidays](seasn=summer), [5 weeks](min_wks at_most) tops
    list> {find}and please god no [looking after children](sector=childcare not)
    offer> {ask}is it [out in the sticks or in town](setting request)
    offer> {other}anything else

    open> {find}massive anime fan, get me to [Tokyo](ctry=Japan)
    ask:lang_lvl> {find}i can [say hello and order noodles](lang_lvl=basic)
    offer> {ask}are [tattoos a problem](@text request)
    offer> {find}id love to be there for [cherry blossom](seasn=spring)

    open> {find}Anything in [Thailand](ctry=?)?
    nomatch> {ask}Where [can you send people](ctry options)?
    list> {find}The [Lord of the Rings place](ctry=New Zealand) then
    offer> {ask}Could [my girlfriend come too](@text request)?

    open> {find}I've a [chainsaw ticket](sector=forestry) and want to see [British Columbia](ctry=Canada)
    offer> {ask}Would I need to [get behind a wheel](dl_req request)?
    offer> {ask}What's [in the envelope on a Friday](pay_pw request)?
    offer> {find}Not enough. [600](pay_pw at_least) minimum.

    open> {find}[rural](setting=countryside) [fall](seasn=autumn) [apple picking](sector=harvest) with [housing](accom_inc)
    offer> {find}you know what, I'd go nuts out there. make it [urban](setting=city) and drop the [picking](sector forget)
    offer> {ask}is there [good nightlife](@text request)
    offer> {recap}remind me what I've got set

    open> {find}i [only speak english](lang_lvl=none), not a word of anything else {chat}my sisters fluent in three, annoyingly
    list> {find}somewhere [id make friends easily](@text), im shy
    offer> {ask}[how old are the others](age_brkt request) usually

    open> {find}I [can't afford rent on top](accom_inc), so that's a must
    ask:ctry> {find}[Anywhere at all](@asked dontcare)
    offer> {ask}Do they [cater for coeliacs](@text request)?
    offer> {policy}Who pays for the flight?

    open> {compare}[Fjellstua](host) or [Yuki Lodge](host), which [lets me leave sooner](min_wks lowest)
    offer> {ask}[what time of year](seasn request) is it
    offer> {ask}can you [see the northern lights](@text request)

    open> {mine}applied 3 weeks ago heard nothing, [FF-9012](@reference)

    open> {find}I'm writing a novel so I want [as little work as possible](hrs_pw lowest) and [peace and quiet](@text)
    offer> {find}Somewhere near [Oslo or Bergen](ctry=Norway) would suit the plot
    offer> {ask}Is the [wifi](@text request) any good?
    offer> {why_this}Why did you suggest this one?

    open> {find}[26](age_brkt=twenties), just quit my job, want [tapas and flamenco](ctry=Spain)
    offer> {find}i burn easily so not [the hottest months](seasn=summer not)
    offer> {ask}do you get [weekends off](@text request)
    propose> {no}not yet still browsing

    open> {find}I love driving and want a job that [uses my licence](dl_req)
    offer> {similar}Like that but [among the Kiwis](ctry=New Zealand)
    offer> {ask}Is it [near a beach](setting=coast request)?
    offer> {start:apply}OK apply for me, from [1 November](start). I [haven't got a passport yet](has_passport not)
    ask:name> {fill}[Marisol Vance](name)
    ask:email> {policy}Will you pass my details to anyone else?

    open> {find}vet student, need [lambing and calving](sector=livestock) experience in the [Easter break](seasn=spring)
    offer> {ask}will they [sign off my uni logbook](@text request)
    offer> {find}a [shorter stint](min_wks less) if poss

    open> {find}I'm vegan, so nothing [on a dairy or ranch](sector=livestock not). {find}I'd like to [plant trees](sector=forestry).
    offer> {ask}Is it [all weathers](@text request)?
    offer> {ask}Is [a bed part of the deal](accom_inc request)?
    offer> {thank}Thanks, that's useful

    open> {off}whats the exchange rate for yen

    open> {find}im a climber, put me as high up as you can, [big peaks](setting=mountains) {chat}grew up on the coast and im sick of it
    ask:seasn> {find}[when the leaves turn](seasn=autumn)
    offer> {find}under [30 hours](hrs_pw below) and around [£300](pay_pw around)
    nomatch> {find}ok [money](pay_pw dontcare) whatever, as long as [meals are free](@text)

    open> {find}Asking for my son, who is [eighteen](age_brkt=school leaver). I want somewhere [properly supervised](@text).
    offer> {ask}How far is the [nearest hospital](@text request)?
    offer> {find}Not [down under](ctry=Australia not), it's too far
    offer> {human}I'd really rather talk to a person.

    open> {find}[au pair](sector=childcare) in [Madrid](ctry=Spain), [phrasebook level](lang_lvl=basic), [no car needed](dl_req not)
    offer> {ask}does the family have [pets](@text request)
    offer> {find}changed my mind about kids. [making hotel beds](sector=housekeeping) instead and any [language level](lang_lvl dontcare)
    offer> {ask}[wages](pay_pw request)?

    open> {find}My aunt in Toronto has a spare room so I [don't need lodging](accom_inc not), just work [in her country](ctry=Canada)
    list> {find}I need [skyscrapers and a subway](setting=city)
    list> {describe}the [top](@position) one
    offer> {ask}Is there [a uniform](@text request)?

    open> {change_mine}can i push my start back to [june 10](start)

    open> {find}want to do the [Baywatch](sector=lifeguard) thing in [Queensland](ctry=Australia)
    offer> {ask}do they [train you](@text request)
    offer> {ask}would they take someone [in their fifties](age_brkt=mature request)
    offer> {reject}forget that one then

    open> {ask}whats the [typical wage](pay_pw average)
    offer> {find}i want [fields and tractors and one pub](setting=countryside), for at least [3 months](min_wks at_least)
    offer> {ask}can i [bring my dog](@text request)
    offer> {bye}k bye

    open> {find}I lived in Osaka till I was twelve and [speak it like a native](lang_lvl=fluent). Want to go back to [Hokkaido for the powder](ctry=Japan)
    offer> {ask}Is it [full time or just mornings](hrs_pw request)?
    offer> {find}Same [country](ctry same), [better paid](pay_pw more), with [a hot spring nearby](@text)

    open> {find}im a roofer and theres no work in [the coldest months](seasn=winter), so then {chat}summers i'm flat out
    ask:age_brkt> {find}[twenty four](age_brkt=twenties)
    offer> {find}something [that keeps me fit](@text)
    offer> {ask}do i [need to have passed my test](dl_req request)

    open> {chat}Did housekeeping in France last winter, never again. {find}This time I want to be [up a ladder picking cherries](sector=harvest)
    offer> {find}on the [South Island](ctry=New Zealand)
    offer> {ask}Is there [a shop within walking distance](@text request)?
    offer> {ask}What would I [clear each week](pay_pw request)?

    open> {find}kids have left home, im [57](age_brkt=mature), my turn
    ask:setting> {find}[sand and salt air](setting=coast)
    offer> {ask}would i [have to find my own digs](accom_inc request)
    offer> {find}somewhere [safe for a woman on her own](@text)

    open> {find}[downtown](setting=city) [nannying](sector=childcare) in [Paris](ctry=France), [room thrown in](accom_inc)
    offer> {ask}Could I [get by on English](lang_lvl=none request)?
    offer> {find}Forget [Paris](ctry forget). I just want [time off for classes](@text).
    offer> {ask}What's [the least I could stay](min_wks request)?

    open> {find}im [banned from driving](dl_req not) til next year
    list> {find}i like the idea of being a [lumberjack](sector=forestry)
    offer> {ask}do they [supply boots](@text request)
    offer> {ask}are the [days long](hrs_pw request)

    open> {find}I've done [two months of Duolingo](lang_lvl=basic) and want to see [the fjords round Bergen](ctry=Norway)
    offer> {ask}Is it [expensive to live there](@text request)?
    offer> {find}I'd go for the [midnight sun months](seasn=summer)
    offer> {policy}Do you sort out the visa?

    open> {find}grew up [milking](sector=livestock) so thats easy. want [maple syrup country](ctry=Canada)
    offer> {find}one where id [ride a horse](@text)
    offer> {find}scrap the [horse](@text forget), id rather just have [more money](pay_pw more)
    offer> {ask}is it [up in the Rockies](setting=mountains request)

    open> {find}[gap year straight from sixth form](age_brkt=school leaver) {chat}my sister went in her twenties and says go earlier
    list> {find}i swim for the county so [watching a pool](sector=lifeguard)
    offer> {ask}is the [boss decent](@text request)
    offer> {ask}[when in the year](seasn request) do they want people

    open> {find}I can only get [8 weeks](min_wks at_most) unpaid leave, when [there's snow on the ground](seasn=winter)
    offer> {find}Happy [scrubbing bathrooms and changing sheets](sector=housekeeping)
    offer> {ask}Do guests [tip](@text request)?
    offer> {pick}Right, that's the one for me

make_good_restorers:
  tables:
    restorers:
      noun: restorer
      columns:
        studio: [Amery and Daughter, The Glue Pot, Nadia Roth, Kiln Lane, Patina Works, Tom Illing, Second Life, Foxed and Faded, Bright Seam]
        medium: [wood, ceramic, metal, textile, paper, glass, leather, stone]
        region: [London, South West, North, Midlands, Scotland, Wales]
        grade: [apprentice, journeyman, master]
        max_item: [handheld, furniture size, architectural]
        open_day: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        trained_in: [Italy, Japan, France, Britain]
        rate_ph: 18..140 £{}
        lead_wk: 1..30
        avg_rtg: 3.1..5.0
        coll_svc: yes/no
        ins_appr: yes/no
  forms:
    assessment:
      about: book an assessment
      slots: {studio: restorers, item: text, day: date, name: name, phone: phone}
  meanings: |
    medium=wood: oak dresser; veneer; mahogany table
    medium=ceramic: teapot; china figurine; porcelain
    medium=metal: bronze; wrought iron; silver candlesticks
    medium=textile: quilt; tapestry; christening gown
    medium=paper: old letters; maps; birth certificate
    medium=glass: crystal decanter; leaded window; mirror
    medium=leather: saddle; satchel; cowhide
    medium=stone: marble bust; granite; gravestone
    medium=?: plastic; electronics
    region=London: the capital; Hackney; inside the M25
    region=South West: Devon; Cornwall; West Country
    region=North: Yorkshire; Newcastle; Manchester
    region=Midlands: Birmingham; Leicester; Black Country
    region=Scotland: Glasgow; the Highlands
    region=Wales: Cardiff; Snowdonia
    grade=apprentice: trainee; still learning
    grade=journeyman: qualified but not senior; middle rank
    grade=master: top of the trade; most senior craftsman
    max_item=handheld: fits in a shoebox; pocket sized
    max_item=furniture size: as big as a wardrobe; takes two to lift
    max_item=architectural: part of the building; a whole staircase
    open_day=Monday: start of the working week; Mon
    open_day=Wednesday: midweek; Weds
    open_day=Friday: end of the working week; Fri
    open_day=Saturday: first day of the weekend; Sat
    open_day=Sunday: after church; last day of the weekend
    trained_in=Italy: studied in Florence; learnt in Venice
    trained_in=Japan: apprenticed in Kyoto; Tokyo schooled
    trained_in=France: Paris trained; learnt at Versailles
    trained_in=Britain: UK trained; learnt the trade in England
    rate_ph: hourly rate; labour charge; what they charge; cost an hour; how dear; fees
    lead_wk: waiting list; turnaround; how soon; weeks until it's back; backlog; lead time
    avg_rtg: reviews; stars; customer score; how well thought of; feedback; reputation
    coll_svc: picks it up; collection; comes to fetch it; door to door; sends a van; takes it away for you
    ins_appr: insurer approved; accepted for claims; on the insurance panel; recognised by loss adjusters; okay with my home policy; claim work
  conversations: |
    open> {chat}the cat jumped off the wooden dresser and took everything with it. {find}grans [teapot](medium=ceramic) is in five pieces
    ask:region> {find}im in [Leeds](region=North)
    offer> {ask}will you be able to [see the join](@text request)
    offer> {ask}how long [before id get it back](lead_wk request)
    offer> {start:assessment}ok book me in for [tuesday](day)
    ask:item> {fill}[Wedgwood teapot, broken](item)
    ask:name> {fill}[Josie Tran](name)
    ask:phone> {fill}[07700 900859](phone)
    confirm> {yes}yes ta

    open> {find}Moths have been at my mother's [wedding veil](medium=textile).
    offer> {find}I daren't post it and I don't drive, so they'd have to [come and fetch it](coll_svc).
    offer> {ask}Do they use [harsh chemicals](@text request)?
    offer> {ask}Are [people pleased with them](avg_rtg request)?

    open> {find}[top of the trade](grade=master) [Florence trained](trained_in=Italy) [marble](medium=stone) person in [the capital](region=London)
    offer> {ask}Have they [worked for museums](@text request)?
    offer> {find}Where they [studied](trained_in dontcare) is neither here nor there actually. I need them [quickly](lead_wk lowest).
    offer> {ask}[By the hour](rate_ph request)?

    open> {find}we had a burst pipe and [Aviva are paying](ins_appr), so it has to be someone they accept
    ask:medium> {find}its a [walnut sideboard](medium=wood) {chat}the rug and the books were write offs
    offer> {ask}can they take something [that needs two men to lift](max_item=furniture size request)
    offer> {ask}will they do [a written report](@text request)

    open> {find}Found my grandfather's [letters from the front](medium=paper) and they're crumbling
    offer> {find}Someone who'll [make digital copies](@text) too
    offer> {ask}[Whereabouts](region request) are they?
    offer> {find}Too far, I'm down in [Penzance](region=South West)

    open> {find}its only a car boot find, im happy for [someone still learning](grade=apprentice) to have a go
    ask:medium> {find}a dented [copper kettle](medium=metal)
    offer> {ask}[whats the damage per hour](rate_ph request)
    offer> {policy}do i pay if they cant fix it

    open> {greet}Good evening. {chat}I'm churchwarden at St Anne's, a stone building with a fine wooden roof. {find}A football has come through our [leaded east window](medium=glass).
    list> {find}It is [part of the building](max_item=architectural) and twenty feet high.
    offer> {ask}Have they [their own scaffolding](@text request)?
    offer> {ask}Would [our underwriters recognise them](ins_appr request)?
    offer> {pick}We shall use them.

    open> {find}puppy chewed my [saddle](medium=leather)
    offer> {find}i work all week and compete sundays so its got to be [the other weekend day](open_day=Saturday)
    offer> {ask}can they [match the colour](@text request)
    offer> {other}anyone else

    open> {find}I want my bowl mended with gold by someone who [learnt in Kyoto](trained_in=Japan)
    offer> {ask}Could I [eat out of it afterwards](@text request)?
    offer> {ask}Are they [a trainee or the real thing](grade request)?
    offer> {find}Anyone with [a shorter queue](lead_wk less)?

    open> {find}got ripped off last time so only the [best reviewed](avg_rtg highest)
    ask:region> {find}[Brum](region=Midlands) {chat}used to be London, dont miss it
    offer> {ask}do they [give a fixed quote up front](@text request)
    offer> {ask}[what stuff do they work on](medium request)

    open> {find}anyone fix [plastic](medium=?)? its a 70s toy
    nomatch> {find}well its got a [tin](medium=metal) body too, and it [fits in a shoebox](max_item=handheld)
    offer> {find}id want them to [keep the worn look](@text)
    offer> {ask}[when can i drop in](open_day request)

    open> {find}[Glasgow](region=Scotland) [tapestry](medium=textile) mender, [door to door](coll_svc), under [£60 an hour](rate_ph below)
    nomatch> {find}I can bring it myself, so forget [collection](coll_svc forget). But [four stars](avg_rtg at_least) or better.
    offer> {ask}Is there [parking outside](@text request)?

    open> {find}It's for their golden wedding which is [6 weeks](lead_wk at_most) away. The [crystal decanter](medium=glass) has a chip.
    offer> {ask}Will they [send photos as they go](@text request)?
    offer> {ask}Do they [send a van](coll_svc request)?
    propose> {yes}Please {fill}[next Monday](day)
    ask:item> {fill}[Waterford decanter](item)
    ask:name> {fill}[Paul Ferreira](name)

    open> {compare}[The Glue Pot](studio) or [Tom Illing](studio), who's [easier on the pocket](rate_ph lowest)
    offer> {ask}[where did he learn](trained_in request)
    offer> {ask}is he [friendly](@text request), the last one made me feel stupid

    open> {chat}We bought it in France and it's lived in Scotland for years. {find}Now we're in [Swansea](region=Wales) and the [rocking chair's spindles](medium=wood) have split
    offer> {find}Someone who [speaks Welsh](@text) would be a bonus
    offer> {ask}Are they there [midweek](open_day=Wednesday request)?

    open> {mine}any news on my mirror? job [MG118](@reference)

    open> {find}The lettering has worn off my great-grandmother's [headstone](medium=stone)
    ask:region> {find}The churchyard's just outside [Durham](region=North). {chat}I'm in the Midlands myself.
    offer> {ask}Will they [sort out permission from the diocese](@text request)?
    offer> {thank}You've been very kind.

    open> {find}someone [qualified but not senior yet](grade=journeyman)
    list> {find}for a cracked [chesterfield, the hide's gone](medium=leather)
    offer> {find}actually leave the sofa, do the [torn map](medium=paper) first. any [rank](grade dontcare)
    offer> {ask}do they [frame](@text request) as well

    open> {find}It's a Ming vase worth more than my house. [Only the most senior hands](grade=master), and [china](medium=ceramic) must be their speciality.
    offer> {ask}Is the [workshop alarmed](@text request)?
    offer> {find}They must be [discreet](@text).
    offer> {why_this}On what basis do you recommend them?

    open> {off}how much is my vase worth on ebay

    open> {find}im a chef, only get [the first day of the working week](open_day=Monday) off
    ask:medium> {find}rusty [cast iron pans](medium=metal)
    offer> {ask}could they do it [while i wait](@text request)
    offer> {find}somebody [less pricey](rate_ph less)

    open> {find}[Paris schooled](trained_in=France) [marquetry](medium=wood) specialist for something [wardrobe sized](max_item=furniture size)
    offer> {similar}Someone similar but around [Bristol](region=South West)
    offer> {ask}[How backed up](lead_wk request) are they?
    offer> {ask}Do they use [hide glue](@text request)?

    open> {find}I keep Shabbat so not [Saturdays](open_day=Saturday not), the [day after](open_day=Sunday) is ideal
    list> {find}It's a pair of [silver candlesticks](medium=metal), I'm in [Golders Green](region=London)
    list> {describe}Who's the [first](@position)?
    offer> {ask}Is the place [step free](@text request)?

    open> {cancel_mine}my husband glued it himself, god help us. cancel the assessment

    open> {find}my daughters [teddy, the fur fabric's](medium=textile) worn through and she cant sleep without him so [fastest](lead_wk lowest) pls
    offer> {ask}are they [good with anxious children](@text request)
    offer> {policy}can i pay by card

    open> {find}movers dropped it and [its going through a claim](ins_appr). [granite](medium=stone) table top
    offer> {find}claim got refused so scrap the [insurer bit](ins_appr forget), now i just need [cheap](rate_ph lowest)
    offer> {ask}[how big a thing can they handle](max_item request)
    offer> {reject}no not them, ive heard stories

    open> {ask}which [parts of the country](region options) do you cover
    list> {find}[Aberdeen](region=Scotland) for me. its [the whole staircase](max_item=architectural)
    offer> {ask}are they [used to listed buildings](@text request)
    offer> {ask}[how many stars](avg_rtg request)

    open> {find}I'd like someone who'll [let me watch and learn](@text)
    offer> {find}and who [did their training in the UK](trained_in=Britain), open [at the end of the working week](open_day=Friday)
    offer> {start:assessment}Book them for my [Victorian writing slope](item)
    ask:day> {stop}Actually hold off, I'll ring later

    open> {find}I'm housebound so [it'd need picking up](coll_svc). It's the [family bible, pages falling out](medium=paper)
    offer> {ask}Would they [keep the handwritten notes](@text request) inside?
    offer> {find}Is there anyone [better thought of](avg_rtg more)?
    offer> {bye}Goodnight dear

    open> {find}[Nottingham](region=Midlands), [doll's porcelain head](medium=ceramic), about [£35](rate_ph around) an hour
    offer> {find}no [learners](grade=apprentice not) please
    offer> {ask}can they [repaint the face](@text request)

    open> {find}dads old [satchel](medium=leather), strap's snapped. tiny thing, you can [carry it in one hand](max_item=handheld)
    offer> {ask}do they [stitch by hand](@text request)
    offer> {ask}are they anywhere near [Cardiff](region=Wales request)

    open> {chat}The frame is wood and it's fine, the glass is fine too. {find}It's the [watercolour inside, the sheet's gone brown](medium=paper)
    ask:region> {find}[Exeter](region=South West)
    offer> {ask}Is what they do [reversible](@text request)?
    offer> {ask}Would I be [waiting months](lead_wk request)?

    open> {find}[insurer approved](ins_appr) [Manchester](region=North) [wrought iron](medium=metal) people
    offer> {find}its the [railings and balcony of the whole house](max_item=architectural)
    offer> {ask}can they [cast missing bits](@text request)
    offer> {ask}[what do they charge](rate_ph request)

    open> {find}my nans [patchwork quilt](medium=textile) got scorched
    offer> {find}someone whod [understand its sentimental](@text)
    offer> {ask}would i have to get it to them myself or do they [fetch](coll_svc request)
    offer> {find}school run means only [the middle of the week](open_day=Wednesday) works

    open> {find}A Murano [chandelier](medium=glass). I'd want someone who [learnt in Venice](trained_in=Italy).
    offer> {ask}Do they [rewire](@text request) too?
    offer> {find}Leave aside the [training](trained_in forget); give me whoever has [the most glowing feedback](avg_rtg highest).
    offer> {ask}[How senior](grade request) is she?

    open> {find}reversed into the [garden statue, its sandstone](medium=stone) {chat}missed the ceramic pots somehow
    offer> {find}it weighs a ton so theyd need to [take it away](coll_svc)
    offer> {ask}can they do it [without my wife finding out](@text request)
    offer> {find}[sooner](lead_wk less) than that, shes back on the 20th

    open> {find}I like giving [youngsters learning the trade](grade=apprentice) a chance
    ask:medium> {find}An [oak blanket chest](medium=wood) with worm
    offer> {ask}Do they use [beeswax or varnish](@text request)?
    offer> {ask}What do [past customers say](avg_rtg request)?

    open> {find}[Hackney](region=London) based, vintage [suede jacket](medium=leather), max [50 an hour](rate_ph at_most)
    offer> {ask}can they [get the musty smell out](@text request)
    offer> {find}im moving to [Edinburgh](region=Scotland) so look there instead, and never mind the [price](rate_ph forget)
    offer> {ask}open [after church](open_day=Sunday request)?

    open> {find}The [Toby jug](medium=ceramic) lost its handle. {chat}It's hideous but it was Dad's.
    offer> {find}A [one-person workshop](@text) for preference
    offer> {ask}Would [a loss adjuster accept their bill](ins_appr request)?

tight_lines_charters:
  tables:
    trips:
      noun: trip
      columns:
        boat: [Girl Rona, Blue Marlin II, Osprey, Lady Maud, Sea Badger, Kittiwake, True Grit, Morning Star, Piper]
        target: [mackerel, cod, shark, bass, flatfish, lobster]
        area: [Cornwall, Yorkshire, Scotland, Wales, Kent, Ireland]
        seasn: [spring, summer, autumn, winter]
        sails: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        exp_lvl: [first timer, occasional, seasoned]
        age_grp: [young children, teens, adults only]
        ppp: 15..190 £{}
        dur_h: 1..14
        max_pax: 2..12
        tackle_inc: yes/no
        wc: yes/no
  forms:
    booking:
      about: book places on a boat
      slots: {boat: trips, day: date, anglers: integer, lunch: yes/no, name: name, phone: phone}
  meanings: |
    target=mackerel: the stripy oily ones; feathering; joeys
    target=cod: chip shop fish; codling; what fish fingers are made of
    target=shark: Jaws; porbeagle; blues and threshers
    target=bass: branzino; loup de mer
    target=flatfish: plaice; turbot; sole
    target=lobster: hauling pots; the one with big claws; thermidor
    target=?: salmon; tuna; pike
    area=Cornwall: Penzance; Newquay; pasty country
    area=Yorkshire: Whitby; Scarborough; Bridlington
    area=Scotland: Oban; the Hebrides; north of the border
    area=Wales: Tenby; Anglesey; Pembrokeshire
    area=Kent: Dover; Ramsgate; the garden of England
    area=Ireland: Cork; Galway; the Emerald Isle
    seasn=spring: Easter; April
    seasn=summer: August; the long school holidays
    seasn=autumn: October half term; fall
    seasn=winter: Christmas; January
    sails=Monday: start of the working week; Mon
    sails=Wednesday: midweek; Weds
    sails=Friday: end of the working week; Fri
    sails=Saturday: first day of the weekend; Sat
    sails=Sunday: Father's Day; last day of the weekend
    exp_lvl=first timer: never held a rod; total newbie
    exp_lvl=occasional: once or twice a year; dabbler
    exp_lvl=seasoned: old hand; fished all my life
    age_grp=young children: five year olds; little ones
    age_grp=teens: fifteen year olds; secondary school age
    age_grp=adults only: no kids aboard; over eighteens
    ppp: price per person; a head; each; per rod; what a place costs; fare; ticket
    dur_h: hours at sea; how long it lasts; time on the water; length of the trip; when we'd be back; duration
    max_pax: how many it takes; places aboard; party size; capacity; headcount limit; room for how many
    tackle_inc: rods provided; gear supplied; kit to borrow; reels and bait laid on; equipment included; just turn up empty handed
    wc: toilet; loo; restroom; the heads; somewhere to pee; lavatory; facilities aboard
  conversations: |
    open> {chat}we usually go to Cornwall but fancied a change. {find}staying in [Whitby](area=Yorkshire) with a [5 and a 7 year old](age_grp=young children)
    offer> {ask}is there [somewhere for them to wee](wc request)
    offer> {ask}do they have [little lifejackets](@text request)
    offer> {find}theyll be bored fast so [the quickest](dur_h lowest)
    offer> {start:booking}book [4](anglers) of us for [thursday](day)
    ask:lunch> {no}we'll bring sarnies
    ask:name> {fill}[Carly Nunn](name)

    open> {find}ever since i saw [Jaws](target=shark) ive wanted to catch one
    offer> {ask}do they [get released](@text request)
    offer> {ask}[how much a head](ppp request)
    offer> {ask}would [someone whos never done it cope](exp_lvl=first timer request)

    open> {find}[January](seasn=winter) [codling](target=cod) trip for [old hands](exp_lvl=seasoned), [midweek](sails=Wednesday)
    offer> {ask}[Wrecks or open ground](@text request)?
    offer> {find}Scrub [midweek](sails forget). Want a [heated cabin](@text).
    offer> {ask}What time would we [be back in, how long's she out](dur_h request)?

    open> {find}Stag do, [eleven blokes](max_pax fits), and we [don't own a rod between us](tackle_inc)
    offer> {ask}can we [bring beer](@text request)
    offer> {find}best if theres [no kids aboard](age_grp=adults only) tbh
    offer> {policy}whats the deposit

    open> {find}I'd like to take Dad out on [Father's Day](sails=Sunday). {chat}He used to go every Saturday before his stroke.
    offer> {find}He's on water tablets so [a lavatory](wc) is essential
    offer> {ask}Can you [get a wheelchair aboard](@text request)?
    offer> {pick}That's the one.

    open> {find}want to catch my own [chip shop supper](target=cod), the big white flaky one
    ask:area> {find}were near [Oban](area=Scotland)
    offer> {ask}will the skipper [gut it for us](@text request)
    offer> {ask}do i [need to bring my own gear](tackle_inc request)

    open> {find}I get dreadfully seasick, so somewhere [sheltered and calm](@text)
    ask:exp_lvl> {find}I've [never held a rod](exp_lvl=first timer). {chat}My partner is seasoned but he's not coming.
    offer> {find}[Less time out there](dur_h less) please
    offer> {policy}Refund if it's too rough to go?

    open> {find}any boats where you [haul the pots](target=lobster) and get the ones with claws
    offer> {ask}can we [take one home](@text request)
    offer> {ask}[where does it go from](area request)
    offer> {find}we'll be in [Tenby](area=Wales) though

    open> {find}My lad's [fourteen](age_grp=teens) and I need him off the Xbox in [October half term](seasn=autumn)
    offer> {find}Somewhere he's [sure to catch something](@text)
    offer> {ask}[What would we be after](target request)?
    offer> {find}No more than [£45 each](ppp at_most)

    open> {find}[plaice and turbot](target=flatfish) out of [Ramsgate](area=Kent), [rods provided](tackle_inc), under [70](ppp below)
    nomatch> {find}I can borrow my brother's so drop the [rods](tackle_inc forget). Must have [a loo](wc) though
    offer> {ask}[How many others would be on it](max_pax request)?
    offer> {ask}Is there [a kettle](@text request)?

    open> {find}do you go for [salmon](target=?)
    nomatch> {find}ok the [stripy oily ones you get on feathers](target=mackerel), for the barbecue
    offer> {ask}[which months](seasn request)
    offer> {thank}sound, cheers

    open> {chat}I'm from Kent, wife's from Yorkshire. {find}We're visiting her sister in [Cork](area=Ireland) over [Easter](seasn=spring)
    list> {find}We [dabble, maybe once or twice a year](exp_lvl=occasional)
    offer> {ask}Any chance of [dolphins](@text request)?
    offer> {ask}[What days does she go out](sails request)?

    open> {find}I've [fished for forty years](exp_lvl=seasoned) and don't want to spend the day untangling tourists
    list> {find}[Dawn till dusk, the longer the better](dur_h highest)
    offer> {ask}What [sonar](@text request) has he got?
    offer> {start:booking}Put me down. [Just me](anglers), [the 22nd](day), [with lunch](lunch)
    ask:name> {fill}[R. Trewin](name)
    ask:phone> {fill}[01632 960774](phone)
    confirm> {yes}Aye

    open> {compare}[Osprey](boat) or [Lady Maud](boat), which [holds a bigger party](max_pax highest)
    offer> {ask}is it [ok for little ones](age_grp=young children request)
    offer> {ask}is the [skipper patient](@text request)

    open> {find}had [branzino](target=bass) in a restaurant and now i want to catch one
    offer> {find}im down in [Newquay](area=Cornwall) for [August](seasn=summer)
    offer> {find}plans changed its [Anglesey](area=Wales) now, and [any fish](target dontcare) will do
    offer> {other}show me another

    open> {mine}is tomorrow still on with this wind? [TL5583](@reference)

    open> {find}Office outing for [nine](max_pax fits), on [the last afternoon of the working week](sails=Friday)
    offer> {find}Finance are being tight, so [less per head](ppp less)
    offer> {ask}Is there [cover if it rains](@text request)?
    offer> {policy}Can you invoice the company?

    open> {find}im pregnant and [need to pee every twenty minutes](wc)
    offer> {ask}is it [a bumpy ride](@text request)
    offer> {find}[3 hours](dur_h at_most) is my limit
    offer> {unsure}hm ill check with my midwife

    open> {find}flying in with hand luggage only so id need to [borrow everything](tackle_inc)
    ask:area> {find}ill be by [the white cliffs of Dover](area=Kent)
    offer> {ask}can i [walk to it from the train](@text request)
    offer> {policy}do i need a fishing license

    open> {off}how long do you grill a mackerel

    open> {find}[over eighteens](age_grp=adults only) [porbeagle](target=shark) day off [Penzance](area=Cornwall)
    offer> {similar}same idea but [in the Hebrides](area=Scotland)
    offer> {ask}is there [a fighting chair](@text request)
    offer> {ask}and [the fare](ppp request)

    open> {find}I run a pub so weekends are out. Quietest for me is [the start of the working week](sails=Monday)
    list> {find}I've got all my own kit, [don't want theirs](tackle_inc not)
    list> {describe}What's the [third](@position) one?
    offer> {why_this}And why's that on the list

    open> {find}planning to propose, so something [romantic, at sunset](@text)
    offer> {find}as [few other people](max_pax lowest) as possible
    offer> {ask}does the boat [smell of fish](@text request)
    offer> {reject}yeah no not that

    open> {find}Something to do [between Christmas and New Year](seasn=winter) {chat}we did a summer one with the teens once and they moaned throughout
    offer> {find}We're at a hotel in [Scarborough](area=Yorkshire)
    offer> {ask}Do they [lend waterproofs](@text request)?
    offer> {ask}Are there [facilities, if one is caught short](wc request)?

    open> {change_mine}two dropped out, we're [5](anglers) now

    open> {find}[newbie](exp_lvl=first timer) [sat](sails=Saturday) trip, [dirt cheap](ppp lowest)
    offer> {ask}do i have to [touch the worms](@text request)
    offer> {find}forget [cheap](ppp forget), id pay more for [a proper lesson](@text)
    propose> {yes}yeah do it
    ask:anglers> {fill}me and my flatmate so [2](anglers)

    open> {ask}what [fish](target options) can you go for
    list> {find}anything but [the ones with the fin and the teeth](target=shark not)
    list> {find}[dover sole](target=flatfish) would be nice actually, around [6 hours](dur_h around)
    offer> {ask}[how old do you have to be](age_grp request)

    open> {find}I teach [Year 9](age_grp=teens) and have [ten](max_pax fits) to take out in [May](seasn=spring)
    offer> {ask}Is the crew [DBS checked](@text request)?
    offer> {ask}Are [reels and bait laid on](tackle_inc request)?
    offer> {human}I'll need to speak to someone about the risk assessment.

    open> {find}tracing family in [Galway](area=Ireland) this [fall](seasn=autumn) and want a day on the water
    offer> {find}I'd love [an old wooden boat](@text)
    offer> {ask}Is it [a half day or the whole day](dur_h request)?
    offer> {bye}Thanks, bye now

    open> {cancel_mine}Got covid, have to pull out of Sunday on the Kittiwake

    open> {find}my [toddler](age_grp=young children) is obsessed with [crustaceans](target=lobster)
    offer> {ask}are the [railings high](@text request)
    offer> {find}can we bring the dog? need one thats [dog friendly](@text)

    open> {find}[been out a handful of times](exp_lvl=occasional), after [joeys for bait](target=mackerel), about [£25](ppp around)
    offer> {find}same [money](ppp same) but [longer on the water](dur_h more)
    offer> {ask}does it go [the day after Thursday](sails=Friday request)

    open> {chat}Had enough of mackerel, and cod bores me. {find}I want a [blue or a thresher](target=shark)
    offer> {find}out of [Milford Haven](area=Wales)
    offer> {ask}How [far offshore](@text request) does he go?
    offer> {ask}What's it [per rod](ppp request)?

    open> {find}hen party, [8 of us](max_pax fits), [none of us has a clue](exp_lvl=first timer)
    offer> {find}we are NOT using a bucket. [proper toilet](wc)
    offer> {ask}can we [play music](@text request)
    offer> {ask}do we [just turn up empty handed](tackle_inc request)

    open> {find}[April](seasn=spring) [brill and flounder](target=flatfish) trip from [Falmouth](area=Cornwall)
    offer> {ask}[Drifting or at anchor](@text request)?
    offer> {find}Make it [November](seasn=autumn), and forget the [species](target forget)
    offer> {ask}[How good do you need to be](exp_lvl request)?

    open> {find}I teach all week and want a day with [no children in sight](age_grp=adults only)
    ask:sails> {find}[First day of the weekend](sails=Saturday) {chat}Sunday is marking
    offer> {find}A skipper who [doesn't chat](@text)
    offer> {ask}Is it [a big crowd aboard](max_pax request)?

    open> {find}grandkids are [both in infant school](age_grp=young children) and we have them for [the six weeks holiday](seasn=summer)
    offer> {ask}might they [see seals](@text request)
    offer> {ask}would we be [home by teatime, is it long](dur_h request)
    offer> {find}we're pensioners so [whatever costs least](ppp lowest)

    open> {find}fancy making [thermidor](target=lobster) from scratch, we're [north of the border](area=Scotland)
    offer> {ask}is it [a real working boat](@text request)
    offer> {find}needs to be [weds](sails=Wednesday), [kit supplied](tackle_inc)

    open> {find}I [match fish for my county](exp_lvl=seasoned), after [loup de mer](target=bass) on lures
    offer> {ask}Is there [room to cast](@text request)?
    offer> {find}At least [8 hours](dur_h at_least) or it's not worth the drive
    offer> {ask}[Which bit of coast](area request) is that?
