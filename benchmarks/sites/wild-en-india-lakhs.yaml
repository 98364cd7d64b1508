language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} - {{location}} - {{company}} - {{exp}} of experience - Rozgaar.com</title><meta name="description" content="Job Description for {{title}} in {{company}} in {{location}} for {{exp}} of experience. Apply Now!"></head><body><div class="hdGNB"><ul>{% for m in ['Jobs','Recruiters','Companies','Services','More','Login'] %}<li><a href="#"><div class="mTx">{{m}}</div></a><div class="subM"><ul>{% for x in ['Search', 'Browse All', 'By Location', 'By Skill', 'By Designation'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></li>{% endfor %}</ul></div><div class="qsb"><input placeholder="Skills, Designations, Companies"><input placeholder="Location"><select>{% for x in ['Salary', '&lt;1 Lac', '2', '3', '5', '10', '20'] %}<option value="{{loop.index}}">{{x}}</option>{% endfor %}</select><button>Search</button></div><div class="wrap"><div class="lftS"><div class="hdS"><h1 class="sm_ttl">{{title}}</h1><a class="cmpN" href="/c-jobs">{{company}}</a><div><span class="ex"><em></em>{{exp}}</span><div class="lc"><em></em><a href="/jobs-in">{{location}}</a></div></div><a>Send Me Jobs Like This</a></div><div class="smFoot"><span class="sl"><em class="rup"></em>{{pay}}</span><span>Openings: <strong>{{n}}</strong></span><span>Posted {{date_posted}}</span><span>Job Applicants: <strong>412</strong></span><span>Job Views: <strong>1893</strong></span></div><button>Login to Apply</button> or <button>Apply without Registration</button><div class="JDs"><h2>Job Description</h2><ul class="lst mt10 wb"><!--[-->{{body}}<!--]--></ul><div class="jDsc mt20">{% for a,b in [('Salary',pay),('Industry',ind),('Functional Area',fa),('Role',role),('Employment Type',et)] if b %}<p><em>{{a}}:</em><span>{{b}}</span></p>{% endfor %}</div><h2>Keyskills</h2><div class="kTags">{% for k in keys.split(',') %}<a href="/{{k}}-jobs"><font class="hl">{{k}}</font></a>{% endfor %}</div><h2>Desired Candidate Profile</h2><ul class="lst">Please refer to the Job description above</ul><div class="jDsc edu"><b>Education-</b><p><em>UG:</em><span>Any Graduate - Any Specialization</span></p><p><em>Doctorate:</em><span>Doctorate Not Required</span></p></div><h2>Company Profile:</h2><div>{{company}}</div><p>{{about}}</p><a>View Contact Details</a></div></div><div class="rgtS"><h3>Jobs you might be interested in</h3>{% for x in [['Team Leader', 'Zenvia BPO', 'Noida'], ['Area Manager', 'Kaveri Agro', 'Hubli'], ['Software Engineer', 'Nexorra', 'Chennai'], ['MIS Executive', 'Placewell HR', 'Mumbai']] %}<div class="sj"><a href="/job-listings-{{loop.index}}">{{x[0]}}</a><span class="org">{{x[1]}}</span><span class="ex">2-5 yrs</span><span class="lc">{{x[2]}}</span></div>{% endfor %}</div></div><div class="dscl">Rozgaar.com does not promise a job or an interview in exchange of money. The information on this page is provided by the advertiser and has not been verified by us. Fraudsters may ask you to pay in the pretext of registration fee or refundable deposit.</div><div class="ftr"><ul>{% for x in ['Delhi', 'Mumbai', 'Bangalore', 'Hyderabad', 'Chennai', 'Pune', 'Kolkata', 'Ahmedabad', 'Gurgaon', 'Kochi'] %}<li><a href="/jobs-in-{{x}}">Jobs in {{x}}</a></li>{% endfor %}</ul>All rights reserved © 2017 Rozgaar India Ltd.</div></body></html>
pages:
- title: Walk-in For Accounts Payable Executive - US Shift
  company: Suvarna Global Services Pvt. Ltd.
  location: Hyderabad
  exp: 1 - 4 yrs
  pay: INR 2,25,000 - 3,75,000 P.A.
  n: 15
  date_posted: 2 days ago
  ind: BPO / Call Centre / ITES
  fa: Accounts, Finance, Tax
  role: Accounts Executive/Accountant
  et: Permanent Job, Full Time
  keys: P2P,Invoice Processing,SAP
  about: Suvarna is a leading provider of finance and accounting outsourcing with 3500 professionals across Hyderabad, Pune and Manila.
  body: |-
    Dear Candidate,<br><br>
    Greetings from Suvarna Global!!!<br><br>
    We are conducting a mega walk-in drive for our Procure to Pay process supporting a US based retail client. Please go through the details and attend only if your profile is matching.<br><br>
    <br>Roles and Responsibilities:<br>
    * Processing of PO and Non PO invoices within the agreed turnaround time<br>* Performing three way match and following up with buyers on price differences<br>* Vendor statement reconciliation and handling of queries over mail and call<br>* Auditing of travel and expense claims as per client policy<br>* Supporting month end accruals and preparing ageing reports<br><br>
    <br>Eligibility:<br>
    * B.Com / M.Com / MBA Finance only, technical graduates are not eligible<br>* Minimum 1 year of relevant experience with knowledge of any ERP<br>* Good verbal and written communication is must<br>* Should be flexible for night shifts (two way cab provided within 25 kms)<br>* Immediate joiners or maximum 30 days notice<br><br>
    Walk-in Date: 19th and 20th Aug 2017<br>Time: 10 AM to 2 PM<br>Venue: 4th Floor, Lotus Towers, Madhapur, Hyderabad<br>Contact Person: Sravani (HR)<br><br>
    Documents to carry: updated resume, one passport size photo, any government ID proof and last three months payslips. Kindly mention the name of the contact person on top of your resume. Laptops and pen drives are not allowed inside the premises.<br><br>
    Note: Candidates who have attended the interview in the last 3 months need not apply. We do not charge any fee.<br><br>
    Landmark: Opposite to the metro pillar near the main bus stop. There will be three rounds (HR screening, written test and operations) and offer will be released on the same day. Feel free to bring your friends along.<br><br>
  labels:
    salary:
    - min: 225000
      max: 375000
      period: year
    employment_type:
    - Permanent Job, Full Time
    - Full Time
    - Permanent Job
- title: Manager - Quality Assurance (Injectables)
  company: Anvaya Lifesciences Limited
  location: Ahmedabad, Vadodara
  exp: 10 - 15 yrs
  pay: Not Disclosed by Recruiter
  n: 1
  date_posted: Just Now
  ind: Pharma / Biotech / Clinical Research
  fa: Production, Manufacturing
  role: Quality Assurance/Quality Control Manager
  keys: QMS,Validation,CAPA
  about: Anvaya manufactures sterile formulations for regulated markets and exports to over forty countries.
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">The incumbent will head shop floor quality for our vial and prefilled syringe lines and will report to the Site Quality Head. He / She will be handling a team of 18 officers working in three shifts at two nearby plants.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Key Result Areas</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Review and approval of batch records and final release of finished goods<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Investigation of deviations, market complaints and out of specification results<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Approval of protocols for media fill, cleaning validation and equipment qualification<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Trending of environmental monitoring data of the aseptic area<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Ensuring data integrity and all time audit readiness<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Preparation of annual product quality reviews<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Conducting vendor audits for primary packing material<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Imparting training on gowning and clean room behaviour<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Candidate Profile</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">M.Pharm or M.Sc (Microbiology) with the major part of experience in a sterile facility. Must have personally faced at least two inspections by overseas regulators and drafted the responses. Exposure to lyophilised products and isolator technology will be an added advantage. Candidates having only oral solid dosage background kindly do not apply.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Remuneration will not be a constraint for the right candidate. Company provides bus facility, subsidised canteen and mediclaim for family, and shifting expenses will be reimbursed at actuals.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Interested candidates may share their CV mentioning current CTC, expected CTC and notice period in the subject line.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Shortlisted candidates will be called for personal interview at our corporate office and to and fro train fare will be reimbursed on producing the tickets. Please ignore if you have already applied through any consultant in the last six months.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
