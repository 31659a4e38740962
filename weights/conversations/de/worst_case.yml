# In German, dense in what the parser finds hard: translated values, compounds, negated features and corrections.
candle_shop_de:
  tables:
    candles:
      noun: candle
      columns:
        candle: [Ember, Vesper, Halo, Solstice, Nook, Aurora]
        scent: [cinnamon, lemon, pine, honey, cherry, mint]
        shape: [ball, pillar, star, cone]
        price: 4..45 €{}
        burn_hours: 5..90
        handmade: yes/no
        notes: text
  forms:
    order:
      about: order candles
      slots: {candle: candles, quantity: integer, pickup_date: date, gift_wrap: yes/no, name: name}
  meanings: |
    scent=cinnamon: Zimt; Zimtstangen; Zimtduft
    scent=lemon: Zitrone; Zitronen; zitronig
    scent=pine: Kiefer; Kiefern; Nadelwald
    scent=honey: Honig; Honigduft; Bienenstock
    scent=cherry: Kirsche; Kirschen; Weichsel
    scent=mint: Minze; Minzen; Pfefferminz
    scent=?: Kokos; Lavendel; Erdbeere; Kaffee
    shape=ball: Kugel; Kugeln; rund
    shape=pillar: Säule; Säulen; Stumpen
    shape=star: Stern; Sterne; mit Zacken
    shape=cone: Kegel; kegelförmig; spitz zulaufend
    shape=?: Herz; Würfel; Engel
    price: Preis; kostet; teuer
    burn_hours: Brenndauer; wie lange sie brennt
    handmade: handgemacht; Handarbeit
    gift_wrap: Geschenkverpackung; einpacken
  conversations: |
    open> {greet}Moin moin, {find}habt ihr [Zimtkerzen](scent=cinnamon)?
    list> {find}die [billigste](price lowest) [Kugel](shape=ball)
    offer> {ask}was [kostet](price request) die, [wie lang brennt](burn_hours request) sie {policy}und wie zahl ich
    offer> {start:order}ich bestell [eine](quantity), Abholung [Freitag](pickup_date)
    ask:gift_wrap> {fill}[Einpacken](gift_wrap not) nein danke
    ask:name> {fill}[Wiebke Harms](name)
    confirm> {no}nee, {fill}[Sonntag](pickup_date), nicht [Freitag](pickup_date not)
    confirm> {yes}jo

    open> {find}was mit [kokos](scent=?)
    nomatch> {find}dann lieber [zitrohne](scent=lemon)
    list> {find}als [saule](shape=pillar)
    offer> {ask}[wie viel](price request)?
    offer> {ask}[rußt](@text request) die
    offer> {start:order}[einmal](quantity) bitte
    ask:pickup_date> {fill}abholen am [3.12.](pickup_date)
    ask:gift_wrap> {fill}mit [Geschenkpapier](gift_wrap), {chat}ich kann das einfach nicht

    open> {chat}Mein Opa ist Imker und wird 80. {find}Es soll nach [Honig](scent=honey) riechen.
    list> {find}[Handgemacht](handmade) bitte, {chat}er mag keinen Ramsch
    list> {find}welcher [Stern](shape=star) [brennt am längsten](burn_hours highest)
    offer> {ask}[woher kommt das Wachs](@text request)
    offer> {find}nein, [Kegel](shape=cone), kein [Stern](shape=star not)

    open> {ask}was kosten [Kirschkerzen](scent=cherry) [im Schnitt](price average)
    list> {ask}und die [Preisspanne](price range) bei [Kugeln](shape=ball)?
    list> {find}[Handarbeit](handmade not) brauch ich nicht
    list> {find}eine die [beim Brennen knistert](@text)
    offer> {off}schneit es morgen

    open> {greet}Grüezi mitenand {find}öppis mit [Minze](scent=mint)
    ask:shape> {find}[herz](shape=?)
    nomatch> {find}dann halt [sterne](shape=star)
    ask:handmade> {find}gern [handgezogen](handmade)
    offer> {start:order}[ein Stück](quantity), ohne [Verpackung](gift_wrap not)

    open> {find}[günstigste](price lowest) [kiefernkerze](scent=pine)
    offer> {ask}[wie riecht](scent request) die und [wie lang hält](burn_hours request) die
    offer> {find}doch eher [kirsche](scent=cherry)

    open> {greet}Tagchen, {find}[Honigkerzen](scent=honey) als [Stumpen](shape=pillar)
    list> {find}die mit der [kürzesten Brenndauer](burn_hours lowest)
    offer> {ask}[ist die von Hand gemacht](handmade request), [wonach duftet](scent request) sie, was [kost](price request) sie
    offer> {ask}[tropft](@text request) die?
    offer> {start:order}dann [eine](quantity) davon
    ask:pickup_date> {fill}Abholtermin [Dienstag](pickup_date)
    ask:gift_wrap> {fill}nicht [einpacken](gift_wrap not), {chat}ist für mich
    confirm> {fill}ich meinte [Donnerstag](pickup_date)
    confirm> {yes}so stimmts

    open> {chat}In der Küche stinkt es seit Tagen nach Fisch. {find}Was Frisches mit [Zitronen](scent=lemon)
    ask:handmade> {find}muss keine [Handarbeit](handmade not) sein
    ask:shape> {find}[kugeln](shape=ball)
    offer> {find}eine [günstigere](price less) [Zitronenkerze](scent=lemon)
    offer> {ask}[Brenndauer](burn_hours request)?
    offer> {ask}[wie hoch ist die](@text request)

    open> {find}[Engelkerze](shape=?)
    nomatch> {find}dann eher ne [Sternkerze](shape=star)
    list> {find}nach [lavendel](scent=?) duftend
    nomatch> {find}oder halt [zimmt](scent=cinnamon)
    list> {find}mit [Goldglitzer](@text)
    offer> {start:order}[einmal](quantity), als [Geschenk verpackt](gift_wrap)
    ask:name> {fill}[Ute Stern](name)

    open> {greet}Guten Morgen zusammen, {ask}wie lange [brennen im Mittel](burn_hours average) die [Säulen](shape=pillar)?
    list> {find}[Kegelkerze](shape=cone), [am teuersten](price highest)
    offer> {find}[Minze](scent=mint not) mag ich nicht, lieber [Kiefer](scent=pine)
    offer> {ask}was [muss ich hinlegen](price request) {policy}und verschickt ihr auch
    offer> {off}wann ist erster Advent

    open> {find}[pfefferminzkerze](scent=mint), [handgemacht](handmade) wenns geht
    list> {find}ne [runde](shape=ball)
    offer> {find}nein nicht [Kugel](shape=ball not), [Saeule](shape=pillar)
    propose> {yes}okay
    ask:quantity> {fill}[eine einzige](quantity)
    ask:gift_wrap> {fill}[Verpackung](gift_wrap) gerne, {chat}hab kein Papier da
    ask:pickup_date> {fill}zur Abholung [morgen](pickup_date)

    open> {greet}Na servus {find}was mit [kirschen](scent=cherry) unter [10 Euro](price below)
    ask:shape> {find}[würfel](shape=?)
    nomatch> {find}dann [kegel](shape=cone)
    offer> {ask}[welche Form](shape request) war das und [wie teuer](price request)
    offer> {find}eine die [auf Wasser schwimmt](@text)

    open> {chat}Wir haben dieses Jahr keinen echten Baum. {find}Es soll wenigstens nach [Nadelwald](scent=pine) riechen
    ask:shape> {find}[säulen](shape=pillar) bitte
    ask:handmade> {find}[handgemacht](handmade not) nein danke
    offer> {ask}[wie viele Dochte](@text request) hat die
    offer> {find}eine die [länger brennt](burn_hours more)
    offer> {start:order}ich hätt gern [eine](quantity), kein [Geschenkpapier](gift_wrap not)

    open> {greet}Ach hallo, sagen Sie mal, {find}[Kaffeeduft](scent=?)?
    nomatch> {find}Dann vielleicht [Honich](scent=honey).
    list> {ask}[Von wie billig bis wie teuer](price range) gehen die [Sternkerzen](shape=star)?
    offer> {off}Wo ist hier die nächste Post?

rug_shop_de:
  tables:
    rugs:
      noun: rug
      columns:
        rug: [Tabriz, Fjord, Sahara, Meadow, Loft, Anatolia]
        material: [wool, cotton, silk, hemp, leather]
        colour: [green, yellow, grey, black, white]
        pattern: [stripes, flowers, dots, checks]
        price: 40..1900 €{}
        weight_kg: 1..30
        washable: yes/no
        notes: text
  forms:
    order:
      about: order a rug
      slots: {rug: rugs, quantity: integer, delivery_date: date, underlay: yes/no, name: name}
  meanings: |
    material=wool: Wolle; wollen; vom Schaf
    material=cotton: Baumwolle; baumwollen; Baumwollstoff
    material=silk: Seide; seiden; Naturseide
    material=hemp: Hanf; Hanffasern
    material=leather: Leder; ledern; Rindsleder
    material=?: Bambus; Polyester; Kork
    colour=green: grün; grüne; oliv
    colour=yellow: gelb; gelbe; senffarben
    colour=grey: grau; graue; anthrazit
    colour=black: schwarz; schwarze; pechschwarz
    colour=white: weiß; weiße; schneeweiß
    colour=?: rot; lila; türkis
    pattern=stripes: Streifen; gestreift; geringelt
    pattern=flowers: Blume; Blumen; geblümt
    pattern=dots: Punkt; Punkte; getupft
    pattern=checks: Karo; Karos; kariert
    washable: waschbar; darf in die Maschine
    weight_kg: Gewicht; wiegt; schwer
    underlay: Unterlage; Antirutschmatte
  conversations: |
    open> {greet}Servus, {find}der [günstigste](price lowest) [Wollteppich](material=wool) bitte
    offer> {find}in [gruen](colour=green)
    offer> {ask}was [wiegt](weight_kg request) der, [woraus](material request) ist er und was [kostet](price request) er
    offer> {start:order}ich nehm [einen](quantity), Lieferung [nächsten Dienstag](delivery_date)
    ask:underlay> {fill}mit [Unterlage](underlay), {chat}ich bin nicht mehr die Jüngste
    confirm> {fill}nicht [Dienstag](delivery_date not), [Mittwoch](delivery_date)!
    confirm> {yes}passt

    open> {chat}Unser Welpe ist noch nicht stubenrein. {find}Das Ding muss [in die Maschine können](washable).
    ask:colour> {find}bloß nicht [weiss](colour=white not)
    ask:pattern> {find}mit [streifen](pattern=stripes)
    list> {find}aus [baumwole](material=cotton)
    offer> {ask}[fusselt](@text request) der?
    offer> {start:order}bestellen, [Antirutschmatte](underlay not) ist nicht nötig
    ask:quantity> {fill}nur [einen](quantity)

    open> {find}[Bambusteppiche](material=?)?
    nomatch> {find}dann eben [Hanf](material=hemp)
    list> {find}in [lila](colour=?)
    nomatch> {find}ok lieber [gelb](colour=yellow)
    offer> {ask}[Preis](price request)?
    offer> {find}einen [leichteren](weight_kg less) mit [Punkten](pattern=dots)

    open> {ask}[Von wo bis wo gehen die Preise](price range) für [Seidenteppiche](material=silk)?
    list> {find}der [karierte](pattern=checks), der [am wenigsten wiegt](weight_kg lowest)
    offer> {find}nein [geblümt](pattern=flowers) meinte ich
    ask:washable> {find}[waschbar](washable not) nein danke
    offer> {ask}[geht der bei Fußbodenheizung](@text request)
    offer> {off}wie krieg ich meine Nebenkosten runter

    open> {greet}Tach auch {find}wat [schwarzet](colour=black) aus [leder](material=leather)
    list> {ask}[Durchschnittspreis](price average) von den [grauen](colour=grey)?
    list> {find}einen [mit Fransen](@text)
    propose> {yes}jau
    ask:underlay> {fill}ohne [Matte](underlay not)
    ask:delivery_date> {fill}Anlieferung [übermorgen](delivery_date)

    open> {greet}Schönen guten Tag, {find}einen [Streifenteppich](pattern=stripes) in [Grau](colour=grey)
    ask:material> {find}aus [Wolle](material=wool)
    ask:washable> {find}[waschbar](washable) bitte, {chat}wir sind nicht die Ordentlichsten
    offer> {ask}[Kann man ihn waschen](washable request), [wie schwer](weight_kg request) ist er {policy}und wie zahle ich?
    offer> {start:order}Ich bestelle [ein Stück](quantity).
    ask:delivery_date> {fill}Zustellung [6. Oktober](delivery_date)
    ask:underlay> {fill}[Unterlage](underlay not) nein danke
    confirm> {no}Nein, {fill}der [16.](delivery_date), nicht der [6.](delivery_date not)

    open> {find}[roter](colour=?) teppich
    nomatch> {find}dann eben ein [weisser](colour=white)
    ask:pattern> {find}[blumen](pattern=flowers)
    list> {find}der [teuerste](price highest) aus [seide](material=silk)
    offer> {ask}[wie alt ist der](@text request)
    offer> {ask}[kostenpunkt](price request)?

    open> {chat}Ich hab im Winter ständig kalte Füße. {find}Was Warmes [vom Schaf](material=wool)
    list> {find}mit [ganz hohem Flor](@text)
    offer> {find}nicht [schwarz](colour=black not), eher [gelb](colour=yellow)
    offer> {ask}[welches Muster](pattern request) und [was wollt ihr dafür](price request)
    offer> {start:order}[einmal](quantity), mit [Antirutschmatte](underlay)
    ask:name> {fill}[Nele Grün](name)

    open> {greet}Moin {ask}was [wiegen so im Schnitt](weight_kg average) die [Hanfteppiche](material=hemp)
    list> {find}[Baumwollteppich](material=cotton), der [leichteste](weight_kg lowest)
    offer> {find}mit [karos](pattern=checks)
    ask:washable> {find}[waschen](washable not) muss man ihn nicht können
    offer> {ask}[Gewicht](weight_kg request)?
    offer> {off}welche Wandfarbe ist gerade modern

    open> {find}aus [kork](material=?) was?
    nomatch> {find}dann [lederteppich](material=leather)
    list> {find}[gepunktet](pattern=dots) oder [gestreifft](pattern=stripes or)
    offer> {find}nen [billigeren](price less) in [grun](colour=green)
    propose> {yes}ja mach
    ask:quantity> {fill}[einer](quantity) genügt
    ask:underlay> {fill}[Matte](underlay) ja, {chat}will mir nicht den Hals brechen
    confirm> {fill}doch ohne [Matte](underlay not)

    open> {chat}Das Kinderzimmer soll wie eine Wiese aussehen. {find}[Grün](colour=green) mit [Blümchen](pattern=flowers)
    ask:material> {find}[polyester](material=?)
    nomatch> {find}dann lieber [wole](material=wool)
    offer> {ask}[riecht der am Anfang](@text request)
    offer> {ask}[was kost der](price request), [kann der in die Wäsche](washable request) {policy}und geht PayPal
    offer> {start:order}[einmal](quantity), Ankunft [Freitag](delivery_date)
    ask:underlay> {fill}keine [Unterlage](underlay not) nötig

    open> {greet}Hallöchen {find}[schwerster](weight_kg highest) [karoteppich](pattern=checks)
    list> {find}in [tuerkis](colour=?)
    nomatch> {find}dann [graue](colour=grey)
    offer> {find}einer [mit Vintage-Optik](@text)
    offer> {find}nein [Seide](material=silk), nicht [Hanf](material=hemp not)

ice_cream_counter_de:
  tables:
    tubs:
      noun: ice cream
      columns:
        tub: [Polar, Venezia, Sunny, Dolce, Igloo, Capri]
        flavour: [strawberry, raspberry, hazelnut, peach, pear, blueberry]
        topping: [cream, almonds, sprinkles, biscuit]
        price: 3..18 €{}
        calories: 90..600
        sugar: yes/no
        alcohol: yes/no
        notes: text
  forms:
    order:
      about: order ice cream
      slots: {tub: tubs, quantity: integer, day: date, cool_bag: yes/no, name: name}
  meanings: |
    flavour=strawberry: Erdbeere; Erdbeeren; Erdbeereis
    flavour=raspberry: Himbeere; Himbeeren; Himbeereis
    flavour=hazelnut: Haselnuss; Haselnüsse; Nusseis
    flavour=peach: Pfirsich; Pfirsiche; Melba
    flavour=pear: Birne; Birnen; Williams
    flavour=blueberry: Blaubeere; Blaubeeren; Heidelbeere
    flavour=?: Waldmeister; Pflaume; Schokolade; Ananas
    topping=cream: Sahne; Schlagobers; Rahm
    topping=almonds: Mandel; Mandeln; Mandelsplitter
    topping=sprinkles: Streusel; bunte Streusel
    topping=biscuit: Keks; Kekse; Plätzchen
    topping=?: Rosinen; Lakritz
    sugar: Zucker; gezuckert
    alcohol: Alkohol; Schuss
    calories: Kalorien; macht dick
    cool_bag: Kühltasche; Isoliertüte
  conversations: |
    open> {greet}Ei gude! {find}[Erdbeereis](flavour=strawberry) mit [Sahne](topping=cream)
    list> {find}ohne [Zucker](sugar not)
    offer> {ask}was [macht das](price request) und [ist da Schnaps drin](alcohol request)
    offer> {start:order}[einmal](quantity) zur Abholung [Samstag](day)
    ask:cool_bag> {fill}[Kühltasche](cool_bag) ja, {chat}ich wohn nicht um die Ecke
    confirm> {no}halt, {fill}[Sonntag](day) statt [Samstag](day not)

    open> {find}[waldmeister](flavour=?)
    nomatch> {find}schade, dann [himbere](flavour=raspberry)
    ask:topping> {find}[mandeln](topping=almonds)
    ask:alcohol> {find}[Alkohol](alcohol not) lieber nicht
    offer> {ask}[wieviel](price request)
    offer> {ask}[wie lange hält sich das](@text request)

    open> {chat}Meine Frau ist schwanger und hat Gelüste. {find}Was mit [Pfirsich](flavour=peach), aber kein [Alkohol](alcohol not)
    list> {find}[Streusel](topping=sprinkles not) nein danke
    list> {find}das [kalorienärmste](calories lowest) [Birneneis](flavour=pear)
    offer> {start:order}davon [eins](quantity)
    ask:cool_bag> {fill}brauch keine [Tasche](cool_bag not)
    ask:name> {greet}ach so, hallo erstmal, {fill}[Deniz Kaya](name)

    open> {ask}wie viele [Kalorien hat durchschnittlich](calories average) ein [Haselnusseis](flavour=hazelnut)
    list> {find}mit [Schuss](alcohol), {chat}ich muss heut nicht mehr fahren
    list> {find}und [keksen](topping=biscuit) drauf
    offer> {find}nee nicht [Nuss](flavour=hazelnut not), [Heidelbeer](flavour=blueberry)
    offer> {off}wer hat gestern Bundesliga gewonnen

    open> {find}[blaubeereis](flavour=blueberry) [am billigsten](price lowest)
    ask:sugar> {find}ruhig mit [Zucker](sugar), {chat}bin ja nicht auf Diät
    list> {find}mit [rosinen](topping=?)
    nomatch> {find}dann [Schlagobers](topping=cream)
    offer> {find}eins [nach Omas Rezept](@text)

    open> {greet}Ciao ihr Lieben, {find}[Himbeereis](flavour=raspberry) mit [Streuseln](topping=sprinkles)
    list> {find}das [teuerste](price highest)
    offer> {ask}[macht das dick](calories request), [ist es gezuckert](sugar request) und was [kostet](price request) es
    offer> {start:order}ich nehm [eins](quantity)
    ask:day> {fill}Abholung [heute](day)
    ask:cool_bag> {fill}[Kühltasche](cool_bag not) nein danke
    confirm> {fill}nee [morgen](day), nicht [heute](day not)

    open> {chat}Mein Vater hat Diabetes und Geburtstag. {find}Also [Zucker](sugar not) bitte keinen
    ask:flavour> {find}[birne](flavour=pear)
    ask:topping> {find}mit [Rahm](topping=cream)
    offer> {ask}[welches Süßungsmittel](@text request) nehmt ihr
    offer> {ask}[Kalorien](calories request)?
    offer> {find}ein [kalorienärmeres](calories less) [Pfirsicheis](flavour=peach)

    open> {find}[Schokoeis](flavour=?)
    nomatch> {find}echt nicht? dann [haselnus](flavour=hazelnut)
    list> {find}mit [Mandelsplittern](topping=almonds), ohne [Schuss](alcohol not)
    offer> {find}nein [Keks](topping=biscuit), keine [Mandeln](topping=almonds not)
    offer> {start:order}[eine Portion](quantity) mit [Isoliertüte](cool_bag)
    ask:name> {fill}[Luca Birner](name)
    confirm> {yes}top

    open> {greet}Grüßle {ask}[zwischen welchen Preisen](price range) liegt s [Erdbeereis](flavour=strawberry)
    list> {find}[pfirsisch](flavour=peach) mit [sane](topping=cream)
    ask:alcohol> {find}mit [Alkohol](alcohol), {chat}sind ja keine Kinder dabei
    offer> {ask}[was ist obendrauf](topping request) und [wonach schmeckts](flavour request)
    offer> {off}hat das Freibad schon auf

    open> {find}was mit [pflaumen](flavour=?)
    nomatch> {find}dann eher [erdberen](flavour=strawberry)
    ask:sugar> {find}[gezuckert](sugar not) lieber nicht
    list> {find}eins [am Stiel](@text)
    offer> {ask}[wie teuer](price request)
    propose> {yes}her damit
    ask:quantity> {fill}für [eine Person](quantity)
    ask:cool_bag> {fill}ohne [Kühltasche](cool_bag not)

    open> {greet}Hi hi {find}[günstigstes](price lowest) [heidelbeereis](flavour=blueberry)
    list> {find}[Sahne](topping=cream not) weglassen, dafür [streussel](topping=sprinkles)
    offer> {ask}[schmilzt das schnell](@text request) {policy}und liefert ihr

    open> {chat}Kindergeburtstag, alle wollen was Buntes. {find}Mit [bunten Streuseln](topping=sprinkles) obendrauf
    ask:alcohol> {find}natürlich ohne [Alkohol](alcohol not)
    ask:flavour> {find}[ananas](flavour=?)
    nomatch> {find}dann lieber [himbeeren](flavour=raspberry)
    offer> {ask}[sind Farbstoffe drin](@text request)
    offer> {start:order}[einen Becher](quantity), Abholtag [Mittwoch](day)
    confirm> {fill}nicht [Mittwoch](day not), [Freitag](day)

    open> {greet}Ja servus {ask}was kost [im Schnitt](price average) a [Nusseis](flavour=hazelnut)
    list> {find}des mit de [meisten Kalorien](calories highest)
    list> {find}mit [lakritz](topping=?)
    nomatch> {find}dann hoid [Plätzchen](topping=biscuit)
    ask:sugar> {find}[Zucker](sugar) passt, {chat}i zähl nix
    offer> {ask}[kostet](price request)?
    ask:cool_bag> {fill}mit [Tasche](cool_bag), {chat}sonst überlebts die Fahrt nicht
    offer> {off}wie heiß wirds am Wochenende

garden_nursery_de:
  tables:
    plants:
      noun: plant
      columns:
        plant: [Aurelia, Nordica, Bella, Goliath, Luna, Pixie]
        kind: [tree, shrub, herb, grass, fern, climber]
        position: [sun, shade, indoors]
        bloom: [red, blue, purple, pink]
        price: 3..160 €{}
        height_cm: 10..400
        thorns: yes/no
        notes: text
  forms:
    reserve:
      about: reserve a plant
      slots: {plant: plants, quantity: integer, collection: date, pot: yes/no, name: name}
  meanings: |
    kind=tree: Baum; Bäume; Bäumchen
    kind=shrub: Strauch; Sträucher; Busch
    kind=herb: Kraut; Kräuter; was zum Würzen
    kind=grass: Gras; Gräser; Ziergras
    kind=fern: Farn; Farne; Wedel
    kind=climber: Kletterpflanze; Kletterpflanzen; rankt hoch
    kind=?: Kaktus; Pilze; Seerose
    position=sun: Sonne; sonnig; Südseite
    position=shade: Schatten; schattig; Nordseite
    position=indoors: drinnen; Zimmer; Wohnung
    bloom=red: rot; rote; scharlach
    bloom=blue: blau; blaue; himmelblau
    bloom=purple: lila; violett; violette
    bloom=pink: rosa; rosafarbene; rosé
    bloom=?: gelb; schwarz
    thorns: Dornen; Stacheln; piekst
    height_cm: Höhe; wie hoch
    pot: Topf; Kübel
  conversations: |
    open> {greet}Grüß Gott, {find}Ihren [höchsten](height_cm highest) [Baum](kind=tree) bitte
    offer> {ask}[wie hoch wird](height_cm request) er, [wo steht er gern](position request) und was [kostet](price request) er?
    offer> {start:reserve}Legen Sie mir [einen](quantity) zurück, Abholtermin [4. Mai](collection)
    ask:pot> {fill}Einen [Topf](pot not) brauche ich nicht.
    confirm> {no}Nein, {fill}der [5.](collection), nicht der [4.](collection not)

    open> {chat}Auf unserem Balkon geht alles ein, {find}da [kommt nie Sonne hin](position=shade)
    ask:kind> {find}[farne](kind=fern) oder [graeser](kind=grass or)
    list> {find}der [kleinste](height_cm lowest) [Farn](kind=fern)
    offer> {ask}[giftig für Katzen](@text request)?
    offer> {ask}[kostet](price request)?
    offer> {start:reserve}[einmal](quantity) mit [Kübel](pot), {chat}hab keinen mehr

    open> {find}[kakteen](kind=?)
    nomatch> {find}dann irgendeine [Zimmerpflanze](position=indoors)
    list> {find}mit [blauen](bloom=blue) Blüten
    nomatch> {find}dann eher [violet](bloom=purple)
    offer> {off}wie wechsel ich nen Fahrradschlauch

    open> {ask}[Preisbereich](price range) für [Sträucher](kind=shrub)?
    ask:thorns> {find}mit [Dornen](thorns), {chat}der Nachbar soll nicht durchkommen
    list> {find}[rotblühend](bloom=red), für die [Sonne](position=sun)
    offer> {find}gibts nen [billigeren](price less) [busch](kind=shrub)

    open> {greet}Hallöle {find}a [Kletterpflanz](kind=climber) in [rosa](bloom=pink)
    ask:thorns> {find}[Stacheln](thorns not) bitte keine
    list> {find}eine die [Bienen anlockt](@text)
    offer> {ask}was zahlt man [im Mittel](price average) für [krauter](kind=herb)
    ask:pot> {fill}ohne [Topf](pot not)

    open> {greet}Moin zusammen, {find}[Schattenpflanzen](position=shade) bitte
    ask:kind> {find}[straucher](kind=shrub)
    ask:thorns> {find}ohne [Dornen](thorns not)
    list> {find}der [niedrigste](height_cm lowest) [Strauch](kind=shrub)
    offer> {ask}[wie blüht](bloom request) der, [piekst](thorns request) der und was [kostet](price request) er
    offer> {start:reserve}[einen](quantity) reservieren, Abholung [Samstag](collection)
    ask:pot> {fill}mit [Topf](pot), {chat}ich hab ja keinen Garten
    confirm> {no}nein {fill}[Montag](collection) statt [Samstag](collection not)

    open> {chat}Die Garagenwand ist so hässlich. {find}Ich will was, das [daran hochwächst](kind=climber)
    ask:bloom> {find}[gelb](bloom=?)
    nomatch> {find}dann lieber [rot](bloom=red)
    offer> {ask}[wie oft gießen](@text request)?
    offer> {ask}[Höhe](height_cm request)?
    offer> {find}eine [höhere](height_cm more) [kletterplanze](kind=climber)

    open> {ask}Wie [hoch werden durchschnittlich](height_cm average) Ihre [Bäume](kind=tree)?
    list> {find}Ein [Bäumchen](kind=tree) für die [Wohnung](position=indoors).
    list> {find}Eines, das [im Winter die Blätter behält](@text).
    offer> {find}Nein, [Gras](kind=grass), kein [Baum](kind=tree not).
    offer> {start:reserve}[Ein Exemplar](quantity), [Kübel](pot not) nein danke.
    ask:collection> {fill}Abholtag [Gründonnerstag](collection)
    ask:name> {fill}[Hilde Baum](name)

    open> {greet}Grias di {find}[Küchenkräuter](kind=herb) für die [sone](position=sun)
    list> {find}s [billigste](price lowest) [Kraut](kind=herb)
    offer> {ask}[wo stell ich das hin](position request) {policy}und wann habts offen
    offer> {ask}[kann man das trocknen](@text request)
    offer> {off}wann ist Vollmond

    open> {find}[seerosen](kind=?)
    nomatch> {find}dann [ziergräser](kind=grass)
    list> {find}[lila](bloom=purple) oder [blau](bloom=blue or) blühend
    offer> {find}[Stacheln](thorns) dürfen ruhig dran sein, {chat}ich hab keine Kinder
    offer> {ask}[was macht das](price request)
    propose> {yes}gerne
    ask:quantity> {fill}[eine](quantity)
    ask:pot> {fill}[Topf](pot not) hab ich schon

    open> {chat}Im Büro sieht es trostlos aus, {find}ich will was [für drinnen](position=indoors)
    ask:kind> {find}[kaktus](kind=?)
    nomatch> {find}dann eher n [farn](kind=fern)
    offer> {ask}[wie groß wird](height_cm request) er und [was verlangt ihr](price request)
    offer> {ask}[muss man düngen](@text request)
    offer> {start:reserve}[einen](quantity) bitte, abholen [Freitag](collection)
    ask:pot> {fill}[Topf](pot) dazu, {chat}wir haben da nichts
    confirm> {fill}ach nee [Donnerstag](collection)

    open> {greet}Gude {find}[baeume](kind=tree) mit [rosa](bloom=pink) Blüte
    ask:thorns> {find}[Dornen](thorns not) nein danke
    list> {find}[Baum](kind=tree), der [preiswerteste](price lowest)
    list> {find}einer der [abends duftet](@text)
    offer> {find}für [schaten](position=shade), nicht [sonne](position=sun not)
    offer> {ask}[Standort](position request)?
    offer> {ask}[Höhe von bis](height_cm range) bei [Gräsern](kind=grass)?

holiday_club_de:
  tables:
    courses:
      noun: course
      columns:
        course: [Foxes, Rockets, Dolphins, Pioneers, Comets, Owls]
        activity: [swimming, riding, painting, cooking, climbing, dancing, chess]
        venue: [forest, lake, farm, school]
        fee: 30..320 €{}
        length_days: 1..10
        overnight: yes/no
        notes: text
  forms:
    enrol:
      about: enrol children
      slots: {course: courses, children: integer, arrival: date, lunch: yes/no, name: name}
  meanings: |
    activity=swimming: Schwimmen; Schwimmkurse; Seepferdchen
    activity=riding: Reiten; Reitkurse; Pferde
    activity=painting: Malen; Malkurse; Pinsel und Farbe
    activity=cooking: Kochen; Kochkurse; am Herd stehen
    activity=climbing: Klettern; Kletterkurse; Kraxeln
    activity=dancing: Tanzen; Tanzkurse; Ballett
    activity=chess: Schach; Schachkurse; Matt setzen
    activity=?: Segeln; Fußball; Fechten; Töpfern
    venue=forest: Wald; Wälder; unter Bäumen
    venue=lake: See; Seen; am Ufer
    venue=farm: Bauernhof; Bauernhöfe; Hof
    venue=school: Schule; Schulen; Klassenzimmer
    venue=?: Museum; Berge; Burg
    fee: Gebühr; Preis; kostet
    length_days: Dauer; wie lange
    overnight: Übernachtung; dort schlafen
    lunch: Mittagessen; Verpflegung
  conversations: |
    open> {greet}Na, {find}was ist der [kürzeste](length_days lowest) [Reitkurs](activity=riding)
    offer> {ask}was [kostet](fee request) der, [wie lang geht](length_days request) der und [wo ist](venue request) das
    offer> {start:enrol}Anmeldung für [ein Kind](children), Anreise [14. Juli](arrival)
    ask:lunch> {fill}mit [Mittagessen](lunch), {chat}ich komm nicht vor vier heim
    confirm> {fill}sorry, Anreise [21.](arrival) und nicht [14.](arrival not)

    open> {chat}Mein Sohn ist acht und {find}[kann sich noch nicht über Wasser halten](activity=swimming)
    ask:venue> {find}am [see](venue=lake)
    ask:overnight> {find}ohne [Übernachtung](overnight not)
    offer> {ask}[wie viele Betreuer](@text request) sind dabei
    offer> {start:enrol}ok für [eine Person](children), [Essen](lunch not) muss nicht sein

    open> {find}[Segelkurs](activity=?)
    nomatch> {find}dann lieber [kletern](activity=climbing) im [wald](venue=forest)
    list> {find}[dort schlafen](overnight) ja, {chat}Heimweh kennt sie nicht
    offer> {ask}[wie lang](length_days request)?
    offer> {find}was mit [Lagerfeuer](@text)
    ask:children> {fill}bloß [eins](children)
    ask:lunch> {fill}[Verpflegung](lunch not) nee danke

    open> {ask}Was kosten [Kochkurse](activity=cooking) [durchschnittlich](fee average)?
    list> {find}[malen](activity=painting) aufm [bauernhof](venue=farm)
    offer> {find}nein, [Tanzen](activity=dancing), nicht [Malen](activity=painting not)
    list> {find}[schach](activity=chess) in der [schule](venue=school), [möglichst günstig](fee lowest)
    offer> {off}was ist 17 mal 23

    open> {greet}Guten Tag auch, {find}[Schwimmkurs](activity=swimming) [am Ufer](venue=lake)
    list> {find}der [längste](length_days highest)
    offer> {ask}[schlafen die da](overnight request), was [zahle ich](fee request) {policy}und kann ich überweisen
    offer> {start:enrol}bitte [einen Platz](children)
    ask:arrival> {fill}Ankunft [Sonntag](arrival)
    ask:lunch> {fill}ohne [Mittagessen](lunch not)
    confirm> {no}nein, {fill}[Montag](arrival), nicht [Sonntag](arrival not)
    confirm> {yes}jetzt passts

    open> {chat}Meine Tochter redet von nichts anderem mehr. {find}Es muss was mit [Ponys](activity=riding) sein
    ask:venue> {find}auf dem [baurnhof](venue=farm)
    ask:overnight> {find}mit [Übernachtung](overnight), {chat}sie ist ja kein Baby mehr
    offer> {ask}[braucht sie einen Helm](@text request)
    offer> {ask}[wie viel](fee request)?
    offer> {find}einen [kürzeren](length_days less) [reitkurs](activity=riding)

    open> {find}[fussball](activity=?)
    nomatch> {find}dann eher [schwimen](activity=swimming)
    list> {find}in den [bergen](venue=?)
    nomatch> {find}ok [Waldcamp](venue=forest)
    list> {find}[Übernachten](overnight not) nein danke
    offer> {start:enrol}[einmal](children) anmelden, Beginn [4.8.](arrival)
    ask:lunch> {fill}[Essen](lunch) ja, {chat}sonst isst er gar nichts

    open> {greet}Grüessech {ask}[Gebühren von bis](fee range) für [Tanzkurse](activity=dancing)?
    list> {find}der [billigste](fee lowest) [Malkurs](activity=painting)
    offer> {ask}[wo findet das statt](venue request) und [wie viele Tage](length_days request)
    offer> {find}was mit [Aufführung am Schluss](@text)
    offer> {off}wann sind Herbstferien in Hessen

    open> {chat}Der Junge hängt nur noch an Bäumen. {find}[Kletterkurs](activity=climbing) wär was
    offer> {find}nee doch [kochen](activity=cooking), nicht [klettern](activity=climbing not)
    list> {find}im [Klassenzimmer](venue=school)
    offer> {ask}[Dauer](length_days request)?
    offer> {ask}[ab welchem Alter](@text request)
    propose> {yes}ja
    ask:children> {fill}für [ein Mädchen](children)
    ask:name> {fill}[Sven Koch](name)

    open> {greet}Moin erstmal {find}[Schachcamp](activity=chess), das [kürzeste](length_days lowest)
    ask:overnight> {find}[dort schlafen](overnight not) soll er nicht
    ask:venue> {find}im [museum](venue=?)
    nomatch> {find}dann in der [shule](venue=school)
    offer> {ask}[was machen die da](activity request), [wie lang](length_days request) und [wie teuer](fee request)
    offer> {start:enrol}[ein Junge](children), Anreise [28.7.](arrival)
    ask:lunch> {fill}kein [Mittagessen](lunch not) nötig
    confirm> {fill}der [29.](arrival), nicht der [28.](arrival not)

    open> {find}[toepfern](activity=?)
    nomatch> {find}dann lieber was mit [Pinsel und Farbe](activity=painting)
    list> {ask}[wie lang dauern im Mittel](length_days average) die [Bauernhofkurse](venue=farm)
    list> {find}wo [Handys verboten](@text) sind
    offer> {find}nen [billigeren](fee less) [tanzkurs](activity=dancing)
    offer> {ask}[gibts eine Packliste](@text request)
    offer> {ask}[Ort](venue request)?
    ask:lunch> {fill}[Verpflegung](lunch) bitte, {chat}ich pack nichts ein
    offer> {off}hilfst du bei Mathehausaufgaben

soup_delivery_de:
  tables:
    jars:
      noun: soup
      columns:
        jar: [Hearth, Harvest, Sailor, Granny, Nomad, Shepherd]
        base: [pumpkin, lentil, potato, mushroom, onion, pea]
        meat: [chicken, beef, lamb, bacon]
        price: 3..14 €{}
        volume_ml: 250..1000
        garlic: yes/no
        spicy: yes/no
        notes: text
  forms:
    order:
      about: order soup
      slots: {jar: jars, quantity: integer, day: date, bread: yes/no, name: name}
  meanings: |
    base=pumpkin: Kürbis; Kürbisse; Hokkaido
    base=lentil: Linse; Linsen; Dal
    base=potato: Kartoffel; Kartoffeln; Erdäpfel
    base=mushroom: Pilz; Pilze; Schwammerl
    base=onion: Zwiebel; Zwiebeln; Schalotten
    base=pea: Erbse; Erbsen; Erbswurst
    base=?: Tomate; Spargel; Lauch; Bohnen
    meat=chicken: Huhn; Hühner; Hendl
    meat=beef: Rind; Rindfleisch; Ochse
    meat=lamb: Lamm; Lämmer; Hammel
    meat=bacon: Speck; Speckwürfel; Bauchspeck
    meat=?: Ente; Hirsch; Gans
    garlic: Knoblauch; Knofi
    spicy: scharf; feurig
    volume_ml: Inhalt; Füllmenge
    bread: Brot; Semmel
  conversations: |
    open> {greet}Mahlzeit! {find}[Kürbissuppe](base=pumpkin) da?
    ask:garlic> {find}ohne [Knoblauch](garlic not)
    offer> {ask}was [kost](price request) die, [wie viel is drin](volume_ml request) und [brennt die](spicy request)
    offer> {start:order}ich bestell [eine](quantity)
    ask:day> {fill}Lieferung [Montag](day)
    ask:bread> {fill}[Brot](bread not) nein danke
    confirm> {no}nein {fill}[Dienstag](day) nicht [Montag](day not)
    confirm> {yes}genau

    open> {find}[spargelsuppe](base=?)
    nomatch> {find}dann lieber [linsen](base=lentil)
    ask:meat> {find}mit [speck](meat=bacon)
    list> {find}das [größte](volume_ml highest) Glas
    offer> {ask}[wie teuer](price request)?
    offer> {ask}[kann man die einfrieren](@text request)
    offer> {start:order}[einmal](quantity) für [heute](day)
    ask:bread> {fill}mit [Brot](bread), {chat}hab nix mehr im Haus

    open> {chat}Lieg mit Grippe flach. {find}Da hilft nur [Hühnersuppe](meat=chicken)
    ask:spicy> {find}[scharf](spicy not) muss nicht sein
    list> {find}mit [erbsn](base=pea)
    offer> {find}nee doch [Kartoffeln](base=potato)
    offer> {ask}[wie lange hält die](@text request) {policy}und bis wann liefert ihr
    offer> {off}welche Apotheke hat Notdienst

    open> {greet}Servas, {find}a [Schwammerlsuppn](base=mushroom) bitte
    list> {find}mit [Knofi](garlic), {chat}i hob heit kan Termin mehr
    list> {find}die [billigste](price lowest) mit [Rind](meat=beef)
    propose> {yes}jo eh
    ask:quantity> {fill}für [eine Person](quantity)
    ask:bread> {fill}[Semmel](bread not) brauch i ned
    ask:name> {fill}[Poldi Wimmer](name)

    open> {ask}Was kostet eine [Zwiebelsuppe](base=onion) [im Durchschnitt](price average)?
    list> {ask}Und [in welchem Rahmen liegen die Preise](price range) mit [Lamm](meat=lamb)?
    list> {find}Mit [Ente](meat=?) vielleicht?
    nomatch> {find}Dann eher [Huhn](meat=chicken).
    list> {find}[Knoblauch](garlic not) bitte weglassen.
    offer> {find}Eine [kleinere](volume_ml less) [Linsensuppe](base=lentil) bitte.
    offer> {ask}[Wie viel Salz](@text request) enthält sie?

    open> {greet}hey ho {find}[kurbis](base=pumpkin) oder [pilze](base=mushroom or)
    ask:spicy> {find}gern [scharf](spicy), {chat}bin da nicht zimperlich
    list> {find}eine die [über Holzfeuer gekocht](@text) ist
    offer> {ask}[was für fleisch](meat request) und [was zahl ich](price request)
    offer> {find}kein [lamm](meat=lamb not), [rindfleich](meat=beef)
    offer> {thank}danke dir

    open> {find}[Erbsensuppe](base=pea), die [günstigste](price lowest)
    offer> {ask}[Menge](volume_ml request)?
    offer> {start:order}[ein Glas](quantity), Abholung [morgen](day), kein [Brot](bread not)
    confirm> {fill}ach doch mit [Brot](bread)
    confirm> {yes}ja
    done> {find}und was mit [tomaten](base=?)
    nomatch> {find}na dann [zwibeln](base=onion)

    open> {greet}N'Abend, {find}[Kartoffelsuppe](base=potato) mit [Speck](meat=bacon)
    ask:garlic> {find}[Knoblauch](garlic not) nein danke
    offer> {ask}[macht die satt](@text request) und was [kostet](price request) sie
    offer> {find}ne [größere](volume_ml more) [kartofelsuppe](base=potato)
    offer> {start:order}[eine](quantity) bitte
    ask:day> {fill}Zustellung [Samstag](day)
    confirm> {fill}[Sonntag](day) mein ich, nicht [Samstag](day not)

    open> {find}[Gänsesuppe](meat=?)
    nomatch> {find}dann [Rindersuppe](meat=beef)
    list> {find}mit [Zwiebeln](base=onion), nicht [scharf](spicy not)
    offer> {ask}[wie viel ml](volume_ml request)
    offer> {ask}[geht die in die Mikrowelle](@text request)
    offer> {off}wie entkalke ich den Wasserkocher

    open> {chat}Halloween steht an, {find}da passt was aus [Hokkaido](base=pumpkin)
    list> {find}schön [feurig](spicy), {chat}langweilig solls nicht werden
    list> {find}mit [Croutons](@text)
    offer> {find}[huhn](meat=chicken) statt [speck](meat=bacon not)
    propose> {yes}gern
    ask:quantity> {fill}[einmal](quantity)
    ask:bread> {fill}ohne [Brot](bread not)

    open> {greet}Grüezi {ask}[Füllmenge im Schnitt](volume_ml average) bei [Pilzsuppen](base=mushroom)?
    list> {find}[Lammsuppe](meat=lamb), die [teuerste](price highest)
    ask:base> {find}[lauch](base=?)
    nomatch> {find}dann eher [Erdäpfel](base=potato)
    offer> {ask}[ist Knofi drin](garlic request), [was kostet](price request) die {policy}und geht Twint
    offer> {pick}die ists

    open> {chat}Morgen hab ich ein Date. {find}Also bloß kein [Knoblauch](garlic not)
    ask:base> {find}[kuerbis](base=pumpkin)
    ask:meat> {find}mit [hünchen](meat=chicken)
    offer> {ask}[ist Sahne drin](@text request)
    offer> {ask}[Preis](price request)?
    offer> {start:order}für [eine Person](quantity), Lieferung [heute](day), mit [Brot](bread)
    confirm> {fill}[Brot](bread not) lieber doch nicht

    open> {greet}Moin Leute {find}[bohnensuppe](base=?)
    nomatch> {find}dann eher [Linsen](base=lentil) mit [Bauchspeck](meat=bacon)
    ask:spicy> {find}[scharf](spicy not) nein danke
    list> {find}[Linsensuppe](base=lentil), die [kleinste](volume_ml lowest)
    offer> {find}ne [billigere](price less) mit [pilzen](base=mushroom)
    offer> {ask}[woraus ist die](base request) und [wie viel krieg ich](volume_ml request)
    offer> {ask}[Preise von bis](price range) für [Erbsensuppen](base=pea)
    ask:garlic> {find}viel [Knoblauch](garlic), {chat}muss ja keinen küssen
    offer> {find}eine [fein püriert](@text)
    ask:bread> {fill}[Brot](bread) ja gern
    ask:name> {greet}Tag auch, {fill}[Eva Linse](name)

pet_supplies_de:
  tables:
    goods:
      noun: item
      columns:
        item: [Snuggle, Rover, Nibbles, Perch, Trek, Burrow]
        animal: [dog, cat, rabbit, bird, horse, fish]
        kind: [bowl, cage, blanket, brush, toy, collar]
        price: 2..240 €{}
        weight_g: 20..9000
        plastic: yes/no
        notes: text
  forms:
    order:
      about: order an item
      slots: {item: goods, quantity: integer, pickup: date, engraving: yes/no, name: name}
  meanings: |
    animal=dog: Hund; Hunde; Dackel
    animal=cat: Katze; Katzen; Kater
    animal=rabbit: Kaninchen; Hasen; Karnickel
    animal=bird: Vogel; Vögel; Wellensittich
    animal=horse: Pferd; Pferde; Stute
    animal=fish: Fisch; Fische; Guppys
    animal=?: Schlange; Schildkröte; Ziege
    kind=bowl: Napf; Näpfe; Schüssel
    kind=cage: Käfig; Käfige; Gehege
    kind=blanket: Decke; Decken; Kuscheldecke
    kind=brush: Bürste; Bürsten; Striegel
    kind=toy: Spielzeug; Spielsachen; was zum Spielen
    kind=collar: Halsband; Halsbänder; Halsung
    kind=?: Sattel; Futter; Maulkorb
    plastic: Plastik; Kunststoff
    weight_g: Gewicht; wiegt
    engraving: Gravur; Namen eingravieren
  conversations: |
    open> {greet}Juten Tach, {find}ick such n [Halsband](kind=collar) für meinen [Hund](animal=dog)
    list> {find}dit [leichteste](weight_g lowest)
    offer> {ask}wat [kostet](price request) dit, wat [wiegt](weight_g request) dit {policy}und jeht Karte
    offer> {start:order}nehm ick [einmal](quantity)
    ask:engraving> {fill}mit [Gravur](engraving), {chat}der hört nämlich nicht
    ask:pickup> {fill}Abholung [Sonnabend](pickup)
    confirm> {fill}nee [Freitag](pickup), nich [Sonnabend](pickup not)

    open> {chat}Das ganze Sofa ist voller Haare. {find}Brauche was zum [Auskämmen](kind=brush) für den [Kater](animal=cat)
    ask:plastic> {find}[Plastik](plastic not) nein danke
    offer> {ask}[ziept](@text request) die?
    offer> {ask}[wie viel](price request)
    offer> {find}eine [günstigere](price less) [burste](kind=brush)
    offer> {pick}die ist gut

    open> {find}was für [schildkröten](animal=?)
    nomatch> {find}dann für [voegel](animal=bird)
    ask:kind> {find}[kafig](kind=cage)
    list> {find}einen [mit Schublade zum Saubermachen](@text)
    offer> {start:order}ich bestelle [einen](quantity), [Gravur](engraving not) brauch ich nicht
    ask:name> {fill}[Timo Vogel](name)
    confirm> {yes}stimmt so

    open> {ask}[Preisspanne](price range) bei [Pferdeartikeln](animal=horse)?
    list> {ask}was [wiegen im Schnitt](weight_g average) die [Decken](kind=blanket)
    list> {find}und [Sättel](kind=?)?
    nomatch> {find}gut, dann die [schwerste](weight_g highest) [Decke](kind=blanket)
    offer> {ask}[wie wäscht man](@text request) die
    offer> {off}kannst du mir ein Gedicht schreiben

    open> {greet}Huhu {find}[billigster](price lowest) [napf](kind=bowl) für [kaninchen](animal=rabbit)
    ask:plastic> {find}aus [Kunststoff](plastic), {chat}dann geht nichts kaputt
    offer> {find}nein kein [Napf](kind=bowl not), [Spielzeug](kind=toy)
    offer> {ask}[für wen ist das](animal request) und [wie schwer](weight_g request)
    propose> {yes}ja gern
    ask:quantity> {fill}[eins](quantity) reicht
    ask:engraving> {fill}ohne [Gravur](engraving not)

    open> {greet}Also ähm, hallo, {find}[Katzenzubehör](animal=cat) ohne [Plastik](plastic not)
    list> {find}[schuesseln](kind=bowl)
    list> {compare}ist [Nibbles](item) oder [Snuggle](item) [leichter](weight_g lowest)
    offer> {start:order}[ein Stück](quantity), abholen [am 9.](pickup)
    ask:engraving> {fill}[gravieren](engraving) ja bitte
    confirm> {no}falsch, {fill}am [19.](pickup)

    open> {find}[futter](kind=?) für [fische](animal=fish)
    nomatch> {find}dann lieber [spielsachen](kind=toy) fürn [hunt](animal=dog)
    list> {find}eins das [quietscht](@text)
    offer> {ask}[preis](price request)?
    offer> {off}wann fährt der nächste Bus

    open> {greet}Servus miteinand {find}[Hundezubehör](animal=dog)
    ask:kind> {find}[halsbaender](kind=collar)
    ask:plastic> {find}ohne [Kunststoff](plastic not)
    list> {find}eins das [im Dunkeln leuchtet](@text)
    offer> {ask}[wie schwer](weight_g request) is es, [is da Plastik dran](plastic request) und was [kost](price request) es
    offer> {start:order}ich nehme [eines](quantity), Abholung [Mittwoch](pickup)
    ask:engraving> {fill}[Gravur](engraving not) nein danke
    confirm> {fill}nicht [Mittwoch](pickup not), [Dienstag](pickup)

    open> {chat}Unsere Alte friert nachts im Stall. {find}Eine [Decke](kind=blanket) für die [Stute](animal=horse)
    list> {find}die [günstigste](price lowest)
    offer> {ask}[regendicht](@text request)?
    offer> {find}eine [leichtere](weight_g less) [deke](kind=blanket)
    offer> {ask}[Gewicht](weight_g request)?

    open> {find}[maulkorb](kind=?)
    nomatch> {find}dann lieber ein [Gehege](kind=cage) für [hasen](animal=rabbit)
    list> {ask}was kosten [Käfige](kind=cage) [durchschnittlich](price average)
    list> {find}nein für [Vögel](animal=bird), nicht [Kaninchen](animal=rabbit not)
    offer> {off}wie alt werden Elefanten

    open> {greet}Hallo liebes Team {find}[näpfe](kind=bowl) für [katzn](animal=cat)
    list> {find}[Plastik](plastic not) muss nicht sein
    list> {find}der [schwerste](weight_g highest) [Napf](kind=bowl)
    offer> {ask}[spülmaschinenfest](@text request)? {policy}und wie bezahle ich
    offer> {start:order}[einmal](quantity) mit [Gravur](engraving), {chat}damit es keinen Streit gibt
    ask:name> {fill}[Pia Fuchs](name)

    open> {chat}Mein Wellensittich langweilt sich zu Tode. {find}[Was zum Spielen](kind=toy) muss her
    ask:animal> {find}na für [vogel](animal=bird)
    ask:plastic> {find}kein [Plastik](plastic not) bitte
    list> {find}mit [Glöckchen](@text)
    offer> {ask}[wie teuer](price request)
    offer> {start:order}[eins](quantity) bitte, Abholtermin [morgen](pickup)
    confirm> {no}nein, {fill}[übermorgen](pickup), nicht [morgen](pickup not)

    open> {greet}Grüezi wohl {find}[Pferdesachen](animal=horse)
    ask:kind> {find}[buersten](kind=brush)
    list> {find}[Striegel](kind=brush), der [billigste](price lowest)
    offer> {ask}[was ist das genau für ein Artikel](kind request), was [wiegt](weight_g request) er {policy}und liefert ihr in die Schweiz
    offer> {ask}[echte Borsten](@text request)?
    ask:engraving> {fill}keine [Gravur](engraving not) nötig

    open> {find}was für [schlangen](animal=?)
    nomatch> {find}dann für [Guppys](animal=fish)
    list> {ask}[Gewicht von bis](weight_g range) bei [Halsbändern](kind=collar)
    list> {find}[Plastik](plastic) ist gut, {chat}das rostet nicht
    offer> {find}für [Hunde](animal=dog), nicht [Katzen](animal=cat not)
    offer> {find}einen [schwereren](weight_g more) [napf](kind=bowl)
    ask:quantity> {fill}bloß [einen](quantity)
    offer> {off}wie wird das Wetter in Kiel

bag_shop_de:
  tables:
    bags:
      noun: bag
      columns:
        bag: [Metro, Rambler, Duchess, Cargo, Swift, Atlas]
        kind: [backpack, suitcase, handbag, wallet, briefcase]
        material: [leather, felt, cork, linen, straw]
        colour: [brown, black, blue, red, silver]
        price: 15..480 €{}
        weight_g: 80..4800
        wheels: yes/no
        notes: text
  forms:
    order:
      about: order a bag
      slots: {bag: bags, quantity: integer, delivery: date, insurance: yes/no, name: name}
  meanings: |
    kind=backpack: Rucksack; Rucksäcke; für den Rücken
    kind=suitcase: Koffer; Reisekoffer; Reisegepäck
    kind=handbag: Handtasche; Handtaschen; Damentasche
    kind=wallet: Geldbeutel; Geldbörsen; Portemonnaie
    kind=briefcase: Aktentasche; Aktentaschen; Aktenmappe
    kind=?: Gürtel; Regenschirm; Kulturbeutel
    material=leather: Leder; ledern; Echtleder
    material=felt: Filz; gefilzt; Wollfilz
    material=cork: Kork; Korkstoff
    material=linen: Leinen; Flachs
    material=straw: Stroh; Strohgeflecht
    material=?: Samt; Holz; Nylon
    colour=brown: braun; braune; cognac
    colour=black: schwarz; schwarze; rabenschwarz
    colour=blue: blau; blaue; marine
    colour=red: rot; rote; bordeaux
    colour=silver: silber; silberne; silbrig
    colour=?: grün; gelb; gold
    wheels: Rollen; Räder
    insurance: Versicherung; versichert
  conversations: |
    open> {greet}Guten Abend, {find}den [leichtesten](weight_g lowest) [Koffer](kind=suitcase) bitte
    ask:wheels> {find}mit [Rollen](wheels), {chat}ich bin nicht mehr zwanzig
    ask:colour> {find}[silbern](colour=silver)
    offer> {ask}Was [wiegt](weight_g request) er, was [kostet](price request) er {policy}und wie kann ich bezahlen?
    offer> {start:order}Ich nehme [einen](quantity), Zustellung [8. Juni](delivery).
    ask:insurance> {fill}Eine [Versicherung](insurance not) ist nicht nötig.
    confirm> {no}Nein, {fill}[8. Juli](delivery), nicht [Juni](delivery not).

    open> {find}[ledertasche](material=leather) in [grün](colour=?)
    nomatch> {find}dann eher [braun](colour=brown)
    list> {find}[handtaschen](kind=handbag) mein ich
    offer> {ask}[passt da ein Tablet rein](@text request)
    offer> {ask}[und kostet](price request)?
    offer> {find}lieber aus [kork](material=cork)

    open> {chat}Mir wurde in der Bahn alles geklaut. {find}Brauch was Neues [für Scheine und Karten](kind=wallet)
    ask:material> {find}[filtz](material=felt)
    list> {find}in [schwartz](colour=black)
    list> {find}mit [Geheimfach](@text)
    offer> {start:order}[einmal](quantity) bestellen
    ask:insurance> {fill}[versichert](insurance) bitte, {chat}nochmal passiert mir das nicht
    ask:delivery> {fill}Ankunft [Donnerstag](delivery)

    open> {greet}Sali zäme {ask}was kosten [Rucksäcke](kind=backpack) [so im Schnitt](price average)
    list> {ask}[Gewicht von bis](weight_g range) bei den [Aktentaschen](kind=briefcase)?
    ask:wheels> {find}[Räder](wheels not) brauchts nicht
    list> {find}[aktentasche](kind=briefcase) [am preiswertesten](price lowest)
    offer> {ask}[woraus ist die](material request) und [wie sieht sie farblich aus](colour request)
    offer> {off}wie steht der Franken heute

    open> {find}[guertel](kind=?)
    nomatch> {find}ok dann ne [Strohtasche](material=straw)
    offer> {find}nicht [rot](colour=red not), [blau](colour=blue)
    offer> {ask}[Garantie](@text request) auf die?
    offer> {start:order}[eine](quantity) bitte, ohne [Versicherung](insurance not)
    ask:name> {fill}[Jule Braun](name)
    confirm> {yes}jep

    open> {greet}Moinsen {find}[rucksak](kind=backpack) aus [leinen](material=linen), [Rollen](wheels not) nein danke
    list> {find}den [teuersten](price highest) in [rot](colour=red)
    offer> {find}und aus [samt](material=?)?
    nomatch> {find}dann doch [Leder](material=leather)
    offer> {find}nen [leichteren](weight_g less) [Rucksack](kind=backpack)
    offer> {bye}tschüssi

    open> {greet}Grüß Sie, {find}eine [Aktenmappe](kind=briefcase) aus [Leder](material=leather)
    ask:colour> {find}in [Schwarz](colour=black)
    ask:wheels> {find}ohne [Rollen](wheels not)
    offer> {ask}[Wie schwer](weight_g request) ist sie, [wie teuer](price request) {policy}und wann wird geliefert?
    offer> {start:order}[Eine](quantity) bitte, Lieferung [Montag](delivery).
    ask:insurance> {fill}[Versicherung](insurance not) nein danke
    confirm> {fill}Verzeihung, [Dienstag](delivery) statt [Montag](delivery not).

    open> {chat}Drei Wochen Kanada stehen an. {find}Ich brauch großes [Reisegepäck](kind=suitcase)
    list> {find}[Räder](wheels) unbedingt, {chat}tragen will ich nix
    list> {find}in [gold](colour=?)
    nomatch> {find}dann [silber](colour=silver)
    offer> {ask}[hat der ein Schloss](@text request)
    offer> {ask}[gewicht](weight_g request)?
    offer> {off}brauch ich ein Visum für Kanada

    open> {find}[Korktaschen](material=cork)
    ask:kind> {find}[geldboerse](kind=wallet)
    list> {find}das [billigste](price lowest) [portmonee](kind=wallet)
    offer> {find}nein [Filz](material=felt), nicht [Kork](material=cork not)
    offer> {find}eins [mit Münzfach](@text)
    propose> {yes}jo
    ask:quantity> {fill}[eins](quantity)

    open> {greet}Hey Leute {ask}[Preisspanne](price range) bei [Leinentaschen](material=linen)
    list> {find}[blaue](colour=blue) [handtasche](kind=handbag) aus [stro](material=straw)
    offer> {start:order}[einmal](quantity), mit [Versicherung](insurance), {chat}ich trau der Post nicht

    open> {chat}Ich fahr jetzt mit dem Rad zur Uni. {find}Brauch was [für den Rücken](kind=backpack)
    ask:colour> {find}[gelb](colour=?)
    nomatch> {find}dann lieber [rote](colour=red)
    list> {find}mit [Reflektoren](@text)
    offer> {ask}[wasserdicht](@text request)?
    offer> {ask}was [wiegt](weight_g request) der und was [kostet](price request) er {policy}und gibts Studentenrabatt
    offer> {start:order}ich bestell [einen](quantity)
    ask:insurance> {fill}[versichern](insurance not) brauch ich nicht
    ask:delivery> {fill}Lieferdatum [2.10.](delivery)
    confirm> {fill}[4.10.](delivery) statt [2.10.](delivery not)

    open> {greet}Habe die Ehre {find}[Filztasche](material=felt), die [leichteste](weight_g lowest)
    offer> {find}in [bordeaux](colour=red) statt [braun](colour=brown not)
    offer> {ask}[Material](material request)?
    offer> {find}einen [regenschirm](kind=?) dazu
    nomatch> {find}dann halt nen [kofer](kind=suitcase)
    ask:wheels> {find}[Rollen](wheels) ja, {chat}bin ja kein Packesel
    list> {ask}was [wiegen im Schnitt](weight_g average) die [Ledertaschen](material=leather)
    offer> {find}einen [teureren](price more) [Koffer](kind=suitcase) in [blau](colour=blue)
    ask:quantity> {fill}[einmal](quantity)
    offer> {off}wann geht der Flieger nach Wien

furniture_store_de:
  tables:
    pieces:
      noun: piece
      columns:
        piece: [Oslo, Harbour, Linnea, Baron, Cube, Willow]
        kind: [chair, table, shelf, wardrobe, bench, mirror]
        wood: [oak, beech, walnut, birch, spruce]
        room: [kitchen, hallway, bathroom, bedroom]
        price: 25..2200 €{}
        width_cm: 30..260
        drawers: yes/no
        notes: text
  forms:
    order:
      about: order furniture
      slots: {piece: pieces, quantity: integer, delivery: date, assembly: yes/no, name: name}
  meanings: |
    kind=chair: Stuhl; Stühle; Lehnstuhl
    kind=table: Tisch; Tische; Tafel
    kind=shelf: Regal; Regale; Bücherbord
    kind=wardrobe: Kleiderschrank; Schränke; Kasten
    kind=bench: Bank; Bänke; Sitzbank
    kind=mirror: Spiegel; Wandspiegel
    kind=?: Lampe; Sofa; Vorhang
    wood=oak: Eiche; Eichen; Eichenholz
    wood=beech: Buche; Buchen; Kernbuche
    wood=walnut: Walnuss; Nussbaum; Nussholz
    wood=birch: Birke; Birken; Birkenholz
    wood=spruce: Fichte; Fichten; Fichtenholz
    wood=?: Ahorn; Teak; Zirbe
    room=kitchen: Küche; Küchen; Kochnische
    room=hallway: Flur; Flure; Diele
    room=bathroom: Badezimmer; Bäder; Bad
    room=bedroom: Schlafzimmer; Schlafräume
    room=?: Garage; Keller
    drawers: Schubladen; Schubfächer
    assembly: Montage; Aufbau
    width_cm: Breite; wie breit
  conversations: |
    open> {greet}Glück auf! {find}[Eichenmöbel](wood=oak) für die [Küche](room=kitchen)
    list> {find}der [breiteste](width_cm highest) [Tisch](kind=table)
    offer> {ask}[wie breit](width_cm request) isser, was [soll er kosten](price request) {policy}und wie liefert ihr
    offer> {start:order}ich bestell [einen](quantity)
    ask:assembly> {fill}mit [Aufbau](assembly), {chat}mein Rücken macht das nicht mehr mit
    ask:delivery> {fill}Liefertermin [12.3.](delivery)
    confirm> {fill}nicht der [12.](delivery not), der [13.](delivery)

    open> {chat}Die Bücher stapeln sich schon auf dem Boden, {find}ich brauch was [zum Reinstellen mit Brettern](kind=shelf)
    ask:wood> {find}[zirbe](wood=?)
    nomatch> {find}dann lieber [fichte](wood=spruce)
    ask:drawers> {find}keine [Schubladen](drawers not)
    offer> {ask}[wie viel trägt](@text request) das
    offer> {ask}[Breite](width_cm request)?
    offer> {start:order}[einmal](quantity), [Montage](assembly not) nein danke

    open> {ask}Was kosten [Stühle](kind=chair) aus [Buche](wood=beech) [im Mittel](price average)?
    list> {ask}Und die [Preisspanne](price range) bei [Nussbaummöbeln](wood=walnut)?
    list> {find}Die [schmalste](width_cm lowest) [Bank](kind=bench) für den [Flur](room=hallway).
    ask:drawers> {find}[Schubfächer](drawers) wären gut, {chat}wir haben keinen Stauraum.
    offer> {find}Nein, [Birke](wood=birch), nicht [Eiche](wood=oak not).
    offer> {off}Kennen Sie einen guten Steuerberater?

    open> {greet}na ihr {find}[spigel](kind=mirror) fürs [bad](room=bathroom)
    list> {find}einer der [nicht beschlägt](@text)
    offer> {ask}[wieviel](price request)?
    propose> {yes}jo
    ask:quantity> {fill}nur [einer](quantity)
    ask:assembly> {fill}[aufbauen](assembly not) müsst ihr nicht
    ask:name> {fill}[Kai Tischler](name)

    open> {find}[lampen](kind=?)?
    nomatch> {find}dann [schlafzimmermöbel](room=bedroom)
    list> {find}[schraenke](kind=wardrobe), der [billigste](price lowest)
    offer> {ask}[aus was ist der](wood request) und [hat er Laden](drawers request)
    offer> {find}einen [schmaleren](width_cm less) [Schrank](kind=wardrobe) ohne [Schubladen](drawers not)
    offer> {ask}[wo wird der hergestellt](@text request)

    open> {greet}Grüß dich, {find}[stuhle](kind=chair) für die [kueche](room=kitchen)
    list> {find}in [wallnuss](wood=walnut)
    offer> {start:order}[einen](quantity) zur Probe, Anlieferung [Mittwoch](delivery)
    ask:assembly> {fill}[Montage](assembly) ja
    confirm> {no}nee, {fill}lieber [Donnerstag](delivery)

    open> {greet}Moin, {find}[Flurmöbel](room=hallway) aus [Birke](wood=birch)
    ask:kind> {find}[baenke](kind=bench)
    ask:drawers> {find}mit [Schubladen](drawers), {chat}sonst findet keiner was
    offer> {ask}[wie viel Platz nimmt die in der Breite](width_cm request) und was [kostet](price request) sie
    offer> {start:order}ich nehm [eine](quantity), Lieferung [Freitag](delivery)
    ask:assembly> {fill}ohne [Aufbau](assembly not)
    confirm> {no}nein {fill}[Samstag](delivery) nicht [Freitag](delivery not)

    open> {chat}Weihnachten kommen zwölf Leute. {find}Wir brauchen eine große [Tafel](kind=table)
    ask:wood> {find}[ahorn](wood=?)
    nomatch> {find}dann eher [eiche](wood=oak)
    list> {find}einer [zum Ausziehen](@text)
    offer> {ask}[geölt oder lackiert](@text request)?
    offer> {find}einen [breiteren](width_cm more) [tich](kind=table)

    open> {find}[Buchenmöbel](wood=beech) für den [keller](room=?)
    nomatch> {find}dann fürs [badezimer](room=bathroom)
    list> {find}[Schubladen](drawers not) nein danke
    list> {find}[regal](kind=shelf), das [schmalste](width_cm lowest)
    offer> {ask}[wie teuer](price request)
    offer> {off}wie kündige ich meine Wohnung

    open> {greet}Servus beinand {ask}[mittlere Breite](width_cm average) von [Kleiderschränken](kind=wardrobe)?
    list> {find}an [Kasten](kind=wardrobe) aus [Fichtenholz](wood=spruce)
    offer> {find}na, [Nussbaum](wood=walnut), ned [Fichte](wood=spruce not)
    offer> {start:order}[ein Stück](quantity), [Montage](assembly) dazu, {chat}i kann des ned

    open> {chat}Die Klamotten liegen seit dem Umzug in Kartons. {find}Was zum [Kleider Reinhängen](kind=wardrobe)
    ask:room> {find}[schlafzimer](room=bedroom)
    ask:wood> {find}aus [buche](wood=beech)
    list> {find}mit [Schiebetüren](@text)
    offer> {ask}[wie tief](@text request) ist der
    offer> {ask}[wie breit](width_cm request), [wie teuer](price request) {policy}und geht Ratenzahlung
    offer> {start:order}[einen](quantity) bitte, Zustellung [20. Mai](delivery)
    ask:assembly> {fill}[Aufbau](assembly not) nicht nötig
    confirm> {fill}nein [20. Juni](delivery)

    open> {greet}Tach Post {find}[sofa](kind=?)
    nomatch> {find}dann ne [Sitzbank](kind=bench) für die [Diele](room=hallway)
    ask:drawers> {find}ohne [Schubfächer](drawers not)
    list> {find}aus [teak](wood=?)
    nomatch> {find}dann [Eichenholz](wood=oak)
    offer> {find}eine [günstigere](price less) [Bank](kind=bench)
    offer> {ask}[Holz](wood request)?

    open> {ask}[Preise von bis](price range) für [Küchenmöbel](room=kitchen)
    list> {find}[Stuhl](kind=chair), der [teuerste](price highest)
    offer> {find}kein [Stuhl](kind=chair not), ein [Spiegel](kind=mirror)
    ask:assembly> {fill}mit [Montage](assembly), {chat}ich hab nicht mal ne Bohrmaschine
    offer> {off}wo gibts Umzugshelfer

music_school_de:
  tables:
    classes:
      noun: class
      columns:
        class: [Prelude, Groove, Cadenza, Tempo, Encore, Jam]
        instrument: [piano, violin, drums, flute, guitar, voice]
        level: [beginner, advanced, professional]
        audience: [children, teenagers, adults, seniors]
        fee: 15..140 €{}
        minutes: 20..120
        exam: yes/no
        notes: text
  forms:
    trial:
      about: book a trial lesson
      slots: {class: classes, people: integer, day: date, loan_instrument: yes/no, name: name}
  meanings: |
    instrument=piano: Klavier; Klaviere; Flügel
    instrument=violin: Geige; Geigen; Violine
    instrument=drums: Schlagzeug; Trommeln; Schießbude
    instrument=flute: Flöte; Flöten; Querflöte
    instrument=guitar: Gitarre; Gitarren; Klampfe
    instrument=voice: Gesang; Stimme; Singen
    instrument=?: Harfe; Posaune; Dudelsack
    level=beginner: Anfänger; Anfängerinnen; Einsteiger
    level=advanced: Fortgeschrittene; fortgeschritten; Geübte
    level=professional: Profi; Profis; Berufsmusiker
    audience=children: Kind; Kinder; die Kleinen
    audience=teenagers: Jugendlicher; Jugendliche; Teenies
    audience=adults: Erwachsener; Erwachsene; Volljährige
    audience=seniors: Senior; Senioren; Rentner
    exam: Prüfung; Test am Ende
    minutes: Dauer; wie lange
    loan_instrument: Leihinstrument; Instrument ausleihen
  conversations: |
    open> {greet}Hallihallo, {find}[Klavierkurs](instrument=piano) für [Erwachsene](audience=adults)
    ask:level> {find}[anfanger](level=beginner)
    ask:exam> {find}[Prüfung](exam not) nein danke
    offer> {ask}was [kostet](fee request) das, [wie lang dauert](minutes request) es {policy}und wie wird abgerechnet
    offer> {start:trial}Probestunde für [eine Person](people), Beginn [Montag](day)
    confirm> {no}nein, {fill}[Mittwoch](day), nicht [Montag](day not)
    confirm> {yes}prima

    open> {chat}Unser Sechsjähriger haut den ganzen Tag auf Töpfe. {find}Er soll richtig [trommeln](instrument=drums) lernen
    list> {find}der [kürzeste](minutes lowest) [Kinderkurs](audience=children)
    offer> {ask}[wer unterrichtet](@text request) da
    offer> {start:trial}gern, [ein Kind](people)
    ask:loan_instrument> {fill}mit [Leihinstrument](loan_instrument), {chat}wir haben noch keins
    ask:day> {fill}Termin [nächsten Freitag](day)

    open> {find}[harfe](instrument=?)
    nomatch> {find}hm dann eher [geige](instrument=violin)
    list> {find}für [fortgeschritene](level=advanced)
    ask:exam> {find}mit [Prüfung](exam), {chat}sonst üb ich nicht
    offer> {ask}[wie lange](minutes request)?
    propose> {yes}ja
    ask:loan_instrument> {fill}[ausleihen](loan_instrument not) muss ich nix

    open> {ask}[Durchschnittspreis](fee average) für [Gesangskurse](instrument=voice)?
    list> {ask}[von wie kurz bis wie lang](minutes range) gehen die [Flötenkurse](instrument=flute)
    list> {find}was für [Rentner](audience=seniors), ohne [Test](exam not)
    list> {find}wo man [Schlager spielt](@text)
    offer> {off}wann ist Mozart gestorben

    open> {greet}Jo moin {find}[gitare](instrument=guitar) für [jugendliche](audience=teenagers), [das billigste](fee lowest)
    offer> {ask}[für wen is das](audience request) und [was zahlt man](fee request)
    offer> {find}nee [floete](instrument=flute) statt [gitarre](instrument=guitar not)
    offer> {start:trial}[einmal](people) schnuppern, kein [Leihinstrument](loan_instrument not)
    ask:name> {fill}[Mo Sänger](name)

    open> {find}[Posaunenkurs](instrument=?) für [Profis](level=professional)
    nomatch> {find}Dann lieber [Schlagzeug](instrument=drums).
    offer> {find}Gibt es einen [längeren](minutes more) [Profikurs](level=professional)?
    offer> {ask}[Wie groß ist die Gruppe](@text request)?
    offer> {ask}[Kosten](fee request)?
    ask:people> {fill}Nur für [eine](people).

    open> {greet}Grüß Gott, {find}den [günstigsten](fee lowest) [Geigenkurs](instrument=violin)
    ask:audience> {find}für [senioren](audience=seniors)
    ask:exam> {find}ohne [Prüfung](exam not)
    offer> {ask}[Wird man geprüft](exam request), [wie lange geht es](minutes request) und was [kostet](fee request) es?
    offer> {start:trial}Ich käme als [eine Person](people).
    ask:day> {fill}Start [7. Januar](day)
    ask:loan_instrument> {fill}[Leihinstrument](loan_instrument not) nein danke
    confirm> {fill}Nicht der [7.](day not), der [17.](day)

    open> {chat}Wir haben Omas Flügel geerbt und keiner kann spielen. {find}[klawier](instrument=piano) also
    ask:level> {find}[blutige Einsteiger](level=beginner)
    list> {find}was [ganz ohne Notenlesen](@text)
    offer> {ask}[gibts Hausaufgaben](@text request)
    offer> {find}nen [kürzeren](minutes less) [Anfängerkurs](level=beginner)
    offer> {ask}[wie viel](fee request)

    open> {find}[dudelsack](instrument=?)
    nomatch> {find}dann halt [singen](instrument=voice)
    list> {find}für [Teenies](audience=teenagers), nicht [Kinder](audience=children not)
    list> {find}[Prüfung](exam) gern, {chat}sie hat keine Angst davor
    offer> {off}wer gewinnt den ESC

    open> {greet}Servus {ask}[Preisrahmen](fee range) für [Gitarrenkurse](instrument=guitar)
    list> {find}[schlagzeugkurs](instrument=drums) für [erwachsne](audience=adults)
    offer> {start:trial}[ein Teilnehmer](people), [Instrument leihen](loan_instrument) bitte
    ask:name> {fill}[Jan Geiger](name)

    open> {chat}Ich will am Lagerfeuer nicht immer nur zuhören. {find}[Klampfe](instrument=guitar) lernen
    ask:level> {find}[anfaenger](level=beginner)
    ask:exam> {find}keine [Prüfung](exam not) nötig
    offer> {ask}[wie viele Minuten](minutes request) sind das und was [zahl ich](fee request)
    offer> {ask}[geht das auch online](@text request)
    offer> {start:trial}[einmal](people) Probestunde, Termin [Dienstag](day)
    ask:loan_instrument> {fill}[leihen](loan_instrument) bitte, {chat}meine hat keine Saiten
    confirm> {no}nee {fill}[Donnerstag](day) nicht [Dienstag](day not)

    open> {greet}Hoi zäme {find}[Seniorenkurs](audience=seniors), der [längste](minutes highest)
    ask:instrument> {find}[trompete](instrument=?)
    nomatch> {find}dann eher [querflote](instrument=flute)
    list> {find}für [Geübte](level=advanced)
    list> {find}mit [Vorspiel vor Publikum](@text)
    offer> {ask}[Dauer](minutes request)?
    offer> {find}einen [billigeren](fee less) [Violinkurs](instrument=violin)

    open> {ask}was kosten [Kinderkurse](audience=children) [im Schnitt](fee average)
    list> {find}[gesang](instrument=voice), [Test](exam not) muss nicht sein
    offer> {find}nein [Klavier](instrument=piano), nicht [Gesang](instrument=voice not)
    propose> {yes}gern
    ask:people> {fill}[eine Schülerin](people)
    ask:loan_instrument> {fill}ohne [Leihinstrument](loan_instrument not)
    offer> {off}wie lösche ich mein Spotify

zelte_nordwand_de:
  tables:
    zelte:
      noun: Zelt
      columns:
        modell: [Murmel, Gams, Polaris, Düne, Kauz, Firn]
        bauart: [Tunnel, Kuppel, Tipi, Wurfzelt]
        stoff: [Nylon, Baumwolle, Polyester]
        preis: 39..980 {} €
        gewicht: 1..24 {} kg
        vorraum: yes/no
        text: text
  forms:
    bestellen:
      about: ein Zelt bestellen
      slots: {modell: zelte, anzahl: integer, abholung: date, unterlage: yes/no, name: name}
  meanings: |
    bauart=Tunnel: Tunnelzelt; Röhre
    bauart=Kuppel: Kuppelzelt; Iglu
    bauart=Tipi: Spitzzelt; Lavvu
    bauart=Wurfzelt: Pop-up; baut sich selbst auf
    bauart=?: Dachzelt; Pavillon
    vorraum: Apsis; Vorbau
    unterlage: Bodenplane; Footprint
  conversations: |
    open> {greet}Griaß di, {find}das [leichteste](gewicht lowest) [Tunnelzelt](bauart=Tunnel)
    offer> {ask}was [wiegt's](gewicht request), was [kostet's](preis request) und [woraus ist's](stoff request)
    offer> {start:bestellen}ich nehm [eins](anzahl), Abholung [Samstag](abholung)
    ask:unterlage> {fill}[Plane](unterlage not) brauch ich keine
    confirm> {no}na, {fill}[Freitag](abholung), ned [Samstag](abholung not)
    confirm> {yes}passt scho

    open> {chat}Letztes Festival hab ich zwei Stunden mit Stangen gekämpft. {find}Eins das [sich von allein aufbaut](bauart=Wurfzelt)
    ask:vorraum> {find}[Vorraum](vorraum not) nein danke
    list> {find}eins das [innen dunkel bleibt](@text)
    offer> {ask}[wie viel](preis request)?
    offer> {start:bestellen}[einmal](anzahl) bitte
    ask:unterlage> {fill}mit [Unterlage](unterlage), {chat}will nicht im Matsch liegen

    open> {find}[dachzelte](bauart=?)
    nomatch> {find}dann lieber [kupel](bauart=Kuppel)
    ask:vorraum> {find}mit [Apsis](vorraum), {chat}der Hund darf nicht ins Innenzelt
    offer> {ask}[welche Wassersäule](@text request)
    offer> {find}ein [billigeres](preis less) [Iglu](bauart=Kuppel)
    offer> {off}darf man in Schweden wild campen

    open> {ask}Was [wiegen durchschnittlich](gewicht average) die [Baumwollzelte](stoff=Baumwolle)?
    list> {ask}[Preise von bis](preis range) für [Tipis](bauart=Tipi)?
    list> {find}[Nylonzelt](stoff=Nylon), [am wenigsten schwer](gewicht lowest)
    offer> {find}nein [Polyester](stoff), nicht [Nylon](stoff not)
    offer> {start:bestellen}[Ein Exemplar](anzahl) ohne [Bodenplane](unterlage not).
    ask:abholung> {fill}Abholtag [2. August](abholung)

    open> {greet}Hoi {find}[tipi](bauart) ohne [vorbau](vorraum not)
    list> {find}das [teuerste](preis highest)
    offer> {ask}[Gewicht](gewicht request)?
    offer> {ask}[passt da ein Ofen rein](@text request) {policy}und kann ich auf Raten zahlen
    ask:name> {greet}Servus, {fill}[Resi Kofler](name)

    open> {greet}Tach zusammen {find}[Kuppelzelt](bauart=Kuppel) aus [baumwole](stoff=Baumwolle)
    ask:vorraum> {find}kein [Vorbau](vorraum not) nötig
    offer> {ask}[wie schwer](gewicht request)
    offer> {ask}[wie klein lässt es sich packen](@text request) und was [kostet](preis request) es
    offer> {start:bestellen}ich bestell [eins](anzahl)
    ask:unterlage> {fill}[Footprint](unterlage) dazu, {chat}hab noch keinen
    ask:abholung> {fill}Abholung [Dienstag](abholung)
    confirm> {no}nee {fill}[Mittwoch](abholung) statt [Dienstag](abholung not)

    open> {chat}Ich lauf im Herbst über die Alpen und muss alles selber tragen. {find}[So leicht wie möglich](gewicht lowest)
    list> {find}als [Röhre](bauart=Tunnel)
    list> {find}eins das [Sturm aushält](@text)
    offer> {find}ein [leichteres](gewicht less) [Polyesterzelt](stoff=Polyester)
    offer> {ask}[Heringe dabei](@text request)?
    offer> {off}wie hoch ist die Zugspitze

    open> {find}[pavillon](bauart=?)
    nomatch> {find}dann eher ein [Spitzzelt](bauart=Tipi)
    list> {ask}[Durchschnittspreis](preis average) der [Wurfzelte](bauart=Wurfzelt)?
    list> {find}[Vorraum](vorraum) ja, {chat}die Schuhe sollen nicht nass werden
    offer> {start:bestellen}[einmal](anzahl), [Unterlage](unterlage not) nein danke

    open> {greet}Moin Meister {find}[billigstes](preis lowest) [Wurfzelt](bauart)
    ask:stoff> {find}aus [seide](stoff=?)
    nomatch> {find}dann lieber [nylon](stoff)
    ask:vorraum> {find}ohne [Apsis](vorraum not)
    offer> {ask}[wie teuer](preis request), [wie schwer](gewicht request) {policy}und wie zahl ich
    offer> {start:bestellen}[ein Zelt](anzahl), abholen [heute](abholung)
    ask:unterlage> {fill}ohne [Plane](unterlage not)
    confirm> {fill}doch erst [morgen](abholung)

    open> {chat}Die Kinder wollen im Garten übernachten. {find}Ein [Lavvu](bauart=Tipi) wär toll
    list> {find}mit [Moskitonetz](@text)
    offer> {ask}[kann man drin stehen](@text request)
    offer> {find}nein [Kuppel](bauart), kein [Tipi](bauart not)
    offer> {ask}[Stoff](stoff request)?
    propose> {yes}ja
    ask:anzahl> {fill}nur [eins](anzahl)
    ask:unterlage> {fill}[Bodenplane](unterlage) gern, {chat}der Rasen ist nie trocken

    open> {greet}Grüezi {ask}[Gewicht von bis](gewicht range) bei [Tunnelzelten](bauart=Tunnel)
    list> {find}[Iglu](bauart=Kuppel), das [schwerste](gewicht highest)
    offer> {ask}[hat es einen Vorbau](vorraum request) und was [kostets](preis request)
    offer> {find}ein [günstigeres](preis less) [tunelzelt](bauart=Tunnel)
    offer> {off}gibts Bären im Tessin

torten_krause_de:
  tables:
    torten:
      noun: Torte
      columns:
        torte: [Sissi, Herbstgold, Wolke, Fürst, Lotte, Prinz]
        sorte: [Schokolade, Käse, Kirsch, Mohn, Apfel]
        anlass: [Hochzeit, Geburtstag, Taufe]
        preis: 14..260 {} €
        stuecke: 6..80
        nuesse: yes/no
        text: text
  forms:
    bestellen:
      about: eine Torte bestellen
      slots: {torte: torten, anzahl: integer, tag: date, kerzen: yes/no, name: name}
  meanings: |
    sorte=Schokolade: Schoko; Kakao
    sorte=Käse: Quark; Topfen
    sorte=Kirsch: Kirschen; Weichsel
    sorte=?: Rhabarber; Eierlikör
    anlass=Hochzeit: Trauung; wir heiraten
    anlass=Geburtstag: Wiegenfest; wird vierzig
    nuesse: Nüsse; Nuss
  conversations: |
    open> {greet}Nu guten Tach, {find}die [größte](stuecke highest) [Schokotorte](sorte=Schokolade)
    ask:nuesse> {find}[Nüsse](nuesse not) auf keinen Fall
    offer> {ask}[für wie viele reicht](stuecke request) die, was [kostet](preis request) sie {policy}und wie bezahl ich
    offer> {start:bestellen}ich bestelle [eine](anzahl), Abholung [Sonntag](tag)
    ask:kerzen> {fill}ohne [Kerzen](kerzen not)
    confirm> {fill}Quatsch, [Samstag](tag), nicht [Sonntag](tag not)

    open> {chat}Er hat mich endlich gefragt! {find}Im Juni [treten wir vor den Altar](anlass=Hochzeit)
    ask:sorte> {find}[rhabarber](sorte=?)
    nomatch> {find}dann eher [kirschen](sorte=Kirsch)
    list> {find}mit [echten Blüten obendrauf](@text)
    offer> {ask}[wie teuer](preis request)
    offer> {ask}[muss die in den Kühlschrank](@text request)

    open> {ask}was kosten [Tauftorten](anlass=Taufe) [im Schnitt](preis average)
    list> {ask}und die [Preisspanne](preis range) bei [Mohntorten](sorte=Mohn)
    list> {find}mit [Nüssen](nuesse), {chat}bei uns ist keiner allergisch
    offer> {find}nicht [Mohn](sorte not), [Topfen](sorte=Käse)
    offer> {off}wie lang muss ein Ei kochen

    open> {greet}Tachchen {find}[Geburtstagstorte](anlass=Geburtstag), die [günstigste](preis lowest)
    offer> {find}eine [kleinere](stuecke less) [apfeltorte](sorte=Apfel)
    offer> {start:bestellen}[einmal](anzahl) die
    ask:kerzen> {fill}mit [Kerzen](kerzen), {chat}man wird ja nicht jeden Tag 90
    ask:tag> {fill}abholen [am 30.](tag)
    ask:name> {fill}[Gerda Pohl](name)
    confirm> {fill}ach, [Kerzen](kerzen not) doch nicht

    open> {find}[kasetorte](sorte=Käse), [Nuss](nuesse not) muss nicht sein
    offer> {ask}[wie viel Stücke gibt das](stuecke request) und [was macht das](preis request)
    propose> {yes}ja bitte
    ask:anzahl> {fill}[eine](anzahl) langt
    ask:kerzen> {fill}[Kerzen](kerzen not) hab ich selber, danke

    open> {greet}Grüß Gott beisammen, {find}eine [Kirschtorte](sorte=Kirsch) zur [Taufe](anlass)
    ask:nuesse> {find}ohne [Nüsse](nuesse not)
    offer> {ask}[Wie viele werden satt](stuecke request), [sind Nüsse drin](nuesse request) und [wie teuer](preis request) ist sie?
    offer> {start:bestellen}[Eine](anzahl) bitte, Abholtermin [9. Mai](tag).
    ask:kerzen> {fill}[Kerzen](kerzen not) nein danke
    confirm> {no}Nein, {fill}der [10.](tag), nicht der [9.](tag not)

    open> {chat}Hab den Tag glatt vergessen, {find}mein Mann [wird morgen fünfzig](anlass=Geburtstag)
    ask:sorte> {find}[eierlikoer](sorte=?)
    nomatch> {find}dann lieber [schokolde](sorte=Schokolade)
    list> {find}eine [in Fußballform](@text)
    offer> {ask}[Preis](preis request)?
    offer> {start:bestellen}[einmal](anzahl), [Kerzen](kerzen) drauf, {chat}er mags zwar nicht

    open> {greet}Moin {ask}[wie viele Stücke im Schnitt](stuecke average) bei [Hochzeitstorten](anlass=Hochzeit)
    list> {find}die [kleinste](stuecke lowest) [Quarktorte](sorte=Käse)
    ask:nuesse> {find}[Nüsse](nuesse) gern, {chat}stört keinen
    offer> {find}nein [Apfel](sorte), kein [Käse](sorte not)
    offer> {ask}[ist Gelatine drin](@text request)
    offer> {off}was schenkt man zur Silberhochzeit

    open> {greet}Hallo ihr Guten {find}[teuerste](preis highest) [hochzeitstorte](anlass=Hochzeit)
    ask:sorte> {find}[weichsel](sorte=Kirsch)
    ask:nuesse> {find}[Nüsse](nuesse not) nein danke
    offer> {ask}[wie viele Etagen](@text request)
    offer> {ask}[wonach schmeckt](sorte request) die, [wie viele Gäste](stuecke request) schafft sie {policy}und liefert ihr
    offer> {start:bestellen}wir nehmen [eine](anzahl), Lieferung [6.6.](tag)
    ask:kerzen> {fill}keine [Kerzen](kerzen not)
    confirm> {fill}[13.6.](tag), nicht [6.6.](tag not)

    open> {find}[marzipantorte](sorte=?)
    nomatch> {find}dann eher [mohn](sorte)
    list> {find}mit [Foto drauf](@text)
    offer> {find}eine [größere](stuecke more) [Mohntorte](sorte=Mohn)
    offer> {ask}[Stücke](stuecke request)?
    propose> {yes}jawohl
    ask:anzahl> {fill}[einmal](anzahl)
    ask:kerzen> {fill}[Kerzen](kerzen) ja, {chat}sonst gibts nichts auszupusten

    open> {greet}Servus {ask}[Preise von bis](preis range) für [Apfeltorten](sorte=Apfel)
    list> {find}[Schokotorte](sorte=Schokolade), die [billigste](preis lowest)
    list> {find}zur [konfirmation](anlass=?)
    nomatch> {find}dann halt [geburtstag](anlass)
    offer> {ask}[wie lange bleibt die frisch](@text request)
    offer> {off}wie nehm ich fünf Kilo ab

faehre_wattlinie_de:
  tables:
    fahrten:
      noun: Fahrt
      columns:
        schiff: [Möwe, Frisia, Seehund, Nordlicht, Deichgraf, Antje]
        ziel: [Borkum, Juist, Föhr, Amrum]
        art: [Katamaran, Autofähre, Wassertaxi]
        preis: 9..95 {} €
        dauer: 20..150 {} min
        aufzug: yes/no
        text: text
  forms:
    buchen:
      about: eine Überfahrt buchen
      slots: {schiff: fahrten, personen: integer, anreise: date, gepaeckdienst: yes/no, name: name}
  meanings: |
    art=Katamaran: Kat; Doppelrumpf
    art=Autofähre: Wagen mitnehmen; mit dem Pkw
    art=Wassertaxi: Taxiboot; Bootstaxi
    ziel=?: Sylt; Helgoland
    aufzug: Fahrstuhl; Lift
    gepaeckdienst: Kofferservice; Gepäcktransport
  conversations: |
    open> {greet}Moin Moin! {find}die [schnellste](dauer lowest) [Borkumfahrt](ziel=Borkum)
    offer> {ask}was [kostet](preis request) das, [wie lang fährt man](dauer request) {policy}und wo zahl ich
    offer> {start:buchen}für [eine Person](personen), Anreise [Freitag](anreise)
    ask:gepaeckdienst> {fill}mit [Kofferservice](gepaeckdienst), {chat}ich kann nicht mehr so schleppen
    confirm> {no}nee, {fill}[Sonntag](anreise) nicht [Freitag](anreise not)
    confirm> {yes}jo, löppt

    open> {find}nach [sylt](ziel=?)
    nomatch> {find}dann lieber [foehr](ziel=Föhr)
    ask:aufzug> {find}[Aufzug](aufzug not) brauchen wir nicht
    offer> {ask}[wie lange](dauer request)?
    offer> {ask}[schaukelt](@text request) das doll
    offer> {start:buchen}[einmal](personen), Hinfahrt [3.7.](anreise), ohne [Gepäckdienst](gepaeckdienst not)

    open> {chat}Wir ziehen für den Sommer rüber und {find}[der Kombi muss mit](art=Autofähre)
    ask:aufzug> {find}mit [Fahrstuhl](aufzug), {chat}Oma schafft keine Treppen
    list> {find}ein Schiff [mit Sonnendeck](@text)
    offer> {find}nein, [Amrum](ziel), nicht [Juist](ziel not)
    offer> {off}wie warm ist die Ostsee

    open> {ask}[Wie lange dauert im Schnitt](dauer average) eine [Katamaranfahrt](art=Katamaran)?
    list> {ask}[Preisrahmen](preis range) der [Wassertaxis](art=Wassertaxi)?
    list> {find}[Taxiboot](art=Wassertaxi), das [billigste](preis lowest)
    propose> {yes}Gern.
    ask:personen> {fill}[Ein Erwachsener](personen).
    ask:gepaeckdienst> {fill}[Gepäcktransport](gepaeckdienst not) nein danke.
    ask:anreise> {fill}Ankunft [Ostermontag](anreise)

    open> {greet}Ahoi, sach mal, {find}geht ein [schnellerer](dauer less) [Kat](art=Katamaran) nach [juist](ziel)
    offer> {ask}[wohin fährt](ziel request) die und [was nehmt ihr dafür](preis request)
    offer> {ask}[Baujahr](@text request)?
    ask:name> {fill}[Onno Janssen](name)

    open> {greet}Tach ok, {find}[Amrumfähre](ziel=Amrum), die [günstigste](preis lowest)
    ask:aufzug> {find}ohne [Lift](aufzug not) geht auch
    offer> {ask}[wie lang ist man unterwegs](dauer request), [gibts nen Fahrstuhl](aufzug request) und was [kostets](preis request)
    offer> {start:buchen}[ein Ticket](personen), Abfahrt [Samstag](anreise)
    ask:gepaeckdienst> {fill}kein [Kofferservice](gepaeckdienst not) nötig
    confirm> {fill}sorry [Sonntag](anreise), nicht [Samstag](anreise not)

    open> {chat}Mir wird auf dem Wasser immer schlecht. {find}Also die [kürzeste](dauer lowest) Überfahrt
    ask:ziel> {find}[helgoland](ziel=?)
    nomatch> {find}dann eher [borkum](ziel)
    offer> {ask}[gibts was zu essen an Bord](@text request)
    offer> {ask}[wie viel](preis request)?
    offer> {start:buchen}für [einen](personen), mit [Gepäckdienst](gepaeckdienst), {chat}hab keine Hand frei
    ask:anreise> {fill}Anreise [12. August](anreise)

    open> {greet}Hallo aus Bayern {ask}was kosten [Autofähren](art=Autofähre) [im Mittel](preis average)
    list> {find}[Aufzug](aufzug) muss sein, {chat}mein Knie will nicht mehr
    list> {find}eine die [an den Seehundbänken vorbeifährt](@text)
    offer> {find}eine [billigere](preis less) [Föhrfahrt](ziel=Föhr)
    offer> {off}wer schrieb den Schimmelreiter

    open> {greet}Na denn moin {find}[Bootstaxi](art=Wassertaxi) nach [Juist](ziel)
    ask:aufzug> {find}[Fahrstuhl](aufzug not) nein danke
    offer> {ask}[wie teuer](preis request) ist das, [wie schnell](dauer request) {policy}und kann ich an Bord zahlen
    offer> {start:buchen}[eine Fahrkarte](personen) bitte
    ask:anreise> {fill}Reisetag [Mittwoch](anreise)
    ask:gepaeckdienst> {fill}ohne [Kofferservice](gepaeckdienst not)
    confirm> {no}nee {fill}[Donnerstag](anreise) mein ich

    open> {find}[segelboot](art=?) nach [amrum](ziel)
    nomatch> {find}dann lieber [katamaran](art)
    list> {find}eins [mit Spielecke](@text)
    offer> {ask}[darf der Hund mit an Deck](@text request)
    offer> {ask}[Fahrzeit](dauer request)?
    offer> {find}nicht [Amrum](ziel not), [Föhr](ziel)
    ask:personen> {fill}nur [eine](personen)
    ask:gepaeckdienst> {fill}[Gepäckdienst](gepaeckdienst) ja, {chat}bin nicht gut zu Fuß

    open> {greet}Grüß Gott {ask}[Fahrzeiten von bis](dauer range) bei den [Borkumfähren](ziel=Borkum)
    list> {find}[autofahre](art=Autofähre), die [schnellste](dauer lowest)
    offer> {ask}[was für ein Schiff](art request) ist das und was [zahlt man](preis request)
    offer> {off}wo gibts die besten Krabbenbrötchen

ofenhaus_glut_de:
  tables:
    grills:
      noun: Grill
      columns:
        modell: [Vulkan, Funke, Rancher, Piccolo, Titan, Esse]
        betrieb: [Gas, Kohle, Strom, Pellets]
        material: [Edelstahl, Gusseisen, Keramik]
        preis: 29..1900 {} €
        gewicht: 3..110 {} kg
        deckel: yes/no
        text: text
  forms:
    kaufen:
      about: einen Grill kaufen
      slots: {modell: grills, anzahl: integer, lieferung: date, aufbau: yes/no, name: name}
  meanings: |
    betrieb=Gas: Propan; mit Flasche
    betrieb=Kohle: Holzkohle; Briketts
    betrieb=Strom: elektrisch; Steckdose
    betrieb=?: Solar; Spiritus
    material=Edelstahl: Nirosta; rostfreier Stahl
    material=?: Kupfer; Beton
    deckel: Haube; zum Zuklappen
  conversations: |
    open> {greet}Hömma, tach, {find}euer [billigster](preis lowest) [Gasgrill](betrieb=Gas)
    offer> {ask}wat [kost](preis request) der, wat [wiegt](gewicht request) der und [kann man den zumachen](deckel request)
    offer> {start:kaufen}ich nehm [einen](anzahl), Lieferung [Freitag](lieferung)
    ask:aufbau> {fill}[Aufbau](aufbau not) nee lass ma
    confirm> {fill}nich [Freitag](lieferung not), [Donnerstag](lieferung)
    confirm> {yes}jau

    open> {chat}Der Vermieter hat offenes Feuer verboten, {find}also was [für die Steckdose](betrieb=Strom)
    ask:deckel> {find}mit [Haube](deckel), {chat}ich will keinen Ärger
    list> {find}einer den man [ans Geländer hängt](@text)
    offer> {ask}[Preis](preis request)?
    offer> {ask}[wie heiß wird](@text request) der
    offer> {start:kaufen}[einmal](anzahl), ohne [Montage](aufbau not)

    open> {find}[betongrill](material=?)
    nomatch> {find}dann lieber [guseisen](material=Gusseisen)
    ask:deckel> {find}[Deckel](deckel not) ist nicht nötig
    offer> {find}einen [leichteren](gewicht less) [Holzkohlegrill](betrieb=Kohle)
    offer> {off}wie mariniere ich Nackensteaks

    open> {ask}[Preisspanne](preis range) der [Keramikgrills](material=Keramik)?
    list> {ask}Was [wiegt im Durchschnitt](gewicht average) ein [Pelletgrill](betrieb=Pellets)?
    list> {find}[Edelstahlgrill](material=Edelstahl), [am wenigsten schwer](gewicht lowest)
    offer> {find}Nein, [Gas](betrieb), keine [Kohle](betrieb not).
    propose> {yes}Ja.
    ask:anzahl> {fill}[Ein Gerät](anzahl).
    ask:aufbau> {fill}Mit [Aufbau](aufbau), {chat}ich bin kein Handwerker.
    ask:lieferung> {fill}Zustellung [17. April](lieferung)

    open> {greet}Adé, äh, grüß Gottle, {find}[elektrogrill](betrieb=Strom) ohne [deckel](deckel not)
    offer> {ask}[aus was isch der](material request) {policy}und ka i bar zahla
    offer> {thank}dankschee

    open> {greet}Servus Leute {find}der [schwerste](gewicht highest) [Kohlegrill](betrieb=Kohle)
    ask:deckel> {find}[Haube](deckel not) nein danke
    offer> {ask}[womit läuft](betrieb request) der, [wie schwer](gewicht request) ist er {policy}und wie zahlt man
    offer> {start:kaufen}ich kauf [einen](anzahl), Anlieferung [Samstag](lieferung)
    ask:aufbau> {fill}[aufbauen](aufbau) bitte, {chat}hab zwei linke Hände und keine Zeit
    confirm> {no}nein {fill}[Freitag](lieferung), nicht [Samstag](lieferung not)

    open> {chat}Unser alter ist komplett durchgerostet. {find}Diesmal [rostfreier Stahl](material=Edelstahl)
    ask:betrieb> {find}[solar](betrieb=?)
    nomatch> {find}dann eher [propan](betrieb=Gas)
    list> {find}mit [Drehspieß](@text)
    offer> {ask}[wie viel](preis request)
    offer> {ask}[wie viele Würste passen drauf](@text request)

    open> {greet}Mahlzeit {ask}was kosten [Gusseisengrills](material=Gusseisen) [im Schnitt](preis average)
    list> {find}[Deckel](deckel) auf jeden Fall, {chat}ohne gehts bei uns nicht
    offer> {find}nen [günstigeren](preis less) [keramikgrill](material=Keramik)
    offer> {start:kaufen}[ein Stück](anzahl), kein [Aufbau](aufbau not)
    ask:name> {fill}[Ralf Kohl](name)

    open> {chat}Wir wollen damit an den Baggersee radeln. {find}Den [leichtesten](gewicht lowest) [Holzkohlegrill](betrieb=Kohle)
    ask:deckel> {find}ohne [Deckel](deckel not)
    list> {find}mit [Tragegriff](@text)
    offer> {ask}[Gewicht](gewicht request)?
    offer> {start:kaufen}[einen](anzahl) bestellen, Ankunft [Mittwoch](lieferung)
    ask:aufbau> {fill}[Montage](aufbau not) nein danke
    confirm> {fill}[Dienstag](lieferung) statt [Mittwoch](lieferung not)

    open> {greet}Moinsen {find}[kupfergrill](material=?)
    nomatch> {find}dann eher [Nirosta](material=Edelstahl)
    ask:betrieb> {find}mit [pelets](betrieb=Pellets)
    offer> {ask}[hat der ne Haube](deckel request), was [kostet](preis request) er {policy}und liefert ihr hoch
    offer> {ask}[wie putzt man](@text request) den
    offer> {find}nein [Strom](betrieb), nicht [Pellets](betrieb not)
    propose> {yes}jo
    ask:anzahl> {fill}[einmal](anzahl)
    ask:aufbau> {fill}mit [Montage](aufbau), {chat}ich les keine Anleitungen

    open> {greet}Guten Tag, äh, {ask}[Gewicht von bis](gewicht range) bei [Gasgrills](betrieb=Gas)?
    list> {find}[Elektrogrill](betrieb=Strom), der [teuerste](preis highest)
    offer> {find}Einen [schwereren](gewicht more) aus [Keramik](material).
    offer> {off}Welches Bier passt zu Bratwurst?
