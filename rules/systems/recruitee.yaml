# Recruitee: the documented Careers Site API, which an employer's own domain serves too.
version: 2
domain: jobs
hosts: [recruitee.com]
addresses:
- api\.recruitee\.com/c/(?P<number>\d+)/careers/offers
- (?P<token>[\w-]+)\.recruitee\.com
not_tokens: [www, api, app, auth, cdn, docs, support, blog, status, go, s]
embeds:
- RTWidget\W[^\[]{0,500}?companies\W{1,60}(?P<number>\d+)
marks: ['(?<!jobs-widget\.)recruiteecdn\.com']
feeds: [/api/offers]
board: ['https://api.recruitee.com/c/{number}/careers/offers', '{origin}/']
lists:
- url: https://api.recruitee.com/c/{number}/careers/offers
  empty: contains(@empty, 'offers')
- url: '{origin}/api/offers/'
  empty: contains(@empty, 'offers')
layouts:
- kind: listing
  record: offers[careers_url]
  fill: {company: 1, description: 1, date_posted: 1}
  fields: &fields
    title: title
    company: company_name
    location:  # `location` is only the first place, or "Remote job"
      xpath: locations
      parts: [city, state, country]
      fallback: {xpath: location}
    department: department
    date_posted: substring(published_at, 1, 10)
    valid_through: substring(close_at, 1, 10)
    salary: {xpath: salary, parts: {min: min, max: max, currency: currency, period: period}}
    employment_type: translate(employment_type_code, '_', ' ')
    workplace:
      xpath: hybrid[. = 'true']/@key
      fallback: {xpath: "(remote | on_site)[. = 'true']/@key", values: {on_site: on site}}
    education: translate(education_code, '_', ' ')
    experience: translate(experience_code, '_', ' ')
    job_id: id
    url: careers_url
    apply_url: careers_apply_url
    description: {xpath: ., parts: [description, requirements]}
- kind: detail
  record: offer[careers_url]
  fields: *fields
