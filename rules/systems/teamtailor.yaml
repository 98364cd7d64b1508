# Teamtailor: the documented RSS feed and a JSON Feed, which an employer's own domain serves too.
version: 2
domain: jobs
hosts: [teamtailor.com]
addresses:
- (?P<token>[\w-]+)\.(?:na\.|au\.)?teamtailor\.com
not_tokens: [www, app, api, docs, support, status, partner, scripts, assets, media, cdn, tt, na, au]
marks: ['teamtailor-cdn\.com']
feeds: ['/jobs\.(?:rss|json)']
board: '{origin}/jobs'
lists:
- url: '{origin}/jobs.rss?per_page=100&offset={offset}'  # without these it stops at 100, and does not say so
  size: 100
  empty: rss/channel[not(item)]
layouts:
- kind: listing
  record: rss/channel/item
  when: $is_vendors or rss/channel/item[remoteStatus or locations]
  fill: {url: 1, company: 1, description: 1, date_posted: 1}
  fields:
    title: title
    company: ../title
    location: {xpath: locations/location, parts: ['city | name[not(../city)]', country]}
    department: department
    date_posted: pubDate
    workplace: {xpath: remoteStatus, values: {fully: remote, temporary: '', none: ''}}
    job_id: {xpath: link, match: '/jobs/(\d+)'}
    url: link
    description: description
- kind: listing
  record: items
  when: $is_vendors or items/_jobposting
  fill: {url: 1, company: 1, description: 1, date_posted: 1}
  fields:
    title: title
    company: {xpath: _jobposting/hiringOrganization/name, fallback: {xpath: ../title}}
    location:  # addressRegion may be a sales region
      xpath: _jobposting/jobLocation/address
      parts: [addressLocality, addressCountry]
    date_posted: date_published
    valid_through: _jobposting/validThrough
    salary: _jobposting/baseSalary
    employment_type: {xpath: _jobposting/employmentType, join: true}
    workplace: _jobposting/jobLocationType
    job_id: {xpath: url, match: '/jobs/(\d+)'}
    url: url
    description: content_html
