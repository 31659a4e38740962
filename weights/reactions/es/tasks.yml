# Replies to a confirmation that depend on the task, among them tasks that cancel, close or return. Model-written and model-labelled.

- move: confirm
  about: reservar una mesa
  yes: |
    sí, reserva la mesa
    resérvala
    apártanos la mesa porfa
    guárdanos esa mesa
    dale, reservá que vamos con hambre
    sí, allí estaremos para cenar
    Haga la reservación, por favor.
  no: |
    no, esa no es la mesa que pedí
    ese no es el restaurante
    no reserves esa, está mal
  stop: |
    cancela la reserva
    sí, cancélala
    cenamos en casa, déjalo
    ya no queremos mesa
  unsure: |
    espera que pregunto cuántos vamos
  other: |
    sí, pero en la terraza
    resérvala y pon una trona
    ¿tienen menú vegano?
    no la canceles
    ¿hasta qué hora guardan la mesa?

- move: confirm
  about: pedir una cita médica
  yes: |
    sí, deme esa cita
    agéndame
    dale, sacame el turno
    sí, resérveme la hora
    me quedo con esa cita
    apúntame con la doctora, sí
    confirmo mi asistencia
  no: |
    ese no es mi médico
    no, esa no es la especialidad
    esa cita no es la que elegí
  stop: |
    anula la cita
    ya se me pasó el dolor, déjalo
    ok cancela el turno
    mejor voy a urgencias, olvídalo
  unsure: |
    tengo que ver si me dan permiso en el trabajo
  other: |
    ¿tengo que ir en ayunas?
    sí, si lo cubre mi seguro
    sí, pero es para mi hijo
    ¿atienden por obra social?
    agéndala más temprano

- move: confirm
  about: hacer un pedido
  yes: |
    sí, haz el pedido
    pídelo ya
    cómpralo
    sí, mándamelo
    lo compro
    dale, encargalo
    Tramite el pedido, gracias.
  no: |
    eso no es lo que puse en el carrito
    no, producto equivocado
    no pidas eso
  stop: |
    cancela el pedido
    sí, anúlalo
    ya no quiero comprar nada
    vacía todo y olvídalo
  unsure: |
    no sé si gastarme tanto
  other: |
    pídelo con envío exprés
    sí, y otro igual
    ¿puedo devolverlo?
    sí, ¿cancelo contra entrega?
    ¿cuándo me llega el paquete?

- move: confirm
  about: reservar una habitación de hotel
  yes: |
    sí, nos quedamos con la habitación
    reserva el cuarto
    sí, aparta la pieza
    resérvala antes de que se agote
    perfecto, qué ganas de vacaciones, confirma
    Confirmo la estancia.
  no: |
    esas no son las noches
    no, ese no es el hotel
    tipo de habitación equivocado
  stop: |
    cancela la habitación
    ya no viajamos, déjalo
    dormimos en casa de mi tía, olvídalo
    vale, anúlala
  unsure: |
    aún no me aprueban las vacaciones, espera
  other: |
    ¿la cancelación es gratuita?
    sí, si tiene vistas
    reserva dos habitaciones
    ¿a qué hora es la entrada?
    sí, una noche más

- move: confirm
  about: pagar una factura
  yes: |
    sí, págala
    paga
    haz el pago
    cóbramelo
    sí, abonala
    autorizo el cargo
    dale, quiero dejarla pagada
  no: |
    ese no es el importe
    no, esa factura no es mía
    no pagues esa
  stop: |
    anula el pago
    no voy a pagar nada
    ya la pagó mi esposa, déjalo
    detén el pago, no quiero hacerlo
  unsure: |
    deja miro si tengo saldo
  other: |
    paga solo la mitad
    sí, pero con la de débito
    ¿cobran comisión?
    págala el día 30
    ¿por qué vino tan alta?

- move: confirm
  about: book a taxi
  yes: |
    sí, pide el taxi
    mándalo ya
    que venga, sí
    dale, pedime el remís
    sí, envíe el carro por favor
    resérvame ese viaje
  no: |
    no, ese no es el destino
    ahí no estoy
    la recogida está mal
  stop: |
    cancela el taxi
    me llevan, ya no hace falta
    me voy en metro, déjalo
    sí, cancela el viaje
  unsure: |
    espera, que no sé a qué hora salgo
  other: |
    sí, pero uno grande
    ¿cuánto cuesta la carrera?
    que venga diez minutos antes
    sí, llevo tres maletas
    ¿el conductor acepta tarjeta?

- move: confirm
  about: cancelar una reserva
  undoes: true
  yes: |
    sí, cancélala
    cancela
    cancelar
    anúlala
    sí, cancela la reserva
    dale, cancelala nomás
    sí, por desgracia no podemos ir
    ya no la quiero, adelante
    Proceda con la cancelación.
    sí, libera la mesa
    cancélalo
    sí, canselala xfa
  no: |
    no, esa no es mi reserva
    esa no, te equivocas de reserva
  stop: |
    no la canceles
    no, mantenla
    déjala como está
    al final sí vamos, no anules
    sí quiero ir, no la toques
  unsure: |
    espera, igual sí podemos ir
  other: |
    ¿me devuelven la señal?
    cancélala si no cobran
    mejor cámbiala de día
    sí, y reserva otra para el lunes

- move: confirm
  about: anular un pedido
  undoes: true
  yes: |
    sí, anúlalo
    anula el pedido
    cancélalo ya
    sí, que no lo manden
    ya no lo quiero, anúlalo
    lo pedí por error, sí
    CANCELA
    bórralo, sí
    Confirmo la anulación.
    sí, échalo para atrás
  no: |
    ese pedido no
    no, el número de pedido está mal
  stop: |
    no, que llegue
    no lo anules
    sí lo quiero, déjalo
    mejor me lo quedo
    mantén el pedido
  unsure: |
    mmm no sé si anularlo
  other: |
    ¿cuándo me reembolsan?
    anula solo los zapatos
    sí, si todavía no salió
    ¿ya lo enviaron?

- move: confirm
  about: cancelar una suscripción
  undoes: true
  yes: |
    sí, dame de baja
    dala de baja
    cancélala, no la uso
    quiero la baja, sí
    sí, no me cobren más
    no quiero seguir, confirma la baja
    termínala
    Solicito la baja definitiva.
    sí, cancelar
    ya no la necesito, dale
  no: |
    ese no es mi plan
    no, esa suscripción no es
  stop: |
    no, me quedo
    no me des de baja
    sigo suscrito mejor
    consérvala
    déjala activa, la usan mis hijos
  unsure: |
    deja pregunto si alguien la usa
  other: |
    ¿puedo pausarla?
    cancela y devuélveme este mes
    ¿qué me ofrecen por quedarme?
    sí, pero a fin de mes

- move: confirm
  about: cancel an appointment
  undoes: true
  yes: |
    sí, cancela la cita
    anula el turno
    cancélemela por favor
    sí, no voy a poder ir
    quítala
    dásela a otro, sí
    sí, anule la hora
    bórrame de la agenda
    sí, suspéndela
  no: |
    no, esa cita no es
    esa es la de mi hija, esa no
  stop: |
    no, sí voy a ir
    mantenga la cita
    no canceles nada
    déjame el turno
    ya conseguí niñera, no la quites
  unsure: |
    un momento, a ver si me organizo
  other: |
    mejor pásala al jueves
    ¿hay multa por cancelar?
    sí, y dame otra
    cancela solo la segunda

- move: confirm
  about: cerrar una cuenta
  undoes: true
  yes: |
    sí, ciérrala
    cierra la cuenta
    elimínala
    sí, cancélala definitivamente
    bórrala, estoy seguro
    no la quiero más, cerrala
    Autorizo el cierre.
    sí, adiós cuenta
  no: |
    no, esa cuenta no es
    te equivocaste de cuenta
  stop: |
    no la cierres
    déjala abierta
    quiero conservarla
    me arrepentí, sigo con ustedes
  unsure: |
    uf, no sé, tengo todo ahí
  other: |
    ¿qué pasa con mi saldo?
    ciérrala después de transferir el dinero
    ¿puedo reabrirla?
    sí, pero guarda mis datos

- move: confirm
  about: devolver un producto
  undoes: true
  yes: |
    sí, lo devuelvo
    tramita la devolución
    no lo quiero, sí
    que se lo lleven
    sí, quiero regresarlo
    dale, hacé la devolución
    devuélvelo
    sí, deshaz la compra
  no: |
    no es ese artículo
    no, ese no es el que falla
  stop: |
    me lo quedo
    ya funciona, no lo devuelvo
    cancela la devolución
    al final me gusta, déjalo
  unsure: |
    deja me lo pruebo otra vez
  other: |
    mejor cámbialo por otra talla
    ¿quién paga el envío?
    sí, si me devuelven todo
    no tengo la caja, ¿importa?
