# Replies that change, qualify or question a read-back, and those that only look like a yes. Model-written and model-labelled.
- move: confirm
  other: |
    oui mais à 20h
    oui mais pour 4
    ok mais mardi
    oui mais en bleu
    d'accord mais en taille M
    oui sauf l'heure
    ok mais plus tôt
    oui mais en terrasse
    ouais mais demain
    oui mais pas le matin
    oui pour 6 personnes
    oui à 19h30
    ok jeudi
    oui en noir
    parfait, deux de plus
    c'est bon, plutôt samedi
    oui le 14
    ok 3 nuits
    oui au nom de Lefèvre
    go pour dimanche alors
    oui et ajoute un dessert
    ok et une chaise bébé
    oui avec le petit-déjeuner en plus
    valide et rajoute une bouteille
    oui, enlevez juste les frais de port
    ok sans oignons
    oui et mettez-en deux
    je confirme, avec une place de parking
    oui ajoutez ma fille aussi
    c'est bon mais retire le deuxième
    tout est bon sauf le nom
    parfait à part la date
    c'est ça, juste l'adresse à changer
    nickel, par contre c'est Dupond avec un d
    oui c'est bon, mon numéro finit par 42 en fait
    ok mais mon mail c'est lea.m@example.fr
    presque, c'est 18h
    exact, hormis le nombre de personnes
    oui à un détail près : c'est au 3e
    oui, Valence en Espagne hein
    Je confirme, à ceci près que nous serons cinq.
    C'est d'accord, toutefois je préférerais l'après-midi.
    Oui, mais veuillez libeller la facture au nom de la société.
    Cela me convient, pourriez-vous néanmoins avancer d'une heure ?
    Entendu, merci de livrer à mon bureau plutôt.
    Je valide sous réserve d'un geste commercial.
    Bon pour accord après correction du montant.
    Oui, en remplaçant la formule par la moins chère.
    Très bien, je souhaiterais en outre une chambre calme.
    D'accord sur le principe, envoyez-moi d'abord un devis.
    oui si c'est gratuit
    ok si c'est remboursable
    oui à condition d'être livré avant Noël
    d'accord tant que ça dépasse pas 50 €
    seulement s'il y a un parking
    oui si je peux annuler après
    ok du moment que c'est au rez-de-chaussée
    valide si c'est en stock
    oui pourvu qu'il y ait du wifi
    oui sauf s'il pleut
    je prends si vous faites 10%
    ça marche si mon chien peut venir
    c'est bon à moins qu'il y ait moins cher
    ok mais que si c'est le docteur Morel
    oui si je peux payer en trois fois
    vas-y si y a pas de frais
    je confirme dès que j'ai le prix total
    réserve quand j'aurai ma paie
    oui en autant que les taxes soient incluses
    ça joue si je peux payer par Twint
    oui c'est combien ?
    ok et ça coûte combien
    oui, je paie quand ?
    d'accord, c'est où exactement
    ok y a un parking ?
    oui mais c'est remboursable ?
    parfait, on peut venir avec un chien ?
    c bon, livré quand ?
    oui je reçois un mail ?
    ok c'est par personne ?
    oui mais avant, c'est quoi les conditions
    ouais et si je suis en retard
    ça marche, vous prenez les tickets resto ?
    oui est-ce que la TVA est comprise
    ok faut un acompte ?
    d'accord mais qui va me recevoir
    c'est beau, c'est-tu taxes incluses
    oui ça dure combien de temps
    super, je pourrai modifier après ?
    ok pk c'est si cher
    c'est combien
    quel est le total ?
    ça inclut quoi
    je peux annuler plus tard ?
    y a des frais ?
    c'est à quelle adresse
    je peux payer en espèces
    vous livrez en Belgique ?
    c'est accessible en fauteuil ?
    il reste de la place samedi ?
    si je dis oui je suis débité ?
    je dois taper oui ?
    comment je confirme
    il faut que je valide ?
    ça veut dire quoi confirmer
    qu'est-ce qui se passe si j'accepte
    c'est déjà validé ?
    c'est confirmé ou pas
    je réponds oui ou ok ?
    dire oui ça m'engage ?
    c'est bon ?
    c'est correct ça ?
    tu es sûr ?
    vous confirmez ?
    ça marche comment
    ça marche le dimanche ?
    d'accord avec quoi
    valider quoi ?
    c'est bien ça le moins cher ?
    ok pour payer par chèque ?
    non, 20h
    non plutôt vendredi
    non on sera 3
    non en rouge
    non c'est Martin
    pas lundi, mardi
    non le 12 pas le 2
    nan la grande
    non à Lyon
    non merci, je préfère le matin
    plutôt 21h
    mets 5 personnes
    change la date
    modifier l'adresse
    en fait jeudi
    finalement deux
    je voulais dire mars
    c'est 15 rue des Lilas
    décale d'une demi-heure
    remplace par du 42
    demain
    trois
    à midi
    samedi soir
    en vert
    pour deux
    septante
    le moins cher
    l'autre
    18h45
    je voudrais changer quelque chose
    une petite modif
    il manque un article
    vous avez oublié mon fils
    corrigez le prénom svp
    je peux changer l'heure ?
    j'ai un code promo
    ajoute une remarque
    faut rajouter le code de la porte
    je me suis trompé de jour, c'est le 9
    {same} mais plus tard
    oui {same} mais pour 3
    {same} c'est bon, le reste à changer
    ok pour {same}, pas pour l'heure
    {same} ça comprend quoi ?
    pourquoi {same} ?
    {same} oui, mais en plus grand
    remplace {same} par jeudi
    {same} si c'est pas plus cher
    autre chose que {same} ?
    oui {same} et aussi dimanche
    c'est bien {same} ?
    {same} ou le lendemain
    pas {same}, plutôt 17h
    {same} et un deuxième pareil
    d'accord pour {same}, et le parking ?
    juste après {same} ce serait mieux
    {same} c'est le matin ou le soir
    va pour {same} mais changez le nom
    {same}, t'as rien de mieux ?
    la date est bonne
    le nom est correct
    l'heure oui
    ok pour le prix seulement
    l'adresse c'est bon, je regarde pas le reste
    oui pour le premier, non pour le second
    d'accord pour l'aller uniquement
    juste la moitié alors
    le début est juste
    oui pour la couleur, la taille non
    merci
    Merci.
    merci à vous
    merci pour le récap
    merci de l'info
    bonjour
    salut
    allô
    au revoir
    bonsoir
    bien reçu le récapitulatif
    j'ai lu
    vu
    message reçu
    je comprends
    intéressant
    c'est cher
    ah quand même
    c'est rapide
    joli
    répète
    tu peux répéter ?
    redis-moi tout
    pardon ?
    quoi
    hein
    comment ?
    j'ai pas compris
    ?
    in english please
    je veux parler à quelqu'un
    un conseiller svp
    oui passez-moi un humain
    ok mais je veux confirmer avec une vraie personne
    t'es un robot ?
    appelez-moi pour confirmer
    aide
    oui j'ai une question
    ok autre question
    oui, encore une chose
    montre-moi les autres
    y a quoi d'autre
    oui mais fais voir les autres options d'abord
    t'as moins cher ?
    je voudrais comparer avec le premier
    ok et en plus grand vous avez ?
    reviens à celui d'avant que tu m'as montré
    je cherche aussi un hôtel
    où en est ma dernière commande
    je veux faire un retour
    ma femme dit oui mais elle veut une autre date
    mon collègue a dit ok, moi je veux voir le prix
    j'ai dit oui à l'autre, pas à celui-là
    la dernière fois j'avais dit oui et on m'a facturé deux fois
    j'aurais dit oui si c'était samedi
    oui c'était pour la question d'avant
    mon oui concernait l'horaire
    on m'a dit de répondre oui, c'est quoi ?
    ce serait parfait en juin
    ça m'irait avec une heure de plus
    super, je vais réserver sur place
    ok je commanderai en magasin
    très bien je vais appeler directement
    parfait je transmets au service achats
    d'accord je le ferai moi-même sur le site
    c'est bon, ma secrétaire vous contactera pour valider
    ok envoie-moi ça par mail que je regarde
    oui imprime-moi juste le devis
    c'est bien, c'était pour connaître le tarif
    ok mets-le juste dans mes favoris
    oui mé a 8h
    ok mais pr 2 pers
    oui ms pas lundi
    c bon sauf ladresse
    oui mai en blan
    ok c cb
    ouai mais jveu le grand
    dac mais demin
    oui par contre jsuis allergique o noix
    OUI MAIS PAS CETTE DATE
    👍 mais à 9h
    👌 pour 5 plutôt
    ✅ sauf le nom
    oui 😊 avec vue mer
    ok 👍 et le prix ?
    💶 ?
    oui +1 personne
    ok x2
    oui -1 enfant
    go mais en express
    oui mais pour souper, pas pour dîner
    c'est correct mais mets ça en fin de semaine
    ok mais appelle sur mon cell
    oui mais c'est nonante, pas quatre-vingts
    ça va mais sur mon GSM alors
    ça joue, mais envoyez sur mon natel
    oui mais je paie par Orange Money
    c'est bon mais faut diminuer le prix un peu
    tiguidou, ajoute une poutine
    oui mais livrez à mon kot
    valide et annule l'ancienne
    oui et rembourse l'autre
    confirmez et prévenez mon mari
    oui et faites pareil la semaine prochaine
    ok et enregistre ma carte
    réserve et trouve-moi un taxi
    oui et dites-lui de sonner fort
    je confirme et je veux une facture
    oui, emballage cadeau svp
    c'est bon, laissez chez la gardienne
    oui tout est parfait merci beaucoup, ah et on aura une poussette
    c'est exactement ça, je viens juste de voir que c'est férié donc mettez le lendemain
    je confirme avec plaisir mais ma belle-mère se joint à nous
    super boulot vraiment, il faudrait seulement inverser les deux noms
    alors oui dans l'ensemble mais j'avais demandé non-fumeur
    oui oui vas-y, enfin mets plutôt l'adresse de mes parents
    rien à redire si ce n'est l'horaire
    aucun problème tant que c'est fini à 16h
    tout me va, je voudrais juste savoir s'il y a un ascenseur
    d'accord pour tout, mais pas l'assurance
    n'annule pas, change juste l'heure
    je veux pas annuler, je veux décaler
    annule seulement le dessert
    laisse tomber l'option, garde le reste
    oublie le parking
    attends, mets 4
    stop, c'est le 16 pas le 6
    ah zut j'ai donné l'ancien numéro
    attendez c'est combien déjà
    pas besoin de la livraison, je passerai
    ouistiti c'est le nom du chat, notez-le
    confirmation par SMS possible ?
    validité du billet ?
    bon de réduction BIENVENUE10
    parfait au chocolat en dessert
    top ou chemisier ?
    accord parental obligatoire ?
    super sans plomb
    ok c'est le nom de la boîte, OK Pneus
    ou bien mardi
    ou ça ?
    ou alors jeudi
    où
    oui ou non pour le chien ?
    bien sûr que je veux le moins cher
    exactement à quelle heure ?
    absolument besoin d'un lit bébé
    d'accord mais c'est pas pour moi, c'est pour mon père
    je valide quoi au juste
    je prends plutôt l'autre
    vas-y explique
    allez-y, dites-moi le prix
    vas-y montre les photos
    continue la liste
    oui dis-m'en plus
    ok recommence depuis le début
    je confirme mon adresse : 8 quai Vauban
    je confirme qu'on sera 7 et pas 6
    je veux bien un autre créneau
    volontiers, mais une autre fois, en mai
    moi vouloir deux, pas un
    oui mais mon nom écrit avec K
    est ok mais jour est autre
    oui, combien coûter ?
    je suis accord si pas payer maintenant
    oui mais
    ok sauf que
    oui par contre
    d'accord si
    oui et aussi
    mes données sont conservées ?
    qui lit ces messages
    c'est sécurisé le paiement ?
    j'ai combien de temps pour confirmer
    pourquoi il vous faut mon numéro
    quelles sont les conditions d'annulation
    c'était pas gratuit ?
    le site affichait 39 euros
    je peux avoir une remise
    il y a un tarif étudiant ?
    oui, 8h
    ok 2 adultes
    ouais en L
    d'accord vendredi
    parfait, en blanc
    oui demain
    oui, deux
    ok sans sucre
    oui à emporter
    c'est ça, le soir plutôt
    oui c'est bon pour mardi mais pas pour 14h
    c'est parfait, faut juste enlever un couvert
    tout est correct, ah non le code postal c'est 33000
    oui c'est ça, enfin c'est Mme et pas M.
    je valide, mais pour le mois d'après
    ça me va, en revanche je paierai sur place
    impeccable, rajoutez simplement mon deuxième prénom
    oui oui très bien, et si possible au premier étage
    c'est exact, sauf erreur j'avais une réduction
    ok vas-y, ah et prends du pain aussi
    oui merci, c'est à quel étage ?
    parfait merci, je peux arriver en avance ?
    ok super, vous m'appelez avant ?
    je confirme, il y a un ascenseur ?
    d'accord merci et pour le paiement
    oui svp, ça se garde combien de temps
    nickel, c'est qui le livreur
    très bien, faut-il une pièce d'identité
    ouais, ça compte pour mes points ?
    c'est bon, y a moyen de l'avoir plus vite
    je confirmerais volontiers si c'était moins loin
    je validerais bien mais il me faut le prix
    ç'aurait été parfait à midi
    ce serait oui avec la livraison offerte
    je dirai oui quand le nom sera corrigé
    je suis d'accord seulement pour une nuit
    j'accepte uniquement le tarif de départ
    ça ira si vous changez la couleur
    c'est bon à condition qu'on soit ensemble
    ok dans la mesure où c'est échangeable
    vous pouvez confirmer le prix ?
    confirmez-moi d'abord l'adresse
    peux-tu valider que c'est sans gluten
    dis-moi oui ou non si c'est remboursable
    qui doit confirmer, moi ou vous ?
    j'ai déjà confirmé hier, non ?
    pourquoi je dois revalider
    où je clique pour accepter
    je peux confirmer par téléphone ?
    et si je dis non ?
    oui pour l'heure, pour le jour mettez lundi
    d'accord sur la date mais pas sur le tarif
    le modèle est bon, la pointure c'est 39
    bonne adresse mais mauvais étage, c'est le 5e
    le prénom oui, le nom c'est Roussel
    ok pour moi, pour ma femme prenez le menu végé
    bon resto, mais on voulait déjeuner
    {same} d'accord, ajoutez un enfant
    oui {same}, c'est remboursable ?
    {same} c'est noté, et le retour ?
    c'est correct mais on va être cinq astheure
    oui, y a-tu du stationnement
    ben oui, si c'est pas trop dispendieux
    ça va, mais vous savez livrer samedi ?
    oui, il y a une dringuelle à prévoir ?
    tip top, mais à huit heures et quart
    ça joue, et un cornet en plus
    d'accord mais c'est combien en CFA
    oui mais faut m'appeler sur WhatsApp
    wakha mais après le ftour
    ouais mais nan, mets 22h
    vas-y mais fais un prix
    grave, rajoute des nuggets
    carré, juste change le blaze
    ok frère mais c'est combien
    go si y a la place pour 8
    chaud mais pas ce soir
    oui c ok ms g pa reçu le code
    ok dsl en fait c 3
    vi mé san fromage
