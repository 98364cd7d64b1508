language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} Job - {{company}} - 2841907 | KerjaLane</title><meta property="og:title" content="{{title}} - {{company}}"></head><body><div class="navbar"><ul>{% for x in ['Home', 'Search Jobs', 'MyKerjaLane', 'Company Profiles', 'Learning', 'Log In', 'Sign Up', 'Employers'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul><input placeholder="Search Jobs By Title, Skills or Keywords..."></div><div class="container"><div class="panel panel-clean"><div class="logo_sm_wrap"><img id="co_logo"></div><div class="pos-wrap"><h1 id="pos_ttl" class="jb-position">{{title}}</h1><div id="co_nm" class="co_nm"><a href="/companies/4">{{company}}</a>{% if agency %} (Recruitment Firm){% endif %}</div></div><div class="snap"><p><span class="icon-dollar"></span><span id="sal_rng">{{pay}}</span></p><p><span class="icon-briefcase"></span><span id="yrs">{{exp}}</span></p><p><span class="icon-pin"></span><span id="single_wl">{{location}}</span></p></div></div><div class="row"><div class="col-lg-6"><div class="panel"><h2 class="ad-h"><i class="icon-edit"></i> JOB DESCRIPTION</h2><div id="jb_dsc" class="unselectable wrap-text"><!--[-->{{body}}<!--]--></div></div>{% if not agency %}<div class="panel"><h2 class="ad-h">WORK LOCATION</h2><h3>Address</h3><p id="addr">Plot 88, Free Industrial Zone Phase 4, 11900 Bayan Lepas</p><a>View larger map</a></div>{% endif %}</div><div class="col-lg-6"><div class="panel"><h2 class="ad-h">{{'RECRUITMENT FIRM' if agency else 'COMPANY'}} SNAPSHOT</h2>{% for a,b in [('Average Processing Time','12 days'),('Registration No.','418822-K'),('Industry',ind),('Company Size','201 - 500 Employees'),('Working Hours','Regular hours, Mondays - Fridays'),('Dress Code','Business (e.g. Shirts)'),('Benefits','Dental, Medical, Parking'),('Spoken Language','English')] %}<div class="col-md-6"><p class="dsc_subj">{{a}}</p><p>{{b}}</p></div>{% endfor %}</div><div class="panel"><h2 class="ad-h">COMPANY OVERVIEW</h2><div id="co_ov" class="wrap-text">{{company}} was incorporated in 1997 and has since grown from humble beginnings into one of the most trusted names in its field, serving multinational customers throughout the region. Our vision is to be the partner of choice through quality, speed and integrity. We believe that people are our greatest asset, and in line with our rapid expansion we invite dynamic and result oriented individuals to be part of our team.</div></div><div class="panel"><h2 class="ad-h">WHY JOIN US?</h2><div>We offer an attractive remuneration package, a harmonious working environment and excellent prospects for career advancement, including overseas training.</div></div></div></div><div class="panel"><p id="pst_dt">Advertised: <span>{{date_posted}}</span></p><p id="cls_dt">Closing on {{close}}</p><button>Apply Now</button>{% for x in ['Save job', 'View similar jobs', 'Report this advertisement'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div></div><div class="footer">{% for x in ['Malaysia', 'Singapore', 'Philippines', 'Indonesia', 'Vietnam', 'Safe Job Search Guide', 'Terms of Use'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %} Copyright © 2016 KerjaLane</div></body></html>
pages:
- title: Process Engineer (SMT)
  company: Mutiara Circuits Sdn Bhd
  location: Malaysia - Penang - Bayan Lepas
  pay: Login to view salary
  exp: Min 2 years (Junior Executive)
  ind: Electrical & Electronics
  date_posted: 07-March-2016
  close: 06-April-2016
  body: |-
    <div><br></div><div><b>Responsibilities:</b></div>
    <div><div>• To set up and optimize solder paste printing, placement and reflow processes for automotive products.</div><div>• To monitor daily yield and lead the line team in root cause analysis of top defects.</div><div>• To design stencils and fixtures during new product introduction.</div><div>• To prepare and update work instructions, control plans and failure mode analysis.</div><div>• To reply customer complaints with corrective action report within the committed time.</div><div>• To drive cost saving projects on scrap and cycle time.</div><div>• To evaluate and buy off new machines together with the equipment group.</div><div>• To provide training for technicians and operators of all shifts.</div></div>
    <div><br></div><div><b>Requirements:</b></div>
    <div><div>• Candidate must possess at least a Bachelor's Degree in Engineering (Mechanical, Electrical/Electronic, Material Science) or equivalent.</div><div>• Required language(s): Bahasa Malaysia, English.</div><div>• At least 2 year(s) of working experience in the related field is required for this position.</div><div>• Familiar with statistical process control and design of experiments.</div><div>• Able to work independently with minimum supervision and to be on call when the line is down.</div><div>• Possess own transport and willing to travel to our Kulim plant occasionally.</div><div>• Applicants must be Malaysian citizens or hold relevant residence status.</div><div>• 2 Full-Time position(s) available.</div></div>
    <div><div><span>Interested candidates are invited to apply online with a detailed resume stating current and expected salary together with a recent passport sized photograph. Only shortlisted candidates will be notified.</span></div></div>
    <div><div><span>Successful candidates will enjoy contractual bonus, hospitalization coverage, meal subsidy and the use of our sports and recreation club. Those with more experience will be considered for a senior position.</span></div></div>
  labels:
    location:
    - Malaysia - Penang - Bayan Lepas
    - Bayan Lepas, Penang
    date_posted:
    - 07-March-2016
    - '2016-03-07'
    employment_type: null
- title: Customer Service Officer (5 Days / Jurong / Up to $2600)
  company: Lionbay Manpower Pte Ltd
  agency: 1
  location: Singapore - West
  pay: SGD 2,200 - SGD 2,600
  exp: Min 1 year (Non-Executive)
  ind: Human Resources Management/Consulting
  date_posted: 15-March-2016
  close: 14-April-2016
  body: |-
    <UL><LI><FONT size=2>Japanese MNC, stable and established</FONT></LI><LI><FONT size=2>Basic + AWS + variable bonus</FONT></LI><LI><FONT size=2>Company transport from Boon Lay MRT</FONT></LI></UL>
    <P><FONT face=Verdana size=2>Our client is a distributor of industrial bearings and machine parts. Due to expansion they are looking for an additional member for their indoor sales support team.</FONT></P>
    <P><FONT face=Verdana size=2><B>Job Scope:</B></FONT></P>
    <UL><LI><FONT size=2>Attend to phone and email enquiries from local and regional dealers</FONT></LI><LI><FONT size=2>Prepare quotations and key in sales orders</FONT></LI><LI><FONT size=2>Check stock and liaise with the factory on lead time</FONT></LI><LI><FONT size=2>Coordinate with warehouse and forwarders on delivery schedule</FONT></LI><LI><FONT size=2>Issue invoices, packing lists and credit notes</FONT></LI><LI><FONT size=2>Handle goods return and warranty cases</FONT></LI><LI><FONT size=2>Other ad hoc duties as assigned by superior</FONT></LI></UL>
    <P><FONT face=Verdana size=2><B>Requirements:</B></FONT></P>
    <UL><LI><FONT size=2>Minimum GCE O Level or Diploma in any field</FONT></LI><LI><FONT size=2>Some order processing experience, preferably in a trading company</FONT></LI><LI><FONT size=2>Meticulous, pleasant and able to multitask</FONT></LI><LI><FONT size=2>Able to commence work within short notice</FONT></LI></UL>
    <P><FONT face=Verdana size=2>Working hours: Monday to Friday, 8.30am to 5.45pm</FONT></P>
    <P><FONT face=Verdana size=2>Interested applicants please send your resume in MS Word format, stating your reason for leaving each employment, last drawn salary and date of availability. By submitting your personal data you are deemed to have consented to our collecting, using and disclosing it to prospective employers for the purpose of this application.</FONT></P>
    <P><FONT face=Verdana size=2>We regret that only shortlisted candidates will be notified.<br>Jolene Teo | EA Personnel No. R1100000 | EA Licence No. 09C0000</FONT></P>
    <P><FONT face=Verdana size=2>Kindly indicate the position title in your email subject for faster processing. No fees are payable by job seekers. Do feel free to forward this opening to any friends who may be keen, as we have other similar roles islandwide.</FONT></P>
  labels:
    title:
    - Customer Service Officer (5 Days / Jurong / Up to $2600)
    - Customer Service Officer
    date_posted:
    - 15-March-2016
    - '2016-03-15'
    salary:
    - min: 2200
      max: 2600
    - min: 2200
      max: 2600
      period: month
