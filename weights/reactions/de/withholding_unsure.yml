# German answers to a confirmation that hedge, stall or mock, or are not meant for the bot. Model-written and model-labelled.

# Doubt
- move: confirm
  unsure: |
    vielleicht
    vllt
    vlt
    vieleicht
    eventuell
    evtl
    möglich
    möglicherweise
    wahrscheinlich
    vermutlich
    wohl schon
    jein
    naja
    na ja...
    tja
    hm
    hmmm
    ähm
    öhm
    puh
    uff
    joa...
    joa mal sehen
    joah, weiß nicht
    ja?
    ok?
    okay...?
    richtig?
    passt das?
    stimmt das so?
    ja vielleicht
    ja wahrscheinlich
    ja, glaub ich
    ja, oder?
    glaub schon
    denke schon
    ich denke mal
    schätze schon
    eher ja
    eigentlich schon
    an sich ja
    im Prinzip ja
    theoretisch ja
    grundsätzlich schon
    müsste passen
    sollte stimmen
    dürfte hinkommen
    könnte passen
    kann sein
    mag sein
    wird schon stimmen
    hoffentlich
    ich hoffe es
    so ungefähr
    mehr oder weniger
    halbwegs
    geht so
    teils teils
    ja und nein
    fifty fifty
    weiß nicht
    weiss nich
    keine Ahnung
    ka
    kp
    kein Plan
    unsicher
    nicht sicher
    schwer zu sagen
    gute Frage
    kommt drauf an
    mal sehen
    mal schauen
    mal gucken
    🤔
    🤷
    😬
    ja 🤔
    ok 🤷‍♀️
    bin mir nicht sicher
    ich bin noch unschlüssig
    ich schwanke noch
    bin hin und her gerissen
    ich tendiere zu ja
    zu 80 Prozent ja
    ich würde fast ja sagen
    klingt gut, aber ich weiß nicht
    sieht richtig aus, sicher bin ich nicht
    ja, aber ohne Gewähr
    nagel mich nicht drauf fest
    so ganz überzeugt bin ich nicht
    hab ein komisches Bauchgefühl
    ich kann mich nicht entscheiden
    ob das so gut ist
    soll ich oder soll ich nicht
    verlockend wäre es ja
    Ich bin mir da nicht ganz schlüssig.
    Das vermag ich im Moment nicht zu sagen.
    Voraussichtlich ja, festlegen kann ich mich nicht.
    Unter Umständen käme das in Frage.
    {same}?
    {same}... hmm
    {same} könnte gehen
    ob {same} klappt, weiß ich nicht
    {same} müsste eigentlich passen, glaub ich
    woaß ned
    schau ma moi
    schaun mer mal
    jo eh, oba i waß ned
    ich weiss nöd
    mal luege
    villicht scho
    i woiß net so recht
    weeß ick nich
    kann angehen, weet nich
    ich nicht weiß genau
    vielleicht ist richtig, ich bin nicht sicher

# Stalling, with or without a yes
- move: confirm
  unsure: |
    warte
    warte mal
    wart kurz
    warten Sie
    Moment
    moment mal
    Momentchen
    mom
    sek
    Sekunde
    einen Augenblick bitte
    gleich
    später
    noch nicht
    jetzt nicht
    nicht so schnell
    langsam
    ok warte
    ok moment
    okay warte mal kurz
    ja warte
    ja moment
    ja gleich
    ja, Sekunde noch
    ja... halt, warte
    gut, Augenblick
    passt, wobei, warte
    alles klar, einen Moment noch
    ok ich überlege
    ok ich schau mal
    ok ich melde mich
    ok ich denk drüber nach
    gut, ich sag Bescheid
    super, ich frag kurz nach
    ja ich prüf das kurz
    ja, lass mich kurz nachdenken
    perfekt, ich bespreche das zu Hause
    klingt gut, ich schlaf nochmal drüber
    stimmt alles, aber noch nicht abschicken
    richtig, aber warte noch mit dem Buchen
    die Daten stimmen, entschieden hab ich mich noch nicht
    ich überlegs mir
    muss überlegen
    lass mich kurz rechnen
    gib mir fünf Minuten
    ich lese noch
    bin noch am prüfen
    muss erst in den Kalender schauen
    muss meine Frau fragen
    da muss ich erst meinen Chef fragen
    ich warte noch auf eine Antwort von meiner Schwester
    ich guck ob das stimmt
    ich schau kurz ob {same} passt
    ich bestätige später
    ich sag dir morgen ob ja oder nein
    bin gleich wieder da
    es klingelt, Moment
    Telefon, bin gleich zurück
    kurz afk
    muss kurz meine Brille suchen
    Ich muss zunächst Rücksprache halten.
    Ich bitte um etwas Bedenkzeit.
    Vielen Dank, ich komme darauf zurück.
    Das muss ich mir noch durch den Kopf gehen lassen.
    Ich kann derzeit noch nicht zusagen.
    Bitte gedulden Sie sich kurz.
    Danke für die Zusammenfassung, ich prüfe sie in Ruhe.
    wart amoi
    wart a bissl
    i muass no überlegn
    wart schnäll
    ich mues no studiere
    Momentle
    wart ma eben
    tööv mal
    wate kurz
    moemnt
    muss noch ueberlegen
    bitte warten, ich frage mein Mann
    ⏳
    ✋ warte
    an sich klingt das alles gut, ich will nur nichts überstürzen und lieber nochmal nachdenken
    ich hab gleich einen Termin und schau mir das danach in Ruhe an

# Sarcasm, and words that may as well mean no
- move: confirm
  unsure: |
    ja ja
    jaja
    jaja 🙄
    ja klar 🙄
    ja nee is klar
    ja ne, is klar
    ja genau 😂
    klar, träum weiter
    na toll
    na super
    na prima 😒
    na bravo
    ganz toll
    toll gemacht 🙄
    super, echt super 🤦
    na das kann ja heiter werden
    wers glaubt
    wer's glaubt wird selig
    als ob
    ja sicher /s
    sicher doch 🤡
    aber sicher, und ich bin der Papst
    ja klar, und ich bin der Kaiser von China
    natürlich, ich hab ja einen Goldesel
    klar, Geld wächst ja auf Bäumen
    ja gerne, nimm doch gleich meine Niere
    genau, weil ich ja sonst nichts zu tun habe
    perfekt, ruinier mir ruhig das Wochenende
    großartig zugehört, wirklich
    Glanzleistung 👏🙄
    das hättest du wohl gern
    ja, am Sankt-Nimmerleins-Tag
    haha guter Witz
    "korrekt" lol
    jA nEe, GaNz BeStImMt
    sehr witzig
    na danke auch
    schönen Dank auch
    wenn du meinst
    wenn Sie das sagen
    mir egal
    mach doch was du willst
    ist mir wurscht
    schon gut
    soso
    so so, na ja
    na dann...
    passt schon...
    ja gut, äh
    ok, mal abwarten

# Not meant for the bot
- move: confirm
  chatter: |
    ja Mama ich komm gleich
    ja Schatz, der Müll ist draußen
    ok Kinder, Schuhe an
    okay Oma ich ruf Sonntag an
    ja Frau Krüger, das Paket liegt bei mir
    genau Leon, sieben mal acht ist 56
    richtig so Mia, schön festhalten
    mach schon Jonas, der Bus kommt
    los Bello, hol das Stöckchen
    fein gemacht, braver Hund
    jaaaa Tooor
    ja man was für ein Pass
    klar Uwe, nimm dir ein Bier
    passt Kollege, stell die Palette da hin
    stimmt so, der Rest ist Trinkgeld
    ok Google, Timer zehn Minuten
    Alexa, Licht aus
    hey Siri ruf Papa an
    nein Emil, nicht an die Steckdose
    runter vom Sofa!
    Essen ist fertig!!
    wer hat die Fernbedienung
    Tür zu, es zieht
    hab dich lieb, fahr vorsichtig
    bring noch Milch mit
    Bussi, bis heut Abend Mausi
    hast du gesehen was Lena gepostet hat
    (zum Kollegen) ja das Meeting ist verschoben
    Sehr geehrter Herr Pohl, anbei das Protokoll
    Von meinem iPhone gesendet
    Ich bin bis 14.8. nicht im Büro.
    Ihr Paket wird heute zugestellt
    nächster Halt Kassel-Wilhelmshöhe
    und nun die Wettervorhersage
    200 g Mehl, 3 Eier, Prise Salz
    ups, falscher Chat
    das war für meine Schwester gedacht
    mein Kaffee ist kalt geworden
    es schüttet wie aus Eimern
    boah ist das heiß heute
    der Nachbar bohrt schon wieder
    die Katze liegt auf der Tastatur
    mein Fuß ist eingeschlafen
    hab voll Hunger
    bin so müde heute
    Bayern liegt hinten haha
    Tatort war gestern langweilig
    schon wieder Stau auf der A3
    da fliegt ein Heißluftballon
    die Waschmaschine piept
    wo ist denn mein Schlüssel
    mei is des a Sauwetter
    Schietwetter heute
    hoi Reto, chunsch hüt au
    Oida, der Hund hat mei Semmel gfressn
    hatschi
    gähn
    lalala
    dumdidum
    blablabla
    miau
    öööööö
    asdfjklö
    qwertz
    jjjjjjj
    ü+ü+ü
    hjkgz
    ,,,,,
    ßßßß
    yxcvb
    test 123
    🐸
    🍕🍕
    ⚽🍺
    Hänschen klein ging allein
    alles hat ein Ende nur die Wurst hat zwei
    ja Sabine, den hätte sie nie heiraten sollen
    einverstanden Finn, eine Folge noch und dann ins Bett
    gerne Herr Nachbar, die Leiter steht im Keller
    sicher Papa, ich zieh mir ne Jacke an
