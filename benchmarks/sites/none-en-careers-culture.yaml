language: en
kind: none
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Careers | Fernlock Systems</title><meta property="og:title" content="Build what keeps the water running"><meta property="og:site_name" content="Fernlock Systems"><link rel="canonical" href="https://fernlock.example/careers"></head>
  <body class="page-careers"><header class="flex justify-between px-6"><a href="/"><img src="/logo.svg" alt="Fernlock Systems"></a><nav><a href="/platform">Platform</a> <a href="/customers">Customers</a> <a href="/about">About</a> <a href="/careers" aria-current="page">Careers</a> <a class="btn" href="/demo">Book a demo</a></nav></header>
  <main><section class="hero py-24"><h1>Build what keeps the water running</h1><p>We are 240 engineers, hydrologists and field specialists helping utilities find leaks before their customers do. Join a team where your work shows up in the real world.</p><a class="btn" href="/careers/openings">See open roles</a></section>
  <section><h2>How we work</h2><div class="grid grid-cols-3"><div class="card"><h3>Go and look</h3><p>Everyone spends two days a year with a repair crew, whatever their title.</p></div><div class="card"><h3>Write it down</h3><p>We span five time zones, so decisions live in documents.</p></div><div class="card"><h3>Leave on time</h3><p>Infrastructure is a long game. We plan for a pace we can keep.</p></div></div></section>
  <section><h2>What we offer</h2><ul><li>Competitive salary and share options for all full-time employees</li><li>28 days of holiday plus public holidays</li><li>£1,500 a year learning budget</li><li>Private medical and dental insurance</li><li>Hybrid working from Bristol, Leeds or Rotterdam</li></ul></section>
  <figure><blockquote>I joined in support and three years later I run the sensor team. Nobody ever told me to stay in my lane.</blockquote><figcaption>Imara Voysey, Engineering Manager</figcaption></figure>
  <p class="text-sm">Fernlock is an equal opportunity employer. If you need an adjustment at any stage, write to people@fernlock.example.</p></main>
  <footer><a href="/security">Security</a> <a href="/privacy">Privacy</a> <a href="/slavery-statement">Modern slavery statement</a><p>© 2026 Fernlock Systems Ltd</p></footer></body></html>
pages: [{}]
