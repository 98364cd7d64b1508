language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-AU"><head><title>{{ title }} in {{ town }} | Careers at Southerly</title><meta property="og:site_name" content="Southerly Careers">
  <script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":{{ title|tojson }},"datePosted":"{{ iso }}","employmentType":"{{ ld }}","identifier":"{{ req }}","hiringOrganization":{"@type":"Organization","name":"Southerly Group"},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{ town }}","addressCountry":"Australia"}},"baseSalary":{"@type":"MonetaryAmount","currency":"","value":{"@type":"QuantitativeValue","minValue":0,"maxValue":0}},"description":{{ body|tojson }}}</script></head>
  <body id="ajd"><div id="consent-sdk"><div role="dialog" class="pc-hide"><h2>Privacy Preference Centre</h2><p>When you visit any website, it may store or retrieve information on your browser, mostly in the form of cookies. This information might be about you, your preferences or your device and is mostly used to make the site work as you expect it to. Because we respect your right to privacy, you can choose not to allow some types of cookies.</p><h3>Strictly Necessary Cookies</h3><p>These cookies are necessary for the website to function and cannot be switched off in our systems.</p><h3>Targeting Cookies</h3><p>These may be set by our advertising partners to build a profile of your interests and show you relevant adverts on other sites.</p><button>Confirm My Choices</button></div></div>
  <header class="masthead"><a href="/"><img src="/img/logo.svg" alt="Southerly"></a><nav><a href="/teams">Our teams</a><a href="/graduates">Graduates</a><a href="/first-nations">First Nations careers</a><a href="/saved">Saved jobs (0)</a></nav><form class="search"><label>Keyword</label><input><label>Location</label><input><button>Search jobs</button></form></header>
  <main><section class="banner"><h1 class="banner__line">Keep the country moving.</h1></section>
  <section class="ajd-head"><div class="wrap"><h2 class="ajd-head__h">{{ title }}</h2><p class="ajd-head__meta">{{ team }} · {{ location }} · {{ employment_type }}</p><span class="ajd-info"><b>Job ID</b> {{ req }}</span> <span class="ajd-info"><b>Date posted</b> {{ date_posted }}</span>{% if closes %} <span class="ajd-info"><b>Applications close</b> {{ closes }}</span>{% endif %}<a class="btn" href="/apply/{{ req }}">Apply now</a></div></section>
  <div class="ajd-sticky" aria-hidden="true"><span>{{ title }}</span><a href="#o">Overview</a><a href="#b">Benefits</a><a href="#r">Related</a></div>
  <section id="o" class="ajd-section"><div class="wrap"><div class="rte"><!--[-->{{ body }}<!--]--></div><a class="btn" href="/apply/{{ req }}">Apply now</a><button>Save job</button></div></section>
  <section id="b" class="ajd-section tiles"><h2>Life at Southerly</h2><ul>{% for h, p in [('Room to grow', 'Nationally recognised training and a real path from the yard to the boardroom.'), ('Family first', 'Sixteen weeks of paid parental leave for every parent, with super paid throughout.'), ('Own a piece', 'Receive up to $1,000 in shares each year through our employee plan.'), ('Home safe', 'Free, confidential support for you and your household, around the clock.')] %}<li class="tile"><img src="/img/i{{ loop.index }}.svg" alt=""><h3>{{ h }}</h3><p>{{ p }}</p></li>{% endfor %}</ul><blockquote><p>“I started on the weighbridge for one harvest. Nine years later I look after six sites.”</p><cite>Tamsin, Area Manager, Wagga Wagga</cite></blockquote></section>
  <section id="r" class="related"><h2>Jobs for you</h2><ul><li><a href="/job/1"><h3>Diesel Fitter</h3><span class="job-location">Parkes, New South Wales</span><span class="job-date-posted">02/09/2024</span></a></li><li><a href="/job/2"><h3>Payroll Officer</h3><span class="job-location">Melbourne, Victoria</span><span class="job-date-posted">28/08/2024</span></a></li></ul></section>
  <section class="alerts"><h2>Sign up for job alerts</h2><form><label>Email</label><input><select><option>Casual</option><option>Full time</option><option>Part time</option></select><button>Sign up</button></form></section></main>
  <footer><p>We acknowledge the Traditional Owners of the lands on which we work and pay our respects to Elders past and present.</p><p>© 2024 Southerly Group Limited</p></footer></body></html>
pages:
- title: Grain Sampler & Weighbridge Operator - Harvest 2024
  town: Warracknabeal
  location: Warracknabeal, Victoria
  team: Storage & Handling
  employment_type: Casual
  ld: TEMPORARY
  req: R-20931
  iso: 2024-8-19
  date_posted: 19/08/2024
  closes: 30/09/2024
  body: <p><b>About us</b></p><p>Southerly stores and hauls grain, fertiliser and fuel through 140 regional sites and three ports.</p><p><b>About the role</b></p><p>Every truck that arrives at harvest stops at your stand first. You will probe the load, test it for moisture, protein and screenings, give it a grade and send the driver to the right bunker. Work starts in late October and runs for six to ten weeks, depending on the weather.</p><p><b>What you'll need</b></p><ul><li>To be 17 or older with the right to work in Australia</li><li>Availability for shifts of up to twelve hours, weekends included</li><li>Care with numbers and basic computer skills</li><li>A friendly but firm manner when a grower disagrees with a result</li></ul><p>No experience is necessary, as we run a paid three-day course before the season. Accommodation is not supplied, though the site manager can point you to local options. All offers are subject to a drug and alcohol screen.</p>
  labels: {company: &c [Southerly, Southerly Group, Southerly Group Limited], location: ["Warracknabeal, Victoria", Warracknabeal, "Warracknabeal, Australia"], date_posted: [19/08/2024, "2024-08-19"], employment_type: [Casual, TEMPORARY]}
- title: Train Pathing Planner
  town: Geelong
  location: Geelong, Victoria
  team: Rail
  employment_type: Full time
  ld: FULL_TIME
  req: R-21077
  iso: 2024-8-26
  date_posted: 26/08/2024
  body: <div><div><h2>Your opportunity</h2></div><div><p>Our eleven train sets share the network with passenger services and a great deal of track work. You will build the weekly plan that gets them from country silos to the ship on time, and rebuild it when things change.</p></div></div><div><div><h2>What you will do</h2></div><div><ul><li>Request and negotiate paths with three network owners</li><li>Match wagon cycles to vessel bookings and site loading hours</li><li>Work with rostering to keep crews within fatigue limits</li><li>Review delays and recommend lasting fixes</li></ul></div></div><div><div><h2>What you will bring</h2></div><div><ul><li>Three years of scheduling in rail, aviation, mining or shipping</li><li>Advanced spreadsheet skills and a liking for puzzles</li><li>Composure when a heat restriction undoes a morning of work</li></ul><p>We review applications as they arrive, so please do not wait. We encourage you to apply even if you do not tick every box.</p></div></div>
  labels: {company: *c, location: ["Geelong, Victoria", Geelong, "Geelong, Australia"], date_posted: [26/08/2024, "2024-08-26"]}
