# A seller of refurbished laptops, a phone shop with a repair counter, and a television store.
reboot_laptops:
  tables:
    laptops:
      noun: laptop
      columns:
        model: [Slate 13, Raptor X, Fieldbook, Scholar, Air Lite, Tank, Studio 16, Pebble, Envoy G5, Flipside]
        os: [Windows, macOS, ChromeOS, Linux]
        use_case: [gaming, school, business, creative work]
        grade: [excellent, good, fair]
        ports: {several: [HDMI, USB-C, ethernet, SD slot]}
        kb_lang: [English, French, Spanish, Japanese]
        ram_gb: 4..64 {} GB
        scrn: 11..17 {} in
        batt_h: 3..20 {} hours
        price: 119..2400 ${}
        touch: yes/no
        notes: text
  forms:
    order:
      about: buy laptops
      basket: true
      slots: {model: laptops, shipping: [ground, two-day, overnight], address: text, protection: yes/no, name: name, email: email}
    tradein:
      about: trade in an old computer
      slots: {device: text, age_yrs: integer, powers_on: yes/no, serial: code, dropoff: date, name: name}
  meanings: |
    os=Windows: Win 11; Microsoft; a PC
    os=macOS: Apple; MacBook; OS X
    os=ChromeOS: Chromebook; the Google one
    os=Linux: Ubuntu; Fedora; penguin
    os=?: Android; FreeBSD; DOS
    use_case=gaming: Fortnite; Steam library; esports
    use_case=school: homework; for class; student
    use_case=business: spreadsheets; office; QuickBooks
    use_case=creative work: Photoshop; video editing; music production
    use_case=?: crypto mining; server hosting
    grade=excellent: flawless; A stock; like it's never been used
    grade=good: minor scuffs; B stock
    grade=fair: dented; C stock; ugly but works
    grade=?: brand new; broken
    ports=HDMI: plug into a TV; projector hookup
    ports=USB-C: Thunderbolt; type C; the oval plug
    ports=ethernet: RJ45; wired network; LAN jack
    ports=SD slot: card reader; camera card
    ports=?: VGA; DVD drive; FireWire
    kb_lang=English: US layout; standard QWERTY
    kb_lang=French: AZERTY; français; Québec keys
    kb_lang=Spanish: with the ñ; teclado latino
    kb_lang=Japanese: kana; JIS
    kb_lang=?: Arabic; German; Cyrillic
    ram_gb: memory; gigs
    scrn: display size; diagonal; panel
    batt_h: time unplugged; lasts on a charge
    price: cost; bucks
    touch: tap the display; finger input; stylus friendly
  conversations: |
    open> {chat}My 7th grader left hers on the bus for the second time and the district won't issue another until January, so here we are. {find}Just something for [homework](use_case=school), [250](price at_most) max.
    ask:os> {find}they use [google everything](os=ChromeOS)
    offer> {ask}would it [survive being dropped](@text request)
    offer> {add}ok add
    offer> {start:order}and checkout, I need it [by tomorrow morning](shipping=overnight)
    ask:address> {fill}[31 Juniper Ct, Boise ID](address)
    ask:protection> {yes}with her? absolutely
    ask:name> {fill}[Tasha Greenlee](name)

    open> {find}can anything here run [cyberpunk](use_case=gaming)
    offer> {ask}[how many gigs](ram_gb request)
    offer> {find}need [more memory](ram_gb more) than that bro
    offer> {ask}does it [thermal throttle](@text request) {ask}n whats the [battery](batt_h request) like
    propose> {no}broke til friday

    open> {start:tradein}what'll you give me for a [2019 MacBook Pro](device)
    ask:age_yrs> {fill}uh [6](age_yrs) i guess
    ask:powers_on> {yes}yeah boots fine
    ask:serial> {unsure}where do i even find that, hold on
    ask:serial> {fill}[C02ZK4XLLVDL](serial)
    ask:dropoff> {fill}[sat](dropoff)
    ask:name> {fill}[devon achebe](name)
    confirm> {yes}yup yup

    open> {find}I've had it with [Microsoft](os=Windows not). Something that ships with [Ubuntu](os=Linux) and has an [RJ45](ports=ethernet).
    offer> {ask}Is the [RAM soldered](@text request)?
    offer> {find}[32](ram_gb at_least) is my floor.
    nomatch> {find}Fine, I'll use a dongle, drop the [port](ports forget) requirement.
    offer> {why_this}What makes that the match?

    open> {policy}are the drives wiped before resale {policy}and how long is the warranty

    open> {greet}Hi! {find}I shoot weddings and [live in Lightroom](use_case=creative work), and I want to [pop my camera card right in](ports=SD slot).
    list> {compare}How does the [Studio 16](model) compare with the [Air Lite](model)?
    list> {compare}Which [lasts longer unplugged](batt_h highest)?
    offer> {ask}Is the [display color accurate](@text request)?
    offer> {pick}That's my girl.

    open> {mine}order [RB-66012](@reference) says delivered but theres nothing on my porch
    open> {human}i need a person NOW

    open> {find}[cheapest](price lowest) [macbook](os=macOS)
    offer> {ask}[how beat up](grade request) is it
    offer> {find}nothing [C stock](grade=fair not), its a gift
    offer> {find}[bigger screen](scrn more)?
    offer> {undo}eh previous one was better, revert

    open> {find}hola, you have laptop with [the ñ key](kb_lang=Spanish)? {chat}is for my mother in Puebla, she has 68 years
    offer> {ask}she can [use with the finger](touch request)?
    offer> {ask}it have [good camera for video call](@text request)
    offer> {policy}you send to Mexico?

    open> {off}my printer says offline how do i fix it
    open> {help}ok what can you help with

    open> {chat}I run a three truck HVAC outfit and the guys need to pull up wiring diagrams in attics and crawlspaces where it's 120 degrees and filthy. {find}Need something [rugged](@text) that goes a full [10 hour](batt_h fits) shift.
    offer> {add}Give me [three](@quantity).
    offer> {add}And a [Slate 13](model) for my bookkeeper.
    offer> {basket}Read that back with the total.
    offer> {remove}Take out [one](@quantity) [Tank](model), {chat}Ricky can use his phone.
    offer> {start:order}Ship it [the slow cheap way](shipping=ground), [skip the protection plan](protection not).

    open> {find}any [thinkpad x1 carbon](model=?)
    nomatch> {find}ok something for [excel and zoom calls](use_case=business) around [14 inch](scrn around)
    list> {find}best [3](@top) by [battery](batt_h highest)
    list> {describe}expand on the [third](@position)
    offer> {ask}can I [hook it to a projector](ports=HDMI request)

    open> {cancel_mine}my son ordered a 2000 dollar laptop on my card without asking. cancel [RB-70455](@reference)
    confirm> {yes}YES

    open> {ask}what [operating systems](os options) do u have
    list> {count}how many [win 11](os=Windows) ones
    list> {ask}whats their mean [price](price average)
    list> {list}list em

    open> {find}I hate [touchscreens](touch not), I always poke them by accident. Smaller than [15"](scrn below).
    ask:use_case> {find}[A bit of everything, doesn't matter](@asked dontcare)
    offer> {ask}[What can I plug into it](ports request)?
    offer> {other}Anything else fit the bill?
    offer> {repeat}Sorry, my cat walked on the keyboard. What was that?

    open> {change_mine}can you upgrade my order to [2 day](shipping=two-day), {chat}classes start the 26th
    done> {thank}ty!!

    open> {find}je cherche, sorry, looking for [AZERTY](kb_lang=French) in [flawless](grade=excellent) shape
    nomatch> {find}[light scuffs](grade=good or) are OK too
    offer> {ask}[how large is the display](scrn request)
    offer> {find}[same size](scrn same) but [not so pricey](price less)?

    open> {start:tradein}Got an old [Dell Inspiron](device) collecting dust, about [8](age_yrs) years old, [won't turn on](powers_on not).
    ask:serial> {why}Why do you want the serial on a dead machine?
    ask:serial> {fill}OK, it reads [7XK2Q93](serial).
    ask:dropoff> {policy}Can I get my photos off it first, do you do that?
    ask:dropoff> {fill}[Monday the 3rd](dropoff).
    ask:name> {fill}[Walter Penny](name)
    confirm> {fill}The last digit is wrong. [7XK2Q98](serial).
    confirm> {yes}Now it's right.

    open> {off}whats bitcoin at
    open> {off}write my english essay on gatsby

    open> {chat}ok so I'm on planes three days a week for work and my current one is 17 inches and I literally can't open it on the tray table when the guy in front reclines {find}give me the [tiniest](scrn lowest) you have that [charges over type C](ports=USB-C)
    offer> {ask}is the [keyboard backlit](@text request)
    offer> {ask}[what's it running](os request)
    propose> {yes}yeah let's buy it
    ask:shipping> {fill}[couple of days](shipping=two-day) is fine
    ask:address> {fill}name's [Ananya Krishnan](name)

    open> {policy}student discount?
    open> {policy}do you do klarna or affirm

    open> {describe}[flipside](model)
    offer> {ask}does it [fold into a tablet](@text request) {ask}can i [draw on the screen](touch request)
    offer> {find}want one w [longer battery](batt_h more)
    offer> {recap}wat have i said so far

    open> {find}is there one with [DVD drive](ports=?)? {chat}I have 200 discs of Murder She Wrote
    nomatch> {find}Oh dear. Then one that is [simple for an older person](@text).
    offer> {ask}And [what would I be paying](price request)?
    offer> {human}Could a young man or lady ring me and talk me through it?

    open> {mine}did you receive my trade in
    open> {mine}whats the payout on [T-3091](@reference) {policy}is it cash or store credit

    open> {find}[600](price at_least) to [900](price at_most), [16gb](ram_gb), [looks don't matter](grade dontcare)
    list> {compare}[envoy](model=Envoy G5) or [fieldbook](model), which is [less](price lowest)
    offer> {add}cop it
    offer> {remove}wait no take it out
    offer> {restart}from the top {find}show [apple](os=macOS) stuff

    ask:protection> {policy}whats it cover, spills?
    ask:protection> {no}ill risk it
    ask:email> {fill}[kmart.kid@example.com](email)
    confirm> {no}address is wrong
    change> {fill}[Dorm B room 214, 900 College Ave](address)
    confirm> {yes}bet
    done> {bye}peace

    open> {ask}How much [RAM](ram_gb range) do they have, low end to high end?
    open> {find}I keep 80 tabs open so the [beefiest memory](ram_gb highest) please.
    offer> {find}Can't say I'd mind a [stylus friendly display](touch) either.
    offer> {ask}Is the [fan noisy](@text request)?

    open> {find}my kid wants it for [roblox and minecraft](use_case=gaming) but i dont want him on [apple](os=macOS not) we're an android house
    offer> {find}whoa. [way less money](price less)
    offer> {ask}is it [in decent cosmetic shape](grade=good request)
    offer> {start:order}fine buy it. [no extra coverage](protection not), to [14 Mesa Verde Dr](address)
    ask:shipping> {ask}wait [what language are the keys](kb_lang request)
    offer> {resume}ok go on with the purchase
    ask:shipping> {stop}ugh his dad says he already got one. stop

    open> {policy}Am I allowed to cancel once it has shipped?
    open> {cancel_mine}Then please do so for the one I placed an hour ago.

    open> {chat}I teach at a weekend Japanese school with 22 students. {find}Any with [kana on the keys](kb_lang=Japanese)?
    list> {add}[five](@quantity) of the [Scholar](model), [five](@quantity) of the [Pebble](model)
    offer> {add}make the [Pebble](model) [seven](@quantity)
    offer> {basket}How many items is that now?
    offer> {policy}Do you accept purchase orders?

    open> {find}something to [run local LLMs](@text)
    ask:grade> {find}idc about the [OS](os dontcare), above [24 gb](ram_gb above) is what counts
    offer> {other}more
    offer> {off}btw are you chatgpt

    open> {change_mine}I put my old apartment on [RB-51877](@reference). It should be [2 Harbor Pl #9](address).
    confirm> {yes}That's the one

    ask:device> {fill}its a [surface pro 7](device) with the keyboard cover, {chat}paid 1100 for it new
    ask:age_yrs> {fill}bought it [four](age_yrs) years ago and it [still starts up](powers_on)
    ask:dropoff> {fill}[tues](dropoff) no wait [weds](dropoff)
    ask:name> {fill}[Zoë Marchetti](name)
    confirm> {unsure}idk i might sell it on marketplace

    open> {find}[german](kb_lang=?) keyboard
    nomatch> {ask}which [layouts](kb_lang options) exist then
    list> {find}[regular US](kb_lang=English), with a [number pad](@text)
    offer> {thank}danke

    open> {policy}do they come with a charger
    open> {policy}is there a store I can walk into or online only

    open> {chat}Starting nursing school at 41, wish me luck, they sent a tech sheet I don't understand. {find}It says no [Chromebooks](os=ChromeOS not) and a minimum of [8 GB](ram_gb at_least).
    offer> {ask}Will it [get through a day of lectures](batt_h request)?
    offer> {find}Any others of the [same condition](grade same)?
    offer> {add}I'll go with this one, {start:order}and I'd like to pay now.

    open> {chat}Spilled an entire 20 oz cold brew into my Mac at 2am with my dissertation due on the 15th, I have already cried, I'm now in the solutions phase. {start:order}Get me the [Air Lite](model), [next day air](shipping=overnight).
    ask:address> {fill}[Dept of Geology, 120 Campus Loop](address)
    ask:protection> {yes}clearly i need it
    ask:name> {fill}[sage whitehorse](name), [swhitehorse@example.com](email)
    confirm> {yes}go go go
    done> {start:tradein}would u take the [drowned macbook](device) off my hands

    open> {chat}my cousin paid 400 for a Raptor and says I'm a sucker if I pay more {ask}what's the [Raptor X](model) [listed at](price request)
    offer> {find}hm. whats there with a [screen that takes taps](touch) and an [upgradeable SSD](@text)
    offer> {ask}[who's it aimed at](use_case request)
    offer> {bye}aight im out

    open> {list}show all the [gaming](use_case) laptops
    offer> {similar}same specs but [more ram](ram_gb more)
    offer> {reject}nah not that brick
    offer> {similar}closest thing running [macOS](os)

    open> {start:order}ship it [ground](shipping) to [tyler wu](name)
    confirm> {ask}what [shipping](shipping request) is on it
    done> {no}nah thats all

    open> {list}every [ChromeOS](os) one
    offer> {similar}like that w a [bigger screen](scrn more)
    offer> {reject}not that {find}need [better battery](batt_h more)

    open> {similar}smth like the [Scholar](model) for [business](use_case)

    open> {start:order}ok take my money, [Ana Cruz](name)
    confirm> {ask}wait what [name](name request) did i type

    open> {human}tech support human pls

pocket_clinic:
  tables:
    phones:
      noun: phone
      columns:
        handset: [Nova 12, Pixie, Brick, Halo Max, Origami, Ranger, Mint 5G, Echo Mini, Jitter]
        make: [Apple, Samsung, Google, Motorola]
        carrier: [unlocked, Verizon, AT&T, T-Mobile]
        clr: [black, white, purple, gold, red]
        has: {several: [wireless charging, headphone jack, dual SIM, waterproofing]}
        stor_gb: 32..1024 {} GB
        batt_pct: 78..100 {}%
        price: 69..1300 ${}
        foldable: yes/no
        descr: text
    repairs:
      noun: repair
      columns:
        service: [Glass Act, Fresh Cell, Port Rescue, Dry Out, Clear Shot, Loud and Clear, Full Face, Second Wind]
        part: [screen, battery, charging port, camera, speaker]
        make: [Apple, Samsung, Google, Motorola]
        kiosk: [airport, downtown, university, mall]
        mins: 15..240 {} min
        wty_days: 30..365 {} days
        price: 29..389 ${}
        oem: yes/no
        info: text
  forms:
    fix:
      about: book a repair
      slots: {service: repairs, day: date, time: time, backed_up: yes/no, name: name, alt_phone: phone}
    hold:
      about: put a phone on hold to collect
      slots: {handset: phones, until: date, deposit: money, name: name, email: email}
  meanings: |
    make=Apple: iPhone; iOS; blue bubbles
    make=Samsung: Galaxy; Sammy; One UI
    make=Google: Pixel; stock Android
    make=Motorola: Moto; Razr
    make=?: Nokia; OnePlus; BlackBerry
    carrier=unlocked: SIM free; any network; not tied to a provider
    carrier=Verizon: VZW; Big Red
    carrier=AT&T: ATT; Cingular
    carrier=T-Mobile: TMo; Magenta; old Sprint plan
    carrier=?: Rogers; Boost; Telus
    clr=black: midnight; graphite
    clr=white: starlight; pearl
    clr=purple: lavender; violet
    clr=gold: champagne; golden
    clr=red: crimson; cherry
    clr=?: teal; orange
    has=wireless charging: Qi; MagSafe; drop it on a pad
    has=headphone jack: aux; 3.5mm; wired earbuds
    has=dual SIM: two numbers; work and personal lines
    has=waterproofing: IP68; survives the pool
    has=?: stylus; IR blaster
    part=screen: cracked glass; shattered display; dead pixels
    part=battery: drains fast; swollen; dies by noon
    part=charging port: cable falls out; loose socket
    part=camera: blurry photos; lens
    part=speaker: no sound; muffled audio
    part=?: power button; motherboard
    kiosk=airport: terminal; before my flight
    kiosk=downtown: city center; financial district
    kiosk=university: campus; student union
    kiosk=mall: shopping center; by the food court
    stor_gb: space; room for photos
    batt_pct: battery health; cell wear
    price: cost; charge
    foldable: flips shut; bends in half
    mins: turnaround; wait
    wty_days: guarantee; coverage
    oem: genuine parts; factory original
  conversations: |
    open> {chat}dropped it getting out of the truck and then the trailer rolled over it, on a monday of course {find:repairs}[glass is all spiderwebbed](part=screen), its a [galaxy](make=Samsung)
    offer> {ask:repairs}[how long will i be without it](mins request) {ask:repairs}and [how much](price request)
    offer> {start:fix}get me in [today](day) on my lunch, [12:15](time)
    ask:backed_up> {no}no idea how so no
    ask:name> {fill}[Cody Yazzie](name)
    ask:alt_phone> {fill}use my foremans [505-555-0161](alt_phone)
    confirm> {yes}10-4

    open> {find:phones}my 13 yr old says she'll be bullied without [blue bubbles](make=Apple) 🙄
    ask:carrier> {find:phones}we're on [big red](carrier=Verizon)
    offer> {find:phones}in [lavender](clr=purple)?
    offer> {ask:phones}[hows the battery health](batt_pct request)
    offer> {start:hold}can you set it aside til [friday](until)
    ask:deposit> {fill}I can put down [40](deposit)
    ask:name> {fill}[Renée Castellano](name)

    open> {find:repairs}phone [dies by 11am](part=battery)
    ask:make> {find:repairs}[pixel](make=Google)
    offer> {ask:repairs}are those [genuine parts](oem request)
    offer> {find:repairs}one with a [longer guarantee](wty_days more)
    offer> {pick:repairs}that one then

    open> {policy}Do you take walk-ins? {policy}What if you open it and can't fix it, do I still pay?

    open> {greet}Hello, {chat}I go back to Lagos twice a year for about six weeks and I'm tired of carrying two phones around like a drug dealer. {find:phones}I want [two numbers on one device](has=dual SIM), [not tied to any network](carrier=unlocked).
    list> {count:phones}How many such do you have?
    list> {find:phones}Show the [two](@top) with the [most storage](stor_gb highest).
    list> {ask:phones}Is the [first](@position) one [good in low light photos](@text request)?
    offer> {thank}Much obliged.

    open> {mine}is my phone ready, ticket [8807](@reference)
    open> {mine}did they find water damage in it or not

    open> {find:phones}anything that still has an [aux](has=headphone jack)
    offer> {find:phones}no [moto](make=Motorola not) tho
    nomatch> {undo}ok take that back
    offer> {ask:phones}[what network is it on](carrier request)
    offer> {other:phones}any other

    open> {find:repairs}I have a 3 hour layover and [the cable won't stay in](part=charging port). Anything [in the terminal](kiosk=airport)?
    offer> {find:repairs}It has to be done inside [45 minutes](mins at_most).
    propose> {yes}Yes, quickly please
    ask:time> {fill}[2:10pm](time)
    ask:backed_up> {yes}It's all in the cloud
    ask:alt_phone> {why}What good is another number if I'm standing right there?

    open> {off}how do i see who my boyfriend is texting
    open> {off}fine whats my horoscope, scorpio

    open> {compare:phones}[halo max](handset) versus [nova 12](handset) go
    list> {compare:phones}whos got the [healthier battery](batt_pct highest)
    offer> {ask:phones}does it do [magsafe](has=wireless charging request) {ask:phones}is it [120hz](@text request)
    offer> {find:phones}same [brand](make same) w [more space](stor_gb more)

    open> {find:phones}My father has Parkinson's and needs [big buttons and a loud ringer](@text). Below [$150](price below).
    ask:clr> {find:phones}[He won't care](@asked dontcare).
    offer> {ask:phones}Does it [work with hearing aids](@text request)?
    offer> {start:hold}Please keep one back for [Irwin Lefkowitz](name).
    ask:until> {fill}I can't get there before [the 19th](until).
    ask:deposit> {policy}Is the deposit refundable?
    ask:deposit> {fill}[Twenty-five dollars](deposit), then.
    ask:email> {fill}[s.lefkowitz@example.com](email)
    confirm> {yes}Correct.

    open> {cancel_mine}rice worked!! dont need my 4pm anymore
    done> {bye}byeee

    open> {find:phones}u got [oneplus](make=?)
    nomatch> {ask:phones}what [makes](make options) then
    list> {find:phones}whichever [bends in half](foldable)
    offer> {ask:phones}is the [crease noticeable](@text request)
    offer> {find:phones}sheesh thats a lot, [cheaper](price less)

    open> {chat}So my toddler figured out the toilet lid on Sunday and I've now lost two phones in 14 months to the same child. {find:phones}Has to [survive a dunk](has=waterproofing), and absolutely no [flip](foldable not) ones, he'd snap it.
    offer> {ask:phones}[how many pics can it hold](stor_gb request)
    offer> {find:phones}I've got [200 gigs](stor_gb fits) of baby videos to move over
    offer> {policy}do you transfer my stuff for me

    open> {find:repairs}how much to fix [blurry pics](part=camera) on an [iphone](make=Apple) {find:phones}and what do you have for about [300](price around) if its not worth it
    list> {describe:repairs}whats included in [clear shot](service)
    offer> {ask:repairs}will i [lose face id](@text request)
    propose> {unsure}hmmmm

    open> {change_mine}running late, can my repair be [5:20](time) instead
    confirm> {yes}yes thanks

    open> {help}what do i do here
    open> {find:repairs}[nobody on speakerphone is audible](part=speaker), im [on campus](kiosk=university)
    nomatch> {find:repairs}ok [location](kiosk forget) doesnt have to be there
    offer> {why_this}y that one
    offer> {find:repairs}anything [faster](mins less)

    open> {ask:repairs}What's the average [wait](mins average) for a repair? {ask:repairs}Which [locations](kiosk options) do you have?
    list> {find:repairs}[City center](kiosk=downtown) or the [shopping center](kiosk=mall or), and only [factory original parts](oem).
    list> {list:repairs}Give me the complete rundown.

    open> {start:fix}need the [fresh cell](service) thing done
    ask:day> {fill}[thursday](day) {chat}its my only day off out of 7
    ask:time> {fill}[ten thirty](time)
    ask:backed_up> {unsure}lemme check my settings
    ask:backed_up> {yes}ok it did one last night
    ask:name> {fill}[mai xiong](name), other number is [651 555 0120](alt_phone)
    confirm> {no}no
    change> {fill}I meant the [second wind](service), not [fresh cell](service not)

    open> {human}rep please
    open> {policy}do u buy phones that are still being paid off

    open> {find:phones}[champagne](clr=gold) or [pearl](clr=white or), [256](stor_gb at_least) or up, on [tmo](carrier=T-Mobile)
    nomatch> {recap}what all did I put
    nomatch> {find:phones}remove the [color](clr forget)
    offer> {repeat}again pls

    open> {find:repairs}my [power button](part=?) is stuck
    nomatch> {human}can one of the techs just answer me

    open> {chat}I do pool service and my hands are wet and covered in chlorine all day long, I go through a phone every summer, my wife calls it the 800 dollar season. {find:phones}What's the [toughest](@text) one?
    offer> {ask:phones}Would it work on [ATT](carrier=AT&T request)? {ask:phones}[What color](clr request)?
    offer> {find:phones}Not [black](clr not), it cooks in the sun.
    propose> {no}I'll swing by and look first

    open> {mine}Don't cancel my hold, I'm just checking how long it lasts. [H-212](@reference)
    open> {change_mine}Could you stretch it to [next Tuesday](until)?

    open> {find:phones}i want telephone with battery more than [90%](batt_pct above), price [the most low](price lowest)
    offer> {ask:phones}it has [scratches](@text request)?
    offer> {ask:phones}i can put [my SIM from Brazil and american together](has=dual SIM request)?
    offer> {start:hold}please reserve for me, i am [Thiago Nascimento](name), i leave [$50](deposit)
    ask:until> {fill}[sunday](until)
    ask:email> {fill}[thiago.n@example.com](email)
    confirm> {yes}yes is right {fill}only deposit change to [30](deposit)

    open> {off}can you lower my verizon bill
    open> {policy}ok do you sell cases and screen protectors at least

    open> {compare:repairs}Is [Glass Act](service) or [Full Face](service) [quicker](mins lowest)?
    offer> {ask:repairs}[How long is the work covered](wty_days request)?
    offer> {find:repairs}[Aftermarket](oem not) is what I want, if it gets me below [100](price below).
    offer> {start:fix}Schedule me.
    ask:day> {ask:phones}Out of curiosity, [what's the price](price request) on the [Pixie](handset)?
    offer> {resume}No, I'll stick with the repair. Where were we?
    ask:day> {stop}On second thought, forget the appointment.

    open> {find:phones}is the [iphone 17 air](handset=?) in
    nomatch> {restart}nvm wipe that {find:phones}show me [cherry](clr=red) ones
    list> {pick:phones}the [top](@position) one is cute

    open> {policy}do you need my passcode {chat}theres stuff on there from my 21st id rather nobody saw
    open> {policy}is the mall kiosk open on easter

    open> {ask:phones}what do phones [go for](price range), low to high
    open> {find:phones}need a spare for festivals that [fits in a tiny pocket](@text)
    ask:make> {find:phones}dont care about the [carrier](carrier dontcare), but [stock android](make=Google)
    offer> {find:phones}[less storage](stor_gb less) is fine if it saves me money
    offer> {describe:phones}show me

    open> {cancel_mine}Release the phone you're holding under [H-340](@reference), work is giving me one.
    confirm> {no}Oops, hang on, keep it. That was premature.

    ask:name> {fill}it's my wife's phone so put [Precious Moyo](name)
    ask:alt_phone> {fill}home line, [(404) 555-0175](alt_phone)
    confirm> {fill}can it be [the 7th](day) rather, and she [hasn't backed it up](backed_up not)
    confirm> {yes}that works
    done> {start:fix}and one for mine too, [Port Rescue](service), [same day](day same)

    open> {chat}hey so my son is deploying on the 30th and I want to be able to actually hear him when he calls and right now everybody sounds like they're underwater {find:repairs}so whatever fixes [muffled sound](part=speaker) on a [razr](make=Motorola)
    offer> {ask:repairs}can it be [done while I watch](@text request)
    offer> {ask:repairs}[which booth](kiosk request) is that at {policy}is there a military discount
    offer> {off}how do I mail a care package to an APO

    open> {count:repairs}how many repairs come with over [90 days](wty_days above) coverage
    list> {find:repairs}any that include [data recovery](@text)
    offer> {other:repairs}something different
    offer> {ask:repairs}is [dry out](service) for [samsungs](make=Samsung request)

    open> {find:phones}i dont not like [samsung](make) lol. want [great zoom for concerts](@text)
    offer> {find:phones}one with [better battery health](batt_pct more)
    propose> {yes}ya hold it
    ask:until> {fill}payday, [the 15th](until)
    ask:deposit> {fill}[$20](deposit) is all i got rn

    open> {chat}I drive for DoorDash about 50 hours a week and every hour the phone's down is money I'm not making, and this morning the back started bulging out. {find:repairs}Who does the [quickest](mins lowest) swap on a [puffed up cell](part=battery)?
    offer> {ask:repairs}[warranty](wty_days request)? {policy}and do you give loaner phones
    propose> {yes}lock it in {fill}for [9am](time) [tomorrow](day)
    ask:backed_up> {no}dont think it is
    ask:name> {fill}[Abdi Warsame](name)
    ask:alt_phone> {fill}my brother's: [612-555-0193](alt_phone)

    open> {chat}Switched to AT&T in June and regret it. {find:phones}Is there a [graphite](clr=black) one that'll work with [whoever I jump to next](carrier=unlocked)?
    offer> {ask:phones}Is it [still getting updates](@text request)?
    offer> {ask:phones}Can it [go in the shower](has=waterproofing request)? {chat}podcasts, don't judge
    offer> {pick:phones}Good enough for me

big_picture_tv:
  tables:
    tvs:
      noun: TV
      columns:
        name: [Vista 55, Matinee, Gallery, Blackout, Sideline 75, Porch, Kitchenette, Marquee, Prism Q8, Drive-In]
        panel: [OLED, QLED, LED, mini-LED]
        res: [720p, 1080p, 4K, 8K]
        smart_os: [Roku, Google TV, Fire TV]
        room: [living room, bedroom, outdoor, home theater]
        supports: {several: [Dolby Vision, AirPlay, Bluetooth, antenna]}
        diag: 24..98 {} in
        hz: 60..240 {} Hz
        price: 89..6500 ${}
        open_box: yes/no
        sale_ends: date
        review: text
  forms:
    purchase:
      about: buy televisions
      basket: true
      slots: {name: tvs, date: date, address: text, customer: name, phone: phone}
    mount:
      about: have a TV mounted on the wall
      slots: {size_in: integer, wall: [drywall, brick, plaster, stone], hide_cables: yes/no, date: date, time: time, customer: name}
  meanings: |
    panel=OLED: self-lit pixels; perfect blacks; organic
    panel=QLED: quantum dot; QD
    panel=LED: basic LCD; edge lit
    panel=mini-LED: thousands of dimming zones; tiny backlights
    panel=?: plasma; CRT; laser projector
    res=720p: HD ready; basic HD
    res=1080p: full HD; FHD
    res=4K: UHD; 2160p; ultra high def
    res=8K: 4320p; 33 megapixel
    res=?: 1440p; 480i
    smart_os=Roku: the purple remote; purple city screensaver
    smart_os=Google TV: Chromecast built in; Android
    smart_os=Fire TV: Amazon; Alexa; Firestick
    smart_os=?: webOS; Tizen
    room=living room: family room; den; lounge
    room=bedroom: watch in bed; on the dresser; guest room
    room=outdoor: patio; deck; poolside
    room=home theater: cinema; media room; movie cave
    room=?: bathroom; RV; boat
    supports=Dolby Vision: DV; dynamic HDR
    supports=AirPlay: mirror my iPhone; cast from a Mac
    supports=Bluetooth: wireless headphones; pair earbuds
    supports=antenna: over the air; rabbit ears; OTA tuner
    supports=?: 3D; RCA jacks
    diag: screen size; inches; how large
    hz: refresh rate; frames; smoothness
    price: cost; how much
    open_box: returned; floor model; display unit
    sale_ends: deal expires; promo lasts until
  conversations: |
    open> {chat}Hosting the Super Bowl for the first time, 18 people, and my brother-in-law has a 65 and never shuts up about it. {find}I need bigger than [70](diag above).
    ask:panel> {find}[no clue, any](@asked dontcare)
    offer> {ask}does it [blur on fast sports](@text request)
    offer> {find}go [even larger](diag more)
    offer> {add}THAT one. add it
    offer> {start:purchase}gotta be here by [Feb 7](date)
    ask:address> {fill}[1180 Lombardi Ave](address)
    ask:customer> {fill}[Big Mike Szymanski](customer)

    open> {find}ps5 tv, [120hz](hz at_least) min, [perfect blacks](panel=OLED)
    offer> {ask}[burn in](@text request) risk?
    offer> {ask}[DV](supports=Dolby Vision request)? {ask}[price](price request)?
    offer> {find}i'd take a [floor model](open_box) to save some

    open> {start:mount}Can you send someone to hang my [65](size_in) over the fireplace? It's [fieldstone](wall=stone).
    ask:hide_cables> {yes}Yes, I can't stand seeing wires.
    ask:date> {fill}[A week from Thursday](date)
    ask:time> {fill}Between naps, so [1 o'clock](time)
    ask:customer> {fill}[Imani Rutherford](customer)
    confirm> {yes}Lovely.

    open> {find}something for the [back deck](room=outdoor)
    offer> {ask}can it [stay out all winter](@text request) {chat}we hit minus 20 here
    offer> {ask}[when does the deal expire](sale_ends request)
    propose> {unsure}ehh let me think on it

    open> {policy}dead pixel policy?
    open> {policy}if it drops in price next week do I get the difference

    open> {greet}Hello dear. {chat}I cancelled the cable after they put it up to 190 a month, and my late husband always handled these things, so bear with me. {find}I want to get the local news with [rabbit ears](supports=antenna).
    ask:room> {find}It would sit [on my dresser](room=bedroom).
    offer> {find}Goodness, no. Something [smaller](diag less).
    offer> {ask}Is the [remote easy to use](@text request)?
    offer> {repeat}Would you say that once more?
    offer> {human}Perhaps I'd better talk to a clerk.

    open> {find}i wont have [amazon](smart_os=Fire TV not) listening in my house
    ask:res> {find}[UHD](res=4K)
    list> {find}[4](@top) [most affordable](price lowest)
    list> {compare}[second](@position) and [fourth](@position), differences?
    list> {pick}ill go w the [fourth](@position)

    open> {mine}What's the status of [TV-48820](@reference)? {chat}I took the day off for this.
    open> {change_mine}If it's not today then make it [Saturday](date).

    open> {find}do you still sell [plasma](panel=?)
    nomatch> {ask}what [screen technologies](panel options) are there nowadays
    list> {find}let me see the [quantum dot](panel=QLED) ones
    offer> {why_this}why are you pushing that one

    open> {off}what channel is the packers game on
    open> {off}whats my netflix password

    open> {chat}We're redoing a 16 room motel off Route 9 and guests steal or break about one a year so I'm not looking for anything special here. {find}[Full HD](res=1080p) is plenty, with [the purple remote system](smart_os=Roku).
    offer> {add}[sixteen](@quantity) of those
    offer> {add}plus a [Marquee](name) for the lobby
    offer> {basket}where's that put me
    offer> {remove}cut [4](@quantity) of the [Kitchenette](name), {chat}back wing isn't ready
    offer> {start:purchase}ok write the ticket for [Bhavesh Patel](customer), [845-555-0126](phone)
    ask:date> {fill}[first of next month](date)

    open> {find}one that [looks like a painting when its off](@text)
    offer> {ask}can i [mirror my iphone](supports=AirPlay request) to it
    offer> {find}the built in is only [50 inches](diag at_most) so cant exceed that
    offer> {other}any alternates
    offer> {undo}back up one

    open> {cancel_mine}My buddy's gonna hang it for a case of beer, so I won't need the installer.
    confirm> {yes}affirmative

    open> {compare}Which is [smoother](hz highest), the [Prism Q8](name) or the [Blackout](name)?
    offer> {ask}Has that one been [returned by someone](open_box request)?
    offer> {find}I want it sealed, no [display units](open_box not).
    offer> {find}And [a faster refresh](hz more), if that exists.

    open> {ask}whats a [55 inch](diag) [cost](price average) on average
    open> {find}so around [500](price around) for the [family room](room=living room), [lots of windows and glare](@text)
    offer> {describe}tell me everything about it
    offer> {ask}[what software does it run](smart_os request)
    propose> {yes}okay lets do it

    ask:wall> {fill}just regular [sheetrock](wall=drywall)
    ask:hide_cables> {policy}how much more is that
    ask:hide_cables> {no}nah its a rental
    ask:date> {fill}[fri](date) at [4](time)
    ask:customer> {fill}oh and its a [58](size_in) not a [55](size_in not)
    ask:customer> {fill}[jin-woo seo](customer)
    confirm> {yes}ye

    open> {find}[Bravia](name=?)?
    nomatch> {find}your [top of the line](price highest) for a [dedicated cinema](room=home theater)
    offer> {ask}[how many pixels](res request) {ask}and [how big](diag request)
    offer> {find}[4320p](res=8K not) is a gimmick, skip those
    offer> {recap}summarize my criteria

    open> {help}what kinda questions can i ask
    open> {policy}do you recycle old tube tvs

    open> {chat}my wife goes to sleep at 9 and I like my war movies loud and we have had words about this more than once in 31 years {find}so I need to [pair wireless headphones](supports=Bluetooth)
    list> {count}how many do that
    list> {find}keep it to less than [eight hundred](price below)
    list> {ask}does the [Matinee](name) have [clear dialogue](@text request)
    offer> {add}put that on my tab

    open> {remove}i dont want the [porch](name) anymore
    offer> {basket}is anything left in there
    offer> {restart}just reset it all {find}[mini led](panel=mini-LED) with [chromecast built in](smart_os=Google TV)

    open> {policy}Could I still cancel after the truck is loaded?
    open> {policy}Do your installers supply the bracket? {policy}Are they insured?

    open> {find}I get paid on the 20th, so which deals run until at least [the 21st](sale_ends at_least)?
    list> {list}All of them, please.
    list> {describe}The [Gallery](name) sounds interesting.
    offer> {find}[Same panel type](panel same), [lower price](price less)?
    offer> {thank}Very helpful, thank you. {bye}Bye for now.

    open> {start:mount}need a tv put up
    ask:size_in> {fill}[seventy five](size_in) incher
    ask:wall> {unsure}uh not sure, knocking on it now
    ask:wall> {fill}house is from 1925 so [lath and horsehair](wall=plaster)
    ask:date> {ask}side q, [how large is](diag request) the [drive-in](name)
    offer> {resume}wow ok. back to my install
    ask:date> {stop}actually landlord just texted no holes. nvm

    open> {find}tv for [my camper](room=?)
    nomatch> {find}ok never mind the [room](room forget), just [littlest](diag lowest)
    offer> {ask}does it [run on 12 volt](@text request)
    offer> {ask}[what all does it connect to](supports request)

    open> {mine}when are the mounting guys coming again
    open> {change_mine}tell them I do want the [cords tucked in the wall](hide_cables) after all

    open> {find}hi i need television for watch cricket, from [55](diag at_least) until [65 inch](diag at_most), [resolution](res dontcare) not important
    offer> {ask}it is having [Alexa](smart_os=Fire TV request)?
    offer> {start:purchase}ok kindly deliver to [7 Gateway Blvd unit 1203](address)
    ask:date> {fill}[day after tomorrow](date)
    ask:customer> {fill}myself [Faisal Chaudhry](customer)
    ask:phone> {why}why phone is required
    ask:phone> {fill}[647-555-0155](phone)
    confirm> {no}one correction
    change> {fill}deliver on [Sunday](date)

    open> {off}recommend a movie for family night
    open> {off}my wifi keeps dropping any ideas

    open> {ask}what [sizes](diag range) do you go from and to {count}and how many are [returns](open_box)
    list> {find}a [basic LCD](panel=LED) wouldn't be the worst thing, {chat}it's just for the 2 kids' playroom
    offer> {ask}is it [hard to tip over](@text request)
    offer> {add}[two](@quantity) so they quit fighting
    offer> {add}who am I kidding, just [1](@quantity)

    open> {cancel_mine}Order [TV-50117](@reference) got placed twice. Get rid of the duplicate.
    done> {policy}How many days till the refund hits?

    open> {chat}I calibrate monitors for a post house so I'm unfortunately that guy, I returned 3 sets to Best Buy last spring. {find}Looking for [accurate color out of the box](@text), and not [edge lit](panel=LED not).
    offer> {ask}[Native refresh](hz request)?
    offer> {compare}Against the [Vista 55](name), on [cost](price request)?
    offer> {other}Keep going.
    propose> {no}Not convinced.

    open> {find}[low input lag](@text) for smash bros, [hd ready](res=720p) or [fhd](res=1080p or) is fine
    nomatch> {find}scrap the [resolution](res forget)
    offer> {ask}[which room is it meant for](room request)
    offer> {human}is there a gamer on staff i can talk to

    confirm> {fill}it's [exposed brick](wall=brick) actually, and could they come at [9](time)
    confirm> {unsure}one moment, baby's crying
    confirm> {yes}ok back. yes book it
    done> {no}nope all set

    open> {policy}is curbside pickup a thing {policy}will a 75 inch box be ok lying flat

    open> {chat}Our dental office waiting room has had the same fish DVD playing since 2009. {find}Need something [rated to be on all day](@text), [43"](diag around) or thereabouts.
    offer> {ask}Is it [ultra high def](res=4K request)?
    offer> {find}Dr. Lee says to [spend a little more](price more).
    offer> {start:purchase}Go ahead and order that for [Wednesday](date).
    ask:address> {fill}[300 Medical Pkwy, Suite 12](address), {chat}we close for lunch at noon
    ask:phone> {fill}front desk is [920-555-0148](phone)
    confirm> {yes}Yes {fill}and the contact should be [Joy](customer)

    open> {chat}We own a barbershop with 4 chairs and the guys argue about the game all day. {start:mount}Got a [50 inch](size_in) that needs to go up on [masonry](wall=brick), [wires can show](hide_cables not).
    ask:date> {fill}we're closed [Mondays](date) so then
    ask:time> {fill}[half past 10](time)
    ask:customer> {fill}ask for [Deacon](customer)

    open> {list}all the [OLED](panel) sets
    offer> {similar}the same TV but [bigger](diag more)
    offer> {reject}no, not that set
    offer> {similar}an equivalent that [costs less](price less)

    open> {start:purchase}want it here before the game, so [Saturday](date)
    confirm> {ask}remind me of the [date](date request) I gave
    done> {no}no sir, that's all

    open> {list}list everything [4K](res)
    offer> {reject}forget it, {chat}my neighbor has that and the glare is terrible

    open> {similar}like the [Matinee](name) with a [faster refresh](hz more)

    open> {start:purchase}write it up for [Gus Patel](customer)
    propose> {no}no, {bye}I've got what I needed

    open> {human}quit the bot and get me a person

    offer> {human}is there a manager on duty
