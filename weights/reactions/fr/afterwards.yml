# What customers say after the bot has carried out a task. Model-written and model-labelled.
- move: done
  stop: |
    annule
    annulez ça
    annule ma réservation
    je veux annuler la commande
    annulez le rendez-vous svp
    finalement j'en veux plus
    on ne pourra pas venir
    défais ce que tu viens de faire
    supprime ma résa
    décommandez
    Je souhaite annuler ce que je viens de réserver.
    Merci de procéder à l'annulation.
    Je me vois contrainte de me désister.
    J'exerce mon droit de rétractation.
    Nous ne serons malheureusement pas présents.
    Veuillez retirer ma demande.
    Un empêchement m'oblige à annuler.
    Vous pouvez libérer le créneau.
    Ne tenez pas compte de ma commande.
    Je n'aurai plus besoin de cette réservation.
    oups j'aurais pas dû valider, annule
    mon fils a appuyé sur oui, on n'en veut pas
    trouvé moins cher, annulez la mienne
    j'ai la grippe, je viendrai pas
    mon mari avait déjà réservé, enlevez la nôtre
    je viens de voir mon compte, faut annuler
    c'était une erreur, retirez tout
    il y a un décès dans la famille, nous annulons
    la voiture est en panne, on viendra pas du tout
    tout le monde s'est désisté, plus la peine
    anule stp
    jpeux plus venir dsl
    ANNULEZ VITE
    annul la comande
    vire-moi ça
    c'est mort pour nous, enlève
    cancelle mon rendez-vous
    je ne saurai pas venir, supprimez
    faut annuler ça deh
    moi pas venir, annuler
    ne l'envoyez pas, j'ai changé d'avis
    remboursez-moi et annulez
    rayez-moi de la liste
    donnez ma place à quelqu'un d'autre
    ne nous attendez pas
    stoppez la commande avant l'envoi
    c'est trop tard pour annuler ? sinon faites-le
    je regrette, reprenez-le
    oublie la résa que tu as faite
    désinscris-moi
    merci mais en fait je dois annuler
    attends non, annule annule
    tout est tombé à l'eau 😞
    ce sera sans nous finalement
    je vais devoir vous faire faux bond
    tu peux l'annuler ?
    on laisse tomber cette réservation
    le rdv de tout à l'heure, je n'en veux plus
    je retire ma commande
    plus besoin, je me suis arrangé
  change: |
    décale à vendredi
    je peux changer l'heure ?
    modifier ma réservation
    on sera 5 finalement
    mets 20h à la place
    change l'adresse de livraison
    ajoute une personne
    plutôt demain en fait
    reportez à la semaine prochaine
    avance d'une heure
    Je souhaiterais déplacer mon rendez-vous.
    Serait-il possible de modifier la date ?
    Merci de corriger l'orthographe de mon nom.
    Pourriez-vous ajouter une nuit à mon séjour ?
    Veuillez livrer à mon bureau à la place.
    Nous serons un de moins que prévu.
    Une erreur s'est glissée dans ma commande, je voudrais la rectifier.
    J'aimerais passer à la formule supérieure.
    Peut-on repousser d'une demi-heure ?
    Merci de mettre la réservation au nom de mon épouse.
    mince je voulais dire mars
    oups c'est du 42 pas du 40
    je me suis trompé de jour, c'est jeudi
    j'ai donné le mauvais numéro, corrige
    c'est Dupond avec un d, tu peux changer
    j'ai oublié le dessert, rajoute-le
    zut c'est l'ancienne adresse
    mon mail est faux dessus
    j'ai mis deux au lieu de trois
    erreur d'heure, c'était 9h du soir
    rajoute un coca à ma commande
    enlève les frites de la commande
    échange contre le noir
    prends la taille au-dessus finalement
    passe en livraison express
    mets-nous en terrasse plutôt
    ajoutez une chaise haute à la résa
    retire une nuit
    double la quantité
    remplace le poulet par du bœuf
    jpeux decaler ?
    chg l'heure stp
    modif resa
    on sera 3 o lieu de 4
    decale a dmain
    CHANGEZ LA DATE
    mets sa a midi
    rajoute 1 pers
    modifier
    changer le rdv
    peux-tu déplacer ça en fin de semaine
    je veux devancer mon rendez-vous
    on sait postposer à mardi ?
    ça joue de déplacer à 14h ?
    faut pousser ça à samedi
    moi vouloir changer jour
    recédule-moi ça lundi
    mets ça pour le souper à la place
    change le GSM sur la commande
    on peut remettre ça à tantôt, vers 16h ?
    n'annulez pas, décalez seulement
    je peux pas mardi, mettez mercredi
    je garde mais à une autre heure
    même chose mais le 22 à la place
    annule juste le deuxième article
    pas d'annulation, juste un autre jour
    je serai en retard, passez-la à 21h
    ma sœur se joint à nous, ajoutez-la
    un ami s'est désisté, on sera 3
    mon train arrive plus tard, repoussez
    j'ai une modification à faire
    je peux encore changer un truc ?
    il faut corriger quelque chose
    éditer ma commande
    je voudrais un autre créneau que celui réservé
    finalement avec le petit-déjeuner
    changez de coiffeur pour mon rdv
    faites-la livrer en point relais
    notez aussi une allergie sur ma réservation
    prolonge jusqu'à dimanche
    merci ! ah, en fait 19h ce serait mieux
    super, tu peux juste la passer à 6 ?
    parfait mais change le nom dessus
    désolée de revenir, il me faudrait le matin
    le rdv de tout à l'heure, on peut le bouger ?
    raccourcis à deux jours
    inverse l'aller et le retour
    mets la grande chambre à la place
    je préfère venir le chercher finalement
    bascule-la sur l'agence de Rennes
  recall: |
    c'est à quelle heure déjà
    j'ai réservé pour quand ?
    rappelle-moi ma réservation
    c'est bien confirmé ?
    c'est passé ?
    quel est mon numéro de commande
    c'est à quel nom
    j'ai commandé quoi déjà
    récap stp
    ma référence ?
    Pourriez-vous me rappeler les détails ?
    Ma demande a-t-elle bien été enregistrée ?
    Quelle date avons-nous retenue ?
    Merci de me redonner le numéro de dossier.
    Quelle adresse avez-vous notée ?
    Puis-je avoir un récapitulatif ?
    Pour combien de personnes est-ce réservé ?
    Quel était le montant de ma commande ?
    Avec qui ai-je rendez-vous ?
    Je voudrais vérifier ce qui a été réservé.
    c'était bien pour 4 ?
    on a dit mardi c'est ça ?
    j'ai bien pris le bleu ?
    t'as bien mis 20h ?
    vous avez noté mon allergie ?
    j'avais inclus le petit-déj ?
    c'est le 12 ou le 13 que j'ai pris
    t'as écrit mon nom comment
    j'ai donné quel numéro
    c'est quelle taille que j'ai prise
    c bon c réservé ?
    c kan mon rdv
    num de resa ?
    sa a marché ?
    jai pris koi
    c validé ou pas
    redis l'heure
    c'est quand déjà
    montre ma commande
    RÉFÉRENCE SVP
    c'est-tu confirmé là
    mon rendez-vous est à quelle heure donc
    c'est en ordre, ma réservation ?
    ça a pris ?
    ma commande est rentrée ?
    quand est mon réservation
    tu sais me redire la date ?
    c'est calé ?
    on est bien inscrits ?
    donc j'ai bien une table ?
    la page a planté, ma commande est partie ?
    j'ai pas noté, tu peux redire
    ma femme demande à quelle heure on a réservé
    il me faut la référence pour ma note de frais
    je veux le mettre dans mon agenda, c'est quel jour
    j'ai un trou, c'est où que j'ai réservé
    j'ai déjà oublié ce que j'ai pris lol
    juste pour être sûre, relis-moi tout
    résume ce qu'on a fait
    qu'est-ce que tu as enregistré exactement
    combien de nuits j'ai prises
    j'en ai commandé combien
    ma livraison est prévue quel jour
    quel créneau j'ai eu
    quel mail est sur la commande
    le code de confirmation c'était quoi
    j'ai bien un rendez-vous ?
    détails de ma réservation
    ça m'a coûté combien au final
    je veux rien changer, juste revoir l'heure
  chatter: |
    il se remet à pleuvoir
    bon je vais faire à manger
    mon chat réclame ses croquettes
    les enfants, on y va
    hop, sieste
    azertyu
    🎈
    oups mauvais destinataire
    quel match hier
    je file à la gym
    mon café a refroidi
    y a du monde dans le métro
    maman je t'appelle après
    ça sent le gâteau
    il est déjà tard
    le voisin fait un barbecue
    j'ai les pieds gelés
    lalalère
    mdr la tête du chien
    encore une réunion
    Chloé éteins la lumière
    faut que j'arrose mes plantes
    la neige a fondu
    mon téléphone va s'éteindre
    vivement vendredi
    kkkkk
    on sonne
    j'ai perdu une chaussette
    ma série reprend
    beau coucher de soleil
    farine sucre levure
    bisous mamie
    mon chum déneige l'entrée
    le bus est en avance pour une fois
    je meurs de soif
    🐟
    cette pub est nulle
    dodo
    les oiseaux chantent
    mon collègue part à la retraite
  other: |
    merci
    merci beaucoup
    super
    parfait merci
    au revoir
    bonne journée
    ok
    c'est tout
    top 👍
    non rien d'autre
    je voudrais en réserver une autre
    un deuxième rendez-vous pour mon fils
    nouvelle commande
    pareil pour la semaine prochaine en plus
    réserve aussi un taxi
    une autre au nom de ma sœur
    je peux en refaire une sans perdre la première ?
    maintenant un hôtel
    il me faut aussi des chaussettes, commande à part
    encore une pour samedi
    je pourrai annuler si besoin ?
    c'est quoi les frais d'annulation
    si un jour je veux changer, c'est payant ?
    n'annulez rien surtout
    je ne change rien
    jusqu'à quand peut-on modifier en général
    que se passe-t-il en cas de retard
    les retours sont possibles ?
    pas besoin de modifier, c'est parfait
    j'espère ne pas devoir annuler
    y a un parking ?
    comment on y va en métro
    faut apporter quoi
    il y a un code vestimentaire ?
    vous prenez la carte ?
    les chiens sont acceptés ?
    vous ouvrez à quelle heure
    c'est accessible en poussette ?
    y a du wifi
    on peut fumer en terrasse ?
    vous avez des vestes ?
    montre-moi les promos
    je cherche un cadeau
    quels sont vos tarifs pour les groupes
    vous faites des cartes cadeaux ?
    un bon bar dans le coin ?
    et à Genève vous avez quoi
    c'est quoi le plat du jour
    il existe en d'autres couleurs ?
    vous recrutez ?
    je veux parler à quelqu'un
    où laisser un avis
    cette conversation est enregistrée ?
    t'es une IA ?
    j'ai une réclamation sur un ancien achat
    comment créer un compte
    aide
    j'ai une autre question
    vous avez une appli ?
    quel est votre numéro
    c gentil mrc
    a+
    nickel à samedi
    on a hâte
    t'as géré
    à tantôt
    merci, bonne fin de semaine
    Je vous remercie pour votre efficacité.
    oui
    non
    c'est fabriqué où
    la garantie dure combien
    vous êtes ouverts en août ?
    ya un programme de fidélité
    je peux parrainer un ami ?
    combien coûte une coupe homme
    vous livrez aussi en Suisse ?
    les enfants peuvent attendre à l'intérieur ?
    autre chose maintenant
    on recommence pour quelqu'un d'autre
