# Clear go-aheads to a confirmation in German, fitting any task. Model-written and model-labelled.

# Three words or fewer
- move: confirm
  yes: |
    ja
    Ja.
    JA
    jaa
    jaaaa!
    j
    jo
    jop
    jup
    jupp
    jep
    japp
    jap
    yep
    yes
    jau
    jawohl
    jawoll
    ok
    okay
    oki
    okidoki
    okey
    k
    klar
    na klar
    ja klar
    klaro
    sicher
    aber sicher
    natürlich
    selbstverständlich
    gern
    gerne
    sehr gerne
    ja gerne
    ja bitte
    Ja, bitte.
    ja danke
    genau
    ganz genau
    ja genau
    exakt
    richtig
    korrekt
    stimmt
    stimmt so
    das stimmt
    stimmt alles
    passt
    passt so
    das passt
    passt alles
    passt mir
    ja passt
    passt, danke
    perfekt
    perfekt, danke
    super
    super danke
    prima
    top
    spitze
    wunderbar
    sehr gut
    gut
    gut so
    klingt gut
    sieht gut aus
    alles richtig
    alles korrekt
    alles klar
    in Ordnung
    geht in Ordnung
    geht klar
    einverstanden
    abgemacht
    bestätigt
    bestätigen
    bitte bestätigen
    ich bestätige
    bestaetige
    mach
    mach das
    mach mal
    mach es so
    machen Sie das
    machen wir so
    tu das
    los
    los gehts
    leg los
    nur zu
    ab damit
    weiter
    abschicken
    absenden bitte
    auf jeden Fall
    auf jeden
    aufjedenfall
    definitiv
    unbedingt
    absolut
    logo
    safe
    fix
    deal
    gebongt
    bingo
    so ist es
    so isses
    genau so
    ja doch
    ja, mach
    ja stimmt
    ja richtig
    ok danke
    ok gut
    ok passt
    warum nicht
    von mir aus
    meinetwegen
    na gut
    also gut
    keine Einwände
    nichts dagegen
    kein Fehler drin
    freilich
    ja freili
    basst
    passt eh
    jo eh
    isch guet
    ja gärn
    nu klar
    ja bite
    jaa gerne
    pasd
    stimt
    korekt
    richtg
    jq bitte
    natuerlich ja
    👍
    👍🏻
    👌
    ✅
    ja 👍
    passt 😊
    💯
    ja, {same}
    genau, {same}
    {same} passt
    {same} stimmt
    {same}, richtig
    ja {same} bitte
    {same} ist korrekt

# Formal
- move: confirm
  yes: |
    Ja, die Angaben sind korrekt.
    Hiermit bestätige ich die Angaben.
    Bitte führen Sie den Auftrag so aus.
    Ich bin damit einverstanden, vielen Dank.
    Das ist alles zutreffend.
    Sie dürfen das gerne so veranlassen.
    Ja, bitte tragen Sie das so ein.
    Ich habe alles geprüft, es ist in Ordnung.
    Das entspricht genau meinen Wünschen.
    Bitte fahren Sie fort.
    Ich erteile Ihnen hiermit den Auftrag.
    Sehr geehrte Damen und Herren, die Daten stimmen, bitte ausführen.
    Meine Zustimmung haben Sie.
    Von meiner Seite gibt es nichts zu beanstanden.
    Ja, das möchte ich verbindlich bestätigen.
    Bitte wie besprochen abschließen.
    Das haben Sie richtig notiert.
    Ja, ich bitte darum.
    Sie haben mich richtig verstanden, bitte erledigen Sie das.
    So können wir es gern festhalten.
    Einverstanden. Mit freundlichen Grüßen
    Die Zusammenfassung ist vollständig und richtig.
    Das wäre sehr freundlich, ja.
    Ich stimme dem zu.
    Bitte leiten Sie alles Nötige in die Wege.
    Freigabe ist hiermit erteilt.
    Ja, seien Sie so gut.
    Es bleibt dabei, bitte bestätigen.
    Nach Durchsicht kann ich alles bestätigen.
    Das ist mir sehr recht, danke.
    Übernehmen Sie das bitte unverändert.
    Ja, junger Mann, das stimmt alles so.
    Besten Dank, so darf es ins System.
    Ich nehme das Angebot an.
    Dem ist nichts hinzuzufügen, bitte absenden.
    Gerne dürfen Sie das jetzt abschließen.
    Das ist ganz in meinem Sinne.
    Wir sind einverstanden und bitten um Ausführung.
    Jawohl, sämtliche Daten sind richtig erfasst.
    Ausgezeichnet, verfahren Sie bitte so.

# Everyday
- move: confirm
  yes: |
    ja das passt so
    ja, das stimmt alles
    ja bitte so buchen
    ja mach das bitte
    kannst du so machen
    kannst es abschicken
    genau so will ich es
    ja genau das meinte ich
    alles richtig, bitte buchen
    das sieht gut aus, danke
    hört sich gut an
    klingt super, machen wir
    ja, trag mich ein
    ja das nehme ich
    nehm ich genau so
    dann machen wir das so
    ok dann mach das
    okay, dann bitte bestätigen
    ja so ist es richtig
    jetzt stimmt es endlich
    ja jetzt passt alles
    so ist es perfekt
    das ist für mich ok
    für uns passt das
    ist mir recht so
    ja das geht in ordnung
    bin dabei, mach fertig
    ja ich will das
    ja bitte reservieren, danke
    ja, bestell das bitte
    schick es ruhig ab
    mach ruhig, stimmt alles
    das wäre super, danke
    ja das wär toll
    sehr schön, so machen wirs
    du hast alles richtig
    hast du richtig verstanden
    ja kannst du eintragen
    gerne genau so bitte
    ja bitte, danke dir
    super, vielen Dank, passt
    alles gut so, los
    ja, ganz sicher sogar
    ich bin mir sicher, ja
    hab drübergeschaut, stimmt alles
    zweimal gelesen, alles richtig
    ja, das sind meine Daten
    ja mach das fest
    dann mach ich das jetzt fix, ja
    ok, ich nehme es
    gut, dann buchen wir
    ja, wie oben angegeben
    ja wie besprochen bitte
    so hab ich mir das vorgestellt
    genau das wollte ich
    besser gehts nicht, bestätigt
    ja sehr gerne sogar
    aber ja doch, gerne
    aber natürlich, mach das
    ja klar, warum nicht
    passt wunderbar, lieben Dank
    das kann so raus
    kann so bleiben, abschicken
    ja, es ist alles drin
    ja und danke für die Hilfe
    ja danke, schönen Abend noch
    passt, ich freu mich schon
    ja bitte, meine Frau wird sich freuen
    sorry war kurz weg, ja passt
    bin wieder da, ja bitte machen
    hab nachgefragt, wir nehmen es
    hab im Kalender geschaut, passt
    habs mir überlegt, ja ich mach das
    mein Mann ist auch einverstanden, also ja

# Worded with a negative, impatient or reluctant
- move: confirm
  yes: |
    nichts zu ändern, mach
    da gibts nichts zu meckern, bestätigt
    ich sehe keinen Fehler, bitte abschicken
    spricht nichts dagegen, mach
    hab nichts dagegen, los
    keine Änderungen, bitte so ausführen
    nicht lang schnacken, machen
    da sag ich nicht nein
    kein Problem, mach das
    ohne Wenn und Aber, ja
    musst nicht nochmal fragen, ja
    keine Fragen mehr, bitte abschließen
    fehlt nix, passt so
    ich kanns kaum erwarten, ja
    worauf wartest du noch, mach
    ja hab ich doch gesagt
    JA JETZT MACH SCHON
    ja verdammt nochmal, buchen
    zum dritten Mal: ja
    mein Gott ja, bestätigen
    ja, jetzt mach endlich
    na endlich, ja das stimmt
    hat gedauert, aber jetzt stimmt alles
    teuer, aber ich nehms
    nicht billig, aber ja, mach
    na schön, dann mach es
    ach komm, ich machs
    was solls, ich bestätige
    egal, ich nehm es jetzt so
    muss ja sein, also ja bitte
    ja bevor ich es mir anders überlege, schnell abschicken
    da muss ich nicht überlegen, ja
    ohne Zweifel richtig, weiter
    besser spät als nie, ja passt
    bloß nichts mehr ändern, genau so

# Slang and idiom
- move: confirm
  yes: |
    jo mach mal digga
    safe bro, mach das
    ja man, hau raus
    hau rein, passt alles
    läuft, so machen wirs
    nice, genau so bitte
    geil, ja nehm ich
    mega, mach das klar
    jo klingt stabil, mach
    yes lets go, passt
    gönn ich mir, ja
    bin am start, bestätigt
    ja safe passt des
    ehre, genau das wollt ich
    isso, schick ab bruder
    ja alter mach fertig
    ab geht die Post
    ab dafür, stimmt alles
    mach den Sack zu
    tüte das bitte ein
    machen wir Nägel mit Köpfen
    grünes Licht von mir
    Daumen hoch, mach das
    Hand drauf, so machen wir es
    alles in Butter, abschicken
    passt wie die Faust aufs Auge, nehm ich
    den Nagel auf den Kopf getroffen
    Volltreffer, genau so bitte
    meinen Segen hast du
    drück auf den Knopf
    gekauft, mach es fertig
    ist geritzt, trag ein
    alles klärchen, mach mal
    alles paletti, kann raus
    supi, so machen wir das
    tippitoppi, bitte genau so
    okili dokili, schick ab
    jawollo, so und nicht anders
    auf jeden fall alter
    aber hallo, klar will ich
    na logisch, mach hin
    und ob das stimmt
    na dann mal los
    Feuer frei, stimmt so
    passt, wackelt und hat Luft

# Regional
- move: confirm
  yes: |
    ja mei, des basst so
    freilich, des mach ma
    basst scho so, kannst buacha
    des stimmt ois, dankschee
    jawoi, genau a so
    sauber, so mach mas
    ja sowieso, pack mas
    jo passt, moch ma
    leiwand, des nehm i
    passt eh alles, bitte fixieren
    ja bitte, das geht sich gut aus
    ur super, ja bitte
    jo fix oida, moch
    ja gern, danke und baba
    eh klar, bitte eintragen
    ja das isch guet so
    jo das stimmt, merci vilmal
    tiptop, chasch so mache
    isch i de ornig
    genau, so mached mers
    ja gerne, besten Dank und Gruss
    das ist tiptop so, merci
    jä das passt mir
    ha jo, des isch recht
    so isch recht, machet se des
    ha freilich, des bassd
    ajo, des kannsch so macha
    bassd fei, so machmers
    jo, dat passt so
    jau, geht los min Jung
    jo, is gebongt, nech
    dat löppt, mach man
    allens kloor, mok dat
    jo, so mookt wi dat
    ja sicher dat, mach fettich
    jau hömma, dat stimmt so
    jenau so, mach ma
    dit passt, wa, mach ruhig
    allet klar, nehm ick
    ja klaro, dit stimmt allet
    joot, su maache mer dat
    dat es jot esu
    nu, das stimmt so
    nu gloar, machn se das
    ei jo, des is rischdisch
    alla gut, mach des
    ei sischä, des nemm isch

# Typos, dictation, learners and emoji
- move: confirm
  yes: |
    ja das past so
    ja bitte bestätgen danke
    ales richtig so danke
    ja das stimtm alles
    jaa mahc das bitte
    ok bitte so buchn
    ja das waere schoen
    ich bestatige das hiermit
    ja fuer mich in ordnung
    is ok so mach
    jo is richtig so
    ja Komma das stimmt Punkt
    äh ja genau das ist richtig
    ja ja genau so, bitte abschicken
    ja ich bin einverstehen
    alles ist richtig, bitte Sie machen
    ja das ist gut für mich danke schön
    ich lesen alles, ist korrekt
    ja bitte machen diese Termin
    ist gut, ich will das
    tamam, passt so, mach
    evet ja stimmt alles
    si si, ist alles richtig
    yes bitte, alles correct
    ja bitte 🙏 danke
    👍 passt alles so
    perfekt 😍 genau so bitte
    ✅ stimmt, kann raus
    jaaa unbedingt, mach das 🥳
    ok 👌 so machen wirs
    JA DAS IST RICHTIG
    ALLES KORREKT BITTE AUSFÜHREN
    ja...das passt so...danke
    ja!!! genau das will ich!!!
    ja passt so lg
    stimmt alles, vg und danke

# Repeating what was read back
- move: confirm
  yes: |
    ja, {same} ist richtig
    {same} passt mir gut
    genau, {same}, bitte buchen
    ja {same} wie gesagt
    {same} ist perfekt, danke
    ja, auf den Namen {same}
    richtig, um {same} bitte
    ja am {same} passt es
    ja genau, für {same}
    {same} um {same}, stimmt
    {same} und {same}, alles korrekt
    von {same} bis {same}, ja
    jo {same} geht klar
    es bleibt bei {same}, bitte bestätigen
    Ja, {same} ist zutreffend.
    ich bestätige {same} hiermit
    ok dann also {same}
    ja ich nehme {same}
    {same} hab ich gesagt, genau
    super, {same}, mach das so
    {same} basst, mach ma
    {same} isch guet, merci
    ja bitte mit {same}
    ja, an {same} schicken
    stimmt, {same} wars, weiter
    {same} 👍 passt so
    ja, {same} Personen, richtig
    genau, nach {same}, bitte abschließen
    ja {same} ist meine Nummer
    mit {same} bin ich einverstanden
    freu mich auf {same}, ja bitte
    {same} klingt gut, nehmen wir
    ja, wir sind {same}, passt
    {same} ist richtig geschrieben, alles gut

# Longer messages
- move: confirm
  yes: |
    Ja, das ist alles genau richtig so, vielen Dank für die schnelle und unkomplizierte Hilfe!
    hab jetzt alles nochmal in Ruhe durchgelesen und es stimmt, du kannst es abschicken
    Entschuldigen Sie die späte Antwort, ich war in einer Besprechung. Ja, bitte so ausführen.
    ja mach das, ich bin echt froh wenn das endlich erledigt ist
    Meine Tochter hat mit draufgeschaut und wir finden beide alles richtig, also bitte bestätigen.
    wow das ging ja schneller als am Telefon, ja passt alles
    ich hab lange hin und her überlegt aber jetzt bin ich sicher, ja bitte
    Ja, so ist es recht. Ich mache so etwas zum ersten Mal am Computer, danke für Ihre Geduld.
    sitze grad in der Bahn, deshalb nur kurz: ja, passt
    Name stimmt, Datum stimmt, der Rest auch, also los
    erst dachte ich da wäre ein Fehler, ist aber alles richtig, mach
    Chef hat zugestimmt, Sie können das jetzt so abschließen
    ja bitte, darauf freuen wir uns schon seit Wochen
    genau so hatte ich es angegeben und genau so hätte ich es gern
    danke fürs Korrigieren, jetzt ist es richtig, bitte absenden
    ja, ich weiß dass es verbindlich ist, mach ruhig
    Guten Morgen, ja, das kann so bleiben und gebucht werden.
    das Kind schreit, ich muss gleich los, aber ja, alles richtig
    ich hab ja gesagt und ich meine auch ja
    alles wie gewünscht, von mir aus kann es sofort losgehen
