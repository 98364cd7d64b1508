language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>FEDPOSTS - Job Announcement</title><meta property="og:title" content="{{title}}"></head><body><div class="gov-banner"><p>An official website of the government</p>{% for x in ["Here's how you know"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><header><a href="/">FEDPOSTS</a><ul>{% for x in ["Sign In", "Help", "Search"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul><form>{% for x in ["Keywords", "Location"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}{% for x in ["Search"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</form></header><main><section class="fp-ann"><div class="fp-ann-banner"><h1 class="fp-ann-banner__title">{{title}}</h1><div class="fp-ann-banner__dept">{{dept}}</div><a class="fp-ann-banner__agency" href="#agency">{{company}}</a><div class="fp-ann-banner__org">Office of Regional Operations</div></div><nav><ul>{% for x in ["Overview", "Locations", "Duties", "Requirements", "Required Documents", "Benefits", "How to Apply"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></nav><div class="fp-ann-overview"><h2>Overview</h2><a>Help</a><ul>{% for k,v in [('Open &amp; closing dates',date_posted~' to '~end),('Service','Competitive'),('Pay scale &amp; grade',grade),('Salary',pay),('Appointment type',appt),('Work schedule',employment_type)] %}<li class="fp-ann-summary__item"><h5 class="fp-ann-summary__label">{{k}}</h5><p class="fp-ann-summary__value">{{v}}</p></li>{% endfor %}</ul></div><div id="locations"><h2>Locations</h2><p>1 vacancy in the following location:</p><ul><li><a href="#map"><span class="fp-ann-places__city">{{location}}</span></a></li></ul><h5>Relocation expenses reimbursed</h5><p>No</p><h5>Telework eligible</h5><p>Yes as determined by agency policy</p></div><aside><h2>This job is open to</h2><h4>The public</h4><p>Citizens, nationals or those who owe allegiance to the country.</p><a class="btn">Apply</a>{% for x in ["Print", "Share", "Save"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}<h5>Announcement number</h5><p>RO-18-{{ref}}-DE</p></aside><!--[--><div id="duties" class="fp-ann-section"><h2>Duties</h2><h3>Summary</h3>{{parts[:2]|join}}</div><div id="requirements" class="fp-ann-section"><h2>Requirements</h2>{{parts[2:]|join}}</div><!--]--><div id="documents" class="fp-ann-section"><h2>Required Documents</h2><p>Your resume must show the month and year of each position held. If you are relying on your education to meet qualification requirements, submit transcripts.</p></div><div id="how" class="fp-ann-section"><h2>How to Apply</h2><p>Select Apply and complete the questionnaire by 11:59 pm on {{end}}.</p><h4>Agency contact information</h4><p>Staffing Center<br>400 Mill Road<br>Kansas City, MO</p></div><div><h2>Fair &amp; Transparent</h2><p>The hiring process is set up to be fair and transparent. Please read the following guidance.</p><ul>{% for x in ["Equal Employment Opportunity Policy", "Reasonable accommodation policy", "Financial suitability", "Selective Service", "Privacy Act"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></section></main><footer>{% for h in ['Account','Help','Working in Government'] %}<h4>{{h}}</h4><ul>{% for x in ["Home", "Profile", "Documents", "Saved jobs", "Contact us", "FAQs"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>{% endfor %}</footer></body></html>
pages:
- ref: 966492
  title: Program Analyst
  company: Rural Resilience Administration
  location: Denver, CO
  date_posted: 06/04/2018
  employment_type: Full-Time
  pay: $76,394 to $99,315 per year
  parts:
  - <p>This position sits in the planning and evaluation office of Rural Resilience Administration. The analyst studies how well our programs serve the people they are meant for, and turns the findings into advice that senior leaders can act on. The portfolio covers grants for water, housing and emergency preparedness in eleven regions.</p>
  - <h3>Responsibilities</h3><ul><li>Plan and conduct studies of program cost and effectiveness</li><li>Develop performance measures and report on them each quarter</li><li>Draft briefing papers, guidance and replies to oversight bodies</li><li>Monitor partners' spending against approved budgets</li><li>Represent the office in interagency working groups</li></ul>
  - <h3>Required experience</h3><ul><li>Four years in monitoring, evaluation or public policy</li><li>A graduate degree in economics, statistics or a related field</li><li>Skill in presenting quantitative findings to non-specialists</li></ul>
  - <p>Travel of up to 20 percent is expected. The selected candidate must pass a background investigation before taking up the post.</p>
  - <h3>Benefits</h3><ul><li>Generous paid leave and a retirement plan with employer contributions</li><li>A yearly budget for training and professional fees</li><li>Confidential employee assistance program</li><li>Help with commuting costs</li></ul>
  - <p>Rural Resilience Administration is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.</p>
  dept: Department of Land and Water
  end: 06/18/2018
  grade: GS 12
  appt: Permanent
  labels:
    title:
    - Program Analyst
    company:
    - Rural Resilience Administration
    - Department of Land and Water
    location:
    - Denver, CO
    date_posted:
    - 06/04/2018
    employment_type:
    - Full-Time
    - Permanent
    salary:
    - min: 76394
      max: 99315
      period: year
- ref: 940964
  title: Maintenance Mechanic
  company: Inland Waterways Service
  location: Vicksburg, MS
  date_posted: 07/23/2018
  employment_type: Full-Time
  pay: $23.18 to $27.05 per hour
  parts:
  - |
    The Maintenance Technician keeps production and building equipment at Inland Waterways Service running safely. Working with little supervision, this position troubleshoots mechanical, electrical and pneumatic faults and carries out the preventive maintenance schedule. Hours are 2:30 pm to 11:00 pm, Monday through Friday, with occasional overtime.<br>
    <br>
  - |
    ESSENTIAL FUNCTIONS<br>
    - Diagnose and repair conveyors, pumps, gearboxes and air handlers<br>
    - Read schematics and trace faults in 480V three-phase circuits<br>
    - Complete work orders and record parts used<br>
    - Follow lockout/tagout procedures at all times<br>
    - Other duties as assigned<br>
    <br>
  - |
    MINIMUM QUALIFICATIONS<br>
    - High school diploma or GED<br>
    - Three years of industrial maintenance experience<br>
    - Basic welding and fabrication skills<br>
    - Valid driver's license<br>
    <br>
  - |
    PHYSICAL DEMANDS<br>
    - Lift up to 50 pounds unassisted<br>
    - Climb ladders and work in confined spaces<br>
    - Stand or walk for most of the shift<br>
    <br>
  - |
    BENEFITS<br>
    - Generous paid leave and a retirement plan with employer contributions<br>
    - A yearly budget for training and professional fees<br>
    - Confidential employee assistance program<br>
    - Help with commuting costs<br>
    <br>
  - |
    Inland Waterways Service is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.<br>
    <br>
  dept: Department of Public Works
  end: 08/03/2018
  grade: WG 10
  appt: Term
  labels:
    title:
    - Maintenance Mechanic
    company:
    - Inland Waterways Service
    - Department of Public Works
    location:
    - Vicksburg, MS
    date_posted:
    - 07/23/2018
    employment_type:
    - Full-Time
    - Term
    salary:
    - min: 23.18
      max: 27.05
      period: hour
