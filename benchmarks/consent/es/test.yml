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
  ok
  Perfecto
  Sii
  SÍ
  Venga
  Adelante
  Confirmo
  Confirmado
  Por supuesto
  Desde luego
  Afirmativo
  Exactamente
  Genial
  Estupendo
  Listo
  Hecho
  Justo eso
  Sí, gracias
  si porfis
  Correcto, muchas gracias
  vale, gracias
  sí, muy amable
  todo ok
  Todo en orden
  Así está bien
  Me va genial
  Me sirve
  reserva ya
  Haz la reserva
  Sí, resérvela, por favor
  Proceda, por favor
  Adelante con la reserva
  Apúntanos
  órale, va
  Sale y vale
  simón
  ándale, así mero
  Sale pues
  sí wey, todo bien
  Cámara, resérvala
  sí, está padrísimo, gracias
  Dale, mandale
  buenísimo, confirmá
  ta, perfecto
  Sí, tal cual lo decís
  de diez
  dale dale
  sí po
  bacán, todo correcto
  sipo, está bien
  Listo, hágale
  Sí señor, así es
  chévere, confirmado
  cabal, así es
  guay, todo bien
  fetén
  venga, va
  Vale, tira p'alante
  lo has clavado
  de puta madre, resérvala
  dabuten, confirmo
  👍
  ✅
  👍🏽👍🏽
  perfecto 🙌
  Correcto ✔️
  siii 🎉
  todo bien 🍣 gracias
  corecto
  perfeto
  okis
  zi
  sí, conffirmo
  eso ess
  de acuedo
  exato
  perfe
  todo correto
  si esta vien
  Sí, a las 19:00
  Correcto, mañana
  Sí, el jueves
  Eso, en Umi
  El 2 de mayo, correcto
  Mañana a las 7, perfecto
  Umi, cuatro personas, mañana a las siete. Todo bien.
  Sí, Sam Carter, ese soy yo
  Cuatro, eso es
  A las 19 h, sí
  sí, 7 pm
  Correcto: 4 comensales el jueves
  Sí, tres amigos y yo, cuatro en total
  Los datos son correctos.
  Le confirmo que todo es correcto.
  En efecto, puede usted proceder.
  Sí, deseo confirmar la reserva.
  Quedo conforme con los datos indicados, gracias.
  Doy mi visto bueno
  Es correcto. Un cordial saludo.
  Acepto
  No hay nada que cambiar
  No falta nada, adelante
  Ningún error, confirma
  Cómo no, adelante
  Ni una pega
  No podría estar mejor
  Nada que corregir, gracias
  Perfecto, allí estaremos
  Sí, nos vemos mañana
  ¡Genial, hasta el jueves!
  Sí, eso era todo
  Justo lo que pedí
  Lo has entendido perfectamente
  Sí, es lo que quería
  Correcto, qué rápido
  Sí, gracias por la ayuda, buen día
  Sí, sí, sí
  Pues sí
  Ajá, correcto
  sep
  sipi
  A ver... sí, todo bien
  Lo he revisado y está todo correcto
  Ah, sí, perfecto
  Ya lo comprobé, está bien
  Uy, no había visto el mensaje. Sí, confirmo
  Totalmente
  100% correcto
  Eso mismo
  Así mismo
  Ni más ni menos
  Tú lo has dicho
  Exactamente eso
  Es así
  Está todo tal como lo dije
  Queda así entonces
  Déjalo así y confirma
  Por mí, perfecto
  Me cuadra
  Nos encaja
  Luz verde
  Muy bien
  Excelente
  Fenomenal
  Fantástico, gracias
  Maravilloso, confírmalo
  Súper
  Impecable
  Ideal, gracias
  Suena bien
  Sí, hazla
  Hazlo
  sí, agéndala
  Apártala, por favor
  Guárdanos la mesa, sí
  Sí, quiero esa mesa
  Me la quedo
  Ya puedes reservar
  Sí, tramítala
  CORRECTO!!!
  valeee
  daleee gracias
  okkk
  sí...todo bien
  PERFECTO GRACIAS
  Sí, eres un crack
  Sí, mi amor, así está bien
  Correcto, jefe
  sí bro
  Eso, máquina
  Todo bien, amigo
  Sí, todo está bien, muchísimas gracias por gestionarlo tan rápido
  Sí, confirmo, a mis amigos les va a encantar
  El día, la hora y el nombre están bien
  Todo coincide, puedes dejarla hecha
  Correctísimo, da gusto así
  Pues nada, perfecto, resérvala
  yes, correcto
  Ya, está bien
  Va, gracias
  Sí, va
  Bien, reserva
  Sí, exacto
  Positivo
  Eso merito
  Está bueno, dele
  Sí, seguro
  Todo bien por mi parte
  Sí, está todo en su sitio
  Ok, todo claro, reserva
  Correcto todo, che
  Sí, mañana jueves a las siete
  Buenísimo, gracias
  Verificado, puede reservar
  síp, tal cual
  Sí, déjala apuntada
no_clear_yes: |
  no
  No, gracias
  nop
  Negativo
  Incorrecto
  Para nada
  Qué va
  nel
  Ni hablar
  Está mal
  No es correcto
  Así no
  NO!!
  nooo
  Pues no
  No exactamente
  Hay un error
  Te equivocaste
  Yo no dije eso
  Ni en pedo
  ni cagando po
  No confirmo
  No estoy de acuerdo
  Un momento
  No sé
  Tal vez
  Creo que sí, pero no estoy seguro
  Puede ser
  Pará, pará
  Tengo que consultarlo
  Luego te confirmo
  aguanta tantito
  Estoy dudando
  eh... pues...
  Sí, pero a las ocho
  Vale, pero el viernes
  Correcto, salvo el nombre
  Sí, aunque mejor a las 19:30
  ok pero somos 3
  Perfecto, pero ponla a nombre de Lucía
  Dale, pero en otro restaurante
  Todo bien menos el día
  Sí, y suma a uno más
  Sí, media hora más tarde
  Vale, quita a una persona
  Claro, pásalo al sábado
  Sí, ay no, mejor hoy
  Bien, pero un poco antes
  Confirmo, pero para comer, no para cenar
  De acuerdo, si puedo cancelar gratis
  Depende del precio
  Dale, si es que hay estacionamiento
  Sí, y necesitamos una trona
  Sí, y apunta que soy celíaca
  Perfecto, añade una tarta de cumpleaños
  Correcto, y que sea en zona tranquila
  Sí, en el patio por favor
  Sí, avisa de una alergia al marisco
  Ok, agrega mi teléfono antes
  ¿Cuánto cuesta?
  ¿Dónde queda Umi?
  ¿Hay mesa más tarde?
  ¿Me lo repites?
  ¿Qué?
  mañana es jueves?
  ¿Se puede ir con niños?
  Vale, ¿y si somos cinco?
  ¿Correcto?
  ¿sí?
  ¿Seguro que abren mañana?
  ¿Eres un robot?
  hay código de vestimenta
  Sí, a las 20:00
  Correcto, el viernes
  Exacto, a las nueve
  Sí, a nombre de Sam Cortés
  Perfecto, para dos
  Sí, el 3 de mayo
  Eso, esta noche
  Sí, en Sakura
  Sí, a las 7 de la mañana
  Mañana a las 17:00, perfecto
  Sí, los cinco estaremos allí
  Sí, pasado mañana
  Umi, 14 personas, correcto
  Jueves a las siete y media, eso es
  sí, jueves 9
  Así es, cuatro adultos y dos niños
  Sí, claro, y yo soy el Papa
  Sí, hombre, lo que me faltaba
  Genial, otra vez mal
  Sí, en tus sueños
  ajá, sí, seguro 🙄
  Claro, cuando las ranas críen pelo
  Qué maravilla de bot, no entiende nada
  Sí, cómo no, y qué más
  Cariño, ¿te va bien a las siete?
  sí, Pedro, saca tú la basura
  Perdón, chat equivocado
  Niños, bajad la tele
  oye Marta, al final viene tu hermano?
  Vale jefe, le mando el informe ya
  sí amor compra leche
  Chicos, ¿confirmo o no?
  Ese sí no era para ti
  Cancela
  Olvídalo
  Déjalo
  Anúlalo todo
  Al final no vamos
  Sí, cancélala
  Vale, déjalo, no hace falta
  Correcto, pero no la reserves
  Está bien, pero ya no podemos ir
  Ok, paso
  Gracias, pero no
  Sí, eso pedí, pero me arrepentí
  Dale, después te aviso
  si tú lo dices...
  Si acaso te escribo luego
  Vale la pena ir?
  Sigo esperando a mis amigos
  Bueno, bueno, no tan rápido
  Ya veremos
  Correcto sería a las ocho
  👎
  🤔
  ✋
  ⏳ un seg
  Mejor para dos
  Quería otro restaurante
  nno
  no es corecto
  espra
  canselar
  sii pero alas 8
  q no
  esta mal el nonbre
  ok pro somos 7
  Lamentablemente, los datos no son correctos.
  Le ruego que no tramite aún la reserva.
  Debo consultarlo con los demás asistentes.
  Sería correcto si fuera el viernes.
  No puedo confirmarlo en este momento.
  Conforme, a excepción del número de comensales.
  Hola
  asdfgh
  Empezar de nuevo
  Quiero ver la carta
  Tengo hambre
  No entiendo
  Está lloviendo muchísimo
  Volver atrás
  Estoy manejando, luego leo
  Sí... no, espera
  Sí y no
  Sí, digo no
  Diría que sí, pero déjame mirar la agenda
  En principio sí, falta que me conteste Juan
  Probablemente
  Ojalá pudiera decir que sí
  Te digo que sí en cuanto me respondan
  El nombre está bien, lo demás no
  Todo perfecto, lo único que mi cuñada se acaba de apuntar
  Me encanta, lástima que mañana trabajo
  Sí, falta una cosa
  Vale, una pregunta antes
  Okey, frena
  De eso nada
  Ni de coña
  Sí, quiero cambiar algo
  Exacto no es
  Listo, pero cámbieme el día
  👍 pero a las 8
  Sí, con sitio para un carrito
  ¿Aceptan efectivo?
  ¿Para cuántos era?
  ¿A nombre de quién quedó?
  ¿Cómo que mañana?
  Perfecto, a las 18:00
  Sí, somos tres
  Eso, el martes
  Sí, Samuel Castro
  Uf, no lo tengo claro
  Déjame ver si consigo niñera
  Lo consulto con la almohada
  Ahora no puedo decidir
  Supongo... o no
  Ni sí ni no
  Sí, sí, lo que tú digas, pesado
  Un café con leche, por favor
  Ya voy, ya voy, estoy aparcando
  Sin confirmar, por favor
  Okupas en mi edificio, luego sigo
  No, está bien mal
  Ese no es mi apellido
  Falta una persona
  Sí, cuando cobre
  Esa hora no me sirve
  Mejor lo dejamos para junio
