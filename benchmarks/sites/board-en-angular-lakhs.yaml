language: en
kind: detail
template: |
  <!doctype html><html lang="en"><head><meta charset="utf-8"><title>{{ title }} Job in {{ company }} at {{ location }} - {{ exp }} | RozgarSetu.example</title></head><body><app-root _nghost-c0 ng-version="9.1.12">
  <app-top _ngcontent-c0><div class="topbar"><a href="/" class="logo">RozgarSetu</a><ul><li><a href="/search">Jobs</a></li><li><a href="/recruiters">Recruiters</a></li><li><a href="/companies">Companies</a></li><li><a href="/services">Resume Services</a></li><!----><li><a href="/login">Login</a></li><li><a href="/emp">For Employers</a></li></ul><span>Toll free 1800-000-5500</span></div></app-top><router-outlet></router-outlet>
  <app-jv _nghost-c7 class="ng-star-inserted"><div _ngcontent-c7 class="wrap"><div _ngcontent-c7 class="crumb"><a href="/">Home</a> / <a href="/l">Jobs in {{ location }}</a> / <a href="/f">{{ fa }} Jobs</a></div><div _ngcontent-c7 class="lft">
  <mat-card _ngcontent-c7 class="mat-card hd"><!----><h1 _ngcontent-c7 class="f18 semi" title="{{ title }}">{{ title }}</h1><div _ngcontent-c7 class="f14 mt4"><a _ngcontent-c7 href="/c/8812">{{ company }}</a><!---->{% if rating %}<span class="rt ng-star-inserted">{{ rating }} <mat-icon>star</mat-icon></span><a class="gry" href="/rev">(164 Reviews)</a>{% endif %}<!----></div>
  <div _ngcontent-c7 class="trio"><div _ngcontent-c7><mat-icon class="material-icons">work_outline</mat-icon><span>{{ exp }}</span></div><div _ngcontent-c7><mat-icon class="material-icons">account_balance_wallet</mat-icon><span>{{ pay }}</span></div><div _ngcontent-c7><mat-icon class="material-icons">place</mat-icon><span><!----><a class="ng-star-inserted" href="/l">{{ location }}</a><!----></span></div></div>
  <button class="mat-stroked-button">Register to apply</button><button class="mat-flat-button">Login to apply</button><div _ngcontent-c7 class="ft gry">Posted: {{ date_posted }} | Openings: {{ n }} | Job Applicants: 318</div></mat-card>
  <mat-card _ngcontent-c7 class="mat-card"><h2 _ngcontent-c7 class="f16">Job description</h2><div _ngcontent-c7 class="innr"><!--[-->{{ body }}<!--]--></div></mat-card>
  <mat-card _ngcontent-c7 class="mat-card"><h2 _ngcontent-c7 class="f16">Other details</h2><!---->{% for k, v in [('Industry', ind), ('Functional Area', fa), ('Employment Type', employment_type), ('Education', edu)] %}<div _ngcontent-c7 class="kv ng-star-inserted"><label>{{ k }}</label><span>{{ v }}</span></div>{% endfor %}<!----><div class="f14 semi">Key Skills</div><mat-chip-list>{% for s in skills %}<mat-chip class="mat-chip">{{ s }}</mat-chip>{% endfor %}</mat-chip-list></mat-card>
  <mat-card _ngcontent-c7 class="mat-card"><h2 class="f16">Beware of imposters!</h2><p>RozgarSetu does not promise a job or an interview in exchange of money. Fraudsters may ask you to pay in the pretext of registration fee, refundable fee or gate pass. We have taken all reasonable steps to ensure that information on this site is authentic; applicants are advised to research the bonafides of advertisers independently.</p></mat-card></div>
  <div _ngcontent-c7 class="rgt"><mat-card class="mat-card"><h2 class="f16">Jobs you might be interested in</h2><!---->{% for a, b, c, d, e in [('Store Keeper','Vardhini Polymers','2 - 4 years','Vapi','5 days ago'),('Lab Technician (DMLT)','Nirog Diagnostics Pvt Ltd','0 - 2 years','Salem','1 day ago'),('Back Office Executive','Shubhlabh Placement Services','1 - 3 years','Indore','30+ days ago')] %}<app-tuple class="ng-star-inserted"><a class="f14 semi" href="/job/2207{{ loop.index }}">{{ a }}</a><div>{{ b }}</div><div class="trio"><div><mat-icon>work_outline</mat-icon><span>{{ c }}</span></div><div><mat-icon>place</mat-icon><span>{{ d }}</span></div></div><div class="gry">{{ e }}</div></app-tuple>{% endfor %}<!----></mat-card><mat-card class="mat-card"><b>Get 3X more recruiter views</b><p>Priority Applicant, starting at ₹ 890 per month</p><a href="/services">Know more</a></mat-card></div></div></app-jv>
  <app-foot><a href="/about">About Us</a> <a href="/griev">Grievances</a> <a href="/j/del">Jobs in Delhi</a> <a href="/j/mum">Jobs in Mumbai</a> <a href="/j/walkin">Walk-in Jobs</a><p>All rights reserved © 2021 RozgarSetu Infomedia (India) Ltd.</p></app-foot></app-root></body></html>
pages:
- title: Urgent Opening For Staff Nurse - ICU / NICU
  company: Sri Kaveripriya Hospitals
  location: Hosur
  date_posted: 2 days ago
  employment_type: Full Time, Permanent
  exp: 1 - 5 years
  pay: ₹ 2,25,000 - 3,50,000 P.A.
  rating: "3.9"
  n: 12
  ind: Medical / Healthcare / Hospitals
  fa: Nursing
  edu: GNM, B.Sc in Nursing
  skills: [Critical Care, Ventilator, Patient Care, BLS]
  body: <p>Dear Candidate,</p><p>Greetings from HR team!! We are hiring for our newly commissioned 30 bedded critical care block.</p><p><b>Roles and Responsibilities</b></p><p>1. Monitoring of vitals and maintaining intake output charts.</p><p>2. Handling ventilator patients, infusion pumps and warmers.</p><p>3. Assisting doctors during rounds and bedside procedures.</p><p>4. Documentation as per NABH standards.</p><p><b>Desired Candidate Profile</b></p><p>State nursing council registration is mandatory. Should be willing for rotational shifts. Tamil or Kannada speaking preferred. Immediate joiners only.</p><p><b>Perks and Benefits</b></p><p>Free hostel, subsidised food, PF and ESI. Interested candidates kindly revert with updated CV, current CTC and notice period.</p>
  labels:
    salary: [{min: 225000, max: 350000, currency: INR, period: year}]
    employment_type: ["Full Time, Permanent", Full Time, Permanent]
- title: Accountant cum Billing Clerk (Tally)
  company: Maheshwari Agro Traders
  location: Neemuch
  date_posted: 11 days ago
  employment_type: Full Time, Temporary/Contractual
  exp: 3 - 8 years
  pay: Not Disclosed
  n: 1
  ind: Agriculture / Dairy
  fa: Accounts
  edu: B.Com in Commerce
  skills: [GST, TDS, Bank Reconciliation, E-way Bill]
  body: Required experienced accountant for spices and grain trading firm near the mandi.<br><br>- Day to day entries of sale, purchase, cash and bank<br>- Preparing invoices and e-way bills for outgoing trucks<br>- Monthly GSTR-1 and 3B working, and reconciliation with 2A<br>- Farmer payments through NEFT and follow up with parties for outstanding<br>- Stock tally with godown incharge every week<br>- Coordination with CA for audit and finalisation<br><br>Candidate should have good typing speed, basic Excel and own two wheeler. Office timing 10 AM to 7 PM, Sunday off. Local candidates will be given preference. Salary no bar for the right candidate. Consultants please excuse.
  labels:
    salary: []
    employment_type: ["Full Time, Temporary/Contractual", Full Time, Temporary/Contractual]
