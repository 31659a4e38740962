# A public library, a second-hand bookshop, and a seller of professional and exam books.
town_library:
  tables:
    catalogue:
      noun: book
      columns:
        title: [The Salt Road, Quiet Hours, Interview Ready, Ash, A Short History of Maps, Mr Fox Goes Home, Small Change, The Ninth Moon, Letters to Ana, Sourdough Summer]
        genre: [crime, romance, science fiction, history, biography, careers, poetry]
        fmt: [hardback, paperback, large print, audiobook, ebook]
        lang: [English, Polish, Urdu, Spanish, Chinese]
        aud: [children, teen, adult]
        held_at: {several: [Central, Eastgate, Millbrook, mobile van]}
        pp: 32..900 {} pages
        pub_yr: 1950..2025
        holds_q: 0..40 {} holds
        loan_days: 7..28 {} days
        on_shelf: yes/no
        synopsis: text
  forms:
    hold:
      about: reserve a book
      slots: {title: catalogue, card_no: code, branch: [Central, Eastgate, Millbrook], wanted_by: date, text_me: yes/no}
    join:
      about: join the library
      slots: {name: name, born: date, address: text, email: email, phone: phone, newsletter: yes/no}
  meanings: |
    genre=crime: whodunnit; detective; murder mystery; noir
    genre=romance: love story; Mills and Boon; romcom
    genre=science fiction: sci-fi; spaceships; dystopian
    genre=history: the Tudors; Roman empire; wartime
    genre=biography: memoir; life story
    genre=careers: CV writing; job hunting; changing profession
    genre=poetry: verse; sonnets; haiku
    genre=?: horror; cookery; manga
    fmt=hardback: hardcover; cloth bound
    fmt=paperback: softback; pocket edition
    fmt=large print: big letters; for poor eyesight
    fmt=audiobook: talking book; to listen to; narrated
    fmt=ebook: Kindle; digital; on my tablet
    fmt=?: braille; DVD
    lang=Polish: po polsku; from Poland
    lang=Spanish: en español; castellano
    lang=Chinese: Mandarin; simplified characters
    lang=Urdu: Pakistani language
    lang=?: Tamil; Welsh; Russian
    aud=children: kids; picture book age; bedtime stories
    aud=teen: YA; adolescents; secondary school age
    aud=adult: grown ups; mature readers
    held_at=Central: main library; the big one in town
    held_at=mobile van: library bus; travelling library
    held_at=?: Westfield; Northgate
    pp: length; thickness
    pub_yr: when it came out; age of the book
    holds_q: waiting list; queue
    loan_days: borrowing period; how long I can keep it
    on_shelf: available now; not checked out
  conversations: |
    open> {find}need a [whodunnit](genre=crime) i can [listen to in the car](fmt=audiobook) {chat}new commute is 50 mins each way kill me
    offer> {ask}is there a [queue](holds_q request)
    offer> {find}one w [less of a wait](holds_q less)
    offer> {start:hold}yep bagsy that
    ask:card_no> {fill}[B2204918](card_no)
    ask:branch> {fill}[the main one](branch=Central), {chat}its by my office
    ask:text_me> {yes}ye pls
    confirm> {yes}thats right

    open> {greet}Good afternoon. {chat}I am in England since four months and my teacher says I must read every day but newspapers are too difficult and boring. {find}I want [English](lang) book [with simple words](@text)
    offer> {ask}[How many days I can have it](loan_days request)?
    offer> {find}something [more thin](pp less) please
    offer> {start:join}I don't have card. how I become member, can we do now
    ask:name> {fill}[Dilnoza Karimova](name)
    ask:address> {policy}I live in hostel, it is accepted?
    ask:address> {fill}[Room 14, Elm Lodge, Station Road](address)
    ask:born> {fill}[8 August 1996](born)
    ask:newsletter> {no}no thank you

    open> {mine}whens my stuff due back
    open> {mine}and has my hold on [ash](title) come in
    open> {policy}r there still fines

    open> {chat}Got the dreaded calendar invite from HR last Monday and after 17 years I haven't the faintest idea how one applies for things any more. {find}Anything on [CVs and job hunting](genre=careers) from after [2020](pub_yr above)?
    offer> {ask}Does it [cover LinkedIn](@text request)?
    offer> {ask}Could I [walk in and get it today](on_shelf request)? {policy}And do you have computers I could use?
    offer> {pick}Right, that's the one.

    open> {compare}[the salt road](title) or [quiet hours](title), whichs [shorter](pp lowest)? {chat}book club is thursday and i havent started
    offer> {describe}just tell me what its about lol
    offer> {ask}[which branches](held_at request) have it

    open> {off}whats todays wordle

    open> {find}got any [manga](genre=?)
    nomatch> {ask}what [sections](genre options) r there
    list> {find}[spaceships n robots](genre=science fiction), for a [14 yr old](aud=teen)
    offer> {reject}he's read it
    offer> {find}[newer](pub_yr more)
    offer> {ask}is it [part of a series](@text request)

    open> {find}My mother's [eyes aren't what they were](fmt=large print) and she gets through three [love stories](genre=romance) a week.
    offer> {ask}Is it [very racy](@text request)? {chat}She's 88.
    offer> {ask}Does [the library bus](held_at=mobile van request) carry it?
    propose> {yes}Yes, do put it by.
    ask:card_no> {unsure}I'll have to find her handbag
    ask:card_no> {fill}Here we are, [A0017733](card_no)
    ask:wanted_by> {fill}By [Saturday](wanted_by) if you can.

    open> {cancel_mine}take me off the list for [small change](title), i caved and bought it
    done> {bye}thx bye

    open> {find}ksiazki [po polsku](lang=Polish) for [my little one, she is 5](aud=children)
    list> {count}how many you have
    list> {list}can I see all
    list> {pick}this [second](@position) with fox

    open> {policy}can i work there all day w my laptop, is there plugs
    open> {policy}how much is printing {policy}and can i take calls anywhere

    ask:email> {why}whats my email for
    ask:email> {fill}[b.sorensen@example.com](email)
    ask:phone> {fill}[07700 900412](phone) {chat}never answer it tho
    ask:newsletter> {yes}oh go on
    confirm> {no}dobs wrong
    change> {fill}[1 dec 2001](born)
    confirm> {yes}yep
    done> {start:hold}now can i reserve [the ninth moon](title)

    open> {find}finished my degree and i want to read for FUN again, nothing [about the past](genre=history not) {chat}3 yrs of the reformation was enough
    ask:fmt> {find}[any](@asked dontcare)
    offer> {find}smth [funny](@text)
    offer> {why_this}what makes u say that one
    offer> {find}under [250 pages](pp below), my attention span is shot

    open> {change_mine}can i pick up my reservation from [millbrook](branch) instead, {chat}theyve dug up the road by Eastgate
    done> {change_mine}and stop [the texts](text_me not)

    open> {human}is a librarian there
    open> {help}what do u do then

    open> {find}do you have [Middlemarch](title=?)
    nomatch> {policy}can you get it from another county
    nomatch> {find}ok just give me the [fattest](pp highest) thing you own, {chat}2 weeks in Crete
    offer> {find}[hardcovers](fmt=hardback not) weigh too much for ryanair
    offer> {find}or actually [on my kobo](fmt=ebook)
    offer> {find}one i can [keep for longer](loan_days more)

    ask:title> {fill}[letters to ana](title)
    ask:branch> {ask}is that one [in castellano](lang=Spanish request) or translated
    offer> {resume}bueno, continue the reservation
    ask:branch> {fill}[Eastgate](branch), card [C8810026](card_no)
    confirm> {fill}better [Central](branch), not [Eastgate](branch not)
    confirm> {yes}yes
    done> {start:hold}and [Sourdough Summer](title) too, [same card](card_no same)

    open> {ask}whats the [avg waiting list](holds_q average) like
    open> {find}whats the [3](@top) [most requested](holds_q highest) right now
    list> {compare}[1st](@position) n [2nd](@position), [when were they written](pub_yr request)

    offer> {restart}lets start over {find}[memoirs](genre=biography) by [people who changed career late](@text)
    offer> {find}has to be [in right now](on_shelf), im coming at lunch
    nomatch> {undo}ok not that then
    offer> {recap}what am i searching again

    open> {off}where can i get passport photos done
    open> {policy}if i reserve something and dont need it can i cancel without paying

    open> {find}my nani has come to stay from Karachi for six months and she is so bored and doesn't like our TV and she used to love [ghazals and verse](genre=poetry) so is there anything in her language, [Urdu](lang)
    offer> {ask}[what form is it in](fmt request), like an actual book?
    offer> {policy}can she get her own card as a visitor
    propose> {no}no ill come and browse

    open> {start:join}just moved here, sign me up. [Theo Wood](name), [22 Albion Terrace](address)
    ask:born> {fill}[17/5/98](born)
    ask:email> {repeat}sorry?
    ask:email> {stop}oh wait found my old card, never mind

    open> {find}anything in [braille](fmt=?)
    nomatch> {find}a [talking book](fmt=audiobook) will do, [genre](genre dontcare) no object
    offer> {ask}[who narrates](@text request)
    offer> {find}[same format](fmt same) but something [older](pub_yr less), he likes the classics
    offer> {thank}you've been very kind

    open> {mine}do i owe anything
    open> {chat}so the dog got hold of one of your paperbacks, about 40 pages are gone and the rest is damp, im so sorry, {policy}what happens with damaged books
    open> {human}id better speak to staff

    open> {find}I can't stomach [murders](genre=crime not), I get enough of that at work. {chat}I'm a court clerk.
    list> {find}Something [for grown-ups](aud=adult) of about [300 pages](pp around), [with a happy ending](@text).
    offer> {ask}[What shelf would it be under](genre request)?
    offer> {find}Never mind the [length](pp forget).
    offer> {start:hold}Keep it for me at [Millbrook](branch), and do [send an SMS](text_me).
    ask:wanted_by> {chat}I go in for my hip on the 19th and shall be flat on my back for a fortnight, {fill}so the [18th](wanted_by).

    open> {ask}how many [pages all told](pp total) in the [YA](aud=teen) ones {chat}daughters doing a sponsored read
    open> {ask}[oldest and newest](pub_yr range) uve got?
    open> {off}can u do her maths homework too

    open> {chat}my colleague Min lent me one last year and I lost it on the 73 bus, so libraries only from now on. {find}[mandarin](lang=Chinese) novels?
    offer> {ask}is it [for kids or adults](aud request) {ask}and [how thick](pp request)
    offer> {find}id like [a longer one](pp more)
    offer> {other}mm what else u got
    propose> {unsure}maybe, lemme read reviews

    open> {cancel_mine}Please cancel all my reservations, {chat}I'm off to Canada for a year.
    open> {policy}Does a card expire?
    open> {change_mine}And my address on the membership should now be [c/o 5 Vine Street](address).

    open> {chat}ive got an assessment day on the 12th w a bank and ive never done one. {ask}is [interview ready](title) [sat on the shelf](on_shelf request)
    offer> {chat}published 2009 apparently?? {find}need smth [more recent](pub_yr more)
    offer> {ask}has it got [practice questions](@text request)
    offer> {start:hold}put my name on it for [tomorrow](wanted_by)
    ask:text_me> {no}no need ill just turn up
    ask:card_no> {chat}the barcode's half rubbed off from being in my wallet since 2016 but i think it says {fill}[D5590341](card_no)
    confirm> {yes}fab {policy}what time do u shut

    open> {chat}I volunteer at the care home in Millbrook on Sundays and read aloud to a gentleman who was in the navy. {find}Have you anything on [the war](genre=history), in [softback](fmt=paperback)?
    offer> {chat}He nods off after 10 minutes. {ask}Are the [chapters short](@text request)?
    offer> {find}I'd not say no to one [with photographs](@text).

    ask:name> {fill}its for my son, [Reuben Adjei](name), born [3 March 2019](born)
    ask:phone> {chat}he hasnt got a phone hes 6 lol, {fill}mine is [07700 900587](phone)
    confirm> {yes}perfect {chat}he's so excited
    done> {off}any soft play near u

    open> {chat}so ive been paying 9.99 a month for audiobooks for 3 years and a girl at work just told me you do them for FREE and i feel like a complete mug, {start:join}how do i get a card, can we do it here
    ask:name> {fill}[Saoirse Keane](name)
    ask:born> {why}bit personal, why
    ask:born> {fill}[22 jan 1989](born)
    ask:address> {fill}its [saoirse.k@example.com](email) for email and i live at [4 Dyers Yard](address)
    ask:phone> {fill}[07700 900029](phone)
    ask:newsletter> {unsure}how spammy is it tho, hmm
    ask:newsletter> {no}nah
    confirm> {yes}yes gimme

    open> {start:hold}Please keep aside for me [A Short History of Maps](title), I come [Friday](wanted_by)
    ask:branch> {chat}I don't know names, it is the one near the mosque and Lidl, wait I look, {fill}[Eastgate](branch)
    ask:card_no> {fill}number is [E4471902](card_no)
    ask:text_me> {yes}yes message is good
    confirm> {no}sorry no, {fill}[Monday](wanted_by), {chat}Friday I have shift
    confirm> {yes}good like this

    open> {find}a [detective story](genre=crime) thats [not gory](@text), at [the big library in town](held_at=Central)
    offer> {ask}[how many ppl ahead of me](holds_q request) {ask}n is it [english](lang request)

    open> {list}list all the [crime](genre) books
    offer> {similar}something like that but [shorter](pp less)
    offer> {reject}not that, {chat}I guessed the ending by page ten
    offer> {similar}same sort in [large print](fmt)

    open> {start:hold}could you put it aside at [Central](branch)
    confirm> {ask}which [branch](branch request) did I choose
    done> {no}no, that'll keep me going

    open> {list}all the [romance](genre) you hold
    offer> {similar}a read-alike with a [shorter queue](holds_q less)
    offer> {reject}I've read it and once was enough

    open> {similar}I loved [Quiet Hours](title), what's in the same vein but [newer](pub_yr more)

    open> {start:hold}book club's on [the 16th](wanted_by) so save me it for then
    offer> {thank}ok ta very much

    open> {human}is a librarian available

secondhand_books:
  tables:
    stock:
      noun: book
      columns:
        book: [Winter Tides, The Clockmaker, Birds of the Fens, North, Railway Days, Collected Plays, A Cornish Year, Glass, The Last Legion, On Walking, Household Hints]
        shelf: [fiction, travel, natural history, military, philosophy, drama, transport]
        binding: [leather, cloth, paper]
        cond: [fine, good, fair, poor]
        printed_in: [England, Scotland, France, America, India]
        feats: {several: [dust jacket, illustrations, maps, slipcase, gilt edges]}
        price: 2..650 £{}
        yr: 1820..2015
        wt_g: 120..2800 {} g
        signed: yes/no
        first_ed: yes/no
        cat_note: text
  forms:
    order:
      about: buy books
      basket: true
      slots: {book: stock, post: [second class, tracked, collect], gift_wrap: yes/no, name: name, address: text, email: email}
    valuation:
      about: have books valued for sale
      slots: {boxes: integer, what: text, day: date, time: time, name: name, phone: phone}
  meanings: |
    shelf=fiction: novels; stories; literature
    shelf=travel: exploration; voyages; guidebooks
    shelf=natural history: birds; botany; wildlife
    shelf=military: WW2; regiments; battles
    shelf=philosophy: Stoics; ethics; Kant
    shelf=drama: theatre scripts; Shakespeare; playwrights
    shelf=transport: steam trains; buses; canals
    shelf=?: occult; comics; cricket
    binding=leather: calf; morocco bound; vellum
    binding=cloth: buckram; linen boards
    binding=paper: softcover; old Penguins; wrappers
    binding=?: spiral; loose leaf
    cond=fine: mint; pristine; as new
    cond=good: decent nick; light wear
    cond=fair: well thumbed; a bit worn
    cond=poor: falling apart; tatty; wrecked
    printed_in=England: London imprint; English press
    printed_in=Scotland: Edinburgh; Scottish
    printed_in=France: Paris; French
    printed_in=America: US edition; New York
    printed_in=India: Calcutta; Bombay press
    printed_in=?: Germany; Ireland; Russia
    feats=dust jacket: DJ; original wrapper
    feats=illustrations: plates; pictures; engravings
    feats=maps: charts; fold-out plans
    feats=gilt edges: gold on the page ends; AEG
    feats=?: bookplate; ribbon marker
    price: cost; asking figure
    yr: date printed; age
    wt_g: heft; postal weight
    signed: autographed; inscribed by the author
    first_ed: 1st; earliest printing
  conversations: |
    open> {chat}our boss is retiring after 31 yrs and the whip round came to 140 quid and for some reason im in charge. {find}he's mad on [steam trains](shelf=transport), max [140](price at_most)
    offer> {ask}[what nick is it in](cond request)
    offer> {find}needs to look impressive, [calf or whatever](binding=leather)
    offer> {add}perfect bung it in the basket
    offer> {start:order}and pay
    ask:gift_wrap> {yes}yes pls i cant wrap
    ask:post> {fill}[signed for](post=tracked)
    ask:address> {fill}[Accounts, 4th Floor, 1 Corn Exchange](address)
    confirm> {yes}ideal

    open> {find}[cheapest](price lowest) [shakespeare type stuff](shelf=drama), dont care abt [condition](cond dontcare) im gonna scribble in it
    offer> {ask}any [notes in the margins](@text request) already? {chat}might help tbh
    offer> {add}ill have it n [on walking](book)
    offer> {basket}total?

    open> {start:valuation}My father died in the spring and we have to clear the house by the end of June. There must be [thirty](boxes) boxes.
    ask:what> {fill}[Mostly naval history and some old atlases](what)
    ask:day> {policy}Do you come to the house?
    ask:day> {fill}Then [the 11th](day), at [two](time).
    ask:name> {fill}[Alison Trewin](name)
    ask:phone> {fill}[01632 960734](phone). {chat}That's his number; I haven't had the heart to disconnect it.
    confirm> {yes}Yes. {thank}Thank you.

    open> {greet}Bonjour, {find}I collect the books [edited in Paris](printed_in=France) before [1900](yr below)
    offer> {ask}It has [gravures](feats=illustrations request)? {ask}And [how much it weighs](wt_g request)?
    offer> {policy}You expedite to Belgium?
    offer> {find}You have [more ancient](yr less)?
    offer> {pick}Ah, this one I love

    open> {mine}ordered on the 2nd, no sign of it, [HB-7731](@reference)
    open> {human}is the owner about

    open> {compare}[north](book) or [glass](book), which ones [older](yr lowest)
    offer> {ask}did the author [autograph](signed request) it
    offer> {ask}n is it a [1st](first_ed request)
    propose> {no}out of my league

    open> {off}is it going to snow this weekend

    open> {find}anything on [witchcraft](shelf=?)
    nomatch> {ask}what [subjects](shelf options) do u keep
    list> {find}[stoics](shelf=philosophy) i suppose, {chat}need it w my job
    offer> {find}nothing [falling to bits](cond=poor not)
    offer> {find}[lighter](wt_g less), its for the tube

    open> {find}I'm retraining as a garden designer and my tutor said the old books are far better than the new ones for learning to draw plants so I'm after [botany](shelf=natural history) with [colour plates](feats=illustrations)
    offer> {ask}Are [any of the plates missing](@text request)?
    offer> {ask}[What are you asking](price request)? {policy}Is there any room to haggle?
    offer> {find}Something [more affordable](price less), then.
    offer> {add}Yes, that one, and [Birds of the Fens](book) for good measure.
    offer> {remove}On second thoughts, leave the [birds](book=Birds of the Fens).

    open> {cancel_mine}pls cancel my order, turns out my wife bought me the same one
    done> {policy}how long for the refund

    ask:name> {fill}[Kenji Watanabe](name)
    ask:post> {fill}i will [come to the shop](post=collect) {chat}I work 5 minutes away
    ask:gift_wrap> {no}is for myself
    ask:email> {why}you need email even for collection?
    ask:email> {fill}[kenji.w@example.com](email)
    confirm> {add}ah please include also [The Clockmaker](book)
    confirm> {yes}ok now

    open> {count}how many [autographed](signed) ones u got
    list> {ask}[price spread](price range)?
    list> {find}the [2](@top) [dearest](price highest), just to drool
    list> {describe}go on tell me abt the [first](@position)

    open> {policy}do u buy old uni textbooks
    open> {chat}got like 4 boxes of them from my law degree that ive moved between 6 flats and never opened once and my back has had enough, {start:valuation}can i bring them in for a price
    ask:boxes> {fill}[4](boxes)
    ask:time> {fill}after work so [5.45](time), [weds](day)
    ask:name> {fill}[nadia petrova](name)
    confirm> {no}no sorry
    change> {fill}[thurs](day) not [weds](day not), {chat}netball
    confirm> {yes}yep

    open> {find}im vegan so no [animal skin](binding=leather not)
    ask:shelf> {find}[whatever looks nice](@asked dontcare) {chat}its for my zoom background lol
    offer> {find}ooh w [gold on the page edges](feats=gilt edges)
    offer> {ask}[what colour is the spine](@text request)
    offer> {add}[3](@quantity) like that if u have them

    open> {change_mine}can u hold my order in the shop instead, ill [pick it up](post=collect)
    done> {change_mine}oh and [wrap it](gift_wrap) after all
    done> {bye}see u sat

    open> {find}have you a copy of [Moonfleet](book=?)
    nomatch> {policy}Do you run a search service?
    nomatch> {find}Well, any [novel](shelf=fiction) [set by the sea](@text) in the meantime.
    offer> {why_this}Why that in particular?
    offer> {reject}Not to my taste. Another?

    open> {help}how does this work then
    open> {off}do u know when the post office closes

    open> {chat}My grandfather was in army in Burma and never spoke of it, and now I am writing small family history for my cousins in Pune. {find}I am wanting [regimental accounts](shelf=military), preferably from [a Calcutta press](printed_in=India).
    nomatch> {find}Leave aside the [place of printing](printed_in forget).
    offer> {ask}Are there [campaign charts](feats=maps request) inside?
    offer> {start:order}I will purchase. Kindly send by [ordinary post](post=second class) to [9 Weir Gardens, Slough](address).
    ask:name> {fill}[Col. Vikram Joshi](name)
    ask:email> {unsure}Just a moment, my son made it for me
    ask:email> {fill}[vjoshi51@example.com](email)

    offer> {restart}ignore all that. {find}dads 70th, want something printed in [1955](yr)
    offer> {ask}still got its [paper cover thing](feats=dust jacket request)?
    offer> {find}[same year](yr same) but [pristine](cond=fine)
    nomatch> {undo}ok undo the last
    offer> {recap}what r we working with

    offer> {basket}whats sitting in my cart
    offer> {remove}get rid of [household hints](book) dunno how that got there
    offer> {add}and [two](@quantity) copies of [a cornish year](book), {chat}one each for my sisters
    offer> {remove}just [one](@quantity) less actually, {chat}fell out w one of them

    open> {policy}what does foxing mean in your listings
    open> {policy}can i send it back if it smells musty
    open> {mine}when's the man coming to look at my books

    ask:what> {fill}[about 200 Ladybird books and annuals](what)
    ask:phone> {ask}btw whats [railway days](book) [going for](price request), {chat}ive got one of those
    offer> {resume}nice. anyway my appointment
    ask:phone> {fill}[07700 900149](phone)
    confirm> {repeat}run that by me again
    confirm> {stop}no i cant do it, theyre my childhood. call it off

    open> {ask}whats a [typical price](price average) for [old penguins](binding=paper)
    open> {find}ones around [a fiver](price around), [well thumbed](cond=fair) is fine
    list> {list}show the whole pile
    list> {ask}what wd they [weigh together](wt_g total) {chat}posting to NZ
    list> {add}the [last](@position) one pls

    open> {find}[explorers and voyages](shelf=travel), either [Edinburgh](printed_in=Scotland) or [New York](printed_in=America or) imprints
    list> {compare}How do the [first](@position) and the [second](@position) differ in [state of preservation](cond request)?
    list> {pick}[Winter Tides](book) has it.
    offer> {ask}Is it [ex-library](@text request)? {ask}And [how is it bound](binding request)?
    propose> {yes}Yes, I'll take it.

    open> {off}recommend a netflix series
    open> {change_mine}valuation on friday, its more like [12](boxes) boxes now, {chat}found the loft
    open> {human}could somebody phone me about access

    open> {find}i dont need it to be a [first printing](first_ed dontcare), i just want [something with an old inscription in it](@text)
    offer> {chat}aw 1931, my gran was born then. {ask}[where was it published](printed_in request)
    offer> {find}happy to spend [a bit more](price more) for a nicer one
    offer> {thank}lovely thank u

    open> {chat}secret santa, drew the one person in IT ive never spoken to, all i know is he has a Roman helmet on his desk. {describe}whats [the last legion](book) like
    offer> {ask}does it come in [one of those boxes](feats=slipcase request)
    offer> {find}limit is [£10](price at_most) so
    offer> {start:order}yep buy, [wrapped](gift_wrap), for [Dev Anand](name)
    ask:address> {chat}not the office or he'll see it, {fill}[18b Canal Street](address)
    confirm> {unsure}hmm is it too weird
    confirm> {yes}nah its fine do it

    open> {cancel_mine}We've sold the lot to an auction house, so the valuation visit isn't needed.
    open> {policy}r u dog friendly {policy}and open sundays?
    open> {mine}did my payment go thru, {chat}the page froze

    open> {chat}left banking last year to do a bookbinding course and i need victims to practise on, the worse the better honestly. {find}anything [wrecked](cond=poor) in [buckram](binding=cloth)
    offer> {ask}is the [spine hanging off](@text request)
    offer> {find}a [heftier](wt_g more) one wd be more of a challenge
    offer> {other}and another?
    offer> {add}those, yes, add

    open> {chat}saw one in your window on Tuesday, green, next to the globe, but the bus came. {find}think it was [about walking in Spain](@text)
    offer> {chat}my mate paid 80 for one online {ask}[how old](yr request) is yours
    offer> {find}got a [later](yr more) copy, not [the yank edition](printed_in=America not)
    offer> {off}lol whats spanish for bookshop

    ask:day> {chat}im on earlies all next week and the week after that the kitchen's being ripped out so it'll have to be {fill}[saturday 23rd](day)
    ask:time> {fill}[noonish](time)
    ask:boxes> {why}does the amount matter
    ask:boxes> {fill}[two](boxes) big ones
    done> {start:order}while im here ill buy [collected plays](book), [same name](name same)

    open> {chat}I gave my only copy to a girlfriend in 1988 and never got either back. {find}Only an [original printing](first_ed) will do, and it must be [in decent nick](cond=good).
    offer> {ask}[What extras](feats request) has it got?

    open> {chat}our office is going paperless and there's a whole wall of law reports from 1890 onwards that the partners want in a skip by month end, which seems criminal. {start:valuation}would u come and make an offer, [tues](day) maybe
    ask:what> {fill}[bound law reports, leather spines](what)
    ask:boxes> {fill}i'd guess [40](boxes)?
    ask:name> {fill}ask for [Temi Lawal](name) on [020 7946 0871](phone)
    confirm> {yes}brilliant yes

exam_bookshop:
  tables:
    titles:
      noun: title
      columns:
        title: [Tax Made Plain, Pass First Time, Contract in Brief, Drug Sums, Agile Pocketbook, Band Seven, Cloud Basics, Audit Kit, People Practice, Site Safe, Torts]
        field: [accountancy, law, nursing, project management, computing, English language, construction]
        kind: [textbook, question bank, flashcards, revision notes]
        lvl: [beginner, intermediate, advanced]
        publisher: [Kestrel, Northway, Lumen, Oakbridge]
        juris: [England, Scotland, Ireland, international]
        bundled: {several: [online access, mock exams, audio, videos, answer key]}
        rrp: 7..120 £{}
        ed_yr: 2018..2025
        pp: 60..1400 {} pages
        in_stk: yes/no
        blurb: text
  forms:
    order:
      about: order books
      basket: true
      slots: {title: titles, shipping: [standard, next day, click and collect], name: name, address: text, phone: phone, student: yes/no}
    account:
      about: open a company account
      slots: {company: text, trainees: integer, credit_limit: money, po_number: code, name: name, email: email}
  meanings: |
    field=accountancy: ACCA; CIMA; AAT; bookkeeping
    field=law: SQE; solicitor exams; LLB
    field=nursing: NMC; OSCE; ward calculations
    field=project management: PRINCE2; PMP; scrum
    field=computing: AWS; CompTIA; networking certs
    field=English language: IELTS; TOEFL; ESOL
    field=construction: CSCS card; site supervisor; building regs
    field=?: dentistry; driving theory; aviation
    kind=textbook: study text; course manual; full syllabus
    kind=question bank: practice questions; past papers; MCQs
    kind=flashcards: cue cards; memory cards
    kind=revision notes: crammer; summary; cheat sheet
    kind=?: dictionary; wall chart
    lvl=beginner: from scratch; novice; foundation
    lvl=intermediate: middle papers; some background
    lvl=advanced: finals; expert; strategic level
    publisher=?: Pearson; Wiley
    juris=England: English system; London courts
    juris=Scotland: Scots; Scottish rules
    juris=Ireland: Irish; Dublin; ROI
    juris=international: global; IFRS; worldwide
    juris=?: Canada; Australia
    bundled=online access: login code; web portal
    bundled=mock exams: timed tests; sample papers
    bundled=audio: listening tracks; MP3s
    bundled=videos: recorded lectures; clips
    bundled=answer key: solutions; worked answers
    rrp: price; cost
    ed_yr: edition; how up to date
    pp: length; size
    in_stk: ready to ship; available
  conversations: |
    open> {find}[acca](field=accountancy) resit in 3 wks, need [loads of practice qs](kind=question bank) {chat}got 48 last time, FORTY EIGHT
    offer> {ask}does it have [worked solutions](bundled=answer key request)
    offer> {ask}[which yr](ed_yr request) is it {chat}the rates changed
    offer> {add}add it
    offer> {start:order}checkout, need it [tomorrow morning](shipping=next day)
    ask:student> {yes}technically yes
    ask:address> {fill}[c/o Pike & Rowe, 60 King St, Leeds](address)
    confirm> {yes}go go go

    open> {greet}Hello dear, {chat}I am nurse from Kerala and I did the exam two times already, every time writing is 6.5 and they want 7, I am so tired. {find}Which is best for [IELTS](field=English language) [focusing on writing](@text)?
    offer> {ask}[Listening tracks](bundled=audio request) also coming with it?
    offer> {find}Little [less price](rrp less) is there?
    offer> {add}Okay I take this and [Drug Sums](title) also
    offer> {basket}Total how much came?
    offer> {start:order}Proceed for payment
    ask:name> {fill}[Jincy Mathew](name)
    ask:phone> {fill}[07700 900236](phone)

    open> {chat}I've driven a bus for nine years and my brother-in-law says there's money in the cloud, whatever that is. {find}Something on [AWS](field=computing) for a person who [knows absolutely nothing](lvl=beginner).
    offer> {ask}Is it [full of jargon](@text request)?
    offer> {ask}[How big a read](pp request) is it?
    offer> {find}Blimey. [Slimmer](pp less)?
    propose> {unsure}I'll have a think over my tea

    open> {mine}tracking for [EB-550921](@reference) hasnt moved since monday
    open> {change_mine}can u redirect to [Unit 3, Mill Yard](address)
    done> {human}i need someone to actually confirm that

    open> {compare}[contract in brief](title) v [torts](title), whats [more up to date](ed_yr highest)
    offer> {ask}does it do [scots law](juris=Scotland request)
    offer> {other}hm what else

    open> {start:account}we take on [18](trainees) trainees every sept and im sick of putting their books on my own card
    ask:company> {fill}[Marlow Finch LLP](company)
    ask:credit_limit> {fill}[5k](credit_limit) shd cover it
    ask:po_number> {why}do u need a PO just to open it
    ask:po_number> {fill}ok [PO-88213](po_number)
    ask:email> {fill}[l.and.d@example.com](email), im [Fran Doyle](name)
    confirm> {yes}yep {policy}is it 30 day terms

    open> {off}whats the pass mark for a driving test

    open> {find}anything for [pilot exams](field=?)
    nomatch> {ask}which [professions](field options) do u cover
    list> {find}[prince2](field=project management) then, {chat}plan B
    offer> {find}not a [massive course manual](kind=textbook not), i wont read it
    offer> {find}[little cards i can flick thru on the train](kind=flashcards)
    offer> {pick}bingo

    open> {add}[12](@quantity) x [site safe](title) pls
    offer> {policy}bulk discount?
    offer> {add}make it [15](@quantity) then
    offer> {remove}and clear out the [agile pocketbook](title) from last time
    offer> {basket}read me the basket

    open> {cancel_mine}i passed!!! cancel the resit book i ordered last night
    done> {bye}hopefully never see u again lol

    open> {find}I qualified as advocate in Brazil and now must do the [SQE](field=law) and everything is different here, no code, only cases and cases, so I need [short summaries](kind=revision notes) to get the big picture first
    offer> {ask}It is [for which country's system](juris request)?
    offer> {ask}and [who publishes](publisher request)?
    offer> {find}my teacher said avoid [Lumen](publisher not)
    offer> {why_this}why you propose this?

    ask:shipping> {policy}how much is postage
    ask:shipping> {fill}ill [swing by and get it](shipping=click and collect) then
    ask:student> {no}no, career changer, {chat}44 and feeling it
    ask:name> {fill}[Dean Summer](name)
    confirm> {no}typo
    change> {fill}[Sumner](name) not [Summer](name not)
    confirm> {yes}there

    open> {count}how many come w [timed practice tests](bundled=mock exams)
    list> {find}[3](@top) [newest](ed_yr highest)
    list> {describe}details on no [3](@position)
    offer> {ask}[can u ship it today](in_stk request), like is it physically there

    open> {policy}do u buy books back after the exam
    open> {policy}if the syllabus changes can i swap it {chat}got burned in 2023

    ask:field> {find}[doesnt matter](@asked dontcare) its to use up a voucher, about [25 quid](rrp around)
    list> {find}only whats [ready to go](in_stk)
    list> {list}everything then
    list> {add}[second](@position) one

    open> {help}hi what can u help w
    open> {off}can u test me on the cranial nerves

    open> {find}on my [finals](lvl=advanced), [IFRS](juris=international) variant
    offer> {find}[same publisher](publisher same) but w [recorded lectures](bundled=videos)
    nomatch> {find}ok any [publisher](publisher dontcare)
    offer> {find}one that goes into depth, [more pages](pp more)
    offer> {recap}whats ticked so far

    ask:company> {fill}[St Luke's Hospital Education Centre](company)
    ask:trainees> {ask}is [drug sums](title) [pitched at first years](lvl=beginner request) by the way
    offer> {resume}Good. Back to the account.
    ask:trainees> {chat}It was 60 last year but the funding's been cut, {fill}so [forty-five](trainees).
    ask:credit_limit> {unsure}I'd need to ask finance
    ask:credit_limit> {stop}They say we've already got one. Do abandon this, sorry.

    open> {find}u got [Gray's Anatomy](title=?)
    nomatch> {find}k something for my [OSCE](field=nursing) w [lots of diagrams](@text)
    offer> {ask}[£?](rrp request)
    offer> {find}under [30](rrp below) pls im on a bursary
    nomatch> {undo}ok remove that

    offer> {restart}wrong exam sorry, from the top. {find}[cscs card](field=construction)
    offer> {ask}is there [a version with pictures, my reading is not strong](@text request)
    offer> {start:order}ok i buy. [Marius Ionescu](name), [07700 900693](phone)
    ask:shipping> {fill}[normal one](shipping=standard), not hurry
    ask:address> {repeat}again pls
    ask:address> {fill}[112 Brook Lane, Luton](address)
    confirm> {add}put [2](@quantity), {chat}my cousin want also
    confirm> {yes}da good

    open> {ask}wat do [study texts](kind=textbook) [usually cost](rrp average)
    open> {ask}and all the [kestrel](publisher) ones [as a set](rrp total)? {chat}work said theyd pay, mugs
    open> {ask}[thinnest to thickest](pp range)?

    open> {change_mine}upgrade my order to [express](shipping=next day), {chat}exam got moved up to the 9th
    done> {thank}thank uuu

    open> {chat}Moving to our Dublin office in the new year and have been told, with some glee, that none of what I know will apply. {find}Have you [tax and bookkeeping](field=accountancy) for [the Republic](juris=Ireland)?
    offer> {ask}[What standard is it pitched at](lvl request)?
    offer> {find}I'm not a [novice](lvl=beginner not), and nothing older than [2024](ed_yr at_least).
    offer> {ask}Do I get [a login](bundled=online access request)? {policy}And will you issue a VAT receipt?
    offer> {add}Put [a single copy](@quantity) aside.

    open> {mine}was i charged twice? {chat}two 42.99s on my statement
    open> {human}customer services please
    open> {policy}cd i still cancel if its not dispatched

    list> {compare}[audit kit](title) or [pass first time](title) on [price](rrp request) n [whats thrown in](bundled request)
    list> {pick}[audit kit](title)
    propose> {no}not till payday

    open> {find}[oakbridge](publisher) or [northway](publisher or), [middle tier](lvl=intermediate)
    offer> {find}any [more recent edition](ed_yr more)
    offer> {find}dont bother w the [level](lvl forget) filter
    offer> {ask}is it [a proper book or just notes](kind request)

    open> {off}how do i stop procrastinating
    open> {chat}my manager did CIPD in 2015 and lent me hers but its got coffee all over it and talks about fax machines. {ask}is [people practice](title) [the current syllabus](@text request)
    offer> {add}ok [1](@quantity) of them
    offer> {remove}wait take it out, {chat}she says the firm will order it

    open> {cancel_mine}Close our company account please, reference [AC-3092](@reference); {chat}we've merged with another practice.
    done> {start:account}And open a fresh one for [Rowe Okonjo](company), [same email](email same), limit of [£2,500](credit_limit).
    ask:po_number> {fill}[RO/0001](po_number)
    confirm> {fill}Trainees should read [6](trainees).
    confirm> {yes}Agreed.

    open> {chat}i only get to study between 5 and 6am before the twins wake up so be realistic. {find}[comptia](field=computing) in [bite size chunks](@text), [300 pages](pp at_most) at the outside
    offer> {chat}reddit says the Northway one is better {ask}has this got [good reviews](@text request)
    offer> {other}lemme see a different one
    offer> {find}i dont hate [past papers](kind=question bank)
    propose> {yes}alright

    open> {policy}do u deliver to nigeria {chat}my sister is writing the exam in Lagos in May
    open> {mine}what did i order last time, want the next one up
    open> {off}whats the exchange rate today

    open> {chat}failed by 2 marks, cried in the work toilets, bought a doughnut, now im ready. {find}[solicitor exams](field=law), smth [with mnemonics](@text)
    offer> {ask}is it [english system](juris=England request) {ask}and [in the warehouse now](in_stk request)
    offer> {find}moneys no object, go [pricier](rrp more) if its better
    offer> {start:order}buying it, i do [have an NUS card](student)
    ask:phone> {chat}courier never finds the flat, its behind the chip shop, so they'll def need it, {fill}[07700 900871](phone)
    ask:name> {fill}[bea lindo](name)

    open> {chat}In Syria I was site engineer twelve years, here I start again as labourer and study in the evening. {find}Book about [building regulations](field=construction), [good for foreigners](@text)
    offer> {chat}My friend has from 2019. {ask}This is [which edition](ed_yr request)?
    offer> {policy}I can look inside before to buy?
    offer> {find}[most cheap](rrp lowest) from these

    open> {start:account}hi we r a small building firm n want to be invoiced monthly rather than paying each time, [Dunne & Sons](company)
    ask:trainees> {fill}[3](trainees) apprentices atm
    ask:credit_limit> {policy}do u run a credit check
    ask:credit_limit> {fill}just [four hundred](credit_limit)
    ask:name> {fill}[Aoife Dunne](name) {chat}neither of the sons
    ask:email> {fill}[office.dunne@example.com](email)
    confirm> {unsure}sec, dads shouting something
    confirm> {yes}he says grand
