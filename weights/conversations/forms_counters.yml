# Mostly forms: a village post office, a bus company's travel shop, a pawnbroker, and a dry cleaner.
sub_post_office:
  tables:
    services:
      noun: service
      columns:
        svc: [Saver 48, Swift 24, Noon Guaranteed, Big Box, Globe Economy, Globe Express, Forces Mail, Signed Letter]
        zone: [UK, Europe, worldwide]
        fmt: [letter, packet, parcel, tube]
        extras: {several: [tracking, signature, text alerts, photo proof]}
        max_kg: 0.1..30 {} kg
        transit_d: 1..28 {} days
        comp: 20..2500 £{}
        from_px: 1.5..64 £{}
        sat_del: yes/no
        cutoff: time
        notes: text
  forms:
    collect:
      about: have parcels collected
      slots: {svc: services, parcels: integer, day: date, ready_at: time, postcode: code, bring_labels: yes/no, phone: phone}
    redirect:
      about: apply to have post redirected
      slots: {old_postcode: code, new_postcode: code, starts: date, ends: date, name: name, dob: date}
    report:
      about: report a lost or damaged item
      slots: {barcode: code, fault: [lost, damaged, opened], posted: date, contents: text, worth: money, refund_by: [cheque, bank transfer, stamps], email: email}
    renew_box:
      about: renew a PO box
      slots: {box_no: code, term: [quarter, half year, year], keys: integer, name: name}
  meanings: |
    zone=UK: inland; domestic; up to Scotland
    zone=Europe: the continent; to France; EU
    zone=worldwide: Australia; the States; other side of the globe
    fmt=letter: envelope; birthday card; a few sheets of paper
    fmt=packet: jiffy bag; padded mailer
    fmt=parcel: carton; cardboard box
    fmt=tube: rolled poster; cylinder
    fmt=?: pallet; crate
    extras=tracking: see where it's got to; follow it online
    extras=signature: recorded; someone signs for it
    extras=text alerts: SMS updates; pings my phone
    extras=photo proof: picture on the doorstep; snap of the delivery
    extras=?: refrigeration; cash on delivery
    max_kg: weight limit; how heavy it can be
    transit_d: how long it takes; delivery time
    comp: insured for; cover; payout if it goes missing
    from_px: postage; cost to send
    sat_del: arrives at the weekend; Saturday round
    cutoff: last posting time; when the van leaves
    fault=lost: never turned up; vanished
    fault=damaged: smashed; crushed
    fault=opened: tampered with; slit
    term=year: twelve months; annual
  conversations: |
    open> {start:collect}collect [3](parcels) [tomorrow](day) [10am](ready_at)
    ask:svc> {fill}[saver](svc=Saver 48)
    ask:postcode> {fill}[LD7 1HU](postcode) and [bring labels](bring_labels) {chat}printer died after 9 years
    ask:phone> {fill}[07700 900214](phone)
    confirm> {fill}[4](parcels) not [3](parcels not)
    confirm> {yes}yep
    done> {start:renew_box}and renew box [17](box_no) while im here
    ask:term> {fill}[12 months](term=year), [2](keys) keys
    ask:name> {fill}[gwen probert](name)

    open> {greet}Good morning. {chat}After 41 years we are finally leaving the farm. {start:redirect}I should like our post sent on from [SY9 5JP](old_postcode) to [TQ12 4AA](new_postcode), beginning [3rd May](starts).
    ask:ends> {policy}What is the longest you will do it for?
    ask:ends> {fill}Then until [the end of November](ends).
    ask:name> {fill}[Arthur Bebb](name), born [9 February 1947](dob).
    confirm> {no}Not quite. {fill}We go on the [5th](starts), not the [3rd](starts not).
    confirm> {yes}That is all correct. {thank}Much obliged.

    open> {start:report}parcel [never came](fault=lost). [QP448120937GB](barcode)
    ask:posted> {chat}ive waited in 3 days running for this
    ask:posted> {fill}[the 11th](posted) i think, it was [a pair of football boots](contents) worth [£65](worth)
    ask:refund_by> {fill}[dont care](@asked dontcare) as long as i get it
    ask:email> {why}why dyou need that
    ask:email> {fill}[kez_77@example.com](email)
    confirm> {no}value's wrong
    change> {fill}[85](worth)

    open> {find}need to get a [rolled up print](fmt=tube) to [Lisbon](zone=Europe)
    offer> {ask}[how long's it take](transit_d request) {ask}and can i [follow it online](extras=tracking request)
    offer> {start:collect}ok pick it up [thurs](day), just the [1](parcels)
    ask:ready_at> {ask}whats the [latest it can go](cutoff request)
    ask:ready_at> {fill}[2](ready_at) then
    ask:postcode> {fill}ring [01632 960418](phone) when outside
    ask:postcode> {fill}oh sorry [HR5 3DB](postcode)
    ask:bring_labels> {no}got my own
    confirm> {fill}[one more](parcels) actually, found the second print

    open> {start:redirect}redirect my mail
    ask:old_postcode> {fill}moving TO [BS3 1QG](new_postcode)
    ask:old_postcode> {fill}[CF24 4NR](old_postcode)
    ask:starts> {fill}[1 july](starts) to [30 sept](ends)
    ask:name> {off}whats a 2 bed in bristol go for these days
    ask:name> {fill}[Imogen Tay](name)
    ask:dob> {stop}date of birth for POST? no ta, bin it

    open> {start:renew_box}Renew PO box [204](box_no) for [six months](term=half year), name of [Ashworth](name)
    ask:keys> {policy}Is there a charge for a spare?
    ask:keys> {fill}Just [one](keys).
    confirm> {fill}On second thoughts make it the [full year](term=year)
    confirm> {yes}Go ahead
    done> {bye}Cheerio

    open> {find}[cheapest](from_px lowest) way to send [8kg](max_kg fits) [within britain](zone=UK)
    offer> {ask}whats it [insured up to](comp request)
    offer> {find}need at least [200](comp at_least) on that
    offer> {pick}thatll do
    propose> {yes}yes pls {fill}[monday](day) [9.30](ready_at), [6](parcels) boxes
    ask:postcode> {chat}hang on 2 customers just walked in
    ask:postcode> {resume}right where were we
    ask:postcode> {fill}[np7 5ud](postcode), [07700 900871](phone), no [labels](bring_labels not)
    confirm> {fill}[two fewer](parcels), a buyer pulled out
    confirm> {yes}👍

    open> {chat}I am absolutely livid. My mother wrapped it in three layers. {start:report}I want to claim for [a china teapot](contents) that arrived [in pieces](fault=damaged), sent [last Friday](posted)
    ask:barcode> {unsure}Wait, the receipt's in my other coat
    ask:barcode> {fill}[RN 7720 5513 8GB](barcode)
    ask:worth> {fill}[Forty pounds](worth), and I'd like it [paid into my account](refund_by=bank transfer), not [stamps](refund_by not)
    ask:email> {human}Is Maureen on the counter today? I'd rather talk to her

    open> {start:collect}pickup pls
    ask:svc> {compare}is [swift](svc=Swift 24) or [noon](svc=Noon Guaranteed) [cheaper](from_px lowest)
    offer> {fill}use that one, [2](parcels) at [4](ready_at) [today](day)
    ask:postcode> {stop}oh wait neighbours going into town, he'll drop them. dont bother

    open> {start:collect}Can the van come for [a dozen](parcels) [Big Box](svc) parcels on [the 19th](day)? My number's [01632 960077](phone)
    ask:ready_at> {fill}Any time from [eleven](ready_at)
    ask:postcode> {start:report}Actually before that I need to report one from last week, it was [slit open](fault=opened)
    ask:barcode> {fill}[BB901274456GB](barcode), posted [2 Oct](posted)
    ask:contents> {fill}[hand dyed yarn, 5 skeins](contents)
    ask:worth> {chat}I sell them at 18 each but they cost me about 7
    ask:worth> {fill}Put [90](worth)
    ask:refund_by> {fill}[Whichever's least hassle](@asked dontcare). [shop@fleecy.example.com](email)
    confirm> {yes}Send it
    done> {resume}Now back to the collection

    open> {policy}do you do passport photos

    open> {start:redirect}hey im at uni til summer, forward stuff from [LS6 2AH](old_postcode) [dec 14](starts) thru [jan 20](ends)
    ask:new_postcode> {fill}[ka27 8dl](new_postcode) {chat}its an island, only 2 boats a day lol
    ask:name> {fill}[rory mcalpine](name) [06/08/2005](dob)
    confirm> {fill}end it on the [12th](ends)
    confirm> {no}argh
    change> {fill}born [2004](dob) not [2005](dob not)
    confirm> {yes}ya thats it

    open> {mine}has my redirection started yet, ref [RD66120](@reference)

    open> {find}Anything that [comes on a Saturday](sat_del) and is [recorded](extras=signature)?
    list> {start:collect}Book the [second](@position) for [Friday](day) at [8](ready_at)
    ask:parcels> {ask}What's the [weight limit](max_kg request) on it?
    ask:parcels> {fill}Better split it into [two](parcels) then
    ask:postcode> {fill}Sorry, [8.45](ready_at), I've the school run
    ask:postcode> {fill}[GL16 8BA](postcode)
    ask:bring_labels> {yes}Please {fill}and I'm on [07700 900532](phone)
    confirm> {policy}Do I pay the driver?
    confirm> {yes}Fine, confirm

    open> {start:renew_box}box runs out friday, extend it
    ask:box_no> {fill}[B-31](box_no)
    ask:term> {fill}[any](@asked dontcare)
    ask:keys> {fill}[3](keys) {chat}theres 5 of us but 2 never check it
    ask:name> {undo}no undo that
    ask:keys> {fill}[4](keys). [Okonjo](name)
    confirm> {stop}boss says we're closing the box. scrap the renewal

    open> {find}do you ship [pallets](fmt=?)
    nomatch> {find}ok whatever takes the [most weight](max_kg highest)
    offer> {describe}tell me about it

    open> {start:report}claim [£120](worth) for [TT300918822GB](barcode) [missing](fault=lost) since i posted it [march 4](posted)
    ask:contents> {fill}[second hand graphics card](contents)
    ask:refund_by> {fill}[check](refund_by=cheque)
    ask:email> {off}can you write a message to my buyer Darren saying he'll get his 120 back by Monday
    ask:email> {fill}[pcbits@example.org](email)
    confirm> {yes}yes but {fill}it was the [6th](posted)
    done> {policy}how long do claims take

    open> {start:collect}[Forces Mail](svc) collection, [5](parcels), [07700 900390](phone)
    ask:day> {chat}they're for my lad Connor, he's 22 on the 30th and stuck in Cyprus
    ask:day> {fill}[weds](day)
    ask:ready_at> {repeat}sorry what
    ask:ready_at> {fill}[midday](ready_at), [DL9 3PS](postcode)
    ask:bring_labels> {unsure}erm not sure
    ask:bring_labels> {yes}go on then
    confirm> {no}no {fill}[thursday](day), [same time](ready_at same)
    confirm> {yes}perfect
    done> {change_mine}could he come at [1](ready_at) instead

    open> {start:renew_box}i need to renew my box
    ask:box_no> {start:redirect}or no, better just have everything forwarded to [EX4 6LT](new_postcode) from [next monday](starts)
    ask:old_postcode> {policy}does that cover parcels as well
    ask:old_postcode> {stop}hm useless then. leave it

    open> {ask}how much is [Globe Express](svc) [to send](from_px request)
    offer> {find}something [less pricey](from_px less), [speed](transit_d dontcare) doesnt matter
    offer> {ask}can i [put perfume in](@text request)
    propose> {no}no ill bring it in myself

    open> {cancel_mine}dont send the van tomorrow, ive posted them

    open> {start:redirect}Mail forwarding for [Dolores Quigley](name), DOB [11/23/1958](dob), starting [August 1](starts)
    ask:old_postcode> {fill}Old is [OX7 3EW](old_postcode), new is [OX28 6FG](new_postcode)
    ask:ends> {recap}What have you got down so far?
    ask:ends> {fill}[February 1](ends)
    confirm> {fill}It's [OX28 6FJ](new_postcode), not [OX28 6FG](new_postcode not)
    confirm> {chat}My sister did this in 2019 and still got her catalogs.
    confirm> {yes}Looks good

    open> {ask}which [areas](zone options) do you cover
    offer> {count}how many services go [to Canada](zone=worldwide)
    list> {start:collect}send my [2](parcels) parcels by the [economy one](svc=Globe Economy), fetch them [sat](day)
    ask:ready_at> {restart}no ive muddled this, wipe it and start over

    open> {start:report}report damage
    ask:barcode> {stop}threw the wrapper away didnt i. never mind

    open> {off}set an alarm for 5.15 so i catch the last post
    open> {help}what can i actually do on here
    open> {start:renew_box}[3 more months](term=quarter) on [88](box_no) please, [one](keys) key
    ask:name> {fill}put it under [Halima Warsame](name) not [Yusuf](name not)
    confirm> {yes}correct

    open> {start:collect}van for [7](parcels) on the [7th](day) at [7](ready_at)
    ask:svc> {fill}[any will do](@asked dontcare), [WR15 8AE](postcode)
    ask:bring_labels> {chat}my record is 43 in one day, black friday
    ask:bring_labels> {stop}hang it, i fancy the walk. no van

bus_travel_shop:
  tables:
    passes:
      noun: pass
      columns:
        product: [Town Hopper, County Rover, Scholar Card, Silver Saver, Night Owl, Flexi Ten, Family Roamer, Commuter Plus]
        area: [inner, outer, whole network]
        holder: [adult, child, student, senior]
        media: [smartcard, app, paper]
        modes: {several: [bus, tram, ferry, park and ride]}
        valid_d: 1..365 {} days
        fare: 5..890 £{}
        peak_ok: yes/no
        photo_req: yes/no
        tcs: text
  forms:
    apply:
      about: apply for a pass
      slots: {product: passes, name: name, born: date, first_day: date, get_by: [post, counter, library], auto_renew: yes/no}
    cancel_pass:
      about: cancel a season pass and get a refund
      slots: {card_no: code, last_day: date, reason: [moving, new job, illness, too dear], email: email}
    lost_item:
      about: report something left on a bus
      slots: {item: text, route: code, travelled: date, got_on: time, got_off: time, phone: phone}
    group_trip:
      about: book seats for a group
      slots: {adults: integer, children: integer, from_stop: [Bus Station, Infirmary, Quayside, Airport], to_stop: [Bus Station, Infirmary, Quayside, Airport], day: date, leave: time, ramp: yes/no}
  meanings: |
    area=inner: city centre; zone 1; just round town
    area=outer: suburbs; the villages
    area=whole network: everywhere; all zones; go anywhere
    holder=adult: grown-up; full fare
    holder=child: under 16; my little boy
    holder=student: undergrad; at college
    holder=senior: OAP; pensioner; retiree
    holder=?: dog; veteran
    media=smartcard: plastic; tap card
    media=app: on my phone; mobile ticket; QR code
    media=paper: printed; old-fashioned slip
    media=?: wristband; key fob
    modes=tram: streetcar; light rail
    modes=ferry: the boat; river crossing
    modes=park and ride: P&R; leave the car on the outskirts
    modes=?: taxi; scooter hire
    valid_d: how long it lasts; duration
    fare: price; what I pay
    peak_ok: rush hour; before half nine
    photo_req: needs a picture; mugshot
    reason=moving: relocating; leaving the area
    reason=illness: in hospital; signed off sick
    reason=too dear: can't afford it; overpriced
    get_by=post: mail it; through the letterbox
  conversations: |
    open> {start:lost_item}left [my glasses](item) on the [42](route) [this morning](travelled)
    ask:got_on> {fill}on at [7.50](got_on) off at [8.20](got_off)
    ask:phone> {chat}they cost 300 quid and i cant read a thing
    ask:phone> {fill}[07700 900645](phone)
    confirm> {fill}sorry the [24](route) not the [42](route not) {chat}see, no glasses
    confirm> {yes}yes

    open> {start:group_trip}[4](adults) adults [22](children) kids [Quayside](from_stop) to [Airport](to_stop) [June 9](day)
    ask:leave> {fill}[9:15](leave), and one of them [uses a wheelchair](ramp)
    confirm> {fill}[one more](children) child, we've a new starter
    confirm> {no}Oh and it's backwards. {fill}From the [Airport](from_stop), to the [Quayside](to_stop)
    confirm> {policy}Do teachers go free?
    confirm> {yes}OK book it
    done> {thank}Lifesaver, thanks

    open> {find}im [at the uni](holder=student) and need [trams](modes=tram) too
    offer> {ask}[how much](fare request) {ask}works in [rush hour](peak_ok request)?
    offer> {start:apply}sign me up for it from [sept 22](first_day)
    ask:name> {fill}[tomasz wrobel](name) [3/3/06](born)
    ask:get_by> {fill}[whatevers easiest](@asked dontcare)
    ask:auto_renew> {no}god no
    confirm> {fill}[15th](first_day) {chat}freshers is a week earlier than i thought
    confirm> {yes}sound

    open> {start:cancel_pass}cancel my pass
    ask:card_no> {fill}[6331 0042 7789](card_no)
    ask:last_day> {policy}do i get the unused bit back
    ask:last_day> {fill}[friday](last_day) then. we're [emigrating](reason=moving)
    ask:email> {fill}[n.farrow@example.com](email)
    confirm> {yes}yes cancel it
    done> {bye}so long

    open> {greet}Hello dear. {chat}I was 66 on Tuesday and Jean next door says I'm a fool to keep paying. {start:apply}May I apply for the [Silver Saver](product)? I am [Mrs Edith Lumb](name).
    ask:born> {fill}[The fourteenth of January 1959](born)
    ask:first_day> {ask}Shall I need [my picture taken](photo_req request) for it?
    ask:first_day> {fill}From [Monday](first_day), and I'll [fetch it when I change my books](get_by=library)
    ask:auto_renew> {why}Whatever do you want to know that for?
    ask:auto_renew> {yes}Oh, I see. Yes do.
    confirm> {fill}It's [Lumb](name), not [Lamb](name not).
    confirm> {yes}Quite right.

    open> {start:cancel_pass}I want out of my annual, card [SC-209914](card_no), last day [31 March](last_day), [I can't afford it](reason=too dear)
    ask:email> {find}unless youve got one [under 40](fare below)?
    offer> {stop}ok dont cancel anything yet, ill think

    open> {policy}are the buses running boxing day

    open> {start:group_trip}group booking
    ask:adults> {fill}its for [saturday](day) at [10](leave)
    ask:adults> {fill}[11](adults)
    ask:children> {fill}[none](children)
    ask:from_stop> {fill}[the hospital](from_stop=Infirmary), going to [the docks](to_stop=Quayside)
    ask:ramp> {no}nope all able
    confirm> {fill}[12](adults)
    confirm> {fill}and [half an hour later](leave)
    confirm> {off}whens high tide saturday, is it before 3
    confirm> {yes}anyway yeah thats right

    open> {chat}My daughter is in floods of tears. She's had him since she was 2. {start:lost_item}Has anyone handed in [a grey toy rabbit with one ear](item)? We were on the [X5](route) [yesterday](travelled) from [3.30](got_on) until about [ten past four](got_off)
    ask:phone> {fill}[07700 900128](phone), any hour
    confirm> {yes}Yes please hurry
    done> {policy}Where is the lost property office?

    open> {compare}[Flexi Ten](product) vs [Town Hopper](product), which [lasts longer](valid_d highest)
    offer> {start:apply}get me that one, start [tmrw](first_day), [mail it](get_by=post)
    ask:name> {fill}[Dwayne Pickett](name)
    ask:born> {chat}im 34 if that helps
    ask:born> {fill}fine [july 2 1990](born), and [keep it rolling over](auto_renew)
    confirm> {no}nah hold on
    change> {fill}ill [grab it at the desk](get_by=counter) instead of [post](get_by not)
    confirm> {yes}good

    open> {start:apply}new pass please
    ask:product> {list}what is there
    list> {fill}the [third](@position)
    ask:name> {start:lost_item}wait actually my old one might just be on the bus, can i report [a brown wallet](item)
    ask:route> {fill}[7A](route), [sunday](travelled)
    ask:got_on> {fill}i got OFF at [11pm](got_off)
    ask:got_on> {fill}[10.35](got_on) ish
    ask:phone> {stop}LOL its in the fridge. ignore all this

    open> {find}something [on my phone](media=app) that goes [everywhere](area=whole network)
    offer> {ask}is [the boat](modes=ferry request) included
    offer> {other}any others
    offer> {why_this}why that one

    open> {start:cancel_pass}Please end my husband's season ticket as of [the 8th](last_day). [He has had a stroke](reason=illness).
    ask:card_no> {unsure}One moment, I must find his jacket.
    ask:card_no> {fill}[633100561204](card_no). Write to me at [pam.oakes@example.net](email).
    confirm> {fill}Could it be the [1st](last_day)? {chat}He hasn't been out since then.
    confirm> {yes}Yes. {thank}You've been kind.

    open> {start:group_trip}seats for [8](adults) [fri](day) [6pm](leave) from the [bus stn](from_stop=Bus Station)
    ask:children> {chat}its a stag do mate, Gaz is 40 going on 12
    ask:children> {fill}[0](children)
    ask:to_stop> {fill}[airport](to_stop)
    ask:ramp> {policy}can we drink on board
    ask:ramp> {stop}right we'll get cabs then

    open> {mine}wheres my card, applied 2 weeks ago

    open> {start:apply}[Scholar Card](product) for my son [Idris Bello](name), born [17.10.2012](born), to start [4 September](first_day)
    ask:get_by> {fill}[Any of those is fine](@asked dontcare) but don't [renew it automatically](auto_renew not)
    confirm> {ask}Is it [valid in the holidays](@text request)?
    confirm> {no}No, {fill}his birthday is the [27th](born)
    confirm> {yes}That's it
    done> {start:apply}Now one for his sister [Amina](name), [same start date](first_day same)
    ask:born> {fill}[2 May 2014](born)

    open> {start:lost_item}lost property
    ask:item> {fill}[black umbrella, wooden handle](item). call [01632 960752](phone) if found
    ask:route> {off}is it going to rain at 5
    ask:route> {fill}number [9](route)
    ask:travelled> {fill}[tues](travelled), [noon](got_on) to [12.40](got_off)
    confirm> {no}day's wrong
    change> {fill}[monday](travelled)

    open> {find}do you do a pass for [dogs](holder=?)
    nomatch> {find}just an [ordinary grown up](holder=adult) one then, no [photo](photo_req not)
    offer> {pick}ok that
    propose> {yes}yes {fill}from [the 1st](first_day)
    ask:name> {stop}my bus is here gotta go, drop it

    open> {start:group_trip}Hi, Brownies outing on [the 16th](day), we're [14](children) girls plus [3](adults) leaders, leaving [1.30](leave)
    ask:from_stop> {fill}We want to end up at [Quayside](to_stop)
    ask:from_stop> {fill}[Doesn't matter](@asked dontcare), we can walk to any
    ask:ramp> {yes}Yes, for Brown Owl's scooter
    confirm> {fill}[One fewer](adults) adult and [16](children) children
    confirm> {fill}[23](day) not [16](day not) for the date, sorry
    confirm> {recap}Read me all that once more?
    confirm> {yes}Lovely
    done> {change_mine}oh, could we leave at [2](leave)

    open> {start:cancel_pass}refund pass [SC-771302](card_no)
    ask:last_day> {fill}[today](last_day)
    ask:reason> {fill}[put anything](@asked dontcare)
    ask:email> {start:apply}hmm or can i go on the [night owl](product) instead, my shifts changed
    ask:name> {ask}what [zones](area request) is that
    ask:name> {fill}[Lacey Dunne](name), starting [the 20th](first_day), dob [20 june 98](born)

    open> {cancel_mine}call off our group seats for thursday, ref [G4418](@reference)

    open> {ask}what do [fares](fare range) go from and to
    offer> {find}needs to last [a month](valid_d at_least) at least, [plastic card](media=smartcard)
    offer> {reject}no not that one
    offer> {ask}can my wife [borrow it](@text request)
    propose> {no}not today

    open> {start:cancel_pass}[got a job that's remote](reason=new job) so stop my season ticket pls. [jo.hart@example.com](email)
    ask:card_no> {chat}3 years of the 6.52 and i never once got a seat
    ask:card_no> {fill}[SC 118840](card_no) finishing [30 nov](last_day)
    confirm> {no}no wait {fill}[dec 5](last_day), they want me in for handover
    confirm> {yes}do it

    open> {human}get me a person, the driver of the 18 shut the door on me
    open> {start:group_trip}book [6](adults) and [2](children) little ones for [tomorrow](day)
    ask:from_stop> {stop}scratch that, grandads driving

    open> {start:lost_item}[blue PE bag](item), [31](route) bus, [friday](travelled) [3.45](got_on), [07700 900207](phone)
    ask:got_off> {chat}third one this term. Alfie would lose his head
    ask:got_off> {fill}[five past four](got_off)
    confirm> {fill}he now says [thursday](travelled)
    confirm> {off}where can i get size 4 plimsolls by monday
    confirm> {yes}yes log it

    open> {start:apply}[county rover](product) from [monday](first_day) pls
    ask:name> {fill}dob is [11 11 71](born)
    ask:name> {fill}[Gordon Achebe](name)
    ask:get_by> {policy}how long does posting take
    ask:get_by> {fill}[counter](get_by) then, and [yes to auto renewal](auto_renew)
    confirm> {fill}[commuter plus](product), not the [rover](product=County Rover not)
    confirm> {ask}does that one do [P&R](modes=park and ride request)
    confirm> {stop}then i wont bother with either

    open> {start:group_trip}[15](adults) to the [airport](to_stop), [4.30am](leave), [the 2nd](day)
    ask:children> {fill}[3](children) of those are kids so [12](adults) adults

pawn_counter:
  tables:
    stock:
      noun: piece
      columns:
        lot: [Curb Chain, Half Sovereign, Diver Auto, Solitaire, Charm Bracelet, Hunter Fob, Creole Hoops, Signet, Cameo Pin]
        cat: [ring, necklace, watch, coin, earrings, bracelet, brooch]
        mtl: [yellow gold, white gold, silver, platinum, steel]
        cond: [mint, good, worn]
        with: {several: [box, papers, valuation, warranty]}
        gms: 1.2..140 {} g
        tkt_px: 25..4800 £{}
        hallmk: yes/no
        in_since: date
        descr: text
  forms:
    layaway:
      about: put a piece aside with a deposit
      slots: {lot: stock, deposit: money, weekly: money, first_pay: date, name: name, mobile: phone}
    appraisal:
      about: book an appointment to pawn or sell something
      slots: {goods: text, items: integer, day: date, time: time, id_type: [passport, driving licence, citizen card], dob: date, private_room: yes/no}
    renew:
      about: renew a pawn loan
      slots: {pledge_no: code, months: integer, paying: money, pay_on: date, pay_by: [cash, debit card, transfer]}
    lost_ticket:
      about: report a lost pawn ticket
      slots: {name: name, pawned_on: date, lost_on: date, stolen: yes/no, mobile: phone}
  meanings: |
    cat=ring: band; for her finger
    cat=necklace: pendant; something for round the neck
    cat=watch: timepiece; chronograph
    cat=coin: krugerrand; bullion piece
    cat=earrings: studs; for pierced ears
    cat=bracelet: bangle; cuff
    cat=brooch: lapel pin; clasp for a shawl
    cat=?: games console; drill; tiara
    mtl=silver: sterling; 925
    mtl=platinum: plat; Pt950
    mtl=steel: stainless; inox
    mtl=?: brass; copper
    cond=mint: like new; unworn; pristine
    cond=good: decent nick; lightly used
    cond=worn: scuffed; battered; seen better days
    with=box: original case; packaging
    with=papers: certificate; documents
    with=warranty: guarantee; covered if it breaks
    gms: weight; heft
    tkt_px: asking price; what you want for it
    hallmk: stamped; assayed
    in_since: when it came in; how long you've had it
    pay_by=cash: notes; readies
    pay_by=transfer: BACS; online banking
  conversations: |
    open> {start:renew}renew [P48817](pledge_no) [3 months](months)
    ask:paying> {policy}whats the least i can pay
    ask:paying> {fill}[45](paying) on [friday](pay_on) {chat}thats when my wages go in
    ask:pay_by> {fill}[notes](pay_by=cash)
    confirm> {fill}make it [4](months)
    confirm> {yes}yeah ta

    open> {find}any [gold](mtl=yellow gold) [chains](cat=necklace) under [600](tkt_px below)
    offer> {ask}[how many grams](gms request) {ask}is it [stamped](hallmk request)
    offer> {start:layaway}hold it for me, [100](deposit) down [25](weekly) a week
    ask:first_pay> {fill}[the 6th](first_pay)
    ask:name> {fill}[Tyrone Baptiste](name) [07700 900733](mobile)
    confirm> {fill}[30](weekly) a week not [25](weekly not), want it by carnival
    confirm> {yes}sorted
    done> {policy}can i pay it off early

    open> {greet}Hello. {chat}I've never done this before and I'm a bit embarrassed. The boiler's gone and it's £1,900. {start:appraisal}Could I bring in [my late mother's rings](goods) on [Wednesday](day)? There are [three](items).
    ask:time> {fill}[10.15](time), and [somewhere out of sight](private_room) if you can
    ask:id_type> {fill}I have them all, [whichever you like](@asked dontcare)
    ask:dob> {why}Must I give that?
    ask:dob> {fill}[30/04/1966](dob)
    confirm> {policy}I do get them back, don't I?
    confirm> {yes}Then yes.

    open> {start:lost_ticket}lost my ticket
    ask:name> {fill}[shannon keogh](name)
    ask:pawned_on> {fill}brought it in [feb 12](pawned_on), noticed it gone [yesterday](lost_on)
    ask:stolen> {no}nah went thru the wash i think
    ask:mobile> {fill}[07700900916](mobile)
    confirm> {no}no {fill}[feb 21](pawned_on)
    confirm> {yes}ye
    done> {start:renew}can u extend it as well, [2 months](months)
    ask:pledge_no> {stop}well i dont know that do i, its on the ticket. forget it

    open> {start:appraisal}valuation [tomorrow](day) [3](time), [2](items) items
    ask:goods> {fill}[omega watch and a trumpet](goods)
    ask:id_type> {fill}[drivers license](id_type=driving licence), dob [1-9-83](dob)
    ask:private_room> {no}counter's fine
    confirm> {fill}[one more](items) item, ill bring the cufflinks
    confirm> {off}whats 18 carat per gram in dubai
    confirm> {yes}ok book

    open> {policy}what's your APR

    open> {chat}Proposing on the 24th, she has no idea. {start:layaway}Can you put the [Solitaire](lot) by for me? [Owen Rees](name), [07700 900284](mobile)
    ask:deposit> {ask}Remind me [what it's up for](tkt_px request)?
    ask:deposit> {ask}And does it have [a certificate](with=papers request)
    ask:deposit> {fill}[£400](deposit) now then [fifty](weekly) weekly from [next Saturday](first_pay)
    confirm> {fill}Use [07700 900285](mobile) instead, she borrows that phone
    confirm> {yes}Yes. Terrifying. Do it

    open> {start:renew}need more time on my loan
    ask:pledge_no> {fill}i can do [£60](paying) [today](pay_on)
    ask:pledge_no> {fill}[P-50232](pledge_no)
    ask:months> {chat}been off work 7 weeks with my back
    ask:months> {fill}[six](months)
    ask:pay_by> {fill}[either way](@asked dontcare)
    confirm> {no}cant do that much actually
    change> {fill}[40](paying), and [monday](pay_on) rather than [today](pay_on not)
    confirm> {yes}thats better

    open> {find}looking for a [timepiece](cat=watch), [like new](cond=mint), with the [original case](with=box)
    offer> {ask}has it [been serviced](@text request)
    offer> {find}anything [cheaper](tkt_px less)
    offer> {pick}I'll take that
    propose> {yes}yes {fill}[150](deposit) deposit
    ask:weekly> {start:appraisal}wait, could i bring [my old Seiko](goods) in to sell first? [sat](day) at [11](time)
    ask:items> {fill}only the [one](items)
    ask:id_type> {fill}[passport](id_type)
    ask:dob> {fill}[5 Dec 1979](dob), no need for [a side room](private_room not)
    confirm> {fill}[an hour earlier](time) if poss

    open> {start:lost_ticket}My handbag [was snatched](stolen) on [Saturday](lost_on) with your ticket in it. Please put a block on it. [Precious Adeyemi](name), [07700 900047](mobile)
    ask:pawned_on> {chat}The police came at 9 and were no use, PC Hartley or Harley
    ask:pawned_on> {fill}[June 3rd](pawned_on)
    confirm> {yes}Correct {policy}can the thief collect my bangles?
    done> {thank}God bless

    open> {mine}when is [P47001](@reference) due

    open> {start:layaway}layaway
    ask:lot> {fill}them [hoops](lot=Creole Hoops) in the window
    ask:deposit> {fill}[a tenner](deposit)
    ask:weekly> {ask}are they [solid or hollow](@text request)
    ask:weekly> {stop}hollow? dont want em then

    open> {start:appraisal}I have [a stamp album and some medals](goods) to show you, would [the 18th](day) at [2.30](time) suit? My date of birth is [18 March 1941](dob).
    ask:items> {fill}Call it [seven](items).
    ask:id_type> {policy}Would a bus pass be accepted?
    ask:id_type> {fill}My [passport](id_type), in that case.
    ask:private_room> {yes}I should prefer it.
    confirm> {fill}The [nineteenth](day), I beg your pardon. [Same hour](time same).
    confirm> {yes}Splendid.
    done> {off}Could you order me a taxi for 2 o'clock from 6 Larch Close?

    open> {find}got any [playstations](cat=?)
    nomatch> {ask}what [kind of stuff](cat options) do you have then
    offer> {find}[heaviest](gms highest) [sterling](mtl=silver) thing
    offer> {describe}lets see it

    open> {start:renew}Roll over [P39954](pledge_no) please, paying [$80](paying) by [card](pay_by=debit card) on the [2nd](pay_on)
    ask:months> {fill}[2](months)
    confirm> {fill}[3rd](pay_on)
    confirm> {unsure}hold on let me check my balance
    confirm> {stop}You know what, I'll just come redeem it. Don't renew.

    open> {compare}whats the difference between the [signet](lot) and the [half sov](lot=Half Sovereign)
    list> {start:layaway}put the [first](@position) one away for [Mick Doyle](name), [20](deposit) today
    ask:weekly> {fill}[15](weekly) starting [thursday](first_pay)
    ask:mobile> {repeat}eh?
    ask:mobile> {fill}[07700 900559](mobile)
    confirm> {fill}no the [sovereign](lot=Half Sovereign), not the [signet](lot not)
    confirm> {fill}and ill go [50](deposit) on the deposit
    confirm> {yes}grand

    open> {start:lost_ticket}cant find the slip for my guitar anywhere
    ask:name> {chat}its a 1996 telecaster, my dad Ray left it me
    ask:name> {fill}[Ellis Crowe](name), pawned it [10 jan](pawned_on)
    ask:lost_on> {stop}FOUND IT it was in the van. no need

    open> {cancel_mine}take the bracelet off layaway, we split up

    open> {start:appraisal}book me in
    ask:goods> {fill}[broken gold bits](goods), [9](items) of them
    ask:day> {fill}[4pm](time)
    ask:day> {fill}oh day. [mon](day)
    ask:id_type> {start:renew}actually more urgent, [P51190](pledge_no) runs out tonight, extend by [1 month](months)
    ask:paying> {fill}[22.50](paying) by [online banking](pay_by=transfer) [tonight](pay_on)
    confirm> {yes}yes
    done> {resume}ok carry on with the gold appointment
    ask:id_type> {fill}[citizencard](id_type=citizen card)

    open> {ask}[how long have you had](in_since request) the [Cameo Pin](lot)
    offer> {similar}anything like it but not [scuffed](cond=worn not)
    offer> {policy}do you haggle
    propose> {no}just looking

    open> {start:layaway}reserve [hunter fob](lot) [75](deposit) down, first payment [1 nov](first_pay), [07700 900802](mobile)
    ask:weekly> {off}what's 340 divided by 12
    ask:weekly> {fill}say [£28](weekly)
    ask:name> {undo}no take that back
    ask:weekly> {fill}[35](weekly). name's [Vikram Sethi](name)
    confirm> {yes}Yes, {fill}though start on the [8th](first_pay)
    done> {change_mine}sorry can the deposit be [60](deposit)

    open> {start:renew}extend pledge
    ask:pledge_no> {human}id rather ring someone
    ask:pledge_no> {stop}im not doing this on here

    open> {find}[plat](mtl=platinum) or [white gold](mtl or) [band](cat=ring) around [900](tkt_px around)
    list> {count}how many is that
    list> {start:layaway}keep the [last](@position) one back for me til payday
    ask:deposit> {restart}no no wrong thing, begin again

    open> {start:lost_ticket}Report missing ticket: [H. Lindgren](name), pledged [4/2](pawned_on), lost [4/19](lost_on)
    ask:stolen> {yes}I believe so, my ex had a key {fill}[07700 900370](mobile)
    confirm> {fill}Lost on the [17th](lost_on), not [19th](lost_on not).
    confirm> {yes}Confirmed.

    open> {start:appraisal}can someone look at [a gold bangle](goods) [friday](day) [12](time), ill bring my [passport](id_type)
    ask:items> {chat}the place on Albert Rd offered 140 which is an insult
    ask:items> {fill}[2](items), theres a matching ring
    ask:dob> {fill}[christmas day 1990](dob) {chat}yes really
    ask:private_room> {policy}is there a fee if i dont sell
    ask:private_room> {yes}if ones free yeah
    confirm> {no}cant do noon now {fill}[4](time)
    confirm> {yes}see you then

    open> {start:renew}[P52214](pledge_no), another [5 months](months), [cash](pay_by) on the [15th](pay_on)
    ask:paying> {off}when does universal credit pay if the 15th is a sunday
    ask:paying> {fill}[70 quid](paying)
    confirm> {fill}[one month less](months), and the [13th](pay_on)
    confirm> {yes}yes ok

    open> {start:layaway}put the [diver](lot=Diver Auto) aside, [200](deposit) down
    ask:weekly> {stop}no. be sensible. i dont need another watch

high_street_cleaners:
  tables:
    treatments:
      noun: treatment
      columns:
        item_svc: [Two Piece Suit, Shirt Bundle, Duvet Wash, Gown Care, Suede Revive, Curtain Clean, Press Only, Coat Reproof]
        process: [dry clean, wet clean, launder, steam]
        fabrics: {several: [wool, silk, cotton, leather, down]}
        done_at: [in store, factory]
        tat_h: 2..240 {} hours
        list_px: 4..180 £{}
        min_qty: 1..5
        express: yes/no
        eco: yes/no
        care_note: text
  forms:
    pickup:
      about: book a collection and return
      slots: {item_svc: treatments, pieces: integer, fetch_on: date, fetch_at: time, back_on: date, address: text, phone: phone}
    complaint:
      about: report a problem with an order
      slots: {docket: code, issue: [stain, shrunk, missing, torn], details: text, remedy: [redo, refund, credit], name: name}
    account:
      about: apply for a weekly laundry account
      slots: {name: name, shirts: integer, trousers: integer, finish: [hung, folded, boxed], starch: yes/no, begins: date, email: email}
    close_account:
      about: cancel a weekly laundry account
      slots: {acct_no: code, final_day: date, hangers_back: yes/no}
  meanings: |
    process=dry clean: solvent; perc; no water
    process=wet clean: gentle water process; aqua care
    process=launder: wash and dry; service wash; machine wash
    process=steam: just ironed; get the creases out
    process=?: dyeing; invisible mending
    fabrics=wool: tweed; merino; cashmere
    fabrics=silk: charmeuse; crepe de chine
    fabrics=cotton: poplin; denim
    fabrics=leather: nubuck; sheepskin; hide
    fabrics=down: feather; goose filled
    fabrics=?: fur; latex
    done_at=in store: on the premises; in house
    done_at=factory: sent away; off site
    tat_h: turnaround; how soon it's ready
    list_px: charge; cost
    min_qty: smallest order; fewest you'll take
    express: rush job; same day
    eco: green; no nasty chemicals
    issue=shrunk: came back smaller; too tight now
    issue=torn: ripped; has a hole
    issue=stain: mark; blotch
    remedy=redo: clean it again; another go
    remedy=refund: money back; reimburse me
    finish=hung: on hangers; on the rail
  conversations: |
    open> {start:pickup}pick up [2](pieces) [suits](item_svc=Two Piece Suit) [mon](fetch_on) [8](fetch_at), back [weds](back_on)
    ask:address> {fill}[Flat 4, 19 Cable Street](address) {chat}buzzer 4 sticks, lean on it
    ask:phone> {fill}[07700 900466](phone)
    confirm> {fill}back [tuesday](back_on) not [weds](back_on not)
    confirm> {yes}ok

    open> {chat}I have been coming to you for 15 years and never had cause to write. {start:complaint}I wish to complain that my cardigan has [come back two sizes smaller](issue=shrunk). The docket is [D7741](docket).
    ask:details> {fill}[The sleeves now end at the elbow and the wool has felted](details)
    ask:remedy> {fill}[My money back](remedy=refund). Certainly not [a voucher](remedy=credit not).
    ask:name> {fill}[Rosalind Achterberg](name)
    confirm> {no}No. {fill}[D7714](docket).
    confirm> {yes}Yes.
    done> {human}And I should like the manager to telephone.

    open> {start:account}set me up weekly, [5](shirts) shirts [2](trousers) pants, [on hangers](finish=hung)
    ask:name> {fill}[Brad Kowalczyk](name), [bradk@example.com](email)
    ask:starch> {yes}heck yes
    ask:begins> {policy}is there a minimum contract
    ask:begins> {fill}[the 10th](begins)
    confirm> {fill}[one less](shirts) shirt, fridays are casual now
    confirm> {yes}we're good

    open> {start:close_account}close account [A2093](acct_no)
    ask:final_day> {chat}retiring! 38 years of collars, done
    ask:final_day> {fill}[28 June](final_day), and you can [have your hangers back](hangers_back)
    confirm> {yes}yes close it
    done> {thank}thanks for all the shirts

    open> {find}can you do a [feather](fabrics=down) quilt
    offer> {ask}[turnaround](tat_h request)? {ask}is it [done on the premises](done_at=in store request)
    offer> {start:pickup}come and get it [tomorrow](fetch_on), [07700 900193](phone)
    ask:pieces> {fill}[1](pieces)
    ask:fetch_at> {fill}im at [7 Orchard Rise](address)
    ask:fetch_at> {fill}[half 5](fetch_at)
    ask:back_on> {chat}its going down to minus 3 on thursday apparently
    ask:back_on> {fill}[saturday](back_on)
    confirm> {fill}[2](pieces), cats just been sick on the other
    confirm> {yes}yes pls

    open> {start:complaint}complaint
    ask:docket> {fill}[88213](docket), theres a shirt [not in the bag](issue=missing)
    ask:details> {fill}[sent 6 got 5, blue stripe one is gone](details)
    ask:remedy> {fill}[whatever you think](@asked dontcare)
    ask:name> {stop}ah. wife says its in the wardrobe. withdraw that, sorry

    open> {policy}what time do you open sundays

    open> {greet}hi!! {chat}got married on the 2nd and the hem is BLACK {start:pickup}could you collect for [gown care](item_svc) from [The Old Forge, Mill Lane](address) on [the 15th](fetch_on) around [10](fetch_at)
    ask:pieces> {fill}dress and veil so [two](pieces)
    ask:back_on> {ask}[how much](list_px request) is it btw
    ask:back_on> {ask}will [red wine come out](@text request)
    ask:back_on> {fill}no rush, [the 30th](back_on). [07700 900608](phone)
    confirm> {no}oops no
    change> {fill}collect on the [16th](fetch_on), we land late
    confirm> {yes}yay

    open> {start:account}I'd like to open a laundry account starting [Monday](begins), name [Dr Anjali Rao](name)
    ask:shirts> {fill}[Four](shirts), and [three](trousers) pairs of trousers, no [starch](starch not)
    ask:finish> {fill}[I really don't mind](@asked dontcare)
    ask:email> {start:pickup}Actually let me try a one-off first. Collect a [Shirt Bundle](item_svc) on [Thursday](fetch_on)
    ask:pieces> {ask}What's the [fewest you'll take](min_qty request)?
    ask:pieces> {fill}[5](pieces), [7am](fetch_at), return [Friday](back_on)
    ask:address> {fill}[Ward 9 reception, St Luke's](address)
    ask:phone> {unsure}Bear with me, I'm being bleeped

    open> {find}anything for a [nubuck](fabrics=leather) jacket with [no harsh chemicals](eco)
    nomatch> {find}forget the [green](eco forget) bit
    offer> {ask}can it be [rushed](express request)
    offer> {pick}fine go with that
    propose> {yes}yep {fill}[today](fetch_on) at [6](fetch_at), [1](pieces) jacket
    ask:back_on> {off}how do i get from euston to heathrow for 6am on the 9th
    ask:back_on> {fill}[8th](back_on)
    ask:address> {stop}nah too tight, ill do it when im home

    open> {start:close_account}stop my weekly service after [this friday](final_day)
    ask:acct_no> {why}cant you look it up
    ask:acct_no> {fill}[A-1188](acct_no)
    ask:hangers_back> {no}binned them
    confirm> {fill}make it [the 27th](final_day) actually
    confirm> {stop}hmm no keep the account going, i hate ironing

    open> {mine}is docket [D8002](@reference) ready

    open> {start:complaint}u [ripped](issue=torn) my coat. [D6650](docket). want a [refund](remedy)
    ask:details> {chat}paid 220 for that in january
    ask:details> {fill}[lining split under left arm](details)
    ask:name> {fill}[jade okoro](name)
    confirm> {policy}how long til i hear
    confirm> {fill}tbh [store credit](remedy=credit) is ok if its quicker
    confirm> {yes}submit

    open> {compare}[Press Only](item_svc) or [Shirt Bundle](item_svc), which is [quicker](tat_h lowest)?
    offer> {start:pickup}Book that for [10](pieces), [Tuesday](fetch_on) to [Thursday](back_on), [01632 960331](phone)
    ask:fetch_at> {fill}[9](fetch_at)
    ask:address> {fill}Sorry, [9.30](fetch_at). [Harlow & Finch, 2 Castle Yard](address)
    confirm> {fill}[Three more](pieces) please, the partners have joined in
    confirm> {yes}Agreed
    done> {start:pickup}And the [curtains](item_svc=Curtain Clean) on [the 21st](fetch_on), [same address](address same)
    ask:pieces> {fill}[8](pieces) panels

    open> {start:account}weekly account pls
    ask:name> {fill}its for my dad, [Stanley Wojcik](name) {chat}he's 88 and still wears a tie every day
    ask:shirts> {fill}[7](shirts)
    ask:trousers> {fill}[2](trousers) and he likes things [folded](finish)
    ask:starch> {unsure}id have to ask him
    ask:starch> {yes}he says yes {fill}start [1st feb](begins), bills to [ania.w@example.com](email)
    confirm> {no}nearly, {fill}[3](trousers) trousers not [2](trousers not)
    confirm> {yes}thats the one

    open> {find}do you clean [mink](fabrics=?)
    nomatch> {ask}which [materials](fabrics options) can you handle
    offer> {find}[cashmere](fabrics=wool), no more than [£20](list_px at_most)
    offer> {other}what else
    propose> {no}I'll drop it in

    open> {start:pickup}collection
    ask:item_svc> {fill}[reproofing](item_svc=Coat Reproof), [3](pieces) coats
    ask:fetch_on> {start:complaint}oh and first, last lot [still had the gravy mark](issue=stain), i want it [done again](remedy=redo)
    ask:docket> {fill}[d 7093](docket), [Neil Garrity](name)
    ask:details> {fill}[right lapel, size of a 50p](details)
    confirm> {yes}aye
    done> {resume}now the coats
    ask:fetch_on> {fill}[12th](fetch_on), back [19th](back_on)
    ask:fetch_at> {recap}what did i say so far
    ask:fetch_at> {fill}[quarter to nine](fetch_at)

    open> {change_mine}im not in at 8 tomorrow, can the driver come at [11](fetch_at)

    open> {start:close_account}We're relocating to Denver, so please terminate [A3370](acct_no) effective [May 31](final_day).
    ask:hangers_back> {yes}Sure, there must be 200 of them
    confirm> {no}Wrong number. {fill}[A3307](acct_no), not [A3370](acct_no not).
    confirm> {yes}Correct
    done> {off}Know a good cleaner near 17th and Pearl?

    open> {start:account}apply for account. [boxed](finish), [with starch](starch), [10](shirts) shirts, from [jan 6](begins)
    ask:name> {policy}do u invoice monthly
    ask:name> {stop}weekly billing is no good to me. abort

    open> {list}price list?
    list> {ask}does the [fourth](@position) get [sent away](done_at=factory request)
    offer> {find}I'd prefer one done [in house](done_at=in store) within [24 hours](tat_h at_most)

    open> {start:pickup}need [4](pieces) [duvets](item_svc=Duvet Wash) fetching [sunday](fetch_on) [2pm](fetch_at) from [Seaview B&B](address)
    ask:back_on> {chat}got 6 guests arriving and Lorraine's off sick
    ask:back_on> {fill}[next day](back_on)
    ask:phone> {fill}[01632 960905](phone)
    confirm> {fill}[3](fetch_at) not [2](fetch_at not) for the time
    confirm> {chat}phone's ringing again, that'll be room 5
    confirm> {yes}sorry yes all fine
    done> {cancel_mine}oh lord the guests just cancelled. cancel the pickup

    open> {start:close_account}cancel subscription
    ask:acct_no> {stop}cba finding it, later

    open> {start:account}Sign [Hugo Marchetti](name) up from the [3rd](begins): [6](shirts) shirts, [6](trousers) trousers
    ask:finish> {fill}[hugo.m@example.org](email) for the invoices
    ask:finish> {fill}[Surprise me](@asked dontcare)
    ask:starch> {no}Never, it brings him out in a rash
    confirm> {fill}[Two fewer](trousers) trousers
    confirm> {off}Also book him a haircut with Enzo at 5
    confirm> {yes}Yes that's fine

    open> {start:complaint}theres [a brown blotch](issue=stain) on my dress that wasnt there before
    ask:docket> {chat}and the christening is at 11 on sunday!!
    ask:docket> {fill}[D9145](docket) under [Fiona Laing](name)
    ask:details> {fill}[iron shaped, on the back near the zip](details)
    ask:remedy> {fill}[have another go at it](remedy=redo)
    confirm> {yes}yes and quickly

    open> {start:pickup}fetch [9](pieces) at [9](fetch_at) on the [9th](fetch_on)
    ask:item_svc> {fill}[just pressing](item_svc=Press Only), return on the [11th](back_on)
    ask:address> {policy}do you come out as far as Thornby
    ask:address> {stop}thats that then, no booking
