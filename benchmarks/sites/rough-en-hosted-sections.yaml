language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{company|e}} - {{title|e}}</title><meta property="og:title"
  content="{{company|e}} - {{title|e}}"><meta name="twitter:label1" value="Location"><meta name="twitter:data1" value="{{location|e}}">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.8981e6e1.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.8981e6e1.css"></head>

  <body><div class="page show"><div class="top-strip"><a class="top-strip-logo" href="/co"><img alt="{{company|e}} logo"></a></div></div><div class="wrap-outer"><div class="band accent-band"><div class="band-inner
  centered"><div class="lede"><h2>{{title|e}}</h2><div class="lede-cats"><div class="by-time medium-cat width-full">{{location|e}}</div><div class="by-team medium-cat">{{team}} /</div>{% if employment_type
  %}<div class="by-commit medium-cat">{{employment_type|e}} /</div>{% endif %}<div class="by-time medium-cat">{{mode}}</div></div></div><div class="btn-wrap"><a class="tpl-btn teal" href="apply">Apply for
  this job</a></div></div></div><div class="band full-width"><!--[-->{% for s in secs %}<div class="band-inner centered">{% if s.h %}<h3>{{s.h}}</h3>{% endif %}<div>{{s.html}}</div></div>{% endfor %}<!--]-->{%
  if pay %}<div class="band-inner centered"><h4>{{pay|e}}</h4><div>This range reflects base pay only.</div></div>{% endif %}<div class="band-inner centered last"><a class="tpl-btn teal" href="apply">Apply
  for this job</a></div></div></div><div class="foot-strip"><p><a href="https://co.example">{{company|e}} Home Page</a></p><a href="https://fulcra.example"><span>Jobs powered by </span><img alt="Fulcra
  logo"></a></div></body></html>'
pages:
- title: Staff Engineer - Money Movement
  company: Lane8
  location: Chicago, IL
  employment_type: Full-time
  pay: $188,000 - $224,000 a year
  team: R&D – Platform
  mode: Hybrid
  labels:
    salary:
    - min: 188000
      max: 224000
      period: year
  secs:
  - h: ''
    html: <p>Lane8 builds the software that mid-sized freight companies use to quote, book and settle shipments. We are about 90 people and have been profitable since last spring.</p>
  - h: The role
    html: <p>You will join the Payments team, five engineers and a designer who own everything between an invoice being issued and the money arriving. The system was written in a hurry and now handles forty
      times the volume it was designed for, so there is plenty to fix.</p>
  - h: What you'll do
    html: <ul><li>Design, ship and operate services in Go and Python</li><li>Lead the move of our ledger to an append-only model without downtime</li><li>Review code and write short design documents that
      others can act on</li><li>Take part in an on-call rotation, one week in six</li><li>Work with support to find the causes of recurring customer problems</li></ul>
  - h: What we're looking for
    html: <ul><li>5+ years building production backend systems</li><li>Strong knowledge of PostgreSQL, including query plans and locking</li><li>Experience with queues, retries and idempotent APIs</li><li>Clear
      written communication</li></ul>
  - h: Benefits
    html: <ul><li>Medical, dental and vision cover for you and your dependents</li><li>$1,500 yearly learning budget</li><li>16 weeks of paid parental leave</li><li>Two team offsites a year, most recently
      in Lisbon</li></ul>
  - h: Interview process
    html: <p>A 30 minute call with a recruiter, a pairing session on a real problem, and a final conversation with the team. We aim to finish within three weeks. If you don't tick every box, please apply
      anyway.</p>
  - h: Your first six months
    html: <p>In your first week you'll ship a small change to production and sit in on customer calls. By the end of month two you will have taken over one service, including its alerts and its runbook.
      By month six we expect you to have led a project from proposal to launch, and to have told us at least one thing we are doing wrong.</p>
  - h: How we work
    html: <ul><li>Six week cycles, followed by a week for cleanup</li><li>Engineers talk to customers directly</li><li>Incidents get a blameless review within five days</li><li>Deploys happen about twenty
      times a day, behind feature flags</li></ul>
  - h: Equal opportunity
    html: <p>We do not discriminate on the basis of race, religion, national origin, gender identity, sexual orientation, age, marital status or disability. We will consider qualified applicants with arrest
      and conviction records in a manner consistent with local law. Our recruiters only write from company addresses and will never ask you to buy equipment or share bank details before an offer has been
      signed.</p>
- title: Strategic Account Manager (German speaking)
  company: medora
  location: Amsterdam
  team: Revenue – Customer
  mode: On-site
  labels:
    salary: []
  secs:
  - h: Who we are
    html: <div><span>At medora, we believe that running a small clinic shouldn't mean drowning in paperwork. More than 4,000 practices rely on us for scheduling, reminders and billing, and we're just getting
      started.</span></div><div><br></div>
  - h: Your mission
    html: <div><span>Reporting to the Director of Customer Experience, you will own a book of around sixty accounts from kickoff to renewal. You are the person they call when something goes wrong, and the
      person who notices before they do.</span></div><div><br></div>
  - h: Day to day
    html: <div><span>- Run onboarding and training for office managers and their staff</span></div><div><span>- Hold quarterly business reviews backed by usage data</span></div><div><span>- Spot churn risk
      early and agree on a recovery plan</span></div><div><span>- Forecast renewals and pass expansion leads to Account Executives</span></div><div><span>- Bring customer feedback to Product in a form they
      can use</span></div><div><br></div>
  - h: About you
    html: <div><span>- 3+ years in account management or customer success, ideally in SaaS</span></div><div><span>- Comfortable with difficult conversations about price</span></div><div><span>- Organized
      enough to keep a CRM honest</span></div><div><span>- Able to travel up to 15% of the time</span></div><div><br></div>
  - h: Perks
    html: <div><span>- Flexible time off with a three week minimum</span></div><div><span>- Stock options and retirement matching</span></div><div><span>- Home office stipend</span></div><div><br></div><div><span>medora
      is an equal opportunity employer. All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status. Let your recruiter
      know if you need an accommodation at any stage.</span></div><div><br></div>
