# In French, dense in the kinds of message that the parser gets wrong.
# The first ten businesses have tables in English, and the last four in French.
candle_shop_fr:
  tables:
    candles:
      noun: candle
      columns:
        candle: [Aurora, Hearth, Nomad, Solstice, Ember, Willow]
        scent: [lavender, cinnamon, fig, pine, lemon, honey, orange blossom]
        wax: [beeswax, soy, rapeseed, coconut]
        holder: [glass, tin, clay, concrete]
        price: 8..60 €{}
        burn_time: 10..90 {} h
        weight: 80..900 {} g
        lid: yes/no
        refillable: yes/no
        notes: text
  forms:
    order:
      about: order a candle
      slots: {candle: candles, quantity: integer, pickup_date: date, gift_wrap: yes/no, name: name}
  meanings: |
    scent=lavender: lavande; lavandes; lavandin
    scent=cinnamon: cannelle; cannelles; épicée
    scent=fig: figue; figues; figuier
    scent=pine: pin; pins; résineux
    scent=lemon: citron; citrons; citronnée
    scent=honey: miel; miels; miellée
    scent=orange blossom: fleur d'oranger; fleurs d'oranger; néroli
    scent=?: vanille; fraise; menthe; muguet
    wax=beeswax: cire d'abeille; cires d'abeille; cire de ruche
    wax=soy: soja; cires de soja; soya
    wax=rapeseed: colza; cires de colza; canola
    wax=coconut: noix de coco; coco
    wax=?: paraffine; suif
    holder=glass: verre; verres; transparent
    holder=tin: fer-blanc; boîtes en fer; métal
    holder=clay: argile; argiles; terre cuite
    holder=concrete: béton; bétons; ciment
    burn_time: durée de combustion; combien de temps elle brûle
    lid: couvercle; qui se referme
    refillable: rechargeable; à remplir de nouveau
  conversations: |
    open> {greet}adieu, ça joue ? {find}je cherche une bougie à la [canelle](scent=cinnamon)
    offer> {ask}elle [coûte combien](price request), elle [brûle longtemps](burn_time request) {policy}et on paie comment
    offer> {start:order}j'en commande [une](quantity)
    ask:pickup_date> {fill}retrait [vendredi](pickup_date)
    ask:gift_wrap> {no}l'emballage non merci
    ask:name> {fill}[Maud Rochat](name)
    confirm> {no}non, {fill}[samedi](pickup_date) pas vendredi
    confirm> {yes}tip top

    open> {find}la [moins chère](price lowest) en [cire d'abeille](wax=beeswax)
    offer> {ask}[combien](price request) ?
    offer> {find}avec [couvercle](lid), {chat}j'ai pas envie que le chat y mette le nez
    offer> {ask}la [mèche est en bois](@text request) ?
    offer> {similar}pareil mais au [miel](scent=honey)
    propose> {yes}oui {fill}[une seule](quantity), pas besoin de [paquet cadeau](gift_wrap not)

    open> {find}vous avez de la [vanille](scent=?)
    nomatch> {find}plutôt [figue](scent=fig) alors
    list> {find}pot en [beton](holder=concrete)
    nomatch> {find}bon en [argile](holder=clay)
    ask:refillable> {find}[rechargeable](refillable not) non merci
    offer> {ask}ça [pèse quoi](weight request) et ça [se referme](lid request) ?

    open> {chat}Ma mère a quitté sa Provence et ça lui manque. {find}Quelque chose qui lui rappelle [les champs violets de Valensole](scent=lavender) ?
    list> {find}Celle en [verre](holder=glass) qui [dure le plus](burn_time highest).
    offer> {start:order}Mettez-m'en [une](quantity), enlèvement le [12 mai](pickup_date).
    ask:gift_wrap> {fill}Avec [emballage](gift_wrap), je ne suis pas douée pour ça.
    ask:name> {fill}[Odile Fabre](name)
    done> {off}Vous savez à quelle heure ferme la poste ?

    open> {ask}[prix](price average) moyen des bougies au [soja](wax=soy) ?
    offer> {ask}et les [citron](scent=lemon) ça va de [combien à combien](price range)
    offer> {find}une [fleur d oranger](scent=orange blossom) [plus légère](weight less)
    ask:lid> {find}sans [couvercle](lid not)
    offer> {find}non [pin](scent=pine), pas fleur d'oranger
    offer> {find}qui [crépite comme un feu de bois](@text)
    offer> {bye}allez à plus

    open> {greet}bien l'bonsoir {find}une bougie-[lavande](scent=lavender) svp
    ask:wax> {find}au [colza](wax=rapeseed)
    ask:lid> {find}le [couvercle](lid not) je m'en passe
    offer> {ask}elle [tient combien d'heures](burn_time request) et on peut la [remplir](refillable request) après
    offer> {start:order}[une](quantity) pour moi, collecte [mercredi](pickup_date)
    ask:gift_wrap> {fill}[emballée](gift_wrap) oui, j'ai pas de papier
    confirm> {fill}j'ai dit mercredi mais c'est [jeudi](pickup_date)

    open> {chat}ça sent la friture partout chez moi {find}il me faut une odeur d'[agrume jaune bien acide](scent=lemon)
    list> {find}la [plus grosse](weight highest) en [métal](holder=tin)
    offer> {ask}[durée](burn_time request) ?
    offer> {ask}ça [fume noir](@text request) ?
    offer> {find}une [rechargeable](refillable), j'aime pas jeter
    offer> {off}comment on détartre une bouilloire

    open> {find}[muguet](scent=?)
    nomatch> {find}ou alors [lavende](scent=lavender)
    list> {find}[coco](wax=coconut not) non merci
    list> {find}celle en [terre cuite](holder=clay) la [moins lourde](weight lowest)
    offer> {ask}elle [sent quoi](scent request), c'est [coulé dans quoi](holder request) et je vous [dois combien](price request)
    propose> {yes}d'acc {fill}juste [une](quantity)
    ask:gift_wrap> {fill}pas d'[emballage](gift_wrap not)

    open> {greet}Re-bonjour Madame. {ask}Vos bougies à la [figue](scent=fig) [brûlent](burn_time average) combien de temps en moyenne ?
    offer> {find}En avez-vous à la [paraffine](wax=?) ?
    nomatch> {find}Au [soja](wax=soy), à défaut.
    ask:refillable> {find}Oui, [rechargeable](refillable), je ne viens pas souvent.
    offer> {find}Non, du [verre](holder=glass), pas du béton.
    offer> {ask}Est-ce qu'elle [éloigne les moustiques](@text request) ?

    open> {find}odeur de [pins](scent=pine) pour noël
    ask:holder> {find}boite en [fer](holder=tin)
    ask:lid> {find}avec [couvercle](lid) c'est pas pour tout de suite
    offer> {ask}[ça fait combien](price request)
    offer> {find}une au [miel](scent=honey) qui [dure plus](burn_time more)
    offer> {start:order}je la réserve, retrait [le 23](pickup_date)
    ask:quantity> {fill}bah [une](quantity)

    open> {greet}kikou {find}[cire dabeille](wax=beeswax) et [miel](scent=honey)
    list> {find}celle en [ciment](holder=concrete) la [moins chère](price lowest)
    offer> {ask}[poids](weight request) ?
    offer> {find}pas besoin qu'elle [se referme](lid not)
    offer> {start:order}je la prends [une](quantity) fois
    ask:gift_wrap> {fill}[paquet cadeau](gift_wrap) non

    open> {chat}j'adore Noël {find}un parfum de [sapinière](scent=pine)
    ask:refillable> {find}pas besoin de [recharge](refillable not)
    offer> {find}la [cannelle](scent=cinnamon) plutôt que le pin
    offer> {ask}c'est [sans danger pour les oiseaux](@text request) ?
    offer> {ask}[prix](price range) des bougies en [verre](holder=glass), du plus bas au plus haut

    open> {greet}bonjour à toutes {find}senteur [fraise](scent=?)
    nomatch> {find}[fleur d'oranger](scent=orange blossom) à la place
    list> {find}la [soya](wax=soy) la [plus légère](weight lowest)
    offer> {ask}[parfum](scent request) ?
    offer> {find}avec [trois mèches](@text)
    offer> {start:order}ok pour [une](quantity), enlèvement [lundi](pickup_date)
    confirm> {no}non {fill}finalement sans [emballage](gift_wrap not)

    open> {find}un pot-[argile](holder=clay) au [citron](scent=lemon)
    ask:lid> {find}[couvercle](lid) oui, j'aime pas la poussière
    offer> {ask}c'est [fait avec quelle cire](wax request) et ça [part à combien](price request)
    offer> {find}non [colza](wax=rapeseed) pas coco

rug_shop_fr:
  tables:
    rugs:
      noun: rug
      columns:
        rug: [Atlas, Dune, Tabriz, Fjord, Meadow, Sahel]
        material: [wool, cotton, silk, hemp, leather, straw]
        colour: [red, blue, yellow, green, brown, white]
        shape: [round, square, oval, rectangular]
        room: [bedroom, kitchen, living room, hallway]
        price: 40..1400 €{}
        length: 80..400 {} cm
        washable: yes/no
        fringe: yes/no
        notes: text
  forms:
    order:
      about: order a rug
      slots: {rug: rugs, quantity: integer, delivery_date: date, underlay: yes/no, name: name}
  meanings: |
    material=wool: laine; laines; poil de mouton
    material=cotton: coton; cotons; cotonnade
    material=silk: soie; soies; soyeux
    material=hemp: chanvre; chanvres; toile de chanvre
    material=leather: cuir; cuirs; peau de vache
    material=straw: paille; pailles; natte
    material=?: polyester; viscose; vinyle
    colour=red: rouge; rouges; bordeaux
    colour=blue: bleu; bleus; marine
    colour=yellow: jaune; jaunes; moutarde
    colour=green: vert; verts; kaki
    colour=brown: marron; bruns; chocolat
    colour=white: blanc; blancs; ivoire
    colour=?: violet; rose; noir
    shape=round: rond; ronds; circulaire
    shape=square: carré; carrés; à côtés égaux
    shape=oval: ovale; ovales; en ellipse
    shape=rectangular: rectangulaire; rectangulaires; rectangle
    room=bedroom: chambre; chambres; descente de lit
    room=kitchen: cuisine; cuisines; devant l'évier
    room=living room: salon; salons; séjour
    room=hallway: couloir; couloirs; corridor
    washable: lavable; passe en machine
    fringe: franges; frangé
  conversations: |
    open> {greet}salam ça va ? {find}un tapis de [salon](room=living room) en [laine](material=wool)
    ask:fringe> {find}les [franges](fringe not) très peu pour moi
    list> {find}le [rouge](colour=red) le [plus long](length highest)
    offer> {ask}il [fait combien de long](length request), il [se lave](washable request) et vous le [vendez combien](price request)
    offer> {start:order}j'en prends [un](quantity), livraison [mardi](delivery_date)
    ask:underlay> {fill}avec le [sous-tapis](underlay), j'ai plus vingt ans je veux pas glisser
    confirm> {fill}pas mardi, [jeudi](delivery_date)

    open> {find}tapis [carre](shape=square) [violet](colour=?)
    nomatch> {find}plutot [bleu](colour=blue)
    offer> {ask}[prix](price request)
    offer> {find}un [rond](shape=round) [moins cher](price less)
    offer> {ask}il [perd ses poils](@text request) ?
    offer> {off}au fait qui a gagné hier soir

    open> {chat}J'en ai assez d'avoir froid aux pieds. {find}Il m'en faut un pour [poser au pied du lit](room=bedroom).
    ask:washable> {find}[Lavable](washable), oui, {chat}le chien n'est pas très propre.
    ask:material> {find}Du [chanvre](material=hemp) ou du [cotton](material=cotton or).
    list> {find}Pas de [blanc](colour=white not), et sans [franges](fringe not).
    offer> {start:order}J'en voudrais [un](quantity), le [sous-tapis](underlay not) ce n'est pas la peine.
    ask:delivery_date> {fill}Réception le [3 mars](delivery_date).
    ask:name> {fill}[Gérard Pons](name)

    open> {ask}les tapis de [soie](material=silk) c'est dans quels [prix](price range)
    offer> {ask}et la [longueur](length average) moyenne d'un tapis de [couloir](room=hallway)
    offer> {find}le [moins cher](price lowest) des [ovales](shape=oval)
    offer> {find}non [jaune](colour=yellow) pas marron
    offer> {find}[noué à la main](@text) si possible
    offer> {ask}il [vient d'où](@text request)

    open> {greet}ben coudonc, allô {find}avez-vous des carpettes de [cuisinne](room=kitchen) en [paille](material=straw)
    ask:washable> {find}pas besoin qu'elle soit [lavable](washable not)
    offer> {pick}m'a prendre celle-là
    ask:underlay> {no}pantoute

    open> {find}tapis-[couloir](room=hallway) [vert](colour=green)
    ask:material> {find}en [viscose](material=?)
    nomatch> {find}en [coton](material=cotton) plutôt
    ask:washable> {find}qui [passe en machine](washable), on n'enlève jamais nos chaussures
    offer> {ask}[longueur](length request) ?
    offer> {start:order}je vais en commander [un](quantity), arrivée [samedi](delivery_date)
    ask:underlay> {fill}[sous-tapis](underlay not) non merci

    open> {greet}Bonjour à toute l'équipe, {find}le tapis de [cuir](material=leather) le [moins cher](price lowest) ?
    offer> {ask}Il [mesure combien](length request), il [coûte combien](price request) {policy}et comment règle-t-on ?
    offer> {ask}Quelle est son [épaisseur](@text request) ?
    offer> {find}Non, [ovale](shape=oval), pas rond.
    ask:fringe> {find}Avec des [franges](fringe), je ne suis pas très moderne.
    offer> {off}Quelle est la capitale de l'Iran ?

    open> {chat}je renverse tout quand je fais à manger {find}un truc à mettre [devant les fourneaux](room=kitchen)
    ask:colour> {find}[maron](colour=brown)
    list> {find}le [rectangle](shape=rectangular) le [plus court](length lowest)
    offer> {find}avec un [dos qui glisse pas](@text)
    propose> {yes}oui {fill}[un](quantity) seul
    ask:delivery_date> {fill}[lundi](delivery_date)
    confirm> {no}non {fill}plutôt [mardi](delivery_date) que lundi

    open> {ask}ça [vaut](price average) quoi en moyenne les [ronds](shape=round)
    offer> {find}vous avez du [noir](colour=?)
    nomatch> {find}du [blanc](colour=white) alors, en [lainne](material=wool)
    list> {find}pas besoin de [franges](fringe not)
    offer> {find}un pour la [chambre](room=bedroom) [plus long](length more)
    offer> {ask}il est [tissé en quoi](material request) et il [va à la machine](washable request) ?

    open> {greet}yo {find}[soie](material=silk) [bleue](colour=blue)
    list> {find}le [carré](shape=square) le [plus cher](price highest)
    offer> {ask}[combien](price request) ??
    offer> {start:order}allez [un](quantity), avec [sous-tapis](underlay) je veux pas rayer le parquet
    ask:name> {fill}[inès garnier](name)

    open> {greet}labess ? {find}du [chanvre](material=hemp) pour le [sejour](room=living room)
    ask:shape> {find}en [losange](shape=?)
    nomatch> {find}[ovale](shape=oval) ça ira
    ask:fringe> {find}sans [franges](fringe not), l'aspirateur aime pas
    offer> {ask}il [supporte le chauffage au sol](@text request) ?
    propose> {yes}oui {fill}pose le [15](delivery_date)

    open> {find}le [jaune](colour=yellow) le [moins long](length lowest)
    ask:washable> {find}[lavable](washable) sinon c'est pas la peine
    offer> {find}non en [paille](material=straw) pas en laine
    offer> {ask}ça va [dans quelle pièce](room request) et ça [vaut quoi](price request)
    offer> {find}à [motifs berbères](@text)

    open> {greet}Messieurs bonjour, {find}une [descente de lit](room=bedroom) en [peau de vache](material=leather).
    offer> {ask}[Forme](shape request) ?
    offer> {find}Un [rouge](colour=red) [plus court](length less), plutôt.
    offer> {ask}Ça [déteint](@text request) ?
    offer> {start:order}[Un](quantity) exemplaire, dépôt [mercredi](delivery_date).
    ask:underlay> {fill}Pas besoin de [sous-tapis](underlay not).
    confirm> {no}Non, {fill}[deux](quantity), pas un.

    open> {ask}[longueur](length range) mini maxi en [coton](material=cotton)
    offer> {find}le [vert](colour=green) le [moins cher](price lowest)
    ask:washable> {find}[lavable](washable not) non merci
    offer> {off}ça s'écrit comment rhododendron

evening_classes_fr:
  tables:
    classes:
      noun: class
      columns:
        class: [First Steps, Open Studio, Masterclass, Fresh Start, Night Owls, Deep Dive]
        activity: [sewing, drawing, singing, knitting, woodwork, gardening, chess]
        level: [beginner, intermediate, advanced]
        audience: [children, teenagers, adults, seniors]
        fee: 15..240 €{}
        duration: 45..240 {} min
        places: 1..20
        online: yes/no
        supplies: yes/no
        notes: text
  forms:
    enrol:
      about: enrol in a class
      slots: {class: classes, people: integer, start_date: date, newsletter: yes/no, name: name}
  meanings: |
    activity=sewing: couture; coudre; faire des ourlets
    activity=drawing: dessin; dessins; croquis
    activity=singing: chant; chants; chorale
    activity=knitting: tricot; tricots; tricoter
    activity=woodwork: menuiserie; travail du bois; ébénisterie
    activity=gardening: jardinage; jardiner; potager
    activity=chess: échecs; jeu d'échecs; échiquier
    activity=?: poterie; danse; théâtre; escrime
    level=beginner: débutant; débutants; novice
    level=intermediate: intermédiaire; intermédiaires; niveau moyen
    level=advanced: avancé; avancés; confirmé
    audience=children: enfant; enfants; gamins
    audience=teenagers: adolescent; adolescents; ados
    audience=adults: adulte; adultes; majeurs
    audience=seniors: personne âgée; aînés; retraités
    online: en ligne; en visio
    supplies: matériel fourni; fournitures comprises
    fee: tarif; frais d'inscription
  conversations: |
    open> {greet}bonjour hein, {find}vous auriez un atelier-[couture](activity=sewing) pour [debutants](level=beginner)
    ask:supplies> {find}avec le [matériel](supplies), {chat}j'ai rien chez moi
    offer> {ask}ça [dure combien](duration request), ça [revient à combien](fee request) {policy}et je peux régler en liquide
    offer> {start:enrol}inscrivez-moi, pour [une personne](people)
    ask:start_date> {fill}début [lundi prochain](start_date)
    ask:newsletter> {fill}la [newsletter](newsletter not) non merci
    confirm> {no}non non {fill}[mercredi](start_date), pas lundi

    open> {find}cours de [poterie](activity=?)
    nomatch> {find}du [dessin](activity=drawing) à la place
    ask:online> {find}pas en [visio](online not)
    list> {find}le cours [ado](audience=teenagers) le [plus court](duration lowest)
    offer> {ask}[c'est cher](fee request) ?
    offer> {ask}[qui enseigne](@text request) ?

    open> {chat}Mes tomates crèvent tous les ans. {find}J'aimerais enfin [apprendre à faire pousser mes légumes](activity=gardening).
    ask:level> {find}Je [n'en ai jamais vraiment fait](level=beginner).
    ask:online> {find}[En ligne](online), je ne conduis plus.
    offer> {ask}Il [reste de la place](places request) et vous [prêtez les outils](supplies request) ?
    propose> {yes}Oui, {fill}[une](people) place, sans [lettre d'information](newsletter not).
    ask:name> {greet}Ah pardon, bonsoir, {fill}[Lucienne Aubry](name)

    open> {ask}en moyenne ça [coûte combien](fee average) le [chant](activity=singing)
    offer> {ask}les cours d'[echecs](activity=chess) [durent](duration range) entre combien et combien
    offer> {find}la [menuiserie](activity=woodwork) la [moins chère](fee lowest)
    offer> {find}[fournitures](supplies not) pas besoin, j'ai tout
    offer> {find}non [avancé](level=advanced) pas intermédiaire
    offer> {off}tu peux me faire mon exo de maths

    open> {greet}wesh {find}y a du [tricot](activity=knitting) pour les [gosses](audience=children)
    offer> {find}un truc où [on repart avec son écharpe](@text)
    offer> {start:enrol}vas-y pour [un](people) enfant, rentrée le [9 septembre](start_date)
    ask:newsletter> {fill}avec la [newsletter](newsletter) comme ça je rate rien

    open> {greet}Bonsoir, c'est encore moi. {find}Le cours de [chant](activity=singing) le [moins long](duration lowest) pour [retraités](audience=seniors) ?
    ask:online> {find}[En ligne](online not), non merci.
    offer> {ask}Ça [prend combien de temps](duration request), ça [s'adresse à qui](audience request) et vous [demandez combien](fee request) ?
    offer> {start:enrol}Je réserve [une](people) place, première séance le [2 octobre](start_date).
    ask:newsletter> {fill}Pas besoin de [newsletter](newsletter not).
    confirm> {no}Non, {fill}le [9](start_date), pas le 2.

    open> {chat}tous mes pantalons sont trop longs {find}je veux [savoir me servir d'une Singer](activity=sewing)
    ask:level> {find}[intermediaire](level=intermediate)
    ask:supplies> {find}sans le [matos](supplies not)
    offer> {ask}[tarif](fee request) ?
    offer> {ask}y a un [diplôme à la fin](@text request) ?
    offer> {find}un cours [adulte](audience=adults) [moins cher](fee less)

    open> {find}[escrime](activity=?) [enfants](audience=children)
    nomatch> {find}plutôt [échecs](activity=chess)
    ask:online> {find}[visio](online) oui on a pas de voiture
    list> {find}le [débutant](level=beginner) le [moins cher](fee lowest)
    propose> {yes}oui {fill}pour [un](people) élève
    ask:start_date> {fill}démarrage [mercredi](start_date)
    ask:newsletter> {no}non ça ira

    open> {greet}bjr bjr {ask}les stages de [dessin](activity=drawing) vont de combien à combien d'[euros](fee range)
    offer> {ask}[durée](duration average) moyenne du [jardinage](activity=gardening)
    offer> {find}non [tricot](activity=knitting) pas jardinage
    offer> {find}avec [pause goûter](@text)
    offer> {off}y a quoi à la télé ce soir

    open> {find}atelier [menuserie](activity=woodwork) niveau [confirmé](level=advanced)
    ask:supplies> {find}[fournitures comprises](supplies), je vais pas acheter un rabot
    offer> {ask}[combien](fee request)
    offer> {ask}la salle est [accessible en fauteuil](@text request) ?
    offer> {start:enrol}ok [une](people) inscription
    ask:name> {fill}[Karim Saadi](name)

    open> {greet}hello hello {find}des cours de [theatre](activity=?)
    nomatch> {find}la [chorale](activity=singing) sinon
    ask:audience> {find}pour [adultes](audience=adults)
    offer> {ask}faut [savoir lire la musique](@text request) ?
    offer> {start:enrol}[une](people) place, reprise [jeudi](start_date)
    confirm> {fill}[vendredi](start_date) pardon, pas jeudi

    open> {chat}mon fils s'ennuie {find}il rêve de [faire des mangas au crayon](activity=drawing)
    ask:supplies> {find}le [matériel](supplies not) non merci
    list> {find}le cours [collégiens](audience=teenagers) le [plus long](duration highest)
    offer> {ask}[places](places request) ?
    offer> {ask}ça [se suit de chez soi](online request) et ça [coûte combien](fee request)

    open> {greet}salut à vous {find}je veux apprendre à [coudre](activity=sewing)
    ask:online> {find}à [distance](online), j'habite pas à côté
    list> {find}le [niveau moyen](level=intermediate) le [plus court](duration lowest)
    offer> {ask}[durée](duration request) ?
    offer> {start:enrol}ça sera pour [une](people) personne
    ask:newsletter> {fill}[newsletter](newsletter) oui, je suis pas sur les réseaux
    confirm> {fill}début le [12](start_date), pas le 5

    open> {chat}j'ai hérité d'un établi {find}je voudrais [fabriquer mes meubles](activity=woodwork)
    offer> {find}non pour [aînés](audience=seniors) pas pour ados
    offer> {ask}il [fait chaud dans l'atelier](@text request) ?
    offer> {find}le [jardinnage](activity=gardening) le [moins cher](fee lowest)

jam_maker_fr:
  tables:
    jars:
      noun: jar
      columns:
        jar: [Morning Glory, Orchard, Hedgerow, Sunrise, Old Copper, Harvest]
        fruit: [strawberry, raspberry, plum, cherry, quince, blackberry, peach, pear]
        kind: [jam, jelly, syrup, compote]
        spice: [ginger, pepper, mint, clove]
        price: 3..14 €{}
        sugar: 10..65 {} %
        weight: 100..750 {} g
        organic: yes/no
        seeds: yes/no
        notes: text
  forms:
    order:
      about: order jars
      slots: {jar: jars, quantity: integer, pickup: date, bag: yes/no, name: name}
  meanings: |
    fruit=strawberry: fraise; fraises; gariguette
    fruit=raspberry: framboise; framboises; framboisé
    fruit=plum: prune; prunes; quetsche
    fruit=cherry: cerise; cerises; griotte
    fruit=quince: coing; coings; cognassier
    fruit=blackberry: mûre; mûres; fruit des ronces
    fruit=peach: pêche; pêches; pêche de vigne
    fruit=pear: poire; poires; williams
    fruit=?: abricot; myrtille; ananas; rhubarbe
    kind=jam: confiture; confitures; confiote
    kind=jelly: gelée; gelées; jus gélifié
    kind=syrup: sirop; sirops; à diluer
    kind=compote: compotes; purée de fruits
    spice=ginger: gingembre; gingembre confit
    spice=pepper: poivre; poivres; poivrée
    spice=mint: menthe; menthes; mentholé
    spice=clove: clou de girofle; clous de girofle; girofle
    organic: bio; biologique
    seeds: pépins; petits grains
  conversations: |
    open> {greet}adishatz ! {find}de la [gelee](kind=jelly) de [coin](fruit=quince) vous en avez
    offer> {ask}[combien](price request)
    offer> {ask}c'est [très sucré](sugar request) et ça [se garde combien de temps](@text request)
    offer> {start:order}je vous prends [un](quantity) pot, retrait [demain](pickup)
    ask:bag> {fill}pas besoin de [sac](bag not)
    confirm> {fill}ah non [après-demain](pickup) pas demain

    open> {find}la [confiture](kind=jam) la [moins sucrée](sugar lowest)
    ask:fruit> {find}aux [mures](fruit=blackberry)
    ask:seeds> {find}sans [pépins](seeds not), {chat}ça se coince dans mon dentier
    nomatch> {find}à la [peche](fruit=peach) plutôt
    ask:organic> {find}[bio](organic), je veux pas de cochonneries
    offer> {find}un pot [plus gros](weight more)

    open> {find}[sirop](kind=syrup) [rhubarbe](fruit=?)
    nomatch> {find}alors [framboise](fruit=raspberry)-[menthe](spice=mint)
    offer> {find}non [cerise](fruit=cherry) pas framboise
    offer> {ask}ça [vaut combien](price request), ça [pèse combien](weight request) {policy}et vous expédiez ?
    propose> {yes}ok {fill}[une](quantity) fois
    ask:bag> {fill}un [sac](bag) oui j'ai pas mon cabas
    ask:pickup> {fill}collecte [samedi](pickup)

    open> {chat}Mon petit-fils vient goûter. {find}Il me faut [de quoi lui faire un diabolo](kind=syrup), à la [fraise](fruit=strawberry).
    list> {find}Le [gingembre](spice=ginger not), surtout pas.
    offer> {ask}C'est [cuit au chaudron](@text request) ?
    offer> {off}Il va pleuvoir dimanche ?

    open> {ask}fourchette de [prix](price range) des [compotes](kind=compote)
    offer> {ask}le [sucre](sugar average) moyen des pots à la [prune](fruit=plum) ?
    offer> {find}le [plus petit](weight lowest) à la [poire](fruit=pear)
    offer> {find}le [bio](organic not) non merci
    offer> {find}qui [va bien avec du foie gras](@text)
    offer> {thank}nickel merci

    open> {greet}Bonjour messieurs dames, {find}une [confiture](kind=jam) de [cerises](fruit=cherry), s'il vous plaît.
    ask:organic> {find}Pas besoin de [bio](organic not).
    list> {find}Le pot de [griottes](fruit=cherry) le [plus gros](weight highest).
    offer> {ask}Il [fait combien de grammes](weight request) et vous le [faites à combien](price request) ?
    offer> {start:order}J'en commande [un](quantity), enlèvement [mardi](pickup).
    ask:bag> {fill}Le [sac](bag not), non merci.
    confirm> {no}Non, {fill}[mercredi](pickup) et non mardi.

    open> {find}[poire](fruit=pear)-[gingenbre](spice=ginger)
    nomatch> {find}[poire](fruit=pear)-[girofle](spice=clove) à la place
    offer> {ask}[prix](price request) ?
    offer> {find}une [compote](kind) [moins sucrée](sugar less)
    offer> {ask}les fruits sont [cueillis où](@text request)
    offer> {off}ça pousse comment un avocat

    open> {chat}bébé commence la diversification {find}je cherche des [fruits écrasés à la cuillère](kind=compote)
    ask:fruit> {find}[abricot](fruit=?)
    nomatch> {find}[pêche](fruit=peach) alors
    ask:organic> {find}en [bio](organic) évidemment, on rigole pas avec ça
    propose> {yes}oui {fill}[un](quantity) pot pour goûter, sans [sac](bag not)
    ask:pickup> {fill}retrait [ce soir](pickup)

    open> {greet}hé bé té, bonjour {find}la [gelée](kind=jelly) la [moins chère](price lowest)
    ask:seeds> {find}les [pépins](seeds not) non merci
    offer> {find}non aux [prunes](fruit=plum), pas aux poires
    offer> {ask}c'est [fait avec quoi](fruit request), c'est [sucré comment](sugar request) {policy}et on paie par carte ?
    offer> {find}une [recette de grand-mère](@text)

    open> {ask}[poids](weight range) mini maxi des [sirops](kind=syrup)
    offer> {ask}la [fraise](fruit=strawberry) c'est [combien](price average) en moyenne
    offer> {find}[frambroise](fruit=raspberry) au [poivre](spice=pepper)
    ask:seeds> {find}avec les [grains](seeds), sinon c'est pas de la vraie
    offer> {ask}[sucre](sugar request) ?

    open> {greet}bien le bonjour chez vous {find}du [sirop](kind=syrup) de [mûre](fruit=blackberry)
    ask:spice> {find}à la [vanille](spice=?)
    nomatch> {find}[menthe](spice=mint) plutôt
    offer> {ask}faut le [mettre au frigo](@text request) ?
    offer> {start:order}j'en veux [un](quantity), passage [lundi](pickup)
    ask:bag> {fill}avec [sac](bag), je suis pas en voiture

    open> {find}le pot-[coing](fruit=quince) le [moins lourd](weight lowest)
    ask:organic> {find}[bio](organic not) non, pas besoin
    offer> {find}non en [gelée](kind=jelly) pas en confiture
    offer> {ask}[c'est combien](price request)
    offer> {off}t'as une idée de prénom pour un chat

    open> {greet}allô la gang {find}de la [confiote](kind=jam) d'[ananas](fruit=?)
    nomatch> {find}de [quetsches](fruit=plum) d'abord
    ask:seeds> {find}pas de [pépins](seeds not)
    offer> {ask}[poids](weight request) ?
    offer> {find}une [fraises](fruit=strawberry) [moins chère](price less)
    propose> {yes}oui {fill}[un](quantity) pot, cueillette [jeudi](pickup)
    confirm> {no}non {fill}sans [sac](bag not) finalement

    open> {find}la [peche](fruit=peach) la [plus sucrée](sugar highest)
    offer> {find}le [girofle](spice=clove not) non merci
    offer> {ask}y a de la [pectine](@text request) ?
    offer> {ask}les [gelées](kind=jelly) [pèsent](weight average) combien en moyenne

van_rental_fr:
  tables:
    vehicles:
      noun: vehicle
      columns:
        vehicle: [Mule, Bison, Swift, Hauler, Pixie, Titan]
        kind: [van, truck, trailer, minibus, tipper]
        fuel: [petrol, diesel, electric, hybrid]
        depot: [airport, station, harbour, town centre]
        day_rate: 25..190 €{}
        payload: 300..1800 {} kg
        seats: 2..9
        tow_bar: yes/no
        tail_lift: yes/no
        notes: text
  forms:
    rent:
      about: rent a vehicle
      slots: {vehicle: vehicles, pickup_date: date, days: integer, drivers: integer, insurance: yes/no, name: name}
  meanings: |
    kind=van: camionnette; camionnettes; fourgon
    kind=truck: camion; camions; gros porteur
    kind=trailer: remorque; remorques; carriole
    kind=minibus: petit bus; petits bus; navette
    kind=tipper: benne; bennes; plateau basculant
    kind=?: tracteur; moto; cabriolet; grue
    fuel=petrol: essence; à essence; sans plomb
    fuel=diesel: gazole; diesels; gasoil
    fuel=electric: électrique; électriques; à batterie
    fuel=hybrid: hybride; hybrides; bimotorisation
    depot=airport: aéroport; aéroports; aérogare
    depot=station: gare; gares; à la sortie du train
    depot=harbour: port; ports; docks
    depot=town centre: centre-ville; en ville; hypercentre
    tow_bar: attelage; boule de remorquage
    tail_lift: hayon; élévateur
    payload: charge utile; ce que ça porte
  conversations: |
    open> {greet}non peut-être, bonjour dites {find}la [camionette](kind=van) la [moins chère](day_rate lowest) à la [gare](depot=station)
    offer> {ask}elle [porte combien](payload request), elle [roule à quoi](fuel request) et on [monte à combien](seats request) dedans
    offer> {start:rent}je la loue [un](days) jour, prise en charge [vendredi](pickup_date)
    ask:drivers> {fill}[un seul](drivers)
    ask:insurance> {fill}avec l'[assurance](insurance), je conduis pas souvent
    confirm> {no}non, {fill}[dimanche](pickup_date) et pas vendredi
    confirm> {yes}ça va

    open> {chat}j'ai cassé un mur {find}faut que je [vide deux tonnes de gravats à la déchèterie](kind=tipper)
    ask:tow_bar> {find}l'[attelage](tow_bar not) j'en ai pas besoin
    offer> {ask}[tarif](day_rate request) ?
    offer> {ask}ça [passe sous un porche](@text request) ?
    offer> {find}un [camion](kind=truck) qui [charge plus](payload more)
    ask:tail_lift> {find}avec [hayon](tail_lift), j'ai plus le dos pour ça

    open> {find}un [tracteur](kind=?) c possible
    nomatch> {find}une [remorque](kind=trailer) sinon
    ask:depot> {find}a l'[aeroport](depot=airport)
    nomatch> {find}plutôt au [port](depot=harbour)
    offer> {start:rent}ok départ [le 14](pickup_date), [un](drivers) conducteur, [assurance](insurance not) non merci
    ask:days> {fill}juste [une](days) journée
    ask:name> {fill}[yanis ferhat](name)

    open> {ask}Quel est le [tarif](day_rate average) moyen d'un [fourgon](kind=van) [électrique](fuel=electric) ?
    offer> {ask}Et les [camions](kind=truck) [portent](payload range) de combien à combien ?
    offer> {find}Le [minibus](kind) avec [le plus de places](seats highest), sans [boule](tow_bar not).
    offer> {find}Non, [essence](fuel=petrol), pas gazole.
    offer> {find}Avec une [caméra de recul](@text).
    offer> {off}Vous connaissez un bon dentiste ?

    open> {greet}salut chef {find}un camion-[benne](kind=tipper) au [gasoil](fuel=diesel)
    ask:tow_bar> {find}avec [attelage](tow_bar), la bétonnière rentre pas dedans
    offer> {ask}ça [prend combien de kilos](payload request), ça [se récupère où](depot request) {policy}et on paye quand
    offer> {start:rent}[une](days) journée, enlèvement [jeudi](pickup_date)
    ask:insurance> {fill}pas besoin d'[assurance](insurance not)
    confirm> {fill}c'est pas jeudi c'est [vendredi](pickup_date)

    open> {chat}Le club a un tournoi à Lille. {find}Il faut [transporter huit joueuses ensemble](kind=minibus).
    ask:depot> {find}Au [centre-ville](depot=town centre).
    ask:fuel> {find}[Hybride](fuel=hybrid).
    nomatch> {find}Plutôt à l'[essence](fuel=petrol), alors.
    offer> {ask}[Combien](day_rate request) ?
    offer> {start:rent}Retrait le [18 mai](pickup_date), pour [une](drivers) conductrice.
    ask:insurance> {fill}Avec [assurance](insurance), on ne sait jamais.

    open> {find}le [camion](kind=truck) le [plus costaud](payload highest)
    ask:tail_lift> {find}[hayon](tail_lift not) non merci
    offer> {ask}il [consomme combien](@text request)
    offer> {find}une [camionnette](kind=van) [moins chère](day_rate less)
    offer> {find}non à la [gare](depot=station) pas au port
    offer> {off}tu sais où trouver un appart

    open> {greet}ouais allo {find}une [grue](kind=?) vous avez
    nomatch> {find}bon une [remorke](kind=trailer)
    offer> {ask}[charge](payload request) ?
    offer> {find}avec une [bâche](@text)
    propose> {yes}ok {fill}[un](days) jour sans [assurance](insurance not)
    ask:pickup_date> {fill}départ [demain](pickup_date)

    open> {ask}les [electriques](fuel=electric) c'est entre [combien et combien](day_rate range)
    offer> {find}le [fourgon](kind=van) le [moins cher](day_rate lowest) aux [docks](depot=harbour)
    ask:tail_lift> {find}sans [hayon](tail_lift not)
    offer> {ask}on [tient à combien](seats request) et ça peut [tracter](tow_bar request) ?

    open> {greet}Bonjour, pardon de vous embêter, {find}un [petit bus](kind=minibus) à l'[aéroport](depot=airport) ?
    ask:tow_bar> {find}Pas d'[attelage](tow_bar not).
    offer> {ask}Il [se conduit avec le permis B](@text request) ?
    offer> {start:rent}Pour [un](days) jour, arrivée [samedi](pickup_date).
    ask:insurance> {fill}L'[assurance](insurance not), non merci.
    confirm> {no}Non, {fill}[vendredi](pickup_date), pas samedi.

    open> {chat}j'ai déjà la voiture {find}il me manque [un truc à accrocher derrière](kind=trailer)
    list> {find}celle du [port](depot=harbour) la [moins chère](day_rate lowest)
    offer> {ask}[charge](payload average) moyenne des [bennes](kind=tipper)
    offer> {find}un [fourgon](kind=van) avec [plus de places](seats more)
    offer> {ask}[prix](day_rate request)

    open> {greet}bonjour la maison {find}un [cabriolet](kind=?)
    nomatch> {find}tant pis, une [camionnette](kind=van) [hybride](fuel=hybrid)
    ask:tail_lift> {find}pas besoin de [hayon](tail_lift not)
    offer> {ask}[places](seats request) ?
    offer> {start:rent}[un](drivers) chauffeur, retrait [lundi](pickup_date)
    ask:days> {fill}[un](days) jour
    confirm> {no}non {fill}[deux](days) jours pas un

    open> {find}le [gazole](fuel=diesel) le [moins cher](day_rate lowest) en [ville](depot=town centre)
    ask:tow_bar> {find}la [boule](tow_bar) oui, je peux pas faire sans
    offer> {ask}y a la [clim](@text request) ?
    offer> {off}tu joues aux échecs ?

jeweller_fr:
  tables:
    jewels:
      noun: jewel
      columns:
        jewel: [Luna, Iris, Comet, Duchess, Ripple, Halo]
        kind: [ring, necklace, earrings, brooch, watch]
        metal: [gold, silver, steel, copper, brass]
        stone: [pearl, emerald, ruby, amber, diamond]
        price: 25..2400 €{}
        weight: 2..90 {} g
        nickel: yes/no
        adjustable: yes/no
        notes: text
  forms:
    order:
      about: order a jewel
      slots: {jewel: jewels, quantity: integer, pickup_date: date, engraving: yes/no, name: name}
  meanings: |
    kind=ring: bague; bagues; anneau
    kind=necklace: collier; colliers; sautoir
    kind=earrings: boucle d'oreille; boucles d'oreilles; créoles
    kind=brooch: broche; broches; épinglette
    kind=watch: montre; montres; tocante
    kind=?: diadème; boutons de manchette; gourmette
    metal=gold: or; ors; dix-huit carats
    metal=silver: argent; argent massif; argenté
    metal=steel: acier; aciers; inox
    metal=copper: cuivre; cuivres; cuivré
    metal=brass: laiton; laitons
    metal=?: titane; platine
    stone=pearl: perle; perles; perle de culture
    stone=emerald: émeraude; émeraudes; pierre verte
    stone=ruby: rubis; pierre rouge
    stone=amber: ambre; ambres; résine fossile
    stone=diamond: diamant; diamants; brillant
    stone=?: saphir; opale; turquoise
    adjustable: réglable; ajustable
  conversations: |
    open> {greet}Bien le bonjour, {find}la [bague](kind=ring) en [or](metal=gold) la [moins chère](price lowest) ?
    offer> {ask}Elle [vaut combien](price request), elle [pèse combien](weight request) et elle [se règle](adjustable request) ?
    offer> {start:order}J'en commande [une](quantity), retrait le [13 février](pickup_date).
    ask:engraving> {fill}Avec [gravure](engraving), on ne se marie qu'une fois.
    ask:name> {fill}[Benoît Lemaire](name)
    confirm> {no}Non, {fill}le [12](pickup_date), pas le 13.
    confirm> {yes}Parfait.

    open> {find}[colier](kind=necklace) [saphir](stone=?)
    nomatch> {find}plutot [emeraude](stone=emerald)
    ask:nickel> {find}sans [nickel](nickel not) {chat}ça me donne des plaques
    offer> {ask}[cb](price request) ?
    offer> {find}un en [argent](metal=silver) [moins lourd](weight less)
    offer> {ask}le [fermoir est solide](@text request) ?

    open> {chat}Mon mari part à la retraite. {find}Je voudrais [de quoi lire l'heure au poignet](kind=watch).
    ask:metal> {find}En [acier](metal=steel).
    ask:adjustable> {find}[Réglable](adjustable), je ne connais pas sa taille.
    offer> {ask}On peut [nager avec](@text request) ? {policy}Et je peux payer en trois fois ?
    propose> {yes}Oui, {fill}mais la [gravure](engraving not), non merci.
    ask:quantity> {fill}Eh bien, [une](quantity).
    ask:pickup_date> {fill}Passage en boutique [jeudi](pickup_date).

    open> {ask}les [broches](kind=brooch) c'est [combien](price average) en moyenne
    offer> {ask}et l'écart de [prix](price range) sur les bijoux à [perles](stone=pearl)
    offer> {find}les [créoles](kind=earrings) les [plus légères](weight lowest)
    list> {find}non [laiton](metal=brass) pas cuivre
    offer> {find}style [art déco](@text)
    offer> {off}c'est quoi le cours du bitcoin

    open> {greet}oh fada, salut {find}t'as une [montre](kind=watch)-bijou avec des [diamands](stone=diamond)
    ask:adjustable> {find}[ajustable](adjustable not) pas la peine
    nomatch> {find}ben des [rubis](stone=ruby) alors
    offer> {ask}c'est [fait en quoi](metal request) et ça [chiffre à combien](price request)
    offer> {start:order}j'en veux [une](quantity) sans [gravure](engraving not)
    ask:pickup_date> {fill}[lundi](pickup_date)
    confirm> {fill}oups [mardi](pickup_date) pas lundi

    open> {find}de l'[ambre](stone=amber) monté sur [cuivre](metal=copper)
    list> {find}le [collier](kind=necklace) le [plus cher](price highest)
    offer> {ask}[poids](weight request) ?
    offer> {ask}il est livré [dans un écrin](@text request)
    offer> {pick}je le prends
    ask:engraving> {no}non rien du tout

    open> {greet}dites voir, {find}vous faites du [titane](metal=?) ?
    nomatch> {find}de l'[inox](metal=steel) dans ce cas, [nickel](nickel not) non merci
    list> {find}un [anneau](kind=ring) [pas trop cher](price lowest)
    offer> {similar}le même en [or](metal=gold)
    offer> {ask}ça [monte à combien](price request) {policy}et vous reprenez si ça va pas
    offer> {off}raconte une blague

    open> {find}des [boucles d oreille](kind=earrings) à [perles](stone=pearl)
    ask:nickel> {find}surtout pas de [nickel](nickel not)
    ask:metal> {find}[platine](metal=?)
    nomatch> {find}[argent](metal=silver) plutôt
    offer> {ask}elles [pèsent combien](weight request) et elles [coûtent combien](price request)
    offer> {start:order}[une](quantity) paire, collecte [samedi](pickup_date)
    ask:engraving> {fill}pas besoin de [graver](engraving not)

    open> {chat}Je fais ma demande samedi. {find}Il me faut [ce qu'on passe au doigt](kind=ring).
    ask:stone> {find}Un [diamant](stone=diamond).
    list> {find}La [bague](kind=ring) la [plus légère](weight lowest), et [ajustable](adjustable), je n'ai pas osé mesurer.
    offer> {ask}Il y a un [certificat](@text request) ?
    offer> {find}Non, en [or](metal=gold), pas en argent.
    propose> {yes}Oui, {fill}[gravée](engraving), ce n'est pas n'importe quel cadeau.
    confirm> {fill}Retrait [vendredi](pickup_date) et pas samedi.

    open> {greet}bonjour bonjour {ask}[poids](weight average) moyen des [montres](kind=watch)
    offer> {ask}les [colliers](kind=necklace) en [laiton](metal=brass) ça va de [combien à combien](price range)
    offer> {find}une [broche](kind=brooch) [moins chère](price less)
    offer> {find}en [forme de libellule](@text)
    offer> {off}c'est quoi mon horoscope

    open> {greet}salam aleykoum {find}une [gourmette](kind=?)
    nomatch> {find}un [sautoir](kind=necklace) alors
    ask:adjustable> {find}pas besoin qu'il soit [réglable](adjustable not)
    offer> {ask}ça [noircit](@text request) ?
    offer> {start:order}j'en prends [un](quantity), enlèvement [mardi](pickup_date)
    ask:engraving> {fill}[gravure](engraving) oui, faut pas qu'elle m'oublie

    open> {find}le bijou à [rubis](stone=ruby) le [moins lourd](weight lowest)
    offer> {ask}[métal](metal request) ?
    offer> {find}non de l'[ambre](stone=amber) pas du rubis
    offer> {find}une [epinglette](kind=brooch) en [cuivre](metal=copper)
    offer> {ask}elle est [sertie de quoi](stone request) et elle [fait combien](price request)

    open> {greet}Bonsoir Madame, {find}une [opale](stone=?), vous auriez ?
    nomatch> {find}Une [perle](stone=pearl), plutôt.
    ask:kind> {find}En [broche](kind=brooch).
    ask:nickel> {find}Le [nickel](nickel not), je ne supporte pas.
    offer> {ask}[Combien](price request) ?
    propose> {yes}Oui, {fill}[une seule](quantity), pas de [gravure](engraving not).
    confirm> {fill}Retrait [mercredi](pickup_date) au lieu de lundi.

    open> {chat}elle vient de se faire percer {find}il lui faut [de quoi habiller ses lobes](kind=earrings)
    list> {find}celles en [acier](metal=steel) les [moins chères](price lowest)
    offer> {ask}on peut [dormir avec](@text request) ?
    offer> {find}non [émeraude](stone=emerald) pas diamant

animal_shelter_fr:
  tables:
    animals:
      noun: animal
      columns:
        animal: [Biscuit, Pepper, Moka, Ziggy, Nala, Oscar]
        species: [dog, cat, rabbit, ferret, parrot, guinea pig, tortoise]
        coat: [black, white, ginger, grey, spotted]
        temper: [calm, playful, shy, cuddly]
        age: 1..16 {} years
        weight: 1..45 {} kg
        fee: 20..300 €{}
        needs_garden: yes/no
        neutered: yes/no
        story: text
  forms:
    visit:
      about: book a visit to meet an animal
      slots: {animal: animals, day: date, arrival: time, visitors: integer, parking: yes/no, name: name}
  meanings: |
    species=dog: chien; chiens; toutou
    species=cat: chat; chats; minou
    species=rabbit: lapin; lapins; lapinou
    species=ferret: furet; furets; furette
    species=parrot: perroquet; perroquets; oiseau parleur
    species=guinea pig: cochon d'Inde; cochons d'Inde; cobaye
    species=tortoise: tortue; tortues; bête à carapace
    species=?: cheval; serpent; poisson; chèvre
    coat=black: noir; noirs; ébène
    coat=white: blanc; blancs; neige
    coat=ginger: roux; rousses; rouquin
    coat=grey: gris; grises; cendré
    coat=spotted: tacheté; tachetés; à taches
    temper=calm: calme; calmes; pépère
    temper=playful: joueur; joueurs; foufou
    temper=shy: timide; timides; craintif
    temper=cuddly: câlin; câlins; pot de colle
    needs_garden: besoin d'un jardin; extérieur nécessaire
    neutered: stérilisé; castré
    fee: frais d'adoption; participation
  conversations: |
    open> {greet}coucou vous {find}le [chat](species=cat) le [plus jeune](age lowest) c'est lequel
    offer> {ask}il [a quel âge](age request), il [pèse combien](weight request) et faut [donner combien](fee request)
    offer> {start:visit}je viens le voir [samedi](day), arrivée [14h](arrival)
    ask:visitors> {fill}pour [une personne](visitors)
    ask:parking> {fill}pas besoin de [parking](parking not) je viens en bus
    confirm> {no}non {fill}[dimanche](day) pas samedi
    confirm> {yes}voilà

    open> {chat}Je suis veuve depuis peu et la maison est vide. {find}J'aimerais un compagnon [qui ronronne](species=cat).
    ask:temper> {find}Plutôt [câlin](temper=cuddly).
    ask:neutered> {find}[Stérilisé](neutered), je ne veux pas de portée.
    offer> {ask}Il [griffe les fauteuils](@text request) ?
    propose> {yes}Oui, {fill}[une](visitors) personne, avec [place de parking](parking), je ne marche plus très bien.
    ask:day> {fill}Visite [mardi](day).
    ask:name> {fill}[Yvette Morin](name)

    open> {find}vs avez un [serpent](species=?)
    nomatch> {find}une [tortu](species=tortoise) alors
    nomatch> {find}ou plutot un [cochon dinde](species=guinea pig)
    list> {find}le [roux](coat=ginger) le [moins lourd](weight lowest)
    offer> {ask}[âge](age request) ?
    offer> {ask}il [mange quoi](@text request)

    open> {ask}l'[âge](age average) moyen des [chiens](species=dog) ?
    offer> {ask}les [lapins](species=rabbit) [pèsent](weight range) entre combien et combien
    offer> {find}un [toutou](species=dog) [plus vieux](age more)
    ask:needs_garden> {find}sans [jardin](needs_garden not), on est au 4e
    list> {find}non [calme](temper=calm), pas joueur
    offer> {off}vous savez où refaire une carte grise

    open> {greet}allô là, bon matin {find}auriez-vous un [peroquet](species=parrot) [gris](coat=grey)
    offer> {ask}y [parle-tu](@text request)
    offer> {ask}y [coûte comment](fee request) pis y [est comment de caractère](temper request)
    offer> {start:visit}je passerais [demain](day), juste [un](visitors) visiteur
    ask:parking> {fill}le [stationnement](parking not) non merci
    ask:arrival> {fill}arrivée vers [10h30](arrival)
    confirm> {fill}[11h](arrival) plutôt que 10h30

    open> {find}un [furet](species=ferret) [blanc](coat=white) mais pas [craintif](temper=shy not)
    ask:neutered> {find}[castré](neutered not) non, je préfère pas
    nomatch> {find}bon [noir](coat=black) à la place
    offer> {find}qui [s'entende avec un bébé](@text)
    offer> {ask}[combien](fee request) ?

    open> {chat}mes jumeaux ont de l'énergie à revendre {find}il leur faut un [chien](species=dog) [qui court après la balle toute la journée](temper=playful)
    ask:needs_garden> {find}avec [jardin](needs_garden), c'est pas la place qui manque
    list> {find}le [tachete](coat=spotted) le [plus gros](weight highest)
    offer> {ask}il [est opéré](neutered request), il [tire en laisse](@text request) {policy}et on règle comment
    offer> {thank}merci beaucoup

    open> {greet}salut la compagnie {find}le [lapin](species=rabbit) le [plus âgé](age highest)
    ask:needs_garden> {find}pas besoin de [jardin](needs_garden not)
    offer> {ask}il est [de quelle couleur](coat request), il [fait quel poids](weight request) et ça [coûte quoi](fee request)
    offer> {start:visit}une visite pour [une personne](visitors), arrivée [lundi](day)
    ask:parking> {fill}sans [parking](parking not)
    confirm> {no}non {fill}[mardi](day), lundi je bosse

    open> {find}une [chèvre](species=?) naine
    nomatch> {find}plutôt une [chatte](species=cat) [rousse](coat=ginger)
    ask:neutered> {find}[stérilisée](neutered) oui, j'ai pas envie de chatons
    offer> {ask}elle est [vaccinée](@text request) ?
    offer> {find}un [chat](species=cat) [plus jeune](age less)
    offer> {ask}[poids](weight request) ?

    open> {chat}Je travaille de nuit. {find}Il me faut une bête [qui ne s'agite jamais](temper=calm).
    ask:species> {find}Un [cobaye](species=guinea pig) ou une [tortue](species=tortoise or).
    offer> {ask}Les [frais](fee average) moyens pour un [furet](species=ferret) ?
    offer> {find}Non, [gris](coat=grey), pas blanc.
    offer> {off}Vous pouvez m'appeler un taxi ?

    open> {greet}bonjour à tous {find}le [chien](species=dog) [noir](coat=black) le [moins gros](weight lowest)
    ask:needs_garden> {find}[jardin](needs_garden not) non, j'en ai pas
    offer> {ask}il [aboie](@text request) ?
    offer> {start:visit}[un](visitors) adulte, venue [jeudi](day)
    ask:parking> {fill}avec [parking](parking), j'aime pas tourner
    confirm> {fill}à [15h](arrival) pas 14h

    open> {ask}l'[âge](age range) des [chats](species=cat) va de combien à combien
    offer> {find}un [poisson](species=?) rouge
    nomatch> {find}plutôt un [lappin](species=rabbit) [joueur](temper=playful)
    offer> {find}[habitué aux enfants](@text)
    offer> {ask}[caractère](temper request) ?

    open> {greet}bonsoir bonsoir {find}une [furette](species=ferret) [caline](temper=cuddly)
    ask:neutered> {find}pas besoin qu'elle soit [stérilisée](neutered not)
    offer> {ask}elle [mord](@text request) ?
    offer> {ask}elle [a combien d'années](age request) et ça [revient à combien](fee request)
    propose> {yes}oui {fill}pour [une personne](visitors), arrivée [16h](arrival)
    ask:parking> {fill}[parking](parking not) pas la peine
    confirm> {fill}[mercredi](day), pas mardi

    open> {find}le [perroquet](species=parrot) le [plus vieux](age highest)
    offer> {find}non un [timide](temper=shy), pas un foufou
    offer> {ask}[poids](weight average) moyen des [tortues](species=tortoise)
    offer> {off}t'habites où toi

furniture_maker_fr:
  tables:
    pieces:
      noun: piece
      columns:
        piece: [Alder, Bergen, Cove, Dalton, Elm Row, Foundry]
        kind: [chair, desk, wardrobe, shelf, stool, bench, chest of drawers]
        wood: [oak, walnut, beech, ash, cherry, birch]
        finish: [oiled, waxed, painted, raw]
        price: 45..2200 €{}
        width: 30..220 {} cm
        weight: 3..90 {} kg
        castors: yes/no
        foldable: yes/no
        notes: text
  forms:
    order:
      about: order a piece of furniture
      slots: {piece: pieces, quantity: integer, delivery: date, assembly: yes/no, name: name}
  meanings: |
    kind=chair: chaise; chaises; siège à dossier
    kind=desk: bureau; bureaux; secrétaire
    kind=wardrobe: armoire; armoires; penderie
    kind=shelf: étagère; étagères; rayonnage
    kind=stool: tabouret; tabourets; siège de bar
    kind=bench: banc; bancs; banquette
    kind=chest of drawers: commode; commodes; chiffonnier
    kind=?: canapé; lit; miroir; hamac
    wood=oak: chêne; chênes; chêne massif
    wood=walnut: noyer; noyers; bois de noyer
    wood=beech: hêtre; hêtres; fayard
    wood=ash: frêne; frênes; bois de frêne
    wood=cherry: cerisier; cerisiers; merisier
    wood=birch: bouleau; bouleaux; bois de bouleau
    wood=?: teck; acajou; bambou
    finish=oiled: huilé; huilés; à l'huile de lin
    finish=waxed: ciré; cirés; encaustiqué
    finish=painted: peint; peints; laqué
    finish=raw: brut; bruts; non traité
    castors: roulettes; qui roule
    foldable: pliant; qui se replie
  conversations: |
    open> {greet}salut bisame {find}le [bureau](kind=desk) en [chene](wood=oak) le [moins large](width lowest)
    ask:castors> {find}les [roulettes](castors not) non merci
    offer> {ask}il [fait combien de large](width request), il [pèse lourd](weight request) et il [coûte quoi](price request)
    offer> {start:order}j'en commande [un](quantity), livraison [vendredi](delivery)
    ask:assembly> {fill}avec [montage](assembly), je suis pas bricoleur
    ask:name> {fill}[Luc Meyer](name)
    confirm> {fill}non pas vendredi, [lundi](delivery)

    open> {chat}Mes romans s'empilent par terre. {find}Il me faut [de quoi ranger mes livres au mur](kind=shelf).
    ask:wood> {find}En [teck](wood=?).
    nomatch> {find}Du [hêtre](wood=beech), plutôt.
    ask:finish> {find}[Cirée](finish=waxed).
    offer> {ask}Elle [supporte quel poids](@text request) ?
    offer> {start:order}[Une](quantity) suffira, et inutile de prévoir le [montage](assembly not).
    ask:delivery> {fill}Réception le [8 juin](delivery).

    open> {ask}[prix](price range) mini et maxi des [armoirs](kind=wardrobe)
    offer> {ask}une [commode](kind=chest of drawers) ça [pèse](weight average) combien en moyenne
    offer> {find}la [plus légère](weight lowest) en [bouleau](wood=birch)
    offer> {ask}[combien](price request) ?
    offer> {find}non [frene](wood=ash) pas bouleau
    offer> {ask}les [tiroirs ferment à clé](@text request) ?

    open> {find}[tabouret](kind=stool) [pliant](foldable), j'ai pas de place
    list> {find}du [brut](finish=raw), pas [peint](finish=painted not)
    offer> {find}une [chaise](kind=chair) [moins chère](price less) sinon
    ask:foldable> {find}pas besoin que ça [se plie](foldable not)
    offer> {ask}c'est [en quel bois](wood request) {policy}et ça se paie comment
    offer> {off}tu connais une recette de gratin

    open> {greet}bon alors euh bonsoir {find}je cherche un [canapé](kind=?)
    nomatch> {find}un [banc](kind=bench) fera l'affaire
    list> {find}le [plus large](width highest) en [noyer](wood=walnut)
    offer> {find}qui [peut rester dehors l'hiver](@text)
    propose> {yes}oui {fill}[un](quantity) exemplaire
    ask:assembly> {fill}[montage](assembly not) non
    confirm> {yes}c'est bon

    open> {find}un meuble-[penderie](kind=wardrobe) en [merisier](wood=cherry) [huile](finish=oiled)
    ask:castors> {find}sur [roulettes](castors), je peux plus rien soulever
    offer> {ask}[largeur](width request) ?
    offer> {similar}la même en [chêne](wood=oak)
    offer> {start:order}mettez-en [une](quantity) pour le [20](delivery), [montée](assembly) svp
    confirm> {no}non, {fill}le [22](delivery) au lieu du 20

    open> {greet}ça va ou bien {find}la [chaise](kind=chair) en [hetre](wood=beech) la [plus légère](weight lowest)
    ask:foldable> {find}[pliante](foldable not) non merci
    offer> {ask}vous la [vendez combien](price request) et elle est [traitée comment](finish request)
    offer> {start:order}j'en prendrai [une](quantity), arrivée [mardi](delivery)
    ask:assembly> {fill}sans [montage](assembly not) je me débrouille
    confirm> {fill}[jeudi](delivery) plutôt, pas mardi

    open> {chat}Je passe en télétravail. {find}Il me faut [un meuble où poser l'ordinateur et écrire](kind=desk).
    ask:wood> {find}[Acajou](wood=?).
    nomatch> {find}[Noyer](wood=walnut), alors.
    ask:castors> {find}Pas de [roulettes](castors not).
    offer> {find}Avec un [passe-câbles](@text).
    offer> {ask}[Prix](price request) ?

    open> {ask}[largeur](width average) moyenne des [etageres](kind=shelf)
    offer> {ask}le [cerisier](wood=cherry) ça va de [combien à combien](price range)
    offer> {find}un [banc](kind=bench)-coffre [moins large](width less)
    offer> {find}non [ciré](finish=waxed) pas peint
    offer> {ask}ça [sent fort](@text request) ?
    offer> {off}combien font 17 fois 23

    open> {greet}allô bonjour là {find}l'[armoire](kind=wardrobe) en [frêne](wood=ash) la [moins chère](price lowest)
    offer> {ask}[poids](weight request) ?
    offer> {ask}elle [passe dans l'escalier](@text request) ?
    offer> {start:order}[une](quantity), livraison [samedi](delivery)
    ask:assembly> {fill}le [montage](assembly) oui, j'ai pas d'outils
    confirm> {no}non {fill}[vendredi](delivery) pas samedi

    open> {find}un [hamac](kind=?)
    nomatch> {find}des [tabourets](kind=stool) plutôt
    ask:finish> {find}[huilés](finish=oiled)
    ask:foldable> {find}[pliants](foldable), on les sort pas souvent
    offer> {find}une [comode](kind=chest of drawers) [plus large](width more)
    offer> {ask}elle [roule](castors request), elle [vaut combien](price request) {policy}et vous prenez la carte

    open> {greet}Bonjour l'atelier, {find}l'[étagère](kind=shelf) en [boulot](wood=birch) la [moins large](width lowest).
    ask:finish> {find}[Laquée](finish=painted).
    nomatch> {find}Plutôt [brute](finish=raw).
    offer> {ask}[Combien](price request) ?
    offer> {find}Qui [se fixe sans percer](@text).
    propose> {yes}Oui, {fill}[une](quantity), le [montage](assembly not) non merci.
    confirm> {no}Non, {fill}réception le [7](delivery), pas le 6.

    open> {find}des [chaises](kind=chair) [bambou](wood=?)
    nomatch> {find}en [chêne](wood=oak) alors
    ask:castors> {find}pas besoin de [roulettes](castors not)
    offer> {ask}[poids](weight range) mini et maxi des [bureaux](kind=desk)

cake_shop_fr:
  tables:
    cakes:
      noun: cake
      columns:
        cake: [Velvet, Crown, Cloud Nine, Jubilee, Sunday Best, Marquise]
        kind: [pie, sponge, yule log, pancake stack, cream puff]
        flavour: [apple, hazelnut, almond, coffee, chestnut, blueberry, lemon]
        occasion: [wedding, birthday, christening, christmas]
        price: 12..220 €{}
        servings: 4..60
        notice: 1..10 {} days
        alcohol: yes/no
        gluten: yes/no
        notes: text
  forms:
    order:
      about: order a cake
      slots: {cake: cakes, quantity: integer, pickup_date: date, candles: yes/no, name: name}
  meanings: |
    kind=pie: tarte; tartes; tourte
    kind=sponge: génoise; génoises; biscuit de Savoie
    kind=yule log: bûche; bûches; bûchette
    kind=pancake stack: gâteau de crêpes; gâteaux de crêpes; mille-crêpes
    kind=cream puff: chou à la crème; choux à la crème; profiteroles
    kind=?: macaron; gaufre; beignet
    flavour=apple: pomme; pommes; reinette
    flavour=hazelnut: noisette; noisettes; aveline
    flavour=almond: amande; amandes; frangipane
    flavour=coffee: café; cafés; moka
    flavour=chestnut: châtaigne; châtaignes; crème de marrons
    flavour=blueberry: myrtille; myrtilles; bleuets
    flavour=lemon: citron; citrons; citronné
    flavour=?: pistache; mangue; banane
    occasion=wedding: mariage; mariages; noces
    occasion=birthday: anniversaire; anniversaires; anniv
    occasion=christening: baptême; baptêmes; enfant baptisé
    occasion=christmas: Noël; réveillon; le 25 décembre
    servings: parts; nombre de convives
    notice: délai de commande; combien de temps à l'avance
  conversations: |
    open> {greet}salut biloute {find}eune [tarte](kind=pie) aux [pomes](flavour=apple)
    offer> {ask}elle [coûte combien](price request), on [mange à combien dessus](servings request) et faut [s'y prendre quand](notice request)
    offer> {start:order}j'en prends [une](quantity), retrait [dimanche](pickup_date)
    ask:candles> {fill}sans [bougies](candles not)
    confirm> {no}nan {fill}[samedi](pickup_date) pas dimanche
    confirm> {yes}impec

    open> {chat}Quelle émotion. {find}Ma fille [passe devant monsieur le maire](occasion=wedding) en juin, que proposez-vous ?
    ask:alcohol> {find}L'[alcool](alcohol not), non merci.
    list> {find}Les [choux](kind=cream puff) avec [le plus de parts](servings highest).
    offer> {ask}Ça [tient à la chaleur](@text request) ?
    offer> {start:order}Je vous en commande [un](quantity). Enlèvement le [21 juin](pickup_date).
    ask:candles> {no}Ce ne sera pas utile.
    ask:name> {fill}[Hélène Dufour](name)

    open> {find}[buche](kind=yule log) [pistache](flavour=?)
    nomatch> {find}[chataigne](flavour=chestnut) plutôt
    ask:gluten> {find}pas de [gluten](gluten not)
    ask:alcohol> {find}avec [alcool](alcohol), y aura pas d'enfants
    offer> {ask}[combien](price request) ?
    offer> {find}une au [cafe](flavour=coffee) [moins chère](price less)

    open> {ask}un gâteau d'[anniv](occasion=birthday) ça [coûte](price average) combien en moyenne
    offer> {ask}les [génoises](kind=sponge) vont de combien à combien de [parts](servings range)
    offer> {find}le gâteau-[noisette](flavour=hazelnut) le [moins cher](price lowest)
    offer> {find}non [amande](flavour=almond), pas noisette
    offer> {find}avec un [décor licorne](@text)
    propose> {yes}oui {fill}avec les [bougies](candles), on a pas tous les jours 6 ans
    ask:quantity> {fill}ben [un](quantity)

    open> {greet}bonjour bonjour, excusez du dérangement {find}avez-vous un [gâteau de crêpes](kind=pancake stack) aux [bleuets](flavour=blueberry)
    offer> {ask}[délai](notice request) ?
    offer> {ask}combien de [calories](@text request)
    offer> {off}c'est-tu congé lundi à l'école
    offer> {start:order}[un](quantity) pour [jeudi](pickup_date), les [bougies](candles not) j'en ai déjà
    confirm> {fill}cueillette [vendredi](pickup_date) finalement, pas jeudi

    open> {find}des [gaufres](kind=?) pour un [bapteme](occasion=christening)
    nomatch> {find}alors une [tarte](kind=pie) [citron](flavour=lemon)
    list> {find}celle qui est [prête le plus vite](notice lowest)
    offer> {ask}elle [contient du gluten](gluten request), elle [fait combien](price request) {policy}et vous prenez les chèques
    offer> {bye}à tantôt

    open> {greet}bonjour m'sieur dame {find}la [bûche](kind=yule log) la [moins chère](price lowest) pour [noel](occasion=christmas)
    ask:alcohol> {find}sans [alcool](alcohol not)
    offer> {ask}elle [nourrit combien de monde](servings request) et elle [a quel goût](flavour request)
    offer> {start:order}[une](quantity) svp, retrait le [24](pickup_date)
    ask:candles> {fill}[bougies](candles not) non merci
    confirm> {no}non {fill}le [23](pickup_date) pas le 24

    open> {chat}Grand événement chez nous. {find}Papi [souffle ses 90 ans](occasion=birthday), vous avez une idée ?
    ask:flavour> {find}À la [mangue](flavour=?).
    nomatch> {find}Plutôt aux [myrtilles](flavour=blueberry).
    ask:gluten> {find}Le [gluten](gluten not), il n'y a pas droit.
    offer> {ask}C'est [facile à mâcher](@text request) ?
    propose> {yes}Oui, {fill}avec [bougies](candles), il n'est plus tout jeune mais il y tient.

    open> {ask}[prix](price range) des [tartes](kind=pie) du moins cher au plus cher
    offer> {find}une [genoise](kind=sponge) aux [amendes](flavour=almond)
    offer> {ask}[parts](servings request) ?
    offer> {find}un [moka](flavour=coffee) [plus grand](servings more)
    offer> {off}vous avez le numéro de la mairie

    open> {greet}coucou c'est re moi {find}des [choux a la creme](kind=cream puff) au [café](flavour=coffee)
    ask:alcohol> {find}pas d'[alcool](alcohol not)
    offer> {ask}ça [se congèle](@text request) ?
    offer> {start:order}j'en commande [un](quantity), collecte [mardi](pickup_date)
    ask:candles> {fill}pas besoin de [bougies](candles not)
    confirm> {fill}plutôt [lundi](pickup_date) que mardi

    open> {find}le gâteau de [mariage](occasion=wedding) le [plus grand](servings highest)
    offer> {find}non aux [pommes](flavour=apple) pas au citron
    offer> {ask}[délai](notice average) moyen pour une [bûche](kind=yule log)
    offer> {find}[noisettes](flavour=hazelnut) sans [gluten](gluten not)
    offer> {ask}[tarif](price request) ?

    open> {greet}salut les gourmands {find}des [macarons](kind=?)
    nomatch> {find}plutôt un [mille-crêpes](kind=pancake stack)
    ask:flavour> {find}[crème de marrons](flavour=chestnut)
    ask:alcohol> {find}[alcool](alcohol) oui, on est pas des enfants de chœur
    offer> {ask}ça [voyage bien](@text request) ?
    propose> {yes}oui {fill}[un](quantity) gâteau, enlèvement [samedi](pickup_date)
    confirm> {fill}non [dimanche](pickup_date)

    open> {chat}toute la famille descend {find}le petit [passe sur les fonts baptismaux](occasion=christening), il faut un dessert
    list> {find}la [tarte](kind=pie) la [plus grande](servings highest)
    offer> {ask}elle [coûte quoi](price request) et vous la [faites en combien de jours](notice request)
    offer> {off}tu connais une prière

bag_shop_fr:
  tables:
    bags:
      noun: bag
      columns:
        bag: [Courier, Voyager, Metro, Scout, Regent, Drift]
        kind: [backpack, suitcase, handbag, satchel, wallet, bum bag]
        material: [leather, canvas, cork, felt, velvet]
        colour: [black, pink, green, purple, grey, yellow]
        price: 15..420 €{}
        volume: 1..110 {} L
        weight: 90..4800 {} g
        waterproof: yes/no
        wheels: yes/no
        notes: text
  forms:
    order:
      about: order a bag
      slots: {bag: bags, quantity: integer, pickup_date: date, initials: yes/no, name: name}
  meanings: |
    kind=backpack: sac à dos; sacs à dos; sac à bretelles
    kind=suitcase: valise; valises; valoche
    kind=handbag: sac à main; sacs à main; sac de dame
    kind=satchel: cartable; cartables; sac d'école
    kind=wallet: portefeuille; portefeuilles; larfeuille
    kind=bum bag: banane; bananes; sac ceinture
    kind=?: parapluie; malle; panier
    material=leather: cuir; cuirs; vachette
    material=canvas: toile; toiles; grosse cotonnade
    material=cork: liège; lièges; écorce
    material=felt: feutre; feutres; feutrine
    material=velvet: velours; velouté; côtelé
    material=?: osier; aluminium; raphia
    colour=black: noir; noires; ébène
    colour=pink: rose; roses; fuchsia
    colour=green: vert; vertes; kaki
    colour=purple: violet; violettes; mauve
    colour=grey: gris; grises; anthracite
    colour=yellow: jaune; jaunes; moutarde
    colour=?: rouge; bleu; blanc
    waterproof: imperméable; étanche
    wheels: roues; roulettes
  conversations: |
    open> {greet}on dit quoi chef {find}la [valise](kind=suitcase) la [moins lourde](weight lowest)
    ask:wheels> {find}à [roulettes](wheels), je suis plus tout jeune
    offer> {ask}elle [contient combien](volume request), elle [pèse combien](weight request) et ça [fait combien](price request)
    offer> {ask}elle [passe en cabine](@text request) ?
    offer> {start:order}je prends [une](quantity), retrait [mercredi](pickup_date)
    ask:initials> {fill}[initiales](initials not) non merci
    confirm> {fill}pardon [jeudi](pickup_date) pas mercredi

    open> {chat}Mon fils entre au CP. {find}Il lui faut [de quoi porter ses cahiers à l'école](kind=satchel).
    ask:colour> {find}[Bleu](colour=?).
    nomatch> {find}[Vert](colour=green), dans ce cas.
    ask:wheels> {find}Pas de [roulettes](wheels not), l'école les interdit.
    offer> {start:order}J'en commande [un](quantity) avec ses [initiales](initials), qu'il ne le perde pas.
    ask:pickup_date> {fill}Récupération le [28 août](pickup_date).
    ask:name> {fill}[Sonia Roux](name)

    open> {find}[sac a dos](kind=backpack) en [liege](material=cork)
    ask:waterproof> {find}[étanche](waterproof not) pas besoin
    offer> {ask}[prix](price request) ?
    offer> {find}un en [toile](material=canvas) [plus grand](volume more)
    offer> {find}non [gris](colour=grey) pas noir
    offer> {find}avec une [poche pour l'ordi](@text)

    open> {ask}les [portefeuils](kind=wallet) c'est de [combien à combien](price range)
    offer> {ask}[poids](weight average) moyen des sacs en [cuir](material=leather)
    offer> {find}le sac-[banane](kind=bum bag) le [moins cher](price lowest)
    offer> {find}[impermeable](waterproof), je veux pas noyer mon tel
    offer> {off}y a grève demain ?

    open> {greet}tiens donc, bonsoir {find}un [sac à main](kind=handbag) en [osier](material=?)
    nomatch> {find}plutôt [velour](material=velvet)
    list> {find}[rose](colour=pink) ou [mauve](colour=purple or)
    offer> {ask}il [craint la pluie](waterproof request), il [vaut combien](price request) {policy}et je paye comment
    propose> {yes}oui, {fill}[un seul](quantity), sans [monogramme](initials not)
    ask:pickup_date> {fill}[ce soir](pickup_date)

    open> {find}du [feutre](material=felt) [jaune](colour=yellow)
    list> {find}le [cartable](kind=satchel) le [plus léger](weight lowest)
    offer> {ask}[contenance](volume request) ?
    offer> {ask}il est [garanti combien de temps](@text request)
    offer> {find}le [cuir](material=leather not) j'en veux pas

    open> {greet}coucou la team {find}le [portefeuille](kind=wallet) en [cuire](material=leather) le [moins cher](price lowest)
    offer> {ask}il [existe en quelle couleur](colour request) et il [coûte combien](price request)
    offer> {ask}ça [bloque le sans contact](@text request) ?
    offer> {start:order}j'en commande [un](quantity), collecte [lundi](pickup_date)
    ask:initials> {fill}pas besoin des [initiales](initials not)
    confirm> {no}non {fill}[mardi](pickup_date) pas lundi

    open> {chat}Je pars trois semaines au Japon. {find}Il me faut [un gros bagage pour la soute](kind=suitcase).
    ask:colour> {find}[Rouge](colour=?).
    nomatch> {find}[Violette](colour=purple), à la rigueur.
    ask:waterproof> {find}[Imperméable](waterproof), il n'arrête pas de pleuvoir là-bas.
    offer> {find}Une [valise](kind=suitcase) [moins lourde](weight less).
    offer> {ask}[Combien](price request) ?

    open> {ask}[volume](volume range) mini et maxi des [sacs à dos](kind=backpack)
    offer> {find}en [toile](material=canvas) [verte](colour=green), [roulettes](wheels not) non merci
    offer> {find}non une [banane](kind=bum bag) pas un sac à dos
    offer> {find}avec des [bandes réfléchissantes](@text)
    offer> {off}il est quelle heure à tokyo

    open> {greet}eh salut {find}le [sac a main](kind=handbag) [noir](colour=black) le [plus petit](volume lowest)
    ask:waterproof> {find}pas besoin d'[imperméable](waterproof not)
    offer> {ask}la [bandoulière s'enlève](@text request) ?
    offer> {start:order}[un](quantity) pour moi, enlèvement [samedi](pickup_date)
    ask:initials> {fill}avec [initiales](initials), c'est pas tous les jours
    confirm> {fill}[vendredi](pickup_date) en fait, pas samedi

    open> {find}en [raphia](material=?)
    nomatch> {find}plutôt en [liège](material=cork)
    ask:kind> {find}pour [ranger mes billets et mes cartes](kind=wallet)
    offer> {ask}[matière](material request) ?
    offer> {ask}les [cartables](kind=satchel) [coûtent](price average) combien en moyenne

    open> {greet}Bien le bonsoir, {find}une [malle](kind=?), c'est possible ?
    nomatch> {find}Une [valise](kind=suitcase) [grise](colour=grey), alors.
    ask:wheels> {find}Les [roues](wheels not), je m'en passerai.
    offer> {ask}Elle [ferme à code](@text request) ?
    offer> {ask}On y [met combien de litres](volume request) et elle [se vend combien](price request) ?
    propose> {yes}Oui, {fill}[une](quantity), récupération [jeudi](pickup_date).
    ask:initials> {fill}Sans [initiales](initials not).

    open> {find}la [banane](kind=bum bag) en [velours](material=velvet) la [plus légère](weight lowest)
    offer> {find}non [rose](colour=pink) pas jaune
    offer> {find}un [sacados](kind=backpack) en [feutrine](material=felt) [moins cher](price less)
    offer> {ask}[couleur](colour request) ?

bois_de_chauffage_fr:
  tables:
    lots:
      noun: lot
      columns:
        lot: [Flambée, Veillée, Grand Hiver, Braise, Coin du Feu, Étincelle]
        forme: [bûches, granulés, petit bois, briquettes]
        essence: [chêne, hêtre, charme, sapin]
        prix: 8..480 {} €
        poids: 10..1000 {} kg
        humidite: 6..25 {} %
        palette: yes/no
        ecorce: yes/no
        descriptif: text
  forms:
    commande:
      about: commander du bois
      slots: {lot: lots, nombre: integer, livraison: date, rangement: yes/no, nom: name}
  meanings: |
    forme=granulés: pellets; granules
    forme=petit bois: allumage; bois d'allumage
    forme=briquettes: bois compressé; bois densifié
    forme=?: charbon; fioul
    essence=sapin: résineux; conifère
    essence=hêtre: fayard; foyard
    essence=?: olivier; acacia
    humidite: sec; séchage
    rangement: empilé; rangé sous l'abri
  conversations: |
    open> {greet}adieu l'ami {find}les [bûches](forme) les [plus sèches](humidite lowest)
    ask:palette> {find}la [palette](palette not) non merci
    offer> {ask}ça [coûte combien](prix request), ça [pèse combien](poids request) {policy}et on paie au chauffeur ?
    offer> {start:commande}j'en prends [un](nombre), livraison [lundi](livraison)
    ask:rangement> {fill}avec [rangement](rangement), j'ai plus les reins
    confirm> {no}non {fill}[mardi](livraison) pas lundi
    confirm> {yes}c'est ça

    open> {chat}Mon feu s'étouffe à chaque fois. {find}Il me faudrait [de quoi le démarrer](forme=petit bois).
    ask:essence> {find}De l'[olivier](essence=?).
    nomatch> {find}Du [sapin](essence), plutôt.
    offer> {ask}[Combien](prix request) ?
    offer> {ask}Ça [encrasse la vitre](@text request) ?
    propose> {yes}Oui, {fill}[un](nombre) lot, pas besoin de le [ranger](rangement not).
    ask:livraison> {fill}Dépose le [4 novembre](livraison).

    open> {ask}[prix](prix average) moyen des [pellets](forme=granulés)
    offer> {ask}les lots de [chene](essence=chêne) [pèsent](poids range) de combien à combien
    offer> {find}du [hetre](essence=hêtre) [moins cher](prix less)
    ask:ecorce> {find}sans [écorce](ecorce not)
    offer> {find}non [charme](essence) pas hêtre
    offer> {off}c'est quand le changement d'heure

    open> {greet}bon ben rebonjour {find}vous faites du [charbon](forme=?)
    nomatch> {find}des [briquetes](forme=briquettes) alors
    ask:palette> {find}sur [palette](palette), je veux pas de vrac dans la cour
    list> {find}qui [tienne toute la nuit](@text)
    offer> {ask}c'est [bien sec](humidite request) et c'est [quel arbre](essence request)
    offer> {start:commande}[une](nombre) fois celui-là
    ask:rangement> {fill}[rangement](rangement not) inutile
    ask:nom> {fill}[rené vuillemin](nom)

    open> {greet}salut bien {find}les [granulés](forme) les [moins chers](prix lowest)
    ask:palette> {find}sans [palette](palette not)
    offer> {ask}[poids](poids request) ?
    offer> {start:commande}je commande [un](nombre) lot, arrivage [jeudi](livraison)
    ask:rangement> {fill}[empilé](rangement) oui, je suis pas là de la journée
    confirm> {fill}[vendredi](livraison), pas jeudi

    open> {find}de l'[acacia](essence=?) en [buches](forme=bûches)
    nomatch> {find}plutôt du [chêne](essence)
    ask:ecorce> {find}l'[écorce](ecorce not) non merci
    offer> {ask}c'est [coupé en quelle longueur](@text request)
    offer> {find}du [charme](essence) [plus sec](humidite less)
    offer> {ask}ça [fait combien de kilos](poids request) et ça [me revient à combien](prix request)

    open> {greet}Bonjour Monsieur, {find}le [hêtre](essence) le [plus sec](humidite lowest) ?
    ask:ecorce> {find}Avec l'[écorce](ecorce), je ne suis pas difficile.
    offer> {ask}[Tarif](prix request) ?
    offer> {find}Non, des [briquettes](forme), pas des bûches.
    offer> {start:commande}J'en prendrai [un](nombre), réception [mercredi](livraison).
    ask:rangement> {fill}Sans [rangement](rangement not).

    open> {chat}j'ai changé de chauffage {find}il me faut [les petits grains qu'on verse dans le poêle](forme=granulés)
    ask:palette> {find}pas besoin de [palette](palette not)
    offer> {ask}ça [fait beaucoup de cendres](@text request)
    offer> {ask}[humidité](humidite average) moyenne du [sapin](essence)
    offer> {off}t'as vu le match

    open> {greet}ben salut {find}du [fioul](forme=?)
    nomatch> {find}du [bois compressé](forme=briquettes) plutôt
    list> {find}le [résineux](essence=sapin) le [moins lourd](poids lowest)
    ask:ecorce> {find}pas d'[écorce](ecorce not)
    offer> {ask}ça [pète dans la cheminée](@text request) ?
    propose> {yes}oui {fill}[un seul](nombre), livraison [samedi](livraison)
    confirm> {no}non {fill}[deux](nombre) pas un

garde_meuble_fr:
  tables:
    emplacements:
      noun: emplacement
      columns:
        emplacement: [Le Cube, La Remise, Le Grenier, La Halle, Le Recoin, La Soute]
        type: [casier, box, garage, conteneur]
        niveau: [sous-sol, rez-de-chaussée, étage]
        loyer: 15..340 {} €
        surface: 1..35 {} m²
        chauffage: yes/no
        alarme: yes/no
        descriptif: text
  forms:
    location:
      about: louer un emplacement
      slots: {emplacement: emplacements, entree: date, mois: integer, cadenas: yes/no, nom: name}
  meanings: |
    type=casier: consigne; petit placard
    type=garage: pour une voiture; parking fermé
    type=conteneur: container; caisson maritime
    type=?: hangar; chambre froide
    niveau=sous-sol: cave; en dessous
    niveau=rez-de-chaussée: rdc; de plain-pied
    loyer: prix par mois; mensualité
    chauffage: chauffé; hors gel
  conversations: |
    open> {greet}demat ! {find}le [box](type) le [moins cher](loyer lowest)
    ask:chauffage> {find}pas besoin de [chauffage](chauffage not)
    offer> {ask}ça [mesure combien](surface request), ça [revient à combien](loyer request) {policy}et comment on règle
    offer> {start:location}je le prends pour [un](mois) mois, entrée le [1er avril](entree)
    ask:cadenas> {fill}avec [cadenas](cadenas), j'en ai pas
    confirm> {fill}non le [2](entree), pas le 1er

    open> {chat}Je pars un an à Dakar. {find}Je dois [mettre ma Clio à l'abri](type=garage).
    ask:alarme> {find}Avec [alarme](alarme), je ne serai pas là pour surveiller.
    offer> {ask}[Loyer](loyer request) ?
    offer> {ask}Il y a une [prise de courant](@text request) ?
    propose> {yes}Oui. {fill}Arrivée [samedi](entree), le [cadenas](cadenas not) non merci.
    ask:mois> {fill}[Douze](mois).
    ask:nom> {fill}[Awa Ndiaye](nom)

    open> {find}un [hangar](type=?)
    nomatch> {find}plutôt un [container](type=conteneur)
    offer> {find}un [box](type) [plus grand](surface more) au [rdc](niveau=rez-de-chaussée)
    ask:alarme> {find}l'[alarme](alarme not) j'en veux pas
    offer> {find}où [on peut reculer le camion](@text)
    offer> {off}tu me traduis un truc en espagnol

    open> {greet}eh bé, bonjour {ask}les [casiers](type=casier) ça [coûte](loyer range) entre quoi et quoi
    offer> {ask}[surface](surface average) moyenne des [garages](type=garage) ?
    offer> {find}non [étage](niveau), pas sous-sol
    ask:chauffage> {find}[chauffé](chauffage), mes livres aiment pas l'humidité
    offer> {start:location}ok emménagement [demain](entree)
    ask:mois> {fill}rien qu'[un](mois)
    ask:cadenas> {no}non j'ai le mien

    open> {greet}bonjour à vous {find}le [garage](type) le [plus grand](surface highest)
    ask:alarme> {find}[alarme](alarme not) pas la peine
    offer> {ask}[combien](loyer request) ?
    offer> {ask}il fait [quelle hauteur](@text request)
    offer> {start:location}pour [un](mois) mois, remise des clés [lundi](entree)
    confirm> {no}non {fill}[mercredi](entree) pas lundi

    open> {chat}Je ne monte plus les escaliers. {find}Il me faut quelque chose [au niveau de la rue](niveau=rez-de-chaussée).
    ask:type> {find}Une [chambre froide](type=?).
    nomatch> {find}Un [box](type), plutôt.
    ask:chauffage> {find}Le [chauffage](chauffage not), non merci.
    offer> {ask}C'est [protégé](alarme request), ça [coûte combien](loyer request) {policy}et on entre à quelle heure ?
    offer> {off}Quel temps fait-il à Brest ?

    open> {greet}yo salut {find}le [casier](type) le [plus petit](surface lowest)
    ask:niveau> {find}à la [cave](niveau=sous-sol)
    ask:chauffage> {find}sans [chauffage](chauffage not)
    offer> {ask}[surface](surface request) ?
    propose> {yes}oui {fill}[un](mois) mois, dépôt [jeudi](entree)
    ask:cadenas> {fill}pas besoin de [cadenas](cadenas not)

    open> {find}un [conteneur](type) [moins cher](loyer less) que ça
    offer> {ask}y a des [souris](@text request) ?
    offer> {find}non un [garage](type) pas un conteneur
    offer> {find}sous [alarme](alarme), le quartier est pas sûr
    offer> {ask}il est [à quel étage](niveau request) et il [se loue combien](loyer request)

    open> {greet}Bonjour, dites-moi, {ask}un [box](type) [coûte](loyer average) combien en moyenne ?
    offer> {find}Le [conteneur](type) le [plus vaste](surface highest).
    ask:alarme> {find}Sans [alarme](alarme not).
    offer> {ask}Peut-on [y bricoler](@text request) ?
    offer> {start:location}Pour [un](mois) mois, début le [15](entree).
    ask:cadenas> {fill}Un [cadenas](cadenas), oui, je ne retrouve plus le mien.
    confirm> {fill}Le [16](entree), pas le 15.

auto_ecole_fr:
  tables:
    formules:
      noun: formule
      columns:
        formule: [Déclic, Turbo, Sérénité, Cap Route, Tremplin, Relance]
        vehicule: [voiture, moto, scooter, poids lourd]
        boite: [manuelle, automatique]
        tarif: 190..2600 {} €
        heures: 4..40 {} h
        code_inclus: yes/no
        simulateur: yes/no
        descriptif: text
  forms:
    inscription:
      about: s'inscrire à une formule
      slots: {formule: formules, debut: date, eleves: integer, rappel_sms: yes/no, nom: name}
  meanings: |
    vehicule=voiture: auto; permis B; bagnole
    vehicule=moto: bécane; permis A
    vehicule=scooter: scoot; cyclomoteur
    vehicule=poids lourd: camion; permis C
    vehicule=?: bateau; avion
    boite=automatique: sans embrayage; BVA
    boite=manuelle: mécanique; avec levier de vitesses
    code_inclus: code compris; théorie incluse
  conversations: |
    open> {greet}wesh bien ou quoi {find}le forfait-[moto](vehicule) le [moins cher](tarif lowest)
    ask:code_inclus> {find}sans le [code](code_inclus not) je l'ai déjà
    offer> {ask}on [roule combien de temps](heures request), ça [coûte cb](tarif request) {policy}et je paie comment
    offer> {start:inscription}inscris [une](eleves) personne, démarrage [lundi](debut)
    ask:rappel_sms> {fill}avec [sms](rappel_sms) j'ai pas de mémoire
    confirm> {no}nan {fill}[jeudi](debut) pas lundi

    open> {chat}J'ai 58 ans et je cale à chaque feu. {find}Je voudrais [ne plus avoir à passer les vitesses](boite=automatique).
    ask:simulateur> {find}Le [simulateur](simulateur not), non merci.
    list> {find}Avec un [moniteur très patient](@text).
    offer> {ask}[Combien](tarif request) ?
    offer> {find}Une formule [auto](vehicule=voiture) avec [davantage d'heures](heures more).
    propose> {yes}Oui, {fill}pour [une personne](eleves), pas besoin de [rappel](rappel_sms not).
    ask:debut> {fill}Première leçon le [6 janvier](debut).

    open> {find}permis [bateau](vehicule=?)
    nomatch> {find}bon [scoot](vehicule=scooter) plutôt
    ask:code_inclus> {find}[code](code_inclus) oui, j'y connais rien
    offer> {ask}le [casque est prêté](@text request) ?
    offer> {off}c'est combien un paquet de clopes en espagne

    open> {greet}azul, bonjour {ask}le [camion](vehicule=poids lourd) c'est [combien](tarif average) en moyenne
    offer> {ask}et en [voiture](vehicule) de combien à combien d'[heures](heures range)
    offer> {find}non [manuelle](boite) pas automatique
    ask:simulateur> {find}avec [simu](simulateur), je suis pas rassuré
    offer> {ask}quel [taux de réussite](@text request)
    offer> {start:inscription}je m'inscris
    ask:eleves> {fill}[un](eleves), moi
    ask:rappel_sms> {fill}les [textos](rappel_sms not) ça ira merci

    open> {greet}bonjour cv {find}la formule [voiture](vehicule) la [plus courte](heures lowest)
    ask:simulateur> {find}pas besoin de [simu](simulateur not)
    offer> {ask}[prix](tarif request) ?
    offer> {start:inscription}pour [un](eleves) élève, début [samedi](debut)
    ask:rappel_sms> {fill}sans [sms](rappel_sms not)
    confirm> {fill}non [lundi](debut), pas samedi

    open> {chat}On me propose une place de routier. {find}Je dois [apprendre à conduire un semi](vehicule=poids lourd).
    ask:code_inclus> {find}Avec le [code](code_inclus), le mien n'est plus valable.
    offer> {ask}Ça [dure combien](heures request), ça [se monte à combien](tarif request) {policy}et le CPF, ça marche ?
    offer> {find}Avec des [leçons de nuit](@text).
    offer> {off}Vous pouvez relire mon CV ?

    open> {greet}salut l'équipe {find}l'[automatique](boite) la [moins chère](tarif lowest)
    ask:code_inclus> {find}le [code](code_inclus not) non merci
    offer> {ask}[heures](heures request) ?
    offer> {ask}on [vient me chercher au lycée](@text request) ?
    offer> {start:inscription}[une](eleves) personne, rentrée le [3](debut)
    confirm> {no}non {fill}le [10](debut) pas le 3

    open> {find}brevet d'[avion](vehicule=?)
    nomatch> {find}la [bécane](vehicule=moto) alors
    offer> {find}un pack-[scooter](vehicule) [moins cher](tarif less)
    offer> {ask}les [motos](vehicule=moto) c'est de [combien à combien](tarif range)
    offer> {find}sans [simulateur](simulateur not)

    open> {greet}Bonjour Madame, {find}le [permis B](vehicule=voiture) avec [le plus d'heures](heures highest) ?
    ask:boite> {find}En [mécanique](boite=manuelle).
    ask:code_inclus> {find}Pas besoin du [code](code_inclus not).
    offer> {ask}On [conduit quoi](vehicule request) et ça [coûte combien](tarif request) ?
    propose> {yes}Oui, {fill}[un](eleves) candidat, commencement [mardi](debut).
    ask:rappel_sms> {fill}Avec [rappel](rappel_sms), il n'est jamais à l'heure.

caviste_fr:
  tables:
    bouteilles:
      noun: bouteille
      columns:
        cuvee: [Les Galets, Clos Perdu, Belle Rive, La Combe, Vieux Pressoir, Petit Matin]
        genre: [rouge, blanc, rosé, pétillant, cidre]
        region: [Alsace, Loire, Jura, Provence, Normandie]
        prix: 6..95 {} €
        degre: 3..15 {} %
        garde: 1..20 {} ans
        sulfites: yes/no
        bio: yes/no
        descriptif: text
  forms:
    commande:
      about: commander des bouteilles
      slots: {cuvee: bouteilles, nombre: integer, retrait: date, coffret: yes/no, nom: name}
  meanings: |
    genre=pétillant: bulles; mousseux; crémant
    genre=cidre: pomme fermentée; bolée
    genre=?: whisky; bière; rhum
    region=Alsace: alsacien; côté Colmar
    region=Jura: jurassien; Arbois
    region=Provence: provençal; du Var
    region=?: Chili; Toscane; Corse
    degre: alcool; fort
    garde: se conserve; vieillissement
  conversations: |
    open> {greet}santé, bonjour {find}le [blanc](genre) le [moins fort](degre lowest)
    ask:sulfites> {find}[sulfites](sulfites not) non merci
    offer> {ask}il [vient d'où](region request), il [se garde](garde request) et il [vaut combien](prix request)
    offer> {start:commande}j'en prends [une](nombre), retrait [vendredi](retrait)
    ask:coffret> {fill}en [coffret](coffret), je veux pas arriver avec un sac plastique
    confirm> {no}non {fill}[samedi](retrait), pas vendredi

    open> {chat}Ma sœur vient d'avoir son concours. {find}Il nous faut [de quoi faire sauter un bouchon](genre=pétillant).
    ask:region> {find}De [Corse](region=?).
    nomatch> {find}Plutôt [alsacien](region=Alsace).
    ask:bio> {find}[Bio](bio), elle ne boit que ça.
    offer> {ask}Ça [se sert à quelle température](@text request) ?
    propose> {yes}Oui, {fill}[une](nombre) bouteille, sans [coffret](coffret not).
    ask:retrait> {fill}Enlèvement [demain](retrait).

    open> {ask}les [roses](genre=rosé) vont de [combien à combien](prix range)
    offer> {ask}[degré](degre average) moyen des [cidres](genre=cidre)
    offer> {find}un [rouge](genre) [moins cher](prix less)
    offer> {find}non [jura](region) pas loire
    offer> {ask}[combien](prix request) ?
    offer> {off}il reste des places pour le match ?

    open> {greet}oufti, salut {find}z'avez du [rhum](genre=?)
    nomatch> {find}du [cidre](genre) à la place
    ask:bio> {find}pas besoin de [bio](bio not)
    list> {find}aux [arômes de caramel](@text)
    offer> {start:commande}mettez-m'en [une](nombre)
    ask:coffret> {fill}le [coffret](coffret not) laissez tomber
    ask:nom> {fill}[maxime lejeune](nom)

    open> {greet}adiou {find}le [rosé](genre) de [provence](region) le [moins cher](prix lowest)
    ask:sulfites> {find}sans [sulfites](sulfites not)
    offer> {ask}ça [titre combien](degre request), ça [coûte combien](prix request) {policy}et vous livrez ?
    offer> {start:commande}[une](nombre) bouteille, collecte [jeudi](retrait)
    ask:coffret> {fill}pas besoin de [coffret](coffret not)
    confirm> {no}non {fill}[mercredi](retrait) pas jeudi

    open> {chat}on fait des crêpes ce soir {find}il me faut [la boisson aux pommes qui va avec](genre=cidre)
    ask:bio> {find}[bio](bio) tant qu'à faire, je suis pas à un euro près
    offer> {ask}[degré](degre request) ?
    offer> {ask}c'est [doux ou brut](@text request)
    offer> {find}un [cremant](genre=pétillant) [moins fort](degre less)

    open> {greet}Bonsoir cher monsieur, {find}le [rouge](genre) qui [vieillit le mieux](garde highest) ?
    ask:bio> {find}Le [bio](bio not), non merci.
    offer> {ask}Faut-il le [carafer](@text request) ?
    offer> {start:commande}J'en commande [une](nombre), retrait le [19](retrait).
    ask:coffret> {fill}Avec [coffret](coffret), ce n'est pas pour moi.

    open> {find}un [blanc](genre) du [chili](region=?)
    nomatch> {find}de [loire](region) plutôt
    offer> {ask}[garde](garde request) ?
    offer> {ask}[prix](prix average) moyen d'un [jurassien](region=Jura)
    offer> {off}comment on enlève une tache de café

    open> {greet}salut patron {find}de la [bière](genre=?)
    nomatch> {find}des [bulles](genre=pétillant) alors
    ask:sulfites> {find}pas de [sulfites](sulfites not), ça me file mal au crâne
    list> {find}l'[alsace](region) le [moins cher](prix lowest)
    offer> {ask}ça [va avec des huîtres](@text request) ?
    propose> {yes}oui {fill}[une](nombre), [coffret](coffret not) non merci
    confirm> {fill}retrait [mardi](retrait) pas lundi
