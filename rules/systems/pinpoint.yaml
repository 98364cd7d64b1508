# Pinpoint: the documented JSON feed. It has no day of posting, and does not name the employer.
version: 2
domain: jobs
hosts: [pinpointhq.com]
addresses:
- (?P<token>[\w-]+)\.pinpointhq\.com
not_tokens: [www, app, api, help, developers, cdn, assets, status]
marks: ['(?:app|cdn|assets)\.pinpointhq\.com']
feeds: ['/postings\.json']
board: '{origin}/'
lists:
- url: '{origin}/postings.json'
  empty: contains(@empty, 'data')
  cap: 1000
owner:
  url: '{board}'
  xpath: /html/head/title
  match: ^(?:.* \| )?(.+) Careers$
layouts:
- kind: listing
  record: data
  when: $is_vendors or data/employment_type_text
  fill: {url: 1, description: 1, location: 0.9}
  fields:
    title: title
    location: {xpath: location/name, fallback: {xpath: location, parts: [city, province]}}
    department: job/department/name
    valid_through: deadline_at
    salary:
      xpath: self::*[not(compensation_visible = 'false')]
      parts:
        min: compensation_minimum
        max: compensation_maximum
        currency: compensation_currency
        period: compensation_frequency[not(contains(., '_'))]
      fallback: {xpath: "compensation[not(../compensation_visible = 'false')]"}
    employment_type: employment_type_text
    workplace: workplace_type
    job_id: id  # job/id is another number
    url: url
    description:
      xpath: .
      parts:
      - description
      - key_responsibilities_header[../key_responsibilities]
      - key_responsibilities
      - skills_knowledge_expertise_header[../skills_knowledge_expertise]
      - skills_knowledge_expertise
      - benefits_header[../benefits]
      - benefits
