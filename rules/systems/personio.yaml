# Personio: the documented XML feed. An employer can turn it off, and a crawl then reads the board's pages.
version: 2
domain: jobs
hosts: [personio.de, personio.com]
addresses:
- (?P<token>[\w-]+)\.jobs\.personio\.(?:de|com)
board: '{origin}/'
lists:
- url: '{origin}/xml'
  empty: contains(@empty, 'workzag-jobs')
  bodies: '{origin}/xml?language=en'  # a posting with no text in the feed's language has none at all
owner:
  url: '{board}'
  xpath: /html/head/title
  match: ^Jobs (?:at|bei) (.+)$
layouts:
- kind: listing
  record: workzag-jobs/position[id]
  fill: {location: 0.9, date_posted: 1}
  fields:
    title: name
    company: subcompany
    location: {xpath: office | additionalOffices/office, parts: [.]}
    department: department
    date_posted: createdAt
    salary: {xpath: salaryInformation, parts: {min: min, max: max, currency: currencyCode, period: type}}
    employment_type:
      xpath: schedule[not(../employmentType[. = 'intern' or . = 'freelance'])]
      values: {full-or-part-time: full-time or part-time}
      fallback: {xpath: employmentType}
    experience: seniority
    job_id: id
    url: concat($board, 'job/', id)
    description: {xpath: 'jobDescriptions/jobDescription[value]', parts: [name, value]}
