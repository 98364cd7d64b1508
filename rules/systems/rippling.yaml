# Rippling: the documented job board API, whose list has a row for each place of a posting, and the board's own.
version: 2
domain: jobs
hosts: [rippling.com]
addresses:
- api\.rippling\.com/platform/api/ats/v1/board/{token}
- ats\.(?:[\w-]+\.)?rippling\.com/api/v2/board/{token}
- ats\.(?:[\w-]+\.)?rippling\.com/(?:[a-z]{2}-[A-Z0-9]{2,3}/)?(?:embed/)?{token}
not_tokens: [api, internal, _next]
board: https://ats.rippling.com/{token}/jobs
lists:
- url: https://api.rippling.com/platform/api/ats/v1/board/{token}/jobs
  empty: contains(@empty, 'items')
detail:
  link: /jobs/(?P<id>[\w-]+)
  url: https://api.rippling.com/platform/api/ats/v1/board/{token}/jobs/{id}
layouts:
- kind: listing
  record: items
  fill: {url: 1, location: 0.9}
  fields:
    title: name
    location: {xpath: workLocation/label | locations/name, parts: [.]}
    department: department/label | department/name
    job_id: uuid | id
    url: url
- kind: detail
  record: .
  when: uuid
  fill: {company: 1, description: 1, date_posted: 1}
  fields:
    title: name
    company: companyName
    location: {xpath: workLocations, parts: [.]}
    department: department/name
    date_posted: createdOn
    salary:
      xpath: payRangeDetails
      parts: {min: rangeStart, max: rangeEnd, currency: currency, period: "frequency[not(contains(., '_'))]"}
    employment_type:  # `label` is the code, and `id` the employer's wording
      xpath: employmentType/id
      fallback: {xpath: "translate(employmentType/label, '_', ' ')"}
    job_id: uuid
    url: url
    description: {xpath: description, parts: [company, role]}
