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

torten_krause_de:
  tables:
    torten:
      noun: Torte
      columns:
        torte: [Sissi, Herbstgold, Wolke, Fürst, Lotte, Mohr]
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
