language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>{{title|e}} @ {{company|e}} | Fernhill Ventures Job Board</title><meta property="og:title" content="{{title|e}} @ {{company|e}}"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}","description":{{body|tojson}},"hiringOrganization":{"@type":"Organization","name":{{company|tojson}}}{% if location %},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":{{location.split(", ")[0]|tojson}} } }{% endif %} }</script></head>
  <body><div id="__next"><div class="sc-aXZVg kLpQ"><header><img alt="Fernhill Ventures" src="/f.svg">{% for m in ['Team', 'Portfolio', 'Perspectives', 'Jobs'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</header><div class="sc-gEvEer hTz"><h1>Build the future with our founders</h1><p>Explore open roles across the Fernhill family.</p><div class="sc-fq tabs">{% for m in ['Search jobs', 'Explore companies', 'Join talent network', 'My job alerts'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div></div><div class="sc-eqUAAy bNm"><div class="sc-dAlyuH cRr"><div class="sc-beqW iOp"><img alt="{{company|e}}" src="/c.png"><a href="/companies/9"><p class="sc-bey fZ">{{company|e}}</p></a></div><h2 class="sc-bey jjY">{{title|e}}</h2><div class="sc-beqW gHq"><div class="sc-bey dW">Software Engineering</div><div class="sc-bey dW">{{location|e}}</div>{% if pay %}<div class="sc-bey dW">{{pay|e}} + Equity</div>{% endif %}<div class="sc-bey eeK">Posted on {{date_posted|e}}</div></div><a data-testid="button" href="https://ats.example/1">Apply now</a></div><div class="sc-dAlyuH uuV"><div class="sc-beqW pL"><div data-testid="careerPage"><!--[-->{{body}}<!--]--></div></div></div><div class="sc-dAlyuH wQ"><a href="https://ats.example/1">Apply now</a><a href="/companies/9">See more open positions at {{company|e}}</a></div></div><div class="sc-kk foot"><p>Something looks off?</p>{% for m in ['Powered by Rolodeck', 'Privacy policy', 'Cookie policy'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div></div></div><div role="dialog" hidden><h2>Get new jobs in your inbox</h2>{% for m in ['Your email'] %}<div class="form-group"><label for="f{{loop.index}}">{{m}}</label><input id="f{{loop.index}}" name="f{{loop.index}}" type="text"></div>{% endfor %}<select>{% for m in ['Daily', 'Weekly'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><button>Get alerts</button></div></body></html>
pages:
- title: Software Engineer, Core Services
  company: Muzzle
  location: New York, NY, USA
  date_posted: Tuesday, February 11, 2025
  pay: USD 160k-195k / year
  iso: '2025-02-11'
  labels:
    location:
    - New York, NY, USA
    - New York, NY
    - New York
    date_posted:
    - Tuesday, February 11, 2025
    - February 11, 2025
    - '2025-02-11'
    salary:
    - min: 160000
      max: 195000
      period: year
  body: |-
    <p>Muzzle builds scheduling and billing software that more than 900 veterinary practices rely on every day. We started with one customer and a spreadsheet, and we still talk to the people who use our product every week.</p><p>We are looking for a Software Engineer, Core Services to join a team of six. You will own features from the first sketch to production and help us split a ten-year-old application into parts that are easier to change.</p>
    <p><strong>What you'll do</strong></p><ul><li>Design, build and operate the services behind appointments, reminders and payments</li><li>Work with product and design to turn customer problems into small releases</li><li>Review code and pair with colleagues who are earlier in their careers</li><li>Take part in an on-call rotation, roughly one week in eight</li><li>Improve the speed of our test suite and deployment pipeline</li></ul>
    <p><strong>What we're looking for</strong></p><ul><li>Several years of experience with Python, Ruby or Go in production</li><li>A good understanding of PostgreSQL, including query plans and migrations</li><li>Clear writing, since most of our decisions are made in documents</li><li>Experience supporting colleagues in our Toronto and Lisbon offices is a plus</li></ul>
    <p><strong>Perks and benefits</strong></p><ul><li>Health, dental and vision cover for you and your family</li><li>An annual learning budget of $1,500 and a laptop of your choice</li><li>Sixteen weeks of paid parental leave</li><li>Two team gatherings a year, with travel paid</li></ul>
    <p><strong>How we hire</strong></p><p>The process has three steps: a short call, a practical exercise of about two hours, and conversations with your future teammates. We reply to everyone.</p><p>If you do not meet every point above, please apply anyway. Muzzle is an equal opportunity employer and will gladly adjust the process to your needs.</p>
- title: Founding Infrastructure Engineer
  company: Clinicat
  location: Berlin, Germany
  date_posted: Jan 29, 2025
  iso: '2025-01-29'
  labels:
    location:
    - Berlin, Germany
    - Berlin
    date_posted:
    - Jan 29, 2025
    - '2025-01-29'
    salary: []
  body: |-
    <div><div><span>Clinicat builds scheduling and billing software that more than 900 veterinary practices rely on every day. We started with one customer and a spreadsheet, and we still talk to the people who use our product every week.</span></div><div><br></div></div><div><div><span>We are looking for a Founding Infrastructure Engineer to join a team of six. You will own features from the first sketch to production and help us split a ten-year-old application into parts that are easier to change.</span></div><div><br></div></div>
    <div><b>What you'll do</b></div><div><div>• Design, build and operate the services behind appointments, reminders and payments</div><div>• Work with product and design to turn customer problems into small releases</div><div>• Review code and pair with colleagues who are earlier in their careers</div><div>• Take part in an on-call rotation, roughly one week in eight</div><div>• Improve the speed of our test suite and deployment pipeline</div></div>
    <div><b>What we're looking for</b></div><div><div>• Several years of experience with Python, Ruby or Go in production</div><div>• A good understanding of PostgreSQL, including query plans and migrations</div><div>• Clear writing, since most of our decisions are made in documents</div><div>• Experience supporting colleagues in our Toronto and Lisbon offices is a plus</div></div>
    <div><b>Perks and benefits</b></div><div><div>• Health, dental and vision cover for you and your family</div><div>• An annual learning budget of $1,500 and a laptop of your choice</div><div>• Sixteen weeks of paid parental leave</div><div>• Two team gatherings a year, with travel paid</div></div>
    <div><b>How we hire</b></div><div><div><span>The process has three steps: a short call, a practical exercise of about two hours, and conversations with your future teammates. We reply to everyone.</span></div><div><br></div></div><div><div><span>If you do not meet every point above, please apply anyway. Clinicat is an equal opportunity employer and will gladly adjust the process to your needs.</span></div><div><br></div></div>
