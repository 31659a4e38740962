# German spellings, beside those of English and CLDR. CLDR has no dative plurals: "in drei Tagen".
money:
  GBP: {also: [pfund, pfund sterling, britische pfund]}
  USD: {also: [us-dollar]}
  EUR: {also: [euronen]}
  CHF: {also: [franken, schweizer franken, fr, sfr, stutz]}
mass:
  g: {also: [gr]}
  dag: {size: 10, also: [deka, dekagramm]}
  Pfund: {size: 500, also: [pfd]}
  Zentner: {size: 50000, also: []}
length:
  mm: {also: [millimetern]}
  cm: {also: [zentimetern]}
  m: {also: [metern]}
  km: {also: [kilometern]}
time:
  s: {also: [sek]}
  h: {also: [std, stdn]}
  day: {also: [tagen, tages]}
  month: {also: [monaten, monats]}
  year: {also: [jahren, jahres]}
area:
  m²: {also: [qm, quadratmetern]}
  hectare: {also: [ha]}
volume:
  dl: {size: 0.1, also: [deziliter]}
  l: {also: [litern, ltr]}
  m³: {size: 1000, also: [m3, cbm, kubikmeter, kubikmetern]}
speed:
  km/h: {also: [stundenkilometer, stundenkilometern]}
power:
  PS: {size: 735.49875, also: [pferdestärken]}
share:
  "%": {also: [prozent]}
