# Common English names of columns and rows, for a table that is not in the user's language.
# nouns.yml knows the gender of each. Where several share a word, the first is the usual one.

name: nom
first name: prénom
last name: nom de famille
surname: nom de famille
title: titre
description: description
summary: résumé
type: type
kind: sorte
category: catégorie
genre: genre
style: style
class: classe
level: niveau
difficulty: difficulté
status: statut
condition: état
priority: priorité
code: code
number: numéro
reference: référence
order number: numéro de commande
brand: marque
manufacturer: fabricant
supplier: fournisseur
model: modèle
version: version
format: format
colour: couleur
color: couleur
size: taille
material: matière
shape: forme
flavour: saveur
flavor: saveur
weight: poids
height: hauteur
width: largeur
length: longueur
depth: profondeur
diameter: diamètre
volume: volume
floor area: surface
capacity: capacité
distance: distance
speed: vitesse
power: puissance
temperature: température
battery: batterie
battery life: autonomie
memory: mémoire
storage: stockage
screen: écran
screen size: taille d'écran
processor: processeur
fuel: carburant
transmission: boîte de vitesses
engine: moteur
mileage: kilométrage
warranty: garantie
price: prix
cost: coût
price range: gamme de prix
pricerange: gamme de prix
unit price: prix unitaire
price per night: prix par nuit
price per day: prix par jour
price per person: prix par personne
fee: tarif
fare: tarif
rent: loyer
deposit: caution
discount: remise
budget: budget
amount: montant
total: total
balance: solde
salary: salaire
tax: taxe
currency: devise
payment: paiement
payment method: mode de paiement
invoice: facture
quantity: quantité
stock: stock
availability: disponibilité
delivery: livraison
delivery time: délai de livraison
delivery date: date de livraison
shipping: expédition
carrier: transporteur
rating: note
score: score
review: avis
comment: commentaire
note: remarque
message: message
reason: motif
date: date
time: heure
day: jour
weekday: jour de la semaine
week: semaine
month: mois
year: année
night: nuit
season: saison
duration: durée
start: début
end: fin
start date: date de début
end date: date de fin
start time: heure de début
end time: heure de fin
deadline: date limite
release date: date de sortie
date of birth: date de naissance
age: âge
departure: départ
arrival: arrivée
departure time: heure de départ
arrival time: heure d'arrivée
origin: origine
destination: destination
address: adresse
street: rue
postcode: code postal
zip code: code postal
city: ville
town: ville
area: zone
neighbourhood: quartier
neighborhood: quartier
district: secteur
region: région
country: pays
location: emplacement
venue: lieu
building: bâtiment
floor: étage
phone: téléphone
phone number: numéro de téléphone
mobile: portable
email: adresse e-mail
website: site web
link: lien
image: image
photo: photo
contact: contact
language: langue
nationality: nationalité
company: entreprise
department: département
team: équipe
role: rôle
experience: expérience
speciality: spécialité
specialty: spécialité
subject: sujet
topic: thème
author: auteur
artist: artiste
director: réalisateur
publisher: éditeur
teacher: professeur
instructor: moniteur
doctor: médecin
customer: client
employee: employé
owner: propriétaire
member: membre
person: personne
guest: invité
adult: adulte
child: enfant
passenger: passager
player: joueur
star: étoile
seat: place
door: porte
page: page
bed: lit
room: chambre
bedroom: chambre
bathroom: salle de bain
food: cuisine
cuisine: cuisine
ingredient: ingrédient
allergen: allergène
feature: caractéristique
equipment: équipement
breakfast: petit-déjeuner
parking: parking
wifi: wifi
internet: internet
pool: piscine
garden: jardin
terrace: terrasse
balcony: balcon
garage: garage
lift: ascenseur
gym: salle de sport
heating: chauffage
air conditioning: climatisation
insurance: assurance
hotel: hôtel
restaurant: restaurant
shop: magasin
branch: agence
office: bureau
apartment: appartement
flat: appartement
house: maison
property: bien
museum: musée
attraction: attraction
place: lieu
table: table
product: produit
item: article
service: service
offer: offre
plan: forfait
subscription: abonnement
contract: contrat
account: compte
order: commande
parcel: colis
booking: réservation
reservation: réservation
appointment: rendez-vous
ticket: billet
event: événement
concert: concert
course: cours
session: séance
workshop: atelier
activity: activité
treatment: soin
job: emploi
project: projet
trip: voyage
tour: excursion
route: itinéraire
flight: vol
airline: compagnie aérienne
train: train
station: gare
car: voiture
vehicle: véhicule
bike: vélo
book: livre
film: film
movie: film
game: jeu
laptop: ordinateur portable
device: appareil
dish: plat
recipe: recette
drink: boisson
wine: vin
plant: plante
pet: animal de compagnie
result: résultat
bedrooms: chambres
bathrooms: salles de bain
beds: lits
rooms: chambres
stars: étoiles
seats: places
doors: portes
pages: pages
nights: nuits
days: jours
weeks: semaines
months: mois
guests: invités
adults: adultes
passengers: passagers
players: joueurs
ingredients: ingrédients
allergens: allergènes
features: caractéristiques
languages: langues
reviews: avis
notes: remarques
people: personnes
children: enfants
opening hours: horaires
