version: 1
classes:
  Car:
    fields:
      model: {role: name}
      price: {type: price, labels: [msrp, price, starting at]}
      engine:
        labels: [engine, engines]
        evidence:
          litres or cylinders: {regex: '(?i)\d\.\d ?-?l|\bv-?\d|cyl', precision: 0.3}
      fuel_economy:
        labels: [fuel economy, mpg, gas mileage]
        evidence:
          miles a gallon: {regex: '(?i)\d.*(mpg|city|hwy)', precision: 0.3}
