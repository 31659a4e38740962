# Refusals of a confirmation, and giving up on the task. Model-written and model-labelled.
- move: confirm
  no: |
    non
    nan
    nn
    nope
    NON
    nonnn
    non non
    nan nan
    naan
    nno
    non merci
    nn merci
    ah non
    bah non
    ben non
    mais non
    oh que non
    euh non
    eh non
    que nenni
    faux
    incorrect
    inexact
    erreur
    négatif
    refusé
    niet
    pantoute
    nop
    no
    pas du tout
    absolument pas
    certainement pas
    surtout pas
    sûrement pas
    pas question
    hors de question
    jamais de la vie
    en aucun cas
    vraiment pas
    👎
    ❌
    🙅‍♀️
    non 😕
    ⛔ non
    pas ça
    pas bon
    pas ok
    pas d'accord
    pas correct
    c'est faux
    c'est pas ça
    c pas ca
    c'est pas bon
    c pa bon
    ce n'est pas exact
    ce n'est pas correct
    c'est pas juste
    pas tout à fait
    pas exactement
    ça va pas
    ça me va pas
    ça ne me convient pas
    ça marche pas pour moi
    ça joue pas
    ça le fait pas
    ça colle pas
    ça correspond pas
    ça fonctionne pas pour nous
    ça m'arrange pas du tout
    je confirme pas
    je ne confirme pas
    je valide pas
    je ne valide pas ça
    je refuse
    je n'accepte pas
    je suis pas d'accord
    ne validez pas
    valide pas
    ne confirmez surtout pas
    n'envoyez pas ça, c'est faux
    réserve pas ça, y a une erreur
    non ne faites pas ça
    non pas comme ça
    je peux pas valider un truc faux
    je ne vais pas confirmer ça
    c'est non
    ma réponse est non
    bien sûr que non
    évidemment que non
    Non, ce n'est pas ce que j'ai demandé.
    Je crains qu'il n'y ait une erreur.
    Le récapitulatif est erroné.
    Ces informations sont inexactes.
    Je regrette, mais ce n'est pas cela.
    Vous faites erreur, Madame.
    Je ne puis donner mon accord en l'état.
    Il y a un malentendu.
    Cela ne correspond nullement à ma demande.
    Non, je vous remercie.
    t'as tout faux
    t'as rien compris
    n'importe quoi
    nawak
    tu t'es planté
    t'es à côté de la plaque
    mdr non
    ptdr pas du tout
    wesh c'est pas ça
    nan frère c'est pas bon
    non c'est pas ça pantoute
    c'est pas correct là
    ça fait pas mon affaire
    ben non voyons donc
    t'es dans le champ
    t'es dans les patates
    non ça ne sait pas aller
    non c'est pas en ordre
    c'est pas ça deh
    non khouya tu t'es trompé
    la date est fausse
    c'est pas le bon jour
    mauvaise adresse
    l'heure n'est pas bonne
    ce n'est pas mon nom
    le numéro est faux
    mon nom est mal écrit
    c'est pas le bon prix
    vous vous êtes trompé de modèle
    la quantité ne va pas
    non pas {same}
    pas {same}
    {same} ? non
    j'ai jamais dit {same}
    {same} c'est faux
    non, {same} ne me va pas
    c'est pas {same}
    je ne veux pas {same}
    {same} sûrement pas
    d'où tu sors {same}, c'est faux
    ouais non
    oui mais non
    ah oui mais non
    alors non
    ok donc non
    ouais bah non en fait
    oui enfin non c'est pas ça
    d'accord... sauf que tout est faux
    non, vraiment, non
    si, il y a une erreur
    super, tout est faux
    bravo, pas une ligne de juste
    génial, t'as encore rien pigé
    mais bien sûr, et puis quoi encore
    c'est ça oui, dans tes rêves
    parfait si on aime les erreurs 🙄
    oui bien sûr, et moi je suis la reine d'Angleterre
    c'est cela oui... n'importe quoi
    mais oui, et la marmotte elle met le chocolat dans le papier alu
    même pas en rêve
    non c pa sa
    nn c fo
    non sa va pas
    ces pas bon
    c'est pas se que j'ai dit
    ya une ereur
    nan c pas sa du tt
    incorect
    non non non et non
    NON C'EST PAS ÇA
    toujours pas
    encore faux
    c'est toujours pas bon
    je t'ai dit non
    raté
    perdu, c'est pas ça
    tu as tout mélangé
    vous avez mal noté
    il y a un truc qui cloche
    tout est à l'envers
    désolé mais non
    non désolée
    malheureusement non
    hélas non
    merci mais non
    c'est gentil mais ce n'est pas ça
    non ça ira pas
    non pas celui-là
    non c'est pas celle-là
    je crois pas non
    j'ai relu et ce n'est pas du tout ce qu'on avait dit
    attendez non c'est faux, ne validez pas
    je sais pas où vous avez pris ça mais c'est pas moi
    ça fait trois fois que je répète et c'est encore faux
    moi pas d'accord, est pas correct
    rien ne va
    tout n'est pas bon
    c'est loin d'être parfait
    je confirme que c'est faux
    exactement ce que je ne voulais pas
  stop: |
    annule
    annuler
    annulez
    annule tout
    annulation
    anule
    stop
    STOP
    arrête
    arrêtez tout
    laisse tomber
    laissez tomber
    laisse béton
    laisse tombé
    oublie
    oubliez ça
    oublie tout ça
    j'abandonne
    abandonner
    on arrête là
    laisse faire
    laissez faire, j'en veux pus
    cancelle ça
    cancelle toute
    ça me tente pus
    oublie ça mon homme
    faut laisser, je veux plus
    safi laisse tomber
    on laisse tomber, tant pis
    quitter
    oui annule
    ok annule tout
    oui enfin non, annulez
    ok laisse tomber
    d'accord, alors j'abandonne
    c'est bon laisse tomber
    c'est bon j'en veux plus
    c'est bon, oublie
    ça ira, je vais m'en passer
    parfait, annulez tout
    j'ai changé d'avis, j'en veux plus
    finalement non, je ne réserve pas
    je ne veux plus
    j'en ai plus besoin
    plus la peine
    c'est plus la peine merci
    ça ne m'intéresse plus
    je renonce
    je me désiste
    je passe mon tour
    Je ne souhaite pas donner suite.
    Merci d'annuler ma demande.
    Après réflexion, je préfère renoncer.
    Veuillez ne pas tenir compte de ma demande.
    Nous en resterons là.
    Je retire ma demande.
    Je vous prie d'interrompre la procédure.
    Restons-en là, je vous remercie.
    Le projet est abandonné.
    Ma direction a refusé, nous annulons.
    trop cher, laisse tomber
    à ce prix-là j'abandonne
    j'ai trouvé ailleurs
    je vais voir chez le concurrent, ciao
    j'irai en boutique, annule
    mon mari l'a déjà fait, annulez
    on ne part plus, oubliez
    j'ai pas les sous finalement, on arrête
    la soirée est annulée donc plus besoin
    je vais me débrouiller autrement
    flemme, laisse
    ça me saoule j'arrête
    vas-y c'est mort, annule
    c'est mort je prends rien
    osef en fait, annule
    ras le bol, je me casse
    bref oublie
    nan laisse, tant pis
    marre, efface tout
    allez c'est bon je lâche l'affaire
    tout est juste mais je ne le veux plus
    c'est bien {same} mais annulez quand même
    oui {same}, mais en fait laisse tomber
    oui... non, oublie tout
    valide pas, j'en veux plus
    je confirme l'abandon
    vas-y annule
    go annuler
    ok pour tout annuler
    très bien, dans ce cas je ne prends rien
    ne réservez rien
    ne commande rien finalement
    supprime ma demande
    mets tout à la poubelle
    on ne fait rien, merci quand même
    je ne prendrai rien
    pas de réservation finalement
    fermez le dossier
    non annule
    non merci, j'arrête là
    anuler svp
    jveux plu
    lesse tomber
    g changé davis annule
    annul tt
    🛑 annule
    désolé du dérangement, j'annule
    ANNULEZ TOUT DE SUITE
    moi plus vouloir, annuler
    c'était juste pour voir, je commande pas
    attends non, annule tout
    je me suis emballée, on oublie
    fais comme si j'avais rien demandé
    j'ai bien réfléchi et je ne vais pas le faire
    ce sera sans moi
    on remballe
    fin de la discussion, je ne prends pas
    tant pis, je ferai sans
    merci pour l'aide mais je vais en rester là
    ma mère est hospitalisée, on doit tout laisser tomber
    je voudrais annuler
    tu peux annuler stp
    est-ce que vous pouvez tout arrêter, je n'en veux plus
    je préfère ne rien prendre
    on annule
    faut annuler
    sortez-moi de là
    arrête tout je me suis trompé de site
    je fais marche arrière, plus de commande
    ok bon bah tant pis, j'annule
