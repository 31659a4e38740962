# The words that tables, and the names of their columns, are written in.

cells:
  # Empty wherever they stand.
  blank: ["?", "??", "???", "-", "--", "---", "–", "—", ".", n/a, n.a., "null", (null), \n, nan, <na>]
  # What a spreadsheet shows for a formula that fails. These are empty too.
  errors: "#n/a #value! #ref! #div/0! #name? #num! #null! #spill! #calc! #field! #blocked! #busy!
           #connect! #unknown! #getting_data #error!"
  # Empty too, except among names, where "Unknown" may be a title.
  missing: [na, unknown, not known, not available, not applicable, not specified, unspecified,
            not given, not listed, no data, missing, tbd, tba, tbc]
  # Empty among numbers, dates and times; a real value of a category.
  nothing: [none, nil]
  "yes": [yes, y, "true", t, "on", "✓", "✔", "☑"]
  "no": [no, n, "false", f, "off", "✗", "✘", "☐"]
  free: [free, no charge, free of charge]
  total: [total, totals, grand total, subtotal, subtotals, sub-total, sub total, sum]
  negation: not
  no_option: [default title]  # in a shop's export, of a product that comes in just one way

export:
  signs: [handle, url handle, variant price, variant sku]  # columns that only a shop's software has
  unsold: {status: draft archived unlisted, published: "false no 0"}  # by column
  noun: product

named_times: {noon: "12:00", midday: "12:00", midnight: "00:00"}
clock_marks: []  # beside an hour, each makes it a time of day, as "Uhr" does in German
hour_marks: []  # each does so only in a column whose name is of the kind `time`

head_comes_first: false  # in a name of several words, as it does in "código de país"

# What a column holds, by the words of its name.
columns:
  label: [name, title]
  weak_label: [product, item, model, label, event, headline, subject]
  name_part: [first, last, given, family, middle, user, file, nick]
  id: [id, ids, uuid, guid, pk, fk, rowid, oid, objectid, slug]
  position: [index, idx, row, unnamed, column]
  code: [code, sku, isbn, ean, upc, gtin, barcode, ref, reference, serial, vin, extension, ext]
  numbering: [number, no, num, nr]
  password: [password, passwords, passwd, pwd, passcode, passphrase]
  salt: [salt]
  secret: [secret, token, apikey, api key, access key, secret key, private key, hash, ssn, cvv,
           cvc, social security number, card number, iban, passport number, pin, otp,
           pin code, access code, door code, security code, credential, credentials]
  phone: [phone, telephone, tel, mobile, fax, cellphone, whatsapp]
  email: [email, e mail]
  user: [user, customer, client, patient, member, guest, account, student, subscriber, tenant]
  contact: [address, street, postcode, post code, postal, zip, zipcode, email, e mail, website,
            url, link, homepage, contact]
  coordinate: [latitude, longitude, lat, lng, lon, coordinates]
  prose: [description, summary, note, notes, comment, comments, remarks, details, bio, biography,
          synopsis, overview, plot, review, introduction, blurb, tagline, instructions, about]
  count: [count, number, num, quantity, total, stars, rating, score, level, floor, rank, age,
          bedrooms, bathrooms, beds, rooms, seats, children, stops, changes]
  money: [price, cost, fee, fare, rent, rate, charge, salary, budget]
  time: []
  length_of_time: [duration, length, runtime, running time, lap, pace]
  kind: [type, kind, category, class]
  # In a shop's export.
  option: [option, attribute]
  value: [value]
  variant: [variant]
  former_price: [compare at]
  back_office: [handle, cost per item, status, published, seo, google shopping, gift card, tax,
                taxable, inventory tracker, inventory policy, fulfillment, requires shipping,
                weight unit, image position]
  stock: [stock, inventory, quantity, left, remaining, availability]
  picture: [image, images, picture, photo]
  date: [date, day, deadline, due, birthday, born, opened, released, published, created, updated,
         joined, hired, expires, expiry, start, end, since, until]

# Columns that hold a person's name, less their spaces. The first of `whole` is the one added.
people:
  first: [firstname, givenname, forename, fname, first]
  last: [lastname, surname, familyname, lname, last]
  whole: [name, fullname, displayname]

# A count is a capacity if its name has one of `always`, or one each of `most` and `counted`. Unless
# the bot file marks it, its other words must be `neutral`.
capacities:
  always: [capacity, occupancy, sleeps, berths, seats, seating, serves, servings, portions, feeds,
           accommodates, spaces]
  most: [max, maximum, limit, up]
  counted: [people, persons, guests, adults, children, passengers, pax, players, attendees,
            delegates, occupants, group, party]
  neutral: [number, num, "no", of, to, total, room, guest, passenger, available, free, left]
  never: [min, minimum, engine, booked, taken, sold, per]

per: per
before_unit: in  # as in "weight in kg"

# At the end of a column's name, each is a unit only after one of the words listed.
doubtful_units:
  min: [time, duration, length, runtime, prep, wait]
  g: [weight, mass, protein, fat, sugar, salt, carbs]
  m: [length, height, width, depth, distance, elevation, altitude]
  l: [volume, capacity]
  w: [power]
  h: [time, duration, life]
  s: []
  in: [screen, size, length, height, width]
  day: []
  week: []
  month: []
  year: []
  hour: []
  minute: []
  second: []

abbreviations:
  {acct: account, addr: address, alt: altitude, amt: amount, approx: approximate, appt: appointment,
   apt: apartment, arr: arrival, avail: available, avg: average, bal: balance, bldg: building,
   cals: calories, clr: colour, cnt: count, cond: condition, ctry: country, curr: currency,
   dep: departure, dept: department, desc: description, dest: destination, diam: diameter,
   diff: difficulty, dist: distance, dob: date of birth, dt: date, dur: duration, elev: elevation,
   emp: employee, est: estimated, exp: experience, freq: frequency, ht: height, hgt: height,
   hr: hour, hrs: hours, incl: included, inv: inventory, lang: language, langs: languages,
   len: length, loc: location, lvl: level, mfr: manufacturer, mfg: manufacturer, mgr: manager,
   mins: minutes, mth: month, nbr: number, num: number, occ: occupancy, org: organisation,
   orig: origin, pax: passengers, pcm: per month, pct: percent, ph: per hour, pkg: package,
   pos: position, pp: per person, ppl: people, prc: price, prod: product, pts: points, trans: transmission,
   pw: per week, qty: quantity, qual: qualification, quals: qualifications, reqd: required,
   rm: room, rtg: rating, sal: salary, spd: speed, subj: subject, sys: system, sz: size,
   tel: telephone, tix: tickets, tkt: ticket, tot: total, vol: volume, wgt: weight, wk: week,
   wks: weeks, wt: weight, yr: year, yrs: years}
# These are words or abbreviations of their own when they stand alone: "pH", "HR".
bound_abbreviations: [alt, hr, ph, pp, pw]
# Patterns, on a name's words with a space at each end.
abbreviated_phrases: {" no of ": " number of ", " a c ": " air conditioning ", " w o ": " without ",
                      " w (?=.)": " with ", " pub (?=date|year)": " published "}

# Never split into shorter words.
whole_words: [wifi, sku, uuid, guid, rowid, apikey, passwd, gtin, lng, url]
short_words: [is, in, on, at, by, of, to, no, id, up, us, uk, tv]

# In the name of a file or table, these do not say what a row is.
not_nouns: [db, dbase, database, data, dataset, table, tbl, list, sheet, export, file, final, copy,
            sample, test, new, all, my, info, csv, json, v, clean, raw, main, catalog, catalogue,
            inventory, directory, timetable, schedule, records, rows, backup, latest, untitled,
            upload, download, import, report, output, dump, old, the, our, and, for, what, whats,
            name, title, label, number, num, first, last, full, uuid, guid]
members: {staff: staff member, personnel: staff member, menu: dish, news: story, stock: item,
          equipment: item, furniture: item, clothing: item, clothes: item, goods: item}
default_noun: result

# What `init` writes.
bot_name: "{noun} finder"
search_about: "find {a_noun}"
private_about: "check my {nouns}"
