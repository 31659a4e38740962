format: 1
timezone: Europe/London
languages: [es]
tables:
  colchones: {file: colchones.csv}
tasks:
  buscar: {search: colchones, about: "buscar un colchón"}
  reservar:
    about: "reservar una cita para probar un colchón en la tienda"
    slots:
      colchon: {from: buscar}
      fecha: {type: date, min: today}
      hora: {type: time}
      cliente: {type: name}
      telefono: {type: phone}
    confirm: true
    save_to: citas
faq:
  envio: {examples: ["¿hacen envíos a domicilio?", "¿cuánto cuesta el envío?"], answer: "El envío es gratuito y lo subimos hasta el dormitorio con Transportes Albarda."}
  retirada: {examples: ["¿se llevan el colchón viejo?", "¿qué hago con mi colchón usado?"], answer: "Retiramos el colchón antiguo por 18 euros y lo llevamos al punto limpio."}
  financiacion: {examples: ["¿puedo pagar a plazos?", "¿tienen financiación?"], answer: "Puede pagar hasta en 24 meses sin intereses con Crediluna."}
  devoluciones: {examples: ["¿puedo devolverlo si no me gusta?", "¿cuál es la política de devoluciones?"], answer: "Tiene 100 noches para devolverlo. Escriba a ayuda@lamodorra.example y le reembolsamos el importe."}
