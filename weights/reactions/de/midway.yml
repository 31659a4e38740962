# What customers say in German while a task is under way. Model-written and model-labelled.
- move: open
  stop: |
    abbrechen
    Abbruch!
    stopp
    stop bitte
    beenden
    aufhören bitte
    cancel
    exit
    alles abbrechen
    abbrechn
    brich ab
    hör auf damit
    vergiss es
    vergiss die ganze Sache
    vergessen wir das
    lass es
    lass mal gut sein
    lass sein
    lassen wir es bleiben
    egal, lass
    ach, schon gut, brauch ich nicht
    hat sich erledigt
    hat sich grad von selbst geklärt
    erübrigt sich
    das Thema ist für mich durch
    ich will nicht mehr
    ich mag nicht weitermachen
    will doch nicht
    doch kein Interesse
    ich brauch das nicht mehr
    habs mir anders überlegt
    ich steig aus
    bin raus
    ich geb auf
    mir reichts
    es reicht, Schluss
    genug, ich höre auf
    Schluss aus Ende
    raus hier
    ich will hier raus
    verwirf das alles
    lösch die Anfrage
    streich das Ganze
    storniere den Vorgang
    mach das zu, ich will nichts
    wir lassen das mit dem Termin
    ich bestelle doch nichts
    keine Buchung mehr, danke
    Bitte beenden Sie den Vorgang.
    Ich möchte an dieser Stelle abbrechen.
    Ich habe kein Interesse mehr, vielen Dank.
    Meine Anfrage ist hinfällig.
    Wir sehen von einer Buchung ab.
    Ich möchte das nicht weiter verfolgen.
    Bemühen Sie sich nicht weiter.
    Könnten Sie das Ganze bitte verwerfen?
    Ich trete von meiner Anfrage zurück.
    können wir das abbrechen
    kannst du das alles canceln
    viel zu kompliziert, ich lass es
    so viele Fragen, nee danke, ich bin weg
    das dauert ewig, vergiss es
    wird mir zu teuer, lassen wir das
    ich mach das lieber telefonisch, brich ab
    ich fahr selber hin, lass stecken
    hab inzwischen woanders gebucht
    mein Bruder macht das jetzt, brauch euch nicht mehr
    Chef sagt wir brauchen es nicht, also Abbruch
    die Feier ist abgesagt, also brauchen wir nichts
    bin aus Versehen hier gelandet, beenden
    wollte das gar nicht starten
    du verstehst mich eh nicht, ich hör auf
    nutzloser Bot, ich geh
    das führt zu nichts, Ende
    ICH WILL DAS NICHT MEHR
    STOPP ALLES ABBRECHEN
    kein bock mehr drauf
    kb mehr
    nvm
    digga vergiss einfach
    scheiß drauf, dann ohne
    ach leck mich, ich lass es
    i mog nimmer
    lass ma's bleibn
    des brauch i nimma
    geh, vergiss des
    ich wott nüm
    hör uf, ich bruuchs nöd
    i lass es bleiba
    lass man gut sein, min Jung
    lass jut sein, ick will nich
    dat wird nix, ich lass et
    ich will nicht weiter machen bitte stoppen
    nicht mehr brauchen, danke
    moechte abbrechen
    🛑
    ❌ abbrechen
    sorry, ich muss das Ganze doch abblasen
    danke trotzdem, aber ich lasse es
    nach längerem Überlegen möchte ich das Ganze doch nicht machen, tut mir leid
  undo: |
    zurück
    zurueck
    zurück bitte
    zürück
    geh zurück
    einen Schritt zurück
    eins zurück
    nochmal zurück
    rückgängig
    rückgängig machen
    mach das rückgängig
    rueckgaengig bitte
    undo
    strg z
    Kommando zurück
    ich nehm das zurück
    nimm das Letzte zurück
    streich das Letzte
    streich meine letzte Antwort
    lösch die letzte Eingabe
    letzte Angabe entfernen
    vergiss was ich grad gesagt hab
    vergiss die letzte Nachricht
    ignorier das eben
    ignoriere meine letzte Nachricht bitte
    tu so als hätte ich das nicht geschrieben
    das wollte ich nicht schreiben
    das wollte ich nicht abschicken, zurück
    ups, zurück
    hoppla, verklickt
    verdrückt, bitte eins zurück
    falscher Knopf, zurück
    vertippt, nimm das wieder raus
    Autokorrektur, bitte rückgängig
    mein Kind hat das getippt, mach das weg
    vorherige Frage
    vorheriger Schritt
    zur letzten Frage zurück
    nochmal die Frage davor
    kann ich einen Schritt zurück
    können wir kurz zurückgehen
    ich will die letzte Frage neu beantworten
    lass mich das Letzte nochmal eingeben
    mach es wieder wie vorher
    stell das wieder zurück
    wie es vorher war bitte
    die Änderung eben zurücknehmen
    spul mal zurück
    halt, zurück
    warte, nein, rückgängig
    nein nein geh zurück
    Moment, das Letzte war falsch, nimm es raus
    Bitte gehen Sie einen Schritt zurück.
    Ich möchte meine letzte Eingabe widerrufen.
    Bitte machen Sie die letzte Änderung rückgängig.
    Könnten Sie zur vorigen Frage zurückkehren?
    Bitte beachten Sie meine letzte Nachricht nicht.
    Stellen Sie bitte den vorherigen Stand wieder her.
    oan Schritt zruck
    geh nomoi zruck
    zrugg bitte
    eis zrugg
    nomml zrück
    noch ma eins zurück
    bitte gehen zurück, ich habe Fehler gemacht
    ⬅️
    ↩️ zurück
    ZURÜCK
    das eben zählt nicht
    sorry, die letzte Antwort war Quatsch, bitte löschen
  unsure: |
    Moment
    moment bitte
    mom
    Sekunde
    sek
    Augenblick
    warte
    warte mal kurz
    wart
    warten Sie bitte
    gleich
    hm
    hmmm mal sehen
    äh
    ähhm
    öh
    puh
    tja
    uff, schwierig
    gute Frage
    weiß nicht
    weiss noch nicht
    keine Ahnung
    ka ehrlich gesagt
    kp grad
    bin unsicher
    bin mir nicht so sicher
    ich überlege
    überleg noch
    lass mich nachdenken
    lass mich kurz schauen
    muss ich nachgucken
    ich schau eben nach
    ich guck in den Kalender
    ich such das gerade raus
    muss die Unterlagen holen
    wo hab ich das denn, Moment
    ich versuch mich zu erinnern
    fällt mir gleich ein
    liegt mir auf der Zunge
    kann mich nicht entscheiden
    schwere Entscheidung
    die Qual der Wahl
    ich schwanke
    bin noch am Grübeln
    ich wäge noch ab
    hetz mich nicht
    nicht so schnell bitte
    gib mir ne Minute
    brauch noch kurz
    hab's gleich
    bleib dran
    bleiben Sie bitte dran
    nicht weggehen, ich frag kurz
    ich frag mal meinen Mann
    muss das mit den anderen klären
    warte auf Antwort aus der Gruppe
    ok warte
    ja Moment
    ok lass mich überlegen
    kurze Pause bitte
    bin gleich zurück
    brb
    Einen Moment, ich sehe nach.
    Da muss ich kurz überlegen.
    Ich halte eben Rücksprache.
    Das kann ich noch nicht sagen.
    Geben Sie mir bitte etwas Zeit.
    Da bin ich im Augenblick überfragt.
    wart a weng
    ja mei, schwierig
    i woaß no ned
    muass i schaun
    Momänt
    ich mues schnäll luege
    kei Ahnig
    Momentle, i guck gschwind
    ma kieken
    wart ma, ick überleg
    bitte warten ich suche
    ich muss denken
    muss ueberlegen
    wartee
    🤔
    🤷‍♂️
    hmm 🤔 weiß nich
    mal überlegen
    steht noch nicht fest
    bin noch am Rechnen
    ich hab das irgendwo aufgeschrieben, dauert einen Moment bis ich es finde
  chatter: |
    haha
    hahaha
    lol
    xD
    hihi
    😂
    🙃
    🐱
    ☕☕
    asdf
    jklöä
    qwertzuiop
    üüüüü
    mnbvcx
    .....
    öäöäö
    test test
    blubb
    lalelu
    schubidu
    wuff
    gähn
    hust
    huiii
    es regnet
    was für ein Sauwetter
    endlich scheint die Sonne
    draußen wird es schon dunkel
    saukalt heute
    35 Grad im Büro, ich schmelze
    da hinten donnert es
    der erste Schnee!
    mein Tee ist alle
    hab mir grad Kaffee übers Hemd gekippt
    die Nudeln kochen über
    hier riecht es nach Kuchen
    esse nebenbei ein Käsebrot
    Kantine war heute mies
    ich hasse Montage
    zum Glück ist bald Freitag
    hab nur vier Stunden geschlafen
    langer Tag heute
    schon wieder 63 ungelesene Mails
    der Drucker spinnt mal wieder
    mein Chef guckt grad rüber
    sitze in einem öden Meeting
    Feueralarmprobe vorhin, war lustig
    mein Akku hat 12 Prozent
    das WLAN hier ist eine Zumutung
    tippe mit einem Daumen
    mein Laptop klingt wie ein Föhn
    neue Handyhülle, sehr schick
    die Bahn hat mal wieder 20 Minuten Verspätung
    stehen seit Hannover auf freier Strecke
    der Typ neben mir telefoniert so laut
    grad fährt die Feuerwehr vorbei
    die Müllabfuhr macht einen Lärm
    der Nachbar mäht schon wieder Rasen
    oben wird renoviert
    die Katze starrt mich an
    mein Hund hat eine Socke geklaut
    ein Eichhörnchen auf dem Balkon!
    da ist eine Wespe im Zimmer
    das Baby ist endlich eingeschlafen
    meine Tochter hat einen Wackelzahn
    Oma wird nächstes Jahr neunzig
    hab zehn Euro in der alten Jacke gefunden
    meine Tomaten werden langsam rot
    die Stromrechnung war 180 Euro, Wahnsinn
    Butter ist auch schon wieder teurer
    Dortmund führt 2:0
    Schiri ist blind
    hab einen Ohrwurm
    die Serie gestern war krass
    im Radio läuft Nena
    wie die Zeit vergeht
    bald ist schon wieder Weihnachten
    hab Muskelkater vom Umzug
    aua, Zeh gestoßen
    mein Kuli ist leer
    Finn, lass deine Schwester in Ruhe
    nein du kriegst keinen Keks
    Schatz, wo ist die Schere
    Kinder, Zähne putzen
    hör auf zu bellen
    aus! pfui!
    Mama ich schreib grad
    komm zurück, Luna, bei Fuß
    warte Opa, ich helf dir hoch
    Klaus, Telefon für dich
    machst du mal die Tür auf, Anke
    bis später Hase, hdl
    Kuss, schlaf gut
    wir sehen uns beim Training Jungs
    Brot, Eier, Spüli, Klopapier
    Zimmer 214, sag Tante Inge Bescheid
    Jens, bist du im Call? Wir haben um 9 angefangen
    Besprechung ist jetzt in Raum 3, Agenda anbei
    Liebe Eltern, am Montag fällt Sport aus
    Gesendet von Outlook für Android
    Diese Nachricht wurde von meinem Samsung gesendet
    Dipl.-Ing. R. Sattler, Abteilung Einkauf
    Durchwahl 4417
    Diese E-Mail enthält vertrauliche Informationen.
    Zurückbleiben bitte
    Kasse 2 öffnet für Sie
    Alexa spiel Schlager
    Siri wie spät ist es
    sorry falsches Fenster
    das sollte an meine Kollegin gehen
    Hosentasche, sorry
    mei, is des schee draußen
    so a Hitz heit
    oida, die Bim is scho wieder voll
    heast, der Nachbar grillt scho wieder
    es schiffet wie verruckt
    s Büsi hockt uf de Tastatur
    heut isch Kehrwoch
    wat'n Wind heute
    dit Wetter is ooch nich mehr wat et war
    et kütt wie et kütt
    Morgenstund hat Gold im Mund
    das Leben ist kein Ponyhof
    wusstest du dass Kraken drei Herzen haben
    ich glaub ich krieg einen Schnupfen
    die Glocken läuten schon wieder
    muss nachher noch Wäsche aufhängen
    der Aufzug im Haus ist seit Wochen kaputt, gutes Training
    hab heute Nacht von meinem Mathelehrer geträumt
    gestern hat mein Sohn zum ersten Mal allein Pfannkuchen gemacht, die Küche sieht aus
  other: |
    morgen
    am Samstag
    nächsten Dienstag um zehn
    halb sieben
    gegen Mittag
    vom 3. bis 7. August
    zwei
    wir sind fünf
    zwei Erwachsene und ein Kind
    Größe M
    in dunkelblau
    das zweite
    das letzte
    das günstigste
    egal
    ist mir gleich
    beides
    keins davon
    ja
    nein
    ok
    danke
    hallo
    weiter
    mehr
    zeig mir mehr
    gibts noch andere
    was kostet das
    geht das billiger
    bis 80 Euro
    lieber was in der Innenstadt
    ich suche ein italienisches Restaurant
    ich brauche einen Termin
    Ich hätte gern einen Tisch für heute Abend.
    habt ihr Winterjacken
    ich möchte ein Zimmer mit Balkon
    such mir einen Zug nach Basel
    zwei Semmeln und a Brezn
    ich hätt gärn es Billett uf Bärn
    habts ihr am Feiertag offen
    wann macht ihr zu
    wo seid ihr genau
    kann man da parken
    nehmt ihr EC-Karte
    ist das glutenfrei
    wie schwer ist das
    ist das auf Lager
    was ist der Unterschied
    was empfiehlst du
    warum fragst du das
    was kannst du alles
    Hilfe
    ich will einen Menschen
    Könnten Sie das bitte wiederholen?
    versteh die Frage nicht
    was hab ich bisher angegeben
    meine Nummer ist 0160 5550177
    lena@example.org
    Kastanienallee 21
    auf Becker
    per Rechnung
    ich meinte acht
    nein, Donnerstag
    doch lieber drei
    ändere den Namen
    die Adresse ist falsch
    mach 18 Uhr draus
    ohne Oliven
    nimm die Cola raus
    noch eins davon
    überspringen
    kann ich das später noch stornieren
    wie sind die Stornobedingungen
    nur mit kostenloser Stornierung
    was kostet eine Absage
    bis wann kann ich absagen
    ist das monatlich kündbar
    wie lang ist die Kündigungsfrist
    gibt es eine Reiserücktrittsversicherung
    kann ich jederzeit abbrechen?
    was passiert wenn ich jetzt abbreche
    nicht abbrechen
    bitte nicht abbrechen, ich bin noch da
    ich will nicht stornieren, nur ändern
    nein nein, mach weiter
    hör nicht auf, zeig mehr
    ich geb nicht auf, such weiter
    mein Flug wurde storniert, ich brauche ein Hotel
    mein Friseur hat abgesagt, deshalb such ich einen Termin
    der letzte Kurs wurde abgebrochen, gibts einen neuen
    ist jemand abgesprungen? ich nehm den Platz
    sag Bescheid wenn jemand absagt
    die Verbindung ist abgebrochen, wo waren wir
    mir ist ein Zahn abgebrochen
    Kopfhörer mit Noise Cancelling
    ein Flug ohne Stopp
    mit Stopp in Nürnberg
    hält der Bus am Rathaus
    hat das Auto Start-Stopp
    ich brauche eine Stoppuhr
    ich will mit dem Rauchen aufhören, habt ihr Kurse
    wann hört der Kurs auf
    wann ist Schluss
    Ende Mai
    am Ende der Straße
    vergiss die Getränke nicht
    vergiss den Balkon, Hauptsache ruhig
    vergiss den Preis, zeig das beste
    hab mein Passwort vergessen
    hab vergessen zu sagen dass wir einen Hund haben
    lass die Zwiebeln weg
    lass uns Freitag nehmen
    lass es bei zwei Personen
    lass mal sehen was es gibt
    lass es liefern
    streich den Salat, der Rest bleibt
    das reicht mir an Auswahl, ich nehm das erste
    eins reicht
    genug Platz für vier Koffer
    ich hab keine Lust auf Sushi
    keinen Bock auf Umsteigen
    das rote will ich nicht mehr, lieber das graue
    hab es mir anders überlegt, lieber Sonntag
    das mit dem Parkplatz hat sich erledigt, nur das Zimmer
    wie lange muss man warten
    gibt es eine Warteliste
    setz mich auf die Warteliste
    ich kann nicht bis Montag warten
    wartet der Fahrer auf mich
    ich warte am Haupteingang
    ich warte seit einer Woche auf mein Paket
    die Heizung muss gewartet werden
    gibts ein Wartezimmer für Kinder
    warte, lieber um neun
    Moment, wir sind doch sechs
    halt, ich meinte Bremen
    Sekunde, ist Frühstück dabei?
    im Moment wohne ich in Ulm
    was ist im Moment im Angebot
    gleich morgen früh
    das gleiche wie letztes Mal
    hmm, dann das kleinere
    weiß nicht, vielleicht Mittwoch
    keine Ahnung von Technik, ich brauch was Einfaches
    ich überlege ein E-Bike zu kaufen
    in weiß
    hin und zurück
    zurück am Sonntag
    wann geht der letzte Zug zurück
    kann ich das zurückgeben
    bekomme ich mein Geld zurück
    ruft mich bitte zurück
    ich bin ab dem 12. zurück
    ich will meine Jacke zurückschicken
    bin zurück, also Dienstag bitte
    ein Rucksack mit gepolstertem Rücken
    kann man die Lehne zurückstellen
    kann man das später rückgängig machen
    meine letzte Bestellung nochmal
    der letzte Termin am Tag
    eine Woche vorher
    was ist der nächste Schritt
    es regnet, also lieber drinnen
    Stau ohne Ende, mach eine Stunde später draus
    sorry, Kind hat geschrien. Drei Personen
    haha ok dann das blaue
    mein Akku ist gleich leer, schick mir das per Mail
    bin hundemüde, gibts was mit Lieferung
    meine Oma wird 90, wir brauchen einen großen Tisch
    vormittags passt. Von meinem iPhone gesendet
    mein Hund kommt mit
    ich hab um vier einen Termin, muss vorher fertig sein
    wir haben keinen Aufzug
    mein Laptop ist so laut, ich brauch einen neuen
    es ist saukalt, die Heizung geht nicht
    ich bin Studentin
    bin allergisch gegen Katzen
    ist für meinen Vater, er ist schlecht zu Fuß
    nicht so weit weg
    bloß nichts Scharfes
    nicht vor elf
    auf keinen Fall Montag
    nein danke, keine Extras
    das wars, mehr brauche ich nicht dazu
    fertig, zur Kasse
    ich möchte jetzt bezahlen
    abschließen bitte
    sortier nach Preis
    nur die mit Garten
    gibt es Fotos davon
    wie sind die Bewertungen
    hast du was für Anfänger
    ich wolen Termin fur Montag
    habt ihr was guenstigeres
    wieviel kostt der versand
    Wären Sie so freundlich, mir die Zeiten zu nennen?
    Ich interessiere mich für den Abendkurs.
    wat habt ihr denn so da
    gibts des a in größer
    wir wollen im Herbst mit den Kindern ans Meer und suchen was Bezahlbares mit Küche
