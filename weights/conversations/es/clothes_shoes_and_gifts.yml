# In Spanish: a shoe shop, a western boot shop, children's clothes (basket), souvenirs (basket),
# handmade gifts and a coat shop. Model-written and model-labelled.
zapateria_es:
  tables:
    calzado:
      noun: modelo
      columns:
        modelo: [Triana, Giralda, Bolonia, Doñana, Macarena, Cazorla, Alameda, Zahara, Nervión]
        tipo: [sandalia, botín, mocasín, alpargata, deportiva, salón]
        mat: [piel, ante, lona, charol]
        color: [negro, marrón, beis, rojo, azul, blanco]
        cierre: [cordones, velcro, hebilla, cremallera]
        tallas: {several: ["36", "37", "38", "39", "40", "41", "42", "43"]}
        tacon_cm: 0..11 {} cm
        pvp: 19..165 {} €
        horma_ancha: yes/no
        rebajado: yes/no
        descr: text
  forms:
    apartar:
      about: apartar un par para probárselo en la tienda
      slots: {modelo: calzado, tienda: [Sierpes, Los Remedios], dia: date, hora: time, nombre: name, tfno: phone}
    devolucion:
      about: devolver un pedido
      slots: {n_pedido: code, causa: [pequeño, grande, defectuoso], usado: yes/no, recogida: date, email: email}
  meanings: |
    tipo=sandalia: con los dedos al aire; huaraches; de tiras
    tipo=botín: bota baja; botita al tobillo
    tipo=mocasín: castellanos; loafers
    tipo=alpargata: esparteñas; con suela de esparto
    tipo=deportiva: bambas; tenis; playeros
    tipo=salón: stilettos; tacón cerrado clásico
    tipo=?: katiuskas; zuecos; pantuflas
    mat=piel: cuero liso; napa; vacuno
    mat=ante: gamuza; serraje
    mat=lona: de tela; loneta
    mat=charol: acharolado; brillante como un espejo
    mat=?: corcho; neopreno
    color=marrón: café; chocolate
    color=beis: arena; crema
    color=rojo: colorado; carmín
    color=azul: marino; añil
    color=?: dorado; verde
    cierre=cordones: de atar; con agujetas
    cierre=velcro: tira que se pega; abrojo
    cierre=cremallera: zíper; con cierre relámpago
    causa=pequeño: me aprietan; no me entran
    causa=grande: se me salen; me bailan
    causa=defectuoso: vinieron rotos; con tara
    tacon_cm: altura; cuánto levantan
    horma_ancha: ancho especial; para pies anchos
    rebajado: en oferta; con descuento
  conversations: |
    open> {greet}Holaa {chat}tengo la feria en dos semanas y acabo siempre con los pies reventaos. {find}Busco [esparteñas](tipo=alpargata) [coloradas](color=rojo) del [38](tallas)
    offer> {ask}[cuánto levantan](tacon_cm request)?
    offer> {find}un pelín [más bajas](tacon_cm less)
    offer> {ask}[aguantan el albero](@text request)? {ask}están [en oferta](rebajado request)?
    offer> {start:apartar}guárdamelas que voy [esta tarde](dia)
    ask:tienda> {fill}en la de [sierpes](tienda)
    ask:hora> {fill}a eso de las [siete](hora)
    ask:nombre> {fill}[Rocío Benjumea](nombre)
    ask:tfno> {fill}[617 22 90 48](tfno)
    confirm> {yes}del tirón
    done> {thank}gracias miarma

    open> {chat}Son para mi madre, que tiene artrosis y no puede agacharse. {find}Nada de [cordones](cierre not), y de [ancho especial](horma_ancha)
    list> {find}Con [velcro](cierre) o [cremallera](cierre or)
    offer> {ask}¿Lo tienen en el [37](tallas=37 request)?
    offer> {ask}¿La [suela resbala](@text request)?
    offer> {policy}Si no le valen, ¿se pueden descambiar?
    offer> {pick}Pues me quedo con esos
    propose> {yes}Sí, apártemelos
    ask:tienda> {fill}[Los Remedios](tienda), el [sábado](dia) a las [11](hora)
    ask:nombre> {fill}A nombre de [José Manuel Pavón](nombre)
    ask:tfno> {fill}[954 55 01 76](tfno)
    confirm> {no}No, perdone
    change> {fill}El [sábado](dia not) tengo guardia. El [lunes](dia).
    confirm> {yes}Así sí

    open> {start:devolucion}quiero devolver unos botines, [me aprietan una barbaridad](causa=pequeño)
    ask:n_pedido> {fill}[ZP-40912](n_pedido)
    ask:usado> {no}no, solo me los probé en casa
    ask:recogida> {fill}que vengan el [martes](recogida) {policy}la recogida es gratis no?
    ask:email> {fill}[lauri93@example.com](email)
    confirm> {yes}sí
    done> {find}y enséñame [botitas](tipo=botín) del [40](tallas), que no sean de [gamuza](mat=ante not)
    offer> {other}otras

    open> {find}[bambas](tipo=deportiva) [blancas](color=blanco) [43](tallas) max [60€](pvp at_most)
    offer> {ask}[de q son](mat request)
    offer> {find}de [tela](mat=lona not) no q se calan
    nomatch> {find}vale pues el [color](color dontcare) me la pela
    offer> {reject}q feas tio, esas no
    offer> {find}las [mas baratas](pvp lowest) y ya

    open> {compare}entre el [Giralda](modelo) y el [Macarena](modelo) cuál es [más alto](tacon_cm highest)
    offer> {similar}algo así pero en [charol](mat)
    offer> {find}por encima de [7 cm](tacon_cm above) {chat}mi novio mide dos metros
    offer> {ask}[qué cuestan](pvp request)
    offer> {why_this}y por qué me enseñas estos precisamente
    offer> {start:apartar}resérvamelos para [mañana](dia) a las [13:30](hora)
    ask:tienda> {policy}cuál de las dos tiendas queda más cerca del metro?
    ask:tienda> {resume}vale, sigo con la reserva
    ask:tienda> {fill}[los remedios](tienda) entonces
    ask:nombre> {fill}[Cayetana Ruiz](nombre), [699018273](tfno)
    confirm> {yes}ideal

    open> {find}teneis [katiuskas](tipo=?)?
    nomatch> {ask}y que [tipos de zapato](tipo options) hay
    list> {find}[castellanos](tipo=mocasín) en [marron](color=marrón)
    ask:tallas> {find}gasto un [42](tallas)
    offer> {find}unos [de mas precio](pvp more), que son pa una boda
    offer> {describe}dime mas de esos
    offer> {unsure}no se no se

    open> {mine}Hice un pedido hace diez días y aquí no llega nada. Es el [ZP-39877](@reference)
    offer> {human}Quiero que me atienda una persona ya
    offer> {cancel_mine}Pues cancelen el pedido y listo

    open> {count}cuántos modelos hay [con descuento](rebajado)
    list> {list}ponlos todos
    list> {find}sin [tacones de salón](tipo=salón not) y por debajo de [45 euros](pvp below)
    list> {ask}el [primero](@position) y el [último](@position) [cuánto suman](pvp total)
    list> {undo}deshaz el último filtro
    list> {recap}qué tengo puesto ahora?

    open> {off}a qué hora sale la Macarena en la madrugá?

    open> {find}Quisiera unas [sandalias](tipo=sandalia) de [cuero liso](mat=piel), de unos [setenta euros](pvp around)
    ask:color> {find}[Me es igual](@asked dontcare), mientras no sea [negro](color not)
    list> {find}Tacón de entre [3](tacon_cm at_least) y [5 centímetros](tacon_cm at_most)
    offer> {ask}¿[Cómo se abrochan](cierre request)? {ask}¿Valen [para pie ancho](horma_ancha request)?
    offer> {find}Del [mismo color](color same), pero con [hebilla](cierre)
    nomatch> {find}Olvídese entonces del [tacón](tacon_cm forget)
    offer> {pick}Esas me gustan
    propose> {no}No hace falta, ya me pasaré. {bye}Adiós, buenas tardes

    open> {start:devolucion}me han llegado [con la suela despegada](causa=defectuoso), pedido [41230](n_pedido), los quiero devolver
    ask:usado> {fill}[me los puse un dia](usado) y mira
    ask:recogida> {fill}[el 18](recogida)
    ask:email> {why}otra vez el email? para q si ya lo teneis
    ask:email> {fill}[fran.ojeda@example.net](email)
    confirm> {fill}pon el [19](recogida) mejor
    confirm> {yes}venga
    done> {start:devolucion}y los del pedido [41231](n_pedido) tambien, [me bailan](causa=grande), recogida [el mismo dia](recogida same)
    ask:usado> {fill}esos estan [sin estrenar](usado not)
    ask:email> {fill}[el de antes](email same)
    confirm> {repeat}a ver repite
    confirm> {yes}correcto

    open> {change_mine}tengo unos apartados en [Sierpes](tienda not), me los podéis llevar a [Los Remedios](tienda)?
    confirm> {yes}sí, gracias

    open> {help}q sabes hacer
    open> {ask}por donde andan los [precios](pvp range), del mas bajo al mas alto
    offer> {find}dime [3](@top) [lo mas planos posible](tacon_cm lowest)
    list> {describe}a ver el [doñana](modelo)
    offer> {find}lo hay en [dorado](color=?)?
    nomatch> {restart}nada, borron y cuenta nueva

    open> {chat}soy enfermera, doce horas de pie. {find}necesito algo [muy acolchado](@text) en [azul marino](color=azul) o [crema](color=beis or)
    list> {ask}cuál es el [precio](pvp average) medio de esos
    list> {find}que [no sean de horma ancha](horma_ancha not), tengo el pie finito
    offer> {ask}[qué números](tallas request) quedan
    offer> {start:apartar}apártame las [Nervión](modelo)
    ask:tienda> {unsure}espera que mire por dónde me pilla
    ask:tienda> {fill}[Sierpes](tienda)
    ask:dia> {fill}[pasado mañana](dia) a las [diez y cuarto](hora)
    ask:nombre> {stop}uf me acaban de cambiar el turno, déjalo

    open> {policy}hacéis envíos a Canarias? {policy}y cuánto tardan
    open> {similar}tuve el [Zahara](modelo) y me duró años, algo parecido?
    offer> {ask}es de [piel](mat=piel request)?
    offer> {compare}ponlo al lado del [Bolonia](modelo) a ver
    list> {pick}el [segundo](@position)
    propose> {yes}vale {fill}soy [Nayra Betancor](nombre)
    ask:dia> {fill}estaré en Sevilla el [7 de mayo](dia)
    ask:hora> {fill}[18.15](hora)

    open> {chat}mi niña empieza de azafata y le exigen uniforme {find}[tacón cerrado clásico](tipo=salón), [negros](color=negro), de no más de [6 cm](tacon_cm at_most)
    list> {find}de [charol](mat not) no se los dejan llevar
    offer> {ask}hay [39](tallas=39 request)? {ask}[hacen rozadura](@text request)?
    offer> {start:apartar}déjamelos guardados en [Sierpes](tienda)
    ask:dia> {fill}[hoy](dia) mismito
    ask:hora> {fill}[nueve menos cuarto](hora), {chat}justo antes de que echéis la persiana
    ask:nombre> {fill}[Mari Carmen Lebrón](nombre)
    ask:tfno> {fill}[658-30-44-19](tfno)
    confirm> {no}no hijo, {fill}acaba en 91, [658304491](tfno)
    confirm> {yes}ea, ya está
    done> {no}nada más {bye}con Dios

western_boots_es:
  tables:
    boots:
      noun: boot
      columns:
        style: [Durango, El Patron, Mesquite, Rodeo Queen, Laredo, Roughneck, Paloma, Sierra, Little Buck]
        dept: [men, women, kids]
        hide: [cowhide, ostrich, caiman, goat, snake]
        toe: [square, round, pointed]
        col: [black, brown, honey, white, cherry]
        sole: [leather, rubber]
        shaft_in: 6..17 {} in
        price: 59..890 ${}
        in_stock: 0..40
        steel_toe: yes/no
        waterproof: yes/no
        details: text
  forms:
    layaway:
      about: put a pair on layaway
      slots: {style: boots, size: number, deposit: money, pickup_on: date, name: name, phone: phone}
    fitting:
      about: book a custom fitting
      slots: {day: date, time: time, people: integer, initials: yes/no, name: name, email: email}
  meanings: |
    dept=men: de hombre; para caballero
    dept=women: de mujer; para dama
    dept=kids: de niño; infantiles; pa los morritos
    hide=cowhide: piel de res; vaqueta; becerro
    hide=ostrich: avestruz; la de los puntitos de pluma
    hide=caiman: caimán; lagarto; de cocodrilo
    hide=goat: chivo; cabra
    hide=snake: víbora; pitón; culebra
    hide=?: mantarraya; anguila; venado
    toe=square: punta cuadrada; trompa cuadrada
    toe=round: redonda; ovalada
    toe=pointed: picudas; puntiagudas
    col=black: negras; prietas
    col=brown: cafés; marrones
    col=honey: miel; ámbar claro
    col=white: blancas; color nieve
    col=cherry: cereza; guinda
    col=?: turquesa; rosas
    sole=leather: suela de cuero; suela de baqueta
    sole=rubber: suela de hule; de goma
    shaft_in: altura del tubo; la caña
    price: cuánto valen; costo
    in_stock: existencias; pares disponibles
    steel_toe: con casquillo; puntera de acero
    waterproof: impermeables; que no les entre el agua
  conversations: |
    open> {greet}buenas {find}ocupo unas botas [con casquillo](steel_toe) y [suela de hule](sole=rubber) {chat}entro el lunes a la refineria
    offer> {ask}[les entra el agua](waterproof request)?
    offer> {ask}[que valen](price request) {policy}dan credito?
    offer> {start:layaway}apartemelas con [50 dolares](deposit)
    ask:size> {fill}del [9 y medio](size)
    ask:pickup_on> {fill}el [viernes](pickup_on) que me pagan
    ask:name> {fill}[Eleazar Treviño](name)
    ask:phone> {fill}[956 555 0182](phone)
    confirm> {yes}asi es oiga
    done> {bye}andele pues, nos vemos

    open> {chat}Son los XV de mi hija y el tema es vaquero. {find}Busco [de dama](dept=women), [blancas](col=white), [con brillitos](@text)
    offer> {ask}¿[Qué tan alto es el tubo](shaft_in request)?
    offer> {find}Las quiere [más altas](shaft_in more), de [14 pulgadas](shaft_in at_least) para arriba
    offer> {ask}¿[Cuántos pares tienen](in_stock request)? {chat}Es que las damas quieren iguales.
    offer> {start:fitting}Mejor hágame una cita para tomarles medidas, son [siete](people) muchachas
    ask:day> {fill}El [sábado 12](day) a las [once](time)
    ask:initials> {yes}Ay sí, qué bonito
    ask:name> {fill}[Norma Alicia Garza](name)
    ask:email> {fill}[normagarza@example.com](email)
    confirm> {no}No, {fill}conté mal, son [ocho](people)
    confirm> {yes}Ya quedó

    open> {find}traen de [avestruz](hide=ostrich) o de [lagarto](hide=caiman or)?
    list> {find}[picudas](toe=pointed not) no, no soy tribalero
    list> {find}las [mas caras](price highest) que tengas compa
    offer> {ask}son [hechas a mano](@text request)
    offer> {similar}unas asi pero color [miel](col=honey)
    offer> {pick}esas meras
    propose> {yes}fierro
    ask:size> {fill}[10](size), dejo [200](deposit)
    ask:pickup_on> {fill}[15 de septiembre](pickup_on) {chat}pa estrenarlas en el grito
    ask:name> {fill}[chuy barraza](name)
    ask:phone> {why}y mi numero pa que lo quieres
    ask:phone> {fill}[9155550167](phone)
    confirm> {no}nel algo esta mal
    change> {fill}el enganche, son [150](deposit) no [200](deposit not)
    confirm> {yes}eso

    open> {find}botitas [pa mi nieto de 5 años](dept=kids), que no pasen de [80](price at_most)
    ask:toe> {find}[como sean](@asked dontcare) mija
    offer> {ask}[de que color](col request) son
    offer> {other}no tiene otras
    nomatch> {find}bueno no le hace el [precio](price dontcare)
    offer> {policy}y si le quedan chicas me las cambian?
    offer> {thank}gracias muy amable

    open> {ask}Qué [pieles](hide options) manejan?
    list> {find}Tienen de [mantarraya](hide=?)?
    nomatch> {find}Entonces de [res](hide=cowhide), [punta cuadrada](toe=square), [para caballero](dept=men)
    list> {count}Cuántas son?
    list> {compare}Qué cambia entre las [Durango](style) y las [Laredo](style)?
    list> {ask}Las [segundas](@position) traen [suela de cuero](sole=leather request)?
    offer> {reject}Esas no entonces
    offer> {recap}Recuérdame qué te he dicho

    open> {mine}cuanto debo de mi apartado [LW-3318](@reference)
    offer> {change_mine}puedo pasar por ellas hasta el [30](pickup_on)? {chat}me descansaron una semana
    confirm> {yes}si porfavor

    open> {find}quiero unas [guindas](col=cherry) pa bailar, como de [doscientos](price around)
    offer> {find}de [vibora](hide=snake not) ni loca, me dan cosa
    offer> {find}con la [misma punta](toe same) pero [menos altas](shaft_in less)
    offer> {why_this}porq esas
    offer> {describe}platicame de las [paloma](style)
    offer> {start:layaway}las quiero apartar, soy [7.5](size)
    ask:deposit> {policy}cuanto es lo minimo q se deja?
    ask:deposit> {fill}va, [$40](deposit)
    ask:pickup_on> {undo}no espera regresate
    ask:deposit> {fill}[sesenta](deposit)
    ask:pickup_on> {stop}ay no ya me arrepenti, no apartes nada

    open> {off}quien toca en el rodeo este año

    open> {find}Trabajo en un rancho lechero, las necesito [impermeables](waterproof) pero [sin puntera de acero](steel_toe not)
    list> {find}De menos de [12 pulgadas](shaft_in below), tengo el chamorro grueso
    nomatch> {find}Quítele lo de la [altura](shaft_in forget)
    offer> {find}¿Algo [más económico](price less)?
    offer> {ask}¿[Pesan mucho](@text request)? {ask}¿[Qué suela](sole request) llevan?
    offer> {unsure}Déjeme pensarlo tantito

    open> {cancel_mine}ya no quiero las botas que aparte {policy}me regresan lo que di?

    open> {start:fitting}quisiera unas a la medida, cuando me pueden medir
    ask:day> {fill}[el otro jueves](day)
    ask:time> {fill}[5 y cuarto](time) saliendo del jale
    ask:people> {fill}[dos](people), mi apá y yo, [sin iniciales](initials not)
    ask:name> {ask}oye las [mesquite](style) [de que piel](hide request) son?
    offer> {resume}ah ok, siguele con la cita
    ask:name> {fill}[Adrián Zamarripa](name)
    ask:email> {fill}[adrianz88@example.org](email)
    confirm> {fill}cambiale a las [6](time)
    confirm> {yes}yes asi
    done> {start:layaway}y apartame las [sierra](style) [al mismo nombre](name same)
    ask:size> {fill}[8](size)

    open> {list}a ver todas las que tienen
    list> {ask}en cuanto andan de [precio](price average) en promedio
    list> {find}las [tres](@top) [mas baratas](price lowest) que no sean [negras](col=black not)
    list> {ask}y [por las tres cuanto seria](price total)
    list> {repeat}otra vez? no alcance a leer
    list> {restart}empecemos de nuevo mejor

    open> {greet}Hola, buen día. {help}¿Usted me puede orientar? No sé qué se puede hacer aquí.
    open> {find}Unas de [chivo](hide=goat), [redonditas](toe=round), en [café](col=brown) o [negro](col=black or)
    offer> {find}Necesito que haya más de [10 pares](in_stock above), {chat}son para un ballet folklórico
    offer> {policy}¿Hacen precio de mayoreo? {policy}¿Mandan a Oklahoma?
    offer> {human}Mejor comuníqueme con el dueño

    open> {compare}cuales salen [mas baras](price lowest) las [patron](style=El Patron) o las [roughneck](style)
    offer> {ask}traen [casquillo](steel_toe request)
    offer> {ask}de que [altura](shaft_in range) a que altura tienen botas
    offer> {pick}me llevo las [roughneck](style)
    propose> {no}no sin apartar, ahorita caigo a la tienda

    open> {chat}mi esposa vio unas en tiktok {find}las [rodeo queen](style), las hay en [turquesa](col=?)?
    nomatch> {undo}olvida lo ultimo q dije
    offer> {start:layaway}apartalas en [6](size) con [cien](deposit), paso el [23 de diciembre](pickup_on)
    ask:name> {fill}[Marvin Alvarado](name) {chat}no le vayan a decir es sorpresa
    ask:phone> {unsure}perame deja veo cual doy
    ask:phone> {fill}el del trabajo [210-555-0151](phone)
    confirm> {no}no {fill}ella es [6 1/2](size)
    confirm> {yes}perfecto {thank}se agradece
    done> {no}es todo

    open> {count}cuantas hay [de mujer](dept=women) entre [100](price at_least) y [250](price at_most)
    list> {find}ni [blancas](col=white not) ni con [suela de baqueta](sole=leather not), {chat}me resbalo
    list> {describe}como son las [ultimas](@position)
    offer> {ask}[dan de si con el uso](@text request)?
    offer> {policy}tambien cambian tapas y suelas ahi?

    open> {find}mi gente, algo [para hombre](dept=men) que no sea de [cocodrilo](hide=caiman not) y cueste menos de [tres cientos](price below)
    list> {start:layaway}aparteme las [de hasta arriba](@position)
    ask:size> {fill}calzo del [once](size)
    ask:deposit> {fill}le dejo [75 dlls](deposit) {policy}aceptan cash app?
    ask:pickup_on> {fill}[el primero de marzo](pickup_on)
    ask:name> {fill}[Wilfredo Amaya](name), [469 555 0170](phone)
    confirm> {yes}cabal

ropa_infantil_es:
  tables:
    prendas:
      noun: prenda
      columns:
        prenda: [Polera, Polerón, Buzo, Parka, Pijama, Calzas, Body, Jardinera, Calcetines, Gorro]
        talla: [RN, 6M, 12M, T2, T4, T6, T8]
        color: [rosado, celeste, gris, amarillo, verde, blanco]
        tela: [algodón, polar, mezclilla, lana]
        diseno: [liso, rayas, dinosaurios, flores, estrellas]
        temp: [verano, invierno]
        precio: 2990..39990 ${}
        stock: 0..80
        organico: yes/no
        secadora: yes/no
        detalle: text
  forms:
    compra:
      about: finalizar la compra
      basket: true
      slots: {prenda: prendas, entrega: [despacho, retiro], direccion: text, fecha: date, para_regalo: yes/no, nombre: name, fono: phone}
  meanings: |
    prenda=Polera: camiseta; remera; playera
    prenda=Polerón: sudadera; canguro con capucha
    prenda=Buzo: chándal; pants deportivos
    prenda=Parka: chaqueta acolchada; anorak
    prenda=Pijama: ropa de dormir; piyama
    prenda=Calzas: leggings; mallas
    prenda=Body: pilucho; pañalero
    prenda=Jardinera: peto; overol
    prenda=Calcetines: soquetes; medias cortas
    prenda=?: traje de baño; disfraz; vestido
    talla=RN: recién nacido; primera puesta
    talla=6M: seis meses; medio año
    talla=12M: un añito; doce meses
    talla=T4: cuatro años; talla cuatro
    color=rosado: rosa; rosita
    color=celeste: azul clarito; color cielo
    color=gris: plomo; ceniza
    color=?: morado; naranjo
    tela=polar: forro polar; fleece
    tela=mezclilla: de jeans; tela vaquera
    diseno=liso: sin estampado; de un solo color
    diseno=rayas: listado; a franjas
    diseno=dinosaurios: dinos; tiranosaurios
    diseno=flores: floreado; con margaritas
    temp=invierno: para el frío; de abrigo
    temp=verano: para el calor; fresquito
    entrega=despacho: envío a la casa; a domicilio
    entrega=retiro: lo paso a buscar; recoger en tienda
    precio: valor; cuánto sale
    organico: ecológico; cultivado sin pesticidas
    secadora: se puede secar a máquina; aguanta la secadora
  conversations: |
    open> {greet}Hola! {add}quiero [3](@quantity) [piluchos](prenda=Body) [blancos](color=blanco) de [recién nacido](talla=RN) y [un](@quantity) [gorrito](prenda=Gorro)
    offer> {ask}el gorro es [ecológico](organico request)?
    offer> {add}súmale [dos pares](@quantity) de [calcetines](prenda)
    offer> {basket}cuánto llevo?
    offer> {start:compra}ya, quiero pagar. [Es para regalo](para_regalo) {chat}mi hermana tiene fecha para el 20
    ask:entrega> {fill}[que lo manden a la casa](entrega=despacho)
    ask:direccion> {fill}[Los Aromos 1432, depto 504, Ñuñoa](direccion)
    ask:fecha> {fill}el [viernes](fecha)
    ask:nombre> {fill}[Javiera Sepúlveda](nombre)
    ask:fono> {fill}[+56 9 5550 1847](fono)
    confirm> {yes}sipo, todo bien
    done> {thank}bacán, gracias

    open> {chat}mi cabro chico esta obsesionado {find}tienen algo de [dinos](diseno=dinosaurios) en [talla 4](talla=T4)?
    list> {find}pa [el frio](temp=invierno), de menos de [15 lucas](precio below)
    offer> {ask}se puede meter a la [secadora](secadora request)
    offer> {add}ya echame [2](@quantity)
    offer> {similar}y uno parecido pero [verde](color)?
    offer> {add}ese tb
    offer> {remove}saca [uno](@quantity) de los [plomos](color=gris)
    offer> {basket}como quedo el carro
    offer> {start:compra}listo cerremos, [lo paso a buscar](entrega=retiro) [mañana](fecha)
    ask:para_regalo> {no}no nada de envolver
    ask:nombre> {fill}[cristobal muñoz](nombre) [955501290](fono)
    confirm> {yes}ya po

    open> {find}Busco ropa de [algodón](tela) para mi nieta, nada de [lana](tela not) {chat}porque tiene dermatitis
    ask:talla> {find}Tiene [un añito](talla=12M)
    list> {find}Que no sea [rosado](color not), la mamá no quiere
    list> {describe}¿Cómo es la [tercera](@position)?
    offer> {ask}¿Tiene [etiquetas que piquen](@text request)? {ask}¿[Qué valor tiene](precio request)?
    offer> {add}Agrégueme [una](@quantity), por favor, y [dos](@quantity) [pijamas](prenda=Pijama) de [estrellitas](diseno=estrellas)
    offer> {start:compra}Eso sería. ¿Cómo hago para comprarlo?
    ask:entrega> {policy}¿Cuánto cobran por mandarlo a Temuco?
    ask:entrega> {fill}Con [despacho](entrega) entonces, a [Av. Alemania 0875, Temuco](direccion)
    ask:fecha> {fill}Para el [4 de agosto](fecha)
    ask:para_regalo> {yes}Sí, con papel bonito
    ask:nombre> {fill}[Gladys Huenchumán](nombre)
    ask:fono> {why}¿Y para qué necesitan mi teléfono?
    ask:fono> {fill}[45 255 0138](fono)
    confirm> {no}No, hay un error
    change> {fill}La dirección es [Av. Alemania 0857, Temuco](direccion)
    confirm> {yes}Ahora está correcto

    open> {add}[5](@quantity) [poleras](prenda=Polera) [lisas](diseno=liso) [T6](talla), [2](@quantity) [buzos](prenda=Buzo) [T6](talla) y [1](@quantity) [parka](prenda) [T8](talla)
    offer> {add}las [poleras](prenda=Polera) déjalas en [4](@quantity)
    offer> {remove}la [parka](prenda) sácala {chat}me acordé que hereda la del primo
    offer> {remove}cambia los [buzos](prenda=Buzo) {add}por [tres](@quantity) [calzas](prenda)
    offer> {basket}dame el total {policy}se puede en cuotas?
    offer> {undo}deshace el último cambio
    offer> {remove}vacía el carrito mejor

    open> {find}tienen [trajes de baño](prenda=?)
    nomatch> {find}algo [pal calor](temp=verano) entonces, [amarillo](color) o [celeste](color or)
    list> {count}cuantas cosas hay
    list> {find}lo [mas barato](precio lowest)
    offer> {ask}[cuantas quedan](stock request)
    offer> {reject}no esa no me tinca
    offer> {other}muestrame otra

    open> {mine}hola mi pedido [#50318](@reference) no ha llegado
    offer> {change_mine}pueden mandarlo a [Irarrázaval 2401, of 12](direccion)? {chat}en la casa no hay nadie
    confirm> {yes}sí porfa

    open> {compare}qué sale [más a cuenta](precio lowest), el [polerón](prenda) o la [parka](prenda)?
    offer> {ask}[de qué género](tela request) es
    offer> {find}en la [misma talla](talla same) pero de [polar](tela)
    offer> {why_this}por qué me ofreces ese
    offer> {pick}ya, ese me gusta
    propose> {no}todavía no, quiero seguir mirando
    offer> {add}pon [un par](@quantity) de [gorros](prenda=Gorro) [a rayas](diseno=rayas)
    offer> {start:compra}ahora sí, a pagar
    ask:entrega> {fill}[despacho](entrega not) no, [retiro](entrega)
    ask:fecha> {add}ah espera, mete [otro](@quantity) [gorro](prenda)
    ask:fecha> {resume}ya sigamos con el pago
    ask:fecha> {fill}[este sábado](fecha), [sin envolver](para_regalo not)
    ask:nombre> {fill}[Maca Errázuriz](nombre)
    ask:fono> {fill}[9 5550 1163](fono)
    confirm> {fill}mejor el [lunes](fecha), el [sábado](fecha not) no estoy
    confirm> {yes}regio

    open> {off}cómo le bajo la fiebre a una guagua

    open> {ask}que [estampados](diseno options) tienen
    list> {find}[floreado](diseno=flores), entre [5.000](precio at_least) y [12.000](precio at_most)
    ask:color> {find}[da lo mismo](@asked dontcare)
    offer> {find}q sea [organico](organico) y [con broches abajo](@text)
    nomatch> {find}ya filo con lo [organico](organico forget)
    list> {add}[dos](@quantity) del [primero](@position) y [uno](@quantity) del [ultimo](@position)
    offer> {recap}que te habia pedido que buscaras?
    offer> {basket}y q tengo en la bolsa

    open> {cancel_mine}Compré dos veces lo mismo sin querer, anulen la orden [50402](@reference)
    confirm> {yes}Sí, esa

    open> {chat}Soy de un jardín infantil. {find}Necesito prendas con más de [30 unidades](stock above), [que aguanten secadora](secadora)
    list> {ask}¿Cuál es el [valor](precio average) promedio?
    list> {find}Las [dos](@top) con [mayor stock](stock highest)
    list> {add}[Una docena](@quantity) de [jardineras](prenda=Jardinera) de [jeans](tela=mezclilla) [talla 2](talla=T2)
    offer> {remove}Réstele [cuatro](@quantity)
    offer> {policy}¿Emiten factura? {human}¿Hay algún ejecutivo con quien hablar?

    open> {help}hola como se compra aca
    open> {list}ver todo
    list> {ask}desde y hasta que [precio](precio range) hay
    list> {find}algo de como [10 mil](precio around) pa guagua de [6 meses](talla=6M), la [temporada](temp dontcare) no importa
    offer> {find}uno un poco [mas caro](precio more), es pa mi jefa
    offer> {ask}ese con el [gorro](prenda) [cuanto daria](precio total)
    offer> {start:compra}lo compro
    ask:entrega> {repeat}ah? no cache
    ask:entrega> {fill}[a domicilio](entrega=despacho)
    ask:direccion> {unsure}pucha no me la se, dame un minuto
    ask:direccion> {stop}no me contesta, dejemos la compra hasta aqui
    open> {restart}parte de cero nomas

    open> {basket}se guardó lo que dejé anoche en el carro?
    offer> {remove}quita todo lo [rosa](color=rosado) {chat}al final es niño jajaja
    offer> {add}y agrega [seis](@quantity) [bodys](prenda=Body) [azul clarito](color=celeste)
    offer> {start:compra}hagamos el pedido, a la [misma dirección](direccion same) de la otra vez
    ask:fecha> {fill}[el próximo miércoles](fecha)
    ask:para_regalo> {no}nop, es para mí
    ask:nombre> {fill}soy [Widline Pierre](nombre)
    ask:fono> {fill}mi número [56955501774](fono)
    confirm> {basket}antes dime cuántas prendas van
    confirm> {yes}dale nomás
    done> {bye}chaito

    open> {find}[camisetas](prenda=Polera) que no sean [blancas](color=blanco not) ni [de rayas](diseno=rayas not)
    offer> {ask}viene en [talla 8](talla=T8 request)? {ask}[encoge al lavar](@text request)?
    offer> {policy}hasta cuándo se puede cambiar con la boleta

    open> {chat}son mellizos así que todo doble {add}[2](@quantity) [sudaderas](prenda=Polerón) [grises](color=gris) y [2](@quantity) [piyamas](prenda=Pijama) de [12 meses](talla=12M)
    offer> {remove}sabes qué, los [piyamas](prenda=Pijama) no van
    offer> {start:compra}pago ahora, con [envío](entrega=despacho) a [Pasaje Los Boldos 77, Maipú](direccion)
    ask:fecha> {fill}[el 15](fecha) porfi
    ask:nombre> {fill}[Nicolás Tapia](nombre)
    confirm> {yes}filete, confirmo

souvenir_shop_es:
  tables:
    gifts:
      noun: gift
      columns:
        item: [Fridge Magnet, Keyring, Mug, Tote Bag, Snow Globe, Hand Fan, Postcard Set, Apron, Plush Bull, Coasters]
        motif: [cathedral, flamenco, map, sunflower, football]
        made_of: [ceramic, wood, cotton, metal, glass, paper]
        colour: [red, blue, yellow, white, black]
        for_who: {several: [children, grandparents, coworkers, partner]}
        eur: 1.5..48 €{}
        wt_g: 10..900 {} g
        fragile: yes/no
        local_made: yes/no
        desc: text
  forms:
    checkout:
      about: order the gifts in the basket
      basket: true
      slots: {item: gifts, how: [collect, hotel drop-off, post], day: date, time: time, wrap: yes/no, card_msg: text, name: name, email: email}
  meanings: |
    item=Fridge Magnet: imán de nevera; imán para el refri; magneto
    item=Keyring: llavero; para colgar las llaves
    item=Mug: taza; tazón; pocillo
    item=Tote Bag: bolsa de tela; bolso de la compra
    item=Snow Globe: bola de nieve; esfera que se agita
    item=Hand Fan: abanico; para darse aire
    item=Postcard Set: postales; tarjetas con fotos de la ciudad
    item=Apron: delantal; mandil
    item=Plush Bull: toro de peluche; torito de felpa
    item=Coasters: posavasos; portavasos
    item=?: castañuelas; gorra; dedal
    motif=cathedral: catedral; la iglesia mayor
    motif=flamenco: bailaora; sevillanas
    motif=map: mapa; plano de la ciudad
    motif=sunflower: girasol; mirasoles
    motif=football: fútbol; del equipo
    made_of=ceramic: cerámica; loza
    made_of=wood: madera; de olivo
    made_of=glass: vidrio; cristal
    made_of=?: plástico; cuero
    for_who=children: para los peques; para niños
    for_who=grandparents: para los abuelos; para la yaya
    for_who=coworkers: compañeros de trabajo; los de la oficina
    for_who=partner: para mi novia; para mi esposo
    how=collect: paso a recogerlo; retiro en el local
    how=hotel drop-off: llevarlo al hotel; dejarlo en mi alojamiento
    how=post: por correo; envío postal
    wt_g: peso; cuánto pesa
    fragile: se rompe fácil; delicado
    local_made: hecho aquí; de fabricación local
  conversations: |
    open> {chat}me regreso a Lima el domingo y no he comprado nada {add}ponme [10](@quantity) [imanes](item=Fridge Magnet) de la [catedral](motif=cathedral) y [5](@quantity) [llaveros](item=Keyring)
    offer> {find}y algo [para mis abuelitos](for_who=grandparents) que [no se rompa](fragile not)
    offer> {ask}[cuánto pesa](wt_g request)? {chat}voy al límite con la maleta
    offer> {add}ya, [dos](@quantity) de esos
    offer> {basket}cuánto va saliendo
    offer> {remove}bájale [3](@quantity) [imanes](item=Fridge Magnet)
    offer> {start:checkout}listo, hago el pedido. me lo [dejan en el hotel](how=hotel drop-off)?
    ask:day> {fill}el [sábado](day) a las [8 de la noche](time)
    ask:wrap> {no}no, así nomás
    ask:name> {fill}[Milagros Huamán](name)
    ask:email> {fill}[mili.huaman@example.com](email)
    confirm> {yes}conforme
    done> {thank}chévere, gracias

    open> {greet}Buenas tardes. {find}Quisiera un [abanico](item=Hand Fan) de [madera](made_of=wood), [hecho aquí](local_made)
    offer> {ask}¿Está [pintado a mano](@text request)?
    offer> {find}¿Lo hay en [rojo](colour=red) o en [negro](colour=black or)?
    offer> {add}Póngame [uno](@quantity)
    offer> {start:checkout}Deseo encargarlo [envuelto para regalo](wrap)
    ask:how> {fill}[Pasaré yo por la tienda](how=collect)
    ask:day> {fill}[Mañana](day)
    ask:time> {fill}Hacia las [doce y media](time)
    ask:card_msg> {fill}Que ponga: [Para Elvira, por otros cuarenta años](card_msg)
    ask:name> {fill}[Anselmo Prieto Cuesta](name)
    ask:email> {why}¿Para qué precisan un correo electrónico?
    ask:email> {fill}El de mi hija: [bea.prieto@example.org](email)
    confirm> {no}No. {fill}La tarjeta debe decir [Para Elvira, con todo mi cariño](card_msg)
    confirm> {yes}Perfectamente

    open> {find}detallitos [pa los del curro](for_who=coworkers) a menos de [4 euros](eur below)
    list> {find}nada de [futbol](motif=football not) q luego discuten
    list> {add}[ocho](@quantity) del [segundo](@position)
    offer> {add}y [una](@quantity) [taza](item=Mug) [azul](colour=blue) pa la jefa
    offer> {remove}bah quita la [taza](item=Mug) {chat}no se la merece
    offer> {add}q sean [9](@quantity) al final
    offer> {basket}q llevo

    open> {find}tenés [castañuelas](item=?)?
    nomatch> {find}bueno algo con una [bailaora](motif=flamenco), [livianito](wt_g lowest)
    offer> {why_this}por qué ese?
    offer> {other}a ver otra cosa
    offer> {ask}[de qué está hecho](made_of request)
    offer> {find}de [vidrio](made_of=glass not) no, ni de [cerámica](made_of=ceramic not)
    offer> {policy}hacen tax free? {policy}puedo pagar en dólares?

    open> {compare}la [bola de nieve](item=Snow Globe) o el [torito de peluche](item=Plush Bull), cuál [pesa menos](wt_g lowest)
    offer> {ask}es bueno [para niños](for_who=children request)? {ask}[se puede lavar](@text request)?
    offer> {add}va, échame [un par](@quantity)
    offer> {start:checkout}quiero pagar ya
    ask:how> {fill}[por correo](how=post) porfa
    ask:day> {remove}espérate, quítame [un](@quantity) [toro](item=Plush Bull)
    ask:day> {resume}ahora sí continúa
    ask:day> {fill}que salga el [2 de enero](day)
    ask:wrap> {yes}sí porfis
    ask:card_msg> {fill}[Feliz día de Reyes, Mateo](card_msg)
    ask:name> {fill}[Fernanda Ibarra](name), [fer.ibarra@example.net](email)
    confirm> {no}mm no
    change> {fill}[sin envolver](wrap not), que en la aduana lo abren
    confirm> {yes}órale, sí

    open> {mine}Hola, ¿está listo mi encargo? Ref. [SV2271](@reference)
    offer> {change_mine}Iba a ir a las [5](time not) pero llegaré a las [7](time)
    confirm> {yes}Eso es

    open> {ask}qué [dibujos](motif options) tenéis
    list> {find}con [girasoles](motif=sunflower), sobre [15 €](eur around)
    ask:made_of> {find}[lo que haya](@asked dontcare)
    offer> {similar}algo del estilo pero [más caro](eur more), {chat}que no quiero quedar de rata
    offer> {reject}eso es una horterada, no
    offer> {find}[mismo dibujo](motif same) pero en [algodón](made_of=cotton)
    offer> {describe}descríbemelo
    offer> {pick}me lo quedo
    propose> {yes}sí, tramítalo
    ask:how> {fill}[al hotel](how=hotel drop-off not) no, que ya lo dejamos. [lo recojo](how=collect) [hoy](day)
    ask:time> {unsure}un momentito que miro el tren
    ask:time> {fill}[15:40](time)
    ask:wrap> {stop}no me da tiempo, olvida el pedido

    open> {off}dónde se compran las entradas del alcázar?

    open> {list}Muéstreme todo lo que venden
    list> {count}¿Cuántos son [de fabricación local](local_made)?
    list> {find}Los [cuatro](@top) [más costosos](eur highest)
    list> {ask}¿Y [cuánto pesarían todos juntos](wt_g total)?
    list> {find}Máximo [300 gramos](wt_g at_most) cada uno
    list> {ask}¿El [primero](@position) es [delicado](fragile request)?
    offer> {repeat}¿Me repite, por favor?
    offer> {add}Regáleme [tres](@quantity) de ese y [media docena](@quantity) de [postales](item=Postcard Set)
    offer> {basket}¿Me confirma qué hay en la canasta?

    open> {cancel_mine}cancelen mi pedido porfa ya me fui de la ciudad
    confirm> {yes}si cancelar

    open> {add}[2](@quantity) [delantales](item=Apron) [amarillos](colour=yellow) + [1](@quantity) [posavasos](item=Coasters) del [mapa](motif=map)
    offer> {remove}los [delantales](item=Apron) fuera, {add}mejor [2](@quantity) [bolsas de tela](item=Tote Bag)
    offer> {undo}no no, dejalo como estaba
    offer> {add}[otro](@quantity) [mandil](item=Apron) mas, [blanco](colour=white)
    offer> {start:checkout}finalizar compra, a nombre de [Unai Goikoetxea](name)
    ask:how> {fill}[envio postal](how=post)
    ask:day> {fill}[lunes](day)
    ask:wrap> {policy}envolver cuesta algo?
    ask:wrap> {yes}ah pues si
    ask:card_msg> {fill}[zorionak ama](card_msg)
    ask:email> {fill}[unai.g@example.com](email)
    confirm> {yes}aupa, todo ok
    done> {start:checkout}quiero hacer otro pedido con [el mismo correo](email same)

    open> {help}qué puedo hacer en este chat?
    open> {ask}cuál es el [precio](eur range) mínimo y el máximo?
    offer> {find}algo [romántico](@text) [para mi novia](for_who=partner), de [20 euros](eur at_least) en adelante
    nomatch> {find}borra lo del [precio](eur forget)
    offer> {find}algo [menos pesado](wt_g less), el [color](colour dontcare) es lo de menos
    offer> {recap}qué condiciones te di?
    offer> {restart}olvídalo todo, otra vez desde el inicio

    open> {chat}La taza que compré ayer venía rajada. {human}¿Puedo hablar con algún dependiente?

    open> {find}cosas de [metal](made_of) de mas de [10€](eur above)
    list> {ask}q [cuestan](eur average) de media
    list> {find}y de [cuero](made_of=?)?
    nomatch> {remove}pues borra toda la cesta {bye}adios

    open> {basket}tengo algo en el carrito?
    offer> {remove}elimina lo que sea [rojo](colour=red)
    offer> {add}los [llaveros](item=Keyring) súbelos a [veinte](@quantity) {chat}son para los invitados del bautizo
    offer> {ask}[a cuánto](eur request) está cada [llavero](item=Keyring)? {ask}los [fabrican acá](local_made request)?
    offer> {start:checkout}confirmo la compra para el [9 de junio](day) a las [10 am](time), [paso a retirar](how=collect)
    ask:name> {fill}[Yamila Cabrera](name)
    confirm> {fill}perdón, el [8](day), no el [9](day not)
    confirm> {yes}tal cual
    done> {no}nada más, {thank}gracias

    open> {find}un recuerdo [para mis sobrinos chiquitos](for_who=children), que no sea de [papel](made_of=paper not) y no pase de [doce euros](eur at_most)
    list> {add}[uno](@quantity) del [último](@position) y [dos](@quantity) [magnetos](item=Fridge Magnet)
    offer> {basket}a ver la cuenta
    offer> {start:checkout}vale, cóbrame, [lo busco yo](how=collect) el [viernes](day)
    ask:time> {fill}como a las [cuatro y diez](time)
    ask:name> {fill}[Oriana Marcano](name)

artesanias_regalo_es:
  tables:
    piezas:
      noun: artesanía
      columns:
        pieza: [Mochila Guajira, Hamaca San Jacinto, Sombrero Vueltiao, Vajilla Carmen, Aretes Mompox, Ruana Nobsa, Canasto Guacamayas, Chiva Pitalito, Bandeja Pasto]
        tecnica: [tejido, alfarería, filigrana, talla, cestería]
        origen: [Caribe, Boyacá, Antioquia, Huila, Nariño]
        ocasion: {several: [matrimonio, cumpleaños, grado, día de la madre, empresarial]}
        tam: [pequeño, mediano, grande]
        vr_unit: 25000..950000 ${}
        dias_elab: 0..30 {} días
        peso_kg: 0.1..9 {} kg
        personaliz: yes/no
        con_caja: yes/no
        historia: text
  forms:
    envio:
      about: enviar un regalo
      slots: {pieza: piezas, destinatario: name, direccion: text, fecha: date, hora: time, anonimo: yes/no, celular: phone}
    cotizacion:
      about: cotizar regalos al por mayor
      slots: {pieza: piezas, unidades: integer, tope: money, nit: code, correo: email}
  meanings: |
    pieza=Mochila Guajira: bolso wayuu; la mochila
    pieza=Hamaca San Jacinto: chinchorro; para mecerse acostado
    pieza=Vajilla Carmen: juego de platos; la loza
    pieza=Aretes Mompox: pendientes; zarcillos; candongas
    pieza=Ruana Nobsa: poncho de lana; la ruana
    pieza=Chiva Pitalito: busecito de barro; bus escalera en miniatura
    pieza=?: carriel; maracas; ajedrez
    tecnica=tejido: en telar; a crochet
    tecnica=alfarería: de barro; cerámica; arcilla cocida
    tecnica=filigrana: hilos de plata; orfebrería fina
    tecnica=talla: madera labrada; esculpido
    tecnica=cestería: de mimbre; canastería
    tecnica=?: vidrio soplado; repujado
    origen=Caribe: costeño; de la costa atlántica
    origen=Boyacá: boyacense; de por Tunja
    origen=Antioquia: paisa; antioqueño
    origen=Huila: opita; huilense
    origen=Nariño: pastuso; nariñense
    origen=?: Amazonas; Chocó
    ocasion=matrimonio: boda; casamiento
    ocasion=grado: graduación; terminó la carrera
    ocasion=empresarial: corporativo; para clientes de la compañía
    tam=pequeño: chiquito; mini
    tam=grande: grandote; de buen tamaño
    vr_unit: precio; cuánto vale
    dias_elab: cuánto se demoran; tiempo de elaboración
    personaliz: con el nombre marcado; personalizable
    con_caja: viene en estuche; con empaque
  conversations: |
    open> {greet}Buenas, ¿cómo están? {find}Estoy buscando un detalle para una [boda](ocasion=matrimonio), de máximo [300 mil](vr_unit at_most)
    list> {find}Ojalá [de barro](tecnica=alfarería) y [que venga en estuche](con_caja)
    offer> {ask}¿[De dónde es](origen request)? {ask}¿Se puede [meter al microondas](@text request)?
    offer> {start:envio}Divino. ¿Me hace el favor y se lo manda a [Catalina Restrepo](destinatario)?
    ask:direccion> {fill}[Calle 10 # 43-27, apto 801, Medellín](direccion)
    ask:fecha> {fill}El [viernes 16](fecha)
    ask:hora> {fill}Tipo [3 de la tarde](hora)
    ask:anonimo> {no}No señora, que sepan que fui yo
    ask:celular> {fill}[300 555 0174](celular)
    confirm> {yes}Sí señora, tal cual
    done> {thank}Mil gracias, muy querida

    open> {find}parce q tiene [costeño](origen=Caribe) q no sea [hamaca](pieza=Hamaca San Jacinto not)
    list> {compare}la [mochila](pieza=Mochila Guajira) o el [sombrero](pieza=Sombrero Vueltiao), cual es [mas barato](vr_unit lowest)
    offer> {ask}y [en cuanto me lo deja](vr_unit request)
    offer> {chat}uy no q tumbada {find}algo de menos de [100 lucas](vr_unit below)
    nomatch> {find}bueno ya no importa la [region](origen forget)
    offer> {pick}hagale ese
    propose> {yes}de una
    ask:destinatario> {fill}pa [Yuliana Mosquera](destinatario), pero [sin decirle quien lo manda](anonimo)
    ask:direccion> {fill}[cra 8 #15-40 cali](direccion)
    ask:fecha> {fill}[mañana](fecha) a las [7 am](hora) {chat}antes de q salga a camellar
    ask:celular> {fill}[3155550129](celular)
    confirm> {no}no pere
    change> {fill}a las [7](hora not) es muy temprano, a las [8 y media](hora)
    confirm> {yes}listo pues

    open> {start:cotizacion}Cordial saludo. Requiero cotizar [120](unidades) [bandejas](pieza=Bandeja Pasto) para fin de año.
    ask:tope> {fill}Contamos con [nueve millones](tope)
    ask:nit> {fill}[900.555.018-3](nit)
    ask:correo> {ask}Antes, ¿se pueden [marcar con nuestro logo](personaliz request)?
    offer> {resume}Excelente, continuemos con la cotización
    ask:correo> {fill}[compras@example.com](correo)
    confirm> {no}No, {fill}son [150](unidades) unidades
    confirm> {yes}De acuerdo. {policy}¿Manejan pago a treinta días?
    done> {start:cotizacion}Cotíceme también los [canastos](pieza=Canasto Guacamayas), [igual cantidad](unidades same) y [mismo NIT](nit same)
    ask:tope> {fill}[$6.500.000](tope)

    open> {chat}mi mamá vive en Canadá y extraña todo {find}algo pal [día de la madre](ocasion) que pese menos de [un kilo](peso_kg below)
    ask:tecnica> {find}[la que sea](@asked dontcare), no sé de eso
    offer> {describe}cuénteme más de los [aretes](pieza=Aretes Mompox)
    offer> {ask}[dan alergia](@text request)?
    offer> {ask}[cuánto se demoran haciéndolos](dias_elab request)
    offer> {find}necesito algo que esté [más rápido](dias_elab less)
    offer> {policy}hacen envíos internacionales? {policy}reciben nequi?

    open> {ask}¿De qué [regiones](origen options) tienen cosas, sumercé?
    list> {find}¿Y del [Amazonas](origen=?) nada?
    nomatch> {find}Entonces [boyacense](origen=Boyacá) o [pastuso](origen=Nariño or)
    list> {count}¿Cuántas hay?
    list> {find}Que no sea muy [grandote](tam=grande not), el apartamento es chiquito
    offer> {why_this}¿Y por qué me aconseja esa?
    offer> {other}Muéstreme otrica
    offer> {unsure}Ay, no sé, déjeme pensar

    open> {mine}buenas ya entregaron el regalo? guia [AR-7054](@reference)
    offer> {change_mine}ella no va a estar [hoy](fecha not), llevenlo el [jueves](fecha)
    confirm> {yes}si señor

    open> {find}algo [tejido](tecnica) para una [graduación](ocasion=grado), [con el nombre bordado](personaliz)
    offer> {ask}[qué tamaño](tam request) tiene
    offer> {similar}uno parecido pero [más liviano](peso_kg less)
    offer> {reject}ese no, ya tiene uno igual
    offer> {undo}devuélvase al paso anterior
    offer> {start:envio}envíelo el [30 de noviembre](fecha) a [Transversal 5 # 62-18, Bogotá](direccion)
    ask:destinatario> {fill}[Juan Sebastián Cárdenas](destinatario)
    ask:hora> {fill}[un cuarto para las dos](hora)
    ask:anonimo> {repeat}¿señor? no le entendí
    ask:anonimo> {fill}ah no, [que vaya con mi nombre](anonimo not)
    ask:celular> {why}el celular para qué es
    ask:celular> {fill}[320 555 01 96](celular)
    confirm> {fill}él es [Juan Esteban Cárdenas](destinatario), qué pena
    confirm> {yes}ahora sí
    done> {bye}chao, que esté bien

    open> {off}hoy tengo pico y placa?

    open> {find}venden [carrieles](pieza=?)
    nomatch> {list}a ver pues todo el catalogo
    list> {ask}entre que valores estan los [precios](vr_unit range)
    list> {find}las [5](@top) [mas economicas](vr_unit lowest)
    list> {ask}la [primera](@position) y la [tercera](@position) [cuanto dan juntas](vr_unit total)
    list> {pick}la [tercera](@position)
    propose> {no}no gracias yo paso al local

    open> {cancel_mine}Terminamos anoche. Cancele el envío de la ruana, por favor.
    confirm> {yes}Sí, segurísimo
    done> {policy}¿La plata me la devuelven a la tarjeta?

    open> {find}Quiero impresionar a un cliente: algo [corporativo](ocasion=empresarial) por encima de [medio millón](vr_unit above)
    list> {find}[Lo más caro](vr_unit highest) que tenga
    offer> {ask}¿Trae [empaque](con_caja request)? {ask}¿[Cuál es su historia](historia request)?
    offer> {find}De la [misma técnica](tecnica same), pero [mediano](tam)
    offer> {find}Y listo en [cinco días](dias_elab at_most) a más tardar
    nomatch> {recap}¿Qué le he pedido hasta el momento?
    nomatch> {human}Comuníqueme con un asesor

    open> {help}hola q es esto, q me puede mostrar
    open> {find}un regalo de [cumple](ocasion=cumpleaños) de unos [80.000](vr_unit around), [bien colorido](@text)
    offer> {find}[sin caja](con_caja not) q eso es pura basura
    offer> {find}ni [mimbre](tecnica=cestería not) ni [madera labrada](tecnica=talla not)
    offer> {ask}[q tanto pesa](peso_kg request) la [chiva](pieza=Chiva Pitalito)
    offer> {start:envio}mandela a mi tio
    ask:destinatario> {fill}[Hernando Polanía](destinatario)
    ask:direccion> {unsure}ya va q le pregunto a mi mamá
    ask:direccion> {stop}no la tenemos, deje asi
    open> {restart}empecemos otra vez

    open> {ask}en promedio [cuántos días tardan](dias_elab average) en hacer una pieza?
    offer> {count}cuántas son [paisas](origen=Antioquia)
    offer> {find}el [tamaño](tam dontcare) me da igual, pero de [200 mil](vr_unit at_least) para arriba
    offer> {find}algo [de más valor](vr_unit more) todavía
    offer> {start:cotizacion}cotíceme [cuarenta](unidades) de esas al correo [eventos.luz@example.org](correo)
    ask:tope> {fill}unos [12 millones](tope)
    ask:nit> {policy}sirve la cédula si no tengo empresa?
    ask:nit> {fill}[52555019](nit)
    confirm> {yes}todo bien
    done> {no}no, eso era

    open> {greet}quiubo {find}tiene algo en [hilos de plata](tecnica=filigrana), [chiquito](tam=pequeño)?
    offer> {ask}sirve pa un [grado](ocasion=grado request)?
    offer> {policy}dan certificado de autenticidad
    offer> {start:envio}bueno mándelo [este sábado](fecha) al [mediodía](hora), a la [misma dirección](direccion same) del pedido pasado
    ask:anonimo> {yes}sí, que sea un misterio jaja

    open> {chat}mi abuelo cumple 90 y se la pasa con frío {find}un [poncho de lana](pieza=Ruana Nobsa), sin pasarme de [400.000](vr_unit at_most)
    offer> {ask}[es de oveja de verdad](@text request)?
    offer> {start:envio}mándeselo a don [Eliécer Pinzón](destinatario)
    ask:direccion> {fill}[Finca El Recuerdo, vereda La Playa, Paipa](direccion)
    ask:fecha> {fill}el [domingo 11](fecha)
    ask:hora> {fill}[once de la mañana](hora) {chat}después de misa
    ask:anonimo> {no}no no, de parte de los nietos
    ask:celular> {fill}el de mi tía, [311 5550183](celular)
    confirm> {no}un momentico, eso quedó mal
    change> {fill}es el [sábado 10](fecha), no el [domingo](fecha not)
    confirm> {yes}eso, así

coat_shop_es:
  tables:
    coats:
      noun: coat
      columns:
        name: [Aspen, Camden, Fjord, Harbour, Kensington, Nomad, Rebel, Tundra, Drizzle]
        cut: [puffer, trench, parka, biker, overcoat, raincoat]
        fabric: [wool, down, leather, nylon, corduroy]
        shade: [black, navy, camel, olive, grey, burgundy]
        sizes: {several: [XS, S, M, L, XL, XXL]}
        len_cm: 52..125 {} cm
        wt_g: 250..2400 {} g
        price: 45..520 €{}
        hood: yes/no
        machine_wash: yes/no
        size_guide: url
        copy: text
  forms:
    try_on:
      about: book a fitting room
      slots: {name: coats, day: date, at: time, stylist: yes/no, customer: name, mobile: phone}
    alter:
      about: have a coat altered
      slots: {job: [shorten sleeves, take in, new zip, reline], receipt: code, drop_off: date, customer: name, email: email}
  meanings: |
    cut=puffer: acolchado; plumífero; campera inflable
    cut=trench: gabardina; trinchera
    cut=biker: chupa motera; cazadora de rockero
    cut=overcoat: abrigo largo de vestir; sobretodo; tapado
    cut=raincoat: chubasquero; impermeable; piloto de lluvia
    cut=?: chaleco; capa; americana
    fabric=wool: lana; paño
    fabric=down: plumón; pluma de ganso
    fabric=leather: cuero; piel
    fabric=nylon: nailon; poliamida
    fabric=corduroy: pana; corderoy; cotelé
    fabric=?: lino; terciopelo
    shade=navy: azul marino; azul oscuro
    shade=camel: tostado; color canela
    shade=olive: verde militar; verde oliva
    shade=grey: gris; marengo
    shade=burgundy: granate; burdeos; bordó
    shade=?: fucsia; blanco
    sizes=S: pequeña; talla chica
    sizes=M: mediana; la eme
    sizes=L: grande; la ele
    job=shorten sleeves: acortar las mangas; subir los puños
    job=take in: entallar; estrechar
    job=new zip: cambiar la cremallera; cierre nuevo
    job=reline: cambiar el forro; forrar de nuevo
    len_cm: largo; hasta dónde llega
    hood: con capucha; con gorro
    machine_wash: se lava en lavadora; apto para lavarropas
  conversations: |
    open> {chat}Me mudo a Burgos y vengo de Málaga, no tengo nada de abrigo. {find}Quiero un [plumífero](cut=puffer) [con capucha](hood), talla [M](sizes)
    offer> {ask}¿[Aguanta bajo cero](@text request)? {ask}¿Se puede [meter en la lavadora](machine_wash request)?
    offer> {find}¿Hay alguno [más largo](len_cm more)?
    offer> {start:try_on}Quiero probármelo el [jueves](day)
    ask:at> {fill}A las [ocho menos cuarto](at)
    ask:stylist> {no}No, me apaño sola
    ask:customer> {fill}[Inma Cabello](customer)
    ask:mobile> {fill}[626 47 10 93](mobile)
    confirm> {yes}Todo bien
    done> {policy}¿Hasta qué hora abrís? {thank}¡Gracias!

    open> {find}busco una [chupa motera](cut=biker) [negra](shade=black) q no sea de [cuero](fabric=leather not) {chat}soy vegano
    nomatch> {find}vale cualquier [color](shade dontcare)
    offer> {ask}[d q es](fabric request)
    offer> {ask}[precio](price request)?
    offer> {find}buf, tope [120](price at_most)
    offer> {reject}esa ni de coña
    offer> {bye}ya mirare en otro lao, adios

    open> {start:alter}Buenos días, les compré un abrigo y hay que [acortarle las mangas](job=shorten sleeves)
    ask:receipt> {unsure}Un momento, que busco las gafas
    ask:receipt> {fill}El tique es el [T-009182](receipt)
    ask:drop_off> {fill}Lo llevaría el [martes por la mañana](drop_off)
    ask:customer> {fill}[Eusebio Larrañaga](customer)
    ask:email> {fill}[e.larranaga@example.com](email)
    confirm> {no}No, hay que rectificar un dato
    change> {fill}El día: el [miércoles](drop_off) en lugar del [martes](drop_off not)
    confirm> {yes}Correcto
    done> {start:alter}Y a otro del [mismo tique](receipt same) hay que [cambiarle el forro](job=reline)
    ask:drop_off> {fill}[Ese mismo día](drop_off same)

    open> {greet}holis {find}tenés algún [tapado](cut=overcoat) de [paño](fabric=wool) en [bordó](shade=burgundy) o [camel](shade or)?
    list> {describe}mostrame el [primero](@position)
    offer> {ask}[hasta dónde llega](len_cm request)? {chat}mido 1,55 y todo me queda de sotana
    offer> {find}menos de [95 cm](len_cm below) porfa
    offer> {ask}pasame la [tabla de talles](size_guide request)
    offer> {pick}amo, es ese
    propose> {yes}obvio {fill}[mañana](day) [18 hs](at)
    ask:stylist> {yes}ay sí, re
    ask:customer> {fill}[Delfina Otero](customer)
    ask:mobile> {why}para qué querés mi celu?
    ask:mobile> {fill}[671 204 558](mobile)
    confirm> {no}no, {fill}a las [19](at), me confundí
    confirm> {yes}genial

    open> {find}un [chubasquero](cut=raincoat) pal camino de santiago, [lo mas ligero posible](wt_g lowest)
    offer> {ask}[cuantos gramos](wt_g request) son
    offer> {ask}[se pliega en su bolsillo](@text request)?
    offer> {similar}uno igual pero en [verde militar](shade=olive)
    offer> {compare}y comparado con el [Drizzle](name)?
    list> {ask}si pillo los dos [cuanto es](price total) {policy}el envio es gratis?

    open> {ask}¿Qué [tejidos](fabric options) trabajan?
    list> {find}¿[Terciopelo](fabric=?) no hay?
    nomatch> {find}Pues de [pana](fabric=corduroy), [sin capucha](hood not)
    ask:sizes> {find}La [XL](sizes) o la [XXL](sizes or)
    offer> {why_this}¿Por qué ha elegido este?
    offer> {other}Enséñeme alguno distinto
    offer> {recap}¿Qué llevamos apuntado?

    open> {mine}esta ya mi arreglo? resguardo [AL-552](@reference)
    offer> {human}llevo 3 semanas esperando, ponme con alguien

    open> {compare}[Tundra](name) vs [Fjord](name), cuál [pesa más](wt_g highest)
    offer> {ask}es de [pluma](fabric=down request)? {ask}queda en [chica](sizes=S request)?
    offer> {find}del [mismo color](shade same) pero [que pese menos](wt_g less)
    offer> {start:try_on}me lo quiero medir [el sábado](day) a la [una](at), [sin asesora](stylist not)
    ask:customer> {policy}puedo ir con mi perro?
    ask:customer> {resume}va, seguimos con lo del probador
    ask:customer> {fill}[Renata Escamilla](customer), mi cel es [+52 33 5550 1421](mobile)
    confirm> {repeat}me lo lees otra vez?
    confirm> {yes}está perfecto

    open> {off}va a nevar este finde?

    open> {find}[gabardinas](cut=trench) de [150](price at_least) a [250 euros](price at_most)
    ask:shade> {find}[me da igual](@asked dontcare)
    list> {count}cuantas hay
    list> {find}quita las [grises](shade=grey not) y las de [nailon](fabric=nylon not)
    nomatch> {undo}vuelve a lo de antes
    list> {pick}la [Kensington](name)
    propose> {no}no puedo ir a la tienda, vivo en Lugo

    open> {change_mine}Tengo probador el [viernes](day not) y me viene mejor el [lunes 3](day), [con estilista](stylist)
    confirm> {yes}Sí, así

    open> {list}que teneis? todo
    list> {ask}[precio](price average) medio?
    list> {find}top [3](@top) [mas baratos](price lowest) [lavables a maquina](machine_wash)
    list> {ask}el [ultimo](@position) lleva [gorro](hood request)?
    offer> {find}algo de [200](price around) mas o menos, [con muchos bolsillos](@text)
    offer> {restart}reinicia anda

    open> {start:alter}se me [rompio la cremallera](job=new zip) de la parka, me la cambiais?
    ask:receipt> {fill}[88140](receipt) {chat}menos mal q lo guarde
    ask:drop_off> {fill}[hoy](drop_off)
    ask:customer> {fill}[mamadou diallo](customer)
    ask:email> {policy}cuanto cobrais por eso?
    ask:email> {stop}pues paso, me lo hace mi vecina

    open> {cancel_mine}no voy a llegar a la prueba de las 6, bórrenme

    open> {help}Buenas, ¿me explica en qué me puede ayudar?
    open> {chat}Mi marido se jubila y le quiero regalar algo bueno. {find}En [azul marino](shade=navy), de más de [300 €](price above)
    offer> {find}Que le tape bien, mínimo [un metro](len_cm at_least) de largo
    nomatch> {find}Retire lo del [largo](len_cm forget)
    offer> {ask}¿[Qué tallas](sizes request) les quedan?
    offer> {policy}¿Dan tique regalo? {policy}¿Y cuántos días hay para cambiarlo?
    offer> {start:try_on}Lo traeré engañado a probárselo el [21 de diciembre](day)
    ask:at> {fill}A las [11.30](at), y [que nos aconseje alguien](stylist)
    ask:customer> {fill}[Maite Urquijo](customer)
    ask:mobile> {fill}[609 88 14 26](mobile)
    confirm> {fill}Mejor el [Harbour](name) y no el [Camden](name not)
    confirm> {yes}Estupendo
    done> {no}Nada más. {bye}Felices fiestas

    open> {find}venden [chalecos](cut=?)?
    nomatch> {find}una [parka](cut) entonces, que no pase de [kilo y medio](wt_g at_most)
    offer> {ask}del más corto al más largo, qué [largos](len_cm range) manejan?
    offer> {find}una [más barata](price less), y la [Nomad](name not) no que ya la tengo
    offer> {thank}buenísimo, te agradezco

    open> {start:alter}he adelgazado y quiero que me [entallen](job=take in) el abrigo, ticket [C7731](receipt)
    ask:drop_off> {fill}el [día 10](drop_off)
    ask:customer> {fill}[Aroa Jiménez](customer) y el mail [aroaj@example.net](email)
    confirm> {unsure}mmm a ver, déjame revisarlo
    confirm> {yes}sí, adelante
    done> {similar}ya que estoy, algo tipo el [Aspen](name) pero en [XS](sizes)?
    offer> {ask}[pica el tejido](@text request)?

    open> {find}una [campera inflable](cut=puffer) que no sea [negra](shade=black not) ni de [plumas](fabric=down not) {chat}soy alérgico
    list> {find}talle [grande](sizes=L), por debajo de los [180](price below)
    offer> {start:try_on}reservame probador para [pasado mañana](day)
    ask:at> {fill}[cinco y veinte](at)
    ask:stylist> {unsure}eh, ni idea, dejame pensar
    ask:stylist> {no}nah, sin nadie
    ask:customer> {fill}[Ezequiel Pugliese](customer)
    ask:mobile> {fill}[633 905 217](mobile)
    confirm> {no}pará que hay algo mal
    change> {fill}la hora, [17:50](at)
    confirm> {yes}ahí va
