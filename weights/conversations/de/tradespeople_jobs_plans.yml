# In German: a pool of tradespeople, painters, two job boards, mobile plans and an insurance broker. Model-written and model-labelled.
handwerkerring_de:
  tables:
    betriebe:
      noun: Betrieb
      columns:
        firma: [Kowalski, Brandt & Sohn, Yildiz, Hagedorn, Rohrblitz, Petersen, Voss, Lindemann]
        gewerk: [Sanitär, Elektro, Dach, Tischlerei, Heizung, Schlüsseldienst]
        gebiet: [Altona, Eimsbüttel, Harburg, Wandsbek, Bergedorf]
        sprachen: {several: [Englisch, Türkisch, Polnisch, Russisch]}
        std_satz: 42..115 {} €
        anfahrt: 0..60 {} €
        bew: 2.9..5.0
        erf_jahre: 1..40
        notdienst: yes/no
        meister: yes/no
        frei_ab: date
        profil: text
  forms:
    termin:
      about: einen Handwerker bestellen
      slots: {firma: betriebe, tag: date, uhrzeit: time, adresse: text, mieter: yes/no, name: name, tel: phone}
  meanings: |
    gewerk=Sanitär: Klempner; Abfluss verstopft; Wasserhahn tropft; Klospülung läuft; Rohrbruch
    gewerk=Elektro: Stromer; Sicherung fliegt raus; Steckdose setzen; Herd anklemmen
    gewerk=Dach: Dachdecker; Ziegel lose; es regnet von oben rein; Regenrinne
    gewerk=Tischlerei: Schreiner; Einbauschrank bauen; Holztreppe knarrt; Möbel nach Maß
    gewerk=Heizung: Therme warten; Heizkörper bleibt kalt; Wärmepumpe; Brenner auf Störung
    gewerk=Schlüsseldienst: ausgesperrt; Schloss tauschen; Türöffnung; Aufsperrdienst
    gewerk=?: Gärtner; Kammerjäger; Schornsteinfeger; Maurer
    gebiet=?: Lübeck; Pinneberg; Bremen
    sprachen=?: Spanisch; Arabisch
    std_satz: Stundenlohn; Preis pro Stunde; Arbeitslohn
    anfahrt: Wegegeld; Fahrtkosten; Anfahrtspauschale
    bew: Sterne; Kundenurteil; Rezensionen
    erf_jahre: Berufserfahrung; wie lange im Geschäft
    notdienst: rund um die Uhr; Bereitschaft; kommt auch nachts
    meister: Meisterbrief; Meisterbetrieb
    frei_ab: nächster freier Termin; verfügbar ab
  conversations: |
    open> {greet}Moin! {find}Bei uns ist [das Klo verstopft](gewerk=Sanitär), wir wohnen in [Altona](gebiet)
    offer> {ask}was nimmt der [die stunde](std_satz request)
    offer> {find}puh. gehts auch [günstiger](std_satz less)
    offer> {start:termin}ok der soll [morgen](tag) kommen
    ask:uhrzeit> {fill}so gegen [halb neun](uhrzeit)
    ask:adresse> {fill}[Eulenweg 14, 3. Stock](adresse) {chat}die klingel geht nicht immer
    ask:mieter> {yes}jo, zur miete
    ask:name> {fill}[Hauke Jensen](name)
    ask:tel> {fill}[0171 3920014](tel)
    confirm> {yes}passt so
    done> {thank}besten dank {bye}tschüss

    open> {chat}Mein Mann hat das früher alles selbst gemacht, aber mit 81 lasse ich ihn nicht mehr auf die Leiter. {find}Ich suche einen [Dachdecker](gewerk=Dach), bitte nur einen [Meisterbetrieb](meister).
    ask:gebiet> {find}Wir wohnen in [Bergedorf](gebiet).
    offer> {ask}[Wie lange gibt es die Firma schon](erf_jahre request)?
    offer> {ask}Bringen die Herren [ein eigenes Gerüst](@text request) mit? {policy}Und kann ich per Überweisung zahlen?
    offer> {pick}Gut, dann soll es diese Firma sein.
    propose> {yes}Ja, bitte.
    ask:tag> {unsure}Einen Augenblick, ich hole meinen Kalender.
    ask:tag> {fill}Am [14. Oktober](tag) um [10 Uhr](uhrzeit) wäre es uns recht.
    ask:adresse> {fill}[Am Mühlenteich 6](adresse)
    ask:mieter> {no}Nein, das Haus gehört uns.
    ask:name> {fill}Mein Name ist [Ingeborg Thiele](name), Telefon [040 66969 120](tel).
    confirm> {no}Nein, {fill}nicht um [10](uhrzeit not), lieber um [11](uhrzeit).
    confirm> {yes}Jetzt stimmt alles.

    open> {find}HILFE [tür zugefallen und schlüssel steckt innen](gewerk=Schlüsseldienst) brauche wen mit [notdienst](notdienst)
    offer> {ask}kommt da noch [anfahrt](anfahrt request) drauf?
    offer> {find}mehr als [30 euro](anfahrt at_most) anfahrt zahl ich nicht
    nomatch> {find}na gut vergiss das mit der [anfahrt](anfahrt forget) {chat}ich steh hier auf socken
    offer> {human}kann ich bitte einfach mit nem menschen reden

    open> {find}[Elektriker](gewerk=Elektro) in [Wandsbek](gebiet) oder [Eimsbüttel](gebiet or), aber nicht [Voss](firma not)
    list> {find}mindestens [4,5 Sterne](bew at_least)
    list> {compare}wer hat den [niedrigeren Stundensatz](std_satz lowest), der [erste](@position) oder der [dritte](@position)?
    offer> {ask}ist das ein [Meister](meister request)
    offer> {ask}und [wann hat er Zeit](frei_ab request)?
    offer> {find}das dauert mir zu lang, wer kann [früher](frei_ab less)

    open> {ask}Welche [Gewerke](gewerk options) vermitteln Sie denn?
    list> {find}Keinen [Kammerjäger](gewerk=?)?
    nomatch> {bye}Schade, auf Wiedersehen.

    open> {change_mine}muss den termin [HR-2291](@reference) auf [donnerstag](tag) schieben, [gleiche uhrzeit](uhrzeit same)
    confirm> {yes}genau
    done> {policy}kostet das umbuchen was

    open> {chat}Ich frage für meine Mutter, sie kann kaum Deutsch. {find}Gibt es einen [Heizungsmonteur](gewerk=Heizung), der [türkisch](sprachen) spricht?
    offer> {ask}Fährt der auch nach [Harburg](gebiet=Harburg request)?
    offer> {why_this}Warum gerade der?
    offer> {other}Wen gibt's sonst noch
    offer> {start:termin}Dann bitte [Yildiz](firma) für [nächsten Montag](tag) [14:30](uhrzeit) eintragen
    ask:adresse> {fill}[Lerchenstieg 22a](adresse), sie [wohnt da zur Miete](mieter)
    ask:name> {fill}auf [Nermin Aksoy](name)
    ask:tel> {why}wozu brauchen Sie die Nummer?
    ask:tel> {fill}ok dann meine: [0176 04069031](tel)
    confirm> {yes}ja richtig

    open> {count}wieviele [schreiner](gewerk=Tischlerei) habt ihr
    list> {list}zeig mal alle
    list> {ask}was kostet die [stunde](std_satz average) da so im schnitt
    list> {find}nur die unter [70€](std_satz below) und mit über [10 jahren](erf_jahre above) erfahrung
    list> {describe}erzähl mal was zum [letzten](@position)
    offer> {reject}nee der nicht {chat}der hat bei meinem schwager gepfuscht
    offer> {similar}sowas wie der, nur [besser bewertet](bew more)

    open> {cancel_mine}Bitte den Termin morgen absagen, {chat}es war bloß die Sicherung.
    propose> {yes}Ja, stornieren.

    open> {find}heizung kalt baby zuhause wer [repariert thermen](gewerk=Heizung) und kann [am schnellsten](frei_ab lowest)
    ask:gebiet> {find}[egal woher](@asked dontcare) hauptsache er kommt
    offer> {start:termin}ja buchen [heute](tag) noch
    ask:uhrzeit> {fill}[16 uhr](uhrzeit)
    ask:adresse> {policy}muss das eigentlich der vermieter zahlen?
    offer> {resume}ok weiter mit dem termin
    ask:adresse> {fill}[kiebitzstr 9](adresse)
    ask:mieter> {yes}sind mieter ja
    ask:name> {fill}[jana wolters](name) [01713920077](tel)
    confirm> {no}da stimmt was nicht
    change> {fill}hausnummer, es ist [kiebitzstr 19](adresse)
    confirm> {yes}jetzt ja

    open> {compare}Was unterscheidet [Brandt](firma=Brandt & Sohn) von [Hagedorn](firma)?
    list> {ask}Haben beide eine [Nachtbereitschaft](notdienst request)?
    list> {pick}Ich nehme [Hagedorn](firma).
    propose> {no}Noch nicht, {chat}ich muss erst die Hausverwaltung fragen.

    open> {help}wie funktioniert das hier
    open> {find}die [drei](@top) [bestbewerteten](bew highest) [klemptner](gewerk=Sanitär) bitte
    list> {find}alles ausser [rohrblitz](firma not)
    list> {find}[meisterbrief](meister dontcare) is mir wurscht, er soll halt [sauber arbeiten](@text)
    offer> {recap}was hatte ich jetzt alles angegeben
    offer> {restart}nochmal ganz von vorn

    open> {off}wie hat der HSV gestern gespielt

    open> {mine}Wann kommt denn nun der Monteur? Auftrag [HR-1807](@reference). {chat}Ich habe mir extra freigenommen!
    offer> {repeat}Wie bitte?
    offer> {change_mine}Dann soll er bitte erst um [15 Uhr](uhrzeit) kommen.

    open> {ask}Von wo bis wo gehen bei euch die [Stundensätze](std_satz range)?
    list> {find}Zwischen [50](std_satz at_least) und [80 Euro](std_satz at_most) wäre okay, es geht um [neue Steckdosen](gewerk=Elektro)
    offer> {ask}Macht der auch [Wallboxen](@text request)?
    offer> {find}Er müsste spätestens am [20.11.](frei_ab at_most) frei sein
    nomatch> {undo}nimm das letzte wieder zurück
    offer> {start:termin}Termin machen bitte
    ask:tag> {fill}[übermorgen](tag)
    ask:uhrzeit> {stop}ach lass mal, ich ruf selber an

    open> {start:termin}Ich hätte gern wieder Herrn [Petersen](firma), am [Freitag](tag) um [viertel nach sieben](uhrzeit).
    ask:adresse> {fill}[Deichblick 3, 21029 Hamburg](adresse). Ich bin [kein Mieter](mieter not).
    ask:name> {fill}[Dr. Volker Rehm](name)
    ask:tel> {fill}Im Büro unter [040/66969-455](tel)
    confirm> {yes}Korrekt.
    done> {start:termin}Und dann noch [Lindemann](firma) am [selben Tag](tag same), [gleiche Adresse](adresse same).
    ask:uhrzeit> {fill}[13 Uhr](uhrzeit)
    confirm> {yes}Einverstanden. {thank}Vielen Dank.

    open> {find}suche wen fürs [dach](gewerk) so um die [60 euro](std_satz around) pro stunde, keinen aus [harburg](gebiet not)
    offer> {ask}wie sind die [bewertungen](bew request) {ask}und kann der [polnisch](sprachen=Polnisch request)
    offer> {find}lieber jemand mit [mehr erfahrung](erf_jahre more) im [selben stadtteil](gebiet same)
    offer> {policy}gibts gewährleistung wenn was schiefgeht

    open> {greet}Guten Tag, {policy}bekomme ich eine Rechnung, die ich von der Steuer absetzen kann?
    open> {describe}Was können Sie mir über [Kowalski](firma) sagen?
    offer> {ask}Welche [Sprachen](sprachen request) spricht man dort?
    offer> {similar}Gibt es einen vergleichbaren Betrieb in [Eimsbüttel](gebiet)?
    list> {ask}Was käme an [Anfahrt](anfahrt total) zusammen, wenn beide kommen?

    open> {find}da [tropfts unter der spüle](gewerk=Sanitär), is aber nicht eilig also bitte [keine notdienstfirma](notdienst not)
    list> {find}weder [Wandsbek](gebiet not) noch [Bergedorf](gebiet not), das ist zu weit weg
    list> {find}und keiner unter [4 sternen](bew at_least)
    offer> {thank}top danke dir

    open> {chat}Der Sturm hat heute Nacht ganze Arbeit geleistet. {find}Bei uns [liegen Ziegel im Garten](gewerk=Dach), Anfahrt bitte unter [40 Euro](anfahrt below).
    offer> {ask}[Ab wann könnte er](frei_ab request)? {policy}Rechnen Sie direkt mit der Versicherung ab?
    offer> {thank}Prima. {start:termin}Dann tragen Sie uns für [Sonnabend](tag) ein.
    ask:uhrzeit> {fill}[Punkt acht](uhrzeit), {chat}wir sind Frühaufsteher.
    ask:adresse> {fill}[Heidkamp 51](adresse), wir sind [Eigentümer](mieter not)
    ask:name> {fill}[Frauke Ohlsen](name), zu erreichen unter [040 66969 781](tel)
    confirm> {yes}Jo, alles richtig. {policy}Ruft er vorher kurz durch?
    done> {no}Nee, das war's. {bye}Tschüs!

painters_guild_de:
  tables:
    crews:
      noun: contractor
      columns:
        crew: [Farbwerk, Huber, Pinselei, Studio Weiss, Novak, Gruber & Co, Bodenmax, Steiner]
        trade: [painting, wallpapering, tiling, flooring, plastering]
        base: [Vienna, Graz, Linz, Salzburg]
        incl: {several: [materials, moving furniture, waste disposal, final clean]}
        per_sqm: 7..85 €{}
        lead_wks: 0..14
        max_sqm: 40..900
        warranty_yrs: 1..10
        wknd: yes/no
        eco: yes/no
        gallery: url
        blurb: text
  forms:
    survey:
      about: book a site visit for a quote
      slots: {crew: crews, room: [kitchen, bathroom, living room, bedroom, stairwell], day: date, at: time, furnished: yes/no, name: name, phone: phone}
  meanings: |
    trade=painting: Maler; ausmalen; Wände streichen; weißeln; Anstreicher
    trade=wallpapering: tapezieren; Raufaser kleben; Fototapete anbringen
    trade=tiling: Fliesenleger; Plattenleger; kacheln; verfliesen
    trade=flooring: Bodenleger; Parkett verlegen; Laminat; Dielen abschleifen
    trade=plastering: Verputzer; Gipser; Wände spachteln; Stuckateur
    trade=?: Glaser; Elektriker; Zimmerer
    base=Vienna: Wien; Bundeshauptstadt; Ottakring
    base=?: Innsbruck; Klagenfurt
    incl=materials: Material inklusive; Farbe wird mitgebracht
    incl=moving furniture: Möbel rücken; Kästen wegschieben
    incl=waste disposal: Entsorgung; Schutt abführen
    incl=final clean: Endreinigung; hinterher putzen
    per_sqm: Quadratmeterpreis; Kosten pro m²
    lead_wks: Wartezeit; Vorlauf
    warranty_yrs: Garantie; Gewährleistung
    wknd: am Wochenende; auch samstags
    eco: Ökofarben; schadstofffrei; umweltfreundlich
    gallery: Referenzfotos; Bilder von früheren Arbeiten
    room=stairwell: Stiegenhaus; Treppenhaus
  conversations: |
    open> {greet}Grüß Gott, {find}ich müsste meine Wohnung in [Wien](base=Vienna) [ausmalen](trade=painting) lassen, [78 m²](max_sqm fits)
    offer> {ask}Ist die [Farbe im Preis dabei](incl=materials request)?
    offer> {ask}Und [wie lang muss man warten](lead_wks request)?
    offer> {find}Länger als [drei Wochen](lead_wks at_most) geht nicht, {chat}Ende Jänner ist Übergabe.
    offer> {start:survey}Die sollen sich das bitte anschauen kommen.
    ask:room> {fill}Vor allem das [Wohnzimmer](room=living room)
    ask:day> {fill}Am [8. Jänner](day)
    ask:at> {fill}[dreiviertel vier](at)
    ask:furnished> {no}Nein, ist schon alles draußen
    ask:name> {fill}[Theresa Pichler](name)
    ask:phone> {fill}[0664 5550 182](phone)
    confirm> {yes}Passt, {thank}dankeschön!

    open> {find}servus brauch an [fliesenleger](trade=tiling) in [graz](base)
    list> {find}wer is am [billigsten](per_sqm lowest)
    offer> {ask}nimmt der den [schutt mit](incl=waste disposal request)
    offer> {find}na des brauch i scho, also mit [entsorgung](incl=waste disposal)
    offer> {pick}jo den nehm ma
    propose> {yes}freilich {fill}fürs [bad](room=bathroom), am [mittwoch](day)
    ask:at> {fill}um [sieben in der früh](at)
    ask:furnished> {no}na
    ask:name> {fill}[Sepp Hofstätter](name), [06765550 913](phone)
    confirm> {fill}ah geh, [donnerstag](day) hab i gmeint
    confirm> {yes}jo eh
    done> {bye}pfiat di

    open> {chat}Unsere Tochter hat Asthma, deshalb sind wir da etwas heikel. {find}Wer [streicht](trade=painting) mit [schadstofffreien Farben](eco)?
    ask:base> {find}[Linz](base), notfalls auch [Salzburg](base or)
    offer> {ask}[Riecht das danach noch lange](@text request)?
    offer> {ask}Kann man irgendwo [Fotos von deren Arbeit](gallery request) sehen? {policy}Ist der Kostenvoranschlag gratis?
    offer> {similar}Gibt's so jemanden auch mit [kürzerer Wartezeit](lead_wks less)?
    offer> {unsure}Hm, da muss ich überlegen.

    open> {find}[Parkett verlegen](trade=flooring), höchstens [45 €](per_sqm at_most) pro qm, Garantie nicht unter [5 Jahre](warranty_yrs at_least)
    nomatch> {find}dann streich die [Garantie](warranty_yrs forget)
    list> {count}wie viele sind das jetzt
    list> {compare}[Bodenmax](crew) gegen [Steiner](crew), wer gibt [länger Garantie](warranty_yrs highest)
    offer> {ask}arbeiten die auch [samstags](wknd request)
    offer> {reject}dann fallen die raus

    open> {mine}Ich hab eine Besichtigung ausgemacht und die Uhrzeit vergessen, Nummer [B7741](@reference)
    offer> {change_mine}Ginge auch [17 Uhr](at)? {chat}Ich komm nicht früher aus dem Büro.
    confirm> {yes}super

    open> {greet}Sehr geehrte Damen und Herren, {find}für ein Zinshaus benötigen wir einen [Verputzer](trade=plastering), der [600 Quadratmeter](max_sqm fits) bewältigt. [Wochenendarbeit scheidet aus](wknd not).
    list> {list}Bitte um eine vollständige Aufstellung.
    list> {ask}In welcher Spanne bewegen sich die [Quadratmeterpreise](per_sqm range)?
    list> {describe}Näheres zum [zweiten](@position) Anbieter, bitte.
    offer> {start:survey}Wir ersuchen um Besichtigung des [Stiegenhauses](room=stairwell) am [3.2.](day) um [9:00](at).
    ask:furnished> {no}Selbstverständlich nicht.
    ask:name> {fill}[Mag. Helmut Swoboda](name)
    ask:phone> {fill}[01 555 28 40](phone) {policy}Erhalten wir eine schriftliche Bestätigung?
    confirm> {yes}In Ordnung.

    open> {find}habt ihr auch [glaser](trade=?)
    nomatch> {ask}was für [arbeiten](trade options) macht ihr dann
    list> {ask}und in welchen [städten](base options)
    list> {find}nix in [innsbruck](base=?)?
    nomatch> {chat}typisch, der westen wird immer vergessen

    open> {find}will ne [fototapete an die wand](trade=wallpapering) und hab keinen bock selber [die schränke zu verschieben](incl=moving furniture)
    offer> {ask}[preis](per_sqm request)?
    offer> {find}oida 😳 was [billigeres](per_sqm less)
    offer> {why_this}wieso schlägst du mir die vor
    offer> {start:survey}ok sollen vorbeikommen, [schlafzimmer](room=bedroom)
    ask:day> {fill}[morgen](day) oder nein wart
    ask:at> {undo}zurück bitte
    ask:day> {fill}[kommenden dienstag](day) [halb 6](at)
    ask:furnished> {yes}ja vollgestellt bis oben
    ask:name> {fill}[luka petrovic](name)
    ask:phone> {stop}nummer geb ich nicht her, dann lassen wirs

    open> {cancel_mine}Besichtigung [B6120](@reference) bitte streichen. {chat}Mein Schwiegersohn macht es jetzt.
    propose> {yes}ja ganz sicher

    open> {find}Einen [Maler](trade=painting) bitte, nur ja nicht [Huber](crew not) und auch nicht [Novak](crew not)
    list> {find}unter [15 Euro](per_sqm below) der Meter
    list> {find}und sie sollen [nachher zusammenputzen](incl=final clean)
    nomatch> {recap}Was hab ich jetzt alles verlangt?
    nomatch> {find}Der [Preis](per_sqm dontcare) ist mir dann doch egal
    offer> {ask}Sind die [pünktlich](@text request)?
    offer> {other}Noch ein anderer Vorschlag?

    open> {ask}was zahlt man [pro quadratmeter](per_sqm average) durchschnittlich fürs [kacheln](trade=tiling)
    offer> {find}ich hätt so mit [50](per_sqm around) gerechnet
    list> {find}die [zwei](@top) mit der [längsten gewährleistung](warranty_yrs highest)
    list> {pick}den [oberen](@position)
    propose> {no}nein danke erst mal nur schauen

    open> {start:survey}Termin mit der [Pinselei](crew) für die [Kuchl](room=kitchen) bitte
    ask:day> {ask}Verwenden die eigentlich [Biofarben](eco request)?
    offer> {resume}Gut, zurück zum Termin
    ask:day> {fill}[Freitag, 12. Mai](day)
    ask:at> {fill}[11](at), und die [Möbel stehen noch drin](furnished)
    ask:name> {fill}[Waltraud Egger](name)
    ask:phone> {repeat}Was wollten Sie wissen?
    ask:phone> {fill}Ah so, [0699/555 07 44](phone)
    confirm> {no}Nein.
    change> {fill}Ich schreib mich [Waltraut Egger](name), mit hartem T
    confirm> {yes}So ist es richtig.
    done> {start:survey}Fürs [Badezimmer](room=bathroom) noch den [Steiner](crew), [selber Tag](day same), [selbe Nummer](phone same)
    ask:at> {fill}[14h](at)
    confirm> {yes}ja

    open> {off}Kannst du mir ein Rezept für Gulasch sagen
    open> {help}was kannst du denn dann

    open> {describe}Wer ist [Studio Weiss](crew)?
    offer> {ask}[Wo sitzen die](base request) und [was ist alles inbegriffen](incl request)?
    offer> {similar}Was Ähnliches, aber nicht in [Wien](base=Vienna not)
    offer> {find}[Gleicher Preis](per_sqm same), aber [mehr Garantie](warranty_yrs more)?
    nomatch> {human}Verbinden Sie mich bitte mit einem Mitarbeiter.

    open> {chat}wir ham a altes bauernhaus geerbt und wissen ned wo anfangen {find}wer kennt sich mit [altbau](@text) aus
    ask:trade> {find}zuerst die [wände verputzen](trade=plastering), [tapeten](trade=wallpapering not) wolln wir keine
    ask:base> {find}[wurscht](@asked dontcare)
    offer> {ask}[wie große flächen](max_sqm request) schaffen die
    offer> {find}wir brauchen wen, der [größere aufträge](max_sqm more) nimmt
    offer> {policy}muss ma a anzahlung leisten

    open> {find}[Laminat](trade=flooring), Wartezeit weniger als [2 Wochen](lead_wks below), geht nur [am Wochenende](wknd)
    offer> {find}mehr als [2 Jahre](warranty_yrs above) Garantie wär schon gut
    offer> {compare}wie steht der im Vergleich zu [Gruber](crew=Gruber & Co) da
    list> {restart}vergiss alles, neue Suche
    open> {find}[Anstreicher](trade=painting) ab [8](per_sqm at_least) bis maximal [12 Euro](per_sqm at_most), [öko](eco dontcare) muss nicht sein
    offer> {start:survey}besichtigung am [samstag](day) bitte, zimmer ist [leer](furnished not)
    ask:room> {fill}der [Dachboden](room=?)
    ask:room> {why}warum ist das wichtig?
    ask:room> {fill}dann schreib halt [Schlafzimmer](room=bedroom)

    open> {policy}Wer haftet, wenn Farbe aufs Sofa kommt?
    open> {thank}Danke für die Auskunft, {bye}auf Wiederschauen

    open> {greet}Hallo, {find}wer kann [alte Dielen abschleifen](trade=flooring)? {chat}Unter dem Teppich war ein Traumboden.
    offer> {ask}[Staubt das sehr](@text request)? {policy}Und müssen wir derweil ausziehen?
    offer> {chat}Das halten wir aus. {start:survey}Besichtigung bitte am [19. März](day), es geht ums [Wohnzimmer](room=living room).
    ask:at> {fill}[Viertel neun](at)
    ask:furnished> {yes}Ja, {chat}das Klavier kriegen wir allein nicht hinaus.
    ask:name> {fill}[Florian Leitner](name), [0660 555 31 78](phone)
    confirm> {no}Nicht ganz, {fill}[8:45](at) wär besser.
    confirm> {yes}Leiwand. {bye}Baba!

jobboerse_ruhr_de:
  tables:
    stellen:
      noun: Stelle
      columns:
        titel: [Staplerfahrer, Pflegefachkraft, Buchhalter, Kassenkraft, Paketzusteller, IT-Support, Schweißer, Empfangskraft]
        branche: [Logistik, Pflege, Büro, Handel, Industrie]
        ort: [Essen, Dortmund, Bochum, Duisburg, Herne]
        umfang: [Vollzeit, Teilzeit, Minijob, Werkstudent]
        extras: {several: [Jobticket, Weihnachtsgeld, Kantine, Betriebsrente]}
        lohn_h: 13..34 {} €
        wochenstd: 8..40
        urlaub: 20..32 {} Tage
        schicht: yes/no
        homeoffice: yes/no
        beginn: date
        beschr: text
  forms:
    bewerbung:
      about: sich auf eine Stelle bewerben
      slots: {titel: stellen, eintritt: date, lohnwunsch: money, fuehrerschein: yes/no, name: name, email: email}
    beratung:
      about: ein Beratungsgespräch vereinbaren
      slots: {tag: date, zeit: time, name: name, handy: phone}
  meanings: |
    titel=Paketzusteller: Paketbote; Kurierfahrer; Päckchen ausliefern
    titel=Pflegefachkraft: Krankenschwester; examinierter Altenpfleger
    titel=Kassenkraft: Kassiererin; an der Kasse sitzen
    titel=Empfangskraft: Rezeptionistin; Besucher begrüßen
    titel=IT-Support: Helpdesk; EDV-Betreuung
    titel=?: Friseurin; Lehrer; Koch
    branche=Logistik: Lager; Spedition; Versand
    branche=Büro: Verwaltung; Schreibtischjob; kaufmännisch
    branche=Handel: Verkauf; Supermarkt; im Laden
    branche=Industrie: Fabrik; Produktion; am Band
    branche=?: Landwirtschaft; Tourismus
    umfang=Teilzeit: halbtags; halbe Stelle
    umfang=Vollzeit: ganztags; volle Stelle
    umfang=Minijob: geringfügig; 520-Euro-Basis
    umfang=Werkstudent: neben der Uni; Studijob
    extras=Jobticket: Fahrkarte vom Arbeitgeber; Deutschlandticket
    extras=Betriebsrente: bAV; Altersvorsorge
    lohn_h: Verdienst; Bezahlung; Stundenlohn
    schicht: Wechselschicht; früh, spät und nachts
    homeoffice: von zu Hause; remote
    urlaub: freie Tage im Jahr; Urlaubsanspruch
  conversations: |
    open> {greet}tach {find}such wat im [lager](branche=Logistik) in [duisburg](ort), aber [keine schicht](schicht not)
    offer> {ask}wat gibbet da [die stunde](lohn_h request)
    offer> {find}unter [16 euro](lohn_h at_least) fang ich nich an {chat}hab 20 jahre malocht
    offer> {start:bewerbung}jau da bewerb ich mich
    ask:eintritt> {fill}ab [nächsten montag](eintritt)
    ask:lohnwunsch> {fill}[17,50](lohnwunsch)
    ask:fuehrerschein> {yes}sicher dat
    ask:name> {fill}[Uwe Kaczmarek](name)
    ask:email> {fill}[uwe.k63@example.com](email) {chat}hat meine tochter eingerichtet
    confirm> {yes}jau

    open> {chat}Nach drei Jahren Elternzeit möchte ich wieder einsteigen. {find}Am liebsten [halbtags](umfang=Teilzeit) in der [Verwaltung](branche=Büro), nicht mehr als [25 Stunden](wochenstd at_most).
    ask:ort> {find}[Bochum](ort) oder [Herne](ort or)
    offer> {ask}Kann man da auch [von zu Hause arbeiten](homeoffice request)?
    offer> {ask}Ist der Betrieb [familienfreundlich](@text request)? {ask}Und wie viel [Urlaub](urlaub request) gibt es?
    offer> {similar}Haben Sie etwas Ähnliches mit [weniger Stunden](wochenstd less)?
    offer> {pick}Die klingt gut, die soll es sein.
    propose> {yes}Ja, gern. {fill}Anfangen könnte ich zum [1. September](eintritt).
    ask:lohnwunsch> {unsure}Oh, da bin ich unsicher, Moment
    ask:lohnwunsch> {fill}Sagen wir [21 Euro](lohnwunsch).
    ask:fuehrerschein> {why}Wofür ist das denn bei einem Bürojob wichtig?
    ask:fuehrerschein> {no}Nein, habe ich nicht.
    ask:name> {fill}[Katrin Möllers](name), [k.moellers@example.org](email)
    confirm> {no}Fast. {fill}Bitte den [1. Oktober](eintritt) statt [September](eintritt not).
    confirm> {yes}Ja, abschicken.

    open> {find}hey gibts was [neben der uni](umfang=Werkstudent), [remote](homeoffice) wär nice
    list> {find}was zahlt [am besten](lohn_h highest)
    offer> {ask}muss man da [viel telefonieren](@text request)
    offer> {reject}uff ne auf keinen fall
    offer> {ask}[ab wann](beginn request) wär das
    offer> {find}erst nach dem [15.3.](beginn above) bitte {chat}vorher klausuren
    nomatch> {bye}ok ciao

    open> {start:beratung}Ich hätte gern einen Beratungstermin.
    ask:tag> {fill}Geht [Dienstag](tag)?
    ask:zeit> {fill}[Viertel vor elf](zeit)
    ask:name> {fill}[Samir Haddad](name) {policy}Muss ich Zeugnisse mitbringen?
    ask:handy> {fill}[0176 040690 55](handy)
    confirm> {no}Nein, falsch
    change> {fill}Die Nummer ist [0176 040690 56](handy)
    confirm> {yes}Stimmt jetzt
    done> {start:beratung}Für meine Frau [Rana Haddad](name) auch einen, am [gleichen Tag](tag same)
    ask:zeit> {fill}[11.30](zeit)

    open> {mine}gibts schon was neues zu meiner bewerbung [BW40318](@reference)
    offer> {change_mine}ich könnte übrigens schon am [2. mai](eintritt) anfangen
    done> {thank}danke euch

    open> {count}Wie viele Stellen haben Sie in der [Pflege](branche)?
    list> {ask}Was wird da im Durchschnitt [bezahlt](lohn_h average)?
    list> {find}Nur die mit mindestens [30 Tagen](urlaub at_least) Urlaub und [13. Gehalt im Dezember](extras=Weihnachtsgeld).
    list> {find}Und bitte nicht in [Dortmund](ort not), {chat}da arbeitet mein Ex.
    offer> {ask}Ist das mit [Wechselschicht](schicht request)?
    offer> {other}Zeigen Sie mir noch eine andere.
    offer> {why_this}Weshalb passt die Ihrer Meinung nach zu mir?

    open> {find}ich suche arbeit [paket fahren](titel=Paketzusteller) [ganze tag](umfang=Vollzeit) {chat}mein deutsch noch nicht so gut
    ask:ort> {find}[ist egal](@asked dontcare)
    offer> {repeat}bitte nochmal ich nicht verstanden
    offer> {start:bewerbung}ich will bewerben, [habe führerschein](fuehrerschein)
    ask:eintritt> {fill}[morgen](eintritt)
    ask:lohnwunsch> {fill}[15 euro](lohnwunsch) ist gut
    ask:name> {fill}ich heisse [Oleh Bondar](name)
    ask:email> {fill}[oleh.bondar@example.com](email)
    confirm> {yes}ja alles richtig

    open> {compare}[Schweißer](titel) oder [Staplerfahrer](titel), wo [verdient man mehr](lohn_h highest)?
    offer> {ask}gibts da ne [kantine](extras=Kantine request)
    offer> {ask}und [wo](ort request) ist das
    offer> {similar}das gleiche in [Essen](ort)
    nomatch> {undo}ok eins zurück

    open> {chat}Die Rente reicht hinten und vorne nicht. {find}Haben Sie etwas [auf geringfügiger Basis](umfang=Minijob), wo man [nicht schwer heben muss](@text)?
    list> {find}Nichts [an der Kasse](titel=Kassenkraft not), bitte.
    list> {find}So etwa [zehn Stunden](wochenstd around) in der Woche.
    list> {describe}Was ist das [erste](@position) genau?
    offer> {policy}Kostet mich die Vermittlung etwas?
    offer> {human}Ich würde das lieber mit jemandem am Telefon besprechen.

    open> {cancel_mine}ziehe meine bewerbung [BW39902](@reference) zurück {chat}hab was anderes gefunden
    propose> {yes}ja weg damit

    open> {ask}in welchen [branchen](branche options) habt ihr was
    list> {find}alles ausser [fabrik](branche=Industrie not) und [verkauf](branche=Handel not)
    list> {find}über [18€](lohn_h above) und unter [38 std](wochenstd below)
    list> {list}alle auflisten
    list> {ask}[urlaubstage](urlaub range) von bis?
    list> {find}die [3](@top) mit dem [meisten urlaub](urlaub highest)
    list> {recap}welche filter sind grad drin
    list> {find}nimm das mit den [stunden](wochenstd forget) raus
    list> {pick}die [mittlere](@position)
    propose> {no}nö noch nicht bewerben

    open> {find}Gibt es Stellen als [Friseurin](titel=?)?
    nomatch> {find}Dann eben [an der Rezeption](titel=Empfangskraft), gern mit [Fahrkarte vom Arbeitgeber](extras=Jobticket)
    offer> {find}[Gleiche Stadt](ort same), aber [besser bezahlt](lohn_h more)?
    offer> {start:bewerbung}Dafür möchte ich mich bewerben, ab [1.6.](eintritt), Vorstellung [16 €](lohnwunsch), [kein Führerschein](fuehrerschein not)
    ask:name> {ask}Kurz noch: gibt es da eine [Altersvorsorge](extras=Betriebsrente request)?
    offer> {resume}Alles klar, machen wir mit der Bewerbung weiter
    ask:name> {fill}[Michelle Dörr](name)
    ask:email> {fill}[michelle_doerr@example.com](email)
    confirm> {fill}Machen Sie aus dem Lohn doch [16,80](lohnwunsch)
    confirm> {yes}So passt es

    open> {off}schreib mir mal meine hausarbeit über kant
    open> {help}wobei kannste denn helfen

    open> {start:beratung}brauche termin [übermorgen](tag) um [9](zeit)
    ask:name> {fill}[kevin schulte](name) [0171-3920063](handy)
    confirm> {stop}ach ne abbrechen, {chat}da muss ich zum amt

    open> {find}[Helpdesk](titel=IT-Support), [Homeoffice](homeoffice dontcare) ist mir nicht wichtig, Start spätestens [1. Juli](beginn at_most)
    offer> {ask}[Wochenstunden](wochenstd request)? {ask}[Benefits](extras request)?
    offer> {find}Kein [Minijob](umfang not), ich brauche zwischen [30](wochenstd at_least) und [35 Stunden](wochenstd at_most)
    nomatch> {restart}Suche zurücksetzen
    open> {find}Zwei [Minijobs](umfang=Minijob) in [Herne](ort) gingen auch
    list> {ask}Auf wie viele [Stunden](wochenstd total) käme ich mit beiden zusammen?
    list> {policy}Ist das eigentlich Zeitarbeit bei Ihnen oder Direktvermittlung?

    open> {change_mine}Mein Beratungsgespräch müsste ich leider auf [Freitag](tag) [halb drei](zeit) verlegen.
    confirm> {yes}Ja, danke.
    done> {no}Nein, das war alles. {bye}Schönen Tag noch.

    open> {find}will [nachts und im wechsel arbeiten](schicht) wegen zuschlag, [produktion](branche=Industrie) oder [spedition](branche=Logistik or)
    offer> {ask}wird man da [übernommen](@text request)
    offer> {find}was wo ich [früher anfangen](beginn less) kann
    offer> {thank}glück auf und danke

    open> {greet}Hallo! {chat}Meine Firma macht Ende des Jahres dicht. {find}Ich suche was in der [Buchhaltung](titel=Buchhalter), [volle Stelle](umfang=Vollzeit), nicht in [Duisburg](ort not).
    offer> {ask}Arbeiten die mit [DATEV](@text request)? {ask}Und wie ist die [Bezahlung](lohn_h request)?
    offer> {find}Weniger als [28 Urlaubstage](urlaub at_least) akzeptiere ich nicht, {chat}bisher hatte ich 30.
    offer> {chat}Das liest sich gut. {start:bewerbung}Bitte meine Bewerbung aufnehmen.
    ask:eintritt> {fill}Zum [2. Januar](eintritt), und ich dachte an [26 Euro](lohnwunsch).
    ask:fuehrerschein> {yes}Ja, Klasse B. {policy}Erfährt mein jetziger Chef davon?
    ask:name> {fill}[Petra Wisniewski](name)
    ask:email> {fill}[p.wisniewski@example.org](email), alles klein
    confirm> {no}Halt, {fill}ich wollte [27 Euro](lohnwunsch) schreiben.
    confirm> {yes}Jetzt bitte absenden. {thank}Danke!

alpine_season_jobs_de:
  tables:
    jobs:
      noun: job
      columns:
        role: [Lift Attendant, Ski Instructor, Housekeeper, Night Porter, Snowcat Driver, Lifeguard, Farmhand, Shop Assistant]
        resort: [Davos, Zermatt, Arosa, Engelberg, Saas-Fee]
        season: [winter, summer, all year]
        lang_req: {several: [German, French, English, Italian]}
        perks: {several: [ski pass, meals, travel costs, uniform]}
        pay_mth: 2800..6200 CHF {}
        load_pct: 40..100 {}%
        min_exp: 0..5
        housing: yes/no
        nights: yes/no
        starts: date
        ad: text
  forms:
    interview:
      about: arrange a job interview
      slots: {role: jobs, day: date, at: time, via: [video, phone call, in person], permit: yes/no, age: integer, name: name, mobile: phone}
  meanings: |
    role=Lift Attendant: Liftwart; Bügelgeber; am Sessellift arbeiten
    role=Ski Instructor: Skilehrerin; Skikurse geben
    role=Housekeeper: Zimmermädchen; Etagenreinigung; Betten machen
    role=Night Porter: Nachtportier; Nachtrezeption
    role=Snowcat Driver: Pistenbullyfahrer; Pistenraupe fahren; Ratrac
    role=Lifeguard: Bademeister; Badeaufsicht; Rettungsschwimmer
    role=Farmhand: Alphilfe; Stallgehilfe; Kühe hüten
    role=Shop Assistant: Verkäuferin; im Laden bedienen
    role=?: Bergführer; Masseurin; DJ
    season=winter: Skisaison; Dezember bis April
    season=summer: Sommersaison; Juni bis September
    season=all year: Jahresstelle; ganzjährig
    lang_req=French: Französisch; Franz
    perks=ski pass: Saisonkarte; Skiabo; Liftkarte
    perks=meals: Verpflegung; freie Kost
    perks=travel costs: Anreise bezahlt; Reisespesen
    perks=uniform: Arbeitskleidung; Dienstjacke
    pay_mth: Monatslohn; Salär; Gehalt
    load_pct: Pensum; Stellenprozente
    housing: Personalzimmer; Unterkunft; Logis
    nights: Nachtdienst; Nachtarbeit
  conversations: |
    open> {greet}Grüezi mitenand. {find}Ich suche eine Stelle für die [Skisaison](season=winter) mit [Personalzimmer](housing).
    ask:resort> {find}Am liebsten [Arosa](resort), sonst [Davos](resort or).
    list> {find}Mindestens [4'000 Franken](pay_mth at_least) sollten es schon sein.
    offer> {ask}Wie hoch ist das [Pensum](load_pct request)?
    offer> {start:interview}Ich würde mich gerne vorstellen.
    ask:day> {fill}Am [Montag, 6. November](day)
    ask:at> {fill}[14.15 Uhr](at)
    ask:via> {fill}Ich [komme vorbei](via=in person). {chat}Von Chur ist es ja nicht weit.
    ask:permit> {yes}Ja, ich habe den Ausweis C.
    ask:age> {fill}[34](age)
    ask:name> {fill}[Corina Caduff](name), Natel [079 555 01 23](mobile)
    confirm> {yes}Tipptopp. {thank}Merci vielmal!

    open> {chat}hab grad abi gemacht und kein plan {find}irgendwas wo man [möglichst wenig erfahrung](min_exp lowest) braucht und die [liftkarte](perks=ski pass) kriegt
    offer> {ask}muss ich da [französisch](lang_req=French request) können
    offer> {find}dann bitte ohne [französisch](lang_req=French not) {chat}hatte 4 punkte lol
    offer> {ask}is da [abends was los](@text request)
    offer> {pick}ok nehm ich
    propose> {yes}jaa
    ask:day> {fill}[morgen](day) um [vier](at) per [zoom](via=video)
    ask:permit> {no}ne hab ich nich {policy}kümmert ihr euch um die bewilligung?
    ask:age> {fill}bin [18](age)
    ask:name> {fill}[finn oberländer](name)
    ask:mobile> {fill}[+49 171 3920088](mobile)
    confirm> {no}stopp {fill}nich [morgen](day not) sondern [freitag](day)
    confirm> {yes}jep

    open> {find}hoi, häsch öppis als [Pistebullyfahrer](role=Snowcat Driver) z [Engelberg](resort)?
    nomatch> {find}de [Ort](resort dontcare) isch mer glich
    offer> {ask}was git das für [Lohn](pay_mth request)
    offer> {ask}und [wivill Jahr Erfahrig](min_exp request) bruchts
    offer> {thank}merci {bye}ade

    open> {find}Ich möchte im [Sommer](season=summer) [auf der Alp mithelfen](role=Farmhand).
    offer> {ask}Ist die [Verpflegung](perks=meals request) inbegriffen? {ask}Darf ich [meinen Hund mitnehmen](@text request)?
    offer> {ask}[Wann geht es los](starts request)?
    offer> {find}Ich kann frühestens am [15. Juni](starts at_least).
    nomatch> {find}Lassen wir das [Startdatum](starts forget) weg.
    offer> {unsure}Ich weiss noch nicht recht.

    open> {find}alles ausser [putzen auf der etage](role=Housekeeper not) und [keine nachtdienste](nights not)
    list> {count}wieviel bleibt da übrig
    list> {find}max [80%](load_pct at_most) {chat}will ja auch noch boarden
    list> {list}zeig alles
    list> {compare}vergleich mal nummer [eins](@position) und [zwei](@position)
    list> {describe}mehr infos zum [liftwart](role=Lift Attendant)
    offer> {similar}sowas aber in [zermatt](resort)

    open> {mine}Guten Tag, ist mein Gespräch [VG-552](@reference) bestätigt?
    offer> {change_mine}Könnten wir es [telefonisch](via=phone call) machen, zur [selben Zeit](at same)? {chat}Der Pass ist gesperrt.
    confirm> {yes}Jawohl.

    open> {ask}Was [verdient](pay_mth average) man bei euch im Mittel?
    offer> {ask}Und [tiefster und höchster Lohn](pay_mth range)?
    offer> {find}Die [fünf](@top) [bestbezahlten](pay_mth highest) bitte
    list> {find}nur [Jahresstellen](season=all year)
    list> {find}[Zermatt](resort not) nicht, da ist das Leben zu teuer
    offer> {why_this}wie kommst du auf die?
    offer> {reject}Nein, die ist nichts für mich.

    open> {start:interview}Vorstellungsgespräch als [Skilehrerin](role=Ski Instructor) bitte, ich bin [Lea Amstutz](name), [27](age)
    ask:day> {fill}[nächsten Donnerstag](day)
    ask:at> {fill}am [halbi zäh](at)
    ask:via> {fill}[Videocall](via=video) ist gut
    ask:permit> {why}Wieso fragen Sie das?
    ask:permit> {yes}Aha, ja, darf hier arbeiten
    ask:mobile> {fill}[078 555 44 10](mobile)
    confirm> {no}Nei
    change> {fill}Ich bin [28](age), sorry, vertippt
    confirm> {yes}Jetzt isch guet
    done> {start:interview}Und noch eins als [Verkäuferin](role=Shop Assistant), [gleicher Name](name same), [gleicher Tag](day same)
    ask:at> {fill}[11 Uhr](at)

    open> {find}Sucht ihr [Bergführer](role=?)?
    nomatch> {ask}Welche [Jobs](role options) gibt es denn überhaupt?
    list> {find}[Bademeister](role=Lifeguard) ginge, wenn die [Anreise bezahlt](perks=travel costs) wird
    offer> {ask}Welche [Sprachen](lang_req request) werden verlangt?
    offer> {other}Gibt es noch eine zweite?

    open> {cancel_mine}Ich muss mein Interview leider absagen, {chat}Kreuzbandriss.
    propose> {yes}Ja leider
    done> {policy}Kann ich mich nächste Saison wieder melden?

    open> {chat}Bin eh eine Nachteule. {find}Was mit [Nachtarbeit](nights), über [4500](pay_mth above) im Monat
    offer> {ask}Gibts eine [Unterkunft](housing request) dazu?
    offer> {find}Dasselbe [Dorf](resort same), aber ein [höheres Pensum](load_pct more)
    offer> {start:interview}Gut, Gespräch abmachen
    ask:day> {fill}[22.10.](day)
    ask:at> {fill}bloss nicht am Morgen, [17:00](at)
    ask:via> {ask}Wird da die [Arbeitskleidung](perks=uniform request) gestellt?
    offer> {resume}ok wo waren wir, weiter mit der Anmeldung
    ask:via> {fill}[ruft mich an](via=phone call), [076 555 90 02](mobile)
    ask:permit> {stop}Wissen Sie was, ich lasse es doch bleiben.

    open> {help}Was kann ich Sie alles fragen?
    open> {off}Wie viel ist ein Franken in Euro?

    open> {find}Teilzeit um die [60 Prozent](load_pct around), verlangt werden dürfen höchstens [2 Jahre](min_exp at_most) Erfahrung
    list> {find}[Wohnung](housing dontcare) spielt keine Rolle, {chat}ich wohne bei meiner Gotte
    list> {find}Beginn vor dem [1. Dezember](starts below)
    nomatch> {undo}das letzte bitte rückgängig
    list> {recap}Fassen Sie mal zusammen, was ich suche
    list> {pick}Dann die [unterste](@position).
    propose> {no}Nein, vorerst kein Gespräch.

    open> {chat}Mein Freund und ich wollen zusammen weg. {find}Stellen in [Saas Fee](resort=Saas-Fee), wo man [Italienisch](lang_req=Italian) oder [Englisch](lang_req=English or) braucht?
    list> {ask}Was käme an [Lohn](pay_mth total) für beide Stellen zusammen?
    list> {compare}Wer hat das [kleinere Pensum](load_pct lowest), [Nachtportier](role=Night Porter) oder [Zimmermädchen](role=Housekeeper)?
    offer> {repeat}Nochmal bitte
    offer> {policy}Wie ist das mit der Quellensteuer?
    offer> {human}Gibt es da auch eine echte Person, die ich fragen kann?

    open> {find}job mit [kost](perks=meals) und [logis](housing), nicht im [winter](season not)
    offer> {find}lieber was mit [weniger prozent](load_pct less), unter [70](load_pct below)
    offer> {restart}ach egal fang neu an
    open> {find}was wo man [viel draussen ist](@text)
    ask:season> {find}[mir egal](@asked dontcare)
    offer> {start:interview}gespräch bitte [am 9.](day) um [zehn nach acht](at), [bewilligung hab ich keine](permit not)
    ask:via> {fill}[vor ort](via=in person)
    ask:age> {fill}[einundvierzig](age)
    ask:name> {fill}[Reto Zgraggen](name)
    ask:mobile> {unsure}moment muss nachschauen
    ask:mobile> {fill}[0775553817](mobile)
    confirm> {yes}stimmt so

    open> {describe}Was macht man als [Nachtportier](role=Night Porter) genau?
    offer> {ask}In welchem [Ort](resort request) wäre das, und für welche [Saison](season request)?
    offer> {similar}Etwas in der Art mit [mehr Salär](pay_mth more)?
    offer> {bye}Uf Widerluege

    open> {greet}Sali! {find}Gibt's in [Davos](resort) etwas [am Sessellift](role=Lift Attendant)? {chat}Im Sommer bin ich auf dem Bau.
    offer> {ask}Ist das [Skiabo](perks=ski pass request) dabei? {policy}Und zahlt ihr einen Dreizehnten?
    offer> {chat}Tönt gut. {start:interview}Ich käme am [Mittwoch](day) [persönlich](via=in person) vorbei.
    ask:at> {fill}[Viertel ab zwei](at)
    ask:permit> {yes}Klar, {chat}bin Schweizer.
    ask:age> {fill}[45](age), Name ist [Gion Derungs](name)
    ask:mobile> {fill}[079 555 62 09](mobile) {chat}tagsüber höre ich es schlecht
    confirm> {no}Nein, {fill}besser [15 Uhr](at), das Postauto kommt nicht früher.
    confirm> {yes}Isch guet. {bye}Tschau!

funkfuchs_de:
  tables:
    tarife:
      noun: Tarif
      columns:
        tarif: [Mini, Smart S, Smart M, Maxi, Young, Senior Plus, Surf 50, Grenzenlos]
        art: [Prepaid, Vertrag, Datentarif]
        netz: [Telekom, Vodafone, O2]
        inkl: {several: [Telefonflat, SMS-Flat, Schweiz-Roaming, Zweitkarte]}
        gb: 1..200 {} GB
        mtl: 4..70 {} €
        laufz: 1..24 {} Monate
        anschl_geb: 0..40 {} €
        mbit: 21..500
        mit_5g: yes/no
        esim: yes/no
        hinweis: text
  forms:
    abschluss:
      about: einen Tarif abschließen
      slots: {tarif: tarife, start: date, mitnahme: yes/no, rufnr: phone, geb_datum: date, name: name, email: email}
    rueckruf:
      about: einen Rückruf vereinbaren
      slots: {tag: date, zeit: time, rufnr: phone, name: name}
  meanings: |
    art=Prepaid: Guthabenkarte; zum Aufladen; Wertkarte; vorab zahlen
    art=Vertrag: Postpaid; Abo; mit Monatsrechnung
    art=Datentarif: nur Internet; SIM fürs Tablet; für den Surfstick
    art=?: Festnetz; DSL; Kabelfernsehen
    netz=Telekom: D1; Magenta; T-Mobile
    netz=Vodafone: D2; das rote Netz
    netz=O2: Telefónica; E-Netz; o zwei
    netz=?: Swisscom; A1
    inkl=Telefonflat: Allnet-Flat; unbegrenzt telefonieren; endlos quatschen
    inkl=SMS-Flat: unbegrenzt simsen; Kurznachrichten frei
    inkl=Schweiz-Roaming: in Zürich ohne Aufpreis surfen; gilt auch bei den Eidgenossen
    inkl=Zweitkarte: Multi-SIM; zusätzliche Karte für die Uhr
    inkl=?: Netflix; Handyversicherung
    gb: Datenvolumen; Gigabyte; Inklusivdaten
    mtl: Grundgebühr; Monatspreis
    laufz: Bindung; Mindestvertragsdauer
    anschl_geb: Bereitstellungspreis; einmalige Kosten
    mbit: Geschwindigkeit; Surftempo
    esim: digitale SIM; ohne Plastikkarte
  conversations: |
    open> {find}brauch mind. [20 gb](gb at_least) für unter [20€](mtl below)
    ask:netz> {find}alles nur nich [o2](netz not) {chat}null empfang bei uns im dorf
    offer> {ask}hat der [5g](mit_5g request)
    offer> {ask}[wie lang bin ich gebunden](laufz request)
    offer> {find}ne, höchstens [1 monat](laufz at_most)
    offer> {start:abschluss}ok den will ich bestellen
    ask:start> {fill}zum [1.4.](start)
    ask:mitnahme> {yes}ja klar {fill}[0171 3920041](rufnr)
    ask:geb_datum> {fill}[17.08.1999](geb_datum)
    ask:name> {fill}[marvin scholz](name)
    ask:email> {fill}[marv.scholz@example.com](email)
    confirm> {yes}jo bestellen

    open> {greet}Guten Morgen. {chat}Mein Enkel hat mir so ein Wischtelefon geschenkt. {find}Ich möchte eine [Karte zum Aufladen](art=Prepaid), [möglichst preiswert](mtl lowest).
    offer> {ask}Kann ich damit [so lange telefonieren, wie ich will](inkl=Telefonflat request)?
    offer> {find}Das müsste schon sein, eine [Flatrate zum Telefonieren](inkl=Telefonflat). Das [Datenvolumen](gb dontcare) ist mir gleich.
    offer> {repeat}Könnten Sie das bitte wiederholen?
    offer> {start:rueckruf}Kann mich dazu jemand zurückrufen?
    ask:tag> {fill}[Morgen](tag), aber nicht in der Mittagsruhe.
    ask:zeit> {fill}Um [halb vier](zeit).
    ask:rufnr> {fill}[0221 4710 338](rufnr)
    ask:name> {fill}[Hannelore Küppers](name)
    confirm> {yes}Ja, das ist richtig so.
    done> {thank}Sehr freundlich von Ihnen. {bye}Auf Wiederhören.

    open> {compare}unterschied [smart s](tarif) und [smart m](tarif)?
    list> {compare}welcher von beiden is [schneller](mbit highest)
    offer> {ask}[anschlussgebühr](anschl_geb request)?
    offer> {similar}gibts den auch im [d1 netz](netz=Telekom)
    nomatch> {chat}war ja klar

    open> {chat}Ich pendle jeden Tag von Lörrach nach Basel. {find}Die [Schweiz muss drin sein](inkl=Schweiz-Roaming), dazu [eSIM](esim).
    list> {find}Nicht teurer als [35 Euro](mtl at_most) im Monat.
    offer> {ask}Darf ich den als [Hotspot](@text request) nutzen?
    offer> {find}Und einer mit [mehr Volumen](gb more) im [gleichen Netz](netz same)?
    offer> {pick}Der ist es.
    propose> {yes}Ja {fill}ab [15. Januar](start), meine [alte Nummer will ich behalten](mitnahme)
    ask:rufnr> {fill}[+49 176 04069012](rufnr)
    ask:geb_datum> {why}Warum wollt ihr mein Geburtsdatum wissen?
    ask:geb_datum> {fill}Na gut, [3. Juni 1984](geb_datum)
    ask:name> {fill}[Annika Bürgin](name), Mail [a.buergin@example.org](email)
    confirm> {no}Nein, {fill}Start erst am [1. Februar](start). {chat}Der alte läuft noch.
    confirm> {yes}Perfekt

    open> {mine}wo bleibt meine sim karte?? bestellung [FF-88213](@reference)
    offer> {human}ich will jetzt sofort einen mitarbeiter
    offer> {cancel_mine}dann storniert den mist halt
    propose> {no}nee doch nicht, ich wart noch bis montag

    open> {find}Was [fürs Tablet, nur Internet](art=Datentarif), ungefähr [50 Gigabyte](gb around)
    offer> {ask}Was passiert, [wenn das Volumen alle ist](@text request)?
    offer> {other}andere Option?
    offer> {why_this}und was ist an dem besser für mich
    offer> {reject}überzeugt mich nicht, weg damit

    open> {ask}welche [netze](netz options) habt ihr
    list> {count}wie viele tarife gibts bei [vodafon](netz=Vodafone)
    list> {ask}[preise](mtl range) von bis?
    list> {find}die [2](@top) mit den [meisten daten](gb highest)
    list> {describe}details zum [zweiten](@position)
    offer> {policy}gibts studentenrabatt

    open> {chat}Unser Sohn wird zwölf und bekommt sein erstes Handy. {find}Auf keinen Fall ein [Vertrag](art not), und weniger als [10 GB](gb below).
    offer> {ask}Lassen sich [Sonderrufnummern sperren](@text request)? {ask}Und was [kostet er monatlich](mtl request)?
    offer> {start:abschluss}Dann bestellen wir den, [ohne Nummernmitnahme](mitnahme not).
    ask:start> {fill}An seinem Geburtstag, dem [9. Mai](start).
    ask:geb_datum> {policy}Läuft das auf mich oder auf das Kind?
    ask:geb_datum> {fill}[28.2.81](geb_datum)
    ask:name> {fill}[Tobias Wendt](name)
    ask:email> {fill}[familie.wendt@example.com](email)
    confirm> {no}Da ist noch ein Fehler.
    change> {fill}Die Adresse lautet [fam.wendt@example.com](email).
    confirm> {yes}Nun stimmt's.
    done> {start:abschluss}Für die Große bitte den [Young](tarif), [selbes Startdatum](start same), [selbe Mail](email same).
    ask:mitnahme> {no}Nein, eine neue.

    open> {find}macht ihr auch [DSL](art=?)
    nomatch> {find}oder was mit [netflix](inkl=?) dabei
    nomatch> {help}ja was geht denn dann hier

    open> {find}[D1](netz=Telekom) oder [D2](netz=Vodafone or), schneller als [100 Mbit](mbit above), Anschlusspreis maximal [10 €](anschl_geb at_most)
    nomatch> {recap}lies mir meine Kriterien nochmal vor
    nomatch> {find}[Tempo](mbit forget) kannst du rausnehmen
    list> {list}ganze Liste bitte
    list> {ask}durchschnittliche [Grundgebühr](mtl average)?
    list> {find}ohne den [Maxi](tarif not)
    list> {pick}nehme den [ersten](@position)
    propose> {unsure}hmm weiß nich

    open> {change_mine}Kann mein Auftrag [FF-90114](@reference) schon am [20.](start) starten?
    confirm> {yes}ja bitte
    done> {change_mine}und doch lieber den [Smart M](tarif) statt [Smart S](tarif not)

    open> {find}digga ich brauch [so viel daten wie geht](gb highest) {chat}wlan im wohnheim is tot
    offer> {find}bro das is zu teuer, [billiger](mtl less)
    offer> {undo}ne warte zurück
    offer> {start:abschluss}egal her damit, ab [heute](start)
    ask:mitnahme> {ask}geht der mit [esim](esim request)?
    offer> {resume}ok weiter bestellen
    ask:mitnahme> {no}nö
    ask:geb_datum> {stop}ach vergiss es ich frag erst meine eltern

    open> {off}Wie bekomme ich Fotos vom Handy auf den Fernseher?

    open> {describe}Erklären Sie mir bitte den Tarif [Senior Plus](tarif).
    offer> {ask}Sind [SMS](inkl=SMS-Flat request) enthalten?
    offer> {similar}Etwas Vergleichbares mit [kürzerer Laufzeit](laufz less)?
    offer> {find}Bitte [ohne 5G](mit_5g not), das möchte ich nicht.
    offer> {policy}Wie lang ist das Widerrufsrecht?

    open> {start:rueckruf}ruft mich bitte [freitag](tag) um [18 uhr](zeit) an, [069 90009 271](rufnr)
    ask:name> {fill}[elif demirci](name)
    confirm> {fill}mach [viertel nach sechs](zeit) draus
    confirm> {yes}ok

    open> {ask}Was kosten [Mini](tarif) und [Surf 50](tarif) zusammen [im Monat](mtl total)?
    offer> {find}Lieber einer mit [Multi-SIM](inkl=Zweitkarte), zwischen [15](mtl at_least) und [30 Euro](mtl at_most)
    ask:art> {find}[Keine Präferenz](@asked dontcare)
    offer> {ask}In welchem [Netz](netz request) läuft der?
    offer> {restart}Bitte alles löschen, ich fange neu an.

    open> {greet}hallöchen {find}ich verbrauch so [8 gb](gb fits) im monat und will [viel telefonieren ohne extrakosten](inkl=Telefonflat)
    list> {find}keine 2 jahre, unter [12 monate](laufz below)
    offer> {ask}is der [gut im zug](@text request) {chat}fahr viel ice
    offer> {policy}macht ihr ne schufa abfrage
    offer> {find}[5g](mit_5g) wär doch ganz nett
    offer> {thank}dankii

    open> {cancel_mine}Den Rückruf heute Nachmittag brauche ich nicht mehr.
    done> {bye}Tschö

    open> {chat}Mein Anbieter hat schon wieder die Preise erhöht. {find}Suche ein [Abo](art=Vertrag) mit mehr als [15 GB](gb above), nicht bei [Vodafone](netz not).
    offer> {ask}Geht [WLAN-Call](@text request)? {ask}Wie hoch ist der [Bereitstellungspreis](anschl_geb request)?
    offer> {find}Über [20 Euro](anschl_geb at_most) Anschluss seh ich nicht ein, {chat}ist doch nur ein Stück Plastik.
    offer> {start:abschluss}Den buche ich, [Nummer kommt mit](mitnahme). {policy}Kündigt ihr für mich beim alten?
    ask:start> {fill}[30. Juni](start)
    ask:rufnr> {fill}[0171 39200 82](rufnr) {chat}die hab ich seit der Schulzeit
    ask:geb_datum> {fill}[5.11.1976](geb_datum), [Holger Maas](name)
    ask:email> {fill}[hmaas76@example.com](email)
    confirm> {no}Nee, {fill}geboren bin ich am [15.11.1976](geb_datum)
    confirm> {yes}Jetzt ja. {policy}Wann kommt die Karte?

cover_broker_de:
  tables:
    policies:
      noun: policy
      columns:
        plan: [Basis, Komfort, Premium, Nestschutz, Globus, Dentafit, Justus, Pfote]
        line: [liability, contents, travel, dental, legal, pet]
        who: [single, couple, family]
        covers: {several: [lost keys, bike theft, flooding, glass, cancellation]}
        prem_yr: 18..640 €{}
        excess: 0..500 €{}
        sum_ins: 2000..50000000 €{}
        wait_mths: 0..8
        worldwide: yes/no
        cancel_monthly: yes/no
        terms_pdf: url
        notes: text
  forms:
    apply:
      about: take out a policy
      slots: {plan: policies, from: date, billing: [monthly, quarterly, yearly], prior_claims: yes/no, name: name, email: email}
    claim:
      about: report a claim
      slots: {policy_no: code, happened_on: date, happened_at: time, amount: money, name: name, phone: phone}
  meanings: |
    line=liability: Haftpflicht; wenn ich anderen was kaputt mache; PHV
    line=contents: Hausrat; Möbel und Wertsachen absichern; Wohnungseinbruch
    line=travel: Reiseversicherung; Auslandskrankenschutz; Urlaubsschutz
    line=dental: Zahnzusatz; Kronen und Implantate; Zahnersatz
    line=legal: Rechtsschutz; Anwaltskosten; Prozesskosten
    line=pet: Tierkrankenversicherung; Tierarztrechnungen; OP-Schutz für die Katze
    line=?: Vollkasko; Berufsunfähigkeit; Lebensversicherung
    who=single: alleinstehend; nur für mich
    who=couple: Paar; zu zweit; mit Partnerin
    who=family: Familientarif; samt Kindern
    covers=lost keys: Schlüsselverlust; Schlüssel verschlampt
    covers=bike theft: Fahrraddiebstahl; Rad geklaut
    covers=flooding: Hochwasser; Überschwemmung
    covers=glass: Glasbruch; kaputte Scheibe
    covers=cancellation: Reiserücktritt; Stornokosten
    prem_yr: Jahresbeitrag; Prämie
    excess: Selbstbeteiligung; Selbstbehalt; SB
    sum_ins: Deckungssumme; Versicherungssumme
    wait_mths: Wartezeit; Karenz
    worldwide: weltweit gültig; auf allen Kontinenten
    cancel_monthly: monatlich kündbar; jeden Monat wieder raus
  conversations: |
    open> {chat}zieh grad in meine erste wohnung und mama nervt {find}brauch ne [haftpflicht](line=liability) [nur für mich](who=single)
    offer> {ask}is [schlüssel verlieren](covers=lost keys request) mit drin
    offer> {find}das muss rein, [schlüsselverlust](covers=lost keys), und max [60 euro](prem_yr at_most) im jahr
    offer> {start:apply}gut die schließ ich ab
    ask:from> {fill}ab [ersten august](from)
    ask:billing> {fill}[einmal im jahr](billing=yearly)
    ask:prior_claims> {no}nee noch nie was gehabt
    ask:name> {fill}[Pia Sommerfeld](name)
    ask:email> {fill}[pia.sommerfeld@example.com](email)
    confirm> {yes}jap

    open> {greet}Guten Tag, {start:claim}ich möchte einen Schaden melden. {chat}Die Waschmaschine ist ausgelaufen, es ist eine Katastrophe.
    ask:policy_no> {unsure}Warten Sie, ich suche den Ordner.
    ask:policy_no> {fill}[HR-4471-09](policy_no)
    ask:happened_on> {fill}[Vorgestern](happened_on), etwa um [21 Uhr](happened_at).
    ask:amount> {fill}Schätzungsweise [1.800 Euro](amount).
    ask:name> {fill}[Reinhard Pohl](name)
    ask:phone> {fill}[089 99998 412](phone) {policy}Kommt da ein Gutachter?
    confirm> {no}Nein, {fill}es war [Sonntag](happened_on), ich habe mich vertan.
    confirm> {yes}So ist es korrekt.
    done> {policy}Wie lange dauert die Auszahlung?

    open> {find}[Hausrat](line=contents) mit [Hochwasser](covers=flooding) und [Fahrradklau](covers=bike theft), unsere Sachen sind etwa [70.000 €](sum_ins fits) wert
    list> {find}Selbstbeteiligung unter [200](excess below)
    list> {compare}Was ist [günstiger](prem_yr lowest), [Komfort](plan) oder [Nestschutz](plan)?
    offer> {ask}Zahlt die auch bei [grober Fahrlässigkeit](@text request)?
    offer> {ask}Wo finde ich das [Kleingedruckte](terms_pdf request)?
    offer> {unsure}Ich schlaf mal drüber.

    open> {chat}Wir fliegen im Februar mit den drei Kindern nach Thailand. {find}Wir brauchen [was für die Reise](line=travel), für die [ganze Familie](who=family), [weltweit](worldwide).
    offer> {ask}Kriegen wir das Geld zurück, [wenn wir stornieren müssen](covers=cancellation request)?
    offer> {similar}So eine, aber mit [weniger Selbstbehalt](excess less)
    offer> {pick}Die nehmen wir.
    propose> {yes}Ja, {fill}Beginn am [2.2.](from), Zahlung [jährlich](billing=yearly)
    ask:prior_claims> {yes}Ja, einmal ein Koffer
    ask:name> {fill}[Nadine Özkan](name), [n.oezkan@example.org](email)
    confirm> {yes}Alles richtig
    done> {start:apply}Und die [Basis](plan) gleich dazu, [gleicher Beginn](from same), [gleiche Zahlweise](billing same)
    confirm> {yes}Ja

    open> {find}mein zahnarzt sagt da kommen [implantate](line=dental) auf mich zu, was hat die [kürzeste wartezeit](wait_mths lowest)
    offer> {ask}gilt das auch für [schon angeratene behandlungen](@text request)
    offer> {reject}dann bringt die mir nix
    offer> {ask}und was [kostet](prem_yr request) die hier
    offer> {find}hm so um die [250](prem_yr around) hatte ich gedacht
    nomatch> {bye}na dann tschüssi

    open> {find}Bieten Sie eine [Vollkasko](line=?) an?
    nomatch> {ask}Welche [Sparten](line options) führen Sie denn?
    list> {count}Wie viele [Rechtsschutz](line=legal)-Tarife sind es?
    list> {list}Nennen Sie mir bitte sämtliche.
    list> {find}Nur solche, die [monatlich kündbar](cancel_monthly) sind, und keinen [Familientarif](who=family not).
    offer> {why_this}Aus welchem Grund empfehlen Sie diesen?
    offer> {human}Ich hätte doch gern einen Berater aus Fleisch und Blut.

    open> {mine}wie ist der stand bei meinem schaden [S-20931](@reference) {chat}seit 5 wochen nix gehört
    offer> {change_mine}die rechnung ist jetzt übrigens [940 €](amount) geworden
    confirm> {yes}ja genau

    open> {find}unser dackel is 9 und ich hab angst vor den [tierarztkosten](line=pet)
    offer> {ask}[wie viel muss ich selbst zahlen](excess request) pro fall {ask}und gibts ne [wartezeit](wait_mths request)
    offer> {find}länger als [3 monate](wait_mths at_most) will ich nicht warten
    offer> {other}habt ihr noch ne andere
    offer> {start:apply}ich beantrag die [pfote](plan) ab [morgen](from)
    ask:billing> {fill}[alle drei monate](billing=quarterly)
    ask:prior_claims> {why}wieso wollt ihr das wissen
    ask:prior_claims> {no}achso, nein
    ask:name> {fill}[gabi lorenz](name)
    ask:email> {fill}[gabi-und-waldi@example.com](email)
    confirm> {no}halt
    change> {fill}doch lieber [jeden monat](billing=monthly) abbuchen
    confirm> {yes}gut so

    open> {cancel_mine}Hiermit widerrufe ich meinen Antrag [A-77120](@reference).
    propose> {yes}Ja, ich bin sicher.

    open> {find}[PHV](line=liability), Deckung mindestens [10 Mio](sum_ins at_least), SB nicht über [150](excess at_most), für [mich und meine Frau](who=couple)
    list> {ask}[Beitrag](prem_yr average) im Schnitt?
    list> {ask}Spanne bei den [Deckungssummen](sum_ins range)?
    list> {find}Top [3](@top) nach [höchster Deckung](sum_ins highest)
    list> {describe}Nr. [2](@position) im Detail
    offer> {find}[Gleiche SB](excess same), [höhere Summe](sum_ins more)
    nomatch> {undo}Schritt zurück
    offer> {pick}Ok, die.
    propose> {no}Abschluss später.

    open> {start:claim}mir ham se [gestern](happened_on) det rad jeklaut, police [HR 5530 12](policy_no)
    ask:happened_at> {fill}muss so [viertel acht](happened_at) jewesen sein
    ask:amount> {fill}[650](amount) hat det jekostet {chat}war fast neu, ick könnt heulen
    ask:name> {policy}brauch ick ne anzeige vonne polizei?
    offer> {resume}jut, weiter mit der meldung
    ask:name> {fill}[Ronny Paschke](name), [030 23125 907](phone)
    confirm> {yes}stimmt allet

    open> {help}Ich kenne mich gar nicht aus, wie können Sie mir helfen?
    open> {find}Etwas, das [für Rentner geeignet](@text) ist.
    ask:line> {find}Falls ich mal [einen Anwalt brauche](line=legal).
    ask:who> {find}[Das ist mir einerlei](@asked dontcare).
    offer> {repeat}Das ging mir zu schnell, noch einmal bitte.
    offer> {ask}Gilt das [überall auf der Welt](worldwide request)?
    offer> {thank}Haben Sie vielen Dank.

    open> {off}soll ich lieber etfs oder gold kaufen

    open> {find}[hausrat](line=contents) ohne [glasbruch](covers=glass not), nicht die [premium](plan not)
    list> {find}summe über [50000](sum_ins above), beitrag zwischen [80](prem_yr at_least) und [140](prem_yr at_most)
    nomatch> {recap}was steht jetzt alles in der suche
    nomatch> {find}lass den [beitrag](prem_yr forget) weg, und [kündigungsfrist](cancel_monthly dontcare) is auch egal
    offer> {ask}[was deckt die alles ab](covers request)
    offer> {restart}ok komplett neu bitte

    open> {ask}Was zahle ich [pro Jahr](prem_yr total) insgesamt für [Justus](plan) und [Dentafit](plan)?
    offer> {policy}Gibt es einen Bündelrabatt? {policy}Und bekommen Sie Provision?
    offer> {start:apply}Dann zunächst [Justus](plan) zum [1. Januar](from), [Vorschäden hatte ich keine](prior_claims not).
    ask:billing> {fill}[Vierteljährlich](billing=quarterly).
    ask:name> {stop}Brechen Sie bitte ab, {chat}meine Frau sagt gerade, wir haben schon eine.

    open> {find}[auslandskranken](line=travel) für [singles](who=single) oder [paare](who=couple or), [billig](prem_yr lowest)
    offer> {ask}komm ich da [jeden monat raus](cancel_monthly request)
    offer> {compare}und im vergleich zu [globus](plan)?
    list> {ask}wie hoch is die [deckung](sum_ins request) bei der [ersten](@position)
    offer> {chat}ok klingt fair

    open> {change_mine}Ich habe eine neue E-Mail, bitte im Antrag ändern: [b.hartwig@example.com](email)
    confirm> {yes}Richtig.
    done> {no}Nein, sonst nichts. {bye}Schönes Wochenende!

    open> {greet}Hallo, {start:claim}muss was melden, {chat}mein Sohn hat beim Nachbarn die Scheibe eingeschossen
    ask:policy_no> {fill}[PH-208841](policy_no) glaub ich
    ask:happened_on> {fill}[letzten Samstag](happened_on)
    ask:happened_at> {fill}nachmittags, [halb fünf](happened_at) ungefähr
    ask:amount> {fill}der Glaser will [385,50 €](amount) {policy}steigt jetzt mein Beitrag?
    ask:name> {fill}[Murat Celik](name), Handy [0176 04069093](phone)
    confirm> {no}nein sorry {fill}[358,50](amount), Zahlendreher
    confirm> {yes}ja jetzt {thank}danke euch

    open> {chat}Mein Vermieter spinnt. {find}Ich will was für [Anwalts- und Gerichtskosten](line=legal), Wartezeit unter [vier Monaten](wait_mths below).
    offer> {ask}Ist [Mietrecht](@text request) dabei? {ask}Wie hoch ist der [Selbstbehalt](excess request)?
    offer> {find}Mehr als [250 Euro](excess at_most) kann ich nicht selbst tragen, und bitte keinen [Paartarif](who=couple not).
    offer> {thank}Danke, {unsure}ich überlege noch.
