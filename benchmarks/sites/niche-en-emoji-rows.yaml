language: en
kind: listing
template: |
  <!doctype html><html lang="en"><head><meta charset="utf-8"><title>Jobs · The Lambda Lounge</title></head><body>
  <header class="bar svelte-1q8w3n"><a href="/" class="svelte-1q8w3n">λ The Lambda Lounge</a><a href="/forum">Forum</a><a href="/meetups">Meetups</a><a href="/podcast">Podcast</a><a href="/jobs" aria-current="page">Jobs</a><button aria-label="Toggle dark mode">🌙</button></header>
  <main class="svelte-x72kd0"><h1>Get paid to write functional code</h1><p>Every listing pays for our servers and the summer school. <a href="/jobs/new" class="btn">Post a job – $149 for 60 days</a></p>
  <div class="pills svelte-x72kd0"><a href="?f=remote">🌍 Remote</a><a href="?f=ft">⏰ Full-time</a><a href="?f=salary">💰 Shows salary</a><a href="?t=elixir">Elixir</a><a href="?t=haskell">Haskell</a><a href="?t=clojure">Clojure</a><a href="?t=ocaml">OCaml</a></div>
  <ol class="stack svelte-x72kd0">{% for r in rows %}
  <li class="svelte-9fh2m1{% if r.pin %} gold{% endif %}"><div class="av svelte-9fh2m1">{{ r.company[0] }}</div><div class="grow svelte-9fh2m1"><h2 class="svelte-9fh2m1"><a href="{{ r.url }}">{{ r.title }}</a> <span class="dim svelte-9fh2m1">at {{ r.company }}</span>{% if r.new %} <mark>new</mark>{% endif %}</h2>
  <p class="dim svelte-9fh2m1"><span>📍 {{ r.location }}</span>{% if r.pay %} <span>💰 {{ r.pay }}</span>{% endif %}{% if r.employment_type %} <span>⏰ {{ r.employment_type }}</span>{% endif %}</p><p class="svelte-9fh2m1">{% for t in r.tags %}<a class="tag svelte-9fh2m1" href="/jobs?t={{ t }}">#{{ t }}</a> {% endfor %}</p></div><small class="svelte-9fh2m1">{% if r.pin %}📌 Pinned{% else %}{{ r.date_posted }}{% endif %}</small></li>
  {% if loop.index == 3 %}<li class="svelte-9fh2m1"><div class="av svelte-9fh2m1">💌</div><div class="grow svelte-9fh2m1"><h2 class="svelte-9fh2m1"><a href="/newsletter">Too lazy to evaluate this list?</a></h2><p class="dim svelte-9fh2m1">Get new jobs by email every other Tuesday, with 6,400 others.</p><form><input type="email" placeholder="Email"><button>Sign up</button></form></div></li>{% endif %}{% endfor %}</ol>
  <p class="pager"><a href="/jobs?page={{ page + 1 }}">Older jobs →</a></p>
  <section><h3>Hot in the forum</h3><ul><li><a href="/t/9921">Is it OK to use effects in a take-home?</a> 💬 41</li><li><a href="/t/9904">2025 salary survey results</a> 💬 118</li></ul></section></main>
  <footer class="svelte-1q8w3n">Run by volunteers · <a href="/coc">Code of conduct</a> · <a href="/jobs.xml">RSS</a> · No agencies, please</footer></body></html>
pages:
- page: 1
  rows:
  - {title: Compiler Engineer, company: Tessellate, location: "Cambridge, UK", pay: £75k–£105k, employment_type: Full-time, pin: true, tags: [ocaml, llvm], url: /jobs/612-compiler-engineer, labels: {salary: [{min: 75000, max: 105000, currency: GBP}]}}
  - {title: Senior Elixir Developer, company: Night Ferry, location: Remote (Europe), pay: €80k–€95k, employment_type: Full-time, new: true, date_posted: 5 hours ago, tags: [elixir, phoenix], url: /jobs/627-senior-elixir-developer, labels: {salary: [{min: 80000, max: 95000, currency: EUR}]}}
  - {title: Build System Whisperer, company: Anvil Freight, location: Remote, pay: $110–$140/hr, employment_type: Contract, new: true, date_posted: yesterday, tags: [nix, haskell], url: /jobs/626-build-system-whisperer, labels: {salary: [{min: 110, max: 140, currency: USD, period: hour}]}}
  - {title: "Backend Engineer, Claims", company: Mutual Friend, location: Utrecht, employment_type: Full-time, date_posted: 4 days ago, tags: [clojure], url: /jobs/624-backend-engineer-claims}
  - {title: Research Software Engineer, company: Halden Proof Lab, location: "Halden, Norway", date_posted: 6 days ago, tags: [lean, haskell, academia], url: /jobs/623-research-software-engineer}
  - {title: Summer Intern (Tooling), company: Tessellate, location: "Cambridge, UK", pay: "£2,900/month", employment_type: Internship, date_posted: 9 days ago, tags: [ocaml], url: /jobs/620-summer-intern-tooling, labels: {salary: [{min: 2900, max: 2900, currency: GBP, period: month}]}}
  - {title: Head of Engineering, company: Sorrel, location: "Portland, ME", pay: $190k+, employment_type: Full-time, date_posted: 12 days ago, tags: [elixir, management], url: /jobs/618-head-of-engineering, labels: {salary: [{min: 190000, max: null, currency: USD}]}}
- page: 2
  rows:
  - {title: F# Developer, company: Gridwise Kraft, location: Aarhus, employment_type: Full-time, date_posted: 16 days ago, tags: [fsharp, energy], url: /jobs/611-f-developer}
  - {title: Elm Frontend Engineer, company: Chalk, location: Remote (US/Canada), pay: $120k–$145k, employment_type: Full-time, date_posted: 19 days ago, tags: [elm], url: /jobs/609-elm-frontend-engineer, labels: {salary: [{min: 120000, max: 145000, currency: USD}]}}
  - {title: Workshop Instructor, company: Fold Left Training, location: Remote, employment_type: Part-time, date_posted: 23 days ago, tags: [scala, teaching], url: /jobs/606-workshop-instructor}
  - {title: Erlang/OTP Engineer - Messaging Core, company: Pigeonhole Telecom, location: Kraków, pay: Competitive, employment_type: Full-time, date_posted: 27 days ago, tags: [erlang], url: /jobs/603-erlang-otp-engineer}
  - {title: Quant Developer, company: Low Tide Capital, location: Singapore, date_posted: a month ago, tags: [haskell, finance], url: /jobs/598-quant-developer}
  - {title: Technical Co-founder, company: Allotment, location: Berlin or Remote, pay: up to €60k, employment_type: Full-time, date_posted: a month ago, tags: [gleam, startup], url: /jobs/597-technical-co-founder, labels: {salary: [{min: null, max: 60000, currency: EUR}]}}
