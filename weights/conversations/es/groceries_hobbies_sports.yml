# In Spanish: a greengrocer and a Latin grocery with baskets, yarn, scale models, padel rackets and football boots.
fruteria_del_barrio_es:
  tables:
    genero:
      noun: producto
      columns:
        producto: [Naranjas, Plátanos, Tomates, Patatas, Aguacates, Melocotones, Judías Verdes, Espinacas, Nueces, Garbanzos, Calabacines]
        seccion: [fruta, verdura, legumbre, fruto seco]
        origen: [Valencia, Canarias, Andalucía, Galicia, Marruecos]
        envase: [granel, malla, bandeja, caja]
        calibre: [pequeño, mediano, grande]
        pvp_kg: 0.9..14 {} €
        kcal_100g: 15..660
        dura_dias: 2..180
        eco: yes/no
        oferta: yes/no
        nota: text
  forms:
    pedido:
      about: hacer un pedido a domicilio
      basket: true
      slots: {producto: genero, dia: date, hora: time, direccion: text, sustituir: yes/no, nombre: name, telefono: phone}
  meanings: |
    producto=Plátanos: bananas; guineos; cambures
    producto=Patatas: papas; para hacer puré
    producto=Aguacates: paltas; para el guacamole
    producto=Melocotones: duraznos; los de Calanda
    producto=Judías Verdes: ejotes; chauchas; vainas; porotos verdes
    producto=Tomates: jitomates; los del gazpacho
    producto=Calabacines: zapallitos; zucchini; calabacitas
    producto=?: piña; sandía; alcachofas; puerros
    seccion=verdura: hortalizas; vegetales
    seccion=legumbre: leguminosas; menestras secas
    origen=Valencia: de la huerta valenciana; de Alzira
    origen=Canarias: de Tenerife; de La Palma
    origen=Andalucía: de Almería; malagueño
    origen=Galicia: gallego; de Ourense
    origen=?: Perú; Holanda
    envase=granel: suelto; al peso; sin envasar
    envase=malla: en red; bolsa de rejilla
    envase=bandeja: barqueta; charola
    calibre=grande: gordos; hermosos
    calibre=pequeño: chiquitos; menudos
    pvp_kg: a cómo está el kilo; precio
    dura_dias: cuánto aguanta; conservación
    eco: ecológico; orgánico; bio
    oferta: rebajado; en promoción
  conversations: |
    open> {greet}buenos días guapa {add}ponme [tres](@quantity) mallas de [naranjas](producto) y [cuatro](@quantity) [aguacates](producto)
    offer> {add}y [media docena](@quantity) de [plátanos](producto) {chat}que vienen los nietos
    offer> {remove}quítame [un](@quantity) [aguacate](producto=Aguacates)
    offer> {basket}cuánto llevo
    offer> {start:pedido}pues ya está, me lo subís [esta tarde](dia)
    ask:hora> {fill}a las [seis y media](hora)
    ask:direccion> {fill}[Calle del Olivar 23, 2º dcha](direccion)
    ask:sustituir> {no}no, si no hay pues nada
    ask:nombre> {fill}[Encarna Robledo](nombre)
    ask:telefono> {fill}[644 00 71 25](telefono)
    confirm> {yes}eso es hija

    open> {find}q [fruta](seccion) hay [rebajada](oferta) a menos de [2€](pvp_kg below)
    list> {ask}los [melocotones](producto) [estan ya maduros](@text request)?
    offer> {add}echame [8](@quantity)
    offer> {add}mejor q sean [10](@quantity) {policy}hay pedido minimo?

    open> {find}Busco [hortalizas](seccion=verdura) [bio](eco), nada [en barqueta](envase=bandeja not). {chat}Estoy intentando dejar el plástico.
    list> {find}Y que no vengan de [Marruecos](origen not)
    list> {count}¿Cuántas quedan así?
    list> {add}[Dos](@quantity) de lo [primero](@position) y [una](@quantity) de lo [último](@position)
    offer> {basket}Léeme la cesta, por favor
    propose> {yes}Sí, tramítalo
    ask:dia> {fill}el [miércoles](dia) sobre las [20:00](hora)
    ask:direccion> {add}ay espera, añade [espinacas](producto)
    offer> {resume}ya, sigue con el pedido
    ask:direccion> {fill}[Ronda de Segovia 50, esc. 2, 4A](direccion)
    ask:sustituir> {yes}sí, lo que veáis
    confirm> {no}no está bien
    change> {fill}el día: [jueves](dia), a la [misma hora](hora same)
    confirm> {yes}correcto

    open> {ask}[a cómo están](pvp_kg request) las [paltas](producto=Aguacates)
    offer> {ask}[de dónde son](origen request)? {ask}son [orgánicas](eco request)?
    offer> {similar}y las mismas pero [chiquitas](calibre=pequeño)?
    offer> {add}ya, deme [cinco](@quantity) y también [vainitas](producto=Judías Verdes)
    offer> {thank}gracias casero

    open> {mine}el pedido [F-2216](@reference) tenía que haber llegado a la una
    open> {human}pásame con Manolo anda

    open> {add}[2](@quantity) [piñas](producto=?)
    nomatch> {ask}vaya, y qué [cosas](producto options) tenéis hoy
    list> {find}algo que aguante por lo menos [15 días](dura_dias at_least) {chat}me voy al pueblo y allí no hay tienda
    offer> {other}otra cosa
    offer> {why_this}y eso por qué me lo ofreces
    offer> {pick}vale eso mismo

    open> {compare}qué [engorda menos](kcal_100g lowest), los [garbanzos](producto) o las [papas](producto=Patatas)
    offer> {find}algo [con menos calorías](kcal_100g less) todavía, de [40](kcal_100g at_most) como mucho
    offer> {reject}puaj eso no lo trago
    offer> {describe}a ver cuéntame de estos

    open> {basket}tengo algo guardado de ayer?
    offer> {remove}fuera las [nueces](producto) {chat}resulta que el niño es alérgico
    offer> {remove}y cambia los [calabacines](producto) {add}por [6](@quantity) [tomates](producto) [gordos](calibre=grande)
    offer> {undo}no no, déjalo como estaba
    offer> {start:pedido}finalizar compra, para [mañana](dia) y sin [cambiarme nada por otra cosa](sustituir not)
    ask:hora> {policy}hasta qué hora repartís?
    ask:hora> {fill}pues [dos menos cuarto](hora)
    ask:nombre> {fill}[jordi puigvert](nombre) [600 01 55 83](telefono)
    confirm> {fill}el portal es [Mallorca 212](direccion), no [Mallorca 221](direccion not)
    confirm> {yes}ok
    done> {bye}venga, adéu

    open> {cancel_mine}Anúlenme lo del sábado, que al final comemos fuera

    open> {find}[patatas](producto) [gallegas](origen=Galicia) o [de Tenerife](origen=Canarias or)
    ask:envase> {find}[lo mismo me da](@asked dontcare)
    offer> {ask}[valen para freír](@text request)?
    offer> {find}las hay [más baratas](pvp_kg less)? sobre [un euro](pvp_kg around)
    nomatch> {find}bueno pasa del [origen](origen forget)
    offer> {add}[un par](@quantity) de cajas

    open> {off}cómo quito una mancha de vino del mantel
    open> {help}vale y tú para qué sirves

    open> {ask}el [kilo](pvp_kg average) de [fruta](seccion) a cuánto sale de media
    offer> {ask}y los [precios](pvp_kg range) desde cuánto hasta cuánto
    offer> {find}dime las [cuatro](@top) cosas [más tiradas de precio](pvp_kg lowest)
    list> {ask}un kilo de cada [cuánto sería](pvp_kg total) en total
    list> {list}enséñame el resto también

    open> {change_mine}el [F-2301](@reference) llevadlo a [Pez 9, bajo](direccion) {chat}estoy en casa de mi madre

    open> {start:pedido}quería hacer ya el pedido
    ask:dia> {fill}pa [el viernes 12](dia)
    ask:hora> {unsure}uf pues no sé a qué hora estaré
    ask:hora> {fill}pon las [10](hora)
    ask:telefono> {why}el teléfono es obligatorio o qué
    ask:telefono> {repeat}qué? repite
    ask:telefono> {stop}quita quita, ya bajo yo a la tienda

    open> {find}[frutos secos](seccion=fruto seco) [al peso](envase=granel) entre [6](pvp_kg at_least) y [12 euros](pvp_kg at_most), el [tamaño](calibre dontcare) no importa
    offer> {ask}[cuánto aguantan](dura_dias request)
    offer> {find}que duren más de [90 días](dura_dias above)
    nomatch> {recap}qué te he pedido exactamente
    nomatch> {restart}empezamos otra vez

    open> {add}Buenas, me aparta [doce](@quantity) [duraznos](producto=Melocotones) [medianos](calibre=mediano) y [seis](@quantity) [jitomates](producto=Tomates)
    offer> {remove}Réstele [dos](@quantity) a los [duraznos](producto=Melocotones)
    offer> {basket}¿En cuánto queda? {policy}¿Se le puede pagar al repartidor con tarjeta?
    propose> {yes}Sí, gracias {fill}a nombre de [Itzel Robles](nombre)
    ask:dia> {fill}[hoy](dia) si se puede
    ask:sustituir> {fill}[pueden poner algo parecido](sustituir), mi número es [699002146](telefono)
    confirm> {no}Perdón, {fill}es [Itzel Robledo](nombre)
    confirm> {yes}Así sí
    done> {no}Nada más

    open> {find}algo [para hacer zumo](@text), no hace falta que sea [ecológico](eco dontcare)
    offer> {ask}están [de promoción](oferta request)?
    offer> {similar}otra cosa del [mismo sitio](origen same)
    offer> {remove}vacía el carro entero {chat}que se me ha ido la mano
    offer> {add}solo [1](@quantity) de [naranjas](producto) y ya
    propose> {no}aún no que sigo mirando

    open> {chat}el domingo somos catorce a comer y me toca el cocido. {add}[dos](@quantity) de [garbanzos](producto), [tres](@quantity) de [papas](producto=Patatas) [en red](envase=malla) y [una](@quantity) de [vainas](producto=Judías Verdes)
    offer> {add}sube las [papas](producto=Patatas) a [cinco](@quantity)
    offer> {remove}las [vainas](producto=Judías Verdes) bórralas {chat}que luego nadie se las come
    offer> {basket}a ver cómo queda la cuenta
    offer> {start:pedido}hala, mándamelo
    ask:dia> {fill}el [sábado](dia), el [domingo](dia not) no que ya es tarde
    ask:hora> {fill}[9.15](hora)
    ask:direccion> {fill}[Travesía del Reloj 4, casa baja](direccion) {chat}cuidado con el perro
    ask:sustituir> {no}ni se os ocurra
    ask:nombre> {fill}[Eusebio Marín](nombre)
    confirm> {yes}tal cual

    open> {find}[fruta](seccion) q no sean [naranjas](producto not) ni [bananas](producto=Plátanos not), max [3,50](pvp_kg at_most) el kilo
    list> {find}[de almeria](origen=Andalucía) si puede ser y no de los [chiquitos](calibre=pequeño not)
    offer> {ask}[como vienen envasados](envase request)
    offer> {add}mete [7](@quantity) {basket}y dime el total
    confirm> {remove}uy quita [2](@quantity) [melocotones](producto)
    confirm> {fill}y el movil bueno es el [656 00 90 11](telefono)
    confirm> {yes}sip

    open> {find}Estoy a régimen: [verdura](seccion) de menos de [25 calorías](kcal_100g below)
    list> {add}[Cuatro](@quantity) [zapallitos](producto=Calabacines) y [un](@quantity) manojo de [espinaca](producto=Espinacas)
    offer> {add}[Otro](@quantity) más de [espinaca](producto=Espinacas), {chat}que se queda en nada
    offer> {basket}¿Me entraron los zapallitos?
    offer> {thank}Bárbaro, gracias

latin_pantry_es:
  tables:
    goods:
      noun: item
      columns:
        item: [Corn Flour, Black Beans, Yerba Mate, Guava Paste, Plantain Chips, Dried Chilies, Fresh Cheese, Caramel Spread, Hot Sauce, Cane Sugar, Cassava]
        aisle: [dry goods, snacks, sweets, chilled, frozen, drinks]
        made_in: [Mexico, Colombia, Argentina, Peru, Venezuela, Brazil]
        pack: [bag, can, jar, bottle, box]
        allergens: {several: [milk, gluten, peanuts, soy]}
        price: 1.2..24 ${}
        net_g: 50..2000 {} g
        spicy: yes/no
        vegan: yes/no
        best_by: date
        in_stk: 0..200
        label_notes: text
  forms:
    checkout:
      about: order groceries for pickup
      basket: true
      slots: {item: goods, store: [market hall, airport, university], day: date, time: time, bags: yes/no, name: name, phone: phone}
  meanings: |
    item=Corn Flour: harina de maíz; masa para arepas; harina para tortillas
    item=Black Beans: frijoles negros; caraotas; porotos negros
    item=Guava Paste: bocadillo de guayaba; ate de guayaba; guayabate
    item=Plantain Chips: platanitos; chifles; mariquitas
    item=Dried Chilies: chiles secos; guajillo; ají seco
    item=Fresh Cheese: queso fresco; quesito blanco
    item=Caramel Spread: dulce de leche; arequipe; manjar; cajeta
    item=Cane Sugar: panela; piloncillo; papelón; chancaca
    item=Cassava: yuca; mandioca
    item=?: arroz; café; aceite
    aisle=snacks: botanas; pasabocas; para picar
    aisle=sweets: golosinas; dulces
    aisle=chilled: refrigerados; de nevera
    aisle=frozen: congelados; del frízer
    made_in=Mexico: mexicano; hecho en Jalisco
    made_in=Peru: peruano; de Lima
    made_in=?: salvadoreño; chileno
    pack=can: lata; enlatado
    pack=jar: frasco; tarro de vidrio
    allergens=peanuts: maní; cacahuate
    allergens=milk: lácteos; leche
    allergens=gluten: trigo; TACC
    net_g: peso; cuántos gramos trae
    spicy: picante; enchiloso
    best_by: caducidad; vencimiento
  conversations: |
    open> {greet}epa buenas {add}dame [4](@quantity) [harinas pa arepa](item=Corn Flour), [2](@quantity) de [caraotas](item=Black Beans) y [un](@quantity) [papelón](item=Cane Sugar)
    offer> {add}métele [queso blanco](item=Fresh Cheese) también {chat}que sin eso no hay desayuno
    offer> {basket}cuánto va
    offer> {remove}bájale [una](@quantity) [harina](item=Corn Flour)
    offer> {start:checkout}listo chamo cierra la compra
    ask:store> {fill}la del [mercado](store=market hall)
    ask:day> {fill}paso [hoy](day) a las [7 y media](time)
    ask:bags> {no}yo llevo las mías
    ask:name> {fill}[Oriana Pacheco](name)
    ask:phone> {fill}[416 555 0152](phone)
    confirm> {yes}fino

    open> {chat}Mi nene es celíaco y encima alérgico. {find}Necesito [golosinas](aisle=sweets) sin [TACC](allergens=gluten not) y sin [maní](allergens=peanuts not).
    list> {ask}¿El [dulce de leche](item=Caramel Spread) [qué alérgenos](allergens request) tiene?
    offer> {ask}¿[Cuándo vence](best_by request)? {ask}¿Es el [repostero](@text request)?
    offer> {add}Sumame [dos](@quantity), y [tres](@quantity) de [yerba](item=Yerba Mate)
    offer> {policy}¿Hacen envíos o es solo retiro?

    open> {find}algo [mexicano](made_in=Mexico) [que pique](spicy) de a de veras
    offer> {find}pero en [frasco](pack=jar) o [botella](pack=bottle or), en [lata](pack=can not) no
    offer> {ask}[cuantas les quedan](in_stk request)
    offer> {add}me llevo [una docena](@quantity) {chat}es pa la posada
    propose> {yes}cámara
    ask:day> {fill}el [16 de diciembre](day)
    ask:time> {fill}[mediodía](time)
    ask:bags> {yes}si porfa
    ask:name> {fill}[chuy valadez](name), cel [6475550119](phone)
    confirm> {no}nel {fill}en la del [aeropuerto](store=airport), no en la de la [uni](store=university not)
    confirm> {yes}ora sí

    open> {ask}de qué [países](made_in options) traen cosas
    list> {find}nada [salvadoreño](made_in=?)?
    nomatch> {chat}puya, en ningún lado hay. {bye}salú pues

    open> {find}[pasabocas](aisle=snacks) [que no piquen](spicy not), de máximo [3 dólares](price at_most)
    offer> {ask}[cuánto trae](net_g request) el paquete
    offer> {similar}de eso mismo pero [más grande](net_g more)
    offer> {add}regáleme [cinco](@quantity) y [un](@quantity) [bocadillo veleño](item=Guava Paste)
    offer> {remove}ay no, saque el [bocadillo](item=Guava Paste) {add}y ponga [arequipe](item=Caramel Spread)
    offer> {basket}qué tengo en el carrito

    open> {mine}ya está lista la orden [LP8834](@reference)? {chat}estoy parqueado afuera

    open> {count}cuántos productos [veganos](vegan) tienen en [congelados](aisle=frozen)
    list> {list}ponme la lista
    list> {describe}el [segundo](@position) qué es
    offer> {ask}lleva [soya](allergens=soy request)?
    offer> {reject}entonces ese descártalo
    offer> {pick}este sí

    open> {start:checkout}Deseo pagar y recoger el [sábado](day) en la sucursal de la [universidad](store=university).
    ask:time> {policy}¿A qué hora abren los sábados?
    ask:time> {fill}Entonces a las [nueve y veinte](time).
    ask:bags> {basket}Antes, ¿me confirma qué llevo?
    ask:bags> {remove}Retire la [salsa picante](item=Hot Sauce), por favor.
    offer> {resume}Prosigamos con el pago.
    ask:bags> {fill}[Con bolsas](bags). Recoge mi esposo, [Wilfredo Huamán](name).
    ask:phone> {fill}[437-555-0186](phone)
    confirm> {no}Un detalle está equivocado.
    change> {fill}Es para el [domingo](day).
    confirm> {yes}Conforme.
    done> {thank}Muy gentil.

    open> {compare}qué sale [más a cuenta](price lowest), los [chifles](item=Plantain Chips) o la [yuca](item=Cassava)
    offer> {find}algo [peruano](made_in=Peru) de más de [500 gramos](net_g above)
    nomatch> {undo}ya fue, regresa
    offer> {other}qué otra cosa hay
    offer> {why_this}y por qué eso ah

    open> {cancel_mine}cancelen mi pedido, no llego {chat}está nevando horrible

    open> {help}hola primera vez q compro aquí cómo es
    open> {find}busco [frijol negro](item=Black Beans)
    ask:pack> {find}[el que sea](@asked dontcare)
    offer> {find}que no caduque antes de [agosto](best_by at_least)
    offer> {add}[20](@quantity)
    offer> {add}perdón eran [2](@quantity) jaja
    propose> {unsure}espera creo q me falta algo

    open> {ask}cuánto [cuestan](price average) en promedio las [bebidas](aisle=drinks)
    offer> {ask}y los [pesos](net_g range) van de qué a qué
    offer> {find}las [3](@top) cosas [más caras](price highest) de la tienda {chat}es para una canasta de regalo
    list> {ask}[cuánto suman](price total) las tres
    list> {add}[una](@quantity) de la [primera](@position)

    open> {off}sabes dónde hay clases de salsa por aquí

    open> {change_mine}la [LP9012](@reference) la recojo mejor a las [5](time), en la [misma tienda](store same)
    done> {human}y necesito hablar con el gerente por un cobro doble

    open> {find}nada con [lácteos](allergens=milk not), nada [de nevera](aisle=chilled not), entre [2](price at_least) y [6](price at_most) dólares {chat}va en la maleta
    list> {find}que pese menos de [medio kilo](net_g below), el [país](made_in dontcare) me da igual
    list> {recap}qué filtros van
    list> {find}elimina el de [precio](price forget)
    list> {restart}no, todo de nuevo

    open> {add}[3](@quantity) [guajillos](item=Dried Chilies) [2](@quantity) [piloncillos](item=Cane Sugar) y [1](@quantity) [arroz](item=?)
    offer> {repeat}como? no entendi
    offer> {start:checkout}asi dejalo y cobrame, sin [bolsa](bags not)
    ask:day> {fill}[pasado mañana](day)
    ask:name> {why}pa que quieren mi nombre
    ask:name> {fill}[Rosa Elia](name)
    ask:phone> {stop}no me se mi numero, olvidelo

    open> {find}una [yerba](item=Yerba Mate) [suave, con poco polvo](@text), de [un kilo](net_g around) aprox
    offer> {ask}es [brasilera](made_in=Brazil request)? {ask}[precio](price request)?
    offer> {find}pah, alguna [menos cara](price less)
    offer> {add}ta, agregá esa
    offer> {remove}y sacá todo lo que sea [en caja](pack=box)
    propose> {yes}dale {fill}[martes](day), [18:15](time)
    ask:name> {fill}[Washington Silveira](name)
    confirm> {yes}impecable bo
    done> {policy}aceptan débito?

    open> {add}asere ponme [seis](@quantity) [mariquitas](item=Plantain Chips), [dos](@quantity) [barras de guayaba](item=Guava Paste) y [tres](@quantity) [yucas](item=Cassava) [congeladas](aisle=frozen)
    offer> {remove}de las [mariquitas](item=Plantain Chips) quita [dos](@quantity) {chat}que el médico me tiene loco con la sal
    offer> {add}y [una](@quantity) [lata](pack=can) de [frijoles](item=Black Beans)
    offer> {basket}por cuánto va la cosa
    propose> {yes}dale
    ask:store> {fill}la que queda por el [campus](store=university)
    ask:day> {fill}el [jueves](day) a eso de las [ocho menos cuarto](time)
    ask:bags> {yes}sí échamelo en jabas
    ask:name> {fill}[Lázaro Pedroso](name)
    ask:phone> {fill}[905 555 0111](phone)
    confirm> {no}qué va
    change> {fill}el [viernes](day), [igual hora](time same)
    confirm> {yes}ahí está

    open> {chat}Mi nuera no come nada de animal y viene por primera vez. {find}¿Qué [dulces](aisle=sweets) [aptos para veganos](vegan) hay que no cuesten más de [$8](price at_most)?
    list> {find}Que no traigan [cacahuate](allergens=peanuts not) ni [soja](allergens=soy not)
    offer> {ask}¿[De dónde lo traen](made_in request)? {ask}¿No es [enchiloso](spicy request), verdad?
    offer> {add}Póngame [un par](@quantity), y para mí [una](@quantity) [cajeta](item=Caramel Spread)
    offer> {remove}Pensándolo bien la [cajeta](item=Caramel Spread) no, {chat}traigo alta el azúcar
    offer> {start:checkout}Ya con eso, paso [el día 23](day) al [mercado](store=market hall)
    ask:time> {fill}A las [once de la mañana](time)
    ask:name> {fill}[Socorro Villalpando](name)
    confirm> {yes}Sí, joven. {thank}Gracias.

    open> {basket}q quedo en mi canasta de la otra vez
    offer> {remove}borra todo {add}y pon solo [10](@quantity) [panelas](item=Cane Sugar) [colombianas](made_in=Colombia)
    offer> {policy}no tienen precio al por mayor?

lanas_y_ovillos_es:
  tables:
    lanas:
      noun: lana
      columns:
        lana: [Nube, Cordillera, Mimosa, Trenza, Brisa, Chiloé, Pompón, Duna, Abrigo]
        fibra: [merino, alpaca, algodón, acrílico, lino, mohair]
        grosor: [fino, medio, grueso]
        color: [blanco, rojo, azul, verde, amarillo, gris, café, morado]
        metros: 40..800 {} m
        aguja_mm: 2..15 {} mm
        precio: 1500..18000 ${}
        stock: 0..90
        lavadora: yes/no
        tenido_mano: yes/no
        muestrario: url
        comentario: text
  forms:
    apartar:
      about: apartar ovillos para retirar en tienda
      slots: {lana: lanas, ovillos: integer, retiro: date, hora: time, ovillar: yes/no, nombre: name, fono: phone}
  meanings: |
    fibra=merino: de oveja; pura lana ovina; de borrego
    fibra=alpaca: de camélido; fibra andina; suri
    fibra=algodón: pima; mercerizado; cotton
    fibra=acrílico: sintética; artificial; dralón
    fibra=mohair: de cabra de angora; kid moher
    fibra=?: seda; bambú; cachemira
    grosor=fino: delgadita; lace; finita
    grosor=medio: intermedia; ni gorda ni delgada
    grosor=grueso: gorda; chunky; bien gordita
    color=blanco: crudo; marfil; nieve
    color=rojo: colorado; carmesí; granate
    color=azul: marino; celeste; añil
    color=verde: oliva; musgo
    color=amarillo: mostaza; patito
    color=gris: plomo; marengo
    color=café: marrón; chocolate
    color=morado: lila; violeta
    color=?: negro; naranja; rosado
    metros: metraje; cuánto rinde
    aguja_mm: número de palillo; tamaño del ganchillo
    stock: existencias; cuántas quedan
    lavadora: lavable a máquina; superwash
    tenido_mano: teñida artesanalmente; tinturada a mano
    muestrario: carta de colores; catálogo en línea
  conversations: |
    open> {greet}Hola linda {chat}voy a ser abuela en julio!! {find}busco algo [que no le pique a la guagua](@text) y [lavable a máquina](lavadora)
    ask:color> {find}[patito](color=amarillo) o [crudo](color=blanco or), {chat}no sabemos qué es todavía
    offer> {ask}con qué [palillo](aguja_mm request) se teje
    offer> {start:apartar}guárdame [seis](ovillos) porfa
    ask:retiro> {fill}paso el [viernes](retiro)
    ask:hora> {fill}a las [cinco y media](hora)
    ask:ovillar> {yes}ya, si no es molestia
    ask:nombre> {fill}[Ximena Valdebenito](nombre)
    ask:fono> {fill}[+56 9 5550 2148](fono)
    confirm> {yes}sipo
    done> {thank}te pasaste, gracias

    open> {find}lana [bien gorda](grosor=grueso) que no sea [sintética](fibra=acrílico not), bajo [8 lucas](precio below)
    offer> {ask}[cuánto rinde](metros request)
    offer> {find}muy poco, una [con más metraje](metros more)
    offer> {similar}esa misma en [plomo](color=gris)?
    nomatch> {undo}ya, vuelve a la otra
    offer> {pick}me quedo con esa nomás

    open> {compare}Entre la [Cordillera](lana) y la [Chiloe](lana=Chiloé), ¿cuál es [más económica](precio lowest)?
    offer> {ask}¿Es [teñida artesanalmente](tenido_mano request)? {ask}¿[Destiñe](@text request)?
    offer> {ask}¿Dónde veo la [carta de colores](muestrario request)?
    propose> {no}No, gracias, prefiero ir a tocarla.

    open> {find}estambre de [algodon](fibra=algodón) para amigurumis, gancho del [2.5](aguja_mm)
    list> {find}ni [rojo](color not) ni [verde](color not) {chat}me sobró un montón de navidad
    list> {count}cuantos hay
    list> {describe}a ver el [tercero](@position)
    offer> {ask}[tienen suficientes](stock request)? ocupo varios
    propose> {yes}sii {fill}[10](ovillos) madejas para [mañana](retiro)
    ask:hora> {fill}[1pm](hora)
    ask:ovillar> {no}no, tengo devanadora
    ask:nombre> {fill}[fer zamudio](nombre)
    confirm> {no}ups {fill}[12](ovillos), no [10](ovillos not)
    confirm> {yes}ya quedó

    open> {find}tienen [cachemira](fibra=?)
    nomatch> {ask}qué [materiales](fibra options) manejan entonces
    list> {find}[alpaca](fibra), [delgadita](grosor=fino), mínimo [400 metros](metros at_least)
    offer> {why_this}por qué esa en particular
    offer> {other}muéstrame una distinta

    open> {mine}dejé unas madejas apartadas a mi nombre, siguen ahí? vale [R-118](@reference)
    done> {change_mine}es que recién puedo ir el [lunes 5](retiro)

    open> {start:apartar}Quisiera reservar [ocho](ovillos) de la [Mimosa](lana), sin [ovillar](ovillar not)
    ask:retiro> {policy}¿Cuántos días las guardan?
    ask:retiro> {fill}El [28](retiro), entonces
    ask:hora> {fill}[Un cuarto para las doce](hora)
    ask:nombre> {fill}[Gladys Antileo](nombre) {chat}con una sola ele
    ask:fono> {why}¿Es necesario el teléfono?
    ask:fono> {fill}Bueno: [22 555 0931](fono)
    confirm> {no}No.
    change> {fill}Me equivoqué de lana, es la [Brisa](lana)
    confirm> {yes}Ahora está perfecto
    done> {start:apartar}Y [dos](ovillos) de [Duna](lana) para el [mismo día](retiro same)
    confirm> {yes}Sí

    open> {off}qué le doy a mi gato si se tragó un hilo
    open> {human}hay alguna vendedora conectada?

    open> {find}para un chal, [lila](color=morado), [tinturada a mano](tenido_mano), la [plata](precio dontcare) no es tema
    offer> {reject}nooo esa la usé y se hace puras motas
    offer> {find}y nada de [mohair](fibra not) {chat}me hace estornudar
    offer> {ask}[de qué está hecha](fibra request) esta
    offer> {unsure}mmm estoy entre que sí y que no

    open> {ask}cuál es el [valor](precio average) promedio de las [de oveja](fibra=merino)
    offer> {ask}los [metrajes](metros range) entre cuánto y cuánto van
    offer> {find}las [dos](@top) [que más rindan](metros highest)
    list> {ask}cuántos [metros](metros total) hacen juntas
    list> {pick}la [de arriba](@position)

    open> {cancel_mine}ya no voy a ir a buscar lo que aparté, libérenlo nomás {chat}desarmé el chaleco de pura rabia

    open> {help}hola, nunca he tejido, en qué me puedes orientar
    open> {find}algo [fácil para principiantes](@text) y [barato](precio lowest)
    ask:grosor> {find}[la que tú digas](@asked dontcare)
    offer> {ask}se puede [meter a la lavadora](lavadora request)? {policy}venden palillos también?
    offer> {start:apartar}ya apártamela
    ask:ovillos> {unsure}chuta no sé cuántos lleva una bufanda
    ask:ovillos> {fill}pongamos [3](ovillos)
    ask:retiro> {ask}oye de qué [color](color request) era?
    offer> {resume}ah ya, sigamos con la reserva
    ask:retiro> {fill}[hoy día](retiro) a las [19:00](hora)
    ask:nombre> {fill}[Benja Soto](nombre) [955507713](fono)
    confirm> {yes}bacán

    open> {find}[marino](color=azul), para aguja de entre [4](aguja_mm at_least) y [5 mm](aguja_mm at_most), y que queden más de [15](stock above) {chat}necesito todas del mismo baño
    nomatch> {recap}dime qué te puse
    nomatch> {find}sácale lo de la [aguja](aguja_mm forget)
    list> {list}quiero verlas todas
    list> {find}tope [$6.000](precio at_most)
    nomatch> {restart}filo, desde cero

    open> {policy}si me sobra un ovillo cerrado lo puedo devolver? {policy}despachan a regiones?

    open> {describe}cómo es la [pompon](lana=Pompón)
    offer> {similar}algo del [mismo grosor](grosor same) pero [más barata](precio less), unos [3 mil](precio around)
    offer> {repeat}repíteme eso
    offer> {ask}viene en [negro](color=? request)?
    offer> {start:apartar}resérvame [cuatro](ovillos) [ya hechas ovillo](ovillar)
    ask:retiro> {stop}no, espera, anula, {chat}encontré una bolsa llena en el clóset

    open> {count}cuántas de [lino](fibra) tenéis en [marrón](color=café)
    offer> {find}que no sea [teñida a mano](tenido_mano not), {chat}luego cada madeja sale de su padre y de su madre
    offer> {ask}[a cuánto](precio request) la madeja
    offer> {find}la hay para [aguja más gorda](aguja_mm more)?
    offer> {thank}vale, gracias {bye}un saludo

    open> {change_mine}súbanme la reserva [R-204](@reference) a [9](ovillos) ovillos
    confirm> {fill}y la retira [Paz Contreras](nombre)
    confirm> {yes}tal cual
    done> {no}eso era todo

    open> {chat}Tejemos gorros para el hospital con las señoras de la parroquia. {find}Ocupamos [acrílica](fibra=acrílico), [ni gorda ni delgada](grosor=medio), que no pase de [2.500](precio at_most).
    list> {find}Cualquier color salvo [gris](color not) y [café](color not), {chat}que son tan tristes
    offer> {ask}¿[Cuántas madejas les quedan](stock request)?
    offer> {start:apartar}Sepárenos [veinticinco](ovillos), por favor
    ask:retiro> {fill}El [próximo martes](retiro) a las [diez](hora)
    ask:ovillar> {no}No se moleste, lo hacemos nosotras
    ask:nombre> {fill}[Hermana Inés Cárcamo](nombre)
    ask:fono> {fill}[65 255 0318](fono)
    confirm> {no}Ay, no. {fill}Que sean [treinta](ovillos).
    confirm> {yes}Eso sí

    open> {find}pa calcetas, [superwash](lavadora), palillo menor a [3](aguja_mm below)
    offer> {find}no me tinca el [morado](color not), mejor [musgo](color=verde) o [mostaza](color=amarillo or)
    offer> {compare}es mejor q la [nube](lana)?
    list> {pick}ya la [nube](lana)
    propose> {yes}sip {fill}[2](ovillos) no mas
    ask:retiro> {fill}[sabado](retiro)
    ask:hora> {fill}tipo [11.30](hora) {policy}hay estacionamiento cerca?
    ask:nombre> {fill}[cote irarrazaval](nombre)
    confirm> {no}nop
    change> {fill}la hora, [12.30](hora)
    confirm> {yes}sii

    open> {find}algo [fresquito para un top de verano](@text), nada [de borrego](fibra=merino not) ni [alpaca](fibra not)
    offer> {ask}qué [grosor](grosor request) tiene {ask}y [cede con el uso](@text request)?
    offer> {find}con más de [250 m](metros above) por ovillo

scale_models_es:
  tables:
    kits:
      noun: kit
      columns:
        kit: [Spitfire, Bismarck, Tiger I, Santa Maria, Saturn V, Mikado, Zero, Sherman, Endurance]
        subject: [aircraft, ship, tank, locomotive, spacecraft]
        scale: ["1/35", "1/48", "1/72", "1/350"]
        matl: [plastic, wood, resin, metal]
        skill: [beginner, intermediate, expert]
        in_box: {several: [glue, paints, decals, stand, figures]}
        pcs: 18..1400
        len_cm: 9..110 {} cm
        price: 8..390 €{}
        snap_fit: yes/no
        manual_pdf: url
        review: text
  forms:
    reserve:
      about: reserve a kit to collect
      slots: {kit: kits, day: date, time: time, deposit: money, gift_wrap: yes/no, name: name, email: email}
  meanings: |
    subject=aircraft: avión; caza; aeroplano; bombardero
    subject=ship: barco; buque; velero; acorazado
    subject=tank: tanque; carro de combate; blindado
    subject=locomotive: locomotora; tren; máquina de vapor
    subject=spacecraft: cohete; nave espacial; módulo lunar
    subject=?: moto; castillo; dinosaurio
    matl=plastic: plástico; poliestireno; de inyección
    matl=wood: madera; listones de nogal; contrachapado
    matl=resin: resina; poliuretano colado
    matl=metal: metálico; latón; de acero
    matl=?: cartón; papel
    skill=beginner: principiante; de iniciación; para novatos
    skill=intermediate: nivel medio; con algo de práctica
    skill=expert: avanzado; para veteranos
    in_box=glue: pegamento; cola
    in_box=paints: pinturas; botes de color
    in_box=decals: calcas; calcomanías
    in_box=stand: peana; base expositora
    in_box=figures: figuritas; tripulación
    pcs: piezas; número de partes
    len_cm: largo; cuánto mide
    snap_fit: de encajar; a presión
    manual_pdf: instrucciones; planos de montaje
  conversations: |
    open> {greet}Muy buenas. {chat}Me acabo de jubilar y mi mujer dice que me busque algo. {find}Quería un [velero](subject=ship) de [madera](matl=wood), pero no [para veteranos](skill=expert not).
    offer> {ask}¿[Cuánto mide](len_cm request) terminado? {ask}¿Trae [peana](in_box=stand request)?
    offer> {find}No me cabe. Como máximo [60 centímetros](len_cm at_most).
    offer> {start:reserve}Resérvemelo, haga el favor.
    ask:day> {fill}Iré el [martes](day) a las [once](time).
    ask:deposit> {fill}Dejo [treinta euros](deposit) de señal.
    ask:gift_wrap> {no}No hace falta, es para mí.
    ask:name> {fill}[Anselmo Prieto Vega](name)
    ask:email> {fill}[anselmo1958@example.com](email)
    confirm> {yes}Todo en orden.

    open> {find}[cazas](subject=aircraft) a [1/48](scale) o [1:72](scale=1/72 or)
    list> {compare}[spit](kit=Spitfire) vs [zero](kit), cual tiene [mas despiece](pcs highest)
    offer> {ask}[encaja bien o hay que enmasillar](@text request)?
    offer> {ask}pasame las [instrucciones](manual_pdf request)
    offer> {pick}pa mi

    open> {chat}mi sobrino cumple 9 el domingo {find}algo [de armar a presión](snap_fit) con menos de [50 piezas](pcs below)
    ask:subject> {find}le encantan los [cohetes](subject=spacecraft)
    offer> {ask}vienen las [pinturas](in_box=paints request)?
    offer> {find}algo [menos caro](price less), unos [20](price around)
    propose> {yes}sí {fill}y [envuelto para regalo](gift_wrap)
    ask:day> {fill}el [sábado](day)
    ask:time> {fill}[10 y pico](time)
    ask:deposit> {why}hay que dejar seña? por qué
    ask:deposit> {fill}bueno [5€](deposit)
    ask:name> {fill}[Carla Benítez](name), [carlab@example.com](email)
    confirm> {no}no, {fill}el [viernes](day) {chat}el sábado trabajo
    confirm> {yes}va

    open> {find}tenéis [motos](subject=?)?
    nomatch> {ask}pues qué [temáticas](subject options) hay
    list> {find}[blindados](subject=tank), nada de [resina](matl=resin not), con [tripulación](in_box=figures)
    offer> {reject}ese ya lo tengo montado dos veces
    offer> {ask}a qué [escala](scale request) va este
    offer> {similar}otro a la [misma escala](scale same) pero [con más piezas](pcs more)

    open> {mine}ha llegado ya lo mío? reserva [MK-0457](@reference)
    open> {policy}si falta una pieza me la conseguís?

    open> {count}cuántas maquetas [de iniciación](skill=beginner) hay por debajo de [25 euros](price below)
    list> {list}dímelas
    list> {describe}amplía la [cuarta](@position)
    offer> {why_this}por qué crees que esa me va
    offer> {other}siguiente
    propose> {unsure}uf déjame darle una vuelta

    open> {start:reserve}apartame el [bismark](kit=Bismarck) pa el [30 de abril](day), dejo [50](deposit) de anticipo
    ask:time> {fill}[6:40 pm](time)
    ask:gift_wrap> {ask}oye ese trae [calcas](in_box=decals request)?
    offer> {resume}ok síguele con el apartado
    ask:gift_wrap> {yes}sí, {chat}así mi esposa cree que me lo regalaron
    ask:name> {fill}[Gerardo Anzaldúa](name)
    ask:email> {fill}[gera.anz@example.net](email)
    confirm> {no}hay un dato mal
    change> {fill}el anticipo, [80](deposit) en lugar de [50](deposit not)
    confirm> {yes}afirmativo
    done> {start:reserve}de una vez el [Sherman](kit), [mismo día](day same) y [misma hora](time same)
    ask:deposit> {stop}no mejor no, ya me pasé

    open> {off}quién ganó la batalla de Midway

    open> {find}Busco un reto: nivel [avanzado](skill=expert), más de [800 piezas](pcs above). El [precio](price dontcare) es secundario.
    list> {find}El [más largo](len_cm highest) de todos
    offer> {ask}¿[De qué material](matl request) es? {ask}¿Lleva [fotograbados](@text request)?
    offer> {similar}Algo así, pero que sea un [tren](subject=locomotive)
    nomatch> {undo}Retroceda un paso
    offer> {human}Me gustaría comentarlo con el dueño

    open> {ask}qué [precio](price average) medio tienen los [barcos](subject=ship)
    offer> {ask}y de [piezas](pcs range), el mínimo y el máximo?
    offer> {find}top [3](@top) [más baratos](price lowest)
    list> {ask}[cuánto me dejaría](price total) llevándome los tres

    open> {cancel_mine}quitad la reserva del Tiger, {chat}lo he pillado de segunda mano

    open> {help}buenas qué se puede hacer por este chat
    open> {find}quiero una maqueta que traiga [pegamento](in_box=glue), no de las [de clic](snap_fit not)
    ask:scale> {find}[ni idea, la que sea](@asked dontcare)
    list> {find}ni [tanques](subject=tank not) ni [aviones](subject=aircraft not) {chat}no me va lo bélico
    offer> {repeat}puedes repetirlo
    offer> {ask}[qué dificultad](skill request) tiene
    offer> {start:reserve}me la guardas? soy [Unai Etxeberria](name)
    ask:day> {fill}[pasado mañana](day)
    ask:time> {policy}cerráis a mediodía?
    ask:time> {fill}pues a las [cinco menos diez](time), y sin [envolver](gift_wrap not)
    ask:email> {recap}qué tienes apuntado
    ask:email> {fill}[unai.etx@example.org](email)
    confirm> {yes}eso es, sí

    open> {change_mine}la [MK-0512](@reference) cámbiala al [Endurance](kit) porfa
    confirm> {yes}justo
    done> {bye}nos vemos

    open> {find}algo de [latón](matl=metal) entre [40](price at_least) y [90 €](price at_most), de al menos [30 cm](len_cm at_least)
    nomatch> {find}olvida el [tamaño](len_cm forget)
    offer> {find}que [quede vistoso en una vitrina](@text)
    nomatch> {restart}nada, reinicia la búsqueda

    open> {describe}me contás de la [carabela Santa María](kit=Santa Maria)?
    offer> {ask}[cuánto está](price request)? {policy}hacen cuotas?
    offer> {find}una [más chica](len_cm less), [con algo de práctica](skill=intermediate) alcanza
    offer> {pick}esa me gusta
    propose> {no}no la reserves todavía

    open> {compare}diferencias entre el [Saturno V](kit=Saturn V) y la [Mikado](kit)
    list> {ask}el [primero](@position) es [de encajar](snap_fit request)?
    offer> {find}cualquiera excepto el [Saturno](kit=Saturn V not), que no supere los [100](price at_most)
    offer> {thank}gracias crack

    open> {chat}Mi abuelo fue maquinista y quiero hacerle algo para sus 90. {find}Una [máquina de vapor](subject=locomotive) que no sea de [plástico](matl=plastic not)
    offer> {ask}¿[Cuántas piezas](pcs request) son? {ask}¿[Se mueven las ruedas](@text request)?
    offer> {find}Uy no, de [300](pcs at_most) piezas como mucho
    propose> {yes}Sí, guárdamela
    ask:day> {fill}[Esta tarde](day) a las [siete](time)
    ask:deposit> {fill}[20 euritos](deposit)
    ask:gift_wrap> {no}No, que la tengo que montar primero
    ask:name> {fill}[Noelia Carrasco](name)
    ask:email> {fill}[noe.carrasco@example.com](email)
    confirm> {no}No, {fill}el correo va sin punto: [noecarrasco@example.com](email)
    confirm> {yes}Eso

    open> {find}pa un diorama de normandia, [carros de combate](subject=tank) en [1:35](scale=1/35) sin [figuritas](in_box=figures not) {chat}tengo un cajon lleno
    list> {find}aleman no, osea el [tiger](kit=Tiger I not) no
    offer> {ask}las [orugas son de eslabones](@text request)? {ask}[precio](price request)
    offer> {start:reserve}ok reservalo, voy el [jueves 6](day)
    ask:time> {fill}[18h](time)
    ask:deposit> {policy}si no voy pierdo la señal?
    ask:deposit> {fill}pues [10](deposit)
    ask:name> {fill}[sergi montull](name)
    confirm> {yes}sep
    done> {thank}merci

    open> {greet}Qué tal, buenas {find}¿manejan algo en escala [1/24](scale=?) o de [cartón](matl=?)?
    nomatch> {find}Entonces un [buque](subject=ship) a [1/350](scale), de menos de [70 cm](len_cm below)
    list> {find}Que no sea [para novatos](skill=beginner not) y traiga [calcomanías](in_box=decals)
    offer> {start:reserve}Ese apártemelo con [cuarenta euros](deposit), [con papel de regalo](gift_wrap)
    ask:day> {fill}Paso en [Nochebuena](day), a las [doce y cuarto](time)
    confirm> {no}Falta corregir algo
    change> {fill}Lo recoge [Aurelio Paz](name), no yo
    confirm> {yes}Ya quedó bien

palas_de_padel_es:
  tables:
    palas:
      noun: pala
      columns:
        modelo: [Víbora Pro, Bandeja, Chiquita, Tormenta, Muro 3K, Halcón, Globo Light, Remate X]
        forma: [redonda, lágrima, diamante]
        nivel: [iniciación, intermedio, competición]
        tacto: [blando, medio, duro]
        caras: [carbono, fibra de vidrio, kevlar]
        color: [negro, blanco, rojo, azul, rosa]
        peso_g: 320..390 {} g
        pvp: 39..349 {} €
        dto_pct: 0..60 {}%
        rugosa: yes/no
        con_funda: yes/no
        analisis: text
  forms:
    prueba:
      about: probar una pala en pista
      slots: {modelo: palas, dia: date, hora: time, jugadores: integer, socio: yes/no, nombre: name, movil: phone}
  meanings: |
    forma=redonda: circular; de control; con el punto dulce centrado
    forma=lágrima: gota; polivalente; tipo pera
    forma=diamante: de potencia; cabezona; romboidal
    forma=?: cuadrada; hexagonal
    nivel=iniciación: para empezar; principiante; novato
    nivel=intermedio: amateur con rodaje; ni nuevo ni experto
    nivel=competición: profesional; para torneos; federado
    tacto=blando: goma soft; suave; mullida
    tacto=duro: rígida; goma hard; como una tabla
    caras=carbono: grafito; 12K; carbon
    caras=fibra de vidrio: fiberglass; glass
    caras=kevlar: aramida; lo de los chalecos antibalas
    caras=?: madera; aluminio
    color=negro: azabache; black
    color=rojo: colorada; granate
    color=azul: celeste; marino
    color=rosa: fucsia; rosada
    color=?: verde; amarilla
    peso_g: gramos; lo que pesa
    pvp: precio; cuánto vale
    dto_pct: descuento; rebaja
    rugosa: con relieve; acabado arenoso; áspera
    con_funda: trae estuche; con bolsa protectora
  conversations: |
    open> {greet}ey {chat}llevo dos meses jugando con la de mi cuñado. {find}una [para empezar](nivel=iniciación) que no pase de [80 pavos](pvp at_most)
    ask:forma> {find}[ni idea tío, la que sea](@asked dontcare)
    offer> {ask}trae [funda](con_funda request)?
    offer> {start:prueba}se puede probar [mañana](dia)?
    ask:hora> {fill}a las [8 de la tarde](hora)
    ask:jugadores> {fill}vamos [cuatro](jugadores)
    ask:socio> {no}q va
    ask:nombre> {fill}[Borja Cifuentes](nombre)
    ask:movil> {fill}[633 00 48 19](movil)
    confirm> {yes}de lujo

    open> {chat}Tengo epicondilitis y el fisio me ha reñido. {find}Necesito una [suave](tacto=blando), de menos de [355 gramos](peso_g below) y que no sea [cabezona](forma=diamante not).
    offer> {ask}¿[Absorbe bien las vibraciones](@text request)?
    offer> {find}¿Hay alguna aún [más ligera](peso_g less)?
    offer> {why_this}¿Por qué me aconsejas esta?
    offer> {pick}Pues esa.
    propose> {yes}Sí, mejor probarla. {fill}[Soy socia](socio).
    ask:dia> {fill}El [lunes 17](dia) a las [diez menos cuarto](hora)
    ask:jugadores> {fill}[2](jugadores), mi profe y yo
    ask:nombre> {fill}[Macarena Ruiz de Alda](nombre)
    confirm> {no}La hora no me cuadra
    change> {fill}[10:45](hora)
    confirm> {yes}Ahora sí, {thank}gracias

    open> {find}busco paleta [para torneos](nivel=competición), de [grafito](caras=carbono) o [kevlar](caras or), [con relieve](rugosa)
    list> {compare}la [vibora](modelo=Víbora Pro) contra la [remate](modelo=Remate X), cuál es [más pesada](peso_g highest)
    offer> {ask}[de qué forma](forma request) es? {ask}y [cuánto duele](pvp request)
    offer> {similar}una así pero [más accesible](pvp less) {chat}no soy Tapia tampoco
    offer> {reject}nah esa se raja toda, la tuvo mi compañero

    open> {find}las [5](@top) con [más descuento](dto_pct highest)
    list> {find}[rosa](color not) no y [blanca](color=blanco not) tampoco
    list> {describe}qué tal la [segunda](@position)
    offer> {other}otra
    offer> {policy}si no me gusta la puedo devolver usada?

    open> {mine}a qué hora tenía yo la prueba? localizador [PD771](@reference)
    done> {change_mine}pásamela a las [nueve](hora) y seremos [3](jugadores)

    open> {ask}en qué [colores](color options) las tenéis
    list> {find}la quería [verde](color=?)
    nomatch> {find}bueno el [color](color forget) fuera, tipo [gota](forma=lágrima) y sobre [150](pvp around)
    list> {count}cuántas salen
    list> {list}ponlas todas

    open> {start:prueba}quiero testear la [halcon](modelo=Halcón) el [finde que viene](dia)
    ask:hora> {unsure}espera q pregunto en el grupo
    ask:hora> {fill}dicen q el [domingo](dia) a las [12](hora)
    ask:jugadores> {policy}la pista se paga aparte?
    ask:jugadores> {resume}vale tira con la reserva
    ask:jugadores> {fill}[4](jugadores), [no somos del club](socio not)
    ask:nombre> {fill}[nacho ferrer](nombre) [677001290](movil)
    confirm> {fill}la [tormenta](modelo) mejor, la [halcon](modelo=Halcón not) no
    confirm> {yes}dale
    done> {no}no, ya está

    open> {off}cómo se hace una tortilla sin huevo
    open> {help}jaja vale, y qué sabes hacer

    open> {ask}Por término medio, ¿qué [cuestan](pvp average) las de nivel [intermedio](nivel)?
    offer> {ask}¿Y entre qué [pesos](peso_g range) se mueven?
    offer> {find}Entre [360](peso_g at_least) y [370 g](peso_g at_most), con al menos un [20%](dto_pct at_least) de rebaja
    list> {ask}¿Qué [importe](pvp total) sumarían las dos? {chat}Una es para mi hijo.
    list> {pick}La [Muro](modelo=Muro 3K), entonces.
    propose> {no}No necesito probarla.

    open> {cancel_mine}me he roto el gemelo, cancela lo del jueves

    open> {find}una [de control](forma=redonda) sin [rugosidad](rugosa not), el [material](caras dontcare) me la suda
    offer> {ask}es [rígida](tacto=duro request)?
    offer> {find}[mismo precio](pvp same) pero en [negra](color=negro)
    nomatch> {undo}atrás
    offer> {repeat}cuál era, dímelo otra vez
    offer> {start:prueba}resérvame pista pa probarla
    ask:dia> {fill}[hoy](dia) mismo
    ask:socio> {yes}sí desde 2019
    ask:movil> {why}y el móvil pa qué
    ask:movil> {stop}paso, no reserves nada

    open> {human}Compré una hace un mes y se ha agrietado, quiero hablar con un responsable

    open> {greet}Qué tal {find}ando viendo raquetas de [fiberglass](caras=fibra de vidrio) [con estuche](con_funda), arriba de [100 euros](pvp above)
    nomatch> {recap}a ver qué te pedí
    nomatch> {restart}borrón y cuenta nueva
    open> {find}la [más liviana](peso_g lowest) que tengan, {chat}es para mi hija de 11
    offer> {ask}[para qué nivel](nivel request) es
    offer> {start:prueba}que la pruebe el [miércoles](dia) saliendo de la escuela, [3:30](hora)
    ask:nombre> {fill}ponla a nombre de [Regina Treviño](nombre)
    ask:movil> {fill}el mío, [688 00 35 72](movil)
    confirm> {no}no, {fill}termina en 27: [688 00 35 27](movil)
    confirm> {yes}exactamente
    done> {start:prueba}y yo pruebo la [Bandeja](modelo) a la [misma hora](hora same)
    confirm> {yes}órale sí

    open> {describe}info de la [chiquita](modelo)
    offer> {ask}tiene [rebaja](dto_pct request)? {ask}es [áspera](rugosa request)?
    offer> {similar}parecida con [algo más de peso](peso_g more)
    offer> {find}y con [buena salida de bola](@text)
    propose> {unsure}no sé no sé

    open> {policy}mandáis a Canarias? {policy}cuánto tarda
    open> {count}cuántas [coloradas](color=rojo) hay que no sean [de novato](nivel=iniciación not)
    list> {compare}compara la [primera](@position) y la [última](@position)
    list> {chat}pues son clavadas. {bye}ya me pasaré, chao

    open> {chat}vengo del tenis y le pego muy plano, dicen. {find}quiero una [de potencia](forma=diamante), [goma hard](tacto=duro), que no baje de [365 gramos](peso_g at_least)
    list> {find}y nada de [fibra de vidrio](caras not)
    offer> {ask}[dónde tiene el balance](@text request)? {ask}[de qué son las caras](caras request)?
    propose> {yes}sí venga
    ask:dia> {fill}a ver... el [martes](dia)
    ask:hora> {fill}[21:30](hora)
    ask:jugadores> {fill}solo yo, [uno](jugadores) {policy}hay máquina lanzabolas?
    ask:socio> {no}todavía no
    ask:nombre> {fill}[Álvaro de Miguel](nombre)
    ask:movil> {fill}[+34 610 00 27 64](movil)
    confirm> {yes}todo correcto

    open> {greet}Buenos días. {find}Es un regalo para mi esposa: algo [fucsia](color=rosa) o [celeste](color=azul or), de no más de [120 euros](pvp at_most).
    ask:nivel> {find}Pues [ni nueva ni experta](nivel=intermedio), lleva tres años
    offer> {ask}¿Viene con su [bolsa](con_funda request)? {policy}¿Dan tique regalo?
    offer> {find}¿Y alguna [más rebajada](dto_pct more)?
    offer> {start:prueba}Que la pruebe ella el [14 de febrero](dia)
    ask:hora> {fill}A las [once y cuarto](hora)
    ask:jugadores> {fill}Seremos [dos](jugadores) y ambos [somos abonados](socio)
    ask:nombre> {fill}[Fernando Olazábal](nombre)
    confirm> {no}No, perdone.
    change> {fill}Póngalo a nombre de ella, [Begoña Uriarte](nombre)
    confirm> {yes}Estupendo.

    open> {find}illo una q no sea [redonda](forma not) ni [blandita](tacto=blando not), con mas del [30%](dto_pct above) de descuento
    nomatch> {find}ojú. po con un [15](dto_pct at_least) me conformo
    list> {find}la [globo](modelo=Globo Light not) ni me la enseñes
    offer> {ask}[cuanto pesa](peso_g request) esa
    offer> {start:prueba}apuntame el [viernes](dia) a las [7](hora) q somos [4](jugadores)
    ask:socio> {yes}de toa la vida
    ask:nombre> {fill}[curro benjumea](nombre)
    confirm> {no}no pisha {fill}a las [7](hora not) no, a las [8](hora)
    confirm> {yes}ole
    done> {policy}las bolas las poneis vosotros no?

football_boots_es:
  tables:
    boots:
      noun: boot
      columns:
        model: [Striker, Maestro, Volt 9, Anchor, Phantom Jr, Derby Classic, Sala Pro, Comet]
        surface: [grass, artificial turf, indoor, mud]
        upper: [leather, synthetic, knit]
        colour: [black, white, red, blue, yellow, orange]
        width: [narrow, regular, wide]
        for_who: [men, women, kids]
        eu_size: 28..47
        wt_g: 150..320 {} g
        price: 25..260 ${}
        laces: yes/no
        high_top: yes/no
        notes: text
  forms:
    order:
      about: order a pair for delivery
      slots: {model: boots, pairs: integer, address: text, deliver_on: date, after: time, print_initials: yes/no, name: name, phone: phone}
  meanings: |
    surface=grass: césped natural; pasto de verdad; grama natural
    surface=artificial turf: cancha sintética; césped artificial; pasto sintético
    surface=indoor: fútbol sala; futsal; pista cubierta; duela
    surface=mud: barro; lodo; campo encharcado
    surface=?: arena de playa; hielo
    upper=leather: cuero; piel; de canguro
    upper=synthetic: microfibra; cuerina; plástico
    upper=knit: tejido; de punto
    colour=black: negros; azabache
    colour=white: blancos; color nieve
    colour=red: rojos; colorados
    colour=blue: azules; celestes
    colour=yellow: amarillos; color canario
    colour=orange: naranjas; anaranjados
    colour=?: dorados; verdes; rosados
    width=narrow: horma estrecha; pie angosto
    width=wide: horma ancha; pie de tamal
    for_who=men: de hombre; caballero
    for_who=women: de mujer; dama
    for_who=kids: infantiles; para niño
    eu_size: talla; número; talle
    wt_g: peso; cuántos gramos
    laces: con cordones; con agujetas; de amarrar
    high_top: de caña alta; con tobillera; tipo botita
  conversations: |
    open> {greet}quiubo parce {find}necesito guayos pa [cancha sintética](surface=artificial turf) talla [41](eu_size)
    list> {find}que no sean [blancos](colour=white not) {chat}eso se vuelve nada en un partido
    offer> {ask}[qué valen](price request)
    offer> {start:order}hágale, mándeme [un](pairs) par
    ask:address> {fill}[Carrera 70 # 44-18 apto 302](address)
    ask:deliver_on> {fill}el [viernes](deliver_on) después de las [4](after)
    ask:print_initials> {no}no así normalitos
    ask:name> {fill}[Stiven Mosquera](name)
    ask:phone> {fill}[300 555 0147](phone)
    confirm> {yes}sisas

    open> {find}botines de [cuero](upper=leather), [negros](colour=black), [con cordones](laces) {chat}como los de antes, nada de colorinches
    offer> {ask}vienen en [horma ancha](width=wide request)?
    offer> {find}algo [más barato](price less) tenés? hasta [90](price at_most)
    nomatch> {undo}bueno volvé al de recién
    offer> {pick}y bue, me quedo con esos
    propose> {unsure}bancame que consulto con la patrona

    open> {chat}A mi hijo le crece el pie cada tres meses. {find}Busco unos tachones [de niño](for_who=kids) del [33](eu_size), sin [agujetas](laces not), de menos de [40 dólares](price below).
    ask:colour> {find}[El que tengan](@asked dontcare)
    offer> {ask}¿[Aguantan el trato rudo](@text request)? {policy}¿Y si no le quedan, me los cambian?
    propose> {yes}Sí, pídalos
    ask:pairs> {fill}[Dos](pairs), {chat}de una vez para el primo
    ask:address> {fill}[Privada Fresnos 14, colonia Jardines](address)
    ask:deliver_on> {fill}Para el [6 de enero](deliver_on)
    ask:print_initials> {yes}Ay sí, le va a encantar
    ask:name> {fill}[Verónica Salgado](name), [55 5550 6621](phone)
    confirm> {no}No, espere
    change> {fill}Que lleguen el [5](deliver_on), no el [6](deliver_on not)
    confirm> {yes}Muy bien así

    open> {find}chimpunes [de dama](for_who=women) para [futsal](surface=indoor)
    list> {compare}cuál [pesa menos](wt_g lowest), el [sala pro](model) o el [comet](model)
    offer> {ask}en qué [color](colour request) viene
    offer> {similar}igualitos pero [celestes](colour=blue) o [naranjas](colour=orange or)
    offer> {thank}ya pues, gracias

    open> {mine}mi pedido [FB-30982](@reference) no llega y juego el domingo
    open> {human}necesito un asesor humano urgente

    open> {find}botas para [campo embarrado](surface=mud), nada [de caña alta](high_top not) ni [de punto](upper=knit not)
    offer> {ask}los [tacos son de aluminio](@text request)?
    offer> {reject}esas no, que me hicieron unas ampollas de muerte
    offer> {why_this}y estas por qué
    offer> {find}[un número más](eu_size more)
    offer> {other}sácame otras

    open> {ask}pa qué [tipos de cancha](surface options) tienen
    list> {find}y pa [arena de playa](surface=?)
    nomatch> {find}ok [grama natural](surface=grass), [dorados](colour=?)
    nomatch> {find}deja lo del [color](colour forget)
    list> {count}cuántos modelos son
    list> {list}muéstralos todos

    open> {start:order}Buenas, soy el delegado del equipo. Necesitamos [catorce](pairs) pares del [Derby](model=Derby Classic), [con las iniciales grabadas](print_initials).
    ask:address> {policy}¿Hay descuento por cantidad?
    ask:address> {resume}De acuerdo, continuemos el pedido.
    ask:address> {fill}[Club Social Progreso, Av. Bolívar 1200](address)
    ask:deliver_on> {fill}El [primer lunes de marzo](deliver_on)
    ask:after> {fill}Desde las [seis de la tarde](after) {chat}antes no hay nadie en la sede
    ask:name> {fill}[Rigoberto Paniagua](name)
    ask:phone> {why}¿Con qué fin piden el teléfono?
    ask:phone> {fill}[099 555 014](phone)
    confirm> {no}Corrijo: {fill}son [dieciséis](pairs) pares.
    confirm> {yes}Confirmo.
    done> {start:order}Y [uno](pairs) del [Anchor](model) para el arquero, a la [misma dirección](address same).
    confirm> {yes}Sí, señor.
    done> {bye}Que tenga buen día.

    open> {off}quién es mejor messi o maradona

    open> {ask}cuánto [salen](price average) en promedio los [de hombre](for_who=men)
    offer> {ask}de qué [talle](eu_size range) a qué talle manejan
    offer> {find}los [tres](@top) [más livianos](wt_g lowest)
    list> {ask}los dos juntos [cuánto serían](price total)
    list> {describe}hablame del [último](@position)

    open> {cancel_mine}anula la compra [FB-31440](@reference) {chat}me los regaló mi polola

    open> {help}ola komo funciona
    open> {find}tacos pa [pie angosto](width=narrow) como de [70](price around) dolares
    offer> {ask}son [tipo botita](high_top request)? {ask}[de q material](upper request)
    offer> {repeat}q? otra ves
    offer> {start:order}los kiero, sin [letras ni nada](print_initials not)
    ask:pairs> {fill}[1](pairs)
    ask:address> {unsure}perame le pregunto a mi mama la direccion
    ask:address> {stop}dice q no, ya no los pidas

    open> {change_mine}que lo entreguen a partir de las [2](after) y en [Los Aromos 455](address)
    done> {no}no, nada más

    open> {find}Entre el [43](eu_size at_least) y el [44](eu_size at_most), de no más de [200 gramos](wt_g at_most), y que pasen de [150](price above) {chat}lo barato sale caro
    nomatch> {recap}resúmeme lo que llevo
    nomatch> {find}el [peso](wt_g dontcare) en realidad no importa
    list> {find}todos menos los [Volt](model=Volt 9 not)
    list> {restart}mejor partir de cero

    open> {describe}qué onda los [maestro](model)
    offer> {ask}[para qué cancha](surface request) son
    offer> {similar}unos de la [misma horma](width same) pero [más ligeros](wt_g less)
    offer> {find}que den [buen toque de balón](@text), {chat}juego de 10
    offer> {pick}esos mero
    propose> {no}todavía no, {chat}hasta la quincena

    open> {policy}se puede pagar contra entrega? {policy}son originales?
    open> {count}cuantos hay [amarillos](colour=yellow) [con tobillera](high_top)
    offer> {ask}sirven pa [mujer](for_who=women request)?
    offer> {thank}pura vida mae

    open> {chat}Volví a jugar a los 45 y me duele hasta el alma. {find}Busco zapatos de fútbol para [pie ancho](width=wide), número [42](eu_size), que no sean de [cuerina](upper=synthetic not)
    ask:surface> {find}jugamos en [pasto de verdad](surface=grass)
    offer> {ask}¿[Tienen buena amortiguación](@text request)? {ask}¿Son [de amarrar](laces request)?
    propose> {yes}Ya, encárguemelos
    ask:pairs> {fill}[un](pairs) par solamente
    ask:address> {fill}[Pasaje Los Copihues 982, Maipú](address)
    ask:deliver_on> {fill}el [miércoles](deliver_on)
    ask:after> {fill}pasadas las [19:30](after)
    ask:print_initials> {no}jaja no, ni que fuera Alexis
    ask:name> {fill}[Patricio Mella](name)
    ask:phone> {fill}[9 5550 8342](phone)
    confirm> {yes}está todo ok

    open> {find}championes pa [futbol sala](surface=indoor), ni [rojos](colour=red not) ni [azules](colour=blue not) {chat}soy de peñarol viste
    list> {find}por debajo de los [220 g](wt_g below) y de [50](price at_least) a [110](price at_most) dolares
    offer> {ask}[que numero](eu_size request) te queda
    offer> {start:order}mandame [2](pairs) a [Comercio 1874](address), [con mis iniciales](print_initials)
    ask:deliver_on> {fill}[mañana](deliver_on) desde el [mediodia](after)
    ask:name> {fill}[nahuel pereyra](name)
    confirm> {no}pará {fill}era el [striker](model) no el [comet](model not)
    confirm> {yes}ahi ta

    open> {greet}Hola, buen día {find}mi hija calza [36](eu_size) y ya no quiere los [infantiles](for_who=kids not)
    list> {find}sin [tobillera](high_top not), para [césped artificial](surface=artificial turf)
    offer> {ask}[cuánto pesan](wt_g request)? {policy}tienen tienda física para medírselos?
    offer> {start:order}bueno los compro
    ask:address> {fill}a mi oficina, [Calle 50, Torre Delta, piso 9](address)
    ask:deliver_on> {fill}[el 21](deliver_on)
    confirm> {no}hay que cambiar una cosa
    change> {fill}el celular, [6555-0192](phone)
    confirm> {yes}listo, así sí
