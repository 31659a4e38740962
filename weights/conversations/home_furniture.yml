# A sofa showroom, a dealer in used office desks and chairs, and a Canadian mattress store.
sofa_showroom:
  tables:
    sofas:
      noun: sofa
      columns:
        model: [Harlow, Sunday, Big Sur, Marlowe, Drift, Pemberton, Nook, Calloway, Lazy River, Odessa]
        type: [sectional, loveseat, sleeper, recliner, three-seater]
        uphol: [leather, velvet, linen, microfiber, corduroy]
        color: [gray, blue, green, brown, beige, black]
        made_in: [USA, Mexico, Vietnam, Italy]
        feats: {several: [storage, USB port, washable covers, cup holders]}
        seats: 2..8
        w_in: 52..140 {} in
        price: 499..4800 ${}
        pet_ok: yes/no
        ships_on: date
        blurb: text
  forms:
    order:
      about: order sofas for delivery
      basket: true
      slots: {model: sofas, deliv_day: date, address: text, haul_away: yes/no, name: name, phone: phone}
    visit:
      about: book a showroom visit with a designer
      slots: {day: date, time: time, store: [Dayton, Columbus, Toledo], people: integer, name: name}
  meanings: |
    type=sectional: L-shaped; wraparound; corner couch; U shape
    type=loveseat: two-seater; settee for a couple; mini couch
    type=sleeper: pull-out; hide-a-bed; sofa bed; converts for overnight guests
    type=recliner: footrest pops up; La-Z-Boy style; tilts back
    type=three-seater: standard three cushion; regular straight couch
    type=?: futon; daybed; bean bag
    uphol=leather: cowhide; top grain; full aniline
    uphol=velvet: velour; velvety; plush pile with a sheen
    uphol=linen: flax; slubby natural weave
    uphol=microfiber: microsuede; faux suede; Ultrasuede
    uphol=corduroy: wide wale; ribbed fabric; cord
    uphol=?: boucle; denim; wicker
    color=gray: charcoal; slate; pewter
    color=blue: navy; indigo; cobalt
    color=green: olive; emerald; sage
    color=brown: cognac; chocolate; espresso
    color=beige: oatmeal; sand; taupe
    color=black: onyx; jet
    color=?: pink; mustard; red
    made_in=USA: American made; domestic; built stateside
    made_in=Mexico: Mexican; south of the border
    made_in=Vietnam: Vietnamese
    made_in=Italy: Italian; from Milan
    made_in=?: Denmark; China; Poland
    feats=storage: hidden compartment; lift-up seat
    feats=USB port: built-in charger; plug in a tablet
    feats=washable covers: slipcovered; zip off and launder
    feats=cup holders: drink slots; spot for a soda
    feats=?: massage; heated seats
    seats: how many can sit; room for; capacity
    w_in: length; arm to arm; wall space
    price: cost; sticker; what it runs
    pet_ok: claw proof; dog friendly; survives a cat
    ships_on: lead time; leaves the warehouse
  conversations: |
    open> {greet}Hi there! {chat}We just closed on our first house on the 12th and the living room is totally empty except for two lawn chairs. {find}I'm picturing a big [L-shaped](type=sectional) thing that holds [all six of us](seats fits).
    offer> {ask}what's that [run](price request) and [how much wall does it take up](w_in request)
    offer> {find}oof. anything [easier on the wallet](price less)
    offer> {add}ok that one works, put it in the cart
    offer> {start:order}let's check out, [next Friday](deliv_day) to [418 Birch Hollow Rd](address)
    ask:haul_away> {no}nope, nothing to take
    ask:name> {fill}[Danielle Okafor](name), [937-555-0142](phone)
    confirm> {yes}all correct

    open> {find}[navy](color=blue) [velvet](uphol)
    list> {describe}tell me about the [second](@position)
    offer> {ask}would my [cats shred it](pet_ok request)

    open> {chat}my mother in law is coming for 3 weeks 🙃 {find}need something that [turns into a bed](type=sleeper)
    ask:color> {find}[honestly whatever](@asked dontcare)
    offer> {ask}can you [feel the bar through the mattress](@text request)
    offer> {find}show me one thats [not as wide](w_in less)
    offer> {thank}great thx {policy}do you guys do financing

    open> {mine}where is order [SF-20418](@reference), it was supposed to be here yesterday
    open> {human}get me an actual employee please

    open> {find}I'm vegan so [animal hide](uphol=leather not) is out. Budget tops out at [$1,500](price at_most).
    offer> {ask}And [what is it covered in](uphol request)?
    offer> {find}Do you have a different one in [that color](color same)? {policy}Also, can you mail swatches?

    open> {compare}[harlow](model) vs [drift](model)
    list> {compare}which ones [longer](w_in highest)
    offer> {why_this}whyd you pick that

    open> {start:visit}Could my husband and I come sit on a few with one of your designers [Saturday](day) around [11](time)?
    ask:store> {fill}whichever is in [the state capital](store=Columbus)
    ask:people> {fill}just the [two](people) of us, {chat}the 3 kids will be at grandma's
    ask:name> {why}What do you need my name for?
    ask:name> {fill}Fine, it's [Hope Lindqvist](name)
    confirm> {fill}make it [Sunday](day), not [Saturday](day not)
    confirm> {yes}Perfect.
    done> {no}That's everything, {bye}see you then

    open> {find}do u carry the [ektorp](model=?)
    nomatch> {find}k what about a [futon](type=?)
    nomatch> {ask}well what [kinds](type options) DO you have

    open> {chat}So our last couch was a beige linen one that we paid 2000 for and the twins destroyed it with grape juice inside of a year, never again. {find}I need [covers I can throw in the laundry](feats=washable covers).
    list> {count}how many is that
    list> {find}just the [3](@top) [least expensive](price lowest)
    list> {pick}the [last](@position) one looks like us

    open> {policy}what time do you close tonight {off}and is it gonna rain in dayton

    open> {add}I'd like [two](@quantity) of the [Nook](model) and [one](@quantity) [Big Sur](model)
    offer> {basket}what am I up to so far
    offer> {remove}yikes, drop [one](@quantity) [Nook](model)
    offer> {start:order}ready to pay
    ask:deliv_day> {policy}wait do the guys carry it upstairs? {chat}we're on the 4th floor
    ask:deliv_day> {fill}[june 9](deliv_day) then
    ask:address> {fill}[77 Canal St Apt 4C, Toledo](address) and please [take the old couch with you](haul_away)

    open> {find}something [American made](made_in=USA) that has a [mid century look](@text)
    offer> {ask}[how soon does it go out](ships_on request)?
    offer> {find}need one that ships before [March 3](ships_on below)
    nomatch> {find}ugh ok forget [where it's built](made_in forget)

    open> {cancel_mine}We measured wrong and it won't go through the door. Please cancel [SF-77310](@reference).
    confirm> {yes}Yes, unfortunately.

    open> {find}want one where i can [kick my feet up and lean back](type=recliner) with [somewhere to put my beer](feats=cup holders)
    ask:uphol> {find}dont care about [color](color dontcare) but make it [cowhide](uphol=leather)
    offer> {ask}can i [charge my phone on it](feats=USB port request)
    offer> {other}eh what else
    propose> {unsure}lemme ask the wife

    open> {ask}What do your sofas [cost](price average) on average?
    open> {find}Between [900](price at_least) and [1400](price at_most) then, [sage](color=green) or [oatmeal](color=beige or).
    list> {ask}Where's the [first](@position) one [manufactured](made_in request)? {policy}How long is the frame warranty?

    open> {help}not sure how this works
    open> {find}i have studio apartment, the wall is only [66 inches](w_in at_most), what is possible for me
    offer> {ask}[how many person can sit](seats request)
    offer> {ask}the [legs are coming off](@text request)? {chat}my door is very narrow, 28 inch
    propose> {yes}yes i want order

    open> {change_mine}Something came up at work, can we push my delivery to [the 22nd](deliv_day)
    open> {policy}is there a fee if I were to cancel altogether

    open> {find}wouldnt say no to [charcoal](color=gray)
    offer> {find}[roomier](seats more) tho
    offer> {undo}no wait go back
    offer> {add}ill take it {policy}do yall take amex

    open> {describe}can I see the [Lazy River](model)
    offer> {ask}is it [the kind you sink into](@text request) or no
    offer> {find}hmm I want [firm cushions for a bad back](@text)
    offer> {restart}scrap all this. {find}just show me [Italian](made_in=Italy) ones

    open> {off}can you help me with my kids fractions homework
    open> {off}lol ok who won the bengals game

    ask:phone> {fill}oh the name should be [rajesh iyer](name) btw
    ask:phone> {fill}cell is [614 555 0177](phone) {chat}but I never pick up before 9
    confirm> {no}somethings off
    change> {fill}the street, its [902 Elm Ct](address)
    confirm> {yes}yep good, {fill}and [no need to haul anything](haul_away not)

    open> {chat}ok so talking into my phone here while I drive the kids to soccer we have two labs and they basically live on the furniture {find}so it has to [stand up to dogs](pet_ok) and nothing [black](color not) because of the hair
    list> {compare}is the [Pemberton](model) or the [Odessa](model) [cheaper](price lowest)
    offer> {repeat}sorry say that again
    offer> {add}add the [odessa](model) {basket}and read me the cart

    open> {find}whats the [biggest](w_in highest) couch you sell
    offer> {ask}geez. [how many butts](seats request) does that fit
    offer> {find}maybe like [100 in](w_in around) ish is more realistic

    open> {start:visit}id like an appointment at the [toledo](store) location
    ask:day> {ask}before that, is the [Sunday](model) [a pull out](type=sleeper request)?
    offer> {resume}ok back to the appointment
    ask:day> {fill}[tmrw](day) [4:30](time)
    ask:people> {stop}ah never mind, sitter just bailed

    open> {find}[ribbed fabric](uphol=corduroy), [hidden spot for blankets](feats=storage), under [2k](price below)
    nomatch> {recap}what have I asked for again
    nomatch> {find}lose the [price cap](price forget)
    list> {list}show all of em

    open> {mine}Did my order go through? {chat}I placed it Monday night and never got an email.
    open> {mine}The number I wrote down is [88213](@reference). What day is it coming?

    open> {chat}My sister has the Calloway in green and won't stop talking about it. {ask}What [shades](color options) do you offer?
    list> {find}Is there a [blush pink](color=?)?
    nomatch> {find}Then [cognac](color=brown), something with [low rounded arms](@text).
    offer> {find}Nice. Is there a [higher end](price more) one?

    open> {remove}take the [marlowe](model) out {add}and put in the [drift](model) instead
    offer> {add}actually make that [2](@quantity)
    offer> {basket}total?

    open> {policy}If we hate it after a week can it go back? {policy}And who pays the shipping on that?
    open> {policy}Do you deliver to northern Kentucky?

    open> {count}how many [two seaters](type=loveseat) are there {ask}and whats the spread on [prices](price range)
    list> {find}[slate](color=gray) sorry no I meant [indigo](color=blue)
    offer> {ask}does it [need assembly](@text request)
    propose> {no}not yet

    open> {chat}I stage homes for a realtor and we've got an open house on April 6 at a 1920s bungalow, so I'm sort of scrambling here. {find}Which one [can ship soonest](ships_on lowest)?
    offer> {ask}[color](color request) and [fabric](uphol request)?
    offer> {start:order}Sold. Put it under [Marisol Vega](name), deliver [April 4](deliv_day).
    ask:address> {unsure}hang on, looking it up
    ask:address> {fill}got it: [15 Orchard Lane, Kettering](address)
    ask:haul_away> {no}House is empty so no

    open> {find}[velvet](uphol not) makes my skin crawl, anything else is fine
    ask:type> {find}a [normal straight couch with 3 cushions](type=three-seater)
    offer> {find}got another around the [same size](w_in same) thats [deep enough to nap on](@text)

    open> {change_mine}we moved! order [SF-10955](@reference) needs to go to [6 Quarry Rd](address) now
    done> {thank}ur a lifesaver

    open> {cancel_mine}cant make my showroom appt thursday, take me off
    done> {start:visit}actually rebook me for [the 18th](day), [same time](time same)
    confirm> {unsure}hmm not sure that works

    open> {off}know any good movers
    open> {human}is there a salesperson i can text

    open> {chat}Our Toledo store experience was lovely, by the way. {find}I don't need the [charging ports](feats=USB port dontcare), I only care that it seats at least [four](seats at_least).
    offer> {ask}Is that [real hide](uphol=leather request)? {ask}[What extras come with it](feats request)?
    offer> {find}Anything with a [tall back for head support](@text)?
    offer> {bye}I'll sleep on it. Good night!

    open> {policy}any labor day sale coming {policy}or military discount
    open> {find}ok whats good for a [basement man cave](@text), [500 bucks](price around) give or take

    open> {start:visit}We have no clue what we want and could use a pro's eye. [Three](people) adults, [Dayton](store), [the 14th](day).
    ask:time> {fill}right when you open, [10am](time)
    ask:name> {fill}[Mr. Tuan Pham](name)
    confirm> {no}Hold it, the head count is wrong
    change> {fill}[4](people), {chat}my dad invited himself
    confirm> {yes}That'll do

    open> {chat}My apartment building was built in 1910 and the movers last time charged me an extra 200 dollars because of the turn in the stairwell, so I'm being careful. {find}Which is your [narrowest](w_in lowest)?
    offer> {ask}are the [cushions reversible](@text request)
    offer> {similar}could I get that in [faux suede](uphol=microfiber), not too [chocolatey](color=brown not)
    nomatch> {other}well suggest somthing else then
    offer> {start:order}alright you win, I'm buying
    ask:deliv_day> {fill}any time on [Wednesday](deliv_day) is good, {chat}I work from home
    ask:address> {fill}its for [bea kowalczyk](name)

    open> {off}can u play some jazz
    open> {find}sorry wrong app. [mexican](made_in=Mexico) made, more than [5](seats above) seats
    list> {ask}does the [calloway](model) [split into pieces](@text request)
    offer> {add}cart it
    offer> {remove}nah empty that back out

    open> {list}can I see all the [velvet](uphol) sofas
    offer> {similar}that exact style in [leather](uphol)
    offer> {reject}not that one {chat}the cat would shred it
    offer> {similar}similar but [not as wide](w_in less)

    open> {start:order}we move in [June 2](deliv_day), can it come then
    confirm> {ask}what [delivery date](deliv_day request) do you have
    done> {no}no we're finished

    open> {list}every [sleeper](type)
    offer> {similar}one like it that [seats more](seats more)
    offer> {reject}we both dislike that one

    open> {similar}like the [Harlow](model) as a [loveseat](type)

    open> {start:order}let's get it, under [Marcus Bell](name)
    confirm> {ask}is the [name](name request) mine or my partner's on there

    open> {human}I want a salesperson

office_resale:
  tables:
    desks:
      noun: desk
      columns:
        desk: [Summit, Ledger 60, Pivot, Foreman, Atlas Duo, Clerk, Uptown, Workhorse, Perch]
        style: [standing, corner, executive, writing, reception]
        top_mat: [laminate, oak, bamboo, glass, steel]
        cond: [like new, good, fair]
        whse: [Newark, Brooklyn, Stamford]
        width: 36..84 {} in
        price: 60..1200 ${}
        drawers: yes/no
        notes: text
    chairs:
      noun: chair
      columns:
        chair: [Aero 2, Captain, Lumen, Swift, Boardroom, Tall Order, Kestrel, Basic]
        seat_mat: [mesh, leather, fabric, vinyl]
        cond: [like new, good, fair]
        adj: {several: [lumbar, armrests, headrest, tilt]}
        cap_lb: 200..500 {} lb
        qty_avail: 1..120
        price: 35..750 ${}
        casters: yes/no
        notes: text
  forms:
    purchase:
      about: buy desks
      basket: true
      slots: {desk: desks, company: text, day: date, assembly: yes/no, contact: name, email: email}
    trial:
      about: borrow a chair for a week's trial
      slots: {chair: chairs, pickup: date, time: time, name: name, cell: phone}
  meanings: |
    style=standing: sit-stand; height adjustable; motorized riser; Varidesk type
    style=corner: L desk; with a return; wraps two walls
    style=executive: for the CEO; big boss desk; partner's office
    style=writing: simple table; minimalist student desk
    style=reception: front counter; lobby; check-in station
    style=?: drafting table; cubicle; rolltop
    top_mat=laminate: Formica; melamine; wood-look veneer print
    top_mat=oak: solid hardwood; real timber
    top_mat=bamboo: renewable grass; strand woven
    top_mat=glass: see-through; tempered; transparent
    top_mat=steel: metal; stainless; tanker style
    top_mat=?: marble; concrete; walnut
    cond=like new: mint; pristine; barely used
    cond=good: light wear; decent shape
    cond=fair: beat up; scratch and dent; rough
    cond=?: factory sealed; for parts
    whse=Newark: Jersey; NJ; by EWR
    whse=Brooklyn: NYC; Bushwick; Kings County
    whse=Stamford: Connecticut; CT; Fairfield County
    whse=?: Philadelphia; Albany; Boston
    seat_mat=mesh: breathable netting; ventilated
    seat_mat=leather: hide; calfskin
    seat_mat=fabric: cloth; woven upholstery
    seat_mat=vinyl: pleather; Naugahyde
    seat_mat=?: sheepskin; rattan
    adj=lumbar: lower back support; spine pad
    adj=armrests: elbow pads; 4D arms
    adj=headrest: neck support
    adj=tilt: reclines; rocks back
    adj=?: footrest; seat warmer
    width: across; how long the top is
    price: per unit; asking
    drawers: pedestal; file storage
    cap_lb: weight limit; rated for
    qty_avail: units on hand; matching ones
    casters: wheels; rolls
  conversations: |
    open> {chat}We're a 14 person startup moving out of a WeWork in Brooklyn at the end of the month and I got volunteered to furnish the new place. {find:desks}Need desks that [go up and down](style=standing).
    ask:cond> {find:desks}[doesn't matter to us](@asked dontcare)
    offer> {ask:desks}[how much per](price request)? {policy}any break on volume?
    offer> {add:desks}ok gimme [14](@quantity)
    offer> {find:chairs}now chairs, I need [14 matching](qty_avail fits)
    offer> {start:purchase}let's just do the desks today. bill it to [Fernwood Labs](company)
    ask:day> {fill}[the 28th](day), and [have your guys put them together](assembly)
    ask:contact> {fill}me, [Wen Zhao](contact)

    open> {find:chairs}chair that [doesnt make my back sweat](seat_mat=mesh)
    offer> {ask:chairs}does it have [lower back support](adj=lumbar request)
    offer> {start:trial}can i take it home for a few days and see
    ask:pickup> {fill}[weds](pickup)
    ask:time> {fill}after work so like [5:45](time)
    ask:name> {fill}[tyrell banks](name)
    ask:cell> {fill}[9735550118](cell)
    confirm> {yes}👍

    open> {policy}Do you buy furniture too? {chat}I have 30 oak desks from a law firm that's closing.
    open> {human}Who would I speak with about that? Please connect me.

    open> {find:chairs}Im a big guy, [340 lbs](cap_lb fits), what wont collapse on me
    offer> {find:chairs}anything [rated higher](cap_lb more)
    offer> {ask:chairs}[what shape is it in](cond request) and does it [roll](casters request)
    offer> {pick:chairs}thats the one

    open> {find:desks}something for our [front lobby](style=reception) {find:chairs}plus a [cloth](seat_mat=fabric) chair to go behind it
    list> {ask:desks}is the [Uptown](desk) [wheelchair accessible](@text request)?
    offer> {ask:desks}[which location has it](whse request)

    open> {mine}checking on PO [44019](@reference)
    open> {change_mine}can you have it come [Tuesday](day) instead, {chat}freight elevator is booked til 3 on Monday

    open> {compare:chairs}What's the difference between the [Captain](chair) and the [Kestrel](chair)?
    list> {compare:chairs}Which do you have [more of](qty_avail highest)?
    offer> {ask:chairs}Has it been [steam cleaned](@text request)?

    open> {find:desks}[cheapest](price lowest) desk period. {chat}its for a jobsite trailer
    offer> {find:desks}not [glass](top_mat not) lol itd last a day
    offer> {find:desks}[dinged up](cond=fair) is no problem, needs [somewhere to keep files](drawers) tho
    offer> {add:desks}throw [3](@quantity) on the order
    offer> {basket}whats my damage

    open> {find:chairs}got any [herman miller embody](chair=?)
    nomatch> {find:chairs}fine, whatever's [mint](cond=like new) with [neck support](adj=headrest)
    list> {find:chairs}top [two](@top) by [lowest price](price lowest)
    list> {describe:chairs}open the [1st](@position)

    open> {greet}Good morning. {chat}I was recently made partner after 11 years and have been given a small allowance to redo my office, which currently has a steel thing from 1985. {find:desks}I'd like a [proper boss's desk](style=executive) in [real wood](top_mat=oak).
    offer> {find:desks}Is there something [a bit grander in size](width more)?
    offer> {ask:desks}Do the [drawers lock](@text request)?
    propose> {yes}Please do.
    ask:company> {fill}[Abara, Stein & Cole LLP](company)
    ask:email> {why}Is an email really necessary?
    ask:email> {fill}Very well: [n.abara@example.com](email)

    open> {off}write me a resignation letter
    open> {help}ok so what can u do

    open> {find:desks}i dont have a car so it has to be at your [NYC](whse=Brooklyn) spot
    ask:style> {ask:desks}what [styles](style options) are there
    ask:style> {find:desks}[plain little table](style=writing) is enough, no wider than [42"](width at_most)
    offer> {ask:desks}does it [come apart to fit in an uber](@text request) {policy}and are you open sundays

    open> {cancel_mine}Our funding fell through. Kill order [B-2291](@reference).
    confirm> {no}wait no, leave it until I talk to my cofounder

    open> {ask:chairs}how many chairs do you have [in stock](qty_avail total) all together
    open> {ask:chairs}typical [price](price average)? {count:desks}and how many desks are in [Jersey](whse=Newark)

    open> {find:chairs}For a dental clinic, so it must be [wipeable fake leather](seat_mat=vinyl), and [wheels](casters not) are a hazard for our patients
    nomatch> {find:chairs}ok never mind the [material](seat_mat forget)
    offer> {why_this}Why this one exactly?
    offer> {find:chairs}prefer ones that [stack](@text)

    open> {add:desks}[6](@quantity) [workhorse](desk), [2](@quantity) [pivot](desk)
    offer> {remove:desks}sorry knock [one](@quantity) [workhorse](desk) off
    offer> {start:purchase}invoice us. [Delgado Electric](company), attn [Luz](contact), [luz@example.com](email)
    ask:day> {fill}any chance of [this thurs](day)
    ask:assembly> {no}we're electricians we can handle an allen key
    confirm> {yes}send it

    open> {chat}I've been working from the kitchen table since 2020 and my physical therapist says that's why my shoulder is a mess, she gave me a whole list. {find:chairs}The main thing is [arms that move](adj=armrests), less than [300](price below).
    offer> {ask:chairs}[What else adjusts](adj request) on it?
    offer> {other:chairs}Let me see another.
    offer> {find:chairs}Something at [that same price](price same) but [good for a short person](@text)?

    open> {policy}tax exempt accepted? we're a church
    open> {policy}and can you provide a COI for our building

    open> {find:desks}desk which is [making L shape](style=corner), top from [marble](top_mat=?)
    nomatch> {find:desks}then [bamboo](top_mat) or [formica](top_mat=laminate or) is also ok
    offer> {ask:desks}please [how long is it](width request)
    offer> {find:desks}too much big. [smaller](width less) please
    offer> {thank}thank you very kindly

    open> {start:trial}I'd like to test drive the [Lumen](chair), I can swing by [Friday](pickup) at [noon](time)
    ask:name> {policy}is there a deposit for that?
    ask:name> {fill}[Grace Best](name)
    ask:cell> {fill}actually the [Swift](chair), not the [Lumen](chair not)
    ask:cell> {recap}read me what you've got
    ask:cell> {fill}[203-555-0166](cell), texts are best

    open> {find:desks}anything in [philly](whse=?)
    nomatch> {find:desks}[connecticut](whse=Stamford) i guess
    list> {restart}you know what start over {find:chairs}i need chairs for a [conference room](@text)

    open> {mine}when is my loaner chair due back
    open> {change_mine}also my number changed, its [718-555-0133](cell) now

    open> {describe:desks}[atlas duo](desk) details
    offer> {ask:desks}[whats the surface](top_mat request) {ask:chairs}and [how much weight can](cap_lb request) the [tall order](chair) take
    offer> {repeat}huh? one more time

    open> {chat}Bought two Summits off you in January, zero complaints. {find:desks}Now I want one [big enough for three monitors](@text), [60 inches](width at_least) minimum.
    list> {compare:desks}of the [first](@position) and [third](@position), which is [less money](price lowest)
    offer> {add:desks}add it
    offer> {undo}oops didnt mean to do that

    open> {off}whats the toll on the GW bridge these days

    ask:assembly> {yes}yes pls {policy}does that cost extra tho
    ask:contact> {fill}ask for [Oluwaseun](contact) at the loading dock
    confirm> {fill}email has a typo, should be [ops@example.com](email)
    confirm> {unsure}give me a sec, gotta get my manager's ok
    confirm> {stop}she said no. forget the purchase

    open> {find:chairs}half my staff won't sit on [leather](seat_mat not). roughly [150 each](price around)
    ask:cond> {find:chairs}nothing [thrashed](cond=fair not)
    offer> {ask:chairs}[how many of those are left](qty_avail request)
    offer> {find:chairs}need a model you've got [more of](qty_avail more)
    list> {list:chairs}just list everything that matches

    open> {basket}did I leave anything in my cart
    offer> {remove:desks}get rid of the [Clerk](desk)
    offer> {add:desks}and I want [a dozen](@quantity) [Ledger 60s](desk=Ledger 60) {policy}whats delivery to Hoboken

    open> {chat}so I stream like 8 hrs a night and my gaming chair literally snapped last tuesday mid match, chat will never let me live it down 💀 {find:chairs}want one that [leans way back](adj=tilt) and [doesnt squeak](@text)
    offer> {ask:chairs}is it [the netting kind](seat_mat=mesh request)
    offer> {find:chairs}whats ur [most expensive](price highest) just curious
    propose> {no}lmao no

    open> {cancel_mine}won't be needing that chair trial after all
    done> {bye}take care

    open> {policy}What sort of guarantee comes with used items?
    open> {ask:desks}And what [widths](width range) do the desks span? {ask:desks}Which [warehouses](whse options) do you have?

    open> {find:desks}isn't there anything with a [metal](top_mat=steel) top
    offer> {ask:desks}[any drawers](drawers request) in it
    offer> {find:desks}[location](whse dontcare) is irrelevant, I have a truck. [lightly worn](cond=good) or better yet [pristine](cond=like new or)
    offer> {start:purchase}write it up for [monday](day), [no setup](assembly not)
    ask:company> {fill}its just me but put [Kowalski Signs](company)

    open> {mine}Don't cancel anything, I only want to know whether [B-3050](@reference) has left the warehouse.
    open> {human}this is going nowhere. supervisor.

    open> {off}should I form an LLC or an S corp
    open> {find:desks}fine. desk with [cable management](@text) over [48 in](width above)
    offer> {ask:desks}[scratched up](cond request) at all?
    offer> {find:desks}something [less pricey](price less) {policy}and will you hold it 48 hrs

    ask:time> {ask:chairs}hold on [what's it sell for](price request) if I keep it
    offer> {resume}alright continue with the loan
    ask:time> {fill}[8am](time) sharp, {chat}I have a 9:15 train
    confirm> {yes}good, {fill}though spell it [Siobhán Reilly](name)

    open> {find:chairs}[fabric](seat_mat) {chat}(the vinyl ones at my old job were awful)
    offer> {find:chairs}drop the [upholstery](seat_mat forget) thing actually, just find me one [that works at counter height](@text)
    offer> {off}unrelated but recommend me a podcast

    open> {chat}Our nonprofit just got a grant that has to be spent by June 30 or we lose it, and the board treasurer keeps forwarding me links at midnight. {start:purchase}I need to get an order in for the [Foreman](desk) right away.
    ask:company> {fill}[Eastside Literacy Project](company)
    ask:day> {fill}let's say [June 24](day)
    ask:assembly> {unsure}Hmm, depends if the volunteers show
    ask:assembly> {yes}Better safe than sorry, yes
    ask:contact> {fill}[Pastor Emmanuel Adjei](contact) will sign for it
    ask:email> {fill}[books@example.com](email)
    confirm> {yes}Approved.
    done> {start:trial}Could I also borrow the [Boardroom](chair) for a week, [same name](name same)?

    open> {find:desks}u got a [see thru](top_mat=glass) one thatd [look good on zoom](@text)
    offer> {ask:desks}is that one sitting in [stamford](whse request)
    offer> {similar:desks}gimme a [wider](width more) version
    offer> {compare:desks}put it side by side w the [perch](desk)
    list> {pick:desks}yeah [perch](desk) wins

    open> {policy}can I just walk in and browse the warehouse or is it by appt
    open> {find:chairs}something that [scoots around](casters), supports over [275](cap_lb above)
    offer> {ask:chairs}will it [scratch hardwood](@text request)
    propose> {yes}sure I'll try it out
    ask:pickup> {fill}my nephew can grab it [a week from today](pickup)
    ask:time> {fill}[2ish](time)

mattress_north:
  tables:
    mattresses:
      noun: mattress
      columns:
        mattress: [Muskoka, Cloud Nine, Tundra, Hibernate, Laurentian, Loon, Chinook, Snowbird, Little Cub, Granite, Aurora]
        sz: [twin, double, queen, king, crib]
        build: [memory foam, innerspring, latex, hybrid]
        feel: [soft, medium, firm]
        best_for: {several: [side sleepers, back sleepers, stomach sleepers, couples]}
        prov: [Ontario, Quebec, Alberta, British Columbia]
        ht_in: 5..16 {} in
        trial_nts: 30..365 {} nights
        price_cad: 149..3400 ${}
        cooling: yes/no
        in_box: yes/no
        about: text
  forms:
    delivery:
      about: buy a mattress and have it delivered
      slots: {mattress: mattresses, date: date, window: [morning, afternoon, evening], postal: code, recycle_old: yes/no, name: name, phone: phone}
    fitting:
      about: book a sleep fitting in the store
      slots: {date: date, time: time, sleepers: integer, name: name, email: email}
  meanings: |
    sz=twin: single; for a bunk; dorm bed
    sz=double: full size; 54 by 75
    sz=queen: 60 by 80; QN
    sz=king: 76 by 80; the widest size; eastern king
    sz=crib: for a newborn; nursery; cot size
    sz=?: RV short; three-quarter; round
    build=memory foam: Tempur type; viscoelastic; moulds to your body
    build=innerspring: coils only; traditional springs; Bonnell
    build=latex: natural rubber; Talalay; Dunlop
    build=hybrid: foam over coils; a mix of both
    build=?: waterbed; air; horsehair
    feel=soft: plush; squishy; marshmallowy
    feel=medium: middle of the road; in between; Goldilocks
    feel=firm: hard; stiff; like a board
    best_for=side sleepers: fetal position; lie on my hip
    best_for=back sleepers: face up; supine
    best_for=stomach sleepers: belly; face down; tummy
    best_for=couples: sharing with a partner; newlyweds
    best_for=?: athletes; sleeping upright
    prov=Ontario: Toronto made; GTA; from Ottawa
    prov=Quebec: Montreal; Québécois; la belle province
    prov=Alberta: Calgary; Edmonton; Albertan
    prov=British Columbia: BC; Vancouver; west coast
    prov=?: Manitoba; Nova Scotia; Yukon
    ht_in: thickness; profile; depth
    trial_nts: test period; time to send it back
    price_cad: cost; how many loonies
    cooling: for hot sleepers; night sweats; temperature regulating
    in_box: rolled up; compressed; vacuum packed
  conversations: |
    open> {greet}hey, {find}my son's [moving into a bunk bed](sz=twin) and the rail only allows [8 inches](ht_in at_most)
    offer> {ask}[springs or foam](build request)?
    offer> {ask}is the [cover waterproof](@text request) {chat}he's 4 and accidents happen
    offer> {start:delivery}good enough, send it [saturday](date) [before lunch](window=morning)
    ask:postal> {fill}[K2P 1L4](postal)
    ask:recycle_old> {yes}oh god yes take it
    ask:name> {fill}[Meaghan Tremblay](name)

    open> {chat}I'm 52 and menopause has turned me into a furnace, I'm up at 3 every night flipping the pillow while my husband snores away without a care. {find}Please tell me you have something that [doesn't trap heat](cooling).
    ask:sz> {find}Our frame is [60 by 80](sz=queen).
    ask:feel> {find}[Somewhere in the middle](feel=medium) I suppose
    offer> {ask}[How long do we get to try it](trial_nts request)? {policy}And is the return pickup free?
    offer> {find}I'd want [longer](trial_nts more) than that.

    open> {find}[king](sz) [hard as a rock](feel=firm)
    offer> {ask}[$](price_cad request)?
    offer> {find}[less](price_cad less)
    propose> {yes}ya

    open> {find}I break out in hives from [rubber](build=latex not), and I [sleep curled on my left](best_for=side sleepers)
    list> {compare}how do the [Loon](mattress) and the [Chinook](mattress) stack up
    list> {ask}does the [loon](mattress) [have fibreglass in it](@text request)
    offer> {pick}Loon it is

    open> {mine}Your truck was due between 8 and 12 and it's now 1:30. Order [M55120](@reference).
    open> {human}Can someone phone me, a human being preferably

    open> {policy}do you ship to PEI {policy}is HST included in these prices

    open> {start:fitting}can we come in and get matched to a bed? theres [2](sleepers) of us
    ask:date> {fill}the holiday monday, so [aug 4](date)
    ask:time> {fill}[quarter past two](time)
    ask:name> {fill}[harpreet gill](name) [hgill@example.com](email)
    confirm> {no}nope sorry
    change> {fill}time. [3](time) is better
    confirm> {yes}beauty
    done> {policy}is there parking eh

    open> {find}Bonjour, I search a mattress [made near Montréal](prov=Quebec), [full size](sz=double)
    offer> {ask}it [arrives rolled](in_box request)? {chat}I have the spiral staircase, 3 floors
    offer> {find}one [more thick](ht_in more) is existing?
    offer> {thank}merci

    open> {find}do you sell [Endy](mattress=?)
    nomatch> {find}a [waterbed](build=?)? kidding not kidding
    nomatch> {ask}what [constructions](build options) can i choose from
    list> {find}the [coils plus foam](build=hybrid) kind

    open> {chat}Due date is November 9 and nesting has hit hard!! {find}Looking for one [for the nursery](sz=crib), [no chemical smell](@text) 👶
    offer> {ask}[Which province does it come from](prov request)?
    offer> {why_this}is there a reason you're suggesting it
    offer> {start:delivery}Ok let's get it. [June Park](name), [416-555-0190](phone)
    ask:date> {unsure}umm let me check the calendar
    ask:date> {fill}[Oct 2](date), [after supper](window=evening) if you can

    open> {change_mine}Need to switch my drop-off to the [afternoon](window), ref [M60871](@reference)
    done> {no}no thats it

    open> {ask}whats the [price](price_cad range) range on [queens](sz=queen)
    open> {find}keep it south of [a grand](price_cad below)
    list> {find}[four](@top) [thickest](ht_in highest)
    list> {ask}is number [3](@position) ok for [lying on my belly](best_for=stomach sleepers request)

    open> {off}did the leafs win
    open> {off}figures. whats a good melatonin dose

    open> {chat}I frame houses ten hours a day and by the time I get home my lower back is screaming, chiro said my 15 year old soft mattress is half the problem. {find}I [sleep face up](best_for=back sleepers) and want [solid edge support](@text).
    offer> {ask}[how hard is it](feel request) and [how tall](ht_in request)
    offer> {other}next
    offer> {find}[same firmness](feel same), but [old school springs](build=innerspring)
    offer> {describe}gimme the full rundown

    open> {cancel_mine}found it cheaper at costco, cancel mine pls
    confirm> {yes}yes im sure

    open> {find}something [squishy](feel=soft) that [hugs your body shape](build=memory foam)
    ask:sz> {find}[you pick](@asked dontcare), im buying the frame after
    offer> {ask}will i [wake up sweaty](cooling request)
    offer> {find}hmm switch to [talalay](build=latex)
    offer> {undo}put it back how it was

    open> {compare}Between the [Tundra](mattress), [Granite](mattress) and [Hibernate](mattress), which has the [longest home trial](trial_nts highest)?
    offer> {ask}Does it [work on an adjustable base](@text request)?
    propose> {no}Not today, thanks.

    open> {start:delivery}one [cloud nine](mattress) to [V5K 0A1](postal) please, and [take away the old one](recycle_old)
    ask:date> {fill}[thursday](date)
    ask:window> {fill}sorry [friday](date) not [thursday](date not)
    ask:window> {fill}[first thing](window=morning)
    ask:name> {policy}do they set it up or just dump it at the door
    ask:name> {fill}[Will Rivers](name)
    ask:phone> {why}why do u need that
    ask:phone> {fill}[604 555 0123](phone)

    open> {find}for the cottage guest room so nothing fancy, [400](price_cad at_most) tops, has to [fit in my hatchback packed up](in_box)
    nomatch> {find}ok i could stretch to [550](price_cad at_most)
    list> {count}how many does that give me
    list> {list}lets see the lot

    open> {policy}Could I cancel after ordering if my condo closing gets delayed?
    open> {policy}Do I need a box spring for the warranty to be valid?

    open> {help}what am i supposed to type here
    open> {find}[me and my girlfriend share](best_for=couples) and i want to [not feel her tossing around](@text)
    offer> {find}we arent tight on money, show me a [fancier](price_cad more) one
    offer> {recap}remind me what i told you

    open> {chat}Trying to buy local with everything going on, we've cancelled our Florida trip and everything, and my brother out in Vancouver says you folks are good. {find}What's [built in Calgary or thereabouts](prov=Alberta)?
    list> {find}[BC](prov=British Columbia or) would do as well
    list> {find}or [Winnipeg](prov=? or)
    list> {restart}Let's wipe the slate. {find}Your [least costly](price_cad lowest) [76x80](sz=king).

    open> {mine}what time is my fitting again
    open> {change_mine}bump it to [4pm](time) {chat}hockey practice runs till 3

    ask:sleepers> {fill}only [one](sleepers), {chat}unless the 2 dogs count
    ask:email> {ask}quick q, [how much is](price_cad request) the [snowbird](mattress)
    offer> {resume}k where were we
    ask:email> {fill}its [d.cardinal@example.com](email)
    confirm> {yes}looks right {fill}but put [Dakota Cardinal](name) as the name

    open> {find}I don't trust those [bed in a box](in_box not) things. At least [12 inches](ht_in at_least) deep.
    ask:feel> {find}The [size](sz dontcare) is not important, but I can't stand anything [mushy](feel=soft not).
    offer> {ask}Can it be [flipped over](@text request)? {ask}And [what sleeping position is it meant for](best_for request)?
    offer> {repeat}Pardon?

    open> {count}how many [toronto made](prov=Ontario) ones do u stock {ask}and what do they [go for](price_cad average) on avg
    list> {find}any with [organic cotton](@text)
    nomatch> {find}skip the [province](prov forget) part

    open> {describe}saw the [Aurora](mattress) on tiktok
    offer> {ask}[what size is that one](sz request) {policy}can i pay monthly
    offer> {find}my fitted sheets wont reach, need a [lower profile](ht_in less)
    offer> {start:fitting}id rather lie on it first, [tomorrow](date) at [10](time)?
    ask:sleepers> {stop}oh shoot i work tomorrow. drop it

    open> {off}how do I get rid of raccoons in the attic
    open> {bye}worth a shot, later

    open> {mine}has [M70233](@reference) shipped {policy}and do drivers expect a tip
    open> {cancel_mine}you know what just call the whole order off, {chat}we're splitting up

    open> {chat}my daughter starts at Queen's in september and res gives them these awful plastic slabs and she already has trouble sleeping so {find}i want a [single](sz=twin) around [three hundred](price_cad around)
    offer> {find}nothing wrong with [gel that keeps you cool](cooling) if you have it
    offer> {ask}is it [light enough for her to carry](@text request)
    propose> {yes}sure {fill}for [Aug 30](date)
    ask:window> {fill}[sometime after 1](window=afternoon)
    ask:recycle_old> {no}no the school keeps theirs
    confirm> {unsure}hm, let me run it by her dad

    open> {find}trial of more than [100 nights](trial_nts above), [good for heavier folks](@text)
    list> {compare}[muskoka](mattress) or [laurentian](mattress), whichever is [thinner](ht_in lowest)
    offer> {find}other options w the [same construction](build same)?
    offer> {human}can i chat w a real sleep expert instead

    open> {policy}are you open boxing day
    open> {off}translate "sweet dreams" into french for me
    open> {find}[hotel style pillow top](@text), never mind the [budget](price_cad dontcare)

    ask:postal> {fill}we're at [t5j 0n3](postal), {chat}the blue house across from number 40
    confirm> {fill}I wanted the [Little Cub](mattress), and [leave the old one](recycle_old not), my niece is taking it
    confirm> {yes}Go for it
    done> {thank}Thanks a bunch! {policy}How long before we can sleep on it once it's unrolled?

    open> {chat}We run a six room B&B outside Stratford and the festival crowd starts arriving in May, and two guests last year mentioned the beds in their reviews, which stung. {find}I want whatever is [built to last under heavy use](@text).
    ask:sz> {find}[doubles](sz=double) mostly, or [queens](sz=queen or)
    offer> {ask}Is it [on the stiff side](feel=firm request)?
    offer> {find}Try one that's [not so dear](price_cad less)
    offer> {start:delivery}I'll start with that and see how it goes.
    ask:date> {fill}[April 22nd](date) would suit
    ask:window> {fill}I'm doing laundry until noon so [after lunch](window=afternoon)
    ask:postal> {fill}Name is [Agnes MacIsaac](name), phone [519-555-0108](phone)
    ask:postal> {fill}oh the postal code, [N5A 6S3](postal)

    open> {start:fitting}that body mapping thing u advertise, sign me up
    ask:date> {fill}[this coming sunday](date) [1pm](time) for [2](sleepers)
    ask:name> {fill}[yusuf demir](name)
    ask:email> {repeat}missed that, what
    ask:email> {fill}[ydemir88@example.com](email)
    confirm> {yes}yessir

    open> {find}anything thats not [coils only](build=innerspring not), [10"](ht_in around) or so
    offer> {ask}does it [sag after a couple years](@text request)
    offer> {ask}[whats the tryout period](trial_nts request)
    propose> {no}gonna keep looking
    offer> {policy}do u price match

    ask:phone> {fill}landline ok? [780-555-0151](phone)
    confirm> {stop}Sorry, my wife just told me she already bought one. Abort!

    open> {list}list all the [queen](sz) mattresses
    offer> {similar}same feel in [latex](build)
    offer> {reject}not that one, {chat}slept on it at my in-laws, awful
    offer> {similar}like it but [thicker](ht_in more)

    open> {start:delivery}could it come [Thursday](date) in the [morning](window)
    confirm> {ask}which [window](window request) did I ask for
    done> {no}no, that's it eh

    open> {list}all [memory foam](build) please
    offer> {reject}take that off my list

    open> {similar}like the [Tundra](mattress) with a [longer trial](trial_nts more)

    open> {start:delivery}bring the [Aurora](mattress) round on [the 5th](date)
    offer> {thank}ok thank you kindly

    open> {human}sorry, could I get a real person

    confirm> {human}let me confirm this with an employee
