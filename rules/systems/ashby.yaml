# Ashby: the documented public job posting API. It does not name the employer.
version: 2
domain: jobs
hosts: [ashbyhq.com]
addresses:
- jobs\.ashbyhq\.com/{token}
- api\.ashbyhq\.com/posting-api/job-board/{token}
not_tokens: [api, embed]
board: https://jobs.ashbyhq.com/{token}
lists:
- url: https://api.ashbyhq.com/posting-api/job-board/{token}?includeCompensation=true
  empty: contains(@empty, 'jobs') or (jobs and not(jobs[not(isListed = 'false')]))
owner:
  url: '{board}'
  xpath: /html/head/title
  match: ^(.+) Jobs$
layouts:
- kind: listing
  record: jobs[not(isListed = 'false')]
  fill: {url: 1, description: 1, location: 0.9, date_posted: 1}
  fields:
    title: title
    location: {xpath: '. | secondaryLocations', parts: [location]}
    department: department
    date_posted: publishedAt
    salary:  # equity may come first
      xpath: compensation/summaryComponents[compensationType = 'Salary']
      parts: {min: minValue, max: maxValue, currency: currencyCode, period: "interval[starts-with(., '1 ')]"}
    employment_type: employmentType
    workplace:
      xpath: workplaceType
      fallback: {xpath: isRemote, values: {'true': remote, 'false': ''}}
    job_id: id
    url: jobUrl
    apply_url: applyUrl
    description: {xpath: descriptionHtml, fallback: {xpath: descriptionPlain}}
