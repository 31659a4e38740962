format: 1
timezone: Europe/London
languages: [en, es]
tables:
  treatments: {file: treatments.csv}
tasks:
  find: {search: treatments, about: find a physiotherapy treatment}
  book:
    about: book a physiotherapy appointment
    slots:
      treatment: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      patient: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: appointments
faq:
  referral:
    examples: ["do I need a referral from my doctor", "can I come without a GP letter"]
    answer: {en: "No referral is needed: you can book directly with Wrenfold Physio.", es: "No hace falta derivación médica: puede reservar directamente con Wrenfold Physio."}
  cancellation:
    examples: ["what is your cancellation policy", "is there a charge if I miss my appointment"]
    answer: {en: "Cancelling is free up to 24 hours before. After that we charge half of the session.", es: "Cancelar es gratis hasta 24 horas antes. Después cobramos la mitad de la sesión."}
  parking:
    examples: ["is there parking", "where can I leave my car"]
    answer: {en: "Every clinic has free parking behind the building.", es: "Todas las clínicas tienen aparcamiento gratuito detrás del edificio."}
  payment:
    examples: ["how can I pay", "do you take cards or cash"]
    answer: {en: "We take cards and bank transfers, but not cash. For invoices write to accounts@wrenfold.example.", es: "Aceptamos tarjeta y transferencia bancaria, pero no efectivo. Para facturas escriba a accounts@wrenfold.example."}
