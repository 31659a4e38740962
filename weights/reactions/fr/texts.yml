# Replies to a request for free text, and to a choice. For a choice, `no` wants none of the options. Model-written and model-labelled.
- move: ask
  about: adresse de livraison
  answer: |
    12 rue des Tilleuls, 44000 Nantes
    3 bis av jean jaures bat B
    chez ma mère, 8 impasse du Moulin à Albi
    4520 rue Saint-Denis app. 3, Montréal
    Chaussée de Wavre 210, 1050 Ixelles
    chemin des Vignes 7, 1009 Pully
    lieu-dit Kerbrat, la maison aux volets bleus
    Cocody Angré, derrière la pharmacie
    livrez au 5 place du 8 Mai
    BP 214 Thiès
  unsure: |
    attends je cherche le code postal
    je sais pas encore où je serai
  stop: |
    laisse tomber, j'irai en magasin
  other: |
    vous livrez en Corse ?
    c'est combien la livraison
    mets-en deux plutôt
    pourquoi il vous la faut
- move: ask
  about: remarque
  answer: |
    on fête un anniversaire
    une table au calme si possible
    mon fils est allergique aux œufs
    sonnez deux fois, le bébé dort
    code 45B12, 3e gauche
    on aura peut-être dix minutes de retard
    pas de coriandre svp
    ne pas appeler avant 9h
    je viens en fauteuil roulant
    attention au chien
    notez que je suis malentendante
    merci de ne pas plier l'enveloppe
  unsure: |
    hmm je réfléchis s'il y a un truc
    je demande aux autres
  stop: |
    en fait annulez toute la réservation
  other: |
    non
    rien
    passer
    quel genre de remarque ?
    change l'heure à 20h
- move: ask
  about: motif de la consultation
  answer: |
    mal de dos depuis une semaine
    renouvellement d'ordonnance
    jtousse et g de la fièvre
    certificat pour le sport
    je dors plus
    contrôle annuel
    je voudrais arrêter de fumer
    une dent cassée
    vaccin du petit
    je sais pas ce que j'ai, des vertiges le matin
  unsure: |
    comment dire... une seconde
  stop: |
    ça va mieux, oubliez le rendez-vous
  other: |
    c'est confidentiel ?
    plutôt jeudi en fait
    ça dure combien de temps
    je préfère pas le dire ici
- move: ask
  about: raison de l'annulation
  answer: |
    trop cher
    je déménage
    j'ai changé d'avis
    je n'en ai plus besoin
    on est malades
    trouvé mieux ailleurs
    le train est annulé
    commandé par erreur
    je m'en sers jamais
    un empêchement professionnel
  unsure: |
    dur à dire, laissez-moi réfléchir
  stop: |
    finalement je garde, oubliez
  other: |
    je suis obligé de répondre ?
    je serai remboursée ?
    passez-moi un conseiller
- move: ask
  about: description du problème
  answer: |
    ça fuit sous l'évier
    la box s'arrête toutes les dix minutes
    écran noir
    le colis est arrivé écrasé
    ça marche pas depuis la mise à jour
    mon char part pus
    débité deux fois
    la chaudière fait un bruit bizarre et y a plus d'eau chaude
    impossible d'annuler sur l'appli
  unsure: |
    bougez pas je vais regarder
  stop: |
    ah ça remarche, laissez tomber
  chatter: |
    Tom baisse le son
  other: |
    je peux envoyer une photo ?
    le déplacement est payant ?
    reviens à la question d'avant
- move: ask
  about: message for the card
  answer: |
    Joyeux anniversaire Mamie !
    merci pour tout
    écrivez : bon rétablissement
    Oui, pour la vie ❤️
    Pardon.
    Toutes nos condoléances
    bravo ma chérie, on est fiers de toi
    N'abandonne jamais
    mets juste bisous de nous trois
  unsure: |
    j'ai pas d'idée, deux minutes
  stop: |
    annule le bouquet
  other: |
    combien de caractères max ?
    c'est écrit à la main ?
    prends les tulipes plutôt
- move: ask
  about: sauce
  no: |
    sans sauce
    aucune
    pas de sauce merci
    nature
    rien dessus
    ni l'une ni l'autre
    non merci
    sans
    j'en veux pas
    rien pantoute
  other: |
    peu importe
    n'importe laquelle
    samouraï
    pas la piquante
    y a quoi ?
- move: ask
  about: assurance
  no: |
    pas d'assurance
    non
    je suis déjà couvert
    aucune des deux
    je m'en passerai
    pas besoin
    Je n'en souhaite pas.
    nan ça ira
    sans assurance svp
    c'est bon j'en prends pas
  other: |
    la moins chère
    comme vous voulez
    ça couvre quoi
    la complète
    pas de préférence
- move: ask
  about: emballage cadeau
  no: |
    pas d'emballage
    aucun
    pas la peine
    laissez tel quel
    inutile merci
    sans papier
    nn
    rien de tout ça
    je l'emballerai moi-même
    non ça va
  other: |
    ça m'est égal
    le doré
    choisis pour moi
    l'un ou l'autre
    c'est payant ?
- move: ask
  about: side dish
  no: |
    pas d'accompagnement
    rien merci
    juste le plat
    aucun des trois
    sans rien
    ni frites ni salade
    je passe
    que dalle
    non rien
    on n'en prend pas
  other: |
    des frites
    surprends-moi
    je m'en fiche
    tout sauf du riz
    ce que vous avez
