# In French. Tables in English: a Montreal dentist, a Brussels blood test lab and a Geneva beauty salon.
# Tables in French: a hairdresser, a health centre and a home care agency.
clinique_dentaire_rosemont_fr:
  tables:
    treatments:
      noun: treatment
      columns:
        treatment: [Checkup, Cleaning, Filling, Root Canal, Crown, Whitening, Extraction, Night Guard, Implant, Aligners]
        category: [preventive, restorative, cosmetic, surgery]
        dentist: [Dr Gagnon, Dr Nguyen, Dr Haddad, Dr Pelletier]
        anaesth: [local, nitrous oxide, IV sedation]
        days: {several: [Monday, Tuesday, Thursday, Friday, Saturday]}
        fee: 70..4800 ${}
        chair_min: 15..150 {} min
        visits: 1..8
        insured: yes/no
        kids_ok: yes/no
        notes: text
  forms:
    appointment:
      about: book a dental appointment
      slots: {treatment: treatments, day: date, time: time, new_patient: yes/no, name: name, phone: phone}
  meanings: |
    treatment=Checkup: examen de routine; visite de contrôle; examen annuel
    treatment=Cleaning: nettoyage; détartrage; enlever le tartre
    treatment=Filling: plombage; obturation; boucher une carie
    treatment=Root Canal: traitement de canal; dévitalisation
    treatment=Crown: couronne; coiffe en céramique
    treatment=Whitening: blanchiment; éclaircir les dents
    treatment=Extraction: arracher une dent; ôter une dent de sagesse
    treatment=Night Guard: plaque occlusale; gouttière contre le grincement
    treatment=Aligners: broches invisibles; gouttières d'alignement
    treatment=?: dentier; facettes; greffe de gencive
    category=preventive: prévention; pour éviter les problèmes
    category=restorative: restauration; réparer une dent
    category=cosmetic: esthétique; pour un plus beau sourire
    category=surgery: chirurgie; opération
    anaesth=local: anesthésie locale; juste geler la dent
    anaesth=nitrous oxide: gaz hilarant; protoxyde d'azote
    anaesth=IV sedation: sédation intraveineuse; calmant par soluté
    anaesth=?: hypnose; anesthésie générale
    days=Saturday: le samedi; les samedis
    fee: honoraires; tarif
    chair_min: temps sur la chaise; durée de la séance
    visits: nombre de rendez-vous; combien de séances
    insured: couvert par les assurances; remboursable
    kids_ok: pour les enfants; adapté aux tout-petits
  conversations: |
    open> {greet}Allô! {chat}ça doit faire trois ans que j'ai pas vu de dentiste, j'ai un peu honte. {find}vous faites les [nettoyages](treatment=Cleaning)?
    offer> {ask}c'est [combien](fee request) {ask}pis c'est tu [couvert par les assurances](insured request)
    offer> {start:appointment}ok j'en prendrais un [jeudi prochain](day)
    ask:time> {fill}vers [10h30](time) si possible
    ask:new_patient> {yes}ouais jamais venu chez vous
    ask:name> {fill}[Mathieu Bouchard](name)
    ask:phone> {fill}[514 555-0142](phone)
    confirm> {yes}c'est beau
    done> {policy}y a tu du stationnement

    open> {find}j'ai une [carie à faire boucher](treatment=Filling) mais pas avec [Gagnon](dentist=Dr Gagnon not) svp
    offer> {ask}ça prend [combien de temps](chair_min request)
    offer> {ask}est-ce qu'on peut avoir le [gaz hilarant](anaesth=nitrous oxide request)? {chat}les aiguilles pis moi ça fait deux
    offer> {pick}bon on y va avec ça
    propose> {yes}oui svp
    ask:day> {unsure}attends minute je check mon horaire
    ask:day> {fill}le [14 novembre](day) à [8h](time)

    open> {find}Bonjour, quels soins [esthétiques](category=cosmetic) proposez-vous à moins de [600 $](fee below) ?
    list> {describe}Parlez-moi du [premier](@position).
    offer> {ask}Est-ce que ça [rend les dents sensibles](@text request) ?
    offer> {find}Auriez-vous quelque chose de [moins dispendieux](fee less) ?
    nomatch> {find}Bon, oubliez le [budget](fee forget).
    list> {compare}Entre le [blanchiment](treatment=Whitening) et les [aligneurs](treatment=Aligners), lequel demande [le moins de rendez-vous](visits lowest) ?
    offer> {thank}Merci beaucoup, {chat}je vais en parler à mon conjoint.

    open> {start:appointment}rdv pour un [examen](treatment=Checkup) [demain](day) [14h](time), je suis [déjà patiente chez vous](new_patient not)
    ask:name> {fill}[josée lavoie](name) [438-555-0117](phone)
    confirm> {no}non attendez {fill}[15h](time) pas [14h](time not)
    confirm> {yes}parfait

    open> {chat}mon gars a 6 ans et il capote juste à voir la chaise {find}qu'est-ce que vous avez [pour les enfants](kids_ok)
    ask:category> {find}de la [prévention](category=preventive)
    list> {find}faudrait que ça dure [30 minutes](chair_min at_most) max
    offer> {ask}c'est [qui le dentiste](dentist request)
    offer> {ask}elle est là le [samedi](days=Saturday request)?
    offer> {policy}la RAMQ paye tu pour les moins de 10 ans

    open> {cancel_mine}faut que j'annule mon rendez-vous de lundi {chat}j'ai pogné la grippe
    propose> {yes}oui annulez
    done> {policy}vous allez pas me charger des frais j'espère

    open> {ask}un [traitement de canal](treatment=Root Canal) plus une [couronne](treatment=Crown) ça fait [combien en tout](fee total)
    list> {chat}ayoye. {ask}pis [l'arracher](treatment=Extraction) ça [coûte quoi](fee request)
    offer> {ask}vous avez quoi comme [anesthésies](anaesth options)
    offer> {find}je veux pas de [sédation dans la veine](anaesth=IV sedation not), je conduis après
    offer> {start:appointment}bookez moi ça [vendredi](day)
    ask:time> {fill}[midi et quart](time)
    ask:new_patient> {no}non j'ai un dossier
    ask:name> {fill}[Réjean Côté](name)
    ask:phone> {why}pourquoi vous avez besoin de mon numéro
    ask:phone> {fill}correct. [450 555 0163](phone)
    confirm> {no}non c'est pas bon
    change> {fill}la date, mettez [mardi](day)
    confirm> {yes}là oui

    open> {help}tu peux faire quoi au juste
    open> {list}montre moi tous les soins
    list> {count}y en a combien de [remboursables](insured)
    list> {find}les [trois](@top) [moins chers](fee lowest)
    list> {ask}le [dernier](@position) c'est en [combien de visites](visits request)

    open> {find}vous faites des [dentiers](treatment=?)
    nomatch> {find}des [implants](treatment=Implant) d'abord?
    offer> {ask}ça [dure toute la vie](@text request) ça? {policy}et on peut payer en plusieurs versements?
    offer> {reject}non laissez faire celui-là, c'est pas pour moi
    offer> {bye}bonne journée là

    open> {change_mine}j'ai rdv mercredi, je peux le déplacer à [16h45](time)?
    confirm> {yes}oui merci

    open> {find}je suis libre seulement le [lundi](days=Monday) ou le [samedi](days=Saturday or)
    ask:category> {find}[peu importe](@asked dontcare)
    list> {find}rien en [chirurgie](category=surgery not) par exemple
    list> {find}avec la [docteure Nguyen](dentist=Dr Nguyen)
    offer> {why_this}pourquoi tu me proposes ça
    offer> {other}autre chose?
    offer> {recap}j'ai demandé quoi déjà

    open> {chat}Ma blonde dit que je grince des dents toute la nuit. {find}Il me faudrait une [plaque occlusale](treatment=Night Guard).
    offer> {ask}Elle est [faite sur mesure](@text request)?
    propose> {no}Pas tout de suite
    offer> {ask}Vos [tarifs](fee range) vont de combien à combien, en général?
    offer> {start:appointment}Bon allez, je la prends.
    ask:day> {fill}[Lundi le 3](day)
    ask:time> {policy}Vous fermez à quelle heure le lundi?
    ask:time> {fill}Alors [17 h](time).
    ask:new_patient> {fill}C'est [ma première fois chez vous](new_patient)
    ask:name> {stop}Finalement laissez tomber, {chat}je vais appeler mon assureur avant.

    open> {human}je veux parler à la secrétaire

    open> {find}de quoi entre [100](fee at_least) et [250 piastres](fee at_most) qui se fait en [une visite](visits)
    list> {find}sans [piqûre pour geler](anaesth=local not)
    nomatch> {undo}ok enlève ce que je viens de dire
    list> {pick}le [2e](@position)
    propose> {yes}envoye {fill}[après-demain](day)
    ask:time> {fill}[9h moins quart](time)
    ask:new_patient> {repeat}hein? j'ai pas compris

    open> {mine}c'est quand mon prochain rendez-vous déjà
    open> {mine}mon numéro de confirmation c'est [RD4471](@reference)
    offer> {thank}merci t'es fin

    open> {ask}en moyenne ça [dure](chair_min average) combien un soin chez vous
    open> {find}le [plus rapide](chair_min lowest) c'est quoi
    offer> {similar}un peu le même genre mais avec [Haddad](dentist=Dr Haddad)
    offer> {find}bah le [dentiste](dentist dontcare) m'est égal finalement
    list> {restart}on recommence à zéro

    open> {off}le canadien a tu gagné hier

    open> {start:appointment}Je voudrais un rendez-vous pour ma mère, Madame [Thérèse Ouellet](name).
    ask:treatment> {fill}Un [détartrage](treatment=Cleaning).
    ask:day> {ask}Il faut compter [combien de minutes](chair_min request) ? {chat}Je dois réserver le transport adapté.
    offer> {resume}Très bien, reprenons la réservation.
    ask:day> {fill}Le [22 janvier](day), à [onze heures](time).
    ask:new_patient> {no}Non, elle vient depuis vingt ans.
    ask:phone> {fill}Prenez le mien : [514-555-0188](phone)
    confirm> {yes}Tout est exact.
    done> {start:appointment}Et un [examen de routine](treatment=Checkup) pour moi, [le même jour](day same).
    ask:time> {fill}[11 h 45](time)

    open> {find}[réparer une dent](category=restorative) cassée, pas plus que [400$](fee at_most) {chat}j'ai mordu dans un noyau d'olive
    offer> {ask}est-ce que [ça fait mal](@text request)
    offer> {find}pas le [mardi](days=Tuesday not) je travaille
    offer> {find}je peux mettre [un peu plus cher](fee more) si c'est [plus solide](@text)
    offer> {unsure}hmm jsais pas trop

    open> {find}qqch autour de [200](fee around) pour [enlever les taches de café](@text)
    offer> {describe}explique
    offer> {find}faut pas que ça dépasse [2 séances](visits at_most)
    offer> {find}vous le faites sous [hypnose](anaesth=?)?
    nomatch> {thank}tant pis merci {bye}bye

    open> {count}combien de soins fait le [Dr Pelletier](dentist)
    list> {find}ceux qui sont pas [pris par l'assurance](insured not)
    list> {find}au-dessus de [1000](fee above)
    list> {compare}c'est quoi la différence entre le [premier](@position) pis le [deuxième](@position)

    open> {chat}j'ai la joue enflée depuis à matin {start:appointment}faut m'[ôter une dent de sagesse](treatment=Extraction) [aujourd'hui](day)
    ask:time> {fill}je finis à 3h donc [3h30](time)
    ask:new_patient> {yes}oui nouveau
    ask:name> {fill}moi c'est [Jean-Philippe St-Onge](name), cell [5145550109](phone)
    confirm> {yes}oui oui {policy}c'est quoi votre adresse

    open> {chat}je me marie en août pis je bois trop de café {find}je veux me faire [blanchir les dents](treatment=Whitening)
    offer> {ask}ça prend [combien de séances](visits request)? {policy}vous faites des prix pour les couples?
    offer> {thank}super merci {chat}j'en jase avec ma fiancée

labo_du_sablon_fr:
  tables:
    tests:
      noun: test
      columns:
        test: [Blood Count, Cholesterol, Thyroid, Vitamin D, Iron, Glucose, Pregnancy, Allergy Panel, STI Screen, Liver Panel]
        sample: [blood, urine, saliva, swab]
        site: {several: [Ixelles, Uccle, Schaerbeek, Waterloo]}
        results_by: [email, post, app, phone call]
        price: 8..160 €{}
        tat_h: 2..120 {} h
        min_age: 0..18
        fasting: yes/no
        rx_needed: yes/no
        home_visit: yes/no
        prep: text
  forms:
    sampling:
      about: book a sample collection
      slots: {test: tests, site: [Ixelles, Uccle, Schaerbeek, Waterloo], day: date, at: time, patient: name, born: date, mobile: phone}
  meanings: |
    test=Blood Count: hémogramme; numération sanguine; NFS
    test=Cholesterol: bilan lipidique; cholestérol; LDL et HDL
    test=Thyroid: thyroïde; TSH
    test=Vitamin D: vitamine D; la vitamine du soleil
    test=Iron: fer; ferritine
    test=Glucose: glycémie; taux de sucre; dépistage du diabète
    test=Pregnancy: test de grossesse; bêta hCG; savoir si je suis enceinte
    test=Allergy Panel: bilan allergique; recherche d'allergies
    test=STI Screen: dépistage IST; MST
    test=Liver Panel: bilan hépatique; transaminases; analyse du foie
    test=?: test de paternité; spermogramme; groupe sanguin
    sample=blood: prise de sang; sanguin
    sample=urine: pipi dans un pot; urinaire
    sample=saliva: salivaire; cracher dans un tube
    sample=swab: frottis; écouvillon
    sample=?: selles; cheveux
    results_by=email: par mail; par courriel
    results_by=post: par la poste; courrier papier
    results_by=app: sur l'appli; dans l'application
    results_by=phone call: par téléphone; un coup de fil
    tat_h: délai des résultats; temps d'attente pour la réponse
    fasting: à jeun; le ventre vide
    rx_needed: sur ordonnance; prescription obligatoire
    home_visit: à domicile; l'infirmière passe à la maison
  conversations: |
    open> {greet}Bonjour, {find}je dois faire contrôler ma [thyroïde](test=Thyroid)
    offer> {ask}il faut être [à jeun](fasting request) ?
    offer> {ask}et on a les résultats [après combien de temps](tat_h request)
    offer> {start:sampling}je sais venir [mardi](day) à [Uccle](site)
    ask:at> {fill}[7h30](at) {chat}avant de déposer les petits
    ask:patient> {fill}[Aurélie Vandenberghe](patient)
    ask:born> {fill}[4 avril 1987](born)
    ask:mobile> {fill}mon gsm c'est le [0470 00 12 34](mobile)
    confirm> {yes}oui c'est juste
    done> {thank}un tout grand merci

    open> {find}qu'est ce qu'on peut faire sans [ordonnance](rx_needed not)
    list> {find}et pas de [prise de sang](sample=blood not) {chat}je tombe dans les pommes à chaque fois
    list> {ask}quels [types de prélèvement](sample options) il reste
    list> {find}[salive](sample=saliva) ou [urine](sample or) ça me va
    offer> {ask}[prix](price request)?

    open> {find}[depistage ist](test=STI Screen) resultat en moins de [48h](tat_h below)
    offer> {ask}c [anonyme](@text request)?
    offer> {find}surtout rien [par la poste](results_by=post not) {chat}j'habite chez mes parents
    offer> {ask}c a partir de [quel age](min_age request)
    offer> {start:sampling}ok jveux un rdv
    ask:site> {fill}[xl](site=Ixelles)
    ask:day> {fill}[ajd](day) [16h](at)
    ask:patient> {why}pk vous voulez mon nom si c anonyme
    ask:patient> {stop}non laisse tomber

    open> {chat}Mon mari a nonante-deux ans et ne sait plus se déplacer. {find}Faites-vous la [glycémie](test=Glucose) [à domicile](home_visit) ?
    offer> {policy}Est-ce que la mutuelle intervient ?
    offer> {ask}Peut-on recevoir le résultat [par téléphone](results_by=phone call request) ? {chat}Nous n'avons pas d'ordinateur.
    propose> {yes}Oui, s'il vous plaît.
    ask:site> {fill}Nous dépendons de [Waterloo](site).
    ask:day> {fill}[Vendredi](day), à [huit heures et demie](at).
    ask:patient> {fill}Monsieur [Gaston Delvaux](patient), né le [17 juin 1933](born).
    ask:mobile> {fill}[02 000 45 67](mobile), c'est un fixe
    confirm> {no}Pardon, {fill}il est né le [17 juillet 1933](born).
    confirm> {yes}Voilà, cette fois c'est bon.

    open> {ask}[fer](test=Iron) + [vit D](test=Vitamin D) + [hémogramme](test=Blood Count), ça me revient à [combien au total](price total)
    list> {find}je veux pas dépasser [septante euros](price at_most)
    list> {compare}le [fer](test=Iron) ou la [vitamine D](test=Vitamin D), lequel est [le plus rapide](tat_h lowest)
    offer> {pick}va pour celui-là
    propose> {no}non je passerai sans rdv

    open> {mine}mes résultats sont prêts ? dossier [LB-20931](@reference)
    offer> {human}je peux avoir un biologiste en ligne svp

    open> {find}vous faites les [tests de paternité](test=?)
    nomatch> {list}bon vous faites quoi alors
    list> {count}ça fait combien d'analyses en tout
    list> {bye}ok à tantôt

    open> {chat}ma fille éternue depuis mars, on pense au bouleau. {find}il me faudrait un [bilan d'allergies](test=Allergy Panel) à [Schaerbeek](site)
    offer> {ask}vous mettez une [crème anesthésiante](@text request) avant ?
    offer> {find}y a pas [meilleur marché](price less) ?
    nomatch> {find}tant pis pour le [centre](site forget), on se déplacera
    offer> {start:sampling}réservez pour [Inès El Amrani](patient)
    ask:site> {ask}c'est possible dans quels [centres](site request) ?
    ask:site> {fill}[Ixelles](site) alors
    ask:day> {fill}[mercredi](day) après l'école, [13h15](at)
    ask:born> {fill}[09/02/2016](born)
    ask:mobile> {fill}[+32 470 00 56 78](mobile)
    confirm> {no}non
    change> {fill}plutôt [Uccle](site) que [Ixelles](site not)
    confirm> {yes}nickel

    open> {change_mine}j'ai oublié et j'ai déjeuné ce matin, on peut remettre ma prise de sang à [demain](day) [même heure](at same) ?
    confirm> {yes}ouf oui

    open> {find}des analyses où on doit pas [venir le ventre vide](fasting not)
    ask:sample> {find}[ça m'est égal](@asked dontcare)
    list> {find}entre [15](price at_least) et [40 €](price at_most)
    list> {describe}c'est quoi le [troisième](@position)
    offer> {reject}non pas ça, je l'ai fait le mois passé
    offer> {why_this}et pourquoi celui-ci ?

    open> {find}je voudrais [savoir si je suis enceinte](test=Pregnancy), [le plus vite possible](tat_h lowest)
    offer> {ask}c'est [fiable après 5 jours de retard](@text request) ? {ask}il faut une [prescription](rx_needed request) ?
    offer> {start:sampling}je viens [ce matin](day)
    ask:site> {repeat}vous pouvez répéter les choix
    ask:site> {fill}[schaerbeek](site)
    ask:at> {fill}[11h](at)
    ask:patient> {fill}[chloé mukendi](patient) [12 aout 96](born)
    ask:mobile> {undo}oups revenez en arrière

    open> {ask}quel est le [délai](tat_h average) moyen chez vous
    open> {ask}et la fourchette de [prix](price range) ?
    open> {find}vos [5](@top) analyses [les moins chères](price lowest)
    list> {find}avec résultat [sur l'appli](results_by=app)
    list> {recap}rappelez-moi mes critères

    open> {policy}vous êtes ouverts le 21 juillet ? {policy}on peut payer par bancontact ?
    open> {off}il va dracher demain ?

    open> {find}mon médecin veut que je fasse le [foie](test=Liver Panel) {chat}j'ai un peu forcé pendant les fêtes
    offer> {ask}y a une [préparation](prep request) ?
    offer> {similar}vous avez un truc du même style mais [moins long à avoir](tat_h less)
    offer> {other}un autre
    offer> {restart}pff je m'y perds, on efface tout
    open> {find}[cholestérol](test=Cholesterol)
    offer> {start:sampling}rdv le [6/10](day) à [9h](at) à [waterloo](site)
    ask:patient> {policy}je dois apporter ma carte d'identité ?
    offer> {resume}ok on continue
    ask:patient> {fill}[Benoît Lambert](patient)
    ask:born> {fill}le [premier mai 1969](born)
    ask:mobile> {unsure}deux secondes je le connais pas par coeur
    ask:mobile> {fill}[0470009021](mobile)
    confirm> {yes}ça va
    done> {start:sampling}pareil pour mon épouse, [même jour](day same) [même centre](site same)

    open> {cancel_mine}Veuillez annuler le prélèvement [P7740](@reference).
    propose> {no}Ah non, attendez, ce n'est pas le bon.

    open> {help}comment ça marche ce chat
    open> {find}un test par [frottis](sample=swab) dans les [30 euros](price around)
    offer> {find}ni [Uccle](site not) ni [Waterloo](site not), j'ai pas de voiture
    offer> {find}la [façon de recevoir les résultats](results_by dontcare) je m'en fiche
    offer> {ask}c'est envoyé [par mail](results_by=email request) en fait ?

    open> {count}combien de tests prennent plus de [72 heures](tat_h above) ?
    list> {list}citez-les moi
    list> {find}et [le plus cher](price highest) de ceux-là ?
    offer> {chat}Oufti, c'est pas donné.

    open> {chat}je suis crevée tout le temps et je perds mes cheveux {find}vous avez quelque chose [pour la fatigue](@text) ?
    list> {find}pas la [ferritine](test=Iron not), déjà faite
    list> {find}réponse sous [24 h](tat_h at_most) maximum
    offer> {ask}une infirmière peut [passer à la maison](home_visit request) ?
    offer> {find}et sur les [cheveux](sample=?) vous analysez ?
    nomatch> {thank}d'accord merci quand même

    open> {mine}j'ai bien un rdv jeudi ?
    offer> {change_mine}mettez-le à [Ixelles](site) svp {chat}y a des travaux partout chez moi

    open> {start:sampling}Rendez-vous pour une [NFS](test=Blood Count) s'il vous plaît
    ask:site> {fill}celui d'[Uccle](site)
    ask:day> {fill}[lundi en huit](day)
    ask:at> {fill}[sept heures quart](at) {policy}on peut boire de l'eau avant ?
    ask:patient> {fill}[Dirk Masson](patient)
    ask:born> {fill}[23.11.1978](born)
    ask:mobile> {fill}[0470/00.33.19](mobile)
    confirm> {no}non peut-être pas lundi tout compte fait, {fill}mettez [jeudi](day)
    confirm> {yes}d'office

    open> {greet}Bonsoir, {chat}ma mère était diabétique et ça me tracasse. {find}Je voudrais vérifier mon [taux de sucre](test=Glucose).
    offer> {ask}Je peux [déjeuner avant](@text request) ? {ask}Ça [coûte combien](price request) ?
    offer> {unsure}Je vais voir, {chat}je dois d'abord sonner à mon médecin.

institut_des_eaux_vives_fr:
  tables:
    services:
      noun: treatment
      columns:
        service: [Pure Glow, Velvet, Hydra Plus, Alpine Stone, Silk Legs, Gel Touch, Lash Lift, Detox Wrap, Happy Feet, Golden Hour]
        type: [facial, massage, waxing, nails, lashes, scrub]
        skin: {several: [dry, oily, sensitive, mature]}
        scent: [lavender, rose, citrus, coconut, unscented]
        therapist: [Maëlle, Sofia, Noémie, Karim]
        mins: 20..120 {} min
        chf: 35..260 CHF {}
        rating: 3.2..5.0
        organic: yes/no
        preg_safe: yes/no
        duo: yes/no
        blurb: text
  forms:
    booking:
      about: book a treatment
      slots: {service: services, date: date, time: time, people: integer, sauna: yes/no, name: name, tel: phone}
  meanings: |
    type=facial: soin du visage; nettoyage de peau; masque pour la figure
    type=massage: modelage; me faire masser; dénouer le dos
    type=waxing: épilation; cire; enlever les poils
    type=nails: manucure; ongles; vernis semi-permanent
    type=lashes: cils; rehaussement de cils
    type=scrub: gommage; exfoliation
    type=?: tatouage; solarium; botox
    skin=dry: peau sèche; peau qui tiraille; déshydratée
    skin=oily: peau grasse; peau qui brille; excès de sébum
    skin=sensitive: peau sensible; réactive; qui rougit pour un rien
    skin=mature: peau mûre; ridée
    scent=lavender: lavande; lavandin
    scent=citrus: agrumes; citron; pamplemousse
    scent=coconut: noix de coco; coco
    scent=unscented: sans parfum; inodore
    scent=?: vanille; eucalyptus; jasmin
    mins: durée; longueur du soin
    chf: prix; tarif en francs
    rating: note des clientes; avis
    organic: bio; produits issus de l'agriculture biologique
    preg_safe: compatible avec la grossesse; pour femme enceinte
    duo: à deux; en cabine double
  conversations: |
    open> {find}un [soin du visage](type=facial) pour [peau qui tiraille](skin=dry)
    offer> {ask}les produits sont [bio](organic request) ?
    offer> {find}j'aimerais mieux [sans parfum](scent=unscented), et pas au-delà de [cent vingt francs](chf at_most)
    offer> {start:booking}super je le réserve
    ask:date> {fill}[samedi](date) [14h](time)
    ask:people> {fill}[juste moi](people)
    ask:sauna> {no}non merci
    ask:name> {fill}[Céline Favre](name)
    ask:tel> {fill}natel [079 555 01 23](tel)
    confirm> {yes}tip top

    open> {greet}Coucou ! {chat}je suis à 7 mois et j'ai le dos en compote {find}vous avez un [massage](type) [ok pour femme enceinte](preg_safe) ?
    offer> {ask}on est [allongée sur le côté](@text request) ?
    offer> {find}par contre pas de [lavande](scent=lavender not), ça me donne la nausée
    offer> {find}et un peu [plus long](mins more) ce serait le rêve
    offer> {pick}ouiii celui-là
    propose> {yes}volontiers

    open> {chat}C'est nos dix ans de mariage le 12. {find}Je cherche un soin [à faire à deux](duo), d'au moins [une heure](mins at_least).
    list> {compare}Quelle différence entre [Alpine Stone](service) et [Golden Hour](service) ?
    list> {compare}Lequel est [le mieux noté](rating highest) ?
    offer> {start:booking}Alors celui-ci, le [12 mai](date), pour [deux personnes](people), [avec le sauna](sauna).
    ask:time> {fill}En fin de journée, disons [18 h](time).
    ask:name> {fill}[Laurent Rochat](name) {policy}Les peignoirs sont-ils fournis ?
    ask:tel> {fill}[022 555 01 90](tel)
    confirm> {no}Presque. {fill}[18 h 30](time), ce serait plus sûr.
    confirm> {yes}Ça joue.
    done> {bye}Belle journée à vous.

    open> {find}[epilation](type=waxing) moins de [60.-](chf below)
    offer> {ask}[ca dure cb](mins request)
    offer> {find}pas avec [karim](therapist not) {chat}rien contre lui mais je prefere une femme
    offer> {start:booking}ok [demain](date) [midi](time) [1](people) pers
    ask:sauna> {fill}pas de [sauna](sauna not)
    ask:name> {fill}[lea da silva](name) [0785550144](tel)
    confirm> {yes}ouep

    open> {find}vous avez un [solarium](type=?) ?
    nomatch> {ask}vous faites quels [genres de soins](type options) alors
    list> {find}un [gommage](type=scrub) tiens, à la [noix de coco](scent=coconut) ou aux [agrumes](scent=citrus or)
    offer> {describe}dites m'en plus
    offer> {ask}ça convient aux [peaux réactives](skin=sensitive request) ? {chat}je fais des plaques avec tout
    offer> {reject}ah non alors pas celui-là

    open> {change_mine}je suis coincée sur le pont du Mont-Blanc, on peut décaler mon soin à [15h20](time) ?
    confirm> {yes}oui !! {thank}vous me sauvez

    open> {list}la carte complète svp
    list> {find}seulement ceux notés plus de [4,5](rating above)
    list> {count}il en reste combien
    list> {ask}le [deuxième](@position) c'est [qui qui le fait](therapist request)
    offer> {similar}la même chose en [plus court](mins less) ça existe ?
    offer> {find}avec la [même esthéticienne](therapist same) si possible

    open> {ask}[Gel Touch](service) et [Happy Feet](service) à la suite ça [dure combien en tout](mins total) ?
    list> {start:booking}je prends [gel touch](service)
    ask:date> {fill}[jeudi 9](date)
    ask:time> {unsure}euh je sais pas encore
    ask:time> {fill}bon [dix heures et quart](time)
    ask:people> {fill}on sera [3](people) {chat}c'est pour un enterrement de vie de jeune fille
    ask:sauna> {policy}le sauna est mixte ?
    ask:sauna> {yes}alors oui
    ask:name> {fill}au nom de [Morand](name)
    ask:tel> {recap}attendez j'ai mis quoi jusqu'ici ?
    ask:tel> {fill}[076 555 01 08](tel)
    confirm> {no}y a une erreur
    change> {fill}[4](people) personnes, pas [3](people not)
    confirm> {yes}impec

    open> {find}Bonsoir, à septante-cinq ans j'ai une [peau mûre](skin=mature), que me conseillez-vous ?
    ask:scent> {find}[Je n'ai pas de préférence](@asked dontcare).
    offer> {why_this}Pour quelle raison celui-ci plutôt qu'un autre ?
    offer> {ask}Quel en est le [tarif](chf request) ? {policy}Y a-t-il un rabais AVS ?
    offer> {find}C'est beaucoup. Je pensais à environ [huitante francs](chf around).
    offer> {repeat}Pourriez-vous me redire cela ?
    propose> {no}Non, je vais réfléchir.

    open> {cancel_mine}annuler résa [EV3318](@reference)
    propose> {yes}oui

    open> {find}n'importe quoi sauf les [ongles](type=nails not), [pas cher](chf lowest)
    offer> {other}mouais, quoi d'autre
    offer> {find}un truc [qui détend vraiment](@text)
    offer> {find}qui sente la [vanille](scent=?)
    nomatch> {find}ok oublie l'[odeur](scent forget)
    offer> {ask}il a de bons [avis](rating request) ?

    open> {ask}c'est quoi le [prix](chf average) moyen d'un [massage](type)
    open> {ask}et les [durées](mins range) min et max
    open> {find}donne moi les [2](@top) [plus longs](mins highest)
    list> {pick}le [premier](@position)
    propose> {yes}go {fill}[vendredi prochain](date)
    ask:time> {stop}ah mince non, annule la réservation en cours {chat}j'avais zappé que je suis à Zurich

    open> {mine}j'avais réservé quelque chose cette semaine mais je sais plus quel jour
    offer> {change_mine}on peut rajouter le [sauna](sauna) ?
    confirm> {yes}exact

    open> {greet}salut {help}je peux te demander quoi
    open> {find}jai la [peau qui brille](skin=oily) et [des points noirs](@text)
    offer> {find}ça doit tenir dans ma pause donc sous les [45 min](mins below)
    offer> {find}[bio](organic dontcare) ou pas je m'en fous
    offer> {ask}on ressort [tout rouge](@text request) ?
    offer> {start:booking}vendu
    ask:date> {ask}au fait c'est [combien](chf request)
    offer> {resume}ok reprends la résa
    ask:date> {fill}[lundi](date) [12h15](time)
    ask:people> {why}pourquoi tu demandes ça

    open> {off}tu connais un bon garage à Carouge ?
    open> {human}passez-moi la réception

    open> {describe}c'est quoi [Detox Wrap](service) ?
    offer> {ask}ça [sent quoi](scent request) {ask}et c'est faisable [en duo](duo request) ?
    offer> {find}plutôt quelque chose pour les [cils](type=lashes), avec [Noemie](therapist=Noémie) ou [Sofia](therapist or)
    nomatch> {undo}non reviens à ce que j'avais avant
    offer> {restart}bon, nouvelle recherche

    open> {start:booking}Je souhaite réserver [Velvet](service) le [3 décembre](date) à [9 heures](time), je viendrai [seule](people).
    ask:sauna> {yes}Avec plaisir.
    ask:name> {fill}[Anne-Laure de Montmollin](name), [+41 79 555 01 77](tel)
    confirm> {yes}C'est parfait.
    done> {start:booking}Ajoutez aussi [Hydra Plus](service) le [10 décembre](date), à la [même heure](time same).

    open> {find}de [90](chf at_least) à [150 balles](chf at_most), rien à la [rose](scent not) {chat}ma belle-mère déteste ça
    list> {count}y en a combien en [produits bio](organic) là-dedans
    list> {policy}c'est gratuit d'annuler la veille ?

    open> {start:booking}hello il me faudrait un rdv
    ask:service> {fill}le [silk legs](service)
    ask:date> {fill}[mercredi qui vient](date) {chat}je pars aux Maldives le lendemain
    ask:time> {fill}plutôt [17h30](time) si ça joue
    ask:people> {fill}[une](people)
    ask:sauna> {no}ouh là non, pas après la cire
    ask:name> {fill}[Mélanie Zbinden](name)
    ask:tel> {fill}c'est le [077 555 01 62](tel)
    confirm> {no}mon nom est faux
    change> {fill}[Mélodie Zbinden](name)
    confirm> {yes}oui c'est tout bon
    done> {thank}merci bien {bye}tout de bon !

    open> {policy}vos bons sont valables combien de temps ? {chat}j'en ai retrouvé un au fond d'un tiroir

    open> {chat}je me ronge les ongles depuis vingt ans et j'ai enfin arrêté {find}une [manucure](type=nails) pour fêter ça
    offer> {ask}ça [tient longtemps](@text request) ? {ask}c'est faisable [enceinte](preg_safe request) ?
    offer> {pick}j'adore, je prends {policy}on peut payer par Twint ?

salon_meche_rebelle_fr:
  tables:
    prestations:
      noun: prestation
      columns:
        prestation: [Coupe Brushing, Coupe Express, Balayage, Couleur Racines, Lissage Brésilien, Permanente, Chignon, Tresses, Taille de Barbe, Soin Profond]
        public: [femme, homme, enfant]
        cheveux: {several: [raides, bouclés, crépus, fins, abîmés]}
        coiffeur: [Sandrine, Yanis, Fatou, Margaux]
        salon: [Centre-ville, Gare, Les Halles]
        tarif: 12..220 {} €
        duree: 15..240 {} min
        tenue_sem: 1..24 {} semaines
        ammoniaque: yes/no
        shamp_incl: yes/no
        descriptif: text
  forms:
    rdv:
      about: prendre rendez-vous au salon
      slots: {prestation: prestations, jour: date, heure: time, longueur: [courts, mi-longs, longs], rappel_sms: yes/no, nom: name, tel: phone}
  meanings: |
    prestation=Balayage: mèches; effet soleil; ombré
    prestation=Couleur Racines: retouche des repousses; cacher les cheveux blancs à la base
    prestation=Lissage Brésilien: lissage à la kératine; défriser durablement
    prestation=Permanente: minivague; me faire friser
    prestation=Chignon: cheveux relevés; coiffure attachée de mariée
    prestation=Tresses: nattes; braids; vanilles
    prestation=Taille de Barbe: barbier; rafraîchir le bouc
    prestation=Soin Profond: masque réparateur; bain d'huile
    prestation=?: extensions; perruque; maquillage
    public=femme: dame; madame; féminin
    public=homme: monsieur; mec; masculin
    public=enfant: gamin; petite de cinq ans; junior
    cheveux=raides: lisses; baguettes de tambour
    cheveux=bouclés: à boucles; curly; avec des anglaises
    cheveux=crépus: afro; type 4C
    cheveux=fins: sans épaisseur; tout plats
    cheveux=abîmés: cassants; fourchus; comme de la paille
    salon=Centre-ville: en plein centre; cœur de ville
    salon=Gare: près des trains; côté SNCF
    salon=Les Halles: près du marché couvert
    tarif: prix; coût
    duree: temps sur le fauteuil; longueur du rendez-vous
    tenue_sem: combien de temps ça tient; longévité
    shamp_incl: shampoing compris; lavage inclus
  conversations: |
    open> {start:rdv}bjr je voudrais un rdv pour des [mèches](prestation=Balayage)
    ask:jour> {fill}[samedi prochain](jour) si vous avez
    ask:heure> {fill}[9h](heure)
    ask:longueur> {fill}ils m'arrivent [aux épaules](longueur=mi-longs)
    ask:rappel_sms> {yes}oui je veux bien {chat}j'oublie tout
    ask:nom> {fill}[Manon Leroy](nom)
    ask:tel> {fill}[06 39 98 14 52](tel)
    confirm> {yes}c ça
    done> {ask}ça va me [coûter combien](tarif request) au fait

    open> {find}qui s'y connait en cheveux [afro](cheveux=crépus) chez vous ? {chat}la dernière fois ailleurs ça a été un massacre
    list> {describe}les [nattes](prestation=Tresses) c'est comment
    offer> {ask}ça [tient combien de temps](tenue_sem request) {ask}et les [rajouts sont fournis](@text request) ?
    offer> {find}je peux pas rester plus de [3h](duree at_most)
    offer> {pick}ok ça me va
    propose> {yes}oui {fill}le [28](jour) à [13h30](heure)
    ask:longueur> {fill}[longs](longueur)

    open> {find}coupe [mec](public=homme) rapide, [20 balles](tarif at_most) grand max
    offer> {ask}[shampoing compris](shamp_incl request)?
    offer> {ask}c'est [yanis](coiffeur=Yanis request) qui coupe ?
    offer> {start:rdv}vas-y cale moi [ce soir](jour) [18h45](heure)
    ask:longueur> {fill}bah [court](longueur=courts)
    ask:rappel_sms> {no}nan pas la peine
    ask:nom> {fill}[sofiane](nom) [0639980771](tel)
    confirm> {yes}carré
    done> {thank}cimer

    open> {greet}Bonjour Madame. {find}Je voudrais [cacher mes racines blanches](prestation=Couleur Racines), mais sans [ammoniaque](ammoniaque not). {chat}Mon cuir chevelu ne supporte plus rien.
    offer> {ask}Faites-vous une [touche d'essai](@text request) auparavant ?
    offer> {ask}Dans quel [salon](salon request) est-ce ?
    offer> {find}Pas celui de la [gare](salon not), on ne peut jamais s'y garer.
    nomatch> {find}Eh bien, ne tenez pas compte du [salon](salon forget).
    offer> {human}Je préférerais en parler de vive voix avec quelqu'un.

    open> {compare}[lissage brésilien](prestation) ou [soin profond](prestation), lequel [tient le plus longtemps](tenue_sem highest)
    offer> {ask}ça marche sur cheveux [cassants](cheveux=abîmés request) ?
    offer> {find}t'as pas [moins cher](tarif less)
    offer> {why_this}pourquoi ça
    offer> {unsure}mmh j'hésite

    open> {change_mine}je peux avancer mon rdv de vendredi à [jeudi](jour) ?
    ask:heure> {fill}[pareil qu'avant](heure same)
    confirm> {yes}top

    open> {chat}ma soeur se marie en juin et je suis témoin {find}il me faut les [cheveux relevés](prestation=Chignon), un truc [bohème](@text)
    offer> {policy}vous vous déplacez à domicile ? {policy}faut verser un acompte ?
    offer> {start:rdv}je bloque le [14 juin](jour)
    ask:heure> {fill}tôt, [huit heures moins le quart](heure)
    ask:longueur> {fill}[jusqu'au bas du dos](longueur=longs)
    ask:rappel_sms> {fill}[envoyez un texto](rappel_sms) oui, au [06.39.98.60.03](tel)
    ask:nom> {fill}[Élodie Marchand](nom)
    confirm> {no}ah non zut
    change> {fill}c'est le [21 juin](jour) pas le [14](jour not)
    confirm> {yes}là c'est bon

    open> {find}vous posez des [extensions](prestation=?) ?
    nomatch> {find}alors un truc pour cheveux [tout plats](cheveux=fins)
    ask:public> {find}pour une [dame](public=femme)
    list> {find}tout sauf une [permanente](prestation not)
    list> {find}dans les [50 euros](tarif around)
    offer> {other}vous avez autre chose ?
    offer> {bye}bon je repasserai, au revoir

    open> {ask}vos [prix](tarif range) ça va de quoi à quoi
    open> {ask}y a qui comme [coiffeurs](coiffeur options)
    open> {list}tout ce que fait [Margaux](coiffeur)
    list> {count}combien en dessous de [40€](tarif below)
    list> {ask}les deux ensemble ça fait [quel prix](tarif total)

    open> {cancel_mine}dsl je pourrai pas venir demain, supprimez mon rdv
    propose> {yes}oui c'est bien ça
    done> {policy}vous êtes ouverts le lundi ?

    open> {find}c'est pour mon [fils de 4 ans](public=enfant), [le plus rapide possible](duree lowest) {chat}il tient pas en place
    offer> {ask}vous pouvez le faire [sans tondeuse](@text request) ?
    offer> {find}au [centre](salon=Centre-ville) ou aux [halles](salon=Les Halles or)
    offer> {start:rdv}[mercredi](jour) [10h](heure) c'est possible ?
    ask:longueur> {why}qu'est-ce que ça change ?
    ask:longueur> {fill}[mi longs](longueur=mi-longs) on va dire
    ask:rappel_sms> {repeat}pardon ?
    ask:rappel_sms> {yes}ah oui ok
    ask:nom> {fill}[Timéo Garnier](nom)
    ask:tel> {fill}[06 39 98 27 80](tel)
    confirm> {yes}oui
    done> {start:rdv}et une [coupe brushing](prestation) pour moi [le même jour](jour same)

    open> {find}un truc qui tienne au moins [8 semaines](tenue_sem at_least) sur cheveux [frisés](cheveux=bouclés)
    ask:coiffeur> {find}[n'importe qui](@asked dontcare)
    offer> {reject}non surtout pas ça
    offer> {similar}dans le même esprit mais [qui prend moins de temps](duree less)
    offer> {recap}tu peux résumer ce que je cherche
    offer> {restart}efface tout stp

    open> {mine}c'est à [quelle heure](heure request) mon rdv ? réf [MR882](@reference)
    offer> {thank}ok merci bcp

    open> {help}je comprends pas comment on se sert de ce truc
    open> {find}les [3](@top) prestations [les plus chères](tarif highest), par curiosité
    list> {ask}la [dernière](@position) elle [dure combien](duree request)
    offer> {ask}et en moyenne les gens restent [combien de temps](duree average) ?
    offer> {chat}faut avoir que ça à faire quand même

    open> {start:rdv}[barbe](prestation=Taille de Barbe) [demain](jour), pas besoin de [rappel](rappel_sms not)
    ask:heure> {policy}vous prenez la carte ?
    offer> {resume}bien, on finit le rdv
    ask:heure> {fill}[midi et demi](heure)
    ask:longueur> {undo}non attends reviens d'un cran
    ask:heure> {stop}oh et puis non, j'arrête là

    open> {off}c'est quoi la capitale de l'Australie

    open> {find}je veux ni [Sandrine](coiffeur not) ni [Margaux](coiffeur not), et [lavage inclus](shamp_incl)
    list> {find}le [prix](tarif dontcare) c'est pas un souci
    list> {find}plus d'[une heure](duree above), {chat}j'ai envie qu'on s'occupe de moi
    offer> {ask}y a de l'[ammoniaque](ammoniaque request) dedans ?
    offer> {find}y a une version [plus haut de gamme](tarif more) dans le [même salon](salon same) ?
    propose> {no}non pas maintenant

    open> {chat}J'ai voulu me décolorer toute seule et c'est orange. {find}Au secours, j'ai les cheveux [comme de la paille](cheveux=abîmés)
    list> {compare}compare moi les [deux premiers](@position)
    list> {pick}je pars sur le [masque réparateur](prestation=Soin Profond)
    propose> {yes}oui vite
    ask:jour> {fill}[aujourd'hui](jour) !! [16h](heure)
    ask:longueur> {fill}[au carré, au niveau des épaules](longueur=mi-longs) {policy}y a un tarif étudiant ?

    open> {start:rdv}Je souhaiterais prendre rendez-vous.
    ask:prestation> {fill}Pour une [minivague](prestation=Permanente), comme d'habitude.
    ask:jour> {fill}Le [mardi 4](jour), après le marché.
    ask:heure> {fill}[Onze heures et demie](heure).
    ask:longueur> {fill}Ils sont [courts](longueur).
    ask:rappel_sms> {no}Non, je n'ai pas de portable.
    ask:nom> {fill}Madame [Huguette Blanc](nom)
    ask:tel> {fill}[04 65 71 08 93](tel)
    confirm> {no}Je me suis trompée, {fill}c'est le [04 65 71 08 39](tel).
    confirm> {yes}Oui, c'est cela.
    done> {no}Non ce sera tout. {bye}À mardi.

    open> {find}une coupe pour cheveux [lisses](cheveux=raides) {policy}et vous prenez sans rdv ?
    offer> {ask}on peut l'avoir à la [gare](salon=Gare request) ?
    offer> {start:rdv}je prends pour [jeudi](jour) [12h10](heure), nom [Vidal](nom)
    ask:longueur> {fill}[très long](longueur=longs) {chat}3 ans sans couper

    open> {chat}je viens de me faire larguer, je veux changer de tête {find}un truc [radical](@text) avec [Fatou](coiffeur)
    offer> {ask}ça [prend combien de temps](duree request) {ask}et ça [abîme](@text request) ?
    offer> {unsure}je vais dormir dessus {chat}ma mère dit de rien décider à chaud

maison_de_sante_des_tilleuls_fr:
  tables:
    praticiens:
      noun: praticien
      columns:
        praticien: [Dr Aubert, Dr Benali, Dr Chevalier, Dr Diallo, Dr Esposito, Dr Fournier, Dr Tran, Dr Weber, Mme Roussel]
        specialite: [généraliste, pédiatre, dermatologue, gynécologue, cardiologue, ORL, sage-femme]
        sexe: [femme, homme]
        langues: {several: [anglais, arabe, espagnol, portugais, LSF]}
        jours: {several: [lundi, mardi, mercredi, jeudi, vendredi, samedi]}
        honoraires: 30..95 {} €
        delai_j: 0..90 {} jours
        anciennete: 1..38 {} ans
        teleconsult: yes/no
        nouv_patients: yes/no
        acces_pmr: yes/no
        presentation: text
  forms:
    consultation:
      about: prendre rendez-vous avec un praticien
      slots: {praticien: praticiens, date: date, heure: time, motif: text, deja_venu: yes/no, patient: name, portable: phone}
  meanings: |
    specialite=généraliste: médecin de famille; médecin traitant; omnipraticien
    specialite=pédiatre: docteur pour enfants; médecin des bébés
    specialite=dermatologue: dermato; spécialiste de la peau; pour un grain de beauté
    specialite=gynécologue: gynéco; gygy
    specialite=cardiologue: cardio; spécialiste du cœur; pour des palpitations
    specialite=ORL: oto-rhino; nez gorge oreilles; pour des acouphènes
    specialite=sage-femme: maïeuticienne; préparation à l'accouchement
    specialite=?: psychiatre; rhumatologue; urologue
    sexe=femme: une doctoresse; une dame; une praticienne
    sexe=homme: un monsieur; de sexe masculin
    langues=anglais: anglophone; english
    langues=arabe: arabophone; darija
    langues=espagnol: hispanophone; castillan
    langues=portugais: lusophone; brésilien
    langues=LSF: langue des signes; qui signe
    langues=?: turc; chinois; russe
    honoraires: prix de la consultation; tarif
    delai_j: attente; délai pour un rendez-vous
    anciennete: expérience; années de pratique
    teleconsult: en visio; à distance; par vidéo
    nouv_patients: prend de nouveaux patients; patientèle ouverte
    acces_pmr: accessible en fauteuil; sans marches
  conversations: |
    open> {chat}On vient d'emménager et notre ancien docteur est à 400 km. {find}Y a-t-il un [médecin traitant](specialite=généraliste) qui [prend encore des patients](nouv_patients) ?
    list> {find}De préférence une [femme](sexe).
    offer> {ask}Elle consulte [quels jours](jours request) ?
    offer> {start:consultation}Parfait, je voudrais la voir [mardi](date).
    ask:heure> {fill}[17h15](heure)
    ask:motif> {fill}[renouvellement d'ordonnance](motif)
    ask:deja_venu> {no}Non, jamais.
    ask:patient> {fill}[Nathalie Perrin](patient)
    ask:portable> {fill}[06 39 98 45 10](portable)
    confirm> {yes}C'est correct.

    open> {find}[dermato](specialite=dermatologue) [le plus tot possible](delai_j lowest)
    offer> {ask}c'est [combien d'attente](delai_j request)
    offer> {chat}2 mois sérieux... {find}personne en moins de [15 jours](delai_j below) ?
    nomatch> {find}bon laissez tomber le [délai](delai_j forget), mais [en visio](teleconsult)
    offer> {ask}il [prend combien](honoraires request) {policy}vous faites le tiers payant ?
    propose> {no}non je vais voir ailleurs

    open> {start:consultation}rdv avec le [docteur Tran](praticien=Dr Tran) [demain](date) pour [une otite](motif)
    ask:heure> {fill}[8h40](heure)
    ask:deja_venu> {yes}oui plein de fois
    ask:patient> {fill}c'est pour ma fille, [Jade Nicolas](patient)
    ask:portable> {fill}[0639983316](portable)
    confirm> {no}non {fill}[Nicolau](patient) avec un u, pas [Nicolas](patient not)
    confirm> {yes}voilà
    done> {start:consultation}son frère aussi tant qu'à faire, [même médecin](praticien same) [même jour](date same)

    open> {greet}salam {find}ma mère parle pas français il faut un [docteur du coeur](specialite=cardiologue) qui parle [arabe](langues)
    offer> {ask}le cabinet est [accessible en fauteuil](acces_pmr request) ?
    offer> {ask}il fait les [échographies sur place](@text request) ?
    offer> {pick}on prend lui
    propose> {yes}oui
    ask:date> {fill}le [5 février](date) vers [15h](heure)
    ask:motif> {why}je suis obligé de le dire ?
    ask:motif> {fill}[essoufflement dans les escaliers](motif)

    open> {find}un [psychiatre](specialite=?) svp
    nomatch> {ask}vous avez quelles [spécialités](specialite options)
    list> {find}un [généraliste](specialite) alors, qqn [à l'écoute](@text)
    offer> {reject}non pas lui, j'ai eu une mauvaise expérience
    offer> {describe}et elle, vous pouvez me la présenter ?
    offer> {thank}merci

    open> {cancel_mine}Bonjour, j'annule la consultation [C-55102](@reference), {chat}la fièvre est tombée toute seule.
    propose> {yes}Je confirme.

    open> {find}[gyneco](specialite=gynécologue) ou [sage femme](specialite=sage-femme or), pas un [homme](sexe not)
    list> {find}pas plus de [50€](honoraires at_most)
    list> {compare}entre [Mme Roussel](praticien) et [Esposito](praticien=Dr Esposito) qui a [le plus d'expérience](anciennete highest)
    offer> {ask}elle [pose les stérilets](@text request) ?
    offer> {ask}elle est là le [samedi](jours=samedi request) ?
    offer> {start:consultation}ok je prends rdv
    ask:date> {unsure}attendez je regarde mon planning
    ask:date> {fill}[samedi 18](date)
    ask:heure> {fill}[onze heures](heure), et je suis [jamais venue](deja_venu not)
    ask:motif> {fill}[contraception](motif)
    ask:patient> {fill}[Camille Joly](patient), [06 39 98 72 09](portable)
    confirm> {yes}tout est ok

    open> {count}vous êtes combien de médecins
    list> {count}et combien parlent [anglais](langues)
    list> {list}donnez moi les noms
    list> {ask}le [second](@position) il [exerce depuis quand](anciennete request)
    offer> {find}quelqu'un de [plus expérimenté](anciennete more) ?

    open> {change_mine}Mon train est supprimé, serait-il possible de reporter mon rendez-vous au [lundi 7](date) ?
    ask:heure> {fill}À [quatorze heures trente](heure), si cela convient.
    confirm> {no}Excusez-moi, non.
    change> {fill}L'heure : [16 h](heure).
    confirm> {yes}Très bien. {thank}Je vous remercie.

    open> {find}je suis sourd, un médecin qui [signe](langues=LSF) ?
    ask:specialite> {find}[pas important](@asked dontcare)
    offer> {find}pas le [mercredi](jours not) ni le [vendredi](jours not)
    offer> {policy}on peut vous joindre par sms ?

    open> {ask}le [tarif](honoraires average) moyen d'une consult c'est quoi
    open> {ask}et l'[attente](delai_j range), au mieux et au pire ?
    open> {ask}si je vois [Weber](praticien=Dr Weber) et [Diallo](praticien=Dr Diallo) le même jour je [paie combien en tout](honoraires total)
    list> {policy}vous acceptez les chèques ?

    open> {chat}bébé de 3 semaines, on dort plus {find}on cherche un [pédiatre](specialite) avec plus de [10 ans](anciennete above) de métier
    offer> {why_this}pourquoi lui ?
    offer> {similar}un profil comme le sien mais avec [moins d'attente](delai_j less)
    offer> {ask}elle [accepte les nouveaux](nouv_patients request) ? {ask}elle est [pro allaitement](@text request) ?
    offer> {start:consultation}on la prend, [jeudi](date) [9h20](heure)
    ask:motif> {fill}[visite du premier mois](motif)
    ask:deja_venu> {policy}faut apporter le carnet de santé ?
    offer> {resume}ok revenons au rdv
    ask:deja_venu> {no}non c'est la première fois
    ask:patient> {recap}vous avez noté quoi pour l'instant

    open> {human}y a un humain quelque part ??
    open> {policy}le secrétariat ouvre à quelle heure

    open> {find}[oto rhino](specialite=ORL) autour de [45 euros](honoraires around)
    offer> {other}y en a pas un autre
    nomatch> {find}qui parle [turc](langues=?) sinon
    nomatch> {undo}non retirez ça
    offer> {repeat}c'était quoi son nom déjà, répétez
    offer> {bye}ok bonne soirée

    open> {mine}j'ai rendez-vous [avec qui](praticien request) jeudi ?
    offer> {change_mine}je préférerais [Aubert](praticien=Dr Aubert)
    confirm> {yes}ouais

    open> {help}Que pouvez-vous faire pour moi ?
    open> {find}Indiquez-moi les [deux](@top) praticiens [les moins chers](honoraires lowest).
    list> {find}Il me faut un cabinet [sans marches](acces_pmr). {chat}Je me déplace avec un déambulateur.
    list> {find}La [spécialité](specialite dontcare) importe peu.
    list> {describe}Qui est le [Docteur Fournier](praticien=Dr Fournier) ?
    offer> {start:consultation}Inscrivez-moi avec lui.
    ask:date> {stop}Non, finalement n'en faites rien. {chat}Ma fille s'en occupera.

    open> {off}tu peux m'aider pour ma déclaration d'impôts

    open> {find}n'importe qui sauf [Chevalier](praticien=Dr Chevalier not), dispo sous [3 jours](delai_j at_most)
    list> {find}le [lundi](jours) ou le [jeudi](jours or)
    offer> {ask}il fait de la [téléconsultation](teleconsult request) ?
    offer> {ask}il parle [quelles langues](langues request)
    offer> {find}[même spécialité](specialite same) mais [moins cher](honoraires less)
    nomatch> {restart}on reprend depuis le début

    open> {chat}le club de foot veut le papier avant dimanche {start:consultation}il me faut un rdv pour [un certificat de sport](motif)
    ask:praticien> {fill}[benali](praticien=Dr Benali)
    ask:date> {fill}[vendredi](date) [19h](heure)
    ask:deja_venu> {fill}je suis [déjà suivi chez vous](deja_venu), [Hugo Barbier](patient)

    open> {start:consultation}slt je peux avoir un rdv
    ask:praticien> {fill}avec [diallo](praticien=Dr Diallo) stp
    ask:date> {fill}[apres demain](date)
    ask:heure> {fill}vers [6h du soir](heure) {chat}je sors du chantier à 5h
    ask:motif> {fill}[mal au dos depuis 2 semaines](motif)
    ask:deja_venu> {yes}ouais l'an dernier
    ask:patient> {fill}[Rui Fernandes](patient)
    ask:portable> {fill}[06-39-98-81-27](portable)
    confirm> {no}nan
    change> {fill}le jour, [vendredi](date) c'est mieux
    confirm> {yes}oui nickel
    done> {policy}faut la carte vitale ? {chat}je l'ai perdue

    open> {find}un médecin [lusophone](langues=portugais) {chat}ma grand-mère arrive de Porto
    offer> {pick}elle sera très bien

    open> {chat}j'ai un sifflement dans l'oreille depuis un concert {find}je voudrais voir un [ORL](specialite)
    offer> {ask}il y a [combien d'attente](delai_j request) ? {policy}faut une lettre du médecin traitant ?
    offer> {thank}d'accord merci {bye}bonne journée

soins_a_domicile_bel_age_fr:
  tables:
    interventions:
      noun: intervention
      columns:
        intervention: [Aide à la Toilette, Pansement, Injection, Pilulier, Soin des Pieds, Garde de Nuit, Aide au Lever, Coiffure à Domicile, Visite de Compagnie]
        intervenant: [infirmier, aide-soignant, auxiliaire de vie, pédicure, coiffeur]
        moment: {several: [matin, midi, après-midi, soir, nuit]}
        secteur: {several: [Angers, Avrillé, Trélazé, Saumur, Cholet]}
        prix_visite: 7..160 {} €
        duree_min: 10..600 {} min
        preavis_j: 0..14 {} jours
        ordonnance: yes/no
        week_end: yes/no
        rembourse: yes/no
        details: text
  forms:
    passage:
      about: demander un passage à domicile
      slots: {intervention: interventions, debut: date, heure: time, nb_passages: integer, adresse: text, animal: yes/no, nom: name, telephone: phone}
  meanings: |
    intervention=Aide à la Toilette: l'aider à se laver; aide pour la douche
    intervention=Pansement: soigner une plaie; changer les compresses; refaire le bandage
    intervention=Injection: piqûre; faire l'insuline
    intervention=Pilulier: préparer les médicaments; semainier; trier les cachets
    intervention=Soin des Pieds: cors et durillons; ongle incarné
    intervention=Garde de Nuit: veille nocturne; quelqu'un qui dort sur place
    intervention=Aide au Lever: le sortir du lit; aide au réveil
    intervention=Coiffure à Domicile: mise en plis; couper les cheveux à la maison
    intervention=Visite de Compagnie: faire la causette; rompre la solitude
    intervention=?: ménage; jardinage; portage de repas
    intervenant=infirmier: infirmière; IDEL
    intervenant=aide-soignant: aide-soignante; AS
    intervenant=auxiliaire de vie: AVS; assistante de vie
    intervenant=pédicure: podologue; spécialiste des pieds
    intervenant=?: médecin; orthophoniste
    moment=matin: en matinée; de bonne heure
    moment=midi: à l'heure du déjeuner; à la mi-journée
    moment=après-midi: l'aprem; à l'heure du goûter
    moment=soir: en soirée; après le dîner
    secteur=?: Nantes; Le Mans
    prix_visite: tarif du passage; coût
    preavis_j: délai pour prévenir; combien de jours à l'avance
    ordonnance: prescription; papier du médecin
    week_end: samedi et dimanche; sept jours sur sept
    rembourse: pris en charge; payé par la Sécu
  conversations: |
    open> {greet}Bonjour, {chat}ma mère sort de l'hôpital jeudi après sa prothèse de hanche et je vis à Lille. {find}Il faudrait quelqu'un pour [l'aider à se laver](intervention=Aide à la Toilette) sur [Avrillé](secteur).
    offer> {ask}Vous passez aussi [le samedi et le dimanche](week_end request) ?
    offer> {ask}Est-ce [pris en charge](rembourse request) ? {policy}Et acceptez-vous les CESU ?
    offer> {start:passage}Alors mettons cela en place à partir de [vendredi](debut).
    ask:heure> {fill}Pas trop tôt, [9h30](heure).
    ask:nb_passages> {fill}[Quinze](nb_passages) pour commencer.
    ask:adresse> {fill}[8 allée des Glycines, 49240 Avrillé](adresse)
    ask:animal> {yes}Oui, un vieux chat.
    ask:nom> {fill}[Odette Guérin](nom)
    ask:telephone> {fill}Appelez plutôt chez moi, au [03 53 01 22 48](telephone).
    confirm> {yes}Tout est bon.

    open> {find}besoin d'une [infirmiere](intervenant=infirmier) pour des [piqures](intervention=Injection) le [soir](moment)
    offer> {ask}faut une [ordo](ordonnance request) ?
    offer> {ask}faut prévenir [combien de temps avant](preavis_j request)
    offer> {start:passage}ok [10](nb_passages) passages dès [demain](debut) [19h](heure)
    ask:adresse> {fill}[22 rue Saint-Aubin Angers, 3e étage](adresse), pas d'[animaux](animal not)
    ask:nom> {fill}[kevin moreau](nom) [06 39 98 05 66](telephone)
    confirm> {no}non {fill}c [12](nb_passages) passages {chat}j'avais mal lu l'ordonnance
    confirm> {yes}ok

    open> {find}est-ce que vous faites le [ménage](intervention=?)
    nomatch> {list}qu'est-ce que vous proposez exactement
    list> {find}ce qui ne demande pas de [papier du médecin](ordonnance not)
    list> {describe}la [visite de compagnie](intervention) ça consiste en quoi
    offer> {ask}ils peuvent [l'emmener se promener](@text request) ?
    offer> {unsure}faut que je voie avec mes frères

    open> {chat}Papa se lève à 3h du matin et ouvre le gaz, je n'en peux plus. {find}Je cherche [quelqu'un qui dorme sur place](intervention=Garde de Nuit).
    offer> {ask}Le personnel est [formé à Alzheimer](@text request) ?
    offer> {ask}Ça [revient à combien](prix_visite request) ?
    offer> {find}Je ne peux pas aller au-delà de [100 euros](prix_visite at_most).
    nomatch> {find}Tant pis, enlevez la limite de [prix](prix_visite forget).
    offer> {policy}Est-ce qu'on a droit au crédit d'impôt ?
    propose> {yes}Oui, allons-y.
    ask:debut> {fill}Dès [ce soir](debut), [21 heures](heure).

    open> {change_mine}demain l'infirmière peut passer à [11h](heure) au lieu de [8h](heure not) ? {chat}j'ai une radio
    confirm> {yes}oui merci bien

    open> {find}J AI UN [ONGLE INCARNE](intervention=Soin des Pieds) JE SUIS A [SAUMUR](secteur)
    offer> {repeat}JE N AI PAS COMPRIS
    offer> {start:passage}FAITES VENIR QUELQU UN [LUNDI](debut)
    ask:heure> {fill}[2 HEURES DE L APRES MIDI](heure)
    ask:nb_passages> {fill}[UNE](nb_passages) FOIS
    ask:adresse> {fill}[5 QUAI MAYAUD](adresse)
    ask:animal> {why}EN QUOI CA VOUS REGARDE
    ask:animal> {no}NON
    ask:nom> {fill}[MARCEL PINEAU](nom)
    ask:telephone> {human}JE VEUX PARLER A UNE PERSONNE

    open> {ask}vous couvrez quelles [communes](secteur options) ?
    list> {find}et [Nantes](secteur=?) non ?
    nomatch> {thank}dommage, merci {bye}au revoir

    open> {ask}[lever](intervention=Aide au Lever) et [toilette](intervention=Aide à la Toilette) ensemble ça fait [combien par jour](prix_visite total)
    list> {compare}lequel des deux est [le plus long](duree_min highest)
    offer> {ask}c'est [qui qui vient](intervenant request)
    offer> {similar}un service du même genre mais le [soir](moment)
    offer> {find}[plus court](duree_min less) ça suffirait
    offer> {pick}très bien on part là-dessus
    propose> {no}non je rappellerai pour les dates

    open> {cancel_mine}Il faut arrêter les passages, dossier [BA0417](@reference). {chat}Maman entre en EHPAD lundi.
    propose> {yes}Oui, tous.
    done> {policy}Comment récupère-t-on le double des clés ?

    open> {find}des soins [remboursés](rembourse) en [matinée](moment=matin) ou à [midi](moment or)
    ask:secteur> {find}[trelaze](secteur=Trélazé)
    list> {count}y en a combien
    list> {find}avec moins de [2 jours](preavis_j below) de préavis
    offer> {why_this}pourquoi celui là en premier
    offer> {other}suivant
    offer> {recap}redites moi ce que j'ai demandé

    open> {chat}mamie mélange tous ses cachets, hier elle a pris ceux du mardi {start:passage}je voudrais qu'on vienne [préparer son semainier](intervention=Pilulier)
    ask:debut> {fill}à partir du [1er mars](debut)
    ask:heure> {fill}[dix heures](heure)
    ask:nb_passages> {ask}ça [dure combien](duree_min request) à chaque fois ?
    offer> {resume}d'accord continuons la demande
    ask:nb_passages> {fill}[4](nb_passages)
    ask:adresse> {fill}[Résidence du Parc, bât. B, Cholet](adresse)
    ask:animal> {fill}elle a [un caniche](animal) {chat}il aboie mais il est gentil
    ask:nom> {fill}[Yvonne Chauveau](nom), tél [02 61 91 30 14](telephone)
    confirm> {no}y a un truc qui va pas
    change> {fill}l'adresse c'est [Résidence du Parc, bât. D, Cholet](adresse)
    confirm> {yes}oui voilà
    done> {start:passage}et une [mise en plis](intervention=Coiffure à Domicile) aussi, [même adresse](adresse same)

    open> {ask}Vos [tarifs](prix_visite range) s'échelonnent comment ?
    open> {ask}Une visite [dure](duree_min average) combien de temps en moyenne ?
    open> {find}Les [quatre](@top) [moins coûteuses](prix_visite lowest), je vous prie.
    list> {find}Rien la [nuit](moment not).
    list> {ask}La [troisième](@position) est-elle proposée à [Cholet](secteur=Cholet request) ?

    open> {mine}personne n'est venu ce matin, c'était bien prévu aujourd'hui ?
    offer> {human}mettez moi en relation avec la coordinatrice

    open> {help}vous servez à quoi
    open> {find}une [AVS](intervenant=auxiliaire de vie) pour au moins [1h30](duree_min at_least)
    ask:moment> {find}[quand vous voulez](@asked dontcare)
    offer> {find}vers les [30€](prix_visite around)
    offer> {reject}ça non, il voudra jamais
    nomatch> {undo}bon annulez ma dernière réponse
    offer> {find}le [type d'intervenant](intervenant dontcare) m'est égal du moment que c'est [toujours la même personne](@text)

    open> {find}[refaire un bandage](intervention=Pansement) [7j/7](week_end)
    offer> {ask}vous [apportez le matériel](@text request) ? {ask}et c'est [payé par la sécu](rembourse request) ?
    offer> {start:passage}je réserve
    ask:debut> {fill}[après demain](debut)
    ask:heure> {stop}ah non stop, {chat}la clinique vient de m'appeler ils envoient quelqu'un
    open> {restart}remettez tout à zéro

    open> {off}à quelle heure passe Questions pour un champion

    open> {find}entre [20](prix_visite at_least) et [45 euros](prix_visite at_most), et pas un [infirmier](intervenant not)
    list> {find}plus de [30 minutes](duree_min above) {chat}sinon elle a même pas le temps d'offrir le café
    list> {compare}quelle différence entre la [première](@position) et la [dernière](@position)
    list> {pick}la [première](@position)
    offer> {find}ou alors une qui [reste plus longtemps](duree_min more), dans le [même secteur](secteur same)
    offer> {ask}c'est à [quel moment de la journée](moment request)

    open> {count}combien de services peut-on avoir [le week-end](week_end) à [Angers](secteur) ?
    list> {find}sauf la [garde de nuit](intervention not)
    list> {find}celui qui demande [le moins de préavis](preavis_j lowest)
    offer> {policy}et les jours fériés c'est majoré ? {policy}vos employés sont assurés ?
    offer> {thank}c'est très clair merci

    open> {mine}il me reste [combien de passages](nb_passages request) sur la demande [BA0552](@reference)
    offer> {change_mine}passez à [20](nb_passages)
    confirm> {yes}c'est ça

    open> {start:passage}je voudrais faire venir quelqu'un chez mon oncle
    ask:intervention> {fill}pour [le sortir du lit](intervention=Aide au Lever)
    ask:debut> {fill}[lundi prochain](debut), [7h45](heure)
    ask:nb_passages> {fill}disons [vingt](nb_passages)
    ask:adresse> {fill}[3 impasse des Ardoisières à Trélazé](adresse) {chat}le portail grince faut pousser fort
    ask:animal> {no}aucun
    ask:nom> {fill}[Raymond Tessier](nom)
    ask:telephone> {fill}le mien c'est [06 39 98 90 41](telephone)
    confirm> {no}attendez, {fill}[8h15](heure) plutôt
    confirm> {yes}on valide

    open> {greet}Bonjour, {chat}ma voisine ne voit plus personne depuis son veuvage. {find}Quelqu'un pourrait-il venir [lui faire la causette](intervention=Visite de Compagnie) ?
    offer> {ask}C'est possible l'[après-midi](moment=après-midi request) ? {policy}Puis-je payer à sa place ?
    offer> {unsure}Je ne sais pas encore, {chat}il faut que je lui en parle, elle est fière.
