# German replies to a confirmation that depend on the task. Model-written and model-labelled.

- move: confirm
  about: einen Tisch reservieren
  yes: |
    reservieren
    ja bitte reservier den Tisch
    den Tisch nehmen wir
    halten Sie uns den Tisch frei, danke
    ja, wir kommen und bringen Hunger mit
    bitte so reservieren
    reservier ma, passt
  no: |
    nein, das ist das falsche Restaurant
    so viele sind wir nicht
    den Tisch so nicht reservieren
  stop: |
    storniere das
    ja, stornieren
    wir kochen doch selbst, lass es
    sag den Tisch ab
  unsure: |
    muss erst hören, wer alles mitkommt
  other: |
    ja, aber auf der Terrasse
    habt ihr was Veganes?
    kann ich später noch absagen
    reservier und stell einen Hochstuhl dazu
    nicht stornieren
    wie lange können wir sitzen bleiben

- move: confirm
  about: einen Friseurtermin buchen
  yes: |
    buchen
    ja buch den Termin
    trag mich ein
    den Termin nehm ich
    ja bitte, meine Haare habens nötig
    schreiben Sie mich ein
    schnapp mir den Termin
  no: |
    falsche Friseurin
    ich wollte keine Dauerwelle
    nein, den Termin nicht
  stop: |
    absagen
    ok sag ab
    ich lass sie wachsen, vergiss es
    ich will doch keinen Termin
  unsure: |
    weiß nicht ob ich mich wirklich traue
  other: |
    ja und den Bart auch
    wie lange dauert Färben
    nur wenn Selin da ist
    kostet eine Absage was?
    bitte nicht absagen
    ja, aber nur Spitzen

- move: confirm
  about: Pizza bestellen
  yes: |
    bestellen
    ja bestell
    her damit
    ab in den Ofen
    zahlungspflichtig bestellen
    schick die Bestellung ab, ich verhungere
    ja, bringt sie vorbei
  no: |
    das ist nicht meine Bestellung
    Salami wollte ich nicht
    falscher Belag
  stop: |
    Bestellung stornieren
    ja lösch die Bestellung
    wir holen uns Döner, lass
    keinen Hunger mehr, brich ab
  unsure: |
    warte, mein Mitbewohner sucht noch aus
  other: |
    ja mit extra Käse
    wann ist sie da
    bestell noch Tiramisu dazu
    gibts einen Mindestbestellwert
    ja, aber geschnitten
    storniere nur die Cola

- move: confirm
  about: ein Hotelzimmer buchen
  yes: |
    ja, wir nehmen das Zimmer
    verbindlich buchen
    Bitte nehmen Sie die Buchung vor.
    buch es bevor es weg ist
    Zimmer passt, bitte fix buchen
    ja, wir freuen uns auf den Aufenthalt
    reservieren Sie es bitte
  no: |
    das sind die falschen Nächte
    nein, ein Einzelzimmer war es nicht
    nicht dieses Hotel
  stop: |
    Buchung stornieren
    die Reise fällt aus, kein Zimmer mehr nötig
    wir schlafen bei Freunden, lass es
    ja bitte canceln
  unsure: |
    mein Urlaub ist noch nicht genehmigt, Moment
  other: |
    ist das kostenlos stornierbar
    ja, wenn ich gratis stornieren kann
    kommt Kurtaxe dazu?
    ja, mit Seeblick bitte
    lieber zwei Zimmer
    ab wann ist Check-in

- move: confirm
  about: Geld überweisen
  yes: |
    überweisen
    ja überweis es
    raus mit dem Geld
    Überweisung freigeben
    IBAN und Betrag stimmen, bitte ausführen
    ja, zahlen
    bitte ueberweisen
  no: |
    falscher Empfänger
    die IBAN stimmt nicht
    nein, nicht von diesem Konto
  stop: |
    Überweisung abbrechen
    ja, stopp die Zahlung
    das ist Betrug, nichts überweisen, Abbruch
    hab schon bar bezahlt, verwerfen
  unsure: |
    ich vergleiche noch die IBAN
  other: |
    ja, aber erst zum Ersten
    mach 80 Euro draus
    wann ist das Geld drüben
    ja, als Echtzeitüberweisung
    kann man das zurückholen?
    Verwendungszweck Miete Juli

- move: confirm
  about: book a taxi
  yes: |
    ja schick das Taxi
    ruf den Wagen
    Taxi bitte bestellen
    der Fahrer kann kommen
    ja, holt mich ab
    Fahrt buchen
    Adresse stimmt, schicken Sie den Wagen
  no: |
    da bin ich gar nicht
    falsches Ziel
    nein, da will ich nicht hin
  stop: |
    Taxi abbestellen
    ja storniere die Fahrt
    ich nehm den Bus, lass
    werde abgeholt, brauch keins mehr
  unsure: |
    weiß noch nicht wann wir hier fertig sind
  other: |
    ja, ein Großraumtaxi
    gibt es einen Festpreis
    ja, mit Kindersitz
    zehn Minuten früher
    kann ich die Fahrt noch stornieren
    passt ein Rollator rein

- move: confirm
  about: Abo kündigen
  undoes: true
  yes: |
    kündigen
    ja kündigen
    kündige es
    ja bitte kuendigen
    weg damit
    beenden, ich nutze es eh nie
    ich will es nicht mehr, mach
    Hiermit bestätige ich die Kündigung.
    ja, Schluss mit dem Abo
    cancel das Ding
  no: |
    nein, das ist das falsche Abo
    den Tarif hab ich gar nicht
  stop: |
    nein, behalten
    nicht kündigen
    ich bleibe doch
    lass es weiterlaufen
    Kündigung abbrechen
  unsure: |
    hm, vielleicht behalte ich es doch
  other: |
    kann ich stattdessen pausieren
    ja, und erstattet mir den Monat
    kündigen, aber erst zum Jahresende
    was bietet ihr mir, wenn ich bleibe

- move: confirm
  about: eine Bestellung stornieren
  undoes: true
  yes: |
    stornieren
    ja storniere sie
    storno bitte
    ja, stonieren
    Bestellung löschen
    nicht verschicken, ja stornieren
    brauch ich nicht mehr, weg damit
    war ein Fehlkauf, bitte rückgängig machen
    STORNIER ES
  no: |
    nicht diese Bestellung
    die Bestellnummer stimmt nicht
  stop: |
    doch nicht stornieren
    ich will sie doch haben
    schickt sie ruhig los
    ja, behalten
    lass die Bestellung wie sie ist
  unsure: |
    warte, ich überlege ob ich sie doch brauche
  other: |
    wann kriege ich mein Geld zurück
    nur die Schuhe stornieren
    ja, falls sie noch nicht unterwegs ist
    ist sie schon verschickt?

- move: confirm
  about: Arzttermin absagen
  undoes: true
  yes: |
    absagen
    ja sag ab
    Termin streichen
    ja, ich kann leider nicht kommen
    geben Sie den Termin gern weiter
    bin wieder gesund, bitte absagen
    ja bitte austragen
    leider ja
    nimm mich raus
  no: |
    nein, nicht den Termin
    das ist der Termin von meinem Sohn, falsch
  stop: |
    ich komme doch
    nicht absagen!
    der Termin soll bleiben
    lass ihn stehen
    ok, ich behalte den Termin
  unsure: |
    vielleicht schaff ich es ja doch
  other: |
    lieber verschieben
    ja, und gib mir einen neuen
    kostet das eine Ausfallgebühr?
    absagen nur, wenn nächste Woche was frei ist

- move: confirm
  about: Hotelbuchung stornieren
  undoes: true
  yes: |
    ja, Zimmer stornieren
    storniert es bitte
    canceln
    Bitte führen Sie die Stornierung durch.
    wir reisen nicht, also ja
    geben Sie das Zimmer frei
    ja bitte annullieren
    die Gebühr ist mir egal, stornier
    schweren Herzens ja
  no: |
    das ist nicht meine Buchung
    nein, falscher Zeitraum
  stop: |
    wir fahren doch
    Buchung behalten
    bloß nicht stornieren
    bei der Gebühr behalte ich das Zimmer
    Storno abbrechen
  unsure: |
    Moment, ich frag erst bei der Reiseversicherung
  other: |
    ja, wenn es nichts kostet
    nur die letzte Nacht streichen
    bekomme ich die Anzahlung wieder
    kann ich auf Oktober umbuchen

- move: confirm
  about: Kundenkonto löschen
  undoes: true
  yes: |
    löschen
    ja lösch es
    endgültig löschen
    alles weg, ja
    bitte loeschen
    mach das Konto dicht
    ich weiß dass es endgültig ist, löschen
    Ja, bitte schließen Sie mein Konto.
    entfernen, brauch ich nie wieder
  no: |
    das ist das falsche Konto
    nein, die Mailadresse gehört mir nicht
  stop: |
    nicht löschen
    ich behalte es
    lass das Konto bestehen
    halt, ich will es doch weiter nutzen
    Löschung abbrechen
  unsure: |
    weiß nicht ob ich es nochmal brauche
  other: |
    was passiert mit meinem Guthaben
    ja, aber schick mir vorher meine Daten
    geht auch nur deaktivieren
    lösch nur die Kreditkarte

- move: confirm
  about: cancel a gym membership
  undoes: true
  yes: |
    ja, Mitgliedschaft beenden
    kündige den Vertrag
    meldet mich ab
    ich will da raus, ja
    ich geh eh nie hin, kündigen
    ja, ich höre auf
    Vertrag auflösen bitte
    jo, künden
    keine Lust mehr, mach die Kündigung fertig
  no: |
    falsche Mitgliedsnummer
    nein, das ist nicht mein Studio
  stop: |
    ich trainiere doch weiter
    ich bleibe Mitglied
    vergiss die Kündigung
    Vertrag behalten
    nee, lass laufen
  unsure: |
    eigentlich sollte ich ja mehr Sport machen, hm
  other: |
    wie lang ist die Kündigungsfrist
    ja, aber fristlos
    nur die Sauna kündigen
    kann ich den Vertrag ruhen lassen
