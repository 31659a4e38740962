# Answers to a confirmation that hedge, stall or suspend a yes, for any task. Model-written and model-labelled.

- move: confirm
  unsure: |
    no sé
    no se
    nose
    ns
    ni idea
    quizás
    quizá sí
    tal vez
    talvez
    a lo mejor
    igual sí
    capaz
    capaz que sí
    puede ser
    puede que sí
    pue ser
    de pronto sí
    chance
    chance y sí
    posiblemente
    probablemente
    seguramente
    supongo
    supongo que sí
    creo que sí
    creo q si
    creo
    eso creo
    me imagino
    diría que sí
    yo diría
    parece que sí
    en principio sí
    en teoría
    más o menos
    masomenos
    maso
    ahí ahí
    casi seguro
    sí y no
    ni sí ni no
    depende
    quién sabe
    sepa
    vete a saber
    a saber
    ya veremos
    veremos
    ya veré
    mmm
    mmmm no sé
    ehh
    este...
    pues...
    bueno...
    a ver...
    uf
    psé
    meh
    ponele
    🤔
    🤷
    🤷‍♂️
    😬
    sí? 🤔
    ¿sí?
    ¿vale?
    ok...?
    sí, creo
    sí, supongo
    vale, supongo
    ok creo
    sí, tal vez
    sí, puede ser
    bueno, no sé
    sí... no sé
    dale, qué sé yo
    pues sí, ¿no?
    sí o no, no sé
    no estoy seguro
    no estoy segura
    no toy seguro
    no lo tengo claro
    no sabría decirte
    no me decido
    no me termina de convencer
    no sé qué hacer
    tengo dudas
    estoy dudando
    estoy indecisa
    no cacho si está bien
    ando en duda
    me da cosa confirmar
    no estoy cien por cien
    un sí con dudas
    casi que sí
    estoy a punto de decir que sí
    me inclino por el sí
    quiero decir que sí pero no sé
    me tienta, pero no sé
    suena bien, aunque tengo mis dudas
    debería estar bien, digo yo
    espero que esté bien, ni idea
    si tú lo dices...
    será, pues
    ha de estar bien, quién sabe
    creo que está bien pero no me hagas caso
    un 70% que sí
    mitad y mitad
    lo más probable es que sí
    yo creo que sí, pero no te lo aseguro
    me suena que era así
    si no recuerdo mal sí, pero no estoy seguro
    No podría asegurarlo.
    Aún no he tomado una decisión.
    En principio estaría de acuerdo, aunque debo meditarlo.
    Es posible, no lo descarto.
    espera
    espere
    esperá
    espérame
    espérate tantito
    pera
    perame
    pérate
    aguanta
    aguantá un toque
    bancame
    bancá un cachito
    un momento
    un momentito
    un segundo
    un seg
    1 min
    dame un minuto
    deme un momentico
    dame chance
    ahorita te digo
    ya te digo
    ya le confirmo
    ahora te confirmo
    luego te confirmo
    te confirmo mañana
    después te aviso
    te aviso
    yo le aviso
    al rato te digo
    ahorita no
    ahora no
    todavía no
    aún no
    de momento no
    por ahora espera
    más tarde
    luego
    después veo
    ok espera
    vale espera
    sí espera
    sí, un momento
    dale, bancame un segundo
    ok, dame un segundo
    sí sí, espérate
    va, aguanta tantito
    listo, espere un momentico
    ya, espérame un poco
    perfecto, déjame revisar
    vale, déjame pensarlo
    ok lo pienso
    bueno, lo voy a pensar
    bien, lo consulto y te digo
    vale, lo miro
    ok, voy a ver
    dale, me fijo y te aviso
    sí, bueno, espera, no
    sí... no, espera
    confirmo... ay no, espera
    hazlo, no, pará
    adelante, bueno, un segundo
    ok ok déjame leerlo
    a ver, déjame ver
    déjame checar
    dejame chequear
    lo estoy leyendo
    estoy mirando la agenda
    estoy pensando
    lo tengo que pensar
    necesito pensarlo
    me lo pienso
    lo consulto con la almohada
    tengo que preguntarle a mi mujer
    deja le pregunto a mi esposo
    lo hablo con mi jefe y vuelvo
    estoy esperando que me conteste mi hermana
    primero tengo que ver si puedo
    tengo que mirar si me llega el dinero
    deja veo mi saldo
    voy por la tarjeta, espera
    no me apures
    sin prisas, que lo estoy viendo
    Permítame verificarlo.
    Aguarde un instante, por favor.
    Debo consultarlo antes de confirmar.
    Le daré una respuesta en breve.
    Le ruego que no proceda todavía.
    Quisiera revisarlo con calma.
    regáleme un minuto, ya miro
    está bien pero no lo confirmes todavía
    todo correcto, pero espera
    los datos están bien, aún no lo mandes
    es eso, pero dame un rato
    sí, pero todavía no
    sí pero déjame pensarlo
    correcto, espera a que te avise
    está perfecto, solo que no me decido
    me gusta, pero lo tengo que hablar en casa
    se ve bien, déjalo en pausa
    déjalo pendiente
    déjalo en stand by
    no le des todavía
    no hagas nada hasta que vuelva
    bien, pero no corras
    era un sí, pero ahora dudo
    iba a decir que sí y me entró la duda
    antes de decir que sí voy a revisarlo
    sí, provisionalmente
    un sí a medias
    sí, entre comillas
    digamos que sí, no sé
    sí, aunque no muy convencido
    vale, aunque no sé yo
    ya, bueno, no sé yo
    sí, sí, seguro... 😏
    ajá, ya veremos
    sí, bueno, eso dicen
    claro, claro... ya lo pensaré
    uy sí, segurísimo, no sé eh
    {same}... no sé
    {same}, mmm, déjame ver
    creo que era {same}
    no sé si {same} me va bien
    sí, {same}, creo
    {same} puede ser
    tengo que ver si puedo el {same}
    kisas
    alomejor si
    nose dejame ver
    espra un poco
    suponqo q si
    ay no sé no sé 😩
    es mucha plata, mmm, lo pienso
    por un lado sí y por otro no
    ojalá esté bien
    quizá más adelante
    lo más seguro es que quién sabe
