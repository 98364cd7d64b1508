language: en
kind: detail
template: "<!DOCTYPE html><html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><title>{{company|e}} hiring {{title|e}} in {{location|e}}\
  \ | Linkwell</title><meta property=\"og:title\" content=\"{{company|e}} hiring {{title|e}} in {{location|e}} | Linkwell\"><meta name=\"description\" content=\"Posted 9:41:07 PM. See this and similar jobs\
  \ on Linkwell.\">{% if ld %}<script type=\"application/ld+json\">{{ld}}</script>{% endif %}{% for i in range(5) %}<link rel=\"preload\" as=\"script\" href=\"/static/chunks/{{i*173+41}}.227c9f69.js\">{%\
  \ endfor %}<link rel=\"stylesheet\" href=\"/static/main.227c9f69.css\"></head>\n<body><a class=\"sr-only\" href=\"#m\">Skip to main content</a><header><nav class=\"flex pt-1.5\"><a href=\"/\"><span class=\"\
  sr-only\">Linkwell</span></a><section class=\"switcher\"><button>{{title|e}} in {{location|e}}</button><p>This button displays the currently selected search type. When expanded it provides a list of search\
  \ options.</p></section><ul>{% for x in ['Articles', 'People', 'Learning', 'Jobs', 'Games', 'Join now', 'Sign in'] %}<li><a href=\"/{{x|lower|replace(\" \",\"-\")|urlencode}}\">{{x}}</a></li>{% endfor\
  \ %}</ul></nav></header><main id=\"m\"><section class=\"core-col mx-auto\"><section class=\"hero-plate container-lined\"><img alt=\"{{company|e}}\"><div class=\"hero-plate__info flex-grow\"><h1 class=\"\
  hero-plate__line font-sans text-lg font-bold\">{{title|e}}</h1><h4 class=\"hero-plate__second font-sans text-sm\"><div class=\"plate__flavor-row\"><span class=\"plate__flavor\"><a href=\"/company/x?trk=public\"\
  >\n   {{company|e}}\n </a></span><span class=\"plate__flavor plate__flavor--dot\">{{location|e}}</span></div><div class=\"plate__flavor-row\"><span class=\"ago__text plate__flavor--meta\">{{date_posted|e}}</span><figure\
  \ class=\"plate__flavor--dot\"><figcaption>{{n}}</figcaption></figure></div></h4><a href=\"/login\">See who {{company|e}} has hired for this role</a><div><button>Apply</button><button>Save</button><ul>{%\
  \ for x in ['Report this job'] %}<li><a href=\"/{{x|lower|replace(\" \",\"-\")|urlencode}}\">{{x}}</a></li>{% endfor %}</ul></div></div></section><div class=\"subbar hidden\"><h3 class=\"subbar__header\"\
  >{{title|e}}</h3><div><a href=\"/company/x\">{{company|e}}</a><span>{{location|e}}</span></div><button>Apply</button></div><div class=\"decorated-post\">{% if pay %}<section class=\"core-box comp\"><h3>{{company|e}}\
  \ provided pay range</h3><p>This range is provided by {{company|e}}. Your actual pay will be based on your skills and experience — talk with your recruiter to learn more.</p><h3>Base pay range</h3><div\
  \ class=\"comp__figure\">{{pay|e}}</div></section>{% endif %}{% if poster %}<div class=\"message-poster\"><p>Direct message the job poster from {{company|e}}</p><h3>{{poster}}</h3><h4>Talent Partner |\
  \ Hiring across Data & Tech</h4></div>{% endif %}<section class=\"core-box\"><div class=\"clamp-html\"><div class=\"clamp-html__markup relative overflow-hidden\"><!--[-->{{body}}<!--]--></div><button>Show\
  \ more</button><button>Show less</button></div><ul class=\"criteria-set\">{% for a,b in [('Seniority level','Associate'),('Employment type',employment_type),('Job function',fn),('Industries',ind)] %}<li><h3\
  \ class=\"criteria-set__sub\">{{a}}</h3><span class=\"criteria-set__text\">{{b}}</span></li>{% endfor %}</ul></section><section><p>Referrals increase your chances of interviewing at {{company|e}} by 2x</p></section></div></section><section\
  \ class=\"right-col\"><h2>People also viewed</h2><ul>{% for x in [['Business Analyst', 'Nuvo', 'Austin, TX'], ['Account Manager', 'Brightside 360', 'Manchester, England, United Kingdom'], ['Insights Lead',\
  \ 'ocado lane', 'United States'], ['Operations Associate', 'TRX9', 'Denver, CO'], ['Implementation Specialist', 'Pell & Rowe', 'Chicago, IL'], ['BI Developer', 'Quorra', 'London Area, United Kingdom']]\
  \ %}<li><div class=\"aside-tile\"><a href=\"/jobs/view/39{{loop.index}}\"><span class=\"sr-only\">{{x[0]}}</span></a><h3>{{x[0]}}</h3><h4>{{x[1]}}</h4><span class=\"aside-tile__location\">{{x[2]}}</span><time\
  \ datetime=\"2023-08-0{{loop.index}}\">{{loop.index+1}} weeks ago</time></div></li>{% endfor %}</ul><h2>Similar Searches</h2>{% for x in ['Analyst', 'Consultant', 'Project Manager', 'Associate', 'Specialist',\
  \ 'Director', 'Coordinator'] %}<a href=\"/jobs/{{x}}\">{{x}} jobs <span>{{loop.index*7}},114 open jobs</span></a>{% endfor %}</section></main><footer><span>Linkwell © 2023</span><ul>{% for x in ['About',\
  \ 'Accessibility', 'User Agreement', 'Privacy Policy', 'Cookie Policy', 'Copyright Policy', 'Brand Policy', 'Guest Controls', 'Community Guidelines', 'Language'] %}<li><a href=\"/{{x|lower|replace(\"\
  \ \",\"-\")|urlencode}}\">{{x}}</a></li>{% endfor %}</ul></footer></body></html>"
pages:
- title: Client Success Manager
  company: chartly
  location: Denver, CO
  date_posted: 3 days ago
  employment_type: Full-time
  pay: $82,000.00/yr - $96,000.00/yr
  n: Over 200 applicants
  fn: Sales and Business Development
  ind: Software Development
  labels:
    salary:
    - min: 82000
      max: 96000
      period: year
  body: Who we are<br>At chartly, we believe that running a small clinic shouldn't mean drowning in paperwork. More than 4,000 practices rely on us for scheduling, reminders and billing, and we're just
    getting started.<br><br>Your mission<br>Reporting to the Director of Customer Experience, you will own a book of around sixty accounts from kickoff to renewal. You are the person they call when something
    goes wrong, and the person who notices before they do.<br><br>Day to day<br>• Run onboarding and training for office managers and their staff<br>• Hold quarterly business reviews backed by usage data<br>•
    Spot churn risk early and agree on a recovery plan<br>• Forecast renewals and pass expansion leads to Account Executives<br>• Bring customer feedback to Product in a form they can use<br><br>About you<br>•
    3+ years in account management or customer success, ideally in SaaS<br>• Comfortable with difficult conversations about price<br>• Organized enough to keep a CRM honest<br>• Able to travel up to 15%
    of the time<br><br>Perks<br>• Flexible time off with a three week minimum<br>• Stock options and retirement matching<br>• Home office stipend<br><br>chartly is an equal opportunity employer. All qualified
    applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status. Let your recruiter know if you need an accommodation at any stage.<br><br>
- title: Data Analyst (12 month FTC)
  company: Oak + Ember
  location: Bristol, England, United Kingdom
  date_posted: 1 month ago
  employment_type: Contract
  n: Be among the first 25 applicants
  poster: Priya Nandakumar
  fn: Analyst
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Data Analyst (12 month FTC)", "description": "\u003cp>We''re looking for an analyst who likes messy questions. Oak + Ember sells
    through shops, a website and a growing wholesale arm, and each has its own idea of what a customer is. You''ll help us agree on one.\u003c/p>\u003cp>\u003cstrong>Key responsibilities\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Build
    and maintain the weekly trading dashboards used by the leadership team\u003c/p>\u003c/li>\u003cli>\u003cp>Model raw order and stock data into tested, documented tables\u003c/p>\u003c/li>\u003cli>\u003cp>Design
    and evaluate pricing and promotion experiments\u003c/p>\u003c/li>\u003cli>\u003cp>Answer ad hoc questions from Finance and Marketing, and teach them to answer the next one themselves\u003c/p>\u003c/li>\u003cli>\u003cp>Present
    findings to people who don''t enjoy statistics\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>Skills and experience\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Excellent SQL and working knowledge
    of Python or R\u003c/p>\u003c/li>\u003cli>\u003cp>Two or more years in a commercial analytics role\u003c/p>\u003c/li>\u003cli>\u003cp>Experience with Looker, Tableau or Power BI\u003c/p>\u003c/li>\u003cli>\u003cp>A
    habit of checking a surprising number twice\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>What''s in it for you\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>27 days holiday plus public holidays\u003c/p>\u003c/li>\u003cli>\u003cp>Pension
    contributions matched to 6%\u003c/p>\u003c/li>\u003cli>\u003cp>Cycle to work scheme and 30% staff discount\u003c/p>\u003c/li>\u003cli>\u003cp>Two paid volunteering days\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>How
    to apply\u003c/strong>\u003c/p>\u003cp>Send us your CV with a few lines about an analysis that changed somebody''s mind. We review applications as they arrive and may close this vacancy early. Applicants
    must already have the right to work, as we are unable to offer sponsorship for this position. No agencies, please.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "Oak + Ember"},
    "datePosted": "2023-07-14T09:41:07.000Z", "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Bristol"}}, "employmentType": "CONTRACTOR"}'
  ind: Retail
  labels:
    salary: []
  body: <p>We're looking for an analyst who likes messy questions. Oak + Ember sells through shops, a website and a growing wholesale arm, and each has its own idea of what a customer is. You'll help us
    agree on one.</p><p><strong>Key responsibilities</strong></p><ul><li><p>Build and maintain the weekly trading dashboards used by the leadership team</p></li><li><p>Model raw order and stock data into
    tested, documented tables</p></li><li><p>Design and evaluate pricing and promotion experiments</p></li><li><p>Answer ad hoc questions from Finance and Marketing, and teach them to answer the next one
    themselves</p></li><li><p>Present findings to people who don't enjoy statistics</p></li></ul><p><strong>Skills and experience</strong></p><ul><li><p>Excellent SQL and working knowledge of Python or
    R</p></li><li><p>Two or more years in a commercial analytics role</p></li><li><p>Experience with Looker, Tableau or Power BI</p></li><li><p>A habit of checking a surprising number twice</p></li></ul><p><strong>What's
    in it for you</strong></p><ul><li><p>27 days holiday plus public holidays</p></li><li><p>Pension contributions matched to 6%</p></li><li><p>Cycle to work scheme and 30% staff discount</p></li><li><p>Two
    paid volunteering days</p></li></ul><p><strong>How to apply</strong></p><p>Send us your CV with a few lines about an analysis that changed somebody's mind. We review applications as they arrive and
    may close this vacancy early. Applicants must already have the right to work, as we are unable to offer sponsorship for this position. No agencies, please.</p>
