# Spellings of units, beside those of en/units.yml and the full names that CLDR gives.
# "Peso" and "sol" are left out: they are more often weight and the sun.
money:
  GBP: {also: [libra, libras, libras esterlinas]}
  USD: {also: [dólar, dólares, dolar, dolares, dls, dlls, u$s]}
  EUR: {also: [eurito, euritos, eurillos, pavos]}
  JPY: {also: [yenes]}
  CHF: {also: [francos, francos suizos]}
  MXN: {also: [pesos, pesitos, pesos mexicanos, varos, $]}
  ARS: {also: [pesos, pesitos, pesos argentinos, $]}
  CLP: {also: [pesos, pesitos, pesos chilenos, $]}
  COP: {also: [pesos, pesitos, pesos colombianos, $]}
  UYU: {also: [pesos, pesitos, pesos uruguayos, $]}
  PEN: {also: [soles, s/]}
  GTQ: {also: [quetzal, quetzales]}
  BOB: {also: [bolivianos]}
  CRC: {also: [₡, colones]}
  PYG: {also: [₲, guaraníes, guaranies]}
mass:
  g: {also: [gr, grs]}
  oz: {also: [onza, onzas]}
  lb: {also: [libra, libras]}
length:
  m: {also: [mt, mts]}
  inch: {also: [pulg]}
  ft: {also: [pies]}
time:
  s: {also: [seg]}
  min: {also: [minutitos]}
  h: {also: [hs, horita, horitas]}
  year: {also: [añito, añitos, anito, anitos]}
volume:
  l: {also: [lt, lts]}
data:
  MB: {also: [mega, megas]}
  GB: {also: [giga, gigas]}
  TB: {also: [tera, teras]}
speed:
  km/h: {also: [kilómetros por hora, kilometros por hora, km por hora]}
frequency:
  Hz: {also: [hercios]}
power:
  hp: {also: [cv, caballos]}
share:
  "%": {also: [por ciento, porciento]}
