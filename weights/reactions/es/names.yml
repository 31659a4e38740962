# Replies to a request for a person's name, with the name in brackets. Model-written and model-labelled.

- move: ask
  about: nombre
  answer: |
    [María García]
    [josé luis]
    [Ana]
    [pepe]
    [Lupita]
    [JUAN CARLOS PÉREZ]
    [Iñaki Etxeberria]
    [Montserrat Puig i Ferrer]
    [Xóchitl Hernández]
    [maria del carmen ortega]
    [Facundo]
    [Yeison Mosquera]
    [Nayeli Quispe Mamani]
    [Uxía Castiñeira]
    [Mohamed El Amrani]
    [Wei Chen]
    [Yusleidy Batista]
    [Sr. Ordóñez]
    [Dra. Beatriz Salcedo]
    [Nacho]
    [chema]
    [Mª José Ruiz]
    [J. M. Aranda]
    [Agustina Rossi]
    [Kevin Smith]
    [Ionela Popescu]
    [Rosa]
    [Luz]
    [Paz]
    [Sol]
    [Mar]
    [Dolores]
    [Mercedes]
    [Pilar]
    [Consuelo]
    [Esperanza]
    [Domingo]
    [Julio]
    [Abril]
    [Blanca]
    [Paloma]
    [rocío]
    [Ángel]
    [Salvador]
    [Socorro]
    [Alba]
    [Victoria]
    [Santiago]
    [Clara Bueno]
    [Justo Delgado]
    [Soledad Calle]
    [Nieves Blanco]
    [Cruz Mesa]
    [Amparo Casas]
    soy [Vale], de Valeria
    [Simón]
    [Marcos Caro]
    [milagros rico]
    [León Toledo]
    [Gloria Segura]
    me llamo [Lucía]
    me llamo [Pedro Antonio Salas]
    soy [Marta]
    soy [diego ramirez]
    mi nombre es [Camila Restrepo]
    Mi nombre es [Eduardo de la Fuente], mucho gusto.
    a nombre de [Sofía Navarro]
    a nombre de [Torres]
    ponlo a nombre de [Raúl]
    pon [Inés]
    ponele [Santi]
    póngale [Doña Chela]
    apunta [Javier Olmedo]
    anótame como [Fer]
    anote [Gladys Huamán] por favor
    [Carlos] porfa
    [Elena Soto], gracias
    hola, soy [Valentina]
    buenas, habla [Óscar Mejía]
    le escribe [Patricia Londoño]
    con [Wilson Arias]
    aquí [Manolo]
    [Ramiro Vega], para servirle
    [Guadalupe Ríos], a sus órdenes
    todos me dicen [Paco]
    puedes llamarme [Lola]
    me yamo [brayan]
    mi nonbre es [Estefania]
    soi [Rober]
    ah sí, [Nuria Campos]
    claro, [Tomás Ibarra]
    sí, [Irene]
    vale, [Hugo Lara]
    pues [Adrián]
    perdón, es [Jimena] con jota
    [Helena], con hache
    [Abril], como el mes
    [Domingo], sí, como el día
    es para mi madre, [Teresa Molina]
    va a nombre de mi esposo, [Rubén Acosta]
    la reserva es para [Noelia Prieto]
    el titular es [Gonzalo Bustos]
    lo recoge [Maite]
    mejor pon a mi hermana, [Celia Roldán]
    en el DNI pone [Francisco Javier Gil]
    en mi cédula aparezco como [Luz Dary Ospina]
    [Andrea] 😊
    [Mateo Silva], somos cuatro
    [Julia Romero], para el viernes
    para las 9, a nombre de [Benítez]
    dos personas, [Álvaro Cano]
    [Paula Reyes], tel 600 000 456
    [Sergio], ¿hay parking?
    [Daniela Paz] y cambia la hora a las 8
    el domingo, a nombre de [Domingo Peña]
    [Julio Mayo], para el 3 de junio
    no es Mario, es [Mariano Díaz]
    cambia el nombre a [Aitana]
    familia [Zúñiga]
    señora [Aguirre]
    mi apellido es [Del Valle]
    me apellido [Izquierdo]
    [Bruno] a secas
    con [Cata] está bien
  no: |
    no
    no te lo quiero dar
    prefiero no decirlo
    sin nombre
    no doy mi nombre
    eso es privado
    ninguno, gracias
    Preferiría no facilitarlo.
  stop: |
    olvídalo
    cancela
    ya no quiero reservar
    demasiadas preguntas, paso
    déjalo, ya llamaré
    mejor no pido nada
    anula todo
    Deseo cancelar la solicitud.
    ya fue, no quiero
    me cansé, adiós
    basta, lo dejo
    ya no hace falta
  unsure: |
    espera
    un segundo
    mmm
    no sé a nombre de quién ponerlo
    deja pregunto quién va
    ahorita te digo
    a ver, déjame pensar
    no sé si el mío o el de ella
    dame un momento
    ni idea todavía
    bancame
    estoy viendo quién lo recoge
  chatter: |
    jajaja
    asdfg
    ñññññ
    qué frío hace
    me quedo sin batería
    el perro no para de ladrar
    🎉🎉
    uy, se me cayó el café
    mamá ya voy
    estoy en el metro
    Xkjh Pwrt
    qué hambre
    Carlitos, baja de ahí
    estoy escuchando a Rosalía
  other: |
    ¿para qué lo necesitas?
    ¿nombre completo?
    ¿con apellidos?
    ¿el mío o el de mi hijo?
    ya te lo dije
    el mismo de antes
    sí
    vale
    gracias
    hola
    buenas tardes
    el domingo
    en julio
    para abril
    en rosa
    la blanca
    con vistas al mar
    que tenga mucha luz
    un Mercedes
    a Santiago
    somos cuatro
    a las nueve
    mejor mañana
    cambia la fecha
    ¿cuánto cuesta?
    soy alérgico al maní
    soy cliente habitual
    soy de Valencia
    soy vegetariana
    me llamó un compañero suyo ayer
    mi número es 600 000 789
    ana@example.org
    quiero hablar con una persona
    ¿está el doctor Ramos?
    ¿cómo te llamas tú?
    calle Miguel Hernández 12
    siguiente
    atrás
    no entiendo
    tengo dolores de espalda
    mesa fuera
    ¿es de Carolina Herrera?
    ayuda
    más barato

- move: ask
  about: nombre completo
  answer: |
    [Ana Belén Martínez de la Rosa]
    [luis fernando gomez arango]
    [Juan Pablo Sáenz-Díez]
    [María de los Ángeles Cruz Pinto]
    [Cuauhtémoc Rivas Luna]
    [ROSA ELVIRA CHOQUE]
    es [Matías Ezequiel Ferreyra]
    completo es [Jesús Manuel Ortiz y Lara]
    [Ainhoa Goikoetxea Ruiz], tal cual
    nombre y apellidos: [Lidia Santos Mora]
    [Constanza Muñoz Tapia], nacida en 1990
    me llamo [Edwin Alexander Portillo]
    [Pérez Galán, Antonio]
    sería [Florencia Di Marco]
  other: |
    ¿los dos apellidos?
    ¿como sale en el pasaporte?
  unsure: |
    deja miro cómo viene en el documento

- move: ask
  about: apellido
  answer: |
    [Rodríguez]
    [fernandez]
    [Bueno]
    [Calvo]
    [Guerra]
    [De la Torre]
    [Sánchez Vidal]
    [Mesa]
    es [Ybarra], con y griega
    [Leal]
    el de casada es [Montes]
    [San Martín]
    apellido [Cabezas]
    [Valiente], en serio jaja
  other: |
    ¿el paterno?
    ¿importa la tilde?

- move: ask
  about: name
  answer: |
    [Alejandro]
    [Carmen Lozano]
    soy [Maxi]
    a nombre de [Verónica Paredes]
    me llamo [Estrella]
    [jorge ivan]
    pon [Charo] nomás
    [Margarita Flores]
    mi nombre es [Franco]
    es [Itzel], gracias
    [Don Eusebio]
    [Reyes]
    que pregunten por [Lalo]
    [Candela Prado] por favor
    resérvalo para [Emilio Duarte]
    yo soy [Dulce]
    [Renata], y somos tres
    [Amado Nieto]
    sería [Pía]
    [Gael Fuentes].
    mi hija se llama [Alma], es para ella
    usa [Beto Cárdenas]
    [Jordi]
    [Perla Marín]
    [anahí]
    de parte de [Ismael Bravo]
    [Fermín Cuesta], un placer
    el nombre es [Yolanda]
  other: |
    una margarita y dos cervezas
    ¿puede ser un apodo?
    cerca de la plaza Bolívar
    para dos
