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
  ok
  Stimmt
  Perfekt
  jep
  Jawohl
  joa passt
  Natürlich
  Selbstverständlich
  Absolut
  Alles klar
  Ja, gerne
  Stimmt so, vielen Dank
  Genau, tausend Dank
  Das passt so
  Stimmt alles
  Klingt gut
  Passt mir gut
  Ja, reservieren
  Kannst du so buchen
  Mach fest
  Freili, des passt
  Ja, des stimmt so
  Sowieso, passt
  Geht sich super aus, bitte reservieren
  Jo, isch guet
  Ja gärn
  Genau, isch richtig
  läuft
  Nice, genau so
  👌
  👍🏻👍🏻
  Richtig ✔️
  pefekt
  oki
  inordnung
  Ja, um 19 Uhr
  Richtig, morgen
  Genau, im Umi
  Ja, auf Sam Carter
  ja, um sieben abends
  Am 2. Mai, korrekt
  19:00, ja
  Ja, ein Vierertisch im Umi
  ja morgen abend
  Hiermit bestätige ich die Reservierung.
  Sehr gerne, vielen Dank für Ihre Mühe.
  Ja, Sie dürfen so reservieren.
  Nichts zu ändern
  Kein Problem, mach so
  Keine Einwände
  Spricht nichts dagegen, buch
  Nichts auszusetzen
  Besser geht's nicht
  Perfekt, wir werden da sein
  Ja, das war's schon
  Du hast alles richtig verstanden
  Ja, wie besprochen
  Stimmt, das ging ja schnell
  Na klar
  Mal sehen... ja, alles richtig
  Gerade gelesen, kann so raus
  Ganz genau
  Du sagst es
  Alles so, wie ich es gesagt habe
  Grünes Licht
  Sehr gut
  Tu das
  ja, eintragen bitte
  Reservier ruhig
  Den nehm ich
  Ja, abschicken
  bestätigen
  JA BITTE
  passsst
  okkk
  Ja. Bestätigt. Danke.
  PERFEKT DANKE
  Ja, du bist ein Schatz
  haha ja, perfekt
  Perfekt, wir wollten schon seit Wochen ins Umi
  Genau, dann sind wir morgen zu viert da
  Alles tipptopp, so macht das Spaß
  Okay, bestätige ich
  Gut so
  Okay, perfekt
  Positiv
  Passt, wackelt und hat Luft
  Ab dafür
  Sehr wohl
  Von meiner Seite alles okay
  Ja, alles so wie es sein soll
  Jo, stimmt alles soweit
  Sauber, danke
  Stimmt auffallend
  Recht herzlichen Dank, alles richtig
  Ja, 4 Pers. um 19h
no_clear_yes: |
  nein
  Nein danke
  nö
  nee
  Passt nicht
  Du hast dich vertan
  Das hab ich nie gesagt
  Nee, dat is verkehrt
  Bestätige ich nicht
  Fast
  hmm
  Weiß nicht
  Vielleicht
  Eventuell
  Glaub schon, bin aber nicht sicher
  Sag dir gleich Bescheid
  Muss ich erst abklären
  Noch nicht
  wart amal
  Bin unschlüssig
  Ja, aber um acht
  Perfekt, aber bitte auf Julia Weber
  Passt, aber in einem anderen Restaurant
  Ja, und noch einer mehr
  ja, also eigentlich sind wir sechs
  Gut, nur etwas früher
  Bestätigt, allerdings mittags statt abends
  Ja, vorausgesetzt es gibt was Veganes
  Passt, wenn's Parkplätze gibt
  Perfekt, dazu noch eine Geburtstagstorte
  Richtig, und bitte eine ruhige Ecke
  Ja, und noch einen Tisch für Sonntag
  Ok, trag vorher meine Nummer ein
  Was kostet das?
  Hä?
  ist morgen donnerstag?
  ok und wie lange wird der tisch freigehalten
  gibts einen dresscode
  Ja, auf Sam Kramer
  Ja, am 3. Mai
  Ja, im Sakura
  Morgen um 17 Uhr, perfekt
  Super, bis Samstag
  Korrekt, Pam Carter
  Ja, übermorgen
  Stimmt, vier Erwachsene und zwei Kinder
  Na super, das hat mir noch gefehlt
  Ganz großes Kino, nix kapiert
  Schatz, passt dir sieben Uhr?
  ja Peter, bring du den Müll raus
  Sorry, falscher Chat
  Leute, soll ich zusagen?
  Das Ja war nicht für dich
  Vergiss es
  Hab's mir anders überlegt
  Hat sich erledigt
  Okay, lass gut sein
  Ja, das wollte ich, jetzt aber nicht mehr
  Perfekt, ich überleg's mir und melde mich
  Alles richtig, bitte noch nicht abschicken
  Na ja
  Jein
  Ja von wegen
  Klar ist hier gar nichts
  ❌
  ???
  Karter mit K
  Früher bitte
  liber samstag
  Die Angaben sind leider nicht korrekt.
  Bitte nehmen Sie die Buchung noch nicht vor.
  Hilfe
  Von vorne
  Zeig mir die Speisekarte
  Versteh ich nicht
  Hier schüttet es gerade
  Ja... nein, warte
  So halb
  Ich sag ja, sobald die anderen antworten
  Der Name stimmt, der Rest nicht
  Alles perfekt, nur meine Schwägerin will jetzt auch mit
  Ja, vielen Dank, ach, und mach lieber acht Uhr
  Puh, sieben ist echt früh
  Schon, aber überzeugt mich nicht
  Doch nicht
  Passt mir gar nicht
  Korrekt, und ich hätte gern einen Nebenraum
  Jo, aber es bitzeli spöter
  👍 aber um 8
  Ja, mit Platz für einen Kinderwagen
  Kann man bar zahlen?
  War das nicht Freitag?
  Genau, am Dienstag
  Puh, bin mir unsicher
  Muss erst einen Babysitter finden
  Kann ich gerade nicht entscheiden
  Denke schon... oder auch nicht
  Weder noch
  Nichts buchen
  Einen Cappuccino zum Mitnehmen bitte
