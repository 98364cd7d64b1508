version: 1
classes:
  Posting:
    fields:
      title: {role: name}
      company: {labels: [company, employer, organization]}
      location:
        labels: [location, city]
        evidence:
          a place: {covered_by: places, precision: 0.3}
      date_posted: {type: date, labels: [posted, date posted, published]}
      salary: {type: salary, labels: [salary, pay]}
      employment_type:
        labels: [job type, employment type, type]
        find: (full | part) -? time | permanent | contract | temporary | internship
