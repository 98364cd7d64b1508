language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}}</title><meta property="og:title" content="{{title|e}}"><meta
  property="og:type" content="website">{% if ld %}<script type="application/ld+json">{{ld}}</script>{% endif %}{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.05a1a742.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.05a1a742.css"></head>

  <body><div id="root"><div class="css-1q2dra3"><a href="#main">Skip to main content</a><div class="css-kx81pa" data-qa-hook="header"><img alt="careers home"><h1 class="css-9xh2yi">Careers at {{brand}}</h1><button><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg> English</button><button>Sign
  In</button><nav>{% for x in [''Search for Jobs'', ''Join Our Talent Community''] %}<button class="css-1c0okp">{{x}}</button>{% endfor %}</nav></div><div id="main" class="css-gk81zv"><div role="alert"
  class="css-ik2e0">{{title|e}} page is loaded</div><div class="css-e23il1"><div class="css-cabx8"><h2 class="css-7pmpr4" data-qa-hook="postingHeader">{{title|e}}</h2><a class="css-1l5jx" role="button"
  href="/apply">Apply</a></div><div class="css-11p01k"><div class="css-1pv4c5">{% if mode %}<div class="css-k008qa"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12
  2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><dl><dt class="css-y8qsr">remote type</dt><dd class="css-129m7a">{{mode}}</dd></dl></div>{% endif %}<div class="css-k008qa"><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><dl><dt class="css-y8qsr">locations</dt>{%
  for l in locs %}<dd class="css-129m7a">{{l}}</dd>{% endfor %}</dl></div></div><div class="css-1pv4c5"><div class="css-k008qa"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path
  d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><dl><dt class="css-y8qsr">time type</dt><dd class="css-129m7a">{{employment_type|e}}</dd></dl></div><div
  class="css-k008qa"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><dl><dt
  class="css-y8qsr">posted on</dt><dd class="css-129m7a">{{date_posted|e}}</dd></dl></div>{% if end %}<div class="css-k008qa"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path
  d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><dl><dt class="css-y8qsr">time left to apply</dt><dd class="css-129m7a">{{end}}</dd></dl></div>{% endif
  %}<div class="css-k008qa"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><dl><dt
  class="css-y8qsr">job requisition id</dt><dd class="css-129m7a">{{req}}</dd></dl></div></div></div><div class="css-oplht2"><div class="css-4r17ma"><div><div><div><!--[-->{{body}}<!--]--></div></div></div></div></div></div><div
  class="css-1mjp3">{% if end %}<h3>Similar Jobs (3)</h3><ul>{% for x in [''RN Float Pool'', ''Charge Nurse - Telemetry'', ''Patient Care Technician''] %}<li class="css-1q2d"><a href="/job/R1{{loop.index}}">{{x}}</a><dl><dt>locations</dt><dd>Westbrook
  Campus</dd><dt>time type</dt><dd>Full time</dd><dt>posted on</dt><dd>Posted 30+ Days Ago</dd></dl></li>{% endfor %}</ul>{% endif %}<h3>About Us</h3><div class="css-1ywo"><p>For more than a century our
  people have served the communities they live in. Today 21,000 colleagues share one purpose, and each of them has room to build a career that fits their life. We will never ask you for payment or bank
  details during recruitment.</p></div><button>Read More</button></div></div><div class="css-f00t"><h3>Follow Us</h3><ul>{% for x in [''Applicant Privacy Notice'', ''Accommodations''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><span>© 2024 Tenora, Inc. All rights reserved.</span></div></div></div></body></html>'
pages:
- title: Registered Nurse - Med/Surg 4 West - Nights
  company: Avenna Health
  location: St. Brigid Medical Center - Toledo
  date_posted: Posted 6 Days Ago
  employment_type: Part time
  brand: Avenna Health
  locs:
  - St. Brigid Medical Center - Toledo
  end: 'End Date: November 30, 2024 (19 days left to apply)'
  req: R-104482
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Registered Nurse - Med/Surg 4 West - Nights", "description": "\u003cp>\u003cstrong>Overview\u003c/strong>\u003c/p>\u003cp>Come
    and work where your voice counts. Avenna Health is seeking a Registered Nurse for a 32-bed medical/surgical unit caring for adult patients after orthopedic and general surgery. Typical ratios are 1:5,
    with a free charge nurse on every shift.\u003c/p>\u003cp>\u003cstrong>Responsibilities\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Assesses, plans, implements and evaluates patient care in line
    with unit standards\u003c/p>\u003c/li>\u003cli>\u003cp>Administers medications and treatments and monitors the response\u003c/p>\u003c/li>\u003cli>\u003cp>Educates patients and families in preparation
    for discharge\u003c/p>\u003c/li>\u003cli>\u003cp>Delegates to and supervises nursing assistants\u003c/p>\u003c/li>\u003cli>\u003cp>Documents accurately and on time in the electronic health record\u003c/p>\u003c/li>\u003cli>\u003cp>Participates
    in quality improvement and falls prevention work\u003c/p>\u003c/li>\u003cli>\u003cp>Performs other duties as assigned\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>Qualifications\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Graduate
    of an accredited school of nursing, BSN preferred\u003c/p>\u003c/li>\u003cli>\u003cp>Current state or compact license\u003c/p>\u003c/li>\u003cli>\u003cp>BLS required on hire, ACLS within six months\u003c/p>\u003c/li>\u003cli>\u003cp>One
    year of acute care experience preferred\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>Physical demands\u003c/strong>\u003c/p>\u003cp>Frequent standing, walking and bending. Must be able to lift 35
    pounds unassisted and to reposition patients using the equipment provided. May be exposed to infectious disease.\u003c/p>\u003cp>\u003cstrong>Why join us\u003c/strong>\u003c/p>\u003cp>We offer tuition
    assistance up to $5,250 a year, a clinical ladder, self-scheduling and free parking. Offers are contingent on a background check and health screening. We are a tobacco-free campus.\u003c/p>\u003cp>\u003cstrong>About
    the unit\u003c/strong>\u003c/p>\u003cp>Our team includes nurse practitioners, physical therapists, a pharmacist and two case managers, who round together each morning. New colleagues receive eight weeks
    of orientation with a dedicated preceptor, followed by regular check-ins through the first year. Staff work every third weekend and rotate holidays. A unit council of bedside nurses decides on scheduling
    rules and trials of new equipment.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "Avenna Health"}, "datePosted": "2024-11-05", "jobLocation": {"@type": "Place", "address": {"@type":
    "PostalAddress", "addressLocality": "St. Brigid Medical Center - Toledo"}}, "employmentType": "PART_TIME"}'
  labels:
    date_posted:
    - Posted 6 Days Ago
    - 6 Days Ago
    salary: []
  body: <p><strong>Overview</strong></p><p>Come and work where your voice counts. Avenna Health is seeking a Registered Nurse for a 32-bed medical/surgical unit caring for adult patients after orthopedic
    and general surgery. Typical ratios are 1:5, with a free charge nurse on every shift.</p><p><strong>Responsibilities</strong></p><ul><li><p>Assesses, plans, implements and evaluates patient care in
    line with unit standards</p></li><li><p>Administers medications and treatments and monitors the response</p></li><li><p>Educates patients and families in preparation for discharge</p></li><li><p>Delegates
    to and supervises nursing assistants</p></li><li><p>Documents accurately and on time in the electronic health record</p></li><li><p>Participates in quality improvement and falls prevention work</p></li><li><p>Performs
    other duties as assigned</p></li></ul><p><strong>Qualifications</strong></p><ul><li><p>Graduate of an accredited school of nursing, BSN preferred</p></li><li><p>Current state or compact license</p></li><li><p>BLS
    required on hire, ACLS within six months</p></li><li><p>One year of acute care experience preferred</p></li></ul><p><strong>Physical demands</strong></p><p>Frequent standing, walking and bending. Must
    be able to lift 35 pounds unassisted and to reposition patients using the equipment provided. May be exposed to infectious disease.</p><p><strong>Why join us</strong></p><p>We offer tuition assistance
    up to $5,250 a year, a clinical ladder, self-scheduling and free parking. Offers are contingent on a background check and health screening. We are a tobacco-free campus.</p><p><strong>About the unit</strong></p><p>Our
    team includes nurse practitioners, physical therapists, a pharmacist and two case managers, who round together each morning. New colleagues receive eight weeks of orientation with a dedicated preceptor,
    followed by regular check-ins through the first year. Staff work every third weekend and rotate holidays. A unit council of bedside nurses decides on scheduling rules and trials of new equipment.</p>
- title: Analyst II, Commercial Insights
  company: KRW
  location: GBR - Leeds
  date_posted: Posted Yesterday
  employment_type: Full time
  brand: KRW
  locs:
  - GBR - Leeds
  - GBR - London
  mode: Hybrid
  req: JR0029917
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Analyst II, Commercial Insights", "description": "\u003cp>We''re looking for an analyst who likes messy questions. KRW sells through
    shops, a website and a growing wholesale arm, and each has its own idea of what a customer is. You''ll help us agree on one.\u003c/p>\u003cp>\u003cb>\u003cu>Key responsibilities\u003c/u>\u003c/b>\u003c/p>\u003cp>\u003cspan
    style=\"font-size:10pt\">·&nbsp;&nbsp;Build and maintain the weekly trading dashboards used by the leadership team\u003c/span>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;Model
    raw order and stock data into tested, documented tables\u003c/span>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;Design and evaluate pricing and promotion experiments\u003c/span>\u003c/p>\u003cp>\u003cspan
    style=\"font-size:10pt\">·&nbsp;&nbsp;Answer ad hoc questions from Finance and Marketing, and teach them to answer the next one themselves\u003c/span>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;Present
    findings to people who don''t enjoy statistics\u003c/span>\u003c/p>\u003cp>\u003cb>\u003cu>Skills and experience\u003c/u>\u003c/b>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;Excellent
    SQL and working knowledge of Python or R\u003c/span>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;Two or more years in a commercial analytics role\u003c/span>\u003c/p>\u003cp>\u003cspan
    style=\"font-size:10pt\">·&nbsp;&nbsp;Experience with Looker, Tableau or Power BI\u003c/span>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;A habit of checking a surprising number
    twice\u003c/span>\u003c/p>\u003cp>\u003cb>\u003cu>What''s in it for you\u003c/u>\u003c/b>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;27 days holiday plus public holidays\u003c/span>\u003c/p>\u003cp>\u003cspan
    style=\"font-size:10pt\">·&nbsp;&nbsp;Pension contributions matched to 6%\u003c/span>\u003c/p>\u003cp>\u003cspan style=\"font-size:10pt\">·&nbsp;&nbsp;Cycle to work scheme and 30% staff discount\u003c/span>\u003c/p>\u003cp>\u003cspan
    style=\"font-size:10pt\">·&nbsp;&nbsp;Two paid volunteering days\u003c/span>\u003c/p>\u003cp>\u003cb>\u003cu>How to apply\u003c/u>\u003c/b>\u003c/p>\u003cp>Send us your CV with a few lines about an
    analysis that changed somebody''s mind. We review applications as they arrive and may close this vacancy early. Applicants must already have the right to work, as we are unable to offer sponsorship
    for this position. No agencies, please.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "KRW"}, "datePosted": "2024-11-10", "jobLocation": {"@type": "Place", "address": {"@type":
    "PostalAddress", "addressLocality": "GBR - Leeds"}}, "employmentType": "FULL_TIME"}'
  labels:
    location:
    - GBR - Leeds
    - GBR - Leeds, GBR - London
    - GBR - Leeds GBR - London
    date_posted:
    - Posted Yesterday
    - Yesterday
    salary: []
  body: <p>We're looking for an analyst who likes messy questions. KRW sells through shops, a website and a growing wholesale arm, and each has its own idea of what a customer is. You'll help us agree on
    one.</p><p><b><u>Key responsibilities</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Build and maintain the weekly trading dashboards used by the leadership team</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Model
    raw order and stock data into tested, documented tables</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Design and evaluate pricing and promotion experiments</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Answer
    ad hoc questions from Finance and Marketing, and teach them to answer the next one themselves</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Present findings to people who don't enjoy statistics</span></p><p><b><u>Skills
    and experience</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Excellent SQL and working knowledge of Python or R</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Two or more years in
    a commercial analytics role</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Experience with Looker, Tableau or Power BI</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;A habit of checking
    a surprising number twice</span></p><p><b><u>What's in it for you</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;27 days holiday plus public holidays</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Pension
    contributions matched to 6%</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Cycle to work scheme and 30% staff discount</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Two paid volunteering
    days</span></p><p><b><u>How to apply</u></b></p><p>Send us your CV with a few lines about an analysis that changed somebody's mind. We review applications as they arrive and may close this vacancy early.
    Applicants must already have the right to work, as we are unable to offer sponsorship for this position. No agencies, please.</p>
