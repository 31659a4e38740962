# Common English names of columns and rows, for a table that is not in the user's language.
# nouns.yml knows the gender of each. Where several share a word, the first is the usual one.

name: Name
first name: Vorname
last name: Nachname
surname: Nachname
title: Titel
description: Beschreibung
summary: Zusammenfassung
type: Typ
kind: Art
category: Kategorie
genre: Genre
style: Stil
class: Klasse
level: Niveau
difficulty: Schwierigkeit
status: Status
condition: Zustand
priority: Priorität
code: Code
number: Nummer
reference: Referenz
order number: Bestellnummer
brand: Marke
manufacturer: Hersteller
supplier: Lieferant
model: Modell
version: Version
format: Format
colour: Farbe
color: Farbe
size: Größe
material: Material
shape: Form
flavour: Geschmack
flavor: Geschmack
weight: Gewicht
height: Höhe
width: Breite
length: Länge
depth: Tiefe
diameter: Durchmesser
volume: Volumen
floor area: Fläche
capacity: Kapazität
distance: Entfernung
speed: Geschwindigkeit
power: Leistung
temperature: Temperatur
battery: Akku
battery life: Akkulaufzeit
memory: Arbeitsspeicher
storage: Speicher
screen: Bildschirm
screen size: Bildschirmgröße
processor: Prozessor
fuel: Kraftstoff
transmission: Getriebe
engine: Motor
mileage: Kilometerstand
warranty: Garantie
price: Preis
cost: Preis
price range: Preisklasse
pricerange: Preisklasse
unit price: Stückpreis
price per night: Preis pro Nacht
price per day: Preis pro Tag
price per person: Preis pro Person
fee: Gebühr
fare: Fahrpreis
rent: Miete
deposit: Kaution
discount: Rabatt
budget: Budget
amount: Betrag
total: Summe
balance: Saldo
salary: Gehalt
tax: Steuer
currency: Währung
payment: Zahlung
payment method: Zahlungsart
invoice: Rechnung
quantity: Menge
stock: Bestand
availability: Verfügbarkeit
delivery: Lieferung
delivery time: Lieferzeit
delivery date: Lieferdatum
shipping: Versand
carrier: Versanddienst
rating: Bewertung
score: Punktzahl
review: Rezension
comment: Kommentar
note: Notiz
message: Nachricht
reason: Grund
date: Datum
time: Uhrzeit
day: Tag
weekday: Wochentag
week: Woche
month: Monat
year: Jahr
night: Nacht
season: Saison
duration: Dauer
start: Beginn
end: Ende
start date: Startdatum
end date: Enddatum
start time: Startzeit
end time: Endzeit
deadline: Frist
release date: Erscheinungsdatum
date of birth: Geburtsdatum
age: Alter
departure: Abfahrt
arrival: Ankunft
departure time: Abfahrtszeit
arrival time: Ankunftszeit
origin: Herkunft
destination: Ziel
address: Adresse
street: Straße
postcode: Postleitzahl
zip code: Postleitzahl
city: Stadt
town: Ort
area: Gegend
neighbourhood: Viertel
neighborhood: Viertel
district: Bezirk
region: Region
country: Land
location: Standort
venue: Veranstaltungsort
building: Gebäude
floor: Etage
phone: Telefonnummer
phone number: Telefonnummer
mobile: Handynummer
email: E-Mail-Adresse
website: Webseite
link: Link
image: Bild
photo: Foto
contact: Kontakt
language: Sprache
nationality: Nationalität
company: Firma
department: Abteilung
team: Team
role: Rolle
experience: Erfahrung
speciality: Fachgebiet
specialty: Fachgebiet
subject: Fach
topic: Thema
author: Autor
artist: Künstler
director: Regisseur
publisher: Verlag
teacher: Lehrer
instructor: Trainer
doctor: Arzt
customer: Kunde
employee: Mitarbeiter
owner: Eigentümer
member: Mitglied
person: Person
guest: Gast
child: Kind
passenger: Passagier
player: Spieler
star: Stern
seat: Sitzplatz
door: Tür
page: Seite
bed: Bett
room: Zimmer
bedroom: Schlafzimmer
bathroom: Badezimmer
food: Küche
cuisine: Küche
ingredient: Zutat
allergen: Allergen
feature: Merkmal
equipment: Ausstattung
breakfast: Frühstück
parking: Parkplatz
wifi: WLAN
internet: Internet
pool: Pool
garden: Garten
terrace: Terrasse
balcony: Balkon
garage: Garage
lift: Aufzug
gym: Fitnessraum
heating: Heizung
air conditioning: Klimaanlage
insurance: Versicherung
hotel: Hotel
restaurant: Restaurant
shop: Geschäft
branch: Filiale
office: Büro
apartment: Wohnung
flat: Wohnung
house: Haus
property: Immobilie
museum: Museum
attraction: Sehenswürdigkeit
place: Ort
table: Tisch
product: Produkt
item: Artikel
service: Dienstleistung
offer: Angebot
plan: Tarif
subscription: Abonnement
contract: Vertrag
account: Konto
order: Bestellung
parcel: Paket
booking: Buchung
reservation: Reservierung
appointment: Termin
ticket: Ticket
event: Veranstaltung
concert: Konzert
course: Kurs
session: Sitzung
workshop: Workshop
activity: Aktivität
treatment: Behandlung
job: Stelle
project: Projekt
trip: Reise
tour: Tour
route: Route
flight: Flug
airline: Fluggesellschaft
train: Zug
station: Bahnhof
car: Auto
vehicle: Fahrzeug
bike: Fahrrad
book: Buch
film: Film
movie: Film
game: Spiel
laptop: Laptop
device: Gerät
dish: Gericht
recipe: Rezept
drink: Getränk
wine: Wein
plant: Pflanze
pet: Haustier
result: Ergebnis
bedrooms: Schlafzimmer
bathrooms: Badezimmer
beds: Betten
rooms: Zimmer
stars: Sterne
seats: Sitzplätze
doors: Türen
pages: Seiten
nights: Nächte
days: Tage
weeks: Wochen
months: Monate
guests: Gäste
passengers: Passagiere
players: Spieler
ingredients: Zutaten
allergens: Allergene
features: Merkmale
languages: Sprachen
reviews: Rezensionen
notes: Notizen
people: Personen
children: Kinder
opening hours: Öffnungszeiten
