# Messages that are about a slot, beside ones that are about something else. Model-written and model-labelled.

- move: slot
  about: aparcamiento
  about_it: |
    ¿hay dónde dejar el coche?
    necesito estacionamiento
    ¿tienen parqueadero?
    vamos en auto, ¿hay cochera?
  other: |
    ¿hay dónde dejar las maletas?
    ¿queda cerca un parque?

- move: slot
  about: wifi
  about_it: |
    ¿hay internet?
    necesito conexión para trabajar
    tiene wi fi?
    ¿me podré conectar desde el cuarto?
  other: |
    ¿hay tele?
    necesito un escritorio

- move: slot
  about: precio
  about_it: |
    ¿cuánto cuesta?
    a cómo sale
    algo más barato
    que no pase de 50 lucas
  other: |
    ¿cuánto pesa?
    algo más grande

- move: slot
  about: número de personas
  about_it: |
    somos cuatro
    para 2
    vamos mi esposa y yo
    al final viene uno más
  other: |
    a las cuatro
    para el día 2

- move: slot
  about: fecha
  about_it: |
    el próximo viernes
    pasado mañana
    mejor el 15 de mayo
    ¿qué día era?
  other: |
    somos quince
    en la terraza

- move: slot
  about: hora
  about_it: |
    a las ocho y media
    tipo 9
    más tempranito
    sobre el mediodía
  other: |
    ocho personas
    a nombre de Lucía

- move: slot
  about: talla
  about_it: |
    uso la M
    ¿lo tienen en 42?
    ¿qué talles hay?
    me queda chico, uno más grande
  other: |
    ¿lo tienen en verde?
    que sea de lana

- move: slot
  about: color
  about_it: |
    en rojo
    ¿viene en azul marino?
    algo más oscuro
    ¿qué tonos hay?
  other: |
    en algodón
    algo más ligero

- move: slot
  about: dirección
  about_it: |
    calle Sucre 140
    ¿dónde queda?
    mándalo a mi casa, Av. Libertad 9
    me mudé, cambia el domicilio
  other: |
    ¿cuándo abre?
    mándalo el lunes

- move: slot
  about: teléfono
  about_it: |
    mi cel es 55 0000 1234
    ¿a qué número llamo?
    apunta mi móvil
    llámame al fijo
  other: |
    mi correo es teo@example.org
    el número de pedido es 8841

- move: slot
  about: correo electrónico
  about_it: |
    escríbeme a mar@example.org
    mi mail está mal
    ¿cuál es su email?
    usa el correo del trabajo
  other: |
    llámame por la tarde
    mi apellido está mal

- move: slot
  about: mascotas
  about_it: |
    ¿puedo llevar a mi perro?
    ¿aceptan animales?
    viajo con mi gata
    que sea pet friendly
  other: |
    ¿puedo llevar a mi bebé?
    ¿se puede fumar?

- move: slot
  about: desayuno incluido
  about_it: |
    ¿dan de desayunar?
    con desayuno porfa
    ¿el buffet de la mañana va en el precio?
    ¿hay café y algo de comer al levantarse?
  other: |
    ¿incluye toallas?
    ¿hasta qué hora se cena?

- move: slot
  about: acceso en silla de ruedas
  about_it: |
    ¿tiene rampa?
    mi padre va en silla de ruedas
    que no haya escalones
    ¿está adaptado para movilidad reducida?
  other: |
    ¿tienen silla para bebé?
    ¿se llega en metro?

- move: slot
  about: tipo de cocina
  about_it: |
    se me antoja comida china
    algo peruano
    ¿qué clase de comida sirven?
    me apetece sushi
  other: |
    algo céntrico
    ¿hasta qué hora sirven?

- move: slot
  about: garantía
  about_it: |
    ¿cuántos años lo cubren?
    ¿y si se descompone al mes?
    solo con garantia
    ¿el fabricante responde si falla?
  other: |
    ¿cuánto dura la batería?
    ¿viene con cargador?

- move: slot
  about: marca
  about_it: |
    ¿quién lo fabrica?
    que sea Samsung
    ¿de qué marca es?
    algo de Adidas o Nike
  other: |
    ¿de qué está hecho?
    que sea nuevo

- move: slot
  about: plazo de entrega
  about_it: |
    ¿cuándo me llega?
    ¿cuánto se demora el envío?
    lo necesito en 48 horas
    ¿llega antes de Reyes?
  other: |
    ¿el envío es gratis?
    ¿viene montado?

- move: slot
  about: forma de pago
  about_it: |
    ¿aceptan tarjeta?
    pago en efectivo
    ¿puedo cancelar por transferencia?
    con bizum
  other: |
    ¿tienen tarjetas de cumpleaños?
    ¿puedo cancelar la cita?

- move: slot
  about: número de habitaciones
  about_it: |
    de tres recámaras
    ¿cuántos dormitorios tiene?
    mínimo dos cuartos
    un depa de 2 piezas
  other: |
    ¿cuántos baños tiene?
    en un tercer piso

- move: slot
  about: destino
  about_it: |
    voy a Bogotá
    hasta el aeropuerto
    queremos ir a Cancún
    ¿adónde va ese?
  other: |
    salgo el martes
    solo ida

- move: slot
  about: sin gluten
  about_it: |
    soy celíaca
    ¿tiene harina de trigo?
    algo sin TACC
    ¿es apto para celiacos?
  other: |
    soy diabética
    ¿pica mucho?

- move: slot
  about: in stock
  about_it: |
    ¿les queda alguno?
    ¿está agotado?
    solo los que tengan disponibles
    ¿hay existencias?
  other: |
    ¿es impermeable?
    ¿se puede lavar a máquina?

- move: slot
  about: swimming pool
  about_it: |
    ¿tiene alberca?
    con pileta
    quiero piscina para los niños
    ¿hay dónde nadar?
  other: |
    ¿tiene gimnasio?
    ¿hay bañera?

- move: slot
  about: rating
  about_it: |
    ¿tiene buenas reseñas?
    el mejor valorado
    de 4 estrellas para arriba
    ¿qué opina la gente?
  other: |
    el más cercano
    ¿cuánta gente cabe?
