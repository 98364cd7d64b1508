language: en
kind: detail
template: |
  <!DOCTYPE html><html class="html__resp"><head><title>{{title}} at {{company}} - Heap Exchange</title><script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":"{{title}}","datePosted":"{{iso}}","skills":{{tags|tojson}},"description":{{('<h2>About this job</h2><p>Job type: '~employment_type~'</p><h2>Job description</h2>'~body)|tojson}},"employmentType":"{{et}}","hiringOrganization":{"@type":"Organization","name":"{{company}}"},"jobLocation":[{"@type":"Place","address":{"@type":"PostalAddress","addressCountry":"{{cc}}","addressRegion":"-","addressLocality":"{{city}}"}}]}</script></head><body><header class="top-strip"><a href="/">Heap Exchange</a><input placeholder="Search…">{% for x in ['Log in', 'Sign up'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</header><div class="container"><div id="left-rail"><ol>{% for x in ['Home', 'Questions', 'Tags', 'Users', 'Jobs', 'Teams'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ol></div><div id="content"><div id="mainbar"><header class="jd--header grid mb24"><div class="grid--c fl1"><h1 class="fs-head1 mb4"><a href="/jobs/2841" class="fc-900">{{title}}</a></h1><div class="fc-700 fs-b3"><a href="/jobs/companies/c" class="fc-700">{{company}}</a> <span class="fc-500">– {{location}}</span></div><div class="mt12">{% if pay %}<span class="-pay pr16">{{pay}} | Equity</span><span class="-visa">Visa sponsor</span> <span>Paid relocation</span>{% endif %}</div></div><a class="k-btn">Apply now</a></header><nav>{% for x in ['Overview', 'Company', 'Developer Culture'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</nav><div id="ov-items"><section class="mb32"><h2 class="fs-sub">About this job</h2><div class="grid">{% for a,b in [('Job type',employment_type),('Experience level','Mid-Level, Senior'),('Role',role),('Company size','51–200 people'),('Company type','Private')] %}<div class="mb8"><span>{{a}}: </span><span class="fw-bold">{{b}}</span></div>{% endfor %}</div></section><section class="mb32"><h2 class="fs-sub">Technologies</h2>{% for t in tags %}<a class="tg" href="/jobs/using-{{t}}">{{t}}</a> {% endfor %}</section><section class="mb32 fs-b2"><h2 class="fs-sub">Job description</h2><div><!--[-->{{body}}<!--]--></div></section><a class="k-btn">Apply now</a><section class="mb32"><h2 class="fs-sub">About {{company}}</h2><div><p>{{about}}</p></div></section>{% if pay %}<section><h2 class="fs-sub">Team Test</h2><ul>{% for x in ['Source control', 'One-step build', 'Daily builds', 'Bug database', 'Quiet working conditions', 'Testers'] %}<li>{{x}}</li>{% endfor %}</ul></section>{% endif %}<div class="fc-500">Posted {{date_posted}}</div></div><h2>Similar jobs</h2>{% for x in [['Go Engineer', 'Ferrule', 'Berlin, Germany', '€60k - 75k'], ['React Developer', 'Mossbank', 'London, UK', '£50k - 65k'], ['Platform Engineer', 'Okapi', 'No office location', '$110k - 140k']] %}<div class="-job"><h3><a href="/jobs/{{loop.index}}">{{x[0]}}</a></h3>{{x[1]}} - {{x[2]}} <span class="-pay">{{x[3]}}</span> <span>{{loop.index}}d ago</span></div>{% endfor %}</div></div></div><footer><ul>{% for x in ['Questions', 'Jobs', 'Salary Calculator', 'Help', 'Mobile', 'Press', 'Work Here', 'Legal'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>site design / logo © 2019 Heap Exchange Inc</footer></body></html>
pages:
- title: Backend Engineer - Routing (Kotlin)
  company: Velomatch
  location: Amsterdam, Netherlands
  city: Amsterdam
  cc: NL
  iso: '2019-10-03'
  date_posted: 5 days ago
  employment_type: Full-time
  et: FULL_TIME
  role: Backend Developer
  tags:
  - kotlin
  - postgresql
  - kafka
  pay: €58k - 76k
  about: We deliver parcels by cargo bike in fourteen European cities. What started with two students and a borrowed trailer is now a team of 140 people from 30 countries, all convinced that city centres are better without vans.
  body: |-
    <p>Every morning at five our planner turns sixty thousand parcels into routes that a person on a bike can actually ride. It has to know about bridges, ferries, battery range and the customer who is only home after six. The routing team owns that planner, and it needs a fifth engineer.</p>
    <h3>What you will work on</h3>
    <ul><li><p>Replanning during the day when a rider has a flat tyre or a hub runs late</p></li><li><p>Splitting a large service into parts that we can release separately</p></li><li><p>Learning better travel times from two years of location traces</p></li><li><p>Building a simulator so that changes can be tried before riders feel them</p></li></ul>
    <h3>Who we are looking for</h3>
    <ul><li><p>You have run JVM services in production for a few years</p></li><li><p>You know your way around a relational database and its query plans</p></li><li><p>You write tests because they make you faster</p></li><li><p>You can explain a trade-off to a hub manager in plain English</p></li></ul>
    <p>A background in operations research is welcome but most of us picked it up here. Dutch is not needed.</p>
    <h3>What we offer</h3>
    <p>We help with your visa and pay for your first month of housing. You get 28 days off, stock options, lunch cooked in the office and of course a bike. Everyone rides one delivery shift each quarter, rain or shine.</p>
    <h3>The process</h3>
    <p>First comes a short call with our recruiter, then a take-home exercise limited to three hours, and finally an afternoon with the team. We give feedback at every step and usually finish within three weeks.</p>
    <p>We deploy many times a day and the people who write the code also carry the pager, about one week in six. Night calls are rare and are paid. Every second Friday is set aside for fixing whatever has been annoying you.</p>
  labels:
    location:
    - Amsterdam, Netherlands
    - Amsterdam, NL
    - Amsterdam
    date_posted:
    - 5 days ago
    - '2019-10-03'
    salary:
    - min: 58000
      max: 76000
    - min: 58000
      max: 76000
      period: year
- title: iOS Developer
  company: Pinwheel Audio
  location: Toronto, ON, Canada
  city: Toronto
  cc: CA
  iso: '2019-10-07'
  date_posted: yesterday
  employment_type: Contract
  et: CONTRACTOR
  role: Mobile Developer
  tags:
  - swift
  - ios
  about: Pinwheel Audio publishes audiobooks and bedtime stories for children, and supplies them to public libraries across Canada.
  body: |-
    <div><div><span>We need an experienced iOS developer for a nine month contract to rebuild the player in our library app. The current one was written in 2013, and it loses your place if a phone call comes in, which is a serious matter when you are six years old and the dragon was about to speak.</span></div></div>
    <div><div><span>You will sit with a designer, an Android developer and a product lead in our studio near Spadina. Two days a week from home is fine once you have settled in.</span></div></div>
    <div><br></div><div><b>The work:</b></div>
    <div><div>• Replace the playback engine, with gapless chapters and a sleep timer</div><div>• Make downloads resume reliably on poor connections</div><div>• Sync bookmarks between the devices in a family</div><div>• Bring every screen up to standard for screen reader users</div><div>• Move the remaining Objective-C to Swift as you go</div><div>• Leave documentation that our own staff can maintain</div></div>
    <div><br></div><div><b>You should have:</b></div>
    <div><div>• At least two apps in the store that you can talk about in depth</div><div>• Practical experience of audio sessions and background modes</div><div>• A habit of profiling on old hardware, since many of our listeners use hand-me-down tablets</div><div>• An understanding of the privacy rules that apply to children</div></div>
    <div><div><span>You may bill as a sole proprietor or through your own corporation, and we pay invoices within fifteen days. We supply a laptop and a drawer full of test devices.</span></div></div>
    <div><div><span>To apply, send links to your work and a paragraph about the hardest bug you have fixed. We do not do whiteboard puzzles. We would like someone to begin in the first half of November.</span></div></div>
    <div><div><span>Our studio is on the second floor of an old garment factory and has an elevator and an accessible washroom. If there is anything we can do to make the interview work better for you, just mention it when we get in touch.</span></div></div>
  labels:
    location:
    - Toronto, ON, Canada
    - Toronto, CA
    - Toronto
    date_posted:
    - yesterday
    - '2019-10-07'
