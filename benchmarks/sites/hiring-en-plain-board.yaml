language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>Job Application for {{ title }} at {{ company }}</title>
  <meta name="viewport" content="width=device-width, minimum-scale=1.0"><meta property="og:title" content="{{ title }}"><meta property="og:type" content="article">
  <link rel="stylesheet" href="https://cdn.trellishire.example/assets/application-7c1e09ab.css"><script src="https://cdn.trellishire.example/assets/application-f04d21.js"></script></head>
  <body class="jobs-show"><div id="page_wrap"><div id="primary"><div id="posting_body">
  <div id="masthead"><div id="brand"><a href="https://www.ledgerfin.example"><img alt="{{ company }} Logo" src="/logos/000/041/resized/logo.png"></a></div>
  <a href="#" id="jump_apply" class="button">Apply Now</a>
  <h1 class="posting-name">{{ title }}</h1>
  <span class="org-name">
    at {{ company }}
  </span>
  <a href="/ledgerfin">(View all jobs)</a>
  <div class="place">
    {{ location }}
  </div></div>
  <div id="copy"><!--[--><div class="copy-intro"><p>Ledgerfin builds the accounting tools that more than 30,000 small businesses use to close their books. We raised a $85M Series C last spring and are a team of 340 across three offices. We think owners should spend their evenings with their families, not with a shoebox of receipts.</p></div>
  {{ body }}
  <div class="copy-closing"><p><strong>How we work</strong></p><p>Teams are small and own their results. Everyone, from the newest hire to the founders, spends one morning a month answering support tickets, because nothing else teaches us as quickly where the product falls short. We meet in the office on Tuesdays and Thursdays and keep Wednesdays free of meetings.</p><ul><li><strong>Get the numbers right.</strong> People make payroll on the strength of what we show them.</li><li><strong>Say it plainly.</strong> We give feedback early, kindly and to the person concerned.</li><li><strong>Leave it better.</strong> We fix what we find, even when someone else wrote it.</li></ul><p><strong>Our interview process</strong></p><p>Expect a thirty-minute call with a recruiter, a conversation with the hiring manager and a half day with the team, including a practical exercise drawn from real work. We tell you in advance what each session covers. All of our messages come from a company address, and we will never ask for your bank details before you have signed an offer.</p><p><strong>Benefits</strong></p><ul><li>Medical, dental and vision coverage for you and your dependents</li><li>401(k) with a 4% match</li><li>Sixteen weeks of paid parental leave</li><li>$1,500 a year for books, courses and conferences</li></ul><p><em>Ledgerfin is an equal opportunity employer. We do not discriminate on the basis of race, religion, color, national origin, gender, sexual orientation, age, marital status, veteran status or disability. Pursuant to the San Francisco Fair Chance Ordinance, we will consider qualified applicants with arrest and conviction records.</em></p></div><!--]--></div>
  <div id="apply"><form id="apply_form" action="/ledgerfin/jobs/{{ id }}" method="post" enctype="multipart/form-data"><div id="core_fields"><h2 class="heading">Apply for this Job</h2><div id="req_note"><span class="star">*</span> Required</div>
  {% for f in ['First Name','Last Name','Email','Phone','Location (City)'] %}<div class="field"><label for="f{{ loop.index }}">{{ f }} <span class="star">*</span></label><input type="text" id="f{{ loop.index }}" aria-required="true" maxlength="255"></div>{% endfor %}
  {% for f in ['Resume/CV','Cover Letter'] %}<div class="field"><fieldset><legend><label>{{ f }}</label></legend><div class="drop-zone">Drop files here</div><div class="link-row"><button type="button">Attach</button>, <button type="button">or enter manually</button></div><div class="hint">(File types: pdf, doc, docx, txt, rtf)</div></fieldset></div>{% endfor %}</div>
  <div id="extra_fields">{% for f in ['LinkedIn Profile','Website','How did you hear about this job?','Will you now or in the future require visa sponsorship?'] %}<div class="field"><label>{{ f }}<br><input type="text" name="answers[{{ loop.index0 }}]"></label></div>{% endfor %}</div>
  <div id="survey_fields"><hr><p><strong>Voluntary Self-Identification</strong></p><p>For government reporting purposes, we ask candidates to respond to the below self-identification survey. Completion of the form is entirely voluntary. Whatever your decision, it will not be considered in the hiring process or thereafter. Any information that you do provide will be recorded and maintained in a confidential file.</p>
  {% for q, opts in [('Gender',['Male','Female','Decline To Self Identify']),('Are you Hispanic/Latino?',['Yes','No','Decline To Self Identify']),('Veteran Status',['I am not a protected veteran','I identify as one or more of the classifications of a protected veteran','I do not wish to answer']),('Disability Status',['Yes, I have a disability, or have had one in the past','No, I do not have a disability','I do not want to answer'])] %}<div class="field"><label>{{ q }}</label><select><option>Please select</option>{% for o in opts %}<option>{{ o }}</option>{% endfor %}</select></div>{% endfor %}
  <p>We are a federal contractor or subcontractor required by law to provide equal employment opportunity to qualified people with disabilities. We are also required to measure our progress toward having at least 7% of our workforce be individuals with disabilities. To do this, we must ask applicants and employees if they have a disability or have ever had a disability.</p></div>
  <div id="disability_help"><p><strong>How do you know if you have a disability?</strong></p><p>A disability is a condition that substantially limits one or more of your major life activities. Disabilities include, but are not limited to:</p><ul><li>Autoimmune disorder</li><li>Blind or low vision</li><li>Cancer (past or present)</li><li>Deaf or serious difficulty hearing</li><li>Diabetes</li><li>Epilepsy or other seizure disorder</li><li>Missing limbs or partially missing limbs</li></ul><p>This survey should take about 5 minutes to complete.</p></div><div id="submit_row"><input type="button" value="Submit Application" class="button"></div></form></div></div></div>
  <div id="foot"><p>Powered by <a href="https://www.trellishire.example">Trellishire</a></p><p>Read our <a href="/privacy">Privacy Policy</a></p></div></div>
  <script type="application/ld+json">{"@context":"schema.org","@type":"JobPosting","hiringOrganization":{"@type":"Organization","name":"{{ company }}"},"title":{{ title|tojson }},"datePosted":"{{ date_posted }}","jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{ location }}"}},"description":{{ body|tojson }}}</script>
  <script>var _stats=window._stats||[];_stats.push(["setSiteId","3"],["setDoNotTrack",true],["trackPageView"],["enableLinkTracking"]);(function(d){var g=d.createElement("script"),s=d.getElementsByTagName("script")[0];g.async=true;g.src="https://stats.metrika.example/t.js";s.parentNode.insertBefore(g,s)})(document);</script></body></html>
pages:
- id: 4410982
  title: Senior Backend Engineer, Payments
  company: Ledgerfin
  location: San Francisco, CA
  date_posted: "2023-03-14"
  body: |
    <p><strong>About the role</strong></p><p>The Payments team moves two billion dollars a year between our customers and their suppliers. You will own the services that schedule, send and reconcile those transfers.</p><p><strong>What you'll do</strong></p><ul><li>Design and ship APIs for ACH, wire and card payments</li><li>Lead the migration of our ledger to an event-sourced design</li><li>Work with Risk and Compliance on fraud controls</li><li>Mentor engineers and share an on-call rotation, one week in eight</li></ul><p><strong>What you'll bring</strong></p><ul><li>6+ years building production systems in Go, Java or Python</li><li>Deep knowledge of relational databases and idempotent processing</li><li>Clear writing: we make decisions in design documents</li></ul><div class="pay-block"><p>Individual pay depends on skills, experience and level. This role also includes equity.</p><div class="title">Bay Area Base Pay Range</div><div class="range"><span>$178,000</span><span class="divider">&mdash;</span><span>$215,000 USD</span></div></div>
  labels: {salary: [{min: 178000, max: 215000, currency: USD}], location: ["San Francisco, CA", San Francisco]}
- id: 4398117
  title: Customer Onboarding Specialist
  company: Ledgerfin
  location: Denver, Colorado, United States
  date_posted: "2023-02-27"
  body: |
    <div>You are the first person a new customer meets. Over their first sixty days you will move their books across, connect their bank accounts and teach their staff to work with confidence.</div><div>&nbsp;</div><h3>In this role you will:</h3><div>- Run about twenty onboarding calls each week<br>- Import charts of accounts and opening balances from older systems<br>- Spot accounts at risk and bring in the right colleague early<br>- Turn repeated questions into help center articles</div><h3>You may be a fit if you have:</h3><div>- 2 - 4 years in customer success, bookkeeping or software training<br>- A working grasp of double-entry accounting<br>- Patience with people who never wanted to learn new software<br>- Spanish, which is a plus but not required</div>
  labels: {location: ["Denver, Colorado, United States", Denver, "Denver, Colorado"]}
