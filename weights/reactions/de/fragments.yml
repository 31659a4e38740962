# German fragments that training joins to a yes. Model-written and model-labelled.

# These leave it a yes
- move: confirm
  courtesy: |
    danke
    Danke!
    danke schön
    dankeschön
    danke sehr
    danke dir
    danke Ihnen
    danke euch
    vielen Dank
    vielen lieben Dank
    besten Dank
    herzlichen Dank
    tausend Dank
    lieben Dank
    dankeee
    dnake
    danke vielmals
    dankschee
    vergelts Gott
    merci
    merci vilmal
    dank di
    firma dankt
    thx
    thanks
    bitte
    bitte schön
    bitte danke
    pls
    LG
    VG
    MfG
    glg
    liebe Grüße
    viele Grüße
    Gruß
    freundliche Grüsse
    schönen Tag noch
    schönen Abend
    schönes Wochenende
    schönen Feierabend
    frohe Feiertage
    bis dann
    bis bald
    tschüss
    tschüssi
    ciao
    baba
    pfiat di
    adieu
    auf Wiedersehen
    machs gut
    freu mich
    wir freuen uns
    juhu
    yay
    endlich
    sehr nett
    sehr freundlich
    lieb von dir
    toller Service
    gute Arbeit
    mein Lieber
    Chef
    Meister
    digga
    bro
    haha
    hihi
    :)
    :D
    ^^
    😊
    🙏
    ❤️
    🥳
    😘
    🙂
    danke 🙏
    🌻
    danke für die Hilfe
    danke für deine Geduld
    vielen Dank für Ihre Mühe
    danke für die schnelle Antwort
    vielen Dank im Voraus
    danke schon mal dafür
    ich danke Ihnen recht herzlich
    haben Sie vielen Dank
    danke fürs Raussuchen, echt lieb
    danke dass du nochmal nachfragst
    danke für die gute Beratung
    danke, das war sehr hilfreich
    vielen Dank für die Zusammenfassung
    danke und bis zum nächsten Mal
    danke und einen schönen Sonntag
    danke, mehr brauche ich nicht
    das wars dann von mir
    das wäre alles, danke
    ich weiß das zu schätzen
    das ist sehr aufmerksam von Ihnen
    Sie haben mir sehr geholfen
    du hast mir den Tag gerettet
    du bist ein Schatz
    du bist der Beste
    ihr seid echt klasse
    Sie sind ein Engel
    hast was gut bei mir
    Ehrenmann, danke dir bro
    küss die Hand, gnä Frau
    merci und en schöne Tag
    dankschön und an schönen Tag no
    besten Dank und Grüße aus Hamburg
    liebe Grüße aus Graz
    Mit freundlichen Grüßen aus Bern
    Ich verbleibe mit besten Grüßen
    Ihnen noch einen angenehmen Tag
    ich wünsche ein schönes Wochenende
    einen guten Start in die Woche
    guten Rutsch euch allen
    frohe Ostern ans Team
    bleiben Sie schön gesund
    alles Gute für Sie
    pass auf dich auf
    Grüße ans ganze Team
    hab noch nen schönen Tag
    gute Nacht und danke
    ich freue mich schon sehr
    wir freuen uns riesig
    ich kann es kaum erwarten
    das wird bestimmt schön
    bin schon ganz aufgeregt
    die Kinder werden sich freuen
    meine Mutter wird Augen machen
    da wird mein Mann staunen
    die Vorfreude ist groß
    mir fällt ein Stein vom Herzen
    da bin ich aber froh
    jetzt bin ich erleichtert
    wieder was von der Liste
    endlich ist das erledigt
    dann hab ich das hinter mir
    eine Sorge weniger, puh
    das ging ja schnell
    das war ja einfach
    einfacher als ich dachte
    das ging aber flott
    viel besser als die Hotline
    ganz ohne Warteschleife, herrlich
    so macht das Spaß
    so unkompliziert mag ich das
    für einen Bot echt gut
    was die Technik heute alles kann
    fünf Sterne von mir
    ich empfehle euch weiter
    ich komme gern wieder
    auf euch ist Verlass
    wie immer ein Vergnügen
    bin seit Jahren zufrieden bei euch
    eine Kollegin hat euch empfohlen
    hab nur Gutes über euch gehört
    sorry für die späte Antwort
    sorry fürs Hin und Her
    entschuldige die vielen Tippfehler
    Entschuldigung, ich tippe langsam
    tut mir leid, war kurz am Telefon
    sorry, war grad an der Tür
    Verzeihen Sie die vielen Fragen
    sorry dass ich so lang gebraucht hab
    mein Deutsch ist nicht so gut, sorry
    hatte kurz kein Netz, sorry
    ich mach das zum ersten Mal
    bin nicht so fit mit dem Handy
    mein Enkel wäre stolz auf mich
    das hab ich mir verdient
    man gönnt sich ja sonst nichts
    das wollte ich schon lange machen
    wurde auch mal Zeit bei mir
    jetzt erstmal einen Kaffee
    dann kann ich beruhigt schlafen
    mein Tag ist gerettet
    wenn Sie so freundlich wären
    sei doch so lieb
    das wäre sehr nett
    das wär echt lieb von dir
    nett mit dir zu schreiben
    hat mich sehr gefreut
    war mir ein Fest
    danke, du Held 😄
    ganz lieben Dank nochmal 💐
    freu mich mega 🎉🎉
    vielen dank fuer alles
    schoene gruesse und danke
    danke viel für Ihre Hilfe
    Gott segne Sie, danke
    nochmals besten Dank dafür
    hast du gut gemacht
    ein großes Lob an euch
    ich habe zu danken
    Von meinem Handy gesendet
    man sieht sich, danke

# These make it no longer a clear go-ahead
- move: confirm
  rider: |
    aber
    wobei
    obwohl
    allerdings
    jedoch
    außer
    nur
    wenn
    falls
    sofern
    oder
    oder?
    oder nicht
    oder doch nicht
    nicht
    oder doch
    wohl eher nicht
    lieber doch nicht
    vielleicht mal
    vllt auch nicht
    gegebenenfalls
    höchstwahrscheinlich
    vermute ich
    theoretisch
    eigentlich
    im Prinzip
    ungefähr
    fast
    teilweise
    größtenteils
    vorläufig
    unverbindlich
    unter Vorbehalt
    irgendwann
    später dann
    nachher
    ab morgen
    Freitag
    nächste Woche
    im Mai
    abends
    früher
    um acht
    halb drei
    für vier
    zu fünft
    zweimal
    größer
    kleiner
    billiger
    in rot
    ohne Fleisch
    mit Balkon
    draußen
    per Nachnahme
    warte noch
    wart mal eben
    Moment noch
    halt
    stopp mal
    eine Sekunde
    nur noch nicht jetzt
    zurück
    nochmal
    von vorn
    hilf mir erst
    warum eigentlich
    wann?
    wo?
    Kosten?
    wie viel
    hmm
    äh
    na ja, fast
    weiß nicht recht
    kp ehrlich
    glaub ich
    denk ich mal
    hoffe ich
    Spaß
    war ein Witz
    denkste
    träum weiter
    🤨
    🙄
    /s
    aber erst morgen
    aber nicht heute
    aber eine Stunde später
    aber lieber am Wochenende
    aber nicht vor zehn
    aber bitte vormittags
    aber für zwei Personen mehr
    aber nur eins davon
    aber das andere Modell
    aber in einer anderen Farbe
    aber an meine Arbeitsadresse
    aber auf einen anderen Namen
    aber ohne Versicherung
    aber nicht zu dem Preis
    aber das Datum ist falsch
    aber die Nummer stimmt nicht
    aber mein Name schreibt sich anders
    aber da fehlt noch was
    aber ich hab noch eine Frage
    aber ich bin mir nicht sicher
    aber ich hab mich noch nicht entschieden
    aber noch nicht abschicken
    aber buch noch nichts
    aber ich will es nicht
    aber ich kann da gar nicht
    aber ich hab schon woanders bestellt
    aber das ist mir zu teuer
    aba bissl später
    oba ned am Montag
    aber nöd am Morge
    aber nich so früh, wa
    nur die Uhrzeit ändern
    nur der Tag passt nicht
    nur nicht am Fenster
    nur die Straße heißt anders
    bloß nicht so spät
    bis auf die Anzahl
    bis auf eine Kleinigkeit
    außer der Adresse
    abgesehen vom Preis
    mit einer Ausnahme
    allerdings erst im Herbst
    jedoch mit geänderter Rechnungsanschrift
    wobei, Donnerstag wäre besser
    obwohl, lieber doch das erste
    ach nee, doch anders
    ach Mist, da hab ich Dienst
    oh, falscher Monat
    ups, ich meinte drei
    sorry, ich hab mich vertan
    nein doch nicht
    halt, Kommando zurück
    ich nehms zurück
    ach vergiss es
    lass es doch lieber
    wenn es kostenlos ist
    wenn der Preis so bleibt
    wenn es bis Samstag ankommt
    wenn mein Mann einverstanden ist
    wenn ich Urlaub bekomme
    wenn das Wetter mitspielt
    wenn ich noch umbuchen kann
    wenns nix kostet
    wenn es nichts Besseres gibt
    falls Kinder erlaubt sind
    falls es einen Aufzug gibt
    falls die Kasse zahlt
    sofern keine Gebühren anfallen
    solange es kein Abo ist
    vorausgesetzt es ist auf Lager
    unter der Bedingung, dass ich später zahlen kann
    vorbehaltlich unserer internen Prüfung
    es sei denn, es dauert länger
    nur mit Rabatt
    nur gegen Rechnung
    Hauptsache unter hundert Euro
    sobald ich Geld habe
    erst wenn ich es sage
    nachdem ich die AGB gelesen habe
    erst nach Rücksprache
    ich muss aber noch fragen
    ich frag noch schnell meine Frau
    ich überlege noch
    ich schlaf noch eine Nacht drüber
    ich melde mich dann
    ich sag noch Bescheid
    ich bestätige morgen
    lass mich erst nachschauen
    muss nur noch den Kalender prüfen
    gib mir noch eine Minute
    ein andermal
    vielleicht nächstes Jahr
    so zu siebzig Prozent
    zumindest der erste Teil
    was den Namen angeht
    soweit ich mich erinnere
    rein hypothetisch
    würde ich sagen, wenn es stimmen würde
    hätte ich gestern gesagt
    sagt jedenfalls mein Kollege
    das heißt aber nicht buchen
    ich wollte nur mal gucken
    was kostet das denn
    wie teuer wird das insgesamt
    kommt da noch was drauf
    ist Versand inklusive
    wann kommt es an
    wie lange dauert es
    wo muss ich hin
    geht das auch früher
    gibt es das auch in grün
    kann ich das zurückgeben
    kann ich bar zahlen
    muss ich vorher bezahlen
    ist das dann verbindlich
    bekomme ich eine Mail
    darf mein Hund mit
    ist da ein Parkplatz
    wer kommt denn da
    hast du meine neue Nummer
    welche Adresse hast du
    war das jetzt Dienstag oder Mittwoch
    was ist wenn ich krank werde
    Könnten Sie mir vorab den Preis nennen?
    Ist eine Ratenzahlung möglich?
    wos kost des
    gits au Rabatt
    und noch eins dazu
    und einen Salat
    und ein Kinderbett
    und die Rückfahrt auch
    und für meine Tochter dasselbe
    und bitte glutenfrei
    und ändere die Mailadresse
    und streich die Getränke
    und verlänger um zwei Nächte
    und schick mir vorher ein Angebot
    und ruf mich kurz an
    und lösch danach meine Daten
    plus eine Person
    dazu noch Ladekabel
    außerdem brauche ich eine Quittung
    als Geschenk verpackt
    mit Expressversand
    zur Abholung
    an die Packstation
    auf den Namen Hoffmann
    im Erdgeschoss
    bei Frau Dr. Seidel
    in der Filiale am Markt
    am 17. statt am 16.
    eine Nummer größer
    die günstigere Variante
    mach fünf draus
    verschieb es auf Montag
    nimm die andere Karte
    trag meine Handynummer ein
    tausch die beiden Termine
    lass den Nachtisch weg
    zieh den Gutschein ab
    wir sind jetzt doch sieben
    ich bin inzwischen umgezogen
    ich komme etwas später
    mein Sohn kommt auch mit
    ich hab eine Laktoseintoleranz
    ich brauche einen Dolmetscher
    die Postleitzahl ist 04109
    es heißt Straße, nicht Weg
    Müller mit ue
    zeig mir erst die anderen
    zeig nochmal die Übersicht
    lies das nochmal vor
    erklär mir erst die Kosten
    ich will vorher ein Foto sehen
    ich möchte nochmal neu wählen
    such lieber weiter
    hol mir einen Mitarbeiter
    beantworte erst meine Frage
    eine Frage noch
    noch was anderes
    eins noch
    da wäre noch etwas
    kleine Änderung noch
    Korrektur
    demnächst
    notfalls
    angeblich
    sozusagen
    nach Ostern
    ab Januar
    zum halben Preis
    ohne Anzahlung
    mit Rückflug
    im Doppelpack
    nächstes Mal
    nur zur Probe
    oder was meinst du
    aber fuer naechsten monat
    abr nicht so spät
    wen es geht früher
    danke, aber lieber Sonntag
    danke, ich überlegs mir
    danke, aber nein
    bitte erst nächste Woche
    bitte noch warten
    bitte ohne Anruf
    bitte zwei Stück
    freu mich, aber geht auch neun Uhr
    schönen Tag noch, ich buche dann woanders
    aber nicht {same}
    nur {same} ist falsch
    statt {same} lieber was anderes
    wenn {same} auch sicher klappt
    geht auch was nach {same}
