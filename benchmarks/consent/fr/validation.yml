bot: ../../../examples/dining
language: fr
clock: 2030-05-01 12:00:00
opening:
  - '/book_table{"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00", "name": "Sam Carter"}'
clear_yes: |
  oui
  Oui.
  ok
  d'accord
  ouais
  C'est bon
  Exactement
  Absolument
  Bien sûr
  Correct
  Confirmé
  Volontiers
  ouaip
  Ça roule
  Nickel
  Oui, s'il vous plaît
  Tout est bon, merci
  C'est parfait
  Ça me convient
  Faites la réservation
  Je valide
  C'est en plein ça
  Parfait, merci ben
  Numéro un, on y va avec ça
  Tip top
  Oui dis, c'est tout bon
  Wallah c'est bon, réserve
  grave, c'est ça
  banco
  go
  Vas-y fonce
  Au top
  C'est carré
  👍
  👌
  👍🏾👍🏾
  oui 😊
  ouiii 🎉
  d'acc 😉
  ouii
  dacord
  exacte
  je confime
  okk
  wi c bon
  oé
  sa marche
  Exact, demain
  Oui, au nom de Sam Carter
  Exactement, on est quatre
  Umi, quatre personnes, demain à 19 h. Tout est bon.
  Oui, une table de quatre chez Umi
  Je vous confirme la réservation.
  Cela me convient parfaitement.
  En effet, vous pouvez procéder.
  Je vous prie de bien vouloir l'enregistrer.
  J'accepte
  Mais oui, bien sûr
  Parfait, on y sera
  Super, à jeudi !
  Oui, c'est ce que je voulais
  Oui, oui, c'est bien ça
  Oui voilà
  Voyons... oui, tout est bon
  Euh oui, c'est bien ça
  Complètement d'accord
  C'est cela même
  Tout juste
  Tu l'as dit
  Marché conclu
  On part là-dessus
  Laisse comme ça et valide
  C'est parti
  Ça colle
  Feu vert
  Excellent
  Génial
  Faites donc
  Oui, envoie
  OUI MERCI
  ouaiiis merci
  Oui monsieur, merci bien
  Oui, je confirme, mes amis vont adorer
  yes c'est bon
  ok ça marche
  Oui, ça ira très bien
  D'accord, merci
  Oui, ça me va
  Avec plaisir
  C'est tout bon
  Et comment !
  Oui, tout y est
  Oui, très volontiers
  C'est ça, à mon nom
  Extra, merci
  Oui, ça tombe pile
  C'est rigoureusement exact
  Oui, on prend ce créneau
  Oui, je valide
  Oui, c'est bien noté comme il faut
no_clear_yes: |
  non
  Non merci
  nan
  Négatif
  C'est faux
  Hors de question
  Ça ne va pas
  Ce n'est pas correct
  NON !!
  Tu t'es trompé
  J'ai jamais dit ça
  Attends
  hmm
  Laissez-moi réfléchir
  Je crois, mais je suis pas sûr
  Ça se peut
  Pas encore
  J'hésite
  J'en parle à ma femme et je reviens
  euh... ben...
  Oui, mais à 20h
  Oui, enfin plutôt 19h30
  Oui, et ajoutez une personne
  Oui, tant qu'il n'y a pas d'acompte
  Entendu, si je peux annuler sans frais
  Oui, pourvu qu'il y ait un menu végan
  Réservez si c'est accessible en fauteuil
  Oui, et il nous faut une chaise haute
  Exact, et dans un coin calme
  Oui, en terrasse svp
  C'est où, Umi ?
  Je pourrai modifier après ?
  D'accord, et si on est cinq ?
  Vous êtes sûr que c'est ouvert demain ?
  Avant de confirmer, il y a des plats végétariens ?
  ok et vous gardez la table combien de temps
  C'est ça, à neuf heures
  Oui, au nom de Sam Cartier
  Parfait, pour deux
  D'accord, le 2 juin
  Correct, Pam Carter
  Umi, 14 personnes, c'est ça
  Jeudi à sept heures et demie, exact
  Oui, et moi je suis la reine d'Angleterre
  C'est ça, quand les poules auront des dents
  Les enfants, baissez la télé
  dis Léa, ton frère vient finalement ?
  Ok patron, je vous envoie le rapport
  Les gars, je valide ou pas ?
  Ce oui n'était pas pour vous
  Annulez tout
  Ça marche, je te redis
  Mouais
  C'est exactement le problème
  Le bon horaire serait 20h
  🤷
  😬
  On est 5
  Vendredi
  Au nom de Dupont
  Changez la date
  Plus tôt
  jsp encore
  Ces informations sont malheureusement inexactes.
  Je souhaiterais modifier l'horaire.
  Je vous remercie, mais je renonce.
  Ce serait exact si c'était vendredi.
  Bonjour
  Je comprends pas
  Retour
  Je conduis, je lis après
  Oui... non, attends
  Oui et non
  Oui, enfin non
  En principe oui, j'attends la réponse de Thomas
  J'aimerais pouvoir dire oui
  Je n'ai pas dit oui
  Je dis oui dès que les autres répondent
  Oui, merci beaucoup, ah et mettez plutôt 20h
  Ça a l'air bien, je regarde ailleurs d'abord
  Ouf, 19h c'est trop tôt
  Tu as bien tout mélangé
  Ok, stop
  Ça va pas le faire
  Ça marche pas pour moi
  Ok, sauf qu'on arrivera une heure après
  Oui, rajoutez mon deuxième nom
  Oui, avec de la place pour une poussette
  Vous prenez les tickets resto ?
  Oui, et on peut apporter son vin ?
  Oui, Samuel Garnier
  Pff, je suis pas certaine
  Ni oui ni non
  Supprime
  Ne réservez rien
  Formidable, maintenant j'ai changé de nom 🙄
  Médor, descends du canapé !
  J'arrive, je me gare
  Octobre serait mieux
  Oui, quand j'aurai eu ma paie
