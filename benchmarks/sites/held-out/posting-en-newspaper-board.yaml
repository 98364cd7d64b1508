language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-GB"><head><title>{{title}} job with {{company}} | {{ref}}</title><meta property="og:site_name" content="Courier Jobs"><meta property="og:title" content="{{title}} - {{location}} job with {{company}} | {{ref}}"></head><body><a href="#main">Skip to main content</a><header><a href="/"><img alt="Courier Jobs" src="/l.svg"></a><ul>{% for x in ["Sign in", "Create account", "Recruiters"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><nav><ul>{% for x in ["Home", "Find a job", "Job alerts", "Search recruiters", "Careers advice", "Courses"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></nav></header><div id="main" class="wrapper"><div class="grid"><div class="grid-item two-thirds palm-one-whole"><div class="block"><a href="/jobs">Back to results</a><h1>{{title}}</h1><div class="grid"><div class="grid-item one-third"><img alt="{{company}} logo" src="/r.png"></div><div class="grid-item two-thirds"><dl class="grid">{% for k,v in [('Recruiter',company),('Location',location),('Salary',pay),('Posted',date_posted),('Closes',end),('Ref','CJ'~ref),('Sector',sector),('Hours',employment_type),('Contract',con),('Listing type','Job vacancy')] if v %}<div class="cf margin-bottom-5"><dt class="grid-item two-fifths">{{k}}</dt><dd class="grid-item three-fifths">{% if loop.index > 6 or loop.first %}<a href="/jobs/{{loop.index}}">{{v}}</a>{% else %}<span>{{v}}</span>{% endif %}</dd></div>{% endfor %}</dl></div></div><ul class="actions">{% for x in ["Send", "Save", "Apply"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><div class="block fix-text"><!--[-->{{body}}<!--]--></div>{% if form %}<div id="application-form"><h2>Apply for {{title}}</h2><p>Already uploaded your CV? Sign in to apply instantly</p><form>{% for x in ["First name", "Last name", "Email address", "Upload your CV", "Your covering message"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}<p>When you apply for a job we will send your application to the named recruiter, who may contact you. By applying for a job listed on Courier Jobs you agree to our terms and conditions and privacy policy. You should never be required to provide bank account details.</p>{% for x in ["Send application"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</form></div>{% endif %}<ul>{% for x in ["Facebook", "Twitter", "Email"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div class="grid-item one-third"><h3>More jobs like this</h3><ul>{% for t,c in similar %}<li><h4><a href="/job/{{loop.index}}">{{t}}</a></h4><ul><li>London (Central)</li><li>£3{{loop.index}},000 per annum</li><li>{{c}}</li></ul></li>{% endfor %}</ul><h3>Get job alerts</h3><p>Create a job alert and receive personalised job recommendations straight to your inbox.</p></div></div></div><footer><ul>{% for x in ["About us", "Contact us", "Terms", "Privacy", "Advertise"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 2011 - 2019 Courier News &amp; Media. Powered by Boardkit</footer>{{ld}}</body></html>
pages:
- ref: 175143
  title: Management Accountant
  company: Shelterbelt Trust
  location: Islington, London (Greater)
  date_posted: 14 Feb 2019
  employment_type: Full Time
  pay: £38,500 - £42,000 per annum + pension
  body: <p>Following a year of strong growth, Shelterbelt Trust is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.</p><p><strong>Key responsibilities</strong></p><ul><li>Prepare monthly management accounts with commentary by working day six</li><li>Post accruals, prepayments and intercompany journals</li><li>Reconcile the balance sheet and clear aged items</li><li>Support the annual budget of 14 million and the quarterly forecasts</li><li>Act as first contact for the external auditors</li></ul><p><strong>About you</strong></p><ul><li>Qualified or finalist with a recognised accounting body</li><li>Advanced Excel, including lookups and pivot tables</li><li>Confident in challenging senior colleagues</li><li>Organised and calm at month end</li></ul><p>Interviews will be held in two stages, the second including a short spreadsheet exercise.</p><p>We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.</p><p>Because of the number of applications that Shelterbelt Trust receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.</p>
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
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Management Accountant", "datePosted": "2019-02-14", "description": "<p>Following a year of strong growth, Shelterbelt Trust is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.</p><p><strong>Key responsibilities</strong></p><ul><li>Prepare monthly management accounts with commentary by working day six</li><li>Post accruals, prepayments and intercompany journals</li><li>Reconcile the balance sheet and clear aged items</li><li>Support the annual budget of 14 million and the quarterly forecasts</li><li>Act as first contact for the external auditors</li></ul><p><strong>About you</strong></p><ul><li>Qualified or finalist with a recognised accounting body</li><li>Advanced Excel, including lookups and pivot tables</li><li>Confident in challenging senior colleagues</li><li>Organised and calm at month end</li></ul><p>Interviews will be held in two stages, the second including a short spreadsheet exercise.</p><p>We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.</p><p>Because of the number of applications that Shelterbelt Trust receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.</p>", "hiringOrganization": {"@type": "Organization", "name": "Shelterbelt Trust"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "London", "addressCountry": "GB"}}}</script>'
  end: 10 Mar 2019
  con: Permanent
  sector: Charities, Finance
  form: 1
  labels:
    title:
    - Management Accountant
    company:
    - Shelterbelt Trust
    location:
    - Islington, London (Greater)
    - London
    date_posted:
    - 14 Feb 2019
    - '2019-02-14'
    employment_type:
    - Full Time
    - Permanent
    salary:
    - min: 38500
      max: 42000
      period: year
- ref: 393584
  title: Postdoctoral Research Associate in Soil Ecology
  company: UNIVERSITY OF ELMSTEAD
  location: Colchester, Essex
  date_posted: 02 Apr 2019
  employment_type: Full Time
  pay: Competitive
  body: <p>Applications are invited for a researcher to join the terrestrial ecosystems group at the University of Elmstead. The project asks how repeated drought changes microbial communities and carbon storage in grassland, and combines a long-running field experiment with laboratory incubations. Funding is in place for 30 months.</p><p>Duties</p><p>* Design and lead seasonal sampling campaigns at four field sites</p><p>* Analyse amplicon and metagenomic sequence data</p><p>* Publish in peer-reviewed journals and present at conferences</p><p>* Help to supervise graduate students</p><p>Selection criteria</p><p>* A PhD, awarded or submitted, in ecology, microbiology or soil science</p><p>* Strong statistical skills in R</p><p>* A publication record appropriate to career stage</p><p>* Experience with stable isotopes is desirable</p><p>Please submit a cover letter, a curriculum vitae and the names of three referees. Informal enquiries may be sent to Professor Ingrid Rao.</p><p>What we offer</p><p>* A structured induction and a named mentor</p><p>* Health cover from your first day</p><p>* Regular reviews with a clear path to promotion</p><p>People tend to stay at the University of Elmstead because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.</p>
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
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Postdoctoral Research Associate in Soil Ecology", "datePosted": "2019-04-02", "description": "<p>Applications are invited for a researcher to join the terrestrial ecosystems group at the University of Elmstead. The project asks how repeated drought changes microbial communities and carbon storage in grassland, and combines a long-running field experiment with laboratory incubations. Funding is in place for 30 months.</p><p>Duties</p><p>* Design and lead seasonal sampling campaigns at four field sites</p><p>* Analyse amplicon and metagenomic sequence data</p><p>* Publish in peer-reviewed journals and present at conferences</p><p>* Help to supervise graduate students</p><p>Selection criteria</p><p>* A PhD, awarded or submitted, in ecology, microbiology or soil science</p><p>* Strong statistical skills in R</p><p>* A publication record appropriate to career stage</p><p>* Experience with stable isotopes is desirable</p><p>Please submit a cover letter, a curriculum vitae and the names of three referees. Informal enquiries may be sent to Professor Ingrid Rao.</p><p>What we offer</p><p>* A structured induction and a named mentor</p><p>* Health cover from your first day</p><p>* Regular reviews with a clear path to promotion</p><p>People tend to stay at the University of Elmstead because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.</p>", "hiringOrganization": {"@type": "Organization", "name": "UNIVERSITY OF ELMSTEAD"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Colchester", "addressCountry": "GB"}}}</script>'
  end: 30 Apr 2019
  con: Fixed Term
  sector: Higher education
  labels:
    title:
    - Postdoctoral Research Associate in Soil Ecology
    company:
    - UNIVERSITY OF ELMSTEAD
    location:
    - Colchester, Essex
    - Colchester
    date_posted:
    - 02 Apr 2019
    - '2019-04-02'
    employment_type:
    - Full Time
    - Fixed Term
    salary: []
