language: en
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head><title>Job Description - {{ title }} ({{ req }})</title><script>var _ctx={section:'ext_us',lang:'en',timeout:3600};</script></head>
  <body class="ts-body"><form name="tsform" id="tsform" method="post" action="reqdetail.do"><input type="hidden" name="pageState" value="rO0ABXQAEzIwMTMtMDQ">
  <table width="960" cellpadding="0" cellspacing="0" align="center"><tr><td><img src="/brand/hdr_logo.gif" alt="Prairie Basin Energy"></td><td class="topnav"><a href="#">Residential</a> | <a href="#">Business</a> | <a href="#">Outages</a> | <a href="#">Investors</a> | <a href="#">Careers</a></td></tr></table>
  <div id="sessWarn" style="display:none"><h2>Your session is about to expire</h2>You have been inactive for a while. Click OK to continue or you will be signed out and unsaved information will be lost.</div>
  <span class="hidden-audible">Beginning of the main content section.</span>
  <table width="960" align="center" role="presentation"><tr><td valign="top" width="740"><div class="welcome">Welcome. You are not signed in. | <a href="#">My Job Cart</a> | <a href="#">Sign In</a></div><div class="tabs"><a href="#">Job Search</a> <a href="#">My Jobpage</a></div>
  <div class="pager">Job {{ n }} out of 64 <a href="#">Previous</a> <a href="#">Next</a></div><input type="button" value="Apply Online"><input type="button" value="Add to My Job Cart">
  <h1 class="pagehd">Job Description</h1>
  <div class="editsection" id="reqView.ID1402.row1">
  <div class="linepanel" id="reqView.ID1410.row1"><span class="titletext" id="reqView.ID1411.row1">{{ title }}</span><span class="titletext">&nbsp;-&nbsp;</span><span class="titletext" id="reqView.ID1415.row1">{{ req }}</span></div>
  <!--[--><div class="linepanel" id="reqView.ID1450.row1"><h2 class="inline"><span class="subtitle">Description</span></h2></div>
  <div class="linepanel" id="reqView.ID1468.row1"><span class="text">{{ a }}</span></div>
  <div class="linepanel" id="reqView.ID1502.row1"><h2 class="inline"><span class="subtitle">Qualifications</span></h2></div>
  <div class="linepanel" id="reqView.ID1520.row1"><span class="text">{{ b }}</span></div><!--]-->
  {% for k, v in [('Job', field), ('Primary Location', location), ('Organization', org), ('Schedule', employment_type), ('Shift', shift), ('Travel', travel), ('Job Posting', date_posted), ('Unposting Date', ends)] if v %}<div class="linepanel" id="reqView.ID{{ 1560 + 34 * loop.index }}.row1"><span class="subtitle">{{ k }}</span><span class="inline">:&nbsp;</span><span class="text">{{ v }}</span></div>
  {% endfor %}</div><input type="button" value="Apply Online"></td>
  <td valign="top"><div class="sidebox"><h3>Refer a friend</h3>Tell a friend about this job. <a href="#">Send this job to a friend</a></div><div class="sidebox"><h3>Submit a candidate profile</h3>Don't see the right opening? Leave a general profile and we will contact you when a position matches your skills and interests.</div></td></tr></table>
  <div class="ftr">&copy; 2013 Prairie Basin Energy Corporation. An Equal Opportunity Employer M/F/D/V. <a href="#">Legal</a> | <a href="#">Privacy</a><br><img src="/img/pb.gif" alt="Powered by TalentSpan"></div></form></body></html>
pages:
- n: 7
  title: Relay Technician II or Sr
  req: "1300418"
  field: Transmission & Distribution
  location: US-NE-Ogallala
  org: Substation Operations West
  employment_type: Full-time
  shift: Day Job
  travel: Yes, 25 % of the Time
  date_posted: Apr 9, 2013
  ends: Apr 30, 2013, 11:59:00 PM
  a: <p class="MsoNormal"><font face="Arial" size="2">Installs, tests and maintains protective relaying, SCADA and metering equipment in substations from 34.5 kV to 345 kV. The position will be filled at the level that matches the successful candidate's experience.</font></p><p class="MsoNormal"><font face="Arial" size="2">&middot;&nbsp;&nbsp; Performs scheduled calibration of electromechanical and microprocessor relays<br>&middot;&nbsp;&nbsp; Commissions new control panels and marks up as-built drawings<br>&middot;&nbsp;&nbsp; Retrieves and analyzes fault records following system disturbances<br>&middot;&nbsp;&nbsp; Keeps test documentation ready for reliability audits<br>&middot;&nbsp;&nbsp; Responds to call-outs during storms</font></p>
  b: <font face="Arial" size="2">Associate degree in electrical technology or equivalent military training. Level II requires 3 years of related experience; Senior requires 6 years.<br><br>Must read AC and DC schematics, hold a valid driver's license and be able to lift 50 lbs. Must reside within 30 minutes of the service center within six months of hire. This position is covered by a collective bargaining agreement and subject to random drug testing.</font>
  labels: {company: &c [Prairie Basin Energy, Prairie Basin Energy Corporation], location: [US-NE-Ogallala, Ogallala, "Ogallala, NE"], date_posted: ["Apr 9, 2013", "2013-04-09"]}
- n: 22
  title: Land Agent - Right of Way
  req: "1300377"
  field: Real Estate
  location: US-KS-Colby
  org: Corporate Services
  employment_type: Part-time
  date_posted: Mar 27, 2013
  a: <div>Negotiates easements and access agreements with landowners for new and rebuilt power lines across eleven counties.</div><div><b>Essential functions</b></div><ul><li>Researches ownership at county courthouses and prepares title summaries</li><li>Meets farmers and tenants to explain routes and construction schedules</li><li>Assesses and settles crop and fence damage claims</li><li>Obtains highway and railroad crossing permits</li><li>Supports counsel in condemnation proceedings when agreement cannot be reached</li></ul>
  b: <ul><li>Bachelor's degree in business, agriculture or a related field, or four years of additional experience</li><li>Two years in right of way, abstracting or farm lending</li><li>Ability to interpret legal descriptions, plats and aerial photographs</li><li>Notary commission, or ability to obtain one in 90 days</li></ul><div>Relocation assistance is not offered for this position. Evening meetings are occasionally required.</div>
  labels: {company: *c, location: [US-KS-Colby, Colby, "Colby, KS"], date_posted: ["Mar 27, 2013", "2013-03-27"]}
