# Common English names of columns and rows, for a table that is not in the user's language.
# nouns.yml knows the gender of each. Where several share a word, the first is the usual one.

name: nombre
first name: nombre de pila
last name: apellido
surname: apellido
title: título
description: descripción
summary: resumen
type: tipo
kind: tipo
category: categoría
genre: género
style: estilo
class: clase
level: nivel
difficulty: dificultad
status: estado
condition: estado
priority: prioridad
code: código
number: número
reference: referencia
order number: número de pedido
brand: marca
manufacturer: fabricante
supplier: proveedor
model: modelo
version: versión
format: formato
colour: color
color: color
size: tamaño
material: material
shape: forma
flavour: sabor
flavor: sabor
weight: peso
height: altura
width: anchura
length: longitud
depth: profundidad
diameter: diámetro
volume: volumen
floor area: superficie
capacity: capacidad
distance: distancia
speed: velocidad
power: potencia
temperature: temperatura
battery: batería
battery life: autonomía
memory: memoria
storage: almacenamiento
screen: pantalla
screen size: tamaño de pantalla
processor: procesador
fuel: combustible
transmission: cambio
engine: motor
mileage: kilometraje
warranty: garantía
price: precio
cost: coste
price range: rango de precios
pricerange: rango de precios
unit price: precio por unidad
price per night: precio por noche
price per day: precio por día
price per person: precio por persona
fee: cuota
fare: tarifa
rent: alquiler
deposit: fianza
discount: descuento
budget: presupuesto
amount: importe
total: total
balance: saldo
salary: salario
tax: impuesto
currency: moneda
payment: pago
payment method: forma de pago
invoice: factura
quantity: cantidad
stock: stock
availability: disponibilidad
delivery: entrega
delivery time: plazo de entrega
delivery date: fecha de entrega
shipping: envío
carrier: transportista
rating: valoración
score: puntuación
review: reseña
comment: comentario
note: nota
message: mensaje
reason: motivo
date: fecha
time: hora
day: día
weekday: día de la semana
week: semana
month: mes
year: año
night: noche
season: temporada
duration: duración
start: inicio
end: fin
start date: fecha de inicio
end date: fecha de fin
start time: hora de inicio
end time: hora de fin
deadline: fecha límite
release date: fecha de lanzamiento
date of birth: fecha de nacimiento
age: edad
departure: salida
arrival: llegada
departure time: hora de salida
arrival time: hora de llegada
origin: origen
destination: destino
address: dirección
street: calle
postcode: código postal
zip code: código postal
city: ciudad
town: localidad
area: zona
neighbourhood: barrio
neighborhood: barrio
district: distrito
region: región
country: país
location: ubicación
venue: recinto
building: edificio
floor: planta
phone: teléfono
phone number: número de teléfono
mobile: móvil
email: correo electrónico
website: sitio web
link: enlace
image: imagen
photo: foto
contact: contacto
language: idioma
nationality: nacionalidad
company: empresa
department: departamento
team: equipo
role: función
experience: experiencia
speciality: especialidad
specialty: especialidad
subject: asignatura
topic: tema
author: autor
artist: artista
director: director
publisher: editorial
teacher: profesor
instructor: instructor
doctor: médico
customer: cliente
employee: empleado
owner: propietario
member: miembro
person: persona
guest: huésped
adult: adulto
child: niño
passenger: pasajero
player: jugador
star: estrella
seat: asiento
door: puerta
page: página
bed: cama
room: habitación
bedroom: dormitorio
bathroom: baño
food: comida
cuisine: cocina
ingredient: ingrediente
allergen: alérgeno
feature: característica
equipment: equipamiento
breakfast: desayuno
parking: aparcamiento
wifi: wifi
internet: internet
pool: piscina
garden: jardín
terrace: terraza
balcony: balcón
garage: garaje
lift: ascensor
gym: gimnasio
heating: calefacción
air conditioning: aire acondicionado
insurance: seguro
hotel: hotel
restaurant: restaurante
shop: tienda
branch: sucursal
office: oficina
apartment: apartamento
flat: piso
house: casa
property: inmueble
museum: museo
attraction: atracción
place: lugar
table: mesa
product: producto
item: artículo
service: servicio
offer: oferta
plan: plan
subscription: suscripción
contract: contrato
account: cuenta
order: pedido
parcel: paquete
booking: reserva
reservation: reserva
appointment: cita
ticket: billete
event: evento
concert: concierto
course: curso
session: sesión
workshop: taller
activity: actividad
treatment: tratamiento
job: empleo
project: proyecto
trip: viaje
tour: excursión
route: ruta
flight: vuelo
airline: aerolínea
train: tren
station: estación
car: coche
vehicle: vehículo
bike: bicicleta
book: libro
film: película
movie: película
game: juego
laptop: portátil
device: dispositivo
dish: plato
recipe: receta
drink: bebida
wine: vino
plant: planta
pet: mascota
result: resultado
bedrooms: dormitorios
bathrooms: baños
beds: camas
rooms: habitaciones
stars: estrellas
seats: asientos
doors: puertas
pages: páginas
nights: noches
days: días
weeks: semanas
months: meses
guests: huéspedes
adults: adultos
passengers: pasajeros
players: jugadores
ingredients: ingredientes
allergens: alérgenos
features: características
languages: idiomas
reviews: reseñas
notes: notas
people: personas
children: niños
opening hours: horario
