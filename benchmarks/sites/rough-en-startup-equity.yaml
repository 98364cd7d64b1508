language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} at {{company|e}} • {{where}} | Foundrly (formerly
  SeedList Talent)</title><meta property="og:title" content="{{title|e}} at {{company|e}} • {{where}}"><meta name="description" content="{{company|e}} is hiring a {{title|e}} in {{where}} - Apply now on
  Foundrly!">{% if ld %}<script type="application/ld+json">{{ld}}</script>{% endif %}{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.9dce6fa0.js">{% endfor %}<link
  rel="stylesheet" href="/static/main.9dce6fa0.css"></head>

  <body><div id="__next"><header class="styles_bar__x91Kd"><a href="/"><img alt="Foundrly"></a><nav><ul>{% for x in [''Discover'', ''Find Jobs'', ''For Recruiters''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></nav><button>Log In</button><button>Sign Up</button></header><div class="fixed top-0 hidden w-full bg-white md:flex"><div><p class="font-semibold">{{title|e}}</p><p
  class="text-xs">{{company|e}}</p></div><button>Save</button><button>Apply Now</button></div><div class="mx-auto flex max-w-7xl gap-6"><div class="w-full lg:w-2/3"><div class="rounded-xl border p-6"><div
  class="flex items-center"><img alt="Avatar for {{company|e}}"><div class="pl-3"><div class="flex"><a href="/company/8812"><span class="text-sm font-semibold text-black">{{company|e}}</span></a><div class="ml-2
  text-xs text-green-700">Actively Hiring</div></div><div class="text-sm font-light">{{tag}}</div></div></div><ul class="flex gap-2">{% for x in [''B2B'', ''Growth Stage'', ''Top 10% of responders''] %}<li><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><span>{{x}}</span></li>{%
  endfor %}</ul><h1 class="inline text-xl font-semibold">{{title|e}}</h1><ul class="block text-md md:flex">{% if pay %}<li class="md:flex-none">{{pay|e}}</li>{% endif %}<li><span class="px-2">|</span><a
  href="/location/x">{{location|e}}</a></li><li><span class="px-2">|</span>{{exp}} years of exp</li><li><span class="px-2">|</span>{{employment_type|e}}</li></ul><div class="mb-4 mt-1 text-sm font-extralight">Posted:
  {{date_posted|e}}{% if active %}<span> • Recruiter recently active</span>{% endif %}</div><div class="grid grid-cols-2 gap-6">{% for a,b in facts %}<div><span class="text-md font-semibold">{{a}}</span><div
  class="flex">{{b}}</div></div>{% endfor %}</div></div><div class="mt-6 rounded-xl border p-6"><h2 class="text-2xl">About the job</h2><div class="styles_prose__4Rq0a"><!--[-->{{body}}<!--]--></div></div><div
  class="mt-6"><h2>About the company</h2><h3>{{company|e}}</h3><span>{{tag}}</span><div><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7
  13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg> 51-200</div><div><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7
  13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg> Private Company</div><h3>Funding</h3><div><span>AMOUNT RAISED</span><h4>$18.5M</h4></div></div></div><div class="hidden lg:block"><h2>Similar
  Jobs</h2>{% for x in [[''Kettl'', ''Founding Engineer'', ''$130k – $170k''], [''9fold'', ''Product Manager, Growth'', ''$120k – $150k''], [''Arbol Health'', ''Staff Data Engineer'', ''$190k – $220k''],
  [''mudlark'', ''Design Lead'', ''$140k – $165k'']] %}<div class="border-b py-4"><span class="font-semibold">{{x[0]}}</span><a class="block" href="/jobs/30{{loop.index}}">{{x[1]}}</a><span class="text-xs">New
  York City • {{x[2]}}</span></div>{% endfor %}</div></div><footer><div><h4>For Candidates</h4><ul>{% for x in [''Overview'', ''Startup Jobs'', ''Web3 Jobs'', ''Featured'', ''Salary Calculator'', ''Remote'']
  %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>For Recruiters</h4><ul>{% for x in [''Overview'', ''Recruit Pro'', ''Curated'', ''Hire Developers'',
  ''Pricing''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Company</h4><ul>{% for x in [''About'', ''Help Center'', ''Blog'', ''Terms'', ''Privacy'']
  %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>Copyright © 2025 Foundrly. All rights reserved.</p></footer></div></body></html>'
pages:
- title: Senior Backend Engineer, Payments
  company: haulr
  location: San Francisco
  date_posted: 2 weeks ago
  employment_type: Full Time
  pay: $165k – $205k • 0.05% – 0.15%
  where: San Francisco
  exp: 5
  active: 1
  tag: Freight billing that settles itself
  facts:
  - - Remote Work Policy
    - In office - WFH flexibility
  - - Visa Sponsorship
    - Not Available
  - - Relocation
    - Allowed
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Senior Backend Engineer, Payments", "description": "\u003cp>haulr builds the software that mid-sized freight companies use to quote,
    book and settle shipments. We are about 90 people and have been profitable since last spring.\u003c/p>\u003ch3>The role\u003c/h3>\u003cp>You will join the Payments team, five engineers and a designer
    who own everything between an invoice being issued and the money arriving. The system was written in a hurry and now handles forty times the volume it was designed for, so there is plenty to fix.\u003c/p>\u003ch3>What
    you''ll do\u003c/h3>\u003cul>\u003cli>Design, ship and operate services in Go and Python\u003c/li>\u003cli>Lead the move of our ledger to an append-only model without downtime\u003c/li>\u003cli>Review
    code and write short design documents that others can act on\u003c/li>\u003cli>Take part in an on-call rotation, one week in six\u003c/li>\u003cli>Work with support to find the causes of recurring customer
    problems\u003c/li>\u003c/ul>\u003ch3>What we''re looking for\u003c/h3>\u003cul>\u003cli>5+ years building production backend systems\u003c/li>\u003cli>Strong knowledge of PostgreSQL, including query
    plans and locking\u003c/li>\u003cli>Experience with queues, retries and idempotent APIs\u003c/li>\u003cli>Clear written communication\u003c/li>\u003c/ul>\u003ch3>Benefits\u003c/h3>\u003cul>\u003cli>Medical,
    dental and vision cover for you and your dependents\u003c/li>\u003cli>$1,500 yearly learning budget\u003c/li>\u003cli>16 weeks of paid parental leave\u003c/li>\u003cli>Two team offsites a year, most
    recently in Lisbon\u003c/li>\u003c/ul>\u003ch3>Interview process\u003c/h3>\u003cp>A 30 minute call with a recruiter, a pairing session on a real problem, and a final conversation with the team. We aim
    to finish within three weeks. If you don''t tick every box, please apply anyway.\u003c/p>\u003ch3>Your first six months\u003c/h3>\u003cp>In your first week you''ll ship a small change to production
    and sit in on customer calls. By the end of month two you will have taken over one service, including its alerts and its runbook. By month six we expect you to have led a project from proposal to launch,
    and to have told us at least one thing we are doing wrong.\u003c/p>\u003ch3>How we work\u003c/h3>\u003cul>\u003cli>Six week cycles, followed by a week for cleanup\u003c/li>\u003cli>Engineers talk to
    customers directly\u003c/li>\u003cli>Incidents get a blameless review within five days\u003c/li>\u003cli>Deploys happen about twenty times a day, behind feature flags\u003c/li>\u003c/ul>\u003ch3>Equal
    opportunity\u003c/h3>\u003cp>We do not discriminate on the basis of race, religion, national origin, gender identity, sexual orientation, age, marital status or disability. We will consider qualified
    applicants with arrest and conviction records in a manner consistent with local law. Our recruiters only write from company addresses and will never ask you to buy equipment or share bank details before
    an offer has been signed.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "haulr"}, "datePosted": "2025-03-04T17:12:09Z", "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress",
    "addressLocality": "San Francisco"}}, "employmentType": "FULL_TIME"}'
  labels:
    date_posted:
    - 2 weeks ago
    - 'Posted: 2 weeks ago'
    salary:
    - min: 165000
      max: 205000
  body: <p>haulr builds the software that mid-sized freight companies use to quote, book and settle shipments. We are about 90 people and have been profitable since last spring.</p><h3>The role</h3><p>You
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
- title: Product Designer
  company: Fixx42
  location: Remote (Europe)
  date_posted: yesterday
  employment_type: Contract
  where: Europe • Remote (Work from Home)
  exp: 4
  tag: Repairs without the phone tag
  facts:
  - - Hires remotely in
    - Europe
  - - Preferred Timezones
    - Central European Time
  labels:
    location:
    - Remote (Europe)
    - Remote
    - Europe
    date_posted:
    - yesterday
    - 'Posted: yesterday'
    salary: []
  body: <p><strong>About Fixx42</strong></p><p>We make tools that help renters and landlords sort out repairs without a single phone call. Our team is spread over nine countries and does most of its thinking
    in writing.</p><p><strong>About the job</strong></p><p>As our third designer you'll take problems from a vague complaint to a shipped feature. You'll work closely with one product manager and four engineers,
    and you'll talk to tenants and contractors every week. Your first project will be rethinking how a repair visit gets scheduled.</p><p><strong>You will</strong></p><ul><li><p>Plan and run interviews
    and usability tests</p></li><li><p>Produce flows, prototypes and final UI for web and mobile</p></li><li><p>Extend our design system and keep it accessible</p></li><li><p>Stay with the work through
    build, launch and measurement</p></li></ul><p><strong>You have</strong></p><ul><li><p>A portfolio showing complex workflows made simple</p></li><li><p>Four or more years designing digital products</p></li><li><p>Fluency
    in Figma and a good eye for type</p></li><li><p>Four hours of overlap with Central European Time</p></li></ul><p><strong>Nice to have</strong></p><ul><li><p>Some HTML and CSS</p></li><li><p>Experience
    of marketplaces or field service software</p></li></ul><p><strong>What we offer</strong></p><p>Meaningful equity, a new laptop, a coworking membership and 30 days off. We keep Wednesdays free of meetings.
    The hiring process includes a portfolio walkthrough and a paid half-day exercise, and everyone who interviews receives written feedback, whatever the outcome.</p>
