version: 1
classes:
  Product:
    fields:
      name: {role: name}
      price: {type: price, labels: [price]}
      brand: {labels: [brand, manufacturer]}
      sku: {labels: [sku, item number, product code]}
