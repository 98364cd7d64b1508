language: en
kind: detail
template: |
  {% macro facts() %}{% for k, v in [('dept', team), ('location', location), ('shifttype', employment_type), ('customfield2', salary), ('customfield4', closes), ('date', date_posted)] %}<div class="layouttoken rtl-marginwidth"><div class="inner fontcolor6a1f"><div class="row"><div class="col-xs-12 fontalign-left"><span class="layouttoken-label">{{ {'dept': 'Business Unit', 'location': 'Location', 'shifttype': 'Appointment Type', 'customfield2': 'Remuneration', 'customfield4': 'Closing Date', 'date': 'Date'}[k] }}: </span><span lang="en-GB" data-propertyid="{{ k }}" class="rtl-aligneligible">{{ v }}</span></div></div></div></div>{% endfor %}{% endmacro %}
  <!DOCTYPE html><html class="html5" lang="en-GB"><head><title>{{ title }} Job Details | Crest Paper</title></head><body class="coreSB job-page body"><div id="outershell"><div id="cookiemanagerbanner">This website uses cookies to offer you the best possible experience. By clicking "Accept All Cookies" you agree to their use. <button>Modify Cookie Preferences</button><button>Accept All Cookies</button></div>
  <div id="header" class="navbar navbar-default"><a href="/"><img class="logo" src="/3c9e/logo.png" alt="Crest Paper"></a><ul class="nav nav-pills"><li><a href="/go/Mills/">Mill Careers</a></li><li><a href="/go/Forestry/">Forestry</a></li><li><a href="/go/Bursaries/">Bursaries &amp; Learnerships</a></li><li><a href="/profile">View Profile</a></li></ul></div>
  <div id="innershell"><div id="content" role="main"><div class="well well-small"><form><label>Search by Keyword</label><input><label>Search by Location</label><input><a href="#">Show More Options</a><input type="submit" value="Search Jobs"></form><label>Select how often (in days) to receive an alert:</label><input value="7"><button>Create Alert</button></div>
  <div class="displayShell"><div class="display"><div class="applylink pull-right"><a class="btn btn-primary" href="/apply/88120">Apply now »</a><ul class="dropdown-menu"><li>Start applying with your profile</li><li>Please wait...</li></ul></div>
  <div class="layouttoken"><div class="row"><div class="col-xs-12"><h1><span class="layouttoken-label">Title: </span><span data-propertyid="title">{{ title }}</span></h1></div></div></div>
  <div class="visible-xs">{{ facts() }}</div>
  <div class="columnOne" style="width:70%"><div class="layouttoken"><span lang="en-GB" class="rtl-aligneligible"><!--[-->{% for h, t in sections %}<div style="padding:10.0px 0.0px;border:1.0px solid transparent"><div style="font-size:16.0px;word-wrap:break-word"><h2 style="font-size:1.0em;margin:0.0px"><b>{{ h }}</b></h2></div><div>{{ t }}</div></div>{% endfor %}<!--]--></span></div></div>
  <div class="columnTwo hidden-xs" style="width:30%">{{ facts() }}</div>
  <p class="markets"><strong>Job Segment: </strong>Millwright, Maintenance, Hydraulics, Electrical, Manufacturing, Engineering</p><div class="applylink pull-right"><a class="btn btn-primary" href="/apply/88120">Apply now »</a></div></div></div>
  <div id="similar"><h2>Find similar jobs:</h2><a href="/go/Artisans/">Artisans,</a> <a href="/go/All/">View All Jobs</a></div></div></div>
  <div id="footer"><p><b>Beware of recruitment fraud.</b> We never ask for payment at any stage of the recruitment process. If anyone offers you a position in exchange for money, report it to our ethics line.</p><ul><li><a href="/">Careers Home</a></li><li><a href="/topjobs/">Top Jobs</a></li><li><a href="/privacy">Privacy Notice</a></li></ul><p>© 2021 Crest Paper (Pty) Ltd</p></div></div></body></html>
pages:
- title: Millwright (Shifts) x2
  team: Tissue Converting
  location: Mandeni, KZN, ZA, 4490
  employment_type: Permanent
  salary: R420 000 - R510 000 per annum
  closes: 22 Oct 2021
  date_posted: 8 Oct 2021
  sections:
  - [Purpose of the Role, "<p>To keep three rewinder lines and their packaging equipment running safely on a four-shift cycle, reporting to the Engineering Foreman.</p>"]
  - [Key Performance Areas, "<ul><li>Attend to mechanical and electrical breakdowns within agreed response times</li><li>Carry out planned maintenance and close job cards accurately</li><li>Fault-find on variable speed drives, servo systems and PLC inputs and outputs</li><li>Take part in root cause investigations and annual shuts</li><li>Apply lock-out and permit procedures without exception</li><li>Coach apprentices placed in the section</li></ul>"]
  - [Minimum Requirements, "<ul><li>Grade 12 with Mathematics, or N3</li><li>Millwright trade test (Red Seal)</li><li>3 - 5 years post-apprenticeship experience on high-speed machinery</li><li>Medically fit to work at heights and in confined spaces</li></ul>"]
  - [Additional Information, "<p>Appointments will be made in line with our Employment Equity plan. Should you not hear from us within 30 days, please consider your application unsuccessful.</p>"]
  labels: {title: [Millwright (Shifts) x2, Millwright (Shifts)], company: [Crest Paper, Crest Paper (Pty) Ltd], location: ["Mandeni, KZN, ZA, 4490", "Mandeni, KZN, ZA", Mandeni], date_posted: [8 Oct 2021, "2021-10-08"], salary: [{min: 420000, max: 510000, currency: ZAR, period: year}]}
