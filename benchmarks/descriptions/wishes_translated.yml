# Model-translated from wishes.yml: Spanish, German and French in turn; the answers stay in English.
# For each table: wishes, with words of the sentence that meets each, and messages that none meets.
cakes:
  answerable:
    - {question: "mi hijo está obsesionado con los dinosaurios, ¿tenéis algo?", answer: "dinosaur"}
    - {question: "gibt es eine, auf die man ein Foto machen kann", answer: "print a photo"}
    - {question: "j'en ai vu un en vitrine où tous les bonbons tombent quand on le coupe, c'est lequel ?", answer: "tumble"}
    - {question: "algo para un niño al que le encanta el espacio", answer: "rocket"}
    - {question: "sie ist verrückt nach Einhörnern", answer: "unicorn"}
    - {question: "un truc sur le thème du foot", answer: "football"}
    - {question: "una que se pueda congelar", answer: "Freezes"}
    - {question: "etwas für eine Leseratte", answer: "stack of books"}
    - {question: "vous en avez un arche de Noé", answer: "animals climb"}
    - {question: "la quiero en forma de corazón", answer: "Heart-shaped"}
    - {question: "etwas mit echtem Gold drauf", answer: "gold leaf"}
    - {question: "prédécoupé pour le bureau", answer: "ready cut"}
    - {question: "tipo tronco de Navidad", answer: "rolled sponge"}
    - {question: "mit Babyschuhen obendrauf", answer: "booties"}
    - {question: "il y a un tiramisu", answer: "tiramisu"}
    - {question: "estaría divertido con fuegos artificiales encima", answer: "sparklers"}
  unanswerable:
    - "wie viele Kalorien hat ein Stück?"
    - "rien à voir mais vous connaissez un bon dj dans le coin"
    - "algo de piratas"
    - "eine in Form einer Handtasche"
    - "vous faites des cupcakes"
    - "algo de minecraft"
    - "kann man draußen parken"
    - "mon train avait tellement de retard ce matin"
    - "he tenido un día larguísimo"
    - "wie wird das Wetter morgen"
    - "t'es un robot"
    - "perdón, estaba ladrando el perro"
    - "kannst du meine Hausaufgaben machen"
    - "ma sœur vous a recommandés"
cars:
  answerable:
    - {question: "Mi marido va en silla de ruedas, ¿hay alguno con rampa?", answer: "wheelchair"}
    - {question: "Baby Nummer vier ist unterwegs, also brauchen wir 7 Sitze", answer: "seven-seater"}
    - {question: "je suis passé dimanche et il y en avait une jaune devant, c'est laquelle", answer: "Yellow"}
    - {question: "barato de asegurar para mi hija", answer: "insurance"}
    - {question: "etwas, das gut im Schnee ist", answer: "winter pack"}
    - {question: "je dois transporter des vélos", answer: "bike rack"}
    - {question: "uno que vaya bien para mi labrador", answer: "dog guard"}
    - {question: "ich bin Fahrlehrer", answer: "dual controls"}
    - {question: "avec une très bonne sono", answer: "stereo"}
    - {question: "alguno todavía en garantía", answer: "warranty"}
    - {question: "etwas, das die Kinder hinten bei Laune hält", answer: "screens"}
    - {question: "il y en a une avec une dashcam", answer: "dash cams"}
    - {question: "que venga con cargador para casa", answer: "wallbox"}
    - {question: "nur ein Vorbesitzer", answer: "One owner"}
    - {question: "une violette", answer: "Purple"}
    - {question: "para ir fuera de carretera", answer: "all-terrain"}
  unanswerable:
    - "was ist die Höchstgeschwindigkeit"
    - "vous avez vu qui a gagné au snooker hier soir"
    - "alguno con techo solar"
    - "einer mit Kühlschrank drin"
    - "volant à gauche"
    - "vendéis motos"
    - "kann ich finanzieren"
    - "mon voisin me rend fou"
    - "acabo de volver de vacaciones"
    - "erzähl mir einen Witz"
    - "quelle heure est-il à Tokyo"
    - "odio los lunes"
    - "wo bekomme ich einen Kaffee"
    - "le ciel est si bleu aujourd'hui"
classes:
  answerable:
    - {question: "Estoy embarazada de 5 meses, ¿hay alguna para eso?", answer: "pregnancy"}
    - {question: "mein Hausarzt meint, ich soll mir was für meinen kaputten Rücken suchen", answer: "back pain"}
    - {question: "je peux apprendre la salsa quelque part", answer: "salsa"}
    - {question: "me da miedo el agua", answer: "nervous of water"}
    - {question: "meine Oma fällt ständig hin", answer: "prevent falls"}
    - {question: "quelque chose de doux pour mon arthrose aux genoux", answer: "joints"}
    - {question: "puedo llevar a mi recién nacido a alguna", answer: "baby along"}
    - {question: "ich bin gehörlos, gibt es was mit Gebärdensprache", answer: "BSL"}
    - {question: "je prépare un triathlon", answer: "triathletes"}
    - {question: "solo mujeres", answer: "Women-only"}
    - {question: "irgendwas draußen", answer: "Outdoors"}
    - {question: "danse de salon", answer: "Waltz"}
    - {question: "mi niña quiere ser bailarina", answer: "ballet"}
    - {question: "Kraftdreikampf", answer: "deadlift"}
    - {question: "yoga chaud", answer: "heated studio"}
    - {question: "boxeo sin que nadie me pegue", answer: "Non-contact"}
  unanswerable:
    - "wie heißt der Kursleiter?"
    - "vous savez s'il va pleuvoir tout à l'heure"
    - "algo con camas elásticas"
    - "bietet ihr Fechten an"
    - "il y a un sauna"
    - "equitación"
    - "gibt es Schließfächer"
    - "mon chef est trop pénible"
    - "acabo de comer pizza"
    - "wer ist Premierminister"
    - "attendez, on sonne à la porte"
    - "cómo arreglo mi impresora"
    - "kannst du mir einen Flug buchen"
    - "je reviens dans un moment"
