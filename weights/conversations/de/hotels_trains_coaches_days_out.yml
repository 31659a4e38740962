# In German: a chain of city hotels, a Tyrolean hotel, night trains, coach trips, Swiss mountain
# railways, and tickets for family days out. The first, third and sixth have their tables in English.
city_hotels_de:
  tables:
    hotels:
      noun: hotel
      columns:
        hotel: [Kontor, Alte Post, Speicher 9, Lindenhof, Meridian, Am Dom, Parkblick, Nordlicht, Villa Clara]
        city: [Munich, Cologne, Hamburg, Vienna, Nuremberg, Prague]
        loc: [old town, station, airport, waterfront, trade fair]
        facil: {several: [sauna, pool, gym, car park, lift, roof terrace]}
        stars: 2..5
        rate_pn: 49..340 €{}
        km_ctr: 0.1..18 {} km
        score: 6.1..9.7
        bfast_incl: yes/no
        pets: yes/no
        chk_in: time
        blurb: text
  forms:
    stay:
      about: book a room
      slots: {hotel: hotels, arrive: date, nights: integer, guests: integer, cot: yes/no, name: name, phone: phone}
  meanings: |
    city=Munich: München; bayerische Landeshauptstadt; Minga
    city=Cologne: Köln; Kölle; Domstadt am Rhein
    city=Hamburg: HH; Hansestadt an der Elbe
    city=Vienna: Wien; Österreichs Hauptstadt
    city=Nuremberg: Nürnberg; Frankenmetropole
    city=Prague: Prag; Goldene Stadt
    city=?: Leipzig; Mailand; Zürich
    loc=old town: Altstadt; historischer Stadtkern
    loc=station: am Hauptbahnhof; Hbf-Nähe
    loc=airport: am Flughafen; beim Terminal
    loc=waterfront: am Wasser; Uferlage; direkt am Fluss
    loc=trade fair: Messenähe; beim Ausstellungsgelände
    loc=?: im Wald; am Stadion
    facil=sauna: Schwitzkabine; mit Aufguss
    facil=pool: Schwimmbad; Hallenbad
    facil=gym: Fitnessraum; Muckibude
    facil=car park: Parkplatz; Tiefgarage
    facil=lift: Aufzug; Fahrstuhl
    facil=roof terrace: Dachterrasse; oben im Freien sitzen
    facil=?: Kegelbahn; Tennisplatz
    stars: Sterne; Hotelkategorie
    rate_pn: Preis pro Nacht; Übernachtungskosten
    km_ctr: Entfernung zum Zentrum; wie weit in die Innenstadt
    score: Bewertung; Gästenote
    bfast_incl: mit Frühstück; ÜF
    pets: Hunde erlaubt; haustierfreundlich
    chk_in: Einchecken; ab wann aufs Zimmer
  conversations: |
    open> {greet}Guten Tag, {find}ich suche ein Hotel in [Köln](city=Cologne), möglichst [an der Messe](loc=trade fair). Die Firma zahlt höchstens [130 Euro](rate_pn at_most).
    offer> {ask}Ist das [Frühstück dabei](bfast_incl request)? {policy}Und können Sie die Rechnung auf die Firma ausstellen?
    offer> {ask}[Ab wann kann ich aufs Zimmer](chk_in request)?
    offer> {start:stay}Gut, dann reservieren Sie bitte ab dem [14. März](arrive) für [drei](nights) Nächte.
    ask:guests> {fill}Ich reise [allein](guests).
    ask:cot> {no}Nein, wozu denn
    ask:name> {fill}[Dr. Henning Overbeck](name)
    ask:phone> {fill}Mobil unter [0171 3920045](phone)
    confirm> {yes}Korrekt.
    done> {thank}Besten Dank, {bye}auf Wiederhören.

    open> {find}brauch was [billiges](rate_pn lowest) in [hh](city=Hamburg), nur nich [am bahnhof](loc=station not)
    offer> {ask}[wie weit isses in die city](km_ctr request)
    offer> {find}boah ne, [näher dran](km_ctr less) bitte
    offer> {ask}kann man da [nachts bei offenem fenster pennen](@text request)
    offer> {pick}jo das nehm ich
    propose> {yes}klar {fill}[freitag](arrive), [2](guests) leute
    ask:nights> {fill}nur [eine](nights)
    ask:cot> {no}lol nein
    ask:name> {fill}[jannik peters](name) [015228817386](phone)
    confirm> {no}halt {fill}nich [freitag](arrive not) sondern [samstag](arrive)
    confirm> {yes}jetzt passts

    open> {chat}Meine Frau und ich waren 1984 auf Hochzeitsreise in Prag, das ist nun lange her. {find}Diesmal soll es [Wien](city=Vienna) sein, mindestens [vier Sterne](stars at_least), und ein [Fahrstuhl](facil=lift) muss sein.
    list> {describe}Erzählen Sie mir etwas über das [zweite](@position).
    offer> {ask}Gibt es dort eine [ebenerdige Dusche](@text request)? {chat}Ich habe ein neues Knie.
    offer> {compare}Welches ist [besser bewertet](score highest), die [Alte Post](hotel) oder [Villa Clara](hotel)?
    offer> {unsure}Da muss ich erst meine Frau fragen, einen Augenblick.
    offer> {start:stay}Sie ist einverstanden, wir möchten buchen.
    ask:arrive> {fill}Am [Gründonnerstag](arrive)
    ask:nights> {fill}[Fünf](nights) Übernachtungen für [zwei](guests) Personen
    ask:name> {fill}Auf den Namen [Wolfgang Schimmelpfennig](name), mit zwei m und zwei n
    ask:phone> {why}Wofür benötigen Sie denn meine Rufnummer?
    ask:phone> {fill}Also gut, [030 23125 417](phone)

    open> {find}habt ihr auch was in [leipzig](city=?)
    nomatch> {ask}in welchen [städten](city options) seid ihr denn
    list> {find}dann [nürnberg](city=Nuremberg) oder [münchen](city=Munich or), [hund kommt mit](pets)
    list> {count}wieviele sind das jetzt
    list> {find}bewertung besser als [9,5](score above)
    nomatch> {undo}quatsch, nimm das letzte zurück
    list> {find}die [drei](@top) [günstigsten](rate_pn lowest)
    list> {ask}hat das [letzte](@position) ne [tiefgarage](facil=car park request)

    open> {mine}Hallo ich hab keine Bestätigung gekriegt, Buchungsnr. ist [HB-40917](@reference), ist die durchgegangen?

    open> {change_mine}Wir kommen erst am [22.6.](arrive) statt am [21.6.](arrive not), bitte umbuchen {policy}kostet das was extra?

    open> {cancel_mine}Bitte stornieren Sie meine Reservierung [77Q4K](@reference). {chat}Der Kongress fällt aus.
    propose> {yes}Ja, endgültig.

    open> {find}mädelswochenende!! [prag](city=Prague), [mitten in der altstadt](loc=old town), gern mit [rooftop](facil=roof terrace) 🥂
    offer> {ask}[was kost die nacht](rate_pn request) {ask}und gibts [sauna](facil request)
    offer> {similar}sowas in der art nur [günstiger](rate_pn less)
    offer> {reject}ne das sieht aus wie bei meiner oma, das auf keinen fall
    offer> {find}[sterne](stars dontcare) sind uns wurscht, hauptsache [stylisch eingerichtet](@text)
    offer> {policy}kann jede einzeln zahlen?
    propose> {no}noch nich, muss erst in die gruppe schreiben

    open> {find}Flug geht um 6, also [direkt am Airport](loc=airport), [ohne Frühstück](bfast_incl not)
    ask:city> {find}[Muenchen](city=Munich)
    offer> {why_this}Warum gerade das?
    offer> {other}Gibt's noch ein anderes?
    offer> {start:stay}Das [Meridian](hotel) für [heute](arrive), [1](nights) Nacht, [1](guests) Person
    ask:name> {fill}[Özlem Karataş](name)
    ask:phone> {fill}[+49 176 04069012](phone) {policy}ist die Rezeption nach Mitternacht besetzt?
    confirm> {yes}Stimmt so

    open> {help}was kannst du eigentlich alles
    open> {ask}von wo bis wo gehen eure [preise](rate_pn range)
    open> {list}zeig mal alle mit [schwimmbad](facil=pool)
    list> {find}zwischen [80](rate_pn at_least) und [140€](rate_pn at_most) und keine [5 km](km_ctr below) vom zentrum
    nomatch> {find}ok vergiss die [entfernung](km_ctr forget)
    list> {find}das [Kontor](hotel not) nicht, da waren wir schon
    list> {recap}was hab ich jetzt alles angegeben?

    open> {start:stay}Ich möchte ein Zimmer im [Lindenhof](hotel) buchen, wir [brauchen ein Babybett](cot)
    ask:arrive> {fill}[übernächsten Montag](arrive)
    ask:nights> {ask}kurze Zwischenfrage, hat das Haus einen [Aufzug](facil=lift request)? {chat}wegen dem ganzen Babykram
    offer> {resume}super, dann weiter mit der Buchung
    ask:nights> {fill}[4](nights)
    ask:guests> {fill}wir sind zu [dritt](guests)
    ask:name> {fill}[Marlene Fuchs](name)
    ask:phone> {fill}[0221 4710 338](phone)
    confirm> {no}Da stimmt was nicht
    change> {fill}Nachname schreibt sich anders: [Marlene Fux](name)
    confirm> {yes}genau
    done> {start:stay}Und für meine Eltern noch eins im [selben Hotel](hotel same), [gleicher Anreisetag](arrive same)
    ask:nights> {stop}ach lassen Sie, die buchen lieber selbst

    open> {find}Ich bin Allergikerin, also bitte ein Haus, in dem [keine Tiere erlaubt](pets not) sind.
    ask:city> {find}[Das ist mir gleich](@asked dontcare)
    list> {find}Die Bewertung sollte über [8,5](score above) liegen.
    offer> {ask}Liegt in den Zimmern [Teppichboden](@text request)?
    offer> {human}Das würde ich gern mit einem Mitarbeiter klären.

    open> {off}wie hat der fc gestern gespielt
    open> {find}na gut. hotel in [kölle](city=Cologne) [mit blick aufn rhein](loc=waterfront), so um die [100](rate_pn around)
    offer> {find}darf ruhig [mehr sterne](stars more) haben
    offer> {ask}[muckibude](facil=gym request) vorhanden?
    offer> {repeat}hä nochmal bitte
    offer> {bye}ok tschö

    open> {compare}Was ist der Unterschied zwischen [Speicher 9](hotel) und [Nordlicht](hotel)?
    list> {ask}Was kosten beide [pro Nacht](rate_pn total) zusammengerechnet? {chat}Wir sind zwei Familien und können uns nicht einigen.
    list> {pick}Dann das [erste](@position).
    propose> {yes}Ja bitte
    ask:arrive> {unsure}hm, muss in den Kalender gucken
    ask:arrive> {fill}[02.10.](arrive), und zwar [ohne Kinderbett](cot not)

    open> {find}Wir sind schon vormittags da, Check-in spätestens [13 Uhr](chk_in at_most) wäre wichtig
    nomatch> {policy}Kann man wenigstens die Koffer abstellen?
    nomatch> {restart}Fangen wir nochmal von vorn an
    open> {find}Welches hat die [besten Bewertungen](score highest) in [Nürnberg](city=Nuremberg)?
    offer> {ask}Wie viele [Sterne](stars request)?
    offer> {policy}Bis wann kann ich kostenlos stornieren, {policy}und kommt noch Bettensteuer drauf?

    open> {ask}was zahlt man in [wien](city=Vienna) im schnitt [pro nacht](rate_pn average)
    offer> {find}weder [flughafen](loc=airport not) noch [messe](loc=trade fair not) und nicht über [110](rate_pn at_most)
    list> {find}mit [kegelbahn](facil=?) evtl?
    nomatch> {chat}war ja klar haha

    open> {greet}Moin! {chat}Ihr wurdet mir von einer Kollegin empfohlen, die war im Parkblick. {describe}Wie ist denn das [Am Dom](hotel) so?
    offer> {ask}[Darf meine Katze mit](pets request)?
    offer> {find}[Gleiche Stadt](city same), aber mit [Hallenbad](facil=pool) oder [Sauna](facil or)
    offer> {find}Das [Preislimit](rate_pn forget) können Sie streichen
    offer> {ask}Und [wo liegt](loc request) das genau?
    offer> {thank}Danke, das hilft mir schon mal

    open> {start:stay}zimer reserviren bitte
    ask:hotel> {fill}[vila clara](hotel=Villa Clara)
    ask:arrive> {fill}[morgen](arrive) {chat}sorry mein deutsch ist nicht so gut
    ask:nights> {fill}[6](nights) nacht
    ask:cot> {yes}ja für baby bitte

    open> {chat}Handwerker im Haus, kein Wasser bis Mittwoch. {start:stay}Ich nehm das [Parkblick](hotel) ab [heute Abend](arrive)
    ask:nights> {fill}sicherheitshalber [drei](nights)
    ask:guests> {policy}Zählt ein Säugling mit? {policy}Und kostet das Bettchen was?
    ask:guests> {fill}Dann [2](guests), [mit Reisebettchen](cot)
    ask:name> {fill}[Sönke Brodersen](name) {chat}wie der Torwart, nicht verwandt
    ask:phone> {fill}[040/66969-118](phone)
    confirm> {no}Moment, {fill}das [Nordlicht](hotel) liegt doch besser, nicht das [Parkblick](hotel not)
    confirm> {yes}Ja. {policy}Wo kann ich ausladen?

tyrol_hotel_de:
  tables:
    zimmer:
      noun: Zimmer
      columns:
        zimmer: [Enzian, Almrausch, Zirbe, Gipfelglück, Murmele, Edelweiß, Heustadl, Steinbock, Arnika]
        kat: [Einzelzimmer, Doppelzimmer, Familienzimmer, Suite]
        blick: [Berg, See, Garten, Straße]
        verpfl: [Frühstück, Halbpension, Vollpension]
        ausst: {several: [Balkon, Badewanne, Kachelofen, Kochnische, Safe]}
        max_pers: 1..6
        qm: 14..75 {} m²
        etage: 0..4
        preis_n: 68..420 {} €
        barrierefr: yes/no
        beschr: text
  forms:
    buchung:
      about: ein Zimmer buchen
      slots: {zimmer: zimmer, anreise: date, abreise: date, personen: integer, skipass: yes/no, name: name, mail: email}
    abholung:
      about: Abholung vom Bahnhof bestellen
      slots: {tag: date, uhrzeit: time, bahnhof: [Jenbach, Wörgl, Innsbruck], name: name, handy: phone}
  meanings: |
    kat=Einzelzimmer: EZ; Singlezimmer; für Alleinreisende
    kat=Doppelzimmer: DZ; Zweierzimmer; mit Ehebett
    kat=Familienzimmer: für Eltern mit Kindern; mit Kinderstockbett
    kat=Suite: mit eigenem Wohnsalon; Luxusappartement
    kat=?: Matratzenlager; Baumhaus
    blick=Berg: Alpenpanorama; auf die Gipfel
    blick=See: aufs Wasser; zum Ufer hin
    blick=Garten: ins Grüne; auf die Blumenbeete
    blick=Straße: zur Fahrbahn; auf den Verkehr
    blick=?: Meerblick; zum Innenhof
    verpfl=Frühstück: ÜF; nur morgens essen
    verpfl=Halbpension: HP; morgens und abends essen
    verpfl=Vollpension: VP; drei Mahlzeiten
    verpfl=?: all inclusive; Fastenkur
    ausst=Balkon: Loggia; draußen sitzen
    ausst=Badewanne: Wanne; Vollbad nehmen
    ausst=Kachelofen: Holzofen; zum Einheizen
    ausst=Kochnische: Miniküche; Kitchenette; Herdplatte
    ausst=Safe: Tresor; Wertfach
    ausst=?: Klimaanlage; Wasserbett
    max_pers: Belegung; wie viele Leute reinpassen
    qm: Größe; Wohnfläche
    etage: Stock; Geschoss
    preis_n: Zimmerpreis; was die Nacht kostet
    barrierefr: rollstuhlgerecht; ohne Stufen
  conversations: |
    open> {greet}Grüß Gott! {find}Hätten S' ein [Doppelzimmer](kat) mit [Blick auf die Gipfel](blick=Berg)?
    ask:verpfl> {find}[Mit Frühstück und Nachtmahl](verpfl=Halbpension), bittschön
    offer> {ask}Is da ein [Balkon](ausst request) dabei? {chat}Mein Mann raucht leider noch immer.
    offer> {start:buchung}Passt, das nehmen wir, vom [8. Jänner](anreise) bis zum [15.](abreise)
    ask:personen> {fill}Na wir [zwei](personen) halt
    ask:skipass> {no}Na danke, wir gehn nur spazieren
    ask:name> {fill}[Pospischil Gertrude](name)
    ask:mail> {fill}[g.pospischil@example.at](mail)
    confirm> {yes}Jawohl, passt eh
    done> {start:abholung}Könnten S' uns auch vom Zug holen? [Am selben Tag](tag same) natürlich
    ask:uhrzeit> {fill}um [dreiviertel drei](uhrzeit) in [Jenbach](bahnhof)
    ask:handy> {fill}[0664 5550 128](handy)
    confirm> {yes}Sehr gut. {bye}Wiederschaun!

    open> {find}wir sind [5](max_pers fits) und bräuchten was mit [kleiner küche](ausst=Kochnische)
    offer> {ask}[wie groß](qm request) ist das
    offer> {find}puh, gehts auch [geräumiger](qm more)? {chat}drei teenager, ihr versteht
    offer> {ask}haben die kinder [einen eigenen schlafraum](@text request)
    offer> {find}mehr als [260](preis_n at_most) die nacht ist halt nicht drin
    nomatch> {find}dann lass die [ausstattung](ausst forget) weg
    offer> {policy}gibts kinderermäßigung {policy}und wie weit ist es zum lift

    open> {chat}Mein Vater sitzt seit dem Schlaganfall im Rollstuhl, will aber unbedingt noch einmal in die Berge. {find}Haben Sie etwas [ohne Schwellen und Stufen](barrierefr), höchstens im [ersten Stock](etage at_most)?
    list> {find}Bitte keine [Wanne](ausst=Badewanne not), da kommt er nicht hinein.
    offer> {ask}Gibt es [Haltegriffe neben dem WC](@text request)?
    offer> {ask}Und [worauf schaut man](blick request) vom Fenster?
    offer> {similar}So eines, nur [zum Wasser hin](blick=See), wäre ideal.
    offer> {pick}Ja, das soll es sein.
    propose> {yes}Gerne.
    ask:anreise> {fill}[Pfingstsamstag](anreise)
    ask:abreise> {fill}Am [Mittwoch darauf](abreise). Einen [Skipass](skipass not) brauchen wir natürlich nicht.
    ask:name> {fill}Mein Name ist [Annette Rösch-Weidner](name), E-Mail [roesch-weidner@example.de](mail)

    open> {greet}servas {find}i brauchat a [EZ](kat=Einzelzimmer), [so billig wia möglich](preis_n lowest)
    offer> {find}oba ned [zur stroßn ausse](blick=Straße not)
    offer> {ask}[wos kost des](preis_n request)
    offer> {start:buchung}leiwand, buch ma, [mit liftkartn](skipass)
    ask:anreise> {fill}[übermorgn](anreise)
    ask:abreise> {fill}[sunntog](abreise)
    ask:name> {fill}[Hias Gruber](name)
    ask:mail> {why}zu wos brauchts ihr de mail
    ask:mail> {stop}na dann loss mas, i ruaf o

    open> {list}Zeigen Sie mir bitte sämtliche [Suiten](kat=Suite).
    list> {compare}Welche ist [größer](qm highest), [Gipfelglück](zimmer) oder [Steinbock](zimmer)?
    offer> {ask}Hat die einen [Ofen zum Einheizen](ausst=Kachelofen request)? {ask}Und in welchem [Stock](etage request) liegt sie?
    offer> {find}Gern noch [weiter oben](etage more). Der [Preis](preis_n dontcare) spielt keine Rolle.
    offer> {policy}Könnten Sie Rosen aufs Zimmer stellen? {chat}Es wird ein Antrag.
    propose> {unsure}Ich überlege noch kurz.

    open> {start:abholung}Wir stehen [heute](tag) um [17:42](uhrzeit) am Bahnhof, holt uns wer ab?
    ask:bahnhof> {fill}[Woergl Hbf](bahnhof=Wörgl)
    ask:name> {fill}Familie [de Vries](name)
    ask:handy> {fill}[0031 6 5550 1934](handy) {policy}passen Ski in den Bus?
    confirm> {no}Nein, {chat}Zug hat Verspätung, typisch. {fill}Jetzt [18:20](uhrzeit)
    confirm> {yes}ja
    done> {no}das wars {thank}dankeschön

    open> {change_mine}Wir würden gern bis [Samstag](abreise) verlängern, Reservierung [T-2291](@reference)
    open> {mine}und ist unsere Anzahlung für die Buchung schon angekommen?

    open> {cancel_mine}muss leider absagen, nr [T-1804](@reference) {chat}kreuzbandriss, saison vorbei 😩
    propose> {policy}krieg ich die anzahlung zurück?
    propose> {yes}ja dann storno

    open> {ask}Welche [Verpflegungsarten](verpfl options) bieten Sie an?
    list> {find}Kein [all inclusive](verpfl=?)?
    nomatch> {find}Dann [VP](verpfl=Vollpension) oder zur Not [HP](verpfl=Halbpension or), ab [25 qm](qm at_least)
    list> {count}Wie viele davon haben einen [Tresor](ausst=Safe)?
    list> {describe}Das [mittlere](@position) mal genauer bitte
    offer> {reject}Nee, das gefällt mir gar nicht.
    offer> {why_this}Und wieso schlagen Sie jetzt dieses vor?

    open> {chat}Letztes Jahr hatten wir das Murmele und die Kirchenglocken haben uns jeden Morgen geweckt. {find}Heuer bitte was [Ruhiges](@text), alles außer [Murmele](zimmer not).
    ask:kat> {find}[DZ](kat=Doppelzimmer)
    ask:blick> {find}[is uns wurscht](@asked dontcare)
    offer> {ask}[Wieviel Leute dürfen rein](max_pers request)? Vielleicht kommt das Enkerl mit
    offer> {other}Was gäbs sonst noch?
    offer> {undo}Nein, geh wieder einen Schritt zurück
    offer> {start:buchung}Bitte das [Zirbenzimmer](zimmer=Zirbe) für [3](personen) Personen reservieren
    ask:anreise> {fill}[3. Feber](anreise) bis [10. Feber](abreise)
    ask:skipass> {policy}Gilt der auch am Gletscher?
    ask:skipass> {yes}Dann ja
    ask:name> {fill}[Ing. Franz Haselsteiner](name)
    ask:mail> {fill}[haselsteiner52@example.at](mail)
    confirm> {no}Nicht ganz
    change> {fill}Wir sind doch nur [2](personen), nicht [3](personen not)
    confirm> {yes}So is recht

    open> {ask}was kostet ein zimmer bei euch durchschnittlich [pro nacht](preis_n average)
    offer> {find}ich dachte eher an ca [90 euro](preis_n around)
    list> {find}die [zwei](@top) [größten](qm highest) davon
    list> {compare}stell die beiden mal gegenüber
    list> {ask}ist beim [ersten](@position) [abendessen und frühstück](verpfl=Halbpension request) drin
    offer> {recap}was hatte ich nochmal für wünsche genannt

    open> {find}Zimmer mit [Klimaanlage](ausst=?)
    nomatch> {chat}Schade. Im August ist es ja selbst bei euch heiß. {find}Dann wenigstens unterhalb vom [3. Stock](etage below) und [ins Grüne](blick=Garten)
    offer> {ask}Scheint da [nachmittags die Sonne rein](@text request)?
    offer> {find}[Selbe Kategorie](kat same), bloß etwas [preiswerter](preis_n less)
    offer> {repeat}Wie war das?

    open> {policy}Hat die Sauna auch für Tagesgäste offen
    open> {off}und wie wird der schnee nächste woche in ischgl
    open> {help}wobei kannst du mir denn helfen
    open> {human}gib mir bitte die rezeption

    open> {greet}Hallo zusammen, {find}für [vier Erwachsene](max_pers fits), unter [300 €](preis_n below), kein [Familienzimmer](kat not)
    offer> {ask}Sind das [getrennte Betten](@text request)? {chat}Wir sind Kollegen, keine Pärchen.
    offer> {find}Über [40 Quadratmeter](qm above) sollten es schon sein
    nomatch> {ask}Zwischen welchen [Größen](qm range) bewegen sich die Zimmer denn?
    offer> {ask}[Enzian](zimmer) plus [Arnika](zimmer), was macht das zusammen [pro Nacht](preis_n total)?
    offer> {restart}Alles löschen, wir planen neu

    open> {start:buchung}Ich würde gern das [Edelweiss](zimmer=Edelweiß) über Silvester buchen
    ask:anreise> {fill}ab [28.12.](anreise)
    ask:abreise> {ask}Moment, ist das [rollstuhltauglich](barrierefr request)?
    offer> {resume}Gut, dann machen wir weiter
    ask:abreise> {fill}[2.1.](abreise) {chat}am Dritten muss ich wieder ins Büro
    ask:personen> {fill}zu [zweit](personen)

    open> {describe}was is denn der [heustadl](zimmer) für ein zimmer
    offer> {ask}kann man da [baden](ausst=Badewanne request) oder nur duschen
    offer> {similar}ähnlich wie das aber für [mehr leute](max_pers more)
    offer> {policy}darf der dackel mit in den speisesaal
    propose> {no}nein danke, ich schau nur
    offer> {thank}vergelts gott {bye}pfiat eich

    open> {find}Bitte kein [behindertengerechtes](barrierefr not) Zimmer, das sollen andere haben. Am liebsten [ganz oben](etage highest)
    offer> {ask}Was ist da alles an [Ausstattung](ausst request) drin?
    offer> {pick}Dann bleibe ich beim [Almrausch](zimmer)
    propose> {yes}Ja, {fill}Anreise [kommenden Donnerstag](anreise)

    open> {chat}Mir ham koa Auto mehr. {start:abholung}Kann uns wer in [Innsbruck](bahnhof) abholen?
    ask:tag> {fill}am [Stefanitag](tag) {policy}is des gratis?
    ask:uhrzeit> {fill}[fünf vor zwölf](uhrzeit)
    ask:name> {fill}[Resi Oberhofer](name), erreichbar unter [0699 5550 2871](handy)
    confirm> {no}Na, {fill}ned [Innsbruck](bahnhof not), mir steigen scho in [Jenbach](bahnhof) aus
    confirm> {yes}Genau {thank}dank schön
    done> {find}Für mei Schwester bräucht ma no was [mit Wanne](ausst=Badewanne), ned über [100 Euro](preis_n at_most) {policy}und gibts an Einzelzimmerzuschlag?

night_trains_de:
  tables:
    trains:
      noun: train
      columns:
        train: [Orion, Sandmann, Adria Star, Polaris, Luna, Donaupfeil, Vesper, Morgenrot]
        dest: [Venice, Rome, Copenhagen, Warsaw, Brussels, Budapest]
        accom: [seat, couchette, sleeper]
        runs: {several: [Monday, Wednesday, Friday, Saturday, Sunday]}
        onboard: {several: [shower, wifi, bike space, dining car, power socket]}
        dep: time
        arr: time
        dur_h: 7..16 {} h
        fare: 29..249 €{}
        direct: yes/no
        refundable: yes/no
        remarks: text
  forms:
    ticket:
      about: book a ticket
      slots: {train: trains, travel_date: date, pax: integer, berth: [lower, middle, upper], railcard: yes/no, name: name, email: email}
    assist:
      about: ask for help with boarding
      slots: {travel_date: date, meet_at: time, name: name, phone: phone}
  meanings: |
    dest=Venice: Venedig; Lagunenstadt
    dest=Rome: Rom; Ewige Stadt
    dest=Copenhagen: Kopenhagen; nach Dänemark
    dest=Warsaw: Warschau; nach Polen
    dest=Brussels: Brüssel; nach Belgien
    dest=Budapest: nach Ungarn; ungarische Hauptstadt
    dest=?: Lissabon; Nizza; Stockholm
    accom=seat: Sitzwagen; Sitzplatz
    accom=couchette: Liegewagen; Pritsche im Sechserabteil
    accom=sleeper: Schlafwagen; richtiges Bett
    accom=?: Stehplatz; Salonwagen
    runs=Monday: montags; zum Wochenanfang
    runs=Wednesday: mittwochs; Mitte der Woche
    runs=Friday: freitags
    runs=Saturday: samstags; Sonnabend
    runs=Sunday: sonntags
    runs=?: dienstags; donnerstags
    onboard=shower: Dusche; sich abbrausen
    onboard=wifi: WLAN; Internet
    onboard=bike space: Fahrradmitnahme; Velostellplatz
    onboard=dining car: Speisewagen; Bordbistro
    onboard=power socket: Steckdose; Handy laden
    onboard=?: Autoverladung; Kinderkino
    dep: Abfahrt; wann er losfährt
    arr: Ankunft; wann man da ist
    dur_h: Fahrzeit; Reisedauer
    fare: Fahrpreis; Ticketkosten
    direct: ohne Umsteigen; durchgehend
    refundable: stornierbar; erstattungsfähig
  conversations: |
    open> {chat}wir wollen dieses jahr mal nicht fliegen. {find}gibts nen nachtzug nach [venedig](dest=Venice), [freitags](runs=Friday), [ohne umsteigen](direct)?
    ask:accom> {find}[liegewagen](accom=couchette) reicht
    offer> {ask}[wann fährt der los](dep request) und [wann sind wir da](arr request)
    offer> {find}geht auch [später los](dep more)? {chat}ich komm nie vor sechs aus dem büro
    offer> {start:ticket}ok [2](pax) tickets für den [9. mai](travel_date)
    ask:berth> {fill}[ganz oben](berth=upper)
    ask:railcard> {yes}ja haben beide eine
    ask:name> {fill}[lea brinkmann](name)
    ask:email> {fill}[lea.brinkmann@example.de](email)
    confirm> {yes}top
    done> {policy}muss ich das ausdrucken oder reicht handy

    open> {greet}Sehr geehrte Damen und Herren, {find}ich muss vor [9 Uhr](arr below) in [Brüssel](dest=Brussels) sein und benötige ein [richtiges Bett](accom=sleeper).
    offer> {ask}Kann man an Bord [duschen](onboard=shower request)? {ask}Ist der Fahrschein [erstattungsfähig](refundable request)?
    offer> {find}Eine [frühere Ankunft](arr less) wäre mir lieber.
    nomatch> {undo}Dann nehme ich das zurück.
    offer> {pick}Ich entscheide mich für diesen Zug.
    propose> {yes}Bitte, ja.
    ask:travel_date> {fill}[Sonntag, den 16. November](travel_date)
    ask:pax> {fill}[Eine](pax) Person, [ohne BahnCard](railcard not)
    ask:berth> {fill}Keinesfalls [oben](berth=upper not), bitte [unten](berth=lower).
    ask:name> {fill}[Cornelius von Ahlefeld](name)
    ask:email> {fill}Bitte an mein Sekretariat: [buero.ahlefeld@example.org](email)
    confirm> {no}Nein, {fill}ich meinte den [23. November](travel_date).
    confirm> {yes}Einverstanden.

    open> {find}[billigste](fare lowest) verbindung egal [wohin](dest dontcare)
    offer> {ask}[wie lang](dur_h request) hockt man da
    offer> {find}alter nein. max [10 std](dur_h at_most)
    offer> {ask}[wlan](onboard=wifi request)? [steckdose](onboard=power socket request)?
    offer> {policy}gilt interrail {policy}und darf man eigenes bier mitnehmen
    offer> {other}next
    offer> {unsure}hmm weiß nich

    open> {find}Nach [Dänemark](dest=Copenhagen), und die [Räder müssen mit](onboard=bike space)
    list> {find}Nicht [montags](runs=Monday not). [Sonnabend](runs=Saturday) oder [Sonntag](runs=Sunday or)
    list> {compare}Wer ist [schneller](dur_h lowest), [Polaris](train) oder [Sandmann](train)?
    offer> {ask}Passt da auch [ein Tandem rein](@text request)?
    offer> {human}Kann ich dazu mal wen Echtes sprechen

    open> {start:assist}Meine Mutter braucht Hilfe beim Einsteigen, {chat}sie ist 87 und hat einen Rollator.
    ask:travel_date> {fill}[Diesen Mittwoch](travel_date)
    ask:meet_at> {fill}Sagen wir [Viertel nach acht](meet_at) am Abend
    ask:name> {fill}Sie heißt [Hildegard Wojciechowski](name)
    ask:phone> {fill}Sie hat kein Handy, nehmen Sie meins: [0172 9925 604](phone)
    confirm> {no}Die Uhrzeit ist zu knapp
    change> {fill}lieber [halb acht](meet_at)
    confirm> {yes}Ja, so ist es gut. {thank}Vielen lieben Dank
    done> {start:assist}Für die Rückfahrt am [30.](travel_date) bitte auch, [gleicher Name](name same), [gleiche Nummer](phone same)

    open> {mine}welchen wagen hab ich, auftrag [ZX81PL](@reference)

    open> {change_mine}Kann ich bei Buchung [NZ-558012](@reference) auf die [untere Liege](berth=lower) wechseln? {chat}Bin inzwischen im sechsten Monat.

    open> {chat}Na toll, der Anschluss ist weg. {cancel_mine}Ticket für [heute](travel_date) stornieren
    propose> {no}nee warte, doch nicht

    open> {find}fahrt ihr nach [nizza](dest=?)
    nomatch> {ask}[wohin](dest options) denn dann
    list> {find}[rom](dest=Rome) klingt gut aber bloß kein [sitzwagen](accom=seat not)
    list> {count}wie viele unter [120€](fare below)
    list> {list}alle anzeigen
    list> {describe}was ist mit dem [dritten](@position)
    offer> {ask}[muss man umsteigen](direct request)
    offer> {reject}dann fällt der raus
    offer> {why_this}warum der jetzt

    open> {greet}Dzień dobry, hallo, {find}ich will zu meine Familie nach [Warschau](dest=Warsaw), Abfahrt nach [20 Uhr](dep above)
    offer> {ask}An [welche Tage](runs request) fährt er?
    offer> {ask}Gibt es [Abteil nur für Frauen](@text request)?
    offer> {start:ticket}Gut ich kaufe für [20.12](travel_date)
    ask:pax> {fill}ich und Tochter, also [zwei](pax) {policy}zahlt Kind mit 5 Jahre schon?
    ask:berth> {fill}[in der Mitte](berth=middle)
    ask:railcard> {no}habe nicht
    ask:name> {fill}[Agnieszka Nowak](name)
    ask:email> {repeat}Bitte noch einmal, ich habe nicht verstanden
    ask:email> {fill}[aga.nowak@example.com](email)

    open> {ask}In welcher Spanne liegen die [Fahrpreise](fare range)?
    offer> {find}Ab [60](fare at_least) bis [150 Euro](fare at_most), und unbedingt [stornierbar](refundable)
    ask:dest> {find}[Überraschen Sie mich](@asked dontcare)
    offer> {similar}So ähnlich, aber mit [Speisewagen](onboard=dining car)
    offer> {ask}Sieht man [morgens was von den Alpen](@text request)?
    offer> {recap}Fassen Sie mal zusammen, wonach wir gerade suchen
    offer> {restart}Ach, alles auf Anfang

    open> {find}[budapest](dest), los so gegen [22 uhr](dep around), ankunft frühestens [halb acht](arr at_least) {chat}vorher hat da eh nix offen
    nomatch> {find}[abfahrtszeit](dep forget) kannste rausnehmen
    offer> {find}[selbes ziel](dest same), [weniger teuer](fare less)
    offer> {ask}ist das dann [schlafwagen](accom=sleeper request)?
    offer> {start:ticket}buchen
    ask:travel_date> {fill}[in zwei wochen](travel_date)
    ask:pax> {fill}[6](pax) mann {chat}junggesellenabschied, wir sind aber leise versprochen
    ask:berth> {unsure}sekunde ich frag die jungs
    ask:berth> {stop}abbrechen, die wollen jetzt doch fliegen 🙄

    open> {off}kannst du mir ein hotel in rom empfehlen
    open> {help}ok was geht denn hier
    open> {find}die [drei](@top) züge mit der [spätesten abfahrt](dep highest)
    list> {ask}[preis](fare request) vom [obersten](@position)?
    offer> {bye}alles klar ciao

    open> {describe}Infos zum [Adria Star](train) bitte
    offer> {ask}Was gibt's alles [an Bord](onboard request)? {policy}Werden nachts die Pässe kontrolliert?
    offer> {similar}Gibt es was wie den [Orion](train), nur [mittwochs](runs=Wednesday)?
    nomatch> {find}Dann eben [donnerstags](runs=?)
    nomatch> {find}Der [Wochentag](runs dontcare) ist eigentlich auch egal, nur nicht mit dem [Vesper](train not)
    list> {ask}Wie hoch ist da die mittlere [Fahrzeit](dur_h average)?

    open> {start:ticket}fahrkarte für den [luna](train) [morgen](travel_date) [mit vorteilscard](railcard)
    ask:pax> {fill}nur ich, also [1](pax)
    ask:berth> {ask}wart, [was kostet](fare request) der überhaupt
    offer> {resume}jo weiter im text
    ask:berth> {fill}[unterste](berth=lower)
    ask:name> {why}wieso name, is doch nur ne fahrkarte
    ask:name> {fill}[Tobi Aigner](name), [tobi.a@example.at](email)
    confirm> {yes}passt scho

    open> {find}Ich schlafe im Zug schlecht und hätte gern eine Fahrt von mehr als [12 Stunden](dur_h above), mit [möglichst wenig Halten in der Nacht](@text).
    list> {find}Nicht nach [Belgien](dest=Brussels not), da wohnt mein Ex.
    list> {ask}Was [kosten](fare total) [Donaupfeil](train) und [Morgenrot](train) zusammen?
    offer> {policy}Was passiert bei Verspätung, bekomme ich da Geld zurück?
    propose> {no}Heute nicht. {thank}Trotzdem danke!

    open> {find}sparpreis, also ruhig [nicht erstattbar](refundable not), in die [ewige stadt](dest=Rome)
    offer> {find}noch [kürzere fahrt](dur_h less)?
    offer> {policy}wieviel gepäck darf mit
    offer> {pick}nehme den [sandman](train=Sandmann)
    propose> {yes}jap
    ask:travel_date> {fill}[karfreitag](travel_date), zu [viert](pax)

    open> {chat}hab mir den fuß gebrochen und bin auf krücken. {start:assist}kann mir [am 7.](travel_date) jemand in den zug helfen
    ask:meet_at> {policy}wo trifft man sich da {policy}und kostet das was
    ask:meet_at> {fill}ok [21:10](meet_at)
    ask:name> {fill}[mirjam oduya](name)
    ask:phone> {fill}[0176 04069 047](phone) {chat}am besten sms
    confirm> {no}ne {fill}[zehn vor neun](meet_at), [selber tag](travel_date same)
    confirm> {yes}ja {thank}mega, danke
    done> {ask}hat der [luna](train) [internet](onboard=wifi request) {policy}und wird man morgens geweckt
    done> {no}sonst nix

coach_trips_de:
  tables:
    fahrten:
      noun: Tagesfahrt
      columns:
        fahrt: [Moselzauber, Tulpenblüte, Striezelmarkt, Heideglück, Harzer Hexen, Inselluft, Elbflorenz, Spargeltour, Rhein in Flammen]
        art: [Städtefahrt, Weihnachtsmarkt, Natur, Einkaufsfahrt, Schifffahrt]
        zustieg: {several: [ZOB, Rathaus, Stadthalle, Autohof]}
        inkl: {several: [Mittagessen, Kaffeegedeck, Eintritt, Reiseleitung]}
        termin: date
        abf: time
        rueck: time
        fahrzeit: 1..6 {} Std.
        preis_pp: 29..119 {} €
        frei: 0..48
        bord_wc: yes/no
        programm: text
  forms:
    anmeldung:
      about: sich zu einer Fahrt anmelden
      slots: {fahrt: fahrten, plaetze: integer, zustieg: [ZOB, Rathaus, Stadthalle, Autohof], rollator: yes/no, name: name, tel: phone}
    charter:
      about: einen Bus für eine Gruppe anfragen
      slots: {datum: date, start: time, ziel: text, teilnehmer: integer, budget: money, name: name, mail: email}
  meanings: |
    art=Städtefahrt: Citytrip; Stadtbesichtigung; Sightseeing
    art=Weihnachtsmarkt: Christkindlmarkt; Glühwein und Buden; Adventsmarkt
    art=Natur: ins Grüne; Wald und Wiesen; schöne Landschaft
    art=Einkaufsfahrt: Shopping; Outlet; Schnäppchenjagd
    art=Schifffahrt: Dampferfahrt; aufs Wasser; Bootstour
    art=?: Wallfahrt; Skiausfahrt; Auswärtsspiel
    zustieg=ZOB: Busbahnhof; zentraler Omnibusbahnhof
    zustieg=Rathaus: beim Bürgermeister; an der Stadtverwaltung
    zustieg=Stadthalle: am Veranstaltungszentrum; bei der Festhalle
    zustieg=Autohof: an der Raststätte; Rastplatz an der Autobahn
    zustieg=?: an der Haustür; am Krankenhaus
    inkl=Mittagessen: warme Mahlzeit; Mittagstisch
    inkl=Kaffeegedeck: Kaffee und Kuchen; Nachmittagskaffee
    inkl=Eintritt: Eintrittskarten; Einlassgebühr
    inkl=Reiseleitung: Reisebegleiter; jemand der alles erklärt
    inkl=?: Übernachtung; Sektempfang
    termin: Datum; an welchem Tag
    abf: Abfahrt; wann es losgeht
    rueck: Rückkehr; wann wieder daheim
    fahrzeit: wie lange im Bus; Dauer der Anfahrt
    preis_pp: Fahrpreis; Kosten pro Nase
    frei: Restplätze; noch Sitze zu haben
    bord_wc: Toilette im Bus; Klo an Bord
  conversations: |
    open> {greet}Guten Morgen hier ist Frau Lehmkuhl {find}ich möchte gern mal wieder [mit dem Dampfer fahren](art=Schifffahrt) aber nur mit [Toilette im Bus](bord_wc)
    offer> {ask}ist da [Kaffee und Kuchen](inkl=Kaffeegedeck request) mit bei
    offer> {ask}und [wann sind wir wieder zu Hause](rueck request) {chat}ich muss um neun meine Tabletten nehmen
    offer> {start:anmeldung}dann schreiben Sie mich mal auf
    ask:plaetze> {fill}[zwei](plaetze) meine Schwägerin kommt mit
    ask:zustieg> {fill}wie immer am [Rathaus](zustieg)
    ask:rollator> {yes}ja der lässt sich aber klappen
    ask:name> {fill}[Irmgard Lehmkuhl](name)
    ask:tel> {fill}[05251 48 80 3](tel)
    confirm> {yes}das ist alles richtig
    done> {policy}kann ich beim Fahrer bar bezahlen

    open> {find}Habt ihr im Advent was mit [Glühwein und Buden](art=Weihnachtsmarkt)? Wir sind [7 Frauen](frei fits)
    list> {find}Abfahrt bitte nicht vor [7 Uhr](abf at_least)
    offer> {ask}[Wie lange sitzt man im Bus](fahrzeit request)?
    offer> {find}Uff. Was mit [kürzerer Anfahrt](fahrzeit less)?
    offer> {ask}Wie viel [Zeit hat man zur freien Verfügung](@text request)? {policy}Und dürfen wir im Bus Sekt trinken?
    offer> {pick}Die wird's!
    propose> {yes}Jaaa {fill}[7](plaetze) Plätze ab [Busbahnhof](zustieg=ZOB)
    ask:rollator> {no}So alt sind wir noch nicht 😂
    ask:name> {fill}[Steffi Kowalke](name), [0171 3920 077](tel)
    confirm> {no}Stopp, {fill}wir sind [8](plaetze), {chat}Moni hat grad zugesagt
    confirm> {yes}Perfekt

    open> {start:charter}Tach, wir bräuchten nen Bus für unsern Kegelclub, [23](teilnehmer) Mann
    ask:datum> {fill}[Christi Himmelfahrt](datum)
    ask:start> {fill}morgens [halb neun](start)
    ask:ziel> {fill}nach [Willingen im Sauerland](ziel)
    ask:budget> {why}wat geht euch dat denn an
    ask:budget> {fill}na jut, [900 Tacken](budget)
    ask:name> {fill}[Jupp Schmitz](name)
    ask:mail> {fill}[alle-neune@example.de](mail)
    confirm> {no}nee
    change> {fill}Abfahrt [acht](start), nich [halb neun](start not)
    confirm> {yes}so isset

    open> {find}Irgendwas [ins Grüne](art=Natur) nach dem [15. August](termin above), unter [60 Euro](preis_pp below)
    list> {describe}Was wird bei [Heideglück](fahrt) gemacht?
    offer> {ask}Muss man da [viel laufen](@text request)?
    offer> {ask}[Sind noch Plätze da](frei request)
    offer> {similar}Was Ähnliches mit [warmer Mahlzeit](inkl=Mittagessen)?
    offer> {compare}Was ist [teurer](preis_pp highest), die oder die [Spargeltour](fahrt)?
    offer> {unsure}Ich schlaf da noch mal drüber

    open> {chat}Meine Nachbarin ist mal auf so eine Kaffeefahrt reingefallen, mit Heizdecken für 800 Euro. {policy}Wird bei Ihnen unterwegs etwas verkauft?
    open> {find}Dann suche ich eine Fahrt, aber weder [Shopping](art=Einkaufsfahrt not) noch [Schiff](art=Schifffahrt not).
    ask:zustieg> {find}[Stadthalle](zustieg), notfalls auch [ZOB](zustieg or)
    list> {find}Spätestens um [20 Uhr](rueck at_most) will ich zurück sein.
    offer> {why_this}Weshalb empfehlen Sie mir ausgerechnet diese?
    offer> {reject}Da war ich schon dreimal, die streichen Sie bitte.
    offer> {ask}Fährt [jemand mit, der etwas erklärt](inkl=Reiseleitung request)?
    offer> {thank}Haben Sie vielen Dank.

    open> {cancel_mine}Mein Mann liegt mit Grippe, wir müssen die [Tulpenblüte](fahrt) absagen. Nummer [24-0871](@reference)
    propose> {yes}Ja leider
    done> {policy}Gibt es dafür einen Gutschein?

    open> {change_mine}kann ich doch am [autohof](zustieg) einsteigen statt am [rathaus](zustieg not), bin schon angemeldet

    open> {mine}Welche Sitzplätze haben wir bekommen? Auf dem Zettel steht [B 3310](@reference)

    open> {find}macht ihr auch [wallfahrten](art=?)
    nomatch> {ask}was für [arten von fahrten](art options) gibts denn
    list> {count}wieviele [städtetouren](art=Städtefahrt) habt ihr
    list> {list}die komplette liste bitte
    list> {find}welche is [am ehesten](termin lowest)
    offer> {ask}[wo kann man einsteigen](zustieg request) {ask}und [um wieviel uhr](abf request)
    offer> {find}könnt ihr mich [an der haustür](zustieg=?) holen
    nomatch> {undo}ok vergiss was ich grad geschrieben hab

    open> {greet}Nu guddn Tach! {start:anmeldung}Ich will zum [Striezelmarkt](fahrt), [ohne Gehwagen](rollator not), [een](plaetze) Platz
    ask:zustieg> {ask}Wo sind denn überhaupt die [Haltestellen](zustieg options)?
    list> {resume}Gut, zurück zur Anmeldung
    ask:zustieg> {fill}an der [Raststätte](zustieg=Autohof)
    ask:name> {fill}[Ronny Uhlig](name)
    ask:tel> {unsure}Momentchen, die Nummer weeß ich nich auswendig
    ask:tel> {fill}[0152/28895456](tel)
    confirm> {yes}nu klar
    done> {start:anmeldung}Und gleich noch [Elbflorenz](fahrt), [derselbe Zustieg](zustieg same)

    open> {find}Geschenk für Oma, so [50 €](preis_pp around) ungefähr, nicht länger als [2 Stunden](fahrzeit at_most) Fahrt
    ask:art> {find}[keine ahnung, sie mag alles](@asked dontcare)
    list> {find}die [2](@top) mit der [spätesten abfahrt](abf highest)
    list> {ask}hat die [zweite](@position) n [klo an bord](bord_wc request)
    offer> {other}zeig mal ne andere
    offer> {ask}[wann ist die](termin request)
    offer> {find}da hat sie kur. [später im jahr](termin more)
    offer> {recap}was hatten wir jetzt alles eingegrenzt

    open> {ask}Was kostet so eine Fahrt im Schnitt [pro Nase](preis_pp average)?
    offer> {ask}Und der [Preis](preis_pp total) für [Moselzauber](fahrt) und [Inselluft](fahrt) zusammen?
    offer> {find}Ich hätte gern was, wo der [Eintritt](inkl) schon drin ist, aber ohne [Mittagessen](inkl not). {chat}Ich vertrage das Gasthausessen nicht.
    nomatch> {find}Dann lassen wir die [Leistungen](inkl forget) eben außen vor
    list> {find}Noch vor dem [1. Oktober](termin below), mit mindestens [10](frei at_least) freien Plätzen
    list> {compare}Vergleichen Sie mal die [erste](@position) mit der [letzten](@position)
    list> {repeat}Das ging mir zu schnell, bitte wiederholen

    open> {start:charter}Hallo, ich organisiere den Wandertag der 6b und brauche am [12.7.](datum) um [7:45](start) einen Bus zum [Tierpark Sababurg](ziel)
    ask:teilnehmer> {fill}mit Lehrkräften [31](teilnehmer) {policy}Haben die Busse Gurte?
    ask:budget> {fill}In der Klassenkasse sind [550 €](budget)
    ask:name> {fill}[Yasemin Aydın](name)
    ask:mail> {stop}Oh, ich höre gerade, die Schule hat schon einen bestellt. Bitte abbrechen.

    open> {help}Ich kenne mich mit so etwas nicht aus, wie geht das hier
    open> {human}Ist Herr Brandt im Büro, ich möchte lieber mit ihm reden

    open> {off}wie krieg ich rotweinflecken aus ner bluse
    open> {find}egal. was mit [feuerwerk](@text) wär schön
    offer> {ask}[wie teuer](preis_pp request)
    offer> {find}gibts was [günstigeres](preis_pp less), [gleicher tag](termin same)
    nomatch> {restart}nochmal ganz neu bitte
    open> {find}alles bloß nicht die [harzer hexen](fahrt not), [uhrzeit](abf dontcare) ist schnuppe
    list> {pick}ich nehm [rhein in flammen](fahrt)
    propose> {no}anmelden noch nicht {bye}bis denne

    open> {ask}Wie lang sind die [Fahrzeiten](fahrzeit range), von bis?
    offer> {find}Mir macht Busfahren Spaß, gern über [4 Stunden](fahrzeit above), am liebsten [ans Meer](@text)
    offer> {policy}Kann man den Platz ganz vorne reservieren? {chat}Hinten wird mir schlecht.
    offer> {ask}Was ist im Preis [enthalten](inkl request)?
    propose> {yes}Ja, machen Sie das
    ask:plaetze> {fill}Nur [einen](plaetze), ich bin verwitwet
    ask:rollator> {no}Nein, nur einen Stock
    ask:name> {fill}[Brockmann, Heinz-Dieter](name)

    open> {greet}huhu {find}[outlet](art=Einkaufsfahrt) am [samstag](termin)?
    offer> {policy}ist im kofferraum platz für viele tüten
    offer> {find}lieber eine die [später zurück](rueck more) ist
    offer> {thank}supi danke

    open> {greet}Hallöchen, {start:anmeldung}für [Inselluft](fahrt) bitte [vier](plaetze) Plätze {chat}wir sind die Doppelkopfrunde
    ask:zustieg> {fill}Diesmal nicht am [ZOB](zustieg not), sondern an der [Stadthalle](zustieg)
    ask:rollator> {yes}Ja, einer. {policy}Hilft der Fahrer beim Verladen?
    ask:name> {fill}[Hannelore Dietz](name)
    ask:tel> {fill}Vorwahl und Nummer: [02941-555 017](tel)
    confirm> {no}Nein nein
    change> {fill}Nur [drei](plaetze) Plätze, {chat}Erwin hat an dem Tag Darmspiegelung
    confirm> {yes}Ja, nun ist es gut
    done> {start:charter}Und für unsere Goldene Hochzeit bräuchte ich am [5. Juni](datum) einen ganzen Bus für [40](teilnehmer) Gäste
    ask:ziel> {fill}Zum [Kloster Dalheim](ziel), los um [13 Uhr](start) {policy}wartet der Fahrer dort?
    ask:budget> {fill}Wir haben [sechshundert Euro](budget) eingeplant

mountain_railways_de:
  tables:
    bahnen:
      noun: Bergbahn
      columns:
        bahn: [Gemshorn, Rotfluh, Sunnegrat, Piz Alv, Chrüzegg, Silberstock, Bärenalp, Mont Clair]
        typ: [Zahnradbahn, Gondelbahn, Standseilbahn, Sessellift, Dampfzug]
        region: [Berner Oberland, Wallis, Graubünden, Zentralschweiz, Tessin]
        oben: {several: [Spielplatz, Rodelbahn, Bergsee, Hängebrücke, Feuerstelle]}
        hoehe: 900..3400 {} m
        dauer_min: 6..75 {} Min.
        retour: 18..165 CHF {}
        letzte_talf: time
        halbtax: yes/no
        winterbetr: yes/no
        webcam: url
        info: text
  forms:
    billett:
      about: Billette mit Sitzplatz reservieren
      slots: {bahn: bahnen, datum: date, bergfahrt: time, erw: integer, kinder: integer, hund: yes/no, name: name, natel: phone}
  meanings: |
    typ=Zahnradbahn: Zahnrädli; Zug mit Zahnstange
    typ=Gondelbahn: Gondeli; Kabinenbahn; geschlossene Kabine am Seil
    typ=Standseilbahn: Funi; Drahtseilbähnli auf Schienen
    typ=Sessellift: Sesseli; Sesselbahn; mit baumelnden Beinen
    typ=Dampfzug: Dampflok; mit Kohle und Rauch
    typ=?: Helikopter; Bügellift; Postauto
    region=Berner Oberland: bei Interlaken; Jungfrauregion
    region=Wallis: Valais; Rhonetal
    region=Graubünden: Bündnerland; Engadin
    region=Zentralschweiz: Innerschweiz; am Vierwaldstättersee
    region=Tessin: Ticino; bei Lugano
    region=?: Jura; Appenzell; Allgäu
    oben=Spielplatz: Schaukel und Rutsche; Klettergerüst
    oben=Rodelbahn: schlitteln; Sommerbob
    oben=Bergsee: Seeli; Gewässer zum Baden
    oben=Hängebrücke: Seilsteg; schwankender Steg über die Schlucht
    oben=Feuerstelle: bräteln; Grillplatz
    oben=?: Sternwarte; Eisgrotte
    hoehe: Meter über Meer; wie hoch hinauf
    dauer_min: Fahrtdauer; wie lange bis oben
    retour: Preis hin und zurück; Billettpreis
    letzte_talf: letzte Bahn runter; Betriebsschluss
    halbtax: Halbtax gültig; mit Halbpreisabo
    winterbetr: im Winter offen; ganzjährig
    webcam: Livebild; Kamera am Gipfel
  conversations: |
    open> {greet}Grüezi mitenand, {find}wir suchen einen Ausflug in der [Innerschweiz](region=Zentralschweiz), wo man [bräteln](oben=Feuerstelle) kann
    list> {find}Kein [Sesseli](typ=Sessellift not) bitte, {chat}der Kleine ist erst zwei
    offer> {ask}Gilt das [Halbtax](halbtax request)? {policy}Und die Juniorkarte?
    offer> {ask}Was kostet es [retour](retour request)?
    offer> {start:billett}Tipptopp, gerne für [Sonntag](datum) reservieren
    ask:bergfahrt> {fill}am [halbi zehni](bergfahrt)
    ask:erw> {fill}[2](erw) Grosse und [3](kinder) Kinder
    ask:hund> {no}nei
    ask:name> {fill}[Regula Amstutz](name)
    ask:natel> {fill}[079 555 01 42](natel)
    confirm> {yes}Jawohl, isch guet
    done> {thank}Merci vielmal, {bye}uf Widerluege

    open> {find}Welche Bahn fährt [am höchsten hinauf](hoehe highest)?
    offer> {ask}Wird einem da oben [schwindlig von der dünnen Luft](@text request)?
    offer> {find}Mein Kardiologe sagt, ich soll unter [2500 Metern](hoehe below) bleiben.
    offer> {ask}[Wie lange dauert die Fahrt](dauer_min request), und [wann geht die letzte runter](letzte_talf request)?
    offer> {find}Haben Sie eine, die abends [länger fährt](letzte_talf more)?
    offer> {pick}Die gefällt mir, dabei bleibe ich.
    propose> {yes}Ja, gern.
    ask:datum> {fill}Am [1. August](datum) um [14.10 Uhr](bergfahrt)
    ask:erw> {fill}[Ein](erw) Erwachsener, [keine](kinder) Kinder, aber [mein Pudel kommt mit](hund)
    ask:name> {fill}[Eberhard Nüßlein](name)
    ask:natel> {repeat}Wie bitte? Was wollten Sie wissen?
    ask:natel> {fill}Ach, das Handy. [0049 171 3920018](natel)
    confirm> {yes}Stimmt alles.

    open> {greet}hoi {find}wo chamer [schlittle](oben=Rodelbahn)? mues [im winter offe](winterbetr) si
    ask:region> {find}[bündnerland](region=Graubünden) oder [wallis](region or)
    list> {find}nöd meh als [50 stutz](retour at_most)
    offer> {ask}hets e [livecam](webcam request)
    offer> {other}hesch no öppis anders
    offer> {reject}nä die nöd, det hets immer z vill lüt
    offer> {unsure}mues no überlegge

    open> {chat}Mein Göttibub wird acht und ist völlig vernarrt in Eisenbahnen. {find}Gibt es etwas mit einer [echten Dampflok](typ=Dampfzug)?
    offer> {ask}Darf man [in den Führerstand schauen](@text request)?
    offer> {ask}[Was hat es oben](oben request) für Kinder?
    offer> {similar}Etwas in dieser Art, aber im [Berner Oberland](region)?
    nomatch> {find}Dann halt eine [Zahnradbahn](typ), [gleiche Gegend](region same)
    offer> {start:billett}Ich möchte [zwei](erw) Erwachsene und [ein](kinder) Kind anmelden
    ask:datum> {fill}[an Auffahrt](datum)
    ask:bergfahrt> {policy}Wie früh muss man an der Talstation sein?
    ask:bergfahrt> {fill}Dann [Viertel vor elf](bergfahrt)
    ask:hund> {no}Nein, der bleibt daheim
    ask:name> {fill}[Urs Zbinden](name), Natel [078 555 01 77](natel)
    confirm> {no}Nicht ganz korrekt
    change> {fill}Es sind [zwei](kinder) Kinder, {chat}die Schwester will nun auch mit
    confirm> {yes}Jetzt stimmt's

    open> {change_mine}Es ist alles im Nebel. Kann ich [BB-7045](@reference) auf [morgen](datum) schieben?
    ask:bergfahrt> {fill}[gleiche Zeit](bergfahrt same)
    confirm> {yes}ja gern

    open> {mine}Habe ich für die [Rotfluh](bahn) eigentlich schon reserviert? Ich finde das Mail nicht mehr

    open> {cancel_mine}Reservation [60218](@reference) bitte annullieren {policy}wird das auf die Karte zurückerstattet?

    open> {find}ich hab höhenangst, also nix mit [gondel](typ=Gondelbahn not) und erst recht keine [hängebrücke](oben not)
    list> {find}und [so kurz wies geht](dauer_min lowest)
    offer> {why_this}wieso meinst du dass die was für mich ist
    offer> {ask}[was für ne bahn](typ request) ist das denn
    offer> {ask}gehts da [neben den schienen steil runter](@text request)
    offer> {find}[weniger hoch](hoehe less) wär mir lieber
    offer> {chat}ok das krieg ich hin. glaub ich.

    open> {find}Haben Sie etwas im [Appenzell](region=?)?
    nomatch> {ask}Welche [Regionen](region options) decken Sie ab?
    list> {count}Wie viele Bahnen hat es im [Ticino](region=Tessin)?
    list> {list}Bitte alle auflisten
    list> {compare}[Mont Clair](bahn) oder [Piz Alv](bahn), welche ist [günstiger](retour lowest)?
    offer> {ask}Fährt die auch [im Januar](winterbetr request)?
    offer> {policy}Kann man mit Twint zahlen? {policy}Hat es Parkplätze?

    open> {chat}Wir sind aus Hamburg und etwas geschockt von den Preisen hier. {ask}Was kostet das denn im Mittel [hin und zurück](retour average)?
    offer> {find}Zeigen Sie mal die [vier](@top) [billigsten](retour lowest)
    list> {find}Über [2000 m](hoehe above) sollte es aber schon gehen, [Halbtax](halbtax dontcare) ist uns egal
    list> {describe}Nummer [zwei](@position) bitte ausführlich
    offer> {ask}Gibt's oben einen [See zum Baden](oben=Bergsee request)?
    offer> {ask}Was macht der [Fahrpreis](retour total) für [Sunnegrat](bahn) und [Bärenalp](bahn) insgesamt?
    propose> {no}Nee, lassen Sie mal

    open> {start:billett}billett für d [chrüzegg](bahn) [hüt](datum)
    ask:bergfahrt> {fill}[13:05](bergfahrt)
    ask:erw> {fill}[3](erw), [ohni hund](hund not)
    ask:kinder> {fill}[0](kinder)
    ask:name> {ask}wart schnell, [wänn fahrt die letscht abe](letzte_talf request)?
    offer> {resume}guet, wiiter mache
    ask:name> {fill}[Nadja Gerber](name)
    ask:natel> {why}für was bruuched ihr d nummere
    ask:natel> {fill}[0765550119](natel)
    confirm> {no}nei sorry, {fill}[morn](datum) nöd [hüt](datum not)
    confirm> {yes}jo

    open> {find}Für den Sonnenuntergang: letzte Talfahrt nach [19 Uhr](letzte_talf above), Fahrzeit zwischen [15](dauer_min at_least) und [40 Minuten](dauer_min at_most)
    nomatch> {find}Die [Fahrzeit](dauer_min forget) können Sie weglassen
    offer> {ask}[Wie hoch](hoehe request) liegt die Bergstation? {ask}Hat man [freie Sicht nach Westen](@text request)?
    offer> {find}Und mit [Sternwarte](oben=?)?
    nomatch> {undo}Letzte Eingabe rückgängig
    offer> {recap}Was ist jetzt alles eingestellt?

    open> {off}Wie steht der Euro zum Franken?
    open> {help}Was kann man Sie denn fragen?
    open> {ask}Von welcher bis zu welcher [Höhe](hoehe range) gehen die Bahnen?
    offer> {find}Etwa [1800 Meter](hoehe around), mit [Schaukel und Rutsche](oben=Spielplatz), ausser [Gemshorn](bahn not)
    list> {restart}Ich fange nochmals von vorne an

    open> {chat}Ich habe gestern meinen Rucksack in der Kabine liegen lassen. {human}Bitte verbinden Sie mich mit jemandem von der Station.

    open> {describe}[silberstock](bahn), lohnt sich das
    offer> {ask}in welcher [ecke der schweiz](region request) ist das
    offer> {similar}sowas wie das nur [schneller oben](dauer_min less)
    offer> {start:billett}reservier mal für [übermorgen](datum) früh um [acht](bergfahrt)
    ask:erw> {unsure}äh moment wer kommt alles mit
    ask:erw> {stop}lass gut sein, wetter soll eh mies werden

    open> {find}Vereinsreise: ein [Funi](typ=Standseilbahn), wo das [Halbpreisabo gilt](halbtax), unter [Fr. 40.-](retour below)
    offer> {policy}Ab wie vielen Personen gibt es Gruppenrabatt?
    offer> {compare}Wie schneidet die gegen die [Rotfluh](bahn) ab?
    list> {pick}Wir nehmen die [erstgenannte](@position)
    propose> {yes}Jawohl {fill}[18](erw) Erwachsene am [6. September](datum)
    ask:hund> {yes}Ja, der Präsident bringt seinen Bernhardiner

    open> {greet}Salü, {find}was mit [Blick auf einen Gletscher](@text), der [Bahntyp](typ dontcare) ist wurst
    ask:region> {find}[spielt kei Rolle](@asked dontcare)
    offer> {policy}Darf das Velo mit?
    offer> {find}Es darf auch [mehr kosten](retour more)
    offer> {ask}Wo finde ich die [Webcam](webcam request)?
    offer> {bye}Ade, schöne Tag no

    open> {chat}Wir haben Besuch aus Kanada. {start:billett}Bitte [fünf](erw) Erwachsene aufs [Gemshorn](bahn)
    ask:datum> {fill}[Samstag in acht Tagen](datum) {policy}Was, wenn es stürmt?
    ask:bergfahrt> {fill}[zwanzig ab acht](bergfahrt)
    ask:kinder> {fill}[eins](kinder), und [kein Hund](hund not)
    ask:name> {fill}[Gian Caduff](name)
    ask:natel> {fill}[+41 79 555 01 63](natel)
    confirm> {no}Äxgüsi, {fill}nur [vier](erw) Erwachsene, {chat}die Grossmutter traut sich nicht
    confirm> {yes}Tipptopp
    done> {ask}[Wie lang geht die Fahrt](dauer_min request)? {policy}Und darf man Picknick mitnehmen?

family_days_out_de:
  tables:
    attractions:
      noun: attraction
      columns:
        attraction: [Drachenland, Aquamaris, Wildwald, Tüftelwerk, Burg Rabeneck, Hüpfarena, Wipfelweg, Dinotal, Tropfsteinreich]
        cat: [theme park, water park, zoo, museum, castle, cave]
        setting: [indoor, outdoor]
        amenities: {several: [lockers, baby changing, picnic area, handcart hire, free parking]}
        min_age: 0..12
        tkt_eur: 6..58 €{}
        drive_min: 10..120 {} min
        closes: time
        dogs_ok: yes/no
        by_bus: yes/no
        summary: text
  forms:
    tickets:
      about: buy tickets
      basket: true
      slots: {attraction: attractions, visit_on: date, entry: time, fast_pass: yes/no, promo: code, name: name, email: email}
  meanings: |
    cat=theme park: Freizeitpark; Achterbahnen; Vergnügungspark
    cat=water park: Spaßbad; Erlebnisbad; Wasserrutschen
    cat=zoo: Tierpark; Wildgehege; Tiere gucken
    cat=museum: Ausstellung; Sammlung mit Exponaten
    cat=castle: Ritterburg; Schloss; Festung
    cat=cave: Höhle; Grotte; Stalaktiten
    cat=?: Zirkus; Kino; Kartbahn
    setting=indoor: drinnen; überdacht; für Regentage
    setting=outdoor: draußen; an der frischen Luft; unter freiem Himmel
    amenities=lockers: Schließfächer; Spinde
    amenities=baby changing: Wickelraum; Windeln wechseln
    amenities=picnic area: Picknickwiese; Platz für die Brotzeit
    amenities=handcart hire: Bollerwagenverleih; Leiterwagen ausleihen
    amenities=free parking: kostenlos parken; Gratisparkplatz
    amenities=?: Ladesäule; Geldautomat
    min_age: Mindestalter; ab wie viel Jahren
    tkt_eur: Eintritt; Kartenpreis
    drive_min: Anfahrt; wie lange mit dem Auto
    closes: Schließzeit; bis wann geöffnet
    dogs_ok: Hunde willkommen; mit Vierbeiner
    by_bus: mit dem Bus erreichbar; Öffis; ohne Auto hinkommen
  conversations: |
    open> {chat}es schüttet seit drei tagen und die kinder zerlegen mir die bude. {find}irgendwas [überdachtes](setting=indoor), höchstens [ne halbe stunde](drive_min at_most) weg
    list> {find}kein [museum](cat not), da meutern die
    offer> {ask}[ab wieviel jahren](min_age request) {ask}und kann man da [wickeln](amenities=baby changing request)
    offer> {add}ok [4](@quantity) karten
    offer> {start:tickets}und direkt bezahlen bitte, für [heute](visit_on)
    ask:entry> {fill}[14 uhr](entry)
    ask:fast_pass> {no}brauchen wir nich
    ask:promo> {fill}[REGEN10](promo)
    ask:name> {fill}[katha lorenz](name)
    ask:email> {fill}[katha.lo@example.de](email)
    confirm> {yes}jaa {thank}du rettest mir den tag

    open> {greet}Guten Abend. {find}Wir möchten mit den Enkeln [Tiere anschauen](cat=zoo) und [kommen mit dem Linienbus](by_bus).
    offer> {ask}Kann man einen [Bollerwagen leihen](amenities=handcart hire request)?
    offer> {ask}Dürfen die Kinder dort [die Ziegen füttern](@text request)? {policy}Gibt es Rentnerermäßigung?
    offer> {add}Dann legen Sie bitte [fünf](@quantity) Karten zurück.
    offer> {remove}Verzeihung, [eine](@quantity) weniger, {chat}der Große hat Fußball.
    offer> {basket}Was habe ich jetzt im Warenkorb?
    offer> {start:tickets}Ich möchte zur Kasse.
    ask:visit_on> {fill}Am [kommenden Sonnabend](visit_on), gleich um [neun](entry).
    ask:fast_pass> {why}Warum fragen Sie mich das?
    ask:fast_pass> {no}Nein, wir haben Zeit.
    ask:name> {fill}[Renate und Klaus Piontek](name)
    ask:email> {fill}[piontek.rk@example.de](email)
    confirm> {no}Da ist ein Fehler drin.
    change> {fill}Wir wollten [zehn Uhr](entry), nicht [neun](entry not).
    confirm> {yes}Nun ist es richtig.

    open> {find}wo gibts [achterbahnen](cat=theme park) digga
    offer> {ask}is da eine [mit looping](@text request)
    offer> {ask}[eintritt](tkt_eur request)?
    offer> {find}zu teuer. unter [30](tkt_eur below)
    nomatch> {find}ja ok scheiß aufs [budget](tkt_eur forget)
    offer> {add}[3x](@quantity) [drachenland](attraction) {start:tickets}und checkout, [mit expresspass](fast_pass)
    ask:visit_on> {fill}[31.10](visit_on)
    ask:entry> {fill}[11](entry)
    ask:promo> {unsure}warte hatte irgendwo einen
    ask:promo> {fill}[SPUK25](promo) glaub ich
    ask:name> {fill}[Emre Yıldız](name) [emre.y07@example.com](email)
    confirm> {yes}safe

    open> {find}Was [an der frischen Luft](setting=outdoor), wo [unser Labrador mit darf](dogs_ok)
    ask:cat> {find}[Ritterburg](cat=castle) oder [Wildgehege](cat=zoo or)
    list> {compare}Was liegt [näher](drive_min lowest), [Rabeneck](attraction=Burg Rabeneck) oder [Wildwald](attraction)?
    offer> {ask}[Bis wann haben die auf](closes request)?
    offer> {find}Gibt's was, das [länger offen](closes more) hat? {chat}Wir kommen nie vor Mittag los.
    offer> {why_this}Wie kommst du auf das?
    offer> {pick}Na gut, überzeugt
    propose> {no}Karten hol ich vor Ort

    open> {add}je [zwei](@quantity) für [Aquamaris](attraction) und [Dinotal](attraction) bitte
    offer> {ask}was macht das an [Eintritt](tkt_eur total) für beide zusammen
    offer> {remove}[Dinotal](attraction) wieder raus, {add}dafür [drei](@quantity) fürs [Tüftelwerk](attraction)
    offer> {basket}zeig mal den korb
    offer> {remove}lösch die [aquamaris](attraction) karten auch
    offer> {undo}ups nein, rückgängig
    offer> {start:tickets}so, kaufen
    ask:visit_on> {policy}sind die tickets an den tag gebunden?
    ask:visit_on> {fill}dann [ostermontag](visit_on)
    ask:entry> {stop}abbruch, mein mann hat schon welche gekauft 🤦

    open> {mine}Tickets nicht angekommen!!! Bestellung [FA-993017](@reference) {chat}wir stehen hier vorm Eingang
    open> {human}ICH WILL EINEN MENSCHEN

    open> {change_mine}Kind hat Fieber, können wir unsere Karten vom [Samstag](visit_on not) auf den [19.](visit_on) legen?
    ask:entry> {fill}[Uhrzeit bleibt](entry same)
    confirm> {yes}ja danke

    open> {cancel_mine}Ich habe versehentlich doppelt bestellt, bitte [FA-100482](@reference) stornieren.
    propose> {yes}Ja, die.

    open> {find}Meine Tochter hat panische Angst vor Hunden, also nur wo [Hunde verboten](dogs_ok not) sind. Mindestalter höchstens [4](min_age at_most).
    list> {count}Wie viele bleiben da übrig?
    list> {find}Nichts mit [Höhle](cat=cave not), und [kostenlos parken](amenities=free parking) wäre gut
    list> {describe}Was ist die [Hüpfarena](attraction)?
    offer> {ask}Ist es da [sehr laut](@text request)?
    offer> {reject}Dann ist das nichts für sie.
    offer> {similar}Sowas wie der [Wipfelweg](attraction), nur [für Jüngere](min_age less)?
    offer> {recap}Was hatte ich bisher gesagt?

    open> {find}habt ihr ne [kartbahn](cat=?)
    nomatch> {ask}was für [kategorien](cat options) gibts
    list> {list}alle [spaßbäder](cat=water park)
    list> {ask}hat das [erste](@position) [spinde](amenities=lockers request)
    offer> {ask}[kommt man da mit öffis hin](by_bus request) {policy}und dürfen 14jährige ohne eltern rein
    offer> {other}noch eins?
    nomatch> {restart}reset

    open> {greet}Servus, {find}für an Schulausflug: ungefähr [12 Euro](tkt_eur around) pro Kopf, mit [Platz für d'Brotzeit](amenities=picnic area)
    ask:setting> {find}[des is ma gleich](@asked dontcare)
    list> {find}Die [drei](@top) mit der [kürzesten Anfahrt](drive_min lowest)
    list> {add}Vom [letzten](@position) [26](@quantity) Stück
    offer> {start:tickets}Bestellen für [Dienstag, 15. Juli](visit_on), Einlass [halb zehn](entry), [ohne Fast Pass](fast_pass not)
    ask:promo> {fill}[SCHULE-BY](promo) {policy}Geht's auch auf Rechnung?
    ask:name> {ask}Halt, is des [drinnen](setting=indoor request)?
    offer> {resume}Guad, weiter mit der Bestellung
    ask:name> {fill}[Korbinian Huber](name)
    ask:email> {fill}[k.huber@example.org](email)
    confirm> {no}Naa, {fill}der [16.](visit_on) is'
    confirm> {yes}Freilich
    done> {bye}Pfiat di

    open> {ask}wie teuer ist der [eintritt](tkt_eur range) von bis
    offer> {find}was für teenies, mindestalter ab [10](min_age at_least) aufwärts, und nach [19 uhr](closes above) noch offen
    nomatch> {find}nimm die [öffnungszeit](closes forget) raus
    offer> {find}[gleiche kategorie](cat same) aber [nich so weit](drive_min less)
    offer> {repeat}was? nochmal
    offer> {add}pack das ein

    open> {off}Schreib mir eine Einladung zum Kindergeburtstag
    open> {help}Was kannst du dann?
    open> {policy}Haben Geburtstagskinder freien Eintritt?
    open> {find}Irgendwas mit [Dinosauriern](@text) von [10](tkt_eur at_least) bis [25 €](tkt_eur at_most)
    offer> {ask}[Wie lang fährt man](drive_min request) da hin?
    offer> {unsure}Hm, mal sehen

    open> {chat}Im Tropfsteinreich waren wir letzten Sommer, war super, aber saukalt. {find}Diesmal was anderes als das [Tropfsteinreich](attraction not), [Entfernung](drive_min dontcare) egal
    list> {ask}Wie hoch ist da der [Eintritt](tkt_eur average) im Durchschnitt?
    list> {compare}Vergleich mal das [zweite](@position) und das [vierte](@position)
    list> {pick}Wir machen [Wildwald](attraction)
    propose> {yes}Gerne doch
    ask:visit_on> {fill}[nächsten Sonntag](visit_on)
    ask:fast_pass> {yes}Unbedingt, ich hasse Anstehen

    open> {basket}liegt da noch was von gestern drin?
    offer> {remove}alle [hüpfarena](attraction) tickets weg
    offer> {find}gibts was mit [ladesäule](amenities=?)
    nomatch> {thank}schade, danke trotzdem

    open> {chat}Zeugnisse waren gut, versprochen ist versprochen. {start:tickets}Ich kauf Karten fürs [Aquamaris](attraction)
    ask:visit_on> {fill}[morgen](visit_on) um [viertel nach zehn](entry)
    ask:fast_pass> {policy}was bringt der Fast Pass denn genau
    ask:fast_pass> {no}nee dann ohne {add}aber noch [eine](@quantity) Karte mehr, {chat}die beste Freundin darf mit
    ask:promo> {fill}auf dem Flyer steht [EINSER24](promo)
    ask:name> {fill}[Ines Wohlgemuth](name), Mail [ines_w@example.de](email)
    confirm> {no}Mail ist falsch, {fill}[ines.w@example.de](email)
    confirm> {yes}jetzt ja
    done> {policy}Reicht der QR-Code auf dem Handy? {policy}Und darf man zwischendurch raus?
