# In French: emergency tradespeople, contractors in Quebec, a temp agency, seasonal jobs, mobile plans, and health cover.
artisans_depannage_fr:
  tables:
    artisans:
      noun: artisan
      columns:
        entreprise: [Morel et Fils, Allo Dépann, Benali Services, Atelier Roussel, SOS Gones, Da Costa, Maison Vidal, ProxiFix, Chez Lucien]
        metier: [plombier, électricien, serrurier, couvreur, vitrier, peintre]
        secteur: [Villeurbanne, Croix-Rousse, Bron, Oullins, Vaise]
        langues: {several: [anglais, arabe, portugais, espagnol]}
        tx_h: 35..110 {} €
        frais_depl: 0..70 {} €
        note: 2.8..5
        anc_ans: 1..40 {} ans
        urg_24h: yes/no
        rge: yes/no
        tel_pro: phone
        presentation: text
  forms:
    intervention:
      about: demander une intervention
      slots: {entreprise: artisans, jour: date, heure: time, adresse: text, locataire: yes/no, nom: name, portable: phone}
  meanings: |
    metier=plombier: fuite sous l'évier; WC bouchés; robinet qui goutte; plomberie
    metier=électricien: ça disjoncte; prise qui fond; tableau à refaire; élec
    metier=serrurier: porte claquée; clé cassée dans le barillet; enfermé dehors
    metier=couvreur: tuiles envolées; toiture; zingueur
    metier=vitrier: carreau cassé; double vitrage fêlé; miroitier
    metier=peintre: rafraîchir les murs; coup de rouleau; enduit et laque
    metier=?: maçon; jardinier; dératiseur; ramoneur
    secteur=Villeurbanne: Gratte-Ciel; Charpennes
    secteur=Croix-Rousse: les pentes; le plateau croix-roussien
    secteur=?: Grenoble; Saint-Étienne
    langues=anglais: anglophone; qui parle english
    langues=arabe: arabophone; darija
    langues=portugais: lusophone; brésilien
    langues=?: russe; chinois
    tx_h: taux horaire; prix de l'heure; main-d'œuvre
    frais_depl: déplacement; forfait pour venir
    note: avis clients; étoiles
    anc_ans: expérience; années de métier
    urg_24h: de garde la nuit; joignable à toute heure
    rge: reconnu garant de l'environnement; label pour les aides
  conversations: |
    open> {find}AU SECOURS [ça pisse l'eau sous l'évier](metier=plombier) il me faut qqn [qui vient la nuit](urg_24h)
    ask:secteur> {find}[charpennes](secteur=Villeurbanne)
    offer> {start:intervention}ok envoyez le [ce soir](jour)
    ask:heure> {fill}[23h](heure)
    ask:adresse> {fill}[58 cours Émile Zola 3e étage](adresse)
    ask:locataire> {why}mais qu'est-ce que ça peut faire ??
    ask:locataire> {yes}oui
    ask:nom> {fill}[Lucie Bonnard](nom) [0639980854](portable)
    confirm> {yes}OUI vite

    open> {greet}Bonjour. {chat}Je me suis déjà fait escroquer une fois, 900 euros pour une porte. {find}Je veux un [serrurier](metier) noté au moins [4,5](note at_least).
    list> {ask}Combien le [premier](@position) prend-il [pour se déplacer](frais_depl request) ?
    offer> {ask}Et [de l'heure](tx_h request) ? {ask}Il [exerce depuis longtemps](anc_ans request) ?
    offer> {find}Quelqu'un de [plus expérimenté](anc_ans more), je préfère.
    offer> {policy}Le devis est-il remis par écrit avant les travaux ?
    offer> {ask}Donnez-moi son [numéro](tel_pro request), je l'appellerai moi-même.
    offer> {thank}Merci bien.

    open> {find}[les plombs sautent dès que j'allume le four](metier=électricien), je suis à [bron](secteur)
    list> {find}pas [allo depann](entreprise=Allo Dépann not) {chat}ils m'ont posé un lapin 2 fois
    list> {find}moins de [60€](tx_h below) de l'heure
    offer> {ask}il est [RGE](rge request) ?
    offer> {other}qui d'autre
    offer> {pick}va pour lui
    propose> {yes}oui {fill}[demain](jour) [8h](heure)
    ask:adresse> {fill}[12 impasse des Lilas](adresse)
    ask:locataire> {no}non proprio
    ask:nom> {fill}[Hakim Zerrouki](nom)
    ask:portable> {fill}[06 39 98 35 60](portable)
    confirm> {no}nan {fill}c'est le [12 bis impasse des Lilas](adresse)
    confirm> {yes}c bon

    open> {find}vous auriez un [dératiseur](metier=?)
    nomatch> {ask}vous avez quels [corps de métier](metier options)
    list> {chat}bon ben je vais acheter un chat
    list> {bye}ciao

    open> {chat}C'est pour mon père qui parle très mal français. {find}Un [peintre](metier) [lusophone](langues=portugais) ou [hispanophone](langues=espagnol or), c'est possible ?
    offer> {describe}Dites-m'en plus sur lui
    offer> {ask}Il [protège les meubles et nettoie après](@text request) ?
    offer> {compare}Et comparé à [Da Costa](entreprise), qui est [le mieux noté](note highest) ?
    offer> {start:intervention}Prenez rendez-vous pour [le 3 avril](jour), au nom de [Joaquim Teixeira](nom)
    ask:heure> {unsure}Je lui demande, une seconde
    ask:heure> {fill}[Neuf heures](heure)
    ask:adresse> {fill}[7 Grande Rue, Oullins](adresse), il est [en location](locataire)
    ask:portable> {fill}Le mien : [06 39 98 92 17](portable)
    confirm> {yes}Tout est correct

    open> {mine}le vitrier devait passer à 10h il est 11h30, demande [D5520](@reference)
    offer> {change_mine}dites lui [14h](heure) alors, je dois sortir
    propose> {yes}oui
    done> {human}et je veux qu'un conseiller me rappelle

    open> {find}La grêle a [cassé une vingtaine de tuiles](metier=couvreur)
    ask:secteur> {find}[Peu importe d'où il vient](@asked dontcare)
    list> {count}Ils sont combien ?
    list> {ask}Leur [tarif horaire](tx_h average) moyen ?
    list> {find}Les [trois](@top) [meilleurs avis](note highest), avec plus de [dix ans](anc_ans above) de métier
    list> {reject}Pas le [deuxième](@position), c'est mon ex-beau-frère
    offer> {why_this}Pourquoi celui-ci en tête ?
    offer> {policy}Vous traitez directement avec mon assurance ?

    open> {help}c'est quoi ce chat, ça fait quoi
    open> {list}tous vos artisans sur [les pentes](secteur=Croix-Rousse)
    list> {ask}les [frais de déplacement](frais_depl range) ça varie de combien à combien
    list> {find}max [20 balles](frais_depl at_most) pour venir
    nomatch> {undo}annule ce dernier filtre
    list> {find}pas forcément du [quartier](secteur forget) en fait
    list> {recap}il reste quoi comme critères
    list> {restart}vide tout

    open> {start:intervention}Je voudrais faire revenir [Morel](entreprise=Morel et Fils).
    ask:jour> {fill}[Lundi 16](jour), vers [15 h 30](heure).
    ask:adresse> {ask}Au fait, ils [assurent les urgences de nuit](urg_24h request) ?
    offer> {resume}Bon à savoir. Reprenons ma demande.
    ask:adresse> {fill}[21 quai Arloing, Lyon 9e](adresse)
    ask:locataire> {no}Non, c'est chez moi.
    ask:nom> {fill}[Colette Favre](nom), [04 65 71 12 90](portable)
    confirm> {no}Ce n'est pas ça.
    change> {fill}Le [mardi 17](jour) plutôt que le [lundi](jour not).
    confirm> {yes}Très bien.
    done> {start:intervention}Il me faudrait aussi [Vidal](entreprise=Maison Vidal), à la [même adresse](adresse same), [même jour](jour same).
    ask:heure> {fill}[17 h](heure)
    confirm> {yes}Oui. {thank}Vous êtes bien aimable.

    open> {cancel_mine}c bon jai retrouvé mes clés 😅 annulez le serrurier
    propose> {yes}oui oui
    done> {policy}je dois qqch quand meme ?

    open> {find}mon gamin a [explosé la baie vitrée](metier=vitrier), je cherche [pas cher](tx_h lowest)
    offer> {similar}un comme lui mais vers [vaise](secteur)
    offer> {find}[même métier](metier same), [déplacement moins cher](frais_depl less)
    offer> {repeat}répète le nom stp
    offer> {start:intervention}allez je le prends
    ask:jour> {policy}c'est majoré le dimanche ?
    ask:jour> {stop}ah ouais non, laissez tomber je mets un carton

    open> {off}vous connaissez un bon dentiste dans le coin
    open> {find}tant pis. un [élec](metier=électricien) [labellisé pour les aides](rge), autour de [55 euros](tx_h around) l'heure
    offer> {ask}il parle quelles [langues](langues request) {chat}ma locataire est irlandaise
    offer> {find}[anglophone](langues=anglais) obligatoire, et [habitué aux vieux immeubles](@text)
    nomatch> {find}la [note](note dontcare) je m'en fous hein
    nomatch> {human}passez moi qqn ce sera plus simple

    open> {ask}Une heure de [Benali](entreprise=Benali Services) plus une heure de [Roussel](entreprise=Atelier Roussel), ça me fait quel [total de main-d'œuvre](tx_h total) ?
    list> {compare}Lequel a [le plus d'ancienneté](anc_ans highest) ?
    offer> {pick}Alors ce sera lui.
    propose> {no}Non, pas de rendez-vous pour l'instant. {chat}J'attends le vote de la copropriété.

    open> {greet}re {start:intervention}faut que [proxifix](entreprise) repasse, ça refuit
    ask:jour> {fill}[auj](jour)
    ask:heure> {fill}[midi](heure) {chat}jsuis en télétravail
    ask:adresse> {fill}[104 av Franklin Roosevelt Bron](adresse)
    ask:locataire> {yes}ouep
    ask:nom> {fill}[bastien roche](nom)
    ask:portable> {fill}[0639986628](portable)
    confirm> {fill}ah [13h](heure) en fait j'ai une visio
    confirm> {yes}parfait
    done> {no}nan c'est tout

    open> {find}Un pro pour [déboucher les toilettes](metier=plombier), entre [40](tx_h at_least) et [70 €](tx_h at_most) de l'heure, pas sur [Oullins](secteur not)
    list> {describe}[Chez Lucien](entreprise), c'est qui ?
    offer> {ask}Il a combien d'[étoiles](note request) ?
    offer> {find}Hum. [Mieux noté](note more) ?
    offer> {chat}Ah lui je vois qui c'est, sa camionnette est toujours en double file
    offer> {other}Proposez-m'en un autre
    offer> {bye}Je note, bonne soirée

    open> {chat}je suis en pyjama sur le palier, le chat est dedans. {find}[porte claquée](metier=serrurier), [villeurbanne](secteur)
    offer> {ask}il [ouvre sans tout casser](@text request) ?
    offer> {find}pas besoin qu'il soit [de garde](urg_24h dontcare), il est 10h du mat
    offer> {start:intervention}qu'il vienne [aujourd'hui](jour) à [10h45](heure)
    ask:adresse> {fill}[9 rue Anatole France, allée B](adresse)
    ask:locataire> {repeat}quoi ?
    ask:locataire> {yes}ah oui je loue
    ask:nom> {fill}[Margaux Sabatier](nom)
    ask:portable> {fill}[06 39 98 47 52](portable) {chat}il me reste 8% de batterie
    confirm> {yes}oui tout est ok

    open> {chat}état des lieux dans dix jours et les murs sont dans un état... {find}qqn pour [repasser un coup de blanc](metier=peintre)
    list> {count}combien sont dispo {ask}et ça tourne à quel [tarif](tx_h average) en moyenne
    list> {describe}le [troisième](@position) {ask}il est dans quel [coin](secteur request) ?
    offer> {reject}trop loin, non. {find}[croix rousse](secteur=Croix-Rousse) uniquement
    offer> {ask}il [fournit la peinture](@text request) ? {policy}on paye par carte ?
    offer> {chat}j'ai 1400 de caution en jeu. {find}je veux [les meilleurs avis](note highest)
    offer> {pick}ok lui {start:intervention}réservez [lundi](jour)
    ask:heure> {fill}[8h](heure) {policy}faut que je sois là toute la journée ?
    ask:adresse> {fill}[5 montée de la Grande-Côte](adresse) {chat}l'interphone marche pas
    ask:locataire> {yes}oui, {chat}plus pour longtemps
    ask:nom> {fill}[Elsa Monnier](nom) [0639981936](portable) {thank}merci
    confirm> {yes}oui {policy}je recevrai un sms ?

contractors_quebec_fr:
  tables:
    crews:
      noun: contractor
      columns:
        company: [Nordik, Gagnon Bros, Blue Ox, ProToit, Maple Crew, Lavoie Inc, TopNotch, Boreal, Four Seasons]
        trade: [snow removal, roofing, moving, lawn care, paving, window cleaning]
        area: [North Shore, South Shore, West Island, Downtown, Laurentians]
        pay_by: {several: [cash, cheque, credit card, e-transfer]}
        hourly: 40..180 ${}
        min_charge: 60..900 ${}
        crew_sz: 1..8
        stars: 2.5..5
        wait_days: 0..45 {} days
        insured: yes/no
        wknds: yes/no
        about: text
  forms:
    estimate:
      about: get a free estimate on site
      slots: {company: crews, date: date, time: time, postcode: code, budget: money, name: name, phone: phone}
  meanings: |
    trade=snow removal: déneigement; gratter l'entrée; souffler la neige; pelletage
    trade=roofing: toiture; refaire les bardeaux; couvreur
    trade=moving: déménageurs; déménagement; transporter mes meubles
    trade=lawn care: tonte de gazon; entretien de pelouse; aération du terrain
    trade=paving: asphalte; pavage; refaire le stationnement
    trade=window cleaning: lavage de vitres; laveur de fenêtres
    trade=?: émondage; ouverture de piscine; exterminateur
    area=North Shore: Rive-Nord; couronne nord; Terrebonne
    area=South Shore: Rive-Sud; Brossard; couronne sud
    area=West Island: Ouest-de-l'Île; Pointe-Claire
    area=Downtown: centre-ville; Ville-Marie
    area=Laurentians: Laurentides; Saint-Sauveur
    area=?: Gaspésie; Abitibi
    pay_by=cash: comptant; en liquide
    pay_by=cheque: chèque; chèques postdatés
    pay_by=credit card: carte de crédit; Visa
    pay_by=e-transfer: virement Interac; virement par courriel
    hourly: taux horaire; combien de l'heure
    min_charge: minimum facturé; frais minimum
    crew_sz: nombre de gars; taille de l'équipe
    stars: cote; évaluations
    wait_days: délai; attente
    insured: assuré; assurance responsabilité
    wknds: la fin de semaine; samedi et dimanche
  conversations: |
    open> {greet}Allô {find}je cherche quelqu'un pour [déneiger mon entrée](trade=snow removal) sur la [Rive-Sud](area=South Shore)
    list> {find}qui prend les [virements Interac](pay_by=e-transfer)
    offer> {ask}Ils [passent-tu avant 6h le matin](@text request)?
    offer> {start:estimate}Ok j'aimerais une soumission
    ask:date> {fill}[Jeudi](date) à [17 h](time)
    ask:postcode> {fill}[J4W 2T5](postcode)
    ask:budget> {fill}[500 $](budget) pour la saison
    ask:name> {fill}[Mélanie Thibodeau](name)
    ask:phone> {fill}[450 555-0119](phone)
    confirm> {yes}C'est en plein ça

    open> {chat}jdemenage le 1er juillet comme tout le monde pis jai rien booké {find}des [demenageurs](trade=moving) svp, au moins [3 gars](crew_sz at_least)
    ask:area> {find}[centre ville](area=Downtown)
    offer> {ask}sont tu [assurés](insured request) {chat}jai un piano
    offer> {ask}cest quoi le [delai](wait_days request)
    offer> {find}ayoye. quelquun de [dispo plus vite](wait_days less)
    offer> {pick}eux autres cest bon
    propose> {yes}oui {fill}[demain](date) si possible
    ask:time> {fill}[6h30 du soir](time)
    ask:postcode> {fill}[h2l3k9](postcode)
    ask:budget> {unsure}euh jsais pas trop
    ask:budget> {fill}[1200 piasses](budget)
    ask:name> {fill}[felix ouellet](name) [5145550163](phone)
    confirm> {yes}yes sir

    open> {find}Mes [bardeaux sont finis](trade=roofing). Il me faut une compagnie [avec des assurances](insured), cotée plus de [4 étoiles](stars above).
    list> {compare}Entre [ProToit](company) et [Lavoie](company=Lavoie Inc), qui est [le moins cher de l'heure](hourly lowest)?
    offer> {ask}Quel est leur [minimum facturable](min_charge request)?
    offer> {policy}Vérifiez-vous les licences RBQ de vos entrepreneurs?
    offer> {similar}Une compagnie semblable, mais dans les [Laurentides](area=Laurentians)?
    nomatch> {undo}Revenez à la précédente.
    offer> {thank}Merci, je vais y penser. {bye}Bonjour!

    open> {find}faites vous l'[émondage](trade=?)
    nomatch> {ask}c'est quoi vos [services](trade options) d'abord
    list> {find}ok la [tonte](trade=lawn care), pas plus que [50$](hourly at_most) de l'heure
    list> {count}y en a combien
    list> {list}sors-les toutes
    list> {describe}la [3e](@position)
    offer> {reject}ah non pas eux, ils ont scrappé les hostas de ma voisine
    offer> {why_this}pis eux pourquoi

    open> {mine}J'ai pas eu de nouvelles de ma soumission [S-3306](@reference)
    offer> {mine}C'était avec quelle [compagnie](company request) déjà?
    offer> {change_mine}Montez mon budget à [8000 $](budget)
    propose> {yes}Oui c'est ça
    done> {no}Non merci

    open> {start:estimate}Estimation avec [Blue Ox](company) le [12 mai](date) svp
    ask:time> {fill}[Dix heures et quart](time)
    ask:postcode> {why}Vous avez besoin de ça pour quoi faire?
    ask:postcode> {fill}[J7E 4H8](postcode)
    ask:budget> {fill}[Trois mille cinq cents](budget)
    ask:name> {fill}[Ginette Lafrenière](name), [450-555-0152](phone)
    confirm> {no}Non, y a une erreur
    change> {fill}Le code postal finit par 6 : [J7E 4H6](postcode)
    confirm> {yes}Exact
    done> {start:estimate}J'en veux une de [Boreal](company) aussi, [même budget](budget same), [même journée](date same) {chat}on magasine hein
    ask:time> {fill}[13 h](time)
    confirm> {yes}Oui

    open> {find}[lavage de vitres](trade=window cleaning), faut qu'ils travaillent [la fin de semaine](wknds)
    ask:area> {find}[ça me dérange pas](@asked dontcare)
    list> {find}pas [Nordik](company not) par exemple
    list> {find}les [2](@top) avec le [moins d'attente](wait_days lowest)
    list> {ask}le [premier](@position) prend tu le [comptant](pay_by=cash request)
    offer> {ask}ils [font les gouttières aussi](@text request)?
    offer> {other}pis l'autre

    open> {help}Qu'est-ce que tu peux faire pour moi?
    open> {ask}Ça coûte combien [de l'heure](hourly average) en moyenne, de l'[asphalte](trade=paving)?
    offer> {ask}Les [délais](wait_days range) vont de quoi à quoi?
    offer> {find}En dedans de [deux semaines](wait_days at_most), aux alentours de [120 $](hourly around) l'heure
    nomatch> {find}Laisse faire le [délai](wait_days forget)
    offer> {recap}Rappelle-moi ce que j'ai demandé
    offer> {restart}Bon, recommence tout

    open> {cancel_mine}annule mon estimé de lundi {chat}mon chum a décidé de le faire lui-même, ça promet
    propose> {yes}oui malheureusement
    done> {off}c'est quand la collecte des gros rebuts à Repentigny

    open> {start:estimate}je veux que [gagnon](company=Gagnon Bros) vienne voir
    ask:date> {fill}pas [cette semaine](date not), [le 21](date)
    ask:time> {ask}ils sont [combien dans l'équipe](crew_sz request)?
    offer> {resume}ok retourne au formulaire
    ask:time> {repeat}c'était quoi la question
    ask:time> {fill}[8h](time)
    ask:postcode> {policy}l'estimation est tu vraiment gratuite
    ask:postcode> {stop}bah oublie ça, je vais les appeler direct

    open> {chat}Je suis présidente d'un syndicat de copropriété à Pointe-Claire. {find}Nous voulons un [déneigeur](trade=snow removal) dans l'[Ouest-de-l'Île](area=West Island), payable par [chèque](pay_by=cheque) ou [carte de crédit](pay_by=credit card or).
    offer> {find}Une [plus grosse équipe](crew_sz more), dans le [même secteur](area same).
    offer> {ask}Quelle est leur [cote](stars request)? {ask}Sont-ils [bilingues](@text request)?
    offer> {ask}Avec [Maple Crew](company) et [TopNotch](company) ensemble, ça ferait combien d'[employés](crew_sz total)?
    list> {human}J'aimerais parler à un représentant.

    open> {find}jveux pas de [rive nord](area=North Shore not) pis pas de minimum en haut de [150](min_charge at_most)
    ask:trade> {find}[couper le gazon](trade=lawn care) {chat}jme suis pété le genou
    offer> {find}qqn de [mieux coté](stars more)
    offer> {pick}good je prends [four seasons](company)
    propose> {unsure}attends menute
    propose> {yes}ok go
    ask:date> {fill}[samedi](date) [midi](time), chu au [J3Y 8G2](postcode)
    ask:budget> {fill}[40$](budget) par tonte
    ask:name> {fill}[Pat Desrosiers](name)
    ask:phone> {fill}[579-555-0108](phone)
    confirm> {no}non {fill}[dimanche](date), samedi jai un tournoi
    confirm> {yes}numéro un
    done> {thank}merci mon chum

    open> {find}Le [prix](hourly dontcare) c'est pas grave, je veux [les mieux évalués](stars highest) pour [refaire mon stationnement](trade=paving)
    offer> {describe}Parle-moi d'eux
    offer> {ask}Ils viennent-tu [le samedi](wknds request)?
    offer> {ask}Ils desservent quel [coin](area request)?
    offer> {compare}Compare avec [Nordik](company)
    list> {pick}Les [premiers](@position)
    propose> {no}Non, je vais attendre le dégel

    open> {greet}Bonsoir {ask}quels [modes de paiement](pay_by options) sont acceptés par vos [déménageurs](trade=moving)?
    list> {find}En bas de [100 $](hourly below) l'heure, [habitués aux escaliers en colimaçon](@text)
    offer> {chat}C'est un troisième sur le Plateau, ils vont m'haïr
    offer> {policy}Qui paye si quelque chose est brisé?
    offer> {start:estimate}Envoyez-les estimer [vendredi prochain](date), je m'appelle [Amina Cherif](name)
    ask:time> {fill}[16 h 45](time)
    ask:postcode> {fill}[H2J 1X4](postcode), et on a [900 $](budget)
    ask:phone> {fill}[438 555 0126](phone)
    confirm> {yes}Tout est beau

    open> {find}Ma mère a besoin de quelqu'un pour [pelleter son balcon](trade=snow removal) à [Terrebonne](area=North Shore), entre [40](hourly at_least) et [60 $](hourly at_most) l'heure
    offer> {ask}Ils [mettent-tu du sel](@text request)? {chat}Elle est tombée deux fois l'hiver passé
    offer> {similar}Une du même genre avec un [minimum plus bas](min_charge less)
    offer> {start:estimate}Ça fait l'affaire, faites-les passer [mercredi](date)
    ask:time> {fill}[Deux heures de l'après-midi](time)
    ask:postcode> {fill}[J6W 5B1](postcode)
    ask:budget> {fill}Mettons [350](budget)
    ask:name> {fill}[Rollande Paquette](name), [450 555-0177](phone)
    confirm> {yes}C'est ben correct de même

    open> {greet}Bonjour! {chat}Y a de l'eau qui coule du plafond depuis le redoux. {find}Un [couvreur](trade=roofing) en moins de [5 jours](wait_days below)
    ask:area> {find}[Saint-Sauveur](area=Laurentians) {chat}en haut d'une côte pas possible
    list> {count}Y en a combien? {list}Montre-moi-les
    list> {ask}Le [dernier](@position) est [assuré](insured request)? {ask}Y prend [Visa](pay_by=credit card request)?
    offer> {reject}Pas eux, {chat}mon voisin est en cour avec
    offer> {describe}C'est qui ceux-là? {why_this}Pourquoi tu les suggères?
    offer> {pick}On y va avec eux. {policy}Y a-tu une garantie sur les travaux?
    propose> {yes}Oui, {fill}[demain](date) {chat}j'ai pu de chaudières
    ask:time> {fill}[7h30](time) {policy}faut-tu que je sois sur place?
    ask:postcode> {fill}[J0R 1R4](postcode) {chat}la maison bleue
    ask:budget> {fill}[6000$](budget), {chat}ça va être ça nos vacances
    ask:name> {fill}[Sylvain Brisebois](name), [450-555-0195](phone) {thank}merci

agence_interim_fr:
  tables:
    missions:
      noun: mission
      columns:
        poste: [Cariste, Préparateur de commandes, Soudeur, Aide-soignant, Comptable, Hôte de caisse, Chauffeur PL, Agent d'entretien, Téléconseiller, Maçon]
        contrat: [intérim, CDD, CDI, alternance]
        ville: [Lille, Roubaix, Arras, Douai, Dunkerque]
        horaires: [journée, nuit, 2x8, week-end]
        avantages: {several: [tickets resto, 13e mois, navette, mutuelle]}
        brut_h: 11.9..24 {} €
        h_sem: 12..42 {} h
        exp_min: 0..8 {} ans
        debut: date
        permis_b: yes/no
        teletravail: yes/no
        annonce: text
  forms:
    candidature:
      about: postuler à une offre
      slots: {poste: missions, dispo_le: date, vehicule: yes/no, nom: name, tel: phone, mail: email}
    rdv:
      about: prendre rendez-vous en agence
      slots: {jour: date, heure: time, nom: name, tel: phone}
  meanings: |
    poste=Cariste: conduire un chariot élévateur; fenwick; gerbeur
    poste=Préparateur de commandes: picking; prépa en entrepôt
    poste=Soudeur: soudure TIG; soudeuse
    poste=Comptable: compta; tenue des comptes
    poste=Hôte de caisse: caissière; encaissement
    poste=Chauffeur PL: routier; conducteur poids lourd
    poste=Agent d'entretien: ménage; nettoyage de bureaux
    poste=Téléconseiller: centre d'appels; hotline
    poste=?: boulanger; coiffeuse; développeur
    contrat=intérim: travail temporaire; mission à la semaine
    contrat=CDD: durée déterminée; contrat de six mois
    contrat=CDI: durée indéterminée; poste fixe; embauche définitive
    contrat=alternance: apprentissage; contrat pro
    contrat=?: stage; freelance
    horaires=journée: heures de bureau; de jour
    horaires=nuit: 21h-5h; équipe nocturne
    horaires=2x8: posté matin ou après-midi; deux-huit
    horaires=week-end: samedi-dimanche; équipe SD
    avantages=tickets resto: titres-restaurant; chèques déjeuner
    avantages=navette: bus de l'entreprise; ramassage
    brut_h: salaire; paie; taux horaire
    exp_min: expérience demandée; ancienneté requise
    teletravail: à distance; depuis chez moi
  conversations: |
    open> {greet}bjr {find}je cherche du taf sur [roubaix](ville) ou [lille](ville or), j'ai pas le [permis](permis_b not)
    list> {find}pas de [nuit](horaires not) {chat}jai un bébé de 8 mois
    list> {describe}c quoi le [2eme](@position)
    offer> {ask}ca [paye](brut_h request) combien {ask}et ca [commence quand](debut request)
    offer> {start:candidature}je postule
    ask:dispo_le> {fill}des [lundi](dispo_le)
    ask:vehicule> {no}bah non
    ask:nom> {fill}[Dylan Carpentier](nom)
    ask:tel> {fill}[0639984902](tel)
    ask:mail> {fill}[dylan.carp59@example.com](mail)
    confirm> {yes}oui c bon
    done> {policy}on a une reponse en combien de temps

    open> {chat}Après quinze ans en cabinet, je viens d'être licenciée économique. {find}Je vise un [poste fixe](contrat=CDI) en [compta](poste=Comptable), à [18 €](brut_h at_least) de l'heure minimum.
    offer> {ask}Peut-on [travailler à distance](teletravail request) ?
    offer> {ask}Y a-t-il un [treizième mois](avantages=13e mois request) ?
    offer> {similar}Une offre du même type, [mieux rémunérée](brut_h more) ?
    nomatch> {start:rdv}Je préfère venir en parler à l'agence.
    ask:jour> {fill}[Jeudi](jour) à [9 h 15](heure).
    ask:nom> {fill}[Nathalie Wojciechowski](nom), [03 53 01 77 42](tel).
    confirm> {no}Non, pardon, {fill}[10 h 15](heure).
    confirm> {yes}C'est noté pour moi aussi, oui.
    done> {policy}Quels documents dois-je apporter ?

    open> {find}etudiante, je peux que le [samedi dimanche](horaires=week-end), [16h](h_sem at_most) par semaine max
    offer> {ask}faut de l'[experience](exp_min request) ?
    offer> {find}un truc qui en [demande moins](exp_min less)
    offer> {ask}on est [debout toute la journée](@text request) ?
    offer> {reject}ouais non pas ça
    nomatch> {find}bon enleve la limite d'[heures](h_sem forget)
    offer> {pick}ça ça m'intéresse
    propose> {unsure}faut que je vois mon emploi du temps

    open> {mine}Bonjour, où en est ma candidature [CA-61208](@reference) ?
    offer> {change_mine}Je suis finalement libre dès le [2 février](dispo_le), et j'ai [une voiture](vehicule) maintenant
    propose> {yes}Oui mettez à jour
    done> {thank}Merci d'avance

    open> {find}vs avez des places de [boulanger](poste=?)
    nomatch> {count}ya combien d'offres a [douai](ville)
    list> {list}balance tout
    list> {find}sauf le [menage](poste=Agent d'entretien not) et le [centre d'appel](poste=Téléconseiller not)
    list> {find}les [3](@top) [mieux payés](brut_h highest)
    list> {ask}le [dernier](@position) c quel [contrat](contrat request)
    offer> {other}next

    open> {start:candidature}Je souhaite postuler comme [conducteur poids lourd](poste=Chauffeur PL), disponible le [1er septembre](dispo_le).
    ask:vehicule> {yes}Oui, je suis véhiculé.
    ask:nom> {fill}[Mamadou Sy](nom)
    ask:tel> {ask}Avant ça : il y a des [découchés](@text request) ?
    offer> {resume}D'accord, je continue ma candidature.
    ask:tel> {fill}[06 39 98 21 73](tel) et [m.sy@example.org](mail)
    confirm> {no}Le mail est faux.
    change> {fill}[mamadou.sy@example.org](mail)
    confirm> {yes}Oui, envoyez.
    done> {start:candidature}Je tente aussi [cariste](poste), [même disponibilité](dispo_le same), [même mail](mail same).
    confirm> {yes}Oui

    open> {help}comment jfais pour chercher
    open> {find}[soudure](poste=Soudeur), plus de [14 euros](brut_h above)
    ask:ville> {find}[partout](@asked dontcare) jsuis mobile
    offer> {why_this}pourquoi tu me sors celle la
    offer> {find}[meme ville](ville same) mais en [deux huit](horaires=2x8)
    nomatch> {undo}retour
    offer> {policy}vous faites des acomptes a la semaine ? {policy}et les chaussures de secu sont fournies ?

    open> {cancel_mine}Je retire ma candidature, {chat}j'ai signé ailleurs.
    propose> {yes}Oui, c'est définitif.
    done> {bye}Bonne continuation à l'équipe.

    open> {ask}quels [types de contrats](contrat options) vous proposez
    ask:contrat> {find}[apprentissage](contrat=alternance) {chat}c'est pour mon fils de 17 ans qui ne décolle pas de sa console
    list> {find}avec un [bus de ramassage](avantages=navette), qui démarre après le [15 août](debut above)
    offer> {ask}c'est [combien d'heures](h_sem request)
    offer> {recap}vous pouvez récapituler ma recherche
    offer> {start:rdv}je peux vous l'amener [mercredi](jour) ?
    ask:heure> {fill}[14h](heure), il sera levé
    ask:nom> {fill}[Enzo Delattre](nom)
    ask:tel> {why}pourquoi un téléphone ?
    ask:tel> {fill}[06 39 98 58 36](tel)
    confirm> {yes}c'est ça

    open> {compare}[cariste](poste) ou [prépa de commandes](poste=Préparateur de commandes), lequel [paie le plus](brut_h highest) ?
    offer> {ask}si je cumule les deux ça fait combien d'[heures en tout](h_sem total)
    list> {ask}et le [salaire](brut_h average) moyen sur [Arras](ville) ?
    offer> {repeat}j'ai pas capté, redites
    offer> {restart}bon on repart de rien
    open> {find}environ [30h](h_sem around), [de jour](horaires=journée), pas d'[intérim](contrat not)
    offer> {chat}mouais c'est à une heure de chez moi
    offer> {bye}je regarderai plus tard a+

    open> {off}tu peux m'écrire une lettre pour résilier ma salle de sport
    open> {human}ma paie de mars est fausse je veux parler à Sabrina

    open> {start:rdv}rdv inscription
    ask:jour> {fill}[2main](jour)
    ask:heure> {policy}vous ouvrez a quelle heure
    ask:heure> {fill}ok [8h30](heure)
    ask:nom> {stop}ah nan jpeux pas en fait, annule tout ca

    open> {find}Une mission [depuis chez moi](teletravail) avec [titres-restaurant](avantages=tickets resto), qui exige moins de [deux ans](exp_min below) d'expérience
    offer> {ask}Le [matériel est fourni](@text request) ?
    offer> {find}Avec [moins d'heures](h_sem less), le [salaire](brut_h dontcare) est secondaire
    offer> {ask}Les [salaires](brut_h range) s'étalent comment chez vous ?
    offer> {pick}Je reste sur [téléconseiller](poste)
    propose> {yes}Oui je candidate
    ask:dispo_le> {fill}[Dans deux semaines](dispo_le) {chat}le temps de finir mon préavis
    ask:vehicule> {no}Non, juste un vélo
    ask:nom> {fill}[Yasmine El Idrissi](nom), [yasmine.ei@example.net](mail)
    ask:tel> {fill}[06 39 98 14 88](tel)
    confirm> {unsure}Je relis...
    confirm> {yes}Tout est bon

    open> {greet}salut tiot {find}t'aurais pas un chantier de [maçonnerie](poste=Maçon) su [Dunkerque](ville) qui commence avant le [10 juin](debut below)
    offer> {ask}faut l'[permis](permis_b request) ?
    offer> {ask}y a quoi comme [avantages](avantages request)
    offer> {find}j'veux la [mutuelle](avantages) et au moins [35 heures](h_sem at_least)
    offer> {find}[CDD](contrat) ou [CDI](contrat or) hein
    offer> {other}et à part ça
    offer> {pick}bon l'[premier](@position) ira
    propose> {no}non j'passerai à l'agence avec min CV
    open> {thank}merci gamin

    open> {chat}diplômée depuis juin, j'ai fait tous mes stages en ehpad. {find}[aide soignante](poste=Aide-soignant), [de nuit](horaires=nuit) de préférence
    ask:contrat> {find}[tout me va](@asked dontcare)
    offer> {ask}c'est [dans quelle ville](ville request) ? {ask}on est [combien de soignants par étage](@text request) ?
    offer> {find}j'ai [1 an](exp_min at_most) d'expérience, faut pas qu'ils demandent plus
    offer> {start:candidature}bon je tente ma chance
    ask:dispo_le> {fill}[ce vendredi](dispo_le), et je suis pas [motorisée](vehicule not)
    ask:nom> {fill}[Océane Dufresnoy](nom)
    ask:tel> {fill}[06 39 98 09 65](tel)
    ask:mail> {fill}[oceane.duf@example.com](mail)
    confirm> {no}y a une faute
    change> {fill}[Dufrénoy](nom), sans s
    confirm> {yes}nickel
    done> {policy}je peux refuser une mission sans être blacklistée ?

    open> {greet}Bonjour, {chat}l'usine ferme en juin après 26 ans de boîte. {find}Je sais [conduire un fenwick](poste=Cariste)
    ask:ville> {find}[Douai](ville) ou [Arras](ville or), {chat}je ne veux plus faire deux heures de route
    offer> {ask}Quels sont les [horaires](horaires request) ? {ask}Le [CACES 5 est exigé](@text request) ?
    offer> {reject}Non, pas celle-là. {find}Plus de [2x8](horaires not) pour moi
    offer> {chat}C'est moins que ce que je touche. {find}Vous avez [mieux payé](brut_h more) ?
    nomatch> {undo}Remettez la précédente, {chat}il faut bien manger
    offer> {policy}Vous payez les formations ? {policy}Et les congés, ça marche comment en intérim ?
    offer> {start:rdv}Je vais venir vous voir [mardi](jour), {chat}je ne suis pas à l'aise sur ordinateur
    ask:heure> {fill}[14 h](heure) {policy}Il y a un parking ?
    ask:nom> {fill}[Patrick Lemaire](nom) {chat}comme le ministre mais en un mot
    ask:tel> {fill}[06 39 98 71 29](tel) {recap}Redites-moi le tout
    confirm> {yes}C'est bon. {thank}Merci madame
    done> {no}Rien d'autre, {bye}à mardi

seasonal_jobs_fr:
  tables:
    jobs:
      noun: job
      columns:
        title: [Grape Picker, Lift Operator, Lifeguard, Camp Leader, Housekeeper, Night Porter, Apple Packer, Deckhand, Ski Technician]
        region: [Alps, Brittany, Provence, Corsica, Burgundy]
        season: [summer, winter, autumn, spring]
        cert_req: [none, first aid, youth work, driving licence]
        perks: {several: [meals, lift pass, travel paid, end bonus]}
        pay_mo: 1450..2900 €{}
        wks: 2..26 {} weeks
        hrs_wk: 24..48 {} h
        starts: date
        housed: yes/no
        english_req: yes/no
        ad_text: text
  forms:
    apply:
      about: apply for a seasonal job
      slots: {title: jobs, free_from: date, age: integer, need_room: yes/no, name: name, email: email}
    call:
      about: book a phone interview
      slots: {day: date, time: time, name: name, phone: phone}
  meanings: |
    title=Grape Picker: vendangeur; les vendanges; couper le raisin
    title=Lift Operator: perchman; agent de remontées mécaniques
    title=Lifeguard: maître-nageur; surveillant de baignade; sauveteur
    title=Camp Leader: animateur de colo; mono; animatrice
    title=Housekeeper: femme de chambre; valet de chambre
    title=Night Porter: veilleur de nuit; réceptionniste de nuit
    title=Apple Packer: emballer des pommes; station fruitière
    title=Deckhand: matelot; mousse sur un bateau
    title=Ski Technician: skiman; fartage et réglage des fixations
    title=?: berger; DJ; plagiste
    region=Alps: Alpes; Savoie; Tarentaise
    region=Brittany: Bretagne; Finistère; Morbihan
    region=Corsica: Corse; île de Beauté
    region=Burgundy: Bourgogne; Côte-d'Or
    region=?: Pays basque; Alsace
    season=summer: été; juillet-août; grandes vacances
    season=winter: hiver; de décembre à mars
    season=autumn: automne; arrière-saison
    cert_req=none: sans diplôme; aucune qualification
    cert_req=first aid: secourisme; PSC1
    cert_req=youth work: BAFA; brevet d'animation
    perks=meals: nourri; repas compris
    perks=travel paid: trajet remboursé; billet de train payé
    housed: logé; hébergement fourni
    pay_mo: salaire mensuel; rémunération
  conversations: |
    open> {greet}hello {find}je cherche un job pour [cet été](season=summer), [logé](housed) [nourri](perks=meals)
    ask:region> {find}[corse](region=Corsica) ou [bretagne](region=Brittany or)
    list> {find}[sans diplome](cert_req=none) {chat}je viens juste d'avoir le bac
    offer> {ask}c'est [payé](pay_mo request) combien
    offer> {start:apply}vas-y je postule
    ask:free_from> {fill}le [5 juillet](free_from)
    ask:age> {fill}[18](age) ans
    ask:need_room> {yes}bah oui
    ask:name> {fill}[Léna Morvan](name)
    ask:email> {fill}[lena.mrvn@example.com](email)
    confirm> {yes}ouiii trop bien

    open> {chat}Jeune retraité, en pleine forme, je m'ennuie ferme. {find}J'aimerais [faire les vendanges](title=Grape Picker) en [Bourgogne](region=Burgundy).
    offer> {ask}Quelle en est la [durée](wks request) ? {ask}Et la [date de début](starts request) ?
    offer> {ask}Est-ce [dur pour le dos](@text request) ?
    offer> {policy}Y a-t-il une limite d'âge ?
    offer> {start:call}Je voudrais un entretien téléphonique.
    ask:day> {fill}[Vendredi](day), à [onze heures](time).
    ask:name> {fill}[Jean-Claude Marchand](name)
    ask:phone> {fill}[03 53 01 64 09](phone)
    confirm> {no}Non, je me suis trompé.
    change> {fill}[Vendredi](day not) j'ai le cardiologue, disons [lundi](day).
    confirm> {yes}Entendu.

    open> {find}saison d'[hiver](season=winter) en [savoie](region=Alps) avec le [forfait offert](perks=lift pass)
    list> {compare}[perchman](title=Lift Operator) vs [skiman](title=Ski Technician) lequel a [le moins d'heures](hrs_wk lowest) {chat}jsuis la pour rider
    offer> {ask}faut [parler anglais](english_req request) ?
    offer> {find}alors un sans [anglais](english_req not), jsuis une bille
    offer> {find}min [1800](pay_mo at_least) par mois
    nomatch> {undo}ok ok enleve ca
    offer> {pick}banco
    propose> {yes}oui {fill}dispo le [1er dec](free_from), j'ai [24](age) ans
    ask:need_room> {no}non j'ai mon camion
    ask:name> {fill}[tom berthollet](name) [tomtom73@example.net](email)
    confirm> {yes}carré

    open> {find}y a des postes de [berger](title=?) ?
    nomatch> {ask}vous recrutez dans quelles [régions](region options)
    list> {list}tout ce qu'il y a en [Provence](region)
    list> {find}moins de [6 semaines](wks below), et pas [femme de chambre](title=Housekeeper not)
    offer> {why_this}pourquoi ce poste
    offer> {other}autre chose svp
    nomatch> {bye}tant pis, au revoir

    open> {mine}j'ai postulé y a 10 jours, ref [SJ4417](@reference), des news ?
    offer> {change_mine}finalement j'aurai besoin d'une [chambre](need_room) {chat}le plan chez ma tante est tombé à l'eau
    propose> {yes}oui stp
    done> {policy}le logement est retenu sur la paie ?

    open> {find}J'ai le [BAFA](cert_req=youth work), qu'est-ce que vous avez qui démarre à partir du [8 juillet](starts at_least) ?
    offer> {ask}Les [enfants ont quel âge](@text request) ?
    offer> {ask}Le [train est remboursé](perks=travel paid request) ?
    offer> {similar}Pareil mais [plus long](wks more)
    offer> {find}Pas au-delà de [40 h](hrs_wk at_most) hebdo
    nomatch> {chat}Évidemment, c'est de la colo, j'aurais dû m'en douter. {find}Oubliez les [horaires](hrs_wk forget).
    offer> {start:apply}Candidature pour [animatrice](title=Camp Leader), [Clémence Abadie](name), [21](age) ans
    ask:free_from> {fill}[Le 8](free_from)
    ask:need_room> {repeat}Vous pouvez reformuler ?
    ask:need_room> {yes}Ah oui, sur place
    ask:email> {fill}[c.abadie@example.org](email)
    confirm> {no}Zut, {fill}[22](age) ans et pas [21](age not), c'était mon anniv hier
    confirm> {yes}Oui

    open> {greet}Bonsoir cher monsieur, {chat}je vous écris depuis Abidjan. {policy}Est-ce que vous aidez pour le visa de travail ?
    open> {find}Je cherche le travail [le mieux payé](pay_mo highest) avec [hébergement](housed)
    ask:season> {find}[N'importe laquelle](@asked dontcare), je suis prêt
    offer> {describe}Pardon, expliquez-moi bien ce travail
    offer> {ask}On demande quel [diplôme](cert_req request) ?
    offer> {human}Je peux échanger avec un recruteur ?
    offer> {thank}Merci beaucoup, que Dieu vous bénisse

    open> {count}combien d'offres en [automne](season=autumn)
    list> {ask}elles [paient](pay_mo average) combien en moyenne
    list> {ask}si je les enchaine ca fait combien de [semaines](wks total)
    list> {reject}pas les [pommes](title=Apple Packer), plus jamais
    offer> {recap}jai mis quoi comme filtres
    offer> {restart}reset

    open> {start:call}on peut m'appeler [demain](day) ?
    ask:time> {fill}pas à [9h](time not) jsuis en cours, [12h40](time)
    ask:name> {fill}[Ryan Boukhari](name)
    ask:phone> {ask}attends le poste de [matelot](title=Deckhand) il est [où](region request)
    offer> {resume}ok reprends le rdv tel
    ask:phone> {fill}[0639987351](phone)
    confirm> {yes}c ça
    done> {start:apply}et je postule direct pour [matelot](title=Deckhand), [meme nom](name same)
    ask:free_from> {fill}[15/06](free_from)
    ask:age> {why}vous avez le droit de demander ca ? c pour quoi
    ask:age> {stop}nan laisse, je verrai ca au tel

    open> {cancel_mine}Merci d'annuler mon entretien de mardi, référence [SJ5093](@reference).
    propose> {yes}Oui.
    done> {no}Non, rien de plus.

    open> {help}t'es un robot ? tu sais faire quoi
    open> {off}quel temps il fait à Ajaccio
    open> {find}un truc de [surveillance de plage](title=Lifeguard) dans les [2000€](pay_mo around)
    offer> {find}[même région](region same) avec une [prime de fin de saison](perks=end bonus)
    offer> {ask}et ça fait [cb d'heures](hrs_wk request)
    offer> {pick}ok ça me va
    propose> {unsure}hmm je sais pas, faut que j'en parle à mes darons

    open> {chat}On est un couple avec un chien. {find}Des postes de plus de [12 semaines](wks above), [où on peut être embauchés à deux](@text), pas en [été](season=summer not)
    list> {find}Les [deux](@top) [qui commencent le plus tôt](starts lowest)
    list> {ask}Dans le [second](@position), on est [hébergés](housed request) ?
    offer> {ask}Les [salaires](pay_mo range) vont de combien à combien chez vous ?
    offer> {find}Quelque chose de [mieux payé](pay_mo more), la [région](region dontcare) on s'en fiche
    offer> {start:apply}Je me lance pour [veilleur de nuit](title=Night Porter)
    ask:free_from> {fill}[Le 15 novembre](free_from)
    ask:age> {fill}[Trente-quatre](age)
    ask:need_room> {yes}Oui, {chat}et une gamelle pour le chien si possible haha
    ask:name> {fill}[Sébastien Etcheverry](name)
    ask:email> {fill}[seb.etche@example.com](email)
    confirm> {yes}Envoyez
    done> {bye}Bonne journée

    open> {find}boulot de [printemps](season=spring), entre [4](wks at_least) et [8 semaines](wks at_most), rien qui demande le [permis](cert_req=driving licence not)
    offer> {ask}quels [à-côtés](perks request) il y a
    offer> {ask}la [chambre est partagée](@text request) ?
    offer> {reject}alors non merci
    offer> {compare}et celui-là par rapport à [valet de chambre](title=Housekeeper) ?
    list> {describe}détaille le [premier](@position)
    offer> {policy}ça compte pour le chômage ces contrats ?
    offer> {thank}ok mrc

    open> {greet}Bonjour, {find}je suis [secouriste](cert_req=first aid) et je cherche dans le [Morbihan](region=Brittany), sans [logement](housed not) {chat}j'habite sur place
    offer> {ask}C'est pour quelle [saison](season request) ?
    offer> {find}Il faut que ça démarre avant le [20 juin](starts below)
    offer> {start:call}On peut en discuter au téléphone [jeudi](day) ?
    ask:time> {fill}[Six heures moins le quart](time)
    ask:name> {fill}[Gwenaël Tanguy](name), [06 39 98 26 41](phone)
    confirm> {fill}Appelez plutôt sur le fixe, [02 61 91 73 18](phone)
    confirm> {yes}Comme ça c'est bon
    done> {policy}L'entretien dure combien de temps ?
    done> {thank}Merci à vous {bye}kenavo

    open> {chat}j'ai lâché la fac et mes parents veulent que je bosse. {find}n'importe quoi [avec un toit](housed) en [tarentaise](region=Alps)
    list> {count}ya combien de postes {ask}et ça [paye](pay_mo range) de combien à combien
    list> {describe}le [1er](@position) {ask}ça [démarre quand](starts request)
    offer> {reject}non pas ça {find}et rien comme [veilleur](title=Night Porter not)
    offer> {ask}on est [nourri](perks=meals request) ? {ask}ya du [wifi dans le logement](@text request) ?
    offer> {chat}48h c'est mort. {find}[moins d'heures](hrs_wk less)
    offer> {pick}ok lui {policy}faut un cv ?
    propose> {yes}oui {chat}ma mère lit par dessus mon épaule
    ask:free_from> {fill}[demain](free_from) {chat}j'ai rien de prévu lol
    ask:age> {fill}[19](age) {policy}c grave si j'ai jamais travaillé ?
    ask:need_room> {yes}oui {fill}moi c [Hugo Ferrand](name)
    ask:email> {fill}[hugo.frd@example.com](email) {thank}merci hein

mobile_plans_fr:
  tables:
    plans:
      noun: plan
      columns:
        plan: [Mini, Pocket 20, Flex, Maxi 150, Globe, Junior, Senior Zen, Infinity, Pro Line]
        kind: [prepaid, capped, monthly, data only]
        network: [4G, 5G]
        roam: {several: [Europe, Switzerland, North Africa, North America, overseas France]}
        extras: {several: [TV, music, cloud storage, second SIM]}
        data_gb: 1..350 {} GB
        pcm: 2..65 €{}
        sim_fee: 0..15 €{}
        term_mo: 0..24 {} months
        esim: yes/no
        unl_calls: yes/no
        small_print: text
  forms:
    signup:
      about: take out a plan
      slots: {plan: plans, start: date, keep_number: yes/no, rio: code, name: name, dob: date, email: email}
    callback:
      about: ask for a call from an adviser
      slots: {day: date, time: time, phone: phone}
  meanings: |
    kind=prepaid: prépayé; carte à recharger; mobicarte
    kind=capped: forfait bloqué; sans hors-forfait possible; plafonné
    kind=monthly: abonnement classique; forfait mensuel normal
    kind=data only: internet seul; juste des données; SIM pour tablette
    kind=?: fibre; box ADSL; ligne fixe
    network=5G: cinq G; réseau dernière génération
    roam=Europe: Espagne; Italie; Union européenne
    roam=Switzerland: Suisse; Genève
    roam=North Africa: Maghreb; Maroc; Algérie; Tunisie
    roam=North America: États-Unis; Canada
    roam=overseas France: DOM; Martinique; La Réunion
    roam=?: Japon; Sénégal; Thaïlande
    extras=TV: télé; chaînes en direct
    extras=music: musique en streaming; appli pour écouter des albums
    extras=cloud storage: stockage en ligne; sauvegarde des photos
    extras=second SIM: multi-SIM; carte jumelle
    data_gb: gigas; enveloppe internet; Go
    pcm: prix par mois; mensualité
    sim_fee: frais de carte SIM; coût de la puce
    term_mo: engagement; durée du contrat
    esim: SIM virtuelle; puce dématérialisée
    unl_calls: appels illimités; téléphoner sans compter
  conversations: |
    open> {find}un forfait avec au moins [100 go](data_gb at_least) pour moins de [20e](pcm below)
    list> {find}en [5g](network) et avec [esim](esim)
    offer> {ask}ya un [engagement](term_mo request) ? {ask}le [prix double au bout d'un an](@text request) ?
    offer> {start:signup}ok je souscris
    ask:start> {fill}[aujourd'hui](start)
    ask:keep_number> {yes}oui je le garde
    ask:rio> {policy}on le trouve où le rio
    ask:rio> {fill}[02P7K4M9X1QZ](rio)
    ask:name> {fill}[Quentin Lefebvre](name)
    ask:dob> {fill}[14/02/1997](dob)
    ask:email> {fill}[q.lefebvre@example.com](email)
    confirm> {yes}je valide

    open> {greet}Bonjour, {chat}ma fille entre en sixième et j'ai fini par céder. {find}Il me faut un forfait [bloqué](kind=capped), [10 euros](pcm at_most) maximum.
    offer> {ask}Combien de [gigas](data_gb request) ?
    offer> {find}C'est trop, vous avez avec [moins d'internet](data_gb less) ?
    offer> {ask}Il y a un [contrôle parental](@text request) ?
    offer> {pick}Parfait, celui-là.
    propose> {yes}Oui, {fill}à partir du [1er septembre](start), elle n'a pas de [numéro à conserver](keep_number not).
    ask:name> {fill}[Virginie Caron](name), née le [9 mai 1983](dob)
    ask:email> {fill}[vcaron@example.org](email)
    confirm> {no}Non, une petite erreur
    change> {fill}Je suis de [1984](dob), pas de [1983](dob not)
    confirm> {yes}C'est bon

    open> {chat}je rentre au bled tous les étés et l'an dernier 300 balles de hors forfait. {find}faut que ca marche en [algerie](roam=North Africa)
    list> {compare}[globe](plan) ou [infinity](plan) c lequel [le moins cher](pcm lowest)
    offer> {ask}les [appels sont illimités](unl_calls request) ?
    offer> {ask}et la [suisse](roam=Switzerland request) c dedans ? {chat}je bosse a geneve
    offer> {similar}le meme avec [plus de data](data_gb more)
    offer> {reject}trop cher celui la oublie
    offer> {thank}saha merci

    open> {find}Vous faites la [fibre](kind=?) ?
    nomatch> {ask}Quelles [sortes d'offres](kind options) alors ?
    ask:kind> {find}[Juste internet pour un routeur](kind=data only), je consomme [200 Go](data_gb fits) par mois
    offer> {why_this}Pourquoi cette offre-là ?
    offer> {find}Je ne m'engage pas plus de [12 mois](term_mo at_most)
    nomatch> {start:callback}Qu'un conseiller me rappelle [demain](day)
    ask:time> {fill}À [18 h 30](time)
    ask:phone> {fill}[05 36 49 20 15](phone)
    confirm> {yes}Oui

    open> {mine}toujours pas recu ma sim, commande [M778201](@reference)
    offer> {mine}la ligne [démarre quand](start request) du coup
    offer> {change_mine}repoussez au [20](start) alors, je vais pas payer pour rien
    propose> {yes}evidemment
    done> {human}et je veux un vrai conseiller pas un bot

    open> {greet}Bonjour Monsieur. {chat}J'ai 81 ans et mon petit-fils m'a installé ceci. {help}Que dois-je faire ?
    open> {find}Je voudrais seulement [téléphoner autant que je veux](unl_calls). L'[internet](data_gb dontcare) m'est indifférent.
    list> {find}Le [plus économique](pcm lowest), je vous prie.
    offer> {repeat}Pourriez-vous me redire cela ?
    offer> {ask}La [puce est-elle payante](sim_fee request) ?
    offer> {start:callback}J'aimerais autant qu'on me téléphone.
    ask:day> {fill}[Mardi](day), à [dix heures](time), après l'infirmière.
    ask:phone> {fill}C'est le [02 61 91 05 33](phone).
    confirm> {yes}C'est bien cela. {bye}Mes salutations.

    open> {list}tous les forfaits [5G](network)
    list> {ask}ils vont de quel [prix](pcm range) à quel prix
    list> {find}sans la [télé](extras=TV not), je la regarde jamais
    list> {find}top [3](@top) en [gigas](data_gb highest)
    list> {describe}le [2](@position)
    offer> {other}un autre
    offer> {undo}non l'autre d'avant
    offer> {recap}c'était quoi mes filtres

    open> {cancel_mine}je veux résilier ma ligne {chat}ça capte rien chez moi, je dois sortir dans le jardin
    propose> {policy}y a des frais de résiliation ?
    propose> {yes}alors oui résiliez

    open> {start:signup}Passage chez vous sur le [Maxi](plan=Maxi 150) en [gardant mon 06](keep_number), RIO [01E3B8T6W2LA](rio)
    ask:start> {fill}[Lundi prochain](start)
    ask:name> {fill}[Priscilla Grondin](name)
    ask:dob> {why}Ma date de naissance, pour un forfait ? Pourquoi ?
    ask:dob> {ask}D'ailleurs il fonctionne à [La Réunion](roam=overseas France request) ?
    offer> {resume}Ok on termine l'inscription
    ask:dob> {fill}[30 novembre 1990](dob)
    ask:email> {fill}[pris.grondin@example.net](email)
    confirm> {no}Attendez {fill}le [Flex](plan) au lieu du [Maxi](plan=Maxi 150 not)
    confirm> {yes}Lé bon
    done> {start:signup}Une deuxième ligne en [Mini](plan), [même titulaire](name same), [même date de début](start same)
    ask:keep_number> {no}Non un nouveau
    confirm> {yes}Oui

    open> {find}je pars 3 mois a [montreal](roam=North America), pas de [prépayé](kind=prepaid not)
    ask:network> {find}[osef](@asked dontcare)
    offer> {find}dans les [30 euros](pcm around)
    nomatch> {find}bon vire le [budget](pcm forget)
    offer> {ask}on peut faire du [partage de co](@text request) la bas
    offer> {start:signup}go
    ask:start> {unsure}att je cherche mon billet
    ask:start> {stop}en fait non jprendrai une puce sur place

    open> {off}mon iphone s'allume plus tu sais le réparer ?
    open> {count}bon, combien d'offres avec la [musique](extras=music) ou le [stockage photos](extras=cloud storage or)
    list> {ask}ça fait combien de [Go](data_gb average) en moyenne
    list> {restart}non rien à voir, on recommence

    open> {chat}Nous sommes trois à la maison. {ask}Un [Junior](plan), un [Flex](plan) et un [Pro Line](plan), ça revient à combien [par mois](pcm total) ?
    list> {policy}Il existe une remise famille ?
    list> {ask}Le [troisième](@position) inclut une [carte jumelle](extras=second SIM request) ?
    offer> {find}Au [même prix](pcm same), avec un [engagement plus court](term_mo less) ?
    offer> {pick}On va partir sur celui-ci.
    propose> {no}Pas aujourd'hui, {chat}je suis encore engagé jusqu'en mars.

    open> {find}une [carte a recharger](kind=prepaid) avec la sim a moins de [5 euro](sim_fee below)
    offer> {ask}le [crédit expire](@text request) ?
    offer> {ask}c en [4g ou 5g](network request)
    offer> {find}plus de [5 giga](data_gb above) qd meme
    offer> {start:signup}jla prend pour [demain](start)
    ask:keep_number> {no}nn surtout pas, {chat}mon ex l'a
    ask:name> {fill}[jordan mendy](name)
    ask:dob> {fill}[3 aout 2004](dob)
    ask:email> {fill}[jmendy04@example.com](email)
    confirm> {yes}vazy
    done> {policy}je la recois quand la sim en general
    done> {no}nn c bon {thank}mrc

    open> {ask}Quelles [destinations](roam options) sont couvertes ?
    list> {find}L'[Italie](roam=Europe) me suffit, entre [8](pcm at_least) et [15 €](pcm at_most)
    offer> {ask}Compatible [SIM virtuelle](esim request) ?
    offer> {compare}Quelle différence avec le [Pocket](plan=Pocket 20) ?
    list> {chat}Franchement tous ces forfaits se ressemblent
    list> {bye}Je vais comparer ailleurs, au revoir

    open> {chat}je suis livreur, gps allumé 10h par jour. {find}un [abonnement normal](kind=monthly) qui tienne mes [80 gigas](data_gb fits)
    list> {find}pas le [infinity](plan not), et rien au dessus de [25](pcm at_most)
    offer> {why_this}et pk lui
    offer> {start:callback}rappelez moi la je conduis
    ask:day> {fill}[ce soir](day)
    ask:time> {fill}[19h15](time)
    ask:phone> {fill}[06 39 98 50 72](phone)
    confirm> {no}nan
    change> {fill}[20h](time) c plus sur
    confirm> {yes}voila impec

    open> {greet}Bonjour, {chat}mon opérateur vient de m'augmenter de 3 € sans prévenir. {find}Je veux [appeler sans compter](unl_calls) et [40 Go](data_gb at_least) minimum
    list> {count}Ça en laisse combien ? {find}Mettez [le moins cher](pcm lowest) devant
    offer> {ask}Ça [capte en Lozère](@text request) ? {ask}Je suis [engagée combien de temps](term_mo request) ?
    offer> {reject}Alors non. {find}[Six mois](term_mo at_most) d'engagement tout au plus
    offer> {describe}Détaillez-moi celui-là {policy}et dites-moi si je peux changer d'offre ensuite
    offer> {chat}Ma fille vit à Boston. {ask}Les [États-Unis](roam=North America request) sont inclus ?
    offer> {pick}Tant pis, je le prends quand même. {policy}Qui résilie l'ancien ?
    propose> {yes}Oui, {fill}au [1er mars](start)
    ask:keep_number> {yes}Bien sûr, {chat}je l'ai depuis 1999
    ask:rio> {fill}[03P5D2H8R7NC](rio) {chat}je viens de le recevoir par SMS
    ask:name> {fill}[Martine Boissier](name) {policy}La ligne sera coupée longtemps ?
    ask:dob> {fill}[18 juin 1961](dob), {chat}ça ne me rajeunit pas

mutuelle_sante_fr:
  tables:
    formules:
      noun: formule
      columns:
        formule: [Essentiel, Équilibre, Sérénité, Tribu, Campus, Hospi Seule, Indé Pro, Âge d'Or, Intégrale]
        public: [étudiant, salarié, indépendant, famille, retraité]
        niveau: [éco, moyen, haut de gamme]
        garanties: {several: [dentaire, audition, maternité, médecines douces, cure thermale]}
        cotis_mois: 12..210 {} €
        remb_pct: 100..400 {} %
        carence: 0..12 {} mois
        age_max: 28..99 {} ans
        tiers_payant: yes/no
        ch_indiv: yes/no
        notice: url
        details: text
  forms:
    devis:
      about: recevoir un devis
      slots: {formule: formules, date_effet: date, naissance: date, nb_benef: integer, cp: code, nom: name, email: email}
    remboursement:
      about: demander un remboursement
      slots: {num_adherent: code, date_soins: date, montant: money, facture: yes/no, tel: phone}
  meanings: |
    public=étudiant: à la fac; en BTS; en master
    public=salarié: employé; en CDI dans le privé
    public=indépendant: auto-entrepreneur; à mon compte; profession libérale; TNS
    public=famille: avec les enfants; tout le foyer
    public=retraité: senior; pensionné; à la retraite
    public=?: expatrié; frontalier
    niveau=éco: entrée de gamme; le strict minimum; basique
    niveau=moyen: intermédiaire; milieu de gamme
    niveau=haut de gamme: premium; le top du top
    garanties=dentaire: couronnes; implants; appareil pour les dents
    garanties=audition: prothèses auditives; sonotone
    garanties=maternité: grossesse; accouchement; prime de naissance
    garanties=médecines douces: ostéo; acupuncture; naturopathe
    garanties=cure thermale: thermes; prendre les eaux à Dax
    garanties=?: chirurgie esthétique; obsèques; frais vétérinaires
    cotis_mois: cotisation; prix mensuel
    remb_pct: taux de remboursement; prise en charge
    carence: délai d'attente; délai de stage
    age_max: limite d'âge; âge plafond
    tiers_payant: ne pas avancer les frais; dispense d'avance
    ch_indiv: chambre particulière; être seul dans sa chambre à l'hôpital
  conversations: |
    open> {greet}Bonjour {find}je viens de me mettre [à mon compte](public=indépendant) et il me faut du [dentaire](garanties)
    offer> {ask}C'est [combien par mois](cotis_mois request) ? {ask}Y a un [délai d'attente](carence request) ?
    offer> {find}Pas plus d'[un mois](carence at_most) de carence, {chat}j'ai une molaire qui n'attendra pas
    offer> {start:devis}Faites-moi un devis pour le [1er du mois prochain](date_effet)
    ask:naissance> {fill}[22/07/1988](naissance)
    ask:nb_benef> {fill}[1](nb_benef), juste moi
    ask:cp> {fill}[44100](cp)
    ask:nom> {fill}[Romain Guilbaud](nom) [romain.g@example.com](email)
    confirm> {yes}Oui c'est exact

    open> {chat}Ma cotisation actuelle a encore pris 14 % cette année, c'est une honte. {find}J'ai [74 ans](age_max fits) et je voudrais que mes [appareils auditifs](garanties=audition) soient couverts.
    list> {find}Avec une [chambre pour moi seule](ch_indiv) en cas d'hospitalisation.
    list> {compare}Qu'est-ce qui distingue [Sérénité](formule) d'[Âge d'Or](formule) ?
    list> {ask}La [seconde](@position) prend-elle en charge [mes trois semaines à Dax](garanties=cure thermale request) ?
    offer> {policy}Vous chargez-vous de résilier mon ancienne mutuelle ?
    offer> {pick}Elle me paraît bien.
    propose> {yes}Oui, faites.
    ask:date_effet> {fill}Au [premier janvier](date_effet).
    ask:naissance> {fill}Je suis née le [4 mars 1951](naissance).
    ask:nb_benef> {fill}Nous sommes [deux](nb_benef), à Pau, [64000](cp).
    ask:nom> {fill}[Huguette Lacaze](nom)
    ask:email> {unsure}Attendez, je l'ai noté quelque part.
    ask:email> {fill}[h.lacaze@example.org](email)
    confirm> {yes}Tout est juste.

    open> {start:remboursement}jai payé [65€](montant) chez l'osteo [hier](date_soins) jveux me faire rembourser
    ask:num_adherent> {fill}[AD558140](num_adherent)
    ask:facture> {yes}oui jlai en photo
    ask:tel> {fill}[0639983047](tel)
    confirm> {no}ah non {fill}c'etait [60](montant) pas [65](montant not)
    confirm> {yes}ok
    done> {policy}c viré sous combien de jours

    open> {find}jsuis [à la fac](public=étudiant) et fauché, [le moins cher](cotis_mois lowest) que vous avez
    offer> {ask}faut [avancer les frais](tiers_payant request) ?
    offer> {ask}le [psy est remboursé](@text request) ?
    offer> {ask}c'est [jusqu'a quel age](age_max request)
    offer> {similar}un peu pareil mais [qui rembourse mieux](remb_pct more)
    offer> {find}ah non, sous les [25 euros](cotis_mois below)
    offer> {thank}ok merci {bye}bonne aprem

    open> {mine}Mon remboursement [RB-90315](@reference) n'est toujours pas arrivé.
    offer> {mine}Vous avez bien enregistré quel [montant](montant request) ?
    offer> {change_mine}C'est faux, la facture est de [412,50 €](montant).
    propose> {yes}Oui, corrigez.
    done> {human}Et je souhaite parler à un gestionnaire.

    open> {chat}On attend le troisième pour avril ! {find}Une formule pour [toute la smala](public=famille) qui couvre bien l'[accouchement](garanties=maternité)
    ask:niveau> {find}[Intermédiaire](niveau=moyen) ou [premium](niveau=haut de gamme or), pas le [basique](niveau=éco not)
    list> {find}Au moins [200 %](remb_pct at_least)
    offer> {why_this}Pourquoi celle-là en particulier ?
    offer> {ask}Je peux lire les [conditions générales](notice request) quelque part ?
    offer> {start:devis}Devis pour [4](nb_benef) personnes, code postal [31400](cp)
    ask:date_effet> {fill}[Le 15](date_effet)
    ask:naissance> {fill}[11 octobre 91](naissance)
    ask:nom> {fill}[Leïla Benhamou](nom)
    ask:email> {fill}[leila.b@example.net](email)
    confirm> {no}Non
    change> {fill}Comptez [5](nb_benef) avec le bébé
    confirm> {yes}Voilà
    done> {start:devis}Et un autre sur [Intégrale](formule), [même date d'effet](date_effet same), [même adresse mail](email same)
    confirm> {yes}Oui merci

    open> {find}vous couvrez la [chirurgie esthétique](garanties=?) ?
    nomatch> {ask}quelles [garanties](garanties options) existent alors
    list> {count}combien de formules avec l'[acupuncture](garanties=médecines douces)
    list> {list}je veux toutes les voir
    list> {ask}la [cotisation](cotis_mois range) va de combien a combien
    list> {find}entre [40](cotis_mois at_least) et [70](cotis_mois at_most)
    offer> {reject}non pas celle là
    nomatch> {restart}reprenons depuis le début

    open> {cancel_mine}Je souhaite résilier mon contrat [CT-22871](@reference), {chat}mon nouvel employeur impose le sien.
    propose> {unsure}Hmm, à moins que je le garde en complément...
    propose> {yes}Si, résiliez.

    open> {help}j'y comprends rien aux mutuelles, tu peux faire quoi pour moi
    open> {find}un truc autour de [50 balles](cotis_mois around) [sans avance de frais](tiers_payant)
    ask:public> {find}je suis [en CDI](public=salarié)
    ask:niveau> {find}[bah j'en sais rien, n'importe](@asked dontcare)
    offer> {repeat}redis ça plus lentement lol
    offer> {other}et sinon ?
    offer> {undo}reviens sur la première
    offer> {recap}je t'ai dit quoi déjà

    open> {start:remboursement}Demande de remboursement
    ask:num_adherent> {why}Vous ne pouvez pas me retrouver sans ? À quoi il sert ?
    ask:num_adherent> {fill}[AD-102977](num_adherent)
    ask:date_soins> {fill}[Mardi dernier](date_soins)
    ask:montant> {ask}Dites, [Équilibre](formule) rembourse à quel [taux](remb_pct request) ?
    offer> {resume}Bien, revenons à ma demande.
    ask:montant> {fill}[Cent vingt euros](montant), mais je n'ai pas la [facture](facture not)
    ask:tel> {stop}Laissez, je referai ça quand je l'aurai récupérée.

    open> {off}j'ai mal à la gorge depuis 3 jours je prends quoi
    open> {find}sinon les [deux](@top) formules avec [le moins de carence](carence lowest)
    list> {describe}détaillez [Hospi](formule=Hospi Seule)
    offer> {find}je veux pas payer pour la [chambre particulière](ch_indiv not)
    offer> {find}[même niveau](niveau same), [moins chère](cotis_mois less)
    nomatch> {find}ok ne tenez plus compte du [niveau](niveau forget)
    offer> {bye}je vais réfléchir, au revoir

    open> {chat}Je paie pour ma mère et pour mon fils. {ask}[Âge d'Or](formule) plus [Campus](formule), ça me fait quelle [mensualité totale](cotis_mois total) ?
    list> {ask}Et la [cotisation](cotis_mois average) moyenne pour un [senior](public=retraité) ?
    offer> {policy}Y a-t-il un questionnaire médical ? {policy}On peut payer au trimestre ?
    offer> {find}Plus de [150 %](remb_pct above), avec [une aide à domicile après une opération](@text)
    offer> {pick}Celle-ci pour maman.
    propose> {no}Non, pas de devis, je lui en parle d'abord.

    open> {greet}bonsoir {start:remboursement}c'est pour la couronne de mon mari, adhérent [AD731006](num_adherent)
    ask:date_soins> {fill}le [6 fevrier](date_soins)
    ask:montant> {fill}[540 euros](montant) {chat}ça fait mal dans tous les sens du terme
    ask:facture> {no}non le dentiste doit l'envoyer
    ask:tel> {fill}[06 39 98 80 46](tel)
    confirm> {fill}pardon le [7](date_soins), le [6](date_soins not) c'était la radio
    confirm> {yes}oui
    done> {no}non ce sera tout

    open> {find}La [meilleure prise en charge](remb_pct highest) possible, le [prix](cotis_mois dontcare) n'est pas un sujet
    offer> {ask}Elle [fonctionne à l'étranger](@text request) ?
    offer> {compare}Face à [Indé Pro](formule), laquelle a [la carence la plus courte](carence lowest) ?
    offer> {ask}Qu'est-ce qu'elle [couvre](garanties request) exactement ?
    offer> {chat}Mon comptable va encore râler
    offer> {thank}C'est clair, merci

    open> {find}je suis [frontalier](public=?), vous avez quelque chose ?
    nomatch> {find}bon, pour ma femme alors, elle est [infirmière libérale](public=indépendant). inutile d'avoir la [maternité](garanties not)
    offer> {ask}la [chambre seule](ch_indiv request) est comprise ?
    offer> {start:devis}envoyez un devis à [sophie.jacquet@example.com](email)
    ask:date_effet> {fill}[1er juillet](date_effet)
    ask:naissance> {fill}[27.12.1972](naissance)
    ask:nb_benef> {policy}un enfant de 23 ans peut encore être rattaché ?
    ask:nb_benef> {fill}donc [deux](nb_benef)
    ask:cp> {fill}[74100](cp)
    ask:nom> {fill}[Sophie Jacquet](nom)
    confirm> {yes}c'est juste

    open> {chat}l'orthodontiste annonce 900 euros le semestre, et j'ai des jumeaux. {find}une formule [avec les enfants](public=famille) qui prend l'[appareil dentaire](garanties=dentaire)
    list> {count}combien y en a {ask}et la [carence](carence range) va de combien à combien
    list> {describe}[Tribu](formule) c'est quoi {ask}elle rembourse à [combien de %](remb_pct request)
    offer> {reject}insuffisant, écartez-la. {find}[300 %](remb_pct at_least) ou rien
    offer> {ask}y a un [plafond annuel](@text request) ? {ask}et le [tiers payant](tiers_payant request) ?
    offer> {chat}je vais devoir vendre un rein. {similar}pareil en [moins cher](cotis_mois less) ?
    nomatch> {undo}bon revenez en arrière {start:devis}et faites le devis
    ask:date_effet> {fill}[1er octobre](date_effet) {policy}les soins déjà commencés comptent ?
    ask:naissance> {fill}[5/9/1980](naissance) {chat}c'est la mienne, pas celle des petits
    ask:nb_benef> {fill}[3](nb_benef), {chat}leur père a la sienne
    ask:cp> {fill}[21000](cp) {policy}vous avez une agence sur place ?
    ask:nom> {fill}[Carole Vuillemin](nom), [cvuillemin@example.org](email) {chat}et pas de pub merci
    confirm> {yes}oui {thank}merci pour votre aide
