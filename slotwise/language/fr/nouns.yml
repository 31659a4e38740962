# The gender and the plural of nouns, and the words that agree with them.

genders: m f
# What a template gets by writing `{slot:le}`, or `{slot:Le}` to open a sentence. Each form is given
# for every gender in the singular, and then in the plural if that differs. {} is the noun.
forms:
  le: le {}, la {}, les {}, les {}
  du: du {}, de la {}, des {}, des {}
  un: un {}, une {}, des {}, des {}
  aucun: aucun {}, aucune {}
  votre: votre {}, votre {}, vos {}, vos {}
  quel: quel {}, quelle {}, quels {}, quelles {}
  seul: le seul {}, la seule {}, les seuls {}, les seules {}
  de: de {}  # being alike for all nouns, it may be asked of any text
  article: le, la, les, les  # of a superlative
  quel_est: quel est, quelle est, quels sont, quelles sont
  tardif: tardif, tardive, tardifs, tardives
  doit: doit, doit, doivent, doivent
  # Endings, as in "élevé{slot:e}" and "varie{slot:nt}".
  e: ", e, s, es"
  nt: ", , nt, nt"
indefinite: un  # the form that `{a_noun}` has
stand_in: valeur {}  # takes the article for a name whose gender is not known
# Changes to the start of a form, before a vowel or an "h" that is not aspirated.
elisions:
  '(?i)^(?:(l)[ea]|(d)e) (?=[aeiouàâéèêîôœ]|h(?!aie|all|am|an|aric|au|éros|ock|omard|ors|otte|ou|ubl))': "\\1\\2'"
  '(?i)^(du|de la) (?=[aeiouàâéèêîôœ]|h(?!aie|all|am|an|aric|au|éros|ock|omard|ors|otte|ou|ubl))': "de l'"

adjectives_follow: true  # the words after a noun take its number, up to one of `linking`
linking: à au aux avec d' de des du en par pour sans sur
complement: " de "
plural_ending: s
# The longest ending that fits decides, here and in `endings`.
plurals: {"": s, s: s, x: x, z: z, al: aux, eau: eaux, eu: eux}
endings: {ment: m, age: m, eau: m, isme: m, ier: m, oir: m, et: m, ing: m, ateur: m, tion: f, sion: f,
          aison: f, ité: f, ure: f, ance: f, ence: f, ette: f, elle: f, ie: f, ière: f, ade: f,
          tude: f}
respellings: {'iere(s?)$': 'ière\1'}  # tried where a word is not known as it is written

# Each noun's gender, and then its plural if `plurals` would not give it. A bot adds its own under
# `known` in languages/fr/nouns.yml. One marked ? is kept out of sentences that need its gender.
known: {
  abonnement: m, accès: m accès, achat: m, activité: f, adresse: f, adulte: m, aéroport: m, âge: m,
  agence: f, aide: f, allergène: m, an: m, animal: m, année: f, appareil: m, appartement: m,
  appel: m, arrêt: m, arrivée: f, article: m, artiste: m, ascenseur: m, assurance: f, atelier: m,
  attraction: f, auberge: f, auteur: m, autonomie: f, avion: m, avis: m avis, bagage: m,
  baignoire: f, bain: m, balcon: m, bar: m, bateau: m, bâtiment: m, batterie: f, bien: m, bière: f,
  billet: m, boisson: f, boîte: f, boutique: f, budget: m, bureau: m, bus: m bus, cabinet: m,
  café: m, cage: f, calorie: f, caméra: f, camping: m, canapé: m, capacité: f, caractéristique: f,
  carburant: m, carte: f, catégorie: f, caution: f, cave: f, centre: m, chaise: f, chambre: f,
  chauffage: m, chaussure: f, cheminée: f, choix: m choix, cimetière: m, cinéma: m, circuit: m,
  classe: f, client: m, climatisation: f, clinique: f, club: m, code: m, colis: m colis, comité: m,
  commande: f, comment: "?", commentaire: m, commune: f, compagnie: f, compte: m, concert: m,
  concours: m concours, contact: m, contenu: m, contrat: m, convive: m, costume: m, couchage: m,
  couleur: f, courriel: m, cours: m cours, coût: m, couvert: m, créneau: m, cuisine: f, date: f,
  début: m, degré: m, délai: m, demande: f, départ: m, département: m, description: f, dessert: m,
  destination: f, détail: m, devise: f, diamètre: m, difficulté: f, disponibilité: f, distance: f,
  domaine: m, douche: f, durée: f, e-mail: m, eau: f, école: f, écran: m, éditeur: m, email: m,
  emplacement: m, emploi: m, employé: m, endroit: m, enfant: m, entrée: f, entreprise: f,
  épaisseur: f, équipe: f, équipement: m, espace: m, étage: m, étape: f, état: m, étoile: f,
  euro: m, événement: m, examen: m, excursion: f, expédition: f, expérience: f, fabricant: m,
  facture: f, fax: m fax, fenêtre: f, festival: m festivals, film: m, fin: f, fleur: f, forfait: m,
  format: m, forme: f, formule: f, fournisseur: m, frais: "?", fréquence: f, gamme: f, garage: m,
  garantie: f, gare: f, génie: m, genre: m, gîte: m, goût: m, grade: m, gramme: m, groupe: m,
  guitare: f, hauteur: f, hébergement: m, heure: f, horaire: m, hôtel: m, image: f, incendie: m,
  ingrédient: m, internet: m, invité: m, itinéraire: m, jacuzzi: m, jardin: m, jeu: m, joueur: m,
  jour: m, journée: f, kilo: m, kilométrage: m, kilomètre: m, lampe: f, langue: f, largeur: f,
  leçon: f, lien: m, lieu: m, ligne: f, limite: f, liste: f, lit: m, litre: m, livraison: f,
  livre: m, local: m, logiciel: m, loisir: m, longueur: f, loyer: m, magasin: m, mail: m, maison: f,
  marché: m, marque: f, matériau: m matériaux, matériel: m, matière: f, médecin: m, membre: m,
  mémoire: f, menu: m, message: m, méthode: f, mètre: m, meuble: m, minute: f, mode: m, modèle: m,
  mois: m mois, moniteur: m, montant: m, montre: f, monument: m, moteur: m, motif: m, mousse: f,
  musée: m, nage: f, nationalité: f, niveau: m, nom: m, nombre: m, note: f, nuit: f, numéro: m,
  objet: m, offre: f, ordinateur: m, origine: f, page: f, paiement: m, parapluie: m, parc: m,
  parcours: m parcours, parfum: m, parking: m, participant: m, passager: m, patient: m,
  pays: m pays, peau: f, période: f, personne: f, petit-déjeuner: m petits-déjeuners, photo: f,
  pièce: f, piscine: f, pizza: f, place: f, plage: f, plan: m, plante: f, plat: m, poids: m poids,
  point: m, portable: m, porte: f, poste: m, prénom: m, prestation: f, priorité: f, prix: m prix,
  problème: m, processeur: m, produit: m, professeur: m, profondeur: f, programme: m, projet: m,
  propriétaire: m, puissance: f, qualité: f, quantité: f, quartier: m, randonnée: f, rayon: m,
  réalisateur: m, recette: f, recherche: f, référence: f, région: f, remarque: f, remise: f,
  rendez-vous: m rendez-vous, repas: m repas, réponse: f, réservation: f, restaurant: m,
  résultat: m, résumé: m, robe: f, rôle: m, route: f, rue: f, rythme: m, sac: m, saison: f,
  salaire: m, salle: f, salon: m, sauce: f, sauna: m, saveur: f, score: m, séance: f, seconde: f,
  secteur: m, séjour: m, semaine: f, série: f, service: m, siège: m, silence: m, site: m,
  société: f, soin: m, soirée: f, solde: m, sorte: f, sortie: f, spa: m, spécialité: f,
  spectacle: m, sport: m, squelette: m, stade: m, statut: m, stock: m, stockage: m, studio: m,
  style: m, suite: f, sujet: m, surface: f, système: m, table: f, tablette: f, taille: f, tarif: m,
  taux: m taux, taxe: f, téléphone: m, téléviseur: m, température: f, temps: m temps, tente: f,
  terrain: m, terrasse: f, thé: m, thème: m, ticket: m, tissu: m, titre: m, total: m, tour: "?",
  train: m, trajet: m, transport: m, transporteur: m, travail: m travaux, type: m, usage: m,
  valeur: f, variante: f, véhicule: m, vélo: m, version: f, veste: f, vêtement: m, villa: f,
  ville: f, vin: m, visite: f, vitesse: f, voile: "?", voiture: f, vol: m, volume: m, voyage: m,
  voyageur: m, vue: f, wifi: m, zone: f
}
