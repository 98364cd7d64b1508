# SuccessFactors: the feeds of a career site, which is nearly always on the employer's own host. None is documented.
# Its robots.txt forbids /services/rss/job/, so that feed is read only when it was saved. The older hosts forbid everything.
version: 2
domain: jobs
hosts: [successfactors.com, successfactors.eu, sapsf.com, sapsf.eu, jobs2web.com, jobs.hr.cloud.sap]
addresses:
- career\d*\.(?:successfactors|sapsf)\.(?:com|eu)/\w+\?(?:\S*&)?(?:career_)?company={company}
- (?P<token>[\w-]+)\.(?:jobs2web\.com|jobs\.hr\.cloud\.sap)
not_tokens: [www, rmk-map, rmk-map-12]
marks: ['rmkcdn\.successfactors\.com', 'jobs2web']
paths: ['/(?:googlefeed|sitemal)\.xml']
feeds: [/services/rss/job, '/sitemap\.xml']
board: ['{origin}/career?company={company}', '{origin}/search/']
lists:
- url: '{origin}/career?company={company}&career_ns=job_listing_summary&resultType=XML'
- {url: '{origin}/googlefeed.xml', empty: &empty 'rss/channel[not(item)]'}
- {url: '{origin}/sitemal.xml', empty: *empty}
- {url: '{origin}/sitemap.xml', empty: "rss/channel[not(item)] or contains(@empty, 'urlset')"}
layouts:
- kind: listing
  record: rss/channel/item[contains(link, '/job/')]
  fill: {location: 0.9, description: 0.95}
  fields:  # expiration_date is always 30 days after the request, and salary is not reliable
    title:  # it ends in the place, and may have other brackets
      xpath: substring-before(title, concat(' (', location, ')'))
      fallback:
        xpath: title
        match: ^(.+?)(?:\s*\((?=[^()]*,|[^()]*\([^()]*\),|[A-Z]{2}\))(?:[^()]|\([^()]*\))+\))?$
    company: employer
    location:
      xpath: location
      fallback:
        xpath: title
        match: \(((?=[^()]*,|[^()]*\([^()]*\),|[A-Z]{2}\))(?:[^()]|\([^()]*\))+)\)$
    department: job_function
    date_posted: pubDate
    job_id: {xpath: link, match: '/(\d+)/(?:\?|$)'}
    url: link
    description: description
- kind: listing
  record: Job-Listing/Job[ReqId]
  fields:
    title: JobTitle
    location: {xpath: Location, fallback: {xpath: "*[contains(label, 'Location')]/value"}}
    job_id: ReqId
    url: concat($board, '&career_ns=job_listing&career_job_req_id=', ReqId)
    description: Job-Description
