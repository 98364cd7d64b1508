# Greenhouse: the documented Job Board API. European boards are served by the same API host.
version: 2
domain: jobs
hosts: [greenhouse.io]
addresses:
- (?:job-)?boards\.(?P<region>eu\.|)greenhouse\.io/embed/[\w/]+\?(?:\S*&)?for={token}
- (?:job-)?boards\.(?P<region>eu\.|)greenhouse\.io/{token}
- (?:boards-)?api\.(?P<region>eu\.|)greenhouse\.io/v1/boards/{token}
not_tokens: [embed]
board: https://job-boards.{region}greenhouse.io/{token}
lists:
- url: https://boards-api.greenhouse.io/v1/boards/{token}/jobs?content=true
  total: meta/total
  empty: contains(@empty, 'jobs')
owner:
  url: https://boards-api.greenhouse.io/v1/boards/{token}
  xpath: name
layouts:
- kind: listing
  record: jobs
  fill: {url: 1, location: 0.9, description: 0.95}
  fields: &fields
    title: title
    company: company_name
    location: location/name
    department: departments/name[. != 'No Department']
    date_posted: first_published  # updated_at is the day of the last change
    valid_through: application_deadline
    salary:
      xpath: pay_input_ranges
      parts: {min: min_cents div 100, max: max_cents div 100, currency: currency_type, period: title}
      fallback:  # the list has a range only at the end of its text, on a line of its own
        xpath: content[contains(@html, 'pay-range')]
        match: (?=[A-Z\p{Sc}])(?<!\S)((?:[A-Z]{0,3}\p{Sc}|[A-Z]{3} ?)[\d.,]+ ?— ?\S{0,4}[\d.,]+ [A-Z]{3})\b
    employment_type: metadata[name = 'Employment Type']/value
    job_id: id
    url: absolute_url
    description: content
- kind: detail
  record: .
  when: absolute_url
  fill: {description: 1}
  fields: *fields
