# Fragments to follow a yes: a courtesy leaves it a yes, and a rider does not. Model-written and model-labelled.
- move: confirm
  courtesy: |
    merci !
    merci beaucoup
    merci bien
    merci bcp
    mrc
    mci
    merciii
    mille mercis
    grand merci
    merci infiniment
    merci d'avance
    merci encore
    merci à toi
    merci pour tout
    merci mille fois
    un gros merci
    merki
    cimer
    thanks
    choukran
    s'il vous plaît
    s'il te plaît
    svp
    stp
    sil vous plait
    s'il te plait
    steuplé
    siouplaît
    please
    je vous prie
    bonne journée
    bonne soirée
    bon week-end
    belle journée
    bonne continuation
    bonne nuit
    à bientôt
    à plus
    a+
    bye
    cordialement
    cdlt
    bien à vous
    bien cordialement
    salutations
    amitiés
    bises
    bisous
    tchao
    tout de bon
    madame
    monsieur
    chef
    frérot
    l'ami
    mon grand
    ma belle
    mon chum
    cher robot
    l'équipe
    🙏
    😊
    🙂
    😁
    ❤️
    🥳
    🤗
    :)
    ^^
    ;)
    haha
    mdr
    lol
    hihi
    ouf
    youpi
    enfin !
    j'ai hâte
    trop hâte
    trop contente
    c'est gentil
    c'est sympa
    t'es top
    t'assures
    tu gères
    bravo
    beau travail
    très aimable
    quelle efficacité
    t'es fin
    je vous remercie
    Je vous remercie de votre aide.
    merci pour votre patience
    merci pour ton aide
    merci de votre réactivité
    merci pour le coup de main
    merci d'avoir pris le temps
    avec tous mes remerciements
    je vous en suis reconnaissante
    merci du fond du cœur
    c'est très gentil à vous
    vous êtes bien aimable
    tu me sauves la vie
    vous m'enlevez une épine du pied
    t'es le meilleur
    t'es un amour
    vous êtes formidables
    service au top
    c'était simple comme bonjour
    plus rapide qu'au téléphone
    passez une bonne journée
    bonne fin de journée
    bonne fin de semaine
    bon après-midi à vous
    joyeuses fêtes
    bonne année à toute l'équipe
    bon courage pour la suite
    prenez soin de vous
    au plaisir
    à la prochaine
    Veuillez agréer mes salutations distinguées.
    Sincères salutations
    Meilleures salutations
    Respectueusement
    Avec mes remerciements anticipés
    Au plaisir de vous rencontrer
    Envoyé de mon iPhone
    Envoyé depuis mon mobile
    Bien amicalement
    Excellente journée à vous
    désolé pour le retard
    pardon pour l'attente
    désolée j'étais au téléphone
    excusez les fautes
    dsl je tape lentement
    pardon j'étais dans un tunnel
    mon clavier déconne
    je suis pas doué avec ces trucs
    excusez-moi d'avoir été long
    désolé pour toutes ces questions
    on a hâte d'y être
    les enfants vont être ravis
    ma femme va être contente
    ça me fait trop plaisir
    une bonne chose de faite
    quel soulagement
    ça fait ma journée
    je me réjouis
    je me réjouis d'avance
    ça faisait longtemps que j'en rêvais
    je vous recommanderai
    une amie m'a parlé de vous
    je suis cliente depuis des années
    cinq étoiles pour vous
    toujours un plaisir
    vous faites du bon boulot
    j'adore votre service
    pas mal pour un robot
    franchement bien fichu ce chat
    si seulement c'était partout aussi simple
    merci ben gros
    t'es ben smatte
    merci, c'est apprécié
    à la revoyure
    un tout grand merci
    merci, à tantôt
    que Dieu vous bénisse
    barakallah oufik
    mèsi anpil
    jërëjëf
    merci mec
    merci ma poule
    t'es un chef
    tu déchires
    c cool de ta part
    merci bocou
    bone journée
    mercii bcp 🙏
    MERCI BEAUCOUP
    merci c gentil
    le bonjour de Marseille
    salutations de Québec
    toute la famille vous remercie
    bonjour à l'équipe
    un petit coucou de Dakar
    je tape d'une main
    c'est ma première fois sur ce chat
    je suis encore en pyjama haha
    vous avez été très clair
    merci pour les explications
    ça m'aide beaucoup
    vous me rendez bien service
    je te revaudrai ça
    chapeau
    rapide et efficace
    ça fait plaisir
    c'est adorable
    merci pour votre gentillesse
    bon dimanche
    portez-vous bien
  rider: |
    mais
    sauf que
    par contre
    sauf
    si
    à moins que
    quoique
    cependant
    enfin presque
    ou pas
    peut-être bien
    probablement, je crois
    en théorie
    sans certitude
    provisoirement
    pour l'instant, à confirmer
    je pense, pas sûr
    à vérifier
    plus ou moins quoi
    enfin je crois
    lundi
    mercredi plutôt
    après-demain
    la semaine prochaine
    ce soir
    le mois prochain
    à 11h
    vers 16h30
    le 23
    en juillet
    plus tôt
    plus grand
    moins cher
    en double
    en rose
    en XL
    pour cinq
    deux fois
    sans sauce
    en liquide
    mais pas aujourd'hui
    mais à 21h
    mais le matin
    mais un peu plus tard
    mais pas avant 10h
    mais samedi
    mais une heure avant
    mais après les vacances
    mais pour deux nuits
    mais la veille
    mais pour trois
    mais on sera huit
    mais un seul
    mais en gris
    mais la taille au-dessus
    mais l'autre modèle
    mais en première classe
    mais côté fenêtre
    mais pas à ce prix
    mais sans l'assurance
    mais changez le nom
    mais l'adresse est fausse
    mais c'est pas mon numéro
    mais y a une faute à mon prénom
    mais corrige le mail
    mais la date va pas
    mais il manque un truc
    mais j'avais dit midi
    mais pas avec lui
    mais à mon autre adresse
    sauf la date
    sauf le prix
    sauf le dernier article
    à part l'horaire
    hormis la livraison
    excepté le dimanche
    à un détail près
    juste le nom à corriger
    moins le dessert
    seulement le premier
    par contre je serai en retard
    par contre on a un bébé
    par contre livrez au bureau
    par contre je paie sur place
    par contre sans gluten
    toutefois je préfère le soir
    en revanche pas d'étage
    cela dit je préférerais jeudi
    seulement il me le faut avant
    juste, c'est pour ma mère
    et ajoute un café
    et un de plus
    et une autre pour demain
    et le petit-déj
    et mettez un lit bébé
    et enlève les frites
    et annule l'autre
    et une facture
    et rappelez-moi avant
    et aussi pour mon frère
    avec un siège auto
    avec la réduction
    avec livraison express
    avec vue sur le lac
    plus deux enfants
    plus les piles
    sans les options
    sans engagement alors
    en point relais
    en terrasse
    si c'est possible de décaler
    si c'est offert
    si ça rentre dans mon budget
    si mon mari est d'accord
    s'il fait beau
    s'il reste du 38
    si vous livrez demain
    si c'est bien du cuir
    si y a pas mieux
    si je suis remboursé
    à condition que ce soit calme
    à condition de pouvoir annuler
    tant que c'est moins de 100 balles
    du moment qu'il y a la clim
    pourvu que ça arrive à temps
    sous réserve de mes congés
    uniquement si c'est neuf
    sauf s'il y a des frais
    en autant que ce soit gratuit
    pour autant que ce soit au centre
    quand j'aurai été payé
    dès que mon chef valide
    une fois que j'aurai vu les photos
    après avoir lu les conditions
    mais seulement quand je te le dis
    quand vous aurez baissé le prix
    après mon rendez-vous, pas avant
    mais d'abord le prix
    mais montre-moi les autres avant
    vérifie le stock d'abord
    combien ?
    quand ?
    où ça ?
    pourquoi ?
    avec qui ?
    c'est payant ?
    c'est TTC ?
    remboursable ?
    quel étage ?
    et le total ?
    ça fait combien en tout
    je paie maintenant ?
    ça arrive quand
    y a-t-il un vestiaire
    je dois apporter quoi
    vous prenez la carte Vitale ?
    on peut se garer où
    c'est garanti combien de temps
    et si je peux pas venir
    c'est-tu loin du métro
    vous avez bien ma nouvelle adresse ?
    c'était pas le 12 ?
    c'est pas censé être moins cher
    le code promo est passé ?
    je peux encore changer ?
    les draps sont fournis ?
    ça marche aussi à l'étranger ?
    qui j'appelle en cas de souci
    est-ce que les enfants paient
    pourriez-vous me préciser les frais
    ah non attends
    attends un peu
    attendez voir
    non en fait
    euh minute
    mais attends
    mais pas encore
    mais n'envoie pas
    ne valide pas tout de suite
    deux secondes je vérifie
    mais je dois réfléchir
    mais j'hésite
    mais faut que je demande
    mais j'ai pas tout lu
    mais je suis pas sûre
    je te confirme demain
    je vous redis ça
    je vais voir
    laisse-moi y penser
    j'ai quand même un doute
    je rigole
    je plaisante
    non je déconne
    c'est ironique
    dans tes rêves
    en fait annule
    finalement laisse tomber
    mais j'en veux plus
    oups non
    efface ça
    je me suis trompé de date
    j'ai donné le mauvais code
    en fait c'est Moreau
    c'est au 4e pas au 2e
    on est 6 maintenant
    3 adultes 1 enfant
    mon numéro a changé
    je voulais dire août
    c'est avec deux L
    le code postal c'est 69003
    je suis allergique aux arachides
    il me faut un accès PMR
    j'amène mon chien
    on arrivera vers minuit
    j'ai un bon d'achat
    je veux payer en 4 fois
    notez que je suis végétarienne
    il faut sonner chez le voisin
    prévoyez un interprète
    c'est un cadeau, cachez le prix
    change l'heure
    décale à demain
    rajoutes-en un
    retire le deuxième
    mets à mon nom de jeune fille
    modifiez la quantité
    prends le plus petit
    débitez l'autre carte
    applique ma remise
    envoyez plutôt par courriel
    une question d'abord
    j'ai une question
    encore un truc
    autre chose
    une dernière précision
    passez-moi quelqu'un
    je veux un conseiller
    répète pour voir
    refais le récap
    reviens en arrière
    mé pa lundi
    ms plus tar
    mais pr 4
    sof le nom
    si c gratui
    c cb ?
    et 1 autre
    mais dmain
    par contr en blanc
    MAIS PAS LE SOIR
    mais pas {same}
    sauf {same}
    mais après {same}
    et pas seulement {same}
    si {same} est vraiment le moins cher
    mais changez {same}
    pourquoi {same} au fait
    ou alors {same} et un autre
    mais {same} c'est trop tard
    à part {same}
    mais je le ferai moi-même
    je passerai en boutique pour ça
    c'est juste pour un devis
    mais ne débitez rien
    pour l'autre, pas celui-ci
    pour la question précédente
    mais c'est trop cher
    ou bien vendredi
    ou le modèle d'avant
    mais ça m'arrange pas
    à votre place je vérifierais le total
    merci de corriger l'adresse
    merci d'ajouter un couvert
    svp en matinée
    stp sans oignon
    merci de m'appeler avant de valider
    désolé mais ce sera plutôt mardi
    pardon, quatre personnes
    bonne journée, et pensez à changer la date
    s'il vous plaît avec un emballage
    mais en fin de matinée
    mais avec une autre carte
    et une portion de plus
    et on sera un de moins
    si le prix bouge pas
    si ma sœur peut venir aussi
    sauf pour le retour
    mais pas à Lyon
    mais à emporter
    mais dans l'autre salle
    c'est bien sans frais ?
    vous faites crédit ?
    ça se modifie ?
    à partir de septembre
    jusqu'à dimanche seulement
    au nom de Garcia
    pour 30 euros max
    après le 15
    une semaine sur deux
    enfin non
