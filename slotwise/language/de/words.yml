# General words of German. Nothing here belongs to one table. Words that are compared with a
# message have no umlauts, since its tokens have none.

# The first that fits is replaced, to give a key that related words share. A stem's own "s" goes
# with its ending, so that "Preise" meets "Preis" as "Hotels" meets "Hotel".
endings:
  [[erinnen, ""], [erin, ""], [innen, ""], [eln, el], [sser, s], [loser, lo], [sem, ""], [sen, ""],
   [ses, ""], [se, ""], [eren, ""], [erem, ""], [erer, ""], [eres, ""], [ere, ""],
   [ern, ""], [ers, ""], [ens, ""], [em, ""], [en, ""], [er, ""], [tet, t], [es, ""], [e, ""], [s, ""]]

suffixes: >-
  ischen ischer isches ische isch lichen licher liches liche lich ungen ung keit heit schaft igen
  iger iges ige ig erei chen ion

function_words: >-
  ab aber alle allem allen aller alles als also am an andere anderem anderen anderer anderes auch
  auf aus bei beide beiden beim bin bis bisschen bitte bloss brauch brauche brauchen da dabei dafur
  damit dank danke dann darf das dass davon dazu dein deine dem den denn der des dich die dies diese
  diesem diesen dieser dieses dir doch dort du durch eben eher eigentlich ein eine einem einen einer
  eines eins er es etwa etwas euch euer eure fuer fur ganz geben gegen geht gern gerne gib gibt gibts
  gut guten hab habe haben habt hallo halt hast hat hatte hatten haette hey hi hier ich ihm ihn ihnen
  ihr ihre ihrem ihren ihrer im in ins irgendein irgendeine irgendwas irgendwo ist ja je jetzt kann
  kannst kein keine keinem keinen keiner keins koennen koennte konnen konnt konnte konnten lieber mag
  mal man mehr mein meine meinem meinen meiner mich mir mit mochte mochten moechte muss mussen nach
  ne nee nein nem nen ner nicht nichts nix noch nun nur ob oder ohne ok okay pro s sag sagen schon
  sehr sein seine sich sie sind so soll sollte sondern sonst sowas statt such suche suchen uber ueber
  um und uns unser unsere unter viel viele vielleicht vom von vor waere wann war ware waren warum was
  weder weil welche welchem welchen welcher welches wenig wenn wer werden wie wieder will wir wird wo
  wollen wollte wuerde wurde wurden zeig zeige zeigen zu zum zur zwischen
question_words: >-
  was wer wen wem wessen wie wieso warum weshalb wann wo woher wohin womit wofur woraus wieviel
  wieviele welche welchem welchen welcher welches kann kannst konnen koennen konnt konnte konnten
  darf durfen muss mussen soll sollte ist sind gibt gibts hat haben habt hast geht wird werden
seeking_words: >-
  etwas irgendwas irgendetwas irgendein irgendeine irgendeinen irgendwo eins andere anderen anderer
  anderes sonst weitere weiteren welche welchen welcher welches
# Whether a question is about several things, or about one. "Sie" and "die" may be either.
plural_signs: beide beiden beides alle allen jeweils denen sind kosten
singular_signs: er ihn ihm es sein seine dieser dieses diesem ist kostet
# Their full stop ends no sentence.
abbreviations: >-
  b bspw bzw ca d dr etc evtl exkl fr ggf h hr inkl max min mind nr prof sog st std str tel u usw
  vgl z zzgl
disjunctions: oder sonst ansonsten alternativ beziehungsweise bzw
negators: nicht nich nie niemals keinesfalls  # directly before a range, they turn it inside out
# Directly before a feature, they ask for rows that lack it.
denials: kein keine keinem keinen keiner nein nicht ohne
negative_prefixes: un nicht  # and so do these, on the feature's own name
# With one of these, a wish joins the earlier ones.
additives: auch ausserdem dazu ebenfalls ebenso extra hinzu noch plus weitere zusatzlich zusaetzlich
conditionals: falls sofern wenn  # between two values of a column, it makes the second a fallback
# Before one name, they make two columns the ends of a range.
ends: [[min, max], [minimum, maximum], [mindest, höchst], [minimale, maximale], [minimaler, maximaler]]
conjunctions: "und plus sowie auch dann dazu aber ausserdem & + , ; ."
linking_words: der des von vom pro  # a name of two words cannot be turned round if it has one
# From a superlative to its comparative. The first that fits is replaced.
degrees:
  - ['\b(am )?besten?\b', besser]
  - ['\b(am )?meisten?\b', mehr]
  - ['\b(am )?höchsten?\b', höher]
  - ['\b(am )?nächsten?\b', näher]
  - ['\b(am )?größten?\b', größer]
  - ['\b(am )?teuersten?\b', teurer]
  - ['\b(?:am )?(\w{3,}?)e?sten?\b', '\1er']

# Too vague to name a column alone.
vague_words: >-
  anzahl art bereich code datum durchschnitt erlaubt frei geeignet gesamt info inklusive jahr klasse
  max min moglich monat name nr nummer offen pro status stufe stunde tag typ verfugbar vorhanden wert
  woche zahl zeit

# Column names that are not nouns as they stand.
spoken_names:
  ab: Beginn
  bis: Ende
  von: Start
  nach: Ziel
  tel: Telefonnummer
  telefon: Telefonnummer
  handy: Handynummer
  personen: Anzahl der Personen
  gäste: Anzahl der Gäste
  erwachsene: Anzahl der Erwachsenen
  kinder: Anzahl der Kinder
  nächte: Anzahl der Nächte
  tage: Anzahl der Tage
  plätze: Anzahl der Plätze

features:
  have: hat haben mit has with
  be: ist sind is
  leading: für fuer im in auf aus ohne nahe
  adjectives: >-
    erlaubt geeignet inklusive inkl inbegriffen enthalten verfügbar vorhanden möglich gestattet nötig
    erforderlich vegan bio halal koscher neu aktiv online direkt privat offen
  endings: bar lich isch ig frei los dicht fest sicher iert tauglich gerecht geeignet
  padding: >-
    erlaubt geeignet inklusive inkl inbegriffen enthalten verfügbar vorhanden möglich gestattet
    willkommen für fuer im in auf mit
  verbs: {akzeptiert: akzeptieren, bietet: bieten, braucht: brauchen, benötigt: benötigen,
          enthält: enthalten, liefert: liefern, nimmt: nehmen, spricht: sprechen,
          unterstützt: unterstützen}

# The English ones too, since a table may be in English.
scales:
  - kostenlos, günstig, mittel, teuer
  - winzig, klein, mittel, groß, sehr groß
  - leicht, mittel, schwer
  - einfach, mittel, schwierig
  - niedrig, mittel, hoch
  - kurz, mittel, lang
  - langsam, mittel, schnell
  - anfänger, mittel, fortgeschritten, experte
  - mangelhaft, ausreichend, befriedigend, gut, sehr gut, ausgezeichnet
  - mild, mittel, scharf
  - bronze, silber, gold, platin
  - free, cheap, moderate, expensive
  - $, $$, $$$, $$$$
  - £, ££, £££, ££££
  - €, €€, €€€, €€€€
  - tiny, small, medium, large, extra large
  - xs, s, m, l, xl, xxl
  - light, mid weight, medium, heavy
  - low, medium, high
  - short, medium, long
  - slow, medium, fast
  - easy, medium, hard
  - beginner, intermediate, advanced, expert
  - poor, fair, standard, good, very good, excellent
  - mild, medium, hot
  - junior, medium, senior
  - bronze, silver, gold, platinum

value_synonyms:
  - kostenlos, gratis, kostenfrei, umsonst, free
  - günstig, guenstig, billig, preiswert, preisgünstig, erschwinglich, cheap
  - mittel, mittlere, mittelpreisig, mittelklasse, moderat, mittelgroß, mittelschwer, medium, moderate
  - teuer, teure, hochpreisig, gehoben, luxuriös, expensive
  - zentrum, innenstadt, stadtmitte, zentral, mitte, centre, center
  - nord, nördlich, noerdlich, north
  - süd, sued, südlich, suedlich, south
  - ost, östlich, oestlich, east
  - west, westlich
  - klein, kompakt, small
  - groß, geräumig, large
  - sehr groß, extra groß, extra large, xl
  - niedrig, gering, low
  - hoch, hohe, high
  - einfach, simpel, easy
  - schwierig, anspruchsvoll, hard
  - anfänger, anfaenger, einsteiger, beginner
  - fortgeschritten, fortgeschrittene, advanced
  - experte, profi, expert
  - ausgezeichnet, hervorragend, exzellent, excellent
  - drinnen, innen, indoor
  - draußen, außen, im freien, outdoor
  - montag, mo, monday
  - dienstag, di, tuesday
  - mittwoch, mi, wednesday
  - donnerstag, do, thursday
  - freitag, fr, friday
  - samstag, sonnabend, sa, saturday
  - sonntag, sunday

column_synonyms:
  - anzahl, menge, stückzahl
  - preis, kosten
  - maße, abmessungen
  - telefon, telefonnummer, rufnummer
  - adresse, anschrift

# Only the English training messages draw on these.
verb_synonyms: []
noun_synonyms: []
