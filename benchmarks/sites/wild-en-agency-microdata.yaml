language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} - rushes.co.uk</title><meta name="description" content="View details and apply for this {{title}} job in {{town}} with {{company}} on rushes.co.uk."><script>dataLayer=[{pageType:'jobdetails',jobId:35120884}]</script></head><body><header><ul>{% for x in ['Jobs', 'Courses', 'Career advice', 'Recruiting? Post a job', 'Register CV', 'Sign in', 'Shortlisted jobs'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul><form><label>What</label><input placeholder='e.g. "nurse"'><label>Where</label><input placeholder="town or postcode"><button>Search jobs</button></form></header><div class="container"><div class="row"><article class="col-md-9" itemscope itemtype="http://schema.org/JobPosting"><header class="jb-head"><span class="label">Featured</span><h1>{{title}}</h1><meta itemprop="title" content="{{title}}"><div class="pstd"><meta itemprop="datePosted" content="{{iso}}">Posted {{date_posted}} by <span itemprop="hiringOrganization" itemscope itemtype="http://schema.org/Organization"><a href="/r/p1"><span itemprop="name">{{company}}</span></a></span> <span class="label">Easy Apply</span></div></header>{% for c in ['hidden-xs','visible-xs'] %}<div class="mdata {{c}}"><div class="sal"><i></i><span>{{pay}}</span></div><div class="lctn"><span itemprop="jobLocation" itemscope itemtype="http://schema.org/Place"><span itemprop="address" itemscope itemtype="http://schema.org/PostalAddress"><a href="/jobs/t"><span itemprop="addressLocality">{{town}}</span></a>, <span itemprop="addressRegion">{{county}}</span></span></span></div><div class="tm"><span itemprop="employmentType">{{employment_type}}</span></div><div class="apps">Be one of the first ten applicants</div></div>{% endfor %}<a class="btn">Apply now</a><div class="dscr"><span itemprop="description"><!--[-->{{body}}<!--]--></span></div>{% if skills %}<div class="skl"><h3>Required skills</h3><ul>{% for s in skills %}<li>{{s}}</li>{% endfor %}</ul></div>{% endif %}<p class="ref">Reference: 35120884</p><p>Bank or payment details should never be provided when applying for a job. For information on how to stay safe in your job search, visit our advice page.</p><a>Report this job</a></article><aside class="col-md-3"><h3>Similar jobs</h3>{% for x in [['Sales Ledger Clerk', '£19,000 - £21,000 per annum', 'Swindon'], ['Receptionist', '£8.50 per hour', 'Newbury'], ['Office Manager', '£28,000 per annum', 'Oxford']] %}<div><a href="/jobs/s/{{loop.index}}">{{x[0]}}</a><p class="sal">{{x[1]}}</p><p class="lctn">{{x[2]}}</p></div>{% endfor %}<h3>Recommended courses</h3>{% for x in ['Bookkeeping Level 2', 'Excel Masterclass', 'Project Management Foundation'] %}<div><a href="/courses/{{loop.index}}">{{x}}</a><p>Online, self-paced</p><b>£{{loop.index}}9.00</b></div>{% endfor %}</aside></div></div><footer><ul>{% for x in ['Help', 'Contact us', 'Browse locations', 'Popular searches', 'Average salary checker', 'Tax calculator', 'Recruiter directory', 'Press office'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>Copyright © rushes.co.uk 2018</footer></body></html>
pages:
- title: Credit Controller
  company: Penhallow Accountancy Recruitment
  town: Reading
  county: Berkshire
  pay: £24,000 - £27,000 per annum, inc benefits
  employment_type: Permanent, full-time
  iso: '2018-05-14'
  date_posted: 14 May
  skills:
  - Aged Debt
  - Cash Allocation
  - Reconciliations
  body: |-
    <p><strong>Credit Controller - Reading - up to £27k + study support</strong></p>
    <p>A fantastic opportunity has arisen to join a growing equipment hire business based ten minutes' walk from the station. Due to an internal promotion they are seeking a confident Credit Controller to take over a ledger of 600 live accounts worth around £2.5 million.</p>
    <p><strong>Duties will include:</strong></p>
    <ul><li>Chasing overdue invoices by telephone, email and letter</li><li>Running credit checks and recommending limits for new customers</li><li>Allocating receipts and reconciling accounts</li><li>Working with the depots to settle disputes over damage charges</li><li>Placing accounts on stop and passing cases to solicitors</li><li>Presenting the aged debt report at month end</li></ul>
    <p><strong>The successful candidate will have:</strong></p>
    <ul><li>At least two years of business to business collections</li><li>A firm but friendly telephone manner</li><li>Good Excel skills</li><li>Ideally some knowledge of the construction sector</li></ul>
    <p>The hours are 8.30am to 5pm with an early finish on Fridays. Benefits include 24 days' holiday, life assurance, a parking space and a quarterly team bonus. The offices have just been refurbished and staff turnover is very low.</p>
    <p>Due to the high volume of applications we receive we are unable to respond to everyone. If you have not heard from us within five working days please assume that you have been unsuccessful on this occasion. Penhallow acts as an employment agency for permanent recruitment and as an employment business for the supply of temporary workers.</p>
    <p>Key words: credit control, accounts receivable, sales ledger, collections, debt recovery, finance assistant. This role is commutable from Wokingham, Bracknell, Newbury, Maidenhead and Basingstoke.</p>
  labels:
    location:
    - Reading, Berkshire
    - Reading
    date_posted:
    - 14 May
    - '2018-05-14'
    salary:
    - min: 24000
      max: 27000
      period: year
- title: Business Analyst - Pensions Migration
  company: Stratton Vale Resourcing
  town: Salisbury
  county: Wiltshire
  pay: £400.00 - £450.00 per day
  employment_type: Contract, full-time
  iso: '2018-05-21'
  date_posted: 2 days ago
  body: |-
    Business Analyst / Pensions / Data Migration / 6 months / Wiltshire<br><br>
    My client, a well known life and pensions provider, is moving 400,000 policies from three legacy platforms on to a single administration system. The programme is funded to the end of next year, so extensions are very likely.<br><br>
    You will join the product workstream and be responsible for establishing how the old contracts actually behave, including guarantees and charges that were never properly written down, and agreeing how each feature will be handled after the move.<br><br>
    <br>Deliverables:<br>
    * Gap analysis between source and target products<br>* Data mapping and transformation rules<br>* Current and future process maps for claims and transfers<br>* Acceptance criteria and support for the test team<br>* Papers for the design authority where customer outcomes are affected<br><br>
    <br>Essential experience:<br>
    * Five years as an analyst within UK pensions<br>* At least one full migration from start to finish<br>* Running workshops with actuaries and operations staff<br>* Writing your own SQL to profile data<br><br>
    The client expects four days a week on site. There will be a single stage interview and they can move quickly for the right person. All contractors must pass credit and criminal record checks and provide five years of references before starting.<br><br>
    If this sounds like you, please send your latest CV and your availability to Marcus. We pay a £250 voucher for any referral that leads to a placement.<br><br>
    Stratton Vale is acting as an employment business in relation to this vacancy. We welcome applications from all sections of the community, and any length of experience mentioned is a guide only. Our privacy policy explains how your data will be used.<br><br>
  labels:
    location:
    - Salisbury, Wiltshire
    - Salisbury
    date_posted:
    - 2 days ago
    - '2018-05-21'
    salary:
    - min: 400
      max: 450
      period: day
