language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} — Zentha Careers</title><meta property="og:site_name"
  content="Zentha Careers"><meta name="description" content="Find your next job at Zentha.">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.71edaf45.js">{% endfor
  %}<link rel="stylesheet" href="/static/main.71edaf45.css"></head>

  <body><header class="zb_Ra zb_4a"><a href="/" aria-label="Zentha"><span class="zb_od">Careers</span></a><ul>{% for x in [''Teams'', ''Locations'', ''Benefits'', ''Jobs'', ''Students'', ''Sign in''] %}<li><a
  href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><z-wiz class="qQTYd"><nav>{% for x in [[''home'', ''Home''], [''work_outline'', ''Jobs''], [''noogle_hat'', ''Students''],
  [''handyman'', ''How we hire'']] %}<a href="/{{x[0]}}"><i class="sym-icons" aria-hidden="true">{{x[0]}}</i><span>{{x[1]}}</span></a>{% endfor %}</nav><div class="BiNgPe"><div class="Rk2Lw"><a href="/results"><i
  class="sym-icons">arrow_back</i>Back to jobs search</a><h1 class="uP9ae">Jobs search results</h1><div><span class="SWhJm">2,418</span> jobs matched</div><ul>{% for x in [[''Technical Program Manager,
  Data Centers'', ''Reston, VA, USA''], [''Software Engineer III, Maps'', ''Zürich, Switzerland''], [''Account Strategist, Small Business'', ''Dublin, Ireland''], [''Silicon Validation Engineer'', ''Bengaluru,
  Karnataka, India''], [''UX Researcher, Assistant'', ''London, UK''], [''Policy Specialist'', ''Singapore''], [''Staff Software Engineer, Storage'', ''Sunnyvale, CA, USA'']] %}<li class="zE7MFb"><a href="/results/1183{{loop.index}}"><h3
  class="QJPWXe">{{x[0]}}</h3><p><span>Zentha</span> | <span class="r0wUof">{{x[1]}}</span></p></a></li>{% endfor %}</ul></div><main class="Sxk9Jc"><div class="DkhQwe"><div class="sPerm"><h2 class="p1M2lc">{{title|e}}</h2><button><i
  class="sym-icons">share</i></button><ul>{% for x in [''Copy link'', ''Email a friend''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="op2BBf"><span
  class="RP8SMd"><i class="sym-icons" aria-hidden="true">corporate_fare</i><span>{{company|e}}</span></span><span class="pwO8Dc"><i class="sym-icons" aria-hidden="true">place</i><span class="r0wUof">{{location|e}}</span>{%
  if more %}<span class="r0wUof p3oCsc">; {{more}}</span>{% endif %}</span><span class="RP8SMd"><i class="sym-icons" aria-hidden="true">bar_chart</i><span>{{level}}</span></span></div><a class="WpHfLc"
  href="/apply">Apply</a>{% if more %}<div class="KwJlGe"><i class="sym-icons">info_outline</i><span>Note: By applying to this position you will have an opportunity to share your preferred working location.</span></div>{%
  endif %}<!--[-->{% for s in secs %}<div class="{{loop.cycle(''aG6W3'',''BDNPWe'',''KwJlGf'')}}"><h3>{{s.h or ''About the job''}}</h3>{{s.html}}</div>{% endfor %}<!--]--><div class="bE4reb"><p>Information
  collected and processed as part of your Zentha Careers profile, and any job applications you choose to submit, is subject to our Applicant and Candidate Privacy Policy.</p><p>To all recruitment agencies:
  Zentha does not accept agency resumes. Please do not forward resumes to our jobs alias, employees or any other organization location. We are not responsible for any fees related to unsolicited resumes.</p></div></div></main></div></z-wiz><footer><div><h4>More
  about us</h4><ul>{% for x in [''About us'', ''Contact us'', ''Press''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Related information</h4><ul>{%
  for x in [''Investor relations'', ''Blog''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Equal opportunity</h4><ul>{% for x in [''Know your rights'',
  ''Accommodations''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><ul>{% for x in [''Privacy'', ''Terms'', ''Help''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>'
pages:
- title: Senior Software Engineer, Billing Infrastructure, Zentha Cloud
  company: Zentha
  location: Kirkland, WA, USA
  more: Austin, TX, USA
  level: Mid
  labels:
    location:
    - Kirkland, WA, USA
    - Kirkland, WA, USA; Austin, TX, USA
    salary: []
  secs:
  - h: ''
    html: <p>Zentha builds the software that mid-sized freight companies use to quote, book and settle shipments. We are about 90 people and have been profitable since last spring.</p>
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
- title: Interaction Designer, Home Services
  company: Nestly
  location: Warsaw, Poland
  level: Advanced
  labels:
    salary: []
  secs:
  - h: About Nestly
    html: <p>We make tools that help renters and landlords sort out repairs without a single phone call. Our team is spread over nine countries and does most of its thinking in writing.</p>
  - h: About the job
    html: <p>As our third designer you'll take problems from a vague complaint to a shipped feature. You'll work closely with one product manager and four engineers, and you'll talk to tenants and contractors
      every week. Your first project will be rethinking how a repair visit gets scheduled.</p>
  - h: You will
    html: <ul><li>Plan and run interviews and usability tests</li><li>Produce flows, prototypes and final UI for web and mobile</li><li>Extend our design system and keep it accessible</li><li>Stay with
      the work through build, launch and measurement</li></ul>
  - h: You have
    html: <ul><li>A portfolio showing complex workflows made simple</li><li>Four or more years designing digital products</li><li>Fluency in Figma and a good eye for type</li><li>Four hours of overlap with
      Central European Time</li></ul>
  - h: Nice to have
    html: <ul><li>Some HTML and CSS</li><li>Experience of marketplaces or field service software</li></ul>
  - h: What we offer
    html: <p>Meaningful equity, a new laptop, a coworking membership and 30 days off. We keep Wednesdays free of meetings. The hiring process includes a portfolio walkthrough and a paid half-day exercise,
      and everyone who interviews receives written feedback, whatever the outcome.</p>
