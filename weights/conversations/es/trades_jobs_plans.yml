# In Spanish: home repairs, outdoor contractors, a job board, harvest work, mobile plans and home insurance.
oficios_a_domicilio_es:
  tables:
    profesionales:
      noun: profesional
      columns:
        profesional: [Paco Ruiz, Marisa Olmo, Hermanos Vidal, Iker Arana, Nuria Soler, Tomás Gil, Vasile Popa, Reparaciones Lince]
        oficio: [fontanero, electricista, cerrajero, carpintero, albañil, cristalero]
        zona: [Centro, Delicias, Actur, Torrero, Las Fuentes]
        pago: {several: [efectivo, tarjeta, Bizum, transferencia]}
        eur_h: 18..65 {} €
        desplaz: 0..45 {} €
        exp_anos: 1..35
        valorac: 2.5..5
        urg_24h: yes/no
        prox_hueco: date
        tfno: phone
        obs: text
  forms:
    aviso:
      about: pedir una visita a domicilio
      slots: {profesional: profesionales, dia: date, hora: time, direccion: text, ascensor: yes/no, nombre: name, movil: phone}
  meanings: |
    oficio=fontanero: plomero; gasfíter; el de las tuberías; quien arregle un grifo; desatascos
    oficio=electricista: chispas; instalador eléctrico; el de los enchufes; me saltan los plomos
    oficio=cerrajero: abrir la puerta sin llave; cambio de bombín; el de las cerraduras
    oficio=carpintero: ebanista; el de la madera; armarios a medida
    oficio=albañil: paleta; levantar un tabique; obra de ladrillo
    oficio=cristalero: vidriero; cambiar un vidrio; poner espejos
    oficio=?: tapicero; antenista; deshollinador; jardinero
    zona=Centro: casco histórico; pleno centro de la ciudad
    zona=?: Huesca; Utebo; Calatayud
    pago=efectivo: en metálico; con billetes; dinero en mano
    pago=tarjeta: datáfono; con la Visa; TPV
    pago=transferencia: ingreso en cuenta; por IBAN
    pago=?: cheque; PayPal
    eur_h: mano de obra; tarifa por hora; a cuánto la hora
    desplaz: la salida; lo que cobra por venir
    exp_anos: años en el oficio; veteranía
    valorac: estrellas; nota de los clientes
    urg_24h: de guardia; emergencias; viene de madrugada
    prox_hueco: cuándo está libre; primera fecha disponible
  conversations: |
    open> {greet}buenas {chat}tengo el baño que parece el Ebro. {find}necesito un [fontanero](oficio) [de guardia](urg_24h) pero ya
    ask:zona> {find}en [delicias](zona)
    offer> {ask}cuanto cobra [por venir](desplaz request)
    offer> {start:aviso}venga que se pase [hoy](dia)
    ask:hora> {fill}a las [once y media de la noche](hora)
    ask:direccion> {fill}[calle Unceta 41, 3º B](direccion)
    ask:ascensor> {no}qué va, a pata
    ask:nombre> {fill}[Rubén Lacasa](nombre), [655 010 234](movil)
    confirm> {yes}sí sí corre

    open> {greet}Buenos días. {find}Quisiera a alguien que me [haga una librería de roble a medida](oficio=carpintero), con al menos [diez años](exp_anos at_least) de oficio.
    list> {compare}Entre [Tomás Gil](profesional) y [Nuria](profesional=Nuria Soler), ¿quién tiene [mejores opiniones](valorac highest)?
    offer> {ask}¿Sabe usted si [recoge al terminar](@text request)? {chat}El último me dejó serrín hasta en la cama.
    offer> {pick}Pues me quedo con ella.
    propose> {no}Todavía no, {chat}he de hablarlo con mi marido.

    open> {find}me he [dejado las llaves puestas por dentro](oficio=cerrajero) y solo llevo [la visa](pago=tarjeta)
    offer> {find}ni de coña, uno [mas barato](eur_h less)
    offer> {ask}[su numero](tfno request)?
    offer> {thank}gracias majo

    open> {find}un [chispas](oficio=electricista) que no pase de [30 euros](eur_h at_most) la hora y que no sea [el Paco](profesional=Paco Ruiz not)
    nomatch> {find}bueno pues hasta [38](eur_h at_most)
    offer> {why_this}y por qué ese y no otro
    offer> {ask}acepta [bizum](pago request)? {policy}y dais factura con IVA?
    propose> {yes}vale {fill}el [jueves](dia) a las [9](hora)
    ask:direccion> {why}para que quereis mi direccion ahora
    ask:direccion> {fill}ya, claro. [Pº Cuéllar 12 bajo izda](direccion)
    ask:nombre> {fill}[ainhoa bermejo](nombre)
    ask:movil> {fill}[622004817](movil)
    confirm> {no}no, {fill}el [viernes](dia), no el [jueves](dia not)
    confirm> {yes}ahora sí

    open> {ask}qué [gremios](oficio options) tenéis
    list> {find}no hay [tapiceros](oficio=?)?
    nomatch> {bye}pues nada, hasta luego

    open> {mine}llevo desde las 8 esperando y aquí no aparece nadie, aviso [AV-3318](@reference)
    open> {human}que me pases con una persona hombre ya

    open> {count}cuantos [paletas](oficio=albañil) hay por [Torrero](zona) o [Las Fuentes](zona or)
    list> {list}sácamelos todos
    list> {describe}háblame del [segundo](@position)
    offer> {reject}uy no, ese le hizo una chapuza a mi cuñada
    offer> {similar}uno así pero [con más experiencia](exp_anos more)
    offer> {ask}[cuándo podría empezar](prox_hueco request)

    open> {start:aviso}Deseo concertar una visita con los [Hermanos Vidal](profesional) para el [14 de marzo](dia).
    ask:hora> {unsure}Un momento, que miro la agenda.
    ask:hora> {fill}A las [cuatro y cuarto de la tarde](hora).
    ask:direccion> {fill}[Avenida de Goya 88, ático](direccion). {chat}El timbre no suena, que den voces.
    ask:ascensor> {yes}Sí, lo pusieron el año pasado.
    ask:nombre> {fill}A nombre de [María del Pilar Sanz Ortega](nombre).
    ask:movil> {fill}Solo tengo fijo: [976 00 41 52](movil).
    confirm> {no}Hay una cosa mal.
    change> {fill}La hora, mejor a las [cinco](hora).
    confirm> {yes}Conforme. {thank}Muy amable.
    done> {no}Nada más.

    open> {chat}el crío ha metido un balonazo a la ventana del salón {find}quien [cambia vidrios](oficio=cristalero) por el [actur](zona)
    offer> {find}con salida de menos de [20€](desplaz below)
    nomatch> {undo}deshaz eso
    offer> {other}hay algun otro?
    offer> {ask}este [sale de madrugada](urg_24h request)? {ask}y [a cómo la hora](eur_h request)

    open> {ask}por curiosidad, [la hora](eur_h average) de [electricista](oficio) a cuánto sale de media
    offer> {ask}y el [desplazamiento](desplaz range) entre qué y qué anda
    offer> {find}dame los [tres](@top) [mejor valorados](valorac highest)
    list> {pick}el [último](@position)

    open> {change_mine}podeis pasar lo del [AV-2907](@reference) al [lunes](dia)? [misma hora](hora same)
    done> {policy}q garantia tienen los arreglos

    open> {help}hola esto cómo va, qué te puedo pedir
    open> {find}pues me [gotea la cisterna](oficio=fontanero)
    ask:zona> {find}[me da igual](@asked dontcare)
    list> {find}ninguno por debajo de [4 estrellas](valorac at_least) y que sea [puntual](@text)
    offer> {repeat}perdona cómo has dicho
    offer> {start:aviso}pídemelo para [pasado mañana](dia)
    ask:hora> {policy}oye si al final no lo arregla me cobran igual?
    ask:hora> {resume}vale seguimos con la cita
    ask:hora> {fill}[10:30](hora)
    ask:direccion> {stop}déjalo, {chat}dice mi padre que lo mira él

    open> {off}a qué hora juega el Zaragoza

    open> {find}busco [carpintero](oficio) libre antes del [20 de junio](prox_hueco below), el [barrio](zona dontcare) es lo de menos
    list> {find}de [25](eur_h at_least) a [40 pavos](eur_h at_most) la hora
    list> {recap}qué te llevo dicho
    list> {find}quita lo de la [fecha](prox_hueco forget)
    list> {ask}si vienen los dos cuánto suman [las salidas](desplaz total)
    list> {restart}mira, borra todo y empezamos de cero

    open> {cancel_mine}anulad la visita de mañana porfa {chat}era el diferencial, lo he subido y listo

    open> {start:aviso}quiero q venga [iker](profesional=Iker Arana) [el sabado](dia) a [mediodia](hora), es un cuarto sin [ascensor](ascensor not)
    ask:direccion> {fill}[c/ salvador minguijon 7](direccion)
    ask:nombre> {fill}soy [Fátima El Amrani](nombre)
    ask:movil> {fill}[611 00 92 30](movil) {chat}mejor wasap que en el curro no lo cojo
    confirm> {fill}es el [611 00 92 03](movil), he bailado los numeros
    confirm> {yes}perfe
    done> {start:aviso}y otra visita con [Marisa](profesional=Marisa Olmo), en la [misma dirección](direccion same)
    ask:dia> {fill}el [martes que viene](dia)

    open> {find}alguien para [tirar un tabique y enlucir](oficio=albañil), que no sea [de urgencias](urg_24h not) {chat}que esos clavan
    offer> {find}y que se le pueda pagar [en metálico](pago=efectivo) o [por el banco](pago=transferencia or)
    offer> {ask}[cuánto lleva en esto](exp_anos request)?
    offer> {find}es muy novato, más de [15 años](exp_anos above)
    offer> {ask}[por dónde se mueve](zona request)
    propose> {unsure}mmm no sé, déjame pensarlo

    open> {describe}que tal es [vasile](profesional=Vasile Popa)
    offer> {ask}[se lleva los escombros](@text request)?
    offer> {similar}otro del [mismo barrio](zona same) que pueda venir [antes](prox_hueco less)
    offer> {thank}genial, mil gracias {bye}adiós

    open> {find}Necesito un [plomero](oficio=fontanero), perdón, recién llego de Bogotá y no sé cómo le dicen acá. Que cobre unos [35](eur_h around) por hora.
    list> {find}Ni de [Torrero](zona not) ni del [Actur](zona not), que les queda lejos
    offer> {ask}¿Recibe [cheques](pago=? request)?
    offer> {start:aviso}Listo, agéndemelo por favor
    ask:dia> {fill}[mañana](dia) a las [ocho de la mañana](hora)
    ask:ascensor> {fill}sí [hay elevador](ascensor), y es en [Don Jaime 19, segundo](direccion)
    ask:nombre> {fill}[Yésica Paola Rincón](nombre)
    confirm> {yes}Así es, sí señor

    open> {policy}trabajáis en festivos? {policy}y el presupuesto es gratis?
    open> {find}el [cerrajero](oficio) [más económico](eur_h lowest) que haya, menos los de [Lince](profesional=Reparaciones Lince not)
    offer> {find}prefiero que [no destroce la puerta](@text)
    offer> {pick}ese me vale

    open> {chat}Soy la presidenta de la comunidad y llevamos sin luz en la escalera desde el domingo. {find}Un [electricista](oficio) que no cobre más de [15 €](desplaz at_most) por presentarse.
    offer> {ask}¿[Hace boletines](@text request)? {policy}¿Se puede facturar a la comunidad?
    propose> {yes}Sí, cítelo.
    ask:dia> {fill}[Hoy](dia not) imposible; [mañana](dia) a las [ocho y media](hora).
    ask:direccion> {fill}[Plaza San Francisco 6, portería](direccion)
    ask:nombre> {fill}Que pregunte por [Amparo Gracia](nombre)
    confirm> {yes}Eso mismo. {bye}Buenas tardes.

    open> {find}no quiero un [albañil](oficio not), quiero alguien q [ponga un espejo de pared a pared](oficio=cristalero)
    offer> {find}q coja [tarjeta](pago) {chat}nunca llevo suelto
    offer> {ask}q [nota](valorac request) le ponen
    offer> {start:aviso}ok llamalo pal [miercoles 3](dia)
    confirm> {no}no espera
    change> {fill}q puse q habia y [no hay ascensor](ascensor not), esta averiado

yard_and_roof_crews_es:
  tables:
    crews:
      noun: contractor
      columns:
        company: [Lone Star Exteriors, Ortega & Sons, Bluebonnet, Top Ridge, Casa Firme, Miller Bros, Big Oak, ProCoat]
        trade: [roofing, painting, fencing, concrete, tree removal, gutters]
        serves: {several: [north side, south side, downtown, suburbs]}
        min_job: 150..4000 ${}
        warranty_yrs: 1..25
        lead_days: 1..45
        crew_sz: 1..12
        insured: yes/no
        spanish_spk: yes/no
        wknds: yes/no
        website: url
        blurb: text
  forms:
    estimate:
      about: request an on-site estimate
      slots: {company: crews, property: [house, mobile home, business], day: date, time: time, sq_ft: integer, owner: yes/no, name: name, phone: phone}
  meanings: |
    trade=roofing: techos; rufero; techador; cambiar las tejas; goteras en el tejado
    trade=painting: pintura; pintores; dar una mano de color; brocha gorda
    trade=fencing: cercas; vallas; cercar el terreno; malla ciclónica
    trade=concrete: concreto; hormigón; colar una losa; cemento
    trade=tree removal: tala; tumbar un árbol; sacar un tocón
    trade=gutters: canaletas; canalones; bajantes de lluvia
    trade=?: albercas; aire acondicionado; fumigación; alfombras
    serves=north side: el norte; la parte norte
    serves=south side: el sur; zona sur
    serves=downtown: el centro; el mero centro
    serves=suburbs: las afueras; la periferia; el extrarradio
    min_job: cobro mínimo; desde cuánto trabajan
    warranty_yrs: garantía; años que responden
    lead_days: días de espera; cuánto tardan en empezar
    crew_sz: tamaño de la cuadrilla; cuántos trabajadores
    insured: con aseguranza; asegurados; con póliza
    spanish_spk: hablan español; atienden en castellano
    wknds: fines de semana; sábados y domingos
    website: página de internet; sitio web
  conversations: |
    open> {chat}con la granizada del martes quedó todo picoteado. {find}ocupo quien [cambie el techo](trade=roofing) y que [hablen español](spanish_spk)
    ask:serves> {find}vivo en el [sur](serves=south side)
    offer> {ask}traen [aseguranza](insured request)?
    offer> {ask}y de [garantia](warranty_yrs request) cuanto dan
    offer> {start:estimate}órale, que vengan a darme un estimado
    ask:property> {fill}es una [traila](property=mobile home)
    ask:day> {fill}el [sabado](day) como a las [10](time)
    ask:sq_ft> {fill}unos [980](sq_ft) pies
    ask:owner> {yes}si es mia, ya la acabé de pagar
    ask:name> {fill}[Eleazar Quintanilla](name)
    ask:phone> {fill}[210 555 0142](phone)
    confirm> {yes}ándele así mero

    open> {greet}Buenas tardes {find}busco [pintores](trade=painting) que trabajen [en fin de semana](wknds), con un mínimo de no más de [600 dólares](min_job at_most)
    list> {describe}¿Qué me dice de los [primeros](@position)?
    offer> {ask}¿Ellos [ponen el material](@text request)? {policy}¿Hay que dar enganche?
    offer> {other}Muéstreme otros por favor
    offer> {pick}Esos me parecen bien

    open> {find}kien [tumba arboles](trade=tree removal) {chat}el encino se me va a caer ensima del carro
    offer> {find}no puedo esperar mas de [3 dias](lead_days at_most)
    nomatch> {find}bueno los que [lleguen mas pronto](lead_days lowest)
    offer> {ask}[cuantos vienen](crew_sz request)
    propose> {yes}si porfabor
    ask:day> {fill}[mañana](day)
    ask:time> {fill}saliendo del jale, [5:30 pm](time)
    ask:owner> {no}no yo rento
    ask:name> {fill}[wilmer ayala](name) mi cel es [2105550177](phone)
    confirm> {yes}cabal

    open> {compare}cuál da [más garantía](warranty_yrs highest), [Top Ridge](company) o [los Ortega](company=Ortega & Sons)
    offer> {ask}pásame su [página](website request)
    offer> {similar}algo como ellos pero que [cobren menos](min_job less)
    offer> {why_this}por qué me recomiendas esos

    open> {find}hacen [albercas](trade=?)
    nomatch> {ask}entonces qué [trabajos](trade options) sí hacen
    list> {find}ah pues [echar el cemento del driveway](trade=concrete), pero con [Miller](company=Miller Bros not) no {chat}a mi compadre lo dejaron a medias
    offer> {ask}van hasta [las afueras](serves=suburbs request)?
    offer> {thank}sale gracias

    open> {mine}Quería saber si ya está listo mi presupuesto, el folio es [E-77120](@reference)
    done> {change_mine}Y cámbieme el teléfono que dejé, ahora es [726-555-0109](phone)

    open> {start:estimate}Necesito que [Bluebonnet](company) me cotice mi [local comercial](property=business), son [3200](sq_ft) pies cuadrados
    ask:day> {fill}el [2 de abril](day)
    ask:time> {fill}antes de abrir, a las [siete y media](time)
    ask:owner> {why}y eso qué tiene que ver
    ask:owner> {fill}ok, [no soy la dueña](owner not). Me llamo [Dalia Montemayor](name)
    ask:phone> {fill}[(830) 555-0121](phone)
    confirm> {no}nop
    change> {fill}los pies, son [2300](sq_ft) no [3200](sq_ft not)
    confirm> {yes}correcto {policy}la visita no se cobra verdad?
    done> {bye}es todo, bye

    open> {count}cuántas compañías ponen [cercas](trade=fencing)
    list> {find}nomás las [aseguradas](insured) y con más de [5 años](warranty_yrs above) de garantía
    list> {list}a ver la lista completa
    list> {compare}compárame la [primera](@position) con la [tercera](@position)
    list> {pick}me voy con [Casa Firme](company)
    propose> {no}ahorita no

    open> {off}cómo saco cita en el consulado
    open> {help}ah ok y entonces en qué ayudas

    open> {find}mira chico, yo lo que necesito es [limpiar las canales del agua de lluvia](trade=gutters), algo de [200 pesos](min_job around) más o menos
    offer> {reject}qué va, esa gente no la quiero ni regalada
    offer> {ask}y estos [cuánto se demoran en venir](lead_days request)
    offer> {find}que sea una brigada [más chiquita](crew_sz less) {chat}que el perro se me pone loco con tanta gente
    nomatch> {undo}vira pa atrás

    open> {ask}en promedio cuánto es el [cobro mínimo](min_job average) de los [ruferos](trade=roofing)
    offer> {ask}y las [garantías](warranty_yrs range) de cuánto a cuánto van
    offer> {find}los [2](@top) [más baratos](min_job lowest)
    list> {ask}entre los dos cuántos [trabajadores](crew_sz total) juntan

    open> {cancel_mine}Ya no vengan el jueves, cancele el [E-65003](@reference). {chat}Mi yerno lo va a hacer.

    open> {find}[pintar la fachada](trade=painting) en el [centro](serves=downtown) o en el [norte](serves=north side or), {chat}tengo dos casitas
    list> {find}no importa el [idioma](spanish_spk dontcare), pero que sean [cuidadosos con las plantas](@text)
    offer> {start:estimate}hazme la cita pal [viernes](day)
    ask:time> {ask}espérate, estos [chambean en domingo](wknds request)?
    offer> {resume}ok sigamos con la cita
    ask:time> {fill}entonces mejor el [domingo](day) a la [una](time)
    ask:sq_ft> {unsure}híjole ni idea, deja le pregunto a mi esposa
    ask:sq_ft> {fill}dice que [1450](sq_ft)
    ask:name> {recap}qué datos llevas hasta ahorita
    ask:name> {fill}[José Luis de la Garza](name)
    confirm> {yes}está bien todo

    open> {find}Requiero una cuadrilla de por lo menos [seis personas](crew_sz at_least) para [colar una losa](trade=concrete), que arranque en menos de [10 días](lead_days below).
    nomatch> {find}Olvide lo del [plazo](lead_days forget).
    offer> {ask}¿[Tramitan los permisos de la ciudad](@text request)? {ask}¿Y [atienden en castellano](spanish_spk request)?
    offer> {find}¿Hay alguno con [garantía más larga](warranty_yrs more)?
    offer> {human}Prefiero hablarlo con un encargado.

    open> {find}todo menos [techos](trade=roofing not) y [pintura](trade=painting not), eso ya lo hice
    list> {repeat}otra vez que no alcancé a leer
    list> {restart}sabes qué, desde el principio
    open> {find}una [barda de madera pal patio](trade=fencing), entre [1000](min_job at_least) y [2500](min_job at_most)
    offer> {policy}se puede en pagos? {chat}apenas me cae el income tax en marzo

    open> {start:estimate}quiero cotizacion con [big oak](company)
    ask:property> {fill}[casa](property=house) normal de un piso
    ask:day> {fill}el [lunes](day).. no perdon el [miercoles](day)
    ask:time> {fill}[8am](time)
    ask:sq_ft> {stop}ay no son muchas preguntas ya no quiero

    open> {change_mine}se puede recorrer la visita a las [tres de la tarde](time)? el [mismo día](day same)
    done> {thank}dios le bendiga

    open> {greet}saludos {describe}dame info de [procoat](company)
    offer> {ask}[a qué se dedican](trade request) y [qué áreas cubren](serves request)
    offer> {similar}otros del [mismo ramo](trade same) pero que no trabajen [los weekends](wknds not) {chat}la asociación de vecinos me multa por el ruido
    offer> {start:estimate}dale, sepárame el [15](day), soy [el propietario](owner)
    ask:name> {fill}[Héctor Colón Rivera](name)
    confirm> {no}el apellido no, {fill}es [Héctor Colón Riveros](name)
    confirm> {yes}ahora sí, brutal

    open> {policy}qué pasa si llueve el día del trabajo
    open> {find}alguien pa [sacar un tronco seco de raíz](trade=tree removal), abajo de [$400](min_job below)
    ask:serves> {find}[donde sea](@asked dontcare)
    offer> {ask}[cuánto es lo menos que cobran](min_job request)
    offer> {chat}uy, más de lo que pensaba. {bye}luego les escribo

    open> {chat}Vamos a vender la casa y la realtor dice que así no se puede enseñar. {find}Alguien que [le dé una mano de color por fuera](trade=painting) y empiece en [una semana](lead_days at_most) a más tardar.
    list> {find}Solo los que tengan [seguro](insured)
    offer> {ask}¿[Lavan a presión antes](@text request)?
    propose> {yes}Sí, que pasen. {fill}Es una [casa](property=house) de [1875](sq_ft) pies.
    ask:day> {fill}El [martes 11](day), porque el [lunes](day not) no estamos
    ask:time> {fill}[Nueve y cuarto](time)
    ask:owner> {yes}Mi esposo y yo, sí
    ask:name> {fill}[Blanca Estela Fuentes](name)
    ask:phone> {fill}Anote el [512 555 0173](phone)
    confirm> {yes}Perfecto {thank}muy amable

    open> {find}el [ruf](trade=roofing) de mi taller, garantia no menos de [10 años](warranty_yrs at_least) y que el minimo no llegue a [3000](min_job below)
    list> {find}de los del [centro](serves=downtown not) no {chat}cobran hasta el parqueo
    offer> {ask}y con esos me puedo [entender en español](spanish_spk request)?
    offer> {start:estimate}vaya pues mandelos el [jueves](day) a las [2](time)
    ask:property> {fill}ya le dije q es [negocio](property=business)
    confirm> {no}no {fill}a las [2](time not) no, a las [4](time)
    confirm> {yes}cheque

bolsa_de_trabajo_es:
  tables:
    vacantes:
      noun: vacante
      columns:
        puesto: [Cajero, Montacarguista, Recepcionista, Auxiliar Contable, Chofer Repartidor, Guardia, Soldador, Agente Telefónico, Almacenista]
        turno: [matutino, vespertino, nocturno, rotativo]
        contrato: [planta, temporal, honorarios, prácticas]
        mpio: [Guadalajara, Zapopan, Tlaquepaque, Tonalá, El Salto]
        escol: [secundaria, preparatoria, licenciatura]
        prest: {several: [vales, transporte, comedor, seguro médico, fondo de ahorro]}
        sueldo_mes: 7500..28000 ${}
        hrs_sem: 20..48
        remoto: yes/no
        pide_exp: yes/no
        cierre: date
        descr: text
  forms:
    postular:
      about: postularse y agendar entrevista
      slots: {puesto: vacantes, fecha: date, hora: time, pretension: money, licencia: yes/no, nombre: name, cel: phone, correo: email}
  meanings: |
    turno=matutino: de mañana; tempranito; primer turno
    turno=vespertino: por la tarde; después de comer; segundo turno
    turno=nocturno: de noche; de madrugada; tercer turno
    turno=rotativo: rolar turnos; horario que va cambiando
    contrato=planta: fijo; indefinido; de base
    contrato=temporal: eventual; por unos meses; de temporada
    contrato=honorarios: freelance; por factura; como autónomo
    contrato=prácticas: becario; pasantía
    mpio=Guadalajara: GDL; la Perla Tapatía
    mpio=?: Monterrey; Puebla; Vallarta
    escol=secundaria: la secu; la ESO
    escol=preparatoria: prepa; bachillerato
    escol=licenciatura: carrera universitaria; título de la uni
    prest=vales: bonos de despensa; tarjeta para el súper
    prest=transporte: camión de la empresa; ruta de personal
    prest=comedor: dan de comer; almuerzo incluido
    prest=seguro médico: gastos médicos mayores; cobertura de salud
    prest=?: guardería; coche de empresa; gimnasio
    sueldo_mes: salario; la paga; cuánto se gana
    remoto: home office; teletrabajo; desde casa
    cierre: fecha límite; último día para aplicar
  conversations: |
    open> {greet}q onda {find}ando buscando chamba [en la mañana](turno=matutino) sin [experiencia](pide_exp not)
    ask:mpio> {find}[tonala](mpio=Tonalá) o [tlaque](mpio=Tlaquepaque or)
    list> {ask}[cuanto pagan](sueldo_mes request) en la de [cajero](puesto)
    offer> {find}nel, algo [mejor pagado](sueldo_mes more)
    offer> {start:postular}va, apúntame a esa
    ask:fecha> {fill}puedo ir el [lunes](fecha)
    ask:hora> {fill}a las [11](hora)
    ask:pretension> {fill}pues unos [10 mil](pretension)
    ask:licencia> {no}no manejo
    ask:nombre> {fill}[brayan ulises tejeda](nombre)
    ask:cel> {fill}[33 5500 1287](cel)
    confirm> {yes}simón

    open> {chat}Me recortaron en enero después de 14 años en la misma empresa. {find}Busco algo [de base](contrato=planta), con sueldo no menor a [$18,000](sueldo_mes at_least).
    offer> {ask}¿Qué [prestaciones](prest request) ofrece? {ask}¿Hay [límite de edad](@text request)?
    offer> {ask}¿[Hasta cuándo reciben solicitudes](cierre request)?
    offer> {pick}Me interesa esa.
    propose> {yes}Sí, adelante.
    ask:fecha> {fill}El [jueves 9](fecha) a las [diez y media](hora), si es posible.
    ask:pretension> {fill}[Veinte mil pesos](pretension) libres.
    ask:nombre> {fill}Contadora [Graciela Ibarra Núñez](nombre)
    ask:correo> {fill}[g.ibarra@example.com](correo)
    confirm> {no}Disculpe, el correo no es ese.
    change> {fill}Es [graciela.ibarra@example.com](correo)
    confirm> {yes}Es correcto.

    open> {find}algo [desde casa](remoto) de máximo [30 horas](hrs_sem at_most) {chat}tengo una bebé de 8 meses
    nomatch> {find}ok las [horas](hrs_sem forget) quítalas
    offer> {ask}[te prestan la compu](@text request)?
    offer> {ask}dan [guardería](prest=? request)
    offer> {unsure}ay no sé, lo voy a pensar

    open> {find}lo que sea menos [de noche](turno=nocturno not) y nada de [rolar](turno=rotativo not)
    list> {count}cuantas quedan
    list> {find}solo acabé la [secu](escol=secundaria)
    list> {describe}de q trata la [2](@position)
    offer> {reject}esa no, ya trabajé ahí y te explotan
    offer> {ask}esta tiene [camión de personal](prest=transporte request)?

    open> {mine}hola, mandé mis papeles hace dos semanas y nadie me ha hablado, folio [P-40981](@reference)
    open> {human}hay alguien de recursos humanos con quien pueda hablar?

    open> {compare}qué conviene más, [montacargas](puesto=Montacarguista) o [almacenista](puesto)
    list> {compare}en cuál se [trabaja menos horas](hrs_sem lowest)
    offer> {similar}una parecida pero en [Zapopan](mpio)
    offer> {why_this}y esa por qué me la sacas
    offer> {other}a ver otra

    open> {start:postular}quiero aplicar para [chofer](puesto=Chofer Repartidor), [tengo licencia vigente](licencia)
    ask:fecha> {fill}[mañana mismo](fecha) {chat}me urge
    ask:hora> {policy}qué documentos llevo?
    ask:hora> {fill}a las [9 y cuarto](hora)
    ask:pretension> {why}por qué me preguntan eso si ya viene el sueldo
    ask:pretension> {fill}ponle [13500](pretension)
    ask:nombre> {fill}[Saúl Medina](nombre), [3355009041](cel), [saulm88@example.com](correo)
    confirm> {fill}mejor a las [12](hora), [mismo día](fecha same)
    confirm> {yes}sale y vale
    done> {thank}gracias jefe

    open> {ask}en qué [municipios](mpio options) tienen vacantes
    list> {find}y en [Vallarta](mpio=?) nada?
    nomatch> {undo}bueno regrésate
    list> {find}las [cinco](@top) que [más paguen](sueldo_mes highest)
    list> {ask}la [cuarta](@position) [pide haber trabajado antes](pide_exp request)?

    open> {find}soy estudiante, busco de [becaria](contrato=prácticas) [por las tardes](turno=vespertino), como de [25 hrs](hrs_sem around)
    offer> {ask}hay [chance de crecer](@text request)? {policy}ustedes cobran algo por colocarme?
    propose> {yes}sip {fill}soy [Ximena Arroyo](nombre)
    ask:fecha> {fill}el [viernes](fecha), antes no puedo
    ask:hora> {unsure}aguanta checo mi horario
    ask:hora> {fill}[4:45](hora)
    ask:licencia> {yes}sí la acabo de sacar
    ask:cel> {stop}sabes qué mejor no, cancela la solicitud

    open> {off}hazme la tarea de química

    open> {ask}cuál es el [salario](sueldo_mes average) promedio en [El Salto](mpio)
    offer> {ask}y el [sueldo](sueldo_mes range) de dónde a dónde llega
    offer> {find}quiero arriba de [15k](sueldo_mes above) con [bonos de despensa](prest=vales) y [comedor](prest)
    list> {list}enséñamelas todas
    list> {pick}la de [soldador](puesto)
    propose> {no}aún no, {chat}primero arreglo mi CV

    open> {change_mine}Se me enfermó el niño, ¿podrían mover mi entrevista al [miércoles 22](fecha)?
    done> {bye}Hasta entonces

    open> {cancel_mine}ya conseguí en otro lado, den de baja la [P-38810](@reference)

    open> {help}no le entiendo a esto q tengo q poner
    open> {find}trabajo de [velador](puesto=Guardia)
    ask:turno> {find}[el que haya](@asked dontcare)
    offer> {ask}[hasta que año de escuela](escol request) piden {chat}yo deje la prepa a la mitad
    offer> {repeat}me lo repite
    offer> {start:postular}si quiero ese trabajo como le ago
    ask:nombre> {fill}[jose refugio lomeli](nombre) para servirle
    ask:correo> {fill}el de mi hija [lupitalomeli@example.com](correo)
    confirm> {yes}si esta bien

    open> {find}Nada [por factura](contrato=honorarios not) ni [eventual](contrato=temporal not). El [horario](turno dontcare) me es indistinto.
    list> {find}Entre [12](sueldo_mes at_least) y [16 mil](sueldo_mes at_most), menos de [45 horas](hrs_sem below)
    list> {find}que cierren después del [15 de mayo](cierre above) {chat}ando fuera hasta entonces
    nomatch> {recap}a ver, qué filtros tengo puestos
    nomatch> {restart}resetea todo

    open> {describe}info de lo del [call center](puesto=Agente Telefónico) xfa
    offer> {ask}es [home office](remoto request)? {ask}y [qué horario](turno request)
    offer> {similar}algo con el [mismo sueldo](sueldo_mes same) pero [presencial](remoto not) {chat}en mi casa no hay quien se concentre
    offer> {start:postular}agéndame el [3 de octubre](fecha) a las [2 pm](hora)
    ask:pretension> {policy}pagan semanal o quincenal?
    ask:pretension> {resume}ok continuemos
    ask:pretension> {fill}[$11,800](pretension)
    confirm> {no}no no, {fill}es para [recepcionista](puesto), no para [cajera](puesto=Cajero not)
    confirm> {yes}eso
    done> {no}no, sería todo

    open> {count}cuántas hay para gente con [carrera](escol=licenciatura) en [gdl](mpio=Guadalajara)
    list> {ask}si agarro las dos cuántas [horas](hrs_sem total) serían en total
    list> {find}una con [buen ambiente](@text) y [gastos médicos](prest=seguro médico)
    offer> {thank}te lo agradezco mucho

    open> {chat}mi mamá ya me dijo que o trabajo o me salgo de la casa jajaja {find}algo con la [prepa](escol=preparatoria), que no sea en [el salto](mpio not) ni de [guardia](puesto not)
    list> {find}que no baje de [9500](sueldo_mes at_least)
    offer> {ask}[cuántas horas](hrs_sem request) son {ask}y [descanso los domingos](@text request)?
    propose> {yes}arre
    ask:fecha> {fill}[pasado mañana](fecha) tipo [1 y media](hora)
    ask:licencia> {fill}[no tengo licencia](licencia not), mi nombre es [Kevin Orozco](nombre)
    ask:cel> {fill}[332 555 0874](cel)
    ask:correo> {fill}[elkevs04@example.com](correo) {chat}no se rían lo hice en la secu
    confirm> {yes}todo bien

    open> {greet}Estimados, buen día. {start:postular}Por este medio deseo postularme como [auxiliar de contabilidad](puesto=Auxiliar Contable).
    ask:fecha> {fill}Tengo disponibilidad el [18 de febrero](fecha).
    ask:hora> {fill}A las [16:00 horas](hora).
    ask:pretension> {fill}Aspiro a [17,500 pesos](pretension) brutos.
    ask:licencia> {yes}Cuento con ella.
    confirm> {no}Observo un error.
    change> {fill}Mi apellido lleva zeta: [Ernesto Chávez](nombre).
    confirm> {yes}De acuerdo. {bye}Quedo atento, saludos.

    open> {find}hay de [enfermera](puesto=?)? [de madrugada](turno=nocturno) de preferencia
    nomatch> {find}bueno lo que sea con [caja de ahorro](prest=fondo de ahorro), sin pasar de [40 horas](hrs_sem at_most)
    offer> {ask}es [fijo](contrato=planta request)? {policy}dan de alta en el IMSS desde el primer día?

harvest_jobs_es:
  tables:
    jobs:
      noun: job
      columns:
        farm: [Cedar Flats, Red Barn, Valley View, Hansen Ranch, Three Creeks, Sunridge, Pine Hollow, Westgate]
        crop: [apples, cherries, strawberries, asparagus, onions, blueberries]
        task: [picking, packing, pruning, irrigation, tractor driving]
        pay_basis: [hourly, piece rate]
        est_hr_pay: 16..29 ${}
        wks: 2..32
        dist_mi: 1..90 {} mi
        starts: date
        housing: yes/no
        overtime: yes/no
        foreman_ph: phone
        details: text
  forms:
    sign_up:
      about: sign up for a crew
      slots: {farm: jobs, first_day: date, call_at: time, workers: integer, needs_ride: yes/no, name: name, phone: phone}
  meanings: |
    crop=apples: manzana; manzanares; la gala y la fuji
    crop=cherries: cereza; la cherry; guindas; picotas
    crop=strawberries: fresa; frutilla; fresón
    crop=asparagus: espárrago; trigueros
    crop=onions: cebolla; cebollar
    crop=blueberries: arándano; mora azul; la bluberi
    crop=?: aguacate; naranja; algodón; lechuga
    task=picking: pizca; cosechar; recolección; cortar fruta
    task=packing: empaque; envasado; llenar cajas en la bodega
    task=pruning: poda; recortar ramas
    task=irrigation: riego; regador; mover los aspersores
    task=tractor driving: tractorista; manejar maquinaria
    task=?: ordeña; fumigar; esquilar
    pay_basis=hourly: por hora; según el tiempo trabajado
    pay_basis=piece rate: a destajo; por caja; por pieza
    est_hr_pay: sueldo; lo que se saca la hora
    wks: duración; semanas de trabajo
    dist_mi: distancia; qué tan retirado
    housing: con vivienda; alojamiento; dan dónde dormir
    overtime: horas extra; tiempo extra
    foreman_ph: teléfono del mayordomo; número del capataz
  conversations: |
    open> {greet}buenas tardes disculpe {find}ay trabajo en la [pisca](task=picking) de [mansana](crop=apples)
    list> {find}pero que den [donde quedarse](housing) {chat}venimos desde california
    offer> {ask}[a como pagan](est_hr_pay request)
    offer> {start:sign_up}anotenos somos [4](workers)
    ask:first_day> {fill}llegamos el [domingo](first_day)
    ask:call_at> {fill}marquenme a las [6 de la tarde](call_at)
    ask:needs_ride> {no}no, traemos troca propia
    ask:name> {fill}[Abundio Cruz Santiago](name)
    ask:phone> {fill}[509 555 0133](phone)
    confirm> {yes}si asi esta bien

    open> {find}Busco en [empaque](task=packing), [por hora](pay_basis=hourly), no [a destajo](pay_basis=piece rate not). {chat}Ya mis rodillas no dan para el surco.
    offer> {ask}¿[Qué tan retirado](dist_mi request) queda?
    offer> {find}Uno [más cerca](dist_mi less), a menos de [15 millas](dist_mi below)
    offer> {ask}¿Se puede [trabajar sentada](@text request)?
    propose> {yes}Sí, por favor. {fill}Yo [necesito raite](needs_ride).
    ask:workers> {fill}[una](workers) nada más
    ask:name> {fill}[Ofelia Barajas](name)
    confirm> {no}Está mal el día
    change> {fill}empiezo el [primero de julio](first_day)
    confirm> {yes}Ahora sí
    done> {policy}¿Qué día sale el cheque?

    open> {ask}que [cultivos](crop options) hay ahorita
    list> {find}[cebolla](crop=onions not) no y [espárrago](crop=asparagus not) tampoco {chat}es puro andar agachado
    list> {find}donde [se gane más](est_hr_pay highest)
    offer> {ask}[cuánto dura](wks request) y [cuándo arranca](starts request)
    offer> {similar}otro igual pero [que dure más](wks more)
    offer> {ask}deme el [número del mayordomo](foreman_ph request)

    open> {mine}me apunté la semana pasada y quiero ver si quedé, mi número es [H2291](@reference)

    open> {find}soy [tractorista](task=tractor driving), de [22](est_hr_pay at_least) la hora pa arriba y con [overtaim](overtime)
    ask:crop> {find}[en lo que caiga](@asked dontcare)
    offer> {reject}con esos no vuelvo, me quedaron debiendo
    offer> {why_this}y este qué tiene de bueno
    offer> {pick}bueno pues ese
    propose> {unsure}péreme tantito

    open> {count}cuantos ranchos tienen [cereza](crop=cherries) o [mora azul](crop=blueberries or)
    list> {list}digamelos todos
    list> {compare}cual [empieza primero](starts lowest), [red barn](farm) o [sunrich](farm=Sunridge)
    offer> {ask}ahi es [por caja](pay_basis=piece rate request)?
    offer> {start:sign_up}ponganos a mi hermano y a mi, [dos](workers), desde el [10 de junio](first_day)
    ask:call_at> {fill}en el lonche, [12 y media](call_at)
    ask:needs_ride> {policy}cobran por el raite?
    ask:needs_ride> {yes}entonces si
    ask:name> {fill}[Gaspar Tzoc](name)
    ask:phone> {why}y mi telefono a quien se lo dan o para que es
    ask:phone> {fill}vaya pues [5095550168](phone)
    confirm> {fill}vamos a ser [3](workers) no [2](workers not) {chat}se animo mi primo
    confirm> {yes}va

    open> {find}tienen algo en el [aguacate](crop=?)?
    nomatch> {find}y en [ordeña](task=?)?
    nomatch> {thank}ni modo, gracias {bye}que le vaya bien

    open> {cancel_mine}borrenme de la lista {chat}me tengo que ir a michoacan, se puso mala mi mamá

    open> {find}Hola, estoy de vacaciones de la facu y busco juntar [frutillas](crop=strawberries), no más de [6 semanas](wks at_most)
    offer> {find}que empiece a partir del [20 de junio](starts at_least)
    nomatch> {undo}uh, sacá eso último
    offer> {ask}¿incluye [alojamiento](housing request)? {policy}¿qué papeles piden?
    offer> {other}¿tenés otro?
    offer> {describe}contame un poco más de ese

    open> {help}que hace esta maquina
    open> {human}yo quiero hablar con una gente no con un robot

    open> {ask}más o menos cuál es el promedio de [paga](est_hr_pay average) en la [poda](task=pruning)
    offer> {ask}y de [semanas](wks range) cuál es lo menos y lo más
    offer> {find}deme los [tres](@top) [más cercanos](dist_mi lowest)
    list> {ask}si hago uno tras otro cuántas [semanas](wks total) completo
    list> {pick}el [de en medio](@position)

    open> {start:sign_up}quiero entrar con [hansen](farm=Hansen Ranch)
    ask:first_day> {fill}el [lunes que entra](first_day)
    ask:call_at> {repeat}mande?
    ask:call_at> {fill}ah, a las [siete](call_at)
    ask:workers> {ask}oiga ahi pagan [tiempo extra](overtime request)?
    offer> {resume}bueno sigale con la apuntada
    ask:workers> {fill}[cinco](workers) y [no ocupamos transporte](needs_ride not)
    ask:name> {fill}[maricela ponce](name) [509-555-0190](phone)
    confirm> {yes}aja
    done> {start:sign_up}y para [Westgate](farm) también, el [1 de septiembre](first_day), con el [mismo teléfono](phone same)
    ask:workers> {stop}no mejor ese déjelo, luego vemos

    open> {change_mine}del [H1874](@reference), que siempre vamos [seis](workers) y entramos hasta el [martes](first_day)
    done> {no}no ya con eso

    open> {find}de [regador](task=irrigation), unas [20 semanas](wks around), la [vivienda](housing dontcare) no me importa
    offer> {find}arriba de [19 dolares](est_hr_pay above)
    nomatch> {recap}que es lo que le pedi
    nomatch> {find}ya no tome en cuenta el [sueldo](est_hr_pay forget)
    offer> {ask}[hay sombra y agua fria](@text request)? {chat}el año pasado me dio el golpe de calor
    propose> {no}no todavia no

    open> {off}a cuánto está el dólar hoy para mandar a Guatemala

    open> {find}cualquiera que no sea [Pine Hollow](farm not), sin [horas extras](overtime not) {chat}recojo a los niños a las 4
    list> {find}que no quede a más de [25 millas](dist_mi at_most) y donde [traten bien a la gente](@text)
    list> {describe}el [último](@position) cómo es
    offer> {ask}[qué se hace ahí](task request)
    offer> {similar}la [misma fruta](crop same) pero [llenando cajas en bodega](task=packing)
    nomatch> {restart}borre todo, voy a empezar otra vez

    open> {policy}aceptan menores? mi chamaco tiene 16 {policy}y las tijeras las pone uno?
    open> {find}algo que comience antes de [mayo](starts below), de [8](wks at_least) a [12 semanas](wks at_most)
    list> {compare}que diferencia hay entre [Valley View](farm) y [Cedar](farm=Cedar Flats)
    list> {start:sign_up}apúnteme en el [primero](@position)
    ask:name> {fill}[Nelson Argueta](name), servidor
    ask:call_at> {fill}[8 pm](call_at) {chat}de día no agarra la señal en la huerta
    confirm> {no}no, {fill}a las [9](call_at), a las [8](call_at not) todavía voy manejando
    confirm> {yes}eso es {thank}muy agradecido

    open> {chat}se acabó la uva donde andábamos y ya llevamos ocho días parados. {find}qué hay en la [bluberi](crop=blueberries) que no sea [por pieza](pay_basis=piece rate not)
    offer> {find}por menos de [18](est_hr_pay at_least) no voy
    offer> {ask}tienen [cabinas pa los trabajadores](housing request)? {ask}[admiten familias](@text request)?
    propose> {yes}sí apúntenos
    ask:workers> {fill}con mi señora y mis cuñados somos [7](workers)
    ask:first_day> {fill}desde [mañana](first_day) si quiere
    ask:needs_ride> {yes}sí porque se nos descompuso la ven
    ask:call_at> {fill}a las [5 de la mañana](call_at) ya ando despierto
    ask:name> {fill}[Fidencio Bautista](name)
    confirm> {no}no oiga
    change> {fill}el telefono es otro, el [541 555 0127](phone)
    confirm> {yes}ese mero

    open> {greet}Hola qué tal {find}quiero trabajar pero no [cosechando](task=picking not) ni [podando](task=pruning not) {chat}me operaron del hombro
    list> {find}de más de [10 semanas](wks above) y no más lejos de [40 millas](dist_mi at_most)
    list> {ask}en [Three Creeks](farm) [qué siembran](crop request)
    offer> {find}alguno que [empiece más tarde](starts more)?
    offer> {start:sign_up}ahí sí inscríbame, voy yo sola, [1](workers)
    ask:first_day> {fill}el [3 de agosto](first_day), no, perdón, el [4](first_day)
    ask:needs_ride> {no}me lleva mi vecina
    ask:name> {fill}[Dinora Menjívar](name) y me llaman a las [3 y media](call_at)
    ask:phone> {fill}[9715550104](phone)
    confirm> {yes}sí seño {thank}gracias

    open> {find}jale en la [fresa](crop=strawberries) con [casa](housing) pero no en [red barn](farm not)
    nomatch> {policy}y no avisan por mensaje cuando salga algo?

planes_celular_es:
  tables:
    planes:
      noun: plan
      columns:
        plan: [Chispa, Básico 5, Joven, Full 30, Familia, Viajero, Sin Techo, Abuelos]
        modalidad: [prepago, abono, control]
        red: [3G, 4G, 5G]
        apps_libres: {several: [WhatsApp, Instagram, TikTok, Spotify, YouTube]}
        roaming: [limítrofes, América, Europa]
        gb: 1..120 {} GB
        min_voz: 50..3000
        precio_mes: 4500..62000 ${}
        max_lineas: 1..5
        permanencia: yes/no
        esim: yes/no
        letra_chica: text
  forms:
    portabilidad:
      about: pasarse con el mismo número
      slots: {plan: planes, numero: phone, dni: code, entrega: date, horario: time, debito_aut: yes/no, titular: name, mail: email}
  meanings: |
    modalidad=prepago: con recargas; de tarjeta; cargando saldo; sin factura
    modalidad=abono: pospago; de contrato; con factura a fin de mes
    modalidad=control: mixto; con tope de gasto; que se corte al llegar al límite
    red=5G: quinta generación; cinco ge; la red más nueva
    red=4G: LTE; cuarta generación
    red=3G: tercera generación; UMTS
    red=?: satelital; fibra óptica
    apps_libres=WhatsApp: wasap; guasap; wsp
    apps_libres=Instagram: insta; ig
    apps_libres=Spotify: la app de música; spoti
    apps_libres=YouTube: yutub; yt
    apps_libres=?: Netflix; Telegram; Twitch
    roaming=limítrofes: países vecinos; solo los de al lado
    roaming=América: todo el continente americano; Estados Unidos; México
    roaming=Europa: España; Italia; el viejo continente
    roaming=?: Japón; Australia
    gb: gigas; datos; megas para navegar
    min_voz: minutos; llamadas incluidas
    precio_mes: cuota; cuánto sale por mes
    max_lineas: cuántos celulares entran; cantidad de números
    permanencia: plazo mínimo; quedar atado
    esim: chip virtual; SIM digital
  conversations: |
    open> {chat}me aumentaron tres veces en el año, estoy podrido. {find}qué tenés con más de [20 gigas](gb above) y sin [quedar atado](permanencia not)
    offer> {ask}[cuánto sale](precio_mes request)
    offer> {find}uff, algo [más barato](precio_mes less)?
    offer> {start:portabilidad}dale me paso a ese
    ask:numero> {fill}[11 5550-3382](numero)
    ask:dni> {fill}[34.118.902](dni)
    ask:entrega> {fill}mandame el chip el [jueves](entrega) tipo [6 de la tarde](horario)
    ask:debito_aut> {no}ni en pedo
    ask:titular> {fill}[Facundo Bianchi](titular)
    ask:mail> {fill}[facu.b@example.com](mail)
    confirm> {yes}de una

    open> {greet}Buen día, señorita. {chat}Tengo 79 años y el aparato lo uso para hablar con mi hermana. {find}Quisiera [muchos minutos](min_voz highest); [internet](gb dontcare) me da lo mismo.
    offer> {ask}¿Tiene [descuento para jubilados](@text request)?
    offer> {repeat}¿Me lo dice de nuevo, por favor?
    propose> {yes}Bueno, cómo no.
    ask:numero> {unsure}Espere que lo tengo anotado en un papelito.
    ask:numero> {fill}Acá está: [351 555 0476](numero)
    ask:dni> {why}¿Y el documento para qué lo precisan?
    ask:dni> {human}Prefiero que me atienda un empleado.

    open> {find}somos [cuatro](max_lineas fits) en casa y no quiero pagar más de [50 lucas](precio_mes at_most)
    offer> {ask}los gigas [se comparten](@text request)? {ask}trae [tiktok](apps_libres request) libre? {chat}los pibes viven ahí
    offer> {why_this}por qué justo ese
    offer> {pick}listo, me sirve ese

    open> {find}uno [de cargar saldo](modalidad=prepago) con [wsp](apps_libres=WhatsApp) e [insta](apps_libres=Instagram)
    list> {find}menos de [8000](precio_mes below)
    nomatch> {find}bue olvidate del [precio](precio_mes forget)
    list> {compare}el [chispa](plan) o el [joven](plan) cual trae [mas datos](gb highest)
    offer> {thank}joya grax

    open> {mine}pedí la portabilidad el lunes y sigo sin señal, trámite [PT-550912](@reference)
    done> {policy}cuánto suele tardar el cambio de compañía

    open> {find}Viajo a [Madrid](roaming=Europa) seguido y necesito [chip virtual](esim)
    offer> {ask}¿Anda en [Japón](roaming=? request) también?
    offer> {similar}¿Hay uno parecido con [más gigas](gb more)?
    offer> {start:portabilidad}Lo contrato. Mi línea es [+54 9 11 5550 7714](numero), titular [Lucía Etcheverry](titular)
    ask:dni> {fill}[29550431](dni)
    ask:entrega> {fill}[el 8 de agosto](entrega)
    ask:horario> {fill}[nueve menos cuarto](horario)
    ask:debito_aut> {yes}Sí, así me olvido
    confirm> {no}Pará, hay un error
    change> {fill}el DNI termina distinto: [29550413](dni)
    confirm> {yes}Impecable
    done> {bye}Chau, buen finde

    open> {ask}qué [apps](apps_libres options) no gastan datos
    list> {find}y con [netflix](apps_libres=?) no hay?
    nomatch> {undo}ta, volvé a lo anterior
    list> {count}cuántos son [5g](red)
    list> {list}pasame todos

    open> {find}nada de [pospago](modalidad=abono not) ni de [3g](red not), alrededor de [15 mil](precio_mes around)
    offer> {reject}no ese ya lo tuve y era malísimo
    offer> {ask}este tiene [plazo mínimo](permanencia request)?
    offer> {other}mostrame otro
    propose> {no}no no, estoy chusmeando nomás

    open> {cancel_mine}me arrepentí, den de baja el pedido [PT-548770](@reference)
    open> {off}che y sabés cómo desbloquear un lavarropas

    open> {start:portabilidad}hola quiero traer mi numero al [full](plan=Full 30), sin [debito automatico](debito_aut not)
    ask:numero> {fill}[2615550923](numero)
    ask:entrega> {policy}el envío del chip es gratis?
    ask:entrega> {resume}bien sigamos
    ask:entrega> {fill}[mañana](entrega). ah no, [mañana](entrega not) no estoy, el [sábado](entrega)
    ask:horario> {fill}[14hs](horario)
    ask:titular> {fill}está a nombre de mi vieja, [Norma Quiroga](titular)
    ask:mail> {recap}repasame lo que te di
    ask:mail> {fill}[nquiroga@example.com](mail)
    confirm> {yes}sisi
    done> {start:portabilidad}ahora la de mi hermano, [2615550188](numero), [mismo plan](plan same) y [mismo día](entrega same)
    ask:dni> {stop}no lo tengo acá, dejá, cortemos el trámite

    open> {ask}entre qué valores andan las [cuotas](precio_mes range)
    offer> {ask}y en promedio cuántos [gigas](gb average) dan
    offer> {find}tirame los [3](@top) [más baratos](precio_mes lowest)
    list> {ask}si saco el [primero](@position) y el [segundo](@position) cuánto [pago](precio_mes total) en total

    open> {help}hola no sé ni qué preguntar
    open> {find}es para mi hija de 12, uno [que se corte cuando llega al tope](modalidad=control)
    ask:red> {find}ni idea, [cualquiera](@asked dontcare)
    offer> {find}que no traiga [YouTube](apps_libres not) gratis {chat}porque no duerme más
    offer> {ask}tiene [control parental](@text request)
    offer> {pick}vamos con ese

    open> {change_mine}el chip lo pueden traer a las [19](horario) en vez de a las [15](horario not)?

    open> {greet}wena {find}cachai algún plan entre [10](gb at_least) y [40 gb](gb at_most) con [LTE](red=4G) o [5G](red or)
    list> {find}que sirva en los [países vecinos](roaming=limítrofes) po {chat}cruzo la cordillera todos los meses
    offer> {ask}y [cuántos minutos](min_voz request) trae
    offer> {find}mínimo [500](min_voz at_least) minutos
    nomatch> {restart}ya, partamos de nuevo

    open> {describe}explicame el [sin techo](plan)
    offer> {ask}[te bajan la velocidad](@text request) en algún momento? {policy}y cada cuánto aumentan
    offer> {similar}uno como ese, [mismos gigas](gb same), pero para [dos celulares](max_lineas fits)
    offer> {ask}soporta [esim](esim request)?
    propose> {yes}sí mandale {fill}soy [Tomás Aguirre Paz](titular)
    ask:debito_aut> {fill}sí, [que se debite solo](debito_aut). el mail es [tap@example.org](mail)
    confirm> {no}nono {fill}quería el [Familia](plan), no el [Viajero](plan not)
    confirm> {yes}ahí va

    open> {policy}tienen local en Rosario? {policy}se puede pagar en efectivo?
    open> {count}cuántos planes hay [con factura](modalidad=abono) abajo de [$25.000](precio_mes below)
    list> {find}alguno con [buena señal en el campo](@text)
    offer> {ask}[cuántas líneas](max_lineas request) le puedo poner
    offer> {chat}mirá vos, pensé que eran menos. {bye}lo hablo en casa y vuelvo

    open> {chat}hago repartos con la moto y el gps me come todo. {find}necesito de [30 gigas](gb at_least) para arriba, que no sea [con recargas](modalidad=prepago not)
    list> {find}y que no llegue a [30 mil](precio_mes below)
    offer> {ask}es [5G](red request)? {ask}[se acumulan los gigas que no uso](@text request)?
    propose> {yes}sí hacelo
    ask:numero> {fill}[341 555 0862](numero)
    ask:dni> {fill}[41 207 336](dni)
    ask:entrega> {fill}el [lunes](entrega) que tengo franco
    ask:horario> {fill}[diez y media](horario)
    ask:debito_aut> {no}no tengo tarjeta, {chat}pago por rapipago
    ask:titular> {fill}[Maxi Ledesma](titular)
    confirm> {no}no, {fill}poné [Maximiliano Ledesma](titular) como en el documento
    confirm> {yes}ahora sí capo

    open> {greet}Buenas tardes. {find}Preciso cubrir [tres líneas](max_lineas fits) para mi estudio, sin [permanencia](permanencia not).
    offer> {ask}¿[En qué países funciona](roaming request)?
    offer> {find}[Europa](roaming not) no me sirve; viajo a [Estados Unidos](roaming=América).
    offer> {start:portabilidad}Bien, iniciemos el cambio de compañía.
    ask:numero> {fill}Comience por el [11 5550 4409](numero), documento [22.871.054](dni).
    ask:entrega> {fill}El [miércoles 20](entrega) a las [9:00](horario).
    ask:mail> {fill}[estudio.ferraro@example.com](mail)
    confirm> {no}No es exacto.
    change> {fill}Prefiero no adherir al [débito](debito_aut not).
    confirm> {yes}Correcto. {policy}¿Emiten factura A?

    open> {find}mi celu es viejo asi q nada de [esim](esim not), con [spoti](apps_libres=Spotify) libre
    offer> {find}uno con [menos minutos](min_voz less) {chat}si no llamo a nadie
    offer> {compare}y contra el [basico](plan=Básico 5) como queda
    list> {pick}el [primero](@position) fue

home_cover_es:
  tables:
    policies:
      noun: policy
      columns:
        policy_name: [Nest, Keystone, Harbor Plus, Tenant Lite, Fortress, Sunbelt, Porchlight, Landmark]
        dwelling: [house, apartment, townhouse, mobile home]
        perils: {several: [fire, theft, flood, hurricane, earthquake, liability]}
        billing: [monthly, quarterly, annual]
        prem_mo: 9..340 ${}
        deduct: 0..5000 ${}
        contents_lim: 10000..250000 ${}
        claim_days: 2..40
        pets_ok: yes/no
        inspection_req: yes/no
        terms_url: url
        summary: text
  forms:
    quote:
      about: get a quote from an agent
      slots: {policy_name: policies, zip: code, cover_from: date, belongings: money, alarm: yes/no, name: name, email: email}
    claim:
      about: report a loss
      slots: {policy_no: code, happened: date, at: time, what: text, police: yes/no, phone: phone}
  meanings: |
    dwelling=house: casa sola; chalet; vivienda unifamiliar
    dwelling=apartment: departamento; piso; depa; apto
    dwelling=townhouse: adosado; casa en hilera
    dwelling=mobile home: traila; casa rodante; casa móvil
    dwelling=?: barco; oficina; bodega
    perils=fire: incendio; fuego; si se quema
    perils=theft: robo; hurto; si entran ladrones
    perils=flood: inundación; riada; crecida del río
    perils=hurricane: huracán; ciclón; tormenta tropical
    perils=earthquake: terremoto; sismo; temblor
    perils=liability: responsabilidad civil; daños a terceros
    perils=?: termitas; moho; guerra
    billing=monthly: mes a mes; mensualidades
    billing=quarterly: trimestral; cada tres meses
    billing=annual: una vez al año; pago anual
    prem_mo: prima; lo que cuesta al mes
    deduct: deducible; franquicia; lo que pongo de mi bolsillo
    contents_lim: tope de contenido; suma asegurada de mis cosas
    claim_days: cuánto tardan en indemnizar; plazo de pago del siniestro
    pets_ok: acepta mascotas; con perro
    inspection_req: exigen inspección; viene un perito antes
    terms_url: condiciones; el contrato en línea
  conversations: |
    open> {greet}Hola buenas {chat}el landlord me exige seguro antes del viernes. {find}lo [más barato](prem_mo lowest) para un [apartamento](dwelling=apartment)
    offer> {ask}cubre [robo](perils=theft request)? {ask}y acepta [mi pitbull](pets_ok request)
    offer> {start:quote}dale cotízamelo
    ask:zip> {fill}[33135](zip)
    ask:cover_from> {fill}desde [este jueves](cover_from)
    ask:belongings> {fill}ponle [12 mil dólares](belongings) {chat}y exagerando
    ask:alarm> {no}la alarma es el perro jaja no tengo
    ask:name> {fill}[Yusniel Carballo](name)
    ask:email> {fill}[yusniel90@example.com](email)
    confirm> {yes}todo ok

    open> {start:claim}se me metieron a la casa [anoche](happened), necesito reportarlo
    ask:policy_no> {unsure}ay un segundo que estoy temblando
    ask:policy_no> {fill}[HC-2204517](policy_no)
    ask:at> {fill}como a las [2 de la madrugada](at)
    ask:what> {fill}[rompieron la puerta de atrás y se llevaron el televisor y las prendas](what)
    ask:police> {yes}sí, vino la patrulla
    ask:phone> {fill}[305 555 0164](phone)
    confirm> {no}no, {fill}fue a las [3](at), no a las [2](at not)
    confirm> {yes}sí
    done> {human}me puede llamar alguien de verdad por favor

    open> {find}Necesito asegurar una [vivienda unifamiliar](dwelling=house) contra [huracanes](perils=hurricane) e [inundación](perils=flood), con deducible no superior a [$2,000](deduct at_most).
    list> {compare}¿En qué se diferencian [Fortress](policy_name) y [Sunbelt](policy_name)?
    list> {compare}¿Cuál [indemniza más rápido](claim_days lowest)?
    offer> {ask}Envíeme las [condiciones generales](terms_url request), si es tan amable.
    offer> {similar}¿Y algo equivalente con [menor franquicia](deduct less)?
    propose> {no}Por ahora no. {thank}Gracias por la información.

    open> {find}aseguran [trailas](dwelling=mobile home)? sin [que vengan a inspeccionar](inspection_req not)
    offer> {ask}[cuanto es al mes](prem_mo request)
    offer> {find}tiene q ser menos de [80](prem_mo below)
    nomatch> {undo}bueno deje el de antes
    offer> {policy}piden social o con el ITIN se puede

    open> {mine}cómo va mi reclamo [CL-90318](@reference) {chat}llevo un mes con un toldo azul en el techo

    open> {find}mis cosas valen como [60 mil](contents_lim fits), quiero que queden cubiertas
    ask:dwelling> {find}es un [adosado](dwelling=townhouse)
    ask:billing> {find}[como sea](@asked dontcare)
    offer> {ask}[incluye las joyas](@text request)?
    offer> {find}uno con [tope más alto](contents_lim more)
    offer> {pick}ese me cuadra
    propose> {yes}claro {fill}el zip es [32822](zip) y [tengo alarma](alarm)
    ask:cover_from> {fill}[1ro de noviembre](cover_from)
    ask:name> {fill}[Marielys Urdaneta](name), [marielys.u@example.com](email)
    confirm> {no}epa, hay algo malo
    change> {fill}el valor, son [$65.000](belongings)
    confirm> {yes}chévere así

    open> {ask}qué [riesgos](perils options) se pueden cubrir
    list> {find}alguno contra [comején](perils=?)
    nomatch> {chat}pues vaya. {find}entonces [incendio](perils=fire), y sin [terremoto](perils=earthquake not) {chat}que aquí no tiembla
    list> {count}cuántos hay así
    list> {describe}detállame el [tercero](@position)

    open> {off}ustedes me ayudan con los taxes?
    open> {help}y qué es lo que sí puedes hacer

    open> {find}quiero pagar [mes a mes](billing=monthly) o [cada tres meses](billing=quarterly or), [todo el año de golpe](billing=annual not) imposible
    list> {find}unos [45 dólares](prem_mo around) mensuales
    offer> {reject}ese no, tiene pésimas reseñas
    offer> {why_this}y por qué me sale este
    offer> {ask}[cuánto pongo yo de mi bolsillo](deduct request) si pasa algo
    offer> {other}enséñame otra opción

    open> {cancel_mine}Vendí la casa y deseo cancelar la solicitud [Q-11846](@reference).
    done> {policy}¿Devuelven la parte no consumida?

    open> {start:claim}quiero dar un parte, [reventó una tubería y se mojó todo el suelo](what)
    ask:policy_no> {fill}la [hc 1187302](policy_no)
    ask:happened> {fill}[antier](happened) a eso de las [siete de la noche](at)
    ask:police> {no}no, para qué
    ask:phone> {policy}puedo ir secando o espero al ajustador?
    ask:phone> {resume}ok terminemos el reporte
    ask:phone> {fill}[786-555-0118](phone)
    confirm> {yes}exacto

    open> {ask}cuál es la [prima](prem_mo average) media para un [depa](dwelling=apartment)
    offer> {ask}y los [deducibles](deduct range), mínimo y máximo
    offer> {find}muéstrame las [dos](@top) de [deducible más bajo](deduct lowest)
    list> {ask}cuánto [pagaría al mes](prem_mo total) por ambas juntas {chat}una sería para mi mamá

    open> {change_mine}me atrasaron el cierre, que el seguro empiece el [30 de enero](cover_from)

    open> {find}con [daños a terceros](perils=liability), más de [100k](contents_lim above) de contenido y que paguen en [una semana](claim_days at_most) como mucho
    nomatch> {recap}recuérdame qué puse
    nomatch> {find}saca lo del [tiempo de pago](claim_days forget), y las [mascotas](pets_ok dontcare) dan igual
    list> {list}todas, por favor
    list> {find}cualquiera menos [Keystone](policy_name not)
    list> {restart}mejor arranquemos de cero

    open> {start:quote}Regáleme una cotización del [Porchlight](policy_name) a partir del [lunes](cover_from)
    ask:zip> {why}¿Para qué el código postal?
    ask:zip> {fill}Ah listo, [34741](zip)
    ask:belongings> {repeat}Qué pena, ¿me repite la pregunta?
    ask:belongings> {fill}[treinta mil](belongings), y [no hay alarma](alarm not)
    ask:name> {fill}[Jhon Fredy Ocampo](name)
    confirm> {yes}Sí señora
    done> {start:quote}Y otra del [Nest](policy_name), con el [mismo nombre](name same)
    ask:zip> {stop}No, sabe qué, dejemos así

    open> {describe}qué lo que con el [harbor](policy_name=Harbor Plus)
    offer> {ask}[me pagan hotel si tengo que salir](@text request)? {ask}[mandan inspector](inspection_req request)?
    offer> {similar}uno con el [mismo deducible](deduct same) pero [más económico](prem_mo less)
    offer> {find}y que [cubra techos viejos](@text)
    offer> {unsure}déjame ver, no toy seguro
    offer> {bye}hablamos ahorita

    open> {count}cuántas pólizas [admiten gatos](pets_ok)
    list> {find}de [20](prem_mo at_least) a [60](prem_mo at_most) al mes
    list> {ask}la [primera](@position) [cada cuánto se paga](billing request)
    offer> {pick}me quedo con esa {thank}gracias

    open> {greet}Buenas noches. {start:claim}Tengo que declarar un siniestro ocurrido el [domingo pasado](happened).
    ask:policy_no> {fill}Póliza número [HC-0931184](policy_no).
    ask:at> {fill}Serían las [cinco y cuarto de la tarde](at).
    ask:what> {fill}Pues que [se prendió el sartén y se quemaron los gabinetes de la cocina](what). {chat}Gracias a Dios nadie salió herido.
    ask:police> {fill}[No hubo denuncia](police not), mi teléfono es el [407 555 0139](phone)
    confirm> {no}La fecha está equivocada.
    change> {fill}Fue el [sábado](happened), no el [domingo](happened not).
    confirm> {yes}Así fue. {policy}¿Esto me sube la prima?

    open> {find}no es [casa](dwelling=house not), es un [piso](dwelling=apartment) en la planta 12, no necesito [inundación](perils=flood not)
    list> {find}franquicia por debajo de [500](deduct below) y que no tarden más de [15 días](claim_days at_most) en pagar
    offer> {ask}y si [le mojo el techo al vecino](perils=liability request) entra?
    offer> {ask}[cuánto tardan en indemnizar](claim_days request) exactamente
    propose> {yes}venga sí
    ask:zip> {fill}[33019](zip), desde [hoy mismo](cover_from)
    ask:belongings> {fill}calculo [45.000](belongings)
    ask:alarm> {yes}sí con cámaras y todo
    ask:email> {fill}[inaki.m@example.org](email)
    confirm> {yes}adelante

    open> {chat}despues de maria yo no me quedo sin seguro ni loca {find}q cubra [ciclon](perils=hurricane) y hasta [$200,000](contents_lim fits) en muebles y enseres
    nomatch> {find}pues con [150 mil](contents_lim fits) resuelvo
    offer> {find}que no me manden [perito](inspection_req not) {chat}tengo la marquesina sin permiso
    offer> {ask}se puede pagar [una vez al año](billing=annual request)? {policy}cogen ath movil?
    offer> {start:quote}pues hazme el estimado, soy [Nydia Berríos](name)
    ask:cover_from> {fill}el [1 de junio](cover_from) {chat}que ahí empieza la temporada
    confirm> {yes}sí mijo
