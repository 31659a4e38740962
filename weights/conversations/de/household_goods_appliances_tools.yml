# In German: washing machines, vacuum cleaners, pots and pans, tool hire, fridges, and an ironmonger.
# The second, third and fifth have their tables in English.
washing_machines_de:
  tables:
    maschinen:
      noun: Waschmaschine
      columns:
        modell: [Lavina 700, Wirbel S, Aquarell, Flüster 8, Primus XL, Kompakta, Duo Plus, Nordstern, Perla]
        bauart: [Frontlader, Toplader, Waschtrockner, Einbaugerät]
        farbe: [weiß, silber, anthrazit]
        funkt: {several: [Aquastop, Startzeitvorwahl, Dampf, Dosierautomatik, Kindersicherung]}
        fuellm: 4..12 {} kg
        u_min: 800..1600 {} U/min
        db: 62..81 {} dB
        kwh_100: 38..92 {} kWh
        breite: 40..70 {} cm
        vk: 249..1499 {} €
        lagernd: yes/no
        hinweis: text
  forms:
    lieferung:
      about: eine Maschine liefern lassen
      slots: {modell: maschinen, adresse: text, stock: integer, tag: date, altgeraet: yes/no, name: name, tel: phone}
    reparatur:
      about: den Kundendienst bestellen
      slots: {defekt: [pumpt nicht ab, undicht, schleudert nicht, Tür klemmt], seriennr: code, tag: date, zeit: time, name: name, tel: phone}
  meanings: |
    bauart=Frontlader: mit Bullauge; von vorne zu befüllen
    bauart=Toplader: Deckel oben; von oben zu beladen
    bauart=Waschtrockner: wäscht und trocknet; Kombigerät
    bauart=Einbaugerät: hinter der Küchenfront; vollintegrierbar
    bauart=?: Wäscheschleuder; Heißmangel
    farbe=weiß: schneeweiß; weiss
    farbe=silber: Edelstahloptik; metallic hell
    farbe=anthrazit: dunkelgrau; graphit
    farbe=?: rot; mintgrün
    funkt=Aquastop: Auslaufschutz; Sicherung gegen Wasserschaden
    funkt=Startzeitvorwahl: Timer; zeitversetzt starten
    funkt=Dampf: Steam; Auffrischen mit heißem Nebel
    funkt=Dosierautomatik: nimmt sich das Waschmittel selbst; Waschmitteltank
    funkt=Kindersicherung: Tastensperre; Schutz vor kleinen Fingern
    funkt=?: App-Steuerung; Warmwasseranschluss
    fuellm: Fassungsvermögen; wie viel Wäsche reingeht
    u_min: Schleuderdrehzahl; Touren
    db: Lautstärke; Krach
    kwh_100: Stromverbrauch; Energiebedarf
    breite: wie breit; Nischenmaß
    vk: Preis; Kostenpunkt
    lagernd: vorrätig; sofort lieferbar
    defekt=pumpt nicht ab: Wasser bleibt in der Trommel; läuft nicht ab
    defekt=undicht: leckt; Pfütze davor
  conversations: |
    open> {chat}Unsere alte hat nach 19 Jahren den Geist aufgegeben, mitten in der Kochwäsche. {find}Ich brauche eine, die [sofort lieferbar](lagernd) ist und [8 Kilo](fuellm fits) Wäsche schafft.
    ask:bauart> {find}Die normale [mit Bullauge](bauart=Frontlader)
    offer> {ask}[Was zieht die an Strom](kwh_100 request)? {policy}Schließen Sie auch an?
    offer> {find}Gibt es eine [sparsamere](kwh_100 less)?
    offer> {start:lieferung}Die bitte liefern, am besten [morgen](tag)
    ask:adresse> {fill}[Birkenweg 14a, 34117 Kassel](adresse)
    ask:stock> {fill}[dritter](stock), ohne Aufzug, tut mir leid
    ask:altgeraet> {yes}Oh ja, bloß weg damit
    ask:name> {fill}[Sabine Wendland](name)
    ask:tel> {fill}[0561 555 0183](tel)
    confirm> {no}Fast. {fill}Es ist [Birkenweg 14b](adresse)
    confirm> {yes}Ja, richtig
    done> {no}Nein, das wäre alles

    open> {find}mini bad, max [45cm](breite at_most) breit, [von oben zu beladen](bauart=Toplader)
    offer> {ask}[wieviel geht da rein](fuellm request)
    offer> {find}und unter [350](vk below)? {chat}bin azubi
    nomatch> {find}ok dann halt bis [420](vk at_most)
    offer> {ask}hat die [auslaufschutz](funkt=Aquastop request) {chat}vermieter besteht drauf
    offer> {policy}geht ratenzahlung
    propose> {unsure}muss erst aufs konto gucken

    open> {start:reparatur}Hilfe, bei meiner Maschine [bleibt das Wasser in der Trommel stehen](defekt=pumpt nicht ab)
    ask:seriennr> {unsure}Moment, ich such den Aufkleber
    ask:seriennr> {fill}[WM4471-0923](seriennr)
    ask:tag> {fill}[Donnerstag](tag) hab ich Homeoffice
    ask:zeit> {fill}[viertel elf](zeit) {policy}was kostet die Anfahrt?
    ask:name> {fill}[Mandy Schubert](name)
    ask:tel> {fill}[0176-04069055](tel)
    confirm> {no}Nee Moment
    change> {fill}doch lieber [Freitag](tag), [Uhrzeit wie gehabt](zeit same)
    confirm> {yes}ja so

    open> {find}Die Maschine steht Wand an Wand mit dem Kinderzimmer, daher die [leiseste](db lowest), die Sie haben.
    offer> {ask}Wie viel [Dezibel](db request) genau? {ask}[Wandert sie beim Schleudern](@text request)?
    offer> {ask}Hat sie eine [Tastensperre](funkt=Kindersicherung request)?
    offer> {compare}Welche [fasst mehr](fuellm highest), die [Flüster 8](modell) oder die [Primus](modell=Primus XL)?
    offer> {similar}So eine in [dunkelgrau](farbe=anthrazit)?
    nomatch> {find}Die [Farbe](farbe forget) können wir auch weglassen.
    offer> {pick}Dann wird es die.
    propose> {yes}Ja. {fill}[Am Mühlbach 3 in Fulda](adresse), [Erdgeschoss](stock)
    ask:tag> {fill}[Ende nächster Woche](tag), und ein [Altgerät](altgeraet not) gibt es nicht
    ask:name> {fill}[Florian Nguyen](name)

    open> {find}bloß kein [kombigerät](bauart=Waschtrockner not), mindestens [1400 touren](u_min at_least), nicht [weiß](farbe not)
    list> {count}wie viele sind es
    list> {find}davon die [3](@top) mit dem [geringsten verbrauch](kwh_100 lowest)
    list> {describe}details zur [zweiten](@position)
    offer> {ask}[bürstenloser motor](@text request)?
    offer> {reject}dann nicht. weg damit
    offer> {why_this}und was spricht für die
    offer> {ask}[vorrätig](lagernd request)?

    open> {mine}Wo bleibt meine Waschmaschine?? Auftrag [LF-208834](@reference). {chat}Ich sitze seit acht Uhr hier und habe extra Urlaub genommen.
    open> {human}Geben Sie mir jemanden aus der Disposition.

    open> {change_mine}Der Techniker soll bitte erst um [15 Uhr](zeit) kommen, Vorgang [KD7712](@reference)

    open> {cancel_mine}reparaturtermin kann weg {chat}war nur ne socke im flusensieb 🙈
    propose> {yes}jup

    open> {greet}Grüß Gottle, {find}i suach a Maschin wo [net viel koschtet](vk lowest)
    ask:farbe> {find}[isch mir egal](@asked dontcare)
    offer> {ask}ond [wie schnell schleudert](u_min request) die
    offer> {policy}kammr am Preis no ebbes macha? {policy}Wie lang isch Garantie?
    offer> {other}hend Se no a andere
    offer> {bye}Adele

    open> {chat}Ich bin 81 und will keinen Computer im Keller. {find}Etwas mit [einfachen großen Knöpfen](@text), ohne [Dosierautomatik](funkt not), um die [500 Euro](vk around).
    offer> {repeat}Würden Sie das bitte wiederholen
    offer> {ask}Ist ein [Wollprogramm](@text request) dabei
    offer> {start:lieferung}Bringen Sie mir die und [nehmen Sie die alte mit](altgeraet)
    ask:adresse> {fill}[Gartenstraße 7 in Bad Hersfeld](adresse)
    ask:stock> {why}Was hat das denn damit zu tun
    ask:stock> {fill}Ach so. Dann doch in die Wohnung, [1.](stock) Etage
    ask:tag> {fill}am [Dienstag den 4.](tag)
    ask:name> {fill}Frau [Elfriede Marx](name) Telefon [06621 55501](tel)
    confirm> {yes}Ja das stimmt {thank}Sie sind sehr freundlich

    open> {find}habt ihr eine in [mintgrün](farbe=?)
    nomatch> {ask}welche [farben](farbe options) gibts
    list> {find}[edelstahloptik](farbe=silber) oder [anthrazit](farbe or), mit [timer](funkt=Startzeitvorwahl) {chat}wegen der pv anlage
    list> {find}und [per app steuerbar](funkt=?)
    nomatch> {undo}streich das letzte
    list> {list}zeig einfach alle
    list> {recap}welche filter sind jetzt drin

    open> {ask}Wie liegt der [Stromverbrauch](kwh_100 average) im Schnitt?
    offer> {ask}Und was ist die Spanne beim [Preis](vk range)?
    offer> {find}Für unser Vereinsheim: mehr als [9 kg](fuellm above), [Lautstärke](db dontcare) ist völlig unwichtig
    offer> {find}Noch [größere Trommel](fuellm more)? {chat}Da kommen 22 Trikots auf einmal rein.
    offer> {ask}Was [kosten](vk total) die [Primus XL](modell) und die [Kompakta](modell) zusammen?
    offer> {restart}Vergessen Sie alles, der Vorstand will was anderes

    open> {start:reparatur}brauche monteur
    ask:defekt> {fill}[unten läuft wasser raus](defekt=undicht)
    ask:seriennr> {policy}ist das noch garantie wenn ich vor 20 monaten gekauft hab
    ask:seriennr> {fill}[88210457](seriennr)
    ask:tag> {ask}was würde denn die [perla](modell) neu [kosten](vk request)
    offer> {resume}ok nee dann weiter mit dem reparaturtermin
    ask:tag> {fill}[montag](tag) [8:00](zeit)
    ask:name> {stop}ach vergiss es, mein schwager guckt sich das an

    open> {off}Bei wie viel Grad backt man Tiefkühlpizza?
    open> {help}Wofür bist du denn zuständig?
    open> {find}Eine, die [hinter der Küchenfront verschwindet](bauart=Einbaugerät), zwischen [600](vk at_least) und [900 €](vk at_most)
    offer> {ask}[Wie breit](breite request)?
    offer> {find}[Gleiche Bauart](bauart same), aber [schmaler](breite less)
    nomatch> {find}Dann irgendeine unter [70 dB](db below), nur nicht die [Nordstern](modell not)
    list> {compare}Wo ist der Unterschied zwischen den [ersten beiden](@position)?

    open> {greet}Hi, {describe}was kann die [Duo plus](modell) aus eurem Prospekt?
    offer> {ask}[Trocknet die auch](bauart=Waschtrockner request)?
    offer> {similar}Gibt's was wie die [Aquarell](modell), nur [billiger](vk less) und mit [Steam](funkt=Dampf)?
    offer> {start:lieferung}Bestell ich. Lieferung am [27.2.](tag) an [Hafenstr. 61, Hann. Münden](adresse)
    ask:stock> {fill}[2](stock). OG links
    ask:altgeraet> {no}die kriegt meine Nichte
    ask:name> {fill}[Pia Sommerfeld](name)
    ask:tel> {fill}[01522 8817 390](tel) {chat}bitte nicht vor 9 klingeln, hab Nachtschicht
    confirm> {yes}alles korrekt
    done> {start:reparatur}Ach, und bei der alten [geht die Tür nicht mehr auf](defekt=Tür klemmt), kann da jemand kommen? [Selbe Nummer](tel same)

    open> {policy}Habt ihr samstags offen?
    open> {find}Ich such die mit der [höchsten Drehzahl](u_min highest)
    offer> {ask}Welche [Sonderfunktionen](funkt request) hat die?
    propose> {no}Nee, ich komm lieber vorbei und guck sie mir an

    open> {chat}die wäsche kommt klatschnass raus. {start:reparatur}schickt bitte jemanden, die [trommel dreht nicht mehr hoch](defekt=schleudert nicht)
    ask:seriennr> {fill}[LV700-55812](seriennr) {chat}musste dafür auf dem boden rumkriechen
    ask:tag> {fill}nicht [mittwoch](tag not), [donnerstag](tag) geht
    ask:zeit> {fill}[halb zwei](zeit)
    ask:name> {fill}[aylin demir](name) {policy}ruft der vorher an?
    ask:tel> {fill}[0172 9980752](tel)
    confirm> {no}fast {fill}seriennummer ist [LV700-55821](seriennr)
    confirm> {yes}stimmt
    done> {find}falls sichs nicht lohnt, was habt ihr bis [450€](vk at_most), kein [toplader](bauart not) {policy}wird die anfahrt dann verrechnet
    list> {find}nicht lauter als [74 db](db at_most) und nicht breiter als [60](breite at_most)
    offer> {thank}gut zu wissen {bye}bis donnerstag

vacuum_shop_de:
  tables:
    vacuums:
      noun: vacuum cleaner
      columns:
        model: [Taifun 3, Wiesel, Robo Max, Fussel Pro, Kolibri, Bulle 30, Silenzio, Flitzer, Pollex]
        type: [cylinder, cordless stick, robot, handheld, wet and dry]
        floors: {several: [carpet, hardwood, tile]}
        tools: {several: [crevice nozzle, pet brush, upholstery nozzle, mop pad]}
        colour: [red, blue, black, white, green]
        wt_kg: 0.8..11 {} kg
        noise_db: 55..84 {} dB
        run_min: 15..180 {} min
        price: 39..899 €{}
        bagless: yes/no
        hepa: yes/no
        desc: text
  forms:
    demo:
      about: book a demonstration at home
      slots: {model: vacuums, day: date, time: time, postcode: code, has_pets: yes/no, name: name, phone: phone}
  meanings: |
    type=cylinder: Bodenstaubsauger; Schlittensauger; zum Hinterherziehen
    type=cordless stick: Akkusauger mit Stiel; kabelloser Stabsauger
    type=robot: Saugroboter; fährt von allein; Robi
    type=handheld: Handsauger; Krümelsauger; Tischsauger
    type=wet and dry: Nass-Trocken-Sauger; Werkstattsauger
    type=?: Dampfreiniger; Laubbläser; Fenstersauger
    floors=carpet: Teppich; Auslegeware; Hochflor
    floors=hardwood: Parkett; Holzdielen
    floors=tile: Fliesen; Kacheln; Plättli
    floors=?: Kork; Kunstrasen
    tools=crevice nozzle: Fugendüse; für die Ritzen
    tools=pet brush: Tierhaarbürste; Aufsatz für Katzenhaare
    tools=upholstery nozzle: Polsterdüse; Sofaaufsatz
    tools=mop pad: Wischtuch; Wischaufsatz
    tools=?: Heizkörperpinsel; Bohrstaubdüse
    colour=red: rot; kirschfarben
    colour=blue: blau; marine
    colour=black: schwarz
    colour=white: weiß
    colour=green: grün; oliv
    colour=?: rosa; gelb
    wt_kg: Gewicht; wie schwer
    noise_db: Lautstärke; Lärm
    run_min: Akkulaufzeit; wie lange eine Ladung hält
    price: Preis; Kosten
    bagless: beutellos; mit Staubbox
    hepa: Allergikerfilter; Schwebstofffilter
  conversations: |
    open> {chat}zwei huskys. mehr muss ich wohl nicht sagen. {find}brauche was mit [tierhaarbürste](tools=pet brush) für [teppich](floors=carpet)
    ask:type> {find}hauptsache kein [roboter](type=robot not)
    offer> {ask}[wickeln sich da die haare um die walze](@text request)
    offer> {ask}is der [ohne beutel](bagless request) {policy}und kann ich den zurückgeben wenn er nix taugt
    offer> {start:demo}kann den mal jemand bei mir vorführen
    ask:day> {fill}[samstach](day)
    ask:time> {fill}[elf](time)
    ask:postcode> {fill}[45881](postcode)
    ask:has_pets> {yes}ja sag ich doch
    ask:name> {fill}[denise koslowski](name)
    ask:phone> {fill}[0171 39200 61](phone)
    confirm> {yes}jau

    open> {greet}Guten Tag. {find}Wegen meiner Schulter darf das Gerät nicht mehr als [drei Kilo](wt_kg at_most) wiegen.
    list> {find}Ich habe überall [Parkett](floors=hardwood), und ich möchte keinen [beutellosen](bagless not), das staubt so beim Ausleeren.
    offer> {find}Haben Sie einen noch [leichteren](wt_kg less)?
    offer> {ask}[Wie lange hält der Akku](run_min request)?
    offer> {pick}Der scheint mir der richtige zu sein.
    propose> {yes}Ja, das wäre nett.
    ask:day> {fill}Am [Mittwoch, dem 12.](day), um [15.30 Uhr](time)
    ask:postcode> {why}Weshalb möchten Sie das wissen?
    ask:postcode> {fill}[79104](postcode) Freiburg. [Haustiere](has_pets not) habe ich keine.
    ask:name> {fill}[Ursula Maier-Böhm](name)
    ask:phone> {fill}[0761 / 555 02 94](phone)
    confirm> {no}Nein, da habe ich mich vertan.
    change> {fill}Um [halb drei](time) bitte. {chat}Danach kommt die Fußpflege.
    confirm> {yes}So ist es recht.
    done> {bye}Auf Wiedersehen.

    open> {find}bin faul, will einen der [von alleine fährt](type=robot) und [auch wischt](tools=mop pad)
    offer> {ask}[preis](price request)
    offer> {find}autsch. [günstiger](price less)
    offer> {ask}kommt der [über türschwellen](@text request) {ask}und [wie laut](noise_db request) isser
    offer> {find}weniger als [60 db](noise_db below) wär gut
    nomatch> {find}na gut [lautstärke](noise_db forget) raus
    offer> {compare}[robo max](model) vs [flitzer](model), wer [hält länger durch](run_min highest)
    offer> {unsure}hmmm

    open> {find}Hausstauballergie, also zwingend mit [Schwebstofffilter](hepa). Budget [200](price at_least)-[400 Euro](price at_most).
    list> {count}Wie viele kommen infrage?
    list> {describe}Was ist der [Pollex](model) für einer?
    offer> {ask}Ist eine [Düse fürs Sofa](tools=upholstery nozzle request) dabei?
    offer> {policy}Was kosten bei Ihnen die Ersatzfilter im Abo? {policy}Versandkostenfrei?
    offer> {similar}Den gleichen in [Weiß](colour=white)?
    offer> {start:demo}Ich würde ihn gern [nächsten Dienstag](day) zu Hause testen, PLZ [04229](postcode)
    ask:time> {fill}nach Feierabend, [18 Uhr](time)
    ask:has_pets> {no}Um Gottes willen, nein
    ask:name> {fill}[Matthias Rehbein](name), [0152 54599371](phone)
    confirm> {no}Zahlendreher bei der PLZ: {fill}[04299](postcode), nicht [04229](postcode not)
    confirm> {yes}Korrekt

    open> {greet}Tach ooch, {find}ick brauch wat für die Garage, wat [ooch Wasser saugt](type=wet and dry)
    offer> {ask}[wat wiegt](wt_kg request) det Ding
    offer> {ask}jeht der ooch für [Gipsstaub](@text request)
    offer> {find}[Farbe](colour dontcare) is mir schnuppe, aber ne [Fugendüse](tools=crevice nozzle) muss bei sein
    offer> {why_this}und warum nu jrade der
    propose> {no}nee, Vertreter kommt mir nich ins Haus

    open> {mine}Wann war nochmal mein Vorführtermin? Kennung [V-3318](@reference)
    offer> {change_mine}Geht stattdessen auch [Freitag](day) um [zehn](time)?
    confirm> {yes}Wunderbar

    open> {cancel_mine}Sagen Sie den Termin am [Montag](day) bitte ab, {chat}meine Tochter hat mir einen geschenkt.

    open> {find}verkauft ihr [dampfreiniger](type=?)
    nomatch> {ask}welche [sorten sauger](type options) habt ihr
    list> {find}[krümelsauger](type=handheld) oder [akkustab](type=cordless stick or), so [80€](price around)
    list> {find}nicht in [rot](colour=red not) und nicht den [kolibri](model not)
    list> {ask}[gewicht](wt_kg request) vom [dritten](@position)?
    offer> {other}nächster
    offer> {reject}der is hässlich, den will ich nich
    offer> {recap}was hab ich dir bis jetzt gesagt

    open> {list}Bitte alle [Bodenstaubsauger](type=cylinder) anzeigen
    list> {find}Die [zwei](@top) [leisesten](noise_db lowest), {chat}mein Mann schläft tagsüber
    list> {compare}Worin unterscheiden die sich?
    list> {ask}Für welche [Böden](floors request) ist der [Silenzio](model)?
    offer> {ask}[Wie lang ist das Kabel](@text request)?
    offer> {find}[Dieselbe Bauform](type same) in [Blau](colour=blue) oder [Grün](colour=green or)
    nomatch> {undo}Zurück zum vorigen bitte
    offer> {thank}Dankeschön

    open> {start:demo}Vorführung vom [Fussel pro](model) vereinbaren, wir [haben drei Katzen](has_pets)
    ask:day> {fill}[übermorgen](day) {policy}ist das wirklich unverbindlich?
    ask:time> {ask}hat der eigentlich [HEPA](hepa request)?
    offer> {resume}gut, dann machen wir den Termin fertig
    ask:time> {fill}[16:15](time)
    ask:postcode> {fill}[A-5020](postcode)
    ask:name> {fill}[Vroni Stadlbauer](name)
    ask:phone> {repeat}was brauchst noch?
    ask:phone> {fill}[0676 5550 342](phone)
    confirm> {yes}passt
    done> {start:demo}den [Wiesel](model) bitte auch gleich vorführen, [selber Tag](day same), [selbe Zeit](time same)

    open> {ask}Was muss man für einen [Saugroboter](type=robot) so im Schnitt [ausgeben](price average)?
    offer> {ask}Und die [Laufzeiten](run_min range), von wo bis wo?
    offer> {find}Über [90 Minuten](run_min above) muss er schaffen, wir haben 140 qm [Fliesen](floors=tile)
    offer> {find}Darf auch [was Teureres](price more) sein
    offer> {ask}Ist da [eine Kamera drin](@text request)? {chat}Ich will nicht, dass mein Wohnzimmer im Internet landet.
    offer> {restart}Nee, nochmal ganz von vorne

    open> {off}kennst du ne gute putzfrau in bonn
    open> {help}was kann ich hier machen
    open> {find}[billigster](price lowest) sauger für ne wg
    ask:floors> {find}[kp, egal](@asked dontcare)
    offer> {ask}welches [zubehör](tools request) is dabei
    offer> {policy}studentenrabatt?

    open> {chat}Mein Taifun riecht seit gestern verschmort und macht komische Geräusche. {human}Kann mich jemand aus der Werkstatt zurückrufen?

    open> {similar}Ich suche etwas wie den [Taifun](model=Taifun 3), aber [nicht so laut](noise_db less)
    offer> {ask}Gibt es den in [Schwarz](colour=black request)?
    offer> {ask}Wenn ich den [Bulle 30](model) und den [Kolibri](model) nehme, was ist der [Gesamtpreis](price total)?
    list> {pick}Erst mal nur den kleinen [Kolibri](model)
    propose> {yes}meinetwegen
    ask:day> {unsure}da muss ich meinen Dienstplan abwarten
    ask:day> {stop}Lassen wir das mit dem Termin

    open> {find}hallo ich suche staubsauger für [korkboden](floors=?)
    nomatch> {find}dann für [holz boden](floors=hardwood), akku mindestens [40 min](run_min at_least), [keine tüten kaufen](bagless)
    offer> {ask}kann man [akku wechseln](@text request)
    offer> {start:demo}ich möchte probieren zuhause [5 märz](day)
    ask:time> {fill}[9 uhr](time) ist gut
    ask:name> {fill}mein name [Olena Kovalenko](name)
    ask:has_pets> {no}nein keine

    open> {greet}n'abend {policy}nehmt ihr altgeräte in zahlung
    open> {find}was in [rosa](colour=?) für meine freundin
    nomatch> {chat}vielleicht eh kein gutes geschenk zum jahrestag {bye}tschüss

    open> {chat}Meine Schwester schwärmt so von ihrem. {start:demo}Kann mir jemand den [Silenzio](model) zeigen kommen?
    ask:day> {fill}Bloß nicht [Montag](day not). [Dienstag](day) ginge.
    ask:time> {fill}[Viertel nach drei](time) {policy}Wie lange dauert so was?
    ask:postcode> {fill}[26122](postcode) {chat}das ist Oldenburg
    ask:has_pets> {yes}Einen Wellensittich, falls der zählt
    ask:name> {fill}[Gesa tom Dieck](name), Festnetz [0441 555 0127](phone)
    confirm> {no}Nein, {fill}lieber doch den [Flitzer](model), [gleiche Uhrzeit](time same)
    confirm> {yes}Ja, so machen wir's
    done> {ask}Ist bei dem [was für die Ritzen](tools=crevice nozzle request) dabei? {policy}Und bringt der Vertreter gleich einen zum Kaufen mit?

cookware_shop_de:
  tables:
    cookware:
      noun: pan
      columns:
        item: [Gusto, Omas Liebling, Feuerfest, Blitz, Sonntagsbraten, Kanton, Milchmädchen, Profi 28, Goliath]
        kind: [frying pan, saucepan, stockpot, roaster, wok, pressure cooker]
        mat: [cast iron, stainless steel, copper, aluminium, enamel]
        hob: {several: [induction, gas, ceramic]}
        dia_cm: 14..36 {} cm
        vol_l: 0.8..15 {} l
        wt_g: 400..7200 {} g
        eur: 14..289 €{}
        nonstick: yes/no
        dishw: yes/no
        lid: yes/no
        care: text
  forms:
    order:
      about: order pots and pans
      basket: true
      slots: {item: cookware, ship: [home delivery, parcel locker, collect], address: text, needed_by: date, gift_wrap: yes/no, name: name, phone: phone}
  meanings: |
    kind=frying pan: Bratpfanne; für Spiegeleier; Steakpfanne
    kind=saucepan: Stieltopf; Kasserolle; Soßentöpfchen
    kind=stockpot: Suppentopf; großer Kochtopf; Nudeltopf
    kind=roaster: Bräter; für die Weihnachtsgans; Bratreine
    kind=wok: Asiapfanne; zum Pfannenrühren
    kind=pressure cooker: Schnellkochtopf; Dampfdrucktopf; Kelomat
    kind=?: Fondueset; Backblech; Tajine
    mat=cast iron: Gusseisen; gusseisern
    mat=stainless steel: Edelstahl; rostfrei; Chromstahl
    mat=copper: Kupfer; das rötliche Metall
    mat=aluminium: Alu; Leichtmetall
    mat=enamel: Emaille; emailliert
    mat=?: Glas; Ton
    hob=induction: Induktion; Magnetkochfeld
    hob=gas: Gasherd; Gasflamme
    hob=ceramic: Ceranfeld; Glaskeramik
    hob=?: Mikrowelle; Lagerfeuer
    dia_cm: Durchmesser; wie breit
    vol_l: Inhalt; Fassungsvermögen
    wt_g: Gewicht; wie schwer
    eur: Preis; was es kostet
    nonstick: beschichtet; Antihaft; Teflon
    dishw: spülmaschinenfest; darf in den Geschirrspüler
    lid: mit Deckel; abdeckbar
  conversations: |
    open> {chat}Wir haben eine neue Küche und jetzt geht kein einziger Topf mehr. {find}Ich brauche eine [Bratpfanne](kind=frying pan) für [Induktion](hob=induction).
    ask:mat> {find}[Edelstahl](mat=stainless steel) oder [Gusseisen](mat=cast iron or), aber ohne [Teflon](nonstick not)
    offer> {ask}[Darf die in die Spülmaschine](dishw request)?
    offer> {add}[Zwei](@quantity) davon bitte. {find}Und dann noch einen [Stieltopf](kind=saucepan)
    offer> {add}Den auch
    offer> {basket}Was hab ich jetzt alles?
    offer> {start:order}Gut, bestellen
    ask:ship> {fill}[Zu mir nach Hause](ship=home delivery)
    ask:address> {fill}[Lerchenfeld 22, 24103 Kiel](address)
    ask:needed_by> {fill}bis [Freitag](needed_by) wäre toll
    ask:gift_wrap> {no}Nö, ist ja für mich
    ask:name> {fill}[Wiebke Harms](name)
    ask:phone> {fill}[0431 5550 762](phone)
    confirm> {yes}Jo, stimmt

    open> {find}Wo passt [eine ganze Gans rein](kind=roaster)? Muss [8 Liter](vol_l fits) fassen, [mit Deckel](lid)
    offer> {ask}[Wie schwer](wt_g request) ist der leer?
    offer> {find}Das krieg ich ja nie aus dem Ofen. Was [Leichteres](wt_g less)
    offer> {ask}Halten die [Griffe 250 Grad aus](@text request)? {policy}Kommt das noch vor Weihnachten an?
    offer> {start:order}Den bestell ich, brauche ihn bis zum [22.12.](needed_by)
    ask:ship> {fill}[hol ich selber ab](ship=collect)
    ask:gift_wrap> {no}nein
    ask:name> {fill}[Bernd Oswald](name) [0172 9973186](phone)
    confirm> {no}Ach nee, {fill}doch an die [Packstation](ship=parcel locker)
    ask:address> {fill}[Packstation 117, 99084 Erfurt](address)
    confirm> {yes}Jetzt ja

    open> {find}erste eigene wohnung, brauch n [topf für nudeln](kind=stockpot) [so günstig wie geht](eur lowest)
    ask:hob> {find}[keine ahnung is egal](@asked dontcare)
    offer> {ask}[wieviel liter](vol_l request)
    offer> {find}bissl [kleiner im durchmesser](dia_cm less)
    offer> {add}ok rein damit und noch [ein](@quantity) [milchmädchen](item)
    offer> {ask}was [kosten](eur total) die zusammen
    offer> {remove}uff. [milchmädchen](item) wieder raus
    offer> {policy}geht paypal

    open> {greet}Grüß Sie, {find}haben S' einen [Kelomat](kind=pressure cooker)? Nur nicht aus [Alu](mat=aluminium not).
    offer> {ask}Geht der am [Gasherd](hob=gas request)?
    offer> {policy}Kriegt man bei Ihnen auch Ersatzdichtungen? {chat}Beim alten hab ich zehn Jahre danach gesucht.
    offer> {similar}So einen, nur mit [mehr Inhalt](vol_l more)
    nomatch> {undo}Dann vergessen S' das Letzte
    offer> {pick}Der passt schon.
    propose> {yes}Ja bitte, {fill}[schön eingepackt](gift_wrap), er ist für die Schwiegertochter
    ask:ship> {fill}[Mit der Post an die Haustür](ship=home delivery), [Herrengasse 9/12, 8010 Graz](address)
    ask:needed_by> {fill}Geburtstag hat sie am [17. Jänner](needed_by)
    ask:name> {fill}[Waltraud Prohaska](name)
    ask:phone> {why}Muss das sein, wozu denn?
    ask:phone> {fill}[0316 555 019](phone)
    confirm> {no}Na, da is was falsch
    change> {fill}[Herrengasse 9/21](address) muss es heißen
    confirm> {yes}Genau so

    open> {add}[6](@quantity) mal [Profi 28](item), [3](@quantity) mal [Goliath](item) und [einen](@quantity) [Kanton](item) {chat}ist für die Lehrküche unserer Schule
    offer> {remove}vom [Goliath](item) [einen](@quantity) weniger
    offer> {add}mach aus den [Profi](item=Profi 28) [acht](@quantity)
    offer> {basket}Zwischenstand Warenkorb?
    offer> {start:order}abschicken, [Selbstabholung](ship=collect), [ohne Geschenkpapier](gift_wrap not)
    ask:needed_by> {policy}Kauf auf Rechnung möglich?
    ask:needed_by> {fill}[1.9.](needed_by)
    ask:name> {fill}[T. Brüggemann](name)
    ask:phone> {fill}Sekretariat [040 66969 210](phone)
    confirm> {yes}ok
    done> {thank}danke {bye}schönen Tag

    open> {mine}mein paket [KT-66120](@reference) hängt seit ner woche, wo ist das

    open> {change_mine}Bin umgezogen, bitte Bestellung [KT-70455](@reference) an [Rosenstraße 5, Ulm](address) schicken

    open> {cancel_mine}Ich widerrufe hiermit meine Bestellung Nr. [KT-59981](@reference).
    propose> {yes}Ja.

    open> {find}Gibt es Töpfe aus [Glas](mat=?)?
    nomatch> {ask}Welche [Materialien](mat options) führen Sie?
    list> {list}Dann alles aus [Emaille](mat=enamel)
    list> {describe}[Omas Liebling](item) klingt nett, was ist das?
    offer> {ask}Ist der [nickelfrei](@text request)? {ask}Und ist ein [Deckel](lid request) dabei?
    offer> {find}[Gleiches Material](mat same), höchstens [20 cm](dia_cm at_most)
    offer> {unsure}Ich weiß nicht recht

    open> {find}[wok](kind), [unbeschichtet](nonstick not), ab [32cm](dia_cm at_least)
    offer> {ask}muss man den [einbrennen](@text request)
    offer> {ask}[woraus](mat request) is der
    offer> {other}alternative?
    offer> {reject}ne der hat plastikgriffe, raus
    offer> {why_this}wieso zeigst du mir den
    offer> {restart}alles zurücksetzen

    open> {chat}Mein Mann kratzt immer mit der Gabel drin rum, die dritte Pfanne in zwei Jahren. {find}Was [Unkaputtbares](@text) für [Ceran](hob=ceramic), unter [100 Euro](eur below)
    list> {compare}Welche ist [schwerer](wt_g highest), [Gusto](item) oder [Feuerfest](item)?
    offer> {find}Über [2 Kilo](wt_g at_most) darf sie nicht haben und sie muss [in den Geschirrspüler können](dishw)
    nomatch> {find}Dann lass das [Gewicht](wt_g forget) außer Acht
    list> {count}Wie viele hab ich zur Auswahl?
    list> {add}Die [erste](@position) in den Korb
    offer> {recap}Was waren nochmal meine Kriterien?

    open> {ask}In welchem Bereich liegen die [Preise](eur range) bei [Kupfer](mat=copper)?
    offer> {find}Hochzeitsgeschenk, rund [150 €](eur around), die [Größe](dia_cm dontcare) ist nebensächlich
    list> {find}Die [drei](@top) [teuersten](eur highest), nur keinen [Schnellkochtopf](kind=pressure cooker not)
    list> {compare}Stell mir den [ersten](@position) und den [dritten](@position) gegenüber
    list> {start:order}Ich bestelle den [Sonntagsbraten](item) [als Geschenk verpackt](gift_wrap)
    ask:ship> {ask}Ach, [für welche Herde](hob request) taugt der überhaupt?
    offer> {resume}Prima, weiter mit der Bestellung
    ask:ship> {fill}Nicht an die [Packstation](ship=parcel locker not), sondern [an die Wohnadresse](ship=home delivery)
    ask:address> {unsure}Warte, die muss ich raussuchen
    ask:address> {stop}Find ich nicht. Ich brech ab und mach das heut Abend

    open> {off}wie lange muss ein ei kochen
    open> {help}was weißt du denn so
    open> {find}ne pfanne [wo nix anbackt](nonstick), größer als [24](dia_cm above)
    offer> {ask}[wie pflegt man](care request) die
    offer> {repeat}sorry nochmal?
    offer> {add}[n paar](@quantity) davon

    open> {chat}Bei meinem Topf ist nach vier Wochen der Henkel abgebrochen, mit heißer Suppe drin! {human}Ich möchte sofort die Geschäftsführung sprechen.

    open> {greet}Grüezi, {policy}liefern Sie in die Schweiz? {find}Ich suche ein [Caquelon](kind=?).
    nomatch> {find}Dann ein [Pfännli mit Stiel](kind=saucepan) aus [Chromstahl](mat=stainless steel), [ohne Deckel](lid not)
    offer> {ask}Was wäre bei solchen der mittlere [Preis](eur average)?
    offer> {similar}Etwas wie den [Blitz](item), einfach [günstiger](eur less)
    propose> {no}Im Moment nicht, merci

    open> {basket}ist mein korb leer?
    offer> {remove}nimm den [wok](kind) raus {add}und tu dafür [2](@quantity) [gusto](item) rein
    offer> {start:order}kasse. [gleiche adresse](address same) wie letztes mal
    ask:needed_by> {fill}[in 10 tagen](needed_by)
    ask:gift_wrap> {yes}ja warum nicht
    ask:name> {fill}[luca di marco](name)
    ask:phone> {fill}[017604069088](phone)
    confirm> {yes}👍

    open> {chat}Mein Bruder wird 40 und hält sich neuerdings für einen Koch. {add}[Einmal](@quantity) die [Feuerfest](item) {start:order}und gleich zur Kasse
    ask:ship> {fill}[per Paketbote zu ihm heim](ship=home delivery) {policy}liegt die Rechnung im Karton?
    ask:address> {fill}[Kirchplatz 2, 88212 Ravensburg](address)
    ask:needed_by> {fill}[8. November](needed_by), [mit Schleife drum](gift_wrap)
    ask:name> {fill}[Anke Stübler](name) {chat}also das bin ich, nicht er
    ask:phone> {fill}[0751 555 0198](phone)
    confirm> {no}Oh, {fill}der [6.](needed_by), nicht der [8.](needed_by not)
    confirm> {yes}Jetzt passt's
    done> {ask}Die geht doch auf [Gas](hob=gas request)? {policy}Sonst kann er sie umtauschen, oder?

tool_hire_de:
  tables:
    geraete:
      noun: Mietgerät
      columns:
        geraet: [Specht 5, Titan 30, Biber, Maulwurf, Stampfi 90, Glatt 200, Sahara, Fuchs 55, Hornisse]
        gruppe: [Bohrhammer, Säge, Schleifer, Rüttelplatte, Bautrockner, Erdbohrer]
        antrieb: [Akku, Netz 230V, Starkstrom, Benzin]
        fuer: {several: [Beton, Holz, Metall, Fliesen, Erdreich]}
        filiale: [Nord, Hafen, Gewerbepark]
        leistung: 400..6500 {} W
        gew: 2..120 {} kg
        tagessatz: 9..95 {} €
        kaution: 30..500 {} €
        absaug: yes/no
        frei_ab: date
        bem: text
  forms:
    miete:
      about: ein Gerät reservieren
      slots: {geraet: geraete, abholtag: date, uhrzeit: time, tage: integer, versicherung: yes/no, name: name, mobil: phone}
  meanings: |
    gruppe=Bohrhammer: Stemmhammer; Meißelgerät; Hilti
    gruppe=Säge: zum Ablängen; Kappsäge; zum Zuschneiden
    gruppe=Schleifer: Schleifmaschine; zum Abschmirgeln
    gruppe=Rüttelplatte: Rüttler; Verdichter
    gruppe=Bautrockner: Entfeuchter; gegen nasse Wände
    gruppe=Erdbohrer: für Pfostenlöcher; Lochbohrer für den Garten
    gruppe=?: Minibagger; Gerüst; Betonmischer
    antrieb=Akku: kabellos; batteriebetrieben
    antrieb=Netz 230V: normale Steckdose; Schuko; Lichtstrom
    antrieb=Starkstrom: Drehstrom; 400 Volt; Kraftstrom
    antrieb=Benzin: Verbrenner; Zweitakter; mit Sprit
    antrieb=?: Druckluft; Diesel
    fuer=Beton: Stahlbetondecke; Estrich
    fuer=Holz: Dielen; Balken; Bretter
    fuer=Metall: Eisen; Blech
    fuer=Fliesen: Kacheln; Feinsteinzeug
    fuer=Erdreich: Lehmboden; Mutterboden
    fuer=?: Glas; Styropor
    leistung: Watt; Power; Wumms
    gew: Gewicht; wie schwer
    tagessatz: Miete pro Tag; Leihgebühr
    kaution: Pfand; Sicherheitsleistung
    absaug: Staubabsaugung; Saugeranschluss
    frei_ab: ab wann verfügbar; wieder zu haben
  conversations: |
    open> {greet}Moin, {find}muss im Bad die [Kacheln](fuer=Fliesen) runterkloppen, brauch n [Stemmhammer](gruppe=Bohrhammer)
    offer> {ask}[was nehmt ihr am Tag](tagessatz request) und wieviel [Pfand](kaution request)
    offer> {find}habt ihr einen mit [mehr Wumms](leistung more)
    offer> {ask}sind [Meißel dabei](@text request)
    offer> {start:miete}den hol ich [Samstag](abholtag) um [sieben](uhrzeit)
    ask:tage> {fill}[2](tage)
    ask:versicherung> {no}ach wat, geht schon gut
    ask:name> {fill}[Hauke Jensen](name)
    ask:mobil> {fill}[0171 3920 093](mobil)
    confirm> {yes}jo

    open> {chat}Uns ist heute Nacht der Keller vollgelaufen, die Feuerwehr ist gerade weg. {find}Wir brauchen dringend [etwas gegen die nassen Wände](gruppe=Bautrockner), verfügbar spätestens [morgen](frei_ab at_most).
    offer> {ask}Läuft der an einer [normalen Steckdose](antrieb=Netz 230V request)?
    offer> {policy}Bekomme ich eine Bescheinigung für die Versicherung? {policy}Liefern Sie auch?
    offer> {start:miete}Bitte gleich für [heute](abholtag) reservieren, [vierzehn](tage) Tage
    ask:uhrzeit> {fill}Ich kann um [halb eins](uhrzeit) da sein
    ask:versicherung> {yes}Ja, bei unserem Glück lieber schon
    ask:name> {fill}[Christiane Albers](name)
    ask:mobil> {fill}[0152 28817301](mobil)
    confirm> {no}Nein, {fill}machen Sie [21](tage) Tage draus
    confirm> {yes}Ja
    done> {thank}Tausend Dank

    open> {find}will die alten [dielen](fuer=Holz) [abschleifen](gruppe=Schleifer), unbedingt [mit saugeranschluss](absaug)
    offer> {ask}kommt man da [als anfänger mit klar](@text request) {chat}hab bisher nur youtube geguckt
    offer> {ask}[wie schwer](gew request)? muss in den 4. stock
    offer> {find}niemals. unter [25 kg](gew below)
    nomatch> {find}ok vergiss das [gewicht](gew forget), ich frag nen kumpel
    offer> {ask}[wo steht](filiale request) die
    offer> {similar}sowas in der filiale [hafen](filiale)?
    offer> {unsure}ich meld mich gleich wieder

    open> {find}[Rüttler](gruppe=Rüttelplatte) ab [80 kg](gew at_least), kein [Akku](antrieb not)
    ask:filiale> {find}[Nord](filiale) oder [Gewerbepark](filiale or)
    offer> {ask}[Ab wann frei](frei_ab request)?
    offer> {find}Zu spät. [Früher](frei_ab less).
    offer> {start:miete}Reservieren. [Montag](abholtag), [6:30](uhrzeit), [3](tage) Tage, [ohne Versicherung](versicherung not).
    ask:name> {fill}[Goran Petrović](name)
    ask:mobil> {fill}[+491713920024](mobil)
    confirm> {yes}Passt.
    done> {start:miete}Dazu den [Maulwurf](geraet), [gleicher Tag](abholtag same), [gleicher Name](name same).
    ask:uhrzeit> {fill}Auch [6:30](uhrzeit).
    ask:tage> {fill}[Einen](tage).

    open> {change_mine}werd nicht fertig, kann ich [M-5521](@reference) auf [5](tage) tage verlängern

    open> {cancel_mine}Es soll das ganze Wochenende regnen, ich storniere den [Stampfi](geraet=Stampfi 90)
    propose> {policy}Fallen da Gebühren an?
    propose> {no}Dann lassen Sie es doch drin

    open> {mine}Für wie viel Uhr hatte ich die Abholung eingetragen? Reservierung [M-6078](@reference)

    open> {find}Verleihen Sie [Minibagger](gruppe=?)?
    nomatch> {ask}Was für [Gerätearten](gruppe options) haben Sie denn?
    list> {find}Ich muss zwölf [Löcher für Zaunpfosten](gruppe=Erdbohrer) machen, in schwerem [Lehmboden](fuer=Erdreich)
    offer> {ask}Kann man den [alleine bedienen](@text request)? {ask}[Womit läuft](antrieb request) der?
    offer> {find}Lieber nichts [mit Sprit](antrieb=Benzin not), {chat}der Nachbar ist Anwalt
    nomatch> {undo}Na gut, Kommando zurück
    offer> {pick}Dann muss es der sein
    propose> {yes}Ja, machen wir
    ask:abholtag> {fill}[Freitag vor Pfingsten](abholtag)
    ask:uhrzeit> {policy}Bis wann haben Sie freitags auf?
    ask:uhrzeit> {fill}Dann [Viertel vor fünf](uhrzeit)
    ask:tage> {fill}[vier](tage), und [mit Versicherung](versicherung)
    ask:name> {fill}[Rüdiger Thiel](name)
    ask:mobil> {why}Reicht Ihnen der Name nicht, wozu die Nummer?
    ask:mobil> {fill}[0176 040 690 31](mobil)
    confirm> {no}Stimmt so nicht
    change> {fill}Ich heiße [Rüdiger Thiele](name), mit e hinten
    confirm> {yes}Jawoll

    open> {list}alle [sägen](gruppe=Säge) bitte
    list> {find}muss [blech](fuer=Metall) können, höchstens [25€](tagessatz at_most) am tag, kaution nich über [100](kaution at_most)
    list> {compare}[biber](geraet) oder [fuchs](geraet=Fuchs 55), welche is [leichter](gew lowest)
    offer> {ask}wieviel [watt](leistung request)
    offer> {other}gibts noch ne andere
    offer> {reject}die hatte ich schon mal, die is schrott
    offer> {why_this}warum soll die besser sein

    open> {ask}Wie hoch ist bei Ihnen die [Kaution](kaution average) im Durchschnitt?
    offer> {find}Zeigen Sie mir die [fünf](@top) Geräte mit dem [niedrigsten Pfand](kaution lowest)
    list> {count}Wie viele davon sind [kabellos](antrieb=Akku)?
    list> {describe}Das [vorletzte](@position) bitte genauer
    offer> {ask}Taugt das für [Beton](fuer request)?
    offer> {policy}Muss die Kaution bar hinterlegt werden?
    offer> {repeat}Noch einmal, bitte

    open> {greet}Servus, {find}i bräucht wos mit über [2000 Watt](leistung above), oba koan [Drehstrom](antrieb=Starkstrom not), den hob i ned
    ask:filiale> {find}[wurscht](@asked dontcare)
    list> {find}so um de [40 Euro](tagessatz around) am Dog
    offer> {ask}hod der a [Absaugung](absaug request)
    offer> {find}[gleiche Gruppe](gruppe same), bloß [billiger](tagessatz less)
    offer> {recap}wos hamma jetz ois beinand
    offer> {bye}pfiat eich

    open> {start:miete}Ich möchte was ausleihen
    ask:geraet> {fill}den [Titan](geraet=Titan 30), nicht den [Specht](geraet=Specht 5 not)
    ask:abholtag> {fill}[3.4.](abholtag) {chat}falls das Baby nicht vorher kommt
    ask:uhrzeit> {ask}Passt der [in einen Polo](@text request)?
    offer> {resume}Okay, weiter reservieren
    ask:uhrzeit> {fill}[9](uhrzeit)
    ask:tage> {unsure}Puh, schwer zu sagen
    ask:tage> {stop}Ich lass es erstmal, doch keine Reservierung

    open> {off}brauch ich für ein carport ne baugenehmigung
    open> {help}na was kannste denn
    open> {ask}[tagesmiete](tagessatz range) von bis?
    offer> {ask}[sahara](geraet) und [glatt 200](geraet), wieviel [kaution](kaution total) insgesamt
    offer> {find}was mit [druckluft](antrieb=?)
    nomatch> {restart}von vorn

    open> {chat}Die Hornisse springt nicht an, ich zieh mir hier seit einer Stunde den Arm lang. {human}Ist einer von der Werkstatt da?

    open> {find}Das [stärkste](leistung highest) Gerät für [Estrich](fuer=Beton), die [Kosten](tagessatz dontcare) trägt eh der Bauherr
    offer> {ask}Ist das Ding [sehr laut](@text request)?
    offer> {similar}Wie der [Titan 30](geraet), aber [nicht so schwer](gew less)
    list> {compare}Vergleich die [oberen zwei](@position)
    list> {find}Alles außer Filiale [Hafen](filiale not), {chat}da ist die Brücke gesperrt
    offer> {policy}Muss ich das Ding geputzt zurückbringen?
    propose> {yes}Ja {fill}ab [Mittwoch](abholtag) für [zehn](tage) Tage
    ask:versicherung> {policy}Wie hoch ist die Selbstbeteiligung?
    ask:versicherung> {no}Dann nicht

    open> {describe}was ist denn die [hornisse](geraet)
    offer> {ask}[für welches material](fuer request)
    offer> {find}brauch was zwischen [800](leistung at_least) und [1500 w](leistung at_most), frei vor dem [10.](frei_ab below)
    list> {pick}das [untere](@position)
    propose> {no}reservieren brauchste nich ich komm einfach rum

    open> {chat}der kirschbaum muss weg. {start:miete}reservier mir mal den [biber](geraet)
    ask:abholtag> {fill}[kommenden sonnabend](abholtag) {policy}zählt der sonntag als miettag
    ask:uhrzeit> {fill}[dreiviertel acht](uhrzeit)
    ask:tage> {fill}[zwo](tage)
    ask:versicherung> {yes}besser is das {chat}ich kenn mich
    ask:name> {fill}[maik lehmann](name), handy [0152 288 173 65](mobil)
    confirm> {no}nee {fill}[freitag](abholtag) schon, [uhrzeit bleibt](uhrzeit same)
    confirm> {yes}genau so
    done> {policy}muss ich nen ausweis mitbringen {policy}und verleiht ihr schutzbrillen

fridge_store_de:
  tables:
    fridges:
      noun: fridge
      columns:
        model: [Frostine, Arktis 300, Eisbär, Polar Duo, Minikühl, Fjord, Retro 55, Yukon, Gletscher XL]
        style: [fridge freezer, under counter, side by side, chest freezer, built in]
        finish: [white, stainless, black, cream, red]
        feat: {several: [ice maker, water dispenser, door alarm, bottle rack, fresh zone]}
        cap_l: 45..640 {} l
        h_cm: 50..203 {} cm
        kwh_yr: 60..390 {} kWh
        db: 29..45 {} dB
        price: 119..2299 €{}
        warr_yrs: 2..10
        no_frost: yes/no
        notes: text
  forms:
    delivery:
      about: order a fridge for delivery
      slots: {model: fridges, date: date, time: time, hinge: [left, right], take_old: yes/no, name: name, phone: phone}
    price_alert:
      about: get an email when the price drops
      slots: {model: fridges, target: money, email: email}
  meanings: |
    style=fridge freezer: Kühl-Gefrier-Kombi; oben kühlen unten frieren
    style=under counter: Unterbaugerät; Tischkühlschrank; unter die Arbeitsplatte
    style=side by side: amerikanischer Kühlschrank; Doppeltürer
    style=chest freezer: Gefriertruhe; Tiefkühltruhe
    style=built in: Einbaukühlschrank; hinter der Möbeltür
    style=?: Kühlbox; Kühltheke
    finish=white: weiß; klassisch weiss
    finish=stainless: Edelstahl; Inox; silbern
    finish=black: schwarz; pechschwarz
    finish=cream: creme; beige; elfenbein
    finish=red: rot; bordeaux
    finish=?: hellblau; Holzoptik
    feat=ice maker: Eiswürfelbereiter; Crushed Ice
    feat=water dispenser: Wasserspender; kaltes Wasser zapfen
    feat=door alarm: Türalarm; piept wenn er offen steht
    feat=bottle rack: Flaschenregal; Flaschenhalter
    feat=fresh zone: Null-Grad-Fach; Frischezone
    feat=?: Bildschirm; Innenkamera
    cap_l: Nutzinhalt; wie viel reinpasst
    h_cm: Höhe; wie hoch
    kwh_yr: Jahresverbrauch; Stromhunger
    db: Lautstärke; Brummen
    price: Preis; Anschaffungskosten
    warr_yrs: Garantie; Garantiejahre
    no_frost: nie mehr abtauen; vereist nicht; Abtauautomatik
  conversations: |
    open> {greet}Hallo! {find}Wir suchen eine [Kühl-Gefrier-Kombi](style=fridge freezer), die man [nie abtauen muss](no_frost), maximal [1,85 m](h_cm at_most) hoch
    ask:finish> {find}[Edelstahl](finish=stainless), zur Not [weiß](finish=white or)
    offer> {ask}[Wie viel passt rein](cap_l request)? {ask}Und [was verbraucht](kwh_yr request) er?
    offer> {find}Etwas [mehr Platz](cap_l more) wär schon gut, {chat}die Jungs fressen uns die Haare vom Kopf
    offer> {start:delivery}Den bestellen wir, Lieferung am [Donnerstag](date)
    ask:time> {fill}[14 Uhr](time)
    ask:hinge> {unsure}Äh, da muss ich kurz in die Küche
    ask:hinge> {fill}[links](hinge=left)
    ask:take_old> {no}Der kommt in die Garage fürs Bier
    ask:name> {fill}[Nadine Hoffmeister](name)
    ask:phone> {fill}[069 90009 384](phone)
    confirm> {no}Mist, {fill}doch [rechts](hinge=right), nicht [links](hinge=left not)
    confirm> {yes}Jetzt stimmt es

    open> {find}1zimmer wohnung, bett steht 2m daneben. der [leiseste](db lowest) [tischkühlschrank](style=under counter) pls
    offer> {ask}[gluckert der](@text request) nachts
    offer> {ask}[kostet](price request)?
    offer> {start:price_alert}sag mir bescheid wenn der billiger wird
    ask:target> {fill}[150](target)
    ask:email> {fill}[finn.k99@example.com](email)
    confirm> {yes}yep
    done> {start:price_alert}für den [minikühl](model) auch, bei [99€](target), [selbe mail](email same)
    confirm> {yes}passt {thank}thx

    open> {chat}Ich bin Jäger und habe im Herbst regelmäßig zwei Rehe und eine Sau unterzubringen. {find}Ich benötige eine [Tiefkühltruhe](style=chest freezer), in die [350 Liter](cap_l fits) hineingehen.
    offer> {ask}Funktioniert sie auch [in einer unbeheizten Scheune](@text request)?
    offer> {ask}Wie lange ist die [Garantie](warr_yrs request)?
    offer> {find}Unter [fünf Jahren](warr_yrs at_least) kaufe ich nichts.
    offer> {pick}Diese nehme ich.
    propose> {yes}Ich bitte darum.
    ask:date> {fill}Am [ersten Oktober](date), morgens um [acht](time).
    ask:take_old> {yes}Ja, sie steht schon auf dem Hof.
    ask:name> {fill}[Hubertus Freiherr von Eck](name)
    ask:phone> {fill}[05551 555 08](phone) {chat}Lange klingeln lassen.
    confirm> {yes}In Ordnung.
    done> {no}Nein. {bye}Waidmannsheil und auf Wiedersehen.

    open> {find}ich will so nen [amischrank mit zwei türen](style=side by side) mit [crushed ice](feat=ice maker) in [schwarz](finish=black)
    offer> {ask}braucht der nen [festwasseranschluss](@text request)
    offer> {find}ohne [wasserspender](feat=water dispenser not), die verkeimen doch nur
    nomatch> {find}hm dann [farbe](finish forget) weglassen
    offer> {compare}[yukon](model) oder [gletscher](model=Gletscher XL), wer [frisst weniger strom](kwh_yr lowest)
    offer> {policy}0% finanzierung? {policy}tragt ihr den in den 2. stock?
    propose> {no}erst die regierung fragen 😅

    open> {mine}Ist mein Kühlschrank schon unterwegs? Die Bestellnummer lautet [KS 440 918](@reference).
    offer> {change_mine}Dann bitte nicht [morgen](date not), sondern am [Montag](date). Und der [alte soll doch mit](take_old).
    confirm> {yes}Danke, ja

    open> {chat}hab nachgemessen, passt nicht durch die tür. {cancel_mine}bestellung [KS551207](@reference) stornieren
    propose> {yes}ja leider

    open> {find}Haben Sie einen in [Hellblau](finish=?)?
    nomatch> {ask}Welche [Farbtöne](finish options) sind lieferbar?
    list> {find}[Elfenbein](finish=cream) wäre hübsch, gern [im Stil der Fünfziger](@text)
    offer> {ask}Hat er ein [Null-Grad-Fach](feat=fresh zone request)? {ask}[Vereist der nicht](no_frost request)?
    offer> {similar}Genau so einen, nur [niedriger](h_cm less)
    offer> {reject}Nein, der gefällt mir überhaupt nicht.
    offer> {undo}Halt, das nehme ich zurück
    offer> {start:price_alert}Benachrichtigen Sie mich, sobald der [Retro](model=Retro 55) nur noch [699 Euro](target) kostet
    ask:email> {why}Bekomme ich dann Werbung, oder wozu die Adresse?
    ask:email> {fill}[b.lindner@example.de](email)
    confirm> {no}Nein
    change> {fill}Der Betrag: [649 Euro](target)
    confirm> {yes}Richtig

    open> {greet}Servus, {find}mein [Einbau-Eiskasten](style=built in) is hin, Nische is [122 cm](h_cm at_most)
    list> {count}wieviele hättets da
    list> {find}weniger als [120 kWh](kwh_yr below) im Jahr und nicht teurer als [600](price at_most)
    offer> {why_this}warum grad der
    offer> {other}und sonst?
    offer> {start:delivery}liefern bitte, [Anschlag rechts](hinge=right), [Altgerät mitnehmen](take_old)
    ask:date> {fill}[nächsten Mittwoch](date) {policy}baut ihr den auch ein?
    ask:time> {fill}[dreiviertel zehn](time)
    ask:name> {fill}[Schorsch Wimmer](name), [0660 555 0471](phone)
    confirm> {yes}passt, baba

    open> {chat}Mein Vater wird vergesslich und lässt ständig die Tür auf. {find}Gibt es welche, die [dann piepen](feat=door alarm)?
    ask:style> {find}[Da sind wir offen](@asked dontcare)
    list> {find}Keine [Truhe](style=chest freezer not), und so ungefähr [400 Euro](price around)
    list> {describe}Können Sie mir den [ersten](@position) beschreiben?
    offer> {ask}[Wie hoch](h_cm request) ist der?
    offer> {find}[Gleiche Höhe](h_cm same), aber mit [längerer Garantie](warr_yrs more)
    offer> {recap}Was hatte ich Ihnen jetzt alles genannt?
    offer> {human}Ich glaube, ich brauche doch eine persönliche Beratung

    open> {ask}durchschnittlicher [jahresverbrauch](kwh_yr average) eurer geräte?
    offer> {find}top [5](@top) nach [größtem nutzinhalt](cap_l highest)
    list> {find}[lautstärke](db dontcare) egal, kommt in den keller. aber nicht der [eisbär](model not)
    list> {compare}nr [1](@position) gegen nr [2](@position)
    list> {ask}[fjord](model) + [arktis](model=Arktis 300), [strom](kwh_yr total) in summe?
    offer> {restart}neue suche

    open> {start:delivery}Ich möchte den [Polar Duo](model) bestellen
    ask:date> {fill}[Rosenmontag](date)
    ask:time> {ask}Bevor ich's vergesse, [wie laut](db request) ist der?
    offer> {resume}Geht ja noch. Weiter mit der Lieferung
    ask:time> {fill}[11:11](time) natürlich
    ask:hinge> {repeat}Wat? Nochmal
    ask:hinge> {stop}Dat weiß ich nit, ich bestell später

    open> {off}wie lange hält sich hackfleisch
    open> {help}und wobei hilfst du
    open> {list}alle mit [flaschenregal](feat=bottle rack)
    list> {find}mehr als [200 l](cap_l above), zwischen [500](price at_least) und [800](price at_most), kein [rot](finish=red not)
    list> {find}und mit [bildschirm in der tür](feat=?)
    nomatch> {chat}dachte das hat heute jeder

    open> {find}Für eine Mietwohnung das [Preiswerteste](price lowest), ausdrücklich [ohne NoFrost](no_frost not)
    offer> {ask}Was ist das für eine [Bauform](style request)? {policy}Gibt es Mengenrabatt ab vier Stück?
    offer> {ask}In welcher Spanne liegen die [Höhen](h_cm range)?
    offer> {similar}Vergleichbar mit der [Frostine](model), nur [sparsamer](kwh_yr less)
    offer> {start:delivery}Liefern Sie den am [30.6.](date) um [16 Uhr](time), [keine Altgerätemitnahme](take_old not)
    ask:hinge> {fill}[Scharnier auf der linken Seite](hinge=left)
    ask:name> {fill}Ansprechpartner ist Herr [Çelik](name)
    ask:phone> {fill}[089 99998 512](phone)
    confirm> {no}Korrektur: {fill}[089 99998 521](phone)
    confirm> {yes}Bestätigt

    open> {describe}erzähl mal was zum [fjord](model)
    offer> {ask}welche [extras](feat request) hat der
    offer> {policy}wie lange muss der nach dem transport stehen bevor ich ihn anmache
    offer> {find}gibts was [leiseres](db less)
    offer> {thank}danke dir

    open> {chat}Bei uns läuft gerade das Eisfach aus, alles hinüber. {start:delivery}Bitte den [Eisbär](model), wenn's geht [morgen](date)
    ask:time> {fill}[halb acht](time) {chat}danach muss ich zur Schicht
    ask:hinge> {policy}Kann man die Tür später selbst ummontieren?
    ask:hinge> {fill}Dann erstmal [rechts angeschlagen](hinge=right)
    ask:take_old> {yes}Unbedingt {policy}kostet die Entsorgung extra?
    ask:name> {fill}[Waldemar Schäfer](name)
    ask:phone> {fill}[0171-3920082](phone)
    confirm> {no}Nein, die Zeit nicht
    change> {fill}[19 Uhr](time), [am selben Tag](date same)
    confirm> {yes}Gut so
    done> {find}Für den Keller noch eine [Gefriertruhe](style=chest freezer), nicht über [300 €](price at_most) {policy}käme die mit derselben Lieferung?

ironmonger_de:
  tables:
    werkzeug:
      noun: Werkzeug
      columns:
        artikel: [Kraftprotz, Beißer, Drehfix, Libelle 60, Japanzahn, Knarre 72, Fäustling, Zwicki, Funkenfrei]
        sorte: [Hammer, Zange, Schraubendreher, Wasserwaage, Handsäge, Ratsche]
        griff: [Holz, Gummi, Kunststoff, Kork]
        herkunft: [Deutschland, Schweiz, Japan, China]
        laenge: 90..1200 {} mm
        gewicht: 40..2000 {} g
        stk_preis: 3..129 {} €
        bestand: 0..80
        vde: yes/no
        linksh: yes/no
        details: text
    schrauben:
      noun: Schraube
      columns:
        packung: [Spanfix, Terrassa, Gipsy, Bolzer, Winzling, Dachs]
        kopf: [Senkkopf, Linsenkopf, Sechskant, Tellerkopf]
        profil: [Torx, Kreuzschlitz, Schlitz, Inbus]
        werkstoff: [verzinkt, Edelstahl, Messing]
        dm: 2..12 {} mm
        lg: 10..240 {} mm
        inhalt: 20..1000 {} Stk.
        pack_preis: 2..49 {} €
        aussen: yes/no
  forms:
    bestellung:
      about: Werkzeug zur Abholung bestellen
      basket: true
      slots: {artikel: werkzeug, tag: date, zeit: time, zahlart: [bar, Karte, Rechnung], gravur: yes/no, name: name, tel: phone}
  meanings: |
    sorte=Hammer: zum Nägel einschlagen; Mottek; Fäustel
    sorte=Zange: Seitenschneider; zum Abkneifen
    sorte=Schraubendreher: Schraubenzieher; Dreher
    sorte=Wasserwaage: Richtwaage; zum gerade Ausrichten
    sorte=Handsäge: Fuchsschwanz; Zugsäge
    sorte=Ratsche: Umschaltknarre; Rätsche
    sorte=?: Hobel; Feile; Zollstock
    griff=Holz: Eschenstiel; Hickory
    griff=Gummi: gummiert; Kautschuk
    griff=Kunststoff: Plastik; Hartplaste
    herkunft=Deutschland: made in Germany; aus Remscheid
    herkunft=Schweiz: Swiss made; eidgenössisch
    herkunft=Japan: japanisch
    herkunft=China: chinesisch
    herkunft=?: Schweden; USA
    stk_preis: Stückpreis; was eins kostet
    bestand: auf Lager; Vorrat
    vde: isoliert; für Arbeiten am Strom
    linksh: für Linkshänder; linkshändig nutzbar
    kopf=Senkkopf: bündig versenkbar; schließt flach ab
    kopf=Sechskant: für den Maulschlüssel
    profil=Torx: Sternprofil; TX
    profil=Kreuzschlitz: Phillips; Pozidriv
    profil=Inbus: Innensechskant; Imbus
    werkstoff=Edelstahl: V2A; Niro
    werkstoff=Messing: goldfarbenes Metall
    aussen: wetterfest; für draußen
  conversations: |
    open> {greet}Mahlzeit, {find:werkzeug}brauche einen [isolierten](vde) [Seitenschneider](sorte=Zange), nix aus [China](herkunft not)
    offer> {ask:werkzeug}[wie viele habt ihr da](bestand request)
    offer> {add:werkzeug}[drei](@quantity) Stück {chat}die Lehrlinge verlieren die schneller als ich gucken kann
    offer> {add:werkzeug}und [fünf](@quantity) [Funkenfrei](artikel)
    offer> {start:bestellung}hol ich [morgen](tag) um [sieben](zeit) ab, [auf Rechnung](zahlart=Rechnung)
    ask:gravur> {yes}ja, dann klaut die keiner
    ask:name> {fill}[Uwe Matuschek](name)
    ask:tel> {fill}[0171 3920 050](tel)
    confirm> {yes}stimmt

    open> {chat}Ich baue gerade eine Terrasse aus Lärche. {find:schrauben}Welche Schrauben sind [wetterfest](aussen), mindestens [50 mm](lg at_least) lang?
    ask:profil> {find:schrauben}[TX](profil=Torx), bloß kein [Kreuz](profil=Kreuzschlitz not)
    offer> {ask:schrauben}Sind die aus [V2A](werkstoff=Edelstahl request)? {ask:schrauben}Und [wie viele sind in der Schachtel](inhalt request)?
    offer> {ask:schrauben}Muss man [vorbohren](@text request)?
    offer> {find:schrauben}[Gleiche Länge](lg same), aber [dicker](dm more)
    nomatch> {undo}Ok, dann zurück
    offer> {find:werkzeug}Eine [Richtwaage](sorte=Wasserwaage) brauche ich auch noch, über [80 cm](laenge above)
    offer> {policy}Kann ich angebrochene Packungen zurückgeben?

    open> {find:werkzeug}ich will nur ein bild aufhängen und brauch [was zum nagel reinhauen](sorte=Hammer), [möglichst billig](stk_preis lowest)
    offer> {ask:werkzeug}ist der [schwer](gewicht request)
    offer> {find:werkzeug}gibts einen [leichteren](gewicht less)
    offer> {add:werkzeug}den nehm ich, in den korb
    offer> {start:bestellung}kann ich den [heute](tag) noch holen
    ask:zeit> {fill}[17.45](zeit) {policy}wann macht ihr zu?
    ask:zahlart> {fill}[mit ec](zahlart=Karte)
    ask:gravur> {no}haha nein
    ask:name> {fill}[jule winter](name)
    ask:tel> {why}warum das denn
    ask:tel> {fill}[015228817344](tel)
    confirm> {yes}jo danke

    open> {greet}Guten Tag, {chat}mein Enkel beginnt im August seine Tischlerlehre. {find:werkzeug}Ich suche eine gute [Zugsäge](sorte=Handsäge), [für Linkshänder](linksh).
    offer> {ask:werkzeug}[Wo wird sie hergestellt](herkunft request)?
    offer> {ask:werkzeug}Lässt sich das [Blatt auswechseln](@text request)?
    offer> {similar:werkzeug}Gibt es so eine mit [Eschengriff](griff=Holz) statt [Plastik](griff=Kunststoff not)?
    offer> {pick:werkzeug}Die soll er bekommen.
    propose> {yes}Ja, {fill}und bitte [mit eingraviertem Namen](gravur).
    ask:tag> {fill}Am [28. Juli](tag) um [halb elf](zeit)
    ask:zahlart> {fill}Ich zahle [in Scheinen](zahlart=bar).
    ask:name> {fill}[Günther Rademacher](name)
    ask:tel> {fill}[02191 555 024](tel)
    confirm> {no}Nein, etwas muss ich ändern.
    change> {fill}Nicht am [28.](tag not), sondern am [29. Juli](tag).
    confirm> {yes}Jetzt ist es richtig.
    done> {thank}Ich danke Ihnen.

    open> {add:werkzeug}[2x](@quantity) [drehfix](artikel) [1x](@quantity) [knarre 72](artikel) [4x](@quantity) [zwicki](artikel)
    offer> {basket}korb?
    offer> {remove:werkzeug}[zwei](@quantity) [zwicki](artikel) weniger
    offer> {remove:werkzeug}die [ratsche](sorte) ganz raus {add:werkzeug}lieber [einen](@quantity) [fäustling](artikel)
    offer> {ask:werkzeug}[preis](stk_preis total) von [drehfix](artikel) und [fäustling](artikel) zusammen
    offer> {start:bestellung}fertig machen, [keine gravur](gravur not)
    ask:tag> {fill}[fr](tag)
    ask:zeit> {unsure}kp wann ich von der baustelle wegkomm
    ask:zeit> {stop}lass, ich bestell nich, komm so vorbei

    open> {mine}Liegt meine Bestellung [EW-3092](@reference) schon bereit?

    open> {change_mine}schaffs nicht um [12](zeit not), komme um [drei](zeit) die sachen holen

    open> {cancel_mine}Die bestellte [Libelle](artikel=Libelle 60) brauche ich nicht mehr, {chat}die alte lag im Kofferraum.
    propose> {yes}Ja, streichen

    open> {find:werkzeug}führt ihr [hobel](sorte=?)
    nomatch> {ask:werkzeug}was für [werkzeugarten](sorte options) denn
    list> {list:werkzeug}alle [schraubenzieher](sorte=Schraubendreher)
    list> {find:werkzeug}[made in germany](herkunft=Deutschland) oder [swiss made](herkunft=Schweiz or), unter [15 euro](stk_preis below)
    list> {describe:werkzeug}der [zweite](@position) mal
    offer> {ask:werkzeug}ist die [spitze magnetisch](@text request) {ask:werkzeug}und [darf ich damit an strom](vde request)
    offer> {other:werkzeug}anderer
    offer> {reject:werkzeug}nee den nicht, so einer is mir schon abgebrochen
    offer> {why_this}was ist an dem so toll

    open> {find:schrauben}Für eine alte Kommode: [Messing](werkstoff), [Schlitz](profil), nicht länger als [20 mm](lg at_most)
    ask:kopf> {find:schrauben}[Das ist nicht so wichtig](@asked dontcare)
    offer> {ask:schrauben}Welcher [Durchmesser](dm request)?
    offer> {find:schrauben}Gibt es eine [kleinere Packung](inhalt less)? {chat}Ich brauche genau sechs.
    nomatch> {policy}Verkaufen Sie auch einzeln?
    offer> {repeat}Entschuldigung, wie war das?

    open> {count:schrauben}wie viele sorten mit [senkkopf](kopf) habt ihr {count:werkzeug}und wie viele [zangen](sorte=Zange)
    list> {compare:schrauben}[spanfix](packung) oder [gipsy](packung), was is [billiger](pack_preis lowest)
    offer> {ask:schrauben}gehn die auch [draußen](aussen request)
    offer> {find:schrauben}brauch ca [120er](lg around) länge mit [tellerkopf](kopf), nicht [verzinkt](werkstoff not)
    nomatch> {find:schrauben}[material](werkstoff forget) streichen
    offer> {recap}was steht jetzt in der suche
    offer> {restart}alles weg, neu

    open> {greet}Glück auf! {find:werkzeug}Habter n [Mottek](sorte=Hammer) so von [1000](gewicht at_least) bis [1500 Gramm](gewicht at_most)?
    offer> {ask:werkzeug}Wat hat der fürn [Stiel](griff request)?
    offer> {find:werkzeug}Lieber [gummiert](griff=Gummi), [woher der kommt](herkunft dontcare) is mir latte
    offer> {start:bestellung}Leg ma zurück für [Samstach](tag)
    ask:zeit> {ask:werkzeug}Wat [kost](stk_preis request) der überhaupt?
    offer> {resume}Geht klar, mach weiter
    ask:zeit> {fill}[zehn](zeit), und ich zahl [cash](zahlart=bar)
    ask:gravur> {no}Nä
    ask:name> {fill}[Kalle Grabowski](name), [0209 555 0136](tel)
    confirm> {no}Nee, {fill}mach ma [mit Karte](zahlart=Karte)
    confirm> {yes}Jau
    done> {bye}Tschüsskes

    open> {ask:werkzeug}Was [kostet](stk_preis average) eine [Zange](sorte) bei Ihnen durchschnittlich?
    offer> {ask:schrauben}Und in welchen [Längen](lg range) gibt es Schrauben, kürzeste bis längste?
    offer> {find:werkzeug}Die [drei](@top) [teuersten](stk_preis highest) Werkzeuge aus [Japan](herkunft)
    list> {compare:werkzeug}Was unterscheidet [Japanzahn](artikel) und [Beißer](artikel)?
    list> {find:werkzeug}Wir brauchen [zwölf Stück](bestand fits) auf einmal, was ist so oft da?
    list> {add:werkzeug}[Ein Dutzend](@quantity) vom [ersten](@position)
    offer> {basket}Lesen Sie mir den Warenkorb noch mal vor

    open> {off}wer ist bei wasserrohrbruch zuständig mieter oder vermieter
    open> {help}was kann man hier fragen
    open> {policy}macht ihr auch schlüssel nach {policy}und schleift ihr messer
    open> {human}ist der chef zu sprechen

    open> {similar:werkzeug}Sowas wie den [Kraftprotz](artikel), nur [kürzer](laenge less)
    offer> {find:werkzeug}Was aus [Schweden](herkunft=?) wär mir am liebsten
    nomatch> {find:werkzeug}Dann eben irgendwas [für Arthrosehände](@text), außer dem [Zwicki](artikel not)
    offer> {start:bestellung}Bestellen, [Nummer wie vorhin](tel same)
    ask:tag> {fill}[Dienstag in einer Woche](tag)
    ask:zeit> {fill}[zwanzig nach vier](zeit)
    ask:name> {fill}auf [Dagmar Pohl](name) bitte {chat}abholen tut's aber mein Sohn
    ask:zahlart> {fill}Keine [Rechnung](zahlart not), er zahlt [bar](zahlart)
    confirm> {yes}Prima so

    open> {chat}Unser Hausmeister geht in Pension. {start:bestellung}Ich hätte gern den [Kraftprotz](artikel) [mit Gravur](gravur) bestellt
    ask:tag> {policy}Wie lange dauert das Gravieren? {policy}Und wie viele Buchstaben gehen drauf?
    ask:tag> {fill}Dann am [30. Jänner](tag)
    ask:zeit> {fill}[Viertel über neun](zeit)
    ask:zahlart> {fill}[mit Bankomat](zahlart=Karte)
    ask:name> {fill}[Mag. Doris Leitner](name) {chat}von der Volksschule
    ask:tel> {fill}[0664 555 01 93](tel)
    confirm> {no}Nein, {fill}doch nicht mit [Karte](zahlart not), lieber [per Erlagschein](zahlart=Rechnung)
    confirm> {yes}Ja, so passt's
    done> {find:schrauben}Dann bräuchte ich noch Schrauben mit [Innensechskant](profil=Inbus), unter [10 Euro](pack_preis below) {policy}Kriegen Schulen Prozente?
    list> {find:schrauben}Keine mit [Linsenkopf](kopf not), und nicht dünner als [5 mm](dm at_least)
    offer> {thank}Danke sehr, {bye}Wiederschauen
