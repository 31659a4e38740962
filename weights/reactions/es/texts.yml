# Replies to a request for free text, and to a question with choices, where `no` wants none of them. Model-written and model-labelled.

- move: ask
  about: dirección de entrega
  answer: |
    Calle Olmo 23, 2ºB, Valencia
    av siempre viva 742
    Cra 15 # 82-30 apto 401
    Insurgentes Sur 1200, col. Del Valle
    mándalo a Corrientes 3400, piso 5
    Jr. Las Begonias 180, Lince
    pasaje Los Aromos 55, Maipú
    c/ Mayor s/n, junto a la farmacia
    de la iglesia 200 metros al sur, portón verde
    a mi oficina, Paseo del Prado 8
    Mz 4 Lt 12, Los Pinos
    vivo en 9 de Julio 615
  other: |
    ¿envían a Canarias?
    mejor que llegue el viernes
    ¿puedo recogerlo yo?
    ¿cuánto es el envío?
  stop: |
    déjalo, lo compro en el barrio
  unsure: |
    espera que busco el código postal

- move: ask
  about: nota
  answer: |
    frágil
    que llamen antes de venir
    el timbre no funciona
    es un cumpleaños, si pueden poner una vela
    sin cebolla por favor
    dejarlo con el portero
    no toquen, el bebé duerme
    vamos con carrito
    pon que llegaremos algo tarde
    cuidado con el perro
    si no estoy, a la vecina del 3
    traer cambio de 500
  no: |
    sin nota
    nada, gracias
  other: |
    ¿quién lee la nota?
    cambia la hora a las 9
    atrás
    ¿es obligatorio?
  stop: |
    cancela el pedido entero
  unsure: |
    mmm, a ver qué pongo

- move: ask
  about: motivo de la consulta
  answer: |
    me duele la muela desde el lunes
    revisión anual
    tos y fiebre hace tres días
    control
    necesito renovar la receta
    me torcí el tobillo jugando fútbol
    no puedo dormir
    a mi nena le salieron ronchas
    dolor de guata
    para ver unos análisis
    no sé qué tengo, me mareo al levantarme
    se me cayó un empaste
  other: |
    ¿esto lo ve solo el médico?
    ¿cuánto cuesta la consulta?
    mejor por la tarde
    pásame con recepción
  stop: |
    ya estoy mejor, no quiero la cita
  unsure: |
    no sé cómo explicarlo, dame un segundo

- move: ask
  about: motivo de la cancelación
  answer: |
    es muy caro
    ya no lo uso
    me mudo a otra ciudad
    cambié de opinión
    se canceló el viaje
    encontré algo mejor
    porque nunca funciona
    me quedé sin chamba
    motivos personales
    lo pedí sin querer
    tardaba demasiado
    nos enfermamos todos
  other: |
    ¿por qué necesitan un motivo?
    ¿puedo pausarlo en vez de cancelar?
    ¿me devuelven el dinero?
  stop: |
    sabes qué, no canceles, me quedo
  unsure: |
    uf, déjame pensarlo

- move: ask
  about: mensaje para la tarjeta
  answer: |
    Feliz cumpleaños, mamá
    te quiero mucho, tu Gordo
    que ponga: gracias por todo
    perdóname 🥺
    Sí, quiero
    Con cariño, de tus compañeros
    no te olvides de mí
    Nuestro más sentido pésame
    mejórate pronto!!
    por 25 años más
  other: |
    ¿cuántas letras caben?
    ¿la tarjeta se cobra?
    mejor rosas blancas
  stop: |
    ya no le mando nada, cancela
  unsure: |
    ay, no se me ocurre nada, espera

- move: ask
  about: description of the problem
  answer: |
    no enciende
    el internet se corta cada rato
    gotea la llave de la cocina
    llegó roto
    me cobraron dos veces
    hace un ruido raro al frenar
    la app se cierra sola
    no sale agua caliente desde ayer y ya reinicié la caldera
    se paró y no arranca
    falta una pieza
  other: |
    ¿cuándo viene el técnico?
    quiero un humano
    repite la pregunta
  stop: |
    ah, ya funciona, olvídalo
  unsure: |
    voy a mirar qué error sale

- move: ask
  about: salsa
  no: |
    sin salsa
    ninguna
    no, gracias
    no quiero ninguna
    así solo
    nada de salsa
    no le pongas
    ni una ni otra
    al natural
  other: |
    cualquiera
    la que sea
    me da igual
    la que no pique
    ¿cuáles hay?
    la verde

- move: ask
  about: seguro
  no: |
    sin seguro
    no lo necesito
    no
    ninguno de los dos
    paso del seguro
    ya tengo el mío, no hace falta
    No deseo contratarlo.
    nel, así está bien
    nop
  other: |
    el básico
    el que recomiendes
    no tengo preferencia
    ¿qué cubre?
    me es indiferente
    no el caro

- move: ask
  about: envoltorio de regalo
  no: |
    sin envolver
    no hace falta
    ninguno
    nada
    no lo envuelvas
    así nomás
    mejor sin
    no me interesa
    tal como viene
  other: |
    elige tú
    el dorado
    lo mismo me da
    no importa cuál
    sorpréndeme
    el que haya

- move: ask
  about: side dish
  no: |
    sin guarnición
    no quiero acompañamiento
    nada más, solo el plato
    ninguna de esas
    no gracias, así está bien
    sin nada
    paso
    hoy no
    no me apetece ninguna
  other: |
    papas fritas
    lo que tengan
    cualquiera menos ensalada
    da lo mismo
    ¿se cobra aparte?
    las dos
