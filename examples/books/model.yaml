# Books in shops. docs/guides/add-a-domain.md explains each part.
version: 1

lists:
  bylines: [by]
  buying: [add to cart, add to basket, buy now]
  others: [recommendations, also available, also bought, related products, you may also like]

classes:
  Book:
    words: {action: buying, related: others, leads: bylines}
    fields:
      title:
        role: name
        evidence:
          has its binding: {regex: '(?i)\((?:hardcover|paperback)\)', precision: 0.002}
          names its author: {contains: 'by ":"? $full_name', precision: 0.002}

      author:
        labels: [author, authors, by, written by]
        evidence:
          a person's name: {pattern: $full_name, precision: 0.1}
          named so: {hint: author, precision: 0.05}
          links to an author: {link: (?i)author, precision: 0.05}

      isbn_13:
        role: id
        label: ISBN
        labels: [ISBN-13, ISBN, EAN]
        find: /\b97[89](?:-?\d){10}\b/
        evidence:
          thirteen digits: {regex: '^97[89](?:-?\d){10}$', precision: 0.3, recall: 0.99}

      publisher:
        labels: [publisher, published by, imprint]
        evidence:
          a publisher's word: {regex: '(?i)\b(?:press|books|publish\w+|group)$', precision: 0.03}

      publication_date:
        labels: [date, publication date, published, release date]
        find: (?<= ":" | ",") <Cap>? /\b(?:19|20)\d\d\b/
        evidence:
          has a year: {regex: '\b(?:19|20)\d\d$', precision: 0.05, recall: 0.95}
