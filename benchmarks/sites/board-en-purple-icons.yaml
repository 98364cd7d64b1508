language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8"><title>{{ title }} in {{ location }} | {{ company }} - Vacancywell</title>
  <script>window.dataLayer=[{"pageType":"JobView","loggedIn":false}];</script></head><body>
  <div id="consent" class="consent-bar"><h2>We value your privacy</h2><p>We and our 84 partners store and access information on your device to personalise adverts and measure how the site is used.</p><button>Accept all</button><button>Manage</button></div>
  <nav class="navbar"><a class="brand" href="/">Vacancywell</a><ul><li><a href="/jobs">Jobs</a></li><li><a href="/courses">Courses</a></li><li><a href="/advice">Career advice</a></li><li><a href="/recruiters">Recruiting? Post a job from £99</a></li><li><a href="/signin">Sign in</a></li><li><a href="/register">Register CV</a></li></ul></nav>
  <form class="search-strip"><label>What</label><input placeholder="e.g. nurse"><label>Where</label><input placeholder="town or postcode"><select><option>5 miles</option><option>10 miles</option></select><button>Search jobs</button></form>
  <div class="container"><div class="row"><div class="col-lg-8 advert"><a href="/jobs" class="back">&lsaquo; Back to search results</a>
  <h1>{{ title }}{% if badge %} <span class="badge badge-pill">{{ badge }}</span>{% endif %}</h1>
  <div class="byline">Posted {{ date_posted }} by <a href="/jobs-at/p3391">{{ company }}</a></div>
  <ul class="list-unstyled summary-strip"><li><i class="fa fa-gbp"></i> {{ pay }}</li><li><i class="fa fa-map-marker"></i> {{ location }}</li><li><i class="fa fa-clock-o"></i> {{ employment_type }}</li>{% if closes %}<li><i class="fa fa-calendar"></i> Closes {{ closes }}</li>{% endif %}</ul>
  <a class="btn btn-primary" href="/apply">Apply now</a> <a class="btn btn-light" href="#">Shortlist</a> <span class="hint">Be one of the first ten applicants</span>
  <!--[-->{{ body }}<!--]-->
  <a class="btn btn-primary" href="/apply">Apply now</a><p class="small text-muted">Reference: {{ ref }}</p>
  <div class="safety">Bank or payment details should never be provided when applying for a job. For information on how to stay safe in your job search, see our <a href="/safe">safety advice</a>.</div>
  <div class="share">Share: <a href="#">Email</a> <a href="#">Copy link</a> | <a href="/report">Report this job</a></div></div>
  <div class="col-lg-4"><div class="card"><h3>Not quite what you are looking for?</h3>{% for a, b, c, d, e in [('Support Worker - Waking Nights','Harbourlight Homes','£11.60 per hour','Leominster','2 days ago'),('Multi-drop Van Driver','Kestrel Staffing Ltd','£120 - £145 per day','Telford','Today'),('Accounts Assistant','Pryce & Maddox','£24,000 per annum','Shrewsbury','28 August')] %}<div class="mini"><h4><a href="/job/5120{{ loop.index }}">{{ a }}</a></h4><div class="byline">Posted {{ e }} by {{ b }}</div><ul class="list-unstyled summary-strip"><li><i class="fa fa-gbp"></i> {{ c }}</li><li><i class="fa fa-map-marker"></i> {{ d }}</li></ul></div>{% endfor %}</div>
  <div class="card"><h3>Get jobs like this by email</h3><input type="email"><button>Create alert</button><p class="small">By creating an alert you agree to our terms and conditions. You can unsubscribe at any time.</p></div></div></div></div>
  <div class="modal" style="display:none"><h2>Sorry, this job has expired</h2><p>Try one of our similar vacancies instead.</p></div>
  <footer><h5>Popular searches</h5><a href="/j/pt">Part time jobs</a> <a href="/j/london">Jobs in London</a> <a href="/j/leeds">Jobs in Leeds</a> <a href="/j/wh">Warehouse jobs</a><p>© 2023 Vacancywell Ltd, 14 Tanner's Yard, Reading RG1 4QT. Registered in England and Wales.</p></footer></body></html>
pages:
- title: Class 2 HIAB Driver
  company: Teme Valley Timber
  location: Craven Arms, Shropshire
  date_posted: 4 September
  employment_type: Permanent, full-time
  pay: £14.25 - £15.50 per hour + overtime
  ref: "51188342"
  badge: Featured
  body: <p>We are a family-run timber and fencing merchant and, with a fourth lorry arriving next month, we need another driver to deliver to farms and building sites across the Marches.</p><p><strong>The job</strong></p><ul><li>Eight to twelve drops a day, often down narrow lanes</li><li>Checking and strapping your load and offloading with the crane</li><li>Daily walk-round checks and defect reports</li><li>Helping in the yard when deliveries are done</li></ul><p><strong>You will need</strong></p><ul><li>Category C licence with no more than six points</li><li>Driver CPC and digital tachograph card</li><li>A lorry loader ticket, although we will train the right person</li></ul><p>Hours are 7am to 4.30pm with one Saturday morning in four. No nights out. You get 30 days' holiday, staff discount and a £500 bonus once you pass probation.</p>
  labels:
    location: ["Craven Arms, Shropshire", Craven Arms]
    date_posted: [4 September, Posted 4 September]
    salary: [{min: 14.25, max: 15.5, currency: GBP, period: hour}]
    employment_type: ["Permanent, full-time", Permanent, full-time]
- title: Registered Nurse (RGN/RMN) - Days
  company: Larchfield House
  location: Ross-on-Wye, HR9
  date_posted: Yesterday
  employment_type: Permanent, part-time
  pay: Up to £41,000 per annum, pro rata
  closes: 29 September 2023
  ref: LH-RN-0923
  body: <div><b>Two long days a week, with paid breaks</b><br><br>Our 44-bed home provides nursing and dementia care and was rated Good at its last inspection. As nurse in charge of the ground floor you will lead five carers, administer medication, review care plans and join the weekly GP round.<br><br><b>About you</b><br>* Current NMC registration<br>* Confident with wound care, catheters and syringe drivers<br>* Happy to mentor junior colleagues and talk to relatives<br><br><b>In return</b><br>* PIN renewal and DBS check paid for<br>* Free meals on shift and parking<br>* Help with revalidation<br><br>Newly qualified nurses and those returning to practice are welcome to apply. We are unable to offer visa sponsorship for this post.</div>
  labels:
    location: ["Ross-on-Wye, HR9", Ross-on-Wye]
    date_posted: [Yesterday, Posted Yesterday]
    salary: [{min: null, max: 41000, currency: GBP, period: year}]
    employment_type: ["Permanent, part-time", Permanent, part-time]
- title: Lollipop Person / Midday Supervisor
  company: Clee Hills Learning Trust
  location: Cleobury Mortimer
  date_posted: 3 days ago
  employment_type: Temporary, part-time
  pay: Salary negotiable
  closes: 18 September 2023
  ref: "51190017"
  body: <p>Could you be the friendly face that sees our children safely across the road each morning? We are looking for a reliable person to combine the school crossing patrol with lunchtime duty, term time only, until the end of the summer term.</p><p>At lunch you will set out tables, encourage the younger pupils to eat, organise playground games and deal with the occasional grazed knee. No experience is needed, as uniform and first aid training are provided, but you must be prepared to be outside in all weathers.</p><p><em>The Trust is committed to safeguarding children and the appointment is subject to references and an enhanced DBS check.</em></p>
  labels:
    date_posted: [3 days ago, Posted 3 days ago]
    salary: []
    employment_type: ["Temporary, part-time", Temporary, part-time]
