# What customers say while the bot is helping with a task. Model-written and model-labelled.

- move: open
  stop: |
    cancela
    cancelar
    cancélalo todo
    anula esto
    olvídalo
    olvídate
    olvídelo, gracias
    déjalo
    déjalo ya
    dejalo ahí
    basta
    basta ya
    stop
    salir
    quiero salir de esto
    terminar
    para ya, no quiero seguir
    ya no
    ya no quiero
    ya no quiero nada
    ya no me hace falta
    ya no lo ocupo
    no me interesa más
    no sigas
    no sigamos con esto
    lo dejo
    lo dejamos aquí
    hasta aquí
    me rindo
    paso del tema
    ya fue
    ahí muere, gracias
    ahí la dejamos
    filo, ya no
    deje así
    mejor nada
    mejor no hago nada
    siempre no
    da igual, déjalo
    no importa, olvídalo
    me arrepentí
    cambié de opinión, no lo quiero
    se me quitaron las ganas
    ya no tengo ganas, chau
    al final no hace falta
    al final no voy a comprar
    ya no vamos a ir
    se canceló el plan, así que nada
    nos cambiaron los planes y ya no lo necesito
    ya lo conseguí en otro lado
    me lo presta mi cuñado, déjalo
    ya lo arreglé yo
    mejor llamo por teléfono, cancela
    iré a la tienda y listo, déjalo
    me busco otro sitio
    todo es muy caro, me voy
    no me da el presupuesto, olvídalo
    nada me convence, lo dejo
    esto no sirve, adiós
    no me entiendes, me rindo
    qué desesperación, cancela
    estoy hasta las narices, anula
    me hartaste, chau
    qué lata, no sigo
    qué hueva, ya no
    al diablo, no quiero nada
    a tomar por saco, lo dejo
    demasiadas preguntas, paso
    no tengo tiempo para esto, cancela
    Deseo cancelar el trámite.
    No deseo continuar.
    Le agradezco, pero desisto.
    Por favor, descarte mi solicitud.
    Hemos decidido no hacerlo.
    Disculpe, ya no requiero el servicio.
    Dé por terminada la gestión.
    suspende todo
    aborta
    borra todo y ya
    corta acá
    cierra esto
    no reserves nada
    no me pidas nada
    fue un error empezar, para
    no quería hacer esto, sácame
    cansela
    cancelr todo
    olvidalo xfa
    ya no kiero nada
    dejemoslo
    CANCELA TODO
    BASTA, NO QUIERO
    🛑 cancela
    sabes qué, olvídalo
    mira, mejor lo dejamos
    ok, ya no lo quiero
    gracias de todos modos, no voy a seguir
    perdona, pero me echo atrás
    mi esposa ya lo hizo, cancela esto
    me bajo
  undo: |
    deshacer
    deshaz eso
    deshazlo
    deshaz lo último
    deshacé eso
    atrás
    para atrás
    patrás
    volver
    vuelve atrás
    volvé
    regresa
    regrésate uno
    retrocede
    un paso atrás
    paso anterior
    anterior pregunta porfa
    vuelve a la pregunta de antes
    ¿podemos volver un paso?
    ¿cómo vuelvo atrás?
    ¿puedes deshacer lo que hice?
    quiero regresar al paso previo
    devuélvase un paso
    rebobina
    revierte el cambio
    revertir
    retiro lo dicho
    retiro lo último
    borra lo último
    borra mi última respuesta
    quita lo que acabo de poner
    elimina lo que escribí recién
    ignora mi último mensaje
    ignora eso
    no hagas caso a lo último
    olvida lo que acabo de decir
    olvida eso último
    haz como que no dije eso
    haz de cuenta que no lo escribí
    no quise decir eso
    no quería poner eso
    eso lo mandé sin querer, bórralo
    me equivoqué, vuelve atrás
    le di mal, regresa
    toqué el botón que no era, atrás
    apreté mal, volvé
    uy, deshaz
    ups, atrás
    ay no, regresa
    espera, vuelve uno
    no no, para atrás
    déjalo como estaba antes
    ponlo como antes
    vuelve a lo que tenía
    anula el último cambio
    cancela solo mi última respuesta
    déjame contestar otra vez la anterior
    quiero repetir el último paso
    ctrl z
    control zeta jaja
    desaser
    atras xfa
    buelve atras
    ⬅️ atrás
    ↩️
    Quisiera retirar mi respuesta anterior.
    Le ruego que vuelva al paso anterior.
    Omita mi último mensaje, por favor.
    lo escribió mi hijo, deshazlo
    tacha eso
  unsure: |
    no sé
    ni idea
    no lo sé todavía
    no estoy seguro
    no estoy muy segura
    nose
    mmm
    ehhh
    este...
    a ver
    a ver, a ver
    pues no sé
    uf, ni idea
    🤔
    🤷‍♀️
    espera
    espérame tantito
    esperá
    pera un poco
    aguanta
    bancame un toque
    un momento
    un momentico
    un segundito
    un seg
    dame un minuto
    dame 5 min
    deme un chance
    ya va
    ya va, ya va
    ahorita le digo
    ya te digo
    ahora te cuento
    déjame pensar
    dejame ver
    deja checo
    déjame mirar la agenda
    lo estoy pensando
    estoy en eso
    estoy buscando el dato
    lo tengo que mirar
    tendría que consultarlo
    le pregunto a mi pareja
    voy a preguntar a los demás
    estoy esperando que me respondan
    no me decido
    no me acuerdo, espera
    no lo tengo claro
    qué difícil
    buena pregunta
    uy, me pillaste
    no lo había pensado
    estoy entre dos
    tengo mis dudas
    sigo dudando
    ando indeciso
    no cacho todavía
    sepa la bola
    quién sabe
    qué sé yo
    capaz, no sé
    tal vez
    puede ser, no sé
    depende, déjame ver
    no me metas prisa
    no me apures, estoy pensando
    calma, que lo miro
    para, que estoy pensando
    estoy haciendo cuentas
    voy por las gafas, un segundo
    deja encuentro el papel
    Permítame un momento.
    Aguarde, por favor.
    Tendría que verificarlo.
    Aún no lo hemos decidido.
    No sabría decirle.
    regáleme un segundo
    ok, espera
    vale, déjame pensarlo
    sí, un momento
    espra
    dejame pensr
    1 seg q miro
    ay no sé qué elegir 😩
    todos me gustan, no me decido
    todavía no sabemos
    me lo estoy planteando
    lo tengo en la punta de la lengua
    dame tiempo
    ya casi, un momento
  chatter: |
    jajaja
    jsjsjs
    xd
    asdfasdf
    ñlkj
    qqqqq
    mnbvc
    ,,,..
    😂😂
    🐶
    🌧️
    *bosteza*
    achú
    ay mi espalda
    qué calor
    qué frío hace hoy
    está diluviando
    aquí está granizando
    hace 38 grados en mi pueblo
    por fin salió el sol
    qué sueño
    dormí solo 4 horas
    llevo tres cafés hoy
    odio los lunes
    por fin es viernes
    qué semana más larga
    se me hizo eterno el día
    tengo un hambre que no veas
    estoy comiendo unos tacos
    me estoy tomando unos mates
    se me enfrió el tinto
    se me pegaron las lentejas
    huele a pan recién hecho
    me manché la camisa
    mi gato se subió al teclado
    el perro está roncando
    hay una paloma en el balcón
    entró una cucaracha enorme
    mi loro no se calla
    el bebé por fin se durmió
    mis hijos están gritando
    mi nieta cumple 6 hoy, qué mayor
    mi abuela está viendo la novela
    mi suegra llegó de visita
    el vecino está con la música a tope
    están de obras en la calle
    pasó el del gas
    suena el afilador
    tocan el timbre
    me llaman por la otra línea
    me queda 2% de pila
    el wifi va fatal hoy
    se me trabó el cel
    este teclado es diminuto
    maldito corrector
    se me rompió la pantalla ayer
    voy en el colectivo
    la micro va llenísima
    la guagua no pasa nunca
    llevo 40 minutos en el atasco
    qué trancón tan berraco
    el tren entró en un túnel
    estoy en la fila del banco
    estoy en una reunión aburridísima
    mi jefe anda de malas
    gol del América
    ganó Boca 2 a 1
    qué robo el arbitraje
    hala Madrid
    anoche vi una peli buenísima
    voy por el capítulo 8 de la serie
    no me saco esa canción de la cabeza
    despacito, quiero respirar
    llevo 200 días de racha en inglés
    hoy caminé 10 mil pasos
    mi equipo va último otra vez
    uy, chat equivocado
    perdón, era para mi hermana
    eso no iba aquí
    fue mi codo
    el niño agarró el teléfono
    se mandó solo
    Mamá, llego a las 10
    amor compra pan
    Pablo, te toca fregar
    chicos, la tarea
    Rocky, ven aquí
    oye Siri llama a papá
    Alexa, pon salsa
    nos vemos el sábado en lo de Juli, primo
    tía no sabes lo que pasó ayer
    wey ya viste el video
    feliz cumple, compadre!
    buenos días grupo 🌻
    amén 🙏
    Su paquete fue entregado a las 10:42
    Tu saldo es de 35 pesos
    OFERTA 3x2 en detergentes, reenvía
    Adjunto el informe trimestral
    Enviado desde mi Samsung
    lista: tomates, arroz, jabón
    factura 1190 archivada, ups otra ventana
    no encuentro mis llaves
    dónde dejé el control
    tengo que regar las plantas
    la lavadora ya terminó
    pitó el microondas
    se fue la luz un rato
    tembló un poquito
    qué luna más bonita
    ya huele a Navidad
    cómo pasa el tiempo
    la vida es dura
    en fin, cosas que pasan
    al mal tiempo buena cara
    me dio hipo
    me picó un mosquito
    me acabo de golpear el dedo
    tengo los pies helados
    me corté el pelo ayer
    mi primo se fue a vivir a Canadá
    de chico quería ser astronauta
    hay simulacro en la oficina
    lalalala
    ola k ase
    tururú
  other: |
    busco un restaurante italiano
    quiero una mesa para cuatro
    necesito un hotel en Cusco
    ando buscando unos tenis
    ¿tenés algo más barato?
    ¿tienen en talla 40?
    algo cerca del centro
    que no pase de 200
    menos de mil pesos
    con piscina
    sin gluten
    en negro
    el primero
    el segundo porfa
    el de la derecha
    ese
    los dos
    mañana
    hoy en la noche
    el 3 de marzo
    a las siete y media
    por la tarde
    el finde
    dos
    somos 6
    cualquiera
    me da igual el color
    no importa la hora
    lo que sea más rápido
    no sé, algo barato
    no estoy seguro, quizá el martes
    ni idea de marcas, pero que sea ligero
    ¿cuál me recomiendas?
    ¿cuánto cuesta?
    ¿a qué hora abren?
    ¿dónde están?
    ¿hacen envíos?
    ¿aceptan mascotas?
    ¿qué diferencia hay?
    muéstrame más
    otra opción
    ¿hay fotos?
    Quisiera información sobre las tarifas.
    ¿Sería posible una habitación exterior?
    me regala el precio por favor
    kiero uno rojo
    q orarios ai
    quiero hablar con alguien
    ayuda
    no entiendo
    repite por favor
    hola
    gracias
    sí
    no
    vale
    ok sigue
    continúa
    seguimos
    ya volví, ¿en qué estábamos?
    ¿puedo cancelar después?
    ¿cuál es la política de cancelación?
    que tenga cancelación gratis
    ¿cobran si anulo?
    ¿se puede cancelar con tarjeta?
    voy a cancelar en efectivo
    ¿cuánto tengo que cancelar por el envío?
    ¿puedo cancelar en cuotas?
    me cancelaron el vuelo y necesito hotel
    se anuló mi otra cita, así que puedo el lunes
    audífonos con cancelación de ruido
    no canceles
    no lo anules, sigo interesado
    no quiero cancelar, solo cambiar el día
    no pares, sigue buscando
    no lo dejes, continúa
    cancela el postre, lo demás sí
    quita la bebida
    olvida el precio, quiero el mejor
    olvídate del parking, no hace falta
    olvidé decirte que somos cinco
    se me olvidó la contraseña
    no olvides la factura
    déjalo en recepción
    déjalo para el jueves
    déjalo en dos
    déjamelo a las cinco
    dejo el coche tres días
    basta con uno
    con una noche basta
    para dos
    para mañana
    para mi madre
    ¿para en Córdoba el tren?
    ¿dónde está la parada?
    sin paradas
    quiero salir a las ocho
    salir desde Lima
    ¿a qué hora termina?
    paso a recogerlo a las 6
    paso por la tienda mañana
    ya no quiero el azul, mejor el verde
    ya no somos cuatro, somos tres
    ya no hace falta la cuna
    cambié de idea, mejor japonés
    me arrepentí del color, ponlo blanco
    mejor no tan lejos
    nada de picante
    quiero dejar de fumar, ¿tienen algo?
    la lavadora se para sola
    el grifo no para de gotear
    me rindo con los baratos, enséñame los buenos
    hasta aquí llega el reparto?
    ¿cuánto hay que esperar?
    ¿hay lista de espera?
    no puedo esperar hasta el lunes
    puedo esperar una semana
    espero que tenga wifi
    espera, mejor a las 9
    espera, somos tres
    un momento, ¿incluye desayuno?
    que el taxi me espere abajo
    ¿tienen sala de espera?
    estoy esperando un bebé, necesito algo cómodo
    un segundo plato
    en un momento del día tranquilo
    estoy pensando en algo de madera
    déjame ver los rojos
    a ver el más barato
    a ver qué hay el sábado
    asiento de atrás
    por la puerta de atrás
    vuelvo el domingo
    quiero volver el 20
    el regreso por la noche
    vuelve a enseñarme la lista
    mi dirección anterior era Sucre 40
    el modelo anterior
    ¿se puede devolver?
    quiero deshacerme de un sofá viejo
    me equivoqué, es el 14
    perdón, quise decir martes
    no, el grande
    borra el segundo apellido
    retiro en tienda
    con cámara para dar marcha atrás
    qué calor, que tenga aire acondicionado
    perdón, el perro ladraba. para tres
    uf qué día. mejor el miércoles
    jaja ok, el más barato
    mis hijos gritan, necesito dos cuartos
    me quedo sin batería, rápido, a las 8
    está lloviendo así que mejor adentro
    mi marido ronca, camas separadas jaja
    odio madrugar, después de las 11
    tengo hambre, ¿qué sale más rápido?
    sonó el timbre, perdón. talla M
    ya encontré el correo, el código es OTOÑO5
    voy en silla de ruedas
    no tengo coche
    mis papás son mayores
    es para un regalo
    es nuestro aniversario
    soy celíaco
    tengo un gato
    trabajo hasta las seis
    me duele el hombro al levantarlo
    el carro jala a la izquierda
    vivo en un quinto sin ascensor
    mi hija tiene 4 años
    duermo de lado
    soy zurda
    ando corto de plata
    es la primera vez que esquío
    vamos con la abuela
    llego en el vuelo de las diez
    mido uno noventa
    es muy caro
    ese no me gusta
    demasiado lejos
    me encanta el tercero
    ¿y el otro?
    añade otro
    también quiero una funda
    ¿por qué ese?
    ¿queda alguno?
    lo quiero
    resérvalo
    mi correo es pili@example.org
    soy Ernesto
    calle Luna 7
    igual que la última vez
