# Workable: the feed of its widget. The number in an embed serves as the token. There is no pay.
version: 2
domain: jobs
hosts: [workable.com]
addresses:
- (?:apply|www)\.workable\.com/api/(?:v\d/)?(?:widget/)?accounts/{token}
- apply\.workable\.com/j/{code}  # names no board, but redirects to one
- apply\.workable\.com/{token}
- (?P<token>[\w-]+)\.workable\.com
not_tokens: [www, apply, api, j, jobs, help, resources, id, careers-page, get, partners, static, cdn, oops]
embeds:
- whr_embed\(\W{0,9}(?P<token>\d+)
board: ['https://apply.workable.com/{token}/', 'https://apply.workable.com/j/{code}']
lists:
- url: https://apply.workable.com/api/v1/widget/accounts/{token}?details=true
  empty: contains(@empty, 'jobs')
layouts:
- kind: listing
  record: jobs
  fill: {url: 1, company: 1, description: 0.95}
  fields:
    title: title
    company: ../name
    location:
      xpath: locations[not(hidden = 'true')] | self::*[not(locations)]
      parts: [city, region | state, country]
    department: department
    date_posted: published_on  # created_at may be years earlier
    employment_type: employment_type
    workplace: {xpath: telecommuting, values: {'true': remote, 'false': ''}}
    experience: experience[. != 'Not Applicable']
    education: education[. != 'Unspecified']
    job_id: shortcode
    url: url
    apply_url: application_url
    description: description
- kind: listing  # what the board's own page asks for
  record: results[shortcode]
  fields: &fields
    title: title
    location: {xpath: "locations[not(hidden = 'true')] | location[not(../locations)]", parts: [city, region, country]}
    department: department
    date_posted: published
    employment_type: {xpath: type, values: {full: full time, part: part time}}
    workplace: {xpath: workplace, values: {on_site: on site}}
    job_id: shortcode
    url: concat($board, 'j/', shortcode, '/')
- kind: detail
  record: .
  when: shortcode
  fields:
    <<: *fields
    description: {xpath: ., parts: [description, requirements, benefits]}
