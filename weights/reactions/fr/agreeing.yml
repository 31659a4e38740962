# Clear go-aheads to a confirmation, fitting any task. Model-written and model-labelled.
- move: confirm
  yes: |
    oui
    ouais
    ouep
    ouaip
    oué
    ui
    vi
    voui
    ouiii
    OUI
    ok
    okay
    oki
    okok
    oké
    d'accord
    daccord
    d'acc
    dac
    dacodac
    parfait
    nickel
    impec
    impeccable
    top
    super
    génial
    très bien
    excellent
    parfais
    exact
    exactement
    correct
    absolument
    tout à fait
    tout a fait
    bien sûr
    bien sur
    évidemment
    certainement
    carrément
    grave
    clairement
    volontiers
    avec plaisir
    affirmatif
    entendu
    banco
    go
    let's go
    vas-y
    vas y
    vazy
    allez-y
    allez y
    allons-y
    fonce
    feu vert
    c'est parti
    c parti
    je confirme
    jconfirme
    confirmé
    confirmer
    confirmez
    je valide
    validé
    valide
    validez
    j'accepte
    c'est bon
    c bon
    cest bon
    c'est ça
    c ca
    c'est cela
    c'est exact
    c'est correct
    c'est parfait
    c'est beau
    ça marche
    ca marche
    sa marche
    ça roule
    ça me va
    ça me convient
    ça joue
    ça le fait
    ça fonctionne
    tiguidou
    oui merci
    oui svp
    oui stp
    ok merci
    parfait merci
    super merci
    oui oui
    bah oui
    ben oui
    mais oui
    👍
    👍👍
    👌
    ✅
    oui 😊
    ok 👍
    100%
    yes
    yep
    je prends
    vendu
    marché conclu
    bingo
    pile poil
    tout est bon
    rien à redire
    aucun souci
    pas de problème
    sans hésiter
    je veux bien
    faites donc
    fais-le
    réservez
    commande-le
    envoie
    on y va
    bon pour accord
    lu et approuvé
    oui madame
    ouii
    oiu
    ouai
    oui c'est bon
    ok go
    ok pour moi
    nikel
    je confime
    d'acord
    ouais vas-y
    {same} oui
    oui {same}
    {same} c'est ça
    ok pour {same}
    {same}, parfait
    va pour {same}
    {same}, je confirme
    oui, bien {same}
    {same} nickel
    {same} 👍
    Oui, je vous confirme ces informations.
    Tout est exact, vous pouvez procéder.
    Cela me convient parfaitement.
    Je vous donne mon accord.
    Oui, je vous en prie, enregistrez ma demande.
    Le récapitulatif est conforme, merci de valider.
    C'est bien ce que je souhaite.
    Veuillez procéder à la réservation.
    Je vous remercie, tout est en ordre, je confirme.
    Nous sommes bien d'accord.
    Après vérification, tout est correct.
    Vous pouvez considérer cela comme confirmé.
    Par la présente, je confirme ma demande.
    Oui Monsieur, c'est tout à fait cela.
    Je n'y vois aucune objection, faites.
    Merci de bien vouloir finaliser.
    Bonjour, oui je confirme. Cordialement
    Ces conditions me conviennent, je les accepte.
    Je vous saurais gré de valider en l'état.
    Vous avez parfaitement compris, allez-y.
    ouais c'est bon pour moi
    vas-y tu peux valider
    c tout bon fonce
    ouais frérot c'est carré
    c'est carré envoie ça
    ça part, valide direct
    bah ouais grave, je prends
    azy c bon valide
    oe c ca tkt
    wallah c'est parfait, valide
    trop bien, go go go
    je suis chaud, réserve
    chaude de ouf, valide
    ça me va trop, vas-y
    balance la commande mon gars
    t'as tout bon, envoie
    allez hop, on valide
    c'est de la balle, je confirme
    j'suis partant, lance le truc
    ouais ouais c'est ça gros
    c'est beau, tu peux y aller
    oui c'est ben correct
    c'est tiguidou mon chum
    envoye, on y va avec ça
    ça fait mon affaire
    parfait ça, booke-moi ça
    oui là, toute est beau
    c'est en plein ça
    mets-en que je confirme
    ça me dérange pantoute, vas-y
    pas de trouble, confirme ça
    oui c'est numéro un
    ben oui, on fait ça de même
    chu d'accord avec toute
    diguidou, j'embarque
    ça joue pour moi
    tip top, vous pouvez valider
    c'est tout juste, merci bien
    oui c'est en ordre
    de bleu, c'est parfait, on y va
    non peut-être ! bien sûr que je confirme
    oui ça va, vous savez réserver
    tout est juste, oui s'il vous plaît
    oufti, nickel, je prends
    y a pas de souci, faut valider
    c'est ça même
    oui c'est bon comme ça deh
    on est ensemble, valide seulement
    y a pas drap, tu peux lancer
    waw c'est bon, confirmez
    safi c'est bon, valide
    wakha, je confirme
    oui khouya c'est ça
    lé bon, ou peut valider
    pa ni pwoblem, je confirme
    oui boudu, c'est bien ça
    ça marche minot, envoie
    oui ça geht's, validez
    dame oui, c'est bien ça
    oui tantie, tout est bon
    ne changez rien, c'est parfait
    rien à modifier, validez
    aucune erreur, allez-y
    pas besoin de relire, je confirme
    je ne vois rien à corriger, go
    n'attendez plus, réservez
    pas d'hésitation, je prends
    on ne peut mieux, validez
    je n'ai rien à ajouter, c'est bon
    pas de changement, tu peux envoyer
    touche à rien et valide
    plus aucun doute, je confirme
    je peux pas dire mieux, vas-y
    y a rien qui cloche, lance
    non non c'est bon, validez
    non rien à changer, confirme
    je ne changerai pas d'avis, c'est oui
    pas une faute, bravo, je valide
    ça ne me pose aucun problème, faites
    pourquoi pas, allez, je prends
    attends... oui c'est bon, valide
    j'ai relu, tout est bon
    j'ai hésité mais c'est oui
    ma femme est d'accord, on confirme
    j'ai vérifié mon agenda, c'est bon, réservez
    c'est un peu cher mais je prends
    bon allez, d'accord
    ah si pardon c'est juste, confirmez
    tout bien réfléchi, oui
    finalement oui, allez-y
    oui je t'ai déjà dit oui
    mais oui bon sang, valide
    OUI C'EST BON VALIDEZ
    pour la troisième fois : oui
    oui oui dépêche-toi de valider
    ben oui qu'est-ce que t'attends, valide
    enfin ! oui c'est ça
    pas trop tôt, je confirme
    arrête de demander et réserve
    j'ai dit que c'était bon
    oui c'est bien {same}
    {same}, c'est exactement ça
    je confirme pour {same}
    oui {same} ça me va
    d'accord pour {same}, merci
    {same} me convient très bien
    c'est bon pour {same}, validez
    ouais {same} comme j'ai dit
    on part sur {same}, oui
    Je vous confirme bien {same}.
    {same} c'est parfait, vas-y
    oui oui {same}, tout est bon
    ok {same} ça marche
    c bien {same} merci
    {same} et {same}, c'est ça
    oui, {same}, {same}, tout est juste
    ça joue pour {same}
    {same} c'est beau, go
    tout à fait, {same}
    très bien, {same} donc, je valide
    oui c sa
    ouai c bon mrc
    je comfirme la reservation
    c'est parfé merci bcp
    ok sa me va
    oui vous pouver valider
    tou est bon pour moi
    dacor on fait comme sa
    ces bon pour moi
    oui je confirm merci
    oui ces bien sa
    c ok pr moi
    tt est ok
    ok pr la résa
    vs pouvez y aller
    oui cest tres bien comme ca
    biensur allez y
    oui s'il vous plait
    bien sûr que oui
    je valid la comande
    on fait comme ça
    faisons comme ça
    on part là-dessus
    ça me semble parfait
    ça m'a l'air très bien, allez-y
    c'est tout à fait ça
    c'est pile ce qu'il me faut
    voilà, c'est ça
    voilà c'est bon
    on est bons
    roule ma poule
    en voiture Simone
    adjugé vendu
    tope là, c'est d'accord
    emballé c'est pesé
    et c'est parti mon kiki
    je signe des deux mains
    vous avez mon feu vert
    ça me va comme un gant
    c'est un grand oui
    plutôt deux fois qu'une
    et comment !
    un peu mon neveu
    je dis banco
    oui, mille fois oui
    affaire conclue, merci
    au poil, je prends
    ça me botte, envoyez
    envoyez la sauce
    c'est oui pour moi
    tu peux réserver
    vous pouvez passer la commande
    inscrivez-moi
    bloquez-moi ce créneau
    je le prends, merci
    mettez-moi ça, oui
    oui enregistrez
    vous pouvez l'envoyer
    lancez la demande
    oui je veux réserver
    je suis d'accord
    nous confirmons
    on prend
    c'est validé de mon côté
    c'est ok de notre côté
    je souhaite confirmer
    oui je le veux
    je suis preneur
    je suis preneuse, allez-y
    ça nous arrange bien, validez
    super, merci beaucoup !
    très bien merci
    génial merci à toi
    d'accord merci bien
    impeccable, bonne journée
    ok parfait à bientôt
    top merci 🙏
    c'est parfait, j'ai hâte
    nickel chrome merci
    Formidable, je vous remercie.
    oui c'est exactement ce que je voulais, merci pour votre patience
    j'ai tout relu deux fois et il n'y a pas d'erreur, vous pouvez valider
    désolée pour le retard j'étais au téléphone, oui c'est bon
    oui allez-y, ma fille va être ravie
    c'est bien plus rapide que par téléphone, oui je confirme
    à mon âge on n'a pas l'habitude de ces machines mais oui tout est juste
    oui ça fait des semaines que je dois m'en occuper, validez
    tout correspond à ce que j'ai demandé donc c'est bon pour moi
    pardon j'étais dans le métro, oui tu peux lancer
    ouf une bonne chose de faite, je confirme
    moi d'accord, vous faire réservation
    oui est correct tout
    je suis accord merci
    c'est bon pour je, confirmer
    oui je veux ça s'il vous plaît
    ouiiii trop contente 😍
    go 🚀
    validé ✅
    c'est tout bon 👌
    oui !!!
    le nom est bon, la date aussi, validez tout
    tout y est, envoyez
    les infos sont bonnes
    tout est correct
    ça correspond, allez-y
    c'est conforme
    en effet, c'est bien ça
    effectivement, je confirme
    continuez, c'est bon
    oui tel quel
    oui sans problème
    oui bien entendu
    oui avec grand plaisir
    ok ça me va très bien
    c'est entendu, faites
    oui fais ça
    ça ira très bien
    ça fera l'affaire, validez
    oui comme prévu
    oui, rien d'autre
    oui tout est bon pour nous
    ok c'est parfait comme ça
    oui c'est bien mon nom et mon adresse
    oui c'est la bonne date, validez
    d'accord, vous pouvez y aller
    oui vous pouvez confirmer pour moi
    ouais tu peux y aller les yeux fermés
    oui c'est ce qu'on avait dit
    ok on garde ça, confirme
    oui je suis sûre de moi
    sûr et certain, validez
    oui je suis bien d'accord avec ça
    c'est bon j'ai plus de questions, réserve
    mais c'est parfait tout ça
    mais bien sûr que je confirme
    si si c'est bon, allez-y
    si, tout est juste, je valide
    oui et merci pour tout
    oui et bonne journée à vous
    oui mais quelle rapidité, merci, je confirme
    ah oui c'est ça, super
    eh bien oui, c'est d'accord
    bon ben c'est parfait, go
    alors oui, je prends sans hésiter
    ok ok c'est bon tu peux valider
    ça me paraît très bien, confirmez
    pour moi c'est tout bon
    de mon côté tout est ok
    je dis oui à tout
    oui, qu'on en finisse, validez
    tu as tout compris, fais-le
    Oui, cela correspond en tout point.
    Je confirme l'exactitude de ces éléments.
    Oui, merci de faire le nécessaire.
    C'est avec plaisir que j'accepte.
    oui c'est nickel merci bcp
    ouep tout roule, envoie ça
    c'est correct de même, merci ben
    oui parfait, on garde {same}
    c'est noté pour {same}, je confirme
    oui ça nous va à tous les deux
