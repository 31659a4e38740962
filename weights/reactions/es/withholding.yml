# Answers to a confirmation that correct, qualify, ask or only look like a yes, for any task. Model-written and model-labelled.

- move: confirm
  other: |
    sí pero el viernes
    sí, pero a las ocho
    si pero somos 5
    sí pero cambia la hora
    vale, pero para mañana
    ok pero en azul
    dale pero más temprano
    sí, aunque mejor el sábado
    correcto, salvo el teléfono
    todo bien menos la fecha
    todo bien excepto el apellido
    sí, solo que es Giménez con G
    sí, nomás cámbiale el día
    perfecto, solo cambia el correo
    adelante, pero con la otra tarjeta
    confirmo, pero que sean dos
    sí, mejor a las 9
    sí, que sean tres
    vale, ponlo para el martes
    ok a las 7
    sí, el jueves
    si para 6
    sí mañana
    dale, 4 personas
    va, en negro
    listo, talla M
    sí, sin cebolla
    sí, con hielo
    sí, en terraza
    sí, el grande
    ok el otro
    sí, dos
    vale, por la tarde
    ya po, pero pal lunes
    hágale, pero a nombre de mi esposa
    de una, pero corrija la dirección
    sale, nada más que es depto 4
    joya, pero pasalo al miércoles
    sí, ah no, era el 21
    sí!! uy, es el 13 no el 31
    exacto, bueno, media hora más tarde
    está bien, quita el último
    sí, perdón, quería decir la otra sucursal
    bien, pero mi número acaba en 58
    Sí, no obstante la dirección debe modificarse.
    De acuerdo, con la salvedad de la fecha.
    Conforme, pero sustituya el modelo por el básico.
    👍 pero el domingo
    ✅ solo corrige el nombre
    si pro a las 5
    ok xo cambia el dia
    sí, {same}, pero para cuatro
    {same} sí, la hora no
    {same} está bien, lo demás cámbialo
    sí, pero en vez de {same} el lunes
    {same} y uno más
    {same} pero por la mañana
    el día sí, la hora no
    el nombre está bien
    la fecha es correcta
    lo primero sí
    solo la primera parte
    sí a todo menos al envío
    casi todo bien, falta el piso
    vale, una hora antes
    sí, pero al revés las fechas
    okey, súbelo a diez
    sí, efectivo
    claro, a mi oficina
    perfecto, la semana que viene entonces
    sí, y añade otro
    sí y agrégale una bebida
    vale, y una trona
    dale, y sumá uno más
    sí, y mándame la factura
    confirma y resérvame también un taxi
    ok y apunta que soy celíaca
    sí, ponle que toquen el timbre
    sí, envuelto para regalo
    sí, con el descuento
    sí, usa el cupón VERANO10
    hazlo y luego búscame un hotel
    sí, y otro igual para mi hermano
    perfecto, también necesito parking
    listo, y me regala el recibo por correo
    sí, que sea junto a la ventana
    adelante, y avisadme por whatsapp
    sí, vamos con un perro
    ok, llego un poco tarde
    sí, urgente por favor
    sí, y cancela la anterior
    vale, pero que me llamen antes
    sí, en tres cuotas
    sí, voy a cancelar con tarjeta
    listo, cancelo en efectivo
    sí, si es gratis
    si es gratis sí
    si hay sitio fuera
    si llega mañana
    si no cobran envío
    si se puede cancelar
    si es con descuento, dale
    si no es muy caro
    si tiene garantía lo quiero
    si me lo dejas en 50
    si fuera más barato
    si puedo pagar después
    sí, siempre que llegue el lunes
    vale, siempre y cuando sea reembolsable
    solo si incluye desayuno
    ok mientras no pase de 100
    dale, con tal de que sea temprano
    sí, a no ser que haya algo mejor
    confirmo salvo que llueva
    acepto a condición de que no haya permanencia
    de acuerdo si mi jefe lo aprueba
    sí, cuando cobre
    hazlo cuando yo te diga
    sí, pero hazlo mañana
    confírmalo el lunes
    sí, en cuanto me paguen
    va, si es el mismo precio
    adelante solo si es con la doctora de siempre
    Acepto, sujeto a disponibilidad de aparcamiento.
    te digo que sí si me haces rebaja
    sí, dependiendo del precio
    ok, pero sin compromiso
    sí, ¿cuánto cuesta?
    si cuanto es
    vale, ¿y el precio?
    ok y cuándo llega
    dale, ¿se puede pagar con tarjeta?
    sí, ¿tiene parking?
    perfecto, ¿puedo cambiarlo luego?
    sí pero ¿incluye IVA?
    va, ¿aceptan transferencia?
    listo, ¿y cuánto se demora?
    correcto, ¿hay que dejar señal?
    sí, una pregunta antes
    vale, pero antes dime el total
    sí, ¿eso es de mañana o de tarde?
    ok, ¿dónde queda?
    bien, ¿y si no puedo ir?
    sí, ¿me lo repites?
    de acuerdo, ¿qué política de devolución tienen?
    ya, ¿y cuánto sale?
    sí, ¿no hay nada más barato?
    claro, ¿pero es por persona?
    sí, ¿puedo pagar por bizum?
    si tienen en rojo?
    dale, o qué me recomendás
    sí, ¿era {same}?
    cuánto vale
    ¿cuánto vale eso?
    vale mucho?
    ¿vale la pena?
    ¿vale para niños?
    cuánto sale
    ¿a qué hora sale?
    ¿sale más caro así?
    ¿va con envío?
    ¿está listo?
    ¿está bien escrito?
    ¿es correcto el precio?
    ¿está confirmado?
    ¿ya lo reservaste?
    ¿tengo que confirmar?
    ¿cómo confirmo?
    ¿dónde le doy a aceptar?
    ¿qué pasa si digo que sí?
    si confirmo me cobran ya?
    ¿y si digo que no?
    ¿puedo cancelar después?
    ¿cobran por anular?
    ¿confirmar qué?
    ¿de acuerdo con qué?
    ¿seguro?
    ¿estás seguro de eso?
    ¿tú lo harías?
    ¿te parece bien a ti?
    ¿no te había dicho ya que sí?
    ¿hasta cuándo puedo confirmar?
    ¿qué?
    ¿cómo?
    mande?
    ¿perdón?
    ¿eh?
    ???
    ¿por qué?
    ¿cuál?
    ¿cuándo?
    ¿dónde es?
    no entiendo
    no entendí nada
    repite
    repítemelo por favor
    otra vez, más despacio
    ¿cuál es el total?
    ¿el envío va aparte?
    ¿hay otras opciones?
    ¿tienen wifi?
    ¿a nombre de quién quedó?
    ¿qué día cae eso?
    ¿eso es en pesos o en dólares?
    ¿{same}?
    ¿por qué {same}?
    ¿{same} es lo único que hay?
    ¿Podría indicarme las condiciones?
    q precio tiene
    kuanto tarda
    ¿dónde cancelo el valor?
    mejor el viernes
    no, a las 7
    no, somos tres
    que sean 4
    el sábado
    a las ocho y media
    21:15
    tres
    en gris
    para pasado mañana
    dije martes
    te dije dos, no doce
    es Helena con hache
    mi apellido es Vásquez, con s
    el teléfono es 600 000 123
    el correo es lu@example.org
    ponlo a nombre de Iker
    cambia la dirección
    cambiá el horario
    quiero cambiar una cosa
    déjame corregir la fecha
    más temprano
    un poco más tarde si puede ser
    uno menos
    el más barato
    no, el primero que me enseñaste
    esta semana no, la otra
    me equivoqué, era junio
    perdón, es el 15
    falta el número de puerta
    te faltó el postre
    a mi casa, no al trabajo
    mejor lo recojo yo
    POR TERCERA VEZ, EL LUNES
    Preferiría el turno de tarde.
    Quisiera modificar la cantidad.
    {same} no, el jueves
    cambia {same} por otro día
    dos de {same}
    no, mejor el mediano
    nel, a las seis
    quita el seguro
    la mitad
    con hache al principio
    pásalo a marzo
    Gracias.
    ah, gracias
    gracias por avisar
    hola
    buenas
    buenos días
    adiós
    chaito
    hasta mañana
    oiga, por favor
    de nada
    perdón
    saludos, buenas tardes
    ayuda
    menú
    empezar de nuevo
    vuelve al inicio
    quiero hablar con una persona
    pásame con un asesor
    agente
    sí, pásame con un humano
    vale, enséñame otros
    dale, mostrame más opciones
    ok, empieza de cero
    sí, vuelve atrás
    adelante, léemelo otra vez
    sigue buscando
    sí, busca otro
    dale otra vuelta
    dale para atrás
    confirma el precio primero
    confírmame si hay stock
    confírmeme la dirección del local
    hazlo más barato
    hazme un descuento
    mándame fotos
    envíame el resumen por correo antes
    apúntame en la lista de espera mejor
    resérvame otra cosa
    quiero ver el catálogo
    también busco unas zapatillas
    ahora vuelvo
    in english please
    sí, ¿eres un robot?
    ok adiós
    vale, me voy
    bueno, chau
    entiendo
    entendido, lo leo
    ya veo
    ah
    ah ya
    ah, mira tú
    interesante
    recibido
    leído
    tomo nota
    bueno saberlo
    gracias por la información
    ok, era solo para saber el precio
    vale, solo preguntaba
    sí, te leo
    sí, sigo aquí
    sí, dime
    ¿sí, diga?
    sí, me llegó el mensaje
    sí, entiendo la pregunta
    mi mujer diría que sí
    mi hijo dice que le dé a aceptar
    me dijeron que pusiera sí
    ayer dije que sí a otra cosa
    supongamos que acepto
    imagínate que confirmo
    yo no he dicho que sí
    esto no es un sí
    decir vale no es confirmar
    ojalá pudiera decir que sí
    me encantaría, pero no llego a esa hora
    diría que sí con otro precio
    habría estado bien el año pasado
    lo confirmará mi secretaria
    que lo confirme mi marido
    ya lo hago yo en la web
    lo reservo yo por teléfono
    sí, lo compraré en la tienda
    ya confirmé en otra página
    sí, es carísimo
    sí que tardas
    claro, como tú no pagas
    vale un ojo de la cara
    me vale madres
    sale muy caro
    va muy lento esto
    bien caro, eh
    perfecto sería con piscina
    más claro, por favor
    un color más claro
    tengo un vale de descuento
    de acuerdo con la web cuesta menos
    adelante hay más asientos?
    la fila de adelante
    listo no eres
    correcto sería el martes
    seguro a todo riesgo
    el importe exacto, por favor
    bueno, bonito y barato lo quiero
    así es imposible
    eso es mucho
    eso es lo que quería preguntarte
    está bien lejos
    hecho a mano?
    sí, sí, era broma
    sí jaja es broma
    escribe "sí" tú
    SÍ o NO
    si tú supieras
    si acaso el jueves
    si no, el viernes
    si quieres mira otra fecha
    sin salsa
    sin el envío
    siete
    sigo sin ver el precio
    cambia todo
    no canceles
    no lo anules, solo cambia el día
    no, espera, ponlo a las diez
    Antes de aceptar quisiera conocer el importe final con todos los gastos incluidos.
    sí, todo perfecto, muchas gracias, ah y una cosa, al final viene también mi suegra
    está genial y me encanta, lo único que el día tendría que ser otro
    confirmo todo lo que pusiste, de verdad gracias, solo que la calle es Olmo y no Olivo
    si hay
    si se puede
    si llega hoy
    si es barato
    si da tiempo
    si me esperan
    si cabe en el coche
    si está en oferta, sí
    si es así de caro me lo cambias por otro
    si me confirmas el precio
    si lo traen ustedes
    si no hay que pagar ahora
    sí pero
    vale pero
    ok, aunque
    dale y
    sí, menos eso
    sí, otra cosa
    sí, casi, falta un dato
    ok pero no tan tarde
    va pero sin picante
    sale, pero en la otra sucursal
    simón, nomás que somos ocho
    ya, pero con boleta
    listo, pero sin arequipe
    de diez, pero en dos cuotas
    venga, pero a y media
    bárbaro, ¿y hacen envío a Salta?
    chévere, ¿y en dólares cuánto es?
    pura vida, pero para el otro viernes
    órale, ¿y con factura?
    bacán, agrégale una palta
    cabal, solo que es zona 10
    ta, pero cambiame el talle
    sí gracias, para tres
    sí por favor, en blanco
    perfecto gracias, a las diez mejor
    confirmo para otro día
    confirmo dos de los tres
    acepto el precio, no la fecha
    correcto el día, incorrecta la hora, es a la una
    hazlo doble
    resérvalo para agosto
    mándalo por correo certificado
    pídelo sin tapa
    apúntame con un acompañante
    adelante con el otro
    procede con el más económico
    sí, pero {same} es el de vuelta
    ok {same}, ¿y cuánto es?
    sí, {same} o el día siguiente
    {same}, si no hay otra cosa más temprano
    vale, {same}, y con cuna
    ¿está bien así?
    ¿todo correcto?
    ¿confirmo?
    ¿listo?
    ¿ya está?
    ¿así nada más?
    ¿de verdad es ese precio?
    Conforme en lo esencial; quedaría por ajustar el horario.
    Confirmaré en cuanto reciba el presupuesto por escrito.
    si kiero pero mas varato
    okis pero pal savado
