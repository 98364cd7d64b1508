language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} Job in {{town}} - SCOUT</title><meta property="og:title"
  content="{{title|e}} Job in {{town}} - SCOUT"><meta property="og:site_name" content="SCOUT">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.d69894e8.js">{% endfor
  %}<link rel="stylesheet" href="/static/main.d69894e8.css"></head>

  <body>{% set k=''_1xq7b0 k3m9z4z'' %}<div id="app"><div class="{{k}}"><a href="#s">Skip to content</a><header><ul>{% for x in [''Job search'', ''Profile'', ''Career advice'', ''Explore companies'', ''Sign
  in'', ''Employer site''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><ul>{% for x in [''Australia'', ''Hong Kong'', ''Indonesia'', ''Malaysia'', ''New Zealand'',
  ''Singapore''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><div role="main" class="{{k}} k3m9zhf"><div class="{{k}} k3m9z6v"><div class="{{k}}"><h1
  class="{{k}} _9pd2w0 _9pd2wl">{{title|e}}</h1><div class="{{k}} k3m9zgf"><button><span class="{{k}} _9pd2w1">{{company|e}}</span></button>{% if stars %}<span><svg width="16" height="16" viewBox="0 0 24
  24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg>{{stars}}</span><a href="/reviews">41 reviews</a><span>·</span>{%
  endif %}<a href="/x-jobs">View all jobs</a></div></div><div class="{{k}} k3m9z6n">{% for v in [location,cls,employment_type,pay] if v %}<div class="{{k}} k3m9zgf"><div class="{{k}}"><span><svg width="16"
  height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></span></div><div class="{{k}} k3m9zr"><span
  class="{{k}} _9pd2w1">{{v}}</span></div></div>{% endfor %}</div><span class="{{k}} _9pd2w22">{{date_posted|e}}</span>{% if stars %}<span>High application volume</span>{% endif %}<div><a href="/apply"><span>Quick
  apply</span></a><button>Save</button></div></div><section class="{{k}}"><div class="{{k}} _7hs1a0"><!--[-->{{body}}<!--]--></div></section><section><h2>Employer questions</h2><span>Your application will
  include the following questions:</span><ul>{% for x in [''Which of the following statements best describes your right to work in Australia?'', ''What is your expected annual base salary?'', ''How much
  notice are you required to give your current employer?''] %}<li>{{x}}</li>{% endfor %}</ul></section><div><h4>Be careful</h4><span>Don’t provide your bank or credit card details when applying for jobs.</span><a
  href="/safe">Learn how to protect yourself</a><button>Report this job ad</button></div><div><h3>What can I earn as a {{title|e}}</h3><a href="/salary">See more detailed salary information</a></div></div><footer><div><h4>Job
  seekers</h4><ul>{% for x in [''Job search'', ''Profile'', ''Recommended jobs'', ''Saved searches'', ''Saved jobs'', ''Job applications'', ''Explore salaries''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div><h4>Employers</h4><ul>{% for x in [''Register for free'', ''Post a job ad'', ''Products & prices'', ''Hiring advice'', ''Market insights''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>About us</h4><ul>{% for x in [''Newsroom'', ''Investors'', ''Careers'', ''International partners''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Contact</h4><ul>{% for x in [''Help centre'', ''Contact us'', ''Social''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><span>© SCOUT. All rights reserved</span></footer></div></div></body></html>'
pages:
- title: Insights Analyst
  company: Bed Barn
  location: Richmond, Melbourne VIC (Hybrid)
  date_posted: Posted 4d ago
  employment_type: Full time
  pay: $95,000 – $110,000 per year + super
  town: Richmond, Melbourne VIC
  cls: Business/Systems Analysts (Information & Communication Technology)
  stars: '3.6'
  labels:
    location:
    - Richmond, Melbourne VIC (Hybrid)
    - Richmond, Melbourne VIC
    date_posted:
    - Posted 4d ago
    - 4d ago
    salary:
    - min: 95000
      max: 110000
      period: year
  body: <p>We're looking for an analyst who likes messy questions. Bed Barn sells through shops, a website and a growing wholesale arm, and each has its own idea of what a customer is. You'll help us agree
    on one.</p><p><strong>Key responsibilities</strong></p><ul><li><p>Build and maintain the weekly trading dashboards used by the leadership team</p></li><li><p>Model raw order and stock data into tested,
    documented tables</p></li><li><p>Design and evaluate pricing and promotion experiments</p></li><li><p>Answer ad hoc questions from Finance and Marketing, and teach them to answer the next one themselves</p></li><li><p>Present
    findings to people who don't enjoy statistics</p></li></ul><p><strong>Skills and experience</strong></p><ul><li><p>Excellent SQL and working knowledge of Python or R</p></li><li><p>Two or more years
    in a commercial analytics role</p></li><li><p>Experience with Looker, Tableau or Power BI</p></li><li><p>A habit of checking a surprising number twice</p></li></ul><p><strong>What's in it for you</strong></p><ul><li><p>27
    days holiday plus public holidays</p></li><li><p>Pension contributions matched to 6%</p></li><li><p>Cycle to work scheme and 30% staff discount</p></li><li><p>Two paid volunteering days</p></li></ul><p><strong>How
    to apply</strong></p><p>Send us your CV with a few lines about an analysis that changed somebody's mind. We review applications as they arrive and may close this vacancy early. Applicants must already
    have the right to work, as we are unable to offer sponsorship for this position. No agencies, please.</p>
- title: Registered Nurse | Surgical Ward
  company: healthe2
  location: Cairns & Far North QLD
  date_posted: Posted 19h ago
  employment_type: Casual/Vacation
  town: Cairns QLD
  cls: Nursing - General Medical & Surgical (Healthcare & Medical)
  pay: Great rates + salary packaging
  labels:
    date_posted:
    - Posted 19h ago
    - 19h ago
    salary: []
  body: <p><b><u>Overview</u></b></p><p>Come and work where your voice counts. healthe2 is seeking a Registered Nurse for a 32-bed medical/surgical unit caring for adult patients after orthopedic and general
    surgery. Typical ratios are 1:5, with a free charge nurse on every shift.</p><p><b><u>Responsibilities</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Assesses, plans, implements and evaluates
    patient care in line with unit standards</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Administers medications and treatments and monitors the response</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Educates
    patients and families in preparation for discharge</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Delegates to and supervises nursing assistants</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Documents
    accurately and on time in the electronic health record</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Participates in quality improvement and falls prevention work</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Performs
    other duties as assigned</span></p><p><b><u>Qualifications</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Graduate of an accredited school of nursing, BSN preferred</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Current
    state or compact license</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;BLS required on hire, ACLS within six months</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;One year of acute
    care experience preferred</span></p><p><b><u>Physical demands</u></b></p><p>Frequent standing, walking and bending. Must be able to lift 35 pounds unassisted and to reposition patients using the equipment
    provided. May be exposed to infectious disease.</p><p><b><u>Why join us</u></b></p><p>We offer tuition assistance up to $5,250 a year, a clinical ladder, self-scheduling and free parking. Offers are
    contingent on a background check and health screening. We are a tobacco-free campus.</p><p><b><u>About the unit</u></b></p><p>Our team includes nurse practitioners, physical therapists, a pharmacist
    and two case managers, who round together each morning. New colleagues receive eight weeks of orientation with a dedicated preceptor, followed by regular check-ins through the first year. Staff work
    every third weekend and rotate holidays. A unit council of bedside nurses decides on scheduling rules and trials of new equipment.</p>
