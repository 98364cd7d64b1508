# JOIN: the data in a board's pages, five postings at a time. The text is only on each posting's page.
version: 2
domain: jobs
hosts: [join.com]
addresses:
- (?:www\.)?join\.com/(?:[a-z]{2}/)?companies/{token}
feeds: [/candidate-api/graphql, /api/public/companies/]
board: https://join.com/companies/{token}
top: /html/head/json[@from = '__NEXT_DATA__']//json[@key = 'initialState']
lists:
- url: https://join.com/companies/{token}?page={page}
  first: https://join.com/companies/{token}
  pages: jobs/pagination/pageCount
  empty: company/name and contains(jobs/@empty, 'items')
detail:
  link: (?P<path>/companies/[^?#]+)
  url: https://join.com{path}
layouts:
- kind: detail
  record: /html/head/json[@from = 'ld+json'][@type = 'JobPosting']
  fill: {company: 1, description: 1}
  fields:
    title: title
    company: hiringOrganization/name
    location:
      xpath: jobLocation/address
      parts: [addressLocality, addressCountry]
      fallback: {xpath: applicantLocationRequirements/name, join: true}
    date_posted: datePosted
    valid_through: validThrough
    salary: baseSalary
    employment_type: {xpath: employmentType, join: true}
    workplace: jobLocationType
    url: url
    description: description
- kind: listing
  record: jobs/items[idParam]
  when: not(job/title)  # a posting's page may list others
  fields: &fields
    title: title
    company: ../../company/name
    location:  # a remote job still has the employer's city
      xpath: city[not(../workplaceType = 'REMOTE')]
      parts: [cityName, countryName]
    department: category/name
    date_posted: createdAt
    employment_type: employmentType/name
    workplace: workplaceType
    job_id: id  # the number in idParam changes while the posting stays
    url: concat($board, '/', idParam)
- kind: listing  # the two APIs, whose addresses do not hold the board's token
  record: /html/head/json[@from = 'script']//json[@key = 'items'][json[@key = 'idParam']]
  fields: *fields
