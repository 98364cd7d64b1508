version: 1
classes:
  Restaurant:
    fields:
      name: {role: name}
      address:
        labels: [address]
        evidence:
          a number and a street: {regex: '^\d+ \w+', precision: 0.2}
      phone: {labels: [phone, tel], find: $phone}
      cuisine: {labels: [cuisine, food type]}
