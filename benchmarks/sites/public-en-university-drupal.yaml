language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en" dir="ltr"><head><meta charset="utf-8" /><meta name="Generator" content="Drupal 7 (http://drupal.org)" /><meta property="og:site_name" content="Human Resources" /><title>{{ title }} | Human Resources | Tamarack Falls University</title></head>
  <body class="html not-front not-logged-in two-sidebars page-node page-node-{{ id }} node-type-position"><div id="skip-link"><a href="#main-content" class="element-invisible element-focusable">Skip to main content</a></div>
  <div id="brandbar"><a href="https://www.tamarackfalls.example">Tamarack Falls University</a><ul>{% for m in ["Admissions","Academics","Research","Campus Life","Athletics","Alumni","Libraries","Directory","Give"] %}<li><a href="https://www.tamarackfalls.example/{{ m|lower|replace(' ','-') }}">{{ m }}</a></li>{% endfor %}</ul></div>
  <div id="page"><div id="header"><h1 id="site-name"><a href="/" rel="home"><span>Human Resources</span></a></h1><div id="site-slogan">Division of Finance and Administration</div></div>
  <div class="breadcrumb"><a href="/">Home</a> › <a href="/employment">Employment</a> › <a href="/employment/open">Open Positions</a></div>
  <div id="main" class="clearfix"><div id="content" class="column"><a id="main-content"></a><h2 class="title" id="page-title">{{ title }}</h2><div class="region region-content"><div id="block-system-main" class="block block-system"><div id="node-{{ id }}" class="node node-position clearfix"><div class="submitted">Submitted by <span class="username">kdoyle4</span> on {{ date_posted }} - {{ time }}</div><div class="content">
  {% for n, l, v in [("dept","Department",dept),("campus","Campus",location),("appt","Appointment",employment_type),("flsa","FLSA Status",flsa),("range","Hiring Range",pay),("review","Review Begins",review)] if v %}<div class="field field-name-field-{{ n }} field-type-text field-label-inline clearfix"><div class="field-label">{{ l }}:&nbsp;</div><div class="field-items"><div class="field-item even">{{ v }}</div></div></div>
  {% endfor %}<!--[-->{% for n, l, v in sections %}<div class="field field-name-field-{{ n }} field-type-text-long field-label-above"><div class="field-label">{{ l }}:&nbsp;</div><div class="field-items"><div class="field-item even">{{ v }}</div></div></div>
  {% endfor %}<!--]--></div><ul class="links inline"><li class="print_html first"><a href="/print/{{ id }}">Printer-friendly version</a></li><li class="last"><a href="/forward?path=node/{{ id }}">Email this page</a></li></ul></div></div></div></div>
  <div class="region region-sidebar-first"><div class="block block-menu-block"><ul class="menu">{% for m in ["Open Positions","How to Apply","Student Employment","Benefits","Salary Schedules","Holiday Calendar","Labor Agreements","Forms and Policies","Staff Directory"] %}<li class="leaf"><a href="/node/{{ 30 + loop.index }}">{{ m }}</a></li>{% endfor %}</ul></div></div>
  <div class="region region-sidebar-second"><div class="block block-views"><h2>Recently Posted</h2><div class="view-content">{% for t, d in [("Custodian II, Third Shift","Oct 14, 2015"),("Assistant Professor of Geology","Oct 12, 2015"),("Financial Aid Counselor","Oct 9, 2015")] %}<div class="views-row"><div class="views-field views-field-title"><a href="/node/22{{ loop.index }}">{{ t }}</a></div><div class="views-field views-field-created">{{ d }}</div></div>{% endfor %}</div></div><div class="block"><h2>Open Enrollment</h2><p>Make your 2016 health plan elections by November 13. Flexible spending accounts are limited to $2,550 per year.</p></div></div></div>
  <div id="footer"><p>Tamarack Falls University is an equal opportunity, affirmative action employer. The annual security report is available from Campus Police.</p><p>112 Old Main, 400 College Avenue, Tamarack Falls, MN 56999 | (218) 555-0140 | © 2015</p></div></div></body></html>
pages:
- id: 2187
  title: Herbarium Collections Manager
  company: Tamarack Falls University
  date_posted: Tue, 10/06/2015
  time: "09:41"
  dept: Biological Sciences
  location: Tamarack Falls, MN
  employment_type: Full-Time
  flsa: Exempt
  pay: $41,500 - $48,200 annually, DOQ
  review: November 2, 2015
  sections:
  - [summary, Position Summary, "<p>The manager cares for 140,000 vascular plant and lichen specimens, handles loans and exchanges, and supervises six student workers. The position also leads a three-year project to photograph and georeference the regional collection.</p>"]
  - [min-quals, Minimum Qualifications, "<ul><li>Master's degree in botany, museum studies or a related field</li><li>Two years of experience in a natural history collection</li><li>Working knowledge of the flora of the upper Midwest</li></ul>"]
  - [pref-quals, Preferred Qualifications, "<ul><li>Experience with collection databases and integrated pest management</li><li>A record of successful grant writing</li></ul>"]
  - [instructions, Special Instructions, "<p>Send a letter of interest, CV and the names of three references as one PDF. Employment is contingent on a background check.</p>"]
  labels:
    date_posted: ["Tue, 10/06/2015", "10/06/2015", "Tue, 10/06/2015 - 09:41", "2015-10-06"]
    salary: [{min: 41500, max: 48200, currency: USD, period: year}]
- id: 2204
  title: Piano Accompanist
  company: Tamarack Falls University
  date_posted: Tue, 10/13/2015
  time: "15:07"
  dept: Music and Theatre
  location: Birch Narrows Center
  employment_type: Part-Time, Temporary
  flsa: Non-Exempt
  review: Immediately
  sections:
  - [summary, Position Summary, "<p>Accompanies voice lessons, the concert choir and student recitals during spring semester, about twelve hours a week.<br />Some evening and weekend performances are required, including a four-day choir tour in March.</p>"]
  - [min-quals, Minimum Qualifications, "<p>Bachelor's degree in music or equivalent experience, excellent sight-reading, and the ability to play from open score. Finalists will be asked to audition with a student soloist.</p>"]
  labels:
    date_posted: ["Tue, 10/13/2015", "10/13/2015", "Tue, 10/13/2015 - 15:07", "2015-10-13"]
    employment_type: ["Part-Time, Temporary", Part-Time, Temporary]
