language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en" class="govuk-template"><head><meta charset="utf-8"><title>Search results (page {{ page }} of 2) - Work in Public Service</title></head>
  <body class="govuk-template__body"><div class="govuk-cookie-banner" role="region"><h2 class="govuk-heading-m">Cookies on Work in Public Service</h2><p class="govuk-body">We use some essential cookies to make this service work. We would also like to use analytics cookies.</p><button class="govuk-button">Accept analytics cookies</button><button class="govuk-button">Reject analytics cookies</button></div><a href="#main-content" class="govuk-skip-link">Skip to main content</a>
  <header class="govuk-header"><a href="/" class="govuk-header__link">Work in Public Service</a><ul class="govuk-header__navigation-list">{% for m in ["Search jobs","Job alerts","Graduate schemes","Help with applying","Sign in","Cymraeg"] %}<li class="govuk-header__navigation-item"><a href="/{{ m|lower|replace(' ','-') }}">{{ m }}</a></li>{% endfor %}</ul></header>
  <div class="govuk-width-container"><div class="govuk-phase-banner"><strong class="govuk-tag">Beta</strong> This is a new service. Your <a href="/feedback">feedback</a> will help us to improve it.</div><main class="govuk-main-wrapper" id="main-content"><h1 class="govuk-heading-xl">11 jobs found</h1><div class="govuk-grid-row">
  <div class="govuk-grid-column-one-third"><form action="/jobs"><h2 class="govuk-heading-m">Filter results</h2>{% for a, b in [("Contract",["Permanent","Fixed term","Temporary","Secondment","Apprenticeship"]),("Working pattern",["Full-time","Part-time","Job share"]),("Salary",["£20,000 or more","£30,000 or more","£40,000 or more"]),("Organisation",["Inland Navigation Agency","Land Charges Office","Office for Rural Housing","Plant and Hive Health Inspectorate","Tribunals Support Service"])] %}<fieldset class="govuk-fieldset"><legend>{{ a }}</legend>{% for c in b %}<div class="govuk-checkboxes__item"><input type="checkbox" name="f" value="{{ c }}"><label class="govuk-label">{{ c }}</label></div>{% endfor %}</fieldset>{% endfor %}<button class="govuk-button">Apply filters</button></form></div>
  <div class="govuk-grid-column-two-thirds"><p class="govuk-body">Sorted by newest first. <a href="/alerts/new">Get an email when new jobs match this search</a></p>
  {% for r in rows %}<h2 class="govuk-heading-m govuk-!-margin-bottom-1"><a class="govuk-link" href="{{ r.url }}">{{ r.title }}</a>{% if r.date_posted.startswith("12") %} <strong class="govuk-tag govuk-tag--green">New</strong>{% endif %}</h2>
  <p class="govuk-body govuk-!-margin-bottom-2">{{ r.company }}</p>
  <dl class="govuk-summary-list govuk-summary-list--no-border">{% for l, v in [("Location",r.location),("Pay",r.pay),("Contract",r.kind),("Working pattern",r.hours),("Closes","11:55pm on " ~ r.closes)] if v %}<div class="govuk-summary-list__row"><dt class="govuk-summary-list__key">{{ l }}</dt><dd class="govuk-summary-list__value">{{ v }}</dd></div>{% endfor %}</dl>
  <p class="govuk-body-s">Posted {{ r.date_posted }}</p><a class="govuk-link" href="/sign-in?save={{ r.url[6:] }}">Save job<span class="govuk-visually-hidden"> {{ r.title }}</span></a><hr class="govuk-section-break govuk-section-break--visible">
  {% endfor %}<nav class="govuk-pagination" aria-label="Pagination"><a href="/jobs?page=1">1</a> <a href="/jobs?page=2">2</a>{% if page == 1 %} <a href="/jobs?page=2" rel="next">Next</a>{% endif %}</nav></div></div></main></div>
  <footer class="govuk-footer"><a href="/privacy">Privacy</a> <a href="/cookies">Cookies</a> <a href="/accessibility">Accessibility statement</a> <a href="/contact">Contact us</a></footer></body></html>
pages:
- page: 1
  rows:
  - title: Lock and Weir Keeper
    company: Inland Navigation Agency
    location: Thornby Staithe
    url: /jobs/448210
    pay: £25,410 a year
    kind: Permanent
    hours: Full-time
    date_posted: 12 March 2026
    closes: 29 March 2026
    labels:
      date_posted: [12 March 2026, Posted 12 March 2026, '2026-03-12']
      employment_type: [Permanent, Full-time, 'Permanent, Full-time']
      salary:
      - {min: 25410, max: 25410, currency: GBP, period: year}
  - title: Court Usher
    company: Tribunals Support Service
    location: Kendal, Penrith, Workington
    url: /jobs/448173
    pay: £24,202 to £25,115 a year
    kind: Permanent
    hours: Part-time
    date_posted: 12 March 2026
    closes: 26 March 2026
    labels:
      date_posted: [12 March 2026, Posted 12 March 2026, '2026-03-12']
      employment_type: [Permanent, Part-time, 'Permanent, Part-time']
      salary:
      - {min: 24202, max: 25115, currency: GBP, period: year}
  - title: Head of Statistics and Evaluation
    company: Office for Rural Housing
    location: York
    url: /jobs/448136
    pay: Grade 6
    kind: Secondment
    hours: Full-time
    date_posted: 11 March 2026
    closes: 7 April 2026
    labels:
      date_posted: [11 March 2026, Posted 11 March 2026, '2026-03-11']
      employment_type: [Secondment, Full-time, 'Secondment, Full-time']
      salary: []
  - title: Seasonal Bee Inspector
    company: Plant and Hive Health Inspectorate
    location: Ludlow
    url: /jobs/448099
    pay: £16.35 an hour
    kind: Fixed term
    hours: Full-time
    date_posted: 10 March 2026
    closes: 23 March 2026
    labels:
      date_posted: [10 March 2026, Posted 10 March 2026, '2026-03-10']
      employment_type: [Fixed term, Full-time, 'Fixed term, Full-time']
      salary:
      - {min: 16.35, max: 16.35, currency: GBP, period: hour}
  - title: Executive Officer - Debt Recovery (12 posts)
    company: Land Charges Office
    location: Llandudno
    url: /jobs/448062
    pay: £29,500 to £31,640 a year
    kind: Permanent
    hours: Full-time
    date_posted: 9 March 2026
    closes: 30 March 2026
    labels:
      date_posted: [9 March 2026, Posted 9 March 2026, '2026-03-09']
      employment_type: [Permanent, Full-time, 'Permanent, Full-time']
      salary:
      - {min: 29500, max: 31640, currency: GBP, period: year}
  - title: Business Administration Apprentice
    company: Land Charges Office
    location: Goole
    url: /jobs/448025
    pay: £21,300 a year
    kind: Apprenticeship
    hours: Full-time
    date_posted: 9 March 2026
    closes: 12 April 2026
    labels:
      date_posted: [9 March 2026, Posted 9 March 2026, '2026-03-09']
      employment_type: [Apprenticeship, Full-time, 'Apprenticeship, Full-time']
      salary:
      - {min: 21300, max: 21300, currency: GBP, period: year}
- page: 2
  rows:
  - title: Senior Hydrographic Surveyor
    company: Inland Navigation Agency
    location: King's Lynn
    url: /jobs/447988
    pay: Up to £47,800 a year
    kind: Permanent
    hours: Full-time
    date_posted: 6 March 2026
    closes: 22 March 2026
    labels:
      date_posted: [6 March 2026, Posted 6 March 2026, '2026-03-06']
      employment_type: [Permanent, Full-time, 'Permanent, Full-time']
      salary:
      - {min: null, max: 47800, currency: GBP, period: year}
  - title: Court Usher
    company: Tribunals Support Service
    location: Yeovil
    url: /jobs/447951
    pay: £24,202 a year
    kind: Fixed term
    hours: Full-time
    date_posted: 5 March 2026
    closes: 19 March 2026
    labels:
      date_posted: [5 March 2026, Posted 5 March 2026, '2026-03-05']
      employment_type: [Fixed term, Full-time, 'Fixed term, Full-time']
      salary:
      - {min: 24202, max: 24202, currency: GBP, period: year}
  - title: Lay Member, Audit Committee
    company: Office for Rural Housing
    location: Remote
    url: /jobs/447914
    pay: £310 a day
    kind: Fixed term
    hours: Part-time
    date_posted: 4 March 2026
    closes: 1 April 2026
    labels:
      date_posted: [4 March 2026, Posted 4 March 2026, '2026-03-04']
      employment_type: [Fixed term, Part-time, 'Fixed term, Part-time']
      salary:
      - {min: 310, max: 310, currency: GBP, period: day}
  - title: Content Designer (Welsh language)
    company: Land Charges Office
    location: Aberystwyth
    url: /jobs/447877
    pay: £36,900 to £40,250 a year
    kind: Permanent
    hours: Job share
    date_posted: 3 March 2026
    closes: 24 March 2026
    labels:
      date_posted: [3 March 2026, Posted 3 March 2026, '2026-03-03']
      employment_type: [Permanent, Job share, 'Permanent, Job share']
      salary:
      - {min: 36900, max: 40250, currency: GBP, period: year}
  - title: Laboratory Attendant
    company: Plant and Hive Health Inspectorate
    location: Malton
    url: /jobs/447840
    pay: ''
    kind: Temporary
    hours: Part-time
    date_posted: 2 March 2026
    closes: 20 March 2026
    labels:
      date_posted: [2 March 2026, Posted 2 March 2026, '2026-03-02']
      employment_type: [Temporary, Part-time, 'Temporary, Part-time']
      salary: []
