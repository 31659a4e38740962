# What customers say after the bot has carried out a task. Model-written and model-labelled.

- move: done
  stop: |
    cancélalo
    cancela mi reserva
    anula el pedido
    anúlalo por favor
    quiero cancelar lo que acabo de hacer
    deshaz eso
    dalo de baja
    cancelame el turno
    bórrame de la lista
    elimina la cita
    ya no lo quiero
    ya no vamos a ir
    al final no puedo ir
    no voy a poder asistir, lo siento
    me surgió algo y no iremos
    se nos cayó el plan, quítalo
    me arrepentí, échalo para atrás
    no debí confirmar, cancela
    lo confirmé sin querer, anúlalo
    mi hijo le dio al sí, no lo queremos
    no lo manden
    no me lo envíes, cambié de idea
    para el pedido antes de que salga
    lo encontré más barato, cancela el mío
    mi mujer ya compró uno, sobra este
    dale mi lugar a otra persona
    libera la mesa
    no nos esperen
    no cuenten conmigo
    me bajo, perdón
    estoy con gripe, no voy
    falleció un familiar y tenemos que anular
    Deseo cancelar la reserva efectuada.
    Le ruego que deje sin efecto el pedido.
    Lamentablemente no podremos acudir.
    Quisiera desistir de la compra.
    Solicito la anulación.
    qué pena, me toca cancelar la cita
    fíjate que siempre no voy
    ya no lo ocupo, cancélalo
    anula la hora porfa
    che, cancelá lo de recién
    canselar mi pedido
    anulalo xfa
    ya no kiero la reserva
    CANCELA ESO YA
    uy no no, cancela cancela
    vi mi saldo y tengo que anularlo 😭
    devuélveme el dinero y cancela
    ¿me lo puedes cancelar?
    ¿estoy a tiempo de anular? hazlo porfa
    haz como que no pedí nada
    olvida esa reserva
    revierte la operación
    ya no hace falta, lo resolví
    suspendieron el evento, no lo necesito
    gracias, pero voy a tener que cancelarlo
    lo de antes, quítalo
    retira mi solicitud
    el jefe dijo que no, hay que anular
  change: |
    cámbialo al viernes
    cambia la hora
    quiero modificar mi reserva
    necesito cambiar el pedido
    ¿puedo cambiar la fecha de mi cita?
    pásalo a mañana
    pasámelo para el lunes
    muévelo a las 8
    adelántalo una hora
    atrásalo media hora
    recórrelo para más tarde
    córreme la hora para el jueves
    aplázalo una semana
    posponlo
    reprogramar
    quiero reagendar
    ¿me lo puedes reprogramar?
    mejor a las nueve
    mejor que sean tres
    que sean 6
    al final somos cinco
    seremos uno menos
    se suma mi cuñada
    viene uno más
    mi marido no puede, voy sola
    súbelo a diez
    bájalo a dos
    añade otro al mismo pedido
    agrégale unas papas a lo que pedí
    quita el postre del pedido
    sácale la bebida
    cancela solo uno de los dos
    azul en vez de negro
    era talla L, no M
    cámbiamelo por el grande
    me equivoqué de día, era el 12
    puse mal el teléfono
    el correo tiene un error, corrígelo
    mi apellido está mal escrito
    ponlo a nombre de mi hermana
    cambia el titular
    mándalo a otra dirección
    que lo lleven a mi oficina mejor
    me faltó poner el piso, es 4C
    mejor lo recojo yo
    cóbralo a la otra tarjeta
    ponle una nota de que soy alérgica
    añade que vamos con bebé
    ¿se puede pasar a la terraza?
    una noche más
    nos vamos un día antes
    invierte las fechas, las puse al revés
    deja la hora pero cambia el día
    mismo día, más temprano
    vuelve a ponerlo a la hora de antes
    no llego a las 5, ¿puede ser a las 6?
    ese día no puedo, dame otro
    me salió una reunión, ¿hay hueco más tarde para lo mío?
    no voy a estar en casa, que venga el sábado
    no lo canceles, solo muévelo
    no quiero anular, quiero otra fecha
    uy, era de la tarde, no de la mañana
    ay, dije martes y era miércoles
    perdón, son dos, no doce
    Quisiera modificar la fecha de la reserva.
    Le agradecería que cambiara el horario.
    Necesito rectificar un dato.
    ¿Sería posible ampliar la estancia?
    Favor de actualizar mi domicilio en el pedido
    me colabora cambiando la cita
    kiero cambiar la ora
    canbia el dia xfa
    modificar
    editar pedido
    hay que corregir una cosa
    un cambio en lo de antes
    ¿estoy a tiempo de cambiarlo? quiero el rojo
    gracias, ah, y ponlo para cuatro
    perfecto, pero muévelo al domingo
    hazlo con envío urgente mejor
    súmale el seguro
    quítale el desayuno
    con la otra doctora mejor
    pásalo a la sucursal del norte
    duplica la cantidad
    la mitad nada más
    en lugar de pollo, ternera
    CAMBIA LA FECHA
    para la otra semana mejor 🙏
    actualiza mi número, termina en 44
  recall: |
    ¿a qué hora era?
    ¿para qué día quedó?
    ¿cuándo es mi cita?
    ¿qué reservé?
    ¿qué pedí al final?
    ¿cuál es mi número de reserva?
    número de pedido
    dame el localizador
    ¿cuál era el folio?
    repíteme el código
    no apunté la referencia
    se me perdió el número de confirmación
    ¿quedó confirmado?
    ¿ya quedó?
    ¿se hizo la reserva?
    ¿entró el pedido?
    ¿está hecho?
    ¿salió bien?
    ¿me anotaste?
    ¿estoy en la lista?
    ¿sigue en pie lo mío?
    ¿a nombre de quién está?
    ¿para cuántos reservé?
    ¿puse dos o tres?
    ¿qué dirección di?
    ¿qué teléfono dejé?
    ¿con qué correo quedó?
    ¿qué talla pedí?
    ¿de qué color lo encargué?
    ¿cuántas noches eran?
    ¿con qué doctor me toca?
    ¿en qué sucursal era lo mío?
    ¿cuánto fue el total de mi pedido?
    ¿incluí el desayuno?
    ¿le puse la nota?
    era el sábado, ¿verdad?
    quedamos a las 8, ¿no?
    es para mañana, ¿cierto?
    recuérdame la hora
    recordame qué día era
    me recuerda la fecha por favor
    hazme un resumen
    léeme lo que quedó
    muéstrame mi reserva
    ver mi pedido
    mis citas
    detalles de la reserva
    estado de mi pedido
    ¿cómo va lo mío?
    ¿en qué quedamos?
    ¿qué acabas de hacer?
    ya se me olvidó cuándo era jaja
    mi mujer pregunta a qué hora reservé
    quiero comprobar que está bien apuntado
    revisa si aparece mi reserva
    checa si quedó mi orden
    fijate si quedó el turno
    ¿Podría recordarme los datos de la cita?
    Quisiera verificar mi reserva.
    ¿Me confirma que quedó registrado?
    confírmame el día que puse
    a q ora era
    cual es mi nro de pedido
    k dia tengo la cita
    pa cuándo quedó
    ¿a qué hora tengo la hora?
    ¿lo pedí a domicilio o para recoger?
    ¿qué asientos nos tocaron?
    dime otra vez lo que encargué
    ¿tengo algo reservado?
  chatter: |
    jajaja qué cosas
    asdkjh
    ñññ
    🐈
    🌞🌞
    qué calorón
    empezó a llover
    me voy a hacer un café
    tengo que sacar al perro
    el gato tiró un vaso
    mi hijo no quiere dormir
    qué sueño me dio
    hoy juega la selección
    golazo
    se me quema la cena
    ya llegó mi camión
    me bajo en la próxima parada
    uy, esto no era para ti
    amor, ya reservé
    mamá, ya está hecho lo tuyo
    Laura, apaga la tele
    Alexa, pon música
    estoy en pijama todavía
    me duele la cabeza de tanta pantalla
    qué lunes más largo
    mañana madrugo, qué horror
    el vecino canta fatal
    se acabó el papel
    no encuentro el cargador
    mi abuela cumple 90
    estoy viendo una serie turca
    huele a quemado en la escalera
    tarará tarará
    *se estira*
    me ganó el sueño
    llevo dos horas planchando
    hay luna llena
    Su recarga fue exitosa
    comprar cebollas
    probando teclado nuevo
  other: |
    gracias
    muchas gracias, muy amable
    perfecto
    ok
    vale
    listo
    genial, nos vemos
    adiós
    chau
    eso es todo
    nada más
    no
    sí
    qué bien que quedó
    hola de nuevo
    quiero hacer otra reserva
    otro pedido
    pide lo mismo otra vez
    ahora una para mi madre
    también necesito otra cita aparte
    reserva otra mesa para el domingo
    uno nuevo, a otra dirección
    además quiero un taxi
    vamos con el siguiente
    repite la reserva para el mes que viene
    apunta a mi novio también, por separado
    busco unas botas
    ¿qué más tienen?
    enséñame hoteles en Quito
    ¿tienen postres?
    ¿cuánto cuesta el grande?
    ¿hay estacionamiento?
    ¿cómo llego?
    ¿a qué hora cierran?
    ¿abren los domingos?
    ¿hay que llevar algo?
    ¿aceptan tarjeta?
    ¿puedo cancelar en efectivo al llegar?
    ¿dónde cancelo la factura, en caja?
    ¿cuál es la política de cancelación?
    si algún día cancelo, ¿cobran?
    ¿en teoría se podría cambiar?
    ¿qué pasa si llego tarde?
    ¿hasta cuándo se admiten cambios?
    solo por saber, ¿hay devoluciones?
    no lo canceles
    no cambies nada
    déjalo como está
    así está bien, no lo toques
    sí voy a ir
    sigo queriéndolo
    al final no hace falta cambiarlo
    iba a anular pero no
    perdón, quise decir que sí puedo ir
    mantén la reserva
    me cancelaron la reunión, así que llego sin problema
    ahí estaremos
    qué ganas
    👍
    🙏 gracias
    excelente servicio
    tardaste mucho
    quiero poner una queja
    pásame con una persona
    ¿eres un bot?
    ayuda
    ¿tienen app?
    ¿cuántas sucursales hay?
    ¿es accesible en silla de ruedas?
    ¿hay descuento para la próxima?
    ¿puedo llevar a mi perro?
    ¿cómo hay que ir vestido?
    ¿tiene garantía?
    ¿venden tarjetas regalo?
    empezar de nuevo con otra cosa
    tengo otra consulta
    ¿de qué material es el segundo?
    Le agradezco su atención.
    buen día
    se lo recomendaré a mis amigos
