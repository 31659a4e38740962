# In German: folk dress, sports shoes, wooden gifts, socks and underwear, children's shoes, and engraved gifts.
trachten_obermaier_de:
  tables:
    trachten:
      noun: Teil
      columns:
        modell: [Liesl, Kathi, Burgi, Annamirl, Wastl, Korbinian, Tegernsee, Watzmann, Isartal, Ludwig]
        art: [Dirndl, Lederhose, Janker, Bluse, Weste, Hemd]
        farbe: [grün, blau, rot, rosa, braun, grau, weiß]
        stoff: [Baumwolle, Leinen, Seide, Samt, Loden, Hirschleder]
        groessen: {several: [XS, S, M, L, XL, XXL]}
        laenge_cm: 45..98 {} cm
        vk: 39..1450 {} €
        lieferz: 0..42 {} Tage
        bestickt: yes/no
        waschbar: yes/no
        reduziert: yes/no
        text: text
  forms:
    anprobe:
      about: eine Anprobe vereinbaren
      slots: {modell: trachten, tag: date, uhrzeit: time, begleitung: integer, schneiderin: yes/no, name: name, telefon: phone}
  meanings: |
    art=Dirndl: Trachtenkleid; Kleid mit Schürze; Dirndlgwand
    art=Lederhose: Krachlederne; Plattlerhose; Kniebundhose
    art=Janker: Trachtenjacke; Joppe
    art=Weste: Gilet; ärmellos übers Hemd
    art=Hemd: Pfoad; Oberhemd
    art=?: Haferlschuhe; Gamsbarthut; Charivari
    farbe=grün: tanne; moos; oliv
    farbe=blau: marine; enzian
    farbe=rot: bordeaux; kirsch
    farbe=rosa: rosé; zartes Pink
    farbe=braun: kastanie; schoko
    farbe=grau: anthrazit; schiefer
    farbe=?: gelb; lila; orange
    stoff=Leinen: Flachs; Bauernleinen
    stoff=Samt: Velvet; weicher Flor
    stoff=Loden: gewalkte Wolle; Walk
    stoff=Hirschleder: vom Hirsch; sämisch gegerbtes Rotwild
    stoff=?: Polyester; Jeans
    vk: Preis; was es kostet
    lieferz: Wartezeit; bis wann es da ist
    bestickt: mit Stickerei; aufgestickte Muster
    waschbar: darf in die Maschine; muss nicht in die Reinigung
    reduziert: im Sale; runtergesetzt; Schnäppchen
  conversations: |
    open> {greet}Griaß eich! {find}I bräucht a [Krachlederne](art=Lederhose) [vom Hirsch](stoff=Hirschleder)
    offer> {ask}wos [kost](vk request) de
    offer> {chat}ja spinnst. {find}mehra wia [600](vk at_most) zoi i ned
    offer> {ask}hod de a [Stickerei](bestickt request)
    offer> {start:anprobe}de dad i gern probiern, am [Samsdog](tag)
    ask:uhrzeit> {fill}um [hoibe zehne](uhrzeit)
    ask:begleitung> {fill}[oane](begleitung), mei Frau
    ask:schneiderin> {no}na, des braucht's ned
    ask:name> {fill}[Sepp Huaber](name)
    confirm> {no}na, {fill}schreim duad ma's [Josef Huber](name)
    confirm> {yes}bassd {bye}pfiat eich

    open> {chat}Ich komme aus Kiel, muss mit der Firma aufs Oktoberfest und habe null Ahnung. {find}Ich brauche so ein [Kleid mit Schürze](art=Dirndl) in [M](groessen).
    ask:farbe> {find}Alles, nur nicht [rosa](farbe not).
    list> {find}Mindestens [70 cm](laenge_cm at_least) lang, und es muss in spätestens [einer Woche](lieferz at_most) da sein.
    offer> {ask}Kann man das [in die Maschine stecken](waschbar request)? {ask}Und ist [die Schürze dabei](@text request)?
    offer> {similar}Gibt es so eins auch in [Marine](farbe=blau)?
    offer> {pick}Das wird es.
    propose> {no}Nein, dafür wohne ich zu weit weg. {policy}Ist die Rücksendung kostenlos?

    open> {find}was is grad [im sale](reduziert)
    list> {find}nur [blusen](art=Bluse) unter [60€](vk below)
    list> {count}wie viele sinds
    list> {describe}zeig mal die [zweite](@position)
    offer> {ask}ist die [durchsichtig](@text request)
    offer> {reject}ne zu omahaft, die nicht
    offer> {other}nächste

    open> {greet}Grüß Gott. {find}Für die Hochzeit unseres Sohnes suche ich einen [Janker](art) aus [gewalkter Wolle](stoff=Loden), [anthrazit](farbe=grau) oder [tannengrün](farbe=grün or).
    list> {compare}Worin unterscheiden sich [Watzmann](modell) und [Ludwig](modell)?
    list> {ask}Führen Sie den [Ludwig](modell) auch in [XXL](groessen request)?
    offer> {start:anprobe}Ich möchte ihn anprobieren, und die [Schneiderin](schneiderin) sollte dabei sein.
    ask:tag> {fill}Am [11. April](tag) gegen [15 Uhr](uhrzeit).
    ask:begleitung> {fill}Es kommen [zwei Personen](begleitung) mit.
    ask:name> {fill}[Alois Rottenfußer](name)
    ask:telefon> {fill}[08022 74419](telefon)
    confirm> {yes}Das ist alles zutreffend.
    done> {start:anprobe}Meine Frau würde [am selben Tag](tag same) gern die [Burgi](modell) probieren.
    ask:uhrzeit> {fill}Um [vier](uhrzeit).

    open> {find}habt ihr [haferlschuhe](art=?)
    nomatch> {ask}was für [sachen](art options) habt ihr denn dann
    list> {find}ok n [gilet](art=Weste), aber ohne [stickerei](bestickt not) und kein [samt](stoff not)
    nomatch> {find}dann vergiss das mit dem [stoff](stoff forget)
    offer> {ask}[welche farbe](farbe request) hat die
    offer> {why_this}wieso genau die

    open> {change_mine}Meine Anprobe [TR-318](@reference) müsste ich auf [Donnerstag](tag) legen, [Dienstag](tag not) hat die Kita zu.
    confirm> {yes}Ja, super.
    done> {policy}Gibt's bei euch eine Spielecke?

    open> {find}Zeigen Sie mir Ihre [drei](@top) [teuersten](vk highest) [Dirndl](art).
    list> {find}Aus [Seide](stoff), bitte.
    offer> {find}Das ist mir zu kurz, haben Sie ein [längeres](laenge_cm more)?
    offer> {ask}[Wie lange müsste ich darauf warten](lieferz request)?
    propose> {yes}Gern.
    ask:tag> {unsure}Einen Moment, ich hole meinen Kalender.
    ask:tag> {fill}Der [2.6.](tag) ginge.
    ask:uhrzeit> {fill}[11:30](uhrzeit)
    ask:telefon> {why}Weshalb brauchen Sie meine Telefonnummer?
    ask:telefon> {fill}Nun gut, [089 2916 3370](telefon).
    confirm> {no}Nein, das muss ich korrigieren.
    change> {fill}Ich meinte die [Annamirl](modell), nicht die [Kathi](modell not).
    confirm> {yes}Richtig.

    open> {off}wie viel kostet heuer die mass auf der wiesn
    open> {find}na gut, [billigstes](vk lowest) [hemd](art) in [L](groessen) {chat}wird eh nur bier drüber gekippt
    offer> {ask}ist das [kariert](@text request)
    offer> {ask}und aus [was für material](stoff request)
    offer> {thank}merci dir

    open> {ask}In welchem [Preisrahmen](vk range) liegen Ihre [Lederhosen](art=Lederhose)?
    list> {ask}Und was gibt man [im Schnitt](vk average) aus?
    list> {find}Ich dachte an ungefähr [350 Euro](vk around), [Farbton](farbe dontcare) ist nebensächlich.
    list> {find}Keine [runtergesetzte Ware](reduziert not), es soll ein Geschenk zum Achtzehnten sein.
    list> {recap}Fassen Sie meine Suche bitte kurz zusammen.
    list> {compare}Welche ist [schneller lieferbar](lieferz lowest), die [erste](@position) oder die [dritte](@position)?

    open> {start:anprobe}kann ich [morgen](tag) zum probieren kommen
    ask:modell> {fill}das [liesl](modell)
    ask:uhrzeit> {fill}[17.45](uhrzeit) {policy}habt ihr da überhaupt noch offen
    ask:begleitung> {fill}[3](begleitung) mädels {chat}die haben alle ne meinung
    ask:schneiderin> {yes}ja wär gut, obenrum passt mir nie was
    ask:name> {ask}ach [was kostet](vk request) das eigentlich
    ask:name> {resume}ok geht, weiter mit der anprobe
    ask:name> {fill}[Franzi Eder](name) [0151 70248863](telefon)
    confirm> {yes}jap

    open> {cancel_mine}Den Anprobetermin am [Freitag](tag) bitte löschen. {chat}Die Hochzeit ist abgeblasen.
    propose> {yes}Ja.
    done> {no}Nein, nichts weiter.

    open> {help}was geht hier so
    open> {list}einmal alles anzeigen
    list> {find}[leinen](stoff) oder [baumwolle](stoff or), [maschinenfest](waschbar) {chat}ich bedien im biergarten, das teil muss jeden tag in die wäsche
    ask:groessen> {find}[S](groessen)
    list> {find}und in [gelb](farbe=?)?
    nomatch> {undo}ok nimm das zurück
    list> {find}am besten [mit eingenähter tasche](@text)
    offer> {find}etwas [kürzer](laenge_cm less) wär praktischer
    offer> {start:anprobe}das probier ich [montag](tag) um [10](uhrzeit) an, ohne [schneiderin](schneiderin not)
    ask:name> {stop}ach nee montag hab ich doppelschicht, lass gut sein

    open> {mine}Ist mein Termin bestätigt? Die Nummer lautet [TR-274](@reference).
    offer> {mine}Für [welches Modell](modell request) war der nochmal?
    offer> {human}Ich hätte gern die Frau Obermaier selbst gesprochen.

    open> {ask}[wastl](modell) und [isartal](modell) [mitanand](vk total), wos macht des
    offer> {repeat}ha? nomoi bittschön
    offer> {find}gibts wos [günstigers](vk less) in da [gleichen farb](farbe same)
    offer> {restart}geh weida, fang ma nomoi vo vorn o
    open> {count}wiavui [joppn](art=Janker) habts ihr
    list> {find}de über [300](vk above), des andere is eh a glump

    open> {find}Ich suche etwas in [Bordeaux](farbe=rot), nicht [Tegernsee](modell not), das hat meine Schwägerin schon.
    ask:stoff> {find}[Da bin ich offen](@asked dontcare).
    offer> {ask}Wie ist die [Rocklänge](laenge_cm request)? {policy}Und kürzen Sie auch im Haus?
    propose> {yes}Ja, machen wir. {fill}[Kommenden Mittwoch](tag), [viertel nach elf](uhrzeit).
    ask:begleitung> {fill}[null](begleitung), ich komme allein
    ask:name> {fill}[Monika Strasser-Lee](name)
    ask:telefon> {fill}[0172-8814506](telefon)
    confirm> {fill}Bitte [12 Uhr](uhrzeit) anstatt [11.15](uhrzeit not).
    confirm> {yes}So passt es.
    done> {thank}Herzlichen Dank! {bye}Bis Mittwoch.

    open> {describe}erzähl mal was zum [korbinian](modell)
    offer> {ask}ist der grad [im angebot](reduziert request) {ask}und [in welchen größen](groessen request) noch da
    offer> {policy}verleiht ihr auch oder nur kaufen
    propose> {unsure}muss ich mir noch überlegen

    open> {chat}mei bua hod im mai firmung {find}a [pfoad](art=Hemd) in [XS](groessen), ned [weiß](farbe not), des bleibt koane fünf minutn sauber
    offer> {ask}[ko ma des waschn](waschbar request) {policy}und konn i's umtauschn
    offer> {start:anprobe}mia kemman am [freidog](tag) zum probiern
    ask:uhrzeit> {fill}um [drei](uhrzeit) {chat}vorher hod er schui
    ask:schneiderin> {unsure}mei, i woaß ned
    ask:schneiderin> {yes}ja doch, schadt ned
    ask:name> {fill}[Resi Lechner](name)
    confirm> {yes}freilich {thank}dank da schee

laufladen_ruhr_de:
  tables:
    shoes:
      noun: shoe
      columns:
        model: [Aero 5, Glide, Kestrel, Mudlark, Tempo X, Summit Mid, Cloudstep, Anchor 3, Sprint Pro, Nomad]
        use: [road, trail, track, hiking, treadmill]
        support: [neutral, stability]
        cushion: [minimal, moderate, plush]
        width: [narrow, regular, wide]
        colour: [black, white, blue, orange, green, pink]
        size_eu: 36..49
        wt_g: 140..520 {} g
        drop_mm: 0..12 {} mm
        price: 59..280 €{}
        waterproof: yes/no
        review: text
  forms:
    hold:
      about: put a pair aside in the shop
      slots: {model: shoes, store: [Essen, Bochum, Dortmund], pickup: date, name: name, email: email}
    gait:
      about: book a gait analysis
      slots: {day: date, time: time, weekly_km: integer, insoles: yes/no, name: name, phone: phone}
  meanings: |
    use=road: Asphalt; Straße; Stadtmarathon
    use=trail: Geländelauf; querfeldein rennen; Crosslauf im Wald
    use=track: Tartanbahn; Stadionrunden; Spikes
    use=hiking: wandern; Hüttentour; Trekking
    use=treadmill: Laufband; drinnen auf dem Band
    use=?: Fußball; Tennis; Klettern
    support=neutral: ohne Stütze; für Normalfußläufer
    support=stability: Pronationsstütze; gegen Einknicken; gestützt
    cushion=minimal: Barfußgefühl; kaum gedämpft
    cushion=moderate: mittlere Dämpfung; weder hart noch weich
    cushion=plush: butterweich; wie auf Wolken; maximal gedämpft
    width=narrow: schmal; enger Leisten
    width=regular: normale Weite; Standardbreite
    width=wide: breit; Überweite; für Entenfüße
    colour=black: schwarz; pechschwarz
    colour=white: weiß; schneeweiß
    colour=blue: blau; marine
    colour=green: grün; oliv
    colour=?: gelb; braun; silber
    size_eu: Schuhgröße; Nummer
    wt_g: Gewicht; wie schwer
    drop_mm: Sprengung; Höhenunterschied von Ferse zu Vorfuß
    waterproof: wasserdicht; Gore-Tex; trockene Füße
  conversations: |
    open> {greet}Tach auch {find}ich such wat für [Asphalt](use=road) in [44](size_eu), schön [breit](width=wide)
    ask:cushion> {find}[so weich wie geht](cushion=plush), {chat}ich bring 105 Kilo auffe Waage
    offer> {ask}wat [kost](price request) der Spaß
    offer> {find}gibbet den auch in [schwatt](colour=black)
    offer> {start:hold}leg mir den ma in [Bochum](store) zurück
    ask:pickup> {fill}komm [Samstach](pickup) rum
    ask:name> {fill}[Kalle Koslowski](name)
    ask:email> {fill}[kalle1848@example.de](email)
    confirm> {yes}jau
    done> {bye}Glück auf

    open> {find}wettkampfschuh, unter [200 g](wt_g below), sprengung max [6mm](drop_mm at_most)
    list> {find}der [leichteste](wt_g lowest)?
    offer> {ask}hat der ne [carbonplatte](@text request)
    offer> {compare}vs [tempo x](model)?
    list> {pick}ok der [erste](@position)
    propose> {yes}ja {fill}[dortmund](store), [heute](pickup)
    ask:name> {fill}[jan-ole petersen](name) [jop@example.org](email)
    confirm> {no}nein {fill}[essen](store) statt [dortmund](store not)
    confirm> {yes}ja

    open> {chat}Ich habe mit 54 angefangen zu joggen und nun zwickt das Knie. {start:gait}Kann ich bei Ihnen eine Laufanalyse machen lassen?
    ask:day> {fill}Ginge der [18. Februar](day)?
    ask:time> {fill}[Zehn Uhr](time) wäre ideal.
    ask:weekly_km> {why}Wofür ist das von Belang?
    ask:weekly_km> {fill}Ach so. Etwa [zwölf Kilometer](weekly_km).
    ask:insoles> {yes}Ja, vom Orthopäden.
    ask:name> {fill}[Birgit Overbeck](name) {policy}Kostet die Analyse etwas?
    ask:phone> {fill}[0201 778 45 12](phone)
    confirm> {yes}Alles richtig.
    done> {start:gait}Mein Mann möchte auch, [gleicher Tag](day same), um [elf](time).

    open> {find}brauch was zum [wandern](use=hiking), muss [dicht sein bei regen](waterproof) {chat}gehen im mai den west highland way
    offer> {ask}[wie schwer](wt_g request) ist der {ask}und geht der [über den knöchel](@text request)
    offer> {similar}was ähnliches in [leichter](wt_g less)
    offer> {find}bitte nicht [pink](colour not) und nicht [orange](colour not)
    nomatch> {find}na gut [farbe](colour forget) raus
    offer> {why_this}was spricht für den

    open> {find}Haben Sie [Fußballschuhe](use=?)?
    nomatch> {ask}Für welche [Einsatzzwecke](use options) führen Sie denn Schuhe?
    list> {find}Dann [Tartanbahn](use=track), Größe [38](size_eu), höchstens [90 Euro](price at_most). {chat}Der Junge wächst ja doch wieder raus.
    offer> {ask}Sind die [Dornen austauschbar](@text request)?
    offer> {policy}Gibt es Rabatt für Vereinsmitglieder?
    propose> {no}Nein danke, wir kommen einfach so vorbei.

    open> {find}ich [knick nach innen und brauch ne stütze](support=stability)
    ask:use> {find}meistens [laufband](use=treadmill), manchmal [straße](use=road or)
    list> {count}wieviele habt ihr da
    list> {find}zwischen [100](price at_least) und [150](price at_most)
    list> {find}den [anchor](model=Anchor 3 not) nicht, {chat}von dem hatte ich blasen ohne ende
    offer> {ask}wie ist der [gedämpft](cushion request)
    offer> {other}noch einen bitte
    offer> {undo}der davor war besser, geh zurück

    open> {mine}liegt mein schuh schon in der filiale? [RS-88120](@reference)
    offer> {change_mine}ich schaffs erst [freitag](pickup), geht das
    confirm> {yes}jo danke

    open> {find}[Trailschuh](use=trail) ohne [Gore-Tex](waterproof not), da läuft das Wasser ja nie wieder raus
    list> {find}Sprengung so um [4](drop_mm around), [schmaler Leisten](width=narrow)
    list> {describe}Was kann der [Mudlark](model)?
    offer> {ask}[Grip auf nassem Fels](@text request)?
    offer> {reject}Dann ist der raus.
    offer> {start:hold}Den hier bitte bis [übermorgen](pickup) reservieren
    ask:store> {policy}Welche Filiale liegt am nächsten am Hauptbahnhof?
    ask:store> {resume}Gut, dann weiter mit der Reservierung
    ask:store> {fill}[Essen](store)
    ask:email> {fill}[a.wisniewska@example.com](email)
    ask:name> {fill}[Agata Wiśniewska](name)

    open> {list}zeig alle
    list> {ask}was is [das billigste und das teuerste](price range)
    list> {find}digga zu teuer, die [drei](@top) [billigsten](price lowest) in [weiß](colour=white)
    list> {ask}kann man den [letzten](@position) auch [zur jeans anziehen](@text request)
    offer> {policy}geht klarna
    offer> {thank}ehre

    open> {cancel_mine}Bitte sagen Sie meine Laufanalyse ab, {chat}ich habe mir das Außenband gerissen.
    propose> {yes}Ja, leider.
    done> {human}Kann mich dazu mal ein Mitarbeiter anrufen?

    open> {start:gait}laufanalyse [di](day) [18.30](time), laufe [60 km](weekly_km) die woche, keine [einlagen](insoles not)
    ask:name> {fill}[Deniz Karaca](name)
    ask:phone> {fill}[0163 4409271](phone)
    confirm> {no}da passt was nich
    change> {fill}sind eher [45](weekly_km) {chat}wollte angeben
    confirm> {yes}jetzt ja

    open> {find}Ich lebe auf großem Fuß: ab Größe [47](size_eu at_least), was haben Sie da?
    ask:support> {find}[Weiß ich nicht, ist mir auch gleich](@asked dontcare).
    list> {ask}Was [wiegen die im Durchschnitt](wt_g average)?
    list> {find}Nichts mit [Barfußgefühl](cushion=minimal not), und über [8 mm](drop_mm above) Sprengung wegen der Achillessehne.
    offer> {find}Gibt es einen mit noch [mehr Sprengung](drop_mm more)?
    offer> {ask}Ist der [wasserfest](waterproof request)?
    offer> {recap}Was hatte ich Ihnen bisher genannt?
    propose> {unsure}Tja, schwierig.

    open> {off}mach mir nen trainingsplan für die führerscheinprüfung
    open> {help}was kannste denn
    open> {compare}[glide](model) oder [cloudstep](model), welcher [wiegt weniger](wt_g lowest)
    offer> {ask}und [beide zusammen](price total) kämen auf?
    offer> {repeat}nochmal bitte
    offer> {start:hold}ok nur den [glide](model) zurücklegen
    ask:pickup> {fill}[nächsten montag](pickup)
    ask:name> {stop}ne doch nicht, hab ihn grad gebraucht gefunden

    open> {describe}Zeigen Sie mir mal den [Kestrel](model), {chat}den hatte ich bisher.
    offer> {similar}Ich möchte einen mit [derselben Dämpfung](cushion same), aber [preiswerter](price less).
    offer> {ask}Fällt der [weit](width=wide request) aus? {policy}Darf ich ihn draußen Probe laufen?
    offer> {find}In [Gelb](colour=?) vielleicht, damit man mich im Dunkeln sieht?
    nomatch> {find}[Orange](colour) tut es auch. Das [Gewicht](wt_g dontcare) ist mir einerlei.
    offer> {start:hold}Bitte in [Dortmund](store) auf den Namen [Feldhaus](name) zurücklegen.
    ask:pickup> {fill}Ich hole ihn am [30.](pickup) ab.
    ask:email> {unsure}Sekunde, die neue Adresse muss ich nachsehen.
    ask:email> {fill}[r.feldhaus@example.net](email)
    confirm> {yes}Passt. {thank}Danke sehr.
    done> {no}Das war alles.

    open> {count}wie viele [neutralschuhe](support=neutral) gibts in [41](size_eu)
    list> {find}[grün](colour=green) oder [blau](colour=blue or), gern [aus recyceltem material](@text)
    nomatch> {restart}ok alles auf anfang
    open> {find}einfach der [teuerste](price highest) {chat}zahlt eh mein chef, firmenlauf
    offer> {ask}[wofür ist der gedacht](use request)

    open> {change_mine}Analyse [LA-207](@reference): statt [9 Uhr](time not) lieber [halb zwölf](time)
    confirm> {fill}und meine neue Nummer ist [0177 6031985](phone)
    confirm> {yes}stimmt
    done> {policy}soll ich meine alten Treter mitbringen {bye}ansonsten bis dann

    open> {chat}hab ne wette verloren und muss im oktober halbmarathon laufen {find}was für [anfänger](@text), [normal breit](width=regular), nicht teurer als [120](price at_most)
    ask:size_eu> {find}[42,5](size_eu)
    offer> {ask}[welche sprengung](drop_mm request) hat der {policy}und kann ich den nach zwei läufen noch umtauschen
    offer> {start:gait}ich mach vorher lieber die analyse, [samstag](day)
    ask:time> {fill}[viertel nach zehn](time)
    ask:weekly_km> {fill}ehrlich gesagt [0](weekly_km) {chat}deswegen ja die wette
    ask:insoles> {no}nee sowas hab ich nich
    confirm> {yes}passt {bye}bis samstach

holzkunst_seiffen_de:
  tables:
    artikel:
      noun: Artikel
      columns:
        artikel: [Nussknacker, Räuchermann, Schwibbogen, Pyramide, Engel, Bergmann, Spieldose, Baumbehang, Spanbaum, Osterhase]
        holz: [Linde, Buche, Ahorn, Fichte]
        oberfl: [natur, bunt, weiß, gebeizt]
        anlass: {several: [Weihnachten, Ostern, Geburt, Hochzeit, Ruhestand]}
        licht: [Kerzen, Teelicht, LED]
        hoehe: 4..75 {} cm
        preis: 6..690 {} €
        gewicht: 20..4200 {} g
        lager: 0..80
        geschenkbox: yes/no
        signiert: yes/no
        details: text
  forms:
    bestellung:
      about: Geschenke bestellen
      basket: true
      slots: {artikel: artikel, versand: [Standard, Express, Abholung], adresse: text, wunschtag: date, grusskarte: yes/no, name: name, email: email}
  meanings: |
    artikel=Nussknacker: König mit großem Maul; Figur zum Walnüsse öffnen
    artikel=Räuchermann: Raachermannel; qualmendes Männchen; Figur für Weihrauchkegel
    artikel=Schwibbogen: Lichterbogen; Halbrund fürs Fenster
    artikel=Pyramide: Peremett; Drehturm mit Flügelrad
    artikel=Engel: Himmelsbote; Putte
    artikel=Bergmann: Knappe; Steiger; Kumpel
    artikel=Spieldose: Spieluhr; Musikdose zum Aufziehen
    artikel=Baumbehang: Christbaumschmuck; Anhänger für die Tanne
    artikel=Spanbaum: Ringelbäumchen; Lockenbaum
    artikel=Osterhase: Meister Lampe; Häschen
    artikel=?: Kuckucksuhr; Schneekugel; Stollen
    holz=?: Eiche; Zirbe; Olive
    oberfl=natur: unbehandelt; unbemalt; rohes Holz
    oberfl=bunt: farbig bemalt; farbenfroh
    oberfl=gebeizt: dunkel lasiert; braun getönt
    anlass=Weihnachten: Heiligabend; Advent; Christfest
    anlass=Geburt: fürs Neugeborene; Nachwuchs ist da
    anlass=Hochzeit: Trauung; fürs Brautpaar
    anlass=Ruhestand: Rente; Pensionierung
    licht=LED: elektrisch; mit Strom
    lager: Bestand; wie viele noch da sind
    geschenkbox: im Präsentkarton; schön verpackt
    signiert: mit Unterschrift des Meisters; Signatur
  conversations: |
    open> {greet}Glück auf! {add}Ich nehme [zwei](@quantity) [Raachermannel](artikel=Räuchermann) und [einen](@quantity) [Lichterbogen](artikel=Schwibbogen).
    ask:licht> {find}[Elektrisch](licht=LED), {chat}wir haben eine Katze.
    offer> {basket}Was macht das bis jetzt?
    offer> {start:bestellung}Dann zur Kasse bitte.
    ask:versand> {fill}[Ganz normal](versand=Standard), es eilt nicht.
    ask:adresse> {fill}[Am Pöhlberg 12, 09456 Annaberg-Buchholz](adresse)
    ask:wunschtag> {fill}Zum [28. November](wunschtag)
    ask:grusskarte> {no}Nein, ist für uns selbst.
    ask:name> {fill}[Steffen Uhlig](name)
    ask:email> {fill}[uhlig.st@example.de](email)
    confirm> {yes}Stimmt alles.

    open> {chat}unser kollege hört nach 41 jahren auf und wir haben gesammelt {find}was habt ihr [zur rente](anlass=Ruhestand) für ca [120 euro](preis around)
    list> {find}nix [buntes](oberfl=bunt not), er ist eher der nüchterne typ
    offer> {ask}ist der [vom meister unterschrieben](signiert request) {ask}und [wie groß](hoehe request)
    offer> {find}gibts den auch [größer](hoehe more)
    offer> {add}ok ab in den korb
    offer> {start:bestellung}bestellen, mit [karte](grusskarte), [per eilversand](versand=Express)
    ask:adresse> {fill}[Stadtwerke Jena, Rudolstädter Str. 39, 07745 Jena](adresse)
    ask:wunschtag> {fill}[donnerstag](wunschtag)
    confirm> {no}halt, {fill}[mittwoch](wunschtag), nicht [donnerstag](wunschtag not)
    confirm> {yes}jetzt passts

    open> {add}[12](@quantity)x [christbaumschmuck](artikel=Baumbehang) [natur](oberfl), [3](@quantity) [ringelbäumchen](artikel=Spanbaum)
    offer> {add}mach aus den [bäumchen](artikel=Spanbaum) [5](@quantity)
    offer> {remove}[zwei](@quantity) von den [anhängern](artikel=Baumbehang) wieder raus
    offer> {basket}was liegt jetzt drin {policy}und ab wann ist versandkostenfrei
    offer> {add}dann noch [ein](@quantity) [engelchen](artikel=Engel) dazu
    offer> {undo}ne mach das rückgängig
    offer> {start:bestellung}fertig, ich [hols im laden ab](versand=Abholung)
    ask:name> {fill}[mandy seidel](name), [mandy.s@example.com](email)
    confirm> {yes}ja

    open> {find}Ich fliege zu meiner Gastfamilie nach Ohio und suche etwas [typisch Deutsches](@text), unter [500 Gramm](gewicht below).
    list> {find}Nicht höher als [20 cm](hoehe at_most), sonst passt es nicht in den Koffer.
    list> {compare}Was ist [leichter](gewicht lowest), [Nussknacker](artikel) oder [Bergmann](artikel)?
    offer> {ask}Kommt der [in einem Präsentkarton](geschenkbox request)?
    offer> {pick}Der ist es!
    propose> {unsure}Warte, ich frage kurz meine Mutter.
    propose> {yes}Okay, ja.

    open> {find}Führen Sie [Kuckucksuhren](artikel=?)?
    nomatch> {chat}Ach, das ist ja der Schwarzwald, wie dumm von mir. {list}Was haben Sie denn so?
    list> {describe}Beschreiben Sie mir bitte die [Spieluhr](artikel=Spieldose).
    offer> {ask}[Welche Melodie](@text request) spielt sie? {ask}Und [aus welchem Holz](holz request) ist sie?
    offer> {similar}Etwas in dieser Art [fürs Neugeborene](anlass=Geburt)?
    offer> {add}Davon bitte [zwei Stück](@quantity), {chat}es sind Zwillinge.
    offer> {start:bestellung}Ich möchte die Bestellung abschließen.
    ask:adresse> {policy}Liefern Sie auch nach Südtirol?
    ask:adresse> {resume}Schön, dann fahren wir fort.
    ask:adresse> {fill}[Laubengasse 5, 39100 Bozen](adresse)
    ask:grusskarte> {yes}Oh ja, bitte.
    ask:email> {why}Wozu denn meine E-Mail?
    ask:email> {fill}[waltraud.egger@example.it](email)

    open> {mine}wo bleibt mein paket, bestellnr [SF-104877](@reference) {chat}sonntag ist erster advent!!
    offer> {change_mine}könnt ihr auf [express](versand) umstellen
    confirm> {yes}ja zahl ich gern drauf
    done> {thank}danke euch

    open> {find}[Pyramide](artikel) mit [Teelichtern](licht=Teelicht), keine [Kerzen](licht not), die tropfen
    list> {find}mindestens [40 cm](hoehe at_least), [Ahorn](holz) oder [Linde](holz or)
    nomatch> {find}Lass die [Holzart](holz forget) weg
    offer> {ask}[Wie viele sind noch vorrätig](lager request)?
    offer> {find}Hui. Was [Günstigeres](preis less)?
    offer> {reject}Die gefällt mir gar nicht
    offer> {other}Noch eine andere?
    offer> {add}Die kommt mit

    open> {basket}ist mein warenkorb von gestern noch da
    offer> {remove}den [hasen](artikel=Osterhase) löschen {add}und dafür [nen](@quantity) [nussknacker](artikel) in [weiß](oberfl)
    offer> {remove}ach weißte was, alles raus
    offer> {bye}tschüss

    open> {chat}Wir möchten unsere Kunden zum Jahresende beschenken. {find}Wovon haben Sie mehr als [50 Stück](lager above) am Lager?
    list> {find}Pro Stück bis [25 €](preis at_most), [geschenkfertig verpackt](geschenkbox).
    list> {count}Wie viele Artikel erfüllen das?
    list> {add}Bitte [30](@quantity) vom [ersten](@position) und [20](@quantity) vom [dritten](@position).
    offer> {basket}Nennen Sie mir bitte die Zwischensumme.
    offer> {start:bestellung}Wir bestellen verbindlich, Lieferung am [9.12.](wunschtag), ohne [Grußkarte](grusskarte not).
    ask:adresse> {fill}[Kanzlei Roth, Königstraße 60, 70173 Stuttgart](adresse)
    ask:name> {fill}[Dr. Miriam Roth](name) {policy}Ist Kauf auf Rechnung möglich?
    ask:email> {fill}[sekretariat@example.de](email)
    confirm> {no}Nein, eine Angabe ist falsch.
    change> {fill}Die Anschrift: [Königstraße 66, 70173 Stuttgart](adresse)
    confirm> {yes}Nun ist es korrekt.
    done> {add}Für mich privat noch [einen](@quantity) [Schwibbogen](artikel).
    ask:adresse> {fill}An [dieselbe Anschrift](adresse same).

    open> {cancel_mine}Bestellung [SF-99315](@reference) bitte stornieren, {chat}meine Schwester hat genau das Gleiche gekauft.
    propose> {yes}Ja, komplett.

    open> {ask}welche [holzsorten](holz options) verarbeitet ihr
    list> {find}habt ihr was aus [zirbe](holz=?)
    nomatch> {find}dann [fichte](holz), aber nichts für [weihnachten](anlass not)
    ask:oberfl> {find}[mir schnuppe](@asked dontcare)
    offer> {why_this}warum zeigst du mir das
    offer> {recap}was hab ich nochmal alles gesagt
    offer> {restart}neustart bitte

    open> {ask}Was ist bei den [Räuchermännchen](artikel=Räuchermann) die [Preisspanne](preis range)?
    list> {ask}Und die [mittlere Höhe](hoehe average)?
    list> {find}Ich sammle nur [signierte](signiert) Stücke. Auf die [Verpackung](geschenkbox dontcare) kommt es nicht an.
    list> {find}Die [beiden](@top) [größten](hoehe highest), bitte.
    list> {ask}Was [wiegen die zusammen](gewicht total)? {chat}Mein Regal ist nicht das stabilste.
    offer> {repeat}Noch einmal, bitte.
    propose> {no}Heute nicht.

    open> {help}wie bestellt man hier
    open> {off}hast du ein rezept für vanillekipferl
    open> {add}[ein paar](@quantity) [häschen](artikel=Osterhase), [farbig bemalt](oberfl=bunt)
    offer> {start:bestellung}kaufen
    ask:versand> {add}ach und [1](@quantity) [spanbaum](artikel) noch
    ask:versand> {fill}[standard](versand), kein [express](versand not)
    ask:wunschtag> {fill}[karsamstag](wunschtag)
    ask:name> {stop}mist karte ist abgelaufen, brich ab

    open> {chat}Bei der Pyramide, die gestern kam, ist ein Flügel gebrochen. {policy}Gibt es Ersatzteile?
    open> {human}Bitte verbinden Sie mich mit der Werkstatt.

    open> {find}was [fürs brautpaar](anlass=Hochzeit), [möglichst günstig](preis lowest)
    offer> {ask}kann man da [namen einbrennen](@text request) lassen
    offer> {find}[selbe größe](hoehe same) aber [dunkel lasiert](oberfl=gebeizt)
    offer> {add}nehm ich {start:bestellung}und gleich bezahlen
    ask:name> {fill}[Lukas Hänel](name)
    ask:email> {fill}[lukas.haenel@example.org](email) mit ae
    confirm> {fill}doch mit [glückwunschkarte](grusskarte)
    confirm> {yes}abschicken
    done> {no}nee danke das wars

    open> {chat}mei oma hatte früher su ene, die is beim umzug verschwunden {find}ne [peremett](artikel=Pyramide), [unbemalt](oberfl=natur), net [elektrisch](licht=LED not)
    offer> {ask}[wie schwer](gewicht request) is die {policy}und is der versand versichert
    offer> {add}die nehm ich, und [zwee](@quantity) [knappen](artikel=Bergmann) dazu
    offer> {remove}[een](@quantity) [bergmann](artikel) wieder wag {basket}was kommt nu raus
    offer> {start:bestellung}gut, bestellen, an [Zschopauer Str. 104, 09126 Chemnitz](adresse)
    ask:wunschtag> {fill}zum [nikolaustag](wunschtag)
    confirm> {yes}nu, su is richtsch

waesche_und_socken_de:
  tables:
    basics:
      noun: item
      columns:
        item: [Ankle Socks, Knee Socks, Boxers, Briefs, Vest, T-Shirt, Long Johns, Tights, Pyjamas, Bathrobe]
        dept: [women, men, kids]
        size: [XS, S, M, L, XL, XXL]
        colour: [black, white, grey, navy, red, beige]
        fibre: [cotton, merino, bamboo, silk, polyamide]
        pattern: [plain, striped, dotted, checked]
        price: 4..119 €{}
        pack_qty: 1..10
        wash_temp: 30..95 {} °C
        organic: yes/no
        seamless: yes/no
        notes: text
  forms:
    checkout:
      about: order clothes
      basket: true
      slots: {item: basics, ship_to: text, deliver_on: date, payment: [invoice, card, direct debit, PayPal], voucher: code, gift_wrap: yes/no, name: name, phone: phone}
  meanings: |
    item=Ankle Socks: Sneakersocken; Söckchen; Knöchelsocken
    item=Knee Socks: Kniestrümpfe; Stutzen
    item=Boxers: Boxershorts; Unterhose mit Bein
    item=Briefs: Slip; Schlüpfer
    item=Vest: Unterhemd; Achselshirt
    item=Long Johns: lange Unterhose; Thermohose für drunter
    item=Tights: Strumpfhose; Feinstrumpfhose
    item=Pyjamas: Schlafanzug; Schlafi
    item=Bathrobe: Bademantel; Morgenrock
    item=?: BH; Badehose; Handschuhe
    dept=women: Damen; für Frauen
    dept=men: Herren; für Männer
    dept=kids: Kinder; für die Kleinen
    colour=navy: dunkelblau; marine
    colour=beige: hautfarben; sand
    colour=?: grün; lila
    fibre=cotton: Baumwolle; Mako
    fibre=merino: Schafwolle; feine Schurwolle
    fibre=polyamide: Nylon; Kunstfaser
    fibre=silk: Seide; reinseiden
    pattern=plain: uni; einfarbig
    pattern=striped: geringelt; gestreift
    pattern=dotted: gepunktet; Tupfen
    pattern=checked: kariert; Karo
    pack_qty: Stück pro Packung; Packungsgröße
    wash_temp: wie heiß waschbar; Waschtemperatur
    organic: bio; aus kontrolliert biologischem Anbau
    seamless: nahtlos; ohne Nähte
  conversations: |
    open> {add}[3](@quantity) packs [boxershorts](item=Boxers) [schwarz](colour=black) [L](size) und [2](@quantity)x [sneakersocken](item=Ankle Socks) [weiss](colour=white)
    offer> {basket}summe?
    offer> {start:checkout}kasse
    ask:ship_to> {fill}[venloer str 213, 50823 köln](ship_to)
    ask:deliver_on> {fill}[morgen](deliver_on) {chat}waschmaschine ist kaputt, es wird eng
    ask:payment> {fill}[paypal](payment)
    ask:gift_wrap> {no}lol nein
    ask:name> {fill}[marvin esser](name)
    ask:phone> {fill}[01590 1447382](phone)
    confirm> {yes}jo

    open> {greet}Guten Tag, {find}ich suche [Unterhemden](item=Vest) [für Herren](dept=men), die man bei mindestens [60 Grad](wash_temp at_least) waschen kann.
    ask:size> {find}[XL](size)
    offer> {ask}Ist das reine [Baumwolle](fibre=cotton request)? {ask}Und [wie viele sind in einer Packung](pack_qty request)?
    offer> {add}Dann bitte [vier](@quantity) Packungen. {chat}Mein Vater zieht ins Pflegeheim.
    offer> {add}Dazu [zwei](@quantity) [Schlafanzüge](item=Pyjamas), [kariert](pattern=checked), in [derselben Größe](size same).
    offer> {start:checkout}Ich möchte [auf Rechnung](payment=invoice) bestellen.
    ask:ship_to> {fill}[Haus St. Josef, Kirchplatz 3, 48143 Münster](ship_to)
    ask:name> {fill}[Cornelia Große-Holtkamp](name), Telefon [0251 393817](phone)
    confirm> {no}Nein, {fill}die Lieferung bitte erst am [1. Oktober](deliver_on).
    confirm> {yes}So ist es in Ordnung.

    open> {chat}mein sohn rastet bei jeder naht aus {find}habt ihr [nahtlose](seamless) [söckchen](item=Ankle Socks) [für kinder](dept=kids)
    list> {find}keine [wolle](fibre=merino not), kratzt
    offer> {ask}ist da [ein etikett drin](@text request)
    offer> {similar}die gleichen in [geringelt](pattern=striped)?
    offer> {add}davon [fünf](@quantity)
    offer> {remove}ok [zwei](@quantity) weniger, erstmal testen
    offer> {policy}kann ich geöffnete packungen zurückschicken

    open> {find}[Lange Unterhose](item=Long Johns) aus [Merino](fibre) oder [Seide](fibre=silk or), unter [70 Euro](price below) {chat}Lappland im Februar
    list> {compare}Was unterscheidet die [erste](@position) von der [zweiten](@position)?
    list> {pick}Die [zweite](@position) überzeugt mich.
    offer> {ask}[Wie heiß darf ich die waschen](wash_temp request)?
    offer> {add}Rein damit, und [ein Paar](@quantity) [Kniestrümpfe](item=Knee Socks) in [grau](colour=grey).
    offer> {start:checkout}Bestellen, ich hab den Code [WINTER15](voucher).
    ask:payment> {fill}Mit [Visa](payment=card)
    ask:phone> {why}Warum wollt ihr für Unterwäsche meine Telefonnummer?
    ask:phone> {fill}Meinetwegen: [0176 55209314](phone)
    confirm> {fill}Der Code heißt [WINTER20](voucher), nicht [WINTER15](voucher not).
    confirm> {yes}Jetzt passt's.

    open> {find}habt ihr [bhs](item=?)
    nomatch> {find}ok dann [slips](item=Briefs) in [hautfarben](colour=beige), bloß kein [nylon](fibre=polyamide not)
    offer> {ask}[zeichnet sich das unter ner weißen hose ab](@text request)
    offer> {find}gibts ne [größere packung](pack_qty more)
    offer> {ask}sind die [bio](organic request)
    offer> {add}[2](@quantity) mal in [S](size)
    offer> {remove}sorry die in [S](size) raus {add}und [2](@quantity) in [M](size) rein
    offer> {basket}zeig mal den korb

    open> {mine}Meine Bestellung [WS-551902](@reference) ist seit neun Tagen unterwegs. Wo ist sie?
    offer> {change_mine}Schicken Sie sie bitte an die [Packstation 114, 28195 Bremen](ship_to).
    confirm> {yes}Ja.
    done> {human}Ich möchte mich trotzdem bei einem Mitarbeiter beschweren.

    open> {find}geschenk für meine freundin, [morgenmantel](item=Bathrobe), so [80€](price around)
    ask:colour> {find}[ka, such du aus](@asked dontcare)
    offer> {why_this}wieso der
    offer> {reject}ne der sieht aus wie der von meinem opa
    offer> {find}was [flauschiges](@text) ohne [punkte](pattern=dotted not)
    offer> {add}ja den {start:checkout}und direkt bestellen, [als geschenk eingepackt](gift_wrap)
    ask:deliver_on> {fill}am [13.2.](deliver_on)
    ask:ship_to> {unsure}moment muss die adresse vom büro googeln
    ask:ship_to> {fill}[Hafenstraße 9, 68159 Mannheim](ship_to)
    ask:payment> {fill}[bucht einfach vom konto ab](payment=direct debit)
    confirm> {no}nee
    change> {fill}name ist [Yannick Lorenz](name)
    confirm> {yes}perfekt {thank}danke dir

    open> {ask}In welchen [Farben](colour options) gibt es die [Strumpfhosen](item=Tights)?
    list> {find}[Dunkelblau](colour=navy), [einfarbig](pattern=plain), nicht über [15 Euro](price at_most).
    nomatch> {find}Streichen Sie die [Preisgrenze](price forget).
    offer> {ask}Was [kostet](price request) sie denn?
    offer> {other}Gibt es noch eine weitere?
    offer> {add}[Ein halbes Dutzend](@quantity) davon, bitte.
    offer> {undo}Nein, machen Sie das rückgängig.
    propose> {no}Noch nicht, danke.

    open> {list}was gibts alles
    list> {find}nur [öko](organic) und nix aus der [kinderabteilung](dept=kids not)
    list> {count}wie viel is das
    list> {ask}[preis im schnitt](price average)?
    list> {find}top [5](@top) nach [niedrigstem preis](price lowest)
    list> {add}vom [dritten](@position) [eins](@quantity)
    offer> {recap}wonach hatte ich gefiltert
    offer> {restart}alles vergessen, neu

    open> {cancel_mine}hab aus versehen doppelt bestellt, die [WS-560017](@reference) kann weg
    propose> {yes}genau die
    done> {policy}wie lang dauert die erstattung {bye}sonst wars das, ciao

    open> {greet}Servus, {add}ich hätt gern [zehn](@quantity) [Leiberl](item=T-Shirt) in [Rot](colour=red), [XXL](size). {chat}Für unsere Kegelrunde.
    offer> {ask}[Gehen die beim Waschen ein](@text request)?
    offer> {add}Machen S' [zwölf](@quantity) draus.
    offer> {start:checkout}Das wär's, bitte zahlen.
    ask:ship_to> {policy}Was kostet der Versand nach Österreich?
    ask:ship_to> {resume}Passt, tun wir weiter.
    ask:ship_to> {fill}[Herrengasse 14/2/7, 8010 Graz](ship_to)
    ask:deliver_on> {fill}[Freitag nächster Woche](deliver_on)
    ask:payment> {fill}Mit [Kreditkarte](payment=card), [PayPal](payment not) hab ich keins.
    ask:name> {basket}Wie viele Stück sind jetzt eigentlich im Korb?
    ask:name> {fill}[Ing. Gernot Pichler](name)
    confirm> {yes}Passt genau.

    open> {off}wie krieg ich rotwein aus dem teppich
    open> {help}wobei kannst du helfen
    open> {compare}[boxer](item=Boxers) oder [slip](item=Briefs), wo sind [mehr in der packung](pack_qty highest)
    offer> {find}will was mit über [5 stück](pack_qty above), [muster](pattern dontcare) egal
    offer> {find}in [grün](colour=?)
    nomatch> {find}dann halt alles außer [weiß](colour=white not)
    offer> {repeat}hä nochmal

    open> {ask}Was kosten die [Pyjamas](item) [von bis](price range)?
    list> {describe}Ich wüsste gern mehr über den aus [Bambus](fibre=bamboo).
    offer> {find}Haben Sie einen [billigeren](price less) [für Damen](dept=women)?
    offer> {ask}Was käme der mit dem [Bademantel](item=Bathrobe) [zusammen](price total)?
    offer> {add}Gut, den [Schlafanzug](item=Pyjamas) nehme ich.
    propose> {yes}Ja bitte. {fill}Kein [Geschenkpapier](gift_wrap not).
    ask:voucher> {fill}[NEU-7K2P](voucher)
    ask:ship_to> {fill}[Dieselbe Adresse](ship_to same) wie beim letzten Mal.
    ask:deliver_on> {stop}Ach, ich bin dann ja verreist. Bitte den Vorgang abbrechen.

    open> {basket}was hatte ich im warenkorb
    offer> {remove}die [kniestrümpfe](item=Knee Socks) brauch ich nich mehr und die [roten](colour=red) [shirts](item=T-Shirt) auch nich
    offer> {start:checkout}rest bestellen auf [Nadine Kuhl](name), lieferung [samstag](deliver_on)
    ask:gift_wrap> {yes}och ja warum nicht
    confirm> {no}ne {fill}lieber [montag](deliver_on)
    confirm> {yes}ok
    done> {thank}supi danke

    open> {chat}die waschmaschine frisst immer nur die linken {add}[8](@quantity) paar [knöchelsocken](item=Ankle Socks), [uni](pattern=plain), nicht [beige](colour not)
    ask:colour> {find}[marine](colour=navy) oder [schwarz](colour=black or)
    offer> {remove}[drei](@quantity) wieder runter {basket}wo lieg ich jetzt
    offer> {start:checkout}passt, zahle per [lastschrift](payment=direct debit) {policy}kommt das mit dhl?
    ask:name> {fill}[Ronja Feldkamp](name)

kinderschuhe_tapsi_de:
  tables:
    schuhe:
      noun: Schuh
      columns:
        modell: [Mausi, Flitzer, Pfützenkönig, Eisbär, Libelle, Räuber, Pünktchen, Fuchs, Sternchen, Kapitän]
        typ: [Lauflernschuh, Sandale, Gummistiefel, Winterstiefel, Hausschuh, Turnschuh]
        verschl: [Klett, Schnürung, Reißverschluss, Schnalle]
        weite: [schmal, mittel, weit]
        oberm: [Leder, Textil, Wollfilz, Kautschuk]
        farbe: [blau, rosa, gelb, grün, braun, lila]
        gr: 18..38
        preis: 17..109 {} €
        wasserd: yes/no
        gefuettert: yes/no
        blinkt: yes/no
        bem: text
  forms:
    messtermin:
      about: Kinderfüße ausmessen lassen
      slots: {tag: date, uhrzeit: time, kinder: integer, erstbesuch: yes/no, name: name, handy: phone}
    reservierung:
      about: ein Paar zurücklegen lassen
      slots: {modell: schuhe, abholtag: date, name: name, email: email}
  meanings: |
    typ=Lauflernschuh: für die ersten Schritte; Erstlingsschuh
    typ=Sandale: offener Sommerschuh; Riemchenschuh mit freien Zehen
    typ=Gummistiefel: Regenstiefel; Matschstiefel
    typ=Winterstiefel: Schneeboots; zum Rodeln
    typ=Hausschuh: Puschen; Patschen; Finken; Pantoffeln
    typ=Turnschuh: Sneaker; für den Schulsport
    typ=?: Ballerinas; Schlittschuhe; Stollenschuhe
    verschl=Klett: Ratschverschluss; Klettband
    verschl=Schnürung: zum Binden; Schnürsenkel; Schuhbänder
    verschl=Reißverschluss: Zipper; Reißer
    verschl=Schnalle: Dornschließe; Riemen mit Löchern
    verschl=?: Drehverschluss; Magnet
    weite=schmal: zierliche Füße; WMS S
    weite=weit: breite Füße; Knubbelfüße
    oberm=Leder: Nappa; Nubuk
    oberm=Textil: Stoff; Canvas
    oberm=Wollfilz: Walk; gefilzte Schurwolle
    farbe=rosa: pink; rosé
    farbe=lila: violett; flieder
    farbe=?: schwarz; weiß; gold
    wasserd: hält trocken; mit Tex-Membran
    gefuettert: Warmfutter; innen kuschelig
    blinkt: Leuchtsohle; mit Lämpchen
    gr: Größe; Schuhnummer
  conversations: |
    open> {chat}unsere kleine läuft seit 3 wochen 🥹 {find}wir brauchen was [für die ersten schritte](typ=Lauflernschuh)
    ask:gr> {chat}wenn ich das wüsste {start:messtermin}könnt ihr die füße ausmessen?
    ask:tag> {fill}[freitag](tag)
    ask:uhrzeit> {fill}nach dem mittagsschlaf, [halb vier](uhrzeit)
    ask:kinder> {fill}[eins](kinder)
    ask:erstbesuch> {yes}ja waren noch nie da
    ask:name> {fill}[Hanna Bergmeier](name)
    ask:handy> {fill}[0175 2298410](handy)
    confirm> {yes}jaa passt
    done> {policy}kommt man mit dem buggy rein

    open> {find}[Matschstiefel](typ=Gummistiefel) Gr. [27](gr), mit [Warmfutter](gefuettert)
    list> {find}auf keinen Fall [pink](farbe=rosa not), {chat}der Bruder soll sie noch auftragen
    offer> {ask}Sind die [schadstoffgeprüft](@text request)? {ask}Und der [Preis](preis request)?
    offer> {start:reservierung}Bitte bis [morgen](abholtag) zurücklegen
    ask:name> {fill}[Özlem Schäfer](name)
    ask:email> {fill}[oezlem.schaefer@example.de](email)
    confirm> {yes}Stimmt
    done> {start:reservierung}Und den [Eisbär](modell) auch, [gleicher Abholtag](abholtag same)

    open> {greet}Guten Tag, hier schreibt eine Oma. {find}Mein Enkel wünscht sich Schuhe, die [beim Gehen leuchten](blinkt).
    list> {find}[Zum Binden](verschl=Schnürung not) dürfen sie nicht sein, das kann er noch nicht.
    list> {find}Mehr als [fünfzig Euro](preis at_most) wollte ich nicht anlegen.
    offer> {ask}Kann man [die Batterie wechseln](@text request)?
    offer> {repeat}Das ging mir zu schnell, bitte noch einmal.
    offer> {pick}Die sollen es sein.
    propose> {yes}Ja, seien Sie so lieb.
    ask:abholtag> {fill}Am [Dienstag](abholtag), da ist Markt.
    ask:email> {why}Wozu soll das gut sein?
    ask:email> {human}Ich würde doch lieber mit einer Verkäuferin sprechen.

    open> {find}[sneaker](typ=Turnschuh) in [33](gr) aber ohne das [geblinke](blinkt not)
    ask:weite> {find}er hat richtig [breite latschen](weite=weit)
    offer> {ask}haben die ne [helle sohle](@text request) {chat}sonst meckert der hausmeister
    offer> {find}was [günstigeres](preis less)? halten eh nur 4 monate
    offer> {why_this}warum die
    offer> {other}andere bitte
    propose> {no}nö

    open> {find}Grüß Sie, wir brauchen [Patschen](typ=Hausschuh) für den Kindergarten, aus [Walk](oberm=Wollfilz).
    list> {find}[Grün](farbe) oder [gelb](farbe or) wär schön.
    list> {compare}Ist der [Fuchs](modell) oder der [Mausi](modell) [billiger](preis lowest)?
    offer> {ask}[Wie geht der zu](verschl request)?
    offer> {similar}Haben S' so einen auch mit [Klettband](verschl=Klett)?
    offer> {start:reservierung}Den bitte auf [Gruber](name) weglegen, ich komm am [Montag](abholtag).
    confirm> {no}Nein, warten S'.
    change> {fill}[Mittwoch](abholtag), am [Montag](abholtag not) ist ja Feiertag.
    confirm> {yes}Jetzt passt's.

    open> {start:messtermin}Messtermin für [drei Kinder](kinder) am [5.9.](tag) um [9 Uhr](uhrzeit) bitte {chat}alle gleichzeitig gewachsen, ich bin ruiniert
    ask:erstbesuch> {no}nein, Stammkunden
    ask:name> {fill}Familie [Nguyen-Kaiser](name)
    ask:handy> {policy}Gibt's eigentlich Geschwisterrabatt?
    ask:handy> {resume}ok, zurück zum Termin
    ask:handy> {fill}[0162 7730158](handy)
    confirm> {fill}sind doch [vier](kinder), der Cousin kommt mit
    confirm> {yes}ja genau so

    open> {find}habt ihr [ballerinas](typ=?) für die kommunion
    nomatch> {find}dann [sandalen](typ=Sandale) in [weiß](farbe=?)
    nomatch> {find}ok [farbe](farbe forget) könnt ihr weglassen, soll nur [festlich aussehen](@text)
    offer> {ask}ist das echtes [leder](oberm request)
    offer> {reject}die findet sie doof
    offer> {describe}zeig mal die [libelle](modell)
    propose> {unsure}sie überlegt noch

    open> {change_mine}Wir schaffen [10 Uhr](uhrzeit not) nicht, geht [11.30](uhrzeit)? Termin [KT-640](@reference). {chat}Windelunfall.
    confirm> {yes}Super, ja
    done> {thank}Tausend Dank

    open> {find}[Schneeboots](typ=Winterstiefel), [dicht](wasserd), ab Größe [30](gr at_least)
    list> {count}Wie viele Modelle sind das?
    list> {ask}Was kosten die [mindestens und höchstens](preis range)?
    list> {find}Kein [Leder](oberm not), wir leben vegan. Und kein [Zipper](verschl=Reißverschluss not), der klemmt immer.
    offer> {ask}Ist der [innen warm gefüttert](gefuettert request)?
    offer> {find}Gibt's den [eine Nummer größer](gr more)?
    offer> {recap}Was steht jetzt alles auf meiner Wunschliste?

    open> {cancel_mine}die reservierung [R-2217](@reference) könnt ihr freigeben {chat}haben welche von der nachbarin geerbt
    propose> {yes}ja bitte
    done> {no}ne das wars {bye}tschüssi

    open> {help}Was kann ich Sie alles fragen?
    open> {ask}Welche [Verschlüsse](verschl options) gibt es?
    list> {find}Mit [Schnalle](verschl), für sehr [zierliche Füße](weite=schmal), etwa Größe [24](gr around).
    ask:oberm> {find}[Das ist mir gleich](@asked dontcare).
    list> {ask}Ist das [erste](@position) Paar [regenfest](wasserd request)?
    offer> {find}Dann lieber unter [60 €](preis below), [wasserdicht](wasserd dontcare) muss nicht unbedingt sein.
    offer> {undo}Nehmen Sie das bitte zurück.
    offer> {start:reservierung}Ich lasse sie zurücklegen.
    ask:abholtag> {fill}[Sonnabend](abholtag)
    ask:name> {fill}[Friederike Paulsen](name), [f.paulsen@example.com](email)
    confirm> {no}Nein, {fill}die Adresse endet anders: [f.paulsen@example.de](email)
    confirm> {yes}Danke, nun stimmt sie.

    open> {off}mein kind will nicht schlafen was tun
    open> {list}ok zeig einfach alle schuhe
    list> {find}die [vier](@top) [günstigsten](preis lowest) bis größe [22](gr at_most)
    list> {compare}nummer [eins](@position) und [drei](@position) mal nebeneinander
    list> {restart}falsches kind, sorry, alles nochmal von vorne

    open> {mine}Bis [wann](abholtag request) liegen die Schuhe für mich bereit? Nummer [R-1984](@reference)
    offer> {change_mine}Mein Mann holt sie ab, tragen Sie bitte [Stefan Wolters](name) ein.
    confirm> {yes}Ja, danke.

    open> {ask}was kosten [flitzer](modell) und [pfützenkönig](modell) [zusammen](preis total)
    offer> {ask}und was zahlt man bei euch [normalerweise so im schnitt](preis average)
    offer> {find}der teure kram über [80](preis above) interessiert mich auch mal {chat}patentante zahlt
    list> {find}in [flieder](farbe=lila), nicht [gefüttert](gefuettert not)
    offer> {find}[gleiche weite](weite same) nur aus [stoff](oberm=Textil)
    offer> {policy}kann man umtauschen wenn sie einmal draußen getragen wurden
    offer> {thank}okay danke

    open> {greet}hallöchen {start:messtermin}wir müssten mal wieder füße messen
    ask:tag> {unsure}äh moment wann hat sie turnen
    ask:tag> {fill}[donnerstag](tag) um [viertel vor fünf](uhrzeit)
    ask:kinder> {fill}[2](kinder), sind aber nicht [zum ersten mal da](erstbesuch not)
    ask:name> {recap}welche uhrzeit hab ich grad gesagt
    ask:name> {fill}[lisa matuschek](name)
    ask:handy> {stop}oh nein die kita ruft an, fieber. kein termin, sorry

    open> {count}Wie viele Schuhe führen Sie in Größe [36](gr)?
    list> {find}Bitte keine [Puschen](typ=Hausschuh not) und nicht den [Kapitän](modell not).
    list> {find}Welcher ist der [teuerste](preis highest)?
    offer> {ask}Passen da [orthopädische Einlagen](@text request) hinein? {ask}Welche [Weite](weite request) hat er?
    offer> {start:messtermin}Wir lassen sicherheitshalber nachmessen, am [23. März](tag).
    ask:uhrzeit> {fill}[16:20](uhrzeit)
    ask:name> {fill}[Armin Haddad](name), mobil [0179 4186620](handy)
    confirm> {yes}Korrekt. {bye}Auf Wiedersehen.

    open> {chat}er hat einen schuh aus dem fahrradanhänger geworfen, irgendwo zwischen kita und aldi {find}brauche den [räuber](modell) nochmal in [25](gr)
    offer> {find}[braun](farbe) oder [blau](farbe or), hauptsache keine [schnürsenkel](verschl=Schnürung not)
    offer> {ask}[was kostet](preis request) der inzwischen {policy}einzelne verkauft ihr nicht zufällig
    propose> {yes}ja leg weg {fill}ich komm [heute](abholtag) noch
    ask:name> {fill}[malte rehbein](name)
    ask:email> {fill}[rehbein.m@example.org](email) {chat}landet eh im spam
    confirm> {no}ne {fill}doch erst [morgen](abholtag)
    confirm> {yes}so ja {thank}danke

gravur_geschenke_de:
  tables:
    gifts:
      noun: gift
      columns:
        gift: [Keyring, Hip Flask, Chopping Board, Fountain Pen, Locket, Beer Mug, Photo Frame, Pocket Knife, Wallet, Money Box]
        material: [steel, silver, wood, glass, leather]
        occasion: {several: [wedding, birthday, christening, graduation, retirement, anniversary]}
        recipient: [her, him, child, couple]
        method: [laser, hand engraved, embossed]
        price: 9..210 €{}
        max_chars: 10..200
        lead_days: 1..21 {} days
        stars: 3.2..5.0
        boxed: yes/no
        dishwasher_ok: yes/no
        descr: text
  forms:
    engrave:
      about: order an engraved gift
      slots: {gift: gifts, wording: text, font: [script, block, typewriter], qty: integer, needed_by: date, proof: yes/no, name: name, email: email}
    callback:
      about: ask the engraver to ring back
      slots: {day: date, time: time, name: name, phone: phone}
  meanings: |
    gift=Keyring: Schlüsselanhänger; Anhänger für den Schlüsselbund
    gift=Hip Flask: Flachmann; Taschenflasche
    gift=Chopping Board: Schneidebrett; Brotzeitbrettl
    gift=Fountain Pen: Füller; Füllfederhalter
    gift=Locket: Medaillon; aufklappbarer Kettenanhänger
    gift=Beer Mug: Bierkrug; Humpen; Seidel
    gift=Photo Frame: Bilderrahmen; Fotorahmen
    gift=Pocket Knife: Taschenmesser; Sackmesser
    gift=Wallet: Geldbeutel; Portemonnaie
    gift=Money Box: Spardose; Sparschwein
    gift=?: Feuerzeug; Armbanduhr; Pokal
    material=steel: Edelstahl; Nirosta
    material=silver: Silber; 925er Sterling
    material=wood: Holz; Eiche
    material=?: Gold; Schiefer; Porzellan
    occasion=wedding: Hochzeit; Trauung
    occasion=christening: Taufe; Tauffeier
    occasion=graduation: Abitur; Studienabschluss
    occasion=retirement: Ruhestand; Pensionierung
    occasion=anniversary: Jahrestag; Jubiläum
    recipient=her: für eine Frau; für die Freundin
    recipient=him: für einen Mann; für Papa
    method=hand engraved: handgestochen; mit dem Stichel
    method=embossed: geprägt; eingedrückte Buchstaben
    max_chars: Zeichenzahl; wie viel Text draufpasst
    lead_days: Fertigungszeit; wann es fertig ist
    boxed: im Etui; mit Schachtel
    dishwasher_ok: spülmaschinenfest; darf in den Geschirrspüler
  conversations: |
    open> {chat}ich werd patentante!! {find}such was zur [taufe](occasion=christening) aus [silber](material=silver)
    offer> {ask}[wie viel text passt drauf](max_chars request)
    offer> {find}mein spruch hat [85 zeichen](max_chars fits)
    offer> {start:engrave}ok das bestell ich
    ask:wording> {fill}[Gott hat seinen Engeln befohlen, dass sie dich behüten. Für Matilda](wording)
    ask:font> {fill}so [geschwungen wie handschrift](font=script)
    ask:qty> {fill}nur [1](qty)
    ask:needed_by> {fill}bis [pfingstsonntag](needed_by)
    ask:proof> {yes}ja will ich vorher sehen
    ask:name> {fill}[Carina Vogt](name) [carina.vogt@example.de](email)
    confirm> {no}ahh nein, {fill}der text soll nur [Für Mathilda, in Liebe](wording) sein
    confirm> {yes}jetzt ja

    open> {greet}Sehr geehrte Damen und Herren, {find}zur [Pensionierung](occasion=retirement) unseres Schulleiters suchen wir ein Präsent zwischen [80](price at_least) und [150 Euro](price at_most).
    list> {find}Ein [Flachmann](gift=Hip Flask not) wäre unpassend, ein [Bierkrug](gift=Beer Mug not) ebenso.
    list> {describe}Bitte nähere Angaben zum [Füllfederhalter](gift=Fountain Pen).
    offer> {ask}Wird er [von Hand gestochen](method=hand engraved request)? {ask}Und [im Etui](boxed request) geliefert?
    offer> {start:callback}Wir bitten um einen Rückruf des Graveurs.
    ask:day> {fill}Am [Montag, dem 3. Juli](day).
    ask:time> {fill}In der großen Pause um [9.35 Uhr](time).
    ask:name> {fill}[Ute Brinkmann](name), Sekretariat
    ask:phone> {fill}[05241 50528-0](phone)
    confirm> {yes}Die Angaben sind richtig.
    done> {bye}Mit freundlichen Grüßen

    open> {chat}jahrestag vergessen. hilfe. {find}was ist [am schnellsten fertig](lead_days lowest) [für meine freundin](recipient=her)
    offer> {reject}alter nein, dann macht sie schluss
    offer> {find}was [romantisches](@text), in unter [3 tagen](lead_days below), [geld](price dontcare) egal
    offer> {pick}das nehm ich
    propose> {yes}JA {fill}drauf soll [Für immer, dein Basti](wording)
    ask:font> {fill}[egal](@asked dontcare)
    ask:needed_by> {fill}[übermorgen](needed_by), keine zeit für ne [vorschau](proof not)
    ask:email> {fill}[basti.k@example.com](email)
    confirm> {yes}los gehts

    open> {find}Ich brauche [Brotzeitbrettl](gift=Chopping Board) für meine Trauzeugen.
    offer> {ask}Dürfen die [in den Geschirrspüler](dishwasher_ok request)?
    offer> {similar}Was Ähnliches, das [spülmaschinenfest](dishwasher_ok) ist?
    offer> {ask}[Wie wird da graviert](method request)? {policy}Und gibt's Mengenrabatt?
    offer> {start:engrave}Gut, [sechs Stück](qty) in [Druckbuchstaben](font=block).
    ask:wording> {fill}[Danke, Männer! 14.06.](wording)
    ask:needed_by> {fill}[10. Juni](needed_by)
    ask:proof> {no}Nicht nötig.
    ask:name> {fill}[Quirin Maurer](name)
    confirm> {fill}[Sieben](qty), nicht [sechs](qty not). {chat}Mein Bruder hat doch zugesagt.
    confirm> {yes}Stimmt.
    done> {start:engrave}Und [einen](qty) [Humpen](gift=Beer Mug) für den Schwiegervater, [gleiche Schrift](font same), [gleicher Termin](needed_by same).

    open> {find}graviert ihr auch [feuerzeuge](gift=?)
    nomatch> {ask}welche [materialien](material options) habt ihr denn
    list> {find}[edelstahl](material=steel) oder [holz](material=wood or), nur kein [glas](material=glass not) {chat}der typ lässt alles fallen
    list> {find}mit mehr als [4 sternen](stars above)
    list> {count}wie viele bleiben
    list> {compare}[taschenmesser](gift=Pocket Knife) oder [flachmann](gift=Hip Flask), was ist [besser bewertet](stars highest)
    offer> {policy}muss man dafür 18 sein

    open> {change_mine}Bei Auftrag [GR-7745](@reference) ist ein Tippfehler! Es muss [Philipp](wording) heißen, nicht [Phillip](wording not).
    confirm> {yes}Ja, genau so.
    done> {mine}Wird es trotzdem [rechtzeitig fertig](needed_by request)?
    offer> {thank}Da fällt mir ein Stein vom Herzen, danke.

    open> {find}Grüezi, ich suche etwas [für mein Göttikind](recipient=child) zum [Geburtstag](occasion=birthday), um die [40 Euro](price around).
    offer> {ask}Hat das [ein Schlösschen](@text request)?
    offer> {other}Was hätten Sie sonst noch?
    offer> {find}Es dürfte auch etwas [teurer](price more) sein.
    offer> {undo}Nein, doch wieder zurück.
    propose> {unsure}Ich bin noch unschlüssig. {policy}Liefern Sie überhaupt in die Schweiz?

    open> {list}alle geschenke bitte
    list> {ask}[preislich von wo bis wo](price range)?
    list> {find}nichts [gelasertes](method=laser not) und nix aus [leder](material=leather not)
    ask:occasion> {find}[kein bestimmter](@asked dontcare), einfach so
    list> {find}die [drei](@top) [beliebtesten nach sternen](stars highest)
    list> {ask}[wie lange braucht](lead_days request) das [zweite](@position)
    offer> {why_this}und weshalb schlägst du das vor
    offer> {restart}hm ne, von vorn

    open> {cancel_mine}Ich möchte den Auftrag [GR-6902](@reference) widerrufen. {chat}Wir haben uns getrennt.
    propose> {yes}Ja, endgültig.
    done> {policy}Bekomme ich bei personalisierter Ware mein Geld zurück?
    done> {human}Dann will ich jemanden sprechen, der das entscheiden kann.

    open> {find}Etwas [für ein Ehepaar](recipient=couple) aus [Gold](material=?)
    nomatch> {find}Vergessen Sie das [Material](material forget). Es müssen aber wenigstens [120 Zeichen](max_chars at_least) Platz haben.
    offer> {find}Gibt es etwas mit noch [mehr Platz für Text](max_chars more)? {chat}Mein Mann hat gedichtet.
    offer> {recap}Was hatten wir bisher festgelegt?
    offer> {start:engrave}Das bestellen wir zum [2. Mai](needed_by), mit [Korrekturabzug](proof).
    ask:wording> {unsure}Einen Augenblick, er sucht den Zettel.
    ask:wording> {policy}Sind Umlaute und ß möglich?
    ask:wording> {resume}Gut, dann weiter mit der Bestellung.
    ask:wording> {fill}[Fünfzig Jahre Hand in Hand, Inge und Horst](wording)
    ask:font> {fill}[Wie mit der Schreibmaschine](font=typewriter), nicht [verschnörkelt](font=script not).
    ask:email> {why}Wofür wird die benötigt?
    ask:email> {fill}[familie.dressler@example.de](email)
    confirm> {no}Nein, etwas stimmt nicht.
    change> {fill}Das Datum, es ist der [12. Mai](needed_by).
    confirm> {yes}Nun ist alles recht.

    open> {off}übersetz mir mal meinen mietvertrag ins englische
    open> {help}was machst du dann überhaupt
    open> {find}was zum [abi](occasion=graduation) [für meinen bruder](recipient=him), max [30€](price at_most)
    offer> {find}ohne [schachtel](boxed not), ich pack selber ein
    offer> {ask}[wie finden andere das](stars request) {ask}und kann man auch [ein logo gravieren](@text request)
    offer> {find}geht noch [billiger](price less)
    offer> {repeat}sag nochmal
    propose> {no}nee erstmal nicht

    open> {start:callback}kann mich der graveur [heute](day) gegen [fünf](time) mal anrufen {chat}hab ne alte taschenuhr von opa
    ask:name> {fill}[piet carstens](name)
    ask:phone> {fill}[0152 04471893](phone)
    confirm> {no}ne, {fill}besser [morgen](day), [selbe zeit](time same)
    confirm> {yes}jo so
    done> {no}nö {thank}bedankt

    open> {count}Wie viele Artikel eignen sich zur [Hochzeit](occasion=wedding)?
    list> {ask}Wie lang ist die [durchschnittliche Fertigungszeit](lead_days average)?
    list> {ask}Was kosten [Bilderrahmen](gift=Photo Frame) und [Medaillon](gift=Locket) [miteinander](price total)?
    offer> {find}Ich kann höchstens [zehn Tage](lead_days at_most) warten.
    offer> {start:engrave}Dann den [Rahmen](gift=Photo Frame), [zweimal](qty).
    ask:wording> {stop}Mir fällt nichts ein. Ich breche ab und melde mich wieder.

    open> {mine}ist mein [schlüsselanhänger](gift=Keyring) schon raus? [gr-8130](@reference)
    offer> {change_mine}wenn nicht, bitte [2](qty) statt [einem](qty not)
    confirm> {yes}jep

    open> {find}[Portemonnaie](gift=Wallet) mit [geprägten](method=embossed) Initialen, [drei Buchstaben](max_chars fits)
    offer> {ask}Hat das ein [Münzfach](@text request)? {ask}[Kostenpunkt](price request)?
    offer> {similar}Irgendwas anderes aus [demselben Material](material same)?
    nomatch> {start:engrave}Dann bleibt's beim [Geldbeutel](gift=Wallet), Text: [J.M.K.](wording)
    ask:name> {fill}[Johanna Kessler](name)
    confirm> {yes}Passt so, ab damit.

    open> {chat}Meine Nichte spart auf ein Pony. {find}Haben Sie ein [Sparschwein](gift=Money Box), aber nicht aus [Glas](material=glass not)?
    offer> {ask}[Wann wäre das fertig](lead_days request)? {policy}Kann ich es auch abholen?
    offer> {start:engrave}Schön, dann bitte mit [Lottas Ponykasse](wording) in [Schreibschrift](font=script).
    ask:needed_by> {fill}Spätestens am [19.11.](needed_by) {chat}Da wird sie acht.
    confirm> {yes}Wunderbar. {thank}Haben Sie Dank.
