# Messages about a column or a field, and about something else. Model-written and model-labelled.
- move: slot
  about: prix
  about_it: |
    ça coûte combien
    pas plus de 40 balles
    un truc moins cher
    Quel est votre tarif ?
  other: |
    ça pèse combien
    pas plus de 40 cm
- move: slot
  about: adresse
  about_it: |
    c'est où exactement
    dans quelle rue
    je mets quoi dans le GPS
    vous êtes situés où
  other: |
    c'est quand exactement
    c'est quoi leur mail
- move: slot
  about: téléphone
  about_it: |
    je peux les appeler à quel numéro
    t'as leur tel
    leur GSM svp
    c'est quoi leur numéro de cell
  other: |
    quel numéro de bus y va
    ils ont un site ?
- move: slot
  about: parking
  about_it: |
    on peut se garer ?
    y a du stationnement
    je viens en voiture, il y a une place ?
    où laisser le char
  other: |
    y a un parc pour les enfants
    où laisser les valises
- move: slot
  about: wifi
  about_it: |
    y a internet ?
    je dois pouvoir me connecter
    la connexion est bonne ?
    wi-fi gratuit ?
  other: |
    y a la télé ?
    il me faut un bureau
- move: slot
  about: animaux acceptés
  about_it: |
    je peux venir avec mon chien
    on a un chat, ça gêne ?
    les toutous sont admis ?
    jamais sans mon labrador 🐶
  other: |
    je peux venir avec mes enfants
    on peut fumer ?
- move: slot
  about: horaires d'ouverture
  about_it: |
    ça ferme à quelle heure
    ouvert le dimanche ?
    vous ouvrez quand
    c'est encore ouvert à 22h ?
  other: |
    c'est loin de la gare
    ça existe depuis quand
- move: slot
  about: taille
  about_it: |
    vous l'avez en M ?
    je fais du 42
    ça taille grand ?
    il me faut du XL
  other: |
    vous l'avez en rouge ?
    c'est du coton ?
- move: slot
  about: couleur
  about_it: |
    il existe en bleu ?
    plutôt noir
    quels coloris
    pas de teinte flashy
  other: |
    il existe en petit ?
    plutôt en laine
- move: slot
  about: note des clients
  about_it: |
    c'est bien noté ?
    au moins 4 étoiles
    les avis disent quoi
    les gens en sont contents ?
  other: |
    au moins 4 places
    je peux avoir la facture
- move: slot
  about: nombre de personnes
  about_it: |
    on sera six
    pour deux
    4 adultes et un enfant
    je viens seule
  other: |
    à six heures
    pour deux nuits
- move: slot
  about: date
  about_it: |
    le 14 juillet
    demain
    mardi prochain
    c'est quel jour
  other: |
    en terrasse
    on sera quatorze
- move: slot
  about: heure
  about_it: |
    à 19h30
    vers midi
    huit heures et quart
    en fin d'après-midi
  other: |
    19 euros
    au huitième étage
- move: slot
  about: type de cuisine
  about_it: |
    un italien
    envie de sushis
    on y mange quoi
    plutôt libanais
  other: |
    un endroit calme
    près du port
- move: slot
  about: quartier
  about_it: |
    dans le centre
    vers la Croix-Rousse
    c'est dans quel coin
    rive gauche de préférence
  other: |
    dans mon budget
    vers 20h
- move: slot
  about: en stock
  about_it: |
    il vous en reste ?
    c'est épuisé ?
    dispo tout de suite ?
    pas en rupture j'espère
  other: |
    c'est en solde ?
    c'est étanche ?
- move: slot
  about: délai de livraison
  about_it: |
    ça arrive quand
    je l'aurai avant Noël ?
    livré en combien de jours
    il me le faut sous 48h
  other: |
    ça vient d'où
    garanti combien de temps
- move: slot
  about: matière
  about_it: |
    c'est en quoi
    du vrai cuir ?
    100% coton svp
    pas de synthétique
  other: |
    c'est pour quoi faire
    c'est quelle marque
- move: slot
  about: accès en fauteuil roulant
  about_it: |
    c'est accessible PMR ?
    y a une rampe
    mon père ne peut pas monter de marches
    je suis en chaise roulante
  other: |
    les fauteuils sont confortables ?
    c'est accessible en métro ?
- move: slot
  about: nombre de chambres
  about_it: |
    un T3
    au moins deux chambres
    il me faut un 4 et demi
    combien de pièces pour dormir
  other: |
    au deuxième étage
    combien de charges
- move: slot
  about: végétarien
  about_it: |
    y a des plats sans viande
    je suis végé
    ma fille ne mange ni viande ni poisson
    des options veggie ?
  other: |
    y a des plats sans gluten
    la viande est française ?
- move: slot
  about: durée
  about_it: |
    ça dure combien de temps
    une heure max
    c'est long ?
    faut prévoir la demi-journée ?
  other: |
    ça commence quand
    c'est dur ?
- move: slot
  about: email
  about_it: |
    mon mail c'est luc@example.fr
    quelle est leur adresse électronique
    je peux leur écrire un courriel ?
    écrivez-moi à ana@example.com
  other: |
    mon adresse c'est 4 rue Haute
    appelez-moi plutôt
- move: slot
  about: breakfast included
  about_it: |
    le petit-déj est compris ?
    avec petit déjeuner
    on a à manger le matin ?
    café et croissants inclus ?
  other: |
    le ménage est compris ?
    on peut dîner le soir ?
- move: slot
  about: weight
  about_it: |
    c'est lourd ?
    moins de 2 kilos
    il pèse combien
    le plus léger possible
  other: |
    c'est large ?
    moins de 2 mètres
