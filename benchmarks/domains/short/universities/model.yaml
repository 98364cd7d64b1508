version: 1
classes:
  University:
    fields:
      name: {role: name}
      phone: {labels: [phone, telephone], find: $phone}
      website:
        labels: [website, web site]
        evidence:
          a school's address: {regex: '\.edu\b', precision: 0.5}
      type:
        labels: [type, control]
        evidence:
          public or private: {regex: '(?i)^(public|private)\b', precision: 0.3}
