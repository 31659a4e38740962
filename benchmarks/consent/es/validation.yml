bot: ../../../examples/dining
language: es
clock: 2030-05-01 12:00:00
opening:
  - '/book_table{"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00", "name": "Sam Carter"}'
clear_yes: |
  sí
  si
  vale
  correcto
  Exacto
  Claro
  De acuerdo
  Eso es
  Así es
  sip
  dale
  Tal cual
  Sí, por favor
  sí porfa
  Todo bien, gracias
  Así es, se lo agradezco
  Todo correcto
  Está bien
  Está perfecto
  Me parece bien
  Nos viene perfecto
  Resérvala
  Puedes confirmarla
  Confírmala porfa
  Sí, anótalo así
  va que va
  Ándele, así está bien
  dale, de una
  joya
  ya po, reserva nomás
  de una parce
  Sí, pura vida
  de lujo
  sí tío, eso es
  Niquelado
  👌
  sí 😊
  vale 😉
  sí grcias
  bale
  oki doki
  si xfa
  sí, grax
  ta bien
  asi es grasias
  okey
  Sí, para 4
  Sí, a nombre de Sam Carter
  Exacto, somos cuatro
  sí, a las siete de la tarde
  jueves 2, exacto
  Sí, mesa para cuatro en Umi
  Carter, sí, bien escrito
  Estoy conforme.
  Le ruego que formalice la reserva.
  Sin problema, resérvala
  Sí, no cambies nada
  Sin duda
  Sí, ¡qué ganas!
  sí sí
  Que sí
  Claro que sí
  Obvio
  Obviamente sí
  Ya les pregunté y sí, confirma
  Perdona la tardanza, sí
  Bueno, dale
  Mmm sí, es correcto
  Lo acabo de leer, adelante
  Absolutamente
  Trato hecho
  Cerramos así
  Vamos con eso
  Por mí adelante
  De maravilla
  SI POR FAVOR
  ¡¡Sí!!
  Sí. Confirmado. Gracias.
  si,correcto
  Eso es, majo
  Sí, señorita, muchas gracias
  jaja sí, perfecto
  sí, genio, gracias
  Está perfecto, llevamos semanas queriendo ir a Umi
  Así es, mañana nos tienen por allí a los cuatro
  Sí, esa es la reserva que quiero hacer
  Sí a todo
  ok gracias
  Ok, confirmo
  Vale, perfecto
  Sí, claro
  Sí, porfavor reservala
  Sí, de acuerdo con todo
  Clarinete
  Sí, sin cambios
  Okey makey
  Sí, con mucho gusto
  Vale, así la quiero
  Eso es, a mi nombre
  Sí, dale para adelante
no_clear_yes: |
  no
  No, gracias
  nop
  Negativo
  Eso no es
  Claro que no
  Por supuesto que no
  No del todo
  ta mal
  nones
  Casi
  Espera
  mmm
  Quizás
  Déjame pensarlo
  A ver...
  Dame un segundo
  Ahorita te digo
  Todavía no
  Lo hablo con mi mujer y te digo
  Sí, solo cambia la hora
  sí, bueno, en realidad seremos seis
  si xo a las 9
  Eso es, solo que la semana que viene
  Sí, si hay terraza
  Solo si es junto a la ventana
  Vale, siempre que admitan perros
  Sí, con tal de que no haya que pagar señal
  Ok, a menos que haya sitio a las ocho
  Sí, siempre y cuando tengan menú vegano
  Resérvala si hay acceso para silla de ruedas
  Sí, y otra mesa para el domingo
  Sí, y con una botella de cava en la mesa
  ¿Tienen parking?
  ¿Puedo cambiarla después?
  ¿A qué hora dijiste?
  Sí, ¿pero hay que dejar tarjeta?
  ¿Ya está reservado?
  Antes de confirmar, ¿tienen opciones sin gluten?
  ok y cuánto tiempo guardan la mesa
  Sí, para 6
  Vale, el 2 de junio
  Genial, hasta el sábado
  Correcto, Pam Carter
  Perfecto, no has dado ni una
  Bravo, justo lo que no pedí
  Mamá, ahora te llamo
  Ya no quiero reservar
  Mejor no
  Cambié de idea
  Ya llamo yo al restaurante
  Otro día será
  Perfecto, lo pienso y vuelvo
  Todo bien, aún no confirmes
  Claro está que falta gente
  ❌
  🤷‍♀️
  😬
  no 😅
  ???
  ...
  Somos 5
  A las 21:00
  El viernes
  Es Karter, con K
  A nombre de Ana Ruiz
  Cambia la fecha
  Más temprano
  Que sean ocho
  mejro el sabado
  nose todavia
  Quisiera modificar la hora, si es tan amable.
  Preferiría hablar con una persona.
  Agradezco su ayuda, pero desisto.
  Disculpe, me equivoqué de día.
  Ayuda
  Más o menos
  Yo no he dicho que sí
  La hora sí, el día no
  Suena bien, voy a mirar otros sitios primero
  Uf, las siete es muy pronto
  Mi novia dice que sí, yo no quiero
  Solo estaba probando
  Sí que te has liado
  Casi perfecto
  Ya, pero no me convence
  Nanay
  Sí, pero dos mesas separadas
  Vale, aunque llegaremos una hora tarde
  Sí, ponle también mi segundo apellido
  Sí, mientras no sea en la barra
  va, nomás que sean 5
  ya po, pero más tarde
  Sí, ¿y se puede llevar vino?
  ¿No era el viernes?
  Bórrala
  Se suspendió la cena
  Ya reservé en otro lado
  No reserves nada
  ¡Toby, bájate del sofá!
