language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="UTF-8"><title>{{title}} at {{company}} {{month}} | JobGazette</title>
  <meta name="description" content="Apply for {{title}} at {{company}} on JobGazette today. Latest jobs in Nigeria."><meta property="og:title" content="{{title}} at {{company}}"><link rel="stylesheet" href="/css/main.min.css"><link rel="icon" type="image/png" sizes="32x32" href="/favicon-32x32.png"><link rel="apple-touch-icon" sizes="180x180" href="/apple-touch-icon.png"><meta name="theme-color" content="#ffffff"><meta name="twitter:card" content="summary_large_image"><meta property="og:image" content="/images/share.png"><script async src="https://tags.example/tag.js?id=T-000000"></script><script>window.dataLayer=window.dataLayer||[];function gtag(){dataLayer.push(arguments);}gtag("js",new Date());gtag("config","T-000000");</script></head>
  <body><div id="head-wrap"><div class="wrap"><div id="logo"><a href="/"><img src="/images/logo.png" alt="JobGazette - Jobs in Nigeria"></a></div><ul id="top-nav">{% for m in ["Jobs by Field","Jobs by Industry","Jobs by Education","Remote Jobs","Career Advice","CV Services","Employers","Login","Sign Up"] %}<li><a href="/{{m|lower|replace(' ','-')}}">{{m}}</a></li>{% endfor %}</ul></div></div>
  <div id="search-sec"><form action="/search/jobs"><input name="q" placeholder="Search for job title or company"><select name="location"><option>All Locations</option>{% for s in ["Abia","Abuja","Anambra","Borno","Delta","Enugu","Kaduna","Kano","Lagos","Ogun","Oyo","Rivers"] %}<option>{{s}}</option>{% endfor %}</select><button>Find Jobs</button></form></div>
  <div class="wrap"><div class="view-left"><ul class="crumbs"><li><a href="/">Home</a></li><li><a href="/jobs">Jobs</a></li><li>{{title}} at {{company}}</li></ul>
  <ul class="view-ul"><li class="view-head"><h1>{{title}} at {{company}}</h1></li><li class="view-ind"><a href="/jobs-at/{{id}}">View Jobs at {{company}}</a></li>
  <li class="view-dates"><div class="view-date-li" id="post-dt"><b class="tc-blue">Posted:</b> {{date_posted}}</div><div class="view-date-li"><b class="tc-blue">Deadline:</b> {{deadline}}</div></li>
  <li class="sub-nudge">Never pay for any CBT, test or assessment as part of any recruitment process. When in doubt, <a href="/contact">contact us</a></li>
  <li class="view-text" id="to-print"><!--[-->{{about}}<!--]--><p><a href="/jobs-at/{{id}}">Read more about this company</a></p>
  <h2 class="gaz-b" id="j{{id}}"><span class="subjob">{{title}}</span></h2><ul class="key-facts">
  {% for k,v in [("Job Type",employment_type),("Qualification",qual),("Experience",exp),("Location",location),("Job Field",field),("Salary Range",salary)] if v %}<li><span class="kf-title">{{k}}</span> <span class="kf-info">{% if k in ("Experience","Salary Range") %}{{v}}{% else %}<a href="/jobs-by/{{v|lower|urlencode}}">{{v}}</a>{% endif %}</span></li>{% endfor %}</ul>
  <div class="job-more"><!--[-->{{body}}<!--]--></div><div class="cv-ad"><a href="/cv-match">Check how your CV matches this job</a></div>
  <h2 id="how-apply"><b>Method of Application</b></h2><div class="gaz-b bm-30">{{how}}</div><p><a href="/cv">Build your CV for free. Download in different templates.</a></p></li>
  <li class="share"><span>Share</span> <a href="#">WhatsApp</a> <a href="#">Facebook</a> <a href="#">Email</a> <a href="#">Save Job</a></li></ul>
  <div class="rel-sec"><h3>Related Companies Hiring Now</h3><ul>{% for j in ["Internal Auditor at Obalende Foods Limited","Latest Jobs at Kainji Microfinance Bank","Front Desk Officer at Palmgrove Suites","Vacancies at Sahel Health Initiative","Procurement Lead at Benue Agro Allied"] %}<li><a href="/job/{{j|lower|replace(' ','-')}}">{{j}}</a></li>{% endfor %}</ul></div></div>
  <div class="view-right"><div class="side-box"><h3>Subscribe to Job Alert</h3><p>Join our happy subscribers</p><form><input type="email" placeholder="Enter your email"><button>Subscribe</button></form></div><div class="side-box"><h3>Career Advice</h3><ul><li><a href="/blog/1">How to Answer "Tell Me About Yourself"</a></li><li><a href="/blog/2">20 Application Letter Samples That Work</a></li><li><a href="/blog/3">Highest Paying Jobs in Nigeria</a></li></ul></div>
  <div class="side-box"><h3>Jobs by Field</h3><ul>{% for f in ["Administration / Secretarial","Agriculture","Banking","Customer Care","Education / Teaching","Engineering / Technical","ICT / Computer","Law / Legal","Medical / Healthcare","Oil and Gas"] %}<li><a href="/jobs-by-field/{{loop.index}}">{{f}}</a></li>{% endfor %}</ul></div></div></div>
  <div id="foot-links"><div class="wrap"><h4>Jobs by State</h4><ul>{% for x in ["Lagos", "Abuja", "Rivers", "Oyo", "Kano", "Ogun", "Kaduna", "Edo", "Akwa Ibom", "Plateau"] %}<li><a href="/jobs-location/{{x|lower|replace(' ','-')|urlencode}}">Jobs in {{x}}</a></li>{% endfor %}</ul><ul class="foot-soc">{% for x in ["LinkedIn", "Facebook", "Twitter", "YouTube", "Instagram"] %}<li><a href="https://social.example/{{x|lower|replace(' ','-')|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div id="foot"><div class="wrap"><ul>{% for m in ["About Us","Contact Us","Post a Job","Advertise","Privacy Policy","Terms","JobGazette Kenya","JobGazette Ghana"] %}<li><a href="/{{m|lower|replace(' ','-')}}">{{m}}</a></li>{% endfor %}</ul><p>&copy; 2023 JobGazette</p></div></div></body></html>
pages:
- id: 512883
  title: Account Officer
  company: Adekoya Crest Pharmaceuticals
  month: March, 2023
  date_posted: Mar 14, 2023
  deadline: Mar 28, 2023
  employment_type: Full Time
  qual: BA/BSc/HND
  exp: 2 - 4 years
  location: Lagos
  field: Finance / Accounting / Audit
  salary: ₦150,000 - ₦200,000/month
  about: Adekoya Crest Pharmaceuticals is an indigenous company engaged in the importation and distribution of quality and affordable medicines across Nigeria.
  how: Interested and qualified candidates should send their CV to <strong>hr@adekoyacrest.example</strong> using the Job Title as the subject of the mail.
  body: |
    <p><strong>Job Summary</strong></p><ul><li>We are looking to hire a detail-oriented Account Officer who will be responsible for keeping accurate financial records and supporting the Finance Manager in the day to day running of the unit.</li></ul>
    <p><strong>Responsibilities</strong></p><ul><li>Post daily sales, receipts and expenses into the accounting software.</li><li>Prepare monthly bank reconciliation statements for all company accounts.</li><li>Compute and remit VAT, WHT, PAYE and pension as at when due.</li><li>Manage petty cash and ensure prompt retirement of cash advances.</li><li>Monitor receivables and follow up with sales representatives on outstanding payments.</li><li>Participate in monthly stock count and investigate variances.</li><li>Assist in the preparation of management accounts and annual budgets.</li><li>Liaise with external auditors and tax authorities.</li></ul>
    <p><strong>Key Performance Indicators</strong></p><ul><li>Accuracy and timeliness of weekly and monthly financial reports.</li><li>Zero penalties arising from late statutory filings.</li><li>Percentage of receivables collected within the agreed credit period.</li><li>Number of unreconciled items outstanding at month end.</li></ul><p><strong>Skills and Competencies</strong></p><ul><li>Sound knowledge of IFRS and Nigerian tax laws.</li><li>Strong numerical and analytical skills with keen attention to detail.</li><li>Ability to multitask and work with little or no supervision.</li><li>Good interpersonal skills and ability to relate with staff at all levels.</li><li>Ability to handle sensitive information with discretion.</li></ul><p><strong>Requirements</strong></p><ul><li>Candidates should possess an HND / B.Sc Degree in Accounting or a related discipline.</li><li>2 - 4 years relevant work experience, preferably in a trading company.</li><li>ICAN (in view) is an added advantage.</li><li>Must have completed NYSC.</li><li>Proficiency in Microsoft Excel and at least one accounting package.</li><li>High level of integrity and good communication skills.</li><li>Applicants should reside within Ikeja and its environs.</li></ul>
  labels: {date_posted: ["Mar 14, 2023", "Posted: Mar 14, 2023", "2023-03-14"], salary: [{min: 150000, max: 200000, currency: NGN, period: month}]}
- id: 514019
  title: HSE Supervisor
  company: Bonnyfield Marine Services Limited
  month: March, 2023
  date_posted: Mar 17, 2023
  deadline: Not specified
  employment_type: Contract
  qual: BA/BSc/HND , Professional Certificate
  exp: 7 years
  location: Rivers
  field: Safety and Environment / HSE
  about: Bonnyfield Marine Services Limited provides vessel chartering, fabrication and offshore support to the oil and gas industry in the Gulf of Guinea.
  how: Interested and qualified? Go to <a href="/apply-now/514019">Bonnyfield Marine Services Limited on careers.bonnyfield.example</a> to apply
  body: |
    <p>We are recruiting to fill the position below. The successful candidate will ensure that all yard and offshore activities are carried out in accordance with company policy, client requirements and statutory regulations.</p>
    <p><b>Main Functions</b><br>- Conduct daily toolbox talks and safety inductions for new personnel and visitors.<br>- Review job hazard analyses and administer the permit to work system.<br>- Carry out routine inspection of lifting gear, scaffolds and fire fighting equipment.<br>- Investigate incidents and near misses and track corrective actions to close out.<br>- Plan and coordinate emergency drills.<br>- Compile weekly and monthly HSE statistics for the Project Manager.<br>- Ensure proper segregation and disposal of waste generated on site.</p>
    <p><b>Other Responsibilities</b><br>- Represent the company at client safety meetings and pre-mobilisation inspections.<br>- Maintain the register of personal protective equipment and raise requisitions for replacement.<br>- Verify that all personnel have valid medical and training certificates before deployment.<br>- Audit subcontractors for compliance with the project HSE plan.<br>- Exercise stop work authority whenever an unsafe act or condition is observed.<br>- Liaise with regulatory agencies and host community representatives.<br>- Perform any other duties as may be assigned by management.</p><p><b>Skills and Qualifications</b><br>- First degree in Engineering or Environmental Sciences.<br>- Minimum of 7 years cognate experience, 3 of which must be in a supervisory capacity.<br>- NEBOSH IGC and a valid offshore safety permit are compulsory.<br>- Good working knowledge of ISO 45001 and ISO 14001.<br>- Strong report writing and presentation skills.</p><p>Note: Only shortlisted candidates will be contacted. Multiple applications will lead to disqualification.</p>
  labels: {date_posted: ["Mar 17, 2023", "Posted: Mar 17, 2023", "2023-03-17"], salary: []}
