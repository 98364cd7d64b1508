language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><meta http-equiv="content-type" content="text/html;charset=UTF-8"><title>{{title}} job - {{company}} - {{location}} | Jobrake.com</title><meta name="description" content="{{body|striptags|truncate(150)}}"><meta property="og:title" content="{{title}}"><meta property="og:description" content="{{company}}"><script>var jk='8ac1f09e77';function sv(){return false}</script></head><body>
  <div id="g_bar"><table width="100%"><tr><td nowrap>{% for x in ['Find Jobs', 'Find Resumes', 'Employers / Post Job'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</td><td align="right">{% for x in ['Upload your resume', 'Sign in'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</td></tr></table></div>
  <table class="lg" cellpadding="0"><tr><td><a href="/"><img src="/l.png" alt="Jobrake one search. every job."></a></td><td><form action="/jobs"><table><tr><td><label>what</label></td><td><label>where</label></td></tr><tr><td><input name="q"></td><td><input name="l" value="Ohio"></td><td><input type="submit" value="Find Jobs"></td></tr><tr><td class="lbl">job title, keywords or company</td><td class="lbl">city, state, or zip</td></tr></table></form></td></tr></table>
  <table id="vj-content" width="100%"><tr><td valign="top"><div id="vj_hd" data-trk="hd"><b class="jt"><font size="+1">{{title}}</font></b><br><span class="co">{{company}}</span>{% if rev %} - <a href="/cmp/r"><span class="stars"></span><span class="sl">{{rev}} reviews</span></a>{% endif %} - <span class="lc">{{location}}</span>{% if pay %}<br><span style="white-space:nowrap">{{pay}}</span> - <span>{{employment_type}}</span>{% endif %}</div>
  <table><tr><td class="snp"><span id="vj_sum" class="sm"><!--[-->{{body}}<!--]--></span><div class="res-bar-c"><div class="res-bar"><span class="src">{{company}}</span> - <span class="dt">{{date_posted}}</span> - <a href="#">save job</a>{% if not pay %} - <a href="/rc/clk">original job</a>{% endif %}</div></div><div id="ap"><a class="btn">&raquo; Apply Now</a><p>Please review all application instructions before applying to {{company}}.</p></div><div id="rj"><h2>Other jobs you may like</h2>{% for x in [['Warehouse Associate', 'Keel Supply', 'Dayton, OH', '3'], ['Office Assistant', 'Marden Clinic', 'Akron, OH', '8'], ['Dispatcher', 'Tri-Lake Towing', 'Lima, OH', '12']] %}<div class="r"><a href="/viewjob?jk={{loop.index}}">{{x[0]}}</a><br><span class="co">{{x[1]}}</span> - <span class="lc">{{x[2]}}</span><br><span class="dt">{{x[3]}} days ago</span></div>{% endfor %}</div></td></tr></table></td><td valign="top" width="300"><div id="ja"><b>Get job updates from {{company}}</b><form><label>My email:</label><input><input type="submit" value="Follow"></form></div>{% if rev %}<div class="cmp_i"><h3>About this company</h3><a href="/cmp">{{company}}</a><div>Founded in 1961, the company employs 4,200 people at eleven sites across the Midwest and is headquartered in Fort Wayne, IN...</div></div>{% endif %}</td></tr></table><div id="ft">{% for x in ['Jobs', 'Browse Jobs', 'Salaries', 'Trends', 'Forums', 'Tools', 'API', 'About', 'Help Center'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}<br>©2016 Jobrake - Cookies, Privacy and Terms</div></body></html>
pages:
- title: Dental Front Desk Coordinator
  company: Hollins Creek Family Dentistry
  location: Westerville, OH 43081
  pay: $15 - $18 an hour
  employment_type: Full-time
  date_posted: 6 days ago
  body: |-
    <p>Busy three doctor practice is looking for a friendly, organized person to be the first face our patients see. We have been in the same building for 22 years and many of our families have been with us for three generations. Hours are Monday through Thursday 7:30 to 5 and every other Friday until 1.</p>
    <p><strong>Duties:</strong></p>
    <ul><li>Answer a four line phone and keep the hygiene schedule full</li><li>Verify insurance benefits two days ahead of each appointment</li><li>Present treatment plans and make financial arrangements</li><li>Post payments, send claims and follow up on anything over 30 days</li><li>Balance the drawer and prepare the deposit at close</li></ul>
    <p>The right person stays calm when the waiting room is full, can talk about money without being awkward, and notices what needs doing without being asked. We are a paperless office so you must be comfortable on a computer. We will train on our software but we cannot train a good attitude!</p>
    <p>We offer paid holidays, one week of vacation after the first year, a uniform allowance, a retirement plan with a 3% match and free dental care for you and your children. A $500 bonus is paid after 90 days.</p>
    <p>Please send a resume and a few lines on why you would be a good fit. NO PHONE CALLS or walk ins please, our staff is with patients. A working interview will be part of the process.</p>
    <p>Job Type: Full-time</p>
    <p>Salary: $15.00 to $18.00 /hour</p>
    <p><strong>Required education:</strong></p>
    <ul><li>High school or equivalent</li></ul>
    <p><strong>Required experience:</strong></p>
    <ul><li>Dental office: 2 years</li><li>Insurance verification: 1 year</li></ul>
    <p>Our office is just off the interstate with free parking behind the building. The whole team takes lunch together from 12 to 1, and once a year we close for two days to attend the state dental meeting at the practice's expense.</p>
  labels:
    location:
    - Westerville, OH 43081
    - Westerville, OH
    salary:
    - min: 15
      max: 18
      period: hour
- title: Maintenance Technician - 3rd Shift
  company: Brandvold Packaging
  location: Findlay, OH
  rev: 214
  date_posted: 30+ days ago
  body: |-
    Requisition ID: 16-0442<br><br>
    Brandvold Packaging makes the corrugated boxes that carry food and appliances across the Midwest. Our Findlay plant runs around the clock and has an immediate opening in the maintenance department, reporting to the Plant Engineer.<br><br>
    <br>ESSENTIAL FUNCTIONS<br>
    * Troubleshoot and repair corrugators, die cutters, conveyors and balers<br>* Complete preventive work orders and record parts used in the maintenance system<br>* Read hydraulic, pneumatic and electrical schematics up to 480 volts<br>* Fabricate guards and brackets using the mill, lathe and welder<br>* Perform boiler checks and log water treatment readings each shift<br>* Follow lockout, confined space and hot work procedures at all times<br><br>
    <br>QUALIFICATIONS<br>
    * Three years of industrial maintenance or a completed apprenticeship<br>* Able to go online with a PLC to find a fault<br>* Must provide own hand tools<br>* Willing to work overtime, weekends and scheduled shutdowns<br><br>
    <br>PHYSICAL DEMANDS<br>
    While performing the duties of this job the employee is regularly required to stand, climb ladders, kneel and lift up to 50 pounds. The plant is not air conditioned and the noise level is usually loud. Hearing and eye protection are provided and must be worn on the floor.<br><br>
    All offers are contingent on a drug screen and background check. Brandvold is an equal opportunity employer and considers qualified applicants without regard to race, color, religion, sex, national origin, disability or protected veteran status.<br><br>
    <br>SCHEDULE<br>
    Third shift runs from 11:00 pm Sunday to 7:00 am Friday. New hires spend their first four weeks on days with a senior mechanic. Overtime is offered by seniority and assigned in reverse order when there are not enough volunteers.<br><br>
    <br>KNOWLEDGE, SKILLS AND ABILITIES<br>
    * Uses micrometers, dial indicators, meters and thermal cameras correctly<br>* Understands steam systems, traps and rotary joints<br>* Can replace and program a variable frequency drive from the manual<br>* Explains to operators what went wrong and how to prevent it<br>* Leaves clear notes for the oncoming shift<br>* Sets priorities sensibly when two machines are down together<br><br>
    <br>SELECTION PROCESS<br>
    Qualified applicants will be invited to a written aptitude test followed by a hands-on assessment at the plant. Please allow three hours and wear closed toe shoes. Results are valid for twelve months at any of our locations.<br><br>
    If you need a reasonable accommodation to complete any part of the application, contact the plant human resources office. This description reflects the general nature of the work and is not an exhaustive list of duties, which management may change at any time.<br><br>
