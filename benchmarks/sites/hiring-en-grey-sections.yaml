language: en
kind: detail
template: |
  <!DOCTYPE html><html><head prefix="og: http://ogp.me/ns#"><meta charset="UTF-8"><title>{{ company }} - {{ title }}</title><meta name="twitter:card" value="summary"><meta name="twitter:label1" value="Location"><meta name="twitter:data1" value="{{ location }}"><meta name="twitter:label2" value="Team"><meta name="twitter:data2" value="{{ team }}"><meta property="og:title" content="{{ company }} - {{ title }}"><meta property="og:url" content="https://jobs.fulcra.example/kitewind/{{ id }}">
  <style>{% for n in range(1,25) %}.span-{{ n }}{width:{{ (n*100/24)|round(2) }}%;float:left;box-sizing:border-box}{% endfor %}.band{padding:40px 30px}.pill-btn{border-radius:3px;background:#579eee;color:#fff;text-transform:uppercase}</style></head>
  <body class="show header-roomy"><div class="page show"><div class="top-bar full-width band-wrap"><div class="top-bar-content centered narrow-band"><a href="https://jobs.fulcra.example/kitewind" class="top-bar-logo"><img alt="{{ company }} logo" src="https://logos.fulcra.example/81ac-1553.png"></a></div></div></div>
  <div class="consent hidden"><div class="message"><h4>Privacy Notice</h4><p>This website uses cookies to improve your web experience. By using the site, you agree to the use of cookies. <a href="/cookies">Cookie Policy</a></p><button>Deny</button><button>Accept</button></div></div>
  <div class="content-wrap opening-page"><div class="content"><div class="band-wrap accent-band full-width"><div class="band centered opening-header"><div class="opening-headline"><h2>{{ title }}</h2><div class="opening-tags"><div href="#" class="order-by-time opening-tag medium-tag-label">{{ location }}</div><div href="#" class="order-by-team opening-tag medium-tag-label">{{ team }} /</div><div href="#" class="order-by-terms opening-tag medium-tag-label">{{ employment_type }}{% if mode %} /{% endif %}</div>{% if mode %}<div href="#" class="opening-tag medium-tag-label">{{ mode }}</div>{% endif %}</div></div><div class="btn-wrap"><a class="pill-btn theme-submit cerulean" href="/kitewind/{{ id }}/apply">Apply for this job</a></div></div></div>
  <div class="band-wrap full-width"><!--[--><div class="band centered"><div><b>Who we are</b></div><div>Kitewind Robotics makes autonomous drones that inspect wind turbines in twenty minutes instead of half a day. Our fleet has flown over 90,000 blades in 24 countries, and what it finds keeps clean power on the grid. We are 180 pilots, engineers and analysts who like hard problems and bad weather.</div><div><br></div><div>{{ intro }}</div></div>
  {% for h, points in lists %}<div class="band centered"><div><h3>{{ h }}</h3><ul class="opening-points plain-list"><ul>{% for p in points %}<li>{{ p }}</li>{% endfor %}</ul></ul></div></div>{% endfor %}
  {% if pay %}<div class="band centered"><div>{{ pay }}</div><div><small>The final offer reflects your experience and is reviewed every January.</small></div></div>{% endif %}
  <div class="band centered"><div><b>Life at Kitewind</b></div><div>We started in a barn in 2016 with one borrowed aircraft and a farmer who let us practise on his turbine. We still prefer a flight test to a slide deck. New colleagues spend their first week in the field whatever their role, and anybody may stop a job that feels unsafe without asking permission. Twice a year the whole company meets to share what broke and what we learned from it.</div><div><br></div><div><b>What happens next</b></div><div>A person reads every application, usually within five working days. If there is a match you will speak with our talent partner, then with your future manager, and finally visit us for a practical session. We cover travel costs and give feedback to everyone who interviews. Some of our technology is subject to export controls, so an offer may depend on eligibility to access it.</div></div>
  <div class="band centered"><div>Research shows that people from under-represented groups often apply only when they meet every requirement. If this work excites you, please apply anyway. We welcome applicants of every background and will gladly make adjustments at any stage of the interview process.</div><div><br></div><div>We do not accept unsolicited resumes from agencies and will not pay fees for them.</div><div><span style="color:#fff">#LI-MK1</span></div></div><!--]-->
  <div class="band centered last-band-apply"><a class="pill-btn theme-submit cerulean" href="/kitewind/{{ id }}/apply">Apply for this job</a></div></div></div></div>
  <div class="bottom-bar full-width"><div class="bottom-bar-text centered"><p><a href="https://kitewind.example">{{ company }} Home Page</a></p><a href="https://www.fulcra.example/job-seeker-support/" class="image-link"><span>Jobs powered by </span><img alt="Fulcra logo" src="/img/logo-full.svg"></a></div></div>
  <script>var gaCode="UA-0000000-1";var subDomain=document.location.hostname;window.initialise&&window.initialise({account:"kitewind",posting:"{{ id }}"});</script><script>var _stats=window._stats||[];_stats.push(["setSiteId","66"],["setDoNotTrack",true],["trackPageView"],["enableLinkTracking"]);(function(d){var g=d.createElement("script"),s=d.getElementsByTagName("script")[0];g.async=true;g.src="https://stats.metrika.example/t.js";s.parentNode.insertBefore(g,s)})(document);</script></body></html>
pages:
- id: 6d1f0c2e-91b4-4a57
  title: Staff Computer Vision Engineer
  company: Kitewind Robotics
  location: Ann Arbor, MI
  team: Engineering – Perception
  employment_type: Full-time
  mode: Hybrid
  pay: $165,000 - $198,000 a year
  intro: You will set the technical direction for the models that find cracks, erosion and lightning damage in millions of images, reporting to the Director of Autonomy.
  lists:
  - ["What you'll do", [Own the defect detection pipeline from labelling to deployment, Bring segmentation models onto embedded hardware under a strict power budget, Define how we measure accuracy together with our blade engineers, Review designs and coach a team of five, Join field trials about four times a year]]
  - ["What we're looking for", [8+ years of applied computer vision with shipped products to show for it, Fluency in Python and modern C++, Experience with camera calibration and multi-view geometry, A habit of looking at the data before changing the model]]
  - [Perks, [Stock options for every employee, Fully paid health insurance, Flexible time off with a three week minimum, Lunch in the hangar every Thursday]]
  labels: {salary: [{min: 165000, max: 198000, currency: USD, period: year}], location: ["Ann Arbor, MI", Ann Arbor], company: [Kitewind Robotics]}
- id: b27a44d0-3c6e-40f1
  title: Field Drone Pilot (Seasonal)
  company: Kitewind Robotics
  location: Aberdeen
  team: Operations – Field Services
  employment_type: Contract
  intro: From April to October our pilots travel between wind farms in Scotland and the north of England, three weeks on and one week off. We provide the van, the aircraft and two weeks of training.
  lists:
  - ["Responsibilities:", [Plan each day's flights with the site manager, Carry out pre-flight checks and supervise automated inspections, Check image quality and upload data every evening, Keep accurate flight and maintenance logs]]
  - ["Requirements:", [A full driving licence held for at least two years, Comfort working alone and outdoors in remote places, A recognised remote pilot certificate or the willingness to earn one]]
