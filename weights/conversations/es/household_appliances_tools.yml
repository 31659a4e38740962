# In Spanish: fridges, washers and dryers, cookware, household linen, an ironmonger's power tools, and a tool hire yard.
refrigeradores_es:
  tables:
    refris:
      noun: refrigerador
      columns:
        modelo: [Polar 11, Ártico Dúo, Escarcha, Iglú Mini, Boreal 25, Tundra, Glaciar Pro, Nevada, Alaska 7]
        tipo: [una puerta, congelador arriba, congelador abajo, dúplex, frigobar, horizontal]
        marca: [Frimex, Kelvo, Nortec, Hanil]
        acabado: [blanco, negro, acero, rojo]
        extras: {several: [despachador de agua, fábrica de hielo, alarma, wifi]}
        cap_l: 45..720 {} L
        ancho_cm: 44..92 {} cm
        kwh_anual: 140..690 {} kWh
        precio: 2900..42000 ${}
        inverter: yes/no
        ficha: url
        descr: text
  forms:
    compra:
      about: comprar un refrigerador con entrega a domicilio
      slots: {modelo: refris, entrega: date, domicilio: text, retiro_viejo: yes/no, nombre: name, tel: phone}
    tecnico:
      about: agendar la visita de un técnico
      slots: {falla: [no enfría, fuga, ruido, no enciende], serie: code, dia: date, hora: time, nombre: name, tel: phone}
  meanings: |
    tipo=una puerta: de puerta sencilla; monopuerta
    tipo=congelador arriba: top mount; freezer en la parte superior
    tipo=congelador abajo: combi; con cajón de congelados inferior
    tipo=dúplex: side by side; americano; puertas lado a lado; nevecón
    tipo=frigobar: minibar; neverita de hotel; servibar
    tipo=horizontal: arcón; tipo baúl; de tapa, como de paletería
    tipo=?: vitrina exhibidora; cámara frigorífica
    marca=?: Samsung; Mabe; Whirlpool
    acabado=blanco: color nieve; blanquito
    acabado=negro: azabache; color carbón
    acabado=acero: inox; plateado; metálico
    acabado=rojo: colorado; cereza
    acabado=?: azul; verde menta; beige
    extras=despachador de agua: dispensador; llave para llenar el vaso
    extras=fábrica de hielo: hace cubitos; ice maker; hielera automática
    extras=alarma: pita si queda abierto; aviso de puerta
    extras=wifi: se conecta al celular; con app
    cap_l: capacidad; litros; cuánto le cabe
    ancho_cm: anchura; lo que mide de lado a lado
    kwh_anual: consumo; gasto de luz
    precio: costo; en cuánto está
    inverter: compresor de velocidad variable; motor inversor
  conversations: |
    open> {chat}se nos descompuso el refri con todo el mandado adentro 😩 {find}me urge uno de no más de [10 mil](precio at_most)
    ask:tipo> {find}de los normales, con [el congelador en la parte de arriba](tipo=congelador arriba)
    offer> {ask}[cuánto le cabe](cap_l request) {policy}y entregan hoy mismo?
    offer> {start:compra}va, me lo llevo
    ask:entrega> {fill}[mañana](entrega) sin falta
    ask:domicilio> {fill}[Fresno 214, col. Santa María, int 3](domicilio)
    ask:retiro_viejo> {yes}sí llévenselo por favor
    ask:nombre> {fill}[Araceli Montoya](nombre)
    ask:tel> {fill}[55 5550 1892](tel)
    confirm> {yes}todo bien
    done> {thank}me salvaron, gracias

    open> {greet}Buenas tardes. {find}El hueco de mi cocina no admite más de [70 cm](ancho_cm at_most) de ancho, y lo quiero [plateado](acabado=acero).
    list> {find}El que [gaste menos luz](kwh_anual lowest).
    offer> {ask}¿Es [inverter](inverter request)? {ask}¿Se le puede [invertir la puerta](@text request)?
    offer> {ask}Páseme la [hoja de especificaciones](ficha request).
    offer> {similar}¿Hay uno así pero con [dispensador](extras=despachador de agua)?
    offer> {pick}Ese me convence.
    propose> {no}Todavía no, hasta la quincena.

    open> {start:tecnico}mi refri [esta tirando agua](falla=fuga) pueden mandar a alguien
    ask:serie> {unsure}ay no se donde viene eso
    ask:serie> {fill}ya lo vi, [KV2291-08B](serie)
    ask:dia> {fill}el [jueves](dia)
    ask:hora> {fill}a las [5](hora) q ya llegue del trabajo
    ask:nombre> {fill}[jose luis barragan](nombre) [3355504417](tel)
    confirm> {no}no {fill}mejor el [viernes](dia) a la [misma hora](hora same)
    confirm> {yes}si asi

    open> {find}un [minibar](tipo=frigobar) pa mi cuarto, [negro](acabado) o [colorado](acabado=rojo or)
    list> {ask}el [segundo](@position) [hace mucho ruido](@text request)?
    offer> {find}algo [más barato](precio less) {chat}soy foráneo no manches
    offer> {other}otro
    offer> {policy}tienen pagos semanales?

    open> {ask}¿Qué [marcas](marca options) manejan?
    list> {find}¿No tienen [Mabe](marca=?)?
    nomatch> {find}Entonces la que sea menos [Kelvo](marca not), {chat}tuve uno y salió malísimo
    list> {find}De [400 litros](cap_l at_least) para arriba, que [haga cubitos](extras=fábrica de hielo)
    list> {count}¿Cuántos quedan así?
    list> {compare}Compáreme el [Boreal](modelo=Boreal 25) y el [Glaciar](modelo=Glaciar Pro)
    list> {start:compra}Mándeme el [Boreal](modelo=Boreal 25) el [lunes 17](entrega), [no hay que retirar nada](retiro_viejo not)
    ask:domicilio> {policy}¿Lo suben a un cuarto piso sin elevador?
    ask:domicilio> {resume}Bien, continuemos
    ask:domicilio> {fill}Es en [Av. Juárez 880, depto 402, Puebla](domicilio)
    ask:nombre> {fill}A nombre de [Rosa Elena Zamudio](nombre)
    confirm> {no}Hay un error en la dirección
    change> {fill}[Av. Juárez 808, depto 402](domicilio)
    confirm> {yes}Es correcto

    open> {mine}dónde viene mi pedido [FR-771204](@reference)? {chat}llevo desde las 8 esperando
    open> {change_mine}ya me tengo que ir, tráiganlo el [sábado](entrega)
    confirm> {yes}pues sí
    done> {human}y quiero poner una queja con un supervisor

    open> {chat}voy a poner un negocito de bolis y paletas. {find}ocupo uno [tipo baúl](tipo=horizontal) de como [300 lts](cap_l around)
    offer> {ask}[cuanta luz jala](kwh_anual request)
    offer> {find}que consuma menos de [350 kwh](kwh_anual below)
    nomatch> {find}bueno quita lo del [consumo](kwh_anual forget)
    offer> {ask}trae [llave y rueditas](@text request)?
    offer> {policy}facturan?

    open> {greet}Hola, buen día {find}busco heladera [side by side](tipo=dúplex), sin [wifi](extras not) ni pavadas
    offer> {why_this}¿y por qué esa?
    offer> {ask}¿[qué ancho](ancho_cm request) tiene?
    offer> {find}no me pasa por la puerta, una [más angosta](ancho_cm less)
    offer> {reject}esa es horrible, no
    nomatch> {restart}empecemos otra vez

    open> {ask}de qué [precios](precio range) a qué precios tienen
    open> {list}enséñame todos los [blanquitos](acabado=blanco)
    list> {find}nomás los [3](@top) [más grandes](cap_l highest)
    list> {describe}a ver el [de en medio](@position)
    offer> {ask}[pita si lo dejas abierto](extras=alarma request)? {chat}mis hijos nunca cierran
    offer> {recap}qué te había pedido?
    offer> {undo}quita mi último mensaje

    open> {start:tecnico}Necesito servicio. El aparato prende pero [todo está tibio](falla=no enfría).
    ask:serie> {why}¿Para qué requiere el número de serie?
    ask:serie> {fill}Dice [NT 004 5518](serie)
    ask:dia> {fill}[Hoy](dia) mismo si se puede, a las [doce del día](hora) {chat}guardo ahí la insulina
    ask:nombre> {fill}Señora [Socorro Valdez](nombre)
    ask:tel> {repeat}¿Cómo dice?
    ask:tel> {fill}[614 555 09 33](tel)
    confirm> {yes}Sí, joven
    done> {bye}Hasta luego, aquí los espero

    open> {compare}cuál es [más ahorrador](kwh_anual lowest) el [tundra](modelo) o el [nevada](modelo)
    offer> {ask}y si compro el [tundra](modelo) y el [iglu](modelo=Iglú Mini) [cuánto sería](precio total) por los dos
    offer> {start:compra}nomás el [tundra](modelo) pues
    ask:entrega> {fill}[15 de mayo](entrega)
    ask:retiro_viejo> {no}no, ese se lo paso a mi cuñada
    ask:tel> {stop}sabes qué, cancela, lo vi más barato en otro lado

    open> {cancel_mine}ya no manden al técnico, era el enchufe jaja. folio [T4402](@reference)
    open> {off}oye cuánto dura el pollo cocido sin echarse a perder

    open> {help}qué tipo de cosas te puedo preguntar
    open> {ask}el [consumo](kwh_anual average) promedio de los [combi](tipo=congelador abajo)
    open> {find}quiero uno de esos, marca [Hanil](marca), [con inverter](inverter)
    ask:acabado> {find}[equis, el que haya](@asked dontcare)
    offer> {find}de la [misma marca](marca same) pero con [más capacidad](cap_l more)
    offer> {pick}órale ese
    propose> {yes}sí {fill}soy [Ulises Pacheco](nombre), mi cel [999 555 6021](tel)
    ask:entrega> {fill}el [próximo miércoles](entrega)
    confirm> {fill}ah y [que se lleven el viejo](retiro_viejo)
    confirm> {yes}listo

    open> {find}lo tienen en [verde menta](acabado=?)? [estilo retro](@text)
    nomatch> {find}ok el [color](acabado dontcare) no importa, entre [6000](precio at_least) y [9000](precio at_most)
    list> {find}que no sea de [puerta sencilla](tipo=una puerta not)
    offer> {ask}[de qué marca](marca request) es {policy}y cuánto dan de garantía
    offer> {unsure}déjame lo pienso

    open> {chat}Es para el rancho y allá sube y baja mucho el voltaje. {find}Lo prefiero [sin inverter](inverter not), de más de [250 litros](cap_l above)
    offer> {ask}¿[En cuánto está](precio request)?
    offer> {policy}¿Hacen envíos fuera de la ciudad?
    offer> {thank}Muy bien, se lo agradezco

    open> {start:tecnico}visita tecnica pal [martes](dia) [10am](hora)
    ask:falla> {fill}[zumba bien feo en las noches](falla=ruido)
    ask:nombre> {fill}[Itzel Nava](nombre)
    confirm> {fill}ya no es [el zumbido](falla=ruido not), ahora [de plano no prende](falla=no enciende)
    confirm> {yes}aja
    done> {no}no ya es todo

    open> {describe}info del [alaska](modelo=Alaska 7)
    offer> {ask}en [q color](acabado request) viene
    offer> {find}necesito guardar unos [500 litros](cap_l fits) de producto, ese no me da
    offer> {bye}sale bye

    open> {chat}es para mi mamá por el 10 de mayo, entre los cuatro hermanos. {find}que no sea [negro](acabado not) ni mida más de [80](ancho_cm at_most) de ancho
    offer> {ask}[hace hielos](extras=fábrica de hielo request)? {policy}se puede pagar con dos tarjetas?
    offer> {start:compra}ese, que llegue el [9](entrega) {chat}es sorpresa eh
    ask:domicilio> {fill}[Privada Nogales 16, Toluca](domicilio), recibe [Martha Esquivel](nombre)
    ask:tel> {fill}el mío, [722 555 3810](tel) {chat}a ella no le vayan a marcar
    confirm> {no}no, {fill}el [8](entrega), el [9](entrega not) sale
    confirm> {yes}así mero
    done> {policy}le pueden poner un moño? {thank}gracias

laundry_appliances_es:
  tables:
    machines:
      noun: machine
      columns:
        model: [AquaJet 5, SpinPro, Breeze 70, Cascade, TwinTub 12, EcoDry, Titan XL, Nimbus, Compact 3]
        type: [front loader, top loader, dryer, washer dryer, twin tub]
        colour: [white, graphite, silver]
        progs: {several: [quick, wool, steam, baby, duvet]}
        cond: [new, refurbished, ex display]
        load_kg: 3..22 {} kg
        rpm: 700..1600 {} rpm
        db: 44..78 {} dB
        usd: 149..1499 ${}
        warr_yrs: 1..10
        stackable: yes/no
        notes: text
  forms:
    deliver:
      about: order a machine for delivery
      slots: {model: machines, day: date, addr: text, install: yes/no, pay: [card, cash, instalments], name: name, phone: phone}
    demo:
      about: book a showroom demonstration
      slots: {model: machines, day: date, at: time, name: name, email: email}
  meanings: |
    type=front loader: carga frontal; de ojo de buey; con la puerta delante
    type=top loader: carga superior; se abre por arriba; de tapa
    type=dryer: secadora; secarropas
    type=washer dryer: lavasecadora; lava y seca; dos en uno
    type=twin tub: de dos tinas; semiautomática; doble tina
    type=?: lavavajillas; plancha; microondas
    colour=white: blanca; color leche
    colour=graphite: grafito; gris oscuro; antracita
    colour=silver: plateada; color plata
    colour=?: roja; azul
    progs=quick: lavado rápido; ciclo corto; exprés
    progs=wool: lana; para suéteres tejidos
    progs=steam: vapor; vaporizado antiarrugas
    progs=baby: ropa de bebé; para recién nacidos
    progs=duvet: edredones; colchas gruesas; plumón
    cond=new: nueva; de paquete; a estrenar
    cond=refurbished: reacondicionada; usada y reparada
    cond=ex display: de exhibición; la de muestra; de exposición
    load_kg: capacidad de carga; kilos de ropa
    rpm: revoluciones; velocidad de centrifugado
    db: ruido; decibelios
    warr_yrs: años de garantía; cobertura
    stackable: apilable; se monta una encima de otra
  conversations: |
    open> {greet}saludos {find}ando buscando una lavadora [que se abra por arriba](type=top loader), que no pase de [600 pesos](usd at_most)
    list> {find}[de paquete](cond=new), no quiero nada [usado y reparado](cond=refurbished not)
    offer> {ask}esa lava [colchas gruesas](progs=duvet request)? {ask}y [cuánto tiene de garantía](warr_yrs request)
    offer> {start:deliver}dale, mándamela
    ask:day> {fill}el [sábado](day) que estoy libre
    ask:addr> {fill}[Calle Robles 57, Urb. Villa Nevárez](addr)
    ask:install> {yes}sí claro, {chat}yo de plomería no sé na
    ask:pay> {fill}[a plazos](pay=instalments)
    ask:name> {fill}[Yaritza Colón](name), [787-555-0126](phone)
    confirm> {yes}brutal, así mismo

    open> {chat}Vivo en un estudio y el vecino de abajo se queja por todo. {find}Necesito la [más silenciosa](db lowest) que tengan.
    offer> {ask}¿[Cuántos decibeles](db request) son?
    offer> {find}Tiene que estar por debajo de [50 dB](db below) y que [lave y seque](type=washer dryer)
    nomatch> {find}Olvide el requisito del [ruido](db forget)
    offer> {ask}¿[Vibra mucho](@text request)?
    offer> {start:demo}¿Puedo ir a verla funcionando?
    ask:day> {fill}[Mañana](day) a las [once y cuarto](at)
    ask:name> {fill}[Ernesto Valladares](name)
    ask:email> {fill}[evalladares@example.com](email)
    confirm> {yes}Confirmado

    open> {find}[secadora](type=dryer) [apilable](stackable)
    ask:colour> {find}[gris oscuro](colour=graphite) pa q combine
    offer> {ask}[precio](usd request)
    offer> {find}diablo q cara. una [mas economica](usd less) aunque sea [la de muestra](cond=ex display)
    offer> {ask}tiene [algun golpe](@text request)?
    offer> {pick}ta bien esa
    propose> {unsure}dejame ver con la doña

    open> {ask}qué [programas](progs options) suelen traer
    list> {chat}estoy de 8 meses. {find}quiero con ciclo para [ropita de recién nacido](progs=baby) y [vapor](progs=steam)
    list> {compare}de la [primera](@position) y la [segunda](@position) cuál [carga más](load_kg highest)
    offer> {similar}y una como esa en [blanco](colour=white)?
    offer> {start:deliver}la quiero, [con instalación](install), pago [con tarjeta](pay=card)
    ask:day> {fill}[3 de febrero](day)
    ask:addr> {fill}[1420 NW 7th St apto 12, Miami](addr)
    ask:phone> {fill}[305 555 0177](phone) es el de mi esposo, [Yosvany Pérez](name)
    confirm> {no}ay no espérate
    change> {fill}voy a pagar [en efectivo](pay=cash), no [con tarjeta](pay=card not)
    confirm> {yes}ya, perfecto

    open> {find}venden [lavaplatos](type=?)?
    nomatch> {off}y sabe quién arregla aires acondicionados por aquí
    nomatch> {bye}bueno, cuídese

    open> {chat}En mi barrio el agua llega dos veces por semana. {find}Me conviene una [de dos tinas](type=twin tub), para [12 kilos](load_kg fits) de ropa
    offer> {ask}¿Se puede [llenar con cubeta](@text request)?
    offer> {policy}¿Ustedes mandan a Santiago? {policy}¿Cobran el flete?
    offer> {start:deliver}Pues anótemela, [sin instalación](install not)
    ask:day> {fill}Para el [día 30](day)
    ask:pay> {fill}[Al contado, en billetes](pay=cash)
    ask:name> {fill}[Altagracia Peña](name)
    ask:phone> {why}¿Y mi número pa qué?
    ask:phone> {fill}Ah ok. [809 555 0148](phone)
    confirm> {yes}Sí, mi amor

    open> {mine}a que hora llega mi lavadora? orden [W-30981](@reference)
    open> {change_mine}la direccion cambio, es [22 Maple Ave, segundo piso](addr)
    confirm> {yes}correcto
    done> {policy}se llevan la vieja?

    open> {count}cuántas de [carga frontal](type=front loader) hay
    list> {find}con centrifugado de [1200](rpm at_least) o más y garantía superior a [2 años](warr_yrs above)
    list> {list}sácalas todas
    list> {describe}detalles de la [Cascade](model)
    offer> {ask}¿tiene [ciclo corto](progs=quick request)?
    offer> {other}¿alguna más?
    offer> {why_this}¿qué ventaja le ves a esta?
    offer> {reject}no me gusta nada, quítala

    open> {ask}cuánto [cuestan](usd average) de media las [reacondicionadas](cond=refurbished)
    open> {find}algo sobre los [350 dólares](usd around), ni [plateada](colour=silver not) ni [semiautomática](type=twin tub not)
    list> {find}las [dos](@top) con [mejor garantía](warr_yrs highest)
    list> {ask}la [última](@position) [a cuántas revoluciones](rpm request) va
    offer> {find}por el [mismo precio](usd same) una que [centrifugue más rápido](rpm more)
    nomatch> {undo}vale, atrás
    offer> {recap}resúmeme lo que busco

    open> {start:demo}Quisiera una cita para que me muestren la [Titan](model=Titan XL)
    ask:day> {fill}El [martes 8](day)
    ask:at> {policy}¿Hasta qué hora abren la tienda?
    ask:at> {fill}Entonces a las [6:30 pm](at)
    ask:name> {fill}[Marlon Zelaya](name) {chat}tengo un hostal y lavamos sábanas todo el día
    ask:email> {fill}[hostal.zelaya@example.org](email)
    confirm> {fill}Mejor el [miércoles](day), el [martes](day not) no puedo
    confirm> {yes}Cabal
    done> {start:demo}Agéndeme también la [EcoDry](model) ese [mismo día](day same)

    open> {cancel_mine}quiero cancelar la compra [W-31220](@reference), mi hijo me regaló una
    open> {human}me puede atender alguien que hable español por teléfono?

    open> {help}hola, cómo va esto
    open> {ask}entre qué [capacidades](load_kg range) tienen
    open> {find}vivo sola, de [6 kg](load_kg at_most) como mucho, {chat}y tejo bastante, {find}así que con programa de [lana](progs=wool)
    ask:cond> {find}[me da igual](@asked dontcare)
    offer> {repeat}perdón no leí bien, otra vez
    offer> {ask}[de qué color](colour request) es?
    offer> {thank}gracias, corazón

    open> {compare}[spinpro](model) contra [nimbus](model)
    list> {ask}la [spinpro](model) con la [ecodry](model) [en cuanto me salen](usd total) juntas
    list> {ask}y la [ecodry](model) [se puede montar encima](stackable request)
    offer> {start:deliver}ponme la [spinpro](model) pal [viernes](day)
    ask:addr> {ask}perate, esa es [nueva](cond=new request) verdad?
    ask:addr> {resume}ok sigue con la orden
    ask:addr> {fill}[av central 301 casa verde](addr)
    ask:install> {no}nah yo la pongo
    ask:pay> {stop}mejor no, dejalo ahi

    open> {find}Cualquiera que no sea la [Breeze](model=Breeze 70 not), el [color](colour dontcare) me trae sin cuidado
    list> {find}Que sea [fácil de usar para una persona mayor](@text)
    offer> {find}La querría [más pequeña de carga](load_kg less)
    offer> {restart}Mire, bórrelo todo, que me he liado

    open> {find}la [mas barata](usd lowest) q tengas
    offer> {ask}[que tipo](type request) es {ask}y [cuantos kilos](load_kg request) aguanta
    offer> {pick}esa misma
    propose> {yes}sii {fill}entrega el [lunes](day), [en cuotas](pay=instalments)
    ask:name> {fill}[kevin amaya](name)
    ask:phone> {unsure}espere q no me lo se de memoria
    ask:phone> {fill}[(240) 555-0193](phone)
    confirm> {no}mal el apellido {fill}[kevin anaya](name)
    confirm> {yes}ahora si
    done> {no}nada mas {thank}grasias

    open> {policy}¿Piden historial de crédito para financiar?
    open> {find}Busco [secarropas](type=dryer) o [lavasecadora](type=washer dryer or), de [400](usd at_least) a [800](usd at_most)
    list> {pick}La [tercera](@position)
    propose> {no}No, por ahora solo cotizo

    open> {chat}somos siete en la casa y tres juegan pelota. {find}nada por debajo de [18 kilos](load_kg at_least), y que no sea [de exhibición](cond=ex display not)
    offer> {ask}[gasta mucha agua](@text request)? {policy}tienen layaway?
    offer> {start:demo}quiero verla el [domingo](day) {chat}saliendo de la iglesia
    ask:at> {fill}como a la [1](at)
    ask:name> {fill}[Wanda Feliciano](name), [wandaf@example.net](email)
    confirm> {no}nop, {fill}a las [2](at), a la [1](at not) no llego
    confirm> {yes}eso es {thank}bendiciones

menaje_cookware_es:
  tables:
    cookware:
      noun: item
      columns:
        item: [Brasa 24, Abuela, Rapid 6, Marinera, Chef Line, Petit, Volcán, Terra, Dragon]
        kind: [frying pan, saucepan, stockpot, pressure cooker, paella pan, wok, griddle]
        mat: [stainless steel, cast iron, aluminium, clay, copper]
        hob: {several: [induction, gas, ceramic, oven]}
        colour: [red, black, blue, cream]
        diam: 14..50 {} cm
        wt_g: 350..5200 {} g
        price: 8..210 €{}
        nonstick: yes/no
        dishwasher: yes/no
        lid: yes/no
        desc: text
  forms:
    order:
      about: place an order
      basket: true
      slots: {item: cookware, ship: [home delivery, store pickup], addr: text, gift_wrap: yes/no, name: name, phone: phone}
    return:
      about: arrange the collection of a return
      slots: {order_no: code, reason: [damaged, wrong size, changed mind], day: date, at: time, email: email}
  meanings: |
    kind=frying pan: sartén; para freír huevos; para la tortilla
    kind=saucepan: cazo; cacillo con mango
    kind=stockpot: olla alta; puchero; marmita
    kind=pressure cooker: olla exprés; olla a presión; pitadora
    kind=paella pan: paellera; para el arroz del domingo
    kind=wok: sartén china; para salteados orientales
    kind=griddle: plancha; comal; asadora con rayas
    kind=?: colador; tabla de cortar; cuchillo
    mat=stainless steel: inox; acero inoxidable; 18/10
    mat=cast iron: hierro fundido; hierro colado; fierro
    mat=aluminium: aluminio; alu
    mat=clay: barro; arcilla; terracota
    mat=copper: cobre; cobrizo de verdad
    mat=?: vidrio; silicona; titanio
    hob=induction: inducción; placa magnética
    hob=gas: butano; fogón; hornalla
    hob=ceramic: vitro; vitrocerámica
    hob=oven: horno; para gratinar
    colour=red: roja; granate
    colour=cream: crema; marfil
    diam: diámetro; medida de boca
    nonstick: antiadherente; que no se pegue; teflón
    dishwasher: apta para lavavajillas; se lava a máquina
    lid: con tapa; tapadera
  conversations: |
    open> {chat}nos han puesto la cocina nueva y no me sirve ni un cacharro. {find}necesito una [sartén](kind=frying pan) para [inducción](hob=induction) [que no se pegue](nonstick)
    list> {find}de unos [26 cm](diam around)
    offer> {ask}se puede [meter al lavavajillas](dishwasher request)?
    offer> {add}ponme [dos](@quantity)
    offer> {find}y ahora un [cazo](kind=saucepan) [con tapa](lid)
    offer> {add}ese también {basket}qué llevo ya?
    offer> {start:order}pues tramita el pedido
    ask:ship> {fill}[a casa](ship=home delivery), [c/ Olmo 7, 3ºB, Getafe](addr)
    ask:gift_wrap> {no}no, si es para mí
    ask:name> {fill}[Pilar Escudero](name)
    ask:phone> {fill}[677 15 08 92](phone)
    confirm> {yes}estupendo

    open> {greet}Bon dia! {find}Una [paellera](kind=paella pan) de [40](diam at_least) como poco, para [butano](hob=gas)
    offer> {ask}[De qué está hecha](mat request)? {ask}[Se oxida](@text request)?
    offer> {find}La quiero [sin teflón](nonstick not), {chat}que si no no sale socarrat
    offer> {find}Una [más grande](diam more) no tienes?
    offer> {start:order}Me la quedo, [paso yo a por ella](ship=store pickup)
    ask:name> {fill}[Vicent Llopis](name), [630 44 71 20](phone)
    confirm> {yes}Au, perfecto

    open> {start:return}me ha llegado la cazuela [rajada](reason=damaged) y quiero devolverla
    ask:order_no> {fill}[ES-104477](order_no)
    ask:day> {fill}que vengan el [lunes](day)
    ask:at> {fill}sobre las [cinco y media](at) {policy}la recogida es gratis no?
    ask:email> {fill}[charo.gil@example.com](email)
    confirm> {no}no me viene bien al final
    change> {fill}a las [7](at), que a las [cinco y media](at not) estoy en el cole
    confirm> {yes}vale

    open> {chat}Tengo artrosis en las muñecas. {find}Busco una [olla alta](kind=stockpot) que pese menos de [kilo y medio](wt_g below), nada de [hierro](mat=cast iron not).
    offer> {ask}¿[Cuánto pesa](wt_g request) exactamente?
    offer> {find}¿No habrá otra [más ligerita](wt_g less)?
    offer> {ask}¿Las [asas queman](@text request)?
    offer> {pick}Pues esa.
    propose> {yes}Sí, hágame el pedido.
    ask:ship> {fill}[Que me la traigan](ship=home delivery).
    ask:addr> {fill}[Plaza Mayor 3, bajo, Aranda de Duero](addr)
    ask:phone> {why}¿Y el teléfono hace falta?
    ask:phone> {fill}[947 50 11 63](phone)

    open> {add}[3](@quantity) [petit](item), [una](@quantity) [rapid 6](item) y [media docena](@quantity) de [terra](item)
    offer> {remove}quita [dos](@quantity) [terra](item)
    offer> {add}de la [petit](item) déjame [4](@quantity)
    offer> {remove}la [rapid](item=Rapid 6) fuera {add}y mete una [abuela](item)
    offer> {basket}a cuánto sube la cesta
    offer> {policy}a partir de cuánto es gratis el envío? {policy}mandáis a Canarias?

    open> {ask}¿En qué [materiales](mat options) trabajáis?
    list> {find}[Barro](mat=clay) o [cobre](mat=copper or), que pueda ir al [horno](hob=oven)
    list> {describe}Enséñame la [primera](@position)
    offer> {ask}¿Hay que [curarla antes de usarla](@text request)?
    offer> {similar}Algo del estilo en [marfil](colour=cream)
    nomatch> {find}Da igual el [color](colour dontcare)
    offer> {reject}Esa no me dice nada

    open> {find}teneis [cuchillos jamoneros](kind=?)
    nomatch> {find}y [olla expres](kind=pressure cooker)? maximo [60 eurillos](price at_most)
    offer> {ask}vale pa [vitro](hob=ceramic request)
    offer> {why_this}y xq esa
    offer> {other}sacame otra
    offer> {add}venga al carro
    offer> {undo}no espera deshazlo

    open> {chat}Es un regalo de boda y no quiero quedar de rata. {find}Algo de [hierro colado](mat=cast iron) en [granate](colour=red), por encima de [100 €](price above)
    offer> {ask}¿Viene con [tapadera](lid request)?
    offer> {start:order}La compro, [envuelta para regalo](gift_wrap)
    ask:ship> {policy}¿Podéis no meter el ticket en la caja?
    ask:ship> {resume}Guay, sigo con el pedido
    ask:ship> {fill}[Recojo en tienda](ship=store pickup)
    ask:name> {fill}[Álvaro de la Fuente](name)
    confirm> {fill}Pensándolo bien, [envío a domicilio](ship=home delivery), a [Ronda Sur 19, Murcia](addr)
    confirm> {yes}Tal cual
    done> {start:order}Y pídeme una [Dragon](item) para mí, a la [misma dirección](addr same)

    open> {mine}el pedido [ES-99812](@reference) por dónde anda
    open> {change_mine}ponlo a nombre de mi vecina, [Fátima El Idrissi](name)
    confirm> {yes}sí eso es
    done> {bye}agur

    open> {compare}[Chef Line](item) o [Brasa](item=Brasa 24), ¿cuál [pesa menos](wt_g lowest)?
    offer> {ask}¿Y el [importe](price total) de las dos juntas?
    offer> {ask}¿[En qué fuegos](hob request) funciona la [Brasa](item=Brasa 24)?
    offer> {unsure}Uf, estoy en duda

    open> {count}cuantas cosas de [inox](mat=stainless steel) hay
    list> {find}las [cinco](@top) [mas baratas](price lowest) {chat}piso de estudiantes, van a durar dos telediarios
    list> {add}[una](@quantity) de la [segunda](@position) y [otra](@quantity) de la [cuarta](@position)
    offer> {start:order}finalizar compra
    ask:ship> {unsure}espera q pregunto a mis compis
    ask:ship> {stop}nada, que pasan. cancela
    open> {remove}y vacia la cesta

    open> {ask}¿Qué [precio](price average) tiene de media una [sartén china](kind=wok)? {ask}¿Y de qué [diámetros](diam range) a cuáles van?
    open> {find}Una entre [28](diam at_least) y [32 centímetros](diam at_most), que no sea de [aluminio](mat=aluminium not)
    ask:hob> {find}[Lo mismo me da](@asked dontcare)
    nomatch> {find}Retira lo del [material](mat forget)
    offer> {recap}¿Qué criterios quedan?
    offer> {find}Del [mismo tamaño](diam same) y [menos cara](price less)
    offer> {thank}Genial, gracias, majo

    open> {start:return}Devolución del pedido [ES-120035](order_no), por favor
    ask:reason> {fill}No está [rota](reason=damaged not), es que [me queda pequeña](reason=wrong size)
    ask:day> {fill}[22 de noviembre](day), [10:00](at)
    ask:email> {repeat}¿Perdón?
    ask:email> {fill}[txema_o@example.net](email)
    confirm> {yes}Sí
    done> {no}No, ya está

    open> {off}cuánto tiempo se cuecen los garbanzos
    open> {help}ah, y entonces para qué sirves
    open> {list}pues lista de [planchas](kind=griddle)
    list> {find}[negra](colour=black) o [azul](colour=blue or), y [sin tapa](lid not)
    nomatch> {restart}de cero, anda

    open> {cancel_mine}He pedido dos veces lo mismo sin querer, anulad el [ES-130881](@reference)
    open> {human}¿Me pasas con atención al cliente?

    open> {greet}hola! {find}busco un [comal](kind=griddle) [que se lave a máquina](dishwasher)
    offer> {ask}[cuánto mide](diam request) y [qué cuesta](price request)
    offer> {pick}me late ese
    propose> {yes}sí porfa {fill}[sin envolver](gift_wrap not), soy [Ximena Robles](name)
    ask:phone> {fill}[+34 602 77 35 18](phone)
    confirm> {no}no, {fill}mi cel es [602 77 35 81](phone)
    confirm> {yes}ya quedó

    open> {start:return}quiero devolver una olla, [me he arrepentido](reason=changed mind)
    ask:order_no> {fill}creo que es el [ES-88204](order_no) {chat}lo pone en la pegatina de la caja
    ask:day> {fill}[esta tarde](day) si puede ser

    open> {chat}mi hijo se independiza y no sabe ni freír un huevo. {find}un [puchero](kind=stockpot) que no sea de [barro](mat=clay not), por menos de [35 euros](price below)
    offer> {ask}es [antiadherente](nonstick request)? {policy}qué garantía dais?
    offer> {add}échalo a la cesta {start:order}y vamos a pagar
    ask:ship> {fill}[por mensajero](ship=home delivery) {chat}que él no va a ir a buscarlo ni loco
    ask:addr> {fill}[Rúa Nova 28, 2º izq, Vigo](addr)
    ask:gift_wrap> {yes}venga, sí {fill}a nombre de [Brais Otero](name)
    confirm> {no}uy no
    change> {fill}[sin papel de regalo](gift_wrap not), que es tirar el dinero
    confirm> {yes}hala, listo

blanqueria_es:
  tables:
    textiles:
      noun: artículo
      columns:
        articulo: [Nube, Paracas, Pima Real, Andina, Brisa, Colca, Lirio, Misti, Hotelera]
        rubro: [sábanas, toalla, frazada, edredón, mantel, cortina]
        tela: [algodón, lino, microfibra, alpaca, polar]
        medida: [individual, matrimonial, queen, king]
        color: [blanco, gris, azul, rosado, beige, verde]
        diseno: [liso, rayas, flores, cuadros, infantil]
        gsm: 90..700 {} g/m2
        precio: 19..480 S/ {}
        stock: 0..120
        antialerg: yes/no
        nota: text
  forms:
    pedido:
      about: hacer un pedido
      basket: true
      slots: {articulo: textiles, fecha: date, direccion: text, pago: [billetera móvil, tarjeta, contra entrega], cliente: name, celular: phone}
    bordado:
      about: encargar un bordado personalizado
      slots: {articulo: textiles, texto: text, piezas: integer, urgente: yes/no, fecha: date, hora: time, correo: email}
  meanings: |
    rubro=sábanas: bajera y encimera; juego de cama con fundas
    rubro=toalla: toallón; para secarse; paño de baño
    rubro=frazada: cobija; manta; cobertor
    rubro=edredón: acolchado; plumón; nórdico
    rubro=mantel: para cubrir la mesa; mantelería
    rubro=cortina: visillo; para la ventana
    rubro=?: alfombra; bata; almohada
    tela=algodón: pima; percal; cotton
    tela=lino: linen; fibra de linaza
    tela=alpaca: lana de camélido; baby alpaca
    tela=polar: fleece; tipo peluche
    tela=?: seda; bambú; terciopelo
    medida=individual: una plaza; twin; cama de uno
    medida=matrimonial: dos plazas; cama doble; full
    color=gris: plomo; ceniza
    color=azul: marino; añil
    color=rosado: palo rosa; fucsia
    color=beige: arena; crudo
    diseno=liso: color entero; sin estampado; llano
    diseno=rayas: listado; a franjas
    diseno=flores: floreado; con rositas
    diseno=cuadros: escocés; tartán
    diseno=infantil: con dibujitos; de muñequitos
    gsm: gramaje; grosor
    antialerg: hipoalergénico; antiácaros
  conversations: |
    open> {greet}Buenas, señorita. {find}¿Tendrá [sabanas](rubro=sábanas) de [dos plazas](medida=matrimonial) en [pima](tela=algodón)?
    list> {find}[Color entero](diseno=liso) nomás, nada [floreado](diseno=flores not)
    offer> {ask}¿[A cuánto está](precio request)? {ask}¿[Hace bolitas](@text request) al lavar?
    offer> {add}Ya, deme [dos](@quantity) juegos
    offer> {start:pedido}Eso sería, hágame el pedido
    ask:fecha> {fill}Para el [jueves](fecha)
    ask:direccion> {fill}[Jr. Huiracocha 1540, Jesús María](direccion)
    ask:pago> {fill}Le [yapeo](pago=billetera móvil)
    ask:cliente> {fill}[Gladys Huamaní](cliente)
    ask:celular> {fill}[987 555 213](celular)
    confirm> {yes}Ya, está conforme

    open> {chat}me mudé a Puno y me estoy congelando causa {find}la [cobija](rubro=frazada) [más gruesa](gsm highest) que tengas
    offer> {ask}[de qué material](tela request) es
    offer> {ask}[pica](@text request)?
    offer> {find}asu, muy cara. menos de [120 lucas](precio below)
    offer> {add}ya fue, agrégala
    offer> {policy}envían a provincia? {policy}cuánto demora

    open> {start:bordado}Quisiera mandar a bordar unas toallas [Hotelera](articulo)
    ask:texto> {fill}Que diga [Hostal Los Portales](texto)
    ask:piezas> {fill}[Cuarenta](piezas)
    ask:urgente> {no}No hay apuro
    ask:fecha> {fill}Las recojo el [28 de junio](fecha) a las [10 de la mañana](hora)
    ask:correo> {fill}[compras.portales@example.com](correo)
    confirm> {no}Un momentito, la cantidad no
    change> {fill}[50](piezas) en lugar de [40](piezas not)
    confirm> {yes}Correcto, proceda
    done> {start:bordado}Y [diez](piezas) de la [Nube](articulo) con el [mismo texto](texto same)

    open> {chat}mi hijito es asmático. {find}busco [plumón](rubro=edredón) [antiácaros](antialerg) de [una plaza](medida=individual)
    ask:diseno> {find}[con dibujitos](diseno=infantil)
    offer> {find}que no sea [fucsia](color=rosado not) porfis
    offer> {ask}[entra en la lavadora](@text request)?
    offer> {pick}lindo, ese quiero
    propose> {yes}sí {fill}[pago cuando llegue](pago=contra entrega)
    ask:fecha> {fill}[mañana](fecha)
    ask:direccion> {fill}[mz F lote 12, urb Los Pinos, SJL](direccion) {chat}es portón negro, el timbre no suena
    ask:cliente> {fill}[katy ramos](cliente) [944555078](celular)
    confirm> {yes}sip

    open> {ask}¿Qué [colores](color options) hay en [toallones](rubro=toalla)?
    list> {find}[Plomo](color=gris) o [marino](color=azul or), de [500 gramos](gsm at_least) a más
    list> {ask}¿De la [primera](@position) [cuántas le quedan](stock request)?
    offer> {add}Póngame [una docena](@quantity)
    offer> {remove}Mejor réstele [cuatro](@quantity)
    offer> {basket}¿Cuánto va saliendo?
    offer> {policy}¿Hay precio por mayor?

    open> {find}tienen [alfombras](rubro=?)
    nomatch> {find}algo de [seda](tela=?)?
    nomatch> {help}entonces q cosa puedo pedir aca
    open> {list}ya, pasame todo lo de [lino](tela)
    list> {describe}el [lirio](articulo) como es
    offer> {other}otro modelito

    open> {mine}Buenas noches, mi pedido [B-20577](@reference) debió llegar ayer
    open> {change_mine}Reprográmelo para el [sábado](fecha), en la semana no hay nadie
    confirm> {yes}Así es
    done> {human}Igual deseo hablar con la encargada

    open> {find}Algo [para cubrir la mesa](rubro=mantel), [escocés](diseno=cuadros), alrededor de [60 soles](precio around)
    offer> {why_this}¿Por qué me sugiere ese?
    offer> {similar}Uno semejante pero [verde](color)
    offer> {reject}No, muy chillón, ese no
    nomatch> {find}Ya no considere el [estampado](diseno forget)
    offer> {recap}¿Qué le he indicado hasta el momento?
    offer> {thank}Gracias, muy gentil

    open> {add}[2](@quantity) [paracas](articulo) [blancas](color=blanco) y [1](@quantity) [colca](articulo) [queen](medida)
    offer> {remove}saca la [colca](articulo) {add}y pon la [misti](articulo)
    offer> {basket}muestrame mi carrito
    offer> {start:pedido}comprar, con [visa](pago=tarjeta)
    ask:fecha> {fill}[viernes 14](fecha)
    ask:direccion> {policy}se puede recoger en gamarra?
    ask:direccion> {resume}ah ya, sigamos nomas
    ask:direccion> {fill}[av brasil 2210 dpto 803](direccion)
    ask:celular> {why}pa q mi cel
    ask:celular> {stop}no gracias, ya no quiero

    open> {compare}¿Cuál es [más delgada](gsm lowest), la [Andina](articulo) o la [Brisa](articulo)?
    offer> {ask}¿Es [hipoalergénica](antialerg request)? {ask}¿Viene en [king](medida=king request)?
    offer> {ask}¿[Cuánto pagaría](precio total) por la [Andina](articulo) y la [Brisa](articulo) en conjunto?
    offer> {pick}Prefiero la [Andina](articulo)
    propose> {unsure}No estoy segura aún

    open> {count}cuántos productos son de [baby alpaca](tela=alpaca)
    list> {ask}y sus [precios](precio range) desde cuánto hasta cuánto
    list> {find}los [3](@top) [más cómodos de precio](precio lowest) {chat}son para llevar de regalo a Italia
    list> {find}necesito que haya más de [5](stock above) unidades
    offer> {undo}retrocede un paso

    open> {start:bordado}quiero bordar el nombre de mi ahijada, [Valentina](texto), [es urgente](urgente)
    ask:articulo> {fill}en la [nube](articulo)
    ask:piezas> {fill}[una](piezas) solita
    ask:fecha> {fill}para [pasado mañana](fecha) {chat}el bautizo es el domingo
    ask:hora> {unsure}a ver déjame pensar
    ask:hora> {fill}[un cuarto para las seis](hora)
    ask:correo> {fill}[mili.paz@example.org](correo)
    confirm> {fill}ponle [Valentina Sofía](texto) mejor
    confirm> {yes}ahora sí, perfecto
    done> {bye}chaucito

    open> {greet}Buenas, veci. {find}Unos [visillos](rubro=cortina) color [crudo](color=beige), hasta [90](precio at_most), que no sean [sintéticos de microfibra](tela=microfibra not)
    ask:medida> {find}[Eso es indiferente](@asked dontcare)
    offer> {ask}¿[Tapan bien el sol](@text request)?
    offer> {find}Deme viendo unos [más tupidos](gsm more), del [mismo color](color same)
    nomatch> {repeat}¿Mande? No le entendí
    nomatch> {restart}Comencemos de nuevo, mejor

    open> {cancel_mine}anular pedido [B20913](@reference), me equivoque de tamaño
    open> {off}como saco una mancha de chicha morada

    open> {ask}cuál es el [gramaje](gsm average) promedio de lo que es [tipo peluche](tela=polar)
    open> {find}quiero algo [a franjas](diseno=rayas), cualquier [tela](tela dontcare), [que sea suavecito](@text)
    offer> {ask}[qué tamaño](medida request) tiene
    offer> {start:pedido}mándame ese [hoy](fecha) a [Calle Mercaderes 120, Arequipa](direccion)
    ask:pago> {fill}con [tarjeta](pago not) no, por [Plin](pago=billetera móvil)
    ask:cliente> {fill}mi nombre es [Renzo Delgado Paz](cliente)
    confirm> {no}no, falta corregir el celular
    change> {fill}[+51 959 555 340](celular)
    confirm> {yes}dale
    done> {no}eso nomás

    open> {policy}¿Aceptan cambios si ya abrí el empaque?
    open> {find}Entre [150](precio at_least) y [300 soles](precio at_most), un [acolchado](rubro=edredón) que no sea [blanco](color not) {chat}porque el perro se sube a la cama
    offer> {pick}Me gusta ese
    propose> {no}Luego lo pido

    open> {chat}estoy amoblando un hospedaje en Máncora. {find}[paños de baño](rubro=toalla) que no sean [blancos](color=blanco not), de no menos de [400 g](gsm at_least)
    offer> {ask}[hay stock](stock request)? {policy}emiten factura?
    offer> {add}sepárame [treinta](@quantity) {basket}y dime el total
    offer> {start:pedido}ya, ciérralo para el [lunes 2](fecha)
    ask:direccion> {fill}[Av. Piura 615, Máncora](direccion) {policy}el flete lo pago allá?
    ask:cliente> {fill}[Teófilo Zapata](cliente), [972 555 806](celular)
    confirm> {fill}el [martes](fecha) mejor, el [lunes](fecha not) estoy de viaje
    confirm> {yes}conforme {thank}gracias amiga

ferreteria_electricas_es:
  tables:
    herramientas:
      noun: herramienta
      columns:
        modelo: [Toro 750, Chispa, Tábano 18, Yunque, Colibrí, Bagual, Puma 115, Tero, Mulita]
        tipo: [taladro, amoladora, caladora, lijadora, atornillador, soldadora, rotomartillo]
        marca: [Ferrum, Kraftek, Oriental, Vulkan]
        alim: [cable, batería, neumática]
        uso: [hogar, profesional, industrial]
        trae: {several: [maletín, mechas, discos, cargador, antiparras]}
        watts: 120..2400 {} W
        peso: 0.6..11 {} kg
        precio: 25000..690000 ${}
        gtia_meses: 6..36
        vel_var: yes/no
        obs: text
  forms:
    compra:
      about: comprar herramientas
      basket: true
      slots: {modelo: herramientas, entrega: [retiro, envío], cuotas: integer, factura_a: yes/no, nombre: name, tel: phone}
    taller:
      about: pedir turno en el servicio técnico
      slots: {problema: text, dia: date, hora: time, en_garantia: yes/no, ticket: code, nombre: name}
  meanings: |
    tipo=taladro: agujereadora; para hacer agujeros; taladradora
    tipo=amoladora: radial; esmeril angular; galletera
    tipo=caladora: sierra de vaivén; para cortar curvas en madera
    tipo=lijadora: orbital; para alisar madera
    tipo=atornillador: destornillador eléctrico; para poner tornillos
    tipo=soldadora: máquina de electrodos; para unir fierros
    tipo=rotomartillo: SDS; martillo perforador
    tipo=?: motosierra; hidrolavadora; compresor
    marca=?: Bosch; Makita; Black y Decker
    alim=cable: de enchufar; a 220; con cordón
    alim=batería: inalámbrico; recargable; de litio
    alim=neumática: a aire comprimido; con manguera de aire
    alim=?: a nafta; a manija
    uso=hogar: hobbista; arreglitos de la casa; doméstico
    uso=profesional: para el oficio; para laburar
    uso=industrial: de fábrica; para línea de producción
    trae=maletín: valija; estuche
    trae=mechas: brocas; barrenas
    trae=antiparras: gafas de protección; lentes de seguridad
    watts: potencia; fuerza del motor; vatios
    gtia_meses: garantía; meses de cobertura
    vel_var: velocidad regulable; con variador
  conversations: |
    open> {greet}hola gente {find}necesito algo [para hacer agujeros](tipo=taladro) {chat}me mudé y tengo todos los cuadros en el piso
    ask:uso> {find}[arreglitos de la casa](uso=hogar) nomás
    offer> {ask}viene con [brocas](trae=mechas request)? {ask}[agujerea azulejo](@text request)?
    offer> {add}sumalo
    offer> {start:compra}y listo, cerrame la compra
    ask:entrega> {fill}[lo paso a buscar](entrega=retiro)
    ask:cuotas> {fill}en [6](cuotas) {policy}son sin interés?
    ask:factura_a> {no}no, consumidor final
    ask:nombre> {fill}[Lucía Etcheverry](nombre)
    ask:tel> {fill}[11-5550-7733](tel)
    confirm> {yes}sí, dale

    open> {find}[radial](tipo=amoladora) de más de [900w](watts above) [para laburar](uso=profesional)
    list> {find}[Oriental](marca not) no {chat}se me quemaron dos en un año
    offer> {ask}[cuanto pesa](peso request)
    offer> {find}una [mas liviana](peso less) q la uso arriba de la escalera
    offer> {ask}trae [discos](trae=discos request)
    offer> {add}mandame [3](@quantity)
    offer> {start:compra}facturame, [con factura A](factura_a), [me lo mandan a la obra](entrega=envío)
    ask:cuotas> {fill}[un](cuotas) pago
    ask:nombre> {fill}[hugo benitez](nombre) [3415550291](tel)
    confirm> {yes}metele

    open> {start:taller}Buen día, quiero un turno porque la caladora [larga chispas y olor a quemado](problema)
    ask:dia> {fill}El [miércoles](dia) a primera hora, [8:30](hora)
    ask:en_garantia> {yes}Sí, la compré en marzo
    ask:ticket> {unsure}Aguarde que busco la boleta
    ask:ticket> {fill}[0003-00048812](ticket)
    ask:nombre> {fill}[Osvaldo Pereyra](nombre)
    confirm> {no}No, me equivoqué de día
    change> {fill}El [jueves](dia), [mismo horario](hora same)
    confirm> {yes}Exactamente
    done> {bye}Hasta el jueves

    open> {ask}qué [marcas](marca options) laburan?
    list> {find}[Makita](marca=?) no tenés?
    nomatch> {find}bue, [Vulkan](marca) o [Kraftek](marca or), [inalámbrico](alim=batería)
    list> {count}cuántos vienen con [valija](trae=maletín)
    list> {compare}el [Tábano](modelo=Tábano 18) y el [Tero](modelo), cuál tiene [más garantía](gtia_meses highest)
    offer> {ask}[cuánto le dura la carga](@text request)
    offer> {pick}me cierra ese
    propose> {no}no, espero al aguinaldo

    open> {chat}Estoy restaurando la cómoda de mi abuela. {find}Busco algo [para alisar madera](tipo=lijadora), [con velocidad regulable](vel_var), no más de [80 mil](precio at_most)
    offer> {ask}¿[Junta el polvo](@text request)?
    offer> {why_this}¿Por qué esta y no otra?
    offer> {similar}¿Una parecida con [menos potencia](watts less)? {chat}me da miedo arruinarla
    offer> {reject}Esa no, leí malas reseñas
    offer> {undo}Perdón, volvé a la anterior

    open> {add}[2](@quantity) [puma](modelo=Puma 115) [1](@quantity) [yunque](modelo) y [cuatro](@quantity) [colibri](modelo=Colibrí)
    offer> {basket}cuanto da
    offer> {remove}a la pelota. bajame [dos](@quantity) [colibri](modelo=Colibrí)
    offer> {remove}y el [yunque](modelo) sacalo
    offer> {policy}por transferencia hay descuento?
    offer> {start:compra}ok confirmo pedido
    ask:entrega> {policy}llegan hasta Quilmes?
    ask:entrega> {fill}entonces [a domicilio](entrega=envío), en [tres](cuotas) cuotas
    ask:tel> {why}el tel para q es
    ask:tel> {fill}[15 5550 4468](tel)
    confirm> {fill}hacelo en [12](cuotas), no en [3](cuotas not)
    confirm> {yes}joya

    open> {find}tenes [motosierras](tipo=?) [a nafta](alim=?)
    nomatch> {off}y no conocés a alguno que pode árboles?
    nomatch> {thank}ta, gracias igual bo

    open> {mine}Dejé una máquina a reparar, orden [ST-7714](@reference), ¿ya está?
    open> {human}Hace un mes que me dicen lo mismo, pasame con el dueño
    open> {cancel_mine}Sabés qué, cancelá la reparación

    open> {find}[máquina de electrodos](tipo=soldadora) para arrancar, unos [200 mil](precio around)
    offer> {ask}incluye [lentes de seguridad](trae=antiparras request)? {ask}[qué potencia](watts request) tiene?
    offer> {find}que no supere los [2000 watts](watts at_most) {chat}me salta la térmica
    nomatch> {find}dejá de lado el [presupuesto](precio forget)
    offer> {other}mostrame alguna otra
    offer> {recap}qué venía pidiendo?

    open> {ask}¿Cuál es el rango de [precios](precio range) en la línea [industrial](uso)?
    open> {list}Envíeme el listado de las de [aire comprimido](alim=neumática)
    list> {find}Con garantía no inferior a [24 meses](gtia_meses at_least) y menos de [3 kg](peso below)
    list> {describe}Amplíeme la [segunda](@position)
    offer> {ask}¿[Quién la fabrica](marca request)?
    offer> {add}Cargue [diez](@quantity) unidades
    offer> {start:compra}Procedamos con la orden, a nombre de [Graciela Funes](nombre)
    ask:factura_a> {yes}Sí, somos responsables inscriptos
    ask:cuotas> {stop}Suspenda, me falta la firma de gerencia

    open> {help}che cómo es esto
    open> {find}los [3](@top) [más potentes](watts highest) [de enchufar](alim=cable)
    list> {ask}el [primero](@position) [qué es](tipo request)
    offer> {repeat}eh? de nuevo
    offer> {find}no quiero [martillo perforador](tipo=rotomartillo not) ni [soldadora](tipo not)
    list> {restart}naa borrá todo

    open> {change_mine}tengo turno mañana, lo puedo correr a las [16](hora)?
    confirm> {yes}sí, buenísimo
    done> {start:taller}y sacame otro para el taladro que [no gira el mandril](problema), [ya sin garantía](en_garantia not)
    ask:dia> {fill}el [mismo día](dia same)
    ask:ticket> {ask}una consulta, el [Bagual](modelo) [cuánto sale](precio request) nuevo?
    ask:ticket> {resume}uh no, sigamos con el turno
    ask:ticket> {fill}[A5521](ticket), [Nico Di Santo](nombre)
    confirm> {yes}tal cual
    done> {no}nada más maestro

    open> {chat}Mi viejo cumple 70 y se la pasa armando muebles. {find}Quiero un [destornillador eléctrico](tipo=atornillador) [sin cable](alim=batería), con [cargador](trae)
    ask:marca> {find}[ni idea, elegí vos](@asked dontcare)
    offer> {find}de la [misma marca](marca same) uno [más caro](precio more), que sea bueno
    offer> {ask}[cuántos meses lo cubren](gtia_meses request)?
    offer> {pick}listo, es ese
    propose> {yes}sí {fill}[retiro](entrega) yo
    ask:nombre> {fill}soy [Martina Kowalczuk](nombre), con K y Z
    confirm> {unsure}mmm bancá un toque

    open> {ask}[peso](peso average) promedio de las [sierras de vaivén](tipo=caladora)?
    open> {find}una de entre [500](watts at_least) y [800 W](watts at_most), [sin variador](vel_var not), la [marca](marca dontcare) da igual
    offer> {ask}con la [Mulita](modelo) y la [Chispa](modelo) [cuánto gasto](precio total) en total
    offer> {policy}abren los sábados a la tarde?

    open> {start:taller}turno service
    ask:problema> {fill}[se traba el gatillo](problema)
    ask:hora> {fill}[dos menos cuarto](hora) del [lunes 3](dia)
    ask:en_garantia> {no}ni ahí, tiene como diez años
    confirm> {yes}oka

    open> {chat}me afanaron la camioneta con todo adentro y el lunes tengo obra. {find}un [SDS](tipo=rotomartillo) que no sea [a batería](alim=batería not), abajo de [300 lucas](precio below)
    offer> {ask}viene en [estuche](trae=maletín request)? {policy}lo puedo retirar hoy?
    offer> {find}nada de línea [hobbista](uso=hogar not) eh {chat}lo voy a matar a palos
    offer> {add}va ese {start:compra}cobrame
    ask:cuotas> {fill}[18](cuotas) {chat}no me queda otra
    ask:factura_a> {no}no, soy monotributista
    ask:nombre> {fill}[Walter Insaurralde](nombre)
    ask:tel> {fill}[0376 15 555 2047](tel)
    confirm> {no}hay algo mal
    change> {fill}[lo busco por el local](entrega=retiro), no quiero [envío](entrega not)
    confirm> {yes}ahí está
    done> {thank}gracias loco {bye}abrazo

tool_hire_es:
  tables:
    kit:
      noun: tool
      columns:
        tool: [Rhino 30, Mixer 130, SkyStep, HydroMax, Volt 5, Mole, FloorPro, Beaver, Thumper]
        cat: [breaker, cement mixer, scaffold, pressure washer, generator, floor sander, chainsaw, compactor]
        power: [electric, petrol, diesel, manual]
        depot: [north, centre, port]
        incl: {several: [extension lead, helmet, gloves, ear defenders, fuel]}
        day_rate: 8..140 €{}
        deposit: 30..600 €{}
        kg: 4..160 {} kg
        avail_from: date
        fits_car: yes/no
        manual_url: url
        notes: text
  forms:
    hire:
      about: hire a tool
      slots: {tool: kit, start: date, at: time, days: integer, damage_cover: yes/no, name: name, phone: phone}
    collect:
      about: have a hired tool collected
      slots: {contract: code, day: date, at: time, site: text}
  meanings: |
    cat=breaker: martillo demoledor; para picar hormigón; rompepavimentos
    cat=cement mixer: hormigonera; trompo; revolvedora; betonera
    cat=scaffold: andamio; torre para trabajar en altura
    cat=pressure washer: hidrolimpiadora; hidrolavadora; agua a presión
    cat=generator: grupo electrógeno; planta de luz; generador
    cat=floor sander: acuchilladora; lijadora de parqué
    cat=chainsaw: motosierra; para cortar troncos
    cat=compactor: pisón; bandeja vibrante; apisonadora
    cat=?: grúa; miniexcavadora; desbrozadora
    power=electric: de enchufe; a corriente
    power=petrol: gasolina; bencina; nafta
    power=diesel: gasoil; gasóleo
    power=manual: sin motor; a mano
    depot=north: nave norte; almacén del norte
    depot=centre: local del centro; sucursal céntrica
    depot=port: el puerto; junto a los muelles
    incl=extension lead: alargador; prolongador
    incl=helmet: casco; protección para la cabeza
    incl=gloves: guantes; protección de manos
    incl=ear defenders: orejeras; protectores auditivos
    incl=fuel: combustible; depósito lleno
    day_rate: precio por día; tarifa diaria
    deposit: fianza; lo que se deja en prenda
    fits_car: cabe en el maletero; entra en un turismo
  conversations: |
    open> {greet}buenas {find}necesito algo [pa picar hormigón](cat=breaker) {chat}voy a levantar el patio entero
    ask:power> {find}[de enchufe](power=electric)
    offer> {ask}[a cómo sale el día](day_rate request)? {ask}y [de fianza](deposit request)?
    offer> {ask}me [cabe en el maletero](fits_car request)?
    offer> {start:hire}ea pues apúntamelo pal [viernes](start)
    ask:at> {fill}a las [8](at) estoy ahí
    ask:days> {fill}[tres](days) días
    ask:damage_cover> {no}qué va, sin seguro
    ask:name> {fill}[Curro Bermúdez](name)
    ask:phone> {fill}[651 20 93 47](phone)
    confirm> {yes}del tirón

    open> {chat}Son las fiestas del pueblo y la orquesta necesita corriente. {find}Un [grupo electrógeno](cat=generator) de [gasoil](power=diesel), disponible como tarde el [14 de agosto](avail_from at_most)
    offer> {ask}¿Viene con el [depósito lleno](incl=fuel request)? {ask}¿Es [muy ruidoso](@text request)?
    offer> {policy}¿Lo traen ustedes hasta aquí?
    offer> {pick}Nos sirve.
    propose> {yes}Sí, resérvelo {fill}desde el [14](start), [4](days) días, [con seguro](damage_cover)
    ask:at> {fill}A [mediodía](at)
    ask:name> {fill}[Begoña Arrieta](name), de la comisión
    confirm> {fill}Que sean [cinco](days), por si acaso
    confirm> {yes}De acuerdo

    open> {start:collect}ya hemos acabado, venid a por la hormigonera
    ask:contract> {fill}[AL-24-0917](contract)
    ask:day> {fill}[mañana](day) a las [tres y cuarto](at)
    ask:site> {fill}[camino de la Ermita s/n, la nave azul](site) {policy}hay que devolverla limpia?
    confirm> {no}no, la hora cámbiala
    change> {fill}[17:00](at)
    confirm> {yes}eso es
    done> {thank}gracias fenómeno

    open> {find}arriendan [hidrolavadoras](cat=pressure washer)? que no sea a [bencina](power=petrol not)
    list> {find}la de [menor depósito](deposit lowest)
    offer> {ask}incluye [alargador](incl=extension lead request)
    offer> {ask}[en qué sucursal](depot request) está
    offer> {find}el [puerto](depot=port not) me queda a la cresta, mejor en el [centro](depot=centre)
    nomatch> {find}ya filo, cualquier [local](depot dontcare)
    offer> {unsure}déjame verlo

    open> {ask}¿Qué [clase de maquinaria](cat options) alquiláis?
    list> {find}Una [acuchilladora](cat=floor sander) de menos de [40 kilos](kg below), {chat}es un tercero sin ascensor
    offer> {ask}¿La puede usar [alguien sin experiencia](@text request)? {ask}¿Tenéis las [instrucciones](manual_url request)?
    offer> {ask}¿[Desde cuándo está libre](avail_from request)?
    offer> {similar}¿Otra igual que esté libre [antes](avail_from less)?
    nomatch> {undo}Nada, me vuelvo a la de antes
    offer> {start:hire}Alquílamela el [sábado 21](start) a las [9:30](at)
    ask:days> {policy}¿El domingo cuenta como día?
    ask:days> {fill}Pues [2](days)
    ask:damage_cover> {yes}Sí, mejor, {chat}que soy muy manazas
    ask:phone> {why}¿Para qué necesitas mi número?
    ask:phone> {fill}[699 31 05 78](phone), [Irene Salcedo](name)
    confirm> {yes}Todo bien

    open> {find}teneis [miniexcavadora](cat=?)
    nomatch> {find}y un [pison](cat=compactor) por [50](day_rate at_most) al dia o menos
    offer> {find}uno [mas pesado](kg more)
    offer> {why_this}ese por que
    offer> {reject}ese lo tuve y no arrancaba, paso
    nomatch> {bye}venga ya llamare

    open> {change_mine}Tengo el contrato [AL-24-1102](@reference) y necesito ampliarlo a [diez](days) días {chat}con la lluvia no hemos podido trabajar
    confirm> {yes}Sí, amplíelo
    done> {mine}¿Y me han devuelto ya la fianza del anterior?
    done> {human}Páseme con administración

    open> {count}cuántas máquinas hay en la [nave norte](depot=north)
    list> {list}dímelas todas
    list> {find}solo las que [entren en un turismo](fits_car), con fianza por debajo de [150](deposit below)
    list> {describe}la [tercera](@position) qué tal es
    offer> {other}pasa a la siguiente
    offer> {recap}recuérdame qué he filtrado

    open> {chat}El temporal me tiró un pino en la entrada. {find}Algo [para cortar troncos](cat=chainsaw), con [casco](incl=helmet) y [orejeras](incl=ear defenders)
    offer> {ask}¿[Con qué funciona](power request)?
    offer> {start:hire}La quiero para [hoy](start), [un](days) día
    ask:at> {fill}Sobre la [una y media](at)
    ask:name> {ask}¿Los [guantes](incl=gloves request) también van?
    ask:name> {resume}Vale, sigue con el alquiler
    ask:name> {fill}[Xoán Carballo](name)
    confirm> {no}Non, {fill}a las [dos y media](at), no a la [una y media](at not)
    confirm> {yes}Ahora sí
    done> {start:hire}Y el [Beaver](tool) otra vez el [lunes](start), con el [mismo teléfono](phone same)

    open> {compare}el [rhino](tool=Rhino 30) o el [mole](tool), cual es [mas barato](day_rate lowest)
    offer> {ask}si pillo el [mole](tool) y el [thumper](tool) cuanta [fianza](deposit total) es en total
    offer> {repeat}repite q se me ha ido
    offer> {pick}me quedo el [mole](tool)
    propose> {no}no, primero mido la zanja

    open> {ask}¿Cuál es la [tarifa](day_rate average) media? {ask}¿Y las [fianzas](deposit range) entre cuánto oscilan?
    open> {find}Busco un [andamio](cat=scaffold) de unos [25 euros](day_rate around) diarios, [con ruedas](@text)
    ask:depot> {find}[El que sea](@asked dontcare), {chat}tengo furgoneta
    nomatch> {find}Prescinde del [precio](day_rate forget)
    offer> {ask}¿[Qué pesa](kg request) desmontado?
    offer> {thank}Muchas gracias por la información

    open> {cancel_mine}anula lo del sabado q el albañil me ha dejao tirao
    open> {off}conoces algun albañil de confianza

    open> {help}Buenas, ¿qué gestiones se pueden hacer aquí?
    open> {start:hire}Rentar la [Mixer](tool=Mixer 130), [sin cobertura de daños](damage_cover not)
    ask:start> {fill}A partir del [2 de marzo](start)
    ask:days> {unsure}Híjole, no sabría decirle
    ask:days> {fill}Póngale [quince](days)
    ask:name> {fill}Ingeniero [Saúl Cisneros](name)
    ask:phone> {stop}Permítame, mejor ya no, el cliente frenó la obra

    open> {find}[revolvedora](cat=cement mixer) de [gasolina](power=petrol) o [diésel](power=diesel or), {chat}en el terreno no hay luz
    list> {find}las [dos](@top) [más ligeras](kg lowest)
    list> {find}que pasen de [60 kg](kg above), las chicas se vuelcan
    offer> {find}en el [mismo almacén](depot same) algo [menos caro](day_rate less)
    nomatch> {restart}empieza de nuevo

    open> {start:collect}Solicito la retirada del equipo del contrato [AL-25-0033](contract) el [viernes](day)
    ask:at> {fill}A las [siete de la tarde](at), al cerrar la obra
    ask:site> {fill}Está en [Avda. de Portugal 112, Salamanca](site)
    confirm> {fill}Disculpe, el contrato es el [AL-25-0038](contract)
    confirm> {yes}Conforme
    done> {no}Eso es todo, {bye}un saludo

    open> {policy}que papeles hay q llevar pa alquilar
    open> {find}algo [sin motor](power=manual), de [10](day_rate at_least) a [30 €](day_rate at_most), que no sea el [skystep](tool not)
    nomatch> {ask}y el [volt](tool=Volt 5) [que lleva incluido](incl request)
    offer> {policy}si se rompe quien paga
    offer> {start:hire}bueno reservalo
    ask:start> {fill}[el martes de la semana que viene](start)

    open> {chat}la terraza está verde de verdín y viene mi suegra el domingo. {find}algo de [agua a presión](cat=pressure washer), que no pese más de [20 kg](kg at_most) ni vaya a [gasóleo](power=diesel not)
    offer> {ask}[estropea las juntas](@text request)? {policy}abrís el sábado?
    offer> {start:hire}me la llevo [pasado mañana](start) {chat}si no llueve
    ask:at> {fill}a las [diez menos veinte](at)
    ask:days> {fill}con [uno](days) me sobra
    ask:damage_cover> {no}paso {fill}soy [Lola Membrives](name)
    ask:phone> {fill}[640 882 015](phone)
    confirm> {no}ay no {fill}ponle [el seguro](damage_cover), que luego pasa lo que pasa
    confirm> {yes}ya está bien
    done> {policy}la fianza se puede dejar con tarjeta? {thank}gracias, guapo
