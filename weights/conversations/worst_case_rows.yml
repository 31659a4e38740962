# Sellers of one-off things, whose customers name a row or hint at one: an antiques barn, a boat broker,
# a print room, a piano restorer, a horse dealer and a used motorbike shop.
antiques_barn:
  tables:
    pieces:
      noun: piece
      columns:
        piece: [Ludlow Coffer, Harcourt Bureau, Parson's Table, Bristol Longcase, Dowager Mirror, Captain's Chest, Fenwick Carver, Tenby Dresser, Pemberton Tallboy, Little Davenport]
        cat: [table, chair, desk, clock, mirror, storage]
        per: [Jacobean, Georgian, Victorian, Edwardian, Art Deco]
        timber: [oak, mahogany, walnut, pine, rosewood]
        goes_with: {several: [cottage, townhouse, modern, industrial]}
        w_cm: 35..240 {} cm
        tkt_gbp: 120..9500 £{}
        dep_gbp: 25..950 £{}
        lead_wks: 1..10 {} weeks
        prov: yes/no
        cat_note: text
  forms:
    hold:
      about: put a piece on hold
      slots: {piece: pieces, until: date, name: name, phone: phone}
    valuation:
      about: book a valuation
      slots: {object: text, day: date, home_visit: yes/no, name: name}
  meanings: |
    cat=table: something to dine at; gateleg; refectory; drop-leaf
    cat=chair: seat; something to sit on; wingback
    cat=desk: escritoire; somewhere to write; secretaire
    cat=clock: timepiece; grandfather; something that chimes
    cat=mirror: looking glass; overmantel; pier glass
    cat=storage: cupboard; blanket box; chest of drawers; armoire
    cat=?: rug; chandelier; bedstead; vase
    per=Jacobean: James the First; early 1600s; early Stuart
    per=Georgian: 18th century; George III; Chippendale's day
    per=Victorian: 1870s; Dickens era; late nineteenth century
    per=Edwardian: Edward VII; about 1905; just before the Great War
    per=Art Deco: jazz age; 1930s; Gatsby style
    per=?: medieval; 1970s; Roman
    timber=pine: deal; softwood
    timber=?: teak; elm; yew
    goes_with=cottage: rustic home; beams and an inglenook; thatched place
    goes_with=townhouse: smart city terrace; brownstone
    goes_with=modern: new build; contemporary; minimalist
    goes_with=industrial: warehouse conversion; bare brick and steel
    goes_with: what decor it works in; sort of home it belongs in
    w_cm: how wide; side to side; breadth
    tkt_gbp: asking price; cost; what's on the label
    dep_gbp: money down; up front; holding payment
    lead_wks: the wait; how soon; turnaround
    prov: documented history; paper trail; known past owners
  conversations: |
    open> {greet}Good morning. {describe}I rather like the look of the [Harcourt Bureau](piece).
    offer> {ask}[Wood](timber request)?
    offer> {ask}[How old](per request), [how wide](w_cm request) and [how much](tkt_gbp request)?
    offer> {similar}Have you another like it, only [narrower](w_cm less)?
    offer> {describe}And what about the [Little Davenport](piece)?
    offer> {start:hold}Would you put that by for me until [Friday](until)?
    ask:name> {fill}[Mrs Rosalind Achebe](name)
    ask:phone> {fill}[01632 960418](phone)
    confirm> {yes}Quite right.
    done> {off}Can you recommend a good chimney sweep?

    open> {find}i was in last sunday and there was a thing with [a ship that rocks back and forth on the dial](@text), which one was that
    offer> {chat}thats the fella. {ask}[wait](lead_wks request)?
    offer> {ask}[up front](dep_gbp request)?
    offer> {off}do you know a decent man with a van round hereford
    offer> {policy}ok do you deliver yourselves

    open> {find}We've just moved and have an alcove of [95cm](w_cm at_most) to fill
    ask:cat> {off}also looking for a reliable plasterer, got any?
    ask:cat> {find}sorry, yes. [some sort of cupboard](cat=storage)
    offer> {reject}Not that one, {other}a different wood, [pine](timber) maybe
    offer> {ask}[what sort of room would it look right in](goes_with request)
    offer> {ask}[paperwork](prov request)?
    offer> {pick}I think that's the one

    open> {describe}been eyeing the [tenby dresser](piece) for months
    offer> {ask}[damage](tkt_gbp request)? {chat}go on, im sitting down
    offer> {similar}ouch. anything along the same lines for under [900](tkt_gbp below)
    nomatch> {ask}what do your [pine](timber) bits go from and to, [price wise](tkt_gbp range)
    list> {count}and how many of them are [victorian](per)

    open> {ask}What's the [usual price](tkt_gbp average) of your [Georgian](per) things?
    open> {count}How many [timepieces](cat=clock) have you in at present?
    offer> {describe}I was looking at the [Bristol Longcase](piece) actually
    offer> {ask}[When could I have it](lead_wks request) and [what would I need to put down](dep_gbp request)?
    offer> {ask}[Keeps time](@text request)?
    offer> {start:hold}Reserve it please, name of [Oyelaran](name)
    ask:until> {fill}[the 19th](until)

    open> {find}Saw one on your instagram with [initials and a date carved in the lid](@text). can't find the post now. what was it called?
    offer> {ask}[era](per request) + [size across](w_cm request) pls
    offer> {similar}got a second one like that? {chat}my sister will want one the minute she sees it
    offer> {describe}ooh the [captains chest](piece=Captain's Chest) looks nice too
    list> {compare}[coffer](piece=Ludlow Coffer) vs [captains](piece=Captain's Chest), which [comes sooner](lead_wks lowest)

    open> {find}My aunt left me [£2,000](tkt_gbp at_most) and I want to put it into something lasting
    list> {describe}The [second](@position) has caught my eye
    offer> {reject}No, not that. {other}Another kind of thing altogether, a [looking glass](cat=mirror) perhaps.
    offer> {ask}[Original glass](@text request)?
    offer> {off}Could you suggest a good probate solicitor, nothing too expensive?
    offer> {ask}Would it sit well in a [new build](goes_with=modern request)?
    offer> {unsure}Let me think a moment

    open> {mine}I put a table on hold last week, [which one](piece request) was it? ref [HB-2207](@reference)
    open> {find}and there was another I walked past, it had [a ring burnt into the top from a candlestick](@text), do you know the one
    offer> {change_mine}can you keep my hold going till [the 30th](until)

    open> {start:valuation}Can someone value [my gran's barometer](object)
    ask:day> {fill}[next tues](day)
    ask:home_visit> {no}no ill bring it in
    ask:name> {fill}[Kit Marlowe-Singh](name)
    confirm> {fill}make that [wednesday](day)
    confirm> {yes}yep

    open> {find}I need a [dining table](cat=table) in the house within [3 weeks](lead_wks at_most), {chat}in-laws are descending
    offer> {reject}not that one {other}something from a different period, [deco](per=Art Deco)
    nomatch> {ask}which [periods](per options) have you got then
    list> {find}what about [edwardian](per)
    offer> {describe}what about the [parsons table](piece=Parson's Table)
    offer> {ask}[cost](tkt_gbp request), [deposit](dep_gbp request), [timescale](lead_wks request)
    propose> {no}not yet thanks

    open> {similar}I missed out on the [Fenwick Carver](piece) last time, is there anything in that vein?
    offer> {ask}[made of](timber request)?
    offer> {ask}[woodworm](@text request)?
    offer> {off}find me a good upholsterer near Leominster
    offer> {other}what else

    open> {describe}My wife has taken a shine to your [Dowager Mirror](piece)
    offer> {ask}Do you [know who owned it](prov request), and [what's it framed in](timber request)?
    offer> {ask}[Decor](goes_with request)?
    offer> {policy}Is there any movement on price for cash?
    offer> {start:hold}All right, stick a reserved ticket on it till [Saturday](until)
    ask:name> {stop}Hang on, she's changed her mind. Forget it.

    open> {ask}[narrowest to widest](w_cm range) on the [desks](cat=desk)?
    open> {ask}[avg wait](lead_wks average) on [walnut](timber) stuff
    open> {count}how many pieces under [500 quid](tkt_gbp below)
    list> {list}show me the lot
    list> {describe}quite fancy the [last](@position) one

    open> {chat}I'm a set dresser. {find}Production gives me [£150](dep_gbp at_most) tops to put down on any one item
    ask:per> {find}[Dickens sort of time](per=Victorian)
    offer> {reject}Nope. {other}Different category, give me [seating](cat=chair)
    offer> {off}any good wig makers you can recommend
    offer> {why_this}why that one

    open> {find}Which was the one in your window at Christmas with the [secret drawer behind the pigeonholes](@text)?
    offer> {ask}[Age](per request)? [Price](tkt_gbp request)?
    offer> {similar}I'd want its twin in [mahogany](timber), really
    nomatch> {describe}Hmm. I keep coming back to the [Pemberton](piece=Pemberton Tallboy).
    offer> {ask}[Comes apart for stairs](@text request)?
    offer> {thank}Thanks, most helpful.

    open> {find}we have a [thatched place](goes_with=cottage) and the wall is only [1.2m](w_cm at_most)
    list> {off}whos a good thatcher round here
    list> {describe}im drawn to the [ludlow](piece=Ludlow Coffer)
    offer> {ask}[how soon](lead_wks request)
    offer> {start:hold}hold the [ludlow](piece=Ludlow Coffer) for me
    ask:until> {policy}whats the longest youll hold something

    open> {ask}Your [oak](timber) pieces, what's the [least and most you'd want down](dep_gbp range)?
    open> {count}Number of [Jacobean](per) items [with a paper trail](prov)?
    offer> {reject}I don't care for it. {other}Show me a different sort, [something to write at](cat=desk).
    offer> {bye}I'll call in. Goodbye.

    open> {find}a friend sent me a photo of something of yours with [lion paw feet and a green leather top](@text), trying to work out which it is
    offer> {ask}[width](w_cm request)
    offer> {off}I'm after a French polisher as well, who's best
    offer> {human}can i talk to the dealer

    open> {cancel_mine}Please release the [bureau](piece=Harcourt Bureau) I had on hold, we've bought elsewhere
    open> {describe}Interested in the [Fenwick](piece=Fenwick Carver).
    offer> {similar}Any more of that ilk? {chat}I'd need 4 eventually.

    open> {find}Your advert in the parish magazine showed one with [a Cromwellian soldier's name scratched underneath](@text). Which is it?
    offer> {ask}[Earliest you could part with it](lead_wks request)?
    offer> {ask}[Style of house](goes_with request)?
    offer> {reject}Not for us. {other}What have you in another timber, say [rosewood](timber)?
    offer> {off}Can you recommend a good damp specialist?
    offer> {ask}And your [chairs](cat=chair), what are they [from and to in price](tkt_gbp range)?

    open> {describe}just browsing, the [coffer](piece=Ludlow Coffer) is gorgeous
    offer> {ask}[to reserve, how much](dep_gbp request)?
    offer> {similar}anything similar thats [ready sooner](lead_wks less)
    offer> {find}its our anniversary in [2 wks](lead_wks at_most) see
    offer> {off}know a nice hotel in the lakes
    offer> {start:hold}go on then, keep it for me

    open> {start:valuation}I'd like an appraisal on [a pair of silver candlesticks](object)
    ask:day> {policy}Is there a charge for that?
    ask:day> {fill}[June 4th](day), and [could he come to the house](home_visit)
    ask:name> {fill}[Walter Brandt](name)
    confirm> {yes}Fine.
    done> {describe}While I have you, I noticed the [Tenby Dresser](piece).
    offer> {ask}[Date](per request), [wood](timber request), [ownership history](prov request)?

estuary_boat_brokers:
  tables:
    boats:
      noun: boat
      columns:
        vessel: [Morning Star, Second Wind, Puffin, Lady Maud, Sea Biscuit II, Halcyon, Kittiwake, Spindrift, Jolly Tar, Osprey of Mylor]
        typ: [sailing yacht, motor cruiser, narrowboat, RIB, fishing boat]
        hull: [GRP, steel, wood, aluminium]
        suits: {several: [beginners, families, liveaboards, racers, solo sailors]}
        lying: [Falmouth, Poole, Ipswich, Chester]
        loa_ft: 14..62 {} ft
        drft_m: 0.3..2.2 {} m
        bths: 0..8
        ask_gbp: 3500..145000 £{}
        dep_gbp: 350..14500 £{}
        trlr: yes/no
        particulars: text
  forms:
    viewing:
      about: arrange to view a boat
      slots: {vessel: boats, day: date, at: time, name: name, phone: phone}
    bid:
      about: make an offer on a boat
      slots: {vessel: boats, amount: money, name: name, email: email}
  meanings: |
    typ=sailing yacht: sloop; ketch; sailboat; something with a mast
    typ=motor cruiser: cabin cruiser; gin palace; flybridge
    typ=narrowboat: canal boat; one for the cut; trad stern
    typ=RIB: rigid inflatable; Zodiac; one with tubes
    typ=fishing boat: angling boat; crabber; little trawler
    typ=?: jet ski; hovercraft; kayak
    hull=GRP: fibreglass; plastic; glass fibre
    hull=wood: clinker built; larch on oak; timber
    hull=aluminium: alloy; ali
    hull=steel: welded plate; Corten
    hull=?: ferrocement; carbon
    suits=beginners: first boat; novices; never sailed before
    suits=families: with the kids; parents and children
    suits=liveaboards: floating home; full time living; residential
    suits=racers: regattas; round the cans; competitive crews
    suits=solo sailors: single-handed; on my own; no crew
    suits: who she's for; kind of owner
    lying=Falmouth: Cornwall; Carrick Roads
    lying=Poole: Dorset; near Bournemouth
    lying=Ipswich: Suffolk; the Orwell
    lying=Chester: Cheshire; the north west
    lying=?: Oban; Cardiff
    lying: where she's kept; whereabouts
    loa_ft: length; bow to stern
    drft_m: what she draws; depth of keel
    bths: sleeps; bunks; beds
    ask_gbp: price; what the owner wants
    dep_gbp: down payment; to secure her
    trlr: comes with a trailer; road trailer included
  conversations: |
    open> {describe}Looking at [Kittiwake](vessel)
    offer> {ask}[Length](loa_ft request)?
    offer> {ask}[Draws](drft_m request)?
    offer> {ask}[Where is she](lying request), [what's she built of](hull request), [how many does she sleep](bths request)
    offer> {similar}Anything else like her nearer [Dorset](lying=Poole)?
    offer> {start:viewing}I'd like to come and see her [Saturday](day)
    ask:at> {fill}[11](at) if the tide allows
    ask:name> {fill}[Gareth Penhallow](name), [07700 900342](phone)
    confirm> {yes}Aye

    open> {find}walked round your yard at easter and saw one with [tan sails and a brass bell](@text), any idea which she was
    offer> {ask}yes her! [who's she good for](suits request)
    offer> {off}can you recommend a good sailing instructor
    offer> {ask}[money](ask_gbp request)?
    offer> {describe}what about [puffin](vessel)
    offer> {ask}[trailer](trlr request)?

    open> {find}There are [five of us](bths fits) and we want to spend August afloat
    ask:typ> {find}[Something with a mast](typ=sailing yacht)
    offer> {reject}Not her. {other}A different type, a [cabin cruiser](typ=motor cruiser), {chat}my husband's just admitted he can't sail
    offer> {ask}[Price](ask_gbp request) and [how much to secure](dep_gbp request)?
    offer> {off}I'm looking for a good dog sitter for August too
    offer> {policy}Do you arrange finance?

    open> {ask}what do your [narrowboats](typ=narrowboat) go from and to, [price wise](ask_gbp range)
    open> {ask}and the [typical length](loa_ft average) of the [steel](hull) ones
    list> {describe}i like the sound of [lady maud](vessel)
    offer> {ask}could i [live on her](suits=liveaboards request)
    offer> {ask}[stove](@text request)?
    offer> {start:bid}id like to offer [38k](amount)
    ask:name> {fill}[bex tolliver](name)
    ask:email> {fill}[bex.t@example.com](email)
    confirm> {no}wait no
    change> {fill}the figure, [36,500](amount)

    open> {find}My mooring only takes [26 feet](loa_ft at_most)
    list> {find}and at low water I've got [a metre](drft_m at_most) at best
    list> {describe}[Spindrift](vessel) looks promising
    offer> {ask}[Construction](hull request)?
    offer> {reject}No, rule that one out. {other}Different hull, I want [timber](hull=wood).
    nomatch> {off}Know any good shipwrights?
    nomatch> {find}OK drop the [depth](drft_m forget) limit

    open> {similar}I used to own a sister ship to [Halcyon](vessel), got anything comparable but [longer](loa_ft more)?
    offer> {ask}[bunks](bths request)?
    offer> {describe}Mind you I've had my eye on [Osprey](vessel=Osprey of Mylor) since the spring
    offer> {compare}Put her next to [Halcyon](vessel) for me
    list> {pick}[Osprey](vessel=Osprey of Mylor) it is
    propose> {yes}Please

    open> {find}There was an ad of yours in a magazine at the dentist, the boat had [crossed the Atlantic twice](@text). Which one's that?
    offer> {ask}[Location](lying request)?
    offer> {ask}OK [single handed](suits=solo sailors request)?
    offer> {off}Who would you recommend for a crown, come to think of it? Mine was useless
    offer> {ask}[Engine hours](@text request)?

    open> {count}how many [ribs](typ=RIB) you got
    list> {count}how many of those [with a trailer](trlr)
    offer> {ask}[size](loa_ft request) n [cost](ask_gbp request)
    offer> {reject}nah not that {other}diff kind of boat, one for [angling](typ=fishing boat)
    offer> {describe}[jolly tar](vessel) looks a laugh
    offer> {start:viewing}can i come look at it [tmrw](day)
    ask:at> {fill}[4pm](at)

    open> {mine}[Which boat](vessel request) did I book to see on [Thursday](day)?
    open> {change_mine}Could we push it to [2.30](at)
    done> {find}Also, last visit I noticed one with [a dolphin painted on the transom](@text), what's her name?
    offer> {thank}Cheers

    open> {find}Just retired with a lump sum of [£45,000](ask_gbp at_most) and [have never had a boat](suits=beginners)
    ask:lying> {off}Can you point me to a good pensions adviser first
    ask:lying> {find}Fair enough. [Suffolk](lying=Ipswich).
    offer> {describe}I was rather taken with [Morning Star](vessel) on your website
    offer> {ask}[What kind of boat is she](typ request), and [what sort of owner is she meant for](suits request)?
    offer> {similar}Find me one much the same but [less dear](ask_gbp less)
    offer> {recap}What have I told you so far?

    open> {ask}[Cheapest to priciest](ask_gbp range) for the boats in [Cornwall](lying=Falmouth)?
    open> {ask}On your [sailboats](typ=sailing yacht) what's the [average down payment](dep_gbp average)
    open> {count}How many are set up for [regattas](suits=racers)
    list> {describe}How about [Second Wind](vessel)?
    offer> {ask}[keel depth](drft_m request), [overall length](loa_ft request), [asking](ask_gbp request)
    offer> {start:bid}Put in a bid on [Second Wind](vessel) for me
    ask:amount> {policy}Are offers binding before a survey?
    ask:amount> {fill}[£21,000](amount)

    open> {describe}my lad wont shut up about [spindrift](vessel)
    offer> {ask}[sleeps](bths request)?
    offer> {ask}[loo](@text request)?
    offer> {find}we need beds for [4](bths fits) really
    offer> {off}need a good tow bar fitter, any suggestions
    offer> {other}any others

    open> {find}Trying to track down a boat I saw on your YouTube, the guy said she'd [been at Dunkirk](@text)
    offer> {ask}[Material](hull request) and [whereabouts](lying request)?
    offer> {similar}Do you have others of her sort?
    nomatch> {policy}Can you email me when new listings come in?

    open> {find}I can only put [1500](dep_gbp at_most) down this month
    offer> {reject}Not this one thanks, {other}another sort, a [canal boat](typ=narrowboat)
    nomatch> {ask}what's the [spread of deposits](dep_gbp range) on [canal boats](typ=narrowboat) then
    list> {off}recommend me a cheap storage unit in Chester
    list> {restart}ok start over

    open> {greet}Ahoy {describe}we're quite keen on [Puffin](vessel)
    offer> {ask}[Down payment](dep_gbp request)?
    offer> {ask}[For whom](suits request)?
    offer> {similar}A [Puffin](vessel) with [more beds](bths more) would be perfect
    offer> {start:viewing}Book us in to see that one
    ask:day> {fill}[3 May](day), [mid-day](at)
    ask:name> {why}what do you need that for

    open> {cancel_mine}Withdraw my offer please, [OF-771](@reference)
    done> {find}do you ever get [jet skis](typ=?)
    nomatch> {list}just list the [fibreglass](hull=GRP) boats
    list> {describe}tempted by the [third](@position)
    offer> {reject}ugh no. {other}something in another material, [alloy](hull=aluminium)
    offer> {bye}right im off, ta

    open> {find}We passed one of yours on the river with [a stained glass hatch and herbs on the roof](@text), is she on your books?
    offer> {ask}[Kept where](lying request)?
    offer> {ask}[Beds](bths request), [bow to stern](loa_ft request), [what the owner wants](ask_gbp request)?
    offer> {reject}Not that one after all. {other}One in a different place, [Poole](lying).
    offer> {off}Can you recommend a good estate agent? We'd be selling up
    offer> {why_this}How come you chose her?

    open> {describe}been mooning over [halcyon](vessel) all winter
    offer> {ask}[osmosis](@text request)?
    offer> {ask}[plastic](hull=GRP request)?
    offer> {find}my bonus came to [18k](ask_gbp at_most) after tax
    offer> {similar}a near copy of her would do, just [shallower](drft_m less)
    offer> {start:bid}offer them [17,250](amount)
    ask:name> {fill}[Ravi Menon](name)

    open> {help}what can i ask you
    open> {ask}[how many do they sleep, least to most](bths range), the [motor cruisers](typ=motor cruiser)
    open> {count}and how many at [Ipswich](lying)
    list> {off}any good taxi firms from ipswich station
    list> {describe}whats the deal with [sea biscuit](vessel=Sea Biscuit II)
    offer> {ask}[good with kids aboard](suits=families request)?

lantern_print_room:
  tables:
    prints:
      noun: print
      columns:
        title: [Low Tide, Hare at Dusk, Blue Interior, Night Ferry, Three Pears, Pylons, The Swimmer, Red Thread, Winter Orchard, Market Day]
        artist: [Ines Varga, Tom Okoro, Mei Harland, Pavel Dunn]
        tech: [etching, linocut, screenprint, lithograph, giclee]
        subj: [landscape, seascape, wildlife, figure, still life, abstract]
        goes_with: {several: [bedroom, kitchen, nursery, office, lounge]}
        ed_sz: 5..250
        w_cm: 15..140 {} cm
        px_gbp: 45..2400 £{}
        lead_wks: 1..8 {} weeks
        sgnd: yes/no
        blurb: text
  forms:
    order:
      about: order a print
      slots: {title: prints, frame: [unframed, black, oak, white], name: name, email: email}
  meanings: |
    tech=etching: intaglio; copper plate; acid bitten; aquatint
    tech=linocut: lino; relief print; block printed
    tech=screenprint: silkscreen; serigraph; pulled through mesh
    tech=lithograph: litho; drawn on stone
    tech=giclee: inkjet; digital pigment print; archival digital
    tech=?: oil painting; watercolour; cyanotype
    tech: process; how it was made; medium
    subj=landscape: hills and fields; countryside; rural view
    subj=seascape: waves; coastal; the ocean
    subj=wildlife: animals; birds; creatures
    subj=figure: people; nude; the human body
    subj=still life: fruit in a bowl; jugs and bottles; objects on a table
    subj=abstract: shapes and colours; non-representational; geometric
    subj=?: maps; film posters; cartoons
    subj: what it shows; theme
    goes_with=bedroom: over the bed; where we sleep
    goes_with=kitchen: by the cooker; above the breakfast bar
    goes_with=nursery: baby's room; over the cot
    goes_with=office: study; behind my desk; workplace
    goes_with=lounge: sitting room; above the sofa; living room
    goes_with: where to hang it; which room
    ed_sz: how many were made; print run; copies
    w_cm: width; how big across
    px_gbp: price; cost
    lead_wks: wait; delivery time; how long till it comes
    sgnd: autographed; signature; signed in pencil
  conversations: |
    open> {describe}i love the look of [night ferry](title)
    offer> {ask}[who by](artist request)
    offer> {ask}[process](tech request)?
    offer> {ask}[how many were made](ed_sz request) and is it [autographed](sgnd request)
    offer> {similar}more like that pls
    offer> {start:order}ok i want to buy [night ferry](title)
    ask:frame> {fill}[black](frame)
    ask:name> {fill}[anouk de wit](name) [anouk@example.com](email)
    confirm> {yes}yes

    open> {find}I saw a picture at your stand at the art fair, it had [a woman in a yellow cap on a diving board](@text). Which was that?
    offer> {ask}[Size](w_cm request), [price](px_gbp request), [delivery time](lead_wks request)?
    offer> {off}Can you recommend a good painter and decorator?
    offer> {ask}[Which room](goes_with request)?
    offer> {pick}Yes, that's my picture.
    propose> {unsure}One sec, measuring

    open> {find}The gap over our fireplace is [80 cm](w_cm at_most)
    ask:subj> {find}[hills, fields, that kind of thing](subj=landscape)
    offer> {reject}Not that one. {other}A different technique, [lino](tech=linocut) if you have it
    offer> {describe}What about [Winter Orchard](title)?
    offer> {find}What about something by [Okoro](artist=Tom Okoro)?
    offer> {ask}[Wait](lead_wks request)?

    open> {ask}What do your [etchings](tech=etching) go from and to, [price wise](px_gbp range)?
    open> {ask}And what does a [Varga](artist=Ines Varga) [fetch on average](px_gbp average)?
    open> {count}How many [Harlands](artist=Mei Harland) do you hold?
    list> {describe}I've long admired [Blue Interior](title).
    offer> {ask}[Run](ed_sz request)?
    offer> {similar}Is there a companion to it, in a [smaller edition](ed_sz less)?
    offer> {policy}Do you supply certificates of authenticity?

    open> {find}baby's due in [5 weeks](lead_wks at_most) and the wall [over the cot](goes_with=nursery) is bare
    list> {describe}aww [hare at dusk](title) looks sweet
    offer> {off}know any good doulas in bristol
    offer> {ask}[cost](px_gbp request)
    offer> {start:order}i'll order it, in the [white](frame) frame
    ask:name> {fill}[Priya Lomax](name)
    ask:email> {fill}[plomax@example.org](email)
    confirm> {fill}actually [no frame](frame=unframed)
    confirm> {yes}perfect

    open> {find}my neighbour has one of yours in her hall, [tiny dog stealing a sausage in the corner](@text), whats it called
    offer> {ask}[medium](tech request) and [maker](artist request)?
    offer> {similar}cant have the same as her obviously. something close to it?
    offer> {reject}not that {other}different subject, [the sea](subj=seascape)
    offer> {ask}[signature](sgnd request)?

    open> {mine}I ordered a print a fortnight ago and can't remember [which frame](frame request) I chose
    open> {mine}it's [LP-4410](@reference)
    done> {change_mine}can it be [oak](frame) instead
    done> {find}There was one in the leaflet you sent with [gold leaf on the moon](@text), which is that?

    open> {find}We did a whip-round for a colleague and got [£185](px_gbp at_most)
    ask:subj> {off}Also need a good florist that delivers same day
    ask:subj> {find}[No idea, anything](@asked dontcare)
    list> {describe}The [first](@position) one appeals
    offer> {reject}Hmm no, too gloomy. {other}Another style, [just shapes and colours](subj=abstract).
    offer> {ask}Would it work in a [study](goes_with=office request)?
    offer> {policy}Do you gift wrap

    open> {describe}Been circling [Pylons](title) for a while now
    offer> {ask}[how wide](w_cm request) / [how soon](lead_wks request) / [how much](px_gbp request)
    offer> {ask}[Paper](@text request)?
    offer> {similar}Same feel as [Pylons](title) but [wider](w_cm more)?
    nomatch> {ask}ok what [widths](w_cm range) do the [silkscreens](tech=screenprint) span
    list> {thank}ta

    open> {count}how many [signed](sgnd) ones under [£200](px_gbp below)
    list> {list}go on, all of them
    list> {describe}ooh, [three pears](title)
    offer> {ask}[hang where](goes_with request)?
    offer> {off}looking for a good kitchen fitter, mid price, south london
    offer> {compare}that or [market day](title), which is [cheaper](px_gbp lowest)

    open> {find}I only collect editions of [30](ed_sz at_most) or fewer
    offer> {reject}Not that. {other}Someone else's work, [Dunn](artist=Pavel Dunn) for preference.
    offer> {ask}[Subject](subj request)?
    offer> {describe}I'm curious about [Red Thread](title) as well
    offer> {ask}[Typical print run](ed_sz average) for your [lithos](tech=lithograph)?
    offer> {start:order}Send me [Red Thread](title), [as a loose sheet](frame=unframed)
    ask:name> {stop}On second thoughts cancel, I'll come in

    open> {similar}I've already got [Low Tide](title) and want another in the same spirit
    offer> {why_this}what makes that similar
    offer> {describe}hm, [the swimmer](title) is calling to me
    offer> {ask}[how's it printed](tech request), and [when would it arrive](lead_wks request)
    offer> {off}can u suggest a handyman to put up shelves
    offer> {bye}k bye

    open> {find}Something of yours was in the Sunday paper. All I recall is [lit portholes reflected in black water](@text).
    offer> {chat}That's it! I cut it out and then lost the cutting.
    offer> {ask}[Dear](px_gbp request)?
    offer> {find}My pension stretches to about [£120](px_gbp around)
    nomatch> {ask}What's the [lowest and highest you charge](px_gbp range) for the [inkjet](tech=giclee) ones?
    list> {human}Is there a person I could ring?

    open> {greet}hey {find}we open our dental practice in [2 weeks](lead_wks at_most) and need something [calming](@text)
    list> {off}who's a good sign writer
    list> {describe}liking [number 2](@position)
    offer> {reject}not it, {other}try another theme, [animals](subj=wildlife)
    offer> {ask}[copies](ed_sz request)?
    offer> {policy}can you invoice a business

    open> {ask}which [artists](artist options) do you represent
    list> {count}how many [coastal](subj=seascape) ones are there
    list> {describe}My partner keeps mentioning [Low Tide](title)
    offer> {ask}[Artist](artist request), [what it's of](subj request), [width](w_cm request)
    offer> {start:order}Great, put an order through
    ask:frame> {repeat}what were the choices again
    ask:frame> {fill}the [natural wood](frame=oak) one

    open> {find}do you do [oil paintings](tech=?)
    nomatch> {off}ok can you find me a good portrait photographer
    nomatch> {find}fine. i once saw one here that was [printed on an old railway timetable](@text), still got it?
    offer> {cancel_mine}and scrap my earlier order please

    open> {find}There's one hanging in my doctor's waiting room with your label on, [a wasp on a piece of fruit](@text). Which would that be?
    offer> {ask}[Whose](artist request)?
    offer> {ask}[Turnaround](lead_wks request)?
    offer> {reject}No, I'll leave that one. {other}A different type of print, an [aquatint](tech=etching).
    offer> {off}Do you know a good electrician for picture lights?
    offer> {ask}What's your [price spread](px_gbp range) on [nudes](subj=figure)?

    open> {describe}kinda obsessed with [blue interior](title) ngl
    offer> {ask}[$$](px_gbp request)?
    offer> {ask}[fades](@text request)?
    offer> {find}got [75 quid](px_gbp at_most) of birthday money
    offer> {similar}same vibe but [smaller](w_cm less)?
    offer> {start:order}yep ring it up

    open> {find}The chimney breast is [110cm](w_cm at_most) across and it's the [sitting room](goes_with=lounge)
    ask:tech> {off}Recommend me a good curtain maker
    ask:tech> {find}[Drawn on stone](tech=lithograph), if possible
    list> {describe}[Market Day](title) is the one I'm looking at
    offer> {ask}[Where would it look best](goes_with request), and [how many exist](ed_sz request)?
    offer> {count}How many [still lifes](subj=still life) have you altogether?
    list> {policy}What's the returns window?

marlow_piano_works:
  tables:
    pianos:
      noun: piano
      columns:
        instr: [Bechstein 9, Knight K10, Yamaha U3, Bluthner 4a, Kawai CA79, Broadwood Cottage, Steinway O, Welmar A2, Petrof 118, Chappell Mignon]
        fmt: [upright, baby grand, full grand, digital]
        case_fin: [black gloss, white, mahogany, walnut]
        voice: [bright, mellow, balanced]
        suits: {several: [beginners, advanced players, schools, studios, churches]}
        yr: 1890..2022
        w_cm: 130..160 {} cm
        px_gbp: 700..58000 £{}
        dep_gbp: 100..5000 £{}
        lead_wks: 1..16 {} weeks
        sil_sys: yes/no
        tech_notes: text
  forms:
    audition:
      about: book a time to play a piano
      slots: {instr: pianos, day: date, at: time, name: name, phone: phone}
  meanings: |
    fmt=upright: vertical; against the wall; pub style; console
    fmt=baby grand: small grand; five foot grand; petite grand
    fmt=full grand: concert grand; nine footer; the big recital kind
    fmt=digital: electric; plug-in; electronic
    fmt=?: harpsichord; organ; pianola
    case_fin=black gloss: polished ebony; shiny black; jet lacquer
    case_fin=white: ivory coloured; snow; like Lennon's
    case_fin=mahogany: reddish wood; deep red-brown timber
    case_fin=walnut: burr; nutty brown figured veneer
    case_fin=?: pink; clear acrylic; oak
    case_fin: colour; cabinet; outside
    voice=bright: sparkling; crisp; brilliant; zingy
    voice=mellow: warm; soft and round; dark toned
    voice=balanced: even; neutral; middle of the road
    voice: sound; tone; timbre
    suits=beginners: just starting; grade 1; first lessons
    suits=advanced players: diploma level; grade 8 and up; serious pianist
    suits=schools: classroom; assembly hall
    suits=studios: recording; session work
    suits=churches: chapel; hymns on Sunday; worship
    suits: who it's for; level of player
    yr: age; when built; vintage
    w_cm: width; wall space
    px_gbp: price; cost
    dep_gbp: down payment; to secure it
    lead_wks: wait; ready when; time in the workshop
    sil_sys: headphones; silent mode; play without waking anyone
  conversations: |
    open> {describe}I've been eyeing up the [Bechstein](instr=Bechstein 9)
    offer> {ask}[Age](yr request)?
    offer> {ask}[Sound](voice request)?
    offer> {ask}[What's it cost](px_gbp request), [how much now](dep_gbp request) and [when's it ready](lead_wks request)?
    offer> {similar}Is there something like it but [newer](yr more)?
    offer> {start:audition}May I come and play the [Bechstein](instr=Bechstein 9) on [Thursday](day)?
    ask:at> {fill}[Quarter past two](at)
    ask:name> {fill}[Helen Szabo](name)
    ask:phone> {fill}[020 7946 0733](phone)
    confirm> {yes}That's correct

    open> {find}I played one in your showroom in June that had [brass candle holders on the front](@text) and I never got its name
    offer> {ask}[who would it be right for](suits request)
    offer> {off}can you recommend a good babysitter
    offer> {ask}[colour](case_fin request)?
    offer> {reject}actually no not that {other}a different kind, an [electric](fmt=digital) one
    offer> {ask}[headphones](sil_sys request)?

    open> {chat}Daughter is 7. {find}She's [just starting lessons](suits=beginners) and we've set aside [£1,500](px_gbp at_most)
    ask:fmt> {find}the [normal against-the-wall](fmt=upright) sort
    list> {describe}We like the look of the [Welmar](instr=Welmar A2)
    offer> {ask}[Wall space](w_cm request)?
    offer> {find}We have [148cm](w_cm at_most) between the door and the radiator
    offer> {off}Know a good plumber who could move a radiator?
    offer> {policy}Is the first tuning included?

    open> {ask}what do your [baby grands](fmt=baby grand) go from and to, [money wise](px_gbp range)
    open> {ask}[oldest and newest](yr range) of the [uprights](fmt=upright)?
    open> {count}how many in [shiny black](case_fin=black gloss)
    list> {describe}what about that [U3](instr=Yamaha U3)
    offer> {ask}[tone](voice request), [year](yr request)
    offer> {similar}a [U3](instr=Yamaha U3) type thing but [warmer](voice=mellow)
    offer> {pick}yeah thats more me
    propose> {yes}go on {fill}[sat](day) [10am](at)

    open> {find}Our [chapel](suits=churches) has its centenary in [six weeks](lead_wks at_most) and no piano
    offer> {reject}Not that one, I think. {other}Another finish, [walnut](case_fin), to match the pews.
    offer> {ask}[How long](lead_wks request)?
    offer> {off}We also need a good marquee firm, can you suggest one?
    offer> {ask}[To secure](dep_gbp request)?
    offer> {policy}Is there a discount for charities?

    open> {find}theres a clip on your tiktok of one that [came off an ocean liner](@text), which ones that
    offer> {ask}[built](yr request)?
    offer> {ask}[£](px_gbp request)?
    offer> {similar}lol. got a poor mans version, [way cheaper](px_gbp less)
    offer> {describe}the [chappell](instr=Chappell Mignon) is kinda cute
    offer> {thank}thx

    open> {similar}My teacher has a [Knight K10](instr) and I want one as near to it as possible
    offer> {ask}[Level](suits request)?
    offer> {describe}I'm also considering the [Petrof](instr=Petrof 118)
    offer> {compare}How does it differ from the [Knight](instr=Knight K10)?
    list> {start:audition}Book me in to try the [Petrof](instr=Petrof 118)
    ask:day> {policy}Are you open Sundays?
    ask:day> {fill}[Monday week](day) then

    open> {mine}[What time](at request) am I down to try the [Steinway](instr=Steinway O)?
    open> {change_mine}I need it to be [Friday](day) now
    done> {find}And which was the one your tuner showed me, [signed inside by a jazz pianist](@text)?
    offer> {ask}[Type](fmt request) and [cabinet](case_fin request)?

    open> {find}I work nights and practise at 3am so it must [take headphones](sil_sys)
    list> {off}find me a soundproofing company with good reviews
    list> {describe}[Kawai](instr=Kawai CA79) looks interesting
    offer> {reject}No, not that. {other}Different sort, a real [upright](fmt)
    offer> {ask}[wait](lead_wks request) + [down payment](dep_gbp request)
    offer> {find}I get paid monthly, most I could put down is [300](dep_gbp at_most)
    nomatch> {undo}scratch that last bit

    open> {ask}For the ones aimed at [schools](suits), what's the [mean price](px_gbp average)?
    open> {count}How many were built before [1930](yr below)?
    list> {ask}And the [shortest and longest wait](lead_wks range) on the [mahogany](case_fin) ones?
    list> {describe}I have a soft spot for the [Broadwood](instr=Broadwood Cottage)
    offer> {ask}[Ivory keys](@text request)?
    offer> {ask}[At concert pitch](@text request)?
    offer> {off}Could you recommend a good clock repairer?

    open> {greet}Hi there! {describe}I'm drooling over the [Steinway O](instr)
    offer> {ask}Good for [recording](suits=studios request)?
    offer> {ask}[How does it sound](voice request) and [how old is it](yr request)?
    offer> {find}The label advanced us [twenty grand](px_gbp at_most), that's the ceiling
    offer> {reject}Pass on that one. {other}I want a different character, something [sparkly](voice=bright)
    offer> {off}any good mastering engineers in town
    offer> {start:audition}Set up a time for me to play it
    ask:day> {fill}[tomorrow](day)
    ask:at> {stop}ah never mind, I'm on tour

    open> {find}My late mother and I saw one with you that had [mother-of-pearl swallows inlaid above the keys](@text). I wonder which it was.
    offer> {ask}[How wide](w_cm request), please, and [what year](yr request)?
    offer> {similar}Would you have a second of that kind, [a little narrower](w_cm less)?
    nomatch> {describe}Then I had better look at the [Bluthner](instr=Bluthner 4a).
    offer> {repeat}I beg your pardon, once more?

    open> {find}got any [harpsichords](fmt=?)
    nomatch> {ask}what [kinds](fmt options) then
    list> {count}how many [concert grands](fmt=full grand)
    offer> {ask}[finish](case_fin request)
    offer> {reject}not that one {other}another colour, [white](case_fin)
    offer> {policy}do you take part ex

    open> {find}We complete on the house in [10 weeks](lead_wks at_most) and I want it there on day one
    ask:voice> {off}who's a good conveyancer, ours is hopeless
    ask:voice> {find}[couldn't tell you, any](@asked dontcare)
    list> {describe}Leaning toward the [last](@position), what's its story
    offer> {ask}[Silent mode](sil_sys request)?
    offer> {other}and another?

    open> {cancel_mine}Sorry, can't make my slot on [the 14th](day), please cancel
    done> {describe}still thinking about the [welmar](instr=Welmar A2) though
    offer> {ask}[typical deposit](dep_gbp average) on a [digital](fmt)?
    offer> {bye}ok night

    open> {find}Heard one at your open evening, the man said it [survived the Blitz in a Stepney pub](@text). Which one was he talking about?
    offer> {ask}[Timbre](voice request)?
    offer> {ask}[Vintage](yr request), [outside](case_fin request), [asking price](px_gbp request)?
    offer> {reject}Not that one. {other}Another shape, a [small grand](fmt=baby grand).
    offer> {off}Can you recommend a good structural engineer? Not sure about the floor
    offer> {policy}Do you deliver up stairs?

    open> {describe}thinking about the [knight](instr=Knight K10)
    offer> {ask}[heavy action](@text request)?
    offer> {ask}[ready when](lead_wks request)
    offer> {find}my exam's in [4 weeks](lead_wks at_most), {chat}and im practising on a table
    offer> {similar}whats the nearest thing to it [with headphones](sil_sys)
    offer> {start:audition}i wanna come in and have a go [friday](day)
    ask:at> {fill}after school, [4.15](at)

    open> {find}The PTA raised [£3,200](px_gbp at_most) for the [assembly hall](suits=schools)
    list> {off}We're after a good coach company too, any ideas?
    list> {ask}What do the [warm toned](voice=mellow) ones [start at and go up to](px_gbp range)?
    list> {describe}Our music lead likes the sound of the [Yamaha](instr=Yamaha U3)
    offer> {ask}[Aimed at](suits request)?
    offer> {ask}[Up front](dep_gbp request)?
    offer> {human}Could someone phone the bursar?

brackenfield_horses:
  tables:
    horses:
      noun: horse
      columns:
        horse: [Biscuit, Murphy, Tango, Silver Lining, Duchess, Pickle, Rio, Black Jack, Clover, Major Tom]
        brd: [cob, thoroughbred, Connemara, warmblood, Shetland, Irish Draught]
        sx: [mare, gelding, stallion]
        col: [bay, grey, chestnut, piebald, palomino]
        disc: {several: [hacking, dressage, showjumping, eventing, driving]}
        suits: {several: [children, novices, nervous riders, professionals]}
        ht_hh: 9..18 {} hh
        age_y: 3..20 {} years
        max_rdr_kg: 30..115 {} kg
        px_gbp: 900..28000 £{}
        lvs_out: yes/no
        advert: text
  forms:
    trial:
      about: book a trial ride
      slots: {horse: horses, day: date, at: time, name: name, phone: phone}
    vetting:
      about: arrange a pre-purchase vetting
      slots: {horse: horses, day: date, xrays: yes/no, name: name}
  meanings: |
    brd=cob: gypsy vanner; hairy traditional; stocky feathered type
    brd=thoroughbred: TB; ex-racer; OTTB
    brd=Connemara: connie; Galway pony
    brd=warmblood: KWPN; Hanoverian; continental sport horse
    brd=Shetland: shettie; tiny island pony
    brd=Irish Draught: ID; RID
    brd=?: Arab; Friesian; quarter horse
    sx=mare: girl; female; filly
    sx=gelding: cut male; castrated; gelded boy
    sx=stallion: entire; stud; uncut
    col=bay: brown with black points; brown with a black mane
    col=grey: white; dappled; fleabitten
    col=chestnut: ginger; sorrel; redhead
    col=piebald: black and white; magpie
    col=palomino: golden with a white mane; blonde
    col=?: roan; dun
    disc=hacking: trail riding; out on the lanes; bridleways
    disc=dressage: flatwork; prelim tests
    disc=showjumping: coloured poles; SJ
    disc=eventing: horse trials; three-day; BE100
    disc=driving: pulls a trap; in harness
    disc: job; what he's done
    suits=children: kids; lead rein; Pony Club
    suits=novices: first horse; new to riding
    suits=nervous riders: confidence giver; lost my nerve
    suits=professionals: pro ride; experts only
    suits: type of rider; who could ride him
    ht_hh: how tall; hands
    age_y: how old
    max_rdr_kg: weight he can carry; rider limit
    px_gbp: price; asking
    lvs_out: grass kept; no stable needed; winters in the field
  conversations: |
    open> {greet}Hiya {describe}I really like the look of [Murphy](horse)
    offer> {ask}[How tall](ht_hh request)?
    offer> {ask}[Age](age_y request), [breeding](brd request), [price](px_gbp request)?
    offer> {ask}[Vices](@text request)?
    offer> {similar}Have you got another [Murphy](horse) type but [younger](age_y less)?
    offer> {start:trial}Can I come and sit on [Murphy](horse) this [Sunday](day)
    ask:at> {fill}[9.30](at)
    ask:name> {fill}[Steph Garrity](name)
    ask:phone> {fill}[07700 900587](phone)
    confirm> {yes}Fab yes

    open> {find}we saw one of yours at the county show with [one blue eye and a heart shaped star](@text), who was that?
    offer> {ask}[boy or girl](sx request)
    offer> {ask}[what kind of rider](suits request)
    offer> {off}can you recommend a good farrier
    offer> {describe}what about [clover](horse)
    offer> {find}what about a [connie](brd=Connemara)

    open> {find}I'm [95kg](max_rdr_kg fits) and coming back to riding
    ask:disc> {find}just [pootling round the lanes](disc=hacking)
    offer> {reject}Not him. {other}A different breed, a [cob](brd)
    offer> {ask}[Carries](max_rdr_kg request)?
    offer> {ask}[Good in traffic](@text request)?
    offer> {off}I need a good saddle fitter near Thirsk too
    offer> {pick}He's my boy

    open> {ask}What do your [warmbloods](brd=warmblood) go from and to, [price wise](px_gbp range)?
    open> {ask}[Average age](age_y average) of the [eventers](disc=eventing)?
    open> {count}How many [mares](sx=mare) over [16hh](ht_hh above)?
    list> {describe}Had my eye on [Duchess](horse) since she was listed
    offer> {ask}[What's she done](disc request) and [what does she stand at](ht_hh request)?
    offer> {start:vetting}I'd like her vetted [next Wednesday](day)
    ask:xrays> {yes}Yes, the full set
    ask:name> {fill}[Camilla Nwosu](name)
    confirm> {yes}Correct

    open> {describe}my daughter has fallen in love with [pickle](horse)
    offer> {ask}ok for [kids](suits=children request)?
    offer> {ask}[bites](@text request)?
    offer> {find}shes [32 kilos](max_rdr_kg fits) and growing like a weed
    offer> {similar}is there one like [pickle](horse) only [taller](ht_hh more)
    offer> {off}know any good orthodontists for kids
    offer> {policy}do you do loans with a view to buy

    open> {find}There was a video on your Facebook of one [undoing his own stable door](@text). Which horse is he?
    offer> {ask}[Colour](col request)?
    offer> {ask}[Grass kept](lvs_out request)?
    offer> {reject}Ha, no, not for me. {other}Something of a different stamp, an [ex-racer](brd=thoroughbred).
    offer> {ask}[Asking](px_gbp request)?
    offer> {other}Who else

    open> {find}My trailer only takes up to [15.2](ht_hh at_most)
    list> {find}and I sold my last one for [6k](px_gbp at_most) so that's the pot
    list> {describe}[Tango](horse) sounds fun
    offer> {ask}[job](disc request)?
    offer> {reject}not that one {other}other sex please, a [gelding](sx)
    offer> {off}anyone good for trailer servicing?
    offer> {compare}him v [Rio](horse), who's [older](age_y highest)

    open> {mine}[Who](horse request) was it I booked to try on [Saturday](day)? Name's [Doyle](name)
    open> {find}And who was the one in the end box when I came, with [a scar down her shoulder](@text)?
    offer> {change_mine}Can I swap my trial to [Clover](horse)
    done> {thank}You're a star

    open> {similar}Gutted I can't afford [Silver Lining](horse). Anything in the same mould for under [£8000](px_gbp below)?
    offer> {ask}[hands](ht_hh request) and [years](age_y request)
    offer> {describe}Hm. Looking at [Major Tom](horse) now
    offer> {ask}Would he do for someone who's [lost her nerve](suits=nervous riders request)?
    offer> {off}Could you recommend a good physio, I did my back in the fall
    offer> {start:trial}Let's get a trial in the diary
    ask:day> {unsure}um hang on

    open> {count}how many can [winter in the field](lvs_out)
    list> {ask}[smallest to tallest](ht_hh range) of the [cobs](brd=cob)
    list> {list}show me all the [black and white](col=piebald) ones
    list> {describe}i fancy the [top](@position) one
    offer> {ask}[rider limit](max_rdr_kg request), [cost](px_gbp request), and does he [go in harness](disc=driving request)
    propose> {no}not just yet

    open> {find}We've 2 acres, [no stable](lvs_out), and [three thousand pounds](px_gbp at_most)
    ask:brd> {off}Who's a good fencing contractor round here?
    ask:brd> {find}[Don't mind](@asked dontcare)
    offer> {reject}No, not her. {other}A different colour, [golden with the white mane](col=palomino).
    nomatch> {ask}What [colours](col options) have you?
    list> {describe}We were wondering about [Biscuit](horse).
    offer> {ask}[Who for](suits request)?

    open> {find}my friend tried a horse at yours that [used to be in the mounted police](@text), dont know the name
    offer> {ask}[breed](brd request)
    offer> {ask}[loads ok](@text request)?
    offer> {similar}any more cut from the same cloth
    offer> {policy}can i bring my instructor

    open> {describe}Client of mine is interested in [Black Jack](horse).
    offer> {ask}[Entire](sx=stallion request)?
    offer> {ask}[Height](ht_hh request), [disciplines](disc request), [figure](px_gbp request).
    offer> {reject}Won't do. {other}Different job entirely, [dressage](disc).
    offer> {start:vetting}Get that one vetted, [with radiographs](xrays).
    ask:day> {fill}[12 March](day)
    ask:name> {human}Put me on to the yard owner.

    open> {ask}roughly [what would i pay](px_gbp average) for one thats ok for [a first timer](suits=novices)
    open> {find}id want it to be at least [8 years](age_y at_least) old, {chat}had a 4yo once, never again
    list> {off}looking for a good dog groomer in ripon
    list> {describe}ooh whos [rio](horse)
    offer> {bye}ta, will ring later

    open> {cancel_mine}Please call off [Friday's](day) vetting
    done> {find}Any [Arabs](brd=?)?
    nomatch> {count}How many [greys](col=grey), then?

    open> {find}I drove past your field and there was one with [a white splash like a map of Italy on its side](@text), which is that
    offer> {ask}[How old](age_y request)?
    offer> {ask}[Fine without a stable](lvs_out request)?
    offer> {reject}Not that one, sadly. {other}A different type, an [ID](brd=Irish Draught)
    offer> {off}can you recommend a good mobile welder
    offer> {ask}your [geldings](sx=gelding), [youngest to oldest](age_y range)?

    open> {describe}Can't stop watching the video of [Silver Lining](horse)
    offer> {ask}[Jumps](disc=showjumping request)?
    offer> {ask}[Size](ht_hh request), [sex](sx request), [who could ride it](suits request)
    offer> {find}Hubby would share and he's [16 stone](max_rdr_kg fits)
    offer> {similar}So that, but able to [carry more](max_rdr_kg more)
    offer> {start:trial}We'd like to try him on [the 8th](day)
    ask:at> {fill}[2pm](at)
    ask:name> {fill}[Jo Pritchard](name)
    ask:phone> {why}Why do you want my number?

    open> {find}Grandson turns 6 in May and we can spare [£1,200](px_gbp at_most)
    ask:brd> {find}one of those [tiny island ponies](brd=Shetland)
    offer> {ask}[Sweet itch](@text request)?
    offer> {off}Could you suggest a good children's magician?
    offer> {describe}His sister likes the look of [Biscuit](horse)
    offer> {ask}[Coat](col request) and [cost](px_gbp request)?
    offer> {policy}Is tack included?

ironbridge_motorcycles:
  tables:
    motorbikes:
      noun: motorbike
      columns:
        machine: [Bonneville T100, MT-07, Africa Twin, Monster 821, Vespa GTS, Fat Bob, CB125F, Ninja 650, Interceptor, R1250RT]
        sty: [naked, sports, tourer, adventure, cruiser, scooter, retro]
        lic: [A1, A2, full]
        suits: {several: [commuters, new riders, two-up, track days, green lanes]}
        kit: {several: [panniers, heated grips, screen, crash bars]}
        cc: 110..1900 {} cc
        odo: 400..62000 {} miles
        seat_mm: 680..890 {} mm
        otr_gbp: 1400..17500 £{}
        dep_gbp: 99..2000 £{}
        fsh: yes/no
        ad_copy: text
  forms:
    demo:
      about: book a test ride
      slots: {machine: motorbikes, day: date, at: time, name: name, phone: phone}
    reserve:
      about: reserve a motorbike
      slots: {machine: motorbikes, part_ex: yes/no, name: name, email: email}
  meanings: |
    sty=naked: streetfighter; unfaired; roadster
    sty=sports: crotch rocket; race rep; superbike
    sty=tourer: mile muncher; long distance; continent crosser
    sty=adventure: ADV; big trailie; dual sport
    sty=cruiser: chopper; feet forward; bobber
    sty=scooter: twist and go; step-through; moped style
    sty=retro: modern classic; old school; sixties look
    sty=?: trike; quad; sidecar outfit
    lic=A1: learner legal; L plates; on a CBT
    lic=A2: restricted licence; 47 bhp limit; 35kW
    lic=full: unrestricted; category A; direct access
    lic: what licence; entitlement needed
    suits=commuters: getting to work; daily ride; rush hour
    suits=new riders: just passed; first bike
    suits=two-up: pillion; passenger on the back
    suits=track days: circuit; Cadwell and Donington
    suits=green lanes: off road; byways; trails
    suits: what it's good for; best use
    kit=panniers: side cases; saddlebags; luggage
    kit=heated grips: hand warmers; hot bars
    kit=screen: windshield; wind deflector
    kit=crash bars: engine guards; drop protection
    kit=?: sat nav; alarm
    kit: extras; accessories
    cc: engine size; displacement
    odo: mileage; on the clock
    seat_mm: saddle height; how high it sits
    otr_gbp: price; ride away cost
    dep_gbp: down; up front
    fsh: service history; stamped book; maintenance records
  conversations: |
    open> {describe}been eyeing that [bonnie](machine=Bonneville T100) youve got
    offer> {ask}[miles](odo request)?
    offer> {ask}[history](fsh request)?
    offer> {ask}[how much](otr_gbp request) and [how much down](dep_gbp request)
    offer> {similar}owt else like it for [less](otr_gbp less)
    offer> {describe}what about the [interceptor](machine)
    offer> {start:demo}can i take it out [saturday](day)
    ask:at> {fill}[10ish](at)
    ask:name> {fill}[wayne ollerton](name) [07700 900925](phone)
    confirm> {yes}sound

    open> {find}Rode past last night and you had one out front with [gold wheels and a number 46 on the tail](@text). What was it?
    offer> {ask}[Engine](cc request)?
    offer> {ask}[What do I need to have passed](lic request)?
    offer> {off}Can you recommend a good tattoo artist?
    offer> {reject}Not that one then. {other}A different style, [unfaired](sty=naked).
    offer> {ask}[Extras](kit request)?

    open> {find}I'm 5ft2 so anything above [780mm](seat_mm at_most) and I can't get a foot down
    ask:sty> {find}[not bothered](@asked dontcare)
    list> {describe}I do like the look of the [Vespa](machine=Vespa GTS)
    offer> {ask}[saddle height](seat_mm request), [mileage](odo request), [price](otr_gbp request)
    offer> {off}also after a good seamstress to shorten some trousers
    offer> {start:reserve}Put my name on it please
    ask:part_ex> {no}nothing to trade
    ask:name> {fill}[Lina Castell](name)
    ask:email> {fill}[lina.castell@example.com](email)
    confirm> {yes}all good

    open> {ask}what do your [tourers](sty=tourer) go from and to, [price wise](otr_gbp range)
    open> {ask}[average miles](odo average) on the [ADV](sty=adventure) bikes?
    open> {count}how many come with [side cases](kit=panniers)
    list> {describe}Looking at the [RT](machine=R1250RT) mainly
    offer> {ask}ok with a [pillion](suits=two-up request)?
    offer> {similar}Something along the lines of the [RT](machine=R1250RT) with [fewer miles](odo less)?
    nomatch> {policy}Can you source bikes to order?

    open> {find}just turned 17, [on L plates](lic=A1), saved up [2 grand](otr_gbp at_most)
    offer> {ask}[good for](suits request)?
    offer> {ask}[up front](dep_gbp request)?
    offer> {off}whos the best cheap barber in telford
    offer> {reject}nah not that {other}different type, a [twist n go](sty=scooter)
    nomatch> {undo}go back
    offer> {policy}do u do finance under 18

    open> {find}your lad showed me one that had [been ridden to Mongolia and back](@text), which was that again
    offer> {ask}[clock](odo request)?
    offer> {ask}[whats bolted on](kit request) and is the [book stamped](fsh request)
    offer> {ask}[ever dropped](@text request)?
    offer> {pick}thatll do me
    propose> {no}no need to ride it {start:reserve}just reserve it, {fill}ive [a bike to trade in](part_ex)

    open> {similar}I had a [Monster](machine=Monster 821) and loved it, what have you got that's like one
    offer> {ask}[Displacement](cc request) and [licence](lic request)?
    offer> {describe}The [MT07](machine=MT-07) keeps catching my eye
    offer> {compare}That against the [Ninja](machine=Ninja 650), which [sits lower](seat_mm lowest)
    offer> {off}Can you suggest a good locksmith? Garage got done last month
    offer> {thank}Appreciated

    open> {mine}[which bike](machine request) did i put my deposit on, ref [RS-3318](@reference)
    open> {find}no i mean the other one i saw that day, [flames airbrushed on the tank](@text)
    offer> {ask}[type](sty request)?
    offer> {change_mine}switch my reservation to the [fat bob](machine)

    open> {find}My insurer won't cover me over [700cc](cc at_most)
    list> {find}I do 40 miles a day [to work and back](suits=commuters)
    offer> {reject}Not that. {other}Another kind of bike, something [old school](sty=retro)
    offer> {ask}[Hand warmers](kit=heated grips request)?
    offer> {ask}[mpg](@text request)?
    offer> {off}I'm looking for a decent driveway company as well
    offer> {start:demo}Book me a spin on it
    ask:day> {fill}[Weds](day) at [5](at)
    ask:name> {resume}sorry phone rang, carry on with the booking

    open> {count}How many can I ride on a [restricted licence](lic=A2)?
    list> {ask}[Lowest and highest seat](seat_mm range) among the [A2](lic) ones?
    list> {describe}Kind of into the [second](@position) one
    offer> {ask}[Cost](otr_gbp request)? [Records](fsh request)?
    offer> {similar}That sort of thing with a [bigger motor](cc more)
    offer> {why_this}why's that the pick

    open> {greet}Howdy. {describe}I sure do like that [Fat Bob](machine), what can you tell me
    offer> {ask}[Loud](@text request)?
    offer> {find}The wife says [nine thousand](otr_gbp at_most) and not a penny more
    nomatch> {ask}What's a [cruiser](sty) [typically run](otr_gbp average) here?
    offer> {off}Know a good marriage counselor
    offer> {bye}Later

    open> {find}saw it on autotrader, [one owner, a retired vicar](@text), lost the link
    offer> {ask}[size of engine](cc request), [what its done](odo request), [what its best at](suits request)
    offer> {reject}hmm not that one {other}a different class of thing, [race rep](sty=sports)
    offer> {ask}up to a [day at Cadwell](suits=track days request)?
    offer> {other}next

    open> {find}I've got [£250](dep_gbp at_most) to put down today
    ask:lic> {off}where's a good hand car wash near you
    ask:lic> {find}[unrestricted](lic=full)
    list> {describe}How about the [Africa Twin](machine)
    offer> {ask}[How high](seat_mm request)?
    offer> {start:reserve}Hold the [Africa Twin](machine) for me
    ask:part_ex> {policy}how do you work out trade in values
    ask:part_ex> {stop}leave it for now

    open> {find}any [trikes](sty=?)
    nomatch> {list}list everything under [10,000 miles](odo below)
    list> {count}how many of them have [a full history](fsh)
    list> {describe}my mate rates the [cb125](machine=CB125F), im curious
    offer> {cancel_mine}oh and cancel my test ride for [friday](day)

    open> {find}There was one on your stand at the bike show with [a hand stitched tan leather seat](@text), which model was it
    offer> {ask}[Entitlement](lic request)?
    offer> {ask}[Accessories](kit request), [initial payment](dep_gbp request)?
    offer> {reject}No, not that. {other}Different breed, [feet forward](sty=cruiser)
    offer> {off}can you recommend a good chiropractor
    offer> {ask}[smallest to biggest engine](cc range) on your [nakeds](sty=naked)?

    open> {describe}got a thing for the [ninja](machine=Ninja 650)
    offer> {ask}[tyres](@text request)?
    offer> {ask}[best use](suits request)
    offer> {find}wrote mine off and the payout was [4300](otr_gbp at_most)
    offer> {similar}one like the [ninja](machine=Ninja 650) but [with a windshield](kit=screen)
    offer> {off}need a good injury lawyer and all
    offer> {start:demo}sort us a test ride
    ask:day> {fill}[monday](day)

    open> {find}Doing Spain next summer with [my partner on the back](suits=two-up), want under [20k miles](odo below)
    list> {describe}We were both admiring the [R1250RT](machine)
    offer> {ask}[Luggage](kit=panniers request)?
    offer> {ask}[Ride away cost](otr_gbp request) and [how tall is it to sit on](seat_mm request)?
    offer> {count}How many [mile munchers](sty=tourer) are there in all?
    list> {policy}What warranty do you give?
