language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html><head><meta charset="utf-8"><title>ResortCrewJobs.example - Ski, Lodge and Park Jobs</title><meta name="keywords" content="resort jobs, ski jobs, seasonal work"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><table width="960" align="center"><tr><td colspan="3"><img src="/hdr.gif" alt="ResortCrewJobs"><br>{% for m in ['Home', 'Search Jobs', 'Post Resume', 'Employers', 'Forum', 'Contact'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</td></tr><tr><td width="160" valign="top"><b>Jobs by State</b><ul>{% for m in ['Alaska', 'California', 'Colorado', 'Idaho', 'Maine', 'Montana', 'New Mexico', 'Utah', 'Vermont', 'Wyoming'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><b>Member Login</b>{% for m in ['Username', 'Password'] %}<div class="form-group"><label for="f{{loop.index}}">{{m}}</label><input id="f{{loop.index}}" name="f{{loop.index}}" type="text"></div>{% endfor %}</form></td><td valign="top"><table width="100%"><tr><td class="hdrbar">Job Details</td></tr><tr><td><font size="4" color="#003366"><b>{{title|e}}</b></font><br><font size="2"><b>Employer:</b> <a href="emp.asp?id=77">{{company|e}}</a><br><b>Location:</b> {{location|e}}<br><b>Date Posted:</b> {{date_posted|e}}<br>{% if pay %}<b>Wage:</b> {{pay|e}}<br>{% endif %}<b>Term:</b> {{employment_type|e}}<br><b>Housing:</b> {{extra|e}}</font><hr></td></tr><tr><td class="txt"><font face="Verdana" size="2"><!--[-->{{body}}<!--]--></font></td></tr><tr><td><i>When applying, please mention that you saw this ad on ResortCrewJobs!</i><br>{% for m in ['Apply Online', 'Email to a Friend', 'Printer Friendly'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}<br>This job has been viewed 412 times.</td></tr></table></td><td width="170" valign="top"><b>Featured Jobs</b><br>{% for r in [['Lift Operator', 'Taos, NM'], ['Line Cook', 'Stowe, VT'], ['Raft Guide', 'Moab, UT'], ['Night Auditor', 'Denali, AK']] %}<p><a href="job.asp?id={{loop.index}}">{{r[0]}}</a><br><small>{{r[1]}}</small></p>{% endfor %}</td></tr><tr><td colspan="3"><small>Copyright 2001-2011 ResortCrewJobs. All rights reserved.</small></td></tr></table></body></html>
pages:
- title: LODGE MAINTENANCE TECH
  company: Elk Saddle Resort
  location: Big Sky, Montana
  date_posted: 10/18/2011
  employment_type: Seasonal
  pay: $14.00-$16.50/hour DOE
  extra: Available, $300/month
  labels:
    location:
    - Big Sky, Montana
    - Big Sky
    salary:
    - min: 14
      max: 16.5
      period: hour
  body: |-
    Do you like to finish the day knowing that things work because of you? Elk Saddle Resort has an opening for a LODGE MAINTENANCE TECH to help keep our buildings, grounds and equipment safe and running well.<br><br>Under general supervision, you will perform skilled and semi-skilled repairs at several sites. This is a hands-on position with a steady crew, and the right person can expect training toward a lead role.<br><br>
    Essential Functions<br>- Inspect, troubleshoot and repair pumps, motors, lighting, plumbing and HVAC units<br>- Complete preventive maintenance on schedule and record it in the work order system<br>- Read blueprints, wiring diagrams and equipment manuals<br>- Keep an inventory of parts and request supplies as needed<br>- Respond to after-hours emergencies on a rotating basis<br>- Other duties as assigned<br><br>
    Minimum Requirements<br>- High school diploma or equivalent and two years of related experience<br>- Valid driver's license with a clean record<br>- Working knowledge of lockout/tagout and other safety procedures<br><br>
    Physical Demands<br>The employee must be able to lift 50 pounds, climb ladders, kneel and work in confined spaces. Work is performed both indoors and outdoors in all kinds of weather, and the noise level is sometimes loud.<br><br>
    We Offer<br>- Medical and dental insurance after 60 days for eligible employees<br>- Retirement plan with employer match<br>- Uniforms and a $175 yearly boot allowance<br><br>The statements above describe the general nature of the work and are not a complete list of duties. Employment is contingent on a background check. All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status.<br><br>
- title: Chief Engineer
  company: Two Pines Inn & Spa
  location: Ketchum, Idaho
  date_posted: 9/27/2011
  employment_type: Full-time
  extra: Not provided
  labels:
    location:
    - Ketchum, Idaho
    - Ketchum
    salary: []
  body: |-
    <div><div><span>Do you like to finish the day knowing that things work because of you? Two Pines Inn &amp; Spa has an opening for a Chief Engineer to help keep our buildings, grounds and equipment safe and running well.</span></div><div><br></div></div><div><div><span>Under general supervision, you will perform skilled and semi-skilled repairs at several sites. This is a hands-on position with a steady crew, and the right person can expect training toward a lead role.</span></div><div><br></div></div>
    <div><b>Essential Functions</b></div><div><div>• Inspect, troubleshoot and repair pumps, motors, lighting, plumbing and HVAC units</div><div>• Complete preventive maintenance on schedule and record it in the work order system</div><div>• Read blueprints, wiring diagrams and equipment manuals</div><div>• Keep an inventory of parts and request supplies as needed</div><div>• Respond to after-hours emergencies on a rotating basis</div><div>• Other duties as assigned</div></div>
    <div><b>Minimum Requirements</b></div><div><div>• High school diploma or equivalent and two years of related experience</div><div>• Valid driver's license with a clean record</div><div>• Working knowledge of lockout/tagout and other safety procedures</div></div>
    <div><b>Physical Demands</b></div><div><div><span>The employee must be able to lift 50 pounds, climb ladders, kneel and work in confined spaces. Work is performed both indoors and outdoors in all kinds of weather, and the noise level is sometimes loud.</span></div><div><br></div></div>
    <div><b>We Offer</b></div><div><div>• Medical and dental insurance after 60 days for eligible employees</div><div>• Retirement plan with employer match</div><div>• Uniforms and a $175 yearly boot allowance</div></div><div><div><span>The statements above describe the general nature of the work and are not a complete list of duties. Employment is contingent on a background check. All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status.</span></div><div><br></div></div>
