# Replies to a request for a person's name, with the name in brackets. Model-written and model-labelled.
- move: ask
  about: nom
  answer: |
    [Camille Durand]
    [martin]
    [Jean-Pierre Lefebvre]
    [Nathalie]
    [DUBOIS Sylvie]
    [mohamed benali]
    [Aïssatou Diallo]
    [Marie-Ève Tremblay]
    [Yann Le Goff]
    [Nguyen Thi Lan]
    [Mme Rousseau]
    [M. Girard]
    [Docteur Haddad]
    [Anne-Sophie de La Tour]
    [kevin]
    [Koffi N'Guessan]
    [Luc Van den Broeck]
    [Maïté Etcheverry]
    [francois d'amours]
    [Zoé]
    [Pierre]
    [Rose]
    [Prudence]
    [Aimé]
    [Parfait]
    [Constant]
    [Désiré]
    [Juste Leblanc]
    [Olivier Petit]
    [Claire Fontaine]
    [Boulanger]
    [Lemaire]
    [Avril]
    [Janvier]
    [Noël]
    [Marine Blanc]
    [Violette Dimanche]
    [Lebon]
    [France Paris]
    [Modeste Bonjour]
    c'est [Julie]
    je m'appelle [Thomas Bernard]
    moi c'est [Inès]
    mon nom est [Réjean Gagnon]
    au nom de [Mercier]
    à mon nom, [Sandrine Roux]
    mettez [Garnier]
    mets [Lulu]
    je suis [Karim Belkacem]
    sous le nom de [Favre]
    jmapelle [dylan]
    je mapel [fatou sow]
    c [manon]
    moi c [Théo]
    o nom de [perrin]
    cest [helene faure]
    nom : [Chevalier]
    [lucas morel] voilà
    ben [Gérard]
    euh [Josiane Picard]
    [Dupont] svp
    [Léa Marchand], merci
    [Rochat] s'il vous plaît
    [Sami] 😊
    [Bouchard] merci bien
    bonjour, [Élodie Caron]
    oui, [Patrick Noël]
    ok [Mathis]
    bien sûr, [Odile Renard]
    pardon, [Bastien Leroy]
    Je me nomme [Henri de Villiers].
    Veuillez noter [Madame Colette Aubry].
    La réservation sera au nom de [Monsieur Traoré].
    Vous pouvez inscrire [Agnès Lambert].
    Il s'agit de [Maître Besson].
    Mon nom de famille est [Schmitt].
    [Bernard Giraud], enchanté.
    Ici [Monique Vidal].
    Je me présente, [Idriss Mahamat].
    Merci d'indiquer [Laure Pasquier].
    c'est pour ma mère, [Yvette Colin]
    au nom de mon mari [Paul Meunier]
    pour mon fils [Noah]
    ma collègue [Samira Ouali]
    mets ça au nom de ma blonde, [Audrey Côté]
    c'est [Hugo] qui viendra
    on m'appelle [Momo]
    tout le monde dit [Babeth]
    appelle-moi [Alex]
    mon nom de jeune fille, [Kowalski]
    [Dupond] avec un d
    [Philippe] avec deux p
    [Sara] sans h
    [Lefèvre], accent grave
    [Gaëlle] avec un tréma
    [Marchal] comme ça se prononce
    [Renaud], pas comme la voiture
    [Da Silva] en deux mots
    [Jean-Marc] avec un tiret
    [Meyer] avec un y
    [Robin], 4 personnes
    [Lacroix] pour 20h
    samedi, au nom de [Fabre]
    [Chloé Masson] 06 39 98 12 34
    [Brun], pour demain midi
    deux places pour [Nicolas Rey]
    [Amandine], et on aura un chien
    le 14, [Gauthier]
    [Yasmine Cherif], yasmine@example.fr
    19h30 [Barbier]
    je m'appelle [Pierre Roche]
    c'est [Rose], comme la fleur
    moi c'est [Parfait], oui c'est mon prénom
    au nom de [Lundi]
    mon nom c'est [Bienvenu]
    [Madame Merci]
    je suis [Clément Léger]
    c'est [Victoire]
    mettez [Poisson]
    [Ange Sauvage]
    [Rakotomalala Hery]
    [Ousmane Ndiaye]
    [Dieudonné Mbala]
    [Wideline Jean-Louis]
    [Teva Tehei]
    [Marie-Josée St-Pierre]
    [Abdel El Amrani]
    [Sofia Rossi]
    [John Smith]
    [Li Wei]
    [J.-P. Arnaud]
    [marie l.]
    [JB]
    [LEGRAND]
    [Mlle Hoarau]
    [Erwan Kerjean]
    [Ghislaine Thibodeau]
    [Loïc]
    [nour]
    [Côme d'Arcy]
    désolé j'étais parti, c'est [Antoine Joly]
    je l'ai déjà dit, [Muller]
    toujours [Benoît Carré]
    pas Martin, [Martine]
    alors ce sera [Florence Guérin]
    le nom c'est [Pelletier]
    notez [Wauters]
    [Estelle] tout court
    juste [Max]
    inscris [Salomé Cohen]
  no: |
    non
    je préfère pas le donner
    non merci
    pas de nom
    je veux rester anonyme
    ça ne vous regarde pas
    sans nom
    je le donnerai pas
  stop: |
    laisse tomber
    annule
    s'il faut mon nom j'arrête
    je ne réserve plus
    oubliez, tant pis
    stop
    finalement non, on annule
    j'abandonne
    laisse faire
    Je ne souhaite pas poursuivre.
    trop de questions, ciao
    plus besoin merci
  unsure: |
    attends
    euh
    je sais pas quel nom mettre
    le mien ou celui de ma femme, je réfléchis
    une seconde
    je demande qui vient
    jsp encore
    deux minutes svp
    hmm
    je regarde sur son passeport
    un instant je vous prie
    bonne question
  chatter: |
    il pleut
    azerty
    mdr mon chat
    oups mauvaise conv
    Lucas viens ici
    j'ai trop faim
    🐶
    quelle journée
    Marie éteins la télé
    qsdfjkl
    allez Paris !
    ça caille
  other: |
    pourquoi vous voulez mon nom
    nom ou prénom ?
    le mien ?
    c'est obligatoire ?
    vous l'avez déjà
    comme la dernière fois
    et toi tu t'appelles comment
    demain soir
    Mardi Prochain
    le 12 avril
    en janvier
    à Noël
    vingt heures
    quatre personnes
    en rose
    le blanc
    à Nancy
    rue Victor Hugo
    près de Saint-Lazare
    une salade César
    oui
    ok
    parfait merci
    merci
    bonjour
    d'accord
    c'est combien
    change l'heure
    plutôt dimanche
    retour
    je veux un conseiller
    Sophie de l'accueil m'a promis une remise
    avec le docteur Petit si possible
    Chambre Double
    je suis végétarien
    je suis en retard
    c'est pour un anniversaire
    moi c'est pareil
    06 39 98 55 10
    c'est urgent
- move: ask
  about: nom complet
  answer: |
    [Émilie Charpentier]
    [Jean Claude Van Acker]
    prénom et nom : [Rachid Amrani]
    [marie-claire bonnet]
    c'est [Louis Philippe Roy]
    [Mariam Koné] comme sur ma carte
    [BERGER Alain]
    en entier c'est [Maximilien Dufour]
    [Cerise Pommier]
    je suis [Noémie Perret]
  other: |
    avec le deuxième prénom ?
    comme sur le passeport ?
    ajoute un bagage
- move: ask
  about: prénom
  answer: |
    [Jade]
    [Capucine]
    c'est [Enzo]
    elle s'appelle [Lou]
    [mehdi]
    [Prune]
    mon prénom c'est [Honoré]
    [Marie-Lou] stp
    il s'appelle [Sacha]
    [Aurore]
  other: |
    celui de l'enfant ?
    un surnom ça va ?
    mercredi
- move: ask
  about: name
  answer: |
    [Valérie Simon]
    au nom de [Lavoie]
    je m'appelle [Bilal]
    [Petit]
    c'est [Madame Fournier]
    [gilles marin]
    moi c'est [Océane]
    mettez [Dos Santos] svp
    [Blanche Neveu]
    pour [Thierry Payet]
  other: |
    quel nom ?
    après-demain
    une table dehors
