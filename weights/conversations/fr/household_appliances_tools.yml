# In French: vacuum cleaners, washing machines, tool hire in Quebec, pans, lamps, and stoves in Belgium.
vacuum_shop_fr:
  tables:
    vacuums:
      noun: vacuum cleaner
      columns:
        model: [Zephyr 3, Mistral Pro, Nimbus, Pixie, Rover S, Tornado XL, Whisper, Badger, Halo 7, Sirocco]
        type: [stick, canister, robot, handheld, wet and dry]
        brand: [Aerolux, Kovik, Brenner, Sato]
        colour: [white, black, red, blue, grey]
        tools: {several: [pet brush, crevice nozzle, mop pad, spare battery, wall dock]}
        price: 39..899 €{}
        noise_db: 52..86 {} dB
        wt: 0.8..11 {} kg
        runtime_min: 12..180 {} min
        bagged: yes/no
        hepa: yes/no
        blurb: text
  forms:
    demo:
      about: book a demonstration at home
      slots: {model: vacuums, day: date, at: time, address: text, name: name, phone: phone}
    repair:
      about: drop a vacuum off for repair
      slots: {fault: [no suction, dead battery, burning smell, broken cord], day: date, loaner: yes/no, name: name, email: email}
  meanings: |
    type=stick: aspirateur balai; balai sans fil; aspi à manche
    type=canister: traîneau; celui qu'on tire derrière soi; classique à roulettes avec un tuyau
    type=robot: qui passe tout seul; autonome; la galette qui se promène
    type=handheld: à main; aspirette; ramasse-miettes
    type=wet and dry: eau et poussière; bidon de chantier; qui avale les liquides
    type=?: nettoyeur vapeur; centralisé; cireuse
    colour=white: blanc; blanche
    colour=black: noir; ébène
    colour=red: rouge; vermillon
    colour=blue: bleu; marine
    colour=grey: gris; anthracite
    colour=?: rose; vert; doré
    tools=pet brush: brosse pour poils d'animaux; embout spécial chien et chat
    tools=crevice nozzle: suceur plat; embout fin pour les recoins
    tools=mop pad: serpillière; lingette lavante
    tools=spare battery: deuxième batterie; accu de rechange
    tools=wall dock: support mural; base à visser au mur
    brand: marque; fabricant
    price: prix; tarif; combien ça coûte
    noise_db: bruit; décibels; niveau sonore
    wt: poids; combien il pèse
    runtime_min: autonomie; durée d'une charge
    bagged: avec sac; à sacs jetables
    hepa: filtre anti-allergènes; filtration haute efficacité
  conversations: |
    open> {greet}bonjour {find}je cherche un [aspirateur balai](type=stick) à moins de [250 euros](price below)
    list> {find}avec une [brosse pour les poils](tools=pet brush) {chat}j'ai deux huskys c'est l'enfer
    offer> {ask}il [tient combien de temps](runtime_min request) ?
    offer> {find}vous avez rien avec [plus d'autonomie](runtime_min more)
    offer> {start:demo}on peut venir me le montrer à la maison [samedi](day) ?
    ask:at> {fill}vers [10h30](at)
    ask:address> {fill}[14 rue des Tanneurs, 37000 Tours](address)
    ask:name> {fill}[Élodie Marchais](name) [06 39 98 12 40](phone)
    confirm> {yes}c'est tout bon
    done> {thank}merci bcp {bye}bonne journée

    open> {chat}Mon vieux traîneau a rendu l'âme après vingt-deux ans de bons et loyaux services. {find}J'en voudrais un [du genre qu'on tire derrière soi](type=canister), [avec sac](bagged), s'il vous plaît.
    offer> {ask}Quel est son [poids](wt request) ? {chat}J'ai un étage et de l'arthrose.
    offer> {find}Il ne faudrait pas dépasser [cinq kilos](wt at_most).
    nomatch> {ask}Vos [poids](wt range) vont de combien à combien ?
    list> {find}Alors [le plus léger](wt lowest).
    offer> {pick}Celui-ci me convient.
    propose> {no}Non merci, je passerai au magasin. {policy}Êtes-vous ouverts le lundi ?

    open> {start:repair}mon aspi [aspire plus rien](fault=no suction) jpeux le deposer [demain](day)
    ask:loaner> {repeat}hein ? jai pas compris
    ask:loaner> {yes}ah oui je veux bien
    ask:name> {fill}[karim belhadj](name)
    ask:email> {why}pk vous voulez mon mail
    ask:email> {fill}ok [kbelhadj@example.com](email)
    confirm> {no}nan attends {fill}[jeudi](day) pas [demain](day not)
    confirm> {yes}ouais

    open> {find}un [truc qui fait le ménage tout seul](type=robot) et qui [passe la serpillère](tools=mop pad)
    ask:brand> {find}[m'en fiche](@asked dontcare)
    list> {compare}entre le [premier](@position) et le [troisième](@position) lequel est [le moins bruyant](noise_db lowest)
    offer> {ask}il [passe sous un canapé bas](@text request) ?
    offer> {similar}le même genre en [noir](colour=black)
    offer> {reject}non il est moche celui-là
    offer> {undo}en fait remets celui d'avant

    open> {greet}Allo! {find}Avez-vous des [petites balayeuses à main](type=handheld) [pour le char](@text)?
    offer> {ask}C'est [combien](price request)? {ask}Pis ça vient-tu avec l'[embout mince](tools=crevice nozzle request)?
    offer> {find}Ouin, de quoi de [moins dispendieux](price less)
    nomatch> {human}Je peux-tu parler à un vendeur

    open> {find}tout sauf du [Kovik](brand not), et surtout pas de [sac](bagged not)
    list> {count}ça en fait combien
    list> {find}entre [150](price at_least) et [400€](price at_most)
    list> {find}les [trois](@top) [plus silencieux](noise_db lowest)
    list> {describe}parlez moi du [dernier](@position)
    offer> {why_this}pourquoi lui plutôt qu'un autre
    offer> {recap}j'avais demandé quoi déjà

    open> {mine}bonjour ou en est ma réparation [R4471](@reference) svp
    offer> {change_mine}prévenez moi plutôt sur [m.tissot@example.org](email)
    done> {no}non c tout

    open> {start:demo}Je souhaiterais une démonstration du [Mistral](model=Mistral Pro).
    ask:day> {unsure}Un instant, je regarde mon agenda.
    ask:day> {fill}Le [mardi 14 octobre](day) à [quatorze heures](at).
    ask:address> {policy}C'est bien gratuit et sans obligation d'achat ?
    ask:address> {fill}[Résidence Les Glycines, bâtiment C, 8 avenue Foch à Nancy](address)
    ask:name> {fill}Madame [Odette Perrin](name)
    ask:phone> {fill}Je n'ai qu'un fixe, le [03 53 01 22 87](phone).
    confirm> {no}Il y a une erreur.
    change> {fill}L'heure : [seize heures](at) et non [quatorze](at not).
    confirm> {yes}Voilà, parfait.

    open> {chat}mon fils est asthmatique, le pneumologue nous a dit de changer d'appareil. {find}il me faut un [filtre anti acariens](hepa)
    list> {find}[balai](type=stick) ou [traineau](type=canister or) peu importe la [couleur](colour dontcare)
    offer> {ask}le [filtre se lave](@text request) ?
    offer> {other}un autre
    offer> {ask}et lui il est [à sac](bagged request) ?
    offer> {policy}la garantie c'est 2 ans ? {policy}on peut payer en 3 fois ?

    open> {help}tu sers à quoi toi
    open> {ask}vous faites quelles [marques](brand options)
    list> {list}montre tous les [Brenner](brand)
    list> {ask}ça tourne à quel [prix](price average) en moyenne
    list> {off}et sinon tu sais à quelle heure joue le PSG

    open> {find}vous vendez des [nettoyeurs vapeur](type=?) ?
    nomatch> {find}bon alors un [eau et poussières](type=wet and dry) pour [le plâtre](@text)
    offer> {find}moins de [75 dB](noise_db below) {chat}les voisins ont déjà appelé le syndic
    nomatch> {find}laissez tomber le [bruit](noise_db forget)
    offer> {pick}va pour le [Badger](model)
    propose> {yes}oui {fill}[vendredi](day) à [18h](at)
    ask:address> {stop}oh et puis non annulez, je viendrai le voir

    open> {start:repair}Ça [sent le cramé](fault=burning smell) dès que je l'allume, vous pouvez y jeter un œil ?
    ask:day> {fill}[après-demain](day), et pas besoin d'[appareil de prêt](loaner not)
    ask:name> {ask}au fait le [Halo](model=Halo 7) il est à [combien](price request), au cas où le mien serait mort
    offer> {resume}ok on reprend pour la réparation
    ask:name> {fill}[Yann Le Goff](name), [yann.legoff@example.net](email)
    confirm> {yes}Nickel
    done> {start:repair}j'ai aussi celui de ma mère, le [fil est coupé](fault=broken cord). [même jour](day same), [même nom](name same)
    ask:loaner> {yes}pour elle oui
    confirm> {yes}validé

    open> {cancel_mine}je serai pas la pour la demo de mercredi faut annuler
    propose> {yes}oui annule

    open> {compare}différence entre [Nimbus](model) et [Whisper](model) ?
    list> {ask}les deux ensemble ça ferait quel [total](price total)
    list> {find}au moins [45 minutes](runtime_min at_least) et un [support à fixer au mur](tools=wall dock)
    offer> {find}[même marque](brand same) mais pas [blanc](colour=white not) ça se salit
    offer> {restart}bon on efface tout
    open> {find}dans les [300 balles](price around), [maniable](@text)
    offer> {chat}mouais. ma soeur a le même et elle en est pas folle
    offer> {other}suivant

    open> {start:repair}dépôt SAV
    ask:fault> {fill}la [batterie ne prend plus la charge](fault=dead battery)
    ask:day> {fill}le [3/11](day)
    ask:loaner> {no}non j'ai un balai lol
    ask:name> {fill}[Nguyen Thi Lan](name)
    ask:email> {fill}[lan.nguyen@example.com](email) {chat}je regarde pas souvent mes spams
    confirm> {unsure}euh 2 sec
    confirm> {yes}oui c bon

    open> {find}Lequel a [la plus grosse autonomie](runtime_min highest) ? {chat}On a 180 m2 de plain-pied.
    offer> {ask}Il est livré avec une [seconde batterie](tools=spare battery request) ?
    offer> {ask}Il existe en quels [coloris](colour options) ?
    offer> {find}[Rouge](colour=red), à la rigueur [bleu](colour=blue or).
    offer> {similar}Comme le [Sirocco](model) mais [moins lourd](wt less), ça existe ?
    nomatch> {find}Tant pis pour la [couleur](colour forget), mais plus de [60 min](runtime_min above).
    offer> {bye}Je réfléchis, à bientôt

    open> {change_mine}ma démo peut passer à [11h15](at) ?
    propose> {yes}svp
    done> {policy}vous reprenez l'ancien appareil ?
    done> {thank}super merci

    open> {chat}je fais des ménages chez des particuliers, je le trimballe dans le bus toute la journée. {find}donc moins de [3 kg](wt below) et pas un [robot](type not) évidemment
    list> {ask}le [deuxieme](@position) il fait [bcp de boucan](noise_db request) ?
    offer> {find}un [qui fait moins de bruit](noise_db less) {chat}une de mes dames fait la sieste
    offer> {pick}bon ben le [pixie](model)
    propose> {yes}oui pourquoi pas
    ask:day> {fill}pas [dimanche](day not) hein, [lundi](day)
    ask:at> {fill}[19h](at), je rentre tard
    ask:address> {fill}[3 allée Pablo Neruda appt 52 Bobigny](address)
    ask:name> {fill}moi c'est [Conceição Pires](name)
    ask:phone> {fill}[0639984410](phone)
    confirm> {no}pas tout à fait
    change> {fill}je veux voir le [Nimbus](model) à la place
    confirm> {yes}oui voilà {thank}merci à vous

    open> {chat}on vient de poser du parquet partout, trois week-ends à genoux. {find}je veux un truc [qui ne raye pas](@text), sans [sac](bagged not)
    list> {describe}le [Rover](model=Rover S) c'est quoi {ask}et il vaut [combien](price request)
    offer> {reject}non pas lui, {find}plutôt un [à manche](type=stick)
    offer> {ask}il a un [filtre hepa](hepa request) ? {policy}et les filtres de rechange vous les vendez ?
    offer> {chat}ma femme me fait non de la tête. {other}un autre svp
    offer> {pick}ah lui elle dit oui {policy}vous livrez en Corse ?
    propose> {no}pas de démo {thank}mais merci
    open> {start:repair}tant que j'y suis l'ancien [tient plus 2 min débranché](fault=dead battery) {policy}le diagnostic est payant ?
    ask:day> {fill}[vendredi](day) {chat}je descends à Bastia ce jour-là

lave_linge_fr:
  tables:
    machines:
      noun: lave-linge
      columns:
        modele: [Cascade 7, Ondine, Lavandière, Torrent 10, Brume, Compacta, Rivage, Écume Plus, Source 8]
        format: [hublot, top, encastrable, mini]
        marque: [Valmont, Hesper, Nordika, Lumeo]
        coloris: [blanc, inox, noir]
        progs: {several: [laine, rapide, vapeur, sport, couette]}
        cap_kg: 3..12 {} kg
        essorage: 800..1600 {} tr/min
        larg_cm: 40..65 {} cm
        prix_ttc: 219..1290 {} €
        sechant: yes/no
        dep_differe: yes/no
        descriptif: text
  forms:
    livraison:
      about: commander avec livraison à domicile
      slots: {modele: machines, jour: date, creneau: [matin, après-midi, soir], etage: integer, reprise: yes/no, nom: name, tel: phone}
  meanings: |
    format=hublot: chargement frontal; porte ronde devant; ouverture en façade
    format=top: ouverture par le dessus; couvercle en haut; chargement vertical
    format=encastrable: intégrable; caché derrière une porte de cuisine; tout intégré
    format=mini: toute petite machine; format studio; modèle réduit
    format=?: à monnayeur; à manivelle; double tambour
    coloris=blanc: blanche; couleur neige
    coloris=inox: acier brossé; argenté; silver
    coloris=noir: noire; black
    coloris=?: rouge; beige; bleu ciel
    progs=laine: cycle pour les pulls; lainages; cachemire
    progs=rapide: express; cycle court; quinze minutes chrono
    progs=vapeur: défroissage; steam
    progs=sport: maillots de foot; textiles techniques
    progs=couette: édredons; literie volumineuse
    progs=?: rideaux; peluches
    cap_kg: capacité; contenance du tambour; charge de linge
    essorage: tours minute; vitesse de rotation
    larg_cm: largeur; place qu'elle prend en large
    prix_ttc: prix; coût; tarif
    sechant: lavante-séchante; fait aussi sèche-linge; deux en un
    dep_differe: programmable; minuterie pour les heures creuses; départ retardé
  conversations: |
    open> {chat}ma machine vient de me lâcher avec le linge dedans, super dimanche. {find}il m'en faut une [qui s'ouvre par dessus](format=top), [400 max](prix_ttc at_most)
    offer> {ask}elle fait combien de [large](larg_cm request)
    offer> {ask}et elle [prend combien de linge](cap_kg request)
    offer> {start:livraison}ok livrez la moi [mardi](jour)
    ask:creneau> {fill}[avant midi](creneau=matin)
    ask:etage> {fill}[4e](etage) {chat}sans ascenseur désolée
    ask:reprise> {yes}oh oui débarrassez moi de ce machin
    ask:nom> {fill}[Sandrine Vasseur](nom)
    ask:tel> {fill}[0639981177](tel)
    confirm> {yes}oui

    open> {greet}Bonsoir, {find}je dois pouvoir y mettre [9 kg de linge](cap_kg fits) d'un coup. {chat}Nous avons quatre enfants.
    list> {find}Avec un essorage d'au moins [1400 tours](essorage at_least).
    list> {compare}Quelle est la différence entre la [Torrent](modele=Torrent 10) et la [Rivage](modele) ?
    list> {pick}Je retiens la [seconde](@position).
    propose> {unsure}Je dois d'abord en parler à mon épouse.
    propose> {policy}Le raccordement est-il compris dans la livraison ?
    propose> {yes}Bon, allons-y.
    ask:jour> {fill}[Samedi prochain](jour), [après le déjeuner](creneau=après-midi).
    ask:etage> {fill}Au [deuxième](etage).
    ask:reprise> {no}Non, nous la donnons à un neveu.
    ask:nom> {fill}[Bertrand de Lussac](nom), au [01 99 00 45 12](tel).
    confirm> {yes}C'est exact. {thank}Je vous remercie.

    open> {find}machine [qui seche aussi](sechant) [pas chere](prix_ttc lowest)
    offer> {ask}elle [vibre bcp](@text request) ?
    offer> {find}jai que [55cm](larg_cm at_most) entre le lavabo et le mur
    nomatch> {find}ok oublie le [sechage](sechant forget)
    offer> {why_this}pk celle la
    offer> {other}ya quoi dautre
    offer> {policy}vs faites un tarif etudiant

    open> {mine}Ma commande [LV20931](@reference) devait arriver ce matin et personne n'est venu
    offer> {human}passez-moi un responsable {chat}j'ai posé une demi-journée pour rien
    offer> {change_mine}bon, décalez à [vendredi](jour) [en soirée](creneau=soir)
    propose> {yes}oui et cette fois venez

    open> {find}une [lessiveuse avec la porte devant](format=hublot), pas une [Hesper](marque not) {chat}j'en ai eu deux, deux pannes
    ask:coloris> {find}[ça m'est égal](@asked dontcare)
    list> {find}[soixante centimètres](larg_cm at_most) de large maximum et pas au-delà de [six cent nonante euros](prix_ttc at_most)
    offer> {ask}on sait la [programmer pour la nuit](dep_differe request) ?
    offer> {policy}vous livrez en Belgique ? je suis à Mouscron
    offer> {thank}merci hein {bye}à tantôt

    open> {ask}c'est quoi les [programmes](progs options) sur l'[Ondine](modele)
    offer> {ask}y a un [cycle court](progs=rapide request) ?
    offer> {similar}une équivalente avec un [plus grand tambour](cap_kg more)
    offer> {find}faut que je puisse laver mon [édredon](progs=couette) et mes [pulls en mohair](progs=laine)
    offer> {reject}non pas celle-ci, trop de boutons
    nomatch> {undo}reviens en arrière
    offer> {recap}redis moi mes critères

    open> {start:livraison}commander la [Source 8](modele) pour le [12 mars](jour), avec [enlèvement de l'ancienne](reprise)
    ask:creneau> {fill}pas le [matin](creneau not), je bosse. [après 18h](creneau=soir)
    ask:etage> {why}ça change quoi l'étage ?
    ask:etage> {fill}[1er](etage)
    ask:nom> {fill}[Moussa Diakité](nom)
    ask:tel> {fill}[06.39.98.70.03](tel)
    confirm> {no}non
    change> {fill}c le [13](jour) pas le [12](jour not)
    confirm> {yes}là c'est bon
    done> {policy}je paie au livreur ou maintenant ?

    open> {count}combien de modèles [intégrables](format=encastrable) avez-vous
    list> {list}affichez-les tous
    list> {ask}quelle est la [fourchette de prix](prix_ttc range)
    list> {describe}la [Brume](modele) en détail svp
    offer> {ask}elle est de quelle [marque](marque request) ? {ask}[fabriquée en France](@text request) ?
    offer> {find}chez le [même fabricant](marque same), [moins chère](prix_ttc less)

    open> {find}je la veux [rouge](coloris=?)
    nomatch> {ask}vous avez quoi comme [couleurs](coloris options) alors
    ask:coloris> {find}[noire](coloris=noir) ou [acier brossé](coloris=inox or)
    list> {find}sans [séchage](sechant not), j'ai déjà un sèche-linge
    list> {find}les [2](@top) qui [essorent le plus vite](essorage highest)
    list> {pick}celle [du haut](@position)
    propose> {no}pas tout de suite {chat}j'attends la paie

    open> {cancel_mine}Je souhaite annuler la commande [LV18804](@reference). {chat}Le réparateur a fini par trouver une chaussette dans la pompe.
    propose> {yes}Je confirme.
    done> {policy}Sous quel délai serai-je remboursé ?

    open> {greet}slt {help}on peut te demander quoi
    open> {find}une [toute petite pour studio](format=mini) autour de [250€](prix_ttc around)
    offer> {start:livraison}jprends
    ask:jour> {fill}[lundi](jour)
    ask:creneau> {ask}att elle a un [mode pr les maillots](progs=sport request) ?
    offer> {resume}ok continue la commande
    ask:creneau> {fill}l'[aprem](creneau=après-midi)
    ask:etage> {fill}[6](etage) et ya pas de [vieille machine a reprendre](reprise not)
    ask:nom> {stop}en vrai laisse tomber jvais a la laverie

    open> {off}comment on enlève une tache de cambouis sur un jean
    open> {find}bon sinon une [Valmont](marque) ou une [Nordika](marque or) de plus de [8 kilos](cap_kg above)
    list> {ask}en moyenne elles [coûtent](prix_ttc average) combien
    list> {find}en dessous de [700](prix_ttc below), et [qui ne réveille pas le bébé](@text)
    offer> {repeat}tu peux répéter
    offer> {find}une [moins large](larg_cm less)
    nomatch> {restart}on recommence du début

    open> {chat}Je gère une résidence pour saisonniers. {ask}Une [Cascade](modele=Cascade 7) plus une [Compacta](modele), ça fait combien [en tout](prix_ttc total) ?
    list> {start:livraison}Commençons par la [Compacta](modele), au nom de [Claire Fontanel](nom).
    ask:jour> {fill}[Le 2 décembre](jour) [dans la matinée](creneau=matin)
    ask:etage> {fill}[Troisième](etage)
    ask:reprise> {no}Inutile
    ask:tel> {fill}[04 65 71 30 58](tel), c'est l'accueil
    confirm> {yes}OK pour moi
    done> {start:livraison}Maintenant la [Cascade 7](modele), [même date](jour same) et [même numéro](tel same).
    confirm> {fill}Ah, celle-là va au [5e](etage).
    confirm> {yes}Validez.
    done> {no}Ce sera tout. {bye}Au revoir.

    open> {find}la [marque](marque dontcare) on s'en moque du moment qu'il y a la [fonction défroissage](progs=vapeur)
    offer> {ask}elle tourne à [combien de tours](essorage request)
    offer> {find}ni [top](format not) ni [encastrable](format not)
    offer> {compare}et par rapport à l'[ecume](modele=Écume Plus), laquelle est [la moins chère](prix_ttc lowest)
    offer> {chat}ah oui quand même, ça a bien augmenté depuis 2015
    offer> {policy}y a des soldes bientôt ?
    offer> {other}montrez m'en une dernière
    offer> {pick}allez celle-là
    propose> {yes}oui {fill}pour [demain](jour) si possible
    ask:creneau> {unsure}je sais pas encore

    open> {chat}C'est pour ma mère, 87 ans, elle ne peut plus se baisser. {find}Donc pas de [porte devant](format=hublot not), et [des commandes simples](@text).
    offer> {ask}Elle [fait sèche-linge](sechant request) aussi ?
    offer> {find}Pas besoin de [minuterie](dep_differe not), ça va l'embrouiller
    offer> {pick}On prend celle-ci
    propose> {yes}Oui s'il vous plaît
    ask:jour> {fill}Pas [mercredi](jour not), elle a le kiné. [Jeudi 9](jour).
    ask:creneau> {fill}[En début de journée](creneau=matin)
    ask:etage> {fill}[2ème](etage), porte gauche
    ask:reprise> {policy}C'est payant la reprise ?
    ask:reprise> {yes}Alors oui
    ask:nom> {fill}[Simone Kieffer](nom) mais appelez-moi moi, au [06 39 98 61 05](tel)
    confirm> {no}Presque : {fill}[Kiefer](nom), un seul f
    confirm> {yes}Voilà
    done> {bye}Bonne soirée à vous

    open> {greet}Bonjour bonjour {chat}on emménage le 1er et la cuisine est minuscule. {find}Une [intégrable](format=encastrable) [qui fait aussi le séchage](sechant)
    offer> {ask}Elle [consomme beaucoup](@text request) ? {ask}Et sa [largeur](larg_cm request) ?
    offer> {chat}Aïe, le cuisiniste a laissé tout juste la place. {find}Moins de [60 cm](larg_cm below)
    nomatch> {undo}Bon annulez ça, {chat}on rabotera
    offer> {pick}On la prend {policy}vous posez la porte du meuble dessus ?
    propose> {yes}Oui {fill}le [3](jour), au [7e](etage) {chat}il y a un ascenseur rassurez-vous
    ask:creneau> {fill}[Après le boulot, en fin de journée](creneau=soir) {policy}ils appellent avant ?
    ask:reprise> {no}Rien à reprendre, {chat}c'est notre toute première
    ask:nom> {fill}[Jules Arnaud](nom) {recap}et redites-moi ce que vous avez noté
    ask:tel> {fill}[06 39 98 02 58](tel) {chat}laissez sonner longtemps
    confirm> {yes}Tout est ok {thank}merci !

tool_hire_quebec_fr:
  tables:
    tools:
      noun: tool
      columns:
        unit: [Bulldog 40, Castor, Gator Cut, SandPro, Hydra 3000, Mole, Volt 5, Thumper, Lynx, MixMate]
        cat: [jackhammer, floor sander, pressure washer, tile saw, generator, cement mixer, plate compactor]
        pwr: [gas, corded, battery, diesel]
        branch: [Laval, Longueuil, Quebec City, Three Rivers]
        incl: {several: [goggles, ear defenders, extension cord, blade, ramp]}
        day_rate: 25..220 ${}
        deposit: 50..800 ${}
        wt_lb: 9..340 {} lb
        indoor_ok: yes/no
        needs_trailer: yes/no
        notes: text
  forms:
    rent:
      about: reserve a tool
      slots: {unit: tools, from_day: date, pickup: time, days: integer, waiver: yes/no, name: name, phone: phone}
  meanings: |
    cat=jackhammer: marteau-piqueur; brise-béton; marteau de démolition
    cat=floor sander: sableuse à plancher; ponceuse à parquet
    cat=pressure washer: laveuse à pression; nettoyeur haute pression; karcher
    cat=tile saw: scie à céramique; coupe-carreaux; carrelette
    cat=generator: génératrice; groupe électrogène
    cat=cement mixer: bétonnière; malaxeur à ciment
    cat=plate compactor: plaque vibrante; compacteur; dameuse à pavés
    cat=?: fendeuse à bois; échafaudage; tarière; déchiqueteuse
    pwr=gas: à gaz; à essence; au sans-plomb
    pwr=corded: filaire; qui se plogue; sur secteur
    pwr=battery: sans fil; à batterie; rechargeable
    pwr=diesel: au gazole; diésel
    pwr=?: à air comprimé; au propane
    branch=Quebec City: Québec; la Vieille Capitale
    branch=Three Rivers: Trois-Rivières; en Mauricie
    incl=goggles: lunettes de sécurité; protection pour les yeux
    incl=ear defenders: coquilles; casque antibruit
    incl=extension cord: rallonge; prolongateur
    incl=blade: lame; disque diamant
    day_rate: prix à la journée; tarif quotidien
    deposit: dépôt; caution
    wt_lb: poids; pesanteur
    indoor_ok: utilisable en dedans; pour l'intérieur
    needs_trailer: ça prend un trailer; remorque obligatoire
  conversations: |
    open> {greet}Salut! {find}J'aurais besoin d'une [sableuse à plancher](cat=floor sander) à [Laval](branch)
    offer> {ask}C'est [combien par jour](day_rate request)? {ask}Pis le [dépôt](deposit request)?
    offer> {ask}C'est-tu [facile pour un débutant](@text request)
    offer> {start:rent}Correct, réserve-moi ça pour [vendredi](from_day), [3](days) jours
    ask:pickup> {fill}[7h](pickup) {chat}je commence à job à 8
    ask:waiver> {yes}Ouais mets-la, on sait jamais
    ask:name> {fill}[Marc-André Tremblay](name)
    ask:phone> {fill}[450-555-0134](phone)
    confirm> {yes}C'est beau
    done> {thank}Merci là {bye}bye

    open> {chat}on a pu de courant depuis hier a cause du verglas pis le congelo est plein {find}vous reste tu une [generatrice](cat=generator)
    ask:branch> {find}[nimporte ou](@asked dontcare) jvais conduire
    list> {find}pas [diesel](pwr not)
    offer> {ask}je peux tu la [rouler en dedans](indoor_ok request)
    offer> {start:rent}jla prends [aujourdhui](from_day) a [midi](pickup)
    ask:days> {unsure}ben ca depend dhydro...
    ask:days> {fill}mettons [4](days)
    ask:waiver> {no}non
    ask:name> {fill}[josee gagnon](name) [514 555 0188](phone)
    confirm> {yes}oui oui

    open> {find}Je dois [casser une dalle de béton](cat=jackhammer) au sous-sol, donc rien [à essence](pwr=gas not).
    offer> {ask}Combien [pèse](wt_lb request)-t-il?
    offer> {find}Auriez-vous [moins pesant](wt_lb less)? En bas de [40 livres](wt_lb below).
    offer> {ask}Les [coquilles pour les oreilles](incl=ear defenders request) sont fournies?
    offer> {compare}Comparez-le avec le [Bulldog](unit=Bulldog 40), s'il vous plaît.
    list> {pick}Je vais y aller avec le [premier](@position).
    propose> {no}Pas tout de suite, {chat}j'attends mon permis de la Ville.

    open> {find}[laveuse a pression](cat=pressure washer) max [60$](day_rate at_most)
    list> {find}une [qui se plogue](pwr=corded) ou [a batterie](pwr=battery or)
    list> {count}ten as combien
    list> {find}la [moins chere](day_rate lowest)
    offer> {ask}ca [magane tu le bois traité](@text request)
    offer> {other}montre moi en une autre
    offer> {policy}etes vous ouvert a la saint-jean

    open> {change_mine}Mon contrat [L-7732](@reference), je le garderais [5](days) jours au lieu de [2](days not)
    propose> {yes}Oui svp
    done> {policy}Faut-tu que je fasse le plein avant de le rapporter?
    done> {no}Non c'est tout

    open> {find}avez vous une [fendeuse à bûches](cat=?)
    nomatch> {ask}quelles [sortes de machines](cat options) vous louez d'abord
    list> {find}ah une [plaque vibrante](cat=plate compactor) tant qu'à y être, mais j'ai pas de [trailer](needs_trailer not)
    offer> {ask}est à quelle [succursale](branch request)?
    offer> {similar}la même affaire mais à [Trois-Rivières](branch=Three Rivers)
    nomatch> {undo}ok reviens à l'autre
    offer> {ask}vous prêtez une [rampe](incl=ramp request) avec?

    open> {start:rent}Réservation du [MixMate](unit) pour [le 6 juin](from_day) à [8 h 30](pickup), au nom de [Réjean Bouchard](name).
    ask:days> {fill}[Deux](days) jours, avec la [protection contre les bris](waiver).
    ask:phone> {why}Pourquoi ça vous prend mon numéro?
    ask:phone> {fill}[418 555-0112](phone)
    confirm> {no}Pantoute, c'est pas ça.
    change> {fill}C'est [le 6 juillet](from_day), je me suis trompé de mois.
    confirm> {yes}Là on parle.
    done> {start:rent}Ajoutez donc une réservation pour le [Thumper](unit), [même heure](pickup same), [même nom](name same).
    ask:from_day> {fill}[Le 9 juillet](from_day)
    ask:days> {fill}[Une](days) journée
    confirm> {yes}Parfait

    open> {help}comment ça marche votre affaire
    open> {list}liste moi tout ce qu'il y a à [Longueuil](branch)
    list> {ask}les [dépôts](deposit range) ça va de combien à combien
    list> {find}rien en haut de [200 piastres](deposit at_most) de dépôt
    list> {describe}c'est quoi le [Mole](unit)
    offer> {reject}non ça me sert à rien ça
    offer> {restart}efface tout on repart à zéro

    open> {chat}Je refais la salle de bain de ma belle-mère, priez pour moi. {find}Ça me prend de quoi [couper de la céramique](cat=tile saw), [lame](incl=blade) incluse.
    offer> {why_this}Pourquoi tu me proposes celle-là?
    offer> {find}Autour de [45 $](day_rate around) par jour ce serait mieux
    offer> {pick}Vendu
    propose> {yes}Oui {fill}[samedi](from_day) à [neuf heures et quart](pickup)
    ask:days> {policy}Le dimanche compte-tu si vous êtes fermés?
    ask:days> {fill}ok [2](days)
    ask:waiver> {repeat}Pardon?
    ask:waiver> {no}Non, ma carte de crédit couvre ça
    ask:name> {fill}[Wilner Jean-Baptiste](name), [438-555-0171](phone)
    confirm> {fill}Finalement [10 h](pickup)
    confirm> {yes}Oui

    open> {cancel_mine}cancelle ma reservation de demain stp {chat}ils annoncent 30 cm de neige
    propose> {yes}ouaip
    done> {off}le canadien a tu gagné hier

    open> {ask}Le [Castor](unit) pis le [Lynx](unit), ça monte à combien [en tout par jour](day_rate total)?
    list> {compare}Lequel des deux est [le plus léger](wt_lb lowest)?
    offer> {ask}Il [marche à quoi](pwr request)?
    offer> {find}Un [plus lourd](wt_lb more), à la [même succursale](branch same)
    offer> {find}Plus que [150 lb](wt_lb above), le [prix](day_rate dontcare) me dérange pas {chat}c'est le client qui paye
    offer> {policy}Ouvrez-vous des comptes pour les entrepreneurs?
    offer> {human}J'aimerais mieux jaser avec quelqu'un au comptoir

    open> {start:rent}je veux louer le [volt](unit=Volt 5)
    ask:from_day> {fill}[lundi qui vient](from_day)
    ask:pickup> {ask}ya tu une [rallonge](incl=extension cord request) avec
    offer> {resume}ok on continue la résa
    ask:pickup> {fill}[4h et demie](pickup)
    ask:days> {recap}on est rendu où là, t'as noté quoi
    ask:days> {stop}ah laisse faire mon beau-frère en a une

    open> {mine}J'ai-tu bien une réservation? Mon numéro c'est [L-8015](@reference)
    offer> {mine}Je passe la chercher [à quelle heure](pickup request) déjà?
    offer> {thank}Merci ben

    open> {find}[bétonnière](cat=cement mixer) à [Québec](branch=Quebec City), entre [50](day_rate at_least) et [90 dollars](day_rate at_most)
    nomatch> {ask}c'est quoi le [tarif](day_rate average) moyen pour ça
    offer> {find}oublie mon [budget](day_rate forget)
    list> {find}les [deux](@top) avec le [plus petit dépôt](deposit lowest)
    list> {ask}la [2e](@position), ça [prend une remorque](needs_trailer request)?
    offer> {find}j'en veux une [qui rentre dans une Corolla](@text) {chat}j'ai vendu mon pickup
    nomatch> {policy}livrez-vous d'abord?
    nomatch> {find}n'importe quoi sauf [Laval](branch not), c'est trop loin
    offer> {chat}ouin c'est pas donné
    offer> {bye}je vous reviens, bonne fin de journée

    open> {greet}bon matin {find}je cherche de quoi pour [taper la poussière de roche sous mon pavé uni](cat=plate compactor)
    ask:pwr> {find}[à gaz](pwr=gas) c'est correct
    ask:branch> {find}[longueuil](branch) sinon [laval](branch or)
    offer> {ask}ça se [lève à deux gars](@text request)?
    offer> {find}ten as tu une avec un [dépôt moins élevé](deposit less) {chat}ma carte est loadée
    offer> {pick}envoye donc, celle-là
    propose> {yes}ben oui
    ask:from_day> {fill}[le 1er août](from_day) pour [deux](days) jours
    ask:pickup> {fill}[6h45](pickup) si c'est ouvert
    ask:waiver> {policy}ça couvre quoi au juste cette assurance-là
    ask:waiver> {no}bof non merci
    ask:name> {fill}[Stéphane Côté-Roy](name)
    ask:phone> {fill}mon cell c'est le [5145550147](phone)
    confirm> {no}minute, {fill}je vais la prendre l'[assurance](waiver) finalement
    confirm> {yes}tiguidou

    open> {find}Un outil [sans fil](pwr=battery) qu'on peut [utiliser dans la maison](indoor_ok), [lunettes](incl=goggles) fournies
    list> {ask}Qu'est-ce qui est [inclus](incl request) avec le [dernier](@position)?
    offer> {reject}Oublie celui-là, je l'ai déjà loué pis y force pas

    open> {chat}Le chalet a passé l'hiver sous les feuilles, le patio est vert. {find}Un [karcher](cat=pressure washer) en [Mauricie](branch=Three Rivers)
    offer> {ask}Y [marche au gaz](pwr=gas request)? {ask}Y est-tu [pesant](wt_lb request)?
    offer> {reject}Trop gros, {find}de quoi en dessous de [50 lb](wt_lb below)
    offer> {describe}Montre-moi-le donc {policy}pis dis-moi si vous prenez le débit
    offer> {chat}Ma blonde trouve ça cher. {find}T'as-tu [moins cher par jour](day_rate less)?
    nomatch> {undo}Ok remets l'autre, {chat}a s'en remettra
    offer> {start:rent}Je le prends [samedi](from_day) {policy}ça prend-tu deux pièces d'identité?
    ask:pickup> {fill}[8h](pickup) {chat}avant le trafic
    ask:days> {fill}[2](days) {policy}pis si je le ramène en retard?
    ask:waiver> {yes}Oui, {chat}je me connais
    ask:name> {fill}[Éric Lacasse](name), [819-555-0140](phone) {chat}texte-moi, je réponds jamais
    confirm> {yes}C'est bon {bye}à samedi

casseroles_fr:
  tables:
    ustensiles:
      noun: ustensile
      columns:
        article: [Mijote, La Lyonnaise, Bigoudène, Grand Feu, Tante Marie, Saïgon, Marmiton 28, Petit Chef, Vulcain]
        genre: [poêle, casserole, cocotte, wok, crêpière, faitout]
        matiere: [fonte, inox, cuivre, acier, aluminium]
        teinte: [noir, rouge, orange, crème, métal]
        feux: {several: [induction, gaz, vitrocéramique, four]}
        diam: 14..36 {} cm
        nb_pers: 1..12
        pds: 0.4..7.5 {} kg
        pv: 19..420 {} €
        antiadh: yes/no
        lave_vaiss: yes/no
        avis: text
  forms:
    retrait:
      about: mettre un article de côté en boutique
      slots: {article: ustensiles, date_retrait: date, heure: time, paquet_cadeau: yes/no, client: name, courriel: email}
  meanings: |
    genre=poêle: pour faire sauter un steak; poêle à frire; pour les œufs au plat
    genre=casserole: pour chauffer le lait; petit récipient à queue; pour les sauces
    genre=cocotte: daubière; braisière; pour le bourguignon
    genre=wok: pour les nouilles sautées; kadai; fond bombé asiatique
    genre=crêpière: galettière; pour la Chandeleur; tuile à crêpes
    genre=faitout: marmite; grande gamelle à soupe; fait-tout
    genre=?: couscoussier; autocuiseur; poissonnière
    matiere=fonte: fonte émaillée; fer coulé
    matiere=inox: inoxydable; 18/10
    matiere=cuivre: cuivre étamé; métal rouge martelé
    matiere=acier: tôle bleue; acier carbone
    matiere=aluminium: alu; alu forgé
    matiere=?: terre cuite; verre; pierre ollaire
    teinte=rouge: cerise; grenat
    teinte=crème: ivoire; écru
    teinte=orange: mandarine; abricot
    feux=induction: plaque magnétique; table à induction
    feux=gaz: gazinière; à la flamme
    feux=four: enfournable; pour finir un gratin
    diam: diamètre; taille
    nb_pers: nombre de convives; pour combien de personnes
    pv: prix; montant
    antiadh: qui n'attache pas; téflon; revêtement glissant
    lave_vaiss: lavable en machine; passe au lave-vaisselle
  conversations: |
    open> {greet}Bonjour ! {find}Je cherche une [cocotte](genre) en [fonte](matiere) pour [6 personnes](nb_pers fits)
    ask:teinte> {find}[cerise](teinte=rouge) ou [orange](teinte or), pas [noire](teinte=noir not)
    offer> {ask}Elle va sur l'[induction](feux request) ?
    offer> {ask}Et le [bouton du couvercle résiste à 250°](@text request) ? {chat}Je fais mon pain dedans
    offer> {start:retrait}Mettez-la-moi de côté pour [ce soir](date_retrait)
    ask:heure> {fill}[18h45](heure)
    ask:paquet_cadeau> {no}Non c'est pour moi !
    ask:client> {fill}[Anaïs Rouvière](client), [anais.r@example.com](courriel)
    confirm> {yes}Impeccable

    open> {find}une [poele](genre=poêle) sans [teflon](antiadh not) {chat}jai vu un reportage ca ma vacciné
    list> {find}pas d'[alu](matiere=aluminium not) non plus
    list> {find}[28 cm](diam) si possible
    offer> {ask}faut la [culotter](@text request) ?
    offer> {ask}elle [passe en machine](lave_vaiss request)
    offer> {other}bof, une autre
    offer> {why_this}et celle la elle a quoi de mieux

    open> {chat}Ma filleule se marie en juin et adore cuisiner. {find}Je voudrais ce que vous avez de [plus cher](pv highest) en [cuivre](matiere).
    offer> {describe}Décrivez-la-moi un peu.
    offer> {find}Tout de même, pas plus de [trois cents euros](pv at_most).
    offer> {pick}Très bien, ce sera celle-là.
    propose> {yes}Volontiers, {fill}et [joliment emballée](paquet_cadeau).
    ask:date_retrait> {fill}[Jeudi 22](date_retrait) à [onze heures moins le quart](heure).
    ask:client> {fill}[Geneviève Aubertin](client)
    ask:courriel> {why}Est-ce vraiment indispensable ?
    ask:courriel> {fill}Prenez celui de mon mari : [jp.aubertin@example.org](courriel)
    confirm> {yes}Tout à fait.
    done> {policy}Pourra-t-elle l'échanger si elle l'a déjà ?

    open> {find}z'avez des [couscoussiers](genre=?)
    nomatch> {find}une [grosse marmite](genre=faitout) alors, on sera [dix](nb_pers fits) pour l'Aïd
    offer> {ask}c'est [en quoi](matiere request)
    offer> {find}[plus large](diam more)
    nomatch> {undo}ok remets la précédente
    offer> {start:retrait}gardez la moi je passe [demain](date_retrait) [14h](heure), [Samira Ouali](client)
    ask:paquet_cadeau> {no}pas la peine
    ask:courriel> {fill}[samira.ouali@example.net](courriel)
    confirm> {no}oups {fill}[15h](heure) plutot
    confirm> {yes}voila

    open> {compare}[Vulcain](article) ou [Grand Feu](article), c'est laquelle [la plus légère](pds lowest) ?
    offer> {ask}elle [pèse](pds request) combien exactement
    offer> {find}il me faut moins de [1,5 kg](pds below) {chat}tendinite au poignet
    offer> {similar}la même en [plus petit](diam less)
    offer> {reject}non celle-là je l'ai déjà eue, elle gondole
    nomatch> {recap}on en est où dans mes critères ?
    nomatch> {find}retire la limite de [poids](pds forget)

    open> {mine}j'ai fait mettre un wok de côté, bon n° [C318](@reference), il est toujours là ?
    offer> {change_mine}je viendrai [samedi](date_retrait) et pas [vendredi](date_retrait not)
    propose> {yes}oui merci
    done> {policy}on peut se garer devant ?

    open> {find}de quoi faire des [galettes de blé noir](genre=crêpière) sur ma [gazinière](feux=gaz)
    list> {ask}ça va chercher dans quels [prix](pv range)
    list> {find}vers [40 euros](pv around), minimum [30 cm](diam at_least)
    offer> {ask}ça [n'accroche pas](antiadh request) ? {policy}vous vendez le petit râteau en bois aussi ?
    offer> {off}t'aurais une recette de pâte sans oeufs
    offer> {thank}trugarez !

    open> {help}Que savez-vous faire au juste ?
    open> {ask}Quels [matériaux](matiere options) proposez-vous ?
    list> {count}Combien de [casseroles](genre=casserole) en [inoxydable](matiere=inox) ?
    list> {list}Montrez-les toutes.
    list> {ask}Et si je prends le lot, à combien s'élève la [note](pv total) ?
    list> {human}Je préfère négocier cela avec le gérant.

    open> {start:retrait}reserver la [bigoudene](article=Bigoudène)
    ask:date_retrait> {fill}[merc](date_retrait)
    ask:heure> {policy}vs fermez entre midi et 2 ?
    ask:heure> {fill}bon [midi et demi](heure)
    ask:paquet_cadeau> {yes}oui c pr la fete des peres
    ask:client> {fill}[theo lambert](client)
    ask:courriel> {fill}[theo.lmbrt@example.com](courriel)
    confirm> {no}ya un truc faux
    change> {fill}c [Lambart](client) avec un a
    confirm> {yes}yes
    done> {start:retrait}et le [petit chef](article) aussi, [meme creneau](heure same) [meme mail](courriel same), sans [papier cadeau](paquet_cadeau not)
    confirm> {yes}go

    open> {find}premier appart, je veux un truc [pour les nouilles sautées](genre=wok) [le moins cher possible](pv lowest)
    ask:matiere> {find}[aucune idée, ce que tu veux](@asked dontcare)
    offer> {ask}ça marche sur quelles [plaques](feux request)
    offer> {find}faut que ça aille sur de la [vitro](feux=vitrocéramique) et au [lave vaisselle](lave_vaiss)
    offer> {repeat}redis
    offer> {pick}ça me va
    propose> {unsure}hmm attends je demande à ma coloc
    propose> {no}non elle en a un en fait

    open> {cancel_mine}Vous pouvez remettre en rayon ce que j'avais réservé, je ne viendrai pas.
    propose> {yes}Oui, désolé.
    done> {bye}Bonne continuation

    open> {find}vos [trois](@top) [plus grandes](diam highest) [cocottes](genre=cocotte)
    list> {ask}la [deuxième](@position) c'est [pour combien de convives](nb_pers request)
    offer> {find}[même matière](matiere same) mais en [ivoire](teinte=crème)
    nomatch> {find}bon la [couleur](teinte dontcare) n'a pas d'importance, tant qu'elle [s'enfourne](feux=four)
    offer> {start:retrait}je la réserve
    ask:date_retrait> {ask}elle est à [combien](pv request) déjà ?
    offer> {resume}d'accord, poursuivons
    ask:date_retrait> {fill}[le 24 décembre](date_retrait) {chat}oui je m'y prends tard
    ask:heure> {stop}non en fait c'est trop juste, abandonnez

    open> {ask}[prix](pv average) moyen d'une [poêle](genre) chez vous ?
    offer> {find}rien en dessous de [50 €](pv at_least), {chat}le bas de gamme j'ai donné
    list> {find}plus de [24 cm](diam above), [avec une queue amovible](@text)
    offer> {similar}dans le style de la [Lyonnaise](article=La Lyonnaise) mais pas en [tôle](matiere=acier not)
    offer> {chat}ma grand-mère avait exactement la même
    offer> {restart}allez, nouvelle recherche
    open> {describe}la [Tante Marie](article) c'est quoi
    offer> {ask}elle est de quelle [couleur](teinte request) {ask}et quel [diamètre](diam request)
    offer> {policy}vous faites le rétamage ?
    offer> {thank}ok merci pour les infos
    offer> {bye}à plus

    open> {greet}coucou {find}une [ptite gamelle à manche pour la béchamel](genre=casserole), [16 cm](diam at_most) grand max
    offer> {ask}elle a un [bec verseur](@text request) ?
    offer> {find}j'en veux une [où rien ne colle](antiadh) {chat}je crame tout
    offer> {start:retrait}réservez, je passe [tout à l'heure](date_retrait)
    ask:heure> {fill}[17h10](heure) en sortant du taf
    ask:paquet_cadeau> {repeat}un quoi ?
    ask:paquet_cadeau> {no}ah non non
    ask:client> {fill}[Maëlle Guivarc'h](client)
    ask:courriel> {fill}[maelle.g@example.org](courriel)
    confirm> {yes}nickel chrome

    open> {chat}Nous passons du gaz à l'électrique et la moitié de ma batterie de cuisine ne sert plus à rien. {find}Que vous reste-t-il pour [plaque magnétique](feux=induction), hors [fonte](matiere not) ?
    list> {find}De [20](diam at_least) à [26 centimètres](diam at_most).
    list> {pick}Le [Marmiton](article=Marmiton 28) fera l'affaire, tant pis pour la taille.
    propose> {yes}Oui, gardez-le.
    ask:date_retrait> {fill}[Mardi en huit](date_retrait)
    ask:heure> {fill}À [9 h 30](heure), au nom de [Roger Santini](client).
    ask:paquet_cadeau> {no}Aucun emballage, merci.
    ask:courriel> {fill}[r.santini@example.com](courriel)
    confirm> {no}Non, pardon.
    change> {fill}Plutôt le [Mijote](article), il est plus près de ce que je voulais.
    confirm> {yes}Nous y sommes.

    open> {chat}mon coloc a récuré ma poêle à la paille de fer, je suis en deuil. {find}la même chose en [acier carbone](matiere=acier)
    ask:genre> {find}bah une [poêle](genre) {chat}je viens de le dire
    list> {count}y en a combien {list}montre tout
    list> {ask}la [première](@position) [va au four](feux=four request) ? {ask}elle [rouille](@text request) ?
    offer> {reject}pas celle-là {find}au moins [26](diam at_least) de diamètre
    offer> {why_this}pourquoi elle ? {ask}et c'est [combien](pv request)
    offer> {chat}c'est lui qui paye de toute façon. {similar}pareil en [plus cher](pv more)
    offer> {start:retrait}gardez-la pour [samedi](date_retrait) {policy}quelqu'un d'autre peut la retirer ?
    ask:heure> {fill}[10h](heure) {chat}ça lui fera les pieds de se lever
    ask:paquet_cadeau> {yes}oh oui tiens, {fill}au nom de [Victor Hamon](client)
    ask:courriel> {fill}[v.hamon@example.com](courriel) {thank}merci

lamp_store_fr:
  tables:
    lamps:
      noun: lamp
      columns:
        sku_name: [Luna, Orbit, Heron, Nova Trio, Firefly, Oslo, Kyoto, Beacon, Dune, Arc 180]
        kind: [floor, desk, pendant, wall, bedside, ceiling]
        mat: [brass, glass, rattan, wood, paper, concrete]
        style: [industrial, scandi, art deco, rustic]
        light: [warm, neutral, cool]
        lumens: 150..4200 {} lm
        ht_cm: 14..195 {} cm
        price: 18..640 €{}
        dimmable: yes/no
        bulb_incl: yes/no
        ip44: yes/no
        descr: text
  forms:
    fitting:
      about: have a lamp delivered and fitted
      slots: {sku_name: lamps, date: date, time: time, qty: integer, remove_old: yes/no, name: name, mobile: phone}
  meanings: |
    kind=floor: lampadaire; lampe sur pied; torchère
    kind=desk: lampe de bureau; lampe d'architecte; pour travailler
    kind=pendant: suspension; lustre; qui pend au-dessus de la table
    kind=wall: applique; luminaire mural
    kind=bedside: lampe de chevet; pour la table de nuit
    kind=ceiling: plafonnier; collé au plafond
    kind=?: guirlande; ruban LED; frontale
    mat=brass: laiton; métal doré
    mat=glass: verre; opaline; soufflé bouche
    mat=rattan: rotin; osier; cannage
    mat=wood: bois; chêne massif
    mat=paper: papier; washi
    mat=concrete: béton; ciment
    mat=?: marbre; velours
    style=industrial: indus; esprit atelier; loft
    style=scandi: scandinave; nordique
    style=art deco: années folles; Gatsby
    style=rustic: campagne; champêtre
    light=warm: lumière chaude; jaune; 2700 K
    light=cool: blanc froid; bleutée
    lumens: luminosité; flux lumineux
    ht_cm: hauteur
    dimmable: variateur; intensité réglable
    bulb_incl: ampoule fournie; livré avec l'ampoule
    ip44: résiste aux éclaboussures; étanche
  conversations: |
    open> {find}un [lampadaire](kind=floor) [esprit atelier](style=industrial) avec [variateur](dimmable)
    offer> {ask}il fait quelle [hauteur](ht_cm request)
    offer> {find}pas plus d'[1m60](ht_cm at_most) {chat}je suis sous les combles
    offer> {ask}l'[ampoule est fournie](bulb_incl request) ?
    offer> {similar}pareil mais [qui éclaire plus](lumens more)
    offer> {pick}top je pars là-dessus
    propose> {no}non pas besoin de pose pour un lampadaire mdr

    open> {greet}Bonjour Madame, Monsieur, {start:fitting}je voudrais faire poser [trois](qty) [Kyoto](sku_name) au-dessus de mon îlot.
    ask:date> {fill}Le [lundi 5 mai](date) me conviendrait.
    ask:time> {fill}[8 h](time), avant mon départ au travail.
    ask:remove_old> {yes}Oui, il y a un vieux néon à déposer.
    ask:name> {fill}[Philippe Garnier-Roux](name)
    ask:mobile> {fill}[+33 6 39 98 54 21](mobile)
    confirm> {no}Réflexion faite, non : {fill}[deux](qty) suffiront.
    confirm> {yes}C'est cela.
    done> {policy}Votre électricien est-il assuré ? {policy}Dois-je couper le courant avant ?

    open> {find}[applique](kind=wall) pour la sdb donc [qui craint pas l'eau](ip44)
    list> {find}pas de [lumiere blanche d'hopital](light=cool not)
    list> {find}en [laiton](mat=brass) ou en [verre](mat=glass or)
    list> {ask}la [1ere](@position) est a [cb](price request)
    offer> {find}aie. [moins cher](price less)
    offer> {start:fitting}ok vous pouvez me l'installer [jeudi](date) ?
    ask:time> {fill}[17h30](time)
    ask:qty> {fill}[2](qty), une de chaque coté du miroir
    ask:remove_old> {no}ya rien a enlever
    ask:name> {fill}[ines da silva](name) [0639982266](mobile)
    confirm> {yes}ouiii

    open> {chat}Ma fille de 4 ans a peur du noir depuis le déménagement. {find}Une [petite lampe pour sa table de nuit](kind=bedside), surtout pas en [verre](mat=glass not).
    offer> {ask}Est-ce qu'elle [chauffe](@text request) ?
    offer> {ask}On peut [baisser l'intensité](dimmable request) ?
    offer> {find}Celle [qui éclaire le moins](lumens lowest)
    offer> {why_this}Pourquoi celle-ci ?
    offer> {policy}Si ça ne lui plaît pas j'ai combien de jours pour la rapporter ?
    offer> {thank}Merci, c'est gentil

    open> {find}vous faites les [guirlandes guinguette](kind=?) ?
    nomatch> {ask}quels [types de luminaires](kind options) alors
    list> {list}toutes les [suspensions](kind=pendant) en [osier](mat=rattan)
    list> {compare}la [Dune](sku_name) vs la [Luna](sku_name)
    list> {reject}pas la [Luna](sku_name), tout le monde l'a
    offer> {ask}elle [fait des ombres sur les murs](@text request) ?
    offer> {bye}je repasserai, salut

    open> {mine}le poseur vient [quel jour](date request) déjà ? dossier [P-2290](@reference)
    offer> {change_mine}ah mince, possible de mettre [mercredi 17](date) à [9h](time) ?
    propose> {yes}oui parfait
    done> {no}rien d'autre

    open> {greet}Bonjour, ça joue ? {find}Il me faudrait une [lampe pour travailler](kind=desk), [huitante euros](price at_most) au grand maximum
    ask:style> {find}[Égal](@asked dontcare)
    list> {find}Au moins [800 lumens](lumens at_least)
    list> {count}Il en reste combien ?
    list> {describe}Voir la [dernière](@position)
    offer> {start:fitting}Vous me la livrez et la fixez au bureau ?
    ask:date> {policy}Vous venez jusqu'à Lausanne au moins ?
    ask:date> {stop}Ah, alors on oublie, ça ne joue pas

    open> {find}je déteste le [scandinave](style=scandi not) et le [style campagne](style=rustic not)
    list> {find}plutôt [années folles](style=art deco), entre [100](price at_least) et [250 €](price at_most)
    offer> {ask}c'est quelle [matière](mat request) {ask}et quelle [teinte de lumière](light request)
    offer> {find}dans le [même style](style same), un [plafonnier](kind=ceiling)
    nomatch> {find}enlève le critère du [prix](price forget)
    offer> {other}autre chose ?
    offer> {undo}non celui d'avant était mieux
    offer> {recap}résume ce que j'ai demandé

    open> {start:fitting}pose de l'[Orbit](sku_name) svp, [1](qty) seule
    ask:date> {unsure}bougez pas je cherche mon planning
    ask:date> {fill}[dans 15 jours](date)
    ask:time> {fill}[13h](time) et faudra [démonter l'ancien lustre](remove_old)
    ask:name> {ask}elle sort combien de [lumens](lumens request) au fait
    offer> {resume}ça ira, revenons au rdv
    ask:name> {fill}[Fatou Ndiaye](name)
    ask:mobile> {why}c'est pour de la pub ?
    ask:mobile> {fill}[06 39 98 03 19](mobile)
    confirm> {no}c'est pas le bon numéro
    change> {fill}[06 39 98 03 91](mobile) {chat}j'ai inversé
    confirm> {yes}ok

    open> {help}je suis perdu sur votre site, vous pouvez m'aider comment
    open> {ask}vos lampes en [béton](mat=concrete) coûtent combien [en moyenne](price average)
    offer> {find}les [4](@top) [moins chères](price lowest) toutes [matières](mat dontcare) confondues
    list> {ask}et les quatre ça fait quelle [somme](price total)
    list> {repeat}pardon vous disiez ?
    list> {human}y a un humain quelque part ?

    open> {cancel_mine}annulez la pose [P-2417](@reference), {chat}mon voisin me l'a branchée
    propose> {yes}certain
    done> {off}c'est quand le changement d'heure cette année

    open> {find}Une [lampe sur pied](kind=floor) de plus de [170 cm](ht_cm above), [lumière bien jaune](light=warm), [pour lire dans un fauteuil](@text).
    offer> {compare}Elle est [plus haute](ht_cm highest) que l'[Arc](sku_name=Arc 180) ou pas ?
    offer> {find}Sans [gradateur](dimmable not), ça grésille toujours ces trucs.
    nomatch> {ask}Vos [hauteurs](ht_cm range), c'est quoi le mini et le maxi ?
    offer> {restart}Reprenons tout depuis le début.
    open> {find}Du [bois](mat=wood), environ [120 euros](price around).
    offer> {chat}Pas mal. Mon mari va dire qu'on a déjà trop de lampes.
    offer> {pick}Adjugé pour l'[Oslo](sku_name).
    propose> {yes}D'accord.
    ask:date> {fill}N'importe quand sauf [mardi](date not). Disons [vendredi](date).
    ask:time> {fill}[Dix heures et demie](time)
    ask:qty> {fill}Juste [une](qty)
    ask:remove_old> {no}Non non
    ask:name> {fill}[Maryse Hoarau](name), [02 61 91 48 70](mobile)
    confirm> {yes}Oui c'est bien ça
    done> {start:fitting}Et une pose pour la [Firefly](sku_name) [le même jour](date same), tant qu'il est là.
    confirm> {yes}Oui

    open> {find}[boule japonaise en papier](mat=paper) sous les [30e](price below)
    offer> {ask}je peux la mettre sur le balcon, elle [tient les eclaboussures](ip44 request) ?
    offer> {find}nimporte quoi [livré avec l'ampoule](bulb_incl) alors
    list> {ask}ya quoi comme [styles](style options) la dedans
    list> {find}[nordique](style=scandi) et [moins haut](ht_cm less) que ca
    offer> {policy}frais de port offerts a partir de combien
    offer> {thank}cimer

    open> {chat}j'ouvre un cabinet de psy et la salle d'attente fait morgue. {find}des [luminaires muraux](kind=wall), [blanc neutre](light=neutral) ou [chaud](light=warm or)
    list> {find}rien au dessus de [600 lm](lumens at_most)
    list> {describe}fais voir la [Beacon](sku_name)
    offer> {ask}c'est [quel style](style request) officiellement
    offer> {similar}un modèle proche mais sans [laiton](mat=brass not)
    offer> {start:fitting}il m'en faudrait [4](qty), posées [le 28](date)
    ask:time> {fill}[12h15](time) {chat}entre deux patients
    ask:remove_old> {yes}oui virez les spots
    ask:name> {fill}Dr [Noémie Attal](name)
    ask:mobile> {fill}[06-39-98-77-14](mobile)
    confirm> {fill}mettez [6](qty) au lieu de [4](qty not), j'oubliais le couloir
    confirm> {unsure}attendez je recompte
    confirm> {yes}oui c'est bon
    done> {policy}j'aurai une facture au nom du cabinet ?
    done> {no}non ça ira {bye}bonne journée

    open> {count}vous avez combien de [plafonniers](kind=ceiling) à moins de [90 €](price below)
    list> {find}le [plus lumineux](lumens highest) {chat}c'est pour un garage

    open> {greet}Bonsoir, {chat}mon mari lit jusqu'à 2h du matin et je n'en peux plus. {find}Une [lampe de chevet](kind=bedside) [à intensité réglable](dimmable)
    offer> {ask}Elle [s'oriente](@text request) ? {ask}Elle est en [quoi](mat request) ?
    offer> {reject}Non, quelle horreur. {find}Quelque chose de [champêtre](style=rustic)
    list> {compare}Comparez les deux, la [Heron](sku_name) et la [Nova](sku_name=Nova Trio), {chat}je ne vois pas la différence sur les photos
    list> {pick}La [seconde](@position). {policy}Vous l'avez en magasin à Nantes ?
    propose> {yes}Oui, {chat}il ne sait pas tenir un tournevis
    ask:date> {fill}[Mercredi](date) {policy}la pose coûte combien ?
    ask:time> {fill}[15h](time), {chat}il sera à son club
    ask:qty> {fill}[Deux](qty) {chat}autant faire la paire
    ask:remove_old> {no}Non, {fill}et c'est au nom de [Brigitte Salaün](name)
    ask:mobile> {fill}[06 39 98 64 37](mobile) {recap}Vous me relisez tout ça ?
    confirm> {yes}C'est bon, {thank}merci infiniment

poeles_ardenne_fr:
  tables:
    poeles:
      noun: poêle
      columns:
        ref: [Semois, Fagnard, Ourthe 9, Braise, Sanglier, Lesse, Hautes Fagnes, Tison, Ardent 12]
        combustible: [bûches, pellets, gaz, mixte]
        habillage: [fonte, acier, pierre ollaire, faïence]
        sortie: [dessus, arrière, ventouse]
        equip: {several: [télécommande, wifi, four, range-bûches, ventilateur]}
        puiss_kw: 4..16 {} kW
        surf_m2: 30..200 {} m²
        rendt: 72..96 {} %
        prix_tvac: 690..5900 {} €
        etanche: yes/no
        en_expo: yes/no
        remarques: text
  forms:
    visite:
      about: demander une visite technique avant la pose
      slots: {ref: poeles, jour: date, heure: time, adresse: text, conduit: yes/no, nom: name, gsm: phone}
    entretien:
      about: prendre rendez-vous pour un entretien
      slots: {travail: [ramonage, joint, vitre, révision], jour: date, nom: name, gsm: phone}
  meanings: |
    combustible=bûches: au bois; à rondins; bois de chauffage
    combustible=pellets: granulés; granules en sacs; petits bâtonnets compressés
    combustible=gaz: propane; gaz de ville; sur bonbonne
    combustible=mixte: hybride; bi-énergie; bois et granulés à la fois
    combustible=?: mazout; charbon; bioéthanol
    habillage=fonte: tout en fonte; fer coulé
    habillage=acier: tôle; métal laqué
    habillage=pierre ollaire: stéatite; pierre à savon
    habillage=faïence: céramique; carreaux émaillés; majolique
    habillage=?: brique; marbre
    sortie=dessus: buse en haut; évacuation verticale
    sortie=arrière: buse dans le dos; raccord par derrière
    sortie=ventouse: en façade; tuyau concentrique à travers le mur
    equip=télécommande: zapette; commande infrarouge
    equip=wifi: connecté; pilotable par appli
    equip=four: compartiment de cuisson; pour cuire une tarte
    equip=ventilateur: soufflerie; air pulsé
    puiss_kw: puissance; kilowatts
    surf_m2: surface chauffée; superficie
    rendt: rendement; efficacité
    prix_tvac: prix; budget
    etanche: prise d'air extérieure; hermétique
    en_expo: visible au showroom; exposé en magasin
  conversations: |
    open> {greet}Bonjour, {chat}avec le prix du mazout on n'en sort plus. {find}Je cherche un poêle à [granulés](combustible=pellets) pour [nonante mètres carrés](surf_m2 fits)
    list> {find}Sous les [3000 €](prix_tvac below)
    offer> {ask}Quel [rendement](rendt request) ? {ask}On sait le [commander avec le GSM](equip=wifi request) ?
    offer> {start:visite}Quelqu'un saurait passer voir chez moi ?
    ask:jour> {fill}[Mercredi](jour) à [16h](heure)
    ask:adresse> {fill}[Rue du Moulin 27, 6880 Bertrix](adresse)
    ask:conduit> {yes}Oui il y a une cheminée
    ask:nom> {fill}[Benoît Lejeune](nom)
    ask:gsm> {fill}[0470/00.12.34](gsm)
    confirm> {yes}Tout est juste, oui.

    open> {start:entretien}faudrait venir [nettoyer la cheminée](travail=ramonage) {chat}l'assurance me réclame le papier
    ask:jour> {fill}[le 20 septembre](jour)
    ask:nom> {fill}[Dethier Josiane](nom)
    ask:gsm> {fill}[0470 00 45 81](gsm)
    confirm> {no}ah non {fill}le [20](jour not) je suis à la ducasse, mettez le [22](jour)
    confirm> {yes}ça va
    done> {policy}on peut payer par bancontact ?

    open> {find}un vrai feu [au bois](combustible=bûches), sans [soufflerie](equip=ventilateur not)
    ask:habillage> {find}[stéatite](habillage=pierre ollaire) ou [fonte](habillage or)
    list> {compare}entre le [Fagnard](ref) et le [Sanglier](ref) lequel [chauffe le plus fort](puiss_kw highest)
    offer> {ask}il [tient toute la nuit](@text request) ?
    offer> {ask}je peux le [voir au magasin](en_expo request) ?
    offer> {policy}vous êtes ouverts samedi avant-midi ?
    offer> {bye}à samedi alors

    open> {find}Maison passive : il me faut un modèle [à prise d'air extérieure](etanche), de [6 kW](puiss_kw at_most) au plus.
    list> {find}Rendement supérieur à [90 %](rendt above).
    offer> {ask}Où se trouve la [buse](sortie request) ?
    offer> {similar}L'équivalent avec raccord [dans le dos](sortie=arrière) ?
    nomatch> {undo}Revenez au précédent.
    offer> {why_this}Sur quoi vous basez-vous pour me le conseiller ?
    offer> {policy}Vous occupez-vous du dossier de prime ?
    offer> {human}J'aimerais discuter avec un technicien.

    open> {find}vous avez encore des poeles a [charbon](combustible=?)
    nomatch> {ask}ca [brule quoi](combustible options) alors les votres
    ask:combustible> {find}tout sauf le [gaz](combustible not)
    list> {find}le [meilleur marché](prix_tvac lowest)
    offer> {ask}il chauffe [quelle surface](surf_m2 request)
    offer> {find}oufti c'est peu. un [plus puissant](puiss_kw more)
    offer> {pick}celui la ira
    propose> {yes}oui {fill}[lundi](jour) si ca va pour vous
    ask:heure> {fill}[8h30](heure)
    ask:adresse> {fill}[chaussée de Liège 112 à Marche](adresse), on n'a pas de [cheminée](conduit not)
    ask:nom> {fill}[giuseppe marino](nom) [0470001978](gsm)
    confirm> {yes}c'est ca

    open> {mine}J'attends toujours le devis suite à la visite [V-1186](@reference)
    offer> {chat}Ça fait trois semaines quand même, et il commence à cailler
    offer> {change_mine}Notez mon nouveau numéro : [0470 00 63 20](gsm)
    propose> {yes}Oui

    open> {count}combien en avez-vous [au showroom](en_expo)
    list> {list}la liste complète s'il vous plaît
    list> {ask}de quelle [puissance](puiss_kw range) à quelle puissance ça va
    list> {describe}le [quatrième](@position), c'est quoi
    offer> {reject}non ça fait trop chalet
    offer> {find}du [carrelé à l'alsacienne](habillage=faïence), avec [de quoi cuire une tarte](equip=four)
    nomatch> {find}bon, sans tenir compte de l'[habillage](habillage forget)
    offer> {ask}et il [coûte](prix_tvac request) ?

    open> {start:entretien}Rendez-vous pour mon poêle svp
    ask:travail> {fill}La [glace de la porte est fendue](travail=vitre) {chat}le petit a shooté dedans
    ask:jour> {policy}C'est dangereux de l'allumer en attendant ?
    ask:jour> {fill}[Demain](jour) alors
    ask:nom> {fill}[Aurélie Van den Bossche](nom), [0470 00 27 55](gsm)
    confirm> {yes}Correct
    done> {start:entretien}Faites aussi le [grand entretien annuel](travail=révision), [même date](jour same)
    confirm> {yes}Oui oui
    done> {thank}Un tout grand merci

    open> {help}bonjour je dois faire quoi ici
    open> {find}un qui fait [bois et pellets](combustible=mixte), vers les [4000](prix_tvac around)
    ask:sortie> {find}[comme vous voulez](@asked dontcare)
    offer> {ask}y a une [zapette](equip=télécommande request) ? {ask}il [fait du bruit](@text request) ?
    offer> {other}vous en avez un autre
    offer> {find}[même puissance](puiss_kw same) mais [moins cher](prix_tvac less)
    nomatch> {recap}je vous ai dit quoi jusqu'ici
    nomatch> {restart}on reprend à zéro

    open> {start:visite}Visite technique pour le [Semois](ref), [vendredi 7](jour)
    ask:heure> {fill}Pas à [midi](heure not) en tout cas. [14 heures](heure) ?
    ask:adresse> {why}Vous ne l'avez pas déjà ? Pourquoi la redemander ?
    ask:adresse> {fill}[Clos des Aubépines 4 bte 2, Namur](adresse)
    ask:conduit> {unsure}Aucune idée, on vient d'acheter
    ask:conduit> {ask}Il peut [sortir à travers la façade](sortie=ventouse request), celui-là ?
    offer> {resume}Bien, continuons la demande
    ask:conduit> {no}Mon compagnon me dit que non
    ask:nom> {fill}[Charlotte Mukendi](nom), GSM [0470 00 88 02](gsm)
    confirm> {no}Attendez, non
    change> {fill}Je préfère le [Lesse](ref) au [Semois](ref not)
    confirm> {yes}Cette fois c'est bon

    open> {cancel_mine}je décommande le ramonage de jeudi
    propose> {no}euh non laissez, ma voisine ouvrira
    open> {off}il va dracher ce week-end ?

    open> {find}les [deux](@top) avec le [meilleur rendement](rendt highest), l'[habillage](habillage dontcare) m'importe peu
    list> {ask}un pour moi un pour mes parents, ça fait quoi [au total](prix_tvac total)
    list> {ask}et le [prix](prix_tvac average) moyen d'un poêle à [pellets](combustible) c'est quoi
    offer> {repeat}s'il vous plaît ? j'ai pas suivi
    offer> {find}de [8](puiss_kw at_least) à [10 kW](puiss_kw at_most), pas en [tôle](habillage=acier not)
    offer> {ask}qu'est-ce qu'il a comme [équipements](equip request)
    offer> {start:visite}ok envoyez quelqu'un
    ask:jour> {stop}non stop, je dois d'abord demander au proprio

    open> {chat}On retape une grange près de Durbuy, tout est ouvert. {find}Il faut chauffer [160 m2](surf_m2 fits), avec [une niche pour stocker le bois](equip=range-bûches)
    offer> {ask}Il [accepte les bûches de 50](@text request) ?
    offer> {compare}Mettez-le à côté de l'[Ardent](ref=Ardent 12) que je compare
    list> {pick}Le [deuxième](@position)
    propose> {unsure}Je dois y réfléchir
    propose> {policy}Quel est le délai de pose en ce moment ?
    propose> {no}Non, on verra au printemps. {thank}Merci quand même
    open> {start:entretien}par contre à la maison le [cordon de la porte s'effiloche](travail=joint), venez [mardi prochain](jour)
    ask:nom> {fill}[Luc Piron](nom)

    open> {greet}bjr {find}un petit poele pr un chalet de [35m2](surf_m2 fits), pas de [pellets](combustible not) ya pas le courant
    offer> {ask}on peut [poser une bouilloire dessus](@text request)
    offer> {find}[mille cinq cents](prix_tvac at_most) c'est mon plafond
    offer> {similar}le meme avec la [buse vers le haut](sortie=dessus)
    offer> {pick}impec celui la
    propose> {yes}volontiers
    ask:jour> {fill}je n'y suis que le weekend dc [samedi 18](jour)
    ask:heure> {fill}[11h](heure)
    ask:adresse> {fill}[domaine du Bois Joli parcelle 73, Hotton](adresse) {chat}le gps se perd tjs
    ask:conduit> {no}non rien du tout
    ask:nom> {fill}[kevin delhaye](nom)
    ask:gsm> {fill}[+32 470 00 31 09](gsm)
    confirm> {no}nenni, {fill}parcelle fausse c'est [domaine du Bois Joli parcelle 37, Hotton](adresse)
    confirm> {yes}oui la ca va

    open> {ask}Le [Tison](ref) est-il [hermétique](etanche request) ? {ask}Et il développe combien de [kilowatts](puiss_kw request) ?
    offer> {find}Il me faudrait [un meilleur rendement](rendt more) que ça
    offer> {reject}Pas celui-là, mon beau-père n'a eu que des misères avec

    open> {chat}Mon dos ne veut plus porter de stères. {find}Un poêle au [gaz de ville](combustible=gaz) avec [télécommande](equip)
    offer> {ask}Les [flammes font vrai](@text request) ? {ask}Il est [exposé chez vous](en_expo request) ?
    offer> {chat}Le living n'est pas bien grand. {find}Un [moins puissant](puiss_kw less) suffirait
    offer> {describe}Montrez un peu {ask}et dites-moi le [prix](prix_tvac request)
    offer> {policy}C'est à 6 ou 21 % de TVA ? {policy}Vous démontez l'ancien ?
    offer> {pick}Ça me va, {start:visite}envoyez votre homme [jeudi](jour)
    ask:heure> {fill}[13h30](heure), {chat}après le dîner
    ask:adresse> {fill}[Thier des Critchions 8, Chênée](adresse) {chat}attention au chien
    ask:conduit> {yes}Oui, {chat}tubé il y a dix ans
    ask:nom> {fill}[Fernand Collignon](nom) {policy}la visite est bien gratuite ?
    ask:gsm> {fill}[0470 00 74 16](gsm) {chat}c'est celui de ma fille
    confirm> {yes}Tout juste {bye}à jeudi
