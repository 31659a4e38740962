# In Spanish: a dental clinic, a barber's, a medical laboratory, a day spa, a psychologists' practice
# and a foot clinic. Model-written and model-labelled.
clinica_dental_es:
  tables:
    tratamientos:
      noun: tratamiento
      columns:
        tto: [Revisión, Limpieza, Empaste, Endodoncia, Extracción, Blanqueamiento, Implante, Alineadores, Carillas, Férula]
        area: [general, estética, cirugía, ortodoncia]
        anest: [local, sedación, tópica]
        sede: [Delicias, Actur, Centro]
        aseg: {several: [Adeslas, Sanitas, Asisa, DKV]}
        pvp: 20..3400 {} €
        dur_min: 15..120 {} min
        n_ses: 1..12
        financ: yes/no
        infantil: yes/no
        obs: text
  forms:
    cita:
      about: pedir cita
      slots: {tto: tratamientos, dia: date, hora: time, primera_vez: yes/no, nombre: name, movil: phone}
    presupuesto:
      about: recibir un presupuesto por correo
      slots: {tto: tratamientos, piezas: integer, nombre: name, correo: email}
  meanings: |
    tto=Revisión: chequeo; que me miren la boca; control anual
    tto=Limpieza: quitar el sarro; higiene bucal; tartrectomía
    tto=Empaste: tapar una caries; obturación; calza
    tto=Endodoncia: matar el nervio; tratamiento de conducto; desvitalizar
    tto=Extracción: sacar una muela; exodoncia; quitar el cordal
    tto=Blanqueamiento: aclarar los dientes; dejarlos más blancos
    tto=Implante: tornillo de titanio; diente atornillado al hueso
    tto=Alineadores: aparato invisible; ortodoncia transparente
    tto=Carillas: láminas de porcelana; veneers
    tto=Férula: placa de descarga; protector para el bruxismo
    tto=?: dentadura postiza; injerto de encía; piercing dental
    area=estética: cosmética; embellecer la sonrisa
    area=cirugía: operaciones; de quirófano
    area=ortodoncia: enderezar los dientes; corregir la mordida
    anest=local: pinchazo en la encía; inyección que duerme la zona
    anest=sedación: medio dormido; gas de la risa
    anest=tópica: en gel; en espray
    aseg=?: Mapfre; Caser
    pvp: precio; cuánto cuesta; tarifa
    dur_min: lo que se tarda; rato en el sillón
    n_ses: número de visitas; veces que hay que ir
    financ: a plazos; pagar mes a mes
    infantil: para críos; apto para niños
  conversations: |
    open> {greet}Buenas tardes. {chat}Llevo tres noches sin pegar ojo por una muela. {find}Creo que me tienen que [matar el nervio](tto=Endodoncia)
    offer> {ask}¿Y eso [por cuánto sale](pvp request)? {ask}¿[Duele mucho](@text request)?
    offer> {ask}me lo cubre [adeslas](aseg=Adeslas request)?
    offer> {start:cita}Pues deme hora para [mañana](dia), por favor
    ask:hora> {fill}a las [nueve y cuarto](hora) si puede ser
    ask:primera_vez> {no}No, ya tengo ficha con ustedes
    ask:nombre> {fill}[Pilar Gracia Lahoz](nombre)
    ask:movil> {fill}[612 40 88 17](movil)
    confirm> {yes}Eso es, todo correcto
    done> {thank}Muchísimas gracias, maja. {bye}Hasta mañana

    open> {find}q teneis de [estetica](area=estética) por menos de [400 pavos](pvp below)
    list> {describe}cuentame del [segundo](@position)
    offer> {ask}[cuantas veces tengo q ir](n_ses request)
    offer> {find}algo q se haga en [menos visitas](n_ses less) {chat}me caso en 3 semanas y voy fatal de tiempo
    nomatch> {find}vale olvida lo del [precio](pvp forget)
    offer> {pick}ese me vale
    propose> {yes}venga va
    ask:dia> {fill}[el jueves](dia) sobre las [6 de la tarde](hora)
    ask:primera_vez> {yes}si, nunca he ido
    ask:nombre> {fill}[nerea sanz](nombre) [655120934](movil)
    confirm> {no}uy no, {fill}el [jueves](dia not) curro, mejor el [viernes](dia)
    confirm> {yes}ahora si

    open> {chat}Mi hijo tiene siete años y le dan pánico las agujas. {find}Busco algo [para niños](infantil) y sin [pinchazo](anest=local not)
    list> {count}¿Cuántos salen en total?
    list> {find}En [Actur](sede) o en el [centro](sede or), que a [Delicias](sede not) no tengo autobús
    offer> {policy}¿Puedo entrar yo con él a la consulta?
    offer> {ask}¿[Cuánto rato tiene que estar sentado](dur_min request)?
    offer> {find}Más de [media hora](dur_min at_most) no me aguanta
    offer> {unsure}Déjeme que lo hable con su padre

    open> {compare}que diferencia hay entre las [carillas](tto) y el [blanqueamiento](tto)
    list> {compare}y cual es [mas barato](pvp lowest) de los dos
    offer> {ask}se puede [pagar a plazos](financ request)? {policy}cogeis bizum?
    offer> {start:presupuesto}mandame presupuesto de las [carillas](tto) anda
    ask:piezas> {fill}las [seis](piezas) de arriba
    ask:nombre> {fill}[Iker Montañés](nombre)
    ask:correo> {why}para que quereis mi correo?
    ask:correo> {fill}ah claro jaja [iker.mont@example.com](correo)
    confirm> {no}espera hay una cosa mal
    change> {fill}son [8](piezas) dientes, no [6](piezas not)
    confirm> {yes}dale

    open> {cancel_mine}Hola, tengo que anular mi cita, la [D-4471](@reference). {chat}Estoy con fiebre.
    done> {policy}¿Me cobran algo por avisar tan tarde?

    open> {ask}con qué [mutuas](aseg options) trabajáis
    list> {find}yo soy de [Mapfre](aseg=?)
    nomatch> {find}pues nada, el [seguro](aseg dontcare) da igual, lo pago yo. {find}dime los [tres](@top) [más económicos](pvp lowest)
    list> {ask}[revisión](tto) y [limpieza](tto) juntas [cuánto sería en total](pvp total)
    offer> {thank}genial, gracias

    open> {find}aprieto los dientes por la noche y me han dicho que necesito una [placa de descarga](tto=Férula)
    offer> {ask}la [hacen a medida](@text request)?
    offer> {ask}[en que clinica](sede request) es {policy}hay donde aparcar?
    offer> {start:cita}ponme cita el [lunes 14](dia) a las [16:30](hora), [es la primera vez que voy](primera_vez)
    ask:nombre> {policy}oye antes de nada, abris en agosto?
    ask:nombre> {resume}vale seguimos
    ask:nombre> {fill}me llamo [Youssef El Amrani](nombre)
    ask:movil> {unsure}un seg que no me lo se, es nuevo
    ask:movil> {fill}[+34 688 015 772](movil)
    confirm> {yes}sip
    done> {start:cita}y otra para mi mujer [el mismo dia](dia same), una [limpieza](tto)
    ask:hora> {fill}justo despues, a las [cinco](hora)
    ask:primera_vez> {fill}ella [ya es paciente](primera_vez not)
    ask:nombre> {fill}[Salma Bennani](nombre), con el [mismo telefono](movil same)

    open> {help}no sé muy bien cómo va esto, qué te puedo preguntar?
    open> {list}enséñame todos los tratamientos
    list> {find}quita lo que sea [de operar](area=cirugía not)
    list> {ask}entre qué [precios](pvp range) se mueven
    list> {find}de [50](pvp at_least) a [150 euros](pvp at_most)
    offer> {other}otro
    offer> {why_this}y por qué me sacas ese?
    offer> {restart}mira, empezamos de cero

    open> {change_mine}Tenía hora el [martes](dia not) y quisiera pasarla al [miércoles 9](dia)
    confirm> {yes}Sí, cámbiela
    done> {mine}¿Y [a qué hora](hora request) me queda entonces?

    open> {find}me falta un diente y quiero ponerme uno [de los de tornillo](tto=Implante), pero [que me dejen medio dormido](anest=sedación)
    offer> {ask}[cuanto vale](pvp request)
    offer> {chat}madre mia si eso es mi sueldo de dos meses {similar}no hay nada parecido [mas baratito](pvp less)?
    nomatch> {find}y [dentadura postiza](tto=?)?
    nomatch> {undo}quita eso ultimo
    offer> {human}prefiero que me lo explique una persona

    open> {off}quién ganó ayer, el Zaragoza o el Huesca?

    open> {start:cita}quiero cita pa [sacarme la del juicio](tto=Extracción)
    ask:dia> {fill}[pasado mañana](dia)
    ask:hora> {fill}cualquiera menos las [8](hora not), pon las [11](hora)
    ask:primera_vez> {repeat}como? no te he entendido
    ask:primera_vez> {stop}bah dejalo, no me atrevo, no pidas nada

    open> {find}Quisiera [enderezarme los dientes](area=ortodoncia) con algo [que no se note al hablar](@text)
    ask:sede> {find}[La que sea](@asked dontcare), voy en coche
    offer> {find}Imprescindible que sea [financiable](financ) y que no pase de [3.000 €](pvp at_most)
    offer> {ask}¿Vale también [para una niña de doce años](infantil request)?
    offer> {recap}¿Me recuerda qué le he pedido hasta ahora?
    offer> {start:presupuesto}Envíeme el presupuesto a [m.aznar@example.org](correo), a nombre de [Mercedes Aznar](nombre)
    ask:piezas> {fill}Pues todas, [28](piezas)
    confirm> {yes}Conforme. {policy}¿Cuánto tiempo tiene de validez?

    open> {count}cuantos tratamientos entran por [sanitas](aseg)
    list> {ask}y el [precio](pvp average) medio?
    list> {find}solo los de [una sesion](n_ses)
    list> {reject}el [empaste](tto not) no, ya me lo hice
    offer> {find}uno que dure [unos 45 min](dur_min around)
    offer> {bye}ya os llamare, agur

    open> {mine}no me acuerdo de cuando tengo la cita 🙈

    open> {ask}la [endodoncia](tto) [con qué anestesia](anest request) la hacéis?
    offer> {ask}y [puedo conducir después](@text request)?
    offer> {pick}vale, pues esa
    propose> {no}todavía no, {chat}tengo que mirar los turnos del curro

    open> {find}algo de mas de [1000 euros](pvp above) {chat}es por saber hasta donde llega la broma
    list> {find}cual es [el mas caro](pvp highest)
    offer> {find}en [la misma clinica](sede same) pero [mas corto](dur_min less)
    offer> {find}no necesito [financiacion](financ dontcare), con ella o sin ella me vale

    open> {greet}hola buenos días {start:cita}para un [chequeo](tto=Revisión) el [3 de marzo](dia), soy [Andrés Bielsa](nombre)
    ask:hora> {fill}[una menos cuarto](hora)
    ask:primera_vez> {no}qué va, llevo años yendo
    ask:movil> {fill}te doy el fijo, [976 55 01 42](movil)
    confirm> {fill}el apellido es con uve, [Andrés Vielsa](nombre)
    confirm> {yes}perfecto {thank}gracias
    done> {no}nada más

    open> {policy}atendeis urgencias en domingo??
    open> {chat}se me ha partido un diente con un turron {find}necesito que me lo [empasten](tto=Empaste) y que entre por [DKV](aseg) o [Asisa](aseg or)
    offer> {describe}dame mas detalles
    offer> {find}la de [delicias](sede not) me pilla lejisimos

    open> {chat}fumo mucho y tomo café a todas horas {find}quiero [dejarme los dientes más blancos](tto=Blanqueamiento), pero más de [250](pvp at_most) no pago
    offer> {ask}[da sensibilidad](@text request) luego?
    offer> {start:cita}resérvame [el último viernes de mes](dia)
    ask:hora> {fill}[tres y media](hora) {policy}no cerráis a mediodía verdad?
    ask:primera_vez> {yes}pues sí, me lo recomendó un compañero
    ask:nombre> {fill}[Chema Used](nombre)

barber_houston_es:
  tables:
    barbers:
      noun: barber
      columns:
        barber: [Chuy, Marlon, Big Tony, Yesenia, Wilmer, Deshawn, Nando, Kike]
        shop: [East End, Gulfton, Pasadena]
        best_at: [fades, scissor cuts, beards, braids, hair designs]
        extras: {several: [hot towel, eyebrows, shampoo, hair dye]}
        langs: {several: [English, Spanish, Portuguese]}
        cut_usd: 18..65 ${}
        yrs_exp: 1..30
        stars: 3.2..5.0
        walk_ins: yes/no
        kids_ok: yes/no
        insta: url
        bio: text
  forms:
    book:
      about: book a chair
      slots: {barber: barbers, day: date, at: time, heads: integer, name: name, cell: phone}
    house_call:
      about: have a barber come to your home
      slots: {address: text, day: date, at: time, pay: [cash, card, bank transfer], name: name}
  meanings: |
    best_at=fades: degradados; desvanecido; difuminado a máquina
    best_at=scissor cuts: corte a tijera; puras tijeras; sin máquina
    best_at=beards: barbas; perfilar el candado; arreglo de barba
    best_at=braids: trenzas; trencitas pegadas; trenzado
    best_at=hair designs: grecas; dibujos en el pelo; rayitas y figuras
    best_at=?: permanente; alaciado; extensiones
    extras=hot towel: toalla caliente; paño tibio en la cara
    extras=eyebrows: cejas; delineado de ceja
    extras=shampoo: lavado de cabello; champú
    extras=hair dye: tinte; pintar el pelo; tapar las canas
    extras=?: manicura; mascarilla negra
    langs=English: inglés; angloparlante
    langs=Spanish: español; castellano
    langs=Portuguese: portugués; el idioma de Brasil
    langs=?: francés; quiché
    pay=cash: efectivo; con billetes
    pay=card: tarjeta; con la de débito
    pay=bank transfer: transferencia; depósito a su cuenta
    cut_usd: cuánto cobra; precio del corte
    yrs_exp: experiencia; años en el oficio
    stars: calificación; estrellas
    walk_ins: sin cita; por orden de llegada
    kids_ok: atiende niños; les corta a los chamacos
  conversations: |
    open> {greet}que onda {find}quien hace buenos [desvanecidos](best_at=fades) y [habla español](langs=Spanish)
    list> {find}el [mejor calificado](stars highest)
    offer> {ask}[cuanto cobra](cut_usd request) el compa
    offer> {start:book}arre, apuntame pal [sabado](day)
    ask:at> {fill}como a las [10 y media](at)
    ask:heads> {fill}yo y mi carnal, somos [2](heads)
    ask:name> {fill}[Beto Quintanilla](name)
    ask:cell> {fill}[713-555-0148](cell)
    confirm> {yes}simon
    done> {bye}sale ahi nos vemos

    open> {chat}Mi niño tiene cuatro años y la última vez lloró todo el rato. {find}Ocupo alguien que [les corte a niños](kids_ok) y [tenga mucha paciencia](@text)
    ask:shop> {find}[Gulfton](shop) me queda cerca
    offer> {ask}¿Sabe cortar [con pura tijera](best_at=scissor cuts request)? {chat}Es que la máquina lo asusta.
    offer> {ask}¿Y puedo [llegar sin cita](walk_ins request)?
    offer> {pick}Con ella está bien
    propose> {yes}Sí por favor, {fill}[este domingo](day) a las [2 pm](at)
    ask:heads> {fill}Nomás [uno](heads)
    ask:name> {fill}Póngalo a mi nombre, [Dinora Umaña](name)
    ask:cell> {fill}[(832) 555 0177](cell)
    confirm> {no}Ay no, me equivoqué
    change> {fill}La hora. A las [3](at), porque a las [2](at not) apenas salimos de la iglesia
    confirm> {yes}Así mero

    open> {find}klk, alguien que haga [trenzas](best_at=braids) por no mas de [40 dolares](cut_usd at_most)
    offer> {ask}pasame su [instagram](insta request) pa ver los trabajos
    offer> {reject}nah ese no me cuadra
    offer> {find}uno con [mas experiencia](yrs_exp more) manito
    offer> {find}minimo [5 años](yrs_exp at_least) pelando
    nomatch> {find}ta bien, quitale el [tope de precio](cut_usd forget)
    offer> {thank}gracias mi loco

    open> {start:house_call}Buenas, ¿pueden venir a la casa a cortarle a mi papá? {chat}Lo operaron de la cadera y no puede salir.
    ask:address> {fill}[4410 Canal St, apto 12](address)
    ask:day> {fill}El [martes que viene](day), temprano, a las [8](at)
    ask:pay> {fill}Con [tarjeta](pay=card not) no, en [efectivo](pay=cash)
    ask:name> {fill}Él se llama [Rigoberto Salinas](name)
    confirm> {policy}¿Cobran extra por la ida?
    confirm> {yes}Bueno, está bien, confírmelo

    open> {compare}quien tiene [mas estrellas](stars highest), [chuy](barber) o [el tony](barber=Big Tony)
    offer> {ask}pone [toalla caliente](extras=hot towel request)? {ask}[en cual local](shop request) esta?
    offer> {similar}alguien como el pero en [pasadena](shop)
    offer> {other}y quien mas

    open> {change_mine}oye voy atorado en el freeway, muevan mi cita de las [4](at not) a las [4:45](at)
    confirm> {yes}si porfa

    open> {find}cualquiera menos [Marlon](barber not) {chat}me dejo trasquilado la otra vez
    list> {find}que sepa de [barbas](best_at=beards) y me pueda [tapar las canas](extras=hair dye)
    list> {compare}comparame el [primero](@position) con el [tercero](@position)
    list> {pick}me quedo con el [ultimo](@position)
    propose> {unsure}mmm dejame checar mi horario
    propose> {yes}ya, si
    ask:day> {fill}[hoy](day) mismo si se puede
    ask:at> {fill}[7pm](at) {chat}salgo de la obra a las 6
    ask:heads> {fill}[1](heads)
    ask:name> {undo}perate regresa al paso anterior
    ask:heads> {fill}[tres](heads), se apuntaron mis primos

    open> {ask}que [idiomas](langs options) hablan ahi
    list> {find}mi suegro solo habla [frances](langs=?)
    nomatch> {find}bueno [portugues](langs=Portuguese) o [ingles](langs=English or), algo entiende
    list> {count}cuantos son
    list> {list}damelos todos

    open> {policy}a que hora cierran hoy {policy}y aceptan zelle?
    open> {find}alguien que agarre [sin cita](walk_ins) en el [east end](shop), [baratito](cut_usd lowest)
    offer> {why_this}porque ese y no otro
    offer> {ask}[cuanto lleva de barbero](yrs_exp request)
    offer> {find}uy no, arriba de [3 años](yrs_exp above) aunque sea

    open> {cancel_mine}ya no voy a poder ir el viernes cancelenme
    confirm> {no}no no espera, mejor dejala asi

    open> {ask}¿Cuál es el [precio](cut_usd average) promedio de un corte con ustedes?
    offer> {find}Ando buscando algo de [unos treinta](cut_usd around), con [lavado](extras=shampoo) incluido
    ask:best_at> {find}[No tengo preferencia](@asked dontcare)
    list> {find}Que no baje de [4.5 estrellas](stars at_least)
    offer> {describe}Hábleme un poco de [Wilmer](barber)
    offer> {start:book}Agéndeme con él el [20 de junio](day) al [mediodía](at), [una persona](heads)
    ask:name> {fill}[Ernesto Villalobos Paz](name)
    ask:cell> {why}¿Es obligatorio darles mi número? ¿Para qué lo usan?
    ask:cell> {fill}Está bien: [281 555 0109](cell)
    confirm> {yes}Correcto
    done> {start:book}Y otra el [18 de julio](day), [misma hora](at same) y [mismo barbero](barber same)

    open> {find}quiero q me hagan [unas grecas atras](best_at=hair designs) y la [ceja](extras=eyebrows)
    offer> {ask}sabe hacer [el logo de los astros](@text request)?
    offer> {find}hay alguien q [cobre menos](cut_usd less)
    offer> {find}menos de [25](cut_usd below) bro es lo q traigo
    nomatch> {restart}ok borra todo

    open> {off}sabes donde arreglan llantas por aqui

    open> {mine}con [quien](barber request) quedo mi cita? es la [BK2093](@reference)
    offer> {change_mine}cambiamela con [Nando](barber)
    confirm> {repeat}repitemelo porfa
    confirm> {yes}va

    open> {find}dame los [2](@top) [mas veteranos](yrs_exp highest)
    list> {ask}si me corto con uno y mi hijo con el otro [cuanto es por los dos](cut_usd total)
    list> {ask}el [de arriba](@position) [atiende chamacos](kids_ok request)?
    offer> {recap}a ver que llevo pedido

    open> {find}chamo busco uno que [no corte niños](kids_ok not), no soporto el escandalo
    list> {find}la [sucursal](shop dontcare) me da igual
    list> {ask}de cuanto a cuanto van las [calificaciones](stars range)
    list> {start:house_call}y si mejor vienen a cortarme a mi casa?
    ask:address> {fill}vivo en [6200 Renwick Dr](address), pago por [transferencia](pay=bank transfer)
    ask:day> {fill}[el 5](day)
    ask:at> {stop}sabes que, olvidalo, yo paso por alla

    open> {human}me pueden comunicar con el encargado

    open> {greet}holaa {help}tu que haces o como funciona
    open> {find}hacen [permanente](best_at=?)?
    nomatch> {find}entonces [a tijera](best_at=scissor cuts), pero no en [Pasadena](shop not) ni en [Gulfton](shop not)
    offer> {ask}que [extras](extras request) ofrece ella
    offer> {start:book}ok resérvame con [yesi](barber=Yesenia)
    ask:day> {ask}antes dime [que calificacion tiene](stars request)
    offer> {resume}bien, sigamos con la cita
    ask:day> {fill}[mañana](day) [cuarto para las seis](at)
    ask:heads> {fill}solo [una](heads), soy [Karla Mejía](name)
    ask:cell> {fill}mi cel es [3465550123](cell)
    confirm> {no}nop {fill}el numero esta mal, es [3465550132](cell)
    confirm> {yes}listo {thank}mil grax

    open> {chat}Mi barbero de toda la vida se regresó a Monterrey. {find}Quiero un señor [de la vieja escuela](@text), con más de [veinte años](yrs_exp above) de oficio
    offer> {find}De [esa misma barbería](shop same), ¿alguno con [mejores reseñas](stars more)?
    offer> {policy}¿Se acostumbra dejar propina? {policy}¿Hay estacionamiento?
    offer> {bye}Lo voy a pensar, que tenga buen día

    open> {start:house_call}me caso el [sabado 17](day) y quiero que vengan al hotel a arreglarme
    ask:address> {fill}[1820 Main St cuarto 604](address) {chat}es el que esta frente al parque
    ask:at> {fill}a la [una de la tarde](at)
    ask:pay> {fill}con [la de debito](pay=card)
    ask:name> {fill}[Yosvany Pérez](name)
    confirm> {no}no asere, {fill}es el cuarto de al lado: [1820 Main St cuarto 606](address)
    confirm> {yes}ahora si dale
    done> {find}y pa mi suegro, alguno que no sea [Deshawn](barber not) y cobre de [20](cut_usd at_least) a [35](cut_usd at_most)
    offer> {ask}habla [castellano](langs=Spanish request)?

laboratorio_clinico_es:
  tables:
    estudios:
      noun: estudio
      columns:
        estudio: [Biometría hemática, Química 27, Glucosa, Perfil tiroideo, Perfil de lípidos, EGO, Prueba de embarazo, Antígeno prostático, Coprocultivo, Exudado faríngeo]
        muestra: [sangre, orina, heces, hisopado]
        suc: {several: [Narvarte, Coyoacán, Satélite, Tlalpan]}
        envio_res: {several: [correo, WhatsApp, impreso]}
        costo: 70..1900 ${}
        entrega_h: 2..96 {} h
        ayuno: yes/no
        req_orden: yes/no
        a_dom: yes/no
        indic: text
  forms:
    toma:
      about: agendar una toma de muestra
      slots: {estudio: estudios, suc: [Narvarte, Coyoacán, Satélite, Tlalpan], fecha: date, hora: time, paciente: name, edad: integer, tel: phone}
    factura:
      about: solicitar una factura
      slots: {folio: code, monto: money, email: email}
  meanings: |
    estudio=Biometría hemática: hemograma; BH; conteo de glóbulos
    estudio=Química 27: química sanguínea; la de veintisiete elementos
    estudio=Glucosa: azúcar en la sangre; glucemia
    estudio=Perfil tiroideo: TSH y T4; lo de la tiroides
    estudio=Perfil de lípidos: colesterol y triglicéridos; lipidograma
    estudio=EGO: examen general de orina; uroanálisis
    estudio=Prueba de embarazo: beta hCG; saber si estoy encinta
    estudio=Antígeno prostático: PSA; el de la próstata
    estudio=Exudado faríngeo: cultivo de garganta; frotis de anginas
    estudio=?: radiografía; ultrasonido; prueba de paternidad
    muestra=sangre: con piquete; de la vena; sanguínea
    muestra=orina: pipí; del chis; urinaria
    muestra=heces: popó; excremento; materia fecal
    muestra=hisopado: con cotonete; con hisopo
    muestra=?: cabello; uñas
    envio_res=correo: por mail; a mi email
    envio_res=WhatsApp: por whats; wasap
    envio_res=impreso: en papel; en físico
    suc=?: Polanco; Iztapalapa
    costo: en cuánto sale; precio
    entrega_h: cuánto tardan los resultados; tiempo de entrega
    ayuno: sin desayunar; con el estómago vacío
    req_orden: piden receta; con orden del médico
    a_dom: vienen a la casa; toma a domicilio
  conversations: |
    open> {greet}Buen día señorita. {find}El doctor me mandó checarme [el colesterol y los triglicéridos](estudio=Perfil de lípidos)
    offer> {ask}¿Tengo que ir [sin desayunar](ayuno request)? {ask}¿Y [qué precio tiene](costo request)?
    offer> {policy}¿Hacen descuento con la credencial del INAPAM?
    offer> {start:toma}Entonces agéndemelo en [Coyoacán](suc), si es tan amable
    ask:fecha> {fill}Para el [lunes](fecha)
    ask:hora> {fill}Tempranito, [siete de la mañana](hora), {chat}que si no me mareo del hambre
    ask:paciente> {fill}[Ma. Guadalupe Orozco Téllez](paciente), para servirle
    ask:edad> {fill}Acabo de cumplir [71](edad)
    ask:tel> {fill}[55 5550 1834](tel)
    confirm> {yes}Sí señorita, así está bien
    done> {thank}Muy amable, Dios la bendiga

    open> {find}necesito [saber si estoy embarazada](estudio=Prueba de embarazo) y q me lo manden [x whats](envio_res=WhatsApp)
    offer> {ask}[en cuanto tiempo esta](entrega_h request)
    offer> {ask}ocupo [receta](req_orden request)? {policy}es confidencial vdd?
    offer> {pick}ok esa
    propose> {yes}si {fill}para [hoy](fecha)
    ask:suc> {fill}la de [tlalpan](suc)
    ask:hora> {fill}[1:15](hora)
    ask:paciente> {why}a fuerza tengo q dar mi nombre? para q
    ask:paciente> {fill}[ximena robles](paciente), [24](edad) años
    ask:tel> {stop}no sabes q mejor no, cancela esto

    open> {start:factura}hola me urge facturar el ticket [NV-88213](folio)
    ask:monto> {fill}fueron [1,240 pesos](monto)
    ask:email> {fill}[contabilidad@example.com](email)
    confirm> {no}no, {fill}ya vi bien y son [$1,420](monto)
    confirm> {yes}ahora sí
    done> {start:factura}otra más, folio [NV-88260](folio), al [mismo correo](email same)
    ask:monto> {fill}[trescientos cincuenta](monto)

    open> {find}que estudios se pueden hacer [sin ayuno](ayuno not) {chat}es que ya me eché unos tacos
    list> {find}y que [no pidan orden medica](req_orden not)
    list> {count}cuantos quedan
    list> {find}nada de [piquetes en la vena](muestra=sangre not) porfa
    offer> {describe}a ver explicame de que trata
    offer> {other}hay otro?

    open> {chat}Mi mamá está en cama y no la podemos mover. {find}¿Cuáles hacen [en casa](a_dom)?
    list> {ask}¿La [glucosa](estudio) y el [general de orina](estudio=EGO) [cuánto sería por ambos](costo total)?
    offer> {ask}¿Hay que [suspenderle la metformina](@text request)?
    offer> {find}Necesito el resultado en máximo [12 horas](entrega_h at_most)
    offer> {find}y [en papel](envio_res=impreso), no por [mail](envio_res=correo not)
    offer> {human}¿Me podría atender un químico o alguien de ahí?

    open> {mine}ya estan mis resultados? orden [770412](@reference)
    offer> {policy}los puede recoger mi esposo?

    open> {find}hacen [ultrasonidos](estudio=?)?
    nomatch> {chat}chin. {list}bueno pásame la lista completa
    list> {find}los [cinco](@top) [más baratos](costo lowest)
    list> {ask}el [cuarto](@position) [de qué muestra](muestra request) es
    offer> {reject}ese no me sirve
    offer> {undo}ah no, regrésame el de antes

    open> {compare}Qué me conviene, la [biometría](estudio=Biometría hemática) o la [química sanguínea](estudio=Química 27)
    list> {compare}cuál entregan [más rápido](entrega_h lowest)
    offer> {ask}lo tienen en [Satélite](suc=Satélite request)?
    offer> {start:toma}va, cita el [sábado 8](fecha) a las [8 y media](hora) en [Satélite](suc)
    ask:paciente> {fill}es para mi hijo [Emiliano Cruz Baeza](paciente)
    ask:edad> {fill}[nueve añitos](edad)
    ask:tel> {fill}al mío [5555017720](tel) {policy}puedo pasar con él?
    confirm> {no}hay que corregir algo
    change> {fill}la sucursal, [Narvarte](suc) en vez de [Satélite](suc not)
    confirm> {yes}sale y vale

    open> {change_mine}Disculpe, ¿podría recorrer mi cita al [jueves](fecha)? Es la [T-3095](@reference)
    ask:hora> {fill}A la [misma hora](hora same)
    confirm> {yes}De acuerdo

    open> {ask}que [sucursales](suc options) tienen
    list> {find}ninguna en [polanco](suc=?)?
    nomatch> {find}ps [narvarte](suc) o [coyo](suc=Coyoacán or)
    ask:muestra> {find}[ni idea, el que sea](@asked dontcare)
    list> {find}algo [para ver por que ando tan cansado](@text), de unos [500 varos](costo around)
    offer> {why_this}y ese por que me lo recomiendas
    offer> {similar}uno parecido pero [que tarde menos](entrega_h less)
    offer> {recap}que filtros llevo

    open> {off}me ayudas con mi tarea de mate

    open> {find}Busco el de la [próstata](estudio=Antígeno prostático), abajo de [600 pesos](costo below)
    nomatch> {find}Bueno, quite lo del [presupuesto](costo forget)
    offer> {ask}¿[Cómo me tengo que preparar](indic request)?
    offer> {repeat}¿Mande? Otra vez por favor
    offer> {pick}Ese es el que necesito
    propose> {no}Ahorita no, {thank}gracias

    open> {cancel_mine}kiero canselar la toma de mañana {chat}ya me los hicieron en el imss

    open> {ask}entre cuanto y cuanto andan los [precios](costo range)
    offer> {ask}y en promedio [cuanto tardan](entrega_h average)?
    offer> {find}los de [popó](muestra=heces) o [cotonete](muestra=hisopado or)
    list> {find}el [tiempo de entrega](entrega_h dontcare) no me importa
    list> {pick}el de [garganta](estudio=Exudado faríngeo)
    propose> {yes}órale pues
    ask:suc> {fill}[Coyoacan](suc=Coyoacán), el [2 de octubre](fecha)
    ask:hora> {ask}oye para ese [hay que ayunar](ayuno request)?
    offer> {resume}ok continúa con mi cita
    ask:hora> {fill}[diez para las nueve](hora)
    ask:paciente> {fill}[Josué Itzá Canul](paciente)
    ask:edad> {fill}[35](edad), digo, [35](edad not) no, [36](edad)
    ask:tel> {unsure}aguántame tantito
    ask:tel> {fill}[999 555 0161](tel)
    confirm> {yes}todo bien {bye}bye

    open> {help}qué trámites puedo hacer por este chat
    open> {find}la empresa me reembolsa, así que enséñame los de [mil pesos](costo at_least) para arriba
    list> {find}el [más caro](costo highest)
    offer> {find}con [la misma muestra](muestra same) pero [menos costoso](costo less)
    offer> {restart}mejor volvamos a empezar
    open> {find}[lo de la tiroides](estudio=Perfil tiroideo) {policy}abren los domingos?
    offer> {ask}incluye [anticuerpos](@text request)?
    offer> {ask}y para ese [van a domicilio](a_dom request)

    open> {count}cuantos estudios tardan mas de [48 hrs](entrega_h above)
    list> {find}esos no, quiero los que esten en menos de [6 horas](entrega_h below)
    list> {find}todos excepto la de [embarazo](estudio=Prueba de embarazo not) {chat}soy hombre jaja
    offer> {ask}[por donde mandan el resultado](envio_res request)
    offer> {policy}manejan meses sin intereses {policy}dan el frasco o lo llevo yo

    open> {start:factura}Buenas noches, requiero mi comprobante fiscal
    ask:folio> {why}¿Y ese dato para qué lo necesitan?
    ask:folio> {fill}Dice [CY 10457](folio), por [890](monto)
    ask:email> {fill}[lic.barrera@example.net](email), todo en minúsculas
    confirm> {yes}Es correcto
    done> {no}Sería todo, {thank}le agradezco

    open> {chat}me lo piden para entrar a un trabajo {find}el [hemograma](estudio=Biometría hemática) pero no en [tlalpan](suc not), me queda lejísimos
    offer> {ask}[qué me cobran](costo request) {policy}viene sellado y firmado?
    offer> {start:toma}apártame lugar [pasado mañana](fecha)
    ask:suc> {fill}[satelite](suc=Satélite)
    ask:hora> {fill}[6:45 am](hora)
    ask:paciente> {fill}[Brayan Uriel Domínguez](paciente)
    ask:edad> {fill}tengo [19](edad)
    ask:tel> {fill}[55-5550-9012](tel)
    confirm> {no}nel, {fill}es [Bryan Uriel Domínguez](paciente), sin la a
    confirm> {yes}cámara
    done> {find}y algo que no sea de [pipí](muestra=orina not) y cueste a lo mucho [doscientos](costo at_most)?
    offer> {thank}va que va, gracias

day_spa_es:
  tables:
    treatments:
      noun: treatment
      columns:
        name: [Coco Glow, Deep Blue, Volcano, Luna, Silk Legs, Cacao Ritual, Fresh Start, Mama Calm, Coral Hands]
        cat: [massage, facial, body scrub, waxing, manicure]
        pressure: [gentle, medium, firm]
        scent: [coconut, lavender, citrus, chocolate, mint]
        setting: [beach hut, indoor room, garden]
        incl: {several: [sauna, hot tub, drink, robe]}
        mins: 20..150 {} min
        usd: 25..260 ${}
        max_guests: 1..6
        preg_safe: yes/no
        blurb: text
  forms:
    reserve:
      about: reserve a treatment
      slots: {name: treatments, date: date, start: time, guests: integer, therapist: [female, male], pickup: yes/no, client: name, phone: phone}
  meanings: |
    cat=massage: masaje; que me soben la espalda; masoterapia
    cat=facial: limpieza de cutis; tratamiento para la cara
    cat=body scrub: exfoliación corporal; quitar la piel muerta del cuerpo
    cat=waxing: depilación con cera; sacarme los vellos
    cat=manicure: hacerme las uñas; arreglo de manos
    cat=?: acupuntura; bronceado; pestañas
    pressure=gentle: suavecito; ligero; delicado
    pressure=medium: intermedia; ni fuerte ni flojo
    pressure=firm: fuerte; bien duro; profundo
    scent=coconut: coco; olor a cocada
    scent=lavender: lavanda; espliego
    scent=citrus: cítricos; naranja y limón; toronja
    scent=mint: menta; hierbabuena
    scent=?: vainilla; rosas
    setting=beach hut: cabaña en la playa; frente al mar
    setting=indoor room: bajo techo; cabina interior
    setting=garden: jardín; entre las matas
    incl=hot tub: jacuzzi; tina de hidromasaje
    incl=drink: bebida; un traguito
    incl=robe: bata; albornoz
    therapist=female: mujer; una muchacha
    therapist=male: hombre; un varón
    mins: duración; cuánto dura
    usd: precio; a cómo sale
    max_guests: cuántos caben; cupo
    preg_safe: apto para embarazadas; seguro en la gestación
  conversations: |
    open> {greet}Saludos! {chat}Cumplimos diez años de casados. {find}Quiero un [masaje](cat=massage) [para dos](max_guests fits) [frente al mar](setting=beach hut)
    offer> {ask}Trae [jacuzzi](incl=hot tub request)? {ask}Y [a cómo sale](usd request)?
    offer> {find}Tienen uno [más largo](mins more)?
    offer> {start:reserve}Ese mismo, resérvamelo para el [14 de febrero](date)
    ask:start> {fill}A las [5 y 30 de la tarde](start), {chat}pa ver la puesta de sol
    ask:guests> {fill}Los [dos](guests)
    ask:therapist> {fill}[Mujer](therapist=female) por favor
    ask:pickup> {yes}Sí, que nos busquen al hotel
    ask:client> {fill}[Yokasta Peralta](client)
    ask:phone> {fill}[809-555-0136](phone)
    confirm> {yes}Nítido

    open> {find}estoy [de seis meses de embarazo](preg_safe) y necesito algo [suavecito](pressure=gentle)
    offer> {ask}[a que huele](scent request)? {chat}todo me da nauseas
    offer> {find}ay no, [coco](scent=coconut not) no
    offer> {find}[menta](scent=mint) o [limon](scent=citrus or) si los aguanto
    nomatch> {find}bueno olvidate del [aroma](scent forget)
    offer> {ask}me puedo [acostar de lado](@text request)?
    offer> {pick}me gusta, ese
    propose> {no}aun no, {chat}le pregunto primero a mi doctora

    open> {chat}despedida de soltera!!! 🥂 {find}somos [cinco](max_guests fits) y queremos algo con [tragos](incl=drink)
    list> {find}hasta [90 dolares](usd at_most)
    list> {compare}el [luna](name) contra el [del cacao](name=Cacao Ritual), como son
    list> {start:reserve}dale con el [primero](@position), [el viernes](date) a las [3](start)
    ask:guests> {fill}al final vamos [4](guests), {chat}una se rajó
    ask:therapist> {fill}que no sea [hombre](therapist=male not)
    ask:pickup> {no}no, tenemos carro
    ask:client> {fill}[Nashaly Ortiz](client), cel [787 555 0190](phone)
    confirm> {no}pera pera
    change> {fill}mejor [sí nos recogen](pickup), vamos a beber
    confirm> {yes}brutal, confirma
    done> {policy}podemos llevar bizcocho? {policy}y globos?

    open> {find}tengo la espalda hecha un nudo, algo [bien duro](pressure=firm) de por lo menos [una hora](mins at_least)
    ask:setting> {find}[donde sea](@asked dontcare)
    offer> {ask}es [con piedras calientes](@text request)
    offer> {similar}algo por el estilo pero [menos caro](usd less)
    offer> {why_this}y que tiene ese de especial pa que me lo ofrezcas
    offer> {undo}vuelve al anterior

    open> {ask}¿Qué [tipos de servicio](cat options) ofrecen?
    list> {find}Me interesa una [limpieza de cutis](cat=facial), [bajo techo](setting=indoor room)
    offer> {ask}¿Sirve para [piel quemada por el sol](@text request)?
    offer> {ask}¿[Cuánto dura](mins request)? {chat}Mi crucero zarpa a las cuatro.
    offer> {find}Tendría que ser de menos de [45 minutos](mins below)
    offer> {start:reserve}Perfecto, quisiera reservarlo para [hoy](date), [una persona](guests), [sin traslado](pickup not)
    ask:start> {fill}[Once en punto](start)
    ask:therapist> {fill}Una [señorita](therapist=female), si hay
    ask:client> {fill}Señora [Amparo Echeverri de Gil](client)
    ask:phone> {fill}Es de Colombia: [+57 310 555 0142](phone)
    confirm> {fill}Disculpe, a las [once](start not) no llego; póngame a las [once y media](start)
    confirm> {yes}Ahora sí, señor
    done> {bye}Hasta luego

    open> {cancel_mine}viene tormenta y nos cambiaron el vuelo, cancela la reserva [SP-618](@reference) {policy}me devuelven el deposito?

    open> {find}hacen [pestañas](cat=?)
    nomatch> {find}y [depilacion con cera](cat=waxing)?
    offer> {ask}[precio](usd request)
    offer> {ask}ese y el [coral hands](name) [cuanto hacen juntos](usd total)
    offer> {thank}ok grasias

    open> {list}muestrame todo lo que hay
    list> {find}nada en el [jardin](setting=garden not) {chat}los mosquitos me comen viva
    list> {find}ni [uñas](cat=manicure not) ni [cera](cat=waxing not)
    list> {count}cuantos quedaron
    list> {find}los [3](@top) [mas largos](mins highest)
    list> {describe}como es el [del medio](@position)
    offer> {reject}no ese no, descartalo
    offer> {recap}que fue lo que te pedi ya

    open> {change_mine}Buenas, reservé para [2](guests not) y ahora somos [3](guests)
    confirm> {yes}Exacto
    done> {mine}[Qué día](date request) era que me tocaba?

    open> {off}a como esta el dolar hoy

    open> {find}una [exfoliación de cuerpo entero](cat=body scrub) como de [cien dólares](usd around) con [sauna](incl)
    offer> {ask}dan [bata](incl=robe request) o llevo la mía
    offer> {find}[mismo olor](scent same) pero [en la playa](setting=beach hut)
    offer> {other}enséñame otra opción
    offer> {start:reserve}quiero apartar el [coco glow](name)
    ask:date> {fill}[el domingo de la otra semana](date)
    ask:start> {policy}desde qué hora abren?
    ask:start> {fill}pues a las [9](start)
    ask:guests> {repeat}qué dijiste?
    ask:guests> {fill}ah, [1](guests)
    ask:therapist> {fill}un [varón](therapist=male), {chat}tienen más fuerza
    ask:pickup> {unsure}no sé todavía
    ask:pickup> {stop}deja eso así, no reserves nada

    open> {help}hola en que me puedes ayudar
    open> {ask}cual es el rango de [precios](usd range)
    offer> {find}lo [mas economico](usd lowest) que huela a [lavanda](scent=lavender)
    offer> {ask}[cuanta gente cabe](max_guests request)
    offer> {find}necesito uno donde [quepan mas](max_guests more)
    nomatch> {human}pasame con recepcion mejor

    open> {compare}entre el [Volcano](name) y el [Deep Blue](name) cuál [dura más](mins highest)
    offer> {ask}y [qué tan fuerte](pressure request) es? {ask}lo puede tomar [una embarazada](preg_safe request)?
    offer> {find}prefiero presión [intermedia](pressure=medium), el [lugar](setting dontcare) me es indiferente
    offer> {pick}vamos con ese
    propose> {yes}claro que sí
    ask:date> {fill}[27/12](date) a las [16h](start) para [dos](guests)
    ask:therapist> {ask}perdón, [qué incluye](incl request)?
    offer> {resume}ya, retomemos la reserva
    ask:therapist> {fill}[chica](therapist=female)
    ask:pickup> {fill}[vamos caminando](pickup not), estamos al lado
    ask:client> {fill}[Franklin de la Rosa](client)
    ask:phone> {why}y el teléfono pa qué
    ask:phone> {fill}[8295550114](phone)
    confirm> {yes}ta to
    done> {start:reserve}ponme también el [Fresh Start](name) [ese mismo día](date same) y [al mismo nombre](client same)

    open> {chat}Es un regalo para mi madre, que nunca se da un gusto. {find}Algo de más de [150](usd above), [que se sienta lujoso](@text)
    list> {ask}¿Cuánto [duran](mins average) por término medio?
    list> {find}Que no huela a [chocolate](scent not), lo detesta
    offer> {policy}¿Tienen acceso para silla de ruedas?
    offer> {restart}Pensándolo bien, borre todo y comencemos de nuevo
    open> {find}¿Alguno con aroma de [rosas](scent=?)?
    nomatch> {thank}Qué pena. Gracias de todos modos. {bye}Adiós

    open> {mine}quiero saber si mi reserva quedo confirmada, no me llego nada
    offer> {policy}cuanto antes hay que llegar

    open> {find}vamos mi mami, mi tía y yo, algo donde entremos [las tres](max_guests fits) y que no sea [fuerte](pressure=firm not)
    list> {find}sin [sauna](incl not) {chat}mami sufre de la presión
    list> {find}entre [40](mins at_least) y [80 minutos](mins at_most)
    offer> {start:reserve}sepáranos ese pa [mañana](date)
    ask:start> {fill}[diez menos cuarto](start)
    ask:guests> {fill}[3](guests) como te dije
    ask:therapist> {fill}[muchachas](therapist=female)
    ask:pickup> {yes}ay sí, {chat}que ninguna guía
    ask:client> {fill}[Marielys Colón](client)
    ask:phone> {fill}[939-555-0155](phone)
    confirm> {no}no, {fill}[mañana](date not) no, [el martes](date)
    confirm> {yes}wepa, sí

consultorio_psi_es:
  tables:
    profesionales:
      noun: profesional
      columns:
        prof: [Lic. Ferraro, Lic. Kaplan, Dra. Sosa, Lic. Etcheverry, Lic. Bianchi, Dr. Haddad, Lic. Quiroga, Lic. Paz]
        enfoque: [psicoanálisis, cognitivo conductual, sistémico, gestalt]
        atiende: {several: [niños, adolescentes, adultos, parejas]}
        modal: [presencial, virtual]
        barrio: [Palermo, Caballito, Belgrano, Almagro]
        turno: {several: [mañana, tarde, noche]}
        arancel: 15000..60000 ${}
        antig: 2..38 {} años
        espera_d: 0..45 {} días
        prepaga: yes/no
        perfil: text
  forms:
    entrevista:
      about: sacar turno para una primera entrevista
      slots: {prof: profesionales, fecha: date, horario: time, recordatorio: yes/no, nombre: name, dni: code, cel: phone}
    llamada:
      about: pedir que llame la coordinadora
      slots: {nombre: name, cel: phone, horario: time, motivo: text}
  meanings: |
    enfoque=psicoanálisis: diván; lacaniano; freudiana
    enfoque=cognitivo conductual: TCC; conductista; terapia cognitiva
    enfoque=sistémico: teoría de sistemas; escuela de Milán
    enfoque=gestalt: gestáltica; la de la silla vacía
    enfoque=?: hipnosis; EMDR; junguiano
    atiende=niños: nenes; infantil; chicos de primaria
    atiende=adolescentes: pibes de secundaria; quinceañeros
    atiende=adultos: gente grande; mayores de edad
    atiende=parejas: matrimonios; con mi novia; los dos cónyuges
    modal=presencial: cara a cara; en el consultorio; en persona
    modal=virtual: por Zoom; online; videollamada
    barrio=?: Flores; San Telmo; Quilmes
    turno=mañana: temprano; antes del mediodía
    turno=tarde: después de almorzar; vespertino
    turno=noche: después de cenar; nocturno
    arancel: honorarios; cuánto sale la sesión; lo que cobra
    antig: trayectoria; hace cuánto ejerce
    espera_d: demora; lista de espera
    prepaga: toma obra social; por cobertura médica
  conversations: |
    open> {greet}hola qué tal {chat}vengo con ataques de pánico hace unos meses. {find}busco alguien que haga [TCC](enfoque=cognitivo conductual), nada de [diván](enfoque=psicoanálisis not)
    ask:modal> {find}[por zoom](modal=virtual) mejor
    offer> {ask}[cuánto sale la sesión](arancel request)? {ask}toma [obra social](prepaga request)?
    offer> {find}uf, tenés alguien [más accesible](arancel less)?
    offer> {start:entrevista}dale, sacame turno con ella
    ask:fecha> {fill}el [miércoles](fecha)
    ask:horario> {fill}tipo [19](horario)
    ask:recordatorio> {yes}sí porfa que me olvido de todo
    ask:nombre> {fill}[Agustina Roldán](nombre)
    ask:dni> {fill}[38.442.107](dni)
    ask:cel> {fill}[11 5555-0173](cel)
    confirm> {yes}joya
    done> {thank}gracias, un genio

    open> {find}Necesitamos terapia [de pareja](atiende=parejas), [en persona](modal=presencial), por [Caballito](barrio) o [Almagro](barrio or)
    list> {find}Tiene que ser a la [noche](turno), {chat}laburamos los dos hasta las siete
    offer> {ask}¿[Hace cuánto ejerce](antig request)?
    offer> {find}Preferiría alguien con no menos de [quince años](antig at_least) de profesión
    offer> {ask}¿Y [qué demora tiene](espera_d request)?
    offer> {unsure}Bancame que le pregunto a mi marido
    offer> {pick}Listo, vamos con él
    propose> {yes}Sí, {fill}el [martes 22](fecha) a las [20.30](horario)
    ask:recordatorio> {no}No hace falta
    ask:nombre> {fill}[Silvina Carrizo](nombre), DNI [27901335](dni)
    ask:cel> {fill}[1155550128](cel)
    confirm> {no}No, {fill}pusiste [martes 22](fecha not) y él justo viaja, que sea el [29](fecha)
    confirm> {yes}Bárbaro

    open> {find}che hay alguien q atienda [pibes de 15](atiende=adolescentes) por menos de [30 lucas](arancel below)
    list> {find}el q tenga [menos espera](espera_d lowest)
    offer> {ask}tiene experiencia en [bullying](@text request)?
    offer> {policy}los padres entramos a la sesion? {policy}hacen factura para reintegro?
    offer> {other}mostrame otro x las dudas
    offer> {compare}comparamelo con [bianchi](prof=Lic. Bianchi)

    open> {start:llamada}No sé a quién elegir, ¿me puede llamar la coordinadora?
    ask:nombre> {fill}[Osvaldo Grinberg](nombre)
    ask:cel> {fill}Celular no uso. El de línea es [4555-0119](cel)
    ask:horario> {fill}A las [cuatro y media](horario), {chat}antes duermo la siesta
    ask:motivo> {fill}[Enviudé en marzo y no levanto cabeza](motivo)
    confirm> {yes}Así es, querida
    done> {bye}Buenas tardes

    open> {ask}qué [corrientes](enfoque options) manejan?
    list> {find}nadie hace [EMDR](enfoque=?)?
    nomatch> {find}bueno, [gestáltica](enfoque=gestalt) o [sistémica](enfoque=sistémico or)
    list> {count}cuántos hay
    list> {describe}contame de la [segunda](@position)
    offer> {reject}no, ella no, {chat}es la analista de mi ex 😬
    offer> {why_this}y este por qué me lo sugerís

    open> {change_mine}hola necesito correr el turno de las [10](horario not) a las [12](horario), mismo [día](fecha same)
    confirm> {yes}sisi
    done> {policy}con cuánta anticipación hay que avisar si falto

    open> {similar}Me atendía con [Kaplan](prof=Lic. Kaplan) y me encantaba, ¿hay alguien de su estilo pero en [Belgrano](barrio)?
    offer> {find}Con la [misma orientación](enfoque same) pero [más trayectoria](antig more)
    nomatch> {find}Sacá lo del [barrio](barrio forget)
    offer> {ask}¿Atiende [temprano](turno=mañana request)?
    offer> {start:entrevista}Reservame el [primer lunes de abril](fecha) a las [ocho](horario), [sin recordatorio](recordatorio not)
    ask:nombre> {fill}[Federico Lanusse](nombre)
    ask:dni> {why}¿El documento para qué lo precisás?
    ask:dni> {fill}Ok, [33 120 584](dni)
    ask:cel> {undo}Pará, volvé atrás que lo tipeé mal
    ask:dni> {fill}[33120548](dni)
    ask:cel> {fill}[+54 9 11 5555 0166](cel)
    confirm> {yes}Impecable

    open> {off}sabés si hay paro de subte mañana?

    open> {ask}cuanto [cobran](arancel average) en promedio
    offer> {find}puedo pagar entre [20 mil](arancel at_least) y [35 mil](arancel at_most)
    ask:barrio> {find}[me da lo mismo](@asked dontcare)
    list> {find}q no sea [online](modal=virtual not) {chat}en casa no tengo privacidad
    list> {find}y no puedo esperar mas de [una semana](espera_d at_most)
    nomatch> {recap}a ver q te puse hasta ahora
    nomatch> {restart}fue, arranquemos de nuevo

    open> {cancel_mine}Quiero dar de baja el turno [E5520](@reference)
    confirm> {yes}Sí, dalo de baja

    open> {find}psicóloga para [mi nena de 6](atiende=niños) que [acepte prepaga](prepaga)
    list> {find}a la [mañana](turno not) no porque va al cole
    offer> {ask}[trabaja con juegos](@text request)? {ask}[dónde queda](barrio request) el consultorio?
    offer> {start:entrevista}bueno quiero un turno
    ask:fecha> {fill}[mañana](fecha) a las [5 de la tarde](horario) puede ser?
    ask:recordatorio> {fill}[mandame el aviso](recordatorio) al [1155550187](cel)
    ask:nombre> {fill}la nena es [Olivia Mamani](nombre)
    ask:dni> {unsure}uh esperá que lo busco
    ask:dni> {policy}hay que llevar derivación del pediatra?
    ask:dni> {resume}bueno sigamos con el turno
    ask:dni> {fill}[57203918](dni)
    confirm> {no}mmm no
    change> {fill}prefiero con la [doctora Sosa](prof=Dra. Sosa)
    confirm> {yes}de una

    open> {list}pasame el listado de todos los profesionales
    list> {find}los [cuatro](@top) con [más años de experiencia](antig highest)
    list> {compare}entre [Ferraro](prof=Lic. Ferraro) y [Haddad](prof=Dr. Haddad) quién [cobra menos](arancel lowest)
    offer> {ask}[qué línea sigue](enfoque request)
    offer> {repeat}perdón, me lo repetís?
    offer> {pick}me cierra, lo elijo a él
    propose> {no}no, por ahora solo estaba averiguando

    open> {human}no quiero hablar de esto con un bot, hay alguien ahí?

    open> {find}lo de la [prepaga](prepaga dontcare) no me importa, busco alguien [lacaniano](enfoque=psicoanálisis) de alrededor de [40000](arancel around)
    list> {find}en [Palermo](barrio not) no, es imposible estacionar
    offer> {ask}de cuánto a cuánto va la [espera](espera_d range) entre todos?
    offer> {find}uno con más de [10 años](antig above) de recibido y [que hable inglés](@text)
    offer> {start:llamada}que me llamen a las [13](horario) al [11 5555 0102](cel)
    ask:nombre> {fill}[tomi](nombre not) no, poné [Tomás Iribarne](nombre)
    ask:motivo> {stop}nah dejá, no me llamen

    open> {mine}buenas, [con quién](prof request) tenía el turno yo? {mine}y [a qué hora](horario request) era?
    offer> {help}qué más se puede hacer por acá?
    offer> {ask}si mi hijo va con [Paz](prof=Lic. Paz) y yo con [Quiroga](prof=Lic. Quiroga) [cuánto suma](arancel total)?
    offer> {chat}y bueno, habrá que ajustar por otro lado {bye}chau

    open> {find}vivo en [Quilmes](barrio=?), tienen alguien allá?
    nomatch> {find}entonces [videollamada](modal=virtual), para [gente grande](atiende=adultos), [después del almuerzo](turno=tarde)
    offer> {find}alguno que me pueda ver [antes](espera_d less)?
    offer> {policy}se paga por transferencia o mercado pago?

    open> {chat}Me mudé hace poco y ando medio bajoneado. {find}Alguien [cara a cara](modal=presencial) en [Belgrano](barrio), que no sea [conductista](enfoque=cognitivo conductual not)
    list> {find}Hasta [45.000](arancel at_most) llego
    list> {ask}¿La [primera](@position) trabaja [con adultos](atiende=adultos request)?
    offer> {describe}Pasame su perfil completo
    offer> {start:entrevista}Quiero arrancar con [Etcheverry](prof=Lic. Etcheverry) el [jueves que viene](fecha)
    ask:horario> {fill}[Nueve y media](horario)
    ask:recordatorio> {yes}Y dale, no está de más
    ask:nombre> {fill}[Lautaro Benítez](nombre)
    ask:dni> {fill}Soy uruguayo, va la cédula: [4.812.337-5](dni)
    ask:cel> {fill}[11 5555 0194](cel) {policy}¿La primera entrevista se cobra?
    confirm> {fill}A las [9:30](horario not) no llego ni a palos, poné [10](horario)
    confirm> {yes}Ta, perfecto
    done> {start:llamada}Y que me llame la coordinadora al [mismo número](cel same)
    ask:motivo> {fill}[dudas con el reintegro](motivo)

foot_clinic_es:
  tables:
    services:
      noun: service
      columns:
        service: [Routine Care, Ingrown Nail, Verruca Removal, Gait Analysis, Custom Insoles, Fungal Laser, Diabetic Check, Cracked Heels]
        area: [nails, skin, biomechanics]
        clinic: [Torrevieja, Benidorm, Altea]
        days: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
        fee: 22..320 €{}
        appt_len: 15..90 {} min
        visits: 1..6
        recovery_d: 0..21 {} days
        anaesthetic: yes/no
        home_visit: yes/no
        notes: text
  forms:
    appt:
      about: make an appointment
      slots: {service: services, on: date, at: time, foot: [left, right, both], diabetic: yes/no, patient: name, mobile: phone}
    reorder:
      about: reorder insoles
      slots: {file_no: code, pairs: integer, email: email}
  meanings: |
    service=Routine Care: quiropodia; arreglo general de pies; mantenimiento de siempre
    service=Ingrown Nail: uñero; uña encarnada; uña enterrada
    service=Verruca Removal: quitar un papiloma; verruga plantar; ojo de pescado
    service=Gait Analysis: estudio de la pisada; análisis de la marcha
    service=Custom Insoles: plantillas a medida; soportes plantares
    service=Fungal Laser: láser para hongos; tratar la onicomicosis
    service=Diabetic Check: revisión de pie diabético; control por el azúcar
    service=Cracked Heels: talones agrietados; grietas en el talón
    service=?: operar juanetes; reflexología; esmaltado
    area=nails: uñas; ungueal
    area=skin: piel; dermatológico
    area=biomechanics: biomecánica; la forma de andar
    clinic=?: Elche; Denia
    days=Monday: lunes; el primer día de la semana
    days=Wednesday: miércoles; los mierc
    days=Friday: viernes; el último día laborable
    days=Saturday: sábado; en sabadito
    foot=left: izquierdo; el zurdo
    foot=right: derecho; el diestro
    foot=both: los dos; ambos
    fee: precio; qué cobráis
    appt_len: duración; lo que dura la consulta
    visits: sesiones; cuántas veces hay que ir
    recovery_d: días de reposo; recuperación
    anaesthetic: con anestesia; te duermen el dedo
    home_visit: a domicilio; vienen a casa
  conversations: |
    open> {find}tengo un [uñero](service=Ingrown Nail) en el dedo gordo que me tiene frito
    offer> {ask}te [duermen el dedo](anaesthetic request)? {ask}[cuantos dias de reposo](recovery_d request) son
    offer> {chat}esque soy camarero y no puedo parar {find}algo con [menos recuperacion](recovery_d less)?
    nomatch> {start:appt}pues nada dame cita pa lo de la [uña encarnada](service=Ingrown Nail)
    ask:on> {fill}el [lunes](on) que libro
    ask:at> {fill}[10:20](at)
    ask:foot> {fill}el [izquierdo](foot=left)
    ask:diabetic> {no}no que yo sepa
    ask:patient> {fill}[vicent llorca](patient)
    ask:mobile> {fill}[644 90 21 35](mobile)
    confirm> {no}ay no {fill}es el [derecho](foot=right) no el [izquierdo](foot=left not), estoy tonto
    confirm> {yes}ahora

    open> {greet}Buenos días. {chat}Mi padre tiene 88 años y ya no llega a cortarse las uñas. {find}¿Qué servicios hacen [a domicilio](home_visit)?
    list> {describe}Explíqueme el [primero](@position), por favor
    offer> {ask}¿[Qué días](days request) lo hacen?
    offer> {find}Tendría que ser [martes](days=Tuesday) o [jueves](days=Thursday or), que es cuando estoy yo
    offer> {pick}Muy bien, ese
    propose> {yes}Sí, por favor
    ask:on> {fill}El [jueves 6](on) a las [doce](at)
    ask:foot> {fill}[Los dos](foot=both), claro. Y [es diabético](diabetic)
    ask:patient> {fill}[Fulgencio Marín Soler](patient)
    ask:mobile> {fill}Llámenme a mí, que él no oye: [670 331 904](mobile)
    confirm> {yes}Está todo bien
    done> {policy}¿Se le paga al podólogo en mano? {thank}Gracias.

    open> {chat}preparo la maraton de valencia y me duele el arco {find}quiero un [estudio de la pisada](service=Gait Analysis) en [altea](clinic)
    offer> {ask}lo hacen [corriendo en cinta](@text request)?
    offer> {ask}eso mas las [plantillas](service=Custom Insoles) [en cuanto se me queda todo](fee total)
    offer> {policy}hay descuento para federados
    offer> {find}y en [sabado](days=Saturday)?
    nomatch> {find}vale, la [clinica](clinic dontcare) me da igual
    offer> {thank}guay gracias

    open> {start:reorder}Quería encargar otras plantillas iguales a las que me hicieron
    ask:file_no> {fill}en la caja pone [PL-20871](file_no)
    ask:pairs> {fill}[dos pares](pairs)
    ask:email> {fill}[remedios.g@example.com](email)
    confirm> {no}No, quiero cambiar una cosa
    change> {fill}con [uno](pairs) me apaño
    confirm> {yes}Vale
    done> {no}No, eso era todo

    open> {find}algo para la [piel](area=skin) que sea [sin anestesia](anaesthetic not) y no llegue a [50€](fee below)
    list> {compare}el de [talones](service=Cracked Heels) o el del [papiloma](service=Verruca Removal), cual lleva [menos sesiones](visits lowest)
    offer> {ask}[cuanto dura](appt_len request) cada una
    offer> {ask}puedo [bañarme en la playa despues](@text request)?
    offer> {other}que mas hay

    open> {find}¿Operan [juanetes](service=?)?
    nomatch> {human}¿Podría hablar con el podólogo directamente?

    open> {mine}tengo cita esta semana pero e perdido el papelito
    offer> {change_mine}uy el [miercoles](on not) no puedo, pasamela al [viernes](on) a las [9](at)
    confirm> {yes}si hija si

    open> {ask}en qué [pueblos](clinic options) tenéis consulta?
    list> {find}cualquiera salvo [Benidorm](clinic not) {chat}en verano no hay quien entre
    list> {find}cosas de [uñas](area=nails), como mucho [tres sesiones](visits at_most)
    offer> {why_this}por qué justo este?
    offer> {reject}este no, ya lo probé y nada
    offer> {undo}bueno va, deshaz eso

    open> {off}me pones una alarma a las 7

    open> {find}Tengo las uñas amarillas y me recomendaron el [láser para hongos](service=Fungal Laser)
    offer> {ask}¿[Cuántas veces hay que acudir](visits request)? ¿Y [el importe](fee request)?
    offer> {similar}¿Existe algo semejante por unos [80 euros](fee around)?
    offer> {start:appt}Prefiero el [láser](service=Fungal Laser). Cíteme el [11 de noviembre](on), [pie derecho](foot=right)
    ask:at> {fill}A las [seis menos veinte](at)
    ask:diabetic> {why}¿Qué tiene que ver eso con los hongos?
    ask:diabetic> {fill}Entiendo. [No tengo diabetes](diabetic not)
    ask:patient> {fill}[Doina Popescu](patient)
    ask:mobile> {repeat}Perdone, ¿qué me ha pedido?
    ask:mobile> {fill}[0034 622 718 450](mobile)
    confirm> {yes}Confirmo
    done> {start:appt}Y una [quiropodia](service=Routine Care) para mi marido, [la misma fecha](on same)
    ask:at> {stop}Déjelo, dice que no quiere ir

    open> {count}cuantos servicios teneis en [torrevieja](clinic)
    list> {ask}lo minimo y lo maximo que [cobrais](fee range)?
    list> {find}los [2](@top) [mas rapidos](appt_len lowest)
    list> {ask}el [de abajo](@position) lo haceis [en casa](home_visit request)?
    offer> {find}[mismo sitio](clinic same) pero una consulta [mas larga](appt_len more)
    offer> {recap}resumeme lo que llevo

    open> {cancel_mine}Anulad la cita [A-7732](@reference), se me ha curado solo
    confirm> {unsure}bueno, no sé, ahora me haces dudar
    confirm> {yes}sí, anúlala

    open> {help}es la primera vez que uso esto, que hago
    open> {find}me duele al caminar, algo de [biomecanica](area=biomechanics)
    ask:days> {find}[cuando sea](@asked dontcare), estoy jubilado
    list> {find}que me dediquen al menos [40 minutos](appt_len at_least)
    offer> {policy}entra por la seguridad social? {policy}hay ascensor?
    offer> {find}algo [mas arreglado de precio](fee less) {chat}la pension no da pa mas
    nomatch> {find}quita lo de los [minutos](appt_len forget)
    offer> {pick}me quedo con ese
    propose> {no}no, ya bajare yo a pedirla

    open> {start:appt}cita [control de pie diabetico](service=Diabetic Check) [mañana](on) [17:00](at) [ambos pies](foot=both)
    ask:diabetic> {yes}si, tipo 2
    ask:patient> {ask}un momento, [que vale](fee request)?
    offer> {resume}ok tira palante con la cita
    ask:patient> {fill}[Wilson Chuquimarca](patient) tlf [631558207](mobile)
    confirm> {fill}mejor a las [18:00](at)
    confirm> {yes}ok {bye}chao

    open> {list}¿Me enseña el catálogo entero?
    list> {ask}¿Qué [precio](fee average) tienen de media?
    list> {find}Descarte los que necesiten [anestesia](anaesthetic not) y los de los [lunes](days=Monday not)
    list> {find}De los que pasan de [100 €](fee above), ¿cuál es el [más caro](fee highest)?
    offer> {restart}Me he liado. Desde el principio, por favor.
    open> {find}Algo [indicado para niños](@text), con [cero días](recovery_d) de reposo

    open> {greet}wenas {find}a mi hija le ha salido un [ojo de pescado](service=Verruca Removal) de la piscina, estais en [elche](clinic=?)?
    nomatch> {find}pues [torre](clinic=Torrevieja)
    offer> {ask}los [viernes](days=Friday request) se puede? {ask}[escuece](@text request)?
    offer> {start:reorder}ya lo pensare. de paso pideme [3](pairs) pares de mis plantillas, ficha [19044](file_no)
    ask:email> {fill}[toni_baeza@example.org](email)
    confirm> {no}no, {fill}el correo acaba en com: [toni_baeza@example.com](email)
    confirm> {yes}eso
    done> {policy}cuanto tardan en llegar
    done> {bye}venga hasta luego

    open> {compare}diferencias entre la [quiropodia](service=Routine Care) y lo de los [talones agrietados](service=Cracked Heels)?
    list> {ask}[dónde](clinic request) hacéis el [segundo](@position)
    offer> {chat}me lo dijo mi vecina, que va cada mes y sale nueva
    offer> {policy}vendéis bonos de varias sesiones?

    open> {find}necesito unos [soportes plantares](service=Custom Insoles), cualquier dia menos los [miercoles](days=Wednesday not)
    offer> {ask}[caben en botas de seguridad](@text request)? {chat}trabajo en un almacen
    offer> {start:appt}apuntame pal [martes 20](on)
    ask:at> {fill}las [8 y media](at), nada mas abrir
    ask:foot> {fill}[uno y otro](foot=both)
    ask:diabetic> {no}que va
    ask:patient> {fill}[Paco Ivorra](patient)
    ask:mobile> {undo}tira patras, que me he colado
    ask:patient> {fill}[Francisco Ivorra Mas](patient)
    ask:mobile> {fill}[686 12 77 40](mobile)
