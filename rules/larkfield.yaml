# Extraction rules. A field's xpath is relative to its layout's record, and yours to edit: learning again keeps edits.
# "healthy" is what the samples were like, by which drift is noticed.
version: 2
domain: jobs
site: larkfield.example
layouts:
- kind: detail
  record: //article
  fields:
    title:
      xpath: .//h1
    company:
      xpath: .//p[contains(@class, 'employer')]
    location:
      xpath: .//dt[normalize-space()='Location']/following-sibling::dd
      join: true
    date_posted:
      xpath: .//dt[normalize-space()='Posted']/following-sibling::*[1]
    valid_through:
      xpath: .//dt[normalize-space()='Closing date']/following-sibling::*[1]
    salary:
      xpath: .//dt[normalize-space()='Salary']/following-sibling::*[1]
    employment_type:
      xpath: .//dt[normalize-space()='Job type']/following-sibling::*[1]
      fallback:
        xpath: .//dl[contains(@class, 'facts')]/div[3]/dd
    workplace:
      xpath: .//dt[normalize-space()='Workplace']/following-sibling::*[1]
      fallback:
        xpath: .//dl[contains(@class, 'facts')]/div[4]/dd
    experience:
      xpath: .//dt[normalize-space()='Experience']/following-sibling::*[1]
    job_id:
      xpath: .//dt[normalize-space()='Reference']/following-sibling::*[1]
    url:
      xpath: /html/head/link[@rel='canonical']/@href
    description:
      xpath: .//div[contains(@class, 'prose')]
  healthy:
    title: {fill: 1.0, confidence: 0.99, length: 16, variety: 1.0, known: 1.0, records: 3, titled: true, shapes: "C", seen: "8247e05 8958f44 c3b493a", checksum: xab41e}
    company: {fill: 1.0, confidence: 0.99, length: 21, variety: 1.0, known: 1.0, records: 3, titled: true, shapes: "C", seen: "f61928b 54cf9ef 3f5c2f0", checksum: x67079}
    location: {fill: 1.0, confidence: 0.99, length: 4, variety: 1.0, known: 1.0, records: 3, shapes: "C", seen: "df9eaea b3911fb f144141", checksum: xa5caa}
    date_posted: {fill: 1.0, confidence: 0.99, length: 13, variety: 0.67, known: 0.0, records: 3, checksum: x360e7}
    valid_through: {fill: 0.66, confidence: 0.97, length: 13, variety: 1.0, known: 0.0, records: 3, checksum: x06bc6}
    salary: {fill: 1.0, confidence: 0.99, length: 26, variety: 1.0, known: 0.0, records: 3, checksum: x2988b}
    employment_type: {fill: 1.0, confidence: 0.99, length: 9, variety: 0.33, known: 1.0, records: 3, checksum: xddb8e}
    workplace: {fill: 1.0, confidence: 0.99, length: 7, variety: 0.67, known: 1.0, records: 3, checksum: x1ef58}
    experience: {fill: 1.0, confidence: 0.98, length: 8, variety: 1.0, known: 0.0, records: 3, checksum: x08867}
    job_id: {fill: 1.0, confidence: 0.98, length: 7, variety: 1.0, known: 0.0, records: 3, checksum: xc150b}
    url: {fill: 1.0, confidence: 0.99, length: 57, variety: 1.0, known: 0.0, records: 3, checksum: xdb1e2}
    description: {fill: 1.0, confidence: 0.99, length: 549, variety: 1.0, known: 0.0, records: 3, checksum: x0f3d1}
  checksum: xfbef1
- kind: listing
  record: //li[contains(@class, 'card')][.//div[contains(@class, 'summary')]]
  fields:
    title:
      xpath: .//div[contains(@class, 'summary')]/h2/a
    company:
      xpath: .//span[contains(@class, 'employer')]
    location:
      xpath: .//span[contains(@class, 'place')]
    date_posted:
      xpath: .//span[@class='age']
      after: Posted
      fallback:
        xpath: .//span[@class='age'][contains(text(), 'Posted')]
        after: Posted
    salary:
      xpath: .//strong[@class='pay']
      fallback:
        xpath: .//div[contains(@class, 'side')]/strong
    employment_type:
      xpath: .//span[contains(@class, 'pill')]
      fallback:
        xpath: .//p[contains(@class, 'pills')]/span
    workplace:
      xpath: .//span[contains(@class, 'pill')]
      fallback:
        xpath: .//p[contains(@class, 'pills')]/span
    url:
      xpath: .//div[contains(@class, 'summary')]/h2/a/@href
  healthy:
    title: {fill: 1.0, confidence: 0.99, length: 14, variety: 1.0, known: 1.0, records: 8, shapes: "C AC", seen: "8247e05 8958f44 c3b493a 1bdbf13 c666fa1", checksum: x4f8b1}
    company: {fill: 1.0, confidence: 0.99, length: 21, variety: 1.0, known: 1.0, records: 8, shapes: "C", seen: "f61928b 54cf9ef 3f5c2f0 f9811d9 a45f75d", checksum: x913b8}
    location: {fill: 1.0, confidence: 0.99, length: 6, variety: 1.0, known: 1.0, records: 8, shapes: "C", seen: "df9eaea b3911fb f144141 1099ed8 ca32a3a", checksum: x56452}
    date_posted: {fill: 1.0, confidence: 0.99, length: 13, variety: 0.75, known: 0.0, records: 8, checksum: xbfab1}
    salary: {fill: 0.87, confidence: 0.99, length: 26, variety: 1.0, known: 0.0, records: 8, checksum: xaf335}
    employment_type: {fill: 1.0, confidence: 0.99, length: 9, variety: 0.5, known: 1.0, records: 8, checksum: x6a1ea}
    workplace: {fill: 1.0, confidence: 0.84, length: 7, variety: 0.38, known: 1.0, records: 8, checksum: x6a1ea}
    url: {fill: 1.0, confidence: 0.99, length: 29, variety: 1.0, known: 0.0, records: 8, checksum: x67aaa}
  checksum: x56e9f
