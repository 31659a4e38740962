# What customers say in German after the bot has carried out a task. Model-written and model-labelled.
- move: done
  stop: |
    stornieren
    storniere das bitte
    bitte meine Buchung stornieren
    Storno
    stonieren bitte
    cancel das wieder
    sag den Termin ab
    ich muss leider absagen
    mach das rückgängig
    nimm die Bestellung zurück
    lösch die Reservierung
    trag mich wieder aus
    streich uns von der Liste
    wir können doch nicht kommen
    ich schaffs leider nicht, gebt den Platz weiter
    mir ist was dazwischengekommen, ich komme nicht
    bin krank, das fällt aus
    ich will es doch nicht
    brauche es nicht mehr
    habs mir anders überlegt, weg damit
    habs woanders billiger gefunden, bitte nicht liefern
    mein Mann hat schon eins gekauft, unseres kann weg
    mein Kind hat auf ja gedrückt, wir wollen das nicht
    oh nein, das wollte ich gar nicht bestätigen, zurücknehmen
    war ein Versehen, bitte alles löschen
    halt die Bestellung auf, ich will sie nicht
    schickt es nicht los
    die Reise ist geplatzt, gebt das Zimmer frei
    alle haben abgesagt, wir brauchen den Tisch nicht
    rechnet nicht mit uns
    ich bin doch raus, sorry
    wir müssen das leider abblasen
    kann ich noch stornieren? dann bitte machen
    JETZT SOFORT STORNIEREN
    Geld zurück und Auftrag löschen
    Hiermit widerrufe ich meine Bestellung.
    Ich möchte von der Buchung zurücktreten.
    Bitte stornieren Sie den soeben erteilten Auftrag.
    Leider kann ich den Termin nicht wahrnehmen und brauche keinen neuen.
    Wegen eines Trauerfalls müssen wir absagen.
    Die Reservierung wird nicht mehr benötigt.
    Ich bitte um Aufhebung der Buchung.
    i kann doch ned kemma, bitte absagn
    bitte wieder stornieren, es geht sich nicht aus
    ich mues leider absäge
    bitte die Reservation annullieren
    dat wird nix, nimm mich raus
    ick komm doch nich
    digga cancel das, bin pleite
    ich will machen Stornierung
    ich kann nicht kommen, bitte Termin weg
    bitte rueckgaengig machen
    abbestellen
    doch nicht, sorry 🙈 bitte löschen
    vergiss die Buchung von eben
    das von vorhin hat sich erledigt
    ich bereue es schon, mach es weg
    danke für die Hilfe, aber ich muss das Ganze wieder absagen
    hab drüber geschlafen und möchte die Bestellung nicht behalten
    Auto kaputt, wir kommen gar nicht
  change: |
    ändern
    ich möchte was ändern
    umbuchen bitte
    kann ich das verschieben
    verschieb es auf Freitag
    lieber eine Stunde später
    geht es auch früher?
    mach 20 Uhr draus
    doch lieber morgen
    bitte auf nächste Woche legen
    ich brauche einen anderen Termin
    da kann ich doch nicht, geht Mittwoch?
    nicht absagen, nur verlegen
    statt stornieren lieber in den Herbst schieben
    können wir das vorziehen
    falsches Datum, es sollte der 22. sein
    ups, ich meinte Juli
    hab die Tage vertauscht, bitte umdrehen
    wir sind jetzt sechs
    einer kommt nicht, also nur drei
    es kommen noch zwei dazu
    passt noch jemand mit auf die Buchung
    erhöh auf vier Stück
    nur eins statt zwei
    eine Nacht länger bitte
    wir reisen einen Tag früher ab
    der Name ist falsch, richtig ist Okafor
    schreib es auf meine Frau um
    in meinem Namen ist ein Tippfehler
    neue Nummer: 0152 5550199
    die Mailadresse muss korrigiert werden
    bitte an eine andere Adresse
    liefert es doch ins Büro
    Hausnummer ist 18, nicht 81
    ich hol es doch selbst ab
    doch lieber liefern
    nimm meine andere Karte
    kann ich auf Rechnung umstellen
    Rechnung bitte auf die Firma ändern
    eine Nummer größer bitte
    tausch die Farbe gegen grün
    doch das größere Modell
    upgrade auf Express
    füg noch Frühstück hinzu
    pack noch eine Cola zur Bestellung
    nimm den Salat wieder raus
    nur die Versicherung stornieren, der Rest bleibt
    die Rückfahrt streichen, Hinfahrt behalten
    ergänze bitte dass wir einen Hund mitbringen
    schreib noch dazu: hinten klingeln
    doch lieber draußen sitzen
    ich möchte zu einer anderen Ärztin wechseln
    lieber in der anderen Filiale
    Abholung bitte am Hintereingang
    ich hab mich bei der Uhrzeit vertan
    da ist ein Fehler in meiner Buchung, bitte korrigieren
    kann ich die Bestellung noch bearbeiten
    Ich möchte meine Reservierung anpassen.
    Wäre eine Verlegung auf den Nachmittag möglich?
    Bitte ändern Sie die Personenzahl auf acht.
    Ich bitte um Korrektur der Rechnungsanschrift.
    Könnten Sie den Liefertermin um eine Woche verschieben?
    Leider gibt es eine Terminkollision, ich bräuchte eine andere Uhrzeit.
    kannt ma des auf Samstag verschiebn
    geht sich a halbe Stund später aus?
    bitte auf Feber verschieben
    chan ich das uf Friitig verschiebe
    mir kommet doch zu fünft
    mach ma lieber Sonnabend draus
    können wa dit uff achte schieben
    ich will wechseln die Tag
    bitte Termin andere Zeit machen
    termin verschiben
    bitte aendern auf 3 personen
    umbuchn auf montag
    sorry 🙈 doch 7 statt 6
    MUSS AUF DONNERSTAG GEÄNDERT WERDEN
    ach Mist, da ist Elternabend, anderer Tag bitte
    Stau, schieb uns eine halbe Stunde nach hinten
    Zug fällt aus, wir brauchen den späteren Termin
    halt die Lieferung bis zum Ersten zurück
    teil die Bestellung auf zwei Lieferungen auf
    aus dem Einzelzimmer ein Doppelzimmer machen
    ich hab den Gutschein vergessen, bitte noch anrechnen
    die Pizza doch ohne Pilze
    kleine Korrektur noch zur Buchung
    gleiche Zeit, aber einen Tag danach
    alles bleibt, nur der Name ändert sich
    danke! ach, und mach bitte doch halb acht draus
    meine Schwester hat gerade zugesagt, könnt ihr die Reservierung um einen Platz erweitern
  recall: |
    was hab ich gebucht
    was hab ich nochmal bestellt
    zeig meine Buchung
    meine Reservierung bitte
    Bestellübersicht
    Zusammenfassung bitte
    wann ist mein Termin
    wann war das nochmal
    um wie viel Uhr hab ich reserviert
    welcher Tag war es jetzt
    für wie viele hab ich gebucht
    auf welchen Namen läuft das
    welche Adresse hab ich angegeben
    welche Mail steht drin
    welche Nummer habt ihr von mir
    welche Größe hab ich genommen
    in welcher Filiale hab ich gebucht
    bei wem hab ich den Termin
    wie viele Nächte waren es
    was hab ich insgesamt bezahlt
    wie lautet meine Buchungsnummer
    Bestellnummer?
    schick den Code nochmal
    hab die Referenz verlegt
    ich brauch die Nummer für die Rezeption
    hat das geklappt
    hats geklappt?
    ist das jetzt gebucht
    ist die Bestellung durch
    ist das angekommen bei euch
    steh ich jetzt drin
    bin ich angemeldet?
    ist der Termin fix
    steht meine Reservierung noch
    es kam keine Mail, ist es trotzdem gebucht
    will nur sichergehen dass es im System ist
    was genau hab ich da grad bestätigt
    lies mir das nochmal vor
    wiederhol bitte die Daten
    nochmal die Details für meinen Kalender
    war das Dienstag oder Mittwoch
    hatte ich sieben oder acht gesagt
    hab ich Frühstück mitgebucht
    ist meine Anmerkung mit drin
    hab ich eins oder zwei bestellt
    worauf haben wir uns geeinigt
    was hast du für mich eingetragen
    meine Frau fragt wann wir da sein müssen
    hab schon wieder vergessen wann
    erinner mich, was war gebucht
    Könnten Sie mir die Buchungsdaten noch einmal nennen?
    Bitte zeigen Sie mir meinen Auftrag.
    Ist meine Reservierung bei Ihnen eingegangen?
    Unter welcher Vorgangsnummer wird das geführt?
    Für welches Datum bin ich vorgemerkt?
    Ich würde die Angaben gern noch einmal sehen.
    wann hob i nomoi den Termin
    wos hob i bstellt
    wänn isch min Termin
    hät das klappet
    wat hab ich da jetzt gebucht
    wann war dit nochma
    was ich habe gebucht bitte
    mein Termin ist wann
    buchungsnumer bitte
    fuer wann hab ich reserviert
    WAS HAB ICH BESTELLT
    wann nochmal? 🙈
    nichts ändern, nur nochmal anzeigen
    ich will nicht stornieren, nur wissen wann es ist
  chatter: |
    hahaha
    lol ok wow
    🎈
    🦆
    sdfghj
    ääää
    tamtaram
    Schatz, ist gebucht!
    Mama, ich hab uns was reserviert
    Kinder, Jacken an
    Rudi, mach den Fernseher leiser
    so, jetzt erstmal Kaffee
    dann geh ich mal kochen
    jetzt ab aufs Sofa
    muss noch mit dem Hund raus
    jetzt fängt es an zu hageln
    schöner Sonnenuntergang grad
    mein Bus kommt
    die Spülmaschine ist fertig
    der Postbote klingelt
    mein Magen knurrt
    gleich ist Anpfiff
    Werder hat schon wieder verloren
    die Katze hat die Vase umgeworfen
    mein Kollege hat Kuchen mitgebracht
    noch drei Stunden bis Feierabend
    ich sollte mal Fenster putzen
    Gesendet mit der Mail-App
    Abwesenheitsnotiz: ab Montag wieder erreichbar
    Hallo Gabi, das Rezept schick ich dir morgen
    oh, falsche Person
    hab dich auch lieb Papa
    wo hab ich die Brille hingelegt
    im Treppenhaus riecht es nach Waffeln
    jetzt gibts a Brotzeit
    so, Zvieri-Ziit
    Feierabendbier 🍺
    heute ist Vollmond
    die Nachbarn streiten wieder
    mein Bildschirm ist total staubig
  other: |
    danke
    vielen Dank für die Hilfe
    super, danke dir
    ok
    alles klar
    perfekt
    👍
    tschüss
    schönen Tag noch
    merci vilmal
    das wars
    nein, sonst nichts
    ich freu mich
    bis Freitag dann
    das ging ja fix
    kann ich dort parken
    wie komme ich zu euch
    welcher Bus fährt dahin
    muss ich was mitbringen
    kann ich vor Ort mit Karte zahlen
    gibt es einen Dresscode
    wann habt ihr offen
    sind Hunde erlaubt
    gibt es WLAN
    wie lange dauert der Versand normalerweise
    habt ihr eine Speisekarte online
    wie lang ist die Garantie
    wie sind die Stornobedingungen
    könnte ich notfalls noch absagen
    was passiert wenn ich krank werde
    bis wann wäre Stornieren kostenlos
    sagt ihr manchmal kurzfristig ab
    kostet Umbuchen grundsätzlich was
    nur aus Neugier, kann man so was später ändern
    nicht stornieren
    bitte nichts mehr ändern
    lass alles so
    nein, nicht verschieben
    es bleibt dabei
    wir kommen auf jeden Fall
    ich wollte erst absagen, komme aber doch
    bei der Gebühr behalte ich es
    hat sich geklärt, keine Änderung nötig
    gut dass ich nicht abgebrochen hab
    ich möchte noch einen zweiten Termin buchen
    noch eine Reservierung für nächsten Monat
    neue Bestellung
    für meine Mutter brauch ich auch einen eigenen Termin
    jetzt brauche ich noch ein Taxi
    such mir noch ein Hotel in der Nähe
    Ich hätte noch ein weiteres Anliegen.
    Eine Kollegin möchte separat buchen.
    zeig mir eure Angebote
    was habt ihr sonst noch
    verkauft ihr Gutscheine
    gibt es ein Bonusprogramm
    ich suche noch Laufschuhe
    habt ihr auch Kurse für Kinder
    ich will mit einem Mitarbeiter reden
    wie ist eure Telefonnummer
    wo kann ich euch bewerten
    ich möchte mich über den Fahrer von letzter Woche beschweren
    sprichst du auch Türkisch
    bist du eine KI
    Hilfe
    hallo nochmal
    wie funktioniert eine Rückgabe bei euch
    was macht ihr mit meinen Daten
    sucht ihr Aushilfen
    Ist das Gebäude barrierefrei?
    gibts do an Parkplatz
    händ ihr au am Sunntig offe
    wat gibts denn da zu essen
    was kann man in der Gegend unternehmen
    ändern sich die Preise im Sommer
    mein Zug wurde gestrichen, aber ich nehm das Auto, alles gut
    wie früh sollte man da sein
    braucht man einen Ausweis
    Sie haben mir einen Anruf erspart, danke.
    ich empfehle euch weiter
