# German answers to a confirmation that change, qualify, ask or only sound like a yes. Model-written and model-labelled.

# A yes with a change
- move: confirm
  other: |
    ja aber am Freitag
    ja, aber um 8
    ja aber für drei
    ja, nur eine Stunde später
    ja, Samstag
    ja um halb sieben
    ja für 5 Personen
    ja in blau
    ja zweimal
    ja morgen
    ok aber früher
    ok 19 Uhr
    okay, dann aber nächste Woche
    ok mach vier draus
    passt, nur die Uhrzeit nicht
    passt bis auf den Namen
    passt, aber Meier mit ai
    stimmt, bloß die Hausnummer ist 12
    stimmt alles außer dem Datum
    richtig, allerdings sind wir zu sechst
    korrekt, nur endet meine Nummer auf 47
    genau, aber ohne Zwiebeln
    genau, bloß eine Größe kleiner
    gerne, aber lieber vormittags
    klar, nimm aber die andere Karte
    super, nur bitte an die Büroadresse
    perfekt, ach nee, der 14. wars
    ja!! halt, ich meinte Juni
    ja sorry, Dienstag natürlich
    jo aber bissl später
    jep, nur das zweite raus
    mach das, aber auf den Namen Yilmaz
    buch es, aber für übermorgen
    schick ab, aber mit meiner neuen Mail
    Ja, jedoch bitte erst ab dem 1. März.
    Einverstanden, mit der Änderung, dass wir später anreisen.
    Grundsätzlich richtig, die Postleitzahl lautet allerdings 50823.
    Ich bestätige, bitte aber um Korrektur des Vornamens.
    Bitte ausführen, abweichend jedoch in der günstigeren Variante.
    alles gut, nur der Doktortitel fehlt
    ja und ändere noch die Telefonnummer
    ja, Katrin übrigens mit th
    ja, aber nicht abholen sondern liefern
    ja, viertel vor statt viertel nach
    ok, dreiviertel acht wär besser
    sieht gut aus, mach nur eine Nacht weniger
    klingt gut, aber in der anderen Filiale
    basst, aber erst auf d'Nacht
    jo passt, nur im Jänner bitte
    isch guet, aber am Zischtig
    ja scho, aber für zwoi
    jau, aber Sonnabend
    ja aba um neun
    ja abr andere adresse
    ja aber ist für meine Mutter nicht für mich
    👍 aber Sonntag
    ✅ nur die Mail ist alt
    ja {same}, aber abends
    {same} passt, der Rest nicht
    {same} stimmt, aber wir sind einer mehr
    ja, aber statt {same} lieber Montag
    ok aber nicht {same}
    ja und zwar eine Woche später
    ja bitte, in Größe 42
    ja gerne, draußen
    ja danke, und zwar per Express
    genau, halb neun dann
    richtig, wir kommen zu siebt
    alles klar, dann Donnerstag
    gut, sagen wir zehn
    ja, wobei, lieber das große
    ja, halb zehn
    passt, Mittwoch
    ok zu dritt
    stimmt, nur ohne h
    gerne, eine Etage höher
    jo, aber andersrum
    ja bitte erst ab Montag
    richtig, bis auf die Vorwahl
    super, dann doch zwei Nächte
    einverstanden, aber halb so viel

# A yes with a condition
- move: confirm
  other: |
    ja wenn es nichts kostet
    ja, falls noch was am Fenster frei ist
    nur wenn es bis Freitag da ist
    ja, sofern der Preis bleibt
    ok solange keine Gebühren dazukommen
    ja, vorausgesetzt der Hund darf mit
    passt, wenn ich bar zahlen kann
    gerne, wenn es Parkplätze gibt
    mach, aber nur wenn es unter 50 Euro bleibt
    ja, außer es regnet
    ja, es sei denn es gibt was Günstigeres
    wenn Frühstück dabei ist, ja
    wenn der Gutschein gilt, dann buchen
    falls ich noch umbuchen kann, ok
    ist es barrierefrei, dann ja
    bei Rabatt ja
    ja, aber nur auf Rechnung
    ok, Hauptsache es kommt vor Weihnachten
    Einverstanden, vorbehaltlich der Zustimmung meines Arbeitgebers.
    Ja, unter der Bedingung, dass ich es schriftlich bekomme.
    Ich stimme zu, soweit die Kasse die Kosten übernimmt.
    Sollte das Angebot noch gelten, dürfen Sie buchen.
    ja sobald mein Gehalt da ist
    ja, aber erst wenn ich es gesehen habe
    ja aber nur unverbindlich
    ja, erstmal nur vormerken
    wenns nix extra kost, dann scho
    ja, wenns sich bis sechs ausgeht
    ja, wänns gratis isch
    ok wen versand umsonst ist
    ja wenn {same} wirklich frei ist
    {same} ja, aber nur mit Garantie
    meinetwegen, wenn ihr die Anfahrt zahlt
    deal, wenn du zehn Prozent runtergehst
    ich sag ja, sobald du mir den Endpreis nennst
    ja, ansonsten nehme ich den späteren
    von mir aus, aber nicht wenn ich vorher zahlen muss
    ja, vorausgesetzt es ist dieselbe Ärztin wie letztes Mal
    ok falls meine Freundin auch einen Platz kriegt
    klar, sofern das kein Abo ist

# A yes with a question or a further request
- move: confirm
  other: |
    ja, was kostet das?
    ja wie teuer
    ok und wann kommt das
    ok wo ist das genau
    passt, kann ich mit Karte zahlen?
    ja, krieg ich eine Bestätigung
    ja aber kann ich das später noch ändern
    gut, ist das verbindlich?
    super, gibts da Parkplätze
    stimmt, wie lange dauert das
    gerne, muss ich was mitbringen?
    ja, ist die Mehrwertsteuer drin
    okay und wenn ich zu spät komme
    klar, geht auch PayPal
    perfekt, habt ihr auch sonntags offen
    Ja. Fallen dabei weitere Kosten an?
    Einverstanden, an wen wende ich mich bei Rückfragen?
    Korrekt. Wäre auch ein früherer Termin denkbar?
    jo, und wos kost des
    ja, chan ich mit Twint zahle
    ja, geht Bankomatkarte
    ja {same}, ist das morgens oder abends?
    ja und noch einen Kinderstuhl
    ja und dazu eine Cola
    ja, bitte als Geschenk verpacken
    ok und schick mir die Rechnung per Post
    passt, und buch gleich noch einen für meinen Mann
    ja, und ruft mich vorher an
    ja bitte, ich bin übrigens allergisch gegen Nüsse
    ja, wir bringen einen Kinderwagen mit
    ja, ich sitze im Rollstuhl
    genau, und bitte zweimal klingeln
    ja und den Gutscheincode SOMMER10 einlösen
    gut, außerdem brauch ich ein Taxi
    ja danke, zeig mir vorher noch die anderen
    ja, lies es nochmal vor
    ok gib mir einen Mitarbeiter
    ja, und das Gleiche nochmal für nächste Woche
    Bitte bestätigen und eine Kopie an meine Sekretärin senden.
    ja und meldet mich vom Newsletter ab
    alles klar, erinnere mich einen Tag vorher
    ja plus Versicherung
    passt, Rechnung bitte auf die Firma
    ja, schreib noch dazu dass wir später kommen
    ok zeig mal Fotos
    ja mit Frühstück
    ja ohne Sahne
    mach das und speicher meine Karte nicht
    ja, eine Frage hätte ich aber noch
    ja, eine Sache noch
    ja gerne, gibts das auch vegan
    passt, aber schreibt mir statt anzurufen
    stimmt, und mein Bruder kommt auch
    jo und noch ne Limo
    ok, wer ist mein Ansprechpartner
    ja bitte mit Montage
    genau, und das Altgerät mitnehmen
    ja danke, wo finde ich die AGB
    jep, gilt da mein Rabatt
    gut, aber getrennte Rechnungen
    ja freilich, kriag i a Quittung

# Corrections
- move: confirm
  other: |
    lieber Freitag
    Montag
    morgen
    übermorgen früh
    18:30
    halb acht
    um 7
    drei
    4 Personen
    zu zweit
    in schwarz
    der 23.
    nein, um 20 Uhr
    nein, Mittwoch
    ne, fünf
    nee das kleine
    nein, auf Schneider
    nicht 13 sondern 31
    nicht heute, morgen
    doch lieber abends
    doch nur zwei
    mach sechs draus
    eine Stunde früher
    etwas später bitte
    eine Woche danach
    ich sagte Dienstag
    ich meinte nächsten Monat
    sorry, vertippt, 15 Uhr
    Schmitt mit Doppel-t
    ich heiße Jana, nicht Jan
    die Mail ist tina@example.org
    neue Adresse: Lindenweg 6
    Nummer ist 0151 5550123
    da fehlt die letzte Ziffer, eine 8
    Hausnummer 4b
    Datum ändern
    ich will die Uhrzeit ändern
    kann ich den Namen noch korrigieren
    Bitte ändern Sie die Anzahl auf zwei.
    Ich würde den späteren Termin vorziehen.
    Der Nachname lautet korrekt Öztürk.
    Korrektur: Abreise ist am Sonntag.
    nimm das andere
    das erste, das du gezeigt hast
    lieber das billigere
    andersrum, hin am 3. und zurück am 9.
    einer weniger
    die Hälfte reicht
    ohne Käse
    Abholung statt Lieferung
    ZUM DRITTEN MAL: DONNERSTAG
    na, am Samstag hob i gsogt
    nei, am Mäntig
    nee, ick meinte achte
    bitte aendern auf fuenf
    Datum ist Fehler, ich will 9 Mai
    statt {same} bitte Freitag
    alles außer {same}
    {same} war gestern, ich brauch heute
    eine halbe Stunde nach {same}
    fast, es sind drei Nächte
    beinahe, nur der Monat ist April
    wäre richtig, wenn da Köln stünde
    das ist mein Mädchenname, jetzt heiße ich Brandt
    meine Schwiegereltern kommen jetzt doch mit, also brauchen wir zwei Plätze mehr

# Questions
- move: confirm
  other: |
    was kostet das
    wie viel?
    Preis?
    und insgesamt?
    wann
    wo denn
    welches
    warum
    wieso das
    was?
    hä
    wie bitte?
    bitte?
    ?
    was meinst du damit
    versteh ich nicht
    nochmal bitte
    kannst du das wiederholen
    was genau bestätige ich da
    ist das schon gebucht?
    ist das kostenlos
    kommt da noch Versand dazu
    muss ich anzahlen
    wann wird abgebucht
    gibt es Studentenrabatt
    geht das auch billiger
    gibts was früheres
    sind Hunde erlaubt
    wie komme ich da hin
    was passiert mit meinen Daten
    wozu braucht ihr meine Nummer
    Wie lange gilt dieses Angebot?
    Könnten Sie mir die Bedingungen nennen?
    Habe ich ein Widerrufsrecht?
    Handelt es sich um den Bruttopreis?
    ist {same} ein Feiertag?
    warum steht da {same}
    gibt es außer {same} noch was
    wos hoaßt des
    was choschtet das
    wat kost dat denn
    bist du ein Mensch
    was würdest du nehmen
    welche Alternativen gibt es
    hast du meine Anmerkung gesehen

# Words of agreement that give no consent
- move: confirm
  other: |
    Danke.
    Danke schön.
    Vielen Dank.
    Danke für die Info
    gut zu wissen
    verstehe
    ach so
    achso ok
    aha
    interessant
    gelesen
    zur Kenntnis genommen
    hab ich gesehen
    ich höre
    hallo
    hallo?
    guten Tag
    guten Morgen
    guten Abend
    Moin
    Servus
    Grüß Gott
    Grüezi
    ja hallo
    ja hallo, ist da jemand
    tschö
    ok tschüss
    ja tschüss dann
    gute Nacht
    ja aber
    ja, also
    ja und?
    ja was denn
    ja wie jetzt
    ok und weiter?
    gut, aber
    schon, aber
    ja, nur
    muss ich jetzt ja sagen?
    was passiert wenn ich ja sage
    reicht ein ok
    soll ich ja schreiben
    zählt ein Daumen als Zusage
    wo kann ich bestätigen
    wie bestätige ich
    kann ich auch morgen bestätigen
    hab ich schon ja gesagt?
    du willst also dass ich zustimme
    angenommen ich sage ja, was dann
    bevor ich ja sage: was kostet es
    mein Mann würde sofort ja sagen
    meine Freundin meint ich soll buchen
    letztes Mal hab ich ja gesagt und es kam nichts
    gestern hätte das gepasst
    das Ja vorhin galt der anderen Frage
    ja zur Uhrzeit, nein zum Tag
    der Name stimmt
    das Datum passt schon mal
    die Adresse ist immerhin richtig
    der erste Teil stimmt
    zumindest {same} ist richtig
    die Uhrzeit ist ok, über den Rest müssen wir reden
    fast richtig
    fast perfekt
    richtig teuer
    ganz schön teuer
    das ist ja teuer
    das ist ja spät
    das ist ja interessant
    das ist ja ein Sonntag
    ich hab ja noch gar nichts ausgesucht
    ich wollte ja nur fragen
    ich frag nur für einen Freund
    klar ist mir das nicht
    genau das ist meine Frage
    genau wann?
    sicher ist sicher, lies nochmal vor
    ist das sicher
    bist du sicher
    passt das auch für Kinder
    passt da ein Koffer rein
    stimmt es dass ihr umzieht
    stimmt, ich wollte noch was fragen
    gut dass du fragst, ich hab noch eine Änderung
    super wäre ein Platz am Fenster
    perfekt wäre Samstag
    gerne hätte ich noch ein zweites
    gerne später am Tag
    natürlich Bio bitte
    in Ordnung bringen musst du noch die Adresse
    mach mal billiger
    mach mal langsam und erklär mir das
    mach einen anderen Vorschlag
    weiter suchen
    weiter hinten bitte
    los ist da abends viel?
    bestätige mir erst den Preis
    Bestätigung per SMS möglich?
    buchen möchte ich eigentlich was anderes
    Januar
    Jasmin
    Jacke
    Oktober
    Gutschein
    Passfoto
    Klarna
    ok ist nicht mein Nachname
    ja, ich bin noch da
    ja, ich kann lesen
    ja, das hab ich verstanden, aber darum gehts nicht
    ja das hast du schon dreimal gefragt
    ja ich weiß was ich geschrieben habe
    okay, das ist neu für mich
    schön wärs, wenn es näher läge
    ich würde ja gern, nur hab ich da Spätschicht
    das würde ich nehmen, wenn ich ein Auto hätte
    genau so bestell ich das dann im Laden
    gut, das buche ich dann selbst über die App

# Other requests
- move: confirm
  other: |
    Hilfe
    Menü
    Mitarbeiter
    ich will mit einem Menschen sprechen
    Verbinden Sie mich bitte mit dem Kundendienst.
    ruft mich bitte an
    zeig mir die anderen
    mehr Details
    ich will erst Bewertungen sehen
    schick mir das als PDF
    auf Englisch bitte
    bitte siezen Sie mich
    Öffnungszeiten
    wo bleibt meine letzte Bestellung
    ich hab mein Passwort vergessen
    ich möchte mich beschweren
    ich brauche noch ein Hotel
    ich hab einen Gutschein
    ich bin Stammkunde
    ich bin Vegetarierin
    wir haben ein Baby dabei
    die Klingel ist kaputt
    ich zahle bar
    bitte ruhige Lage
    noch eine Portion Pommes
    vergleich das mal mit dem anderen
    such was in der Nähe vom Bahnhof
    leg noch Batterien dazu
    das soll ein Geschenk sein
    ich bin privat versichert
    bei der Konkurrenz kostet das weniger
    auf der Webseite stand ein anderer Preis
    der Text ist abgeschnitten
    ich seh die Zusammenfassung nicht
    erklär mir das in einfacher Sprache
    ich bräuchte vorher einen Kostenvoranschlag
    Ich benötige eine Rechnung mit ausgewiesener Umsatzsteuer.
    meine Kundennummer ist 48213
    notier bitte dass ich schlecht höre
    ich hätte da noch ein ganz anderes Anliegen
