language: en
kind: detail
template: |
  {% macro a(s) %}{% for x in s.split('|') %}<a class="undec" href="/common/content/{{x|lower|replace(' ','_')}}.jsp" onclick="s_objectID='nav_{{loop.index}}';">{{x}}</a>{% if not loop.last %} | {% endif %}{% endfor %}{% endmacro %}
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>{{title}} - {{company}} - {{location}} | bytehire.example - {{date_posted}}</title><script>var s_pageName="jobdetail";function popUp(u){window.open(u,'w','width=600,height=400')}</script></head><body>
  <div id="wrap"><div id="mast"><h1 id="brand"><a href="/">ByteHire - The Career Hub for Tech Pros</a></h1><div id="util">{{a('Login|Register|Help|Employers')}}</div><div id="tabs">{{a('Home|Find Tech Jobs|Post Resume|Career News|Discussions|MyByteHire')}}</div></div><div class="leader"><iframe src="http://ads.bytehire.example/728x90" width="728" height="90"></iframe></div>
  <table width="100%" cellpadding="0" cellspacing="0"><tr><td class="sm">{{a('Back to Search Results|New Search|Previous Job|Next Job')}}</td><td align="right">Job 14 of 1,262</td></tr></table>
  <table width="960" border="0"><tr><td valign="top" width="640">{% if logo %}<img src="/logos/{{logo}}" alt="Company Logo">{% endif %}<h1 id="hd">{{title}}</h1><div class="btns"><a href="/apply"><img src="/i/apply.gif" alt="Apply Now"></a> {{a('Save Job|Email to a Friend|Print|Report this Job')}}</div>
  <div id="ovw"><h2>Job Overview</h2><dl>{% for k,v in [('Company','<a href="/co/10114">'~company~'</a>'),('Skills',skills),('Date Posted',date_posted),('Location',location),('Area Code',area),('Employ. Type',employment_type),('Pay Rate',pay),('Job Length',length),('Position ID',pid),('ByteHire ID','10114'~area),('Travel Required','none'),('Telecommute','no')] if v %}<dt>{{k}}:</dt><dd>{{v}}</dd>{% endfor %}</dl></div>
  <div id="dtl"><h2>Job Description</h2><div class="txt"><!--[-->{{body}}<!--]--></div></div><div id="ctc">{{contact}}<br>{{company}}<br>{{addr}}<br>Phone: ({{area}}) 555-0142<br>Web: <a href="http://careers.example">http://careers.example</a></div><a href="/apply"><img src="/i/apply.gif" alt="Apply Now"></a></td>
  <td valign="top" width="300"><div class="mod"><h3>Search Jobs</h3><form action="/search">Keywords <input name="FREE_TEXT"><br>City, State or ZIP <input name="WHERE"><input type="submit" value="Find Jobs"></form></div><div class="mod"><h3>Similar Positions</h3><ul>{% for t,c,l in [('Systems Engineer','Norvik Group','Plano, TX'),('Sr. Java Developer','TekMarrow Inc','Edison, NJ'),('Database Architect','Calloway Partners','Reston, VA'),('Unix Administrator','Brightspan','Irving, TX')] %}<li><a href="/job?id=88{{loop.index}}1">{{t}}</a><br><span class="gry">{{c}} - {{l}}</span></li>{% endfor %}</ul><a href="/co/10114">View all jobs from this company</a></div><div class="mod"><h3>Career News</h3>{{a('Tech salaries flat at $78,845|Five resume mistakes to avoid|Is your certification worth it|Cloud skills in demand')}}</div></td></tr></table>
  <div id="ft"><p><b>Jobs by skill:</b> {{a('Java Jobs|Oracle Jobs|SAP Jobs|Linux Jobs|SharePoint Jobs|PHP Jobs|Cisco Jobs|QA Jobs|Mainframe Jobs|Project Manager Jobs')}}</p><p><b>Jobs by city:</b> {{a('Atlanta|Austin|Boston|Chicago|Dallas|Los Angeles|New York|Seattle|Silicon Valley|Washington DC')}}</p><p>{{a('About Us|Contact Us|Site Map|Privacy Statement|Terms and Conditions')}}</p>Copyright &copy; 1998 - 2010 ByteHire Holdings, Inc. All rights reserved.</div></div></body></html>
pages:
- title: Oracle DBA - RAC / Data Guard
  company: Sarvex Consulting, Inc.
  location: Charlotte, NC
  date_posted: 6-14-2010
  employment_type: CON_W2 CON_CORP
  skills: Oracle 10g/11g, RAC, RMAN, Solaris, shell scripting
  area: '704'
  pay: $55-65/hr
  length: 12+ months
  pid: SVX-4471
  contact: Anil Varadkar
  addr: 200 Metro Park Drive<br>Iselin, NJ 08830
  labels: {date_posted: ['6-14-2010', '2010-06-14'], salary: [{min: 55, max: 65, currency: USD, period: hour}]}
  body: |
    Our direct client, a leading financial institution, has an immediate need for a senior Oracle DBA to support the consolidation of two data centers. The consultant will join a team of eight supporting over 300 production databases.<br><br>RESPONSIBILITIES:<br>* Install, configure and patch Oracle 10g and 11g RAC clusters on Solaris and Red Hat<br>* Build physical standby databases and lead quarterly disaster recovery tests<br>* Plan and carry out cross-platform migrations with minimal downtime<br>* Tune SQL and instances using AWR, ASH and tkprof<br>* Maintain RMAN backup and recovery procedures<br>* Take part in a 24x7 on-call rotation, one week in six<br><br>REQUIRED:<br>* 7-10 years as a production DBA in a large enterprise<br>* Hands-on experience with ASM, Clusterware and Grid Control<br>* Strong Korn shell and PL/SQL scripting<br>* Familiarity with formal change management<br>* Excellent written and verbal communication skills<br><br>ENVIRONMENT:<br>The databases range from 200 GB to 14 TB and support mortgage origination, treasury and regulatory reporting. Storage is SAN based with array replication between sites. Cutovers take place on weekends, roughly twice a month, with compensating time off during the week. The consultant will write the runbook for each migration wave, rehearse it in the test environment, coordinate with application owners and the offshore monitoring team, and hand complete documentation to permanent staff at the end of the engagement.<br><br>DESIRED:<br>* OCP certification<br>* Streams or GoldenGate replication<br>* Prior banking or brokerage background<br><br>Local candidates are strongly preferred as a face to face interview is required. Must be able to pass a background check and drug screen. Please send your resume in Word format along with your availability, current location and expected rate. If you are not available, we pay a $500 referral fee for any consultant who completes ninety days on the project.
- title: Software Engineer II (C#/.NET)
  company: Lindqvist Instruments
  logo: lq.gif
  location: Beaverton, OR
  date_posted: 6-9-2010
  employment_type: FULLTIME
  skills: C#, WPF, SQL Server
  area: '503'
  pay: DOE
  pid: '10-0233'
  contact: Human Resources
  addr: 9400 SW Alder Court<br>Beaverton, OR 97008
  labels: {date_posted: ['6-9-2010', '2010-06-09']}
  body: |
    <p><font face="Arial" size="2">Lindqvist Instruments has designed precision measurement equipment since 1974. Our applications group is rewriting the desktop software that ships with every spectrometer we sell, and we are adding an engineer to the team.</font></p><p><b><u>Duties</u></b></p><ul><li><font size="2">Develop user interface and data acquisition components in C# and WPF</font></li><li><font size="2">Work with firmware engineers to define and debug USB protocols</font></li><li><font size="2">Write unit tests and take part in design and code reviews</font></li><li><font size="2">Investigate problems reported by field service</font></li></ul><p><b><u>Qualifications</u></b></p><ul><li>BS in Computer Science or Electrical Engineering</li><li>Three or more years of commercial Windows development</li><li>Solid understanding of multithreading and object oriented design</li></ul><p><b><u>Additional Skills</u></b></p><ul><li>Experience plotting or processing large data sets in real time</li><li>Familiarity with the MVVM pattern, dependency injection and mocking frameworks</li><li>Ability to read legacy C++ and MFC code and wrap it for use from managed code</li><li>Exposure to installers, localization and automated builds</li><li>Coursework in chemistry, optics or signal processing</li></ul><p><b><u>Work Environment</u></b></p><p>The group consists of six developers, two testers and a technical writer working in three week iterations. Each engineer has a private office and an instrument on the bench. Occasional visits to customer laboratories and one trade show per year should be expected. Because some of our products are subject to export control, applicants must be able to document their eligibility to access controlled technical data.</p><p>We offer medical and dental insurance, profit sharing and tuition reimbursement. Relocation is not available. Principals only, please. EOE M/F/D/V.</p>
