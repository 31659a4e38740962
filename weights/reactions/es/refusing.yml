# Answers to a confirmation that refuse it, give up the task, or are not meant for the bot. Model-written and model-labelled.

- move: confirm
  no: |
    no
    No.
    NO
    nop
    nope
    nones
    nel
    nel pastel
    nah
    noo
    nooooo
    no no
    no no no
    que no
    pues no
    no po
    no pues no
    nanay
    ni hablar
    ni de broma
    ni de coña
    ni loco
    ni loca
    ni en pedo
    ni cagando
    ni madres
    ni a palos
    ni ahí
    ni pensarlo
    para nada
    qué va
    en absoluto
    de ninguna manera
    de eso nada
    nada que ver
    negativo
    incorrecto
    mal
    fatal
    está mal
    todo mal
    error
    falso
    no gracias
    no, gracias
    no señor
    no señorita
    mejor no
    así no
    eso no
    ese no
    no es eso
    no es así
    no es correcto
    no está bien
    no confirmo
    no acepto
    no lo confirmes
    no lo hagas
    no lo haga
    no lo mandes
    no reserves eso
    no proceda
    no autorizo
    no estoy de acuerdo
    no me sirve
    no me vale
    no vale
    no va
    no me parece bien
    no me cuadra
    no me late
    no me tinca
    claro que no
    por supuesto que no
    obvio que no
    desde luego que no
    definitivamente no
    va a ser que no
    la verdad que no
    👎
    👎🏼👎🏼
    ❌
    🚫
    🙅‍♀️
    no 😕
    nop, mal
    inkorrecto
    no esta vien
    no es corecto
    ta mal
    q no
    noup
    nou
    eso no es lo que pedí
    yo no dije eso
    no es lo que te he dicho
    no fue lo que pedí
    te equivocaste
    te has equivocado
    se equivocó usted
    hay un error
    hay algo mal ahí
    los datos están mal
    esos no son mis datos
    lo has entendido mal
    no me entendiste
    entendiste cualquier cosa
    lo anotaste mal
    lo has puesto todo al revés
    no has dado ni una
    está equivocado, joven
    no mames, está mal
    no che, está todo mal
    no parce, así no es
    no chamo, eso no es
    no mae, está malo
    está malo po
    no pe, así no era
    no hombre, no
    no mija, eso no
    ay no, no es eso
    uy no, está mal
    jaja no
    eh, no
    mmm no
    ah no, eso no
    bueno, no
    pues va a ser que está mal
    No, la información no es correcta.
    Lamento decirle que no es correcto.
    No puedo dar mi conformidad a eso.
    Me temo que hay una equivocación.
    Disculpe, pero eso no es lo solicitado.
    No estoy conforme con esos datos.
    Le agradezco, pero no.
    Rechazo ese resumen.
    No coincide con lo que indiqué.
    perdona pero no
    lo siento, no es así
    gracias pero no
    así no lo quiero
    no, así no me conviene
    no le des a confirmar, está mal
    ni se te ocurra confirmarlo
    no sigas, eso está mal
    NO ES ESO
    que te digo que no
    otra vez mal
    sigue estando mal
    sigue sin estar bien
    casi, pero no
    ni de cerca
    no del todo, hay un fallo
    no exactamente
    no, {same} no
    {same} está mal
    {same} no es
    yo no dije {same}
    no es {same}
    no, a las {same} no
    el {same} no puedo
    no me llamo {same}
    no somos {same}
    nunca pedí {same}
    ¿{same}? no, para nada
    ok pero {same} está mal
    {same} no me sirve
    lo de {same} es un error
    sí, claro, en tus sueños
    sí hombre, y qué más
    sí, ya, ni de chiste
    claro, claro, y yo soy el papa
    sí claro 🙄
    perfecto, todo mal 👏
    genial, otra vez te equivocaste
    qué bien, no acertaste nada
    sí, cuando las ranas críen pelo
    dale, seguí soñando
    ajá sí, cómo no 🙄
    excelente, justo lo que no pedí
    muy bien, cero de tres
    bravo, menudo desastre
    sí, por los cojones
    sí, espérate sentado
    vale, pues no
    ok no
    sí, no, está mal
    correcto no es
    bien no está
    de acuerdo no estoy
    perfecto no está, desde luego
    seguro que no
    exacto, eso no
    ya, pero no
    confirmo que está mal
    sí que está mal, sí
    está bien mal
    vale, veo que no me has entendido
    claro, róbame más 😒
    gracias por nada, está mal
  stop: |
    cancela
    cancelar
    cancélalo
    cancelalo
    cancele
    cancela todo
    anula
    anúlalo
    anular todo
    olvídalo
    olvidalo
    olvídelo
    olvidate
    déjalo
    dejalo
    déjelo
    dejá, no importa
    basta
    stop
    salir
    abortar
    paso
    paso de todo esto
    me rindo
    desisto
    ya no
    ya no quiero
    ya no lo quiero
    ya no lo necesito
    ya no me interesa
    ya fue
    ya fue, dejá
    ahí muere
    ya para qué
    mejor nada
    mejor ya no
    mejor lo dejamos
    mejor olvídalo
    no quiero nada
    no quiero seguir
    no hagas nada, me voy
    bórralo todo
    descártalo
    a la mierda, déjalo
    al carajo con esto
    a la chingada, ya no quiero
    filo, déjalo
    chao, no quiero nada
    me arrepentí
    me he arrepentido, anúlalo
    me echo atrás
    me rajo, ya no
    me bajo, gracias
    cambié de idea, ya no lo quiero
    he cambiado de opinión, déjalo
    siempre no, gracias
    fíjate que siempre no
    al final no lo voy a hacer
    al final no vamos
    pensándolo bien, no lo necesito
    lo pensé mejor y no quiero nada
    no, cancela todo
    no, déjalo estar
    no no, olvídate del tema
    nah, da igual, déjalo
    no te molestes, ya no hace falta
    no se preocupe, ya no lo requiero
    Deseo cancelar el proceso.
    No deseo continuar, gracias.
    Le ruego que anule la solicitud.
    He decidido no seguir adelante.
    Retiro mi solicitud.
    Por favor, deje sin efecto el trámite.
    Prefiero desistir, disculpe las molestias.
    Ya no será necesario.
    Favor de cancelar todo
    qué pena con usted, pero ya no lo voy a tomar
    muy caro, paso
    está carísimo, olvídalo
    no me alcanza, cancela
    no tengo plata, dejalo
    no hay lana, ya no lo pidas
    lo encontré más barato, anula
    ya lo compré en otro lado
    ya lo resolví por teléfono, déjalo
    me voy a otro sitio
    iré en persona, cancela esto
    se nos cayó el plan, borra todo
    se suspendió el viaje, ya no hace falta
    mi marido dice que no, así que lo dejamos
    nos hemos puesto malos, ya no vamos
    me cansé, chau
    estoy harta, lo dejo
    qué lío, paso de hacerlo
    esto tarda demasiado, me largo
    me tienes hasta el gorro, cancela
    ya me aburrí, no quiero nada
    CANCELA YA
    PARA PARA, NO QUIERO NADA
    canselar
    cancla eso
    olbidalo
    ya no kiero
    dejalo xfa
    anulalo plis
    cancela 🙏
    ❌ cancela todo
    sí, cancela
    sí, cancélalo todo
    vale, olvídalo
    ok déjalo
    dale, cancelá todo
    bueno, mejor anúlalo
    perfecto, pues ya no lo quiero
    está todo bien pero ya no lo necesito
    correcto, pero me he arrepentido
    sí, mira, mejor lo dejamos del todo
    listo, ya no quiero nada
    venga, déjalo, da igual
    adelante, cancela la solicitud
    confirmo que ya no lo quiero
    gracias igual, no lo voy a pedir
    gracias por tu tiempo, pero lo dejo aquí
    quita quita, ya no quiero
    tíralo a la basura
    haz como que no pedí nada
    no reserves nada, ya no vamos
    termina esto, no me interesa
    solo estaba mirando, no quiero nada
    era solo una prueba, cancela
    hasta aquí llego, anula
    suspende todo por favor
    échalo para atrás, ya no va
    deje así, ya no lo necesito
    lo hablamos anoche y no lo vamos a hacer, perdón por el tiempo perdido
  chatter: |
    asdfgh
    ñlkjñlkj
    qwewqe
    jjjjjk
    zzzxx
    ..,,m
    miau
    achís
    *tose*
    🐱🐱
    🌮
    uy, chat equivocado
    perdón, eso no era para ti
    el sí era para mi hermana
    ese ok era para otro grupo
    sí mamá, ya voy
    sí cariño, está en la nevera
    sí mi amor, ya saqué la basura
    dale Nico, pasame el mate
    vale papá, luego te llamo
    ok jefe, mañana le mando el informe
    sí doctora, ya me tomé la pastilla
    claro abuela, el domingo vamos a verte
    adelante, pasa, la puerta está abierta
    hazlo tú Marta, estoy ocupada
    sí sí, empiecen la peli sin mí
    no Toby, suelta eso
    bájate de la mesa, Luna
    niños, a cenar
    quién es un buen perrito, tú sí
    no te hablaba a ti, le decía que sí al cartero
    perfecto Juan, nos vemos en el gimnasio
    listo amor, ya compré las tortillas
    sí Pedro, estás silenciado
    dale Messi daleee
    goooool
    vamos Betis
    oye Siri pon una alarma
    Alexa baja el volumen
    Estimado Sr. Ruiz, le adjunto el acta
    tu código de verificación es 482913
    comprar leche, huevos y pan
    feliz cumple prima!!
    la cucaracha, la cucaracha
    qué calor hace hoy
    está lloviendo a cántaros
    se me quemó el arroz
    me queda 3% de batería
    el gato pisó el teclado
    mi hijo agarró el celular
    se me cayó el móvil
    acaba de pasar el camión de la basura
    el vecino otra vez con el taladro
    qué sueño tengo
    me muero de hambre
    estoy viendo la novela
    hay un tráfico horrible
    jajaja sí tía, se lo dijo en la cara
    sí wey, estuvo buenísima la fiesta
    confirmado, mi prima está embarazada
    correcto hijo, siete por ocho son cincuenta y seis
    ok google cómo se hace el flan
    ya po Cami, apúrate
    hágale mijo, vaya a bañarse
    sí señora, el baño está al fondo
    de acuerdo Luis, tú llevas el postre
    vale vale, ya me levanto del sofá
    un café con leche, le decía al camarero
    ups, se envió solo
    probando probando
    bla bla bla
    tralalá
    me pica la nariz
    acaba de temblar aquí
    qué bonito atardecer
    se fue la luz en el barrio
    mi planta tiene una flor nueva
    enviado desde mi iPhone
    dónde dejé las llaves
    buenas noches familia, que descansen
