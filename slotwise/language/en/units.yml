# Units by dimension. Each is keyed by its canonical name, with its size in the dimension's base
# unit and the other ways to write it. Currencies have no size, so they never convert.
# A word that spells two units means the first, unless only the other one converts.
money:
  GBP: {also: [£, pound, pounds, quid, sterling, pound sterling, pounds sterling]}
  USD: {also: [$, us$, dollar, dollars, buck, bucks, us dollars]}
  EUR: {also: [€, euro, euros]}
  JPY: {also: [¥, yen]}
  INR: {also: [₹, rs, rupee, rupees]}
  CNY: {also: [yuan, rmb]}
  CHF: {also: [franc, francs]}
  CAD: {also: [c$, canadian dollars, $, dollar, dollars]}
  AUD: {also: [a$, australian dollars, $, dollar, dollars]}
  KRW: {also: [₩]}
mass:
  mg: {size: 0.001, also: [milligram, milligrams]}
  g: {size: 1, also: [gram, grams, gramme, grammes]}
  kg: {size: 1000, also: [kgs, kilo, kilos, kilogram, kilograms]}
  tonne: {size: 1000000, also: [tonnes]}
  oz: {size: 28.349523125, also: [ounce, ounces]}
  lb: {size: 453.59237, also: [lbs, pound, pounds]}
length:
  mm: {size: 0.001, also: [millimetre, millimetres, millimeter, millimeters]}
  cm: {size: 0.01, also: [centimetre, centimetres, centimeter, centimeters]}
  m: {size: 1, also: [metre, metres, meter, meters]}
  km: {size: 1000, also: [kms, kilometre, kilometres, kilometer, kilometers]}
  inch: {size: 0.0254, also: [inches, in, '"', ″, ”]}
  ft: {size: 0.3048, also: [foot, feet]}
  yd: {size: 0.9144, also: [yard, yards]}
  mi: {size: 1609.344, also: [mile, miles]}
time:
  s: {size: 1, also: [sec, secs, second, seconds]}
  ms: {size: 0.001, also: [millisecond, milliseconds]}
  min: {size: 60, also: [mins, minute, minutes, m]}
  h: {size: 3600, also: [hr, hrs, hour, hours]}
  day: {size: 86400, also: [days]}
  week: {size: 604800, also: [weeks, wk, wks]}
  month: {size: 2629800, also: [months, mth, mths]}
  year: {size: 31557600, also: [years, yr, yrs]}
area:
  m²: {size: 1, also: [m2, sqm, sq m, square metre, square metres, square meter, square meters]}
  sq ft: {size: 0.09290304, also: [sqft, ft2, ft², square foot, square feet]}
  acre: {size: 4046.8564224, also: [acres]}
  hectare: {size: 10000, also: [hectares]}
volume:
  ml: {size: 0.001, also: [millilitre, millilitres, milliliter, milliliters]}
  cl: {size: 0.01, also: [centilitre, centilitres]}
  l: {size: 1, also: [litre, litres, liter, liters]}
data:
  KB: {size: 1000, also: [kilobyte, kilobytes]}
  MB: {size: 1000000, also: [meg, megs, megabyte, megabytes]}
  GB: {size: 1000000000, also: [gig, gigs, gigabyte, gigabytes]}
  TB: {size: 1000000000000, also: [terabyte, terabytes]}
speed:
  km/h: {size: 1, also: [kmh, kph]}
  mph: {size: 1.609344, also: [miles per hour]}
frequency:
  Hz: {size: 1, also: [hertz]}
  kHz: {size: 1000, also: [kilohertz]}
  MHz: {size: 1000000, also: [megahertz]}
  GHz: {size: 1000000000, also: [gigahertz]}
power:
  W: {size: 1, also: [watt, watts]}
  kW: {size: 1000, also: [kilowatt, kilowatts]}
  hp: {size: 745.7, also: [bhp, horsepower]}
share:
  "%": {size: 1, also: [percent, per cent, pct]}
