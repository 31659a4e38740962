# French spellings, beyond those of CLDR and English. A word that spells two units means the first,
# unless only the other one converts. Tables keep their accents, so both forms are given.
money:
  GBP: {also: [livre sterling, livres sterling, livres]}
  USD: {also: [dollars américains, dollars americains, dollars us, $ us]}
  EUR: {also: [eur, balles]}
  CHF: {also: [fr, frs, franc suisse, francs suisses, balles]}
  CAD: {also: [dollar canadien, dollars canadiens, $ ca, piastre, piastres, piasse, piasses]}
  JPY: {also: [yens]}
  MAD: {also: [dh, dhs, dirham, dirhams]}
  XOF: {also: [fcfa, f cfa, cfa, franc cfa, francs cfa, franc, francs]}
mass:
  g: {also: [gr]}
  oz: {also: [once, onces]}
  lb: {also: [livre, livres]}
length:
  inch: {also: [po]}
  ft: {also: [pieds]}
time:
  min: {also: [mn]}
  day: {also: [j, jrs, journée, journées, journee, journees]}
  week: {also: [sem]}
  year: {also: [année, années, annee, annees]}
area:
  sq ft: {also: [pi², pi2, pieds carrés, pieds carres]}
  hectare: {also: [ha]}
data:
  KB: {also: [ko, kilooctet, kilooctets]}
  MB: {also: [mo, méga, mégas, mega, megas, mégaoctets, megaoctets]}
  GB: {also: [go, giga, gigas, gigaoctet, gigaoctets]}
  TB: {also: [to, téra, téras, tera, teras, téraoctets, teraoctets]}
speed:
  km/h: {also: [km heure, kilomètres heure, kilometres heure]}
power:
  hp: {also: [ch, chevaux]}
share:
  "%": {also: [pour cent, pourcent, pourcents]}
