# In French: a cheesemonger and an online grocer, both with baskets, then fishing rods, skis in Switzerland, guitars, and running shoes.
fromagerie_fr:
  tables:
    fromages:
      noun: fromage
      columns:
        fromage: [Comté, Reblochon, Roquefort, Crottin, Camembert, Morbier, Ossau-Iraty, Munster, Saint-Nectaire, Beaufort]
        lait: [vache, chèvre, brebis]
        pate: [molle, dure, persillée, fraîche]
        gout: [doux, fruité, corsé]
        origine: [Savoie, Jura, Normandie, Auvergne, Pays basque, Alsace]
        affinage: 1..36 {} mois
        mg_pct: 12..38 {} %
        prix_piece: 2.5..19 {} €
        lait_cru: yes/no
        bio: yes/no
        mot_du_cremier: text
  forms:
    commande:
      about: passer commande
      basket: true
      slots: {fromage: fromages, mode: [retrait, coursier, colis], jour: date, heure: time, sous_vide: yes/no, nom: name, tel: phone}
  meanings: |
    fromage=Reblochon: celui de la tartiflette; reblo
    fromage=Camembert: calendos; claquos
    fromage=Morbier: celui avec la raie noire; à la ligne de cendre
    fromage=Crottin: chavignol; petit crottin
    fromage=?: mozzarella; cheddar; maroilles; feta
    lait=vache: lait de montbéliarde; bovin
    lait=chèvre: bique; caprin; biquette
    lait=brebis: ovin; lait de lacaune
    lait=?: bufflonne; végétal
    pate=molle: coulant; crémeux à cœur; qui dégouline
    pate=dure: pressée cuite; à râper; bien ferme
    pate=persillée: bleu; avec des veines de moisi
    pate=fraîche: du jour; type faisselle
    gout=doux: pas fort; léger en goût; délicat
    gout=fruité: notes de noisette; aux arômes de fruits
    gout=corsé: qui arrache; qui a du caractère; puissant
    origine=Savoie: savoyard; des Aravis
    origine=Jura: jurassien; franc-comtois
    origine=Auvergne: auvergnat; du Cantal
    origine=?: Italie; Hollande
    affinage: âge; temps passé en cave
    mg_pct: matière grasse; gras
    lait_cru: non pasteurisé; cru
    bio: biologique; label AB
  conversations: |
    open> {greet}Bonjour ! {add}Mettez-moi [deux](@quantity) [reblochons](fromage=Reblochon) et [un](@quantity) [morbier](fromage)
    offer> {add}Ah et [3](@quantity) [crottins](fromage=Crottin)
    offer> {basket}J'en suis à combien ?
    offer> {remove}Enlevez [un](@quantity) [crottin](fromage)
    offer> {start:commande}C'est bon je valide, je [passe les prendre](mode=retrait)
    ask:jour> {fill}[Samedi](jour) à [11h](heure)
    ask:sous_vide> {no}Non c'est pour le soir même
    ask:nom> {fill}[Pauline Mercier](nom)
    ask:tel> {fill}[06 39 98 18 27](tel)
    confirm> {yes}Parfait

    open> {chat}je suis enceinte de 5 mois et je rêve de fromage la nuit. {find}qu'est-ce que vous avez sans [lait cru](lait_cru not)
    list> {find}pas de [bleu](pate=persillée not) non plus
    offer> {ask}la [croûte se mange](@text request) ?
    offer> {add}ok j'en prends [2](@quantity)
    offer> {similar}un autre dans le genre mais [moins gras](mg_pct less)
    offer> {add}celui là aussi {basket}et montrez le panier
    offer> {policy}il y a un minimum de commande ?

    open> {find}un truc [qui arrache](gout=corsé) {chat}c pour piéger mon beau frere
    ask:lait> {find}[on s'en fout](@asked dontcare)
    list> {compare}[munster](fromage) ou [roquefort](fromage) lequel est [le plus vieux](affinage highest)
    offer> {ask}il [pue vraiment](@text request) ?
    offer> {add}mdr mets en [4](@quantity)
    offer> {undo}non attends annule ce que jviens de faire
    offer> {add}[1](@quantity) seul ca suffira
    offer> {start:commande}envoie par [la poste](mode=colis), [sous vide](sous_vide) par pitié
    ask:jour> {fill}pour le [23](jour)
    ask:heure> {fill}[midi](heure)
    ask:nom> {fill}[greg fournier](nom) [0639986190](tel)
    confirm> {yes}ouep

    open> {find}Je souhaiterais un fromage [de bique](lait=chèvre) ou [de brebis](lait=brebis or), [biologique](bio), à moins de [huit euros](prix_piece below).
    list> {describe}Parlez-moi du [deuxième](@position).
    offer> {ask}[D'où vient](origine request)-il ? {ask}Est-il [au lait cru](lait_cru request) ?
    offer> {find}En auriez-vous un [plus affiné](affinage more) ?
    offer> {why_this}Pour quelle raison me le recommandez-vous ?
    offer> {pick}Je vous fais confiance, ce sera celui-là.
    propose> {no}Pas encore, {add}ajoutez d'abord [un](@quantity) [Saint-Nectaire](fromage).
    offer> {thank}Je vous remercie.

    open> {mine}ma commande [F2048](@reference) est prête ?
    offer> {change_mine}je peux pas me déplacer, faites-la [porter à vélo](mode=coursier) vers [19h](heure)
    propose> {yes}oui s'il vous plait
    done> {no}non c'est tout

    open> {add}[1](@quantity) [burrata](fromage=?)
    nomatch> {ask}vous avez quelles [régions](origine options)
    list> {list}tous les [savoyards](origine=Savoie)
    list> {ask}un de chaque ça fait [combien en tout](prix_piece total)
    list> {add}[deux](@quantity) du [premier](@position) et [un](@quantity) du [dernier](@position)
    offer> {remove}finalement pas de [beaufort](fromage) {chat}c'est la fin du mois
    offer> {basket}il reste quoi

    open> {start:commande}Je veux régler mon panier
    ask:mode> {fill}Pas d'[envoi postal](mode=colis not), je [viens à la boutique](mode=retrait)
    ask:jour> {fill}Le [31 décembre](jour)
    ask:heure> {policy}Vous fermez à quelle heure ce jour-là ?
    ask:heure> {fill}Alors [15h30](heure)
    ask:sous_vide> {add}Oh j'oubliais, [un](@quantity) [calendos](fromage=Camembert) pour papi
    offer> {resume}On peut finir la commande
    ask:sous_vide> {yes}Oui, on prend le train après
    ask:nom> {fill}[Thibault Lemoine](nom)
    ask:tel> {why}C'est obligé le téléphone ?
    ask:tel> {fill}[06 39 98 72 04](tel)
    confirm> {no}Ah non
    change> {fill}Le [30](jour), pas le [31](jour not)
    confirm> {yes}Là oui

    open> {help}comment on commande ici
    open> {find}qqch de [pas fort](gout=doux) [pour des enfants](@text)
    offer> {reject}non ils aiment pas celui là
    offer> {other}un autre ?
    offer> {ask}c'est du lait de [quoi](lait request)
    offer> {add}vendu, [x2](@quantity)
    offer> {add}passe à [3](@quantity) en fait {chat}les cousins débarquent

    open> {count}Combien de [pâtes pressées](pate=dure) en ce moment ?
    list> {ask}L'[affinage](affinage range) va de combien à combien ?
    list> {find}Au moins [18 mois](affinage at_least), et [12 €](prix_piece at_most) tout au plus
    nomatch> {find}Bon, tant pis pour le [prix](prix_piece forget)
    list> {find}Les [deux](@top) [moins gras](mg_pct lowest)
    list> {recap}Redites-moi ce que je vous ai demandé ?
    list> {restart}On repart de zéro, je me suis emmêlé

    open> {cancel_mine}le dîner est annulé donc ma commande [F2113](@reference) aussi
    propose> {yes}hélas oui
    done> {bye}à une prochaine

    open> {basket}j'avais laissé quoi dans mon panier hier
    offer> {remove}videz tout
    offer> {add}[six](@quantity) [reblo](fromage=Reblochon) {chat}tartiflette pour le club de rugby
    offer> {start:commande}commande pour [vendredi](jour) [17h](heure), [même nom](nom same) que la dernière fois
    ask:mode> {fill}[coursier](mode)
    ask:sous_vide> {repeat}pardon ?
    ask:sous_vide> {no}non pas utile
    ask:tel> {fill}[0639983319](tel)
    confirm> {no}stop, {add}monte à [8](@quantity) [reblochons](fromage=Reblochon)
    confirm> {yes}allez

    open> {off}tu connais un bon film pour ce soir
    open> {ask}le [prix](prix_piece average) moyen de vos [chèvres](lait=chèvre) ?
    offer> {find}un [bien coulant](pate=molle), dans les [6 euros](prix_piece around)
    offer> {find}de la [même région](origine same) mais pas de [vache](lait not) {chat}je digère mal
    nomatch> {human}je peux avoir la crémière au téléphone ?

    open> {add}un [comté](fromage) et un [ossau](fromage=Ossau-Iraty)
    offer> {remove}remplace l'[ossau](fromage=Ossau-Iraty) {add}par un [roquefort](fromage)
    offer> {start:commande}ok on paye
    ask:mode> {unsure}euh je réfléchis
    ask:mode> {policy}c'est combien la livraison ?
    ask:mode> {stop}ah ouais non, j'abandonne

    open> {greet}Adiu ! {find}Un [jurassien](origine=Jura) [avec un petit goût de noisette](gout=fruité), plus de [douze mois](affinage above)
    offer> {ask}Il [fond bien](@text request) ? {ask}Et il est à [combien](prix_piece request) ?
    offer> {add}Donnez-m'en [une demi-douzaine](@quantity)
    offer> {remove}Boudu c'est trop, retirez-en [deux](@quantity)
    offer> {start:commande}Allez, je commande
    ask:mode> {fill}[Je viendrai le chercher](mode=retrait) [demain](jour)
    ask:heure> {fill}[Neuf heures](heure), après le marché
    ask:sous_vide> {yes}Oui tant qu'à faire
    ask:nom> {fill}[Marius Cazenave](nom), [05 36 49 81 62](tel)
    confirm> {yes}Tout bon
    done> {policy}Ça se garde combien de temps une fois emballé, en général ?
    done> {thank}Merci pla {bye}à demain

    open> {chat}Pot de départ au bureau, on sera une vingtaine. {add}[Trois](@quantity) [comtés](fromage=Comté) et [deux](@quantity) [camemberts](fromage=Camembert) pour commencer
    offer> {ask}Le [camembert](fromage) est [fait à cœur](@text request) ? {policy}Vous prêtez des plateaux ?
    offer> {chat}Il y a des nez sensibles dans l'open space. {find}Un [auvergnat](origine=Auvergne), mais rien de [puissant](gout=corsé not)
    offer> {add}[Deux](@quantity) de celui-là {basket}et donnez-moi le total
    offer> {chat}La cagnotte ne suivra pas. {remove}Ôtez [un](@quantity) [comté](fromage)
    offer> {start:commande}Je commande, [livré par votre cycliste](mode=coursier) {policy}je peux avoir une facture ?
    ask:jour> {fill}[Jeudi](jour) {chat}c'est son dernier jour
    ask:heure> {fill}[11h30](heure), sans [mise sous vide](sous_vide not)
    ask:nom> {fill}[Sonia Belkacem](nom) {chat}demandez-moi à l'accueil
    ask:tel> {fill}[01 99 00 52 76](tel)
    confirm> {remove}Enlevez le [saint-nectaire](fromage) {add}et mettez [un](@quantity) [morbier](fromage)
    confirm> {yes}Cette fois c'est bon {thank}merci
    done> {no}Non, {bye}bonne journée

online_grocer_fr:
  tables:
    products:
      noun: product
      columns:
        item: [Whole Milk, Eggs, Butter, Rice, Chickpeas, Olive Oil, Apples, Chicken Thighs, Frozen Peas, Orange Juice, Flour, Dark Chocolate]
        aisle: [dairy, pantry, produce, meat, frozen, drinks]
        brand: [Own Label, Green Acre, Bellamy, Sunvale]
        origin: [France, Spain, Italy, Morocco]
        diet: {several: [vegan, gluten free, halal, lactose free]}
        price: 0.7..16 €{}
        pack_g: 100..5000 {} g
        kcal_100: 30..900 {} kcal
        best_before: date
        organic: yes/no
        on_promo: yes/no
        label_txt: text
  forms:
    checkout:
      about: order the shopping
      basket: true
      slots: {item: products, how: [home delivery, drive-through, locker], day: date, slot: time, subs_ok: yes/no, name: name, phone: phone}
  meanings: |
    item=Whole Milk: lait entier; brique de lait
    item=Eggs: œufs; boîte d'oeufs
    item=Butter: beurre; plaquette de beurre
    item=Rice: riz; basmati
    item=Chickpeas: pois chiches; de quoi faire du houmous
    item=Olive Oil: huile d'olive; extra vierge
    item=Apples: pommes; golden
    item=Chicken Thighs: cuisses de poulet; hauts de cuisse
    item=Frozen Peas: petits pois surgelés; petits pois congelés
    item=Orange Juice: jus d'orange; oranges pressées
    item=Flour: farine; T55
    item=Dark Chocolate: chocolat noir; tablette à 70 %
    item=?: lessive; moutarde; couches; sucre
    aisle=dairy: crèmerie; produits laitiers
    aisle=pantry: épicerie; produits secs
    aisle=produce: fruits et légumes; primeur
    aisle=meat: boucherie; viande
    aisle=drinks: boissons; à boire
    brand=Own Label: marque distributeur; marque du magasin
    origin=Morocco: Maroc; marocain
    origin=Spain: Espagne; andalou
    diet=vegan: végétalien; rien d'animal
    diet=gluten free: sans gluten; pour cœliaque
    best_before: date limite; DLC; péremption
    on_promo: en promo; en réduction
    organic: bio; issu de l'agriculture biologique
  conversations: |
    open> {add}[6](@quantity) [laits](item=Whole Milk), [2](@quantity) [beurres](item=Butter), des [oeufs](item=Eggs) et [1](@quantity) [farine](item=Flour)
    offer> {add}le [beurre](item=Butter) en [bio](organic) stp
    offer> {basket}total ?
    offer> {start:checkout}ok je valide, au [drive](how=drive-through) [demain](day)
    ask:slot> {fill}[17h30](slot)
    ask:subs_ok> {no}non {chat}la derniere fois j'ai eu du lait de soja a la place
    ask:name> {fill}[Aurore Petit](name)
    ask:phone> {fill}[0639982581](phone)
    confirm> {yes}oui

    open> {greet}Salam, {find}vous avez de la [viande](aisle=meat) [halal](diet) ?
    offer> {ask}Elle [vient d'où](origin request) ? {ask}Et la [date limite](best_before request) ?
    offer> {find}Il faut que ça tienne au moins jusqu'au [18](best_before at_least)
    offer> {add}Mettez-en [trois](@quantity), avec [quatre](@quantity) boîtes de [pois chiches](item=Chickpeas)
    offer> {find}Et une [huile d'olive](item=Olive Oil) [marocaine](origin=Morocco), sinon [italienne](origin=Italy or)
    list> {add}La [première](@position)
    offer> {start:checkout}C'est tout, [livrez à la maison](how=home delivery)
    ask:day> {fill}[Jeudi](day) à [10h](slot)
    ask:subs_ok> {repeat}Je n'ai pas compris la question
    ask:subs_ok> {yes}Ah d'accord, oui
    ask:name> {fill}[Khadija Amrani](name), [06 39 98 43 70](phone)
    confirm> {no}Non, {fill}[mercredi](day) c'est mieux
    confirm> {yes}Oui voilà

    open> {chat}il me reste 12 euros jusqu'au 5. {find}c quoi les [promos](on_promo)
    list> {find}a moins de [2€](price below)
    list> {find}les [5](@top) [moins chers](price lowest)
    list> {ask}tout ca ensemble ca fait [cb](price total)
    list> {add}[2](@quantity) [riz](item=Rice) [marque du magasin](brand=Own Label)
    offer> {similar}le meme en [plus gros paquet](pack_g more) ?
    offer> {policy}vous prenez les tickets resto

    open> {find}Ma petite-fille est [cœliaque](diet=gluten free) et [ne mange rien d'animal](diet=vegan). Que puis-je lui acheter ?
    list> {count}Combien de produits cela fait-il ?
    list> {describe}Montrez-moi le [chocolat](item=Dark Chocolate).
    offer> {ask}Contient-il des [traces de noisettes](@text request) ?
    offer> {add}J'en prendrai [deux](@quantity) tablettes.
    offer> {remove}Et ôtez donc les [œufs](item=Eggs) de mon panier.
    offer> {basket}Pouvez-vous me relire ma liste ?
    offer> {thank}Vous êtes bien serviable.

    open> {mine}elle est ou ma commande [88214-C](@reference) ?? {chat}ca fait 40 min que j'attends
    offer> {change_mine}mettez la au [casier](how=locker), je dois partir
    propose> {yes}OUI
    done> {human}et je veux parler au service client

    open> {add}de la [moutarde](item=?)
    nomatch> {ask}y a quoi comme [rayons](aisle options)
    list> {list}affiche tout le [primeur](aisle=produce)
    list> {find}rien d'[espagne](origin=Spain not)
    offer> {ask}elles sont [bio](organic request) ? {ask}[bonnes pour une tarte](@text request) ?
    offer> {add}[un](@quantity) sac
    offer> {undo}oups non retour en arrière

    open> {start:checkout}passer commande
    ask:how> {fill}[chez moi](how=home delivery)
    ask:day> {fill}pas [samedi](day not), [dimanche](day)
    ask:slot> {add}mince j'ai oublié le [jus d'orange](item=Orange Juice), [2](@quantity) bouteilles
    offer> {resume}c'est bon on reprend
    ask:slot> {fill}[9h](slot) et ok pour les [produits de remplacement](subs_ok)
    ask:name> {fill}[Loïc Payet](name)
    ask:phone> {why}pourquoi faire
    ask:phone> {fill}[06 39 98 95 13](phone)
    confirm> {no}non y a un souci
    change> {fill}[11h](slot) {chat}9h un dimanche je rêvais
    confirm> {yes}validé
    done> {policy}le livreur monte les étages ?

    open> {chat}jsuis en seche. {find}des trucs sous [100 kcal](kcal_100 below), pas de [laitages](aisle=dairy not)
    offer> {find}encore [moins calorique](kcal_100 less)
    offer> {why_this}pk ca
    offer> {reject}beurk non
    offer> {compare}[poulet](item=Chicken Thighs) vs [oeufs](item=Eggs) c quoi [le plus calorique](kcal_100 highest)
    offer> {add}[10](@quantity) [poulets](item=Chicken Thighs)
    offer> {remove}enleve en [3](@quantity) {chat}mon congelo est trop petit

    open> {cancel_mine}Annulez la livraison de ce soir s'il vous plaît, {chat}on est aux urgences avec le petit
    propose> {yes}Oui
    done> {thank}Merci

    open> {help}Bonjour c'est ma première fois, ça fonctionne comment
    open> {find}Du [riz](item=Rice), un paquet d'au moins [1 kg](pack_g at_least)
    ask:brand> {find}[La marque m'est égale](@asked dontcare)
    offer> {ask}Il est [en réduction](on_promo request) ?
    offer> {other}Vous en avez un autre ?
    offer> {pick}Celui-là est très bien
    propose> {unsure}Attendez, je regarde dans mon placard
    propose> {no}Non j'en ai encore en fait

    open> {basket}ya quoi dans mon caddie
    offer> {remove}vire le [chocolat](item=Dark Chocolate) {add}et mets des [pommes](item=Apples) a la place {chat}bonnes résolutions
    offer> {add}les [petits pois](item=Frozen Peas) passe les a [4](@quantity)
    offer> {start:checkout}commande, [meme creneau](slot same) que d'hab
    ask:how> {fill}[je viens en voiture](how=drive-through)
    ask:day> {policy}vous etes ouverts le 11 novembre ?
    ask:day> {stop}bon laisse tomber je commanderai plus tard

    open> {ask}Vos [huiles](item=Olive Oil) sont dans quelle [gamme de prix](price range) ?
    list> {find}Autour de [9 €](price around), surtout pas [Sunvale](brand not)
    offer> {find}[Même marque](brand same), mais pas plus de [500 g](pack_g at_most)
    nomatch> {find}Ignorez la [contenance](pack_g forget)
    offer> {ask}Et le [prix](price average) moyen au rayon [épicerie](aisle=pantry) ?
    offer> {recap}Quels filtres sont actifs ?
    offer> {restart}Remettez la recherche à zéro

    open> {off}convertis moi 3 cups en grammes
    open> {find}[à boire](aisle=drinks), plus de [1500 g](pack_g above), [bio](organic dontcare) ou pas
    offer> {add}[une douzaine](@quantity) {chat}kermesse de l'école
    offer> {start:checkout}je finalise au nom de [Stéphanie Roy](name)
    ask:how> {fill}la [consigne automatique](how=locker)
    ask:day> {fill}[ven 27 juin](day), [8h15](slot)
    ask:subs_ok> {yes}oui oui peu importe
    ask:phone> {fill}[06 39 98 66 08](phone)
    confirm> {remove}retirez [2](@quantity) [jus](item=Orange Juice), une maman en apporte
    confirm> {yes}c'est bon
    done> {bye}bonne journée

    open> {greet}coucou {find}le lait me ballonne, du [sans lactose](diet=lactose free) [origine France](origin=France) ?
    list> {ask}le [troisième](@position) c'est quelle [marque](brand request)
    offer> {ask}le paquet fait quel [poids](pack_g request)
    offer> {find}entre [1](price at_least) et [3 euros](price at_most)
    offer> {add}allez hop dans le panier
    offer> {remove}ah non pas celui-là, ressors-le
    offer> {chat}pardon je tape avec un bébé dans les bras
    offer> {basket}j'ai combien d'articles là
    offer> {policy}la livraison est offerte à partir de quel montant ?
    offer> {bye}je finis ce soir, à toute

    open> {change_mine}Sur la [90377-A](@reference) je ne veux aucune [substitution](subs_ok not)
    propose> {yes}C'est ça
    done> {mine}Elle arrive bien [à quelle heure](slot request) ?
    offer> {thank}Entendu, merci

    open> {chat}soirée crêpes improvisée et le frigo est vide. {add}[2](@quantity) [farines](item=Flour) et [3](@quantity) [briques de lait](item=Whole Milk)
    offer> {ask}les [oeufs](item=Eggs) sont [de plein air](@text request) ? {ask}ils [se gardent jusqu'à quand](best_before request)
    offer> {add}[deux](@quantity) boites {basket}ça me fait combien
    offer> {remove}[une](@quantity) [farine](item=Flour) en moins {chat}j'en ai retrouvé un fond
    offer> {start:checkout}je commande pour [ce soir](day) {policy}c'est encore possible à cette heure ?
    ask:how> {fill}[retrait en voiture](how=drive-through) {chat}c'est sur ma route
    ask:slot> {fill}[18h40](slot) {policy}si j'ai dix min de retard c'est grave ?
    ask:subs_ok> {yes}oui {chat}du moment que ça fait des crêpes
    ask:name> {fill}[Maxime Olivier](name) {chat}Olivier c'est le nom de famille
    ask:phone> {fill}[0639984765](phone) {recap}relis moi tout
    confirm> {no}non {fill}[19h](slot)
    confirm> {yes}ok {thank}merci

cannes_a_peche_fr:
  tables:
    cannes:
      noun: canne
      columns:
        modele: [Gardon 400, Brochette, Fario, Écaille, Grand Large, Moussaillon, Nocturne 12, Torrentielle, Vagabonde]
        technique: [coup, leurre, mouche, carpe, surfcasting]
        eau: [rivière, étang, mer]
        montage: [télescopique, deux brins, multibrins]
        action: [rapide, progressive, parabolique]
        long_m: 1.5..11 {} m
        pds_g: 70..900 {} g
        lancer_max: 5..250 {} g
        tarif: 15..650 {} €
        moulinet: yes/no
        housse: yes/no
        commentaire: text
  forms:
    essai:
      about: essayer une canne au bord de l'étang
      slots: {modele: cannes, jour: date, heure: time, nb_pecheurs: integer, carte_peche: yes/no, nom: name, tel: phone}
    sav:
      about: faire réparer une canne
      slots: {casse: [scion, anneau, poignée], num_ticket: code, depot: date, nom: name, mail: email}
  meanings: |
    technique=coup: au bouchon; pour la friture; à l'asticot sous un flotteur
    technique=leurre: spinning; à la cuillère; au poisson nageur; casting
    technique=mouche: au fouet; en sèche; avec une soie
    technique=carpe: à la bouillette; carpiste; pour les grosses miroirs
    technique=surfcasting: depuis la plage; lancer lourd dans les vagues; surf
    technique=?: traîne; harpon; sous la glace
    eau=rivière: eau vive; ruisseau; gave
    eau=étang: plan d'eau; lac; gravière
    eau=mer: eau salée; océan; sur la côte
    montage=télescopique: qui rentre en elle-même; rétractable; coulissante
    montage=deux brins: en deux morceaux; en 2 parties
    montage=multibrins: en quatre ou cinq tronçons; travel
    montage=?: monobrin; d'un seul tenant
    action=rapide: de pointe; fast; raide
    action=progressive: semi-parabolique; moderate
    action=parabolique: qui plie jusqu'au talon; toute molle
    long_m: longueur; taille
    pds_g: poids de la canne; légèreté
    lancer_max: puissance de lancer; grammage
    tarif: prix; coût
    moulinet: combo; vendue avec le moulin
    housse: fourreau; étui de transport
  conversations: |
    open> {greet}salut {find}une canne [spinning](technique=leurre) qui envoie du [40g](lancer_max fits), [120 euros](tarif at_most) max
    list> {find}action [fast](action=rapide)
    offer> {ask}elle fait quelle [longueur](long_m request) {ask}et elle est [sensible pour le sandre](@text request) ?
    offer> {find}[plus courte](long_m less) {chat}je peche en float tube
    offer> {start:essai}je peux la tester [samedi](jour) ?
    ask:heure> {fill}[7h](heure) si vous etes leves
    ask:nb_pecheurs> {fill}[2](nb_pecheurs) avec mon pote
    ask:carte_peche> {yes}evidemment
    ask:nom> {fill}[Alexis Brunet](nom) [0639987742](tel)
    confirm> {yes}au top

    open> {chat}Mon petit-fils vient pour les vacances et je veux le décoller des écrans. {find}Une canne [pour taquiner le gardon au bouchon](technique=coup), [légère](pds_g lowest).
    ask:montage> {find}Celles [qui rentrent en elles-mêmes](montage=télescopique).
    offer> {ask}Convient-elle à [un enfant de sept ans](@text request) ?
    offer> {find}Moins de [quatre mètres](long_m below), sinon il va m'éborgner.
    offer> {policy}Vendez-vous aussi les asticots ? {policy}Et les cartes de pêche ?
    offer> {pick}Je prends la [Moussaillon](modele).
    propose> {yes}Bonne idée, oui.
    ask:jour> {fill}[Mercredi 9 juillet](jour), [quinze heures](heure).
    ask:nb_pecheurs> {fill}Nous serons [trois](nb_pecheurs).
    ask:carte_peche> {no}Non, pas cette année.
    ask:nom> {fill}[Raymond Chauvet](nom)
    ask:tel> {fill}[02 61 91 37 84](tel)
    confirm> {no}Non, {fill}[deux](nb_pecheurs) seulement, sa grand-mère ne veut pas venir.
    confirm> {yes}C'est ça.

    open> {start:sav}jai pété [le bout de la canne](casse=scion) dans la portiere
    ask:num_ticket> {unsure}bouge pas je fouille la boite a gants
    ask:num_ticket> {fill}[T-40912](num_ticket)
    ask:depot> {fill}[mardi](depot)
    ask:nom> {fill}[franck leblond](nom)
    ask:mail> {fill}[francky.l@example.com](mail)
    confirm> {yes}ouais
    done> {start:sav}ya aussi un [anneau](casse) qui bouge sur l'autre, [meme ticket](num_ticket same) [meme jour](depot same)
    confirm> {yes}c ca
    done> {policy}ca passe en garantie ou pas

    open> {find}Pour [fouetter en sèche](technique=mouche) dans les [gaves](eau=rivière), pas de [télescopique](montage not) évidemment
    list> {compare}[Fario](modele) contre [Torrentielle](modele), laquelle est [la plus longue](long_m highest) ?
    offer> {ask}Son [action](action request) ? {ask}Livrée avec un [fourreau](housse request) ?
    offer> {similar}Sa cousine [en quatre ou cinq tronçons](montage=multibrins), pour la rando ?
    offer> {find}Sous les [100 grammes](pds_g below)
    nomatch> {undo}Bon, retour à la précédente
    offer> {thank}Merci, c'est précis

    open> {find}vous avez du matos pour la [traîne au thon](technique=?)
    nomatch> {ask}c'est quoi les [pêches](technique options) que vous couvrez
    list> {find}va pour [depuis la plage](technique=surfcasting), au moins [4m20](long_m at_least)
    offer> {ask}elle [balance combien de plomb](lancer_max request)
    offer> {find}faut [plus puissant](lancer_max more), {chat}ici à Mimizan ça brasse
    offer> {why_this}pourquoi celle-ci
    offer> {other}t'as pas autre chose
    nomatch> {bye}bon adishatz

    open> {mine}Ma canne est revenue de l'atelier ? Dossier [SAV-771](@reference)
    offer> {change_mine}Écrivez-moi désormais à [d.rolland@example.org](mail)
    propose> {yes}Oui
    done> {no}Non, ça ira

    open> {count}cb de cannes [carpe](technique)
    list> {list}fais voir tout
    list> {ask}le [prix](tarif average) moyen c quoi
    list> {find}sans [moulinet](moulinet not) jai deja les miens
    list> {find}les [3](@top) [moins cheres](tarif lowest)
    list> {ask}les trois ca me fait [combien](tarif total)
    list> {human}ya moyen de negocier avec le patron ? passe le moi

    open> {start:essai}Essai de la [Nocturne](modele=Nocturne 12) [dimanche](jour) à [6h30](heure), j'ai ma [carte](carte_peche)
    ask:nb_pecheurs> {fill}[Une](nb_pecheurs) seule, moi
    ask:nom> {ask}Elle [pèse](pds_g request) combien, au passage ?
    offer> {resume}OK, poursuivez la réservation
    ask:nom> {fill}[Nadège Poulain](nom)
    ask:tel> {why}Vous en faites quoi de mon numéro ?
    ask:tel> {fill}[06 39 98 29 55](tel)
    confirm> {no}Non ça ne va pas
    change> {fill}L'[Écaille](modele) plutôt que la [Nocturne](modele=Nocturne 12 not)
    confirm> {yes}Oui

    open> {help}j'y connais rien, vous pouvez me guider comment ?
    open> {find}un [ensemble avec le moulinet](moulinet) vers [50 €](tarif around) {chat}c'est pour la retraite d'un collègue
    ask:eau> {find}[lac](eau=étang) ou [rivière](eau or), il habite loin de la côte
    ask:action> {find}alors là, [au choix](@asked dontcare)
    offer> {describe}elle ressemble à quoi
    offer> {reject}non elle fait jouet
    offer> {pick}celle-ci est mieux, on la prend
    propose> {no}non c'est une surprise

    open> {cancel_mine}jannule l'essai de demain {chat}vigilance orange
    propose> {yes}oui
    done> {off}c'est quoi le coef de marée samedi à Royan

    open> {ask}Vos [longueurs](long_m range) vont de quoi à quoi ?
    list> {find}Entre [2,10](long_m at_least) et [2,70 m](long_m at_most), pas [toute molle](action=parabolique not)
    offer> {find}[Même longueur](long_m same) mais pour l'[eau salée](eau=mer)
    nomatch> {recap}Rappelez-moi mes critères
    nomatch> {find}Supprimez l'[action](action forget)
    offer> {repeat}Vous pouvez redire ?
    offer> {restart}Non, on efface et on recommence

    open> {start:sav}Bonjour, une réparation svp
    ask:casse> {fill}Le [liège où on la tient](casse=poignée) part en miettes
    ask:num_ticket> {policy}Vous réparez même si elle ne vient pas de chez vous ?
    ask:num_ticket> {stop}Bon, alors n'en parlons plus

    open> {find}la [plus haut de gamme](tarif highest) pour le [coup](technique), plus de [9 m](long_m above) {chat}je fais les concours
    offer> {ask}elle [reste raide à pleine longueur](@text request) ?
    offer> {find}[moins lourde](pds_g less), le [prix](tarif dontcare) je regarde pas
    offer> {compare}et face a la [gardon](modele=Gardon 400) ?
    list> {pick}la [premiere](@position) sans hesiter
    propose> {yes}oui {fill}[lundi de pentecote](jour)
    ask:heure> {fill}[8 h](heure)
    ask:nb_pecheurs> {fill}[4](nb_pecheurs), toute l'equipe
    ask:carte_peche> {yes}tous oui
    ask:nom> {fill}[Didier Vanhove](nom), [06 39 98 84 31](tel)
    confirm> {fill}[9h](heure) pas [8](heure not)
    confirm> {yes}impec

    open> {greet}Bonjour {find}avez-vous une canne [en deux morceaux](montage=deux brins) avec son [étui](housse) ?
    list> {ask}La [dernière](@position), c'est pour quelle [pêche](technique request) ?
    offer> {ask}Elle [rentre dans une valise](@text request) ? {chat}On part en Irlande en avion
    offer> {similar}Comme la [Vagabonde](modele) mais [moins chère](tarif less)
    offer> {policy}Vous expédiez en point relais ?
    offer> {unsure}J'hésite encore
    offer> {chat}De toute façon je rentre toujours bredouille
    offer> {bye}Allez, bonne journée

    open> {chat}on m'a tout piqué dans le garage, trente ans de matériel. {find}je repars sur une canne [à la bouillette](technique=carpe) pour [gravière](eau=étang)
    list> {count}il y en a combien {ask}et dans quels [prix](tarif range)
    list> {describe}la [deuxième](@position) {ask}elle est [en combien de brins](montage request) ?
    offer> {reject}pas celle-là, {find}je veux une [semi-parabolique](action=progressive)
    offer> {ask}elle [encaisse un silure](@text request) ? {policy}la garantie couvre la casse ?
    offer> {chat}l'assurance ne rembourse que la moitié. {find}[200 €](tarif at_most) dernier carat
    offer> {pick}celle-ci alors {policy}vous faites un prix par trois ?
    propose> {yes}oui je veux la sentir en main {fill}[vendredi](jour)
    ask:heure> {fill}[17h](heure) {chat}c'est là que ça mord
    ask:nb_pecheurs> {fill}[1](nb_pecheurs) {policy}je peux amener mon chien ?
    ask:carte_peche> {yes}oui, {chat}c'est tout ce qu'ils m'ont laissé
    ask:nom> {fill}[Thierry Gaudin](nom), [06 39 98 13 62](tel)
    confirm> {yes}c'est ça {thank}merci chef

ski_shop_swiss_fr:
  tables:
    skis:
      noun: ski
      columns:
        model: [Chamois, Razor SL, Powder Hound, Marmot Jr, Glacier 88, Loop, Easy Rider, Nordic Glide, Summit Lite]
        use: [piste, freeride, touring, cross-country, park]
        level: [beginner, intermediate, expert]
        for_whom: [men, women, kids]
        colour: [red, green, black, white, yellow]
        len_cm: 90..195 {} cm
        waist_mm: 44..118 {} mm
        pair_kg: 1.1..4.8 {} kg
        chf: 120..1400 CHF {}
        bindings: yes/no
        used: yes/no
        review: text
  forms:
    test_day:
      about: reserve a pair to test for a day
      slots: {model: skis, day: date, pickup: time, boot_size: number, helmet: yes/no, name: name, mobile: phone}
    workshop:
      about: have skis serviced
      slots: {job: [wax, edges, base repair, binding check], pairs: integer, ready_by: date, name: name}
  meanings: |
    use=piste: sur le damé; carving; pour les pistes
    use=freeride: hors-piste; poudreuse; peuf
    use=touring: rando; peau de phoque; ski-alpinisme
    use=cross-country: ski de fond; skating; nordique
    use=park: freestyle; double spatule; pour les rails
    use=?: snowboard; luge; monoski
    level=beginner: débutant; jamais skié; encore en chasse-neige
    level=intermediate: niveau moyen; à l'aise sur les rouges
    level=expert: confirmé; ancien compétiteur; très bon skieur
    for_whom=men: homme; monsieur
    for_whom=women: femme; dame
    for_whom=kids: enfant; junior; pour mon gamin
    colour=red: rouges; écarlate
    colour=green: verts; kaki
    colour=yellow: jaunes; citron
    colour=?: violet; rose
    len_cm: longueur; taille des skis
    waist_mm: largeur au patin; largeur sous le pied
    pair_kg: poids de la paire; lourdeur
    chf: prix; combien de francs
    bindings: avec fixations; fixs montées
    used: d'occasion; seconde main
  conversations: |
    open> {greet}Salut ! {find}Je cherche des lattes pour la [peau de phoque](use=touring), moins de [3 kilos](pair_kg below) la paire
    list> {find}Pas plus de [huit cent nonante francs](chf at_most)
    offer> {ask}Ils font combien [au patin](waist_mm request) ? {ask}Les [fixs sont comprises](bindings request) ?
    offer> {find}Un peu [plus large](waist_mm more) ça serait bien
    offer> {start:test_day}Je peux les essayer [samedi](day) ?
    ask:pickup> {fill}[7h45](pickup), avant la première benne
    ask:boot_size> {fill}[43](boot_size)
    ask:helmet> {no}Non j'ai le mien
    ask:name> {fill}[Yannick Fournier](name)
    ask:mobile> {fill}Mon natel c'est le [079 000 41 27](mobile)
    confirm> {yes}Ça joue
    done> {bye}Tout de bon

    open> {chat}Mon fils grandit de dix centimètres par hiver, je refuse d'acheter du neuf. {find}Du [junior](for_whom=kids) [d'occasion](used), autour de [120 cm](len_cm around)
    ask:level> {find}Il est [encore en chasse-neige](level=beginner)
    offer> {ask}Ils sont de quelle [couleur](colour request) ?
    offer> {find}Il veut [rouge](colour=red) ou [vert](colour=green or), surtout pas [blanc](colour=white not)
    nomatch> {find}Il fera avec, oubliez la [couleur](colour forget)
    offer> {policy}Vous les reprenez l'an prochain ?
    offer> {pick}On prend les [Marmot](model=Marmot Jr)
    propose> {no}Pas besoin de les tester, non

    open> {start:workshop}faudrait [farter](job=wax) [4](pairs) paires pour [vendredi](ready_by) {chat}on monte au chalet pour les relâches
    ask:name> {fill}[Rochat](name)
    confirm> {no}ah non {fill}[5](pairs), j'oubliais ceux de la petite
    confirm> {yes}tip top
    done> {start:workshop}et un [aiguisage](job=edges) sur [une](pairs) paire, [même délai](ready_by same)
    confirm> {yes}oui
    done> {policy}on peut payer avec twint ?

    open> {find}des gros skis pour la [peuf](use=freeride), min [105](waist_mm at_least) au patin, jsuis [ancien compétiteur](level=expert)
    list> {compare}[powder hound](model) ou [glacier](model=Glacier 88), les [plus legers](pair_kg lowest) ?
    offer> {ask}ca [tient sur la glace](@text request) ?
    offer> {similar}les memes en [plus long](len_cm more)
    offer> {reject}nan la deco est immonde
    offer> {undo}bon ok remontre les
    offer> {start:test_day}test [demain](day) [8h](pickup), pointure [44.5](boot_size)
    ask:helmet> {yes}ouais
    ask:name> {fill}[noah zufferey](name) [0780001593](mobile)
    confirm> {yes}nickel

    open> {greet}Bonjour Madame. {find}Je voudrais des skis [pour dame](for_whom=women), [pour rester sur le damé](use=piste). {chat}Je reprends après une opération du genou.
    ask:colour> {find}[Cela m'est parfaitement égal](@asked dontcare).
    offer> {ask}Sont-ils [faciles à faire tourner](@text request) ?
    offer> {find}Je ne veux pas d'un modèle [pour champions](level=expert not), ni de [seconde main](used not).
    offer> {why_this}Qu'est-ce qui vous fait choisir ceux-ci ?
    offer> {start:test_day}J'aimerais les essayer une journée.
    ask:day> {fill}Le [mardi 20 janvier](day).
    ask:pickup> {fill}À [neuf heures et demie](pickup), [casque](helmet) compris s'il vous plaît.
    ask:boot_size> {why}Pourquoi vous faut-il ma pointure ?
    ask:boot_size> {fill}[Trente-huit](boot_size).
    ask:name> {fill}[Marie-Claire Dubuis](name), [076 000 82 14](mobile).
    confirm> {no}Pas tout à fait.
    change> {fill}[Trente-neuf](boot_size), avec les grosses chaussettes.
    confirm> {yes}C'est en ordre.

    open> {find}vous faites les [snowboards](use=?)
    nomatch> {ask}quelles [disciplines](use options) alors
    list> {count}combien en [freestyle](use=park)
    list> {list}montre les tous
    list> {describe}le [loop](model)
    offer> {ask}c'est du [neuf ou de l'occase](used request)
    offer> {other}un autre
    nomatch> {thank}ok merci quand meme

    open> {mine}Mes skis sont prêts ? Bon [A-2264](@reference)
    offer> {change_mine}Il me les faudrait pour [jeudi](ready_by) au lieu de [samedi](ready_by not)
    propose> {yes}Volontiers
    done> {no}Non, c'est tout bon

    open> {ask}Les [prix](chf range) en [ski de fond](use=cross-country), ça va de combien à combien ?
    list> {find}Les [deux](@top) [meilleur marché](chf lowest), [fixations montées](bindings)
    list> {ask}Pour les deux paires, quel [total](chf total) ?
    list> {ask}Et le [poids](pair_kg average) moyen de vos skis ?
    offer> {policy}Vous avez des actions en fin de saison ?
    offer> {human}Je peux parler à Jean-Marc de l'atelier ?

    open> {start:workshop}service skis
    ask:job> {fill}j'ai pris un caillou, y a un [trou dans la semelle](job=base repair)
    ask:pairs> {fill}[1](pairs)
    ask:ready_by> {ask}si c'est foutu, le [Chamois](model) est à [combien](chf request) ?
    offer> {resume}ouille. on continue la réparation
    ask:ready_by> {fill}[après-demain](ready_by)
    ask:name> {fill}[Luana Pereira](name)
    confirm> {unsure}attends voir
    confirm> {yes}oui c'est juste

    open> {cancel_mine}J'annule le test de dimanche, {chat}ils ferment le haut à cause du foehn
    propose> {yes}Oui dommage
    done> {off}Le col du Simplon est ouvert ?

    open> {help}tu peux m'aider pour quoi exactement
    open> {find}[homme](for_whom=men), [à l'aise sur les rouges](level=intermediate), entre [170](len_cm at_least) et [178](len_cm at_most)
    offer> {find}[même longueur](len_cm same), [moins cher](chf less)
    offer> {repeat}comment ?
    offer> {recap}j'ai dit quoi comme critères
    offer> {restart}on reprend tout
    open> {find}n'importe quoi au-dessus de [1000 balles](chf above) {chat}treizième salaire
    offer> {pick}ceux-là
    propose> {yes}départ
    ask:day> {policy}le prix du test est déduit si j'achète ?
    ask:day> {stop}alors non on laisse tomber

    open> {start:test_day}Réserver le [Razor](model=Razor SL) au nom de [Céline Maret](name)
    ask:day> {fill}[Le 2 janvier](day)
    ask:pickup> {fill}[13h](pickup) {chat}le matin je cuve
    ask:boot_size> {fill}[40](boot_size), sans [casque](helmet not)
    ask:mobile> {fill}[+41 77 000 63 50](mobile)
    confirm> {fill}Mettez le [3](day), c'est plus prudent
    confirm> {yes}Parfait

    open> {chat}Je vise la Patrouille des Glaciers l'an prochain. {find}[Le plus léger](pair_kg lowest) du magasin, la [couleur](colour dontcare) je m'en tape
    offer> {ask}Ils [cassent facilement](@text request) ? {ask}C'est pour quel [niveau](level request) ?
    offer> {find}Sans [fixations](bindings not), je remonte mes inserts
    offer> {compare}Par rapport aux [Summit](model=Summit Lite) ça donne quoi ?
    list> {ask}Les [seconds](@position) existent en quelle [taille](len_cm request) ?
    offer> {chat}De bleu, ça fait envie
    offer> {start:workshop}En attendant, [contrôlez le déclenchement de mes fixations](job=binding check)
    ask:pairs> {fill}[Deux](pairs) paires, pour [lundi](ready_by)
    ask:name> {fill}[Gaëtan Bruchez](name)
    confirm> {yes}Exactement {thank}merci bien

    open> {greet}Hello, {chat}j'arrive de Marseille pour bosser à Sion et tout le monde skie sauf moi. {find}Des skis pour quelqu'un qui n'a [jamais skié](level=beginner)
    ask:for_whom> {find}[Femme](for_whom=women), {chat}si ça change quelque chose
    list> {count}Il y en a combien ? {find}Je veux bien de l'[occase](used)
    list> {describe}Les [Easy Rider](model), c'est quoi ? {ask}Ils [coûtent](chf request) combien ?
    offer> {chat}Ah oui, les prix suisses. {find}Moins de [300 francs](chf below)
    offer> {reject}Pas ceux-là, {find}et rien de [jaune](colour=yellow not)
    offer> {ask}Les [fixations](bindings request) sont dessus ? {policy}Vous vendez les bâtons aussi ?
    offer> {pick}Je pars sur ceux-ci {policy}on peut payer en euros ?
    propose> {yes}Oui je veux bien tester, {fill}[dimanche](day)
    ask:pickup> {fill}[10h](pickup) {chat}je ne suis pas du matin
    ask:boot_size> {fill}[37](boot_size) {policy}les chaussures sont prêtées ?
    ask:helmet> {yes}Oh que oui, {chat}je vais en avoir besoin
    ask:name> {fill}[Manon Esposito](name) {chat}j'ai encore mon numéro français
    ask:mobile> {fill}[+33 6 39 98 20 85](mobile)
    confirm> {yes}C'est tout bon {thank}merci !

guitares_fr:
  tables:
    guitares:
      noun: guitare
      columns:
        modele: [Séville, Route 66, Django, Tonnerre, Bivouac, Pitchoune, Velours, Grave 4, Comète, Alhambrine]
        famille: [classique, folk, électrique, basse, manouche]
        bois_table: [épicéa, cèdre, acajou, érable]
        finition: [naturel, noir, sunburst, rouge, bleu]
        fourni: {several: [housse, ampli, sangle, accordeur]}
        nb_cordes: 4..12
        poids: 1.2..4.9 {} kg
        annee: 1968..2025
        prix: 79..3800 {} €
        gaucher: yes/no
        occasion: yes/no
        avis_luthier: text
  forms:
    cabine:
      about: réserver la cabine pour essayer une guitare
      slots: {modele: guitares, jour: date, heure: time, nom: name, tel: phone}
    reprise:
      about: proposer un instrument à la reprise
      slots: {instrument: text, etat: [comme neuf, marqué, à réparer], prix_voulu: money, facture: yes/no, nom: name, email: email}
  meanings: |
    famille=classique: cordes nylon; espagnole; pour le conservatoire
    famille=folk: dreadnought; acoustique à cordes acier; western
    famille=électrique: solid body; type strat; gratte à brancher avec disto
    famille=basse: pour slapper; de bassiste; jazz bass
    famille=manouche: jazz gitan; petite bouche; type Selmer
    famille=?: ukulélé; banjo; mandoline
    bois_table=épicéa: spruce; sitka
    bois_table=cèdre: red cedar; cèdre rouge
    bois_table=acajou: mahogany; sapelli
    bois_table=érable: maple; érable ondé
    bois_table=?: koa; carbone
    finition=naturel: bois apparent; vernis incolore
    finition=noir: noire; black
    finition=sunburst: dégradé brun et miel; tobacco
    finition=rouge: cherry; bordeaux
    finition=?: rose; pailleté
    fourni=housse: gig bag; sac de transport
    fourni=ampli: amplificateur; petit combo
    fourni=sangle: courroie; bandoulière
    annee: année de fabrication; millésime
    gaucher: pour gauchère; cordes inversées
    occasion: seconde main; déjà servi
  conversations: |
    open> {greet}yo {find}une [gratte pour envoyer de la disto](famille=électrique) en [noire](finition=noir), moins de [500](prix below)
    offer> {ask}ya un [ampli](fourni request) avec ? {ask}elle [tient l'accordage en drop C](@text request) ?
    offer> {find}avec [plus de cordes](nb_cordes more)
    offer> {start:cabine}jpeux venir la tester [samedi](jour)
    ask:heure> {fill}[16h](heure)
    ask:nom> {fill}[Mathis Renaud](nom)
    ask:tel> {fill}[0639981468](tel)
    confirm> {yes}grave
    done> {policy}jpeux ramener mes pedales ?

    open> {chat}Ma fille entre au conservatoire et son professeur est très strict. {find}Il exige des [cordes en nylon](famille=classique), et elle est [gauchère](gaucher).
    ask:bois_table> {find}[Je n'ai pas d'avis](@asked dontcare).
    offer> {ask}Est-elle [adaptée à de petites mains](@text request) ?
    offer> {find}Nous ne voulons pas dépasser [250 euros](prix at_most), [sac de transport](fourni=housse) inclus.
    offer> {why_this}Pourquoi celle-ci plutôt qu'une autre ?
    offer> {pick}Va pour la [Pitchoune](modele).
    propose> {yes}Oui, {fill}[mercredi](jour) à [14 h 30](heure).
    ask:nom> {fill}[Hélène Nakache](nom), [01 99 00 68 23](tel)
    confirm> {no}Non, excusez-moi.
    change> {fill}[16 h 30](heure), {chat}j'oubliais le solfège.
    confirm> {yes}C'est parfait.

    open> {start:reprise}je vends ma [Yamaha Pacifica de 2012](instrument)
    ask:etat> {fill}[quelques pocs et rayures](etat=marqué)
    ask:prix_voulu> {fill}[150€](prix_voulu)
    ask:facture> {no}non perdue depuis longtemps
    ask:nom> {fill}[Samuel Okemba](nom)
    ask:email> {fill}[sam.okemba@example.com](email)
    confirm> {no}en fait {fill}[180](prix_voulu) plutôt que [150](prix_voulu not), j'ai changé les micros
    confirm> {yes}ok
    done> {start:reprise}j'ai aussi un [banjo Framus](instrument) [avec le manche décollé](etat=à réparer), [même mail](email same)
    ask:prix_voulu> {unsure}pff aucune idée
    ask:prix_voulu> {stop}non laissez, je le garde en déco

    open> {find}Je cherche de la [seconde main](occasion) d'avant [1980](annee below)
    list> {find}[La plus ancienne](annee lowest)
    offer> {describe}Racontez-moi son histoire
    offer> {ask}Elle a été [refrettée](@text request) ? {ask}La table est en [quel bois](bois_table request) ?
    offer> {similar}Dans le même esprit, en [dégradé tabac](finition=sunburst)
    offer> {compare}Entre celle-ci et la [Route 66](modele), laquelle [vaut le plus cher](prix highest) ?
    offer> {human}Je voudrais en causer avec le luthier

    open> {find}vous vendez des [ukulélés](famille=?)
    nomatch> {ask}c'est quoi les [familles d'instruments](famille options) chez vous
    list> {find}une [acoustique cordes acier](famille=folk) alors, [pour chanter autour du feu](@text)
    list> {find}en [cèdre](bois_table) ou [acajou](bois_table or), pas [bleue](finition=bleu not)
    offer> {ask}elle coûte [combien](prix request)
    offer> {find}ouch, plutôt dans les [200](prix around)
    offer> {other}et une autre pour voir
    offer> {undo}non la précédente

    open> {mine}vous avez regardé ma demande de reprise [RP-318](@reference) ?
    offer> {change_mine}j'ai retrouvé la [facture](facture), rajoutez-le au dossier
    propose> {yes}oui
    done> {thank}cool merci

    open> {chat}hernie discale et concerts de 3h, mauvais mélange. {find}une [basse](famille) de [3,5 kg](poids at_most) maxi
    offer> {ask}elle a [combien de cordes](nb_cordes request)
    offer> {find}au moins [5](nb_cordes at_least)
    nomatch> {find}ok zappe le nombre de [cordes](nb_cordes forget)
    offer> {find}[même finition](finition same) mais [plus légère](poids less)
    offer> {ask}la [courroie](fourni=sangle request) est fournie ?
    offer> {start:cabine}je viens l'essayer [ce soir](jour) [18h](heure), [Fred Maillot](nom)
    ask:tel> {why}pourquoi t'as besoin de mon tel
    ask:tel> {fill}[06 39 98 57 09](tel)
    confirm> {yes}ça roule

    open> {count}Combien de modèles pour le [jazz gitan](famille=manouche) ?
    list> {list}Listez-les
    list> {ask}Leur [prix](prix average) moyen ? {ask}Et les [années](annee range), de quand à quand ?
    list> {reject}Écartez la [Django](modele), je l'ai déjà
    offer> {find}Pas d'[occasion](occasion not), et plus de [1500 €](prix above)
    nomatch> {recap}Où en est ma recherche ?
    nomatch> {restart}Repartons d'une page blanche

    open> {cancel_mine}je pourrai pas venir pour la cabine de 17h, libérez-la
    propose> {yes}oui dsl
    done> {no}non rien

    open> {help}tu fais quoi comme trucs
    open> {off}donne moi les accords de wonderwall
    open> {find}bon. les [3](@top) [moins cheres](prix lowest) avec un [accordeur](fourni)
    list> {ask}les 3 ca fait [cb au total](prix total) {chat}c pour l'atelier de la MJC
    list> {policy}vous acceptez les bons de commande de la mairie ?
    list> {repeat}redis stp
    list> {bye}ok a+

    open> {start:cabine}Je voudrais réserver un créneau d'essai.
    ask:modele> {fill}Pour la [Velours](modele).
    ask:jour> {fill}Pas [lundi](jour not), je suis de garde. [Jeudi 12](jour).
    ask:heure> {ask}Elle existe en [gaucher](gaucher request), au moins ?
    offer> {resume}Ouf. Terminons la réservation.
    ask:heure> {fill}[Midi et quart](heure)
    ask:nom> {fill}[Antoine Mbarga](nom)
    ask:tel> {fill}[06 39 98 90 34](tel)
    confirm> {yes}Oui, tout est bon.
    done> {start:cabine}Réservez-moi aussi la [Comète](modele), [le même jour](jour same) à [13 h](heure).
    confirm> {yes}Oui

    open> {greet}Bonsoir. {chat}Mon mari est décédé l'an dernier et sa guitare prend la poussière. {start:reprise}Je souhaiterais vous la vendre.
    ask:instrument> {fill}Il est écrit [Di Mauro modèle Chorus](instrument) à l'intérieur.
    ask:etat> {fill}[Pas une égratignure](etat=comme neuf), il en prenait grand soin.
    ask:prix_voulu> {policy}Faites-vous une estimation sur place ?
    ask:prix_voulu> {fill}Mettons [deux mille euros](prix_voulu).
    ask:facture> {yes}Oui, il gardait tout.
    ask:nom> {fill}[Jacqueline Weiss](nom), [j.weiss@example.org](email)
    confirm> {yes}C'est exact. {thank}Merci de votre patience.

    open> {find}une gratte en [bois apparent](finition=naturel) entre [300](prix at_least) et [600 balles](prix at_most), l'[année](annee dontcare) je m'en cogne
    ask:famille> {find}tout sauf [classique](famille not)
    list> {describe}la [troisième](@position)
    offer> {ask}elle est vendue avec quoi comme [accessoires](fourni request)
    offer> {find}bon, une [plus récente](annee more) quand même
    offer> {pick}ouais elle me plaît celle-là
    propose> {unsure}faut que je voie si ma prime tombe
    propose> {policy}vous faites du 10 fois sans frais ?
    propose> {no}bon pas pour l'instant alors
    offer> {chat}j'en ai déjà sept de toute façon
    offer> {bye}salut

    open> {chat}J'ai arrêté à 20 ans, j'en ai 55, c'est la crise. {find}Une [western](famille=folk) table [épicéa](bois_table)
    list> {count}Vous en avez combien ? {list}Faites voir
    list> {describe}La [Bivouac](modele), {ask}elle est de quelle [année](annee request) ?
    offer> {ask}Le [manche est fin](@text request) ? {ask}Il y a une [housse](fourni request) ?
    offer> {reject}Non, pas elle. {find}Je ne veux pas de [rouge](finition not)
    offer> {chat}Autant me faire plaisir. {find}Montrez-moi [plus cher](prix more)
    offer> {why_this}Qu'est-ce qu'elle a de spécial pour que vous la sortiez ? {policy}Le réglage est offert ?
    offer> {pick}C'est elle. {start:cabine}Je viens l'essayer [samedi](jour)
    ask:heure> {fill}[10 h](heure), {chat}avant que les jeunes m'entendent jouer
    ask:nom> {fill}[Laurent Pichon](nom) {policy}On a la cabine combien de temps ?
    ask:tel> {fill}[06 39 98 76 50](tel)
    confirm> {no}Ah non, {fill}[11 h](heure) {chat}j'ai le marché
    confirm> {yes}Oui {thank}merci
    done> {start:reprise}J'ai aussi une vieille [Ibanez de 1988](instrument) à céder {policy}ça peut se déduire du prix ?
    ask:etat> {fill}[Le vernis a pris des coups](etat=marqué), {chat}elle a fait la fête

running_shoes_fr:
  tables:
    shoes:
      noun: shoe
      columns:
        model: [Gazelle 5, Cloudstep, Mudlark, Tempo X, Ibex GTX, Daily 3, Rocket Elite, Anchor, Spike 800]
        surface: [road, trail, track, treadmill]
        support: [neutral, stability]
        cushion: [soft, balanced, firm]
        fit: [narrow, regular, wide]
        colour: [black, white, orange, pink, blue]
        drop_mm: 0..12 {} mm
        wt_g: 130..380 {} g
        price: 55..290 €{}
        carbon: yes/no
        waterproof: yes/no
        tester_notes: text
  forms:
    gait_check:
      about: book a gait analysis
      slots: {day: date, time: time, km_week: integer, insoles: yes/no, name: name, phone: phone}
    hold:
      about: put a pair aside
      slots: {model: shoes, eu_size: number, until: date, name: name, email: email}
  meanings: |
    surface=road: route; bitume; macadam
    surface=trail: sentiers; montagne; chemins boueux
    surface=track: piste d'athlé; tartan; stade
    surface=treadmill: tapis de course; tapis roulant
    surface=?: terrain de foot; parquet de basket
    support=neutral: foulée universelle; neutre
    support=stability: pronateur; pied qui s'affaisse vers l'intérieur; maintien renforcé
    cushion=soft: moelleux; gros amorti; comme des chaussons
    cushion=balanced: amorti intermédiaire; ni mou ni dur
    cushion=firm: ferme; sec; amorti dur
    fit=narrow: pied fin; chaussant étroit
    fit=regular: largeur standard; chaussant normal
    fit=wide: pied large; de la place pour les orteils
    colour=black: noires; tout noir
    colour=white: blanches; blanc
    colour=pink: roses; fuchsia
    colour=blue: bleues; marine
    colour=?: vertes; jaunes
    drop_mm: drop; dénivelé talon-pointe
    wt_g: poids; grammes
    price: prix; tarif
    carbon: plaque carbone; lame en carbone
    waterproof: imperméable; Gore-Tex; pieds au sec
  conversations: |
    open> {chat}je me suis inscrite au semi de Paris sur un coup de tête. {find}des baskets pour le [bitume](surface=road) avec un [gros amorti](cushion=soft)
    ask:support> {find}[je sais pas, peu importe](@asked dontcare)
    offer> {ask}elles [taillent petit](@text request) ? {ask}et c'est quel [prix](price request)
    offer> {find}j'aimerais rester sous [130€](price below)
    offer> {start:gait_check}je peux faire analyser ma foulée avant ?
    ask:day> {fill}[samedi](day) [10h](time)
    ask:km_week> {fill}euh [8](km_week) {chat}les bonnes semaines
    ask:insoles> {no}non
    ask:name> {fill}[Camille Joubert](name)
    ask:phone> {fill}[06 39 98 11 76](phone)
    confirm> {yes}oui super

    open> {find}[plaque carbone](carbon), moins de [200 g](wt_g below), drop [8](drop_mm at_most) max
    list> {compare}[Rocket](model=Rocket Elite) vs [Tempo](model=Tempo X), la [plus légère](wt_g lowest) ?
    offer> {ask}elle [dure combien de km](@text request)
    offer> {start:hold}mets-la de côté en [43](eu_size)
    ask:until> {fill}jusqu'à [vendredi](until)
    ask:name> {fill}[Idriss Haddad](name), [idriss.h@example.com](email)
    confirm> {no}non {fill}[43,5](eu_size), les pieds gonflent sur marathon
    confirm> {yes}ok
    done> {start:hold}et la [Daily](model=Daily 3) pour les footings, [même pointure](eu_size same) [même date](until same)
    confirm> {yes}yep
    done> {policy}y a une remise pour les licenciés FFA ?

    open> {greet}Bonjour, {find}mon podologue dit que [mon pied s'affaisse vers l'intérieur](support=stability), et j'ai [les pieds très larges](fit=wide).
    offer> {ask}Peut-on y [glisser des semelles orthopédiques](@text request) ?
    offer> {find}Ni [roses](colour=pink not) ni [orange](colour not), je vous prie. {chat}J'ai soixante-huit ans.
    offer> {why_this}En quoi celles-ci me conviennent-elles ?
    offer> {pick}Entendu pour les [Anchor](model).
    propose> {yes}Oui, gardez-les-moi.
    ask:eu_size> {fill}Du [quarante-deux](eu_size).
    ask:until> {fill}Jusqu'au [15 du mois](until).
    ask:name> {fill}[Gérard Lombardi](name)
    ask:email> {why}À quoi vous servira mon adresse électronique ?
    ask:email> {fill}[g.lombardi@example.net](email)
    confirm> {yes}C'est bien cela.

    open> {find}pour les [sentiers](surface=trail), [étanches](waterproof) {chat}j'habite en Bretagne voilà voilà
    offer> {ask}ça [accroche sur rocher mouillé](@text request) ?
    offer> {similar}les mêmes mais avec [moins de drop](drop_mm less)
    nomatch> {find}bon l'[imperméabilité](waterproof forget) on laisse tomber
    offer> {ask}elles [pèsent](wt_g request) cb
    offer> {reject}des enclumes, non
    offer> {other}quoi d'autre
    offer> {undo}reviens à celles d'avant

    open> {find}vous avez des [crampons de foot](surface=?)
    nomatch> {ask}c'est pour quels [terrains](surface options) vos chaussures
    list> {find}ah ma fille fait de l'[athlé sur tartan](surface=track), elle a le [pied fin](fit=narrow)
    offer> {describe}je peux voir ?
    offer> {ask}les [pointes sont fournies](@text request) ? {policy}on peut échanger si ça va pas ?
    offer> {thank}merci je lui montre ce soir

    open> {mine}ma paire réservée [H-5127](@reference) m'attend toujours ?
    offer> {mine}j'avais pris quelle [pointure](eu_size request) ?
    offer> {change_mine}passez en [39](eu_size) et gardez-la jusqu'à [mardi](until)
    propose> {yes}oui svp
    done> {no}non merci c'est bon

    open> {start:gait_check}Rdv analyse de foulée le [4 mars](day), je porte des [semelles](insoles)
    ask:time> {fill}[18h15](time)
    ask:km_week> {repeat}Combien de quoi ?
    ask:km_week> {fill}Ah, [45](km_week) km
    ask:name> {ask}Petite question, la [Cloudstep](model) a quel [drop](drop_mm request) ?
    offer> {resume}Merci, on retourne au rdv
    ask:name> {fill}[Awa Traoré](name) [06 39 98 38 92](phone)
    confirm> {no}Non c'est pas bon
    change> {fill}[4 avril](day), pas [mars](day not)
    confirm> {yes}Voilà

    open> {count}combien de modeles sans [carbone](carbon not)
    list> {list}tous stp
    list> {ask}ca va de quel [prix](price range) a quel prix
    list> {find}les [4](@top) [moins cheres](price lowest)
    list> {ask}[poids](wt_g average) moyen ?
    list> {pick}la [deuxieme](@position)
    propose> {unsure}mmh jsais pas
    propose> {no}non jvais attendre le black friday

    open> {cancel_mine}Entorse hier soir, annulez mon analyse de jeudi
    propose> {yes}Oui, pas le choix
    done> {off}Glace ou chaud sur une cheville gonflée ?

    open> {help}allo, tu peux faire quoi au juste?
    open> {find}des espadrilles de course pour le [tapis roulant](surface=treadmill), autour de [100](price around)
    ask:colour> {find}[noires](colour=black) ou [bleues](colour=blue or)
    offer> {find}[même amorti](cushion same) mais [plus légères](wt_g less)
    offer> {recap}c'est quoi que j't'ai demandé à date
    offer> {restart}recommence donc
    open> {human}y a-tu une vraie personne

    open> {chat}On se met à courir à deux avec ma copine. {ask}Une [Gazelle](model=Gazelle 5) et une [Daily 3](model), ça fait quoi [en tout](price total) ?
    list> {ask}La [première](@position) est [imperméable](waterproof request) ?
    offer> {start:hold}Réservez-la en [38](eu_size)
    ask:until> {policy}Il faut verser un acompte ?
    ask:until> {stop}Ah, alors non, on passera directement

    open> {find}tendon d'achille fragile donc drop de plus de [8 mm](drop_mm above), et rien de [ferme](cushion=firm not)
    list> {find}[foulée universelle](support=neutral), entre [90](price at_least) et [160](price at_most)
    offer> {ask}elles existent en quelles [couleurs](colour options)
    offer> {find}avec un [drop plus haut](drop_mm more) encore ? la [couleur](colour dontcare) je m'en moque
    offer> {start:gait_check}je préfère passer sur votre tapis d'abord, [demain](day) [12h30](time)
    ask:km_week> {fill}[trente](km_week)
    ask:insoles> {yes}oui des talonnettes
    ask:name> {fill}[benjamin schmitt](name)
    ask:phone> {fill}[0639985583](phone)
    confirm> {fill}[12h45](time) ce serait plus confortable
    confirm> {yes}parfait {bye}à demain

    open> {greet}Bonzour {chat}je prépare la Diagonale des Fous. {find}Votre modèle [montagne](surface=trail) [le plus haut de gamme](price highest)
    offer> {ask}L'[amorti](cushion request) est comment ? {ask}Et le [chaussant](fit request) ?
    offer> {compare}Ça vaut quoi à côté de la [Mudlark](model) ?
    list> {reject}Pas l'[Ibex](model=Ibex GTX), trop chaud pour chez nous
    offer> {policy}Vous expédiez à La Réunion ?
    offer> {start:hold}Sinon gardez-la, mon cousin passera avant le [28](until)
    ask:eu_size> {fill}[45](eu_size)
    ask:name> {fill}Au nom de [Jimmy Rivière](name)
    ask:email> {fill}[jimmy974@example.org](email)
    confirm> {yes}Oui c'est ça même
    done> {thank}Merci zot tout

    open> {greet}Bjr {chat}je passe les tests de pompier dans deux mois. {find}Une paire [route](surface=road), [ni molle ni dure](cushion=balanced)
    ask:fit> {find}[Standard](fit=regular) {chat}j'ai jamais eu de souci de pieds
    list> {count}Ça fait combien de paires {find}et enlevez les [blanches](colour=white not)
    list> {describe}La [dernière](@position) {ask}y a une [lame carbone](carbon request) dedans ?
    offer> {reject}Pas celle-là {find}je veux [250 g](wt_g at_most) maxi
    offer> {ask}Elle [accroche en gymnase](@text request) ? {ask}Son [prix](price request) ?
    offer> {chat}Je suis encore apprenti. {similar}Même style en [moins cher](price less)
    offer> {pick}Voilà celle-là {policy}je peux courir avec dans la rue avant d'acheter ?
    propose> {yes}Oui gardez-la {fill}en [44](eu_size)
    ask:until> {fill}[Le 5](until) {chat}jour de paie
    ask:name> {fill}[Nolan Berthier](name) {policy}si je viens pas il se passe quoi ?
    ask:email> {fill}[nolan.b@example.com](email)
    confirm> {no}Non {fill}[44,5](eu_size) {chat}je viens de regarder sous mes vieilles
    confirm> {yes}Ok {thank}merci bcp
