format: 1
timezone: Europe/Madrid
languages: [es]
tables:
  casas: {file: casas.csv}
tasks:
  buscar: {search: casas, about: buscar una casa rural}
  reservar:
    about: reservar una casa
    slots:
      casa: {from: buscar}
      llegada: {type: date, min: today}
      noches: {type: integer, min: 1, max: 21}
      cuna: {type: yes/no}
      cliente: {type: name}
    confirm: true
    save_to: bookings
faq:
  cancelar: {examples: [cuál es la política de cancelación, me devuelven el dinero], answer: "Devolvemos todo el importe si cancela con 15 días de antelación."}
  entrada: {examples: [a qué hora es la entrada, cuándo hay que dejar la casa], answer: "La entrada es a partir de las 16:00 y la salida, antes de las 12:00."}
  pago: {examples: [cómo se paga, aceptan tarjeta], answer: "Se paga al llegar, con tarjeta o por Bizum."}
