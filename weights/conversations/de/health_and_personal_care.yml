# In German: a dentist, a Viennese hair salon, a podiatrist, a group practice, a beauty studio and a Swiss massage practice.
zahnarzt_am_markt_de:
  tables:
    leistungen:
      noun: Behandlung
      columns:
        leistung: [Kontrolle, PZR, Füllung, Wurzelbehandlung, Bleaching, Krone, Implantat, Aufbissschiene, Versiegelung, Extraktion]
        bereich: [Vorsorge, Zahnerhalt, Ästhetik, Zahnersatz, Chirurgie]
        behandler: [Dr. Albers, Dr. Yilmaz, Frau Kranich, Dr. Pohl]
        betaeubung: {several: [Spritze, Lachgas, Vollnarkose]}
        standort: [Altstadt, Südstadt, Linden]
        eigenanteil: 0..2400 {} €
        dauer_min: 15..120 {} Min.
        sitzungen: 1..5
        wartezeit_tg: 0..45 {} Tage
        gkv: yes/no
        f_kinder: yes/no
        hinweis: text
  forms:
    termin:
      about: einen Termin vereinbaren
      slots: {leistung: leistungen, tag: date, uhrzeit: time, versichert: [gesetzlich, privat], neupatient: yes/no, name: name, telefon: phone}
  meanings: |
    leistung=Kontrolle: Routineuntersuchung; einmal nachschauen lassen; Check fürs Bonusheft
    leistung=PZR: professionelle Zahnreinigung; Beläge entfernen und polieren; Dentalhygiene
    leistung=Füllung: Plombe; Loch stopfen; Karies ausbohren
    leistung=Wurzelbehandlung: Nerv ziehen; Endo; Kanäle aufbereiten
    leistung=Bleaching: Zähne aufhellen; weißere Zähne; bleichen
    leistung=Krone: Zahn überkronen; Keramikkappe
    leistung=Implantat: künstliche Zahnwurzel; Titanschraube im Kiefer
    leistung=Aufbissschiene: Knirscherschiene; Beißschutz für nachts
    leistung=Versiegelung: Fissuren verschließen; Schutzlack für Backenzähne
    leistung=Extraktion: Zahn ziehen; Weisheitszahn raus; Zahn reißen
    leistung=?: Zahnspange; Veneers; Glitzersteinchen
    bereich=Vorsorge: vorbeugend; Prävention
    bereich=Ästhetik: fürs Aussehen; kosmetisch
    bereich=Chirurgie: operativ; OP
    betaeubung=Spritze: örtliche Betäubung; Lokalanästhesie
    betaeubung=Lachgas: Distickstoffmonoxid; Gas über die Nasenmaske
    betaeubung=Vollnarkose: komplett schlafen; ITN
    betaeubung=?: Hypnose; Akupunktur
    eigenanteil: Zuzahlung; was ich selbst zahle; Kosten
    sitzungen: wie oft ich kommen muss; Zahl der Besuche
    gkv: Kassenleistung; zahlt die Krankenkasse
    f_kinder: für die Kleinen; kindgerecht
  conversations: |
    open> {greet}Moin. {chat}Mir ist gestern beim Körnerbrötchen was vom Backenzahn weggebrochen. {start:termin}Ich bräuchte einen Termin für ne neue [Plombe](leistung=Füllung)
    ask:tag> {fill}am liebsten gleich [morgen](tag)
    ask:uhrzeit> {fill}[halb neun](uhrzeit)?
    ask:versichert> {fill}bin [bei der AOK](versichert=gesetzlich)
    ask:neupatient> {no}nee war schon öfter da
    ask:name> {fill}[Henning Brodersen](name)
    ask:telefon> {fill}[0171 3920044](telefon)
    confirm> {yes}jo passt
    done> {policy}kann man bei euch irgendwo parken

    open> {ask}was kostet ne [zahnreinigung](leistung=PZR) und [wie lang dauert](dauer_min request) die
    offer> {ask}[übernimmt das die kasse](gkv request)
    offer> {find}gibts die auch in [linden](standort)? [südstadt](standort not) ist mir zu weit
    offer> {pick}gut dann die
    propose> {yes}ja gerne {fill}[nächsten donnerstag](tag) um [16 uhr](uhrzeit)
    ask:versichert> {why}wieso ist das wichtig wenn ichs eh selber zahl
    ask:versichert> {fill}na gut, [gesetzlich](versichert)

    open> {chat}Ich war elf Jahre nicht beim Zahnarzt und schäme mich ziemlich. {find}Was machen Sie alles, wo man [komplett schläft](betaeubung=Vollnarkose)?
    list> {find}[Lachgas](betaeubung or) ginge notfalls auch, nur bitte keine [Nadel ins Zahnfleisch](betaeubung=Spritze not).
    list> {describe}Erzählen Sie mir bitte mehr über das [zweite](@position).
    offer> {ask}Ist man danach [fahrtüchtig](@text request)? {policy}Und darf meine Schwester mit ins Zimmer?
    propose> {unsure}Ich weiß noch nicht, ich muss erst mal durchatmen.
    propose> {human}Kann ich vorher mit einem Menschen aus der Praxis reden?

    open> {compare}[Krone](leistung) oder [Implantat](leistung), was ist [günstiger](eigenanteil lowest)
    offer> {ask}und [wie oft muss ich dafür kommen](sitzungen request)
    offer> {find}mehr als [600 Euro](eigenanteil at_most) sind bei mir nicht drin
    nomatch> {find}ok vergiss das [Budget](eigenanteil forget) {policy}geht Ratenzahlung?
    offer> {why_this}warum schlägst du mir ausgerechnet das vor

    open> {find}was gibt es [für kinder](f_kinder) zum [vorbeugen](bereich=Vorsorge) {chat}mein sohn ist 7 und putzt wie ein weltmeister, nämlich 10 sekunden
    ask:standort> {find}[is mir wurscht](@asked dontcare)
    list> {find}länger als [20 minuten](dauer_min at_most) hält er nicht still
    offer> {ask}[wer macht das](behandler request) bei ihnen
    offer> {start:termin}dann tragen sie ihn bitte für den [14.3.](tag) ein
    ask:uhrzeit> {fill}nach der schule, so [viertel nach zwei](uhrzeit)
    ask:neupatient> {yes}ja, er war noch nie da
    ask:name> {fill}[Jonte Wiegand](name), meine nummer ist [0152 28817386](telefon)
    confirm> {no}stopp, {fill}nicht der [14.](tag not) sondern der [21.3.](tag)
    confirm> {yes}jetzt stimmts {thank}danke ihnen

    open> {cancel_mine}Ich muss meinen Termin leider absagen, Nummer [ZA-4471](@reference). {chat}Hab Corona.
    propose> {yes}Ja, bitte stornieren.
    done> {bye}Auf Wiederhören

    open> {ask}Welche [Zahnärzte](behandler options) arbeiten bei Ihnen?
    list> {find}Zu [Dr. Pohl](behandler not) möchte ich auf keinen Fall wieder.
    list> {count}Wie viele Behandlungen bleiben dann übrig?
    list> {find}Nur die, bei denen ich unter [zwei Wochen](wartezeit_tg below) warte.
    list> {undo}Nein, nehmen Sie das Letzte wieder zurück.
    list> {recap}Was hatte ich jetzt alles angegeben?

    open> {find}hey heirate im juni und will [weißere zähne](leistung=Bleaching) 😁
    offer> {ask}[tut das weh](@text request) {ask}und [was muss ich blechen](eigenanteil request)
    offer> {similar}gibts was ähnliches nur [billiger](eigenanteil less)
    offer> {reject}ne das bringt mir nix
    offer> {find}macht ihr [veneers](leistung=?)
    nomatch> {thank}schade, trotzdem danke

    open> {change_mine}Guten Tag, ich würde meinen Termin gern von [Dienstag](tag not) auf [Freitag](tag) verlegen, [gleiche Uhrzeit](uhrzeit same).
    confirm> {yes}Richtig so.
    done> {start:termin}Und für meinen Mann bitte eine [Kontrolle](leistung) am [selben Tag](tag same).
    ask:uhrzeit> {fill}Um [10.45 Uhr](uhrzeit), wenn das geht.
    ask:versichert> {fill}Er ist Beamter, also [privat](versichert).
    ask:name> {fill}[Dr. Ulrich von Hassel](name)
    ask:telefon> {fill}[Dieselbe Nummer](telefon same) wie bei mir.

    open> {help}was kann ich hier überhaupt machen
    open> {list}zeig mal alle behandlungen
    list> {find}nix [operatives](bereich=Chirurgie not) und kein [zahnersatz](bereich not)
    list> {find}die [drei](@top) [kürzesten](dauer_min lowest)
    list> {ask}was kosten die [zusammen](eigenanteil total)
    list> {restart}ach quatsch, nochmal ganz von vorn

    open> {chat}meine freundin sagt ich knirsche nachts wie ne kaffeemühle {find}brauch wohl so ne [schiene](leistung=Aufbissschiene)
    offer> {ask}[wie lange wartet man](wartezeit_tg request) da auf nen termin
    offer> {find}geht das auch [früher](wartezeit_tg less), [welche praxis](standort dontcare) ist egal
    propose> {yes}jup
    ask:tag> {unsure}sek muss kurz in den kalender gucken
    ask:tag> {fill}[mi](tag) [7:30](uhrzeit)
    ask:neupatient> {policy}muss ich eigentlich das bonusheft mitbringen
    ask:neupatient> {resume}ok weiter mit dem termin
    ask:neupatient> {fill}bin [zum ersten mal bei euch](neupatient)
    ask:name> {stop}ach lass mal, ich mach das doch wann anders

    open> {mine}wann war nochmal mein termin? hab den zettel verlegt
    open> {mine}auf der sms steht [ZA-1093](@reference), um [wieviel uhr](uhrzeit request) ist das

    open> {ask}In welcher [Preisspanne](eigenanteil range) bewegt sich [Zahnersatz](bereich) bei Ihnen?
    list> {find}Es sollte in höchstens [drei Sitzungen](sitzungen at_most) erledigt sein, {chat}ich komme jedes Mal mit dem Bus aus Springe.
    offer> {ask}Ist das [metallfrei](@text request)?
    offer> {other}Hätten Sie noch eine Alternative?
    offer> {repeat}Wie bitte? Noch einmal.
    propose> {no}Nein, vorerst nicht. {policy}Bekomme ich vorher einen Heil- und Kostenplan?

    open> {start:termin}termin [weisheitszahn raus](leistung=Extraktion) [2. oktober](tag) [9h](uhrzeit), bin [kassenpatientin](versichert=gesetzlich)
    ask:neupatient> {yes}ja
    ask:name> {fill}[selin aydogan](name)
    ask:telefon> {fill}[+49 176 04069012](telefon) {chat}aber erst ab mittag erreichbar, hab nachtschicht
    confirm> {no}da stimmt was nicht
    change> {fill}der nachname, [Selin Aydoğdu](name)
    confirm> {yes}genau

    open> {off}kannst du mir bei der steuererklärung helfen
    open> {find}na gut. alles was [die kasse zahlt](gkv) bei [frau dr yilmaz](behandler=Dr. Yilmaz)
    list> {find}oder bei [albers](behandler=Dr. Albers or)
    list> {ask}wie ist die [durchschnittliche dauer](dauer_min average)
    list> {compare}unterschied zwischen dem [ersten](@position) und dem [letzten](@position)?

    open> {find}Ich suche etwas [gegen Zahnfleischbluten](@text), so um die [100 €](eigenanteil around)
    ask:behandler> {find}[Hab keine Präferenz](@asked dontcare)
    offer> {ask}Ist das auch [in der Schwangerschaft unbedenklich](@text request)?
    offer> {find}Gern eine, die [länger](dauer_min more) geht, mindestens [45 Minuten](dauer_min at_least)
    offer> {start:termin}Die buche ich für [übermorgen](tag).
    ask:uhrzeit> {fill}[dreiviertel elf](uhrzeit)
    ask:neupatient> {fill}Ich bin nicht [neu](neupatient not), mein Name ist [Katja Reuß](name).

    open> {policy}habt ihr am samstag notdienst?? {chat}backe ist dick wie ein tennisball
    open> {find}wo komm ich [am schnellsten dran](wartezeit_tg lowest)
    offer> {ask}geht das mit [lachgas](betaeubung request)
    offer> {start:termin}ja egal hauptsache [heute](tag) noch
    ask:uhrzeit> {fill}[17.15](uhrzeit)
    confirm> {fill}lieber [18 uhr](uhrzeit), [17.15](uhrzeit not) schaff ich nicht
    confirm> {yes}ok

    open> {count}Wie viele Leistungen bieten Sie in der [Altstadt](standort) an?
    list> {find}Mich interessieren nur die, die keine [Kassenleistung](gkv not) sind und über [300 Euro](eigenanteil above) kosten. {chat}Meine Zusatzversicherung läuft im Dezember aus.
    list> {find}Welche davon ist die [teuerste](eigenanteil highest)?
    offer> {ask}Welche [Arten der Betäubung](betaeubung options) kommen in Frage?
    offer> {thank}Besten Dank für die Auskunft. {bye}Schönen Abend noch.

    open> {describe}was passiert eig bei ner [wurzelbehandlung](leistung)
    offer> {find}kann man das mit [hypnose](betaeubung=?) machen lassen
    nomatch> {find}dann streich das mit der [betäubung](betaeubung forget) wieder
    offer> {ask}[in welcher praxis](standort request) wär das {policy}und gibts da nen aufzug
    propose> {no}noch nicht

    open> {start:termin}Ich hätte gern einen Termin.
    ask:leistung> {fill}Nur [einmal nachschauen](leistung=Kontrolle), keine [Reinigung](leistung=PZR not).
    ask:tag> {fill}[Montag in einer Woche](tag)
    ask:uhrzeit> {recap}Welchen Tag haben Sie jetzt notiert?
    ask:uhrzeit> {fill}Dann [acht Uhr früh](uhrzeit).
    ask:telefon> {fill}Festnetz [0511 / 44 02 917](telefon)
    confirm> {yes}Alles korrekt.
    done> {no}Nein, das wäre alles.

friseur_neubau_de:
  tables:
    services:
      noun: service
      columns:
        service: [Ladies Cut, Gents Cut, Kids Cut, Fringe Trim, Root Tint, Balayage, Perm, Blow Dry, Updo, Beard Trim, Keratin]
        cat: [cut, colour, styling, care]
        hair_len: [short, medium, long]
        level: [trainee, stylist, master]
        incl: {several: [wash, head massage, conditioner, consultation]}
        price: 8..240 €{}
        mins: 10..210 {} min
        lasts_wks: 1..24 {} weeks
        vegan: yes/no
        walk_in: yes/no
        blurb: text
  forms:
    appointment:
      about: book an appointment
      slots: {service: services, stylist: [Mirela, Jakob, Resi, Can], day: date, time: time, sms_reminder: yes/no, name: name, phone: phone}
  meanings: |
    service=Ladies Cut: Damenhaarschnitt; Frauenschnitt
    service=Gents Cut: Herrenschnitt; Fasson; Männerhaarschnitt
    service=Kids Cut: Kinderhaarschnitt; Bubenschnitt
    service=Fringe Trim: Stirnfransen schneiden; Pony kürzen
    service=Root Tint: Ansatz färben; Nachwuchs abdecken
    service=Balayage: Freihandsträhnen; gepinselter Farbverlauf
    service=Perm: Dauerwelle; dauerhafte Locken
    service=Blow Dry: föhnen; Föhnfrisur
    service=Updo: Hochsteckfrisur; aufstecken für den Ball
    service=Beard Trim: Bart stutzen; Vollbart in Form bringen
    service=Keratin: brasilianische Glättung; dauerhaft glätten
    service=?: Extensions; Rastazöpfe; Maniküre
    cat=colour: färben; Coloration
    cat=care: Pflege; Aufbaubehandlung
    hair_len=short: kurze Haare; raspelkurz
    hair_len=medium: schulterlang; mittellang
    hair_len=long: lange Mähne; bis zur Hüfte
    level=trainee: Lehrling; Azubi; Lehrmädchen
    level=master: Meisterin; mit Meisterbrief
    incl=wash: Haarwäsche; shampoonieren
    incl=head massage: Kopfmassage; Kopfhaut kneten
    incl=conditioner: Spülung; Balsam
    incl=consultation: Beratung; Vorgespräch
    lasts_wks: Haltbarkeit; wie lange es hält
    vegan: ohne tierische Inhaltsstoffe; rein pflanzliche Produkte
    walk_in: ohne Termin; spontan vorbeikommen
  conversations: |
    open> {greet}Servus! {find}was habts ihr zum [Färben](cat=colour) für [lange Haar](hair_len=long)
    list> {find}über [150 Euro](price at_most) mag i ned ausgeben
    offer> {ask}is des [Waschen](incl=wash request) dabei? {ask}und [wie lang sitz i da](mins request)
    offer> {start:appointment}passt, des nehm i, bei der [Mirela](stylist) bitte
    ask:day> {fill}am [Samstag](day)
    ask:time> {fill}um [viertel zehn](time)
    ask:sms_reminder> {yes}jo bitte, i vergiss eh alles
    ask:name> {fill}[Vroni Haselsteiner](name)
    ask:phone> {fill}[0664 2039871](phone)
    confirm> {yes}leiwand
    done> {bye}baba

    open> {chat}Meine Tochter eröffnet heuer einen Ball und ist schon ganz aus dem Häuschen. {find}Wir bräuchten eine [Hochsteckfrisur](service=Updo).
    ask:hair_len> {find}Etwa [bis zur Schulter](hair_len=medium).
    offer> {find}Aber bitte nicht vom [Lehrling](level=trainee not).
    offer> {ask}[Übersteht das eine durchtanzte Nacht](@text request)?
    propose> {yes}Sehr gerne. {fill}Am [24. Jänner](day) um [15 Uhr](time).
    ask:stylist> {fill}Die [Frau Resi](stylist=Resi), wenn sie Zeit hat.
    ask:name> {fill}Auf [Mag. Pospischil](name) bitte.
    confirm> {no}Pardon, nein.
    change> {fill}Die Uhrzeit. [Halb fünf](time) wäre gescheiter.
    confirm> {yes}So ist es recht.

    open> {find}was geht bei euch [ohne termin](walk_in)
    list> {find}unter [20€](price below) {chat}bin student und es is der 27.
    list> {find}und was davon geht [am schnellsten](mins lowest)
    offer> {reject}na des brauch i ned
    offer> {other}was noch
    offer> {policy}kann ma mit bankomat zahlen {policy}und bis wann habts offen

    open> {compare}Was [hält länger](lasts_wks highest), [Balayage](service) oder [Ansatzfarbe](service=Root Tint)?
    offer> {ask}Sind die Produkte [ohne tierische Inhaltsstoffe](vegan request)?
    offer> {similar}Hätten Sie etwas in der Art, das [weniger Zeit braucht](mins less)?
    offer> {why_this}Wie kommen Sie gerade darauf?
    offer> {pick}Einverstanden, das soll es sein.
    propose> {no}Buchen noch nicht, danke.

    open> {start:appointment}[herrenschnitt](service=Gents Cut) [morgen](day) [18:00](time) beim [can](stylist)
    ask:sms_reminder> {no}brauch ich nicht
    ask:name> {fill}[Dragan Ilic](name) [0676 5512908](phone)
    confirm> {fill}doch beim [jakob](stylist), ned beim [can](stylist not)
    confirm> {yes}passt scho
    done> {start:appointment}und für meinen buam an [kinderschnitt](service=Kids Cut), [gleicher tag](day same), [gleicher friseur](stylist same)
    ask:time> {fill}[18:30](time)

    open> {change_mine}ich steck in der U6 fest, können wir auf [halb 12](time) schieben? buchung [HN208](@reference)
    confirm> {yes}jaa danke
    done> {thank}ihr seids die besten

    open> {find}Machen Sie auch [Haarverlängerungen](service=?)?
    nomatch> {find}Dann irgendetwas [für mehr Volumen](@text), aber keine [Dauerwelle](service=Perm not). {chat}Die hatte ich 1987 und es gibt leider Fotos.
    list> {describe}Was genau ist das [dritte](@position)?
    offer> {ask}Und das [kommt auf wie viel](price request)?
    offer> {repeat}Das habe ich nicht verstanden, bitte wiederholen.

    open> {ask}welche [kategorien](cat options) gibts überhaupt
    list> {find}[pflege](cat=care) oder [styling](cat or)
    list> {find}mit [kopfmassage](incl=head massage) pls, auf [beratung](incl=consultation dontcare) kommts mir nicht an
    list> {count}wieviele sind das jetzt
    list> {ask}und was zahlt man da [im schnitt](price average)
    list> {find}doch ohne [kopfmassage](incl=head massage not), {chat}hab an sonnenbrand am scheitel
    list> {undo}na wart, mach das rückgängig

    open> {cancel_mine}Bitte meinen Termin am [Mittwoch](day) streichen. {policy}Fällt da eine Stornogebühr an?
    propose> {yes}Ja, trotzdem streichen.

    open> {chat}hab mir die stirnfransen selber gschnitten. fragts nicht. {start:appointment}kann wer [heut](day) noch meine [fransen](service=Fringe Trim) retten
    ask:stylist> {fill}[wurscht wer](@asked dontcare)
    ask:time> {fill}in der mittagspause, [12.15](time)
    ask:name> {fill}[lena](name)
    ask:phone> {why}wofür brauchts ihr meine nummer
    ask:phone> {fill}aso ok [0699 11780452](phone), aber keine [erinnerungs sms](sms_reminder not)
    confirm> {yes}yep

    open> {find}Ich möchte etwas, das mindestens [drei Monate](lasts_wks at_least) hält, und zwar von der [Meisterin](level=master).
    list> {find}Preislich zwischen [80](price at_least) und [180 Euro](price at_most).
    nomatch> {find}Dann lassen wir die [Qualifikation](level forget) eben weg.
    list> {compare}Stellen Sie mir bitte die [ersten beiden](@position) gegenüber.
    list> {pick}Ich entscheide mich für die [Glättung](service=Keratin).
    propose> {unsure}Hm, lassen Sie mich kurz überlegen.
    propose> {yes}Also gut.
    ask:day> {fill}[3. Feber](day)
    ask:time> {stop}Wissen Sie was, brechen wir ab, ich frage zuerst meine Hautärztin.

    open> {off}wie hat rapid gestern gspielt
    open> {ask}was macht [haarschnitt für männer](service=Gents Cut) plus [bart](service=Beard Trim) [insgesamt](price total)
    offer> {ask}kann ich da [einfach reinschneien](walk_in request)
    offer> {thank}ur super danke

    open> {list}Könnte ich die komplette Liste sehen?
    list> {ask}Von wo bis wo gehen die [Preise](price range)?
    list> {find}Nur [vegane](vegan) Sachen für [Kurzhaar](hair_len=short), nichts mit [Farbe](cat=colour not).
    ask:level> {find}[Das überlasse ich Ihnen](@asked dontcare).
    list> {find}Die [zwei](@top) [günstigsten](price lowest) bitte.
    list> {recap}Wonach suchen wir jetzt eigentlich gerade?
    list> {restart}Bitte alles löschen, ich fange neu an.

    open> {mine}hab ich für freitag wirklich gebucht? hab keine bestätigung kriegt
    offer> {mine}und [bei wem](stylist request) bin ich da
    offer> {change_mine}ich möcht lieber zur [resi](stylist)

    open> {find}i will ma was gönnen, so [zwei stunden](mins around) rum, [preis](price dontcare) spielt ka rolle
    offer> {find}gibts no was [längeres](mins more)
    offer> {ask}is a [spülung](incl=conditioner request) inkludiert
    offer> {start:appointment}dann reservier ma des für [übermorgen](day)
    ask:time> {policy}darf mei hund mit? {chat}is eh nur a dackel
    ask:time> {resume}super, dann tua ma weiter
    ask:time> {fill}[zehne](time)
    ask:sms_reminder> {fill}a [SMS am Vortag](sms_reminder) wär fein, an [0650 4471120](phone)

    open> {human}Ich will mit der Chefin sprechen. {chat}Meine Haare sind seit gestern grünstichig.

    open> {help}kenn mich nicht aus, wie funktioniert das da
    open> {find}such was [für naturlocken](@text)
    ask:cat> {find}[schneiden](cat=cut)
    offer> {ask}[wer macht das, lehrling oder wer](level request)
    offer> {find}ein [azubi](level=trainee) wär völlig ok wenns dadurch [billiger](price less) wird
    offer> {find}nur halt nicht über [ne stunde](mins at_most)
    propose> {yes}ja mach

    open> {greet}Grüß Gott, {start:appointment}ich täte gern einen Termin ausmachen.
    ask:service> {fill}Nur [föhnen](service=Blow Dry), wie jede Woche.
    ask:day> {fill}[Kommenden Dienstag](day), [neun Uhr](time).
    ask:name> {fill}[Hermine Wawra](name), mit zwei W.
    ask:phone> {unsure}Moment, die Nummer weiß ich nicht auswendig.
    ask:phone> {fill}[01 523 88 14](phone)
    confirm> {no}Nein, {fill}ich habe mich geirrt, [Donnerstag](day) statt [Dienstag](day not).
    confirm> {yes}Jetzt stimmt alles. {thank}Vergelt's Gott.

    open> {count}wie viele sachen macht ihr die länger als [8 wochen](lasts_wks above) halten
    list> {find}was davon [hält am allerlängsten](lasts_wks highest)
    offer> {ask}geht das auch [auf blondiertem haar](@text request) {policy}und verkaufts ihr gutscheine
    offer> {find}[selbe kategorie](cat same) aber für [mittellange](hair_len=medium) haare
    offer> {bye}ok ich meld mich, ciao

    open> {chat}morgen vorstellungsgespräch und i schau aus wie der ötzi {find}[vollbart in form bringen](service=Beard Trim), geht des
    offer> {ask}[was krieg ich dazu](incl request) {policy}und muss i bar zahlen
    offer> {start:appointment}dann heut no, um [dreiviertel sechs](time), nur ned beim [jakob](stylist not)
    ask:day> {fill}na eh [heut](day)
    ask:name> {fill}[Flo Zwickl](name) {chat}wie das bier
    confirm> {yes}genau {bye}bis glei

podologie_sauer_de:
  tables:
    angebote:
      noun: Behandlung
      columns:
        behandlung: [Basispflege, Komplexbehandlung, Nagelspange, Hühnerauge, Hornhautabtrag, Pilzbehandlung, Nagelprothetik, Paraffinbad, Warzenbehandlung]
        art: [medizinisch, kosmetisch]
        zone: [Nagel, Ferse, Zehen, Sohle]
        verfahren: [Fräser, Skalpell, Laser, Tinktur]
        inkl: {several: [Fußbad, Massage, Lack, Creme]}
        preis: 18..160 {} €
        dauer: 15..75 {} Min.
        abstand_wo: 2..12 {} Wochen
        rezept: yes/no
        hausbes: yes/no
        diab_geeignet: yes/no
        info: text
  forms:
    praxistermin:
      about: einen Termin in der Praxis buchen
      slots: {behandlung: angebote, datum: date, zeit: time, name: name, tel: phone}
    hausbesuch:
      about: einen Hausbesuch anfordern
      slots: {adresse: text, datum: date, personen: integer, aufzug: yes/no, name: name, tel: phone}
  meanings: |
    behandlung=Basispflege: normale Pediküre; einfache Fußpflege; Standardprogramm
    behandlung=Komplexbehandlung: große podologische Behandlung; Rundumversorgung
    behandlung=Nagelspange: Orthonyxie; Korrekturdraht; Klammer für den eingewachsenen Nagel
    behandlung=Hühnerauge: Clavus; Leichdorn; Krähenauge
    behandlung=Hornhautabtrag: Schwielen entfernen; dicke Haut weghobeln
    behandlung=Pilzbehandlung: Mykose; Nagelpilz loswerden
    behandlung=Nagelprothetik: künstlicher Zehennagel; Nagelersatz
    behandlung=Paraffinbad: warmes Wachsbad; Füße in Wachs tauchen
    behandlung=Warzenbehandlung: Dornwarze entfernen; Verruca
    behandlung=?: Einlagen; Fischpediküre; Hallux-OP
    art=medizinisch: therapeutisch; heilkundlich
    art=kosmetisch: für die Optik; zur Verschönerung
    zone=Ferse: Hacke; hinten am Fuß
    zone=Sohle: Fußunterseite; unterm Fuß
    verfahren=Fräser: Schleifgerät; rotierender Aufsatz
    verfahren=Skalpell: Klinge; Messer
    verfahren=Tinktur: Lösung zum Aufpinseln; Tropfen
    verfahren=?: Vereisung; Ultraschall
    inkl=Fußbad: einweichen; Füße ins warme Wasser
    inkl=Lack: Nägel anmalen; Farbe auf die Nägel
    inkl=Creme: einsalben; Balsam
    rezept: auf Verordnung; vom Arzt verschrieben
    hausbes: kommt nach Hause; mobil
    diab_geeignet: für Zuckerkranke; bei Diabetes
    abstand_wo: Intervall; wie oft wiederholen
  conversations: |
    open> {greet}Guten Tag. {chat}Ich schreibe für meine Mutter, sie ist 88 und kommt nicht mehr an ihre Füße. {find}Was können Sie [bei ihr zu Hause](hausbes) machen?
    list> {find}Sie [hat Zucker](diab_geeignet), und bitte nichts mit der [Klinge](verfahren=Skalpell not).
    offer> {ask}Geht das [auf Verordnung](rezept request)?
    offer> {ask}[In welchem Abstand](abstand_wo request) müsste man das wiederholen?
    offer> {start:hausbesuch}Dann kommen Sie doch bitte vorbei.
    ask:adresse> {fill}[Lindenauer Markt 7, 04177 Leipzig](adresse)
    ask:datum> {fill}Am [6. Mai](datum), da bin ich auch dort.
    ask:personen> {fill}Nur [eine](personen).
    ask:aufzug> {no}Leider nicht, dritter Stock Altbau.
    ask:name> {fill}[Irmgard Zschiesche](name)
    ask:tel> {fill}Rufen Sie lieber mich an: [0341 4790265](tel)
    confirm> {yes}Ja, so ist es richtig.

    open> {find}hab n [leichdorn](behandlung=Hühnerauge) am kleenen zeh, tut sauweh
    offer> {ask}[was kost das](preis request) {ask}und [womit macht ihr das](verfahren request)
    offer> {ask}kann ich danach [gleich wieder in arbeitsschuhe](@text request)
    propose> {yes}nu klar
    ask:datum> {fill}[freitach](datum)
    ask:zeit> {fill}[dreiviertel vier](zeit)
    ask:name> {fill}[Ronny Kretzschmar](name)
    confirm> {yes}nu, bassd

    open> {find}will für den urlaub schöne füße, also [rein optisch](art=kosmetisch), mit [lackieren](inkl=Lack)
    list> {find}max [45 euro](preis at_most)
    offer> {ask}is da ne [massage](inkl request) bei
    offer> {similar}sowas aber mit [einweichen vorher](inkl=Fußbad)
    offer> {pick}jap das ist es
    propose> {no}nee termin mach ich später {policy}habt ihr auch samstags auf

    open> {chat}Laufe Marathon, zwei Nägel sind blau und einer ist ab. {find}Gibt es [künstlichen Nagelersatz](behandlung=Nagelprothetik)?
    offer> {ask}[Hält das beim Laufen](@text request)?
    offer> {compare}Wie unterscheidet sich das von der [Spange](behandlung=Nagelspange)?
    list> {describe}Mehr Infos zum [ersten](@position) bitte
    offer> {start:praxistermin}Termin dafür am [12.9.](datum) um [7 Uhr 45](zeit)
    ask:name> {fill}[Tobias Lindner-Okoro](name), [0160 97334120](tel)
    confirm> {fill}Sorry, [19.9.](datum), [Uhrzeit bleibt](zeit same)
    confirm> {yes}Korrekt

    open> {ask}Mit welchen [Methoden](verfahren options) arbeiten Sie?
    list> {find}[Laser](verfahren) oder [was zum Aufpinseln](verfahren=Tinktur or). Das [Schleifgerät](verfahren=Fräser not) ertrage ich nicht.
    list> {count}Wie viele kommen da in Betracht?
    list> {find}Was ist das [Preiswerteste](preis lowest)?
    offer> {why_this}Weshalb gerade diese Behandlung?
    offer> {other}Zeigen Sie mir noch eine andere.

    open> {mine}Steht mein Termin noch? Kundennummer [P-30817](@reference)
    offer> {change_mine}Ginge auch [elf](zeit) statt [neun](zeit not)? {chat}Der Pflegedienst kommt jetzt immer später.
    confirm> {yes}Wunderbar.
    done> {thank}Haben Sie vielen Dank.

    open> {start:hausbesuch}Hier Seniorenheim Abendsonne, wir bräuchten Sie im Haus für [sieben Bewohner](personen)
    ask:adresse> {fill}[Parkstr. 41 in Markkleeberg](adresse), [Fahrstuhl](aufzug) ist vorhanden
    ask:datum> {fill}[nächsten Montag](datum)
    ask:name> {fill}Ansprechpartnerin ist [Beata Nowak](name) {policy}stellen Sie eine Sammelrechnung aus?
    ask:tel> {fill}[0341-3580112](tel)
    confirm> {no}nein da hat sich gerade was geändert
    change> {fill}es sind [9](personen), nicht [7](personen not)
    confirm> {yes}ja
    done> {start:hausbesuch}und gleich nochmal am [16. Juni](datum), [gleiche Adresse](adresse same)

    open> {find}meine [hacken](zone=Ferse) sind total rissig
    ask:art> {find}[keene ahnung, egal](@asked dontcare)
    offer> {find}gehts auch [kürzer](dauer less)? unter [ner halben stunde](dauer below)
    nomatch> {find}dann lass die [zeit](dauer forget) weg
    offer> {ask}[kitzelt das](@text request) 🙈
    offer> {reject}nee das ist nix für mich

    open> {find}Fertigen Sie auch [orthopädische Einlagen](behandlung=?) an?
    nomatch> {policy}Können Sie mir dann ein Sanitätshaus nennen, mit dem Sie zusammenarbeiten?
    open> {bye}Na dann, auf Wiedersehen.

    open> {chat}bisschen peinlich aber {find}ich glaub ich hab [nagelpilz](behandlung=Pilzbehandlung)
    offer> {find}gibts das mit [laser](verfahren), so um [70](preis around) rum
    offer> {ask}[wie lange dauert](dauer request) eine sitzung
    offer> {start:praxistermin}ok buchen
    ask:datum> {policy}sieht einen da jemand im wartezimmer barfuß
    ask:datum> {resume}gut, zurück zur buchung
    ask:datum> {fill}[morgen](datum) um [18.30](zeit)
    ask:name> {why}muss ich echt meinen namen angeben, wozu
    ask:name> {stop}nee dann lieber nicht, abbrechen

    open> {list}Was haben Sie denn alles im Angebot
    list> {ask}Was ist der [niedrigste und der höchste Preis](preis range)
    list> {find}Nichts [Kosmetisches](art=kosmetisch not) und nur Sachen, die mehr als [6 Wochen](abstand_wo above) vorhalten
    list> {find}[Hausbesuch](hausbes dontcare) muss nicht sein, ich bin noch gut zu Fuß
    list> {recap}Lesen Sie mir meine Wünsche nochmal vor
    list> {restart}Das ist mir zu durcheinander. Von vorne bitte

    open> {cancel_mine}den hausbesuch [H-552](@reference) bitte absagen {chat}opa liegt seit gestern im krankenhaus
    propose> {yes}ja leider
    done> {no}nein sonst nichts

    open> {ask}[Basispflege](behandlung) und [Wachsbad](behandlung=Paraffinbad), was macht das [in Summe](preis total)?
    offer> {compare}Welches von beiden [dauert länger](dauer highest)?
    offer> {find}Ich hätte gern etwas [Ausgiebigeres](dauer more), ab [50 Minuten](dauer at_least) aufwärts.
    offer> {find}Ohne [Nagellack](inkl=Lack not), {chat}ich bin ein Mann von 71 Jahren.
    propose> {yes}Jawohl. {fill}Am [Gründonnerstag](datum).
    ask:zeit> {fill}[14 Uhr](zeit)
    ask:name> {undo}Halt, die letzte Eingabe bitte zurück.
    ask:zeit> {fill}[15 Uhr](zeit) meinte ich.
    ask:name> {fill}[Wolfgang Thiele](name)
    ask:tel> {repeat}Was wollten Sie wissen?
    ask:tel> {fill}[034297 48821](tel)

    open> {help}hallo was kannst du
    open> {off}welcher bus fährt zum zoo
    open> {human}gibts hier auch ne echte person

    open> {find}meine tochter hat ausm schwimmbad ne [dornwarze](behandlung=Warzenbehandlung) mitgebracht
    offer> {find}kann man die [vereisen](verfahren=?)
    nomatch> {find}[wie](verfahren dontcare) ist mir dann egal, hauptsache [schmerzarm](@text)
    offer> {ask}ist das [für neunjährige geeignet](@text request) {policy}muss ich dabeibleiben
    propose> {unsure}mmh ich frag mal eben meinen mann
    propose> {yes}ok wir machens
    ask:datum> {fill}[dienstag](datum) geht, [mittwoch](datum not) auf keinen fall
    ask:zeit> {fill}[kurz nach drei](zeit)
    confirm> {no}ne {fill}sie heißt [Marlene Voigt](name), mit i

    open> {count}wieviel behandlungen gibts [auf rezept](rezept)
    list> {ask}[mittlere dauer](dauer average)?
    list> {find}nur am [nagel](zone), nicht [unterm fuß](zone=Sohle not)
    list> {find}die [zwei](@top) mit dem [größten abstand](abstand_wo highest) {chat}ich will so selten wie möglich kommen
    list> {pick}nehme die [untere](@position)
    offer> {ask}würdet ihr dafür auch [zu mir kommen](hausbes request)
    offer> {start:hausbesuch}dann bitte zu mir in die [Karl-Heine-Str 88 HH](adresse), kein [lift](aufzug not)
    ask:personen> {fill}ich und meine frau also [2](personen)
    confirm> {yes}stimmt so

    open> {greet}tach {policy}wie lange ist so ne verordnung vom hausarzt gültig
    open> {describe}was gehört denn zur [komplexbehandlung](behandlung)
    offer> {ask}wird hinterher [eingecremt](inkl=Creme request)
    offer> {find}[gleicher preis](preis same) aber was für die [zehen](zone)
    offer> {thank}danke reicht mir erstmal {bye}tschüssi

    open> {chat}Ich nehme Marcumar, das sollten Sie wissen. {find}Ich möchte die [Schwielen loswerden](behandlung=Hornhautabtrag), aber nicht mit dem [Messer](verfahren=Skalpell not).
    offer> {ask}[Kann es dabei bluten](@text request)? {policy}Ist Ihre Praxis ebenerdig?
    offer> {start:praxistermin}Dann komme ich am [8. Januar](datum) um [zehn nach neun](zeit).
    ask:tel> {fill}[0341 6884037](tel) {chat}Lassen Sie es lange klingeln.
    confirm> {yes}Einwandfrei. {bye}Bis dahin.

aerztehaus_spree_de:
  tables:
    doctors:
      noun: doctor
      columns:
        doctor: [Dr. Behrens, Dr. Nasser, Dr. Kowalczyk, Dr. Lindqvist, Dr. Tran, Dr. Roth, Dr. Öztürk, Dr. Falk]
        specialty: [general practice, dermatology, paediatrics, gynaecology, cardiology, ENT, urology]
        gender: [female, male]
        langs: {several: [English, Turkish, Arabic, Polish, Russian]}
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday]}
        wait_days: 0..90 {} days
        yrs_exp: 2..35 {} years
        rating: 3.1..5.0
        video: yes/no
        new_pts: yes/no
        direct_line: phone
        bio: text
  forms:
    visit:
      about: book a consultation
      slots: {doctor: doctors, date: date, time: time, insurance: [statutory, private, self-pay], referral: yes/no, name: name, dob: date, phone: phone}
    refill:
      about: order a repeat prescription
      slots: {drug: text, packs: integer, name: name, email: email}
  meanings: |
    specialty=general practice: Hausarzt; Allgemeinmedizin; praktische Ärztin
    specialty=dermatology: Hautarzt; Muttermale kontrollieren; Dermatologin
    specialty=paediatrics: Kinderarzt; U-Untersuchung; Jugendmedizin
    specialty=gynaecology: Frauenärztin; Gyn; Schwangerschaftsvorsorge
    specialty=cardiology: Herzspezialist; Kardiologe; Herzultraschall
    specialty=ENT: HNO; Ohrenarzt; Hals-Nasen-Ohren
    specialty=urology: Urologe; Prostatavorsorge; Blasendoktor
    specialty=?: Orthopäde; Augenarzt; Psychiaterin
    gender=female: eine Frau; weiblich; Ärztin
    gender=male: ein Mann; männlich
    langs=Turkish: Türkisch; türkischsprachig
    langs=Arabic: Arabisch; arabischsprachig
    langs=Polish: Polnisch; spricht wie in Warschau
    langs=?: Spanisch; Farsi; Gebärdensprache
    days=Monday: montags; am ersten Tag der Woche
    days=Wednesday: mittwochs; zur Wochenmitte
    days=Friday: freitags; am letzten Tag vorm Wochenende
    wait_days: Wartezeit; Vorlauf
    yrs_exp: Berufserfahrung; Dienstjahre
    rating: Bewertung; Sterne
    video: Videosprechstunde; online von zu Hause
    new_pts: nimmt noch Patienten auf; kein Aufnahmestopp
    direct_line: Durchwahl; Rufnummer
  conversations: |
    open> {chat}bin neu in berlin und hab schon 14 praxen durchtelefoniert {find}suche nen [hausarzt](specialty=general practice) der [noch leute aufnimmt](new_pts)
    list> {find}wartezeit unter [10 tagen](wait_days below)
    offer> {ask}[an welchen tagen](days request) ist der da
    offer> {start:visit}nehm ich, [donnerstag](date) bitte
    ask:time> {fill}[8:20](time)
    ask:insurance> {fill}[TK, also gesetzlich](insurance=statutory)
    ask:referral> {no}nö hab keine
    ask:name> {fill}[Paula Hinrichs](name)
    ask:dob> {fill}[17.08.1998](dob)
    ask:phone> {fill}[01573 8841026](phone)
    confirm> {yes}stimmt alles {thank}du rettest mich

    open> {greet}Guten Morgen, {find}meine Mutter braucht einen [Herzspezialisten](specialty=cardiology), der [Türkisch](langs=Turkish) spricht.
    offer> {find}Zu einem [Mann](gender=male not) geht sie nicht.
    nomatch> {find}Dann lassen Sie die [Sprache](langs forget) weg, {chat}ich komme mit und übersetze.
    offer> {ask}[Wie lange ist sie schon im Beruf](yrs_exp request)?
    propose> {yes}Ja bitte. {fill}Eine [Überweisung](referral) haben wir.
    ask:date> {fill}Den [4. November](date) um [11 Uhr](time).
    ask:name> {fill}[Hatice Demirci](name), geboren am [1.1.1951](dob)
    confirm> {no}Nein, {fill}sie ist [Kassenpatientin](insurance=statutory), nicht [privat](insurance=private not).
    confirm> {yes}Jetzt ja.

    open> {start:refill}brauche n folgerezept für [L-Thyroxin 75](drug)
    ask:packs> {fill}[zwei packungen](packs) {chat}bin den ganzen sommer in portugal
    ask:name> {fill}[merle janssen](name)
    ask:email> {fill}[merle.j@example.de](email)
    confirm> {yes}jep
    done> {policy}landet das als e-rezept auf meiner karte?

    open> {find}ick brauch eenen [für die Ohren](specialty=ENT), aba [dalli](wait_days lowest)
    offer> {ask}kann der ooch [ohren ausspülen](@text request)
    offer> {find}[montags](days=Monday not) kann ick nich
    offer> {ask}jib ma die [durchwahl](direct_line request)
    offer> {thank}dufte, danke

    open> {ask}Welche [Fachrichtungen](specialty options) sind im Haus vertreten?
    list> {find}Einen [Orthopäden](specialty=?) haben Sie nicht?
    nomatch> {find}Dann [Allgemeinmedizin](specialty=general practice), mit mindestens [15 Jahren](yrs_exp at_least) Erfahrung.
    list> {compare}Wer ist [besser bewertet](rating highest), [Behrens](doctor=Dr. Behrens) oder [Roth](doctor=Dr. Roth)?
    offer> {describe}Stellen Sie mir [Dr. Roth](doctor) bitte kurz vor.
    offer> {pick}Gut, dabei bleibe ich.
    propose> {no}Einen Termin brauche ich im Moment nicht.

    open> {find}[hautarzt](specialty=dermatology) [per video](video) geht das
    offer> {ask}[wie lang muss ich warten](wait_days request)
    offer> {chat}bis dahin ist der ausschlag weg oder ich. {find}wer hat [eher was frei](wait_days less)
    offer> {why_this}und warum die jetzt
    offer> {start:visit}ok buch, ich [zahl das auch aus eigener tasche](insurance=self-pay)
    ask:date> {fill}[übermorgen](date)
    ask:time> {fill}[13h](time) oder so
    ask:dob> {why}was geht euch mein geburtsdatum an
    ask:dob> {fill}[3. märz 89](dob)

    open> {change_mine}Termin [M-77310](@reference): bitte auf den [22.](date) verschieben, am [15.](date not) bin ich auf Dienstreise.
    ask:time> {fill}[Wie gehabt](time same).
    confirm> {yes}Einverstanden.

    open> {find}Wir suchen eine [Kinderärztin](specialty=paediatrics), die [mittwochs](days=Wednesday) oder [freitags](days=Friday or) Sprechstunde hat
    ask:langs> {find}[spielt keine Rolle](@asked dontcare)
    offer> {ask}[Nimmt sie noch neue Kinder an](new_pts request)? {ask}Und kennt sie sich [mit Frühchen](@text request) aus?
    offer> {other}Gibt es noch jemanden?
    offer> {undo}Nein, zurück zur vorigen
    propose> {unsure}Augenblick, das Baby schreit
    propose> {yes}So, ja, gerne
    ask:name> {fill}[Ida Marie Schulze](name)
    ask:dob> {fill}[9. Februar 2025](dob)

    open> {count}wie viele ärzte sprechen [englisch](langs=English)
    list> {find}mit mehr als [4,5 sternen](rating above)
    list> {find}nicht [dr falk](doctor=Dr. Falk not), {chat}der hat mich letztes mal nach 3 minuten rauskomplimentiert
    list> {ask}wie ist die [wartezeit im durchschnitt](wait_days average)
    list> {find}die [drei](@top) [erfahrensten](yrs_exp highest)
    list> {describe}wer ist der [mittlere](@position)
    offer> {reject}nee den will ich nicht

    open> {cancel_mine}Ich kann [heute](date) nicht kommen, bitte austragen.
    propose> {no}Halt, doch nicht! {chat}Meine Nachbarin fährt mich.

    open> {policy}Bekomme ich die Krankschreibung auch telefonisch? {policy}Und ab wann ist die Akutsprechstunde?
    open> {human}Verbinden Sie mich bitte mit der Anmeldung.

    open> {find}[frauenärztin](specialty=gynaecology) gesucht, unbedingt [weiblich](gender=female) und [einfühlsam](@text)
    offer> {ask}spricht sie [polnisch](langs=Polish request)
    offer> {similar}jemand wie sie, nur mit [mehr erfahrung](yrs_exp more)?
    offer> {find}höchstens [einen monat](wait_days at_most) warten, der [wochentag](days dontcare) ist schnuppe
    offer> {recap}was hab ich jetzt alles eingestellt
    offer> {start:visit}dann bitte termin am [7.7.](date) um [halb drei](time), ohne [überweisung](referral not)
    ask:insurance> {policy}nehmt ihr auch die europäische versichertenkarte
    ask:insurance> {resume}ok machen wir weiter
    ask:insurance> {fill}dann [selbstzahlerin](insurance=self-pay)
    confirm> {no}uhrzeit ist falsch
    change> {fill}[15:30](time)
    confirm> {yes}tak, äh ja

    open> {help}Wobei können Sie mir behilflich sein?
    open> {list}Nennen Sie mir bitte sämtliche Ärzte.
    list> {ask}Wie lang ist die [kürzeste und die längste Wartezeit](wait_days range)?
    list> {find}Ich möchte zur [Prostatavorsorge](specialty=urology). Von [Videosprechstunden](video not) halte ich nichts, solche Ärzte bitte nicht.
    offer> {repeat}Würden Sie den Namen wiederholen?
    offer> {start:visit}Bei diesem Herrn hätte ich gern einen Termin.
    ask:date> {fill}[Freitag, den 13.](date) {chat}Ich bin nicht abergläubisch.
    ask:referral> {yes}Ja, liegt vor.
    ask:phone> {fill}[030 6120 4458](phone)
    ask:insurance> {stop}Ich finde meine Karte nicht. Lassen wir es für heute.

    open> {mine}ist mein rezept schon fertig? vorgang [R9024](@reference)
    offer> {change_mine}könnt ihr [3 schachteln](packs) draus machen
    done> {start:refill}und noch [Ramipril 5 mg](drug), [selbe mail](email same)
    ask:packs> {fill}[1](packs)
    confirm> {fill}sry [Ramipril 2,5 mg](drug)
    confirm> {yes}so ja
    done> {bye}tschö

    open> {off}schreib mir ein gedicht zum 60. von meiner tante
    open> {find}na schön. wer kann [Farsi](langs=?)
    nomatch> {find}[arabisch](langs=Arabic) ginge auch
    ask:specialty> {find}[egal welche](@asked dontcare) erstmal
    list> {find}jemand jüngeres, so [fünf jahre](yrs_exp around) im beruf
    offer> {ask}macht der [online termine](video request) {ask}und [wie sind die bewertungen](rating request)
    offer> {restart}alles zurücksetzen

    open> {ask}Wie viele [Berufsjahre kommen zusammen](yrs_exp total), wenn man alle Ihre Ärzte nimmt? {chat}Ich schreibe für die Kiezzeitung.
    offer> {ask}Und [welches Fach](specialty request) vertritt [Frau Lindqvist](doctor=Dr. Lindqvist)?
    offer> {compare}Vergleichen Sie sie bitte mit [Dr. Tran](doctor).
    list> {ask}Welche [Sprachen](langs options) werden insgesamt angeboten?
    list> {thank}Das genügt mir, herzlichen Dank.

    open> {describe}zeig mal [nasser](doctor=Dr. Nasser) {chat}da war ich bisher
    offer> {find}will wechseln, [gleiches fach](specialty same) aber [bessere bewertung](rating more)
    offer> {find}nix unter [4 sternen](rating at_least) und nich [dienstags](days=Tuesday not)
    offer> {ask}hat die [aufnahmestopp oder nimmt die noch](new_pts request)
    propose> {yes}klar
    ask:date> {fill}[nächste woche mittwoch](date) {chat}da hab ich homeoffice
    ask:time> {fill}[zwanzig vor zehn](time)
    ask:name> {fill}ich heiße [Kwame Boateng](name) und bin unter [0178 2260913](phone) zu erreichen
    confirm> {yes}👍

    open> {greet}Hallo, {start:refill}mein [Salbutamol Spray](drug) ist fast leer, [eine Packung](packs) bitte
    ask:name> {fill}[Oleg Brandt](name) {policy}muss ich die Karte dieses Quartal noch einlesen lassen?

kosmetik_hautnah_de:
  tables:
    anwendungen:
      noun: Anwendung
      columns:
        anwendung: [Klassik, Aquafacial, Microneedling, Fruchtsäurepeeling, Wimpernlifting, Brauenstyling, Sugaring, Maniküre, Rückenreinigung, Goldmaske]
        partie: [Gesicht, Augen, Hände, Beine, Rücken]
        hauttyp: {several: [trocken, fettig, sensibel, reif, Mischhaut]}
        wirkstoff: [Hyaluron, Retinol, Vitamin C, Aloe, Kollagen]
        ziel: [Anti-Aging, Reinigung, Feuchtigkeit, Haarentfernung]
        eur: 19..220 {} €
        min: 20..120 {} Min.
        ausfall_tg: 0..7 {} Tage
        naturkosm: yes/no
        parfuem: yes/no
        schwanger_ok: yes/no
        beschr: text
  forms:
    buchung:
      about: eine Anwendung buchen
      slots: {anwendung: anwendungen, tag: date, beginn: time, allergien: yes/no, name: name, handy: phone}
    gutschein:
      about: einen Wertgutschein bestellen
      slots: {betrag: money, fuer: name, zustellung: [Post, E-Mail, Abholung], mail: email}
  meanings: |
    anwendung=Klassik: normale Gesichtsbehandlung; das Basisprogramm
    anwendung=Microneedling: das mit den feinen Nadeln; Dermapen
    anwendung=Fruchtsäurepeeling: AHA-Schälkur; Glykolsäure
    anwendung=Wimpernlifting: Lash Lift; Wimpernwelle
    anwendung=Brauenstyling: Augenbrauen zupfen; Brows in Form bringen
    anwendung=Sugaring: Zuckerpaste; Halawa
    anwendung=Maniküre: Fingernägel machen; feilen und Nagelhaut
    anwendung=?: Botox; Permanent Make-up; Solarium
    partie=Gesicht: Stirn und Wangen; Teint
    partie=Beine: Waden; Ober- und Unterschenkel
    hauttyp=trocken: spannt und schuppt; spröde
    hauttyp=fettig: ölig; glänzt ständig; viel Talg
    hauttyp=sensibel: empfindlich; schnell gereizt
    hauttyp=reif: ältere Haut; ab sechzig
    hauttyp=Mischhaut: T-Zone glänzt, Wangen spannen; Kombihaut
    wirkstoff=Retinol: Vitamin A; Retinoid
    wirkstoff=Vitamin C: Ascorbinsäure; das Zitrusvitamin
    wirkstoff=?: Niacinamid; Schneckenschleim
    ziel=Anti-Aging: gegen Falten; straffend; jünger aussehen
    ziel=Reinigung: Mitesser entfernen; Poren säubern
    ziel=Feuchtigkeit: hydratisierend; Durstlöscher für die Haut
    ziel=Haarentfernung: enthaaren; Stoppeln weg
    ausfall_tg: Downtime; wie lange man rot ist
    naturkosm: Bioprodukte; natürliche Kosmetik
    parfuem: mit Duftstoffen; beduftet
    schwanger_ok: für werdende Mütter; mit Babybauch
  conversations: |
    open> {greet}huhu {find}habt ihr was [gegen falten](ziel=Anti-Aging) für [empfindliche](hauttyp=sensibel) haut
    list> {find}bloß kein [retinol](wirkstoff not) {chat}davon hab ich mich mal gepellt wie ne schlange
    offer> {ask}[wie lange ist man danach rot](ausfall_tg request)
    offer> {find}max [1 tag](ausfall_tg at_most), ich muss montag ins büro
    offer> {start:buchung}jaa das will ich, [freitag](tag) [17 uhr](beginn)
    ask:allergien> {yes}ja nickel und birke
    ask:name> {fill}[Svenja Küppers](name)
    ask:handy> {fill}[0157 30552781](handy)
    confirm> {yes}perfekt 🥰

    open> {chat}Meine Frau hat morgen Geburtstag und ich habe noch nichts. {start:gutschein}Ich bräuchte ganz schnell einen Gutschein.
    ask:betrag> {ask}Was kostet denn so eine Behandlung [durchschnittlich](eur average)?
    ask:betrag> {fill}Dann [achtzig Euro](betrag).
    ask:fuer> {fill}Für [Annegret](fuer)
    ask:zustellung> {fill}[Zum Selbstausdrucken per Mail](zustellung=E-Mail), die [Post](zustellung not) schafft das nicht mehr.
    ask:mail> {fill}[h.schmitz58@example.de](mail)
    confirm> {fill}Ach, machen Sie [100](betrag) draus. {chat}Man wird nur einmal sechzig.
    confirm> {yes}Jawoll.
    done> {policy}Wie lange ist der gültig?

    open> {find}bin [im 6. monat](schwanger_ok) und meine haut [spannt total](hauttyp=trocken)
    list> {find}ohne [duftstoffe](parfuem not) bitte, mir wird von allem schlecht
    offer> {ask}muss ich da [auf dem rücken liegen](@text request) {ask}und [wie lang geht das](min request)
    offer> {find}lieber was [kürzeres](min less)
    offer> {pick}das klingt gut, das nehm ich
    propose> {yes}ja
    ask:tag> {fill}[am 9.](tag)
    ask:beginn> {fill}[zehn uhr dreißig](beginn)
    ask:allergien> {no}nicht dass ich wüsste

    open> {compare}was isch besser gega pickel, [aquafacial](anwendung) oder des [säurepeeling](anwendung=Fruchtsäurepeeling)
    list> {compare}ond welles isch [billiger](eur lowest)
    offer> {chat}ha des isch aber au a haufa geld. {find}gibts ebbes onder [50 euro](eur below)
    offer> {why_this}worom grad des
    offer> {reject}noi des will i net
    offer> {bye}adele

    open> {find}Spritzen Sie auch [Botox](anwendung=?)?
    nomatch> {find}Dann etwas mit [Hyaluronsäure](wirkstoff=Hyaluron) oder [Kollagen](wirkstoff or) für [Haut jenseits der sechzig](hauttyp=reif).
    list> {find}Das [Hochpreisigste](eur highest), bitte.
    offer> {describe}Wie läuft diese Behandlung ab?
    offer> {ask}Handelt es sich um [Naturkosmetik](naturkosm request)?
    offer> {start:buchung}Reservieren Sie mir das für den [28. August](tag).
    ask:beginn> {fill}[Vierzehn Uhr](beginn). Mein Name ist [Gisela Freifrau von Ow](name).
    ask:handy> {why}Wozu benötigen Sie eine Mobilnummer?
    ask:handy> {human}Das möchte ich lieber mit der Inhaberin persönlich besprechen.

    open> {find}[beine](partie) [enthaaren](ziel=Haarentfernung)
    offer> {ask}[preis](eur request)?
    offer> {ask}[wie lang müssen die haare dafür sein](@text request)
    offer> {start:buchung}ok [morgen](tag) [9](beginn)
    ask:name> {fill}[nele](name) [01512 6604739](handy), keine [allergien](allergien not)
    confirm> {no}ne warte
    change> {fill}[übermorgen](tag) nicht [morgen](tag not)
    confirm> {yes}k
    done> {start:buchung}und [brauen zupfen](anwendung=Brauenstyling) am [gleichen tag](tag same) um [10](beginn)

    open> {list}Zeigt mal euer ganzes Programm
    list> {find}Alles außer [Nadeln](anwendung=Microneedling not) und nichts an den [Augen](partie not)
    list> {count}Wie viele sind's noch?
    list> {find}Zwischen [45](min at_least) und [75 Minuten](min at_most)
    list> {ask}Welche [Wirkstoffe](wirkstoff options) stehen zur Auswahl?
    list> {find}[Ascorbinsäure](wirkstoff=Vitamin C) klingt gut
    nomatch> {undo}Dann mach den letzten Schritt rückgängig
    list> {describe}Das [vorletzte](@position) mal genauer

    open> {cancel_mine}muss mein [wimpernlifting](anwendung) leider canceln {chat}bindehautentzündung, sieht wild aus
    propose> {yes}ja weg damit
    done> {policy}krieg ich die anzahlung zurück

    open> {chat}Ich bin ein Kerl und war noch nie bei sowas. {policy}Behandelt ihr überhaupt Männer?
    open> {find}Hab [Mitesser](ziel=Reinigung) am [Rücken](partie)
    ask:hauttyp> {find}eher [ölig](hauttyp=fettig) würd ich sagen
    offer> {ask}[Riecht das nach Parfüm](parfuem request)?
    offer> {other}Was gäbs sonst noch
    propose> {unsure}Puh, weiß nicht so recht
    propose> {yes}Ach komm, ja
    ask:tag> {fill}[Samstag in zwei Wochen](tag)
    ask:beginn> {policy}Muss ich ein Handtuch mitbringen?
    ask:beginn> {resume}Alles klar, weiter im Text
    ask:beginn> {fill}[viertel vor zwölf](beginn)

    open> {mine}Mein Gutschein [GS-20418](@reference) ist nie angekommen, wo steckt der?
    offer> {change_mine}Dann [hole ich ihn lieber selbst ab](zustellung=Abholung).
    confirm> {yes}Ja, so machen wir's. {thank}Danke für die Mühe.

    open> {find}was schönes für ca [60€](eur around), am liebsten [bio](naturkosm)
    ask:partie> {find}[ganz egal](@asked dontcare)
    offer> {similar}sowas in der richtung aber [länger](min more)
    nomatch> {find}das mit [bio](naturkosm forget) kannst du rausnehmen
    offer> {recap}was ist jetzt noch drin an filtern
    offer> {ask}ist da [aloe vera](wirkstoff=Aloe request) drin
    offer> {restart}ich fang nochmal neu an

    open> {ask}Was würden [Maniküre](anwendung), [Lash Lift](anwendung=Wimpernlifting) und [Goldmaske](anwendung) [alles in allem](eur total) kosten? {chat}Am Samstag ist Standesamt.
    offer> {ask}Und [wie viel Zeit insgesamt](min total)?
    offer> {start:buchung}Erst mal nur die [Fingernägel](anwendung=Maniküre), am [Donnerstag](tag).
    ask:beginn> {fill}Nach Feierabend, [18.15 Uhr](beginn).
    ask:name> {fill}Noch [Julia Brandstetter](name) 😉
    ask:handy> {repeat}Sorry, wie war die Frage?
    ask:handy> {fill}[0170/5583016](handy)
    confirm> {yes}Alles richtig!

    open> {off}welche serie soll ich heut abend gucken
    open> {help}ok wofür bist du dann da
    open> {find}die [3](@top) [günstigsten](eur lowest) fürs [gesicht](partie)
    list> {ask}für [welche hauttypen](hauttyp request) ist nummer [zwei](@position)
    offer> {find}brauch was für [mischhaut](hauttyp), [wie teuer](eur dontcare) ist doch nicht so wichtig
    offer> {find}und bitte [was zum einschlafen entspannend ist](@text)
    propose> {no}nein danke

    open> {start:gutschein}Gutschein über [50 €](betrag) für [Oma Hilde](fuer), [als Brief](zustellung=Post)
    ask:mail> {fill}[tim_reuter@example.com](mail)
    confirm> {no}nee, {fill}schreibt lieber [Hildegard Reuter](fuer) drauf
    confirm> {yes}top
    done> {start:gutschein}noch einen für [Tante Uschi](fuer), [gleicher Betrag](betrag same)
    ask:zustellung> {stop}obwohl, die hat mir auch nix geschenkt. vergiss es

    open> {ask}Wie sind denn Ihre [Preise von bis](eur range)?
    list> {count}Wie viele Anwendungen dauern über [eine Stunde](min above)?
    list> {find}Davon bitte nur die, die [Feuchtigkeit spenden](ziel=Feuchtigkeit), nicht die [straffenden](ziel=Anti-Aging not).
    offer> {ask}Darf man das auch [in anderen Umständen](schwanger_ok request)? {policy}Und gibt es Zehnerkarten?
    offer> {thank}Vielen Dank, sehr freundlich.

    open> {change_mine}hi, kann ich bei [K7731](@reference) statt [klassik](anwendung not) das [aquafacial](anwendung) haben
    confirm> {fill}und um [halb sechs](beginn) bitte
    confirm> {yes}genau so
    done> {no}nö das wars {bye}bis dann

    open> {find}suche was mit [niacinamid](wirkstoff=?)
    nomatch> {find}ok [wirkstoff](wirkstoff forget) streichen, dafür [möglichst wenig downtime](ausfall_tg lowest)
    offer> {ask}darf ich danach [in die sonne](@text request) {chat}flieg sonntag nach malle

    open> {chat}meine kollegin schwärmt seit wochen von euch {find}ich will das mit der [zuckerpaste](anwendung=Sugaring) aber nicht über [40€](eur at_most)
    offer> {ask}[ziept das sehr](@text request) {policy}und kann ich mit karte zahlen
    offer> {start:buchung}ok trau mich, [dienstag](tag)
    ask:beginn> {fill}[19 uhr](beginn) {chat}vorher krieg ich die kinder nicht unter
    ask:allergien> {fill}ja ich hab [ne latexallergie](allergien)
    confirm> {yes}passt {thank}dankeschön

massage_limmat_de:
  tables:
    massages:
      noun: massage
      columns:
        massage: [Classic, Hot Stone, Thai, Lymph Drainage, Sports, Reflexology, Shiatsu, Prenatal, Lomi Lomi, Desk Break]
        focus: [full body, back, neck, feet, legs]
        pressure: [gentle, medium, firm]
        oil: [almond, coconut, lavender, arnica]
        branch: [Oerlikon, Wiedikon, Seefeld]
        fee_chf: 45..240 CHF {}
        length: 20..120 {} min
        max_guests: 1..4
        insurer_ok: yes/no
        clothed: yes/no
        about: text
  forms:
    session:
      about: book a massage
      slots: {massage: massages, day: date, start: time, guests: integer, therapist: [woman, man], sauna: yes/no, name: name, mobile: phone}
  meanings: |
    massage=Classic: klassische Massage; schwedische; ganz normale
    massage=Hot Stone: heisse Steine; warme Basaltsteine
    massage=Thai: thailändisch; Nuad
    massage=Lymph Drainage: Lymphdrainage; Entstauung
    massage=Sports: Sportmassage; Regeneration nach dem Wettkampf
    massage=Reflexology: Reflexzonen; Zonentherapie
    massage=Shiatsu: japanischer Fingerdruck; Meridianbehandlung aus Japan
    massage=Prenatal: Schwangerschaftsmassage; für werdende Mamis
    massage=Lomi Lomi: hawaiianisch; Tempelmassage aus Hawaii
    massage=?: Schröpfen; Ayurveda; Klangschalen
    focus=full body: Ganzkörper; von Kopf bis Fuss
    focus=back: Rücken; Kreuz
    focus=neck: Nacken; Genick
    focus=feet: Füsse; Fusssohlen
    focus=legs: Beine; Waden und Oberschenkel
    pressure=gentle: sanft; ganz leicht; zart
    pressure=medium: mittelstark; mässiger Druck
    pressure=firm: kräftig; richtig fest; ordentlich durchkneten
    oil=almond: Mandelöl; aus Mandeln
    oil=coconut: Kokos; Kokosnussöl
    oil=lavender: Lavendel; Duft der Provence
    oil=?: Sesamöl; Jojoba
    insurer_ok: krankenkassenanerkannt; über die Zusatzversicherung
    clothed: angezogen; in Kleidern
    max_guests: wie viele gleichzeitig; Personenzahl
    fee_chf: Tarif; Kostenpunkt
  conversations: |
    open> {greet}Grüezi mitenand. {find}Ich suche etwas fürs [Kreuz](focus=back), das [die Zusatzversicherung übernimmt](insurer_ok).
    ask:pressure> {find}Ruhig [kräftig](pressure=firm).
    offer> {ask}Was ist der [Tarif](fee_chf request)? {policy}Und kann ich mit Twint zahlen?
    offer> {start:session}Tiptop, dann würde ich gerne am [Mittwoch](day) kommen.
    ask:start> {fill}Über Mittag, [12.15 Uhr](start).
    ask:guests> {fill}Ich komme [allein](guests).
    ask:therapist> {fill}Lieber ein [Masseur](therapist=man).
    ask:sauna> {no}Nein merci.
    ask:name> {fill}[Reto Hürlimann](name)
    ask:mobile> {fill}Natel [079 412 66 03](mobile)
    confirm> {yes}Ist gut so.
    done> {bye}Uf Widerluege

    open> {find}hoi, händ ihr öppis für [zwei persone](max_guests fits) {chat}mir händ hochzigstag
    list> {find}nöd meh als [180 stutz](fee_chf at_most)
    list> {describe}was isch das mit de [heisse stei](massage=Hot Stone)
    offer> {ask}gits das im [seefeld](branch request)
    offer> {pick}das nämed mer
    propose> {yes}jo gern {fill}am [samschtig](day) am [vieri](start)
    ask:sauna> {yes}unbedingt
    ask:name> {fill}[Ladina Caduff](name)
    confirm> {no}nei, {fill}[sunntig](day) nöd [samschtig](day not)
    confirm> {yes}jetzt stimmts {thank}merci vilmal

    open> {find}Ich möchte mich nicht ausziehen müssen. Was geht [in Kleidern](clothed)?
    list> {compare}Was ist der Unterschied zwischen [Shiatsu](massage) und [Thai](massage)?
    list> {find}Es darf nicht [fest](pressure=firm not) sein, {chat}ich bekomme sofort blaue Flecken.
    offer> {ask}Liegt man da [auf dem Boden](@text request)?
    offer> {other}Haben Sie noch etwas anderes?
    propose> {no}Nein, ich schaue mich nur um.

    open> {chat}gestern jungfrau marathon, heute komm ich die treppe nur rückwärts runter {find}was für die [waden](focus=legs) mit [arnika](oil=arnica)
    offer> {find}mind. [60 min](length at_least)
    offer> {start:session}buchen, [heute](day) [19:00](start)
    ask:therapist> {fill}[isch glich](@asked dontcare)
    ask:name> {fill}[nico baumgartner](name), [076 220 91 48](mobile)
    confirm> {fill}doch noch mit [sauna](sauna)
    confirm> {yes}yes

    open> {ask}Welche [Öle](oil options) verwenden Sie?
    list> {find}Kein [Mandelöl](oil=almond not), wegen meiner Nussallergie, und [Kokos](oil=coconut not) besser auch nicht.
    list> {find}Allenfalls mit [Jojoba](oil=?)?
    nomatch> {find}Dann halt [Lavendel](oil=lavender).
    offer> {ask}[Wie stark wird gedrückt](pressure request)?
    offer> {similar}Etwas Vergleichbares, aber in [Oerlikon](branch)?
    offer> {why_this}Aus welchem Grund empfehlen Sie diese?

    open> {change_mine}Ich sollte meine Reservation [LM-6042](@reference) schieben, neu auf den [3. Dezember](day).
    ask:start> {fill}[Zur gleichen Zeit](start same) wie vorher.
    confirm> {yes}Jawohl, besten Dank.

    open> {find}[nacken](focus=neck), unter [30 minuten](length below), hab nur kurz pause
    offer> {ask}bin ich danach [ölig im hemd](@text request) {policy}hats bei euch ne dusche
    offer> {find}gehts noch [günstiger](fee_chf less)
    nomatch> {undo}ok dann wieder wie vorher
    offer> {start:session}nehm ich für [morgen](day)
    ask:start> {unsure}wart schnell, outlook lädt
    ask:start> {fill}[13.10](start)
    ask:mobile> {why}für was die nummer?
    ask:mobile> {stop}ah mist jetzt kam ein meeting rein, abbrechen

    open> {chat}Wir planen einen Polterabend. {find}Wir sind [zu viert](max_guests fits) und hätten gern [Ganzkörper](focus=full body).
    ask:branch> {find}[Wiedikon](branch) oder [Seefeld](branch or)
    nomatch> {find}Dann vergessen Sie den [Standort](branch forget).
    offer> {ask}[Wie viele können gleichzeitig](max_guests request) behandelt werden?
    offer> {policy}Dürfen wir Prosecco mitbringen?
    offer> {start:session}Bitte für [4](guests) am [17. Mai](day) reservieren, nur mit [Therapeutinnen](therapist=woman).
    ask:start> {fill}[halb elf](start)
    ask:name> {fill}[Chiara Bernasconi](name)
    confirm> {no}Moment, nein.
    change> {fill}Wir sind nur noch [drei](guests), und ohne [Sauna](sauna not).
    confirm> {yes}Genau.

    open> {list}was bietet ihr alles an
    list> {ask}[preise von wo bis wo](fee_chf range)
    list> {find}so gegen [hundert franken](fee_chf around)
    list> {count}wie viel sind das
    list> {find}die [zwei](@top) [längsten](length highest)
    list> {pick}die [obere](@position)
    propose> {unsure}hmm mal schauen

    open> {cancel_mine}Ich muss leider annullieren, Buchung [LM-5518](@reference). {chat}Die Grippe hat mich erwischt.
    propose> {yes}Ja, definitiv.
    done> {policy}Wird mir das trotzdem verrechnet?

    open> {find}Machen Sie [Schröpfen](massage=?)?
    nomatch> {find}Mein Arzt meinte sonst [Entstauung](massage=Lymph Drainage), {chat}die Knöchel sind abends wie Ballone.
    offer> {ask}Ist das [kassenanerkannt](insurer_ok request)? {ask}Und [wie lange geht](length request) eine Sitzung?
    offer> {repeat}Nochmals bitte, das ging zu schnell.
    propose> {yes}Gerne.
    ask:day> {fill}[Nächsten Montag](day) um [neun](start).
    ask:therapist> {fill}Einfach kein [Mann](therapist=man not).
    ask:name> {policy}Kann man bei Ihnen parkieren?
    ask:name> {resume}Gut, fahren wir mit der Anmeldung fort.
    ask:name> {fill}[Verena Stäheli](name)
    ask:mobile> {fill}[+41 78 905 12 77](mobile)
    confirm> {yes}Das stimmt.
    done> {start:session}Und nochmals [dieselbe Massage](massage same) am [Freitag](day), [gleiche Zeit](start same).

    open> {off}wann fährt der letzte zug nach chur
    open> {help}was kann man dich denn fragen
    open> {find}ich will einfach [abschalten können](@text), ganz [sanft](pressure=gentle), nicht an den [füssen](focus=feet not)
    offer> {reject}nein die sicher nicht
    offer> {find}[kasse](insurer_ok dontcare) ist egal, dafür [länger](length more)
    offer> {recap}was weisst du bis jetzt von mir
    offer> {restart}nochmal bei null anfangen bitte

    open> {mine}Wann bin ich das nächste Mal eingetragen?
    offer> {mine}Habe ich die [Sauna](sauna request) dazugebucht?
    offer> {human}Könnte mich jemand vom Empfang zurückrufen?

    open> {ask}[klassisch](massage=Classic) für mich und [schwangerschaftsmassage](massage=Prenatal) für meine frau, was gibt das [total](fee_chf total)
    offer> {compare}welche von den beiden ist [kürzer](length lowest)
    offer> {ask}geht die auch noch [in der 36. woche](@text request)
    offer> {thank}super danke dir {bye}en schöne

    open> {count}Wie viele Massagen dauern länger als [anderthalb Stunden](length above)?
    list> {ask}Was kosten die [im Mittel](fee_chf average)?
    list> {find}Nicht in [Oerlikon](branch not), und die [hawaiianische](massage=Lomi Lomi not) kenne ich schon, die bitte weglassen.
    offer> {ask}Bleibt man dabei [angezogen](clothed request)?
    offer> {find}[Gleicher Druck](pressure same), aber unter [Fr. 150.-](fee_chf below)
    offer> {start:session}Die probiere ich aus.
    ask:day> {fill}Am [Ersten](day), {chat}dann ist der Lohn da.
    ask:guests> {fill}[1](guests)

    open> {greet}sali {start:session}möcht en termin abmache
    ask:massage> {fill}[fuessreflexzone](massage=Reflexology)
    ask:day> {fill}[zischtig](day), [viertel ab drü](start)
    ask:name> {recap}was häsch bis jetzt notiert
    ask:name> {fill}[Urs Gmür](name)
    confirm> {no}d ziit stimmt nöd, {fill}[15.45](start) wär besser
    confirm> {yes}passt
    done> {no}nei das wärs

    open> {chat}Bin am Wochenende gezügelt, vierter Stock ohne Lift. {find}Etwas [Mittelstarkes](pressure=medium) fürs [Genick](focus=neck), ohne [Arnika](oil=arnica not) bitte.
    offer> {ask}[In welcher Filiale](branch request) wäre das? {policy}Hat es dort Veloständer?
    offer> {start:session}Dann [morgen](day) um [Viertel vor acht](start), bei einer [Frau](therapist=woman).
    ask:mobile> {fill}[077 530 18 62](mobile) {chat}ist das Geschäftsnatel
