language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>{{title|e}} | AidBulletin</title><meta property="og:site_name" content="AidBulletin"><meta property="og:description" content="Program/Project Management job about Water Sanitation Hygiene"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><a class="visually-hidden" href="#main">Skip to main content</a><div class="off-canvas-main"><header><div class="ab-global">{% for m in ['Related Platforms', 'Help', 'Log in'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div><a href="/">AidBulletin</a><form><label>What are you looking for?</label><input><button>Search</button></form><nav><ul>{% for m in ['Updates', 'Countries', 'Disasters', 'Organizations', 'Topics', 'Jobs', 'Training'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></nav></header><main id="main"><div class="ab-container"><div class="region-content"><article class="ab-article node--job"><header>{% if location %}<p class="ab-country-slug"><a href="/country/1">{{location|e}}</a></p>{% endif %}<h1 class="ab-article__title">{{title|e}}</h1><dl class="ab-meta"><dt>Organization</dt><dd><ul><li><a href="/organization/7">{{company|e}}</a></li></ul></dd><dt>Posted</dt><dd><time datetime="{{iso}}T08:12:00+00:00">{{date_posted|e}}</time></dd><dt>Closing date</dt><dd><time datetime="2023-07-30T00:00:00+00:00">30 Jul 2023</time></dd></dl></header><div class="ab-article__content"><!--[--><section>{{body}}</section><section class="ab-how"><h2>How to apply</h2><p>Submit your documents through our recruitment portal, quoting reference WASH-23.</p></section><!--]--></div><footer><h2>Job details</h2><dl class="ab-meta">{% if location %}<dt>Country</dt><dd><a href="/jobs?c=1">{{location|e}}</a></dd>{% endif %}{% if extra %}<dt>City</dt><dd>{{extra|e}}</dd>{% endif %}<dt>Source</dt><dd><a href="/jobs?s=7">{{company|e}}</a></dd><dt>Type</dt><dd><a href="/jobs?t=2">{{employment_type or 'Job'}}</a></dd>{% for r in [['Career category', 'Program/Project Management'], ['Years of experience', '3-4 years'], ['Theme', 'Water Sanitation Hygiene']] %}<dt>{{r[0]}}</dt><dd><a href="/jobs?f={{loop.index}}">{{r[1]}}</a></dd>{% endfor %}</dl></footer></article><section><h2>Related Content</h2>{% for r in [['Logistics Manager', 'Chad', 'Relief Bridge'], ['MEAL Officer', 'Yemen', 'Harbour Aid'], ['Country Director', 'Mali', 'Seeds Forward'], ['Grants Advisor', 'Sudan', 'Medica Nova']] %}<article class="ab-river"><p>{{r[1]}}</p><h3><a href="/job/39{{loop.index}}">{{r[0]}}</a></h3><dl><dt>Organization</dt><dd>{{r[2]}}</dd><dt>Posted</dt><dd>{{loop.index}} Jul 2023</dd></dl></article>{% endfor %}</section></div></div></main><footer><ul>{% for m in ['About us', 'Terms and conditions', 'Blog', 'API', 'Contact'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><p>AidBulletin provides reliable humanitarian information around the clock.</p></footer></div></body></html>
pages:
- title: WASH Programme Coordinator
  company: Clearwell International
  location: Kenya
  date_posted: 6 Jul 2023
  extra: Lodwar
  iso: '2023-07-06'
  labels:
    location:
    - Kenya
    - Lodwar
    - Lodwar, Kenya
    date_posted:
    - 6 Jul 2023
    - '2023-07-06'
    salary: []
    employment_type: null
  body: |-
    <p>Clearwell International works alongside local communities to secure safe water, restore rivers and influence the policies that govern them. Our staff and volunteers support more than forty partner groups.</p><p>Reporting to the Director of Programmes, the WASH Programme Coordinator will coordinate a portfolio of grant-funded projects and make sure that what we learn reaches the people who can act on it. The role involves regular travel and occasional evening meetings.</p>
    <h2>Duties and responsibilities</h2><ul><li><p>Prepare annual work plans and budgets with partners, and monitor progress against them</p></li><li><p>Write accurate narrative and financial reports for funders</p></li><li><p>Organise workshops, field visits and public consultations</p></li><li><p>Supervise two part-time assistants and a group of volunteers</p></li><li><p>Maintain the risk register and follow up safeguarding concerns promptly</p></li><li><p>Represent the organisation at regional coordination meetings</p></li></ul>
    <h2>Qualifications and experience</h2><ul><li><p>A degree in environmental science, public policy or a related field, or equivalent experience</p></li><li><p>At least three years of managing projects with budgets above 250,000</p></li><li><p>Confidence with spreadsheets and monitoring frameworks</p></li><li><p>Excellent written English; another language is an advantage</p></li></ul>
    <h2>Working with us</h2><p>We offer a contributory pension, generous annual leave, an employee assistance programme and time for professional development. Requests for flexible hours are considered from the first day.</p><p>Please send a CV and a supporting statement of no more than two pages, with the names of two referees. Only shortlisted candidates will be contacted. Clearwell International never charges a fee at any stage of recruitment, and all offers are subject to background checks.</p>
- title: Partnerships Consultant
  company: Basin Action Network for Africa
  date_posted: 28 Jun 2023
  employment_type: Consultancy
  iso: '2023-06-28'
  labels:
    date_posted:
    - 28 Jun 2023
    - '2023-06-28'
    salary: []
  body: |-
    <p>Basin Action Network for Africa works alongside local communities to secure safe water, restore rivers and influence the policies that govern them. Our staff and volunteers support more than forty partner groups.</p><p>Reporting to the Director of Programmes, the Partnerships Consultant will coordinate a portfolio of grant-funded projects and make sure that what we learn reaches the people who can act on it. The role involves regular travel and occasional evening meetings.</p>
    <p><strong>Duties and responsibilities</strong></p><ul><li>Prepare annual work plans and budgets with partners, and monitor progress against them</li><li>Write accurate narrative and financial reports for funders</li><li>Organise workshops, field visits and public consultations</li><li>Supervise two part-time assistants and a group of volunteers</li><li>Maintain the risk register and follow up safeguarding concerns promptly</li><li>Represent the organisation at regional coordination meetings</li></ul>
    <p><strong>Qualifications and experience</strong></p><ul><li>A degree in environmental science, public policy or a related field, or equivalent experience</li><li>At least three years of managing projects with budgets above 250,000</li><li>Confidence with spreadsheets and monitoring frameworks</li><li>Excellent written English; another language is an advantage</li></ul>
    <p><strong>Working with us</strong></p><p>We offer a contributory pension, generous annual leave, an employee assistance programme and time for professional development. Requests for flexible hours are considered from the first day.</p><p>Please send a CV and a supporting statement of no more than two pages, with the names of two referees. Only shortlisted candidates will be contacted. Basin Action Network for Africa never charges a fee at any stage of recruitment, and all offers are subject to background checks.</p>
