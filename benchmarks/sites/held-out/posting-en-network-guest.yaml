language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>{{company}} hiring {{title}} in {{location}} | Worklink</title><meta name="description" content="Posted 4:12:09 PM. {{body|striptags|truncate(90)}}See this and similar jobs on Worklink."><meta property="og:title" content="{{company}} hiring {{title}} in {{location}} | Worklink">{{ld}}</head><body><a href="#main" class="skip">Skip to main content</a><header><nav><a href="/"><span class="sr-only">Worklink</span></a><section class="search-bar"><button>{{title}} in {{location}}</button>{% for x in ["Jobs", "People", "Learning"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}<form><input placeholder="Search job titles or companies"><input value="{{location}}"></form></section><ul>{% for x in ["Articles", "People", "Learning", "Jobs", "Join now", "Sign in"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></nav></header><main id="main"><section class="mid-rail"><div class="details"><section class="lead-card"><div class="lead-card__info flex"><h1 class="lead-card__title font-sans text-lg">{{title}}</h1><h4 class="lead-card__subline"><div class="lead__row"><span class="lead__bit"><a href="/company/{{ref}}">{{company}}</a></span><span class="lead__bit lead__bit--bullet">{{location}}</span></div><div class="lead__row"><span class="ago__text lead__bit--meta">{{date_posted}}</span><figure><figcaption>Over 200 applicants</figcaption></figure></div></h4><a href="/login">See who {{company}} has hired for this role</a>{% for x in ["Apply", "Save"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}<div class="modal" role="dialog"><h2>Join or sign in to find your next job</h2><p>Join to apply for the <strong>{{title}}</strong> role at <strong>{{company}}</strong></p>{% for x in ["Email or phone", "Password"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}<p>By clicking Continue, you agree to the User Agreement, Privacy Policy, and Cookie Policy.</p></div><a>Report this job</a></div></section><div class="decorated">{% if pay %}<section class="boxed comp"><h3>{{company}} provided pay range</h3><p>This range is provided by {{company}}. Your actual pay will be based on your skills and experience — talk with your recruiter to learn more.</p><h3>Base pay range</h3><div class="comp__amount">{{pay}}</div></section>{% endif %}<section class="boxed my-3"><div class="boxed__content break-words"><div class="rich"><section class="fold-html"><div class="fold-html__markup clamp-5"><!--[-->{{body}}<!--]--></div>{% for x in ["Show more", "Show less"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</section></div><ul class="criteria">{% for k,v in [('Seniority level','Mid-Senior level'),('Employment type',employment_type),('Job function','Other'),('Industries','Software Development')] %}<li><h3 class="criteria__head">{{k}}</h3><span class="criteria__text">{{v}}</span></li>{% endfor %}</ul></div></section><section><p>Referrals increase your chances of interviewing at {{company}} by 2x</p>{% for x in ["See who you know"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</section></div></div><section><h2>Similar jobs</h2><ul>{% for i in range(3) %}{% for t,c in similar %}<li><div class="tile"><a href="/jobs/view/{{i}}{{loop.index}}"><span class="sr-only">{{t}}</span></a><div><h3>{{t}}</h3><h4><a href="/company/x">{{c}}</a></h4><div><span class="tile__location">Round Rock, TX</span>{% if loop.index is even %}<span class="tile__salary">$70,000 - $90,000</span>{% endif %}<time datetime="2023-09-0{{loop.index}}">1 month ago</time></div></div></div></li>{% endfor %}{% endfor %}</ul></section></section><section class="right-rail"><h2>Similar Searches</h2><ul>{% for x in ["Engineer jobs 48,211 open jobs", "Analyst jobs 91,004 open jobs", "Manager jobs 210,330 open jobs"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></section></main><footer><ul><li>Worklink © 2023</li>{% for x in ["About", "Accessibility", "User Agreement", "Privacy Policy", "Brand Policy", "Guest Controls"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- ref: 367420
  title: Senior Software Engineer, Payments
  company: Tillwright
  location: Austin, TX
  date_posted: 2 weeks ago
  employment_type: Full-time
  pay: $165,000.00/yr - $198,000.00/yr
  body: Tillwright builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.<br><br><strong>What you'll do<br><br></strong><ul><li>Design, build and operate services in Java and Go that handle millions of requests a day</li><li>Lead the move of our ledger to an event-driven architecture</li><li>Review designs and mentor two or three engineers</li><li>Take part in the on-call rotation, one week in eight</li></ul><strong>What you'll bring<br><br></strong><ul><li>5+ years of professional software development</li><li>Deep knowledge of PostgreSQL and message queues</li><li>Clear written communication</li><li>A degree in computer science or equivalent experience</li></ul><strong>Nice to have<br><br></strong><ul><li>Experience with card networks or PCI audits</li><li>Terraform and Kubernetes in production</li></ul><strong>What we offer<br><br></strong><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul>People tend to stay at Tillwright because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br><br>
  similar:
  - - Office Coordinator
    - Harlow & Finch
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Senior Software Engineer, Payments", "datePosted": "2023-09-26T16:12:09.000Z", "description": "Tillwright builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.<br><br><strong>What you''ll do<br><br></strong><ul><li>Design, build and operate services in Java and Go that handle millions of requests a day</li><li>Lead the move of our ledger to an event-driven architecture</li><li>Review designs and mentor two or three engineers</li><li>Take part in the on-call rotation, one week in eight</li></ul><strong>What you''ll bring<br><br></strong><ul><li>5+ years of professional software development</li><li>Deep knowledge of PostgreSQL and message queues</li><li>Clear written communication</li><li>A degree in computer science or equivalent experience</li></ul><strong>Nice to have<br><br></strong><ul><li>Experience with card networks or PCI audits</li><li>Terraform and Kubernetes in production</li></ul><strong>What we offer<br><br></strong><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul>People tend to stay at Tillwright because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br><br>", "hiringOrganization": {"@type": "Organization", "name": "Tillwright"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Austin", "addressCountry": "US"}}, "employmentType": "FULL_TIME", "baseSalary": {"@type": "MonetaryAmount", "currency": "USD", "value": {"@type": "QuantitativeValue", "minValue": 165000, "maxValue": 198000, "unitText": "YEAR"}}}</script>'
  labels:
    title:
    - Senior Software Engineer, Payments
    company:
    - Tillwright
    location:
    - Austin, TX
    - Austin
    date_posted:
    - 2 weeks ago
    - '2023-09-26T16:12:09.000Z'
    employment_type:
    - Full-time
    - FULL_TIME
    salary:
    - min: 165000
      max: 198000
      period: year
- ref: 734919
  title: Business Development Executive
  company: Rosterly
  location: Denver Metropolitan Area
  date_posted: 3 days ago
  employment_type: Contract
  body: Do you like opening doors? Rosterly supplies scheduling and billing software to clinics, schools and small manufacturers, and our sales team has doubled in two years. You will get a territory of your own, a list of warm leads and a manager who still makes calls every day.<br><br><strong>Your day to day<br><br></strong><ul><li>Find and qualify new prospects by phone, email and at trade shows</li><li>Run product demonstrations for owners and department heads</li><li>Prepare proposals and negotiate annual contracts</li><li>Keep the pipeline up to date in the CRM</li><li>Hand new customers over to the onboarding team</li></ul><strong>Who we are looking for<br><br></strong><ul><li>Two or more years in B2B sales with a record of meeting targets</li><li>Excellent spoken and written English</li><li>Curiosity about how small businesses work</li><li>Readiness to travel a few days each month</li></ul>Your first month is spent in training, shadowing colleagues and learning the product. Commission is uncapped and paid quarterly.<br><br><strong>What we offer<br><br></strong><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul>People tend to stay at Rosterly because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br><br>
  similar:
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Business Development Executive", "datePosted": "2023-10-07T16:12:09.000Z", "description": "Do you like opening doors? Rosterly supplies scheduling and billing software to clinics, schools and small manufacturers, and our sales team has doubled in two years. You will get a territory of your own, a list of warm leads and a manager who still makes calls every day.<br><br><strong>Your day to day<br><br></strong><ul><li>Find and qualify new prospects by phone, email and at trade shows</li><li>Run product demonstrations for owners and department heads</li><li>Prepare proposals and negotiate annual contracts</li><li>Keep the pipeline up to date in the CRM</li><li>Hand new customers over to the onboarding team</li></ul><strong>Who we are looking for<br><br></strong><ul><li>Two or more years in B2B sales with a record of meeting targets</li><li>Excellent spoken and written English</li><li>Curiosity about how small businesses work</li><li>Readiness to travel a few days each month</li></ul>Your first month is spent in training, shadowing colleagues and learning the product. Commission is uncapped and paid quarterly.<br><br><strong>What we offer<br><br></strong><ul><li>A structured induction and a named mentor</li><li>Health cover from your first day</li><li>Regular reviews with a clear path to promotion</li></ul>People tend to stay at Rosterly because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br><br>", "hiringOrganization": {"@type": "Organization", "name": "Rosterly"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Denver", "addressCountry": "US"}}, "employmentType": "CONTRACTOR"}</script>'
  labels:
    title:
    - Business Development Executive
    company:
    - Rosterly
    location:
    - Denver Metropolitan Area
    - Denver
    date_posted:
    - 3 days ago
    - '2023-10-07T16:12:09.000Z'
    employment_type:
    - Contract
    - CONTRACTOR
    salary: []
