# The grammar of a column's name; en/headings.yml explains the keys. Only a noun whose gender is
# known stands in a sentence. Any other name is told as "name: value".

prepositions: >-
  à après au aux avant avec chez dans de depuis des du en entre jusqu'à par pour sans sous sur vers
complements: à au aux de des du en par pour
vowels: aeiouyàâéèêîôû

adjectives: complet dernier dernière premier première nouveau nouvelle
others: a est sont ont accepte chaque quand où combien
# nouns.yml tells nouns from other words, so these are left empty.
participles: ""
participle_ending: ""
adjective_ending: ""
verbs: ""

measures: {mass: poids, volume: volume}
amounts: >-
  âge altitude autonomie budget capacité caution coût diamètre distance durée garantie hauteur
  kilométrage largeur limite longueur loyer montant note poids prix profondeur puissance quantité
  remise salaire score solde superficie surface taille tarif température valeur vitesse volume

kinds:
  date: {named: "date {name:de}", heads: date jour nuit échéance anniversaire, bare: date jour}
  time: {named: "heure {name:de}", heads: heure horaire créneau, bare: heure horaire créneau}
  name: {named: "nom {name:du}", heads: nom prénom}
  phone: {named: "numéro {name:de}", heads: numéro téléphone portable fax}
  email: {named: "e-mail {name:de}", heads: mail courriel adresse}
counting: "nombre {name:de}"

feature_forms: noun  # an adjective or a verb would have to agree with the row
uncounted_features: chauffage climatisation livraison petit-déjeuner wifi
counted_features: >-
  accès ascenseur assurance baignoire balcon bar caméra cave cheminée cuisine douche garage garantie
  jacuzzi jardin parking piscine salle sauna spa terrasse vue

everyday: app id max min tv tva url usb web wifi
lasting: ""
