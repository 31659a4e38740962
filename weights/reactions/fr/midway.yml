# What customers say while a task is under way. Model-written and model-labelled.
- move: open
  stop: |
    laisse tomber
    laissez tomber
    annule
    annuler
    stop
    arrête
    oublie
    j'abandonne
    on arrête
    quitter
    oublie ça
    laisse faire
    tant pis, laisse
    annulez tout
    je veux arrêter
    j'arrête là
    on oublie
    plus besoin
    ça ne m'intéresse plus
    j'en veux plus
    j'ai changé d'avis, on arrête
    c'est trop long j'abandonne
    trop de questions, je laisse tomber
    je vais téléphoner, ce sera plus simple, oubliez
    j'ai trouvé ailleurs merci
    c'est trop cher pour moi, je renonce
    ma sœur s'en est occupée, plus la peine
    nos plans ont changé, on ne vient plus
    je verrai ça en magasin, ferme
    finalement je ne vais rien prendre
    Je ne souhaite pas continuer.
    Veuillez abandonner cette demande.
    Je préfère en rester là.
    Merci, mais je ne donnerai pas suite.
    Mettons fin à cette démarche.
    Ma demande n'a plus lieu d'être.
    Inutile de poursuivre.
    Je renonce à ce projet.
    Merci de clore ma demande.
    Désolé de vous avoir dérangé pour rien, j'annule.
    flemme, j'arrête
    ça me gonfle, stop
    vas-y laisse
    c'est mort
    tu sers à rien, je me barre
    j'en ai marre, annule
    bon allez oublie
    lâche l'affaire
    laisse béton va
    c bon jlaisse tomber
    chu tanné, laisse faire
    cancelle tout ça
    ça me tente plus pantoute
    on tire la plogue
    faut laisser ça
    khlass, j'arrête
    ça joue plus, on laisse tomber
    je ne sais plus venir, laissez tomber
    moi arrêter, merci
    pas vouloir continuer
    anuler
    laisse tombé stp
    arete tout
    jveux plus rien
    STOP ANNULE
    🛑
    oubli tt
    abandon
    annulation svp
    sortir
    efface tout et arrête
    sors-moi de ce formulaire
    je ne veux plus réserver
    plus de commande, merci
    arrête de me poser des questions, j'en veux pas
    fais comme si j'avais rien dit, je prends rien
    en fait non, rien
    on ne va pas plus loin
    je me retire
    tout compte fait, non, j'arrête
    je peux tout annuler ? j'en veux plus
    on peut arrêter là svp
    ce n'est plus d'actualité
    c'est tombé à l'eau
    je vais faire sans
    je me débrouillerai seul, laisse
    ça vaut pas le coup, oublie
    je remballe
    pas grave, laissez
    bon ben tant pis, j'y renonce
    non vraiment, stop
    terminé, je ne continue pas
    j'ai plus envie
    je jette l'éponge
    le bébé hurle, laissez tomber tout ça
    mon patron a dit non, on annule
    ça prend trois plombes, ciao j'arrête
    supprime cette demande
    je voulais juste tester, arrête
    ok on abandonne
  undo: |
    retour
    retour en arrière
    reviens en arrière
    précédent
    étape précédente
    question précédente
    reviens
    recule
    ctrl z
    undo
    annule ma dernière réponse
    efface ce que je viens de dire
    ignore mon dernier message
    oublie ce que je viens d'écrire
    enlève le dernier truc que j'ai mis
    annule juste la dernière étape
    retire ma dernière réponse
    supprime ma réponse d'avant
    défais ça
    annule le dernier changement
    oups, reviens
    oups mauvaise réponse, retour
    je me suis trompé, on revient en arrière
    mince, c'est pas ce que je voulais taper, efface
    j'ai cliqué trop vite, retour
    fausse manip, reviens
    erreur de ma part, recule d'un cran
    attends non, reviens d'une étape
    zut, défais
    pardon je retire ce que j'ai dit
    remets comme avant
    remets comme c'était
    rétablis ce qu'il y avait
    c'était mieux avant, remets
    reviens où on en était juste avant
    repose-moi la question d'avant
    je veux refaire la dernière réponse
    on peut revenir en arrière ?
    je peux reprendre la question précédente ?
    un pas en arrière
    Pourriez-vous revenir à l'étape précédente ?
    Veuillez ignorer ma dernière saisie.
    Merci de ne pas tenir compte de mon dernier message.
    Je souhaite revenir sur ma réponse précédente.
    Revenons un instant en arrière.
    Annulez ma dernière modification, je vous prie.
    Reprenons à la question d'avant.
    Rayez ce que je viens de dire.
    Retournez à l'écran précédent.
    Rétablissez mon choix précédent.
    revien en ariere
    retour stp
    precedent
    efface le dernier msg
    anule la derniere
    ⬅️
    ↩️ retour
    RETOUR ARRIÈRE
    back
    rembobine
    marche arrière
    recule donc d'une coche
    scuse, efface ma dernière
    ça compte pas, reviens
    le correcteur a écrit n'importe quoi, enlève ça
    mon doigt a glissé, annule ce message
    remonte d'une question
    retourne avant
    non pas ça, défais le dernier
    j'ai rien dit, remets
  unsure: |
    attends
    attendez
    une seconde
    deux secondes
    un instant
    minute
    2 min
    att
    patiente
    bouge pas
    euh
    hmm
    heu voyons
    bof je sais pas
    je sais pas
    jsp
    aucune idée
    j'hésite
    je réfléchis
    🤔
    laisse-moi réfléchir
    laissez-moi le temps
    je me tâte
    pas encore décidé
    je sais pas trop
    bonne question
    faut voir
    peut-être
    pas sûre
    dur de choisir
    je regarde mon agenda
    attends je demande à ma femme
    je vérifie un truc
    je cherche ma carte
    je vais chercher le papier
    deux minutes je mesure
    j'appelle mon mari pour savoir
    je retrouve plus le numéro, je cherche
    je regarde les horaires de train, une seconde
    j'attends la réponse de ma copine
    Un moment, je vous prie.
    Permettez que je vérifie.
    Accordez-moi quelques instants.
    Je dois y réfléchir.
    Je ne sais pas encore.
    Ne quittez pas.
    Je me renseigne et je vous dis.
    Veuillez patienter, je consulte mes notes.
    Je suis indécise.
    Il faut que j'en discute d'abord.
    attends une menute
    donne-moi deux secondes là
    chu pas décidé
    ouin je sais pas
    m'as checker ça
    attends un peu
    je regarde et je vous dis quoi
    doucement, je pense
    moi pas savoir encore
    attends voir
    atend
    1 sec
    chépa encore
    jreflechi
    ptet, ptet pas
    mmmh
    alors alors...
    voyons voir
    ⏳
    ok attends
    me presse pas
    ferme pas, je choisis
    j'hésite entre les deux
    les deux me plaisent, je sais pas
    je pèse le pour et le contre
    ça dépend, faut que je voie
    je suis partagé
    je lis, deux secondes
    pause, je réfléchis
    j'arrive pas à trancher
    c'est sur le bout de ma langue
    je me souviens plus, attends
    oula je sais plus
    faut que je compte
    laisse-moi regarder
    je compare
    pas d'idée pour l'instant
    je me décide, promis
    encore un petit moment
    tu me poses une colle
  chatter: |
    il fait un temps de chien
    quelle chaleur aujourd'hui
    il neige à gros flocons
    y mouille à siaux
    il fait cru ce matin
    le mistral souffle fort
    enfin du soleil
    il fait déjà nuit
    encore de l'orage
    35 degrés dans l'appart
    mon chat dort sur mon bras
    le chien aboie après le facteur
    le petit vient de se réveiller
    ma fille révise son espagnol à côté
    mon voisin tond sa pelouse
    mon mari ronfle
    les gosses se disputent
    ma grand-mère a 90 ans cette année
    mon frère m'envoie des photos de Bali
    ma coloc a encore fini le lait
    ça sonne à la porte
    je vais me faire un café
    je reviens dans 5 min, le four sonne
    pause clope
    je sors les poubelles
    me revoilà
    re
    désolé j'étais aux toilettes
    je vais étendre le linge
    de retour après 20 minutes de téléphone
    Paul tu peux répondre ?
    chérie t'as vu mes clés
    les enfants on se calme
    Emma range ta chambre
    t'es en sourdine Marc
    la réunion est en salle 12
    poste 204 pour la compta
    mets le bleu à la machine Kévin
    maman je te rappelle
    à gauche après le rond-point monsieur
    oups pas pour toi
    mauvaise fenêtre
    c'était pour mon frère pardon
    message envoyé avec la poche
    mon fils a tapé ça
    Envoyé de mon iPad
    Envoyé à partir d'Outlook
    réponse automatique : absent jusqu'au 3
    CR réunion du 12/04 : RAS
    pain tomates PQ dentifrice
    qsdfghjklm
    aaaaaa
    ùùùù
    hjkhjk
    ;;;;
    azer 123
    🦆
    😴
    🍕🍕
    tralala
    mdrrr
    ptdr
    haha trop drôle
    lol ce mème
    pfiou
    ouah
    aïe
    oh là là
    miam
    brrr
    l'OM a encore perdu
    quel but !
    3-1 pour Lens
    t'as vu l'étape du Tour
    le Canadien joue à soir
    allez les Diables
    la finale était dingue
    j'ai fini ma série hier
    ce morceau tourne en boucle
    je suis page 47 de mon polar
    je suis dans le bus
    le métro est bondé
    quai 4 apparemment
    ils appellent le 58, j'ai le 63
    mon train a 25 minutes de retard, la routine
    ça klaxonne dehors
    y a une manif sous ma fenêtre
    embouteillage monstre à Yopougon
    le tram fait un détour
    j'ai payé 6 euros un café ce matin, du vol
    je suis lessivé
    j'ai pas fermé l'œil
    vivement les vacances
    lundi quoi
    longue journée
    je bâille
    j'ai le hoquet
    je mange en même temps
    mon thé est froid
    j'ai taché ma chemise
    ma batterie est à 12%
    le wifi rame ici
    mon écran est fêlé
    mon clavier colle
    l'imprimante du bureau est encore en panne
    coupure de courant chez nous
    le correcteur me rend fou
    mon ordi fait un bruit d'avion
    j'ai 200 mails non lus
    la télé est trop forte
    ça sent bon chez la voisine
    j'ai raté ma mayonnaise
    mes tomates ont bien poussé
    il y a une araignée au plafond
    un héron dans le jardin !
    c'est la fête au village
    ma cousine s'est fiancée
    on a eu la galette au boulot
    j'ai eu la fève
    le boulanger était fermé ce matin
    le temps passe vite
    c'est la vie
    bref
    ainsi va le monde
    je parle tout seul
    on n'est pas bien là
    tiens il est déjà midi
    j'ai une chanson dans la tête
    mon collègue mange du poisson dans l'open space
    les cloches sonnent
  other: |
    je cherche un resto italien
    une table pour quatre
    demain à 19h
    vous avez ça en 40 ?
    moins de 50 euros
    quelque chose de moins cher
    montre-m'en d'autres
    le deuxième
    en centre-ville
    c'est ouvert le dimanche ?
    je voudrais un rendez-vous
    il me faut deux chambres
    un aller-retour pour Bordeaux
    y a du parking ?
    trie par prix
    c'est quoi la différence
    lequel est le mieux noté
    je prends le bleu
    ça passe en machine ?
    vous livrez à Liège ?
    Auriez-vous une disponibilité mardi ?
    Je souhaiterais connaître vos tarifs.
    Pourriez-vous m'indiquer l'adresse ?
    Nous serons six adultes.
    Je recherche un appartement meublé.
    Acceptez-vous les chèques vacances ?
    Quels sont les délais ?
    Merci de m'envoyer le détail.
    Je préférerais une praticienne.
    Est-ce adapté aux enfants ?
    t'as pas un truc moins reuch
    jveux un kebab
    c ou
    c cb
    ya koi dispo
    rdv dmain possible ?
    avez-vous de quoi pour la fin de semaine
    c'est-tu ouvert à soir
    un kot près de l'unif
    max huitante francs
    quelles sont les conditions d'annulation
    je peux annuler gratuitement ?
    avec annulation gratuite
    si j'annule je suis remboursé ?
    mettez-moi sur la liste en cas d'annulation
    mon vol a été annulé, il me faut un hôtel
    l'autre resto a annulé donc je cherche pour ce soir
    jusqu'à quand on peut annuler
    je veux pas annuler
    n'annule surtout pas
    une assurance annulation ça existe ?
    un casque à annulation de bruit
    non non on continue
    j'abandonne pas, je veux juste un autre jour
    n'arrête pas, montre la suite
    je ne veux pas laisser tomber
    ne quitte pas la recherche, élargis
    y a eu un désistement ?
    mon prof a arrêté, j'en cherche un autre
    résiliable à tout moment ?
    c'est près d'un arrêt de bus ?
    le train s'arrête à Dijon ?
    un vol sans stop
    ouvert non-stop ?
    je veux arrêter de fumer, vous avez quoi
    un autocollant stop pub
    j'ai besoin d'un arrêt de travail
    à quelle heure vous arrêtez de servir
    avec arrêt automatique
    je peux m'arrêter pour le voir avant ?
    il y a combien d'attente
    faut attendre longtemps ?
    je peux pas attendre jusqu'à lundi
    y a une liste d'attente ?
    ma femme attend un bébé donc pas de sushis
    j'attends un colis, il est où
    le taxi peut m'attendre ?
    attends, mets plutôt 5
    attendez, vous avez en vert ?
    une seconde paire
    laisse tomber le parking, juste le wifi
    oublie le budget
    oublie l'italien, plutôt un japonais
    annule le dessert seulement
    enlève le filtre prix
    tant pis pour la terrasse
    plus besoin du siège bébé
    laisse faire la vue, je veux du calme
    pas grave si c'est loin
    j'ai changé d'avis, en rouge
    j'ai laissé tomber mon téléphone, l'écran est cassé, vous réparez ?
    j'ai oublié mon mot de passe
    je peux laisser mes bagages ?
    n'oublie pas le lit bébé
    je dois quitter la chambre à quelle heure
    un chien abandonné à adopter
    le retour est gratuit ?
    retour le 18
    reviens au modèle gris
    une place à l'arrière
    caméra de recul obligatoire
    je reviens dimanche soir
    le modèle précédent est encore vendu ?
    un stylo qui s'efface
    je veux retourner un article
    reculer le rdv d'une heure
    je me suis trompé, c'est 3 personnes
    oups, jeudi pas mardi
    remets les frites
    en fait à Lille
    je sais pas, le moins cher
    j'hésite, tu conseilles quoi
    peut-être vendredi
    euh vers 18h
    hmm plutôt le grand
    je sais pas si c'est clair mais je veux un rez-de-chaussée
    aucune idée du modèle, c'est une Clio
    peu importe
    ça m'est égal
    comme tu veux
    il pleut donc en intérieur
    il fait trop chaud, faut la clim
    mon chien vient avec nous
    j'ai mal au dos, un matelas ferme
    ma mère marche mal
    je suis allergique au latex
    on atterrit à 23h
    je suis étudiante
    j'ai pas de voiture
    les enfants ont 4 et 7 ans
    mdr mon chat a sauté sur la table. bref, pour deux
    désolé ça sonnait, donc samedi
    me revoilà, montre les prix
    quelle journée ! il me faut un massage
    Léo descends ! pardon, en taille 6 ans
    je crève de faim, le plus rapide
    fait frette, je veux un manteau chaud
    je suis dans le bus, envoie juste l'adresse
    re, on disait 20h
    c'est l'anniv de ma femme, un truc chic
    oui
    non
    ok
    d'accord
    merci
    bonjour
    ouais
    nan
    parfait
    salut
    je veux parler à un humain
    aide
    tu sais faire quoi
    répète
    j'ai pas compris
    pourquoi celui-là ?
    t'es un robot ?
    c'est quoi la suite
    il te manque quoi
    on en est où
    06 39 98 44 21
    75011
    trois
    le 15 mars
    midi et demi
    en ligne
    par carte
    végétarien
    paul@example.com
    Toulouse
    ajoute un coca
    retire le pull
    deux de plus
    vide pas mon panier
    le même en plus petit
    tout sauf du poisson
    pas le lundi
    ni trop loin ni trop cher
    autre chose
    la suite
    il reste des places ?
    c'est garanti ?
    ça pèse combien
    les animaux sont admis ?
    on peut payer en plusieurs fois
    vous fermez à quelle heure
    c'est en stock ?
    y a des photos ?
    c'est bruyant ?
    quelle est la marque
    continue
    on reprend
    je suis prêt, on y va
    finissons la réservation
    je veux toujours réserver
    pas fini, j'ai encore un article
    c'est tout pour la commande
    je voudrais aussi un taxi
    où en est mon remboursement
    je veux changer mon adresse
