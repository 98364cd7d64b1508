language: en
kind: listing
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Remote {{q}} Jobs in March 2022 | Remote Yep</title>{% for
  i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.36985ff0.js">{% endfor %}<link rel="stylesheet" href="/static/main.36985ff0.css"></head>

  <body><div class="nav"><ul>{% for x in [''Remote jobs'', ''Top companies'', ''Health insurance'', ''Post a remote job'', ''Log in''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div class="hero"><h1>find a remote job<br>work from anywhere</h1></div><div class="page"><table id="board"><tbody><tr class="sw-ad"><td></td><td><a href="/ad"><h2>Nomad cover by SafeWren</h2><h3>Global
  health insurance for remote teams</h3></a></td><td><a href="/ad">Sign up</a></td></tr>{% for r in rows %}{% if loop.first %}<tr><td colspan="5"><h2>This week</h2></td></tr>{% endif %}<tr class="gig gig-{{loop.index}}{%
  if r.pay %} hot{% endif %}" data-href="{{r.url|e}}"><td class="image"><a href="{{r.url|e}}"><div class="initials">{{r.company[0]|upper}}</div></a></td><td class="who what"><a class="preventLink" href="{{r.url|e}}"><h2>{{r.title|e}}</h2></a>{%
  if r.v %}<span class="tooltip">verified</span>{% endif %}<span class="coLink"><h3>{{r.company|e}}</h3></span><br>{% if r.location %}<div class="pill">{{r.location|e}}</div>{% endif %}{% if r.pay %}<div
  class="pill">💰 {{r.pay|e}}</div>{% endif %}</td><td class="tags">{% for t in r.tags.split() %}<a href="/remote-{{t}}-jobs"><div class="tag"><h3>{{t}}</h3></div></a>{% endfor %}</td><td class="time"><time>{{r.date_posted|e}}</time></td><td
  class="source"><a href="/l/{{loop.index}}"><button>Apply</button></a></td></tr><tr class="divider"><td></td></tr>{% endfor %}</tbody></table></div><div class="foot">{% for x in [''JavaScript'', ''Python'',
  ''Design'', ''Marketing'', ''Support'', ''Non-Tech'', ''Golang'', ''Sales'', ''Medical'', ''Teaching''] %}<a href="/remote-{{x}}-jobs">Remote {{x}} Jobs</a>{% endfor %}</div></body></html>'
pages:
- rows:
  - title: QA Automation Lead
    company: Close.fm
    location: 🇺🇸 United States
    date_posted: 3h
    pay: $120k - $160k
    url: /remote-jobs/4342288
    tags: dev api cloud
    v: 1
    labels:
      location:
      - 🇺🇸 United States
      - United States
      salary:
      - min: 120000
        max: 160000
  - title: Lifecycle Marketer
    company: KOHO9
    location: 🇨🇦 Canada
    date_posted: 1d
    pay: $120k - $160k
    url: /remote-jobs/5133590
    tags: exec english
    labels:
      location:
      - 🇨🇦 Canada
      - Canada
      salary:
      - min: 120000
        max: 160000
  - title: Full Stack Developer (React/Node)
    company: KOHO9
    location: 🌏 Worldwide
    date_posted: 19h
    pay: $80k - $95k
    url: /remote-jobs/7047575
    tags: exec english
    v: 1
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 80000
        max: 95000
  - title: Product Manager, Billing
    company: Duck & Cover
    location: 🇪🇺 Europe
    date_posted: 3h
    pay: $80k - $95k
    url: /remote-jobs/2365141
    tags: dev api cloud
    v: 1
    labels:
      location:
      - 🇪🇺 Europe
      - Europe
      salary:
      - min: 80000
        max: 95000
  - title: iOS Engineer
    company: toggly
    location: 🇨🇦 Canada
    date_posted: 2d
    pay: $60k - $110k
    url: /remote-jobs/5710819
    tags: saas senior
    labels:
      location:
      - 🇨🇦 Canada
      - Canada
      salary:
      - min: 60000
        max: 110000
  - title: Customer Support Specialist (APAC)
    company: 15Seven
    location: 🌏 Worldwide
    date_posted: 19h
    pay: $60k - $110k
    url: /remote-jobs/2500131
    tags: saas senior
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 60000
        max: 110000
  - title: Staff Engineer, Data Platform
    company: Close.fm
    location: 🇨🇦 Canada
    date_posted: 19h
    url: /remote-jobs/8514552
    tags: saas senior
    v: 1
    labels:
      location:
      - 🇨🇦 Canada
      - Canada
      salary: []
  - title: Founding Designer
    company: toggly
    location: 🇺🇸 United States
    date_posted: 19h
    pay: $80k - $95k
    url: /remote-jobs/2518144
    tags: exec english
    labels:
      location:
      - 🇺🇸 United States
      - United States
      salary:
      - min: 80000
        max: 95000
  - title: Head of Growth
    company: Automata
    location: 🌏 Worldwide
    date_posted: 19h
    pay: $80k - $95k
    url: /remote-jobs/6685526
    tags: startup
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 80000
        max: 95000
  - title: Security Analyst
    company: Duck & Cover
    location: 🌏 Worldwide
    date_posted: 19h
    pay: $120k - $160k
    url: /remote-jobs/4815579
    tags: dev api cloud
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 120000
        max: 160000
  n: 1
  q: Startup
- rows:
  - title: Lifecycle Marketer
    company: x-wing labs
    location: 🇨🇦 Canada
    date_posted: 19h
    url: /remote-jobs/3316899
    tags: dev api cloud
    labels:
      location:
      - 🇨🇦 Canada
      - Canada
      salary: []
  - title: Founding Designer
    company: KOHO9
    location: 🇪🇺 Europe
    date_posted: 4d
    pay: $60k - $110k
    url: /remote-jobs/8393406
    tags: dev api cloud
    labels:
      location:
      - 🇪🇺 Europe
      - Europe
      salary:
      - min: 60000
        max: 110000
  - title: Staff Engineer, Data Platform
    company: Oyo
    location: 🌏 Worldwide
    date_posted: 2d
    url: /remote-jobs/7058081
    tags: saas senior
    v: 1
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary: []
  - title: Solutions Architect
    company: n9n
    location: 🌏 Worldwide
    date_posted: 19h
    pay: $60k - $110k
    url: /remote-jobs/6196941
    tags: exec english
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 60000
        max: 110000
  - title: Customer Support Specialist (APAC)
    company: n9n
    location: 🌏 Worldwide
    date_posted: 6d
    pay: $60k - $110k
    url: /remote-jobs/7723570
    tags: startup
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 60000
        max: 110000
  - title: Product Manager, Billing
    company: Prisma Health Tech, Inc.
    location: 🇨🇦 Canada
    date_posted: 3h
    pay: $120k - $160k
    url: /remote-jobs/5034813
    tags: startup
    labels:
      location:
      - 🇨🇦 Canada
      - Canada
      salary:
      - min: 120000
        max: 160000
  - title: QA Automation Lead
    company: Close.fm
    location: 🇺🇸 United States
    date_posted: 2d
    pay: $60k - $110k
    url: /remote-jobs/2943421
    tags: saas senior
    labels:
      location:
      - 🇺🇸 United States
      - United States
      salary:
      - min: 60000
        max: 110000
  - title: Head of Growth
    company: Hatchbox
    location: 🌏 Worldwide
    date_posted: 1d
    pay: $120k - $160k
    url: /remote-jobs/4459280
    tags: startup
    v: 1
    labels:
      location:
      - 🌏 Worldwide
      - Worldwide
      salary:
      - min: 120000
        max: 160000
  n: 2
  q: Tech
