# German replies to a request for a person's name. Model-written and model-labelled.
- move: ask
  about: Name
  answer: |
    [Müller]
    [Anna Schmidt]
    [thomas becker]
    [Jürgen Weiß]
    [PETRA KRAUSE]
    [lea]
    [Max]
    [Mehmet Yılmaz]
    [Ayse Demir]
    [Nguyen Thi Lan]
    [Agnieszka Kowalczyk]
    [Dragan Petrović]
    [Olena Schewtschenko]
    [Ahmad Al-Khatib]
    [Giuseppe Esposito]
    [Kwame Boateng]
    [Eleni Papadaki]
    [Hans-Peter Vogt]
    [Sabine Meyer-Lüdenscheid]
    [Friederike von Ahlen]
    [Jan de Vries]
    [Urs Zgraggen]
    [Regula Bächtold]
    [Sepp Obermoser]
    [Huber Franz]
    [K. Lindner]
    [joerg schroeder]
    [Wiebke Janßen]
    ich heiße [Laura Neumann]
    ich heisse [Beat Stucki]
    ich bin [Tim]
    ich bin die [Steffi]
    bin der [Flo]
    Mein Name ist [Heinrich Albers].
    mein name ist [fatima haddad]
    Der Name lautet [Cornelia Rademacher].
    Name: [Dennis Wolff]
    auf [Schneider]
    auf [Wagner] bitte
    auf den Namen [Kaya]
    bitte auf [Julia Brandt]
    unter [Lehmann]
    einfach unter [Chris]
    schreib [Nico Baumann]
    schreiben Sie [Gisela Thiel]
    trag [Marie Hofer] ein
    Frau [Zimmermann]
    Herr [Özdemir]
    Dr. [Miriam Feld]
    Prof. Dr. [Ulrich Haas]
    Mag. [Birgit Pichler]
    Familie [Reuter]
    [Krüger] mein Name
    [Nowak] hier
    hier ist [Sven Petersen]
    hallo, [Carla Engel] hier
    Guten Tag, [Wolfgang Dietz] ist mein Name.
    [Maier] mit ai
    [Schmitt], mit Doppel-t
    [Philipp Groß], mit scharfem S
    [Kathrin] mit h
    [Czerny], C-Z-E-R-N-Y
    [Lukas Berger], danke
    [Hanna Roth] 😊
    ja, [Daniel Fuchs]
    klar, [Melanie Horn]
    ach so, [Tobias Kern]
    äh [Svenja Lorenz]
    sorry, [Patrick Simon]
    i hoaß [Vroni Aigner]
    i bin da [Wastl]
    min Name isch [Reto Caduff]
    ick bin [Ronny Schulze]
    ich heißen [Samir Rahimi]
    mein nahme ist [Kevin Pohl]
    für meine Mutter, [Erika Sauer]
    ist für meinen Sohn [Elias]
    auf meinen Mann, [Bernd Kuhn]
    nimm den Namen meiner Freundin, [Isabel Ortega]
    alle nennen mich [Matze]
    [Monika Ebert], geborene Lutz
    seit der Hochzeit [Nina Sattler]
    [Felix Arnold], wir sind zu viert
    für Freitag, [Jonas Winkler]
    [Sarah Klein], 0170 5550188
    um 19 Uhr auf [Bachmann]
    [Koch]
    [Bauer]
    [Sommer]
    [Winter]
    [Herbst]
    [Freitag]
    [Sonntag]
    [Mai]
    [König]
    [Richter]
    [Fischer]
    [Lang]
    [Kurz]
    [Klein]
    [Schwarz]
    [Braun]
    [Fröhlich]
    [Vogel]
    [Ernst]
    [Rose]
    [Frank Reich]
    [Heide Stein]
    [August Jung]
    [Wolf Gut]
    Herr [Montag]
    Frau [Morgen]
    auf [Abend], so heiße ich
    [Zeit], wie die Zeitung
    ich heiße wirklich [Ohnesorge]
    [Hase], ja wie das Tier
    mein Name ist [Neu]
    auf den Namen [Tisch]
    [Peter Lustig], kein Witz
    [jana]
    [Lieselotte Pfeiffer]
    [Emre]
    [Ioana Popescu]
    also ich wär der [Basti]
    gerne, [Renate Scholz]
    [Ostermann], wie Ostern
    [Gutmann]
    [Nothelfer] ist der Name
    reservier auf [Tanja Mohr]
  no: |
    nein, den sag ich nicht
    möchte ich nicht angeben
    keinen Namen bitte
    geht dich nichts an
    Meinen Namen möchte ich nicht nennen.
    lieber ohne Namen
    den kriegst du nicht
    sag i ned
    ich bleibe anonym
    nö, verrat ich nicht
  stop: |
    abbrechen
    vergiss es
    lass es, ich will doch nicht
    stopp
    hat sich erledigt
    Ich möchte den Vorgang beenden.
    zu viele Fragen, ich bin raus
    doch keine Reservierung
    kein bock mehr
    ich ruf lieber an, brich ab
    lass guad sei
    wir kommen doch nicht, streich alles
    ach nee, lassen wir das
    Schluss, ich buche woanders
  unsure: |
    Moment
    warte kurz
    ähm
    hmm
    gute Frage
    weiß noch nicht auf wen
    muss fragen wer hingeht
    Sekunde, ich schau wie man das schreibt
    gleich
    keine Ahnung welchen wir nehmen
    ich überlege noch
    Einen Augenblick bitte.
    wart amoi
    muss in den Ausweis gucken
  chatter: |
    haha
    lol
    asdfg
    qwertzu
    Lukas, komm essen!
    Sabine mach mal das Fenster zu
    es regnet schon wieder
    mein Akku ist fast leer
    Grüße an Oma Hilde
    tralala
    🙈🙈
    der Hund schnarcht
    Müller hat getroffen!!
    boah bin ich müde
  other: |
    wozu braucht ihr den
    Vor- oder Nachname?
    reicht der Vorname
    meiner oder der vom Kind?
    wie heißt du denn
    den habt ihr doch schon
    hab ich oben geschrieben
    wie beim letzten Mal
    am Freitag
    lieber Sonntag
    im Mai
    morgen Abend
    um halb acht
    vier Personen
    wir sind zu dritt
    in schwarz
    klein bitte
    ganz kurz noch was anderes
    was kostet das
    kann ich mit Karte zahlen
    ist Frau Dr. Albrecht da
    ich möchte zu Herrn Kaiser
    gibt es Wiener Schnitzel
    eine Margherita
    in Frankfurt
    Goethestraße 12
    0176 5550142
    info@example.org
    Guten Tag
    Servus
    danke
    ja
    ok
    Hilfe
    zurück
    überspringen
    Mitarbeiter bitte
    ich bin Vegetarier
    ich bin neu hier
    ich bin spät dran
    ich heiße das nicht gut
    auf der Terrasse
    auf Rechnung
    unter 50 Euro
    ändere erst die Uhrzeit
    wer ist heute der Koch
    habt ihr im Winter offen
    Werden meine Daten gespeichert?

- move: ask
  about: Vorname
  answer: |
    [Emma]
    [paul]
    [Ann-Kathrin]
    [Karl Heinz]
    [Zeynep]
    [Jo]
    [Juli]
    [Kai]
    [Mark]
    [Iris]
    einfach [Ben]
    mit Vornamen [Sören]
    sie heißt [Frieda]
    der Kleine heißt [Noah]
    [Maike] mit ai
    nenn mich [Uschi]
    mein Vorname ist [Dimitri]
  other: |
    beide Vornamen?
    geht auch ein Spitzname
    erst im Juli

- move: ask
  about: Nachname
  answer: |
    [Hoffmann]
    [schaefer]
    [Çelik]
    [von der Heide]
    [Schulte-Brinkmann]
    [Wiśniewski]
    [Gruber]
    [Teufel]
    [Schön]
    [Billig]
    [Pfennig]
    mit Nachnamen [Jäger]
    Familienname ist [Rüegg]
    [Strauß] wie der Vogel
    wir heißen [Lindemann]
    noch [Weber], bald anders
  other: |
    der Geburtsname?
    steht doch in der Mail

- move: ask
  about: Name des Patienten
  answer: |
    [Gertrud Seifert]
    meine Tochter [Lina Vogl]
    es geht um meinen Vater, [Horst Kaminski]
    ich selbst, [Andrea Busch]
    [Yusuf Arslan], geboren am 3.4.2016
    der Patient heißt [Otto Brenner]
    für Frau [Ilse Maurer]
    [leonie stark]
  unsure: |
    muss kurz auf die Versichertenkarte schauen
  stop: |
    geht schon wieder, wir brauchen keinen Termin
  other: |
    ich bin Kassenpatient
    starke Halsschmerzen

- move: ask
  about: name
  answer: |
    [Stefan Köhler]
    [miriam]
    auf [Hartmann] bitte
    ich heiße [Elif Şahin]
    Frau [Sommerfeld]
    der Name ist [Valentin Moser]
    [Berg]
    bin die [Conny]
    läuft auf [Marco Bianchi]
    [Theresa Wimmer], bitte schön
  other: |
    welchen Namen meinst du
    lieber doch Samstag
