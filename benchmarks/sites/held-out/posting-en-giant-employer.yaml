language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>{{title}} - Job ID: {{ref}} | Orinda.jobs</title><meta property="og:title" content="{{title}}"><meta property="og:site_name" content="orinda.jobs"></head><body><div id="nav"><a href="/" aria-label="Orinda jobs home"></a><form><input placeholder="Search for jobs by title or keyword"><input placeholder="Location"></form><ul>{% for x in ["Home", "Teams", "Locations", "Job categories", "My career", "My applications", "Accommodations", "Benefits", "How we hire"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></div><div id="main-content"><div id="job-detail"><div class="banner"><div class="container"><div class="row"><div class="info-wrapper col-12 col-md-7"><div class="info"><h1 class="title">{{title}}</h1><div class="details-line"><p class="meta">Job ID: {{ref}} | {{company}}</p></div></div></div><div class="col-md-5"><a class="btn" href="/applicant/jobs/{{ref}}/apply">Apply now</a></div></div></div></div><div class="container"><div class="row"><div class="col-12 col-md-7 col-lg-8"><div class="content"><!--[--><div class="section"><h2>DESCRIPTION</h2><p>{{parts[:2]|join}}</p></div><div class="section"><h2>BASIC QUALIFICATIONS</h2><p>{% for i in secs[2][1] %}- {{i}}<br>{% endfor %}</p></div><div class="section"><h2>PREFERRED QUALIFICATIONS</h2><p>{{parts[3:]|join}}{% if pay %}The base pay for this position ranges from {{pay}} in our highest geographic market. Pay is based on a number of factors including market location.{% endif %}</p></div><!--]--></div></div><div class="col-12 col-md-5 col-lg-4"><div class="sidebar"><p class="sidebar-title">Job details</p><ul class="assocs"><li><div class="assoc pin-icon" aria-label="location"><ul><li>{{location}}</li></ul></div></li><li><div class="assoc team-icon"><a href="/teams/1">{{team}}</a></div></li><li><div class="assoc cat-icon"><a href="/cat/2">{{cat}}</a></div></li></ul><p>Share this job</p><div class="related"><p class="sidebar-title">Related jobs</p>{% for t,c in similar %}<a href="/en/jobs/{{loop.index}}"><h3>{{t}}</h3><p>USA, VA, Arlington</p><p>Posted May {{loop.index}}, 2024</p><p>(Updated 9 days ago)</p></a>{% endfor %}</div></div></div></div></div></div></div><footer><h3>JOIN US ON</h3>{% for h in ['Find Careers','Working At Orinda','Help'] %}<h4>{{h}}</h4><ul>{% for x in ["Job Categories", "Teams", "Locations", "Culture", "FAQ", "Interview tips"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>{% endfor %}<p>Orinda is committed to a diverse and inclusive workplace and does not discriminate on the basis of any legally protected status.</p>© 1998-2024, Orinda.com, Inc. or its affiliates</footer></body></html>
pages:
- ref: 247921
  title: Senior Software Engineer, Payments
  company: Orinda.com Services LLC
  location: USA, WA, Seattle
  pay: $151,300/year in our lowest geographic market up to $261,500/year
  parts:
  - |
    Orinda builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.<br>
    <br>
  - |
    WHAT YOU'LL DO<br>
    - Design, build and operate services in Java and Go that handle millions of requests a day<br>
    - Lead the move of our ledger to an event-driven architecture<br>
    - Review designs and mentor two or three engineers<br>
    - Take part in the on-call rotation, one week in eight<br>
    <br>
  - |
    WHAT YOU'LL BRING<br>
    - 5+ years of professional software development<br>
    - Deep knowledge of PostgreSQL and message queues<br>
    - Clear written communication<br>
    - A degree in computer science or equivalent experience<br>
    <br>
  - |
    NICE TO HAVE<br>
    - Experience with card networks or PCI audits<br>
    - Terraform and Kubernetes in production<br>
    <br>
  - |
    BENEFITS<br>
    - Generous paid leave and a retirement plan with employer contributions<br>
    - A yearly budget for training and professional fees<br>
    - Confidential employee assistance program<br>
    - Help with commuting costs<br>
    <br>
  - |
    Orinda is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.<br>
    <br>
  secs:
  - - ''
    - - Orinda builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.
  - - What you'll do
    - - Design, build and operate services in Java and Go that handle millions of requests a day
      - Lead the move of our ledger to an event-driven architecture
      - Review designs and mentor two or three engineers
      - Take part in the on-call rotation, one week in eight
  - - What you'll bring
    - - 5+ years of professional software development
      - Deep knowledge of PostgreSQL and message queues
      - Clear written communication
      - A degree in computer science or equivalent experience
  - - Nice to have
    - - Experience with card networks or PCI audits
      - Terraform and Kubernetes in production
  - - Benefits
    - - Generous paid leave and a retirement plan with employer contributions
      - A yearly budget for training and professional fees
      - Confidential employee assistance program
      - Help with commuting costs
  - - ''
    - - Orinda is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.
  similar:
  - - Office Coordinator
    - Harlow & Finch
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  team: Payment Products
  cat: Software Development
  labels:
    title:
    - Senior Software Engineer, Payments
    company:
    - Orinda.com Services LLC
    - Orinda
    location:
    - USA, WA, Seattle
    - Seattle
    date_posted: []
    employment_type: []
    salary:
    - min: 151300
      max: 261500
      period: year
- ref: 650636
  title: Management Accountant
  company: Orinda UK Ltd.
  location: GBR, Manchester
  parts:
  - |
    Following a year of strong growth, Orinda is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.<br>
    <br>
  - |
    KEY RESPONSIBILITIES<br>
    - Prepare monthly management accounts with commentary by working day six<br>
    - Post accruals, prepayments and intercompany journals<br>
    - Reconcile the balance sheet and clear aged items<br>
    - Support the annual budget of 14 million and the quarterly forecasts<br>
    - Act as first contact for the external auditors<br>
    <br>
  - |
    ABOUT YOU<br>
    - Qualified or finalist with a recognised accounting body<br>
    - Advanced Excel, including lookups and pivot tables<br>
    - Confident in challenging senior colleagues<br>
    - Organised and calm at month end<br>
    <br>
  - |
    Interviews will be held in two stages, the second including a short spreadsheet exercise.<br>
    <br>
  - |
    We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.<br>
    <br>
  - |
    Because of the number of applications that Orinda receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.<br>
    <br>
  secs:
  - - ''
    - - Following a year of strong growth, Orinda is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.
  - - Key responsibilities
    - - Prepare monthly management accounts with commentary by working day six
      - Post accruals, prepayments and intercompany journals
      - Reconcile the balance sheet and clear aged items
      - Support the annual budget of 14 million and the quarterly forecasts
      - Act as first contact for the external auditors
  - - About you
    - - Qualified or finalist with a recognised accounting body
      - Advanced Excel, including lookups and pivot tables
      - Confident in challenging senior colleagues
      - Organised and calm at month end
  - - ''
    - - Interviews will be held in two stages, the second including a short spreadsheet exercise.
  - - ''
    - - We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.
  - - ''
    - - Because of the number of applications that Orinda receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.
  similar:
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  team: Global Business Services
  cat: Finance & Accounting
  labels:
    title:
    - Management Accountant
    company:
    - Orinda UK Ltd.
    - Orinda
    location:
    - GBR, Manchester
    - Manchester
    date_posted: []
    employment_type: []
    salary: []
