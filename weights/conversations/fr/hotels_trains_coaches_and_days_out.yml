# In French. Tables in English: a seafront hotel, a coach line and a leisure park.
# Tables in French: riads in Morocco, a train operator and days out in the Dordogne.
hotel_des_embruns_fr:
  tables:
    rooms:
      noun: room
      columns:
        room: [Albatros, Goéland, Cormoran, Sterne, Amiral, Capitaine, Vigie, Corsaire, Misaine, Grand Large]
        bed: [single, double, twin, king, bunk]
        view: [sea, garden, street, courtyard]
        amen: {several: [bathtub, minibar, aircon, desk, kettle, safe]}
        sleeps: 1..6
        rate: 65..390 €{}
        sqm: 11..55 {} m²
        floor: 0..5
        balcony: yes/no
        pets: yes/no
        step_free: yes/no
        blurb: text
  forms:
    stay:
      about: book a room
      slots: {room: rooms, check_in: date, nights: integer, guests: integer, breakfast: yes/no, eta: time, name: name, email: email}
  meanings: |
    bed=single: lit une place; lit simple
    bed=double: lit deux places; lit en 140
    bed=twin: lits jumeaux; deux lits séparés
    bed=king: très grand lit; lit en 180
    bed=bunk: lits superposés; lits à étage
    bed=?: lit à eau; hamac
    view=sea: vue mer; face à l'océan; côté plage
    view=garden: sur le jardin; côté verdure
    view=street: côté rue; sur le boulevard
    view=courtyard: sur cour; côté patio
    view=?: montagne; piste de ski
    amen=bathtub: baignoire; prendre un bain
    amen=minibar: petit frigo; boissons fraîches en chambre
    amen=aircon: clim; air conditionné
    amen=desk: bureau; table de travail
    amen=kettle: bouilloire; de quoi faire du thé
    amen=safe: coffre-fort; coffre
    amen=?: jacuzzi; cheminée; kitchenette
    sleeps: couchages; capacité
    rate: prix de la nuit; tarif
    sqm: surface; superficie
    floor: étage; niveau
    balcony: balcon; petite terrasse
    pets: animaux acceptés; avec mon chien
    step_free: de plain-pied; accès PMR
  conversations: |
    open> {greet}Bonjour, {find}auriez-vous une chambre [face à la mer](view=sea) pour [deux personnes](sleeps fits) ?
    list> {find}Avec des [lits séparés](bed=twin), {chat}mon mari ronfle.
    offer> {ask}Y a-t-il un [balcon](balcony request) ? {ask}À quel [étage](floor request) est-elle ?
    offer> {start:stay}Nous la prenons à partir du [12 septembre](check_in), pour [trois](nights) nuits.
    ask:breakfast> {yes}Oui, bien sûr.
    ask:eta> {fill}Notre train arrive à 16 h, donc vers [16 h 30](eta).
    ask:name> {fill}[Colette Vasseur](name)
    ask:email> {fill}[colette.vasseur@example.org](email)
    confirm> {yes}C'est parfait.
    done> {policy}L'hôtel est-il loin de la gare ?

    open> {find}une chambre pour [5](sleeps fits) [avec le chien](pets) a moins de [200€](rate below)
    nomatch> {find}bon oubliez le [prix](rate forget)
    offer> {ask}y a une [baignoire](amen=bathtub request) ? {chat}la petite a peur de la douche
    offer> {ask}ça fait [combien de m2](sqm request)
    offer> {pick}ça ira très bien
    propose> {yes}oui
    ask:check_in> {fill}le [14 juillet](check_in)
    ask:nights> {fill}[7](nights)
    ask:breakfast> {policy}le petit dej est gratuit pour les enfants ?
    ask:breakfast> {no}alors non
    ask:eta> {fill}tard, [22h](eta) {chat}on descend de Metz
    ask:name> {fill}[famille Schmitt](name), [jm.schmitt@example.com](email)
    confirm> {no}non {fill}[6](nights) nuits pas [7](nights not)
    confirm> {yes}c bon

    open> {find}déplacement pro, [la moins chère](rate lowest) avec un [bureau](amen=desk)
    offer> {find}pas [côté rue](view=street not)
    offer> {ask}le [wifi tient la route](@text request) ?
    offer> {start:stay}ok [ce soir](check_in), [1](nights) nuit, [1](guests) pers, sans [petit dej](breakfast not)
    ask:eta> {fill}[19h45](eta)
    ask:name> {fill}[Yann Lefebvre](name)
    ask:email> {fill}[y.lefebvre@example.net](email) {policy}je peux avoir une facture au nom de la boîte ?
    confirm> {yes}ok
    done> {start:stay}remettez la [même chambre](room same) [jeudi prochain](check_in)

    open> {chat}je vais la demander en mariage, chut {find}je veux [la plus grande](sqm highest), avec un [jacuzzi](amen=?)
    nomatch> {ask}vous avez quoi comme [équipements](amen options)
    list> {find}va pour la [baignoire](amen=bathtub), et un [lit immense](bed=king)
    offer> {ask}on [voit le coucher de soleil](@text request) ?
    offer> {compare}par rapport à l'[Amiral](room) elle est comment
    list> {pick}la [première](@position)
    propose> {unsure}attendez faut que je vérifie qu'elle bosse pas

    open> {change_mine}Bonjour, réservation [HE-90412](@reference) : nous arriverons le [4 mai](check_in) au lieu du [3](check_in not).
    confirm> {yes}Oui, merci.

    open> {find}Ma mère est en fauteuil, il faut une chambre [sans aucune marche](step_free).
    ask:view> {find}[Cela nous est égal](@asked dontcare).
    offer> {find}Pas au-dessus du [premier étage](floor at_most).
    offer> {ask}La [douche est-elle à l'italienne](@text request) ?
    offer> {similar}Une chambre semblable mais [plus spacieuse](sqm more) ?
    offer> {human}J'aimerais vérifier cela avec la réception directement.

    open> {ask}vos [tarifs](rate range) c'est quoi la fourchette
    open> {count}combien de chambres ont la [clim](amen=aircon)
    list> {list}lesquelles ?
    list> {find}celles dans les [120 euros](rate around)
    list> {describe}la [Vigie](room) elle est comment
    offer> {reject}non pas celle-là, je l'ai eue l'an dernier
    offer> {why_this}pourquoi vous me proposez celle-ci

    open> {cancel_mine}on doit annuler notre séjour de ce week-end {chat}le petit a la varicelle
    propose> {yes}oui malheureusement
    done> {policy}les arrhes sont perdues ?

    open> {find}[jardin](view=garden) ou [cour](view=courtyard or), au moins [20 m²](sqm at_least), [au calme](@text)
    offer> {find}pas une chambre où on [accepte les animaux](pets not), je suis allergique
    offer> {other}une autre ?
    offer> {ask}y a [de quoi se faire un thé](amen=kettle request) ?
    offer> {start:stay}je réserve
    ask:check_in> {fill}[vendredi 21](check_in)
    ask:nights> {fill}[deux](nights) nuits
    ask:guests> {ask}elle peut [accueillir combien de personnes](sleeps request) ?
    offer> {resume}d'accord, poursuivons la réservation
    ask:guests> {fill}on sera [3](guests)
    ask:breakfast> {yes}ouais
    ask:eta> {why}vous avez besoin de savoir ça maintenant ?
    ask:eta> {fill}mettons [six heures du soir](eta)
    ask:name> {fill}[Agathe Poirier](name) [agathe.p@example.com](email)
    confirm> {no}non y a un souci
    change> {fill}finalement pas de [petit-déjeuner](breakfast not)
    confirm> {yes}là ok

    open> {ask}la [Sterne](room) et la [Goeland](room=Goéland) ça fait [combien de couchages en tout](sleeps total) ?
    list> {compare}laquelle est [la plus haute](floor highest)
    offer> {find}[même vue](view same) en [moins cher](rate less)
    offer> {find}pas de [lits superposés](bed=bunk not) hein {chat}on a 60 ans
    nomatch> {undo}retour en arrière svp
    offer> {recap}rappelez-moi ce que j'ai demandé
    propose> {no}non merci pas encore

    open> {help}vous pouvez m'aider pour quoi
    open> {off}l'eau est à combien en ce moment à Ajaccio
    open> {policy}à quelle heure faut libérer la chambre ? {policy}y a un parking ?

    open> {mine}j'ai pris le [petit déjeuner](breakfast request) dans ma résa ou pas ?
    offer> {change_mine}ajoutez-le et passez à [4](nights) nuits
    confirm> {yes}oui très bien {thank}merci

    open> {ask}la [surface](sqm average) moyenne des chambres ?
    open> {find}les [3](@top) [meilleur marché](rate lowest) avec [terrasse](balcony)
    list> {find}plus haut que le [2e étage](floor above)
    list> {find}la [literie](bed dontcare) peu importe
    offer> {repeat}pouvez-vous répéter le prix
    offer> {start:stay}bloquez-la pour le [31/12](check_in)
    ask:nights> {stop}ah non laissez, mes amis viennent d'annuler
    open> {restart}on repart de zéro
    open> {bye}bon au revoir

    open> {start:stay}Je voudrais réserver une chambre
    ask:room> {fill}la [corsaire](room) comme chaque année
    ask:check_in> {fill}arrivée [samedi prochain](check_in) pour [quinze](nights) nuits
    ask:guests> {fill}[deux adultes](guests)
    ask:breakfast> {fill}[avec le petit déjeuner](breakfast), et on sera là à [midi](eta)
    ask:name> {fill}M. et Mme [Bertin](name)
    ask:email> {fill}[bertin.r@example.org](email)
    confirm> {yes}rien à changer

    open> {find}de [90](rate at_least) à [140](rate at_most) la nuit, [lit deux places](bed=double)
    offer> {ask}elle [donne sur quoi](view request) ? {ask}mon [chat peut venir](pets request) ?
    offer> {chat}Bon, je note tout ça dans un coin.

    open> {greet}bonsoir {chat}on fait la Vélodyssée et on est rincés {find}il vous reste une piaule pour [3](sleeps fits) ?
    offer> {ask}y a un [petit frigo](amen=minibar request) ? {policy}on peut rentrer les vélos quelque part ?
    offer> {find}[plus bas](floor less) si possible {chat}on a plus de jambes
    offer> {pick}elle est nickel {policy}on paie en arrivant ?
    propose> {yes}oui {fill}pour [aujourd'hui](check_in)
    ask:nights> {fill}[une](nights) seule {chat}on repart à l'aube
    ask:breakfast> {policy}il est servi à partir de quelle heure ?
    ask:breakfast> {yes}ok on le prend {chat}on va vous vider le buffet
    ask:eta> {fill}[20h15](eta) {chat}si on crève pas
    ask:name> {fill}[Quentin Morel](name)
    ask:email> {fill}[qmorel@example.com](email) {policy}vous envoyez une confirmation ?
    confirm> {yes}tout est bon {thank}merci à vous

    open> {chat}Je viens pour une cure de trois semaines. {find}Une chambre à [lit une place](bed=single), avec un [coffre](amen=safe).
    offer> {ask}Quel est le [prix de la nuit](rate request) ? {policy}Est-ce dégressif ?
    offer> {thank}Je vous remercie, {chat}j'attends la réponse de ma caisse.

cars_hexagone_fr:
  tables:
    coaches:
      noun: coach
      columns:
        service: [HX101, HX115, HX220, HX248, HX305, HX360, HX412, HX477, HX590, HX633]
        origin: [Paris, Lyon, Lille, Toulouse]
        dest: [Brussels, London, Geneva, Barcelona, Marseille, Bordeaux]
        dep: time
        arr: time
        fare: 6..79 €{}
        hrs: 1.5..14 {} h
        stops: 0..7
        seats_left: 0..53
        onboard: {several: [wifi, toilet, sockets, reclining seats, bike rack]}
        overnight: yes/no
        remarks: text
  forms:
    ticket:
      about: buy coach tickets
      slots: {service: coaches, travel_on: date, pax: integer, seat: [window, aisle, front row], hold_bag: yes/no, name: name, mobile: phone}
  meanings: |
    origin=Paris: Paname; Bercy; la capitale
    origin=Lyon: Perrache; la capitale des Gaules
    origin=Toulouse: la ville rose; Matabiau
    origin=?: Nantes; Strasbourg
    dest=Brussels: Bruxelles; BXL; la capitale belge
    dest=London: Londres; l'Angleterre
    dest=Geneva: Genève; la Suisse
    dest=Barcelona: Barcelone; la Catalogne
    dest=Marseille: la cité phocéenne; Saint-Charles
    dest=?: Amsterdam; Milan; Lisbonne
    onboard=wifi: internet; connexion
    onboard=toilet: toilettes; WC
    onboard=sockets: prises; recharger mon téléphone
    onboard=reclining seats: sièges inclinables; dossier qui se baisse
    onboard=bike rack: porte-vélos; emporter mon vélo
    onboard=?: télé; couchettes
    dep: heure de départ; il part quand
    arr: heure d'arrivée; on arrive quand
    fare: prix du billet; tarif
    hrs: durée du trajet; temps de route
    stops: arrêts; haltes
    seats_left: places restantes; sièges libres
    overnight: de nuit; nocturne
  conversations: |
    open> {find}[paris](origin) [bruxelles](dest=Brussels) [le moins cher](fare lowest)
    offer> {ask}il [part a quelle heure](dep request)
    offer> {chat}5h du mat jamais de la vie {find}un truc après [9h](dep above)
    offer> {start:ticket}jprends
    ask:travel_on> {fill}[vendredi](travel_on)
    ask:pax> {fill}[1](pax)
    ask:seat> {fill}[fenetre](seat=window)
    ask:hold_bag> {no}non juste un sac à dos
    ask:name> {fill}[Yasmine Haddou](name)
    ask:mobile> {fill}[0639986624](mobile)
    confirm> {yes}go

    open> {greet}Bonjour. {find}Je dois me rendre à [Genève](dest=Geneva) et y être avant [midi](arr below).
    ask:origin> {find}Au départ de [Lyon](origin).
    offer> {ask}Y a-t-il des [toilettes](onboard=toilet request) à bord ? {policy}Faut-il un passeport ?
    offer> {find}En auriez-vous un avec [moins d'arrêts](stops less) ?
    offer> {pick}Celui-ci me convient.
    propose> {yes}Oui, {fill}pour le [6 novembre](travel_on), [deux](pax) places.
    ask:seat> {fill}[Tout devant](seat=front row), {chat}ma femme est malade en car.
    ask:hold_bag> {yes}Oui, une valise.
    ask:name> {fill}[Bernard Chapuis](name), [06 39 98 03 47](mobile)
    confirm> {no}Pardon, {fill}le [7 novembre](travel_on).
    confirm> {yes}C'est exact.
    done> {thank}Merci bien.

    open> {find}un bus [de nuit](overnight) pour [Londres](dest=London) {chat}comme ça j'économise l'hôtel
    offer> {ask}les [sièges s'inclinent](onboard=reclining seats request) ?
    offer> {ask}on [prend le tunnel ou le ferry](@text request)
    offer> {ask}on [arrive quand](arr request)
    offer> {find}y a pas un qui arrive [plus tard](arr more)
    nomatch> {undo}ok reviens au précédent
    propose> {no}non je vais comparer avec le train

    open> {find}vous allez à [Amsterdam](dest=?) ?
    nomatch> {ask}c quoi vos [destinations](dest options) depuis [Lille](origin)
    list> {find}pas [Londres](dest=London not) j'ai pas de passeport
    list> {find}moins de [4h](hrs below) de route
    offer> {describe}vas y dis m'en plus
    offer> {unsure}mouais faut voir

    open> {change_mine}j'ai raté mon car, billet [HXB72K](@reference), je peux prendre le [HX248](service) à la place ?
    confirm> {yes}oui svp
    done> {policy}y a des frais ?

    open> {chat}on est une équipe de rugby amateur, 3e mi-temps prévue {find}[toulouse](origin) vers [barcelone](dest=Barcelona), on est [18](seats_left fits)
    offer> {ask}il [reste combien de places](seats_left request) exactement
    offer> {policy}on a le droit de boire dans le car ?
    offer> {start:ticket}allez réserve pour [samedi 8](travel_on)
    ask:pax> {fill}[18](pax)
    ask:seat> {fill}[couloir](seat=aisle) {chat}vu les gabarits
    ask:hold_bag> {yes}oh que oui
    ask:name> {fill}[Pierre Etcheverry](name)
    ask:mobile> {fill}[06 39 98 88 15](mobile)
    confirm> {no}attends non
    change> {fill}on est [19](pax), le kiné vient
    confirm> {yes}là c'est bon
    done> {start:ticket}faut aussi le [HX633](service) le [10](travel_on), [même nombre](pax same)

    open> {find}je veux [emmener mon vélo](onboard=bike rack) à [Bordeaux](dest), pas [de nuit](overnight not)
    list> {find}départ entre [8h](dep at_least) et [13h](dep at_most)
    list> {compare}entre le [HX305](service) et le [360](service=HX360) lequel est [le plus rapide](hrs lowest)
    offer> {ask}faut [démonter la roue](@text request) ?
    offer> {why_this}et à part ça pourquoi lui
    offer> {thank}ok merci {bye}salut

    open> {cancel_mine}annulez mon billet [HXQ05M](@reference)
    propose> {yes}oui je confirme
    done> {policy}je suis remboursé en argent ou en bon ?

    open> {count}combien de cars par jour pour [Marseille](dest)
    list> {ask}ça [dure](hrs average) combien en moyenne
    list> {ask}et les [prix](fare range) mini maxi
    list> {find}le [premier de la journée](dep lowest)
    offer> {reject}non pas celui là
    offer> {find}vers [15h](dep around) plutôt
    offer> {similar}le même genre mais avec des [prises](onboard=sockets)

    open> {mine}mon car de demain part à [quelle heure](dep request) ?
    offer> {human}je veux un conseiller, {chat}personne répond au téléphone

    open> {find}de [Paris](origin) ou [Lille](origin or), direction [BXL](dest=Brussels), [15 balles](fare at_most) max
    list> {find}faut le [wifi](onboard), et pas plus de [2 arrêts](stops at_most)
    nomatch> {find}laisse tomber le nombre d'[arrêts](stops forget)
    list> {start:ticket}le [2e](@position) pour [demain](travel_on)
    ask:pax> {ask}il coûte [combien](fare request) déjà
    offer> {resume}ok on reprend
    ask:pax> {fill}[2](pax) et [une valise en soute](hold_bag)
    ask:seat> {repeat}quoi ?
    ask:seat> {fill}[côté vitre](seat=window)
    ask:name> {fill}[Dylan Roche](name)
    ask:mobile> {why}pk mon num
    ask:mobile> {stop}non c mort j'annule

    open> {help}je peux faire quoi avec toi
    open> {list}tous les départs de [Lyon](origin)
    list> {find}les [deux](@top) [derniers de la journée](dep highest)
    list> {ask}le [HX412](service) puis le [HX590](service), ça fait [combien d'heures en tout](hrs total) ?
    list> {recap}j'en suis où
    list> {restart}reset

    open> {off}t'as une série à me conseiller pour le trajet

    open> {find}Je voudrais descendre dans la [cité phocéenne](dest=Marseille) voir mes petits-enfants.
    ask:dep> {find}[N'importe quand](@asked dontcare), {chat}je suis à la retraite.
    offer> {find}J'aimerais un car [confortable pour le dos](@text). Le [tarif](fare dontcare) n'est pas un obstacle.
    offer> {other}Y en a-t-il un autre ?
    offer> {ask}Combien de [haltes](stops request) fait-il ?
    offer> {start:ticket}Réservez-moi [une](pax) place pour le [23 décembre](travel_on).
    ask:seat> {fill}[Côté allée](seat=aisle), pas à la [fenêtre](seat=window not).
    ask:hold_bag> {policy}Le chauffeur aide-t-il à charger les bagages ?
    ask:hold_bag> {yes}Dans ce cas, oui.
    ask:name> {fill}[Jeannine Roux](name)
    ask:mobile> {fill}[06 39 98 49 72](mobile)
    confirm> {yes}Oui, c'est cela.

    open> {find}depuis [Nantes](origin=?) y a rien ?
    nomatch> {find}bon depuis [Paname](origin=Paris) alors, arrivée [20h](arr at_most) dernier délai
    offer> {find}[même destination](dest same), départ [plus tôt](dep less)
    offer> {ask}c'est un [trajet de nuit](overnight request) ? {policy}je peux prendre mon chat ?

    open> {start:ticket}[3](pax) billets [hx115](service) le [2 aout](travel_on) sans [bagage en soute](hold_bag not)
    ask:seat> {fill}[premier rang](seat=front row) si dispo
    ask:name> {fill}[Fanny Lacroix](name) [+33639981506](mobile)
    confirm> {no}mon nom c'est pas ça
    change> {fill}[Fanny Delacroix](name)
    confirm> {yes}yep
    done> {no}non ça ira

    open> {greet}slt {chat}mon train est annulé je suis en galère {find}[lyon](origin) [marseille](dest) après [17h](dep above)
    offer> {ask}il [reste des places](seats_left request) ? {ask}y a [internet](onboard=wifi request) dedans ?
    offer> {start:ticket}ok pour [aujourd'hui](travel_on) {policy}le billet sur le tel ça suffit ?
    ask:pax> {fill}[2](pax) {chat}j'ai récupéré une autre naufragée sur le quai
    ask:seat> {fill}[couloir](seat=aisle) {policy}on sera à côté ?
    ask:hold_bag> {yes}oui {chat}une énorme
    ask:name> {fill}[Maxime Guillot](name) [0639983741](mobile)
    confirm> {yes}oui {thank}tu me sauves la vie

    open> {chat}Mon fils de 16 ans voyagera seul pour la première fois. {find}Un car pour [Bordeaux](dest) qui arrive avant [19 h](arr below).
    offer> {ask}Le trajet [dure combien](hrs request) ? {policy}Faut-il une autorisation parentale ?
    offer> {unsure}Je vais y réfléchir, {chat}je ne suis pas très rassurée.

parc_du_lac_bleu_fr:
  tables:
    activities:
      noun: activity
      columns:
        activity: [Tornado, Splash River, Petit Train, Sky Rope, Maze, Mini Farm, Ghost Manor, Big Wheel, Luge, Lagoon]
        kind: [coaster, water, climbing, animals, gentle ride, walk-through]
        zone: [lakeside, forest, village, summit]
        thrill: [mild, moderate, extreme]
        price: 3..28 €{}
        min_ht: 0..140 {} cm
        dur_min: 2..150 {} min
        queue_min: 0..75 {} min
        opens: time
        indoor: yes/no
        wheelchair: yes/no
        info: text
  forms:
    day_out:
      about: book a visit with an activity
      slots: {activity: activities, visit_on: date, slot: time, adults: integer, children: integer, parking: yes/no, name: name, phone: phone}
  meanings: |
    activity=Maze: labyrinthe; dédale
    activity=Mini Farm: mini-ferme; ferme pédagogique
    activity=Ghost Manor: maison hantée; manoir aux fantômes
    activity=Big Wheel: grande roue; la roue panoramique
    kind=coaster: montagnes russes; grand huit
    kind=water: aquatique; où on se mouille; toboggans d'eau
    kind=climbing: accrobranche; escalade; grimpette
    kind=animals: animaux; caresser les chèvres
    kind=gentle ride: manège tranquille; petit tour pépère
    kind=walk-through: parcours à pied; qui se visite en marchant
    kind=?: karting; paintball; bowling
    zone=lakeside: au bord du lac; sur la rive
    zone=forest: dans les bois; côté forêt
    zone=summit: tout en haut; au sommet
    thrill=mild: doux; sensations légères
    thrill=moderate: sensations moyennes; un peu de frissons
    thrill=extreme: sensations fortes; qui décoiffe; adrénaline
    min_ht: taille minimum; il faut mesurer combien
    dur_min: durée; longueur d'un tour
    queue_min: attente; file; queue
    opens: heure d'ouverture; ça ouvre quand
    indoor: couvert; à l'abri de la pluie
    wheelchair: accessible en fauteuil; PMR
  conversations: |
    open> {chat}ils annoncent de la flotte toute la journée et j'ai 3 gosses sur les bras {find}qu'est-ce qui est [à l'abri](indoor) ?
    list> {find}rien d'[extrême](thrill=extreme not)
    list> {describe}la [maison hantée](activity=Ghost Manor) c'est comment
    offer> {ask}ça [fait peur à un enfant de 6 ans](@text request) ?
    offer> {start:day_out}bon on tente, [aujourd'hui](visit_on) [14h](slot)
    ask:adults> {fill}[1](adults) adulte et [3](children) enfants
    ask:parking> {yes}oui
    ask:name> {fill}[Virginie Maillard](name)
    ask:phone> {fill}[06 39 98 31 86](phone)
    confirm> {yes}c'est ça

    open> {greet}yo {find}c quoi le truc [qui envoie du lourd](thrill=extreme)
    offer> {ask}y a [cb de queue](queue_min request)
    offer> {find}flemme, moins de [20 min](queue_min below) d'attente
    offer> {ask}y a des [loopings](@text request) ?
    offer> {pick}ça me chauffe, on fait ça
    propose> {yes}grave
    ask:visit_on> {fill}[samedi](visit_on)
    ask:slot> {fill}[11h](slot)
    ask:adults> {policy}à 17 ans on compte comme adulte ?
    ask:adults> {fill}ok donc [6](adults)
    ask:children> {fill}[0](children)
    ask:parking> {no}non on vient en bus
    ask:name> {fill}[noah fabre](name) [0639987053](phone)
    confirm> {yes}ouais

    open> {find}Nous cherchons une activité où la taille exigée ne dépasse pas [95 cm](min_ht at_most). {chat}Notre petite-fille a trois ans.
    ask:kind> {find}Avec des [bêtes](kind=animals), ou un [manège tranquille](kind=gentle ride or).
    list> {compare}Du [Petit Train](activity) ou de la [mini-ferme](activity=Mini Farm), lequel [dure le plus longtemps](dur_min highest) ?
    offer> {ask}Est-ce [accessible en fauteuil](wheelchair request) ? {ask}À quelle heure cela [ouvre-t-il](opens request) ?
    offer> {policy}Peut-on apporter son pique-nique ?
    offer> {start:day_out}Réservez pour [mercredi prochain](visit_on), [deux](adults) adultes et [une](children) enfant.
    ask:slot> {fill}[Dix heures et demie](slot), avant la sieste.
    ask:parking> {yes}Oui, nous serons en voiture.
    ask:name> {fill}[Michel Arnaud](name)
    ask:phone> {fill}[04 65 71 19 38](phone)
    confirm> {no}Non, excusez-moi.
    change> {fill}Son cousin vient aussi, cela fera [deux](children) enfants.
    confirm> {yes}Très bien.
    done> {start:day_out}Ajoutez la [grande roue](activity=Big Wheel) le [même jour](visit_on same).

    open> {find}y a du [karting](kind=?) ?
    nomatch> {ask}quels [types d'activités](kind options) alors
    list> {find}l'[accrobranche](kind=climbing) pourquoi pas
    offer> {ask}faut [mesurer combien](min_ht request)
    offer> {find}un truc [moins long](dur_min less)
    offer> {reject}non ça j'ai déjà fait
    offer> {bye}allez tchao

    open> {change_mine}on peut repousser notre venue à [dimanche](visit_on) ? résa [LB7734](@reference)
    ask:slot> {fill}[le même créneau](slot same)
    confirm> {yes}super

    open> {find}pas de trucs [où on finit trempé](kind=water not) {chat}je sors de chez le coiffeur
    list> {find}[au bord du lac](zone=lakeside) ou au [village](zone or)
    list> {find}[10 euros](price at_most) maximum
    list> {count}il en reste combien
    list> {ask}la [dernière](@position) elle [secoue beaucoup](thrill request) ?
    offer> {why_this}pourquoi celle-là
    offer> {other}propose autre chose

    open> {ask}[luge](activity) + [labyrinthe](activity=Maze) + [tornado](activity) ça fait [combien par tête](price total)
    list> {ask}c'est quoi l'[attente](queue_min average) moyenne dans le parc
    list> {ask}les [prix](price range) vont jusqu'où
    list> {policy}vous prenez les chèques vacances ? {policy}les chiens sont admis ?

    open> {cancel_mine}Merci d'annuler la sortie du centre de loisirs, référence [LB6019](@reference).
    propose> {yes}Oui, tout le groupe.

    open> {chat}Je suis institutrice en CE2. {find}Il me faut une activité d'au moins [45 minutes](dur_min at_least), ouverte avant [10 h](opens below).
    offer> {find}Pas [tout en haut](zone=summit not), ils n'arriveront jamais à monter.
    offer> {ask}Y a-t-il un [animateur](@text request) ?
    offer> {start:day_out}Je réserve pour le [17 juin](visit_on).
    ask:slot> {fill}[9 h 45](slot)
    ask:adults> {unsure}Un instant, je recompte les parents.
    ask:adults> {fill}[Cinq](adults) accompagnateurs, [vingt-six](children) élèves.
    ask:parking> {ask}Au fait, quel est le [tarif](price request) ?
    offer> {resume}Entendu, terminons la réservation.
    ask:parking> {fill}Il faudra [une place pour le car](parking).
    ask:name> {fill}[Hélène Dumas](name), [06 39 98 95 20](phone)
    confirm> {no}Non : {fill}[27](children) élèves et pas [26](children not).
    confirm> {yes}Cette fois c'est bon.

    open> {list}liste moi toutes les attractions
    list> {find}les [3](@top) où on [attend le moins](queue_min lowest)
    list> {find}[en fauteuil roulant](wheelchair) c'est lesquelles
    offer> {similar}une pareille mais [dans les bois](zone=forest)
    nomatch> {find}ok oublie la [zone](zone forget)
    offer> {recap}tu as retenu quoi

    open> {mine}on a réservé pour [quelle heure](slot request) déjà ?
    offer> {change_mine}enlevez le [parking](parking not), on vient à vélo
    confirm> {yes}oui

    open> {off}raconte une blague
    open> {help}ok sérieusement tu sais faire quoi
    open> {human}j'ai perdu mon sac dans le parc je veux parler à quelqu'un

    open> {find}un [grand huit](kind=coaster) dans les [8€](price around)
    ask:thrill> {find}[bof, égal](@asked dontcare)
    offer> {find}un qui [dure plus](dur_min more), dans le [même coin](zone same)
    nomatch> {undo}annule ça
    offer> {repeat}c'était quoi déjà, redis
    offer> {start:day_out}réserve pour [demain](visit_on), pas de [parking](parking not)
    ask:slot> {fill}[quatre heures moins vingt](slot)
    ask:adults> {why}ça sert à quoi de savoir
    ask:adults> {stop}bon laisse, on paiera à la caisse

    open> {count}combien d'activités durent plus d'[une demi-heure](dur_min above) ?
    list> {find}[couvert](indoor dontcare) ou pas on s'en fiche, mais [sympa pour un premier rencard](@text)
    offer> {ask}c'est [où dans le parc](zone request) {ask}et c'est [en intérieur](indoor request) ?
    propose> {no}non je lui demande d'abord
    offer> {restart}on recommence la recherche
    open> {find}tout sauf le [Lagoon](activity not), avec [juste un peu de frissons](thrill=moderate)
    offer> {thank}génial merci

    open> {start:day_out}je voudrais des entrées
    ask:activity> {fill}pour [splash river](activity)
    ask:visit_on> {fill}le [15 aout](visit_on) à [13h30](slot) {chat}il va faire 38
    ask:adults> {fill}[2](adults) grands [2](children) petits
    ask:parking> {yes}oui une place
    ask:name> {fill}[Da Cunha](name)
    ask:phone> {fill}[06.39.98.26.64](phone)
    confirm> {yes}validé

    open> {greet}Bonjour bonjour {chat}c'est les 10 ans de mon fils et il a invité la moitié de sa classe {find}une activité [aquatique](kind=water) pas trop violente, plutôt [douce](thrill=mild)
    offer> {ask}faut [savoir nager](@text request) ? {ask}c'est [combien](price request) ?
    offer> {find}y a pas [moins cher](price less) ? {chat}multiplié par douze ça pique
    offer> {pick}vendu {policy}on peut apporter le gâteau ?
    propose> {yes}oui {fill}[samedi 24](visit_on)
    ask:slot> {fill}[15h](slot) {chat}le temps qu'ils digèrent
    ask:adults> {fill}[trois](adults) {chat}et on sera pas de trop
    ask:children> {fill}[douze](children)
    ask:parking> {yes}oui {policy}il est loin de l'entrée ?
    ask:name> {fill}[Stéphanie Royer](name), [06 39 98 62 11](phone)
    confirm> {no}presque, {fill}[11](children) enfants {chat}y en a un qui est puni
    confirm> {yes}ok {thank}merci

riads_du_sud_fr:
  tables:
    adresses:
      noun: hôtel
      columns:
        etablissement: [Riad Yasmina, Dar Zitoun, Kasbah Tizi, Palais Andalou, Dar El Bahr, Riad Nour, Hôtel Atlas, Villa Mogador, Ksar des Dunes]
        ville: [Marrakech, Fès, Essaouira, Ouarzazate, Tanger]
        cadre: [médina, plage, palmeraie, ville nouvelle, désert]
        services: {several: [piscine, hammam, navette, parking, toit-terrasse, garderie]}
        etoiles: 2..5
        nuit_mad: 280..3500 {} MAD
        avis: 6.5..9.8
        km_aeroport: 3..60 {} km
        pers_max: 2..6
        adultes_seuls: yes/no
        annul_gratuite: yes/no
        apercu: text
  forms:
    sejour:
      about: réserver un séjour
      slots: {etablissement: adresses, arrivee: date, depart: date, voyageurs: integer, formule: [nuit seule, petit-déjeuner, demi-pension], transfert: yes/no, nom: name, whatsapp: phone}
  meanings: |
    ville=Marrakech: Kech; la ville ocre
    ville=Fès: Fez; la capitale spirituelle
    ville=Essaouira: Souira; la cité des alizés
    ville=Tanger: Tanja; la ville du détroit
    ville=?: Agadir; Casablanca; Rabat
    cadre=médina: vieille ville; près des souks
    cadre=plage: les pieds dans l'eau; bord de mer
    cadre=palmeraie: au milieu des palmiers; dans l'oasis
    cadre=ville nouvelle: quartier moderne; Guéliz
    cadre=désert: dans les sables; aux portes du Sahara
    services=piscine: bassin pour nager; piquer une tête
    services=hammam: bain maure; bain de vapeur
    services=navette: minibus de l'hôtel; shuttle
    services=parking: où garer la voiture; stationnement
    services=toit-terrasse: rooftop; terrasse sur les toits
    services=garderie: club enfants; baby-sitting
    services=?: golf; casino; tennis
    etoiles: classement; catégorie
    nuit_mad: prix en dirhams; tarif de la nuitée
    avis: note des voyageurs; évaluation
    km_aeroport: distance de l'aéroport; loin de l'avion
    adultes_seuls: sans enfants; réservé aux adultes
    annul_gratuite: annulable sans frais; remboursable
  conversations: |
    open> {greet}Salam, {find}je cherche un riad à [Kech](ville=Marrakech) [près des souks](cadre=médina) avec [piscine](services)
    list> {find}pas plus de [900 dh](nuit_mad at_most) la nuit
    offer> {ask}il a une bonne [note](avis request) ?
    offer> {start:sejour}wakha je réserve du [10](arrivee) au [14 avril](depart)
    ask:voyageurs> {fill}[2](voyageurs)
    ask:formule> {fill}[avec le ftour du matin](formule=petit-déjeuner)
    ask:transfert> {no}non on a la voiture
    ask:nom> {fill}[Salma Bennani](nom)
    ask:whatsapp> {fill}[06 00 00 52 17](whatsapp)
    confirm> {yes}oui c'est bien ça
    done> {thank}choukran

    open> {chat}C'est notre voyage de noces, avec deux ans de retard. {find}Nous voudrions un hôtel [réservé aux adultes](adultes_seuls), [quatre étoiles](etoiles at_least) minimum.
    ask:ville> {find}[Nous n'avons pas d'idée arrêtée](@asked dontcare).
    list> {compare}Entre le [Palais Andalou](etablissement) et la [Villa Mogador](etablissement), lequel a [les meilleurs avis](avis highest) ?
    offer> {ask}Dispose-t-il d'un [hammam](services=hammam request) ? {ask}Est-ce [romantique](@text request) ?
    offer> {pick}Notre choix est fait.
    propose> {yes}Oui, volontiers.
    ask:arrivee> {fill}Le [3 octobre](arrivee).
    ask:depart> {fill}Nous repartons le [9](depart).
    ask:voyageurs> {fill}[Deux](voyageurs), en [demi-pension](formule).
    ask:transfert> {yes}Oui, {chat}nous atterrissons à minuit.
    ask:nom> {fill}[Antoine Mercier](nom), [+33 6 39 98 40 29](whatsapp)
    confirm> {no}Une correction : {fill}départ le [10 octobre](depart).
    confirm> {yes}Parfait.

    open> {find}vous avez qqch à [Agadir](ville=?)
    nomatch> {ask}vous êtes dans quelles [villes](ville options)
    list> {find}[souira](ville=Essaouira) ou [tanger](ville or), [les pieds dans l'eau](cadre=plage)
    offer> {ask}c'est [loin de l'aéroport](km_aeroport request) ?
    offer> {find}[plus près](km_aeroport less) y a pas ?
    offer> {describe}décris le moi
    offer> {unsure}je sais pas trop encore

    open> {find}on est [5](pers_max fits) dont 3 enfants donc pas un [adults only](adultes_seuls not)
    list> {find}avec [club enfants](services=garderie), et pas dans la [vieille ville](cadre=médina not) {chat}avec la poussette c'est l'enfer
    offer> {ask}c'est [annulable sans frais](annul_gratuite request) ?
    offer> {policy}on peut payer en euros sur place ?
    offer> {start:sejour}ok on réserve
    ask:arrivee> {fill}[lundi 20](arrivee) jusqu'au [dimanche 26](depart)
    ask:formule> {repeat}c'est quoi les choix déjà
    ask:formule> {fill}[matin et soir](formule=demi-pension)
    ask:transfert> {fill}oui [venez nous chercher à l'aéroport](transfert)
    ask:nom> {fill}[Rachid Ouali](nom)
    ask:whatsapp> {why}pourquoi whatsapp ?
    ask:whatsapp> {fill}[0032 470 00 81 45](whatsapp)
    confirm> {no}non
    change> {fill}on est [6](voyageurs), ma mère vient
    confirm> {yes}safi c'est bon

    open> {change_mine}notre vol est décalé, on arrive le [18](arrivee) finalement. dossier [RS-2276](@reference)
    confirm> {yes}oui
    done> {policy}on nous facture la première nuit ?

    open> {find}[pas cher](nuit_mad lowest) à [Fez](ville=Fès) {chat}je voyage en sac à dos
    offer> {ask}c'est [sûr pour une fille seule](@text request) ?
    offer> {find}noté au dessus de [8](avis above) quand même
    offer> {ask}y a un [rooftop](services=toit-terrasse request)
    offer> {start:sejour}je prends pour [ce soir](arrivee), [juste la chambre](formule=nuit seule)
    ask:depart> {fill}[jeudi](depart)
    ask:voyageurs> {fill}[1](voyageurs)
    ask:transfert> {ask}c'est [combien la nuit](nuit_mad request) déjà ?
    offer> {resume}ok finis la résa
    ask:transfert> {no}non j'arrive en train
    ask:nom> {fill}[Zoé Hamel](nom) [0639981873](whatsapp)
    confirm> {yes}top
    done> {start:sejour}et après je voudrais [Kasbah Tizi](etablissement), [même formule](formule same)

    open> {cancel_mine}Je suis contraint d'annuler mon séjour à [Dar Zitoun](etablissement).
    propose> {yes}Hélas, oui.

    open> {count}combien d'hôtels [5 étoiles](etoiles) vous avez
    list> {ask}[prix](nuit_mad average) moyen ?
    list> {find}avec un [golf](services=?)
    nomatch> {undo}bon retire ça
    list> {find}le [plus cher](nuit_mad highest)
    offer> {why_this}qu'est-ce qui justifie ce choix
    offer> {reject}trop bling bling, non

    open> {find}dormir [aux portes du Sahara](cadre=désert), environ [1200 dirhams](nuit_mad around)
    offer> {ask}ils [organisent des balades à dromadaire](@text request) ? {ask}y a [où se garer](services=parking request) ?
    offer> {similar}dans le même style mais [au milieu des palmiers](cadre=palmeraie)
    offer> {find}avec [plus d'étoiles](etoiles more), [même ville](ville same)
    nomatch> {find}tant pis pour la [ville](ville forget)
    offer> {other}quoi d'autre
    propose> {no}non pas tout de suite

    open> {help}bonjour comment ça marche
    open> {list}je veux voir tous vos hôtels
    list> {find}sauf [Marrakech](ville not), on connaît par coeur
    list> {find}top [3](@top) des [mieux notés](avis highest)
    list> {ask}une nuit au [Riad Nour](etablissement) et une à [Dar El Bahr](etablissement) ça fait [combien au total](nuit_mad total)
    list> {recap}résume ma recherche

    open> {off}c'est quoi la recette de la harira

    open> {mine}est-ce que ma réservation [RS-3140](@reference) est confirmée ?
    offer> {change_mine}ajoutez le [transfert](transfert) svp
    confirm> {yes}exactement
    done> {human}je peux avoir quelqu'un au téléphone aussi ?

    open> {find}escale d'une nuit, à moins de [10 km](km_aeroport below) de l'aéroport avec [navette](services)
    list> {find}les [étoiles](etoiles dontcare) je m'en fous, mais [remboursable](annul_gratuite)
    list> {start:sejour}le [premier](@position), [demain](arrivee)
    ask:depart> {fill}[après-demain](depart)
    ask:voyageurs> {stop}ah laissez, la compagnie me loge
    open> {bye}bslama

    open> {ask}Quel est l'éventail de vos [tarifs](nuit_mad range) ?
    open> {find}Entre [600](nuit_mad at_least) et [1000 MAD](nuit_mad at_most), dans un [quartier moderne](cadre=ville nouvelle).
    offer> {ask}Combien de [personnes par chambre](pers_max request) ? {policy}La taxe de séjour est-elle comprise ?
    offer> {restart}Reprenons depuis le début, je vous prie.

    open> {start:sejour}résa [hotel atlas](etablissement=Hôtel Atlas) [3](voyageurs) pers sans [transfert](transfert not)
    ask:arrivee> {fill}[27/02](arrivee)
    ask:depart> {fill}[2 mars](depart)
    ask:formule> {fill}[petit dej](formule=petit-déjeuner) pas la [demi pension](formule=demi-pension not)
    ask:nom> {fill}[El Idrissi Mehdi](nom)
    ask:whatsapp> {fill}[+212 6 00 00 93 08](whatsapp)
    confirm> {yes}ok merci

    open> {greet}Sbah lkhir {chat}je ramène mes parents au pays pour leurs 40 ans de mariage {find}un bel hôtel à [Tanja](ville=Tanger) avec [bain maure](services=hammam)
    offer> {ask}il y a un [ascenseur](@text request) ? {chat}mon père marche mal
    offer> {ask}c'est [combien d'étoiles](etoiles request) {ask}et c'est dans quel [cadre](cadre request) ?
    offer> {find}je peux mettre [plus cher](nuit_mad more), {chat}c'est une fois dans la vie
    offer> {pick}celui-là il est parfait {policy}il faut l'acte de mariage à l'arrivée ?
    propose> {yes}oui {fill}à partir du [5 juillet](arrivee)
    ask:depart> {fill}le [12](depart) {chat}après on descend chez la famille
    ask:voyageurs> {fill}[trois](voyageurs) avec moi
    ask:formule> {fill}[sans les repas](formule=nuit seule) {chat}on sera invités partout
    ask:transfert> {no}non {chat}on arrive par le bateau
    ask:nom> {fill}[Naïma Chraïbi](nom)
    ask:whatsapp> {fill}[+33639987790](whatsapp) {policy}vous demandez un acompte ?
    confirm> {yes}c'est parfait {thank}baraka Allah oufik

    open> {chat}je télétravaille tout l'hiver {find}un endroit à [Ouarzazate](ville) [avec un bon wifi](@text)
    offer> {ask}on peut [piquer une tête](services=piscine request) ? {policy}vous faites des prix au mois ?
    offer> {thank}ok merci {bye}à bientôt

trains_des_regions_fr:
  tables:
    trains:
      noun: train
      columns:
        train: [Le Cévenol, L'Aubrac, Le Ventadour, Le Mistral, L'Armor, Le Capitole, La Palombe, Le Rouget, L'Étoile]
        gare_dep: [Paris, Clermont-Ferrand, Lyon, Bordeaux]
        gare_arr: [Nîmes, Béziers, Nice, Brest, Toulouse, Hendaye]
        classe: [première, seconde, couchette]
        circule: {several: [semaine, samedi, dimanche, fériés]}
        h_dep: time
        h_arr: time
        tarif: 12..160 {} €
        duree_h: 1..12 {} h
        corresp: 0..3
        velo: yes/no
        echangeable: yes/no
  forms:
    billet:
      about: acheter un billet
      slots: {train: trains, date_aller: date, nb_voyageurs: integer, carte: [aucune, jeune, senior, famille], assurance: yes/no, nom: name, mail: email}
    assistance:
      about: demander une assistance en gare
      slots: {jour: date, rdv_a: time, besoin: text, nom: name, tel: phone}
  meanings: |
    gare_dep=Paris: Austerlitz; Montparnasse; la capitale
    gare_dep=Clermont-Ferrand: Clermont; l'Auvergne
    gare_dep=Lyon: Part-Dieu; Perrache
    gare_dep=Bordeaux: Saint-Jean; la Gironde
    gare_arr=Nîmes: le Gard; la ville des arènes
    gare_arr=Nice: la Côte d'Azur; la Riviera
    gare_arr=Brest: le Finistère; la pointe bretonne
    gare_arr=Toulouse: Matabiau; la ville rose
    gare_arr=Hendaye: le Pays basque; la frontière espagnole
    gare_arr=?: Strasbourg; Rouen; Dijon
    classe=première: 1re; 1ère classe; en first
    classe=seconde: 2nde; deuxième classe; classe éco
    classe=couchette: wagon-lit; pour dormir allongé
    circule=semaine: du lundi au vendredi; jours ouvrés
    circule=fériés: le 1er mai; les jours de fête
    h_dep: horaire de départ; il part quand
    h_arr: horaire d'arrivée; il arrive quand
    tarif: prix du billet; coût
    duree_h: temps de trajet; longueur du voyage
    corresp: changements; correspondances
    velo: vélos acceptés; avec ma bicyclette
    echangeable: modifiable; billet flexible
  conversations: |
    open> {find}un train de [Clermont](gare_dep=Clermont-Ferrand) à [Nimes](gare_arr=Nîmes) [avec mon vélo](velo)
    offer> {ask}il [part à quelle heure](h_dep request) {ask}et il roule le [dimanche](circule=dimanche request) ?
    offer> {ask}c'est vrai que [le paysage est magnifique](@text request) ?
    offer> {start:billet}je prends un billet pour le [18 mai](date_aller)
    ask:nb_voyageurs> {fill}[un](nb_voyageurs) seul
    ask:carte> {fill}j'ai la carte [moins de 27 ans](carte=jeune)
    ask:assurance> {no}non
    ask:nom> {fill}[Basile Cordier](nom)
    ask:mail> {fill}[basile.c@example.com](mail)
    confirm> {yes}tout bon

    open> {greet}Bonjour Monsieur. {find}Je souhaite aller sur la [Côte d'Azur](gare_arr=Nice) en [1re classe](classe=première), avec [zéro changement](corresp).
    ask:gare_dep> {find}De [Paris](gare_dep).
    offer> {find}Pas avant [neuf heures](h_dep at_least), {chat}je viens de banlieue.
    offer> {ask}Le billet est-il [modifiable](echangeable request) ?
    offer> {pick}Ce train me va très bien.
    propose> {yes}Oui, {fill}le [2 février](date_aller), pour [deux](nb_voyageurs) personnes.
    ask:carte> {fill}Nous avons la carte [vermeil](carte=senior).
    ask:assurance> {policy}Que couvre cette assurance ?
    ask:assurance> {yes}Soit, prenons-la.
    ask:nom> {fill}[Suzanne Lambert](nom), [s.lambert@example.org](mail)
    confirm> {yes}C'est exact.
    done> {start:assistance}Il nous faudrait aussi de l'aide en gare, [le même jour](jour same).
    ask:rdv_a> {fill}À [neuf heures et quart](rdv_a).
    ask:besoin> {fill}[un fauteuil roulant jusqu'au quai](besoin)
    ask:tel> {fill}[01 99 00 28 73](tel)
    confirm> {yes}Oui. {thank}Vous êtes bien aimable.

    open> {find}[paris](gare_dep) [toulouse](gare_arr) moins de [40e](tarif below)
    nomatch> {find}bon [60](tarif at_most) max
    list> {find}pas en [couchette](classe not)
    list> {compare}le [1er](@position) ou le [2e](@position), lequel [arrive le plus tot](h_arr lowest)
    offer> {chat}7h de train ptdr {find}y a [plus rapide](duree_h less) ?
    propose> {no}nan jvais faire du covoit

    open> {change_mine}dossier [QXTRPL](@reference), je veux partir [mardi](date_aller) au lieu de [lundi](date_aller not)
    confirm> {yes}oui
    done> {policy}y a une grève prévue ?

    open> {find}vous desservez [Strasbourg](gare_arr=?) ?
    nomatch> {ask}quelles [gares d'arrivée](gare_arr options) alors
    list> {find}[Brest](gare_arr) ou le [Pays basque](gare_arr=Hendaye or), {chat}je veux juste voir la mer
    list> {find}pas plus de [5 heures](duree_h at_most) de trajet
    offer> {why_this}pourquoi celui-là
    offer> {other}et le suivant ?
    offer> {unsure}je tâte encore

    open> {start:assistance}mon frère est malvoyant, il faudrait [quelqu'un pour le guider jusqu'à sa place](besoin)
    ask:jour> {fill}[vendredi 12](jour)
    ask:rdv_a> {policy}faut arriver combien de temps avant ?
    ask:rdv_a> {fill}donc [17h20](rdv_a)
    ask:nom> {fill}[Samuel Attia](nom)
    ask:tel> {fill}[06 39 98 67 54](tel)
    confirm> {no}non pas ça
    change> {fill}[16h20](rdv_a), j'ai mal lu son billet
    confirm> {yes}voilà c'est bon

    open> {find}je voudrais [dormir allongé](classe=couchette) et arriver vers [8h](h_arr around)
    ask:gare_arr> {find}[Hendaye](gare_arr)
    offer> {ask}y a des [compartiments pour dames seules](@text request) ?
    offer> {find}un départ [plus tard](h_dep more) ? {chat}je finis à 20h
    nomatch> {undo}ok gardons le précédent, annulez ça
    offer> {start:billet}[4](nb_voyageurs) places le [1er août](date_aller), carte [famille nombreuse](carte=famille)
    ask:assurance> {ask}c'est [combien](tarif request) par personne ?
    offer> {resume}ok on termine l'achat
    ask:assurance> {fill}sans [assurance](assurance not)
    ask:nom> {fill}[Maïté Larralde](nom)
    ask:mail> {fill}[maite64@example.net](mail)
    confirm> {no}oups {fill}on est [5](nb_voyageurs)
    confirm> {yes}oui

    open> {cancel_mine}je ne pars plus, annulez mon billet [ZKD4HB](@reference)
    propose> {yes}oui sûr et certain

    open> {count}combien de trains partent de [Part-Dieu](gare_dep=Lyon) le [samedi](circule)
    list> {list}donnez la liste
    list> {find}ceux d'après [18h](h_dep above)
    list> {describe}le [Mistral](train=Le Mistral) c'est quoi comme train
    offer> {ask}y a [combien de changements](corresp request)
    offer> {reject}non pas lui il est toujours en retard
    offer> {similar}un équivalent avec [moins de correspondances](corresp less)

    open> {ask}les [prix](tarif range) pour [Béziers](gare_arr) ça va de quoi à quoi
    list> {ask}et le [temps de trajet](duree_h average) moyen
    list> {ask}l'[Aubrac](train=L'Aubrac) plus le [Cévenol](train=Le Cévenol) ça [coûte combien en tout](tarif total)
    list> {find}les [deux](@top) [moins chers](tarif lowest)
    list> {bye}bien, à plus tard

    open> {mine}je retrouve plus mon billet, j'ai réservé pour [quelle date](date_aller request) ?
    offer> {human}un agent s'il vous plaît

    open> {chat}j'ai un entretien à 14h et je peux pas le rater {find}faut que je sois à [Matabiau](gare_arr=Toulouse) à [13h](h_arr at_most) au plus tard, [en semaine](circule=semaine)
    ask:classe> {find}[m'en fiche](@asked dontcare)
    offer> {find}billet [flexible](echangeable) obligatoire
    nomatch> {find}bon oubliez le côté [échangeable](echangeable forget)
    offer> {repeat}répétez l'horaire
    offer> {start:billet}je prends, [jeudi](date_aller)
    ask:nb_voyageurs> {fill}[1](nb_voyageurs), [pas de carte de réduc](carte=aucune)
    ask:assurance> {no}non merci
    ask:nom> {why}il faut vraiment un nom pour un billet de train ?
    ask:nom> {stop}j'abandonne, j'irai au guichet

    open> {help}qu'est ce que tu sais faire
    open> {off}traduis moi bonjour en basque
    open> {policy}mon chien paie un billet ? {policy}et on a droit à combien de valises ?

    open> {find}le [dernier train](h_dep highest) au départ de [Bordeaux](gare_dep), pas le [Ventadour](train=Le Ventadour not)
    offer> {find}[même classe](classe same), mais [un changement](corresp at_most) maximum
    offer> {find}le [prix](tarif dontcare) importe peu, {chat}c'est la boîte qui paie
    offer> {ask}il [arrive quand](h_arr request) ? {ask}on peut [monter avec un vélo](velo request) ?
    offer> {recap}redonne moi mes critères
    offer> {restart}on efface

    open> {start:billet}Un billet, je vous prie.
    ask:train> {fill}Pour [l'Armor](train).
    ask:date_aller> {fill}[Dimanche prochain](date_aller).
    ask:nb_voyageurs> {fill}Nous serons [trois](nb_voyageurs), et je veux bien l'[assurance annulation](assurance).
    ask:carte> {fill}[Aucune](carte).
    ask:nom> {fill}[Gwenaël Le Bihan](nom) ; [glebihan@example.com](mail)
    confirm> {yes}Je confirme.

    open> {greet}coucou {chat}je rentre chez mes parents pour réviser mes partiels {find}[Lyon](gare_dep) [Béziers](gare_arr) en [2nde](classe=seconde)
    list> {find}pas le [dimanche](circule not) {chat}c'est toujours blindé
    offer> {ask}y a des [prises](@text request) ? {ask}ça [met combien de temps](duree_h request) ?
    offer> {start:billet}je le prends pour [vendredi](date_aller) {policy}on peut payer avec paypal ?
    ask:nb_voyageurs> {fill}[1](nb_voyageurs) {chat}plus mon lapin
    ask:carte> {fill}[jeune](carte) {policy}faut la montrer au contrôleur ?
    ask:assurance> {no}non {chat}j'ai pas les sous
    ask:nom> {fill}[Lou Fabregat](nom)
    ask:mail> {fill}[lou.fab@example.com](mail)
    confirm> {yes}oui {thank}mercii

    open> {chat}Je me suis cassé la cheville au ski. {start:assistance}J'aurais besoin [d'un porteur pour mes bagages](besoin) [samedi](jour).
    ask:rdv_a> {fill}À [8 h 05](rdv_a). {policy}Où se trouve le point de rendez-vous ?
    ask:nom> {fill}[Éric Vallon](nom), {chat}vous me reconnaîtrez aux béquilles.
    ask:tel> {fill}[06 39 98 11 65](tel)
    confirm> {yes}Oui. {policy}Ce service est gratuit ?
    done> {no}Non, c'est tout. {bye}Bonne journée.

sorties_en_perigord_fr:
  tables:
    sites:
      noun: site
      columns:
        site: [Grotte des Bisons, Château de Rocvieil, Jardins de Marsac, Gouffre Noir, Préhisto Parc, Gabare Caminade, Musée de la Noix, Village du Bournat, Aquarium du Moulin, Fort Troglo]
        categorie: [grotte, château, jardin, musée, parc, bateau]
        secteur: [Sarlat, Bergerac, Périgueux, Les Eyzies]
        sur_place: {several: [audioguide, boutique, aire de pique-nique, aire de jeux, consigne]}
        entree: 4..26 {} €
        visite_min: 30..240 {} min
        dist_km: 2..70 {} km
        fermeture: time
        chiens: yes/no
        guide: yes/no
        couvert: yes/no
        resume: text
  forms:
    entrees:
      about: réserver des entrées
      slots: {site: sites, date: date, creneau: time, adultes: integer, enfants: integer, coupe_file: yes/no, nom: name, portable: phone}
  meanings: |
    categorie=grotte: caverne; sous terre; stalactites
    categorie=château: forteresse; donjon; chevaliers et remparts
    categorie=jardin: buis taillés; roseraie; massifs de fleurs
    categorie=musée: exposition; collections
    categorie=parc: parc à thème; parc de loisirs
    categorie=bateau: croisière; promenade sur la rivière
    categorie=?: montgolfière; abbaye; zoo
    secteur=Sarlat: le Sarladais; Sarlat-la-Canéda
    secteur=Bergerac: le Bergeracois; Périgord pourpre
    secteur=Périgueux: la préfecture; Périgord blanc
    secteur=?: Rocamadour; Brive
    sur_place=audioguide: casque avec commentaires; visite audio
    sur_place=boutique: magasin de souvenirs; acheter des cartes postales
    sur_place=aire de pique-nique: tables pour casser la croûte; manger nos sandwichs
    sur_place=aire de jeux: balançoires; toboggan
    sur_place=consigne: casiers; laisser nos sacs
    entree: prix du ticket; tarif
    visite_min: durée; temps à prévoir
    dist_km: distance; kilomètres de route
    fermeture: heure de fin; ça ferme quand
    chiens: toutou accepté; animaux admis
    guide: visite commentée; avec un conférencier
    couvert: à l'abri; quand il pleut
  conversations: |
    open> {chat}on est au camping et il fait 39, on en peut plus {find}un truc [sous terre](categorie=grotte) à moins de [20 km](dist_km below)
    offer> {ask}[il y fait frais](@text request) ? {ask}ça [dure combien](visite_min request) ?
    offer> {start:entrees}parfait on y va [cet après-midi](date)
    ask:creneau> {fill}[15h30](creneau)
    ask:adultes> {fill}[2](adultes)
    ask:enfants> {fill}[3](enfants) {policy}c'est gratuit en dessous de quel âge ?
    ask:coupe_file> {yes}ah oui pitié
    ask:nom> {fill}[Lemaire](nom)
    ask:portable> {fill}[06 39 98 16 79](portable)
    confirm> {yes}c'est bon
    done> {thank}merci !

    open> {greet}Bonjour, {find}nous aimerions visiter une [forteresse](categorie=château) [avec un conférencier](guide).
    ask:secteur> {find}Dans le [Sarladais](secteur=Sarlat).
    offer> {ask}Y a-t-il [beaucoup de marches](@text request) ? {chat}Mon épouse a un genou fragile.
    offer> {find}Quelque chose de [moins long](visite_min less), peut-être.
    offer> {describe}Pouvez-vous m'en dire davantage ?
    offer> {pick}Nous retenons celui-là.
    propose> {yes}Oui.
    ask:date> {fill}[Jeudi](date), à [dix heures](creneau).
    ask:adultes> {fill}[Quatre](adultes) adultes, [zéro](enfants) enfant.
    ask:coupe_file> {no}Non, nous avons tout notre temps.
    ask:nom> {fill}[Alain Desmoulins](nom), [05 36 49 21 07](portable)
    confirm> {no}Pardon, {fill}[vendredi](date) et non [jeudi](date not).
    confirm> {yes}Voilà qui est bien.

    open> {find}où on peut aller [avec le toutou](chiens)
    list> {find}pas de [musée](categorie not) les ados vont me tuer
    list> {find}où on peut [manger nos sandwichs](sur_place=aire de pique-nique)
    list> {compare}les [jardins](site=Jardins de Marsac) ou la [gabare](site=Gabare Caminade), c'est quoi [le plus près](dist_km lowest)
    offer> {ask}ça [ferme à quelle heure](fermeture request)
    propose> {no}non on verra sur place

    open> {find}vous proposez de la [montgolfière](categorie=?) ?
    nomatch> {ask}y a quels [genres de visites](categorie options) ?
    list> {find}une [balade sur la rivière](categorie=bateau) ou un [jardin](categorie or)
    list> {find}[12€](entree at_most) par personne maxi
    offer> {why_this}pourquoi celui-ci
    offer> {unsure}faut que j'en parle aux autres

    open> {change_mine}on s'est perdus, on peut passer au créneau de [11h45](creneau) ? n° [PG5583](@reference)
    confirm> {yes}oui merci !

    open> {chat}il tombe des cordes {find}quelque chose [à l'abri](couvert) ouvert au moins jusqu'à [19h](fermeture at_least)
    offer> {reject}non ça on l'a fait hier
    offer> {ask}y a des [jeux pour les petits](sur_place=aire de jeux request) ?
    offer> {start:entrees}[2](adultes) adultes [1](enfants) enfant pour [aujourd'hui](date)
    ask:creneau> {ask}c'est à [combien de km](dist_km request) ?
    offer> {resume}ok revenons aux billets
    ask:creneau> {fill}[cinq heures](creneau)
    ask:coupe_file> {repeat}le quoi ?
    ask:coupe_file> {no}non pas besoin
    ask:nom> {fill}[Jessica Petit](nom)
    ask:portable> {why}pourquoi faire mon portable
    ask:portable> {fill}[0639985838](portable)
    confirm> {yes}oui oui
    done> {start:entrees}et [demain](date) le [Préhisto Parc](site), [autant d'adultes](adultes same)

    open> {count}y a combien de sites autour des [Eyzies](secteur=Les Eyzies)
    list> {ask}le [tarif](entree average) moyen ?
    list> {find}les [trois](@top) [plus longs à visiter](visite_min highest)
    list> {ask}si on fait les trois ça prend [combien de temps en tout](visite_min total)
    list> {policy}il existe un pass ? {policy}et un tarif demandeur d'emploi ?

    open> {cancel_mine}annulez nos entrées pour le [gouffre](site=Gouffre Noir) {chat}mon mari vient de m'avouer qu'il est claustro
    propose> {yes}oui annulez

    open> {find}je déteste les [visites guidées](guide not), je veux un [casque audio](sur_place=audioguide)
    ask:categorie> {find}[ce que vous voulez](@asked dontcare)
    offer> {find}pas du côté de [Bergerac](secteur not)
    offer> {other}une autre idée ?
    offer> {similar}dans ce goût-là mais [moins cher](entree less)
    nomatch> {undo}revenez à la proposition d'avant
    offer> {ask}on peut [laisser nos sacs](sur_place=consigne request) ? {chat}on est à vélo
    offer> {bye}ça marche, bonne journée

    open> {chat}J'organise la sortie annuelle du club des aînés. {start:entrees}Je voudrais [trente-deux](adultes) entrées pour le [Village du Bournat](site).
    ask:date> {fill}Le [mardi 16 septembre](date).
    ask:creneau> {policy}Un autocar peut-il stationner devant ?
    ask:creneau> {fill}[14 h 15](creneau), après le déjeuner.
    ask:enfants> {fill}[Aucun](enfants), {chat}le plus jeune a soixante-huit ans.
    ask:coupe_file> {fill}Avec l'[accès prioritaire](coupe_file), oui.
    ask:nom> {fill}[Paulette Delmas](nom)
    ask:portable> {fill}[06 39 98 79 46](portable)
    confirm> {no}Il faut rectifier quelque chose.
    change> {fill}Nous ne sommes plus que [trente](adultes).
    confirm> {yes}C'est bien cela.

    open> {help}vous pouvez me renseigner sur quoi
    open> {list}tout ce qu'il y a à voir vers [perigueux](secteur=Périgueux)
    list> {find}environ [2h](visite_min around) de visite
    list> {find}qui [plaise à un fan de préhistoire](@text)
    nomatch> {find}enlevez la contrainte de [durée](visite_min forget)
    offer> {find}on peut aller [plus loin](dist_km more), la [catégorie](categorie dontcare) est pas importante
    offer> {recap}on en est où là

    open> {mine}c'est pour [quel jour](date request) mes billets ? [PG6102](@reference)
    offer> {change_mine}rajoutez le [coupe-file](coupe_file)
    confirm> {yes}oui
    done> {human}et je voudrais joindre l'office de tourisme, une vraie personne

    open> {off}on trouve des cèpes en ce moment ?

    open> {ask}les [prix d'entrée](entree range) vont de combien à combien
    open> {find}entre [8](entree at_least) et [15 euros](entree at_most), qui ferme après [18h](fermeture above)
    list> {ask}le [deuxième](@position) [accepte les chiens](chiens request) ?
    offer> {find}[même secteur](secteur same) mais pas le [musée de la noix](site not)
    offer> {start:entrees}je réserve pour le [14/08](date), sans [coupe file](coupe_file not)
    ask:creneau> {fill}[midi moins le quart](creneau)
    ask:adultes> {stop}ah zut non, on arrête, {chat}c'est le jour où on rend les clés
    open> {restart}nouvelle recherche
    open> {find}et vers [Rocamadour](secteur=?) ?

    open> {start:entrees}des places svp
    ask:site> {fill}l'[aquarium](site=Aquarium du Moulin)
    ask:date> {fill}[dimanche](date) [11h](creneau)
    ask:adultes> {fill}[1](adultes) + [2](enfants) gamins
    ask:coupe_file> {no}bof non
    ask:nom> {fill}[Cédric Bonnefon](nom) [06 39 98 08 92](portable)
    confirm> {yes}impec

    open> {greet}Adiu ! {chat}on a les petits-enfants pour la Toussaint et on sait plus quoi en faire {find}un [parc à thème](categorie=parc) avec des [balançoires](sur_place=aire de jeux)
    offer> {ask}c'est [bien pour des 4-8 ans](@text request) ? {ask}et l'[entrée](entree request) est à combien ?
    offer> {find}[moins loin](dist_km less) ce serait mieux, {chat}le petit vomit dans les virages
    offer> {ask}y a un [magasin de souvenirs](sur_place=boutique request) ? {chat}que je prépare le porte-monnaie
    offer> {pick}bon on fait celui-là {policy}s'il pleut on peut reporter ?
    propose> {yes}oui {fill}[mardi](date)
    ask:creneau> {fill}[10h30](creneau) {chat}ils sont debout à six heures de toute façon
    ask:adultes> {fill}[deux](adultes), et [quatre](enfants) drôles
    ask:coupe_file> {no}non {chat}en octobre y a personne
    ask:nom> {fill}[Lacombe](nom)
    ask:portable> {fill}[06 39 98 34 58](portable) {policy}faut imprimer les billets ?
    confirm> {yes}c'est ça {thank}merci bien

    open> {chat}je suis de passage pour le boulot, j'ai deux heures à tuer {find}une [expo](categorie=musée) de [90 minutes](visite_min at_most) max
    offer> {ask}la visite est [commentée](guide request) ? {policy}on peut prendre des photos ?
    offer> {reject}non pas celui-là, {chat}les noix ça me passionne pas
    offer> {thank}bon merci {bye}ciao
