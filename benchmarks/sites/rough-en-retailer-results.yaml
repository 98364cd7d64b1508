language: en
kind: listing
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Search results | Find available job openings at Norrly</title>{%
  for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.452db1b6.js">{% endfor %}<link rel="stylesheet" href="/static/main.452db1b6.css"></head>

  <body><div class="px-wrap"><header><img alt="Norrly"><ul>{% for x in [''Stores'', ''Distribution'', ''Corporate'', ''Students'', ''Life here'', ''Saved jobs''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></header><div class="px-row"><aside><h2>Refine your search</h2>{% for x in [[''Category'', ''Stores'', ''Technology'', ''Supply Chain''], [''State'', ''Oregon'', ''Texas'', ''Minnesota''],
  [''Job Type'', ''Full time'', ''Part time'', ''Seasonal'']] %}<div class="au-target facet"><button>{{x[0]}}</button><ul>{% for y in x[1:] %}<li><label><input type="checkbox"><span>{{y}}</span><span>({{loop.index*37}})</span><span
  class="sr-only">jobs</span></label></li>{% endfor %}</ul></div>{% endfor %}</aside><section><div>Showing page {{n}} of <span>1,204</span> results</div><label>Sort by</label><select><option>Most relevant</option><option>Most
  recent</option></select><ul data-px-id="px-page-element-12">{% for r in rows %}<li class="au-target px-hit"><div class="information"><span role="heading" aria-level="3"><a class="au-target" href="{{r.url|e}}"><div
  class="px-hit-h"><span>{{r.title|e}}</span></div></a></span><p class="px-hit-i"><span class="au-target"><span class="px-v"><i class="icon icon-pin"></i><span class="sr-only">Location</span> {{r.location|e}}</span></span><span
  class="au-target"><span class="px-v"><span class="sr-only">Job Id</span> R{{r.url[-7:]}}</span></span>{% if r.employment_type %}<span class="au-target"><span class="px-v"><span class="sr-only">Job Type</span>
  <span>{{r.employment_type|e}}</span></span></span>{% endif %}<span class="au-target"><span class="px-v"><span class="sr-only">Posted Date</span> {{r.date_posted|e}}</span></span></p><p class="px-teaser">Join
  a team that looks after customers and each other. As our {{r.title|e}} you will bring energy and care to every shift...</p></div><div class="actions"><a href="/apply?seq={{r.url[-7:]}}">Apply Now<span
  class="sr-only">{{r.title|e}}</span></a><label><input type="checkbox"><span class="sr-only">Save {{r.title|e}} to job cart</span></label></div></li>{% endfor %}</ul><ul>{% for x in [''1'', ''2'', ''3'',
  ''4'', ''5'', ''Next''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></section></div><div class="chatbot"><p>Hi! Are you looking for a job?</p></div><footer><div><h4>About</h4><ul>{%
  for x in [''Our history'', ''Sustainability'', ''News''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Help</h4><ul>{% for x in [''Hiring process'',
  ''Accommodations'', ''Applicant privacy'', ''Site map''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>© 2023 Norrly</p></footer></div></body></html>'
pages:
- rows:
  - title: Seasonal Cart Attendant
    location: Salem, Oregon, United States
    date_posted: 10/02/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/6039942
    labels:
      company: null
      salary: []
  - title: Customer Service Desk
    location: Salem, Oregon, United States
    date_posted: 10/04/2023
    url: https://careers.norrly.example/us/en/job/7327700
    labels:
      company: null
      salary: []
  - title: Lead Engineer - Checkout
    location: Salem, Oregon, United States
    date_posted: 09/28/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/2759455
    labels:
      company: null
      salary: []
  - title: Asset Protection Specialist
    location: Austin, Texas, United States
    date_posted: 09/28/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/1451662
    labels:
      company: null
      salary: []
  - title: Visual Merchandiser
    location: Austin, Texas, United States
    date_posted: 09/19/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/3204874
    labels:
      company: null
      salary: []
  - title: Maintenance Mechanic II
    location: Bend, Oregon, United States
    date_posted: 09/28/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/6201217
    labels:
      company: null
      salary: []
  - title: CDL-A Driver
    location: Waco, Texas, United States
    date_posted: 09/19/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/9388787
    labels:
      company: null
      salary: []
  - title: Bakery Associate
    location: Bend, Oregon, United States
    date_posted: 10/04/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/4733565
    labels:
      company: null
      salary: []
  - title: Pharmacy Technician
    location: Austin, Texas, United States
    date_posted: 09/19/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/5519415
    labels:
      company: null
      salary: []
  - title: HR Business Partner
    location: Duluth, Minnesota, United States
    date_posted: 10/02/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/5004640
    labels:
      company: null
      salary: []
  n: 1
- rows:
  - title: Cashier
    location: Waco, Texas, United States
    date_posted: 09/19/2023
    employment_type: Part time
    url: https://careers.norrly.example/us/en/job/8731610
    labels:
      company: null
      salary: []
  - title: Lead Engineer - Checkout
    location: Duluth, Minnesota, United States
    date_posted: 10/02/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/1300734
    labels:
      company: null
      salary: []
  - title: Visual Merchandiser
    location: Waco, Texas, United States
    date_posted: 10/02/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/5111815
    labels:
      company: null
      salary: []
  - title: CDL-A Driver
    location: Bend, Oregon, United States
    date_posted: 10/04/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/4668321
    labels:
      company: null
      salary: []
  - title: Maintenance Mechanic II
    location: Waco, Texas, United States
    date_posted: 10/02/2023
    url: https://careers.norrly.example/us/en/job/9989859
    labels:
      company: null
      salary: []
  - title: Bakery Associate
    location: Bend, Oregon, United States
    date_posted: 09/19/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/5531371
    labels:
      company: null
      salary: []
  - title: HR Business Partner
    location: Duluth, Minnesota, United States
    date_posted: 10/04/2023
    url: https://careers.norrly.example/us/en/job/2200929
    labels:
      company: null
      salary: []
  - title: Store Manager in Training
    location: Austin, Texas, United States
    date_posted: 10/02/2023
    employment_type: Full time
    url: https://careers.norrly.example/us/en/job/8128446
    labels:
      company: null
      salary: []
  n: 2
