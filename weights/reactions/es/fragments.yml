# Fragments that follow a yes: a courtesy leaves it a yes, and a rider does not. Model-written and model-labelled.

- move: confirm
  courtesy: |
    gracias
    muchas gracias
    mil gracias
    muchísimas gracias
    gracias totales
    grax
    grasias
    grcs
    graciass
    thanks
    por favor
    porfa
    porfis
    porfi
    xfa
    plis
    por fa
    muy amable
    qué amable
    te lo agradezco
    se lo agradezco
    se agradece
    agradecido
    muy agradecida
    gracias por todo
    gracias, eh
    saludos
    un saludo
    un abrazo
    besos
    bendiciones
    buen día
    lindo día
    feliz tarde
    buenas noches
    buen finde
    hasta luego
    hasta pronto
    nos vemos
    chao
    chau
    cuídate
    cuídese
    amigo
    amiga
    señorita
    caballero
    joven
    jefe
    crack
    capo
    genio
    tío
    wey
    parce
    pana
    che
    mi amor
    cariño
    compa
    jaja
    jeje
    jajaja
    xd
    :)
    :D
    😊
    🙏
    ❤️
    🎉
    😁
    🥰
    qué bien
    qué ilusión
    qué emoción
    qué alivio
    por fin
    menos mal
    qué rápido
    yupi
    eres un sol
    pura vida
    Atentamente
    Saludos cordiales
    te pasaste
    perdón la demora
    gracias por tu ayuda
    gracias por la paciencia
    muchas gracias por su atención
    gracias de todo corazón
    un millón de gracias
    gracias por atenderme tan rápido
    gracias por aguantarme jaja
    le quedo muy agradecido
    Agradezco de antemano su gestión.
    Reciba un cordial saludo.
    Sin otro particular, me despido.
    si es tan amable
    si eres tan amable
    si me hace el favor
    hágame el favor
    que Dios te bendiga
    Dios le pague
    mi Dios se lo pague
    que tengas buen día
    que tenga usted buena tarde
    que te vaya bonito
    que le vaya muy bien
    que andes bien
    que estés muy bien
    buen fin de semana
    felices fiestas a todos
    feliz año nuevo
    que sea leve el turno
    saludos a todo el equipo
    un saludo desde Sevilla
    saludos desde Monterrey
    abrazo grande desde Rosario
    Un saludo, Carmen
    Gracias, Andrés
    has sido de gran ayuda
    me has salvado la vida
    me salvaste el día
    eres lo máximo
    sos un genio total
    qué máquina eres
    te la rifaste
    qué buena onda
    qué majo eres
    qué buen servicio
    excelente atención, de verdad
    así da gusto
    da gusto tratar con ustedes
    cinco estrellas para ti
    os voy a recomendar
    mi vecina me habló muy bien de ustedes
    siempre me atienden bien
    ha sido facilísimo
    más fácil de lo que pensaba
    no pensé que fuera tan rápido
    mejor que llamar por teléfono
    nada mal para un robot
    ojalá todo fuera así de fácil
    una cosa menos
    un pendiente menos
    me quitas un peso de encima
    ya me quedo tranquila
    ahora sí puedo dormir
    qué ganas tengo
    no veo la hora
    ya quiero que llegue el día
    estoy muy contenta
    me hace mucha ilusión
    mi hija se va a poner feliz
    a mi marido le va a encantar
    llevaba días queriendo hacerlo
    ya era hora de que me decidiera
    me lo merezco jaja
    perdona por tardar
    disculpe la tardanza
    perdón, estaba en una llamada
    perdón, se me fue la señal
    disculpa tantas vueltas
    perdona el lío
    siento haber sido tan pesada
    qué pena tanta molestia
    perdón por las faltas
    disculpe, soy nuevo en esto
    no se me da bien la tecnología
    mi nieto me enseñó a usar esto
    es mi primera vez por chat
    escribo lento, perdón
    tengo la cabeza en otro lado hoy
    eso es todo
    eso sería todo
    nada más por hoy
    no necesito nada más
    no tengo más preguntas
    con eso estamos
    sin más, gracias
    ha sido un placer
    un gusto, de verdad
    encantada de hablar contigo
    hasta la próxima
    allí nos vemos
    ahí estaremos con gusto
    gracias de nuevo
    gracias otra vez, guapa
    muchas gracias mi reina
    gracias maestro, un grande
    mil gracias 🙏🙏
    gracias!! 😘
    muchas grasias x todo
    grax x la ayuda
    gracias y buen día
    gracias y perdona las molestias
    muy gentil de su parte
    muy atenta, señorita
    te debo una
    te ganaste un café
    cuídate mucho, adiós
  rider: |
    mañana
    después
    el viernes
    en principio
    provisionalmente
    casi
    en parte
    algún día
    pero
    aunque
    salvo que
    excepto
    a menos que
    pará
    o no
    mentira
    es broma
    era joda
    atrás
    ¿dónde?
    ¿precio?
    ¿cuánto?
    más barato
    más grande
    más chico
    el doble
    dos
    para cinco
    a las 6
    en rojo
    sin gluten
    con queso
    el otro
    urgente
    a domicilio
    para llevar
    en efectivo
    con factura
    ida y vuelta
    talla L
    afuera
    pero el sábado
    pero a las nueve
    pero somos seis
    pero cambia la fecha
    pero no a esa hora
    pero en otro color
    pero con otra tarjeta
    pero a otro nombre
    pero sin el seguro
    pero más cerca del centro
    pero solo uno
    pero no hoy
    pero es el 3B, no el 3A
    pero corrige el correo
    pero el apellido va con z
    pero la semana que viene
    pero no tan caro
    pero no ese
    pero falta algo
    pero hay un error
    pero ya no lo quiero
    pero antes una duda
    pero no lo mandes aún
    pero no me cobres todavía
    pero déjame revisarlo
    pero no estoy segura
    pro mas tarde
    xo el lunes
    aunque mejor el jueves
    aunque prefiero por la mañana
    aunque la hora no me convence
    aunque el teléfono está mal
    solo que es para dos
    solo cambia la calle
    nomás que sea más tarde
    nada más quítale uno
    lo único, el día
    menos la hora
    menos lo del envío
    excepto la cantidad
    salvo el nombre
    quitando el postre
    con un pequeño cambio
    con una corrección
    eso sí, en planta baja
    ojo que es con b
    mejor a las diez
    mejor que sean tres
    mejor el pequeño
    mejor dicho, el martes
    digo, el miércoles
    o sea, el de abril
    ah no, el 12
    uy no, me equivoqué de día
    perdón, quise decir cuatro
    en realidad somos siete
    en vez de eso el azul
    cámbialo a la tarde
    pasalo para el domingo
    muévelo media hora
    ponlo a nombre de Rosa
    usa mi otro número
    mándalo a la oficina
    bájalo a dos
    que sea el mediano
    que no sea picante
    que llegue antes de las tres
    esta vez en cuero
    pero {same} no
    pero cambia {same}
    y otro de {same}
    y añade uno más
    y agrega unas papas
    y sumale una gaseosa
    y otro para mi madre
    y también una cuna
    y una silla de bebé
    y ponle una nota
    y envuélvelo para regalo
    y mándame la factura
    y aplica mi cupón
    y resérvame un taxi
    y cancela el anterior
    y búscame un vuelo
    y avísale a mi socio
    y que me llamen
    y quita el segundo
    y de paso cambia mi dirección
    además necesito aparcar
    también quiero el cargador
    ah, y viene un niño
    ah y soy alérgica al marisco
    otra cosa más
    me falta una cosa
    apunta que voy en silla de ruedas
    con vistas al mar
    con envío exprés
    con el descuento de estudiante
    sin cebolla porfa
    al lado de la ventana
    en tres pagos
    a meses sin intereses
    llevamos perro
    llegaremos tarde
    déjenlo en portería
    pago al recibir
    cancelo con tarjeta al llegar
    si es gratis
    si hay descuento
    si llega a tiempo
    si no llueve
    si no cuesta más
    si se puede devolver
    si queda en mi talla
    si mi mujer quiere
    si me dan el día libre
    si es el mismo precio
    si no hay nada mejor
    si incluye el desayuno
    si es que hay terraza
    solo si es reembolsable
    solo si viene hoy
    únicamente si tiene garantía
    siempre que sea temprano
    siempre y cuando no haya recargo
    mientras no pase de cien
    con tal de que sea nuevo
    a condición de que lo instalen
    a no ser que suba el precio
    a menos que haya otro antes
    salvo que cobren envío
    en caso de que acepten mascotas
    suponiendo que haya parking
    dependiendo del total
    según lo que cueste
    sujeto a aprobación
    cuando cobre
    cuando yo te avise
    cuando vuelva de viaje
    en cuanto me confirmen
    una vez que vea las fotos
    después de hablar con mi jefe
    a fin de mes
    para la quincena
    sin compromiso
    ¿cuánto cuesta?
    cuanto seria en total
    ¿cuánto sale?
    ¿y el envío?
    ¿incluye impuestos?
    ¿cuándo llega?
    ¿cuánto tarda?
    ¿a qué hora era?
    ¿qué día dijiste?
    ¿dónde queda?
    ¿cómo se paga?
    ¿aceptan tarjeta?
    ¿me cobran ahora?
    ¿hay que pagar algo antes?
    ¿se puede cancelar?
    ¿puedo cambiarlo después?
    ¿tiene garantía?
    ¿hay estacionamiento?
    ¿es por persona?
    ¿eso es de noche?
    ¿no era más barato?
    ¿ese era el de la oferta?
    ¿hay otro horario?
    ¿qué más hay?
    ¿o me conviene el otro?
    ¿tú qué opinas?
    ¿y si llego tarde?
    ¿puede ir alguien más?
    ¿lo tienen en blanco?
    ¿me lo repites?
    tengo una pregunta
    primero dime el precio
    antes explícame las condiciones
    necesito saber el total
    quiero ver otros antes
    enséñame más
    busca uno más barato
    compáralo con el anterior
    léemelo de nuevo
    pásame con una persona
    empieza otra vez
    vuelve al paso anterior
    déjame pensarlo
    lo consulto primero
    te confirmo luego
    ya te aviso
    deja lo checo
    bancame que me fijo
    espera que miro
    no lo hagas todavía
    no confirmes aún
    guárdalo sin enviar
    tengo que preguntar en casa
    me falta el permiso del jefe
    no me hagas mucho caso
    eso creo, vamos
    digo yo
    o eso espero
    no estoy del todo seguro
    aunque tengo dudas
    pensándolo bien no
    mejor déjalo
    retiro lo dicho
    en tus sueños
    y yo soy Shakira
    🙄
    lo haré yo mismo
    lo compro en la tienda
    que lo confirme mi hija
    eso diría mi madre
    solo estoy mirando
    era solo por saber
    es lo que dije la otra vez y salió mal
    gracias, pero el lunes
    por favor cambia la hora
    gracias, ¿y el precio?
    porfa que sean dos
    al rato
    otro día
    el lunes
    esta noche
    en marzo
    de momento
    tentativamente
    hipotéticamente
    aproximadamente
    a medias
    me temo que no
    ah no
    digo no
    ay espera
    frena
    alto ahí
    quieto
    anula eso
    ya mejor nada
    repítelo
    explícame
    ¿cuál era?
    ¿el total?
    ¿con IVA?
    ¿gratis?
    antes
    tempranito
    otro color
    otra fecha
    solo ida
    sin hielo
    bien cocido
    tres noches
    dos camas
    en cuotas
    cambiando algo
    ni en sueños
