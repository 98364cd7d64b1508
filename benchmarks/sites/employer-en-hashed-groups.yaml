language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><title>Open roles - Parcel</title><style data-emotion="css"></style></head><body><div id="app"><div class="css-1x0k9ab e1m2n3o0"><a href="/" class="css-9ud2"><img alt="Parcel" src="/logo.svg"></a><div class="css-k008qs">{% for m in ['Platform', 'Carriers', 'Customers', 'Pricing', 'Docs', 'Log in'] %}<a class="css-14hq7zt e1m2n3o2" href="/{{ m|lower }}">{{ m }}</a>{% endfor %}</div></div>
  <div class="css-u4p24i"><h1 class="css-1b7xk2d">Do work that arrives</h1><p class="css-zq6grw">We help 9,000 online shops ship to anywhere. Come and help us with the hard parts.</p></div>
  <div class="css-1fj3w0c">{% for h, t in [('Work from anywhere', 'Up to 60 days a year outside your home country.'), ('Learning budget', '€1,200 a year for books, courses and conferences.'), ('Real time off', '30 days, and we check that you take them.'), ('Equity for all', 'Every permanent employee is an owner.')] %}<div class="css-8atqhb e9r1t0"><svg></svg><h3 class="css-1ps6pg7">{{ h }}</h3><p class="css-zq6grw">{{ t }}</p></div>{% endfor %}</div>
  <div class="css-1d3bbye" id="roles"><h2 class="css-r2d0xa">{{ rows|length }} open roles</h2><div class="css-70qvj9">{% for f in ['All', 'Commercial', 'Product & Tech'] %}<button class="css-1w5q0tb" aria-pressed="{{ 'true' if f == tab else 'false' }}">{{ f }}</button>{% endfor %}<select><option>All locations</option><option>Utrecht</option><option>Porto</option><option>Leeds</option></select></div>
  {% for r in rows %}{% if loop.first or r.team != loop.previtem.team %}{% if not loop.first %}</div>{% endif %}<div class="css-13o7eu2 e4k5l0"><h3 class="css-1ps6pg7">{{ r.team }}</h3>{% endif %}
  <a class="css-hb3x1m e4k5l1" href="{{ r.url }}"><div class="css-j7qwjs"><div class="css-70qvj9"><p class="css-1n8v4yq">{{ r.title }}</p>{% if r.new %}<span class="css-b2adg3">New</span>{% endif %}</div><p class="css-zq6grw">{{ r.team }}<!-- --> · <!-- -->{{ r.location }}<!-- --> · <!-- -->{{ r.employment_type }}{% if r.salary %}<!-- --> · <!-- -->{{ r.salary }}{% endif %}</p></div><span class="css-1aq0zz7">View role<svg></svg></span></a>{% if loop.last %}</div>{% endif %}{% endfor %}
  <div class="css-5mv9ke"><p class="css-1n8v4yq">Nothing that fits?</p><p class="css-zq6grw">Leave your details and we'll write when something opens up.</p><a href="/careers/connect">Join our talent pool</a></div></div>
  <div class="css-1fj3w0c">{% for t, d in [('How we rebuilt label printing in six weeks', 'March 4, 2024'), ('Meet Inês, who speaks to 40 carriers a day', 'February 12, 2024'), ('Our salary bands, explained', 'January 9, 2024')] %}<a class="css-p0st11" href="/blog/{{ loop.index }}"><h3 class="css-1ps6pg7">{{ t }}</h3><p class="css-zq6grw">Life at Parcel · {{ d }}</p></a>{% endfor %}</div>
  <div class="css-f00t3r"><span>© 2024 Parcel Technologies B.V.</span><a href="/status">Status</a><a href="/terms">Terms</a><button>Cookie settings</button></div></div></body></html>
pages:
- tab: Commercial
  rows:
  - {team: Sales, title: "Account Executive, Mid-Market", location: Leeds, employment_type: Full time, salary: £48k – £60k, url: /careers/ae-mid-market-4410, new: true, labels: {company: null, salary: [{min: 48000, max: 60000, currency: GBP}]}}
  - {team: Sales, title: "Account Executive, Mid-Market", location: Utrecht, employment_type: Full time, salary: €55k – €68k, url: /careers/ae-mid-market-4411, labels: {company: null, salary: [{min: 55000, max: 68000, currency: EUR}]}}
  - {team: Sales, title: Deal Desk Analyst, location: Porto, employment_type: Full time, url: /careers/deal-desk-4378, labels: &n {company: null}}
  - {team: Support, title: Lost Parcel Detective (French-speaking), location: Porto, employment_type: Part time, url: /careers/detective-4402, labels: *n}
  - {team: Support, title: Weekend Team Lead, location: "Remote, Portugal", employment_type: Full time, url: /careers/weekend-lead-4391, labels: *n}
  - {team: Marketing, title: Events Intern, location: Utrecht, employment_type: Internship, url: /careers/events-4419, new: true, labels: *n}
- tab: Product & Tech
  rows:
  - {team: Engineering, title: "Senior Backend Engineer, Customs", location: Utrecht, employment_type: Full time, salary: €78k – €96k, url: /careers/backend-customs-4350, labels: {company: null, salary: [{min: 78000, max: 96000, currency: EUR}]}}
  - {team: Engineering, title: Site Reliability Engineer, location: "Remote, Europe", employment_type: Full time, url: /careers/sre-4361, labels: *n}
  - {team: Engineering, title: Printer Firmware Specialist, location: Leeds, employment_type: Contract, url: /careers/firmware-4422, new: true, labels: *n}
  - {team: Design, title: Content Designer, location: Porto, employment_type: Fixed term, url: /careers/content-4388, labels: *n}
  - {team: Data, title: Analytics Engineer, location: Utrecht, employment_type: Full time, salary: €60k – €74k, url: /careers/analytics-4397, labels: {company: null, salary: [{min: 60000, max: 74000, currency: EUR}]}}
  - {team: Data, title: "Working Student, Forecasting", location: Utrecht, employment_type: Part time, url: /careers/student-4405, labels: *n}
  - {team: Data, title: Head of Data, location: Leeds, employment_type: Full time, url: /careers/head-of-data-4299, labels: *n}
