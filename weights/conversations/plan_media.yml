# A film streaming service with two tables, a podcast network, and a magazine subscription shop.
film_streaming:
  tables:
    films:
      noun: film
      columns:
        title: [The Long Field, Salt, Paper Moons, Night Ferry, Uncle Boris, Harvest, The Ninth Bell, Small Mercies, Red Dust, Tomorrow, Pip and the Whale]
        genre: [comedy, horror, romance, thriller, documentary, animation, western, science fiction]
        lang: [English, French, Korean, Spanish, Hindi, Italian]
        cert: [U, PG, "12", "15", "18"]
        access: {several: [subtitles, audio description, dubbed, signed]}
        yr: 1940..2025
        run_min: 65..200 {} minutes
        stars: 1..5
        price: 0..14 £{}
        offline: yes/no
        leaves_on: date
        synopsis: text
    plans:
      noun: membership
      columns:
        plan: [Stalls, Circle, Royal Box, Matinee, Usher, Back Row, Balcony, Front Row]
        quality: [SD, HD, 4K]
        works_on: {several: [smart TV, laptop, phone, games console]}
        price: 3..20 £{}
        screens: 1..6
        ads: yes/no
        offline: yes/no
        blurb: text
  forms:
    rent:
      about: rent a film
      slots: {film: films, watch_on: date, viewer: name, email: email}
    join:
      about: become a member
      slots: {plan: plans, viewer: name, email: email, first_day: date, child_lock: yes/no, voucher: code}
  meanings: |
    genre=comedy: funny; a good laugh; slapstick
    genre=horror: scary; zombies; slasher
    genre=romance: love story; soppy; weepie about a couple
    genre=thriller: suspense; edge of the seat; Hitchcock type
    genre=documentary: factual; non-fiction; real footage
    genre=animation: cartoon; Pixar style; anime
    genre=western: cowboys; gunslingers; John Wayne sort
    genre=science fiction: sci-fi; aliens; time travel
    genre=?: musical; war; martial arts
    lang=English: not foreign; anglophone
    lang=French: francophone; from Paris
    lang=Korean: from Seoul; K-cinema
    lang=Spanish: Castilian; Mexican
    lang=Hindi: Bollywood; Mumbai made
    lang=Italian: from Rome; Fellini's tongue
    lang=?: German; Japanese; Welsh
    cert=U: universal; all ages
    cert=PG: parental guidance
    cert=18: adults only; X rated
    access=subtitles: captions; words along the bottom
    access=audio description: narrated for the blind; AD track
    access=dubbed: revoiced; English voices added
    access=signed: BSL; in-vision interpreter
    yr: release date; when it was made
    run_min: length; running time
    stars: reviews; rating
    price: cost; charge
    offline: downloadable; watch without internet
    leaves_on: last day; when it's taken off
    quality=SD: standard definition; basic picture
    quality=HD: 1080p; high def
    quality=4K: ultra high definition; UHD
    quality=?: 8K; 3D
    works_on=smart TV: the telly; big screen in the lounge
    works_on=laptop: computer; Chromebook
    works_on=phone: mobile; iPhone
    works_on=games console: Xbox; PS5
    screens: simultaneous streams; people watching at once
    ads: commercials; advert breaks
  conversations: |
    open> {chat}It's been a rotten week, the car failed its MOT and I've had a tooth out, and I'm on the settee with a blanket. {find:films}I just want [something to make me laugh](genre=comedy), [not too long](run_min lowest).
    offer> {ask:films}[What's it about](synopsis request)?
    offer> {reject:films}I've a feeling I've seen that. Another one?
    offer> {ask:films}[Did people like it](stars request)? {ask}And is there [much swearing](@text request)?
    offer> {start:rent}That'll do me for [tonight](watch_on).
    ask:viewer> {fill}[Lorraine Duckett](viewer)
    ask:email> {fill}[lorraine.d@example.com](email)
    confirm> {yes}Yes, put it on.
    done> {policy}How long have I got to finish it if I nod off?

    open> {find:films}The grandchildren are here, they're 4 and 6, so [a cartoon](genre=animation) that's [fine for all ages](cert=U).
    offer> {ask:films}Does [any animal die in it](@text request)? {chat}We had a dreadful time with Bambi.
    offer> {ask:films}[How long would it keep them quiet](run_min request)?
    offer> {find:films}They won't sit still for that, anything [shorter](run_min less)?
    offer> {pick:films}We'll go with the whale one, [Pip and the Whale](title).

    open> {find:plans}which membership has no [adverts](ads not) and lets [3 of us watch at once](screens fits)
    offer> {ask:plans}dose it work on [ps5](works_on=games console request)
    offer> {find:plans}bit [cheaper](price less)?
    offer> {start:join}k sign me up ive got a code [FILM20](voucher)
    ask:viewer> {fill}[kieran shah](viewer)
    ask:email> {fill}[kshah@example.com](email)
    ask:first_day> {fill}[today](first_day)
    ask:child_lock> {no}no kids here

    open> {policy}Do I have to be a member, or can I just pay for the one film?
    open> {policy}Do I need a TV licence for this?

    open> {find:films}My husband likes [cowboys](genre=western), the old ones from before [1970](yr below), and he's deaf as a post so it needs [the words along the bottom](access=subtitles).
    list> {count:films}How many have you got like that?
    list> {ask:films}Is [Red Dust](title) [in black and white](@text request)?
    offer> {ask:films}[When does it get taken off](leaves_on request)?
    offer> {find:films}Have you anything [older](yr less) still?

    open> {off}Who was the actor in that thing with the lighthouse on ITV last night?

    open> {chat}I've been doing Duolingo for 400 days and can still only order a horse, so my teacher says I should watch things. {find:films}Have you something [in the language they speak in Paris](lang=French)?
    ask:genre> {find:films}[Anything, I'm not picky](@asked dontcare).
    list> {find:films}Only I get nightmares, so nothing [scary](genre=horror not).
    list> {find:films}The [three](@top) [best reviewed](stars highest).
    list> {compare:films}Which is [newer](yr highest), the [first](@position) or the [second](@position)?

    open> {mine}I paid for a film last night and it's not showing up anywhere.
    open> {human}Can I get hold of somebody, please?

    open> {find:films}Have you got [The Sound of Music](title=?)?
    nomatch> {find:films}Any [musicals](genre=?) at all?
    nomatch> {ask:films}What [sorts of film](genre options) are there, then?
    open> {find:films}A nice [love story](genre=romance), [with a happy ending](@text).
    offer> {why_this}What makes you think I'd like it?

    open> {find:films}my mum only understands [bollywood](lang=Hindi) films and [shes nearly blind so needs it narrated](access=audio description)
    offer> {ask:films}[how much to rent](price request)
    offer> {find:plans}and is there a membership that goes on [her telly](works_on=smart TV)
    offer> {ask:plans}is it [easy to work with the remote](@text request)
    propose> {unsure}ill see if she gets on with the film first

    open> {cancel_mine}I only joined for the free month and forgot all about it, and now I see you've had three payments off me. Please end my membership.
    done> {policy}Is there any chance of having those back?

    open> {find:films}I have a nine hour flight on Thursday and I can never sleep, so I'm after something [edge of the seat](genre=thriller) that I can [save to watch with no internet](offline).
    offer> {find:films}The [longer](run_min more) the better, really.
    offer> {ask:films}There isn't [a plane crash in it](@text request), is there?
    offer> {start:rent}Good. I'll have it for [Thursday](watch_on), under [Owen Lloyd](viewer).
    ask:email> {why}What's the email for?
    ask:email> {fill}[owen.lloyd@example.com](email)
    confirm> {fill}Make that [Wednesday](watch_on) so I can download it at home.
    confirm> {yes}Champion.

    open> {help}I've never streamed anything. How does this go?
    open> {list:plans}Could I see the different memberships?
    list> {compare:plans}I can't see what's different about [Stalls](plan) and [Circle](plan).
    list> {ask:plans}Would I have to [sit through commercials](ads request) with [Stalls](plan)?
    offer> {repeat}Sorry, what did that say?

    open> {find:films}[zombies or ghosts](genre=horror), [from south korea](lang=Korean), as [gory as possible](@text) 🧟
    offer> {ask:films}[what age rating](cert request)
    offer> {find:films}i [cant be bothered reading so english voices](access=dubbed)
    nomatch> {find:films}fine drop the [language](lang forget)
    offer> {reject:films}seen it
    offer> {undo}wait no i havent, go bak

    open> {off}What's showing at the Odeon this weekend?

    open> {greet}Good evening. {find:plans}We've just bought an enormous television and would like [the ultra sharp picture](quality=4K) to go with it.
    offer> {ask:plans}[What's the monthly charge](price request)?
    offer> {policy}How fast does our internet need to be?
    offer> {find:plans}In that case ordinary [high definition](quality=HD) is more realistic.
    offer> {find:plans}With [more people able to watch](screens more), as our son will pinch the password.
    offer> {recap}Tell me again what I've chosen.

    open> {change_mine}I rented Night Ferry for Friday but our friends can't come until [Saturday](watch_on), can it be moved?
    confirm> {yes}Smashing.

    open> {chat}It's my turn to choose for our film club, there are nine of us and last time I picked one Margaret walked out. {find:films}I'd like [a true, factual one](genre=documentary) with at least [4 stars](stars at_least), nothing [adults only](cert=18 not).
    list> {describe:films}What is [Salt](title) like?
    offer> {ask:films}[When was it made](yr request), {ask}and [is it foreign](lang request)?
    offer> {policy}Are we allowed to show it in the church hall?
    offer> {find:films}Anything else from the [same year](yr same)?

    open> {start:join}I'd like to give my father the [Matinee](plan) membership starting on his birthday, [8 April](first_day).
    ask:viewer> {fill}He's [Giuseppe Romano](viewer).
    ask:email> {chat}He does have one of his own but he hasn't looked at it since 2015 and doesn't know the password, {fill}so use mine, [carla.romano@example.com](email).
    ask:child_lock> {yes}Yes, the little ones go round there.
    ask:voucher> {fill}There was one in the paper, [SPRING5](voucher).
    confirm> {no}Not yet, I want to alter something.
    change> {fill}Let's give him [Balcony](plan), he deserves it.
    confirm> {yes}Yes, lovely.
    done> {find:films}Now what have you got [from Italy](lang=Italian) for him?

    open> {ask:films}What's the [typical rental price](price average)? {count:films}And how many are under [£2](price below)?
    list> {find:films}Something with [spaceships](genre=science fiction), about [two hours](run_min around).
    offer> {find:films}Is there one with [better reviews](stars more)?
    offer> {ask:films}Can I [put it on my tablet for the train](offline request)?

    open> {policy}My grandson set this up for me and now the picture keeps stopping with a little circle going round, always at the exciting part. Is there anything you advise people to do about that?

    open> {find:films}Hello, my wife is from Colombia, we want film [in her language](lang=Spanish), from [2015](yr at_least) or after.
    offer> {ask:films}It has [captions](access=subtitles request) for me?
    offer> {ask:films}Is [funny or serious](genre request)?
    propose> {yes}Yes we rent it.
    ask:watch_on> {fill}[Sunday](watch_on)
    ask:viewer> {stop}Sorry, she says she already see it. Cancel this.

    open> {off}my remote has stopped working which batteries does it take

    open> {find:films}Our daughter [uses British Sign Language](access=signed) and she's ten, so [parental guidance](cert=PG) or [U](cert or).
    list> {ask:films}Is the [last](@position) one [sad](@text request)?
    offer> {find:films}She loves anything [with horses in](@text).
    offer> {thank}She'll be thrilled, thank you.

    open> {mine}Which membership am I on? I don't want to cancel, I'm only curious.
    open> {change_mine}Then move me down to [Usher](plan), please, the reference is [MEM30418](@reference).

    open> {find:plans}I only ever watch [on my mobile](works_on=phone) on the bus and I don't mind [adverts](ads dontcare).
    list> {find:plans}No more than [a fiver](price at_most).
    offer> {ask:plans}[How good is the picture](quality request)?
    offer> {restart}Forget memberships, clean slate. {find:films}What's [the newest](yr highest) film you have?
    offer> {describe:films}Go on, sell it to me.

    open> {policy}Can I use it when I'm in Spain? {policy}And can I share it with my sister?

    open> {chat}I saw a film years ago with my first husband at the Gaumont and I've never been able to find it since, I can't remember the name or who was in it. {find:films}It was [about a nun who runs a ferry in the war](@text).
    offer> {reject:films}No, that's not it.
    offer> {ask:films}What about [The Ninth Bell](title), [what year](yr request) is that?
    offer> {start:rent}That could be the one! I must see it.
    ask:watch_on> {policy}If it's the wrong film, can I get a refund?
    open> {resume}I'll chance it, go on with the rental.
    ask:watch_on> {fill}[Tomorrow](watch_on), when I've got the house to myself.
    ask:viewer> {fill}[June Summer](viewer)

    open> {cancel_mine}my 3 year old has rented somthing by sitting on the remote, [RN55721](@reference), pls cancel it

    open> {ask:films}Which [languages](lang options) do you have films in?
    open> {find:films}Nothing [German](lang=?), then?
    nomatch> {find:films}We'll stick to [ones that aren't foreign](lang=English), between [90](run_min at_least) and [110 minutes](run_min at_most), and I don't care about the [reviews](stars dontcare).
    list> {compare:films}Does [Harvest](title) or [Small Mercies](title) [disappear sooner](leaves_on lowest)?
    offer> {bye}We'll decide over supper. Good night.

    open> {off}Can you explain the ending of Inception?
    open> {human}is there no way to talk to a real person on here

    open> {find:plans}We spend every weekend at the caravan where there's no wifi and barely a phone signal, so whatever we join has to [let us download things beforehand](offline) onto [the computer](works_on=laptop).
    offer> {ask:plans}[how many of us can be on it](screens request) at the same time
    offer> {ask:plans}what do the memberships [go from and to in price](price range)
    propose> {no}not rite now thanks

    open> {start:rent}Can I get [Uncle Boris](film) for [this evening](watch_on)? It's [Priya Nair](viewer), [priya.nair@example.com](email).
    confirm> {unsure}Hold on, they're arguing about it.
    confirm> {no}They've changed their minds, {fill}it's [Paper Moons](film) and not [Uncle Boris](film not).
    confirm> {yes}Quick, before they start again, yes.
    done> {start:join}I may as well become a member, with the [same email](email same).
    ask:plan> {fill}[back row](plan)

    open> {find:films}I'm having my future in-laws round on Sunday and they are very religious and I would like to get through it without anybody blushing, so I need a film [with no bedroom scenes](@text).
    offer> {find:films}and not [soppy](genre=romance not) either
    offer> {find:films}somthing [more recent](yr more)
    offer> {ask:films}[whats the certificate](cert request) {policy}and can i pause it for tea

    open> {chat}My class of thirty are doing the Dust Bowl this term and the last Friday is always a write-off, so I thought I might as well be honest about it and put something on. {find:films}Is there anything [about farming in the Depression](@text) with a [12](cert) certificate?
    offer> {ask:films}will it [fit in a double lesson](run_min request)
    offer> {find:films}id want one thats [less to rent](price less), its my own money
    offer> {start:rent}ok book [the long field](film) for [the 19th](watch_on)
    ask:viewer> {fill}[Ms Adjoa Mensah](viewer)
    ask:email> {fill}[a.mensah@example.com](email) {policy}and can i have a reciept
    confirm> {yes}yep thats all fine

podcast_network:
  tables:
    shows:
      noun: podcast
      columns:
        show: [Cold Trail, Pennywise, Back Then, Extra Time, Drift Off, The Lobby, Small Talk, Lab Notes, Wit's End, Muddy Boots, Overheard]
        topic: [true crime, money, history, football, sleep, politics, parenting, science]
        fmt: [interview, panel, solo, drama, phone-in]
        host_from: [Scotland, Ireland, Australia, USA, England, Wales]
        drops_on: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
        ep_len: 5..150 {} minutes
        n_eps: 6..900
        sub_pm: 0..8 £{}
        explicit: yes/no
        transcripts: yes/no
        feed: url
        about: text
  forms:
    support:
      about: subscribe to a show
      slots: {show: shows, months: integer, listener: name, email: email, newsletter: yes/no}
    question:
      about: send a question to a show
      slots: {show: shows, message: text, listener: name, phone: phone, anonymous: yes/no}
  meanings: |
    topic=true crime: murders; unsolved cases; serial killers
    topic=money: personal finance; pensions; budgeting
    topic=history: the Tudors; olden days; ancient Rome
    topic=football: soccer; footy; Premier League
    topic=sleep: insomnia; nodding off; bedtime wind-down
    topic=politics: Westminster; elections; government
    topic=parenting: raising kids; toddlers; motherhood
    topic=science: physics; black holes; biology
    topic=?: cricket; knitting; religion
    fmt=interview: one guest each time; Q and A with someone famous
    fmt=panel: round table; a group chatting
    fmt=solo: one voice; monologue
    fmt=drama: acted; radio play; scripted with a cast
    fmt=phone-in: callers; listeners ring up
    fmt=?: quiz; audiobook
    host_from=Scotland: Scottish; Glaswegian
    host_from=Ireland: Irish; Dubliner
    host_from=Australia: Aussie; from Sydney
    host_from=USA: American; New Yorker
    host_from=England: Cockney; Yorkshire accent
    host_from=Wales: Welsh; from the Valleys
    host_from=?: Canada; Jamaica; India
    drops_on=Monday: start of the working week; Mon
    drops_on=Wednesday: midweek; Weds
    drops_on=Friday: end of the working week; Fri
    drops_on=Sunday: the Sabbath; Sun
    ep_len: episode duration; how long each is
    n_eps: back catalogue; number of instalments
    sub_pm: subscription price; monthly cost
    explicit: swearing; bad language; rude
    transcripts: written version; text to read along
    feed: RSS; listening link
  conversations: |
    open> {help}My daughter says I'd like podcasts. Is it like the wireless?
    open> {find}Well, I've always enjoyed anything about [kings and queens and the olden days](topic=history).
    offer> {ask}Is there any [bad language](explicit request)?
    offer> {ask}[What day is it on](drops_on request)? {policy}And if I miss it, is it gone?
    offer> {ask}[Where do I go to hear it](feed request)?
    offer> {thank}How marvellous. Thank you, dear.

    open> {chat}I've been waking at 3 every night since about October and lying there going over things I said in 1995. {find}Have you got something to [help me nod off](topic=sleep), with [just one person talking](fmt=solo)?
    offer> {ask}Are there [loud adverts in the middle](@text request)?
    offer> {find}I'd need it to [go on longer](ep_len more) than that.
    offer> {ask}[Do I have to pay](sub_pm request)?
    propose> {yes}I'll try anything. Yes.
    ask:months> {fill}Just [one](months) to begin with.
    ask:listener> {fill}[Gillian Fairweather](listener)
    ask:email> {fill}[gill.f@example.com](email)
    ask:newsletter> {no}No, I get enough emails.
    confirm> {yes}All correct.

    open> {find}luv a good [murder](topic=true crime) 🔪 with [loads of episodes](n_eps highest) to binge
    offer> {reject}done that one already
    offer> {ask}do they [actually solve it at the end](@text request)
    offer> {find}not [yank](host_from=USA not) presenters tho
    offer> {pick}yep thats me sorted

    open> {policy}Will listening use up all the data on my phone?

    open> {find}My drive to work is [twenty-five minutes](ep_len at_most) and I have the children in the back, so no [effing and blinding](explicit not).
    ask:topic> {ask}What [subjects](topic options) are there?
    ask:topic> {find}They'd like [planets and dinosaurs and how things work](topic=science).
    offer> {ask}Would [a seven-year-old follow it](@text request)?
    offer> {why_this}Why'd you go for that one?

    open> {start:question}I'd like to ask the lady on [Pennywise](show) something.
    ask:message> {fill}[Should I pay off my mortgage or put it in my pension?](message)
    ask:listener> {why}Does she need my name? I don't want the neighbours knowing my business.
    ask:listener> {fill}It's [Howard Ng](listener).
    ask:phone> {fill}[01632 960626](phone)
    ask:anonymous> {yes}Most definitely.
    confirm> {yes}Yes, pass it along.
    done> {policy}Will I be told if it gets read out?

    open> {off}What frequency is Radio 4 on?

    open> {find}Is there one about [cricket](topic=?)?
    nomatch> {find}I suppose [the Premier League](topic=football) will have to do, the kind [where fans ring up and moan](fmt=phone-in).
    offer> {find}It needs to come out [straight after the weekend](drops_on=Monday).
    offer> {ask}Are they [biased towards the big clubs](@text request)?
    offer> {find}Anything [snappier](ep_len less)?

    open> {mine}I'm paying for the ad-free version and still getting adverts for mattresses. Is my subscription active?

    open> {chat}I'm from Brazil and I live here two years, my English is okay for reading but people speak so fast and I lose everything. {find}I need podcast [with the text to read together](transcripts), and [slow clear speaking](@text).
    list> {find}Please not [Scottish](host_from=Scotland not) accent, sorry, is too difficult.
    list> {describe}Can you explain me the [second](@position)?
    offer> {ask}[Where is from the presenter](host_from request)?
    offer> {start:support}I subscribe for [six](months) months. [Renata Alves](listener).
    ask:email> {fill}[renata.alves@example.com](email)
    ask:newsletter> {yes}Yes, is good for practise.

    open> {count}How many shows cover [Westminster and elections](topic=politics)?
    list> {find}I want one that's [balanced and doesn't shout](@text).
    list> {compare}How would you compare [The Lobby](show) with [Overheard](show)?
    list> {ask}Is [The Lobby](show) [one person or a group](fmt request)?
    offer> {find}I can't bear [several people all talking over each other](fmt=panel not).
    offer> {recap}What have I ruled in and out?

    open> {cancel_mine}I haven't listened to Extra Time since they got rid of the funny one, so you can stop my subscription.

    open> {find}I've got a six week old and I'm up at all hours with one hand free and nobody to talk to, and I'd just like to hear from [other mums and dads](topic=parenting) who are finding it hard.
    offer> {ask}is it [judgy about bottle feeding](@text request)
    offer> {ask}[how many are there to catch up on](n_eps request)
    offer> {find}any with [more](n_eps more)
    offer> {start:question}can i send them a question actually
    ask:message> {fill}[when does it get easier](message)
    ask:listener> {fill}[bex](listener), and [dont read my name out](anonymous)
    ask:phone> {stop}babys woken up forget it

    open> {policy}Do I need an app, or can I listen on the computer?
    open> {policy}can i get it on alexa

    open> {find}I miss The Archers omnibus being any good. Is there [a proper play with actors](fmt=drama) that comes out on a [Sunday](drops_on)?
    nomatch> {find}The [day](drops_on dontcare) isn't important.
    offer> {ask}Do I [have to start from the beginning](@text request)?
    offer> {repeat}I didn't catch that, sorry.
    propose> {no}I'll listen to a free one first.

    open> {ask}What's the [shortest and longest](ep_len range) an episode gets?
    open> {find}Around [45 minutes](ep_len around) is my dog walk. And I could listen to [a Dublin accent](host_from=Ireland) or [a Welsh one](host_from=Wales or) all day.
    list> {list}Read them all out.
    list> {ask}[What's the subject](topic request) of [Muddy Boots](show)?

    open> {change_mine}I signed up for three months but I'm enjoying it so much I'd like to make it [twelve](months).
    confirm> {yes}Yes indeed.

    open> {off}My earphones only work on one side, can you fix that?

    open> {chat}I turned fifty in June and opened a pension statement for the first time, and I had to go and sit in the garden for a bit. {find}Is there something on [sorting out your finances](topic=money) that's [for complete beginners](@text)?
    offer> {ask}Are they [trying to sell you anything](@text request)?
    offer> {find}It seems wrong to pay that much for it. Anything [cheaper](sub_pm less)?
    offer> {ask}Can I [read it instead](transcripts request) if I want to take notes?
    offer> {other}What else have you on that?
    offer> {undo}No, return to the one before.

    open> {describe}Tell me about [Desert Island Discs](show=?).
    nomatch> {find}Oh, is that not you? Something similar then, [where they talk to one guest each time](fmt=interview).
    ask:host_from> {find}[It's all the same to me](@asked dontcare).
    list> {find}Give me [two](@top), the [longest running](n_eps highest).
    list> {compare}Which of [Small Talk](show) and [Wit's End](show) has [briefer episodes](ep_len lowest)?

    open> {start:support}i wanna support [cold trail](show) for [3](months) months, emails [dani.k@example.com](email)
    ask:listener> {policy}does the money actually go to the presenters
    ask:listener> {fill}good. [Dani Kovac](listener)
    ask:newsletter> {unsure}umm how often is it
    ask:newsletter> {yes}oh go on
    confirm> {no}no wait
    change> {fill}[6](months) not [3](months not)
    confirm> {yes}thats it
    done> {start:support}do [lab notes](show) too, [same email](email same)

    open> {human}I want to complain about something one of your presenters said, and not to a machine.

    open> {find}Do you have any [quiz shows](fmt=?)?
    nomatch> {ask}What [formats](fmt options) do you make?
    open> {find}A [bunch of friends round a table](fmt=panel) sounds cheerful, and I don't mind at all if [they're a bit rude](explicit dontcare).
    offer> {ask}[How long does each one last](ep_len request)?
    offer> {find}Something else on the [same subject](topic same), maybe?

    open> {mine}I sent a question to Back Then about my great-grandfather's medals some time before Easter and I've listened every week since in case it came up. Did it ever arrive?
    open> {mine}They gave me the number [Q-7714](@reference).

    open> {greet}G'day. {find}I'm homesick, got anything [with an Aussie presenting](host_from=Australia)?
    offer> {find}And nothing about [people getting killed](topic=true crime not), I live alone.
    offer> {ask}Is there a new one [midweek](drops_on=Wednesday request)?
    offer> {bye}Beauty. See ya.

    open> {off}How do I start a podcast of my own and get rich?
    open> {policy}Or do you take ideas for new shows from the public?

    open> {find}I'm profoundly deaf, and everyone at work talks about these things every Friday while I sit there nodding, so I'd like to know which ones [have it all written out](transcripts).
    list> {find}That come out on [Thursday](drops_on), and cost under [£3](sub_pm below).
    list> {ask}What's the [average subscription](sub_pm average) for them?
    list> {find}Remove the [cost limit](sub_pm forget).
    list> {pick}I'll try [Overheard](show).

    open> {cancel_mine}please pull the question i sent last nite, id had some wine

    open> {find}I don't want to commit to hundreds, just a short series of fewer than [12 episodes](n_eps below).
    offer> {ask}Is it [finished or still going](@text request)?
    offer> {find}Even [fewer](n_eps less) would suit me.
    offer> {restart}Let's try a different tack altogether. {find}What about [the Romans](topic=history), done by [a Yorkshireman or any English person](host_from=England)?
    offer> {ask}got [a link](feed request)?

    open> {start:question}My wife and I have been having the same argument for thirty years and we'd like [Lab Notes](show) to settle it, the question being [does hot water freeze faster than cold](message).
    ask:listener> {fill}[Malcolm Achterberg-Diaz](listener)
    ask:phone> {ask}Do they [have real scientists on](@text request)?
    open> {resume}Excellent, then let's finish sending it.
    ask:phone> {chat}I'm at the allotment most mornings and I don't take it with me, so they'd have to try after 1, {fill}but it's [07700 900117](phone).
    ask:anonymous> {no}No, I want the credit.
    confirm> {yes}Fire away.

    open> {policy}If I subscribe and then stop, do I keep the bonus episodes?
    open> {policy}Can I buy one as a present for somebody?

    open> {chat}I've been signed off work for eight weeks with my back and I have watched everything there is to watch and started talking to the pigeons. {find}I'd like something [uplifting](@text), at least [an hour](ep_len at_least) at a time.
    offer> {find}No [government and MPs](topic=politics not), it's bad for my blood pressure.
    offer> {ask}[wot dose it cost](sub_pm request) {ask}and is it [clean](explicit request)
    offer> {start:support}Count me in for [two](months) months, that should see me through.
    ask:listener> {fill}[Femi Balogun](listener), [femi.b@example.com](email)
    confirm> {yes}Yes, {fill}and [do send me the newsletter](newsletter).

    open> {change_mine}wrong number on my question [Q-8052](@reference), its [07700 900946](phone)

    open> {off}whats the song that goes da da da dum on the bank advert

    open> {ask}If I listened to all the [money](topic) ones, how many [episodes would that be altogether](n_eps total)?
    open> {find}Goodness. Just one that's [free, or the nearest thing to it](sub_pm lowest), out in time for [the end of the working week](drops_on=Friday).
    offer> {ask}is it [for uk listeners](@text request) or is it all dollars
    propose> {unsure}mmm not sure yet
    offer> {human}can i just email a person about it

    open> {find}My dad has dementia and gets very agitated about four o'clock, and the home says that hearing people talk about [old matches and players](topic=football) settles him, particularly if [it's a Glasgow voice](host_from=Scotland).
    offer> {ask}Is there [a big back catalogue](n_eps request)?
    offer> {find}Something [less lengthy](ep_len less) might hold him better.
    offer> {policy}Can episodes be downloaded? {chat}The wifi in room 14 is hopeless.
    offer> {start:support}I'd like to pay for it for him.
    ask:months> {fill}Let's say [4](months).
    ask:listener> {fill}In my name, [Morag Sinclair](listener).

    open> {list}list all the [true crime](topic) shows
    offer> {similar}like that with [shorter episodes](ep_len less)
    offer> {reject}not that one, {chat}the host's voice does my head in
    offer> {similar}same format but about [money](topic)

    open> {start:support}I'll chip in for [12 months](months)
    confirm> {ask}how [long](months request) did I sign up for
    done> {no}no, off to listen

    open> {list}every [panel](fmt) podcast
    offer> {similar}similar with [more episodes](n_eps more) to binge
    offer> {reject}gave up on that one, no

    open> {similar}just finished [Back Then](show), need something like it

    open> {start:support}count me in as a backer, [Ravi](listener)
    offer> {thank}nice one thanks

    open> {human}can I reach a producer

magazine_shop:
  tables:
    magazines:
      noun: magazine
      columns:
        title: [Hedgerow, Cast On, Full Steam, Little Sparks, The Week Ahead, Shutter, Tight Lines, Across and Down, Wander, Nest, Spoke]
        subject: [wildlife, crafts, railways, current affairs, photography, fishing, puzzles, interiors, cycling]
        readers: [preschool, children, teens, adults]
        freq: [weekly, monthly, quarterly]
        edition: {several: [print, digital, large print, audio]}
        ships_to: {several: [UK, Ireland, France, Canada, New Zealand]}
        sub_yr: 12..180 £{}
        pp: 24..200 {} pages
        pct_off: 0..60 {}%
        free_gift: yes/no
        next_issue: date
        blurb: text
  forms:
    order:
      about: order subscriptions
      basket: true
      slots: {title: magazines, recipient: name, address: text, first_issue: date, gift_card: yes/no, email: email}
    missing:
      about: report a missing issue
      slots: {title: magazines, sub_no: code, due: date, remedy: [replacement, refund, extension]}
  meanings: |
    subject=wildlife: birdwatching; nature; badgers and otters
    subject=crafts: knitting; crochet; making things
    subject=railways: trains; locomotives; Hornby
    subject=current affairs: news; world events; politics
    subject=photography: cameras; lenses; taking pictures
    subject=fishing: angling; carp; rod and reel
    subject=puzzles: crosswords; sudoku; brain teasers
    subject=interiors: home decor; soft furnishings; doing up rooms
    subject=cycling: bikes; Tour de France; pedalling
    subject=?: golf; celebrity gossip; astronomy
    readers=preschool: toddlers; nursery age; under fives
    readers=children: primary school; eight year olds; juniors
    readers=teens: adolescents; secondary school
    readers=adults: grown-ups; mature readers
    freq=weekly: every Saturday; 52 issues
    freq=monthly: twelve a year; each month
    freq=quarterly: seasonal; four issues a year
    freq=?: daily; fortnightly
    edition=print: paper copy; glossy; hard copy
    edition=digital: on the iPad; e-edition; PDF
    edition=large print: big type; enlarged text
    edition=audio: read aloud; talking version
    edition=?: braille; microfilm
    ships_to=UK: Britain; Scotland; Kent
    ships_to=Ireland: Cork; Eire
    ships_to=France: Brittany; Paris
    ships_to=Canada: Ontario; Vancouver
    ships_to=New Zealand: Auckland; NZ
    ships_to=?: Spain; South Africa; Dubai
    sub_yr: annual price; cost for a year
    pp: thickness; page count
    pct_off: saving on the cover price; discount
    free_gift: welcome present; freebie
    next_issue: publication date; when it's out
  conversations: |
    open> {chat}I never know what to get my father-in-law, he says he doesn't want anything and then looks hurt when that's what he gets. {find}He spends all day in the loft with [his Hornby set](subject=railways).
    offer> {ask}[How often would it come](freq request), {ask}and [what's a year's worth](sub_yr request)?
    offer> {ask}Does it have [things about models as well as real ones](@text request)?
    offer> {add}That's him sorted, put it in.
    offer> {start:order}I'd like to pay now, please.
    ask:recipient> {fill}[Mr Stanley Birch](recipient)
    ask:address> {fill}[3 Signal Cottages, Crewe](address)
    ask:first_issue> {fill}Not before [20 December](first_issue) or it'll spoil the surprise.
    ask:gift_card> {yes}Yes, or he won't know who it's from.
    ask:email> {fill}[helen.birch@example.com](email)
    confirm> {yes}That's all as I want it.

    open> {find}somthing for my neice shes [3](readers=preschool)
    offer> {ask}does it come with [them plastic toys on the front](@text request)
    offer> {find}id rather one [without all the plastic](@text)
    offer> {add}ok [2](@quantity) of those, {chat}shes a twin
    offer> {basket}whats that come to

    open> {policy}Does a gift subscription renew by itself? I don't want to be paying for ever.

    open> {find}Mum loves her [crosswords](subject=puzzles) but [she can't manage small type any more](edition=large print).
    offer> {ask}[How thick is it](pp request)?
    offer> {find}She'd be through that in a day. Is there a [fatter](pp more) one?
    offer> {ask}[When's the next one out](next_issue request)?
    offer> {pick}That's the one for her.

    open> {start:missing}My [Hedgerow](title) hasn't come this month and my friend in the next village had hers a week ago.
    ask:sub_no> {unsure}Is that on the wrapper? Let me look in the recycling.
    ask:sub_no> {fill}[HG204866](sub_no)
    ask:due> {fill}It's usually here by [the 5th](due).
    ask:remedy> {fill}I'd like [another copy sent](remedy=replacement), I keep them all.
    confirm> {yes}Yes, thank you kindly.

    open> {chat}Our son emigrated four years ago and says the only things he misses are Marmite and a proper magazine in the bath. {find}Can you send something on [angling](subject=fishing) to [Auckland](ships_to=New Zealand)?
    offer> {policy}Is the postage extra for abroad? {policy}How long does it take to get there?
    offer> {other}Is there more than one to choose from?
    offer> {add}We'll have [Tight Lines](title).
    propose> {no}Not yet, I want to look for myself too.
    offer> {find}I like [knitting and crochet](subject=crafts), delivered here in [Norfolk](ships_to=UK).
    offer> {add}Pop that in with his.

    open> {off}Do you know the answer to 7 down, "river in Egypt", four letters?

    open> {find}Do you stock anything on [golf](subject=?)?
    nomatch> {ask}What [interests](subject options) do you cater for?
    open> {find}He does [go out on his bike](subject=cycling) and he's just bought [a fancy camera](subject=photography or), so either.
    list> {compare}Which is [the better saving](pct_off highest), [Spoke](title) or [Shutter](title)?
    offer> {ask}Do you get [a present for signing up](free_gift request)?

    open> {mine}I ordered a subscription for my sister in November and she hasn't mentioned it, and I can't very well ask her. Has it been going out?

    open> {find}I'd like to [keep up with the news](subject=current affairs) without looking at my phone, so [a real paper one](edition=print), [every week](freq=weekly).
    offer> {ask}Is it [left wing or right wing](@text request)?
    offer> {find}It's rather a lot. Have you one that [costs less](sub_yr less)?
    offer> {why_this}How come you picked this one?
    offer> {undo}Let's go back to what it was.

    open> {add}I'm ordering for a dentist's waiting room: [two](@quantity) [Nest](title), [one](@quantity) [Wander](title) and [one](@quantity) [Little Sparks](title).
    offer> {remove}On reflection take off [one](@quantity) of the [Nest](title).
    offer> {basket}Would you list what I have?
    offer> {start:order}Check out, addressed to [Dr Farah Siddiqui](recipient) at [The Surgery, 9 Bridge Street, Ely](address).
    ask:first_issue> {fill}From [1 February](first_issue).
    ask:gift_card> {no}No need for that.
    ask:email> {fill}[reception@example.com](email)
    confirm> {no}There's an error in it.
    change> {fill}We're at [19 Bridge Street, Ely](address).

    open> {help}Can you tell me how this works? I usually just send off the little card.
    open> {find}I'm fond of [the birds that come to my feeder](subject=wildlife).
    ask:freq> {find}[I don't mind a bit](@asked dontcare).
    offer> {repeat}Could you tell me that again?
    offer> {human}I'd really like to order over the telephone with someone.

    open> {count}How many are there for under [£30](sub_yr below) a year?
    list> {find}That come with [a freebie](free_gift).
    list> {find}Top [three](@top) by [biggest discount](pct_off highest).
    list> {describe}What's in the [third](@position) one?
    offer> {ask}[What age is it for](readers request)?

    open> {cancel_mine}They're piling up unread in the hall still in their wrappers and making me feel guilty, so I think it's time I stopped my subscription.
    done> {policy}Do I get back the months I haven't had?

    open> {find}my son is [15](readers=teens) and only reads things [on his ipad](edition=digital)
    list> {find}not [trains](subject=railways not) he grew out of that
    offer> {ask}is it [ok for dyslexia](@text request)
    offer> {find}one with [less pages](pp less) mite be less daunting
    offer> {recap}what did i say so far

    open> {off}Where can I sell my old National Geographics?

    open> {ask}Have you got [Woman's Weekly](title=?), and [how much is it](sub_yr request)?
    nomatch> {list}Which ones have you got, then?
    list> {ask}[What's it about](subject request), [Nest](title)? {chat}I assumed birds.
    offer> {ask}Is it all [mansions nobody can afford](@text request)?
    offer> {add}I'll try it for a year.

    open> {change_mine}We're moving at the end of the month and I don't want the new people getting my magazine, so please send it to [The Old Forge, Bakewell](address) from now on.
    confirm> {yes}You've got it right.

    open> {chat}My aunt lost her sight two years ago and the thing she says she misses most is sitting down with a magazine and a cup of tea. {find}Do any come [read aloud](edition=audio)?
    list> {find}She's in [Galway](ships_to=Ireland), if that matters.
    list> {ask}Is [Hedgerow](title) [read by a person or a computer](@text request)?
    offer> {ask}[What other forms does it come in](edition request)?
    propose> {unsure}I'd better ask whether she has anything to play it on.

    open> {find}Is there a [braille](edition=?) version of anything?
    nomatch> {thank}Never mind, thanks for checking.

    open> {remove}I don't want [Across and Down](title) after all, he's already got it.
    open> {add}Swap in [a](@quantity) [Full Steam](title).
    offer> {basket}Have I only the one thing now?
    offer> {start:order}Right, let's finish. It's for [uncle ray](recipient).
    ask:address> {why}Why do you need his address rather than mine?
    ask:address> {stop}I haven't got it on me. I'll have to do this another day.

    open> {greet}Bonjour, hello. {find}I live in [Normandy](ships_to=France) and I search magazine in easy English for [my boy of nine years](readers=children).
    offer> {ask}It is arriving [each month](freq=monthly request)?
    offer> {ask}[How much reduction](pct_off request) compared to the shop?
    offer> {find}There is one with [more reduction](pct_off more)?
    offer> {add}I take [one](@quantity).
    propose> {yes}Yes, I finalise.
    ask:recipient> {fill}[Théo Marchand](recipient), beginning [3 September](first_issue)
    ask:address> {fill}[12 rue des Lilas, Bayeux](address)

    open> {policy}Can I buy a single back issue? {chat}My letter was printed in March 2021 and I've lost my copy.
    open> {policy}do u pass my address on to other companys

    open> {find}I can't keep up with [one every week](freq=weekly not), it's like homework. Something [that comes with the seasons](freq=quarterly) would be about my speed.
    list> {ask}What's the [average length](pp average) of those?
    list> {find}On [decorating and doing up rooms](subject=interiors), between [£20](sub_yr at_least) and [£45](sub_yr at_most).
    nomatch> {find}Forget about [how often](freq forget).
    offer> {other}Hmm. And another?

    open> {start:missing}this is the 2nd time [spoke](title) hasnt turned up, was due [last thursday](due), i just want [my money back](remedy=refund)
    ask:sub_no> {policy}do u use royal mail or someone else
    ask:sub_no> {fill}[sp771204](sub_no)
    confirm> {fill}actually just [add one on the end](remedy=extension) insted
    confirm> {yes}fine
    done> {human}and id like someone to tell me why it keeps happening

    open> {off}Can you get my newspaper stopped while I'm on holiday? It's from the corner shop.

    open> {ask}What's the [least and the most](sub_yr range) I could spend?
    open> {find}It's for a raffle prize, so the [subject](subject dontcare) doesn't matter, just something about [£25](sub_yr around) that [looks expensive](@text).
    offer> {find}Is there anything else at the [same price](sub_yr same)?
    offer> {restart}Oh, start again, they've just told me it's a children's raffle. {find}Something for [primary school age](readers=children).
    offer> {bye}I'll run it past the committee. Toodle-oo.

    open> {mine}when does my sub run out, its [CO118203](@reference)
    open> {policy}If I did cancel, how much notice would you need?

    open> {find}My friend is going to be in hospital in [Toronto](ships_to=Canada) for months and she's too tired for books, so I thought something [that's mostly pictures](@text) and comes out [soonest](next_issue lowest).
    offer> {ask}[Where else can it be posted](ships_to request), in case she's moved?
    offer> {add}I'd like that, yes, add it.
    offer> {start:order}Please send it to [Leonie Tremblay](recipient), [with a card](gift_card).
    ask:address> {ask}Just remind me [what it costs](sub_yr request)?
    open> {resume}Fine, let's get the order done.
    ask:address> {chat}I was going to put the ward but they move her about so much and things go astray, so her husband can take it in, {fill}it's [88 Maple Row, Toronto](address).
    ask:first_issue> {fill}[next week](first_issue) if you can
    confirm> {yes}Yes, {fill}and the receipt to [s.oduya@example.com](email).

    open> {cancel_mine}order [MG49015](@reference) was a mistake plz cancel

    open> {find}I don't want any [free mug or tote bag](free_gift not), I have a cupboard full. Just a good [grown-up](readers=adults) read of over [100 pages](pp above).
    list> {compare}What's the difference between [Wander](title) and [The Week Ahead](title)?
    list> {ask}Is the [first](@position) [full of adverts](@text request)?
    offer> {add}No harm in trying, I'll have [the first](@position).
    offer> {remove}Oh, hang it, take it out again, I've just seen the gas bill.

    open> {change_mine}Could the gift I ordered start on [14 February](first_issue) instead? Keep the [same address](address same).
    confirm> {yes}Wonderful.

    open> {off}whats a good present for a man who has everything apart from magazines

    open> {policy}Our postman leaves everything sticking out of the box in the rain and the last one arrived like papier mâché, so I'd like to know what you wrap them in before I order again.
    open> {find}anyway have u got a [sewing](subject=crafts) one [with patterns included](@text)
    offer> {ask}can i get it [online aswell](edition=digital request)
    offer> {find}is there one out [sooner](next_issue less)
    offer> {add}ooh yes [three](@quantity) please, me and my sisters

    open> {start:missing}I hate to make a fuss, but the Christmas double number of [Cast On](title) never reached me and it was supposed to have the pattern for the nativity donkey, which I had promised to the church.
    ask:sub_no> {fill}My number is [CO330157](sub_no) and it ought to have come on [1 December](due).
    ask:remedy> {fill}Could you [post me a fresh one](remedy=replacement)?
    confirm> {yes}That's it precisely.
