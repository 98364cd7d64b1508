# BambooHR: the requests that a board's own page makes. An unknown employer is redirected to the vendor's home page.
version: 2
domain: jobs
hosts: [bamboohr.com, bamboohr.co.uk]
addresses:
- (?P<token>[\w-]+)\.bamboohr\.(?:com|co\.uk)
not_tokens: [www, app, api, help, documentation, resources, static, staticfe, images, images4, images7, status, partners]
board: '{origin}/careers'
lists:
- url: '{origin}/careers/list'
  total: meta/totalCount
  empty: meta/totalCount = 0
detail:
  link: /careers/(?P<id>\d+)
  url: '{origin}/careers/{id}/detail'
owner:
  url: '{origin}/careers/company-info'
  xpath: result/name
layouts:
- kind: listing
  record: result[id]
  fields: &fields
    title: jobOpeningName
    location:
      xpath: location
      parts: [city, state, addressCountry]
      fallback: {xpath: atsLocation, parts: [city, state, province, country]}
    department: departmentLabel
    employment_type: employmentStatusLabel
    workplace: {xpath: locationType, values: {'0': on site, '1': remote, '2': hybrid}}
    job_id: id
    url: concat($board, '/', id)
- kind: detail
  record: result/jobOpening
  fill: {description: 1, date_posted: 1}
  fields:
    <<: *fields
    date_posted: datePosted
    salary: compensation
    experience: minimumExperience
    job_id: {xpath: jobOpeningShareUrl, match: '/(\d+)$'}
    url: jobOpeningShareUrl
    description: description
