language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>FEDPOSTS - Job Announcement</title><meta property="og:title" content="{{title}}"></head><body><div class="gov-banner">An official website of the United States government <button>Here's how you know</button><div aria-hidden="true"><p>The site is secure. Any information you provide is encrypted and transmitted securely.</p></div></div><nav><a href="/">FEDPOSTS</a><ul>{% for x in ['Sign in', 'Events', 'Help', 'Search'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></nav><main><div class="fp-ann"><section class="fp-ann-banner"><h1 class="fp-ann-banner__title">{{title}}</h1><div class="fp-ann-banner__dept">{{dept}}</div><div><a class="fp-ann-banner__agency" href="#ag">{{company}}</a></div><h5>{{office}}</h5></section><ul class="fp-tabs">{% for x in ['Summary', 'This job is open to', 'Duties', 'Requirements', 'How you will be evaluated', 'Required documents', 'How to apply'] %}<li><a href="#s{{loop.index}}">{{x}}</a></li>{% endfor %}</ul><div class="fp-ann-main"><!--[--><div id="s1" class="fp-ann-section"><h2>Summary</h2><p>{{summary}}</p></div><!--]--><aside class="fp-ann-ov"><h2>Overview</h2><p>Accepting applications</p><ul><li><h5>Open &amp; closing dates</h5><p><span>{{date_posted}}</span> to <span>{{close}}</span></p></li>{% for a,b in [('Salary',pay),('Pay scale &amp; grade',grade),('Location','1 vacancy in the following location:<br><span>'~location~'</span>'),('Remote job','No'),('Telework eligible','Yes—as determined by the agency policy.'),('Travel Required','Occasional travel - You may be expected to travel for this position.'),('Relocation expenses reimbursed','No'),('Appointment type',appt),('Work schedule',sched),('Service','Competitive'),('Supervisory status','No'),('Security clearance','Not Required'),('Announcement number','DE-11734-22'),('Control number','684120300')] %}<li class="fp-ann-ov__item"><h5>{{a}}</h5><p>{{b}}</p></li>{% endfor %}</ul><a class="fp-button">Apply</a></aside><!--[--><div id="s2" class="fp-ann-section"><h2>This job is open to</h2><h4>The public</h4><p>U.S. Citizens, Nationals or those who owe allegiance to the U.S.</p></div><div id="s3" class="fp-ann-section"><h2>Duties</h2>{{duties}}</div><div id="s4" class="fp-ann-section"><h2>Requirements</h2><h3>Conditions of Employment</h3><ul><li>You must be a U.S. citizen and pass a background investigation.</li><li>Males born after 1959 must be registered with Selective Service.</li><li>Direct deposit of pay is required.</li></ul><h3>Qualifications</h3>{{quals}}<p>Experience refers to paid and unpaid experience, including volunteer work. All qualifications must be met by the closing date of this announcement.</p></div><div id="s5" class="fp-ann-section"><h2>How You Will Be Evaluated</h2><p>Your resume and your answers to the questionnaire will be used to place you in one of three quality categories. If your resume does not support your answers, your rating may be lowered. Preference eligibles are listed ahead of others within each category.</p></div><!--]--><div class="fp-accordion"><button>Required Documents</button><div aria-hidden="true"><p>Submit a resume showing hours worked per week, and transcripts if qualifying on education.</p></div><button>How to Apply</button><div aria-hidden="true"><p>Click Apply and complete the application by 11:59 p.m. ET on {{close}}.</p><h4>Agency contact information</h4><h5>Address</h5>Human Resources<br>1400 Federal Plaza<br>Lakewood, CO 80225</div></div></div></div></main><footer><ul>{% for x in ['Dashboard', 'Profile', 'Documents', 'Saved jobs', 'Help center', 'Veterans', 'Students', 'FOIA', 'Privacy policy', 'Inspector General'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- title: Civil Engineer (Dam Safety)
  dept: Department of Public Lands
  company: Bureau of Western Waterways
  office: Upper Basin Regional Office
  location: Billings, MT
  date_posted: 10/17/2022
  close: 10/31/2022
  pay: $79,363 - $103,176 per year
  grade: GS 12
  appt: Permanent
  sched: Full-time
  summary: Help keep water and power flowing to the West. You will examine and evaluate 28 embankment and concrete dams in three states. A recruitment incentive of up to $10,000 may be authorized.
  duties: <ul><li>Lead annual and periodic inspections of dams, spillways and outlet works.</li><li>Interpret seepage and movement readings and report unusual behavior.</li><li>Prepare designs, cost estimates and specifications for repairs.</li><li>Run emergency exercises with county officials and irrigation districts.</li></ul>
  quals: |-
    Basic requirement: a degree in engineering from an accredited program, or current registration as a Professional Engineer.<br><br>
    In addition you must have one year of specialized experience equivalent to the GS-11 level, such as analyzing the stability of water retaining structures, writing technical reports that recommend corrective action, and monitoring the work of construction contractors. The work involves walking on steep slopes and entering confined spaces.<br><br>
  labels:
    company:
    - Bureau of Western Waterways
    - Department of Public Lands
    date_posted:
    - 10/17/2022
    - '2022-10-17'
    salary:
    - min: 79363
      max: 103176
      period: year
    employment_type:
    - Full-time
    - Permanent
    - Permanent, Full-time
- title: Food Service Worker
  dept: Department of Service Member Affairs
  company: Service Member Health Administration
  office: Nutrition and Food Service
  location: Tomah, WI
  date_posted: 11/21/2022
  close: 12/19/2022
  pay: $16.42 - $19.17 per hour
  grade: WG 3
  appt: Temporary
  sched: Part-time
  summary: This position is in the main kitchen of a medical center that serves about 600 patient meals a day. The appointment is not to exceed one year and may be extended.
  duties: |-
    Major duties include:<br><br>
    * Assembling trays according to printed diet tickets<br>* Delivering meal carts to the wards and collecting them afterwards<br>* Portioning salads, desserts and drinks<br>* Operating the dish machine and recording its temperatures<br>* Sweeping, mopping and removing trash<br><br>
    Work Schedule: 4:00pm to 8:00pm, including alternate weekends and holidays<br><br>
  quals: |-
    <p>No specific length of experience is required, but you must show that you can do the work without more than normal supervision. You will be rated on your knowledge of sanitation, your ability to follow written and spoken instructions, and your safe use of kitchen equipment.</p>
    <p>The job requires continuous standing and frequent lifting of up to 40 pounds in areas that are hot and noisy.</p>
  labels:
    company:
    - Service Member Health Administration
    - Department of Service Member Affairs
    date_posted:
    - 11/21/2022
    - '2022-11-21'
    salary:
    - min: 16.42
      max: 19.17
      period: hour
    employment_type:
    - Part-time
    - Temporary
    - Temporary, Part-time
