# In Spanish: a hotel chain, a beach resort, a railway, a coach line, a day-trip agency and a seller of park tickets.
cadena_hoteles_es:
  tables:
    hoteles:
      noun: hotel
      columns:
        hotel: [La Muralla, Puerta del Mar, Los Naranjos, El Claustro, Gran Vía 40, Mirador, Las Salinas, Casa del Reloj, Azahar]
        ciudad: [Madrid, Sevilla, Bilbao, Valencia, Granada, Cádiz, Toledo]
        zona: [casco antiguo, playa, aeropuerto, afueras]
        regimen: [solo alojamiento, desayuno, media pensión, pensión completa]
        servicios: {several: [piscina, spa, gimnasio, parking, lavandería]}
        estrellas: 1..5
        pvp_noche: 45..320 {} €
        nota: 6.1..9.8
        pax_max: 1..5
        mascotas: yes/no
        tel: phone
        descr: text
  forms:
    reserva:
      about: reservar una habitación
      slots: {hotel: hoteles, entrada: date, noches: integer, huespedes: integer, cuna: yes/no, titular: name, movil: phone}
    factura:
      about: pedir la factura de una estancia
      slots: {nif: code, titular: name, correo: email}
  meanings: |
    ciudad=Madrid: la capital de España; los madriles; junto al Retiro
    ciudad=Sevilla: la capital hispalense; donde la Giralda
    ciudad=Bilbao: Bilbo; el Botxo; donde el Guggenheim
    ciudad=Granada: Graná; la ciudad de la Alhambra
    ciudad=Cádiz: Cai; la tacita de plata
    ciudad=?: Zaragoza; Oviedo; Lisboa
    zona=casco antiguo: centro histórico; la parte vieja; barrio monumental
    zona=playa: a pie de arena; paseo marítimo; frente al mar
    zona=aeropuerto: junto a la terminal; para hacer escala
    zona=afueras: extrarradio; periferia; apartado de la ciudad
    regimen=solo alojamiento: sin comidas; únicamente dormir
    regimen=desayuno: AD; con bufé por la mañana
    regimen=media pensión: MP; desayuno y cena
    regimen=pensión completa: las tres comidas; desayuno, comida y cena
    servicios=piscina: pisci; alberca; donde darse un chapuzón
    servicios=spa: circuito termal; sauna y chorros
    servicios=gimnasio: gym; sala de pesas
    servicios=parking: garaje; aparcamiento; cochera
    servicios=?: campo de golf; guardería; discoteca
    pvp_noche: tarifa; a cuánto sale dormir
    nota: puntuación; valoración de los clientes
    mascotas: admite perros; se puede ir con el gato
  conversations: |
    open> {greet}Buenas tardes. {chat}Se casa mi sobrina y vamos toda la familia desde Lugo. {find}Busco hotel en [Sevilla](ciudad) que no pase de [110 euros](pvp_noche at_most) la noche.
    list> {find}Con [garaje](servicios=parking), por favor, {chat}que el coche es nuevo.
    offer> {ask}¿[Cuántas estrellas](estrellas request) tiene? {policy}¿Y a qué hora hay que dejar la habitación?
    offer> {start:reserva}Pues resérvemelo para el [14 de junio](entrada).
    ask:noches> {fill}[Dos](noches), y seremos [tres](huespedes) personas.
    ask:cuna> {no}No, hijo, ya estamos todos criados.
    ask:titular> {fill}[Amparo Seoane Rey](titular)
    ask:movil> {fill}Apunte: [655 01 42 87](movil)
    confirm> {yes}Todo correcto.
    done> {thank}Muy amable. {bye}Que tenga buena tarde.

    open> {find}algo en [graná](ciudad=Granada) [baratito](pvp_noche lowest)
    ask:zona> {find}[me da lo mismo](@asked dontcare)
    offer> {ask}puedo [llevar a la perra](mascotas request)?
    offer> {find}pos entonces uno q [admita bichos](mascotas)
    offer> {pick}ese me vale
    propose> {no}todavia no, {chat}tengo q hablarlo con mi novia

    open> {find}[Bilbo](ciudad=Bilbao), [4 estrellas](estrellas at_least) mínimo, y nada de [extrarradio](zona=afueras not)
    list> {compare}entre el [primero](@position) y el [tercero](@position) cuál está [mejor valorado](nota highest)
    offer> {ask}las habitaciones están [insonorizadas](@text request)? {chat}duermo fatal
    offer> {start:reserva}venga, [mañana](entrada), [una](noches) noche, a nombre de [Iker Garmendia](titular)
    ask:huespedes> {fill}voy solo, [1](huespedes)
    ask:movil> {why}y el móvil para qué lo queréis
    ask:movil> {fill}ah vale. [688204519](movil)
    confirm> {no}uy no, {fill}es [pasado mañana](entrada), no [mañana](entrada not)
    confirm> {yes}ahora sí

    open> {ask}en que [ciudades](ciudad options) teneis hoteles
    list> {find}[valencia](ciudad) o [cadiz](ciudad=Cádiz or), [a pie de arena](zona=playa)
    list> {count}cuantos hay con [pisci](servicios=piscina)
    list> {list}ponmelos todos
    list> {describe}a ver el [ultimo](@position)
    offer> {similar}uno por el estilo pero con [desayuno y cena](regimen=media pensión)
    nomatch> {find}bueno olvida lo de las [comidas](regimen forget)

    open> {start:factura}Estuve alojado la semana pasada y necesito factura para la empresa
    ask:nif> {unsure}un segundo que lo busco
    ask:nif> {fill}[B47120936](nif)
    ask:titular> {fill}A mi nombre, [Rodrigo Peñalver](titular)
    ask:correo> {fill}[rpenalver@example.com](correo) {policy}¿cuánto suele tardar en llegar?
    confirm> {no}Hay un fallo
    change> {fill}el CIF es [B47120963](nif), me han bailado los números
    confirm> {yes}Eso es

    open> {cancel_mine}quiero anular la reserva [HX4471](@reference) {chat}han ingresado a mi suegro
    open> {policy}me devolveis el dinero o como va eso
    open> {human}prefiero que me llame alguien de recepcion

    open> {chat}Hacemos veinte años de casados y nunca hemos salido sin los niños. {find}Quiero algo [romántico](@text), con [sauna y chorros](servicios=spa), de unos [200 €](pvp_noche around)
    offer> {why_this}¿Y por qué ese precisamente?
    offer> {reject}Ese no, que ahí estuvo ella con su ex
    offer> {ask}¿[Dónde queda](zona request) respecto al centro? {ask}¿Entra el [desayuno](regimen=desayuno request)?
    offer> {find}¿No hay nada de [más categoría](estrellas more)?
    offer> {pick}Adjudicado
    propose> {yes}Sí, adelante, {fill}entraríamos el [viernes 9](entrada)
    ask:noches> {policy}¿Podéis dejar unas flores en la habitación?
    ask:noches> {resume}Genial, seguimos con la reserva
    ask:noches> {fill}[un par](noches)

    open> {find}teneis algo en [Zaragoza](ciudad=?)?
    nomatch> {find}y en [Madrid](ciudad) [junto a la terminal](zona=aeropuerto)? {chat}el vuelo sale a las 6
    offer> {ask}pasame su [telefono](tel request)
    offer> {bye}ale, hasta luego

    open> {find}somos [cinco](pax_max fits) y queremos dormir juntos, entre [80](pvp_noche at_least) y [150 pavos](pvp_noche at_most)
    ask:ciudad> {find}cualquiera menos [Toledo](ciudad not), {chat}que ya la tenemos muy vista
    list> {find}quita los que tengan menos de un [8](nota at_least)
    list> {recap}que te llevo dicho?
    list> {start:reserva}cogeme el [segundo](@position) pal [sabado](entrada), [con cuna](cuna)
    ask:noches> {fill}[3](noches not) o bueno no, [4](noches)
    ask:titular> {stop}deja deja, que me dicen que al final no vamos

    open> {compare}diferencias entre [El Claustro](hotel) y [la casa del reloj](hotel=Casa del Reloj)
    list> {ask}una noche en cada uno [cuánto sumaría](pvp_noche total)
    list> {pick}me quedo con el [claustro](hotel=El Claustro)
    propose> {unsure}mmm no sé, déjame pensarlo

    open> {change_mine}Hola, tengo el localizador [PM-20318](@reference) y querría quedarme [cinco](noches) noches en vez de [tres](noches not)
    confirm> {yes}Sí, cámbielo
    done> {start:reserva}Y otra habitación para mi hermana, [mismo hotel](hotel same) y [misma fecha](entrada same)
    ask:titular> {fill}[Mª Luisa Ortega Cano](titular), teléfono [+34 611 380 254](movil)
    ask:cuna> {yes}Sí, {chat}viene con el bebé de siete meses
    confirm> {yes}Conforme

    open> {help}esto como funciona
    open> {ask}cual es el [precio](pvp_noche average) medio en [Valencia](ciudad)
    open> {find}dame los [3](@top) [mejor puntuados](nota highest)
    list> {ask}el [de arriba](@position) tiene [gym](servicios=gimnasio request)?
    offer> {other}enseñame otro
    offer> {find}[mas economico](pvp_noche less) porfa, las [estrellas](estrellas dontcare) me dan igual

    open> {chat}Soy alérgica al pelo de gato, me pongo malísima. {find}Necesito uno donde [no dejen entrar animales](mascotas not), en [la parte vieja](zona=casco antiguo)
    offer> {ask}¿Hay [ascensor](@text request)?
    offer> {repeat}Perdona, ¿me lo repites?
    offer> {find}Que no sea el [Mirador](hotel not), y por debajo de [90](pvp_noche below)
    nomatch> {undo}Vuelve a lo de antes

    open> {off}quien juega hoy en champions
    open> {mine}oye y mi reserva esta confirmada? no me ha llegado nada
    open> {mine}es la [77Q2L](@reference)

    open> {start:reserva}hab en [los naranjos](hotel) [2](huespedes) adultos [3 de octubre](entrada) [sin cuna](cuna not)
    ask:noches> {fill}[7](noches)
    ask:titular> {fill}[yeray santana](titular)
    ask:movil> {fill}[622 90 17 35](movil) {chat}mejor wasap q en el curro no lo cojo
    confirm> {fill}es [Santana Déniz](titular), ponlo completo
    confirm> {yes}ok
    done> {no}nada mas {thank}gracias mi niño

    open> {ask}¿Entre qué [precios](pvp_noche range) os movéis?
    open> {find}Para mis padres, con [las tres comidas](regimen=pensión completa) y más de [tres estrellas](estrellas above)
    list> {find}Sin [piscina](servicios not) mejor, {chat}que se llena de críos y no descansan
    offer> {ask}¿[Qué servicios](servicios request) tiene ese?
    offer> {find}En la [misma ciudad](ciudad same), ¿alguno con [mejor nota](nota more)?
    nomatch> {restart}Borra todo y empezamos de cero

    open> {policy}se puede pagar con bizum?
    open> {describe}cuentame algo del [azahar](hotel) {ask}y [a cuanto sale](pvp_noche request)
    offer> {ask}[cuantos caben](pax_max request) por habitacion
    offer> {find}no busco [solo dormir](regimen=solo alojamiento not), quiero q den [de desayunar](regimen=desayuno)
    offer> {start:reserva}tira, reservalo
    ask:entrada> {fill}pues llegariamos [el jueves que viene](entrada), ya de noche
    ask:huespedes> {fill}mi marido y yo, [dos](huespedes)

    open> {find}hotel con [campo de golf](servicios=?)
    nomatch> {find}vale, pues [el más caro](pvp_noche highest) que haya, {chat}paga la empresa
    offer> {ask}¿qué [opinión tiene la gente](nota request)?
    offer> {similar}¿y algo parecido a [Las Salinas](hotel) en [Cai](ciudad=Cádiz)?
    offer> {thank}perfecto, mil gracias

    open> {policy}¿Guardáis las maletas si llegamos antes del check-in?
    open> {list}Sácame todo lo que tengáis en [Toledo](ciudad)
    list> {ask}¿En [La Muralla](hotel) se puede [lavar ropa](servicios=lavandería request)?

    open> {chat}voy a examinarme de las oposiciones y estoy atacada. {find}algo en [los madriles](ciudad=Madrid) q no llegue a [70](pvp_noche below), sin [spa](servicios not) ni historias
    offer> {ask}tiene [escritorio](@text request)? {policy}puedo cancelar si me cambian la fecha?
    offer> {start:reserva}vale, [la noche del 18](entrada), [una](huespedes) persona
    ask:titular> {fill}[noelia prats](titular) {chat}con ts, que siempre me lo ponen mal
    ask:movil> {fill}[seis uno siete, cuarenta, veintidós, cero nueve](movil)
    confirm> {yes}clavado
    done> {start:factura}y mándame factura a [noe.prats@example.org](correo)
    ask:nif> {fill}[48302715K](nif)

caribbean_resort_es:
  tables:
    rooms:
      noun: room
      columns:
        room: [Coral, Iguana, Palapa Loft, Cenote, Flamingo, Maya Royal, Pelican, Ceiba, Sunrise]
        cat: [standard, junior suite, bungalow, penthouse]
        view: [ocean, garden, pool, lagoon]
        bed: [king, two doubles, bunks]
        amen: {several: [hot tub, minibar, kitchenette, hammock, safe]}
        rate_mxn: 1400..16000 ${}
        sleeps: 2..8
        sqm: 24..140 {} m2
        floor: 0..9
        terrace: yes/no
        adults_only: yes/no
        blurb: text
  forms:
    stay:
      about: book a stay
      slots: {room: rooms, check_in: date, nights: integer, guests: integer, all_incl: yes/no, name: name, email: email}
    shuttle:
      about: book an airport pickup
      slots: {day: date, lands: time, flight: code, vehicle: [shared van, private car], name: name, cell: phone}
  meanings: |
    cat=standard: sencilla; la básica; cuarto normalito
    cat=junior suite: suite chica; minisuite con salita
    cat=bungalow: cabaña; casita independiente; búngalo
    cat=penthouse: ático; la suite de la azotea
    cat=?: dormitorio compartido; tienda de campaña
    view=ocean: vista al mar; que se vean las olas; frente al Caribe
    view=garden: da al jardín; hacia las áreas verdes
    view=pool: da a la alberca; mirando a la piscina; vista a la pileta
    view=lagoon: hacia la laguna; del lado del estero
    view=?: vista a la montaña; hacia la ciudad
    bed=king: una cama grandota; cama extragrande; kingsize
    bed=two doubles: dos matrimoniales; par de camas dobles
    bed=bunks: literas; camas cucheta; una cama arriba de otra
    bed=?: cama de agua; futón
    amen=hot tub: jacuzzi; tina de hidromasaje
    amen=minibar: frigobar; servibar; refri chiquito con bebidas
    amen=kitchenette: cocineta; dónde cocinar
    amen=hammock: hamaca; chinchorro
    amen=safe: caja fuerte; caja de seguridad
    rate_mxn: tarifa; costo por noche
    sqm: metros cuadrados; amplitud
    floor: piso; planta
    terrace: con terraza; balcón
    adults_only: solo adultos; sin niños
  conversations: |
    open> {greet}hola buen día {find}ando buscando cuarto con [vista al mar](view=ocean) para [4 personas](sleeps fits)
    list> {find}con [dos matrimoniales](bed=two doubles) porfa
    offer> {ask}[en cuánto sale](rate_mxn request) la noche? {policy}manejan meses sin intereses?
    offer> {find}híjole, algo [menos caro](rate_mxn less)
    offer> {start:stay}órale, apártamelo
    ask:check_in> {fill}llegamos el [20 de julio](check_in) y son [5](nights) noches
    ask:all_incl> {yes}sí {chat}mis hijos comen como pelones de hospicio
    ask:name> {fill}[Guadalupe Treviño](name)
    ask:email> {fill}[lupita.trev@example.com](email)
    confirm> {yes}así está bien
    done> {start:shuttle}y que nos recojan en el aeropuerto [ese mismo día](day same), al [mismo nombre](name same)
    ask:lands> {fill}aterrizamos [11:40 am](lands), vuelo [VB1024](flight)
    ask:vehicle> {fill}la [camioneta compartida](vehicle=shared van) está bien
    ask:cell> {fill}[81 5550 2279](cell)
    confirm> {yes}sale y vale

    open> {chat}Nos casamos en noviembre!!! {find}queremos algo [solo para adultos](adults_only) con [jacuzzi](amen=hot tub)
    list> {find}la [más amplia](sqm highest)
    offer> {ask}se ve el [atardecer](@text request) desde ahí?
    offer> {ask}y [en qué piso](floor request) queda
    offer> {pick}ay sí, esa mera
    propose> {yes}siii {fill}del [16 de nov](check_in), [siete](nights) noches
    ask:guests> {fill}pues [2](guests) jaja
    ask:all_incl> {policy}qué pasa si hay huracán, me reembolsan?
    ask:all_incl> {no}no, sin paquete

    open> {find}Disculpe, mi mamá usa andadera, no podemos estar más arriba del [primer piso](floor at_most)
    list> {find}Y que no [dé a la alberca](view=pool not), por el ruido
    offer> {ask}¿La regadera tiene [barras para sostenerse](@text request)?
    offer> {other}¿Qué otra me ofrece?
    offer> {compare}¿Cómo está comparada con la [Ceiba](room)?
    list> {thank}Le agradezco, lo veo con mis hermanos.

    open> {ask}q [tipos de habitacion](cat options) manejan
    list> {find}[cabaña](cat=bungalow) o [la sencilla](cat=standard or), menos de [4 mil](rate_mxn below)
    list> {count}cuantas son
    list> {describe}info de la [2](@position)
    offer> {ask}trae [frigobar](amen=minibar request)
    offer> {reject}nel esa no
    offer> {why_this}y esta xq

    open> {start:shuttle}ocupo transporte del aeropuerto al hotel
    ask:day> {fill}[este domingo](day)
    ask:lands> {fill}como a las [cuarto para las nueve de la noche](lands)
    ask:flight> {why}¿a fuerza necesitan el número de vuelo?
    ask:flight> {unsure}pérame deja lo checo
    ask:flight> {fill}[AM 548](flight)
    ask:vehicle> {fill}[carro nomás para nosotros](vehicle=private car), no quiero [colectivo](vehicle=shared van not)
    ask:name> {fill}[Efraín Bojórquez](name), cel [662 555 0143](cell)
    confirm> {no}la hora está mal
    change> {fill}[21:45](lands)
    confirm> {yes}ándale, así

    open> {find}tienen [dormitorio compartido](cat=?) tipo hostal?
    nomatch> {find}chale. lo [mas bara](rate_mxn lowest) entonces
    ask:view> {find}[la que sea](@asked dontcare) {chat}nomas voy a llegar a dormir
    offer> {policy}dejan meter hielera?

    open> {mine}Buenas noches, quisiera saber cuánto me falta por pagar de la reservación [RM88213](@reference)
    open> {change_mine}¿Y podría mover la llegada al [2 de abril](check_in)?
    confirm> {yes}Sí, por favor
    done> {bye}Sería todo, hasta luego

    open> {greet}Hola, qué tal. {chat}Les escribo desde Rosario, viajamos con los mellizos. {find}¿Tenés alguna con [cuchetas](bed=bunks) y [lugar para cocinar](amen=kitchenette)?
    offer> {find}Que sea [sin balcón](terrace not), {chat}se trepan a todo
    offer> {ask}¿[Cuántos metros](sqm request) tiene?
    offer> {find}Necesitamos como mínimo [45 m2](sqm at_least)
    nomatch> {find}Bueno, sacá lo de las [camas](bed forget)
    offer> {start:stay}Dale, reservala para [cuatro](guests) desde el [8/1](check_in)
    ask:nights> {fill}[diez](nights), [con todo incluido](all_incl)
    ask:name> {fill}[Florencia Bianchi](name), [florb@example.org](email)
    confirm> {fill}perdón, son [12](nights) noches y no [10](nights not)
    confirm> {yes}Bárbaro

    open> {ask}de cuánto a cuánto van las [tarifas](rate_mxn range)
    open> {find}algo de unos [6,000 pesos](rate_mxn around) [con terraza](terrace) y [hamaca](amen=hammock)
    offer> {similar}igualita pero [más arriba](floor more)
    offer> {ask}esa [hacia dónde da](view request)? {ask}y [qué cama](bed request) tiene?
    offer> {undo}no, regrésate a lo anterior
    offer> {recap}a ver, qué te pedí hasta ahorita

    open> {compare}[flamingo](room) vs [pelican](room), en cual [cabe mas gente](sleeps highest)
    offer> {ask}y rentando la [flamingo](room) y la [iguana](room) cuantos [lugares](sleeps total) son en total
    offer> {human}mejor comunicame con un asesor, somos un grupo grande

    open> {cancel_mine}cancelen mi traslado del martes, ya renté coche
    open> {policy}el estacionamiento tiene costo?
    open> {off}oye y a cómo está el dólar hoy

    open> {find}Quiero el [ático](cat=penthouse), el [precio](rate_mxn dontcare) es lo de menos
    offer> {ask}¿Tiene [caja fuerte](amen=safe request)?
    offer> {find}Lo prefiero arriba del [piso 6](floor above) y de más de [100 metros](sqm above)
    offer> {start:stay}Resérvelo para [hoy](check_in).
    ask:nights> {fill}[Tres](nights). Soy el licenciado [Octavio Arriaga](name).
    ask:email> {repeat}¿Mande?
    ask:email> {fill}El de mi asistente: [despacho.arriaga@example.com](email)
    confirm> {stop}Sabe qué, déjelo así, ya no lo quiero.

    open> {help}en q me puedes ayudar
    open> {list}pasame todas las que [dan al jardin](view=garden)
    list> {find}ni [literas](bed=bunks not) ni [cabañas](cat=bungalow not), {chat}le tengo pavor a los alacranes
    list> {find}las [dos](@top) [mas economicas](rate_mxn lowest)
    list> {pick}la [de abajo](@position)
    propose> {no}ahorita no gracias

    open> {find}vamos con chamacos así que no puede ser [de puros adultos](adults_only not), tope [5500](rate_mxn at_most)
    ask:bed> {find}[una grandota](bed=king)
    offer> {ask}queda [cerca del club de niños](@text request)?
    offer> {find}con la [misma vista](view same) pero [más grandecita](sqm more)
    nomatch> {restart}ya me hice bolas, desde el principio

    open> {start:stay}kiero reservar la [sunrise](room)
    ask:check_in> {ask}antes dime, esa tiene [balcon](terrace request)?
    ask:check_in> {resume}va, sigamos
    ask:check_in> {fill}[el 1ro de mayo](check_in)
    ask:guests> {fill}semos [3](guests) {chat}igual y se anima mi cuñado pero no creo
    ask:name> {fill}[brayan uc canul](name)
    confirm> {no}no {fill}cambiala por la [coral](room), y [sin el todo incluido](all_incl not)
    confirm> {yes}simon

    open> {ask}¿Cuál es el [costo](rate_mxn average) promedio de una [suite chica](cat=junior suite)?
    open> {find}Me gustaría una [del lado de la laguna](view=lagoon), [silenciosa](@text)
    offer> {describe}Platíqueme más de ella
    offer> {policy}¿Hay mucho sargazo en su playa? {policy}¿Y cobran impuesto ambiental aparte?
    offer> {thank}Mil gracias, muy atentos

    open> {chat}es la despedida de soltera de mi prima y me tocó organizar 🙃 {find}algo donde quepamos [6](sleeps fits), que no sea [la básica](cat=standard not)
    offer> {ask}[cuántas personas](sleeps request) admite? {policy}podemos poner música en la noche?
    offer> {find}del [tercer piso](floor at_least) para arriba y que no rebase los [9 mil](rate_mxn at_most)
    offer> {start:stay}jalo, resérvala pal [viernes 27](check_in) {policy}cuánto hay que dar de anticipo?
    ask:nights> {fill}[2](nights) nomás {chat}el lunes todas chambeamos
    ask:all_incl> {yes}obvio
    ask:name> {fill}[Fernanda Quiroz](name)
    confirm> {no}ay no, el correo {fill}es [ferquiroz93@example.net](email)
    confirm> {yes}ya quedó {thank}gracias!!

    open> {change_mine}nos retrasaron el vuelo, ahora llegamos a las [3:20 pm](lands) {chat}llevamos horas en la sala de espera
    confirm> {yes}sí porfa
    done> {policy}dónde nos espera el chofer?

railway_es:
  tables:
    trains:
      noun: train
      columns:
        train: [Meseta 101, Levante 22, Cierzo, Costa Verde, Lince, Tramontana, Búho 9, Guadiana, Albatros]
        dest: [Barcelona, Seville, Saragossa, Corunna, Malaga, Alicante]
        svc: [high speed, regional, sleeper]
        cls: [standard, first]
        onboard: {several: [wifi, sockets, buffet car, bike spaces, quiet coach]}
        dep: time
        arr: time
        mins: 75..620 {} min
        fare: 9..165 €{}
        stops: 0..14
        refundable: yes/no
  forms:
    ticket:
      about: buy a ticket
      slots: {train: trains, day: date, pax: integer, seat: [window, aisle], railcard: yes/no, name: name, email: email}
    assist:
      about: request help at the station
      slots: {need: [wheelchair, sight guide, luggage], day: date, meet_at: time, name: name, phone: phone}
  meanings: |
    dest=Barcelona: Barna; la ciudad condal; BCN
    dest=Seville: Sevilla; Santa Justa
    dest=Saragossa: Zaragoza; la capital maña
    dest=Corunna: A Coruña; La Coruña
    dest=Malaga: Málaga; la Costa del Sol
    dest=Alicante: Alacant; la Costa Blanca
    dest=?: Badajoz; Santander; París
    svc=high speed: alta velocidad; el AVE; tren bala
    svc=regional: media distancia; el que va por los pueblos
    svc=sleeper: coche cama; trenhotel; nocturno con literas
    svc=?: de vapor; de mercancías
    cls=standard: turista; segunda clase; asiento básico
    cls=first: preferente; primera clase
    onboard=wifi: internet; conexión a bordo
    onboard=sockets: enchufes; dónde cargar el móvil; tomas de corriente
    onboard=buffet car: vagón bar; coche cafetería
    onboard=bike spaces: sitio para la bici; portabicicletas
    onboard=quiet coach: coche en silencio; vagón sin ruidos
    dep: hora de salida; cuándo parte
    arr: hora de llegada; cuándo se llega
    mins: duración; lo que tarda
    fare: precio del billete; importe
    stops: paradas; estaciones intermedias
    refundable: reembolsable; con derecho a devolución
  conversations: |
    open> {find}tren a [barna](dest=Barcelona) que llegue antes de las [10](arr below) {chat}tengo una entrevista a y media
    list> {find}el que [menos tarde](mins lowest)
    offer> {ask}lleva [enchufes](onboard=sockets request)? {ask}y [cuánto vale](fare request)
    offer> {start:ticket}sácame [uno](pax) para el [lunes](day)
    ask:seat> {fill}[pasillo](seat=aisle)
    ask:railcard> {no}qué va
    ask:name> {fill}[Nerea Campillo](name)
    ask:email> {fill}[nerea.campillo@example.com](email)
    confirm> {yes}sip
    done> {chat}deséame suerte {bye}chao

    open> {greet}Buenos días. {chat}Tengo 81 años y no me apaño bien con esto. {find}Quisiera ir a [La Coruña](dest=Corunna), pero no salir antes de las [nueve y media](dep at_least).
    offer> {ask}¿[A qué hora llega](arr request) allí?
    offer> {repeat}No lo he entendido, dígamelo otra vez.
    offer> {start:assist}Necesitaría que alguien me [suba las maletas](need=luggage) al tren.
    ask:day> {fill}El [día 23](day), si Dios quiere.
    ask:meet_at> {fill}Yo estaré allí a las [diez menos cuarto](meet_at).
    ask:name> {fill}[Eladio Souto Varela](name), para servirle.
    ask:phone> {fill}Es un fijo, [981 55 02 16](phone).
    confirm> {yes}Sí, señorita, está bien.

    open> {find}[malaga](dest) menos de [40e](fare below)
    ask:cls> {find}[turista](cls=standard) obvio
    offer> {find}uf muy pronto, uno [mas tarde](dep more)
    offer> {ask}[cuantas paradas](stops request) hace
    offer> {reject}ni de coña, ese fuera
    offer> {pick}venga ese
    propose> {yes}dale {fill}somos [4](pax), este finde, el [sabado](day)
    ask:railcard> {yes}si tenemos el carnet joven
    ask:seat> {fill}[donde sea](@asked dontcare)

    open> {ask}¿Qué [destinos](dest options) hay?
    list> {find}[Zaragoza](dest=Saragossa), con [hueco para la bici](onboard=bike spaces), que no sea [AVE](svc=high speed not)
    list> {ask}¿[Cuánto dura](mins request) el viaje en el [segundo](@position)?
    offer> {policy}¿Hay que desmontarla o meterla en funda?
    offer> {similar}Otro como ese con [menos paradas](stops less)
    nomatch> {undo}Pues deshaz eso último

    open> {mine}mi billete [7KD4PZ](@reference) q asiento tiene
    open> {change_mine}ponme en [ventanilla](seat=window) q me mareo
    confirm> {yes}eso
    done> {policy}con cuanta antelacion cierran el control

    open> {chat}Llevo hora y media tirado en Puertollano, esto es una vergüenza. {policy}¿Cómo se reclama la indemnización?
    open> {human}Quiero hablar con una persona, no con una máquina
    open> {cancel_mine}Y anúlame la vuelta, localizador [QW88T1](@reference)

    open> {find}Busco [preferente](cls=first) a [Sevilla](dest=Seville), [con derecho a devolución](refundable), saliendo entre las [15:00](dep at_least) y las [18:00](dep at_most)
    list> {compare}Compárame el [primero](@position) con el [segundo](@position)
    list> {find}Imprescindible [vagón silencioso](onboard=quiet coach) y [conexión a internet](onboard=wifi)
    offer> {start:ticket}Emítelo para el [4 de marzo](day), pasajera [Beatriz Lasheras](name)
    ask:pax> {fill}[1](pax), [sin tarjeta de descuento](railcard not)
    ask:email> {why}¿El correo es obligatorio? ¿Para qué?
    ask:email> {fill}[viajes@example.org](email)
    confirm> {no}No, la fecha no
    change> {fill}El [5](day), no el [4](day not)
    confirm> {yes}Correcto
    done> {start:ticket}Otro en el [mismo tren](train same) para [Andrés Pujol](name)

    open> {find}hay tren a [Badajoz](dest=?)?
    nomatch> {chat}ya me extrañaba a mí, extremadura siempre igual
    nomatch> {bye}nada, adiós

    open> {count}cuántos [con coche cama](svc=sleeper) tenéis
    list> {describe}háblame del [buho](train=Búho 9)
    offer> {ask}los compartimentos tienen [ducha](@text request)? {ask}hay [vagón bar](onboard=buffet car request)?
    offer> {find}alguno que [llegue más temprano](arr less)
    offer> {ask}y si al final no voy [me lo reembolsan](refundable request) en ese?
    offer> {unsure}ay no sé qué hacer

    open> {greet}Hola, buenas. {chat}Somos de Lima y es nuestra primera vez en España. {ask}¿Cuánto cuesta en promedio un [boleto](fare average) en [tren bala](svc=high speed)?
    open> {find}Queremos ir a [Alicante](dest) o a [Málaga](dest=Malaga or), máximo [tres horas](mins at_most)
    list> {find}Los [tres](@top) [más baratos](fare lowest), por favor
    list> {ask}¿El [Lince](train) [a qué hora parte](dep request)?
    offer> {start:ticket}Ya, deme [dos](pax) pasajes en ese, [junto a la ventana](seat=window)
    ask:day> {policy}¿Cuántas maletas se puede llevar?
    ask:day> {resume}Listo, continuemos con la compra
    ask:day> {fill}Para el [15 de setiembre](day)
    ask:name> {fill}[Milagros Quispe Huamán](name) y mi correo es [mquispe@example.net](email)
    confirm> {yes}Ya, conforme {thank}gracias, joven

    open> {find}a [sevilla](dest=Seville) sobre las [7 de la tarde](dep around), [cero](stops) paradas
    nomatch> {find}vale, como mucho [2](stops at_most)
    nomatch> {find}pasa de la [hora de salida](dep forget)
    offer> {why_this}por que me sacas ese y no otro
    offer> {other}siguiente
    offer> {recap}que filtros tengo puestos

    open> {start:assist}mi hermano es [ciego y necesita que lo acompañen](need=sight guide) hasta el andén [mañana](day)
    ask:meet_at> {fill}[8.15](meet_at)
    ask:name> {fill}él se llama [Jordi Ferrer](name) {policy}el perro guía paga billete?
    ask:phone> {fill}[644-21-09-73](phone)
    confirm> {fill}mejor a las [ocho en punto](meet_at), por si acaso
    confirm> {yes}d'acord, perfecto

    open> {compare}qué sale [mejor de precio](fare lowest), el [Cierzo](train) o el [Tramontana](train)
    offer> {ask}y comprando el [Cierzo](train) y el [Albatros](train) [cuánto es](fare total) todo junto
    offer> {find}me vale [no reembolsable](refundable not) si es [más barato](fare less)
    offer> {off}por cierto va a llover el domingo?

    open> {help}ola k puedo preguntarte
    open> {list}todos los de [media distancia](svc=regional)
    list> {ask}entre que [duraciones](mins range) andan
    list> {find}ninguno de mas de [200 minutos](mins at_most), y q vaya a [alacant](dest=Alicante)
    offer> {restart}bah reinicia

    open> {start:ticket}billete para el [Guadiana](train) de [hoy](day)
    ask:pax> {fill}para [tres](pax) {chat}uno es un niño de 6 años
    ask:seat> {fill}[ventana](seat=window not) no, que pega el sol, mejor [pasillo](seat=aisle)
    ask:railcard> {unsure}pues no sé si la tengo caducada
    ask:name> {stop}mira, lo dejo, lo compro en taquilla

    open> {find}el [último que salga](dep highest) hacia [BCN](dest=Barcelona), en cualquier [clase](cls dontcare)
    offer> {find}tiene que ser después de las [21h](dep above), y nada de [trenhotel](svc=sleeper not)
    offer> {ask}[qué tipo de tren](svc request) es?
    offer> {pick}me encaja
    propose> {no}no, solo estaba mirando

    open> {start:assist}Solicito asistencia para una viajera en [silla de ruedas](need=wheelchair)
    ask:day> {fill}[Miércoles 11](day) a las [16:20](meet_at)
    ask:name> {fill}Doña [Carmen Ibáñez Roig](name)
    confirm> {no}El teléfono está equivocado, {fill}es el [600 73 18 44](phone)
    confirm> {yes}Afirmativo
    done> {no}Nada más.

    open> {find}quiero uno [con buen paisaje](@text), que no vaya a [Zaragoza](dest=Saragossa not)
    ask:svc> {find}[el que tú veas](@asked dontcare)
    offer> {ask}[a dónde va](dest request)?
    offer> {thank}guay, gracias!

    open> {chat}se me ha muerto el coche en plena mudanza. {find}a [la capital maña](dest=Saragossa) llegando a las [14h](arr at_most) como muy tarde, sin ir en [primera](cls=first not)
    offer> {ask}hay [wifi](onboard=wifi request)? {policy}y el gato puede ir conmigo?
    offer> {find}no pienso pagar más de [35 euros](fare at_most) {chat}bastante me va a clavar el taller
    offer> {start:ticket}píllamelo para [mañana](day)
    ask:name> {fill}[Héctor Bielsa](name) {policy}tiene que coincidir con el dni?
    ask:email> {fill}[hbielsa@example.com](email), todo junto
    confirm> {no}espera {fill}somos [2](pax), que se viene mi hermana
    confirm> {yes}ahora
    done> {thank}gracias {bye}ta luego

micros_larga_distancia_es:
  tables:
    servicios:
      noun: servicio
      columns:
        servicio: [Cóndor, Pampero, Lucero, Atlántico 3, Zonda, Yaguareté, Estrella Sur, Hornero, Calchaquí]
        destino: [Córdoba, Mendoza, Mar del Plata, Bariloche, Salta, Iguazú]
        butaca: [común, semicama, cama, suite]
        abordo: {several: [cena, wifi, manta, USB, películas]}
        sale_de: [Retiro, Liniers, La Plata]
        h_sal: time
        dur_hs: 5..23 {} h
        tarifa: 18000..145000 ${}
        libres: 0..46
        directo: yes/no
        obs: text
  forms:
    pasaje:
      about: sacar un pasaje
      slots: {servicio: servicios, fecha: date, cant: integer, piso: [arriba, abajo], pasajero: name, dni: code, cel: phone}
    encomienda:
      about: despachar una encomienda
      slots: {destino: [Córdoba, Mendoza, Mar del Plata, Bariloche, Salta, Iguazú], kilos: number, valor: money, fragil: yes/no, fecha: date, hora: time, recibe: name}
  meanings: |
    destino=Córdoba: la Docta; Cba; la tierra del cuarteto
    destino=Mendoza: Mza; la capital cuyana
    destino=Mar del Plata: Mardel; la Feliz; MDQ
    destino=Bariloche: Barilo; el Nahuel Huapi; cerro Catedral
    destino=Salta: la Linda; el noroeste
    destino=Iguazú: las cataratas; la Garganta del Diablo
    destino=?: Ushuaia; Neuquén; Montevideo
    butaca=común: asiento básico; convencional; el que no se reclina
    butaca=semicama: semi; medio reclinable
    butaca=cama: coche cama; cama ejecutivo
    butaca=suite: 180 grados; totalmente horizontal
    abordo=cena: comida a la noche; vianda; dan de morfar
    abordo=wifi: internet; conexión
    abordo=manta: frazada; cobija; algo para taparse
    abordo=USB: cargador; puerto para el celu
    abordo=películas: pelis; cine a bordo
    abordo=?: ducha; bingo
    sale_de=Retiro: la terminal del centro porteño; al lado del puerto
    sale_de=Liniers: la terminal del oeste; la de General Paz
    sale_de=La Plata: la ciudad de las diagonales; la capital bonaerense
    tarifa: cuánto sale; valor del boleto
    libres: lugares disponibles; asientos que quedan
    directo: sin paradas; de un tirón
  conversations: |
    open> {greet}buenas {find}tenés algo a [mardel](destino=Mar del Plata) después de las [18](h_sal above)? {chat}salgo del laburo a las cinco
    list> {find}que salga de [liniers](sale_de)
    offer> {ask}[cuánto está](tarifa request)
    offer> {start:pasaje}listo dame [dos](cant) para el [viernes](fecha)
    ask:piso> {fill}[arriba](piso) adelante si se puede
    ask:pasajero> {fill}[Facundo Ledesma](pasajero)
    ask:dni> {fill}[38.412.907](dni)
    ask:cel> {fill}[11 5550 3318](cel)
    confirm> {yes}de una
    done> {thank}gracias capo

    open> {chat}Mire, yo estoy operada de la cadera y son muchas horas. {find}Quiero ir a [Salta](destino) [totalmente acostada](butaca=suite).
    offer> {ask}¿[Sirven la cena](abordo=cena request)? {ask}¿Y dan [frazada](abordo=manta request)?
    offer> {policy}¿Hay descuento para jubilados?
    offer> {pick}Bueno, me quedo con ese.
    propose> {yes}Sí, querido. {fill}[En la planta baja](piso=abajo), que [arriba](piso not) no puedo subir.
    ask:fecha> {fill}El [primero de agosto](fecha).
    ask:dni> {why}¿Y para qué quiere mi documento?
    ask:dni> {fill}Está bien: [10384552](dni), [Norma Beatriz Acuña](pasajero).
    confirm> {yes}Perfecto, sí.

    open> {start:encomienda}necesito mandar una caja a [cba](destino=Córdoba)
    ask:kilos> {fill}pesará [12 kilos y medio](kilos)
    ask:valor> {fill}ponele [80 lucas](valor)
    ask:fragil> {yes}sí ojo {chat}van frascos de dulce para mi hija que estudia allá
    ask:fecha> {fill}la llevo [mañana](fecha) tipo [9 y media](hora)
    ask:recibe> {fill}la retira [Camila Sosa](recibe)
    confirm> {no}pará, no
    change> {fill}son [15](kilos) kilos, recién la pesé
    confirm> {yes}ahí va

    open> {find}[barilo](destino=Bariloche), somos [7](libres fits), lo [más barato](tarifa lowest) q haya
    offer> {ask}[cuantas horas](dur_hs request) le pone
    offer> {find}nooo un garrón, alguno [más rápido](dur_hs less)
    offer> {ask}tiene [para cargar el celu](abordo=USB request)
    offer> {policy}las tablas de snow pagan aparte?
    offer> {unsure}bancame que pregunto en el grupo

    open> {ask}¿A qué [lugares](destino options) viajan?
    list> {find}A [las cataratas](destino=Iguazú), [semi](butaca=semicama) o [cama](butaca or), hasta [90 mil](tarifa at_most)
    list> {compare}¿Qué diferencia hay entre el [primero](@position) y el [último](@position)?
    list> {find}Que vaya [sin paradas](directo)
    nomatch> {find}Bueno, no importa si es [directo](directo dontcare)
    offer> {ask}¿[Quedan lugares](libres request)?

    open> {cancel_mine}che quiero devolver el pasaje [0045-118273](@reference)
    open> {policy}cuanto me descuentan?
    open> {change_mine}ah no entonces pasamelo para el [28](fecha)
    confirm> {yes}sisi

    open> {mine}Mandé un paquete el lunes y todavía no llegó, guía [E-55902](@reference)
    open> {human}¿No hay un ser humano que atienda?

    open> {find}van a [Ushuaia](destino=?)?
    nomatch> {find}y a [mza](destino=Mendoza)? pero no desde [Retiro](sale_de not) {chat}ahí ya me afanaron dos veces
    offer> {ask}[de dónde sale](sale_de request) y [a qué hora](h_sal request)
    offer> {other}otro?
    offer> {similar}uno así pero que salga [más temprano](h_sal less)
    offer> {start:pasaje}sacame ese
    ask:fecha> {fill}[el martes que viene](fecha), [uno](cant) solo
    ask:piso> {fill}[me es indistinto](@asked dontcare)
    ask:pasajero> {stop}uh dejá, me acaban de cambiar el franco

    open> {count}cuantos micros hay con [internet](abordo=wifi)
    list> {list}mostrame todos
    list> {find}sacá los de [asiento convencional](butaca=común not) y los que tarden más de [14 hs](dur_hs at_most)
    list> {describe}contame del [zonda](servicio)
    offer> {ask}es [una unidad nueva](@text request)?
    offer> {reject}no, ese descartalo

    open> {ask}más o menos cuál es el [valor](tarifa average) promedio a [Córdoba](destino)
    open> {find}algo de alrededor de [$45.000](tarifa around) saliendo a eso de las [22](h_sal around)
    offer> {why_this}por qué me recomendás ese
    offer> {find}prefiero sin [pelis](abordo=películas not), {chat}te las ponen a todo volumen y no pegás un ojo
    offer> {recap}repasame lo que te pedí
    offer> {undo}lo último no, volvé atrás

    open> {start:pasaje}Buenas tardes, [3](cant) boletos en el [Pampero](servicio) para el [22/12](fecha)
    ask:piso> {fill}[En el de abajo](piso=abajo)
    ask:pasajero> {policy}¿Los menores necesitan autorización si van con la abuela?
    ask:pasajero> {resume}Entendido, sigamos con los pasajes
    ask:pasajero> {fill}[Wilson Mamani Choque](pasajero), documento [94.220.671](dni)
    ask:cel> {fill}[+54 9 221 555 0764](cel)
    confirm> {fill}El apellido es [Mamaní](pasajero), con acento
    confirm> {yes}Ahora sí, confirmo
    done> {start:pasaje}Y [uno](cant) más para [la misma fecha](fecha same), [mismo celular](cel same)

    open> {off}sabés cómo salió Racing?
    open> {help}bueno y vos qué hacés entonces
    open> {find}tirame los [2](@top) que salen [más tarde](h_sal highest)
    list> {ask}el [segundo](@position) [adónde va](destino request)
    offer> {bye}joya, nos vemos

    open> {compare}[Cóndor](servicio) o [Lucero](servicio), cuál [tarda menos](dur_hs lowest)
    offer> {ask}[qué asientos](butaca request) tiene? {ask}va [de un tirón](directo request)?
    offer> {ask}si saco uno en el [Cóndor](servicio) y otro en el [Hornero](servicio) [cuánta plata](tarifa total) es en total
    offer> {repeat}cómo? no me cargó el mensaje
    offer> {pick}voy con el [Lucero](servicio)
    propose> {no}no no, después lo saco

    open> {start:encomienda}Despacho de bulto a [Salta](destino), [30 kg](kilos), [no es frágil](fragil not)
    ask:valor> {unsure}ni idea la verdad
    ask:valor> {fill}declaro [$150.000](valor)
    ask:hora> {fill}a las [cuatro de la tarde](hora)
    ask:recibe> {fill}[Ramón Cardozo](recibe) {policy}puede pagar él cuando lo retira?
    confirm> {no}no, {fill}va a [Mendoza](destino), no a [Salta](destino not), me confundí de cliente
    confirm> {yes}tal cual

    open> {find}necesito llegar en menos de [8 horas](dur_hs below) a [la feliz](destino=Mar del Plata), saliendo antes del [mediodía](h_sal below)
    ask:butaca> {find}[cualquiera](@asked dontcare) mientras [ande el aire](@text)
    offer> {find}con al menos [10](libres at_least) asientos vacíos así voy tranqui
    nomatch> {find}olvidate del [horario](h_sal forget)
    offer> {find}al [mismo destino](destino same) pero desde [la plata](sale_de)
    nomatch> {restart}arranquemos de nuevo

    open> {ask}cuál es el mínimo y el máximo de [precio](tarifa range)?
    open> {chat}mi viejo vive en un pueblito sobre la ruta. {find}me sirve uno que [no sea directo](directo not) a [Córdoba](destino)
    offer> {ask}[para en Villa María](@text request)?
    offer> {policy}puedo subir con el gato en la transportadora
    offer> {start:pasaje}reservame para [esta noche](fecha)
    ask:cant> {fill}[1](cant) nomás
    ask:cel> {fill}anotá [351 555 8120](cel), soy [Agus Ferreyra](pasajero)
    confirm> {yes}mandale

    open> {policy}hasta qué hora está abierta la boletería?
    open> {ask}el [yaguarete](servicio=Yaguareté) [qué incluye](abordo request)
    offer> {thank}buenísimo, te agradezco

    open> {chat}me avisaron recién que internaron a mi abuela. {find}el [primero que salga](h_sal lowest) para [la docta](destino=Córdoba)
    offer> {ask}[cuánto tarda](dur_hs request)? {policy}puedo pagar arriba del micro?
    offer> {find}no tengo más de [50 lucas](tarifa at_most) y a [La Plata](sale_de not) no llego
    offer> {start:pasaje}ese, para [hoy](fecha), [abajo](piso)
    ask:pasajero> {fill}[Rocío Maidana](pasajero) {chat}perdón si escribo mal, estoy en el bondi
    ask:dni> {fill}[41 908 335](dni)
    confirm> {no}no, {fill}lo escribí al revés, [41 908 353](dni)
    confirm> {yes}sí
    done> {policy}cuánto antes tengo que estar? {thank}gracias de verdad

    open> {change_mine}la encomienda [E-56140](@reference) la va a retirar [Elsa Giménez](recibe) al final
    confirm> {yes}correcto

pasadias_es:
  tables:
    planes:
      noun: plan
      columns:
        plan: [Isla Bonita, Termales del Roble, Cañón Bravo, Hacienda La Ceiba, Laguna Verde, Pueblito Viejo, Cueva del Eco, Playa Mansa, Nevado Express]
        tipo: [playa, termales, aventura, finca, cultural]
        clima: [cálido, templado, frío]
        transp: [bus, lancha, chiva, jeep]
        incluye: {several: [almuerzo, refrigerio, guía, seguro, fotos]}
        dias: {several: [miércoles, viernes, sábado, domingo]}
        vr_pers: 60000..420000 ${}
        horas: 4..14 {} h
        edad_min: 0..16
        cupos: 2..40
        accesible: yes/no
        detalle: text
  forms:
    cupo:
      about: separar cupos para un pasadía
      slots: {plan: planes, fecha: date, personas: integer, recogida: text, vegetariano: yes/no, nombre: name, celular: phone}
    llamada:
      about: pedir la llamada de un asesor de grupos
      slots: {fecha: date, hora: time, presupuesto: money, nombre: name, celular: phone}
  meanings: |
    tipo=playa: mar y arena; a broncearse en la costa
    tipo=termales: aguas calientes; pozos azufrados; baños volcánicos
    tipo=aventura: adrenalina; deportes extremos; canopy y rápel
    tipo=finca: granja; día de campo; ordeñar vacas
    tipo=cultural: museos e iglesias; historia; patrimonio
    tipo=?: de compras; casino
    clima=cálido: tierra caliente; calorcito; bien caluroso
    clima=templado: ni frío ni calor; primaveral
    clima=frío: de páramo; helado; de ruana
    transp=bus: buseta; autocar; pulman
    transp=lancha: bote; por agua; panga
    transp=chiva: camión escalera; carro típico de colores
    transp=jeep: campero; Willys; cuatro por cuatro
    transp=?: helicóptero; avioneta
    incluye=almuerzo: comida del mediodía; corrientazo
    incluye=refrigerio: onces; merienda; mecato
    incluye=guía: alguien que explique; baquiano
    incluye=seguro: póliza; asistencia médica
    incluye=fotos: registro fotográfico; retratos de recuerdo
    vr_pers: valor por persona; cuánto vale
    cupos: puestos; plazas libres
    accesible: apto para silla de ruedas; movilidad reducida
  conversations: |
    open> {greet}Buenos días, ¿cómo me le va? {find}Regáleme información de planes en [tierra caliente](clima=cálido) para un [domingo](dias)
    list> {find}Que incluya el [almuercito](incluye=almuerzo) y no pase de [150 mil](vr_pers at_most)
    offer> {ask}¿[En qué nos llevan](transp request)? {policy}¿Reciben Nequi?
    offer> {start:cupo}Listo, hágame el favor y me separa [cinco](personas) cupos
    ask:fecha> {fill}Para el [domingo 19](fecha)
    ask:recogida> {fill}En la [calle 45 # 22-18, frente a la panadería](recogida)
    ask:vegetariano> {no}No señor, comemos de todo
    ask:nombre> {fill}[Luz Marina Cárdenas](nombre)
    ask:celular> {fill}[310 555 4471](celular)
    confirm> {yes}Sí señor, así es
    done> {thank}Mi Dios le pague

    open> {greet}quiubo {find}algo con harta [adrenalina](tipo=aventura) pa [6](cupos fits)
    offer> {ask}[desde que edad](edad_min request) dejan? {chat}es q mi primo tiene 13
    offer> {ask}toca [saber nadar](@text request)?
    offer> {find}uy no, uno [menos costoso](vr_pers less) parce
    offer> {pick}ese aguanta
    propose> {yes}de una {fill}pal [sabado](fecha)
    ask:recogida> {fill}[portal norte](recogida)
    ask:nombre> {fill}[juan esteban rojas](nombre) [3205559082](celular)
    confirm> {fill}ah ya somos [7](personas), se pegó otro
    confirm> {yes}hagale

    open> {chat}Mi papá cumple 85 y queremos sacarlo, hace rato no sale. {find}Necesito algo [apto para silla de ruedas](accesible), de máximo [6 horas](horas at_most)
    list> {find}Nada de [páramo](clima=frío not) ni de montarse en [bote](transp=lancha not)
    offer> {ask}¿Eso trae [póliza](incluye=seguro request)?
    offer> {why_this}¿Por qué le parece que ese es el indicado?
    offer> {similar}¿Tiene uno parecido pero [más cortico](horas less)?
    nomatch> {undo}Ah bueno, devolvámonos al anterior

    open> {start:llamada}Quisiera que un asesor me llame, es para la integración de la empresa
    ask:fecha> {fill}[Mañana](fecha) a las [2 y media](hora)
    ask:presupuesto> {why}¿Es necesario darles ese dato?
    ask:presupuesto> {fill}Tenemos [ocho millones](presupuesto)
    ask:nombre> {fill}Con [Diana Paola Mejía](nombre), de talento humano
    ask:celular> {fill}[315-555-2036](celular)
    confirm> {no}Qué pena, a esa hora tengo comité
    change> {fill}A las [4 pm](hora), el [mismo día](fecha same)
    confirm> {yes}De acuerdo

    open> {ask}que [clases de planes](tipo options) manejan
    list> {find}[aguas calientes](tipo=termales) o [granja](tipo=finca or)
    list> {count}y cuantos salen el [miercoles](dias=miércoles)
    list> {describe}cuenteme del [primero](@position)
    offer> {ask}dan [onces](incluye=refrigerio request)
    offer> {other}muestreme otro a ver
    offer> {reject}ese ya lo hicimos, no

    open> {find}tienen paseo en [helicoptero](transp=?)
    nomatch> {find}jaja bueno en [willys](transp=jeep) pues
    offer> {ask}[q dias](dias request) sale y [cuanto vale](vr_pers request)
    offer> {policy}si llueve lo cancelan?
    offer> {bye}vale, yo le aviso, chao

    open> {mine}Buenas, ¿a qué hora pasan por mí? Reserva [PD-3094](@reference)
    open> {change_mine}Es que ya no estoy allá, recójanme en el [Hotel Almirante, Bocagrande](recogida)
    confirm> {yes}Exacto
    done> {no}No, eso era todo

    open> {compare}cuál es [más largo](horas highest), [isla bonita](plan) o [playa mansa](plan)?
    offer> {ask}y hacer [isla bonita](plan) más [cueva del eco](plan) [en cuánto queda](vr_pers total) sumado
    offer> {start:cupo}sepáreme [isla bonita](plan) para [2](personas), [con menú vegetariano](vegetariano)
    ask:fecha> {unsure}espere miro el calendario
    ask:fecha> {fill}[7 de diciembre](fecha)
    ask:recogida> {policy}recogen en cualquier barrio?
    ask:recogida> {resume}ok retomemos
    ask:recogida> {fill}[cra 7 con 72](recogida)
    confirm> {stop}ay no, mejor no reserve nada, no me han pagado

    open> {greet}Epa, buenas. {chat}Estamos de visita desde Maracaibo y ya de calor estamos hartos. {find}Queremos algo [bien helado](clima=frío), por menos de [200.000](vr_pers below)
    offer> {ask}¿Se llega a [tocar la nieve](@text request)?
    offer> {ask}¿[Cuántos puestos quedan](cupos request)?
    offer> {find}Que sea [viernes](dias) o [sábado](dias or), el [domingo](dias not) no podemos
    nomatch> {find}Quite el límite de [plata](vr_pers forget), pues
    offer> {pick}Chévere, ese mismo
    propose> {unsure}Déjame consultarlo con mi esposa

    open> {help}no se usar esto
    open> {list}mandeme todos los planes de [museos e historia](tipo=cultural)
    list> {find}con [alguien que explique](incluye=guía), y sin [chiva](transp not) {chat}q esa bulla me da jaqueca
    offer> {repeat}como dijo?
    offer> {human}mejor paseme a una asesora

    open> {ask}¿Entre qué [valores](vr_pers range) están los pasadías? {ask}¿Y [cuánto duran](horas average) en promedio?
    open> {find}Busco uno de unas [8 horas](horas around), [sin mucha caminata](@text)
    ask:clima> {find}[Ni frío ni calor](clima=templado)
    ask:transp> {find}[Lo que haya](@asked dontcare)
    list> {find}Déjeme los [dos](@top) [más económicos](vr_pers lowest)
    list> {recap}¿Me recuerda qué fue lo que le pedí?
    list> {start:cupo}Vamos con el [segundo](@position), el [próximo viernes](fecha)
    ask:personas> {fill}Mi esposo, las dos niñas y yo: [4](personas)
    ask:vegetariano> {yes}Sí, la mayor no come carne
    ask:nombre> {fill}[Yolanda Pabón](nombre)
    confirm> {no}No, {fill}es [Pavón](nombre) con uve, no [Pabón](nombre not)
    confirm> {yes}Ahora sí quedó

    open> {cancel_mine}toca cancelar lo de mañana, amanecí con gripa
    open> {cancel_mine}el codigo es [PD2871](@reference) {policy}pierdo el abono?

    open> {find}plan de [mar y arena](tipo=playa) de más de [10 horas](horas above), el [precio](vr_pers dontcare) no importa
    offer> {ask}[qué trae incluido](incluye request)?
    offer> {find}quiero que vengan las [fotos](incluye) {chat}es para pedirle matrimonio 🤫
    offer> {find}algo con el [mismo transporte](transp same) pero [más caro](vr_pers more), que se note
    nomatch> {restart}borre eso y volvemos a empezar

    open> {off}me ayuda con una tarea de inglés?
    open> {find}bueno, algo donde la edad mínima sea [3 años](edad_min at_most) o menos
    list> {ask}en [laguna verde](plan) [hace frío](clima=frío request)?
    offer> {ask}y [se puede entrar con silla de ruedas](accesible request)
    offer> {thank}muchas gracias, muy formal

    open> {start:llamada}llamenme [hoy](fecha) al [300 555 7719](celular)
    ask:hora> {fill}despues de almuerzo, [1:30](hora)
    ask:presupuesto> {fill}por ahi [2 palos](presupuesto) {chat}es la excursion de once del colegio
    ask:nombre> {fill}profe [Hernán Quintero](nombre)
    confirm> {yes}sisas
    done> {start:cupo}y aparte sepáreme [Pueblito Viejo](plan) a mí, [mismo número](celular same)

    open> {find}de [100](vr_pers at_least) a [180 mil](vr_pers at_most), con mínimo [20](cupos at_least) puestos, menos [Cañón Bravo](plan not)
    list> {policy}¿Hacen descuento por grupo?
    list> {pick}El de la [hacienda](plan=Hacienda La Ceiba)
    propose> {no}Aún no, gracias

    open> {chat}vienen mis suegros de Pasto y no sé qué ponerlos a hacer. {find}algo [tranquilo](@text), sin [deportes extremos](tipo=aventura not), que dure menos de [9 horas](horas below)
    list> {ask}el [tercero](@position) trae [almuerzo](incluye=almuerzo request)? {policy}y los adultos mayores pagan menos?
    offer> {find}preferiblemente en [buseta](transp=bus) {chat}mi suegra se marea en todo lo demás
    offer> {start:cupo}bueno sumercé, apárteme [tres](personas)
    ask:fecha> {fill}el [15 de junio](fecha) {chat}que es puente
    ask:recogida> {fill}en el [parque de Usaquén](recogida)
    ask:vegetariano> {no}nada de eso {fill}y va a nombre de [Camilo Buitrago](nombre)
    ask:celular> {fill}[+57 318 555 6604](celular)
    confirm> {no}no, toca corregir algo
    change> {fill}no somos [tres](personas not) sino [cuatro](personas), me toca ir a mí también
    confirm> {yes}listo pues
    done> {policy}qué ropa hay que llevar? {thank}y gracias, oiga

    open> {find}q hay pal [sabado](dias=sábado) q no sea [de ordeñar vacas](tipo=finca not) {count}y cuantos son
    list> {find}ninguno por encima de [95.000](vr_pers at_most) {chat}estamos vaciados
    offer> {bye}bueno ahi miramos, suerte

park_tickets_es:
  tables:
    parks:
      noun: park
      columns:
        park: [Aqua Loco, Selva Viva, Mundo Dino, Oceanika, Vértigo, Planeta Niño, Cumbre Sky, Safari Sur]
        kind: [water park, zoo, aquarium, theme park, science museum, cable car]
        area: [north, south, downtown, coast]
        facil: {several: [lockers, picnic area, parking, baby change]}
        adult_clp: 4000..38000 ${}
        km: 1..120 {} km
        opens: time
        closes: time
        indoor: yes/no
        web: url
        about: text
    extras:
      noun: extra
      columns:
        extra: [Fast Pass, Meal Voucher, Towel, Rain Poncho, Souvenir Cup, Audio Guide]
        cost: 1000..15000 ${}
  forms:
    tickets:
      about: buy tickets
      basket: true
      slots: {park: parks, day: date, name: name, email: email}
    party:
      about: book a birthday visit
      slots: {park: parks, day: date, start: time, kids: integer, host: yes/no, name: name, phone: phone}
  meanings: |
    kind=water park: parque acuático; toboganes de agua; piscinas con olas
    kind=zoo: zoológico; ver leones y jirafas
    kind=aquarium: acuario; tiburones y medusas
    kind=theme park: parque de diversiones; montañas rusas; juegos mecánicos
    kind=science museum: museo interactivo; experimentos
    kind=cable car: teleférico; cabinas que suben el cerro
    kind=?: circo; pista de hielo; karting
    area=north: zona norte; sector septentrional
    area=south: zona sur; pal sur
    area=downtown: céntrico; en pleno centro
    area=coast: litoral; junto al mar
    facil=lockers: casilleros; taquillas; guardarropía
    facil=picnic area: merendero; mesas para la colación
    facil=parking: estacionamiento; dónde dejar el auto
    facil=baby change: mudador; cambiador de pañales
    facil=?: cajero automático; enfermería
    adult_clp: valor de la entrada; precio adulto
    km: distancia; qué tan lejos
    closes: hora de cierre; hasta qué hora
    indoor: techado; bajo techo; cubierto
    extra=Fast Pass: pase rápido; saltarse la fila
    extra=Meal Voucher: vale de almuerzo; cupón de comida
    extra=Rain Poncho: capa de agua; chubasquero
    extra=Towel: toalla; algo para secarse
  conversations: |
    open> {greet}wena {find:parks}algún panorama [bajo techo](indoor) {chat}que va a llover todo el finde
    list> {find}que no quede a más de [20 km](km at_most)
    offer> {ask}[cuánto sale la entrada](adult_clp request)? {ask}tiene [mudador](facil=baby change request)?
    offer> {add}ya po, échame [3](@quantity)
    offer> {start:tickets}quiero pagar
    ask:day> {fill}pal [sábado](day)
    ask:name> {fill}[Javiera Muñoz](name)
    ask:email> {fill}[javi.munoz@example.com](email)
    confirm> {yes}sipo
    done> {thank}bacán, te pasaste

    open> {add:parks}[4](@quantity) entradas para [Aqua Loco](park) y [dos](@quantity) para [Oceanika](park)
    offer> {remove}saca [una](@quantity) de [Aqua Loco](park) {chat}mi suegra no se mete al agua
    offer> {basket}cómo va el carrito?
    offer> {ask:extras}y la [toalla](extra=Towel) [qué valor tiene](cost request)
    offer> {policy}se puede llevar comida de la casa?
    offer> {start:tickets}listo, cierro la compra para el [12 de enero](day)
    ask:name> {fill}[Patricio Oyarzún](name), [pato.oy@example.org](email)
    confirm> {no}no, espera
    change> {fill}el [13](day) en vez del [12](day not)
    confirm> {yes}ahí sí

    open> {start:party}Hola, quiero celebrar el cumpleaños de mi hija en [Mundo Dino](park)
    ask:day> {fill}El [sábado 6 de abril](day), a las [tres y media](start)
    ask:kids> {fill}Son [18](kids) niños {chat}si es que van todos los del curso
    ask:host> {yes}Sí, por favor, sola no me la puedo
    ask:name> {fill}[Constanza Riquelme](name)
    ask:phone> {policy}¿Los papás que acompañan pagan entrada?
    ask:phone> {fill}[+56 9 5550 7142](phone)
    confirm> {fill}Póngale [20](kids) mejor
    confirm> {yes}Impecable

    open> {find:parks}donde hay [montañas rusas](kind=theme park) por menos de [20 lucas](adult_clp below)
    offer> {ask}[hasta q hora](closes request) abren
    offer> {find}uno q [cierre mas tarde](closes more)
    offer> {find:extras}venden algo pa [saltarse la fila](extra=Fast Pass)?
    offer> {chat}uf carísimo, ni cagando
    offer> {bye}ya chao

    open> {ask:parks}¿Qué [tipos de parque](kind options) tienen?
    list> {find}[Zoológico](kind=zoo) no, {chat}me dan pena los animales encerrados. {find}Prefiero el [teleférico](kind=cable car) o un [museo interactivo](kind=science museum or).
    list> {compare}¿Cuál de los dos queda [más cerca](km lowest)?
    offer> {ask}¿Hay [dónde dejar el auto](facil=parking request)?
    offer> {ask}¿Me da la [página web](web request)?
    offer> {pick}Me tinca ese
    propose> {yes}Ya, bueno
    ask:day> {unsure}Mmm, deme un minutito
    ask:day> {fill}[Pasado mañana](day)
    ask:email> {why}¿Por qué me pide el mail?
    ask:email> {stop}No, olvídelo, compro en boletería

    open> {mine}no me llegaron las entradas, orden [TK-60417](@reference)
    open> {change_mine}ah puse mal el correo, es [nico.vera@example.net](email)
    confirm> {yes}ese mismo
    done> {policy}hay q imprimirlas o basta con el celu

    open> {find:parks}tienen [pista de hielo](kind=?)?
    nomatch> {find}pucha. y [toboganes de agua](kind=water park) por la [zona sur](area=south)
    nomatch> {find}da lo mismo el [sector](area dontcare)
    offer> {ask}el agua es [temperada](@text request)?
    offer> {add}agrégame [un par](@quantity)
    offer> {add}mejor que sean [cinco](@quantity)
    offer> {basket}cuánto llevo

    open> {list:extras}muéstrame todos los adicionales
    list> {find}los de [3 mil](cost at_most) para abajo
    list> {ask}[capa de agua](extra=Rain Poncho) más [audioguía](extra=Audio Guide), [cuánto da](cost total) en total
    list> {count:parks}y cuántos parques hay en el [litoral](area=coast)

    open> {chat}Soy profesora y ando viendo el paseo de fin de año. {find:parks}Necesito algo [educativo](@text), con [mesas para la colación](facil=picnic area), que abra antes de las [10](opens below)
    offer> {why_this}¿Qué tiene ese que no tengan los otros?
    offer> {similar}Algo similar, pero [más barato](adult_clp less)
    offer> {reject}A ese fuimos el año pasado, descártelo
    offer> {describe}Deme más detalles
    offer> {recap}¿Qué condiciones le he dado?
    offer> {human}¿Puedo hablar con un ejecutivo de colegios?

    open> {ask:parks}cual es el [precio](adult_clp average) promedio
    open> {find}los [3](@top) [mas baratos](adult_clp lowest) [al aire libre](indoor not)
    list> {add}[2](@quantity) del [primero](@position) y [1](@quantity) del [tercero](@position)
    offer> {undo}no no me equivoqué, deshace eso
    list> {add}[seis](@quantity) de [selva viva](park)
    offer> {remove}quita lo de [vertigo](park=Vértigo)
    offer> {remove}sabís qué, vacía el carro

    open> {cancel_mine}Necesito anular el cumpleaños del domingo, código [CU118](@reference). {chat}El niño amaneció con peste cristal.
    open> {policy}¿Me guardan el abono para otra fecha?

    open> {start:party}cotizar y reservar cumple pa [12](kids) cabros chicos, [sin animador](host not)
    ask:park> {ask:parks}[Planeta Niño](park) es [techado](indoor request)?
    ask:park> {resume}ya, volvamos a lo del cumple
    ask:park> {fill}en [planeta niño](park) entonces
    ask:day> {fill}[30/8](day)
    ask:start> {fill}tipo [11 de la mañana](start)
    ask:name> {fill}[seba contreras](name) fono [955503861](phone)
    confirm> {no}nop {fill}a las [12](start), no a las [11](start not)
    confirm> {yes}filete
    done> {start:tickets}ahora quiero comprar entradas pal [mismo día](day same)

    open> {help}qué se puede hacer por acá?
    open> {find:parks}ver [tiburones](kind=aquarium), con entrada de unos [15.000](adult_clp around)
    ask:area> {find}[donde sea](@asked dontcare)
    offer> {ask}[a qué hora abre](opens request) {ask}y [qué tan lejos](km request) es
    offer> {other}hay alguna otra opción?
    nomatch> {repeat}ah? repite porfa

    open> {find:parks}algo fuera del [centro](area=downtown not), a más de [50 kilómetros](km above), {chat}quiero desconectarme
    list> {find}con [casilleros](facil=lockers) y abierto por lo menos hasta las [19:00](closes at_least)
    nomatch> {find}ya, borra lo de la [distancia](km forget)
    offer> {find}en la [misma zona](area same) qué más hay que no sea [Safari Sur](park not)
    offer> {restart}partamos de cero mejor

    open> {off}cachái qué micro me sirve pa llegar al estadio?
    open> {ask:parks}cuál es el rango de [valores](adult_clp range)
    open> {compare}compárame [Cumbre Sky](park) con [Safari Sur](park)
    list> {pick}el [último](@position)
    propose> {no}no todavía

    open> {start:tickets}Deseo comprar [dos](@quantity) boletos para [Oceanika](park) para [hoy](day)
    ask:name> {add}Agregue [uno](@quantity) más, que viene mi nieto
    ask:name> {fill}[Hernán Valdebenito Soto](name)
    ask:email> {fill}Uso el de mi señora, [gladys52@example.com](email)
    confirm> {basket}¿Me dice cuántas entradas quedaron?
    confirm> {yes}Sí, está todo en orden
    done> {no}Nada más, {bye}hasta pronto

    open> {policy}los menores de 2 pagan?
    open> {find:parks}algo [pa guaguas](@text) en la [zona norte](area=north), entre [5](adult_clp at_least) y [12 mil](adult_clp at_most)
    offer> {ask}[qué instalaciones](facil request) tiene
    offer> {start:party}ahí le quiero hacer el primer cumpleaños
    ask:host> {no}no hace falta
    ask:phone> {fill}mi número es el [9 5550 0294](phone)
    confirm> {yes}sí, dale nomás

    open> {chat}vacaciones de invierno y ya no sé qué hacer con estos cabros. {find:parks}algo [cubierto](indoor) que no sea [acuario](kind=aquarium not), máximo [10 lucas](adult_clp at_most)
    offer> {ask}[dónde queda](area request)? {policy}si salgo puedo volver a entrar?
    offer> {add}ponme [cuatro](@quantity) {start:tickets}y pago altiro
    ask:day> {fill}[este jueves](day) {chat}ojalá no esté tan lleno
    ask:name> {fill}[Marcela Huenchumán](name)
    confirm> {yes}sí, todo ok
