language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>Job Application for {{ title }} at Lantern</title><meta property="og:title" content="{{ title }}"><meta property="og:url" content="https://boards.hirewell.example/lantern/jobs/{{ id }}"><link rel="stylesheet" href="https://cdn.hirewell.example/assets/board-8c1f.css"></head>
  <body><div id="shell"><div id="board">
  <div id="flash" style="display:none">This job is no longer accepting applications.</div>
  <div id="posting_wrap"><div id="brand"><a href="https://lantern.example"><img alt="Lantern Logo" src="https://cdn.hirewell.example/logos/4410.png"></a></div>
  <div id="top"><a href="#apply" class="button">Apply Now</a><h1 class="hd">{{ title }}</h1><span class="org">at Lantern</span> <a href="/lantern">(View all jobs)</a><div class="sub">{{ location }}</div></div>
  <div id="copy"><!--[--><div class="intro"><p><span style="font-weight: 400;">Lantern makes billing software for independent veterinary clinics. More than 2,300 practices use us to take payments and file insurance claims, and last spring we raised a $38M Series B to reach the rest. We are 110 people who like animals and dislike paperwork.</span></p></div>
  {{ body }}
  {% if pay %}<div class="pay-block"><div class="note"><p>The base range for this role is below. Offers depend on experience and also include equity.</p></div><div class="title">US Pay Range</div><div class="range"><span>{{ pay[0] }}</span><span class="divider">&mdash;</span><span>{{ pay[1] }} USD</span></div></div>{% endif %}
  <div class="outro"><p><em>Lantern is an equal opportunity employer. If you need an accommodation at any point in the interview process, tell your recruiter and we will arrange it.</em></p></div><!--]--></div>
  <div id="apply"><form id="candidate_form" method="post" enctype="multipart/form-data"><h2 class="heading">Apply for this Job</h2><span class="req">* Required</span>
  {% for f in ['First Name', 'Last Name', 'Email', 'Phone', 'Location (City)', 'Current Company', 'Current Title', 'LinkedIn Profile', 'What are your salary expectations?'] %}<div class="field"><label for="q_{{ loop.index }}">{{ f }} <span class="asterisk">*</span></label><input type="text" id="q_{{ loop.index }}"></div>{% endfor %}
  <div class="field"><label>Resume/CV</label><button type="button">Attach</button> or <button type="button">enter manually</button><div class="hint">(File types: pdf, doc, docx, txt, rtf)</div></div>
  <div class="field"><label>Will you now or in the future require sponsorship for employment visa status?<select><option>--</option><option>Yes</option><option>No</option></select></label></div>
  <div id="eeo"><h3>Voluntary Self-Identification</h3><p>For government reporting purposes, we ask candidates to respond to the below self-identification survey. Completion of the form is entirely voluntary. Whatever your decision, it will not be considered in the hiring process or thereafter. Any information that you do provide will be recorded and maintained in a confidential file.</p>
  <label>Gender</label><select><option>Please select</option><option>Male</option><option>Female</option><option>Decline To Self Identify</option></select>
  <p>If you believe you belong to any of the categories of protected veterans listed below, please indicate by making the appropriate selection. As a government contractor we request this information in order to measure the effectiveness of our outreach and positive recruitment efforts.</p><p>A "disabled veteran" is a veteran of the U.S. military, ground, naval or air service who is entitled to compensation under laws administered by the Secretary of Veterans Affairs, or a person who was discharged or released from active duty because of a service-connected disability.</p><p>A "recently separated veteran" means any veteran during the three-year period beginning on the date of such veteran's discharge or release from active duty.</p>
  <h3>Voluntary Self-Identification of Disability</h3><div class="small">Form CC-305 Page 1 of 1 Expires 04/30/2026</div><p><strong>Why are you being asked to complete this form?</strong></p><p>We are required to provide equal employment opportunity to qualified people with disabilities and to measure our progress. To do this, we must ask applicants and employees if they have a disability or have ever had one. People can become disabled, so we need to ask this question at least every five years. Completing this form is voluntary, and we hope that you will choose to do so. No one who makes hiring decisions will see it.</p><ul><li>Autoimmune disorder, for example lupus or rheumatoid arthritis</li><li>Blind or low vision</li><li>Cancer (past or present)</li><li>Deaf or serious difficulty hearing</li><li>Diabetes</li><li>Epilepsy or other seizure disorder</li></ul></div>
  <input type="submit" value="Submit Application"></form></div></div></div>
  <div id="foot">Powered by <a href="https://hirewell.example"><img alt="Hirewell" src="/mark.svg"></a><p>Read our <a href="/privacy">Privacy Policy</a></p></div></div></body></html>
pages:
- id: 5120388004
  title: Staff Engineer, Money Movement
  location: Denver, CO or Remote (US)
  pay: ["$192,000", "$228,000"]
  body: <p><strong>What you'll do</strong></p><ul><li>Own the ledger that settles card and ACH payments to clinics every night</li><li>Lead our move from a single processor to routing across three</li><li>Write the design documents and review everybody else's</li><li>Take one week in seven on call</li></ul><p><strong>What you bring</strong></p><ul><li>8+ years building backend systems, some of them handling real money</li><li>Deep knowledge of Postgres and strong opinions about idempotency</li><li>A record of making the engineers around you better</li></ul><p><strong>Perks</strong></p><ul><li>401(k) with 4% match</li><li>$1,500 home office stipend and pet insurance for two animals</li></ul>
  labels: {company: [Lantern], salary: [{min: 192000, max: 228000, currency: USD}]}
- id: 5133907004
  title: Onboarding Guide (Vet Tech Background)
  location: Toronto, Ontario, Canada
  body: <h3>The role</h3><p>You have worked the front desk on a Saturday with three emergencies in the lobby, and you know what software has to do to be welcome there. You will take about fifteen clinics a month from signed contract to their first week of live payments.</p><h3>Day to day</h3><p>Expect video trainings with practice managers, checking imported price lists, and a site visit roughly every other week. You will tell the product team what confuses people, and they will listen.</p><h3>About you</h3><ul><li><p>Two or more years in a veterinary practice</p></li><li><p>Patient with people who did not ask for a new system</p></li><li><p>French is a real advantage</p></li></ul>
  labels: {company: [Lantern]}
- id: 5140021004
  title: Founding Recruiter
  location: Remote
  pay: ["$115,000", "$140,000"]
  body: <div><b>Why now</b></div><div>Until today our founders have done the hiring between other things. We plan to add forty people in eighteen months and want somebody to build the function properly.</div><div>&nbsp;</div><div><b>You will</b></div><ul><li>Run searches end to end across engineering, sales and support</li><li>Design structured interviews and train the people who give them</li><li>Report on the funnel to the leadership team each month</li></ul><div><b>You have</b></div><ul><li>Five years of in-house recruiting at a growing company</li><li>Closed senior candidates against larger offers</li><li>The habit of answering every applicant</li></ul>
  labels: {company: [Lantern], salary: [{min: 115000, max: 140000, currency: USD}]}
