# In German: a farm shop, a cheese counter, model railways, a wool shop, running shoes and skis. Model-written and model-labelled.
hofladen_de:
  tables:
    waren:
      noun: Artikel
      columns:
        artikel: [Kartoffeln, Möhren, Äpfel, Eier, Vollmilch, Quark, Brötchen, Hackfleisch, Tomaten, Apfelsaft, Feldsalat]
        gruppe: [Gemüse, Obst, Molkerei, Backwaren, Fleisch, Getränke]
        herkunft: [eigener Hof, Region, Italien, Spanien]
        verp: [lose, Glas, Papier, Plastik]
        allergene: {several: [Gluten, Laktose, Ei, Sesam]}
        preis: 0.5..14 {} €
        haltbar_tg: 1..180
        bestand: 0..200
        bio: yes/no
        vegan: yes/no
        info: text
  forms:
    bestellung:
      about: Lebensmittel bestellen
      basket: true
      slots: {artikel: waren, weg: [Lieferung, Abholung], tag: date, zeit: time, adresse: text, abstellen: yes/no, name: name, tel: phone}
  meanings: |
    artikel=Kartoffeln: Erdäpfel; Grumbeeren; Härdöpfel
    artikel=Möhren: Karotten; gelbe Rüben; Rüebli; Mohrrüben
    artikel=Brötchen: Semmeln; Schrippen; Weckle; Rundstücke
    artikel=Quark: Topfen; Magertopfen
    artikel=Hackfleisch: Faschiertes; Gehacktes
    artikel=Tomaten: Paradeiser; Ochsenherzen
    artikel=Feldsalat: Vogerlsalat; Rapunzel; Nüsslisalat
    artikel=?: Bananen; Klopapier; Lachs
    gruppe=Molkerei: Milchprodukte; Milcherzeugnisse
    gruppe=Obst: Früchte; was vom Baum
    gruppe=Backwaren: vom Bäcker; Gebäck
    gruppe=Getränke: was zu trinken; Durstlöscher
    herkunft=eigener Hof: selbst angebaut; von euch selber
    herkunft=Region: aus der Gegend; von hier; regional
    verp=lose: unverpackt; offen
    verp=Plastik: Folie; eingeschweißt; Kunststoff
    allergene=Laktose: Milchzucker
    bio: öko; Demeter; ungespritzt
    vegan: rein pflanzlich; ohne Tierisches
    haltbar_tg: Haltbarkeit; wie lange es frisch bleibt
    bestand: Vorrat; wie viel noch da ist
  conversations: |
    open> {greet}Grüß Gott! {add}I hätt gern [sechs](@quantity) [Weckle](artikel=Brötchen) und [zwei](@quantity) [Milch](artikel=Vollmilch)
    offer> {add}ond no [oimal](@quantity) [gelbe Rüben](artikel=Möhren)
    offer> {basket}was macht des zamma?
    offer> {start:bestellung}gut, dann bestell i des
    ask:weg> {fill}i [hols selber](weg=Abholung)
    ask:tag> {fill}am [Samschdig](tag)
    ask:zeit> {fill}[dreiviertel neun](zeit)
    ask:name> {fill}[Gerda Häberle](name)
    ask:tel> {fill}[0171 3920025](tel)
    confirm> {yes}ha jo
    done> {bye}Adele

    open> {add}[2](@quantity)x [kartoffeln](artikel), [3](@quantity)x [quark](artikel), [1](@quantity) [hack](artikel=Hackfleisch)
    offer> {remove}[hack](artikel=Hackfleisch) wieder raus {chat}meine schwester kommt und die isst kein fleisch
    offer> {add}dafür [4](@quantity) [tomaten](artikel)
    offer> {remove}[einen](@quantity) [quark](artikel) weniger
    offer> {basket}zeig korb
    offer> {start:bestellung}zur kasse, bitte [morgen](tag) [liefern](weg=Lieferung)
    ask:zeit> {fill}[18:30](zeit)
    ask:adresse> {fill}[gartenstr. 41, hinterhaus](adresse)
    ask:abstellen> {no}ne bloß nicht, hier wird geklaut
    ask:name> {add}ach und noch [nen](@quantity) [apfelsaft](artikel)
    ask:name> {fill}[jonas riedl](name) [017604069044](tel)
    confirm> {yes}passt

    open> {chat}Bei meinem Sohn wurde gerade Zöliakie festgestellt. {find}Was haben Sie ohne [Gluten](allergene not) und ohne [Milchzucker](allergene=Laktose not)?
    list> {find}Bitte nur [Bioware](bio).
    list> {list}Zeigen Sie ruhig alles.
    list> {ask}[Woher](herkunft request) kommen die [Äpfel](artikel)?
    offer> {ask}Sind die eher [süß oder säuerlich](@text request)?
    offer> {add}Davon bitte [acht Stück](@quantity).
    offer> {policy}Gibt es einen Mindestbestellwert?

    open> {find}[gemüse](gruppe) [aus der gegend](herkunft=Region) oder [von euch selber](herkunft=eigener Hof or), nix in [folie](verp=Plastik not)
    list> {find}unter [3 euro](preis below)
    list> {count}wieviele sachen sind das
    list> {find}was [hält am längsten](haltbar_tg highest)
    offer> {add}rein damit, [zweimal](@quantity)

    open> {mine}Meine Kiste ist heute nicht gekommen, Bestellnummer [H3308](@reference).
    offer> {change_mine}Dann bringen Sie sie bitte am [Freitag](tag), [dieselbe Uhrzeit](zeit same).
    confirm> {yes}Ja, so machen wir es.

    open> {find}habts ihr [Paradeiser](artikel=Tomaten)?
    offer> {find}aber keine aus [Spanien](herkunft not) bitte
    offer> {ask}[wieviel sind noch da](bestand request) {chat}ich will einkochen
    offer> {add}dann [zehn](@quantity) davon und [zwei](@quantity) [Topfen](artikel=Quark)
    offer> {add}mach beim [Topfen](artikel=Quark) [drei](@quantity) draus
    offer> {start:bestellung}das wars, bestellen
    ask:weg> {fill}[zustellen](weg=Lieferung) bitte, in die [Lindengasse 7](adresse)
    ask:tag> {fill}[übermorgen](tag) um [zehn](zeit)
    ask:abstellen> {yes}ja einfach vor die Tür
    ask:name> {fill}[Resi Brandstätter](name)
    ask:tel> {why}für was brauchts die Nummer?
    ask:tel> {fill}[089 99998 065](tel)
    confirm> {no}na, {fill}[Lindengasse 17](adresse)
    confirm> {yes}jetzt passts

    open> {find}gibts [bananen](artikel=?)
    nomatch> {ask}welche [warengruppen](gruppe options) habt ihr denn
    list> {find}dann irgendwas [fruchtiges vom baum](gruppe=Obst), [möglichst billig](preis lowest)
    offer> {other}was anderes?
    nomatch> {thank}ok danke trotzdem

    open> {cancel_mine}Bestellung [H3412](@reference) bitte stornieren, {chat}wir fahren spontan an die Ostsee.
    propose> {yes}Ja, die ganze.

    open> {compare}Was [hält länger](haltbar_tg highest), [Feldsalat](artikel) oder [Karotten](artikel=Möhren)?
    offer> {ask}Sind die [ungespritzt](bio request)? {ask}Und wie sind sie [verpackt](verp request)?
    offer> {similar}Etwas Ähnliches, aber [unverpackt](verp=lose)?
    offer> {why_this}Warum ausgerechnet das?
    offer> {reject}Nein, das mag bei uns keiner.

    open> {basket}hab ich noch was im warenkorb von gestern
    offer> {remove}alles raus bitte
    offer> {add}[ein dutzend](@quantity) [schrippen](artikel=Brötchen)
    offer> {ask}is da [sesam](allergene=Sesam request) dran
    offer> {remove}dann nimm [sechs](@quantity) wieder weg
    offer> {undo}nee doch nich, mach das rückgängig
    offer> {start:bestellung}fertig, ich [komm vorbei](weg=Abholung)
    ask:tag> {policy}habt ihr sonntags offen?
    ask:tag> {stop}dann hat sich das erledigt

    open> {find}Ich suche was [rein Pflanzliches](vegan) [zu trinken](gruppe=Getränke), höchstens [4,50](preis at_most)
    ask:verp> {find}[völlig egal](@asked dontcare)
    offer> {describe}Erzähl mal mehr dazu
    offer> {find}Geht's auch [etwas günstiger](preis less)?
    nomatch> {find}Okay, vergiss das [Preislimit](preis forget)
    offer> {pick}Den nehm ich.
    propose> {yes}Gern
    ask:weg> {fill}[Bringt ihn mir](weg=Lieferung) am [Dienstag](tag), ihr [dürft ihn vor die Tür stellen](abstellen)
    ask:zeit> {ask}Ist der eigentlich [naturtrüb](@text request)?
    offer> {resume}Schön, weiter mit der Bestellung
    ask:zeit> {fill}[halb zwölf](zeit)
    ask:adresse> {fill}[Wiesenweg 2, 72070 Tübingen](adresse)
    ask:name> {fill}[Mareike Stoll](name), [0171/3920090](tel)
    confirm> {no}Nicht ganz
    change> {fill}[Mittwoch](tag) statt [Dienstag](tag not)
    confirm> {yes}Genau so

    open> {off}wird es morgen regnen
    open> {help}was kann ich hier machen

    open> {ask}Was [kosten](preis average) Ihre [Milchprodukte](gruppe=Molkerei) im Durchschnitt?
    list> {ask}Und die [Haltbarkeit](haltbar_tg range), von wie viel bis wie viel Tagen?
    list> {find}Mindestens [eine Woche](haltbar_tg at_least) sollte es halten, und im [Pfandglas](verp=Glas) sein.
    list> {ask}Was würde das alles zusammen [kosten](preis total)?
    list> {add}Vom [ersten](@position) bitte [zwei](@quantity).
    offer> {repeat}Wie war das?
    offer> {human}Ist die Bäuerin selbst zu sprechen?

    open> {chat}kita frühstück für 20 kinder, ich bin dran 🙈 {find}was habt ihr [vom bäcker](gruppe=Backwaren), wovon noch mehr als [20](bestand above) da sind
    offer> {add}[25](@quantity) stück und [5](@quantity) flaschen [saft](artikel=Apfelsaft)
    offer> {find}dazu was [zum knabbern](@text) für so [2 euro](preis around), [bio](bio dontcare) muss nich
    list> {find}die [drei](@top) [günstigsten](preis lowest)
    list> {recap}wonach such ich grad nochmal
    list> {restart}ach mist, alles auf anfang

    open> {start:bestellung}Bitte wieder [zwei](@quantity) Schachteln [Eier](artikel) zur [Abholung](weg) am [23.12.](tag)
    ask:zeit> {unsure}Da muss ich kurz meinen Mann fragen.
    ask:zeit> {fill}[8 Uhr 15](zeit)
    ask:name> {fill}Auf [Familie Neubauer](name).
    ask:tel> {fill}[069 90009 530](tel)
    confirm> {yes}Richtig. {thank}Danke und frohe Feiertage!

    open> {add}[drei](@quantity) säcke [erdäpfel](artikel=Kartoffeln) und [einmal](@quantity) [faschiertes](artikel=Hackfleisch)
    offer> {remove}statt dem [faschierten](artikel=Hackfleisch) {add}lieber [zwei](@quantity) [vogerlsalat](artikel=Feldsalat)
    offer> {find}noch was mit [gleicher herkunft](herkunft same), aber kein [fleisch](gruppe not)
    offer> {basket}was hab i jetzt alles {policy}und kann ma mit karte zahlen

    open> {greet}Moin, {add}[vier](@quantity) [Rundstücke](artikel=Brötchen) und [zwei](@quantity) Bund [Wurzeln](artikel=Möhren) bitte
    offer> {ask}Sind die [Eier](artikel) [von euch selbst](herkunft=eigener Hof request)? {chat}Ich seh immer die Hühner vom Zug aus.
    offer> {add}Dann davon [eine](@quantity) Packung. {basket}Was bin ich schuldig?
    offer> {start:bestellung}Bitte [Donnerstag](tag) gegen [vier](zeit) [vorbeibringen](weg=Lieferung).
    ask:adresse> {fill}[Achtern Diek 8](adresse) {chat}das rote Haus mit dem Boot davor
    ask:abstellen> {no}Lieber nicht, {chat}da geht der Hund bei.
    ask:name> {fill}[Sönke Carstens](name), [040 66969 342](tel)
    confirm> {yes}Jo. {policy}Nehmt ihr leere Gläser wieder mit?

cheese_counter_de:
  tables:
    cheeses:
      noun: cheese
      columns:
        cheese: [Alpkönig, Blauer Peter, Zicklein, Deichgraf, Roter Mönch, Wolke, Pecorino, Comté, Brie]
        milk: [cow, goat, sheep, buffalo]
        style: [hard, semi-hard, soft, blue, fresh]
        origin: [Germany, France, Switzerland, Italy, Netherlands]
        good_for: {several: [fondue, grating, sandwiches, salad, grilling]}
        per_100g: 1.2..7.5 €{}
        aged_mths: 0..36
        fat_pct: 10..70 {}%
        raw: yes/no
        veg_rennet: yes/no
        tasting: text
  forms:
    preorder:
      about: have cheese cut and put aside
      slots: {cheese: cheeses, grams: integer, sliced: yes/no, day: date, at: time, name: name, phone: phone}
  meanings: |
    milk=cow: Kuhmilch; von der Kuh; vom Braunvieh
    milk=goat: Ziegenkäse; Geiß; Chèvre
    milk=sheep: Schafskäse; vom Schaf
    milk=buffalo: Büffelmilch; Bufala
    milk=?: Cashew; Kamelmilch
    style=hard: Hartkäse; steinhart; wie Parmesan
    style=semi-hard: Schnittkäse; halbfest
    style=soft: Weichkäse; Camembertart; der davonläuft
    style=blue: Blauschimmel; Edelpilzkäse; wie Gorgonzola
    style=fresh: Frischkäse; ungereift
    origin=Germany: deutsch; aus dem Allgäu
    origin=France: französisch; aus der Normandie
    origin=Switzerland: Schweizer; aus dem Appenzell
    origin=Italy: italienisch; aus Sardinien
    origin=Netherlands: Holländer; niederländisch
    origin=?: griechisch; aus England
    good_for=grating: zum Reiben; über die Nudeln
    good_for=sandwiches: aufs Brot; für die Stulle
    good_for=grilling: für den Rost; Grillkäse
    aged_mths: Reifezeit; Alter
    fat_pct: Fettgehalt; Fett i. Tr.
    raw: Rohmilch; unpasteurisiert
    veg_rennet: mikrobielles Lab; für Vegetarier geeignet
  conversations: |
    open> {chat}Ich bin im fünften Monat schwanger. {find}Also bitte [keine Rohmilch](raw not) und keinen [Blauschimmel](style=blue not).
    list> {find}Was [aufs Brot](good_for=sandwiches), eher [mild](@text)
    offer> {ask}Von welchem [Tier](milk request) ist der?
    offer> {start:preorder}Legen Sie mir davon [300 Gramm](grams) zurück
    ask:sliced> {yes}Ja, in Scheiben bitte
    ask:day> {fill}[Heute](day) noch
    ask:at> {fill}kurz vor Schluss, [17:45](at)
    ask:name> {fill}[Svenja Albers](name)
    ask:phone> {fill}[0171 39200 36](phone)
    confirm> {yes}Prima

    open> {greet}Salü {find}ich brauch was fürs [Fondue](good_for), natürlich aus der [Schweiz](origin=Switzerland)
    offer> {ask}[wie lang ist der gereift](aged_mths request)
    offer> {find}gern noch [älter](aged_mths more)
    offer> {ask}und der [preis](per_100g request)? {chat}wir sind zu acht, das läppert sich
    offer> {pick}gut, der solls sein
    propose> {yes}ja {fill}[1600 g](grams) für [Silvester](day)
    ask:sliced> {no}nein am stück
    ask:at> {fill}[elf](at)
    ask:name> {fill}[Beat Frei](name), [0176 04069078](phone)
    confirm> {fill}mach lieber [1800](grams)
    confirm> {yes}jawoll

    open> {find}alles bloß keine [ziege](milk=goat not) {chat}schmeckt wie stall
    ask:style> {find}[weich](style=soft) oder [halbfest](style=semi-hard or)
    list> {find}nich über [3 euro](per_100g at_most) die 100g
    list> {describe}wie is der [zweite](@position) so
    offer> {ask}[stinkt der](@text request)
    offer> {reject}igitt nee
    offer> {thank}ja der klingt besser, danke

    open> {greet}Guten Tag. {chat}Mein Kardiologe hat mir den Käse fast verboten. {find}Welcher hat [am wenigsten Fett](fat_pct lowest)?
    offer> {find}Keinen [Frischkäse](style=fresh not), bitte. Unter [35 Prozent](fat_pct below) genügt.
    offer> {ask}Ist der [sehr salzig](@text request)?
    offer> {other}Was hätten Sie außerdem?
    offer> {policy}Darf man im Laden probieren?

    open> {compare}[Pecorino](cheese) oder [Comte](cheese=Comté), welcher ist [länger gereift](aged_mths highest)?
    offer> {ask}kann man den [über pasta reiben](good_for=grating request)
    offer> {ask}ist der mit [mikrobiellem lab](veg_rennet request)
    offer> {similar}dann sowas in der art aber [ohne tierisches lab](veg_rennet)
    offer> {start:preorder}ok [200g](grams) davon für [samstag](day), [nicht geschnitten](sliced not)
    ask:at> {fill}[halb eins](at)
    ask:name> {fill}[chiara benz](name)
    ask:phone> {why}muss das sein mit der nummer?
    ask:phone> {fill}[01713920052](phone)
    confirm> {yes}yes

    open> {mine}Liegt meine Vorbestellung schon bereit? Nummer [K218](@reference)
    offer> {change_mine}Ich schaffe es erst um [16 Uhr](at), und es dürfen [500 Gramm](grams) sein.
    confirm> {yes}Ja, danke sehr.

    open> {find}habt ihr käse aus [cashews](milk=?)
    nomatch> {find}oder was [griechisches](origin=?)
    nomatch> {ask}aus welchen [ländern](origin options) habt ihr denn was
    list> {find}dann was vom [schaf](milk=sheep) für den [salat](good_for=salad)
    offer> {why_this}warum der?
    offer> {unsure}hm mal gucken

    open> {count}Wie viele [Franzosen](origin=France) führen Sie?
    list> {list}Bitte einmal alle.
    list> {ask}In welchem Rahmen liegen die [Preise](per_100g range)?
    list> {find}Nur die aus [Rohmilch](raw), mindestens [zwölf Monate](aged_mths at_least) alt.
    offer> {find}Und einen mit [mehr Fett](fat_pct more) aus [demselben Land](origin same)?
    offer> {pick}Ausgezeichnet, den nehme ich.
    propose> {no}Zurücklegen ist nicht nötig, {chat}ich wohne gleich gegenüber.

    open> {start:preorder}[Alpkönig](cheese) vorbestellen bitte
    ask:grams> {fill}[vierhundert](grams)
    ask:sliced> {ask}ist der eigentlich [unpasteurisiert](raw request)?
    offer> {resume}gut, dann weiter
    ask:sliced> {yes}ja dünn
    ask:day> {fill}[Gründonnerstag](day)
    ask:at> {fill}[9.30](at)
    ask:name> {fill}[Korbinian Mayr](name)
    ask:phone> {fill}[089/99998-714](phone)
    confirm> {no}naa
    change> {fill}Mayr mit e, also [Korbinian Mayer](name)
    confirm> {yes}basst
    done> {start:preorder}und vom [Roten Mönch](cheese=Roter Mönch) die [gleiche Menge](grams same), [gleicher Tag](day same)
    ask:sliced> {no}den ned

    open> {cancel_mine}den käse für morgen bitte abbestellen {chat}gäste haben corona
    propose> {yes}ja leider

    open> {find}was [fürn grill](good_for=grilling), so [2,50](per_100g around) rum
    ask:milk> {find}[mir schnuppe](@asked dontcare)
    offer> {ask}[quietscht der](@text request) {ask}und [wo kommt der her](origin request)
    offer> {find}gibts nen [billigeren](per_100g less)
    nomatch> {undo}ok dann zurück zum vorigen
    offer> {start:preorder}pack mir [600 gramm](grams) weg
    ask:sliced> {stop}ach quatsch, abbrechen, ich komm einfach so rum

    open> {help}Was kann dieser Chat?
    open> {off}Wie krieg ich Rotweinflecken aus dem Teppich?

    open> {chat}Mein Vater wird 70 und mag es kräftig. {find}Ihre [drei](@top) [ältesten](aged_mths highest) [Hartkäse](style=hard), bitte.
    list> {ask}Was [kosten](per_100g total) je 100 Gramm von allen dreien zusammen?
    list> {find}Keinen [Holländer](origin=Netherlands not), und den [Deichgraf](cheese not) kennt er schon.
    list> {compare}Worin unterscheiden sich der [erste](@position) und der [letzte](@position)?
    list> {policy}Verschicken Sie auch? {policy}Und packen Sie es als Geschenk ein?

    open> {find}[büffel](milk=buffalo), [italienisch](origin=Italy), über [50%](fat_pct above) fett, höchstens [2 monate](aged_mths at_most) gereift
    nomatch> {recap}was hab ich alles eingegeben
    nomatch> {find}[fett](fat_pct forget) kannste streichen
    offer> {ask}[wofür eignet der sich](good_for request)
    offer> {repeat}hä? nochmal
    offer> {restart}von vorne bitte

    open> {ask}Wie hoch ist der [Fettgehalt](fat_pct average) bei Ihren [Weichkäsen](style=soft) durchschnittlich?
    offer> {describe}Beschreiben Sie mir doch den [Brie](cheese).
    offer> {similar}Gibt es so einen auch von der [Geiß](milk=goat)?
    offer> {ask}Kann man [die Rinde mitessen](@text request)?
    offer> {start:preorder}Bitte [250 g](grams) auf den Namen [Ursula Feddersen](name) zurücklegen.
    ask:sliced> {no}Um Himmels willen, nein.
    ask:day> {fill}Für [Sonnabend, den 18.](day)
    ask:at> {fill}Gegen [zehn Uhr](at).
    ask:phone> {fill}[040 66969 803](phone) {chat}Lassen Sie es lange klingeln.
    confirm> {no}Nein, {fill}ich meinte den [25.](day), nicht den [18.](day not)
    confirm> {yes}Wunderbar.
    done> {bye}Tschüs denn!

    open> {find}[edelpilz](style=blue) zwischen [2](per_100g at_least) und [4 €](per_100g at_most), [land](origin dontcare) egal
    offer> {ask}wie viel [fett](fat_pct request) hat der
    offer> {find}was [jüngeres](aged_mths less) vllt
    offer> {policy}kann ich meine eigene dose mitbringen
    offer> {human}kann ich mal wen von der theke sprechen

    open> {chat}Ich vertrage leider keine Kuhmilch mehr. {find}Nichts von der [Kuh](milk=cow not) also, gern aus dem [Allgäu](origin=Germany).
    list> {ask}Taugt das [Zicklein](cheese) fürs [Käsefondue](good_for=fondue request)?
    offer> {thank}Vergelt's Gott

    open> {greet}Nabend, {find}ich such nen [Schnittkäse](style=semi-hard) [für die Stulle](good_for=sandwiches), nix [Französisches](origin=France not)
    offer> {ask}is da [Kümmel drin](@text request)? {chat}den kann ich nich ab
    offer> {chat}na dann is ja gut {start:preorder}legt mir [350 g](grams) [in Scheiben](sliced) hin
    ask:day> {fill}[übermorgen](day), so um [fünf](at)
    ask:name> {fill}[Kalle Behrendt](name) {policy}geht Karte bei euch?
    ask:phone> {fill}[030 23125 519](phone)
    confirm> {no}nee, {fill}doch [am Stück](sliced not)
    confirm> {yes}so isses {bye}tschüssikowski

modellbahn_de:
  tables:
    modelle:
      noun: Modell
      columns:
        modell: [BR 01, V 200, Krokodil, ICE 3, Schienenbus, Taurus, Silberling, Kesselwagen, Köf II]
        typ: [Dampflok, Diesellok, E-Lok, Triebzug, Personenwagen, Güterwagen]
        spur: [H0, N, TT, Z, G]
        herst: [Märklin, Roco, Piko, Fleischmann]
        zustand: [neu, gebraucht, defekt]
        funkt: {several: [Sound, Rauch, Innenlicht, Telexkupplung]}
        vk: 12..780 {} €
        luep_mm: 40..900
        min_radius: 145..600 {} mm
        digital: yes/no
        ovp: yes/no
        bem: text
  forms:
    probefahrt:
      about: ein Modell auf der Ladenanlage probefahren
      slots: {modell: modelle, tag: date, uhr: time, personen: integer, club: yes/no, name: name, tel: phone}
  meanings: |
    typ=Dampflok: Dampfross; Schlepptenderlok; mit Kohle befeuert
    typ=Diesellok: Dieselmaschine; dieselhydraulisch
    typ=E-Lok: Ellok; Lok mit Stromabnehmer; Elektrolokomotive
    typ=Triebzug: Triebwagen; Zug ohne eigene Lok
    typ=Personenwagen: Reisezugwagen; Waggon für Fahrgäste; Abteilwagen
    typ=Güterwagen: Frachtwaggon; Rungenwagen; Schüttgutwagen
    typ=?: Straßenbahn; Seilbahn; Bahnhofsgebäude
    spur=H0: 1:87; Halbnull
    spur=N: 1:160; Neun-Millimeter-Spur
    spur=TT: 1:120; Spur der Mitte
    spur=Z: 1:220; Mini-Club
    spur=G: Gartenbahn; LGB-Größe
    herst=?: Hornby; Brawa
    zustand=neu: fabrikfrisch; unbespielt
    zustand=gebraucht: zweite Hand; bespielt
    zustand=defekt: für Bastler; kaputt; Ersatzteilspender
    funkt=Sound: Geräusche; pfeift und schnauft
    funkt=Rauch: qualmt; Dampfgenerator
    funkt=Innenlicht: Innenbeleuchtung; erleuchtete Fenster
    vk: Preis; Kosten
    luep_mm: Länge über Puffer; wie lang
    digital: mit Decoder; DCC
    ovp: Originalverpackung; mit Schachtel
  conversations: |
    open> {greet}Hallo zusammen, {find}suche eine [Schlepptenderlok](typ=Dampflok) in [1:87](spur=H0) mit [Decoder](digital) und [Sound](funkt).
    list> {find}Mindestradius höchstens [360 mm](min_radius at_most), {chat}mehr gibt der Keller nicht her.
    offer> {ask}[Qualmt](funkt=Rauch request) die auch?
    offer> {ask}[LüP](luep_mm request)?
    offer> {start:probefahrt}Die würde ich gern mal fahren sehen.
    ask:tag> {fill}[Samstag](tag)
    ask:uhr> {fill}[10:30](uhr)
    ask:personen> {fill}Wir kommen [zu zweit](personen).
    ask:club> {yes}Ja, seit 1994.
    ask:name> {fill}[Manfred Ziegler](name)
    ask:tel> {fill}[0221 4710 652](tel)
    confirm> {yes}Alles korrekt.

    open> {chat}Ich habe null Ahnung, mein Mann verschwindet jeden Abend auf den Dachboden. {find}Ich suche ein Geschenk für ihn, auf den Kartons steht [Märklin](herst). Bis [150 Euro](vk at_most).
    ask:spur> {why}Wieso muss ich das wissen?
    ask:spur> {find}Ah, da steht [H0](spur)
    offer> {ask}Ist das [etwas Besonderes für Sammler](@text request)?
    offer> {find}Bitte nichts [aus zweiter Hand](zustand=gebraucht not)
    offer> {policy}Kann er es umtauschen, wenn er es schon hat?
    offer> {pick}Dann wird es das.
    propose> {no}Nein, fahren muss ich das nicht 😄

    open> {find}habt ihr was [zum ausschlachten](zustand=defekt) in [tt](spur), unter [30€](vk below)
    offer> {ask}[läuft der motor noch](@text request)
    offer> {other}nächstes
    offer> {ask}[hersteller](herst request)?
    offer> {find}kein [piko](herst not) {chat}davon hab ich ne ganze kiste
    nomatch> {bye}na gut, machs gut

    open> {compare}[Krokodil](modell) und [Taurus](modell): welche kommt durch [engere Kurven](min_radius lowest)?
    offer> {ask}Ist die [Originalschachtel](ovp request) dabei?
    offer> {similar}Gibt es die auch in [N](spur)?
    offer> {start:probefahrt}Probefahrt am [7. März](tag) um [15 Uhr](uhr), [eine Person](personen)
    ask:club> {no}Bin in keinem Verein.
    ask:name> {fill}[Jörg Uhlig](name), [0171 3920009](tel)
    confirm> {no}Stopp, {fill}am [8.](tag), [Uhrzeit bleibt](uhr same).
    confirm> {yes}Nu, genau.

    open> {ask}Welche [Spurweiten](spur options) führen Sie?
    list> {count}Wie viele Modelle gibt es für die [Gartenbahn](spur=G)?
    list> {ask}[Preislich](vk range) von wo bis wo?
    list> {find}Es muss [Regen aushalten](@text) und darf nicht länger als [60 cm](luep_mm at_most) sein.
    offer> {why_this}Weswegen gerade dieses Modell?
    offer> {reject}Das gefällt mir überhaupt nicht.

    open> {mine}wann war nochmal meine probefahrt, [PF119](@reference)
    offer> {change_mine}wir sind jetzt [4](personen) {chat}die enkel wollen mit
    confirm> {yes}jo

    open> {find}Ich fahre noch [analog](digital not). [Diesel](typ=Diesellok) oder [Ellok](typ=E-Lok or), von [Roco](herst) oder [Fleischmann](herst or).
    list> {list}Alle anzeigen
    list> {find}Nur [mit OVP](ovp)
    list> {describe}Was gibt es zur [dritten](@position) zu sagen?
    offer> {find}Etwas [Kürzeres](luep_mm less) vom [selben Hersteller](herst same)?
    offer> {ask}In welchem [Zustand](zustand request) ist sie? {policy}Und geben Sie auf Gebrauchtes Garantie?

    open> {find}gibts [straßenbahnen](typ=?)
    nomatch> {find}irgendwas von [brawa](herst=?)?
    nomatch> {human}ist der chef da, der kennt mich

    open> {chat}Unser Kleiner ist sechs und völlig zugverrückt. {find}Haben Sie den [ICE](modell=ICE 3)?
    offer> {ask}[Leuchten die Fenster](funkt=Innenlicht request)? {ask}Und was [kostet](vk request) der?
    offer> {find}Oha. Deutlich [günstiger](vk less), so um die [80](vk around)
    offer> {start:probefahrt}Darf er den bei Ihnen mal ausprobieren?
    ask:tag> {fill}[nächsten Mittwoch](tag) nach dem Kindergarten
    ask:uhr> {fill}[viertel vor drei](uhr)
    ask:personen> {fill}[drei](personen), und wir sind [keine Clubmitglieder](club not)
    ask:name> {fill}[Sandra Nguyen](name)
    ask:tel> {unsure}Sekunde, die weiß ich nie auswendig
    ask:tel> {fill}[0176-04069087](tel)
    confirm> {no}Nee
    change> {fill}Die Zeit, lieber [15:15](uhr)
    confirm> {yes}Ja super
    done> {policy}Gibt es Parkplätze?

    open> {cancel_mine}Muss den Termin [PF204](@reference) absagen, {chat}die Bahn streikt, ausgerechnet.
    propose> {yes}Ja, bitte austragen.

    open> {find}die [fünf](@top) [billigsten](vk lowest) [frachtwaggons](typ=Güterwagen)
    list> {find}nicht den [kesselwagen](modell not) und nix [kaputtes](zustand=defekt not)
    list> {ask}[wie lang](luep_mm total) wär der zug mit allen zusammen
    list> {ask}und was [kostet](vk average) einer im mittel
    list> {pick}ich nehm den [vorletzten](@position)
    propose> {unsure}weiß noch nich

    open> {off}Wann fährt der nächste Zug nach Kassel?
    open> {help}Ach so. Wofür sind Sie denn zuständig?

    open> {find}Für die Vitrine: [fabrikfrisch](zustand=neu), ab [400 €](vk at_least) aufwärts, länger als [250 mm](luep_mm above)
    ask:typ> {find}[Da bin ich offen](@asked dontcare)
    offer> {find}Was ist Ihr [teuerstes](vk highest) Stück?
    offer> {ask}Ist das Gehäuse [aus Metall](@text request)?
    offer> {find}[Digital](digital dontcare) oder nicht ist übrigens gleichgültig, aber keine [Spur Z](spur=Z not)
    nomatch> {recap}Was habe ich bisher vorgegeben?
    nomatch> {find}Die [Länge](luep_mm forget) nehmen Sie bitte heraus.
    offer> {repeat}Noch einmal, bitte.

    open> {start:probefahrt}will die [v200](modell=V 200) testen
    ask:tag> {fill}[morgen](tag) [17 uhr](uhr)
    ask:personen> {ask}hat die eigentlich [telex](funkt=Telexkupplung request)
    offer> {resume}ok zurück zur anmeldung
    ask:personen> {fill}[1](personen)
    ask:club> {yes}bin mitglied
    ask:name> {fill}[timo berger](name)
    ask:tel> {fill}[030 23125 448](tel)
    confirm> {yes}ok
    done> {start:probefahrt}die [köf](modell=Köf II) auch gleich, [selber tag](tag same)
    ask:uhr> {stop}ach ne lass, eine reicht

    open> {describe}Erzählen Sie mir etwas über den [Schienenbus](modell).
    offer> {chat}Mit so einem bin ich 1968 zur Schule gefahren. {ask}Welche [Funktionen](funkt request) hat er?
    offer> {similar}So etwas, nur ohne [Geräusche](funkt=Sound not). {chat}Meine Frau beschwert sich.
    offer> {undo}Nein, gehen wir wieder einen Schritt zurück.
    offer> {thank}Herzlichen Dank für die Beratung.

    open> {find}[reisezugwagen](typ=Personenwagen) [1:160](spur=N), zwischen [20](vk at_least) u [45 euro](vk at_most)
    offer> {compare}ist der anders als der [silberling](modell)
    list> {find}lieber nen [längeren](luep_mm more)
    offer> {restart}alles löschen neue suche
    open> {policy}kauft ihr auch sammlungen an {chat}hab von opa 12 kartons geerbt
    open> {bye}bis denne

    open> {greet}Glück auf! {find}Ich suche einen [Triebwagen](typ=Triebzug) in der [Spur der Mitte](spur=TT), [bespielt](zustand=gebraucht) ist in Ordnung.
    offer> {ask}Welchen [Radius](min_radius request) braucht der? {chat}Meine Platte ist noch von 1979.
    offer> {find}Unter [320 mm](min_radius below) müsste es sein, und nicht über [200 Euro](vk at_most).
    offer> {chat}Das wäre was. {start:probefahrt}Kann ich ihn am [Freitag, den 13.](tag) laufen sehen?
    ask:uhr> {fill}[Dreiviertel elf](uhr), {chat}vorher bin ich beim Arzt.
    ask:personen> {fill}[Zwei](personen), mein Schwager fährt mich.
    ask:club> {no}Nicht mehr. {policy}Kostet es dann Eintritt?
    ask:name> {fill}[Lothar Kunze](name)
    ask:tel> {fill}[0171 39200 47](tel)
    confirm> {no}Nee, {fill}wir sind doch [drei](personen).
    confirm> {yes}Nu. {thank}Schönen Dank auch.

    open> {find}[dampfross](typ=Dampflok) das [richtig qualmt](funkt=Rauch) {chat}soll untern weihnachtsbaum
    offer> {ask}is die [digital](digital request) {policy}und liefert ihr noch vor heiligabend
    offer> {find}nich die [01](modell=BR 01 not), {chat}die hat mein bruder
    offer> {pick}die isses {policy}geht paypal
    propose> {no}ne zu weit weg für ne probefahrt

wool_shop_de:
  tables:
    yarns:
      noun: yarn
      columns:
        yarn: [Flocke, Sockenglück, Nordlicht, Catalina, Alpina, Wölkchen, Big Ben, Seidenhauch]
        fibre: [merino, cotton, alpaca, mohair, acrylic, silk]
        colour: [red, blue, green, yellow, grey, white, black, pink]
        thickness: [lace, fine, medium, chunky]
        suits: {several: [socks, baby wear, jumpers, scarves, toys]}
        ball_price: 1.9..24 €{}
        metres: 40..800 {} m
        needle_mm: 2..12
        mach_wash: yes/no
        hand_dyed: yes/no
        descr: text
  forms:
    checkout:
      about: order yarn
      basket: true
      slots: {yarn: yarns, ship: [post, collect], day: date, address: text, wind: yes/no, name: name, phone: phone}
  meanings: |
    fibre=merino: Merinowolle; feine Schafwolle
    fibre=cotton: Baumwolle; BW; Topflappengarn
    fibre=alpaca: Alpaka; Babyalpaka
    fibre=mohair: Kidmohair; von der Angoraziege
    fibre=acrylic: Polyacryl; Kunstfaser; Polytierchen
    fibre=silk: Seide; Maulbeerseide
    fibre=?: Leinen; Kaschmir; Bambus
    colour=red: rot; bordeaux; kirschfarben
    colour=blue: blau; marine
    colour=green: grün; oliv; tanne
    colour=yellow: gelb; senf
    colour=grey: grau; anthrazit
    colour=white: weiß; schneefarben
    colour=pink: rosa; altrosa
    colour=?: lila; braun; orange
    thickness=lace: hauchdünn; Spitzengarn
    thickness=chunky: dick; Grobstrick
    suits=socks: Socken; Strümpfe
    suits=jumpers: Pulli; Pullover
    suits=toys: Amigurumi; Kuscheltiere
    suits=scarves: Schal; Loop
    metres: Lauflänge; Meter pro Knäuel
    needle_mm: Nadelstärke
    mach_wash: maschinenwaschbar; superwash
    hand_dyed: handgefärbt
  conversations: |
    open> {greet}Huhu! {add}Ich brauche [4](@quantity) Knäuel [Flocke](yarn) in [grau](colour=grey) und [2](@quantity) in [senf](colour=yellow)
    offer> {add}und noch [ein](@quantity) [Sockenglück](yarn) {chat}man gönnt sich ja sonst nix
    offer> {basket}wo bin ich jetzt preislich?
    offer> {remove}oh. dann [eins](@quantity) von den [grauen](colour=grey) weg
    offer> {start:checkout}so, ab zur Kasse
    ask:ship> {fill}[schicken](ship=post) bitte
    ask:day> {fill}am besten zum [Freitag](day)
    ask:address> {fill}[Amselweg 12, 34117 Kassel](address)
    ask:wind> {no}nö, wickel ich selber
    ask:name> {fill}[Steffi Krug](name)
    ask:phone> {fill}[0171 3920068](phone)
    confirm> {yes}Jaaa

    open> {chat}Ich werde im Mai zum ersten Mal Oma! {find}Ich suche etwas für ein [Babyjäckchen](suits=baby wear), das [in die Waschmaschine darf](mach_wash), aber keine [Kunstfaser](fibre=acrylic not).
    ask:colour> {find}Nicht [rosa](colour=pink not). Vielleicht [weiß](colour=white) oder [grün](colour=green or).
    offer> {ask}[Kratzt](@text request) die auch bestimmt nicht?
    offer> {ask}Welche [Nadelstärke](needle_mm request) nimmt man dafür?
    offer> {add}Dann bitte [drei](@quantity) Knäuel.
    offer> {start:checkout}Ich möchte bestellen und [hole es im Laden ab](ship=collect).
    ask:day> {fill}Am [Dienstag, dem 11.](day)
    ask:wind> {yes}Ja, das wäre lieb.
    ask:name> {fill}[Roswitha Lenz](name), Telefon [069 90009 118](phone)
    confirm> {no}Nein, {fill}bitte erst am [Donnerstag](day).
    confirm> {yes}So ist es recht.

    open> {find}[baumwolle](fibre=cotton) für [amigurumi](suits=toys) unter [3€](ball_price below)
    list> {ask}welche [farben](colour options) gibts da
    list> {add}[2](@quantity) [schwarz](colour=black) [2](@quantity) [weiss](colour=white) [1](@quantity) [rot](colour=red) von der [catalina](yarn) {chat}wird n pinguin
    offer> {add}[schwarz](colour=black) auf [3](@quantity) erhöhen
    offer> {remove}[rot](colour=red) doch nich
    offer> {basket}was is jetzt drin
    offer> {policy}ab wann versandkostenfrei

    open> {find}Ich suche [handgefärbtes](hand_dyed) [Spitzengarn](thickness=lace) mit mindestens [600 m](metres at_least)
    offer> {ask}[Woraus](fibre request) besteht das?
    offer> {find}Bloß kein [Mohair](fibre not), {chat}das kann man nicht aufribbeln.
    offer> {similar}Sowas in [nachtblau](colour=blue)?
    offer> {why_this}Wieso meinst du, dass das passt?
    offer> {pick}Überredet, das wird's.
    propose> {no}Noch nicht bestellen, ich stöber noch

    open> {mine}ist mein päckchen [W-5097](@reference) schon unterwegs
    offer> {change_mine}bitte an die [Packstation 114, 04109 Leipzig](address) {chat}bin tagsüber nie da
    confirm> {yes}genau

    open> {chat}hab noch nie gestrickt, nur tiktoks geguckt {find}was richtig [dickes](thickness=chunky) für nen [schal](suits=scarves)
    ask:fibre> {find}[kp, egal](@asked dontcare)
    offer> {ask}is das [gut für anfänger](@text request)
    offer> {find}gibts was [günstigeres](ball_price less) in der [gleichen farbe](colour same)
    offer> {add}ok [fünf](@quantity) stück
    offer> {start:checkout}kaufen, [per post](ship=post)
    ask:day> {fill}[montag](day)
    ask:address> {fill}[uferstr 88 50996 köln](address)
    ask:wind> {repeat}hä was
    ask:wind> {no}ne brauch ich nich
    ask:name> {fill}[leni marquardt](name)
    ask:phone> {why}wofür die handynummer
    ask:phone> {fill}[017604069023](phone)
    confirm> {yes}yep

    open> {compare}Hat [Nordlicht](yarn) oder [Alpina](yarn) die [größere Lauflänge](metres highest)?
    offer> {ask}Ist die [superwash](mach_wash request)? {ask}Und taugt sie für [Strümpfe](suits=socks request)?
    offer> {reject}Dann kommt sie nicht in Frage.
    offer> {other}Und sonst?
    offer> {add}Von der bitte [ein halbes Dutzend](@quantity).
    offer> {policy}Sind die alle aus derselben Partie, und kann ich Übriges zurückgeben?

    open> {cancel_mine}Bitte [W-5122](@reference) stornieren. {chat}Habe im Schrank noch zehn Knäuel gefunden.
    propose> {yes}Ja, komplett.

    open> {find}führt ihr [Kaschmir](fibre=?)?
    nomatch> {find}dann [Alpaka](fibre=alpaca) in [lila](colour=?)
    nomatch> {find}ok lass die [Farbe](colour forget) weg
    list> {count}wie viele sind's
    list> {ask}was [kostet](ball_price average) so ein Knäuel im Schnitt
    list> {describe}zeig mir die [letzte](@position) genauer
    offer> {find}eine für [dickere Nadeln](needle_mm more)?

    open> {basket}Was liegt in meinem Warenkorb?
    offer> {remove}Nehmen Sie das [Wölkchen](yarn) ganz heraus {add}und legen Sie [zwei](@quantity) Stränge [Seidenhauch](yarn) hinein.
    offer> {start:checkout}Damit möchte ich die Bestellung abschließen, [fertig gewickelt](wind) bitte.
    ask:ship> {fill}Ich [komme selbst](ship=collect), am [3. Dezember](day).
    ask:name> {ask}Ist [Seidenhauch](yarn) eigentlich [von Hand gefärbt](hand_dyed request)?
    offer> {resume}Gut, fahren wir fort.
    ask:name> {fill}[Brigitte von Arnsfeld](name)
    ask:phone> {fill}[030 23125 660](phone)
    confirm> {no}Das stimmt so nicht.
    change> {fill}Am Ende eine Eins: [030 23125 661](phone)
    confirm> {yes}Jetzt ja.
    done> {thank}Verbindlichsten Dank.

    open> {off}wer hat gestern beim tatort gemordet
    open> {help}ok und was kannst du

    open> {find}Anleitung verlangt Nadel [4](needle_mm at_least) bis [5](needle_mm at_most) und ca. [120 m](metres around), wird ein [Pulli](suits=jumpers)
    list> {list}alle bitte
    list> {find}nichts über [8 Euro](ball_price at_most) und weder [gelb](colour=yellow not) noch [rot](colour=red not)
    list> {ask}[Lauflängen](metres range) von bis?
    list> {find}die [zwei](@top) [preiswertesten](ball_price lowest)
    list> {ask}was [kosten](ball_price total) beide zusammen
    list> {add}[zwölf](@quantity) von der [ersten](@position)
    offer> {undo}halt, rückgängig
    offer> {recap}was hatte ich nochmal gesucht
    offer> {restart}ich fang nochmal neu an

    open> {greet}Grüezi, {find}ich möchte [Socken lisme](suits=socks), [dünnes](thickness=fine) Garn, mehr als [400 Meter](metres above)
    offer> {find}[Handgefärbt](hand_dyed dontcare) muss es nicht sein
    offer> {add}[drei](@quantity) in [anthrazit](colour=grey)
    offer> {start:checkout}bestellen und [senden](ship=post) an [Rebgasse 5, 4058 Basel](address)
    ask:day> {policy}Kommt da noch Zoll dazu?
    ask:day> {unsure}Hmm, warten Sie mal
    ask:day> {stop}Dann breche ich lieber ab.

    open> {start:checkout}nochmal [2](@quantity) [big ben](yarn) bestellen, [gleiche adresse](address same) wie letztes mal
    ask:day> {fill}ende der woche, also [samstag](day)
    ask:wind> {yes}jo gerne
    ask:name> {remove}ach nimm [eins](@quantity) raus
    ask:name> {fill}[malte rösner](name) [0171 3920097](phone)
    confirm> {yes}stimmt
    done> {bye}tschö mit ö

    open> {find}[Merino](fibre), [mittelstark](thickness=medium), aber [nicht superwash](mach_wash not) {chat}ich will filzen
    offer> {ask}Ist die [mulesingfrei](@text request)?
    offer> {ask}[Wie viel Meter](metres request) sind drauf
    offer> {human}Kann mir das eine Verkäuferin ausrechnen? Also ein Mensch?

    open> {chat}Unser Strickkreis macht Mützen für den Basar. {add}Bitte [zehn](@quantity) [Alpina](yarn) in [bordeaux](colour=red) und [acht](@quantity) in [marine](colour=blue).
    offer> {basket}Was ergibt das? {policy}Gibt es Mengenrabatt?
    offer> {remove}Dann [zwei](@quantity) von den [roten](colour=red) weniger. {chat}Die Kasse ist knapp.
    offer> {start:checkout}Bitte fertig machen, wir [holen ab](ship=collect).
    ask:day> {fill}[4. November](day), [Wickeln ist nicht nötig](wind not).
    ask:name> {fill}[Elfriede Sauter](name)
    ask:phone> {fill}[0221 4710 905](phone), {chat}das ist das Pfarrbüro.
    confirm> {no}Ach nein, {fill}[schicken Sie es](ship=post) doch lieber.
    ask:address> {fill}[Kirchplatz 1, 50667 Köln](address)
    confirm> {yes}Ja. {thank}Ganz herzlichen Dank!
    done> {no}Nein, mehr brauchen wir nicht.

laufladen_de:
  tables:
    schuhe:
      noun: Laufschuh
      columns:
        modell: [Federweg, Sprinta 3, Gipfel GTX, Dauerläufer, Stabilo Run, Kiesel, Tartan Pro, Luftikus]
        einsatz: [Straße, Trail, Wettkampf, Bahn]
        fuer: [Damen, Herren, Kinder]
        weite: [schmal, normal, breit]
        farbe: [schwarz, weiß, blau, orange, grün]
        preis: 45..260 {} €
        gew_g: 140..380 {} g
        spreng_mm: 0..12
        wasserd: yes/no
        stuetze: yes/no
        carbon: yes/no
        test: text
  forms:
    analyse:
      about: eine Laufanalyse mit Anprobe buchen
      slots: {modell: schuhe, datum: date, zeit: time, groesse: number, einlagen: yes/no, name: name, handy: phone}
  meanings: |
    einsatz=Straße: Asphalt; Gehweg; durch die Stadt joggen
    einsatz=Trail: Gelände; über Stock und Stein; Berglauf; querfeldein
    einsatz=Wettkampf: Racer; für die Bestzeit; Renntag
    einsatz=Bahn: Spikes; Stadionrunde; Tartan
    einsatz=?: Fußball; Tennis; Klettern
    fuer=Damen: Frauen; für meine Freundin; Läuferin
    fuer=Herren: Männer; für meinen Mann
    fuer=Kinder: Junior; für Grundschüler
    weite=breit: Entenfüße; weit geschnitten; viel Platz für die Zehen
    weite=schmal: eng geschnitten; schlanker Fuß
    weite=normal: Standardweite; Durchschnittsfuß
    farbe=blau: marine; azur
    farbe=grün: oliv; limette
    farbe=orange: mandarine; wie die Müllabfuhr
    farbe=?: pink; lila
    gew_g: Gewicht; wie schwer
    spreng_mm: Drop; Sprengung; Fersenüberhöhung
    wasserd: Gore-Tex; trockene Füße; regenfest
    stuetze: Stabilschuh; gegen Überpronation; Pronationsstütze
    carbon: Karbonplatte; Kohlefaser in der Sohle
    preis: Kosten; wie teuer
  conversations: |
    open> {chat}Der Arzt meint, ich soll mich bewegen, 104 Kilo. {find}Suche [Männerschuhe](fuer=Herren) für [Asphalt](einsatz=Straße), [gut gedämpft](@text)
    ask:weite> {find}ich hab richtige [Entenfüße](weite=breit)
    offer> {ask}Hilft der, wenn man [nach innen knickt](stuetze request)?
    offer> {find}Mehr als [130](preis at_most) wollte ich nicht ausgeben
    offer> {start:analyse}Kann ich den bei euch auf dem Laufband testen?
    ask:datum> {fill}[Donnerstag](datum) nach der Arbeit
    ask:zeit> {fill}[halb sechs](zeit)
    ask:groesse> {fill}[46](groesse)
    ask:einlagen> {yes}Ja, vom Orthopäden
    ask:name> {fill}[Dirk Hollmann](name)
    ask:handy> {fill}[0171 3920058](handy)
    confirm> {yes}Jupp

    open> {find}[racer](einsatz=Wettkampf) mit [platte](carbon), unter [200g](gew_g below) {chat}will in berlin sub 3
    list> {find}der [leichteste](gew_g lowest)
    offer> {ask}[drop](spreng_mm request)?
    offer> {find}[flacher](spreng_mm less)
    offer> {compare}vs [sprinta](modell=Sprinta 3)?
    list> {pick}nehm den [ersten](@position)
    propose> {no}analyse brauch ich nich

    open> {greet}Servus, {find}i suach was [fürn Berglauf](einsatz=Trail), für [Frauen](fuer=Damen), [wasserdicht](wasserd)
    offer> {ask}[Hält der auf nassem Fels](@text request)?
    offer> {find}Nur bitte ned in [weiß](farbe not)
    offer> {similar}So einen, aber [leichter](gew_g less)
    offer> {start:analyse}Den probier i am [Samstag](datum) um [neune](zeit), Größe [38,5](groesse)
    ask:einlagen> {no}Na, hob i ned
    ask:name> {fill}[Vroni Aigner](name), [0176 04069066](handy)
    confirm> {fill}Schreib lieber [39](groesse)
    confirm> {yes}Passt scho
    done> {bye}Pfiat eich

    open> {find}Haben Sie [Fußballschuhe](einsatz=?)?
    nomatch> {ask}Für welche [Einsatzbereiche](einsatz options) haben Sie denn etwas?
    list> {find}Dann [Spikes](einsatz=Bahn) für meine [neunjährige Tochter](fuer=Kinder), in [pink](farbe=?).
    nomatch> {find}Die [Farbe](farbe forget) lassen wir weg.
    offer> {ask}Was [kosten](preis request) die? {chat}In einem halben Jahr passen sie ja nicht mehr.
    offer> {policy}Bekommen Vereinsmitglieder Prozente?

    open> {change_mine}kann ich meine laufanalyse [LA772](@reference) auf [nächste woche dienstag](datum) legen {chat}bin erkältet
    ask:zeit> {fill}[wie gehabt](zeit same)
    confirm> {yes}top

    open> {find}[neutralschuh ohne stütze](stuetze not), [kein carbon](carbon not), sprengung max [6](spreng_mm at_most)
    list> {count}wie viele habt ihr da
    list> {list}zeig her, alle
    list> {find}[schwarz](farbe) oder [blau](farbe or)
    list> {describe}was kann der [kiesel](modell)
    offer> {ask}fällt der [klein aus](@text request)
    offer> {reject}dann nicht, der ist raus
    offer> {why_this}und warum jetzt der

    open> {start:analyse}Ich möchte einen Termin zur Laufanalyse vereinbaren.
    ask:modell> {fill}Mit dem [Dauerläufer](modell).
    ask:datum> {fill}Am [21. April](datum).
    ask:zeit> {policy}Wie lange dauert so etwas, und kostet es etwas?
    ask:zeit> {fill}Dann um [11.15 Uhr](zeit).
    ask:groesse> {fill}[Zweiundvierzig](groesse), [ohne Einlagen](einlagen not).
    ask:name> {fill}[Prof. Eckhard Winter](name)
    ask:handy> {why}Wozu benötigen Sie meine Mobilnummer?
    ask:handy> {fill}[0171 / 39 200 71](handy)
    confirm> {no}Nein.
    change> {fill}Es sollte der [22.](datum) sein.
    confirm> {yes}Richtig.
    done> {start:analyse}Für meine Frau [Ute Winter](name) bitte am [selben Tag](datum same) mit dem [Luftikus](modell).
    ask:zeit> {fill}[Zwölf Uhr](zeit).

    open> {ask}was [kosten](preis average) laufschuhe so normalerweise bei euch
    offer> {find}ok die [3](@top) [billigsten](preis lowest) {chat}ich hör eh nach 2 wochen wieder auf
    ask:fuer> {find}[damen](fuer)
    list> {find}nicht [orange](farbe not)!!
    offer> {ask}kriegt man da [nasse füße](wasserd request)
    offer> {other}nen anderen
    offer> {unsure}mhh schwierig

    open> {cancel_mine}Termin heute 16 Uhr bitte löschen, {chat}hab mir den Knöchel verdreht
    propose> {yes}ja
    done> {thank}danke fürs Verständnis

    open> {compare}Welcher ist [günstiger](preis lowest), [Federweg](modell) oder [Stabilo Run](modell)?
    offer> {ask}Gibt's den in [schmal](weite=schmal request)?
    offer> {ask}Was würden [Federweg](modell) und [Gipfel](modell=Gipfel GTX) zusammen [kosten](preis total)?
    offer> {policy}Kann ich sie zurückgeben, wenn ich schon draußen damit gelaufen bin?

    open> {mine}hab ich für freitag nen termin bei euch oder nicht
    offer> {repeat}sorry nochmal
    offer> {human}gib mir mal lieber jemanden ausm laden

    open> {find}Wegen der Achillessehne brauche ich mindestens [10 mm](spreng_mm at_least) Sprengung und eine [Pronationsstütze](stuetze)
    ask:farbe> {find}[Ist mir vollkommen gleich](@asked dontcare)
    offer> {ask}[Wie schwer](gew_g request) ist der? {ask}Steckt da [Karbon](carbon request) drin?
    offer> {find}Zum [gleichen Preis](preis same) einen mit [mehr Sprengung](spreng_mm more)?
    nomatch> {undo}Dann nehme ich das zurück.
    offer> {pick}Der soll es werden.
    propose> {yes}Ja gern, {fill}[übermorgen](datum) um [viertel eins](zeit)
    ask:groesse> {ask}Ist das überhaupt ein [Damenmodell](fuer=Damen request)?
    offer> {resume}Gut, dann weiter mit dem Termin.
    ask:groesse> {fill}[40](groesse), ich [trage Einlagen](einlagen)
    ask:name> {fill}[Mandy Richter](name)
    ask:handy> {fill}[0176 040690 19](handy)
    confirm> {yes}Ja, stimmt

    open> {off}wie viele kalorien hat ein döner
    open> {help}na gut was weißt du denn

    open> {find}[gelände](einsatz=Trail), so ca [150 euro](preis around), [ohne gore tex](wasserd not) {chat}da schwitz ich drin wie sau
    list> {ask}[gewicht](gew_g range) von bis?
    list> {find}nix über [300 gramm](gew_g at_most), [weite](weite dontcare) is wurst
    list> {recap}was hab ich jetzt eingestellt
    list> {restart}reset
    open> {find}[strasse](einsatz=Straße) über [100](preis above) aber unter [180](preis below), nicht den [luftikus](modell not)
    offer> {start:analyse}termin [morgen](datum)
    ask:zeit> {stop}ah mist da kann ich gar nich, vergiss den termin

    open> {greet}Guten Abend! {chat}Meinen alten trage ich seit 900 Kilometern. {similar}Gibt es etwas wie den [Dauerläufer](modell), nur in [grün](farbe)?
    offer> {ask}Für welchen [Untergrund](einsatz request) ist der gedacht?
    offer> {find}Er darf ruhig [etwas mehr kosten](preis more), wenn er [lange hält](@text).
    offer> {ask}Und in welcher [Farbe](farbe request) kommt dieser?
    offer> {policy}Bis wann haben Sie samstags auf?
    offer> {thank}Danke schön, {bye}bis Samstag.

    open> {greet}hi {chat}firmenlauf in 6 wochen und ich hab nur sneaker {find}was für [frauen](fuer=Damen), [eng geschnitten](weite=schmal), nich teurer als [90](preis at_most)
    offer> {ask}kann man die auch [im gym anziehen](@text request) {ask}und sind die [regenfest](wasserd request)
    offer> {find}keine [weißen](farbe=weiß not) bitte {chat}die sind nach einem tag hinüber
    offer> {chat}oh die sind hübsch {start:analyse}würd die gern [montag](datum) anprobieren
    ask:zeit> {fill}mittagspause, [12:45](zeit)
    ask:groesse> {fill}meistens [37](groesse)
    ask:einlagen> {no}nope {policy}muss ich sportsachen mitbringen
    ask:name> {fill}[aylin korkmaz](name)
    ask:handy> {fill}[01713920019](handy)
    confirm> {no}ups {fill}[dienstag](datum), nich [montag](datum not)
    confirm> {yes}jetzt passts {thank}danke!!

    open> {find}Für [Stock und Stein](einsatz=Trail), aber schwerer als [280 g](gew_g at_most) darf er nicht sein. {chat}Im Juni ist Rennsteiglauf.
    list> {compare}Wer hat [mehr Sprengung](spreng_mm highest), [Kiesel](modell) oder [Gipfel GTX](modell)?
    offer> {reject}Den möchte ich nicht, {chat}davon hatte ich letztes Jahr Blasen.
    offer> {ask}Welche [Weite](weite request) hat der hier? {policy}Schicken Sie auch zwei Größen zur Auswahl?
    offer> {thank}Gut zu wissen, danke. {bye}Machen Sie's gut.

ski_shop_de:
  tables:
    skis:
      noun: ski
      columns:
        ski: [Firn 88, Blitz SL, Pulver 110, Gams, Zwergerl, Loipe Classic, Kurvenstar, Kicker]
        type: [piste, touring, freeride, cross-country, park]
        level: [beginner, intermediate, expert]
        core: [wood, foam, carbon]
        comes_with: {several: [bindings, poles, skins, bag]}
        len_cm: 90..205
        waist_mm: 44..118
        kg_pair: 1.1..6.4 {} kg
        price: 89..1250 €{}
        ex_demo: yes/no
        rocker: yes/no
        review: text
  forms:
    fitting:
      about: book a binding fitting and collect the skis
      slots: {ski: skis, day: date, at: time, body_kg: integer, own_boots: yes/no, name: name, phone: phone}
  meanings: |
    type=piste: Carver; für präparierte Hänge; Slalomski; Pistenski
    type=touring: Tourenski; zum Aufsteigen; Skibergsteigen
    type=freeride: Tiefschnee; Powderlatten; Variantenfahren
    type=cross-country: Langlauf; Skating; für die Loipe
    type=park: Twintip; Freestyle; Halfpipe
    type=?: Snowboard; Schlitten; Schneeschuhe
    level=beginner: Anfänger; Einsteiger; noch nie gefahren
    level=intermediate: Fortgeschrittene; mittleres Können
    level=expert: Könner; Profi; Rennläufer
    core=wood: Holzkern; Esche; Paulownia
    core=foam: Schaumkern; geschäumt
    core=carbon: Kohlefaser; Karbon
    comes_with=bindings: samt Bindung; Bindung montiert
    comes_with=poles: Stöcke; Stecken
    comes_with=skins: Felle; Steigfelle
    comes_with=bag: Skisack; Tasche
    comes_with=?: Helm; Brille
    len_cm: Länge; wie lang
    waist_mm: Mittelbreite; Breite unter der Bindung
    kg_pair: Paargewicht; wie schwer
    ex_demo: Testski; Vorführmodell
    rocker: aufgebogene Schaufel; Rockerprofil
  conversations: |
    open> {greet}Griaß di {find}i brauch an [Tourenski](type=touring) mit [Felle](comes_with=skins), unter [3 Kilo](kg_pair below)
    offer> {ask}[wia breit](waist_mm request) is der
    offer> {find}a bissl [breiter](waist_mm more) derfs scho sein
    offer> {start:fitting}passt, wann kann i zum Einstellen kemma? [Freitag](day)?
    ask:at> {fill}um [halb fünfe](at)
    ask:body_kg> {fill}[82](body_kg) {chat}nach Weihnachten eher mehr
    ask:own_boots> {yes}jo de bring i mit
    ask:name> {fill}[Hias Rainer](name)
    ask:phone> {fill}[0664 555 73 21](phone)
    confirm> {yes}passt genau

    open> {chat}Wir kommen aus Kiel und ich stand noch nie auf Skiern. {find}Etwas für [blutige Anfänger](level=beginner), inklusive [Bindung](comes_with=bindings), bis [300 €](price at_most).
    ask:type> {find}Ganz normal für die [Piste](type)
    offer> {ask}[Verzeiht der Fehler](@text request)?
    offer> {ask}Sind [Stöcke](comes_with=poles request) dabei? {policy}Und verleihen Sie auch Schuhe?
    offer> {similar}Den gleichen etwas [kürzer](len_cm less)?
    offer> {pick}Gut, den nehme ich.
    propose> {yes}Ja bitte
    ask:day> {fill}Wir reisen am [27. Dezember](day) an
    ask:at> {fill}[16 Uhr](at)
    ask:body_kg> {why}Das fragt man eine Dame doch nicht! Wozu denn?
    ask:body_kg> {fill}Na schön, [68 Kilo](body_kg). [Eigene Schuhe habe ich nicht](own_boots not).
    ask:name> {fill}[Wiebke Harms](name), [0171 3920033](phone)
    confirm> {no}Moment, {fill}es ist der [28.](day)
    confirm> {yes}Jetzt stimmt es.

    open> {find}yo [powderlatten](type=freeride) ab [105](waist_mm at_least) mitte mit [rocker](rocker)
    offer> {ask}[was will der kosten](price request)
    offer> {find}alter. habt ihr den als [testski](ex_demo)
    nomatch> {find}dann halt irgendwas [billigeres](price less)
    offer> {reject}ne der sieht aus wie von meinem opa
    offer> {policy}geht ratenzahlung

    open> {compare}Ist der [Blitz](ski=Blitz SL) oder der [Kurvenstar](ski) [leichter](kg_pair lowest)?
    offer> {ask}Was für einen [Kern](core request) hat der?
    offer> {find}[Schaum](core=foam not) kommt mir nicht ins Haus. [Holz](core=wood) oder [Karbon](core=carbon or).
    offer> {ask}[Greift die Kante auf Eis](@text request)?
    offer> {find}Zwischen [165](len_cm at_least) und [172 cm](len_cm at_most), für [Könner](level=expert).
    offer> {why_this}Was spricht für diesen?

    open> {mine}Sind meine Ski fertig montiert? Auftrag [M-3046](@reference)
    offer> {change_mine}Dann hole ich sie schon [morgen](day) um [acht](at) ab. {chat}Es soll Neuschnee geben.
    confirm> {yes}Perfekt.

    open> {find}habt ihr [snowboards](type=?)
    nomatch> {ask}was für [arten](type options) gibts dann
    list> {count}wie viele [twintips](type=park)
    list> {describe}zeig mal den [kicker](ski)
    offer> {ask}is n [helm](comes_with=? request) dabei
    offer> {bye}ok tschau

    open> {greet}Guten Tag. {chat}Nach der Knie-OP ist Abfahrt nichts mehr für mich. {find}Ich möchte mit [Langlauf](type=cross-country) beginnen, Länge etwa [195](len_cm around).
    offer> {ask}Muss man die [wachsen](@text request)?
    offer> {find}Bitte [kein Vorführmodell](ex_demo not).
    offer> {start:fitting}Ich hätte gern einen Termin zur Montage.
    ask:day> {unsure}Lassen Sie mich kurz nachsehen.
    ask:day> {fill}[Montag in einer Woche](day), [10 Uhr 30](at).
    ask:body_kg> {fill}[fünfundsiebzig](body_kg)
    ask:own_boots> {no}Nein, die bräuchte ich noch.
    ask:name> {fill}[Günter Seidel](name)
    ask:phone> {repeat}Verzeihung, was war die Frage?
    ask:phone> {fill}[089 99998 277](phone)
    confirm> {no}Nein, da ist etwas verkehrt.
    change> {fill}[Günther Seidel](name), mit h.
    confirm> {yes}Jawohl.

    open> {cancel_mine}montagetermin [M-3110](@reference) fällt aus, bitte stornieren
    propose> {yes}ja sicher

    open> {ask}[Preise](price range) bei den [Carvern](type=piste), von bis?
    list> {list}Einmal die komplette Liste
    list> {find}Nichts für [Einsteiger](level=beginner not), länger als [170](len_cm above)
    list> {find}Die [beiden](@top) [schmalsten](waist_mm lowest)
    list> {ask}Was [kosten](price total) die zwei zusammen? {chat}Mein Bruder will auch welche.
    list> {pick}Für mich den [zweiten](@position)
    propose> {no}Termin machen wir später

    open> {find}für unsere kleine, ski nicht länger als [1 meter](len_cm at_most) und [so leicht wie möglich](kg_pair lowest)
    offer> {ask}[was ist alles dabei](comes_with request)
    offer> {policy}kann man die nächstes jahr gegen größere tauschen
    offer> {start:fitting}dann [zwergerl](ski) einstellen am [samstag](day), sie wiegt [17 kg](body_kg)
    ask:at> {fill}[viertel nach neun](at)
    ask:own_boots> {yes}ja von der cousine
    ask:name> {fill}[Daniela Kofler](name) [0676/5551908](phone)
    confirm> {yes}jep
    done> {start:fitting}und für mich den [firn](ski=Firn 88), [gleicher tag](day same) [gleiche zeit](at same)
    ask:body_kg> {fill}[61](body_kg)
    confirm> {yes}ja {thank}danke dir

    open> {off}Ist am Brenner gerade Stau?
    open> {help}Welche Fragen kann ich denn stellen?

    open> {find}[Fortgeschritten](level=intermediate), [ohne Rocker](rocker not), höchstens [4,5 kg](kg_pair at_most), unter [500 Euro](price below), mit [Skisack](comes_with=bag)
    nomatch> {recap}Welche Bedingungen sind gerade gesetzt?
    nomatch> {find}Das [Gewicht](kg_pair forget) kann raus
    ask:core> {find}[Keine Vorliebe](@asked dontcare)
    offer> {other}Alternative?
    offer> {find}[Selbe Länge](len_cm same), aber [leichter](kg_pair less)
    nomatch> {undo}Eins zurück
    offer> {restart}Ach, fangen wir ganz neu an

    open> {start:fitting}bindung einstellen für den [gams](ski)
    ask:day> {fill}[heut](day) no
    ask:at> {ask}san da eigentlich [steigfelle](comes_with=skins request) dabei
    offer> {resume}guat, weiter mitm termin
    ask:at> {fill}[17:30](at)
    ask:body_kg> {stop}woaßt was, lass guat sein, i kimm so vorbei

    open> {ask}Was [wiegen](kg_pair average) Ihre [Aufstiegsski](type=touring) im Mittel?
    offer> {find}[Geld](price dontcare) spielt keine Rolle, ich will den [längsten](len_cm highest).
    offer> {ask}Ist das ein [Testmodell](ex_demo request)? {ask}Und für welches [Fahrkönnen](level request)?
    offer> {human}Ich möchte mit jemandem aus der Werkstatt sprechen.

    open> {chat}hab beim skikurs einen gutschein gewonnen {find}alles ausser [langlauf](type=cross-country not), um die [400](price around)
    list> {find}den [pulver](ski=Pulver 110 not) nicht, den hat schon mein freund
    list> {compare}unterschied zwischen dem [ersten](@position) und dem [dritten](@position)?
    list> {ask}hat der [dritte](@position) ne [aufgebogene schaufel](rocker request)
    offer> {ask}[wie lang](len_cm request) is der
    offer> {find}gibts was [für kurze schwünge](@text)
    offer> {policy}wie lang gilt der gutschein eigentlich
    offer> {thank}supi danke

    open> {greet}Grüessech, {find}ich suche einen Ski für den [Tiefschnee](type=freeride) mit [Holzkern](core=wood), nicht breiter als [108 mm](waist_mm at_most).
    offer> {ask}Ist die [Bindung](comes_with=bindings request) inbegriffen? {policy}Kann ich in Franken zahlen?
    offer> {find}Kürzer als [180](len_cm at_least) darf er nicht sein, {chat}ich bin fast zwei Meter.
    offer> {chat}Der gefällt mir. {start:fitting}Montage am [5. Januar](day) bitte, [Schuhe bringe ich mit](own_boots).
    ask:at> {fill}[13.30 Uhr](at)
    ask:body_kg> {fill}[97 kg](body_kg) {chat}ohne Rucksack
    ask:name> {fill}[Ueli Zurbrügg](name)
    ask:phone> {fill}[+41 79 555 28 64](phone) {policy}Kann ich darauf warten?
    confirm> {no}Nein, {fill}lieber schon um [halb zwölf](at).
    confirm> {yes}Genau. {thank}Merci!

    open> {chat}bin skilehrerin und brauch was für jeden tag {find}[slalomski](type=piste), gern [vorführmodell](ex_demo), keinen [schaumkern](core=foam not)
    offer> {ask}[wie oft wurde der schon geschliffen](@text request) {ask}und [was wiegt er](kg_pair request)
    offer> {similar}sowas unter [160](len_cm below)? {chat}bin nur 1,58
    offer> {pick}gekauft {policy}gibts prozente mit lehrerausweis
    propose> {no}nein danke, {chat}die bindung stell ich selber ein
