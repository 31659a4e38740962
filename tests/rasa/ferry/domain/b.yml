version: "3.1"
intents: [wave, yes, no, buy, inform, map, faq]
