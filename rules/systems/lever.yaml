# Lever: the documented Postings API. It does not name the employer, and European boards have hosts of their own.
version: 2
domain: jobs
hosts: [lever.co]
addresses:
- jobs\.(?P<region>eu\.|)lever\.co/{token}
- api\.(?P<region>eu\.|)lever\.co/v0/postings/{token}
not_tokens: [css, img, js]
embeds:
- leverJobsOptions\W[^}]{0,500}?accountName\W{1,9}{token}(?P<region>)
board: https://jobs.{region}lever.co/{token}
lists:
- url: https://api.{region}lever.co/v0/postings/{token}?mode=json
  empty: contains(@empty, 'items')
owner:
  url: '{board}'
  xpath: /html/head/meta[@property = 'og:title']/@content
  match: ^(.+) jobs$
layouts:
- kind: listing
  record: items
  fill: {url: 1, description: 0.95, location: 0.9, date_posted: 1}
  fields: &fields
    title: text
    location: {xpath: categories/allLocations, parts: [.], fallback: {xpath: categories/location}}
    department: {xpath: categories/department, fallback: {xpath: "categories/team[. != '-']"}}
    date_posted: createdAt
    salary:
      xpath: salaryRange
      parts: {min: min, max: max, currency: currency, period: "interval[starts-with(., 'per-')]"}
    employment_type: categories/commitment
    workplace: workplaceType
    job_id: id
    url: hostedUrl
    apply_url: applyUrl
    description: {xpath: ., parts: [description, lists/text | lists/content, additional]}
- kind: detail
  record: .
  when: hostedUrl
  fields: *fields
