language: en
kind: detail
template: |
  <!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
  <html><head><title>Cutbank Valley School District - Employment</title><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><style>.hd{font:bold 14pt Arial;color:#7a0019}.sm{font:8pt Verdana}</style></head>
  <body bgcolor="#E8E4D8" topmargin="0"><table width="780" align="center" border="0" cellpadding="0" cellspacing="0" bgcolor="#FFFFFF">
  <tr><td colspan="3"><img src="/images/banner.jpg" width="780" height="110" alt="Cutbank Valley School District - Every Child, Every Day"></td></tr>
  <tr><td colspan="3" bgcolor="#7A0019" class="sm"><marquee><font color="#FFFFFF">No school Monday, May 31 *** Kindergarten round-up is June 3 at 6:30 pm *** Go Pronghorns!</font></marquee></td></tr>
  <tr><td width="160" valign="top" bgcolor="#F3EFE0"><table width="100%" cellpadding="3">{% for m in ["District Home","Superintendent","School Board","High School","Middle School","Elementary","Calendar","Lunch Menus","Bus Routes","Athletics","Special Services","Employment","Parent Portal","Staff Email"] %}<tr><td class="sm"><img src="/images/arrow.gif" alt=""> <a href="/page.cfm?p={{ loop.index }}">{{ m }}</a></td></tr>{% endfor %}</table><p class="sm" align="center"><b>Snow Line</b><br>555-0177</p></td><td width="10"><img src="/images/spacer.gif" width="10" alt=""></td>
  <td valign="top"><br><span class="hd">Employment Opportunities</span><hr size="1"><table width="100%" border="0" cellpadding="4">
  <tr><td colspan="2" align="center"><font face="Arial" size="3"><b>NOTICE OF VACANCY</b></font><br><font face="Arial" size="2">Classified Posting #1011-07</font></td></tr>
  {% for l, v in [("POSITION", title), ("BUILDING", location), ("DATE POSTED", date_posted), ("CLOSES", "June 4, 2010 at 4:00 p.m."), ("STATUS", employment_type), ("WAGE", "$12.86 - $15.41/hr per negotiated agreement"), ("BEGINS", "August 23, 2010")] %}<tr><td width="130" valign="top"><font face="Arial" size="2"><b>{{ l }}:</b></font></td><td><font face="Arial" size="2">{{ v }}</font></td></tr>
  {% endfor %}<!--[-->{% for l, v in sections %}<tr><td valign="top"><font face="Arial" size="2"><b>{{ l }}:</b></font></td><td><font face="Arial" size="2">{{ v }}</font></td></tr>
  {% endfor %}<!--]--></table><p align="center" class="sm"><a href="/docs/classified_app.pdf">Classified Application</a> | <a href="/page.cfm?p=12">Return to Openings</a></p><p class="sm">You will need a PDF reader to open the forms on this page.</p></td></tr>
  <tr><td colspan="3" align="center" class="sm"><hr>Cutbank Valley School District does not discriminate on the basis of race, color, national origin, sex, age or disability in its programs and activities. Inquiries may be directed to the Title IX Coordinator.<br>215 N. Third Street, Harlow Springs, WA 99399 &bull; (509) 555-0102<br>Last modified 5/24/2010 &bull; <a href="mailto:webmaster@cutbankvalley.example">Webmaster</a></td></tr></table></body></html>
pages:
- title: Paraeducator - Life Skills Classroom
  company: Cutbank Valley School District
  location: Sagebrush Elementary
  date_posted: May 20, 2010
  employment_type: Part-time, continuing
  sections:
  - [SUMMARY, "Works under the direction of the special education teacher to support six to eight students with significant disabilities, 5.5 hours per day on student days."]
  - [DUTIES, "1. Carry out individual lessons and record progress data.<br>2. Assist with feeding, toileting and wheelchair transfers.<br>3. Supervise students at recess and in the bus loading zone.<br>4. Other duties as assigned by the principal."]
  - [QUALIFICATIONS, "High school diploma and either two years of college or a passing score on the state assessment. Must be able to lift 50 lbs. First aid card required within 30 days. Spanish is helpful."]
  - [TO APPLY, "Bring a letter of interest and district application to Lorna Pickerell at the District Office. The successful applicant pays a $46.25 fingerprinting fee."]
  labels:
    date_posted: ["May 20, 2010", "2010-05-20"]
    employment_type: ["Part-time, continuing", Part-time]
    salary: [{min: 12.86, max: 15.41, currency: USD, period: hour}]
