language: en
kind: detail
template: '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} - {{location|e}} - Jobhoist.com</title><meta
  property="og:title" content="{{title|e}} - {{location|e}} - Jobhoist.com"><meta property="og:description" content="{{company|e}}">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.1de438b7.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.1de438b7.css"></head>

  <body><div id="hdr-root"><nav class="css-1h4ogg eu4oa2w0"><ul>{% for x in [''Home'', ''Company reviews'', ''Find salaries'', ''Sign in'', ''Employers / Post Job''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></nav><span>Start of main content</span></div><form class="css-z48hu"><label>What</label><input placeholder="Job title, keywords, or company"><label>Where</label><input
  value="Columbus, OH"><button>Search</button></form><div class="css-r07zt eu4oa2w0"><div class="css-1quav7 eu4oa2w0"><div class="css-jr3ha"><h1 class="css-1b4cr5 e1tiznh40"><span>{{title|e}}</span></h1><div
  class="css-2wyr5 eu4oa2w0"><div class="css-1h46us"><div><span class="css-1saizt e1wnkr690"><a href="/cmp/x" aria-label="{{company|e}} (opens in a new tab)">{{company|e}}<svg width="16" height="16" viewBox="0
  0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></a></span></div>{% if stars %}<div class="css-1unnu" aria-label="{{stars}}
  out of 5 stars"><span>{{stars}}</span><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></div>{%
  endif %}</div><div class="css-waniw eu4oa2w0"><div>{{location|e}}</div></div></div><div class="css-1xkrvq">{% if pay %}<span class="css-19j1a7">{{pay|e}}</span>{% endif %}<span class="css-k5fly">{% if
  pay %} -  {% endif %}{{employment_type|e}}</span></div><div class="css-kyg8o">You must create a Jobhoist account before continuing to the company website to apply</div><button><span>Apply on company site</span></button></div><div
  class="css-1ufn3"><div class="ip-match-1j2"><h2>Job details</h2><span>Here’s how the job details align with your <a href="/p">profile</a>.</span>{% for a,b in [(''Pay'',pay),(''Job type'',employment_type),(''Shift
  and schedule'',shift)] if b %}<div role="group" class="ip-match-16m"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7
  7 0 0 0-7-7z" stroke="currentColor"></path></svg><div><h3>{{a}}</h3><ul><li><div class="ip-match-g6k"><div><span>{{b}}</span></div></div></li></ul></div></div>{% endfor %}</div>{% if street %}<div><h2>Location</h2><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><span>{{street}}</span></div>{%
  endif %}<div><h2>Benefits<span>Pulled from the full job description</span></h2><ul>{% for x in [''Health insurance'', ''Paid training'', ''Referral program'', ''Tuition reimbursement''] %}<li class="css-kyg8">{{x}}</li>{%
  endfor %}</ul></div><h2 class="css-wpzt8">Full job description</h2><div class="css-16y4th eu4oa2w0"><div><!--[-->{{body}}<!--]--></div></div><div class="css-q7fux">{% if date_posted %}<span class="css-kyg8o">{{date_posted|e}}</span>{%
  endif %}<button><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg> Report
  job</button></div></div></div><div><ul>{% for x in [''Warehouse Worker jobs in Columbus, OH'', ''Nursing jobs in Ohio'', ''Salaries near you'', ''Part-time jobs''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><footer><ul>{% for x in [''Hiring Lab'', ''Career advice'', ''Browse jobs'', ''Browse companies'', ''Salaries'', ''Events'', ''Work at Jobhoist'',
  ''Countries'', ''About'', ''Help''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><span>© 2024 Jobhoist</span><ul>{% for x in [''Your Privacy Choices'', ''Accessibility'',
  ''Privacy Center and Ad Choices'', ''Terms''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></div></body></html>'
pages:
- title: Warehouse Associate 2nd Shift - $500 Sign On Bonus
  company: Do-Rite 3PL
  location: Groveport, OH 43125
  employment_type: Full-time
  pay: $18.75 - $21.00 an hour
  street: 6120 Canal Bend Rd, Groveport, OH 43125
  stars: '3.2'
  shift: Evening shift
  labels:
    location:
    - Groveport, OH 43125
    - Groveport, OH
    - 6120 Canal Bend Rd, Groveport, OH 43125
    salary:
    - min: 18.75
      max: 21
      period: hour
  body: <div><span>NOW HIRING - ALL SHIFTS! Do-Rite 3PL is growing and we need dependable people to keep orders moving through our 400,000 sq ft distribution center. No experience? We will train you.</span></div><div><br></div><div><b>WHAT
    YOU WILL DO:</b></div><div><span>- Pick, pack and label customer orders using a handheld scanner</span></div><div><span>- Load and unload trailers by hand and with a pallet jack</span></div><div><span>-
    Check incoming freight against paperwork and report damage</span></div><div><span>- Help with cycle counts and replenish pick locations</span></div><div><span>- Keep aisles and dock doors clean and
    safe</span></div><div><span>- Meet daily accuracy and productivity goals</span></div><div><br></div><div><b>WHAT YOU NEED:</b></div><div><span>- At least 18 years old</span></div><div><span>- Able to
    lift 50 lbs repeatedly and stand for a whole shift</span></div><div><span>- Basic reading and math skills</span></div><div><span>- Reliable transportation</span></div><div><span>- Willing to work overtime
    during peak season</span></div><div><br></div><div><b>WHAT WE OFFER:</b></div><div><span>- Weekly pay, plus a $1.25 night differential</span></div><div><span>- Health insurance after 30 days</span></div><div><span>-
    Paid forklift certification</span></div><div><span>- Safety shoe allowance and referral bonuses</span></div><div><br></div><div><b>ABOUT US:</b></div><div><span>Family owned for three generations, we
    supply hardware stores in eleven states. More than half of our supervisors started on the floor, and we post every opening internally first. The building is not climate controlled and temperatures vary
    with the season. Walk-in interviews are held Tuesdays and Thursdays from 9am to 2pm. Please bring two forms of ID. We participate in E-Verify and maintain a drug-free workplace.</span></div><div><br></div>
- title: RN Med Surg PRN
  company: OhioMercy
  location: Newark, OH
  date_posted: Posted 30+ days ago
  employment_type: Per diem
  labels:
    date_posted:
    - Posted 30+ days ago
    - 30+ days ago
    salary: []
  body: Overview<br>Come and work where your voice counts. OhioMercy is seeking a Registered Nurse for a 32-bed medical/surgical unit caring for adult patients after orthopedic and general surgery. Typical
    ratios are 1:5, with a free charge nurse on every shift.<br><br>Responsibilities<br>• Assesses, plans, implements and evaluates patient care in line with unit standards<br>• Administers medications
    and treatments and monitors the response<br>• Educates patients and families in preparation for discharge<br>• Delegates to and supervises nursing assistants<br>• Documents accurately and on time in
    the electronic health record<br>• Participates in quality improvement and falls prevention work<br>• Performs other duties as assigned<br><br>Qualifications<br>• Graduate of an accredited school of
    nursing, BSN preferred<br>• Current state or compact license<br>• BLS required on hire, ACLS within six months<br>• One year of acute care experience preferred<br><br>Physical demands<br>Frequent standing,
    walking and bending. Must be able to lift 35 pounds unassisted and to reposition patients using the equipment provided. May be exposed to infectious disease.<br><br>Why join us<br>We offer tuition assistance
    up to $5,250 a year, a clinical ladder, self-scheduling and free parking. Offers are contingent on a background check and health screening. We are a tobacco-free campus.<br><br>About the unit<br>Our
    team includes nurse practitioners, physical therapists, a pharmacist and two case managers, who round together each morning. New colleagues receive eight weeks of orientation with a dedicated preceptor,
    followed by regular check-ins through the first year. Staff work every third weekend and rotate holidays. A unit council of bedside nurses decides on scheduling rules and trials of new equipment.<br><br>
