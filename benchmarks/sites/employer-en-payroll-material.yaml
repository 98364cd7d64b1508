language: en
kind: detail
template: |
  <!doctype html><html lang="en"><head><meta charset="utf-8"><title>Career Center | Recruitment</title><base href="/portal/"></head>
  <body class="mat-typography"><wp-root _nghost-kqd-c12="" ng-version="14.2.7"><mat-toolbar class="mat-toolbar mat-primary"><img _ngcontent-kqd-c31="" class="client-img" src="api/branding/88214" alt="Good Shepherd Meadows logo"><span class="spacer"></span><button mat-button><span class="mat-button-wrapper">English (US)</span><mat-icon class="material-icons" aria-hidden="true">arrow_drop_down</mat-icon></button><button mat-button>Sign In</button></mat-toolbar>
  <mat-sidenav-container class="mat-drawer-container"><mat-sidenav style="visibility:hidden"><mat-nav-list><a mat-list-item href="openings">Current Openings</a><a mat-list-item href="me">My Applications</a><a mat-list-item href="help">Help</a></mat-nav-list></mat-sidenav><mat-sidenav-content><router-outlet></router-outlet><wp-opening class="ng-star-inserted">
  <a mat-button href="openings"><mat-icon class="material-icons" aria-hidden="true">chevron_left</mat-icon>Back</a>
  <div fxlayout="row" fxlayout.lt-md="column"><mat-card class="mat-card mat-focus-indicator" fxflex="70"><mat-card-header class="mat-card-header"><div class="mat-card-header-text"><mat-card-title class="mat-card-title">{{ title }}</mat-card-title><mat-card-subtitle class="mat-card-subtitle">Requisition ID: {{ req }}</mat-card-subtitle></div></mat-card-header>
  <div _ngcontent-kqd-c58="" fxlayout="row wrap">{% for i, v in [('place', location), ('work_outline', employment_type), ('schedule', shift), ('payments', salary), ('today', date_posted)] if v %}<wp-icon-text _ngcontent-kqd-c58="" class="ng-star-inserted"><mat-icon role="img" class="mat-icon notranslate material-icons" aria-hidden="true">{{ i }}</mat-icon><span _ngcontent-kqd-c44="">{{ v }}</span></wp-icon-text><!---->{% endfor %}</div><mat-divider role="separator"></mat-divider>
  <mat-card-content class="mat-card-content"><wp-safe-html><div class="ql-editor"><!--[-->{{ body }}<!--]--></div></wp-safe-html></mat-card-content><mat-card-actions><button mat-flat-button color="primary">Apply</button><button mat-icon-button><mat-icon class="material-icons" aria-hidden="true">share</mat-icon></button></mat-card-actions></mat-card>
  <div fxflex="30"><mat-card class="mat-card"><mat-card-title class="mat-card-title">Join Our Talent Community</mat-card-title><mat-card-content class="mat-card-content">Not ready to apply? Share your contact details and areas of interest and we will let you know about future opportunities. Message and data rates may apply. Reply STOP to opt out.</mat-card-content><button mat-stroked-button>Join</button></mat-card>
  <mat-card class="mat-card"><mat-card-title class="mat-card-title">Need assistance?</mat-card-title><mat-card-content class="mat-card-content">If you require a reasonable accommodation to complete your application, call Human Resources at (555) 010-4471 between 8:00 AM and 4:30 PM.</mat-card-content></mat-card></div></div></wp-opening>
  <wp-footer><span>Copyright © 2022 WagePoint Systems, Inc. All rights reserved.</span> <a href="privacy">Privacy</a> <a href="legal">Legal</a> <span>Powered by WagePoint</span></wp-footer></mat-sidenav-content></mat-sidenav-container></wp-root></body></html>
pages:
- title: CNA - NOC Shift ($2,000 Sign-On Bonus)
  req: 1482
  location: Viroqua, WI, US
  employment_type: Full Time
  shift: 10pm - 6:30am
  salary: $19.25 To $23.00 Hourly
  date_posted: 12 days ago
  body: <p>Good Shepherd Meadows is a 74-bed nonprofit skilled nursing home that has cared for our neighbors since 1961. On nights you will have one wing, one nurse beside you, and time to do things properly.</p><p><br></p><p><strong>RESPONSIBILITIES</strong></p><ul><li>Complete rounds every two hours and answer call lights promptly</li><li>Assist with repositioning, toileting and early morning cares</li><li>Take and chart vital signs, intake and output</li><li>Report changes in condition to the charge nurse</li></ul><p><strong>REQUIREMENTS</strong></p><ul><li>In good standing on the Wisconsin Nurse Aide Registry</li><li>Able to work every third weekend and alternating holidays</li><li>Pass a caregiver background check</li></ul><p><strong>BENEFITS</strong></p><p>Health, dental and vision from the first of the month, a 403(b) match, a free meal each shift and tuition help if you go on to nursing school. The bonus is paid in four installments over your first year.</p>
  labels: {title: ["CNA - NOC Shift ($2,000 Sign-On Bonus)", CNA - NOC Shift], company: &c [Good Shepherd Meadows], location: ["Viroqua, WI, US", "Viroqua, WI"], salary: [{min: 19.25, max: 23, currency: USD, period: hour}]}
- title: Life Enrichment Aide
  req: 1467
  location: Cottage Court, Westby, WI, US
  employment_type: Part Time
  date_posted: 30+ days ago
  body: <p>Can you call bingo, lead a sing-along and drive a 12-passenger bus to the apple orchard? Our memory care household is looking for somebody to make afternoons the best part of the day.</p><p>Under the direction of the Activity Director, you will prepare and lead group programs, visit one to one with residents who prefer their rooms, help families set up video calls and record participation in each care plan. You will also welcome our volunteers and the therapy dog who comes on Wednesdays.</p><p><u>Education and experience</u></p><p>- High school diploma or GED</p><p>- Experience with older adults preferred; dementia training is provided</p><p>- Clean driving record, no CDL needed</p><p><u>Physical demands</u></p><p>Frequent standing, walking and pushing of wheelchairs. Occasional lifting of up to 30 pounds. The schedule is three afternoons a week and one Saturday a month, and we are glad to work around classes.</p>
  labels: {company: *c, location: ["Cottage Court, Westby, WI, US", "Westby, WI, US", "Westby, WI"]}
