language: en
kind: listing
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Jobs | Tern Ventures Job Board</title><meta name="description"
  content="Search job openings across the Tern Ventures network.">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.1a40c043.js">{% endfor %}<link rel="stylesheet"
  href="/static/main.1a40c043.css"></head>

  <body><div id="__next"><div class="sc-beqWaC gKtTw"><ul>{% for x in [''Portfolio'', ''Team'', ''Perspectives'', ''Jobs'', ''Companies'', ''Talent network''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><h1 class="sc-beqWaC iPqLx">Build what comes next</h1><p>Explore opportunities across 142 companies</p><div class="sc-dmqHEY">{% for x in [''Job function'', ''Seniority'', ''Salary'',
  ''Industry'', ''Company stage'', ''More filters''] %}<div role="button"><p>{{x}}</p><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13
  7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></div>{% endfor %}</div><div class="sc-beqWaC">Showing <b>{{total}}</b> jobs</div><div class="infinite-scroll-component">{% for r in rows
  %}<div class="sc-beqWaC sc-gueYoa diHip"><div class="sc-beqWaC kQwe"><a href="/companies/{{r.company|urlencode}}"><img alt="{{r.company|e}}"></a></div><div class="sc-beqWaC sc-gueYoa lpllV"><h4 class="sc-beqWaC
  bNm"><a href="{{r.url|e}}"><div class="sc-beqWaC kToBw">{{r.title|e}}</div></a></h4><div><a class="sc-aXZVh" href="/companies/{{r.company|urlencode}}">{{r.company|e}}</a></div><div class="sc-beqWaC sc-gueYoa
  dRt">{% if r.location %}<div class="sc-beqWaC enQFe"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z"
  stroke="currentColor"></path></svg><div><span class="sc-beqWaC vIGjl">{{r.location|e}}</span></div></div>{% endif %}{% if r.pay %}<div class="sc-beqWaC enQFe"><svg width="16" height="16" viewBox="0 0
  24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><p>{{r.pay|e}}</p></div>{% endif %}<div class="sc-beqWaC enQFe"><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><div>{{r.date_posted|e}}</div></div></div><div
  class="sc-beqWaC">{% for t in r.tags.split('','') %}<div class="sc-dmqHEY dncTl"><div>{{t}}</div></div>{% endfor %}</div></div><a href="{{r.url|e}}"><div>Read more</div><span class="sr-only">about {{r.title|e}}
  at {{r.company|e}}</span></a></div>{% endfor %}</div><button>Load more</button><div><p>Powered by Gatherly</p><ul>{% for x in [''Privacy policy'', ''Cookie policy'', ''Terms''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div></body></html>'
pages:
- rows:
  - title: Staff Engineer, Data Platform
    company: Hatchbox
    location: San Francisco, CA, USA
    date_posted: 2 months
    url: /companies/jobs/3658614#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary: []
  - title: Customer Support Specialist (APAC)
    company: Close.fm
    location: Tel Aviv-Yafo, Israel
    date_posted: 12 days
    pay: USD 95k-120k / year
    url: /companies/jobs/4060189#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  - title: Senior Rails Developer
    company: Hatchbox
    location: Tel Aviv-Yafo, Israel
    date_posted: 1 day
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/9308766#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  - title: Lifecycle Marketer
    company: x-wing labs
    location: Tel Aviv-Yafo, Israel
    date_posted: 2 months
    pay: USD 95k-120k / year
    url: /companies/jobs/2290136#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  - title: Founding Designer
    company: n9n
    location: San Francisco, CA, USA
    date_posted: Today
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/2959987#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  - title: Full Stack Developer (React/Node)
    company: Close.fm
    location: San Francisco, CA, USA
    date_posted: 1 day
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/3886034#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  - title: Head of Growth
    company: Close.fm
    location: London, UK
    date_posted: 2 months
    url: /companies/jobs/9038478#content
    tags: Software,Series B,Senior
    labels:
      salary: []
  - title: DevOps Engineer - Kubernetes
    company: KOHO9
    location: San Francisco, CA, USA
    date_posted: 3 days
    url: /companies/jobs/4727428#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary: []
  - title: Solutions Architect
    company: Hatchbox
    location: San Francisco, CA, USA
    date_posted: 2 months
    url: /companies/jobs/6081232#content
    tags: Software,Series B,Senior
    labels:
      salary: []
  - title: Security Analyst
    company: x-wing labs
    location: Tel Aviv-Yafo, Israel
    date_posted: 12 days
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/7813418#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  n: 1
  total: 2,291
- rows:
  - title: Security Analyst
    company: toggly
    location: Berlin, Germany
    date_posted: 3 days
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/1383740#content
    tags: Software,Series B,Senior
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  - title: Full Stack Developer (React/Node)
    company: Close.fm
    date_posted: 3 days
    url: /companies/jobs/7422394#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary: []
  - title: Senior Rails Developer
    company: sticker moose
    location: Toronto, ON, Canada
    date_posted: Today
    pay: USD 95k-120k / year
    url: /companies/jobs/8330927#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  - title: Staff Engineer, Data Platform
    company: Duck & Cover
    location: Toronto, ON, Canada
    date_posted: Today
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/4881495#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  - title: Lifecycle Marketer
    company: Oyo
    location: Tel Aviv-Yafo, Israel
    date_posted: 1 day
    pay: USD 95k-120k / year
    url: /companies/jobs/3319424#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  - title: Technical Writer
    company: Oyo
    location: Toronto, ON, Canada
    date_posted: 3 days
    pay: USD 150k-190k / year + Equity
    url: /companies/jobs/1716095#content
    tags: Fintech,Seed
    labels:
      salary:
      - min: 150000
        max: 190000
        period: year
  - title: iOS Engineer
    company: n9n
    location: Tel Aviv-Yafo, Israel
    date_posted: 2 months
    pay: USD 95k-120k / year
    url: /companies/jobs/3247719#content
    tags: Health Care,Series A,+ 4 more
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  - title: Customer Support Specialist (APAC)
    company: x-wing labs
    location: London, UK
    date_posted: 12 days
    pay: USD 95k-120k / year
    url: /companies/jobs/4069577#content
    tags: Software,Series B,Senior
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  - title: Founding Designer
    company: Duck & Cover
    location: Berlin, Germany
    date_posted: 12 days
    pay: USD 95k-120k / year
    url: /companies/jobs/5790894#content
    tags: Software,Series B,Senior
    labels:
      salary:
      - min: 95000
        max: 120000
        period: year
  n: 2
  total: '614'
