# German replies to a request for free text, or for a choice. Model-written and model-labelled.

# Free text
- move: ask
  about: Lieferadresse
  answer: |
    Birkenweg 14, 34117 Kassel
    hauptstr 5a leipzig
    bitte an die Mozartgasse 3/12, 1040 Wien
    Seestrasse 88, 8002 Zürich
    Packstation 142, Postnummer 55501234
    c/o Lorenz, Am Markt 2, Hinterhaus
    ins Büro, Hafenallee 30, 4. Stock
    Freitagstraße 9, blaue Tür
    ich wohne im Erlenhof 7 in Celle
    letztes Haus im Mühlental, hat keine Nummer
  other: |
    liefert ihr auch nach Österreich
    kann ich es auch abholen
    was kostet der Versand
    mach doch drei Stück draus
  stop: |
    vergiss es, ich kaufs im Laden
  unsure: |
    Moment, muss die Postleitzahl suchen
  chatter: |
    Paula, Füße vom Tisch

- move: ask
  about: Anmerkung
  answer: |
    bitte nicht klingeln, Baby schläft
    zerbrechlich
    wir kommen mit Kinderwagen
    beim Nachbarn abgeben
    keine Zwiebeln
    es ist ihr 60. Geburtstag, gern eine Kerze
    kann sein dass wir 10 Min später sind
    Vorsicht, Hund im Garten
    Bitte rufen Sie kurz vorher an.
    ruhige Ecke wär super
    schreib dazu: Eingang über den Hof
    eine Person hat Zöliakie
  no: |
    keine Anmerkung
    nö, nix
  other: |
    wer liest das
    ändere noch die Uhrzeit auf acht
    wie lang darf der Text sein
  stop: |
    brich das Ganze ab
  unsure: |
    hm, lass mich überlegen

- move: ask
  about: Grund des Besuchs
  answer: |
    Rückenschmerzen
    Kontrolle
    hab seit drei Tagen Fieber und Husten
    brauche ein neues Rezept
    Impfung auffrischen
    mir ist ne Füllung rausgefallen
    Krankschreibung
    weiß nicht was es ist, juckt und ist rot
    i hob Kreuzweh
    kann nicht mehr schlafen
    Besprechung der Blutwerte
    ich will mit dem Rauchen aufhören
  no: |
    das sag ich lieber nur der Ärztin
  other: |
    brauche ich eine Überweisung
    geht auch Donnerstag
    ist das vertraulich?
  stop: |
    ich geh in die Notaufnahme, kein Termin mehr
  unsure: |
    wie sag ich das jetzt, Sekunde

- move: ask
  about: Kündigungsgrund
  answer: |
    zu teuer
    Umzug
    brauche es nicht mehr
    keine Zeit
    hab was Besseres gefunden
    keine Lust mehr drauf
    der Service war unterirdisch
    hab meinen Job verloren und muss sparen
    die App stürzt ständig ab
    Aus gesundheitlichen Gründen.
  no: |
    ohne Angabe von Gründen
  other: |
    muss ich das begründen
    wann endet der Vertrag dann
  stop: |
    ach, ich bleibe doch
  unsure: |
    puh, schwer zu sagen

- move: ask
  about: Beschreibung des Schadens
  answer: |
    Heizung wird nicht warm
    der Wasserhahn tropft
    Display gesprungen
    geht nicht mehr an
    Waschmaschine bricht mittendrin ab
    Bremsen quietschen vorne links
    unter der Spüle steht seit gestern Wasser und es riecht muffig
    Velo hat en Platte
    Tür schliesst nicht richtig
    es kommt nur Fehler E21
  other: |
    kann ich ein Foto schicken
    was kostet die Anfahrt
    wann kommt der Techniker
  stop: |
    läuft wieder, hat sich erledigt
  unsure: |
    warte, ich geh nochmal gucken
  chatter: |
    oh, draußen schneit es

- move: ask
  about: Text für die Grußkarte
  answer: |
    Alles Gute zum Geburtstag, Mama!
    Danke für alles
    Gute Besserung wünscht das ganze Team
    Es tut mir leid ❤️
    Ja, ich will!
    schreib: Vergiss mich nicht
    In stiller Anteilnahme
    Hör nie auf zu tanzen
  other: |
    kostet die Karte extra
    nimm lieber Tulpen
    hast du einen Vorschlag
  unsure: |
    mir fällt grad nichts ein, Moment
  stop: |
    sie hat keine Blumen verdient, abbrechen

- move: ask
  about: pickup point
  answer: |
    Hauptbahnhof
    Flughafen Terminal 1, Ankunft
    vor der Stadtbücherei
    Ecke Kantstraße und Wielandstraße
    hol mich am Hotel Adler ab
    Uniklinik Haupteingang
    daheim, Ahornweg 27
    beim Bäcker gegenüber der Kirche
  other: |
    ruft der Fahrer an
    wir brauchen ein größeres Auto
    lieber viertel nach sieben
  stop: |
    werde mitgenommen, kein Taxi mehr
  unsure: |
    weiß noch nicht wo wir dann sind

# Choices: `no` wants none of them, and taking any of them, or a particular one, is `other`
- move: ask
  about: Soße
  no: |
    keine
    keine Soße
    ohne
    ohne Sosse bitte
    nein danke
    trocken bitte
    weder noch
    nix drauf
    lass die weg
    koane
  other: |
    egal
    Knoblauch
    such du aus
    nicht die scharfe
    welche gibt es

- move: ask
  about: Versicherung
  no: |
    brauche ich nicht
    nein
    keine Versicherung
    ich verzichte darauf
    bin schon versichert
    Daran habe ich kein Interesse.
    nö, geht auch ohne
    keine davon
    bruuch ich nöd
    spar ich mir
  other: |
    die günstigste
    Vollkasko
    ist mir gleich
    keine Ahnung, nimm die übliche
    was deckt die ab

- move: ask
  about: Beilage
  no: |
    keine Beilage
    gar nichts
    nichts dazu danke
    nee
    will keine
    nur das Schnitzel, sonst nix
    danke, ohne
    für mich nicht
    nichts von beidem
    muss nicht sein
  other: |
    Pommes
    is mir wurscht
    keine Vorliebe
    beides ist ok
    überrasch mich

- move: ask
  about: gift wrap
  no: |
    nicht einpacken
    kein Geschenkpapier
    nicht nötig
    nö
    ohne Verpackung
    ich packs selber ein
    lieber keins
    kannste weglassen
    danke, kein Bedarf
    nein, einfach so
  other: |
    das goldene
    irgendeins
    völlig egal welches
    was ihr da habt
    kostet das was
