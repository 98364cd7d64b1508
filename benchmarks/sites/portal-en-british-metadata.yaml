language: en
kind: detail
template: |
  {% macro li(s) %}<ul class="list-unstyled">{% for x in s.split('|') %}<li><a class="gtmNavLink" href="https://www.sedge.example/{{x|lower|replace(' ','-')}}" title="{{x}}">{{x}}</a></li>{% endfor %}</ul>{% endmacro %}
  <!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8"><title>{{title}} - sedge.example</title></head><body><div id="cookie-bar">We use cookies to give you the best experience. <a href="/cookies">Find out more</a></div><header class="navbar"><a class="logo" href="/">sedge.example</a><nav>{{li('Jobs|Courses|Career advice|Recruiting? Post a job|Register CV|Sign in|Shortlisted jobs')}}</nav></header><form class="slim-search"><label>What</label><input placeholder="e.g. nurse"><label>Where</label><input placeholder="town or postcode"><button>Search jobs</button></form>
  <div class="container" id="content"><ol class="breadcrumb"><li><a href="/jobs">Jobs</a></li><li><a href="/jobs/sector">{{sector}}</a></li><li><a href="/jobs/{{town}}">{{town}}</a></li></ol><div class="row"><article class="col-md-9"><header class="vac-header">{% if badge %}<span class="label label-new">{{badge}}</span><span class="label">Easy Apply</span>{% endif %}<h1>{{title}}</h1><div class="byline">Posted {{date_posted}} by <a href="/jobs/p41872"><span>{{company}}</span></a></div></header>
  <div class="vac-container"><div class="row">{% for c in ['hidden-xs','visible-xs'] %}<div class="facts {{c}}"><div class="col-sm-6"><i class="ico ico-pound"></i><span>{{pay}}</span></div><div class="col-sm-6"><i class="ico ico-pin"></i><a href="/jobs/jobs-in-{{town|lower}}"><span>{{town}}</span></a>, <span>{{county}}</span></div><div class="col-sm-6"><i class="ico ico-clock"></i><span><a href="/jobs/term">{{term}}</a>, <a href="/jobs/hours">{{hours}}</a></span></div>{% if badge %}<div class="col-sm-6"><i class="ico ico-people"></i>Be one of the first ten applicants</div>{% endif %}</div>{% endfor %}{% if badge %}<img class="rec-logo" src="/logo/41872.png" alt="{{company}} jobs">{% endif %}</div><button class="btn btn-primary">Apply now</button>
  <div class="vac-text"><span><!--[-->{{body}}<!--]--></span></div>{% if skills %}<div class="skills"><h3>Required skills</h3>{{li(skills)}}</div>{% endif %}<button class="btn btn-primary">Apply now</button><p class="reference text-center">Reference: {{ref}}</p><p class="fraud">Bank or payment details should never be provided when applying for a job. For information on how to stay safe in your job search, visit our safety centre.</p><a href="/report">Report this job</a></div></article>
  <aside class="col-md-3">{{li('Add to shortlist|Share job|Get Job Alerts')}}<h3>Similar jobs</h3>{% for t,s,l in [('Accounts Assistant','£24,000 - £26,000 per annum','Swindon'),('Office Manager','£30,000 per annum','Newbury'),('Receptionist','£9.50 per hour','Chester'),('Finance Analyst','Salary negotiable','Slough')] %}<div class="mini"><h4><a href="/jobs/{{t|lower|replace(' ','-')}}/3790{{loop.index}}">{{t}}</a></h4><ul><li class="salary">{{s}}</li><li class="location">{{l}}</li></ul></div>{% endfor %}<h3>Recommended courses</h3><div class="mini"><a href="/courses/1">Advanced Excel Diploma</a><p>Online, self-paced</p><b>£29</b> was £199</div></aside></div></div>
  <footer><h4>Jobs</h4>{{li('Job search|Recruiter directory|Work from home|Browse jobs|Browse locations|Popular searches|Average salary checker|Help')}}<h4>Recruiter</h4>{{li('Recruiter site|Post a job|CV Search|Recruiter advice')}}<h4>More from us</h4>{{li('About us|Careers at Sedge|Press office|Corporate governance|Modern slavery statement|Terms and conditions|Privacy|Sitemap')}}<p>Copyright © sedge.example 2019</p></footer></body></html>
pages:
- title: Management Accountant
  company: Ashdown Merritt Recruitment
  date_posted: 12 March
  town: Reading
  county: Berkshire
  term: Permanent
  hours: full-time
  pay: £42,000 - £48,000 per annum
  badge: Featured
  sector: Accountancy (Qualified)
  ref: '37512094'
  skills: CIMA|Month End|Budgeting|Variance Analysis
  labels: {location: ["Reading, Berkshire", Reading], date_posted: [12 March, Posted 12 March], employment_type: ["Permanent, full-time", Permanent, full-time], salary: [{min: 42000, max: 48000, currency: GBP, period: year}]}
  body: |
    <p><strong>Management Accountant - Reading - up to £48k plus bonus</strong></p><p>We are delighted to be working exclusively with a privately owned distribution business turning over £60m. Following an internal promotion they are looking for a qualified accountant to take ownership of reporting for two trading divisions, working closely with a supportive Financial Controller.</p><p><strong>Key duties will include:</strong></p><ul><li>Producing monthly management accounts with commentary by working day six</li><li>Accruals, prepayments and balance sheet reconciliations</li><li>Partnering with depot managers on budgets and quarterly forecasts</li><li>Preparing VAT returns and supporting the year end audit</li><li>Supervising and developing one assistant</li></ul><p><strong>The successful candidate will have:</strong></p><ul><li>A CIMA, ACCA or ACA qualification (finalists considered)</li><li>Experience in a stock-based business</li><li>Advanced Excel, including lookups and pivot tables</li><li>The confidence to explain figures to non-finance colleagues</li></ul><p><strong>Why this business?</strong></p><p>The company has doubled in size in six years and completed two acquisitions, with a third under discussion. A new finance system goes live in the autumn and you will represent management accounts on the project, redesigning the reporting pack and automating much of what is now done by hand. We have placed four people in this team, all of whom are still there and two of whom have been promoted. The role would suit a first or second mover from practice, or an assistant accountant ready to step up.</p><p>The package includes 25 days holiday, private healthcare and free parking. The offices are a ten minute walk from the station and interviews will be held next week.</p><p><em>Ashdown Merritt acts as an employment agency for permanent recruitment. Due to the volume of applications we cannot respond to everyone; if you have not heard within five working days, please assume that you have been unsuccessful on this occasion.</em></p>
- title: Ward Clerk
  company: Weaverside Hospice
  date_posted: Yesterday
  town: Northwich
  county: Cheshire
  term: Temporary
  hours: part-time
  pay: £9.85 per hour
  sector: Admin, Secretarial & PA
  ref: '37609911'
  labels: {location: ["Northwich, Cheshire", Northwich], date_posted: [Yesterday, Posted Yesterday], employment_type: ["Temporary, part-time", Temporary, part-time], salary: [{min: 9.85, max: 9.85, currency: GBP, period: hour}]}
  body: |
    Our twelve-bed inpatient unit needs a calm and organised Ward Clerk for six months, Monday to Wednesday.<br><br>You will be the first person that many families meet. You will answer the ward telephone, prepare notes for admissions, book patient transport and keep our electronic records up to date.<br><br>We ask for:<br>- Previous office or reception experience<br>- Accurate typing and good IT skills<br>- Tact and a respect for confidentiality<br><br>The post is subject to a DBS check, which we will pay for. Informal visits are welcome.<br><br>Closing date: 5 April 2019
