# Refusals of a confirmation in German, and giving up the task. Model-written and model-labelled.

# It is wrong, or not wanted like this
- move: confirm
  no: |
    nein
    Nein.
    NEIN
    neeein
    nein!!
    n
    ne
    nee
    nö
    noe
    nöö
    nope
    no
    nä
    naa
    nee nee
    nein nein nein
    nien
    nei
    neun, ich meine nein
    nein danke
    Nein, danke.
    danke nein
    ne danke dir
    lieber nicht
    besser nicht
    bitte nicht
    bloß nicht
    so nicht
    eher nicht
    doch nicht
    auf keinen Fall
    auf gar keinen fall
    keinesfalls
    niemals
    nie im Leben
    sicher nicht
    ganz sicher nicht
    natürlich nicht
    definitiv nicht
    absolut nicht
    safe nicht
    negativ
    falsch
    leider falsch
    alles falsch
    komplett falsch
    flasch
    stimmt nicht
    stimmt so nicht
    das stimmt nicht
    stimt nich
    stimmt nicht ganz
    nicht ganz
    nicht richtig
    nicht korrekt
    nicht ok
    nicht gut
    inkorrekt
    passt nicht
    passt mir nicht
    passt gar nicht
    past net
    geht nicht
    geht leider nicht
    geht gar nicht
    nicht einverstanden
    abgelehnt
    nicht bestätigen
    nicht abschicken
    nicht buchen
    nix da
    von wegen
    Quatsch
    Blödsinn
    so ein Unsinn
    ja nee
    ja ne, falsch
    ok nein
    äh nein
    ähm, nö
    leider nein
    oh nein, falsch
    👎
    👎👎
    ❌
    🙅
    nein 😕
    🚫 falsch
    Nein, das ist nicht korrekt.
    Die Angaben sind leider fehlerhaft.
    Das kann ich so nicht bestätigen.
    Damit bin ich nicht einverstanden.
    Bitte führen Sie das so nicht aus.
    Da haben Sie mich missverstanden.
    Das entspricht nicht meinen Angaben.
    Ich stimme dem ausdrücklich nicht zu.
    Hier liegt offenbar ein Irrtum vor.
    Bedaure, das trifft nicht zu.
    Dazu gebe ich keine Freigabe.
    Ihnen ist da ein Fehler unterlaufen.
    In dieser Form bitte nicht.
    Ich muss leider widersprechen.
    Vielen Dank, aber nein.
    das hab ich nicht gesagt
    das hab ich nie so gesagt
    so war das nicht gemeint
    das wollte ich so nicht
    da stimmt was nicht
    da ist ein Fehler drin
    da hast du was verwechselt
    du hast mich falsch verstanden
    ne das haut nicht hin
    das kommt nicht hin
    das kann nicht stimmen
    das sieht nicht richtig aus
    klingt nicht gut
    das ist nicht in Ordnung
    mach das nicht
    mach das bitte nicht so
    schick das bloß nicht ab
    nein nicht so eintragen
    halt, das ist falsch
    moment, nein, stimmt nicht
    schon wieder falsch
    immer noch nicht richtig
    hörst du mir überhaupt zu, das ist falsch
    NEIN DAS STIMMT NICHT
    nichts davon stimmt
    kein einziges Detail passt
    das ist ja völlig daneben
    das ist ja alles verkehrt
    knapp daneben
    genau das Gegenteil wollte ich
    genau das wollte ich nicht
    richtig ist das nicht
    gut ist anders, nein
    ich sag nein
    ich hab nicht ja gesagt
    das ist kein Ja
    die Antwort ist nein
    kommt nicht in Frage
    kommt nicht in die Tüte
    nur über meine Leiche
    ne digga, falsch
    nee man voll daneben
    bro nein
    ne lass mal so nicht
    alter was, nein
    na, des stimmt ned
    naa, des basst ned
    gwiss ned
    na, sicher ned
    des is a Schmarrn
    geh bitte, des stimmt do ned
    na danke, so ned
    das geht sich nicht aus
    nei das stimmt nöd
    nei merci
    das isch falsch
    so gaht das nöd
    noi
    noi, des stimmt net
    ha noi, so net
    nee, dat stimmt nich
    nee, dat is verkehrt
    so wird dat nix
    nee dit is falsch
    nee, so nüscht
    enä, dat stemmp nit
    nein ist nicht richtige
    ich nicht habe gesagt das
    nein bitte, ist Fehler
    das ist nicht gut für mich
    nein Komma das ist falsch
    {same} ist falsch
    {same} stimmt nicht
    nicht {same}
    nein, nicht {same}
    {same} passt mir nicht
    {same} hab ich nie gesagt
    {same} geht bei mir gar nicht
    um {same} kann ich nicht
    von {same} war nie die Rede
    {same}? nein
    das Datum stimmt nicht
    falsche Uhrzeit
    falscher Tag
    das Jahr ist verkehrt
    der Betrag stimmt nicht
    nee, Zahlendreher drin
    mitnichten
    der Name ist falsch geschrieben
    die Adresse ist verkehrt
    nein die Anzahl passt nicht
    das ist nicht meine Nummer
    ich hab es mir durchgelesen und leider ist da einiges durcheinandergeraten
    tut mir leid, aber so kann ich das wirklich nicht abnicken
    nett gemeint, aber das ist nicht das, worum ich gebeten hatte
    ich würde gern ja sagen, aber es stimmt einfach nicht

# Giving up
- move: confirm
  stop: |
    abbrechen
    Abbruch
    bitte abbrechen
    abrechen
    abbrehcen bitte
    ABBRECHEN!!!
    stopp
    stop
    STOPP STOPP
    cancel
    canceln
    stornieren
    storno
    beenden
    aufhören
    Schluss
    Schluss jetzt
    Ende, ich will nicht mehr
    verwerfen
    alles verwerfen
    alles löschen
    vergiss es
    vergiss das Ganze
    vergessen Sie es
    vergiss es einfach 🙄
    vergis es
    lass es
    lass mal
    lass gut sein
    lass stecken
    lass es bleiben
    lassen wir das
    lassen Sie es gut sein
    hat sich erledigt
    hat sich erübrigt
    kein Interesse mehr
    kein Bedarf mehr
    keine Lust mehr
    kein bock mehr
    ich bin raus
    ohne mich
    ich verzichte
    ich gebs auf
    ich blase das ab
    ich mach einen Rückzieher
    das Thema ist durch, lass
    brich ab
    brich das bitte ab
    ja, abbrechen
    ok dann brich ab
    ok vergiss es
    ja ne lass mal
    gut, dann eben gar nicht
    dann halt nicht
    nein, alles abbrechen
    nee ich will doch nicht mehr
    ich will das doch nicht
    brauche ich nicht mehr
    habs mir anders überlegt, lass es
    ich lass es lieber ganz
    wir lassen das mit der Buchung
    ich möchte doch nichts bestellen
    Bitte brechen Sie den Vorgang ab.
    Ich möchte nicht fortfahren.
    Ich ziehe meine Anfrage zurück.
    Ich nehme davon Abstand.
    Wir haben uns dagegen entschieden.
    Bitte betrachten Sie die Anfrage als gegenstandslos.
    Wir haben uns anderweitig entschieden, vielen Dank.
    Ich möchte von dem Vorhaben absehen.
    Danke für Ihre Mühe, aber ich benötige es nicht mehr.
    Bitte verfolgen Sie das nicht weiter.
    Beenden Sie das bitte, ohne etwas zu buchen.
    zu teuer, ich lass es
    für den Preis verzichte ich
    hab woanders was gefunden, danke
    hab schon telefonisch gebucht, kannst abbrechen
    ich geh lieber in den Laden, lass es
    ich ruf da selber an, vergiss es
    meine Frau will nicht, also lassen wirs
    Pläne haben sich geändert, fällt aus
    das Ganze fällt ins Wasser
    wir blasen alles ab
    bin krank geworden, wird nix mehr
    dauert mir zu lange, ich brech ab
    mir reichts, ich geh woanders hin
    das wird mir zu blöd, Abbruch
    du kapierst es nicht, lass es einfach
    das bringt nichts, hör auf
    ich hab die Nase voll, Schluss damit
    scheiß drauf, ich lass es
    ab in die Tonne damit
    streich das alles
    weg damit, will ich nicht mehr
    digga lass einfach
    kb mehr, cancel das
    nvm brauch ich nich
    ach egal, lass
    ach weißt du was, vergiss es
    war nur ein Test, bitte abbrechen
    wollte nur den Preis sehen, kannst es verwerfen
    aus Versehen gestartet, bitte beenden
    lass guad sei
    i mog nimma
    vergiss es, des brauch i nimmer
    geh, lass ma des
    des wird nix, i lass es bleibn
    danke, hat sich eh erledigt
    ich lahs la si
    vergiss es, ich bruuchs nüm
    bitte abbräche
    bitte alles annullieren
    lass bleiba, i will nemme
    lass man, dat brauch ich nich mehr
    lot mol, dat ward nix
    komm, lass jut sein
    ick will nich mehr, brich ab
    ich will nicht mehr machen, bitte stop
    ich brauche nicht mehr, danke Sie
    bitte alles loeschen, kein interesse
    🛑 abbrechen
    ❌ lass es ganz
    {same} wäre schön gewesen, aber wir lassen es
    stimmt zwar alles, aber ich will nicht mehr
    alles richtig, trotzdem bitte abbrechen
    passt schon, ich brauchs doch nicht
    schon gut, vergiss die Sache
    danke, aber ich lasse es komplett sein
    ich habe gerade meinen Kontostand gesehen und lasse das Ganze lieber
    tut mir leid für die Umstände, aber aus der Sache wird nichts
