# SmartRecruiters: the documented Posting API. Its robots.txt forbids it, so a crawl mostly reads the board's pages.
# An unknown employer gets the same answer as an empty board, which is why the list has no `empty`.
version: 2
domain: jobs
hosts: [smartrecruiters.com]
addresses:
- (?:careers|jobs)\.smartrecruiters\.com/(?:oneclick-ui|external-referrals)/company/{token}
- (?:careers|jobs)\.smartrecruiters\.com/{token}
- api\.smartrecruiters\.com/v1/companies/{token}
not_tokens: [oneclick-ui, external-referrals, my-applications]
embeds:
- company_code\W{1,15}?(?:quot;\W{1,9}quot;)?{token}
board: https://careers.smartrecruiters.com/{token}
pages: [https://jobs.smartrecruiters.com/]
lists:
- url: https://api.smartrecruiters.com/v1/companies/{token}/postings?limit=100&offset={offset}
  size: 100
  total: totalFound
detail:
  link: smartrecruiters\.com/[^/]+/(?P<id>\d+)
  url: https://api.smartrecruiters.com/v1/companies/{token}/postings/{id}
layouts:
- kind: listing
  record: content[id]
  fill: {company: 1, location: 0.9, date_posted: 1}
  fields: &fields
    title: name
    company: company/name
    location:
      xpath: location
      parts:
      - city
      - region
      - translate(country, 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
    department: department/label
    date_posted: releasedDate
    employment_type: typeOfEmployment/label
    workplace: location/remote[. = 'true']/@key | location/hybrid[. = 'true']/@key
    experience: experienceLevel[id != 'not_applicable']/label
    job_id: id
    url: concat('https://jobs.smartrecruiters.com/', $token, '/', id)
- kind: detail
  record: .
  when: jobAd
  fill: {description: 1}
  fields:
    <<: *fields
    salary:  # a customField may hold a budget, which is not the advertised pay
      xpath: compensation
      parts: {min: min, max: max, currency: currency, period: period}
    url: postingUrl
    apply_url: applyUrl
    description: {xpath: 'jobAd/sections/*[text]', parts: [title, text]}
