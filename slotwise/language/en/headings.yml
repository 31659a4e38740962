# The grammar of a column's name. A name that fits no rule here is told as "name: value", so a
# word that is missing costs a sentence, and never makes a wrong one.

prepositions: >-
  about after at before between by for from in into near of off on out over per since till to under
  until up via with within without
complements: of per  # what stands before one is the head of a noun: "price per night"
vowels: aeiouy  # a word with none is an abbreviation

# Words that cannot be the head of a noun.
participles: >-
  been born bought brought built done drawn driven fed flown found given grown held kept known laid
  led left lost made paid seen sent shown sold spoken taken taught won worn woven written
participle_ending: '(?=.*[aeiouy].*ed$).*[^e]ed'  # not "bed", "shed" or "speed"
adjectives: >-
  active approximate average best closed compatible due early eligible first free full good high
  ideal last late low max maximum min minimum net new next ok okay old open ready safe short
  total valid
adjective_ending: '.*(able|ible|less|ous|ful|[^ipb]ly|daily)'
adjective_exceptions: table cable timetable vegetable  # nouns, though they end so
others: >-
  it every is are was has have can does each how what when where who whom why came went took starts
  ends opens closes expires

# Those that say what a thing does, and take a value as their object. Few read as plural nouns.
verbs: >-
  accepts allows carries comes contains covers feeds fits handles has holds includes lasts needs
  offers provides removes requires sees sells serves sleeps speaks suits supports takes teaches
  treats weighs works
irregular_verbs: {has: have, serves: serve}  # as a noun's plural, "serves" would give "serf"
# What the number after such a verb is, for where a noun is needed: "the highest capacity".
measured_by: {carries: capacity, feeds: number of servings, fits: capacity, holds: capacity,
              lasts: duration, serves: number of servings, sleeps: sleeping capacity, weighs: weight}

# The name of a column that is headed by its unit alone. A length may be a height or a distance.
measures: {mass: weight, volume: volume}

# Nouns that name an amount, and so can take "of": "with a deposit of £200".
amounts: >-
  age allowance altitude amount area balance budget capacity charge cost count deposit depth
  diameter discount distance duration elevation excess fare fee height income length limit mileage
  number occupancy population premium price quantity radius range rate rating rent salary score
  size speed temperature term thickness time value volume wage warranty weight width

# What a name gains where it does not say what its value is: "arrival" is an "arrival date".
# If `named` is empty it gains nothing, and is told as "name: value".
# A form's slot with a `bare` name is the user's to choose.
kinds:
  date: {named: "{name} date", heads: date day night birthday deadline, bare: date day}
  time: {named: "{name} time", heads: time hour slot, bare: time slot}
  name: {named: "{name}'s name", heads: name surname forename nickname username}
  phone: {named: "{name} number", heads: number phone telephone mobile fax}
  email: {named: "{name} email", heads: email mail e-mail address}
counting: "number of {name}"
counted: ""  # nouns that a number counts, though they do not look plural
# The types that a spoken name of words.yml must have, by its head: a list of "days" is no number.
spoken_types:
  number: integer number phone text pattern
  rating: integer number category
  time: time
  point: category text
  destination: category text

feature_forms: noun adjective verb  # those names of yes/no columns that can stand in a sentence
# A yes/no column that ends in one of these is about its first word: "dogs allowed".
states: accepted allowed available included needed offered ok permitted provided required welcome
# Things that a row has, and a customer may like: "with parking", and "with a pool".
uncounted_features: >-
  access breakfast conditioning delivery heating insurance internet parking seating shipping storage
  wifi wrap wrapping
counted_features: >-
  balcony bar basement bath camera deck dishwasher elevator fireplace garage garden gym helmet
  keyboard kitchen lift patio playground pool porch ramp sauna shower spa terrace touchscreen view
  warranty webcam yard

# How a header is spelled out. The abbreviations of tables.yml count too, unless they are ambiguous.
written: {'^body[ _(]*html\)?$': description,
          '(?<![a-z])w/o\b': "without ", '(?<![a-z])w/': "with ", '\ba/c\b': ac, '(?<![a-z])no[._ ]+of(?![a-z])': number of,
          '(?<=[a-z])[_ ]no\.?$': " number"}
abbreviations:
  {addl: additional, batt: battery, categ: category, chk: check, ctrl: control, dbl: double,
   fmt: format, gtee: guarantee, hrly: hourly, img: image, imgs: images, lim: limit, matl: material,
   mthly: monthly, mths: months, ok: OK, pcs: pieces, pwr: power, scrn: screen, sess: session,
   src: source, stk: stock, svc: service, wkday: weekday, wkly: weekly, wknd: weekend, wty: warranty}
# Each has several meanings, and is spelled out only where the column bears out just one of them: by
# its type, by what its unit measures, or by a word in its cells. Otherwise `init` marks it.
ambiguous:
  ac: {air conditioning: {types: boolean}}
  alt: {altitude: {measures: length}, alternative: {types: phone email}}
  arr: {arrival: {types: time date}}
  bal: {balance: {measures: money}}
  cap: {capacity: {measures: volume data}}
  cat: {}
  clr: {colour: &colours {cells: black white red blue green grey silver}}
  cnt: {count: {types: integer}}
  col: {colour: *colours}
  cond: {condition: {cells: new used good fair mint refurbished}}
  curr: {}
  dep: {departure: {types: time date}, deposit: {measures: money}}
  diff: {difficulty: {cells: easy hard moderate beginner}}
  disc: {discount: {measures: share}}
  dist: {distance: {measures: length}}
  dt: {date: {types: date}}
  emp: {}
  est: {}
  exp: {experience: {measures: time}, expiry: {types: date}}
  hr: {hour: {measures: money time}}
  ht: {height: {measures: length}}
  inc: {included: {types: boolean}}
  incl: {included: {types: boolean list}}
  inv: {}
  mat: {material: {cells: wood steel plastic cotton leather glass metal wool}}
  mfg: {manufacturer: {types: category}}
  min: {}
  occ: {occupancy: {types: integer}}
  org: {}
  orig: {origin: {types: category}, original: {measures: money}}
  ph: {per hour: {measures: money}}
  pm: {per month: {measures: money}}
  pos: {}
  pp: {per person: {measures: money}}
  prod: {}
  pw: {per week: {measures: money time}}
  qual: {}
  req: {required: {types: boolean}}
  rm: {}
  sal: {salary: {measures: money}}
  temp: {}
  trans: {transmission: {cells: manual auto automatic}}
  vol: {volume: {measures: volume}}
  wk: {week: {measures: money time}}
# Words and short forms that a customer knows, and a dictionary may lack.
everyday: app bio dvd faq gps id info max min ok tv url usb vat wifi
suffixes: able age ally hood less ness ship wise  # not words of their own, at the end of another
# With a unit of time these name a length of it: "lead_days" is a "lead time".
lasting: charge cook cure delivery dispatch drying lead prep response setup travel turnaround wait
