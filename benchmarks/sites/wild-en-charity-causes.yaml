language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-GB"><head><title>{{title}} | {{company}} | GoodCauseJobs.co.uk</title><script type="application/ld+json">{"@context":"http://schema.org","@type":"BreadcrumbList","itemListElement":[{"@type":"ListItem","position":1,"name":"Jobs"}]}</script><script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":"{{title}}","datePosted":"{{iso}}","description":{{body|striptags|tojson}},"hiringOrganization":{"@type":"Organization","name":"{{company}}"}}</script></head><body><header><ul>{% for x in ['Find a job', 'Volunteer', 'Courses', 'Career advice', "Who's hiring", 'Log in', 'Post a job'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><div class="pg"><div class="wrap"><a href="/jobs">Back to search</a><div class="vac-top"><h1>{{title}}</h1><div class="org-line"><a href="/organisation/4">{{company}}</a></div><div class="vac-summary">{% for i,v in [('pin',place),('coins',pay),('clock',hours),('doc',contract)] %}<div class="sum-item"><svg class="i-{{i}}"></svg><span>{{v}}</span></div>{% endfor %}</div><span class="pill">Actively Interviewing</span><button>Quick Apply</button><button>Save</button></div><div class="vac-body"><div class="sec-h">Job description</div><div class="rte"><!--[-->{{body}}<!--]--></div>{% if pack %}<div class="sec-h">Application resources</div><a href="/d/1">Recruitment pack (.pdf)</a>{% endif %}<div class="sec-h">Posted by</div><div class="org-box"><b>{{company}}</b><p>{{about}}</p><div>Company size: 21 - 50</div></div><div class="vac-foot"><div>Posted on: <span>{{date_posted}}</span></div><div>Closing date: <span>{{close}} at 23:30</span></div><div>Tags: {% for x in ['Advice / Information', 'Fundraising', 'Community'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div><p>The client requests no contact from agencies or media sales.</p></div></div><aside><h3>More jobs like this</h3>{% for x in [['Grants Officer', 'Oakleaf Fund', '£31,000'], ['Head of Services', 'Harbour Minds', '£48,000'], ['Events Assistant', 'Paws Again', '£24,500'], ['Policy Adviser', 'Fair Rent Now', '£36,200']] %}<article><a href="/jobs/c/{{loop.index}}">{{x[0]}}</a><div>{{x[1]}}, London (Hybrid)</div><div>{{x[2]}} per year</div><div>Posted {{loop.index+1}} days ago</div></article>{% endfor %}</aside></div></div><div class="modal"><h2>Get jobs like this by email</h2><input><button>Create alert</button></div><footer><ul>{% for x in ['Fundraising jobs', 'Finance jobs', 'Trustee roles', 'Remote charity jobs', 'About us', 'Terms'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- title: Trusts and Foundations Manager
  company: Second Chapter Reading Trust
  place: Bristol (Hybrid)
  pay: £36,000 - £39,500 per year
  hours: Full-time
  contract: Permanent
  pack: 1
  iso: '2025-01-13'
  date_posted: 13 January 2025
  close: 09 February 2025
  about: We train people in prison who can read to teach those who cannot.
  body: |-
    <p>Half of the people in prison struggle to read a letter from home. Last year our mentors helped 2,300 of them to make a start, and we have been asked to open in twelve more prisons. To say yes, we need to grow our grant income from £700,000 to £1 million.</p>
    <h3>About the role</h3>
    <p>You will look after some thirty existing funders and find new ones, with support from a part-time researcher and a chief executive who enjoys meeting donors.</p>
    <ul><li><p>Write persuasive applications for five and six figure grants</p></li><li><p>Build project budgets with our finance manager</p></li><li><p>Report honestly and on time on what the money achieved</p></li><li><p>Arrange visits so that funders can meet learners</p></li><li><p>Keep the pipeline accurate and present it to trustees each quarter</p></li></ul>
    <h3>About you</h3>
    <p>You have personally secured multi-year grants and can tell us how you did it. You write plainly, you are at ease with numbers, and you can juggle deadlines without being chased. We do not ask for a degree, and we warmly encourage applications from people with experience of the justice system.</p>
    <h3>Benefits</h3>
    <p>We offer 28 days of leave, a 6% pension contribution and a confidential counselling line. The team is together in our Bedminster office on Wednesdays and you can choose where to work on other days.</p>
    <p>Please send your CV with a supporting statement of no more than two pages. First interviews will be online, and we will share the questions with you in advance. Prison visits are subject to security vetting.</p>
    <p>We guarantee an interview to disabled applicants who meet the essential criteria. We know that many people use writing tools to help with applications, but we are most interested in your own voice, so please make sure that it comes through.</p>
  labels:
    location:
    - Bristol (Hybrid)
    - Bristol
    date_posted:
    - 13 January 2025
    - '2025-01-13'
    salary:
    - min: 36000
      max: 39500
      period: year
    employment_type:
    - Full-time
    - Permanent
    - Full-time, Permanent
- title: Volunteer Coordinator
  company: Fenland Carers Together
  place: Wisbech, Cambridgeshire (On-site)
  pay: £26,400 per year FTE
  hours: Part-time (21 hours per week)
  contract: Contract (2 years)
  iso: '2025-01-20'
  date_posted: 20 January 2025
  close: 17 February 2025
  about: A local charity for anyone who looks after a relative or friend.
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Hours: 21 per week, over three or four days<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Salary: £26,400 pro rata (actual £14,784)<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Thanks to new lottery funding we are expanding our sitting service, in which a trained volunteer keeps someone company for an afternoon so that the person who cares for them can have a break. There are sixty families on the waiting list and we are looking for an energetic person to find the volunteers they need.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Main tasks</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Recruit through village halls, surgeries, markets and social media<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Interview applicants, take up references and arrange checks<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Deliver our induction course every second month<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Visit families at home and make thoughtful matches<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Hold regular supervision and deal with any safeguarding concerns<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Collect figures and stories for our reports to the funder<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Person specification</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">You will have managed volunteers or staff before, and will understand the pressures that unpaid carers live with. You need to be a good listener who can also keep tidy records. Because the district is rural and buses are few, use of a car is essential; mileage is paid at 45p.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">We are a friendly team of eight and several of us are carers ourselves, so we know that plans sometimes change at short notice. Staff receive five days of paid carers' leave in addition to their holiday.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">This post is subject to an enhanced DBS check. For an informal conversation before applying, ring Maureen at the office on any weekday morning.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">We are committed to safeguarding adults at risk and expect all staff to share this commitment. Our office is on the ground floor with step free access. Application forms are available in large print, and we regret that CVs alone cannot be accepted.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  labels:
    location:
    - Wisbech, Cambridgeshire (On-site)
    - Wisbech, Cambridgeshire
    date_posted:
    - 20 January 2025
    - '2025-01-20'
    salary:
    - min: 26400
      max: 26400
      period: year
    employment_type:
    - Part-time
    - Part-time (21 hours per week)
    - Contract
    - Contract (2 years)
    - Part-time, Contract
