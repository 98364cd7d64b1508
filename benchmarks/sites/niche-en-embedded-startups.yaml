language: en
kind: detail
content: json
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Seedbench | Jobs at early-stage startups</title><meta name="description" content="Meet founders directly. See salary and equity up front."><link rel="preload" href="/_next/static/css/7be1c09a.css" as="style"><script defer src="/_next/static/chunks/main-41c7aa0e.js"></script></head>
  <body><noscript>You need to enable JavaScript to use Seedbench.</noscript><div id="__next"><header class="css-1xk4p2e"><a class="css-9dj2la" href="/">Seedbench</a><nav class="css-o3v8qt"><a href="/roles">Browse roles</a><a href="/startups">Startups</a><a href="/founders">For founders</a><a href="/join">Create profile</a></nav></header><main class="css-15tq7mz"><div class="css-b82kfa" aria-busy="true"></div><div class="css-b82kfa"></div></main><footer class="css-u61hwd"><a href="/terms">Terms</a><a href="/privacy">Privacy</a><span>© 2025 Seedbench, Inc.</span></footer></div>
  <script id="__NEXT_DATA__" type="application/json">{"props":{"pageProps":{"viewer":null,"flags":{"newApplyFlow":true,"showEquityCalculator":false},"banner":{"title":"Demo Night is back","description":"Meet thirty founders in one evening. Free for candidates with a completed profile.","location":"San Francisco, CA","date":"2025-06-26"},"role":{"id":{{ id }},"slug":"{{ slug }}","headline":{{ title|tojson }},"state":"live","commitment":{{ employment_type|tojson }},"locationLabel":{{ location|tojson }},"compensation":{{ comp|tojson }},"equityRange":{{ equity|tojson }},"minYears":{{ years }},"sponsorsVisa":false,"liveAt":"{{ date_posted }}T16:04:11.000Z","updatedAt":"2025-06-10T02:00:07.000Z","bodyHtml":"<!--[-->{{ body }}<!--]-->","skills":{{ skills|tojson }},"startup":{"id":{{ id // 7 }},"name":{{ company|tojson }},"oneLiner":{{ liner|tojson }},"stage":"Seed","totalRaised":"$5.2M","teamSize":9,"founders":[{"name":{{ founder|tojson }},"title":"Co-founder & CEO"}]}},"moreRoles":[{"id":30112,"slug":"product-designer-gantry","headline":"Product Designer","commitment":"Full-time","locationLabel":"New York, NY","compensation":"$130K - $165K","liveAt":"2025-06-08T11:20:00.000Z","startup":{"id":411,"name":"Gantry Row"}},{"id":30087,"slug":"ml-engineer-tallow","headline":"ML Engineer, Speech","commitment":"Full-time","locationLabel":"Remote (US)","compensation":"$170K - $220K","liveAt":"2025-06-05T19:45:00.000Z","startup":{"id":388,"name":"Tallow"}},{"id":29954,"slug":"first-sales-hire-brindle","headline":"First Sales Hire","commitment":"Full-time","locationLabel":"Austin, TX","compensation":"$90K - $110K","liveAt":"2025-05-27T14:02:00.000Z","startup":{"id":352,"name":"Brindle Health"}}],"i18n":{"apply":"Message the founder","closed":"This role is no longer accepting applications","salary":"Salary","location":"Location","save":"Save for later"}},"__N_SSP":true},"page":"/roles/[slug]","query":{"slug":"{{ slug }}"},"buildId":"q8Zt1vLx0c","isFallback":false}</script></body></html>
pages:
- id: 30041
  slug: founding-firmware-engineer-furrow
  title: Founding Firmware Engineer
  company: Furrow
  liner: Soil sensors that last ten seasons
  founder: Imelda Varga
  location: Ames, IA
  employment_type: Full-time
  comp: $125K - $155K
  equity: 0.75% - 1.5%
  years: 4
  skills: [C, Zephyr, LoRaWAN]
  date_posted: "2025-06-02"
  body: "<p>We bury sensors under cornfields and promise farmers they will not have to dig them up for a decade. Four thousand are in the ground today, running firmware that our CEO wrote and would like to apologize for.</p><h3>You will</h3><ul><li>Own everything from the bootloader to the radio stack</li><li>Get sleep current under two microamps</li><li>Ship over-the-air updates through eighteen inches of wet clay</li></ul><h3>You have</h3><ul><li>Taken a battery-powered product to volume manufacturing</li><li>No objection to muddy boots in April</li></ul><p>We cover health insurance in full and will help with the move.</p>"
  labels: {date_posted: ["2025-06-02", "2025-06-02T16:04:11.000Z"], location: ["Ames, IA", Ames], salary: [{min: 125000, max: 155000, currency: USD}]}
- id: 29988
  slug: growth-generalist-second-helping
  title: Growth Generalist, Fall 2025
  company: Second Helping
  liner: A marketplace for used restaurant equipment
  founder: Tobias Achterberg
  location: Remote (US)
  employment_type: Internship
  comp: null
  equity: null
  years: 0
  skills: [SEO, Copywriting]
  date_posted: "2025-05-29"
  body: "<p>When a restaurant closes, its ovens usually go for scrap. We find them a new kitchen.</p><p>For twelve weeks you will try one new way of reaching chefs every week: postcards, short videos, cold calls, whatever you can argue for on Monday and measure by Friday. You will work directly with both founders. If you have ever waited tables or run a resale side hustle, lead with that.</p>"
  labels: {date_posted: ["2025-05-29", "2025-05-29T16:04:11.000Z"], location: [Remote (US), Remote]}
