version: 1
classes:
  Camera:
    fields:
      model: {role: name}
      price: {type: price, labels: [price, our price]}
      manufacturer: {labels: [manufacturer, brand]}
