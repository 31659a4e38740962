# The gender and the plural of nouns, and the words that agree with them.

genders: m f
# What a template gets by writing `{slot:el}`, or `{slot:El}` to open a sentence. Each form is given
# for every gender in the singular, and then in the plural if that differs. {} is the noun.
forms:
  el: el {}, la {}, los {}, las {}
  del: del {}, de la {}, de los {}, de las {}
  un: un {}, una {}, unos {}, unas {}
  ningún: ningún {}, ninguna {}
  su: su {}, su {}, sus {}, sus {}
  único: el único {}, la única {}, los únicos {}, las únicas {}
  cuántos: cuántos {}, cuántas {}
  cuál: cuál es, cuál es, cuáles son, cuáles son
  uno: uno, una
  # Endings, as in "más baj{slot:o}" and "depende{slot:n}".
  o: o, a, os, as
  n: ", , n, n"
indefinite: un  # the form that `{a_noun}` has
stand_in: valor de {}  # takes the article for a name whose gender is not known
# Changes to the start of a form. A feminine noun that opens with a stressed "a" takes "el".
elisions:
  '(?i)^de la (?=(agua|área|aula|alta|ala|arma|acta|ave)\b)': 'del '
  '(?i)^la (?=(agua|área|aula|alta|ala|arma|acta|ave)\b)': 'el '
  '(?i)^una (?=(agua|área|aula|alta|ala|arma|acta|ave)\b)': 'un '

adjectives_follow: true  # the words after a noun take its number, up to one of `linking`
linking: a al con de del en para por sin
complement: " de "
plural_ending: s
# The longest ending that fits decides, here and in `endings`, where ? says that it is no guide.
plurals: {"": s, al: ales, el: eles, il: iles, ol: oles, ul: ules, ar: ares, er: eres, or: ores,
          ad: ades, ud: udes, ed: edes, az: aces, ez: eces, iz: ices, oz: oces, uz: uces,
          án: anes, én: enes, ín: ines, ón: ones, és: eses}
endings: {o: m, or: m, aje: m, ón: m, ín: m, a: f, ción: f, sión: f, dad: f, tad: f, tud: f, umbre: f,
          ma: "?", ista: "?", ado: "?", ido: "?", ada: "?", ida: "?"}
respellings: {'([cs])ion$': '\1ión'}  # tried where a word is not known as it is written

# Each noun's gender, and then its plural if `plurals` would not give it. A bot adds its own under
# `known` in languages/es/nouns.yml. One marked ? is kept out of sentences that need its gender.
known: {
  abogado: m, acabado: m, aceite: m, actividad: f, adulto: m, aerolínea: f, agua: f, aire: m,
  alarma: f, albergue: m, alcance: m, alérgeno: m, almacenamiento: m, alquiler: m, alta: f,
  altura: f, ambiente: m, análisis: m análisis, anchura: f, ángulo: m, animal: m, año: m,
  aparcamiento: m, apartamento: m, apellido: m, árbol: m, área: f, aroma: m, artículo: m,
  artista: m, ascensor: m, asiento: m, asignatura: f, asistente: m, atracción: f, aula: f,
  autobús: m autobuses, autonomía: f, autor: m, avión: m, balcón: m, bañera: f, baño: m, bar: m,
  barrio: m, base: f, batería: f, bebida: f, bicicleta: f, billete: m, bufé: m, bus: m buses,
  café: m, cafetería: f, calefacción: f, calle: f, caloría: f, calzado: m, cama: f, cámara: f,
  cambio: m, camión: m, camping: m, cantidad: f, capacidad: f, capital: "?", característica: f,
  cárcel: f, carne: f, casa: f, catálogo: m, categoría: f, celular: m, certificado: m, césped: m,
  champú: m champús, chimenea: f, cine: m, cita: f, ciudad: f, clase: f, clave: f, cliente: m,
  clima: m, clínica: f, club: m clubes, coche: m, cocina: f, código: m, color: m, combustible: m,
  comensal: m, comentario: m, comida: f, compañía: f, concierto: m, conexión: f, contacto: m,
  contenido: m, contrato: m, correo: m, coste: m, crema: f, cuenta: f, cumpleaños: m cumpleaños,
  cuna: f, cuota: f, cura: "?", curso: m, departamento: m, deporte: m, desayuno: m, descripción: f,
  descuento: m, destino: m, detalle: m, día: m, diámetro: m, dificultad: f, diploma: m,
  dirección: f, director: m, disponibilidad: f, dispositivo: m, distancia: f, distrito: m, dólar: m,
  dormitorio: m, duración: f, e-mail: m e-mails, edad: f, edificio: m, editorial: f,
  email: m emails, empleado: m, empleo: m, empresa: f, energía: f, enlace: m, ensalada: f,
  entrada: f, entrega: f, envío: m, equipamiento: m, equipo: m, especialidad: f, estación: f,
  estado: m, estancia: f, estilo: m, estrella: f, estudiante: m, euro: m, evento: m,
  examen: m exámenes, excursión: f, experiencia: f, fabricante: m, factura: f, fax: m fax, fecha: f,
  fianza: f, fin: m fines, firma: f, flor: f, forma: f, formato: m, foto: f, frase: f, fuente: f,
  función: f, galería: f, gama: f, garaje: m, garantía: f, género: m, gimnasio: m, goma: f,
  grado: m, gramo: m, guía: "?", habitación: f, helado: m, hogar: m, hora: f, hospital: m,
  hostal: m, hotel: m, huésped: m, idioma: m, imagen: f imágenes, importe: m, impuesto: m,
  ingrediente: m, inicio: m, inmueble: m, instructor: m, interés: m, internet: m, invitado: m,
  jardín: m, jornada: f, juego: m, jugador: m, kilo: m, kilometraje: m, kilómetro: m, labor: f,
  lavadora: f, leche: f, libro: m, límite: m, línea: f, lista: f, litro: m, llave: f, llegada: f,
  local: m, localidad: f, longitud: f, lote: m, lugar: m, luz: f, mañana: f, mano: f, mapa: m,
  máquina: f, marca: f, mascota: f, máster: m, material: m, médico: m, medida: f, memoria: f,
  mensaje: m, menú: m, mercado: m, mes: m meses, mesa: f, metro: m, miel: f, miembro: m, minuto: m,
  modelo: m, moneda: f, motivo: m, moto: f, motor: m, móvil: m, mueble: m, museo: m, música: f,
  nacionalidad: f, nave: f, niño: m, nivel: m, noche: f, nombre: m, norma: f, nota: f, nube: f,
  número: m, oferta: f, oficina: f, opinión: f, orden: "?", ordenador: m, origen: m orígenes,
  paciente: m, página: f, pago: m, país: m países, panel: m, pantalla: f, papel: m, paquete: m,
  parada: f, parque: m, parte: f, participante: m, partido: m, pasajero: m, pasaporte: m, pastel: m,
  pedido: m, película: f, perfil: m, período: m, persona: f, pescado: m, peso: m, piel: f,
  pijama: m, piscina: f, piso: m, pista: f, plan: m planes, planeta: m, planta: f, plataforma: f,
  plato: m, plaza: f, plazo: m, policía: "?", portátil: m, postre: m, potencia: f, precio: m,
  presupuesto: m, prioridad: f, problema: m, procesador: m, producto: m, profesor: m,
  profundidad: f, programa: m, propietario: m, proveedor: m, proyecto: m, puente: m, puerta: f,
  puntuación: f, radio: "?", rango: m, razón: f, receta: f, recinto: m, recogida: f, recorrido: m,
  red: f, referencia: f, reforma: f, región: f, reseña: f, reserva: f, restaurante: m, resultado: m,
  resumen: m resúmenes, reunión: f, revista: f, ruta: f, sabor: m, sal: f, salario: m, saldo: m,
  salida: f, salud: f, sede: f, segundo: m, seguro: m, semana: f, señal: f, serie: f, servicio: m,
  sesión: f, síntoma: m, sistema: m, sitio: m, sofá: m, sonido: m, spa: m, stock: m, subida: f,
  sucursal: f, suite: f, superficie: f, suscripción: f, tablet: f, talla: f, taller: m, tamaño: m,
  tarde: f, tarifa: f, taxi: m, té: m, teclado: m, técnica: f, tecnología: f, tejido: m,
  teléfono: m, tema: m, temperatura: f, temporada: f, terraza: f, tienda: f, tipo: m, título: m,
  total: m, traje: m, trámite: m, transporte: m, transportista: m, tranvía: m, tratamiento: m,
  tren: m trenes, ubicación: f, unión: f, vagón: m, valor: m, valoración: f, variante: f,
  vehículo: m, velocidad: f, versión: f, vestido: m, viaje: m, vídeo: m, vino: m, vista: f,
  volante: m, volumen: m volúmenes, vuelo: m, web: f, wifi: m, yoga: m, zona: f
}
