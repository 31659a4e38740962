bot: ../../../examples/dining
language: de
clock: 2030-05-01 12:00:00
opening:
  - '/book_table{"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00", "name": "Sam Carter"}'
clear_yes: |
  ja
  Ja.
  genau
  passt
  Richtig
  Korrekt
  Gerne
  jo
  jup
  jap
  Jawoll!
  Klar
  Sicher doch
  Einverstanden
  Bestätigt
  Exakt
  Auf jeden Fall
  In Ordnung
  Abgemacht
  Genau so
  Ja, danke
  Ja bitte
  Passt, danke dir
  Perfekt, dankeschön
  Super, danke
  Richtig, besten Dank
  Ja, lieben Dank
  Alles richtig
  Alles korrekt
  Das stimmt
  So ist es
  Sieht gut aus
  Ist recht so
  Bitte buchen
  Buch das
  Mach das so
  Bitte so eintragen
  Trag uns ein
  Ja, bitte verbindlich reservieren
  Leg los
  Passt scho
  Jo eh, passt
  Ja freilich
  Basst
  Haargenau, vergelt's Gott
  Tiptop, merci
  Stimmt, merci vilmal
  Jau, dat passt
  Jo, mok dat
  Allet klar, so isset
  Nu klar
  Ha jo, des bassd
  Geht klar
  safe, buch
  jo digga passt
  Top
  Jo, hau rein
  Auf jeden
  Gebongt
  👍
  ✅
  ja 😊
  passt 🙌
  jaaa 🎉
  okay 😉
  alles gut so 🍣 danke
  jaa
  ja bite
  richitg
  stimt
  korekt
  genua
  past so
  ja dnake
  okee
  ja gern thx
  jo danke
  okidoki
  alles richtg
  ja pls
  jaa genau
  bestätige
  supi
  Ja, für 4
  Ja, am Donnerstag
  Stimmt, wir sind zu viert
  Morgen um 7, perfekt
  Umi, vier Personen, morgen um sieben. Passt.
  Ja, Sam Carter, das bin ich
  Vier Leute, genau
  Donnerstag, 2.5., stimmt
  Carter, ja, richtig geschrieben
  Korrekt: 4 Gäste am Donnerstag
  Ja, drei Freunde und ich, also vier
  Die Angaben sind korrekt.
  Ich bin damit einverstanden.
  Ja, bitte nehmen Sie die Buchung vor.
  Sie haben alles richtig notiert.
  Ich bitte darum.
  Das ist korrekt. Mit freundlichen Grüßen
  Fehlt nichts, bitte buchen
  Ja, nichts mehr ändern
  Keine Fehler, passt
  Aber ja doch
  Ja, wir freuen uns!
  Ja, bis morgen
  Super, bis Donnerstag!
  Genau das wollte ich
  Ja danke, schönen Tag noch
  ja genau
  Aber sicher
  Ja klar
  Logo
  Logisch
  Mhm, stimmt
  Jupp, passt
  Klaro
  Hab's geprüft, stimmt alles
  Hab die anderen gefragt, passt
  Sorry für die späte Antwort, ja
  Ah ja, perfekt
  Gut, dann buchen wir das
  Äh ja, stimmt so
  Kalender gecheckt, bitte buchen
  Oh, Nachricht übersehen. Ja, passt
  Vollkommen richtig
  100% korrekt
  Eben das, ja
  Goldrichtig
  Stimmt genau
  Definitiv
  So stimmt's
  Deal
  So machen wir's
  Dabei bleibt es
  Lass so und buch
  Nehmen wir
  Von mir aus gerne
  Für mich passt das
  Kommt genau hin
  Passt uns prima
  Ausgezeichnet
  Wunderbar
  Prima, danke
  Klasse, bitte bestätigen
  Einwandfrei
  Bestens
  Hervorragend
  Ja, mach
  Ja, halt uns den Tisch frei
  Ja, den Tisch will ich
  Du kannst jetzt buchen
  RICHTIG!!!
  Ja!!
  jooo danke
  ja...alles gut
  ja,stimmt
  Genau, Meister
  Ja, mein Lieber, so passt es
  Korrekt, Chef
  ja bro
  Ja, sehr freundlich von Ihnen
  Stimmt, gut gemacht
  ja mega, danke
  Astrein
  Ja, alles stimmt, vielen Dank, dass das so kurzfristig klappt
  Ja, bitte buchen, meine Freunde werden sich freuen
  Tag, Uhrzeit und Name stimmen
  Stimmt alles überein, kannst du fix machen
  Ja, genau diese Reservierung möchte ich
  Ja zu allem
  Na dann, reservier mal
  yes, passt
  ok danke
  Ja, ist gut
  Geht in Ordnung
  Ja, exakt
  Ja, sicher
  Ja bitte reservieren danke
  Alles paletti
  Ja, unbedingt
  Ja, ohne Änderungen
  Ok, alles klar, reservier
  Ja, mit Vergnügen
  Genau so will ich das
  Ja, morgen Donnerstag um sieben
  Genau, auf meinen Namen
  Ja, zieh durch
  Geprüft, kann gebucht werden
  jepp, genau so
  Ja, bitte so notieren
  Ja, das haut hin
  Ja, den Termin nehmen wir
  Bitte genau so
  Ja, ich bestätige
  Jo, kannste machen
  Schön, dann buch bitte
  Ja, wunderbar so
  Passt perfekt
  Ja, so soll es sein
no_clear_yes: |
  nein
  Nein danke
  nö
  nee
  Falsch
  Auf keinen Fall
  Stimmt nicht
  Niemals
  Leider nein
  Das ist nicht richtig
  So nicht
  Nicht korrekt
  NEIN!!
  neeee
  Natürlich nicht
  Sicher nicht
  Eher nicht
  Nicht ganz
  Absolut nicht
  Da ist ein Fehler drin
  Naa, des passt ned
  Nei, stimmt nöd
  Nix da
  Nicht einverstanden
  Warte
  Moment
  Lass mich überlegen
  Kann sein
  Mal sehen...
  Sekunde
  Halt, stopp
  Ich bestätige später
  Ich frag kurz meine Frau
  äh... also...
  Ja, aber für 5
  Okay, aber am Freitag
  Richtig, bis auf den Namen
  Ja, wobei lieber 19:30
  ok sind aber nur 3
  Ja, nur die Uhrzeit ändern
  Alles richtig außer dem Tag
  Ja, eine halbe Stunde später
  jo aber erst um 9
  Genau, bloß nächste Woche
  Okay, eine Person weniger
  Klar, schieb's auf Samstag
  Ja, ach nee, lieber heute
  Ja, wenn wir draußen sitzen können
  Nur wenn es am Fenster ist
  Okay, sofern Hunde erlaubt sind
  Ja, solange keine Anzahlung nötig ist
  Einverstanden, falls ich kostenlos stornieren kann
  Ok, es sei denn, um acht ist was frei
  Kommt auf den Preis an
  Ja, und wir brauchen einen Hochstuhl
  Ja, und bitte glutenfrei vermerken
  Okay, und bestell uns ein Taxi
  Ja, auf der Terrasse bitte
  Ja, schreib noch Nussallergie dazu
  Ja, und eine Flasche Sekt auf den Tisch
  Wo ist das Umi?
  Gibt es Parkplätze?
  Kann ich das später ändern?
  Ist später noch was frei?
  Welche Uhrzeit nochmal?
  Kannst du das wiederholen?
  Dürfen Kinder mit?
  Ja, aber braucht ihr eine Kreditkarte?
  Okay, und wenn wir fünf sind?
  Ist das schon gebucht?
  Richtig?
  ja?
  Sicher, dass morgen offen ist?
  Bevor ich zusage: gibt es was Vegetarisches?
  Bist du ein Bot?
  Ja, für 6
  Ja, um 20 Uhr
  Richtig, am Freitag
  Genau, um neun
  Perfekt, zu zweit
  Genau, heute Abend
  Ja, um 7 Uhr früh
  Okay, am 2. Juni
  Ja, wir fünf sind dann da
  Umi, 14 Personen, stimmt
  Donnerstag um halb sieben, genau
  ja, Donnerstag der 9.
  Toll, schon wieder falsch
  Perfekt, kein einziges Detail stimmt
  Ja, träum weiter
  Bravo, genau das wollte ich nicht
  jaja, ganz bestimmt 🙄
  Klar, am Sankt-Nimmerleins-Tag
  Ja nee, is klar
  Mama, ich ruf gleich zurück
  Kinder, macht den Fernseher leiser
  Okay Herr Schmidt, der Bericht kommt gleich
  ja hase kauf noch milch
  Abbrechen
  Lass mal
  Ich will doch nicht reservieren
  Lieber nicht
  Alles stornieren
  Ich rufe selbst dort an
  Ein andermal
  Ja, bitte stornieren
  Richtig, aber nicht buchen
  Stimmt, aber wir können doch nicht
  Ok, ich bin raus
  Danke, aber nein
  Alles klar, ich sag später Bescheid
  Das ist ja völlig falsch
  Genau das ist das Problem
  Gut, gut, nicht so schnell
  Schauen wir mal
  Richtig wäre acht Uhr
  Jan kommt auch noch
  🤔
  🤷‍♂️
  ✋
  😬
  nein 😅
  ...
  ⏳ sek
  Wir sind 5
  Um 21 Uhr
  Freitag
  Lieber für zwei
  Auf den Namen Müller
  Datum ändern
  Ich wollte ein anderes Lokal
  Mach acht Personen draus
  nien
  stimt nich
  wrate mal
  abrechen
  jaa aber um 8
  ne ne
  kp ehrlich gesagt
  name is flasch
  ok aba wir sind 7
  Ich würde gern die Uhrzeit ändern.
  Ich möchte mit einem Mitarbeiter sprechen.
  Ich muss zunächst Rücksprache halten.
  Vielen Dank, ich sehe von einer Reservierung ab.
  Das wäre richtig, wenn es Freitag wäre.
  Das kann ich derzeit nicht bestätigen.
  Verzeihung, ich habe mich im Tag geirrt.
  Einverstanden, mit Ausnahme der Personenzahl.
  Hallo
  Ich hab Hunger
  Zurück
  Sitze im Auto, lese ich nachher
  Ja und nein
  Ja, äh, ich meine nein
  Würde ja sagen, muss aber in den Kalender schauen
  Im Prinzip ja, Tom muss noch zusagen
  Wahrscheinlich
  Ich wünschte, ich könnte ja sagen
  Ich habe nicht ja gesagt
  Uhrzeit ja, Tag nein
  Klingt toll, schade, dass ich morgen Spätschicht habe
  Klingt gut, ich schau erst noch woanders
  Meine Freundin sagt ja, ich will nicht
  War nur ein Test
  Da hast du ja was durcheinandergebracht
  Fast perfekt
  Ja, eins fehlt noch
  Okay, vorher noch eine Frage
  Okay, stopp
  Das geht sich nicht aus
  Im Leben nicht
  Ja, ich möchte was ändern
  Ja, aber zwei getrennte Tische
  Okay, wir kommen allerdings eine Stunde später
  Ja, schreib noch den Doktortitel dazu
  Ja, Hauptsache nicht an der Bar
  passt scho, bloß zu fünft
  Gut, aber ändere den Tag
  Auf welchen Namen läuft das?
  Ja, und darf man Wein mitbringen?
  Wie, morgen?
  Ja, wir sind zu dritt
  Ja, Samuel Kater
  Ich schlaf nochmal drüber
  Lösch das
  Das Essen fällt aus
  Hab schon woanders reserviert
  Fantastisch, jetzt heiße ich also anders 🙄
  Bello, runter vom Sofa!
  Komme gleich, parke noch
  Bitte unbestätigt lassen
  Oktober wäre besser
  Richtig daneben
  Stimmt hinten und vorne nicht
  So heiße ich nicht
  Da fehlt eine Person
  Ja, wenn mein Gehalt da ist
  Die Uhrzeit geht bei mir nicht
  Verschieben wir's auf Juni
