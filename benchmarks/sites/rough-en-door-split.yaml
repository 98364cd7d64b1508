language: en
kind: listing
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{total}} {{q}} Jobs in United States, May 2025 | Glasspane</title>{%
  for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.51463417.js">{% endfor %}<link rel="stylesheet" href="/static/main.51463417.css"></head>

  <body><div id="__next"><header><ul>{% for x in [''Community'', ''Jobs'', ''Companies'', ''Salaries'', ''For Employers'', ''Sign In''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></header><div class="Filters_row__k2Lp9">{% for x in [''Easy Apply only'', ''Remote only'', ''Salary range'', ''Company rating'', ''Date posted''] %}<button>{{x}}</button>{% endfor %}</div><div
  class="TwoCol_left__oyj1a"><h1 class="ResultsHead_count__dPq3x">{{total}} {{q}} Jobs in United States</h1><ul class="Feed_list__Ey2Vp" aria-label="Jobs List">{% for r in rows %}<li class="Feed_item__JBBUw"><div
  class="Tile_wrap__lyvNt"><div class="Tile_main__gH7tq"><div class="Profile_box__lHjkr"><div class="Profile_name__Xemlj"><span class="Profile_compact__LE243">{{r.company|e}}</span></div>{% if r.stars %}<div
  class="rating-single_box__VhtGs"><span>{{r.stars}}</span><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z"
  stroke="currentColor"></path></svg></div>{% endif %}</div><a class="Tile_head__rbjTf" href="{{r.url|e}}">{{r.title|e}}</a><div class="Tile_sub__N_iYf">{{r.location|e}}</div>{% if r.pay %}<div class="Tile_est__arV5k">{{r.pay|e}}&nbsp;<span>(Employer
  est.)</span></div>{% endif %}{% if r.easy %}<div class="Tile_tag__5vlo6"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7
  7 0 0 0-7-7z" stroke="currentColor"></path></svg> Easy Apply</div>{% endif %}<div class="Tile_snip__yWW8r"><div>Work with partners across the business to keep daily operations on track and report on results.&hellip;</div><div><b>Skills:</b>
  Microsoft Excel, Communication skills</div></div></div><button aria-label="Save"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7
  13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></button><div class="Tile_age__Ny_nH">{{r.date_posted|e}}</div></div></li>{% if loop.index==4 %}<li class="Feed_item__JBBUw"><div class="Nudge_box__p1"><h3>Get
  alerts for this search</h3><button>Create job alert</button></div></li>{% endif %}{% endfor %}</ul><button>Show more jobs</button></div><div class="TwoCol_right__GRvqP"><header><h4>{{rows[0].company}}</h4><h1>{{rows[0].title}}</h1><div>{{rows[0].location}}</div><button>Apply
  on employer site</button></header><div class="Skeleton_block__a81"></div></div><footer><div><h4>Glasspane</h4><ul>{% for x in [''About / Press'', ''Awards'', ''Blog'', ''Research'', ''Contact Us''] %}<li><a
  href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Employers</h4><ul>{% for x in [''Get a Free Employer Account'', ''Employer Center''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Information</h4><ul>{% for x in [''Help'', ''Guidelines'', ''Terms of Use'', ''Privacy and Ad Choices''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Work With Us</h4><ul>{% for x in [''Advertisers'', ''Careers''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div></footer></div></body></html>'
pages:
- rows:
  - title: Buyer/Planner
    company: Ulane
    location: United States
    date_posted: 2d
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1006250160
    labels:
      salary: []
  - title: Dispatcher
    company: C.H. Dobson
    location: Edison, NJ
    date_posted: 24h
    pay: $58K - $72K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1008793835
    stars: '4.1'
    easy: 1
    labels:
      salary:
      - min: 58000
        max: 72000
  - title: Project Coordinator
    company: C.H. Dobson
    location: Remote
    date_posted: 13d
    pay: $24.00 - $29.00 Per Hour
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1009784102
    stars: '2.9'
    labels:
      salary:
      - min: 24
        max: 29
        period: hour
  - title: Supply Chain Coordinator
    company: 4M
    location: Kenosha, WI
    date_posted: 2d
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1008823343
    stars: '4.1'
    easy: 1
    labels:
      salary: []
  - title: Logistics Specialist - 2nd Shift
    company: Cintra
    location: Kenosha, WI
    date_posted: 2d
    pay: $58K - $72K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1003975754
    stars: '4.1'
    labels:
      salary:
      - min: 58000
        max: 72000
  - title: Fleet Administrator
    company: goPronto
    location: Kenosha, WI
    date_posted: 13d
    pay: $66K - $91K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1002584270
    stars: '2.9'
    easy: 1
    labels:
      salary:
      - min: 66000
        max: 91000
  - title: Procurement Associate
    company: Baylor Ridge Health
    location: Plano, TX
    date_posted: 30d+
    pay: $24.00 - $29.00 Per Hour
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1001287517
    easy: 1
    labels:
      salary:
      - min: 24
        max: 29
        period: hour
  - title: Revenue Operations Manager
    company: City of Mesa Verde
    location: Remote
    date_posted: 5d
    pay: $66K - $91K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1007759904
    stars: '2.9'
    easy: 1
    labels:
      salary:
      - min: 66000
        max: 91000
  - title: Sr. Financial Analyst
    company: City of Mesa Verde
    location: Atlanta, GA
    date_posted: 30d+
    pay: $85K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1004632723
    stars: '4.1'
    easy: 1
    labels:
      salary:
      - min: 85000
        max: 85000
  - title: Operations Analyst
    company: HEB-Tex
    location: Tempe, AZ
    date_posted: 5d
    pay: $85K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1007472409
    stars: '2.9'
    labels:
      salary:
      - min: 85000
        max: 85000
  n: 1
  q: operations
  total: 8,412
- rows:
  - title: Procurement Associate
    company: Baylor Ridge Health
    location: Plano, TX
    date_posted: 24h
    pay: $24.00 - $29.00 Per Hour
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1006590511
    stars: '3.7'
    labels:
      salary:
      - min: 24
        max: 29
        period: hour
  - title: Inventory Control Lead
    company: 84 Timber
    location: Atlanta, GA
    date_posted: 30d+
    pay: $24.00 - $29.00 Per Hour
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1005386840
    stars: '4.1'
    easy: 1
    labels:
      salary:
      - min: 24
        max: 29
        period: hour
  - title: Revenue Operations Manager
    company: goPronto
    location: Kenosha, WI
    date_posted: 30d+
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1007583417
    labels:
      salary: []
  - title: Supply Chain Coordinator
    company: HEB-Tex
    location: Kenosha, WI
    date_posted: 2d
    pay: $24.00 - $29.00 Per Hour
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1009815700
    stars: '3.7'
    easy: 1
    labels:
      salary:
      - min: 24
        max: 29
        period: hour
  - title: Fleet Administrator
    company: City of Mesa Verde
    location: Edison, NJ
    date_posted: 24h
    pay: $66K - $91K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1004374856
    stars: '3.7'
    labels:
      salary:
      - min: 66000
        max: 91000
  - title: Operations Analyst
    company: Cintra
    location: Edison, NJ
    date_posted: 24h
    pay: $66K - $91K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1008209494
    easy: 1
    labels:
      salary:
      - min: 66000
        max: 91000
  - title: Demand Planner (Hybrid)
    company: 4M
    location: Edison, NJ
    date_posted: 2d
    pay: $58K - $72K
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1003160105
    stars: '4.1'
    labels:
      salary:
      - min: 58000
        max: 72000
  - title: Logistics Specialist - 2nd Shift
    company: Sysko
    location: Edison, NJ
    date_posted: 2d
    url: https://www.glasspane.example/job-listing/JV.htm?jl=1003865750
    labels:
      salary: []
  n: 2
  q: supply chain
  total: 3,077
