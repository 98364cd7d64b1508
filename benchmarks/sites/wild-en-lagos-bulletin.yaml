language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} at {{company}} {{month}} | MyWorkGazette</title><meta property="og:type" content="article"></head><body><div id="top-nav"><ul>{% for x in ['Jobs by Field', 'Jobs by Education', 'Jobs by State', 'Remote Jobs', 'Career Advice', 'Employers', 'Login', 'Sign Up'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="srch"><select>{% for x in ['All Fields', 'Banking', 'Engineering', 'Medical', 'NGO/Non-Profit', 'Sales'] %}<option value="{{loop.index}}">{{x}}</option>{% endfor %}</select><select>{% for x in ['All Locations', 'Abia', 'Abuja', 'Borno', 'Delta', 'Kano', 'Lagos', 'Ogun', 'Oyo', 'Rivers'] %}<option value="{{loop.index}}">{{x}}</option>{% endfor %}</select><input type="submit" value="Search"></div><div class="wrap"><div class="rd-left"><ul class="rd-ul"><li class="rd-head"><h1>{{title}} at {{company}}</h1><a href="/jobs-at/x">View Jobs in {{ind}}</a> / <a href="/jobs-at/y">View Jobs at {{company}}</a></li><li><div class="rd-date-sec"><div><b>Posted:</b> {{date_posted}}</div><div><b>Deadline:</b> {{dl}}</div></div></li><li class="sub"><p>Never pay for any CBT, test or assessment as part of any recruitment process. When in doubt, contact us</p></li><li id="prnt" class="job-desc">{{about}}<p><a href="/c">Read more about this company</a></p><ins class="adslot"></ins><h2 class="mg-b"><span class="subj-t">{{title}}</span></h2><ul class="key-info">{% for a,b in facts %}<li><span class="ki-t">{{a}}</span> <span class="ki-i"><a href="/by/{{loop.index}}">{{b}}</a></span></li>{% endfor %}</ul><div class="jb-det"><!--[-->{{body}}<!--]--></div><p><a href="/cv">Check how your CV aligns with this job</a></p><h2 id="app-m">Method of Application</h2><div class="mg-b bm-30">Interested and qualified candidates should forward their CV to: <b>careers@mail.example</b> using the position as subject of email.</div><p>Build your CV for free. Download in different templates.</p></li></ul><h3>Related Companies Hiring Now</h3><ul>{% for x in ['Latest Jobs at Zumara Bank', 'Vacancies at Oakfield Schools', 'Job Openings at Delta Crest Energy', 'Graduate Trainee at Kobo Mills'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="rd-right"><h3>Subscribe to Job Alert</h3><p>Join our happy subscribers</p><input><h3>Career Advice</h3><ul>{% for x in ['How to Answer Tell Me About Yourself', '20 Highest Paying Jobs in Nigeria', 'What to Do After NYSC'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div id="foot">{% for x in ['Nigeria', 'Ghana', 'Kenya', 'South Africa', 'About', 'Privacy'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %} © 2024 MyWorkGazette</div></body></html>
pages:
- title: Internal Control Officer
  company: Adaeze Foods Limited
  month: August, 2024
  ind: Manufacturing
  date_posted: Aug 6, 2024
  dl: Aug 20, 2024
  about: Adaeze Foods Limited is an indigenous manufacturer of seasoning, noodles and vegetable oil, with distributors in all the geopolitical zones of the country.
  employment_type: Full Time
  facts:
  - - Job Type
    - Full Time
  - - Qualification
    - BA/BSc/HND
  - - Experience
    - 3 - 5 years
  - - Location
    - Lagos
  - - City
    - Ikeja
  - - Job Field
    - Finance / Accounting / Audit
  - - Salary Range
    - ₦200,000 - ₦300,000/month
  body: |-
    <p>Location: Ikeja, Lagos</p>
    <p><strong>Job Summary</strong></p>
    <ul><li>The ideal candidate will safeguard the assets of the company by ensuring that approved procedures are followed in the factory, the stores and the depots, and by reporting every exception to management without fear or favour.</li></ul>
    <p><strong>Responsibilities</strong></p>
    <ul><li>Carry out prepayment review of all vouchers and supplier invoices.</li><li>Witness the receipt of raw materials and the loading of finished goods.</li><li>Conduct monthly stock counts and surprise cash counts.</li><li>Monitor diesel consumption of generators and delivery trucks.</li><li>Call over daily postings and review bank reconciliation statements.</li><li>Investigate shortages and recommend measures to block leakages.</li><li>Confirm balances directly with key distributors every quarter.</li><li>Follow up on the implementation of external audit findings.</li></ul>
    <p><strong>Requirements</strong></p>
    <ul><li>B.Sc / HND in Accounting with a minimum of Second Class Lower.</li><li>Must have completed NYSC; professional certification is an added advantage.</li><li>Cognate experience in a manufacturing environment is compulsory.</li><li>Proficiency in Excel and at least one accounting package.</li><li>High level of integrity and keen attention to detail.</li><li>Should reside within Ikeja, Ogba, Agege or environs.</li></ul>
    <p><strong>Benefits</strong></p>
    <ul><li>HMO for self, spouse and two children.</li><li>Pension, leave allowance and 13th month.</li><li>Free lunch and a monthly product pack.</li></ul>
    <p>Note: Successful candidates will be required to provide two guarantors. Only shortlisted candidates will be contacted.</p>
    <p><strong>Key Performance Indicators</strong></p>
    <ul><li>Percentage of the approved annual control plan completed.</li><li>Value of losses prevented or recovered.</li><li>Turnaround time for the review of payment requests.</li><li>Number of repeat exceptions per depot.</li><li>Timeliness and quality of weekly reports.</li></ul>
    <p><strong>Working Conditions</strong></p>
    <p>The role involves occasional travel to our depots in Onitsha, Kano and Ibadan, for which an out of station allowance is paid. The officer will be on site on the last Saturday of each month for stock taking.</p>
  labels:
    location:
    - Lagos
    - Ikeja, Lagos
    - Ikeja
    salary:
    - min: 200000
      max: 300000
      period: month
- title: Nutrition Officer
  company: Sahel Relief Initiative (SRI)
  month: July, 2024
  ind: NGO / Non-Profit Associations
  date_posted: Jul 29, 2024
  dl: Not specified
  about: Sahel Relief Initiative is a women-led humanitarian organisation founded in Yola in 2014 to serve communities affected by conflict.
  employment_type: Contract
  facts:
  - - Job Type
    - Contract
  - - Qualification
    - BA/BSc/HND
  - - Location
    - Borno
  - - Job Field
    - Medical / Healthcare
  body: |-
    <div><div><span>Duty Station: Monguno<br>Reports to: Nutrition Coordinator<br>Duration: 9 months, renewable subject to funding</span></div></div>
    <div><br></div><div><b>Purpose of the Position</b></div>
    <div><div><span>The officer will supervise five outpatient sites treating children with severe acute malnutrition in camps and host communities, and will make sure that care follows the national guidelines.</span></div></div>
    <div><br></div><div><b>Specific Duties</b></div>
    <div><div>• Coach nutrition assistants on measurement, appetite testing and admission criteria</div><div>• Refer children with complications to the stabilisation centre and track their return</div><div>• Forecast and account for therapeutic food and routine drugs</div><div>• Organise mass screening with community volunteers</div><div>• Support mother to mother groups on infant feeding</div><div>• Compile weekly data and attend sector coordination meetings</div><div>• Maintain good relations with traditional leaders and camp managers</div></div>
    <div><br></div><div><b>Qualifications</b></div>
    <div><div><span>A degree in nutrition, nursing or public health is required, together with two years in an emergency programme. Fluency in English and Hausa is essential and Kanuri is highly desirable. The candidate must be willing to live in a shared guest house in a deep field location and to comply with security rules at all times.</span></div></div>
    <div><br></div><div><b>Safeguarding</b></div>
    <div><div><span>SRI has zero tolerance for sexual exploitation and abuse. All offers are subject to satisfactory references and the signing of our code of conduct. Applications will be reviewed on a rolling basis owing to the urgency of the position, and qualified women are strongly encouraged to apply.</span></div></div>
    <div><div><span>Accommodation at the duty station is provided, along with medical insurance and five days of rest after every eight weeks in the field. SRI does not charge a fee at any stage of recruitment and does not use agents.</span></div></div>
  labels:
    company:
    - Sahel Relief Initiative (SRI)
    - Sahel Relief Initiative
    location:
    - Borno
    - Monguno
    - Monguno, Borno
