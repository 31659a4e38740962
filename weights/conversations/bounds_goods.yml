# A second-hand piano dealer, a timed furniture auction, a generator depot, and a hot tub clearance yard.
# Most turns are searches with bounds and negation.
piano_loft:
  tables:
    pianos:
      noun: piano
      columns:
        item: [Yamaha U3, Kawai K300, Bechstein 8, Knight K10, Steinway O, Petrof 118, Welmar A2, Roland LX5]
        form: [upright, baby grand, grand, digital]
        case_fin: [black gloss, mahogany, walnut, white, oak]
        yr_made: 1890..2024
        ht_cm: 88..135 {} cm
        wt_kg: 55..360 {} kg
        ask_gbp: 450..48000 £{}
        tech_grade: 1..10
        wty_yrs: 0..10 {} years
        ready_dt: date
        demo_at: time
        silent_sys: yes/no
  forms:
    audition:
      about: book a time to play a piano
      slots: {item: pianos, day: date, players: integer, name: name, phone: phone}
  meanings: |
    form=upright: vertical; against the wall kind; pub style
    form=baby grand: petite grand; five footer; small grand
    form=grand: concert size; full length; salon grand
    form=digital: electric; plug-in; electronic
    form=?: harpsichord; organ; pianola
    case_fin=black gloss: polished ebony; shiny black; jet lacquer
    case_fin=mahogany: reddish wood; dark red timber
    case_fin=walnut: burr; figured brown wood
    case_fin=white: ivory colour; snow; like Lennon's
    case_fin=oak: pale wood; blonde timber
    case_fin=?: pink; perspex; gilt
    yr_made: age; vintage; when it was built
    ht_cm: how tall; height
    wt_kg: how heavy; weight
    ask_gbp: price; cost
    tech_grade: condition; technician's score
    wty_yrs: guarantee; cover
    ready_dt: out of the workshop; available from
    demo_at: demonstration time; when it's played
    silent_sys: headphone mode; practise without the neighbours hearing
  conversations: |
    open> {chat}Our daughter's just passed grade 5 and her teacher says the keyboard won't do any more. {find}An [upright](form), no shorter than [120cm](ht_cm at_least), and we can't really go past [£4,000](ask_gbp at_most).
    list> {find}Made after [1985](yr_made above), she said.
    list> {find}It's a terrace so we can't do without [the headphone thing](silent_sys).
    offer> {ask}How long is the [guarantee](wty_yrs request)?
    offer> {start:audition}Could she try it on [Saturday](day)?
    ask:name> {fill}[Helen Achterberg](name)
    ask:phone> {fill}[07700 900733](phone)

    open> {find}condition above [8](tech_grade above)
    list> {find}not [white](case_fin not)
    list> {find}[5 yrs](wty_yrs at_least) warranty minimum
    list> {find}nothing pre [1970](yr_made at_least)

    open> {find}I want either a golden-age instrument from before [1930](yr_made below) or a modern one from after [2000](yr_made above).
    list> {find}[Grand](form) or [baby grand](form or). Under no circumstances [digital](form not).
    list> {find}I shouldn't bother with anything your technician marked lower than [seven](tech_grade at_least).
    list> {compare}Is the [Bechstein](item=Bechstein 8) or the [Steinway](item=Steinway O) in [better condition](tech_grade highest)?
    offer> {ask}Are the [hammers original](@text request)?

    open> {chat}third floor, no lift. {find}movers wont touch anything over [180kg](wt_kg at_most)
    list> {find}and i dont get the keys until [the 14th](ready_dt at_least) so not ready before then
    list> {find}[1500](ask_gbp around) ish
    offer> {policy}do u charge extra for stairs

    open> {find}Steer me away from [1972](yr_made below) to [1983](yr_made above), my tuner says those were bad years
    list> {find}[Walnut](case_fin) or [mahogany](case_fin or), or even [oak](case_fin or)
    list> {find}It goes under a shelf so it can't stand taller than [115 cm](ht_cm at_most)
    offer> {find}One with a [longer guarantee](wty_yrs more)?
    offer> {pick}Yes, that one.

    open> {find}which ones are being demoed after [5pm](demo_at above)
    list> {find}i cant stay later than [7](demo_at at_most) though
    list> {find}not the [roland](item=Roland LX5 not), over [£2k](ask_gbp above)
    offer> {ask}[how old](yr_made request)

    open> {greet}Hello. {find}I'm buying for a church and the committee has said it is not to cost more than [six thousand](ask_gbp at_most) nor carry less than [three years](wty_yrs at_least) of warranty.
    list> {find}We need it by [Palm Sunday](ready_dt at_most).
    list> {find}Taller than [125](ht_cm above), to fill the nave.
    nomatch> {find}Very well, [118](ht_cm at_least) and upwards.
    offer> {policy}Is there a discount for charities?
    offer> {thank}Bless you.

    open> {find}I don't like [shiny black](case_fin=black gloss not), less than [$3000](ask_gbp below)
    list> {find}wouldn't rule out an [electric](form=digital)
    offer> {find}has to be newer than [2018](yr_made above) if so
    offer> {other}any others

    open> {find}It's a Christmas surprise, so it can't be ready before [Dec 18](ready_dt at_least) and can't be after [Dec 23](ready_dt at_most)
    list> {find}He's never wanted anything but a [Yamaha](item=Yamaha U3)
    offer> {find}Grade [9](tech_grade at_least) or better
    offer> {start:audition}I'd like to come see it
    ask:day> {fill}not [Monday](day not), say [Wednesday](day)
    ask:players> {fill}[just me](players)

    open> {mine}when's my piano coming, invoice [PL2207](@reference)

    open> {find}the light ones sound like toys. heavier than [230 kg](wt_kg above)
    list> {find}[no silent system](silent_sys not), above [128cm](ht_cm above)
    list> {find}between [5](ask_gbp at_least) and [9 grand](ask_gbp at_most)
    offer> {describe}tell me about it

    open> {find}I teach from [3](demo_at below) till [6](demo_at above) so no demos in that window
    list> {find}It'll get hammered eight hours a day, I wouldn't want a warranty that runs out in under [five years](wty_yrs at_least)
    list> {find}[Kawai](item=Kawai K300) or [Petrof](item=Petrof 118 or)
    offer> {why_this}What makes you suggest that?

    open> {find}its only for a pub so [condition](tech_grade dontcare) doesnt matter, below [800](ask_gbp below)
    list> {find}no [grands](form=grand not) obviously
    list> {find}ready before [friday](ready_dt below)
    offer> {ask}[weight](wt_kg request)?
    propose> {no}nah dont need to play it

    open> {chat}I'm moving abroad next year and ivory is a nightmare at customs. {find}So I don't want to even look at something that was made before [1990](yr_made at_least).
    list> {find}Without going over [250 kilos](wt_kg at_most).
    list> {find}Available any month except [August](ready_dt not).
    list> {count}How many of those have more than [2 years](wty_yrs above) cover?

    open> {find}not under [£10,000](ask_gbp at_least), this is for a hotel lobby
    list> {find}can't go wrong with [polished ebony](case_fin=black gloss)
    list> {find}refit doesn't finish till spring so ready after [1 April](ready_dt above)
    offer> {similar}like that but graded over [8](tech_grade above)
    offer> {human}have your sales manager call me

    open> {find}[upright](form), [110](ht_cm at_least)-[122cm](ht_cm at_most), [1995](yr_made at_least) or newer, max [3500](ask_gbp at_most)
    list> {find}no [oak](case_fin not) no [walnut](case_fin not)
    list> {find}[best condition](tech_grade highest)
    offer> {reject}dont like it

    open> {policy}do you take old pianos in part exchange

    open> {find}My bus pass isn't valid early, so a demonstration no earlier than [half past ten](demo_at at_least)
    list> {find}Something from about [1955](yr_made around), like my mother's
    list> {find}I have never paid more than [two thousand pounds](ask_gbp at_most) for anything and don't intend to start
    offer> {ask}What [wood](case_fin request) is it?
    offer> {bye}I shall think it over. Goodbye.

    open> {find}a project piano under [£600](ask_gbp below) or a finished one above [£5000](ask_gbp above), not interested in the middle
    list> {find}nothing graded [3](tech_grade above) or less
    list> {find}i'm not short of space, more than [130](ht_cm above) tall is good
    nomatch> {find}lose the [height](ht_cm forget)

    open> {find}We're on holiday [7 July](ready_dt below) to [21 July](ready_dt above) so it can't be ready then
    list> {find}Not the [Knight](item=Knight K10 not) or the [Welmar](item=Welmar A2 not), tried both
    list> {find}I wouldn't say no to [a silent system](silent_sys)
    offer> {ask}[How much](ask_gbp request)?
    offer> {unsure}Ooh. Let me think.

    open> {find}warranty longer than [1 year](wty_yrs above)
    list> {find}demo at [11](demo_at) or [2](demo_at or)
    list> {find}not older than [2005](yr_made at_least) not dearer than [7k](ask_gbp at_most)
    list> {pick}the [third](@position)

    open> {find}The stage has a load limit and anything above [300kg](wt_kg at_most) is a non-starter
    list> {find}It has to seat [two for duets](@text), and score upward of [6](tech_grade above)
    list> {find}Term starts on the 4th, so no later than [2 September](ready_dt at_most)
    offer> {start:audition}Book [three](players) of our staff in for [next Tuesday](day)
    ask:name> {fill}[Mr Okonjo](name)
    confirm> {yes}That's right

    open> {find}im not a beginner so over [121 cm](ht_cm above) and after [1980](yr_made above)
    list> {find}avoid paying more than [5500](ask_gbp at_most) if i can
    list> {find}neither [white](case_fin not) nor [reddish wood](case_fin=mahogany not)
    offer> {find}[lighter](wt_kg less)

    open> {off}can you teach me fur elise

    open> {find}Don't you have any [baby grands](form=baby grand) below [eight thousand](ask_gbp below)?
    list> {find}At least a [7](tech_grade at_least), with at least [two years](wty_yrs at_least) on it
    list> {find}I can't make a demo before [noon](demo_at at_least) or after [four](demo_at at_most)
    offer> {policy}Is the first tuning free?

    open> {find}ready [this week](ready_dt) or [next](ready_dt or), just not [thursday](ready_dt not)
    list> {find}no heavier than [100kg](wt_kg at_most), no cheaper than [900](ask_gbp at_least)
    list> {recap}whats my search now
    list> {find}why not make it [white](case_fin)

    open> {find}Twentieth century only: not before [1901](yr_made at_least), not after [1999](yr_made at_most)
    list> {find}The [finish](case_fin dontcare) is of no importance, but I want a grade exceeding [7](tech_grade above)
    list> {find}Guarantees shorter than [four years](wty_yrs at_least) don't interest me
    offer> {ask}When is it [being played](demo_at request)?

    open> {cancel_mine}cant come to my audition sunday sorry

    open> {find}we dont have a piano yet, kids are 6 and 8, thinking more than [1000](ask_gbp above) so its not junk but less than [2500](ask_gbp below)
    list> {find}[digital](form) or [upright](form or) we honestly dont know
    list> {find}from payday [the 28th](ready_dt at_least) onwards
    offer> {thank}great ta

    open> {find}The insurers won't cover a piano dating from earlier than [1920](yr_made at_least)
    list> {find}Higher than [6](tech_grade above) on your scale
    list> {find}[Burr](case_fin=walnut), or else [pale wood](case_fin=oak or)
    list> {find}The floor's not strong, below [220 kg](wt_kg below)

    open> {find}recording studio. no [digitals](form=digital not). over [124](ht_cm above)
    list> {find}we're booked solid [the 2nd](ready_dt below) to [the 16th](ready_dt above), before or after that
    list> {find}never heard a bad [kawai](item=Kawai K300)
    offer> {find}warranty cant be under [3 yrs](wty_yrs at_least)

    open> {find}Demos earlier than [10](demo_at below) or later than [4.30](demo_at above), I'm a childminder
    list> {find}I'm not after an antique. Since [1998](yr_made at_least), say.
    list> {find}I'd be cross with myself if I spent over [£3,200](ask_gbp at_most)
    list> {find}Not ready in [half term](ready_dt not)

    open> {find}more than [5 years](wty_yrs above) guarantee
    list> {find}grade [8](tech_grade) or [9](tech_grade or)
    list> {find}without being lower than [112cm](ht_cm at_least)
    list> {find}no [mahogany](case_fin not), dearer than [2000](ask_gbp above)

    open> {find}My son's at conservatory and says don't get him anything that isn't at least a [9](tech_grade at_least)
    list> {find}He couldn't live without [a way to practice at night on headphones](silent_sys)
    list> {find}[Steinway](item=Steinway O), [Bechstein](item=Bechstein 8 or) or [Yamaha](item=Yamaha U3 or)
    list> {find}We figured [$15,000](ask_gbp at_least) on the low end and [$30,000](ask_gbp at_most) on the high

    open> {find}nothing made in the war, so not [1939](yr_made below) to [1945](yr_made above)
    list> {find}i havent got stairs, above [200kg](wt_kg above) please they hold tune better
    list> {find}not til [november](ready_dt at_least)
    list> {find}demo after [lunch](demo_at above)

    open> {find}Please don't suggest any that come with less than [twelve months](wty_yrs at_least)' cover
    list> {find}I shan't be in town on [the 3rd](ready_dt not) or [the 10th](ready_dt not)
    list> {find}Something in the region of [130 centimetres](ht_cm around)
    list> {find}A [small grand](form=baby grand) wouldn't go amiss, or a [full length](form=grand or) one

    open> {find}after [2010](yr_made above), above [7](tech_grade above), under [6k](ask_gbp below)
    list> {find}never [white](case_fin not)
    list> {find}not shown before [1pm](demo_at at_least)

gavel_timed_sales:
  tables:
    lots:
      noun: lot
      columns:
        lot: [Harcourt Table, Ludlow Settle, Aalborg Suite, Abbey Bench, Carlton Sofa, Wessex Drop-leaf, Orsay Chaise, Mill Refectory]
        period: [Georgian, Victorian, Arts and Crafts, Art Deco, mid-century]
        timber: [oak, mahogany, teak, pine, elm]
        circa: 1720..1978
        sits: 2..14
        len_cm: 90..380 {} cm
        cur_bid: 20..7500 £{}
        n_bids: 0..45
        cond: 1..5
        ends_on: date
        ends_at: time
        reserve: yes/no
  forms:
    bid:
      about: leave a bid
      slots: {lot: lots, my_max: money, paddle: code, delivery: yes/no, name: name}
  meanings: |
    period=Georgian: George III; Regency; Chippendale era
    period=Victorian: Dickens' day; high Gothic revival; 1870s style
    period=Arts and Crafts: William Morris; Cotswold school; Mission style
    period=Art Deco: jazz age; Gatsby; between the wars
    period=mid-century: MCM; Danish modern; Mad Men
    period=?: Tudor; Ming; postmodern
    timber=oak: quarter sawn; tiger oak; quercus
    timber=mahogany: Cuban; flame veneer; dark reddish wood
    timber=teak: Burmese hardwood; G Plan wood
    timber=pine: deal; softwood; knotty
    timber=elm: wych; ulmus
    timber=?: rosewood; bamboo; chrome
    circa: date made; how old
    sits: place settings; how many round it
    len_cm: length; how long
    cur_bid: going for; price so far
    n_bids: interest; competition
    cond: state; condition report
    ends_on: closing day; sale date
    ends_at: hammer time; closes at
    reserve: seller's minimum; floor price
  conversations: |
    open> {find}table to seat [ten](sits fits), not longer than [280cm](len_cm at_most)
    list> {find}[oak](timber) or [elm](timber or)
    list> {find}ending after [6pm](ends_at above), i cant bid at work
    offer> {ask}whats it [going for](cur_bid request)
    offer> {start:bid}put me in for [650](my_max)
    ask:paddle> {fill}[P4471](paddle)
    ask:delivery> {no}no ive got a van

    open> {greet}Good evening. {find}I collect nothing later than [1830](circa at_most), and nothing in a condition below [4](cond at_least).
    list> {find}I have no objection whatever to [mahogany](timber).
    list> {find}Omit those that have attracted more than [ten bids](n_bids at_most).
    offer> {ask}Is there any [provenance](@text request)?
    offer> {policy}What is the buyer's premium?

    open> {find}[no reserve](reserve not), under [£100](cur_bid below), closing [today](ends_on) or [tomorrow](ends_on or)
    list> {find}not [pine](timber not)
    list> {find}cond over [2](cond above)
    list> {list}show all

    open> {chat}We've got both families for Thanksgiving and I am not doing the card table thing again. {find}It has to take [twelve](sits fits) and the auction can't end later than [November 10](ends_on at_most).
    list> {find}I don't love [Victorian](period not), longer than [8 feet](len_cm above) though
    offer> {find}My husband would kill me if it went over [two thousand](cur_bid at_most)
    offer> {policy}Do you ship to the US?

    open> {find}lots closing before [9am](ends_at below) or after [10pm](ends_at above) {chat}thats when the bargains are
    list> {find}fewer than [3 bids](n_bids below)
    list> {find}cant get enough of [teak](timber)
    offer> {pick}watching that one

    open> {find}I'm dressing a film set in 1936 so nothing can date from after [1936](circa at_most)
    list> {find}but not before [1920](circa at_least) either
    list> {find}Needs to hold [three actors](sits fits), condition [3](cond at_least) and up
    offer> {find}We don't have the budget signed off yet, so closing later than [the 18th](ends_on above)
    offer> {describe}Full description please

    open> {find}anything except the [1840](circa below) to [1900](circa above) stuff, too heavy and brown
    list> {find}at least [2 metres](len_cm at_least)
    list> {find}bids around [300](cur_bid around)
    list> {compare}[abbey bench](lot) or [ludlow settle](lot), whats [longer](len_cm highest)

    open> {mine}did i win? paddle [P0938](@reference)

    open> {find}If nobody's bidding there's usually something wrong with it. More than [5 bids](n_bids above).
    list> {find}And already above [£500](cur_bid above).
    list> {find}Not ending on a [Saturday](ends_on not) or [Sunday](ends_on not).
    offer> {ask}Is there a [reserve](reserve request)?
    offer> {other}What else?

    open> {find}tiny flat, [2 of us](sits fits), cant be more than [120](len_cm at_most) long
    list> {find}[danish modern](period=mid-century) or [deco](period=Art Deco or)
    list> {find}i dont get paid before [the 25th](ends_on at_least) so nothing that ends sooner
    offer> {find}[cheaper](cur_bid less) pls
    offer> {thank}ty

    open> {find}I restore them, so I don't want anything better than a [2](cond at_most)
    list> {find}Earlier than [1800](circa below), without a [reserve](reserve not)
    nomatch> {find}Scratch the [reserve](reserve forget) part
    offer> {start:bid}I'll go to [£240](my_max), paddle [T118](paddle)
    ask:name> {fill}[Wilf Garside](name)
    confirm> {fill}Make it [260](my_max) not [240](my_max not)
    confirm> {yes}Aye

    open> {find}I'm in surgery between [8](ends_at below) and [1](ends_at above), so nothing that closes then
    list> {find}Seating no fewer than [eight](sits at_least)
    list> {find}I wouldn't be sorry to find something [Cotswold school](period=Arts and Crafts)
    offer> {ask}What [state](cond request) is it in?

    open> {find}post [1950](circa above), [6](sits at_least)+ seats, <[£400](cur_bid below)
    list> {find}not the [aalborg](lot=Aalborg Suite not)
    list> {find}no earlier than [7pm](ends_at at_least)
    list> {count}how many

    open> {chat}We're opening a village hall and haven't a stick of furniture. {find}Benches or tables for [fourteen](sits fits), and the bidding mustn't have gone beyond [£350](cur_bid at_most).
    nomatch> {find}Anything that seats more than [nine](sits above), then.
    list> {find}The treasurer's away from [3 March](ends_on below) until [11 March](ends_on above), so avoid sales ending in that stretch.
    offer> {policy}How long do we have to collect?

    open> {find}neither [georgian](period not) nor [victorian](period not)
    list> {find}the [wood](timber dontcare) isnt important, above [150cm](len_cm above) is
    list> {find}and my alcove stops at [210](len_cm at_most)
    offer> {why_this}why this

    open> {policy}can i view before bidding

    open> {find}My client won't look at a piece under [£1,500](cur_bid at_least), she thinks it's tat
    list> {find}Condition [4](cond) or [5](cond or)
    list> {find}Nothing says country house like [Regency](period=Georgian)
    offer> {similar}Something similar but over [three metres](len_cm above)
    offer> {reject}No, the legs are wrong

    open> {find}either a little one below [1m](len_cm below) for the hall or a big one above [2.5m](len_cm above) for the barn
    list> {find}dont want to be up past [11](ends_at at_most) bidding
    list> {find}any day other than [wednesday](ends_on not)
    offer> {ask}[how many bids](n_bids request) so far

    open> {find}The house was built in 1908 so somewhere around [1910](circa around)
    list> {find}There are [five of us](sits fits) and I never want to see [pine](timber not) again
    list> {find}I'm not handy, so better than [3](cond above) for condition
    offer> {find}Isn't there one ending before [Friday](ends_on below)?
    propose> {unsure}Let me measure first

    open> {find}skip lots with less than [2 bids](n_bids at_least) or more than [15](n_bids at_most)
    list> {find}closing from [monday](ends_on at_least) through [thursday](ends_on at_most)
    list> {find}[oldest](circa lowest)
    offer> {bye}k bye

    open> {find}For the export licence it can't be any older than [1925](circa at_least)
    list> {find}The crate won't take anything [240 cm](len_cm below) or longer
    list> {find}I'm in Sydney, so a finish earlier than [11am](ends_at below) your time
    offer> {human}Could I talk to your shipping desk?

    open> {cancel_mine}i need to retract a bid, typed an extra zero

    open> {find}not in [december](ends_on not), skint. after [new year](ends_on above)
    list> {find}somewhere for [4](sits fits) to sit, [carlton sofa](lot) or [orsay chaise](lot or) type of thing
    offer> {find}theres no way im going higher than [180](cur_bid at_most)
    nomatch> {undo}ok go back

    open> {find}Please exclude [teak](timber not), [elm](timber not) and anything with a score of less than [three](cond at_least).
    list> {find}Current bid from [£200](cur_bid at_least) to [£900](cur_bid at_most), made later than [1880](circa above).
    list> {find}Closing at about [eight in the evening](ends_at around).
    list> {pick}I'll have a go at the [Harcourt](lot=Harcourt Table).
    propose> {yes}Yes. {fill}[£725](my_max), and I'd [need it delivered](delivery).

    open> {find}i dont know much about antiques, just want it over [180cm](len_cm above) and ok for [6 people](sits fits)
    list> {find}nothing thats had [20 bids](n_bids below) or more, i always lose those
    list> {find}dont mind [oak](timber) at all actually lets do that
    offer> {ask}when does it [close](ends_at request)

    open> {help}never used an auction, what can you do

    open> {find}It would be silly to buy one that didn't seat at least [six](sits at_least)
    list> {find}Not [mid-century](period not), and not one that ends before [teatime](ends_at at_least)
    list> {find}No [reserves](reserve not) and a condition higher than [3](cond above)
    offer> {find}[Same period](period same), [more seats](sits more)

    open> {find}[1760](circa at_least) at the earliest, [1820](circa at_most) at the latest
    list> {find}never mind [price](cur_bid dontcare), over [12 bids](n_bids above)
    list> {find}ends [the 5th](ends_on), [6th](ends_on or) or [9th](ends_on or)
    offer> {ask}[timber](timber request)?

    open> {find}ive been outbid 3 times in the [£400](cur_bid below)-[£800](cur_bid above) zone so keep me out of it
    list> {find}big enough for [seven](sits fits), no shorter than [190](len_cm at_least)
    list> {restart}actually wipe all that

    open> {find}Boardroom table for [thirteen](sits fits), upwards of [320 cm](len_cm above)
    list> {find}We can't put anything tatty in front of clients, [4](cond at_least) at worst
    list> {find}[Mahogany](timber) or [teak](timber or)
    list> {find}Accounts won't release funds before [the 1st](ends_on at_least), so ending then or later

    open> {find}im asleep by ten so nothing closing after [9.30](ends_at at_most)
    list> {find}and im not up til [8](ends_at at_least)
    list> {find}for [me and 3 housemates](sits fits)
    list> {find}not [deco](period=Art Deco not), later than [1945](circa above)

    open> {find}Pre-[1780](circa below) or post-[1955](circa above). I mix the two.
    list> {find}There's no wood I like better than [elm](timber).
    list> {find}I don't trust a lot that has drawn fewer than [four bids](n_bids at_least).
    list> {find}Leave out [August](ends_on not), the trade's all away.

    open> {find}church pew sort of thing to sit [5 kids](sits fits)
    list> {find}the wall isnt short, more than [2.2m](len_cm above)
    list> {find}ending [sat](ends_on) or [sun](ends_on or)
    list> {find}nothing already at [£250](cur_bid below) or over

    open> {find}I'm a dealer and it's not worth sending the van for less than [£300](cur_bid at_least) a lot
    list> {find}Closing after [2](ends_at above), condition above [3](cond above)
    list> {find}No [Arts and Crafts](period not), can't shift it
    list> {find}Not sooner than [Wednesday](ends_on at_least)

    open> {find}we're at a wedding [the 12th](ends_on below) to [the 14th](ends_on above) with no signal, so either side
    list> {find}sunday lunch is usually [nine](sits fits)
    list> {find}i wouldnt be against [victorian](period) or [georgian](period or)
    list> {find}dont let it be shorter than [two and a half metres](len_cm at_least)

    open> {find}Customs only calls it an antique if it's not newer than [1924](circa at_most)
    list> {find}Over [four](sits above) seats
    list> {find}Anything other than the [Wessex](lot=Wessex Drop-leaf not) and the [Mill](lot=Mill Refectory not)
    list> {find}In the neighborhood of [1,200](cur_bid around)

    open> {find}hot lots only, [25](n_bids at_least) bids or more
    list> {find}no condition [1](cond not)
    list> {find}finishing past [8pm](ends_at above) but not past [midnight](ends_at at_most)

    open> {find}Can't have it seat less than [8](sits at_least), can't have it longer than [260](len_cm at_most)
    list> {find}Never mind the [period](period dontcare), after [1850](circa above) is all
    list> {find}[Knotty](timber=pine) or [tiger oak](timber=oak or)

standby_power_depot:
  tables:
    generators:
      noun: generator
      columns:
        sku: [Firefly 1000, Trailhand 2200, Homeguard 7, SiteMax 5, Whisper 3i, Ranchero 12, VoltBox, Stormline 9]
        fuel: [gasoline, diesel, propane, battery]
        outlets: {several: [USB, RV 30A, 240V twist-lock, 12V DC]}
        run_w: 800..12000 {} W
        tank_hrs: 3..30 {} hours
        db: 0..82 {} dB
        lbs: 18..340 {} lb
        usd: 249..5200 ${}
        avg_rev: 2.8..5
        ships: date
        pickup_t: time
        elec_start: yes/no
  forms:
    order:
      about: order a generator
      slots: {sku: generators, qty: integer, zip: code, oil_kit: yes/no, name: name, email: email}
  meanings: |
    fuel=gasoline: petrol; unleaded; pump gas
    fuel=diesel: derv; red diesel; oil burner
    fuel=propane: LPG; barbecue tank; bottled gas
    fuel=battery: lithium; power station; rechargeable
    fuel=?: hydrogen; kerosene; wind
    outlets=USB: phone charging port; type C
    outlets=RV 30A: TT-30; trailer plug; shore power socket
    outlets=240V twist-lock: L14-30; transfer switch plug; four prong
    outlets=12V DC: cigarette lighter socket; car port
    outlets=?: three phase; ethernet
    run_w: output; wattage; how much it can power
    tank_hrs: run time; how long on a fill
    db: noise; how loud; decibels
    lbs: weight; how heavy
    usd: price; cost
    avg_rev: stars; customer rating
    ships: dispatch date; goes out
    pickup_t: collection slot; curbside time
    elec_start: push button; no pull cord; key start
  conversations: |
    open> {chat}Lost power four days in the last storm and I'm not going through that again. {find}Fridge, sump and furnace add up to [4500 watts](run_w fits), and I don't want to refuel in less than [10 hours](tank_hrs at_least).
    list> {find}Has to ship before [Thursday](ships below)
    list> {find}Shoulder's shot so [no pull cord](elec_start)
    offer> {ask}How [loud](db request) is it?
    offer> {start:order}I'll take [one](qty)
    ask:zip> {fill}[70458](zip)
    ask:oil_kit> {yes}Might as well

    open> {find}campground doesnt allow anything louder than [60 db](db at_most)
    list> {find}my ac pulls [1800w](run_w fits), need the [trailer plug](outlets=RV 30A)
    list> {find}i cant lift over [50 lbs](lbs at_most)
    offer> {find}reviews above [4.4](avg_rev above)
    offer> {pick}sold

    open> {find}over [7000W](run_w above)
    list> {find}[diesel](fuel) or [propane](fuel or)
    list> {find}not under [4 stars](avg_rev at_least)
    list> {find}pickup after [5](pickup_t above)

    open> {greet}Hiya, {find}I've a market stall and the council won't have [petrol](fuel=gasoline not) or [diesel](fuel not) on the square
    list> {find}It's got to last the [eight hours](tank_hrs fits) I'm trading
    list> {find}Wouldn't want to be spending much north of [nine hundred](usd at_most)
    offer> {ask}Has it got a [phone charging port](outlets=USB request)?
    offer> {policy}Do you deliver to the UK at all?

    open> {find}Stuff walks off my job sites so I want it heavier than [200 pounds](lbs above)
    list> {find}[Noise](db dontcare) is no issue, more than [12 hrs](tank_hrs above) a tank
    list> {find}Pickup before [7](pickup_t below) or after [4:30](pickup_t above), I can't leave the crew
    offer> {start:order}Give me [3](qty), [no oil kit](oil_kit not)
    ask:name> {fill}[Brannigan Framing](name)
    ask:email> {fill}[ap@example.com](email)
    confirm> {yes}Good

    open> {chat}My mom's on an oxygen concentrator and this can't fail. {find}I will not consider anything rated below [4.7](avg_rev at_least).
    list> {find}It needs to cover [600 watts](run_w fits) for [14 hours](tank_hrs fits).
    list> {find}It's going indoors, so it can't be anything but [battery](fuel).
    offer> {find}Shipping no later than [Monday](ships at_most).
    offer> {policy}What's the return window?

    open> {find}we're out of town [the 8th](ships below) thru [the 15th](ships above) so dont ship then
    list> {find}about [3000 watts](run_w around)
    list> {find}no [firefly](sku=Firefly 1000 not), less than [$700](usd below)
    offer> {other}got another

    open> {find}not less than [5kW](run_w at_least), not more than [8kW](run_w at_most)
    list> {find}useless to me without a [transfer switch plug](outlets=240V twist-lock)
    list> {find}the HOA fines you for anything above [68 decibels](db at_most)
    list> {compare}[Homeguard](sku=Homeguard 7) or [Stormline](sku=Stormline 9), which [runs longer](tank_hrs highest)

    open> {mine}tracking for [SP-66104](@reference) hasnt moved

    open> {find}I've been burned by cheap ones, so nothing below [$1,000](usd at_least)
    list> {find}I don't want [electric start](elec_start not), just one more thing to break. Over [4.5 stars](avg_rev above).
    list> {find}Wouldn't mind [LPG](fuel=propane)
    offer> {why_this}Why that model?

    open> {find}a little one under [30 lb](lbs below) or a big wheeled one over [150](lbs above), the in between ones wreck my back
    list> {find}[usb](outlets) or [12v](outlets=12V DC or) either works
    list> {find}cant pick up till [noon](pickup_t at_least)
    offer> {ask}[price](usd request)

    open> {find}Outdoor wedding. The DJ says he draws [2.4 kW](run_w fits) and the bride says she doesn't want to hear it, so quieter than [55 dB](db below).
    list> {find}Run time shouldn't be shorter than [seven hours](tank_hrs at_least).
    list> {find}Ship after [June 1](ships above) but not after [June 12](ships at_most).
    offer> {find}Anything [quieter](db less) still?
    offer> {thank}You're a lifesaver

    open> {find}no [gas](fuel=gasoline not), [2000w](run_w at_least)+, [4](avg_rev at_least)+ stars, [1200](usd at_most) max
    list> {find}not shipping [friday](ships not), it just sits all weekend
    list> {find}[lightest](lbs lowest)
    offer> {reject}nope had that one, junk

    open> {policy}do you service what you sell

    open> {find}The grant covers units of [10,000 watts](run_w at_least) or more and we aren't allowed to exceed [$4,800](usd at_most).
    list> {find}It can't be dispatched prior to [October 1](ships at_least), new fiscal year.
    list> {find}Our driver's at lunch [12](pickup_t below) to [1:30](pickup_t above), so any slot but that.
    offer> {human}I'll need a formal quote from a person.

    open> {find}i dont need much, more than [900 watts](run_w above) and under [400 bucks](usd below)
    list> {find}ice fishing so i never want to be refilling before [6 hrs](tank_hrs at_least) are up
    list> {find}[today](ships) or [tmrw](ships or)
    offer> {ask}will it [start at 20 below](@text request)

    open> {find}Avoid anything weighing more than [120 lb](lbs at_most) or making more than [70 dB](db at_most)
    list> {find}Well pump needs [3,800 W](run_w fits)
    nomatch> {find}OK the [weight](lbs forget) limit can go
    offer> {similar}Like that one but with a run time beyond [15 hours](tank_hrs above)
    offer> {describe}Specs please

    open> {find}you cant beat [diesel](fuel)
    list> {find}anything but the [ranchero](sku=Ranchero 12 not)
    list> {find}somewhere near [2500](usd around) dollars
    list> {count}how many are above [6000 watts](run_w above)

    open> {chat}I'm 78 and my son isn't here to help. {find}I couldn't possibly manage one that's any heavier than [forty pounds](lbs at_most).
    list> {find}I don't drive after dark, so the pickup should be earlier than [4 o'clock](pickup_t below).
    list> {find}And not before [ten](pickup_t at_least), I have my pills.
    offer> {ask}Does it start with [a button](elec_start request)?
    propose> {no}Not just yet, dear.

    open> {find}skip the [3000](run_w below) to [5000 watt](run_w above) class, already own two
    list> {find}[whisper](sku=Whisper 3i) or [sitemax](sku=SiteMax 5 or) or [voltbox](sku or)
    list> {find}no rating of [3.5](avg_rev above) or worse
    list> {pick}[top](@position) one

    open> {off}is the hurricane going to hit tampa

    open> {find}Not in a hurry, any time after [March 15](ships above), just not in [April](ships not)
    list> {find}Must run for longer than [a full day](tank_hrs above) without costing more than [three grand](usd at_most)
    nomatch> {find}[18 hours](tank_hrs at_least) at minimum then
    offer> {unsure}Gotta check with the wife

    open> {find}food bank freezers, load is [6.2kw](run_w fits)
    list> {find}theres apartments next door so [75db](db below) and up is not gonna fly
    list> {find}we dont have a forklift, below [250 lbs](lbs below)
    offer> {policy}are you tax exempt friendly

    open> {find}between [$500](usd at_least) and [$900](usd at_most), better than [4.2](avg_rev above), not [battery](fuel not)
    list> {find}pickup [9am](pickup_t) or [3pm](pickup_t or)
    list> {find}don't show any that won't do at least [8 hours](tank_hrs at_least)
    offer> {bye}later

    open> {change_mine}can you bump my order up to [2](qty) units

    open> {find}Haven't you got something with more than [9000 watts](run_w above) and [key start](elec_start)?
    list> {find}Never ship on a [Saturday](ships not) or a [Monday](ships not), we're closed
    list> {find}I'd hate for it to be under [4.3](avg_rev at_least) on reviews
    offer> {ask}What [fuel](fuel request) does it take?

    open> {find}enough to run a [1500 watt](run_w fits) heater through a [9 hour](tank_hrs fits) night
    list> {find}not [propane](fuel not), above [4 stars](avg_rev above)
    list> {find}collect around [2](pickup_t around)
    list> {recap}what did i ask for again

    open> {find}no sooner than [the 20th](ships at_least), no louder than [65](db at_most), no weaker than [2200W](run_w at_least)
    list> {find}it doesnt matter [what it burns](fuel dontcare), over [11 hours](tank_hrs above)
    offer> {start:order}ok ring it up, zip [59801](zip)
    ask:qty> {stop}hold on no, forget it

    open> {find}Welder takes [8,000 watts](run_w fits) and I'm not stopping for [ten hours](tank_hrs fits)
    list> {find}Don't waste my time with anything reviewed under [4.1](avg_rev at_least)
    list> {find}[Diesel](fuel), or [pump gas](fuel=gasoline or) if I have to
    list> {find}I can't get over there before [3:30](pickup_t at_least)

    open> {find}tailgate setup, tv and a griddle, like [1700w](run_w fits)
    list> {find}not gonna carry more than [45 lb](lbs at_most)
    list> {find}wouldnt hurt to have [usb](outlets)
    list> {find}ships [wed](ships) or [thurs](ships or)

    open> {find}The cabin road isn't plowed until [April 20](ships at_least), so don't send it any sooner
    list> {find}Greater than [4000 W](run_w above), greater than [9 hours](tank_hrs above)
    list> {find}No neighbors for miles, so [noise](db dontcare) doesn't matter, but no [lithium](fuel=battery not)
    list> {find}Shouldn't run me more than [$1,800](usd at_most)

    open> {find}under [$300](usd below) for a throwaway or over [$2000](usd above) for a keeper
    list> {find}never less than [4.5](avg_rev at_least)
    list> {find}not [stormline](sku=Stormline 9 not), not [homeguard](sku=Homeguard 7 not)
    list> {find}pickup later than [6pm](pickup_t above)

    open> {find}We milk from [5](pickup_t below) to [8](pickup_t above) so collection can't fall in there
    list> {find}The parlour wants [eleven kilowatts](run_w fits)
    list> {find}I'd not be without a [key start](elec_start) at my age
    list> {find}It's no good if it conks out in under [twelve hours](tank_hrs at_least)

    open> {find}film crew. sound guy wont tolerate over [52db](db at_most)
    list> {find}lights are [2.8k](run_w fits)
    list> {find}[battery](fuel) or [bottled gas](fuel=propane or)
    list> {find}we dont start til the 9th, ship after [the 5th](ships above)

    open> {find}Nothing weaker than [6,500](run_w at_least), and nothing shipping in [December](ships not)
    list> {find}I don't have a trailer, less than [180 pounds](lbs below)
    list> {find}Five stars isn't necessary, above [3.9](avg_rev above) is
    list> {find}Needs a [four prong](outlets=240V twist-lock) or a [TT-30](outlets=RV 30A or)

    open> {find}cpap, [8 hrs](tank_hrs fits) a night
    list> {find}no higher than [40](db at_most) on noise
    list> {find}at the very least [1000 watts](run_w at_least)

    open> {find}Warehouse is closed for inventory [Jan 2](ships below)-[Jan 9](ships above). Avoid those ship dates.
    list> {find}Purchasing won't process orders smaller than [$750](usd at_least).
    list> {find}Output exceeding [5 kW](run_w above), runtime not below [8 hours](tank_hrs at_least).
    list> {find}Pickup no earlier than [9](pickup_t at_least), and not at [noon](pickup_t not).

    open> {find}never had a problem with [trailhand](sku=Trailhand 2200) or [whisper](sku=Whisper 3i or)
    list> {find}gotta handle [2000](run_w fits) watts of coffee maker and microwave
    list> {find}not [today](ships not), anytime after [sunday](ships above)

hot_tub_clearance:
  tables:
    tubs:
      noun: hot tub
      columns:
        tub: [Aspen Duo, Lagoon 6, Geyser Pro, Nordic Barrel, Bubble Go, Marina 8, Solace, Tidal Swim]
        build: [acrylic, inflatable, cedar, swim spa]
        shell_col: [white, grey, midnight blue, sand]
        bathers: 2..10
        jets: 0..90
        width_cm: 150..460 {} cm
        now_gbp: 299..16000 £{}
        mdl_yr: 2016..2025
        owner_rtg: 2.5..5
        deliv_dt: date
        deliv_slot: time
        ex_demo: yes/no
  forms:
    survey:
      about: book a site survey
      slots: {tub: tubs, visit: date, postcode: code, crane: yes/no, name: name, phone: phone}
  meanings: |
    build=acrylic: hard shell; moulded; rigid
    build=inflatable: blow-up; portable; pop-up
    build=cedar: wooden; timber stave; Scandi style
    build=swim spa: exercise pool; endless current; one you can do lengths in
    build=?: sauna; ice bath; concrete
    shell_col=white: pearl; alpine; snow
    shell_col=grey: charcoal; slate; gray
    shell_col=midnight blue: navy; deep ocean; indigo
    shell_col=sand: beige; champagne; oatmeal
    shell_col=?: red; green; purple
    bathers: seats; how many it holds; persons
    jets: nozzles; massage points
    width_cm: footprint; how wide; across
    now_gbp: sale price; cost
    mdl_yr: how new; year
    owner_rtg: reviews; stars
    deliv_dt: delivery day; when it comes
    deliv_slot: drop-off time; when the lorry arrives
    ex_demo: showroom model; display unit; floor model
  conversations: |
    open> {find}tub for [6](bathers fits), more than [30 jets](jets above), cant spend over [5k](now_gbp at_most)
    list> {find}not a [blow up](build=inflatable not)
    list> {find}patio's not done till [may 10](deliv_dt at_least) so nothing before that
    offer> {ask}[how wide](width_cm request)
    offer> {start:survey}can someone come and look at the garden [tuesday](visit)
    ask:postcode> {fill}[NG9 2LT](postcode)
    ask:crane> {no}no theres a side gate

    open> {greet}Good morning. {chat}My physio recommended one for my back, though I can't say I'm convinced. {find}She said not to bother with fewer than [forty jets](jets at_least).
    list> {find}It's only for [my wife and me](bathers fits), and it mustn't be wider than [two metres](width_cm at_most).
    list> {find}I wouldn't be averse to a [showroom model](ex_demo).
    offer> {ask}Is it [easy to climb into](@text request)?
    offer> {thank}Thank you, most informative.

    open> {find}delivery before [8.30](deliv_slot below) or after [3.30](deliv_slot above)
    list> {find}never on a [wednesday](deliv_dt not)
    list> {find}[grey](shell_col) or [navy](shell_col=midnight blue or)
    list> {find}[2022](mdl_yr at_least) on

    open> {chat}We've a glamping site and guests break everything. {find}I don't want to hear about any that owners have given less than [4.5](owner_rtg at_least).
    list> {find}Each pod sleeps four so it has to hold [four](bathers fits). [Wooden](build=cedar) or [hard shell](build=acrylic or).
    list> {find}No deliveries from [1 July](deliv_dt below) to [5 September](deliv_dt above), we're full.
    list> {compare}Which has the [better reviews](owner_rtg highest), [Solace](tub) or [Nordic Barrel](tub)?
    offer> {policy}Trade discount on five?

    open> {find}not [ex demo](ex_demo not), dont fancy other peoples bathwater. under [3000](now_gbp below)
    list> {find}newer than [2021](mdl_yr above)
    list> {find}any colour but [beige](shell_col=sand not)
    offer> {find}[more jets](jets more)
    offer> {pick}yeah that one

    open> {find}Either a cheapie below [£600](now_gbp below) to see if we use it, or a proper one above [£6,000](now_gbp above)
    list> {find}Room for [all five of us](bathers fits)
    list> {find}The kids won't stop asking for [one you can swim in](build=swim spa)
    offer> {ask}What's it [cost](now_gbp request)?
    offer> {unsure}Blimey. Give me a minute

    open> {find}The street's closed to trucks between [11](deliv_slot below) and [2](deliv_slot above) so the drop can't be in there
    list> {find}No smaller than [7 feet](width_cm at_least) across, no bigger than [9](width_cm at_most)
    list> {find}I don't care about [color](shell_col dontcare), above [4 stars](owner_rtg above)
    offer> {other}Show me a different one

    open> {mine}wheres my tub, order [HT90215](@reference)

    open> {find}party's on the 21st so it cant come any later than [the 18th](deliv_dt at_most)
    list> {find}[8](bathers at_least) seats or more
    list> {find}wouldnt say no to [white](shell_col)
    offer> {find}i work nights, dont send anyone before [1pm](deliv_slot at_least)
    propose> {yes}go on
    ask:name> {fill}[Shaz Whitcombe](name) [07700 900288](phone)

    open> {find}I hate all that frothing. No more than [10 jets](jets at_most).
    list> {find}There's nothing nicer than [cedar](build).
    offer> {find}Wider than [170](width_cm above), I'm six foot four.
    offer> {describe}Tell me about it.

    open> {find}avoid [2020](mdl_yr below) to [2022](mdl_yr above) models, lockdown build quality was shocking
    list> {find}[50](jets at_least)+ jets
    list> {find}round about [7 grand](now_gbp around)
    list> {find}not the [geyser](tub=Geyser Pro not) or the [marina](tub=Marina 8 not)
    offer> {why_this}whys that the best

    open> {policy}do i need a special electric supply

    open> {find}Your finance deal doesn't apply below [£2,000](now_gbp at_least), so from there up
    list> {find}but I couldn't live with myself going past [four and a half thousand](now_gbp at_most)
    list> {find}Delivery [Friday](deliv_dt) or [Saturday](deliv_dt or), later than [ten](deliv_slot above)
    offer> {ask}Is it a [display one](ex_demo request)?
    offer> {reject}Then no, not that.

    open> {find}rugby club, [ten](bathers fits) big lads at a time
    offer> {find}we dont have a width problem, over [3m](width_cm above) is better if anything
    offer> {find}not [white](shell_col not) for obvious reasons, rated over [3.8](owner_rtg above)
    offer> {start:survey}send your surveyor, [we'll need the crane](crane)
    ask:visit> {fill}[the 9th](visit), not [the 8th](visit not) its match day
    confirm> {yes}sound

    open> {find}Parts dry up after a while so I wouldn't touch a model from earlier than [2020](mdl_yr at_least)
    list> {find}Between [25](jets at_least) and [60 jets](jets at_most), seating more than [4](bathers above)
    list> {find}Not in [January](deliv_dt not) or [February](deliv_dt not), the lane floods
    list> {count}How many does that leave?

    open> {find}gap is 190 so anything [190cm](width_cm below) or wider wont go in
    list> {find}[3 adults](bathers fits)
    list> {find}without it being over [£1500](now_gbp at_most)
    nomatch> {find}ok ignore [budget](now_gbp forget)
    offer> {ask}[reviews](owner_rtg request)?

    open> {chat}We haven't exchanged on the house yet. {find}So delivery after [30 November](deliv_dt above), to be safe.
    list> {find}We don't want a [swim spa](build not), less than [250 cm](width_cm below).
    list> {find}Nothing with a score of [three](owner_rtg above) or under.
    offer> {similar}One like it with above [45 jets](jets above)?
    offer> {policy}Can you store it if the move slips?

    open> {find}min [5](bathers at_least) seats min [4.2](owner_rtg at_least) stars max [6500](now_gbp at_most)
    list> {find}slot no later than [11am](deliv_slot at_most)
    list> {find}[2024](mdl_yr) or [2025](mdl_yr or)
    list> {find}[three](@top) [cheapest](now_gbp lowest)

    open> {off}whats a good cocktail for a hot tub party

    open> {find}I rent, so it can't be anything other than [inflatable](build)
    list> {find}I don't want the neighbours inviting themselves, no more than [3 seats](bathers at_most)
    list> {find}Around [midday](deliv_slot around), any day bar [Sunday](deliv_dt not)
    offer> {bye}Ta, I'll pop in

    open> {find}havent you got any over [70 jets](jets above)
    list> {find}money isnt the issue, [2023](mdl_yr at_least) at the oldest
    list> {find}[lagoon](tub=Lagoon 6) or [tidal](tub=Tidal Swim or) ideally
    offer> {human}get me a salesman

    open> {find}Our decking was built for a tub of at least [200](width_cm at_least) and at most [230 cm](width_cm at_most)
    list> {find}With the grandchildren we're [seven](bathers fits)
    list> {find}Neither [slate](shell_col=grey not) nor [navy](shell_col=midnight blue not), you can't see the bottom
    list> {find}We're never up before [nine](deliv_slot at_least), so bear that in mind for the lorry
    offer> {ask}When could it [be delivered](deliv_dt request)?

    open> {cancel_mine}cancel the survey, landlord said no

    open> {find}a 2 seater or a massive one, so under [3](bathers below) or over [7](bathers above)
    list> {find}dont care if its [ex display](ex_demo dontcare), not dearer than [8000](now_gbp at_most)
    list> {find}not this month, after [the 1st](deliv_dt above)
    list> {pick}[2nd](@position)

    open> {find}I've read too many horror stories to go lower than [4.6](owner_rtg at_least)
    list> {find}About [35](jets around) jets, and why not [champagne](shell_col=sand)
    offer> {find}It can't arrive before [the 12th](deliv_dt at_least), or on [the 15th](deliv_dt not)
    offer> {repeat}Sorry, what was that?

    open> {find}no [cedar](build not), no [pop-ups](build=inflatable not), nothing under [20 jets](jets at_least)
    list> {find}must take [2 adults 3 kids](bathers fits) and come in below [£4,250](now_gbp below)
    list> {find}im not home until [4](deliv_slot at_least)
    offer> {policy}do you take the old one away

    open> {find}Don't give me last decade's stock. Later than [2019](mdl_yr above).
    list> {find}Over [£9,000](now_gbp above), over [60 jets](jets above), not [ex-demo](ex_demo not).
    nomatch> {undo}Take that back.
    list> {find}Delivery by [Easter](deliv_dt at_most), and never later than [5pm](deliv_slot at_most).

    open> {find}Book club meets at mine, so [eight ladies](bathers fits)
    list> {find}I don't see the point of one with under [thirty jets](jets at_least)
    list> {find}[Pearl](shell_col=white) or [oatmeal](shell_col=sand or)
    list> {find}The electrician can't come until the 6th, so later than [the 6th](deliv_dt above)

    open> {find}school run is [8](deliv_slot below) til [9.15](deliv_slot above) so not then
    list> {find}[4](bathers fits) of us
    list> {find}no older than [2023](mdl_yr at_least)
    list> {find}hubby says not a penny more than [3750](now_gbp at_most)

    open> {find}I'm training for a Channel swim and it's useless if it's not over [four metres](width_cm above)
    list> {find}Nothing else but a [swim spa](build)
    offer> {find}Owners' score no worse than [4](owner_rtg at_least)
    offer> {find}Not [Mondays](deliv_dt not) or [Fridays](deliv_dt not)

    open> {find}over [4.7](owner_rtg above)
    list> {find}seats [5](bathers) or [6](bathers or)
    list> {find}not before [march](deliv_dt at_least)
    list> {find}avoid going wider than [220](width_cm at_most)

    open> {find}Our Airbnb sleeps six, so it's got to fit [six](bathers fits)
    list> {find}Checkout's not until 10, so the truck should come after [10:30](deliv_slot above)
    list> {find}I've got no problem with a [floor model](ex_demo), let's see those
    list> {find}Guests complain if there aren't at least [two dozen](jets at_least) jets

    open> {find}before [the 10th](deliv_dt below) or after [the 25th](deliv_dt above), we're in spain in between
    list> {find}dont want [grey](shell_col not), more than [40 jets](jets above)
    list> {find}[bubble go](tub) or [aspen](tub=Aspen Duo or)
    list> {find}cant be under [160](width_cm at_least) wide

    open> {find}Leave out the [£3,000](now_gbp below) to [£5,000](now_gbp above) ones, I've seen them all
    list> {find}I'm not prepared to accept a model year prior to [2021](mdl_yr at_least)
    list> {find}It should accommodate [three](bathers fits) comfortably
    list> {find}You can't do better than [indigo](shell_col=midnight blue), in my view

    open> {find}not fussed on [jets](jets dontcare) but bigger than a [4 seater](bathers above)
    list> {find}no [2018](mdl_yr above) or earlier
    list> {find}[rigid](build=acrylic) or [timber](build=cedar or), about [5500](now_gbp around)

    open> {find}The care home needs room for [two residents and a carer](bathers fits)
    list> {find}Deliveries aren't permitted before [9.30](deliv_slot at_least) or at [weekends](deliv_dt not)
    list> {find}Ratings in excess of [4.3](owner_rtg above) only
    list> {find}We mustn't end up paying above [£7,000](now_gbp at_most)

    open> {find}havent measured yet but at least [2m](width_cm at_least)
    list> {find}[sat](deliv_dt) or [sun](deliv_dt or), after [2](deliv_slot above)
    list> {find}never [ex demo](ex_demo not), never below [3.5 stars](owner_rtg at_least)
