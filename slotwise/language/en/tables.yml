# The words that tables are written in. Quote nothing but symbols: this is YAML 1.2.

cells:
  # Empty wherever they stand.
  blank: ["?", "??", "???", "-", "--", "---", "–", "—", ".", n/a, "#n/a", n.a., "null", (null),
          \n, nan, <na>, "#value!", "#ref!", "#div/0!"]
  # Empty too, except among names, where "Unknown" may be a title.
  missing: [na, unknown, not known, not available, not applicable, not specified, unspecified,
            not given, not listed, no data, missing, tbd, tba, tbc]
  # Empty among numbers, dates and times; a real value of a category.
  nothing: [none, nil]
  "yes": [yes, y, "true", t, "on", "✓", "✔", "☑"]
  "no": [no, n, "false", f, "off", "✗", "✘", "☐"]
  free: [free, no charge, free of charge]
  total: [total, totals, grand total, subtotal, sum]
  negation: not

months: [january, february, march, april, may, june, july, august, september, october, november,
         december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
ordinal_endings: [st, nd, rd, th]
date_fillers: [of, the]
named_times: {noon: "12:00", midday: "12:00", midnight: "00:00"}

# What a column holds, by the words of its name.
columns:
  label: [name, title]
  weak_label: [product, item, model, label, event, headline, subject]
  name_part: [first, last, given, family, middle, sur, user, file, nick, host]
  id: [id, ids, uuid, guid, pk, fk, rowid, oid, objectid, slug]
  position: [index, idx, row, unnamed, column]
  code: [code, sku, isbn, ean, upc, gtin, barcode, ref, reference, serial, vin, extension, ext]
  numbering: [number, no, num, nr]
  secret: [password, passwd, pwd, passcode, passphrase, secret, token, apikey, api key, access key,
           private key, salt, hash, ssn, social security, credit card number, card number, cvv,
           cvc, iban, passport number, pin, otp, credential, credentials]
  phone: [phone, telephone, tel, mobile, fax, cellphone, whatsapp]
  contact: [address, street, postcode, post code, postal, zip, zipcode, email, e mail, website,
            url, link, homepage, contact]
  coordinate: [latitude, longitude, lat, lng, lon, coordinates]
  prose: [description, summary, note, notes, comment, comments, remarks, details, bio, biography,
          synopsis, overview, plot, review, introduction, blurb, tagline, instructions, about]
  count: [count, number, num, quantity, total, stars, rating, score, level, floor, rank, age,
          bedrooms, bathrooms, beds, rooms, seats, children, stops, changes]
  money: [price, cost, fee, fare, rent, rate, charge, salary, budget]
  length_of_time: [duration, length, runtime, running time, lap, pace]
  kind: [type, kind, category, class]

# Ordinary words that are not units when they end a column's name, as in "check in".
not_units: [in, a, m, s, t, g, l, h, w, day, days, week, month, year, hour, hours, minute, second,
            star, stars]

abbreviations:
  addr: address
  amt: amount
  avg: average
  dept: department
  desc: description
  dob: date of birth
  num: number
  qty: quantity
  sys: system
  tel: telephone

# Never split into shorter words.
whole_words: [wifi, sku, uuid, guid, rowid, apikey, passwd, gtin, lng, url]
short_words: [is, in, on, at, by, of, to, no, id, up, us, uk, tv]

# In the name of a file or table, these do not say what a row is.
not_nouns: [db, dbase, database, data, dataset, table, tbl, list, sheet, export, file, final, copy,
            sample, test, new, all, my, info, csv, json, v, clean, raw, main, catalog, catalogue,
            inventory, directory, timetable, schedule, records, rows, backup, latest, untitled]
default_noun: result
takes_an: "(?!uni|us[eu]|eu|one)[aeiou]|hour|heir|hono"
