# General words of French. Nothing here belongs to one table.
# Messages are matched without their accents. Names of columns keep theirs, and so have both forms.

# The first that fits is replaced, to give a key that a word shares with its feminine and plural.
# Without accents "privé" ends like "neuve", so each ending has its "-ée" too.
endings:
  [[eaux, eau], [aux, al], [eux, eu], [oux, ou],
   [llees, l], [llee, l], [lles, l], [lle, l], [nnees, n], [nnee, n], [nnes, n], [nne, n],
   [ttees, t], [ttee, t], [ttes, t], [tte, t], [nchees, nc], [nchee, nc], [nches, nc], [nche, nc],
   [quees, c], [quee, c], [ques, c], [que, c], [guees, g], [guee, g], [gues, g], [gue, g],
   [vees, f], [vee, f], [ves, f], [ve, f], [ouses, ou], [ouse, ou], [rses, rs], [rse, rs],
   [ssees, ""], [ssee, ""], [sses, ""], [sse, ""], [sees, ""], [see, ""], [ses, ""], [se, ""],
   [ees, ""], [ee, ""], [es, ""], [s, ""], [e, ""]]

suffixes: >-
  ations ation ements ement euses euse eries erie iques ique istes iste ieres iere ages age eurs eur
  iers ier ite eux ant er

function_words: >-
  a ai aimerais alors apres as assez au aucun aucune aupres aura aurais aurait auriez aussi autre
  autres aux avais avait avant avec avez avoir avons beaucoup besoin bien bon bonjour bonsoir c ca
  ce ceci cela celle celles celui ces cet cette ceux chaque cherche chez chose ci combien comme
  comment d dans de deja depuis des dessous dessus dire dites doit donc donne donnez dont du elle
  elles en encore entre es est et etait etes etre eux faire fait faudrait faut genre ici il ils j
  jamais je juste l la laquelle le lequel les lesquelles lesquels leur leurs lui m ma mais me meme
  merci mes moi moins mon montre montrez n ne ni non nos notre nous ok on ont ou oui par parce pas
  peu peut peux plait plus plutot pour pourquoi pourrais pourriez pouvez puis qu quand que quel
  quelle quelles quelque quelques quels qui quoi rien s sa salut sans se sera serait ses si sinon
  soit sommes son sont sorte sous stp suis sur svp t ta te tes toi ton tous tout toute toutes tres
  trop truc tu type un une va vais vers veut veux voir vos votre voudrais vous y
# Less "où", which without its accent is "or".
question_words: >-
  qui que qu quoi quel quelle quels quelles lequel laquelle lesquels lesquelles comment combien
  pourquoi quand est avez auriez pouvez pourriez peut puis faut
seeking_words: autre autres quelque chose truc lequel laquelle lesquels lesquelles
# Whether a question is about several things, or about one. The "il" of "y a-t-il" tells nothing.
plural_signs: ils elles eux leur leurs ces ceux celles chacun chacune tous toutes sont ont
singular_signs: elle lui celui celle cet cette son sa ses
abbreviations: m mme mlle mr dr pr st ste av bd env cf ex ref réf tel tél  # their full stop ends no sentence
disjunctions: ou sinon autrement
negators: pas jamais sauf  # directly before a range, they turn it inside out
denials: non pas sans aucun aucune  # directly before a feature, they ask for rows that lack it
negative_prefixes: non in im  # and so do these, on the feature's own name
# With one of these, a wish joins the earlier ones. "Plus" is left out, as it makes comparatives.
additives: aussi egalement ajoute ajouter ajoutez rajoute rajouter rajoutez supplementaire
conditionals: si  # between two values of a column, it makes the second a fallback
ends: [[min, max], [minimum, maximum], [mini, maxi]]  # before one name, they make two columns the ends of a range
conjunctions: "et plus aussi puis mais & + , ; ."
linking_words: de du des d a au aux en  # a name of two words cannot be turned round if it has one
# From a superlative to its comparative. The first that fits is replaced.
degrees: [['\b(?:le|la|les) (plus|moins|mieux|meilleure?s?|pires?)\b', '\1']]

# Too vague to name a column alone.
vague_words: >-
  gamme principal total min max niveau classe nombre numero nom date heure temps valeur par code info
  type statut moyenne autorise autorises accepte acceptes disponible inclus compris gratuit ouvert
  semaine an annee mois jour

# Column names that are not nouns as they stand.
spoken_names:
  tel: numéro de téléphone
  tél: numéro de téléphone
  téléphone: numéro de téléphone
  qté: quantité
  personnes: nombre de personnes
  adultes: nombre d'adultes
  enfants: nombre d'enfants
  passagers: nombre de passagers
  nuits: nombre de nuits
  jours: nombre de jours
  billets: nombre de billets
  places: nombre de places
  pièces: nombre de pièces
  chambres: nombre de chambres
  étoiles: nombre d'étoiles
  pages: nombre de pages
  portes: nombre de portes
  joueurs: nombre de joueurs
  de: point de départ
  vers: destination

features:
  have: a ont avec has have with
  be: est sont is are
  leading: en pour sans sur à ouvert ouverte adapté adaptée adapte disponible accessible fait proche
  adjectives: >-
    accessible disponible gratuit gratuite bio vegan végan végane végétarien végétarienne vegetarien
    halal casher électrique electrique automatique étanche etanche neuf neuve urgent direct public
    extérieur exterieur intérieur interieur actif
  endings: able ible ique é ée és ées eux euse if ive
  padding: >-
    admis admise admises accepté acceptés acceptée acceptées accepte acceptes autorisé autorisés
    autorise autorises disponible inclus incluse compris comprise bienvenus adapté adaptée avec pour
    en le la les aux au ok
  verbs: {accepte: accepter, autorise: autoriser, propose: proposer, offre: offrir, sert: servir,
          nécessite: nécessiter, exige: exiger, fournit: fournir, contient: contenir, vend: vendre,
          fonctionne: fonctionner, utilise: utiliser, parle: parler, prend: prendre, passe: passer}

# A French value finds its step by the English word among its synonyms.
scales:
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
  - bronze, argent, or, platine

value_synonyms:
  - gratuit, free
  - bon marché, pas cher, économique, abordable, petit prix, petit budget, cheap
  - modéré, prix moyen, milieu de gamme, raisonnable, moyen, moderate
  - cher, coûteux, onéreux, haut de gamme, luxe, luxueux, expensive
  - centre, centre-ville, central, center
  - nord, north
  - sud, south
  - est, east
  - ouest, west
  - très petit, minuscule, tiny
  - petit, small
  - moyen, medium
  - grand, gros, large
  - très grand, xl, extra large
  - léger, light
  - lourd, heavy
  - bas, basse, faible, low
  - haut, élevé, high
  - court, short
  - longue, long
  - lent, slow
  - rapide, fast
  - facile, easy
  - difficile, hard
  - débutant, novice, beginner
  - intermédiaire, intermediate
  - avancé, confirmé, advanced
  - mauvais, médiocre, poor
  - correct, passable, fair
  - bon, good
  - très bon, very good
  - intérieur, dedans, indoor
  - extérieur, dehors, plein air, outdoor
  - lundi, lun, monday
  - mardi, tuesday
  - mercredi, wednesday
  - jeudi, thursday
  - vendredi, ven, friday
  - samedi, saturday
  - dimanche, dim, sunday

column_synonyms:
  - prix, tarif, coût
  - quantité, qté, nombre
  - difficulté, niveau
  - couleur, coloris
  - dimensions, mesures
  - surface, superficie
  - genre, sexe
  - internet, wifi, wi-fi

verb_synonyms:
  - réserver, prendre, retenir
  - commander, acheter
  - trouver, chercher, rechercher
  - annuler, résilier
  - renouveler, prolonger
  - signaler, déclarer
  - changer, modifier
  - retourner, renvoyer

noun_synonyms:
  - produit, article
  - voiture, véhicule
  - emploi, poste
  - magasin, boutique
