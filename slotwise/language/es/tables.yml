# The words that Spanish tables are written in, beside those of en/tables.yml, which explains each
# key. Cells and names are compared with their accents, so each word is here with and without.

cells:
  blank: [n/d, s/d, n.d., n/c]
  errors: "#n/a #value! #ref! #div/0! #name? #num! #null! #spill! #calc! #error! #n/d #¡valor!
           #¡ref! #¡div/0! #¿nombre? #¡num! #¡nulo! #¡desbordamiento!"
  missing: [desconocido, desconocida, no disponible, no aplica, no consta, no especificado,
            sin datos, sin dato, sin especificar, por confirmar, por determinar, a confirmar]
  nothing: [ninguno, ninguna, nada]
  "yes": [sí, si, s, verdadero, cierto]
  "no": [falso]
  free: [gratis, gratuito, gratuita, sin coste, sin costo, sin cargo]
  total: [totales, total general, suma, suma total, subtotales]
  negation: "no"

export:
  unsold: {estado: borrador archivado, publicado: "falso false no 0"}
  noun: producto

named_times: {mediodía: "12:00", mediodia: "12:00", medianoche: "00:00"}
clock_marks: []
hour_marks: [h, hs, hrs, horas]
head_comes_first: true

# What a column holds, by the words of its name.
columns:
  label: [nombre, título, titulo, denominación, denominacion, nombre completo, nombre comercial,
          nombre del producto, nombre de producto, nombre producto]
  weak_label: [producto, artículo, articulo, modelo, evento, asunto, concepto]
  name_part: [apellido, apellidos, pila, usuario, archivo]
  id: [id, identificador]  # the first is the ending of "clienteid"
  position: [índice, indice, fila, columna]
  code: [código, codigo, referencia, localizador, folio, matrícula, matricula, código de barras,
         codigo de barras, número de serie, numero de serie, código de producto, codigo de producto]
  numbering: [número, numero, nº, n°, número de pedido, numero de pedido, número pedido,
              número de reserva, numero de reserva, número reserva]
  # These are secret wherever they stand in a name: "contraseña del portal", "DNI del titular".
  password: [contraseña, contraseñas, contrasena, contrasenas, contrasenia, clave de acceso,
             clave acceso, clave secreta, clave privada, clave api, clave de usuario, clave usuario,
             clave wifi, dni, nie, curp, iban, cbu, clabe, cvv, número de tarjeta, numero de tarjeta,
             número tarjeta, numero tarjeta, cuenta bancaria, número de cuenta, numero de cuenta,
             código de acceso, codigo de acceso, código de seguridad, codigo de seguridad]
  secret: [clave, secreto, credenciales, pasaporte, cédula, cedula, seguridad social, nss, nip]
  phone: [teléfono, telefono, teléfonos, telefonos, móvil, movil, celular]
  email: [correo, mail, correo electrónico, correo electronico]
  user: [usuario, cliente, paciente, socio, huésped, huesped, cuenta, alumno, abonado, inquilino]
  contact: [dirección, direccion, domicilio, calle, código postal, codigo postal, cp, correo,
            correo electrónico, correo electronico, web, enlace, contacto]
  coordinate: [latitud, coordenadas]  # "longitud" is more often a length
  prose: [descripción, descripcion, descripción corta, descripcion corta, resumen, notas,
          comentario, comentarios, observaciones, detalles, biografía, biografia, sinopsis, reseña,
          instrucciones]
  count: [cantidad, número, numero, unidades, estrellas, valoración, valoracion, puntuación,
          puntuacion, nivel, planta, edad, habitaciones, dormitorios, baños, camas, plazas, asientos,
          niños, paradas]
  money: [precio, coste, costo, tarifa, importe, monto, cuota, alquiler, renta, salario, sueldo,
          presupuesto, pvp]
  time: [hora, horario, inicio, comienzo, fin, salida, llegada, apertura, cierre]
  length_of_time: [duración, duracion, tiempo, ritmo]
  kind: [tipo, categoría, categoria, clase]
  option: [opción, opcion, atributo]
  value: [valor]
  variant: [variante]
  former_price: [precio anterior, precio de comparación]
  back_office: [estado, publicado, impuesto, impuestos]
  stock: [existencias, inventario, cantidad, disponibles, disponibilidad, quedan]
  picture: [imagen, imágenes, imagenes, foto, fotos]
  date: [fecha, día, dia, plazo, vencimiento, caducidad, nacimiento, publicado, creado, inicio, fin,
         desde, hasta]

people:
  first: [nombre, nombres, nombredepila]
  last: [apellidos, apellido, primerapellido, apellidopaterno]
  whole: [nombre completo, nombrecompleto, nombreyapellidos]

capacities:
  always: [capacidad, aforo, plazas, asientos, cupo, cupos, ocupación, ocupacion, raciones, porciones]
  most: [máx, máximo, maximo, máxima, maxima, límite, limite, hasta]
  counted: [personas, huéspedes, huespedes, adultos, niños, pasajeros, jugadores, comensales,
            asistentes, ocupantes, grupo]
  neutral: [número, numero, nº, de, disponibles, libres]
  never: [mín, mínimo, minimo, mínima, minima, motor, reservadas, ocupadas, vendidas, por]

per: por
before_unit: en

doubtful_units:
  min: [tiempo, duración, duracion, espera]
  g: [peso, proteína, proteina, grasa, azúcar, azucar, sal]
  m: [longitud, largo, alto, altura, ancho, fondo, profundidad, distancia, desnivel, altitud]
  l: [volumen, capacidad]
  w: [potencia]
  h: [tiempo, duración, duracion, autonomía, autonomia]
  día: []
  dia: []
  semana: []
  mes: []
  año: []
  ano: []
  hora: []
  minuto: []
  segundo: []
  pesos: [precio, costo, tarifa, importe, monto, en]

# Those that English has too are given their Spanish meaning. "Sal" is a word.
abbreviations:
  {alt: altura, aprox: aproximado, cant: cantidad, cod: código, cond: condición, dep: departamento,
   depto: departamento, desc: descripción, descr: descripción, dest: destino, diam: diámetro,
   dir: dirección, disp: disponible, dist: distancia, dpto: departamento, dto: descuento,
   dur: duración, emp: empleado, est: estimado, exp: experiencia, fec: fecha, hab: habitaciones,
   hr: hora, hrs: horas, incl: incluido, inv: inventario, loc: localidad, mins: minutos,
   nro: número, num: número, núm: número, obs: observaciones, org: organización, orig: origen,
   pax: personas, pct: porcentaje, pos: posición, pp: por persona, prod: producto, pts: puntos,
   sal: sal, tel: teléfono, telf: teléfono, tfno: teléfono, tlf: teléfono, trans: transmisión,
   uds: unidades, vol: volumen}
abbreviated_phrases: {" n[º°o]? de ": " número de "}


not_nouns: [base, datos, tabla, lista, listado, hoja, archivo, fichero, copia, prueba, nuevo, todos,
            todas, catálogo, catalogo, inventario, directorio, horario, horarios, registros, informe,
            los, las, del, mis, para, nombre, título, titulo, número, numero, código, codigo, completo]
members: {personal: empleado, plantilla: empleado, carta: plato, menu: plato, menú: plato,
          stock: artículo, existencias: artículo, ropa: prenda, mobiliario: mueble}
default_noun: resultado

bot_name: "buscador ({noun})"
search_about: "buscar {a_noun}"
private_about: "consultar mis {nouns}"
