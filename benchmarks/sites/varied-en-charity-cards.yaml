language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>{{title|e}} | {{company|e}} | GoodCauseWork</title><meta property="og:title" content="{{title|e}} - {{company|e}}"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}","description":{{body|forceescape|tojson}},"hiringOrganization":{"@type":"Organization","name":{{company|tojson}}}{% if location %},"jobLocation":{"@type":"Place","address":{{location|tojson}} }{% endif %} }</script></head>
  <body><div class="gc-app"><header><a href="/">GoodCauseWork</a><ul>{% for m in ['Find jobs', 'Volunteer', 'Courses', 'Advice', 'Sign in', 'Post a job'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="Job title or keyword"><select>{% for m in ['All of Australia', 'Sydney', 'Melbourne', 'Brisbane', 'Perth', 'Adelaide', 'Hobart', 'Darwin'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><button>Search</button></form></header><div class="gc-split"><div class="gc-results"><p>318 jobs</p>{% for r in [['Case Manager', 'Open Door Housing', 'Melbourne'], ['Fundraising Lead', 'Wildshore', 'Sydney'], ['Youth Worker', 'Northside Care', 'Darwin'], ['Policy Adviser', 'Fair Rent Alliance', 'Canberra'], ['Finance Officer', 'Food Circle', 'Perth'], ['Family Counsellor', 'Kinway House', 'Hobart']] %}<div class="gc-card"><h2><a href="/members/{{loop.index}}">{{r[0]}}</a></h2><div class="gc-org">{{r[1]}}</div><div class="gc-loc">{{r[2]}}</div><p>Join a values-led team making a lasting difference for people across the state.</p><span>{{loop.index}}d ago</span></div>{% endfor %}</div><div class="gc-pane"><div class="gc-inner"><div class="gc-head"><img alt="{{company|e}}'s logo" src="/o.png"><h1>{{title|e}}</h1><h4><a href="/org/4">{{company|e}}</a></h4><button>Save</button><button>Apply now</button></div><div class="gc-summary"><h3>Job Summary</h3><ul>{% if pay %}<li>{{pay|e}} + super + salary packaging</li>{% endif %}<li>Applications close: 19 Apr 2026</li><li>Job posted on: {{date_posted|e}}</li><li><a href="/l/1">{{location|e}}</a></li><li><a href="/w/1">{{employment_type|e}}</a></li></ul><ul>{% for m in ['Environment & Sustainability', 'Project Management'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div><div class="gc-text"><!--[-->{{body}}<!--]--></div>{% if extra %}<div class="gc-how"><h3>How to apply</h3><p>This job ad has now expired, and applications are no longer being accepted.</p></div>{% endif %}<div class="gc-alert"><h3>Email me more jobs like this.</h3>{% for m in ['Email address'] %}<div class="form-group"><label for="f{{loop.index}}">{{m}}</label><input id="f{{loop.index}}" name="f{{loop.index}}" type="text"></div>{% endfor %}<select>{% for m in ['Daily', 'Weekly'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><button>Subscribe</button></div></div></div></div><footer><p>We acknowledge the Traditional Owners of the lands on which we work and pay our respects to Elders past and present.</p>{% for m in ['About', 'Pricing', 'Help', 'Privacy'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</footer></div></body></html>
pages:
- title: Healthy Rivers Program Manager
  company: Murrabin Landcare Alliance
  location: Albury
  date_posted: 23 Mar 2026
  employment_type: Full Time
  pay: $98,000 - $106,000
  iso: '2026-03-23'
  labels:
    date_posted:
    - 23 Mar 2026
    - '2026-03-23'
    salary:
    - min: 98000
      max: 106000
  body: |-
    <p>Murrabin Landcare Alliance works alongside local communities to secure safe water, restore rivers and influence the policies that govern them. Our staff and volunteers support more than forty partner groups.</p><p>Reporting to the Director of Programmes, the Healthy Rivers Program Manager will coordinate a portfolio of grant-funded projects and make sure that what we learn reaches the people who can act on it. The role involves regular travel and occasional evening meetings.</p>
    <h3>Duties and responsibilities</h3><ul><li>Prepare annual work plans and budgets with partners, and monitor progress against them</li><li>Write accurate narrative and financial reports for funders</li><li>Organise workshops, field visits and public consultations</li><li>Supervise two part-time assistants and a group of volunteers</li><li>Maintain the risk register and follow up safeguarding concerns promptly</li><li>Represent the organisation at regional coordination meetings</li></ul>
    <h3>Qualifications and experience</h3><ul><li>A degree in environmental science, public policy or a related field, or equivalent experience</li><li>At least three years of managing projects with budgets above 250,000</li><li>Confidence with spreadsheets and monitoring frameworks</li><li>Excellent written English; another language is an advantage</li></ul>
    <h3>Working with us</h3><p>We offer a contributory pension, generous annual leave, an employee assistance programme and time for professional development. Requests for flexible hours are considered from the first day.</p><p>Please send a CV and a supporting statement of no more than two pages, with the names of two referees. Only shortlisted candidates will be contacted. Murrabin Landcare Alliance never charges a fee at any stage of recruitment, and all offers are subject to background checks.</p>
- title: Community Projects Coordinator
  company: Saltbush Water Watch
  location: Adelaide
  date_posted: 17 Mar 2026
  employment_type: Part Time
  extra: '1'
  iso: '2026-03-17'
  labels:
    date_posted:
    - 17 Mar 2026
    - '2026-03-17'
    salary: []
  body: |-
    <div><div><span>Saltbush Water Watch works alongside local communities to secure safe water, restore rivers and influence the policies that govern them. Our staff and volunteers support more than forty partner groups.</span></div><div><br></div></div><div><div><span>Reporting to the Director of Programmes, the Community Projects Coordinator will coordinate a portfolio of grant-funded projects and make sure that what we learn reaches the people who can act on it. The role involves regular travel and occasional evening meetings.</span></div><div><br></div></div>
    <div><b>Duties and responsibilities</b></div><div><div>• Prepare annual work plans and budgets with partners, and monitor progress against them</div><div>• Write accurate narrative and financial reports for funders</div><div>• Organise workshops, field visits and public consultations</div><div>• Supervise two part-time assistants and a group of volunteers</div><div>• Maintain the risk register and follow up safeguarding concerns promptly</div><div>• Represent the organisation at regional coordination meetings</div></div>
    <div><b>Qualifications and experience</b></div><div><div>• A degree in environmental science, public policy or a related field, or equivalent experience</div><div>• At least three years of managing projects with budgets above 250,000</div><div>• Confidence with spreadsheets and monitoring frameworks</div><div>• Excellent written English; another language is an advantage</div></div>
    <div><b>Working with us</b></div><div><div><span>We offer a contributory pension, generous annual leave, an employee assistance programme and time for professional development. Requests for flexible hours are considered from the first day.</span></div><div><br></div></div><div><div><span>Please send a CV and a supporting statement of no more than two pages, with the names of two referees. Only shortlisted candidates will be contacted. Saltbush Water Watch never charges a fee at any stage of recruitment, and all offers are subject to background checks.</span></div><div><br></div></div>
