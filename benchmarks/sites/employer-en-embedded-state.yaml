language: en
kind: detail
content: json
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Jobs</title><meta name="viewport" content="width=device-width,initial-scale=1"><link rel="preload" href="https://cdn.shortlistly.example/fe/index-Bq81xk.js" as="script"><style>.spin{margin:30vh auto;width:32px;height:32px;border-radius:50%}</style></head>
  <body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"><div class="spin"></div></div>
  <script>window.__boardData = {"env":"production","release":"2025.06.11-4","flags":{"autofillResume":true,"mapPicker":false},"i18n":{"apply":"Apply for this job","location":"Location","employmentType":"Employment Type","closed":"This job is no longer available","poweredBy":"Powered by Shortlistly"},"organization":{"id":"0c5e7a1d","name":"Kettle","slug":"kettle","website":"https://kettle.example","timezone":"Europe/Dublin","createdAt":"2021-02-08T10:02:11Z","theme":{"primary":"#d9480f","showTeams":true},"privacyNoticeHtml":"\u003cp>We process the personal data in your application in order to assess your suitability for the role and keep it for twelve months afterwards. You may ask for a copy, a correction or its deletion at any time by contacting our people team.\u003c/p>"},"otherPostings":[{"id":"91ab","title":"Credit Controller","locationName":"Dublin"},{"id":"77f0","title":"Android Engineer","locationName":"Remote - Europe"}],"posting":{"id":"{{ id }}","title":{{ title|tojson }},"departmentName":"{{ team }}","locationName":"{{ location }}","secondaryLocations":[],"workplaceType":"{{ mode }}","employmentType":"{{ employment_type }}","isListed":true,"publishedDate":"{{ date_posted }}","updatedAt":"2025-06-10T16:41:07.220Z","applicationDeadline":null,"compensationSummary":{{ (salary or none)|tojson }},"descriptionHtml":"<!--[-->{{ body }}<!--]-->","form":{"sections":[{"title":"Your details","fields":[{"path":"_name","title":"Name","type":"String","required":true},{"path":"_location","title":"Where are you based?","type":"Location"},{"path":"_cv","title":"Resume","type":"File"},{"path":"q1","title":"Notice period","type":"String","description":"A rough idea is fine."}]}]}}};</script>
  <script type="module" src="https://cdn.shortlistly.example/fe/index-Bq81xk.js"></script></body></html>
pages:
- id: 4be1c0de-77a2
  title: Heat Pump Design Lead
  team: Home Energy
  location: Athlone
  mode: Hybrid
  employment_type: FullTime
  date_posted: "2025-05-21"
  salary: €68K – €82K • Offers Equity
  body: <h2>About Kettle</h2><p>We replace oil boilers in Irish homes for one monthly price, and handle the survey, the grant and the installation ourselves. We have done 3,000 so far and have about 700,000 to go.</p><h2>The job</h2><p>You will lead five designers who turn a survey into a system that is warm in January and cheap to run. You set the standards, take the awkward houses yourself and work with our software team to automate the easy ones.</p><ul><li><p>Sign off room-by-room heat loss calculations and radiator schedules</p></li><li><p>Compare predicted and measured performance across the fleet</p></li><li><p>Spend a day a fortnight on site with the installers</p></li></ul><h2>You</h2><ul><li><p>Have a building services degree or a plumbing trade with design experience</p></li><li><p>Have specified at least a hundred domestic systems</p></li><li><p>Can explain weather compensation to your grandmother</p></li></ul><p>Our process is a call, a paid design exercise and a morning with the team.</p>
  labels: {company: [Kettle], employment_type: [FullTime], salary: [{min: 68000, max: 82000, currency: EUR}]}
- id: a20f93b1-0c4e
  title: Grants Paperwork Champion
  team: Customer
  location: Remote - Ireland
  mode: Remote
  employment_type: Contract
  date_posted: "2025-06-03"
  body: <p><strong>Kettle</strong> replaces oil boilers in Irish homes for one monthly price. Nearly every installation depends on a state grant, and every grant depends on eleven documents being right.</p><p>We need somebody for nine months, covering parental leave, who takes quiet pleasure in an application that goes through first time.</p><p><strong>What you will be doing</strong></p><ul><li>Preparing and submitting about sixty applications a week</li><li>Ringing homeowners for missing meter numbers and signatures</li><li>Booking energy assessors before and after the works</li><li>Reconciling payments with our finance team at month end</li></ul><p><strong>What helps</strong></p><ul><li>A background in mortgages, insurance claims or conveyancing</li><li>A warm telephone manner, since many of our customers are over seventy</li><li>Reliable broadband and a quiet place to work</li></ul><p>We send you a laptop and meet in person on the first Thursday of each month, travel paid.</p>
  labels: {company: [Kettle]}
