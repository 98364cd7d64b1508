language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en" class="h-full"><head><meta charset="utf-8"><title>Remote {{ title }} at {{ company }} · Farflung Desk</title>
  <meta property="og:site_name" content="Farflung Desk"><meta property="og:title" content="{{ company }} is hiring a {{ title }}"><meta name="description" content="Apply today. New remote jobs every morning on Farflung Desk."></head>
  <body class="bg-stone-50 text-stone-800 antialiased"><div class="bg-indigo-600 py-2 text-center text-sm text-white">Hiring? Reach 210,000 remote workers. <a class="underline" href="/post">Post a job for $299 →</a></div>
  <nav class="mx-auto flex max-w-6xl items-center justify-between px-4 py-5"><a href="/" class="text-xl font-black">Farflung Desk</a><div class="hidden gap-6 md:flex"><a href="/dev">Programming</a><a href="/design">Design</a><a href="/support">Customer Support</a><a href="/companies">Companies</a><a href="/salaries">Salaries</a><a href="/login">Log in</a></div></nav>
  <div class="mx-auto grid max-w-6xl gap-10 px-4 lg:grid-cols-3"><div class="lg:col-span-2">
  <a href="/" class="text-sm text-stone-500">← All remote jobs</a>
  <p class="mt-6 text-xs uppercase tracking-wide text-stone-400">Posted {{ date_posted }}</p>
  <h1 class="mt-1 text-3xl font-bold leading-tight">{{ company }} is hiring a {{ title }}{% if hot %} <span class="ml-2 rounded bg-amber-200 px-2 py-0.5 align-middle text-xs font-semibold">Featured</span>{% endif %}</h1>
  <div class="mt-4 flex flex-wrap gap-2">{% for c in [employment_type, location, pay] + tags if c %}<span class="inline-flex items-center rounded-full bg-white px-3 py-1 text-sm ring-1 ring-stone-200">{{ c }}</span>{% endfor %}</div>
  <div class="mt-8 space-y-4 leading-7 [&_ul]:list-disc [&_ul]:pl-6"><!--[-->{{ body }}<!--]--></div>
  <div class="mt-8 flex items-center gap-4"><a href="/out/{{ id }}" rel="nofollow" class="rounded-lg bg-indigo-600 px-6 py-3 font-medium text-white">Apply for this position</a><button class="text-sm text-stone-500">Report this job</button></div>
  <p class="mt-6 rounded-lg bg-yellow-50 p-4 text-sm">Please mention that you found the job on Farflung Desk, it helps us get more companies to post here. You should never have to pay to apply, or buy equipment that the employer promises to reimburse later.</p>
  <h2 class="mt-12 text-lg font-semibold">You might also like</h2><div class="mt-3 divide-y rounded-xl bg-white">
  {% for t, c, l, p, d in [("Staff Platform Engineer", "Ladle", "USA Only", "$180k – $215k", "2d"), ("Lifecycle Marketing Manager", "Oxbow Audio", "Europe", "€62k – €70k", "5d"), ("Technical Writer", "Quillfeather", "Worldwide", "Contract", "1w")] %}<a href="/jobs/{{ 8100 + loop.index }}" class="flex items-center justify-between p-4 hover:bg-stone-100"><div><p class="font-semibold">{{ t }}</p><p class="text-sm text-stone-500">{{ c }}</p></div><div class="flex gap-2"><span class="rounded-full px-3 py-1 text-sm ring-1 ring-stone-200">{{ l }}</span><span class="rounded-full px-3 py-1 text-sm ring-1 ring-stone-200">{{ p }}</span></div><span class="text-xs">{{ d }}</span></a>{% endfor %}</div></div>
  <div class="space-y-6"><div class="rounded-xl bg-white p-6 text-center shadow-sm"><img class="mx-auto h-16 w-16 rounded-full" src="/logos/{{ id }}.png" alt=""><p class="mt-3 text-lg font-semibold">{{ company }}</p><p class="text-sm text-stone-500">{{ blurb }}</p><a class="mt-3 block text-sm text-indigo-600" href="/companies/{{ company|lower|replace(' ', '-') }}">View company profile</a><div class="mt-4 flex justify-around"><div><p class="font-bold">{{ views }}</p><p class="text-xs">views</p></div><div><p class="font-bold">{{ views // 14 }}</p><p class="text-xs">applied</p></div></div></div>
  <form class="rounded-xl bg-stone-900 p-6 text-white"><p class="font-semibold">Get jobs like this in your inbox</p><p class="text-sm">One email a week. Unsubscribe any time.</p><input type="email" placeholder="you@work.example" class="mt-3 w-full rounded p-2"><button class="mt-2 w-full rounded bg-indigo-500 p-2">Subscribe</button></form></div></div>
  <footer class="mt-20 border-t py-10 text-center text-sm text-stone-500"><a href="/remote-full-time">Full-time remote jobs</a> · <a href="/remote-part-time">Part-time remote jobs</a> · <a href="/rss">RSS</a> · <a href="/privacy">Privacy</a><p>© 2024 Farflung Desk. Made with coffee in Lisbon.</p></footer></body></html>
pages:
- id: 8231
  title: Senior Rails Developer, Billing
  company: Thimble Post
  location: Americas
  date_posted: March 12, 2024
  employment_type: Full-Time
  pay: $135k – $160k
  hot: true
  tags: [Ruby, PostgreSQL, Senior]
  blurb: Shipping labels for tiny shops · 11-50 people
  views: 2318
  body: |
    <p>Thimble Post prints about nine million shipping labels a year for people who sell pottery, yarn and hot sauce from their garages. We raised $4M in 2019 and have been profitable since 2021.</p>
    <p><strong>The work</strong></p><p>Our billing code was written in a weekend by a founder and it shows. You will be the second engineer on the team that replaces it, without anyone being charged twice along the way.</p>
    <ul><li>Move postage adjustments onto a proper double-entry ledger</li><li>Reconcile carrier invoices automatically</li><li>Take the pager one week in six</li></ul>
    <p><strong>You</strong></p><ul><li>5+ years of Rails in production</li><li>Write clearly, because we have two meetings a week and no more</li><li>Overlap four hours with Central Time</li></ul>
    <p><strong>Perks</strong></p><ul><li>$1,500 home office budget</li><li>401(k) with 4% match</li><li>Fridays off in July and August</li></ul>
  labels: {date_posted: ["March 12, 2024", "Posted March 12, 2024", "2024-03-12"], salary: [{min: 135000, max: 160000, currency: USD}]}
- id: 8260
  title: Weekend Customer Happiness Hero
  company: Plum
  location: Anywhere in the World
  date_posted: March 19, 2024
  employment_type: Part-Time
  tags: [Support, Email]
  blurb: Meal planning without the spreadsheet · 2-10 people
  views: 5102
  body: |
    <div>Hi! I'm Noor, and I currently answer every one of our support emails myself, including on Sundays. I would like to stop.<br><br>Most people plan their meals at the weekend, so that's when they write in: lost passwords, recipes that imported strangely, the occasional refund. There are about sixty messages a day and nearly all of them are nice. No phones, no live chat.<br><br>Skip the cover letter and tell me about the last time you explained something technical to a relative. I'll reply to everyone by April 5.</div>
  labels: {date_posted: ["March 19, 2024", "Posted March 19, 2024", "2024-03-19"]}
- id: 8274
  title: Motion Designer (Lottie / Rive)
  company: Kettle & Kite
  location: UK or EU
  date_posted: April 2, 2024
  employment_type: Contract
  pay: £350 – £425 / day
  tags: [Design, Animation, After Effects]
  blurb: Reading apps for ages 4 to 8 · 51-200 people
  views: 861
  body: |
    <h3>About the project</h3><p>We are redrawing all forty characters in our phonics app before the autumn term, and each needs to wave, sulk, cheer and fall asleep.</p><h3>What we need</h3><ul><li><p>A reel with character work in it, not only logo stings</p></li><li><p>Experience building state machines that developers can actually use</p></li><li><p>Patience with five-year-old tablets and five-year-old testers</p></li></ul><h3>Process</h3><p>One call with our art director, a paid half-day exercise, then a decision within the week. We expect six months of work starting 6 May.</p>
  labels: {date_posted: ["April 2, 2024", "Posted April 2, 2024", "2024-04-02"], salary: [{min: 350, max: 425, currency: GBP, period: day}]}
