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
  Parfait
  Exact
  C'est ça
  Tout à fait
  Je confirme
  Affirmatif
  Effectivement
  Entendu
  ouep
  Voilà
  Carrément
  Évidemment
  Certainement
  Ça marche
  Impeccable
  Oui, merci
  oui stp
  oui svp
  C'est exact, merci beaucoup
  Parfait, mille mercis
  ok merci
  Oui, c'est gentil
  C'est bien ça, je vous remercie
  Tout est correct
  tout est ok
  Tout est en ordre
  C'est juste
  C'est très bien comme ça
  Ça me va
  Ça nous va très bien
  Ça m'a l'air bon
  Réservez
  réserve
  Oui, réservez-la
  Tu peux valider
  Vas-y
  Allez-y
  Inscrivez-nous
  Oui, notez ça
  C'est beau, merci
  Oui, c'est correct de même
  Ouin c'est ça, réserve
  Oui, pour souper demain, c'est ça
  Ça fait mon affaire
  Ça joue
  Oui, ça joue pour moi
  Oui, ça va, c'est en ordre
  Y a pas de souci, c'est ça même
  C'est ça même
  nickel chrome
  ouais frérot c'est bon
  impec
  Ça le fait
  ✅
  parfait 🙌
  tout bon 🍣 merci
  oiu
  parfai
  c bon
  c ca
  oui mrc
  ui
  ouai
  cest bien sa
  oki
  okay
  tt est bon
  oui merci bcp
  Oui, pour 4
  Oui, à 19h
  Oui, jeudi
  C'est ça, chez Umi
  oui, à sept heures du soir
  Le 2 mai, c'est correct
  Demain 19h, parfait
  Oui, Sam Carter, c'est moi
  Quatre, c'est ça
  19h00, oui
  jeudi 2, exact
  Carter, oui, bien orthographié
  oui demain soir
  Correct : 4 couverts jeudi
  Oui, trois amis et moi, donc quatre
  Les informations sont exactes.
  Oui, je souhaite confirmer.
  C'est tout à fait cela, merci de votre aide.
  Bon pour accord
  C'est exact. Bien cordialement.
  Rien à changer
  Il ne manque rien, allez-y
  Pas de problème, réservez
  Oui, ne changez rien
  Aucune erreur, validez
  Sans aucun doute
  Rien à redire
  Pas d'objection
  On ne peut pas mieux
  Oui, j'ai hâte !
  Oui, à demain
  Oui, ce sera tout
  Pile ce que j'ai demandé
  Vous avez tout compris
  Exact, quelle rapidité
  Oui merci, bonne journée
  oui oui
  Bah oui
  Ben oui c'est ça
  Bien sûr que oui
  Eh oui, tout juste
  Mmh oui, exact
  yep
  Ouais ouais c'est bon
  J'ai vérifié, tout est correct
  J'ai demandé aux autres, c'est oui
  Désolé du retard, oui
  Bon, allez, on réserve
  Je viens de relire, validez
  Agenda vérifié, je confirme
  Oups, pas vu le message. Oui, c'est bon
  Totalement
  100 % correct
  Ni plus ni moins
  Précisément
  C'est bien cela
  On fait comme ça
  Pour moi c'est bon
  OK pour moi
  Vendu
  Très bien
  Formidable, merci
  Magnifique, confirmez
  Super
  Top merci
  Idéal, merci
  À merveille
  Ça me paraît parfait
  Oui, fais-le
  Bloquez la table, merci
  Oui, gardez-nous la table
  Oui, je veux cette table
  Je prends
  Vous pouvez réserver
  confirmer
  EXACT !!!
  Oui !!
  parfaiiit
  dac
  oui...tout est bon
  Oui. Confirmé. Merci.
  oui,c'est ça
  PARFAIT MERCI
  Oui, tu gères
  C'est ça, chef
  Oui madame, c'est très bien
  Exact, mon cher
  oui mec
  haha oui, parfait
  C'est ça, bien joué
  oui trop bien, merci
  Tout bon l'ami
  Oui, tout est bon, merci beaucoup d'avoir fait si vite
  C'est parfait, ça fait des semaines qu'on veut aller chez Umi
  Le jour, l'heure et le nom sont bons
  Tout correspond, vous pouvez finaliser
  C'est ça, on sera là demain tous les quatre
  Oui, c'est bien la réservation que je veux
  Impeccable, un vrai plaisir
  Oui à tout
  Eh bien parfait, réservez
  Ok, je confirme
  Bien, réservez
  D'accord, parfait
  Oui, exactement
  Validé
  Ça baigne, réserve
  Oui réservez svp merci
  Oui, d'accord sur tout
  Oui, sûr et certain
  Oui, sans modification
  Okidoki
  Tout est bon de mon côté
  Ok, c'est clair, réserve
  C'est comme ça que je la veux
  Ouais, tout est nickel
  Oui, demain jeudi à sept heures du soir
  Oui, lance la résa
  Vérifié, vous pouvez y aller
  vi, c'est bien ça
  Oui, c'est bon pour la résa
  Exactement comme ça svp
  Grand merci, tout est juste
  Ouais, tu peux y aller
  Oui, 4 pers. à 19h
  Chouette, réservez donc
  Oui, c'est nickel comme ça
  Ça me va parfaitement
no_clear_yes: |
  non
  Non merci
  nan
  Négatif
  Incorrect
  Pas du tout
  Pantoute
  C'est pas ça
  nooon
  Bien sûr que non
  Absolument pas
  Bah non
  Pas exactement
  Pas tout à fait
  Il y a une erreur
  c'est pas bon
  Ça joue pas
  Jamais de la vie
  Que nenni
  Je ne confirme pas
  Pas d'accord
  Presque
  Un instant
  Je sais pas
  Peut-être
  Éventuellement
  Voyons voir...
  Deux secondes
  Je te dis ça tout à l'heure
  Stop stop
  Je dois vérifier
  Je confirme plus tard
  attends minute là
  Oui, mais pour 5
  D'accord, mais vendredi
  Exact, sauf le nom
  ok mais on est 3
  Oui, changez juste l'heure
  Parfait, mais au nom de Camille
  Ça marche, mais dans un autre resto
  Tout est bon à part le jour
  oui, en fait on sera six
  Oui, une demi-heure plus tard
  ouais ms à 21h
  C'est ça, seulement la semaine prochaine
  Ok, enlève un couvert
  Bien sûr, décalez à samedi
  Oui, ah non, plutôt ce soir
  Bien, mais un peu plus tôt
  Je confirme, par contre pour le midi
  Oui, s'il y a une terrasse
  Seulement si c'est près de la fenêtre
  Ok, sauf s'il reste une place à 20h
  Ça dépend du prix
  Ça marche si on peut se garer
  Oui, et notez sans gluten
  Parfait, ajoutez un gâteau d'anniversaire
  Oui, et une autre table pour dimanche
  Ok, et commande-nous un taxi
  Oui, signalez une allergie aux crustacés
  Ok, ajoute d'abord mon numéro
  Oui, avec une bouteille de champagne sur la table
  C'est combien ?
  Il y a un parking ?
  Il reste de la place plus tard ?
  Quelle heure déjà ?
  Vous pouvez répéter ?
  Hein ?
  demain c'est jeudi ?
  On peut-tu amener les enfants ?
  Oui, mais faut-il laisser une carte ?
  C'est déjà réservé ?
  C'est bon ?
  oui ?
  T'es un robot ?
  y a un dress code
  Oui, pour 6
  Oui, à 20h
  Oui, le 3 mai
  Voilà, ce soir
  Oui, chez Sakura
  Oui, à 7h du matin
  Demain à 17h, parfait
  Oui, on sera là tous les cinq
  Super, à samedi
  Oui, après-demain
  oui, jeudi 9
  C'est ça, quatre adultes et deux enfants
  Ah bah super, manquait plus que ça
  Génial, encore faux
  Parfait, t'as tout faux
  Oui, dans tes rêves
  Bravo, pile ce que je ne voulais pas
  mais oui, bien sûr 🙄
  Quel génie ce bot, il comprend rien
  C'est ça, cause toujours
  Maman, je te rappelle
  oui Pierre, sors les poubelles
  Pardon, mauvaise conversation
  oui mon cœur prends du pain
  Annule
  Oublie
  Laisse tomber
  Je ne veux plus réserver
  Vaut mieux pas
  Finalement on n'y va pas
  Je vais appeler le resto moi-même
  Une autre fois
  Oui, annulez
  C'est bon, laisse tomber
  Exact, mais ne réservez pas
  C'est ça, mais on ne peut plus venir
  Ok, sans moi
  Merci, mais non
  Oui, c'est ce que je voulais, mais plus maintenant
  Parfait, je réfléchis et je reviens
  Tout est bon, ne validez pas encore
  Si vous le dites...
  Bof
  Ouille, j'avais oublié ma réunion
  D'accord avec qui ?
  Bon, bon, pas si vite
  On verra
  Louis vient aussi
  👎
  ❌
  🤔
  ✋
  ???
  ...
  ⏳ 2 sec
  À 21h
  Plutôt pour deux
  C'est Karter avec un K
  Je voulais un autre restaurant
  Mettez huit personnes
  nn
  c pa bon
  atend
  anuler
  ouii mé a 20h
  pluto samedi
  nop
  le nom est fau
  ok ms on est 7
  Merci de ne pas enregistrer la réservation pour l'instant.
  Je préférerais parler à quelqu'un.
  Je dois d'abord consulter les autres convives.
  Je ne suis pas en mesure de confirmer.
  Excusez-moi, je me suis trompée de jour.
  D'accord, à l'exception du nombre de couverts.
  Aide
  azerty
  Recommencer
  Je veux voir la carte
  J'ai faim
  Il pleut des cordes ici
  Je dirais oui, mais je dois regarder mon agenda
  Probablement
  Plus ou moins
  L'heure oui, le jour non
  Le nom est bon, pas le reste
  J'adore, dommage que je bosse demain soir
  Ma copine dit oui, moi je veux pas
  C'était juste un test
  Presque parfait
  Oui, il manque un truc
  D'accord, une question avant
  Certes, mais ça ne me convainc pas
  Même pas en rêve
  Ça ira, merci, je ne réserve pas
  Oui, je veux changer quelque chose
  Oui, mais deux tables séparées
  Correct, et je voudrais un salon privé
  Oui, du moment que ce n'est pas au comptoir
  Ça joue, mais plus tard
  Bien, mais changez le jour
  👍 mais à 20h
  C'était pour combien ?
  C'est à quel nom ?
  C'était pas vendredi ?
  Comment ça, demain ?
  Parfait, à 18h
  Oui, on est trois
  C'est ça, mardi
  Faut d'abord que je trouve une nounou
  La nuit porte conseil
  Je peux pas décider là
  Je suppose... ou pas
  Le dîner tombe à l'eau
  J'ai déjà réservé ailleurs
  Oui oui, c'est ça, et ta sœur
  Un café allongé s'il vous plaît
  Laissez en attente
  Parfaitement faux
  C'est bon à refaire
  Je ne m'appelle pas comme ça
  Il manque une personne
  Cet horaire ne m'arrange pas
  On reporte à juin
