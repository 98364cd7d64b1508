language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{{title}} Job, {{city}}, {{company}} - KAAMYAB.example</title><meta name="keywords" content="{{title}}, jobs in {{city}}, jobs in Pakistan"><link rel="stylesheet" href="//s.kaamyab.example/c/app.min.css"><link rel="icon" type="image/png" sizes="32x32" href="/favicon-32x32.png"><link rel="apple-touch-icon" sizes="180x180" href="/apple-touch-icon.png"><meta name="theme-color" content="#ffffff"><meta name="twitter:card" content="summary_large_image"><meta property="og:image" content="/images/share.png"><script async src="https://tags.example/tag.js?id=T-000000"></script><script>window.dataLayer=window.dataLayer||[];function gtag(){dataLayer.push(arguments);}gtag("js",new Date());gtag("config","T-000000");</script></head>
  <body class="ltr jdp"><header class="navbar navbar-fixed-top"><div class="container"><a class="navbar-brand" href="/"><img alt="KAAMYAB" src="/i/logo.svg"></a><ul class="nav navbar-nav navbar-right">{% for m in ["Search Jobs","Companies","Top Professionals","CV Writing","Salary Guide","Log In","Sign Up","Post a Job"] %}<li><a href="/{{m|lower|replace(' ','-')}}">{{m}}</a></li>{% endfor %}</ul></div></header>
  <div class="container mt70"><div class="row"><div class="col-lg-8 col-md-8"><div class="jhd wbox"><div class="row"><div class="col-md-9"><h1 class="jttl font24"><bdi>{{title}}</bdi></h1><h2 class="cnm font18"><a href="/company/{{id}}"><bdi>{{company}}</bdi></a></h2><h4 class="lh1 cnm font16"><a href="/jobs-in-{{city|lower}}">{{city}}</a>, <a href="/jobs-in-pakistan">Pakistan</a></h4>
  {% if salary %}<div class="mrs mt10"><i class="ky-money"></i> {{salary}}</div>{% endif %}<div class="jmeta font14"><span><i class="ky-calendar"></i> Posted {{date_posted}}</span> <span><i class="ky-eye"></i> {{views}} views</span></div></div><div class="col-md-3"><img src="/logos/{{id}}.png" alt="{{company}}"></div></div><div class="jbtns"><a class="btn btn-apply" href="/apply/{{id}}">Apply Now</a> <a class="btn btn-default" href="#">Save</a> <a class="btn btn-default" href="#">Share</a></div></div>
  <div id="jDtl" class="wbox"><div class="jbk"><h3>Job Description</h3><div dir="ltr"><!--[-->{{body}}<!--]--></div></div>
  <div class="jbk"><h4 class="nrs">Job Skills</h4><div class="jct">{% for s in skills %}<a class="label" href="/search/{{s|urlencode}}">{{s}}</a> {% endfor %}</div></div>
  <div class="jbk"><h4 class="nrs">Job Details</h4><div class="jct jdl">{% for k,v in [("Industry",ind),("Functional Area",area),("Total Positions",posts),("Job Shift",shift),("Job Type",employment_type),("Job Location",location),("Gender","No Preference"),("Minimum Education","Bachelor"),("Career Level","Experienced Professional"),("Minimum Experience",exp),("Apply Before",deadline),("Posting Date",date_posted)] %}<div class="row"><div class="col-lg-3 col-sm-4"><b>{{k}}:</b></div><div class="col-lg-7 col-sm-8">{{v}}</div></div>{% endfor %}</div></div></div>
  <div class="wbox cbox"><h3>{{company}}</h3><div class="font14">{{ind}} &middot; {{size}} employees &middot; {{city}}</div><a href="/company/{{id}}" class="btn btn-default">Follow</a></div></div>
  <div class="col-lg-4 col-md-4"><div class="wbox"><h4>What is your Competitive Advantage?</h4><p>Get quick competitive analysis and professional insights about yourself</p><a href="/premium" class="btn btn-warning">Try Premium</a></div><div class="wbox sim"><h4>Similar Jobs</h4>{% for t,c,l,d in sim %}<div class="sjob"><h5><a href="/job/{{id+loop.index}}"><bdi>{{t}}</bdi></a></h5><div class="cnm"><bdi>{{c}}, {{l}}, Pakistan</bdi></div><span class="font12"><i class="ky-calendar"></i> Posted {{d}}</span></div>{% endfor %}<a href="/search">View All</a></div></div></div></div>
  <footer><div class="container"><div class="row"><div class="col-md-4"><h5>Jobs by City</h5>{% for c in ["Lahore","Karachi","Islamabad","Rawalpindi","Faisalabad","Multan","Peshawar","Sialkot"] %}<a href="/jobs-in-{{c|lower}}">Jobs in {{c}}</a> {% endfor %}</div><div class="col-md-4"><h5>Jobs by Industry</h5>{% for c in ["Information Technology","Banking","Call Center","Education","Textiles","Pharmaceuticals"] %}<a href="/industry/{{loop.index}}">{{c}} Jobs</a> {% endfor %}</div><div class="col-md-4"><h5>KAAMYAB</h5><a href="/about">About Us</a> <a href="/contact">Contact Us</a> <a href="/privacy">Privacy Policy</a></div></div><p>Copyright &copy; 2021 KAAMYAB - Jobs in Pakistan - All Rights Reserved.</p></div></footer><div class="modal fade" id="lgnMdl" tabindex="-1" role="dialog" aria-hidden="true"><div class="modal-dialog"><div class="modal-content"><div class="modal-header"><button type="button" class="close" data-dismiss="modal">&times;</button><h4 class="modal-title">Log in to apply</h4></div><div class="modal-body"><form action="/login" method="post"><div class="form-group"><label for="email">Email</label><input id="email" name="email" type="email" class="form-control"></div><div class="form-group"><label for="password">Password</label><input id="password" name="password" type="password" class="form-control"></div><button type="submit">Log In</button></form><p>New to KAAMYAB? <a href="/signup">Create a free account</a></p></div></div></div></div></body></html>
pages:
- id: 1184420
  title: SQA Engineer
  company: Ravitech Solutions (Pvt) Ltd
  city: Lahore
  location: Johar Town, Lahore, Pakistan
  salary: PKR. 70,000 - 110,000/Month
  date_posted: Sep 06, 2021
  deadline: Oct 06, 2021
  employment_type: Full Time/Permanent
  views: 412
  ind: Information Technology
  area: Quality Assurance (QA)
  posts: 2 Posts
  shift: First Shift (Day)
  exp: 2 Years
  size: 51-100
  skills: [Manual Testing, Selenium, API Testing]
  sim: [[QA Automation Engineer, Codeminar, Lahore, "Sep 04, 2021"], [Software Tester, Indus Byte, Islamabad, "Sep 02, 2021"], [Game Tester, Markhor Studios, Lahore, "Aug 30, 2021"]]
  body: |
    <p>We are looking for an SQA Engineer to join our growing team. The ideal candidate will be responsible for testing web and mobile applications developed for our clients in the US and Middle East and for making sure that every release meets our quality standards.</p><p><strong>Responsibilities:</strong></p><ul><li>Review requirements and technical design documents and provide timely feedback</li><li>Create detailed and well-structured test plans and test cases</li><li>Perform functional, regression, integration and cross browser testing</li><li>Identify, record and track bugs through to closure</li><li>Test REST APIs and verify data using SQL queries</li><li>Develop and maintain automation scripts for smoke tests</li><li>Take part in daily stand ups and sprint planning</li></ul><p><strong>Requirements:</strong></p><ul><li>BSCS / BSSE from an HEC recognized university</li><li>Minimum 2 years of experience in a software house</li><li>Strong knowledge of QA methodologies, tools and processes</li><li>Hands-on experience of load testing will be a plus</li><li>Good written and spoken English</li></ul><p><strong>Good to have:</strong></p><ul><li>ISTQB Foundation Level certification</li><li>Experience of testing e-commerce or healthcare applications</li><li>Understanding of continuous integration pipelines and version control</li><li>Basic programming knowledge in Java, C# or JavaScript</li><li>Exposure to security testing and common web vulnerabilities</li><li>Experience of communicating directly with foreign clients</li></ul><p><strong>The person:</strong></p><p>You should be a quick learner with a positive attitude and an eye for detail. You must be able to work on multiple projects at the same time, estimate your own tasks and deliver within tight deadlines. Shortlisted candidates will be called for a written test followed by technical and HR interviews.</p><p>Office timings are 10 am to 7 pm, Monday to Friday. Fresh graduates need not apply.</p><p><strong>What we offer:</strong></p><ul><li>Market competitive salary with annual increments</li><li>Medical insurance for self and family</li><li>Provident fund, EOBI and leave encashment</li><li>Five working days a week and an annual trip</li></ul>
  labels: {location: ["Johar Town, Lahore, Pakistan", "Lahore, Pakistan", Lahore], date_posted: ["Sep 06, 2021", "Posted Sep 06, 2021", "2021-09-06"], salary: [{min: 70000, max: 110000, currency: PKR, period: month}]}
- id: 1186031
  title: Territory Sales Manager
  company: Mehran Valley Foods
  city: Hyderabad
  location: Hyderabad, Pakistan
  date_posted: Sep 10, 2021
  deadline: Sep 30, 2021
  employment_type: Full Time/Permanent
  views: 96
  ind: Fast Moving Consumer Goods (FMCG)
  area: Sales & Business Development
  posts: 1 Post
  shift: First Shift (Day)
  exp: 4 Years
  size: 301-600
  skills: [Distribution Management, Retail Sales]
  sim: [[Area Sales Manager, Thar Beverages, Sukkur, "Sep 09, 2021"], [Order Booker, Kohsar Traders, Karachi, "Sep 07, 2021"]]
  body: |
    A well known food manufacturing company requires a result oriented individual for its spices and recipe mix division.<br><br>• Achieve primary and secondary sales targets of the assigned territory.<br>• Appoint and manage distributors and ensure healthy stock levels.<br>• Lead, train and motivate a team of order bookers.<br>• Prepare route plans and increase numeric distribution.<br>• Ensure timely recovery of payments from the market.<br>• Report competitor activities to the Regional Manager on weekly basis.<br><br>Candidate must be a graduate with at least 4 years of FMCG experience and must have own conveyance. Attractive package along with fuel and mobile allowance will be offered to the right candidate.
  labels: {location: ["Hyderabad, Pakistan", Hyderabad], date_posted: ["Sep 10, 2021", "Posted Sep 10, 2021", "2021-09-10"], salary: []}
