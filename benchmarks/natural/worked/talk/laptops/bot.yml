format: 1
timezone: Europe/London
tables:
  laptops: {file: laptops.csv}
tasks:
  find: {search: laptops, about: find a refurbished laptop}
  book:
    about: book a collection appointment
    slots:
      laptop: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      email: {type: email}
    confirm: true
    save_to: collections
faq:
  warranty: {examples: ["is there a warranty", "what if it breaks"], answer: "Every Second Boot laptop is covered for 12 months, parts and labour."}
  returns: {examples: ["can I return it", "what is your refund policy"], answer: "Bring it back within 30 days for a full refund."}
  trade_in: {examples: ["do you take trade-ins", "will you buy my old laptop"], answer: "We take working laptops in exchange for store credit. Ask for a quote at trade@secondboot.example."}
  address: {examples: ["where are you", "what is your address"], answer: "We are at 27 Foundry Lane, Marlbridge, behind the bus depot."}
