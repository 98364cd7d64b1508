language: en
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head><title>{{title}} Job in {{city}} US</title><meta name="keywords" content="{{title}}, {{company}}, jobs, careers"></head><body><form name="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="{{'dDwtMTA4MzE0'*60}}"><div id="mstHdr"><a href="/" title="Behemoth Jobs">Behemoth</a><ul>{% for m in ['Resumes','Jobs','Career Tools','Advice'] %}<li><a href="#">{{m}}</a><ul>{% for x in ['Overview', 'Get Started', 'Browse', 'Saved'] %}<li><a href="/{{m}}/{{loop.index}}">{{x}} {{m}}</a></li>{% endfor %}</ul></li>{% endfor %}</ul>{% for x in ['Join Us', 'Sign In', 'Employers: Post Jobs'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}<div><input value="Any Job Title"><input value="Any Skills or Keywords"> in <input value="Any Location"><a>Search</a></div></div>
  <div id="bhWrap"><div id="ctl00_pnlTools">{% for x in ['Back to Search Results', 'Apply', 'Save', 'Print', 'Share', 'Report this job'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div><div id="sideCol"><div id="jsumm"><h2>Job Summary</h2><dl>{% for a,b in facts %}<dt>{{a}}</dt>{% for v in b.split('|') %}<dd class="{{'multi' if '|' in b}}"><span class="wrp">{{v}}</span></dd>{% endfor %}{% endfor %}</dl></div><div><h2>Job Tools</h2><ul>{% for x in ['Find out what this job pays', 'Get your resume professionally written', 'Go back to school'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div id="bodyCol">{% if skin %}<table id="CJT_wrap" width="700"><tr><td colspan="2"><img src="/x/banner.jpg" alt=""></td></tr><tr><td width="180" valign="top" bgcolor="#003366"><font color="white">Moving freight and careers forward since 1948.<br><br>Great people.<br>Great benefits.</font></td><td><div id="CJT_t"><b>{{title}}</b></div><span id="TrkBody"><!--[-->{{body}}<!--]--></span></td></tr></table>{% else %}<div id="jcopy"><h1>{{title}}</h1><h2>About the Job</h2><div id="jbc"><span id="TrkBody"><!--[-->{{body}}<!--]--></span></div></div>{% endif %}<a class="applyBtn">Apply Now</a></div></div><div id="lbx" style="display:none"><h3>Report this job</h3>Please tell us why you are reporting this posting. Behemoth will never ask for your bank details.<select>{% for x in ['Fraud', 'Expired', 'Offensive'] %}<option value="{{loop.index}}">{{x}}</option>{% endfor %}</select></div><div id="mstFtr">{% for x in ['Accounting', 'Administrative', 'Banking', 'Engineering', 'Healthcare', 'IT', 'Legal', 'Retail', 'Sales'] %}<a href="/browse/{{x}}">{{x}} Jobs</a> {% endfor %}<p>©2011 Behemoth - All Rights Reserved - V: 2011.4.0.31-204</p></div></form></body></html>
pages:
- title: Payroll Specialist
  company: Ledgerline Staffing
  city: Tampa 33607, Florida
  facts:
  - - Company
    - Ledgerline Staffing
  - - Location
    - Tampa, FL 33607
  - - Industries
    - Accounting and Auditing Services
  - - Job Type
    - Full Time|Temporary/Contract/Project
  - - Relevant Work Experience
    - 2+ to 5 Years
  - - Career Level
    - Experienced (Non-Manager)
  - - Salary
    - 17.00 - 20.00 USD /hour
  - - Job Reference Code
    - 01070-118204
  body: |-
    <P><FONT face=Verdana size=2>Our client, a restaurant group in the Westshore area, needs a Payroll Specialist to start right away. The assignment is expected to last at least six months while the department converts to a new timekeeping system. Pay is $17-$20/hr depending on experience.</FONT></P>
    <P><FONT face=Verdana size=2><B>Responsibilities</B></FONT></P>
    <UL><LI><FONT size=2>Process a bi-weekly payroll for 1,800 hourly and tipped employees in five states</FONT></LI><LI><FONT size=2>Audit time cards and resolve missed punches with store managers</FONT></LI><LI><FONT size=2>Set up garnishments, levies and child support orders</FONT></LI><LI><FONT size=2>Issue manual checks and handle stop payments</FONT></LI><LI><FONT size=2>Reconcile quarterly tax filings and assist with year end forms</FONT></LI></UL>
    <P><FONT face=Verdana size=2><B>Requirements</B></FONT></P>
    <P><FONT face=Verdana size=2>Candidates must have two years of high volume, multi-state payroll and a working knowledge of tip credit rules. Intermediate Excel, including lookups and pivot tables, will be tested at our office. An associate degree is preferred and conversational Spanish is a plus. You must be able to stay late on processing Mondays.</FONT></P>
    <P><FONT face=Verdana size=2>Ledgerline Staffing has placed accounting professionals with employers across the Southeast for over thirty years. Our associates are paid weekly by direct deposit and have access to group health plans, holiday pay and several hundred free online courses.</FONT></P>
    <P><FONT face=Verdana size=2>If you are already registered with us, please call your staffing manager instead of applying again. All applicants must be authorized to work in the United States and will be asked for two supervisory references. Local candidates only. Ledgerline is an Equal Opportunity Employer.</FONT></P>
    <P><FONT face=Verdana size=2>Office hours are 8:00 to 5:00 and the dress is business casual. Garage parking is validated. The client has hired several of our temporary associates onto its own staff in the past, although this cannot be guaranteed.</FONT></P>
  labels:
    location:
    - Tampa, FL 33607
    - Tampa, FL
    salary:
    - min: 17
      max: 20
      period: hour
    employment_type:
    - Full Time
    - Temporary/Contract/Project
    - Full Time, Temporary/Contract/Project
- title: Terminal Operations Supervisor
  company: Redhawk Motor Lines
  skin: 1
  city: Joliet, Illinois
  location: Joliet, IL
  facts:
  - - Company
    - Redhawk Motor Lines
  - - Location
    - Joliet, IL
  - - Job Type
    - Full Time|Employee
  - - Education Level
    - Bachelor's Degree
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Are you a leader who would rather be on the dock than behind a desk? Redhawk Motor Lines is a family owned regional carrier with 46 service centers, and our 120 door Joliet terminal is the busiest of them. We are adding a supervisor to the outbound shift, which runs from early afternoon until the last trailer closes.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>In this position you will:</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Direct twenty five dock workers and four yard drivers<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Plan loads to make the best use of each trailer while preventing damage<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>See that line haul schedules leave on time every night<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Check that hazardous materials are segregated and placarded correctly<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Lead the pre-shift meeting and investigate any accident or injury<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Coach, document and when necessary discipline employees<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>To be considered you need:</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Two years of supervision in trucking, parcel or military logistics<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Knowledge of federal hours of service regulations<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>The ability to work on an open dock in all weather<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>A willingness to relocate for future promotion<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Most of our terminal managers began in this job. You will spend your first eight weeks in a structured training program, including one week at our general office in Omaha, before taking over a crew of your own.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">We provide a competitive salary, quarterly profit sharing, medical and dental insurance, a company funded pension and tuition assistance. Apply online with your resume and salary history. Only those selected for an interview will be contacted. No agencies please. EOE M/F/D/V<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Veterans are encouraged to apply. Our training program is approved for education benefits, and we make up the difference in pay for members of the Guard and Reserve during annual training and deployment.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  labels:
    employment_type:
    - Full Time
    - Full Time, Employee
