language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} - {{company}} - {{location}} - {{day}} | Bytehire.com</title><meta name="twitter:text:job_title" content="{{title}}"><meta property="og:site_name" content="Bytehire"></head><body><div class="navbar navbar-default"><ul class="nav">{% for x in ['Tech Careers', 'Find Tech Jobs', 'Skills Center', 'Insights', 'Post Jobs', 'Sign In', 'Register'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="container"><form><input placeholder="Job title or keywords"><input placeholder="Location"><button>Find Tech Jobs</button></form></div><div id="hd-wrap"><div class="container"><div class="row"><div class="col-md-8"><h1 class="jbT" id="jt">{{title}}</h1><ul class="list-inline dets"><li class="emplr"><a href="/company/10">{{company}}</a>,</li> <li class="loc">{{location}}</li> <li class="pstd hidden-xs">Posted {{date_posted}}</li></ul></div><div class="col-md-4">{% for x in ['Apply Now', 'Save', 'Email', 'Share'] %}<button class="btn">{{x}}</button>{% endfor %}</div></div></div></div><div id="bd" class="container"><div class="row"><div class="col-md-8">{% for i,v in rows_ %}<div class="row j-inf"><div class="col-md-12"><div class="icn"><span class="icon-{{i}} icons"></span></div><div class="icnSib"><span>{{v}}</span></div></div></div>{% endfor %}<div class="row"><div class="col-md-12"><h2>Job Description</h2><div class="hl-black" id="jdSec"><!--[-->{{body}}<!--]--></div></div></div><button>Apply Now</button><div class="co-hd-inf"><div class="row"><div class="col-md-12">Bytehire Id : 10228461</div><div class="col-md-12">Position Id : 15-0881</div></div></div><a>Have a Job? Post it</a></div><div class="col-md-4"><div class="well"><h4>Posted By</h4><p>Ravi Kondur</p><p>200 Metroplex Dr Edison, NJ 08817</p><a>Contact</a></div><h4>Similar Positions</h4>{% for x in [['Java Developer', 'Axiom Ridge', 'Jersey City, NJ'], ['ETL Lead', 'Cobalt Tek', 'Plano, TX'], ['Linux Admin', 'Vantry Inc', 'Reston, VA'], ['QA Analyst', 'Sysmere', 'Atlanta, GA'], ['Scrum Master', 'Idlewild IT', 'Tempe, AZ']] %}<div class="sim"><a href="/jobs/detail/{{loop.index}}">{{x[0]}}</a><ul><li class="emplr">{{x[1]}}</li><li class="loc">{{x[2]}}</li></ul></div>{% endfor %}</div></div></div><div class="modal fade"><h4>Create a job alert</h4><p>We will email you new jobs that match this search.</p><input type="email"></div><div class="foot"><ul>{% for x in ['Jobs by Title', 'Jobs by Skill', 'Jobs by Company', 'About Us', 'Contact Sales', 'Terms', 'Privacy'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>Copyright ©1990 - 2015 Bytehire. All rights reserved.</div></body></html>
pages:
- title: Sr. Hadoop Developer (Spark/Scala)
  company: Trinetra Infosystems Inc
  location: Charlotte, NC
  day: 09-22-2015
  date_posted: 4 hours ago
  rows_:
  - - plugin
    - Hadoop, Spark, Scala, Hive, Kafka
  - - briefcase
    - Contract Corp-To-Corp, Contract W2, 12+ Months
  - - bank-note
    - $60 - $70/hr
  - - network
    - Telecommuting not available Travel not required
  body: |-
    Hi,<br>Hope you are doing well. Please find the below requirement from our direct client and let me know if you are comfortable.<br><br>
    Role: Sr. Hadoop Developer<br>Location: Charlotte, NC<br>Duration: 12+ Months<br>Interview: Phone then F2F<br>Client: Major Bank<br><br>
    The consultant will join the risk data team which is moving its nightly batch off the mainframe and on to a 200 node cluster. He/she will design the ingestion framework, work with the modelers on the requirements and support the jobs through the regulatory submission in the spring.<br><br>
    <br>Must have:<br>
    * 8+ years in IT with minimum 3 years hands on in the Hadoop ecosystem<br>* Strong in Spark using Scala, including tuning of joins and partitions<br>* Hive, Sqoop and Oozie in a secured production environment<br>* Shell scripting and very good SQL<br>* Experience with build tools and continuous integration<br>* Excellent communication, will be coordinating with offshore team daily<br><br>
    <br>Nice to have:<br>
    * Kafka or any streaming experience<br>* Able to read COBOL copybooks<br>* Previous banking domain, mainly credit risk<br><br>
    Kindly send the updated resume in Word format along with current location, work authorization, availability and expected rate. Client will do fingerprinting and background check which takes two weeks. If you are not in the market please refer your friends, we have a good referral program.<br><br>
    Thanks &amp; Regards,<br>Ravi Kondur<br>Sr. Technical Recruiter<br>Trinetra Infosystems Inc<br>732-555-0148<br><br>
    Disclaimer: This message is meant only for the intended recipient. If you are not interested in receiving our requirements then please reply with REMOVE in the subject line and mention all the email addresses to be removed. We are sorry for the inconvenience caused.<br><br>
  labels:
    date_posted:
    - 4 hours ago
    - '2015-09-22'
    salary:
    - min: 60
      max: 70
      period: hour
    employment_type:
    - Contract Corp-To-Corp, Contract W2, 12+ Months
    - Contract Corp-To-Corp, Contract W2
    - Contract
- title: Network Engineer II
  company: Cascadia Mutual Insurance
  location: Tacoma, WA
  day: 09-08-2015
  date_posted: 2 weeks ago
  employment_type: Full Time
  rows_:
  - - plugin
    - BGP, OSPF, firewalls, VoIP
  - - briefcase
    - Full Time
  - - bank-note
    - DOE
  - - network
    - Telecommuting not available Travel required to 10%.
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Cascadia Mutual has insured Northwest homes and farms since 1923. Our infrastructure group of nine people runs two data centers and connects 31 claims offices, and we are about to replace the whole wide area network. We are looking for an engineer who wants to see that project through from design to cutover.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Primary Duties</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Configure and maintain routers, switches, load balancers and wireless controllers<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Review firewall change requests with the security team<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Diagnose call quality problems in our contact center<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Manage circuit orders and hold carriers to their service agreements<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Keep diagrams and recovery procedures up to date<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Take part in an on-call rotation one week in five<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Education and Experience</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Degree in a technical field or equivalent practical experience<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Four years supporting a network with multiple sites<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Professional level certification, or the ability to earn it within a year<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Comfortable reading a packet capture<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Some scripting in Python or Perl is desirable<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Maintenance windows are on Saturday nights about once a month, and time worked is given back during the following week. A valid driver's license is needed for visits to the branch offices.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Employees enjoy a 37.5 hour week, a subsidized transit pass, an on-site fitness room and an annual bonus tied to company results. We are not able to sponsor visas for this position and we do not accept unsolicited resumes from third party recruiters.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Competencies</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Customer focus: treats an outage in a two person office as seriously as one at headquarters<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Judgment: knows when to roll back a change and when to press on<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Communication: can describe a technical risk to a claims manager<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Teamwork: shares what he or she knows and asks for review<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Working Conditions</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Most work is performed in a normal office setting. The employee must occasionally lift equipment weighing up to 45 pounds, work under raised floors and distinguish between colored cables. After a major storm or wildfire the team may be asked to set up connectivity for a mobile claims unit at short notice.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Because we are a financial institution, finalists must consent to a review of criminal and driving records. A conviction will not necessarily disqualify you.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  labels:
    date_posted:
    - 2 weeks ago
    - '2015-09-08'
