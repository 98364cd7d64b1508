language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} @ {{company|e}}</title><meta property="og:title"
  content="{{title|e}}"><meta name="theme-color" content="#483fad">{% if ld %}<script type="application/ld+json">{{ld}}</script>{% endif %}{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.540bf394.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.540bf394.css"></head>

  <body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"><div class="_shell_1wq8d_2"><nav class="_nav_oq1rc_29"><a href="/org" aria-label="Back to {{company|e}}’s Job Listings"><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></a><img class="_wordmark_oq1rc_104"
  alt="{{company|e}}" src="/l.png"></nav><div class="_content_ud7nd_71"><div class="_titles_ud7nd_34"><h1 class="_title_ud7nd_34 _large_ud7nd_67">{{title|e}}</h1></div><div class="_panes_14ic5_29"><div
  class="_left_14ic5_62">{% for a,b in [(''Location'',location),(''Employment Type'',employment_type),(''Location Type'',mode),(''Department'',dept)] if b %}<div class="_section_101pc_37"><h2 class="_heading_101pc_53">{{a}}</h2><p>{{b}}</p></div>{%
  endfor %}{% if pay %}<div class="_section_101pc_37"><h2 class="_heading_101pc_53">Compensation</h2><ul><li><span class="_tier_14ic5_327">{{pay|e}}</span></li></ul><div class="_note_14ic5"><p>Final offers
  depend on experience and interview performance. We benchmark against the 75th percentile of companies at our stage and review bands twice a year.</p></div></div>{% endif %}</div><div class="_right_14ic5_63"><nav
  role="tablist"><a role="tab" href="#"><span class="_tab_1fq7b_31">Overview</span></a><a role="tab" href="application"><span class="_tab_1fq7b_31">Application</span></a></nav><div role="tabpanel" id="overview"><div
  class="_text_4fqsp_201"><!--[-->{{body}}<!--]--></div><a href="application"><button class="_primary_8wvgx_96"><span>Apply for this Job</span></button></a></div></div></div></div><footer class="_foot_1ne3"><p><a
  href="https://larchhq.example">Powered by <span>Larch</span></a></p><ul>{% for x in [''Privacy Policy'', ''Security'', ''Vulnerability Disclosure''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></footer></div></div></body></html>'
pages:
- title: Customer Success Manager, Mid-Market
  company: Tebbi
  location: New York City
  employment_type: Full time
  pay: $105K – $128K • Offers Equity • Offers Commission
  mode: Hybrid
  dept: Go To Market
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Customer Success Manager, Mid-Market", "description": "\u003cp>\u003cstrong>Who we are\u003c/strong>\u003c/p>\u003cp>At Tebbi,
    we believe that running a small clinic shouldn''t mean drowning in paperwork. More than 4,000 practices rely on us for scheduling, reminders and billing, and we''re just getting started.\u003c/p>\u003cp>\u003cstrong>Your
    mission\u003c/strong>\u003c/p>\u003cp>Reporting to the Director of Customer Experience, you will own a book of around sixty accounts from kickoff to renewal. You are the person they call when something
    goes wrong, and the person who notices before they do.\u003c/p>\u003cp>\u003cstrong>Day to day\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Run onboarding and training for office managers and their
    staff\u003c/p>\u003c/li>\u003cli>\u003cp>Hold quarterly business reviews backed by usage data\u003c/p>\u003c/li>\u003cli>\u003cp>Spot churn risk early and agree on a recovery plan\u003c/p>\u003c/li>\u003cli>\u003cp>Forecast
    renewals and pass expansion leads to Account Executives\u003c/p>\u003c/li>\u003cli>\u003cp>Bring customer feedback to Product in a form they can use\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>About
    you\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>3+ years in account management or customer success, ideally in SaaS\u003c/p>\u003c/li>\u003cli>\u003cp>Comfortable with difficult conversations about
    price\u003c/p>\u003c/li>\u003cli>\u003cp>Organized enough to keep a CRM honest\u003c/p>\u003c/li>\u003cli>\u003cp>Able to travel up to 15% of the time\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>Perks\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Flexible
    time off with a three week minimum\u003c/p>\u003c/li>\u003cli>\u003cp>Stock options and retirement matching\u003c/p>\u003c/li>\u003cli>\u003cp>Home office stipend\u003c/p>\u003c/li>\u003c/ul>\u003cp>Tebbi
    is an equal opportunity employer. All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status. Let your recruiter
    know if you need an accommodation at any stage.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "Tebbi"}, "datePosted": "2025-02-12", "jobLocation": {"@type": "Place", "address":
    {"@type": "PostalAddress", "addressLocality": "New York City"}}, "employmentType": "FULL_TIME"}'
  labels:
    date_posted: null
    salary:
    - min: 105000
      max: 128000
  body: <p><strong>Who we are</strong></p><p>At Tebbi, we believe that running a small clinic shouldn't mean drowning in paperwork. More than 4,000 practices rely on us for scheduling, reminders and billing,
    and we're just getting started.</p><p><strong>Your mission</strong></p><p>Reporting to the Director of Customer Experience, you will own a book of around sixty accounts from kickoff to renewal. You
    are the person they call when something goes wrong, and the person who notices before they do.</p><p><strong>Day to day</strong></p><ul><li><p>Run onboarding and training for office managers and their
    staff</p></li><li><p>Hold quarterly business reviews backed by usage data</p></li><li><p>Spot churn risk early and agree on a recovery plan</p></li><li><p>Forecast renewals and pass expansion leads
    to Account Executives</p></li><li><p>Bring customer feedback to Product in a form they can use</p></li></ul><p><strong>About you</strong></p><ul><li><p>3+ years in account management or customer success,
    ideally in SaaS</p></li><li><p>Comfortable with difficult conversations about price</p></li><li><p>Organized enough to keep a CRM honest</p></li><li><p>Able to travel up to 15% of the time</p></li></ul><p><strong>Perks</strong></p><ul><li><p>Flexible
    time off with a three week minimum</p></li><li><p>Stock options and retirement matching</p></li><li><p>Home office stipend</p></li></ul><p>Tebbi is an equal opportunity employer. All qualified applicants
    will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status. Let your recruiter know if you need an accommodation at any stage.</p>
- title: Member of Technical Staff (Ledger)
  company: p0rt
  location: Remote - Canada
  employment_type: Full time
  dept: Engineering
  labels:
    salary: []
  body: <p>p0rt builds the software that mid-sized freight companies use to quote, book and settle shipments. We are about 90 people and have been profitable since last spring.</p><h3>The role</h3><p>You
    will join the Payments team, five engineers and a designer who own everything between an invoice being issued and the money arriving. The system was written in a hurry and now handles forty times the
    volume it was designed for, so there is plenty to fix.</p><h3>What you'll do</h3><ul><li>Design, ship and operate services in Go and Python</li><li>Lead the move of our ledger to an append-only model
    without downtime</li><li>Review code and write short design documents that others can act on</li><li>Take part in an on-call rotation, one week in six</li><li>Work with support to find the causes of
    recurring customer problems</li></ul><h3>What we're looking for</h3><ul><li>5+ years building production backend systems</li><li>Strong knowledge of PostgreSQL, including query plans and locking</li><li>Experience
    with queues, retries and idempotent APIs</li><li>Clear written communication</li></ul><h3>Benefits</h3><ul><li>Medical, dental and vision cover for you and your dependents</li><li>$1,500 yearly learning
    budget</li><li>16 weeks of paid parental leave</li><li>Two team offsites a year, most recently in Lisbon</li></ul><h3>Interview process</h3><p>A 30 minute call with a recruiter, a pairing session on
    a real problem, and a final conversation with the team. We aim to finish within three weeks. If you don't tick every box, please apply anyway.</p><h3>Your first six months</h3><p>In your first week
    you'll ship a small change to production and sit in on customer calls. By the end of month two you will have taken over one service, including its alerts and its runbook. By month six we expect you
    to have led a project from proposal to launch, and to have told us at least one thing we are doing wrong.</p><h3>How we work</h3><ul><li>Six week cycles, followed by a week for cleanup</li><li>Engineers
    talk to customers directly</li><li>Incidents get a blameless review within five days</li><li>Deploys happen about twenty times a day, behind feature flags</li></ul><h3>Equal opportunity</h3><p>We do
    not discriminate on the basis of race, religion, national origin, gender identity, sexual orientation, age, marital status or disability. We will consider qualified applicants with arrest and conviction
    records in a manner consistent with local law. Our recruiters only write from company addresses and will never ask you to buy equipment or share bank details before an offer has been signed.</p>
