# Replies to a confirmation that depend on the task. Model-written and model-labelled.
- move: confirm
  about: réserver une table
  yes: |
    réservez la table
    oui gardez-nous cette table
    on sera là, confirmez
    vas-y réserve, j'ai déjà faim
    oui bloque la table
    parfait, à table alors, je valide
  no: |
    c'est pas le bon resto
    le nombre de couverts est faux
    non pas ce service-là
  stop: |
    annule la table
    oui annulez
    on mangera à la maison finalement
    annule-la
  unsure: |
    attends je compte qui vient
    je demande aux copains
  other: |
    oui mais près de la fenêtre
    vous avez un menu enfant ?
    n'annulez pas
    ok et une bougie sur le dessert
    on garde la table jusqu'à quelle heure
- move: confirm
  about: prendre un rendez-vous chez le médecin
  yes: |
    oui je prends ce rendez-vous
    notez-moi
    ok pour le rdv
    je serai là, confirmez
    calez-moi ça
    oui cédulez-le
  no: |
    c'est pas mon médecin
    non ce n'est pas le bon patient
    mauvais cabinet
  stop: |
    annulez le rendez-vous
    ça va mieux, plus besoin
    oui annule-le
    j'irai aux urgences, laissez
  unsure: |
    je regarde si je peux poser ma matinée
    faut que je voie pour la nounou
  other: |
    oui mais en visio
    il est conventionné ?
    faut être à jeun ?
    oui et un autre pour mon fils
    rien de plus tôt ?
- move: confirm
  about: passer une commande
  yes: |
    commande
    oui passez la commande
    j'achète
    envoyez-moi ça
    valide le panier
    oui expédiez
  no: |
    c'est pas mon panier
    non c'est pas les bons articles
    le total est faux
  stop: |
    annule la commande
    ok annulez-la
    je n'achète plus rien
    supprime tout
  unsure: |
    je regarde s'il me reste des sous
    j'hésite sur la taille
  other: |
    oui en Colissimo
    les retours sont gratuits ?
    garde-le dans le panier
    commande mais sans la housse
    oui si ça arrive vendredi
- move: confirm
  about: louer une voiture
  yes: |
    oui je la loue
    réservez-moi ce véhicule
    je prends celle-là
    go pour la location
    c'est beau, je prends le char
    oui mettez-la-moi de côté, je confirme
  no: |
    c'est pas la bonne agence
    non pas cette catégorie
    les dates de location sont fausses
  stop: |
    annulez la location
    on prendra le train
    oui, annuler
    mon frère me prête la sienne, oubliez
  unsure: |
    attends je cherche mon permis
    pas sûr qu'on parte
  other: |
    oui mais en automatique
    la caution c'est combien
    ok avec un deuxième conducteur
    kilométrage illimité ?
    je peux la rendre à Nantes ?
- move: confirm
  about: faire un virement
  yes: |
    oui virez
    envoie l'argent
    exécutez le virement
    oui payez
    j'autorise l'opération
    fais partir les sous
  no: |
    c'est pas le bon IBAN
    non le montant est faux
    mauvais bénéficiaire
  stop: |
    annule le virement
    stop c'est une arnaque
    oui bloquez tout, n'envoyez rien
    je le paierai en liquide, laisse
  unsure: |
    je vérifie le RIB
    attends je l'appelle avant
  other: |
    oui mais le 5 du mois
    c'est instantané ?
    ok depuis le livret
    mets 200 plutôt
    oui avec le motif loyer
- move: confirm
  about: book a hotel room
  yes: |
    oui on prend la chambre
    réservez la chambre
    je confirme le séjour
    bloque-la avant qu'elle parte
    ok pour cet hôtel
    oui pour ces nuits-là, validez
  no: |
    c'est pas le bon hôtel
    non pas ce type de chambre
    ce ne sont pas mes dates
  stop: |
    annulez la chambre
    on dormira chez des amis
    oui annule ça
    le voyage tombe à l'eau
  unsure: |
    j'attends d'avoir les billets
    je relis les avis
  other: |
    oui avec lits jumeaux
    la taxe de séjour est comprise ?
    annulation gratuite ?
    ok une nuit de plus
    on peut arriver tard ?
- move: confirm
  about: annuler une réservation
  undoes: true
  yes: |
    oui annulez
    annule
    annule-la
    annuler
    je confirme l'annulation
    oui libérez la table
    hélas oui, on ne peut pas venir
    cancelle-la
    vas-y annule
    oui
  no: |
    non pas cette réservation
    c'est pas la bonne
    non
  stop: |
    non gardez-la
    n'annulez pas
    finalement on vient
    garde-la
    laisse tomber, je la maintiens
  unsure: |
    attends, on pourra peut-être venir
  other: |
    oui si c'est sans frais
    je perds mes arrhes ?
    décalez-la plutôt
- move: confirm
  about: annuler une commande
  undoes: true
  yes: |
    oui annule la commande
    annulez-la
    annule tout
    je n'en veux plus, allez-y
    oui ne l'envoyez pas
    anule la stp
    ANNULEZ
    oui supprimez-la
    ok annule
  no: |
    pas celle-là
    le numéro de commande est faux
    non merci
  stop: |
    non je la garde
    annule pas
    envoyez-la quand même
    laissez-la comme elle est
    oui gardez-la finalement
  unsure: |
    hmm j'hésite à l'annuler
  other: |
    annule juste les chaussures
    je suis remboursé quand ?
    oui si elle n'est pas partie
- move: confirm
  about: résilier un abonnement
  undoes: true
  yes: |
    oui résiliez
    résilie
    je confirme la résiliation
    arrêtez tout
    oui je veux partir
    mettez-y fin
    stoppez les prélèvements, oui
    désabonnez-moi
    annulez-le
  no: |
    c'est pas ce forfait
    non, mauvais contrat
  stop: |
    je reste abonné
    ne résiliez pas
    non je le garde
    finalement je continue
    annule la résiliation
  unsure: |
    je sais pas si je vais pas le regretter
  other: |
    oui mais à la fin du mois
    il y a un préavis ?
    je peux suspendre plutôt ?
    vous me proposez quoi pour rester
- move: confirm
  about: supprimer un compte
  undoes: true
  yes: |
    oui supprimez-le
    supprime
    effacez tout
    oui définitivement
    vire-moi ce compte
    oui je n'en ai plus besoin
    je confirme la suppression
    fermez-le
  no: |
    ce n'est pas mon identifiant
    non pas ce compte
  stop: |
    ne supprime rien
    gardez mon compte
    annulez la suppression
    oh non laissez-le
    je le conserve
  unsure: |
    attends je sauvegarde mes photos
  other: |
    oui mais envoyez mes données avant
    je pourrai le rouvrir ?
    et mes points ?
    désactive-le seulement
- move: confirm
  about: annuler un rendez-vous
  undoes: true
  yes: |
    oui annule-le
    annulez le rdv
    oui je ne viendrai pas
    donnez le créneau à quelqu'un d'autre
    oui décommandez
    enlevez-moi du planning
    c'est ça, on annule
    oui annulez, désolée
    annule {same} oui
  no: |
    non c'est l'autre qui est concerné, pas celui-ci
    c'est pas le bon praticien
  stop: |
    non je viendrai
    gardez-le
    surtout n'annulez pas
    je maintiens le rendez-vous
    c'est bon je peux venir en fait
  unsure: |
    une minute, je vois si je peux me libérer
  other: |
    annulez et remettez-en un lundi
    ce sera facturé ?
    reportez-le plutôt
- move: confirm
  about: cancel a ticket
  undoes: true
  yes: |
    oui annulez le billet
    annule ma place
    oui je ne pars plus
    annulez
    tant pis, oui, annule
    Veuillez procéder à l'annulation.
    oui on annule
    je renonce à ce billet, confirmez
  no: |
    pas ce billet
    non c'est pas le bon trajet
  stop: |
    je garde mon billet
    non n'annule rien
    touchez pas, je pars quand même
    garde-le
  unsure: |
    je vérifie s'il y a grève d'abord
  other: |
    seulement le retour
    oui si c'est remboursé en entier
    un avoir ou un remboursement ?
    échange-le plutôt
