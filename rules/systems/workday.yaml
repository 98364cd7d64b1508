# Workday: the requests that a board's own page makes. They are not documented.
version: 2
domain: jobs
hosts: [myworkdayjobs.com, myworkdaysite.com]
addresses:
- (?P<tenant>[\w-]+)\.(?P<cell>wd\d+)\.myworkdayjobs\.com/wday/cxs/[\w-]+/{token}
- (?P<tenant>[\w-]+)\.(?P<cell>wd\d+)\.myworkdayjobs\.com/(?:[a-z]{2}(?:-[A-Za-z]{2,4})?/(?=\w))?{token}
- (?P<cell>wd\d+)\.myworkdaysite\.com/(?:[a-z]{2}(?:-[A-Za-z]{2,4})?/)?(?:recruiting|wday/cxs)/{tenant}/{token}
not_tokens: [wday, robots.txt, favicon.ico, en-US]
board: https://{tenant}.{cell}.myworkdayjobs.com/{token}
headers: {Accept: application/json, Accept-Language: en-US}  # some hosts answer 406 without them
robots: '{board}/'  # an employer who wants no robots forbids the board, and never names the feed
lists:
- url: https://{tenant}.{cell}.myworkdayjobs.com/wday/cxs/{tenant}/{token}/jobs
  body: '{"appliedFacets": {}, "limit": 20, "offset": {offset}, "searchText": ""}'
  size: 20
  total: total
  empty: total = 0
  cap: 2000
  facets:
    xpath: .//*[facetParameter and values/id]
    name: facetParameter
    values: values
    value: id
    count: count
    body: '{"appliedFacets": {"{facet}": ["{value}"]}, "limit": 20, "offset": {offset}, "searchText": ""}'
detail:
  link: (?P<path>/job/[^?#]+)
  url: https://{tenant}.{cell}.myworkdayjobs.com/wday/cxs/{tenant}/{token}{path}
layouts:
- kind: listing
  record: jobPostings
  when: jobPostings/externalPath
  fields:
    title: title
    location: {xpath: locationsText, match: '^(?!\d+ \w+$).+'}  # not "3 Locations"
    date_posted: postedOn
    workplace: remoteType
    url: concat($board, externalPath)
- kind: detail
  record: jobPostingInfo
  fill: {description: 1, date_posted: 0.95}
  fields:
    title: title
    company: {xpath: ../hiringOrganization/name, match: '^(?:[A-Z]{0,4}\d{2,}[A-Z]?(?: -)? )?(.+)'}  # less its code
    location: {xpath: location | additionalLocations, parts: [.]}
    date_posted: startDate
    valid_through: endDate
    employment_type: timeType
    workplace: remoteType
    job_id: jobReqId
    url: externalUrl
    description: jobDescription
