# Sells outdoor clothes from a made-up shop, with no Python. Orders and their lines go to saved.db.
format: 1
name: Outdoor shop
timezone: Europe/London

tables:
  products: {file: products.csv, key: sku, group_by: product}
  parcels: {file: parcels.csv}

tasks:
  find_product:
    about: find a product
    search: products
    noun: product
    label: product
    slots: [category, size, colour, material, price]
    answers: [description]

  order:
    about: place an order
    examples: [check out, go to the checkout, i am ready to pay]
    slots:
      items: {from: find_product, many: true}
      name: {type: name}
      email: {type: email}
      address: {type: text, ask: "Where shall we send it?"}
    save_to: orders
    capacity: {limit: stock, per: [items]}
    manage: {prove: [email]}

  track_parcel:
    about: track a parcel
    examples: [where is my parcel, has my delivery been sent]
    search: parcels
    noun: parcel
    label: number
    answers: [status, carrier, expected]
    private: {prove: [number, email]}

faq:
  returns:
    examples: [can I send it back, what is your returns policy]
    answer: You can return anything unworn within 30 days.
