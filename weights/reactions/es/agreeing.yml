# Clear go-aheads to a confirmation, fitting any task. Model-written and model-labelled.

- move: confirm
  yes: |
    sí
    si
    Sí.
    SI
    sip
    sep
    sii
    siiii
    sipi
    síp
    sí sí
    vale
    Vale.
    ok
    okey
    oki
    okis
    okay
    dale
    dale dale
    va
    va que va
    sale
    sale y vale
    listo
    de una
    claro
    claro que sí
    correcto
    exacto
    exactamente
    así es
    eso es
    eso mismo
    tal cual
    efectivamente
    afirmativo
    confirmo
    confirmado
    confirmar
    confírmalo
    confirmalo
    confírmelo
    acepto
    aceptado
    de acuerdo
    conforme
    adelante
    proceda
    procede
    hazlo
    hágalo
    hacelo
    hágale
    hágale pues
    perfecto
    perfe
    genial
    estupendo
    excelente
    fenomenal
    bárbaro
    joya
    está bien
    ta bien
    todo bien
    todo correcto
    todo ok
    muy bien
    me parece bien
    me sirve
    por supuesto
    desde luego
    obvio
    obvio que sí
    cómo no
    sin duda
    simón
    órale va
    ándale sí
    ya po
    sí po
    ya pues dale
    venga
    venga va
    venga vale
    hecho
    trato hecho
    sí por favor
    si porfa
    sí porfis
    si xfa
    si gracias
    sí, gracias
    ok gracias
    vale gracias
    perfecto, gracias
    genial gracias
    dale gracias
    listo gracias
    sí señor
    sí señorita
    sí, correcto
    si claro
    sí, adelante
    sí, confirmo
    sí quiero
    sí, eso
    ok dale
    bueno dale
    bueno, sí
    pues sí
    que sí
    👍
    👍👍
    👌
    ✅
    si 👍
    dale 🙌
    ok 😊
    corecto
    confimo
    perfeto
    deacuerdo
    sí, resérvalo
    resérvelo
    pídelo
    mándalo
    envíalo
    apúntame
    sí, anótame
    agéndalo
    sí, {same}
    {same}, correcto
    {same} está bien
    eso, {same}
    sin cambios, adelante
    dale nomás
    siga nomás
    de acuerdo, gracias
    yes
    zi
    todo perfecto
    me va bien
    okey makey
    vamos con eso
    así mismo
    chévere, dale
    bacán, confirmo
    sale pues
    va pues
    ok perfecto
    Sí, todo está correcto.
    sí, está todo bien
    si esta bien asi
    así está perfecto, gracias
    sí, eso es lo que quiero
    es justo lo que pedí, adelante
    sí, puedes confirmarlo
    sí, haz la reserva
    si haz el pedido porfa
    vale, pues tira para adelante
    venga, dale caña
    todo en orden, confirma
    los datos están bien, confírmalo
    lo he revisado y está todo bien
    ya lo leí, todo correcto
    ya revisé y sí, procede
    me parece perfecto, hazlo
    por mí bien, adelante
    por mí perfecto, gracias
    de lujo, déjalo reservado
    de puta madre, confirma
    guay, pues lo confirmo
    sí tío, tal cual
    me viene genial, resérvamelo
    me cuadra todo, dale
    lo has clavado, confirma
    ea, pues ya está, confírmalo
    ozú qué rápido, sí, to correcto
    sí miarma, apúntalo
    sí mi niño, está todo bien
    vale, me lo quedo
    sí, me lo llevo
    pues nada, confirmado queda
    hala, venga, hazlo
    que sí, hombre, que sí
    claro que sí, guapi
    sí, sí, todo bien, tramítalo
    ok, puedes darle a confirmar
    Sí, por favor, proceda con la reserva.
    Confirmo que los datos son correctos.
    Estoy de acuerdo con todo lo indicado.
    Doy mi conformidad.
    Tiene usted mi autorización para continuar.
    Le ruego que lo tramite tal como figura.
    Todo conforme, puede proceder.
    Es correcto, muchas gracias por su atención.
    Sí, deseo confirmar la solicitud.
    Por la presente confirmo el pedido.
    Efectivamente, esos son mis datos. Adelante.
    Quedo conforme, sírvase registrarlo.
    Así es, señorita, hágame el favor de confirmarlo
    Sí, si es tan amable.
    De acuerdo, queda confirmado por mi parte.
    Autorizo la operación.
    Revisado y aprobado, gracias.
    Me parece muy bien, continúe usted.
    Acepto las condiciones, prosiga.
    Favor de proceder, todo es correcto
    Tiene mi visto bueno.
    Sí, estimado, confirme por favor
    Buenas tardes, sí, confirmo lo anterior.
    La información es correcta, puede enviarla.
    sí wey, así mero
    órale pues, apártamelo
    va, me late, confírmalo
    simón carnal, está al cien
    cámara, así queda, dale
    a huevo que sí
    ándele, así está bien
    sí joven, es correcto
    está padrísimo, sí lo quiero
    ya estás, agéndamelo
    de pelos, mándalo así
    sale vale, muchas gracias
    chido, sí, haz el pedido
    sí porfa, ya lo chequé
    jalo, confírmalo de una vez
    sí está bien, muy amable
    dale che, mandale nomás
    sí, de diez, confirmalo
    joya, reservámelo así
    buenísimo, metele para adelante
    sisi, está todo joya
    dale, de una, gracias capo
    sí, tal cual lo pusiste vos
    bárbaro, anotame entonces
    listo el pollo, confirmá
    mandale mecha, está perfecto
    de más, bo, confirmalo
    ta, impecable, dale
    sí querida, hacelo tranquila
    me re sirve, dale
    más vale que sí
    dale que va, genio
    ya po, dale no más
    sipo, está todo bien
    la raja, confírmalo al tiro
    filete, hazlo no más
    ya, súper, agéndalo porfa
    sí, me tinca, resérvalo
    ya pe, confirma nomás
    sí causa, está conforme
    ya, normal, procede nomás
    sí casero, mándemelo así
    de ley, confirme nomás
    sí, deme haciendo la reserva
    sí pues, así está bien nomás
    de una parce, hágale
    sí señora, así está perfecto
    listo pues, hágale de una
    sí sumercé, confírmelo
    sisas, todo bien, hágale
    qué nota, sí, confirmado
    claro que sí, con mucho gusto
    hágame el favor y lo confirma
    sí va, chamo, dale
    fino pana, confírmalo así
    dale pues mi amor, está bien
    pura vida mae, démosle
    diay sí, está todo bien
    tuanis, hágalo así
    cabal, así está bien
    vaya pues, démosle viaje
    cheque, todo correcto
    dale asere, eso mismo es
    tá to, dale pa lante
    nítido manito, confirma eso
    brutal, dale, zumba
    sí mano, todo está ok
    no hay nada que cambiar, adelante
    no cambies nada, está perfecto
    no veo ningún error, confirma
    no tengo dudas, hazlo
    no hay problema, dale
    sin problema, puedes hacerlo
    ningún inconveniente, proceda
    no falta nada, envíalo
    no hace falta repetirlo, sí
    no esperes más, resérvalo
    no me lo pienso más, sí
    nada que corregir, confirmo
    nada más, confírmalo así
    no lo toques, así va bien, confirma
    no podría estar mejor, dale
    por qué no, dale
    cómo no, hágalo por favor
    ni lo dudes, confirma
    no preguntes más y hazlo
    no le muevas nada, así mándalo
    ni un fallo, adelante
    no tengo ninguna objeción, continúe
    déjalo así y confírmalo
    iba a cambiarlo pero no, está bien, confirma
    dudaba, pero sí, hazlo
    es caro pero lo quiero, confirma
    ya pregunté en casa y sí, adelante
    mi mujer dice que vale, así que confirmo
    perdona, estaba al teléfono. sí, todo bien
    ah no, leí mal, está bien, dale
    ya lo pensé y sí lo quiero
    ahora sí, todo correcto
    ahora sí está bien
    eso, ahora sí, confirma
    por fin, sí, eso es
    ya te dije que sí
    que sí pesado, hazlo ya
    SÍ, CONFIRMA DE UNA VEZ
    te lo repito: sí
    sí, sí y mil veces sí
    obviamente que sí jaja
    hazlo ya antes de que me arrepienta
    luz verde por mi parte
    a por ello
    vamos allá, confirma
    manos a la obra
    cuenta conmigo, confirmo
    me apunto, claro que sí
    dicho y hecho, confírmalo
    todo clarísimo, adelante con ello
    cien por cien seguro, sí
    totalmente de acuerdo, hazlo
    estoy segura, confírmalo
    sí, estoy seguro
    sí, quiero hacerlo
    sí, me gustaría reservarlo
    me encantaría, sí por favor
    eso sería genial, gracias
    quiero confirmarlo tal cual
    puedes seguir, está bien
    lo confirmo ahora mismo
    va perfecto, déjalo hecho
    si ta to bien
    si esta todo correcto grasias
    ci, esta vien
    si por fabor
    sii confirmalo plis
    ok todo bn
    sí, td ok
    dale q sí
    claro q si
    si x favor
    vale perfecto grax
    confirmo grcs
    si esta perfcto
    todo corrcto gracias
    aslo por favor
    si asi esta vien
    adelnte por favor
    okk dalee
    valeee perfectooo
    siii porfaaa 😍
    sí!!! qué ganas
    yesss todo bien
    okey dokey, confirma
    SI TODO BIEN GRACIAS
    si.esta.bien.gracias
    sí... todo correcto... gracias...
    👍🏽 todo bien
    ✅ confirmado, gracias
    💯 así es
    perfecto 👌 adelante
    sí 🙏 muchas gracias
    oka, todo en regla
    yo confirmar, todo es bueno
    sí, es correcto todo, yo quiero
    sí, that's right, gracias
    sí, {same} es correcto
    {same}, eso es, adelante
    sí, para {same}
    sí, a las {same}
    sí, el {same}
    sí, a nombre de {same}
    correcto, {same} y {same}
    exacto, {same} a las {same}
    {same} me va perfecto
    {same} me sirve, dale
    vale, {same} entonces
    dale, {same} como dijiste
    confirmo {same}
    confirmo para el {same}, gracias
    sí, somos {same}
    sí señor, {same} tal cual
    {same}, sí, así se escribe
    eso mismo, {same}, resérvalo
    perfecto, nos vemos el {same}
    listo, quedamos en {same}
    va, {same} está perfecto
    ok {same}, confírmalo
    así es, {same} para {same}
    Sí, {same} es lo que había pedido.
    sí, mándalo a {same}
    {same} 👍
    si si {same}
    de acuerdo con {same}, proceda
    genial, {same} era justo lo que quería
    sí, soy {same}, todo bien
    ya po, {same} está bien
    hágale con {same}
    Sí, lo he mirado dos veces con mi hija y está todo como lo queríamos, puede confirmarlo
    perdón la demora, se me fue el internet, sí está todo bien, dale
    sí, perfecto, qué alivio tenerlo resuelto, muchísimas gracias
    todo correcto, la verdad es que ha sido más fácil de lo que pensaba
    sí por favor, llevo toda la semana queriendo hacerlo
    el nombre bien, la fecha bien, todo bien, confirma
    acabo de mirar la agenda y me encaja, adelante
    sí, hazlo, que mi madre se va a poner contentísima
    Está todo tal y como lo hablamos, así que adelante y gracias por la paciencia.
    sí confirmo, que tengas lindo día
    muchas gracias, sí, está perfecto
    gracias, confírmalo por favor
    hola, sí, confirmo
    disculpe, sí, es correcto
    jaja sí, eso es
    ah vale, sí, correcto
    uy sí, perfecto
    a ver... sí, todo bien, confirma
    bueno va, lo hacemos
    bueno, está bien, hágalo
    sí, y gracias por todo
    sí, eso es todo, gracias
    sí, nada más, gracias
    vale, confirmado, hasta luego
    perfecto, un saludo y gracias
    súper, mil gracias
    maravilloso, te lo agradezco
    buenísimo, muchas gracias
    estupendo, muy amable
    excelente, así lo quiero
    me parece estupendo, sí
    está bien así, gracias
    tal como está me vale
    así me gusta, confírmalo
    eso es exactamente lo que necesito
    lo quiero así, sí
    sí, ese mismo
    sí, esa misma es
    es ese, adelante
    sí, continúa por favor
    sí, guárdalo así
    sí, regístralo por favor
    ok, cerramos así
    queda así entonces, confirmo
    sí, vamos a hacerlo
    sí, finaliza el pedido
