# In French. Tables in English: a sock shop with a basket, a trainer shop and a Quebec seller of winter coats.
# Tables in French: a Breton gift shop with a basket, a shoe shop and a wax print clothes shop in Abidjan.
chaussettes_du_nord_fr:
  tables:
    products:
      noun: item
      columns:
        item: [Ankle Socks, Knee Highs, Hiking Socks, Tights, Leggings, Boxers, Briefs, Vest, Pyjamas, Slippers]
        size: [S, M, L, XL]
        colour: [black, white, navy, grey, red, green]
        fibre: [cotton, merino, bamboo, silk, nylon]
        pattern: [plain, striped, dotted, checked]
        price: 5..75 €{}
        max_wash: 30..60 {} °C
        stock: 0..200
        seamless: yes/no
        made_in_fr: yes/no
        desc: text
  forms:
    checkout:
      about: order the basket
      basket: true
      slots: {item: products, shipping: [home, pickup point, store], address: text, gift_wrap: yes/no, name: name, email: email}
  meanings: |
    item=Ankle Socks: socquettes; chaussettes basses
    item=Knee Highs: mi-bas; chaussettes hautes
    item=Hiking Socks: chaussettes de rando; chaussettes de marche
    item=Tights: collants; bas-culotte
    item=Boxers: caleçons; calbuts
    item=Briefs: slips; culottes
    item=Vest: maillot de corps; marcel; débardeur
    item=Pyjamas: pyj; tenue de nuit
    item=Slippers: chaussons; pantoufles; charentaises
    item=?: soutien-gorge; peignoir; maillot de bain
    colour=navy: bleu marine; bleu nuit
    colour=grey: gris; anthracite
    colour=red: rouge; coquelicot
    colour=green: vert; sapin
    colour=?: jaune; violet
    fibre=merino: mérinos; laine
    fibre=silk: soie; pure soie
    fibre=nylon: polyamide; synthétique
    pattern=plain: uni; sans motif
    pattern=striped: rayé; à rayures
    pattern=dotted: à pois; plumetis
    pattern=checked: à carreaux; écossais
    max_wash: température de lavage; à combien ça se lave
    seamless: sans couture; zéro couture
    made_in_fr: fabriqué en France; fabrication française
  conversations: |
    open> {add}mettez-moi [6](@quantity) paires de [socquettes](item=Ankle Socks) [noires](colour=black) en [M](size)
    offer> {add}et [deux](@quantity) [caleçons](item=Boxers) [à carreaux](pattern=checked)
    ask:size> {find}du [L](size)
    offer> {basket}j'en suis à combien ?
    offer> {start:checkout}ok je commande
    ask:shipping> {fill}en [point relais](shipping=pickup point)
    ask:address> {fill}[41 rue de Béthune 59000 Lille](address)
    ask:gift_wrap> {no}non c'est pour moi
    ask:name> {fill}[Thibaut Delattre](name)
    ask:email> {fill}[t.delattre@example.com](email)
    confirm> {yes}c'est tout bon

    open> {greet}Bonjour ! {chat}Je pars faire Compostelle en avril. {find}Il me faut des [chaussettes de marche](item=Hiking Socks) en [laine](fibre=merino), surtout pas de [synthétique](fibre=nylon not).
    offer> {ask}Elles [évitent les ampoules](@text request) ?
    offer> {ask}Ça se [lave à combien](max_wash request) ? {ask}Et il vous en [reste combien](stock request) ?
    offer> {add}J'en prends [trois](@quantity) paires.
    offer> {add}Allez, passez à [quatre](@quantity).
    offer> {start:checkout}Je passe au paiement, livraison [chez moi](shipping=home).
    ask:address> {fill}[2 chemin du Moulin, 62520 Le Touquet](address)
    ask:gift_wrap> {no}Inutile.
    ask:name> {fill}[Brigitte Caron](name), [brigitte.caron@example.org](email)
    confirm> {no}Un instant, {fill}c'est le [12 chemin du Moulin, 62520 Le Touquet](address).
    confirm> {yes}Oui.

    open> {find}des [collants](item=Tights) à moins de [15€](price below)
    list> {find}pas [à pois](pattern=dotted not)
    list> {add}[2](@quantity) du [premier](@position) et [1](@quantity) du [dernier](@position)
    offer> {remove}en fait enlève les [gris](colour=grey)
    offer> {undo}ah non remets comme c'était
    offer> {basket}montre le panier {policy}et c'est à partir de combien la livraison gratuite

    open> {mine}elle est où ma commande [CN48812](@reference) ?? {chat}ça fait 10 jours
    offer> {change_mine}je peux la [récupérer en boutique](shipping=store) à la place ?
    confirm> {yes}oui faites ça

    open> {chat}mon fils est autiste et ne supporte pas les coutures {find}vous avez quoi en [sans couture](seamless) taille [S](size)
    list> {find}en [coton](fibre=cotton) ou en [bambou](fibre=bamboo or)
    offer> {ask}y a une [étiquette qui gratte](@text request) ?
    offer> {add}super, [une dizaine](@quantity) svp
    offer> {policy}si ça lui va pas je peux renvoyer ?
    propose> {yes}oui on y va
    ask:shipping> {unsure}heu attendez
    ask:shipping> {fill}[à domicile](shipping=home), [7 cité Jardin, Roubaix](address)

    open> {basket}y a quoi dans mon panier
    offer> {remove}vire le [pyj](item=Pyjamas) {add}et mets des [chaussons](item=Slippers) [rouges](colour=red) à la place
    offer> {remove}[un](@quantity) [slip](item=Briefs) en moins aussi
    offer> {start:checkout}valider
    ask:shipping> {fill}je [passe au magasin](shipping=store)
    ask:gift_wrap> {add}oh rajoute [un](@quantity) [marcel](item=Vest) [blanc](colour=white)
    offer> {resume}voilà on peut finir la commande
    ask:gift_wrap> {yes}oui emballez tout
    ask:name> {fill}[nadia belkacem](name)
    ask:email> {why}c'est pour m'envoyer de la pub ?
    ask:email> {fill}[nadia.bk@example.net](email)
    confirm> {yes}yes

    open> {find}vous vendez des [soutifs](item=?) ?
    nomatch> {list}ah. faites voir tout ce que vous avez
    list> {count}combien sont [fabriqués en France](made_in_fr) ?
    list> {find}les [3](@top) [moins chers](price lowest)
    list> {describe}le [2ème](@position) c'est quoi exactement
    offer> {reject}bof non pas ça

    open> {find}Un [pyjama](item=Pyjamas) en [soie](fibre=silk) pour ma femme, aux alentours de [60 euros](price around).
    ask:colour> {find}[Aucune idée, choisissez](@asked dontcare).
    offer> {why_this}Pourquoi celui-ci ?
    offer> {similar}Le même en [bleu nuit](colour=navy) ?
    offer> {ask}Il [taille grand](@text request) ?
    offer> {pick}C'est celui qu'il me faut.
    propose> {yes}Oui, {fill}avec un [paquet cadeau](gift_wrap).
    ask:shipping> {policy}Ce sera livré avant le 14 février ?
    ask:shipping> {fill}Alors en [relais colis](shipping=pickup point). {chat}Il ne faut pas qu'elle tombe dessus.
    ask:name> {fill}[Philippe Wattiez](name)

    open> {cancel_mine}annulez la [CN50127](@reference) j'ai commandé deux fois par erreur
    propose> {yes}oui celle là
    done> {thank}merci {bye}bonne journée

    open> {ask}vous avez quelles [couleurs](colour options) en [leggings](item)
    list> {find}du [jaune](colour=?) y a pas ?
    nomatch> {find}bon tant pis pour la [couleur](colour forget)
    list> {find}faut que ça passe au moins à [40°](max_wash at_least)
    offer> {other}un autre modèle ?
    offer> {find}[moins cher](price less) mais [même matière](fibre same)
    offer> {add}ajoute

    open> {compare}[mi-bas](item=Knee Highs) ou [collants](item=Tights), c'est quoi [le moins cher](price lowest)
    offer> {ask}et les deux ça fait [combien en tout](price total)
    offer> {ask}c'est du [made in France](made_in_fr request) ?
    offer> {add}[cinq](@quantity) [mi-bas](item=Knee Highs) [unis](pattern=plain)
    offer> {remove}retirez-en [deux](@quantity)
    offer> {recap}on a dit quoi jusque là

    open> {help}comment je fais pour commander ici
    open> {ask}vos [prix](price range) vont de combien à combien
    open> {ask}et le [prix](price average) moyen d'un [boxer](item=Boxers) ?
    open> {find}entre [10](price at_least) et [20 €](price at_most), ni [blanc](colour=white not) ni [rayé](pattern=striped not)
    list> {find}le [motif](pattern dontcare) je m'en moque en fait
    list> {restart}non on repart de zéro

    open> {add}pour le club: [socquettes](item=Ankle Socks) [vertes](colour=green) [L](size) x[25](@quantity)
    offer> {find}il me faut un modèle où vous en avez plus de [50](stock above) en stock
    offer> {policy}vous faites une remise pour les assos ? {policy}et une facture ?
    offer> {start:checkout}je finalise
    ask:shipping> {repeat}vous pouvez redire les options
    ask:shipping> {stop}stop j'abandonne, {chat}le trésorier veut un devis d'abord
    offer> {remove}videz le panier
    offer> {human}je peux avoir un commercial ?

    open> {off}qui a gagné Paris-Roubaix cette année

    open> {find}des [pantoufles](item=Slippers) [bien chaudes](@text) pour mon papy
    offer> {find}y a [plus cher](price more) ? {chat}c'est ses 90 ans quand même
    offer> {find}carrément [les plus chères](price highest)
    offer> {start:checkout}je les commande, [emballées](gift_wrap), à envoyer [chez lui](shipping=home)
    ask:address> {fill}[Ehpad Les Dunes, 30 av. de la Mer, Dunkerque](address)
    ask:name> {fill}[Lucie Verhaeghe](name)
    ask:email> {fill}[lulu59@example.com](email)
    confirm> {no}non pas tout à fait
    change> {fill}la taille, [XL](size) au lieu de [L](size not)
    confirm> {yes}cette fois oui
    done> {start:checkout}je refais une commande, [même adresse](address same)

    open> {start:checkout}passer commande
    ask:item> {add}[3](@quantity) [culottes](item=Briefs) [noires](colour=black) taille [medium](size=M)
    ask:shipping> {fill}[mondial relay](shipping=pickup point) et pas d'[emballage cadeau](gift_wrap not)
    ask:address> {fill}[18 bd Vauban Arras](address)
    ask:name> {basket}attends ça fait quel total
    ask:name> {fill}[Océane Dubois](name) [oceane.d@example.com](email)
    confirm> {yes}je valide
    done> {no}non rien d'autre

    open> {change_mine}sur ma commande d'hier le [maillot de corps](item=Vest) doit être en [gris](colour=grey)
    confirm> {yes}merci c'est ça

    open> {chat}la machine m'a encore bouffé la moitié de mes chaussettes {add}remettez-moi [8](@quantity) paires de [chaussettes basses](item=Ankle Socks) [grises](colour=grey)
    offer> {ask}c'est du [coton](fibre=cotton request) au moins ? {policy}vous expédiez sous combien de jours ?
    offer> {add}ajoute [un](@quantity) [legging](item=Leggings) pour ma fille {basket}et dis-moi le total
    offer> {chat}ouch. {remove}bon retire le [legging](item=Leggings)
    offer> {thank}merci {start:checkout}je règle maintenant
    ask:shipping> {fill}[chez moi](shipping=home) {chat}y a toujours quelqu'un
    ask:address> {fill}[9 rue des Tanneurs, 7500 Tournai](address) {policy}c'est plus cher pour la Belgique ?

kicks_belleville_fr:
  tables:
    sneakers:
      noun: pair
      columns:
        model: [Aero 90, Court Low, Dune Trail, Nova Knit, Retro 84, Slam Hi, Metro, Kickflip, Cloudstep, Vandal]
        use: [running, basketball, skate, lifestyle, trail]
        upper: [leather, suede, canvas, mesh]
        colourway: [white, black, beige, blue, pink, orange]
        closure: [laces, velcro, slip-on]
        eu_size: 35..48
        price: 45..280 €{}
        wt_g: 190..520 {} g
        vegan: yes/no
        waterproof: yes/no
        ltd_ed: yes/no
        review: text
  forms:
    hold:
      about: put a pair aside to try on in the shop
      slots: {model: sneakers, eu_size: number, day: date, time: time, newsletter: yes/no, name: name, phone: phone}
    return:
      about: return a pair
      slots: {order_no: code, reason: [too small, too big, faulty, changed mind], refund_to: [card, voucher], email: email}
  meanings: |
    use=running: course à pied; footing; pour courir sur route
    use=basketball: pour le basket; pour le playground
    use=skate: planche à roulettes; pour rider
    use=lifestyle: pour la ville; tous les jours; streetwear
    use=trail: sentiers; courir en montagne
    use=?: foot; golf; handball
    upper=leather: cuir lisse; pleine fleur
    upper=suede: daim; nubuck; cuir retourné
    upper=canvas: toile; tissu de coton
    upper=mesh: maille aérée; filet
    colourway=white: blanches; immaculées
    colourway=black: noires; full black
    colourway=beige: sable; crème
    colourway=blue: bleues; azur
    colourway=pink: roses; fuchsia
    colourway=?: vertes; dorées
    closure=laces: à lacets; qui se lacent
    closure=velcro: à scratch; bandes auto-agrippantes
    closure=slip-on: à enfiler; sans rien à attacher
    eu_size: pointure; taille
    wt_g: poids; combien elles pèsent
    vegan: sans matière animale; véganes
    waterproof: imperméables; étanches
    ltd_ed: édition limitée; collector
  conversations: |
    open> {greet}wesh {find}t'as des [blanches](colourway=white) en [43](eu_size) ?
    list> {find}pas plus de [120e](price at_most) {chat}jsuis à découvert
    offer> {ask}c du [cuir](upper=leather request) ?
    offer> {start:hold}vas y mets les moi de côté
    ask:day> {fill}jpasse [dmain](day)
    ask:time> {fill}genre [17h](time)
    ask:newsletter> {no}nan
    ask:name> {fill}[Moussa Konaté](name)
    ask:phone> {fill}[0639981190](phone)
    confirm> {yes}c bon
    done> {thank}merci frérot

    open> {chat}Je prépare mon premier semi en mars. {find}Je cherche des chaussures de [course sur route](use=running) de moins de [260 g](wt_g below).
    ask:eu_size> {find}Je fais du [39](eu_size).
    offer> {ask}Elles ont un [bon amorti](@text request) ?
    offer> {find}Il y a [plus léger](wt_g less) encore ?
    offer> {compare}Par rapport aux [Cloudstep](model), ça donne quoi ?
    list> {pick}Je prends les [secondes](@position).
    propose> {yes}Oui, {fill}je viendrai [samedi](day) à [11 h](time).
    ask:newsletter> {yes}Pourquoi pas.
    ask:name> {fill}[Pauline Grenier](name), [06 39 98 36 75](phone)
    confirm> {no}Ah, {fill}mettez plutôt du [40](eu_size), {chat}il paraît que le pied gonfle.
    confirm> {yes}Parfait.

    open> {start:return}je veux renvoyer mes pompes elles me [serrent trop](reason=too small)
    ask:order_no> {fill}[KB-77410](order_no)
    ask:refund_to> {fill}sur ma [CB](refund_to=card), pas d'[avoir](refund_to=voucher not)
    ask:email> {fill}[enzo.mrt@example.com](email)
    confirm> {yes}ouais
    done> {policy}le retour est gratuit ?

    open> {find}des baskets [sans rien d'animal](vegan) et [imperméables](waterproof)
    nomatch> {find}ok laisse tomber l'[imperméabilité](waterproof forget)
    list> {find}en [toile](upper=canvas) ou en [maille](upper=mesh or)
    list> {count}ça en fait combien
    list> {describe}détaille la [3e](@position)
    offer> {ask}elles sont [fabriquées où](@text request)
    offer> {unsure}jsp, faut que je réfléchisse

    open> {find}Bonjour, mon père a de l'arthrose aux mains, il lui faudrait des chaussures sans [lacets](closure=laces not).
    list> {find}[À scratch](closure=velcro), en [44](eu_size), plutôt [discrètes](@text).
    offer> {ask}Combien [pèsent](wt_g request)-elles ? {policy}Y a-t-il de quoi s'asseoir dans la boutique ?
    offer> {start:hold}Pouvez-vous les garder jusqu'à notre passage [jeudi](day) ?
    ask:time> {fill}Vers [quinze heures](time).
    ask:newsletter> {fill}Pas de [lettre d'information](newsletter not), merci.
    ask:name> {fill}[Isabelle Cohen](name)
    ask:phone> {why}Est-ce vraiment nécessaire ?
    ask:phone> {fill}[01 99 00 54 21](phone)
    confirm> {yes}C'est exact.

    open> {list}balance toutes les [éditions limitées](ltd_ed)
    list> {find}[la plus chère](price highest) c laquelle
    offer> {ask}elle existe en [42,5](eu_size request) ?
    offer> {why_this}qu'est ce qu'elle a de spécial pour que tu la sortes
    offer> {similar}un truc dans le même délire mais [moins reuch](price less)
    offer> {reject}ah non elles sont éclatées celles là
    offer> {other}next

    open> {mine}mes [Slam Hi](model) sont toujours de côté ? résa [H2209](@reference)
    offer> {change_mine}je viendrai plutôt [lundi](day)
    confirm> {yes}oe

    open> {find}vous avez des crampons de [foot](use=?)
    nomatch> {ask}c'est pour quels [sports](use options) chez vous
    list> {find}[basket](use=basketball) alors, tout sauf [rose](colourway=pink not)
    offer> {ask}elles [tiennent bien la cheville](@text request) ?
    offer> {bye}ok a+

    open> {start:return}Je souhaite faire un retour.
    ask:order_no> {unsure}Une minute, je cherche le mail.
    ask:order_no> {fill}C'est la commande [KB-80233](order_no).
    ask:reason> {fill}La [semelle se décolle](reason=faulty) {chat}au bout de trois semaines, c'est un peu fort.
    ask:refund_to> {policy}Un avoir est valable combien de temps ?
    ask:refund_to> {fill}Va pour le [bon d'achat](refund_to=voucher).
    ask:email> {fill}[f.lemoine@example.org](email)
    confirm> {no}Non.
    change> {fill}L'adresse se termine en .com : [f.lemoine@example.com](email)
    confirm> {yes}Voilà.

    open> {find}pr [faire de la planche](use=skate), en [daim](upper=suede), dans les [80 balles](price around)
    ask:colourway> {find}[osef](@asked dontcare)
    offer> {ask}elles [résistent au grip](@text request) ? {chat}je défonce une paire par mois
    offer> {find}la [même couleur](colourway same) en [cuir](upper=leather) ?
    nomatch> {undo}ok reviens sur celles d'avant
    offer> {start:hold}je passe les essayer [cet aprem](day), du [41](eu_size)
    ask:time> {ask}c'est [combien](price request) déjà
    offer> {resume}ok continue la résa
    ask:time> {fill}[16h30](time)
    ask:newsletter> {stop}oh laisse tomber trop de questions

    open> {ask}le [poids](wt_g average) moyen de vos [trail](use) ?
    open> {ask}vous allez de quelle [pointure](eu_size range) à quelle pointure
    open> {find}au dessus du [46](eu_size above) vous avez quoi {chat}je trouve jamais rien
    list> {find}les [deux](@top) [plus légères](wt_g lowest)
    list> {ask}si je prends les deux ça [coûte combien en tout](price total)

    open> {cancel_mine}vous pouvez remettre en rayon la paire que j'avais réservée, j'en veux plus
    propose> {yes}oui sûr

    open> {help}tu sers à quoi toi
    open> {off}fais mon dm de maths
    open> {human}bon y a un vendeur ?

    open> {compare}[retro 84](model) vs [court low](model) laquelle est [la moins lourde](wt_g lowest)
    offer> {ask}elles [prennent pas l'eau](waterproof request) ?
    offer> {ask}elle est de quelle [couleur](colourway request) {ask}et c'est une [série limitée](ltd_ed request) ?
    offer> {repeat}redis
    propose> {no}non jregarde juste

    open> {chat}c'est pour l'anniv de ma copine, elle a déjà 15 paires {find}un modèle [de ville](use=lifestyle) entre [100](price at_least) et [180](price at_most)
    list> {find}pas les [Metro](model not) elle les a
    list> {find}[sable](colourway=beige) ou [bleu](colourway=blue or)
    offer> {find}je peux mettre [un peu plus](price more)
    offer> {find}la [matière](upper dontcare) peu importe
    offer> {recap}récapitule
    offer> {policy}elle pourra échanger sans le ticket ?
    offer> {restart}bon on oublie tout, je recommence

    open> {start:hold}réserver [nova knit](model) [38](eu_size) [vendredi](day) [18h15](time)
    ask:newsletter> {yes}ouais inscris moi
    ask:name> {fill}[Lina](name)
    ask:phone> {fill}[+33 6 39 98 20 48](phone)
    confirm> {yes}valide
    done> {start:hold}et les [aero](model=Aero 90) aussi, [même pointure](eu_size same) [même heure](time same)
    confirm> {no}non {fill}en [38.5](eu_size) celles là
    confirm> {yes}ok

    open> {find}des [dorées](colourway=?) ?
    nomatch> {find}bon, [qui s'enfilent direct](closure=slip-on), et pas de [collector](ltd_ed not)
    offer> {find}minimum du [45](eu_size at_least)
    offer> {policy}vous ouvrez le dimanche ? {policy}on peut payer en 3 fois ?

    open> {start:return}retour commande [KB-69005](order_no), [je nage dedans](reason=too big)
    ask:refund_to> {fill}[carte bleue](refund_to=card)
    ask:email> {fill}[sam.okoro@example.net](email) {policy}ça met combien de jours le remboursement
    confirm> {yes}ça marche

    open> {greet}salut l'équipe {chat}mon chien a mangé ma paire gauche {find}je cherche du [noir](colourway=black) en [37](eu_size)
    list> {find}pas en [nubuck](upper=suede not) {chat}ça se salit en 2 sec
    offer> {ask}ça [taille petit](@text request) ? {ask}ça [se ferme comment](closure request) ?
    offer> {start:hold}garde les moi pour [mercredi](day) {policy}vous êtes à quel métro ?
    ask:time> {fill}[13h](time) {chat}pendant ma pause
    ask:newsletter> {no}non merci {chat}j'ai déjà 4000 mails pas lus
    ask:name> {fill}[Inaya Sylla](name) [06 39 98 46 02](phone)

manteaux_du_fjord_fr:
  tables:
    coats:
      noun: coat
      columns:
        style: [Tadoussac, Boreal, Mistral, Kuujjuaq, Plateau, Harfang, Laurentide, Nordet, Caribou, Citadelle]
        cut: [parka, puffer, trench, pea coat, shell, gilet]
        dept: [women, men, kids]
        lining: [down, synthetic, wool, fleece]
        shade: [black, khaki, burgundy, camel, ivory, royal blue]
        sizes: {several: [XS, S, M, L, XL, XXL]}
        price: 90..1200 ${}
        len_cm: 55..125 {} cm
        pockets: 2..10
        hood: yes/no
        washable: yes/no
        details: text
  forms:
    fitting:
      about: book a fitting
      slots: {style: coats, store: [Chicoutimi, Québec, Laval], date: date, hour: time, hemming: yes/no, name: name, cell: phone}
  meanings: |
    cut=parka: gros manteau d'expédition; canadienne longue
    cut=puffer: doudoune; manteau matelassé
    cut=trench: imper à ceinture; gabardine
    cut=pea coat: caban; manteau de marin
    cut=shell: coquille; coupe-vent
    cut=gilet: veste sans manches; doudoune sans manches
    cut=?: poncho; cape; perfecto
    dept=women: femme; pour dame
    dept=men: homme; pour mon chum
    dept=kids: enfant; pour les jeunes du primaire
    lining=down: duvet; plumes d'oie
    lining=synthetic: isolant synthétique; ouate de polyester
    lining=wool: laine; lainage
    lining=fleece: polaire; polar
    lining=?: fourrure; peau de mouton
    shade=khaki: kaki; vert armée
    shade=burgundy: bourgogne; bordeaux
    shade=camel: caramel; fauve
    shade=ivory: ivoire; blanc cassé
    shade=royal blue: bleu roi; bleu électrique
    shade=?: rose; mauve
    len_cm: longueur; jusqu'où il descend
    pockets: poches; nombre de poches
    hood: capuchon; capuche
    washable: va dans la laveuse; lavable en machine
  conversations: |
    open> {chat}J'arrive du Cameroun et c'est mon premier hiver ici, tout le monde me fait peur. {find}Il me faut un manteau [homme](dept=men) [très très chaud](@text).
    ask:cut> {find}[Je n'y connais rien, comme vous voulez](@asked dontcare).
    offer> {ask}Il [tient à moins trente](@text request) ? {ask}Il a une [capuche](hood request) ?
    offer> {find}Mon budget ne dépasse pas [450 dollars](price at_most).
    offer> {start:fitting}Je voudrais venir l'essayer.
    ask:store> {fill}À [Québec](store).
    ask:date> {fill}[Ce samedi](date).
    ask:hour> {fill}[13 h](hour)
    ask:hemming> {repeat}Pardon, je n'ai pas saisi la question.
    ask:hemming> {no}Ah non, ce ne sera pas utile.
    ask:name> {fill}[Armand Essomba](name)
    ask:cell> {fill}[418 555-0134](cell)
    confirm> {yes}C'est bien ça.

    open> {find}avez vous des [doudounes](cut=puffer) pour [femme](dept=women) pas en [duvet](lining=down not)
    list> {find}pas [noir](shade=black not) {chat}chu tannée tout le monde a le même
    offer> {ask}ça va tu [dans la laveuse](washable request)
    offer> {find}t'as tu [plus long](len_cm more)? {chat}j'attends l'autobus 20 min chaque matin
    offer> {pick}ah lui y est beau, c'est lui
    propose> {yes}certain
    ask:store> {fill}[laval](store), [jeudi](date) à [7h du soir](hour)
    ask:hemming> {yes}oui j'ai les bras courts
    ask:name> {fill}[karine tremblay](name) [450-555-0171](cell)
    confirm> {yes}parfait ça

    open> {greet}Bon matin {ask}le [Harfang](style) il est [combien](price request)?
    offer> {chat}Tabarouette. {similar}De quoi de semblable mais [moins cher](price less)?
    offer> {ask}Vous l'avez en [XL](sizes=XL request)?
    offer> {compare}Entre lui pis le [Nordet](style), lequel a [le plus de poches](pockets highest)?
    offer> {policy}Vous faites la mise de côté?
    propose> {no}Non, pas pour l'instant

    open> {find}un [manteau de fourrure](lining=?)
    nomatch> {ask}c'est quoi les [doublures](lining options) que vous avez
    list> {find}[laine](lining=wool) ou [polar](lining=fleece or)
    list> {find}en bas de [300$](price below)
    list> {describe}parle moi du [dernier](@position)
    offer> {reject}ouache non pas celui-là

    open> {change_mine}y annoncent une tempête, on peut tu remettre mon essayage à [dimanche](date)
    ask:hour> {fill}[même heure](hour same)
    confirm> {yes}oui merci là

    open> {find}Je recherche un [caban](cut=pea coat) [caramel](shade=camel) pour le bureau, sans [capuchon](hood not).
    offer> {ask}Quelle en est la [longueur](len_cm request) ?
    offer> {find}Pas plus de [90 cm](len_cm at_most), {chat}je mesure cinq pieds un.
    offer> {why_this}Qu'est-ce qui vous fait choisir celui-là ?
    offer> {start:fitting}Prenons rendez-vous à [Chicoutimi](store) le [8 octobre](date), avec [retouche de l'ourlet](hemming).
    ask:hour> {policy}Les retouches sont-elles gratuites ?
    ask:hour> {fill}Disons [10 h 15](hour).
    ask:name> {fill}[Marie-Ève Simard](name)
    ask:cell> {fill}[(581) 555-0120](cell)
    confirm> {no}Il y a une erreur.
    change> {fill}Le [9 octobre](date) et non le [8](date not).
    confirm> {yes}Exactement.
    done> {bye}Bonne fin de journée.

    open> {count}combien de modèles [enfant](dept=kids) vous avez
    list> {find}[lavable](washable) obligatoire {chat}elle revient de l'école pleine de bouette
    list> {find}en [rose](shade=?)
    nomatch> {find}ok oublie la [couleur](shade forget)
    list> {ask}le [premier](@position) a tu des [bandes réfléchissantes](@text request)
    offer> {ask}si j'achète le [Caribou](style) pis le [Boréal](style=Boreal) ça [monte à combien](price total)

    open> {cancel_mine}cancellez mon rendez-vous [F-3081](@reference) svp
    propose> {yes}ouin
    done> {policy}vos soldes d'après Noël commencent quand

    open> {find}un [coupe-vent](cut=shell) avec au moins [4 poches](pockets at_least) pour la pêche
    offer> {find}[kaki](shade=khaki), en [2XL](sizes=XXL)
    offer> {other}t'en as d'autres?
    offer> {ask}y est [doublé en quoi](lining request)
    offer> {start:fitting}je vas aller l'essayer
    ask:store> {fill}au Saguenay, à [Chicoutimi](store)
    ask:date> {unsure}minute je demande à ma femme
    ask:date> {fill}[vendredi](date) après dîner, [1h30](hour)
    ask:hemming> {fill}pas besoin de [retouches](hemming not)
    ask:name> {fill}[Gaétan Boivin](name)
    ask:cell> {why}pour quoi faire le numéro
    ask:cell> {stop}laisse faire, j'irai de même sans rendez-vous

    open> {ask}vos [parkas](cut=parka) se vendent [combien](price average) en moyenne
    open> {ask}du plus court au plus long ça donne quoi les [longueurs](len_cm range)
    open> {find}montre les [trois](@top) [plus longs](len_cm highest)
    list> {find}enlève le [Kuujjuaq](style not)
    list> {recap}on est rendu où dans mes critères

    open> {off}les routes sont tu belles dans le parc des Laurentides
    open> {help}qu'est-ce que je peux demander ici

    open> {find}de quoi autour de [250 piasses](price around) pour [mon chum](dept=men)
    list> {find}pas une [veste sans manches](cut=gilet not) là, un vrai manteau
    list> {find}[capuchon](hood dontcare) ou non ça me dérange pas
    offer> {find}[même coupe](cut same) mais [bourgogne](shade=burgundy)
    nomatch> {undo}oups annule ça
    offer> {policy}si ça fait pas il peut tu l'échanger? {policy}vous livrez en Gaspésie?
    offer> {thank}merci gros

    open> {mine}mon essayage c'est à [quel magasin](store request) donc
    offer> {human}je peux tu parler à quelqu'un du magasin

    open> {list}Tous vos [impers](cut=trench), s'il vous plaît.
    list> {find}De plus de [100 cm](len_cm above).
    list> {compare}Comparez le [Mistral](style) et le [Citadelle](style).
    list> {start:fitting}J'essaierai le [Mistral](style).
    ask:store> {ask}Existe-t-il en [blanc cassé](shade=ivory request) ?
    offer> {resume}Bien. Revenons au rendez-vous.
    ask:store> {fill}[Laval](store)
    ask:date> {fill}Le [15 mars](date) à [midi](hour).
    ask:hemming> {yes}Oui, probablement.
    ask:name> {fill}[Diane Archambault](name), [514 555-0196](cell)
    confirm> {no}Non, {fill}à [Québec](store) finalement, {chat}je serai chez ma sœur.
    confirm> {yes}Oui.
    done> {start:fitting}Ajoutez un essayage du [Plateau](style), [même magasin](store same).

    open> {find}entre [500](price at_least) pis [800](price at_most), en [plumes d'oie](lining=down), grandeur [small](sizes=S)
    offer> {ask}le duvet est tu [éthique](@text request)
    offer> {find}un [plus court](len_cm less) pour conduire
    offer> {restart}ah pis non, on recommence au complet
    open> {find}[le moins cher](price lowest) que t'as

    open> {start:fitting}rendez-vous essayage pour le [laurentide](style) [demain](date)
    ask:store> {fill}celui de [quebec](store=Québec)
    ask:hour> {fill}[quatre heures et demie](hour) {chat}après ma job
    ask:hemming> {no}pantoute
    ask:name> {fill}[Félix Desjardins](name)
    ask:cell> {fill}[4185550155](cell)
    confirm> {yes}tiguidou
    done> {no}non c'est tout {thank}merci

    open> {greet}Salut! {chat}mon zipper a lâché en plein mois de janvier {find}ça me prend un [parka](cut) [à capuchon](hood) au plus sacrant
    offer> {ask}y a [combien de poches](pockets request)? {ask}pis y [fait tu du bruit quand on marche](@text request)?
    offer> {find}pas [bleu électrique](shade=royal blue not), {chat}j'ai l'air d'un Schtroumpf là-dedans
    offer> {start:fitting}je passe l'essayer [à soir](date) {policy}vous fermez à quelle heure?
    ask:store> {fill}[Laval](store) {chat}c'est à côté de chez nous
    ask:hour> {fill}[8h moins quart](hour)
    ask:hemming> {unsure}ben je le sais pas encore {policy}ça coûte de quoi?
    ask:hemming> {yes}ok d'abord
    ask:name> {fill}[Steve Paquette](name), [450 555 0148](cell)
    confirm> {yes}c'est correct {thank}merci ben

comptoir_de_l_iroise_fr:
  tables:
    cadeaux:
      noun: article
      columns:
        article: [Bol Prénom, Bougie Embruns, Torchon Phare, Savon aux Algues, Porte-clés Hermine, Carnet de Bord, Plaid Ouessant, Bracelet Marin, Peluche Macareux, Affiche Rétro, Magnet]
        rayon: [vaisselle, déco, bain, papeterie, bijoux, jouets, linge]
        matiere: [faïence, bois, lin, laine, argent, papier, cire]
        coloris: [bleu, blanc, jaune, rouge, naturel]
        occasion: {several: [naissance, mariage, anniversaire, Noël, retraite, crémaillère]}
        pv_ttc: 3..140 {} €
        poids: 10..1800 {} g
        qte_stock: 0..90
        personnalisable: yes/no
        fait_main: yes/no
        fragile: yes/no
        descr: text
  forms:
    commande:
      about: commander les articles du panier
      basket: true
      slots: {article: cadeaux, envoi: [colissimo, express, retrait], date_voulue: date, mot_carte: text, papier_cadeau: yes/no, nom: name, tel: phone}
  meanings: |
    article=Bol Prénom: bol breton; bol à oreilles
    article=Torchon Phare: essuie-vaisselle; linge à vaisselle
    article=Peluche Macareux: doudou oiseau; nounours
    article=Affiche Rétro: poster; vieille réclame
    article=Magnet: aimant de frigo; aimant souvenir
    article=Plaid Ouessant: couverture; jeté de canapé
    article=?: parapluie; boule à neige; dé à coudre
    rayon=vaisselle: arts de la table; assiettes et tasses
    rayon=déco: pour décorer; objets pour le salon
    rayon=bain: pour la douche; cosmétiques
    rayon=papeterie: de quoi écrire; cahiers
    rayon=bijoux: colliers et bagues; parure
    rayon=jouets: jeux pour les petits; joujoux
    matiere=faïence: céramique; terre cuite émaillée
    matiere=bois: chêne; hêtre
    matiere=argent: argent massif; 925
    matiere=?: plastique; verre; or
    coloris=bleu: marine; outremer
    coloris=naturel: écru; non teint
    occasion=naissance: nouveau-né; arrivée d'un bébé
    occasion=mariage: noces; pour les mariés
    occasion=retraite: fin de carrière; pot de départ d'un jeune retraité
    occasion=crémaillère: emménagement; nouvelle maison
    personnalisable: avec un prénom dessus; gravure possible
    fait_main: artisanal; fait par un artisan
    fragile: cassable; qui craint les chocs
  conversations: |
    open> {greet}Demat ! {add}Je voudrais [trois](@quantity) [bols bretons](article=Bol Prénom) et [un](@quantity) [torchon](article=Torchon Phare).
    offer> {ask}Les [bols](article=Bol Prénom) [passent au lave-vaisselle](@text request) ?
    offer> {add}Alors mettez-en [cinq](@quantity), {chat}j'avais oublié les jumeaux.
    offer> {basket}Cela fait combien ?
    offer> {start:commande}Je passe commande.
    ask:envoi> {fill}Par [la Poste, en normal](envoi=colissimo).
    ask:date_voulue> {fill}Pour le [20 décembre](date_voulue).
    ask:mot_carte> {fill}[Joyeux Noël de la part de Mamie](mot_carte)
    ask:papier_cadeau> {yes}Oui, s'il vous plaît.
    ask:nom> {fill}[Annick Le Goff](nom)
    ask:tel> {fill}[02 61 91 77 05](tel)
    confirm> {yes}Tout est juste.

    open> {chat}on a fait une cagnotte au boulot {find}cherche un cadeau pour un [départ en retraite](occasion=retraite), [85€](pv_ttc at_most) max
    list> {find}pas de [bijou](rayon=bijoux not) c'est pas son genre
    offer> {ask}on peut [faire mettre son nom](personnalisable request) ?
    offer> {other}autre idée ?
    offer> {add}ok au panier
    offer> {add}et [2](@quantity) [savons](article=Savon aux Algues) pour finir la cagnotte
    offer> {start:commande}je viens [le chercher sur place](envoi=retrait) [vendredi](date_voulue)
    ask:mot_carte> {unsure}euh laissez moi réfléchir
    ask:mot_carte> {fill}écrivez [Bon vent Gérard !](mot_carte)
    ask:papier_cadeau> {yes}bah oui
    ask:nom> {fill}[erwan kerbrat](nom) [0639984402](tel)
    confirm> {no}non {fill}[jeudi](date_voulue), {chat}le pot a été avancé
    confirm> {yes}ok

    open> {find}un souvenir pas [cassable](fragile not) et de moins de [200 g](poids below) {chat}je reprends l'avion pour La Réunion
    list> {find}les [quatre](@top) [moins chers](pv_ttc lowest)
    list> {add}[une douzaine](@quantity) du [premier](@position)
    offer> {add}[6](@quantity) [porte clés](article=Porte-clés Hermine)
    offer> {remove}enlevez [deux](@quantity) [magnets](article=Magnet)
    offer> {basket}il me reste quoi dans le panier

    open> {find}Auriez-vous des [boules à neige](article=?) ?
    nomatch> {ask}Quels sont vos [rayons](rayon options) ?
    list> {find}De la [décoration](rayon=déco), [artisanale](fait_main) si possible.
    offer> {describe}Décrivez-le-moi.
    offer> {ask}C'est en quelle [matière](matiere request) ? {ask}Est-ce [lourd](poids request) ?
    offer> {reject}Non, cela ne me plaît pas.
    offer> {thank}Merci tout de même. {bye}Kenavo.

    open> {mine}suivi de ma commande [IR-6620](@reference) svp
    offer> {change_mine}vous pouvez la passer en [express](envoi) ?
    confirm> {yes}oui je paierai la différence

    open> {find}ma meilleure amie [vient d'accoucher](occasion=naissance) !!
    ask:coloris> {find}[comme vous voulez](@asked dontcare)
    offer> {ask}c'est [sans danger pour un nourrisson](@text request) ?
    offer> {pick}trop mignon, c'est ça que je veux
    propose> {yes}ouiii
    ask:envoi> {fill}[le plus rapide](envoi=express)
    ask:date_voulue> {fill}[après-demain](date_voulue) {policy}vous livrez à la maternité ?
    ask:mot_carte> {add}ah et ajoutez [une](@quantity) [bougie](article=Bougie Embruns) pour la maman
    offer> {resume}on reprend la commande
    ask:mot_carte> {fill}[Bienvenue petit Malo](mot_carte), et un [joli emballage](papier_cadeau)
    ask:nom> {fill}[Solène Riou](nom)
    ask:tel> {fill}[06 39 98 63 18](tel)
    confirm> {yes}parfait

    open> {basket}mon panier
    offer> {remove}supprime l'[affiche](article=Affiche Rétro)
    offer> {remove}le [plaid](article=Plaid Ouessant) [rouge](coloris) je le veux plus, {add}mets le [bleu](coloris)
    offer> {undo}nan en fait annule ce changement
    offer> {remove}oh et puis vide tout

    open> {compare}le [bracelet](article=Bracelet Marin) ou le [carnet](article=Carnet de Bord), lequel est [le plus léger](poids lowest) ?
    offer> {ask}il est en [argent massif](matiere=argent request) ?
    offer> {ask}il vous en [reste](qte_stock request) ?
    offer> {similar}dans le même genre en [plus cher](pv_ttc more), {chat}c'est pour me faire pardonner
    offer> {why_this}et pourquoi ça plutôt qu'autre chose ?
    propose> {no}non attendez je regarde encore

    open> {chat}Nous nous marions à Roscoff en juillet. {find}Il nous faut des cadeaux d'invités à [5 euros](pv_ttc at_most) au plus, avec au moins [60](qte_stock at_least) en stock.
    list> {find}En [bois](matiere) ou en [lin](matiere or), pas de [jaune](coloris not).
    nomatch> {find}Retirez le critère de la [matière](matiere forget).
    offer> {policy}Faites-vous un prix de gros ?
    offer> {add}Nous en prenons [soixante](@quantity).
    propose> {yes}Oui.
    ask:envoi> {fill}Nous [passerons à la boutique](envoi=retrait), pas besoin de [papier cadeau](papier_cadeau not).
    ask:date_voulue> {fill}Le [premier juillet](date_voulue).
    ask:mot_carte> {fill}[Merci d'être là, Anna et Loïc](mot_carte)
    ask:nom> {recap}Pouvez-vous me relire ce que j'ai indiqué ?
    ask:nom> {fill}[Loïc Quéméner](nom), [06 39 98 12 94](tel)
    confirm> {no}Non.
    change> {fill}Le texte : [Merci d'être venus, Anna et Loïc](mot_carte)
    confirm> {yes}C'est parfait.

    open> {cancel_mine}je voudrais annuler ma commande de ce matin
    propose> {no}ah non si elle est déjà partie laissez

    open> {ask}quelle est votre gamme de [prix](pv_ttc range)
    open> {ask}la [vaisselle](rayon) ça [coûte](pv_ttc average) combien en moyenne
    open> {count}combien d'articles [personnalisables](personnalisable)
    list> {list}affichez les tous
    list> {ask}le [plaid](article=Plaid Ouessant) et le [bol](article=Bol Prénom) ça [pèse combien à eux deux](poids total) ?

    open> {help}aide
    open> {find}des amis [pendent la crémaillère](occasion=crémaillère), je pensais à [une trentaine d'euros](pv_ttc around)
    offer> {find}un truc [pas kitsch](@text) svp
    offer> {find}dans le [même coloris](coloris same) mais [moins lourd](poids less)
    offer> {find}le [rayon](rayon dontcare) n'a pas d'importance
    offer> {repeat}vous disiez ?
    offer> {add}bon je le prends
    offer> {start:commande}commander
    ask:envoi> {fill}[colissimo](envoi)
    ask:date_voulue> {why}pourquoi il vous faut une date
    ask:date_voulue> {stop}bon j'arrête, je verrai ça demain

    open> {off}c'est à quelle heure la marée basse
    open> {human}je préfère parler à la patronne

    open> {find}pour [noel](occasion=Noël), au dessus de [50 euros](pv_ttc above), en [verre](matiere=?)
    nomatch> {restart}ok on reprend à zéro
    open> {find}ce que vous avez de [plus cher](pv_ttc highest)
    offer> {ask}c'est [fait à la main](fait_main request) ? {policy}vous expédiez en Belgique ?
    offer> {add}[2](@quantity) svp

    open> {add}[aimants](article=Magnet) x[4](@quantity) + [1](@quantity) [poster](article=Affiche Rétro) {start:commande}et je paie direct
    ask:envoi> {fill}[retrait](envoi) [demain](date_voulue)
    ask:mot_carte> {fill}[Bisous de Brest](mot_carte)
    ask:papier_cadeau> {no}nan pas la peine
    ask:nom> {fill}[Maïwenn Abgrall](nom)
    ask:tel> {fill}[06.39.98.57.31](tel)
    confirm> {yes}oui
    done> {start:commande}j'en refais une autre, au [même nom](nom same)

    open> {chat}On a passé une semaine formidable chez vous cet été. {add}Je reprendrais bien [deux](@quantity) [bougies](article=Bougie Embruns) et [un](@quantity) [doudou macareux](article=Peluche Macareux).
    offer> {ask}La [peluche](article=Peluche Macareux) [se lave](@text request) ? {policy}Quels sont les frais de port ?
    offer> {remove}Ôtez [une](@quantity) [bougie](article=Bougie Embruns), {add}et mettez [trois](@quantity) [savons](article=Savon aux Algues).
    offer> {basket}Qu'est-ce que j'ai en tout ? {chat}Je perds le fil.
    offer> {add}Pour les [savons](article=Savon aux Algues), [deux](@quantity) suffiront.
    offer> {thank}Merci, {start:commande}je valide mon panier.
    ask:envoi> {fill}En [Colissimo](envoi), {chat}rien ne presse.
    ask:date_voulue> {fill}Le [30 octobre](date_voulue). {policy}Aurai-je un numéro de suivi ?
    ask:mot_carte> {fill}[Un peu d'air marin pour vous](mot_carte)
    ask:papier_cadeau> {yes}Oui, {chat}je suis nulle pour les paquets.
    ask:nom> {fill}[Françoise Weiss](nom), [03 53 01 64 90](tel)
    confirm> {yes}C'est bon. {bye}À l'été prochain !

chaussures_martel_fr:
  tables:
    modeles:
      noun: modèle
      columns:
        modele: [Adèle, Bastien, Capucine, Dorian, Eugénie, Firmin, Garance, Honoré, Iris, Jules]
        genre: [escarpins, bottines, bottes, mocassins, sandales, derbies, ballerines]
        rayon: [femme, homme, enfant]
        dessus: [cuir lisse, daim, verni, textile]
        teinte: [noir, marron, bordeaux, nude, marine, doré]
        pointure: 24..47
        talon: 0..10 {} cm
        prix: 39..320 {} €
        pied_large: yes/no
        fourre: yes/no
        solde: yes/no
        commentaire: text
  forms:
    reservation:
      about: réserver une paire en boutique
      slots: {modele: modeles, pointure: integer, jour: date, heure: time, nom: name, tel: phone}
    cordonnerie:
      about: déposer une paire à réparer
      slots: {travail: [ressemelage, talons, couture, élargissement], nb_paires: integer, depot: date, urgent: yes/no, nom: name, courriel: email}
  meanings: |
    genre=escarpins: stilettos; talons aiguilles
    genre=bottines: boots; chelsea; bottillons
    genre=bottes: cavalières; cuissardes
    genre=mocassins: loafers; chaussures à pampilles
    genre=sandales: nu-pieds; spartiates
    genre=derbies: chaussures de ville à lacets; souliers de costume
    genre=ballerines: petites plates de danseuse; façon chausson de danse
    genre=?: sabots; palmes; chaussures de sécurité
    rayon=femme: dame; pour mon épouse
    rayon=homme: monsieur; pour mon mari
    rayon=enfant: fillette; garçonnet
    dessus=cuir lisse: box; veau pleine fleur
    dessus=daim: veau velours; suédé
    dessus=verni: brillant; laqué
    dessus=textile: tissu; toile
    teinte=marron: chocolat; cognac; brun
    teinte=bordeaux: lie de vin; grenat
    teinte=nude: couleur chair; beige rosé
    teinte=doré: or; champagne métallisé
    teinte=?: vert; argenté; blanc
    talon: hauteur; centimètres sous le pied
    pied_large: grande largeur; pour pieds forts
    fourre: doublé chaud; intérieur en mouton
    solde: en promo; démarqué; prix barré
  conversations: |
    open> {chat}Je marie ma fille le mois prochain et je serai debout dix heures. {find}Je voudrais des [escarpins](genre) avec un talon de [5 cm](talon at_most) au maximum.
    ask:pointure> {find}Du [38](pointure).
    offer> {ask}Conviennent-ils aux [pieds forts](pied_large request) ?
    offer> {find}Pas en [verni](dessus not), ça ne se détend pas.
    offer> {similar}Les mêmes en [beige rosé](teinte=nude) ?
    offer> {start:reservation}Gardez-les-moi, je passerai [mardi](jour).
    ask:heure> {fill}À l'ouverture, [dix heures](heure).
    ask:nom> {fill}[Martine Faure](nom)
    ask:tel> {fill}[04 65 71 42 60](tel)
    confirm> {yes}C'est très bien.
    done> {start:reservation}Sortez aussi les [Iris](modele), dans la [même pointure](pointure same).

    open> {find}[boots](genre=bottines) [homme](rayon) [cognac](teinte=marron) [44](pointure)
    offer> {ask}[prix](prix request) ?
    offer> {find}rien [en promo](solde) ?
    offer> {ask}c'est [cousu ou collé](@text request)
    offer> {pick}adjugé
    propose> {yes}oui
    ask:jour> {fill}[ce soir](jour) [18h30](heure)
    ask:nom> {fill}[Romain Teyssier](nom), [0639982957](tel)
    confirm> {no}non {fill}mets [43](pointure) en fait
    confirm> {yes}ok

    open> {start:cordonnerie}bonjour mes [semelles sont trouées faut les refaire](travail=ressemelage)
    ask:nb_paires> {fill}[2](nb_paires)
    ask:depot> {fill}je peux les déposer [lundi](depot)
    ask:urgent> {no}non y a pas le feu
    ask:nom> {fill}[Karim Bouzid](nom)
    ask:courriel> {fill}[kbouzid@example.com](courriel)
    confirm> {yes}impeccable
    done> {policy}on paie au dépôt ou au retrait ?

    open> {find}des [bottes](genre) [bien doublées pour l'hiver](fourre), à moins de [150 euros](prix below)
    list> {find}pas de [daim](dessus not) {chat}avec la neige c'est fichu en deux jours
    list> {compare}les [Garance](modele) ou les [Eugénie](modele), lesquelles sont [les plus plates](talon lowest) ?
    offer> {ask}elles [vont aux gros mollets](@text request) ?
    offer> {unsure}hum je ne sais pas

    open> {greet}bsr {find}vous faites les [chaussures de sécu](genre=?) ?
    nomatch> {ask}vous avez quels [types de chaussures](genre options) ?
    list> {bye}ok pas pour moi, bonne soirée

    open> {chat}premier entretien d'embauche jeudi, j'ai que des baskets {find}il me faut des [chaussures de costume à lacets](genre=derbies) [pas chères](prix lowest)
    ask:teinte> {find}[noires](teinte=noir) ou [bleu foncé](teinte=marine or)
    offer> {why_this}pourquoi celles-ci ?
    offer> {ask}elles [font mal au début](@text request) ? {policy}vous vendez du cirage ?
    offer> {start:reservation}je réserve en [42](pointure)
    ask:jour> {fill}[demain](jour)
    ask:heure> {policy}vous fermez entre midi et deux ?
    ask:heure> {fill}alors [14h10](heure)
    ask:nom> {fill}[Théo Nguyen](nom)
    ask:tel> {why}vous allez m'appeler ?
    ask:tel> {fill}[06 39 98 74 13](tel)
    confirm> {yes}oui c'est bon

    open> {mine}mes chaussures sont réparées ? ticket [0457](@reference)
    offer> {change_mine}vous pouvez les passer en [urgent](urgent) ? {chat}je pars samedi
    confirm> {yes}oui merci

    open> {list}montrez moi tout ce qui est [soldé](solde) en [39](pointure)
    list> {count}y en a combien pour [femme](rayon)
    list> {find}sans les [ballerines](genre not)
    list> {describe}la [quatrième](@position) paire ?
    offer> {reject}ah non ça fait mémé
    offer> {find}avec [plus de talon](talon more)
    offer> {find}plus de [7 cm](talon above) même
    offer> {recap}j'ai mis quoi comme filtres

    open> {find}des [nu-pieds](genre=sandales) pour ma [petite de 5 ans](rayon=enfant), elle chausse du [28](pointure)
    offer> {find}elle les veut [argentées](teinte=?) évidemment
    nomatch> {find}bon enlevez la [couleur](teinte forget)
    offer> {ask}ça [va dans l'eau](@text request) ?
    offer> {other}et sinon ?
    offer> {policy}vous mesurez les pieds en magasin ?
    propose> {no}non on viendra comme ça

    open> {start:cordonnerie}J'aurais une réparation à vous confier.
    ask:travail> {fill}Elles me serrent, il faudrait les [agrandir en largeur](travail=élargissement).
    ask:nb_paires> {fill}[Une seule](nb_paires), et c'est [très pressé](urgent).
    ask:depot> {ask}À propos, les [Honoré](modele) existent-ils en [grande largeur](pied_large request) ?
    offer> {resume}Bon. Revenons à ma réparation.
    ask:depot> {fill}[Mercredi 12](depot).
    ask:nom> {fill}[Jacques de Villeneuve](nom)
    ask:courriel> {fill}[jdv@example.org](courriel)
    confirm> {no}Pas exactement.
    change> {fill}Il y aura [deux](nb_paires) paires.
    confirm> {yes}Nous sommes d'accord.
    done> {thank}Je vous remercie. {bye}Au plaisir.

    open> {ask}vos [pointures](pointure range) vont de combien à combien ?
    open> {ask}en moyenne des [mocassins](genre) c'est quel [prix](prix average)
    open> {ask}les [Bastien](modele) + les [Jules](modele) ça ferait [quel montant](prix total)
    list> {policy}la deuxième paire est pas à moitié prix ?

    open> {cancel_mine}annulez ma réservation des [Capucine](modele) {chat}je les ai trouvées sur Vinted
    propose> {yes}oui

    open> {find}entre [80](prix at_least) et [130 €](prix at_most), talon d'environ [4 cm](talon around)
    ask:genre> {find}[tout me va](@asked dontcare)
    list> {find}juste les [trois](@top) [plus hautes](talon highest)
    list> {ask}la [première](@position) est en quelle [matière](dessus request)
    offer> {find}[même teinte](teinte same) mais [moins chère](prix less)
    offer> {find}et pas [fourrées](fourre not), j'ai toujours trop chaud
    nomatch> {undo}revenez en arrière
    offer> {find}[soldé](solde dontcare) ou pas ça m'est égal
    offer> {repeat}hein ?

    open> {help}ça fonctionne comment votre machin
    open> {off}vous savez où est la poste la plus proche
    open> {human}appelez moi une vendeuse

    open> {start:reservation}resa [dorian](modele) en [45](pointure) pour [samedi](jour)
    ask:heure> {fill}[3h de l'aprem](heure)
    ask:nom> {stop}non oublie, j'annule
    open> {restart}recommencer
    open> {find}n'importe quoi [pour danser le tango](@text) sauf les [Adele](modele=Adèle not)
    offer> {ask}elles existent en [lie de vin](teinte=bordeaux request) ? {ask}et le [talon](talon request) fait combien ?

    open> {start:cordonnerie}[3](nb_paires) paires, [bouts de talon à changer](travail=talons), dépôt [jeudi](depot), pas [urgent](urgent not)
    ask:nom> {fill}[Sabrina Costa](nom) - [sab.costa@example.net](courriel)
    confirm> {no}ah {fill}[vendredi](depot) pas [jeudi](depot not)
    confirm> {yes}oui

    open> {count}combien de modèles en [toile](dessus=textile) ?
    list> {find}à partir du [46](pointure at_least)
    nomatch> {chat}Comme d'habitude, rien pour les grands pieds. {policy}Vous pouvez commander chez le fournisseur ?

    open> {greet}Coucou {chat}je suis serveuse, je fais 15 km par jour {find}des [ballerines](genre) [noires](teinte=noir) [où on a pas mal aux pieds](@text)
    offer> {ask}elles sont [en promo](solde request) ? {ask}la [semelle glisse](@text request) ?
    offer> {find}pas en [tissu](dessus=textile not) {chat}je renverse tout
    offer> {pick}allez celles-là {policy}je peux les rapporter si je les ai portées une fois ?
    propose> {yes}oui {fill}en [37](pointure)
    ask:jour> {fill}[lundi](jour) {chat}c'est mon seul jour de repos
    ask:heure> {fill}[11h30](heure) {policy}vous êtes bien ouverts le lundi ?
    ask:nom> {fill}[Laura Pons](nom)
    ask:tel> {fill}[06 39 98 53 24](tel) {chat}laissez un message je décroche jamais
    confirm> {yes}oui {thank}merci beaucoup

    open> {chat}Mon chiot s'est fait les dents dessus. {start:cordonnerie}Il y aurait [une](nb_paires) paire à [recoudre](travail=couture).
    ask:depot> {fill}[Demain](depot). {policy}Faites-vous un devis avant ?
    ask:urgent> {no}Non, {chat}je ne les mets que l'hiver.

pagnes_de_cocody_fr:
  tables:
    tenues:
      noun: tenue
      columns:
        tenue: [Akwaba, Bassam, Reine Pokou, Lagune, Baoulé Chic, Sassandra, Korhogo, Belle Awa, Le Doyen, Petit Prince]
        coupe: [robe, boubou, chemise, jupe, ensemble, combinaison]
        tissu: [wax, bazin, kita, bogolan, lin]
        pour: [femme, homme, enfant]
        dominante: [orange, vert, indigo, blanc, jaune, violet]
        tailles: {several: [S, M, L, XL, XXL]}
        prix_fcfa: 8000..150000 {} FCFA
        confection_j: 1..21 {} jours
        brode: yes/no
        manches_longues: yes/no
        note: text
  forms:
    mesures:
      about: prendre rendez-vous pour les mesures
      slots: {tenue: tenues, jour: date, heure: time, nb_pers: integer, acompte: money, tissu_fourni: yes/no, nom: name, numero: phone}
  meanings: |
    coupe=robe: maxi; sirène; longue robe de soirée
    coupe=boubou: grand boubou; gandoura; kaftan
    coupe=chemise: chemisette; haut à boutons
    coupe=jupe: jupe crayon; jupe portefeuille
    coupe=ensemble: complet; deux-pièces; haut et bas assortis
    coupe=combinaison: combi; combi-pantalon
    coupe=?: cravate; short; maillot
    tissu=wax: pagne imprimé; hollandais
    tissu=bazin: getzner; damassé brillant
    tissu=kita: kenté; pagne tissé akan
    tissu=bogolan: teint à la boue; mudcloth
    tissu=?: dentelle; jean; satin
    pour=femme: dame; ma go; tantie
    pour=homme: monsieur; tonton; mon gars
    pour=enfant: petit; bambin
    dominante=indigo: bleu foncé; bleu nuit
    dominante=jaune: moutarde; citron
    dominante=violet: mauve; prune
    dominante=?: rouge; noir
    prix_fcfa: coût; ça fait combien
    confection_j: délai de couture; temps pour coudre
    brode: avec broderies; col travaillé au fil
    manches_longues: bras couverts; manches jusqu'aux poignets
  conversations: |
    open> {greet}Bonsoir la famille {find}je cherche un [grand boubou](coupe=boubou) en [bazin](tissu) pour la Tabaski
    ask:pour> {find}c'est pour [mon papa](pour=homme)
    offer> {ask}ça fait [combien](prix_fcfa request)
    offer> {chat}Eh c'est cher dêh ! {find}y a pas [moins cher](prix_fcfa less) ?
    offer> {ask}c'est [brodé](brode request) ?
    offer> {start:mesures}bon on va venir pour les mesures
    ask:jour> {fill}[samedi](jour) inchallah
    ask:heure> {fill}[10h](heure)
    ask:nb_pers> {fill}[1](nb_pers) personne
    ask:acompte> {fill}je peux avancer [20 000 F](acompte)
    ask:tissu_fourni> {no}non c'est vous qui fournissez
    ask:nom> {fill}[Coulibaly Ibrahim](nom)
    ask:numero> {fill}[07 00 00 41 28](numero)
    confirm> {yes}c'est ça même

    open> {chat}ma dot c'est dans deux semaines et mon tailleur a disparu avec mon pagne {find}il me faut une [robe](coupe) en [kenté](tissu=kita) prête en moins de [10 jours](confection_j below)
    offer> {ask}vous avez ça en [XL](tailles=XL request) ?
    offer> {find}pas [jaune](dominante not) pardon, ça ne me va pas
    offer> {describe}faut me parler un peu de celle-là
    offer> {pick}c'est elle je veux
    propose> {yes}oui oh
    ask:jour> {fill}[demain](jour) à [8h30](heure)
    ask:nb_pers> {fill}on est [quatre](nb_pers) avec mes soeurs
    ask:acompte> {policy}vous prenez Wave ou Orange Money ?
    ask:acompte> {fill}ok [50 mille](acompte)
    ask:tissu_fourni> {no}non j'ai plus rien
    ask:nom> {fill}[Kouassi Affoué Grâce](nom), [0500007319](numero)
    confirm> {no}non {fill}on sera [cinq](nb_pers)
    confirm> {yes}voilà

    open> {find}[chemise](coupe) en [pagne imprimé](tissu=wax) pour le vendredi au bureau, [15000](prix_fcfa at_most) maxi
    list> {find}sans [manches longues](manches_longues not) {chat}il fait trop chaud
    list> {ask}la [deuxième](@position) est de quelle [couleur](dominante request)
    offer> {ask}ça [déteint au lavage](@text request) ?
    offer> {other}montre moi une autre
    offer> {policy}vous livrez à Yopougon ?

    open> {find}Bonjour, travaillez-vous la [dentelle](tissu=?) ?
    nomatch> {ask}Quels [tissus](tissu options) proposez-vous donc ?
    list> {find}Du [lin](tissu) ou du [bogolan](tissu or), quelque chose de [sobre](@text).
    list> {compare}Entre [Korhogo](tenue) et [Sassandra](tenue), laquelle est [cousue le plus vite](confection_j lowest) ?
    offer> {policy}Expédiez-vous en France ? {chat}Je repars à Lyon le 30.
    offer> {thank}Merci infiniment.

    open> {change_mine}y a embouteillage sur le pont, décalez mon rdv à [16h](heure) pardon
    confirm> {yes}oui c'est bon

    open> {count}vous avez combien de modèles pour [les petits](pour=enfant)
    list> {find}en [blanc](dominante), c'est pour un baptême
    offer> {ask}il faut [combien de jours](confection_j request) {ask}et le [prix](prix_fcfa request)
    offer> {start:mesures}je l'amène [mercredi](jour), [j'ai déjà mon pagne](tissu_fourni)
    ask:heure> {fill}[15 heures](heure)
    ask:nb_pers> {fill}[deux](nb_pers), c'est des jumeaux
    ask:acompte> {why}pourquoi il faut payer avant
    ask:acompte> {fill}bon [5000 francs](acompte)
    ask:nom> {fill}Mme [Traoré Mariam](nom)
    ask:numero> {fill}[+225 01 00 00 62 90](numero)
    confirm> {no}y a erreur
    change> {fill}l'avance c'est [10000](acompte) pas [5000](acompte not)
    confirm> {yes}c'est bon maintenant
    done> {start:mesures}je veux aussi [Belle Awa](tenue) pour moi, [même jour](jour same)

    open> {mine}ma tenue est prête ? reçu n° [PC219](@reference)
    offer> {human}passez moi la patronne {chat}ça fait 3 fois je demande

    open> {find}je veux un truc pour [ma go](pour=femme) vers [30 mille](prix_fcfa around)
    ask:coupe> {find}[n'importe](@asked dontcare)
    offer> {reject}non ça là elle va pas aimer
    offer> {find}pas de [jupe](coupe not), pas de [combi](coupe=combinaison not)
    offer> {why_this}pourquoi tu as choisi ça
    offer> {similar}un peu comme ça mais en [mauve](dominante=violet)
    offer> {unsure}hum attends je vais demander à sa copine

    open> {ask}vos [prix](prix_fcfa range) c'est de combien à combien
    open> {ask}en moyenne la [couture prend](confection_j average) combien de temps
    open> {find}les [5](@top) tenues [les plus chères](prix_fcfa highest)
    list> {ask}[Reine Pokou](tenue) et [Le Doyen](tenue) ensemble ça [fait combien](prix_fcfa total)
    list> {policy}on peut discuter le prix un peu ?

    open> {cancel_mine}je ne pourrai plus venir lundi, annulez {chat}on a des funérailles au village
    propose> {yes}oui annulez
    done> {policy}et mon avance on me rembourse ?

    open> {list}faites voir tous les [complets](coupe=ensemble)
    list> {find}avec [les bras couverts](manches_longues), c'est pour la mosquée
    list> {find}en [rouge](dominante=?)
    nomatch> {find}laissez la [couleur](dominante forget)
    list> {find}à partir de [40 000](prix_fcfa at_least), je veux de la qualité
    offer> {find}[plus cher](prix_fcfa more) encore, dans le [même tissu](tissu same)
    offer> {start:mesures}prenez mon rendez-vous
    ask:jour> {ask}ça existe en quelles [tailles](tailles request) d'abord ?
    offer> {resume}ok continuons
    ask:jour> {fill}le [17](jour) à [midi](heure)
    ask:nb_pers> {repeat}j'ai pas compris, reprends
    ask:nb_pers> {fill}[un](nb_pers) seul
    ask:acompte> {stop}laisse d'abord, je vais revenir à la fin du mois

    open> {off}les Éléphants jouent à quelle heure
    open> {help}on fait comment ici

    open> {find}sans [broderie](brode not), en [vert](dominante) ou [orange](dominante or), taille [M](tailles)
    list> {find}prêt en [une semaine](confection_j at_most) au plus tard
    nomatch> {undo}enlève mon dernier message
    list> {find}le [tissu](tissu dontcare) c'est pas un problème
    list> {recap}redis moi tout ce que j'ai demandé
    list> {restart}on efface on reprend

    open> {chat}Notre chorale fête ses vingt ans. {start:mesures}Nous souhaitons faire prendre les mesures de [douze](nb_pers) choristes pour le modèle [Akwaba](tenue).
    ask:jour> {fill}[Dimanche prochain](jour), après la messe, vers [13 h](heure).
    ask:acompte> {fill}Nous verserons [100 000 FCFA](acompte).
    ask:tissu_fourni> {yes}Oui, la paroisse a son propre pagne.
    ask:nom> {fill}[N'Guessan Paul](nom)
    ask:numero> {fill}[27 00 00 15 47](numero)
    confirm> {yes}Tout est conforme.
    done> {bye}Que Dieu vous bénisse, au revoir.

    open> {describe}[lagune](tenue) c'est comment ?
    offer> {ask}on peut [porter ça enceinte](@text request) ? {ask}c'est du [wax](tissu=wax request) ?
    propose> {no}pas encore
    offer> {count}combien de modèles dépassent [60000 F](prix_fcfa above)
    list> {compare}compare le [premier](@position) et le [troisième](@position)

    open> {greet}On dit quoi ? {chat}c'est ma cousine qui m'a donné votre contact {find}je veux une [combi](coupe=combinaison) [bleu nuit](dominante=indigo)
    offer> {ask}y a [XXL](tailles=XXL request) ? {chat}moi je suis bien en forme hein
    offer> {ask}c'est [quel tissu](tissu request) {ask}et ça prend [combien de temps pour coudre](confection_j request)
    offer> {find}faut pas dépasser [25 000](prix_fcfa at_most), {chat}le mois est dur
    offer> {pick}ça là c'est bon {policy}votre atelier est où même ?
    propose> {yes}oui {fill}je viens [jeudi](jour)
    ask:heure> {fill}[17h30](heure) {chat}à la descente
    ask:nb_pers> {fill}[une](nb_pers) personne, c'est moi seule
    ask:acompte> {fill}[dix mille](acompte) {policy}le reste c'est à la livraison non ?
    ask:tissu_fourni> {fill}je n'apporte pas de [pagne](tissu_fourni not)
    ask:nom> {fill}[Bamba Fanta](nom) [07 00 00 88 53](numero)
    confirm> {no}attends, {fill}mets [vendredi](jour) {chat}jeudi j'ai tontine
    confirm> {yes}c'est ça {thank}merci tantie

    open> {chat}La chemise de la dernière fois a fait sensation au bureau. {similar}Avez-vous un modèle proche de [Bassam](tenue) ?
    offer> {ask}Il a des [manches longues](manches_longues request) ? {policy}Les retouches sont-elles offertes ?
    offer> {thank}Très bien, merci. {bye}Bonne soirée.
