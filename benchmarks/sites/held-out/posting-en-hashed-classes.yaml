language: en
kind: detail
template: |
  {% macro w(n) %}{% for i in range(n) %}<div class="_1q7kz0 v8x{{i}}e5b _9ftw{{n}}">{% endfor %}{{caller()}}{{'</div>'*n}}{% endmacro %}<!DOCTYPE html><html lang="en-AU"><head><title>{{title}} Job in {{location}} - SCOUT</title><meta property="og:site_name" content="SCOUT"></head><body><div id="app">{% call w(3) %}<a href="#start">Skip to content</a><header><a href="/">SCOUT</a><ul>{% for x in ["Job search", "Profile", "Career advice", "Explore companies", "Sign in", "Employer site"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></header>{% endcall %}<div role="main">{% call w(6) %}{% call w(3) %}<h1 class="_1q7kz0 kd31a0 kd31al">{{title}}</h1>{% endcall %}{% call w(2) %}<button><span class="_1q7kz0 kd31a1">{{company}}</span></button>{% if rate %}<span>{{rate}}</span><a href="/companies/r">52 reviews</a><span>·</span>{% endif %}<a href="/jobs?adv={{ref}}">View all jobs</a>{% endcall %}{% for v in [location,cls,employment_type,pay] if v %}{% call w(3) %}<span class="_1q7kz0"><svg viewBox="0 0 24 24"><path d="M12 1C7 1 4 5 4 9z"/></svg></span><span class="_1q7kz0 kd31a1">{% if loop.index < 4 %}<a href="/jobs/f{{loop.index}}">{{v}}</a>{% else %}{{v}}{% endif %}</span>{% endcall %}{% endfor %}{% call w(2) %}<span class="_1q7kz0 kd31a2">Posted {{date_posted}}</span>{% if rate %}<span>•</span><span>High application volume</span>{% endif %}{% endcall %}{% call w(2) %}<a href="/job/{{ref}}/apply">Quick apply</a>{% for x in ["Save"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}{% endcall %}<section>{% call w(3) %}<!--[-->{{body}}<!--]-->{% endcall %}</section>{% if rate %}<section>{% call w(2) %}<h2>Employer questions</h2><span>Your application will include the following questions:</span><ul><li>Which of the following statements best describes your right to work in Australia?</li><li>How many years of experience do you have in a similar role?</li><li>What's your expected annual base salary?</li></ul>{% endcall %}</section>{% endif %}{% call w(4) %}<h4>Be careful</h4><span>Don't provide your bank or credit card details when applying for jobs.</span>{% for x in ["Learn how to protect yourself", "Report this job ad"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}<form hidden>{% for x in ["Your email address"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}<select>{% for x in ["Please select", "Fraudulent", "Discrimination", "Misleading", "Salary below minimum wage"] %}<option value="{{loop.index0}}">{{x}}</option>{% endfor %}</select></form>{% endcall %}{% call w(3) %}<h3>Featured jobs</h3>{% for t,c in similar %}{% call w(3) %}<a href="/job/{{loop.index}}">{{t}}</a><span>{{c}}</span><span>Parramatta, Sydney NSW</span><span>{{loop.index}}d ago</span>{% endcall %}{% endfor %}{% endcall %}{% endcall %}</div><footer>{% for h in ['Job seekers','Employers','About us','Contact'] %}<h4>{{h}}</h4><ul>{% for x in ["Help centre", "Saved searches", "Products & prices", "Newsroom", "Work for SCOUT"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>{% endfor %}© SCOUT. All rights reserved</footer></div></body></html>
pages:
- ref: 108880
  title: Business Development Executive
  company: Wattlebyte Pty Ltd
  location: North Sydney, Sydney NSW
  date_posted: 4d ago
  employment_type: Full time
  pay: $80,000 – $95,000 per year + super
  body: <p>Do you like opening doors? Wattlebyte Pty Ltd supplies scheduling and billing software to clinics, schools and small manufacturers, and our sales team has doubled in two years. You will get a territory of your own, a list of warm leads and a manager who still makes calls every day.</p><p><strong>Your day to day</strong></p><ul><li>Find and qualify new prospects by phone, email and at trade shows</li><li>Run product demonstrations for owners and department heads</li><li>Prepare proposals and negotiate annual contracts</li><li>Keep the pipeline up to date in the CRM</li><li>Hand new customers over to the onboarding team</li></ul><p><strong>Who we are looking for</strong></p><ul><li>Two or more years in B2B sales with a record of meeting targets</li><li>Excellent spoken and written English</li><li>Curiosity about how small businesses work</li><li>Readiness to travel a few days each month</li></ul><p>Your first month is spent in training, shadowing colleagues and learning the product. Commission is uncapped and paid quarterly.</p><p><strong>What we offer</strong></p><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul><p>People tend to stay at Wattlebyte Pty Ltd because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.</p>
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
  cls: New Business Development (Sales)
  rate: '3.9'
  labels:
    title:
    - Business Development Executive
    company:
    - Wattlebyte Pty Ltd
    location:
    - North Sydney, Sydney NSW
    date_posted:
    - 4d ago
    employment_type:
    - Full time
    salary:
    - min: 80000
      max: 95000
      period: year
- ref: 528137
  title: Registered Nurse - Medical Ward
  company: Barwon Ridge Private Hospital
  location: Geelong VIC
  date_posted: 22h ago
  employment_type: Casual/Vacation
  pay: Salary packaging + free parking
  body: An opportunity has arisen for an enthusiastic nurse to join our 28-bed acute medical unit. Barwon Ridge Private Hospital cares for a growing and diverse population, and the unit admits patients around the clock from the emergency department and from family doctors. You will be supported by a practice educator and a friendly, well established team.<br><br><strong>Main duties<br><br></strong><ul><li>Assess, plan, deliver and evaluate care for a group of acutely unwell patients</li><li>Administer medicines and intravenous therapy in line with policy</li><li>Recognise deterioration and escalate promptly to the medical team</li><li>Supervise students and healthcare assistants</li><li>Keep accurate records and plan safe discharges with families</li></ul><strong>You will need<br><br></strong><ul><li>Current professional registration</li><li>Six months of experience on an adult ward</li><li>Willingness to work days, nights and weekends on rotation</li></ul>For an informal visit please contact the ward manager, Helen Adeyemi. We may close this vacancy early if we receive enough applications.<br><br><strong>Benefits<br><br></strong><ul><li>Generous paid leave and a retirement plan with employer contributions</li><li>A yearly budget for training and professional fees</li><li>Confidential employee assistance program</li><li>Help with commuting costs</li></ul>Barwon Ridge Private Hospital is an equal opportunity employer. All qualified applicants will be considered without regard to race, religion, sex, national origin, age or disability. If you need an adjustment at any stage of the process, let us know.<br><br>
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
  cls: Nursing - General Medical & Surgical (Healthcare & Medical)
  labels:
    title:
    - Registered Nurse - Medical Ward
    company:
    - Barwon Ridge Private Hospital
    location:
    - Geelong VIC
    date_posted:
    - 22h ago
    employment_type:
    - Casual/Vacation
    salary: []
