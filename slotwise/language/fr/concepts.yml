# What columns are commonly about. The first that fits is taken; en/concepts.yml explains the keys.
# `signs` and `said_of` have no accents, and include English, as a table's headers may be in it.

- signs: portable phone telephone tel mobile
  types: phone text pattern
  is_personal: true
  names: téléphone, numéro de téléphone, numéro, portable
- signs: courriel mel email mail
  types: email text pattern
  is_personal: true
  names: e-mail, email, adresse e-mail, mail, courriel
- signs: cp postcode zip postal
  types: text pattern category
  names: code postal, cp
- signs: adresse rue address addr street
  types: text category
  names: adresse, rue, emplacement
- signs: site lien website url web link homepage
  types: text
  names: site, site web, site internet, lien
- signs: descriptif resume description summary details notes
  types: text
  names: description, résumé, détails
- signs: horaires ouverture hours opening
  types: text category
  names: horaires, horaires d'ouverture, heures d'ouverture
- signs: salaire remuneration salary wage pay income
  types: number integer
  names: salaire, rémunération
  lowest: moins bien payé
  highest: mieux payé, mieux payée
- signs: caution acompte deposit
  types: number integer
- signs: remise reduction discount
  types: number integer
- signs: prix cout tarif loyer frais price cost fee fare rent charge
  types: number integer
  measures: money
  family: price
  bare: at_most
  names: prix, coût, tarif, budget
  lowest: le moins cher, la moins chère, les moins chers, meilleur marché
  highest: le plus cher, la plus chère, les plus chers
  less: moins cher que, moins chère que
  more: plus cher que, plus chère que
  low: pas cher, pas chère, bon marché, abordable, économique
  high: cher, chère, coûteux
  say: "pour {value}"
  ask: "Quel est votre budget maximum ?"
- signs: prix tarif cout price pricerange cost budget fee
  types: category
  family: price
  names: prix, gamme de prix, budget, tarif
  lowest: le moins cher, la moins chère
  highest: le plus cher, la plus chère
- signs: depart origine departure origin
  types: category
  names: départ, origine, point de départ
  said_of: depart departure
  before: ["de {v} à {later}"]
  say: "depuis {value}"
  ask: "D'où partez-vous ?"
- signs: arrivee destination
  types: category
  later: true
  names: destination
  say: "à destination {value:de}"
  ask: "Où allez-vous ?"
- signs: quartier secteur arrondissement ville commune pays lieu area neighbourhood neighborhood district region zone city town country
  types: category
  names: quartier, secteur, zone, coin, région, ville
  said_of: ville commune city town
  say: "à {place}"
- signs: nourriture food cuisine
  types: category list
  names: cuisine, type de cuisine, nourriture
- signs: marque fabricant brand make manufacturer maker
  types: category
  names: marque, fabricant
  say: "de marque {value}"
- signs: jour day weekday
  types: category list
  names: jour, jour de la semaine
- signs: couleur coloris colour color
  types: category list
  names: couleur, coloris
- signs: taille size
  types: category
  family: size
  names: taille
  lowest: le plus petit, la plus petite
  highest: le plus grand, la plus grande
- signs: categorie sorte type kind category genre style
  types: category list
  noun: true
  names: type, genre, catégorie, sorte
- signs: capacite couchages occupancy sleeps capacity seats
  types: integer
  names: capacité, personnes, places
  lowest: le plus petit, la plus petite
  highest: le plus grand, la plus grande
- signs: etoiles star
  types: number integer
  names: étoiles, classement
  lowest: le moins d'étoiles
  highest: meilleur, meilleure, le plus d'étoiles
  say: "avec {value} {things}"
- signs: note evaluation avis rating score review
  types: number integer
  names: note, évaluation, avis
  lowest: pire, moins bien noté, moins bien notée
  highest: meilleur, meilleure, mieux noté, mieux notée
  less: moins bien que
  more: mieux que
  high: bien noté, bien notée
- signs: poids weight mass
  types: number integer
  measures: mass
  family: weight
  names: poids
  lowest: le plus léger, la plus légère
  highest: le plus lourd, la plus lourde
  less: plus léger que, plus légère que
  more: plus lourd que, plus lourde que
  low: léger, légère
  say: "pesant {value}"
- signs: duree duration runtime minutes
  types: number integer
  measures: time
  names: durée, temps
  lowest: le plus court, la plus courte, le plus rapide, la plus rapide
  highest: le plus long, la plus longue, le plus lent
  less: plus court que, plus courte que, plus rapide que
  more: plus long que, plus longue que
  low: court, courte, rapide
  high: long, longue
- signs: distance
  types: number integer
  names: distance
  lowest: le plus proche, la plus proche
  highest: le plus loin, le plus éloigné, la plus éloignée
  less: plus près que
  more: plus loin que
- signs: taille surface superficie capacite size area capacity volume
  types: number integer
  family: size
  names: taille, surface
  lowest: le plus petit, la plus petite
  highest: le plus grand, la plus grande
  less: plus petit que, plus petite que
  more: plus grand que, plus grande que
  low: petit, petite
  high: grand, grande, spacieux
- signs: age
  types: number integer
  names: âge
  lowest: le plus jeune, la plus jeune
  highest: le plus âgé, la plus âgée, le plus vieux
  less: plus jeune que
  more: plus âgé que, plus vieux que
- signs: annee millesime year built published vintage
  types: number integer
  is_year: true
  names: année
  lowest: le plus ancien, la plus ancienne, le plus vieux
  highest: le plus récent, la plus récente
  less: plus ancien que, avant
  more: plus récent que, après
  low: ancien, ancienne
  high: récent, récente
- signs: personnes couverts convives invites voyageurs passagers adultes participants people guests persons party passengers adults
  types: integer number
  names: personnes, couverts, convives, nombre de personnes
  said_of: personnes couverts convives nombre de people persons guests
  say: "pour {value} {things}"
  ask: "Pour combien de personnes ?"
- signs: nuits jours semaines heures mois nights days weeks hours months
  types: integer number
  say: "pour {value} {things}"
- signs: leave leaves departure depart
  types: time
  bare: at_least
  names: départ, heure de départ
  lowest: le plus tôt, premier
  highest: le plus tard, dernier
  said_of: heure de depart leave leaves at departure time
  say: "partant {when}"
  ask: "À partir de quelle heure pouvez-vous partir ?"
- signs: arrivee arrive arrives arrival
  types: time
  later: true
  bare: at_most
  names: arrivée, heure d'arrivée
  say: "arrivant {when}"
  ask: "À quelle heure devez-vous arriver au plus tard ?"
- signs: fermeture fin close closes closing end ends until
  types: time
  later: true
  names: heure de fermeture, fermeture, fin
- types: time
  names: heure, horaire, heure de début
  lowest: le plus tôt, premier
  highest: le plus tard, dernier
  said_of: heure horaire de debut time start
  say: "{when}"
  ask: "À quelle heure ?"
- signs: naissance anniversaire birth born birthday
  types: date
  is_personal: true
  said_of: date de naissance of birth
- signs: retour fin out return end until checkout
  types: date
  later: true
- types: date
  names: date, jour
  lowest: le plus tôt, prochain, prochaine, le plus ancien
  highest: le plus tard, le plus récent
  say: "{when}"
  ask: "Pour quel jour ?"
- signs: disponible disponibilite stock available availability
  types: boolean
  names: disponible, en stock
  opposites: épuisé, épuisée, indisponible, en rupture
- types: name
  is_personal: true
  names: nom, nom complet
  said_of: nom complet name
  say: "au nom {value:de}"
  ask: "À quel nom ?"
- types: email
  is_personal: true
  names: e-mail, email, adresse e-mail, courriel
- types: phone
  is_personal: true
  names: téléphone, numéro de téléphone, numéro, portable
