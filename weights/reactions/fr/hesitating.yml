# Doubts, delays and asides at a confirmation. None is a go-ahead. Model-written and model-labelled.
- move: confirm
  unsure: |
    peut-être
    peut etre
    ptet
    p-e
    ptêt ben
    bof
    mouais
    moui
    mouais bof
    hmm
    euh
    euuuh
    heu...
    ben...
    bah...
    hum
    mmh
    alors...
    pfff je sais pas
    🤔
    je sais pas
    jsp
    chais pas
    ché pas
    aucune idée
    j'hésite
    j'hésite encore
    pas sûr
    pas sure
    pas certain
    attends
    attendez
    att
    atta
    minute
    une seconde
    deux secondes
    2 sec
    un instant
    deux minutes
    ok attends
    oui attends
    ok attendez
    oui mais attends
    d'accord, une seconde
    ok deux min
    ouais att
    oui euh attendez
    ok je regarde
    ok je vérifie
    vas-y... non attends
    valide, ah non attends
    oui. enfin. je sais pas
    go, euh non pas encore
    c'est bon, ah attends
    je confirme... ou pas
    oui non je sais plus
    ok stop deux secondes
    parfait, attendez juste avant de valider
    d'accord mais pas tout de suite
    je crois
    je pense
    je suppose
    j'imagine
    sans doute
    probablement
    sûrement, faut voir
    normalement
    a priori
    en principe
    oui je crois
    oui peut-être
    oui sans doute
    oui normalement
    oui en théorie
    il me semble
    plutôt oui mais pas sûr
    oui et non
    ni oui ni non
    p'têt ben qu'oui p'têt ben qu'non
    à voir
    faut voir
    on verra
    ça dépend
    éventuellement
    possible
    ça se peut
    ça se discute
    à la rigueur
    à la limite
    presque
    à peu près
    plus ou moins
    en gros
    quasiment
    moyen
    couci-couça
    pas loin
    à moitié
    si on veut
    je réfléchis
    je vais réfléchir
    laisse-moi réfléchir
    laissez-moi y penser
    je vais y penser
    faut que j'y réfléchisse
    je me tâte
    la nuit porte conseil
    je dors dessus et je vous dis
    j'arrive pas à me décider
    pas encore
    pas maintenant
    plus tard
    pas pour l'instant
    pas tout de suite
    tantôt peut-être
    je te dis ça demain
    je vous redis
    je reviens vers vous
    je vous tiens au courant
    je confirme ce soir
    je validerai demain
    ok je confirme plus tard
    je vous confirme ça dans la journée
    à confirmer
    je confirmerai après la réunion
    oui je te redis
    d'accord je vais y réfléchir
    très bien je vais voir
    super, je vous recontacte
    faut que je demande à ma femme
    je vois avec mon mari
    j'attends la réponse de mon chef
    je dois en parler à ma blonde
    je demande aux autres
    ok je check avec mon chum
    moi oui mais elle n'a pas encore répondu
    je dois consulter mon agenda
    je regarde mon compte d'abord
    laisse-moi relire
    Je souhaiterais un délai de réflexion.
    Permettez-moi de vérifier.
    Je ne suis pas en mesure de confirmer pour le moment.
    Veuillez patienter un instant.
    Je réserve ma réponse.
    Je dois en référer à ma direction.
    Je ne saurais vous dire.
    Ma décision n'est pas encore prise.
    J'en prends note et reviendrai vers vous.
    Merci de mettre cela en attente.
    oui ?
    ok ?
    ok...?
    d'accord ?
    euh oui ?
    ah bon
    ah
    ah ok
    je vois
    je note
    si tu le dis
    si vous le dites...
    mais bien sûr 🙄
    ouais c'est ça ouais 🙄
    super... 😒
    on va dire ça
    admettons
    ben voyons
    ah bah génial...
    oui oui, cause toujours
    {same}... je sais pas
    {same} ? hmm
    peut-être {same}
    {same} je crois
    j'hésite pour {same}
    {same}, attends je vérifie
    pas sûre pour {same}
    ok {same} mais laisse-moi réfléchir
    {same}, faut que je voie
    c'était {same} ? j'ai un doute
    ça devrait aller, enfin je crois
    ça pourrait le faire
    ça a l'air bon mais j'ai un doute
    je dirais oui sans certitude
    j'ai envie de dire oui mais bon
    je suis tenté
    c'est tentant
    pas mal, à voir
    sûr à 80%
    je suis pas convaincue
    c'est juste mais ne validez pas encore
    tout est bon, attends mon signal
    les infos sont bonnes, je me décide demain
    garde ça de côté
    mets en pause
    n'envoie pas tout de suite
    bouge pas je reviens
    ok je lis
    je suis en train de relire
    oui oui je réfléchis
    attends minute là
    chu pas sûr
    m'as y penser
    ouin...
    ouin, pas certaine
    je sais pas trop quoi
    je ne sais pas vous dire là
    je vous dis quoi demain
    on va voir inchallah
    attends un peu d'abord
    je c pas
    jé un doute
    atend
    attend je regarde
    peutetre bien
    jsp trop
    chépa
    🤷
    😬
    ⏳
    j'allais dire oui mais là vous me faites douter
    c'est une somme quand même, je me demande si c'est raisonnable
    d'un côté ça me va, de l'autre je sais pas
    oui enfin tant que j'ai pas mes congés je peux rien promettre
    ok ok doucement, laisse-moi le temps
    je ne dis pas non
    j'ai pas dit oui
    je cherche mes lunettes pour lire
    si je me trompe pas, oui, mais je vérifie
    oui probablement, je suis pas sûr
    ok patiente
    oui un moment
    d'accord un instant svp
    c'est peut-être bon
    ça doit être ça, je sais plus
    sans garantie
    oui sous réserve
    sous toutes réserves
    je penche pour oui
    comme ci comme ça
    ok attends je relis tout
    oui alors attendez que je réfléchisse
    c'est bon je pense, quoique
    bon... pourquoi pas, faut voir
    j'aimerais bien mais je sais pas
    parfait, je vous dirai si on le fait
    oui bientôt
    je suis à deux doigts de dire oui
    noté
    ouais enfin bon
  chatter: |
    il pleut des cordes
    quel temps pourri
    il fait frette à matin
    il drache encore
    j'ai faim
    vivement le week-end
    je suis crevée
    mon chat marche sur le clavier
    le voisin perce encore
    ça sent le brûlé chez moi
    oui maman j'arrive
    oui chéri c'est dans le frigo
    ok les enfants à table
    vas-y Médor, va chercher
    allez les Bleus !!
    ouiii buuut
    oui oui je suis dans le train là
    d'accord mamie bisous à papi
    c'est bon Lucas t'as assez joué
    parfait ton gâteau Sophie
    oups mauvaise fenêtre
    pardon c'était pour ma sœur
    désolé mauvaise conv
    c'est mon fils qui a pris le téléphone
    Julien t'es en mute
    ok Google mets un minuteur
    dis Siri appelle papa
    Alexa oui épisode suivant
    oui chauffeur à gauche au feu
    bonjour à tous, ci-joint le compte rendu
    azertyuiop
    qsdfgh
    jjjjjj
    wxcvb 45
    mlkjh
    &é"'(
    🐱
    🥖🧀
    🌧️
    lalala
    lait œufs beurre lessive
    2-0 à la mi-temps
    t'as vu le match hier
    cette chanson est trop bien
    encore une grève du RER
    les bouchons sur le périph c'est l'enfer
    le Canadien a encore perdu
    mon neveu a eu son bac
    j'ai renversé mon café
    oh un écureuil
    descends de là tout de suite
    qui a laissé la lumière allumée
    Léa mets tes chaussures
    non pas sur le canapé !
    valide ton ticket Hugo le contrôleur arrive
    go Camille tu vas y arriver
    ok tout le monde page 32
    oui docteur c'est mon tour
    bon anniv ma belle 🎂
    bisous mon cœur à ce soir
    atchoum
    miaou
    bip boup
    pouet
    test test
    quelle semaine
    déjà lundi
    on se gèle au bureau
    ma tarte est en train de cuire
    le facteur vient de passer
    j'ai mal dormi
    mon dos me tue
    la série d'hier était folle
    y a un pigeon sur mon balcon
    il neige chez nous
    le courant a encore coupé au quartier
    ma collègue chante faux
    les soldes m'ont achevée hier
    tiens un arc-en-ciel
    c'est l'heure de l'apéro
