language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><meta name="pageKey" content="d_jobs_visitor_details"><title>{{company}} hiring {{title}} in {{location}} | Colleago</title><meta name="description" content="Posted 4:12:09 PM. {{body|striptags|truncate(100)}} See this and similar jobs on Colleago."><meta property="og:title" content="{{company}} hiring {{title}} in {{location}} | Colleago">{% if iso %}<script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","datePosted":"{{iso}}T16:12:09.000Z","description":{{body|forceescape|string|tojson}},"employmentType":"FULL_TIME","hiringOrganization":{"@type":"Organization","name":"{{company}}"},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","streetAddress":null,"addressLocality":"Denver","addressRegion":"CO","addressCountry":"US"}},"title":"{{title}}"}</script>{% endif %}</head><body><a href="#main" class="sr-only">Skip to main content</a>
  <header class="base-head"><nav><a href="/"><span class="sr-only">Colleago</span></a><section class="find-bar"><button>{{title}} in {{location}}</button><ul>{% for x in ['Jobs', 'People', 'Learning'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul><form><input placeholder="Search job titles or companies"><input placeholder="Location"><button>Dismiss</button></form></section>{% for x in ['Join now', 'Sign in'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</nav></header>
  <main id="main"><section class="core-lane"><div class="dtl mx-pad"><section class="lead-layout"><div class="lead-layout__card"><img alt="{{company}}"><div class="lead-layout__info flex"><div><h1 class="lead-layout__title font-sans text-lg">{{title}}</h1><h4 class="lead-layout__subline"><div class="lead__row"><span class="lead__flav"><a href="/company/c1">{{company}}</a></span> <span class="lead__flav lead__flav--bullet">{{location}}</span></div><div class="lead__row"><span class="ago__text lead__flav--meta">{{date_posted}}</span><figure><figcaption>Over 200 applicants</figcaption></figure></div></h4><a href="/login">See who {{company}} has hired for this role</a><div><button>Apply</button><div class="modal hidden" role="dialog"><h2>Join or sign in to find your next job</h2><p>Join to apply for the <b>{{title}}</b> role at <b>{{company}}</b></p><label>Email or phone</label><input><label>Password</label><input type="password"><p>By clicking Continue, you agree to Colleago’s User Agreement, Privacy Policy, and Cookie Policy.</p></div><button>Save</button><a>Report this job</a></div></div></div></div></section>
  <div class="decorated__details">{% if pay %}<section class="core-box comp"><h3>{{company}} provided pay range</h3><p>This range is provided by {{company}}. Your actual pay will be based on your skills and experience — talk with your recruiter to learn more.</p><h3>Base pay range</h3><div class="comp__amount">{{pay}}</div></section>{% endif %}<section class="core-box"><div class="core-box__content break-words">{% if not pay %}<div class="msg-poster"><p>Direct message the job poster from {{company}}</p><h3>Aoife Brannigan</h3><h4>Principal Consultant | Finance and Tax</h4></div>{% endif %}<div class="dsc__text--rich"><section class="more-less"><div class="more-less__markup clamp-5"><!--[-->{{body}}<!--]--></div><button>Show more</button><button>Show less</button></section></div><ul class="crit-list">{% for a,b in [('Seniority level','Mid-Senior level'),('Employment type',employment_type),('Job function',fn),('Industries',ind)] %}<li class="crit-item"><h3 class="crit-sub">{{a}}</h3><span class="crit-text">{{b}}</span></li>{% endfor %}</ul></div></section><section><p>Referrals increase your chances of interviewing at {{company}} by 2x</p></section></div></div>
  <section class="alike"><h2>Similar jobs</h2><ul>{% for c in ['Northgale','Pellam Labs','Orrery Health','Tessel'] %}{% for x in [['Business Analyst', 'Boulder, CO'], ['Program Manager', 'United States'], ['Finance Lead', 'Austin, TX']] %}<li><div class="base-tile"><a href="/jobs/view/{{c|urlencode}}-{{loop.index}}"><span class="sr-only">{{x[0]}}</span></a><h3>{{x[0]}}</h3><h4>{{c}}</h4><div><span class="tile__location">{{x[1]}}</span>{% if loop.first %}<span class="tile__salary">$90,000.00 - $105,000.00</span>{% endif %}<time datetime="2023-02-0{{loop.index}}">{{loop.index+2}} weeks ago</time></div></div></li>{% endfor %}{% endfor %}</ul></section></section><section class="side-lane"><h2>Similar Searches</h2><ul>{% for x in ['Analyst', 'Manager', 'Director', 'Consultant', 'Accountant', 'Engineer', 'Specialist'] %}<li><a href="/jobs/{{x}}-jobs">{{x}} jobs <span>{{loop.index*7}},204 open jobs</span></a></li>{% endfor %}</ul></section></main><footer><ul><li>Colleago © 2023</li>{% for x in ['About', 'Accessibility', 'User Agreement', 'Privacy Policy', 'Cookie Policy', 'Brand Policy', 'Guest Controls', 'Language'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- title: Senior Customer Success Manager, Mid-Market
  company: Quillhaven
  location: Denver, CO
  date_posted: 2 weeks ago
  iso: '2023-02-14'
  employment_type: Full-time
  fn: Sales
  ind: Software Development
  pay: $98,000.00/yr - $122,000.00/yr
  body: |-
    <strong>About Us<br><br></strong>
    Quillhaven builds the software that property managers use to collect rent and schedule repairs. We raised a $60M Series C last year and now serve more than a million homes from our offices in Denver and Toronto.<br><br>
    <strong>The Role<br><br></strong>
    You will own about forty accounts from the end of onboarding through every renewal. This is a hybrid role, with Tuesdays and Thursdays spent in our LoDo office.<br><br>
    <strong>What You'll Do<br><br></strong>
    <ul><li>Build a success plan with each customer and review it with their executives every quarter</li><li>Spot falling usage early and bring in support or product before it becomes churn</li><li>Forecast renewals accurately and partner with sales on expansion</li><li>Mentor two newer managers and improve the playbooks they work from</li><li>Travel to customer sites and trade shows roughly six times a year</li></ul>
    <strong>What You'll Bring<br><br></strong>
    <ul><li>Five or more years managing business software accounts</li><li>A record of net retention above target</li><li>Clear writing and the confidence to deliver bad news promptly</li><li>Enough spreadsheet skill to answer your own questions</li></ul>
    <strong>Benefits<br><br></strong>
    <ul><li>Medical, dental and vision cover from your first day</li><li>Sixteen weeks of paid parental leave</li><li>$1,500 annual learning budget</li></ul>
    The Colorado base range for this position is $98,000 - $122,000, plus variable pay and equity. If you do not meet every requirement but the work excites you, we would still like to hear from you. Tell your recruiter if you need an accommodation at any stage of the interview process.<br><br>
    <strong>Your First Year<br><br></strong>
    <ul><li>In one month you will have finished product training and listened to twenty customer calls</li><li>In three months you will have met every account and ranked them by risk</li><li>In six months you will have closed your first renewals without help</li><li>In twelve months you will have led a project that changes how the whole team works</li></ul>
    <strong>How We Interview<br><br></strong>
    After a thirty minute call with a recruiter you will meet the hiring manager, then run a mock business review for a small panel using data we provide. The last step is a conversation with our Chief Customer Officer. We check references only with your permission.<br><br>
    <strong>Our Commitment<br><br></strong>
    Renters come from every background and we want our company to reflect them. We make employment decisions without regard to race, religion, age, gender identity, sexual orientation, disability or veteran status, and we consider applicants with arrest and conviction records in accordance with local law.<br><br>
    We have been told of people posing as our recruiters on messaging apps. We will only write to you from a company address, we never interview by text, and we will never ask you to buy equipment. Information that you submit is handled under our Candidate Privacy Notice and kept for two years unless you ask us to remove it.<br><br>
  labels:
    date_posted:
    - 2 weeks ago
    - '2023-02-14'
    salary:
    - min: 98000
      max: 122000
      period: year
    location:
    - Denver, CO
    - Denver, CO, US
- title: Group Financial Accountant (12 month FTC)
  company: Carrow Finch Recruitment
  location: Leeds, England, United Kingdom
  date_posted: 3 days ago
  employment_type: Contract
  fn: Accounting/Auditing
  ind: Staffing and Recruiting
  body: |-
    <div><div><span>Group Financial Accountant | Leeds (hybrid) | Competitive + completion bonus</span></div></div>
    <div><div><span>Carrow Finch are delighted to be working exclusively with a listed building products group as they look to cover a period of maternity leave. The business has made four acquisitions in two years and the central finance team is small, visible and well regarded by the board.</span></div></div>
    <div><div><span>Reporting to the Group Controller, you will take charge of the monthly consolidation of nineteen entities in three currencies, and play a leading part in the half year and year end announcements.</span></div></div>
    <div><br></div><div><b>Key responsibilities:</b></div>
    <div><div>• Preparing the consolidated accounts and supporting notes under IFRS</div><div>• Drafting technical papers on leases, share schemes and purchase price allocation</div><div>• Acting as first point of contact for the external auditors</div><div>• Reconciling intercompany balances and chasing divisions for their submissions</div><div>• Helping to move the reporting pack from spreadsheets to a new system</div></div>
    <div><br></div><div><b>About you:</b></div>
    <div><div>• ACA or ACCA qualified, perhaps making a first move from practice</div><div>• Experience of auditing or preparing group accounts</div><div>• Available on no more than a month's notice</div></div>
    <div><div><span>In return you will get 27 days of holiday, free parking and a handover of six weeks with the current post holder. The last two people who joined on a contract were both kept on in other roles.</span></div></div>
    <div><div><span>Interviews are being held next week, so please apply today or message Aoife for a confidential chat. Unfortunately our client is unable to offer sponsorship.</span></div></div>
    <div><div><span>We advertise as an employment agency on behalf of our client. By applying you agree that we may hold your details and contact you about this and other suitable vacancies; you can withdraw that consent at any time by writing to us.</span></div></div>
  labels:
    employment_type:
    - Contract
    - 12 month FTC
