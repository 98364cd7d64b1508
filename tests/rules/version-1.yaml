# Extraction rules. A field's xpath is relative to its layout's record, and yours to edit: learning again keeps edits.
# "healthy" is what the samples were like, by which drift is noticed.
version: 1
domain: jobs
layouts:
- kind: detail
  record: //main
  fields:
    title:
      xpath: .//h1
    company:
      xpath: .//p[contains(@class, 'employer')]
    location:
      xpath: .//dt[normalize-space()='Location']/following-sibling::*[1]
    date_posted:
      xpath: .//dt[normalize-space()='Posted']/following-sibling::*[1]
    salary:
      xpath: .//dt[normalize-space()='Salary']/following-sibling::*[1]
      fallback:
        xpath: .//dd
    description:
      xpath: .//div[contains(@class, 'text')]
    team:
      xpath: .//p[contains(text(), 'Unit:')]
      after: "Unit:"
      type: text
      example: Ward Four
  absent: ["education"]
  healthy:
    title: {fill: 1.0, confidence: 0.99, length: 11, variety: 1.0, known: 1.0, checksum: xab41e}
    company: {fill: 1.0, confidence: 0.99, length: 14, variety: 1.0, known: 0.33, checksum: x67079}
    location: {fill: 1.0, confidence: 0.99, length: 5, variety: 1.0, known: 0.67, checksum: x0df8e}
    date_posted: {fill: 1.0, confidence: 0.99, length: 12, variety: 1.0, known: 0.0, checksum: x360e7}
    salary: {fill: 0.66, confidence: 0.97, length: 14, variety: 1.0, known: 0.0, checksum: x93fab}
    description: {fill: 1.0, confidence: 0.99, length: 544, variety: 1.0, known: 0.0, checksum: x1e355}
    team: {fill: 1.0, confidence: 0.99, length: 11, variety: 1.0, known: 0.0, checksum: x3bf50}
  shortcut: xb9622
  checksum: x50cc3
- kind: listing
  record: //li[@class='job']
  fields:
    title:
      xpath: .//h2
      fallback:
        xpath: .//a[contains(@href, '/job/')]
    company:
      xpath: .//span[contains(@class, 'employer')]
    location:
      xpath: .//span[contains(@class, 'place')]
    salary:
      xpath: .//span[@class='tag']
      fallback:
        xpath: .//span[contains(@class, 'place')]/following-sibling::*[1]
    employment_type:
      xpath: .//span[@class='tag']
    url:
      xpath: .//a[contains(@href, '/job/')]/@href
    team:
      xpath: .//span[contains(@class, 'unit')]
      type: text
      example: Ward Four
  absent: ["education"]
  healthy:
    title: {fill: 1.0, confidence: 0.99, length: 13, variety: 1.0, known: 1.0, checksum: x7f0b5}
    company: {fill: 1.0, confidence: 0.98, length: 15, variety: 1.0, known: 0.6, checksum: x913b8}
    location: {fill: 1.0, confidence: 0.99, length: 5, variety: 1.0, known: 0.8, checksum: x56452}
    salary: {fill: 0.6, confidence: 0.99, length: 14, variety: 1.0, known: 0.0, checksum: xaf0fe}
    employment_type: {fill: 1.0, confidence: 0.99, length: 9, variety: 0.2, known: 1.0, checksum: xa2d21}
    url: {fill: 1.0, confidence: 0.99, length: 6, variety: 1.0, known: 0.0, checksum: x3a97d}
    team: {fill: 1.0, confidence: 0.99, length: 11, variety: 1.0, known: 0.0, checksum: x9ddf7}
  shortcut: x28a88
  checksum: x7a261
