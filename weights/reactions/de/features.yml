# German messages that are, or are not, about a slot. Model-written and model-labelled.
- move: slot
  about: Preis
  about_it: |
    was kostet das
    höchstens 40 Euro
    is des teuer?
    lieber was Günstiges
  other: |
    wie schwer ist das
    hat es einen Designpreis gewonnen
- move: slot
  about: Parkplatz
  about_it: |
    kann man da parken
    wo stell ich mein Auto hin
    Gibt es eine Tiefgarage?
    chan mer det parkiere
  other: |
    ist ein Park in der Nähe
    ist noch ein Platz frei
- move: slot
  about: Haustiere erlaubt
  about_it: |
    darf mein Hund mit
    wir reisen mit Katze
    Sind Vierbeiner willkommen?
    ich hab nen Dackel dabei
  other: |
    darf man dort rauchen
    sind Kinder willkommen
- move: slot
  about: Lieferzeit
  about_it: |
    wann kommt das an
    wie lange dauert der Versand
    ist es bis Freitag da?
    brauche es schon morgen
  other: |
    was kostet das Porto
    wie lange hält der Akku
- move: slot
  about: Personenzahl
  about_it: |
    wir sind zu viert
    für 6 Leute
    nur ich und meine Frau
    mir san drei
  other: |
    um vier Uhr
    wer ist die Ansprechperson
- move: slot
  about: Farbe
  about_it: |
    gibts das in rot
    lieber was Dunkles
    welche Farbtöne habt ihr
    am liebsten tannengrün
  other: |
    ist das aus Wolle
    ich heiße Schwarz
- move: slot
  about: Größe
  about_it: |
    habt ihr das in XL
    ich trage 38
    fällt das klein aus?
    eine Nummer groesser
  other: |
    viele Grüße
    kann man das bügeln
- move: slot
  about: Frühstück inklusive
  about_it: |
    gibts morgens was zu essen
    ist Frühstück dabei
    mit Zmorge bitte
    Ist das Buffet am Morgen im Preis enthalten?
  other: |
    kann ich früh einchecken
    sind Handtücher inklusive
- move: slot
  about: barrierefrei
  about_it: |
    komme ich mit dem Rollstuhl rein
    gibt es Stufen
    meine Mutter hat einen Rollator
    bitte ebenerdig
  other: |
    ist der Eintritt frei
    gibt es eine Bar
- move: slot
  about: vegetarisch
  about_it: |
    ist da Fleisch drin
    ich esse keine Tiere
    habt ihr was für Veggies
    bitte fleischlos
  other: |
    ist das scharf
    wie groß ist die Portion
- move: slot
  about: Öffnungszeiten
  about_it: |
    wann macht ihr auf
    habt ihr sonntags offen
    bis wann kann ich vorbeikommen
    Haben Sie über Mittag geschlossen?
  other: |
    wie öffne ich die Packung
    wo ist der Eingang
- move: slot
  about: Akkulaufzeit
  about_it: |
    wie lange hält der Akku
    muss ich jeden Tag laden
    mindestens zehn Stunden ohne Steckdose
    hält die Batterie einen Arbeitstag
  other: |
    wie lange läuft der Vertrag
    wie hell ist das Display
- move: slot
  about: Gewicht
  about_it: |
    wie schwer ist das
    unter zwei Kilo
    soll schön leicht sein
    wieviel gramm
  other: |
    ist das schwer zu bedienen
    wie breit ist es
- move: slot
  about: Material
  about_it: |
    woraus ist das gemacht
    ist das echtes Leder
    lieber Baumwolle
    bloß kein Plastik
  other: |
    wo wird das hergestellt
    gibt es Garantie
- move: slot
  about: Stadtteil
  about_it: |
    in welcher Gegend liegt das
    am liebsten in Kreuzberg
    irgendwo in der Altstadt
    in welchem Bezirk is des
  other: |
    in welchem Stock
    gibt es Ersatzteile
- move: slot
  about: Küche
  about_it: |
    lieber italienisch
    hab Lust auf Sushi
    was für Essen machen die
    gutbürgerlich wär gut
  other: |
    kann man draußen sitzen
    nehmen die Karte
- move: slot
  about: WLAN
  about_it: |
    gibt es Internet
    habt ihr wifi
    ich muss dort online arbeiten
    wie schnell ist das Netz im Zimmer
  other: |
    gibt es einen Föhn
    ist das Zimmer ruhig
- move: slot
  about: Bewertung
  about_it: |
    wie viele Sterne hat das
    was sagen andere Kunden
    nur gut bewertete
    taugt der Laden was
  other: |
    wie viel ist das wert
    wie weit ist das weg
- move: slot
  about: Anreisedatum
  about_it: |
    wir kommen am 12. Mai
    ab nächstem Freitag
    Ankunft wäre Ostersonntag
    einchecken am dritten
  other: |
    wir kommen mit dem Zug
    zwei Doppelzimmer
- move: slot
  about: Zahlungsart
  about_it: |
    geht PayPal
    ich zahle bar
    Ist Kauf auf Rechnung möglich?
    nehmt ihr Twint
  other: |
    wie viele Stück sind drin
    wann wird geliefert
- move: slot
  about: Balkon
  about_it: |
    kann man draußen sitzen
    mit Loggia oder Terrasse
    hat die Wohnung einen balkon
    ich will Platz für Blumenkästen im Freien
  other: |
    gibt es einen Keller
    Aufzug ist Pflicht
- move: slot
  about: Getriebe
  about_it: |
    bitte Automatik
    ist das ein Schalter
    ich kann nicht mit Kupplung fahren
    Handschaltung wäre ok
  other: |
    Diesel oder Benziner
    wie groß ist der Kofferraum
- move: slot
  about: machine washable
  about_it: |
    kann das in die Waschmaschine
    bei 40 Grad waschbar?
    muss das in die Reinigung
    bitte nichts mit Handwäsche
  other: |
    ist das wasserdicht
    ist das maschinell gestrickt
- move: slot
  about: level
  about_it: |
    ist das für Anfänger
    ich hab schon Vorkenntnisse
    so etwa B1
    Gibt es etwas für Fortgeschrittene?
  other: |
    wann beginnt der Kurs
    wer unterrichtet
- move: slot
  about: monthly rent
  about_it: |
    wie hoch ist die Miete
    maximal 900 warm
    was zahlt man im Monat
    wie viel kalt
  other: |
    ab welchem Monat ist sie frei
    wie viele Zimmer
