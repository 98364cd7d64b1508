language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>Job: {{title|e}} at {{company|e}} | Kestrel-lang.org</title><meta property="og:site_name" content="Kestrel-lang.org"><meta property="og:title" content="Welcome to Kestrel-lang.org"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body class="jobs default-page"><div id="touchnav"><div id="nojs"><p><strong>Notice:</strong> While JavaScript is not essential for this website, your interaction with the content will be limited.</p></div><nav><ul>{% for m in ['Kestrel', 'Foundation', 'Docs', 'Packages', 'Jobs', 'Community'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></nav><header><h1 class="site-headline"><a href="/"><img alt="kestrel" src="/l.png"></a></h1><form><label>Search This Site</label><input><button>GO</button></form><ul>{% for m in ['About', 'Downloads', 'Documentation', 'Success Stories', 'News', 'Events'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></header><div class="content-wrapper"><div class="container"><section class="main-content with-right-sidebar"><ul>{% for m in ['Jobs', 'Types', 'Categories', 'Locations', 'Submit'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><article class="text"><h1 class="posting-org"><span class="posting-org-name">{% if extra %}<span class="posting-new">New</span>{% endif %}
  {{title|e}}<br>
  {{company|e}}</span><span class="posting-place"><a href="/jobs/location/1">{{location|e}}</a></span></h1><div class="posting-text"><h2>Job Title</h2>{{title|e}}<!--[--><h2>Job Description</h2>{{body}}<!--]--><h2>Restrictions</h2><ul><li>{{'Telecommuting is OK' if extra else 'No telecommuting'}}</li><li>No Agencies Please</li></ul><h2>Contact Info</h2><ul><li><strong>Contact</strong>: Mira Oyelaran</li><li><strong>E-mail contact</strong>: <a href="mailto:m@hire.example">m@hire.example</a></li></ul></div><p class="posting-meta"><span class="posting-kind">Back end, Database, Cloud</span><span class="posting-posted">Posted: <time datetime="{{iso}}T14:02:11">{{date_posted|e}}</time></span><span><a href="/jobs/category/1">Developer / Engineer</a></span></p></article>{% for m in ['← Previous', 'Next →'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</section><aside><h3>Submit a Job</h3><p>Have a job that our community would be interested in? Please check our job submission how-to for details on how to file a job posting.</p><h3>Stay up-to-date</h3>{% for m in ['Subscribe via RSS', 'Follow the board'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}<h3>Job Board Sponsors</h3><img alt="Nimbrel Cloud" src="/s.png"></aside></div></div><footer><ul>{% for m in ['Applications', 'Quotes', 'Getting Started', 'Help', 'All releases', 'Source code', 'Mailing Lists', 'Forums', 'Code of Conduct'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><p>Copyright ©2001-2019. Kestrel Software Foundation</p></footer></div></body></html>
pages:
- title: Backend Developer
  company: Vetrio Ltd
  location: Bristol, England, United Kingdom
  date_posted: 12 March 2019
  extra: '1'
  iso: '2019-03-12'
  labels:
    location:
    - Bristol, England, United Kingdom
    - Bristol
    date_posted:
    - 12 March 2019
    - '2019-03-12'
    salary: []
  body: |-
    <p>Vetrio Ltd builds scheduling and billing software that more than 900 veterinary practices rely on every day. We started with one customer and a spreadsheet, and we still talk to the people who use our product every week.</p><p>We are looking for a Backend Developer to join a team of six. You will own features from the first sketch to production and help us split a ten-year-old application into parts that are easier to change.</p>
    <h3>What you'll do</h3><ul><li>Design, build and operate the services behind appointments, reminders and payments</li><li>Work with product and design to turn customer problems into small releases</li><li>Review code and pair with colleagues who are earlier in their careers</li><li>Take part in an on-call rotation, roughly one week in eight</li><li>Improve the speed of our test suite and deployment pipeline</li></ul>
    <h3>What we're looking for</h3><ul><li>Several years of experience with Python, Ruby or Go in production</li><li>A good understanding of PostgreSQL, including query plans and migrations</li><li>Clear writing, since most of our decisions are made in documents</li><li>Experience supporting colleagues in our Toronto and Lisbon offices is a plus</li></ul>
    <h3>Perks and benefits</h3><ul><li>Health, dental and vision cover for you and your family</li><li>An annual learning budget of $1,500 and a laptop of your choice</li><li>Sixteen weeks of paid parental leave</li><li>Two team gatherings a year, with travel paid</li></ul>
    <h3>How we hire</h3><p>The process has three steps: a short call, a practical exercise of about two hours, and conversations with your future teammates. We reply to everyone.</p><p>If you do not meet every point above, please apply anyway. Vetrio Ltd is an equal opportunity employer and will gladly adjust the process to your needs.</p>
- title: Staff Software Engineer
  company: Hoofbeat Systems
  location: Austin, TX, USA
  date_posted: 27 February 2019
  iso: '2019-02-27'
  labels:
    location:
    - Austin, TX, USA
    - Austin, TX
    - Austin
    date_posted:
    - 27 February 2019
    - '2019-02-27'
    salary: []
  body: |-
    Hoofbeat Systems builds scheduling and billing software that more than 900 veterinary practices rely on every day. We started with one customer and a spreadsheet, and we still talk to the people who use our product every week.<br><br>We are looking for a Staff Software Engineer to join a team of six. You will own features from the first sketch to production and help us split a ten-year-old application into parts that are easier to change.<br><br>
    What you'll do<br>- Design, build and operate the services behind appointments, reminders and payments<br>- Work with product and design to turn customer problems into small releases<br>- Review code and pair with colleagues who are earlier in their careers<br>- Take part in an on-call rotation, roughly one week in eight<br>- Improve the speed of our test suite and deployment pipeline<br><br>
    What we're looking for<br>- Several years of experience with Python, Ruby or Go in production<br>- A good understanding of PostgreSQL, including query plans and migrations<br>- Clear writing, since most of our decisions are made in documents<br>- Experience supporting colleagues in our Toronto and Lisbon offices is a plus<br><br>
    Perks and benefits<br>- Health, dental and vision cover for you and your family<br>- An annual learning budget of $1,500 and a laptop of your choice<br>- Sixteen weeks of paid parental leave<br>- Two team gatherings a year, with travel paid<br><br>
    How we hire<br>The process has three steps: a short call, a practical exercise of about two hours, and conversations with your future teammates. We reply to everyone.<br><br>If you do not meet every point above, please apply anyway. Hoofbeat Systems is an equal opportunity employer and will gladly adjust the process to your needs.<br><br>
