# A board game shop, a retro video game dealer with games and consoles, and a seller of painted wargame armies.
board_game_shop:
  tables:
    games:
      noun: game
      columns:
        game: [Harvest, Sorry Not Sorry, Iron Rails, Lantern Market, Plague Ship, Guess Again, Tiny Otters, Dynasty, Heist, Patchwork Sky]
        mech: [worker placement, deck building, trivia, bluffing, tile laying, dexterity]
        theme: [space, fantasy, farming, history, animals, horror]
        wgt: [light, medium, heavy]
        langs: {several: [English, German, French, Polish, Spanish]}
        max_pl: 2..12
        mins: 10..240 {} min
        age: 4..18 {} years
        price: 8..130 £{}
        coop: yes/no
        rules_vid: url
        blurb: text
  forms:
    order:
      about: order games
      basket: true
      slots: {game: games, name: name, fulfil: [post, pick up], address: text, email: email}
    parts:
      about: ask for a missing piece
      slots: {game: games, piece: text, qty: integer, bought: date, email: email}
  meanings: |
    mech=worker placement: send meeples to action spots; Agricola-like; WP
    mech=deck building: Dominion style; buy cards as you go; deckbuilder
    mech=trivia: quiz; general knowledge; questions and answers
    mech=bluffing: lying; hidden traitor; social deduction
    mech=tile laying: Carcassonne-like; fitting pieces into a map; polyominoes
    mech=dexterity: Jenga type; flicking; steady hands
    mech=?: auction; roll and write; trick taking
    theme=space: sci-fi; planets; rockets
    theme=fantasy: dragons; wizards; Tolkien-ish
    theme=farming: crops; agricultural; tractors
    theme=history: Romans; medieval; the Tudors
    theme=animals: wildlife; critters; cats and dogs
    theme=horror: spooky; zombies; Cthulhu
    theme=?: pirates; football; cooking
    wgt=light: gateway; simple rules; filler
    wgt=medium: midweight; next step; some thinking
    wgt=heavy: brain burner; crunchy; complex
    langs=German: Deutsch; for a Berliner
    langs=French: en français; VF
    langs=Polish: po polsku; for family in Krakow
    langs=Spanish: español; castellano
    langs=?: Welsh; Mandarin; Italian
    max_pl: player count; how many can join in
    mins: playtime; length of a session
    age: suitable from; how old to play
    price: cost; RRP
    coop: work together; all on one team; against the board
    rules_vid: how-to-play; tutorial link
  conversations: |
    open> {chat}my flatmate has beaten me at scrabble 31 times running and keeps a tally on the fridge, so this is frankly a revenge purchase. {find}something [with rockets and planets](theme=space) where [vocabulary is no help](@text)
    offer> {ask}does it take [all evening](mins request) {ask}and is it [a brain melter](wgt=heavy request)
    offer> {find}needs to be over inside [90 mins](mins at_most) {chat}she gets up at 5 for the bakery shift
    offer> {add}[one](@quantity) of those. {policy}can it go to a parcel locker so she doesnt see

    open> {start:parts}my lil sister lost [the sand timer](piece) from [guess again](game) can i get another
    ask:qty> {fill}[1](qty) obvs {chat}shes 4 so shell prob lose that too
    ask:bought> {fill}umm [3 aug](bought) it was my bday
    ask:email> {fill}[jaydenplays@example.com](email) {policy}is it free
    confirm> {yes}yup yup
    done> {find}also got any [jenga kinda](mech=dexterity) games

    open> {find}Want a [crunchy](wgt=heavy) euro, [meeples on action spots](mech=worker placement), [minimal luck](@text) {chat}our group has played Agricola 140 times
    offer> {ask}How's it [scale at two](@text request)? {ask}[Table time](mins request)?
    offer> {find}[Same mechanism](mech same), [quicker](mins less), it's a school night
    offer> {ask}Is there a [teach I can watch](rules_vid request)
    offer> {add}Onto the shelf of shame it goes

    open> {chat}We've the whole family coming on Boxing Day and last year's Monopoly ended with my sister driving home to Swindon at nine o'clock at night. {find}Is there one where [everybody's on the same side](coop)? There'll be [eight of us](max_pl fits).
    offer> {ask}Could [Granny follow it after a sherry](@text request)?
    offer> {ask}The littlest is six. [How old need one be](age request)?
    offer> {find}Oh dear, one for [younger](age less) children then
    offer> {start:order}We'll have it. I'll [call in for it](fulfil=pick up).
    ask:name> {fill}[Rosalind Pike](name)
    ask:email> {fill}[ros.pike@example.com](email) {policy}How late are you open on Christmas Eve?
    confirm> {yes}Super

    open> {find}smth like among us where u [lie to ur friends](mech=bluffing)
    ask:theme> {find}[zombies](theme=horror) or [aliens n spaceships](theme=space or)
    offer> {ask}[how many ppl](max_pl request) {chat}sleepover on sat
    offer> {find}need [more](max_pl more) than that, maya invited her cousins
    offer> {add}k add
    offer> {policy}do u take apple pay

    open> {start:parts}hi we opened [iron rails](game) and theres no [red train tokens](piece)
    ask:qty> {fill}the book says fifteen and weve got twelve so [three](qty)
    ask:bought> {fill}[last saturday](bought)
    ask:email> {fill}[the.hendersons@example.com](email)
    confirm> {yes}yep thats everything
    done> {policy}how long will they take to come

    open> {compare}[Harvest](game) versus [Dynasty](game), go
    list> {compare}which wraps up [faster](mins lowest)
    offer> {ask}is it [a table hog](@text request)

    open> {mine}Any movement on my preorder [BG-3318](@reference)? {chat}Kickstarter backers had theirs in May.

    open> {find}My mother-in-law speaks no English, she is [from Gdańsk](langs=Polish). Some game with [easy rules](wgt=light) please
    offer> {ask}There is [much text on the cards](@text request)?
    offer> {other}Maybe other proposition?
    offer> {ask}This one is [about what](theme request)?
    offer> {thank}Dziękuję, I will think

    open> {policy}If the shrink is off can I still return it?

    open> {find}my grandson is mad about [dragons and wizards](theme=fantasy) hes [nine](age at_most)
    offer> {ask}are there [tiny bits the baby could swallow](@text request)
    offer> {ask}and [what do you want for it](price request)
    offer> {find}good lord for cardboard have you nothing [more reasonable](price less)
    offer> {add}ill take [two](@quantity) his brother will want one

    open> {off}whats the best opening in chess

    open> {find}got any [pirate](theme=?) games
    nomatch> {ask}which [settings](theme options) are there
    list> {find}[Romans and such](theme=history), but please god no [pub quiz questions](mech=trivia not)
    offer> {why_this}sell it to me, why this

    open> {add}[Heist](game), plus [4](@quantity) [Tiny Otters](game) for party bags
    offer> {add}no make the [otters](game=Tiny Otters) [5](@quantity), forgot Alfie
    offer> {remove}and [Heist](game) can go, over budget
    offer> {basket}so what am I left with
    offer> {start:order}check me out
    ask:name> {fill}[Chiamaka Lewis](name)
    ask:fulfil> {fill}[through the letterbox](fulfil=post) please
    ask:address> {fill}[4 Dove Close, Reading](address)

    open> {find}date night, just [the two of us](max_pl fits), [half an hour](mins around) or so, [pretty to look at](@text)
    list> {describe}whats the [first](@position) about
    offer> {ask}do we [play against each other](coop request)
    offer> {pick}oh that's the one
    propose> {yes}yes pls

    open> {cancel_mine}My brother's already bought it for her, so I need to stop order [BG-3402](@reference)

    open> {find}I've got a tremor so [stacking and flicking](mech=dexterity not) games are no use to me
    ask:wgt> {find}[A bit of thinking but not a degree course](wgt=medium)
    list> {count}How many have you found?
    list> {find}Just the best [three](@top) for [low cost](price lowest)
    list> {ask}Is the [third](@position) [colour-blind friendly](@text request)?

    open> {human}Is there a person who actually plays these I could ask

    open> {find}do you have [Catan](game=?)
    nomatch> {find}something with [growing crops and sheep](theme=farming) anyway
    offer> {ask}[how hard](wgt request) is it to learn {ask}is it available [auf Deutsch](langs=German request)
    offer> {repeat}again please, I lost the message

    open> {help}erm hello? what is this box for
    open> {find}oh. secret santa, [tenner](price at_most) limit, [makes people laugh](@text)
    offer> {ask}is it [safe for work](@text request) {chat}I drew Linda from HR
    offer> {reject}too risky, something else
    offer> {add}fine, that

    open> {change_mine}can i switch my order to [collecting it myself](fulfil=pick up), im in town weds anyway

    open> {start:parts}The dog ate a piece. Entirely our fault.
    ask:game> {fill}[Lantern Market](game)
    ask:piece> {fill}[the wooden first player marker](piece), just the [one](qty)
    ask:bought> {why}Why does the date matter?
    ask:bought> {fill}It was a present on [25 December](bought)
    ask:email> {policy}Is there a charge when it's not a factory fault?
    ask:email> {stop}Oh, cancel this, he's just been sick and there it is

    open> {find}[dominion-ish](mech=deck building) with a [solo mode](@text), under [£45](price below)
    offer> {ask}[sleeved cards fit the insert](@text request)?
    offer> {find}i could go [longer](mins more) tbh, i like an epic
    offer> {recap}whats my criteria atm
    offer> {find}bin the [price thing](price forget), its payday

    open> {ask}how [long](mins average) does a typical one last
    open> {ask}and [prices](price range) top to bottom?

    open> {off}can you be the dungeon master for us
    open> {off}roll a d20

    open> {find}I teach Year 8 and want something [en français](langs=French) that fits in a [50 minute](mins at_most) lesson
    ask:mech> {find}[No preference there](@asked dontcare)
    offer> {add}[Six](@quantity) copies {policy}Is there an education discount?
    ask:name> {fill}[Mme Delphine Carr](name), [d.carr@example.com](email)
    ask:fulfil> {fill}[Deliver](fulfil=post) to [Reception, Moorside School, Bury](address)
    confirm> {unsure}Wait, I need sign-off from my head of department
    confirm> {yes}Got it. Proceed.

    open> {policy}do you buy second hand games {policy}or do swaps

    open> {find}we're a competitive lot, none of that [hold hands and win together](coop not) business
    list> {find}[fitting little squares into a map](mech=tile laying) sounds fun
    offer> {undo}hm no revert that
    list> {list}lay them all out

    open> {remove}[plague ship](game) out pls too scary
    offer> {basket}is there anything still in my cart
    offer> {restart}wipe everything. {find}cute [cats n bunnies](theme=animals) games 🐰
    offer> {ask}whats the [gameplay type](mech request)
    offer> {bye}gtg dinner

    open> {mine}has my replacement dice been sent, ticket [MP-77](@reference)
    open> {change_mine}it was [2](qty) missing btw not [1](qty not)

    open> {chat}were going to a cottage in wales for a week with no telly and no signal and three teenagers pray for me {find}i wouldnt mind a [general knowledge](mech=trivia) one if it [packs small](@text)
    ask:wgt> {find}the [subject](theme dontcare) makes no odds
    offer> {ask}are the [questions all american](@text request)
    offer> {start:order}right order it for [gail morrissey](name)
    ask:fulfil> {ask}sorry first [how long is a round](mins request)
    offer> {resume}okay carry on with the order
    ask:fulfil> {fill}[mail it](fulfil=post)
    confirm> {no}no hang on it wont come in time
    change> {fill}ill [come to the shop](fulfil=pick up)

    open> {find}Which takes the [biggest crowd](max_pl highest)? {chat}Stag do, 11 lads, Prague.
    offer> {ask}Will it [survive beer](@text request)?
    propose> {no}Not ordering yet, best man has to agree

    open> {policy}Can orders be cancelled once they're packed?
    open> {policy}loyalty points?

    open> {start:parts}[Dynasty](game) bought [2 Feb](bought), [event card 14](piece) is misprinted, need [1](qty)
    ask:email> {fill}[meeplequeen@example.com](email)
    confirm> {no}oops {fill}it's [event card 41](piece)
    confirm> {yes}ship it
    done> {no}nothing more ta

    open> {describe}[Guess Again](game) - worth a look?
    offer> {ask}what [languages](langs request) are in the box
    offer> {find}anything with the [same setting](theme same) for [over 14s](age at_least)

    open> {cancel_mine}ordered at 2am after wine, pls make it go away 🙈
    open> {off}also how do u get wine out of a carpet

    open> {ask}[Harvest](game), [Heist](game) and [Patchwork Sky](game): [cost](price total) for all three?
    list> {add}I'll have [Harvest](game) and [Patchwork Sky](game) {policy}Is that enough for free delivery?

    open> {greet}Hola! {find}Have you something [in castellano](langs=Spanish) between [20](price at_least) and [35 pounds](price at_most)?
    list> {compare}The [second](@position) and the [fourth](@position), which is the difference?
    list> {pick}I stay with the [fourth](@position)
    propose> {yes}Vale, yes {fill}name is [Iker Etxeberria](name)
    ask:fulfil> {fill}I live near, [I pass by the store](fulfil=pick up) {chat}I work until 6 in the hospital

    open> {list}list all [deck building](mech) games
    offer> {similar}something that plays like it but [shorter](mins less)
    offer> {reject}not that, {chat}it ended a friendship
    offer> {similar}same feel with a [space](theme) theme

    open> {start:order}stick it in the [post](fulfil) for me
    confirm> {ask}was it [post or pickup](fulfil request) I picked
    done> {no}nope, game on

    open> {list}every [fantasy](theme) title
    offer> {similar}that kind of game for [more players](max_pl more)
    offer> {reject}we own it, so not that

    open> {similar}we love [Harvest](game), what else is like it

    open> {start:order}I'll take the lot, name's [Priya Nair](name)
    confirm> {ask}[who](name request)'s the order for, did I say

    open> {human}summon a human

retro_games:
  tables:
    carts:
      noun: game
      columns:
        title: [Turbo Badger, Moon Knights, Blocks, Dungeon Deep II, Street Rumble, Goal, Ghost Manor, Rally 94, Pixel Quest, Overdrive]
        sys: [SNES, Mega Drive, PlayStation, Game Boy, N64]
        genre: [platformer, RPG, racing, fighting, puzzle, sports]
        rgn: [PAL, NTSC-U, NTSC-J]
        state: [loose, boxed, sealed]
        plyrs: 1..4
        yr: 1989..2002
        price: 4..380 £{}
        saves: yes/no
        summary: text
    consoles:
      noun: console
      columns:
        unit: [Grey Classic, Pocket Lime, Black Beauty, Funtastic Ice, Super Set, Slimline, Brick, Launch Edition]
        sys: [SNES, Mega Drive, PlayStation, Game Boy, N64]
        av_out: {several: [HDMI, SCART, composite, RF]}
        pads: 0..4
        wty_mths: 1..24 {} months
        price: 35..320 £{}
        modded: yes/no
        tech_notes: text
  forms:
    order:
      about: order games
      basket: true
      slots: {title: carts, name: name, address: text, tracked: yes/no, email: email}
    trade_in:
      about: trade something in
      slots: {what: text, working: yes/no, payout: [cash, store credit], drop_day: date, name: name, phone: phone}
  meanings: |
    sys=SNES: Super Nintendo; Super Famicom; SFC
    sys=Mega Drive: Genesis; 16 bit Sega; MD
    sys=PlayStation: PS1; PSX; the first Sony
    sys=Game Boy: DMG; Nintendo handheld; GB
    sys=N64: Nintendo 64; three pronged controller one
    sys=?: Dreamcast; Xbox; Atari
    genre=platformer: jumping about; Mario-like; side scroller
    genre=RPG: role playing; levelling up; Final Fantasy type
    genre=racing: driving; karts; cars
    genre=fighting: beat em up; Tekken style; one on one brawler
    genre=puzzle: Tetris-like; brain teaser; match three
    genre=sports: footie; golf; FIFA type
    genre=?: shoot em up; flight sim; rhythm
    rgn=PAL: European; UK release; 50Hz
    rgn=NTSC-U: American; US copy
    rgn=NTSC-J: Japanese; JP import
    rgn=?: Korean; Brazilian
    state=loose: cart only; no packaging; bare disc
    state=boxed: CIB; with case and manual; complete
    state=sealed: shrinkwrapped; never opened; factory fresh
    state=?: graded slab; repro
    av_out=HDMI: modern telly; flat screen lead
    av_out=SCART: RGB; 21 pin
    av_out=composite: yellow plug; RCA
    av_out=RF: aerial socket; coax
    av_out=?: VGA; USB-C
    plyrs: multiplayer count; how many at once
    yr: release; when it came out
    price: cost; going rate
    saves: battery backup; keeps progress
    pads: controllers; joysticks
    wty_mths: guarantee; cover period
    modded: chipped; region free hack; altered
  conversations: |
    open> {chat}okay so my dad and i used to play this one every sunday when i was about 6 and he died in march and i cant remember the name {find:carts}it was on the [super nintendo](sys=SNES) and you [went round levelling up with a sword](genre=RPG)
    list> {ask}has the [second](@position) got [a talking frog in it](@text request)
    offer> {chat}oh my god thats it {add}ill take it {find:consoles}and i need the machine too the [same system](sys same)
    offer> {ask}is there a [controller](pads request) with it {policy}and do you test them before they go out

    open> {find:consoles}[region free hacked](modded) [ps1](sys=PlayStation)? {chat}got a stack of 30 japanese discs i cant boot
    offer> {ask}[laser replaced](@text request)? {ask}[how many quid](price request)
    offer> {find}one with [more warranty](wty_mths more) {chat}last one lasted 2 weeks
    offer> {policy}could i put my old one towards it

    open> {find:carts}[SFC](sys=SNES) [JRPGs](genre=RPG), [CIB](state=boxed), [JP](rgn=NTSC-J) obviously
    offer> {ask}[save battery](saves request)? {ask}any [sun fade on the spine](@text request)?
    offer> {find}got one from [earlier in the lifecycle](yr less)
    offer> {add}cop
    offer> {find:consoles}need a deck for it too, [same platform](sys same), [RGB](av_out=SCART) {chat}I've a 20 inch PVM
    offer> {ask}been [recapped](@text request)?

    open> {chat}My husband is 45 next week and keeps talking about the machine he had as a boy, which his mother gave to a jumble sale. I've seen one photo. {find:consoles}It was [the Sega one with the hedgehog](sys=Mega Drive).
    offer> {ask}Will it [plug into a modern television](av_out=HDMI request)?
    offer> {ask}How many [of the handle things](pads request) come with it?
    offer> {find}I'd want [more](pads more), so the boys can join in
    offer> {find:carts}And something to play on it, he likes [football](genre=sports)
    offer> {add}Lovely, I'll have that {policy}Can it be here by Thursday?

    open> {find:carts}do u have [fortnite](title=?)
    nomatch> {chat}oh its all old stuff. {find}whats good for [4 ppl](plyrs fits) w [cars](genre=racing)
    offer> {ask}is it [split screen](@text request)
    offer> {ask}[when was it made](yr request)
    offer> {chat}thats older than my mum's car lmao {other}whats another

    open> {start:trade_in}hi found [a playstation and a carrier bag of games](what) in the loft what will you give me
    ask:working> {unsure}no idea i havent got the lead
    ask:working> {no}just tried my neighbours and no its dead
    ask:payout> {fill}[actual money](payout=cash) please
    ask:drop_day> {fill}[saturday](drop_day) and its [terry oakes](name)
    ask:phone> {fill}[07700 900336](phone)
    confirm> {yes}yep

    open> {policy}how do i know ur carts arent fakes

    open> {compare:consoles}[Slimline](unit) or [Grey Classic](unit), which has the [longer guarantee](wty_mths highest)
    offer> {ask}is it [chipped](modded request)
    offer> {find}I want it [bone stock, untouched](modded not)
    offer> {why_this}and this wins because?

    open> {mine}parcel [RG-5567](@reference) where is it

    open> {find:carts}I search the games for [the small Nintendo you hold in hand](sys=Game Boy), type [like Tetris](genre=puzzle). Is for my mother
    ask:state> {find}[Only cartridge](state=loose) is enough
    offer> {ask}It is [relaxing, without timer](@text request)?
    offer> {add}Good, I take [1](@quantity)
    ask:name> {fill}[Mihai Popescu](name)
    ask:address> {fill}[17 Garnet Street, Slough](address)
    ask:tracked> {yes}Yes better with following
    ask:email> {fill}[mihai.p@example.com](email)

    open> {off}whats the konami code

    open> {find:carts}Investor here. [Still in the shrinkwrap](state=sealed), [£150](price above) plus
    list> {find}[Two](@top) [oldest](yr lowest)
    list> {ask}[Combined value](price total)?
    list> {ask}Which [territory](rgn request) is the [first](@position)?

    open> {find:consoles}any [dreamcasts](sys=?)
    nomatch> {ask}what [systems](sys options) then
    list> {find}[the one with the three pronged pad](sys=N64), preferably [see-through plastic](@text)
    offer> {ask}[sticks tight](@text request)? {ask}[cover period](wty_mths request)?
    offer> {find}anything [less dear](price less)

    open> {cancel_mine}won the same game on ebay 10 mins later so nix [RG-5610](@reference)

    open> {add:carts}[Goal](title) and [Blocks](title), [one](@quantity) of each
    offer> {add}plus [2](@quantity) [street rumble](title) {chat}my brother snapped ours in 96 and i owe him nothing but here we are
    offer> {basket}tot that up
    offer> {remove}[goal](title) can come out
    offer> {start:order}done shopping
    ask:name> {fill}[Will Power](name) {chat}heard all the jokes thanks
    ask:address> {fill}[88 Station Approach, Crewe](address), [dont bother with tracking](tracked not)
    confirm> {yes}go go go

    open> {find:carts}my son gets really wound up so nothing with [punching and kicking](genre=fighting not) just [running and jumping like mario](genre=platformer)
    offer> {ask}does it [remember where he got to](saves request)
    offer> {ask}is it [brutally hard](@text request) like they used to be
    offer> {find}find me one [forgiving for a seven year old](@text)
    offer> {pick}well go with that
    propose> {no}not right this second

    open> {human}i wanna haggle, get me the owner

    open> {count:carts}How many [PSX](sys=PlayStation) titles in stock
    list> {find}no [50Hz](rgn=PAL not) slowdown for me thanks
    list> {find}from [1997](yr at_least) onward
    list> {list}dump the list
    list> {describe}[number three](@position)?

    open> {start:trade_in}Looking to chop in [my spare N64 with expansion pak](what), [fully functional](working), against [stuff in the shop](payout=store credit)
    ask:drop_day> {policy}What percent do you pay?
    ask:drop_day> {fill}Fair. [Friday the 13th](drop_day), ominously
    ask:name> {fill}[Sanjay Kulkarni](name)
    ask:phone> {why}What's the phone for?
    ask:phone> {fill}[07700 900958](phone)
    confirm> {no}Changed my mind on one bit
    change> {fill}[Notes in hand](payout=cash), not [credit](payout=store credit not)

    open> {help}whats this do
    open> {off}can u fix my iphone screen ghosting

    open> {find:consoles}our telly in the caravan is ancient it only has [the aerial hole](av_out=RF) and i dont want to pay above [seventy](price at_most)
    ask:sys> {find}[any of them](@asked dontcare) love
    offer> {ask}does the [power brick come with it](@text request)
    offer> {recap}what was it i asked you for
    offer> {thank}youre a star

    open> {change_mine}please upgrade [RG-5702](@reference) to [signed for](tracked) {chat}we've had 3 parcels go missing since June

    open> {find:carts}smth [scary](@text) for a halloween stream 🎃
    offer> {ask}what do i [play it on](sys request)
    offer> {ask}can [2 play](plyrs request)
    offer> {find:consoles}ok [cheapest](price lowest) console that [works w a capture card hdmi](av_out=HDMI)
    offer> {bye}ight ima ask for it for my bday. peace

    open> {policy}Do you resurface scratched discs? {policy}What do you charge for battery swaps?

    open> {describe:carts}Never heard of [Turbo Badger](title). What is it?
    offer> {ask}Does it have [the box and booklet](state=boxed request)?
    offer> {find}Others in the [same genre](genre same) but [more recent](yr more)?
    offer> {undo}Nope, rewind

    open> {ask:carts}whats a [genesis](sys=Mega Drive) game [fetch](price average) on average nowadays
    open> {find}ones near the [20](price around) mark
    list> {find}i already have [Overdrive](title not)
    list> {add}gimme the [last](@position) one

    open> {mine}did you get round to testing the console i left on tuesday
    open> {change_mine}and ill take [a voucher](payout=store credit) for it after all

    open> {find:carts}any [shmups](genre=?)
    nomatch> {find}criminal. ok forget [genre](genre forget), [US copies](rgn=NTSC-U) with [a banging soundtrack](@text)
    offer> {repeat}what was the name again
    offer> {restart}meh, from the top. {find:consoles}machines with [2](pads at_least) or more joypads

    open> {start:order}need [Moon Knights](title) sent to my nephew
    ask:name> {fill}me or him? he's [Felix Abara](name)
    ask:address> {ask:carts}Before I go on, is that one [in English or Japanese, which region](rgn request)?
    offer> {resume}Good. Where had we got to
    ask:address> {fill}[2 Chapel Fold, Halifax](address)
    ask:tracked> {no}Ordinary post will do
    ask:email> {stop}His mother's just told me he's banned from screens till Easter. Abandon ship.

    open> {policy}do you ship to australia
    open> {policy}suppose I changed my mind after paying, is cancelling possible

    open> {off}is gta 6 out yet
    open> {off}whats ur favourite pokemon

    open> {chat}I'm putting together a 90s corner for the residents at the care home where I work, and a few of the younger ones, in their 60s, asked for this. {find:consoles}Whichever is [simplest to set up](@text), with a guarantee of [a year](wty_mths at_least) minimum.
    offer> {ask}Which [leads](av_out request) does it take?
    offer> {find:carts}And games, I wouldn't rule out [a bit of golf or tennis](genre=sports)
    ask:rgn> {find}I've no view on [packaging](state dontcare)
    list> {compare}How does [Goal](title) differ from [Rally 94](title)?

    open> {cancel_mine}not bringing my trade in tomorrow, kids found out and cried
    done> {policy}does the quote stay valid tho

    open> {start:trade_in}can i sell u [my brothers gameboy](what) hes at uni he wont know
    ask:working> {yes}ya turns on
    ask:payout> {fill}[£££](payout=cash)
    ask:drop_day> {fill}im [leo](name)
    ask:drop_day> {fill}[today](drop_day) after school
    ask:phone> {policy}do i need id
    ask:phone> {stop}nvm then

    open> {ask:consoles}console [prices](price range), floor and ceiling?
    open> {ask}does the [Brick](unit) use [the yellow white and red plugs](av_out=composite request)
    offer> {other}show another handheld or whatever's next
    offer> {ask}any [yellowing](@text request) on this one

    open> {remove:carts}scrap [a](@quantity) [pixel quest](title) i only need the one {basket}then show my basket
    offer> {start:order}pay. [Inés Navarro](name), [ines.n@example.com](email)
    ask:address> {fill}[Top flat, 41 Bath Street, Glasgow](address)
    confirm> {yes}yes {fill}oh and [make it trackable](tracked)
    done> {thank}gg thanks

    open> {policy}is there an actual shop or online only {chat}im in Stoke on the 21st
    open> {find:carts}[single player](plyrs) that [lets you save](saves), [takes weeks to finish](@text)
    offer> {ask}[damage](price request)? {policy}any january sale coming
    offer> {add}ah go on, I deserve it

painted_armies:
  tables:
    units:
      noun: unit
      columns:
        unit: [Iron Guard, Bog Trolls, Swarm, Red Lancers, Bone Choir, Sky Wardens, Old Guard, Rat Pack, Colossus, Wild Hunt]
        faction: [elves, orcs, undead, dwarves, robots, Napoleonic]
        role: [infantry, cavalry, artillery, hero, monster]
        scale: [15mm, 28mm, 54mm]
        cast_in: [plastic, resin, metal]
        std: [tabletop, parade, competition]
        basing: {several: [grass, snow, desert, rubble, lava]}
        figs: 1..40
        pts: 40..900 {} points
        price: 18..600 £{}
        magnet: yes/no
        lore: text
  forms:
    order:
      about: buy painted units
      basket: true
      slots: {unit: units, name: name, address: text, foam_tray: yes/no, email: email}
    commission:
      about: commission a paint job
      slots: {models: integer, scheme: text, finish: [matt, satin, gloss], deadline: date, budget: money, name: name, email: email}
  meanings: |
    faction=elves: pointy ears; elven; aelves
    faction=orcs: greenskins; orks; goblin horde
    faction=undead: skeletons; zombies; vampires
    faction=dwarves: stunties; short bearded folk; duardin
    faction=robots: mechs; androids; automatons
    faction=Napoleonic: Waterloo; Nappies; 1815 redcoats
    faction=?: lizardmen; Vikings; samurai
    role=infantry: foot troops; rank and file; grunts
    role=cavalry: mounted; horsemen; riders
    role=artillery: cannons; war machines; big guns
    role=hero: character; general; warlord
    role=monster: beast; giant creature; behemoth
    role=?: terrain; aircraft; ships
    scale=15mm: 1/100; the teeny size
    scale=28mm: heroic; standard Warhammer size; 1/56
    scale=54mm: 1/32; toy soldier size
    scale=?: 6mm; 75mm; 1/72
    cast_in=plastic: HIPS; styrene; sprue kit
    cast_in=resin: Finecast; Forge World type; polyurethane
    cast_in=metal: pewter; lead; white alloy
    cast_in=?: wood; card
    std=tabletop: battle ready; three colour minimum; basic job
    std=parade: a step above; edge highlighted; tabletop plus
    std=competition: Golden Demon level; showpiece; award quality
    std=?: unpainted; primed only
    basing=grass: meadow; green flock; tufts
    basing=snow: wintry; arctic; frosty
    basing=desert: sandy; arid; dunes
    basing=rubble: urban ruin; broken masonry
    basing=lava: volcanic; magma
    basing=?: swamp; jungle; clear acrylic
    figs: model count; how many little men
    pts: army list value; game cost
    price: real money; what I pay
    magnet: magnetised; swappable weapons; sticks to a steel tray
  conversations: |
    open> {chat}hello my grandson did a drawing of what he wants and its got about 9 arms and i think its breathing fire but that might be ketchup {find}have you got [a great big creature](role=monster) for less than [forty pound](price below)
    nomatch> {find}well never mind the [money](price forget) its his tenth
    offer> {ask}is it [too frightening for a child](@text request) {policy}and does it come ready glued
    offer> {add}put me down for [one](@quantity)
    ask:name> {fill}[doreen platt](name) {chat}ive ordered before in 2022 i think
    ask:address> {fill}[nine viaduct street stockport](address)
    ask:foam_tray> {unsure}i dont know what that is

    open> {find}[vampire counts](faction=undead) proxies, [heroic scale](scale=28mm), [grimdark blanchitsu look](@text) {chat}sold my elves in 2015 and regretted it since
    list> {compare}[first](@position) or [third](@position), which is [cheaper to field in points](pts lowest)
    offer> {ask}[weapons swappable](magnet request)? {ask}[headcount](figs request)?
    offer> {policy}can you share the paint recipe so I can match them {chat}I've got 20 more in the pile of shame
    offer> {add}fine, twist my arm {start:order}straight to payment
    ask:name> {fill}[Mo](name), [mo.farah.not.that.one@example.com](email)

    open> {find}Need [greenskin](faction=orcs) [rank and file](role=infantry) to fill a [200 point](pts at_most) hole in my list {chat}GT in Nottingham on the 8th
    offer> {ask}[WYSIWYG with spears](@text request)? {ask}[Magnetised](magnet request)?
    offer> {find}[Same army](faction same), [more bodies](figs more)
    offer> {add}[Two](@quantity) mobs of them
    offer> {start:order}Waaagh. Take my money
    ask:name> {fill}[Gareth Mbatha](name)
    ask:address> {fill}[19 Foundry Walk, Telford](address)
    ask:foam_tray> {no}Got a case already

    open> {chat}Our lodger does the little soldiers at the kitchen table every night and has been so good with the bins since my operation that I'd like to say thank you. {find}His are all [skeletons](faction=undead), I believe.
    ask:scale> {find}About as tall as my thumb, [the usual Warhammer size](scale=28mm) I suppose
    offer> {ask}[How many little men](figs request) does one get?
    offer> {ask}And [in actual pounds](price request)?
    offer> {find}Heavens. Is there something [more modest](price less)?
    offer> {add}That will do. {policy}Could he exchange it if he has it already?

    open> {find}whats the sickest [giant beast](role=monster) u got, needs [glowy eyes](@text)
    offer> {ask}is it standing on [magma](basing=lava request)
    offer> {ask}how [strong in game](pts request)
    offer> {find}anything [worth more points](pts more) i need to destroy ethan
    offer> {policy}can u put it aside till my birthday

    open> {start:commission}I have [60](models) grey plastic marines and no will to live. [Dark green armour with bone trim](scheme).
    ask:finish> {fill}[Dead flat, no shine](finish=matt)
    ask:deadline> {fill}Event's on 3 May, so in my hands by [28 April](deadline)
    ask:budget> {policy}What's your usual per-model rate?
    ask:budget> {fill}Then [£540](budget)
    ask:name> {fill}[Piet van Rooyen](name), [piet@example.com](email)
    confirm> {no}Just found another box. {fill}[70](models), not [60](models not)
    confirm> {yes}Lock it in

    open> {mine}how's my commission coming along, [CM-118](@reference)? any wip pics

    open> {find}[Waterloo](faction=Napoleonic) [horse](role=cavalry) in [pewter](cast_in=metal), with [historically correct facings](@text)
    offer> {ask}What [size of figure](scale request)? {chat}My collection's been 15mm since 1974.
    offer> {find}I can't mix in those [big toy soldier](scale=54mm not) ones
    offer> {compare}How do they measure up to the [Old Guard](unit)?
    list> {pick}[Red Lancers](unit), I fancy
    propose> {yes}By all means

    open> {off}whats the rule for overwatch in 10th edition

    open> {find}hi my boy wants [the ones with pointy ears](faction=elves) but hes only eight and drops everything so not [that brittle resin stuff](cast_in=resin not)
    offer> {ask}are there [sharp spiky bits](@text request)
    offer> {ask}is it [varnished so the paint wont chip](@text request)
    offer> {other}show me some different ones
    offer> {add}ok them

    open> {find}any [lizardmen](faction=?)
    nomatch> {ask}list the [armies](faction options) you do have
    list> {find}[stunties](faction=dwarves) or [mechs](faction=robots or), on [wintry](basing=snow) bases to match mine
    offer> {ask}what [level is the paintwork](std request)
    offer> {why_this}why lead with those

    open> {policy}What happens if something snaps in transit?

    open> {find}I want one piece for vitrine, [level of Golden Demon](std=competition), a [general or king](role=hero)
    ask:faction> {find}[Is equal for me](@asked dontcare)
    offer> {ask}The metals are [NMM or true metallic](@text request)?
    offer> {find}Money is no problem, show the [most costly](price highest)
    offer> {start:order}I buy. [Jürgen Albrecht](name), [with the protective sponge](foam_tray)
    ask:address> {fill}[Lindenweg 4, Kassel, Germany](address) {policy}Who pays the customs?
    ask:email> {fill}[j.albrecht@example.com](email)
    confirm> {yes}Ja, correct

    open> {cancel_mine}they nerfed the unit in todays update so i dont want it any more, [PA-902](@reference)

    open> {add}[Swarm](unit) times [3](@quantity), and the [Colossus](unit)
    offer> {ask}whats [Swarm](unit) plus [Colossus](unit) in [army list value](pts total)
    offer> {remove}over the limit. minus [one](@quantity) [swarm](unit)
    offer> {basket}cart check

    open> {human}could I talk with the painter herself

    open> {start:commission}can u paint my dnd character shes a [purple tiefling w gold horns](scheme)
    ask:models> {fill}just [1](models) lol
    ask:finish> {fill}[super shiny](finish=gloss) ✨
    ask:deadline> {unsure}ummm
    ask:deadline> {fill}next session is [the 22nd](deadline)
    ask:budget> {fill}i have [£18](budget) {chat}and a 5 pound amazon voucher
    ask:name> {fill}[wren](name)
    ask:email> {why}y do u need it

    open> {count}how many are merely [battle ready](std=tabletop)
    list> {find}of those, [sprue kits](cast_in=plastic) under [60 quid](price below)
    list> {find}drop the [material](cast_in forget) requirement actually
    list> {list}show everything that's left

    open> {change_mine}On commission [CM-131](@reference) I'd like [a slight sheen](finish=satin) rather than [matt](finish not)

    open> {find}[cannons](role=artillery) pls, with [mud and rust weathering](@text)
    offer> {ask}[crew included](@text request)? {ask}whats it [made from](cast_in request)
    offer> {find}one that eats [fewer points](pts less)
    offer> {recap}summarise my search

    open> {help}I'm completely out of my depth here. What do you need from me?
    open> {find}Well, he said something about [sand dunes](basing=desert), and I've [fifty pounds](price around) or so
    list> {describe}Could you explain the [second](@position)?
    offer> {ask}Are those [goodies or baddies, which side](faction request)?
    offer> {thank}You've been very patient

    open> {off}how do i get superglue off my fingers
    open> {off}who would win a bear or a gorilla

    open> {find}have you still got the [Dragon Princes](unit=?) from your instagram
    nomatch> {find}gutted. other [mounted](role=cavalry) stuff, [ten](figs at_least) models minimum
    offer> {ask}[round or square bases](@text request)
    offer> {reject}no good for rank and flank. what else is there
    offer> {bye}ill check back next month

    open> {policy}do you assemble and clean mould lines or must I
    open> {policy}deposit up front on commissions?

    open> {start:commission}right so ive inherited my dads [two hundred](models) prussians and id like them done [in the proper 1813 uniforms](scheme)
    ask:finish> {ask}what [standard](std request) are your [red lancers](unit) done to because i like those
    offer> {resume}okay back to my quote
    ask:finish> {fill}i can go up to [nine hundred pounds](budget)
    ask:finish> {fill}oh [not shiny at all](finish=matt)
    ask:deadline> {fill}no rush [first of december](deadline)
    ask:name> {fill}[alan drummond](name)
    confirm> {yes}thats the lot
    done> {start:commission}and another for [twelve](models) cannon [same varnish](finish same) [same date](deadline same)

    open> {compare}[bog trolls](unit) n [rat pack](unit), which has [more minis](figs highest)
    offer> {ask}whats on the [bases](basing request)
    offer> {repeat}huh? resend

    open> {mine}paid on friday, no dispatch email, should I worry
    open> {change_mine}while its not gone, [add the foam](foam_tray) would you

    open> {chat}I fly to tournaments about 6 times a year and Ryanair have turned two armies into gravel. {find}Must [stick to a steel tray](magnet), and I can't have [lead](cast_in=metal not) because of the weight.
    ask:role> {find}Doesn't matter about [points](pts dontcare)
    list> {find}Give me the [four](@top) with the [fewest models](figs lowest)
    list> {undo}Hmm, take that last bit back
    list> {restart}In fact, fresh start

    open> {ask}whats the mean [spend](price average) on a [character](role=hero)
    open> {ask}smallest and largest [unit size](figs range)?

    open> {remove}my mum says put back the [bone choir](unit) its satanic
    offer> {add}[sky wardens](unit) instead they look like angels
    offer> {basket}hows the total now
    ask:name> {fill}[Josiah King](name)
    ask:address> {stop}shes taken the card off me. end order

    open> {find}wouldn't turn my nose up at [edge highlighted, one notch up](std=parade) on [broken masonry](basing=rubble), [100](price at_least)-[180](price at_most)
    offer> {ask}any [freehand on the banner](@text request)
    offer> {ask}what [battlefield job](role request) do they do
    propose> {no}nah window shopping

    open> {policy}Could a commission be cancelled partway, and what would I owe?
    open> {off}whats a good airbrush compressor for spraying a fence

    open> {cancel_mine}Lost my job so I have to withdraw from the January painting slot. Sorry.
    done> {thank}Appreciate you being decent about it

    open> {start:order}[Wild Hunt](unit) for me please, going to [6 Priory Mews, York](address)
    ask:name> {fill}[Saoirse Quigley](name) {chat}pronounced seer-sha, the courier never manages
    ask:foam_tray> {yes}Better had
    ask:email> {fill}[sq@example.com](email)
    confirm> {no}Not quite
    change> {fill}Send to work: [Dept of Physics, Heslington, York](address)
    confirm> {yes}There we go

    open> {find}the [teeny 1/100](scale=15mm) ones on [green flock](basing=grass) {chat}my table's only 4 foot
    offer> {ask}can you [tell them apart at arm's length](@text request) {policy}do you go to Salute or any shows
    offer> {find}[equal quality](std same), [bigger unit](figs more)
    offer> {add}[half a dozen](@quantity) of those

    open> {policy}do you paint 3d prints people send in {policy}whats the waiting list like
    open> {describe}pics of the [iron guard](unit)?
