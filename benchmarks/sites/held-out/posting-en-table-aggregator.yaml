language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} job - {{company}} - {{location}} | Jobsift.com</title><meta name="robots" content="noindex"><script>var jk='{{ref}}ab';function sj(){return false}</script></head><body><div id="g_nav"><table width="100%"><tr><td nowrap>{% for x in ["Find Jobs", "Find Resumes", "Employers / Post Job"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</td><td align="right">{% for x in ["Upload your resume", "Sign in"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</td></tr></table></div><table class="lhead"><tr><td><a href="/"><img src="/logo.png" alt="Jobsift one search"></a></td><td><form action="/jobs"><table><tr><td><label>what</label></td><td><label>where</label></td></tr><tr><td><input name="q"></td><td><input name="l" value="Columbus, OH"></td><td><input type="submit" value="Find Jobs"></td></tr><tr><td class="hint">job title, keywords or company</td><td class="hint">city, state, or zip</td></tr></table></form></td></tr></table>
  <table id="vj-content" cellpadding="0"><tr><td valign="top"><div id="vj_head" data-part="hdr"><b class="jt"><font size="+1">{{title}}</font></b><br><span class="cmp">{{company}}</span>{% if rev %}<a href="/cmp/r"><span class="stars"></span> <span class="slNo">{{rev}} reviews</span></a>{% endif %} - <span class="loc">{{location}}</span>{% if pay %}<br><span style="white-space:nowrap">{{pay}}</span>{% endif %}{% if employment_type %} - <span>{{employment_type}}</span>{% endif %}</div><table><tr><td class="snip"><span id="vj_text" class="summ"><!--[-->{{body}}<!--]--></span><div class="result-links"><span class="src">{{company}}</span> - <span class="age">{{date_posted}}</span> - <a href="#">save job</a> - <a href="/rc/clk">original job</a></div></td></tr></table><div id="applybox"><p>» <a href="/rc/clk?jk={{ref}}">View or apply to job</a></p><p>Please review all application instructions before applying to {{company}}.</p></div><div id="recs"><b>Recommended Jobs</b>{% for t,c in similar %}<div class="rj"><a href="/viewjob?jk={{loop.index}}">{{t}}</a><br>{{c}} - <span>Dublin, OH</span><br><span class="age">{{loop.index+3}} days ago</span></div>{% endfor %}</div></td><td valign="top" width="280">{% if rev %}<div class="cmpbox"><h4>About this company</h4><a href="/cmp">{{company}}</a><div>Founded in 1962, the company employs 2,400 people at nine sites across the Midwest ...</div>{% for x in ["Follow", "Jobs (41)", "Reviews", "Photos"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div>{% endif %}<div class="alertbox"><b>Get new jobs like this by email</b>{% for x in ["My email:"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}<input type="submit" value="Activate"><p>You can cancel email alerts at any time.</p></div></td></tr></table><div id="foot">{% for x in ["Jobs", "Salaries", "Trends", "Forums", "Browse Jobs", "Tools", "API", "About", "Help Center"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}<div>©2014 Jobsift - {% for x in ["Cookies, Privacy and Terms"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div></div></body></html>
pages:
- ref: 258765
  title: Maintenance Technician II (2nd Shift)
  company: Ostrander Packaging
  location: Grove City, OH
  date_posted: 6 days ago
  body: The Maintenance Technician keeps production and building equipment at Ostrander Packaging running safely. Working with little supervision, this position troubleshoots mechanical, electrical and pneumatic faults and carries out the preventive maintenance schedule. Hours are 2:30 pm to 11:00 pm, Monday through Friday, with occasional overtime.<br><br><strong>Essential Functions<br><br></strong><ul><li>Diagnose and repair conveyors, pumps, gearboxes and air handlers</li><li>Read schematics and trace faults in 480V three-phase circuits</li><li>Complete work orders and record parts used</li><li>Follow lockout/tagout procedures at all times</li><li>Other duties as assigned</li></ul><strong>Minimum Qualifications<br><br></strong><ul><li>High school diploma or GED</li><li>Three years of industrial maintenance experience</li><li>Basic welding and fabrication skills</li><li>Valid driver's license</li></ul><strong>Physical Demands<br><br></strong><ul><li>Lift up to 50 pounds unassisted</li><li>Climb ladders and work in confined spaces</li><li>Stand or walk for most of the shift</li></ul>We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.<br><br>Because of the number of applications that Ostrander Packaging receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.<br><br>
  similar:
  - - Office Coordinator
    - Harlow & Finch
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  rev: 87
  labels:
    title:
    - Maintenance Technician II (2nd Shift)
    company:
    - Ostrander Packaging
    location:
    - Grove City, OH
    date_posted:
    - 6 days ago
    employment_type: []
    salary: []
- ref: 777592
  title: Business Development Executive
  company: Clinibook
  location: Columbus, OH 43215
  date_posted: 30+ days ago
  employment_type: Full-time
  pay: $42,000 - $55,000 a year
  body: |
    Do you like opening doors? Clinibook supplies scheduling and billing software to clinics, schools and small manufacturers, and our sales team has doubled in two years. You will get a territory of your own, a list of warm leads and a manager who still makes calls every day.<br>
    <br>
    YOUR DAY TO DAY<br>
    - Find and qualify new prospects by phone, email and at trade shows<br>
    - Run product demonstrations for owners and department heads<br>
    - Prepare proposals and negotiate annual contracts<br>
    - Keep the pipeline up to date in the CRM<br>
    - Hand new customers over to the onboarding team<br>
    <br>
    WHO WE ARE LOOKING FOR<br>
    - Two or more years in B2B sales with a record of meeting targets<br>
    - Excellent spoken and written English<br>
    - Curiosity about how small businesses work<br>
    - Readiness to travel a few days each month<br>
    <br>
    Your first month is spent in training, shadowing colleagues and learning the product. Commission is uncapped and paid quarterly.<br>
    <br>
    We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.<br>
    <br>
    Because of the number of applications that Clinibook receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.<br>
    <br>
  similar:
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  labels:
    title:
    - Business Development Executive
    company:
    - Clinibook
    location:
    - Columbus, OH 43215
    - Columbus, OH
    date_posted:
    - 30+ days ago
    employment_type:
    - Full-time
    salary:
    - min: 42000
      max: 55000
      period: year
