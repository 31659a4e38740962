format: 1
timezone: Europe/London
languages: [en, de]
tables:
  kayaks: {file: kayaks.csv}
tasks:
  find: {search: kayaks, about: find a kayak to hire}
  book:
    about: book a kayak
    slots:
      kayak: {from: find}
      date: {type: date, min: today}
      time: {type: time}
      customer: {type: name}
      phone: {type: phone}
    confirm: true
    save_to: bookings
faq:
  deposit: {examples: ["do I have to leave a deposit", "how much is the security deposit"], answer: {en: "We take a deposit of 150 euros per boat and need to see photo ID.", de: "Wir nehmen pro Boot 150 Euro Kaution und brauchen einen Lichtbildausweis."}}
  weather: {examples: ["what happens if the weather is bad", "what if there is a storm"], answer: {en: "In thunderstorms or gales we move your trip for free or give you a voucher.", de: "Bei Gewitter oder Sturm buchen wir kostenlos um, oder Sie bekommen einen Gutschein."}}
  parking: {examples: ["where can I park", "is there a car park"], answer: {en: "Park for free behind the old sawmill. A shuttle runs from there to every Quillwater Kayaks base.", de: "Sie parken gratis hinter dem alten Sägewerk. Von dort fährt ein Pendelbus zu allen Stationen von Quillwater Kayaks."}}
  hours: {examples: ["what are your opening hours", "when are you open"], answer: {en: "We are open daily from 8:30 to 19:00, April to October.", de: "Wir haben von April bis Oktober täglich von 8:30 bis 19:00 Uhr geöffnet."}}
