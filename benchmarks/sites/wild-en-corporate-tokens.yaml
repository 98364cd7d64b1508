language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-GB"><head><title>{{title}} Job Details | Karoo Minerals</title><meta name="keywords" content="{{city}} {{title}}"><meta property="og:title" content="{{title}}"></head><body class="coreCSB"><div id="ckMgr"><p>We use cookies to offer you the best possible website experience. Your cookie preferences will be stored in your browser’s local storage.</p><button>Modify Cookie Preferences</button><button>Accept All Cookies</button></div><div id="outerShell"><div class="hdr"><img alt="Karoo Minerals"><ul>{% for x in ['Who we are', 'Graduates and Bursaries', 'Our Operations', 'View All Jobs', 'Language', 'View Profile'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="innerShell"><div id="content" role="main"><form><label>Search by Keyword</label><input><label>Search by Location</label><input><input type="submit" value="Search Jobs"></form><div class="sub-alert"><label>Select how often (in days) to receive an alert:</label><input value="7"><a>Create Alert</a></div><div class="jbShell"><div class="jbDisplay"><div class="btn-group"><a>Apply now »</a><ul>{% for x in ['Start applying with your profile', 'Apply Now'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}<li>Please wait...</li></ul></div>{% for a,b in toks %}<div class="layoutTok displayDTM"><div class="inner"><div class="row"><div class="col-xs-12 fontalign-left">{% if loop.first %}<h1><span class="layoutTok-label">{{a}}:&nbsp;</span><span class="rtltext">{{b}}</span></h1>{% else %}<span class="layoutTok-label">{{a}}:&nbsp;</span><span class="rtltext">{{b}}</span>{% endif %}</div></div></div></div>{% endfor %}<div class="layoutTok displayDTM"><div class="inner"><div class="row"><div class="col-xs-12"><span class="rtltext"><span class="jbtext"><!--[-->{{body}}<!--]--></span></span></div></div></div></div><p class="seg"><strong>Job Segment: </strong>{{seg}}</p><a>Apply now »</a></div></div><div id="simJobs"><span>Find similar jobs:</span> {% for x in ['Mining Jobs', 'Professional Jobs', 'All Jobs in Africa'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div></div></div></div><div id="ftr"><ul>{% for x in ['Home', 'Top Jobs', 'Privacy Notice', 'Recruitment Fraud', 'Ethics Line'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 2025 Karoo Minerals</div></body></html>
pages:
- title: Senior Surveyor
  company: Karoo Minerals
  city: Kathu
  seg: Surveyor, Mining, CAD, Engineering
  toks:
  - - Title
    - Senior Surveyor
  - - Requisition ID
    - '48812'
  - - Date
    - 3 Mar 2025
  - - Location
    - Kathu, NC, ZA, 8446
  - - Company
    - Karoo Minerals
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><table border="1"><tr><td>Grade</td><td>C5</td><td>Employment type</td><td>Permanent</td></tr><tr><td>Department</td><td>Technical Services</td><td>Closing date</td><td>14 March 2025</td></tr></table><o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>PURPOSE OF THE JOB</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">To provide an accurate survey service to our open pit manganese operation, so that production is measured correctly and the statutory plans of the mine are kept up to date.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>KEY PERFORMANCE AREAS</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Maintain the control network and calibrate instruments<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Stake out drill patterns, ramps and mining limits<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Carry out month end measurement of the pit and stockpiles by drone and scanner<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Reconcile contractor volumes before payment is certified<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Monitor slope movement and alert the geotechnical engineer<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Supervise two surveyors and develop learner officials<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>MINIMUM REQUIREMENTS</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Grade 12 with Mathematics and a National Diploma in Mine Surveying<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Five years of relevant experience, of which two in surface mining<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Valid Code B driver's licence<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Certificate of fitness from the mine's medical centre<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>A remote pilot licence will be advantageous<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>ADDITIONAL INFORMATION</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">We offer a market related package that includes a housing allowance, medical aid and membership of the employee share scheme. Appointments will be made in line with our Employment Equity plan, and preference will be given to candidates from our host communities. Should you not be contacted within 30 days of the closing date, please regard your application as unsuccessful.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Certified copies of your identity document and qualifications must be attached to your application. By applying you consent to the verification of these, and to criminal record checks. The company reserves the right not to make an appointment.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  labels:
    location:
    - Kathu, NC, ZA, 8446
    - Kathu, NC, ZA
    - Kathu
    date_posted:
    - 3 Mar 2025
    - '2025-03-03'
    employment_type:
    - Permanent
- title: Shipping Documentation Specialist
  company: Karoo Minerals
  city: Singapore
  seg: Logistics, Supply Chain, Operations
  toks:
  - - Title
    - Shipping Documentation Specialist
  - - Requisition ID
    - '48930'
  - - Date
    - 18 Feb 2025
  - - Location
    - Singapore, SG, 048583
  body: |-
    <div><div><span>Karoo Minerals mines the ores that go into steel and batteries. Our marketing office in Singapore sells eleven million tonnes a year to customers across Asia, and none of it is paid for until the paperwork is right.</span></div></div>
    <div><br></div><div><b>Your role</b></div>
    <div><div><span>As part of a team of six, you will follow each cargo from the nomination of the vessel to the final invoice, working with ports, inspectors, banks and buyers across several time zones.</span></div></div>
    <div><div>• Check letters of credit against the sales contract and request amendments</div><div>• Issue documentary instructions and approve draft bills of lading</div><div>• Obtain certificates of origin, weight and analysis</div><div>• Present documents to the bank and clear any discrepancies</div><div>• Calculate laytime and agree demurrage with counterparties</div><div>• Screen vessels and parties in line with our sanctions policy</div></div>
    <div><br></div><div><b>What you bring</b></div>
    <div><div>• A diploma or degree in maritime studies, logistics or business</div><div>• Three years in commodity operations or a bank's trade department</div><div>• A thorough grasp of delivery terms and documentary credit rules</div><div>• The ability to correspond with customers in China in Mandarin</div></div>
    <div><br></div><div><b>What we offer</b></div>
    <div><div><span>You will receive an annual performance bonus, medical cover for your dependants and two days a week of working from home. New joiners visit one of our mines and the export terminal during their first year, so that they can see what lies behind the documents. We never ask applicants for payment at any stage, and we do not accept profiles from agencies without a signed agreement.</span></div></div>
    <div><br></div><div><b>Who we are</b></div>
    <div><div><span>We employ 14,000 people on three continents, and many of our operations are the main source of work in their districts. We take that responsibility seriously. Over the past five years we have halved our injury rate, built two solar plants and doubled what we buy from local suppliers.</span></div></div>
    <div><br></div><div><b>Inclusion and diversity</b></div>
    <div><div><span>We want everyone to be able to do their best work here, and we recruit on merit in keeping with fair employment guidelines. Please let us know if you need any adjustment during the selection process, which consists of an online assessment, a video interview and a visit to the office.</span></div></div>
  labels:
    location:
    - Singapore, SG, 048583
    - Singapore, SG
    - Singapore
    date_posted:
    - 18 Feb 2025
    - '2025-02-18'
