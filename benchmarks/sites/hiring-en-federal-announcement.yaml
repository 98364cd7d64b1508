language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>FEDPOSTS - Job Announcement</title><meta property="og:title" content="{{ title }}"><meta property="og:site_name" content="FEDPOSTS"><meta name="description" content="{{ summary }}"><link rel="stylesheet" href="/css/fedposts-design-system.css"></head>
  <body class="fedposts-ann"><a class="gov-skipnav" href="#main">Skip to main content</a><section class="gov-banner"><p>An official website of the government</p><button aria-expanded="false">Here's how you know</button><div hidden><p><strong>Secure websites use HTTPS.</strong> A lock means you have safely connected to the website. Share sensitive information only on official, secure websites.</p></div></section>
  <header class="fedposts-header"><a href="/" class="fedposts-header__brand">FEDPOSTS</a><nav><ul>{% for m in ['Events','Help Center','Search','Sign in'] %}<li class="fedposts-nav__item"><a href="/{{ m|lower|replace(' ','') }}">{{ m }}</a></li>{% endfor %}</ul></nav><form role="search"><label>Keywords <input name="k" placeholder="Job title, dept., agency, series, or occupation"></label><label>Location <input name="l" placeholder="City, state, zip, or country"></label><button>Search</button></form></header>
  <main id="main"><a href="/search/results">Back to results</a><div class="fedposts-ann-banner"><div class="fedposts-ann-banner__body"><h1 class="fedposts-ann-banner__title">{{ title }}</h1><div class="fedposts-ann-banner__dept">{{ dept }}</div><div class="fedposts-ann-banner__agency-wrap"><a class="fedposts-ann-banner__agency" href="#agency-modal">{{ company }}</a></div><div class="fedposts-ann-banner__unit">{{ unit }}</div></div></div>
  <nav class="fedposts-ann-nav"><ul>{% for m in ['Summary','This job is open to','Duties','Requirements','How you will be evaluated','Required documents','How to apply'] %}<li><a href="#s{{ loop.index }}">{{ m }}</a></li>{% endfor %}</ul></nav>
  <div class="gov-grid"><div class="fedposts-ann-main"><!--[--><div class="fedposts-ann-section" id="s1"><h2>Summary</h2><p>{{ summary }}</p></div><!--]-->
  <aside class="fedposts-ann-overview"><h2>Overview</h2><a class="help" href="/help/overview">Help</a><div class="fedposts-ann-status">Accepting applications</div><ul class="fedposts-ann-overview__list"><li class="fedposts-ann-overview__item"><h5 class="fedposts-ann-overview__label">Open &amp; closing dates</h5><p><span>{{ date_posted }}</span> to <span>{{ closes }}</span></p></li>
  <li class="fedposts-ann-overview__item"><h5 class="fedposts-ann-overview__label">Salary</h5><p class="fedposts-ann-overview__pay">{{ pay }}</p></li><li class="fedposts-ann-overview__item"><h5 class="fedposts-ann-overview__label">Pay scale &amp; grade</h5><p>{{ grade }}</p></li>
  <li class="fedposts-ann-overview__item"><h5 class="fedposts-ann-overview__label">Location</h5><p>{{ vacancies }} in the following location:</p><ul class="fedposts-ann-places"><li><span class="fedposts-ann-places__city">{{ location }}</span></li></ul></li>
  {% for k, v in [('Remote job','No'),('Telework eligible',telework),('Travel Required','Occasional travel - You may be expected to travel for this position.'),('Relocation expenses reimbursed','No'),('Appointment type',term),('Work schedule',employment_type),('Service','Competitive'),('Promotion potential','None'),('Job family (Series)',series),('Supervisory status','No'),('Security clearance','Not Required'),('Drug test','No'),('Announcement number',number),('Control number',control)] %}<li class="fedposts-ann-overview__item"><h5 class="fedposts-ann-overview__label">{{ k }}</h5><p>{{ v }}</p></li>{% endfor %}</ul><a class="gov-button" href="/apply/{{ control }}">Apply</a> <a href="#">Print</a> <a href="#">Share</a> <a href="#">Save</a></aside>
  <!--[--><div class="fedposts-ann-section" id="s2"><h2>This job is open to</h2><h4>The public</h4><p>U.S. Citizens, Nationals or those who owe allegiance to the U.S.</p></div>
  <div class="fedposts-ann-section" id="s3"><h2>Duties</h2>{{ duties }}</div>
  <div class="fedposts-ann-section" id="s4"><h2>Requirements</h2><h3>Conditions of Employment</h3><ul><li>You must be suitable for Federal employment, as determined by a background investigation.</li><li>You may be required to complete a one-year probationary period.</li><li>You must hold and maintain a valid state driver's license.</li><li>Direct deposit of pay is required.</li></ul><h3>Qualifications</h3>{{ quals }}<p>Experience refers to paid and unpaid experience, including volunteer work. You will receive credit for all qualifying experience gained by the closing date of this announcement.</p><h3>Additional information</h3><p>Further selections may be made from this announcement if identical vacancies occur within 90 days. As a federal employee, you and your family will have access to a range of health, retirement and leave benefits.</p></div>
  <div class="fedposts-ann-section" id="s5"><h2>How You Will Be Evaluated</h2><p>You will be evaluated for this job based on how well you meet the qualifications above. We will compare your resume with your answers to the questionnaire and place you in one of three categories: Best Qualified, Well Qualified or Qualified. If you rate yourself higher than your materials support, your score may be lowered.</p></div>
  <div class="fedposts-ann-section" id="s6"><h2>Required Documents</h2><ol><li>A resume showing dates of employment and hours worked per week</li><li>Transcripts, if you are qualifying on education</li><li>Proof of service, if you are claiming veterans' preference</li></ol></div>
  <div class="fedposts-ann-section" id="s7"><h2>How to Apply</h2><p>Submit a complete application package by 11:59 PM (ET) on {{ closes }}. Select Apply, attach your documents and answer the online questionnaire.</p><h3>Next steps</h3><p>We expect to make a tentative offer within 45 days of the closing date. You can follow your status in your account.</p></div><!--]-->
  <div class="fedposts-ann-fair"><h2>Fair &amp; Transparent</h2><p>The Federal hiring process is set up to be fair and transparent. Please read the following guidance.</p><ul>{% for m in ['Equal Employment Opportunity (EEO) Policy','Financial suitability','New employee probationary period','Privacy Act','Reasonable accommodation policy','Selective Service','Signature and false statements'] %}<li><a href="/help/p{{ loop.index }}">{{ m }}</a></li>{% endfor %}</ul></div></div></div></main>
  <footer class="fedposts-footer"><a href="#">Return to top</a>{% for h, ms in [('Account',['Dashboard','Profile','Documents','Saved jobs','Saved searches']),('Help',['Help center','About FEDPOSTS','FAQs','Contact us','Get started','Working in government']),('Policies',['Accessibility','Budget and performance','Inspector General','Privacy policy','Terms and conditions'])] %}<h4>{{ h }}</h4><ul>{% for m in ms %}<li><a href="/f/{{ m|lower|replace(' ','-') }}">{{ m }}</a></li>{% endfor %}</ul>{% endfor %}<p>FEDPOSTS is a website of the Office of Civil Staffing.</p></footer></body></html>
pages:
- title: Hydrologist
  dept: Department of Lands and Waters
  company: Bureau of River Management
  unit: Upper Basin Region, Water Operations Branch
  location: Boise, ID
  vacancies: 1 vacancy
  date_posted: 02/06/2023
  closes: 02/21/2023
  pay: $69,107 - $107,680 per year
  grade: GS 11 - 12
  telework: Yes—as determined by the agency policy.
  term: Permanent
  employment_type: Full-time
  series: 1315 Hydrology
  number: BRM-UB-23-0114
  control: 704418200
  summary: Help manage water in the West. You will forecast runoff and plan releases from eleven reservoirs that serve farms, cities and fisheries.
  duties: <ul><li>Develop seasonal water supply forecasts from snowpack and streamflow records.</li><li>Build and calibrate river and reservoir operation models.</li><li>Recommend daily releases during flood season.</li><li>Present findings to irrigation districts, Tribes and state agencies.</li></ul>
  quals: <p><strong>Basic requirement:</strong> a degree in physical or natural science or engineering with at least 30 semester hours in hydrology, physics, geology or related subjects.</p><p><strong>GS-12:</strong> one year of specialized experience equivalent to the GS-11 level, independently conducting surface water studies and defending their conclusions in technical reports.</p>
  labels: {company: [Bureau of River Management, Department of Lands and Waters], location: ["Boise, ID", Boise], date_posted: [02/06/2023, "2023-02-06"], employment_type: [Full-time, Permanent], salary: [{min: 69107, max: 107680, currency: USD, period: year}]}
- title: Maintenance Worker (Trails)
  dept: Department of Public Heritage
  company: Federal Parklands Service
  unit: Cinder Butte Monument
  location: Flagstaff, AZ
  vacancies: 4 vacancies
  date_posted: 01/17/2023
  closes: 01/31/2023
  pay: $20.44 - $23.86 per hour
  grade: WG 5
  telework: "No"
  term: Temporary
  employment_type: Full-time
  series: 4749 Maintenance Mechanic
  number: FPS-1530-23-0027
  control: 699875300
  summary: These seasonal positions are on the backcountry trail crew and will not exceed 1,039 hours. The anticipated entry on duty is April 2023. Shared government housing may be available.
  duties: <p>Clears fallen trees and brush, repairs tread and builds dry stone steps and drainage. Operates and maintains chainsaws, rock drills and hand tools. Camps with the crew for up to eight days at a time and answers questions from visitors met on the trail.</p>
  quals: <p>No set length of experience is required, but your resume must show the ability to do the work without more than normal supervision. The work involves hiking ten miles a day at high elevation while carrying fifty pounds, in heat, wind and occasional snow.</p>
  labels: {company: [Federal Parklands Service, Department of Public Heritage], location: ["Flagstaff, AZ", Flagstaff], date_posted: [01/17/2023, "2023-01-17"], employment_type: [Full-time, Temporary], salary: [{min: 20.44, max: 23.86, currency: USD, period: hour}]}
