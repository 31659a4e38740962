format: 1
timezone: Europe/Madrid
languages: [es]
tables:
  maletas: {file: maletas.csv}
tasks:
  buscar: {search: maletas, about: buscar una maleta o una bolsa de viaje}
  reservar:
    about: reservar un artículo para recogerlo en la tienda
    slots:
      articulo: {from: buscar}
      recogida: {type: date, min: today}
      unidades: {type: integer, min: 1, max: 10}
      para_regalo: {type: yes/no}
      nombre: {type: name}
    confirm: true
    save_to: bookings
faq:
  horario: {examples: [qué horario tenéis, a qué hora abrís], answer: "Abrimos de lunes a sábado, de 10:00 a 20:30."}
  envios: {examples: [enviáis a domicilio, me lo podéis mandar a casa], answer: "No hacemos envíos: todo se recoge en la tienda, en Calle Zurita 7, Zaragoza."}
  devoluciones: {examples: [aceptáis devoluciones, puedo cambiar lo que compre], answer: "Tienes 30 días para cambios y devoluciones, con el tique y el artículo sin usar."}
  pago: {examples: [cómo se paga, aceptáis tarjeta], answer: "Se paga al recoger, en efectivo, con tarjeta o por Bizum."}
