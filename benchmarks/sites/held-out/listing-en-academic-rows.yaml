language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Library and Information Science Jobs - CampusPosts</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/static/css/{{a}}.css?v=24">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/static/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5633']); _stats.push(['pageview']);</script></head><body><nav class="navbar"><a href="/"><img src="/l.png" alt="CampusPosts"></a><ul>{% for m in 'Administrative|Faculty|Executive|By Location|By School|Career Resources|Employers|Post a Job|Log In'.split('|') %}<li><a href="/{{m|lower|replace(' ','')}}/default.cfm">{{m}}</a></li>{% endfor %}</ul></nav>
  <div class="container" id="mainContent"><h1>Libraries</h1><div class="row"><div class="col-md-3"><h4>Refine Your Search</h4>{% for m in 'Four-Year|Community College|Full-Time|Adjunct/Part-Time|Online/Remote'.split('|') %}<div class="checkbox"><label><input type="checkbox">{{m}} ({{loop.revindex*43}})</label></div>{% endfor %}<a class="btn" href="/agent.cfm">Create Job Alert</a></div><div class="col-md-9"><p>Results {{page*6-5}} - {{page*6}} of 412 &nbsp; Sort by: <a href="?s=1">Date Posted</a> | <a href="?s=2">Institution</a> | <a href="?s=3">Location</a></p><div id="js-rows">{% for r in rows %}<div class="row entry"><div class="col-sm-7"><a href="{{r.url}}">{{r.title}}</a><br>
  {{r.company}}<br>
  {{r.location}}{% if r.salary %}<br><span class="entry-pay">{{r.salary}}</span>{% endif %}</div><div class="col-sm-5 text-sm-right">Libraries<br>
  Posted {{r.date_posted}}{% if loop.index==2 %}<br><span class="addon-flag">Priority</span>{% endif %}</div></div>{% endfor %}</div><ul class="pagination">{% for i in range(1,8) %}<li><a href="search.cfm?StartRow={{i*6-5}}">{{i}}</a></li>{% endfor %}</ul></div></div></div><footer>{% for group in 'Information|Accessibility|Privacy notice|Cookie settings|Terms of use|Site map|Copyright;Help|Contact us|Frequently asked questions|Give feedback|Report a problem|Find us;Stay in touch|Newsletter|Latest news|Events|Media enquiries|RSS feeds'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="ft-links"><h5>{{g[0]}}</h5><ul>{% for x in g[1:] %}<li class="ft-links-item"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></li>{% endfor %}</ul></div>{% endfor %}{% for m in 'About Us|Contact|Pricing|Salary Data|Privacy|Terms'.split('|') %}<a href="/company/{{loop.index}}.cfm">{{m}}</a> {% endfor %}<p>Copyright © 2020 CampusPosts, Harlan Mills, PA</p></footer><div class="consent-bar"><p>This site uses cookies to remember your preferences and to measure how it is used. You can change your choice at any time.</p><button type="button">Accept</button></div></body></html>
pages:
- page: 1
  rows:
  - title: Research and Instruction Librarian
    company: Wexcombe College
    location: Geneva, NY
    date_posted: 01/24/20
    iso: '2020-01-24'
    url: details.cfm?JobCode=177160038
    labels:
      date_posted:
      - 01/24/20
      - Posted 01/24/20
      - '2020-01-24'
  - title: Dean of University Libraries
    company: Red Mesa State University
    location: Pueblo, CO
    date_posted: 01/24/20
    iso: '2020-01-24'
    url: details.cfm?JobCode=177160078
    labels:
      date_posted:
      - 01/24/20
      - Posted 01/24/20
      - '2020-01-24'
  - title: Library Technician II
    company: Tule Basin Community College
    location: Visalia, CA
    salary: $3,412 to $4,150 per month
    date_posted: 01/23/20
    iso: '2020-01-23'
    url: details.cfm?JobCode=177160120
    labels:
      salary:
      - min: 3412
        max: 4150
        currency: USD
        period: month
      date_posted:
      - 01/23/20
      - Posted 01/23/20
      - '2020-01-23'
  - title: Metadata Librarian
    company: University of Port Ansel
    location: Mobile, AL
    date_posted: 01/23/20
    iso: '2020-01-23'
    url: details.cfm?JobCode=177160153
    labels:
      date_posted:
      - 01/23/20
      - Posted 01/23/20
      - '2020-01-23'
  - title: Evening Circulation Supervisor
    company: St. Odran University
    location: Dubuque, IA
    salary: $17.25 per hour
    date_posted: 01/22/20
    iso: '2020-01-22'
    url: details.cfm?JobCode=177160188
    labels:
      salary:
      - min: 17.25
        max: 17.25
        currency: USD
        period: hour
      date_posted:
      - 01/22/20
      - Posted 01/22/20
      - '2020-01-22'
  - title: Archivist for Special Collections
    company: Wexcombe College
    location: Geneva, NY
    date_posted: 01/22/20
    iso: '2020-01-22'
    url: details.cfm?JobCode=177160225
    labels:
      date_posted:
      - 01/22/20
      - Posted 01/22/20
      - '2020-01-22'
- page: 2
  rows:
  - title: Health Sciences Librarian, Assistant Professor
    company: Lake Corwin University
    location: Toledo, OH
    salary: $55,000 - $62,000
    date_posted: 01/21/20
    iso: '2020-01-21'
    url: details.cfm?JobCode=177160264
    labels:
      salary:
      - min: 55000
        max: 62000
        currency: USD
      date_posted:
      - 01/21/20
      - Posted 01/21/20
      - '2020-01-21'
  - title: Adjunct Reference Librarian
    company: Sandhill Technical College
    location: Florence, SC
    date_posted: 01/21/20
    iso: '2020-01-21'
    url: details.cfm?JobCode=177160305
    labels:
      date_posted:
      - 01/21/20
      - Posted 01/21/20
      - '2020-01-21'
  - title: Head of Digital Scholarship
    company: Ashgrove Institute of Technology
    location: Worcester, MA
    salary: Commensurate with experience
    date_posted: 01/17/20
    iso: '2020-01-17'
    url: details.cfm?JobCode=177160337
    labels:
      salary: []
      date_posted:
      - 01/17/20
      - Posted 01/17/20
      - '2020-01-17'
  - title: Electronic Resources Coordinator
    company: Meridell Online University
    location: Online/Remote
    date_posted: 01/17/20
    iso: '2020-01-17'
    url: details.cfm?JobCode=177160371
    labels:
      date_posted:
      - 01/17/20
      - Posted 01/17/20
      - '2020-01-17'
  - title: Interlibrary Loan Assistant
    company: Red Mesa State University
    location: Pueblo, CO
    date_posted: 01/16/20
    iso: '2020-01-16'
    url: details.cfm?JobCode=177160407
    labels:
      date_posted:
      - 01/16/20
      - Posted 01/16/20
      - '2020-01-16'
  - title: Director, Law Library
    company: Calloway Bend University
    location: Tulsa, OK
    date_posted: 01/15/20
    iso: '2020-01-15'
    url: details.cfm?JobCode=177160445
    labels:
      date_posted:
      - 01/15/20
      - Posted 01/15/20
      - '2020-01-15'
