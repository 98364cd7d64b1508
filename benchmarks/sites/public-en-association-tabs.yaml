language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-AU"><head><meta charset="utf-8"><title>Positions Vacant - Southern Archives and Records Association</title></head>
  <body class="site com_content view-article itemid-188"><div id="topbar"><a href="/login">Member login</a> <a href="/join">Join from $95 a year</a> <a href="/cart">Cart (0)</a></div>
  <div id="masthead"><a href="/"><img src="/images/sara-logo.png" alt="Southern Archives and Records Association"></a><ul class="nav menu">{% for m in ["About Us","Membership","Branches","Conference","Learning","Accreditation","Journal","Advocacy","Positions Vacant","Find a Consultant","Contact"] %}<li class="item-{{ 177 + loop.index }}"><a href="/{{ m|lower|replace(' ','-') }}">{{ m }}</a></li>{% endfor %}</ul></div>
  <div class="page-band"><h1>Positions Vacant</h1></div><div class="container"><div class="row-fluid"><div id="content" class="span8"><div class="item-page"><div class="page-header"><h2>{{ title }}</h2></div>
  <dl class="article-info muted"><dt class="article-info-term">Details</dt><dd class="category-name">Category: <a href="/positions-vacant">Positions Vacant</a></dd><dd class="published">Published: {{ date_posted }}</dd><dd class="hits">Hits: {{ hits }}</dd></dl>
  <div><p><strong>Organisation:</strong> {{ company }}<br><strong>Location:</strong> {{ location }}<br>{% if employment_type %}<strong>Basis:</strong> {{ employment_type }}<br>{% endif %}{% if pay %}<strong>Remuneration:</strong> {{ pay }}<br>{% endif %}<strong>Applications close:</strong> {{ closes }}</p>
  {% if tabs %}<ul class="nav nav-tabs">{% for h, t in tabs %}<li{% if loop.first %} class="active"{% endif %}><a href="#tab{{ loop.index }}" data-toggle="tab">{{ h }}</a></li>{% endfor %}</ul><div class="tab-content"><!--[-->{% for h, t in tabs %}<div class="tab-pane{% if loop.first %} active{% endif %}" id="tab{{ loop.index }}">{{ t }}</div>{% endfor %}<!--]--></div>{% else %}<!--[-->{{ body }}<!--]-->{% endif %}</div>
  <ul class="pager pagenav"><li class="previous"><a href="/positions-vacant/{{ hits }}" rel="prev">Prev</a></li><li class="next"><a href="/positions-vacant/{{ hits + 2 }}" rel="next">Next</a></li></ul></div>
  <div class="moduletable"><p><em>The Association lists positions as a service to members and takes no part in recruitment. Please direct all enquiries to the advertiser.</em></p></div></div>
  <div id="aside" class="span4"><div class="well"><h3>Advertise with us</h3><p>A four-week listing costs $165 including GST and is emailed to 1,900 subscribers. Institutional members advertise free.</p></div><div class="well"><h3>Coming up</h3><ul><li><a href="/events/61">Disaster recovery workshop</a> 12 September 2018, Ballarat</li><li><a href="/events/62">Annual general meeting</a> 25 September 2018, online</li></ul></div></div></div></div>
  <div class="footer"><p>We acknowledge the Traditional Owners of the lands on which we work.</p><p>© 2018 Southern Archives and Records Association Inc. PO Box 414, Carlton South VIC 3053</p></div></body></html>
pages:
- title: Records Officer, Find My Story Service
  company: Wattlebank Family Care
  location: Castlemaine, VIC
  date_posted: 14 August 2018
  hits: 482
  employment_type: Full time, ongoing
  pay: $68,400 to $73,900 p.a. plus 9.5% super
  closes: 5pm Friday 31 August 2018
  tabs:
  - [The role, "<p>Wattlebank is a charity that ran children's homes from 1921 to 1987. You will help former residents and their families find and understand their records.</p><ul><li>Search case files, registers and photographs</li><li>Prepare files for release under privacy law</li><li>Index the backlog with two volunteers</li></ul>"]
  - [Selection criteria, "<ol><li>A qualification in archives or records management</li><li>Tact and patience with people who have experienced trauma</li><li>A current Working with Children Check</li></ol>"]
  - [How to apply, "<p>Email a resume and a response to the criteria to Noelene Farrugia at people@wattlebank.example. Salary packaging of up to $15,900 is available.</p>"]
  labels:
    location: ["Castlemaine, VIC", Castlemaine]
    date_posted: [14 August 2018, "Published: 14 August 2018", "2018-08-14"]
    employment_type: ["Full time, ongoing", Full time]
    salary: [{min: 68400, max: 73900, period: year}]
- title: School Archivist
  company: St Brannock's Grammar
  location: Launceston
  date_posted: 20 August 2018
  hits: 217
  employment_type: Part time (0.4 FTE)
  closes: 10 September 2018
  body: |
    <p>With our centenary approaching, we seek an archivist to care for the School's papers, uniforms, honour boards and film. Reporting to the Head of Library, you will answer enquiries from past students, mount displays and assist the author of the centenary history.</p><p>Working days are negotiable and fall in term time only.</p><p>The position description is on <a href="https://stbrannocks.example/employment">our website</a>. Applications should be addressed to the Business Manager.</p>
  labels:
    date_posted: [20 August 2018, "Published: 20 August 2018", "2018-08-20"]
    employment_type: [Part time (0.4 FTE), Part time]
- title: Audiovisual Digitisation Technician
  company: Murrabool Shire Libraries
  location: Port Ellery, SA
  date_posted: 22 August 2018
  hits: 96
  pay: General Officer Level 3
  closes: 7 September 2018
  body: |
    <div>Help us rescue 900 oral history cassettes and reels before they become unplayable.</div><div>&nbsp;</div><div><b>What you will do</b></div><div>· Inspect, clean and repair tapes</div><div>· Make preservation copies and record technical metadata</div><div>· Keep ageing playback equipment running</div><div>&nbsp;</div><div>You will need a good ear, steady hands and experience with analogue audio. For a confidential chat call Des Kowalczyk on (08) 5550 4412, quoting reference 18/41.</div>
  labels:
    location: ["Port Ellery, SA", Port Ellery]
    date_posted: [22 August 2018, "Published: 22 August 2018", "2018-08-22"]
