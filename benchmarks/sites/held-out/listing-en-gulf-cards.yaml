language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Hospitality Jobs in UAE (Jan 2026) - Dhowjobs</title></head><body><div id="__app"><header class="css-1k9x2ab"><a href="/">Dhowjobs</a>{% for m in 'Find Jobs|Companies|Salaries|CV Services|Blog|Log In|Register|For Employers'.split('|') %}<a class="css-u71mnd" href="/en/{{m|lower|replace(' ','-')}}">{{m}}</a>{% endfor %}</header><div class="css-9hw0qe"><aside class="css-p3c1zz">{% for h,o in [('City','Dubai|Abu Dhabi|Sharjah|Ras Al Khaimah'),('Job Type','Full Time|Part Time|Contract'),('Date Posted','Past 24 hours|Past week|Past month')] %}<div class="css-f0lt3r"><h4>{{h}}</h4>{% for x in o.split('|') %}<label class="css-c8k2"><input type="checkbox">{{x}} <span>({{loop.revindex*61}})</span></label>{% endfor %}</div>{% endfor %}</aside><main><h1 class="css-h1x77">Hospitality Jobs in UAE</h1><span>486 jobs found</span><div>{% for r in rows %}<div class="css-1gq4vne e1t7r20"><div class="css-lq8om1">{% if loop.first %}<span class="css-b4dg3">Featured</span>{% endif %}<h2 class="css-m70qfa"><a class="css-o29kl1" href="{{r.url}}">{{r.title}}</a></h2><div class="css-d8j3ka"><a class="css-17s0pq" href="/en/company/{{loop.index}}">{{r.company}} -</a> <span class="css-5wy1tt">{{r.location}}</span></div><div class="css-4c9ojb">{{r.date_posted}}</div></div><div class="css-y2ud8m"><div class="css-1lh6fc"><a href="/en/type/{{r.employment_type|replace(' ','-')}}"><span class="css-1ve2b7">{{r.employment_type}}</span></a><a href="/en/on-site"><span class="css-o1vz4t">On-site</span></a>{% if r.salary %}<span class="css-1ve2b7">{{r.salary}}</span>{% endif %}</div><div><span>{{r.exp}} Yrs of Exp</span> · <a class="css-o29kl1" href="/en/a/hospitality">Hospitality/Hotels</a> · <a class="css-o29kl1" href="/en/a/service">Customer Service</a></div></div><button>Easy Apply</button></div>{% if loop.index==3 %}<div class="css-1gq4vne"><h2>Is your CV getting noticed?</h2><a href="/en/cv-review">Get a free review</a></div>{% endif %}{% endfor %}</div><nav>{% for i in range(1,6) %}<a href="?page={{i}}">{{i}}</a>{% endfor %}</nav></main></div><footer>© 2026 Dhowjobs FZ-LLC <a href="/en/privacy">Privacy</a></footer></div></body></html>
pages:
- page: 1
  rows:
  - title: Front Office Manager
    company: Saffron Dune Resort
    location: Ras Al Khaimah, UAE
    date_posted: 2 hours ago
    employment_type: Full Time
    salary: AED 12,000 - 15,000 / month
    exp: 5 - 8
    url: /en/jobs/p/88038-front-office-manager
    labels:
      salary:
      - min: 12000
        max: 15000
        currency: AED
        period: month
      location:
      - Ras Al Khaimah, UAE
      - Ras Al Khaimah
  - title: Commis II - Pastry
    company: Maison Perlane
    location: Dubai, UAE
    date_posted: 6 hours ago
    employment_type: Full Time
    exp: 1 - 3
    url: /en/jobs/p/88078-commis-ii-pastry
    labels:
      location:
      - Dubai, UAE
      - Dubai
  - title: Housekeeping Supervisor
    company: Al Marsaan Hotels
    location: Abu Dhabi, UAE
    date_posted: 1 day ago
    employment_type: Full Time
    salary: AED 3,500 - 4,200 / month
    exp: 2 - 4
    url: /en/jobs/p/88120-housekeeping-supervisor
    labels:
      salary:
      - min: 3500
        max: 4200
        currency: AED
        period: month
      location:
      - Abu Dhabi, UAE
      - Abu Dhabi
  - title: Banquet Server
    company: Nakhla Events Staffing
    location: Dubai, UAE
    date_posted: 1 day ago
    employment_type: Part Time
    exp: 0 - 1
    url: /en/jobs/p/88153-banquet-server
    labels:
      location:
      - Dubai, UAE
      - Dubai
  - title: Revenue Analyst
    company: Al Marsaan Hotels
    location: Abu Dhabi, UAE
    date_posted: 2 days ago
    employment_type: Full Time
    exp: 2 - 5
    url: /en/jobs/p/88188-revenue-analyst
    labels:
      location:
      - Abu Dhabi, UAE
      - Abu Dhabi
- page: 2
  rows:
  - title: Guest Relations Agent (Russian Speaker)
    company: The Corniche Lantern
    location: Sharjah, UAE
    date_posted: 3 days ago
    employment_type: Full Time
    exp: 1 - 2
    url: /en/jobs/p/88225-guest-relations-agent-russian-speaker
    labels:
      location:
      - Sharjah, UAE
      - Sharjah
  - title: Lifeguard
    company: Bluewadi Waterpark
    location: Dubai, UAE
    date_posted: 3 days ago
    employment_type: Contract
    salary: AED 2,400 / month
    exp: 0 - 2
    url: /en/jobs/p/88264-lifeguard
    labels:
      salary:
      - min: 2400
        max: 2400
        currency: AED
        period: month
      location:
      - Dubai, UAE
      - Dubai
  - title: Executive Sous Chef
    company: Saffron Dune Resort
    location: Ras Al Khaimah, UAE
    date_posted: 5 days ago
    employment_type: Full Time
    exp: 8 - 12
    url: /en/jobs/p/88305-executive-sous-chef
    labels:
      location:
      - Ras Al Khaimah, UAE
      - Ras Al Khaimah
  - title: Spa Therapist
    company: Oudh & Salt Wellness
    location: Al Ain, UAE
    date_posted: 6 days ago
    employment_type: Full Time
    salary: AED 4,000 - 5,000 / month
    exp: 2 - 3
    url: /en/jobs/p/88337-spa-therapist
    labels:
      salary:
      - min: 4000
        max: 5000
        currency: AED
        period: month
      location:
      - Al Ain, UAE
      - Al Ain
  - title: Restaurant Manager
    company: Maison Perlane
    location: Dubai, UAE
    date_posted: 8 days ago
    employment_type: Full Time
    exp: 4 - 7
    url: /en/jobs/p/88371-restaurant-manager
    labels:
      location:
      - Dubai, UAE
      - Dubai
