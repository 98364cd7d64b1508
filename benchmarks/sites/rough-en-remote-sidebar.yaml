language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Remote {{title|e}} at {{company|e}}</title><meta property="og:title"
  content="Remote {{title|e}} Job at {{company|e}} | Altiplano"><meta property="og:site_name" content="Altiplano">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.6c159385.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.6c159385.css"></head>

  <body><div class="bg-gray-900 py-2 text-white">New: get matched with remote jobs while you sleep. <a href="/plus">Try Plus →</a></div><header class="sticky top-0 z-40"><div class="hidden xl:flex"><ul>{%
  for x in [''Jobs'', ''Companies'', ''Talent'', ''Advice'', ''Pricing'', ''Log in'', ''Post a job''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="xl:hidden"><ul>{%
  for x in [''Jobs'', ''Companies'', ''Talent'', ''Log in''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></header><main><div class="flex gap-x-2 text-sm"><a
  href="/jobs">Remote jobs</a><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><a
  href="/c/x">{{company|e}}</a><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><span>{{title|e}}</span></div>{%
  macro card() %}<div class="rounded-2xl border p-6"><h2 class="text-lg">Apply now</h2><p class="text-gray-600">Please let {{company|e}} know you found this job on Altiplano. This helps us grow!</p><h3>About
  the job</h3>{% for a,b in [(''Apply before'',until),(''Posted on'',date_posted),(''Job type'',employment_type),(''Experience level'',lvl),(''Salary'',pay),(''Location requirements'',location),(''Hiring
  timezones'',tz)] if b %}<div class="flex flex-col gap-y-1"><h3 class="text-sm text-gray-600">{{a}}</h3><p class="font-medium text-gray-900">{{b}}</p></div>{% endfor %}</div>{% endmacro %}<section class="mx-auto
  grid max-w-screen-xl md:grid-cols-3"><div class="md:col-span-2"><span class="rounded-full">{{company[:2]|upper}}</span><h1 class="text-3xl font-medium md:text-4xl">{{title|e}}</h1><p class="text-gray-600">{{tag}}</p><div
  class="flex"><a href="/c/x" class="font-medium">{{company|e}}</a><span>Employee count: 51-200</span></div><div class="md:hidden">{{card()}}</div><article class="mb-8 text-gray-600 md:text-lg"><!--[-->{{body}}<!--]--></article><div
  class="rounded-2xl bg-violet-50"><h3>Elevate your application</h3><p>Let our assistant write your cover letter and tailor your resume to this job.</p></div></div><div class="hidden md:block">{{card()}}</div></section><section><h2>Similar
  remote jobs</h2>{% for x in [[''Support Engineer'', ''loopd'', ''70k-90k USD''], [''Brand Designer'', ''Studio 11'', ''60k-85k USD''], [''Renewals Manager'', ''Vantiq Labs'', ''95k-120k USD''], [''UX
  Writer'', ''hellofern'', ''80k-100k USD'']] %}<article class="flex rounded-xl border"><a href="/c/y/jobs/{{loop.index}}" class="text-xl">{{x[0]}}</a><a href="/c/y">{{x[1]}}</a><span>Salary: {{x[2]}}</span><span>Full
  Time</span><time>{{loop.index+2}} days ago</time></article>{% endfor %}</section></main><footer>{% for x in [''Python'', ''Design'', ''Marketing'', ''Sales'', ''Support'', ''Finance'', ''Data'', ''Product'',
  ''DevOps'', ''Legal'', ''Writing'', ''React'', ''Ruby'', ''Recruiting''] %}<a href="/jobs/{{x}}">Remote {{x}} jobs</a><a href="/salaries/{{x}}">{{x}} salaries</a>{% endfor %}<p>© 2026 Altiplano.</p></footer></body></html>'
pages:
- title: Senior Product Designer
  company: tenantly.io
  location: Germany, Portugal, Spain
  date_posted: Feb 11, 2026
  employment_type: Full Time
  pay: 78k-96k EUR
  until: Apr 12, 2026
  lvl: Senior
  tz: UTC+0 to UTC+2
  tag: Property repairs, sorted in a few taps.
  labels:
    location:
    - Germany, Portugal, Spain
    salary:
    - min: 78000
      max: 96000
  body: <h3>About tenantly.io</h3><p>We make tools that help renters and landlords sort out repairs without a single phone call. Our team is spread over nine countries and does most of its thinking in writing.</p><h3>About
    the job</h3><p>As our third designer you'll take problems from a vague complaint to a shipped feature. You'll work closely with one product manager and four engineers, and you'll talk to tenants and
    contractors every week. Your first project will be rethinking how a repair visit gets scheduled.</p><h3>You will</h3><ul><li>Plan and run interviews and usability tests</li><li>Produce flows, prototypes
    and final UI for web and mobile</li><li>Extend our design system and keep it accessible</li><li>Stay with the work through build, launch and measurement</li></ul><h3>You have</h3><ul><li>A portfolio
    showing complex workflows made simple</li><li>Four or more years designing digital products</li><li>Fluency in Figma and a good eye for type</li><li>Four hours of overlap with Central European Time</li></ul><h3>Nice
    to have</h3><ul><li>Some HTML and CSS</li><li>Experience of marketplaces or field service software</li></ul><h3>What we offer</h3><p>Meaningful equity, a new laptop, a coworking membership and 30 days
    off. We keep Wednesdays free of meetings. The hiring process includes a portfolio walkthrough and a paid half-day exercise, and everyone who interviews receives written feedback, whatever the outcome.</p>
- title: Onboarding & Success Lead
  company: Dr. Slot
  location: United States
  date_posted: Jan 29, 2026
  employment_type: Contractor
  until: Mar 30, 2026
  lvl: Mid-level
  tag: Scheduling and billing for independent practices.
  labels:
    salary: []
  body: <div><b>Who we are</b></div><div><span>At Dr. Slot, we believe that running a small clinic shouldn't mean drowning in paperwork. More than 4,000 practices rely on us for scheduling, reminders and
    billing, and we're just getting started.</span></div><div><br></div><div><b>Your mission</b></div><div><span>Reporting to the Director of Customer Experience, you will own a book of around sixty accounts
    from kickoff to renewal. You are the person they call when something goes wrong, and the person who notices before they do.</span></div><div><br></div><div><b>Day to day</b></div><div><span>- Run onboarding
    and training for office managers and their staff</span></div><div><span>- Hold quarterly business reviews backed by usage data</span></div><div><span>- Spot churn risk early and agree on a recovery
    plan</span></div><div><span>- Forecast renewals and pass expansion leads to Account Executives</span></div><div><span>- Bring customer feedback to Product in a form they can use</span></div><div><br></div><div><b>About
    you</b></div><div><span>- 3+ years in account management or customer success, ideally in SaaS</span></div><div><span>- Comfortable with difficult conversations about price</span></div><div><span>- Organized
    enough to keep a CRM honest</span></div><div><span>- Able to travel up to 15% of the time</span></div><div><br></div><div><b>Perks</b></div><div><span>- Flexible time off with a three week minimum</span></div><div><span>-
    Stock options and retirement matching</span></div><div><span>- Home office stipend</span></div><div><br></div><div><span>Dr. Slot is an equal opportunity employer. All qualified applicants will receive
    consideration without regard to race, color, religion, sex, national origin, disability or veteran status. Let your recruiter know if you need an accommodation at any stage.</span></div><div><br></div>
