# Breezy: a board's JSON feed, which an employer's own domain serves too. It is not documented.
version: 2
domain: jobs
hosts: [breezy.hr]
addresses:
- (?P<token>[\w-]+)\.breezy\.hr
not_tokens: [www, app, api, help, developer, assets-cdn, gallery-cdn, attachments-cdn]
marks: ['assets-cdn\.breezy\.hr']
feeds: ['/json\b']
board: '{origin}/'
lists:
- url: '{origin}/json?verbose=true'  # without `verbose` there is no description
  empty: contains(@empty, 'items')
layouts:
- kind: listing
  record: items
  when: $is_vendors or items/friendly_id
  fill: {url: 1, company: 1, date_posted: 1, description: 0.95}
  fields:
    title: name
    company: company/name
    location: {xpath: locations/name, parts: [.], fallback: {xpath: location/name}}
    department: department
    date_posted: published_date
    salary: salary
    employment_type: type/name
    workplace:
      xpath: location/remote_details/value
      fallback: {xpath: location/is_remote, values: {'true': remote, 'false': ''}}
    job_id: id
    url: url
    description: description
