language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-GB" dir="ltr"><head><meta charset="utf-8"><title>{{title}} - {{ref}} | Ashby Lorne</title><meta property="og:site_name" content="Ashby Lorne"><meta property="og:title" content="{{title}}">
  <script type="application/ld+json">{{ {"@context":"http://schema.org/","@type":"JobPosting","title":title,"description":parts|map("last")|join,"datePosted":iso,"employmentType":ld,"industry":industry,"hiringOrganization":{"@type":"Organization","name":"Ashby Lorne"},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":location,"addressCountry":"GB"} },"baseSalary":{"@type":"MonetaryAmount","currency":"GBP","value":{"@type":"QuantitativeValue","minValue":lo,"maxValue":hi,"unitText":unit} } }|tojson }}</script><link rel="icon" type="image/png" sizes="32x32" href="/favicon-32x32.png"><link rel="apple-touch-icon" sizes="180x180" href="/apple-touch-icon.png"><meta name="theme-color" content="#ffffff"><meta name="twitter:card" content="summary_large_image"><meta property="og:image" content="/images/share.png"><script async src="https://tags.example/tag.js?id=T-000000"></script><script>window.dataLayer=window.dataLayer||[];function gtag(){dataLayer.push(arguments);}gtag("js",new Date());gtag("config","T-000000");</script></head>
  <body class="path-job-detail"><div class="dialog-off-canvas-main-canvas"><header id="header"><a href="/" rel="home"><img src="/themes/al/logo.svg" alt="Ashby Lorne"></a><nav><ul class="menu">{% for m in ["Job search","Career advice","Salary guides","Employers","Our expertise","About us","Contact","Saved jobs","Sign in"] %}<li class="menu-item"><a href="/{{m|lower|replace(' ','-')}}">{{m}}</a></li>{% endfor %}</ul></nav></header>
  <main><div class="advert-hero"><div class="container"><a class="back-search" href="/jobs">Back to Search</a><h1 class="advert-heading"><span>{{title}}</span></h1><div class="advert-props"><span class="advert-town"><i class="fal fa-map-marker-alt"></i> {{location}}</span><span class="advert-term"><i class="far fa-clock"></i> {{employment_type}}</span><span class="advert-pay"><i class="far fa-money-bill-alt"></i> {{salary}}</span>{% if wfh %}<span class="advert-mode"><i class="fal fa-home"></i> Work from Home / Hybrid</span>{% endif %}</div><div class="advert-cta"><a class="btn apply" href="/job-apply/{{ref|lower}}">Apply</a><a class="btn keep" href="#">Save Job</a></div></div></div>
  <div class="container"><div class="row"><div class="col-md-8" id="advert-copy"><!--[--><div class="advert-bullets"><ul>{% for b in bullets %}<li>{{b}}</li>{% endfor %}</ul></div>{% for h,b in parts %}<h2 class="field--label">{{h}}</h2><div class="advert__part-{{loop.index}}">{{b}}</div>{% endfor %}<!--]-->
  <div class="advert-contact"><div class="field"><div class="field--label">Contact</div><div class="field--item">{{who}}</div></div><div class="field"><div class="field--label">Quote job ref</div><div class="field--item">{{ref}}</div></div><div class="field"><div class="field--label">Phone number</div><div class="field--item">+44 113 496 0{{lo % 900 + 100}}</div></div></div><a class="btn apply" href="/job-apply/{{ref|lower}}">Apply</a></div>
  <aside class="col-md-4"><div class="summary-block"><h2>Job summary</h2><dl>{% for k,v in [("Function",func),("Specialism",sub),("What is your industry?",industry),("Location",location),("Contract type",employment_type),("Consultant name",who),("Job reference",ref)] %}<div class="summary-row"><dt class="field--label">{{k}}</dt><dd class="field--item">{{v}}</dd></div>{% endfor %}</dl></div><div class="promo"><h3>Are you being paid enough?</h3><p>Compare your salary with others in your sector.</p><a href="/salary-guides">Try our salary tool</a></div></aside></div>
  <div class="alike"><h2>Similar jobs</h2><ul>{% for t,l,k,s in sim %}<li class="tile"><h3><a href="/job-detail/{{t|lower|replace(' ','-')}}">{{t}}</a></h3><div class="advert-props"><div class="advert-town">{{l}}</div><div class="advert-term">{{k}}</div><div class="advert-pay">{{s}}</div></div><a href="/job-detail/{{t|lower|replace(' ','-')}}">View Job</a></li>{% endfor %}</ul></div>
  <div class="inclusion"><h2>Diversity &amp; Inclusion at Ashby Lorne</h2><p>We don't just accept difference, we celebrate it. We encourage applicants from all backgrounds to apply for this role. If you require any adjustments during the recruitment process, please let us know.</p></div></div></main>
  <footer><ul>{% for m in ["Site map","Accessibility","Cookies","Privacy policy","Complaints","Gender pay gap","Timesheets","Work for us"] %}<li><a href="/{{m|lower|replace(' ','-')}}">{{m}}</a></li>{% endfor %}</ul><h3>Browse jobs</h3><ul>{% for x in ["Accounting", "Engineering", "Human Resources", "Legal", "Marketing", "Procurement", "Sales", "Technology"] %}<li><a href="/jobs/{{x|lower|replace(' ','-')|urlencode}}">{{x}} jobs</a></li>{% endfor %}</ul><ul class="social-menu">{% for x in ["LinkedIn", "Facebook", "Twitter", "YouTube", "Instagram"] %}<li><a href="https://social.example/{{x|lower|replace(' ','-')|urlencode}}">{{x}}</a></li>{% endfor %}</ul><p>Ashby Lorne Recruitment Limited acts as an employment agency for permanent work and an employment business for temporary work. © 2022</p></footer></div></body></html>
pages:
- title: Management Accountant
  ref: JN-102022-5771
  iso: "2022-10-17"
  location: Wakefield
  employment_type: Permanent
  ld: FULL_TIME
  salary: £38,000 - £44,000 per annum
  lo: 38000
  hi: 44000
  unit: YEAR
  wfh: true
  who: Imogen Thackray
  func: Accounting
  sub: Management Accounts
  industry: Manufacturing
  bullets: [Newly created role in a growing business, Hybrid working and full study support]
  sim: [[Finance Business Partner, Leeds, Permanent, "£50,000 - £55,000 per annum"], [Assistant Accountant, Barnsley, Temporary, £14 - £16 per hour], [Financial Accountant, York, Permanent, "£45,000 - £48,000 per annum"]]
  parts:
  - [About Our Client, "<p>Our client is a well-established packaging manufacturer with a turnover of £80m and three sites across the North. Following a recent acquisition they are looking to strengthen their finance team.</p>"]
  - [Job Description, "<p>Reporting to the Financial Controller, the key responsibilities of the Management Accountant will include:</p><ul><li>Preparation of monthly management accounts with commentary</li><li>Posting accruals, prepayments and stock journals</li><li>Balance sheet reconciliations</li><li>Variance analysis and regular meetings with budget holders</li><li>Assisting with the annual budget and quarterly forecasts</li><li>Submitting VAT returns and supporting the year end audit</li><li>Ad hoc project work as required</li></ul>"]
  - [The Successful Applicant, "<p>This role would suit someone who has already owned a set of accounts and is now looking for more commercial exposure in a larger business. You will be joining a friendly team of eight and will deal daily with production, purchasing and sales managers, so you must be comfortable getting out onto the shop floor, asking questions and challenging the numbers.</p><p>The business is moving to a new ERP system next year and you will play an active part in testing it and redesigning the reporting pack. Previous involvement in a system implementation or process improvement project would therefore be advantageous, as would an understanding of standard costing. Applicants must have the right to work in the UK as our client is unable to offer sponsorship.</p><p>The successful candidate will be:</p><ul><li>A finalist or newly qualified (CIMA/ACCA)</li><li>Experienced in month end reporting, ideally within manufacturing</li><li>Confident in Excel, including lookups and pivot tables</li><li>Able to explain figures to non-finance colleagues</li><li>Organised and able to work to tight deadlines</li></ul>"]
  - ["What's on Offer", "<p>A competitive salary plus discretionary bonus, 25 days holiday, free parking and two days a week from home. This is an excellent opportunity with a clear route to progression.</p>"]
  labels: {company: null, location: [Wakefield, "Wakefield, GB"], date_posted: ["2022-10-17"], employment_type: [Permanent, FULL_TIME], salary: [{min: 38000, max: 44000, currency: GBP, period: year}]}
- title: Interim Procurement Manager
  ref: JN-102022-5906
  iso: "2022-10-21"
  location: Birmingham
  employment_type: Temporary
  ld: TEMPORARY
  salary: £400 - £475 per day
  lo: 400
  hi: 475
  unit: DAY
  who: Callum Desai
  func: Procurement & Supply Chain
  sub: Category Management
  industry: Public Sector
  bullets: [Six month assignment with an immediate start, Lead high-profile estates tenders]
  sim: [[Senior Buyer, Coventry, Permanent, "£42,000 - £46,000 per annum"], [Contracts Officer, Dudley, Temporary, £220 - £260 per day]]
  parts:
  - [About Our Client, "A large housing association that owns and manages over 30,000 homes throughout the Midlands."]
  - [Job Description, "Working within a central team of six and reporting to the Head of Procurement, you will provide professional support to the Property Services directorate while a permanent appointment is made. The portfolio is worth around £45m and covers responsive repairs, gas servicing, fire safety works, lifts and grounds maintenance.<br><br>The organisation has recently adopted a new procurement strategy with a strong focus on social value and resident involvement. You will be expected to build these into each exercise, to work with the leasehold team on statutory consultation, and to prepare clear award reports for the Executive Board. You will also coach two Procurement Officers, review the existing templates and guidance, and leave a full handover for your successor. Attendance at the office is required for evaluation panels and supplier presentations.<br><br>You will take ownership of a pipeline of repairs and maintenance contracts that are due for renewal.<br><br>* Run end-to-end tenders in line with public procurement regulations<br>* Advise stakeholders on the best route to market<br>* Draft specifications and evaluation criteria<br>* Negotiate terms and mobilise new suppliers<br>* Keep the contracts register up to date and report on savings"]
  - [The Successful Applicant, "* MCIPS qualified or equivalent experience<br>* A proven track record in public sector procurement<br>* Knowledge of construction forms of contract<br>* Excellent stakeholder management skills<br>* Available at no more than two weeks' notice"]
  - ["What's on Offer", "A competitive day rate, inside IR35, with a strong likelihood of extension. Interviews will be held next week."]
  labels: {company: null, location: [Birmingham, "Birmingham, GB"], date_posted: ["2022-10-21"], salary: [{min: 400, max: 475, currency: GBP, period: day}]}
