# The words that French tables, and the names of their columns, are written in. Lists add to the
# English ones. They are compared as written, so a word is given with its accents and without.

cells:
  blank: [n/d, n.d., n/c, n.c., s/o, s.o.]
  errors: ["#valeur!", "#nom?", "#nombre!", "#nul!", "#epars!", "#propagation!"]
  missing: [nc, nd, inconnu, inconnue, non communiqué, non communique, non renseigné, non renseigne,
            non précisé, non precise, non disponible, non applicable, sans objet, à définir,
            a definir, à confirmer, a confirmer, à venir, manquant]
  nothing: [aucun, aucune, néant, neant, rien]
  "yes": [oui, o, vrai]
  "no": [non, faux]
  free: [gratuit, gratuite, offert, offerte, sans frais]
  total: [totaux, total général, total general, sous-total, sous total, somme]
  negation: non

export:
  noun: produit

named_times: {midi: "12:00", minuit: "00:00"}
clock_marks: []
hour_marks: [h]
head_comes_first: true

# What a column holds, by the words of its name.
columns:
  label: [nom, nom complet, titre, intitulé, intitule, libellé, libelle, désignation, designation]
  weak_label: [produit, article, modèle, modele, événement, évènement, evenement, sujet, objet]
  name_part: [prénom, prenom, famille, utilisateur, fichier]
  id: [id, identifiant, id client, id produit, id article, id commande, id utilisateur]
  position: [ligne, colonne]
  code: [référence, réf, code barre, code barres, code article, code produit, numéro de série,
         numero de serie, matricule, immatriculation, siret, siren]
  numbering: [numéro, numero, n°, nº]
  password: [mot de passe, mots de passe, mot passe, motdepasse, mdp]
  salt: [sel]
  secret: [jeton, clé api, cle api, clé secrète, cle secrete, clé privée, cle privee, rib, nir, nas,
           nip, avs, sécurité sociale, securite sociale, sécu, secu, assurance sociale,
           registre national, numéro de carte, numero de carte, numéro carte, numero carte,
           carte bancaire numéro, cryptogramme, numéro de passeport, numero de passeport,
           numéro passeport, numero passeport, code d'accès, code d'acces, code d’accès,
           code d acces, code accès, code acces, code confidentiel, code porte, digicode,
           code de sécurité, code de securite]
  phone: [téléphone, tél, portable, cellulaire, gsm, natel, télécopie, telecopie]
  email: [courriel, mail, mél, adresse électronique, adresse electronique]
  user: [utilisateur, cliente, patiente, membre, adhérent, adherent, abonné, abonne, compte, élève,
         eleve, étudiant, etudiant, locataire]
  contact: [adresse, rue, cp, npa, courriel, mail, site web, site internet, lien]
  coordinate: [coordonnées gps, coordonnees gps]
  prose: [descriptif, résumé, resume, commentaire, commentaires, remarque, remarques, détails,
          observations, présentation, presentation, biographie, consignes, à propos]
  count: [nombre, nb, quantité, quantite, étoiles, etoiles, niveau, étage, etage, rang, âge,
          chambres, pièces, pieces, lits, places, enfants, arrêts, arrets, correspondances]
  money: [prix, tarif, coût, cout, frais, loyer, montant, salaire, cotisation, honoraires]
  time: [heure, horaire, début, fin, départ, arrivée, ouverture, fermeture, séance, créneau]
  length_of_time: [durée, duree, temps]
  kind: [catégorie, categorie, genre, sorte, classe]
  # In a shop's export.
  option: [attribut]
  value: [valeur]
  variant: [variante, déclinaison, declinaison]
  former_price: [prix barré, prix barre, ancien prix]
  back_office: [prix d'achat, prix achat, publié, publie, statut, tva]
  stock: [quantité, quantite, restant, restants, restantes, disponibilité, disponibilite]
  picture: [photos, visuel, illustration]
  date: [jour, échéance, echeance, naissance, sortie, parution, création, creation, embauche, début,
         debut, fin, depuis]

# Columns that hold a person's name, less their spaces. The first of `whole` is the one added.
people:
  first: [prénom, prenom]
  last: [nom, nomdefamille, nomfamille]
  whole: [nom complet, nomcomplet]

# A count is a capacity if its name has one of `always`, or one each of `most` and `counted`. Unless
# the bot file marks it, its other words must be `neutral`.
capacities:
  always: [capacité, capacite, places, couchages, couverts, parts]
  most: [maxi, maximal, maximale, limite]
  counted: [personnes, pers, adultes, enfants, passagers, voyageurs, joueurs, participants, invités,
            invites, convives, groupe]
  neutral: [nombre, nb, de, d'accueil, accueil, assises, disponibles, libres, restantes]
  never: [mini, moteur, réservées, reservees, vendues, prises, par]

per: par
before_unit: en  # as in "poids en kg"

# At the end of a column's name, each is a unit only after one of the words listed.
doubtful_units:
  min: [durée, duree, temps, préparation, preparation, cuisson, attente, trajet]
  g: [poids, masse, protéines, proteines, lipides, glucides, sucres, sel]
  m: [longueur, hauteur, largeur, profondeur, dénivelé, denivele]
  l: [capacité, capacite, contenance]
  w: [puissance]
  h: [durée, duree, temps, autonomie]
  j: [durée, duree, délai, delai]
  mois: [durée, duree, garantie, engagement, âge, age]
  ch: [puissance]
  fr: [prix, tarif]
  to: [stockage, disque, capacité, capacite]
  jour: []
  journée: []
  journee: []
  semaine: []
  an: []
  année: []
  annee: []
  heure: []
  seconde: []
  livre: []
  livres: []

# Those that English has too are given their French sense; "est" and "vol" are whole words.
abbreviations:
  {adr: adresse, arr: arrivée, cat: catégorie, dep: départ, dept: département, dest: destination,
   diam: diamètre, diff: difficulté, dispo: disponible, dpt: département, dur: durée, est: est,
   exp: expérience, freq: fréquence, ht: HT, incl: inclus, lang: langue, larg: largeur,
   loc: location, moy: moyenne, nb: nombre, nbr: nombre, nbre: nombre, niv: niveau, num: numéro,
   pax: personnes, pers: personnes, prod: produit, qte: quantité, qté: quantité, qty: quantité,
   tel: téléphone, tél: téléphone, tps: temps, vol: vol}


# In the name of a file or table, these do not say what a row is.
not_nouns: [base, données, donnees, tableau, liste, feuille, feuil, classeur, fichier, copie, exemple,
            nouveau, nouvelle, tous, toutes, mes, nos, les, des, pour, inventaire, annuaire,
            horaires, planning, sauvegarde, extraction, nom, titre, libellé, libelle, numéro, numero,
            prénom, prenom, complet, identifiant]
members: {personnel: employé, équipe: employé, equipe: employé, menu: plat, carte: plat,
          stock: article, matériel: article, materiel: article, mobilier: meuble}
default_noun: résultat

# What `init` writes.
bot_name: "Assistant {noun}"
search_about: "trouver {a_noun}"
private_about: "consulter mes {nouns}"
