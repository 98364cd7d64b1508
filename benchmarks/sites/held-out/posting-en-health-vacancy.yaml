language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>CareService Jobs - View Vacancy</title></head><body><div id="wrapper"><div id="cookies">This site uses cookies. By continuing to browse you are agreeing to our use of cookies. {% for x in ["Find out more"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><div id="masthead"><a href="/">CareService Jobs</a><ul>{% for x in ["Home", "Search", "Advice", "About us", "Employers", "Register", "Sign in"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="main"><p>{% for x in ["Back to search results"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</p><div class="panel"><div class="panelInner"><h1>{{title}}</h1><h2 class="agencyName">{{company}}</h2><p class="vacRef">Job Reference: 318-{{ref}}</p><div class="vacSummary"><div class="left"><dl><dt>Employer:</dt><dd><a href="/emp">{{company}}</a></dd><dt>Department:</dt><dd>{{dept}}</dd><dt>Location:</dt><dd>{{location}}</dd><dt>Salary:</dt><dd>{{pay}}</dd></dl></div></div><div class="cols"><div class="colMain"><!--[-->{{body}}<!--]--><hr><p>This post is subject to the Rehabilitation of Offenders Act (Exceptions Order) 1975 and as such it will be necessary for a submission for Disclosure to be made to check for any previous criminal convictions.</p>{% if visa %}<h3>Certificate of Sponsorship</h3><p>Applications from job seekers who require sponsorship to work in the UK are welcome and will be considered alongside all other applications.</p>{% endif %}</div><div class="colSide"><a class="button">Apply for this job</a><dl><dt>Job Type:</dt><dd>{{employment_type}}</dd><dt>Working pattern:</dt><dd>{{pat}}</dd><dt>Pay Scheme:</dt><dd>National terms</dd><dt>Pay Band:</dt><dd>{{band}}</dd><dt>Staff Group:</dt><dd>{{dept}}</dd><dt>Closing Date:</dt><dd>{{end}}</dd></dl><h3>Further links</h3><ul>{% for x in ["Job Description (212 KB)", "Person Specification (64 KB)", "Guidance for applicants (90 KB)"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>{% for x in ["Add to favourites", "Print", "Email to a friend"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div></div></div></div></div><div id="footer"><ul>{% for x in ["Terms and conditions", "Privacy", "Accessibility", "Contact us", "Site map"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© Crown copyright 2015</div></div></body></html>
pages:
- ref: 699194
  title: Staff Nurse - Acute Medicine
  company: Wendle Valley Hospitals Foundation Trust
  location: Wendle General Hospital, Shrewsbury
  employment_type: Permanent
  pay: £21,692 to £28,180 pa
  body: <p>An opportunity has arisen for an enthusiastic nurse to join our 28-bed acute medical unit. Wendle Valley Hospitals Foundation Trust cares for a growing and diverse population, and the unit admits patients around the clock from the emergency department and from family doctors. You will be supported by a practice educator and a friendly, well established team.</p><p>Main duties</p><p>* Assess, plan, deliver and evaluate care for a group of acutely unwell patients</p><p>* Administer medicines and intravenous therapy in line with policy</p><p>* Recognise deterioration and escalate promptly to the medical team</p><p>* Supervise students and healthcare assistants</p><p>* Keep accurate records and plan safe discharges with families</p><p>You will need</p><p>* Current professional registration</p><p>* Six months of experience on an adult ward</p><p>* Willingness to work days, nights and weekends on rotation</p><p>For an informal visit please contact the ward manager, Helen Adeyemi. We may close this vacancy early if we receive enough applications.</p><p>Benefits</p><p>* Generous paid leave and a retirement plan with employer contributions</p><p>* A yearly budget for training and professional fees</p><p>* Confidential employee assistance program</p><p>* Help with commuting costs</p><p>Wendle Valley Hospitals Foundation Trust is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.</p>
  dept: Nursing & Midwifery
  pat: Full time - 37.5 hours per week
  band: 5
  end: 22/11/2015
  visa: 1
  labels:
    title:
    - Staff Nurse - Acute Medicine
    company:
    - Wendle Valley Hospitals Foundation Trust
    location:
    - Wendle General Hospital, Shrewsbury
    - Shrewsbury
    date_posted: []
    employment_type:
    - Permanent
    - Full time
    salary:
    - min: 21692
      max: 28180
      period: year
- ref: 592486
  title: Management Accountant
  company: North Fenland Community Trust
  location: Peterborough
  employment_type: Fixed Term Temporary
  pay: £26,041 - £34,876 pro rata
  body: <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">Following a year of strong growth, North Fenland Community Trust is adding to its finance team. Reporting to the Financial Controller, you will own the monthly numbers for three business units and work closely with budget holders who rely on you to explain what is behind them. The role would suit someone making a first or second move from practice.</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><b><u>Key responsibilities</u></b></span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Prepare monthly management accounts with commentary by working day six</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Post accruals, prepayments and intercompany journals</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Reconcile the balance sheet and clear aged items</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Support the annual budget of 14 million and the quarterly forecasts</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Act as first contact for the external auditors</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><b><u>About you</u></b></span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Qualified or finalist with a recognised accounting body</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Advanced Excel, including lookups and pivot tables</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Confident in challenging senior colleagues</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Organised and calm at month end</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">Interviews will be held in two stages, the second including a short spreadsheet exercise.</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><b><u>Benefits</u></b></span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Generous paid leave and a retirement plan with employer contributions</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>A yearly budget for training and professional fees</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Confidential employee assistance program</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Help with commuting costs</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">North Fenland Community Trust is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  dept: Administrative & Clerical
  pat: Part time - 30 hours per week
  band: 6
  end: 04/12/2015
  labels:
    title:
    - Management Accountant
    company:
    - North Fenland Community Trust
    location:
    - Peterborough
    date_posted: []
    employment_type:
    - Fixed Term Temporary
    - Part time
    salary:
    - min: 26041
      max: 34876
