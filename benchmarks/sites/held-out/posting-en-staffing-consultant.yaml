language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} | {{location}} | Marlowe Reid</title>{{ld}}</head><body><app-root _nghost-c0><div class="top-strip"><ul>{% for x in ["Timesheets", "Offices", "Saved jobs (0)", "Sign in"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><app-header><a href="/"><img alt="Marlowe Reid Recruiting experts" src="/l.svg"></a><ul>{% for m in ['Find a job','Employers','Expertise','Insights'] %}<li><a>{{m}}</a><div class="mega"><ul>{% for x in ["Accountancy & Finance", "Construction", "Education", "Engineering", "Healthcare", "Legal", "Technology", "Salary guide"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></li>{% endfor %}</ul></app-header><app-job-detail _ngcontent-c4><div class="hero"><div class="container"><a>Back to search</a><h1>{{title}}</h1><p class="lead">{{strap}}</p></div></div><div class="container"><div class="row"><div class="col-md-8"><div class="jd-text" _ngcontent-c4><!--[-->{{body}}<!--]--><p class="small">Marlowe Reid Specialist Recruitment Limited acts as an employment agency for permanent recruitment and employment business for the supply of temporary workers. #{{ref}}</p></div>{% for x in ["Apply Now", "Save job"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div class="col-md-4"><div class="card"><h2>Summary</h2><ul>{% for k,v in [('Job Type',employment_type),('Industry','Manufacturing & Production'),('Location',location),('Specialism',spec),('Pay',pay),('Ref:',ref),('Closing date',end)] if v %}<li><label>{{k}}</label><span>{{v}}</span></li>{% endfor %}</ul></div><div class="card"><h2>Talk to a consultant</h2><p>Talk to <b>Priya Colley</b>, the specialist consultant managing this position, located in Reading<br>4th Floor, Abbey Wharf</p><p>Telephone: 0118 496 0123</p></div></div></div><h2>Similar jobs to {{title}}</h2><div class="carousel">{% for t,c in similar %}<div class="slide"><h4>{{t}}</h4><p><i class="i-pin"></i>Slough</p><p><i class="i-coin"></i>£4{{loop.index}},000</p><a href="/job-detail/{{loop.index}}">View details</a></div>{% endfor %}</div></div></app-job-detail><app-footer><ul>{% for x in ["About us", "Work for us", "Investors", "Modern slavery statement", "Scam alert", "Cookies"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© Marlowe Reid plc 2024</app-footer></app-root></body></html>
pages:
- ref: 746139
  title: Management Accountant
  company: Marlowe Reid
  location: Newbury
  employment_type: Permanent
  pay: £45000 - £50000 per annum + bonus
  body: Following a year of strong growth, our client is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.<br><br><strong>Key responsibilities<br><br></strong><ul><li>Prepare monthly management accounts with commentary by working day six</li><li>Post accruals, prepayments and intercompany journals</li><li>Reconcile the balance sheet and clear aged items</li><li>Support the annual budget of 14 million and the quarterly forecasts</li><li>Act as first contact for the external auditors</li></ul><strong>About you<br><br></strong><ul><li>Qualified or finalist with a recognised accounting body</li><li>Advanced Excel, including lookups and pivot tables</li><li>Confident in challenging senior colleagues</li><li>Organised and calm at month end</li></ul>Interviews will be held in two stages, the second including a short spreadsheet exercise.<br><br><strong>What we offer<br><br></strong><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul>People tend to stay at our client because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br><br>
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
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Management Accountant", "datePosted": "2024-03-05", "description": "Following a year of strong growth, our client is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.<br><br><strong>Key responsibilities<br><br></strong><ul><li>Prepare monthly management accounts with commentary by working day six</li><li>Post accruals, prepayments and intercompany journals</li><li>Reconcile the balance sheet and clear aged items</li><li>Support the annual budget of 14 million and the quarterly forecasts</li><li>Act as first contact for the external auditors</li></ul><strong>About you<br><br></strong><ul><li>Qualified or finalist with a recognised accounting body</li><li>Advanced Excel, including lookups and pivot tables</li><li>Confident in challenging senior colleagues</li><li>Organised and calm at month end</li></ul>Interviews will be held in two stages, the second including a short spreadsheet exercise.<br><br><strong>What we offer<br><br></strong><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul>People tend to stay at our client because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br><br>", "hiringOrganization": {"@type": "Organization", "name": "Marlowe Reid"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Newbury", "addressCountry": "GB"}}, "employmentType": "FULL_TIME"}</script>'
  strap: Management Accountant job, Newbury, hybrid, up to £50k
  spec: Part Qualified Accountants
  labels:
    title:
    - Management Accountant
    company: null
    location:
    - Newbury
    date_posted: null
    employment_type:
    - Permanent
    - FULL_TIME
    salary:
    - min: 45000
      max: 50000
      period: year
- ref: 227720
  title: Java Developer (Inside IR35)
  company: Marlowe Reid
  location: Bracknell, Berkshire
  employment_type: Contract
  pay: £550 - £625 per day
  body: <div>our client builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.</div><div>&nbsp;</div><div><div><b>What you'll do</b></div><div>• Design, build and operate services in Java and Go that handle millions of requests a day</div><div>• Lead the move of our ledger to an event-driven architecture</div><div>• Review designs and mentor two or three engineers</div><div>• Take part in the on-call rotation, one week in eight</div></div><div><br></div><div><div><b>What you'll bring</b></div><div>• 5+ years of professional software development</div><div>• Deep knowledge of PostgreSQL and message queues</div><div>• Clear written communication</div><div>• A degree in computer science or equivalent experience</div></div><div><br></div><div><div><b>Nice to have</b></div><div>• Experience with card networks or PCI audits</div><div>• Terraform and Kubernetes in production</div></div><div><br></div><div><div><b>What we offer</b></div><div>• A structured induction and a named mentor</div><div>• Health cover from your first day</div><div>• Regular reviews with a clear path to promotion</div></div><div><br></div><div>People tend to stay at our client because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.</div><div>&nbsp;</div>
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
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Java Developer (Inside IR35)", "datePosted": "2024-03-22", "description": "<div>our client builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.</div><div>&nbsp;</div><div><div><b>What you''ll do</b></div><div>• Design, build and operate services in Java and Go that handle millions of requests a day</div><div>• Lead the move of our ledger to an event-driven architecture</div><div>• Review designs and mentor two or three engineers</div><div>• Take part in the on-call rotation, one week in eight</div></div><div><br></div><div><div><b>What you''ll bring</b></div><div>• 5+ years of professional software development</div><div>• Deep knowledge of PostgreSQL and message queues</div><div>• Clear written communication</div><div>• A degree in computer science or equivalent experience</div></div><div><br></div><div><div><b>Nice to have</b></div><div>• Experience with card networks or PCI audits</div><div>• Terraform and Kubernetes in production</div></div><div><br></div><div><div><b>What we offer</b></div><div>• A structured induction and a named mentor</div><div>• Health cover from your first day</div><div>• Regular reviews with a clear path to promotion</div></div><div><br></div><div>People tend to stay at our client because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.</div><div>&nbsp;</div>", "hiringOrganization": {"@type": "Organization", "name": "Marlowe Reid"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Bracknell", "addressCountry": "GB"}}, "employmentType": "CONTRACTOR"}</script>'
  strap: Six month contract with a leading fintech
  spec: Software Development
  end: 19 Apr 2024
  labels:
    title:
    - Java Developer (Inside IR35)
    company: null
    location:
    - Bracknell, Berkshire
    - Bracknell
    date_posted: null
    employment_type:
    - Contract
    - CONTRACTOR
    salary:
    - min: 550
      max: 625
      period: day
