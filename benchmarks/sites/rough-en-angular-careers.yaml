language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} in {{town}} | Careers at {{company|e}}</title><meta
  property="og:title" content="{{title|e}} in {{town}} | Careers at {{company|e}}">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.1b291cca.js">{% endfor %}<link
  rel="stylesheet" href="/static/main.1b291cca.css"></head>

  <body><div id="consent-sdk"><h2>We value your privacy</h2><p>We use cookies to personalize content, to provide social media features and to analyze our traffic. By clicking Accept you agree to their storage
  on your device.</p><button>Accept All</button><button>Cookie Settings</button></div><cx-root ng-version="13.3.11"><cx-header _ngcontent-kqa-c41=""><img alt="{{company|e}} logo"><ul>{% for x in [''Our
  Culture'', ''Career Areas'', ''Benefits'', ''Military'', ''Events'', ''Returning Applicant'', ''Saved Jobs''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></cx-header><cx-posting
  _nghost-kqa-c88=""><div class="ng-star-inserted" _ngcontent-kqa-c88=""><a href="/jobs"><mat-icon role="img">chevron_left</mat-icon>Back</a><h1 _ngcontent-kqa-c88="">{{title|e}}</h1><ul class="meta-opts">{%
  for i,v in [(''tag'',req),(''location_on'',location),(''category'',cat),(''schedule'',employment_type),(''payments'',pay)] if v %}<li class="ng-star-inserted" id="hdr-tags{{loop.index}}"><mat-icon class="mat-icon
  notranslate" aria-hidden="true">{{i}}</mat-icon><span class="tag-val" _ngcontent-kqa-c88="">{{v}}</span></li>{% endfor %}</ul><a class="mat-raised-button" href="/login"><span class="mat-button-wrapper">Apply</span></a><div
  class="pinned ng-star-inserted" hidden=""><span>{{title|e}}</span><a href="/login">Apply</a></div><mat-card class="mat-card"><mat-tab-group><div role="tablist">{% for x in [''Job Description'', ''Benefits'',
  ''Map''] %}<div role="tab">{{x}}</div>{% endfor %}</div><mat-tab-body><article _ngcontent-kqa-c88=""><!--[-->{{body}}<!--]--></article></mat-tab-body></mat-tab-group></mat-card><cx-alerts><h2>Not ready
  to apply?</h2><p>Join our talent network and we''ll send you openings that match your interests.</p><label>Email *</label><input><label>Location</label><input><button>Sign up</button></cx-alerts><cx-quote><h2>Hear
  from our team</h2><blockquote>I came for a summer job and stayed for eleven years. Somebody has always been willing to teach me the next thing.</blockquote><p>Marcus, Operations Supervisor</p></cx-quote></div></cx-posting><footer><div><h4>Company</h4><ul>{%
  for x in [''Our Story'', ''Newsroom'', ''Investors'', ''Suppliers''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Applicants</h4><ul>{% for x in
  [''FAQ'', ''Accommodations'', ''E-Verify'', ''Pay Transparency'', ''Fraud Alert''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Legal</h4><ul>{%
  for x in [''Privacy'', ''Terms of Use'', ''Do Not Sell My Information''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>© 2022 {{company|e}}. Powered by
  Jivo Attract</p></footer></cx-root></body></html>'
pages:
- title: Order Selector (Overnight)
  company: TruBolt
  location: Reno, Nevada
  employment_type: Regular Full-Time
  pay: USD $22.40/Hr.
  town: Reno, Nevada
  req: '48817'
  cat: Supply Chain
  labels:
    salary:
    - min: 22.4
      max: 22.4
      period: hour
  body: <p>NOW HIRING - ALL SHIFTS! TruBolt is growing and we need dependable people to keep orders moving through our 400,000 sq ft distribution center. No experience? We will train you.</p><p><b><u>WHAT
    YOU WILL DO:</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Pick, pack and label customer orders using a handheld scanner</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Load and unload
    trailers by hand and with a pallet jack</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Check incoming freight against paperwork and report damage</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Help
    with cycle counts and replenish pick locations</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Keep aisles and dock doors clean and safe</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Meet
    daily accuracy and productivity goals</span></p><p><b><u>WHAT YOU NEED:</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;At least 18 years old</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Able
    to lift 50 lbs repeatedly and stand for a whole shift</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Basic reading and math skills</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Reliable
    transportation</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Willing to work overtime during peak season</span></p><p><b><u>WHAT WE OFFER:</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Weekly
    pay, plus a $1.25 night differential</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Health insurance after 30 days</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Paid forklift certification</span></p><p><span
    style="font-size:10pt">·&nbsp;&nbsp;Safety shoe allowance and referral bonuses</span></p><p><b><u>ABOUT US:</u></b></p><p>Family owned for three generations, we supply hardware stores in eleven states.
    More than half of our supervisors started on the floor, and we post every opening internally first. The building is not climate controlled and temperatures vary with the season. Walk-in interviews are
    held Tuesdays and Thursdays from 9am to 2pm. Please bring two forms of ID. We participate in E-Verify and maintain a drug-free workplace.</p>
- title: Sr. Merchandising Analyst
  company: TruBolt
  location: Fort Wayne, Indiana
  town: Fort Wayne, Indiana
  req: '49102'
  cat: Corporate
  labels:
    salary: []
  body: We're looking for an analyst who likes messy questions. TruBolt sells through shops, a website and a growing wholesale arm, and each has its own idea of what a customer is. You'll help us agree
    on one.<br><br>Key responsibilities<br>• Build and maintain the weekly trading dashboards used by the leadership team<br>• Model raw order and stock data into tested, documented tables<br>• Design and
    evaluate pricing and promotion experiments<br>• Answer ad hoc questions from Finance and Marketing, and teach them to answer the next one themselves<br>• Present findings to people who don't enjoy statistics<br><br>Skills
    and experience<br>• Excellent SQL and working knowledge of Python or R<br>• Two or more years in a commercial analytics role<br>• Experience with Looker, Tableau or Power BI<br>• A habit of checking
    a surprising number twice<br><br>What's in it for you<br>• 27 days holiday plus public holidays<br>• Pension contributions matched to 6%<br>• Cycle to work scheme and 30% staff discount<br>• Two paid
    volunteering days<br><br>How to apply<br>Send us your CV with a few lines about an analysis that changed somebody's mind. We review applications as they arrive and may close this vacancy early. Applicants
    must already have the right to work, as we are unable to offer sponsorship for this position. No agencies, please.<br><br>
