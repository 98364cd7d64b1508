language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><meta http-equiv="X-UA-Compatible" content="IE=edge">
  <title>{{title}} : {{company}} || Padmajobs.example</title>
  <meta property="og:title" content="{{title}}"><meta property="og:site_name" content="Padmajobs"><meta name="description" content="Largest job site in Bangladesh. Search jobs, post your resume and apply online.">
  <link href="/css/bootstrap.min.css" rel="stylesheet"><link href="/css/preview.css?v=14" rel="stylesheet"></head>
  <body><div class="top-strip"><div class="container"><ul class="list-inline pull-right"><li><a href="/bn/">বাংলা</a></li><li><a href="/signin.asp">Sign in or Create Account</a></li><li><a href="//corporate.padmajobs.example">For Employers</a></li></ul></div></div>
  <nav class="navbar navbar-default"><div class="container"><a class="navbar-brand" href="/"><img src="/images/logo.png" alt="Padmajobs"></a><ul class="nav navbar-nav">
  {% for m, subs in [("Jobs",["Home","Search Job","New Jobs","Deadline Tomorrow","Government Jobs","Overseas Jobs"]),("My Padmajobs",["Edit Resume","Email Resume","Online Applications"]),("Training",["Upcoming Workshops","Certificate Courses"]),("Career Resources",["Career Guide","Interview Tips","Resume Writing Tips"])] %}<li class="dropdown"><a href="#" data-toggle="dropdown">{{m}} <b class="caret"></b></a><ul class="dropdown-menu">{% for s in subs %}<li><a href="/{{s|lower|replace(' ','')}}.asp">{{s}}</a></li>{% endfor %}</ul></li>{% endfor %}</ul></div></nav>
  <div class="container"><div class="cat-line"><strong>Category:</strong> {{cat}}</div><div class="ad-preview"><div class="row">
  <div class="col-md-8"><div class="lft"><h4 class="post-ttl">{{title}}</h4><h2 class="org-nm">{{company}}</h2><a class="all-of" href="/companyofferedjobs.asp?id={{id}}">View all jobs of this company</a>
  <div class="vcn"><h5>Vacancy</h5><p>{{vac}}</p></div>
  <!--[-->{% if context %}<div class="j_ctx"><h5>Job Context</h5><ul>{{context}}</ul></div>{% endif %}
  <div class="j_des"><h5>Job Responsibilities</h5><ul>{% for x in duties %}<li>{{x}}</li>{% endfor %}</ul></div>
  <div class="j_nat"><h5>Employment Status</h5><p>{{employment_type}}</p></div>
  <div class="ed_req"><h5>Educational Requirements</h5><ul><li>{{edu}}</li></ul></div>
  <div class="ed_req"><h5>Experience Requirements</h5><ul><li>{{exp}}</li><li>The applicants should have experience in the following area(s):<br>{{areas}}</li></ul></div>
  <div class="j_req"><h5>Additional Requirements</h5><ul><li>Age {{age}}</li>{% for x in reqs %}<li>{{x}}</li>{% endfor %}</ul></div>
  <div class="j_loc"><h5>Job Location</h5><p>{{location}}</p></div><div class="sal_rng"><h5>Salary</h5><ul>{{salary}}</ul></div>
  <div class="oth_bn"><h5>Compensation &amp; Other Benefits</h5><ul>{% for x in bens %}<li>{{x}}</li>{% endfor %}</ul></div><!--]-->
  <div class="j_src"><h5>Job Source</h5><p>Padmajobs Online Job Posting.</p></div></div></div>
  <div class="col-md-4"><div class="rgt"><div class="panel panel-default smry"><div class="panel-heading">Job Summary</div><div class="panel-body">
  {% for k,v in [("Published on",date_posted),("Vacancy",vac),("Employment Status",employment_type),("Experience",exp),("Age","Age "~age),("Job Location",location),("Salary",salary),("Application Deadline",deadline)] %}<h4><strong>{{k}}:</strong>&nbsp;{{v}}</h4>{% endfor %}</div></div>
  <ul class="acts"><li><a href="#"><i class="icon-star"></i> Shortlist this job</a></li><li><a href="#"><i class="icon-mail"></i> Share by Email</a></li><li><a href="javascript:print()"><i class="icon-print"></i> Print this job</a></li><li><a href="#"><i class="icon-flag"></i> Report this Job/ Company</a></li></ul>
  <div class="warn"><p>Padmajobs does not charge any fee at any stage of the recruitment process. If an employer asks you for money, please report it to us immediately.</p></div></div></div></div>
  <div class="guide text-center"><h4>Read Before Apply</h4><p><span class="red">*Photograph</span> must be enclosed with the resume.</p><h3>Apply Procedure</h3><a class="btn btn-success" href="/apply.asp?id={{id}}">Apply Online</a><p>Application Deadline : <strong>{{deadline}}</strong></p></div>
  <div class="org-info"><div class="row"><div class="col-sm-3"><h5>Published On</h5><p>{{date_posted}}</p></div><div class="col-sm-9"><h5>Company Information</h5><span>{{company}}</span><span>Address : {{addr}}</span><span>Business : {{biz}}</span></div></div></div></div></div>
  <footer><div class="container"><div class="row">{% for h,ls in [("About Us",["About Padmajobs","Terms & Conditions","International Partners","Privacy Policy","Feedback"]),("Job Seekers",["Create Account","Career Counseling","Video Guides","FAQ"]),("Employers",["Create Account","Products/Service","Post a Job"])] %}<div class="col-sm-4"><h5>{{h}}</h5><ul>{% for l in ls %}<li><a href="/info/{{loop.index}}.asp">{{l}}</a></li>{% endfor %}</ul></div>{% endfor %}</div><p>Need any support? Our Contact Centre is available from 9 am to 8 pm (Saturday to Thursday).</p></div></footer></body></html>
pages:
- id: 841207
  cat: Garments/Textile
  title: Senior Merchandiser (Knit)
  company: Shitalakhya Composite Mills Ltd.
  location: Gazipur
  date_posted: Jun 12, 2019
  deadline: Jul 5, 2019
  employment_type: Full-time
  salary: Negotiable
  vac: "03"
  exp: 5 to 8 year(s)
  age: 28 to 38 years
  edu: B.Sc in Textile Engineering or Masters in any discipline from a reputed university
  areas: Merchandising, Costing, Knit Garments
  addr: House 14, Road 7, Sector 3, Uttara, Dhaka-1230
  biz: 100% export oriented knit composite factory
  context: We are a 100% export oriented knit composite industry working with renowned European buyers. We are looking for some energetic and self-motivated candidates for our factory office.
  duties: [Handle buyers independently from product development to final shipment., Prepare costing and consumption and negotiate price with buyers and suppliers., "Follow up lab dips, strike off, trims and all kinds of samples for timely approval.", Prepare Time and Action plan for each order and monitor the same on daily basis., "Book yarn, fabric and accessories and ensure in-house as per production plan.", Coordinate with commercial department for Master L/C and back to back L/C., Arrange pre-production meeting with production and quality team., Visit the production floor regularly and solve problems with the concerned departments., Arrange inline and final inspections with the buyer's nominated quality team., Submit weekly order status report to the General Manager and to the buyer., Source new fabrics and trims from local and overseas suppliers at competitive price., Check all shipping documents and follow up payment realization., Guide and supervise assistant merchandisers and distribute work among them., Analyze post-shipment costing and report any excess or short quantity., Any other task assigned by the management from time to time.]
  reqs: [Both males and females are allowed to apply, Excellent communication skill in English both verbal and written., Sound knowledge on fabric construction and dyeing process., Must be able to work under pressure and meet deadlines.]
  bens: ["Mobile bill, Provident fund", "Lunch Facilities: Partially Subsidize", "Salary Review: Yearly", "Festival Bonus: 2"]
  labels: {date_posted: ["Jun 12, 2019", "2019-06-12"], salary: []}
- id: 843552
  cat: NGO/Development
  title: Monitoring & Evaluation Officer
  company: Upokul Unnayan Sangstha (UUS)
  location: Cox's Bazar (Ukhia)
  date_posted: Jun 20, 2019
  deadline: Jun 30, 2019
  employment_type: Contractual
  salary: Tk. 45000 - 55000 (Monthly)
  vac: Not specific
  exp: At least 3 year(s)
  age: at most 40 years
  edu: Master of Social Science (MSS) in Statistics, Economics or Development Studies
  areas: Monitoring and Evaluation, Report Writing
  addr: 6/2 Block B, Lalmatia, Dhaka-1207
  biz: Non-government development organization
  duties: [Develop the monitoring plan and data collection tools in line with the project log frame., Conduct regular field visits to verify the progress and quality of project activities., Train and supervise enumerators for baseline and end line surveys., Maintain the beneficiary database and ensure accuracy and confidentiality of data., "Prepare monthly, quarterly and annual reports for management and donors.", Collect case studies and document lessons learned and best practices., Operate the complaint and feedback mechanism and follow up each case until it is closed., Maintain the indicator tracking table and share progress against targets with the Project Manager., Carry out post distribution monitoring and focus group discussions in camps and host communities., Provide orientation to project staff and volunteers on accountability standards., Support external consultants during mid-term review and final evaluation., Ensure that all data are disaggregated by sex and age and disability., Comply with the organization's policies on child safeguarding and prevention of sexual exploitation and abuse., Attend sector coordination meetings at upazila and district level.]
  reqs: [Good command over MS Excel and SPSS and mobile data collection., Understanding of the local dialect will be an added advantage., Should have a valid motorcycle driving license., Women are highly encouraged to apply. Any persuasion will disqualify the candidature.]
  bens: ["T/A, Mobile bill, Weekly 2 holidays", Other benefits as per project policy]
  labels: {company: [Upokul Unnayan Sangstha (UUS), Upokul Unnayan Sangstha], location: ["Cox's Bazar (Ukhia)", "Cox's Bazar"], date_posted: ["Jun 20, 2019", "2019-06-20"], salary: [{min: 45000, max: 55000, currency: BDT, period: month}]}
