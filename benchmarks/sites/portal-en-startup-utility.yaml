language: en
kind: detail
template: |
  {% macro li(s) %}<ul class="flex flex-col gap-2">{% for x in s.split('|') %}<li><a class="styles_link__Qm3xT text-sm text-gray-700 hover:underline" href="/{{x|lower|replace(' ','-')}}">{{x}}</a></li>{% endfor %}</ul>{% endmacro %}
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{{title}} at {{company}} • {{places|join(' • ')}} | Foundry Row</title><meta property="og:description" content="{{company}} is hiring a {{title}} - Apply now on Foundry Row!">
  <script type="application/ld+json">{"@context":"http://schema.org/","@type":"JobPosting","title":{{title|tojson}},"employmentType":"{{ldtype}}","hiringOrganization":{"@type":"Organization","name":{{company|tojson}}},"datePosted":"{{iso}}T17:42:10Z","jobLocation":[{% for p in places %}{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{p}}"}}{{',' if not loop.last}}{% endfor %}],"description":{{body|tojson}}}</script></head>
  <body><div id="__next"><header class="flex items-center justify-between px-6"><a href="/"><img alt="Foundry Row" src="/logo.svg"></a><nav>{{li('Discover|Find Jobs|For Recruiters')}}</nav><button>Log In</button><button>Sign Up</button></header><div class="mx-auto max-w-screen-xl"><nav class="text-xs"><a href="/">Discover</a> › <a href="/jobs">Startup Jobs</a> › <span>{{title}}</span></nav><div class="grid grid-cols-3 gap-8"><div class="col-span-2"><div class="rounded-xl border p-6"><div class="flex gap-3"><a href="/company/{{company|lower}}"><img alt="Avatar for {{company}}" src="/a/1.jpg"></a><div><div class="flex"><a href="/company/{{company|lower}}"><span class="text-sm font-semibold text-black">{{company}}</span></a>{% if pay %}<div class="text-xs text-pop-green">Actively Hiring</div>{% endif %}</div><div class="text-sm font-light text-neutral-500">{{pitch}}</div></div><button>Save</button><button>Apply Now</button></div>
  <h1 class="inline text-xl font-semibold text-black">{{title}}</h1><ul class="block text-md md:flex">{% if pay %}<li class="md:inline">{{pay}}</li>{% endif %}<li class="md:inline"><span class="px-2">|</span>{% for p in places %}<a href="/location/{{p|lower|replace(' ','-')}}">{{p}}</a>{{' • ' if not loop.last}}{% endfor %}</li><li class="md:inline"><span class="px-2">|</span>{{exp}} years of exp</li><li class="md:inline"><span class="px-2">|</span>{{employment_type}}</li></ul><div class="mb-4 mt-1 text-sm font-extralight">Posted: <!-- -->{{date_posted}}{% if pay %}<span> • Recruiter recently active</span>{% endif %}</div>
  <div class="grid grid-cols-2 gap-6 border-t py-6">{% for k,v in [('Job Location',places|join(' • ')),('Remote Work Policy',policy),('Visa Sponsorship','Not Available'),('Relocation','Allowed'),('Skills',skills)] %}<div><span class="text-md font-semibold">{{k}}</span><p class="text-sm">{{v}}</p></div>{% endfor %}</div></div>
  <div class="mt-6 rounded-xl border p-6"><h2 class="text-2xl font-medium">About the job</h2><div class="styles_prose__u81Kd"><!--[-->{{body}}<!--]--></div></div>
  <div class="mt-6 rounded-xl border p-6"><h2 class="text-2xl font-medium">About the company</h2><h3>{{company}}</h3><span>{{pitch}}</span><span>11-50 Employees</span><ul><li>B2B</li><li>Early Stage</li><li>Top 10% of responders</li></ul><h4>Funding</h4><div><span>AMOUNT RAISED</span><b>{{raised}}</b></div><div><span>FUNDED OVER</span><b>2 rounds</b></div><a href="/company/{{company|lower}}">Learn more about {{company}}</a></div>
  <h2>Similar Jobs</h2>{% for c,t,p in [('Lumenfold','Staff Engineer','$190k – $230k'),('Kestrelpay','Product Engineer','$130k – $160k • 0.1% – 0.3%'),('Oxbowe','Head of Design','$150k – $185k'),('Tessary','Full Stack Developer','$90k – $120k • No equity')] %}<div class="mb-4 rounded border p-4"><img alt="{{c}} company logo" src="/a/{{c}}.jpg"><h3 class="font-semibold">{{c}}</h3><a href="/jobs/30{{loop.index}}771">{{t}}</a><span class="text-xs">Remote • United States</span><span class="text-xs">{{p}}</span></div>{% endfor %}</div><aside class="sticky top-4"><h3>Apply to {{company}}</h3><p>Create a profile once and talk directly to founders. See salary and equity upfront.</p><form><input placeholder="Full name"><input placeholder="Email"><button>Get started</button></form></aside></div></div>
  <footer class="bg-black"><h5>For Candidates</h5>{{li('Overview|Startup Jobs|Web3 Jobs|Featured|Salary Calculator|Startup Hiring Data|Tech Startups|Remote')}}<h5>For Recruiters</h5>{{li('Recruit Pro|Curated|Hire Developers|Pricing')}}<h5>Company</h5>{{li('About|Help|Blog|Terms and Risks|Privacy and Cookies|Trust')}}<p>Copyright © 2025 Foundry Row. All rights reserved.</p></footer></div></body></html>
pages:
- title: Founding Backend Engineer
  company: Cargowren
  pitch: Customs clearance that takes minutes, not days
  places: [San Francisco, New York City]
  pay: $160k – $200k • 0.5% – 1.25%
  exp: 5
  employment_type: Full Time
  ldtype: FULL_TIME
  date_posted: 1 week ago
  iso: '2025-02-11'
  policy: In office - WFH flexibility
  skills: Python, PostgreSQL, AWS
  raised: $8.4M
  labels: {location: [San Francisco • New York City, San Francisco], date_posted: [1 week ago, 'Posted: 1 week ago', '2025-02-11'], salary: [{min: 160000, max: 200000, currency: USD}]}
  body: |
    <h3>Why Cargowren</h3><p>Every container that enters the country needs a customs entry, and most of them are still typed by hand from PDFs. We are a licensed broker built on software. In eighteen months we have cleared $600M of goods with a team of eleven, and we just closed our seed extension.</p><h3>What you'll work on</h3><ul><li><p>The rules engine that computes duties across 19,000 tariff lines</p></li><li><p>Our direct connection to government filing systems, which speak a fixed-width format from 1984</p></li><li><p>Document pipelines that combine language models with human review</p></li><li><p>The public API that forwarders use to book and track entries</p></li></ul><h3>You might be a fit if</h3><ul><li><p>You have built and operated systems where a wrong number costs real money</p></li><li><p>You enjoy reading regulations and turning them into clean data models</p></li><li><p>You want to talk to customers every week</p></li><li><p>You have been early at a startup, or plan to start one</p></li></ul><h3>Our stack</h3><p>Typed Python on Postgres, a React front end, and a durable workflow engine for anything that touches the outside world. We deploy around twenty times a day, keep the test suite under five minutes and prefer boring tools. There are no product managers yet: engineers sit next to our licensed brokers, watch them work and decide what to build. On-call is shared by everyone including the founders, and is quiet outside port hours. As the first dedicated backend hire you will set the conventions and help choose the next five engineers.</p><h3>How we interview</h3><ol><li>Thirty minutes with our CTO</li><li>A practical pairing session in your own editor</li><li>A paid day working with the team</li></ol><p>We cover health insurance in full, buy lunch daily and close the office for the last week of the year. We usually get from first call to offer in ten days, and we will always tell you where you stand.</p>
- title: Product Designer
  company: Mossbyte
  pitch: Field notes for ecologists
  places: [Berlin]
  exp: 3
  employment_type: Contract
  ldtype: CONTRACTOR
  date_posted: 1 month ago
  iso: '2025-01-14'
  policy: Onsite or remote
  skills: Figma, User Research
  raised: $2.1M
  labels: {date_posted: [1 month ago, 'Posted: 1 month ago', '2025-01-14'], employment_type: [Contract, CONTRACTOR]}
  body: |
    <p>Hi! We make the app that surveyors use to record bats, newts and hedgerows, often in the rain and without a signal. It was designed by two biologists, and it shows.</p><p>We are looking for a designer to spend six months with us rethinking the mobile experience from the ground up. You would join users in the field, prototype quickly, and leave us with a small design system that our three engineers can maintain.</p><p><strong>We would love to see</strong> shipped mobile work, some experience with maps or complex forms, and clear writing. German is not needed.</p><p>Send us a portfolio and two lines about your favourite animal.</p>
