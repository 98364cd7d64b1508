version: 1
classes:
  Book:
    fields:
      title: {role: name}
      author: {labels: [author, authors, by]}
      isbn_13: {labels: [ISBN-13, ISBN]}
      publisher: {labels: [publisher]}
      publication_date: {labels: [publication date, published, date]}
